command: git clean
summary: Deletes untracked files from the working tree.
recall: Which Git command deletes the files that are not tracked?
levels:
  junior:
    what: Clears away files that Git is not tracking (untracked files).
    how: Always run it with `-n` first to see the list. Then swap `-n` for `-f` to delete.
    tradeoffs: The files do not go to a bin, and Git has no copy. New work that you have not added goes too.
  mid:
    what: Removes untracked paths, from the current folder downwards.
    how: >-
      `-d` includes untracked folders, `-x` includes ignored files, and capital `-X` takes ignored files
      alone.
    tradeoffs: >-
      Ignored does not mean worthless, as local settings and databases are often ignored. `git stash -a`
      shelves those, with your other changes, in a way that you can undo.
  senior:
    what: The complement of `reset --hard`, for returning a checkout to a pristine state.
    how: >-
      CI uses `-ffdx`, where the second `-f` also removes nested repositories. `-e PATTERN` spares paths
      even under `-x`.
    tradeoffs: >-
      A pristine tree exposes hidden build dependencies, but throws away every cache. Preview with
      exactly the flags that you will use, plus `-n`.
diagram:
  - {from: file on disk, via: tracked, to: kept}
  - {from: file on disk, via: untracked, to: deleted}
  - {from: file on disk, via: ignored, to: deleted only with -x or -X}
pitfalls:
  - "`-x` and `-X` differ only in case, and the small one deletes more."
  - It does not undo edits to tracked files. That is the job of `git restore`.
flags:
  - {names: ["-n", "--dry-run"], means: Lists what would be deleted.}
  - {names: ["-f", "--force"], means: Really deletes; twice also deletes nested repositories.}
  - {names: ["-d"], means: Includes untracked folders.}
  - {names: ["-x"], means: Includes ignored files.}
  - {names: ["-X"], means: Deletes only ignored files.}
  - {names: ["-e", "--exclude"], value: PATTERN, means: "Adds an ignore pattern, which holds even with `-x`."}
  - {names: ["-i", "--interactive"], means: Asks what to delete.}
  - {names: ["-q", "--quiet"], means: Prints only errors.}
operands:
  - a path to limit the cleaning to
uses:
  - {with: ["-n"], does: only lists the untracked files that it would delete}
examples:
  - command: git clean -nd
    does: Previews the untracked files and folders that would go.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && touch scratch.txt
    prints: Would remove scratch.txt
  - command: git clean -fd
    does: Deletes untracked files and folders.
    not_run: It is destructive.
links:
  - {title: git clean manual, url: "https://git-scm.com/docs/git-clean"}
questions:
  - id: git-clean-preview
    skills: [discard-and-unstage, globs]
    kind: predict
    question: Which files are on disk at the end?
    code: |-
      git init -q; touch kept loose; git add kept
      git clean -n > /dev/null; echo *
    answer: kept loose
    wrong:
      - {choice: kept, why: That would be the result of `-f`.}
      - {choice: loose, why: "A staged file is tracked, and is never a candidate."}
      - {choice: "*", why: "That would mean an empty folder, but nothing was deleted."}
    explanation: A dry run only reports what it would remove.
  - id: git-clean-fdx
    skills: [ignore-files]
    level: mid
    question: At the top of a project, which of these survives `git clean -fdx`?
    answer: An uncommitted edit to a tracked file
    wrong:
      - {choice: The ignored `.env` that holds your keys, why: "`-x` switches off the ignore rules that would have protected it."}
      - {choice: A new source file that was never added, why: "That is untracked, so it is deleted."}
      - {choice: The ignored `node_modules` folder, why: "`-d` and `-x` together remove ignored folders."}
    explanation: Everything that is not in the index goes, and tracked files are not touched.
