command: seq
summary: Prints a run of numbers.
recall: Which command prints the numbers from one value to another, one a line?
levels:
  junior:
    what: Counts for you, one number on each line.
    how: "`seq 5` counts from 1 to 5, and `seq 3 7` from 3 to 7."
    tradeoffs: Both ends are included, unlike ranges in many programming languages.
  mid:
    what: Generates loop counters and test data.
    how: >-
      With three numbers the middle one is the step. Unlike braces, it accepts variables as
      bounds. `-w` pads with zeros.
    tradeoffs: >-
      Inside `$(...)` the whole list is built before the loop starts. Use an arithmetic loop for a
      huge range.
  senior:
    what: A streaming generator that accepts fractions and a `printf` format.
    how: "`-f 'node%02g'` makes names, and piping to `xargs -P` repeats a job in parallel."
    tradeoffs: >-
      It is not in POSIX, and `%g` switches to exponents at a million. Fractional steps are subject to
      rounding.
diagram:
  - {from: first number, via: within the limit, to: printed}
  - {from: printed, via: add the step, to: next number}
  - {from: next number, via: within the limit, to: printed}
  - {from: next number, via: past the limit, to: stop}
pitfalls:
  - The step goes in the middle, not at the end.
  - With a single argument it starts at 1, not 0.
portability: >-
  `seq 1 0` prints nothing on GNU but counts down on macOS, so an "empty" loop runs twice there.
flags:
  - {names: ["-w", "--equal-width"], means: Pads with zeros to equal width.}
  - {names: ["-s", "--separator"], value: TEXT, means: Separates the numbers with this text.}
  - {names: ["-f", "--format"], value: FORMAT, means: Prints each number through this format.}
operands:
  - the first number (or the last, when alone)
  - the last number (or the step, when there are three)
  - the last number
examples:
  - command: seq 0 5 20
    does: Counts in fives.
    prints: "15"
  - command: seq -w 8 10
    does: Pads numbers so that they sort as text.
    prints: "09"
links:
  - {title: GNU coreutils seq, url: "https://www.gnu.org/software/coreutils/manual/html_node/seq-invocation.html"}
questions:
  - id: seq-step
    skills: [counting-loops]
    kind: predict
    question: What does this print?
    code: seq 2 3 10 | xargs
    answer: "2 5 8"
    wrong:
      - {choice: "2 5 8 10", why: The limit appears only if a step lands on it.}
      - {choice: "2", why: That reads the last number as the step.}
      - {choice: "2 3 10", why: The arguments describe a range; they are not the list.}
    explanation: It starts at 2 and adds 3, stopping before it would pass 10.
  - id: seq-countdown
    skills: [counting-loops]
    kind: type
    level: mid
    question: Count down from 10 to 1 with `seq`, in a way that works on both Linux and macOS.
    answer: seq 10 -1 1
    accept:
      - seq 10 | sort -rn
      - seq 1 10 | sort -rn
    wrong:
      - {choice: seq 10 1, why: "GNU prints nothing, because its default step is always +1."}
    explanation: An explicit negative step leaves no doubt about the direction.
