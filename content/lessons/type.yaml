command: type
summary: Says how the shell would interpret a name.
recall: Which builtin tells you whether a name is an alias, a function, a builtin or a file?
levels:
  junior:
    what: Tells you what kind of thing a command is.
    how: "`type cd` says that it is built into the shell (a builtin), and for a program it gives the path."
    tradeoffs: It does not print files, as its namesake on Windows does. Use `cat` for that.
  mid:
    what: The first thing to try when a command behaves unlike its manual.
    how: "`-a` lists every meaning in order of priority, and bash prints the body of a function."
    tradeoffs: The answer holds for this shell only. A script does not inherit your aliases.
  senior:
    what: A report from the shell's own resolver, its cache of paths included.
    how: >-
      In bash `-t` gives one word for scripts to test, and `-P` forces a search for a file. `hashed`
      marks a remembered location.
    tradeoffs: Neither its wording nor those flags are portable, so POSIX scripts use `command -v`.
diagram:
  - {from: name, via: first, to: alias or keyword}
  - {from: alias or keyword, via: if none, to: function}
  - {from: function, via: if none, to: builtin}
  - {from: builtin, via: if none, to: file on PATH}
pitfalls:
  - A hashed path can be out of date after an install; `hash -r` forgets it.
  - "`echo` and `test` are both builtins and files, and their manual pages describe the files."
portability: zsh uses `-w` where bash uses `-t`, and dash takes no flags.
flags:
  - {names: ["-a"], means: Lists every meaning of the name.}
  - {names: ["-t"], means: Prints one word for its kind (bash).}
  - {names: ["-p"], means: Prints the path if the name would run a file.}
  - {names: ["-P"], means: Searches PATH even if something else would run first (bash).}
operands:
  - a name to look up
exit_answers:
  - {code: 1, means: a name is unknown to the shell}
examples:
  - command: type cd
    does: Shows that `cd` is part of the shell.
    prints: builtin
  - command: type -a echo
    does: Lists both the builtin and the program.
    prints: /echo
links:
  - {title: "Bash manual, Bash Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html"}
  - {title: POSIX type, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/type.html"}
questions:
  - id: type-alias
    skills: [aliases-and-functions, find-a-program]
    question: >-
      `ls` prints in colour for you, but not for a colleague on the same machine. What reveals whether
      yours is an alias?
    answer: "`type ls`"
    wrong:
      - {choice: "`man ls`", why: The manual knows nothing about your settings.}
      - {choice: "`file /bin/ls`", why: "That describes the program, which you both share."}
      - {choice: "`ls --version`", why: That runs the same program either way.}
    explanation: Aliases live inside the shell, so only a builtin can report them.
  - id: type-function-wins
    skills: [aliases-and-functions, find-a-program]
    kind: predict
    level: mid
    question: What does this print in bash?
    code: pwd() { echo here; }; type -t pwd
    answer: function
    wrong:
      - {choice: builtin, why: "The builtin still exists, but it is now shadowed."}
      - {choice: file, why: Files on `PATH` come last.}
      - {choice: here, why: "The name is described, not run."}
    explanation: Functions are looked up before builtins and files of the same name.
