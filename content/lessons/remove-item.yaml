command: Remove-Item
shell: powershell
summary: Deletes files, folders or other items for good.
recall: Which cmdlet deletes a file?
levels:
  junior:
    what: Deletes what you name.
    how: >-
      Give the path, and add `-Recurse` for a folder (directory) with things in it (a recursive delete).
      `-WhatIf` shows what would go.
    tradeoffs: Nothing goes to the Recycle Bin. Preview first whenever there is a wildcard.
  mid:
    what: Deletes by path, by wildcard or from the pipeline.
    how: >-
      Select with `Get-ChildItem`, read the list, then pipe it in. `-Force` takes hidden and read-only
      files too.
    tradeoffs: >-
      `-Force` does not override permissions. `-ErrorAction SilentlyContinue` hides real failures along
      with "not found".
  senior:
    what: A provider operation that removes registry keys and variables as readily as files.
    how: >-
      Pass computed paths with `-LiteralPath`, and use `Set-StrictMode -Version Latest` so that an unset
      variable is an error.
    tradeoffs: >-
      An empty variable in `"$dir/*"` aims it at the root of the drive. Strict mode does not catch an
      empty string or an unset `$env:` variable, so validate the value too.
diagram:
  - {from: path or wildcard, via: resolved to, to: matching items}
  - {from: matching items, via: with -WhatIf, to: only listed}
  - {from: matching items, via: otherwise, to: deleted for good}
pitfalls:
  - "`file[1].txt` is a pattern that matches `file1.txt`."
  - Unix's `-rf` is not understood. The parameters are whole words.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names what to delete; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names it exactly, with no wildcards."}
  - {names: ["-Recurse"], means: Deletes a folder and everything in it.}
  - {names: ["-Force"], means: Deletes hidden and read-only items too.}
  - {names: ["-Filter"], value: PATTERN, means: Deletes only names that match.}
  - {names: ["-Include"], value: PATTERNS, means: Deletes only names that match any of these.}
  - {names: ["-Exclude"], value: PATTERNS, means: Spares names that match.}
  - {names: ["-WhatIf"], means: "Says what would be deleted, and deletes nothing."}
  - {names: ["-Confirm"], means: Asks before each deletion.}
  - {names: ["-ErrorAction"], value: ACTION, means: "Says what to do on an error, such as `SilentlyContinue`."}
operands:
  - what to delete
examples:
  - command: Remove-Item *.tmp -WhatIf
    does: Previews a deletion.
    setup: $null = New-Item a.tmp
    prints: What if
  - command: Remove-Item build -Recurse
    does: Deletes a folder and its contents.
    not_run: It is destructive.
links:
  - {title: Remove-Item reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/remove-item"}
questions:
  - id: remove-item-no-bin
    question: You delete `essay.docx` with `Remove-Item`. Where can you get it back from?
    answer: Only from a backup
    wrong:
      - {choice: From the Recycle Bin, why: "File Explorer uses the bin, but this cmdlet does not."}
      - {choice: From the session's undo history, why: PowerShell has no undo.}
      - {choice: From the temporary folder, why: No copy is put aside.}
    explanation: The deletion is immediate and permanent.
  - id: remove-item-brackets
    kind: bug
    level: mid
    question: The file `photo[1].jpg` is still there after this, and `photo1.jpg` has gone. Why?
    code: Remove-Item 'photo[1].jpg'
    answer: The cmdlet read the brackets as a wildcard
    wrong:
      - {choice: It needed double quotes, why: Quotes of either kind do not stop a cmdlet from matching patterns.}
      - {choice: It needed `-Force`, why: That does not change how the name is matched.}
      - {choice: The brackets picked item 1 from a list of photos, why: Inside a string they are not an index.}
    explanation: Brackets match any one character listed within them. `-LiteralPath` turns that off.
