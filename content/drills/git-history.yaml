- id: last-touch-by-author
  skills: [read-history]
  method: false
  needs: [git]
  let: {author: name(), file: word() ~ ".txt", subject: '"Update " ~ words(2) | join(" ")'}
  data: {people: names(3), others: words(3), at: 'number(10, 22)'}
  # One import makes a long history for the price of one process.
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(40) %}
    {% set who = author if n in [3, at] or (n > at and n % 4 == 0) else pick(people) %}
    {% set is_file = n in [3, at] or (who != author and n % 2 == 1) %}
    commit refs/heads/main
    committer {{ who }} <{{ who | lower }}@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    {{ subject if n == at else "Update " ~ make.phrase(2) }}
    END
    M 644 inline {{ file if is_file else pick(others) ~ ".txt" }}
    data <<END
    {{ make.phrase(2) }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: >-
    Find the newest commit by {{ author }} that changed `{{ file }}`. Print just one line, which includes that
    commit's subject (the first line of its message).
  nudge: The history can be narrowed by author and by file at the same time.
  tool: "`git log` takes `--author=NAME`, `-1` for the newest only, `--oneline`, and a file after `--`."
  solution: git log -1 --oneline --author={{ author }} -- {{ file }}
  check:
    - {output: true, lines: 1, contains: ["{{ subject }}"], expected: "one line, with the subject of that commit"}
  wrong:
    - line: git log -1 --oneline --author={{ author }}
      why: That is {{ author }}'s newest commit, but it changed another file.
    - line: git log -1 --oneline -- {{ file }}
      why: That is the newest commit to the file, but somebody else made it.
  right: ["git log --format='%an %s' {{ file }} | grep -m1 '^{{ author }} '"]

- id: every-mention
  skills: [read-history]
  method: false
  needs: [git]
  let: {topic: word(), marks: words(3)}
  data:
    at: '[number(2, 12), number(13, 25), number(26, 37)]'
    pool: words(40)
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(40) %}
    commit refs/heads/main
    committer Learner <learner@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    {% if n == at[0] %}
    {{ topic | capitalize }} replaces the {{ marks[0] }}
    {% elif n == at[1] %}
    Update the {{ marks[1] }}

    The {{ topic }} needs this.
    {% elif n == at[2] %}
    Move the {{ topic }} to the {{ marks[2] }}
    {% else %}
    {{ pick(["Update", "Move", "Tidy"]) }} the {{ pool[n] }}
    {% endif %}
    END
    M 644 inline notes.txt
    data <<END
    {{ pool[n] }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: >-
    Print the commits that have the word `{{ topic }}` anywhere in their message, in upper or lower case.
    Give each just one line, which includes its subject (the first line of its message).
  nudge: A message can have more than one line, and Git can search all of it.
  tool: "`git log --grep=WORD` searches messages, `-i` ignores case, and `--oneline` gives a line for each commit."
  solution: git log --oneline -i --grep={{ topic }}
  check:
    - output: true
      lines: 3
      contains: ["the {{ marks[0] }}", "the {{ marks[1] }}", "the {{ marks[2] }}"]
      expected: one line for each such commit, with its subject
  wrong:
    - line: git log --oneline | grep -i {{ topic }}
      why: That searches only the subjects, and a message can go on below its subject.
    - line: git log --oneline --grep={{ topic }}
      why: That misses a message in which the word has a capital letter.
  right: ["git log --format=%s --regexp-ignore-case --grep {{ topic }}"]

- id: about-to-go-in
  skills: [see-changes]
  method: false
  needs: [git]
  let: {file: word() ~ ".txt", other: word() ~ ".txt"}
  data: {staged: make.phrase(3), later: make.phrase(3), elsewhere: make.phrase(3)}
  files:
    "{{ file }}\n{{ other }}": "{{ make.prose(12) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    echo '{{ staged }}' >> {{ file }}; echo '{{ elsewhere }}' >> {{ other }}; git add -u
    echo '{{ later }}' >> {{ file }}
  goal: >-
    Print, as a diff, the change to `{{ file }}` that is staged for the next commit.
    Leave out its unstaged change, and the changes to other files.
  nudge: The last commit, the index and the folder each have a version of the file. Choose which two to compare.
  tool: "`git diff --staged` compares the index with the last commit, and a file's name narrows it."
  solution: git diff --staged {{ file }}
  check:
    - output: true
      contains: ["+{{ staged }}"]
      lacks: ["{{ later }}", "{{ elsewhere }}"]
      expected: a diff of only the staged change to `{{ file }}`
  wrong:
    - line: git diff {{ file }}
      why: That shows what has not been staged yet.
    - line: git diff HEAD {{ file }}
      why: That shows the staged and the unstaged changes together.
  right: ["git diff --cached -U0 -- {{ file }}"]

- id: lately-touched
  skills: [see-changes]
  method: false
  needs: [git]
  let: {count: 'number(2, 3)'}
  data: {notes: 'words(14) + [make.phrase(2)]'}
  files:
    "{% for it in notes %}{{ it }}.txt\n{% endfor %}": "{{ word() }}\n"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    {% for n in range(4) %}
    for it in {{ notes[n * 3:n * 3 + 3] | join(" ") }} '{{ notes[14] }}'; do echo {{ word() }} >> "$it.txt"; done
    commit 'Update {{ make.phrase(2) }}'
    {% endfor %}
    echo {{ word() }} >> {{ notes[12] }}.txt
  goal: >-
    Print only the names of the files that the last {{ count }} commits changed, each once, one a line, in any order.
    Uncommitted edits do not count.
  nudge: Compare the newest commit with the one just before those {{ count }}.
  tool: "`git diff --name-only OLD NEW` lists the files that differ, and `HEAD~N` is N commits before the newest."
  solution: git diff --name-only HEAD~{{ count }} HEAD
  check: [{output: true, any_order: true}]
  wrong:
    - line: git diff --name-only HEAD~{{ count }}
      why: With one commit named, Git compares it with the folder, uncommitted edits and all.
    - line: git diff --name-only HEAD~{{ count - 1 }} HEAD
      why: A comparison leaves out the changes made by the commit that it starts from.
  right: ["git show --name-only --format= -{{ count }} | sort -u"]

- id: mark-what-shipped
  skills: [tag-a-release]
  method: false
  needs: [git]
  let: {tag: '"v" ~ number(1, 9) ~ "." ~ number(0, 20)', topic: word(), back: 'number(1, 3)', title: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    echo {{ word() }} >> notes.txt; commit 'Start the {{ topic }}'
    echo {{ word() }} >> notes.txt; commit 'Finish the {{ topic }}'
    {{ make.history(back, ["notes.txt"]) }}
  goal: >-
    Put an annotated tag `{{ tag }}`, with the message `Release {{ title }}`, on the commit
    `Finish the {{ topic }}`.
  nudge: A tag goes on the newest commit unless you name another.
  tool: "`git log --oneline` shows the hashes, and `git tag -a NAME -m MESSAGE COMMIT` makes the tag."
  solution: git tag -a {{ tag }} -m 'Release {{ title }}' HEAD~{{ back }}
  check:
    - probe: git for-each-ref --format='%(objecttype) %(subject), on %(*subject)' refs/tags/{{ tag }}
      expected: an annotated tag `{{ tag }}`, with that message, on that commit
  wrong:
    - line: git tag -a {{ tag }} -m 'Release {{ title }}'
      why: With no commit named, the tag goes on the newest one.
    - line: git tag {{ tag }} HEAD~{{ back }}
      why: That is a lightweight tag, which has no message of its own.
  right: ["git tag -m 'Release {{ title }}' {{ tag }} ':/Finish the {{ topic }}'"]

- id: label-one-too-late
  skills: [tag-a-release]
  method: false
  needs: [git]
  let: {major: 'number(1, 9)', minor: 'number(1, 20)', tag: '"v" ~ major ~ "." ~ minor'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(5, ["notes.txt"]) }}
    git tag v{{ major }}.{{ minor - 1 }} HEAD~4
    git tag {{ tag }} HEAD~{{ number(1, 2) }}
  goal: >-
    The tag `{{ tag }}` was put on one commit too late, and has not been shared. Move it to the commit just before
    the one that it marks now. Leave the other tag and `main` where they are.
  nudge: Find the commit that the tag marks now. Git replaces a tag only if you insist, or delete it first.
  tool: "`git tag -f NAME COMMIT` moves a tag, and `NAME~1` is the commit before the one that it marks."
  solution: git tag -f {{ tag }} {{ tag }}~1
  check:
    - probe: git log --format='%s %D' --decorate-refs=refs/tags main
      expected: "`{{ tag }}` one commit earlier, and nothing else moved"
  wrong:
    - line: git tag -f {{ tag }} HEAD~1
      why: That counts back from the newest commit, and not from the tagged one.
  right: ['before=$(git rev-parse {{ tag }}^) && git tag -d {{ tag }} && git tag {{ tag }} "$before"']

- id: committed-too-soon
  skills: [reset-commits]
  method: false
  needs: [git]
  let: {topic: word(), count: 'number(2, 3)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    echo {{ word() }} >> notes.txt; commit 'Finish the {{ topic }}'
    {{ make.history(count, ["notes.txt"]) }}
  goal: >-
    Take back every commit on `main` that came after `Finish the {{ topic }}`, so that it is the newest again.
    Keep their changes in the files, with nothing staged.
  nudge: Move the branch back and let the index follow it, but not the files.
  tool: "`git log --oneline` shows the hashes, and `git reset COMMIT` moves the branch without touching the files."
  solution: git reset HEAD~{{ count }}
  check:
    - {probe: git log --format=%s main, expected: "`main` to end at `Finish the {{ topic }}`"}
    - {probe: git status --porcelain, expected: "the changes still in the files, and not staged"}
    - tree: .
  wrong:
    - line: git reset --hard HEAD~{{ count }}
      why: "`--hard` puts the files back too, so the changes have gone."
    - line: git reset --soft HEAD~{{ count }}
      why: "`--soft` leaves the changes staged."
  right: ["git reset ':/Finish the {{ topic }}'"]

- id: fold-the-drafts
  skills: [reset-commits]
  method: false
  needs: [git]
  let: {topic: word(), count: 'number(2, 4)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, ["notes.txt"]) }}
    {% for n in range(count) %}
    echo {{ word() }} >> notes.txt; echo {{ word() }} >> {{ topic }}.txt; commit 'Draft {{ n + 1 }}'
    {% endfor %}
  goal: >-
    Replace the commits on `main` whose messages start with `Draft` by one commit that holds all their changes.
    Give it the message `Add the {{ topic }}`, and leave the earlier commits alone.
  nudge: Move the branch back to before the drafts, keep their work staged, and commit again.
  tool: "`git reset --soft COMMIT` moves the branch and leaves everything since then staged."
  solution: git reset --soft HEAD~{{ count }} && git commit -m 'Add the {{ topic }}'
  check:
    - probe: git log --format=%s --numstat main
      expected: the earlier commits, and then one with that message and all the changes of the drafts
    - tree: .
  wrong:
    - line: git reset HEAD~{{ count }} && git commit -am 'Add the {{ topic }}'
      why: A plain reset leaves a new file untracked, and `-a` does not pick it up.
    - line: git reset --soft HEAD~{{ count - 1 }} && git commit -m 'Add the {{ topic }}'
      why: The commit that you go back to is kept, so the first draft is still there.
  right: ["git reset --soft HEAD~{{ count - 1 }} && git commit --amend -m 'Add the {{ topic }}'"]

- id: undo-in-the-open
  skills: [revert-a-commit]
  method: false
  needs: [git]
  let: {key: word(), back: 'number(1, 3)'}
  data: {rest: make.prose(4)}
  files:
    notes.txt: "{{ key }} = {{ number(1, 49) }}\n{{ rest }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    printf '%s' '{{ key }} = {{ number(50, 99) }}
    {{ rest }}' > notes.txt
    commit 'Raise the {{ key }}'
    {{ make.history(back, ["notes.txt"]) }}
  goal: >-
    The commit `Raise the {{ key }}` was a mistake, but other people already have it. Undo it with one new commit on
    `main`, with any message. Keep all the existing commits, and the work of the later ones.
  nudge: Git can make a commit that is the opposite of an earlier one.
  tool: "`git log --oneline` shows the hashes, and `git revert --no-edit COMMIT` commits the opposite of one."
  solution: git revert --no-edit HEAD~{{ back }}
  check:
    - {probe: git log -1 --format=%P main, expected: exactly one new commit on top of the existing ones}
    - {probe: git grep . main, expected: "the mistake undone in the newest commit, and the later work kept"}
  wrong:
    - line: git reset --hard HEAD~{{ back + 1 }}
      why: That drops commits which other people have, and the later work with them.
    - line: git checkout HEAD~{{ back + 1 }} -- notes.txt && git commit -m 'Undo the mistake'
      why: Putting the whole file back also undoes the later changes to it.
  right: ["git show HEAD~{{ back }} | git apply -R --index && git commit -m 'Lower the {{ key }} again'"]

- id: two-undone-at-once
  skills: [revert-a-commit]
  method: false
  needs: [git]
  let: {author: name(), back: 'number(0, 1)'}
  data: {notes: words(3), colleague: name()}
  files:
    "{% for it in notes %}{{ it }}.txt\n{% endfor %}": "{{ make.prose(1) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    {{ make.history(1, [notes[0] ~ ".txt"], [author]) }}
    {{ make.history(1, [notes[1] ~ ".txt"], [colleague]) }}
    {{ make.history(1, [notes[2] ~ ".txt"], [author]) }}
    {{ make.history(back, [notes[1] ~ ".txt"], [colleague]) }}
  goal: >-
    Undo both of {{ author }}'s commits with a single new commit on `main`, with any message.
    Keep all the existing commits, and everybody else's work.
  nudge: An undo can be staged without being committed, so two can share a commit.
  tool: "`git log --author=NAME` finds the commits, and `git revert -n COMMIT...` stages their opposites."
  solution: git revert -n HEAD~{{ back }} HEAD~{{ back + 2 }} && git commit -m 'Undo two commits'
  check:
    - {probe: git log -1 --format=%P main, expected: exactly one new commit on top of the existing ones}
    - {probe: git grep . main, expected: "both of {{ author }}'s changes undone in the newest commit, and no others"}
  wrong:
    - line: git revert --no-edit HEAD~{{ back }} HEAD~{{ back + 2 }}
      why: That makes a new commit for each commit that it undoes.
    - line: git revert -n HEAD~{{ back + 3 }}..HEAD~{{ back }} && git commit -m 'Undo two commits'
      why: A range takes in the commit between the two, which is somebody else's.
  right: ["git revert -n $(git log --format=%h --author={{ author }}) && git commit -m 'Undo two commits'"]
