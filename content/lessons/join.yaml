command: join
summary: Combines rows of two files that share a key.
recall: Which command matches rows of two sorted files on a common field, as SQL would?
levels:
  junior:
    what: Matches up two tables by a column that they share (the key field).
    how: Lines with the same first word are merged into one. `-t,` handles comma-separated files.
    tradeoffs: Both files must be sorted on that column, or matches are missed.
  mid:
    what: An inner join on one field, with outer joins on request.
    how: >-
      `-1` and `-2` choose each file's key. `-a 1` also keeps the first file's unmatched rows, and `-v
      1` shows only those.
    tradeoffs: Rows without a partner vanish silently by default. Compare line counts afterwards.
  senior:
    what: A streaming merge that needs keys in text order under the same locale.
    how: Prepare each side with `sort -t, -k1,1`. `-o` with `-e` gives unmatched rows a fixed set of columns.
    tradeoffs: >-
      A key repeated on both sides yields every pairing. For compound keys or quoted CSV, use a
      database.
diagram:
  - {from: a row from each file, via: keys equal, to: merged row printed}
  - {from: a row from each file, via: keys differ, to: earlier row skipped}
  - {from: earlier row skipped, via: read on, to: a row from each file}
pitfalls:
  - Numeric keys must still be sorted as text, with 10 before 2.
  - The key moves to the front of each output row.
portability: "`--header` and `-i` are GNU only."
flags:
  - {names: ["-t"], value: CHAR, means: Splits and joins fields with this character.}
  - {names: ["-1"], value: FIELD, means: Uses this field of the first file as the key.}
  - {names: ["-2"], value: FIELD, means: Uses this field of the second file as the key.}
  - {names: ["-j"], value: FIELD, means: Uses this field of both files as the key.}
  - {names: ["-a"], value: FILENUM, means: Also prints unmatched rows of file 1 or 2.}
  - {names: ["-v"], value: FILENUM, means: Prints only unmatched rows of file 1 or 2.}
  - {names: ["-o"], value: LIST, means: "Chooses the output fields, such as `1.2,2.2`."}
  - {names: ["-e"], value: TEXT, means: Fills missing fields with this text.}
  - {names: ["--header"], means: Treats each first line as column names (GNU).}
operands:
  - the first file, sorted on its key
  - the second file, sorted on its key
examples:
  - command: join -t, items.csv prices.csv
    does: Attaches a price to each item by id.
    prints: "1,tea,3"
    setup: echo 1,tea > items.csv; echo 1,3 > prices.csv
  - command: join -t, -v 1 items.csv prices.csv
    does: Lists the items that have no price.
    prints: "2,jam"
    setup: printf '1,tea\n2,jam\n' > items.csv; echo 1,3 > prices.csv
links:
  - {title: GNU coreutils join, url: "https://www.gnu.org/software/coreutils/manual/html_node/join-invocation.html"}
  - {title: POSIX join, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/join.html"}
questions:
  - id: join-inner
    skills: [join-files]
    kind: predict
    question: What does this print?
    code: printf '1 tea\n2 jam\n' > a; echo '2 sweet' > b; join a b | xargs
    answer: "2 jam sweet"
    wrong:
      - {choice: "1 tea 2 jam sweet", why: Keeping the unmatched row needs `-a 1`.}
      - {choice: "2 jam 2 sweet", why: The shared field is not repeated.}
      - {choice: "1 tea 2 sweet", why: "Rows are paired by key, not by position."}
    explanation: Only key 2 is in both files, and the key is printed once.
  - id: join-duplicates
    skills: [join-files]
    level: senior
    question: >-
      Key `7` is on two rows of one sorted file and three rows of the other. How many rows does `join`
      print for it?
    answer: Six
    wrong:
      - {choice: Two, why: Rows are not paired off one for one.}
      - {choice: Five, why: "Matching rows are combined, not listed in turn."}
      - {choice: One, why: Repeated keys are not merged.}
    explanation: Each row on one side is combined with each matching row on the other.
