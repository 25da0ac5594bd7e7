command: git rm
summary: Deletes tracked files and stages the deletion.
recall: Which command removes a file from both your folder and Git's index?
levels:
  junior:
    what: Deletes a file and tells Git that it is gone.
    how: Name the file, then commit. Add `-r` (recursive) for a folder (directory).
    tradeoffs: The file leaves your disk too. To keep it there and only stop tracking it, add `--cached`.
  mid:
    what: Drops paths from the index, and by default from the working tree.
    how: >-
      For something committed by mistake, use `--cached` and add it to `.gitignore`. `-n` previews the
      list.
    tradeoffs: >-
      It refuses a file with uncommitted changes unless you force it. Earlier commits still hold the
      file, secrets and all.
  senior:
    what: An index edit by pathspec, which other clones receive as an ordinary deletion.
    how: >-
      A quoted `'*.log'` is matched by Git at every depth, and `--ignore-unmatch` makes a script
      repeatable.
    tradeoffs: >-
      `--cached` spares only your copy, so colleagues lose theirs when they pull. Purging the past takes
      a history rewrite, with a tool such as `git filter-repo`.
diagram:
  - {from: tracked file, via: always, to: dropped from the index}
  - {from: tracked file, via: unless --cached, to: deleted from disk}
  - {from: dropped from the index, via: commit, to: absent from the new snapshot}
pitfalls:
  - It cannot remove an untracked file. Use plain `rm` for that.
  - Without an ignore rule, the next `git add .` tracks the file again.
flags:
  - {names: ["--cached"], means: Stops tracking the file and leaves it on disk.}
  - {names: ["-r"], means: Removes the tracked files under a folder.}
  - {names: ["-f", "--force"], means: Removes a file although it has uncommitted changes.}
  - {names: ["-n", "--dry-run"], means: Shows what would be removed.}
  - {names: ["--ignore-unmatch"], means: Succeeds even when nothing matches.}
  - {names: ["-q", "--quiet"], means: Does not list the files removed.}
operands:
  - a tracked file or folder to remove
uses:
  - {with: ["-n"], does: only lists what it would remove}
  - {with: ["--cached"], does: "stops tracking a file, and leaves it on your disk"}
examples:
  - command: git rm --cached a.txt
    does: Stops tracking a file, and keeps it on disk.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
    prints: rm 'a.txt'
  - command: git rm -r old-docs
    does: Deletes a folder's tracked files and stages that.
    not_run: It is destructive.
links:
  - {title: git rm manual, url: "https://git-scm.com/docs/git-rm"}
questions:
  - id: git-rm-keep-file
    skills: [ignore-files]
    kind: type
    question: "`debug.log` was committed by mistake. Stop tracking it, but keep it on your disk."
    answer: git rm --cached debug.log
    wrong:
      - {choice: git rm debug.log, why: That deletes it from your disk as well.}
    accept:
      - git rm --cached -- debug.log
      - git rm -r --cached debug.log
      - git rm --cached ./debug.log
    explanation: With `--cached`, only the index entry is removed.
  - id: git-rm-cached-others
    skills: [ignore-files, get-new-work]
    level: senior
    question: >-
      You untrack `local.ini` with `git rm --cached`, commit and push. What happens to a colleague's
      unedited copy on pulling?
    answer: It is deleted
    wrong:
      - {choice: "It stays, untracked", why: "The flag affected your working tree only, and is not recorded in the commit."}
      - {choice: "It stays, still tracked", why: "Their index follows the commit, which lacks the file."}
      - {choice: It causes a conflict, why: That would need a change of their own to the file.}
    explanation: The commit simply says that the file is gone, and their checkout follows it.
