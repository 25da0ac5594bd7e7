command: sqlite3
summary: Runs SQL against a database kept in one file.
recall: Which command opens a single-file SQL database that needs no server?
levels:
  junior:
    what: Lets you ask questions (queries) of a database file.
    how: >-
      Give the file, then a query in quotes. Without a query you get a prompt, where `.tables` lists the
      tables and `.quit` leaves.
    tradeoffs: Changes are saved at once, with no undo. Practise on a copy.
  mid:
    what: A shell for SQL and for dot-commands that import, export and describe.
    how: >-
      `.schema` shows the definitions, `.import --csv` loads a file, and `-header -csv` or `-json`
      shapes the output.
    tradeoffs: >-
      Column types are only preferences unless a table is `STRICT`. Foreign keys go unchecked by default
      until each connection sets `PRAGMA foreign_keys=ON`.
  senior:
    what: An in-process engine with many readers and one writer at a time.
    how: >-
      Wrap bulk inserts in a transaction, read `EXPLAIN QUERY PLAN`, and use `-bail` so that a script
      stops at its first error.
    tradeoffs: >-
      WAL mode lets reads overlap a write, but does not work over a network file system. Copying a live
      file can miss or tear commits, so use `.backup` or `VACUUM INTO`.
diagram:
  - {from: SQL text, via: compiled in this process, to: query plan}
  - {from: query plan, via: reads and writes pages, to: database file}
  - {from: query plan, via: yields, to: rows on stdout}
pitfalls:
  - A mistyped file name opens a new, empty database, so you see "no such table".
  - At the prompt, SQL needs a closing semicolon, and dot-commands take none.
  - "`UPDATE` or `DELETE` without `WHERE` changes every row."
portability: "`-json`, `-box` and `-table` need SQLite 3.33, and `STRICT` tables need 3.37."
flag_style: whole
flags:
  - {names: ["-header", "--header"], means: Prints the column names.}
  - {names: ["-noheader"], means: Leaves the column names out.}
  - {names: ["-column", "--column"], means: Lines the output up in columns.}
  - {names: ["-csv", "--csv"], means: Prints comma-separated values.}
  - {names: ["-json", "--json"], means: Prints a JSON array.}
  - {names: ["-box", "--box"], means: Draws a box around the results.}
  - {names: ["-table"], means: Prints an ASCII table.}
  - {names: ["-list"], means: "Prints values separated by `|`, which is the default in scripts."}
  - {names: ["-line"], means: Prints one value on each line.}
  - {names: ["-separator"], value: TEXT, means: Puts this between columns instead of `|`.}
  - {names: ["-readonly", "--readonly"], means: Opens the database without allowing writes.}
  - {names: ["-bail"], means: Stops at the first error.}
  - {names: ["-batch"], means: Behaves as it does in a script.}
  - {names: ["-cmd"], value: COMMAND, means: Runs this before reading any input.}
  - {names: ["-init"], value: FILE, means: Runs this file first.}
  - {names: ["-version", "--version"], means: Prints the version.}
operands:
  - the database file, or `:memory:` for a temporary one
  - SQL or a dot-command to run
examples:
  - command: sqlite3 -header -csv shop.db 'SELECT * FROM items'
    does: Exports a table as CSV.
    setup: sqlite3 shop.db "CREATE TABLE items(name, price); INSERT INTO items VALUES('tea', 3)"
    prints: tea,3
  - command: sqlite3 shop.db .schema
    does: Shows how the tables are defined.
    setup: sqlite3 shop.db 'CREATE TABLE items(name, price)'
    prints: CREATE TABLE items
links:
  - {title: The SQLite command-line shell, url: "https://sqlite.org/cli.html"}
  - {title: SQL as SQLite understands it, url: "https://sqlite.org/lang.html"}
questions:
  - id: sqlite3-wrong-file
    kind: bug
    question: >-
      The `orders` table is in `shop.db`, and there is no file called `shpo.db`. What does this report?
    code: sqlite3 shpo.db 'SELECT * FROM orders'
    answer: No such table
    wrong:
      - {choice: No such file or directory, why: A missing database is treated as a new one.}
      - {choice: "Zero rows, with no error", why: That would need the table to exist.}
      - {choice: Cannot connect to the server, why: There is no server. The program reads the file itself.}
    explanation: The typo opens an empty database, so the complaint is about the table and not the file.
  - id: sqlite3-count-null
    kind: predict
    level: mid
    question: What does this print?
    code: "sqlite3 :memory: 'CREATE TABLE t(x); INSERT INTO t VALUES (5), (5), (NULL); SELECT count(*), count(x) FROM t'"
    answer: 3|2
    wrong:
      - {choice: 3|3, why: Counting a column passes over its NULLs.}
      - {choice: 2|2, why: "`count(*)` counts every row, whatever it holds."}
      - {choice: 3|1, why: Repeats are merged only with `DISTINCT`.}
    explanation: One form counts rows, and the other counts values that are not NULL.
