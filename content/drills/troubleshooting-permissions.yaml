- id: open-to-anyone
  skills: [read-permissions]
  method: false
  let:
    open: word() ~ ".txt"
    shared: word() ~ ".txt"
    readable: word() ~ ".txt"
    mode: pick([["666", "-rw-rw-rw-"], ["646", "-rw-r--rw-"], ["662", "-rw-rw--w-"]])
  data:
    others: words(number(12, 16))
  files:
    "{% for it in others %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase() }}\n"
    "{{ open }}\n{{ shared }}\n{{ readable }}": "{{ make.phrase() }}\n"
  setup: |
    {% for it in others %}
    chmod {{ pick([600, 640, 644, 660, 664, 755, 775]) }} {{ it }}.txt
    {% endfor %}
    chmod {{ mode[0] }} {{ open }}; chmod 664 {{ shared }}; chmod 605 {{ readable }}
  goal: Exactly one file here may be changed by users who are neither its owner nor in its group. Print its contents.
  nudge: Permissions come in three sets of three letters, for the owner, the group and everyone else.
  tool: "`ls -l` shows them. Look for a `w` in the last set, and give that file to `cat`."
  solution: "cat {{ open }}  # ls -l shows {{ mode[1] }} for it"
  wrong:
    - line: cat {{ shared }}
      why: A `w` in the middle set is for the group, and not for everyone else.
    - line: cat {{ readable }}
      why: Everyone else may read and run this file, but neither lets them change it.
  right: ['find . -type f -perm -o=w -exec cat {} +']

- id: letters-into-digits
  skills: [read-permissions]
  method: false
  let:
    file: word() ~ ".conf"
    answer: word() ~ ".txt"
    mode: >-
      pick([["640", "rw-r-----", "310"], ["754", "rwxr-xr--", "751"], ["664", "rw-rw-r--", "331"],
      ["604", "rw----r--", "301"], ["744", "rwxr--r--", "711"], ["764", "rwxrw-r--", "731"],
      ["751", "rwxr-x--x", "754"], ["440", "r--r-----", "110"], ["660", "rw-rw----", "330"]])
  files:
    "{% for it in words(12) %}{{ it }}.conf\n{% endfor %}{{ file }}\n{{ file }}.old": "{{ make.phrase() }}\n"
  setup: chmod 600 ./*; chmod {{ mode[0] }} {{ file }}
  goal: Write the permissions of `{{ file }}` into a new file `{{ answer }}`, as three octal digits and nothing else.
  nudge: Each set of three letters makes one digit. Read is worth 4, write 2 and execute 1.
  tool: "`ls -l` shows the letters, and `echo DIGITS > FILE` saves your answer."
  solution: "echo {{ mode[0] }} > {{ answer }}  # ls -l shows -{{ mode[1] }}"
  check:
    - file: "{{ answer }}"
      loose: true
      expected: the three digits for `{{ file }}` in `{{ answer }}`, and nothing else
  wrong:
    - line: echo {{ mode[2] }} > {{ answer }}
      why: The values of read and execute have been swapped.
    - line: ls -l {{ file }} > {{ answer }}
      why: A long listing gives the permissions as letters, and not as digits.
  right: ["stat -c %a {{ file }} > {{ answer }}"]

- id: guard-the-key
  skills: [change-permissions]
  method: false
  let:
    key: word() ~ ".key"
    owner: pick([[6, "rw", "read and write it"], [4, "r", "only read it"]])
    group: pick([[4, "r", "only read it"], [0, "", "do nothing with it"]])
  files:
    "{{ key }}\n{{ key }}.pub": "{{ make.phrase() }}\n"
  setup: chmod {{ pick([666, 667, 766, 777]) }} {{ key }}; chmod 644 {{ key }}.pub
  goal: >-
    Set the permissions of `{{ key }}` so that its owner may {{ owner[2] }}, its group may {{ group[2] }}, and everyone
    else has no access. Nobody may run it. Leave `{{ key }}.pub` as it is.
  nudge: It allows too much now, so state the whole of the new permissions instead of adding to them.
  tool: "`chmod` takes a digit each for owner, group and others, where read is 4, write is 2 and execute is 1."
  solution: chmod {{ owner[0] }}{{ group[0] }}0 {{ key }}
  check:
    - file: "{{ key }}"
      mode: "{{ owner[0] }}{{ group[0] }}0"
      expected: "`{{ key }}` to allow exactly what the goal says"
    - {file: "{{ key }}.pub", mode: "644", expected: "`{{ key }}.pub` to be as it was"}
  wrong:
    - line: chmod u+{{ owner[1] }},o-rwx {{ key }}
      why: The group keeps all that it had, because `+` and `-` change only what they name.
    - line: chmod {{ owner[0] }}{{ group[0] }}0 {{ key }}*
      why: The pattern matches the `.pub` file too.
  right: ["chmod u={{ owner[1] }},g={{ group[1] }},o= {{ key }}"]

- id: runnable-by-the-owner
  skills: [change-permissions]
  method: false
  let:
    scripts: '[word() ~ ".sh", word() ~ ".sh", word() ~ ".sh"]'
    all: scripts | join(" ")
  data:
    modes: shuffle([["666", "764"], ["640", "740"], pick([["646", "744"], ["656", "754"], ["602", "700"]])])
  files:
    "{{ scripts | join('\n') }}": "#!/bin/sh\necho {{ make.phrase(3) }}\n"
  setup: |
    {% for it in scripts %}
    chmod {{ modes[loop.index0][0] }} {{ it }}
    {% endfor %}
  goal: >-
    Let the owner run `{{ scripts[0] }}`, `{{ scripts[1] }}` and `{{ scripts[2] }}`, and take write permission on them
    away from others (those who are neither the owner nor in the group). Leave every other permission as it is.
  nudge: The three files differ, so say what to add and what to take away instead of giving one number.
  tool: "`chmod` takes changes such as `g+r`, with commas between them. `u` is the owner and `o` is others."
  solution: chmod u+x,o-w {{ all }}
  check:
    - {file: "{{ scripts[0] }}", mode: "{{ modes[0][1] }}", expected: "just those changes to `{{ scripts[0] }}`"}
    - {file: "{{ scripts[1] }}", mode: "{{ modes[1][1] }}", expected: "just those changes to `{{ scripts[1] }}`"}
    - {file: "{{ scripts[2] }}", mode: "{{ modes[2][1] }}", expected: "just those changes to `{{ scripts[2] }}`"}
  wrong:
    - line: chmod 744 {{ all }}
      why: A number replaces all of the permissions, including those that were to stay.
    - line: chmod a+x,o-w {{ all }}
      why: That lets everyone run the scripts, and not only the owner.
  right: ["chmod u+x *.sh && chmod o-w *.sh"]

- id: reset-the-site
  skills: [folder-permissions]
  method: false  # `chmod -R` is a fair answer, and it needs confirmation, so it cannot be replayed.
  let:
    site: word()
    modes: pick([[755, 644], [750, 640], [700, 600], [770, 660], [775, 664]])
  data:
    folders: '[site ~ "/" ~ word(), site ~ "/" ~ word() ~ " " ~ word(), site ~ "/" ~ word() ~ "/" ~ word()]'
  files:
    "{% for it in [site] + folders %}{% for w in words(4) %}{{ it }}/{{ w }}.html\n{% endfor %}{% endfor %}": |
      {{ make.phrase() }}
    "{{ site }}/.{{ word() }}": "{{ make.phrase() }}\n"
  setup: chmod -R 777 {{ site }}
  goal: >-
    Give `{{ site }}` and every folder in it the permissions {{ modes[0] }}, and every file in it {{ modes[1] }},
    at any depth.
  nudge: Folders and files need different permissions, so deal with one kind at a time.
  tool: "`find` with `-type d` or `-type f` picks one kind, and `-exec chmod MODE {} +` changes what it finds."
  solution: >-
    find {{ site }} -type d -exec chmod {{ modes[0] }} {} + && find {{ site }} -type f -exec chmod {{ modes[1] }} {} +
  check:
    - script: find {{ site }} -exec ls -ld {} + | awk '{ print substr($1, 1, 10), $9, $10 }'
      any_order: true
      expected: every folder to have {{ modes[0] }} and every file {{ modes[1] }}
  wrong:
    - line: find {{ site }} -exec chmod {{ modes[0] }} {} +
      why: That gives the files the same permissions as the folders, so they can all be run.
    - line: chmod {{ modes[0] }} {{ site }} && find {{ site }} -type f -exec chmod {{ modes[1] }} {} +
      why: Changing a folder's permissions does not change the folders inside it.
  right:
    - find {{ site }} -type d -exec chmod {{ modes[0] }} {} + -o -exec chmod {{ modes[1] }} {} +

- id: let-the-team-in
  skills: [folder-permissions]
  method: false  # `chmod -R` is a fair answer, and it needs confirmation, so it cannot be replayed.
  let:
    top: word()
  data:
    folders: '[top ~ "/" ~ word(), top ~ "/" ~ word() ~ " " ~ word(), top ~ "/" ~ word() ~ "/" ~ word()]'
    signed: top ~ "/" ~ word() ~ ".txt"
  files:
    "{% for it in [top] + folders %}{% for w in words(4) %}{{ it }}/{{ w }}.txt\n{% endfor %}{% endfor %}": |
      {{ make.phrase() }}
    "{{ signed }}\n{{ top }}/.{{ word() }}": "{{ make.phrase() }}\n"
  setup: chmod -R u=rwX,go= {{ top }}; chmod 400 {{ signed }}
  goal: >-
    Only its owner can use the folder `{{ top }}`. Let the group list and enter it and every folder in it, and read
    every file, at any depth. Change no other permission, so that no file becomes executable.
  nudge: Entering a folder takes execute permission, which the files must not get.
  tool: "`find -exec` or `chmod -R` goes to any depth. A capital `X` gives execute to folders and not to plain files."
  solution: find {{ top }} -exec chmod g+rX {} +
  check:
    - script: find {{ top }} -exec ls -ld {} + | awk '{ print substr($1, 1, 10), $9, $10 }'
      any_order: true
      expected: the group to be able to list and enter each folder and read each file, and no other change
  wrong:
    - line: find {{ top }} -exec chmod g+r {} +
      why: Read permission on a folder does not let anyone enter it.
    - line: find {{ top }} -exec chmod g+rx {} +
      why: A small `x` makes the files executable too.
  right: ["find {{ top }} -type d -exec chmod g+rx {} + && find {{ top }} -type f -exec chmod g+r {} +"]
