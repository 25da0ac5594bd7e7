- id: what-is-here
  skills: [list-files]
  files:
    "{% for it in words(number(12, 17)) %}{{ it }}.{{ pick(['txt', 'csv', 'md']) }}\n{% endfor %}": "{{ word() }}\n"
    "{{ word() }} {{ word() }}.txt\n{{ word() }}/{{ word() }}.txt\n{{ word() }}/{{ word() }}.md": "{{ word() }}\n"
  goal: Print the names of the files and folders in the folder that you are in. Print only the names, one to a line.
  nudge: One short command lists a folder. It uses the folder that you are in unless you name another.
  tool: "`ls` lists a folder."
  solution: ls
  check: [{output: true, any_order: true}]
  wrong:
    - line: ls -l
      why: The long listing adds sizes and dates, and the goal asks for the names alone.
    - line: ls *
      why: The `*` names each folder too, so the files inside those folders are listed as well.
  right: [ls -p]

- id: look-next-door
  skills: [list-files]
  let:
    folder: word()
  files:
    "{% for it in words(number(13, 18)) %}{{ folder }}/{{ it }}.txt\n{% endfor %}": "{{ word() }}\n"
    "{{ folder }}/{{ word() }} {{ word() }}.md\n{{ folder }}-old/{{ word() }}.txt\n{{ word() }}.txt": "{{ word() }}\n"
  goal: There is a folder here called `{{ folder }}`. Print only the names of the files in it, one to a line.
  nudge: You can list a folder without going into it.
  tool: "`ls FOLDER` lists the folder that you name."
  solution: ls {{ folder }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: ls
      why: That lists the folder that you are in, and not the one that the goal names.
  right: ["ls -1 {{ folder }}/"]

- id: show-the-note
  skills: [read-a-file]
  let:
    note: word()
  files:
    "{{ word() }}.txt\n{{ note }}.md\n{{ note }}-old.txt": "{{ make.prose(3) }}"
    "{{ note }}.txt": "{{ make.prose(number(14, 22)) }}"
  goal: Print all the text that is in the file `{{ note }}.txt`.
  nudge: You need a command that takes a file's name and prints what the file holds.
  tool: "`cat FILE` prints a whole file."
  solution: cat {{ note }}.txt
  wrong:
    - line: echo {{ note }}.txt
      why: "`echo` prints the words that you give it, and never opens a file."
    - line: head {{ note }}.txt
      why: "`head` stops after ten lines, and this file is longer."
  right: ["cat < {{ note }}.txt"]

- id: two-halves
  skills: [read-a-file]
  let:
    pair: words(2) | sort
    start: pair[1] ~ ".txt"
    end: pair[0] ~ ".txt"
  files:
    "{{ word() }}.txt\n{{ start }}\n{{ end }}": "{{ make.prose(number(6, 12)) }}"
  goal: With one command line, print all the text in `{{ start }}` and then all the text in `{{ end }}`.
  nudge: The command that prints one file can be given more than one name.
  tool: "`cat FIRST SECOND` prints the files in the order that you name them."
  solution: cat {{ start }} {{ end }}
  wrong:
    - line: cat {{ end }} {{ start }}
      why: Files are printed in the order that they are named, and these are the wrong way round.
    - line: cat {{ start }},{{ end }}
      why: A comma does not separate names, so the two have been read as one name.
  right: ["cat {{ start }}; cat {{ end }}"]

- id: more-than-it-shows
  skills: [hidden-files]
  data:
    unseen: words(3)
    seen: words(number(12, 16))
  files:
    "{% for it in seen %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase(3) }}\n"
    ".{{ unseen[0] }}\n.{{ unseen[1] }}.conf\n.{{ unseen[2] }}/{{ word() }}.txt": "{{ make.phrase(3) }}\n"
  goal: List everything in the folder that you are in, both the ordinary names and the hidden ones.
  nudge: A name that starts with a dot is left out of a listing unless you ask for it.
  tool: "`ls -a` lists all the names."
  solution: ls -a
  check:
    - output: true
      contains: [".{{ unseen[0] }}", ".{{ unseen[1] }}.conf", ".{{ unseen[2] }}", "{{ seen[0] }}", "{{ seen[-1] }}"]
    # The text of this file differs on unseen data, which lets the method be replayed.
    - {file: ".{{ unseen[0] }}", expected: the files left as they were}
  wrong:
    - line: ls
      why: A plain listing leaves out every name that starts with a dot.
    - line: ls -l
      why: The long listing says more about each file, but it still leaves out the hidden ones.
  right: [ls -lA]

- id: not-so-empty
  skills: [hidden-files]
  let:
    folder: word()
  files:
    "{% for it in words(number(12, 17)) %}{{ folder }}/.{{ it }}\n{% endfor %}": "{{ word() }}\n"
    "{{ folder }}/.{{ word() }} {{ word() }}\n.{{ word() }}\n{{ word() }}.txt": "{{ word() }}\n"
  goal: >-
    The folder `{{ folder }}` looks empty, but it holds hidden files. Print only their names, one to a line,
    without the entries `.` and `..` that every folder has.
  nudge: There are two ways to ask a listing for hidden names. One of them shows almost all.
  tool: "`ls -A FOLDER`, with a capital A, shows hidden names but not `.` and `..`."
  solution: ls -A {{ folder }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: ls -a {{ folder }}
      why: That also shows `.` and `..`, which stand for the folder itself and the one above it.
    - line: ls -A
      why: That lists the folder that you are in, and not the one that the goal names.
  right: ["ls --almost-all {{ folder }}"]

- id: two-floors-down
  skills: [change-folder]
  method: false
  let:
    outer: word()
    inner: word()
  files:
    "{{ outer }}/{{ inner }}/{{ word() }}.txt\n{{ outer }}/{{ word() }}/\n{{ inner }}/\n{{ word() }}/": ""
  goal: There is a folder here called `{{ outer }}`. Go to the folder `{{ inner }}` that is inside it.
  nudge: You can go one folder at a time, or name the whole way at once.
  tool: "`cd FOLDER` goes into a folder, and `pwd` shows where you are."
  solution: cd {{ outer }}/{{ inner }}
  check:
    - cwd: "{{ outer }}/{{ inner }}"
      expected: you to be in the `{{ inner }}` that is inside `{{ outer }}`
  wrong:
    - line: cd {{ inner }}
      why: That is another folder with the same name, and it is not inside `{{ outer }}`.
  right: ["cd {{ outer }}; cd {{ inner }}"]

- id: across-the-hall
  skills: [change-folder]
  method: false
  let:
    parent: word()
    here: word()
    there: word()
  files:
    "{{ parent }}/{{ here }}/{{ there }}/\n{{ parent }}/{{ there }}/\n{{ parent }}/{{ word() }}/": ""
  dir: "{{ parent }}/{{ here }}"
  goal: >-
    You are in `{{ here }}`, which is inside `{{ parent }}`.
    Go to the folder `{{ there }}` that is also directly inside `{{ parent }}`.
  nudge: Go up to the folder that holds them both, and then down again.
  tool: "`cd ..` goes up one folder, and `cd FOLDER` goes down into one."
  solution: cd ../{{ there }}
  check:
    - cwd: "{{ parent }}/{{ there }}"
      expected: you to be in the `{{ there }}` that is directly inside `{{ parent }}`
  wrong:
    - line: cd {{ there }}
      why: A name by itself is looked for inside the folder that you are in, and not beside it.
  right: ["cd ..; cd {{ there }}"]

- id: read-from-afar
  skills: [relative-paths]
  let:
    outer: word()
    inner: word()
    other: word()
    file: word() ~ ".txt"
  files:
    "{{ outer }}/{{ inner }}/{{ file }}\n{{ outer }}/{{ other }}/{{ file }}": "{{ make.prose(5) }}"
    "{{ other }}/{{ file }}\n{{ file }}": "{{ make.prose(5) }}"
  dir: "{{ outer }}/{{ inner }}"
  goal: >-
    You are in `{{ outer }}/{{ inner }}`. The folder that holds `{{ outer }}` also holds a folder `{{ other }}`.
    Print the text of the `{{ file }}` in that `{{ other }}`, and stay where you are.
  nudge: Count the steps up to the folder that holds both, and then name the way down.
  tool: Each `..` in a path is one folder up, and `/` joins the steps. `cat` takes any path.
  solution: cat ../../{{ other }}/{{ file }}
  check:
    - output: true
    - {cwd: "{{ outer }}/{{ inner }}", expected: "you to be in `{{ outer }}/{{ inner }}` still"}
  wrong:
    - line: cat ../{{ other }}/{{ file }}
      why: One `..` goes up only as far as `{{ outer }}`, which holds another folder called `{{ other }}`.
    - line: cat {{ file }}
      why: A name by itself means the file in the folder that you are in.
  right: ["(cd ../../{{ other }} && cat {{ file }})"]

- id: follow-the-signpost
  skills: [relative-paths]
  method: false
  let:
    start: word()
    sign: word()
    way: words(2) | join("/")
  files:
    "{{ start }}/{{ sign }}/next.txt": "../{{ way }}\n"
    "{{ start }}/{{ way }}/\n{{ start }}/{{ sign }}/{{ way }}/\n{{ way }}/": ""
  goal: >-
    The file `{{ start }}/{{ sign }}/next.txt` holds a path, which starts from the folder that the file is in.
    Go to the folder that the path leads to.
  nudge: Read the file first. Then follow its path from the file's folder, which is not where you are now.
  tool: "`cat` shows the path and `cd` follows it. In a path, `..` is the folder one level up."
  solution: cat {{ start }}/{{ sign }}/next.txt; cd {{ start }}/{{ sign }}/../{{ way }}
  check:
    - cwd: "{{ start }}/{{ way }}"
      expected: you to be in the folder that the path in `next.txt` leads to
  wrong:
    - line: cd {{ way }}
      why: The path starts from the file's folder, and not from the one that you began in.
    - line: cd {{ start }}/{{ sign }}/{{ way }}
      why: The `..` at the start of the path is a step too, and it has been left out.
  right: ['cd {{ start }}/{{ sign }} && cd "$(cat next.txt)"']

- id: three-new-drawers
  skills: [make-folders]
  let:
    new: words(3)
  files:
    "{{ new[0] }}.txt\n{{ word() }}.txt\n{{ word() }}/{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: >-
    Make three empty folders side by side here: `{{ new[0] }}`, `{{ new[1] }}` and `{{ new[2] }}`.
    Make nothing else.
  nudge: One command makes folders, and it can take several names.
  tool: "`mkdir NAME` makes a folder. Put a space between names to make several."
  solution: mkdir {{ new | join(" ") }}
  check: [{tree: .}]
  wrong:
    - line: mkdir {{ new | join(", ") }}
      why: Only spaces separate names, so each comma has become part of a folder's name.
    - line: touch {{ new | join(" ") }}
      why: "`touch` makes empty files, and not folders."
  right: ["mkdir -v {{ new | join(' ') }}"]

- id: nest-of-folders
  skills: [make-folders]
  let:
    top: word()
    middle: word()
    last: word()
  files:
    "{{ top }}/{{ word() }}.txt\n{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: >-
    There is a folder here called `{{ top }}`. Make a folder `{{ middle }}` inside it, and a folder `{{ last }}`
    inside `{{ middle }}`. Make nothing else.
  nudge: Write the way to a folder with a `/` between the names. The outer folder has to exist before the inner one.
  tool: "`mkdir -p A/B/C` makes every folder on the way that is missing."
  solution: mkdir -p {{ top }}/{{ middle }}/{{ last }}
  check: [{tree: .}]
  wrong:
    - line: mkdir {{ top }}/{{ middle }}/{{ last }}
      why: By itself `mkdir` makes only the last folder of a path, and `{{ middle }}` does not exist yet.
    - line: mkdir {{ middle }} {{ last }}
      why: Names with a space between them make folders side by side, in the folder that you are in.
  right: ["mkdir {{ top }}/{{ middle }} {{ top }}/{{ middle }}/{{ last }}"]

- id: blank-page
  skills: [write-a-file]
  let:
    page: word()
  files:
    "{{ page }}.md\n{{ word() }}.txt\n{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: Make a file here called `{{ page }}.txt` with nothing at all in it. Change nothing else.
  nudge: You need no editor for this. One command makes a file that has no text.
  tool: "`touch NAME` makes an empty file if none has that name."
  solution: touch {{ page }}.txt
  check: [{tree: .}]
  wrong:
    - line: echo > {{ page }}.txt
      why: "`echo` always ends a line, so the file holds one blank line and is not empty."
    - line: mkdir {{ page }}.txt
      why: That makes a folder, whatever its name ends in.
  right: ["> {{ page }}.txt"]

- id: leave-a-message
  skills: [write-a-file]
  method: false
  let:
    file: word() ~ ".txt"
    text: name() ~ " has the " ~ word()
  files:
    "{{ word() }}.txt\n{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: Make a file here called `{{ file }}` that holds exactly one line, `{{ text }}`.
  nudge: Print the line, and send it to the file in place of the screen.
  tool: "`echo TEXT` prints a line, and `> FILE` after it sends the line to a file."
  solution: echo "{{ text }}" > {{ file }}
  check:
    - file: "{{ file }}"
      expected: a file `{{ file }}` that holds just the line `{{ text }}`
  wrong:
    - line: echo "{{ text }}" {{ file }}
      why: "`echo` has printed the file's name as one more word, and nothing was sent to a file."
  right:
    - printf '%s\n' "{{ text }}" > {{ file }}

- id: one-more-guest
  skills: [append-to-a-file]
  # An answer that was saved from an editor holds the old lines too.
  method: false
  let:
    file: word() ~ ".txt"
    guest: name()
  files:
    "{{ file }}": "{% for it in names(number(20, 35)) %}{{ it }}\n{% endfor %}"
  goal: The file `{{ file }}` has one name a line. Add `{{ guest }}` as a new last line, and keep all the others.
  nudge: One way of sending output to a file empties it first. Another adds to its end.
  tool: "`echo TEXT >> FILE` adds a line to the end of a file."
  solution: echo {{ guest }} >> {{ file }}
  check:
    - file: "{{ file }}"
      expected: all the old lines of `{{ file }}`, and then `{{ guest }}` once
  wrong:
    - line: echo {{ guest }} > {{ file }}
      why: A single `>` empties the file before it writes, so the old names are lost.
  right: ["echo {{ guest }} | tee -a {{ file }}"]

- id: bring-the-diary-up-to-date
  skills: [append-to-a-file]
  let:
    diary: word() ~ ".log"
    recent: word() ~ ".txt"
  files:
    "{{ recent }}": "{{ make.prose(number(20, 30)) }}"
    "{{ diary }}": "{{ make.prose(number(60, 90)) }}"
  goal: Add all the lines of `{{ recent }}` to the end of `{{ diary }}`, after its own. Leave `{{ recent }}` as it is.
  nudge: Whatever a command prints can be added to a file, and you know a command that prints a file.
  tool: "`cat FILE` prints a file, and `>> OTHER` adds that output to the end of another."
  solution: cat {{ recent }} >> {{ diary }}
  check:
    - {file: "{{ diary }}", expected: "`{{ diary }}` to hold its own lines and then those of `{{ recent }}`"}
    - {file: "{{ recent }}", expected: "`{{ recent }}` left as it was"}
  wrong:
    - line: cat {{ recent }} > {{ diary }}
      why: A single `>` empties the file before it writes, so its own lines are lost.
    - line: echo {{ recent }} >> {{ diary }}
      why: That adds the file's name, and not the lines that are in it.
  right: ["tee -a {{ diary }} < {{ recent }}"]

- id: one-end-of-the-log
  skills: [ends-of-a-file]
  let:
    file: word() ~ ".log"
    count: pick([3, 4, 5, 6, 7, 8, 12, 15])
    end: pick(["first", "last"])
    command: '"head" if end == "first" else "tail"'
  files:
    "{{ file }}": "{{ make.log(number(200, 300)) }}"
  goal: Print the {{ end }} {{ count }} lines of `{{ file }}`, in the order that they have in the file.
  nudge: There is one command for the top of a file and one for the bottom. Each can be told how many lines.
  tool: "`head -n N FILE` prints the first N lines, and `tail -n N FILE` prints the last N."
  solution: "{{ command }} -n {{ count }} {{ file }}"
  wrong:
    - line: "{{ command }} {{ file }}"
      why: With no number, you get ten lines.
    - line: "{{ 'tail' if end == 'first' else 'head' }} -n {{ count }} {{ file }}"
      why: Those lines come from the other end of the file.
  right: ["{{ command }} -{{ count }} {{ file }}"]

- id: skip-the-preamble
  skills: [ends-of-a-file]
  let:
    file: word() ~ ".txt"
    count: number(2, 7)
  files:
    "{{ file }}": |
      {% for _ in range(count) %}
      Note: {{ make.phrase(3) }}
      {% endfor %}
      {{ make.table(number(100, 160), [words(30), range(1, 500)], " ") -}}
  goal: The first {{ count }} lines of `{{ file }}` are notes. Print all the rest of the file, in order, without them.
  nudge: You do not need to know how long the file is. Work out the number of the first line that you want.
  tool: "`tail -n +N FILE` prints from line N to the end."
  solution: tail -n +{{ count + 1 }} {{ file }}
  wrong:
    - line: tail -n +{{ count }} {{ file }}
      why: The number is the first line to print, and not how many lines to skip.
    - line: tail -n {{ count + 1 }} {{ file }}
      why: A plain number counts lines back from the end of the file.
  right: ["sed '1,{{ count }}d' {{ file }}"]
