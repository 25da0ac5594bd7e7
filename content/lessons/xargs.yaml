command: xargs
summary: Turns its input into arguments for another command.
recall: Which command builds another command's argument list from what is piped to it?
levels:
  junior:
    what: Hands a piped list (standard input) to a command that does not read pipes.
    how: "`echo a b | xargs touch` runs `touch a b`. Put `echo` before the command to see it first."
    tradeoffs: It splits at spaces, so a name such as `my notes` arrives as two.
  mid:
    what: Runs a command over many items, together or one at a time.
    how: >-
      `-n 1` gives each run a single item. `-I {}` takes one line a run and puts it wherever `{}`
      appears.
    tradeoffs: >-
      Quotes and backslashes in the input are interpreted, so an apostrophe breaks it. Use NUL
      separators for file names.
  senior:
    what: A batcher that keeps within the kernel's argument limit, and a small job pool.
    how: "`-P 4` with `-n` keeps four runs going. A run that exits with 255 stops any more from starting."
    tradeoffs: >-
      A long list becomes several runs, so sorts and totals are per batch. Parallel output can
      interleave.
diagram:
  - {from: input, via: split into items, to: batches}
  - {from: batches, via: appended to the command, to: one run each}
  - {from: one run each, via: all finished, to: combined status}
pitfalls:
  - It cannot run aliases or shell functions.
  - A `|` or `>` after it belongs to the whole line, not to each run.
  - Putting `{}` inside an `sh -c` string lets a file name run as code.
portability: On empty input GNU runs the command once unless given `-r`; macOS does not run it.
flags:
  - {names: ["-0", "--null"], means: Splits the input at NUL bytes only.}
  - {names: ["-n", "--max-args"], value: COUNT, means: Passes at most this many items to each run.}
  - {names: ["-I"], value: MARKER, means: "Runs once a line, putting the line in place of this marker."}
  - {names: ["-L"], value: LINES, means: Passes at most this many lines to each run.}
  - {names: ["-P", "--max-procs"], value: COUNT, means: Runs this many commands at once.}
  - {names: ["-r", "--no-run-if-empty"], means: Runs nothing when there is no input.}
  - {names: ["-t", "--verbose"], means: Prints each command before running it.}
  - {names: ["-p", "--interactive"], means: Asks before each run.}
  - {names: ["-d", "--delimiter"], value: CHAR, means: Splits at this character (GNU).}
operands:
  - the command to run (`echo` if none is given)
  - an argument placed before the items
examples:
  - command: printf 'a\nb\n' | xargs -I {} echo 'item {} done'
    does: Places each line inside a command.
    prints: item b done
  - command: find . -name '*.txt' -print0 | xargs -0 wc -l
    does: Counts lines safely, whatever the names.
    prints: my notes.txt
    setup: echo hi > 'my notes.txt'
links:
  - {title: GNU findutils manual, url: "https://www.gnu.org/software/findutils/manual/html_mono/find.html"}
  - {title: POSIX xargs, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/xargs.html"}
questions:
  - id: xargs-one-run
    skills: [act-on-found-files]
    kind: predict
    question: What does this print?
    code: printf 'a\nb\nc\n' | xargs echo got
    answer: got a b c
    wrong:
      - {choice: got a got b got c, why: "A run for each item needs `-n 1`, and would print three lines."}
      - {choice: got, why: That is the result of piping straight into `echo`.}
      - {choice: a b c got, why: Items go after the arguments that you wrote.}
    explanation: All the items are added to the end of a single command.
  - id: xargs-spaces
    skills: [act-on-found-files]
    kind: bug
    level: mid
    question: This fails on `May report.txt`. What fixes it?
    code: find . -name '*.txt' | xargs wc -l
    answer: Use `-print0` on the left and `-0` on the right
    wrong:
      - {choice: Add `-n 1` to `xargs`, why: "The name is still split, and each half gets its own run."}
      - {choice: Put the pattern in double quotes, why: The pattern is fine; the split happens after the pipe.}
      - {choice: Add `-0` to `xargs` alone, why: "The input still has newlines, so all of it becomes one name."}
    explanation: NUL cannot occur in a path, so it is the one separator that never splits a name.
  - id: xargs-batches
    skills: [act-on-found-files]
    kind: predict
    level: mid
    question: What does this print?
    code: seq 5 | xargs -n 2 echo | tail -n 1
    answer: "5"
    wrong:
      - {choice: "4 5", why: Batches are filled from the start and do not overlap.}
      - {choice: "3 4", why: A short final batch is still run.}
      - {choice: "1 2 3 4 5", why: "That is one run, with no limit on its items."}
    explanation: The runs get `1 2`, `3 4` and then the one item left over.
