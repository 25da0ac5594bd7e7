symptoms:
  no-command:
    - '(?:^|: )(?P<word>[^:\n]+): command not found$'
    - 'command not found: (?P<word>.+)$'
    - '^(?:\S*sh:|\S+: \d+:) (?:eval: )?(?P<word>[^:\n]+): not found$'
    - '^(?P<word>[A-Za-z][^:\s]*): not found$'
    - ^(?:No command|Command) '(?P<word>[^']+)' (?:not )?found
    - '^fish: Unknown command:? ''?(?P<word>[^''\n]+)'
    - The term '(?P<word>[^']+)' is not recognized
    - ^'(?P<word>[^']+)' is not recognized as an internal
    - '^(?:/usr/bin/)?(?:env|xargs|make|nohup|timeout): (?:failed to run command )?''?(?P<word>[^/:''\n]+)''?: (?:No such file or directory|Command not found)$'

rules:
  - id: command-not-found-elsewhere
    priority: early
    symptom: no-command
    evidence:
      away: word != tool and (tool == "ssh" or tool in ["docker", "podman", "kubectl"] and ("exec" in words or "run" in words or "build" in words))
    cause: There is no command {{ word }} {% if tool == "ssh" %}on the other machine{% else %}inside the container{% endif %}, or it is not on the `PATH` there.
    look: Run `command -v {{ word }}` there, in the same way.
    understand: What is installed here does not count. A shell with no terminal also reads fewer start-up files, so its `PATH` is shorter.
    fix: Give its full path, or install it there.
    seen:
      - command: ssh web grep a log
        not_run: it needs a server
        output: 'bash: line 1: grep: command not found'

  - id: sudo-has-own-path
    skills: [fix-the-path]
    says:
      - '^sudo: (?P<word>[^:/\n]+): command not found'
    evidence:
      mine: on_path(word)
    cause: '{{ word }} is on your `PATH`, but `sudo` searches a `PATH` of its own, which lacks that folder.'
    look: '`command -v {{ word }}` shows where it is.'
    understand: For safety `sudo` looks only in the system's folders. A program under your home folder seldom needs root at all.
    fix: Try it without `sudo`. If it does need root, write its full path after `sudo`.
    seen:
      - command: sudo ls /srv
        not_run: it needs `ls`
        output: 'sudo: ls: command not found'

  - id: expansion-as-command
    skills: [command-substitution]
    certainty: probable
    symptom: no-command
    typed: '(?:^|[;&|] *)(?P<typed>\$\([^()]*\)|`[^`]*`|\$\{?[A-Za-z_]\w*\}?)(?:$|[\s;])'
    evidence:
      given: 'not find_all(command, "(?:^|[;&|(`] *|\\$\\{?\\w+\\}? +)" ~ word ~ "(?:$|[ ;)`])") and not find_all(output, "^\\S*(?:\\.sh|/\\S*[^h:]): ")'
    cause: '{{ typed }} stands where a command should be, so the shell tried to run what it gave, {{ word }}, and found no such command.'
    look: Put `echo` before it to see what it gives.
    understand: Expansion comes first. Whatever then starts the line is taken for the command.
    fix: To print it, use `echo`. To keep it, assign it to a variable.
    seen:
      - command: 'x=5; $x'
        exit: 127
        output: 'bash: line 1: 5: command not found'
      - command: '$(echo hello world)'
        exit: 127
        output: 'bash: line 1: hello: command not found'

  - id: other-keyboard-layout
    certainty: probable
    symptom: no-command
    evidence:
      foreign: 'word == program and find_all(word, "[\\p{Cyrillic}\\p{Greek}\\p{Hebrew}\\p{Arabic}\\p{Hangul}\\p{Thai}]")'
    cause: '{{ word }} is in another alphabet, so the keyboard was set to another layout.'
    look: Look at the layout that your system shows.
    understand: Commands are named in Latin letters. Some letters of other alphabets only look the same.
    fix: Switch the layout, and type it again.
    seen:
      - command: 'пше status'
        not_run: the message is from memory
        exit: 127
        output: 'bash: пше: command not found'

  - id: filter-pipe-unquoted
    skills: [quoting]
    certainty: probable
    symptom: no-command
    typed: '\bjq +(?:-\S+ +)*\.[^\s|]* *\| *(?P<next>[.\w]+)'
    evidence:
      same: 'word is startingwith(next) and (next is startingwith(".") or next in ["keys", "length", "first", "last", "add", "unique", "reverse", "to_entries", "tonumber", "tostring"])'
    cause: The `|` in the filter has no quotes, so the shell took it for its own pipe and {{ word }} for a command.
    look: Look for quotes round the whole filter.
    understand: '`jq` and the shell both use `|`, and the shell reads the line first.'
    fix: Put the whole filter in single quotes.
    seen:
      - command: 'jq .a | length'
        not_run: it would wait for input
        exit: 127
        output: 'bash: line 1: length: command not found'

  - id: space-after-backslash
    symptom: no-command
    evidence:
      after: 'word in find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "\\\\[ \\t]+\\n\\s*(\\S+)")'
    cause: A space follows the `\` that ends the line before {{ word }}, so the two lines were not joined and {{ word }} was run as a command.
    look: Look for a space after a `\` at the end of a line.
    understand: A backslash joins two lines only when it is the very last character.
    fix: Delete the space.
    seen:
      - setup: 'printf ''echo a \\ \n  b c\n'' > s.sh'
        command: bash s.sh
        exit: 127
        output: |-
          s.sh: line 2: b: command not found
          a

  - id: command-split-by-space
    certainty: probable
    symptom: no-command
    evidence:
      meant: word ~ words[1] if word == program and words | length > 1 and not is_taught(word)
      real: meant | length > 2 and is_taught(meant)
    cause: A stray space splits {{ meant }} in two.
    look: The error names only its first part.
    understand: The command's name ends at the first space.
    fix: Type {{ meant }} as one word.
    becomes: swap(command, word ~ " " ~ words[1], meant)
    seen:
      - command: mk dir notes
        exit: 127
        output: 'bash: line 1: mk: command not found'

  - id: command-space-misplaced
    certainty: probable
    symptom: no-command
    evidence:
      joined: word ~ words[1] if word == program and words | length > 1 and not is_taught(word)
      name: find_all(joined, "^(cargo|docker|git|kubectl|npm)") | first
      rest: joined[name | length:]
      real: is_taught(name ~ " " ~ rest)
    cause: 'The space is in the wrong place: it should be `{{ name }} {{ rest }}`.'
    look: Look at where the first word ends.
    understand: The command's name ends at the first space.
    fix: Type `{{ name }} {{ rest }}`.
    becomes: swap(command, word ~ " " ~ words[1], name ~ " " ~ rest)
    seen:
      - command: gi tstatus
        exit: 127
        output: 'bash: line 1: gi: command not found'

  - id: function-defined-later
    skills: [script-functions]
    symptom: no-command
    evidence:
      defined: word in find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "(?:^|[; ])([A-Za-z_][A-Za-z0-9_]*) *\\(\\)")
    cause: The function {{ word }} is called before its definition has been read.
    look: Compare the line of the call with that of the definition.
    understand: The shell reads from the top, and knows a function only once it has passed it.
    fix: Move the definition above the call.
    seen:
      - command: greet; greet() { echo hi; }
        exit: 0
        output: 'bash: line 1: greet: command not found'

  - id: dot-without-slash
    skills: [run-a-script]
    symptom: no-command
    evidence:
      script: word[1:] if word is startingwith(".") and is_file(word[1:])
    cause: '{{ word }} lacks the `/` of `./`, so it was looked up as a command.'
    look: '`ls -l {{ script }}` shows the file.'
    understand: '`.` is this folder, and `/` separates it from the name.'
    fix: Type `./{{ script }}`.
    seen:
      - setup: touch deploy.sh
        command: .deploy.sh
        exit: 127
        output: 'bash: line 1: .deploy.sh: command not found'

  - id: activate-alone
    skills: [run-a-script]
    symptom: no-command
    evidence:
      venv: word == "activate" and (".venv" if exists(".venv/bin/activate") else "venv" if exists("venv/bin/activate"))
    cause: '`activate` is a file in {{ venv }}, which has to be sourced by its path.'
    look: '`ls {{ venv }}/bin` shows it.'
    understand: It changes your own shell, so it is not run as a command.
    fix: Run `. {{ venv }}/bin/activate`.
    seen:
      - setup: mkdir -p venv/bin; touch venv/bin/activate
        command: PATH=/usr/bin:/bin activate
        exit: 127
        output: 'bash: line 1: activate: command not found'

  - id: missing-dot-slash
    skills: [run-a-script]
    symptom: no-command
    evidence:
      here: is_file(word) and "/" not in word and (is_runnable(word) or shebang(word) or find_all(word, "\\.(?:sh|py|ps1)$"))
    cause: '{{ word }} is in this folder, but the shell looks for commands only on `PATH`, so it needs `./` before it.'
    look: '`ls -l {{ word }}` shows that the file is here.'
    understand: The current folder is not searched, so that a stray file cannot stand in for a real command.
    fix: 'Give its path: `./{{ word }}`.{% if not is_runnable(word) and shell == "posix" %} It also needs `chmod +x {{ word }}` first.{% endif %}'
    seen:
      - setup: printf '#!/bin/sh\n' > deploy.sh; chmod +x deploy.sh
        command: deploy.sh
        exit: 127
        output: 'bash: line 1: deploy.sh: command not found'
      - setup: printf '#!/bin/sh\n' > deploy.sh
        command: deploy.sh
        under: zsh
        exit: 127
        output: 'zsh:1: command not found: deploy.sh'

  - id: name-as-command
    symptom: no-command
    evidence:
      here: exists(word) and not is_taught(word)
      bare: '"/" not in word'
    cause: '{{ word }} is a {% if is_dir(word) %}folder{% else %}file{% endif %} here, and the shell tried to run it as a command.'
    look: '`ls -ld {{ word }}` shows what it is.'
    understand: The first word of a command, also after a `|`, must be a program. Files and folders come after it.
    fix: 'Put a program before it: {% if is_dir(word) %}`cd {{ word }}` goes there{% else %}`cat {{ word }}` reads it{% endif %}.'
    seen:
      - setup: touch notes.txt
        command: notes.txt
        exit: 127
        output: 'bash: line 1: notes.txt: command not found'

  - id: command-case
    symptom: no-command
    evidence:
      lower: word | lower
      found: lower != word and (on_path(lower) or is_taught(lower))
    cause: 'Commands are case-sensitive: it is {{ lower }}, not {{ word }}.'
    look: '`command -v {{ lower }}` finds it.'
    understand: A command is a file's name, and capital letters make a different name.
    fix: Type {{ lower }}, and check Caps Lock.
    becomes: swap(command, word, lower)
    seen:
      - command: Mkdir notes
        exit: 127
        output: 'bash: line 1: Mkdir: command not found'

  - id: command-missing-space
    priority: early
    certainty: probable
    says:
      - '(?:^|: )(?P<word>[^:\n]+): (?:command not found|not found|No such file or directory)$'
      - '(?:command not found|no such file or directory): (?P<word>.+)$'
    evidence:
      name: find_all(word, "^([a-z0-9]+)(?:-[a-zA-Z]{1,3}$|--|\\.\\.|\\.$|\\.?/|~)") | first
      known: word == program and is_taught(name) and not exists(name) and not exists(word) and (name == "cd" or not near_path(word))
      tail: word[name | length:]
      rest: tail[1:] if tail is startingwith("/") and not exists(tail) and exists(tail[1:]) else tail
    cause: 'A space is missing: {{ word }} should be `{{ name }} {{ rest | safe }}`.'
    look: The error shows the command and its argument as one word.
    understand: The shell splits a line only at spaces, so it looked for a program with the whole name.
    fix: Type `{{ name }} {{ rest | safe }}`.
    becomes: swap(command, word, name ~ " " ~ rest)
    seen:
      - command: cd..
        exit: 127
        output: 'bash: line 1: cd..: command not found'
      - command: ls-la
        exit: 127
        output: 'bash: line 1: ls-la: command not found'
      - command: cd/plots
        exit: 127
        output: 'bash: line 1: cd/plots: No such file or directory'
      - setup: mkdir plots
        command: cd/plots
        exit: 127
        output: 'bash: line 1: cd/plots: No such file or directory'

  - id: command-joined-to-name
    certainty: probable
    symptom: no-command
    evidence:
      name: find_all(word, "^(apt|brew|cargo|cat|cd|docker|git|kubectl|less|ls|make|man|nano|node|npm|pip3?|python3?|sudo|vim|which|yarn)[A-Za-z0-9_.]{2,}$") | first
      rest: word[name | length:]
      real: word in words and (exists(rest) or is_taught(name ~ " " ~ rest) or name in ["man", "sudo", "which"] and (is_taught(rest) or on_path(rest)) or rest in ["add", "build", "install", "remove", "run", "search", "start", "test", "update", "upgrade"])
    cause: 'A space is missing: {{ word }} should be `{{ name }} {{ rest }}`.'
    look: The error shows the command and its argument as one word.
    understand: The shell splits a line only at spaces.
    fix: Type `{{ name }} {{ rest }}`.
    becomes: swap(command, word, name ~ " " ~ rest)
    seen:
      - setup: mkdir recipes
        command: cdrecipes
        exit: 127
        output: 'bash: line 1: cdrecipes: command not found'
      - command: whichgrep
        exit: 127
        output: 'bash: line 1: whichgrep: command not found'

  - id: windows-command
    certainty: probable
    symptom: no-command
    evidence:
      posix: shell == "posix"
      meant: '{"cls": "clear", "dir": "ls", "copy": "cp", "xcopy": "cp -R", "del": "rm", "erase": "rm", "move": "mv", "ren": "mv", "md": "mkdir", "rd": "rmdir", "ipconfig": "ip addr", "findstr": "grep", "tasklist": "ps", "taskkill": "kill", "where": "command -v", "notepad": "nano", "tracert": "traceroute", "py": "python3", "get-childitem": "ls"}[word | lower]'
    cause: '{{ word }} is a Windows command, which this shell does not have.'
    look: '`command -v {{ word }}` finds nothing.'
    understand: Command Prompt and PowerShell have their own names for everyday jobs.
    fix: Use `{{ meant | safe }}` here.
    becomes: swap(command, word, meant)
    seen:
      - command: cls
        exit: 127
        output: 'bash: line 1: cls: command not found'

  - id: versioned-name
    symptom: no-command
    evidence:
      meant: word ~ "3"
      found: word in ["python", "pip"] and (on_path(meant) or on_path("python3"))
    cause: There is no {{ word }} here. Python 3's commands end in a 3.
    look: '`command -v python3` finds it.'
    understand: Many systems keep the bare names free, as they once meant Python 2. A virtual environment provides both.
    fix: Use {% if word == "pip" %}`python3 -m pip`{% else %}`python3`{% endif %}.
    seen:
      - command: python app.py
        needs: [python3]
        not_run: it needs a system with no `python`
        output: 'zsh: command not found: python'

  - id: alias-not-defined
    skills: [aliases-and-functions]
    certainty: probable
    symptom: no-command
    evidence:
      alias: word in ["ll", "la", "l"]
    cause: '{{ word }} is not a program. It is an alias that some people''s shells define.'
    look: '`alias` lists the ones that this shell has.'
    understand: Aliases come from a start-up file such as `~/.bashrc`, which scripts do not read.
    fix: Type `ls -la`, or define the alias yourself.
    seen:
      - command: ll
        exit: 127
        output: 'bash: line 1: ll: command not found'

  - id: project-wrapper
    skills: [run-a-script]
    symptom: no-command
    evidence:
      wrapper: '{"gradle": "gradlew", "mvn": "mvnw"}[word]'
      here: is_file(wrapper)
    cause: '{{ word }} is not installed, but this project has a wrapper for it, {{ wrapper }}.'
    look: '`ls -l {{ wrapper }}` shows it.'
    understand: The wrapper fetches the version that the project was built with.
    fix: Run `./{{ wrapper }}` in its place.
    seen:
      - setup: touch gradlew
        command: gradle build
        not_run: it needs a system with no `gradle`
        output: 'bash: gradle: command not found'

  - id: local-tool
    skills: [fix-the-path]
    symptom: no-command
    evidence:
      local: exists("node_modules/.bin/" ~ word)
    cause: '{{ word }} is installed in this project, under `node_modules/.bin`, which is not on `PATH`.'
    look: '`ls node_modules/.bin` lists the project''s tools.'
    understand: npm adds that folder to `PATH` only while it runs a script.
    fix: Run it as `npx {{ word }}`, or from a script in `package.json`.
    seen:
      - setup: mkdir -p node_modules/.bin; touch node_modules/.bin/prettier
        command: prettier .
        exit: 127
        output: 'bash: line 1: prettier: command not found'

  - id: packages-not-installed
    certainty: probable
    symptom: no-command
    evidence:
      project: program in ["npm", "yarn", "pnpm"] and word != program and exists("package.json") and not exists("node_modules")
    cause: The script needs {{ word }}, and the project's packages are not installed yet.
    look: There is no `node_modules` folder here.
    understand: A script's tools come from the project's dependencies, which are not kept in the repository.
    fix: Run `npm install`, then the script again.
    seen:
      - setup: 'echo ''{"scripts": {"build": "vite build"}}'' > package.json'
        command: npm run build
        needs: [npm]
        exit: 127
        output: 'sh: 1: vite: not found'

  - id: venv-not-active
    skills: [fix-the-path]
    symptom: no-command
    evidence:
      venv: '".venv" if exists(".venv/bin/" ~ word) else "venv" if exists("venv/bin/" ~ word)'
    cause: '{{ word }} is installed in {{ venv }}, but that virtual environment is not active.'
    look: '`ls {{ venv }}/bin` lists its commands.'
    understand: Activating puts that folder first on `PATH`, for this shell only.
    fix: Run `. {{ venv }}/bin/activate`, then try again.
    seen:
      - setup: mkdir -p .venv/bin; touch .venv/bin/uvicorn
        command: uvicorn app:api
        exit: 127
        output: 'bash: line 1: uvicorn: command not found'

  - id: path-overwritten
    skills: [fix-the-path]
    symptom: no-command
    evidence:
      lost: (is_file("/bin/" ~ word) or is_file("/usr/bin/" ~ word)) and (find_all(command, "\\bPATH=") or variable("PATH") and not on_path(word))
    cause: '{{ word }} is installed, but `PATH` no longer includes the system''s folders.'
    look: '`echo "$PATH"` should list `/usr/bin` and `/bin`.'
    understand: Assigning to `PATH` replaces the whole list, unless the new value includes `$PATH`.
    fix: 'Open a new terminal. Next time add to it: `export PATH="$HOME/bin:$PATH"`.'
    seen:
      - command: export PATH=/opt/tools; ls
        exit: 127
        output: 'bash: line 1: ls: command not found'

  - id: installed-off-path
    skills: [fix-the-path]
    symptom: no-command
    evidence:
      folder: '"~/.local/bin" if is_file("~/.local/bin/" ~ word) else "~/.cargo/bin" if is_file("~/.cargo/bin/" ~ word) else "~/bin" if is_file("~/bin/" ~ word) else "~/go/bin" if is_file("~/go/bin/" ~ word)'
    cause: '{{ word }} is installed in {{ folder }}, which is not on your `PATH`.'
    look: '`echo "$PATH"` lists the folders that are searched.'
    understand: Installers that need no root put programs under your home folder, and do not always add it.
    fix: Add `export PATH={{ folder }}:"$PATH"` to your shell's start-up file.
    seen:
      - setup: mkdir -p ~/.local/bin; touch ~/.local/bin/httpie
        command: httpie
        exit: 127
        output: 'bash: line 1: httpie: command not found'

  - id: other-path
    skills: [fix-the-path]
    certainty: probable
    symptom: no-command
    evidence:
      mine: '"/" not in word and word not in words and on_path(word)'
    cause: '{{ word }} is on your `PATH`, but whatever tried to run it had a different `PATH`.'
    look: '`command -v {{ word }}` shows its folder. Print `$PATH` just before the line that failed.'
    understand: A script can overwrite `PATH`, and cron and services start with a short one.
    fix: Add that folder to `PATH` there, or write the full path.
    seen:
      - setup: printf '#!/bin/sh\nPATH=/opt/jobs\nsort a\n' > job.sh; chmod +x job.sh
        command: './job.sh'
        exit: 127
        output: './job.sh: 3: sort: not found'

  - id: flag-as-command
    certainty: probable
    symptom: no-command
    evidence:
      flag: word is startingwith("-")
    cause: '{{ word }} is a flag, but it stood where a command should be.'
    look: 'Look at what comes before it: a line break, a `;`, or an empty variable.'
    understand: A line continues only if `\` is its very last character. Otherwise the next line is a new command.
    fix: Join the lines, or end the first with `\` and no space after it.
    seen:
      - command: $EDITOR --wait
        exit: 127
        output: 'bash: line 1: --wait: command not found'

  - id: other-package-manager
    symptom: no-command
    evidence:
      manager: shell == "posix" and word in ["apt", "apt-get", "yum", "dnf", "pacman", "apk", "winget", "choco"]
    cause: '{{ word }} is the package manager of {% if word in ["apt", "apt-get"] %}Debian and Ubuntu{% elif word in ["yum", "dnf"] %}Fedora and Red Hat{% elif word == "pacman" %}Arch Linux{% elif word == "apk" %}Alpine Linux{% else %}Windows{% endif %}, and this system does not have it.'
    look: '`uname -s` names the system, and on Linux `cat /etc/os-release` says which kind.'
    understand: Each system has its own package manager, and guides often show only one.
    fix: 'Use yours: `brew` on macOS, `apt` on Debian and Ubuntu, or `dnf` on Fedora.'
    seen:
      - command: apt install tree
        not_run: it needs a system with no `apt`
        output: 'zsh: command not found: apt'

  - id: linux-only-command
    certainty: probable
    symptom: no-command
    evidence:
      instead: '{"free": "vm_stat", "ip": "ifconfig", "ss": "lsof -i", "systemctl": "launchctl", "xdg-open": "open", "xclip": "pbcopy", "lsblk": "diskutil list", "nproc": "sysctl -n hw.ncpu", "tac": "tail -r"}[word]'
    cause: '{{ word }} is a Linux command, and this system does not have it.'
    look: '`uname -s` prints `Darwin` on macOS.'
    understand: macOS has its own tools for some jobs. On Linux, a small installation may simply lack it.
    fix: On macOS use `{{ instead | safe }}`. On Linux, install its package.
    seen:
      - command: free -h
        not_run: it needs a system with no `free`
        output: 'zsh: command not found: free'

  - id: command-has-package
    skills: [find-a-program]
    says:
      - ^(?:Command|The program) '(?P<word>[^']+)' (?:not found, but can be installed with|is currently not installed|can be found in)
    cause: '{{ word }} is not installed, and the system knows a package that has it.'
    look: The message names the package.
    understand: The system keeps an index of which package provides each command.
    fix: Install that package.
    seen:
      - command: cowsay hi
        not_run: it needs Ubuntu's handler for missing commands
        output: |-
          Command 'cowsay' not found, but can be installed with:
          sudo apt install cowsay

  - id: sudo-command-not-found
    skills: [fix-the-path]
    certainty: probable
    says:
      - '^sudo: (?P<word>[^:/\n]+): command not found'
    evidence:
      spelt: not near_program(word)
    cause: '`sudo` found no command {{ word }}: it is not installed, or is outside the short `PATH` that `sudo` searches.'
    look: '`type {{ word }}` shows whether your own shell knows it, and as what.'
    understand: '`sudo` sees neither your `PATH` nor your aliases and functions.'
    fix: If your shell finds it, write its full path after `sudo`. Otherwise install it.
    seen:
      - command: sudo frobnicate
        not_run: it needs `frobnicate`
        output: 'sudo: frobnicate: command not found'

  - id: shell-function-not-loaded
    symptom: no-command
    evidence:
      function: word in ["nvm", "sdk", "workon"]
    cause: '{{ word }} is a shell function, and this shell has not loaded it, or it is not installed.'
    look: Look for its lines in `~/.bashrc` or `~/.zshrc`.
    understand: It is defined by a script that a start-up file sources. Scripts and other shells do not inherit it.
    fix: Add the lines that its installer gives to the start-up file of this shell, and open a new terminal.
    seen:
      - command: nvm use 20
        not_run: it needs a shell without it
        output: 'zsh: command not found: nvm'

  - id: program-not-installed
    skills: [find-a-program]
    symptom: no-command
    evidence:
      known: is_taught(word) or word in "aws az black brew bun clang cmake code conda deno docker-compose dotnet emacs fd flask fzf gcc gcloud go gradle helm htop ifconfig java javac jest mvn mysql nano nc netstat ng nmap nodemon nvim nvm perl php ping pipx pnpm podman poetry psql pytest rg ruby ruff rustc rustup tmux unzip uv vi vim vite wget yarn yq zip zsh" | split(" ")
    cause: '{{ word }} is not installed here, or its folder is not on your `PATH`.'
    look: '`command -v {{ word }}` prints nothing when the shell cannot find it.'
    understand: The name is right, but the shell finds programs only in the folders that `PATH` lists.
    fix: Install it with your system's package manager or from its own site, then open a new terminal.
    seen:
      - command: helm version
        not_run: it needs a system without the program
        output: 'bash: helm: command not found'

  - id: subcommand-alone
    certainty: probable
    symptom: no-command
    evidence:
      owner: word == program and ("git" if is_taught("git " ~ word) and upwards(".git") else "npm" if is_taught("npm " ~ word) and upwards("package.json"))
    cause: '{{ word }} is one of the commands of {{ owner }}, and was typed without it.'
    look: Look at the first word of the line.
    understand: A subcommand is only an argument, which its program reads.
    fix: Put {{ owner }} before it.
    becomes: owner ~ " " ~ command
    seen:
      - setup: git init -q
        command: commit -m menu
        exit: 127
        output: 'bash: line 1: commit: command not found'

  - id: command-typo
    certainty: probable
    symptom: no-command
    evidence:
      meant: near_program(word)
      likely: word in words or word | length > 4 or word | sort == meant | sort
    cause: '{{ word }} looks like a typo for {{ meant }}.'
    look: '{% if shell == "posix" %}`command -v {{ meant }}`{% else %}`Get-Command {{ meant }}`{% endif %} checks that the other spelling is installed.'
    understand: The shell runs a program only under its exact name.
    fix: Type {{ meant }}. Tab completes a name for you.
    becomes: swap(command, word, meant)
    seen:
      - command: gti status
        exit: 127
        output: 'bash: line 1: gti: command not found'
      - command: mkdri notes
        under: zsh
        exit: 127
        output: 'zsh:1: command not found: mkdri'
      - command: grpe tea menu.txt
        under: dash
        exit: 127
        output: 'dash: 1: grpe: not found'
      - command: Get-ChildItme
        under: pwsh
        exit: 1
        output: |-
          Get-ChildItme: The term 'Get-ChildItme' is not recognized as a name of a cmdlet, function, script file, or executable program.
          Check the spelling of the name, or if a path was included, verify that the path is correct and try again.
      - setup: printf '#!/bin/sh\ngrpe a b\n' > build.sh; chmod +x build.sh
        command: './build.sh'
        exit: 127
        output: './build.sh: 2: grpe: not found'

  - id: common-tool-typo
    certainty: probable
    symptom: no-command
    evidence:
      meant: closest(word, "clear code gcc java javac nano ping rustc unzip vim wget yarn" | split(" ") | list) if word | length > 3
      typed: word in words
    cause: '{{ word }} looks like a typo for {{ meant }}.'
    look: '`command -v {{ meant }}` checks that the other spelling is installed.'
    understand: The shell runs a program only under its exact name.
    fix: Type {{ meant }}. Tab completes a name for you.
    seen:
      - command: gccc main.c
        exit: 127
        output: 'bash: line 1: gccc: command not found'

  - id: file-as-command
    skills: [redirect-output]
    certainty: probable
    symptom: no-command
    evidence:
      extension: find_all(word, "\\.(txt|csv|log|md|json|html|ya?ml|sh|py|js)$") | first
    cause: '{{ word }} looks like a file''s name, and it stood where a command should be.'
    look: '`ls` shows whether the file is here.'
    understand: The first word, also after a `|`, is looked up on `PATH` as a program.
    fix: '{% if extension in ["sh", "py", "js"] %}To run a script, give its path: `./{{ word }}`.{% else %}To read the file use `cat {{ word }}`. To save output, put `>` before a name that is not in use.{% endif %}'
    seen:
      - command: echo b a | sorted.txt
        exit: 127
        output: 'bash: line 1: sorted.txt: command not found'

  - id: command-not-found
    skills: [find-a-program]
    priority: late
    symptom: no-command
    evidence:
      place: '[find_all(output, "^(\\S+\\.[a-z]*sh|\\S*/\\S+):? ?(?:line )?[0-9]+: ") | reject("in", ["/bin/sh", "/bin/bash", "/usr/bin/bash"]) | first, find_all(output, "^\\S+: ?(?:line )?([0-9]+): ") | first]'
    cause: '{% if place[0] and place[1] %}At line {{ place[1] }} of {{ place[0] }} the{% else %}The{% endif %} shell found no command called {{ word }}. Most often the name is misspelt, or the program is not installed or not on your `PATH`.'
    look: '{% if shell == "posix" %}`command -v {{ word }}` searches for it, and `echo "$PATH"` shows where.{% else %}`Get-Command {{ word }}` searches for it, and `$env:PATH` shows where.{% endif %}'
    understand: A bare name is looked up among the shell's own commands, then in each folder of `PATH`.
    fix: Check the spelling. If it is right, install the program or give its full path.
    seen:
      - command: frobnicate --all
        exit: 127
        output: 'bash: line 1: frobnicate: command not found'
      - setup: printf '#!/bin/bash\nfoo\n' > build.sh; chmod +x build.sh
        command: './build.sh'
        exit: 127
        output: './build.sh: line 2: foo: command not found'
      - command: bar --all
        exit: 127
        output: 'bash: line 1: bar: command not found'
