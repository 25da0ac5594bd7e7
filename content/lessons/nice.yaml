command: nice
summary: Runs a command at a lower priority.
recall: Which command starts a job so that it gives way to others for the CPU?
levels:
  junior:
    what: Lets heavy work run without slowing everything else so much.
    how: >-
      Put it in front, as in `nice make`. A higher number (niceness) means a lower claim on the processor.
    tradeoffs: On an idle machine, the job still takes all the processor time that it wants.
  mid:
    what: Deprioritises builds and backups.
    how: It adds 10 by default, and 19 is the most on Linux. `renice` changes a process that is running.
    tradeoffs: Going below your present value normally needs root, and memory use is not limited.
  senior:
    what: Adjusts a scheduler weight that children inherit.
    how: On Linux each step changes the relative share by a factor of about 1.25.
    tradeoffs: >-
      Weights compete only within a cgroup or autogroup, so it may do nothing against another service or
      session.
diagram:
  - {from: command, via: niceness raised, to: smaller weight}
  - {from: smaller weight, via: when the CPU is busy, to: smaller share}
pitfalls:
  - "`nice -10` adds ten. A negative amount is written `-n -10`."
flags:
  - {names: ["-n", "--adjustment"], value: AMOUNT, means: Lowers the priority by this much.}
  - {names: ["-NUM"], means: "Lowers the priority by this much, in the old spelling."}
examples:
  - command: nice -n 19 nice
    does: Prints the niceness that a command gets.
    prints: "19"
links:
  - {title: GNU coreutils nice, url: https://www.gnu.org/software/coreutils/manual/html_node/nice-invocation.html}
questions:
  - id: nice-which-way
    question: Two jobs compete for one core, with niceness 0 and 15. Which gets more of it?
    answer: The one at 0
    wrong:
      - {choice: The one at 15, why: A bigger number is a weaker claim.}
      - {choice: Both alike, why: That needs equal values.}
    explanation: The number says how readily a job gives way.
  - id: nice-gentle
    kind: type
    level: mid
    question: Run `make` with its niceness raised by 15.
    answer: nice -n 15 make
    accept:
      - nice -15 make
    explanation: The amount comes before the command, or that would receive it.
