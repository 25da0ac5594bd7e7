- id: titles-into-slugs
  skills: [translate-characters]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for n in range(number(100, 140)) %}
      {% set last = pick(["Coffee", "Wool", "Hill"]) if n % 10 == 1 else word() %}
      {{ word() | capitalize }}{{ loop.cycle(" ", "  ", " ", "   ") }}{{ pick([word(), word() | upper]) }} {{ last }}
      {% endfor %}
  goal: >-
    Print `{{ file }}` with every capital letter made small, and every run of one or more spaces turned into a single
    hyphen. Change nothing else.
  nudge: Make one change at a time. Only one of the two should shrink a run of characters.
  tool: "`tr A-Z a-z` changes the letters that are piped in, and `tr -s` squeezes a run of what it writes to one."
  solution: cat {{ file }} | tr A-Z a-z | tr -s ' ' '-'
  check: [{output: true, loose: false}]
  wrong:
    - line: tr A-Z a-z < {{ file }} | tr ' ' '-'
      why: Each space became a hyphen of its own, so a run of spaces left several.
    - line: tr -s 'A-Z ' 'a-z-' < {{ file }}
      why: The letters were squeezed too, so double letters became single.
  right:
    - awk -v OFS=- '{ $1 = $1; print tolower($0) }' {{ file }}

- id: bare-phone-numbers
  skills: [translate-characters]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for _ in range(number(100, 150)) %}
      {% set form = loop.cycle("(%s) %s %03d", "%s-%s-%03d", "%s %s%03d", "%s.%s.%03d", "%s/%s %03d") %}
      {{ form | format("01632", "960", number(0, 999)) }}
      {% endfor %}
  goal: >-
    `{{ file }}` has one phone number a line, written in several styles. Print the numbers in the same order, still
    one a line, with everything but the digits removed.
  nudge: It is easier to say what to keep than what to remove. The end of a line is a character too.
  tool: '`tr -d` deletes characters, `-c` means all but those listed, and `\n` is the end of a line.'
  solution: cat {{ file }} | tr -cd '0-9\n'
  check: [{output: true, loose: false}]
  wrong:
    - line: tr -cd '0-9' < {{ file }}
      why: The line ends are not digits, so they went too.
    - line: tr -d '() -' < {{ file }}
      why: Some of the numbers have other punctuation, which is still there.
  right:
    - sed 's/[^0-9]//g' {{ file }}

- id: new-product-name
  skills: [substitute-text]
  let:
    file: word() ~ ".md"
    old: word()
    new: word()
  files:
    "{{ file }}": |
      {% for _ in range(number(10, 16)) %}
      {{ make.prose(number(4, 10)) -}}
      {{ make.phrase(2) }} {{ old }} {{ word() }}
      {{ make.prose(number(4, 10)) -}}
      {{ old }} {{ make.phrase(2) }} {{ old }}.
      {% endfor %}
  goal: Change every `{{ old }}` in `{{ file }}` to `{{ new }}`, in the file itself. Leave the rest of it as it is.
  nudge: Some lines have the word more than once, and the result has to end up in the file.
  tool: "`sed 's/OLD/NEW/g'` replaces every match, and `-i.bak` edits the file and keeps a copy of the old one."
  solution: sed -i.bak 's/{{ old }}/{{ new }}/g' {{ file }}
  check:
    - file: "{{ file }}"
      expected: "`{{ file }}` with every `{{ old }}` changed to `{{ new }}`, and nothing else changed"
  wrong:
    - line: sed -i.bak 's/{{ old }}/{{ new }}/' {{ file }}
      why: Only the first match on each line was replaced.
    - line: sed 's/{{ old }}/{{ new }}/g' {{ file }} > {{ file }}
      why: The shell empties the file after `>` before the command can read it.
  right:
    - sed 's/{{ old }}/{{ new }}/g' {{ file }} > draft.tmp && mv draft.tmp {{ file }}

- id: settings-after-a-move
  skills: [substitute-text]
  let:
    file: word() ~ ".conf"
    old: word()
    new: word()
  files:
    "{{ file }}": |
      {% for _ in range(number(20, 30)) %}
      [{{ word() }}]
      owner = {{ loop.cycle(old, word(), word()) }}
      root = /srv/{{ loop.cycle(old, old, old ~ "-archive", word()) }}/{{ word() }}
      search = /srv/{{ old }}/{{ word() }}:/srv/{{ loop.cycle(word(), old) }}/{{ word() }}
      limit = {{ number(1, 500) }}
      {% endfor %}
  goal: >-
    Print all of `{{ file }}` with every `/srv/{{ old }}/` replaced by `/opt/{{ new }}/`, and no other change.
  nudge: The text has slashes in it, so something else had better separate the parts of the command.
  tool: "In `sed`, any character can follow the `s`, as in `s|OLD|NEW|g`."
  solution: sed 's|/srv/{{ old }}/|/opt/{{ new }}/|g' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: sed 's|/srv/{{ old }}|/opt/{{ new }}|g' {{ file }}
      why: Another folder's name starts in the same way, and it was changed too.
    - line: sed 's|/srv/{{ old }}/|/opt/{{ new }}/|' {{ file }}
      why: Only the first match on each line was replaced.
  right:
    - awk '{ gsub("/srv/{{ old }}/", "/opt/{{ new }}/"); print }' {{ file }}

- id: middle-of-the-chapter
  skills: [line-ranges]
  let:
    file: word() ~ ".txt"
    start: number(60, 190)
    stop: start + number(5, 12)
  files:
    "{{ file }}": "{{ make.prose(number(20, 40)) }}\n{{ make.prose(number(200, 260)) }}"
  goal: Print lines {{ start }} to {{ stop }} of `{{ file }}`, including both, without line numbers.
  nudge: Print nothing by default, and then ask for one range of lines.
  tool: "`sed -n 'FIRST,LASTp'` prints only that range."
  solution: sed -n '{{ start }},{{ stop }}p' {{ file }}
  wrong:
    - line: sed '{{ start }},{{ stop }}p' {{ file }}
      why: "`sed` prints every line anyway, so you got the whole file with that range doubled."
    - line: head -n {{ stop }} {{ file }} | tail -n {{ stop - start }}
      why: A range that includes both ends has one more line than the difference between them.
  right:
    - head -n {{ stop }} {{ file }} | tail -n +{{ start }}

- id: copy-fit-to-publish
  skills: [line-ranges]
  let:
    file: word() ~ ".txt"
    copy: word() ~ ".txt"
    label: pick(["PRIVATE", "DRAFT", "INTERNAL"])
  files:
    "{{ file }}": |
      {% for _ in range(number(12, 16)) %}
      {% set kind = loop.cycle(label, label, "QUOTE") %}
      {{ make.prose(number(4, 12)) -}}
      BEGIN {{ kind }}
      {{ make.prose(number(1, 6)) -}}
      END {{ kind }}
      {% endfor %}
      {{ make.prose(3) -}}
  goal: >-
    `{{ file }}` has several blocks that run from a line `BEGIN {{ label }}` to the next line `END {{ label }}`.
    Save its text as `{{ copy }}` without those blocks or their two marker lines. Leave `{{ file }}` as it is.
  nudge: The two ends of a range can be patterns as well as numbers.
  tool: "`sed '/FIRST/,/LAST/d'` deletes each range from one pattern to the other, and `>` saves the result."
  solution: sed '/BEGIN {{ label }}/,/END {{ label }}/d' {{ file }} > {{ copy }}
  check:
    - file: "{{ copy }}"
      expected: "`{{ copy }}` to hold all the text except the `{{ label }}` blocks and their markers"
    - file: "{{ file }}"
      expected: "`{{ file }}` to be unchanged"
  wrong:
    - line: sed '/{{ label }}/d' {{ file }} > {{ copy }}
      why: That removes the marker lines and leaves the text between them.
    - line: sed '/BEGIN/,/END/d' {{ file }} > {{ copy }}
      why: The file has blocks of another kind, and they went too.
  right:
    - awk '/BEGIN {{ label }}/ { skip = 1 } !skip; /END {{ label }}/ { skip = 0 }' {{ file }} > {{ copy }}

- id: year-comes-first
  skills: [rearrange-with-groups]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for _ in range(number(35, 50)) %}
      {% set month, year = "%02d" | format(number(1, 12)), number(2019, 2027) %}
      {{ word() }} due {{ "%02d" | format(number(1, 28)) }}/{{ month }}/{{ year }} {{ word() }}
      {{ name() }} away 0{{ number(1, 9) }}/{{ month }}/{{ year }} to {{ number(13, 28) }}/{{ month }}/{{ year }}
      {{ make.phrase(2) }} scored {{ number(10, 20) }}/20
      {% endfor %}
  goal: Print all of `{{ file }}` with every date changed from `DD/MM/YYYY` to `YYYY-MM-DD`, and no other change.
  nudge: Capture the three parts of a date, and write them back in another order.
  tool: 'With `sed -E`, each `( )` captures a part, `\1`, `\2` and `\3` put them back, and `g` does every match.'
  solution: sed -E 's|([0-9]{2})/([0-9]{2})/([0-9]{4})|\3-\2-\1|g' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: sed -E 's|([0-9]{2})/([0-9]{2})/([0-9]{4})|\3-\2-\1|' {{ file }}
      why: Some lines have two dates, and only the first was changed.
    - line: sed -E 's|([0-9]{2})/([0-9]{2})/([0-9]{4})|\3-\1-\2|g' {{ file }}
      why: Groups are numbered from the left, so the day has landed where the month belongs.
  right:
    - sed 's|\([0-9][0-9]\)/\([0-9][0-9]\)/\([0-9]\{4\}\)|\3-\2-\1|g' {{ file }}

- id: names-for-the-badges
  skills: [rearrange-with-groups]
  let:
    file: word() ~ ".txt"
  data:
    teams: words(6)
  files:
    "{{ file }}": |
      {% for _ in range(number(100, 140)) %}
      {% set start = loop.cycle("", "", "van ", "", (word() | capitalize) ~ "-", "") %}
      {{ start }}{{ word() | capitalize }}, {{ name() }} ({{ pick(teams) }})
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is `Surname, Forename (team)`, and a surname can hold a space or a hyphen.
    Print every line as `team: Forename Surname`, in the file's order.
  nudge: Match the whole line, and use its punctuation to tell where each part ends.
  tool: 'With `sed -E`, `(.*)` captures a part, `\1` puts the first one back, and `\(` is a real bracket.'
  solution: |
    sed -E 's/(.*), (.*) \((.*)\)/\3: \2 \1/' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: |
        sed -E 's/([A-Za-z]+), (.*) \((.*)\)/\3: \2 \1/' {{ file }}
      why: The first group takes only letters, so the start of a two-part surname was left behind.
    - line: |
        sed -E 's/(.*), (.*) (.*)/\3: \2 \1/' {{ file }}
      why: The brackets in the text were captured along with the team.
  right:
    - |
      awk -F', | [(]|[)]' '{ print $3 ": " $2 " " $1 }' {{ file }}
