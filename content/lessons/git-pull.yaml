command: git pull
summary: Fetches a remote branch and integrates it into yours.
recall: Which command downloads a remote's new commits and brings them into your branch in one step?
levels:
  junior:
    what: Brings your branch up to date with the shared one (its upstream).
    how: Commit your own work, then run it with no arguments.
    tradeoffs: >-
      It changes your files straight away, and may stop at a conflict. To look first, use `git fetch`.
  mid:
    what: A fetch followed by a fast-forward, a merge or a rebase.
    how: >-
      When both sides have new commits, choose `--rebase` to replay yours on top or `--no-rebase` to
      merge. `--ff-only` refuses instead.
    tradeoffs: >-
      Merging on every update litters the history with merge commits. Rebasing avoids that, and rewrites
      only your side.
  senior:
    what: Integrates whatever the upstream holds at that instant, under `pull.rebase` and `pull.ff`.
    how: Set `pull.ff=only` to make divergence a decision, and add `--autostash` to carry local edits across.
    tradeoffs: >-
      After an upstream force-push, merging brings the discarded commits back. For deployments, fetch
      and check out an exact id instead.
diagram:
  - {from: remote branch, via: fetch, to: downloaded commits}
  - {from: downloaded commits, via: you have nothing new, to: fast-forward}
  - {from: downloaded commits, via: both sides moved, to: merge or rebase}
pitfalls:
  - "`git pull origin main` brings `main` into the branch that you are on, whichever that is."
  - "`--force` does not mean \"overwrite my edits\". It only affects the fetch."
portability: >-
  Since about Git 2.34, diverged branches are an error until you choose merge or rebase. Older releases
  merged.
flags:
  - {names: ["-r", "--rebase"], means: Replays your commits on top of the fetched ones.}
  - {names: ["--no-rebase"], means: Merges the fetched commits.}
  - {names: ["--ff-only"], means: Updates only if your branch can simply move forward.}
  - {names: ["--no-ff"], means: Always makes a merge commit when merging.}
  - {names: ["--autostash"], means: Stashes your edits first and reapplies them afterwards.}
  - {names: ["--no-edit"], means: Accepts the default merge message.}
  - {names: ["-p", "--prune"], means: Drops remote-tracking branches that are gone from the server.}
  - {names: ["--allow-unrelated-histories"], means: Merges although there is no common ancestor.}
  - {names: ["-q", "--quiet"], means: Prints less.}
operands:
  - the remote to fetch from
  - the remote branch to bring in
examples:
  - command: git pull --ff-only
    does: Updates the branch only if no merge is needed.
    setup: >-
      git init -q up && git -C up commit -q --allow-empty -m a && git clone -q up mine && git -C up
      commit -q --allow-empty -m b && cd mine
    prints: Fast-forward
  - command: git pull --rebase origin main
    does: Puts your commits on top of the server's `main`.
    not_run: It needs a network.
links:
  - {title: git pull manual, url: "https://git-scm.com/docs/git-pull"}
questions:
  - id: git-pull-into-current
    skills: [get-new-work]
    question: >-
      You are on `topic` and run `git pull --no-rebase origin main`. Which local branch gets the new
      commits?
    answer: "`topic`"
    wrong:
      - {choice: "`main`", why: That names what to fetch. Your local `main` does not move.}
      - {choice: Both of them, why: Only one local branch is ever updated.}
      - {choice: "Neither, as the names differ", why: Any remote branch can be merged into yours.}
    explanation: The fetched work always goes into the branch that is checked out.
  - id: git-pull-ff-only-diverged
    skills: [get-new-work]
    level: mid
    question: You and the server each have one new commit. What does `git pull --ff-only` do?
    answer: Fetches, then stops without moving your branch
    wrong:
      - {choice: Makes a merge commit, why: That is exactly what the flag forbids.}
      - {choice: Replaces your commit with the server's, why: It never discards your commits.}
      - {choice: Replays your commit after the server's, why: That takes `--rebase`.}
    explanation: A fast-forward is possible only when your tip is an ancestor of the fetched one.
