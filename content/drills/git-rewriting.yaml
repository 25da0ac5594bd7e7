- id: one-of-two-edits
  skills: [stage-hunks]
  method: false
  needs: [git]
  let: {file: word() ~ ".txt", ready: word(), draft: word(), first: chance(50)}
  data: {rows: words(14)}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    printf '%s\n' {{ rows | join(" ") }} > {{ file }}
    commit 'Start the list'
    printf '%s\n' {{ ready if first else draft }} {{ rows | join(" ") }} {{ draft if first else ready }} > {{ file }}
  goal: >-
    `{{ file }}` has two new lines. Stage the line `{{ ready }}`, and leave `{{ draft }}` in the file, unstaged. Do not commit.
  nudge: Git can ask about each block of changes in turn.
  tool: "`git add -p` shows each hunk. Answer `y` to stage it, and `n` to leave it."
  solution: "git add -p  # keys: <Wait Stage this hunk>{{ 'y<Enter>n' if first else 'n<Enter>y' }}<Enter>"
  check:
    - {probe: "git show :{{ file }}", expected: "`{{ ready }}` staged and `{{ draft }}` not"}
    - {file: "{{ file }}", expected: both new lines still in the file}
    - {probe: git rev-list --count HEAD, expected: no new commit}
  wrong:
    - line: git add {{ file }}
      why: That stages the whole file.
  right: ["git add {{ file }} && printf '%s\\n' {{ 'n y' if first else 'y n' }} | git reset -p"]

- id: close-neighbours
  skills: [stage-hunks]
  method: false
  needs: [git]
  let: {file: word() ~ ".txt", added: words(3), out: 'number(0, 2)'}
  data: {rows: words(6)}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    printf '%s\n' {{ rows | join(" ") }} > {{ file }}
    commit 'Start the list'
    printf '%s\n' {% for n in range(3) %}{{ rows[2 * n] }} {{ added[n] }} {{ rows[2 * n + 1] }} {% endfor %} > {{ file }}
  goal: >-
    `{{ file }}` has three new lines, close together. Make one commit with all of them but `{{ added[out] }}`, which stays in
    the file, uncommitted.
  nudge: Changes that lie near each other are offered as one, until you ask for smaller parts.
  tool: "In `git add -p`, `s` splits a hunk. Then commit without `-a`."
  solution: "git add -p && git commit -m 'Add two lines'  # keys: <Wait Stage this hunk>s<Enter>{% for n in range(3) %}{{ 'n' if n == out else 'y' }}<Enter>{% endfor %}"
  check:
    - {probe: "git show HEAD:{{ file }}", expected: "the new lines committed, but for `{{ added[out] }}`"}
    - {file: "{{ file }}", expected: all three new lines still in the file}
    - {probe: git rev-list --count HEAD, expected: one new commit}
  wrong:
    - line: git commit -am 'Add lines'
      why: "`-a` takes every change in the file."
  right: ["printf '%s\\n' s {% for n in range(3) %}{{ 'n' if n == out else 'y' }} {% endfor %}| git add -p && git commit -m 'Two lines'"]

- id: leave-one-out
  skills: [edit-history]
  method: false
  needs: [git, nano]
  let: {branch: word(), parts: words(4), at: 'number(0, 2)'}
  setup: &four-commits |
    git init -q --template=
    git config core.editor nano
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {% for part in parts %}
    echo '{{ make.phrase(3) }}' > {{ part }}.txt; commit 'Add the {{ part }}'
    {% endfor %}
  goal: >-
    Take the commit `Add the {{ parts[at] }}` out of the history of your branch `{{ branch }}`, which grew from `main`. Keep
    the other commits, in their order.
  nudge: Replay the branch from a list that you can edit.
  tool: "`git rebase -i main` opens the list. Mark the commit `drop`, or delete its line."
  solution: "git rebase -i main  # keys: <Wait pick>{{ '<Down>' * at }}<C-k><C-o><Enter><C-x>"
  check: &same-history
    - {probe: "git log --format=%s --name-only {{ branch }}", expected: "the commits that the goal asks for, each with its own changes"}
    - {probe: "git ls-tree -r {{ branch }}", expected: the rest of the work to be kept}
  wrong:
    - line: git revert --no-edit HEAD~{{ 3 - at }}
      why: A revert adds a commit, and the old one stays in the history.
  right: ["git rebase --onto HEAD~{{ 4 - at }} HEAD~{{ 3 - at }}"]

- id: last-in-line
  skills: [edit-history]
  method: false
  needs: [git, nano]
  let: {branch: word(), parts: words(4), at: 'number(0, 2)'}
  setup: *four-commits
  goal: >-
    Make `Add the {{ parts[at] }}` the newest commit of your branch `{{ branch }}`, which grew from `main`. Keep the other
    commits in their order, and add none.
  nudge: Commits are replayed in the order of a list, from the top down.
  tool: "`git rebase -i main` opens the list. In nano, Ctrl-K cuts a line and Ctrl-U pastes it."
  solution: "git rebase -i main  # keys: <Wait pick>{{ '<Down>' * at }}<C-k>{{ '<Down>' * (3 - at) }}<C-u><C-o><Enter><C-x>"
  check: *same-history
  wrong:
    - line: git commit --amend -m 'Add the {{ parts[at] }}'
      why: That renames the newest commit, and moves no change.
  right: ["moved=$(git rev-parse HEAD~{{ 3 - at }}) && git rebase --onto $moved~1 $moved && git cherry-pick $moved"]

- id: back-where-it-belongs
  skills: [fix-up-a-commit]
  method: false
  needs: [git, nano]
  let: {branch: word(), parts: words(3), at: 'number(0, 1)'}
  setup: |
    git init -q --template=
    git config core.editor nano
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {% for part in parts %}
    echo '{{ make.phrase(3) }}' > {{ part }}.txt; commit 'Add the {{ part }}'
    {% endfor %}
    echo '{{ make.phrase(3) }}' > {{ parts[at] }}.txt
  goal: >-
    You have corrected `{{ parts[at] }}.txt`. Make the correction part of the commit that added that file. Your branch
    `{{ branch }}`, which grew from `main`, must end with the same messages in the same order.
  nudge: Save the correction with the address of its commit, and let a rebase deliver it.
  tool: "`git commit -a --fixup COMMIT`, then `git rebase -i --autosquash main`."
  solution: "git commit -a --fixup HEAD~{{ 2 - at }} && git rebase -i --autosquash main  # keys: <Wait pick><C-x>"
  check: *same-history
  wrong:
    - line: git commit -a --amend --no-edit
      why: Amending puts the correction into the newest commit.
    - line: git commit -a --fixup HEAD~{{ 2 - at }}
      why: The correction stays a commit of its own until a rebase folds it in.
  right: &one-by-one
    - "git reset -q main{% for part in parts %} && git add {{ part }}.txt && git commit -m 'Add the {{ part }}'{% endfor %}"

- id: waiting-corrections
  skills: [fix-up-a-commit]
  method: false
  needs: [git, nano]
  let: {branch: word(), parts: words(3)}
  setup: |
    git init -q --template=
    git config core.editor nano
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {% for part in parts %}
    echo '{{ make.phrase(3) }}' > {{ part }}.txt; commit 'Add the {{ part }}'
    {% endfor %}
    {% for part in shuffle(parts[:2]) %}
    echo '{{ make.phrase(3) }}' >> {{ part }}.txt; commit 'fixup! Add the {{ part }}'
    {% endfor %}
  goal: >-
    Your branch `{{ branch }}`, which grew from `main`, ends in two commits whose messages start with `fixup!`. Fold each
    into the commit that it names, and keep the other messages and their order.
  nudge: Git can read those messages, and arrange the list for you.
  tool: "`git rebase -i --autosquash main`, and leave the list as it is."
  solution: "git rebase -i --autosquash main  # keys: <Wait pick><C-x>"
  check: *same-history
  wrong:
    - line: git reset --soft HEAD~2 && git commit --amend --no-edit
      why: That folds both into the commit just before them, which neither names.
  right: *one-by-one

- id: two-files-two-commits
  skills: [split-a-commit]
  method: false
  needs: [git, nano]
  let: {branch: word(), parts: words(3)}
  setup: |
    git init -q --template=
    git config core.editor nano
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {% for part in parts[:2] %}
    echo '{{ make.phrase(3) }}' > {{ part }}.txt
    {% endfor %}
    commit 'Two things'
    echo '{{ make.phrase(3) }}' > {{ parts[2] }}.txt; commit 'Add the {{ parts[2] }}'
  goal: >-
    On your branch `{{ branch }}`, which grew from `main`, replace the commit `Two things` with two: first one for
    `{{ parts[0] }}.txt`, then one for `{{ parts[1] }}.txt`. Keep the later commit on top of them.
  nudge: Stop a replay at that commit, take it back, and save its work in parts.
  tool: "`git rebase -i main` with `edit`, then `git reset HEAD~1`, two commits and `git rebase --continue`."
  solution: "git rebase -i main && git reset HEAD~1 && git add {{ parts[0] }}.txt && git commit -m 'Add the {{ parts[0] }}' && git add . && git commit -m 'Add the {{ parts[1] }}' && git rebase --continue  # keys: <Wait pick><Delete><Delete><Delete><Delete>edit<C-o><Enter><C-x>"
  check:
    - {probe: "git log --format=%x2A --name-only {{ branch }}", expected: "a commit for each file, in the order of the goal"}
    - {probe: "git ls-tree -r {{ branch }}", expected: all of the work to be kept}
  wrong:
    - line: git reset -q main && git add {{ parts[0] }}.txt && git commit -m 'One' && git add . && git commit -m 'Two'
      why: The later commit's file has gone into the second part.
  right: *one-by-one

- id: top-and-bottom
  skills: [split-a-commit]
  method: false
  needs: [git, nano]
  let: {branch: word(), file: word() ~ ".txt", top: word(), bottom: word(), later: word()}
  data: {rows: words(12)}
  setup: |
    git init -q --template=
    git config core.editor nano
    {{ make.repository() }}
    printf '%s\n' {{ rows | join(" ") }} > {{ file }}; commit 'Start the list'
    git checkout -q -b {{ branch }}
    printf '%s\n' {{ top }} {{ rows | join(" ") }} {{ bottom }} > {{ file }}; commit 'Two lines'
    echo '{{ make.phrase(3) }}' > {{ later }}.txt; commit 'Add the {{ later }}'
  goal: >-
    On your branch `{{ branch }}`, which grew from `main`, replace the commit `Two lines` with two: first one that adds the
    line `{{ bottom }}`, then one that adds `{{ top }}`. Keep the later commit on top of them.
  nudge: Stop a replay at that commit and take it back. Its parts are two hunks of one file.
  tool: "`git rebase -i main` with `edit`, `git reset HEAD~1`, `git add -p`, two commits and `git rebase --continue`."
  solution: "git rebase -i main && git reset HEAD~1 && git add -p && git commit -m 'Add the {{ bottom }}' && git commit -am 'Add the {{ top }}' && git rebase --continue  # keys: <Wait pick><Delete><Delete><Delete><Delete>edit<C-o><Enter><C-x><Wait Stage this hunk>n<Enter>y<Enter>"
  check:
    - {probe: "git log --format=%x2A --name-only {{ branch }}", expected: "two commits that change `{{ file }}`, and then the later one"}
    - {probe: "git show {{ branch }}~2:{{ file }}", expected: "only `{{ bottom }}` added by the first"}
    - {probe: "git ls-tree -r {{ branch }}", expected: all of the work to be kept}
  wrong:
    - line: git reset -q main && printf 'y\nn\n' | git add -p && git commit -m 'One' && git commit -am 'Two' && git add . && git commit -m 'Add the {{ later }}'
      why: The two parts are in the other order.
  right:
    - git reset -q main && printf 'n\ny\n' | git add -p && git commit -m 'One' && git commit -am 'Two' && git add . && git commit -m 'Add the {{ later }}'

- id: off-the-other-branch
  skills: [transplant-commits]
  method: false
  needs: [git]
  let: {lower: word(), upper: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ lower }}
    {{ make.history(number(1, 2), [lower ~ ".txt"]) }}
    git checkout -q -b {{ upper }}
    {{ make.history(number(1, 3), [upper ~ ".txt"]) }}
    git checkout -q main
    {{ make.history(1, ["notes.txt"]) }}
  goal: >-
    The branch `{{ upper }}` grew from `{{ lower }}`. Make it just its own commits, on top of the newest commit of `main`.
    Move no other branch.
  nudge: Say where the commits should go, and which is the last one to leave behind.
  tool: "`git rebase --onto NEW-BASE OLD-BASE BRANCH`."
  solution: git rebase --onto main {{ lower }} {{ upper }}
  check:
    - {probe: "git log --format=%s --name-only {{ upper }}", expected: "`{{ upper }}` to be `main` and then its own commits"}
    - {probe: "git rev-parse main {{ lower }}", expected: the other branches to be where they were}
  wrong:
    - line: git rebase main {{ upper }}
      why: A plain rebase brings the commits of `{{ lower }}` along.
  right: ["git switch --detach main && git cherry-pick {{ lower }}..{{ upper }} && git switch -C {{ upper }}"]

- id: only-the-newest
  skills: [transplant-commits]
  method: false
  needs: [git]
  let: {release: word(), branch: word(), count: 'number(2, 3)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ release }}
    {{ make.history(1, [release ~ ".txt"]) }}
    git checkout -q -b {{ branch }} main
    {{ make.history(2, ["draft.txt"]) }}
    {{ make.history(count, [branch ~ ".txt"]) }}
  goal: >-
    Make your branch `{{ branch }}` just its newest {{ count }} commits, on top of `{{ release }}`. Its older commits are not
    wanted. Move no other branch.
  nudge: The last commit to leave behind needs no branch. You can count back to it.
  tool: "`git rebase --onto NEW-BASE HEAD~N` moves the newest N commits."
  solution: git rebase --onto {{ release }} HEAD~{{ count }}
  check:
    - {probe: "git log --format=%s --name-only {{ branch }}", expected: "`{{ branch }}` to be `{{ release }}` and then those {{ count }} commits"}
    - {probe: "git rev-parse main {{ release }}", expected: the other branches to be where they were}
  wrong:
    - line: git rebase --onto {{ release }} HEAD~{{ count - 1 }}
      why: The commit that you name stays behind, so that moves one too few.
  right: ["old=$(git rev-parse HEAD) && git reset --keep {{ release }} && git cherry-pick $old~{{ count }}..$old"]

- id: two-rewritten-branches
  skills: [push-rewritten]
  method: false
  needs: [git]
  let: {pair: words(2), colleague: name()}
  data: {shared: pick(pair)}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git init -q --template= --bare ../origin.git
    git remote add origin ../origin.git
    {% for branch in pair %}
    git checkout -q -b {{ branch }} main
    {{ make.history(1, [branch ~ ".txt"]) }}
    git push -qu origin {{ branch }}
    {% if branch == shared %}
    {{ make.history(1, ["extra.txt"], [colleague]) }}
    git push -q
    git update-ref refs/remotes/origin/{{ branch }} HEAD~1
    {% endif %}
    git reset -q --hard main
    {{ make.history(1, [branch ~ ".txt"]) }}
    {% endfor %}
  goal: >-
    You have rewritten `{{ pair[0] }}` and `{{ pair[1] }}` since you pushed them. {{ colleague }} has meanwhile added a commit to
    one of them on `origin`. Leave that one as it is there, and replace the other with your version.
  nudge: One kind of forced push is refused wherever the remote has moved since you last fetched.
  tool: "`git push --force-with-lease origin BRANCH`, for each, with no fetch before it."
  solution: git push --force-with-lease origin {{ pair | join(" ") }} || true
  check:
    - {probe: "git -C ../origin.git for-each-ref --format='%(refname:short) %(subject)' refs/heads", expected: "{{ colleague }}'s commit kept, and your version of the other branch"}
  wrong:
    - line: git fetch && git push --force-with-lease origin {{ pair | join(" ") }}
      why: Fetching renews the lease, so both branches were overwritten.
    - line: git push origin {{ pair | join(" ") }}
      why: An ordinary push refuses to replace either.
  right: ["git push --force-with-lease origin {{ pair[0] }}; git push --force-with-lease origin {{ pair[1] }}"]

- id: keep-their-commit
  skills: [push-rewritten]
  method: false
  needs: [git]
  let: {branch: word(), colleague: name()}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git init -q --template= --bare ../origin.git
    git remote add origin ../origin.git
    git checkout -q -b {{ branch }}
    {{ make.history(1, [branch ~ ".txt"]) }}
    {{ make.history(1, ["extra.txt"], [colleague]) }}
    git push -qu origin {{ branch }}
    git update-ref refs/remotes/origin/{{ branch }} HEAD~1
    git reset -q --hard main
    {{ make.history(1, [branch ~ ".txt"]) }}
  goal: >-
    You have rewritten the one commit of `{{ branch }}`, and {{ colleague }} has pushed a commit on top of its old version.
    Make `{{ branch }}` on `origin` your new commit with {{ colleague }}'s on top, and without the old one.
  nudge: Copy their commit onto your branch before you replace anything.
  tool: "`git fetch`, `git cherry-pick origin/BRANCH`, then `git push --force-with-lease`."
  solution: git fetch && git cherry-pick origin/{{ branch }} && git push --force-with-lease
  check:
    - {probe: "git -C ../origin.git log --format='%s, %an' {{ branch }}", expected: "your new commit and then {{ colleague }}'s, on `origin`"}
    - {probe: "git -C ../origin.git ls-tree -r {{ branch }}", expected: the work of both commits}
  wrong:
    - line: git fetch && git push --force-with-lease
      why: Fetching renewed the lease, so the push wiped out their commit.
  right: ["git fetch && git rebase --onto {{ branch }} origin/{{ branch }}~1 origin/{{ branch }} && git push --force-with-lease origin HEAD:{{ branch }}"]

- id: a-second-folder
  skills: [worktrees]
  method: false
  needs: [git]
  let: {branch: word(), folder: word()}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {{ make.history(1, [branch ~ ".txt"]) }}
    git checkout -q main
    echo '{{ make.phrase(3) }}' >> notes.txt
  goal: >-
    Have this repository's branch `{{ branch }}` checked out in a new folder, `../{{ folder }}`, without making a second
    repository. Leave your edit here as it is.
  nudge: One repository can have several working folders.
  tool: "`git worktree add FOLDER BRANCH`."
  solution: git worktree add ../{{ folder }} {{ branch }}
  check:
    - {probe: git worktree list --porcelain, matches: '(?m)/{{ folder }}\nHEAD \w+\nbranch refs/heads/{{ branch }}$', expected: "a worktree `{{ folder }}` on `{{ branch }}`"}
    - {probe: "cat ../{{ folder }}/{{ branch }}.txt", expected: the branch's files in it}
    - {file: notes.txt, expected: your edit to be kept}
  wrong:
    - line: git clone -b {{ branch }} . ../{{ folder }}
      why: A clone is a second repository.
  right: ["git worktree add --detach ../{{ folder }} && git -C ../{{ folder }} switch {{ branch }}"]

- id: in-and-out-again
  skills: [worktrees]
  method: false
  needs: [git]
  let: {branch: word(), old: word() ~ ".txt"}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    echo '{{ make.phrase(3) }}' > {{ old }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b other
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }} main
    {{ make.history(1, ["notes.txt"]) }}
    git merge -q other || true
  goal: >-
    A merge has stopped here at a conflict. Leave it so, and add one commit to `main` that deletes `{{ old }}`. Leave no second
    worktree behind.
  nudge: Do the work in another folder of the same repository, and clear that away afterwards.
  tool: "`git worktree add ../FOLDER main`, a commit there, and `git worktree remove ../FOLDER`."
  solution: git worktree add ../spare main && git -C ../spare rm {{ old }} && git -C ../spare commit -m 'Remove a file' && git worktree remove ../spare
  check:
    - {probe: git log --format=%x2A --name-status main, expected: "one new commit on `main`, which deletes `{{ old }}`"}
    - {probe: git rev-parse --verify MERGE_HEAD, expected: the merge still to be in progress}
    - {probe: git worktree list, lines: 1, expected: no second worktree}
  wrong:
    - line: git merge --abort && git switch main && git rm {{ old }} && git commit -m 'Remove a file'
      why: That throws the merge away.
  right: ["git worktree add ../w main && cd ../w && git rm {{ old }} && git commit -m 'Remove' && cd ../work && git worktree remove ../w"]

- id: when-it-went
  skills: [search-history]
  method: false
  needs: [git]
  let: {gone: word(), tag: word()}
  data: {came: 'number(2, 10)', went: 'number(14, 26)', pool: words(30)}
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(30) %}
    commit refs/heads/main
    committer Learner <learner@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    Update the {{ pool[n] }}
    END
    M 644 inline stock.txt
    data <<END
    {{ gone if came <= n and n < went else "nothing" }}
    {{ pool[n] }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: "`stock.txt` once had the word `{{ gone }}`. Put a tag called `{{ tag }}` on the commit that took it out."
  nudge: No message mentions it, but Git can search the changes themselves.
  tool: "`git log -S WORD` lists the commits that added or removed it, newest first. Then `git tag NAME HASH`."
  solution: git tag {{ tag }} "$(git log -1 --format=%H -S {{ gone }})"
  check:
    - {probe: "git log -1 --format=%s refs/tags/{{ tag }}", expected: "`{{ tag }}` on the commit that removed the word"}
  wrong:
    - line: git tag {{ tag }} "$(git log --format=%H -S {{ gone }} | tail -n 1)"
      why: That is the commit that added the word.
  right: ["git tag {{ tag }} $(git log --format=%h -G {{ gone }} | head -n 1)"]

- id: each-new-value
  skills: [search-history]
  method: false
  needs: [git]
  let: {setting: word(), marks: words(3)}
  data: {at: '[0, number(4, 12), number(16, 26)]', pool: words(30)}
  setup: |
    git init -q --template=
    git fast-import --quiet <<'STREAM'
    {% for n in range(30) %}
    {% set stage = 2 if n >= at[2] else 1 if n >= at[1] else 0 %}
    commit refs/heads/main
    committer Learner <learner@example.com> {{ 1740000000 + n * 90000 }} +0000
    data <<END
    Update the {{ marks[stage] if n in at else pool[n] }}
    END
    M 644 inline app.conf
    data <<END
    {{ setting }} = {{ 10 + stage * 15 }}
    build = {{ n }}
    END
    {% endfor %}
    STREAM
    git reset -q --hard
  goal: >-
    Print the commits that added or changed the `{{ setting }}` line of `app.conf`. Give each just one line, which includes its
    subject (the first line of its message).
  nudge: The word is there before and after a change of value, so counting it finds too little.
  tool: "`git log -G PATTERN` finds commits whose added or removed lines match, and `--oneline` gives a line for each."
  solution: git log --oneline -G {{ setting }}
  check:
    - {output: true, lines: 3, contains: ["the {{ marks[0] }}", "the {{ marks[1] }}", "the {{ marks[2] }}"], expected: "one line for each such commit, with its subject"}
  wrong:
    - line: git log --oneline -S {{ setting }}
      why: "`-S` sees only a change in how often the word appears."
  right: ["git log --format=%s -G '^{{ setting }} =' -- app.conf"]
