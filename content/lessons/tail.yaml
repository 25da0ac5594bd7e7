command: tail
summary: Prints the last lines of its input.
recall: Which command shows the end of a file, and can keep following it as it grows?
levels:
  junior:
    what: Shows the bottom of a file, where a log's newest lines are.
    how: It prints ten lines, or as many as `-n` says. `-f` keeps watching for more (follows the file).
    tradeoffs: With `-f` it never finishes by itself. Press Ctrl-C to get your prompt back.
  mid:
    what: Selects from the end of a stream, or from a given line onwards.
    how: >-
      A plus sign counts from the top, so `-n +5` starts at line five. Several files can be followed
      at once.
    tradeoffs: The cause of a failure often lies above the last few lines. Search for the first error too.
  senior:
    what: Seeks to the end of a regular file, so the cost does not grow with its size.
    how: >-
      `-f` follows the open descriptor and `-F` follows the name, reopening it as needed. `-n 0` shows
      only new lines.
    tradeoffs: >-
      On a pipe it must read everything before it prints. Filters after a follow buffer their output
      unless told not to.
diagram:
  - {from: file, via: jump to the end, to: last N lines}
  - {from: last N lines, to: printed}
  - {from: printed, via: with -f, to: wait for more}
  - {from: wait for more, via: file grows, to: printed}
pitfalls:
  - "`-n +1` prints the whole file, since it starts at line one."
  - A follow inside a script blocks every line after it.
portability: "`-r`, which reverses the lines, is BSD only; GNU has `tac`."
flags:
  - {names: ["-n", "--lines"], value: COUNT, means: "Prints this many lines from the end, or starts at this line when written with `+`."}
  - {names: ["-NUM"], means: Is short for `-n` with that count.}
  - {names: ["-c", "--bytes"], value: COUNT, means: Counts bytes instead of lines.}
  - {names: ["-f", "--follow"], means: Keeps printing as the file grows.}
  - {names: ["-F"], means: "Follows the name, even when the file is replaced."}
  - {names: ["-q", "--quiet"], means: Leaves out the file name banners.}
operands:
  - a file to read
examples:
  - command: tail -n 2 app.log
    does: Shows the two latest entries.
    prints: stopped
    setup: printf 'started\nready\nstopped\n' > app.log
  - command: tail -f app.log
    does: Watches a log live.
    not_run: It runs until you interrupt it.
links:
  - {title: GNU coreutils tail, url: "https://www.gnu.org/software/coreutils/manual/html_node/tail-invocation.html"}
  - {title: POSIX tail, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/tail.html"}
questions:
  - id: tail-plus
    skills: [pipes, format-output]
    kind: predict
    level: mid
    question: What does this print?
    code: printf '%s\n' a b c d e | tail -n +4 | xargs
    answer: d e
    wrong:
      - {choice: b c d e, why: "Those are the last four, which you get without the plus sign."}
      - {choice: e, why: "That skips four lines, but line four itself is included."}
      - {choice: a b c d, why: That is the work of `head`.}
    explanation: With a plus sign the number is the line to start from.
  - id: tail-twenty
    skills: [ends-of-a-file]
    kind: type
    question: Show the last 20 lines of `error.log` with `tail`.
    answer: tail -n 20 error.log
    accept:
      - tail -20 error.log
      - cat error.log | tail -n 20
      - tail -n -20 error.log
      - tail -n 20 < error.log
    explanation: A plain count is measured back from the end.
  - id: tail-rotation
    skills: [read-logs]
    level: senior
    question: >-
      `tail -f app.log` falls silent after the log is rotated, although the new `app.log` is growing.
      Why?
    answer: It still has the renamed file open
    wrong:
      - {choice: It stops after a long idle spell, why: It has no timeout.}
      - {choice: The new file is locked by its writer, why: Writing to a file does not shut readers out.}
      - {choice: It waits for ten new lines before printing, why: The count applies only to the first output.}
    explanation: >-
      A descriptor stays with the inode through a rename. `-F` notices the new file and reopens the
      name.
