- id: a-spare-of-each
  skills: [loop-over-files]
  let:
    ending: pick(["conf", "ini", "yaml"])
    extra: pick(["bak", "orig", "old"])
  files:
    "{% for it in words(number(12, 16)) + [make.phrase(2)] %}{{ it }}.{{ ending }}\n{% endfor %}": |
      {{ make.phrase(3) }}
    "{{ word() }}.txt\n{{ word() }}.{{ ending }}.txt\n{{ word() }}-{{ ending }}": "{{ make.phrase(3) }}\n"
  goal: >-
    Make a copy of every file here whose name ends in `.{{ ending }}`. Each copy goes beside its file, under the same
    name with `.{{ extra }}` added, such as `app.{{ ending }}.{{ extra }}`.
  nudge: Each copy needs a command of its own, and the shell can repeat one for every name.
  tool: '`for f in PATTERN; do ...; done` runs once for each match, with the name in `"$f"`.'
  solution: for f in *.{{ ending }}; do cp "$f" "$f.{{ extra }}"; done
  check: [{tree: .}]
  wrong:
    - line: for f in *.{{ ending }}; do cp $f $f.{{ extra }}; done
      why: Without quotes, the name with a space is split in two.
    - line: for f in $(ls *.{{ ending }}); do cp "$f" "$f.{{ extra }}"; done
      why: A listing is split at every space, so one name arrives in pieces.
  right: ['for f in *.{{ ending }}; do cp "$f"{,.{{ extra }}}; done']

- id: one-at-a-time
  skills: [loop-over-files]
  let:
    script: word() ~ ".sh"
    folder: word()
    ending: pick(["log", "csv", "dat"])
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      [ -f "$1" ] || { echo "no such file: $1" >&2; exit 1; }
      echo "${1##*/} starts with $(head -n 1 "$1")"
    "{% for it in words(number(12, 16)) + [make.phrase(2)] %}{{ folder }}/{{ it }}.{{ ending }}\n{% endfor %}": |
      {{ word() }}
      {{ word() }}
    "{{ folder }}/{{ word() }}.txt\n{{ folder }}/{{ word() }}.{{ ending }}.old": "{{ word() }}\n"
  setup: chmod +x {{ script }}
  goal: >-
    `./{{ script }} FILE` prints a line about one file. With one command line, print that line for every file in the
    folder `{{ folder }}` whose name ends in `.{{ ending }}`, in any order.
  nudge: The script looks only at its first argument, so it has to be run again for each file.
  tool: '`for f in FOLDER/PATTERN; do ...; done` runs once for each match, with the path in `"$f"`.'
  solution: for f in {{ folder }}/*.{{ ending }}; do ./{{ script }} "$f"; done
  check: [{output: true, any_order: true}]
  wrong:
    - line: ./{{ script }} {{ folder }}/*.{{ ending }}
      why: The script is run once with all of the names, and reads only the first.
    - line: for f in {{ folder }}/*.{{ ending }}; do ./{{ script }} $f; done
      why: Without quotes, the name with a space is split in two.
  right:
    - find {{ folder }} -name '*.{{ ending }}' -exec ./{{ script }} {} \;

- id: shorter-endings
  skills: [rename-in-bulk]
  let:
    pair: pick([["jpeg", "jpg"], ["markdown", "md"], ["yaml", "yml"], ["text", "txt"], ["tiff", "tif"]])
    old: pair[0]
    new: pair[1]
  data:
    stems: words(number(10, 14)) + [make.phrase(2), word() ~ ".v2", word() ~ "-" ~ old]
  files:
    "{% for it in stems %}{{ it }}.{{ old }}\n{% endfor %}": "{{ make.phrase(3) }}\n"
    "{{ word() }}.{{ new }}\n{{ word() }}.{{ old }}.bak\n{{ word() }}.pdf": "{{ make.phrase(3) }}\n"
  goal: >-
    Rename every file here whose name ends in `.{{ old }}` so that it ends in `.{{ new }}` instead. The rest of each
    name must stay as it is.
  nudge: For each file, make the new name by cutting off the old ending and adding the new one.
  tool: '`"${f%.old}"` is `$f` without `.old` at its end. Use it with `mv` in a `for` loop.'
  solution: for f in *.{{ old }}; do mv "$f" "${f%.{{ old }}}.{{ new }}"; done
  check: [{tree: .}]
  wrong:
    - line: for f in *.{{ old }}; do mv "$f" "${f%%.*}.{{ new }}"; done
      why: That cuts from the first dot, and one name has two.
    - line: for f in *.{{ old }}; do mv "$f" "${f/{{ old }}/{{ new }}}"; done
      why: That changes the first `{{ old }}` in a name, which is not always its ending.
  right: ['for f in *.{{ old }}; do mv "$f" "$(basename "$f" .{{ old }}).{{ new }}"; done']

- id: date-to-the-front
  skills: [rename-in-bulk]
  let:
    ending: pick(["log", "csv", "pdf", "txt"])
  data:
    stems: words(number(12, 16)) + [make.phrase(2), word() ~ "_" ~ word()]
  files:
    "{% for it in stems %}{{ it }}_{{ make.date() }}.{{ ending }}\n{% endfor %}": "{{ make.phrase(3) }}\n"
    "{{ word() }}_{{ word() }}.md": "{{ make.phrase(3) }}\n"
  goal: >-
    Every `.{{ ending }}` file here is named `TITLE_DATE.{{ ending }}`. Rename each to `DATE_TITLE.{{ ending }}`. A
    title may have a space or a `_` of its own.
  nudge: Cut off the ending, and then take what is before the last `_` and what is after it.
  tool: "`${s%_*}` is what comes before the last `_` in `$s`, and `${s##*_}` is what comes after it."
  solution: for f in *.{{ ending }}; do s=${f%.*}; mv "$f" "${s##*_}_${s%_*}.{{ ending }}"; done
  check: [{tree: .}]
  wrong:
    - line: for f in *.{{ ending }}; do s=${f%.*}; mv "$f" "${s#*_}_${s%%_*}.{{ ending }}"; done
      why: That splits at the first `_`, which may be inside the title.
    - line: for f in *.{{ ending }}; do mv "$f" "${f##*_}_${f%_*}.{{ ending }}"; done
      why: The old ending has been carried to the front with the date.
  right:
    - for f in *.{{ ending }}; do mv "$f" "$(echo "$f" | sed -E 's/(.*)_(.*)\./\2_\1./')"; done

- id: a-folder-for-each-client
  skills: [read-line-by-line]
  let:
    list: word() ~ ".txt"
    folder: word()
  files:
    "{{ list }}": |
      {% for it in shuffle(words(number(14, 20)) + [make.phrase(2), make.phrase(3), name() ~ "'s " ~ word()]) %}
      {{ it }}
      {% endfor %}
    "{{ folder }}/": ""
  goal: >-
    `{{ list }}` names one client on each line. Inside the folder `{{ folder }}`, make an empty folder for each client,
    named exactly as the line is.
  nudge: Take the file a line at a time, and not a word at a time.
  tool: '`while IFS= read -r line; do ...; done < FILE` runs once for each line, with its text in `"$line"`.'
  solution: while IFS= read -r line; do mkdir "{{ folder }}/$line"; done < {{ list }}
  check: [{tree: "{{ folder }}"}]
  wrong:
    - line: for line in $(cat {{ list }}); do mkdir "{{ folder }}/$line"; done
      why: That goes through the file's words, and some lines have several.
    - line: while IFS= read -r line; do mkdir {{ folder }}/$line; done < {{ list }}
      why: Each line is read whole, but is split again where it is used without quotes.
  right:
    - tr '\n' '\0' < {{ list }} | xargs -0 -I{} mkdir {{ folder }}/{}

- id: lines-kept-whole
  skills: [read-line-by-line]
  let:
    script: word() ~ ".sh"
  data:
    lines: '[make.phrase(3), "    " ~ make.phrase(2), "", "C:\\Users\\" ~ name(), word() ~ "  *"]'
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      for line in $(cat "$1"); do
        echo "[$line]"
      done
    sample.txt: "{{ lines | join('\n') }}\n"
  goal: >-
    `{{ script }}` should print each line of the file named by its argument between `[` and `]`, exactly as the line is.
    Mend it so that spaces, backslashes and empty lines are all kept. You can try it on `sample.txt`.
  nudge: The script goes through words. It needs to take a whole line each time, with nothing trimmed.
  tool: "In `while IFS= read -r line; do ...; done < FILE`, `IFS=` keeps outer spaces and `-r` keeps backslashes."
  solution: echo 'while IFS= read -r line; do echo "[$line]"; done < "$1"' > {{ script }}
  check:
    - script: bash {{ script }} trial.txt; true
      files: {trial.txt: "{{ word() }}\n{{ lines | join('\n') }}\n"}
      expected: six lines in brackets, with an indent, an empty line, backslashes and a `*` all kept
  wrong:
    - line: echo 'while read -r line; do echo "[$line]"; done < "$1"' > {{ script }}
      why: The spaces at the start of a line are trimmed as it is read.
    - line: echo 'while IFS= read line; do echo "[$line]"; done < "$1"' > {{ script }}
      why: Backslashes are taken as escapes while the line is read.
  right:
    - echo 'while read -r; do echo "[$REPLY]"; done < "$1"' > {{ script }}

- id: call-the-laps
  skills: [counting-loops]
  let:
    script: word() ~ ".sh"
    unit: pick(["Lap", "Round", "Page", "Step"])
  goal: >-
    Write a bash script `{{ script }}` that takes a number N, which is 1 or more. It prints N lines, from
    `{{ unit }} 1 of N` up to `{{ unit }} N of N`, with the number in place of N.
  nudge: Keep a counter, and go round until it has passed the argument.
  tool: "`for ((i = 1; i <= N; i++)); do ...; done` counts, and so does `for i in $(seq N)`."
  solution: echo 'for ((i = 1; i <= $1; i++)); do echo "{{ unit }} $i of $1"; done' > {{ script }}
  check:
    - script: bash {{ script }} 1; bash {{ script }} {{ number(2, 5) }}; bash {{ script }} {{ number(10, 19) }}; true
      expected: the right lines for 1, then for a small number, then for one of two digits
  wrong:
    - line: echo 'for i in {1..$1}; do echo "{{ unit }} $i of $1"; done' > {{ script }}
      why: Braces are expanded before variables, so a range cannot end in one.
    - line: echo 'for ((i = 1; i < $1; i++)); do echo "{{ unit }} $i of $1"; done' > {{ script }}
      why: The count stops one short.
  right:
    - echo 'for i in $(seq "$1"); do echo "{{ unit }} $i of $1"; done' > {{ script }}

- id: try-till-it-connects
  skills: [counting-loops]
  let:
    script: word() ~ ".sh"
    flaky: word() ~ ".sh"
  files:
    "{{ flaky }}": |
      #!/usr/bin/env bash
      # Stands in for a server that is often busy.
      read -r left < .busy
      if [ "$left" -gt 0 ]; then echo $((left - 1)) > .busy; exit 1; fi
      echo 6 > .busy
    .busy: "{{ number(4, 9) }}\n"
  setup: chmod +x {{ flaky }}
  goal: >-
    `./{{ flaky }}` prints nothing, and often fails. Write a bash script `{{ script }}` that runs it again and again,
    with no pause, until it succeeds. It then prints only the number of runs, counting the one that worked.
  nudge: A command can be the condition of a loop. Count as you go round.
  tool: "`until COMMAND; do ...; done` repeats while COMMAND fails, and `n=$((n + 1))` counts."
  solution: echo 'n=1; until ./{{ flaky }}; do n=$((n + 1)); done; echo "$n"' > {{ script }}
  check:
    - script: >-
        for n in 0 {{ number(2, 5) }} {{ number(11, 16) }}; do echo "$n" > .busy;
        echo "after $n failures: $(bash {{ script }})"; done
      expected: the number of runs, with the one that worked, in each of three trials
  wrong:
    - line: echo 'n=0; until ./{{ flaky }}; do n=$((n + 1)); done; echo "$n"' > {{ script }}
      why: That counts the failures, and leaves out the run that worked.
    - line: echo 'n=1; while ./{{ flaky }}; do n=$((n + 1)); done; echo "$n"' > {{ script }}
      why: That repeats for as long as the command succeeds.
  right:
    - echo 'for ((n = 1; ; n++)); do ./{{ flaky }} && break; done; echo "$n"' > {{ script }}
