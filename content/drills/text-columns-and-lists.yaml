- id: two-columns-of-staff
  skills: [pick-columns]
  let:
    file: word() ~ ".csv"
    headings: shuffle(["team", "site", "project", "room"])
    at: number(3, 5)
  files:
    "{{ file }}": |
      name,{{ headings | join(",") }}
      {% for _ in range(number(120, 180)) %}
      {{ name() }} {{ word() | capitalize }},{{ words(4) | join(",") }}
      {% endfor %}
  goal: >-
    The first line of `{{ file }}` names its columns. Print only the columns `name` and `{{ headings[at - 2] }}`,
    in that order with a comma between them, for every line including the first.
  nudge: Look at the first line to see which numbers the two columns have.
  tool: "`cut -d,` splits at commas, and `-f` takes a list of column numbers, such as `2,6`."
  solution: cut -d, -f1,{{ at }} {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: cut -f1,{{ at }} {{ file }}
      why: Unless it is told otherwise, `cut` splits at tabs, and this file has none.
    - line: cut -d, -f1-{{ at }} {{ file }}
      why: A hyphen means a range, so the columns between the two came as well.
  right:
    - awk -F, '{ print $1 "," ${{ at }} }' {{ file }}

- id: rest-of-the-record
  skills: [pick-columns]
  let:
    file: word() ~ ".log"
    mark: pick([":", ";", "|"])
  files:
    "{{ file }}": |
      {% for n in range(number(120, 180)) %}
      {% set message = [make.phrase(2), word(), make.phrase(3)][:3 if n % 9 == 2 else number(1, 2)] %}
      {{ [number(1, 9999), name(), message | join(mark)] | join(mark) }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a number, a name and a message, with `{{ mark }}` between them. A message can itself
    hold `{{ mark }}`. Print just the messages, whole and unchanged, in the file's order.
  nudge: The message is the third field and every field after it.
  tool: "`cut -d` sets the separator, and a range with no end, such as `-f5-`, runs to the end of the line."
  solution: cut -d'{{ mark }}' -f3- {{ file }}
  check: [{output: true, loose: false}]
  wrong:
    - line: cut -d'{{ mark }}' -f3 {{ file }}
      why: A message that holds the separator has been cut short there.
    - line: cut -d'{{ mark }}' -f3,4 {{ file }}
      why: Some messages hold the separator more than once.
  right:
    - sed 's/^[^{{ mark }}]*{{ mark }}[^{{ mark }}]*{{ mark }}//' {{ file }}

- id: one-tidy-list
  skills: [sort-lines]
  let:
    one: word() ~ ".txt"
    other: word() ~ ".txt"
  data:
    pool: words(number(110, 150))
  files:
    "{{ one }}": "{{ shuffle(pool[:80] + pool[:15]) | join('\\n') }}\n"
    "{{ other }}": "{{ shuffle(pool[50:]) | join('\\n') }}\n"
  goal: >-
    `{{ one }}` and `{{ other }}` each have one word a line. Print all their words as one list in alphabetical order,
    with each word only once.
  nudge: Put both files in order together, and the repeats end up side by side.
  tool: "`sort` takes several files at once, and `-u` keeps one of each line."
  solution: sort -u {{ one }} {{ other }}
  wrong:
    - line: cat {{ one }} {{ other }} | uniq | sort
      why: "`uniq` drops a repeat only when it is on the very next line."
    - line: sort -u {{ one }}; sort -u {{ other }}
      why: Each file was put in order by itself, which makes two lists.
  right:
    - cat {{ one }} {{ other }} | sort | uniq

- id: signed-up-twice
  skills: [sort-lines]
  let:
    file: word() ~ ".txt"
  data:
    pool: words(number(150, 200))
  files:
    "{{ file }}": |
      {% for it in [pool[0]] + shuffle(pool[1:] + pool[1:number(5, 10)] + pool[1:3] + [pool[20] ~ "2"]) + [pool[0]] %}
      {{ it }}@example.org
      {% endfor %}
  goal: >-
    `{{ file }}` has one address a line. Print the addresses that are in it more than once, each just once and with
    no count.
  nudge: Repeats are easy to spot once equal lines are next to each other.
  tool: "`sort` brings equal lines together, and `uniq -d` prints one copy of each repeated line."
  solution: sort {{ file }} | uniq -d
  check: [{output: true, any_order: true}]
  wrong:
    - line: uniq -d {{ file }}
      why: "`uniq` sees a repeat only when it is on the very next line."
    - line: sort -u {{ file }}
      why: That prints every address, including those that came only once.
  right:
    - awk '++seen[$0] == 2' {{ file }}

- id: dearest-few
  skills: [sort-by-column]
  let:
    file: word() ~ ".csv"
    few: number(3, 7)
  files:
    "{{ file }}": |
      {% for price in shuffle(shuffle(range(10, 3000, 10))[:200] + [999, number(3001, 4000)]) %}
      {{ make.phrase(number(1, 2)) }},{{ number(1, 90) }},{{ price }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is `item,quantity,price`, and there is no header. Print the {{ few }} whole lines with
    the highest prices, highest first.
  nudge: Put the lines in order by one column, read as a number, and keep the top of the list.
  tool: "`sort -t,` splits at commas, `-k3,3nr` sorts by field 3 as a number in reverse, and `head -n` keeps the top."
  solution: sort -t, -k3,3nr {{ file }} | head -n {{ few }}
  wrong:
    - line: sort -t, -k3,3r {{ file }} | head -n {{ few }}
      why: The prices were compared as text, where 999 counts as more than 3000.
    - line: sort -t, -k3,3n {{ file }} | tail -n {{ few }}
      why: These are the right lines, but the highest comes last.
  right:
    - awk -F, '{ print $3 "," $0 }' {{ file }} | sort -nr | head -n {{ few }} | cut -d, -f2-

- id: by-team-then-score
  skills: [sort-by-column]
  let:
    file: word() ~ ".txt"
  data:
    teams: words(number(4, 6))
  files:
    "{{ file }}": |
      {% for score in shuffle(shuffle(range(10, 900))[:120] + [9, 950, 1000]) %}
      {{ name() }} {{ teams[0] if score in [9, 950, 1000] else pick(teams) }} {{ score }}
      {% endfor %}
  goal: >-
    Each line of `{{ file }}` is a player, a team and a score, with spaces between them. Print all the lines with the
    teams in alphabetical order, and within each team from the highest score to the lowest.
  nudge: Use two keys. The second matters only where the first is equal, and each has its own kind of order.
  tool: "`sort` takes `-k` more than once. `-k2,2` is field 2 alone, and `n` or `r` after a key applies to that key."
  solution: sort -k2,2 -k3,3nr {{ file }}
  wrong:
    - line: sort -k2 -k3nr {{ file }}
      why: A key with no end runs to the end of the line, so the first key took in the score as text.
    - line: sort -k2,2 -k3,3r {{ file }}
      why: The scores were compared as text, where 9 counts as more than 1000.
  right:
    - sort -k3,3nr {{ file }} | sort -s -k2,2

- id: how-many-suppliers
  skills: [count-distinct]
  let:
    file: word() ~ ".csv"
  data:
    suppliers: words(number(12, 40))
  files:
    "{{ file }}": |
      item,supplier,price
      {{ make.table(number(250, 400), [words(60), suppliers, range(1, 500)]) -}}
  goal: "`{{ file }}` has a header line and then one order a line. Print how many different suppliers it names."
  nudge: Get the one column by itself, leave the header out, and then get rid of the repeats.
  tool: "`tail -n +2` drops a first line, `cut -d, -f` picks a column, and `sort -u` keeps one of each."
  solution: tail -n +2 {{ file }} | cut -d, -f2 | sort -u | wc -l
  wrong:
    - line: cut -d, -f2 {{ file }} | sort -u | wc -l
      why: The header's own word has been counted as a supplier.
    - line: tail -n +2 {{ file }} | cut -d, -f2 | uniq | wc -l
      why: "`uniq` drops a repeat only when it is on the very next line."
  right:
    - awk -F, 'NR > 1 && !seen[$2]++' {{ file }} | wc -l

- id: visitors-over-two-days
  skills: [count-distinct]
  let:
    one: word() ~ ".log"
    other: word() ~ ".log"
  data:
    hosts: shuffle(range(1, 255))[:number(45, 95)]
  files:
    "{{ one }}\n{{ other }}": |
      {% set own = hosts[:30] if path == one else hosts[18:] %}
      {% for host in shuffle(own + own + own[:20]) %}
      192.0.2.{{ host }} {{ make.time() }} /{{ word() }}/{{ loop.index }}
      {% endfor %}
  goal: >-
    Each line of `{{ one }}` and `{{ other }}` starts with a visitor's address and a space. Print how many different
    addresses there are in the two files together.
  nudge: Gather the addresses from both files into one list before you get rid of the repeats.
  tool: "`cut -d' ' -f1` takes the first field from several files, `sort -u` keeps one of each, and `wc -l` counts."
  solution: cut -d' ' -f1 {{ one }} {{ other }} | sort -u | wc -l
  wrong:
    - line: sort -u {{ one }} {{ other }} | wc -l
      why: Whole lines were compared, and one visitor has many different lines.
    - line: (cut -d' ' -f1 {{ one }} | sort -u; cut -d' ' -f1 {{ other }} | sort -u) | wc -l
      why: A visitor who is in both files has been counted twice.
  right:
    - awk '!seen[$1]++ { n++ } END { print n }' {{ one }} {{ other }}

- id: most-requested-pages
  skills: [rank-by-frequency]
  let:
    file: word() ~ ".log"
    few: number(3, 5)
  data:
    pages: words(12)
  files:
    "{{ file }}": |
      {% set rows %}
      {% for n in range(12) %}
      {% for _ in range(2 + n * 5 + number(0, 4)) %}
      {{ make.ip() }} /{{ pages[n] }}{{ "/" ~ pages[11] if n == 6 else "" }} {{ pick([200, 200, 304, 500]) }}
      {% endfor %}
      {% endfor %}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    Each line of `{{ file }}` is an address, a page and a status, with spaces between them. Print the {{ few }} pages
    that come most often, commonest first, each on a line as its count, a space and the page.
  nudge: Get the one column, bring equal values together, count each run, and then put the counts in order.
  tool: "`cut` picks the column, `sort | uniq -c` counts each value, and `sort -nr | head -n` keeps the biggest."
  solution: cut -d' ' -f2 {{ file }} | sort | uniq -c | sort -nr | head -n {{ few }}
  wrong:
    - line: cut -d' ' -f2 {{ file }} | uniq -c | sort -nr | head -n {{ few }}
      why: "`uniq` counts only runs of neighbouring lines, and each page is scattered through the file."
    - line: cut -d' ' -f2 {{ file }} | sort | uniq -c | sort -n | head -n {{ few }}
      why: The smallest counts came first, so these are the rarest pages.
  right:
    - awk '{ n[$2]++ } END { for (page in n) print n[page], page }' {{ file }} | sort -nr | head -n {{ few }}

- id: busiest-hour
  skills: [rank-by-frequency]
  let:
    file: word() ~ ".log"
  data:
    counts: shuffle(range(3, 26) | list + [number(28, 48)])
  files:
    "{{ file }}": |
      {% set rows %}
      {% for hour in range(24) %}
      {% for minute in shuffle(range(60))[:counts[hour]] %}
      {{ "%02d:%02d:%02d" | format(hour, minute, number(0, 59)) }} {{ name() }} {{ word() }}
      {% endfor %}
      {% endfor %}
      {% endset %}
      {{ shuffle(rows | lines) | join("\n") }}
  goal: >-
    Each line of `{{ file }}` starts with a time as `HH:MM:SS`. Find the hour that has the most lines. Print one line
    with how many it has, a space and the two digits of the hour.
  nudge: Cut each line down to just the thing that you want to count.
  tool: "`cut -d: -f1` keeps the hour, `sort | uniq -c` counts each one, and `sort -nr` puts the biggest first."
  solution: "cut -d: -f1 {{ file }} | sort | uniq -c | sort -nr | head -n 1"
  wrong:
    - line: cut -d' ' -f1 {{ file }} | sort | uniq -c | sort -nr | head -n 1
      why: That counts whole times, down to the second.
    - line: "cut -d: -f1 {{ file }} | uniq -c | sort -nr | head -n 1"
      why: The log is not in order of time, and `uniq` counts only runs of neighbouring lines.
  right:
    - cut -c1-2 {{ file }} | sort | uniq -c | sort -n | tail -n 1

- id: invited-but-silent
  skills: [compare-lists]
  let:
    invited: '"invited-" ~ word() ~ ".txt"'
    replied: '"replied-" ~ word() ~ ".txt"'
  data:
    pool: words(170)
  files:
    "{{ invited }}": "{{ shuffle(pool[:160] + [pool[40] ~ 'fan']) | join('\\n') }}\n"
    "{{ replied }}": "{{ shuffle(pool[number(8, 16):]) | join('\\n') }}\n"
  goal: >-
    `{{ invited }}` and `{{ replied }}` each have one user name a line. Print the names that are in the first file
    but not in the second, in any order.
  nudge: Two lists can be compared line by line once both are in the same order.
  tool: "`comm -23 A B` prints the lines that only A has. Both must be sorted, and `-` stands for what is piped in."
  solution: sort -o first.sorted {{ invited }}; sort {{ replied }} | comm -23 first.sorted -
  check: [{output: true, any_order: true}]
  wrong:
    - line: sort {{ invited }} {{ replied }} | uniq -u
      why: That also prints the names that only the second file has.
    - line: grep -vf {{ replied }} {{ invited }}
      why: A name was dropped because a shorter name matched part of it.
  right:
    - grep -vxFf {{ replied }} {{ invited }}

- id: sold-in-both-shops
  skills: [compare-lists]
  let:
    one: word() ~ ".txt"
    other: word() ~ ".txt"
  data:
    pool: words(180)
  files:
    "{{ one }}": "{{ shuffle(pool[:100] + pool[:20] + pool[96:100]) | join('\\n') }}\n"
    "{{ other }}": "{{ shuffle(pool[number(82, 92):] + pool[96:115] + [pool[30] ~ 'box']) | join('\\n') }}\n"
  goal: >-
    `{{ one }}` and `{{ other }}` list what two shops sold, one item a line, with repeats. Print the items that both
    shops sold, each just once, in any order.
  nudge: Tidy each list by itself first, and then look for the lines that they share.
  tool: "`sort -u` sorts a list and drops its repeats, and `comm -12 A B` prints the lines that two sorted lists share."
  solution: sort -u -o first.sorted {{ one }}; sort -u {{ other }} | comm -12 first.sorted -
  check: [{output: true, any_order: true}]
  wrong:
    - line: sort {{ one }} {{ other }} | uniq -d
      why: An item that one shop sold twice looks the same there as an item that both sold.
    - line: comm -12 <(sort {{ one }}) <(sort {{ other }})
      why: An item that is repeated in both files has been printed more than once.
  right:
    - grep -xFf {{ one }} {{ other }} | sort -u

- id: prices-for-the-stock
  skills: [join-files]
  let:
    items: '"items-" ~ word() ~ ".csv"'
    prices: '"prices-" ~ word() ~ ".csv"'
  data:
    codes: shuffle(range(1000, 3000))[:130]
  files:
    "{{ items }}": "{% for code in codes[:120] %}{{ code }},{{ make.phrase(loop.cycle(1, 2)) }}\n{% endfor %}"
    "{{ prices }}": "{% for code in shuffle(codes[15:]) %}{{ code }},{{ number(1, 500) }}\n{% endfor %}"
  goal: >-
    The lines of `{{ items }}` are `code,item` and those of `{{ prices }}` are `code,price`, with no headers.
    For each code that is in both files, print a line `code,item,price`, in any order.
  nudge: Lines have to be matched by their code. That needs both files in the same order.
  tool: "`join -t, A B` matches lines by their first field. Both must be sorted, and `-` stands for what is piped in."
  solution: sort -o items.sorted {{ items }}; sort {{ prices }} | join -t, items.sorted -
  check: [{output: true, any_order: true, loose: false}]
  wrong:
    - line: join -t, {{ items }} {{ prices }}
      why: "`join` misses matches when the files are not in order of their key."
    - line: paste -d, <(sort {{ items }}) <(sort {{ prices }} | cut -d, -f2)
      why: That pairs lines by position, and each file has codes that the other lacks.
  right:
    - awk -F, 'NR == FNR { item[$1] = $2; next } $1 in item { print $1 "," item[$1] "," $2 }' {{ items }} {{ prices }}

- id: three-lists-abreast
  skills: [join-files]
  let:
    lists: '[word() ~ ".txt", word() ~ ".txt", word() ~ ".txt"]'
    mark: pick([",", ";", ":"])
  data:
    rows: number(100, 150)
  files:
    "{{ lists[0] }}": "{% for _ in range(rows) %}{{ name() }} {{ word() | capitalize }}\n{% endfor %}"
    "{{ lists[1] }}": "{% for n in range(rows) %}{{ '' if n % 17 == 4 else word() }}\n{% endfor %}"
    "{{ lists[2] }}": "{% for _ in range(rows) %}{{ number(1, 999) }}\n{% endfor %}"
  goal: >-
    `{{ lists[0] }}`, `{{ lists[1] }}` and `{{ lists[2] }}` are three columns of one table, line for line. Print them
    side by side in that order, with just `{{ mark }}` between the columns. An empty line is an empty cell.
  nudge: There is no key to match. Lines belong together because they have the same line number.
  tool: "`paste` puts files side by side, and `-d` sets what goes between them."
  solution: paste -d'{{ mark }}' {{ lists | join(" ") }}
  check: [{output: true, loose: false}]
  wrong:
    - line: paste {{ lists | join(" ") }}
      why: Unless it is told otherwise, `paste` puts a tab between the columns.
    - line: cat {{ lists | join(" ") }}
      why: That puts the files one after another, and not side by side.
  right:
    - paste {{ lists | join(" ") }} | tr '\t' '{{ mark }}'
