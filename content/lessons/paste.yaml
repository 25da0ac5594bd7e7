command: paste
summary: Joins lines side by side.
recall: Which command merges files line by line into columns?
levels:
  junior:
    what: Puts two lists next to each other as columns.
    how: "`paste names.txt ages.txt` prints line one of each, then line two, with a tab between."
    tradeoffs: It has nothing to do with the clipboard. It pairs lines purely by position.
  mid:
    what: Builds rows from columns, or folds a column into one row.
    how: "`-d,` chooses the separator, and `-s` joins all of a file's lines with none left trailing."
    tradeoffs: One missing line shifts every later pair without warning. Use `join` when rows have a key.
  senior:
    what: A round-robin reader over its operands, where each `-` takes the next line of stdin.
    how: Repeating the dash reshapes a stream into rows. The `-d` list is cycled, one character for each gap.
    tradeoffs: It neither quotes nor escapes, so the result is valid CSV only for plain values.
diagram:
  - {from: line N of the first file, to: output row N}
  - {from: line N of the second file, via: after a delimiter, to: output row N}
pitfalls:
  - "`-d ', '` alternates a comma and a space instead of using both."
  - A shorter file leaves empty cells, not an error.
portability: macOS needs an explicit `-` to read a pipe.
flags:
  - {names: ["-d", "--delimiters"], value: CHARS, means: "Separates with these characters in turn, instead of tabs."}
  - {names: ["-s", "--serial"], means: Joins each file's lines into one row.}
operands:
  - a file that supplies a column (`-` means standard input)
examples:
  - command: paste -d, items.txt prices.txt
    does: Combines two lists into rows.
    prints: tea,3
    setup: echo tea > items.txt; echo 3 > prices.txt
  - command: seq 3 | paste -sd+ -
    does: Joins lines with plus signs.
    prints: "1+2+3"
links:
  - {title: GNU coreutils paste, url: "https://www.gnu.org/software/coreutils/manual/html_node/paste-invocation.html"}
  - {title: POSIX paste, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/paste.html"}
questions:
  - id: paste-rows
    skills: [join-files]
    kind: predict
    question: What does this print?
    code: "printf 'a\\nb\\n' > x; printf '1\\n2\\n' > y; paste -d: x y | xargs"
    answer: a:1 b:2
    wrong:
      - {choice: "a:b 1:2", why: "That is `-s`, which makes a row of each file."}
      - {choice: a b 1 2, why: One file after the other is what `cat` gives.}
      - {choice: "a:1 a:2 b:1 b:2", why: Each line is used once.}
    explanation: Lines with the same number are put on one row.
  - id: paste-dashes
    skills: [join-files]
    kind: predict
    level: mid
    question: What does this print?
    code: seq 6 | paste -d, - - | head -n 1
    answer: "1,2"
    wrong:
      - {choice: "1,1", why: "The input is shared, not read twice."}
      - {choice: "1,4", why: It does not cut the input into halves.}
      - {choice: "1,2,3,4,5,6", why: A single row needs `-s`.}
    explanation: Both dashes draw from the same input, taking a line each in turn.
