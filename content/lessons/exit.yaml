command: exit
summary: Ends the shell or script with a status.
recall: Which builtin ends a script and sets its status code?
levels:
  junior:
    what: Stops a script, or closes the shell that you are typing in.
    how: >-
      `exit 0` reports success and any other number reports a problem. The caller finds the number (the
      exit status) in `$?`.
    tradeoffs: Typed at your prompt, it ends that terminal session.
  mid:
    what: Tells `&&`, `make` and CI whether your script worked.
    how: >-
      Print the reason to stderr, then leave with 1, or with 2 for wrong usage. With no number it
      passes on the last command's status.
    tradeoffs: Inside a function it still ends the whole script. Use `return` to leave only the function.
  senior:
    what: Ends the current shell process, after running any `EXIT` trap.
    how: >-
      Keep your codes below 126. Shells use 126 for not executable, 127 for not found and 128 plus N
      for signal N.
    tradeoffs: >-
      Within `$(...)` or a bash pipeline it leaves only that subshell. The status is eight bits, so
      256 reads as success.
diagram:
  - {from: script, via: ends with a number, to: status}
  - {from: status, via: "0", to: caller sees success}
  - {from: status, via: "1 to 255", to: caller sees failure}
pitfalls:
  - Printing an error message does not make a script fail.
  - Every command overwrites `$?`, so save it at once if you need it.
operands:
  - the status to report, from 0 to 255
examples:
  - command: bash -c 'exit 3'; echo "status $?"
    does: Shows the status that a child shell gave.
    prints: status 3
  - command: (test -f app.conf || exit 1; echo starting)
    does: Leaves early when a file is missing.
    exit: 1
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: "Bash manual, Exit Status", url: "https://www.gnu.org/software/bash/manual/html_node/Exit-Status.html"}
questions:
  - id: sh-exit-var
    skills: [exit-status]
    question: A command has just finished. What holds its exit status?
    answer: "`$?`"
    wrong:
      - {choice: "`$!`", why: That is the process id of the latest background job.}
      - {choice: "`$0`", why: That is the name of the shell or script.}
      - {choice: "`$#`", why: That is the number of arguments.}
    explanation: The shell refreshes it after every command, with 0 meaning success.
  - id: exit-overwritten
    skills: [exit-status]
    kind: predict
    level: mid
    question: What does this print?
    code: (exit 4); printf 'status '; echo $?
    answer: status 0
    wrong:
      - {choice: status 4, why: That was the value one command earlier.}
      - {choice: status 1, why: "Failures are not all turned into 1, and the latest command worked."}
    explanation: The `printf` in between succeeded, and its status replaced the 4.
  - id: exit-subshell
    skills: [fail-properly]
    kind: bug
    level: senior
    question: With no `app.conf`, this bash script still prints `starting`. Why?
    code: |
      [ -f app.conf ] || (echo 'no config' >&2; exit 1)
      echo starting
    answer: Only the subshell exits
    wrong:
      - {choice: Status 1 counts as a mere warning, why: Any status ends the shell that runs `exit`.}
      - {choice: "`||` runs its right side on success", why: "It runs it on failure, as intended here."}
      - {choice: The redirection swallows the rest of the group, why: It applies to `echo` alone.}
    explanation: >-
      Parentheses start a separate process. Braces would group the commands in the script's own shell.
