- id: letterhead-shortcut
  skills: [aliases-and-functions]
  let:
    command: '"show" ~ word()'
    header: word() ~ ".txt"
    letter: word() ~ " " ~ word() ~ ".txt"
  files:
    "{{ header }}": "{{ make.prose(2) }}"
    "{{ letter }}": "{{ make.prose(4) }}"
  goal: >-
    Give your shell a command `{{ command }}`, so that `{{ command }} FILE` prints the text of `{{ header }}` and then
    the text of FILE. It will be used in this folder, and FILE may have a space in its name.
  nudge: A short name can stand for the start of a longer command. Whatever is typed after it is added to the end.
  tool: "`alias name='COMMAND WORDS'` defines one, and `cat` prints several files in turn."
  solution: alias {{ command }}='cat {{ header }}'
  afterwards: "{{ command }} '{{ letter }}'"
  check:
    - output: true
      expected: "`{{ command }} FILE` to print `{{ header }}` and then FILE"
  wrong:
    - line: alias {{ command }}=cat {{ header }}
      why: Without quotes the definition ends at the first space, so the file's name is not part of it.
    - line: "{{ command }}='cat {{ header }}'"
      why: That sets a variable, which is not a command.
  right:
    - '{{ command }}() { cat {{ header }} "$1"; }'

- id: text-under-its-title
  skills: [aliases-and-functions]
  let:
    command: '"view" ~ word()'
    rule: pick(["==", "::", "++"])
    spaced: word() ~ " " ~ word() ~ ".txt"
    plain: word() ~ ".txt"
  files:
    "{{ spaced }}\n{{ plain }}": "{{ make.prose(3) }}"
  goal: >-
    Give your shell a command `{{ command }}`, so that `{{ command }} FILE` prints the line
    `{{ rule }} FILE {{ rule }}`, with the name as it was given, and then the text of that file.
    FILE may have a space in its name.
  nudge: The argument is needed twice, and once in the middle of a line, so a plain short name is not enough.
  tool: '`name() { FIRST; SECOND; }` defines a function, and `"$1"` inside it is its argument.'
  solution: '{{ command }}() { echo "{{ rule }} $1 {{ rule }}"; cat "$1"; }'
  afterwards: "{{ command }} {{ plain }}; {{ command }} '{{ spaced }}'"
  check:
    - output: true
      loose: false
      expected: the title line and then the text, for a plain name and for one with a space
  wrong:
    - line: '{{ command }}() { echo "{{ rule }} $1 {{ rule }}"; cat $1; }'
      why: An argument with no quotes round it is split at its spaces.
    - line: alias {{ command }}='echo "{{ rule }} $1 {{ rule }}"; cat'
      why: An alias has no arguments of its own, so `$1` in it is empty.
  right:
    - '{{ command }}() { printf "%s\n" "{{ rule }} $1 {{ rule }}" | cat - "$1"; }'

- id: template-left-unfilled
  skills: [here-documents]
  method: false
  let:
    file: word() ~ ".conf"
    section: word()
    folder: word()
    owner: name()
  files:
    "{{ file }}": "[{{ word() }}]\n"
  goal: >-
    Replace the text of `{{ file }}` with exactly three lines: `[{{ section }}]`, then `path=$HOME/{{ folder }}`, then
    `title="{{ owner }}'s notes"`. Keep every quote, and keep `$HOME` as those five characters.
  nudge: The shell can take the lines that follow a command as its input, up to an end word of your choice.
  tool: "`cat > FILE <<'END'` saves the lines up to `END`. The quotes round the end word stop any expansion."
  solution: |
    cat > {{ file }} <<'END'
    [{{ section }}]
    path=$HOME/{{ folder }}
    title="{{ owner }}'s notes"
    END
  check:
    - file: "{{ file }}"
      expected: just the three lines in `{{ file }}`, exactly as given
  wrong:
    - line: |
        cat > {{ file }} <<END
        [{{ section }}]
        path=$HOME/{{ folder }}
        title="{{ owner }}'s notes"
        END
      why: With a bare end word, the shell fills in the variables in the lines.
  right:
    - |
      printf '%s\n' '[{{ section }}]' 'path=$HOME/{{ folder }}' "title=\"{{ owner }}'s notes\"" > {{ file }}

- id: answers-in-advance
  skills: [here-documents]
  let:
    program: '"enrol-" ~ word()'
    person: name()
    team: word() ~ " " ~ word()
  files:
    "{{ program }}": |
      #!/bin/sh
      read -r person
      read -r team
      read -r folder
      echo "Ticket {{ number(1000, 9999) }}"
      echo "Name: $person"
      echo "Team: $team"
      echo "Folder: $folder"
  setup: chmod +x {{ program }}
  goal: >-
    `./{{ program }}` reads three lines of input and prints a ticket. Run it so that it does not wait for you, with
    these lines supplied by your command: `{{ person }}`, then `{{ team }}`, then the value of the variable `PWD`.
  nudge: The lines that follow a command can be its input, and the shell can fill in variables in them.
  tool: "`COMMAND <<END` feeds it the lines up to `END`. With no quotes round the end word, `$NAME` is expanded."
  solution: |
    ./{{ program }} <<END
    {{ person }}
    {{ team }}
    $PWD
    END
  check: [{output: true, loose: false}]
  wrong:
    - line: |
        ./{{ program }} <<'END'
        {{ person }}
        {{ team }}
        $PWD
        END
      why: Quotes round the end word stop the shell from filling in variables.
    - line: echo {{ person }} {{ team }} "$PWD" | ./{{ program }}
      why: All three answers arrived on one line, so they were read as the first.
  right:
    - printf '%s\n' {{ person }} '{{ team }}' "$PWD" | ./{{ program }}

- id: missing-from-the-van
  skills: [process-substitution]
  let:
    ordered: word() ~ ".txt"
    loaded: word() ~ ".txt"
  data:
    shared: words(number(120, 160))
    missing: words(number(3, 6))
  files:
    "{{ ordered }}": "{{ shuffle(shared + missing + [shared[0] ~ 'y']) | join('\n') }}\n"
    "{{ loaded }}": "{{ shuffle(shared + words(3) + [missing[0] ~ 's']) | join('\n') }}\n"
  goal: >-
    `{{ ordered }}` and `{{ loaded }}` are unsorted lists. Print the lines that are in `{{ ordered }}` but not in
    `{{ loaded }}`, in any order and with nothing added. Change neither file, and leave no new one behind.
  nudge: Two lists are easy to compare once both are sorted, and the sorted copies need not be saved.
  tool: "`<(COMMAND)` stands for a file that holds its output. `comm -23` prints what only the first sorted file has."
  solution: comm -23 <(sort {{ ordered }}) <(sort {{ loaded }})
  check: [{output: true, any_order: true}, {tree: .}]
  wrong:
    - line: comm -23 {{ ordered }} {{ loaded }}
      why: The comparison walks down both files in step, so it goes wrong unless both are sorted.
    - line: comm -23 $(sort {{ ordered }}) $(sort {{ loaded }})
      why: "`$( )` puts the lines themselves on the command line, where the names of two files are expected."
    - line: grep -vf {{ loaded }} {{ ordered }}
      why: That also drops a line which merely contains a line of the other list.
  right:
    - sort {{ ordered }} | comm -23 - <(sort {{ loaded }})

- id: pair-without-copies
  skills: [process-substitution]
  let:
    left: word() ~ ".txt"
    right: word() ~ ".txt"
    count: number(6, 12)
  files:
    "{{ left }}\n{{ right }}": "{{ words(number(80, 110)) | join('\n') }}\n"
    pair-up: |
      #!/bin/sh
      paste -d : "$1" "$2"
  setup: chmod +x pair-up
  goal: >-
    `./pair-up LEFT RIGHT` takes the names of two files and prints their lines side by side. Print what it gives with
    the first {{ count }} lines of `{{ left }}` on the left and the last {{ count }} lines of `{{ right }}` on the
    right. Change no file, and leave no new one behind.
  nudge: A pipe can carry only one input, but the shell can make any command's output look like a file.
  tool: "`<(COMMAND)` stands for a file that holds its output. `head -n` and `tail -n` print the ends of a file."
  solution: ./pair-up <(head -n {{ count }} {{ left }}) <(tail -n {{ count }} {{ right }})
  check: [{output: true}, {tree: .}]
  wrong:
    - line: ./pair-up "$(head -n {{ count }} {{ left }})" "$(tail -n {{ count }} {{ right }})"
      why: "`$( )` hands over the lines themselves, and the program takes them for the names of files."
    - line: ./pair-up {{ left }} {{ right }} | head -n {{ count }}
      why: That cuts the output after the pairing, so both sides come from the start of their files.
  right:
    - head -n {{ count }} {{ left }} | ./pair-up - <(tail -n {{ count }} {{ right }})
