command: git branch
summary: Lists, creates, renames and deletes branches.
recall: Which command lists a repository's lines of work and stars the current one?
levels:
  junior:
    what: Manages branches, which let you work on something without disturbing `main`.
    how: >-
      Alone it lists them, with `*` by yours. Give a name to create one, or `-d NAME` to delete a
      finished one.
    tradeoffs: Creating a branch does not move you to it. `git switch -c` does both.
  mid:
    what: Edits names that each point at one commit, and the upstream that each follows.
    how: >-
      `-vv` shows upstreams and how far ahead you are, `-a` adds remote-tracking branches, and `-m`
      renames.
    tradeoffs: >-
      Branches cost almost nothing, but long-lived ones drift and merge badly. Deleting yours leaves the
      server's copy in place.
  senior:
    what: A front end to `refs/heads`, with queries by reachability.
    how: >-
      `--contains ID` finds where a fix has landed, `--merged main` finds what can go, and `--format`
      gives output for scripts.
    tradeoffs: >-
      A squash-merged branch still counts as unmerged, since its commits are not ancestors of the
      target. Deleting a branch deletes its reflog too.
diagram:
  - {from: HEAD, via: names, to: current branch}
  - {from: current branch, via: points at, to: its newest commit}
  - {from: new branch, via: starts at, to: its newest commit}
pitfalls:
  - "`git branch list` creates a branch called `list`."
  - "`-D` deletes a branch even when its commits are nowhere else."
  - Branches named `fix` and `fix/login` cannot both exist.
flags:
  - {names: ["-a", "--all"], means: Lists local and remote-tracking branches.}
  - {names: ["-r", "--remotes"], means: Works on remote-tracking branches.}
  - {names: ["-l", "--list"], means: "Lists branches, optionally those matching a pattern."}
  - {names: ["-v", "--verbose"], means: Shows each branch's latest commit; twice adds its upstream.}
  - {names: ["-d", "--delete"], means: Deletes a branch that has been merged.}
  - {names: ["-D"], means: "Deletes a branch, merged or not."}
  - {names: ["-m", "--move"], means: Renames a branch.}
  - {names: ["-M"], means: "Renames a branch, replacing any with the new name."}
  - {names: ["-f", "--force"], means: "Moves an existing branch, or forces a deletion or rename."}
  - {names: ["-u", "--set-upstream-to"], value: UPSTREAM, means: Sets the branch that this one tracks.}
  - {names: ["--show-current"], means: Prints the current branch's name.}
  - {names: ["--merged"], means: "Lists branches already contained in a commit, by default `HEAD`."}
  - {names: ["--no-merged"], means: Lists branches with commits not yet merged.}
  - {names: ["--contains"], means: "Lists branches that hold a commit, by default `HEAD`."}
  - {names: ["--sort"], value: KEY, means: "Orders the list, as with `-committerdate`."}
  - {names: ["--format"], value: FORMAT, means: Chooses what is printed for each branch.}
operands:
  - the branch's name
  - the commit to start it at, its new name, or another branch to delete
examples:
  - command: git branch -vv
    does: Lists local branches with their latest commits.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: "* main"
  - command: git branch --no-merged main
    does: Lists branches with work that `main` lacks.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git switch -qc topic &&
      echo b > b.txt && git add . && git commit -qm feature && git switch -q main
    prints: topic
links:
  - {title: git branch manual, url: "https://git-scm.com/docs/git-branch"}
questions:
  - id: git-branch-stays-put
    skills: [branches]
    kind: predict
    question: What does this print?
    code: |-
      git init -q -b trunk; git commit -q --allow-empty -m start
      git branch idea; git branch --show-current
    answer: trunk
    wrong:
      - {choice: idea, why: "The branch was created, but nothing switched to it."}
      - {choice: idea trunk, why: "That would be the whole list, and only the current branch was asked for."}
      - {choice: HEAD, why: "`HEAD` points at a branch, and it is that branch's name that is printed."}
    explanation: Making a branch adds a name and leaves you where you were.
  - id: git-branch-squash-unmerged
    skills: [merge-a-branch]
    level: senior
    question: "`topic` was squash-merged into `main`, yet `git branch --merged main` leaves it out. Why?"
    answer: Its changes arrived in a new commit that does not descend from it
    wrong:
      - {choice: Only branches that have been pushed are listed, why: The test uses local history alone.}
      - {choice: The squash dropped some of its changes, why: "The content is all there, but content is not what is tested."}
      - {choice: A branch counts as merged only once it is deleted, why: A deleted branch cannot be listed at all.}
    explanation: Merged means reachable through parent links, and a squash records no link to the branch.
