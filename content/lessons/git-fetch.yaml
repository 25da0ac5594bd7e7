command: git fetch
summary: Downloads new commits without changing your branches.
recall: Which command gets a remote's new commits but leaves your files and branch alone?
levels:
  junior:
    what: Finds out what others have pushed to the shared copy (the remote).
    how: Run it, then `git status` says whether you are behind.
    tradeoffs: >-
      Your files do not change, so it is safe in the middle of work. You still have to merge to use what
      arrived.
  mid:
    what: Updates remote-tracking branches such as `origin/main`.
    how: >-
      Read the news with `git log HEAD..origin/main`, then merge or rebase. `--prune` forgets branches
      deleted on the server.
    tradeoffs: >-
      It takes two steps where `pull` takes one, and lets you look in between. Pruning never removes
      your own local branches.
  senior:
    what: Negotiates the missing objects, then maps remote refs to local ones by refspec.
    how: >-
      `origin main:main` fast-forwards a branch that is not checked out. `--unshallow` completes a
      shallow history.
    tradeoffs: >-
      The default refspec starts with `+`, so it accepts rewritten branches and merely notes a forced
      update. An editor's background fetch weakens a bare `--force-with-lease`.
diagram:
  - {from: main on the server, via: new commits, to: origin/main}
  - {from: origin/main, via: only when you merge, to: your main}
pitfalls:
  - "`origin/main` is only as fresh as the last time that you contacted the server."
  - The remote and branch are two words here, `origin main`, not `origin/main`.
flags:
  - {names: ["--all"], means: Fetches from every remote.}
  - {names: ["-p", "--prune"], means: Drops remote-tracking branches that are gone from the server.}
  - {names: ["-t", "--tags"], means: Fetches every tag too.}
  - {names: ["--depth"], value: COUNT, means: Limits the history to this many commits.}
  - {names: ["--unshallow"], means: Fetches the rest of a shallow history.}
  - {names: ["--dry-run"], means: Shows what would be updated.}
  - {names: ["-f", "--force"], means: Allows local refs to be overwritten.}
  - {names: ["-q", "--quiet"], means: Shows no progress.}
  - {names: ["-v", "--verbose"], means: Also reports the refs that did not change.}
operands:
  - the remote to ask
  - a branch or refspec to fetch
uses:
  - {with: ["--dry-run"], does: only says what it would download}
examples:
  - command: git fetch origin
    does: Updates your record of the remote's branches.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git clone -q --bare .
      .git/hub && git remote add origin .git/hub
  - command: git fetch --all --prune
    does: Updates from every remote, and forgets deleted branches.
    not_run: It needs a network.
links:
  - {title: git fetch manual, url: "https://git-scm.com/docs/git-fetch"}
questions:
  - id: git-fetch-files-unchanged
    skills: [get-new-work]
    kind: predict
    question: What does this print?
    code: |-
      git init -q up; echo old > up/f; git -C up add f; git -C up commit -qm a
      git clone -q up mine; echo new > up/f; git -C up commit -qam b
      git -C mine fetch -q; cat mine/f
    answer: old
    wrong:
      - {choice: new, why: "The commit was downloaded, but has not been merged into the branch."}
      - {choice: old new, why: "Nothing was merged, so the two versions never met."}
      - {choice: b, why: "That is the commit's message, not the file's text."}
    explanation: Only `origin/main` moved, and the working tree follows your own branch.
  - id: git-fetch-prune
    skills: [get-new-work]
    level: mid
    question: >-
      `topic` was deleted on the server. You have both `topic` and `origin/topic`. What does `git fetch
      --prune` remove?
    answer: Only `origin/topic`
    wrong:
      - {choice: Only your own `topic`, why: "With the usual settings, your own branches are never pruned."}
      - {choice: Both of those branches, why: "Your local branch stays, with its upstream marked as gone."}
      - {choice: "Neither, until they are merged", why: Pruning does not ask whether anything was merged.}
    explanation: It tidies your record of the server's branches, and nothing else.
