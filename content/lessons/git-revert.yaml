command: git revert
summary: Undoes a commit by adding its opposite.
recall: Which command cancels an earlier commit while leaving the history intact?
levels:
  junior:
    what: Takes back a commit by making a new one that does the reverse.
    how: Give the id (hash) of the bad commit. An editor opens for the message unless you add `--no-edit`.
    tradeoffs: Both the mistake and its undoing stay in the history. That is what makes it safe after a push.
  mid:
    what: Applies one commit's inverse on top of everything that has happened since.
    how: >-
      `-n` lets you gather several undos into one commit. If later work touched the same lines, resolve
      the conflict and `--continue`.
    tradeoffs: >-
      It cancels that commit alone, and does not take the project back to that date. Later commits that
      relied on it may break.
  senior:
    what: Negates content while leaving ancestry as it was.
    how: For a merge, `-m 1` keeps the first parent's side and removes what the other brought in.
    tradeoffs: >-
      A branch whose merge was undone still counts as merged, so merging it again brings only its newer
      commits. Undo the undoing first to get the rest back.
diagram:
  - {from: bad commit, via: inverted, to: opposite change}
  - {from: opposite change, via: applied to HEAD, to: new commit}
  - {from: bad commit, via: stays in, to: history}
pitfalls:
  - Name the commit to cancel, not the last good one.
  - It does not remove a leaked secret, which is still readable in the earlier commit.
flags:
  - {names: ["--no-edit"], means: Accepts the default message.}
  - {names: ["-e", "--edit"], means: Opens the message in your editor.}
  - {names: ["-n", "--no-commit"], means: Stages the undoing without committing it.}
  - {names: ["-m", "--mainline"], value: NUMBER, means: Says which parent of a merge to keep.}
  - {names: ["--continue"], means: Carries on after a conflict.}
  - {names: ["--abort"], means: Cancels and goes back to the start.}
  - {names: ["--skip"], means: Leaves out the current commit.}
operands:
  - a commit or range to undo
uses:
  - {with: ["--abort"], does: gives up the revert and puts the branch back}
examples:
  - command: git revert --no-edit HEAD
    does: Cancels the latest commit with a new one.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: Revert "second"
  - command: git revert -n HEAD
    does: Stages the undoing, so that you can review it first.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
links:
  - {title: git revert manual, url: "https://git-scm.com/docs/git-revert"}
questions:
  - id: git-reset-vs-revert
    skills: [revert-a-commit]
    question: >-
      A faulty commit is on the shared `main`, and others have pulled it. Which way of undoing it causes
      them no trouble?
    answer: "`git revert` it, then push as usual"
    wrong:
      - {choice: "`git reset --hard`, then force the push", why: That rewrites history which the others already have.}
      - {choice: "`git commit --amend`, then push", why: "Amending replaces the commit, so an ordinary push is rejected."}
      - {choice: "`git restore` the files", why: That changes only your own working tree.}
    explanation: A new commit that cancels the old one reaches everyone through an ordinary pull.
  - id: git-revert-middle
    skills: [revert-a-commit, loop-over-files]
    kind: predict
    level: mid
    question: Three commits each add one file. Which files are left?
    code: |-
      git init -q; for f in a b c; do echo $f > $f; git add $f; git commit -qm $f; done
      git revert --no-edit HEAD~1 > /dev/null; echo *
    answer: a c
    wrong:
      - {choice: a b, why: "That would be going back to the second commit, not cancelling it."}
      - {choice: a, why: The commit after the cancelled one keeps its effect.}
      - {choice: a b c, why: "The old commit stays in the history, but its file is removed."}
    explanation: Only the change made by the middle commit is reversed.
