command: unalias
summary: Removes an alias from this shell.
recall: Which builtin makes the shell forget a nickname that was given to a command?
levels:
  junior:
    what: Takes away a command's nickname (its alias).
    how: Give only the name, as in `unalias ll`. The real command is untouched.
    tradeoffs: A new terminal brings it back if a start-up file defines it.
  mid:
    what: Uncovers the program that an alias was hiding.
    how: Check with `type -a` first, since the name may be a function. `-a` here clears the whole table.
    tradeoffs: To bypass it a single time, `command ls` is enough.
  senior:
    what: Deletes an entry that the parser consults, so it takes effect from the next line read.
    how: >-
      Start-up files call it before defining a function of the same name, which would otherwise be
      expanded in mid-definition.
    tradeoffs: An unknown name gives status 1, which ends a script under `set -e`.
diagram:
  - {from: name, via: removed from, to: table of aliases}
  - {from: table of aliases, via: no entry now, to: "function, builtin or program runs"}
pitfalls:
  - "`unset` removes variables and functions, and leaves an alias alone."
flags:
  - {names: ["-a"], means: Removes every alias.}
operands:
  - the alias to remove
uses:
  - {with: ["-a"], does: removes every alias from this shell}
examples:
  - command: alias ll='ls -l'; unalias ll; alias | wc -l
    does: Removes the only one, and counts what is left.
    prints: "0"
links:
  - {title: POSIX unalias, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/unalias.html}
  - {title: "Bash manual, Aliases", url: https://www.gnu.org/software/bash/manual/html_node/Aliases.html}
questions:
  - id: unalias-remove
    skills: [aliases-and-functions]
    kind: type
    question: "`grep` is an alias in this shell. Remove that alias and no other."
    answer: unalias grep
    wrong:
      - {choice: unset grep, why: That looks for a variable or a function.}
    explanation: Only the name is given, without the text it stood for.
  - id: unalias-returns
    skills: [aliases-and-functions]
    level: mid
    question: You ran `unalias rm`, yet the alias is back in every new terminal. What ends it for good?
    answer: Deleting its line from the start-up file
    wrong:
      - {choice: Running the same command again with `sudo`, why: "Aliases belong to your shell, and need no privilege."}
      - {choice: Adding the `-a` option, why: "That clears more of them, still in this shell alone."}
    explanation: Every interactive shell runs those files again, and so defines it again.
