command: ulimit
summary: Shows or sets the resource limits of this shell and what it starts.
recall: Which builtin do you check after a "Too many open files" error?
levels:
  junior:
    what: Shows how much a program may use, such as how many files it can open (a resource limit).
    how: >-
      `ulimit -a` lists them all, and `ulimit -n` shows the one for open files. Add a number to change it.
    tradeoffs: Other terminals, and programs that are already running, are not affected.
  mid:
    what: Adjusts the limits that new child processes inherit.
    how: >-
      The soft limit is enforced, and you may raise it as far as the hard one. `-S` and `-H` choose
      between them.
    tradeoffs: With neither flag bash sets both, and an ordinary user cannot raise the hard one again.
  senior:
    what: The shell's interface to setrlimit.
    how: >-
      On Linux, `/proc/PID/limits` shows what a process really has. A systemd service takes `LimitNOFILE`
      from its unit.
    tradeoffs: Most limits are per process, and `-v` counts address space, so cgroups suit memory better.
diagram:
  - {from: hard limit, via: caps, to: soft limit}
  - {from: soft limit, via: inherited by, to: programs started here}
pitfalls:
  - "`sudo ulimit` does not work, since it is part of the shell."
  - Alone, it shows only the file size limit, so `unlimited` says little.
flags:
  - {names: ["-a"], means: Shows every limit.}
  - {names: ["-S"], means: Uses the soft limit.}
  - {names: ["-H"], means: Uses the hard limit.}
  - {names: ["-n"], means: Picks the number of open file descriptors.}
  - {names: ["-u"], means: Picks the number of processes for the user.}
  - {names: ["-c"], means: Picks the size of core dumps.}
  - {names: ["-s"], means: Picks the stack size.}
  - {names: ["-f"], means: Picks the size of files written.}
  - {names: ["-t"], means: "Picks CPU time, in seconds."}
  - {names: ["-v"], means: "Picks virtual memory, in KiB."}
  - {names: ["-l"], means: Picks the size of locked memory.}
  - {names: ["-d"], means: Picks the size of the data segment.}
  - {names: ["-m"], means: "Picks the resident size, which Linux does not enforce."}
operands:
  - the new limit, or `unlimited`
examples:
  - command: ulimit -a
    does: Lists the limits now in force.
    prints: open files
links:
  - {title: "Bash manual, Bash Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html}
questions:
  - id: ulimit-inherited
    kind: predict
    level: mid
    question: What does this print?
    code: ulimit -Sn 200; (ulimit -Sn 100); ulimit -Sn
    answer: "200"
    wrong:
      - {choice: "100", why: That change ended with the subshell.}
      - {choice: "300", why: Limits replace each other and do not add up.}
    explanation: Limits pass down to children, and never back up.
  - id: ulimit-ceiling
    kind: type
    level: mid
    question: Show the hard limit on open files in bash.
    answer: ulimit -Hn
    explanation: One letter picks the resource, and the other picks the ceiling over the current value.
