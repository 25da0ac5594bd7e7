command: "yes"
summary: Prints the same line again and again until it is stopped.
recall: Which command prints `y` without end, to answer another program's prompts?
levels:
  junior:
    what: Repeats one line for ever.
    how: Alone it prints `y`, and given words it prints those. Ctrl-C stops it (an interrupt).
    tradeoffs: Piped into a program, it agrees to every question, even ones that you did not expect.
  mid:
    what: An endless source of input for prompts and test data.
    how: Follow it with `head -n` to get an exact number of lines.
    tradeoffs: >-
      A program's own option, such as `-y`, is clearer. Password prompts read the terminal and ignore the
      pipe.
  senior:
    what: A writer that relies on its reader to end it.
    how: It blocks while the pipe is full, and dies of SIGPIPE once the other end closes.
    tradeoffs: Under `pipefail` that death makes a healthy pipeline report 141.
diagram:
  - {from: one line, via: repeated into, to: pipe}
  - {from: pipe, via: reader exits, to: writer is stopped}
pitfalls:
  - Redirected to a file, it writes until the disk is full.
operands:
  - a word of the line to repeat
examples:
  - command: yes test | head -n 3
    does: Makes three identical lines.
    prints: test
links:
  - {title: GNU coreutils yes, url: https://www.gnu.org/software/coreutils/manual/html_node/yes-invocation.html}
questions:
  - id: yes-argument
    skills: [pipes]
    kind: predict
    question: What does this print?
    code: yes no | head -n 1
    answer: "no"
    wrong:
      - {choice: "y", why: That is printed only when there is no argument.}
      - {choice: yes no, why: The first word is the command's name.}
    explanation: An argument replaces the default text.
  - id: yes-pipefail
    skills: [stop-on-error]
    kind: bug
    level: senior
    question: Why does this script stop before it prints `made`?
    code: set -eo pipefail; yes | head -n 5 > rows; echo made
    answer: The writer is killed by SIGPIPE
    wrong:
      - {choice: "`head` fails when input is left unread", why: It exits with 0 after its five lines.}
      - {choice: The pipeline never ends, why: It ends as soon as the reader leaves.}
    explanation: >-
      Once five lines are read the pipe closes, and the next write ends the left side with a failing
      status.
