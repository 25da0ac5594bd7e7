command: expr
summary: Works out a sum or a comparison given as separate arguments.
recall: Which old external program did shell scripts use for arithmetic before `$(( ))`?
levels:
  junior:
    what: A small calculator for whole numbers (integers).
    how: "`expr 2 + 3` prints 5. Every number and sign must be a word of its own."
    tradeoffs: You will meet it in old scripts. In new ones, `$((2 + 3))` is simpler.
  mid:
    what: Evaluates arithmetic, comparisons and pattern matches outside the shell.
    how: Escape `*`, `<`, `>` and brackets so that they reach it. Division drops the fraction.
    tradeoffs: A result of zero gives exit code 1, which ends a script under `set -e`.
  senior:
    what: A POSIX evaluator whose operands and operators share one argument list.
    how: >-
      `STRING : REGEX` anchors a basic expression at the start, and prints the first group or the length
      matched.
    tradeoffs: Data that looks like an operator is parsed as one, hence the old habit of prefixing `x`.
diagram:
  - {from: separate words, via: parsed as, to: expression}
  - {from: expression, via: evaluated, to: printed result and exit code}
pitfalls:
  - An unquoted `*` becomes the names of the files here.
portability: "`length`, `substr`, `index` and `match` are extensions that macOS lacks."
operands:
  - a value or an operator of the expression
exit_answers:
  - {code: 1, means: the result was zero or empty}
examples:
  - command: expr 6 \* 7
    does: Multiplies, with the star hidden from the shell.
    prints: "42"
links:
  - {title: GNU coreutils expr, url: https://www.gnu.org/software/coreutils/manual/html_node/expr-invocation.html}
questions:
  - id: expr-no-spaces
    skills: [arithmetic]
    kind: predict
    question: What does this print?
    code: expr 4+5
    answer: 4+5
    wrong:
      - {choice: "9", why: That needs spaces around the plus sign.}
      - {choice: "45", why: Nothing is removed or joined.}
    explanation: A single argument is a string, and its value is itself.
  - id: expr-division
    skills: [arithmetic]
    kind: predict
    level: mid
    question: What does this print?
    code: expr 11 / 4
    answer: "2"
    wrong:
      - {choice: "2.75", why: It has no fractions.}
      - {choice: "3", why: It does not round to the nearest.}
    explanation: It works in integers, and discards what is left over.
