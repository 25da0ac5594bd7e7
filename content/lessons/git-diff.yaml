command: git diff
summary: Shows changes line by line.
recall: Which Git command shows the exact lines that you have edited but not staged?
levels:
  junior:
    what: Shows what you changed, with `-` before removed lines and `+` before added ones.
    how: Run it alone for unstaged edits, or with `--staged` for what the next commit will hold.
    tradeoffs: >-
      Empty output does not mean that nothing changed. Staged edits and brand-new files are not in the
      plain form.
  mid:
    what: Compares any two of the working tree, the index and a commit.
    how: >-
      `git diff HEAD` covers staged and unstaged edits together. `main...topic` shows what `topic` did
      since the two parted, as a pull request does.
    tradeoffs: >-
      Two dots compare the tips, so newer work on `main` appears as if your branch undid it. `-w` hides
      re-indentation, which matters in Python and YAML.
  senior:
    what: Computes a patch between snapshots on demand, inferring renames from similarity.
    how: >-
      `--quiet` answers by exit code, `--name-only -z` feeds scripts, and `--color-moved` separates
      moved code from new code.
    tradeoffs: >-
      A file that is moved and heavily edited shows as a deletion and an addition, since the default
      threshold is 50% similarity. A patch of binary files applies elsewhere reliably only with
      `--binary`.
diagram:
  - {from: last commit, via: diff --staged, to: index}
  - {from: index, via: plain diff, to: working tree}
  - {from: last commit, via: diff HEAD, to: working tree}
pitfalls:
  - The order matters. `git diff new old` shows every addition as a removal.
  - Dots mean different things here and in `git log`.
flags:
  - {names: ["--staged", "--cached"], means: Compares the index with the last commit.}
  - {names: ["--stat"], means: Summarises the changes for each file.}
  - {names: ["--numstat"], means: Prints counts of added and removed lines for each file.}
  - {names: ["--shortstat"], means: Prints only the totals.}
  - {names: ["--name-only"], means: Names the changed files.}
  - {names: ["--name-status"], means: Names the changed files and how each changed.}
  - {names: ["-w", "--ignore-all-space"], means: Ignores white space when comparing lines.}
  - {names: ["--word-diff"], means: Marks changed words instead of whole lines.}
  - {names: ["-U", "--unified"], means: "Sets the lines of context, attached as in `-U1`."}
  - {names: ["--check"], means: Warns of conflict markers and white space errors.}
  - {names: ["--exit-code"], means: Exits with 1 if there are differences.}
  - {names: ["--quiet"], means: "Prints nothing, and exits with 1 if there are differences."}
  - {names: ["--diff-filter"], value: LETTERS, means: "Keeps only some kinds of change, such as `U` for unmerged."}
  - {names: ["--no-index"], means: "Compares two paths on disk, tracked or not."}
  - {names: ["--color-moved"], means: Colours moved lines differently.}
  - {names: ["--binary"], means: Includes binary changes in a form that can be applied.}
operands:
  - a commit or range to compare, or a path to limit it to
exit_answers:
  - {code: 1, means: "there are differences (with `--exit-code`, `--quiet` or `--no-index`)"}
examples:
  - command: git diff
    does: Shows the edits not yet staged.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt
    prints: +two
  - command: git diff --stat HEAD~1 HEAD
    does: Summarises what the latest commit changed.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: 1 file changed
links:
  - {title: git diff manual, url: "https://git-scm.com/docs/git-diff"}
questions:
  - id: git-diff-after-add
    skills: [see-changes]
    kind: bug
    question: You edited `app.py`, yet the second command prints nothing. Why?
    code: |-
      git add app.py
      git diff
    answer: The file on disk now matches the index
    wrong:
      - {choice: Adding the file also committed it, why: Adding only stages. No commit was made.}
      - {choice: Adding the file threw your edits away, why: The edits are on disk and in the index.}
      - {choice: It prints nothing unless you name a file to compare, why: With no path it covers every tracked file.}
    explanation: >-
      The plain form compares your files with the index. Add `--staged` to see what is waiting there.
  - id: git-diff-quiet-untracked
    skills: [see-changes, exit-status]
    kind: predict
    level: senior
    question: A new file is created but never added. What exit status is printed?
    code: |-
      git init -q; git commit -q --allow-empty -m start; echo x > new.txt
      git diff --quiet HEAD; echo $?
    answer: "0"
    wrong:
      - {choice: "1", why: "That needs a change to a tracked path, and this file is untracked."}
      - {choice: "2", why: "The status is not a count, and nothing went wrong."}
      - {choice: "128", why: "That is a fatal error, but `HEAD` exists and the command is valid."}
    explanation: >-
      Untracked files take no part in the comparison, so a check for a clean tree needs `git status
      --porcelain`.
