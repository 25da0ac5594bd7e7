command: git rebase
summary: Replays your commits on top of another commit.
recall: Which command moves a branch's commits onto a new base, to keep history in a straight line?
levels:
  junior:
    what: Makes your branch look as if you had started it from the latest work.
    how: >-
      On your branch, run `git rebase main`. At a conflict, fix the file, add it, then use `--continue`;
      `--abort` puts everything back.
    tradeoffs: It replaces your commits with copies. Do it only to commits that nobody else is building on.
  mid:
    what: Reapplies commits one at a time, with a chance to edit the series.
    how: >-
      `-i HEAD~3` lets you reorder, reword and squash the last three. A branch already pushed then needs
      `push --force-with-lease`.
    tradeoffs: >-
      You get a straight history, but may meet conflicts at each commit instead of once. The replayed
      commits are versions that nobody has tested.
  senior:
    what: A scripted run of cherry-picks that skips patches already upstream.
    how: >-
      `--onto NEW OLD` transplants only what follows `OLD`. `--exec` tests each commit, and
      `--update-refs` carries stacked branches along.
    tradeoffs: >-
      Merge commits are flattened unless you add `--rebase-merges`, and the original signatures are
      lost. Compare before and after with `git range-diff`.
diagram:
  - {from: your commits, via: set aside as, to: list of changes}
  - {from: list of changes, via: replayed on new base, to: copies with new ids}
  - {from: your branch, via: moves to, to: copies with new ids}
pitfalls:
  - In a conflict, "ours" is the new base and "theirs" is your own commit.
  - "`--skip` drops the whole commit that conflicted."
  - Merging the old remote branch back in after a rebase gives you each commit twice.
portability: "`--update-refs` needs Git 2.38, and `--autosquash` without `-i` needs 2.44."
flags:
  - {names: ["-i", "--interactive"], means: Opens the list of commits for editing.}
  - {names: ["--onto"], value: COMMIT, means: Replays onto this commit instead of the upstream.}
  - {names: ["--continue"], means: Carries on after a conflict or an edit.}
  - {names: ["--abort"], means: Puts the branch back as it was.}
  - {names: ["--skip"], means: Drops the current commit and carries on.}
  - {names: ["--autosquash"], means: Folds fixup commits into their targets.}
  - {names: ["--autostash"], means: Stashes your edits first and reapplies them afterwards.}
  - {names: ["-x", "--exec"], value: COMMAND, means: Runs a command after each commit.}
  - {names: ["--root"], means: Includes the very first commit.}
  - {names: ["-r", "--rebase-merges"], means: Recreates merge commits.}
  - {names: ["--update-refs"], means: Also moves branches that point at the replayed commits.}
  - {names: ["-X", "--strategy-option"], value: OPTION, means: Tunes how each commit is merged.}
  - {names: ["-q", "--quiet"], means: Prints less.}
operands:
  - the upstream; your commits that it lacks are replayed
  - the branch to switch to first
uses:
  - {with: ["--abort"], does: gives up the rebase and puts the branch back}
examples:
  - command: git rebase main
    does: Replays the current branch on the tip of `main`.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main && echo two >> a.txt
      && git commit -qam second && git switch -q topic
  - command: git rebase -i HEAD~3
    does: Opens the last three commits for tidying.
    not_run: It is interactive.
links:
  - {title: git rebase manual, url: "https://git-scm.com/docs/git-rebase"}
questions:
  - id: git-rebase-give-up
    skills: [rebase-a-branch]
    kind: type
    question: A rebase has stopped at a conflict. Cancel it and put the branch back as it was.
    answer: git rebase --abort
    wrong:
      - {choice: git rebase --skip, why: That drops the conflicting commit and carries on.}
    explanation: Git remembers where the branch stood until the rebase finishes.
  - id: git-rebase-new-ids
    skills: [rebase-a-branch]
    level: mid
    question: Why does rebasing onto newer work change your commits' ids, even with no conflict?
    answer: Each id is a hash that covers the commit's parent
    wrong:
      - {choice: "Ids are positions, counted from the first commit", why: "They are hashes, not sequence numbers."}
      - {choice: Git picks a random id whenever a branch moves, why: An id is computed from the commit's contents.}
      - {choice: The commits are squashed into one, why: They stay separate unless you ask for a squash.}
    explanation: A different parent makes a different commit, and that carries through to every later one.
  - id: git-rebase-onto
    skills: [rebase-a-branch]
    level: senior
    question: >-
      `ui` was branched from `api`, which has since been squash-merged into `main`. Which command moves
      only the commits of `ui` onto `main`?
    answer: "`git rebase --onto main api ui`"
    wrong:
      - {choice: "`git rebase --onto api main ui`", why: That makes `api` the destination.}
      - {choice: "`git rebase main ui`", why: "That also replays the commits of `api`, which `main` holds only in squashed form."}
      - {choice: "`git rebase --rebase-merges main ui`", why: "That preserves merges, and still includes the commits of `api`."}
    explanation: The destination comes first, then the boundary whose commits are left out, then the branch.
