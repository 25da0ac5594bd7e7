command: Test-Path
shell: powershell
summary: Says whether a path exists.
recall: Which cmdlet answers True or False to whether a file is there?
levels:
  junior:
    what: Checks whether a file or folder (directory) is there.
    how: Give it a path, and it prints `True` or `False`.
    tradeoffs: It says nothing about what is inside. An empty file exists too.
  mid:
    what: A Boolean test for use in conditions.
    how: >-
      `-PathType Leaf` demands a file, and `Container` a folder. Put each call in parentheses before
      `-and` or `-or`.
    tradeoffs: >-
      With a wildcard, one match is enough for true. False is an ordinary result, so `$?` and `&&` treat
      it as success.
  senior:
    what: An existence check in any provider, such as `Env:NAME`.
    how: Use `-LiteralPath` for names from outside. `-IsValid` looks only at syntax.
    tradeoffs: >-
      The answer can be stale by the next line, and existing does not mean readable. Where it matters,
      attempt the operation and catch the error.
diagram:
  - {from: path, via: something is there, to: "True"}
  - {from: path, via: nothing is there, to: "False"}
pitfalls:
  - Several paths give several answers, and an array of two is true in an `if` even when both are false.
  - A relative path starts from the current folder, not the script's.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names what to look for; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names it exactly, with no wildcards."}
  - {names: ["-PathType"], value: KIND, means: Requires a `Leaf` (file) or a `Container` (folder).}
  - {names: ["-IsValid"], means: Checks only that the path is well formed.}
  - {names: ["-NewerThan"], value: DATE, means: Requires a change after this time.}
  - {names: ["-OlderThan"], value: DATE, means: Requires the last change to be before this time.}
operands:
  - the path to look for
examples:
  - command: Test-Path menu.txt
    does: Checks for a file or folder of that name.
    setup: Set-Content menu.txt tea
    prints: "True"
  - command: Test-Path docs -PathType Container
    does: Checks that it is a folder.
    setup: Set-Content docs text
    prints: "False"
links:
  - {title: Test-Path reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/test-path"}
questions:
  - id: test-path-empty-file
    kind: predict
    question: What does this print?
    code: $null = New-Item empty.txt; Test-Path empty.txt
    answer: "True"
    wrong:
      - {choice: "False", why: "The file has no contents, but it does exist."}
      - {choice: "0", why: "The answer is a Boolean, not an exit code or a size."}
      - {choice: empty.txt, why: It does not return the item. `Get-Item` does.}
    explanation: Existence is all that is tested.
  - id: test-path-and
    kind: bug
    level: mid
    question: This stops with an error about a parameter. What is wrong?
    code: if (Test-Path a.txt -and $ready) { 'go' }
    answer: "`-and` is passed to the cmdlet"
    wrong:
      - {choice: The operator should be written `&&`, why: "That chains commands, and does not combine Booleans."}
      - {choice: The file's name needs quotes around it, why: A simple name works without them.}
      - {choice: The result must be compared with `$true`, why: It is already a Boolean.}
    explanation: Everything after a command's name is an argument, until parentheses close the call.
