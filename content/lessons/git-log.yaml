command: git log
summary: Lists commits, newest first.
recall: Which command lists the commits that led to where you are?
levels:
  junior:
    what: Shows the project's history, with each commit's author, date and message.
    how: >-
      `--oneline` gives one line for each commit, and `-5` stops after five. Press `q` to leave a long
      list.
    tradeoffs: It shows only what leads to your current commit (`HEAD`). Add `--all` to see other branches.
  mid:
    what: A search over history, by range, path, author or message.
    how: >-
      `main..topic` lists what `topic` has and `main` lacks. `-p` adds the diffs, and `-- FILE` narrows
      it to one path.
    tradeoffs: >-
      A file's history seems to stop where it was renamed. `--follow` carries on, for one file at a
      time.
  senior:
    what: A walk of the commit graph with filters and history simplification.
    how: >-
      `-S text` finds commits that changed how often the text occurs, `-G` matches changed lines, and
      `--first-parent` reads a branch merge by merge.
    tradeoffs: >-
      The default order follows commit dates, which need not match the author dates shown. With a path,
      side branches may be pruned unless you add `--full-history`.
diagram:
  - {from: HEAD, via: points at, to: newest commit}
  - {from: newest commit, via: parent link, to: older commits}
  - {from: older commits, via: filtered and formatted, to: list}
pitfalls:
  - "`--grep` searches the messages, not the code."
  - For a file that no longer exists, put `--` before its name.
flags:
  - {names: ["--oneline"], means: Prints a short id and the subject for each commit.}
  - {names: ["-n", "--max-count", "-NUM"], value: COUNT, means: Stops after this many commits.}
  - {names: ["--graph"], means: Draws the branches and merges.}
  - {names: ["--all"], means: Starts from every branch and tag.}
  - {names: ["--decorate"], means: Shows the branch and tag names on each commit.}
  - {names: ["-p", "--patch"], means: Shows each commit's diff.}
  - {names: ["--stat"], means: Summarises the files that each commit changed.}
  - {names: ["--name-only"], means: Names the changed files.}
  - {names: ["--name-status"], means: Names the changed files and how each changed.}
  - {names: ["--author"], value: PATTERN, means: Keeps commits whose author matches.}
  - {names: ["--grep"], value: PATTERN, means: Keeps commits whose message matches.}
  - {names: ["-i", "--regexp-ignore-case"], means: Ignores letter case in the patterns.}
  - {names: ["--since", "--after"], value: DATE, means: Keeps commits newer than this.}
  - {names: ["--until", "--before"], value: DATE, means: Keeps commits older than this.}
  - {names: ["-S"], value: TEXT, means: Finds commits that change how often this text occurs.}
  - {names: ["-G"], value: PATTERN, means: Finds commits with an added or removed line that matches.}
  - {names: ["-L"], value: "RANGE:FILE", means: Traces the history of some lines.}
  - {names: ["--follow"], means: Follows one file across renames.}
  - {names: ["--format", "--pretty"], means: "Chooses the layout, given after an equals sign."}
  - {names: ["--date"], value: FORMAT, means: Chooses how dates are written.}
  - {names: ["-g", "--walk-reflogs"], means: Lists reflog entries instead of following parents.}
  - {names: ["--reverse"], means: Prints the oldest first.}
  - {names: ["--merges"], means: Keeps only merge commits.}
  - {names: ["--no-merges"], means: Leaves merge commits out.}
  - {names: ["--first-parent"], means: Follows only the first parent of each merge.}
operands:
  - a branch, commit or range to list, or a path to limit it to
examples:
  - command: git log --oneline --graph --all
    does: Draws every branch's history.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: feature
  - command: git log -S two --oneline
    does: Finds the commit that introduced some text.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: second
links:
  - {title: git log manual, url: "https://git-scm.com/docs/git-log"}
questions:
  - id: git-log-last-three
    skills: [read-history]
    kind: type
    question: List only the latest 3 commits, in Git's built-in one-line form.
    answer: git log --oneline -3
    accept: [git log --pretty=oneline -3, git log --format=oneline -3, git log --oneline | head -3]
    explanation: A count limits the walk, which starts from the newest commit.
  - id: git-log-range
    skills: [read-history, get-new-work]
    level: mid
    question: Just after a fetch, what does `git log origin/main..HEAD` list?
    answer: Your commits that the remote branch does not have
    wrong:
      - {choice: The remote's commits that you lack, why: That is the range the other way round.}
      - {choice: The commits that both sides share, why: Everything reachable from the left side is excluded.}
      - {choice: "Commits that only one side has, from either side", why: That takes three dots.}
    explanation: >-
      Two dots mean reachable from the right side and not from the left, which here is your unpushed
      work.
