command: awk
summary: Splits lines into fields and runs a small program on them.
recall: Which small language treats each line as fields named $1, $2 and so on?
levels:
  junior:
    what: Picks columns (fields) out of text.
    how: "`awk '{print $2}' file` prints the second word of every line. `$0` is the whole line."
    tradeoffs: The program needs single quotes, or the shell replaces `$2` before it is seen.
  mid:
    what: Filters and totals rows with rules of the form `condition { action }`.
    how: >-
      `-F,` sets the separator, `NR` is the line number and `$NF` the last field. An `END` block runs
      after the last line.
    tradeoffs: Splitting at commas is not CSV parsing, and a quoted comma shifts every later column.
  senior:
    what: A streaming language with associative arrays, enough for grouping and joins in one pass.
    how: >-
      `sum[$1] += $2` groups by key, `!seen[$0]++` drops repeats in order, and `NR==FNR` loads a first
      file as a table.
    tradeoffs: >-
      `for (k in a)` has no defined order, and numbers are doubles, so long ids lose digits. `NR==FNR`
      misfires when the first file is empty.
diagram:
  - {from: each line, via: split, to: fields}
  - {from: fields, via: condition true, to: action runs}
  - {from: action runs, via: input ends, to: END block}
pitfalls:
  - Shell variables are invisible inside the program; pass them with `-v`.
  - "`$1 = 5` assigns, whereas `$1 == 5` compares."
  - A header row is treated as data unless you add `NR > 1`.
portability: "`gensub`, `asort` and `-i inplace` belong to gawk. macOS and mawk lack them."
flags:
  - {names: ["-F"], value: SEPARATOR, means: Splits fields at this character or pattern.}
  - {names: ["-v"], value: NAME=VALUE, means: Sets a variable before the program starts.}
  - {names: ["-f"], value: FILE, means: Reads the program from a file.}
operands:
  - the program (or a file, when `-f` gives the program)
  - a file to read
examples:
  - command: awk -F, 'NR > 1 {sum += $2} END {print sum}' sales.csv
    does: Adds up a column, skipping the header.
    prints: "7"
    setup: printf 'item,n\ntea,3\njam,4\n' > sales.csv
  - command: awk '$2 >= 500 {print $1}' hits.log
    does: Lists the paths that gave server errors.
    prints: /pay
    setup: printf '/home 200\n/pay 503\n' > hits.log
links:
  - {title: GNU Awk manual, url: "https://www.gnu.org/software/gawk/manual/gawk.html"}
  - {title: POSIX awk, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/awk.html"}
questions:
  - id: awk-last-field
    skills: [filter-by-field]
    kind: predict
    question: What does this print?
    code: echo 'red green blue' | awk '{print NF, $NF}'
    answer: "3 blue"
    wrong:
      - {choice: "3 3", why: "The dollar sign means \"field number\", not \"value of\" as in the shell."}
      - {choice: blue blue, why: Without the dollar sign it is only the count.}
      - {choice: "1 red", why: "`NR` would be 1 here, but this is `NF`."}
    explanation: "`NF` counts the fields, and a `$` before it fetches the field with that number."
  - id: awk-double-quotes
    skills: [filter-by-field]
    kind: bug
    level: mid
    question: Typed at a prompt, this prints whole lines instead of the first column. Why?
    code: awk "{print $1}" access.log
    answer: The shell replaced `$1` with nothing before running it
    wrong:
      - {choice: Fields are numbered from zero, why: The first field is number one.}
      - {choice: No separator was given with `-F`, why: Blanks separate fields by default.}
      - {choice: The action has no condition, why: A missing condition just selects every line.}
    explanation: What arrives is `{print }`, and a bare `print` prints the line.
  - id: awk-concatenate
    skills: [sum-a-column]
    kind: predict
    level: mid
    question: What does this print?
    code: echo '2 3' | awk '{print $1 $2, $1 + $2}'
    answer: "23 5"
    wrong:
      - {choice: "2 3 5", why: That needs a comma between the first two fields.}
      - {choice: "23,5", why: "A comma prints the output separator, which is a space."}
      - {choice: "23 23", why: "`+` always adds numbers."}
    explanation: Values side by side are joined, and only a comma puts a space between them.
