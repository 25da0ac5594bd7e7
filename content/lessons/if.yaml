command: if
summary: Runs commands only when another command succeeds.
recall: Which shell keyword chooses between a then branch and an else branch?
levels:
  junior:
    what: Lets a script make a decision (a conditional).
    how: Write `if CHECK; then COMMANDS; else OTHERS; fi`. The `else` part is optional.
    tradeoffs: Every block must close with `fi`. A missing one shows up as an error at the end of the file.
  mid:
    what: Branches on the exit status of any command, not only on brackets.
    how: "`if grep -q x file` needs no brackets. `!` reverses the result and `elif` adds another check."
    tradeoffs: >-
      Any failure selects `else`, so "no match" and "no such file" look alike. Inspect the status when
      they differ for you.
  senior:
    what: A tested context, in which `set -e` and the `ERR` trap are suspended.
    how: "`if out=$(cmd); then` captures output and tests success together."
    tradeoffs: >-
      `a && b || c` is no substitute, because `c` also runs when `b` fails. After `if ! cmd`, `$?`
      holds the inverted status.
diagram:
  - {from: condition command, via: succeeds, to: then branch}
  - {from: condition command, via: fails, to: else branch}
  - {from: then branch, to: after fi}
  - {from: else branch, to: after fi}
pitfalls:
  - "`then` needs a semicolon or a new line before it."
  - Status 0 means true here, the reverse of most languages.
  - A branch cannot be empty; use `:` as a placeholder.
examples:
  - command: if [ -d src ]; then echo yes; else echo no; fi
    does: Checks for a folder.
    prints: "no"
  - command: if grep -q ERROR app.log; then echo failed; fi
    does: Acts on the result of a search.
    prints: failed
    setup: echo ERROR > app.log
links:
  - {title: "Bash manual, Conditional Constructs", url: "https://www.gnu.org/software/bash/manual/html_node/Conditional-Constructs.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: if-what-decides
    skills: [test-files]
    question: In `if ./check.sh; then echo ok; fi`, when is `ok` printed?
    answer: When the script exits with 0
    wrong:
      - {choice: When the script prints `true`, why: Output plays no part in the decision.}
      - {choice: When the script exits with 1, why: "One is true in many languages, but a failure in the shell."}
      - {choice: When the script exists, why: "It is run, not merely looked for."}
    explanation: Only the status is consulted, and zero stands for success.
  - id: if-bracket-word
    skills: [compare-values]
    kind: predict
    level: mid
    question: What does this print?
    code: if [ false ]; then echo yes; else echo no; fi
    answer: "yes"
    wrong:
      - {choice: "no", why: "That needs the command `false`, without the brackets."}
      - {choice: "false", why: The condition prints nothing.}
    explanation: Between brackets `false` is just a non-empty string, which counts as true.
  - id: if-and-or
    skills: [chaining]
    kind: predict
    level: senior
    question: What does this print?
    code: true && { printf A; false; } || printf B
    answer: AB
    wrong:
      - {choice: A, why: That is how `if` and `else` would behave.}
      - {choice: B, why: "The first command succeeded, so the group ran."}
    explanation: The last part runs when anything before it fails, which a real `else` branch would not do.
