- id: around-the-crash
  skills: [read-logs]
  let:
    log: word() ~ ".log"
    before: number(3, 6)
    after: number(1, 2)
  data:
    crash: number(100, 220)
    scare: number(20, 80)
  files:
    "{{ log }}": |
      {% for row in make.log(number(260, 320)) | trim | split("\n") %}
      {% if loop.index == crash %}
      {{ row[:19] }} FATAL db cannot open {{ word() }}.dat
      {% elif loop.index == scare %}
      {{ row[:19] }} WARN api slow reply, not fatal
      {% else %}
      {{ row }}
      {% endif %}
      {% endfor %}
  goal: >-
    One line of `{{ log }}` has the level `FATAL`. Print the {{ before }} lines before it, the line itself and the
    {{ "line" if after == 1 else after ~ " lines" }} after it, just as they are in the log.
  nudge: A search can show the lines around a match as well as the match.
  tool: "`grep` takes `-B` for a number of lines before, and `-A` for a number after."
  solution: grep -B {{ before }} -A {{ after }} FATAL {{ log }}
  wrong:
    - line: grep -A {{ before }} -B {{ after }} FATAL {{ log }}
      why: The numbers for before and after have been swapped.
    - line: grep -i -B {{ before }} -A {{ after }} fatal {{ log }}
      why: Ignoring case also finds a warning that has the word in its message.
  right: ["grep -C {{ before }} FATAL {{ log }} | head -n {{ before + 1 + after }}"]

- id: latest-failures
  skills: [read-logs]
  let:
    log: word() ~ ".log"
    count: number(3, 7)
  files:
    "{{ log }}": |
      {% for row in make.log(number(260, 320)) | trim | split("\n") %}
      {% if loop.revindex == 2 %}
      {{ row[:19] }} INFO api ERROR_LIMIT is {{ number(10, 99) }}
      {% elif loop.index % 25 == 0 %}
      {{ row[:19] }} ERROR db cannot open {{ word() }}.dat
      {% else %}
      {{ row }}
      {% endif %}
      {% endfor %}
  goal: >-
    Each line of `{{ log }}` has a date, a time, a level and a message, and the newest is last. Print the {{ count }}
    newest lines whose level is `ERROR`, in the order of the log.
  nudge: Pick out the errors first, and then keep the end of that list. Check the level of each line that you get.
  tool: "`grep ' WORD '` finds a word with a space on each side, and `| tail -n` keeps the last lines."
  solution: grep ' ERROR ' {{ log }} | tail -n {{ count }}
  wrong:
    - line: tail -n {{ count }} {{ log }} | grep ' ERROR '
      why: That searches only the last few lines of the log, and they are not all errors.
    - line: grep ERROR {{ log }} | tail -n {{ count }}
      why: A line of another level has those letters in its message.
  right: ["awk '$3 == \"ERROR\"' {{ log }} | tail -n {{ count }}"]

- id: across-the-rotation
  skills: [compressed-logs]
  needs: [gzip]
  let:
    log: word() ~ ".log"
    level: pick(["ERROR", "WARN"])
  files:
    "logs/{{ log }}\n{% for n in range(1, number(5, 7)) %}logs/{{ log }}.{{ n }}\n{% endfor %}": |
      {% set rows = make.log(number(40, 70)) %}
      {{ rows }}{{ rows[:10] }} 23:59:58 {{ level }} db {{ make.phrase(3) }}
  setup: gzip -n logs/{{ log }}.[2-9]
  goal: >-
    The folder `logs` holds `{{ log }}` and its older parts, some of which are compressed. Print how many lines contain
    `{{ level }}` in all of them together, as one number.
  nudge: Turn all the parts into one stream of plain text, and count in that.
  tool: "`gzip -dc` prints a compressed file as text, and with `-f` it passes a plain file through. `grep -c` counts."
  solution: gzip -dcf logs/* | grep -c {{ level }}
  wrong:
    - line: cat logs/* | grep -c {{ level }}
      why: A word cannot be found in a compressed file's raw bytes.
    - line: gzip -dc logs/*.gz | grep -c {{ level }}
      why: The newest parts are not compressed, and they have been left out.
  right: ["zgrep {{ level }} logs/* | wc -l"]

- id: days-the-order-failed
  skills: [compressed-logs]
  needs: [gzip, zgrep]
  let:
    text: '"order " ~ number(1000, 9999)'
  data:
    days: shuffle(range(10, 29))[:15]
    failures: number(2, 4)
  files:
    "{% for day in days %}2026-03-{{ day }}.log\n{% endfor %}": |
      {% set place = days[:failures] | select("eq", path[8:10] | int) | list %}
      {% for row in make.log(20) | trim | split("\n") %}
      {% if loop.index == 12 %}
      {{ path[:10] }}{{ row[10:19] }} WARN api {{ text }} {{ "failed" if place else "delayed" }}
      {% else %}
      {{ path[:10] }}{{ row[10:] }}
      {% endif %}
      {% endfor %}
  setup: gzip -n ./*.log
  goal: >-
    Each file here is one day's log, compressed. Print the names of those that contain `{{ text }} failed`, each with
    its `.gz` ending, one a line, in any order.
  nudge: There is a search that reads compressed files, and it can list names instead of lines.
  tool: "`zgrep` takes the same flags as `grep`, and `-l` prints only the names of the files that match."
  solution: zgrep -l '{{ text }} failed' *.gz
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -l '{{ text }} failed' *.gz
      why: Plain `grep` searches the compressed bytes, and not the text that they hold.
    - line: zgrep -l '{{ text }}' *.gz
      why: The order is also mentioned on days when it did not fail.
  right: ["zgrep -H '{{ text }} failed' *.gz | cut -d: -f1 | uniq"]

- id: the-one-readable-file
  skills: [identify-a-file]
  method: false
  needs: [file, gzip]
  let:
    text: word() ~ pick([".png", ".gz", ".dat"])
    decoy: word() ~ ".txt"
  files:
    "{{ text }}": "Shopping list\n{{ make.prose(3) }}"
  setup: |
    picture() {
      printf '\211PNG\r\n\032\n\000\000\000\rIHDR\000\000\000\020\000\000\000\020\010\002\000\000\000%s' "$1"
    }
    packed() { echo "$1" | gzip -n; }
    packed '{{ make.phrase(8) }}' > {{ decoy }}
    {% for it in words(number(14, 18)) %}
    {{ pick(["picture", "packed"]) }} '{{ make.phrase(8) }}' > {{ it }}{{ pick([".png", ".gz", ".dat", ".txt"]) }}
    {% endfor %}
  goal: These files were recovered from a disk and given names at random. Exactly one is plain text. Print its contents.
  nudge: A name proves nothing. One command looks inside each file and says what kind it is.
  tool: "`file *` describes every file here, and `cat` prints the one that you choose."
  solution: "cat {{ text }}  # file * says that it is ASCII text"
  wrong:
    - line: cat {{ decoy }}
      why: A name that ends in `.txt` does not make a file text.
  right: ['cat "$(file * | grep text | cut -d: -f1)"']

- id: what-was-uploaded
  skills: [identify-a-file]
  needs: [file, gzip]
  let:
    upload: word() ~ pick([".jpg", ".csv", ".docx", ".mp3"])
  setup: |
    {% set kind = number(1, 6) %}
    {% if kind == 1 %}
    echo '{{ make.phrase() }}' | gzip -n > {{ upload }}
    {% elif kind == 2 %}
    printf '%%PDF-1.4\n%%\342\343\317\323\n' > {{ upload }}
    {% elif kind == 3 %}
    printf 'GIF89a\020\000\020\000\200\000\000' > {{ upload }}
    {% elif kind == 4 %}
    printf '\211PNG\r\n\032\n\000\000\000\rIHDR\000\000\000\020\000\000\000\020\010\002\000\000\000' > {{ upload }}
    {% elif kind == 5 %}
    echo '<!DOCTYPE html><html><body>{{ make.phrase() }}</body></html>' > {{ upload }}
    {% else %}
    printf '#!/bin/sh\necho {{ make.phrase() }}\n' > {{ upload }}
    {% endif %}
  goal: >-
    `{{ upload }}` is not what its name says. Print the MIME type of its contents, in a form such as `audio/mpeg`, with
    nothing else on the line.
  nudge: The command that describes a file's contents can give a standard type instead, and can leave the name out.
  tool: "`file` takes `--mime-type` for the type, and `-b` to leave out the name."
  solution: file -b --mime-type {{ upload }}
  wrong:
    - line: file -b {{ upload }}
      why: That is a description for people, and not a MIME type.
    - line: file --mime-type {{ upload }}
      why: The file's name is printed before the type.
  right: ["file --mime-type {{ upload }} | cut -d' ' -f2"]

- id: saved-on-windows
  skills: [fix-line-ends]
  needs: [file]
  data:
    windows: words(number(2, 4)) + [word() ~ " " ~ word()]
    mixed: word()
  files:
    "{% for it in windows + [mixed] + words(12) %}{{ it }}.txt\n{% endfor %}": "Our report\n{{ make.prose(5) }}"
  setup: |
    ends() { awk -v from="$2" 'NR >= from { $0 = $0 "\r" } 1' "$1" > new; mv new "$1"; }
    {% for it in windows %}
    ends '{{ it }}.txt' 1
    {% endfor %}
    ends {{ mixed }}.txt 5
  goal: Print only the names of the files here that have at least one Windows line end, one a line, in any order.
  nudge: A Windows line end has a carriage return before the newline. It is known as CRLF.
  tool: "`file *` says CRLF for such files. `grep` keeps those lines, and `cut -d: -f1` keeps the names."
  solution: "file * | grep CRLF | cut -d: -f1"
  check: [{output: true, any_order: true}]
  wrong:
    - line: grep -l '\r' *
      why: To `grep`, `\r` in plain quotes is only the letter r.
    - line: "file * | grep 'with CRLF line' | cut -d: -f1"
      why: A file with both kinds of line end is described in other words.
  right: ["grep -l $'\\r' *"]

- id: mend-the-export
  skills: [fix-line-ends]
  let:
    file: word() ~ ".csv"
  files:
    "{{ file }}": |
      item,owner,price
      {{ make.table(number(120, 200), [words(30), names(10), range(1, 500)]) -}}
  setup: awk '{ print $0 "\r" }' {{ file }} > new; mv new {{ file }}
  goal: "`{{ file }}` has Windows line ends. Give it Unix line ends, keeping its name and all of its text."
  nudge: Delete the carriage returns. A command cannot safely write to the file that it is reading.
  tool: "`tr -d '\\r'` deletes them from its input. Write to a second file, and `mv` that over the first."
  solution: tr -d '\r' < {{ file }} > new && mv new {{ file }}
  check:
    - file: "{{ file }}"
      expected: "`{{ file }}` to have the same lines of text as before"
    - probe: tr -dc '\r' < {{ file }} | wc -c
      equals: "0"
      squeeze: true
      expected: 0 carriage returns in `{{ file }}`
  wrong:
    - line: tr -d '\r' < {{ file }} > {{ file }}
      why: The shell empties the file for writing before anything has read it.
    - line: tr '\r' '\n' < {{ file }} > new && mv new {{ file }}
      why: Each line already has a newline, so a second one leaves a blank line after it.
  right: ["sed -i.bak 's/\\r$//' {{ file }}"]

- id: pointing-at-nothing
  skills: [broken-links]
  data:
    folders: words(3)
    kept: words(4)
  files:
    "{% for it in kept %}store/{{ it }}.txt\n{% endfor %}": "{{ make.phrase() }}\n"
    "{% for it in folders %}{{ it }}/\n{% endfor %}{{ folders[0] }}/old/": ""
  setup: |
    {% for it in folders %}
    {% for link in words(3) %}
    ln -s ../store/{{ pick(kept) }}.txt {{ it }}/{{ link }}
    {% endfor %}
    {% endfor %}
    {% for link in words(number(1, 3)) %}
    ln -s ../store/{{ word() }}.txt {{ pick(folders) }}/{{ link }}
    {% endfor %}
    ln -s store/{{ word() }}.txt '{{ word() }} {{ word() }}'
    ln -s store/{{ kept[0] }}.txt {{ word() }}
    ln -s ../store/{{ kept[1] }}.txt {{ folders[0] }}/old/{{ word() }}
  goal: >-
    Print the path, from here, of every broken symbolic link in this folder, at any depth. Put one on each line, in any
    order.
  nudge: If a search follows every link, the only ones that still look like links are those that lead nowhere.
  tool: "`find -L` follows links, and `-type l` picks what is still a link."
  solution: find -L . -type l
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -type l
      why: That lists every link, including those that work.
    - line: find -L . -maxdepth 2 -type l
      why: A broken link lies deeper than that search goes.
  right: ['find . -type l ! -exec test -e {} \; -print']

- id: follow-the-move
  skills: [broken-links]
  method: false
  let:
    app: word()
    link: app ~ "/" ~ word() ~ ".conf"
    base: word() ~ ".conf"
    shelves: words(4)
    target: '"store/" ~ shelves[0] ~ "/" ~ word() ~ "/" ~ base'
  files:
    "{% for it in shelves %}{% for w in words(4) %}store/{{ it }}/{{ w }}.conf\n{% endfor %}{% endfor %}": |
      {{ make.phrase() }}
    "{{ target }}\nstore/{{ shelves[1] }}/{{ base }}.bak": "{{ make.phrase() }}\n"
    "{{ app }}/": ""
  setup: ln -s ../store/{{ base }} {{ link }}
  goal: >-
    The symbolic link `{{ link }}` is broken, because its file has moved deeper into `store`, under the same name.
    Make the link point to where that file is now. Leave `store` as it is.
  nudge: See what the link points to, and look for that name. A relative target starts from the link's own folder.
  tool: "`ls -l` shows the old target, `find -name` finds the file, and `ln -sf TARGET LINK` replaces the link."
  solution: ln -sf ../{{ target }} {{ link }}
  check:
    - probe: test -L {{ link }} && test {{ link }} -ef {{ target }}
      expected: "`{{ link }}` to be a symbolic link that leads to the moved file"
    - {tree: store, expected: "`store` to be as it was"}
  wrong:
    - line: ln -sf {{ target }} {{ link }}
      why: A relative target is followed from the link's folder, and not from where you are.
    - line: rm {{ link }} && cp {{ target }} {{ link }}
      why: A copy is not a link, and will not show later changes to the file.
  right: ['ln -sf "$PWD/{{ target }}" {{ link }}']

- id: heaviest-folder
  skills: [disk-usage]
  data:
    heavy: word() ~ " " ~ word()
  setup: |
    fill() { mkdir -p "$1"; head -c $(($3 * 1024)) /dev/urandom > "$1/$2.dat"; }
    {% for it in words(3) %}
    fill '{{ heavy }}/{{ it }}' {{ word() }} {{ number(40, 50) }}
    {% endfor %}
    fill {{ word() }} {{ word() }} {{ number(70, 84) }}
    {% for it in words(12) + [word() ~ " " ~ word()] %}
    fill '{{ it }}' {{ word() }} {{ number(2, 30) }}
    {% endfor %}
  goal: Which folder directly in this one uses the most space, counting all that is in it? Print only its name.
  nudge: Get one total for each folder, put the totals in order, and keep the name from the largest.
  tool: "`du -sk *` prints a total, a tab and a name for each. `sort -n`, `tail` and `cut -f2` do the rest."
  solution: du -sk * | sort -n | tail -n 1 | cut -f2
  wrong:
    - line: du -sk * | sort | tail -n 1 | cut -f2
      why: Sorted as text, 80 comes after 130.
    - line: du -k | sort -n | tail -n 1 | cut -f2
      why: The largest total in that list belongs to the folder that you are in.
  right: ["du -sh * | sort -rh | head -n 1 | cut -f2"]

- id: room-for-the-cache
  skills: [disk-usage]
  let:
    cache: word()
  setup: |
    fill() { mkdir -p "$1"; head -c $(($3 * 1024)) /dev/urandom > "$1/$2.dat"; }
    {% for it in words(4) + ["." ~ word(), word() ~ "/" ~ word(), "."] %}
    {% for file in words(2) %}
    fill {{ cache }}/{{ it }} {{ file }} {{ number(2, 40) }}
    {% endfor %}
    {% endfor %}
    fill {{ cache }}-old {{ word() }} {{ number(10, 40) }}
  goal: >-
    Print how much disk space the folder `{{ cache }}` uses, with all that is in it, in kilobytes of 1024 bytes. Print
    only the number.
  nudge: A listing does not add up what is inside folders. Another command does, and can give a single total.
  tool: "`du` takes `-s` for one total and `-k` for kilobytes. `cut -f1` keeps the number."
  solution: du -sk {{ cache }} | cut -f1
  wrong:
    - line: ls -sk {{ cache }} | head -n 1 | cut -d' ' -f2
      why: A listing's total leaves out all that is in the folders below.
    - line: du -ck {{ cache }}/* | tail -n 1 | cut -f1
      why: "`*` does not match a hidden folder, which uses space too."
  right: ["du -k {{ cache }} | tail -n 1 | cut -f1"]
