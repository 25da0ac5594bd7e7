command: df
summary: Reports the used and free space of each filesystem.
recall: Which command shows how full each mounted filesystem is?
levels:
  junior:
    what: Tells you how much disk space is left.
    how: >-
      `df -h .` shows the disk (file system) that holds the current folder (directory). Read the Avail
      column.
    tradeoffs: It shows that a disk is full, not what filled it. `du` answers that.
  mid:
    what: Finds which mount has run out, and of what.
    how: >-
      Give it the path that failed, because `/tmp`, `/var` and `/home` may be separate filesystems.
      `-i` counts inodes.
    tradeoffs: Used and available may not add up to the size, since some space is reserved for root.
  senior:
    what: Reads each filesystem's own counters, so it is instant at any size.
    how: Scripts should use `-Pk` for one row a filesystem in fixed units.
    tradeoffs: >-
      It counts deleted files that are still open, and can miss quotas. Snapshots and shared pools
      make free space an estimate.
diagram:
  - {from: path, via: belongs to, to: filesystem}
  - {from: filesystem, via: block counters, to: space used and free}
  - {from: filesystem, via: with -i, to: inodes used and free}
pitfalls:
  - Read-only images such as snaps always show 100%, which is harmless.
  - Freeing space on one filesystem does nothing for another.
portability: macOS counts 512-byte blocks by default and GNU 1024-byte ones, so give `-k` or `-h`.
flags:
  - {names: ["-h", "--human-readable"], means: "Shows sizes in powers of 1024, such as G."}
  - {names: ["-H", "--si"], means: Shows sizes in powers of 1000.}
  - {names: ["-k"], means: Counts in blocks of 1024 bytes.}
  - {names: ["-i", "--inodes"], means: Reports inodes.}
  - {names: ["-P", "--portability"], means: Uses the POSIX layout.}
  - {names: ["-T", "--print-type"], means: Shows each filesystem's type (GNU).}
  - {names: ["-l", "--local"], means: Leaves out network filesystems.}
  - {names: ["-x", "--exclude-type"], value: TYPE, means: Leaves out filesystems of this type (GNU).}
operands:
  - a path on the filesystem to report
examples:
  - command: df -h .
    does: Shows the space on this folder's disk.
    prints: Avail
  - command: df -Pk . | awk 'NR == 2 {print $5}'
    does: Prints just the percentage used.
    prints: "%"
links:
  - {title: GNU coreutils df, url: "https://www.gnu.org/software/coreutils/manual/html_node/df-invocation.html"}
  - {title: POSIX df, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/df.html"}
questions:
  - id: df-what-is-measured
    skills: [disk-usage]
    question: "`df -h Photos` reports 180G used. What takes up that space?"
    answer: Everything on the filesystem that holds the folder
    wrong:
      - {choice: The folder and its subfolders, why: That is what `du` measures.}
      - {choice: The files directly in the folder, why: No files are examined at all.}
      - {choice: All the disks in the machine, why: Only one filesystem is reported.}
    explanation: The path only picks which filesystem to describe.
  - id: df-inodes
    skills: [disk-usage]
    level: mid
    question: >-
      Creating a file fails with "No space left on device", yet `df -h` shows that filesystem 40%
      full. What is the likely cause?
    answer: It has run out of inodes
    wrong:
      - {choice: The machine is out of memory, why: That gives a different error.}
      - {choice: You may not write to the folder, why: That gives "Permission denied".}
      - {choice: Deleted files are still held open, why: Their space would be counted as used.}
    explanation: Each file needs one, and millions of tiny files can use them all. `df -i` shows the count.
