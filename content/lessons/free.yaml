command: free
summary: Shows how much memory is in use on Linux.
recall: Which Linux command summarises used and available RAM and swap?
levels:
  junior:
    what: Tells you how much memory (RAM) the machine has left.
    how: Add `-h` for readable units, and look at the `available` column.
    tradeoffs: It is about memory, not disk space. For disks use `df`.
  mid:
    what: Separates the memory that programs hold from cache that can be given back.
    how: "`buff/cache` is mostly file data kept for speed. `-s 2` repeats the report every two seconds."
    tradeoffs: Some swap in use is no cause for alarm. Constant swapping is, and `vmstat` shows that.
  senior:
    what: A summary of `/proc/meminfo`, in which `available` is the kernel's estimate.
    how: "`shared` is mostly tmpfs, which is counted as cache yet cannot simply be dropped."
    tradeoffs: >-
      In a container it normally reports the host. The cgroup's limit can kill a process while this
      shows plenty.
diagram:
  - {from: total memory, to: held by programs}
  - {from: total memory, to: cache}
  - {from: total memory, to: unused}
  - {from: cache, via: mostly reclaimable, to: available}
  - {from: unused, to: available}
pitfalls:
  - The default unit is kibibytes, not bytes.
  - Dropping caches makes the numbers look better and the machine slower.
portability: It is Linux only. On macOS use `vm_stat` or `memory_pressure`.
flags:
  - {names: ["-h", "--human"], means: Shows sizes in readable units.}
  - {names: ["-m", "--mebi"], means: Counts in mebibytes.}
  - {names: ["-g", "--gibi"], means: Counts in gibibytes.}
  - {names: ["-b", "--bytes"], means: Counts in bytes.}
  - {names: ["-t", "--total"], means: Adds a row for RAM and swap together.}
  - {names: ["-w", "--wide"], means: Shows buffers and cache separately.}
  - {names: ["-s", "--seconds"], value: DELAY, means: Repeats at this interval.}
  - {names: ["-c", "--count"], value: COUNT, means: Stops after this many reports.}
examples:
  - command: free -h
    does: Shows memory and swap.
    not_run: It exists only on Linux.
  - command: free -m -s 2 -c 3
    does: Takes three readings, two seconds apart.
    not_run: It exists only on Linux.
links:
  - {title: free(1) manual page, url: "https://man7.org/linux/man-pages/man1/free.1.html"}
questions:
  - id: free-available
    question: >-
      `free -h` shows 16G total, 300M free, 11G buff/cache and 10G available. Roughly how much can a
      new program use without swapping?
    answer: "10G"
    wrong:
      - {choice: "300M", why: That is only the memory doing nothing at all.}
      - {choice: "16G", why: Running programs already hold part of the total.}
      - {choice: "21G", why: The available figure already includes the reclaimable cache.}
    explanation: Most of the cache is handed back on demand, and the last column allows for that.
  - id: free-in-container
    level: senior
    question: A container is killed for lack of memory, though `free` inside it showed 50G available. Why?
    answer: It hit its own cgroup limit, which that report does not reflect
    wrong:
      - {choice: The available figure is mostly swap, why: Swap has a row of its own.}
      - {choice: The host's cache could not be released, why: The estimate counts only what can be.}
      - {choice: The figures are updated once an hour, why: They are read afresh each time.}
    explanation: The figures describe the whole host. With cgroup v2, the limit is in `memory.max`.
