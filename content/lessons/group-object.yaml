command: Group-Object
shell: powershell
summary: Gathers objects that share a value.
recall: Which cmdlet counts how many items have each value of a property?
levels:
  junior:
    what: Sorts items into piles (groups), and counts each pile.
    how: Name the property, as in `Group-Object Extension`.
    tradeoffs: The biggest pile does not come first. Add `Sort-Object Count -Descending` for a ranking.
  mid:
    what: Returns one object for each key, with `Name`, `Count` and the members in `Group`.
    how: A script block computes a key, and `-NoElement` keeps just the counts.
    tradeoffs: >-
      Unlike `uniq`, it needs no sorted input. The original properties are now inside `Group`, so total
      them from there.
  senior:
    what: An in-memory partition that can serve as an index.
    how: "`-AsHashTable -AsString` builds a lookup for joining two sets without nested loops."
    tradeoffs: >-
      It waits for all its input, and keeps every member. `Name` is a string, so use `Values` for the
      key in its own type.
diagram:
  - {from: objects, via: key read from each, to: one bucket for each key}
  - {from: one bucket for each key, via: output as, to: "Name, Count and Group"}
pitfalls:
  - Keys that differ only in letter case fall together unless you add `-CaseSensitive`.
  - With just one group, `.Count` on the result is that group's size, not 1.
portability: PowerShell 7 outputs groups in key order, and 5.1 in order of first appearance.
flag_style: whole
flags:
  - {names: ["-Property"], value: NAMES, means: Chooses what to group by.}
  - {names: ["-NoElement"], means: Leaves the members out of each group.}
  - {names: ["-AsHashTable"], means: Returns a table from each key to its members.}
  - {names: ["-AsString"], means: Makes that table's keys strings.}
  - {names: ["-CaseSensitive"], means: Tells capital and small letters apart.}
operands:
  - the property to group by, or a script block
examples:
  - command: Get-ChildItem -File | Group-Object Extension -NoElement
    does: Counts files by type.
    setup: $null = New-Item a.txt, b.txt, c.log
    prints: .txt
  - command: 1..5 | Group-Object { $_ % 2 }
    does: Separates odd numbers from even.
    prints: "{1, 3, 5}"
links:
  - {title: Group-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/group-object"}
questions:
  - id: group-object-piles
    kind: predict
    question: How many groups does this count?
    code: "@('tea', 'milk', 'Tea', 'tea' | Group-Object).Count"
    answer: "2"
    wrong:
      - {choice: "3", why: "Letter case is ignored, so `Tea` joins `tea`."}
      - {choice: "4", why: Equal values are gathered even when they are not neighbours.}
      - {choice: "1", why: Each distinct value has a group of its own.}
    explanation: There is one group for the teas and one for the milk.
  - id: group-object-members
    kind: bug
    level: mid
    question: Each row has a `City` and a `Price`, but this gives no total. Why?
    code: $rows | Group-Object City | Measure-Object Price -Sum
    answer: The rows are now nested inside each result's `Group`
    wrong:
      - {choice: Grouping throws the other columns away, why: "They are kept, one level down."}
      - {choice: The rows must be sorted first, why: Order makes no difference to grouping.}
      - {choice: "`Price` has to come after `-Sum`", why: "`-Sum` is a switch, and takes no value."}
    explanation: What flows on is one summary for each city. Loop over those, and measure each one's members.
