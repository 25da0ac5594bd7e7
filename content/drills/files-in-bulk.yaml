- id: two-endings-one-search
  skills: [combine-find-tests]
  let:
    endings: shuffle(["pdf", "csv", "log", "json", "png"])
  data:
    tops: words(3)
    places: tops + [tops[0] ~ "/" ~ word(), tops[1] ~ "/" ~ word() ~ "/" ~ word()]
  files:
    "{% for it in places %}{% for end in endings %}{{ it }}/{{ word() }}.{{ end }}\n{% endfor %}{% endfor %}": "{{ word() }}\n"
    "{% for end in endings[:2] %}{{ pick(places) }}/{{ word() }}.{{ end }}/{{ word() }}.txt\n{% endfor %}": "{{ word() }}\n"
  goal: >-
    Print the path from here of every file, at any depth, whose name ends in `.{{ endings[0] }}` or `.{{ endings[1] }}`.
    Print one to a line, in any order, and leave folders out.
  nudge: The test for a file has to hold on both sides of the choice.
  tool: "In `find`, `-o` means or, and `\\(` and `\\)` group a choice."
  solution: find . -type f \( -name '*.{{ endings[0] }}' -o -name '*.{{ endings[1] }}' \)
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -type f -name '*.{{ endings[0] }}' -o -name '*.{{ endings[1] }}'
      why: With no brackets, `-type f` belongs only to the left of `-o`, so a folder was listed.
  right: ["find . -type f | grep -E '[.]({{ endings[0] }}|{{ endings[1] }})$'"]

- id: all-but-those-folders
  skills: [combine-find-tests]
  let:
    skipped: word()
    ending: pick(["js", "py", "md"])
  data:
    tops: words(3)
    places: >-
      tops + [skipped, tops[0] ~ "/" ~ skipped, tops[1] ~ "/" ~ skipped ~ "/" ~ word(), tops[2] ~ "/old-" ~ skipped]
  files:
    "{% for it in places + places %}{{ it }}/{{ word() }}.{{ ending }}\n{{ it }}/{{ word() }}.txt\n{% endfor %}": "{{ word() }}\n"
    "{{ tops[0] }}/{{ skipped }}.{{ ending }}": "{{ word() }}\n"
  goal: >-
    Print the path from here of every file that ends in `.{{ ending }}`, except those anywhere inside a folder called exactly
    `{{ skipped }}`. Print one to a line, in any order.
  nudge: There are several such folders, at different depths. A folder's name has a slash on each side of it in a path.
  tool: "In `find`, `! -path '*/NAME/*'` leaves out all that is inside any folder called NAME."
  solution: find . -type f -name '*.{{ ending }}' ! -path '*/{{ skipped }}/*'
  check: [{output: true, any_order: true}]
  wrong:
    - line: find . -type f -name '*.{{ ending }}' ! -path './{{ skipped }}/*'
      why: That leaves out only the folder at the top.
    - line: find . -type f -name '*.{{ ending }}' | grep -v {{ skipped }}
      why: That also drops paths that merely have the word in another name.
  right: ["find . -name {{ skipped }} -prune -o -type f -name '*.{{ ending }}' -print"]

- id: move-what-is-listed
  skills: [lists-into-arguments]
  let:
    list: word() ~ ".list"
    folder: word()
  data:
    listed: words(6) + [word() ~ " " ~ word(), name() ~ "'s " ~ word()]
  files:
    "{% for it in listed + words(10) %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase(3) }}\n"
    "{{ folder }}/": ""
    "{{ list }}": |
      {% for it in shuffle(listed) %}
      {{ it }}.txt
      {% endfor %}
  goal: "`{{ list }}` names one file on each line. Move those files, and no others, into the folder `{{ folder }}`."
  nudge: Each whole line is one name, with any spaces and apostrophes in it.
  tool: "`tr '\\n' '\\0'` ends each name with a NUL, and `xargs -0 -I {} COMMAND` runs a command with each in place of `{}`."
  solution: tr '\n' '\0' < {{ list }} | xargs -0 -I {} mv {} {{ folder }}/
  check: [{tree: .}]
  wrong:
    - line: mv $(cat {{ list }}) {{ folder }}/
      why: The shell split the list at every space, so some names fell apart.
    - line: xargs -I {} mv {} {{ folder }}/ < {{ list }}
      why: Without `-0`, `xargs` reads an apostrophe as the start of a quotation.
  right: ['while IFS= read -r it; do mv "$it" {{ folder }}/; done < {{ list }}']

- id: chapters-in-order
  skills: [lists-into-arguments]
  let:
    list: word() ~ ".list"
  data:
    listed: shuffle(words(8) + [word() ~ " " ~ word(), name() ~ "'s " ~ word()])
  files:
    "{% for it in listed + words(6) %}{{ it }}.md\n{% endfor %}": "{{ make.phrase(3) }} {{ number(1, 999) }}\n"
    "{{ list }}": |
      {% for it in listed %}
      {{ it }}.md
      {% endfor %}
  goal: "`{{ list }}` names one file on each line. Print the contents of those files, in the order of the list, and nothing else."
  nudge: The names have to become arguments, and some have a space or an apostrophe in them.
  tool: "`tr '\\n' '\\0'` ends each name with a NUL, and `xargs -0 COMMAND` splits only there."
  solution: tr '\n' '\0' < {{ list }} | xargs -0 cat
  wrong:
    - line: xargs cat < {{ list }}
      why: A plain `xargs` splits names at spaces, and reads an apostrophe as the start of a quotation.
  right: ['while IFS= read -r it; do cat "$it"; done < {{ list }}']

- id: one-member-only
  skills: [part-of-an-archive]
  needs: [tar, gzip]
  let:
    top: word()
    inner: word()
    file: word() ~ ".txt"
  files:
    "{% for it in words(8) %}{{ top }}/{{ pick([inner, 'misc']) }}/{{ it }}.txt\n{% endfor %}": "{{ make.phrase() }}\n"
    "{{ top }}/{{ inner }}/{{ file }}\n{{ top }}/misc/{{ file }}": "{{ make.phrase() }}\n"
  setup: |
    tar -czf {{ top }}.tar.gz {{ top }}
    find {{ top }} -type f | while read -r it; do echo newer >> "$it"; done
  goal: >-
    `{{ top }}.tar.gz` is an older copy of the folder `{{ top }}`. Put back the archive's version of
    `{{ top }}/{{ inner }}/{{ file }}`, and change nothing else in that folder.
  nudge: Unpacking everything would replace the newer work too.
  tool: "`tar -xzf ARCHIVE PATH` extracts one member, named as `tar -tzf ARCHIVE` lists it."
  solution: tar -xzf {{ top }}.tar.gz {{ top }}/{{ inner }}/{{ file }}
  check: [{tree: "{{ top }}"}]
  wrong:
    - line: tar -xzf {{ top }}.tar.gz
      why: With no member named, every file was replaced by its older version.
    - line: tar -xzf {{ top }}.tar.gz {{ file }}
      why: A member is named by its whole path in the archive.
  right: ["tar -xzOf {{ top }}.tar.gz {{ top }}/{{ inner }}/{{ file }} > {{ top }}/{{ inner }}/{{ file }}"]

- id: pack-it-lighter
  skills: [part-of-an-archive]
  needs: [tar, gzip]
  let:
    folder: word()
    ending: pick(["log", "bak", "tmp"])
  data:
    places: '[folder, folder ~ "/" ~ word(), folder ~ "/" ~ word() ~ "/" ~ word()]'
  files:
    "{% for it in places + places %}{{ it }}/{{ word() }}.txt\n{{ it }}/{{ word() }}.{{ ending }}\n{% endfor %}": "{{ word() }}\n"
    "{{ folder }}/.{{ word() }}\n{{ folder }}/{{ word() }}.{{ ending }}.txt": "{{ word() }}\n"
  goal: >-
    Pack the folder `{{ folder }}`, under that name, into `{{ folder }}.tar.gz`, compressed with gzip. Leave out every file that
    ends in `.{{ ending }}`, at any depth, and leave the folder itself as it is.
  nudge: The packing can skip names by a pattern, which the shell must not fill in first.
  tool: "`tar -czf ARCHIVE --exclude='PATTERN' FOLDER` leaves out what matches."
  solution: tar -czf {{ folder }}.tar.gz --exclude='*.{{ ending }}' {{ folder }}
  check:
    - {tree: "{{ folder }}", expected: "`{{ folder }}` left as it was"}
    - script: gzip -t {{ folder }}.tar.gz && tar -tzf {{ folder }}.tar.gz | grep '[^/]$'
      loose: true
      any_order: true
      expected: a compressed archive of every file but those that end in `.{{ ending }}`
  wrong:
    - line: tar -czf {{ folder }}.tar.gz --exclude={{ ending }} {{ folder }}
      why: That leaves out only something whose whole name is `{{ ending }}`.
    - line: tar -czf {{ folder }}.tar.gz --exclude='*.{{ ending }}' {{ folder }}/*
      why: A `*` does not match names that start with a dot, so a hidden file was left out.
  right: ["find {{ folder }} -type f ! -name '*.{{ ending }}' | tar -czf {{ folder }}.tar.gz -T -"]

- id: top-up-the-copy
  skills: [sync-folders]
  needs: [rsync]
  let:
    source: word()
    copy: word()
    ending: pick(["tmp", "log", "bak"])
  data:
    both: words(4)
    inner: word()
  files:
    "{% for it in both + words(4) %}{{ source }}/{{ it }}.txt\n{% endfor %}{{ source }}/.{{ word() }}": "{{ make.phrase(6) }}\n"
    "{% for it in ['txt', ending] %}{{ source }}/{{ inner }}/{{ word() }}.{{ it }}\n{% endfor %}": "{{ word() }}\n"
    "{% for it in both + words(2) %}{{ copy }}/{{ it }}.txt\n{% endfor %}": "{{ word() }}\n"
  goal: >-
    Copy all that is in `{{ source }}` into `{{ copy }}`, at the same paths and over any older versions, except the files
    that end in `.{{ ending }}`. Keep the files that only `{{ copy }}` has.
  nudge: You want what is in the folder, hidden files too, and not the folder itself.
  tool: "`rsync -a --exclude='PATTERN' SOURCE/ COPY/`, where the slash after the source means its contents."
  solution: rsync -a --exclude='*.{{ ending }}' {{ source }}/ {{ copy }}/
  check: [{tree: .}]
  wrong:
    - line: rsync -a --exclude='*.{{ ending }}' {{ source }} {{ copy }}/
      why: With no slash after the source, the folder itself was put inside the copy.
    - line: rsync -a --exclude='*.{{ ending }}' {{ source }}/* {{ copy }}/
      why: A `*` does not match names that start with a dot, so a hidden file was left out.
  right: ["rsync -r --exclude '*.{{ ending }}' {{ source }}/. {{ copy }}"]

- id: same-files-same-dates
  skills: [sync-folders]
  needs: [rsync]
  let:
    source: word()
    copy: word()
  data:
    both: words(5)
    inner: word()
  files:
    "{% for it in both + words(3) %}{{ source }}/{{ it }}.txt\n{% endfor %}{{ source }}/{{ inner }}/{{ word() }}.txt": "{{ make.phrase(6) }}\n"
    "{% for it in both %}{{ copy }}/{{ it }}.txt\n{% endfor %}": "{{ word() }}\n"
  setup: find {{ source }} -type f -exec touch -t 20230{{ number(1, 9) }}151200 {} +
  goal: >-
    Make the folder `{{ copy }}` hold the same files as `{{ source }}`, at the same paths, each with the date of
    modification that it has in `{{ source }}`. Leave `{{ source }}` as it is.
  nudge: A plain copy is dated today. Ask for one that keeps dates, of what is in the folder.
  tool: "`rsync -a SOURCE/ COPY/` keeps dates and permissions. The slash after the source means its contents."
  solution: rsync -a {{ source }}/ {{ copy }}/
  check:
    - {tree: .}
    - {probe: "find {{ copy }} -type f -mtime -30", equals: "", expected: no copy dated today}
  wrong:
    - line: rsync -r {{ source }}/ {{ copy }}/
      why: "`-r` goes into folders, but keeps no dates."
    - line: rsync -a {{ source }} {{ copy }}/
      why: With no slash after the source, the folder itself was put inside the copy.
  right: ["cp -Rp {{ source }}/. {{ copy }}"]

- id: list-the-fingerprints
  skills: [checksums]
  needs: [sha256sum]
  let:
    folder: word()
    list: word() ~ ".sha256"
  data:
    places: '[folder, folder ~ "/" ~ word(), folder ~ "/" ~ word() ~ "/" ~ word()]'
  files:
    "{% for it in places + places %}{{ it }}/{{ word() }}.dat\n{% endfor %}{{ folder }}/{{ word() }} {{ word() }}.dat": "{{ make.phrase() }}\n"
  goal: >-
    Write `{{ list }}` here, with the SHA-256 checksum and the path from here of every file at any depth in `{{ folder }}`,
    in the form that `sha256sum -c` reads.
  nudge: The command that makes checksums does not go into folders, so have a search hand it the files.
  tool: "`find FOLDER -type f -exec sha256sum {} +` prints the lines, and `>` saves them."
  solution: find {{ folder }} -type f -exec sha256sum {} + > {{ list }}
  check:
    - script: sha256sum -c {{ list }}
      loose: true
      any_order: true
      expected: "`{{ list }}` to verify every file in `{{ folder }}`"
  wrong:
    - line: sha256sum {{ folder }}/* > {{ list }}
      why: The files in the inner folders are missing.
    - line: find {{ folder }} -type f | sha256sum > {{ list }}
      why: That is one checksum, of the list of names.
  right: ["find ./{{ folder }} -type f -print0 | xargs -0 sha256sum > {{ list }}"]

- id: which-have-rotted
  skills: [checksums]
  needs: [sha256sum]
  let:
    list: word() ~ ".sha256"
  data:
    stems: words(number(20, 26))
  files:
    "{% for it in stems %}{{ it }}.dat\n{% endfor %}": "{{ number(10000, 49999) }}\n"
  setup: |
    sha256sum *.dat > {{ list }}
    {% for it in stems[:3] %}
    echo {{ number(50000, 99999) }} > {{ it }}.dat
    {% endfor %}
    touch -t 202401151200 *.dat
  goal: >-
    `{{ list }}` holds the checksums that the files here once had. Print only the names of the files that no longer match,
    one to a line.
  nudge: Have the list checked, keep the bad news, and cut each line down to the name.
  tool: "`sha256sum -c --quiet LIST` reports only failures, and `cut -d: -f1` keeps what is before the colon."
  solution: "sha256sum -c --quiet {{ list }} | cut -d: -f1"
  check: [{output: true, any_order: true}]
  wrong:
    - line: "sha256sum -c {{ list }} | cut -d: -f1"
      why: That names every file, the good ones too.
  right: ["sha256sum -c {{ list }} 2>/dev/null | sed -n 's/: FAILED$//p'"]

- id: from-an-old-system
  skills: [convert-encodings]
  let:
    old: word() ~ ".txt"
    new: word() ~ ".txt"
    encoding: pick(["ISO-8859-15", "WINDOWS-1252"])
  files:
    draft: |
      {% for _ in range(number(30, 50)) %}
      {{ pick(["café", "crème", "jalapeño", "smörgås", "pâté"]) }} {{ word() }} €{{ number(1, 90) }}
      {% endfor %}
  setup: iconv -f UTF-8 -t {{ encoding }} draft > {{ old }}; rm draft
  goal: "`{{ old }}` is in the encoding {{ encoding }}. Write its text to `{{ new }}` in UTF-8."
  nudge: Name both encodings. A similar one gets most letters right, and not all.
  tool: "`iconv -f FROM -t TO FILE` prints the converted text, and `>` saves it."
  solution: iconv -f {{ encoding }} -t UTF-8 {{ old }} > {{ new }}
  check:
    - {probe: "cat {{ new }}", expected: "the same text in `{{ new }}`, in UTF-8"}
  wrong:
    - line: iconv -f ISO-8859-1 -t UTF-8 {{ old }} > {{ new }}
      why: ISO-8859-1 has no euro sign, so that byte became something else.
    - line: cp {{ old }} {{ new }}
      why: A new name does not change the bytes.
  right: ["cat {{ old }} | iconv -t UTF-8 -f {{ encoding }} > {{ new }}"]

- id: search-the-wide-file
  skills: [convert-encodings]
  let:
    file: word() ~ ".txt"
    wanted: word()
  files:
    draft: |
      {% for n in range(number(80, 120)) %}
      {{ pick(["Zoë", "Søren", "Łucja", "José"]) }} {{ wanted if n % 17 == 3 else word() }} {{ number(1, 900) }}
      {% endfor %}
  setup: |
    { printf '\377\376'; iconv -f UTF-8 -t UTF-16LE draft; } > {{ file }}; rm draft
  goal: "`{{ file }}` is in UTF-16. Print its lines that have `{{ wanted }}` in them, in UTF-8."
  nudge: A search compares bytes, and in this file each letter has two. Convert first.
  tool: "`iconv -f UTF-16 -t UTF-8 FILE` prints text that `grep` can search."
  solution: iconv -f UTF-16 -t UTF-8 {{ file }} | grep {{ wanted }}
  wrong:
    - line: grep {{ wanted }} {{ file }}
      why: In UTF-16 there is a zero byte between these letters, so the word is not found.
    - line: tr -d '\000' < {{ file }} | grep -a {{ wanted }}
      why: Dropping the zero bytes rescues only the plain letters, and spoils the accented ones.
  right: ["iconv -f UTF-16 -t UTF-8 < {{ file }} | awk '/{{ wanted }}/'"]
