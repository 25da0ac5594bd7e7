command: "true"
summary: Does nothing, and succeeds.
recall: Which command does no work and always ends with exit status 0?
levels:
  junior:
    what: Reports success without doing anything.
    how: >-
      Every command ends with a number, its exit status, and 0 means success. This one always gives 0,
      and `false` gives 1.
    tradeoffs: It prints nothing, so look at `echo $?` to see the result.
  mid:
    what: A stand-in wherever the shell needs a command that passes.
    how: >-
      `while true` loops until a `break`. Putting `|| true` after a command lets a `set -e` script
      survive its failure.
    tradeoffs: That hides every failure, including those you did not expect.
  senior:
    what: A builtin in common shells, and also a program that other programs can start.
    how: >-
      `GIT_EDITOR=true` accepts a prepared message unchanged. `:` does the same nothing, but is a
      special builtin.
    tradeoffs: It never reads standard input, so piping into it can kill the writer with SIGPIPE.
diagram:
  - {from: any arguments, via: ignored, to: "true"}
  - {from: "true", to: exit status 0}
pitfalls:
  - "`| true` with one bar is a pipe, which throws the output away."
  - In `[ true ]` the word is just non-empty text, so `[ false ]` passes too.
operands:
  - an argument, which is ignored
examples:
  - command: grep -q plum fruit.txt || true
    does: Succeeds whether or not the word is there.
    setup: echo pear > fruit.txt
links:
  - {title: GNU coreutils true, url: https://www.gnu.org/software/coreutils/manual/html_node/true-invocation.html}
questions:
  - id: true-rescue
    skills: [exit-status, chaining]
    kind: predict
    question: What does this print?
    code: false || true; echo $?
    answer: "0"
    wrong:
      - {choice: "1", why: That was the status before the right side ran.}
      - {choice: "true", why: "The command prints nothing, and a status is a number."}
    explanation: The left side fails, so the right side runs, and the last command run sets the status.
  - id: true-hides
    skills: [stop-on-error]
    level: mid
    question: What is the risk of ending a script's backup command with `|| true`?
    answer: A real failure goes unnoticed
    wrong:
      - {choice: The backup is skipped, why: The left side always runs first.}
      - {choice: The backup repeats until it succeeds, why: Nothing here loops.}
    explanation: The line now passes whatever happened, so nothing later can tell.
