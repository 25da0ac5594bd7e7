command: git show
summary: Displays one commit, tag or stored file.
recall: Which command displays a single commit's message together with its changes?
levels:
  junior:
    what: Opens one commit so that you can read what it changed.
    how: >-
      Alone it displays the latest commit. Give an id (hash) from `git log` for another, and `--stat` for
      just the files.
    tradeoffs: It only looks, and never changes your files. For a list of many commits, use `git log`.
  mid:
    what: A viewer for anything that a revision names, including a file as it once was.
    how: "`REV:path` prints that version of a file, and `REV -- path` prints that commit's changes to it."
    tradeoffs: >-
      The path after a colon starts at the top of the repository, unless it begins with `./`. Reading
      this way saves switching branch.
  senior:
    what: Formats each object by its type, with a combined diff for merges.
    how: >-
      `-s --format=%H` extracts one field. In a conflict, `:1:file`, `:2:file` and `:3:file` are the
      base, ours and theirs.
    tradeoffs: >-
      A clean merge usually shows no diff, as the combined form omits what matches a parent.
      `--first-parent` reveals what the merge brought in.
diagram:
  - {from: revision name, via: resolves to, to: object}
  - {from: object, via: a commit, to: message and diff}
  - {from: object, via: a file version, to: its contents}
pitfalls:
  - "`HEAD~2` is the grandparent, but `HEAD^2` is a merge's second parent."
  - In PowerShell, quote names with braces, such as `'HEAD@{1}'`.
flags:
  - {names: ["--stat"], means: Summarises the changed files instead of the diff.}
  - {names: ["--name-only"], means: Names the changed files.}
  - {names: ["--name-status"], means: Names the changed files and how each changed.}
  - {names: ["-s", "--no-patch"], means: Leaves the diff out.}
  - {names: ["-p", "--patch"], means: Includes the diff.}
  - {names: ["--oneline"], means: Shortens the header to one line.}
  - {names: ["--format", "--pretty"], means: "Chooses the header's layout, given after an equals sign."}
  - {names: ["--first-parent"], means: Compares a merge with its first parent.}
operands:
  - a commit, a tag, or `REV:path` for a file's contents
examples:
  - command: git show --stat
    does: Shows the latest commit and the files that it touched.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: a.txt
  - command: git show HEAD~1:a.txt
    does: Prints a file as it was one commit ago.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: one
links:
  - {title: git show manual, url: "https://git-scm.com/docs/git-show"}
questions:
  - id: git-show-changes-nothing
    skills: [see-changes]
    question: You run `git show` with the id of a commit from last year. What happens to your files?
    answer: They stay as they are
    wrong:
      - {choice: They go back to last year's versions, why: That would take `git switch` or `git restore`.}
      - {choice: That commit's changes are applied again, why: That is what `git cherry-pick` does.}
      - {choice: Their unsaved edits are put in a stash, why: Nothing needs to be set aside in order to read a commit.}
    explanation: It reads from the history and writes only to the screen.
  - id: git-show-other-branch
    skills: [restore-old-version, branches]
    kind: type
    level: mid
    question: >-
      With `git show`, print the whole of the top-level file `config.yml` as it is on the branch
      `release`.
    answer: git show release:config.yml
    wrong:
      - {choice: git show release -- config.yml, why: That shows how the branch's latest commit changed the file.}
    accept: ["git show release:./config.yml"]
    explanation: A colon joins a revision to a path, and names that version's contents.
