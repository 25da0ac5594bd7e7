command: du
summary: Adds up the disk space that files and folders use.
recall: Which command totals the disk space used by a folder and everything in it?
levels:
  junior:
    what: Tells you how big a folder (directory) is.
    how: Add `-s` for a single total and `-h` for readable units, then name the folder.
    tradeoffs: It has to visit every file, so a large folder takes a while.
  mid:
    what: Tracks down what is filling a disk, one level at a time.
    how: Run `du -h -d 1 . | sort -h`, enter the largest folder and repeat. `-x` stays on one filesystem.
    tradeoffs: Folders that you cannot read are left out of the total, with only a warning.
  senior:
    what: Sums allocated blocks, counting each hard-linked file once.
    how: GNU's `--apparent-size` gives lengths instead, which differ for sparse, compressed and tiny files.
    tradeoffs: >-
      Clones that share blocks are counted in full, so deleting may free less than it shows. It sees
      only files that still have a name.
diagram:
  - {from: folder, via: walk every entry, to: blocks of each file}
  - {from: blocks of each file, via: summed upwards, to: subfolder totals}
  - {from: subfolder totals, to: grand total}
pitfalls:
  - "`du -sh *` skips dot folders such as `.git` and `.cache`."
  - "`sort -n` ranks 900K above 2G; readable sizes need `sort -h`."
portability: "`--max-depth` and `-b` are GNU only. `-d` works on both."
flags:
  - {names: ["-s", "--summarize"], means: Prints one total for each argument.}
  - {names: ["-h", "--human-readable"], means: Shows sizes in units such as M and G.}
  - {names: ["-d", "--max-depth"], value: LEVELS, means: Prints totals only down to this depth.}
  - {names: ["-a", "--all"], means: Lists files as well as folders.}
  - {names: ["-c", "--total"], means: Adds a grand total.}
  - {names: ["-k"], means: Counts in units of 1024 bytes.}
  - {names: ["-m"], means: Counts in mebibytes.}
  - {names: ["-x", "--one-file-system"], means: Skips other filesystems.}
  - {names: ["-b", "--bytes"], means: Gives lengths in bytes (GNU).}
  - {names: ["--apparent-size"], means: Counts lengths instead of blocks (GNU).}
  - {names: ["--exclude"], value: GLOB, means: Skips names that match (GNU).}
operands:
  - a file or folder to measure
examples:
  - command: du -sh src
    does: Prints one folder's total.
    prints: src
    setup: mkdir src && echo hi > src/a
  - command: du -h -d 1 . | sort -h
    does: Ranks the folders here, with the largest last.
    prints: "./logs"
    setup: mkdir logs src
links:
  - {title: GNU coreutils du, url: "https://www.gnu.org/software/coreutils/manual/html_node/du-invocation.html"}
  - {title: POSIX du, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/du.html"}
questions:
  - id: du-one-total
    skills: [disk-usage]
    kind: type
    question: With `du`, print a single total for `node_modules`, in readable units.
    answer: du -sh node_modules
    accept:
      - du -sh node_modules/
      - du -h -d 0 node_modules
      - du -sh ./node_modules
      - du -sh ./node_modules/
    explanation: Summarising hides the line that each subfolder would get.
  - id: du-versus-df
    skills: [disk-usage, find-a-process]
    level: senior
    question: You delete a 20 GB log. `du` drops by that much, but `df` shows no gain. Why?
    answer: A running process still has the file open
    wrong:
      - {choice: "`df` refreshes only at boot", why: It reads live counters.}
      - {choice: "`rm` moved the file to the bin", why: It uses no bin.}
      - {choice: The disk needs defragmenting, why: Freed blocks count as free wherever they lie.}
    explanation: The name has gone, but the blocks are kept until the last descriptor closes.
