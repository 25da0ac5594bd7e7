command: Move-Item
shell: powershell
summary: Gives a file or folder a new place or name.
recall: Which cmdlet puts a file somewhere else, leaving no copy behind?
levels:
  junior:
    what: Moves a file into a folder (directory), or gives it a new name.
    how: Write what to move and then where. A folder goes with everything inside it.
    tradeoffs: The old path stops working, so anything that refers to it needs updating.
  mid:
    what: Relocates items, and refuses to overwrite a file unless forced.
    how: Pipe in files from `Get-ChildItem` with `-Destination`, and rehearse with `-WhatIf`.
    tradeoffs: "`-Force` replaces the file at the destination for good. It does not create missing folders."
  senior:
    what: A rename within one volume, and a copy followed by a deletion across volumes.
    how: A script block for `-Destination` computes a path for each piped item.
    tradeoffs: >-
      A batch is not atomic, so an error leaves some items moved. On Windows, a file that another
      process holds open often cannot be moved.
diagram:
  - {from: item at the old path, via: destination is free, to: item at the new path}
  - {from: item at the old path, via: a file is in the way, to: "error, unless -Force"}
pitfalls:
  - Moving a file to a folder that does not exist renames it instead.
  - Wildcards work in the source, but `*.bak` as a destination does not rename in bulk.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names what to move; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names the source exactly, with no wildcards."}
  - {names: ["-Destination"], value: PATH, means: Gives the new place or name.}
  - {names: ["-Force"], means: Overwrites a file at the destination.}
  - {names: ["-PassThru"], means: Returns the moved items.}
  - {names: ["-WhatIf"], means: Says what would be moved.}
  - {names: ["-ErrorAction"], value: ACTION, means: "Says what to do on an error, such as `Stop`."}
operands:
  - what to move
  - its new place or name
examples:
  - command: Move-Item draft.txt final.txt
    does: Renames a file.
    setup: Set-Content draft.txt hi
  - command: Move-Item *.log logs -WhatIf
    does: Previews moving the logs into a folder.
    setup: $null = New-Item a.log; $null = New-Item logs -ItemType Directory
    prints: What if
links:
  - {title: Move-Item reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/move-item"}
questions:
  - id: move-item-into-folder
    kind: type
    question: With the full cmdlet name, move `bill.pdf` into the existing folder `paid`.
    answer: Move-Item bill.pdf paid
    accept:
      - Move-Item -Path bill.pdf -Destination paid
      - Move-Item bill.pdf -Destination paid
      - Move-Item bill.pdf paid/
      - Move-Item bill.pdf paid\
      - Move-Item bill.pdf paid/bill.pdf
      - Move-Item .\bill.pdf .\paid\
      - Move-Item bill.pdf ./paid
      - Move-Item bill.pdf ./paid/
      - Move-Item bill.pdf .\paid
      - Move-Item bill.pdf .\paid\
      - Move-Item .\bill.pdf .\paid
      - Move-Item bill.pdf paid\bill.pdf
      - Move-Item ./bill.pdf ./paid/
      - Move-Item -Path .\bill.pdf -Destination .\paid\
      - Move-Item -Path .\bill.pdf -Destination .\paid
    explanation: When the destination is a folder, the file keeps its name inside it.
  - id: move-item-target-exists
    level: mid
    question: Both `new.txt` and `old.txt` exist. What does `Move-Item new.txt old.txt` do?
    answer: Reports an error, and leaves both files as they were
    wrong:
      - {choice: Overwrites `old.txt`, why: "Unix `mv` would, but this needs `-Force`."}
      - {choice: Asks whether to overwrite, why: It asks only if you add `-Confirm`.}
      - {choice: Saves it as `old (2).txt`, why: That is a file manager's habit.}
    explanation: Unlike copying, moving protects an existing file by default.
