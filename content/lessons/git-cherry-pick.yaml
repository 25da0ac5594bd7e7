command: git cherry-pick
summary: Copies a commit's change onto the current branch.
recall: Which command copies one commit from another branch onto yours?
levels:
  junior:
    what: Takes one commit from elsewhere and repeats its change here.
    how: Switch to the branch that needs the change, then give the commit's id (hash).
    tradeoffs: You get a copy, and the original stays where it was. To bring over a whole branch, merge it.
  mid:
    what: Applies the difference between a commit and its parent as a new commit.
    how: >-
      `-x` notes the original's id in the message, and `-n` applies without committing. Resolve
      conflicts, add, then `--continue`.
    tradeoffs: >-
      It suits carrying a fix to a release branch, but the commits that the fix relies on do not come
      with it.
  senior:
    what: A three-way merge whose base is the picked commit's parent.
    how: >-
      A merge commit needs `-m 1` to choose that parent. `git cherry -v` spots equivalent patches by
      content.
    tradeoffs: >-
      No ancestry is recorded, so `branch --contains` cannot tell you where a fix has gone. Fixing the
      oldest branch and merging forwards keeps that answer.
diagram:
  - {from: commit on another branch, via: compared with its parent, to: one change}
  - {from: one change, via: applied to HEAD, to: new commit here}
pitfalls:
  - The range `A..B` leaves out `A`. Write `A^..B` to include it.
  - A branch's name picks only its latest commit.
flags:
  - {names: ["-x"], means: Adds the original commit's id to the message.}
  - {names: ["-n", "--no-commit"], means: Applies and stages the change without committing.}
  - {names: ["-e", "--edit"], means: Lets you edit the message.}
  - {names: ["-m", "--mainline"], value: NUMBER, means: Says which parent of a merge to compare with.}
  - {names: ["-s", "--signoff"], means: Adds a Signed-off-by line.}
  - {names: ["--continue"], means: Carries on after a conflict.}
  - {names: ["--abort"], means: Cancels and goes back to the start.}
  - {names: ["--skip"], means: Leaves out the current commit.}
operands:
  - a commit or range to copy
uses:
  - {with: ["--abort"], does: gives up the copy and puts the branch back}
examples:
  - command: git cherry-pick -x topic
    does: Copies the latest commit of `topic`, noting where it came from.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: feature
  - command: git cherry-pick -n topic
    does: Stages that change without committing it.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
links:
  - {title: git cherry-pick manual, url: "https://git-scm.com/docs/git-cherry-pick"}
questions:
  - id: git-cherry-pick-one
    skills: [cherry-pick]
    kind: type
    question: Copy the commit `4f2a9c1` onto the branch that you are on.
    answer: git cherry-pick 4f2a9c1
    wrong:
      - {choice: git merge 4f2a9c1, why: That also brings in every commit leading up to it.}
    accept: [git cherry-pick -x 4f2a9c1]
    explanation: Only that commit's own change is applied, as a new commit.
  - id: git-cherry-pick-range
    skills: [cherry-pick]
    level: mid
    question: A branch has the commits P, Q and R, oldest first. Which does `git cherry-pick P..R` copy?
    answer: Q and R
    wrong:
      - {choice: "P, Q and R", why: The left end of a range is excluded.}
      - {choice: P and R, why: "Two dots give a range, not a pair."}
      - {choice: Q alone, why: The right end is included.}
    explanation: The range holds what is reachable from R and not from P.
