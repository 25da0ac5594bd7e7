command: git reset
summary: Moves the current branch to another commit, or unstages files.
recall: Which command moves your branch back to an earlier commit, in soft, mixed or hard mode?
levels:
  junior:
    what: Takes back commits that you have not shared.
    how: >-
      `git reset HEAD~1` undoes the last commit and leaves its changes in your files. With a file's name
      it only unstages.
    tradeoffs: "`--hard` also wipes your uncommitted edits. Leave it off unless that is what you want."
  mid:
    what: Repoints the branch, then optionally makes the index and files match.
    how: >-
      `--soft` stops after moving the branch, the default `--mixed` also rewrites the index, and
      `--hard` rewrites your files too.
    tradeoffs: >-
      It removes commits from the branch, so a pushed one would need forcing. On shared history, use
      `git revert`.
  senior:
    what: A ref update that leaves the old tip in `ORIG_HEAD` and the reflog.
    how: >-
      `--soft` to the merge base, then one commit, squashes a branch. `--keep` moves like `--hard`, but
      refuses to lose local edits.
    tradeoffs: >-
      The reflog can bring back commits, never unstaged edits. `--hard` also overwrites any untracked
      file that is in the way of a tracked one.
diagram:
  - {from: target commit, via: "soft, mixed and hard", to: branch moves}
  - {from: branch moves, via: mixed and hard, to: index rewritten}
  - {from: index rewritten, via: hard only, to: files rewritten}
pitfalls:
  - "`--hard` deletes a new file that you had staged but never committed."
  - Name the commit that you want to end up on, not the one that you want gone.
flags:
  - {names: ["--soft"], means: "Moves the branch, and leaves the index and files alone."}
  - {names: ["--mixed"], means: "Moves the branch and resets the index, which is the default."}
  - {names: ["--hard"], means: Moves the branch and overwrites the index and tracked files.}
  - {names: ["--keep"], means: "Moves the branch and files, but stops if local edits would be lost."}
  - {names: ["--merge"], means: "Resets like `--hard` but keeps unstaged edits, as when backing out of a merge."}
  - {names: ["-p", "--patch"], means: Asks which hunks to unstage.}
  - {names: ["-q", "--quiet"], means: Prints only errors.}
operands:
  - the commit to move to, or a path to unstage
uses:
  - {with: ["--hard"], does: "moves the branch and overwrites your files to match, discarding uncommitted edits"}
examples:
  - command: git reset --soft HEAD~1
    does: Undoes the last commit and keeps its changes staged.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
  - command: git reset --hard origin/main
    does: Makes the branch and files match the last fetched `main`.
    not_run: It discards commits and uncommitted edits.
links:
  - {title: git reset manual, url: "https://git-scm.com/docs/git-reset"}
questions:
  - id: git-reset-default-files
    skills: [reset-commits]
    question: You commit an edit, then run `git reset HEAD~1` with no flag. Where is the edit?
    answer: In the file, unstaged
    wrong:
      - {choice: "In the file, and still staged", why: That is what `--soft` does.}
      - {choice: Gone from the file, why: Only modes such as `--hard` touch your files.}
      - {choice: In a new stash entry, why: Resetting never stashes anything.}
    explanation: The default mode moves the branch and the index, and stops short of the working tree.
  - id: git-reset-soft-squash
    skills: [reset-commits, loop-over-files]
    kind: predict
    level: mid
    question: How many commits are on the branch at the end?
    code: |-
      git init -q; for f in a b c d; do echo $f > $f; git add $f; git commit -qm $f; done
      git reset --soft HEAD~3; git commit -qm rest; git rev-list --count HEAD
    answer: "2"
    wrong:
      - {choice: "1", why: "The branch went back to one commit, and then gained another."}
      - {choice: "4", why: The three commits are not replayed. Their changes were staged together.}
      - {choice: "5", why: The three later commits are no longer on the branch.}
    explanation: The first commit remains, and everything after it is recorded again as one.
  - id: git-reset-unrecoverable
    skills: [recover-a-commit]
    level: senior
    question: After a mistaken `git reset --hard HEAD~2`, which of these has Git no copy of?
    answer: Edits to tracked files that were never staged
    wrong:
      - {choice: The two commits dropped from the branch, why: The reflog still points at them.}
      - {choice: Edits that were staged but not committed, why: "Staging wrote blobs, which `git fsck --lost-found` can find."}
      - {choice: Edits stashed beforehand, why: "The stash is a separate ref, and is untouched."}
    explanation: Content enters the object store only when it is staged, stashed or committed.
