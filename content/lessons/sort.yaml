command: sort
summary: Puts lines in order.
recall: Which command arranges the lines of a file alphabetically or numerically?
levels:
  junior:
    what: Prints a file's lines in alphabetical order.
    how: "`-r` reverses the order, and `-n` compares the lines as numbers."
    tradeoffs: The file is not changed. You get an ordered copy on the screen.
  mid:
    what: Orders rows by chosen columns, each with its own rule.
    how: >-
      `-t, -k2,2n` orders by the second comma-separated field as a number. `-h` understands `2K` and
      `1G`, and `-u` drops repeats.
    tradeoffs: >-
      `-k2` alone means from field two to the end of the line. A header is shuffled in with the data.
  senior:
    what: An external merge that spills to temporary files, so the input may exceed memory.
    how: >-
      `LC_ALL=C` compares bytes, which is faster and reproducible. `-s` keeps ties in input order, and
      `-m` merges ordered files.
    tradeoffs: >-
      Collation follows the locale, so two machines can disagree. With a key, `-u` discards rows that
      differ elsewhere.
diagram:
  - {from: all lines read, via: key taken from each, to: keys compared}
  - {from: keys compared, via: differ, to: ordered output}
  - {from: keys compared, via: tie, to: whole lines compared}
  - {from: whole lines compared, to: ordered output}
pitfalls:
  - "`sort f > f` empties the file; `-o f` is safe."
  - "`-n` reads `1.10` as smaller than `1.9`. Use `-V` for versions."
flags:
  - {names: ["-n", "--numeric-sort"], means: Compares as numbers.}
  - {names: ["-g", "--general-numeric-sort"], means: "Compares as numbers, exponents such as `1e3` included."}
  - {names: ["-r", "--reverse"], means: Reverses the order.}
  - {names: ["-u", "--unique"], means: Keeps one of each set of lines with equal keys.}
  - {names: ["-k", "--key"], value: FIELDS, means: Compares by these fields.}
  - {names: ["-t", "--field-separator"], value: CHAR, means: Splits fields at this character.}
  - {names: ["-h", "--human-numeric-sort"], means: Compares sizes such as 2K and 1G.}
  - {names: ["-V", "--version-sort"], means: Compares version numbers.}
  - {names: ["-f", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-b", "--ignore-leading-blanks"], means: Ignores blanks at the start of a key.}
  - {names: ["-o", "--output"], value: FILE, means: "Writes to this file, which may be the input."}
  - {names: ["-s", "--stable"], means: Keeps ties in their original order.}
  - {names: ["-c", "--check"], means: Only checks that the input is in order.}
  - {names: ["-m", "--merge"], means: Merges files that are already in order.}
  - {names: ["-z", "--zero-terminated"], means: Treats NUL as the end of a line.}
operands:
  - a file whose lines to order
exit_answers:
  - {code: 1, means: "with `-c`, the input is out of order"}
uses:
  - {with: ["-c"], does: only checks that the lines are in order}
  - {with: ["-n", "-g", "-h"], does: puts lines in order of their numbers}
  - {with: ["-V"], does: puts lines in order of their version numbers}
examples:
  - command: sort -u names.txt
    does: Lists each name once, in order.
    prints: ash
    setup: printf 'oak\nash\noak\n' > names.txt
  - command: sort -t, -k2,2nr sales.csv | head -n 1
    does: Finds the row with the largest second column.
    prints: jam,12
    setup: printf 'tea,3\njam,12\n' > sales.csv
links:
  - {title: GNU coreutils sort, url: "https://www.gnu.org/software/coreutils/manual/html_node/sort-invocation.html"}
  - {title: POSIX sort, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/sort.html"}
questions:
  - id: sort-as-text
    skills: [sort-lines]
    kind: predict
    question: What does this print?
    code: printf '9\n10\n2\n' | sort | xargs
    answer: "10 2 9"
    wrong:
      - {choice: "2 9 10", why: Numeric order needs `-n`.}
      - {choice: "10 9 2", why: That is `-rn`.}
      - {choice: "9 10 2", why: "That is the input, unchanged."}
    explanation: Lines are compared as text, one character at a time, and `1` comes before `2`.
  - id: sort-largest-first
    skills: [sort-by-column]
    kind: type
    question: "`scores.txt` has one number a line. Print them from largest to smallest with `sort`."
    answer: sort -rn scores.txt
    accept:
      - cat scores.txt | sort -rn
      - sort -gr scores.txt
      - sort -rn < scores.txt
      - sort -k1,1nr scores.txt
      - sort -n scores.txt | tac
      - sort -k1 -rn scores.txt
    explanation: One flag compares by value, and the other turns the order round.
  - id: sort-unique-key
    skills: [sort-by-column]
    level: senior
    question: >-
      `orders.csv` has many rows for each customer in column one. What does `sort -t, -k1,1 -u
      orders.csv` keep?
    answer: One row for each customer, losing their other orders
    wrong:
      - {choice: Every row but exact duplicates, why: That holds only when no key is given.}
      - {choice: Only customers with a single order, why: That is closer to `uniq -u`.}
      - {choice: Just the first column, why: "A key chooses what is compared, not what is printed."}
    explanation: Uniqueness is judged by the key alone, so rows that share it count as repeats.
  - id: sort-column
    skills: [sort-by-column]
    kind: type
    level: mid
    question: >-
      `sales.csv` is comma-separated with no header. Use `sort` to order it by the number in column 3,
      smallest first.
    answer: sort -t, -k3,3n sales.csv
    accept:
      - sort -t, -k3,3 -n sales.csv
      - sort -t, -k3 -n sales.csv
      - sort -t, -k3n sales.csv
      - sort -t, -k3n,3 sales.csv
      - sort -t, -k3,3g sales.csv
      - sort -t, -k3 -g sales.csv
      - cat sales.csv | sort -t, -k3,3n
      - cat sales.csv | sort -t, -k3 -n
    explanation: The separator defines the columns, and the key is compared by value.
