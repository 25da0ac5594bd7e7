command: exec
summary: Replaces the shell with a command, or makes redirections last.
recall: Which builtin runs a program in place of the shell, under the same process id?
levels:
  junior:
    what: Turns the shell into another program.
    how: "`exec zsh` swaps your shell for zsh in the same running slot (process)."
    tradeoffs: There is no shell to come back to, so the terminal may close when the program ends.
  mid:
    what: Hands a wrapper script over to the real program.
    how: >-
      End the script with `exec "$@"`. With only redirections, as in `exec >log 2>&1`, it reroutes all
      later output.
    tradeoffs: Lines after the handover never run, and neither does an `EXIT` trap.
  senior:
    what: Calls execve with no fork, keeping the PID and open descriptors.
    how: >-
      In a container's entry script it lets the server receive signals as PID 1. `exec 3<file` opens a
      descriptor, and `exec 3<&-` closes it.
    tradeoffs: Descriptors opened this way leak into children, which can then hold a lock or a pipe open.
diagram:
  - {from: shell, via: "replaced, same process id", to: program}
  - {from: program, via: exits, to: the shell's parent}
pitfalls:
  - "`find -exec` and `docker exec` are unrelated to it."
portability: dash has none of these flags.
flags:
  - {names: ["-a"], value: NAME, means: Gives the program this as its own name.}
  - {names: ["-c"], means: Runs it with an empty environment.}
  - {names: ["-l"], means: "Puts a dash before its name, as for a login shell."}
examples:
  - command: (exec > run.log; echo started); cat run.log
    does: Sends all of a subshell's later output to a file.
    prints: started
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: exec-no-way-back
    kind: predict
    level: mid
    question: What does this print?
    code: (exec echo first; echo second)
    answer: first
    wrong:
      - {choice: first second, why: Control never returns to the shell.}
      - {choice: second, why: The named program does run.}
    explanation: The subshell became the first program, so nothing was left to run the next.
  - id: exec-entrypoint
    skills: [send-signals]
    level: senior
    question: Why do container entry scripts end with `exec "$@"`?
    answer: So that stop signals reach the program
    wrong:
      - {choice: So that it restarts after a crash, why: Nothing remains that could restart it.}
      - {choice: So that it runs as root, why: The user does not change.}
    explanation: It takes over the script's process, which is the one that the runtime signals.
