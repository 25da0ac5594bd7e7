command: who
summary: Lists the users who are logged in.
recall: Which three-letter command lists each login session with its terminal and start time?
levels:
  junior:
    what: Shows the people logged in to this machine.
    how: Each row is one login (a session), with the user, the terminal and when it began.
    tradeoffs: Someone with three connections appears three times.
  mid:
    what: Checks for other sessions before you restart a shared server.
    how: A remote login shows its origin in brackets. `-u` adds idle time, and `-b` gives the last boot.
    tradeoffs: Scheduled jobs and services do not log in, so an empty list does not mean an idle machine.
  senior:
    what: Prints the login records, traditionally kept in utmp.
    how: Programs such as `login` and `sshd` write them. Given `/var/log/wtmp`, it reads past sessions.
    tradeoffs: Recording is voluntary, so this is no audit. Containers usually have no records.
diagram:
  - {from: login program, via: writes, to: session records}
  - {from: session records, via: listed, to: "user, terminal and time"}
pitfalls:
  - "`who am i` names whoever logged in on this terminal, while `whoami` names the user you are acting as."
flags:
  - {names: ["-a", "--all"], means: Shows every kind of record.}
  - {names: ["-b", "--boot"], means: Shows when the system last started.}
  - {names: ["-H", "--heading"], means: Prints column headings.}
  - {names: ["-q", "--count"], means: Prints only the names and how many there are.}
  - {names: ["-u", "--users"], means: Adds idle time and process id.}
  - {names: ["-m"], means: Shows only this terminal's session.}
  - {names: ["-r", "--runlevel"], means: Shows the run level.}
  - {names: ["-s", "--short"], means: "Shows name, terminal and time, which is the default."}
  - {names: ["-T", "-w", "--mesg"], means: Shows whether each terminal accepts messages.}
  - {names: ["-l", "--login"], means: Shows processes that are waiting for a login.}
  - {names: ["-d", "--dead"], means: Shows dead processes.}
operands:
  - a file of login records, or `am i` for your own session
examples:
  - command: who -H
    does: Lists the sessions under headings.
    prints: NAME
links:
  - {title: GNU coreutils who, url: https://www.gnu.org/software/coreutils/manual/html_node/who-invocation.html}
questions:
  - id: who-counts
    skills: [count-lines]
    question: What does `who | wc -l` count?
    answer: Login sessions
    wrong:
      - {choice: Different people, why: One person can fill several rows.}
      - {choice: Accounts, why: An account that is not logged in has no row.}
    explanation: There is a row for each login, even when they belong to one person.
  - id: who-last-boot
    kind: type
    level: mid
    question: Ask `who` when the system last started.
    answer: who -b
    explanation: The boot is recorded beside the logins.
