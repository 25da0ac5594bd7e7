command: lsof
summary: Lists open files and the processes that hold them.
recall: Which command lists open files, including sockets, with the process that holds each?
levels:
  junior:
    what: Tells you which program (process) is using a file or a network port.
    how: >-
      Give it a file's name, or `-i` and a port such as `:3000`. The COMMAND and PID columns name the
      program.
    tradeoffs: Without `sudo` you see only your own programs, so silence does not prove that a port is free.
  mid:
    what: Explains "address already in use" and "device is busy".
    how: "`-nP` skips slow name lookups, `-sTCP:LISTEN` keeps only listeners, and `-t` prints bare ids."
    tradeoffs: >-
      A port search also lists clients connected to it, such as your browser. Read the list before you
      stop anything.
  senior:
    what: A walk over every process's descriptors, mappings and working directory.
    how: >-
      `+L1` finds deleted files that still take up space. Repeated runs with `-p` reveal a descriptor
      leak.
    tradeoffs: >-
      Selections are ORed unless you add `-a`. It is slow on a busy host, and can hang on a dead
      network mount.
diagram:
  - {from: each process, via: its open descriptors, to: files and sockets}
  - {from: files and sockets, via: match your selection, to: "command, id and name"}
pitfalls:
  - Without the colon, the number is not read as a port.
  - Without `-P`, ports appear as service names, such as `http-alt` for 8080.
portability: macOS ships it. Many Linux systems do not, and offer `ss` for sockets.
flags:
  - {names: ["-i"], means: "Selects network sockets, optionally by a protocol or `:port` that follows."}
  - {names: ["-n"], means: Shows addresses as numbers.}
  - {names: ["-P"], means: Shows ports as numbers.}
  - {names: ["-t"], means: Prints only process ids.}
  - {names: ["-p"], value: PID, means: Selects this process.}
  - {names: ["-u"], value: USER, means: Selects this user's processes.}
  - {names: ["-c"], value: NAME, means: Selects commands that start with this name.}
  - {names: ["-d"], value: FDS, means: Selects these descriptors.}
  - {names: ["-s"], value: STATE, means: "Selects sockets in a state, as in `-sTCP:LISTEN`."}
  - {names: ["-a"], means: Requires all the selections to hold.}
  - {names: ["-w"], means: Hides warnings.}
  - {names: ["+D"], value: DIR, means: Selects files open anywhere under this folder.}
  - {names: ["+L1"], means: Selects open files that have been deleted.}
  - {names: ["-iTCP"], means: Selects TCP sockets.}
  - {names: ["-iUDP"], means: Selects UDP sockets.}
operands:
  - a file to look for, or an address such as `:3000` after `-i`
exit_answers:
  - {code: 1, means: something asked for was not found open}
examples:
  - command: lsof -nP -iTCP -sTCP:LISTEN
    does: Lists the programs that listen on TCP ports.
    not_run: Its result depends on what is running.
  - command: lsof -t app.log || echo 'not in use'
    does: Checks whether anything has a file open.
    prints: not in use
    setup: touch app.log
links:
  - {title: lsof documentation, url: "https://lsof.readthedocs.io/"}
  - {title: lsof(8) manual page, url: "https://man7.org/linux/man-pages/man8/lsof.8.html"}
questions:
  - id: ps-port-holder
    skills: [who-has-the-port]
    question: >-
      Your server fails with "address already in use" on port 8080. Which command names the process
      that holds the port?
    answer: "`lsof -i :8080`"
    wrong:
      - {choice: "`ps aux | grep 8080`", why: That finds it only if the number happens to be in its command line.}
      - {choice: "`pgrep 8080`", why: That searches process names.}
      - {choice: "`lsof -p 8080`", why: That takes the number as a process id.}
    explanation: Sockets count as open files, so the holder is listed with its id.
  - id: lsof-or-selection
    skills: [who-has-the-port]
    kind: bug
    level: senior
    question: This should list the sockets of process 4242, but prints far more. Why?
    code: lsof -p 4242 -i
    answer: The two selections are alternatives until `-a` is added
    wrong:
      - {choice: "`-i` has to come before `-p`", why: Their order makes no difference.}
      - {choice: "`-p` selects a port, not a process", why: It does take a process id.}
      - {choice: Child processes are included by default, why: Only the id given is selected.}
    explanation: You get all of that process's files, plus everyone's network sockets.
