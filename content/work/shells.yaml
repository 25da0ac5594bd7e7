# The shells that miyagi hooks into.
# Ctrl-C, a closed pipe, Ctrl-Z on Linux and on macOS, a job that stopped for the terminal, and Ctrl-C on Windows.
stopped: [130, 141, 145, 146, 147, 148, 149, 150, -1073741510]
checkers: make cargo go npm pnpm yarn node tsc eslint python python3 pytest ruff mypy gcc g++ cc clang rustc javac mvn gradle gradlew shellcheck
# A short word, a program's name with any version, a cmdlet, a path or a script.
lone_words: '^(?:.{1,5}|[a-z_-]+|(?:python|pip|pypy|sqlite|php|ruby|perl|lua|node|bzip|base|(?:gcc|clang)-)[0-9.]+|[A-Za-z]+-[A-Za-z]+|(?:[a-z]*[.~]*|[A-Za-z]:|[\w.-]+)[/\\][\w./\\-]*|[\w-]+\.[a-z][a-z0-9]{0,2})$'
histories:
  - $HISTFILE
  - ~/.bash_history
  - $ZDOTDIR/.zsh_history
  - ~/.zsh_history
  - ~/.zhistory
  - ~/.histfile
  - $XDG_DATA_HOME/fish/fish_history
  - ~/.local/share/fish/fish_history

shells:
  - id: bash
    language: posix
    line: eval "$(PROGRAM init bash)"
    file: [~/.bashrc]
    file_on: { macos: ["?~/.bash_profile", ~/.bashrc] }
  - id: zsh
    language: posix
    line: eval "$(PROGRAM init zsh)"
    file: [$ZDOTDIR/.zshrc, ~/.zshrc]
  - id: fish
    language: posix
    line: PROGRAM init fish | source
    file: [$XDG/fish/config.fish]
  - id: powershell
    aliases: [pwsh]
    language: powershell
    line: Invoke-Expression (& PROGRAM init powershell | Out-String)
    file: [$XDG/powershell/Microsoft.PowerShell_profile.ps1]
    file_on:
      windows:
        - "?$OneDrive/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"
        - "?~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1"
        - "?$OneDrive/Documents/WindowsPowerShell/Microsoft.PowerShell_profile.ps1"
        - "?~/Documents/WindowsPowerShell/Microsoft.PowerShell_profile.ps1"
        - ~/Documents/PowerShell/Microsoft.PowerShell_profile.ps1
