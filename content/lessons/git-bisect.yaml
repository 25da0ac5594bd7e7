command: git bisect
summary: Finds the commit that introduced a bug, by halving the history.
recall: Which command narrows down the commit that broke something by binary search?
levels:
  junior:
    what: Helps you find which commit broke something.
    how: >-
      Run `git bisect start`, mark now as `bad` and an old working commit as `good`. Test each commit
      that Git offers, and mark it too.
    tradeoffs: One wrong answer sends the search to the wrong place. Use the same test every time.
  mid:
    what: A binary search between a known good commit and a known bad one.
    how: >-
      `skip` passes over a commit that cannot be tested, `log` shows your answers, and `reset` returns
      you to your branch.
    tradeoffs: >-
      It works best when commits are small and each one builds. It assumes that the behaviour changed
      once, so a flaky test misleads it.
  senior:
    what: An automated search of the commit graph, driven by an exit code.
    how: >-
      With `run`, 0 means good, 125 means skip, and any other code up to 127 means bad. `--first-parent`
      finds the guilty merge.
    tradeoffs: >-
      A build failure counts as bad unless your script turns it into 125. Keep that script outside the
      tracked files, since each step checks out another version.
diagram:
  - {from: range of suspects, via: check out, to: middle commit}
  - {from: middle commit, via: good, to: keep the later half}
  - {from: middle commit, via: bad, to: keep the earlier half}
  - {from: keep the later half, via: repeat, to: range of suspects}
  - {from: keep the earlier half, via: repeat, to: range of suspects}
pitfalls:
  - Until you run `git bisect reset`, you are on a detached `HEAD`.
  - After `start`, the bad commit comes first and the good one second.
flags:
  - {names: ["--first-parent"], means: Follows only the first parent of each merge.}
  - {names: ["--no-checkout"], means: Moves `BISECT_HEAD` instead of changing your files.}
  - {names: ["--term-old"], value: WORD, means: Uses another word for "good".}
  - {names: ["--term-new"], value: WORD, means: Uses another word for "bad".}
operands:
  - a commit to mark, or the test command after `run`
subcommands:
  start: Begins a search, optionally with a bad commit and then a good one.
  good: Marks a commit as free of the bug.
  bad: Marks a commit as having the bug.
  skip: Passes over a commit that cannot be tested.
  run: Lets a command's exit code give each answer.
  log: Lists the answers so far.
  replay: Repeats a search from a saved log.
  reset: Ends the search and returns to where you began.
uses:
  - {with: ["reset"], does: ends the search and returns you to your branch}
examples:
  - command: git bisect start HEAD HEAD~4
    does: Starts a search of the last four commits.
    setup: git init -q && for n in 1 2 3 4 5; do echo $n > n && git add n && git commit -qm $n; done
    prints: Bisecting
  - command: git bisect run sh check.sh
    does: Lets a test find the first bad commit.
    setup: >-
      git init -q && for n in 1 2 3 4 5; do echo $n > n && git add n && git commit -qm $n; done && echo
      'grep -q "[123]" n' > check.sh && git bisect start HEAD HEAD~4
    prints: is the first
links:
  - {title: git bisect manual, url: "https://git-scm.com/docs/git-bisect"}
questions:
  - id: git-bisect-steps
    skills: [trace-a-change]
    question: A bug arrived somewhere in 1,000 commits. About how many must you test with `git bisect`?
    answer: "10"
    wrong:
      - {choice: "32", why: That is the square root. Halving shrinks the range faster.}
      - {choice: "500", why: That is the average when you try them one by one.}
      - {choice: "2", why: Two commits only mark the ends of the range.}
    explanation: Each answer halves the range, and ten halvings cover 1,024.
  - id: git-bisect-build-failure
    skills: [trace-a-change, chaining]
    kind: bug
    level: senior
    question: >-
      Some old commits do not compile, and the search blames one of them instead of the real bug. What
      is wrong?
    code: git bisect run sh -c 'make && ./check'
    answer: A failed build is reported as bad instead of being skipped
    wrong:
      - {choice: A failed build is reported as good, why: Only an exit code of 0 means good.}
      - {choice: "`run` cannot be given a shell command", why: "It runs any program, and `sh` is one."}
      - {choice: The search ends at the first failure that it meets, why: "It carries on halving, with a misleading answer."}
    explanation: Write `make || exit 125` so that commits which cannot be tested are set aside.
