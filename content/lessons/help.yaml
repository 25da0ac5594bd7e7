command: help
summary: Describes the commands that are built into bash.
recall: Which bash builtin documents `cd`, `export` and the shell's other own commands?
levels:
  junior:
    what: Explains a command that is part of the shell itself, called a builtin.
    how: "`help cd` prints its usage and options. Square brackets there mark what is optional."
    tradeoffs: For a separate program such as `ls`, use `man` or its `--help` option.
  mid:
    what: The quick reference for builtins and keywords, matching the bash that you are running.
    how: >-
      `type` tells you whether a name is one. `help test` lists every file and string check, and `-s`
      gives only the synopsis.
    tradeoffs: "`man echo` describes the separate program, which can differ from the builtin you really run."
  senior:
    what: Text compiled into bash, so it is there in containers with no manual pages.
    how: The argument is a pattern, and a prefix will do. Quote syntax topics, as in `help '[['`.
    tradeoffs: It is a summary. Expansion, quoting and redirection are covered only in the full manual.
diagram:
  - {from: a command's name, via: builtin or keyword, to: help}
  - {from: a command's name, via: program on disk, to: man or --help}
pitfalls:
  - "\"No help topics match\" usually means that the command is not a builtin."
portability: zsh, the macOS default, has `run-help` and `man zshbuiltins` in its place.
flags:
  - {names: ["-d"], means: Prints a one-line description.}
  - {names: ["-s"], means: Prints only the usage line.}
  - {names: ["-m"], means: Lays the text out like a manual page.}
operands:
  - a builtin's name, or a pattern
examples:
  - command: help -d pwd
    does: Says in one line what a builtin does.
    prints: working directory
links:
  - {title: "Bash manual, Bash Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html}
questions:
  - id: help-builtin
    kind: type
    question: In bash, show the shell's own description of its `read` builtin.
    answer: help read
    accept:
      - read --help
      - help -m read
    explanation: Builtins are documented inside the shell that provides them.
  - id: help-no-topic
    skills: [find-a-program]
    level: mid
    question: In bash, `help cd` works but `help grep` finds no topic. Why?
    answer: "`grep` is a separate program"
    wrong:
      - {choice: "`grep` is not installed", why: The result is the same when it is.}
      - {choice: The manual's index needs to be rebuilt, why: No index or manual page is consulted.}
    explanation: The shell describes only what it implements, and other programs bring their own manuals.
