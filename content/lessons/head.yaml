command: head
summary: Prints the first lines of its input.
recall: Which command shows only the first few lines of a file?
levels:
  junior:
    what: "Shows the top of a file: ten lines, unless you choose."
    how: "`head -n 3 notes.txt` shows three. The file is not changed."
    tradeoffs: It gives no sign that more follows. Count the lines with `wc -l` if that matters.
  mid:
    what: Trims a stream to a sample or a top few.
    how: >-
      End a sorted pipeline with it to keep the leaders. `-c` counts bytes, which suits a file that is
      one huge line.
    tradeoffs: >-
      With several files it prints a name banner above each, which pollutes data. A byte count may cut
      a character in half.
  senior:
    what: An early exit for a pipeline, since the writer gets SIGPIPE once the reader has gone.
    how: It bounds endless or costly producers, though a `sort` upstream must still read everything.
    tradeoffs: >-
      Under `pipefail` the writer's status 141 fails a healthy pipeline. It may also read more from a
      pipe than it prints, leaving less for the next reader.
diagram:
  - {from: input, via: first N lines, to: printed}
  - {from: input, via: the remainder, to: ignored}
pitfalls:
  - "`head 5 notes.txt` looks for a file named `5`."
  - A header row uses up one of the lines that you asked for.
portability: >-
  A negative count, as in `-n -1` for all but the last line, is GNU only. `sed '$d'` works on both.
flags:
  - {names: ["-n", "--lines"], value: COUNT, means: Prints this many lines.}
  - {names: ["-NUM"], means: Is short for `-n` with that count.}
  - {names: ["-c", "--bytes"], value: COUNT, means: Prints this many bytes.}
  - {names: ["-q", "--quiet"], means: Leaves out the file name banners (GNU).}
operands:
  - a file to read
examples:
  - command: head -n 1 sales.csv
    does: Shows the column names.
    prints: item,price
    setup: printf 'item,price\ntea,3\n' > sales.csv
  - command: sort -rn scores.txt | head -n 2
    does: Keeps the two highest scores.
    prints: "90"
    setup: printf '7\n90\n45\n' > scores.txt
links:
  - {title: GNU coreutils head, url: "https://www.gnu.org/software/coreutils/manual/html_node/head-invocation.html"}
  - {title: POSIX head, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/head.html"}
questions:
  - id: head-five
    skills: [ends-of-a-file]
    kind: type
    question: Show the first five lines of `app.log` with `head`.
    answer: head -n 5 app.log
    accept:
      - head -5 app.log
      - cat app.log | head -n 5
      - cat app.log | head -5
      - head -n 5 < app.log
    explanation: The count belongs to the flag, and the file comes after.
  - id: head-then-tail
    skills: [pipes]
    kind: predict
    level: mid
    question: What does this print?
    code: seq 11 30 | head -n 4 | tail -n 1
    answer: "14"
    wrong:
      - {choice: "30", why: "`tail` sees only what `head` passed on."}
      - {choice: "15", why: Four lines starting at 11 end one sooner.}
      - {choice: "11", why: That is the first of the four lines.}
    explanation: Only 11 to 14 pass the first filter, and the second keeps the last of those.
