- id: heaviest-first
  skills: [sort-a-listing]
  data:
    stems: shuffle(words(number(16, 22)) + [word() ~ " " ~ word()])
  setup: |
    {% for it in stems %}
    printf '%0{{ loop.index * 90 + number(0, 80) }}d\n' 0 > '{{ it }}.dat'
    {% endfor %}
    touch -t 202401151200 *.dat
  goal: Print the names of all the files here in order of size, largest first. Print only the names, one to a line.
  nudge: A listing is in order of name unless you ask for another order.
  tool: "`ls -S`, with a capital S, sorts by size."
  solution: ls -S
  wrong:
    - line: ls -s
      why: A small `s` shows the space that each file takes, and does not change the order.
    - line: ls -Sr
      why: That order is reversed, so the smallest file comes first.
  right: [ls --sort=size]

- id: latest-arrival
  skills: [sort-a-listing]
  data:
    stems: words(number(16, 22)) + [word() ~ " " ~ word()]
    month: number(1, 9)
  files:
    "{% for it in stems %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase(number(1, 6)) }}\n"
  setup: |
    {% for it in stems %}
    touch -t 20240{{ month }}{{ "%02d" | format(loop.index) }}1200 '{{ it }}.txt'
    {% endfor %}
  goal: Have a command work out which file here was modified most recently, and print only its name.
  nudge: Put the listing in order of time, and keep one line of it.
  tool: "`ls -t` lists the newest first, and `| head -n 1` after a command keeps the first line of its output."
  solution: ls -t | head -n 1
  wrong:
    - line: ls -t | tail -n 1
      why: A listing by time starts with the newest, so its last line is the oldest.
    - line: ls -lt | head -n 1
      why: The first line of a long listing is a total, and not a file.
  right: [ls -tr | tail -n 1]

- id: scattered-by-ending
  skills: [find-by-name]
  let:
    ending: pick(["pdf", "csv", "log", "json"])
  data:
    tops: words(3)
    places: tops + [tops[0] ~ "/" ~ word(), tops[1] ~ "/" ~ word() ~ "/" ~ word()]
  files:
    "{% for it in places + places %}{{ it }}/{{ word() }}.{{ ending }}\n{% endfor %}": "{{ word() }}\n"
    "{% for it in places + places %}{{ it }}/{{ word() }}.txt\n{% endfor %}": "{{ word() }}\n"
    "{{ word() }}.{{ ending }}\n{{ pick(places) }}/{{ word() }} {{ word() }}.{{ ending }}": "{{ word() }}\n"
    "{{ pick(places) }}/{{ word() }}.{{ ending }}.bak\n{{ pick(places) }}/{{ word() }}-{{ ending }}": "{{ word() }}\n"
    "{{ pick(places) }}/{{ word() }}.{{ ending }}/{{ word() }}.txt": "{{ word() }}\n"
  goal: >-
    Print the path from here of every file whose name ends in `.{{ ending }}`, here or at any depth below.
    Print one to a line, in any order, and leave folders out.
  nudge: Search the whole tree with two tests, one for the name and one for the kind of thing.
  tool: "`find . -type f -name 'PATTERN'` finds files. The quotes keep the shell from expanding a `*`."
  solution: find . -type f -name '*.{{ ending }}'
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -name '*.{{ ending }}'
      why: A folder's name can end in `.{{ ending }}` too, and one has been listed.
    - line: find . -type f -name *.{{ ending }}
      why: The shell replaced the pattern with the one matching name in this folder before the search began.
  right: ['find . -type f | grep ''\.{{ ending }}$''']

- id: mislaid-file
  skills: [find-by-name]
  method: false
  let:
    file: word()
    tops: words(4)
    places: >-
      [tops[0] ~ "/" ~ words(2) | join("/"), tops[1] ~ "/" ~ words(2) | join("/"),
      tops[2] ~ "/" ~ words(3) | join("/"), tops[3] ~ "/" ~ word()]
  files:
    "{% for it in words(18) %}{{ pick(tops + places) }}/{{ word() }}/{{ it }}\n{% endfor %}": "{{ word() }}\n"
    "{{ places[0] }}/{{ file }}\n{{ places[2] }}/{{ file }}.bak\n{{ places[3] }}/old-{{ file }}": "{{ word() }}\n"
    "{{ places[1] }}/{{ file }}/": ""
  goal: Somewhere below here is one file, not a folder, called exactly `{{ file }}`. Go to the folder that holds it.
  nudge: Search the whole tree for the name, and ask for files only. The path that you get shows the way.
  tool: "`find . -type f -name NAME` prints the file's path. Give `cd` that path without its last part."
  solution: find . -type f -name {{ file }}; cd {{ places[0] }}
  check:
    - cwd: "{{ places[0] }}"
      expected: you to be in the folder that holds the file `{{ file }}`
  wrong:
    - line: cd {{ places[1] }}
      why: The `{{ file }}` in this folder is a folder itself, and not a file.
    - line: cd {{ places[0] }}/{{ file }}
      why: That path ends in the file's own name, and you can only go into a folder.
  right: ['cd "$(dirname "$(find . -type f -name {{ file }})")"']

- id: over-the-size-limit
  skills: [find-by-property]
  let:
    limit: number(5, 12)
  data:
    top: word()
    places: '[top, word(), top ~ "/" ~ word(), "."]'
  files:
    "{% for it in places[:3] %}{{ it }}/\n{% endfor %}": ""
  setup: |
    fill() { printf "%0${1}d" 0 > "$2"; }
    {% for it in words(18) %}
    fill {{ number(100, limit * 1600) }} {{ pick(places) }}/{{ it }}.dat
    {% endfor %}
    fill {{ limit * 1024 }} {{ pick(places) }}/{{ word() }}.dat
    fill {{ limit * 1024 + 1 }} '{{ places[2] }}/{{ word() }} {{ word() }}.dat'
  goal: >-
    Print the path from here of every file, here or at any depth below, that is larger than {{ limit }} KiB
    ({{ limit * 1024 }} bytes). Print one to a line, in any order.
  nudge: A search can test size. Tell it the unit, and that you mean more than the number.
  tool: "`find . -type f -size +Nk` finds files larger than N KiB."
  solution: find . -type f -size +{{ limit }}k
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -type f -size +{{ limit }}
      why: A size with no unit is counted in blocks of 512 bytes.
    - line: find . -type f -size {{ limit }}k
      why: A size with no sign means that size, and not more than it.
  right: ["find . -type f -size +{{ limit * 1024 }}c"]

- id: changed-of-late
  skills: [find-by-property]
  let:
    days: number(4, 30)
  data:
    top: word()
    places: '[top, word(), top ~ "/" ~ word(), "."]'
  files:
    "{% for it in places[:3] %}{{ it }}/\n{% endfor %}": ""
  # BSD and GNU round days differently, so no file is within a day below the limit.
  setup: |
    now=$(date +%s)
    {% for hours in [3, days * 12, days * 24 - 36, days * 24 + 12, days * 48, 5000] %}
    at=$((now - {{ hours }} * 3600))
    when=$(date -d "@$at" +%Y%m%d%H%M 2>/dev/null || date -r "$at" +%Y%m%d%H%M)
    touch -t "$when" '{{ pick(places) }}/{{ word() }} {{ word() }}.txt' \
      {{ pick(places) }}/{{ word() }}.txt {{ pick(places) }}/{{ word() }}.md {{ places[2] }}/{{ word() }}.txt
    {% endfor %}
  goal: >-
    Print the path from here of every file, here or at any depth below, that was last modified less than {{ days }}
    days ago. Print one to a line, in any order, and leave folders out.
  nudge: A search can test age in days. A sign before the number says whether you mean more or fewer.
  tool: "`find . -type f -mtime -N` finds files that were modified less than N days ago."
  solution: find . -type f -mtime -{{ days }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -type f -mtime +{{ days }}
      why: A plus means more days ago than that, so these are the old files.
    - line: find . -mtime -{{ days }}
      why: Folders have a time of modification too, and they have been listed with the files.
  right: ["find . -type f -mmin -{{ days * 1440 }}"]

- id: sweep-the-leftovers
  skills: [act-on-found-files]
  let:
    ending: pick(["tmp", "bak", "old"])
  data:
    tops: words(3)
    places: tops + [tops[0] ~ "/" ~ word(), tops[1] ~ "/" ~ word() ~ "/" ~ word()]
  files:
    "{% for it in places + places %}{{ it }}/{{ word() }}.{{ ending }}\n{% endfor %}": "{{ word() }}\n"
    "{% for it in places + places %}{{ it }}/{{ word() }}.txt\n{% endfor %}": "{{ word() }}\n"
    "{{ word() }}.{{ ending }}\n{{ pick(places) }}/{{ word() }} {{ word() }}.{{ ending }}": "{{ word() }}\n"
    "{{ pick(places) }}/{{ word() }}.{{ ending }}.txt": "{{ word() }}\n"
    "{{ pick(places) }}/{{ word() }}.{{ ending }}/{{ word() }}.txt": "{{ word() }}\n"
  goal: >-
    Delete every file whose name ends in `.{{ ending }}`, here or at any depth below.
    Keep every other file and every folder.
  nudge: Get the search right first. Then have it hand each path to a command, whole, even if it has a space in it.
  tool: "`find ... -exec COMMAND {} +` runs a command on the paths that were found. `-type f` keeps to files."
  solution: find . -type f -name '*.{{ ending }}' -exec rm {} +
  check: [{tree: .}]
  wrong:
    - line: find . -type f -name '*.{{ ending }}' | xargs rm
      why: "`xargs` splits its input at spaces, so a file with a space in its name was missed."
    - line: find . -name '*.{{ ending }}' -exec rm -r {} +
      why: A folder's name matched too, and it has gone with the file that was in it.
  right:
    - find . -type f -name '*.{{ ending }}' -delete
    - find . -type f -name '*.{{ ending }}' -print0 | xargs -0 rm

- id: gather-the-titles
  skills: [act-on-found-files]
  let:
    folder: word()
    ending: pick(["md", "txt"])
  data:
    top: folder ~ "/" ~ word()
    places: '[folder, top, top ~ "/" ~ word(), folder ~ "/" ~ word()]'
    pool: words(30)
  files:
    "{% for it in places %}{% for one in words(4) %}{{ it }}/{{ one }}.{{ ending }}\n{% endfor %}{% endfor %}": &page |
      The {{ word() }} report
      {{ pick(pool) }} {{ pick(pool) }} {{ pick(pool) }}
    "{{ top }}/{{ word() }} {{ word() }}.{{ ending }}\n{{ top }}/{{ word() }}.{{ ending }}.bak": *page
    "{{ word() }}.{{ ending }}\n{{ folder }}/{{ word() }}.csv": *page
  goal: >-
    Print the first line of every file whose name ends in `.{{ ending }}`, at any depth in the folder `{{ folder }}`.
    Print just those lines, in any order, with no file names.
  nudge: Have the search run a command once for each file. Some names have a space in them.
  tool: '`find ... -exec COMMAND {} \;` runs the command on each path in turn, and `head -n 1` prints a first line.'
  solution: find {{ folder }} -type f -name '*.{{ ending }}' -exec head -n 1 {} \;
  check: [{output: true, any_order: true}]
  wrong:
    - line: find {{ folder }} -type f -name '*.{{ ending }}' | head -n 1
      why: The pipe gives `head` the list of paths to read, and not the files themselves.
    - line: find {{ folder }} -type f -name '*.{{ ending }}' -exec head -n 1 {} +
      why: Given many files at once, `head` prints each one's name above its lines.
  right:
    - find {{ folder }} -type f -name '*.{{ ending }}' -print0 | xargs -0 -n 1 head -n 1

- id: two-price-lists
  skills: [compare-files]
  let:
    old: word() ~ ".csv"
    new: word() ~ ".csv"
  data:
    prices: shuffle(range(100, 900))[:220]
    changed: "[number(30, 90), number(120, 190)]"
  files:
    "{{ old }}": |
      {% for it in prices %}
      part-{{ 1000 + loop.index0 }},{{ it }}
      {% endfor %}
    "{{ new }}": |
      {% for it in prices %}
      part-{{ 1000 + loop.index0 }},{{ it + 1 if loop.index0 in changed else it }}
      {% endfor %}
  goal: >-
    `{{ old }}` and `{{ new }}` are nearly the same. Show every line that differs, as it is in each of the two files.
    A few lines around each are fine, but not the whole list.
  nudge: One command reads two files side by side and reports only where they part.
  tool: "`diff OLD NEW` marks lines of the first file with `<` and lines of the second with `>`."
  solution: diff {{ old }} {{ new }}
  check:
    - output: true
      contains:
        - part-{{ 1000 + changed[0] }},{{ prices[changed[0]] }}
        - part-{{ 1000 + changed[0] }},{{ prices[changed[0]] + 1 }}
        - part-{{ 1000 + changed[1] }},{{ prices[changed[1]] }}
        - part-{{ 1000 + changed[1] }},{{ prices[changed[1]] + 1 }}
      lacks: [part-1000, part-1105, part-1219]
    # The text of this file differs on unseen data, which lets the method be replayed.
    - {file: "{{ new }}", expected: "`{{ new }}` left as it was"}
  wrong:
    - line: cmp {{ old }} {{ new }}
      why: "`cmp` says where the first difference is, and does not show any lines."
    - line: diff -y {{ old }} {{ new }}
      why: The side-by-side view shows the lines that are the same as well.
  right: ["diff -u {{ old }} {{ new }}"]

- id: has-the-backup-drifted
  skills: [compare-files]
  let:
    folder: word()
    backup: word()
  data:
    inner: word()
    upper: words(8)
    lower: words(6)
  files:
    "{% for it in upper %}{{ folder }}/{{ it }}.dat\n{% endfor %}": "{{ make.table(20, [range(1000, 9999)]) }}"
    "{% for it in lower %}{{ folder }}/{{ inner }}/{{ it }}.dat\n{% endfor %}": "{{ make.table(20, [range(100)]) }}"
  setup: |
    cp -R {{ folder }} {{ backup }}
    {% for it in [upper[0], inner ~ "/" ~ lower[0]] %}
    sed '{{ number(2, 19) }}y/0123456789/1234567890/' {{ folder }}/{{ it }}.dat > {{ backup }}/{{ it }}.dat
    {% endfor %}
  goal: >-
    The folders `{{ folder }}` and `{{ backup }}` hold files with the same names. Print a report that names every file,
    at any depth, whose contents differ between the two, and names no file that is the same in both.
  nudge: The sizes all match, so compare the contents. The command that compares two files can compare two folders.
  tool: "`diff -r A B` compares folders at every depth, and `-q` only names the files that differ."
  solution: diff -rq {{ folder }} {{ backup }}
  check:
    - output: true
      contains: ["{{ upper[0] }}.dat", "{{ lower[0] }}.dat"]
      lacks: ["{{ upper[1] }}.dat", "{{ upper[2] }}.dat", "{{ lower[1] }}.dat", "{{ lower[2] }}.dat"]
    # This folder differs on unseen data, which lets the method be replayed.
    - {tree: "{{ backup }}", expected: "`{{ backup }}` left as it was"}
  wrong:
    - line: diff -q {{ folder }} {{ backup }}
      why: That compares only the top level, and does not look inside the inner folder.
  right: ["diff -r {{ folder }} {{ backup }}"]
