command: wait
summary: Pauses until background commands have finished.
recall: Which builtin holds a script until the commands it started with `&` are done?
levels:
  junior:
    what: Holds the shell until its background commands (jobs) end.
    how: >-
      Start several commands with `&` so that they run at once, then put `wait` before the step that
      needs their results.
    tradeoffs: It is not a timer. To pause for some seconds, use `sleep`.
  mid:
    what: Collects a child process's exit status.
    how: Save `$!` straight after each `&`, and pass that process id to learn how the command ended.
    tradeoffs: With no argument it returns 0 even if jobs failed.
  senior:
    what: The join of the shell's fork-and-join, and a point where traps can run.
    how: >-
      `-n` returns when any one job ends, which is enough for a worker pool. A trapped signal interrupts
      it with a status above 128.
    tradeoffs: >-
      Only this shell's own children qualify, and any other id gives 127. Jobs started inside a pipeline
      belong to a subshell.
diagram:
  - {from: script, via: starts with &, to: background jobs}
  - {from: background jobs, via: all end, to: wait returns}
  - {from: wait returns, to: next line runs}
pitfalls:
  - "`$!` holds only the latest job's id, so save it each time."
  - A background server never ends, so a bare `wait` after it hangs.
portability: "`-n` needs bash 4.3 and `-p` needs 5.1, while macOS ships 3.2."
flags:
  - {names: ["-n"], means: "Returns when the next job ends, with its status."}
  - {names: ["-p"], value: NAME, means: Stores the finished job's id in this variable.}
  - {names: ["-f"], means: "Under job control, waits for the job to end and not merely to stop."}
operands:
  - a process id, or a job such as `%1`
examples:
  - command: sort a.txt > a.out & sort b.txt > b.out & wait; cat a.out b.out
    does: Sorts two files at once, then uses both results.
    setup: echo ash > a.txt; echo oak > b.txt
    prints: oak
links:
  - {title: POSIX wait, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/wait.html}
  - {title: "Bash manual, Job Control Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html}
questions:
  - id: wait-bare
    skills: [exit-status]
    kind: predict
    level: mid
    question: What does this print?
    code: (exit 3) & wait; echo $?
    answer: "0"
    wrong:
      - {choice: "3", why: "To get that, pass the job's process id."}
      - {choice: "1", why: The job's failure is not passed on in any form.}
    explanation: Given no id, it reports success once every job is over, however they ended.
  - id: wait-order
    kind: predict
    question: What does this print?
    code: printf A; (sleep 0.1; printf B) & wait; printf C
    answer: ABC
    wrong:
      - {choice: ACB, why: That could happen if nothing held the shell back.}
      - {choice: AC, why: A background job's output is still shown.}
    explanation: The shell prints at once, then holds the last command until the job has printed.
