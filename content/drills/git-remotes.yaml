- id: a-copy-of-your-own
  skills: [clone-and-remotes]
  method: false
  needs: [git]
  let: {project: word(), folder: word(), remote: 'pick(["upstream", "central", "shared"])'}
  setup: |
    mkdir seed; cd seed
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, ["notes.txt"]) }}
    cd ..
    git clone -q --bare --template= seed {{ project }}.git
    rm -rf seed
  goal: >-
    `{{ project }}.git` here is a shared repository. Make a working copy of it, with its history, in a new folder
    `{{ folder }}`. The copy's only remote must be that repository, under the name `{{ remote }}`.
  nudge: A copy calls its source `origin`, unless you choose another name then or afterwards.
  tool: "`git clone SOURCE FOLDER` makes the copy, and `git remote rename OLD NEW` renames a remote from inside it."
  solution: git clone {{ project }}.git {{ folder }} && cd {{ folder }} && git remote rename origin {{ remote }}
  check:
    - {file: "{{ folder }}/notes.txt", expected: "the project's files in `{{ folder }}`"}
    - probe: git -C {{ folder }} config --get-regexp '^remote[.].*[.]url$'
      matches: '^remote\.{{ remote }}\.url .*{{ project }}(\.git)?[/.]*$'
      lines: 1
      expected: one remote, named `{{ remote }}`, that points to `{{ project }}.git`
  wrong:
    - line: git clone {{ project }}.git {{ folder }}
      why: The remote has been given the usual name, `origin`.
  right: ["git clone -o {{ remote }} {{ project }}.git {{ folder }}"]

- id: work-from-a-fork
  skills: [clone-and-remotes]
  method: false
  needs: [git]
  let: {fork: '"../" ~ word() ~ ".git"', old: '"../" ~ word() ~ ".git"'}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    git init -q --template= --bare {{ old }}
    git init -q --template= --bare {{ fork }}
    git remote add origin {{ old }}
  goal: >-
    Make the remote `origin` point to your fork, with the address written as `{{ fork }}`. Keep the address that
    `origin` has now, exactly as it is, as a second remote named `upstream`.
  nudge: A remote is only a name for an address. Look at what is there before you change it.
  tool: "`git remote -v` lists the remotes. `git remote` also takes `rename OLD NEW` and `add NAME ADDRESS`."
  solution: git remote rename origin upstream && git remote add origin {{ fork }}
  check:
    - probe: git config --get-regexp '^remote[.].*url$'
      any_order: true
      loose: true
      expected: "`origin` at `{{ fork }}`, `upstream` at the old address, and no other remote"
  wrong:
    - line: git remote set-url origin {{ fork }}
      why: That replaces the old address, and no remote has kept it.
    - line: git remote add upstream {{ fork }}
      why: The two names are the wrong way round.
  right: ["git remote add upstream {{ old }} && git remote set-url origin {{ fork }}"]

- id: first-time-out
  skills: [push-work]
  method: false
  needs: [git]
  let: {branch: word()}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    git clone -q --bare --template= . ../origin.git
    git remote add origin ../origin.git
    git fetch -q origin
    {{ make.history(1, ["notes.txt"]) }}
    git checkout -q -b {{ branch }} HEAD~1
    {{ make.history(1, [branch ~ ".txt"]) }}
  goal: >-
    Publish your branch `{{ branch }}` on the remote `origin` under the same name, and have your branch track it.
    Do not publish the new commit on your `main`.
  nudge: The first time that a branch is sent, you can ask Git to remember where it went.
  tool: "`git push -u REMOTE BRANCH` sends one branch and sets its upstream."
  solution: git push -u origin {{ branch }}
  check:
    - probe: git -C ../origin.git for-each-ref --format='%(refname:short) %(subject)' refs/heads
      expected: "`origin` to have `{{ branch }}`, and its `main` as it was"
    - probe: git for-each-ref --format='%(upstream:short)' refs/heads/{{ branch }}
      expected: your `{{ branch }}` to track `origin/{{ branch }}`
  wrong:
    - line: git push origin {{ branch }}
      why: The commits have been sent, but your branch has no upstream.
    - line: git push -u --all origin
      why: That sends every branch, including `main`.
  right: ["git push origin HEAD && git branch -u origin/{{ branch }}"]

- id: under-another-name
  skills: [push-work]
  method: false
  needs: [git]
  let: {branch: word(), remote: word(), there: '"review/" ~ word()'}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    for it in origin {{ remote }}; do
      git clone -q --bare --template= . ../$it.git
      git remote add $it ../$it.git
    done
    git checkout -q -b {{ branch }}
    {{ make.history(1, [branch ~ ".txt"]) }}
    git checkout -q main
  goal: >-
    Send your branch `{{ branch }}` to the remote `{{ remote }}`, where it must be called `{{ there }}`.
    Make no other branch there, and send nothing to `origin`.
  nudge: You can name the remote, the branch here and the branch there, all at once.
  tool: "`git push REMOTE HERE:THERE` sends a branch under another name."
  solution: git push {{ remote }} {{ branch }}:{{ there }}
  check:
    - probe: git -C ../{{ remote }}.git for-each-ref --format='%(refname:short) %(subject)' refs/heads
      expected: "`{{ remote }}` to have your work as `{{ there }}`, and no other change"
    - probe: git -C ../origin.git for-each-ref --format='%(refname:short) %(subject)' refs/heads
      expected: "`origin` as it was"
  wrong:
    - line: git push {{ remote }} {{ branch }}
      why: The branch has arrived under its own name.
    - line: git push {{ remote }} HEAD:{{ there }}
      why: That sent `main`, which is not the branch that the goal names.
  right: ["git switch {{ branch }} && git push {{ remote }} HEAD:{{ there }}"]

- id: join-a-colleague
  skills: [get-new-work]
  method: false
  needs: [git]
  let: {branch: word(), colleague: name()}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(3, ["notes.txt"], [colleague]) }}
    git init -q --template= --bare ../origin.git
    git push -q ../origin.git main~1:refs/heads/main main:refs/heads/{{ branch }}
    git reset -q --hard HEAD~2
    git remote add origin ../origin.git
    git update-ref refs/remotes/origin/main main
    git branch -q -u origin/main
  goal: >-
    {{ colleague }} has just put a new branch `{{ branch }}` on `origin`. End up on a local branch `{{ branch }}` that
    has its commits and tracks it. Leave your own `main` where it is.
  nudge: Your repository has not heard of the branch yet. Get the news without merging anything.
  tool: "`git fetch` learns of new branches, and `git switch NAME` then makes a local one that tracks it."
  solution: git fetch && git switch {{ branch }}
  check:
    - probe: git for-each-ref --format='%(HEAD) %(refname:short) %(upstream:short) %(subject)' refs/heads
      expected: you to be on `{{ branch }}`, level with `origin/{{ branch }}` and tracking it, and `main` unmoved
  wrong:
    - line: git fetch && git switch -c {{ branch }}
      why: That starts a new branch from where you are, with no link to the remote one.
    - line: git pull && git switch {{ branch }}
      why: A pull also merges into the branch that you are on, so `main` has moved.
  right: ["git fetch origin && git checkout --track origin/{{ branch }}"]

- id: turned-away
  skills: [get-new-work]
  method: false
  needs: [git]
  let: {colleague: name()}
  dir: work
  setup: |
    mkdir -p work; cd work
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, ["notes.txt"]) }}
    {{ make.history(1, ["notes.txt"], [colleague]) }}
    git clone -q --bare --template= . ../origin.git
    git reset -q --hard HEAD~1
    git remote add origin ../origin.git
    git update-ref refs/remotes/origin/main main
    git branch -q -u origin/main
    {{ make.history(1, [word() ~ ".txt"]) }}
  goal: >-
    You have a new commit on `main`, and {{ colleague }} has put a different one on `origin`. Get your `main` and the
    `main` of `origin` to the same commit, with both people's commits in its history.
  nudge: The remote will not take your commit until your branch holds what it has.
  tool: "`git pull --rebase` or `git pull --no-rebase` takes in the new work, and `git push` sends the result."
  solution: git pull --rebase && git push
  check:
    - probe: git -C ../origin.git log --no-merges --format=%s main
      any_order: true
      expected: "`origin` to have both your commit and {{ colleague }}'s"
    - probe: git rev-parse main
      equals_probe: git -C ../origin.git rev-parse main
      expected: your `main` at the same commit as the `main` of `origin`
    - tree: .
  wrong:
    - line: git fetch && git push
      why: Fetching downloads the new commit, but does not bring it into your branch.
    - line: git pull --rebase
      why: You have both commits now, but `origin` still lacks yours.
  right: ["git fetch && git merge --no-edit origin/main && git push"]
