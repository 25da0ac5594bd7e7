command: id
summary: Prints a user's numeric id and groups.
recall: Which command shows your uid together with every group you belong to?
levels:
  junior:
    what: Shows who you are to the system, and which groups you are in.
    how: Run it alone. `uid` is your account's number, and `groups` lists the teams whose files you share.
    tradeoffs: It tells you who you are, not what a file allows. Compare it with `ls -l`.
  mid:
    what: The first check when access is refused.
    how: "`-u` and `-g` print bare numbers, and `-Gn` lists group names. A uid of 0 is root."
    tradeoffs: Numbers differ between machines, so look them up instead of assuming 1000.
  senior:
    what: Reports the process's credentials, or the account database when given a name.
    how: >-
      Compare the two forms to spot a stale session. Pass `"$(id -u):$(id -g)"` to a container to keep
      files yours.
    tradeoffs: >-
      A non-zero uid may still hold capabilities, and uid 0 in a user namespace is not the host's
      root.
diagram:
  - {from: account database, via: copied at login, to: your processes}
  - {from: your processes, via: no argument, to: ids and groups shown}
  - {from: account database, via: a name given, to: ids and groups shown}
pitfalls:
  - "`-n` needs `-u`, `-g` or `-G` beside it."
  - "`-g` is the primary group only; `-G` is all of them."
flags:
  - {names: ["-u", "--user"], means: Prints only the user id.}
  - {names: ["-g", "--group"], means: Prints only the primary group id.}
  - {names: ["-G", "--groups"], means: Prints all group ids.}
  - {names: ["-n", "--name"], means: Prints names instead of numbers.}
  - {names: ["-r", "--real"], means: Prints the real id instead of the effective one.}
operands:
  - the user to look up
examples:
  - command: id
    does: Shows your ids and groups.
    prints: uid=
  - command: id -u root
    does: Prints the number of the root account.
    prints: "0"
links:
  - {title: GNU coreutils id, url: "https://www.gnu.org/software/coreutils/manual/html_node/id-invocation.html"}
  - {title: POSIX id, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/id.html"}
questions:
  - id: id-number
    kind: type
    question: Print only your numeric user id, using `id`.
    answer: id -u
    accept:
      - id -ur
    explanation: The bare number is easy to compare in a script.
  - id: id-stale-groups
    skills: [read-permissions]
    level: mid
    question: You were just added to the group `docker`, but plain `id` does not list it. What is needed?
    answer: A fresh login
    wrong:
      - {choice: Reloading `~/.bashrc`, why: "That runs in the same process, with the same groups."}
      - {choice: Restarting the Docker daemon, why: It is your session that is out of date.}
      - {choice: Waiting a few minutes, why: Running processes are never refreshed.}
    explanation: A process gets its groups when the session starts and hands them down unchanged.
