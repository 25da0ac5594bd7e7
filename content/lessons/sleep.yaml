command: sleep
summary: Waits for a number of seconds.
recall: Which command does nothing but pause for a set time?
levels:
  junior:
    what: Pauses before the next command.
    how: "`sleep 5` waits five seconds, and Ctrl-C cuts it short."
    tradeoffs: The terminal is busy meanwhile. Add `&` to let it wait in the background.
  mid:
    what: Spaces out retries, and makes a harmless process to practise on.
    how: Put it in a loop that checks for readiness. After `sleep 60 &`, the process id is in `$!`.
    tradeoffs: >-
      A fixed delay is a guess that is either wasteful or too short. Poll for the thing that you need.
  senior:
    what: A lower bound on a delay, with no promise of precision.
    how: Double the pause between retries and add some randomness, so that clients do not return together.
    tradeoffs: >-
      A loop drifts by the time that its work takes. The shell also holds back its traps until a
      foreground sleep ends.
diagram:
  - {from: timer set, via: process uses no CPU, to: waiting}
  - {from: waiting, via: time is up, to: status 0}
  - {from: waiting, via: signal arrives, to: ends early}
pitfalls:
  - The number is seconds, not milliseconds.
  - In the background it delays nothing that follows.
portability: >-
  Suffixes such as `5m` work on GNU but not on older macOS. Plain seconds and fractions work on both.
operands:
  - how long to wait, in seconds
examples:
  - command: sleep 1 && echo ready
    does: Prints after one second.
    prints: ready
  - command: sleep 0.2 & wait $! && echo finished
    does: Waits for a background job.
    prints: finished
links:
  - {title: GNU coreutils sleep, url: "https://www.gnu.org/software/coreutils/manual/html_node/sleep-invocation.html"}
  - {title: POSIX sleep, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/sleep.html"}
questions:
  - id: sleep-background
    skills: [format-output, stop-a-process]
    kind: predict
    question: What does this print?
    code: (sleep 1; printf A) & printf B; wait
    answer: BA
    wrong:
      - {choice: AB, why: That is the order with `;` in place of `&`.}
      - {choice: B, why: "`wait` holds the shell until the background job has printed."}
      - {choice: A, why: The command after `&` runs too.}
    explanation: The group waits in the background while the shell moves straight on.
  - id: sleep-flaky
    skills: [counting-loops]
    level: mid
    question: >-
      A CI job starts a database, runs `sleep 5`, then connects, and sometimes fails. What is the
      soundest fix?
    answer: Retry a readiness check, up to a time limit
    wrong:
      - {choice: Raise the pause to ten seconds, why: "That slows every run, and still fails on a slower day."}
      - {choice: Put the pause in the background, why: Then nothing waits at all.}
      - {choice: Pause before starting the database, why: The time is needed after it starts.}
    explanation: Waiting on the condition is quick when start-up is quick and patient when it is slow.
