name: Shell Scripting
category: Skill Based
order: 4
description: >-
  A harbour's weather station has been run by hand for years. Automate it one small script at a time, with
  arguments, tests, loops and clean failures. Each script is tried on data that you have not seen.
trains: [bash, shell]

files:
  README.txt: |
    Each file in readings/ is one day. Each line is a time, a temperature in whole
    degrees Celsius, and a wind speed in knots, with commas between.
  readings/monday.csv: |
    06:00,4,12
    12:00,9,18
    18:00,7,25
  readings/tuesday.csv: |
    06:00,-2,3
    12:00,5,8
    18:00,1,36
    23:00,-1,41
  readings/bank holiday.csv: |
    06:00,8,5
    12:00,14,7

steps:
  - id: first-script
    topic: Your first script
    skills: [run-a-script, here-documents]
    note: >-
      A script is a file of the commands that you would have typed. Its first line, the *shebang*, names the
      program that reads it. You can write one in any editor, in the practice folder. Here a *here-document*
      does it: everything up to `EOF` goes into the file, and the quotes keep it exactly as typed.
    command: |-
      cat > latest.sh <<'EOF'
      #!/bin/sh
      echo 'Latest reading:'
      tail -n 1 readings/tuesday.csv
      EOF
    lesson: sh
    trains: [bash]
    check:
      describe: "`latest.sh` prints `Latest reading:` and then the last line of `readings/tuesday.csv`."
      all:
        - {expected: a script called `latest.sh`, file: latest.sh}
        - expected: the heading and the last line, when Tuesday has other readings
          script: chmod +x latest.sh && ./latest.sh
          files: {readings/tuesday.csv: "03:00,1,5\n06:00,3,9\n09:30,6,11\n"}
          equals: "Latest reading:\n09:30,6,11"
    wrong:
      - line: touch latest.sh
        why: "`touch` makes an empty file, so the script has no commands to run."
      - "echo 'echo Latest reading:; echo 23:00,-1,41' > latest.sh"
      - line: echo 'echo Latest reading:; tail -n +2 readings/tuesday.csv' > latest.sh
        why: "`+2` means from the second line on, and not only the last."
    right: ["echo 'echo Latest reading:; tail -1 readings/tuesday.csv' > latest.sh"]

  - id: make-it-runnable
    topic: Make it a command
    skills: [run-a-script, change-permissions]
    note: >-
      The last keeper left `days.sh`, but running it says "Permission denied". A file runs by name only once it
      is marked *executable*. The `./` says that it is here, as the shell does not look in the current folder
      for commands.
    files:
      days.sh: &days |
        #!/bin/sh
        ls readings
    modes: {days.sh: "644"}
    command: chmod +x days.sh && ./days.sh
    check:
      describe: "`days.sh` is executable."
      all:
        - {expected: "`days.sh` to be executable, and otherwise unchanged", file: days.sh, executable: true, equals: *days}
    wrong:
      - line: sh days.sh
        why: Handing the file to `sh` runs it this once, but does not mark it as executable.
    right: [chmod 755 days.sh]

  - id: pass-a-setting
    topic: Variables
    skills: [variables, environment]
    note: >-
      `NAME=value`, with no spaces round the `=`, stores some text, and `$NAME` gets it back. A plain variable
      stays in your own shell. *Exporting* it passes it to every program that you start, which is how `banner.sh`
      learns where it is.
    files:
      banner.sh: |
        #!/bin/sh
        echo "Weather for $STATION"
    command: export STATION='North Pier' && sh banner.sh
    check:
      describe: "`STATION` is exported, with the value `North Pier`."
      all:
        - {expected: "`STATION` to be exported as `North Pier`", env: STATION, equals: North Pier}
    wrong:
      - line: STATION='North Pier'
        why: A variable that is not exported stays in your shell, where the programs that you start cannot see it.
      - line: export STATION=North Pier
        why: Without quotes, the value ends at the space, and `Pier` is taken for another variable's name.
    right: ['STATION="North Pier"; export STATION']

  - id: take-an-argument
    topic: Arguments
    skills: [script-arguments, command-substitution]
    note: >-
      A script for one file is little use. The words after its name arrive as `$1`, `$2` and so on. `$(...)` runs
      a command and stands for what it printed. Keep variables inside double quotes, or a name with a space falls
      apart into two words.
    command: |-
      cat > count.sh <<'EOF'
      #!/bin/sh
      lines=$(grep -c , "$1")
      echo "$1 has $lines readings"
      EOF
      sh count.sh 'readings/bank holiday.csv'
    lesson: sh
    check:
      describe: Given a file, `count.sh` prints a line such as `readings/monday.csv has 3 readings`.
      all:
        - {expected: a script called `count.sh`, file: count.sh}
        - expected: "`new day.csv has 5 readings`, for a file of five lines with that name"
          script: chmod +x count.sh && ./count.sh 'new day.csv'
          files: {new day.csv: "01:00,1,1\n02:00,2,2\n03:00,3,3\n04:00,4,4\n05:00,5,5\n"}
          squeeze: true
          equals: new day.csv has 5 readings
        - expected: the name as it was given and the right count, for a longer file in a folder
          script: chmod +x count.sh && ./count.sh spring/april.csv
          files: {spring/april.csv: "1,1,1\n2,2,2\n3,3,3\n4,4,4\n5,5,5\n6,6,6\n7,7,7\n"}
          squeeze: true
          equals: spring/april.csv has 7 readings
    wrong:
      - echo 'echo "$1 has 3 readings"' > count.sh
      - line: echo 'echo "$1 has 5 readings"' > count.sh
        why: The number is fixed, so it is right for one length of file only.
    right: ["echo 'echo \"$1 has $(wc -l < \"$1\") readings\"' > count.sh"]

  - id: the-holiday-bug
    topic: The bank holiday bug
    skills: [quoting, script-arguments]
    note: >-
      `backup.sh` copies a file to the same name with `.bak` on the end. It has worked every day but one. Try
      it on `readings/bank holiday.csv`, and read what it complains of.
    files:
      backup.sh: |
        #!/bin/sh
        cp $1 $1.bak
    challenge:
      goal: Fix `backup.sh` so that it also works on a file with spaces in its name.
      nudge: How many arguments does the copy command receive, once the shell has filled in the variable?
      tool: Double quotes, round every use of `$1`. Single quotes would stop it being filled in at all.
    command: |-
      cat > backup.sh <<'EOF'
      #!/bin/sh
      cp "$1" "$1.bak"
      EOF
    lesson: sh
    check:
      describe: "`backup.sh` makes a `.bak` copy of whichever file it is given, and keeps the original."
      all:
        - expected: the script to succeed on a file called `storm of the year.csv`
          script: chmod +x backup.sh && ./backup.sh 'storm of the year.csv'
          files: {storm of the year.csv: "03:00,6,71\n"}
          then:
            - {expected: a copy called `storm of the year.csv.bak`, file: storm of the year.csv.bak, equals: "03:00,6,71"}
            - {expected: the original to be kept, file: storm of the year.csv, equals: "03:00,6,71"}
        - expected: the script to succeed on a file in a folder called `last week`
          script: chmod +x backup.sh && ./backup.sh 'last week/calm  day.txt'
          files: {"last week/calm  day.txt": "12:00,15,0\n"}
          then:
            - {expected: "the copy beside the original, with `.bak` after its whole name", file: "last week/calm  day.txt.bak", equals: "12:00,15,0"}
    wrong:
      - line: "echo 'cp \"$1\" $1.bak' > backup.sh"
        why: The copy's name is made from the same variable, and still falls apart at its spaces.
      - line: "echo 'mv \"$1\" \"$1.bak\"' > backup.sh"
        why: "`mv` takes the original away, and a backup should leave it in place."
      - line: echo 'cp "$1" "$(basename "$1").bak"' > backup.sh
        why: "`basename` drops the folder, so the copy does not land beside the original."
      - line: echo 'cp "$1" "${1%.csv}.csv.bak"' > backup.sh
        why: That gives the right name only to a file that ends in `.csv`.
    right: ["echo 'cat \"$1\" > \"${1}.bak\"' > backup.sh"]

  - id: do-a-sum
    topic: Do a sum
    skills: [arithmetic, script-arguments]
    note: >-
      Visiting sailors keep asking for Fahrenheit. The shell does arithmetic inside `$((...))`, so `$((2 + 3 * 4))`
      is 14. It knows only whole numbers, and a division drops whatever is left over.
    challenge:
      goal: Write `fahrenheit.sh`, which takes a Celsius temperature as its argument and prints only the Fahrenheit one, in whole degrees. That is Celsius times 9, divided by 5, plus 32.
      nudge: The order matters with whole numbers. Nine divided by five is 1.
      tool: "`echo` with `$((...))` and `$1`, multiplying before you divide."
    command: |-
      cat > fahrenheit.sh <<'EOF'
      #!/bin/sh
      echo "$(($1 * 9 / 5 + 32))"
      EOF
    lesson: sh
    check:
      describe: "`fahrenheit.sh` converts any temperature, so that 20 gives `68`."
      all:
        - {expected: a script called `fahrenheit.sh`, file: fahrenheit.sh}
        - expected: 68, 14 and 75, for 20, -10 and 24
          script: chmod +x fahrenheit.sh && ./fahrenheit.sh 20 && ./fahrenheit.sh -10 && ./fahrenheit.sh 24
          equals: "68\n14\n75"
    wrong:
      - "echo 'echo 68' > fahrenheit.sh"
      - line: "echo 'echo $((9 / 5 * $1 + 32))' > fahrenheit.sh"
        why: The shell knows only whole numbers, so `9 / 5` comes to 1 before anything is multiplied.
      - line: "echo 'echo $(($1 / 5 * 9 + 32))' > fahrenheit.sh"
        why: Dividing the temperature by 5 drops the remainder, so only multiples of 5 come out right.
    right: ["echo 'c=$1; echo $((32 + c * 18 / 10))' > fahrenheit.sh"]

  - id: make-a-decision
    topic: Make a decision
    skills: [compare-values]
    note: >-
      The slipway needs salt when it freezes. `if` runs a command and takes a branch by whether it succeeded. `[`
      is such a command, which is why it needs spaces round it. It compares numbers with `-lt`, `-le`, `-eq`, `-ge`
      and `-gt`.
    command: |-
      cat > frost.sh <<'EOF'
      #!/bin/sh
      if [ "$1" -le 0 ]; then
        echo frost
      else
        echo clear
      fi
      EOF
      sh frost.sh -2
    lesson: if
    check:
      describe: "`frost.sh` prints `frost` for a temperature of 0 or below, and `clear` for any other."
      all:
        - {expected: a script called `frost.sh`, file: frost.sh}
        - expected: "`frost`, `frost`, `clear` and `clear`, for -7, 0, 1 and 10"
          script: chmod +x frost.sh && ./frost.sh -7 && ./frost.sh 0 && ./frost.sh 1 && ./frost.sh 10
          equals: "frost\nfrost\nclear\nclear"
    wrong:
      - line: "echo 'if [ \"$1\" -lt 0 ]; then echo frost; else echo clear; fi' > frost.sh"
        why: "`-lt` means strictly less than, so 0 itself is called clear."
      - line: echo 'case $1 in -* | *0) echo frost ;; *) echo clear ;; esac' > frost.sh
        why: That looks at the characters and not the number, so 10 counts as frost.
    right: ["echo 'test \"$1\" -gt 0 && echo clear || echo frost' > frost.sh"]

  - id: fail-properly
    topic: Fail properly
    skills: [fail-properly, test-files]
    note: >-
      Other programs will call your scripts, and they cannot read apologies. They look at the *exit status*: 0 for
      success, and anything else for failure. Complaints go to a separate stream, *standard error*, by adding
      `>&2`, so that they never get mixed up with data.
    challenge:
      goal: >-
        Write `first.sh`, which prints the first line of the file named by its argument. If there is no such file, it
        prints a message on standard error, nothing on standard output, and exits with status 3.
      nudge: Deal with the bad case at the top and leave early. The rest of the script can then assume the best.
      tool: "`[ -f ... ]` tests for a file and `!` reverses a test. Then `echo` with `>&2`, `exit` and `head`."
    command: |-
      cat > first.sh <<'EOF'
      #!/bin/sh
      if [ ! -f "$1" ]; then
        echo "first.sh: no such file: $1" >&2
        exit 3
      fi
      head -n 1 "$1"
      EOF
    lesson: exit
    check:
      describe: "`first.sh` prints a file's first line, or complains on standard error and exits with 3."
      all:
        - {expected: a script called `first.sh`, file: first.sh}
        - expected: only the first line of a file that exists
          script: chmod +x first.sh && ./first.sh 'new day.csv'
          files: {new day.csv: "05:15,2,19\n06:15,3,20\n"}
          equals: "05:15,2,19"
        - expected: status 3 and nothing on standard output, for a missing file
          script: chmod +x first.sh && ./first.sh nowhere.csv 2> complaint.txt
          exit: 3
          equals: ""
          then:
            - {expected: a message on standard error, file: complaint.txt, matches: '\w'}
        - {expected: "status 0 and no output, for a file that exists and is empty", script: chmod +x first.sh && ./first.sh empty.csv, files: {empty.csv: ""}, equals: ""}
    wrong:
      - line: echo 'head -n 1 "$1"' > first.sh
        why: For a missing file, the script passes on the status that `head` gave, which is not 3.
      - line: echo '[ -f "$1" ] || { echo missing; exit 3; }; head -n 1 "$1"' > first.sh
        why: A plain `echo` writes to standard output, where the complaint would be taken for data.
      - line: echo '[ -s "$1" ] || { echo missing >&2; exit 3; }; head -n 1 "$1"' > first.sh
        why: "`-s` asks whether a file has anything in it, so an empty one is reported as missing."
    right:
      - echo 'head -n 1 "$1" || exit 3' > first.sh

  - id: sensible-defaults
    topic: Sensible defaults
    skills: [default-values]
    note: >-
      Most people want the last two readings, and a few want more. `${2:-2}` means the second argument, or 2 if
      there is none. Copying arguments into named variables at the top also tells the reader what they are.
    command: |-
      cat > recent.sh <<'EOF'
      #!/bin/sh
      file=$1
      count=${2:-2}
      tail -n "$count" "$file"
      EOF
      sh recent.sh readings/tuesday.csv
    lesson: sh
    check:
      describe: "`recent.sh FILE` prints the file's last two lines, and `recent.sh FILE N` its last N."
      all:
        - {expected: a script called `recent.sh`, file: recent.sh}
        - expected: the last two lines of `new day.csv`, when no number is given
          script: chmod +x recent.sh && ./recent.sh 'new day.csv'
          files: &four-hours {new day.csv: "01:00,1,1\n02:00,2,2\n03:00,3,3\n04:00,4,4\n"}
          equals: "03:00,3,3\n04:00,4,4"
        - expected: the last three lines, when asked for 3
          script: chmod +x recent.sh && ./recent.sh 'new day.csv' 3
          files: *four-hours
          equals: "02:00,2,2\n03:00,3,3\n04:00,4,4"
    wrong:
      - line: echo 'tail -n 2 "$1"' > recent.sh
        why: The number is fixed at 2, so a second argument is ignored.
      - line: echo 'tail -n "$2" "$1"' > recent.sh
        why: With no second argument, `$2` is empty, and `tail` is given no number at all.
      - line: echo 'tail -n "${2:-2}" $1' > recent.sh
        why: Without quotes, a name with a space falls apart into two words.
    right:
      - echo 'n=2; [ -n "$2" ] && n=$2; tail -n "$n" "$1"' > recent.sh

  - id: every-file
    topic: Once for every file
    skills: [loop-over-files]
    note: >-
      A `for` loop runs its body once for each word in a list, and a pattern makes a list of files with their spaces
      intact. `basename` strips the folder from a path, and an ending too if you name one.
    command: |-
      cat > mornings.sh <<'EOF'
      #!/bin/sh
      for file in readings/*.csv; do
        day=$(basename "$file" .csv)
        echo "$day: $(head -n 1 "$file")"
      done
      EOF
      sh mornings.sh
    lesson: for
    check:
      describe: "For each CSV file in `readings`, `mornings.sh` prints the day and its first reading, as in `monday: 06:00,4,12`."
      all:
        - {expected: a script called `mornings.sh`, file: mornings.sh}
        - expected: a line for every day, including `regatta day` and `st. swithin`, and none for `notes.txt`
          script: chmod +x mornings.sh && ./mornings.sh
          files:
            readings/regatta day.csv: "07:00,16,9\n13:00,21,14\n"
            readings/st. swithin.csv: "05:00,12,3\n"
            readings/monday.csv: "06:30,5,10\n"
            readings/notes.txt: "Not a day.\n"
          contains: ["regatta day: 07:00,16,9", "st. swithin: 05:00,12,3", "monday: 06:30,5,10"]
          lacks: ["13:00,21,14", readings/, Not a day]
    wrong:
      - line: |-
          echo 'for f in $(ls readings); do echo "${f%.csv}: $(head -n 1 readings/$f)"; done' > mornings.sh
        why: The output of `$(ls ...)` is split at spaces, so `bank holiday.csv` becomes two names.
      - line: 'echo ''for f in readings/*; do echo "$(basename "$f" .csv): $(head -n 1 "$f")"; done'' > mornings.sh'
        why: A bare `*` takes every file in the folder, and not only the CSV ones.
      - line: 'echo ''cd readings; for f in *.csv; do echo "${f%%.*}: $(head -n 1 "$f")"; done'' > mornings.sh'
        why: "`%%.*` cuts at the first dot, and a day's name can have one of its own."
    right:
      - 'echo ''cd readings; for f in *.csv; do echo "${f%.*}: $(sed 1q "$f")"; done'' > mornings.sh'

  - id: rename-them-all
    topic: The old logger's files
    skills: [rename-in-bulk, trim-a-variable]
    note: >-
      The old logger saved years of readings with names that end in `.dat`. The shell can trim a variable as it uses
      it: if `name` is `map.png`, then `${name%.png}` is `map`.
    files:
      old/january.dat: "06:00,-4,9\n"
      old/great storm.dat: "03:00,6,71\n"
      old/manual.txt: "Wind the logger every Sunday.\n"
    challenge:
      goal: Write `convert.sh`, which renames every `.dat` file in the folder `old` to end in `.csv`. Other files are left alone.
      nudge: Loop over a pattern, as more files may turn up. Each new name is the old one with its ending swapped.
      tool: "`for` over a `*` pattern, and `mv` with a `%` trim, with both names in double quotes."
    command: |-
      cat > convert.sh <<'EOF'
      #!/bin/sh
      for file in old/*.dat; do
        [ -f "$file" ] || continue
        mv "$file" "${file%.dat}.csv"
      done
      EOF
    lesson: for
    check:
      describe: "`convert.sh` renames the `.dat` files in `old`, whatever they are called, and no others."
      all:
        - {expected: a script called `convert.sh`, file: convert.sh}
        - expected: the script to succeed when `old` also has `may.dat` and `long night.dat`
          script: chmod +x convert.sh && ./convert.sh
          files: {old/may.dat: "06:00,9,4\n", old/long night.dat: "02:00,1,30\n", old/notes.txt: "Keep me.\n"}
          then:
            - {expected: "`long night.csv`, `may.csv` and the untouched `notes.txt`", dir: old, contains: [long night.csv, may.csv, notes.txt], lacks: [notes.txt.csv]}
            - {expected: "`may.dat` to be gone, once it has its new name", absent: old/may.dat}
            - {expected: the readings kept in the renamed file, file: old/long night.csv, equals: "02:00,1,30"}
        - expected: the script to succeed when `dat` turns up in other parts of a name
          script: chmod +x convert.sh && ./convert.sh
          files: {old/data.dat: "1,1,1\n", old/wind.data.dat: "2,2,2\n", old/june.dat.txt: "Keep me.\n", old/sundat: "Keep me too.\n"}
          then:
            - {expected: "`data.dat` to become `data.csv`", file: old/data.csv, equals: "1,1,1"}
            - {expected: "`wind.data.dat` to become `wind.data.csv`", file: old/wind.data.csv, equals: "2,2,2"}
            - {expected: "`june.dat.txt` left alone", file: old/june.dat.txt, equals: Keep me.}
            - {expected: "`sundat` left alone", file: old/sundat, equals: Keep me too.}
    wrong:
      - line: echo 'for f in old/*.dat; do mv "$f" "$f.csv"; done' > convert.sh
        why: That adds the new ending after the old one, giving names such as `january.dat.csv`.
      - line: echo 'for f in old/*.dat; do mv $f ${f%.dat}.csv; done' > convert.sh
        why: A name with a space in it falls apart into two words before `mv` sees it.
      - line: echo 'for f in old/*.dat; do mv "$f" "$(echo "$f" | sed s/.dat/.csv/)"; done' > convert.sh
        why: In `sed` a dot matches any character, and the first match is the one replaced, so `data.dat` is mangled.
      - line: echo 'for f in old/*.dat; do mv "$f" "${f/.dat/.csv}"; done' > convert.sh
        why: That replaces the first `.dat` in a name, which need not be its ending.
      - line: echo 'for f in old/*.dat; do mv "$f" "${f%%.*}.csv"; done' > convert.sh
        why: "`%%.*` cuts at the first dot, so a name with two loses its middle."
      - line: echo 'for f in old/*dat; do mv "$f" "${f%dat}csv"; done' > convert.sh
        why: Without the dot, the pattern also takes a name that merely ends in those letters.
      - line: echo 'for f in old/*.dat; do cp "$f" "${f%.dat}.csv"; done' > convert.sh
        why: "`cp` leaves the old name there as well."
    right:
      - echo 'cd old || exit; for f in *.dat; do mv "$f" "$(basename "$f" .dat).csv"; done' > convert.sh
      - echo 'for f in old/*.dat; do mv "$f" "$(echo "$f" | sed "s/[.]dat$/.csv/")"; done' > convert.sh

  - id: line-by-line
    topic: Line by line
    skills: [read-line-by-line]
    note: >-
      `read` takes one line of input and splits it into variables, at the characters in `IFS`. It fails when the
      input runs out, which is what ends a `while` loop. A script that reads its input like this can sit in a pipeline.
    command: |-
      cat > gales.sh <<'EOF'
      #!/bin/sh
      while IFS=, read -r time temperature wind; do
        if [ "$wind" -ge 34 ]; then
          echo "Gale at $time"
        fi
      done
      EOF
      sh gales.sh < readings/tuesday.csv
    lesson: while
    check:
      describe: "`gales.sh` reads readings from its input, and prints `Gale at TIME` for each wind of 34 knots or more."
      all:
        - {expected: a script called `gales.sh`, file: gales.sh}
        - expected: gales at 02:00, 04:00 and 05:00, for winds of 33, 34, 9, 50 and 102 on the hours from 01:00
          script: chmod +x gales.sh && ./gales.sh < new.csv
          files: {new.csv: "01:00,5,33\n02:00,5,34\n03:00,40,9\n04:00,4,50\n05:00,4,102\n"}
          equals: "Gale at 02:00\nGale at 04:00\nGale at 05:00"
    wrong:
      - echo 'echo Gale at 18:00; echo Gale at 23:00' > gales.sh
      - line: echo 'grep -E ",(3[4-9]|[4-9][0-9])$" | sed "s/,.*//; s/^/Gale at /"' > gales.sh
        why: That pattern knows only winds of two digits. Compare the wind as a number.
    right:
      - |-
        cat > gales.sh <<'EOF'
        awk -F, '$3 >= 34 {print "Gale at " $1}'
        EOF

  - id: the-days-high
    topic: The day's high
    skills: [read-line-by-line, compare-values]
    note: The noticeboard shows each day's highest temperature. Remember that this is a harbour in the north, and some days never get above freezing.
    challenge:
      goal: Write `warmest.sh`, which reads readings from its input and prints only the highest temperature.
      nudge: Carry the best so far from line to line, and think about what it should start as. Or put the temperatures in order.
      tool: "`while` with `read` and a `-gt` test, or a pipeline of `cut`, `sort -n` and `tail`."
    command: |-
      cat > warmest.sh <<'EOF'
      #!/bin/sh
      high=
      while IFS=, read -r time temperature wind; do
        if [ -z "$high" ] || [ "$temperature" -gt "$high" ]; then
          high=$temperature
        fi
      done
      echo "$high"
      EOF
    lesson: read
    check:
      describe: "`warmest.sh` prints the highest temperature in whatever readings it is fed."
      all:
        - {expected: a script called `warmest.sh`, file: warmest.sh}
        - expected: 12, for temperatures of 9, 12 and 3
          script: chmod +x warmest.sh && ./warmest.sh < new.csv
          files: {new.csv: "06:00,9,40\n12:00,12,2\n18:00,3,15\n"}
          equals: "12"
        - expected: -3, for temperatures of -3, -11 and -8
          script: chmod +x warmest.sh && ./warmest.sh < new.csv
          files: {new.csv: "06:00,-3,4\n12:00,-11,2\n18:00,-8,1\n"}
          equals: "-3"
        - expected: 2, for temperatures of -5, 0, 1 and 2
          script: chmod +x warmest.sh && ./warmest.sh < new.csv
          files: {new.csv: "06:00,-5,4\n09:00,0,2\n12:00,1,1\n15:00,2,1\n"}
          equals: "2"
    wrong:
      - line: echo 'cut -d, -f2 | sort | tail -n 1' > warmest.sh
        why: A plain `sort` compares text, in which 9 comes after 12.
      - line: echo 'h=0; while IFS=, read -r a t w; do [ "$t" -gt "$h" ] && h=$t; done; echo "$h"' > warmest.sh
        why: The highest so far starts at 0, which no temperature beats on a day below freezing.
      - line: echo 'tail -n +2 | cut -d, -f2 | sort -n | tail -n 1' > warmest.sh
        why: These readings have no heading, so skipping the first line loses one that may be the highest.
      - line: echo 'cut -d, -f2 | sort -n | sed -n 3p' > warmest.sh
        why: The third in order is the highest only on a day with three readings.
    right:
      - echo 'cut -d, -f2 | sort -n | tail -n 1' > warmest.sh

  - id: many-choices
    topic: Many choices
    skills: [many-choices]
    note: >-
      When one word picks between several actions, `case` is tidier than a ladder of `if`s. It runs the first branch
      whose pattern fits. `|` separates alternatives, and a last `*` catches everything else.
    command: |-
      cat > column.sh <<'EOF'
      #!/bin/sh
      case $1 in
        temp | temperature) cut -d, -f2 "$2" ;;
        wind) cut -d, -f3 "$2" ;;
        *) echo 'usage: column.sh temp|wind FILE' >&2; exit 2 ;;
      esac
      EOF
      sh column.sh wind readings/monday.csv
    lesson: case
    check:
      describe: "`column.sh temp FILE` and `column.sh wind FILE` print that column. Any other word exits with status 2."
      all:
        - {expected: a script called `column.sh`, file: column.sh}
        - expected: the temperatures 3 and 4, and then the winds 21 and 22, from `new day.csv`
          script: chmod +x column.sh && ./column.sh temp 'new day.csv' && ./column.sh wind 'new day.csv'
          files: {new day.csv: "01:00,3,21\n02:00,4,22\n"}
          equals: "3\n4\n21\n22"
        - {expected: status 2 for the word `rain`, script: chmod +x column.sh && ./column.sh rain readings/monday.csv, exit: 2}
    wrong:
      - line: echo 'case $1 in temp) cut -d, -f2 "$2" ;; *) cut -d, -f3 "$2" ;; esac' > column.sh
        why: "`*` catches every other word, so an unknown one prints the wind instead of failing."
      - line: echo 'case $1 in temp) cut -d, -f2 $2 ;; wind) cut -d, -f3 $2 ;; *) exit 2 ;; esac' > column.sh
        why: Without quotes, a name with a space falls apart into two words.
    right:
      - echo 'case $1 in temp) n=2 ;; wind) n=3 ;; *) exit 2 ;; esac; cut -d, -f"$n" "$2"' > column.sh

  - id: name-a-job
    topic: Functions
    skills: [script-functions]
    note: >-
      A *function* gives a few lines a name, and has its own `$1`. Keep shared ones in a file, and load that with a dot,
      as in `. ./lib.sh`, which runs it in the current shell so that its functions stay defined.
    command: |-
      cat > lib.sh <<'EOF'
      to_kmh() {
        echo "$(($1 * 1852 / 1000))"
      }
      EOF
    lesson: source
    check:
      describe: "`lib.sh` defines a function `to_kmh`, which prints a speed in knots as whole kilometres an hour."
      all:
        - {expected: a file called `lib.sh`, file: lib.sh}
        - expected: 18, 50 and 92, for 10, 27 and 50 knots
          script: . ./lib.sh && to_kmh 10 && to_kmh 27 && to_kmh 50
          equals: "18\n50\n92"
    wrong:
      - echo 'to_kmh() { echo 18; }' > lib.sh
      - line: echo 'to_kmh() { echo $(($1 * 185 / 100)); }' > lib.sh
        why: A knot is 1.852 km an hour, and with 1.85 some speeds come out one too low.

  - id: the-forecast-flags
    topic: Any number of arguments
    skills: [compare-values, script-arguments]
    note: >-
      The harbour flies a flag for the wind, and the forecast gives several speeds at once. `"$@"` stands for all of a
      script's arguments, each kept whole, and `elif` adds another test to an `if`.
    challenge:
      goal: >-
        Write `flags.sh`, which takes any number of wind speeds and prints one word a line for each: `green` below 11,
        `amber` from 11 to 33, and `red` from 34 up.
      nudge: Solve it for one speed, and then put a loop round that. Try the speeds at the very edges.
      tool: "`for` over `\"$@\"`, with `if`, `elif` and `else` inside."
    command: |-
      cat > flags.sh <<'EOF'
      #!/bin/sh
      for wind in "$@"; do
        if [ "$wind" -lt 11 ]; then
          echo green
        elif [ "$wind" -lt 34 ]; then
          echo amber
        else
          echo red
        fi
      done
      EOF
    lesson: if
    check:
      describe: "`flags.sh` prints the right colour for each speed, in order."
      all:
        - {expected: a script called `flags.sh`, file: flags.sh}
        - expected: red, green, amber, amber, green and red, for 34, 10, 11, 33, 0 and 102
          script: chmod +x flags.sh && ./flags.sh 34 10 11 33 0 102
          equals: "red\ngreen\namber\namber\ngreen\nred"
        - {expected: only amber for 20 alone, script: chmod +x flags.sh && ./flags.sh 20, equals: amber}
    wrong:
      - line: >-
          echo 'if [ "$1" -lt 11 ]; then echo green; elif [ "$1" -lt 34 ]; then echo amber; else echo red; fi' >
          flags.sh
        why: "`$1` is only the first argument, so the other speeds are never looked at."
      - line: >-
          echo 'for w; do if [ "$w" -le 11 ]; then echo green; elif [ "$w" -le 34 ]; then echo amber; else echo red; fi;
          done' > flags.sh
        why: "`-le` includes the number itself, so 11 and 34 each get the colour below their own."
    right:
      - echo 'for w; do c=green; [ "$w" -ge 11 ] && c=amber; [ "$w" -ge 34 ] && c=red; echo "$c"; done' > flags.sh

  - id: stop-on-error
    topic: Stop at the first error
    skills: [stop-on-error]
    note: >-
      Last week `publish.sh` announced success when its copy had failed, because a shell carries on after an error.
      `set -e` stops the script at a failing command, and `-u` makes a misspelt variable an error too. Most scripts
      should start this way.
    files:
      publish.sh: |
        #!/bin/sh
        mkdir -p website
        cp "$1" website/today.csv
        echo published
    command: |-
      cat > publish.sh <<'EOF'
      #!/bin/sh
      set -eu
      mkdir -p website
      cp "$1" website/today.csv
      echo published
      EOF
    lesson: set
    check:
      describe: "`publish.sh` still publishes a real file, and fails without saying `published` for a missing one."
      all:
        - expected: "a failure, and no `published`, for a missing file"
          script: chmod +x publish.sh && ! ./publish.sh nowhere.csv
          lacks: [published]
        - expected: "`published`, for a real file called `new day.csv`"
          script: chmod +x publish.sh && ./publish.sh 'new day.csv'
          files: {new day.csv: "01:00,3,21\n"}
          equals: published
          then:
            - {expected: the file copied to `website/today.csv`, file: website/today.csv, equals: "01:00,3,21"}
    wrong:
      - line: echo 'set -e' >> publish.sh
        why: "`set -e` affects only the commands after it, so on the last line it comes too late."
      - echo 'exit 1' > publish.sh
      - line: echo 'set -e; mkdir -p website; cp $1 website/today.csv; echo published' > publish.sh
        why: The quotes round `$1` have gone, so a name with a space is no longer published.
    right: [echo 'mkdir -p website && cp "$1" website/today.csv && echo published' > publish.sh]

  - id: clean-up-after
    topic: Always clean up
    skills: [clean-up]
    note: >-
      Two copies of the nightly job must never run at once, so it makes a folder as a lock: a second `mkdir` fails.
      But a crash would leave the lock there for ever. `trap` names a command to run when the script ends, whether
      it succeeds or fails.
    files:
      crunch.sh: |
        #!/bin/sh
        echo 'Crunching the numbers'
    command: |-
      cat > nightly.sh <<'EOF'
      #!/bin/sh
      set -eu
      mkdir nightly.lock
      trap 'rmdir nightly.lock' EXIT
      sh crunch.sh
      EOF
      sh nightly.sh
    lesson: trap
    check:
      describe: "`nightly.sh` holds the folder `nightly.lock` while it runs `crunch.sh`, and removes it even when that fails. It fails if `crunch.sh` does, or if the lock is already taken."
      all:
        - {expected: a script called `nightly.sh`, file: nightly.sh}
        - expected: "`crunch.sh` to run while the lock is held, and its failure to be passed on"
          script: chmod +x nightly.sh crunch.sh && ! ./nightly.sh
          files: {crunch.sh: "#!/bin/sh\n[ -d nightly.lock ] && echo 'ran with the lock'\nexit 1\n"}
          contains: [ran with the lock]
          then:
            - {expected: the lock to be gone after a failure, absent: nightly.lock}
        - expected: success, when `crunch.sh` succeeds
          script: chmod +x nightly.sh crunch.sh && ./nightly.sh
          files: {crunch.sh: "#!/bin/sh\n"}
          then:
            - {expected: the lock to be gone after a success, absent: nightly.lock}
        - expected: "a failure, and no run of `crunch.sh`, when the lock is already taken"
          script: chmod +x nightly.sh crunch.sh && mkdir -p nightly.lock && ! ./nightly.sh
          files: {crunch.sh: "#!/bin/sh\necho 'ran regardless'\n"}
          lacks: [ran regardless]
          then:
            - {expected: the other job's lock to be left alone, dir: nightly.lock}
    wrong:
      - line: echo 'set -e; mkdir nightly.lock; sh crunch.sh; rmdir nightly.lock' > nightly.sh
        why: "`set -e` ends the script as soon as `crunch.sh` fails, so the lock is never removed."
      - line: echo 'sh crunch.sh' > nightly.sh
        why: That runs the job without taking the lock, so nothing stops two copies running at once.
      - line: echo 'mkdir nightly.lock; trap "rmdir nightly.lock" EXIT; sh crunch.sh' > nightly.sh
        why: When the lock is already taken, `mkdir` fails but the script carries on regardless.
      - line: echo 'set -e; trap "rmdir nightly.lock" EXIT; mkdir nightly.lock; sh crunch.sh' > nightly.sh
        why: The trap is set before the lock is yours, so a run that is turned away removes the other job's lock.
    right:
      - echo 'mkdir nightly.lock || exit; sh crunch.sh; s=$?; rmdir nightly.lock; exit $s' > nightly.sh

  - id: try-again
    topic: A bad radio link
    skills: [counting-loops, chaining]
    note: >-
      `send.sh` radios the readings to the coastguard, and in bad weather it often fails. Any command can be the test
      of an `if`, and `a && b` runs `b` only when `a` succeeded.
    files:
      send.sh: |
        #!/bin/sh
        # A stand-in for the radio, on which every third call gets through.
        echo call >> calls.log
        [ "$(($(grep -c call calls.log) % 3))" -eq 0 ]
    challenge:
      goal: >-
        Write `retry.sh`, which runs `send.sh` until it succeeds, at most three times and without waiting. It exits
        with 0 as soon as a try succeeds, and with 1 if all three fail.
      nudge: Leave from inside the loop on success. Reaching the line after the loop can then mean only one thing.
      tool: "`for` over three words, with `&&` and `exit` inside, and another `exit` after it."
    command: |-
      cat > retry.sh <<'EOF'
      #!/bin/sh
      for attempt in 1 2 3; do
        sh send.sh && exit 0
        echo "Attempt $attempt failed" >&2
      done
      exit 1
      EOF
    lesson: exit
    check:
      describe: "`retry.sh` stops at the first success, and gives up with status 1 after three failures."
      all:
        - {expected: a script called `retry.sh`, file: retry.sh}
        - expected: status 0, when the second try succeeds
          script: chmod +x retry.sh send.sh && ./retry.sh
          files: {send.sh: "#!/bin/sh\necho try >> tries.txt\n[ \"$(grep -c try tries.txt)\" -ge 2 ]\n"}
          then:
            - {expected: exactly two tries, file: tries.txt, lines: 2}
        - expected: status 0, when only the third try succeeds
          script: chmod +x retry.sh send.sh && ./retry.sh
          files: {send.sh: "#!/bin/sh\necho try >> tries.txt\n[ \"$(grep -c try tries.txt)\" -ge 3 ]\n"}
        - expected: status 1, when the first three tries fail
          script: chmod +x retry.sh send.sh && ./retry.sh
          files: {send.sh: "#!/bin/sh\necho try >> tries.txt\n[ \"$(grep -c try tries.txt)\" -ge 6 ]\n"}
          exit: 1
          then:
            - {expected: exactly three tries, file: tries.txt, lines: 3}
        - expected: status 0, when the first try succeeds
          script: chmod +x retry.sh send.sh && ./retry.sh
          files: {send.sh: "#!/bin/sh\necho try >> tries.txt\n"}
          then:
            - {expected: exactly one try, file: tries.txt, lines: 1}
        - expected: status 1, when every try fails with status 7
          script: chmod +x retry.sh send.sh && ./retry.sh
          files: {send.sh: "#!/bin/sh\nexit 7\n"}
          exit: 1
    wrong:
      - line: echo 'for i in 1 2 3; do sh send.sh; done' > retry.sh
        why: Nothing ends the loop early, so it sends again even after a try has succeeded.
      - line: echo 'until sh send.sh; do :; done' > retry.sh
        why: That loop has no limit, so it never gives up while the radio is down.
      - line: echo 'for i in 1 2 3; do sh send.sh && break; done; [ "$i" -lt 3 ]' > retry.sh
        why: The counter is 3 whether the third try worked or not, so a success on that try is reported as a failure.
      - line: echo 'sh send.sh; sh send.sh || sh send.sh || exit 1' > retry.sh
        why: Nothing looks at the first try, so the readings are sent twice when it works.
      - line: echo 'sh send.sh || sh send.sh || sh send.sh' > retry.sh
        why: That passes on the status of the last try, which need not be 1.
    right:
      - echo 'sh send.sh || sh send.sh || sh send.sh || exit 1' > retry.sh

  - id: the-weekly-report
    topic: The weekly report
    skills: [loop-over-files, test-files]
    note: >-
      One chore is left: the summary that the harbour office wants every week. Write it in stages, running it on
      `readings` after each, and you will never have to do it by hand again.
    challenge:
      goal: >-
        Write `report.sh`, which takes a folder. For each `.csv` file in it, print the day with its lowest and highest
        temperatures, as in `monday: 4 to 9`. If the argument is not a folder, complain on standard error and exit with status 2.
      nudge: Check the argument, then loop. With one day's temperatures in order, the two you want are at the ends.
      tool: "`[ -d ... ]`, `for`, `basename`, and `$(...)` round `cut`, `sort -n`, `head` and `tail`."
    command: |-
      cat > report.sh <<'EOF'
      #!/bin/sh
      set -eu
      if [ ! -d "${1:-}" ]; then
        echo 'usage: report.sh FOLDER' >&2
        exit 2
      fi
      for file in "$1"/*.csv; do
        [ -f "$file" ] || continue
        low=$(cut -d, -f2 "$file" | sort -n | head -n 1)
        high=$(cut -d, -f2 "$file" | sort -n | tail -n 1)
        echo "$(basename "$file" .csv): $low to $high"
      done
      EOF
    lesson: for
    check:
      describe: "`report.sh FOLDER` prints one line for each day, and exits with 2 when it is not given a folder."
      all:
        - {expected: a script called `report.sh`, file: report.sh}
        - expected: "`friday: 8 to 12`, `new year: -10 to -2` and `st. swithin: 15 to 15`, for a folder called `week two`"
          script: chmod +x report.sh && ./report.sh 'week two'
          files:
            week two/friday.csv: "06:00,9,4\n12:00,12,6\n18:00,8,30\n"
            week two/new year.csv: "06:00,-2,4\n12:00,-10,6\n18:00,-5,3\n"
            week two/st. swithin.csv: "06:00,15,2\n"
            week two/friday.csv.bak: "06:00,1,1\n"
            week two/notes.txt: "Not a day.\n"
          any_order: true
          equals: "friday: 8 to 12\nnew year: -10 to -2\nst. swithin: 15 to 15"
        - expected: status 2 and nothing on standard output, for a folder that does not exist
          script: chmod +x report.sh && ./report.sh nowhere 2> complaint.txt
          exit: 2
          equals: ""
          then:
            - {expected: a message on standard error, file: complaint.txt, matches: '\w'}
        - {expected: status 2 for a file in place of a folder, script: chmod +x report.sh && ./report.sh plain.txt, files: {plain.txt: "Not a folder.\n"}, exit: 2}
    wrong:
      - line: |-
          cat > report.sh <<'EOF'
          [ -d "$1" ] || { echo 'no folder' >&2; exit 2; }
          for f in "$1"/*.csv; do
            echo "$(basename "$f" .csv): $(cut -d, -f2 "$f" | sort | head -n 1) to $(cut -d, -f2 "$f" | sort | tail -n 1)"
          done
          EOF
        why: A plain `sort` compares text, in which 12 comes before 8.
      - touch report.sh
      - line: |-
          cat > report.sh <<'EOF'
          [ -e "$1" ] || { echo 'no folder' >&2; exit 2; }
          for f in "$1"/*.csv; do
            echo "$(basename "$f" .csv): $(cut -d, -f2 "$f" | sort -n | head -n 1) to $(cut -d, -f2 "$f" | sort -n | tail -n 1)"
          done
          EOF
        why: "`-e` is true of anything that exists, so an ordinary file passes for a folder."
      - line: |-
          cat > report.sh <<'EOF'
          cd "$1" || exit 2
          for f in *.csv; do
            echo "${f%%.*}: $(cut -d, -f2 "$f" | sort -n | head -n 1) to $(cut -d, -f2 "$f" | sort -n | tail -n 1)"
          done
          EOF
        why: "`%%.*` cuts at the first dot, and a day's name can have one of its own."
    right:
      - |-
        cat > report.sh <<'EOF'
        cd "$1" || exit 2
        for f in *.csv; do
          awk -F, -v day="${f%.csv}" 'NR == 1 || $2 < lo {lo = $2} NR == 1 || $2 > hi {hi = $2} END {print day ": " lo " to " hi}' "$f"
        done
        EOF
