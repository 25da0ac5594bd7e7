command: git checkout
summary: Switches branch, or overwrites files from the index or a commit.
recall: Which older Git command both changes branch and restores files?
levels:
  junior:
    what: Does two jobs, moving to a branch and putting a file back.
    how: >-
      `git checkout main` changes branch, and `-b NAME` creates one. `git checkout -- FILE` discards
      that file's unstaged edits.
    tradeoffs: >-
      The safe job and the destructive one look almost the same. `git switch` and `git restore` keep
      them apart.
  mid:
    what: Moves `HEAD` when given a revision alone, and copies files when given paths.
    how: >-
      A tag or commit id detaches `HEAD`. `git checkout topic -- FILE` takes one file from another
      branch, and stages it.
    tradeoffs: >-
      The branch form protects your edits, while the path form overwrites them unasked. Use `--` so that
      a name cannot be read the wrong way.
  senior:
    what: A command whose mode depends on whether its argument resolves as a ref or a path.
    how: >-
      `-B NAME REV` creates or resets a branch in one step, and `--detach` pins a build to an exact
      commit.
    tradeoffs: >-
      During a rebase, `--ours` is the branch that you are rebasing onto and `--theirs` is your own
      work. Commits left behind on a detached `HEAD` survive only until their reflog entries expire and
      they are pruned.
diagram:
  - {from: argument, via: a branch, to: HEAD follows that branch}
  - {from: argument, via: a tag or commit id, to: HEAD is detached}
  - {from: argument, via: a path, to: file is overwritten}
pitfalls:
  - "`git checkout .` discards all unstaged edits in and below the current folder."
  - "`git checkout origin/topic` detaches `HEAD`. Leave off `origin/` to get a local branch."
flags:
  - {names: ["-b"], value: BRANCH, means: Creates this branch and switches to it.}
  - {names: ["-B"], value: BRANCH, means: Creates or resets this branch and switches to it.}
  - {names: ["-d", "--detach"], means: Visits a commit without being on a branch.}
  - {names: ["-t", "--track"], means: Sets the new branch's upstream.}
  - {names: ["-f", "--force"], means: Throws away local edits in order to switch.}
  - {names: ["-p", "--patch"], means: Asks which hunks to overwrite.}
  - {names: ["--ours"], means: Takes our side of a conflicted file.}
  - {names: ["--theirs"], means: Takes their side of a conflicted file.}
  - {names: ["--orphan"], value: BRANCH, means: "Starts a branch with no history, keeping the files."}
  - {names: ["-q", "--quiet"], means: Prints no feedback.}
operands:
  - a branch or commit to go to, or a path to overwrite
uses:
  - {with: ["-b"], does: creates a branch and moves you to it}
examples:
  - command: git checkout -b fix-total
    does: Creates a branch and moves to it.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
  - command: git checkout topic -- menu.txt
    does: Replaces one file with the version on `topic`.
    not_run: It discards uncommitted edits.
links:
  - {title: git checkout manual, url: "https://git-scm.com/docs/git-checkout"}
questions:
  - id: git-checkout-path-danger
    skills: [discard-and-unstage, branches]
    question: Which of these can throw away edits that you have not staged?
    answer: "`git checkout -- app.js`"
    wrong:
      - {choice: "`git checkout -b spike`", why: "A new branch starts where you are, and your edits come along."}
      - {choice: "`git checkout develop`", why: Git refuses to change branch if your edits would be lost.}
      - {choice: "`git checkout -`", why: "That goes to the previous branch, with the usual protection."}
    explanation: Given a path, it copies the index's version over your file without asking.
  - id: git-detached-head
    skills: [branches]
    level: mid
    question: >-
      You checked out the tag `v1.0` and made two commits. How do you keep them safe before going back
      to `main`?
    answer: Create a branch where you are
    wrong:
      - {choice: "Do nothing, as the tag has moved along with them", why: Tags stay put. Only a branch follows new commits.}
      - {choice: Stash them, why: "A stash holds uncommitted edits, not commits."}
      - {choice: "Do nothing, as they are already on `main`", why: "With `HEAD` detached, no branch receives the commits."}
    explanation: Only `HEAD` points at those commits. `git switch -c NAME` gives them a lasting name.
