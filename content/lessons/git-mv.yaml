command: git mv
summary: Renames or moves a tracked file and stages the change.
recall: Which command renames a file and tells Git about it in one step?
levels:
  junior:
    what: Gives a tracked file a new name or place.
    how: Write the old name, then the new one, and commit.
    tradeoffs: It does not update the code or links that mention the old name. Search for those yourself.
  mid:
    what: A shortcut for moving a file, then staging both the old and new paths.
    how: >-
      Several sources can go into one existing folder. It is also the dependable way to change only a
      name's letter case on macOS or Windows.
    tradeoffs: >-
      Plain `mv` followed by `git add -A` records the same rename. The shortcut just saves you from
      staging half of it.
  senior:
    what: Renames an index entry, while commits store no record of a rename.
    how: >-
      Diffs and merges pair a deleted path with a similar added one; `git log --follow` relies on that
      guess.
    tradeoffs: >-
      Rewriting a file in the commit that moves it can break the pairing. Move it in one commit and edit
      it in the next.
diagram:
  - {from: old path, via: renamed on disk, to: new path}
  - {from: new path, via: replaces the old entry in, to: index}
  - {from: index, via: similar content is shown as, to: rename}
pitfalls:
  - The destination's folder must exist already.
  - An untracked file is refused as "not under version control".
flags:
  - {names: ["-f", "--force"], means: Overwrites the destination if it exists.}
  - {names: ["-n", "--dry-run"], means: Shows what would be moved.}
  - {names: ["-k"], means: Skips moves that would fail.}
  - {names: ["-v", "--verbose"], means: Names each file moved.}
operands:
  - the tracked file or folder to move
  - its new name, or the folder to move it into
uses:
  - {with: ["-n"], does: only says what it would move}
examples:
  - command: git mv a.txt notes.txt
    does: Renames a file and stages the rename.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
  - command: git mv -v a.txt docs/
    does: Moves a file into a folder.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && mkdir docs
    prints: docs/a.txt
links:
  - {title: git mv manual, url: "https://git-scm.com/docs/git-mv"}
questions:
  - id: git-mv-rename
    skills: [move-tracked-files]
    kind: type
    question: Rename the tracked file `util.js` to `helpers.js` and stage that, in one Git command.
    answer: git mv util.js helpers.js
    wrong:
      - {choice: mv util.js helpers.js, why: "That renames the file, but stages nothing."}
    explanation: The file and its index entry are renamed together.
  - id: git-mv-inferred
    skills: [move-tracked-files]
    kind: predict
    level: mid
    question: The file is moved without Git's help. What status is printed?
    code: |-
      git init -q; echo hello > a; git add a; git commit -qm start
      mv a b; git add -A; git status --porcelain
    answer: R  a -> b
    wrong:
      - {choice: D  a, why: "The deletion is staged, but is paired with the matching new file."}
      - {choice: A  b, why: "The addition is staged, but is paired with the file that vanished."}
      - {choice: "?? b", why: "`git add -A` staged the new path."}
    explanation: Renames are worked out from content, however the file was moved.
