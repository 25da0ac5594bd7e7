name: PowerShell Basics
category: Absolute Beginners
order: 11
description: >-
  It is your first week on a school's help desk, and the laptops need auditing before term. Learn PowerShell's
  big idea, a pipeline of objects, on files, CSV and JSON. PowerShell runs on Windows, macOS and Linux.
shell: powershell
trains: [powershell]
needs: [pwsh]

files:
  handover.txt: |
    Term starts on Monday.
    Every laptop is in laptops.csv, and requests for help are in tickets.
  laptops.csv: &laptops |
    Tag,Room,Year,FreeGB
    LT-101,Library,2019,8
    LT-102,Library,2023,120
    LT-103,Science,2018,20
    LT-104,Music,2022,9
    LT-105,Science,2021,64
    LT-106,Library,2020,10
    LT-107,Science,2024,210
    LT-108,Science,2019,3
  tickets/open-311.txt: &t311 "The projector in Art shows only blue.\n"
  tickets/open-314.txt: &t314 "LT-108 says that its disk is full.\n"
  tickets/done-298.txt: &t298 "Reset a password for the office.\n"
  tickets/done-305.txt: &t305 "Replaced the charger of LT-102.\n"
  logs/monday.log: |
    08:02 INFO updates installed on LT-102
    08:15 ERROR update failed on LT-108
  logs/tuesday.log: |
    08:01 INFO updates installed on LT-105
    08:09 Error update failed on LT-101
    08:30 INFO backup finished, 0 files failed

steps:
  - id: verb-noun
    topic: Verb, dash, noun
    note: >-
      PowerShell's commands are called *cmdlets*, and each is a verb and a noun: long to type, but easy to guess, and capitals do not matter.
      The things in a folder are its *child items*. Have a look at what the last technician left you.
    command: Get-ChildItem
    trains: [powershell]
    check:
      describe: Your command lists what is in the help desk's folder.
      all:
        - {expected: a list of this folder, output: true, contains: [handover.txt, laptops.csv, logs, tickets]}
    wrong: [Get-Location]

  - id: read-the-tickets
    topic: Read the tickets
    note: >-
      `Get-Content` reads a file. A `*` in a path stands for any run of characters, so one command can read several. Forward slashes work in
      paths on every system, Windows included.
    command: Get-Content tickets/open-*.txt
    check:
      describe: Your command prints the two open tickets, and not the finished ones.
      all:
        - {expected: the text of the two open tickets alone, output: true, contains: [shows only blue, its disk is full], lacks: [Reset a password, Replaced the charger]}
    wrong: [Get-Content tickets/*.txt]
    right: [Get-Content -Raw tickets/open*, Get-ChildItem tickets -Filter open* | Get-Content]

  - id: log-a-request
    topic: Write a ticket
    note: >-
      The library has rung about its printer. *Parameters* have names that start with a dash, and can come in any order. `Set-Content` replaces a
      file's text or makes the file, and `Add-Content` adds to the end.
    command: Set-Content -Path tickets/open-315.txt -Value 'The library printer is jammed.'
    check:
      describe: "`tickets/open-315.txt` says `The library printer is jammed.`"
      all:
        - {expected: the line `The library printer is jammed.`, file: tickets/open-315.txt, equals: The library printer is jammed.}
    wrong: [New-Item tickets/open-315.txt]

  - id: file-them-away
    topic: File them away
    note: >-
      Finished tickets are cluttering the folder. Files and folders are both *items*, and `Get-Command -Noun Item` lists everything that you can do
      to one. A new item is a file, unless you give `-ItemType Directory`.
    files: {tickets/done-298.txt: *t298, tickets/done-305.txt: *t305, tickets/open-311.txt: *t311, tickets/open-314.txt: *t314}
    challenge:
      goal: Make a folder called `archive` here, and move the tickets whose names start with `done` into it. Leave the open ones in `tickets`.
      nudge: Guess the verbs. A semicolon separates two commands on one line.
      tool: "`New-Item`, and then `Move-Item` with a `*` pattern."
    command: New-Item -ItemType Directory archive; Move-Item tickets/done-* archive
    lesson: Move-Item
    check:
      describe: The finished tickets are in `archive`, and only open ones are in `tickets`.
      all:
        - {expected: ticket 298 in the archive, file: archive/done-298.txt, equals: *t298}
        - {expected: ticket 305 in the archive, file: archive/done-305.txt, equals: *t305}
        - {expected: only open tickets in `tickets`, dir: tickets, contains: [open-311.txt, open-314.txt], lacks: [done-]}
    wrong: [New-Item -ItemType Directory archive; Copy-Item tickets/done-* archive]
    right: [New-Item archive -ItemType Directory; Get-ChildItem tickets -Filter done* | Move-Item -Destination archive]

  - id: search-the-logs
    topic: Search the logs
    note: >-
      Some laptops missed their updates. `Select-String` finds the lines that match a pattern, and tells you the file and line number of each. Unlike
      most search tools, it ignores capitals unless you ask it not to.
    command: Select-String -Pattern error -Path logs/*.log
    check:
      describe: Your command prints the errors from both logs, and no other lines.
      all:
        - {expected: both failed updates and no `INFO` lines, output: true, contains: [update failed on LT-108, update failed on LT-101], lacks: [INFO]}
    wrong:
      - Get-Content logs/*.log
      - Select-String failed logs/*.log
      - Select-String -CaseSensitive ERROR logs/*.log
    right: ["Get-Content logs/* | Where-Object { $_ -match 'error' }"]

  - id: objects-not-text
    topic: Objects, not text
    note: >-
      Here is the big idea. A pipe, `|`, carries *objects* with named *properties*, so there is no text to cut up. `Import-Csv` makes an object of each
      row, and `Select-Object` keeps the properties that you name. Pipe anything to `Get-Member` to learn what it has.
    files: &inventory {laptops.csv: *laptops}
    command: Import-Csv laptops.csv | Select-Object Tag, Room
    lesson: Select-Object
    check:
      describe: Your command shows each laptop's tag and room, and nothing else about it.
      all:
        - {expected: "the tag and room of all eight laptops, without years or free space", output: true, matches: '(?s)(LT-10\d\W+(Room\W+)?(Library|Science|Music).*){8}|((Library|Science|Music)\W+(Tag\W+)?LT-10\d.*){8}', lacks: ["2019", "210"]}
    wrong: [Import-Csv laptops.csv, "Import-Csv laptops.csv | Select-Object Tag, Room, FreeGB"]
    right: ["Import-Csv laptops.csv | Select-Object Room, Tag"]

  - id: keep-some
    topic: Keep only some
    note: >-
      `Where-Object` passes on the objects for which a test holds, and inside its braces `$_` is the current one. Comparisons are words: `-eq`, `-ne`,
      `-lt` and `-gt`. A `>` would write to a file.
    files: *inventory
    command: Import-Csv laptops.csv | Where-Object { $_.Room -eq 'Library' }
    lesson: Where-Object
    check:
      describe: Your command shows the library's laptops, and no others.
      all:
        - {expected: the three laptops in the library, output: true, contains: [LT-101, LT-102, LT-106], lacks: [LT-103, LT-104, LT-105, LT-107, LT-108]}
    wrong: ["Import-Csv laptops.csv | Where-Object { $_.Room -ne 'Library' }"]

  - id: short-of-room
    topic: Short of room
    note: >-
      The updates failed on laptops with full disks. Beware: everything from a CSV file is text, and as text `120` comes before `20`, and `8` after it.
      Putting `[int]` in front of a value turns it into a number.
    files: *inventory
    challenge:
      goal: Show the laptops in `laptops.csv` whose `FreeGB` is less than 20, with their tags.
      nudge: The value on the left of a comparison decides whether it compares text or numbers.
      tool: "`Import-Csv`, and `Where-Object` with `[int]` and `-lt`."
    command: Import-Csv laptops.csv | Where-Object { [int]$_.FreeGB -lt 20 }
    lesson: Where-Object
    check:
      describe: Your command shows the laptops with under 20 GB free, and no others.
      all:
        - {expected: the four laptops with under 20 GB free, output: true, contains: [LT-101, LT-104, LT-106, LT-108], lacks: [LT-102, LT-103, LT-105, LT-107]}
    wrong:
      - Import-Csv laptops.csv | Where-Object { $_.FreeGB -lt 20 }
      - line: Import-Csv laptops.csv | Where-Object { [int]$_.FreeGB -le 20 }
        why: "`-le` also lets through a laptop with exactly 20."
    right: ["(Import-Csv laptops.csv | Where-Object { 20 -gt $_.FreeGB }).Tag"]

  - id: count-by-room
    topic: Count by room
    note: >-
      How many chargers does each room need? `Group-Object` gathers the objects that share a value, and gives each group a `Name` and a `Count`. Groups
      are objects too, so `Sort-Object` can order them by either.
    files: *inventory
    command: Import-Csv laptops.csv | Group-Object Room -NoElement | Sort-Object Count -Descending
    lesson: Group-Object
    check:
      describe: Your command shows how many laptops each room has, largest first.
      all:
        - {expected: "three rooms with their counts, largest first", output: true, matches: '(?s)\b4\W+(Name\W+)?Science.*\b3\W+(Name\W+)?Library.*\b1\W+(Name\W+)?Music|Science\W+(Count\W+)?4\b.*Library\W+(Count\W+)?3\b.*Music\W+(Count\W+)?1\b'}
    wrong:
      - Import-Csv laptops.csv | Sort-Object Room
      - Import-Csv laptops.csv | Group-Object Room -NoElement | Sort-Object Name -Descending
    right:
      - 'Import-Csv laptops.csv | Group-Object Room | Sort-Object Count -Descending | ForEach-Object { "$($_.Name): $($_.Count)" }'
      - Import-Csv laptops.csv | Group-Object Room | Sort-Object Count -Descending | Format-List Name, Count

  - id: first-to-go
    topic: First to be replaced
    note: There is money for three new laptops, and the oldest go first. `Select-Object` can pick objects as well as properties, with `-First` or `-Last`.
    files: *inventory
    challenge:
      goal: Show only the three laptops with the earliest `Year`, with their tags, starting with the oldest.
      nudge: Put them all in order before you take any.
      tool: "`Import-Csv`, `Sort-Object`, and `Select-Object` with `-First`."
    command: Import-Csv laptops.csv | Sort-Object Year | Select-Object -First 3
    lesson: Sort-Object
    check:
      describe: Your command shows the three oldest laptops, oldest first.
      all:
        - {expected: "the three oldest laptops, oldest first", output: true, matches: '(?s)LT-103.*(LT-101.*LT-108|LT-108.*LT-101)', lacks: [LT-102, LT-104, LT-105, LT-106, LT-107]}
    wrong: [Import-Csv laptops.csv | Select-Object -First 3 | Sort-Object Year]
    right: ["(Import-Csv laptops.csv | Sort-Object { [int]$_.Year })[0..2].Tag"]

  - id: one-for-each
    topic: Do something with each
    note: >-
      Every laptop needs a sticker. `ForEach-Object` runs its braces once for each object. Inside double quotes, `$(...)` is replaced by its value, while
      single quotes keep text exactly as typed.
    files: *inventory
    command: Import-Csv laptops.csv | ForEach-Object { "$($_.Tag) lives in $($_.Room)" } | Set-Content stickers.txt
    lesson: ForEach-Object
    check:
      describe: "`stickers.txt` has a line for each laptop, such as `LT-101 lives in Library`."
      all:
        - expected: eight stickers, each with a tag and its room
          file: stickers.txt
          any_order: true
          equals: |
            LT-101 lives in Library
            LT-102 lives in Library
            LT-103 lives in Science
            LT-104 lives in Music
            LT-105 lives in Science
            LT-106 lives in Library
            LT-107 lives in Science
            LT-108 lives in Science
    wrong: ["Import-Csv laptops.csv | ForEach-Object { \"$_.Tag lives in $_.Room\" } | Set-Content stickers.txt"]

  - id: change-a-setting
    topic: Change a setting
    note: >-
      The updater keeps its settings in JSON. `ConvertFrom-Json` turns that text into an object, and `ConvertTo-Json` turns it back. A variable holds it in
      between, as in `$thing = ...`, and a property is changed in the same way. Join your commands with semicolons.
    files:
      updater.json: |
        {"server": "updates.school.example", "hour": 8, "rooms": ["Art", "Library", "Science"]}
    challenge:
      goal: Updates are interrupting lessons. Change `hour` to the number 18 in `updater.json`, and keep the other settings.
      nudge: Read, convert, change, convert back, write.
      tool: "`Get-Content -Raw`, `ConvertFrom-Json`, an assignment, `ConvertTo-Json` and `Set-Content`."
    command: $settings = Get-Content -Raw updater.json | ConvertFrom-Json; $settings.hour = 18; $settings | ConvertTo-Json | Set-Content updater.json
    lesson: ConvertFrom-Json
    check:
      describe: "`updater.json` is still valid JSON, with `hour` at 18 and the rest as it was."
      all:
        - {expected: "`hour` to be the number 18", file: updater.json, matches: '"hour":\s*18\s*[,}]'}
        - expected: valid JSON, with the server and the rooms as they were
          probe: (Get-Content -Raw updater.json | ConvertFrom-Json).server; (Get-Content -Raw updater.json | ConvertFrom-Json).rooms
          equals: "updates.school.example\nArt\nLibrary\nScience"
    wrong: ["@{ hour = 18 } | ConvertTo-Json | Set-Content updater.json"]
    right: ["(Get-Content updater.json) -replace ': 8,', ': 18,' | Set-Content updater.json"]

  - id: the-audit
    topic: The audit
    note: >-
      The head teacher wants a spreadsheet by Monday. `Export-Csv` writes objects as rows, and `-NoTypeInformation` stops older versions of PowerShell from
      adding a line of their own. `-and` and `-or` join two tests.
    files: *inventory
    challenge:
      goal: >-
        Write `attention.csv`, listing the laptops that are from before 2020 or have under 10 GB free. Give it only the columns `Tag` and `FreeGB`, with the
        least free space first.
      nudge: Import, filter, sort, choose columns, export. Sorting has the same trouble with text that comparing had.
      tool: "`Where-Object` with `-or`, `Sort-Object` with `[int]` in braces, `Select-Object` and `Export-Csv`."
    command: Import-Csv laptops.csv | Where-Object { [int]$_.Year -lt 2020 -or [int]$_.FreeGB -lt 10 } | Sort-Object { [int]$_.FreeGB } | Select-Object Tag, FreeGB | Export-Csv attention.csv -NoTypeInformation
    lesson: Export-Csv
    check:
      describe: "`attention.csv` lists the right laptops in two columns, fullest disk first. `laptops.csv` is unchanged."
      all:
        - {expected: a heading with only `Tag` and `FreeGB`, file: attention.csv, matches: '(?i)^"?(Tag"?,"?FreeGB|FreeGB"?,"?Tag)"?\n'}
        - expected: four laptops, with the least free space first
          probe: Import-Csv attention.csv | ForEach-Object { $_.Tag + ' ' + $_.FreeGB }
          equals: "LT-108 3\nLT-101 8\nLT-104 9\nLT-103 20"
        - {expected: "`laptops.csv` unchanged", file: laptops.csv, equals: *laptops}
    wrong:
      - Import-Csv laptops.csv | Where-Object { [int]$_.Year -lt 2020 -or [int]$_.FreeGB -lt 10 } | Sort-Object FreeGB | Select-Object Tag, FreeGB | Export-Csv attention.csv -NoTypeInformation
      - Import-Csv laptops.csv | Where-Object { [int]$_.Year -lt 2020 -or [int]$_.FreeGB -le 10 } | Sort-Object { [int]$_.FreeGB } | Select-Object Tag, FreeGB | Export-Csv attention.csv -NoTypeInformation
    right:
      - Import-Csv laptops.csv | Where-Object { [int]$_.Year -lt 2020 -or [int]$_.FreeGB -lt 10 } | Sort-Object { [int]$_.FreeGB } | Select-Object FreeGB, Tag | Export-Csv attention.csv -NoTypeInformation
      - Import-Csv laptops.csv | Sort-Object { +$_.FreeGB } | Where-Object { 2020 -gt $_.Year -or 10 -gt $_.FreeGB } | Select-Object Tag, FreeGB | ConvertTo-Csv -NoTypeInformation | Set-Content attention.csv
