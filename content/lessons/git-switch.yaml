command: git switch
summary: Moves you to another branch.
recall: Which command exists only to change the branch that you are on?
levels:
  junior:
    what: Changes which branch you are working on, and updates your files to match.
    how: "`git switch main` goes to an existing branch. `-c NAME` creates one and goes there."
    tradeoffs: >-
      Uncommitted edits come along with you. If they would be overwritten, Git refuses, so commit or
      stash them first.
  mid:
    what: Points `HEAD` at a branch, and rewrites only the files that differ.
    how: >-
      `git switch -` returns to the previous branch. Naming a branch that exists on exactly one remote
      creates a local one that tracks it.
    tradeoffs: >-
      Unlike `checkout`, it never mistakes a branch's name for a file's. It also insists on `--detach`
      before visiting a bare commit.
  senior:
    what: A two-tree update of the index and files, followed by a change of symbolic ref.
    how: >-
      `-c fix --no-track origin/main` branches without adopting that upstream. `-m` merges local edits
      across the move.
    tradeoffs: >-
      Ignored build output stays behind and may be stale on the new branch. For long parallel work use
      `git worktree`, where a branch can be checked out in just one tree at a time.
diagram:
  - {from: HEAD, via: leaves, to: old branch}
  - {from: HEAD, via: now points at, to: new branch}
  - {from: new branch, via: its snapshot updates, to: working files}
pitfalls:
  - A new branch starts from where you are, which may not be `main`.
  - Capital `-C` resets a branch that already exists, and can strand its commits.
portability: It needs Git 2.23. Before that, use `git checkout`.
flags:
  - {names: ["-c", "--create"], value: BRANCH, means: Creates this branch and switches to it.}
  - {names: ["-C", "--force-create"], value: BRANCH, means: "Creates this branch, or resets it if it exists."}
  - {names: ["-d", "--detach"], means: Visits a commit without being on a branch.}
  - {names: ["-t", "--track"], means: Makes the starting branch the new one's upstream.}
  - {names: ["--no-track"], means: Sets no upstream.}
  - {names: ["-f", "--force", "--discard-changes"], means: Throws away local edits in order to switch.}
  - {names: ["-m", "--merge"], means: Merges local edits into the other branch's files.}
  - {names: ["--orphan"], value: BRANCH, means: Starts a branch with no history and no tracked files.}
  - {names: ["-q", "--quiet"], means: Prints no feedback.}
operands:
  - the branch to go to, or the starting point of a new one
examples:
  - command: git switch -c fix-total
    does: Starts a branch here and moves to it.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
  - command: git switch -
    does: Goes back to the branch that you were on before.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
links:
  - {title: git switch manual, url: "https://git-scm.com/docs/git-switch"}
questions:
  - id: git-switch-create
    skills: [branches]
    kind: type
    question: With one `git switch` command, create the branch `login` and move onto it.
    answer: git switch -c login
    wrong:
      - {choice: git switch login, why: "That works only if the branch already exists, here or on a remote."}
    explanation: "`-c` makes the branch at your current commit before moving to it."
  - id: git-switch-carries-edits
    skills: [branches]
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      git init -q -b main; echo old > f; git add f; git commit -qm start
      git switch -qc idea; echo new > f; git switch -q main; cat f
    answer: new
    wrong:
      - {choice: old, why: "The edit was never committed to `idea`, so it does not stay behind there."}
      - {choice: old new, why: "Nothing is merged, and `>` replaced the text."}
      - {choice: error, why: Git refuses only when the branches differ in the edited file.}
    explanation: Uncommitted edits belong to the working tree, not to a branch.
