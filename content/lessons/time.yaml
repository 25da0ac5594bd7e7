command: time
summary: Runs a command and reports how long it took.
recall: Which word do you put before a command to get its real, user and sys figures?
levels:
  junior:
    what: A stopwatch for one command.
    how: Put it in front, as in `time make`. The `real` row is how long you waited (wall-clock time).
    tradeoffs: One run proves little, since a second is often faster once files are cached.
  mid:
    what: Tells computing apart from waiting.
    how: >-
      `user` and `sys` are CPU seconds in the program and in the kernel. A far larger `real` points to
      disk, network or sleep.
    tradeoffs: The report goes to standard error, and bash's own escapes a `2>` on the same command.
  senior:
    what: A bash keyword that covers a whole pipeline, and also a separate program.
    how: >-
      `TIMEFORMAT` shapes the keyword's report. GNU's `/usr/bin/time -v` adds peak memory and page faults.
    tradeoffs: Work handed to a daemon, as by `docker`, is missing from the CPU figures.
diagram:
  - {from: command starts, via: clocks run, to: command ends}
  - {from: command ends, via: standard error, to: "real, user and sys"}
pitfalls:
  - To save bash's report, group the command first, as in `{ time make; } 2> took.txt`.
portability: >-
  The bash keyword takes only `-p`. The other flags are GNU's, and macOS's program shows memory with `-l`.
flags:
  - {names: ["-p", "--portability"], means: Uses the portable report format.}
  - {names: ["-v", "--verbose"], means: "Adds memory and other figures, in the GNU program."}
  - {names: ["-f", "--format"], value: FORMAT, means: "Shapes the report, in the GNU program."}
  - {names: ["-o", "--output"], value: FILE, means: "Writes the report to this file, in the separate program."}
  - {names: ["-a", "--append"], means: Adds to the file of `-o` and does not replace it.}
examples:
  - command: "{ time sleep 0.1; } 2>&1"
    does: Times a short pause, sending the report to standard output.
    prints: real
links:
  - {title: "Bash manual, Pipelines", url: https://www.gnu.org/software/bash/manual/html_node/Pipelines.html}
  - {title: time(1) manual, url: https://man7.org/linux/man-pages/man1/time.1.html}
questions:
  - id: time-waiting
    question: "`time` reports real 9s, user 0.1s and sys 0.1s. What was the command mostly doing?"
    answer: Waiting for something
    wrong:
      - {choice: Calculating, why: That would show under user.}
      - {choice: Running code in the kernel, why: That would show under sys.}
    explanation: Only a fifth of a second was spent on a processor.
  - id: time-parallel
    level: senior
    question: A build reports real 10s and user 35s. How can that be?
    answer: Several cores worked at once
    wrong:
      - {choice: Time spent waiting for the disk counts as user, why: Waiting uses no CPU time.}
      - {choice: It includes your other programs, why: Only this command and its children are counted.}
    explanation: CPU seconds are added up over all threads and waited-for children.
