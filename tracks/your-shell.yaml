name: Your Shell
category: Skill Based
order: 12
description: >-
  You run the night desk at a harbour town's radio station, with one terminal and no time to type. Make
  bash do the work: patterns, variables, the PATH, shortcuts of your own, history, jobs and signals.
trains: [shell]
needs: [bash]

files:
  HANDOVER.txt: |
    Welcome to the night desk at Harbour Radio.
    Recordings are in takes/ and jingles/. The .wav files here are only text, so play with them freely.
    Back at six. Keep us on the air. Odile
  takes/take-1.wav: "The tide times, with a cough.\n"
  takes/take-2.wav: "The tide times, too fast.\n"
  takes/take-3.wav: "The tide times, just right.\n"
  takes/take-10.wav: "A gull.\n"
  takes/take-11.wav: "Two gulls.\n"
  takes/take-2.txt: "Slow down next time.\n"

steps:
  - id: one-character
    topic: Patterns for names
    skills: [globs]
    note: >-
      Ten at night, and Odile has gone home. Before a command runs, the shell swaps each pattern, or *glob*, for the names
      that fit it. `*` fits any run of characters, and `?` fits exactly one. The tide times are the takes with one digit.
    command: ls takes/take-?.wav
    trains: [shell]
    check:
      describe: Your command lists the `.wav` takes that have a one-digit number, and nothing else.
      all:
        - {expected: "takes 1, 2 and 3 alone", output: true, contains: [take-1.wav, take-2.wav, take-3.wav], lacks: [take-10, take-11, .txt]}
        - expected: a pattern that would find any other one-digit take too
          again: true
          files: {takes/take-7.wav: "", takes/take-70.wav: ""}
          contains: [take-1.wav, take-7.wav]
          lacks: [take-70]
    wrong:
      - line: ls takes/take-*.wav
        why: "`*` fits any number of characters, so takes 10 and 11 are listed too."
      - line: ls takes/take-1.wav takes/take-2.wav takes/take-3.wav
        why: Names that are typed out will miss the next take that is recorded.
    right: ["cd takes && echo take-[0-9].wav"]

  - id: tonights-jingles
    topic: Tonight's jingles
    skills: [globs, copy-files]
    note: >-
      Square brackets fit one character from a set: `[xz]` is x or z, and `[1-4]` is a digit from 1 to 4. A jingle's name is
      the letter of its shelf, a digit for its mood, a dash and a title. Try a pattern with `echo` first, to see what it fits.
    files:
      tonight/: ""
      jingles/a1-dawn.wav: "dawn\n"
      jingles/a6-lamps.wav: "lamps\n"
      jingles/b7-ferry.wav: "ferry\n"
      jingles/c2-market.wav: "market\n"
      jingles/c5-moon.wav: "moon\n"
      jingles/c9-fog.wav: "fog\n"
      jingles/c9-fog.txt: "Not before midnight.\n"
      jingles/d8-anchor.wav: "anchor\n"
    challenge:
      goal: >-
        Copy the `.wav` jingles of shelves `a` and `c` whose mood is from 5 to 9 out of `jingles` into `tonight`, and nothing
        else. Use a pattern that would suit other jingles too.
      nudge: Describe the name one position at a time. The first two characters each come from a small set.
      tool: "`cp`, with two pairs of square brackets and then a `*`."
    command: cp jingles/[ac][5-9]-*.wav tonight
    check:
      describe: "`tonight` holds copies of just those jingles, picked by a pattern."
      all:
        - {expected: "the `.wav` jingles of shelves `a` and `c` with a mood from 5 to 9, and no other file", dir: tonight, equals: "a6-lamps.wav\nc5-moon.wav\nc9-fog.wav"}
        - {expected: the originals still in `jingles`, dir: jingles, contains: [a6-lamps.wav, c5-moon.wav, c9-fog.wav]}
        - expected: a pattern that picks rightly among other jingles
          again: true
          files: {jingles/a8-bells.wav: "", jingles/c7-rain.wav: "", jingles/a4-radio5.wav: "", jingles/e6-sea.wav: ""}
          then:
            - {expected: the right ones among other jingles, dir: tonight, equals: "a6-lamps.wav\na8-bells.wav\nc5-moon.wav\nc7-rain.wav\nc9-fog.wav"}
    wrong:
      - line: cp jingles/[a-c][5-9]-*.wav tonight
        why: A dash in brackets makes a range, and that one takes in shelf `b`.
      - line: cp jingles/[ac][5-9]* tonight
        why: With no ending in the pattern, a text file fits it too.
      - line: cp jingles/a6-lamps.wav jingles/c5-moon.wav jingles/c9-fog.wav tonight
        why: Those are the right three tonight. They have to be picked by a pattern, with no other file left in `tonight`.
    right: ["cp jingles/a[56789]*.wav jingles/c[56789]*.wav tonight/", "cp jingles/{a,c}[5-9]*.wav tonight"]

  - id: a-folder-a-day
    topic: Names that do not exist yet
    skills: [braces]
    note: >-
      A glob finds names that exist. *Braces* make words whether or not they do: `x{a,b}` becomes `xa xb`, and `{1..3}`
      becomes `1 2 3`. Two pairs in one word give every combination. Leave out spaces, which would end the word.
    command: mkdir -p weekend/{sat,sun}/{early,late}
    check:
      describe: "`weekend` holds `sat` and `sun`, and each of those holds the folders `early` and `late`."
      all:
        - {expected: just `sat` and `sun` in `weekend`, dir: weekend, equals: "sat\nsun"}
        - {expected: a folder `weekend/sat/early`, dir: weekend/sat/early}
        - {expected: a folder `weekend/sat/late`, dir: weekend/sat/late}
        - {expected: a folder `weekend/sun/early`, dir: weekend/sun/early}
        - {expected: a folder `weekend/sun/late`, dir: weekend/sun/late}
    wrong:
      - line: mkdir -p weekend/{sat, sun}/{early, late}
        why: A space ends the word, so the braces are never closed and become part of the names.
    right: ["mkdir -p weekend/sat/{early,late} weekend/sun/{early,late}"]

  - id: cue-sheets
    topic: Two dozen cue sheets
    skills: [braces]
    note: The serial has twelve episodes, each in two halves, and every half needs a cue sheet. Nobody should type 24 names.
    files: {cues/: ""}
    challenge:
      goal: >-
        In `cues`, make a file for each half, `a` and `b`, of episodes 1 to 12: `ep1-a.txt`, `ep1-b.txt` and so on, up to
        `ep12-b.txt`. Leave nothing else there.
      nudge: One word can hold a run of numbers and a list of letters.
      tool: "`touch`, with `{FIRST..LAST}` and `{ONE,OTHER}` in the same name."
    command: touch cues/ep{1..12}-{a,b}.txt
    check:
      describe: "`cues` holds the 24 cue sheets and nothing else."
      all:
        - {expected: "24 files, from `ep1-a.txt` to `ep12-b.txt`", dir: cues, lines: 24, matches: '^(ep([1-9]|1[0-2])-[ab]\.txt\n?)+$'}
        - {expected: "files, and no folders", probe: find cues -type f, lines: 24}
    wrong:
      - line: touch cues/ep[1-12]-[ab].txt
        why: Square brackets only find names that exist. With none to find, the pattern itself became the name.
      - line: touch cues/ep{1,12}-{a,b}.txt
        why: A comma lists just those two numbers. Two dots give the run between them.
      - line: touch cues/ep{01..12}-{a,b}.txt
        why: A 0 in front pads the numbers, and these names have no padding.
      - mkdir cues/ep{1..12}-{a,b}.txt
    right: ["cd cues && touch ep{1..12}-a.txt ep{1..12}-b.txt"]

  - id: remember-the-show
    topic: Give it a name
    skills: [variables]
    note: >-
      You will need the show's title all night, so keep it in a *variable*. There are no spaces round the `=`, and quotes hold
      a value with a space together. From then on the shell swaps `$show` for the value, as `echo "$show"` will prove.
    command: show='Night Owls'
    lesson: echo
    check:
      describe: The variable `show` holds `Night Owls`.
      all:
        - {expected: "`$show` to be `Night Owls`", again: true, afterwards: 'echo "$show"', equals: Night Owls}
    wrong:
      - line: show = 'Night Owls'
        why: With spaces round the `=`, the shell takes `show` for a command to run.
      - line: show=Night Owls
        why: Without quotes the value ends at the space, and `Owls` is taken for a command.
    right: ['show="Night Owls"']

  - id: what-a-program-sees
    topic: What a program sees
    skills: [quoting]
    note: >-
      `./words` prints each argument that it is given, in brackets. Bare, a variable's value is split at its spaces. In double
      quotes it stays one argument. In single quotes nothing is swapped at all. A `;` puts two commands on one line.
    files:
      words: |
        #!/bin/sh
        printf '[%s]\n' "$@"
    modes: {words: "755"}
    command: song='Low Tide'; ./words $song "$song" '$song'
    lesson: echo
    check:
      describe: "`./words` shows the title split in two, then whole, then not filled in."
      all:
        - {expected: "`[Low]`, `[Tide]`, `[Low Tide]` and `[$song]`", output: true, equals: "[Low]\n[Tide]\n[Low Tide]\n[$song]"}
    wrong:
      - line: song='Low Tide'; ./words $song $song $song
        why: With no quotes, each of the three is split at its space.
    right: ['song="Low Tide"; ./words $song "${song}" \$song']

  - id: read-it-as-written
    topic: Word for word
    skills: [quoting]
    note: >-
      The chip shop has paid for an advert, and it is full of characters that mean something to the shell. Single quotes protect
      everything but cannot hold an apostrophe. Double quotes can, and inside them a backslash protects, or *escapes*, a `$`.
    challenge:
      goal: "Make `advert.txt` hold exactly this line: `Sal's fish & chips: $5 *tonight*`"
      nudge: The apostrophe wants one kind of quote, and the price wants the other kind or a backslash.
      tool: "`echo` and `>`, with double quotes round the text and `\\$` for the dollar sign."
    command: 'echo "Sal''s fish & chips: \$5 *tonight*" > advert.txt'
    check:
      describe: "`advert.txt` holds the advert, to the letter."
      all:
        - {expected: "the advert with its apostrophe, price and stars", file: advert.txt, equals: "Sal's fish & chips: $5 *tonight*"}
    wrong:
      - line: 'echo "Sal''s fish & chips: $5 *tonight*" > advert.txt'
        why: In double quotes `$5` is still swapped for a value, and it has none.
      - line: 'echo ''Sal''''s fish & chips: $5 *tonight*'' > advert.txt'
        why: Two single quotes together only close the quoting and open it again, so no apostrophe is left.
    right: ['echo "Sal''s"'' fish & chips: $5 *tonight*'' > advert.txt']

  - id: output-as-a-word
    topic: Output as an argument
    skills: [command-substitution]
    note: >-
      `$(...)` runs a command and puts what it printed into your line, which is called *command substitution*. It is split at
      spaces just as a variable is, so it too belongs in double quotes. The studio's display shows whatever is in `display.txt`.
    files: {guest.txt: "Captain Ruiz\n"}
    command: 'echo "Up next: $(cat guest.txt)" > display.txt'
    check:
      describe: "`display.txt` says `Up next:` and then the name that is in `guest.txt`, whoever that is."
      all:
        - {expected: "`Up next:` and the guest's name", file: display.txt, equals: "Up next: Captain Ruiz"}
        - expected: a line that works for another guest
          again: true
          files: {guest.txt: "Doctor Amara Bell\n"}
          then: [{expected: the other guest's name, file: display.txt, equals: "Up next: Doctor Amara Bell"}]
    wrong:
      - line: "echo 'Up next: $(cat guest.txt)' > display.txt"
        why: Single quotes stop the command inside from running.
      - line: "echo 'Up next: Captain Ruiz' > display.txt"
        why: A typed name will be wrong for the next guest.
    right: ['guest=$(cat guest.txt); echo "Up next: $guest" > display.txt']

  - id: play-the-request
    topic: A listener's request
    skills: [command-substitution, quoting]
    note: The phone line writes the name of each requested song into `request.txt`. Song titles are full of spaces.
    files:
      request.txt: "Ropes and Rigging.wav\n"
      songs/Ropes and Rigging.wav: "A shanty.\n"
      songs/Last Ferry Home.wav: "A waltz.\n"
    challenge:
      goal: >-
        Copy the file in `songs` that `request.txt` names to `playing.wav`, in this folder. Do not type the title, as your
        command must work for the next request too.
      nudge: Part of the path can come from a command. The whole path has to arrive as one argument.
      tool: "`cp`, with `$(cat ...)` inside double quotes."
    command: cp "songs/$(cat request.txt)" playing.wav
    check:
      describe: "`playing.wav` is a copy of the requested song, whichever that is."
      all:
        - {expected: the requested song in `playing.wav`, file: playing.wav, equals: A shanty.}
        - {expected: the song still in `songs`, file: songs/Ropes and Rigging.wav}
        - expected: a command that works for another request
          again: true
          files: {request.txt: "One More Wave.wav\n", songs/One More Wave.wav: "A ballad.\n"}
          then: [{expected: the other song in `playing.wav`, file: playing.wav, equals: A ballad.}]
    wrong:
      - line: cp songs/$(cat request.txt) playing.wav
        why: With no quotes the title is split at its spaces, and `cp` looks for three files.
      - line: cp songs/Ropes* playing.wav
        why: That is the right song this time, but it does not come from `request.txt`.
      - line: cp request.txt playing.wav
        why: That copies the note of the title, and not the song.
    right: ['title=$(cat request.txt); cat "songs/$title" > playing.wav']

  - id: tell-the-programs
    topic: Tell the programs
    skills: [environment]
    note: >-
      A variable stays inside your shell until you *export* it. Then it is part of the *environment*, which every program that
      you start gets a copy of. `./ident` reads out the station's name, and looks for it in `STATION`. Run it before and after.
    files:
      ident: |
        #!/bin/sh
        echo "You are listening to ${STATION:-nobody in particular}."
    modes: {ident: "755"}
    command: export STATION='Harbour Radio'
    check:
      describe: Programs that you start find `Harbour Radio` in `STATION`.
      all:
        - {expected: "`STATION` to be exported, as `Harbour Radio`", env: STATION, equals: Harbour Radio}
    wrong:
      - line: STATION='Harbour Radio'
        why: That sets it for your shell alone, and programs do not see it.
    right: ["STATION='Harbour Radio'; export STATION"]

  - id: just-this-once
    topic: Just this once
    skills: [environment]
    note: >-
      A setting written before a command, as in `COLOUR=red ./paint`, goes to that one run and is then forgotten. `unset COLOUR`
      removes one that has stuck. That matters here: with `REHEARSAL` left on, a real gale warning would never go out.
    files:
      gale-warning: |
        #!/bin/sh
        if [ "$REHEARSAL" = yes ]; then where='in the studio only'; else where='ON AIR'; fi
        echo "Gale warning played $where." | tee "$(dirname "$0")/warning.txt"
    modes: {gale-warning: "755"}
    challenge:
      goal: Run `./gale-warning` with `REHEARSAL` set to `yes`. Afterwards the variable must not be set in your shell.
      nudge: The setting and the command are one command, with nothing but a space between them.
      tool: "`NAME=value COMMAND`, with no `export` and no `;`."
    command: REHEARSAL=yes ./gale-warning
    lesson: env
    check:
      describe: The warning was last played as a rehearsal, and `REHEARSAL` is not set.
      all:
        - {expected: the warning to have stayed in the studio, file: warning.txt, contains: [in the studio only]}
        - {expected: "`REHEARSAL` not to be set afterwards", again: true, afterwards: 'echo "REHEARSAL is ${REHEARSAL-not set}"', equals: REHEARSAL is not set}
    wrong:
      - line: export REHEARSAL=yes; ./gale-warning
        why: An exported variable stays for every later program, until you `unset` it.
      - line: REHEARSAL=yes; ./gale-warning
        why: The `;` makes two commands, so the variable is set in your shell and the program never sees it.
    right: [env REHEARSAL=yes ./gale-warning, export REHEARSAL=yes; ./gale-warning; unset REHEARSAL]

  - id: where-commands-live
    topic: Where commands live
    skills: [fix-the-path]
    note: >-
      Why `./ident`, but plain `ls`? For a bare name, the shell searches the folders (*directories*) listed in `PATH`, with colons
      between them. Add the station's `tools` and keep the rest. `$PWD` is the folder that you are in, so the entry works from anywhere.
      If `ls` ever goes missing, reset the step.
    files:
      tools/tides: |
        #!/bin/sh
        echo 'High water at 03:12.'
    modes: {tools/tides: "755"}
    command: export PATH="$PWD/tools:$PATH"
    check:
      describe: "`tides` runs by its bare name from any folder, and the usual commands still do."
      all:
        - {expected: "`tides` and `ls` both to be found, from another folder", again: true, afterwards: cd takes && tides && ls, contains: [High water, take-1.wav]}
    wrong:
      - line: export PATH="$PWD/tools"
        why: That replaces the whole list, so the shell can no longer find `ls` and the rest.
      - line: export PATH="tools:$PATH"
        why: A relative entry is read from wherever you stand, so it stops working after a `cd`.
    right: ['PATH="$PATH:$PWD/tools"']

  - id: two-of-a-name
    topic: Two of the same name
    skills: [fix-the-path, find-a-program]
    note: >-
      The search runs from left to right and stops at the first match. `type NAME` says which file wins, and `type -a NAME` lists
      them all. The station has two kits of tools: both have a `loudness`, but only the old one has a `crossfade`.
    files:
      old-kit/loudness: "#!/bin/sh\necho 'old loudness meter'\n"
      old-kit/crossfade: "#!/bin/sh\necho 'crossfade ready'\n"
      new-kit/loudness: "#!/bin/sh\necho 'new loudness meter'\n"
    modes: {old-kit/loudness: "755", old-kit/crossfade: "755", new-kit/loudness: "755"}
    challenge:
      goal: >-
        Change your `PATH` so that, from any folder, `loudness` runs the one in `new-kit` and `crossfade` runs the one in
        `old-kit`. The usual commands must still work. Leave the files as they are.
      nudge: Both folders go on the list. Which must the shell come to first?
      tool: "`export PATH=\"FIRST:SECOND:$PATH\"`, with `$PWD/` in front of each folder's name."
    command: export PATH="$PWD/new-kit:$PWD/old-kit:$PATH"
    check:
      describe: From any folder, `loudness` is the new one, and `crossfade` and `ls` are found too.
      all:
        - {expected: the old kit as it was, dir: old-kit, equals: "crossfade\nloudness"}
        - {expected: the new kit as it was, dir: new-kit, equals: loudness}
        - expected: "the new `loudness`, then `crossfade` and `ls`, all from another folder"
          again: true
          afterwards: cd takes && loudness && crossfade && ls
          contains: [new loudness meter, crossfade ready, take-1.wav]
    wrong:
      - line: export PATH="$PWD/old-kit:$PWD/new-kit:$PATH"
        why: The first match wins, and there the old kit comes first.
      - line: export PATH="$PWD/new-kit:$PATH"
        why: "`crossfade` is only in the old kit, which is not on the list."
      - line: export PATH="new-kit:old-kit:$PATH"
        why: Relative entries stop working as soon as you change folder.
    right: ['PATH="$PWD/old-kit:$PATH"; PATH="$PWD/new-kit:$PATH"']

  - id: a-short-name
    topic: A short name
    skills: [aliases-and-functions]
    note: >-
      Midnight, and you keep typing the same thing. An *alias* is a word that the shell swaps for a longer start of a line.
      Whatever you type after it is added to the end. `alias` alone lists yours, and `unalias NAME` forgets one.
    files:
      played.log: &played |
        23:41 Ropes and Rigging
        23:45 Last Ferry Home
        23:50 Low Tide
        23:54 Lantern Song
        23:58 Salt on the Window
    command: alias recent='tail -n 3 played.log'
    check:
      describe: In this folder, `recent` prints the last three lines of `played.log`.
      all:
        - {expected: "`recent` to print the log's last three lines", again: true, files: {played.log: "a\nb\nc\nd\ne\n"}, afterwards: recent, equals: "c\nd\ne"}
    wrong:
      - line: alias recent=tail -n 3 played.log
        why: Without quotes the definition ends at the first space.
      - line: recent='tail -n 3 played.log'
        why: That sets a variable, which is not a command.
    right: ['alias recent="tail -3 played.log"']

  - id: always-up-to-date
    topic: Always up to date
    skills: [aliases-and-functions, quoting]
    note: >-
      The quotes round an alias follow the usual rules. What is in double quotes is filled in once, as you define it. What is in
      single quotes is kept as written, and is filled in each time that the alias runs.
    files: {song.txt: "Salt on the Window\n"}
    challenge:
      goal: >-
        Define an alias `np` that, in this folder, prints `Now playing:`, a space and the title in `song.txt`, on one line.
        It must give the new title when the file changes.
      nudge: The file has to be read when `np` runs, and not when you define it.
      tool: "`alias np='...'` in single quotes, round an `echo` that has `$(cat ...)` in double quotes."
    command: 'alias np=''echo "Now playing: $(cat song.txt)"'''
    check:
      describe: "`np` prints the title that is in `song.txt` at that moment."
      all:
        - expected: "`np` to print the new title, after `song.txt` has changed to `Harbour Lights`"
          again: true
          afterwards: echo 'Harbour Lights' > song.txt; np
          equals: "Now playing: Harbour Lights"
    wrong:
      - line: 'alias np="echo Now playing: $(cat song.txt)"'
        why: In double quotes the file was read as you defined the alias, so that title is fixed in it. `alias np` shows this.
      - line: alias np='cat song.txt'
        why: That prints the title without the words before it.
    right: ['alias np=''printf "Now playing: "; cat song.txt''']

  - id: a-command-of-your-own
    topic: A command of your own
    skills: [aliases-and-functions]
    note: >-
      An alias can only have words added at its end. A *function* puts them where you like: `$1` is its first argument and `$2`
      its second. Mind the space after `{` and the `;` before `}`. Then try `dedicate 'Low Tide' Mo`.
    command: dedicate() { echo "This is $1, for $2."; }
    lesson: bash
    check:
      describe: "`dedicate SONG NAME` prints `This is SONG, for NAME.` with the two filled in."
      all:
        - {expected: "`This is Lantern Song, for Ada.`", again: true, afterwards: dedicate 'Lantern Song' Ada, equals: "This is Lantern Song, for Ada."}
    wrong:
      - line: dedicate() { echo 'This is $1, for $2.'; }
        why: Single quotes stop the arguments from being filled in.
      - line: alias dedicate='echo "This is $1, for $2."'
        why: An alias has no arguments of its own, so `$1` and `$2` are empty in it.
    right: ['function dedicate { printf "This is %s, for %s.\n" "$1" "$2"; }']

  - id: before-you-cut
    topic: Before you cut
    skills: [aliases-and-functions, variables, quoting]
    note: >-
      You have just ruined a take by trimming it, and will keep spares from now on. Where letters or `_` follow a variable,
      braces show where its name ends: `${show}_notes` uses `show`, but `$show_notes` is another variable.
    challenge:
      goal: >-
        Define a function `spare`, so that `spare FILE` copies FILE to the same name with `_spare` added at the very end.
        It must work for a name with spaces in it.
      nudge: The argument is needed twice, and each time it must stay in one piece.
      tool: "`spare() { ...; }` round a `cp`, with `\"$1\"` in double quotes both times."
    command: spare() { cp "$1" "${1}_spare"; }
    lesson: bash
    check:
      describe: "`spare FILE` leaves FILE where it is, with a copy called `FILE_spare` beside it."
      all:
        - expected: "`spare` to copy a file whose name has spaces"
          again: true
          files: {late news.wav: "The news.\n"}
          afterwards: spare 'late news.wav'; spare takes/take-3.wav
          then:
            - {expected: "a copy called `late news.wav_spare`, after `spare 'late news.wav'`", file: late news.wav_spare, equals: The news.}
            - {expected: the original to be kept, file: late news.wav, equals: The news.}
            - {expected: "a copy called `takes/take-3.wav_spare`, after `spare takes/take-3.wav`", file: takes/take-3.wav_spare, contains: [just right]}
    wrong:
      - line: spare() { cp $1 ${1}_spare; }
        why: With no quotes, a name that has a space is split in two.
      - line: spare() { mv "$1" "${1}_spare"; }
        why: "`mv` takes the original away."
      - line: spare() { file=$1; cp "$file" "$file_spare"; }
        why: "`$file_spare` is another variable, and it is empty. Braces show where a name ends."
    right: ['spare() { file=$1; cp -- "$file" "$file"_spare; }', 'spare() { cp "$1" "$1_spare"; }']

  - id: load-your-settings
    topic: Settings that last
    skills: [start-up-files]
    note: >-
      All that you have defined ends with this shell. To keep it, write it in a *start-up file*, which a new interactive shell usually reads: `~/.bashrc`
      for bash, or `~/.zshrc` for zsh. Here `studio.rc` stands in for it, so leave your own alone. `source` reads such a file into the shell
      that is already open.
    files:
      studio.rc: &rc |
        # The night desk's start-up file.
        export FREQUENCY=97.3
        alias handover='cat HANDOVER.txt'
    command: source ./studio.rc
    check:
      describe: Your shell has the variable and the alias from `studio.rc`.
      all:
        - {expected: "`FREQUENCY` to be set in your shell", env: FREQUENCY, equals: "97.3"}
        - {expected: the alias `handover` to work, again: true, afterwards: handover, contains: [Welcome to the night desk]}
    wrong:
      - line: bash studio.rc
        why: That runs the file in a new shell, which ends at once and takes the settings with it.
      - line: cat studio.rc
        why: That shows the lines, and does not run them.
    right: [. ./studio.rc]

  - id: keep-it-for-tomorrow
    topic: Keep it for tomorrow
    skills: [start-up-files, append-to-a-file]
    note: >-
      A start-up file holds the same lines that you would type. Add to it with an editor or with `>>`, which *appends*. A single
      `>` would wipe it. To get quotes into the file, wrap the line in the other kind.
    files: {studio.rc: *rc, played.log: *played}
    challenge:
      goal: >-
        Add to `studio.rc`, so that a shell which reads it has `DESK` exported as `night`, and an alias `latest` that runs
        `tail -n 1 played.log`. Keep what is there.
      nudge: Defining them at the prompt changes only this shell. The two definitions have to be lines of the file.
      tool: "`echo \"LINE\" >> studio.rc`, once for the `export` and once for the `alias`."
    command: echo 'export DESK=night' >> studio.rc; echo "alias latest='tail -n 1 played.log'" >> studio.rc
    lesson: source
    check:
      describe: A new shell that reads `studio.rc` has `DESK`, `latest` and the old settings.
      all:
        - expected: "`DESK` to be exported as `night` by the file"
          script: unset DESK; . ./studio.rc >/dev/null; printenv DESK || echo 'DESK is not exported'
          equals: night
        - expected: "`latest` to print the last line of the log"
          files: {played.log: "00:10 First\n00:14 Second\n"}
          script: "shopt -s expand_aliases; . ./studio.rc >/dev/null\nlatest"
          equals: 00:14 Second
        - {expected: the old settings to be kept, file: studio.rc, contains: [export FREQUENCY=97.3, "alias handover='cat HANDOVER.txt'"]}
    wrong:
      - line: export DESK=night; alias latest='tail -n 1 played.log'
        why: Those last only as long as this shell, and the file has not changed.
      - line: echo 'export DESK=night' > studio.rc; echo "alias latest='tail -n 1 played.log'" >> studio.rc
        why: A single `>` empties the file first, so the old settings are gone.
      - line: echo 'export DESK=night' >> studio.rc; echo alias latest='tail -n 1 played.log' >> studio.rc
        why: Your shell used up the quotes, so the line in the file has none. Look with `cat`.
      - line: echo 'DESK=night' >> studio.rc; echo "alias latest='tail -n 1 played.log'" >> studio.rc
        why: Without `export`, programs will not see the variable.
    right: ["alias latest='tail -n 1 played.log'; alias latest >> studio.rc; printf 'DESK=night\\nexport DESK\\n' >> studio.rc"]

  - id: the-morning-desk
    topic: Somebody else's start-up file
    skills: [start-up-files, fix-the-path]
    note: >-
      The breakfast presenter has left a plea: since she edited `morning.rc`, even `ls` is "not found". Read a doubtful start-up file
      before you load it. To try one safely, use a shell that you can throw away: `bash -c 'source ./morning.rc; ls'`.
    files:
      tools/tides: "#!/bin/sh\necho 'High water at 03:12.'\n"
      morning.rc: |
        export PATH="$PWD/tools"
        export PRESENTER = Wren
    modes: {tools/tides: "755"}
    challenge:
      goal: >-
        Mend or rewrite `morning.rc`. A shell that reads it in this folder must find `tides`, in `tools`, even after a `cd`. It must
        still find every command that it found before, and must have `PRESENTER` exported as `Wren`.
      nudge: Each of its two lines has one mistake. If you write it with `echo`, the variables must reach the file without being filled in.
      tool: "The new `PATH` has to include `$PATH`, and `=` takes no spaces. Use single quotes round each line, with `>` and then `>>`."
    command: echo 'export PATH="$PWD/tools:$PATH"' > morning.rc; echo 'export PRESENTER=Wren' >> morning.rc
    lesson: source
    check:
      describe: "`morning.rc` adds `tools` to whatever the PATH was, and exports `PRESENTER`."
      all:
        - expected: "`tides` to be found from another folder, and so too a command from the PATH that the shell had before"
          files: {hers/kettle: "#!/bin/sh\necho 'The kettle is on.'\n"}
          script: chmod +x hers/kettle; PATH="$PWD/hers:$PATH"; . ./morning.rc >/dev/null; cd takes && ls && kettle && tides
          contains: [take-1.wav, The kettle is on, High water]
        - expected: "`PRESENTER` to be exported as `Wren`"
          script: unset PRESENTER; . ./morning.rc >/dev/null; printenv PRESENTER || echo 'PRESENTER is not exported'
          equals: Wren
    wrong:
      - line: echo 'export PATH="$PWD/tools:$PATH"' > morning.rc; echo 'export PRESENTER = Wren' >> morning.rc
        why: The PATH is mended, but an assignment cannot have spaces round its `=`.
      - line: echo "export PATH='$PWD/tools:$PATH'" > morning.rc; echo 'export PRESENTER=Wren' >> morning.rc
        why: Double quotes filled in your own PATH as you wrote the file, so it would replace hers.
      - line: echo 'export PATH="$PWD/tools:$PATH" PRESENTER=Wren' >> morning.rc
        why: The old first line still runs first, and has already thrown the PATH away.
      - line: echo 'export PATH="$PATH:tools" PRESENTER=Wren' > morning.rc
        why: A relative entry is read from wherever you stand, so it stops working after a `cd`.
    right: ["printf '%s\\n' 'PATH=$PATH:$PWD/tools' 'export PRESENTER=Wren' > morning.rc"]

  - id: what-did-she-type
    topic: What did she type?
    skills: [command-history]
    note: >-
      The shell keeps a numbered *history* of your lines. The Up arrow walks back through what you have typed, Ctrl-R searches it, and
      `history` prints it. Odile saved hers for you: `-r` reads it into your own list, where you can look for how she publishes a show.
    files:
      odile.history: &history |
        ls takes
        ./publish --show folk --rate 96 --slot sun-0900
        cat played.log
        ./publish --show jazz --rate 128 --slot fri-2200
        ./publish --show folk --rate 192 --slot sun-1030
        ls jingles
        ./publish --show news --rate 64 --slot mon-0600
        cat HANDOVER.txt
    command: history -r odile.history; history | grep publish
    check:
      describe: Your command prints the numbered lines of your history that mention `publish`.
      all:
        - expected: her four `publish` lines with their numbers in your history, and not her other lines
          output: true
          matches: '(?s)\d+\s+\./publish --show folk.*\d+\s+\./publish --show jazz.*\d+\s+\./publish --show news'
          lacks: [ls jingles]
    wrong:
      - line: grep publish odile.history
        why: That searches her file. The lines are not in your history yet, so they have no numbers to call them by.
      - line: history -r odile.history; history
        why: That is the whole list. A pipe into `grep` narrows it.
    right: ["history -r odile.history && history | grep -F ./publish"]

  - id: same-again
    topic: The same again
    skills: [command-history]
    note: >-
      `!` and a number runs that line of your history again, at once. `!!` is your last line, and `!$` its last word. If Odile's lines are no
      longer in your list, `history -r odile.history` brings them back.
    files:
      odile.history: *history
      publish: |
        #!/bin/sh
        echo "Published with: $*" | tee "$(dirname "$0")/published.txt"
    modes: {publish: "755"}
    challenge:
      goal: The folk show has dropped off the website. Run Odile's most recent `./publish` line for that show again, exactly as she ran it.
      nudge: Find the line's number, and you need not type the line. She published that show more than once.
      tool: "`history | grep folk`, and then `!` with the number of her later line."
    command: ./publish --show folk --rate 192 --slot sun-1030
    lesson: history
    check:
      describe: The last thing published is the folk show, with her latest settings for it.
      all:
        - {expected: her latest settings for the folk show, file: published.txt, equals: "Published with: --show folk --rate 192 --slot sun-1030"}
    wrong:
      - line: ./publish --show folk --rate 96 --slot sun-0900
        why: That is her earlier try. History runs from the oldest line to the newest.
      - line: ./publish --show news --rate 64 --slot mon-0600
        why: That is the last thing that she published, but it is another show.
    right: ["./publish $(grep folk odile.history | tail -n 1 | cut -d ' ' -f 2-)"]

  - id: two-things-at-once
    topic: Two things at once
    skills: [background-jobs]
    note: >-
      Two o'clock is the sound check. `./listen` waits to hear `./tone`, and you have one terminal. A `&` after a command starts it as a
      *job* in the *background*, and gives you the prompt straight back.
    files: &soundcheck
      listen: |
        #!/bin/sh
        # Waits up to five minutes for ./tone.
        cd "$(dirname "$0")" || exit
        echo 'No tone yet.' > soundcheck.txt
        echo silence > .tone
        echo $$ > .listener
        echo 'Listening for the tone...'
        n=0
        while ! grep -q beep .tone && [ "$n" -lt 1500 ]; do sleep 0.2; n=$((n + 1)); done
        grep -q beep .tone && echo 'The tone came through.' > soundcheck.txt
      tone: |
        #!/bin/sh
        cd "$(dirname "$0")" || exit
        heard=
        for n in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15; do
          if [ -s .listener ] && kill -0 "$(cat .listener)" 2>/dev/null; then echo beep >> .tone; heard=yes
          elif [ -n "$heard" ]; then break
          fi
          sleep 0.2
        done
        if [ -n "$heard" ]; then echo 'Beep.'; else echo 'tone: nothing is listening' >&2; exit 1; fi
    modes: &soundcheck-modes {listen: "755", tone: "755"}
    command: ./listen & ./tone
    lesson: jobs
    check:
      describe: "`./listen` has heard the tone, and says so in `soundcheck.txt`."
      all:
        - {expected: "`./listen` to have been running when the tone played", file: soundcheck.txt, contains: [came through]}
    wrong:
      - line: ./tone
        why: Nothing was listening. `./listen` has to be running at the same time.
    right: ["./tone & ./listen; wait"]

  - id: what-is-running
    topic: What is running?
    skills: [background-jobs, redirect-output]
    note: >-
      `jobs` lists this shell's jobs, each with a number in brackets and its state. `wait` holds the prompt until all of them have ended.
      The engineer does not believe that you did the sound check, and wants to see it in progress.
    files: *soundcheck
    modes: *soundcheck-modes
    setup: rm -f soundcheck.txt
    challenge:
      goal: While `./listen` is running in the background, save the shell's list of jobs in `proof.txt`. Then let it finish by playing `./tone`.
      nudge: Three commands, and the order matters. The list can be sent to a file like any other output.
      tool: "`&` after the first, then `jobs` with `>`, then the tone."
    command: ./listen & jobs > proof.txt; ./tone
    lesson: jobs
    check:
      describe: "`proof.txt` shows `./listen` as a running job, and it has since heard the tone."
      all:
        - {expected: a job list in which `listen` is running, file: proof.txt, matches: '(?m)^\[\d+\].*listen', contains: [unning]}
        - {expected: "`./listen` to have heard the tone", file: soundcheck.txt, contains: [came through]}
    wrong:
      - line: jobs > proof.txt; ./listen & ./tone
        why: The list was saved before there was a job to be in it.
      - line: ./listen > proof.txt & ./tone
        why: That saves what `./listen` prints, and not the shell's list of jobs.
      - ./listen & ./tone; wait; ./listen & sleep 1; jobs > proof.txt; kill %%
    right: ["./listen & jobs -l | tee proof.txt; ./tone; wait"]

  - id: hold-that-thought
    topic: Hold that thought
    skills: [pause-a-job]
    note: >-
      `./mixdown` takes over the terminal, and the phone is ringing. Ctrl-Z pauses it, and the shell calls the job *stopped*. You can run
      anything meanwhile. `fg` brings it back to the *foreground*, where it carries on. Type the two commands one at a time if you like.
    needs: [ps]
    files: &mixdown
      mixdown: |
        #!/usr/bin/env bash
        # A stand-in for a long job. It ends once it has been paused and resumed, or after ten minutes.
        cd "$(dirname "$0")" || exit
        resumed=
        trap 'resumed=yes' CONT
        echo 'Mixing the breakfast show...'
        while [ -z "$resumed" ] && [ "$SECONDS" -lt 600 ]; do sleep 0.2; done
        [ -n "$resumed" ] || exit 1
        case $(ps -o stat= -p $$) in *+*) where=foreground ;; *) where=background ;; esac
        echo "Paused, and finished in the $where." | tee mixdown.txt
    modes: {mixdown: "755"}
    command: "./mixdown; fg  # keys: <Wait Mixing><C-z>"
    lesson: fg
    check:
      describe: "`./mixdown` was paused, and then finished in the foreground."
      all:
        - {expected: "`./mixdown` to be paused and then brought back", file: mixdown.txt, contains: [in the foreground]}
    wrong:
      - line: "./mixdown  # keys: <Wait Mixing><C-c>"
        why: Ctrl-C ends a program for good, and leaves nothing to bring back.
    right: ["./mixdown; jobs; fg %./mixdown  # keys: <Wait Mixing><C-z>"]

  - id: forgot-the-ampersand
    topic: You forgot the ampersand
    skills: [pause-a-job, background-jobs]
    note: >-
      A stopped job does no work at all. `bg` lets it carry on in the background, as if you had started it with `&`. Both `fg` and `bg`
      take the latest job, or one that you name by its number, as in `%2`.
    needs: [ps]
    files: *mixdown
    modes: {mixdown: "755"}
    setup: rm -f mixdown.txt
    challenge:
      goal: Start `./mixdown` in the foreground. Then, without ending it, get your prompt back and have it finish in the background.
      nudge: You cannot type a command while it has the terminal, so a key comes first.
      tool: Ctrl-Z, and then `bg`.
    command: "./mixdown; bg; wait  # keys: <Wait Mixing><C-z>"
    lesson: bg
    check:
      describe: "`./mixdown` was paused, and then finished in the background."
      all:
        - {expected: "`./mixdown` to be paused and then finish in the background", probe: sleep 0.6; cat mixdown.txt || true, contains: [in the background]}
    wrong:
      - line: "./mixdown; fg  # keys: <Wait Mixing><C-z>"
        why: "`fg` gives the job the terminal again, so you wait for it as before."
      - line: "./mixdown  # keys: <Wait Mixing><C-c>"
        why: Ctrl-C ends the program, and its work is lost.
    right: ["./mixdown; bg %./mixdown; wait  # keys: <Wait Mixing><C-z>"]

  - id: cut-the-tape
    topic: Stop the tape
    skills: [background-jobs, send-signals]
    note: >-
      Ctrl-C and Ctrl-Z send *signals*, but only to the foreground. `kill` sends one to any job: `%1` is job 1, and `%%` the latest. Its usual
      signal, TERM, lets a program tidy up. KILL, or `-9`, does not. Mind the `%`, as a bare number means some other process.
    files:
      record: |
        #!/usr/bin/env bash
        # A stand-in for a recorder. It gives up after ten minutes.
        cd "$(dirname "$0")" || exit
        trap 'echo "Closed properly." > tape.txt; exit' TERM
        echo 'Still open, and unplayable.' > tape.txt
        while [ "$SECONDS" -lt 600 ]; do sleep 0.2; done
    modes: {record: "755"}
    challenge:
      goal: Start `./record` in the background. Give it a second to get going, and then end it in the way that lets it close `tape.txt` properly.
      nudge: Ask it to stop, and do not force it. `jobs` shows its number.
      tool: "`&` to start it, and then `kill` with `%` and the job's number."
    command: ./record & sleep 1; kill %%
    lesson: kill
    check:
      describe: The recorder has ended, and `tape.txt` was closed properly.
      all:
        - {expected: the tape to be closed properly, probe: sleep 0.6; cat tape.txt || true, equals: Closed properly.}
    wrong:
      - line: ./record & sleep 1; kill -9 %%
        why: The recorder closes its tape only when it gets TERM. KILL ends a program on the spot, with no chance to do that.
    right: ["./record & sleep 1; kill -TERM $!; wait"]

  - id: without-going-off-air
    topic: Without going off the air
    skills: [send-signals]
    note: >-
      A program may give a signal a meaning of its own, and many servers take HUP as "read your settings again". The transmitter is no job
      of your shell's, so it has no `%` number. It keeps its process number, or *PID*, in a file. Name the signal after a dash.
    files: &transmitter
      transmitter.sh: |
        #!/bin/sh
        # A stand-in for the transmitter. What it does with each signal:
        #   HUP   reads its settings again
        #   USR1  switches to the spare aerial
        #   USR2  writes a report on the signal's strength
        #   TERM  goes off the air
        trap 'echo "settings read again" >> transmitter.log' HUP
        trap 'echo "switched to the spare aerial" >> transmitter.log' USR1
        trap 'echo "strength report: good" >> transmitter.log' USR2
        trap '[ "$(cat transmitter.pid)" != $$ ] || echo "off the air" >> transmitter.log; exit' TERM
        echo $$ > transmitter.pid
        echo 'transmitting' > transmitter.log
        while :; do sleep 0.2; done
    setup: rm -f transmitter.pid transmitter.log
    background: exec sh transmitter.sh
    command: kill -HUP "$(cat transmitter.pid)"
    check:
      describe: The transmitter has read its settings again, and has not gone off the air.
      all:
        - {expected: "the settings to be read again, with no break", probe: sleep 0.6; cat transmitter.log, contains: [settings read again], lacks: [off the air]}
    wrong:
      - line: kill "$(cat transmitter.pid)"
        why: With no signal named, `kill` sends TERM, and the transmitter shuts down. Reset the step to start it again.
    right: [kill -s HUP "$(cat transmitter.pid)"]

  - id: how-strong
    topic: Can the island hear us?
    skills: [send-signals]
    note: >-
      USR1 and USR2 have no set meaning, so each program says what it does with them, and one that says nothing is ended by them.
      `kill -l` lists every signal. Use names, as most of the numbers differ between systems.
    files: *transmitter
    setup: rm -f transmitter.pid transmitter.log
    background: exec sh transmitter.sh
    challenge:
      goal: >-
        Have the running transmitter write a report on its strength, without changing aerial or going off the air. The top of
        `transmitter.sh` says how, and its PID is in `transmitter.pid`.
      nudge: Read before you send. A signal cannot be taken back, though you can reset the step.
      tool: "`head transmitter.sh`, and then `kill -NAME` with the PID."
    command: kill -USR2 "$(cat transmitter.pid)"
    check:
      describe: "`transmitter.log` has a strength report, and the transmitter has neither changed aerial nor shut down."
      all:
        - {expected: "the same aerial and no break, which now takes a reset of the step", probe: sleep 0.6; cat transmitter.log, lacks: [spare aerial, off the air]}
        - {expected: a strength report, file: transmitter.log, contains: [strength report]}
    wrong:
      - line: kill -USR1 "$(cat transmitter.pid)"
        why: To this program, that signal means a change of aerial.
      - line: kill -HUP "$(cat transmitter.pid)"
        why: That only has it read its settings again.
      - kill -USR1 "$(cat transmitter.pid)"; kill -USR2 "$(cat transmitter.pid)"
    right: ['pid=$(cat transmitter.pid); kill -s USR2 "$pid"']

  - id: see-it-and-keep-it
    topic: See it and keep it
    skills: [redirect-output]
    note: >-
      Five o'clock, and the shipping forecast. You must read it out and also keep a copy, but `>` would leave the screen empty. `tee` is a
      T-junction in a pipe: it writes what it is given to a file, and passes it on as well.
    files:
      forecast: |
        #!/bin/sh
        echo 'Wind: south-west 5, easing.'
        echo 'Visibility: good.'
    modes: {forecast: "755"}
    command: ./forecast | tee forecast.txt
    lesson: tee
    check:
      describe: The forecast is on the screen, and in `forecast.txt`.
      all:
        - {expected: the forecast in `forecast.txt`, file: forecast.txt, equals: "Wind: south-west 5, easing.\nVisibility: good."}
        - {expected: the forecast on the screen too, output: true, contains: [south-west 5, "Visibility: good"]}
    wrong:
      - line: ./forecast > forecast.txt
        why: "`>` sends it all to the file, and leaves you nothing to read out."
    right: [./forecast > forecast.txt; cat forecast.txt]

  - id: the-whole-story
    topic: The whole story
    skills: [redirect-output, redirect-errors]
    note: >-
      `tee` replaces its file, unless `-a` tells it to append. And a pipe carries only ordinary output: errors travel apart, on *stderr*.
      Writing `2>&1` before the `|` sends them down the pipe too.
    files:
      checks.log: "Monday: all well\n"
      inspect: |
        #!/bin/sh
        echo 'microphone: fine'
        echo 'standby battery: LOW' >&2
        echo 'aerial: fine'
    modes: {inspect: "755"}
    challenge:
      goal: >-
        Run `./inspect` so that all it says, its complaint included, is on the screen and is also added once to the end of
        `checks.log`. Keep Monday's line.
      nudge: Join the two streams first, and then split the result between the screen and the file.
      tool: "`2>&1`, a pipe, and `tee -a`."
    command: ./inspect 2>&1 | tee -a checks.log
    lesson: tee
    check:
      describe: All three lines are on the screen, and follow Monday's in `checks.log`.
      all:
        - {expected: what `./inspect` says to be on the screen, output: true, contains: ["microphone: fine", "aerial: fine"]}
        - {expected: "Monday's line and then the three new ones, once each", file: checks.log, matches: '^Monday', any_order: true, equals: "Monday: all well\nmicrophone: fine\nstandby battery: LOW\naerial: fine"}
        - {expected: all three lines on the screen, output: true, contains: ["microphone: fine", "standby battery: LOW", "aerial: fine"]}
    wrong:
      - line: ./inspect | tee -a checks.log
        why: The complaint went straight to the screen on stderr, so `tee` never had it.
      - line: ./inspect 2>&1 | tee checks.log
        why: Without `-a`, `tee` empties the file first.
      - line: ./inspect >> checks.log 2>&1
        why: That sends it all to the log, and nothing reaches the screen.
    right: ["./inspect >> checks.log 2>&1; tail -n 3 checks.log"]

  - id: output-as-a-file
    topic: Output as a file
    skills: [process-substitution]
    note: >-
      Did you play what was planned? `diff` compares two files, but these are in different orders, and a pipe can feed it only one sorted list.
      `<(...)` stands for a file that holds a command's output, with nothing to tidy up afterwards. It is called *process substitution*.
    files:
      planned.txt: "Low Tide\nLantern Song\nRopes and Rigging\nLast Ferry Home\n"
      aired.txt: "Ropes and Rigging\nLast Ferry Home\nSalt on the Window\nLow Tide\n"
    command: diff <(sort planned.txt) <(sort aired.txt)
    check:
      describe: Your command shows the songs that are in only one of the two lists.
      all:
        - {expected: "the song that was dropped and the one that was added, and no others", output: true, contains: [Lantern Song, Salt on the Window], lacks: [Low Tide, Ropes, Last Ferry]}
        - expected: a comparison that works for other lists
          again: true
          files: {planned.txt: "Cove\nBuoy\nQuay\n", aired.txt: "Quay\nReef\nBuoy\n"}
          contains: [Cove, Reef]
          lacks: [Buoy, Quay]
    wrong:
      - line: diff planned.txt aired.txt
        why: Unsorted, a song that only changed place shows as a difference too.
    right: ["sort planned.txt | comm -3 - <(sort aired.txt)"]

  - id: nobody-was-forgotten
    topic: Was anyone forgotten?
    skills: [process-substitution]
    note: >-
      `comm` reads two sorted files and prints three columns: lines only in the first, only in the second, and in both. `-1`, `-2` and `-3` each
      hide one. Neither of your lists is a file this time, and neither is sorted.
    files:
      requested: |
        #!/bin/sh
        cat "$(dirname "$0")/desk/phone.txt"
      broadcast: |
        #!/bin/sh
        cat "$(dirname "$0")/desk/tape.txt"
      desk/phone.txt: "Low Tide\nOne More Wave\nRopes and Rigging\nHarbour Lights\nLast Ferry Home\n"
      desk/tape.txt: "Ropes and Rigging\nSalt on the Window\nLast Ferry Home\nLow Tide\n"
    modes: {requested: "755", broadcast: "755"}
    challenge:
      goal: "`./requested` and `./broadcast` each print a list of songs. Print only the titles that were requested but not broadcast, one a line."
      nudge: Each list needs sorting on its way in. A whole pipeline can stand where a file's name would.
      tool: "`comm -23`, with a `<(COMMAND | sort)` for each list."
    command: comm -23 <(./requested | sort) <(./broadcast | sort)
    check:
      describe: Your command prints the requests that were never played, on any night.
      all:
        - {expected: the titles of the unplayed requests alone, output: true, loose: true, any_order: true, equals: "Harbour Lights\nOne More Wave"}
        - expected: a command that works for another night's lists
          again: true
          files: {desk/phone.txt: "Reef\nCove Song\nQuay\nBuoy\n", desk/tape.txt: "Quay\nCove\nAnchor\nReef\n"}
          loose: true
          any_order: true
          equals: "Buoy\nCove Song"
    wrong:
      - line: comm -23 <(./requested) <(./broadcast)
        why: "`comm` walks down both lists in step, so it goes wrong unless both are sorted."
      - line: comm -13 <(./requested | sort) <(./broadcast | sort)
        why: That keeps the second column, which is what was broadcast without being requested.
      - line: comm -23 requested broadcast
        why: That compares the text of the two programs, and not what they print.
    right: ["./requested | grep -vxFf <(./broadcast)"]

  - id: sign-off
    topic: Sign off
    skills: [start-up-files, aliases-and-functions, quoting, braces, globs, redirect-output]
    note: >-
      Nearly six. Leave Odile something that does the end of a shift in one word. You can work a function out at the prompt first:
      `declare -f NAME` then prints its definition, ready to append to a file.
    files: {studio.rc: *rc, station.log: "Goodnight from Tea Dance\n"}
    challenge:
      goal: >-
        Add a function `signoff` to `studio.rc`, and keep what is there. Run in this folder, `signoff SHOW` makes the folders `archive/SHOW/audio` and
        `archive/SHOW/notes`, and copies the `.wav` files of `takes` into the first. It prints `Goodnight from SHOW`, and adds that line to the end of
        `station.log`. SHOW may have spaces in it.
      nudge: Three commands in one function. The argument needs double quotes, but braces and globs work only outside them.
      tool: "`mkdir -p`, `cp` with a `*`, and `echo` into `tee -a`. Then `declare -f signoff >> studio.rc`."
    command: signoff() { mkdir -p "archive/$1"/{audio,notes}; cp takes/*.wav "archive/$1/audio"; echo "Goodnight from $1" | tee -a station.log; }; declare -f signoff >> studio.rc
    lesson: source
    check:
      describe: In a new shell that reads `studio.rc`, `signoff` archives the takes, and prints and logs its goodnight.
      all:
        - expected: "`signoff 'Small Hours'` to print `Goodnight from Small Hours`, in a shell that has read `studio.rc`"
          files: {takes/the last word.wav: "Goodnight.\n", takes/running-order.txt: "", station.log: "An earlier line\n"}
          script: . ./studio.rc >/dev/null; signoff 'Small Hours'
          contains: [Goodnight from Small Hours]
          then:
            - {expected: a folder `archive/Small Hours/notes`, dir: archive/Small Hours/notes}
            - {expected: "every `.wav` take in `archive/Small Hours/audio`, and no text file", dir: archive/Small Hours/audio, contains: [take-1.wav, take-11.wav, the last word.wav], lacks: [.txt]}
            - {expected: the takes to be copied and not moved, file: takes/the last word.wav}
            - {expected: the goodnight after the earlier lines of `station.log`, file: station.log, equals: "An earlier line\nGoodnight from Small Hours"}
        - {expected: the old settings to be kept, file: studio.rc, contains: [export FREQUENCY=97.3, "alias handover='cat HANDOVER.txt'"]}
    wrong:
      - line: signoff() { mkdir -p "archive/$1"/{audio,notes}; cp takes/*.wav "archive/$1/audio"; echo "Goodnight from $1" | tee -a station.log; }
        why: The function is in this shell, but not yet in `studio.rc`.
      - line: signoff() { mkdir -p archive/$1/{audio,notes}; cp takes/*.wav archive/$1/audio; echo "Goodnight from $1" | tee -a station.log; }; declare -f signoff >> studio.rc
        why: With no quotes round it, a show's name is split at its spaces.
      - line: signoff() { mkdir -p "archive/$1/{audio,notes}"; cp takes/*.wav "archive/$1/audio"; echo "Goodnight from $1" | tee -a station.log; }; declare -f signoff >> studio.rc
        why: Inside quotes, braces are only characters.
      - line: signoff() { mkdir -p "archive/$1"/{audio,notes}; cp takes/*.wav "archive/$1/audio"; echo "Goodnight from $1" | tee station.log; }; declare -f signoff >> studio.rc
        why: Without `-a`, `tee` wipes the earlier lines of the log.
    right:
      - echo 'signoff() { to="archive/$1"; mkdir -p "$to/audio" "$to/notes"; cp takes/*.wav "$to/audio/"; echo "Goodnight from $1" >> station.log; tail -n 1 station.log; }' >> studio.rc
