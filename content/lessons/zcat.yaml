command: zcat
summary: Prints the contents of gzip files.
recall: Which command prints a `.gz` log as plain text, leaving the file compressed?
levels:
  junior:
    what: Lets you read a shrunken (compressed) file without unpacking it on disk.
    how: "`zcat app.log.2.gz | less` pages through it. The file is unchanged."
    tradeoffs: With no pipe, a huge log pours onto your screen.
  mid:
    what: Feeds rotated logs to a pipeline.
    how: "`-f` passes plain files through too, so `zcat -f app.log*` reads old and new together."
    tradeoffs: The lines lose their file names. `zgrep` keeps them.
  senior:
    what: Streaming decompression, equal to `gzip -dc`.
    how: Memory use is small whatever the size, and a reader that exits early ends the work.
    tradeoffs: There is no seeking, so the last line costs a pass over everything.
diagram:
  - {from: compressed file, via: expanded in memory, to: standard output}
  - {from: standard output, via: pipe, to: next program}
pitfalls:
  - A glob puts `log.10.gz` before `log.2.gz`, so the lines are not in time order.
portability: On macOS it looks for a `.Z` file. `gzip -dc` works on both systems.
flags:
  - {names: ["-f", "--force"], means: Copies files that are not compressed as they are.}
  - {names: ["-q", "--quiet"], means: Hides warnings.}
operands:
  - a compressed file to print
examples:
  - command: zcat -f app.log* | grep -c ERROR
    does: Counts errors in plain and compressed logs.
    setup: echo ERROR > app.log; echo ERROR | gzip > app.log.1.gz
    prints: "2"
links:
  - {title: GNU gzip manual, url: https://www.gnu.org/software/gzip/manual/gzip.html}
questions:
  - id: zcat-count
    skills: [compressed-logs, count-lines]
    kind: type
    question: Count the lines of text inside `old.log.gz`, with `zcat` and `wc`.
    answer: zcat old.log.gz | wc -l
    accept:
      - zcat < old.log.gz | wc -l
    explanation: Counting the file directly would count stray bytes of the compressed data.
  - id: zcat-plain-file
    skills: [compressed-logs]
    level: mid
    question: On Linux, `zcat app.log*` says that one file is "not in gzip format". Why?
    answer: The glob also matched the current, plain log
    wrong:
      - {choice: It takes one file at a time, why: It prints any number in turn.}
      - {choice: It needs `-d` to expand them, why: Expanding is what it always does.}
    explanation: Only rotated logs are compressed. With `-f`, it accepts both kinds.
