command: git status
summary: Shows what is staged, changed and untracked.
recall: Which command tells you your branch, and which files are staged, modified or untracked?
levels:
  junior:
    what: Tells you where you stand before you commit.
    how: >-
      Run it after every step. "Changes to be committed" go into the next commit; the other sections do
      not.
    tradeoffs: It names the files but not the lines that changed. Use `git diff` for those.
  mid:
    what: Two comparisons, the last commit with the index and the index with your files.
    how: >-
      In `-s` output the left column is the staged change and the right is the unstaged one. `??` marks
      an untracked path.
    tradeoffs: >-
      "Up to date" refers to your last fetch, because it never contacts the server. Ignored files are
      hidden unless you add `--ignored`.
  senior:
    what: A scan of the tree against file sizes and times cached in the index.
    how: >-
      Scripts should read `--porcelain -z`, whose format is stable. The exit code is 0 whether the tree
      is clean or not.
    tradeoffs: >-
      On a huge tree, finding untracked files is often the slow part. `-uno` skips that, and
      `core.untrackedCache` speeds it up.
diagram:
  - {from: last commit, via: compared with index, to: staged changes}
  - {from: index, via: compared with files, to: unstaged changes}
  - {from: files not in the index, via: unless ignored, to: untracked}
pitfalls:
  - A new folder is shown as one line, however many files it holds. `-uall` lists them.
  - An empty folder never appears, since Git tracks only files.
flags:
  - {names: ["-s", "--short"], means: Prints one compact line for each path.}
  - {names: ["-b", "--branch"], means: Adds the branch and its upstream to the short format.}
  - {names: ["--porcelain"], means: Prints a stable format for scripts.}
  - {names: ["-u", "--untracked-files"], means: Lists each untracked file; `-uno` hides them all.}
  - {names: ["-uno"], means: Leaves untracked files out.}
  - {names: ["-uall"], means: Lists each file inside untracked folders.}
  - {names: ["--ignored"], means: Lists ignored files too.}
  - {names: ["-v", "--verbose"], means: Also shows the staged changes line by line.}
  - {names: ["-z"], means: Ends each entry with a NUL byte.}
operands:
  - a path to limit the report to
examples:
  - command: git status
    does: Describes the branch and every pending change.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt
    prints: not staged
  - command: git status -sb
    does: Gives the same news in a few lines.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first && touch new.txt
    prints: ?? new.txt
links:
  - {title: git status manual, url: "https://git-scm.com/docs/git-status"}
questions:
  - id: git-status-untracked
    skills: [read-status]
    question: "`git status` lists `notes.md` under \"Untracked files\". What does that mean?"
    answer: It is on disk but not in Git's index
    wrong:
      - {choice: A rule in `.gitignore` matches its name, why: Ignored files are left out of the report altogether.}
      - {choice: It is committed but not pushed, why: Unpushed work shows as the branch being ahead.}
      - {choice: It has been deleted, why: A missing tracked file is listed as deleted.}
    explanation: Git sees the file, but will leave it out of commits until you add it.
  - id: git-status-two-columns
    skills: [stage-and-commit]
    kind: predict
    level: mid
    question: What does this print?
    code: git init -q; echo a > f; git add f; echo b >> f; git status --porcelain
    answer: AM f
    wrong:
      - {choice: A  f, why: "The second edit came after staging, so the right column reports it."}
      - {choice: MM f, why: "The file is in no commit yet, so its staged change is an addition."}
      - {choice: "?? f", why: "Once added, a file is tracked."}
    explanation: The index holds a newly added file, and the copy on disk has been modified since.
