name: Many Files
category: Skill Based
order: 15
description: >-
  An Arctic expedition has come home with a drive full of badly named files, and the museum wants them in order.
  Find, rename, pack, copy and verify them in bulk, with find, xargs, tar, rsync, checksums and iconv.
trains: [shell]

files:
  README.txt: |
    Each step opens in a folder of its own, with one part of the expedition's drive.
    Most steps play your lines again on files that you have not seen, so
    describe the files that you want, and do not list them by hand.

steps:
  - id: at-any-depth
    topic: At any depth
    skills: [find-by-name]
    note: >-
      The museum asks first for the photographs. `find` walks a folder (a *directory*) and all below it, which is called
      *recursive*, and prints each path that passes every test. `-type f` keeps to files, `-name` matches a pattern, and
      `-iname` does so in any letter case. Quote the pattern, or the shell fills it in first.
    dir: drive
    files:
      drive/ship.jpg: "The ship at anchor\n"
      drive/camp/tent.jpg: "The mess tent\n"
      drive/camp/stores.txt: "Oats, fuel, rope\n"
      drive/camp/day 2/WALRUS.JPG: "A walrus\n"
      drive/camp/day 2/diary.md: "Fog until noon\n"
      drive/camp/day 2/route.gpx: "78.22 15.65\n"
      drive/sorted.jpg/index.txt: "Nothing sorted yet\n"
      drive/ice/core.png: "An ice core\n"
      drive/ice/depths.csv: "1,240\n"
      drive/ice/cache/preview.txt: "Made by the viewer\n"
      drive/ice/cached-food.md: "Left at the cairn\n"
    command: find . -type f -iname '*.jpg'
    check:
      describe: Your command prints the path of every file that ends in `.jpg`, in any letter case.
      all:
        - {expected: "three photographs, and no folder", output: true, loose: true, any_order: true, equals: "ship.jpg\ncamp/tent.jpg\ncamp/day 2/WALRUS.JPG"}
        - expected: every photograph on a fuller drive too, however deep it lies
          again: true
          files: {a/b/c/d/fox.Jpg: "A fox\n", ice/floe.jpg.txt: "A caption\n"}
          loose: true
          any_order: true
    wrong:
      - line: find . -type f -name '*.jpg'
        why: "`-name` minds letter case, and one camera wrote its names in capitals."
      - line: find . -type f -iname *.jpg
        why: The shell replaced the bare pattern with the matching names in this folder, before `find` began.
      - line: find . -iname '*.jpg'
        why: A folder's name can end in `.jpg` too.
    right: ["find . -type f | grep -i '[.]jpg$'"]

  - id: big-and-forgotten
    topic: Big and forgotten
    skills: [find-by-property]
    note: >-
      The sound recorder's card is full. `find` can test size and age too: `-size +8k` is more than 8 KiB, and `-mtime +7`
      is last modified at least 8 days ago, as part days are dropped. A minus in place of the plus means less than.
    dir: recorder
    setup: |
      mkdir -p recorder/spring recorder/summer
      cd recorder
      fill() { printf "%0${1}d" 0 > "$2"; }
      fill 60000 spring/whales.wav; fill 21000 'spring/ice cracking.raw'; fill 15000 spring/wind.wav
      fill 300 spring/notes.txt; fill 45000 summer/terns.wav; fill 90000 summer/today.wav
      touch -t 202304101200 spring/* summer/terns.wav
    challenge:
      goal: >-
        Print the path from here of every file, at any depth, that is larger than 20 KiB and was last modified at least
        31 days ago. Print one to a line.
      nudge: Tests that stand side by side must all hold. Give the size its unit.
      tool: "`find` with `-type f`, `-size` and `-mtime`, each number with a `+`."
    command: find . -type f -size +20k -mtime +30
    check:
      describe: Your command prints the files that are both large and old.
      all:
        - {expected: three recordings, output: true, loose: true, any_order: true, equals: "spring/whales.wav\nspring/ice cracking.raw\nsummer/terns.wav"}
        - expected: the large old files of another card too, where one is exactly 20 KiB and one a byte more
          again: true
          setup: |
            mkdir -p autumn/late
            printf '%020480d' 0 > autumn/exact.wav; printf '%020481d' 0 > autumn/late/geese.flac; printf '%050000d' 0 > autumn/new.wav
            touch -t 202310011200 autumn/exact.wav autumn/late/geese.flac
          loose: true
          any_order: true
    wrong:
      - line: find . -type f -size +20 -mtime +30
        why: A size with no unit is counted in blocks of 512 bytes.
      - line: find . -type f -size +20k -mtime -30
        why: A minus means fewer days ago than that, so these are the recent files.
      - line: find . -type f -size +20k ! -name today.wav
        why: That leaves out one recent file by its name, and another card has others.
    right: ["find . -mtime +30 -size +20480c -type f"]

  - id: either-kind
    topic: Either kind
    skills: [combine-find-tests]
    note: >-
      The map-maker wants the tracks and the tables. `-o` between two tests means "or", and `!` before one means "not". The
      unwritten "and" binds tighter than `-o`, so put the choice in brackets. They need backslashes, to get them past the shell.
    dir: drive
    files:
      drive/old.csv/README: "The tables were moved\n"
    command: find . -type f \( -name '*.gpx' -o -name '*.csv' \)
    check:
      describe: Your command prints the path of every file that ends in `.gpx` or `.csv`.
      all:
        - {expected: "one track and one table, and no folder", output: true, loose: true, any_order: true, equals: "camp/day 2/route.gpx\nice/depths.csv"}
        - expected: both kinds of file on a fuller drive too, and no folder
          again: true
          files: {boat/trips.gpx/north.gpx: "79.00 12.00\n", boat/fuel.csv: "1,40\n"}
          loose: true
          any_order: true
    wrong:
      - line: find . -type f -name '*.gpx' -o -name '*.csv'
        why: With no brackets, `-type f` belongs only to the left of `-o`, so a folder gets in on the right.
      - line: find . -type f -name '*.gpx' -name '*.csv'
        why: Tests side by side must both hold, and no name has two endings.
    right: ["find . -type f -name '*.gpx' -o -type f -name '*.csv'"]

  - id: leave-a-folder-out
    topic: Leave a folder out
    skills: [combine-find-tests]
    note: >-
      The historian wants everything that the crew wrote, but a viewer program has left `cache` folders with text of its own.
      `-path` is like `-name` for the whole path, and its `*` also matches slashes. So `-path '*/tmp/*'` holds for
      everything inside any folder called `tmp`.
    dir: drive
    challenge:
      goal: >-
        Print the path from here of every file that ends in `.txt` or `.md`, at any depth, except those anywhere inside a
        folder called exactly `cache`. Print one to a line.
      nudge: There is a choice of two endings, and one more test that must fail for both of them.
      tool: "`find` with two `-name` tests and `-o` in brackets, and then `!` before a `-path` test."
    command: find . -type f \( -name '*.txt' -o -name '*.md' \) ! -path '*/cache/*'
    check:
      describe: Your command prints the crew's writing, and nothing from a `cache` folder.
      all:
        - {expected: four files, output: true, loose: true, any_order: true, equals: "camp/stores.txt\ncamp/day 2/diary.md\nsorted.jpg/index.txt\nice/cached-food.md"}
        - expected: the right files on a fuller drive too, with more `cache` folders and one called `geocache`
          again: true
          files: {cache/a.md: "x\n", camp/cache/deep/b.txt: "x\n", geocache/log.txt: "Found it\n", drafts.md/plan.txt: "North\n"}
          loose: true
          any_order: true
    wrong:
      - line: find . -type f \( -name '*.txt' -o -name '*.md' \) | grep -v cache
        why: That also drops a file that merely has `cache` in its name.
      - line: find . -type f -name '*.txt' -o -name '*.md' ! -path '*/cache/*'
        why: With no brackets, the last test applies only to the right of `-o`.
      - line: find . -type f \( -name '*.txt' -o -name '*.md' \) ! -path './ice/cache/*'
        why: That leaves out one `cache` folder, and they can be anywhere.
    right:
      - find . -name cache -prune -o -type f \( -name '*.txt' -o -name '*.md' \) -print
      - find . -type f | grep -E '\.(txt|md)$' | grep -v /cache/

  - id: run-it-on-each
    topic: Run a command on them
    skills: [act-on-found-files]
    note: >-
      Which logs mention a bear? `-exec` runs a command on what was found, with the paths in place of `{}`. Ending it with `+`
      hands over many paths at once, and ending it with `\;` runs it once for each. Either way a name arrives whole, spaces
      and all. `grep -l` names the files that match.
    dir: watch
    files:
      watch/june/first night.log: "02:10 bear on the shore\n"
      watch/june/second night.log: "All quiet\n"
      watch/july/storm.log: "04:00 wind rising\n05:30 bear at the stores\n"
      watch/safety.txt: "If you see a bear, wake everyone\n"
    command: find . -type f -name '*.log' -exec grep -l bear {} +
    check:
      describe: Your command prints the path of each `.log` file that has `bear` in it.
      all:
        - {expected: two logs, output: true, loose: true, any_order: true, equals: "june/first night.log\njuly/storm.log"}
        - expected: the right logs from a longer watch too
          again: true
          files: {august/late/last night.log: "A bear, far off\n", august/bear.log: "Only a fox\n"}
          loose: true
          any_order: true
    wrong:
      - line: find . -type f -name '*.log' | grep bear
        why: The pipe gives `grep` the list of names to search, and not what is in the files.
      - line: grep -rl bear .
        why: That searches every file, and only the logs are wanted.
    right: ["grep -rl --include='*.log' bear ."]

  - id: sweep-up
    topic: Sweep up
    skills: [act-on-found-files, combine-find-tests]
    note: >-
      The laptops left litter everywhere. `-delete` removes what `find` has found, for good. It is an *action*, like `-exec`,
      and acts on whatever has passed the tests to its left, so it goes last. Always run the search without it first, and
      read the list.
    dir: laptop
    files:
      laptop/Thumbs.db: "litter\n"
      laptop/report.tmp: "litter\n"
      laptop/report.txt: "The season's report\n"
      laptop/birds/counts.db: "412 terns\n"
      laptop/birds/Thumbs.db: "litter\n"
      laptop/birds/nest sites.tmp: "litter\n"
      laptop/birds/sea.tmp.csv: "1,-1.5\n"
      laptop/camp.tmp/plan.txt: "The temporary camp\n"
    challenge:
      goal: >-
        Delete every file, at any depth, whose name ends in `.tmp` or is exactly `Thumbs.db`. Keep every other file, and
        every folder.
      nudge: Get the list right first. An action after a choice belongs to only one side of it, unless the choice is grouped.
      tool: "`find` with `-type f`, two `-name` tests and `-o` in brackets, and `-delete` at the end."
    command: find . -type f \( -name '*.tmp' -o -name Thumbs.db \) -delete
    check:
      describe: The litter is gone and all else is kept, here and on a laptop that you have not seen.
      all:
        - {expected: no litter left, probe: "find . -type f \\( -name '*.tmp' -o -name Thumbs.db \\)", equals: ""}
        - {expected: the four real files to be kept, probe: find . -type f -size +0, contains: [./report.txt, ./birds/counts.db, ./birds/sea.tmp.csv, ./camp.tmp/plan.txt]}
        - expected: the same sweep of another laptop
          again: true
          files: {a/b/c/it's late.tmp: "litter\n", a/b/Thumbs.db: "litter\n", a/NotThumbs.db: "Keep\n", empty.tmp/: ""}
          then:
            - {expected: no litter left on another laptop either, probe: "find . -type f \\( -name '*.tmp' -o -name Thumbs.db \\)", equals: ""}
            - {expected: "a file called `NotThumbs.db` to be kept on another laptop", file: a/NotThumbs.db}
            - {expected: "an empty folder called `empty.tmp` to be kept on another laptop", dir: empty.tmp}
    wrong:
      - line: find . -type f -name '*.tmp' -o -name Thumbs.db -delete
        why: With no brackets, `-delete` belongs only to the right of `-o`.
      - line: find . -type f \( -name '*.tmp' -o -name '*.db' \) -delete
        why: The bird counts are in a `.db` file too, and have gone with the litter.
      - line: rm Thumbs.db report.tmp birds/Thumbs.db 'birds/nest sites.tmp'
        why: That lists this laptop's litter by hand, and the next has other files.
    right:
      - find . -type f -name '*.tmp' -delete; find . -type f -name Thumbs.db -exec rm {} +

  - id: lines-into-arguments
    topic: Lines into arguments
    skills: [lists-into-arguments]
    note: >-
      The leader's journal is in pieces, and `order.txt` lists them as they should be read. Many commands take names only as
      *arguments*, and not from their input. `xargs` bridges the two: it reads words, and runs a command with them added at
      the end.
    dir: journal
    files:
      journal/order.txt: "sailing.txt\nlanding.txt\nhome.txt\n"
      journal/sailing.txt: "We sailed on the first of May.\n"
      journal/landing.txt: "We landed in thick fog.\n"
      journal/home.txt: "We were home by the autumn.\n"
      journal/draft.txt: "Not for printing.\n"
    command: xargs cat < order.txt
    check:
      describe: Your command prints the files that `order.txt` names, in its order.
      all:
        - {expected: three sentences in the listed order, output: true, equals: "We sailed on the first of May.\nWe landed in thick fog.\nWe were home by the autumn."}
        - expected: the pieces that another list names too
          again: true
          files: {order.txt: "ice.txt\nhome.txt\n", ice.txt: "The ice closed in.\n"}
          equals: "The ice closed in.\nWe were home by the autumn."
    wrong:
      - line: cat < order.txt
        why: That prints the list itself, and not the files that it names.
      - line: cat sailing.txt landing.txt home.txt
        why: Those names were typed, so they will not follow the list when it changes.
    right: ["cat $(cat order.txt)"]

  - id: names-that-fall-apart
    topic: Names that fall apart
    skills: [lists-into-arguments, awkward-names]
    note: >-
      `xargs` splits its input at spaces and trips over quotes, and a file's name may hold those, or even a line break. The one
      byte that no path can hold is the zero byte, *NUL*. `find -print0` ends each path with it, and `xargs -0` splits only
      there. Which samples thawed?
    dir: samples
    files:
      samples/core 1.txt: "kept frozen\n"
      samples/core 2.txt: "thawed on deck\n"
      samples/moss/Ola's patch.txt: "thawed in the post\n"
      samples/moss/cliff.txt: "kept frozen\n"
    command: find . -type f -print0 | xargs -0 grep -l thawed
    lesson: xargs
    check:
      describe: Your command prints the path of each file that has `thawed` in it.
      all:
        - {expected: two samples, output: true, loose: true, any_order: true, equals: "core 2.txt\nmoss/Ola's patch.txt"}
        - expected: the thawed ones among more samples too
          again: true
          files: {'water/the "blue" lake.txt': "thawed twice\n"}
          loose: true
          any_order: true
    wrong:
      - line: find . -type f | xargs grep -l thawed
        why: A plain `xargs` splits names at spaces, and takes an apostrophe for the start of a quotation.
      - line: find . -type f | xargs -0 grep -l thawed
        why: "`-0` waits for a NUL, and without `-print0` none comes, so the whole list is taken for one name."
    right: ["find . -type f -exec grep -l thawed {} +"]

  - id: how-many-readings
    topic: How many readings?
    skills: [lists-into-arguments, act-on-found-files]
    note: The funder wants one figure for the final report. Each line of each table is one reading, and the crew named the tables as they pleased.
    dir: tables
    files:
      tables/air.csv: "1,-4\n2,-6\n3,-5\n4,-7\n"
      tables/sea ice/north bay.csv: "1,180\n2,175\n"
      tables/sea ice/Ola's hole.csv: "1,90\n2,92\n3,95\n4,91\n5,94\n"
      tables/sea ice/method.txt: "Drill, then measure.\n"
    challenge:
      goal: Print the total number of lines in all the files that end in `.csv`, at any depth and whatever their names, as one number.
      nudge: Pour all of the files into one stream, and count that. Hand the names over in a way that cannot split them.
      tool: "`find` with `-print0`, `xargs -0 cat`, and `wc -l`."
    command: find . -type f -name '*.csv' -print0 | xargs -0 cat | wc -l
    lesson: xargs
    check:
      describe: Your command prints how many lines the tables have in all.
      all:
        - {expected: one total for the three tables, output: true, matches: '^\s*11( total)?$'}
        - expected: the total for more tables too, one of them with a line break in its name
          again: true
          files: {snow/deep/pit  2.csv: "1,30\n2,31\n"}
          setup: printf '1,7\n2,8\n3,9\n' > "$(printf 'two\nlines.csv')"
          matches: '^\s*16( total)?$'
    wrong:
      - line: find . -type f -name '*.csv' | wc -l
        why: That counts the names in the list, and not the lines in the files.
      - line: find . -type f -name '*.csv' | xargs cat | wc -l
        why: A plain `xargs` breaks on spaces and apostrophes, so some tables were never read.
      - line: cat *.csv */*.csv | wc -l
        why: Those patterns reach only one folder down.
    right:
      - find . -type f -name '*.csv' -exec cat {} + | wc -l
      - find . -type f -name '*.csv' -exec wc -l {} + | tail -n 1

  - id: the-curators-list
    topic: The curator's list
    skills: [lists-into-arguments]
    note: >-
      The curator has chosen pictures for the exhibition. `cp` wants its destination last, and `xargs -I {}` helps: it runs the
      command once for each item, with the item wherever you write `{}`. For a list with one name a line, `tr '\n' '\0'`
      makes the NULs that `-0` needs.
    dir: exhibition
    files:
      exhibition/wanted.txt: "photos/first ice.jpg\nphotos/crew/Ola's birthday.jpg\nphotos/fox.jpg\n"
      exhibition/photos/first ice.jpg: "The first ice\n"
      exhibition/photos/fox.jpg: "A fox\n"
      exhibition/photos/blurred.jpg: "A blur\n"
      exhibition/photos/crew/Ola's birthday.jpg: "A cake\n"
      exhibition/chosen/: ""
    challenge:
      goal: Copy each file that `wanted.txt` names, and no other, straight into the folder `chosen`. Keep the originals.
      nudge: Each whole line is one path, with its spaces and apostrophes.
      tool: "`tr` to turn line ends into NULs, then `xargs -0 -I {}` with `cp {} chosen/`."
    command: tr '\n' '\0' < wanted.txt | xargs -0 -I {} cp {} chosen/
    lesson: xargs
    check:
      describe: "`chosen` holds a copy of each listed picture, and your lines work for another list too."
      all:
        - {expected: the three listed pictures, dir: chosen, equals: "Ola's birthday.jpg\nfirst ice.jpg\nfox.jpg"}
        - {expected: a true copy of each, probe: "cat chosen/*", any_order: true, equals: "A cake\nThe first ice\nA fox"}
        - {expected: the originals to be kept, file: photos/fox.jpg, equals: A fox}
        - expected: the same for another list
          again: true
          files: {wanted.txt: "photos/blurred.jpg\nphotos/the \"big\"  berg.jpg\n", 'photos/the "big"  berg.jpg': "A berg\n"}
          then:
            - {expected: "just the two pictures of another list, one with quotes in its name", dir: chosen, equals: "blurred.jpg\nthe \"big\"  berg.jpg"}
    wrong:
      - line: xargs -I {} cp {} chosen/ < wanted.txt
        why: Without `-0`, `xargs` still reads an apostrophe as the start of a quotation.
      - line: cp $(cat wanted.txt) chosen/
        why: The shell splits the list at every space, and not only at the ends of lines.
      - line: cp photos/f*.jpg photos/crew/* chosen/
        why: That picks this list's pictures without reading the list.
    right:
      - while IFS= read -r path; do cp "$path" chosen/; done < wanted.txt

  - id: two-bad-names
    topic: Two bad names
    skills: [awkward-names]
    note: >-
      Cold fingers made two files that fight back. Quotes stop the shell from reading a `*`, but a command never sees the quotes,
      so it still takes a leading dash for an option. Write such a name as `./-name`, or put `--` before it, which means
      "no more options".
    dir: hut
    files:
      hut/-40.txt: "The coldest night\n"
      "hut/*.csv": "A slip of the keyboard\n"
      hut/fuel.csv: "1,200\n"
      hut/food.csv: "1,85\n"
    challenge:
      goal: Rename the file `-40.txt` to `minus-40.txt`. Delete the one file whose name really is `*.csv`, and keep the other tables.
      nudge: One name has to be kept from the command's options, and the other from the shell. They need different remedies.
      tool: "`mv` with `--` or `./`, and `rm` with the name in single quotes."
    command: mv -- -40.txt minus-40.txt && rm '*.csv'
    check:
      describe: "`minus-40.txt`, `food.csv` and `fuel.csv` are here, and the two bad names are gone."
      all:
        - {expected: the night's record under its new name, file: minus-40.txt, equals: The coldest night}
        - {expected: "both real tables, and neither bad name", dir: ., contains: [food.csv, fuel.csv], lacks: ["*.csv"]}
        - {expected: the old name to be gone, absent: -40.txt}
    wrong:
      - line: mv '-40.txt' minus-40.txt; rm '*.csv'
        why: The shell removes the quotes, so `mv` still sees a word that starts with a dash.
      - line: mv ./-40.txt minus-40.txt; rm *.csv
        why: The bare `*` matched every table, and they have all gone.
    right: ["mv ./-40.txt minus-40.txt; rm \\*.csv"]

  - id: one-rule-for-all
    topic: One rule for all
    skills: [rename-in-bulk]
    note: >-
      The camera's names say nothing. A `for` loop runs once for each name that a pattern matches. `${f#DSC_}` is the variable
      without that start, as `${f%.jpg}` is without that ending. `mv -n` never replaces a file that exists. To rehearse a
      loop, put `echo` before `mv`.
    dir: camera
    files:
      camera/DSC_0041.jpg: "A seal\n"
      camera/DSC_0042.jpg: "Two seals\n"
      camera/DSC_0042 copy.jpg: "Two seals, cropped\n"
      camera/settings.txt: "ISO 200\n"
    command: for f in DSC_*.jpg; do mv -n -- "$f" "seals-${f#DSC_}"; done
    lesson: for
    check:
      describe: Each `DSC_` picture starts with `seals-` instead, and keeps the rest of its name.
      all:
        - {expected: three renamed pictures and the settings, dir: ., contains: [seals-0041.jpg, seals-0042.jpg, seals-0042 copy.jpg, settings.txt], lacks: [DSC_, seals-settings]}
        - {expected: each picture under its own number, file: seals-0041.jpg, equals: A seal}
        - expected: the same for a card with more pictures
          again: true
          files: {DSC_1900.jpg: "A pup\n"}
          then:
            - {expected: "`DSC_1900.jpg` renamed too, on a card with more pictures", file: seals-1900.jpg, equals: A pup}
    wrong:
      - line: for f in DSC_*.jpg; do mv $f seals-${f#DSC_}; done
        why: Without quotes, the name with a space falls apart into two words.
      - line: for f in DSC_*.jpg; do mv "$f" "seals-$f"; done
        why: That puts the new start in front of the old one, and trims nothing.
    right: ['for f in DSC_*; do mv "$f" "$(echo "$f" | sed s/^DSC_/seals-/)"; done']

  - id: no-more-spaces
    topic: No more spaces
    skills: [rename-in-bulk, awkward-names]
    note: >-
      The museum's catalogue cannot take spaces in a name. `$(...)` stands for what a command prints, so
      `"$(printf '%s' "$f" | tr a b)"` is the name in `f` with each `a` turned into `b`. Beware: a rule can give two files the
      same name, and a plain `mv` then destroys one without a word.
    dir: sketches
    files:
      sketches/north ridge.txt: "The ridge\n"
      sketches/bay at low tide.txt: "The bay\n"
      sketches/base camp.txt: "The camp in May\n"
      sketches/base_camp.txt: "The camp in August\n"
    challenge:
      goal: >-
        Rename the files in this folder so that every space in a name becomes `_`. If a file's new name is already taken,
        leave both files as they are.
      nudge: Loop over the names that have a space, work out each new name, and move only where nothing would be lost.
      tool: "`for` over `*' '*`, with `mv -n --` and a new name from `tr ' ' _`, both in double quotes."
    command: |-
      for f in *' '*; do mv -n -- "$f" "$(printf '%s' "$f" | tr ' ' _)"; done
    lesson: for
    check:
      describe: The spaces have become underscores wherever that loses nothing, here and among names that you have not seen.
      all:
        - {expected: "the camp in August, still in `base_camp.txt`", file: base_camp.txt, equals: The camp in August}
        - {expected: "`base camp.txt` left as it was", file: base camp.txt, equals: The camp in May}
        - {expected: the other two renamed, dir: ., contains: [north_ridge.txt, bay_at_low_tide.txt], lacks: [north ridge, bay at]}
        - {expected: each sketch under its own new name, file: north_ridge.txt, equals: The ridge}
        - expected: the same among other names
          again: true
          files: {"-5 at  dawn.png": "Frost\n", old hut.txt: "Before\n", old_hut.txt: "After\n"}
          then:
            - {expected: "a name with a leading dash, two spaces together and another ending to be renamed too", file: "-5_at__dawn.png", equals: Frost}
            - {expected: another clash of names to lose nothing, file: old_hut.txt, equals: After}
    wrong:
      - line: for f in *' '*; do mv -- "$f" "$(printf '%s' "$f" | tr ' ' _)"; done
        why: One new name was taken, and `mv` replaced the file that had it.
      - line: for f in *' '*; do mv -n -- "$f" "$(printf '%s' "$f" | sed 's/ /_/')"; done
        why: Without a `g`, `sed` changes only the first space of each name.
      - line: for f in *' '*; do mv -n "$f" "$(printf '%s' "$f" | tr ' ' _)"; done
        why: With no `--`, a name that starts with a dash is taken for options.
    right:
      - for f in ./*; do new=${f// /_}; [ -e "$new" ] || mv "$f" "$new"; done

  - id: all-the-way-down
    topic: All the way down
    skills: [rename-in-bulk, act-on-found-files]
    note: >-
      The scanner wrote `.jpeg`, in folders within folders. `-exec` cannot trim a name, but it can start a small shell that does.
      In `-exec sh -c 'echo "${1%.txt}"' sh {} \;` each path arrives as `$1`. Never put `{}` inside the quoted script, where
      an odd name would be run as code.
    dir: scans
    files:
      scans/cover.jpeg: "The cover\n"
      scans/maps/east coast.jpeg: "The east coast\n"
      scans/maps/1931/fjord.jpeg: "The fjord\n"
      scans/maps/fjord.jpeg.txt: "A caption\n"
    challenge:
      goal: Rename every file that ends in `.jpeg`, at any depth, to end in `.jpg`. Each stays in its folder, and nothing else changes its name.
      nudge: The path that is found includes its folders, so changing only its very end leaves the file where it is.
      tool: "`find` with `-type f`, `-name` and `-exec sh -c`, whose script is an `mv` from `\"$1\"` to a `%` trim with the new ending."
    command: find . -type f -name '*.jpeg' -exec sh -c 'mv -n "$1" "${1%.jpeg}.jpg"' sh {} \;
    check:
      describe: Every `.jpeg` file ends in `.jpg`, here and in a tree that you have not seen.
      all:
        - expected: three renamed scans, and the caption as it was
          probe: find . -type f -name '*.jp*' -size +0
          any_order: true
          equals: "./cover.jpg\n./maps/east coast.jpg\n./maps/1931/fjord.jpg\n./maps/fjord.jpeg.txt"
        - expected: the same in a deeper tree
          again: true
          files: {"raw.jpeg/a/b/Ola's map.jpeg": "A map\n", two.jpeg.jpeg: "Saved twice\n"}
          then:
            - {expected: "`two.jpeg.jpeg` to become `two.jpeg.jpg`, in another tree", file: two.jpeg.jpg, equals: Saved twice}
            - {expected: "a folder called `raw.jpeg` to keep its name, in another tree", dir: raw.jpeg}
            - {expected: "a deep scan renamed too, in another tree", file: "raw.jpeg/a/b/Ola's map.jpg", equals: A map}
    wrong:
      - line: find . -type f -name '*.jpeg' -exec mv {} {}.jpg \;
        why: That adds the new ending after the old one.
      - line: find . -name '*.jpeg' -exec sh -c 'mv "$1" "${1%.jpeg}.jpg"' sh {} \;
        why: A folder's name can end in `.jpeg` too, and only files are to be renamed.
      - line: for f in *.jpeg */*.jpeg */*/*.jpeg; do mv "$f" "${f%.jpeg}.jpg"; done
        why: Those patterns stop two folders down, and match folders as well as files.
      - line: find . -type f -name '*.jpeg' | while read -r f; do mv "$f" "${f/.jpeg/.jpg}"; done
        why: That changes the first `.jpeg` in a path, which need not be its ending.
    right:
      - find . -type f -name '*.jpeg' | while IFS= read -r f; do mv "$f" "${f%.*}.jpg"; done

  - id: one-parcel
    topic: One parcel
    skills: [archives, part-of-an-archive]
    note: >-
      The university wants the survey as one file. `tar` packs a folder into an *archive*: `-c` creates, `-z` compresses with
      gzip, and `-f` names the archive, so that name comes next. `--exclude` leaves out whatever matches, at any depth, and
      goes before the folder. `-t` in place of `-c` lists what is inside.
    needs: [tar, gzip]
    dir: post
    files:
      post/survey/birds.csv: "tern,412\n"
      post/survey/.units: "metres\n"
      post/survey/plots/plot 1.csv: "moss,12\n"
      post/survey/plots/plot 1.bak: "moss,1\n"
    command: tar -czf survey.tar.gz --exclude='*.bak' survey && tar -tzf survey.tar.gz
    check:
      describe: "`survey.tar.gz` is a compressed archive of the folder `survey`, without its `.bak` files."
      all:
        - {expected: an archive compressed with gzip, probe: gzip -t survey.tar.gz}
        - {expected: "three files, under `survey/`", probe: "tar -tzf survey.tar.gz | grep '[^/]$'", loose: true, any_order: true, equals: "survey/birds.csv\nsurvey/.units\nsurvey/plots/plot 1.csv"}
        - {expected: the `.bak` file to be kept outside the archive, file: survey/plots/plot 1.bak}
    wrong:
      - line: tar -czf survey.tar.gz survey
        why: With no `--exclude`, the `.bak` file is packed too.
      - line: tar -czf survey.tar.gz --exclude='*.bak' survey/*
        why: A `*` does not match names that start with a dot, so a hidden file was left out.
      - line: tar -cf survey.tar.gz --exclude='*.bak' survey
        why: A name that ends in `.gz` does not compress an archive. `-z` does.
    right: ["tar -cf - --exclude='*.bak' survey | gzip > survey.tar.gz"]

  - id: just-one-back
    topic: Just one back
    skills: [part-of-an-archive]
    note: >-
      Someone saved over the tide table, and last month's archive has the good one. Unpacking all of it here would also put old
      files over newer work. `tar -x` extracts, `-C FOLDER` makes it work in that folder, and a path at the end picks one
      *member*, spelt exactly as `-t` lists it.
    needs: [tar, gzip]
    dir: rescue
    files:
      rescue/station/coast/2024/tides.csv: "06:10,1.4\n18:35,1.6\n"
      rescue/station/coast/2023/tides.csv: "05:00,1.1\n"
      rescue/station/log.txt: "Day 1\n"
      rescue/recovered/: ""
    setup: |
      cd rescue
      tar -czf last-month.tar.gz station
      echo 'saved over' > station/coast/2024/tides.csv
      echo 'Day 2' >> station/log.txt
    challenge:
      goal: >-
        Take the `tides.csv` of 2024 out of `last-month.tar.gz`, so that it is the only file anywhere under the folder `recovered`.
        Leave the folder `station` as it is.
      nudge: List the archive first, to learn the member's whole path. It may bring its folders with it.
      tool: "`tar -tzf` to look, and then `tar -xzf` with `-C recovered` and the member's path."
    command: tar -xzf last-month.tar.gz -C recovered station/coast/2024/tides.csv
    check:
      describe: The good tide table of 2024 is the one file under `recovered`, and `station` is unchanged.
      all:
        - {expected: the newer log to be kept, file: station/log.txt, equals: "Day 1\nDay 2"}
        - {expected: "`station` left as it was", file: station/coast/2024/tides.csv, equals: saved over}
        - {expected: "one file under `recovered`, called `tides.csv`", probe: find recovered -type f ! -name .DS_Store, matches: '^recovered/(.*/)?tides\.csv$'}
        - {expected: the archive's table for 2024, probe: "find recovered -name tides.csv -exec cat {} +", equals: "06:10,1.4\n18:35,1.6"}
    wrong:
      - line: tar -xzf last-month.tar.gz
        why: That unpacks everything here, and the old log has replaced the newer one.
      - line: tar -xzf last-month.tar.gz -C recovered
        why: With no member named, every file is unpacked.
      - line: tar -xzf last-month.tar.gz -C recovered tides.csv
        why: A member is named by its whole path in the archive, folders and all.
    right: ["tar -xzOf last-month.tar.gz station/coast/2024/tides.csv > recovered/tides.csv"]

  - id: without-the-long-way-in
    topic: Without the long way in
    skills: [part-of-an-archive]
    note: >-
      An archive stores each path as you gave it, and whoever unpacks it gets all those folders. `-C` works when packing too:
      `-C a/b c` packs the folder `a/b/c` as plain `c`. You can give `--exclude` more than once.
    needs: [tar, gzip]
    dir: outbox
    files:
      outbox/disk/users/ola/plants/list.csv: "saxifrage,31\n"
      outbox/disk/users/ola/plants/.key: "s is for south\n"
      outbox/disk/users/ola/plants/pressed/poppy.txt: "Yellow\n"
      outbox/disk/users/ola/plants/pressed/poppy.raw: "A huge scan\n"
      outbox/disk/users/ola/plants/private/letter.txt: "Dear all\n"
      outbox/disk/users/ola/music.txt: "Not for the museum\n"
    challenge:
      goal: >-
        Pack the folder `disk/users/ola/plants` into `plants.tar.gz` here, compressed with gzip, so that every path in it starts
        with `plants/`. Leave out the files that end in `.raw` and the folder `private`, without deleting them.
      nudge: Have the packing start from the folder just above the one that you want. List the archive to see what you made.
      tool: "`tar -czf`, with two `--exclude` options, then `-C` and the folder above, then `plants`."
    command: tar -czf plants.tar.gz --exclude='*.raw' --exclude=private -C disk/users/ola plants
    check:
      describe: "`plants.tar.gz` unpacks to one folder, `plants`, with no `.raw` file and nothing private."
      all:
        - {expected: an archive compressed with gzip, probe: gzip -t plants.tar.gz}
        - {expected: "three files, each under `plants/`", probe: "tar -tzf plants.tar.gz | grep '[^/]$'", loose: true, any_order: true, equals: "plants/list.csv\nplants/.key\nplants/pressed/poppy.txt"}
        - {expected: the files that were left out to be still on the disk, probe: find disk -type f, contains: [pressed/poppy.raw, private/letter.txt]}
        - expected: the same for a fuller folder
          again: true
          files: {disk/users/ola/plants/new/moss.txt: "Green\n", disk/users/ola/plants/new/moss.raw: "A scan\n", disk/users/ola/plants/private/bills.csv: "1\n", disk/users/ola/plants/private-land.csv: "2\n"}
          then:
            - {expected: the right files from a fuller folder too, probe: tar -tzf plants.tar.gz, contains: [plants/new/moss.txt, plants/private-land.csv], lacks: [.raw, private/]}
    wrong:
      - line: tar -czf plants.tar.gz --exclude='*.raw' --exclude=private disk/users/ola/plants
        why: The paths were stored as you gave them, so they all start with `disk/`.
      - line: tar -czf plants.tar.gz --exclude='*.raw' --exclude=private -C disk/users/ola/plants .
        why: That starts inside the folder, so its files would spill out loose wherever they are unpacked.
      - line: tar -czf plants.tar.gz --exclude=poppy.raw --exclude=private -C disk/users/ola plants
        why: That leaves out one scan by name, and there may be more.
      - line: tar -czf plants.tar.gz --exclude='*.raw' --exclude='*private*' -C disk/users/ola plants
        why: That also leaves out any file that merely has `private` in its name.
    right:
      - (cd disk/users/ola && tar -cf - --exclude='*.raw' --exclude=plants/private plants) | gzip > plants.tar.gz

  - id: a-second-copy
    topic: A second copy
    skills: [sync-folders]
    note: >-
      One drive is no place for a whole season. `rsync -a` copies a folder with its dates and permissions, and on later runs only
      what has changed. `-v` names what it copies. Mind the slash: `field/` means what is in the folder, and `field` means the
      folder itself, which would give `spare/field`.
    needs: [rsync]
    dir: vault
    files:
      vault/field/log.txt: "Day 1\nDay 2\n"
      vault/field/.station: "North hut\n"
      vault/field/ice/depths.csv: "1,240\n"
      vault/spare/log.txt: "Day 1\n"
    setup: touch -t 202305011200 vault/spare/log.txt; touch -t 202306011200 vault/field/log.txt vault/field/.station vault/field/ice/depths.csv
    command: rsync -av field/ spare/
    check:
      describe: "`rsync` has made `spare` hold the same files as `field`, with their dates."
      all:
        - {expected: the newer log to be still in `field`, file: field/log.txt, equals: "Day 1\nDay 2"}
        - {expected: no difference between `field` and `spare`, probe: diff -r field spare}
        - {expected: no copy dated today, probe: find spare -type f -mtime -30, equals: ""}
        - {expected: the copy to be made by `rsync`, used: [rsync]}
    wrong:
      - line: rsync -av field spare/
        why: With no slash after `field`, the folder itself was copied, and is now inside `spare`.
      - line: rsync -rv field/ spare/
        why: "`-r` goes into folders, but keeps no dates."
      - line: rsync -av spare/ field/
        why: The source comes first, so the old log has replaced the new one.
    right: [rsync -rt field/ spare]

  - id: an-exact-mirror
    topic: An exact mirror
    skills: [sync-folders]
    note: >-
      The public copy still shows pictures that have been withdrawn. `--delete` removes from the destination whatever the source
      lacks, so a slip costs files: add `-nv` for a *dry run*, which only reports. `--exclude=PATTERN` keeps a name from being
      copied, and also from being deleted.
    needs: [rsync]
    dir: gallery
    files:
      gallery/master/index.txt: "Fox, terns and the ship\n"
      gallery/master/birds/terns.jpg: "Terns\n"
      gallery/master/birds/terns.raw: "A huge original\n"
      gallery/master/birds/ringing.log: "Tern 41\n"
      gallery/master/fox.jpg: "A fox\n"
      gallery/public/index.txt: "Nests\n"
      gallery/public/birds/nest site.jpg: "Withdrawn\n"
      gallery/public/crew/bath.jpg: "Withdrawn\n"
      gallery/public/visitors.log: "1204 visits\n"
    challenge:
      goal: >-
        With one `rsync` command, make `public` hold exactly what `master` holds, with two exceptions. No file that ends in `.raw`
        is copied, and `public/visitors.log` is kept. Leave `master` as it is.
      nudge: Both exceptions are names that the copying should not look at, on either side. Rehearse it, and read what would be deleted.
      tool: "`rsync -a` with `--delete` and two `--exclude` options, and a slash after the source."
    command: rsync -a --delete --exclude='*.raw' --exclude=visitors.log master/ public/
    check:
      describe: "`public` mirrors `master`, without the `.raw` files and with its own `visitors.log`."
      all:
        - {expected: "`master` left as it was", probe: find master -type f ! -name .DS_Store, any_order: true, equals: "master/index.txt\nmaster/birds/terns.jpg\nmaster/birds/terns.raw\nmaster/birds/ringing.log\nmaster/fox.jpg"}
        - {expected: the count of visitors to be kept, file: public/visitors.log, equals: 1204 visits}
        - expected: the index, the two pictures and the two logs, and nothing that was withdrawn
          probe: find public ! -name .DS_Store
          any_order: true
          equals: "public\npublic/index.txt\npublic/birds\npublic/birds/terns.jpg\npublic/birds/ringing.log\npublic/fox.jpg\npublic/visitors.log"
        - {expected: the new index, file: public/index.txt, equals: "Fox, terns and the ship"}
        - {expected: the mirror to be made by `rsync`, used: [rsync]}
    wrong:
      - line: rsync -a --exclude='*.raw' master/ public/
        why: Unless it is told to, `rsync` removes nothing, so the withdrawn pictures are still there.
      - line: rsync -a --delete --exclude='*.raw' master/ public/
        why: "`master` has no `visitors.log`, so it was deleted with the rest."
      - line: rsync -a --delete --exclude='*.raw' --exclude='*.log' master/ public/
        why: "`master` has a log of its own, and that pattern keeps it from being copied."
      - line: rsync -anv --delete --exclude='*.raw' --exclude=visitors.log master/ public/
        why: That was a dry run, which changes nothing. If its report is right, run it without `-n`.
    right: ["rsync -r --delete --exclude '*.raw' --exclude /visitors.log master/ public"]

  - id: a-fingerprint-each
    topic: A fingerprint each
    skills: [checksums]
    note: >-
      Files can rot without changing their size or date. A *checksum*, or hash, is a fingerprint of the contents, which any
      change alters. `sha256sum` prints one with each path, and a saved list of them is a *manifest*. Keep it outside the folder
      that it describes, or leave it out of the search, so that it does not list itself.
    dir: store
    files:
      store/cores/core 1.csv: "1,240\n"
      store/cores/deep/core 2.csv: "2,310\n"
    command: find cores -type f -exec sha256sum {} + > SHA256SUMS
    bsd: find cores -type f -exec shasum -a 256 {} + > SHA256SUMS
    lesson: sha256sum
    check:
      describe: "`SHA256SUMS` has the SHA-256 checksum of every file under `cores`, with its path from here."
      all:
        - {expected: a line of 64 digits and letters for each file, file: SHA256SUMS, matches: '^[0-9a-f]{64} ', lines: 2}
        - expected: both cores to be verified by the list
          script: sha256sum -c SHA256SUMS || shasum -a 256 -c SHA256SUMS
          contains: ["cores/core 1.csv: OK", "cores/deep/core 2.csv: OK"]
        - expected: the same for a fuller store
          again: true
          files: {cores/a/b/core 3.txt: "3,95\n"}
          then:
            - {expected: a line for every file of a fuller store too, file: SHA256SUMS, contains: [cores/a/b/core 3.txt], lines: 3}
    wrong:
      - line: sha256sum cores/* > SHA256SUMS
        why: "`sha256sum` does not go into folders, so the deeper core is missing."
      - line: find cores -type f | sha256sum > SHA256SUMS
        why: That is one checksum, of the list of names.
    right: ["find cores -type f -print0 | xargs -0 sha256sum > SHA256SUMS"]

  - id: what-the-sea-did
    topic: What the sea did
    skills: [checksums]
    note: >-
      One disk got wet on the way home, but its manifest was made before that. `sha256sum -c LIST` works each checksum out again
      and prints `OK` or `FAILED` after the path. On a Mac without that command, use `shasum -a 256 -c`.
    dir: wet
    setup: |
      mkdir -p wet/buoy && cd wet
      for n in 01 02 03 04 05 06 07 08 09 10 11 12; do echo "day $n: 1013 hPa" > "buoy/day-$n.txt"; done
      sha256sum buoy/* > SHA256SUMS || shasum -a 256 buoy/* > SHA256SUMS
      echo 'day 04: 1018 hPa' > buoy/day-04.txt; echo 'day 11: 1O13 hPa' > buoy/day-11.txt
      rm buoy/day-07.txt
      touch -t 202306011200 buoy/*
    challenge:
      goal: >-
        Print a line for each file in `SHA256SUMS` that is damaged or missing, with its path, and no line for any good file.
        Other words may follow a path.
      nudge: The full report has every file in it. Keep only the bad news.
      tool: "`sha256sum -c`, with `--quiet` or with a pipe into `grep`."
    command: "sha256sum -c SHA256SUMS | grep -v ': OK$'"
    bsd: "shasum -a 256 -c SHA256SUMS | grep -v ': OK$'"
    check:
      describe: Your command names the files that no longer match the manifest, and only those.
      all:
        - expected: the two damaged files and the missing one, and no good one
          output: true
          contains: [day-04.txt, day-07.txt, day-11.txt]
          lacks: [day-01, day-02, day-03, day-05, day-06, day-08, day-09, day-10, day-12]
        - expected: the bad files of another disk too, where one has `OK` in its name
          again: true
          setup: |
            for n in BOOK calm gale; do echo "$n: 1013 hPa" > "buoy/$n.txt"; done
            sha256sum buoy/* > SHA256SUMS || shasum -a 256 buoy/* > SHA256SUMS
            echo 'BOOK: 1013 hPa!' > buoy/BOOK.txt; echo 'gale: 1O13 hPa' > buoy/gale.txt
          contains: [BOOK.txt, gale.txt]
          lacks: [day-, calm]
    wrong:
      - line: sha256sum -c SHA256SUMS
        why: That is the whole report, with the good files in it too.
      - line: sha256sum -c SHA256SUMS | grep 'FAILED$'
        why: The line for a missing file has more words after `FAILED`.
      - line: sha256sum -c SHA256SUMS | grep -v OK
        why: That would also hide a damaged file that has `OK` in its name.
    right: [sha256sum -c --quiet SHA256SUMS, "sha256sum -c SHA256SUMS 2>&1 | grep FAILED | cut -d: -f1"]

  - id: letters-gone-wrong
    topic: Letters gone wrong
    skills: [convert-encodings]
    note: >-
      `cat places.txt` shows rubbish where `ø` and `Å` should be. An *encoding* says which bytes stand for which letters. Nearly
      everything now uses UTF-8, but an old laptop wrote this file in ISO-8859-1, also called Latin-1. `iconv` converts from (`-f`)
      one to (`-t`) another. Write to a new file, as `>` would empty the old one first.
    dir: gazetteer
    setup: mkdir -p gazetteer; printf 'Troms\370\nNy-\305lesund\nBj\370rn\370ya\n' > gazetteer/places.txt
    command: iconv -f ISO-8859-1 -t UTF-8 places.txt > places-utf8.txt
    check:
      describe: "`places-utf8.txt` has the text of `places.txt`, in UTF-8."
      all:
        - {expected: "three place names, with their Norwegian letters in UTF-8", probe: cat places-utf8.txt, equals: "Tromsø\nNy-Ålesund\nBjørnøya"}
        - expected: the same for another list
          again: true
          setup: printf 'V\346r\370y\nH\366fn\n' > places.txt
          then:
            - {expected: another list converted too, probe: cat places-utf8.txt, equals: "Værøy\nHöfn"}
    wrong:
      - line: cp places.txt places-utf8.txt
        why: A new name does not change the bytes.
      - line: iconv -f UTF-8 -t ISO-8859-1 places.txt > places-utf8.txt
        why: "`-f` is the encoding that the file has now, and `-t` the one that you want."
    right: ["iconv -f latin1 -t utf-8 < places.txt > places-utf8.txt"]

  - id: the-invisible-character
    topic: The invisible character
    skills: [fix-line-ends]
    note: >-
      Some tables will not import, though they look like the rest. Unix ends a line with a line feed (LF, `\n`), and Windows puts
      a *carriage return* (CR, `\r`) before that, making CRLF. `od -c FILE` shows them. `"$(printf '\r')"` puts one in a
      pattern, and `grep -rl` names the files that match, at any depth.
    dir: imports
    files: &imports
      imports/air.csv: "day,temp\r\n1,-4\r\n"
      imports/wind.csv: "day,knots\n1,22\n"
      imports/sea/north bay.csv: "day,depth\r\n1,180\r\n"
      imports/sea/for windows.txt: "Leave these line ends alone\r\n"
    command: grep -rl "$(printf '\r')" .
    check:
      describe: Your command prints the path of every file that has a carriage return in it.
      all:
        - {expected: three files, output: true, loose: true, any_order: true, equals: "air.csv\nsea/north bay.csv\nsea/for windows.txt"}
        - expected: the right files in another tree too
          again: true
          files: {air.csv: "day,air\n", a/b/snow.csv: "1,30\n2,31\r\n"}
          loose: true
          any_order: true
    wrong:
      - line: grep -rl '\n' .
        why: "`grep` reads a line at a time, and never sees the line feed. It is the carriage return that marks a Windows file."
      - line: grep -l "$(printf '\r')" *.csv
        why: That looks only at the tables in this folder.
    right: ["find . -type f -exec grep -l $'\\r' {} +"]

  - id: mend-every-table
    topic: Mend every table
    skills: [fix-line-ends, act-on-found-files]
    note: >-
      `tr -d '\r'` copies its input without the carriage returns. It cannot write to the file that it reads, so write a second
      file and `mv` that over the first. Choose the files with care: in a picture or an archive, the same byte is data.
    dir: imports
    files: *imports
    challenge:
      goal: >-
        Give every file that ends in `.csv`, at any depth, Unix line ends, keeping its name and its text. Change no other file,
        and leave no extra ones behind.
      nudge: Get it right for one file, and then have a search run those two commands for each.
      tool: "`find` with `-exec sh -c`, whose script runs `tr -d` from `\"$1\"` into a new file, and then `mv`."
    command: |-
      find . -type f -name '*.csv' -exec sh -c 'tr -d "\r" < "$1" > "$1.new" && mv "$1.new" "$1"' sh {} \;
    check:
      describe: No table has a carriage return, and nothing else has changed, here and in a tree that you have not seen.
      all:
        - {expected: the same four files and no others, probe: find . -type f ! -name .DS_Store, any_order: true, equals: "./air.csv\n./wind.csv\n./sea/north bay.csv\n./sea/for windows.txt"}
        - {expected: the tables' text to be kept, probe: "cat air.csv wind.csv 'sea/north bay.csv'", equals: "day,temp\n1,-4\nday,knots\n1,22\nday,depth\n1,180"}
        - {expected: 0 carriage returns in the tables, probe: "cat air.csv wind.csv 'sea/north bay.csv' | tr -dc '\\r' | wc -c", squeeze: true, equals: "0"}
        - {expected: 1 carriage return still in `for windows.txt`, probe: "cat 'sea/for windows.txt' | tr -dc '\\r' | wc -c", squeeze: true, equals: "1"}
        - expected: the same in a deeper tree
          again: true
          files: {"a/b/Ola's snow.csv": "1,30\r\n2,31\r\n"}
          then:
            - {expected: a deeper table to keep its text, file: "a/b/Ola's snow.csv", equals: "1,30\n2,31"}
            - {expected: 0 carriage returns in a deeper table too, probe: "cat a/b/*.csv | tr -dc '\\r' | wc -c", squeeze: true, equals: "0"}
    wrong:
      - line: |-
          find . -type f -exec sh -c 'tr -d "\r" < "$1" > "$1.new" && mv "$1.new" "$1"' sh {} \;
        why: That changes every file, and not only the tables.
      - line: |-
          for f in *.csv */*.csv; do tr '\r' '\n' < "$f" > new && mv new "$f"; done
        why: Each line already has a line feed, so a second one leaves a blank line after it.
      - line: |-
          for f in *.csv */*.csv; do tr -d '\r' < "$f" > new && mv new "$f"; done
        why: Those patterns reach only one folder down.
    right:
      - |-
        find . -type f -name '*.csv' | while IFS= read -r f; do tr -d '\r' < "$f" > new && mv new "$f"; done
      - |-
        find . -type f -name '*.csv' -exec sed -i.bak $'s/\r$//' {} + && find . -name '*.bak' -delete

  - id: the-doctors-list
    topic: The doctor's list
    skills: [convert-encodings, fix-line-ends]
    note: >-
      `grep` finds nothing in the doctor's list. `od -c crew.txt` shows why: it is UTF-16, with two bytes for each of these letters.
      Its first two bytes are a *byte order mark* (BOM). Told `UTF-16`, `iconv` reads the mark and drops it. The file has Windows
      line ends as well.
    dir: surgery
    setup: |
      mkdir -p surgery
      { printf '\377\376'; printf 'name,boots\r\nS\303\270ren,44\r\nZo\303\253,38\r\n' | iconv -f UTF-8 -t UTF-16LE; } > surgery/crew.txt
    challenge:
      goal: Write `crew.csv`, with the text of `crew.txt` in UTF-8, with Unix line ends and no byte order mark.
      nudge: There are two changes, and their order matters. Tools that work on single bytes make a mess of UTF-16.
      tool: "`iconv` with `-f` and `-t`, piped into `tr -d`, and then `>`."
    command: iconv -f UTF-16 -t UTF-8 crew.txt | tr -d '\r' > crew.csv
    check:
      describe: "`crew.csv` is plain UTF-8 with Unix line ends, and your lines work for another list too."
      all:
        - {expected: "the heading and two names, in UTF-8", probe: cat crew.csv, equals: "name,boots\nSøren,44\nZoë,38"}
        - {expected: 0 carriage returns, probe: "cat crew.csv | tr -dc '\\r' | wc -c", squeeze: true, equals: "0"}
        - {expected: "the first byte to be the `n` of `name`, and no byte order mark", probe: od -An -c -N 1 crew.csv, squeeze: true, equals: "n"}
        - expected: the same for another list
          again: true
          setup: |
            { printf '\377\376'; printf 'name,boots\r\n\305\201ucja,37\r\n' | iconv -f UTF-8 -t UTF-16LE; } > crew.txt
          then:
            - {expected: "another list converted too, with a Polish letter in it", probe: cat crew.csv, equals: "name,boots\nŁucja,37"}
    wrong:
      - line: iconv -f UTF-16 -t UTF-8 crew.txt > crew.csv
        why: That changes the encoding, and faithfully keeps the carriage returns.
      - line: iconv -f UTF-16LE -t UTF-8 crew.txt | tr -d '\r' > crew.csv
        why: Told the byte order, `iconv` takes the mark for part of the text, and keeps it.
      - line: tr -d '\r' < crew.txt | iconv -f UTF-16 -t UTF-8 > crew.csv
        why: In UTF-16 a carriage return is two bytes. With one of them gone, what follows is out of step.
    right: ["iconv -f UTF-16 -t UTF-8 < crew.txt > step.txt && tr -d '\\r' < step.txt > crew.csv"]

  - id: the-handover
    topic: The handover
    skills: [checksums, archives, sync-folders, combine-find-tests]
    note: >-
      The museum takes delivery today, and must be able to prove in fifty years that nothing has changed. Work on a copy, a stage
      at a time. Commands in round brackets run in a *subshell*, so a `cd` among them does not move you.
    needs: [tar, gzip, rsync]
    dir: handover
    files:
      handover/season/report.txt: "All came home.\n"
      handover/season/report.tmp: "litter\n"
      handover/season/.station: "North hut\n"
      handover/season/sea ice/Ola's hole.csv: "1,90\n"
      handover/season/sea ice/old.tmp: "litter\n"
    challenge:
      goal: >-
        Make `delivery.tar.gz` here, compressed with gzip, which unpacks to one folder, `delivery`. That holds all that is in
        `season` except the files that end in `.tmp`, and a manifest `SHA256SUMS` of every other file in it, with paths from
        inside `delivery`. Leave `season` as it is.
      nudge: Copy, fingerprint, pack. Make the manifest while standing inside the copy, and keep it from listing itself.
      tool: "`rsync -a`, and `find` with `-delete` on the copy; then, inside `delivery`, `find` with `! -name` and `-exec sha256sum`; then `tar -czf` from here."
    command: |-
      rsync -a season/ delivery/ && find delivery -type f -name '*.tmp' -delete &&
        (cd delivery && find . -type f ! -name SHA256SUMS -exec sha256sum {} + > SHA256SUMS) &&
        tar -czf delivery.tar.gz delivery
    bsd: |-
      rsync -a season/ delivery/ && find delivery -type f -name '*.tmp' -delete &&
        (cd delivery && find . -type f ! -name SHA256SUMS -exec shasum -a 256 {} + > SHA256SUMS) &&
        tar -czf delivery.tar.gz delivery
    check:
      describe: "`delivery.tar.gz` unpacks to a clean copy of `season` that its own manifest verifies, and your lines work for another season too."
      all:
        - {expected: "`season` left as it was, litter and all", probe: find season -type f, contains: [season/report.tmp, season/sea ice/old.tmp, season/report.txt]}
        - {expected: an archive compressed with gzip, probe: gzip -t delivery.tar.gz}
        - expected: "three files and the manifest, all under `delivery/`"
          probe: tar -tzf delivery.tar.gz | grep '[^/]$'
          loose: true
          any_order: true
          equals: "delivery/report.txt\ndelivery/.station\ndelivery/sea ice/Ola's hole.csv\ndelivery/SHA256SUMS"
        - expected: the manifest to verify all three files, from inside the unpacked `delivery`
          script: &verify >-
            mkdir .unpacked && tar -xzf delivery.tar.gz -C .unpacked && diff -r -x '*.tmp' -x SHA256SUMS season .unpacked/delivery &&
            cd .unpacked/delivery && { sha256sum -c SHA256SUMS || shasum -a 256 -c SHA256SUMS; }
          loose: true
          any_order: true
          equals: "report.txt: OK\n.station: OK\nsea ice/Ola's hole.csv: OK"
        - expected: the same for a fuller season
          again: true
          files: {season/birds/cliff/terns.csv: "412\n", season/birds/cliff/terns.tmp: "litter\n"}
          then:
            - {expected: no litter in the archive of a fuller season, probe: tar -tzf delivery.tar.gz, lacks: [.tmp]}
            - {expected: every file of a fuller season to be packed and verified too, script: *verify, contains: ["birds/cliff/terns.csv: OK"], lines: 4}
    wrong:
      - line: |-
          rsync -a --exclude='*.tmp' season/ delivery/ && find delivery -type f ! -name SHA256SUMS -exec sha256sum {} + > delivery/SHA256SUMS && tar -czf delivery.tar.gz delivery
        why: The manifest's paths start with `delivery/`, so they lead nowhere from inside that folder.
      - line: |-
          rsync -a --exclude='*.tmp' season/ delivery/ && (cd delivery && find . -type f -exec sha256sum {} + > SHA256SUMS) && tar -czf delivery.tar.gz delivery
        why: The manifest lists itself, with the checksum that it had before it was finished.
      - line: |-
          rsync -a season/ delivery/ && (cd delivery && find . -type f ! -name SHA256SUMS -exec sha256sum {} + > SHA256SUMS) && tar -czf delivery.tar.gz --exclude='*.tmp' delivery
        why: The litter was left out of the archive but is in the manifest, so it counts as missing.
    right:
      - |-
        rsync -a --exclude='*.tmp' season/ delivery/ && (cd delivery && find . -type f ! -name SHA256SUMS -exec sha256sum {} + > SHA256SUMS) && tar -czf delivery.tar.gz delivery
      - |-
        cp -R season delivery && find delivery -type f -name '*.tmp' -delete && (cd delivery && find . -type f -print0 | xargs -0 sha256sum) > sums && mv sums delivery/SHA256SUMS && tar -czf delivery.tar.gz ./delivery
