command: "false"
summary: Does nothing, and fails.
recall: Which command does no work and always ends with a failing exit status?
levels:
  junior:
    what: Reports failure on purpose.
    how: >-
      Its exit status, the number a command ends with, is 1. Use it to see what `&&`, `||` and `if` do
      after something goes wrong.
    tradeoffs: No error message appears, since nothing is really broken.
  mid:
    what: A dependable failure for testing a script's error handling.
    how: >-
      Swap it in for a step, and check that the clean-up runs. As an account's login shell, it ends the
      session at once.
    tradeoffs: Unlike `exit 1`, it does not end a script, unless `set -e` is on.
  senior:
    what: The smallest probe of how a shell propagates status.
    how: Put it first in a pipeline to check `pipefail`, or inside `$( )` to check `inherit_errexit`.
    tradeoffs: >-
      POSIX promises only a non-zero status. `set -e` overlooks it in a condition or to the left of
      `&&`.
diagram:
  - {from: "false", to: exit status 1}
  - {from: exit status 1, via: skips, to: command after &&}
  - {from: exit status 1, via: runs, to: command after ||}
pitfalls:
  - The shell's 0 means success, the reverse of the truth values in most languages.
operands:
  - an argument, which is ignored
exit_answers:
  - {code: 1, means: "it failed, as it always does"}
examples:
  - command: false || echo 'plan B'
    does: Triggers the fallback.
    prints: plan B
links:
  - {title: GNU coreutils false, url: https://www.gnu.org/software/coreutils/manual/html_node/false-invocation.html}
questions:
  - id: false-chain
    skills: [chaining]
    kind: predict
    question: What does this print?
    code: false && printf 'yes '; echo end
    answer: end
    wrong:
      - {choice: yes end, why: "The left side failed, so the `printf` is skipped."}
      - {choice: false end, why: The command prints nothing.}
    explanation: "`&&` skips its right side after a failure, while `;` goes on regardless."
  - id: false-in-brackets
    skills: [compare-values]
    kind: predict
    level: mid
    question: What does this print?
    code: if [ false ]; then echo A; else echo B; fi
    answer: A
    wrong:
      - {choice: B, why: "Inside the brackets the word is text, and is not run."}
      - {choice: A B, why: Only one branch ever runs.}
    explanation: With one argument, the test asks only whether that text is non-empty.
