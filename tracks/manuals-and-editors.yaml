name: Manuals and Editors
category: Skill Based
order: 13
description: >-
  You are alone at a hilltop observatory, with no network and a telescope program that exists nowhere
  else. Find your answers in its help, its manual and a pager, then mend the night's files in nano and vim.
trains: [shell]

let:
  tool: word() ~ "scope"
  variable: word() | upper ~ "_LAMP"
  # The first eight have a letter too, and the last five are only in the manual.
  long: words(45)
  short: shuffle(["a", "b", "d", "g", "j", "k", "m", "n", "q", "s", "t", "u", "w", "x", "z"])[:8]
  does: >-
    ["open the dome", "close the dome", "expose for", "use the filter", "set the focus to",
    "open the side hatch", "run the self-test", "check the site file",
    "uncover the mirror", "cover the mirror", "cool the mirror", "warm the eyepiece", "cool the eyepiece",
    "turn the dome left", "turn the dome right", "oil the dome rail", "light the stairs", "darken the stairs",
    "ring the yard bell", "wind the clock", "stop the clock", "follow the stars", "follow the moon", "follow the sun",
    "raise the platform", "lower the platform", "start the camera fan", "stop the camera fan", "wipe the finder",
    "light the finder", "lock the gate", "unlock the gate", "raise the wind screen", "lower the wind screen",
    "read the rain gauge", "read the barometer", "heat the gutter", "warm the office", "boil the kettle", "feed the cat",
    "park the tube upright", "park the tube level", "reset the motor", "reset the encoder", "reset the brake"]
  takes: '["", "", "SECONDS", "COLOUR", "STEPS"]'
  listed: shuffle(range(8)) + shuffle(range(8, 40))
  faults: shuffle(range(11, 40))[:3]
  fault: number(0, 2)
  keys: words(3)

files:
  NOTE.txt: |
    The telescope is run by a program called {{ tool }}, which Edith wrote before she retired.
    She named its options after whatever was on her desk, so do not try to guess them.
    In this practice copy it does no harm to try one. What the last run did is kept in telescope.txt.
  "bin/{{ tool }}": |
    #!/bin/sh
    # A stand-in for a telescope. It only writes down what it was asked to do.
    top=$(dirname "$0")/..
    did= status=0
    say() { did="$did$1
    "; }
    refuse() { echo "{{ tool }}: $1" >&2; echo "Try '{{ tool }} --help' for more information." >&2; exit 2; }
    usage() {
      cat <<'END'
    Usage: {{ tool }} [OPTION]... [TARGET]...
    Work the telescope, and point it at each TARGET.

    {% for n in listed %}
    {% if loop.index0 == 8 %}

    Less often needed:
    {% endif %}
      {{ "-" ~ short[n] ~ "," if n < 8 else "   " }} {{ "%-22s" | format("--" ~ long[n] ~ ("=" ~ takes[n] if n in [2, 3, 4] else "")) }} {{ does[n] }}{{ " " ~ takes[n] if n in [2, 3, 4] else "" }}
    {% endfor %}
          --help                 show this summary

    The rest is in the manual: man {{ tool }}
    END
    }
    [ $# -gt 0 ] || refuse 'nothing to do'
    while [ $# -gt 0 ]; do
      word=$1
      shift
      case $word in
        -h | --help) usage; exit ;;
    {% for n in [2, 3, 4] %}
        -{{ short[n] }} | --{{ long[n] }}) [ $# -gt 0 ] || refuse "$word needs a value"; say "{{ does[n] }} $1"; shift ;;
        --{{ long[n] }}=*) say "{{ does[n] }} ${word#*=}" ;;
        -{{ short[n] }}*) say "{{ does[n] }} ${word#-?}" ;;
    {% endfor %}
        -{{ short[6] }} | --{{ long[6] }}) say '{{ does[6] }}'; echo 'The self-test has been run.' > "$top/self-test.txt"; status={{ faults[fault] }} ;;
        -{{ short[7] }} | --{{ long[7] }})
          height=$(sed -n 's/^{{ keys[0] }}:  *\([0-9][0-9]*\) *$/\1/p' "$top/site.conf" 2>/dev/null | tail -n 1)
          say "height in the site file: ${height:-none}" ;;
    {% for n in range(45) if n not in [2, 3, 4, 6, 7] %}
        {{ "-" ~ short[n] ~ " | " if n < 8 else "" }}--{{ long[n] }}) say '{{ does[n] }}' ;;
    {% endfor %}
        -[!-]?*) rest=${word#-?}; set -- "${word%"$rest"}" "-$rest" "$@" ;;
        -*) refuse "unknown option $word" ;;
        *) say "point at $(printf '%s' "$word" | tr '[:upper:]' '[:lower:]')" ;;
      esac
    done
    [ -z "${{ variable }}" ] || echo "desk lamp: ${{ variable }}" | tee "$top/lamp.txt"
    printf '%s' "$did" | tee "$top/telescope.txt"
    exit "$status"
  "man/man1/{{ tool }}.1": |
    .TH {{ tool | upper }} 1 "" "" "Observatory Manual"
    .nh
    .ad l
    .SH NAME
    {{ tool }} \- work the telescope and its dome
    .SH SYNOPSIS
    .B {{ tool }}
    [\fIOPTION\fR]... [\fITARGET\fR]...
    .SH DESCRIPTION
    Does what each option asks, and points the telescope at each \fITARGET\fR.
    It prints what it did, and keeps the same in \fItelescope.txt\fR until the next run.
    .SH OPTIONS
    {% for n in listed %}
    .TP
    {{ "\\fB\\-" ~ short[n] ~ "\\fR, " if n < 8 else "" }}\fB\-\-{{ long[n] }}\fR{{ "=\\fI" ~ takes[n] ~ "\\fR" if n in [2, 3, 4] else "" }}
    {{ does[n] | capitalize }}{{ " \\fI" ~ takes[n] ~ "\\fR" if n in [2, 3, 4] else "" }}.{{ " See EXIT STATUS." if n == 6 else "" }}
    {% endfor %}
    .SS Options that the summary leaves out
    .TP
    .B \-\-{{ long[40] }}
    Park the tube upright. Do this in a gale, and never in snow.
    .TP
    .B \-\-{{ long[41] }}
    Park the tube level. Do this in snow, and never in a gale.
    {% for n in [42, 43, 44] %}
    .TP
    .B \-\-{{ long[n] }}
    {{ does[n] | capitalize }}.
    {% endfor %}
    .SH EXIT STATUS
    .TP
    .B 0
    All is well.
    .TP
    .B 2
    The command line was not understood.
    {% for code in faults | sort %}
    .TP
    .B {{ code }}
    The self-test found that the {{ "motor" if code == faults[0] else "encoder" if code == faults[1] else "brake" }} needs to be reset.
    {% endfor %}
    .SH ENVIRONMENT
    .TP
    .B {{ variable }}
    The colour of the desk lamp, such as white or red. It is set at the end of any run that does something.
    .SH FILES
    .TP
    .I site.conf
    Where the observatory stands. Its format is in \fB{{ tool }}\fR(5).
    .SH SEE ALSO
    .BR {{ tool }} (5)
  "man/man5/{{ tool }}.5": |
    .TH {{ tool | upper }} 5 "" "" "Observatory File Formats"
    .nh
    .ad l
    .SH NAME
    {{ tool }} \- format of the observatory's site file
    .SH DESCRIPTION
    Each line of \fIsite.conf\fR is a key, a colon, a space and a whole number, with no unit.
    Every key may be left out.
    .SH KEYS
    {% for key in keys | sort %}
    .TP
    .B {{ key }}
    {{ "Height above the sea, in metres." if key == keys[0] else "Height of the pier above the floor, in centimetres." if key == keys[1] else "Distance to the nearest street lamp, in metres." }}
    {% endfor %}
    .SH SEE ALSO
    .BR {{ tool }} (1)

steps:
  - id: ask-the-program
    topic: Ask the program
    skills: [read-help]
    note: >-
      Dusk, and no signal. The telescope is run by `{{ tool }}`, whose author named its options after things on her desk. Nobody could
      guess them, and nobody need: most programs print a summary when given `--help`. Scroll up to see its top.
    path: &bin [bin]
    command: "{{ tool }} --help"
    lesson: man
    trains: [shell]
    check:
      describe: Your command prints the program's summary of its options.
      all:
        - {expected: the usage line and the options, output: true, contains: ["Usage: {{ tool }}", "--{{ long[0] }} "], lacks: [refuse]}
    wrong:
      - line: "{{ tool }} help"
        why: Without its two dashes, `help` is taken for something to point the telescope at.
    right: ["{{ tool }} -h"]

  - id: open-the-dome
    topic: Open the dome
    skills: [read-help]
    note: >-
      Each line of the summary is an *option*, or *flag*, and what it does. Many have a short form, one dash and a letter, and a long form,
      two dashes and a word. They mean the same, so type just one.
    path: *bin
    challenge:
      goal: Have `{{ tool }}` open the dome, and do nothing else in that run.
      nudge: Read down the right-hand side of the summary for what you want, and then look left.
      tool: "`{{ tool }} --help`. The dome is among the first eight options."
    command: "{{ tool }} --{{ long[0] }}"
    lesson: man
    check:
      describe: The last run of `{{ tool }}` opened the dome, and did no more.
      all:
        - {expected: the last run to have only opened the dome, file: telescope.txt, equals: open the dome}
    wrong:
      - line: "{{ tool }} --open"
        why: That would be a sensible name, but only the summary knows the real one.
      - line: "{{ tool }} --{{ long[5] }}"
        why: That opens something else.
      - line: "{{ tool }} -{{ short[0] }} --{{ long[0] }}"
        why: The short form and the long one are the same option, so that does it twice.
      - line: "{{ tool }} {{ long[0] }}"
        why: Without its two dashes, the word is taken for something to point the telescope at.
    right: ["{{ tool }} -{{ short[0] }}"]

  - id: first-picture
    topic: Reading a usage line
    skills: [read-help]
    let: {seconds: "number(20, 90)", star: 'pick(["vega", "deneb", "altair", "capella"])'}
    note: >-
      The top line, `[OPTION]... [TARGET]...`, is a pattern to fill in. Square brackets mark what may be left out, dots what may be repeated, and
      capitals a value of your own. None of those marks is typed. So `--size=WIDTH` is used as `--size=80`, and its short form as `-s 80`.
    path: *bin
    challenge:
      goal: In one run of `{{ tool }}`, expose for {{ seconds }} seconds with the `blue` filter, pointing at `{{ star }}`.
      nudge: Two of the three are options that take a value. The third is not an option at all.
      tool: "`{{ tool }} --help`, for the options with `SECONDS` and `COLOUR`. The target goes last."
    command: "{{ tool }} --{{ long[2] }}={{ seconds }} --{{ long[3] }}=blue {{ star }}"
    lesson: man
    check:
      describe: The last run had that exposure, that filter and that target, and nothing else.
      all:
        - {expected: "the exposure, the filter and the target in one run", file: telescope.txt, any_order: true, equals: "expose for {{ seconds }}\nuse the filter blue\npoint at {{ star }}"}
    wrong:
      - line: "{{ tool }} --{{ long[2] }}=SECONDS {{ seconds }} --{{ long[3] }}=blue {{ star }}"
        why: A word in capitals is replaced by your value, and is not typed.
      - line: "{{ tool }} --{{ long[2] }}={{ seconds }} --{{ long[3] }}=blue '[{{ star }}]'"
        why: The brackets only say that a target is optional.
      - line: "{{ tool }} -{{ short[2] }}={{ seconds }} -{{ short[3] }}=blue {{ star }}"
        why: Only the long form takes an `=`. After a short one, it becomes part of the value.
    right:
      - "{{ tool }} -{{ short[3] }} blue -{{ short[2] }}{{ seconds }} {{ star }}"
      - "{{ tool }} --{{ long[2] }} {{ seconds }} --{{ long[3] }} blue {{ star | capitalize }}"

  - id: search-the-summary
    topic: Search the summary
    skills: [read-help, search-text]
    note: >-
      Forty options are too many to read each time. Help is ordinary output, so pipe it into `grep` with a word for what you want. `-i` ignores
      capitals. If the whole text appears regardless, that program prints its help as an error, and `2>&1` before the pipe catches it.
    path: *bin
    command: "{{ tool }} --help | grep -i dome"
    lesson: grep
    check:
      describe: Your command prints only the lines of the summary that mention the dome.
      all:
        - {expected: the five options for the dome and no others, output: true, contains: ["--{{ long[0] }} ", "--{{ long[1] }} ", "--{{ long[15] }} "], lines: 5}
    wrong:
      - line: "{{ tool }} --help"
        why: That is all of them.
    right: ["{{ tool }} -h 2>&1 | grep dome"]

  - id: misted-up
    topic: Misted up
    skills: [read-help]
    note: Dew has fogged the glass that you look through, and the wind is shaking the tube. Search for the thing, as you cannot know what verb the author chose.
    path: *bin
    challenge:
      goal: In one run of `{{ tool }}`, make the eyepiece warmer and put the wind screen up. Do nothing else.
      nudge: Search once for each of the two things, and read all the lines that come back.
      tool: "`{{ tool }} --help | grep eyepiece`, and the same for `screen`."
    command: "{{ tool }} --{{ long[11] }} --{{ long[32] }}"
    lesson: grep
    check:
      describe: The last run warmed the eyepiece and raised the wind screen, and did no more.
      all:
        - {expected: just those two things in one run, file: telescope.txt, any_order: true, equals: "warm the eyepiece\nraise the wind screen"}
    wrong:
      - line: "{{ tool }} --{{ long[12] }} --{{ long[32] }}"
        why: Two options mention the eyepiece, and that is the other one.
      - line: "{{ tool }} --{{ long[11] }}; {{ tool }} --{{ long[32] }}"
        why: Those are two runs. One command can take several options.
    right: ["{{ tool }} --{{ long[32] }} --{{ long[11] }}"]

  - id: a-page-at-a-time
    topic: A page at a time
    skills: [use-a-pager]
    needs: [less]
    let:
      nights: make.table(150, [["Cloud", "Rain", "Clear", "Fog", "Haze"], ["until", "from"], ["dusk.", "ten.", "midnight.", "two.", "dawn."]], " ")
    note: >-
      Edith's logbook is far longer than the screen. `less` is a *pager*: it shows a screenful and waits. Space goes on and `b` goes back, `G` jumps
      to the end and `g` to the start, and `q` leaves. See how the logbook ends.
    files:
      logbook.txt: |
        LOGBOOK
        {{ nights }}Last entry: look after her. Edith
    command: "less logbook.txt  # keys: <Wait LOGBOOK>G<Wait look after her>q"
    check:
      describe: You have been to the end of `logbook.txt` in the pager, and left it.
      all:
        - {expected: the logbook's last entry to have been on the screen, output: true, contains: [look after her]}
        - {expected: a pager to have shown it, used: [less, more]}
    wrong:
      - line: "less logbook.txt  # keys: <Wait LOGBOOK>q"
        why: You left before the end. `G`, a capital, goes there.
      - line: cat logbook.txt
        why: "`cat` pours it all out at once, with no way to move about."
    right: ["cat logbook.txt | less +G  # keys: <Wait look after her>q"]

  - id: the-right-focus
    topic: Search in the pager
    skills: [use-a-pager]
    needs: [less]
    let:
      steps: shuffle(range(200, 900))[:3]
      filler: make.table(45, [["Dusted", "Oiled", "Tightened", "Painted"], ["the"], ["rail.", "hinge.", "ladder.", "shutter.", "pier."]], " ")
    note: >-
      The stars are blurred. In `less`, type `/`, a word and Enter to jump to it. `n` finds the next match and `N` the one before. Unlike a plain
      `grep`, that leaves you looking at the lines around it, which is often where the answer is.
    path: *bin
    files:
      repairs.txt: |
        REPAIRS, oldest first
        {% for value in steps %}
        {{ filler }}Reset the focus today.
        It took all afternoon.
        The best setting was {{ value }}.
        {% endfor %}
        {{ filler }}
    challenge:
      goal: Find the setting that was best the last time that the focus was reset, in `repairs.txt`. Have `{{ tool }}` set the focus to it, and do nothing else.
      nudge: The focus was reset more than once, and the number is not on the line that mentions it.
      tool: "`less repairs.txt`, then `/focus`, and `n` until there are no more. The option is in `{{ tool }} --help`."
    command: "{{ tool }} --{{ long[4] }}={{ steps[2] }}"
    lesson: less
    check:
      describe: The last run set the focus to the newest setting in `repairs.txt`.
      all:
        - {expected: the focus at its newest setting, file: telescope.txt, equals: "set the focus to {{ steps[2] }}"}
    wrong:
      - line: "{{ tool }} --{{ long[4] }}={{ steps[0] }}"
        why: That is the first match, and the oldest. `n` goes on to the next.
    right: ["less repairs.txt; {{ tool }} -{{ short[4] }} {{ steps[2] }}  # keys: <Wait REPAIRS>/focus<Enter>nn<Wait was {{ steps[2] }}>q"]

  - id: the-whole-manual
    topic: The manual
    skills: [read-a-manual]
    needs: [man, less]
    note: >-
      `--help` is a reminder, and the *manual page* is the full account. `man` shows it in a pager, so the keys are the ones that you know. Pages
      share their headings: NAME, SYNOPSIS (the usage line), DESCRIPTION and OPTIONS, and then such things as EXIT STATUS and FILES.
    path: *bin
    env: &manuals {MANPATH: "{practice}/man:"}
    command: "man {{ tool }}  # keys: <Wait SYNOPSIS>q"
    check:
      describe: You have opened the program's manual page, and left it.
      all:
        - {expected: "the manual page of `{{ tool }}`", output: true, contains: [work the telescope and its dome]}
        - {expected: "`man` to have shown it", used: [man]}
    wrong:
      - line: "{{ tool }} --help"
        why: That is the summary, which leaves things out.
    right: ["man 1 {{ tool }} | cat"]

  - id: weather-coming
    topic: Not in the summary
    skills: [read-a-manual]
    needs: [man]
    let: {gale: chance(50)}
    note: The barometer is falling, and the summary says nothing about bad weather. Nobody reads a manual from the top. Open it, and search with `/`.
    path: *bin
    env: *manuals
    challenge:
      goal: "{{ 'A gale' if gale else 'Snow' }} is on the way. Have `{{ tool }}` park the tube as its manual advises for that, and do nothing else."
      nudge: There are two ways to park. Read the whole of both entries.
      tool: "`man {{ tool }}`, then `/Park` and Enter. The option is on the line above the match, so press the Up arrow."
    command: "{{ tool }} --{{ long[40 if gale else 41] }}"
    lesson: man
    check:
      describe: The last run parked the tube in the right way for the weather.
      all:
        - {expected: the tube parked as the manual advises, file: telescope.txt, equals: "{{ does[40 if gale else 41] }}"}
    wrong:
      - line: "{{ tool }} --{{ long[41 if gale else 40] }}"
        why: That entry mentions this weather only to say never.
    right: ["{{ tool }} \"$(man {{ tool }} | grep -B 1 'Do this in {{ 'a gale' if gale else 'snow' }}' | grep -o -e '--[a-z]*')\""]

  - id: night-eyes
    topic: Not an option at all
    skills: [read-a-manual, environment]
    needs: [man]
    note: >-
      The weather has passed, but the white desk lamp is spoiling your night sight, and no option changes it. Programs also read *environment
      variables*, which have a heading of their own. To set one for a single run, write it first: `NAME=value COMMAND`.
    path: *bin
    env: *manuals
    challenge:
      goal: Have `{{ tool }}` open the dome again, with the desk lamp set to `red`.
      nudge: The headings are in capitals, so they are easy to search for.
      tool: "`man {{ tool }}`, then `/ENVIRONMENT`. The variable goes in front of the command that opens the dome."
    command: "{{ variable }}=red {{ tool }} --{{ long[0] }}"
    lesson: man
    check:
      describe: The desk lamp is red, and the last run opened the dome.
      all:
        - {expected: the desk lamp to be red, file: lamp.txt, equals: "desk lamp: red"}
        - {expected: the dome to be open, file: telescope.txt, contains: [open the dome]}
    wrong:
      - line: "{{ tool }} --{{ long[0] }} {{ variable }}=red"
        why: After the program's name it is only an argument, and was taken for a target.
      - line: "{{ variable }}=red; {{ tool }} --{{ long[0] }}"
        why: The program did not see the variable. It goes in front of the command, with only a space between them.
    right: ["env {{ variable }}=red {{ tool }} -{{ short[0] }}"]

  - id: what-the-number-means
    topic: What the number means
    skills: [read-a-manual, exit-status]
    needs: [man]
    note: >-
      The tube will not move. Every program ends with a number, its *exit status*, and `echo $?` prints the last one. 0 means that all went well.
      What any other number means is up to the program, so its manual lists them.
    path: *bin
    env: *manuals
    challenge:
      goal: Run the self-test of `{{ tool }}`, and look up what its exit status means. Then, in a run of its own, reset just the part that is at fault.
      nudge: There are three things to look up. How is the test run, what does its number mean, and how is that part reset?
      tool: "`echo $?` straight after the test. Then `man {{ tool }}`, with `/EXIT` and `/Reset`. `g` returns to the top between searches."
    command: "{{ tool }} --{{ long[6] }}; echo $?; {{ tool }} --{{ long[42 + fault] }}"
    lesson: man
    check:
      describe: The self-test has been run, and the last run reset the faulty part and no other.
      all:
        - {expected: the self-test to have been run, file: self-test.txt, contains: [has been run]}
        - {expected: only the faulty part to be reset, file: telescope.txt, equals: "{{ does[42 + fault] }}"}
    wrong:
      - line: "{{ tool }} --{{ long[6] }}; {{ tool }} --{{ long[42] }} --{{ long[43] }} --{{ long[44] }}"
        why: That resets all three. The test's exit status says which one needs it.
      - "{{ tool }} --{{ long[6] }}; {{ tool }} --{{ long[42 + (fault + 1) % 3] }}"
      - "{{ tool }} --{{ long[42 + fault] }}"
    right: ["{{ tool }} -{{ short[6] }}; [ $? = {{ faults[fault] }} ] && {{ tool }} --{{ long[42 + fault] }}"]

  - id: the-other-page
    topic: The other page
    skills: [read-a-manual]
    needs: [man]
    let: {metres: "number(400, 1900)"}
    note: >-
      The manual has numbered *sections*: 1 is for commands and 5 for file formats. One name can have a page in each, and a reference such as
      `crontab(5)` is opened with `man 5 crontab`. When you do not know a page's name, `man -k WORD` searches the system's pages for one.
    path: *bin
    env: *manuals
    challenge:
      goal: Make the file `site.conf` here, with one line that tells `{{ tool }}` that the observatory is {{ metres }} metres above the sea.
      nudge: The page that you know mentions this file under FILES, and says where its format is.
      tool: "`man 5 {{ tool }}` for the key and the layout, and then `echo` with `>`."
    command: "echo '{{ keys[0] }}: {{ metres }}' > site.conf"
    lesson: man
    check:
      describe: "`site.conf` gives the height above the sea, in the format that the manual describes."
      all:
        - {expected: one line with the right key and layout, file: site.conf, squeeze: true, equals: "{{ keys[0] }}: {{ metres }}"}
    wrong:
      - line: "echo '{{ keys[0] }}={{ metres }}' > site.conf"
        why: The key is right, but each program has its own layout. See DESCRIPTION.
      - line: "echo '{{ keys[1] }}: {{ metres }}' > site.conf"
        why: That key is the height of something else.
      - line: "echo '{{ keys[0] }}: {{ metres }}m' > site.conf"
        why: The page asks for a number with no unit.
      - line: "echo '{{ keys[0] }}:{{ metres }}' > site.conf"
        why: The page asks for a space after the colon.
    right: ["printf '%s: %s\\n' {{ keys[0] }} {{ metres }} > site.conf; {{ tool }} -{{ short[7] }}"]

  - id: built-into-the-shell
    topic: When there is no page
    skills: [read-help]
    needs: [bash]
    note: >-
      `man cd` often finds nothing, or a page about the whole shell. That is because `cd` is a *builtin*, part of the shell and not a program of
      its own. `type NAME` tells you which kind a command is, and bash explains its builtins with `help`.
    command: help cd
    check:
      describe: Your command prints bash's own description of `cd`.
      all:
        - {expected: the shell's description of `cd`, output: true, matches: 'Change the (shell working|current) directory'}
    wrong:
      - line: type cd
        why: That says what kind of command it is, and not how to use it.
    right: [help -m cd]

  - id: first-edit
    topic: An editor in the terminal
    skills: [edit-with-nano]
    needs: [nano]
    note: >-
      Cloud has come in, so it is time for paperwork. `nano` is the gentlest editor: move with the arrows, and type. Its commands are along the
      bottom, where `^` means Ctrl. Ctrl-O and then Enter saves, which it calls *Write Out*, and Ctrl-X leaves. Sign the rota.
    files:
      rota.txt: "Monday: Edith\nTuesday: Kofi\n"
    command: "nano rota.txt  # keys: <Wait Kofi><Down><Down>Wednesday: me<C-o><Enter><C-x>"
    check:
      describe: "`rota.txt` has a third line, `Wednesday: me`, added in nano."
      all:
        - {expected: "the two old lines and then `Wednesday: me`", file: rota.txt, equals: "Monday: Edith\nTuesday: Kofi\nWednesday: me"}
        - &nano {expected: the change to be made in nano, used: [nano, pico]}
    wrong:
      - line: "nano rota.txt  # keys: <Wait Kofi><Down><Down>Wednesday: me<C-x>n"
        why: Answering N as you leave throws the changes away.
      - "echo 'Wednesday: me' >> rota.txt"
    right: ["nano rota.txt  # keys: <Wait Kofi><Down><Down>Wednesday: me<Enter><C-x>y<Enter>"]

  - id: a-slip-of-the-pen
    topic: A slip of the pen
    skills: [edit-with-nano]
    needs: [nano]
    let:
      above: make.table(number(60, 90), [["galaxy", "nebula", "cluster"], range(100, 999), ["faint", "bright", "dim"]], " ")
      below: make.table(30, [["galaxy", "nebula", "cluster"], range(100, 999), ["faint", "bright", "dim"]], " ")
    note: In nano, Ctrl-W asks *where is* a word, and Enter jumps to it. Delete and Backspace work as they do anywhere, and Alt-U undoes.
    files:
      catalogue.txt: "CATALOGUE\n{{ above }}commet 12 bright\n{{ below }}"
    challenge:
      goal: One line of `catalogue.txt` has `commet` for `comet`. Correct it in nano, and change nothing else.
      nudge: Let the editor find it. Then save before you leave.
      tool: "`nano catalogue.txt`, Ctrl-W to search, Delete for the spare letter, then Ctrl-O, Enter and Ctrl-X."
    command: "nano catalogue.txt  # keys: <Wait CATALOGUE><C-w>commet<Enter><Right><Right><Delete><C-o><Enter><C-x>"
    check:
      describe: "`catalogue.txt` has `comet`, corrected in nano, and is otherwise as it was."
      all:
        - {expected: the slip to be corrected, probe: grep -n 'met ' catalogue.txt || true, matches: '^\d+:comet 12 bright$'}
        - {expected: the other lines as they were, file: catalogue.txt, equals: "CATALOGUE\n{{ above }}comet 12 bright\n{{ below }}"}
        - *nano
    wrong:
      - line: "nano catalogue.txt  # keys: <Wait CATALOGUE><C-w>commet<Enter><C-k><C-o><Enter><C-x>"
        why: Ctrl-K takes away the whole line.
    right: ["nano catalogue.txt  # keys: <Wait CATALOGUE><C-w>met 12<Enter><Backspace><C-x>y<Enter>"]

  - id: in-the-wrong-order
    topic: In the wrong order
    skills: [edit-with-nano]
    needs: [nano]
    note: >-
      Whoever follows the closing-up list will lock themselves out. In nano, Ctrl-K cuts the line that you are on, and Ctrl-U pastes it back
      where the cursor is. Ctrl-C and Ctrl-V do not copy and paste here.
    files:
      closing.txt: "Lock the door\nCover the mirror\nClose the dome\nTurn off the lamp\n"
    challenge:
      goal: In nano, move the line `Lock the door` to the end of `closing.txt`, and keep the others in their order.
      nudge: Cut it, go below the last line, and put it back.
      tool: Ctrl-K, the Down arrow, and Ctrl-U. Then save and leave.
    command: "nano closing.txt  # keys: <Wait lamp><C-k><Down><Down><Down><C-u><C-o><Enter><C-x>"
    check:
      describe: "`closing.txt` has the same four lines, with the door moved to the end in nano."
      all:
        - {expected: "the mirror, the dome, the lamp and then the door", file: closing.txt, equals: "Cover the mirror\nClose the dome\nTurn off the lamp\nLock the door"}
        - *nano
    wrong:
      - line: "nano closing.txt  # keys: <Wait lamp><C-k><Down><Down><C-u><C-o><Enter><C-x>"
        why: A line is pasted above the one that you are on, so go one further down.
    right: ["nano closing.txt  # keys: <Wait lamp><Down><C-k><C-k><C-k><Up><C-u><C-x>y<Enter>"]

  - id: the-way-out
    topic: The way out of vim
    skills: [edit-with-vim]
    needs: [vim]
    note: >-
      Nearly every server has `vim` or its parent `vi`, and other programs open it unasked, so learn the way out first. It starts in *normal mode*,
      where letters are commands: `dd` deletes a line. Try it. Then Esc, `:q!` and Enter leaves and throws your changes away.
    files:
      mirror.txt: &mirror "Never touch the mirror.\nIt took eleven years to grind.\n"
    command: "vim mirror.txt  # keys: <Wait eleven>dd<Esc>:q!<Enter>"
    check:
      describe: You have opened `mirror.txt` in vim and left it, and the file is unchanged.
      all:
        - {expected: "`mirror.txt` as it was", file: mirror.txt, equals: *mirror}
        - {expected: the file to have been on the screen, output: true, contains: [eleven]}
        - &vim {expected: it to be done in vim, used: [vim, vi, nvim]}
    wrong:
      - line: "vim mirror.txt  # keys: <Wait eleven>dd:wq<Enter>"
        why: The `w` in `:wq` writes your changes to the file.
      - cat mirror.txt
    right: ["vim mirror.txt  # keys: <Wait eleven>:q<Enter>"]

  - id: two-modes
    topic: Typing in vim
    skills: [edit-with-vim]
    needs: [vim]
    note: >-
      To type, enter *insert mode*: `i` starts at the cursor, `A` at the end of the line, and `o` on a new line below. Esc returns to normal mode,
      and there `:wq` and Enter writes the file and quits. Whenever you are unsure of the mode, press Esc.
    files:
      tonight.txt: "Seen tonight:\n"
    command: "vim tonight.txt  # keys: <Wait Seen>oSaturn<Esc>:wq<Enter>"
    check:
      describe: "`tonight.txt` has a second line, `Saturn`, added in vim."
      all:
        - {expected: the heading and then `Saturn`, file: tonight.txt, equals: "Seen tonight:\nSaturn"}
        - *vim
    wrong:
      - line: "vim tonight.txt  # keys: <Wait Seen>oSaturn<Esc>:q!<Enter>"
        why: "`:q!` leaves without saving."
      - line: "vim tonight.txt  # keys: <Wait Seen>iSaturn<Esc>:wq<Enter>"
        why: "`i` types where the cursor is, and that was the start of the heading."
    right: ["vim tonight.txt  # keys: <Wait Seen>A<Enter>Saturn<Esc>ZZ"]

  - id: line-by-number
    topic: Getting about
    skills: [edit-with-vim]
    needs: [vim]
    let:
      line: number(40, 70)
    note: >-
      In normal mode the arrows move, and so do `h`, `j`, `k` and `l`. `gg` goes to the first line, `G` to the last, and `12G` to line 12. `dd`
      deletes a line, `x` deletes a character, and `u` undoes.
    files:
      readings.txt: |
        READINGS
        {% for n in range(2, 91) %}
        reading {{ 1000 + n * 7 }}
        {% endfor %}
    challenge:
      goal: A moth sat on the sensor. In vim, delete line {{ line }} of `readings.txt`, and add the line `checked` after the last. Change nothing else.
      nudge: Jump, delete, jump again, and open a new line.
      tool: "`{{ line }}G` and `dd`. Then `G`, `o`, the word, Esc and `:wq`."
    command: "vim readings.txt  # keys: <Wait READINGS>{{ line }}GddGochecked<Esc>:wq<Enter>"
    check:
      describe: In vim, line {{ line }} has been deleted and `checked` added at the end.
      all:
        - {expected: "`checked` as the last line", probe: tail -n 3 readings.txt, matches: '\nchecked$'}
        - expected: every reading but the one on line {{ line }}
          file: readings.txt
          equals: |
            READINGS
            {% for n in range(2, 91) if n != line %}
            reading {{ 1000 + n * 7 }}
            {% endfor %}
            checked
        - *vim
    wrong:
      - line: "vim readings.txt  # keys: <Wait READINGS>{{ line }}jddGochecked<Esc>:wq<Enter>"
        why: That moves down so many lines from line 1, which is one too far.
    right: ["vim +{{ line }} readings.txt  # keys: <Wait reading>ddGA<Enter>checked<Esc>:x<Enter>"]

  - id: find-and-change
    topic: Find it and change it
    skills: [search-in-vim]
    needs: [vim]
    note: >-
      `/` searches, just as in `less`, and `n` finds the next match. Commands combine a verb with a movement: `w` moves on a word, so `dw` deletes
      one, and `cw` changes one by deleting it and starting insert mode. The sky has cleared.
    files:
      report.txt: "REPORT\nwind light\nmoon new\nsky cloudy\nowls two\n"
    command: "vim report.txt  # keys: <Wait REPORT>/cloudy<Enter>cwclear<Esc>:wq<Enter>"
    check:
      describe: In `report.txt`, `cloudy` has been changed to `clear` in vim.
      all:
        - {expected: "`sky clear`, and the rest as it was", file: report.txt, equals: "REPORT\nwind light\nmoon new\nsky clear\nowls two"}
        - *vim
    wrong:
      - line: "vim report.txt  # keys: <Wait REPORT>/cloudy<Enter>iclear<Esc>:wq<Enter>"
        why: "`i` adds text, and leaves the old word after it."
    right: ["vim report.txt  # keys: <Wait REPORT>4GwDaclear<Esc>:wq<Enter>"]

  - id: the-second-booking
    topic: The second booking
    skills: [search-in-vim]
    needs: [vim]
    let:
      guests: names(9)
      others: make.table(35, [guests[1:], ["booked", "paid", "waiting"]], " ")
    note: The list of visitors is long, and one regular is on it three times. She has rung to cancel just one of her evenings.
    files:
      visitors.txt: "VISITORS\n{% for n in range(3) %}{{ others }}{{ guests[0] }} booked\n{% endfor %}"
    challenge:
      goal: In vim, change `booked` to `cancelled` on the second of the three lines for {{ guests[0] }} in `visitors.txt`. Change nothing else.
      nudge: Search for the name, as the other word is everywhere. Then move on to the word that you want.
      tool: "`/{{ guests[0] }}`, `n` for the next match, `w` to move on a word, and `cw`."
    command: "vim visitors.txt  # keys: <Wait VISITORS>/{{ guests[0] }}<Enter>nwcwcancelled<Esc>:wq<Enter>"
    check:
      describe: Only the second line for {{ guests[0] }} has changed, in vim, and it says `cancelled`.
      all:
        - {expected: "those three lines to say booked, cancelled and booked", probe: "grep {{ guests[0] }} visitors.txt || true", equals: "{{ guests[0] }} booked\n{{ guests[0] }} cancelled\n{{ guests[0] }} booked"}
        - {expected: the other lines as they were, file: visitors.txt, equals: "VISITORS\n{% for state in ['booked', 'cancelled', 'booked'] %}{{ others }}{{ guests[0] }} {{ state }}\n{% endfor %}"}
        - *vim
    wrong:
      - line: "vim visitors.txt  # keys: <Wait VISITORS>/{{ guests[0] }}<Enter>wcwcancelled<Esc>:wq<Enter>"
        why: A search stops at the first match. `n` goes on to the next.
    right: ["vim visitors.txt  # keys: <Wait VISITORS>G?{{ guests[0] }}<Enter>:s/booked/cancelled/<Enter>:wq<Enter>"]

  - id: every-one-of-them
    topic: Every one of them
    skills: [search-in-vim]
    needs: [vim]
    note: >-
      `:s/old/new/` *substitutes* the first match on the line that you are on. A `g` after the last slash takes every match on the line, and a `%`
      before the `s` takes every line. If it goes wrong, one `u` undoes it all.
    files:
      talk.txt: |
        TALK FOR THE SCHOOL
        {% for n in range(1, 13) %}
        Slide {{ n }}: Jupiter{{ ", and the rings of Jupiter" if n % 4 == 0 else "" }}
        {% endfor %}
    challenge:
      goal: Tomorrow's talk names the wrong planet throughout. In vim, change every `Jupiter` in `talk.txt` to `Saturn`.
      nudge: One command does it. Some lines have the word twice.
      tool: "`:%s/OLD/NEW/g` and Enter, then `:wq`."
    command: "vim talk.txt  # keys: <Wait TALK>:%s/Jupiter/Saturn/g<Enter>:wq<Enter>"
    check:
      describe: Every `Jupiter` in `talk.txt` has become `Saturn` in vim, and the rest is as it was.
      all:
        - expected: "`Saturn` wherever `Jupiter` was"
          file: talk.txt
          equals: |
            TALK FOR THE SCHOOL
            {% for n in range(1, 13) %}
            Slide {{ n }}: Saturn{{ ", and the rings of Saturn" if n % 4 == 0 else "" }}
            {% endfor %}
        - *vim
    wrong:
      - line: "vim talk.txt  # keys: <Wait TALK>:%s/Jupiter/Saturn/<Enter>:wq<Enter>"
        why: Without `g`, only the first match on each line is changed.
      - line: "vim talk.txt  # keys: <Wait TALK>j:s/Jupiter/Saturn/g<Enter>:wq<Enter>"
        why: Without `%`, only the line that you are on is changed.
    right: ["vim talk.txt  # keys: <Wait TALK>:2,$s/Jupiter/Saturn/g<Enter>ZZ"]

  - id: before-dawn
    topic: Before dawn
    skills: [read-a-manual, read-help, edit-with-vim]
    needs: [man, vim]
    let: {old: "number(200, 399)", pier: "number(110, 190)", lamp: "number(2000, 4000)", surveyed: "number(400, 1900)"}
    note: A surveyor has measured the hill again, and somebody has filled in the rest of the site file. Put it right, and shut up shop. Use either editor.
    path: *bin
    env: *manuals
    files:
      site.conf: |
        {% for key in keys | sort %}
        {{ key }}: {{ old if key == keys[0] else pier if key == keys[1] else lamp }}
        {% endfor %}
    challenge:
      goal: >-
        In `site.conf`, change the height above the sea to {{ surveyed }}, and keep the other two settings. Then, in one run of `{{ tool }}`, check the site
        file, cover the mirror and close the dome, and do nothing else.
      nudge: Section 5 says which key is which, and the summary has the three options. Edit first, as the check reads the file.
      tool: "`man 5 {{ tool }}`, an editor, and `{{ tool }} --help` piped into `grep`."
    command: "vim site.conf; {{ tool }} --{{ long[7] }} --{{ long[9] }} --{{ long[1] }}  # keys: <Wait {{ keys[0] }}>/ {{ old }}$<Enter>wcw{{ surveyed }}<Esc>:wq<Enter>"
    check:
      describe: "`site.conf` has the new height and its other settings, and the last run checked it, covered the mirror and closed the dome."
      all:
        - {expected: "the new height, and the other two settings as they were", file: site.conf, squeeze: true, any_order: true, equals: "{{ keys[0] }}: {{ surveyed }}\n{{ keys[1] }}: {{ pier }}\n{{ keys[2] }}: {{ lamp }}"}
        - {expected: "one run that read the new height, covered the mirror and closed the dome", file: telescope.txt, any_order: true, equals: "height in the site file: {{ surveyed }}\ncover the mirror\nclose the dome"}
    wrong:
      - line: "echo '{{ keys[0] }}: {{ surveyed }}' > site.conf; {{ tool }} --{{ long[7] }} --{{ long[9] }} --{{ long[1] }}"
        why: That replaced the whole file, and the other two settings are gone.
      - line: "sed 's/^{{ keys[0] }}:.*/{{ keys[0] }}: {{ surveyed }}/' site.conf > new; mv new site.conf; {{ tool }} --{{ long[7] }} --{{ long[8] }} --{{ long[1] }}"
        why: A search for `cover` finds `uncover` too.
    right:
      - "sed 's/^{{ keys[0] }}:.*/{{ keys[0] }}: {{ surveyed }}/' site.conf > new; mv new site.conf; {{ tool }} -{{ short[1] }}{{ short[7] }} --{{ long[9] }}"
