- id: side-line-of-work
  skills: [branches]
  method: false
  needs: [git]
  let: {base: word(), new: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ base }}
    {{ make.history(1, [base ~ ".txt"]) }}
    git checkout -q main
    {{ make.history(1, ["notes.txt"]) }}
  goal: >-
    Make a branch `{{ new }}` that starts at the newest commit of the branch `{{ base }}`, and end up on it.
    Leave the existing branches as they are.
  nudge: A new branch starts where you are, unless you name another place.
  tool: "`git switch -c NEW START` makes a branch and moves you to it."
  solution: git switch -c {{ new }} {{ base }}
  check:
    - probe: git for-each-ref --format='%(HEAD) %(refname:short) %(subject)' refs/heads
      expected: you to be on `{{ new }}`, at the same commit as `{{ base }}`, and no other branch changed
  wrong:
    - line: git switch -c {{ new }}
      why: That starts the branch from `main`, where you were.
    - line: git branch {{ new }} {{ base }}
      why: That makes the branch, but does not move you to it.
  right: ["git switch {{ base }} && git checkout -b {{ new }}"]

- id: clear-out-the-finished
  skills: [branches]
  method: false
  needs: [git]
  let: {done: words(3), open: words(2)}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git branch {{ done[0] }}; git branch {{ done[1] }}
    git checkout -q -b {{ open[0] }}
    {{ make.history(1, ["draft.txt"]) }}
    git branch {{ open[1] }}
    git checkout -q main
    {{ make.history(1, ["notes.txt"]) }}
    git branch {{ done[2] }}
    git checkout -q {{ done[0] }}
  goal: Delete every branch whose commits are all in `main` already. Keep `main` itself, and the other branches.
  nudge: Git can list the branches that `main` contains. It will not delete the one that you are on.
  tool: "`git branch --merged main` lists them, `git switch` moves you, and `git branch -d NAME...` deletes."
  solution: git switch main && git branch -d {{ done | join(" ") }}
  check:
    - probe: git for-each-ref --format='%(refname:short) %(subject)' refs/heads
      expected: only `main` and the branches that have commits which it lacks
  wrong:
    - line: git branch -d {{ done | join(" ") }}
      why: Git will not delete the branch that you are on.
  right: ["git switch main && git branch --merged | grep -v main | xargs git branch -d"]

- id: bring-the-feature-in
  skills: [merge-a-branch]
  method: false
  needs: [git]
  let: {branch: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, ["notes.txt"]) }}
    git checkout -q -b {{ branch }} HEAD~1
    {{ make.history(2, [branch ~ ".txt"]) }}
  goal: >-
    The branches `main` and `{{ branch }}` each have new work. Join `{{ branch }}` into `main` with a merge commit,
    with any message. Leave `{{ branch }}` where it is.
  nudge: A merge changes the branch that you are on, so look at where you are first.
  tool: "`git switch` moves you, and `git merge --no-edit BRANCH` brings a branch into the one that you are on."
  solution: git switch main && git merge --no-edit {{ branch }}
  check:
    - probe: git log --no-walk --format=%s 'main^@'
      any_order: true
      expected: "`main` to end in a merge of the two branches' newest commits"
    - probe: git grep . main {{ branch }}
      expected: the work of both branches in `main`, and `{{ branch }}` as it was
  wrong:
    - line: git merge --no-edit main
      why: That brings `main` into the branch that you were on, which is the other way round.
  right: ["git checkout main && git merge -m 'Bring in {{ branch }}' {{ branch }}"]

- id: keep-the-join-visible
  skills: [merge-a-branch]
  method: false
  needs: [git]
  let: {branch: word(), message: '"Bring in the " ~ word()'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {{ make.history(2, [branch ~ ".txt"]) }}
    git checkout -q main
  goal: >-
    `main` has not moved since `{{ branch }}` left it. Bring `{{ branch }}` into `main` so that the history records
    a merge commit, with the message `{{ message }}`.
  nudge: When it can, Git just slides the branch forward and makes no commit. Tell it not to.
  tool: "`git merge` takes `--no-ff` to insist on a merge commit, and `-m MESSAGE`."
  solution: git merge --no-ff -m '{{ message }}' {{ branch }}
  check:
    - probe: git log -1 --format='%s, after %p' main
      expected: "`main` to end in a merge commit of both branches, with that message"
    - tree: .
  wrong:
    - line: git merge -m '{{ message }}' {{ branch }}
      why: Git slid `main` forward without making a commit, so the message was not used.
    - line: git merge --squash {{ branch }} && git commit -m '{{ message }}'
      why: A squash makes an ordinary commit, with no link to the branch.
  right: ["git merge --no-ff --no-commit {{ branch }} && git commit -m '{{ message }}'"]

- id: two-ports
  skills: [settle-a-conflict]
  method: false
  needs: [git]
  let: {branch: word(), file: word() ~ ".conf"}
  data: {keys: words(8), port: 'number(3000, 8000)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    write() {
      printf '%s\n' "workers = $1" {% for it in keys[:4] %}'{{ it }} = on' {% endfor %}"port = $2" \
        {%+ for it in keys[4:] %}'{{ it }} = off' {% endfor %}"retries = $3" > {{ file }}
    }
    write 2 80 1; commit 'Start the settings'
    git checkout -q -b {{ branch }}
    write 2 {{ port }} 10; commit 'Change the port and the retries'
    git checkout -q main
    write 16 {{ port + number(1, 900) }} 1; commit 'Change the port and the workers'
    git merge {{ branch }} > /dev/null || true
  goal: >-
    Merging `{{ branch }}` into `main` has stopped at a conflict in `{{ file }}`. Keep the port that `{{ branch }}`
    chose, and both sides' other changes. Finish the merge, with any message.
  nudge: Git has merged the rest of the file. Only the part between the markers needs a choice.
  tool: >-
    Edit the file to leave the line below `=======`, without the markers or the line above it.
    Then `git add FILE` and `git commit`.
  solution: |
    sed -i.bak '/^<<<<<<</,/^=======/d; /^>>>>>>>/d' {{ file }} && rm {{ file }}.bak &&
    git add {{ file }} && git commit --no-edit
  check:
    - probe: git log --no-walk --format=%s 'main^@'
      any_order: true
      expected: "`main` to end in a merge of the two branches"
    - probe: git show main:{{ file }}
      loose: true
      expected: the committed file to have the port from `{{ branch }}`, both sides' other changes and no markers
  wrong:
    - line: git add {{ file }} && git commit --no-edit
      why: Staging a file only says that it is settled, so the markers have been committed.
    - line: git checkout --theirs {{ file }} && git commit -a --no-edit
      why: That takes the other side's whole file, and loses the change on `main` that did not conflict.
  right: ["git merge --abort && git merge -X theirs --no-edit {{ branch }}"]

- id: second-thoughts
  skills: [settle-a-conflict]
  method: false
  needs: [git]
  let: {branch: word(), file: word() ~ ".txt"}
  files:
    "{{ file }}\nnotes.txt": "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    git checkout -q -b {{ branch }}
    echo {{ word() }} > {{ branch }}.txt
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q main
    {{ make.history(1, ["notes.txt"]) }}
    echo '{{ make.phrase(3) }}' >> {{ file }}
    git merge {{ branch }} > /dev/null || true
  goal: >-
    Merging `{{ branch }}` has stopped at a conflict, and you no longer want it. Put everything back as it was before
    the merge began. That includes your uncommitted edit to `{{ file }}`, which must survive.
  nudge: Git can call off a merge that is under way, and undo only what the merge did.
  tool: "`git merge --abort` goes back to how things were before it."
  solution: git merge --abort
  check:
    - {absent: .git/MERGE_HEAD, expected: no merge under way}
    - probe: git log -1 --format=%s; git diff --name-status HEAD
      expected: no new commit, and your edit to `{{ file }}` as the only change
    - {probe: git ls-files --unmerged, expected: no file still in conflict}
    - tree: .
  wrong:
    - line: git reset --hard
      why: That ends the merge, but throws away your own uncommitted edit too.
    - line: git merge --quit
      why: Git forgets the merge, but leaves its changes and markers in the files.
  right: [git reset --merge]

- id: just-the-fix
  skills: [cherry-pick]
  method: false
  needs: [git]
  let: {branch: word(), topic: word(), back: 'number(1, 2)'}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, ["notes.txt"]) }}
    git checkout -q -b {{ branch }} HEAD~1
    {{ make.history(1, ["draft.txt"]) }}
    echo '{{ make.phrase(3) }}' > {{ topic }}.txt; commit 'Repair the {{ topic }}'
    {{ make.history(back, ["draft.txt"]) }}
  goal: >-
    Copy the commit `Repair the {{ topic }}` from the branch `{{ branch }}` onto `main`, with the same message.
    Bring none of that branch's other commits, and leave the branch as it is.
  nudge: Find the commit's hash, and go to the branch that should receive it.
  tool: "`git log --oneline BRANCH` shows the hashes, and `git cherry-pick COMMIT` copies one to where you are."
  solution: git switch main && git cherry-pick {{ branch }}~{{ back }}
  check:
    - {probe: git log --format=%s --numstat main, expected: "`main` to have gained that one commit and no other"}
    - {probe: "git rev-parse {{ branch }}", expected: "`{{ branch }}` unmoved"}
  wrong:
    - line: git switch main && git merge --no-edit {{ branch }}~{{ back }}
      why: Merging a commit brings the commits before it too.
  right: ["git switch main && git cherry-pick -x ':/Repair the {{ topic }}'"]

- id: borrow-one-change
  skills: [cherry-pick]
  method: false
  needs: [git]
  let: {branch: word(), author: name(), back: 'number(1, 2)'}
  data: {rest: make.prose(5), colleague: name()}
  files:
    notes.txt: "{{ rest }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    git checkout -q -b {{ branch }}
    printf '%s' '{{ make.phrase(3) }}
    {{ rest }}' > notes.txt
    commit 'Update {{ make.phrase(2) }}' {{ colleague }}
    {{ make.history(1, ["notes.txt"], [author]) }}
    {{ make.history(back, ["draft.txt"], [colleague]) }}
    git checkout -q main
  goal: >-
    {{ author }} made one commit on the branch `{{ branch }}`. Apply just that commit's change here on `main`, and
    leave it staged but not committed.
  nudge: The command that copies a commit can stop before it commits.
  tool: "`git log --author=NAME BRANCH` finds the commit, and `git cherry-pick -n COMMIT` stages its change."
  solution: git cherry-pick -n {{ branch }}~{{ back }}
  check:
    - {probe: git log -1 --format=%s, expected: "you to be on `main`, with no new commit"}
    - {probe: git grep --cached ., expected: "{{ author }}'s change staged, and nobody else's"}
  wrong:
    - line: git cherry-pick {{ branch }}~{{ back }}
      why: That commits the change as well.
    - line: git checkout {{ branch }}~{{ back }} -- notes.txt
      why: The whole file also holds a change from an earlier commit on that branch.
  right: ["git show --author={{ author }} -1 {{ branch }} | git apply --index"]

- id: catch-up-in-a-line
  skills: [rebase-a-branch]
  method: false
  needs: [git]
  let: {branch: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }}
    {{ make.history(2, [branch ~ ".txt"]) }}
    git checkout -q main
    {{ make.history(1, ["notes.txt"]) }}
  goal: >-
    `main` has moved on since `{{ branch }}` left it. Make the two commits of `{{ branch }}` follow the newest commit
    of `main`, in a straight line with no merge commit. Leave `main` where it is.
  nudge: The branch that you are on is the one that gets replayed.
  tool: "`git switch` moves you, and `git rebase BASE` replays your branch's own commits on top of BASE."
  solution: git switch {{ branch }} && git rebase main
  check:
    - probe: git log --format=%s --numstat {{ branch }} --
      expected: "`{{ branch }}` to have the commits of `main` and then its own two"
    - {probe: "git rev-parse main {{ branch }}~2", expected: "`main` unmoved, just below those two commits"}
  wrong:
    - line: git rebase {{ branch }}
      why: You were on `main`, so it is `main` that has been replayed.
    - line: git switch {{ branch }} && git merge --no-edit main
      why: That brings the new work in, but with a merge commit.
  right: ["git rebase main {{ branch }}"]

- id: wrong-starting-point
  skills: [rebase-a-branch]
  method: false
  needs: [git]
  let: {branch: word(), other: word()}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, ["notes.txt"]) }}
    git checkout -q -b {{ other }} HEAD~1
    {{ make.history(1, [other ~ ".txt"]) }}
    git checkout -q -b {{ branch }}
    {{ make.history(2, [branch ~ ".txt"]) }}
  goal: >-
    The branch `{{ branch }}` was started from `{{ other }}` by mistake. Move its own two commits to follow the newest
    commit of `main`, without the work of `{{ other }}`. Leave `main` and `{{ other }}` where they are.
  nudge: Git needs to know two things, where the commits should go and which ones to leave behind.
  tool: "`git rebase --onto NEW OLD` replays the commits that come after OLD on top of NEW."
  solution: git rebase --onto main {{ other }}
  check:
    - probe: git log --format=%s --numstat {{ branch }} --
      expected: "`{{ branch }}` to have the commits of `main` and then only its own two"
    - probe: git rev-parse main {{ other }} {{ branch }}~2
      expected: "`main` just below those two commits, and neither it nor `{{ other }}` moved"
  wrong:
    - line: git rebase main
      why: That replays every commit that `main` lacks, including the one from `{{ other }}`.
  right: ["git rebase --onto main {{ branch }}~2 {{ branch }}"]
