command: top
summary: Shows a live table of the busiest processes.
recall: Which standard command shows processes and their CPU use, refreshing until you quit?
levels:
  junior:
    what: Shows what is keeping the computer busy right now.
    how: The table refreshes every few seconds. Watch the CPU and memory columns, and press `q` to leave.
    tradeoffs: A brief spike is normal. Watch a few refreshes before you blame a program (process).
  mid:
    what: A first look at whether CPU, memory or disk is the bottleneck.
    how: >-
      On Linux, `M` sorts by memory, `P` by CPU and `1` shows each core. Load averages cover 1, 5 and
      15 minutes.
    tradeoffs: >-
      Load means little without the number of cores. RES is the real memory use, and a huge VIRT is
      usually harmless.
  senior:
    what: A sampler that reports the change in counters between refreshes.
    how: >-
      On Linux, `wa` is idle time with I/O pending, `st` is time taken by the hypervisor, and `-H`
      shows threads.
    tradeoffs: >-
      Processes that live between samples are missed. In a container, the summary usually describes
      the host and not your limits.
diagram:
  - {from: process counters, via: sampled, to: change since last time}
  - {from: change since last time, via: ranked, to: table redrawn}
  - {from: table redrawn, via: after a delay, to: process counters}
pitfalls:
  - Linux counts tasks blocked on disk in the load, so it can be high with idle CPUs.
  - On Linux `k` signals a process, and offers the first one listed by default.
portability: For one plain snapshot use `-b -n 1` on Linux and `-l 1` on macOS, where `-n` limits the rows.
flags:
  - {names: ["-b"], means: Writes plain text for a pipe or file (Linux).}
  - {names: ["-n"], value: COUNT, means: Stops after this many refreshes on Linux; shows this many processes on macOS.}
  - {names: ["-d"], value: SECONDS, means: Waits this long between refreshes (Linux).}
  - {names: ["-p"], value: PID, means: Watches only these processes (Linux).}
  - {names: ["-u"], value: USER, means: Shows only this user's processes (Linux).}
  - {names: ["-o"], value: FIELD, means: Sorts by this column.}
  - {names: ["-H"], means: Shows threads (Linux).}
  - {names: ["-c"], means: Shows full command lines (Linux).}
  - {names: ["-l"], value: COUNT, means: Prints this many samples as plain text (macOS).}
examples:
  - command: top
    does: Opens the live view.
    not_run: It needs a terminal.
  - command: top -b -n 1 | head -n 15
    does: Captures one snapshot on Linux.
    not_run: macOS uses other flags.
links:
  - {title: top(1) manual page, url: "https://man7.org/linux/man-pages/man1/top.1.html"}
questions:
  - id: top-over-hundred
    skills: [find-a-process]
    question: "`top` shows one process at 250% CPU on an eight-core machine. What does that mean?"
    answer: It is using about two and a half cores
    wrong:
      - {choice: The whole machine is overloaded, why: Full use of eight cores would be 800%.}
      - {choice: The processor is overclocked, why: "The figure is time spent running, not speed."}
      - {choice: The reading is faulty, why: Such figures are normal with several cores.}
    explanation: A hundred per cent stands for one core, so a program with several threads can exceed it.
  - id: top-high-load
    skills: [find-a-process]
    level: senior
    question: >-
      A Linux server has a load of 30, nearly idle CPUs and many processes in state `D`. Where do you
      look first?
    answer: Storage
    wrong:
      - {choice: A busy loop, why: That would show as high user CPU.}
      - {choice: Too few cores, why: The ones that it has are idle.}
      - {choice: Zombie processes, why: "Those are state `Z`, and add no load."}
    explanation: >-
      Tasks in uninterruptible waits, usually for a disk or a network mount, add to the load without
      using a core.
