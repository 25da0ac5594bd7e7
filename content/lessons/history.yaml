command: history
summary: Lists the commands that you typed before.
recall: Which builtin prints a numbered list of the lines you have already entered?
levels:
  junior:
    what: Shows your earlier commands, oldest first, each with a number.
    how: >-
      `history 10` shows the last ten. The Up arrow steps back through them, and Ctrl-R searches as you
      type.
    tradeoffs: A password typed as part of a command is remembered too.
  mid:
    what: Reads and edits the shell's list of past lines.
    how: >-
      `!42` reruns entry 42, `!!` is the last command and `!$` its last argument. Add `:p` to print
      without running.
    tradeoffs: bash saves the list when it exits, so other open terminals do not see it yet.
  senior:
    what: An in-memory list, kept apart from the file named by `HISTFILE`.
    how: >-
      `HISTSIZE` and `HISTFILESIZE` cap the two. `-a` appends new entries, `-n` reads other shells'
      entries, and `HISTTIMEFORMAT` adds times.
    tradeoffs: >-
      It is no audit log, since its owner can edit or disable it. Without `histappend`, one shell can
      overwrite what another saved.
diagram:
  - {from: line you enter, to: list in memory}
  - {from: list in memory, via: shell exits, to: history file}
  - {from: history file, via: new shell starts, to: list in memory}
pitfalls:
  - "`!` and a number runs that entry at once, with no chance to read it."
  - Clearing the list leaves whatever is already in `~/.bash_history`.
  - A leading space hides a line only if `HISTCONTROL` has `ignorespace` or `ignoreboth`.
portability: >-
  In zsh, the macOS default, it shows the last 16 lines, and `history 1` shows everything from entry 1.
  The options here are bash's.
flags:
  - {names: ["-c"], means: Clears the list in memory.}
  - {names: ["-d"], value: OFFSET, means: Deletes the entry with this number.}
  - {names: ["-a"], means: Appends this session's new lines to the history file.}
  - {names: ["-n"], means: Reads the file's lines that have not been read yet.}
  - {names: ["-r"], means: Reads the whole file into the list.}
  - {names: ["-w"], means: "Writes the list to the file, replacing its contents."}
  - {names: ["-s"], means: Adds the arguments as an entry without running them.}
  - {names: ["-p"], means: Prints the history expansion of the arguments without running it.}
operands:
  - how many recent entries to show, or the file to read or write
uses:
  - {with: ["-c"], does: forgets every command in this shell's list}
  - {with: ["-d"], does: removes one entry from the list}
  - {with: ["-a", "-w"], does: saves commands to the history file}
  - {with: ["-n", "-r"], does: loads commands from the history file}
  - {with: ["-s"], does: adds an entry to the list}
  - {with: ["-p"], does: prints what an expansion such as `!!` would become}
examples:
  - command: history | grep ssh
    does: Finds an earlier command by a word in it.
    setup: history -s ssh web1
    prints: ssh web1
links:
  - {title: "Bash manual, Bash History Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bash-History-Builtins.html}
  - {title: "Bash manual, History Interaction", url: https://www.gnu.org/software/bash/manual/html_node/History-Interaction.html}
questions:
  - id: history-last-five
    kind: type
    question: In bash, list only your five most recent commands.
    answer: history 5
    accept:
      - history | tail -n 5
    explanation: A number limits the listing to that many of the newest entries.
  - id: history-secret
    level: mid
    question: >-
      You typed an API token in a command, and have since closed that terminal. Where might bash still
      hold it?
    answer: In `~/.bash_history`
    wrong:
      - {choice: "Nowhere, as the shell has ended", why: The list is saved to disk as the shell ends.}
      - {choice: In `~/.bashrc`, why: bash reads that file and never writes to it.}
    explanation: The list is written out as plain text on exit. Remove the line, and replace the token.
