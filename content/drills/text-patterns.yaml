- id: one-version-only
  skills: [match-literally]
  let:
    file: word() ~ ".txt"
    parts: "[number(1, 9), number(1, 9), number(1, 9)]"
    version: parts | join(".")
  files:
    "{{ file }}": |
      {% for _ in range(number(90, 130)) %}
      {% set other = pick([parts | join("-"), parts | join("0"), parts[0] ~ "." ~ parts[1] ~ "_" ~ parts[2], "0.0.0"]) %}
      {{ make.phrase(2) }} {{ version if loop.index % 9 == 0 else other }} {{ word() }}
      {% endfor %}
  goal: Print the lines of `{{ file }}` that have the exact text `{{ version }}` in them.
  nudge: In a pattern, a dot stands for any character.
  tool: "`grep -F` takes its pattern as plain text. So does a dot with a backslash before it, inside single quotes."
  solution: grep -F {{ version }} {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep {{ version }} {{ file }}
      why: Each dot matched any character, so lookalikes were printed too.
  right: ["grep '{{ parts | join('[.]') }}' {{ file }}"]

- id: a-line-of-code
  skills: [match-literally]
  let:
    file: word() ~ ".txt"
    list: word()
    at: number(1, 9)
  files:
    "{{ file }}": |
      {% for _ in range(number(90, 130)) %}
      {% set form = loop.cycle("%s[%d]", "%s%d", "%s[%d0]", "%s(%d)", "%s[0] + %d", "%s_%d", "%s %d") %}
      {{ word() }} = {{ form | format(list, at) }} + {{ number(1, 99) }}
      {% endfor %}
  goal: Print the lines of `{{ file }}` that have the exact text `{{ list }}[{{ at }}]` in them, brackets and all.
  nudge: Square brackets mean something to the shell, and something to a pattern. Get them past both.
  tool: "`grep -F 'TEXT'` looks for plain text, and the quotes keep the shell away from it."
  solution: grep -F '{{ list }}[{{ at }}]' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep '{{ list }}[{{ at }}]' {{ file }}
      why: The brackets were read as a set of one digit, so the lines found have no brackets there.
  right: ['grep ''{{ list }}\[{{ at }}]'' {{ file }}']

- id: usable-user-names
  skills: [regex-repetition]
  let:
    file: word() ~ ".txt"
    least: number(4, 5)
    most: number(6, 7)
  files:
    "{{ file }}": |
      {% for n in range(number(100, 140)) %}
      {{ (words(3) | join)[:3 + n % 7] }}{{ loop.cycle("", number(0, 9), number(10, 99), "", "_" ~ number(0, 9)) }}
      {% endfor %}
  goal: >-
    A usable name is {{ least }} to {{ most }} small letters, and then one digit or none. Print the lines of `{{ file }}`
    that are a usable name and nothing else.
  nudge: Give each of the two parts a count, and tie the pattern to both ends of the line.
  tool: "With `grep -E`, `{m,n}` repeats from m to n times and `?` once or not at all. `-x` matches whole lines."
  solution: grep -xE '[a-z]{{ "{" ~ least ~ "," ~ most ~ "}" }}[0-9]?' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '[a-z]{{ "{" ~ least ~ "," ~ most ~ "}" }}[0-9]?' {{ file }}
      why: With no anchors, a name that is too long has a usable one inside it.
    - line: grep -xE '[a-z]{{ "{" ~ least ~ "," ~ most ~ "}" }}[0-9]*' {{ file }}
      why: A star allows any number of digits.
  right:
    - grep -E '^[a-z]{{ "{" ~ least ~ "," ~ most ~ "}" }}[0-9]{0,1}$' {{ file }}

- id: weights-as-written
  skills: [regex-repetition]
  let:
    file: word() ~ ".txt"
    unit: pick(["kg", "lb", "oz", "mg"])
  files:
    "{{ file }}": |
      {% for _ in range(number(90, 130)) %}
      {% set a, b = number(1, 400), number(1, 99) %}
      {{ loop.cycle(a, a ~ "." ~ b, a ~ ".", "." ~ b, a ~ "." ~ b ~ "." ~ b, a ~ "x" ~ b, "") }}{{ unit }}
      {% endfor %}
  goal: >-
    A proper weight is one or more digits, then perhaps a dot with one or more digits after it, and then `{{ unit }}`.
    Print the lines of `{{ file }}` that are a proper weight and nothing else.
  nudge: The dot and the digits after it come together or not at all.
  tool: "With `grep -E`, `+` is once or more, and `(...)?` makes a whole group optional. `\\.` is a real dot."
  solution: grep -E '^[0-9]+(\.[0-9]+)?{{ unit }}$' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '^[0-9]+\.?[0-9]*{{ unit }}$' {{ file }}
      why: The dot and its digits are optional separately, so a dot with nothing after it got in.
    - line: grep -E '^[0-9]+(.[0-9]+)?{{ unit }}$' {{ file }}
      why: A bare dot matches any character.
  right: ["grep -xE '([0-9]+[.])?[0-9]+{{ unit }}' {{ file }}"]

- id: either-label
  skills: [regex-alternatives]
  let:
    file: word() ~ ".txt"
    one: word()
    two: word()
  files:
    "{{ file }}": |
      {% for _ in range(number(90, 130)) %}
      {{ loop.cycle(one, word(), two, one ~ "s", word(), "old " ~ two, word()) }}: {{ pick([word(), word(), two ~ ":"]) }} {{ make.phrase(2) }}
      {% endfor %}
  goal: Print the lines of `{{ file }}` that start with `{{ one }}:` or with `{{ two }}:`.
  nudge: The start of the line and the colon go with both words.
  tool: "With `grep -E`, `(a|b)` is a choice, and what stands outside the brackets applies to both."
  solution: grep -E '^({{ one }}|{{ two }}):' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '^{{ one }}|{{ two }}:' {{ file }}
      why: With no group, the anchor belongs to the first word only, and the colon to the second.
  right: ["grep -e '^{{ one }}:' -e '^{{ two }}:' {{ file }}"]

- id: seats-that-exist
  skills: [regex-alternatives]
  let:
    file: word() ~ ".txt"
    row: pick(["A", "B", "C", "D", "E", "F"])
    tens: number(2, 4)
    units: number(2, 7)
  files:
    "{{ file }}": |
      {% for n in shuffle(range(0, 61) | list + range(100, number(120, 160)) | list) %}
      {{ row }}{{ n }} {{ name() }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a seat and a name. The row has only the seats `{{ row }}1` to `{{ row }}{{ tens }}{{ units }}`.
    Print the lines whose seat exists.
  nudge: A pattern knows digits and not numbers. Split the range into one digit, the full tens, and the last few.
  tool: "With `grep -E`, `([1-9]|1[0-5])` matches 1 to 15. Say what comes before and after it too."
  solution: grep -E '^{{ row }}([1-9]|[1-{{ tens - 1 }}][0-9]|{{ tens }}[0-{{ units }}]) ' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '^{{ row }}[1-{{ tens }}]?[0-{{ units }}] ' {{ file }}
      why: The last digit stops at {{ units }} only in the last ten, so seats such as 9 and 19 were missed.
    - line: grep -E '^{{ row }}([1-9]|[1-{{ tens - 1 }}][0-9]|{{ tens }}[0-{{ units }}])' {{ file }}
      why: Nothing says that the number ends there, so its first digit is enough for a match.
  right: ["awk '{n = substr($1, 2) + 0} n >= 1 && n <= {{ tens }}{{ units }}' {{ file }}"]

- id: rule-for-plain-grep
  skills: [basic-and-extended]
  method: false
  let:
    tag: word()
    count: number(2, 4)
    digits: '"1234567"[:count]'
  files:
    rule.txt: |
      ^{{ tag }}(-[0-9]{{ "{" ~ count ~ "}" }}){2}$
    sample.txt: |
      {{ tag }}-{{ digits }}-{{ digits }}
      {{ tag }}-{{ digits }}
      {{ tag }}-{{ digits }}-{{ digits }}0
  goal: >-
    `rule.txt` holds an extended expression. Rewrite it as a basic one with the same meaning, so that
    `grep -f rule.txt` works with no `-E`. You can try it on `sample.txt`.
  nudge: In a basic expression, bare brackets and braces are plain characters.
  tool: "Write `\\(`, `\\)`, `\\{` and `\\}`. `printf '%s\\n' 'PATTERN' > rule.txt` saves a pattern as it is."
  solution: printf '%s\n' '^{{ tag }}\(-[0-9]\{{ "{" ~ count }}\}\)\{2\}$' > rule.txt
  check:
    - script: grep -f rule.txt unseen.txt || true
      files:
        unseen.txt: |
          {% for it in [digits, "9080"[:count], "1", "12345", "abcd"[:count]] %}
          {{ tag }}-{{ it }}
          {{ tag }}-{{ it }}-{{ digits }}
          {{ tag }}-{{ digits }}-{{ it }}-{{ digits }}
          x{{ tag }}-{{ it }}-{{ it }}
          {% endfor %}
      expected: the rule to pick out the same lines as before, among lines that you have not seen
  wrong:
    - line: printf '%s\n' '^{{ tag }}(-[0-9]\{{ "{" ~ count }}\})\{2\}$' > rule.txt
      why: The round brackets are still bare, so they are plain text and group nothing.
  right: ["sed 's/[(){}]/\\\\&/g' rule.txt > new && mv new rule.txt"]

- id: rule-for-extended-grep
  skills: [basic-and-extended]
  method: false
  let:
    call: word()
    count: number(2, 4)
    digits: '"1234567"[:count]'
  files:
    rule.txt: |
      ^{{ call }}([0-9]\{{ "{" ~ count }}\})+1$
    sample.txt: |
      {{ call }}({{ digits }})+1
      {{ call }}{{ digits }}1
      {{ call }}({{ digits }}0)+1
  goal: >-
    `rule.txt` holds a basic expression. Rewrite it as an extended one with the same meaning, so that
    `grep -E -f rule.txt` picks out the lines that `grep -f rule.txt` does now. You can try it on `sample.txt`.
  nudge: Which characters are plain text in the rule as it stands, and would be special with `-E`?
  tool: "With `-E`, a count is `{n}`, and plain brackets and a plain plus are `\\(`, `\\)` and `\\+`."
  solution: printf '%s\n' '^{{ call }}\([0-9]{{ "{" ~ count ~ "}" }}\)\+1$' > rule.txt
  check:
    - script: grep -E -f rule.txt unseen.txt || true
      files:
        unseen.txt: |
          {% for it in [digits, "9080"[:count], "1", "12345", "abcd"[:count]] %}
          {{ call }}({{ it }})+1
          {{ call }}({{ it }})1
          {{ call }}({{ it }})-1
          {{ call }}{{ it }}1
          x{{ call }}({{ it }})+1
          {{ call }}({{ it }})+12
          {% endfor %}
      expected: the rule to pick out the same lines as before, among lines that you have not seen
  wrong:
    - line: printf '%s\n' '^{{ call }}\([0-9]{{ "{" ~ count ~ "}" }}\)+1$' > rule.txt
      why: With `-E`, a bare `+` repeats what is before it, and no longer matches a plus sign.
  right:
    - printf '%s\n' '^{{ call }}[(][0-9]{{ "{" ~ count ~ "}" }}[)][+]1$' > rule.txt

- id: without-the-asides
  skills: [limit-a-match]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for n in range(number(60, 90)) %}
      {{ make.phrase(2) }}{% for _ in range(n % 4) %} ({{ pick([make.phrase(2), name(), make.date()]) }}) {{ word() }}{% endfor %}.
      {% endfor %}
  goal: >-
    Print `{{ file }}` with every aside taken out and all else kept. An aside is a space, a `(`, and everything up to
    and including the next `)`.
  nudge: Some lines have several, and the words between them must stay.
  tool: "`[^)]*` matches up to the next closing bracket, where `.*` runs on to the last. Use it in `sed 's/...//g'`."
  solution: sed 's/ ([^)]*)//g' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: sed 's/ (.*)//g' {{ file }}
      why: "`.*` ran from the first aside to the last, and took the words between them."
  right: ['sed -E ''s/ \([^)]+\)//g'' {{ file }}']

- id: after-the-first-sign
  skills: [limit-a-match]
  let:
    file: word() ~ ".conf"
    sign: pick(["=", ":", "@"])
  files:
    "{{ file }}": |
      {% for n in range(number(60, 90)) %}
      {{ word() }}{{ pick(["", "_" ~ number(1, 9)]) }}{{ sign }}{{ words(1 + n % 3) | join(sign) }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a key, a `{{ sign }}` and a value, which may have more of that sign in it.
    Print each whole value, in order.
  nudge: Take away the start of the line, as far as the first sign and no further.
  tool: "`[^{{ sign }}]*` cannot run past a `{{ sign }}`, as `.*` does. Use it in `sed 's/...//'`."
  solution: sed 's/^[^{{ sign }}]*{{ sign }}//' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: sed 's/^.*{{ sign }}//' {{ file }}
      why: "`.*` ran on to the last sign, and took part of the value with it."
  right: ["cut -d{{ sign }} -f2- {{ file }}"]

- id: there-and-back
  skills: [back-references]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {% for _ in range(number(90, 130)) %}
      {% set home = word() %}
      {{ home }}-{{ words(number(1, 3)) | join("-") }}-{{ loop.cycle(home, word(), home ~ "ton", home ~ "-" ~ word(), "new" ~ home, home[:3]) }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a route of three or more stops, with dashes between. Print the routes whose last stop is
    the same as their first.
  nudge: Capture the whole of the first stop, and ask for the same text as the whole of the last.
  tool: "In `grep`, `\\(...\\)` captures, and `\\1` matches the same text again. `[^-]*` is one stop."
  solution: grep '^\([^-]*\)-.*-\1$' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep '^\([^-]*\)-.*\1' {{ file }}
      why: The first stop may come again anywhere, even inside a longer name.
  right: ["awk -F- '$1 == $NF' {{ file }}"]

- id: too-easy-to-guess
  skills: [back-references]
  let:
    file: word() ~ ".txt"
    run: number(3, 4)
  files:
    "{{ file }}": |
      {% for n in range(number(90, 130)) %}
      {% set digits = shuffle(range(10)) %}
      {{ name() }} {{ digits[1:1 + n % 3] | join }}{% for _ in range(1 + n % 5) %}{{ digits[0] }}{% endfor %}{{ digits[4:8] | join }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a name and a code. Print the lines whose code has the same digit {{ run }} or more
    times in a row.
  nudge: A count after a set allows different digits each time. You need the very digit that was just matched.
  tool: "In `grep`, `\\([0-9]\\)` captures a digit, and each `\\1` after it matches that digit again."
  solution: grep '\([0-9]\){% for _ in range(run - 1) %}\1{% endfor %}' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -E '[0-9]{{ "{" ~ run ~ "}" }}' {{ file }}
      why: That matches any {{ run }} digits, whether or not they are the same.
  right:
    - grep '\([0-9]\)\1\{{ "{" ~ (run - 1) }}\}' {{ file }}

- id: by-the-second-address
  skills: [match-a-field]
  let:
    file: word() ~ ".csv"
    site: word()
  files:
    "{{ file }}": |
      {% for n in range(number(90, 130)) %}
      {% set ours = site ~ ".example" %}
      {{ 1000 + n }},{{ word() }}@{{ pick([ours, word() ~ ".example"]) }},{{ word() }}@{{ loop.cycle(ours, word() ~ ".example", ours ~ ".test", "my" ~ ours, word() ~ ".test") }},{{ make.phrase(2) }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a message's number, sender, receiver and subject. Print the number of each message whose
    receiver ends in `@{{ site }}.example`.
  nudge: Senders have such addresses too. Test one field, and tie the pattern to that field's end.
  tool: "`awk -F, '$3 ~ /PATTERN$/ {print $1}'` tests the third field alone."
  solution: awk -F, '$3 ~ /@{{ site }}\.example$/ {print $1}' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: awk -F, '/@{{ site }}\.example/ {print $1}' {{ file }}
      why: A pattern by itself is tried on the whole line, so senders matched too.
    - line: awk -F, '$3 ~ /@{{ site }}\.example/ {print $1}' {{ file }}
      why: With no `$`, an address that goes on after that text matched too.
  right: ["cut -d, -f1,3 {{ file }} | grep '@{{ site }}[.]example$' | cut -d, -f1"]

- id: mask-one-column
  skills: [match-a-field]
  let:
    file: word() ~ ".txt"
    mark: pick(["x", "X", "*"])
  files:
    "{{ file }}": |
      {% for _ in range(number(60, 90)) %}
      {{ make.date() }} {{ (word() | upper)[:2] }}{{ number(10, 99) }}-{{ number(1000, 99999) }} {{ number(1, 900) }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a date, an account and an amount, with a space between. Print it with every digit of the
    account replaced by `{{ mark }}`, and nothing else changed.
  nudge: The other fields have digits too, so make the change in one field only.
  tool: 'In `awk`, `gsub(/PATTERN/, "NEW", $2)` replaces every match in the second field, and `print` prints the line.'
  solution: awk '{gsub(/[0-9]/, "{{ mark }}", $2); print}' {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: sed 's/[0-9]/{{ mark }}/g' {{ file }}
      why: The digits of the date and the amount were replaced too.
    - line: awk '{gsub(/[0-9]+/, "{{ mark }}", $2); print}' {{ file }}
      why: With `+`, a whole run of digits became one mark.
  right:
    - awk '{a = $2; gsub(/[[:digit:]]/, "{{ mark }}", a); print $1, a, $3}' {{ file }}
