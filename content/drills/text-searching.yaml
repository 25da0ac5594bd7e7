- id: length-of-the-register
  skills: [count-lines]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for _ in range(number(5, 9)) %}
      {{ make.prose(number(25, 45)) }}
      {% endfor %}
      {{ make.phrase() }}
  goal: Print how many lines `{{ file }}` has, as one number. Empty lines count too.
  nudge: One small program counts lines, words and bytes. Ask it for just one of the three.
  tool: "`wc -l FILE` counts lines. With `<` before the file, its name is left out of the result."
  solution: wc -l < {{ file }}
  wrong:
    - line: wc -w {{ file }}
      why: That is the number of words, and a line can hold several.
    - line: grep -c . {{ file }}
      why: A dot needs a character to match, so the empty lines were missed.
  right:
    - grep -c '' {{ file }}

- id: length-of-the-essay
  skills: [count-lines]
  let:
    file: word() ~ ".md"
  files:
    "{{ file }}": |
      {% for _ in range(number(8, 14)) %}
          {{ make.phrase(3) | capitalize }}.  {{ make.phrase(4) | capitalize }}
      {{ make.prose(number(12, 25)) }}
      {% endfor %}
  goal: Print how many words the essay `{{ file }}` has, as one number.
  nudge: The program that counts lines can count other things too.
  tool: "`wc -w FILE` counts words. With `<` before the file, its name is left out of the result."
  solution: wc -w < {{ file }}
  wrong:
    - line: wc -c {{ file }}
      why: That is the number of bytes, and a word takes several.
    - line: wc -l {{ file }}
      why: That is the number of lines, and most lines hold several words.
  right:
    - awk '{ n += NF } END { print n }' {{ file }}

- id: lines-with-a-phrase
  skills: [search-text]
  let:
    file: word() ~ ".txt"
    first: word()
    second: word()
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(4, 8)) %}
      {{ make.phrase(number(1, 3)) }} {{ first }} {{ second }} {{ make.phrase(2) }}
      {{ word() }} {{ first }} {{ make.phrase(2) }} {{ second }}
      {{ second }} {{ first }} {{ make.phrase(3) }}
      {% endfor %}
      {{ make.prose(220) -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: Print the lines of `{{ file }}` that hold the exact phrase `{{ first }} {{ second }}`.
  nudge: The two words have to reach the search as one piece of text.
  tool: "`grep TEXT FILE` prints the lines that hold the text, and quotes keep a space inside it."
  solution: grep '{{ first }} {{ second }}' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep {{ first }} {{ second }} {{ file }}
      why: The space split the phrase, so its second word was taken for a file's name.
    - line: grep {{ first }} {{ file }}
      why: Some lines hold the first word without the second straight after it.
  right:
    - awk '/{{ first }} {{ second }}/' {{ file }}

- id: where-it-is-mentioned
  skills: [search-text]
  let:
    file: word() ~ ".txt"
    wanted: word()
  files:
    "{{ file }}": |
      {% for _ in range(number(4, 7)) %}
      {{ make.prose(number(25, 55)) -}}
      {{ make.phrase(2) }} {{ wanted }} {{ wanted if loop.first else word() }}
      {% endfor %}
      {{ wanted }} {{ make.phrase(3) }}
  goal: >-
    Print each line of `{{ file }}` that holds `{{ wanted }}`, with its line number in the file and a colon in front,
    as in `12:some text`.
  nudge: The search can tell you where it found each line.
  tool: "`grep -n` puts the line number before each line that it prints."
  solution: grep -n {{ wanted }} {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep {{ wanted }} {{ file }}
      why: These are the right lines, but they lack their numbers.
    - line: grep {{ wanted }} {{ file }} | grep -n {{ wanted }}
      why: Those numbers count the matches, and not the lines of the file.
  right:
    - awk '/{{ wanted }}/ { print NR ":" $0 }' {{ file }}

- id: whole-word-any-case
  skills: [refine-a-search]
  let:
    file: word() ~ ".txt"
    wanted: word()
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(2, 4)) %}
      {{ wanted | capitalize }} {{ make.phrase(4) }}
      {{ make.phrase(2) }} {{ wanted | upper }} {{ word() }}
      {{ make.phrase(3) }} {{ wanted }}.
      {{ word() }} {{ wanted }}like {{ make.phrase(2) }}
      {{ make.phrase(2) }} mini{{ wanted }} {{ word() }}
      {% endfor %}
      {{ make.prose(220) -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    Print the lines of `{{ file }}` that hold the word `{{ wanted }}`, in any mix of capital and small letters.
    It does not count when it is only part of a longer word.
  nudge: A plain search is too strict about capitals, and not strict enough about where a word ends.
  tool: "`grep -i` ignores case, and `-w` matches only whole words."
  solution: grep -iw {{ wanted }} {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -i {{ wanted }} {{ file }}
      why: That also finds the text inside longer words.
    - line: grep -w {{ wanted }} {{ file }}
      why: That misses the word when it has a capital letter.
  right:
    - grep -i '\<{{ wanted }}\>' {{ file }}

- id: drop-the-noise
  skills: [refine-a-search]
  let:
    file: word() ~ ".log"
    level: pick(["DEBUG", "TRACE"])
    service: word()
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(12, 18)) %}
      {{ make.time() }} {{ pick(["INFO", "WARN", "ERROR"]) }} {{ pick(["api", "db", "mail"]) }} {{ make.phrase(3) }}
      {% for _ in range(4) %}
      {{ make.time() }} {{ level }} {{ pick(["api", "db", "mail"]) }} {{ make.phrase(3) }}
      {{ make.time() }} INFO {{ service }} {{ make.phrase(3) }}
      {{ make.time() }} {{ level }} {{ service }} {{ make.phrase(3) }}
      {% endfor %}
      {% endfor %}
      {% endset %}
      {{ rows | lines | sort | join("\n") }}
  goal: Print the lines of `{{ file }}` that hold neither `{{ level }}` nor `{{ service }}`.
  nudge: Search for what you do not want, and turn the search inside out.
  tool: "`grep -v` keeps the lines that do not match, and each `-e` gives it one more pattern."
  solution: grep -v -e {{ level }} -e {{ service }} {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -v '{{ level }} {{ service }}' {{ file }}
      why: That drops a line only when it holds both words, side by side.
    - line: grep -v '{{ level }}|{{ service }}' {{ file }}
      why: In a basic pattern `|` is an ordinary character, so no line was dropped.
  right:
    - grep -v {{ level }} {{ file }} | grep -v {{ service }}

- id: lines-that-mention
  skills: [count-matches]
  let:
    file: word() ~ ".txt"
    wanted: word()
  files:
    "{{ file }}": |
      {% set rows %}
      {% for n in range(number(30, 90)) %}
      {{ make.phrase(number(1, 3)) }} {{ wanted }} {{ word() }} {{ wanted if n % 6 == 0 else word() }}
      {% endfor %}
      {{ make.prose(220) -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: Print how many lines of `{{ file }}` hold `{{ wanted }}`.
  nudge: You need the number of matching lines, and not the lines themselves.
  tool: "`grep -c` prints how many lines match."
  solution: grep -c {{ wanted }} {{ file }}
  wrong:
    - line: grep -o {{ wanted }} {{ file }} | wc -l
      why: That counts every occurrence, and some lines have two.
    - line: grep {{ wanted }} {{ file }} | wc -w
      why: That counts all the words on the matching lines.
  right:
    - grep {{ wanted }} {{ file }} | wc -l

- id: tally-for-each-log
  skills: [count-matches]
  let:
    logs: '[word() ~ ".log", word() ~ ".log", word() ~ ".log"]'
    level: pick(["ERROR", "FATAL", "WARN"])
  data:
    quiet: pick(logs)
  files:
    "{% for it in logs %}{{ it }}\n{% endfor %}": |
      {% set rows %}
      {{ make.table(0 if path == quiet else number(15, 60), [[level], words(20), words(20)], " ") -}}
      {{ make.table(number(70, 100), [["INFO", "DEBUG"], words(20), words(20)], " ") -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    For each of `{{ logs[0] }}`, `{{ logs[1] }}` and `{{ logs[2] }}`, print how many of its lines hold `{{ level }}`,
    even if none does. Print the three results together, one a line, in the form `NAME.log:COUNT`.
  nudge: One search can take several files, and keep a count for each.
  tool: "`grep -c` with several files prints each name and its count."
  solution: grep -c {{ level }} {{ logs | join(" ") }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: cat {{ logs | join(" ") }} | grep -c {{ level }}
      why: Once the files are run together, there is only one total.
    - line: grep {{ level }} {{ logs | join(" ") }}
      why: Those are the matching lines themselves, and not how many there are.
  right:
    - for f in *.log; do echo "$f:$(grep -c {{ level }} "$f")"; done

- id: which-notes-name-it
  skills: [search-many-files]
  let:
    top: word()
    wanted: word()
  data:
    w: words(30)
    holders: >-
      [top ~ "/" ~ w[2] ~ ".txt", top ~ "/" ~ w[0] ~ "/" ~ w[3] ~ " " ~ w[4] ~ ".txt",
      top ~ "/" ~ w[0] ~ "/" ~ w[1] ~ "/" ~ w[5] ~ ".md", top ~ "/" ~ w[6] ~ "/" ~ w[7] ~ ".txt", w[8] ~ ".txt"]
  files:
    "{% for it in holders %}{{ it }}\n{% endfor %}": |
      {{ make.prose(number(3, 8)) }}{{ word() }} {{ wanted }} {{ word() }}
      {{ make.prose(number(3, 8)) }}{{ wanted }} {{ make.phrase(3) }}
    "{% for it in w[12:] %}{{ top }}/{{ pick([w[0], w[6], w[9]]) }}/{{ it }}.txt\n{% endfor %}": "{{ make.prose(12) }}"
    "{{ top }}/{{ wanted }}.txt": "{{ make.prose(12) }}"
  goal: >-
    Print the path of every file in the folder `{{ top }}`, at any depth, whose text holds `{{ wanted }}`.
    Print each path once, on its own line, starting with `{{ top }}/`.
  nudge: The search can go down through folders, and can report files in place of lines.
  tool: "`grep -r` searches a whole folder, and `-l` prints only the names of the files that match."
  solution: grep -rl {{ wanted }} {{ top }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -l {{ wanted }} {{ top }}/*
      why: That does not look inside the folders within the folder.
    - line: grep -r {{ wanted }} {{ top }}
      why: That prints every matching line, where only the paths are wanted.
  right:
    - find {{ top }} -type f -exec grep -l {{ wanted }} {} +

- id: pages-without-a-notice
  skills: [search-many-files]
  let:
    owner: word() | capitalize
  data:
    w: words(26)
  files:
    "{% for it in w[8:] %}{{ it }}.md\n{% endfor %}": |
      {{ make.prose(number(2, 8)) }}Copyright {{ owner }}
      {{ make.prose(number(2, 8)) -}}
    "{% for it in w[:number(2, 4)] %}{{ it }}.md\n{% endfor %}{{ w[4] }} {{ w[5] }}.md": "{{ make.prose(10) }}"
    "{{ w[6] }}.md": "{{ make.prose(5) }}Copyright {{ w[7] | capitalize }}\n{{ make.prose(4) }}"
  goal: >-
    Every file here should hold the text `Copyright {{ owner }}` somewhere. Print the names of those that do not,
    one a line.
  nudge: You want the files that have no matching line at all.
  tool: "`grep -L` names the files with no match, and `*` stands for every file here."
  solution: grep -L 'Copyright {{ owner }}' *
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -lv 'Copyright {{ owner }}' *
      why: That names each file in which some line lacks the text, which is all of them.
    - line: grep -L Copyright *
      why: One file has a notice that names somebody else.
  right:
    - grep -r --files-without-match 'Copyright {{ owner }}' .

- id: well-formed-codes
  skills: [regex-basics]
  let:
    file: word() ~ ".txt"
    letters: number(2, 3)
    digits: number(3, 5)
    pattern: '"[A-Z]{" ~ letters ~ "}-[0-9]{" ~ digits ~ "}"'
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(18, 28)) %}
      {% set a, n = (word() | upper)[:letters], number(10 ** (digits - 1), 10 ** digits - 1) %}
      {{ a }}-{{ n }}
      {{ a }}-{{ n }}{{ number(0, 9) }}
      {{ a }}-{{ n // 10 }}{{ pick(["", "X"]) }}
      {{ pick(["K", "7", "old "]) }}{{ a }}-{{ n }}
      {{ a[1:] }}{{ pick(["", "4"]) }}-{{ n }}
      {{ a }}{{ pick(["", " ", "_"]) }}{{ n }}
      {% endfor %}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    A valid code is exactly {{ letters }} capital letters, a hyphen and exactly {{ digits }} digits.
    Print the lines of `{{ file }}` that are a valid code and nothing else.
  nudge: Describe each part and how often it comes, and then tie the pattern to both ends of the line.
  tool: "With `grep -E`, `[A-Z]` is a capital, `[0-9]` a digit, `{n}` repeats n times, and `^` and `$` are the ends."
  solution: grep -E '^{{ pattern }}$' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '{{ pattern }}' {{ file }}
      why: A pattern can match in the middle of a line, so lines with extra characters got through.
    - line: grep -E '^[A-Z]+-[0-9]+$' {{ file }}
      why: "`+` allows any number of letters or digits, and the goal fixes both."
  right:
    - grep -xE '{{ pattern | replace("A-Z", "[:upper:]") | replace("0-9", "[:digit:]") }}' {{ file }}

- id: paths-by-both-ends
  skills: [regex-basics]
  let:
    file: word() ~ ".list"
    top: word()
    ending: pick(["css", "png", "sql", "yml"])
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(6, 10)) %}
      {{ top }}/{{ word() }}{{ loop.cycle("/", " ", "-", ".") }}{{ word() }}.{{ ending }}
      {{ word() }}/{{ top }}/{{ word() }}.{{ ending }}
      {{ top }}-old/{{ word() }}.{{ ending }}
      {{ top }}/{{ word() }}.{{ ending }}.bak
      {{ top }}/{{ word() }}_{{ ending }}
      {% endfor %}
      {{ make.table(160, [words(4) + [top], words(30), ["index.html", "notes.txt", "main.c"]], "/") -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    `{{ file }}` has one path a line. Print the lines that start with `{{ top }}/` and end with `.{{ ending }}`.
  nudge: Fix the start and the end, and allow anything between. One of the characters has a special meaning.
  tool: '`grep` takes `^` as the start, `$` as the end, `.*` as anything and `\.` as a real dot.'
  solution: grep '^{{ top }}/.*\.{{ ending }}$' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep '^{{ top }}/.*.{{ ending }}$' {{ file }}
      why: A bare dot matches any character, and not only a dot.
    - line: grep '{{ top }}/.*\.{{ ending }}' {{ file }}
      why: Nothing ties that pattern to the start or the end of the line.
  right:
    - grep '^{{ top }}/' {{ file }} | grep '[.]{{ ending }}$'

- id: ticket-references
  skills: [extract-matches]
  let:
    file: word() ~ ".txt"
    tag: word() | upper
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(4, 7)) %}
      {{ make.phrase(2) }} {{ tag }}-{{ number(1, 99) }}, {{ word() }} ({{ tag }}-{{ number(100, 999) }})
      {{ tag }}-{{ number(1000, 99999) }}: {{ make.phrase(3) }} {{ number(1, 500) }}
      {{ word() }} {{ tag }}-pending {{ word() | upper }}-{{ number(1, 999) }}
      {% endfor %}
      {{ make.prose(180) -}}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    A ticket reference is `{{ tag }}-` followed by one or more digits. Print every reference in `{{ file }}`,
    one a line with nothing around it, and keep any repeats.
  nudge: Write a pattern for one whole reference, and ask for the match without the rest of its line.
  tool: "`grep -o` prints only what matched. With `-E`, `[0-9]+` is one or more digits."
  solution: grep -oE '{{ tag }}-[0-9]+' {{ file }}
  check: [{output: true, any_order: true, loose: false}]
  wrong:
    - line: grep -o '{{ tag }}-[0-9]*' {{ file }}
      why: "`*` also matches when there is no digit at all."
    - line: grep -E '{{ tag }}-[0-9]+' {{ file }}
      why: That prints the whole of each line that has a reference.
  right:
    - grep -o '{{ tag }}-[0-9][0-9]*' {{ file }}

- id: what-was-said
  skills: [extract-matches]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for _ in range(number(5, 9)) %}
      {{ make.prose(number(8, 16)) -}}
      {{ name() }} said "{{ make.phrase(3) }}" and {{ name() }} said "{{ word() }}, {{ word() }}?" twice
      {{ make.prose(number(8, 16)) -}}
      "{{ make.phrase(2) | capitalize }} {{ number(2, 99) }}" {{ make.phrase(3) }}
      {% endfor %}
  goal: >-
    Print every passage in `{{ file }}` that is in double quotes, with its two quote marks and nothing else.
    Put each on its own line, in the order in which they come.
  nudge: A passage is a quote mark, then characters that are not quote marks, then a quote mark.
  tool: '`grep -o` prints each match by itself, and `[^"]*` is a run of anything but a double quote.'
  solution: grep -o '"[^"]*"' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: grep -o '".*"' {{ file }}
      why: "`.*` takes all that it can, so two passages on one line came out as one."
    - line: grep -o '"[a-z ]*"' {{ file }}
      why: Some passages hold capitals, digits or punctuation.
  right:
    - awk -F'"' '{ for (i = 2; i < NF; i += 2) print FS $i FS }' {{ file }}
