command: kill
summary: Sends a signal to a process.
recall: Which command sends a signal to a process, given its id?
levels:
  junior:
    what: Asks a running program (process) to stop, by sending it a signal.
    how: "Find its number (process id, or PID) with `ps` or `pgrep`, then give that number: `kill 4242`."
    tradeoffs: A wrong number stops the wrong program. Check it just before you use it.
  mid:
    what: Delivers any signal, with TERM as the default.
    how: "`-INT` acts like Ctrl-C, `-HUP` makes many servers reload, and `%1` names a job of this shell."
    tradeoffs: Success means that the signal was sent, not that the process has ended. Wait, then look again.
  senior:
    what: Asynchronous delivery to a pid, or to a process group when the id is negative.
    how: >-
      `-0` checks existence and permission without sending anything. Signal the group to reach
      children too.
    tradeoffs: >-
      Ids are reused, so an old pid file can name a stranger. Even KILL has to wait for an
      uninterruptible sleep to end.
diagram:
  - {from: signal, via: TERM, to: process's own handler}
  - {from: process's own handler, via: tidies up, to: process ends}
  - {from: signal, via: "KILL, no handler runs", to: process ends}
pitfalls:
  - It takes ids, not names or port numbers.
  - Ending a parent does not end its children.
  - "`-1` in the place of an id means every process that you may signal."
portability: >-
  Numbers such as 1, 2, 9 and 15 agree everywhere, but those of USR1 and STOP differ on macOS. Use
  names.
flag_style: whole
flags:
  - {names: ["-s"], value: SIGNAL, means: Sends the signal with this name.}
  - {names: ["-n"], value: NUMBER, means: Sends the signal with this number (bash).}
  - {names: ["-l"], means: "Lists signal names, or translates a number."}
  - {names: ["-0"], means: "Sends nothing, and only checks that the process can be signalled."}
  - {names: ["-15", "-TERM", "-SIGTERM"], means: "Asks the process to end, which is the default."}
  - {names: ["-9", "-KILL", "-SIGKILL"], means: "Ends the process at once, with no clean-up."}
  - {names: ["-2", "-INT", "-SIGINT"], means: "Interrupts it, as Ctrl-C does."}
  - {names: ["-1", "-HUP", "-SIGHUP"], means: "Signals a hang-up, which many servers take as \"reload\"."}
  - {names: ["-3", "-QUIT"], means: Asks it to quit and dump core.}
  - {names: ["-STOP"], means: Pauses the process.}
  - {names: ["-CONT"], means: Resumes a paused process.}
  - {names: ["-USR1"], means: Sends a signal whose meaning the program defines.}
  - {names: ["-USR2"], means: Sends a second signal whose meaning the program defines.}
operands:
  - a process id, or a job such as `%1`
uses:
  - {with: ["-l"], does: "lists the signals, and sends none"}
  - {with: ["-0"], does: only checks that a process exists and may be signalled}
  - {with: ["-9"], does: "ends a process at once, with no chance to clean up"}
  - {with: ["-STOP"], does: pauses a process}
  - {with: ["-CONT"], does: resumes a paused process}
  - {with: ["-HUP", "-USR1", "-USR2"], does: "sends a signal that ends a program, unless the program gives it another meaning"}
examples:
  - command: sleep 5 & kill $!
    does: Starts a background job and stops it.
  - command: kill -l 15
    does: Names a signal from its number.
    prints: TERM
links:
  - {title: "Bash manual, Job Control Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html"}
  - {title: POSIX kill, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/kill.html"}
questions:
  - id: kill-9-last
    skills: [stop-a-process]
    question: Why try a plain `kill` before `kill -9`?
    answer: It gives the program a chance to save its work and tidy up
    wrong:
      - {choice: Signal 9 needs root, why: You may send any signal to your own processes.}
      - {choice: Signal 9 also ends every child process, why: "It reaches only the process named, and may orphan the children."}
      - {choice: A plain one only pauses the program, why: Pausing is STOP. The default asks it to end.}
    explanation: TERM can be handled, whereas KILL ends the process in the middle of whatever it was writing.
  - id: kill-status-137
    skills: [exit-status, stop-a-process]
    level: mid
    question: A job ends with status 137 and prints no error. What most likely happened?
    answer: It got SIGKILL
    wrong:
      - {choice: It got SIGTERM, why: "That is signal 15, which shows as 143."}
      - {choice: Someone pressed Ctrl-C, why: "That is signal 2, which shows as 130."}
      - {choice: It had a segmentation fault, why: "That is signal 11, which shows as 139."}
    explanation: The shell reports 128 plus the signal's number. The out-of-memory killer is a common sender.
  - id: kill-reload
    skills: [stop-a-process]
    kind: type
    level: mid
    question: Send the hang-up signal to process 812 with `kill`.
    answer: kill -HUP 812
    accept:
      - kill -1 812
      - kill -s HUP 812
      - kill -SIGHUP 812
      - kill -s SIGHUP 812
      - kill -n 1 812
      - kill -s 1 812
    explanation: The signal comes first, and the id after it.
