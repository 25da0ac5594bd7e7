command: cut
summary: Keeps chosen columns of each line.
recall: Which command extracts fields by delimiter, with -d and -f?
levels:
  junior:
    what: Takes one column (field) out of a table.
    how: >-
      Give the separator (delimiter) with `-d` and the column's number with `-f`: `cut -d, -f2 sales.csv`.
    tradeoffs: Without `-d` it splits at tabs, so a file with commas comes out whole.
  mid:
    what: Selects fields or character positions by number.
    how: "Lists take ranges: `1,3`, `2-4`, or `3-` for the rest. `-c` picks by position in fixed-width text."
    tradeoffs: >-
      Every single delimiter counts, so runs of spaces make empty fields. Use `awk` for aligned
      output.
  senior:
    what: A minimal projection with a one-byte delimiter and no notion of quoting.
    how: >-
      Lines that lack the delimiter pass through unless you add `-s`. `-f2-` keeps a value that itself
      holds the delimiter.
    tradeoffs: >-
      The list is a set, so fields can be neither reordered nor repeated. GNU's `-c` has long counted
      bytes, which can split UTF-8.
diagram:
  - {from: line, via: split at each delimiter, to: numbered fields}
  - {from: numbered fields, via: in the list, to: rejoined and printed}
  - {from: numbered fields, via: others, to: discarded}
pitfalls:
  - Fields are numbered from 1.
  - A comma inside a quoted CSV value still splits it.
portability: "`--complement` and `--output-delimiter` are GNU only."
flags:
  - {names: ["-d", "--delimiter"], value: CHAR, means: Splits at this character instead of a tab.}
  - {names: ["-f", "--fields"], value: LIST, means: Keeps these fields.}
  - {names: ["-c", "--characters"], value: LIST, means: Keeps these character positions.}
  - {names: ["-b", "--bytes"], value: LIST, means: Keeps these byte positions.}
  - {names: ["-s", "--only-delimited"], means: Skips lines that lack the delimiter.}
  - {names: ["--complement"], means: Keeps everything except the selection (GNU).}
  - {names: ["--output-delimiter"], value: TEXT, means: Joins the fields with this text (GNU).}
operands:
  - a file to read
examples:
  - command: cut -d, -f2 sales.csv
    does: Prints the second column.
    prints: price
    setup: printf 'item,price\ntea,3\n' > sales.csv
  - command: cut -c1-10 app.log
    does: Keeps the date at the start of each line.
    prints: "2024-05-01"
    setup: echo '2024-05-01 started' > app.log
links:
  - {title: GNU coreutils cut, url: "https://www.gnu.org/software/coreutils/manual/html_node/cut-invocation.html"}
  - {title: POSIX cut, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/cut.html"}
questions:
  - id: cut-first-field
    skills: [pick-columns]
    kind: type
    question: Fields in `users.txt` are separated by colons. Print the first field of each line with `cut`.
    answer: "cut -d: -f1 users.txt"
    accept:
      - "cat users.txt | cut -d: -f1"
      - "cut -d: -f1 < users.txt"
    explanation: One flag names the separator and the other the field.
  - id: cut-no-reorder
    skills: [pick-columns]
    kind: predict
    level: mid
    question: What does this print?
    code: echo a,b,c | cut -d, -f3,1
    answer: a,c
    wrong:
      - {choice: "c,a", why: The list cannot rearrange them; `awk` can.}
      - {choice: "a,b,c", why: "A comma lists fields, and a dash gives a range."}
      - {choice: c a, why: "The delimiter is kept, and so is the order."}
    explanation: Selected fields always come out in the order that they were read.
  - id: cut-runs-of-spaces
    skills: [pick-columns, format-output]
    kind: bug
    level: mid
    question: This prints an empty line instead of `42`. Why?
    code: printf '%-8s%s\n' tea 42 | cut -d' ' -f2
    answer: Each padding space ends a field
    wrong:
      - {choice: Fields are numbered from zero, why: They start at one.}
      - {choice: A space is not allowed as the delimiter, why: "It is, when quoted as here."}
      - {choice: Numbers have to be selected with `-c`, why: Digits are text like any other.}
    explanation: >-
      The second field is the nothing between the first two spaces. Squeeze them with `tr -s`, or use
      `awk`.
