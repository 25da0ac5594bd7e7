command: Copy-Item
shell: powershell
summary: Duplicates files or folders at a destination.
recall: Which cmdlet makes a duplicate of a file?
levels:
  junior:
    what: Makes a copy, and leaves the original where it is.
    how: >-
      Give the source and then the destination. A folder (directory) needs `-Recurse` to bring its
      contents (a recursive copy).
    tradeoffs: An existing file at the destination is overwritten without a question.
  mid:
    what: Copies to a new name, or into a folder that already exists.
    how: Separate several sources with commas, and preview with `-WhatIf`.
    tradeoffs: >-
      Copying a folder twice gives different results, as the second copy lands inside the first. Create
      the destination and copy `src/*` with `-Recurse -Force` to make it repeatable.
  senior:
    what: A provider-level copy with no comparison and no resuming.
    how: "`-ToSession` and `-FromSession` carry files over remoting, and `-PassThru` returns the copies."
    tradeoffs: >-
      Piping a recursive file listing into it flattens the tree, so equal names overwrite each other.
      For mirrors, use robocopy or rsync.
diagram:
  - {from: source, via: destination is a folder, to: copy inside it}
  - {from: source, via: destination is a new name, to: copy with that name}
  - {from: source, via: destination is a file, to: file overwritten}
pitfalls:
  - If the destination folder does not exist, a file is copied to a file of that name.
  - A name with square brackets needs `-LiteralPath`.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names what to copy; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names the source exactly, with no wildcards."}
  - {names: ["-Destination"], value: PATH, means: Says where the copy goes.}
  - {names: ["-Recurse"], means: Copies a folder's contents too.}
  - {names: ["-Force"], means: Overwrites even read-only files.}
  - {names: ["-Filter"], value: PATTERN, means: Copies only names that match.}
  - {names: ["-Exclude"], value: PATTERNS, means: Leaves out names that match.}
  - {names: ["-PassThru"], means: Returns the copies.}
  - {names: ["-WhatIf"], means: Says what would be copied.}
operands:
  - what to copy
  - where the copy goes
examples:
  - command: Copy-Item menu.txt menu.bak
    does: Keeps a spare copy of a file.
    setup: Set-Content menu.txt tea
  - command: Copy-Item site backup -Recurse
    does: Copies a folder and all that it holds.
    setup: $null = New-Item site/index.html -Force
links:
  - {title: Copy-Item reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/copy-item"}
questions:
  - id: copy-item-no-recurse
    kind: predict
    question: How many items are in the copy?
    code: |-
      $null = New-Item src/a.txt, src/b.txt -Force
      Copy-Item src dest; @(Get-ChildItem dest).Count
    answer: "0"
    wrong:
      - {choice: "2", why: The contents come along only with `-Recurse`.}
      - {choice: "1", why: "`dest` is itself the copy, and has no `src` inside it."}
      - {choice: "3", why: Neither the files nor a nested folder were copied.}
    explanation: The folder alone is copied, empty and without a warning.
  - id: copy-item-missing-folder
    kind: bug
    level: mid
    question: There is no `archive` folder yet. What does this leave?
    code: Copy-Item report.pdf archive
    answer: A file called `archive`
    wrong:
      - {choice: A new folder with the report inside, why: No folder is created for a single file.}
      - {choice: Nothing but an error, why: The destination is a valid name for a file.}
      - {choice: A file called `archive.pdf`, why: The extension is not carried over.}
    explanation: A destination that is not an existing folder is taken as the copy's name.
