command: Where-Object
shell: powershell
summary: Keeps the objects that pass a test.
recall: Which cmdlet filters a pipeline by a condition?
levels:
  junior:
    what: Lets through only the items that you want, which is called filtering.
    how: Pipe into it, and give a property, a comparison and a value, as in `Where-Object Length -gt 1kb`.
    tradeoffs: Comparisons are words such as `-eq` and `-gt`. The `>` sign writes a file instead.
  mid:
    what: A filter that takes one simple comparison, or a script block for more.
    how: >-
      In a block, `$_` is the current object, and `-and` joins tests. `-like` uses wildcards and
      `-match` a regular expression.
    tradeoffs: >-
      The left side decides the type, so numbers read from a CSV file compare as text. Cast them with
      `[int]`.
  senior:
    what: A streaming predicate that coerces each result to a Boolean.
    how: >-
      Filter at the source where a command has its own `-Filter`. For data in memory, the `.Where()`
      method is quicker.
    tradeoffs: >-
      A misspelt property is `$null` and quietly fails most tests. The string `'False'` is true, as is
      any other that is not empty.
diagram:
  - {from: each object, via: put to, to: the test}
  - {from: the test, via: "true", to: passed on unchanged}
  - {from: the test, via: "false", to: dropped}
pitfalls:
  - "`=` inside the block assigns a value instead of comparing."
  - "`-contains` looks in a collection, not inside a string."
flag_style: whole
flags:
  - {names: ["-Property"], value: NAME, means: Names the property to test.}
  - {names: ["-Value"], value: VALUE, means: Gives the value to compare with.}
  - {names: ["-FilterScript"], value: BLOCK, means: Gives the test as a script block.}
  - {names: ["-EQ"], means: Keeps objects whose property equals the value.}
  - {names: ["-NE"], means: Keeps objects whose property differs from the value.}
  - {names: ["-GT"], means: Keeps objects whose property is greater.}
  - {names: ["-GE"], means: Keeps objects whose property is greater or equal.}
  - {names: ["-LT"], means: Keeps objects whose property is less.}
  - {names: ["-LE"], means: Keeps objects whose property is less or equal.}
  - {names: ["-Like"], means: Keeps objects whose property fits a wildcard pattern.}
  - {names: ["-NotLike"], means: Keeps objects whose property does not fit a wildcard pattern.}
  - {names: ["-Match"], means: Keeps objects whose property matches a regular expression.}
  - {names: ["-NotMatch"], means: Keeps objects whose property does not match a regular expression.}
  - {names: ["-In"], means: Keeps objects whose property is one of the values.}
  - {names: ["-Contains"], means: Keeps objects whose property is a collection holding the value.}
  - {names: ["-CEQ"], means: "Tests for equality, with letter case counting."}
operands:
  - the property to test, or a script block
  - the value to compare with
examples:
  - command: Get-ChildItem | Where-Object Length -gt 1kb
    does: Lists the files larger than a kilobyte.
    setup: Set-Content big.txt ('x' * 2000)
    prints: big.txt
  - command: 1..10 | Where-Object { $_ % 5 -eq 0 }
    does: Keeps the multiples of five.
    prints: "10"
links:
  - {title: Where-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.core/where-object"}
questions:
  - id: where-object-like-whole
    kind: predict
    question: What does this print?
    code: ('tea', 'teapot', 'steam' | Where-Object { $_ -like 'tea*' }) -join ','
    answer: tea,teapot
    wrong:
      - {choice: teapot, why: "`*` also matches nothing at all."}
      - {choice: "tea,teapot,steam", why: "The pattern must fit the whole string, from its first letter."}
      - {choice: "True,True,False", why: "The objects are passed on, not the test's results."}
    explanation: A wildcard pattern covers the entire value, so this means "starts with tea".
  - id: where-object-text-compare
    kind: predict
    level: mid
    question: What does this print?
    code: ('9', '10', '200' | Where-Object { $_ -gt 50 }) -join ','
    answer: "9"
    wrong:
      - {choice: "200", why: "That would be so for numbers, but these are strings."}
      - {choice: "9,200", why: "As text, `200` sorts before `50`."}
      - {choice: "9,10,200", why: "`10` and `200` begin with characters that come before `5`."}
    explanation: With a string on the left, 50 is turned into text and compared character by character.
