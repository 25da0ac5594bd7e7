- id: as-it-once-was
  skills: [restore-old-version]
  method: false
  needs: [git]
  let: {file: word() ~ ".txt", topic: word(), back: 'number(1, 2)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {% for n in range(3 + back) %}
    echo '{{ make.phrase(3) }}' >> {{ file }}; echo {{ word() }} >> notes.txt
    commit '{{ "Rewrite the " ~ topic if n == 2 else "Update " ~ make.phrase(2) }}'
    {% endfor %}
  goal: >-
    Put `{{ file }}` back as it was just before the commit `Rewrite the {{ topic }}`.
    Change no other file, and stay on the commit that you are on.
  nudge: The version that you want is in that commit's parent.
  tool: "`git restore --source=COMMIT FILE` takes one file from a commit, and `HASH~1` is the commit before HASH."
  solution: git restore --source=HEAD~{{ back + 1 }} {{ file }}
  check:
    - tree: .
    - {probe: git log -1 --format=%s, expected: you to be on the same commit as before}
  wrong:
    - line: git restore --source=HEAD~{{ back }} {{ file }}
      why: A commit holds the file as it was after that commit's change.
    - line: git checkout HEAD~{{ back + 1 }}
      why: With no file named, you move to that commit and every file goes back.
  right: ["git show HEAD~{{ back + 1 }}:{{ file }} > {{ file }}"]

- id: deleted-a-while-ago
  skills: [restore-old-version]
  method: false
  needs: [git]
  let: {file: 'words(2) | join(" ") ~ ".txt"', back: 'number(1, 2)'}
  files:
    notes.txt: "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, [file]) }}
    rm '{{ file }}'
    {{ make.history(1 + back, ["notes.txt"]) }}
  goal: >-
    `{{ file }}` was deleted a few commits ago. Bring it back into the folder as it was just before that, and change
    no other file. You need not commit.
  nudge: Find the commit that deleted it. The commit before that one still has the file.
  tool: "`git log -- FILE` works for a deleted file too, and `git restore --source=COMMIT FILE` brings it back."
  solution: git restore --source=HEAD~{{ back + 1 }} '{{ file }}'
  check: [{tree: .}]
  wrong:
    - line: git restore --source=HEAD~{{ back }} '{{ file }}'
      why: The commit that deleted the file does not hold it.
    - line: git restore --source=HEAD~{{ back + 2 }} '{{ file }}'
      why: That is the file's first version, and it was changed again before it was deleted.
  right:
    - git checkout "$(git log -1 --format=%h -- '{{ file }}')^" -- '{{ file }}'

- id: lost-work
  skills: [recover-a-commit]
  method: false
  needs: [git]
  let: {branch: word(), lost: 'number(2, 4)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2 + lost, words(2)) }}
    git reset -q --hard HEAD~{{ lost }}
  goal: >-
    A reset has just dropped the newest commits of `main`. Make a branch `{{ branch }}` that has them all, and leave
    `main` where it is.
  nudge: Git keeps a diary of where HEAD has been.
  tool: "`git reflog` lists those places, and `git branch NAME COMMIT` names one."
  solution: git branch {{ branch }} 'HEAD@{1}'
  check:
    - probe: git rev-parse {{ branch }} main
      expected: a branch `{{ branch }}` at the newest of the lost commits, and `main` unmoved
  wrong:
    - line: git branch {{ branch }}
      why: A new branch starts where you are now, which is before the lost commits.
    - line: git branch {{ branch }} 'HEAD@{2}'
      why: That is one step too far back, so the newest commit is still lost.
  right: ["git switch -c {{ branch }} ORIG_HEAD"]

- id: gone-before-merging
  skills: [recover-a-commit]
  method: false
  needs: [git]
  let: {branch: word(), since: 'number(1, 2)', tip: '"HEAD@{" ~ (since + 1) ~ "}"'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {{ make.history(2, [branch ~ ".txt"]) }}
    git checkout -q main
    git branch -q -D {{ branch }}
    {{ make.history(since, ["notes.txt"]) }}
  goal: >-
    The branch `{{ branch }}` was deleted before it had been merged. Bring it back under the same name, at the last
    commit that was made on it. Leave `main` where it is.
  nudge: Git's diary of HEAD shows when you left the branch, and where you were just before.
  tool: "`git reflog` lists the newest step first, and `git branch NAME COMMIT` makes a branch at any commit."
  solution: git branch {{ branch }} '{{ tip }}'
  check:
    - probe: git rev-parse {{ branch }} main
      expected: "`{{ branch }}` back at its last commit, and `main` unmoved"
  wrong:
    - line: git branch {{ branch }} 'HEAD@{{ "{" ~ since ~ "}" }}'
      why: The reflog's line for a switch names the commit that you arrived at, and not the one that you left.
  right:
    - git switch -c {{ branch }} "$(git reflog | grep -A1 'from {{ branch }} to' | tail -1 | cut -d' ' -f1)"

- id: who-set-the-limit
  skills: [trace-a-change]
  method: false
  needs: [git]
  let: {key: word(), file: word() ~ ".conf", subject: '"Tune " ~ words(2) | join(" ")'}
  data: {at: 'number(4, 13)', keys: words(15), step: 'number(3, 19)'}
  # Commit n changes line n % 16. The last line's key starts with the same word.
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(36) %}
    commit refs/heads/main
    committer Learner <learner@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    {{ subject if n == at + 16 else "Tune " ~ make.phrase(2) }}
    END
    M 644 inline {{ file }}
    data <<END
    {% for line in range(15) %}
    {{ key if line == at else keys[line] }} = {{ 10 + line * 7 + (n - line + 16) // 16 * step }}
    {% endfor %}
    {{ key }}_max = {{ 500 + (n + 1) // 16 * step }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: >-
    Find the commit that last changed the line of `{{ file }}` that starts with `{{ key }} =`. Print just one line,
    which includes that commit's subject (the first line of its message).
  nudge: Git can say, for each line of a file, which commit changed it last.
  tool: "`git blame FILE` puts a hash beside each line, and `git log -1 --oneline HASH` prints that commit."
  solution: git log -1 --oneline "$(git blame {{ file }} | grep ' {{ key }} =' | cut -d' ' -f1)"
  check:
    - {output: true, lines: 1, contains: ["{{ subject }}"], expected: "one line, with the subject of that commit"}
  wrong:
    - line: git log -1 --oneline -- {{ file }}
      why: That is the last commit to the file, and it changed another line.
    - line: git log -1 --oneline -S'{{ key }} ='
      why: "`-S` finds where text was added or removed, and misses a change to the rest of the line."
  right: ["git log -1 --oneline -G'^{{ key }} =' -- {{ file }}"]

- id: when-the-books-broke
  skills: [trace-a-change]
  method: false
  needs: [git]
  let: {script: word() ~ ".sh", subject: '"Record " ~ words(2) | join(" ")'}
  data: {at: 'number(6, 24)', base: 'number(100, 400)', slip: 'number(1, 9)'}
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(34) %}
    commit refs/heads/main
    committer Learner <learner@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    {{ subject if n == at else "Record " ~ make.phrase(2) }}
    END
    M 644 inline {{ script }}
    data <<END
    read cash bank total < books.txt
    if [ "$((cash + bank))" = "$total" ]; then echo passed; else echo failed; exit 1; fi
    END
    M 644 inline books.txt
    data <<END
    {{ base + n * 37 }} {{ base * 3 + n * n }} {{ base * 4 + n * 37 + n * n + (slip if n >= at else 0) }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: >-
    `sh {{ script }}` passed at the first commit of `main`, and has failed ever since some later one. Find the first
    commit at which it fails. Print just one line, which includes that commit's subject (the first line of its message).
  nudge: Test a commit half way between a good one and a bad one, and repeat. Git can do this for you.
  tool: >-
    `git bisect start BAD GOOD` begins, `git bisect run COMMAND` searches, and `git log -1 --oneline HASH` prints
    the commit that it names.
  solution: |
    git bisect start main main~33 > /dev/null && git bisect run sh {{ script }} > /dev/null &&
    git log -1 --oneline bisect/bad
  check:
    - {output: true, lines: 1, contains: ["{{ subject }}"], expected: "one line, with the subject of that commit"}
  wrong:
    - line: git log -1 --oneline -- books.txt
      why: That is the last commit to change the data, but the script was failing before it.
  right:
    - |
      for c in $(git rev-list --reverse main); do git checkout -q "$c"; sh {{ script }} > /dev/null || break; done
      git log -1 --oneline

- id: clear-the-desk
  skills: [stash-work]
  method: false
  needs: [git]
  let: {new: word() ~ ".txt", label: word()}
  data: {notes: words(2)}
  files:
    "{% for it in notes %}{{ it }}.txt\n{% endfor %}": "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in *.txt {{ new }}; do echo '{{ make.phrase(3) }}' >> $it; done
    git add {{ notes[0] }}.txt
  goal: >-
    Set all your uncommitted work aside as one stash entry labelled `{{ label }}`, including the untracked file
    `{{ new }}`. The folder must then match the last commit.
  nudge: Git leaves untracked files behind unless you ask for them.
  tool: "`git stash push` takes `-u` for untracked files, and `-m LABEL`."
  solution: git stash push -u -m {{ label }}
  check:
    - {probe: git status --porcelain, expected: no change and no untracked file left in the folder}
    - probe: git stash list --format=%s; git stash show --include-untracked --numstat
      any_order: true
      expected: one stash entry, labelled `{{ label }}`, that holds all three changes
  wrong:
    - line: git stash push -m {{ label }}
      why: A stash takes only tracked files unless it is told otherwise.
  right: ["git add -A && git stash -m {{ label }}"]

- id: the-right-bundle
  skills: [stash-work]
  method: false
  needs: [git]
  let: {labels: words(3), at: 'number(1, 2)', label: 'labels[2 - at]'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    {% for it in labels %}
    echo '{{ make.phrase(3) }}' >> notes.txt; git stash push -q -m {{ it }}
    {% endfor %}
  goal: >-
    Bring the work in the stash entry labelled `{{ label }}` back into your files, and take that entry off the list.
    Leave the other entries as they are.
  nudge: The entries are numbered from the newest, and the newest is not the one that you want.
  tool: "`git stash list` shows the numbers, and `git stash pop NUMBER` applies an entry and drops it."
  solution: git stash pop {{ at }}
  check:
    - {file: notes.txt, expected: "the work labelled `{{ label }}` in `notes.txt`, and no other"}
    - {probe: git stash list --format=%s, expected: only the other two entries left in the stash}
  wrong:
    - line: git stash pop
      why: With no entry named, Git takes the newest.
    - line: git stash apply {{ at }}
      why: Applying an entry leaves it on the list.
  right:
    - git stash pop "$(git stash list | grep '{{ label }}$' | cut -d':' -f1)"
