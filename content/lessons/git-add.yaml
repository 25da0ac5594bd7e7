command: git add
summary: Stages changes for the next commit.
recall: Which command puts a file's changes into the staging area?
levels:
  junior:
    what: Chooses what goes into your next commit, which is called staging.
    how: Name the files, or use `git add .` for everything in and below the current folder (directory).
    tradeoffs: It takes the file as it is at that moment. If you edit it again, add it again.
  mid:
    what: Copies content into the index, whole files or selected hunks.
    how: >-
      `-p` asks about each hunk, `-u` takes only files already tracked, and `-A` takes the whole tree,
      deletions included.
    tradeoffs: >-
      Adding everything is quick, and is how secrets and build output get committed. Read `git diff
      --staged` first.
  senior:
    what: Writes blobs to the object store and points index entries at them.
    how: >-
      `-N` records a path without content so that diffs show it. `--renormalize` reapplies line-ending
      rules, and `--chmod=+x` sets the mode.
    tradeoffs: >-
      A partly staged tree is a version that you have never run. Staged content that you later lose may
      survive as a dangling blob, which `git fsck --lost-found` finds.
diagram:
  - {from: file as it is now, via: stored as, to: blob}
  - {from: blob, via: listed in, to: index}
  - {from: index, via: becomes, to: next commit}
pitfalls:
  - "`.gitignore` has no effect on a file that is already tracked."
  - The shell's `*` skips dotfiles and deleted files, so `git add *` is not `git add .`.
  - Adding a conflicted file marks it resolved, even with the conflict markers still inside.
flags:
  - {names: ["-A", "--all"], means: "Stages every new, changed and deleted file."}
  - {names: ["-u", "--update"], means: Stages changes and deletions of tracked files only.}
  - {names: ["-p", "--patch"], means: Asks which hunks to stage.}
  - {names: ["-i", "--interactive"], means: Opens a menu for staging.}
  - {names: ["-n", "--dry-run"], means: Shows what would be staged.}
  - {names: ["-f", "--force"], means: Stages a file although it is ignored.}
  - {names: ["-N", "--intent-to-add"], means: "Records that a file will be added, without its content."}
  - {names: ["-v", "--verbose"], means: Names each file staged.}
  - {names: ["--renormalize"], means: Stages tracked files again under the current line-ending rules.}
  - {names: ["--chmod"], value: MODE, means: "Sets or clears the executable bit in the index, with `+x` or `-x`."}
operands:
  - a file or folder to stage
uses:
  - {with: ["-n"], does: only lists what it would stage}
examples:
  - command: git add notes.txt
    does: Stages one file.
    setup: git init -q && echo hi > notes.txt
  - command: git add -n .
    does: Previews what adding everything would take.
    setup: git init -q && touch app.js .env
    prints: add '.env'
links:
  - {title: git add manual, url: "https://git-scm.com/docs/git-add"}
questions:
  - id: git-add-snapshot
    skills: [see-changes]
    kind: predict
    question: The last command prints the committed version of the file. What is it?
    code: |-
      git init -q; echo draft > f; git add f; echo final > f
      git commit -qm save; git show HEAD:f
    answer: draft
    wrong:
      - {choice: final, why: "That edit came after the file was staged, and was never added."}
      - {choice: draft final, why: "`>` replaced the text, and a commit holds one version of a file."}
      - {choice: save, why: That is the commit's message.}
    explanation: A commit records what was staged, whatever is on disk by then.
  - id: git-add-p
    skills: [stage-and-commit]
    level: mid
    question: "`app.js` holds a bug fix and, further down, a debugging line. How do you stage the fix alone?"
    answer: "`git add -p app.js`"
    wrong:
      - {choice: "`git add -u app.js`", why: That stages every change in the tracked file.}
      - {choice: "`git add -N app.js`", why: "That only announces a new file, and stages no lines."}
      - {choice: "`git add -n app.js`", why: "That is a dry run, which stages nothing."}
    explanation: >-
      Patch mode offers each hunk in turn, and the ones that you decline stay in the file, unstaged.
