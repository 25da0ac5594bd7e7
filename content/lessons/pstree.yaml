command: pstree
summary: Shows running processes as a tree of parents and children.
recall: Which command draws the running processes as a family tree?
levels:
  junior:
    what: Shows which running program (process) started which.
    how: Each branch leads from a parent to its children. `-p` adds their numbers (process ids).
    tradeoffs: It shows nothing about memory or CPU use, for which there is `top`.
  mid:
    what: Finds what launched a process, or what it has spawned.
    how: Give a PID for its descendants, and add `-s` for its ancestors. `-a` shows arguments.
    tradeoffs: Identical siblings are merged, as in `4*[worker]`, until you ask for PIDs.
  senior:
    what: A snapshot of the parent links in `/proc`.
    how: Names in braces are threads, which `-T` hides. `-g` shows process groups.
    tradeoffs: An orphan is adopted by PID 1 or a subreaper, so the tree may not show who really started it.
diagram:
  - {from: process list, via: parent ids, to: tree}
  - {from: tree, via: -s, to: ancestors of one process}
pitfalls:
  - A word as argument is a user's name, not a program's.
portability: macOS lacks it, and Homebrew's program of this name has other flags.
flags:
  - {names: ["-p", "--show-pids"], means: Shows process ids.}
  - {names: ["-s", "--show-parents"], means: Shows the ancestors of the chosen process.}
  - {names: ["-a", "--arguments"], means: Shows command lines.}
  - {names: ["-u", "--uid-changes"], means: Marks where the user changes.}
  - {names: ["-g", "--show-pgids"], means: Shows process group ids.}
  - {names: ["-T", "--hide-threads"], means: Leaves out threads.}
  - {names: ["-c", "--compact-not"], means: Does not merge identical branches.}
  - {names: ["-l", "--long"], means: Does not cut long lines.}
  - {names: ["-n", "--numeric-sort"], means: Sorts by process id.}
  - {names: ["-h", "--highlight-all"], means: Highlights the current process and its ancestors.}
  - {names: ["-A", "--ascii"], means: Draws with plain ASCII.}
operands:
  - the process id to start from, or a user's name
examples:
  - command: pstree -p $$
    does: Shows this shell and its children.
    prints: pstree(
links:
  - {title: pstree(1) manual, url: https://man7.org/linux/man-pages/man1/pstree.1.html}
questions:
  - id: pstree-ancestors
    skills: [find-a-process]
    kind: type
    level: mid
    question: Use `pstree` to show the chain of parents above process 4120.
    answer: pstree -s 4120
    accept:
      - pstree -sp 4120
      - pstree -spa 4120
      - pstree -sa 4120
    explanation: The option extends the tree upwards from the chosen process.
  - id: pstree-merged
    skills: [find-a-process]
    question: What does `3*[sleep]` mean in the output of `pstree`?
    answer: Three children with that name
    wrong:
      - {choice: A process whose id is 3, why: "Ids appear in round brackets, with `-p`."}
      - {choice: A process that was restarted three times, why: It shows only what is running now.}
    explanation: Branches that look the same are drawn once, with a count.
