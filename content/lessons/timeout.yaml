command: timeout
summary: Runs a command and stops it if it takes too long.
recall: Which wrapper gives a command a time limit, and exits with 124 when that is reached?
levels:
  junior:
    what: Puts a time limit on a command.
    how: >-
      `timeout 10 ./check.sh` allows ten seconds, then asks the program to end by sending a signal.
      Write `5m` for minutes.
    tradeoffs: The work is cut off wherever it was, so files may be half written.
  mid:
    what: Keeps a hung step from blocking a script or CI job.
    how: >-
      Status 124 means that time ran out, and otherwise you get the command's own. `-k 5` follows TERM
      with KILL five seconds later.
    tradeoffs: >-
      A program can ignore TERM and run on. A builtin needs `bash -c` around it, and a function needs
      `export -f` as well.
  senior:
    what: A parent that arms a timer and signals its own process group.
    how: >-
      A KILL shows as 137, and 125 is a failure of the wrapper itself. `--foreground` lets the command
      use the terminal, but leaves its children untimed.
    tradeoffs: Descendants that start a new session escape. A duration of 0 turns the limit off.
diagram:
  - {from: command starts, via: ends in time, to: its own exit status}
  - {from: command starts, via: time runs out, to: TERM is sent}
  - {from: TERM is sent, to: status 124}
pitfalls:
  - Its options go before the duration. Anything later belongs to the command.
  - In a pipeline it limits only the command that it stands before.
portability: >-
  macOS has long lacked it, and Homebrew's coreutils installs it as `gtimeout`. The Windows command of
  this name only pauses.
flags:
  - {names: ["-s", "--signal"], value: SIGNAL, means: Sends this signal in place of TERM.}
  - {names: ["-k", "--kill-after"], value: DURATION, means: Sends KILL if it is still running this much later.}
  - {names: ["--preserve-status"], means: Returns the command's own status even when time runs out.}
  - {names: ["--foreground"], means: "Lets the command read the terminal, and does not time its children."}
  - {names: ["-v", "--verbose"], means: Reports each signal that it sends.}
operands:
  - the time allowed
examples:
  - command: timeout 0.2 sleep 5; echo $?
    does: Cuts a slow command short and shows the status.
    prints: "124"
links:
  - {title: GNU coreutils timeout, url: https://www.gnu.org/software/coreutils/manual/html_node/timeout-invocation.html}
questions:
  - id: timeout-limit
    kind: type
    question: Run `./backup.sh`, stopping it if it is still going after 30 seconds.
    answer: timeout 30 ./backup.sh
    accept:
      - timeout 30s ./backup.sh
    explanation: The duration comes first, in seconds unless it has a suffix.
  - id: timeout-in-time
    skills: [exit-status]
    kind: predict
    level: mid
    question: What does this print?
    code: timeout 20 sh -c 'exit 3'; echo $?
    answer: "3"
    wrong:
      - {choice: "124", why: That is only for running out of time.}
      - {choice: "0", why: Finishing in time does not make it a success.}
    explanation: A command that finishes within the limit has its status passed straight through.
