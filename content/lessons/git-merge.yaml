command: git merge
summary: Joins another branch's work into the current one.
recall: Which command brings another branch's commits into yours without rewriting either?
levels:
  junior:
    what: Combines another branch with the one that you are on.
    how: >-
      Switch to the branch that should receive the work, then name the other. After a conflict, edit the
      files, add them and commit.
    tradeoffs: >-
      Git stops and asks when both sides changed the same lines. `git merge --abort` takes you back to
      before you began.
  mid:
    what: A fast-forward if you have nothing new, and otherwise a commit with two parents.
    how: >-
      `--ff-only` refuses to make a merge commit, `--no-ff` always makes one, and `--squash` stages the
      result as one change.
    tradeoffs: >-
      It keeps every commit id, so it is safe on shared branches, at the price of a busier graph. Commit
      first, since an abort may not recover uncommitted edits.
  senior:
    what: A three-way comparison of both tips with their common ancestor.
    how: >-
      `merge.conflictStyle=diff3` shows the ancestor's text in conflicts, and `rerere.enabled` replays
      earlier resolutions.
    tradeoffs: >-
      A merge with no conflicts can still be broken, as when one side renames a function that the other
      starts calling. `-X ours` settles only conflicting hunks, whereas `-s ours` ignores the other side
      entirely.
diagram:
  - {from: common ancestor, via: your commits, to: your tip}
  - {from: common ancestor, via: their commits, to: their tip}
  - {from: your tip, via: first parent of, to: merge commit}
  - {from: their tip, via: second parent of, to: merge commit}
pitfalls:
  - It is easy to merge the wrong way round. The branch that you are on is the one that changes.
  - Git will commit leftover `<<<<<<<` markers if you add the file.
flags:
  - {names: ["--no-ff"], means: Makes a merge commit even when a fast-forward is possible.}
  - {names: ["--ff-only"], means: Refuses unless the branch can simply move forward.}
  - {names: ["--squash"], means: Stages the combined changes without committing or recording a merge.}
  - {names: ["--abort"], means: Abandons a conflicted merge.}
  - {names: ["--continue"], means: Finishes the merge once conflicts are resolved.}
  - {names: ["-m"], value: TEXT, means: Gives the merge commit's message.}
  - {names: ["--no-edit"], means: Accepts the default message.}
  - {names: ["--no-commit"], means: Stops before making the merge commit.}
  - {names: ["-X", "--strategy-option"], value: OPTION, means: "Tunes the strategy, as with `ours` or `theirs` for conflicts."}
  - {names: ["-s", "--strategy"], value: STRATEGY, means: Chooses the merge algorithm.}
  - {names: ["--allow-unrelated-histories"], means: Merges although there is no common ancestor.}
  - {names: ["-q", "--quiet"], means: Prints less.}
operands:
  - the branch or commit to bring in
uses:
  - {with: ["--abort"], does: gives up a merge that stopped at a conflict}
examples:
  - command: git merge topic
    does: Brings `topic` into the current branch.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: Fast-forward
  - command: git merge --no-ff -m "Merge topic" topic
    does: Records the join as a commit of its own.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: Merge made
links:
  - {title: git merge manual, url: "https://git-scm.com/docs/git-merge"}
questions:
  - id: git-merge-direction
    skills: [merge-a-branch]
    kind: bug
    question: >-
      This was meant to put the work from `search` onto `main`, but `main` has not changed. What is
      wrong?
    code: |-
      git switch search
      git merge main
    answer: It merges in the opposite direction
    wrong:
      - {choice: The merge has to be pushed before it takes effect, why: "A merge takes effect locally, at once."}
      - {choice: It needs `--no-ff`, why: "That shapes the history, and does not change which branch moves."}
      - choice: Both branches must be named after `merge`
        why: The receiving branch is never named. It is the one that you are on.
    explanation: Only the current branch moves, so stand on `main` and name `search`.
  - id: git-merge-fast-forward
    skills: [merge-a-branch]
    kind: predict
    level: mid
    question: How many commits are on `main` at the end?
    code: |-
      git init -q -b main; git commit -q --allow-empty -m a
      git switch -qc side; git commit -q --allow-empty -m b
      git switch -q main; git merge -q side; git rev-list --count main
    answer: "2"
    wrong:
      - {choice: "3", why: "No merge commit is needed, since `main` had nothing new."}
      - {choice: "1", why: The merge does bring `b` onto `main`.}
      - {choice: "4", why: "The shared commit `a` is counted once, and none is copied."}
    explanation: "`main` was an ancestor of `side`, so its name simply moved forward."
