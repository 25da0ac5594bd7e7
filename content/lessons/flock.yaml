command: flock
summary: Runs a command while holding a lock on a file.
recall: Which Linux command keeps two copies of a job from running at once, by locking a file?
levels:
  junior:
    what: Makes commands take turns, so that only one runs at a time.
    how: >-
      `flock job.lock ./job.sh` takes a lock on that file, runs the script and lets go. A second one
      waits for its turn.
    tradeoffs: It holds back only commands that ask for the same lock.
  mid:
    what: Mutual exclusion for cron jobs and deploy scripts.
    how: >-
      `-n` gives up at once with status 1, and `-w` after some seconds. The kernel frees the lock when
      its holder ends, even in a crash.
    tradeoffs: >-
      The file stays behind, and its presence does not mean that it is locked. `lsof` shows who has it
      open.
  senior:
    what: An advisory lock tied to an open file description.
    how: >-
      `exec 9> job.lock; flock -n 9` guards the rest of a script. `-s` lets readers share, and `-E`
      tells contention from the command's own failure.
    tradeoffs: >-
      Children inherit the descriptor, so a stray daemon can hold the lock for ever. `-o` closes it
      before the command runs.
diagram:
  - {from: ask for the lock, via: free, to: command runs}
  - {from: ask for the lock, via: held, to: "wait, or fail with -n"}
  - {from: command runs, via: ends, to: lock released}
pitfalls:
  - Deleting a held lock file lets the next run lock a new file, so both run.
  - Without `-n`, runs of a slow scheduled job pile up waiting.
portability: It comes with util-linux, and macOS does not include it.
flags:
  - {names: ["-n", "--nb", "--nonblock"], means: Fails at once if the lock is held.}
  - {names: ["-w", "--wait", "--timeout"], value: SECONDS, means: Gives up after this long.}
  - {names: ["-x", "-e", "--exclusive"], means: "Takes the lock alone, which is the default."}
  - {names: ["-s", "--shared"], means: Takes a lock that other readers may share.}
  - {names: ["-u", "--unlock"], means: Releases the lock.}
  - {names: ["-E", "--conflict-exit-code"], value: CODE, means: Exits with this status when it cannot get the lock.}
  - {names: ["-o", "--close"], means: Keeps the command from inheriting the lock.}
  - {names: ["-F", "--no-fork"], means: Becomes the command in place of starting a child.}
  - {names: ["-c", "--command"], value: COMMAND, means: Runs this text with a shell.}
  - {names: ["--verbose"], means: "Reports how long it took to get the lock, or why it could not."}
operands:
  - the file to lock, or an open file descriptor's number
examples:
  - command: flock -n job.lock echo 'my turn'
    does: Runs only if nobody else holds the lock.
    prints: my turn
links:
  - {title: flock(1) manual, url: https://man7.org/linux/man-pages/man1/flock.1.html}
questions:
  - id: flock-leftover
    kind: predict
    level: mid
    question: What does this print?
    code: touch a.lock; flock -n a.lock echo ran || echo busy
    answer: ran
    wrong:
      - {choice: busy, why: "The file exists, but nobody has locked it."}
      - {choice: ran busy, why: "The command succeeded, so the fallback is skipped."}
    explanation: The lock is kept by the kernel for a live process, and an idle file holds none.
  - id: flock-second-run
    question: >-
      `flock sync.lock ./sync.sh` is running. What happens if you start the same line again in that
      folder?
    answer: It waits for the first to end
    wrong:
      - {choice: It fails straight away, why: That needs `-n`.}
      - {choice: It stops the first and takes over, why: A lock is never taken from its holder.}
    explanation: Blocking is the default, so the two runs happen one after the other.
