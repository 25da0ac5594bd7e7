command: git restore
summary: Puts files back as they were in the index or a commit.
recall: Which command, made for the job, discards a file's edits or unstages it?
levels:
  junior:
    what: Undoes changes to a file that you have not committed.
    how: >-
      `git restore FILE` throws away unstaged edits. With `--staged` it only unstages, and your edits
      stay.
    tradeoffs: >-
      Git keeps no copy of the edits that it throws away. Read `git diff` first, or stash them if in
      doubt.
  mid:
    what: Copies paths from a source into the working tree, the index or both.
    how: >-
      The source is the index, or `HEAD` with `--staged`. `--source REV` picks another, and `-p` chooses
      hunks.
    tradeoffs: >-
      It never moves a branch, so an old version arrives as an ordinary uncommitted change. It leaves
      untracked files alone unless the source has the same path.
  senior:
    what: The path half of `checkout`, with explicit destinations and no overlay by default.
    how: >-
      `-SW --source REV` sets index and files together. In a conflict, `--ours` or `--theirs` takes a
      side and `--merge` recreates the markers.
    tradeoffs: >-
      Restoring a folder from a commit deletes tracked files that the commit lacks, which `checkout REV
      -- dir` would keep. Taking a side replaces the whole file, including hunks that merged cleanly.
diagram:
  - {from: HEAD, via: with --staged, to: index}
  - {from: index, via: by default, to: working file}
  - {from: any commit, via: with --source, to: working file}
pitfalls:
  - "`git restore .` discards every unstaged edit in and below the current folder, without asking."
  - Leaving out `--staged` when you meant to unstage discards any edits made since staging.
  - Before the first commit, `--staged` has no `HEAD` to copy from. Unstage with `git rm --cached`.
portability: It needs Git 2.23. Older guides write `git checkout -- FILE` and `git reset FILE`.
flags:
  - {names: ["-S", "--staged"], means: "Restores the index, which unstages the change."}
  - {names: ["-W", "--worktree"], means: "Restores the working file, which is the default."}
  - {names: ["-s", "--source"], value: COMMIT, means: Takes the content from this commit.}
  - {names: ["-p", "--patch"], means: Asks which hunks to restore.}
  - {names: ["--ours"], means: Takes our side of a conflicted file.}
  - {names: ["--theirs"], means: Takes their side of a conflicted file.}
  - {names: ["-m", "--merge"], means: Recreates a file's conflict.}
operands:
  - a file or folder to restore
uses:
  - {with: ["-S"], unless: ["-W"], does: "changes only what is staged, and leaves your files as they are"}
examples:
  - command: git restore --staged a.txt
    does: Unstages a file and keeps its edits.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      add a.txt
  - command: git restore --source HEAD~2 a.txt
    does: Overwrites a file with its version from two commits ago.
    not_run: It discards uncommitted edits.
links:
  - {title: git restore manual, url: "https://git-scm.com/docs/git-restore"}
questions:
  - id: git-restore-unstage
    skills: [discard-and-unstage]
    kind: type
    question: You staged `secrets.env` by mistake. Unstage it with `git restore`, keeping the file as it is.
    answer: git restore --staged secrets.env
    wrong:
      - {choice: git restore secrets.env, why: "That overwrites the file from the index, and leaves it staged."}
    accept: [git restore --staged -- secrets.env]
    explanation: Only the index entry is put back, so the file on disk is untouched.
  - id: git-restore-from-index
    skills: [discard-and-unstage]
    level: mid
    question: >-
      A file says A in the last commit, B in the index and C on disk. What does it say after a plain
      `git restore` of it?
    answer: B, the version that was staged
    wrong:
      - {choice: "A, the committed version", why: The commit is the source only with `--staged` or `--source`.}
      - {choice: "C, as nothing is overwritten without force", why: It overwrites without asking.}
      - {choice: "B and C, between conflict markers", why: "It copies a version, and merges nothing."}
    explanation: With no options, content flows from the index to the working tree.
