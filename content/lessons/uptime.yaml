command: uptime
summary: Shows how long the system has been running, and its load.
recall: Which command prints one line with the time since boot and three load averages?
levels:
  junior:
    what: Tells you how long ago the machine started, and how busy it is.
    how: The last three numbers (load averages) cover about 1, 5 and 15 minutes.
    tradeoffs: They are not percentages, and count tasks that want to run.
  mid:
    what: A quick check for a recent reboot or an overload.
    how: >-
      Compare the load with the cores that `nproc` reports. A first figure above the third means that it
      is rising.
    tradeoffs: It does not say which process is to blame, so go on to `top`.
  senior:
    what: Reports exponentially damped averages of the run queue.
    how: >-
      Linux also counts tasks in uninterruptible sleep, so slow storage raises the figures while CPUs
      idle.
    tradeoffs: Inside a container the numbers are usually the host's.
diagram:
  - {from: tasks running or queued, via: sampled, to: averages}
  - {from: averages, via: against the core count, to: spare or overloaded}
pitfalls:
  - A short spike barely shows in any of the three figures.
portability: macOS has neither `-p` nor `-s`.
flags:
  - {names: ["-p", "--pretty"], means: "Prints only the running time, in words."}
  - {names: ["-s", "--since"], means: Prints when the system started.}
examples:
  - command: uptime
    does: Shows the running time and the load.
    prints: load average
links:
  - {title: uptime(1) manual, url: https://man7.org/linux/man-pages/man1/uptime.1.html}
questions:
  - id: uptime-cores
    question: A machine with 8 cores shows a load average of 4.0 from CPU work. How busy is it?
    answer: About half of its capacity is used
    wrong:
      - {choice: About 4 percent is used, why: The figure counts tasks.}
      - {choice: It is overloaded four times over, why: That would be so with a single core.}
    explanation: On average four tasks were running, with room for eight.
  - id: uptime-trend
    level: mid
    question: "`uptime` ends with `0.40, 3.10, 7.80`. What does that suggest?"
    answer: A busy spell is ending
    wrong:
      - {choice: The load is climbing, why: The figures run from newest to oldest.}
      - {choice: The third core is the busiest, why: Each figure covers the whole machine.}
    explanation: The most recent average comes first, and it is the lowest.
