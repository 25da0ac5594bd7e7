command: shift
summary: Drops a script's first argument and renumbers the rest.
recall: Which builtin makes `$2` become `$1`?
levels:
  junior:
    what: Moves a script on to its next argument.
    how: >-
      The words given to a script are `$1`, `$2` and so on (positional parameters). Each call discards the
      first and moves the others down.
    tradeoffs: The dropped value is gone, so copy it to a variable first.
  mid:
    what: Consumes arguments one at a time in a parsing loop.
    how: >-
      Loop while `$#` is above zero, and use `shift 2` after an option with a value. What remains is
      `"$@"`.
    tradeoffs: A branch that forgets it makes the loop run for ever.
  senior:
    what: Edits the positional parameters of the current function or script.
    how: "`$0` is untouched, and a function's list is separate from its caller's."
    tradeoffs: Asked for more than there are, bash drops none and returns 1, while dash exits.
diagram:
  - {from: a b c, via: drop the first, to: b c}
  - {from: b c, via: drop the first, to: c}
pitfalls:
  - When an option's value is missing, `shift 2` fails and the same option is seen again.
operands:
  - how many arguments to drop, one by default
examples:
  - command: "set -- build app lib; action=$1; shift; echo \"$action: $*\""
    does: Takes the first argument, and keeps the rest as a list.
    prints: "build: app lib"
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: shift-two
    skills: [script-arguments]
    kind: predict
    question: What does this print?
    code: set -- red green blue pink; shift 2; echo "$1 $#"
    answer: blue 2
    wrong:
      - {choice: green 3, why: That is the result of dropping only one.}
      - {choice: blue 4, why: The count is of those that remain.}
    explanation: Two words leave from the front, and the count falls with them.
  - id: shift-in-function
    skills: [script-functions]
    kind: predict
    level: senior
    question: What does this print?
    code: set -- one two; f() { shift; }; f x y; echo "$1"
    answer: one
    wrong:
      - {choice: two, why: The caller's list is out of its reach.}
      - {choice: "y", why: The function's arguments vanish when it returns.}
    explanation: The function changed only the arguments that it was given.
