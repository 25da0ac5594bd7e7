command: pkill
summary: Signals every process that matches a name.
recall: Which command, the sibling of pgrep, signals processes by name pattern?
levels:
  junior:
    what: Stops programs (processes) by name instead of by number.
    how: Give it a name, and it asks each matching program to end, by sending a signal.
    tradeoffs: It stops every match without asking. Prefer `kill` with one id when you can.
  mid:
    what: Sends a signal to a set of processes chosen by pattern.
    how: >-
      Narrow the set with `-x` for an exact name and `-u` for one user. A signal such as `-HUP` goes
      first.
    tradeoffs: With `-f`, a short pattern can hit your editor or the script that is running it.
  senior:
    what: Selection and signalling in one step, with no notion of a service.
    how: "`-P` confines it to one parent's children, and `-F` to the id in a pid file."
    tradeoffs: >-
      On a shared host it reaches other jobs under the same account. A supervisor will restart what it
      ends, so stop the unit instead.
diagram:
  - {from: pattern, via: tested on every process, to: all matches}
  - {from: all matches, via: yours to signal, to: signal sent to each}
  - {from: all matches, via: another user's, to: refused}
pitfalls:
  - "`-v` is not verbose: where it is accepted, it selects everything that does not match."
  - It returns before the processes have ended.
portability: On macOS, flags written after the pattern are taken as more patterns. Put them first.
flags:
  - {names: ["-f", "--full"], means: Matches against the whole command line.}
  - {names: ["-x", "--exact"], means: Requires the whole name to match.}
  - {names: ["-u", "--euid"], value: USER, means: Matches only this user's processes.}
  - {names: ["-P", "--parent"], value: PID, means: Matches only children of this process.}
  - {names: ["-F", "--pidfile"], value: FILE, means: Matches only the id in this file.}
  - {names: ["-n", "--newest"], means: Signals only the newest match.}
  - {names: ["-o", "--oldest"], means: Signals only the oldest match.}
  - {names: ["-i", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-e", "--echo"], means: Names each process signalled (Linux).}
  - {names: ["--signal"], value: SIGNAL, means: Sends this signal (Linux).}
  - {names: ["-9", "-KILL"], means: "Ends the matches at once, with no clean-up."}
  - {names: ["-15", "-TERM"], means: "Asks them to end, which is the default."}
  - {names: ["-2", "-INT"], means: "Interrupts them, as Ctrl-C does."}
  - {names: ["-1", "-HUP"], means: "Signals a hang-up, which many servers take as \"reload\"."}
operands:
  - the pattern to match
exit_answers:
  - {code: 1, means: "no process matched, or none could be signalled"}
examples:
  - command: pkill -x -u "$USER" vite
    does: Stops your own processes with exactly that name.
    not_run: It kills by name.
  - command: pkill -f 'python3 worker\.py'
    does: Stops a script by its command line.
    not_run: It kills by name.
links:
  - {title: pgrep and pkill manual page, url: "https://man7.org/linux/man-pages/man1/pgrep.1.html"}
questions:
  - id: pkill-all-matches
    skills: [stop-a-process]
    question: >-
      Your processes include two named `node` and one named `nodemon`. Which does `pkill node` signal?
    answer: All three
    wrong:
      - {choice: Both `node` processes, why: Sparing the longer name takes `-x`.}
      - {choice: The newest `node`, why: Choosing one takes `-n`.}
      - {choice: None until you pick one, why: It never prompts by default.}
    explanation: The pattern may match any part of a name, and every match is signalled.
  - id: pkill-preview
    skills: [stop-a-process]
    level: mid
    question: How do you see what `pkill -f worker` would hit, without signalling anything?
    answer: Run `pgrep -f worker`
    wrong:
      - {choice: Add `-n` for a dry run, why: That signals the newest match.}
      - {choice: Put `echo` before it, why: "That prints the words, since the matching is not done by the shell."}
      - {choice: Run `pgrep worker`, why: "Without the same flag it searches names only, and shows too few."}
    explanation: The two programs share their matching rules, and this one only prints.
