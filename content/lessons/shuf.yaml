command: shuf
summary: Prints lines in random order.
recall: Which GNU command picks random lines from a file?
levels:
  junior:
    what: Shuffles lines like a pack of cards.
    how: "`shuf names.txt` prints them all in a new order, and `-n 1` picks just one."
    tradeoffs: Each run differs, so save a result that you will need again.
  mid:
    what: Draws a sample without replacement.
    how: >-
      `-i 1-100` uses a range of numbers as the input, and `-e` uses the arguments. `-r` allows repeats.
    tradeoffs: A header row is shuffled along with the data.
  senior:
    what: Produces a uniform permutation, where `sort -R` keeps equal lines together.
    how: >-
      The same `--random-source` file gives the same order. With `-n`, a large input is sampled through a
      reservoir.
    tradeoffs: A full shuffle holds the whole input in memory.
diagram:
  - {from: input lines, via: random order, to: shuffled lines}
  - {from: shuffled lines, via: -n keeps some, to: sample}
pitfalls:
  - With `-r` and no `-n`, it never stops.
portability: macOS lacks it. Homebrew's coreutils has it, also as `gshuf`.
flags:
  - {names: ["-n", "--head-count"], value: COUNT, means: Prints at most this many lines.}
  - {names: ["-i", "--input-range"], value: LOW-HIGH, means: Uses the numbers of this range as the lines.}
  - {names: ["-e", "--echo"], means: Uses the arguments as the lines.}
  - {names: ["-r", "--repeat"], means: Lets a line be picked more than once.}
  - {names: ["-o", "--output"], value: FILE, means: "Writes to this file, replacing it."}
  - {names: ["-z", "--zero-terminated"], means: "Ends items with NUL, not a newline."}
  - {names: ["--random-source"], value: FILE, means: Takes its random bytes from this file.}
operands:
  - the file to shuffle, or with `-e` an item
examples:
  - command: shuf -i 1-49 -n 6
    does: Draws six different numbers.
links:
  - {title: GNU coreutils shuf, url: https://www.gnu.org/software/coreutils/manual/html_node/shuf-invocation.html}
questions:
  - id: shuf-too-many
    skills: [count-lines]
    kind: predict
    level: mid
    question: What does this print?
    code: shuf -i 1-3 -n 5 | wc -l
    answer: "3"
    wrong:
      - {choice: "5", why: "That needs `-r`, to allow repeats."}
      - {choice: "0", why: Asking for too many is not an error.}
    explanation: Each line is drawn once at most, so the input runs out first.
  - id: shuf-sample
    kind: type
    question: Print ten random lines of `rows.txt`, using `shuf`.
    answer: shuf -n 10 rows.txt
    accept:
      - shuf rows.txt | head -n 10
      - shuf rows.txt | head
      - cat rows.txt | shuf -n 10
    explanation: The count limits how much of the shuffle is printed.
