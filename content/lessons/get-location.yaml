command: Get-Location
shell: powershell
summary: Shows the folder that PowerShell is in.
recall: Which cmdlet tells you your current folder?
levels:
  junior:
    what: Tells you where you are (the working directory).
    how: Type it alone, or use its alias `pwd`. Paths that do not start at a drive or root begin from here.
    tradeoffs: It names the folder without showing what is inside. `Get-ChildItem` does that.
  mid:
    what: Returns an object that describes the current place, as `$PWD` does.
    how: Take `.Path` for the text, and build on it with `Join-Path`.
    tradeoffs: >-
      In a script it is wherever the caller was standing. For files beside the script, use
      `$PSScriptRoot`.
  senior:
    what: Reports the runspace's position in a provider, which need not be a file system.
    how: >-
      `.ProviderPath` gives the native path behind a PowerShell drive, and `-PSProvider FileSystem`
      works even from `Env:`.
    tradeoffs: >-
      The process's own working directory does not follow it, so .NET methods resolve relative paths
      elsewhere. Hand them full paths.
diagram:
  - {from: session, via: remembers, to: current drive and folder}
  - {from: current drive and folder, via: returned as, to: PathInfo object}
pitfalls:
  - Assigning to `$PWD` does not move you.
  - Comparing paths as text trips over a trailing separator.
flag_style: whole
flags:
  - {names: ["-PSProvider"], value: NAME, means: Gives the current place in this provider.}
  - {names: ["-PSDrive"], value: NAME, means: Gives the current place on this drive.}
  - {names: ["-Stack"], means: Lists the places saved by `Push-Location`.}
examples:
  - command: Get-Location
    does: Shows the current folder.
    prints: Path
  - command: Join-Path (Get-Location) notes.txt
    does: Builds a full path from it.
    prints: notes.txt
links:
  - {title: Get-Location reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/get-location"}
questions:
  - id: get-location-in-script
    question: >-
      From `C:\work` you run `C:\tools\report.ps1`, whose first line is `Get-Location`. What does it
      show?
    answer: "`C:\\work`"
    wrong:
      - {choice: "`C:\\tools`", why: Running a script does not move you to its folder.}
      - {choice: "`C:\\tools\\report.ps1`", why: "That is the script's own path, `$PSCommandPath`."}
      - {choice: Your home folder, why: A script does not start a new session.}
    explanation: A script starts in its caller's current folder.
  - id: get-location-type
    kind: predict
    level: mid
    question: What does this print?
    code: (Get-Location).GetType().Name
    answer: PathInfo
    wrong:
      - {choice: String, why: It only looks like text on screen. The text is in `.Path`.}
      - {choice: DirectoryInfo, why: "That comes from `Get-Item .`, and describes the folder itself."}
      - {choice: "Object[]", why: "There is one result, so no array is made."}
    explanation: The result carries the drive and provider as well as the path.
