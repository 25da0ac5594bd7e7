- id: orders-over-the-limit
  skills: [filter-by-field]
  let:
    file: word() ~ ".csv"
    limit: number(85, 95) * 10
  files:
    "{{ file }}": |
      order,item,quantity
      {% for quantity in shuffle(shuffle(range(1, 990))[:220] + [limit, limit + 1, 99, number(1000, 1500)]) %}
      A{{ 1000 + loop.index }},{{ make.phrase(number(1, 2)) }},{{ quantity }}
      {% endfor %}
  goal: >-
    `{{ file }}` has the header `order,item,quantity` and then one order a line. For each order whose quantity is
    more than {{ limit }}, print just its `order` value, one a line and with no header.
  nudge: Test one field of each line, and print another. The header is not an order.
  tool: "`awk -F, 'TEST { print $1 }'` acts where the test holds. `NR > 1` skips the header, and `&&` joins tests."
  solution: awk -F, 'NR > 1 && $3 > {{ limit }} { print $1 }' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: awk -F, '$3 > {{ limit }} { print $1 }' {{ file }}
      why: The header's word was compared as text, and passed the test.
    - line: awk -F, 'NR > 1 && $3 >= {{ limit }} { print $1 }' {{ file }}
      why: A quantity that equals the limit is not more than it.
  right:
    - tail -n +2 {{ file }} | awk -F, '$3 > {{ limit }}' | cut -d, -f1

- id: sent-by-one-account
  skills: [filter-by-field]
  let:
    file: word() ~ ".txt"
    account: word()
  data:
    pool: words(24)
  files:
    "{{ file }}": |
      {% set rows %}
      {% for _ in range(number(6, 12)) %}
      {{ make.date() }} {{ account }} {{ pick(pool) }} {{ number(1, 900) }}
      {{ make.date() }} {{ pick(pool) }} {{ account }} {{ number(1, 900) }}
      {{ make.date() }} {{ account }}{{ loop.cycle("2", "-shop") }} {{ pick(pool) }} {{ number(1, 900) }}
      {% endfor %}
      {% for _ in range(200) %}
      {{ make.date() }} {{ pick(pool[:12]) }} {{ pick(pool[12:]) }} {{ number(1, 900) }}
      {% endfor %}
      {% endset %}
      {{ rows | lines | sort | join("\n") }}
  goal: >-
    Each line of `{{ file }}` is a date, a sender, a receiver and an amount, with spaces between them.
    Print the whole lines whose sender is exactly `{{ account }}`.
  nudge: Compare one field with the name, in place of searching the whole line for it.
  tool: "In `awk`, `$2` is the second field and `==` compares. Text to compare with goes in double quotes."
  solution: awk '$2 == "{{ account }}"' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep ' {{ account }} ' {{ file }}
      why: That also finds the lines where the account is the receiver.
    - line: awk '$2 ~ /{{ account }}/' {{ file }}
      why: A pattern also matches longer names that hold this one.
  right:
    - grep '^[^ ]* {{ account }} ' {{ file }}

- id: stock-in-hand
  skills: [sum-a-column]
  let:
    file: word() ~ ".csv"
  files:
    "{{ file }}": |
      item,shelf,change
      {% for n in range(number(200, 300)) %}
      {{ make.phrase(number(1, 2)) }},{{ number(1, 9) }},{{ -number(1, 30) if n % 8 == 3 else number(20, 90) }}
      {% endfor %}
  goal: >-
    `{{ file }}` has the header `item,shelf,change` and then one change of stock a line, some of them negative.
    Print the total of the `change` column, as one number.
  nudge: Keep a running total as the lines go by, and print it only at the end.
  tool: "In `awk -F,`, `{ total += $3 }` adds a field on each line, and `END { }` runs after the last."
  solution: awk -F, 'NR > 1 { total += $3 } END { print total }' {{ file }}
  wrong:
    - line: awk '{ total += $3 } END { print total }' {{ file }}
      why: Unless it is told otherwise, `awk` splits at spaces, so it never saw that column.
    - line: awk -F, '{ total = $3 } END { print total }' {{ file }}
      why: Each line replaced the total, so only the last value is left.
  right:
    - echo $(( $(tail -n +2 {{ file }} | cut -d, -f3 | paste -sd+ -) ))

- id: mean-of-the-readings
  skills: [sum-a-column]
  let:
    file: word() ~ ".csv"
  files:
    # An odd number of readings, so that the mean is never halfway between two roundings.
    "{{ file }}": |
      sensor,time,reading
      {% set taken = number(90, 130) * 2 + 1 %}
      {% for n in shuffle(range(taken + number(15, 30))) %}
      {{ word() }},{{ make.time() }},{{ "" if n >= taken else (0 if n < 3 else number(100, 900)) }}
      {% endfor %}
  goal: >-
    `{{ file }}` has the header `sensor,time,reading`, and on some lines the reading is empty. Print the mean of the
    readings that are not empty, rounded to exactly two decimal places.
  nudge: Keep a total and a count, and let the same lines feed both. A reading of 0 is not empty.
  tool: 'In `awk`, `NR > 1 && $3 != ""` picks the lines, and `printf "%.2f\n"` prints two decimal places.'
  solution: awk -F, 'NR > 1 && $3 != "" { total += $3; n++ } END { printf "%.2f\n", total / n }' {{ file }}
  wrong:
    - line: awk -F, 'NR > 1 { total += $3; n++ } END { printf "%.2f\n", total / n }' {{ file }}
      why: The empty readings were counted as zeros, which pulls the mean down.
    - line: awk -F, '$3 != "" { total += $3; n++ } END { printf "%.2f\n", total / n }' {{ file }}
      why: The header has been counted as a reading.
  right:
    - cut -d, -f3 {{ file }} | grep '[0-9]' | awk '{ total += $1 } END { printf "%.2f\n", total / NR }'

- id: spending-of-each-team
  skills: [total-by-group]
  let:
    file: word() ~ ".csv"
  data:
    teams: words(number(5, 8))
  files:
    "{{ file }}": |
      item,team,cost
      {% for team in shuffle(teams + teams + [teams[0] ~ "-north"]) %}
      {{ make.phrase(2) }},{{ team }},{{ number(2, 300) }}
      {{ make.table(number(12, 20), [words(10), teams, range(2, 300)]) -}}
      {% endfor %}
  goal: >-
    `{{ file }}` has the header `item,team,cost` and then one purchase a line. Print one line for each team, with its
    name, a space and the total of its costs, in any order.
  nudge: Keep a separate running total under each team's name, and print them all at the end.
  tool: "In `awk`, `total[$2] += $3` keeps a total for each key, and `for (key in total)` goes through the keys."
  solution: awk -F, 'NR > 1 { total[$2] += $3 } END { for (team in total) print team, total[team] }' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: awk -F, '{ total[$2] += $3 } END { for (team in total) print team, total[team] }' {{ file }}
      why: The header has been taken for a team.
    - line: awk -F, 'NR > 1 { total[$2]++ } END { for (team in total) print team, total[team] }' {{ file }}
      why: That counts each team's purchases, and does not add up their costs.
  right:
    - tail -n +2 {{ file }} | awk -F, '{ sum[$2] += $3 } END { for (t in sum) printf "%s %d\n", t, sum[t] }' | sort

- id: best-customer
  skills: [total-by-group]
  let:
    file: word() ~ ".txt"
  data:
    people: names(12)
    goods: words(20)
  files:
    "{{ file }}": |
      {% set rows %}
      {{ make.table(22, [people[:1], goods, range(55, 76)], " ") -}}
      {{ make.table(45, [people[1:2], goods, range(5, 25)], " ") -}}
      {{ people[2] }} {{ pick(goods) }} {{ number(700, 990) }}
      {% for person in people[3:] %}
      {{ make.table(number(12, 15), [[person], goods, range(20, 80)], " ") -}}
      {% endfor %}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    Each line of `{{ file }}` is a customer, an item and the amount paid, with spaces between them.
    Print just the name of the customer who paid the most in total.
  nudge: Work out every customer's total first. Only then can you look for the biggest.
  tool: "In `awk`, `total[$1] += $3` totals by name. `sort -nr | head -n 1` keeps the line with the biggest number."
  solution: >-
    awk '{ total[$1] += $3 } END { for (who in total) print total[who], who }' {{ file }}
    | sort -nr | head -n 1 | cut -d' ' -f2
  wrong:
    - line: sort -k3,3nr {{ file }} | head -n 1 | cut -d' ' -f1
      why: That customer made the biggest single payment, but another paid more in all.
    - line: cut -d' ' -f1 {{ file }} | sort | uniq -c | sort -nr | awk 'NR == 1 { print $2 }'
      why: That customer paid most often, but another paid more in all.
  right:
    - awk '{ t[$1] += $3 } END { for (c in t) if (t[c] > most) { most = t[c]; best = c }; print best }' {{ file }}

- id: one-nested-setting
  skills: [read-json]
  needs: [jq]
  let:
    file: word() ~ ".json"
    service: word()
    key: pick(["base-url", "health-url", "login-url"])
  files:
    "{{ file }}": |
      {"version": {{ number(1, 9) }}, "services": {
      {%- for it in shuffle(words(30) + [service, service ~ "_test"]) %}
      "{{ it }}": {"port": {{ number(2000, 9000) }}, "{{ key }}": "https://{{ word() }}.example.org/{{ word() }}"}
      {{- "" if loop.last else ", " }}
      {%- endfor %}
      } }
  goal: >-
    In `{{ file }}`, the object `services` holds an object `{{ service }}`. Print the value of its key `{{ key }}`,
    without quote marks.
  nudge: Follow the keys down from the top. A key with a hyphen needs more care than the others.
  tool: '`jq ".a.b"` follows keys, `["some-key"]` takes an awkward one, and `-r` prints text without quotes.'
  solution: jq -r '.services.{{ service }}["{{ key }}"]' {{ file }}
  wrong:
    - line: jq '.services.{{ service }}["{{ key }}"]' {{ file }}
      why: That prints the value as JSON, with its quote marks.
    - line: jq -r '.services.{{ service }}.{{ key }}' {{ file }}
      why: A hyphen in a bare key is read as a minus sign.
  right:
    - jq -r '.services | .{{ service }} | ."{{ key }}"' {{ file }}

- id: owner-of-every-project
  skills: [read-json]
  needs: [jq]
  let:
    file: word() ~ ".json"
    list: pick(["projects", "boards", "sites"])
    role: pick(["owner", "author", "keeper"])
  files:
    "{{ file }}": |
      {"name": "{{ word() }}", "{{ list }}": [
      {% for it in words(number(60, 90)) %}
        {"name": "{{ it }}", "{{ role }}": {"id": {{ number(1, 999) }}, "name": "{{ name() }} {{ word() | title }}"},
         "stars": {{ number(0, 400) }}}{{ "" if loop.last else "," }}
      {% endfor %}
      ]}
  goal: >-
    In `{{ file }}`, each item of the list `{{ list }}` has an object `{{ role }}`. Print the `name` in each of those
    objects, one a line, in the list's order and without quote marks.
  nudge: Go into the list, take every item in turn, and follow the same keys in each.
  tool: "In `jq`, `.list[]` gives each item, `.a.b` follows keys, and `-r` prints text without quotes."
  solution: jq -r '.{{ list }}[].{{ role }}.name' {{ file }}
  wrong:
    - line: jq -r '.{{ list }}[].name' {{ file }}
      why: Those are the items' own names, and the ones that you want are a level further down.
    - line: jq '.{{ list }}[].{{ role }}.name' {{ file }}
      why: That prints each value as JSON, with its quote marks.
  right:
    - jq -r '.{{ list }} | map(.{{ role }}.name) | join("\n")' {{ file }}

- id: servers-with-room
  skills: [filter-json]
  needs: [jq]
  let:
    file: word() ~ ".json"
    least: number(70, 90) * 10
  files:
    "{{ file }}": |
      [
      {% for n in shuffle(range(number(110, 150))) %}
      {% set free = [least, least + 50, least - 1, 1200, 95][n] if n < 5 else number(1, 999) %}
        {"name": "{{ word() }}-{{ n }}", "online": {{ "false" if n % 5 == 1 else "true" }}, "free": {{ free }}}
      {{- "" if loop.last else "," }}
      {% endfor %}
      ]
  goal: >-
    `{{ file }}` is a list of servers. Print the `name` of each one whose `online` is true and whose `free` is at
    least {{ least }}, one a line and without quote marks.
  nudge: Take each item, let through only those that pass both tests, and then pick one key.
  tool: "In `jq -r`, `.[]` gives each item, `select(TEST)` keeps some of them, and `and` joins two tests."
  solution: jq -r '.[] | select(.online and .free >= {{ least }}) | .name' {{ file }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: jq -r '.[] | select(.online and .free > {{ least }}) | .name' {{ file }}
      why: A server with exactly that much free should be included.
    - line: jq -r '.[] | select(.free >= {{ least }}) | .name' {{ file }}
      why: That includes servers that are not online.
  right:
    - jq -r 'map(select(.online) | select(.free >= {{ least }}))[].name' {{ file }}

- id: contacts-for-one-role
  skills: [filter-json]
  needs: [jq]
  let:
    file: word() ~ ".json"
    saved: word() ~ ".json"
    role: pick(["editor", "admin", "tester"])
  files:
    "{{ file }}": |
      [
      {% for n in shuffle(range(number(70, 100))) %}
        {"id": {{ 100 + n }}, "role": "{{ [role, role ~ "-trainee", "guest", "reader", "guest", "reader"][n % 6] }}",
         "contact": {"name": "{{ name() }}", "email": "{{ word() }}@example.org"} }{{ "" if loop.last else "," }}
      {% endfor %}
      ]
  goal: >-
    `{{ file }}` is a list of users. Save as `{{ saved }}` one JSON list of those whose `role` is exactly
    `{{ role }}`, in the same order. Each item must have just two keys: the user's `id`, and the `email` from their
    `contact`.
  nudge: Keep some of the items, build a new object from each, and see that the result is still one list.
  tool: "In `jq`, `map(...)` makes a list from a list, `select(TEST)` keeps an item, and `{a: .b.c}` builds an object."
  solution: |
    jq 'map(select(.role == "{{ role }}") | {id, email: .contact.email})' {{ file }} > {{ saved }}
  check:
    - script: jq -cS . {{ saved }}
      expected: "`{{ saved }}` to be one JSON list with the `id` and `email` of each user whose role is `{{ role }}`"
  wrong:
    - line: |
        jq '.[] | select(.role == "{{ role }}") | {id, email: .contact.email}' {{ file }} > {{ saved }}
      why: That writes the objects one after another, with no list around them.
    - line: jq 'map(select(.role == "{{ role }}") | {id, email})' {{ file }} > {{ saved }}
      why: The address is not at the top of each user, so every `email` came out as null.
  right:
    - |
      jq '[.[] | select(.role == "{{ role }}") | {id: .id, email: .contact.email}]' {{ file }} > {{ saved }}
