command: Set-Location
shell: powershell
summary: Moves PowerShell to another folder.
recall: Which cmdlet changes your current folder?
levels:
  junior:
    what: Takes you to another folder (directory).
    how: Give a path, `..` to go up, or `~` for home. `cd` is its alias.
    tradeoffs: It prints nothing when it works. Look at the prompt to see where you are.
  mid:
    what: Changes the place from which relative paths are resolved, across drives too.
    how: "`-LiteralPath` takes a name exactly, and `-PassThru` returns the new place."
    tradeoffs: >-
      Unlike in bash, a script's move stays in force after it ends. Pair `Push-Location` with
      `Pop-Location` to put things back.
  senior:
    what: Sets state for the whole runspace, in any provider such as `Env:` or `HKCU:`.
    how: In scripts add `-ErrorAction Stop`, and return in a `finally` block.
    tradeoffs: >-
      A failed move is by default a non-terminating error, so the next line runs in the wrong folder.
      That is dangerous before a removal.
diagram:
  - {from: path, via: resolved by a provider, to: folder exists}
  - {from: folder exists, via: "yes", to: current place changes}
  - {from: folder exists, via: "no", to: "error, and you stay put"}
pitfalls:
  - A path with spaces needs quotes.
  - Square brackets in a path are read as wildcards.
portability: >-
  Going back with `-` needs PowerShell 6.2. In Windows PowerShell 5.1, giving no path does not take you
  home.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names the folder to go to.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names the folder exactly, with no wildcards."}
  - {names: ["-PassThru"], means: Returns the new place.}
  - {names: ["-ErrorAction"], value: ACTION, means: "Says what to do on an error, such as `Stop`."}
operands:
  - the folder to go to
examples:
  - command: Set-Location docs -PassThru
    does: Enters `docs` and shows where that is.
    setup: $null = New-Item docs -ItemType Directory
    prints: docs
  - command: Set-Location ..
    does: Goes up one level.
links:
  - {title: Set-Location reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/set-location"}
questions:
  - id: set-location-spaces
    kind: type
    question: In PowerShell, move into the subfolder `My Notes`.
    answer: Set-Location 'My Notes'
    wrong:
      - {choice: Set-Location My Notes, why: "Without quotes, that is two arguments."}
    accept:
      - Set-Location -Path 'My Notes'
      - Set-Location -LiteralPath 'My Notes'
      - cd 'My Notes'
      - Set-Location './My Notes'
      - Set-Location '.\My Notes'
      - cd '.\My Notes'
      - Set-Location '.\My Notes\'
      - Set-Location './My Notes/'
      - Set-Location -Path '.\My Notes'
      - Push-Location 'My Notes'
    explanation: Quotes keep a name with a space together as one path.
  - id: set-location-outlives-function
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      $null = New-Item outer/inner -ItemType Directory -Force; Set-Location outer
      function Enter-Inner { Set-Location inner }
      Enter-Inner; Split-Path (Get-Location) -Leaf
    answer: inner
    wrong:
      - {choice: outer, why: "Variables are local to a function, but the current folder is not."}
      - {choice: outer/inner, why: "`-Leaf` keeps only the last part."}
      - {choice: Enter-Inner, why: "That is the function's name, not a folder."}
    explanation: The move belongs to the session, so it lasts after the function returns.
