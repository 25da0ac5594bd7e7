command: git reflog
summary: Lists where HEAD or a branch has recently pointed.
recall: Which command shows your recent moves in Git, so that you can find a lost commit?
levels:
  junior:
    what: A diary of every commit that you have stood on, newest first.
    how: Find the line from before the mistake, then run `git branch rescue ID` with its id.
    tradeoffs: It can rescue only what was committed. Edits that you never committed are not in it.
  mid:
    what: A local record of ref movements, including those that `git log` can no longer reach.
    how: >-
      `HEAD@{2}` means two moves ago. Name a branch to see only its own moves, which is clearer after a
      rebase.
    tradeoffs: It is never pushed or cloned, so it helps only in the copy where the work happened.
  senior:
    what: A journal for each ref, whose entries protect objects from garbage collection.
    how: "`--date=iso` shows when each move happened, and `main@{yesterday}` resolves through it."
    tradeoffs: >-
      Entries expire by default after 90 days, or 30 if the tip no longer reaches them. Bare
      repositories keep none unless configured, so do not count on the server's.
diagram:
  - {from: "commit, switch or reset", via: moves, to: HEAD}
  - {from: HEAD, via: each move noted in, to: journal}
  - {from: journal, via: old id gives back, to: lost commit}
pitfalls:
  - "`HEAD@{1}` is where you last were, which need not be the parent `HEAD~1`."
  - The numbers shift with every move, so copy the id instead.
flags:
  - {names: ["-n", "--max-count", "-NUM"], value: COUNT, means: Stops after this many entries.}
  - {names: ["--date"], value: FORMAT, means: Shows each entry's time instead of its number.}
  - {names: ["--all"], means: Covers every ref.}
  - {names: ["--expire"], value: TIME, means: "With `expire`, removes entries older than this."}
  - {names: ["--format"], means: "Chooses the layout, given after an equals sign."}
operands:
  - the branch whose moves to list
subcommands:
  show: Lists the entries, which is the default.
  expire: Removes old entries, and with them the way back.
  delete: Removes single entries.
uses:
  - {with: ["expire", "delete"], does: removes entries from the record of where you have been}
examples:
  - command: git reflog -5
    does: Shows your last five moves.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: moving from topic to main
  - command: git reflog show main
    does: Shows where one branch has pointed.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: main@{1}
links:
  - {title: git reflog manual, url: "https://git-scm.com/docs/git-reflog"}
questions:
  - id: git-reflog-fresh-clone
    skills: [recover-a-commit, clone-and-remotes]
    question: You lost an unpushed commit on your laptop. Will `git reflog` in a new clone show it?
    answer: No, each copy records only its own moves
    wrong:
      - {choice: "Yes, that record is cloned along with the history", why: It is never transferred.}
      - {choice: "Yes, after a `git fetch --all`", why: The server never had the commit.}
      - {choice: "No, unless you add `--all`", why: "That covers every ref, but still only in this copy."}
    explanation: Look in the repository on the laptop, where the commit was made.
  - id: git-reflog-before-amend
    skills: [recover-a-commit, loop-over-files]
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      git init -q; for m in red green; do git commit -q --allow-empty -m $m; done
      git commit -q --allow-empty --amend -m blue; git show -s --format=%s 'HEAD@{1}'
    answer: green
    wrong:
      - {choice: red, why: "That is the parent, `HEAD~1`, not the previous position."}
      - {choice: blue, why: "That is the current position, `HEAD@{0}`."}
      - {choice: unknown revision, why: Amending leaves the replaced commit in the repository.}
    explanation: One move ago, `HEAD` was on the commit that the amend replaced.
