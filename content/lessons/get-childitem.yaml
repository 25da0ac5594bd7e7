command: Get-ChildItem
shell: powershell
summary: Lists the files and folders in a place.
recall: Which cmdlet lists what a folder contains?
levels:
  junior:
    what: Shows what is in a folder (directory).
    how: >-
      Alone it lists the current one. `-Recurse` goes into subfolders (recursively), and `-Force` includes
      hidden items.
    tradeoffs: On Windows `ls` is an alias for it, but Unix flags such as `-la` do not work.
  mid:
    what: Emits file and folder objects, with properties such as `Length` and `LastWriteTime`.
    how: Narrow it with `-File`, `-Directory` or `-Filter *.log`, then pipe the objects on.
    tradeoffs: >-
      `-Name` gives plain strings, which lose those properties. A folder's size is not included, so add
      up its files.
  senior:
    what: Enumerates a provider's container, whether files, `Env:` or the registry.
    how: >-
      `-Filter` is applied during enumeration and is the quickest. `-Include` takes several patterns,
      but wants `-Recurse` or a path ending in `*`.
    tradeoffs: >-
      `-Exclude` does not reliably prune a recursive walk, so a huge subfolder is still read. One match
      is a lone object, so wrap the call in `@()` when you need an array.
diagram:
  - {from: folder, via: enumerated, to: its entries}
  - {from: its entries, via: filter and hidden check, to: file and folder objects}
  - {from: file and folder objects, via: formatted as, to: table}
pitfalls:
  - "`-Filter` takes one wildcard pattern, not a list or a regular expression."
  - Use `.FullName` when you pass a result to another program.
portability: >-
  On Linux and macOS, `ls` is the system's own program, and names that start with a dot count as hidden.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names the place to list; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names the place exactly, with no wildcards."}
  - {names: ["-Filter"], value: PATTERN, means: Keeps names that match one pattern.}
  - {names: ["-Include"], value: PATTERNS, means: Keeps names that match any of these.}
  - {names: ["-Exclude"], value: PATTERNS, means: Leaves out names that match.}
  - {names: ["-Recurse"], means: Goes into subfolders.}
  - {names: ["-Depth"], value: LEVELS, means: Limits how far down it goes.}
  - {names: ["-File"], means: Lists only files.}
  - {names: ["-Directory"], means: Lists only folders.}
  - {names: ["-Force"], means: Includes hidden items.}
  - {names: ["-Hidden"], means: Lists only hidden items.}
  - {names: ["-Name"], means: Gives names as text instead of objects.}
  - {names: ["-ErrorAction"], value: ACTION, means: "Says what to do on an error, such as `SilentlyContinue`."}
operands:
  - the place to list
  - a pattern that names must match
examples:
  - command: Get-ChildItem -Recurse -Filter *.log
    does: Finds log files at any depth.
    setup: $null = New-Item logs/app.log -Force
    prints: app.log
  - command: Get-ChildItem -Directory -Name
    does: Names the subfolders.
    setup: $null = New-Item docs -ItemType Directory
    prints: docs
links:
  - {title: Get-ChildItem reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/get-childitem"}
questions:
  - id: get-childitem-one-level
    kind: predict
    question: What does this print?
    code: |-
      $null = New-Item a.txt, sub/b.txt, sub/c.txt -Force
      (Get-ChildItem).Count
    answer: "2"
    wrong:
      - {choice: "3", why: "That counts the files at every depth, which needs `-Recurse -File`."}
      - {choice: "4", why: That counts everything at every depth.}
      - {choice: "1", why: The folder `sub` is an item too.}
    explanation: Only the top level is listed, which holds one file and one folder.
  - id: get-childitem-hidden
    kind: type
    level: mid
    question: With the full cmdlet name, list everything in the folder `app`, both ordinary and hidden items.
    answer: Get-ChildItem app -Force
    wrong:
      - {choice: Get-ChildItem app -Hidden, why: That lists the hidden items alone.}
    accept:
      - Get-ChildItem -Path app -Force
      - Get-ChildItem -LiteralPath app -Force
      - Get-ChildItem ./app -Force
      - Get-ChildItem .\app -Force
      - Get-ChildItem .\app\ -Force
      - Get-ChildItem app/ -Force
      - Get-ChildItem ./app/ -Force
      - Get-ChildItem -Path .\app -Force
    explanation: Here `-Force` only widens the listing, and changes nothing.
