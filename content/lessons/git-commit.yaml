command: git commit
summary: Records the staged changes as a new snapshot.
recall: Which command saves what you have staged into the history, with a message?
levels:
  junior:
    what: Makes a save point (a commit) that you can return to.
    how: Stage your changes, then run `git commit -m "Fix the total"`. Say what the change does.
    tradeoffs: It saves on your machine only. Nobody else sees it until you push.
  mid:
    what: Turns the index into a commit, and moves the current branch to it.
    how: >-
      `-a` first stages edits to tracked files. `--amend` replaces the latest commit, and a second `-m`
      adds a body.
    tradeoffs: >-
      Small commits with one purpose are easy to review and undo. Amending gives a new id, so avoid it
      on a commit that others have.
  senior:
    what: Writes a tree and a commit object naming its parents, author and committer, between hooks.
    how: >-
      `--fixup ID` marks a correction for `rebase --autosquash` to fold in. `-S` signs the commit,
      whereas `-s` only adds a trailer.
    tradeoffs: >-
      Anyone can write any author name, so only a verified signature shows who made a commit. `-n` skips
      the usual local checks, so enforce policy on the server.
diagram:
  - {from: index, via: frozen as, to: new commit}
  - {from: new commit, via: points back to, to: parent commit}
  - {from: current branch, via: moves to, to: new commit}
pitfalls:
  - Without `-m` an editor opens. In Vim, press Esc, type `:wq` and press Enter to save and leave.
  - In `-ma`, the `a` is taken as the message. Write `-am "text"`.
  - Backticks and `$` inside a double-quoted message are expanded by the shell.
flags:
  - {names: ["-m", "--message"], value: TEXT, means: Gives the message; repeat it for more paragraphs.}
  - {names: ["-a", "--all"], means: First stages edits and deletions of tracked files.}
  - {names: ["--amend"], means: Replaces the latest commit with a new one.}
  - {names: ["--no-edit"], means: Keeps the existing message without opening an editor.}
  - {names: ["-F", "--file"], value: FILE, means: Reads the message from a file.}
  - {names: ["-C", "--reuse-message"], value: COMMIT, means: Takes the message and author from this commit.}
  - {names: ["--allow-empty"], means: Commits although nothing changed.}
  - {names: ["--fixup"], value: COMMIT, means: Marks this as a correction to be folded into that commit.}
  - {names: ["-n", "--no-verify"], means: Skips the pre-commit and commit-msg hooks.}
  - {names: ["-s", "--signoff"], means: Adds a Signed-off-by line.}
  - {names: ["-S", "--gpg-sign"], means: Signs the commit with your key.}
  - {names: ["--author"], value: WHO, means: Records someone else as the author.}
  - {names: ["--date"], value: DATE, means: Sets the author date.}
  - {names: ["-p", "--patch"], means: Asks which hunks to commit.}
  - {names: ["-v", "--verbose"], means: Shows the diff in the message editor.}
  - {names: ["-q", "--quiet"], means: Leaves out the summary.}
  - {names: ["--dry-run"], means: Shows what would be committed.}
operands:
  - a tracked file to commit as it is on disk, leaving other staged changes out
uses:
  - {with: ["--dry-run"], does: only shows what would be committed}
  - {with: ["--amend"], does: replaces the last commit with a corrected one}
examples:
  - command: git commit -m "Add the menu"
    does: Records what is staged.
    setup: git init -q && echo tea > menu.txt && git add .
    prints: Add the menu
  - command: git commit -am "Raise the price"
    does: Stages edits to tracked files and commits them.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt
    prints: 1 file changed
links:
  - {title: git commit manual, url: "https://git-scm.com/docs/git-commit"}
questions:
  - id: git-commit-a-new-file
    skills: [stage-and-commit]
    kind: bug
    question: "`logo.svg` is a brand-new file, and it is missing from the resulting commit. Why?"
    code: git commit -am "Show the logo"
    answer: "`-a` passes over untracked files"
    wrong:
      - {choice: Images need a special flag to be committed, why: Git stores any kind of file in the same way.}
      - {choice: The message has to name each file included, why: The message has no effect on the contents.}
      - {choice: New files appear only after a push, why: Pushing copies commits as they are.}
    explanation: A new file needs `git add` once before the shortcut picks up its edits.
  - id: git-commit-amend-count
    skills: [amend-a-commit]
    kind: predict
    level: mid
    question: What commit count does this print?
    code: |-
      git init -q; git commit -q --allow-empty -m a; git commit -q --allow-empty -m b
      git commit -q --allow-empty --amend -m c; git rev-list --count HEAD
    answer: "2"
    wrong:
      - {choice: "3", why: "The amended commit takes the place of `b`, and is not added after it."}
      - {choice: "1", why: "Only the latest commit is replaced, and `a` is untouched."}
      - {choice: "0", why: "`--allow-empty` makes real commits, which are counted."}
    explanation: The branch now holds `a` and `c`, and `b` is left only in the reflog.
  - id: git-commit-message
    skills: [stage-and-commit]
    kind: type
    question: Commit what is already staged, with the message `Add tests`.
    answer: git commit -m "Add tests"
    wrong:
      - {choice: git commit -m Add tests, why: "Without quotes, `tests` is taken as a file name."}
    explanation: The quotes keep both words together as the value of `-m`.
