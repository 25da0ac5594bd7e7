command: Select-Object
shell: powershell
summary: Picks properties, or a number of objects.
recall: Which cmdlet keeps only certain columns, or the first few items, of a pipeline?
levels:
  junior:
    what: Trims results (objects) down to the columns or rows that you want.
    how: List properties with commas, as in `Select-Object Name, Length`. `-First 3` keeps three items.
    tradeoffs: It takes items in the order that they arrive. Sort first if you want the biggest or newest.
  mid:
    what: Builds new objects that have only the chosen properties.
    how: >-
      `-ExpandProperty` gives the bare values. A hash table with `Name` and `Expression` adds a
      calculated column.
    tradeoffs: >-
      Later commands cannot see what you left out, so do this near the end. The new objects lose the
      original's methods.
  senior:
    what: A projection that can also stop the pipeline early.
    how: "`-First` halts upstream commands once it has enough, unless you add `-Wait`."
    tradeoffs: >-
      Stopping early skips the upstream commands' `end` blocks. `-Unique` is case-sensitive by default,
      unlike most of PowerShell.
diagram:
  - {from: full objects, via: named properties, to: slimmer objects}
  - {from: full objects, via: -ExpandProperty, to: bare values}
  - {from: full objects, via: -First or -Last, to: fewer objects}
pitfalls:
  - A misspelt property gives an empty column, not an error.
  - A one-column object is still an object, and appears in a string as `@{Name=...}`.
flag_style: whole
flags:
  - {names: ["-Property"], value: NAMES, means: Chooses the properties to keep.}
  - {names: ["-ExpandProperty"], value: NAME, means: Gives this property's values alone.}
  - {names: ["-ExcludeProperty"], value: NAMES, means: Leaves out these properties.}
  - {names: ["-First"], value: COUNT, means: Keeps this many from the start.}
  - {names: ["-Last"], value: COUNT, means: Keeps this many from the end.}
  - {names: ["-Skip"], value: COUNT, means: Passes over this many first.}
  - {names: ["-SkipLast"], value: COUNT, means: Leaves this many off the end.}
  - {names: ["-Index"], value: POSITIONS, means: "Keeps the items at these positions, counted from 0."}
  - {names: ["-Unique"], means: Drops repeats.}
  - {names: ["-Wait"], means: Lets earlier commands run to their end.}
operands:
  - the properties to keep, separated by commas
examples:
  - command: Get-ChildItem | Select-Object Name, Length
    does: Shows two columns.
    setup: Set-Content menu.txt tea
    prints: menu.txt
  - command: Get-ChildItem | Select-Object -First 1 -ExpandProperty Name
    does: Gives the first item's name as text.
    setup: Set-Content menu.txt tea
    prints: menu.txt
links:
  - {title: Select-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/select-object"}
questions:
  - id: select-object-skip-first
    kind: predict
    question: What does this print?
    code: (10, 20, 30, 40, 50 | Select-Object -First 2 -Skip 1) -join ','
    answer: 20,30
    wrong:
      - {choice: "20", why: "Skipping happens first, whatever order the parameters are written in."}
      - {choice: "10,20", why: The first item is skipped.}
      - {choice: "10,30", why: "`-Skip` is not a step between items."}
    explanation: One item is passed over, and the next two are kept.
  - id: select-object-wrapped-value
    kind: bug
    level: mid
    question: "This prints `File: @{Name=a.txt}` instead of `File: a.txt`. What is the fix?"
    code: "$n = Get-Item a.txt | Select-Object Name; \"File: $n\""
    answer: Use `-ExpandProperty Name`
    wrong:
      - {choice: Use `-Property Name`, why: That is what the plain argument already means.}
      - {choice: Put the message in single quotes, why: Then `$n` would not be filled in at all.}
      - {choice: Add `-First 1`, why: There is already just one object.}
    explanation: Choosing a property makes an object that holds it, whereas expanding yields the value itself.
