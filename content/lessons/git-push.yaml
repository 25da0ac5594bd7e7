command: git push
summary: Sends your commits to a remote.
recall: Which command uploads your commits so that others can get them?
levels:
  junior:
    what: Shares your commits by copying them to the server (the remote).
    how: The first time on a branch, run `git push -u origin NAME`. After that, `git push` is enough.
    tradeoffs: >-
      It sends commits, not unsaved or staged edits. If it is rejected because others got there first,
      pull and try again.
  mid:
    what: Asks the remote to move a branch forward to your commit.
    how: >-
      `--delete` removes a remote branch, and `--follow-tags` takes annotated tags along. After a
      rebase, use `--force-with-lease`.
    tradeoffs: >-
      Plain `--force` discards whatever others have added to that branch. Keep rewriting to branches
      that are yours alone.
  senior:
    what: A set of ref updates, each of which the server's hooks may refuse.
    how: >-
      `HEAD:review` maps a local commit to any remote name, and `--atomic` makes several updates succeed
      or fail together.
    tradeoffs: >-
      A bare lease trusts your remote-tracking ref, which any fetch refreshes. Add
      `--force-if-includes`, or name the expected id, and protect shared branches on the server.
diagram:
  - {from: your commits, via: sent to, to: server's check}
  - {from: server's check, via: builds on its tip, to: remote branch moves}
  - {from: server's check, via: would drop commits, to: rejected}
pitfalls:
  - >-
    "src refspec main does not match any" means that there is no commit yet, or the branch has another
    name.
  - An empty left side, as in `origin :topic`, deletes the remote branch.
  - A leading `+` on a branch's name forces the update.
flags:
  - {names: ["-u", "--set-upstream"], means: Remembers the remote branch for later pushes and pulls.}
  - {names: ["-f", "--force"], means: "Overwrites the remote branch, whatever it holds."}
  - {names: ["--force-with-lease"], means: Overwrites the remote branch only if it is where you last saw it.}
  - {names: ["--force-if-includes"], means: "With a lease, also requires that you had integrated the remote's tip."}
  - {names: ["-d", "--delete"], means: Deletes a branch or tag on the remote.}
  - {names: ["--tags"], means: Sends all your tags.}
  - {names: ["--follow-tags"], means: Also sends annotated tags on the commits being pushed.}
  - {names: ["--all"], means: Sends every local branch.}
  - {names: ["--mirror"], means: "Makes all the remote's refs match yours, deleting the rest."}
  - {names: ["--atomic"], means: Updates every ref or none.}
  - {names: ["-n", "--dry-run"], means: Shows what would be sent.}
  - {names: ["--no-verify"], means: Skips the pre-push hook.}
  - {names: ["-q", "--quiet"], means: Prints only errors.}
operands:
  - the remote to send to
  - a branch, tag or refspec to send
uses:
  - {with: ["-n"], does: only says what it would send}
  - {with: ["-d"], does: deletes a branch or tag from the remote}
examples:
  - command: git push -u origin main
    does: Publishes `main` and remembers where it goes.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git init -q --bare
      .git/hub && git remote add origin .git/hub
    prints: set up to track
  - command: git push --force-with-lease origin topic
    does: Replaces your own branch after a rebase.
    not_run: It rewrites a remote branch.
links:
  - {title: git push manual, url: "https://git-scm.com/docs/git-push"}
questions:
  - id: git-push-first-time
    skills: [push-work]
    kind: type
    question: Publish your new branch `search` to `origin`, naming both, and set it as the upstream.
    answer: git push -u origin search
    wrong:
      - {choice: git push origin search, why: "That publishes it, but by default records no upstream."}
    accept: ["git push -u origin search:search"]
    explanation: With the upstream recorded, later pushes and pulls need no arguments.
  - id: git-force-lease
    skills: [get-new-work, rebase-a-branch]
    level: mid
    question: >-
      Since your last fetch, a colleague has pushed to the branch that you rebased. What does `git push
      --force-with-lease` do?
    answer: Refuses, as the remote has moved
    wrong:
      - {choice: Overwrites their commit with your own, why: That is what plain `--force` would do.}
      - {choice: Merges their commit with yours, why: Pushing never merges.}
      - {choice: Locks the branch until they have pulled, why: "The lease is a comparison, not a lock."}
    explanation: The server's branch no longer matches your remote-tracking ref, so their work is spared.
