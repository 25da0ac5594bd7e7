command: column
summary: Lines text up in columns.
recall: Which command pads fields with spaces so that they print as a neat table?
levels:
  junior:
    what: Makes ragged rows easy to read by lining them up.
    how: >-
      `column -t` treats each word as a cell (a field) and pads it to the widest in its column. `-s,`
      splits at commas.
    tradeoffs: Without `-t` it flows whole lines side by side, as `ls` does with names.
  mid:
    what: A display step for the end of a pipeline.
    how: "`-o` sets what goes between columns, `-N` adds headings and `-R` aligns numbers to the right."
    tradeoffs: It knows nothing of CSV quoting, so a comma inside quotes still starts a new cell.
  senior:
    what: Measures all of its input before printing any.
    how: >-
      The argument of `-s` is a set of characters and not a string. `-J` with `-N` turns the table into
      JSON.
    tradeoffs: >-
      It cannot follow a live stream. Padding destroys the delimiters, so keep the original for
      programs.
diagram:
  - {from: rows of text, via: split into fields, to: widest cell of each column}
  - {from: widest cell of each column, via: padding, to: aligned table}
pitfalls:
  - A value that holds a space becomes two cells unless you give `-s`.
portability: >-
  The macOS version has only `-t`, `-s`, `-c` and `-x`, and merges adjacent separators, so empty cells
  vanish.
flags:
  - {names: ["-t", "--table"], means: Aligns the fields of each line as a table.}
  - {names: ["-s", "--separator"], value: CHARACTERS, means: Splits the input at any of these characters.}
  - {names: ["-o", "--output-separator"], value: TEXT, means: Puts this between the table's columns.}
  - {names: ["-N", "--table-columns"], value: NAMES, means: "Names the columns, separated by commas."}
  - {names: ["-R", "--table-right"], value: COLUMNS, means: Aligns these columns to the right.}
  - {names: ["-H", "--table-hide"], value: COLUMNS, means: Hides these columns.}
  - {names: ["-l", "--table-columns-limit"], value: COUNT, means: "Makes at most this many columns, the last taking the rest."}
  - {names: ["-d", "--table-noheadings"], means: Leaves out the headings.}
  - {names: ["-J", "--json"], means: Prints the table as JSON.}
  - {names: ["-c", "--output-width"], value: WIDTH, means: Fits the output to this width.}
  - {names: ["-x", "--fillrows"], means: Fills across before down.}
  - {names: ["-L", "--keep-empty-lines"], means: Keeps blank lines.}
operands:
  - a file to lay out
examples:
  - command: column -t -s, prices.csv
    does: Shows a simple CSV file as a table.
    setup: printf 'item,price\ntea,3\n' > prices.csv
    prints: tea   3
links:
  - {title: column(1) manual, url: https://man7.org/linux/man-pages/man1/column.1.html}
questions:
  - id: column-colons
    skills: [pick-columns]
    kind: type
    question: Show `users.txt`, whose fields are separated by colons, as an aligned table.
    answer: "column -t -s: users.txt"
    accept:
      - "cat users.txt | column -t -s:"
      - "column -t -s: < users.txt"
    explanation: One option asks for a table, and the other says where fields end.
  - id: column-stream
    skills: [pipes]
    kind: bug
    level: mid
    question: Why does this show nothing while the log grows?
    code: tail -f app.log | column -t
    answer: Widths are known only once input ends
    wrong:
      - {choice: It can read files but not pipes, why: It reads standard input when given no file.}
      - {choice: A table cannot be made without the `-s` option, why: White space is the default separator.}
    explanation: A later row might be wider, so every row is held back, and this input never finishes.
