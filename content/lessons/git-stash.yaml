command: git stash
summary: Sets uncommitted changes aside for later.
recall: Which command shelves your unfinished edits and leaves a clean working tree?
levels:
  junior:
    what: Puts unfinished work on a shelf (the stash), so that you can do something else.
    how: >-
      `git stash` shelves your edits, and `git stash pop` brings them back. `git stash list` shows what
      is there.
    tradeoffs: >-
      Shelved work is easy to forget, and is never pushed. For anything longer than a short break,
      commit on a branch.
  mid:
    what: A stack of saved changes, shared by all the branches of a repository.
    how: >-
      `push -m` labels an entry, and `-u` includes untracked files. `apply` restores an entry and keeps
      it, while `pop` also drops it.
    tradeoffs: >-
      If `pop` meets a conflict, the entry stays on the stack. Drop it yourself once you have resolved
      the files.
  senior:
    what: Commits of the index and working tree, kept in the reflog of `refs/stash`.
    how: >-
      `pop --index` restores what was staged too. `branch NAME` applies an entry on the commit where it
      was made, which avoids conflicts.
    tradeoffs: >-
      With nothing to save it still exits 0, so a script's later `pop` takes someone's older entry.
      Prefer `--autostash` where a command offers it.
diagram:
  - {from: edited files, via: push, to: top of the stack}
  - {from: edited files, via: are put back to, to: last commit}
  - {from: top of the stack, via: pop, to: edits reapplied}
pitfalls:
  - "`pop` applies to the branch that you are on now, wherever the entry was made."
  - "`drop` and `clear` do not ask, and recovery is difficult."
flags:
  - {names: ["-m", "--message"], value: TEXT, means: Labels the entry.}
  - {names: ["-u", "--include-untracked"], means: Shelves untracked files too.}
  - {names: ["-a", "--all"], means: Shelves untracked and ignored files too.}
  - {names: ["-k", "--keep-index"], means: Leaves staged changes in place as well as saving them.}
  - {names: ["-S", "--staged"], means: Shelves only what is staged.}
  - {names: ["-p", "--patch"], means: Asks which hunks to shelve.}
  - {names: ["-p", "--patch"], after: [show], means: Prints the entry as a diff.}
  - {names: ["--index"], means: Restores what was staged as staged.}
  - {names: ["-q", "--quiet"], means: Prints no feedback.}
operands:
  - an entry such as `stash@{1}`, or a path to shelve
subcommands:
  push: Shelves your changes, which is the default.
  pop: Reapplies an entry and removes it.
  apply: Reapplies an entry and keeps it.
  list: Lists the entries, newest first.
  show: Summarises an entry's changes.
  drop: Deletes one entry.
  clear: Deletes every entry.
  branch: Makes a branch where an entry began, and applies it there.
uses:
  - {with: ["drop"], does: deletes one stash without applying it}
  - {with: ["clear"], does: deletes every stash without applying any}
  - {with: ["pop", "apply", "branch"], does: brings stashed changes back into your files}
  - {with: ["list", "show"], does: only shows what is stashed}
examples:
  - command: git stash push -u -m "half-done menu"
    does: Shelves edits and new files under a label.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt
    prints: half-done menu
  - command: git stash pop
    does: Brings back the newest entry.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      stash -q
    prints: Dropped
links:
  - {title: git stash manual, url: "https://git-scm.com/docs/git-stash"}
questions:
  - id: git-stash-untracked
    skills: [stash-work]
    question: >-
      You edit the tracked `app.js`, create `new.js` without adding it, and run a plain `git stash`.
      What is shelved?
    answer: Only the edit to `app.js`
    wrong:
      - {choice: Both the edit and the new file, why: A file that Git does not track stays on disk unless you add `-u`.}
      - {choice: "Only the new file, `new.js`", why: It is the tracked file's edit that is taken.}
      - {choice: "Nothing, since neither was staged", why: Edits to tracked files are taken whether staged or not.}
    explanation: By default it saves changes to the files that Git already knows.
  - id: git-stash-newest-first
    skills: [stash-work]
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      git init -q; echo base > f; git add f; git commit -qm start
      echo first > f; git stash -q; echo second > f; git stash -q
      git stash pop -q; cat f
    answer: second
    wrong:
      - {choice: first, why: "That entry is older, and is still waiting underneath."}
      - {choice: base, why: That was the content until the entry was reapplied.}
      - {choice: first second, why: One entry is taken at a time.}
    explanation: The last entry in is the first one out.
