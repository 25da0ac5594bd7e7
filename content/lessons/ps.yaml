command: ps
summary: Lists running processes.
recall: Which command prints a one-off snapshot of the running processes?
levels:
  junior:
    what: Shows which programs (processes) are running.
    how: >-
      `ps aux` lists them all. The PID column is the number (process id) by which other commands refer to
      each.
    tradeoffs: Alone it shows only a few of your own, so a program can be running and not be listed.
  mid:
    what: A process table whose rows and columns you choose.
    how: >-
      `-p` selects by id, and `-o pid,ppid,etime,args` picks columns. RSS is the memory in RAM, and
      VSZ only address space.
    tradeoffs: Piping it to `grep` also finds the `grep`. `pgrep` avoids that.
  senior:
    what: A snapshot of scheduler state and ancestry.
    how: >-
      In STAT, `R` is runnable, `S` sleeping, `T` stopped, `Z` a zombie and, on Linux, `D` an
      uninterruptible wait. A trailing `=` drops a column's header.
    tradeoffs: >-
      On Linux %CPU is an average over the process's life, which hides spikes. Summing RSS counts
      shared pages many times.
diagram:
  - {from: kernel's process table, via: read once, to: snapshot}
  - {from: snapshot, via: rows selected, to: columns formatted}
pitfalls:
  - "The dash matters: `ps aux` and `ps -aux` are different syntaxes."
  - Other users can usually see your command lines, with any password in them.
portability: "`--sort` and `--forest` are Linux only. macOS sorts by CPU with `-r` and by memory with `-m`."
flag_style: dashless
flags:
  - {names: ["-e", "-A"], means: Selects every process.}
  - {names: ["-a", "a"], means: Includes other users' processes that have a terminal.}
  - {names: ["-x", "x"], means: Includes processes that have no terminal.}
  - {names: ["u"], means: "Adds owner, CPU and memory columns."}
  - {names: ["-u", "-U"], value: USER, means: Selects this user's processes.}
  - {names: ["-f"], means: "Shows fuller columns, with the parent's id."}
  - {names: ["e"], means: Shows each process's environment too.}
  - {names: ["-p", "--pid"], value: PID, means: Selects these process ids.}
  - {names: ["-o", "o", "--format"], value: COLUMNS, means: Shows these columns.}
  - {names: ["-w", "w"], means: Widens the output.}
  - {names: ["-l"], means: Uses the long format.}
  - {names: ["-r"], means: Sorts by CPU on macOS; selects running processes on Linux.}
  - {names: ["-m"], means: Sorts by memory on macOS; shows threads on Linux.}
  - {names: ["-C"], value: NAME, means: Selects by command name (Linux).}
  - {names: ["--ppid"], value: PID, means: Selects the children of this process (Linux).}
  - {names: ["--sort"], value: KEY, means: Orders by this column; a leading minus reverses it (Linux).}
  - {names: ["--forest", "f"], means: Draws parents and children as a tree (Linux).}
operands:
  - a process id
exit_answers:
  - {code: 1, means: no process matched the selection}
examples:
  - command: ps aux | head -n 5
    does: Shows the start of the full process list.
    prints: PID
  - command: ps -o pid,ppid,comm -p $$
    does: Shows your shell and its parent's id.
    prints: PPID
links:
  - {title: ps(1) manual page, url: "https://man7.org/linux/man-pages/man1/ps.1.html"}
  - {title: POSIX ps, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/ps.html"}
questions:
  - id: ps-by-pid
    skills: [find-a-process]
    kind: type
    question: Show only the process whose id is 4242, using `ps`.
    answer: ps -p 4242
    accept:
      - ps 4242
      - ps -fp 4242
      - ps -p 4242 -f
      - ps u 4242
      - ps p 4242
      - ps up 4242
      - ps -f 4242
    explanation: Selecting by id avoids the false matches of searching the whole list.
  - id: ps-zombie
    skills: [stop-a-process]
    level: senior
    question: "`ps` shows a process in state `Z`, and signals do not remove it. Why?"
    answer: It has already ended, and its parent has not collected the status
    wrong:
      - {choice: It is blocked on a slow disk, why: That is state `D` on Linux.}
      - {choice: It was suspended with Ctrl-Z, why: "That is state `T`, despite the letter."}
      - {choice: It has installed handlers for every signal, why: No process can handle SIGKILL.}
    explanation: Only a table entry remains. It goes when the parent waits for it, or exits.
  - id: ps-grep-itself
    skills: [find-a-process]
    level: mid
    question: nginx is stopped, yet `ps aux | grep nginx` prints one line. What is it?
    answer: The search itself
    wrong:
      - {choice: The last nginx process to have run, why: Only current processes are listed.}
      - {choice: The column headings, why: "They lack the word, so they are filtered out."}
      - {choice: The installed but idle service, why: A stopped service has no process.}
    explanation: Both sides of a pipe run together, and the word is in the command line of `grep`.
