- id: shelve-by-ending
  skills: [globs]
  let:
    shelf: word()
    ending: pick(["pdf", "csv", "log"])
  files:
    "{% for it in words(number(9, 14)) %}{{ it }}.{{ ending }}\n{% endfor %}": "{{ make.phrase() }}\n"
    "{% for it in words(7) %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase() }}\n"
    "{{ word() }} {{ word() }}.{{ ending }}": "{{ make.phrase() }}\n"
    "{{ word() }}.{{ ending }}.bak\n{{ word() }}-{{ ending }}": "{{ make.phrase() }}\n"
    "{{ shelf }}/": ""
  goal: Move every file here whose name ends in `.{{ ending }}` into the folder `{{ shelf }}`, and no other.
  nudge: The shell can list the names for you, from a pattern.
  tool: "`*` stands for any run of characters, and `mv` takes many files and then one folder."
  solution: mv *.{{ ending }} {{ shelf }}/
  check: [{tree: .}]
  wrong:
    - line: mv *.{{ ending }}* {{ shelf }}/
      why: A star at the end also matches a name that carries on after `.{{ ending }}`.
    - line: mv *{{ ending }} {{ shelf }}/
      why: Without the dot, the pattern also matches a name that only ends in those letters.
  right:
    - for file in *.{{ ending }}; do mv "$file" {{ shelf }}; done

- id: seats-in-some-rows
  skills: [globs]
  let:
    stem: word()
    low: number(2, 4)
    high: number(6, 8)
  files:
    ? |
      {% for row in range(1, 10) %}
      {{ stem }}-{{ row }}{{ pick("abcdefgh" | list) }}.txt
      {{ stem }}-{{ row }}{{ number(0, 9) }}.txt
      {% endfor %}
      {{ stem }}-{{ low }}.txt
      {{ stem }}-{{ high }}{{ number(10, 99) }}.txt
      {{ stem }}-{{ low }}a.txt.bak
      {{ word() }}-{{ high }}b.txt
    : "{{ make.phrase(3) }}\n"
  goal: >-
    Print the text of every file whose name is `{{ stem }}-`, then one digit from {{ low }} to {{ high }} inclusive,
    then exactly one more character, then `.txt`. Print nothing else. The order does not matter.
  nudge: Build a pattern piece by piece, with one piece for each character that can vary.
  tool: "`[a-c]` stands for one character in a range, `?` for any one character, and `cat` prints many files."
  solution: cat {{ stem }}-[{{ low }}-{{ high }}]?.txt
  check: [{output: true, any_order: true}]
  wrong:
    - line: cat {{ stem }}-[{{ low }}-{{ high }}]*.txt
      why: A star matches any number of characters, even none, and the goal asks for exactly one.
    - line: cat {{ stem }}-[{{ low }}{{ high }}]?.txt
      why: Two digits side by side in brackets match those two only, and not the ones between.
  right:
    - cat {{ stem }}-[{{ range(low, high + 1) | join }}]?.txt

- id: weeks-for-each-team
  skills: [braces]
  method: false
  let:
    top: word()
    teams: words(3)
    weeks: number(10, 12)
    each_team: '"{" ~ teams | join(",") ~ "}"'
    each_week: '"{1.." ~ weeks ~ "}"'
  files:
    "{{ top }}/{{ teams[1] }}/week1/notes.txt": "{{ make.phrase() }}\n"
  goal: >-
    Inside `{{ top }}` there must be the folders `{{ teams[0] }}`, `{{ teams[1] }}` and `{{ teams[2] }}`, and inside
    each of those the folders `week1`, `week2` and so on up to `week{{ weeks }}`. Make the ones that are missing,
    and keep what is already there.
  nudge: The shell can write out every combination of two lists for you.
  tool: "`{a,b}` gives each word in turn, `{1..5}` counts, and `mkdir -p` makes any missing parents."
  solution: mkdir -p {{ top }}/{{ each_team }}/week{{ each_week }}
  check: [{tree: .}]
  wrong:
    - line: mkdir -p {{ top }}/{{ each_team }}/week{1,{{ weeks }}}
      why: A comma lists just the two ends, and none of the numbers between them.
    - line: mkdir -p {{ top }}/{{ each_team }}/week[1-{{ weeks }}]
      why: Square brackets only match names that exist, so they cannot make up new ones.
  right:
    - for n in {{ each_week }}; do mkdir -p {{ top }}/{{ each_team }}/week$n; done

- id: pages-in-order
  skills: [braces]
  let:
    stem: word()
    first: number(6, 9)
    last: number(21, 25)
  files:
    "{% for n in range(1, 29) %}{{ stem }}{{ n }}.txt\n{% endfor %}": "{{ make.phrase(4) }}\n"
  goal: >-
    Print the text of the files from `{{ stem }}{{ first }}.txt` to `{{ stem }}{{ last }}.txt` inclusive, in order of
    their numbers, and nothing else.
  nudge: A pattern sorts names as text, so 10 comes before 9. Have the shell count instead.
  tool: "`a{3..5}.txt` becomes `a3.txt a4.txt a5.txt`, and `cat` prints files in the order given."
  solution: cat {{ stem }}{{ "{" }}{{ first }}..{{ last }}}.txt
  wrong:
    - line: cat {{ stem }}[{{ first }}-{{ last }}].txt
      why: Square brackets stand for one character, and not for a range of numbers.
    - line: cat {{ stem }}{{ "{" }}{{ first }},{{ last }}}.txt
      why: A comma lists just the two ends, and none of the numbers between them.
  right:
    - for n in {{ "{" }}{{ first }}..{{ last }}}; do cat {{ stem }}$n.txt; done

- id: slice-from-the-middle
  skills: [pipes]
  let:
    file: word() ~ ".txt"
    first: number(80, 170)
    count: number(4, 8)
    last: first + count - 1
  files:
    "{{ file }}": "{{ make.prose(number(220, 320)) }}"
  goal: Print lines {{ first }} to {{ last }} of `{{ file }}`, both included, and nothing else.
  nudge: The lines that you want are the end of the start of the file.
  tool: "`head -n` keeps the first lines, `tail -n` keeps the last, and `|` feeds one's output to the other."
  solution: head -n {{ last }} {{ file }} | tail -n {{ count }}
  wrong:
    - line: head -n {{ last }} {{ file }} | tail -n {{ count - 1 }}
      why: With both ends included, there is one more line than the difference between the two numbers.
    - line: head -n {{ last }} {{ file }} | tail -n {{ count }} {{ file }}
      why: A command that is given a file reads that file, and ignores what is piped to it.
  right:
    - tail -n +{{ first }} {{ file }} | head -n {{ count }}

- id: total-of-the-latest
  skills: [pipes]
  let:
    file: word() ~ ".txt"
    count: number(30, 70)
  files:
    "{{ file }}": "{{ make.table(number(200, 300), [range(1, 900)]) }}"
    add-up: |
      #!/bin/sh
      awk '{ sum += $1 } END { print sum + 0 }'
  setup: chmod +x add-up
  goal: >-
    The program `./add-up` takes no file names, and prints the total of the numbers that it is fed as input.
    Print the total of the last {{ count }} lines of `{{ file }}`.
  nudge: Pick out the lines first, and then hand them on.
  tool: "`tail -n` prints the last lines, and `A | B` makes the output of A the input of B."
  solution: tail -n {{ count }} {{ file }} | ./add-up
  wrong:
    - line: cat {{ file }} | ./add-up | tail -n {{ count }}
      why: Data flows from left to right, so the whole file was added up before any lines were picked.
    - line: tail -n {{ count }} {{ file }} ./add-up
      why: With nothing between the two commands, the program's name was taken for another file to read.
  right:
    - cat {{ file }} | tail -n {{ count }} | ./add-up

- id: fresh-extract
  skills: [redirect-output]
  let:
    log: word() ~ ".log"
    saved: word() ~ ".txt"
    count: number(15, 45)
  files:
    "{{ log }}": "{{ make.log(number(150, 220)) }}"
    "{{ saved }}": "{{ make.log(5) }}"
  goal: >-
    `{{ saved }}` holds an old extract. Make it hold the last {{ count }} lines of `{{ log }}` and nothing else,
    and leave the log as it is.
  nudge: Get the right lines on the screen, and then send them to the file instead.
  tool: "`tail -n` prints the last lines, and `> FILE` replaces a file's text with a command's output."
  solution: tail -n {{ count }} {{ log }} > {{ saved }}
  check:
    - file: "{{ saved }}"
      expected: only the last {{ count }} lines of the log in `{{ saved }}`
    - file: "{{ log }}"
      expected: "`{{ log }}` to be unchanged"
  wrong:
    - line: tail -n {{ count }} {{ log }} >> {{ saved }}
      why: Two arrows add to the end of a file, so the old extract is still there.
    - line: tail -n {{ count }} {{ log }} | {{ saved }}
      why: A pipe leads to another command, and not to a file.
  right:
    - tail -n {{ count }} {{ log }} | tee {{ saved }}

- id: show-and-keep
  skills: [redirect-output]
  let:
    program: '"measure-" ~ word()'
    diary: word() ~ ".log"
    count: number(4, 7)
  files:
    "{{ program }}": |
      #!/bin/sh
      {% for it in words(count) %}
      echo '{{ it }} {{ number(10, 999) }}'
      {% endfor %}
    "{{ diary }}": "{{ make.table(number(20, 40), [words(12), range(10, 999)], ' ') }}"
  setup: chmod +x {{ program }}
  goal: >-
    In one line, run `./{{ program }}` so that its output is shown on the screen and is also added to the end of
    `{{ diary }}`. Show nothing else, and keep what the file already holds.
  nudge: The output has to go two ways, so it needs a command that copies whatever passes through it.
  tool: "`tee FILE` prints its input and saves it too. With `-a` it adds to the file."
  solution: ./{{ program }} | tee -a {{ diary }}
  check:
    - file: "{{ diary }}"
      expected: the old lines of `{{ diary }}`, and then the program's output once
    - output: true
      expected: the program's output on the screen too
  wrong:
    - line: ./{{ program }} | tee {{ diary }}
      why: The file was emptied before the new lines went in, so its old lines are lost.
    - line: ./{{ program }} >> {{ diary }}
      why: Output that is redirected goes to the file instead of the screen.
  right:
    - ./{{ program }} >> {{ diary }}; tail -n {{ count }} {{ diary }}

- id: results-and-complaints
  skills: [redirect-errors]
  let:
    program: '"import-" ~ word()'
    good: word() ~ ".txt"
    bad: word() ~ ".log"
  files:
    "{{ program }}": |
      #!/bin/sh
      {% for is_error in shuffle([true] * number(4, 8) + [false] * number(15, 22)) %}
      echo '{{ make.time() }} {{ make.phrase(3) }}'{{ " >&2" if is_error else "" }}
      {% endfor %}
  setup: chmod +x {{ program }}
  goal: >-
    `./{{ program }}` prints results and error messages, which look alike on the screen. Save only its results in
    `{{ good }}`, and only its error messages in `{{ bad }}`.
  nudge: A program has two separate streams of output, and each can be sent to its own place.
  tool: "`> FILE` takes the ordinary output, and `2> FILE` takes the errors."
  solution: ./{{ program }} > {{ good }} 2> {{ bad }}
  check:
    - file: "{{ good }}"
      expected: all the results in `{{ good }}`, and no error messages
    - file: "{{ bad }}"
      expected: all the error messages in `{{ bad }}`, and no results
  wrong:
    - line: ./{{ program }} > {{ good }} > {{ bad }}
      why: A plain arrow always takes the ordinary output, so the errors still went to the screen.
    - line: ./{{ program }} 2> {{ bad }} > {{ good }} 2>&1
      why: "`2>&1` sends the errors to the same place as the results, which mixes them again."
  right:
    - ./{{ program }} 2> {{ bad }} | tee {{ good }}

- id: end-of-a-noisy-build
  skills: [redirect-errors]
  let:
    program: '"build-" ~ word()'
    count: number(6, 9)
  files:
    "{{ program }}": |
      #!/bin/sh
      {% for is_error in shuffle([true] * 8 + [false] * 25) + shuffle([true, true, false, false]) + [false] %}
      echo '{{ "warning:" if is_error else "built" }} {{ make.phrase(2) }}'{{ " >&2" if is_error else "" }}
      {% endfor %}
  setup: chmod +x {{ program }}
  goal: >-
    `./{{ program }}` prints its progress as ordinary output and its warnings as errors. Print only the last
    {{ count }} lines of the two together, in the order in which it writes them.
  nudge: A pipe carries only one of the two streams, unless you join them first.
  tool: "`2>&1` sends errors to where the output is going, and `tail -n` keeps the last lines."
  solution: ./{{ program }} 2>&1 | tail -n {{ count }}
  wrong:
    - line: ./{{ program }} | tail -n {{ count }}
      why: The warnings went round the pipe and straight to the screen, so they were not among the lines counted.
    - line: ./{{ program }} | tail -n {{ count }} 2>&1
      why: A redirection applies only to the command that it is written on, and that one had no errors.
  right:
    - ./{{ program }} &> all.txt; tail -n {{ count }} all.txt

- id: remember-a-file-name
  skills: [variables]
  let:
    variable: pick(["draft", "letter", "report", "chapter"])
    file: word() ~ " " ~ word() ~ ".txt"
  files:
    "{{ file }}": "{{ make.prose(3) }}"
  goal: >-
    Make a shell variable `{{ variable }}` hold the name of the file `{{ file }}`, space included.
    The check will use your variable to read that file.
  nudge: The shell splits a line at every space, unless it is told not to.
  tool: "`name='some value'` sets a variable. There is no space on either side of the `=`."
  solution: "{{ variable }}='{{ file }}'"
  afterwards: cat "${{ variable }}"
  check:
    - output: true
      expected: "`{{ variable }}` to hold the whole name of the file"
  wrong:
    - line: "{{ variable }} = '{{ file }}'"
      why: With a space before the equals sign, the shell takes the variable's name for a command.
    - line: "{{ variable }}={{ file }}"
      why: The value ended at the space, and the rest was taken for a command.
  right:
    - '{{ variable }}={{ file | replace(" ", "\\ ") }}'

- id: name-from-settings
  skills: [variables]
  let:
    ending: pick(["csv", "zip", "pdf", "txt"])
  files:
    settings.sh: |
      project={{ word() }}
      year={{ number(1990, 2030) }}
  goal: >-
    Start your line with `. ./settings.sh;` to load the variables `project` and `year`. Then print their values in
    the form `PROJECT_YEAR.{{ ending }}`, such as `demo_1985.{{ ending }}`, whatever they hold.
  nudge: An underscore can be part of a variable's name, so show the shell where the name ends.
  tool: "`$name` gives a variable's value, and `${name}` does the same with the name's end marked."
  solution: . ./settings.sh; echo "${project}_$year.{{ ending }}"
  wrong:
    - line: . ./settings.sh; echo "$project_$year.{{ ending }}"
      why: The shell looked for a variable called `project_`, which is not set.
    - line: . ./settings.sh; echo project_year.{{ ending }}
      why: Without a dollar sign, a variable's name is only text.
  right:
    - . ./settings.sh; echo "$project"_"$year".{{ ending }}

- id: price-tag-to-the-letter
  skills: [quoting]
  method: false
  let:
    file: word() ~ ".txt"
    owner: name()
    item: word()
    price: number(2, 9) ~ "." ~ number(10, 99)
  goal: >-
    Make a file `{{ file }}` that holds exactly this one line: `{{ owner }}'s "{{ item }}" costs ${{ price }}`
  nudge: Each kind of quote protects some characters and not others. You can change kind part of the way along.
  tool: >-
    Single quotes protect everything but cannot hold a single quote. Inside double quotes, write `\"` and `\$`.
  solution: |
    echo "{{ owner }}'s \"{{ item }}\" costs \${{ price }}" > {{ file }}
  check:
    - file: "{{ file }}"
      expected: the line exactly as given, with its quotes and its dollar sign
  wrong:
    - line: |
        echo "{{ owner }}'s \"{{ item }}\" costs ${{ price }}" > {{ file }}
      why: Inside double quotes, a dollar sign and a digit are still read as a variable.
    - line: |
        echo "{{ owner }}'s "{{ item }}" costs \${{ price }}" > {{ file }}
      why: The inner double quotes closed and reopened the outer ones, so the shell removed them.
  right:
    - |
      echo "{{ owner }}'s" '"{{ item }}" costs ${{ price }}' > {{ file }}

- id: label-and-value
  skills: [quoting]
  let:
    variable: pick(["motto", "banner", "heading", "caption"])
  files:
    settings.sh: |
      {{ variable }}='{{ word() }}   *   {{ word() }}  {{ word() }}'
  goal: >-
    Start your line with `. ./settings.sh;` to load the variable `{{ variable }}`. Then print one line: the text
    `${{ variable }} is`, dollar sign included, then one space, then the variable's value with every character kept.
  nudge: One part of the line must not be expanded at all. The other must be expanded, but not split up.
  tool: Single quotes keep a `$` as it is. Double quotes give a variable's value with its spaces and stars intact.
  solution: . ./settings.sh; echo '${{ variable }} is' "${{ variable }}"
  check: [{output: true, loose: false}]
  wrong:
    - line: . ./settings.sh; echo '${{ variable }} is' ${{ variable }}
      why: A value with no quotes round it is split at its spaces, and a star in it turns into file names.
    - line: . ./settings.sh; echo '${{ variable }} is ${{ variable }}'
      why: Nothing is expanded inside single quotes, so the value never appears.
  right:
    - . ./settings.sh; echo "\${{ variable }} is ${{ variable }}"

- id: setting-for-one-run
  skills: [environment]
  let:
    program: '"pack-" ~ word()'
    variable: pick(["DEPOT", "FLAVOUR", "CHANNEL", "BRAND"])
    value: word()
  files:
    "{{ program }}": |
      #!/bin/sh
      echo "batch {{ number(1000, 9999) }} for ${{ "{" ~ variable }}:-nobody}" > batch.txt
  setup: chmod +x {{ program }}
  goal: >-
    `./{{ program }}` reads the environment variable `{{ variable }}` and writes `batch.txt`. In one line, run it with
    that variable set to `{{ value }}`. Afterwards `{{ variable }}` must not be set in your own shell.
  nudge: A variable can be given to a single command without ever being set in the shell.
  tool: "`NAME=value COMMAND` sets it for that command alone. `unset NAME` removes one that was left behind."
  solution: "{{ variable }}={{ value }} ./{{ program }}"
  afterwards: echo "{{ variable }} is ${{ "{" ~ variable }}:-not set}"
  check:
    - file: batch.txt
      expected: "`batch.txt` from a run in which `{{ variable }}` was `{{ value }}`"
    - output: true
      expected: "`{{ variable }}` not to be set in your shell"
  wrong:
    - line: "{{ variable }}={{ value }}; ./{{ program }}"
      why: On its own, an assignment makes a variable of the shell, which programs cannot see.
    - line: export {{ variable }}={{ value }}; ./{{ program }}
      why: An exported variable stays set in your shell after the program has ended.
  right:
    - env {{ variable }}={{ value }} ./{{ program }}

- id: setting-for-every-program
  skills: [environment]
  method: false
  let:
    variable: pick(["SITE", "TEAM", "SHOP", "CLUB"]) ~ "_" ~ pick(["NAME", "TITLE"])
    value: word() ~ " " ~ word()
  goal: >-
    Make every program that you start from this shell from now on see a variable `{{ variable }}` with the value
    `{{ value }}`.
  nudge: A plain variable belongs to the shell alone. It has to be marked before programs inherit it.
  tool: "`export NAME='some value'` sets a variable and puts it in the environment."
  solution: export {{ variable }}='{{ value }}'
  check:
    - env: "{{ variable }}"
      expected: programs to get `{{ variable }}` with both words of its value
  wrong:
    - line: "{{ variable }}='{{ value }}'"
      why: That makes a variable of the shell, which programs do not inherit.
    - line: export {{ variable }}={{ value }}
      why: The value ended at the space, and the second word was taken for another variable's name.
  right:
    - "{{ variable }}='{{ value }}'; export {{ variable }}"
