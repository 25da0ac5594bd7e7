command: pgrep
summary: Prints the ids of processes that match a name.
recall: Which command looks up process ids by name without signalling them?
levels:
  junior:
    what: Finds the number (process id, or PID) of a running program.
    how: "`pgrep node` prints one id for each match, and `-l` adds the names."
    tradeoffs: It matches parts of names, so `sh` also finds `sshd`. Add `-x` for an exact name.
  mid:
    what: A process search that never lists itself.
    how: "`-f` searches whole command lines, `-u` limits it to a user and `-n` keeps the newest."
    tradeoffs: >-
      A search of command lines also finds an editor that has the file open. Read the matches before
      acting on them.
  senior:
    what: Applies an extended regular expression and attribute filters to the process table.
    how: "`-P` lists a parent's children, and the exit status makes it usable as a condition."
    tradeoffs: >-
      Linux keeps only 15 characters of a name, so longer ones need `-f`. Check-then-start is a race,
      so use a lock for single instances.
diagram:
  - {from: every process, via: "name, or full line with -f", to: pattern test}
  - {from: pattern test, via: matches, to: id printed}
  - {from: pattern test, via: none match, to: status 1}
pitfalls:
  - The pattern is a regular expression, not a glob.
  - Several ids may come back where your script expects one.
portability: "`-a` shows command lines on Linux but includes ancestors on macOS, where `-lf` shows them."
flags:
  - {names: ["-f", "--full"], means: Matches against the whole command line.}
  - {names: ["-x", "--exact"], means: Requires the whole name to match.}
  - {names: ["-l", "--list-name"], means: Prints the name beside each id.}
  - {names: ["-a", "--list-full"], means: Prints the command line beside each id (Linux).}
  - {names: ["-u", "--euid"], value: USER, means: Matches only this user's processes.}
  - {names: ["-P", "--parent"], value: PID, means: Matches only children of this process.}
  - {names: ["-n", "--newest"], means: Keeps only the newest match.}
  - {names: ["-o", "--oldest"], means: Keeps only the oldest match.}
  - {names: ["-i", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-c", "--count"], means: Prints how many matched (Linux).}
  - {names: ["-d", "--delimiter"], value: TEXT, means: Separates the ids with this text.}
operands:
  - the pattern to match
exit_answers:
  - {code: 1, means: no process matched}
examples:
  - command: sleep 5 & pgrep -l -P $$; kill $!
    does: Lists this shell's children, then ends the practice job.
  - command: pgrep -x nosuchdaemon || echo 'not running'
    does: Checks whether a program is up.
    prints: not running
links:
  - {title: pgrep(1) manual page, url: "https://man7.org/linux/man-pages/man1/pgrep.1.html"}
questions:
  - id: pgrep-script-name
    skills: [find-a-process]
    question: "`python3 worker.py` is running, but `pgrep worker` finds nothing. Why?"
    answer: The process is named after the interpreter
    wrong:
      - {choice: The pattern must include `.py`, why: "Part of a name is enough, but this is not the name."}
      - {choice: It sees only this terminal's jobs, why: It searches every process.}
      - {choice: Searching needs root, why: Anyone can list their own processes.}
    explanation: The script is only an argument, and arguments are searched only with `-f`.
  - id: pgrep-exact
    skills: [find-a-process]
    kind: type
    level: mid
    question: With `pgrep`, print the ids of processes named exactly `ssh`, leaving out `sshd`.
    answer: pgrep -x ssh
    accept:
      - pgrep '^ssh$'
    explanation: The pattern then has to cover the whole name.
