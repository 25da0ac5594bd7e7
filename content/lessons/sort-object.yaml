command: Sort-Object
shell: powershell
summary: Puts objects in order by their properties.
recall: Which cmdlet orders a pipeline's items, for instance by size?
levels:
  junior:
    what: Arranges results from smallest to largest (ascending).
    how: Name the property to order by, and add `-Descending` to turn it round.
    tradeoffs: It orders what is shown, and changes no files. Capital letters make no difference by default.
  mid:
    what: Orders by typed values, so numbers and dates come out properly.
    how: List several properties to break ties, or give a block such as `{ [int]$_.Price }`.
    tradeoffs: >-
      Digits held as text sort as text, which puts 10 before 9. `-Unique` keeps one object for each key
      and drops the rest.
  senior:
    what: A blocking, culture-aware sort that holds all its input in memory.
    how: >-
      Hash tables with `Expression` and `Descending` mix directions. Cast to `[version]` for release
      numbers.
    tradeoffs: >-
      Ties may change places unless you add `-Stable`. Nothing comes out until the input ends, so filter
      beforehand.
diagram:
  - {from: all the input, via: collected, to: keys worked out}
  - {from: keys worked out, via: compared, to: objects in order}
pitfalls:
  - A misspelt property raises no error, and leaves the order meaningless.
  - To order a hash table's entries, pipe its `.GetEnumerator()`.
portability: >-
  `-Top`, `-Bottom` and `-Stable` are missing from Windows PowerShell 5.1. On Linux and macOS, `sort` is
  the system's program.
flag_style: whole
flags:
  - {names: ["-Property"], value: NAMES, means: Chooses what to order by.}
  - {names: ["-Descending"], means: Puts the largest first.}
  - {names: ["-Unique"], means: Keeps one object for each key.}
  - {names: ["-CaseSensitive"], means: Tells capital and small letters apart.}
  - {names: ["-Top"], value: COUNT, means: Keeps this many from the start of the result.}
  - {names: ["-Bottom"], value: COUNT, means: Keeps this many from the end of the result.}
  - {names: ["-Stable"], means: Keeps ties in their original order.}
operands:
  - the properties to order by, or a script block
examples:
  - command: Get-ChildItem | Sort-Object Length -Descending
    does: Lists the biggest files first.
    setup: Set-Content menu.txt tea
    prints: menu.txt
  - command: "'pear', 'Apple', 'pear' | Sort-Object -Unique"
    does: Orders words and drops repeats.
    prints: Apple
links:
  - {title: Sort-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/sort-object"}
questions:
  - id: sort-object-strings
    kind: predict
    question: What does this print?
    code: ('20', '100', '3' | Sort-Object) -join ','
    answer: 100,20,3
    wrong:
      - {choice: "3,20,100", why: "The quotes make them text, not numbers."}
      - {choice: "20,100,3", why: "With no property, the values themselves are ordered."}
      - {choice: "3,100,20", why: Neither length nor value decides. The first characters do.}
    explanation: Strings are compared from the left, and `1` comes before `2` and `3`.
  - id: sort-object-too-late
    kind: bug
    level: mid
    question: This should show the three largest files, but often does not. Why?
    code: Get-ChildItem -File | Select-Object -First 3 | Sort-Object Length -Descending
    answer: Three are picked before the sorting
    wrong:
      - {choice: "`Length` is the length of the file's name", why: For a file it is the size in bytes.}
      - {choice: "`-Descending` puts the smallest files first", why: It puts the largest first.}
      - {choice: Sizes are compared as text, why: They are numbers.}
    explanation: Only the first three in the listing ever reach the sort, so swap the last two stages.
