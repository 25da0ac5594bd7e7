command: git worktree
summary: Checks out more branches of one repository, each in its own folder.
recall: Which Git command gives a second branch its own folder without cloning again?
levels:
  junior:
    what: Adds a second folder of files (a working tree) to the same project history (the repository).
    how: >-
      `git worktree add ../fix hotfix` puts the branch `hotfix` in `../fix`. Your unfinished edits stay
      where they are.
    tradeoffs: A branch can be checked out in only one of these folders at a time.
  mid:
    what: Parallel checkouts that share commits, branches and remotes.
    how: >-
      `add -b` makes a new branch too, `list` shows them all and `remove` deletes one that is clean. The
      branch remains afterwards.
    tradeoffs: Ignored files such as `.env` and `node_modules` are not carried over.
  senior:
    what: Linked trees with a private HEAD and index over one object store.
    how: >-
      Each has a `.git` file pointing into `.git/worktrees`. `prune` forgets trees deleted by hand, and
      `repair` mends moved ones.
    tradeoffs: >-
      The stash, hooks and configuration are shared, so this is not isolation. Support for submodules is
      incomplete.
diagram:
  - {from: one repository, via: main branch, to: first folder}
  - {from: one repository, via: another branch, to: second folder}
pitfalls:
  - After you delete the folder by hand, its branch still counts as checked out until you prune.
  - "`remove` deletes ignored files such as `.env` without a warning."
  - A tree made inside the main one shows up there as untracked.
flags:
  - {names: ["-b"], value: BRANCH, means: Creates this branch for the new tree.}
  - {names: ["-B"], value: BRANCH, means: "Creates this branch, or resets it if it exists."}
  - {names: ["-d", "--detach"], means: Checks out a commit with no branch.}
  - {names: ["-f", "--force"], means: "Overrides a refusal, even if uncommitted work is lost."}
  - {names: ["--no-checkout"], means: Leaves the new tree without files.}
  - {names: ["--track"], means: Makes the starting branch the new branch's upstream.}
  - {names: ["--lock"], means: Locks the tree as it is made.}
  - {names: ["--reason"], value: TEXT, means: Says why it is locked.}
  - {names: ["--porcelain"], means: Lists in a stable form for scripts.}
  - {names: ["-n", "--dry-run"], means: Shows what would be pruned.}
  - {names: ["--expire"], value: TIME, means: Prunes only records older than this.}
  - {names: ["-v", "--verbose"], means: Prints more detail.}
  - {names: ["-q", "--quiet"], means: Prints no feedback.}
operands:
  - the working tree's folder
  - the branch or commit to check out, or for `move` the new folder
subcommands:
  add: Makes a new working tree.
  list: Lists the working trees and their branches.
  remove: Deletes a working tree's folder.
  move: Moves a working tree.
  prune: Forgets working trees whose folders are gone.
  lock: Protects a working tree from being pruned, moved or removed.
  unlock: Lifts that protection.
  repair: Mends the links after a folder was moved by hand.
uses:
  - {with: ["list"], does: only lists the working trees}
  - {with: ["remove"], does: "deletes a working tree's folder, and keeps its branch"}
  - {with: ["prune"], does: clears the records of working trees that are gone}
examples:
  - command: git worktree add -b fix ../fix && git worktree list
    does: Starts a branch in a folder next door.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
    prints: "[fix]"
links:
  - {title: git worktree manual, url: https://git-scm.com/docs/git-worktree}
questions:
  - id: git-worktree-add
    skills: [branches]
    kind: type
    question: >-
      Without leaving this folder, check out the existing branch `release` into a new working tree at
      `../rel`.
    answer: git worktree add ../rel release
    accept:
      - git worktree add ../rel/ release
    explanation: The new folder is named first, and then what to put in it.
  - id: git-worktree-shared
    skills: [branches]
    level: mid
    question: >-
      You commit in a linked worktree. What must you do before the main folder's `git log --all` shows
      that commit?
    answer: Nothing more
    wrong:
      - {choice: "Push, then pull", why: That is for separate clones.}
      - {choice: Remove the worktree, why: The commit is stored in the shared repository already.}
    explanation: Both folders use the same objects and branches, so it is there at once.
