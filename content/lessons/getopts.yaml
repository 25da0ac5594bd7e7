command: getopts
summary: Reads the next option that a script was given.
recall: Which builtin parses a script's short options, and sets `OPTARG`?
levels:
  junior:
    what: Lets your script take options such as `-v`.
    how: >-
      Call it in a `while` loop with the letters that you allow. Each turn puts one letter in a variable,
      for `case` to act on.
    tradeoffs: It understands single letters only, and not `--verbose`.
  mid:
    what: Parses bundled flags and their values in the standard way.
    how: >-
      A colon after a letter means that it takes a value, found in `OPTARG`. Afterwards, `shift $((OPTIND
      - 1))` leaves the operands.
    tradeoffs: It stops at the first word that is no option, so flags after a file name are missed.
  senior:
    what: A POSIX parser whose position is kept in `OPTIND`.
    how: >-
      A leading colon silences its messages. The variable is then `:` for a missing value and `?` for an
      unknown letter.
    tradeoffs: The index is not reset between calls of a function, so declare it local there.
diagram:
  - {from: arguments, via: one option each turn, to: letter and OPTARG}
  - {from: letter and OPTARG, via: case, to: your settings}
pitfalls:
  - "`getopt`, with no `s`, is a different program."
  - An option that needs a value takes the next word, even one that starts with a dash.
operands:
  - the allowed letters, with `:` after each that takes a value
  - the variable that receives each letter
  - a word to parse in place of the script's arguments
exit_answers:
  - {code: 1, means: there are no more options}
examples:
  - command: "set -- -o out.txt; while getopts vo: opt; do echo \"$opt=$OPTARG\"; done"
    does: Reads an option and its value.
    prints: o=out.txt
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: getopts-colon
    skills: [parse-options]
    question: In `getopts ab:c opt`, which option takes a value?
    answer: Only `-b`
    wrong:
      - {choice: Only `-c`, why: "The mark comes after its letter, not ahead of it."}
      - {choice: Both `-a` and `-b`, why: Each letter needs a colon of its own.}
    explanation: A colon marks the letter just before it.
  - id: getopts-stops-early
    skills: [parse-options]
    kind: predict
    level: mid
    question: What does this print?
    code: set -- -a notes -b; while getopts ab o; do printf %s "$o"; done
    answer: a
    wrong:
      - {choice: ab, why: It does not look past `notes`.}
      - {choice: "a?", why: "A plain word is no unknown option, and just ends the loop."}
    explanation: Parsing ends at the first plain word.
