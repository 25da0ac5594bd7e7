command: alias
summary: Defines a short name for a longer command, or lists those defined.
recall: Which builtin lets you type one short word in place of a command and its usual options?
levels:
  junior:
    what: Gives a command that you type often a nickname, called an alias.
    how: >-
      After `alias ll='ls -l'`, typing `ll` runs `ls -l`. With no argument it lists them all, and
      `unalias` removes one.
    tradeoffs: >-
      It lasts only until this shell closes. Put the line in a start-up file such as `~/.bashrc` to keep
      it.
  mid:
    what: Replaces the first word of a command with saved text.
    how: >-
      Whatever you type after the name lands after that text. `type ll` shows the definition, and a
      leading backslash skips it once.
    tradeoffs: >-
      It takes no parameters, so use a function to put an argument in the middle. Scripts do not inherit
      it.
  senior:
    what: Substitution done while a line is read, before any of that line runs.
    how: >-
      A name is not expanded again inside its own text. When the text ends in a space, the next word is
      checked too.
    tradeoffs: >-
      Non-interactive bash ignores aliases unless `expand_aliases` is on. A function keeps the
      expansions that were in force when it was defined.
diagram:
  - {from: first word typed, via: looked up, to: saved text}
  - {from: saved text, via: your other words follow, to: command that runs}
pitfalls:
  - There must be no space on either side of `=`.
  - In double quotes, `$PWD` is filled in once, at definition. Single quotes leave it until each use.
  - A habit built on `rm` meaning `rm -i` fails you on every other machine.
portability: zsh and dash expand aliases in scripts too. zsh reads `~/.zshrc`, and has no `-p`.
flags:
  - {names: ["-p"], means: Prints every alias in a form that can be run again.}
operands:
  - a definition as `NAME=TEXT`, or a name to show
examples:
  - command: alias ll='ls -l'; alias ll
    does: Defines a nickname, then shows it.
    prints: alias ll='ls -l'
links:
  - {title: "Bash manual, Aliases", url: https://www.gnu.org/software/bash/manual/html_node/Aliases.html}
  - {title: POSIX alias, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/alias.html}
questions:
  - id: alias-define
    skills: [aliases-and-functions]
    kind: type
    question: Make `gs` an alias for `git status` in this shell.
    answer: alias gs='git status'
    wrong:
      - {choice: alias gs=git status, why: "Unquoted, the text ends at the space."}
    explanation: The quotes keep both words in the one definition.
  - id: alias-new-terminal
    skills: [aliases-and-functions]
    level: mid
    question: An alias that you typed yesterday is gone in a new terminal. Why?
    answer: It lived only in that shell's memory
    wrong:
      - {choice: It was not marked with `export`, why: "Only variables and functions can be exported, and only to child processes."}
      - {choice: Aliases expire after a day, why: There is no timer on them.}
      - {choice: Its folder is missing from your `PATH` now, why: "An alias is not a file, so it is in no folder."}
    explanation: Each new shell starts afresh and reads its start-up file, so the definition belongs there.
