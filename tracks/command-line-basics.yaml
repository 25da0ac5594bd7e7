name: Command Line Basics
category: Absolute Beginners
category_default: true
order: 1
description: >-
  You have taken over a community garden's untidy folder, a week before its open day. Find your way
  around, then read, write, copy, move, delete and search, all from the keyboard.
trains: [shell]
replay: true

files:
  welcome.txt: |
    Welcome to the Canal Side community garden.
    The open day is next Saturday, and this folder needs a tidy before then.
    Everything here is a practice copy, so try whatever you like.
  .opening-hours: |
    Dawn until dusk, every day.
  jobs.txt: |
    Mend the gate
    Turn the compost
  shed/tools.txt: |
    4 spades
    3 forks
    1 wheelbarrow, with a flat tyre
  shed/.padlock: |
    The shed padlock opens with 7-2-9-4.
  plots/north/beds.txt: |
    Beans along the fence, and leeks by the path.
  plots/south/beds.txt: |
    Courgettes, squash and far too much mint.
  plots/south/greenhouse/shelves.txt: |
    Tomatoes on top, and seedlings below.
  inbox/untitled.txt: &stalls |
    Stall 1: seedlings
    Stall 2: tea and cake
    Stall 3: tool sharpening
  inbox/minutes-april.txt: &april |
    April meeting: agreed to buy a second water butt.
  inbox/minutes-may.txt: &may |
    May meeting: the slugs are winning.
  inbox/minutes-june.txt: &june |
    June meeting: set a date for the open day.
  inbox/map.txt: &map |
    gate -- north plots -- shed
      |
    pond -- south plots -- greenhouse
  inbox/seed order.txt: &order |
    10 packets of peas
    5 packets of chard
  inbox/seed order copy.txt: *order
  scratch/draft.tmp: |
    Open day ideas: bunting?
  scratch/sums.tmp: |
    12 + 30 = 42
  records/harvest.csv: &harvest |
    date,crop,plot,kilos
    06-02,lettuce,south,1.2
    06-09,peas,north,2.4
    06-16,strawberries,south,3.1
    06-23,beans,north,1.8
    06-30,peas,north,2.9
    07-07,tomatoes,greenhouse,0.9
    07-14,courgettes,south,5.6
    07-21,beans,north,4.3
    07-28,tomatoes,greenhouse,3.7
    08-04,courgettes,south,8.2
    08-11,beans,south,2.6
    08-18,tomatoes,greenhouse,6.4
    08-25,leeks,north,1.5
  records/rain.log: |
    week 21: 14 mm
    week 22: 3 mm
    week 23: 0 mm
    week 24: 22 mm
    week 25: 9 mm
    week 26: 0 mm
    week 27: 1 mm
    week 28: 31 mm
    week 29: 6 mm
    week 30: 0 mm
    week 31: 17 mm
    week 32: 4 mm
    week 33: 26 mm
    week 34: 11 mm
  records/seeds.txt: |
    radish
    chard
    turnip
    beetroot
    parsnip
    kale
    artichoke
    spinach
    fennel
  records/old/2022/letters/council.txt: |
    The council has renewed the lease for five years.
  records/old/2023/letters/water.txt: |
    The water will be off on the first Monday in March.
  records/old/2023/misc/unsorted/insurance.txt: |
    Policy CG-48213 covers up to 200 visitors at a public event.
  records/old/2023/misc/raffle.txt: |
    First prize: a barrow of compost.

steps:
  - id: where-am-i
    topic: Where am I?
    skills: [change-folder]
    note: >-
      You look after the garden's files now. A terminal is always standing in one folder, and commands
      act there unless you say otherwise. Start by asking which folder that is. It is a practice
      folder, so none of your own files are in it.
    command: pwd
    windows: Get-Location
    trains: [shell]

  - id: look-around
    topic: Look around
    skills: [list-files]
    note: >-
      Now see what you have inherited. Listing a folder shows the names of the files and folders
      inside it, and changes nothing. Do it whenever you feel lost.
    command: ls
    windows: Get-ChildItem
    check:
      describe: Your command lists what is in the garden's folder.
      all:
        - expected: a list of this folder, with `welcome.txt` and `inbox` in it
          output: true
          contains: [inbox, jobs.txt, plots, records, scratch, shed, welcome.txt]
    wrong:
      - line: pwd
        why: "`pwd` names the folder that you are in, and says nothing of what is inside it."
      - line: ls plots
        why: Given a folder's name, `ls` lists that folder instead of the one that you are in.
    right: [ls -l]

  - id: read-a-file
    topic: Read a file
    skills: [read-a-file]
    note: >-
      Someone has left you a note. Most commands are a verb followed by what to do it to, with a space
      between. That second word is called an *argument*.
    command: cat welcome.txt
    windows: Get-Content welcome.txt
    check:
      describe: Your command prints the whole welcome note.
      all:
        - expected: all three lines of `welcome.txt`
          output: true
          contains: [Canal Side community garden, needs a tidy before then, try whatever you like]
    wrong:
      - line: ls welcome.txt
        why: "`ls` shows a file's name, and not the text inside it."
      - line: echo welcome.txt
        why: "`echo` repeats the words that you give it, and never opens a file."
    right: [head welcome.txt]

  - id: hidden-files
    topic: Hidden files
    skills: [hidden-files]
    note: >-
      On Linux and macOS, a name that starts with a dot is left out of ordinary listings. A word that
      starts with a dash is an *option*, which changes how a command behaves. This one means "show
      all of them".
    command: ls -a
    windows: Get-ChildItem -Force
    check:
      describe: Your listing includes the hidden file in this folder.
      all:
        - expected: a list of this folder that includes the name starting with a dot
          output: true
          contains: [.opening-hours, welcome.txt, records]
    wrong:
      - line: ls
        why: A plain listing leaves out every name that starts with a dot.
      - line: ls -l
        why: "`-l` adds detail about each file, but still leaves out the hidden ones."
    right: [ls -la]

  - id: the-padlock
    topic: The locked shed
    skills: [hidden-files, read-a-file]
    note: >-
      Your first challenge: you get a goal, and work out the commands yourself. Run as many as you
      like, as looking around costs nothing. To name a file inside a folder, join the two with a
      slash, as in `shed/tools.txt`.
    challenge:
      goal: The padlock's code is in a hidden file in the `shed` folder. Find that file and print what it says.
      nudge: This takes two commands. Learn the file's name first, then read it.
      tool: "`ls -a` accepts a folder's name, and `cat` prints a file (in PowerShell, `Get-ChildItem -Force` and `Get-Content`)."
    command: cat shed/.padlock
    windows: Get-Content shed/.padlock
    check:
      describe: Your command prints the line that holds the padlock's code.
      all:
        - expected: the text of the hidden file in `shed`
          output: true
          contains: [opens with 7-2-9-4]
    wrong:
      - line: ls -a shed
        why: A listing gives you the file's name, but not what is written in it.
      - line: cat shed/tools.txt
        why: That is an ordinary file, and a hidden one has a name that starts with a dot.
      - line: cat .opening-hours
        why: That hidden file is in the top folder, and the shed has one of its own.
    right: [cd shed && cat .padlock]

  - id: change-folder
    topic: Walk to another folder
    skills: [change-folder]
    note: >-
      Go and look at the north plots. A *path* is a route through folders, with a slash between each
      name. Two dots, `..`, stand for the folder above, so there is always a way back.
    command: cd plots/north
    windows: Set-Location plots/north
    check:
      describe: You are in the `north` folder, inside `plots`.
      all:
        - {expected: you to be in `plots/north`, cwd: plots/north}
    wrong:
      - line: ls plots/north
        why: "`ls` looks into a folder without taking you there."
      - line: cd plots
        why: That goes only as far as `plots`, and `north` is one level further in.
    right: [cd plots && cd north]

  - id: to-the-greenhouse
    topic: Across the garden
    skills: [relative-paths, change-folder]
    note: >-
      You are standing in `plots/north`, and the tomatoes need water. A path is read from where you
      are now, so the route that works from the top will not work from here.
    dir: plots/north
    challenge:
      goal: Go to the `greenhouse` folder. It is inside `south`, which sits beside `north`.
      nudge: There is no way sideways. Go up one level, and then down.
      tool: "`cd` (in PowerShell, `Set-Location`), with a path that starts with `..`."
    command: cd ../south/greenhouse
    windows: Set-Location ../south/greenhouse
    check:
      describe: You are in the greenhouse.
      all:
        - {expected: you to be in the `greenhouse` folder, cwd: plots/south/greenhouse}
    wrong:
      - line: cd south/greenhouse
        why: A path is read from where you stand, and there is no `south` inside `north`.
      - line: cd ../south
        why: That stops in `south`, one level short of the greenhouse.
    right: [cd .. && cd south && cd greenhouse]

  - id: make-a-folder
    topic: Make a folder
    skills: [make-folders]
    note: >-
      You are back at the top, and the open day needs a folder of its own. Many commands print nothing
      when they work: in a terminal, silence is good news. List the folder afterwards to see for yourself.
    command: mkdir open-day
    windows: New-Item -ItemType Directory open-day
    check:
      describe: There is a folder called `open-day`.
      all:
        - {expected: a folder called `open-day`, dir: open-day}
    wrong:
      - line: touch open-day
        why: "`touch` makes an empty file, which cannot hold other files as a folder does."
      - line: mkdir open day
        why: A space separates two names, so that makes one folder called `open` and another called `day`.
    right: [mkdir -p ./open-day]

  - id: nested-folders
    topic: Folders within folders
    skills: [make-folders]
    note: >-
      The committee's meeting notes need somewhere to live. None of the folders on the way there exists
      yet, and a folder can only be made inside one that does.
    challenge:
      goal: Make a folder `archive`, with a folder `meetings` inside it, and a folder `minutes` inside that.
      nudge: Make them one at a time from the outside in, or look for an option that makes the missing parents too.
      tool: "`mkdir` with `-p` makes every folder along a path (in PowerShell, `New-Item -ItemType Directory` does)."
    command: mkdir -p archive/meetings/minutes
    windows: New-Item -ItemType Directory archive/meetings/minutes
    check:
      describe: The three folders exist, each inside the one before.
      all:
        - {expected: a folder `minutes` inside `archive/meetings`, dir: archive/meetings/minutes}
    wrong:
      - line: mkdir archive meetings minutes
        why: Names with spaces between them make folders side by side, and not one inside another.
      - line: mkdir archive/meetings/minutes
        why: By itself, `mkdir` makes only the last folder in a path, and the ones before it do not exist yet.
    right: [mkdir archive archive/meetings archive/meetings/minutes]

  - id: empty-file
    topic: Start an empty file
    skills: [write-a-file]
    note: >-
      Nobody has volunteered yet, but the list can be ready for them. This makes a file with nothing in
      it. The `.txt` is only part of the name: a hint to people about what is inside.
    command: touch open-day/volunteers.txt
    windows: New-Item -ItemType File open-day/volunteers.txt

  - id: write-a-file
    topic: Write to a file
    skills: [write-a-file]
    note: >-
      `echo` prints whatever you give it, and `>` sends that into a file instead of onto the screen.
      Take care: `>` replaces everything that the file held. Its gentler twin, `>>`, adds to the end.
      In PowerShell, the same pair are `Set-Content` and `Add-Content`.
    command: echo 'Open day this Saturday' > open-day/poster.txt
    windows: Set-Content open-day/poster.txt 'Open day this Saturday'
    check:
      describe: "`open-day/poster.txt` says `Open day this Saturday`."
      all:
        - expected: the line `Open day this Saturday` in `open-day/poster.txt`
          file: open-day/poster.txt
          equals: Open day this Saturday
    wrong:
      - line: echo 'Open day this Saturday'
        why: With no arrow, the words go to the screen and no file is written.
      - line: touch open-day/poster.txt
        why: "`touch` makes the file, but puts nothing in it."
    right: ['printf "Open day this Saturday\n" > open-day/poster.txt']

  - id: one-more-job
    topic: One more job
    skills: [append-to-a-file]
    note: The list in `jobs.txt` has two jobs on it, and you have just noticed the state of the benches.
    challenge:
      goal: Add the line `Paint the benches` to the end of `jobs.txt`, keeping the two jobs that are there.
      nudge: One way of sending text to a file wipes it first. You want the other one.
      tool: "`echo` with `>>` (in PowerShell, `Add-Content`)."
    command: echo 'Paint the benches' >> jobs.txt
    windows: Add-Content jobs.txt 'Paint the benches'
    check:
      describe: "`jobs.txt` has its two old jobs, and then the new one."
      all:
        - expected: the gate, the compost and then `Paint the benches`, each once on its own line
          file: jobs.txt
          matches: '^Mend the gate\n+Turn the compost\n+Paint the benches$'
    wrong:
      - line: echo 'Paint the benches' > jobs.txt
        why: One `>` empties the file first, so the earlier jobs are gone. Two add to its end.
      - line: echo 'Paint the benches' jobs.txt
        why: With no arrow, the file's name is just another word to print.
    right: [echo Paint the benches | tee -a jobs.txt, 'printf "\nPaint the benches\n" >> jobs.txt']

  - id: copy-a-file
    topic: Keep a copy
    skills: [copy-files]
    note: >-
      The harvest record took all summer to write, so keep a spare. Name the original first and the
      copy second. A file that already has the second name is replaced without a word.
    command: cp records/harvest.csv archive/harvest-backup.csv
    windows: Copy-Item records/harvest.csv archive/harvest-backup.csv
    check:
      describe: "`archive/harvest-backup.csv` is a copy of the harvest record, and the original is still there."
      all:
        - {expected: the whole harvest record in the copy, file: archive/harvest-backup.csv, equals: *harvest}
        - {expected: "the original, unchanged", file: records/harvest.csv, equals: *harvest}
    wrong:
      - line: mv records/harvest.csv archive/harvest-backup.csv
        why: "`mv` takes the original away, so there is still only one of it."
      - line: touch archive/harvest-backup.csv
        why: "`touch` makes an empty file with that name, and copies nothing into it."
    right: [cat records/harvest.csv > archive/harvest-backup.csv]

  - id: move-and-rename
    topic: Move and rename
    skills: [move-files]
    note: >-
      `inbox/untitled.txt` turns out to be the plan for the stalls. Moving and renaming are the same
      thing here: both give a file a new path. If the last argument is a folder, files move into it and
      keep their names.
    command: mv inbox/untitled.txt open-day/stalls.txt
    windows: Move-Item inbox/untitled.txt open-day/stalls.txt
    check:
      describe: The plan is now `open-day/stalls.txt`, and has left the inbox.
      all:
        - {expected: the three stalls in `open-day/stalls.txt`, file: open-day/stalls.txt, equals: *stalls}
        - {expected: "`untitled.txt` to have left the inbox", absent: inbox/untitled.txt}
        - {expected: no second copy under the old name, absent: open-day/untitled.txt}
    wrong:
      - line: cp inbox/untitled.txt open-day/stalls.txt
        why: "`cp` leaves the original where it was, so the plan is now in two places."
      - line: mv inbox/untitled.txt open-day
        why: When the last argument is a folder, the file moves into it and keeps its old name.
      - line: mv inbox/untitled.txt open-day && cp open-day/untitled.txt open-day/stalls.txt
        why: "`cp` makes a second file, and the one with the old name is still beside it."
    right: [mv inbox/untitled.txt open-day && mv open-day/untitled.txt open-day/stalls.txt]

  - id: file-the-minutes
    topic: File the minutes
    skills: [globs, move-files]
    note: >-
      Three sets of minutes are lying in the inbox. To save typing, a `*` in a name stands for any run
      of characters: `records/*.log` means every file in `records` whose name ends in `.log`.
    challenge:
      goal: Move the three files of minutes from `inbox` into `archive/meetings/minutes`. Leave the rest of the inbox where it is.
      nudge: List the inbox. What do those three names share that the others do not?
      tool: "`mv` (in PowerShell, `Move-Item`), with a `*` pattern first and the folder last."
    command: mv inbox/minutes-* archive/meetings/minutes
    windows: Move-Item inbox/minutes-* archive/meetings/minutes
    check:
      describe: The minutes are in the archive and no longer in the inbox. Nothing else has moved.
      all:
        - {expected: April's minutes in the archive, file: archive/meetings/minutes/minutes-april.txt, equals: *april}
        - {expected: May's minutes in the archive, file: archive/meetings/minutes/minutes-may.txt, equals: *may}
        - {expected: June's minutes in the archive, file: archive/meetings/minutes/minutes-june.txt, equals: *june}
        - expected: the map and both seed orders still in the inbox, and no minutes
          dir: inbox
          contains: [map.txt, seed order.txt, seed order copy.txt]
          lacks: [minutes-]
        - expected: only the three sets of minutes in `archive/meetings/minutes`
          dir: archive/meetings/minutes
          equals: "minutes-april.txt\nminutes-june.txt\nminutes-may.txt"
        - {expected: nothing from the inbox in `archive/meetings` itself, dir: archive/meetings, lacks: &inbox [minutes-, map.txt, seed order]}
        - {expected: nothing from the inbox in `archive` itself, dir: archive, lacks: *inbox}
    wrong:
      - line: mv inbox/*.txt archive/meetings/minutes
        why: Every file in the inbox ends in `.txt`, so that pattern takes them all.
      - line: cp inbox/minutes-* archive/meetings/minutes
        why: Copying leaves the originals lying in the inbox.
      - line: mv inbox/m* archive/meetings/minutes
        why: "`map.txt` starts with `m` too, so that pattern takes it along with the minutes."
      - line: mv inbox/m* archive/meetings/minutes && cp archive/meetings/minutes/map.txt inbox
        why: Copying the map back leaves one in the archive too.
      - mv inbox/minutes-* inbox/*copy.txt archive/meetings/minutes
      - cp inbox/minutes-* archive && mv inbox/minutes-* archive/meetings/minutes
    right: [cd inbox && mv minutes-april.txt minutes-may.txt minutes-june.txt ../archive/meetings/minutes/]

  - id: delete-a-file
    topic: Delete a file
    skills: [delete-files, awkward-names]
    note: >-
      The seed order was saved twice. A deleted file does not go to a bin, so read the line before you
      run it. The quotes matter too: without them, the spaces would split this name into three.
    command: rm 'inbox/seed order copy.txt'
    windows: Remove-Item 'inbox/seed order copy.txt'
    check:
      describe: The spare seed order is gone, and the real one is not.
      all:
        - {expected: "`seed order copy.txt` to be gone", absent: inbox/seed order copy.txt}
        - {expected: the real seed order to be kept, file: inbox/seed order.txt, equals: *order}
        - {expected: the map to be kept, file: inbox/map.txt, equals: *map}
        - expected: the spare to be deleted, and not only moved or renamed
          probe: grep -rl 'packets of chard' .
          windows: Get-ChildItem -Recurse -Force -File | Select-String 'packets of chard' | Select-Object -ExpandProperty Filename
          lines: 1
    wrong:
      - line: rm inbox/seed order copy.txt
        why: Without quotes, the spaces split the name into three, and none of those files exists.
      - line: rm 'inbox/seed order copy.txt' 'inbox/seed order.txt'
        why: "`rm` deletes every file that you name, and one of those was the real order."
      - line: mv 'inbox/seed order copy.txt' inbox/spare.txt
        why: That only gives the spare another name.
      - rm 'inbox/seed order copy.txt' inbox/map.txt
    right: ['rm inbox/seed\ order\ copy.txt']

  - id: clear-the-scraps
    topic: Clear away the scraps
    skills: [delete-files]
    note: >-
      `scratch` holds nothing but leftovers. The careful way to remove a folder is to empty it first,
      because `rmdir` refuses any folder that still has something in it.
    challenge:
      goal: Get rid of the `scratch` folder and the files inside it, and nothing else.
      nudge: See what is inside, delete those files, and then deal with the empty folder.
      tool: "`rm` for the files, then `rmdir` for the folder (in PowerShell, `Remove-Item` does both)."
    command: rm scratch/draft.tmp scratch/sums.tmp && rmdir scratch
    windows: Remove-Item scratch/draft.tmp, scratch/sums.tmp; Remove-Item scratch
    check:
      describe: "`scratch` and its files are gone, and the rest of the garden's folder is still there."
      all:
        - {expected: "`scratch` to be gone", absent: scratch}
        - expected: the leftovers to be deleted, and not only moved
          probe: grep -rlE 'bunting|30 = 42' . || true
          windows: Get-ChildItem -Recurse -Force -File | Select-String 'bunting|30 = 42' | Select-Object -ExpandProperty Filename
          equals: ""
        - expected: everything else to be kept
          dir: .
          contains: [archive, inbox, jobs.txt, open-day, plots, records, shed, welcome.txt]
        - expected: the files in the other folders to be kept
          probe: find inbox plots records shed -type f
          windows: Get-ChildItem inbox, plots, records, shed -Recurse -Force -File -Name
          contains: [map.txt, seed order.txt, beds.txt, shelves.txt, harvest.csv, rain.log, seeds.txt, insurance.txt, tools.txt]
    wrong:
      - line: rmdir scratch
        why: "`rmdir` refuses a folder that still has something in it."
      - line: rm scratch/draft.tmp scratch/sums.tmp
        why: Deleting the files inside a folder leaves the empty folder behind.
      - line: mv scratch archive
        why: Moving a folder only puts it somewhere else, with all its files still in it.
      - mv scratch/draft.tmp draft.txt && rm scratch/sums.tmp && rmdir scratch
      - rm scratch/draft.tmp scratch/sums.tmp shed/tools.txt && rmdir scratch
    right: [cd scratch && rm draft.tmp && rm sums.tmp && cd .. && rmdir scratch]

  - id: first-lines
    topic: Peek at the top
    skills: [ends-of-a-file]
    note: >-
      Long files scroll off the screen, and often the first few lines tell you all you need. Some
      options take a value, and here it is how many lines you want. `head` has a partner, `tail`, for
      the other end (in PowerShell, the option `-Tail`).
    command: head -n 4 records/harvest.csv
    windows: Get-Content records/harvest.csv -TotalCount 4
    check:
      describe: Your command prints the first four lines of the harvest record, and no more.
      all:
        - expected: the heading and the first three harvests
          output: true
          loose: true
          equals: |
            date,crop,plot,kilos
            06-02,lettuce,south,1.2
            06-09,peas,north,2.4
            06-16,strawberries,south,3.1
        - expected: the first four lines of another record too
          again: true
          files: {records/harvest.csv: "one\ntwo\nthree\nfour\nfive\nsix\n"}
          loose: true
          equals: "one\ntwo\nthree\nfour"
    wrong:
      - line: grep -e date -e 06-0 -e 06-16 records/harvest.csv
        why: That picks lines by what they say today, and not by where they stand.
      - line: head records/harvest.csv
        why: "`head` prints ten lines unless you tell it how many you want."
      - line: cat records/harvest.csv
        why: "`cat` prints the whole file, however long it is."
    right: ["sed -n 1,4p records/harvest.csv", head -n 4 records/harvest.csv | sed G]

  - id: recent-rain
    topic: Will the paths be muddy?
    skills: [ends-of-a-file]
    note: A log grows at the bottom, so its newest entries are its last lines. The garden keeps one for rainfall.
    challenge:
      goal: Print only the last three lines of `records/rain.log`.
      nudge: You have just looked at the top of a file. Its partner takes the same option.
      tool: "`tail` with `-n` (in PowerShell, `Get-Content` with `-Tail`)."
    command: tail -n 3 records/rain.log
    windows: Get-Content records/rain.log -Tail 3
    check:
      describe: Your command prints the three newest weeks of rain, and no more.
      all:
        - expected: the last three lines of the log
          output: true
          loose: true
          equals: |
            week 32: 4 mm
            week 33: 26 mm
            week 34: 11 mm
        - expected: the last three lines of a log of another length too
          again: true
          files: {records/rain.log: "week 1: 5 mm\nweek 2: 0 mm\nweek 3: 8 mm\nweek 4: 2 mm\n"}
          loose: true
          equals: "week 2: 0 mm\nweek 3: 8 mm\nweek 4: 2 mm"
    wrong:
      - line: tail -n +12 records/rain.log
        why: That starts at line 12, which is three from the end only until the log grows.
      - line: head -n 3 records/rain.log
        why: "`head` reads from the top, where a log keeps its oldest entries."
      - line: tail records/rain.log
        why: That is the right end of the file, but you get ten lines unless you ask for another number.
    right: [cat records/rain.log | tail -3, tail -n 3 records/rain.log | sed G]

  - id: search-inside
    topic: Search inside a file
    skills: [search-text]
    note: >-
      Visitors always ask about the tomatoes. Rather than read the whole record, give a word and a file,
      and get back only the lines that hold that word.
    command: grep tomatoes records/harvest.csv
    windows: (Select-String tomatoes records/harvest.csv).Line
    check:
      describe: Your command prints the three tomato harvests, and no others.
      all:
        - expected: the three lines about tomatoes
          output: true
          contains: ["07-07,tomatoes,greenhouse,0.9", "07-28,tomatoes,greenhouse,3.7", "08-18,tomatoes,greenhouse,6.4"]
          matches: '^(.*tomatoes.*(\n+|$)){3}$'
        - expected: the tomato lines of another record too
          again: true
          files: {records/harvest.csv: "05-01,tomatoes,south,1.1\n05-02,peppers,greenhouse,2.2\n"}
          contains: ["05-01,tomatoes"]
          lacks: [peppers]
    wrong:
      - line: grep greenhouse records/harvest.csv
        why: That finds the plot, which may not always grow tomatoes.
      - line: cat records/harvest.csv
        why: "`cat` prints every line, and cannot pick some out."
      - line: grep Tomatoes records/harvest.csv
        why: "`grep` treats capitals and small letters as different, and the record has `tomatoes` in small ones."
    right: [grep -n tomato records/harvest.csv, grep tomatoes records/harvest.csv | sed G]

  - id: first-pipe
    topic: Join two commands
    skills: [pipes, sort-lines]
    note: >-
      The seed stall has room for three trays, chosen in alphabetical order. A *pipe*, `|`, hands what
      one command prints to the next. Small commands joined like this are what makes the terminal so useful.
    command: sort records/seeds.txt | head -n 3
    windows: Get-Content records/seeds.txt | Sort-Object | Select-Object -First 3
    check:
      describe: Your command prints the three seeds that come first in the alphabet.
      all:
        - expected: three seeds, in alphabetical order
          output: true
          matches: '^[^a-z]*artichoke[^a-z]+beetroot[^a-z]+chard[^a-z]*$'
        - expected: the first three of another list of seeds too
          again: true
          files: {records/seeds.txt: "pea\nleek\nturnip\nonion\n"}
          matches: '^[^a-z]*leek[^a-z]+onion[^a-z]+pea[^a-z]*$'
    wrong:
      - line: grep '^[abc]' records/seeds.txt | sort
        why: That gives three only because three of these seeds start with those letters.
      - line: head -n 3 records/seeds.txt | sort
        why: A pipe runs from left to right, so that takes three lines first and sorts only those.
      - line: sort records/seeds.txt
        why: "`sort` puts the lines in order, but still prints all of them."
    right:
      - cat records/seeds.txt | sort | head -3
      - sort records/seeds.txt | head -n 3 | sed G
      - sort records/seeds.txt | head -n 3 | xargs

  - id: search-by-name
    topic: Search by name
    skills: [find-by-name]
    note: >-
      Each part of the garden keeps a list of its beds, somewhere. This searches a folder and every
      folder below it for a name, and prints the path to each match.
    command: find plots -name beds.txt
    windows: Get-ChildItem plots -Recurse -Name -Filter beds.txt
    check:
      describe: Your command prints the path of each `beds.txt`, and of nothing else.
      all:
        - {expected: the path to the north beds, output: true, matches: 'north[/\\]beds\.txt'}
        - {expected: the path to the south beds, output: true, matches: 'south[/\\]beds\.txt'}
        - {expected: those two paths and no others, output: true, matches: '^(.*beds\.txt\s*){2}$'}
    wrong:
      - line: find plots
        why: With no name to look for, `find` prints everything below the folder.
      - line: ls plots
        why: "`ls` shows only what is directly inside `plots`, and these files are further down."
    right: [ls plots/*/beds.txt, echo plots/*/beds.txt, find plots -name beds.txt | sed G]

  - id: lost-paperwork
    topic: The lost paperwork
    skills: [find-by-name, read-a-file]
    note: The council wants the garden's policy number before it lets visitors in. It was filed years ago, and nobody remembers where.
    challenge:
      goal: Somewhere below `records` is a file called `insurance.txt`. Print what it says.
      nudge: Let the computer search for the name, and then use the path that it gives you.
      tool: "`find` with `-name`, then `cat` (in PowerShell, `Get-ChildItem -Recurse`, then `Get-Content`)."
    command: cat records/old/2023/misc/unsorted/insurance.txt
    windows: Get-Content records/old/2023/misc/unsorted/insurance.txt
    check:
      describe: Your command prints the line with the policy number.
      all:
        - expected: the text inside `insurance.txt`
          output: true
          contains: [Policy CG-48213 covers up to 200 visitors]
    wrong:
      - line: find records -name insurance.txt
        why: That tells you where the file is, but not what it says.
      - line: cat records/insurance.txt
        why: A path must name every folder on the way, and the file is not directly inside `records`.
    right: [grep -r Policy records]

  - id: let-it-type
    topic: Let the terminal type
    skills: [relative-paths, read-a-file]
    note: >-
      That was a long path, and nobody types those in full. Type the first few letters of a name and press Tab,
      and the rest is filled in. If several names start that way, add a letter and press it again. This is
      called *completion*, and it makes no spelling mistakes.
    files:
      records/correspondence/permission-for-stalls-on-the-towpath-ref-70419.txt: |
        You may put up three stalls, if they are gone by six.
      records/correspondence/permission-for-a-bonfire-ref-70388.txt: |
        No bonfires, thank you.
    challenge:
      goal: Print the letter in `records/correspondence` whose name starts with `permission-for-stalls`. Let Tab do the typing.
      nudge: Press Tab after each few letters. It stops where two names part, and waits for you to choose.
      tool: "`cat` (in PowerShell, `Get-Content`), then `rec`, Tab, `c`, Tab, `p`, Tab, `s`, Tab."
    command: cat records/correspondence/permission-for-stalls-on-the-towpath-ref-70419.txt
    windows: Get-Content records/correspondence/permission-for-stalls-on-the-towpath-ref-70419.txt
    check:
      describe: Your command prints the letter about the stalls, and not the other one.
      all:
        - {expected: the text of the letter about the stalls alone, output: true, contains: [You may put up three stalls], lacks: [bonfires]}
    wrong:
      - line: cat records/correspondence/permission-for-stalls
        why: That is only the start of the name. Press Tab there to fill in the rest.
      - line: cat records/correspondence/permission-for-a-bonfire-ref-70388.txt
        why: Two names start alike, and that is the other one.
    right: [cd records/correspondence && cat permission-for-s*]

  - id: your-home
    topic: Your home folder
    skills: [absolute-paths]
    note: >-
      Your own files live in your *home* folder, or home *directory*, and `~` is short for it wherever you are.
      See what it stands for. The answer is an *absolute path*: it starts from the very top, `/` (on Windows, a
      drive such as `C:\`), so it means the same from any folder. In PowerShell, type `$HOME` alone.
    command: echo ~
    windows: $HOME
    check:
      describe: Your command prints the absolute path of your home folder.
      all:
        - {expected: the path of your home folder, output: true, equals_probe: printenv HOME, windows: Write-Output $HOME, loose: true}
    wrong:
      - line: echo '~'
        why: In quotes, `~` is only a character.
      - line: pwd
        why: That is the folder that you are in, which is not your home.
    right: [echo "$HOME"]

  - id: directions-to-the-shed
    topic: Directions from anywhere
    skills: [absolute-paths, relative-paths]
    note: >-
      You are in the greenhouse, and a helper asks where the shed's list is kept. A *relative* path such as
      `../../../shed` is right only from here. She needs one that works wherever she is standing.
    dir: plots/south/greenhouse
    challenge:
      goal: Have the terminal print the absolute path of the `shed` folder, which is at the top of the garden's folder.
      nudge: Your very first command printed an absolute path, for wherever you stood.
      tool: "`cd` with `..` for each level, then `pwd` (in PowerShell, `Set-Location` and `Get-Location`)."
    command: cd ../../../shed && pwd
    windows: Set-Location ../../../shed; (Get-Location).Path
    check:
      describe: Your command prints the whole path to `shed`, from the very top.
      all:
        - {expected: the absolute path of `shed`, output: true, matches: '(?m)^/practice[/\\]shed[/\\]?$'}
    wrong:
      - line: pwd
        why: That is an absolute path, but of the folder that you are in.
      - line: ls -d ../../../shed
        why: A path that starts with `..` is relative, and works only from here.
    right: [cd .. && cd .. && cd .. && echo "$PWD/shed"]

  - id: ask-for-help
    topic: Ask the command
    skills: [read-help, sort-lines]
    note: >-
      Nobody remembers every option. Most commands list theirs when you add `--help`, as in `sort --help`. On
      macOS, `man sort` says more, and `q` leaves it. In PowerShell, try `Get-Help Sort-Object`.
    challenge:
      goal: The seed trays are stacked from the bottom up. Print all of `records/seeds.txt` in alphabetical order backwards, from z to a.
      nudge: The command that sorts has an option for this. Look in its help for a word that means backwards.
      tool: "`sort --help`, and the line with `reverse` (in PowerShell, `Sort-Object` with `-Descending`)."
    command: sort -r records/seeds.txt
    windows: Get-Content records/seeds.txt | Sort-Object -Descending
    check:
      describe: Your command prints the nine seeds, from z to a.
      all:
        - expected: all nine seeds, in alphabetical order backwards
          output: true
          matches: '^[^a-z]*turnip[^a-z]+spinach[^a-z]+radish[^a-z]+parsnip[^a-z]+kale[^a-z]+fennel[^a-z]+chard[^a-z]+beetroot[^a-z]+artichoke[^a-z]*$'
    wrong:
      - line: sort records/seeds.txt
        why: With no option, `sort` goes from a to z.
      - line: sort -b records/seeds.txt
        why: A letter means what the help says that it does, and `-b` is not for backwards.
    right: [cat records/seeds.txt | sort --reverse]

  - id: page-by-page
    topic: Page by page
    skills: [use-a-pager]
    note: >-
      The handbook is longer than a screen. A *pager* shows one screenful and waits, so your prompt is gone for
      now. Space goes on, and `q` leaves. In `less`, `b` goes back and `/` searches too. Whenever the last line of
      the screen is a lone `:` or `(END)`, you are in a pager.
    files:
      handbook.txt: |
        THE GARDEN HANDBOOK

        Gates
        Shut the gate behind you.
        The last to leave locks it.

        Water
        Use the butts before the tap.
        Water at dawn or dusk.
        Coil the hose when you have finished.

        Tools
        Scrape off the mud.
        Hang each one on its own nail.
        Tell somebody if one breaks.

        Compost
        Peelings and leaves go in the left bay.
        The right bay is resting.
        No meat, and no bindweed.

        The pond
        Children need a grown-up with them.
        The frogs were here first.

        The greenhouse
        Open the vents on warm mornings.
        Close them before you go.

        Bees
        Walk slowly past the hives.
        Only the keepers lift the lids.

        Harvest
        Weigh what you pick, and write it down.
        Leave any spare on the table by the gate.

        Open days
        Somebody stands at the gate all day.
        Tea is free, and cake is not.

        That is the end. Press q to leave.
    command: "less handbook.txt  # keys: <Wait HANDBOOK><Space>q"
    windows: "more handbook.txt  # keys: <Wait HANDBOOK><Space>q"

  - id: make-it-stop
    topic: Make it stop
    skills: [interrupt-a-command]
    note: >-
      Some commands run until they are told to stop, and the sprinkler is one. Start it, and when the beds have
      had enough, hold Ctrl and press C. That *interrupts* whatever is running and gives your prompt back. In a
      terminal, it does not mean copy.
    files:
      shed/sprinkler.sh: |
        cd "$(dirname "$0")" || exit
        trap 'echo "The beds are watered." > watered.txt; echo " The tap is off."; exit 0' INT
        while true; do echo 'Watering...'; sleep 1; done
      shed/sprinkler.ps1: |
        # With no keyboard, nobody could stop it.
        if ([Console]::IsInputRedirected) { return }
        Set-Content (Join-Path $PSScriptRoot watered.txt) 'The beds are watered.'
        while ($true) { 'Watering...'; Start-Sleep 1 }
    command: "sh shed/sprinkler.sh  # keys: <Wait Watering><C-c>"
    windows: "./shed/sprinkler.ps1  # keys: <Wait Watering><C-c>"
    check:
      describe: The sprinkler has run, and you have stopped it.
      all:
        - {expected: the sprinkler to be started and then stopped with Ctrl-C, file: shed/watered.txt, contains: [watered]}
    wrong:
      - line: cat shed/sprinkler.sh
        why: That shows the sprinkler's instructions, and does not run them.
    right: ["cd shed && sh sprinkler.sh  # keys: <Wait Watering><C-c>"]

  - id: out-of-the-editor
    topic: In and out of an editor
    skills: [edit-with-vim]
    note: >-
      One day a command will open the editor `vi` unasked, and Ctrl-C will not get you out. Practise now. Press `o`
      for a new line and type. Then Esc, `:wq` and Enter saves and leaves, while Esc, `:q!` and Enter leaves
      without saving. From `nano`, the way out is Ctrl-X. Windows has neither, so there a command adds the line.
    files:
      notice.txt: |
        Gates open at ten
    command: "vi notice.txt  # keys: <Wait Gates>oBring gloves<Esc>:wq<Enter>"
    windows: Add-Content notice.txt 'Bring gloves'
    lesson: vim
    check:
      describe: "`notice.txt` has a second line, `Bring gloves`, and you have left the editor."
      all:
        - {expected: the old line and then `Bring gloves`, file: notice.txt, matches: '^Gates open at ten\n+Bring gloves$'}
        - {expected: the line to be typed in an editor, used: [vi, vim, nvim, nano, pico, add-content]}
    wrong:
      - line: "vi notice.txt  # keys: <Wait Gates>oBring gloves<Esc>:q!<Enter>"
        why: "`:q!` leaves without saving, and `:wq` saves first."
      - line: echo 'Bring gloves' >> notice.txt
        why: The file is right, but this step is practice at leaving an editor. Open it in one, and leave.
    right: ["vi notice.txt  # keys: <Wait Gates>A<Enter>Bring gloves<Esc>ZZ"]

  - id: open-day-display
    topic: The open day
    skills: [copy-files, redirect-output]
    note: >-
      The gates open in an hour, and the display table is bare. This last job needs nothing new, only
      several things that you already know, one after another.
    challenge:
      goal: >-
        Make a folder `display` inside `open-day`. Put a copy of `inbox/map.txt` in it, under the same
        name. Then save the lines of `records/harvest.csv` that mention `beans`, and no others, in
        `open-day/display/beans.txt`. Leave nothing else in that folder.
      nudge: Three jobs make three commands, and the folder comes first. Whatever a command prints can be sent to a file.
      tool: "`mkdir`, `cp`, and `grep` with `>` (in PowerShell, `New-Item`, `Copy-Item`, and `Select-String` with `Set-Content`)."
    command: mkdir open-day/display && cp inbox/map.txt open-day/display && grep beans records/harvest.csv > open-day/display/beans.txt
    windows: New-Item -ItemType Directory open-day/display; Copy-Item inbox/map.txt open-day/display; (Select-String beans records/harvest.csv).Line | Set-Content open-day/display/beans.txt
    check:
      describe: "`open-day/display` holds the map and the three bean harvests. The originals are untouched."
      all:
        - {expected: a copy of the map in the display, file: open-day/display/map.txt, equals: *map}
        - expected: the three lines about beans, and no others
          file: open-day/display/beans.txt
          contains: ["06-23,beans,north,1.8", "07-21,beans,north,4.3", "08-11,beans,south,2.6"]
          matches: '^(.*beans.*(\n+|$)){3}$'
        - {expected: only those two files in the display, dir: open-day/display, equals: "beans.txt\nmap.txt"}
        - {expected: the original map still in the inbox, file: inbox/map.txt, equals: *map}
        - {expected: the harvest record unchanged, file: records/harvest.csv, equals: *harvest}
    wrong:
      - line: mkdir open-day/display && touch open-day/display/map.txt open-day/display/beans.txt
        why: Those files have the right names, but `touch` leaves them empty.
      - line: >-
          mkdir open-day/display && mv inbox/map.txt open-day/display && grep beans records/harvest.csv >
          open-day/display/beans.txt
        why: Moving the map takes it out of the inbox, where the original should stay.
      - line: >-
          mkdir open-day/display && cp inbox/map.txt open-day/display && cp records/harvest.csv
          open-day/display/beans.txt
        why: A copy of the record holds every crop, and not only the beans.
      - line: >-
          mkdir open-day/display && cp inbox/*.txt open-day/display && grep beans records/harvest.csv >
          open-day/display/beans.txt
        why: That pattern copies the rest of the inbox along with the map.
    right:
      - mkdir open-day/display && cp inbox/map.txt open-day/display && grep beans records/harvest.csv | sed G > open-day/display/beans.txt
      - cd open-day && mkdir display && cat ../inbox/map.txt > display/map.txt && cat ../records/harvest.csv | grep bean > display/beans.txt
