command: Measure-Object
shell: powershell
summary: Counts objects, and totals or averages their values.
recall: Which cmdlet counts a pipeline's items or adds up a property?
levels:
  junior:
    what: Counts things (objects), and can add them up.
    how: Pipe into it for a count. Name a property and add `-Sum` for a total.
    tradeoffs: It works out only what you ask for, and leaves the other rows blank.
  mid:
    what: Reduces a stream to one object of statistics.
    how: >-
      Combine `-Sum`, `-Average`, `-Minimum` and `-Maximum`, and read one with `(...).Sum`. `-Line` and
      `-Word` measure text.
    tradeoffs: "`-Maximum` gives the value, not the item that had it. Sort to find that item."
  senior:
    what: A single-pass aggregate that adds in double precision.
    how: Several properties give a result each. It streams, so it suits input too large to hold.
    tradeoffs: >-
      Binary floating point is wrong for exact money, so add `[decimal]` values yourself. Empty input
      can give no result at all instead of a zero.
diagram:
  - {from: stream of objects, via: one value from each, to: running totals}
  - {from: running totals, via: when the input ends, to: one result object}
pitfalls:
  - "`-Line` skips empty lines from `Get-Content`. The plain count includes them."
  - Piping in files counts the files, not the text inside them.
portability: "`-AllStats` and `-StandardDeviation` are missing from Windows PowerShell 5.1."
flag_style: whole
flags:
  - {names: ["-Property"], value: NAMES, means: Chooses the property to measure.}
  - {names: ["-Sum"], means: Adds the values up.}
  - {names: ["-Average"], means: Gives their mean.}
  - {names: ["-Minimum"], means: Gives the smallest value.}
  - {names: ["-Maximum"], means: Gives the largest value.}
  - {names: ["-StandardDeviation"], means: Gives the sample standard deviation.}
  - {names: ["-AllStats"], means: Gives every numeric statistic.}
  - {names: ["-Line"], means: Counts lines of text.}
  - {names: ["-Word"], means: Counts words.}
  - {names: ["-Character"], means: Counts characters.}
operands:
  - the property to measure
examples:
  - command: Get-ChildItem -File | Measure-Object Length -Sum
    does: Totals the sizes of the files here.
    setup: Set-Content a.txt tea -NoNewline
    prints: Sum
  - command: (Get-Content menu.txt | Measure-Object -Word).Words
    does: Counts a file's words.
    setup: Set-Content menu.txt 'green tea', coffee
    prints: "3"
links:
  - {title: Measure-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/measure-object"}
questions:
  - id: measure-object-count
    kind: predict
    question: What does this print?
    code: (5, 10, 15 | Measure-Object -Sum).Count
    answer: "3"
    wrong:
      - {choice: "30", why: That is in the `Sum` property.}
      - {choice: "1", why: "There is one result, but its own `Count` property reports the inputs."}
      - {choice: "10", why: That would be the average.}
    explanation: The result always records how many objects went in, whatever else you ask for.
  - id: measure-object-blank-lines
    kind: predict
    level: mid
    question: What does this print?
    code: Set-Content f.txt 'a b', '', 'c d'; (Get-Content f.txt | Measure-Object -Line).Lines
    answer: "2"
    wrong:
      - {choice: "3", why: The empty string in the middle counts as no lines.}
      - {choice: "4", why: That is the number of words.}
      - {choice: "1", why: "The file's lines arrive one by one, and are added up."}
    explanation: Lines are counted within each string received, and an empty string has none.
