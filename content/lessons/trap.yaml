command: trap
summary: Runs a command when the shell exits or gets a signal.
recall: Which builtin registers clean-up code to run when a script ends or is interrupted?
levels:
  junior:
    what: Tells a script what to do on its way out.
    how: "`trap 'echo bye' EXIT` saves the command (a handler) and runs it when the script ends."
    tradeoffs: It only covers what comes after it, so put it early.
  mid:
    what: Keeps clean-up in one place, however the script finishes.
    how: >-
      Create a temporary file, then register its removal on `EXIT`. `INT` is Ctrl-C, `TERM` is a plain
      `kill`, and `trap - EXIT` clears a handler.
    tradeoffs: >-
      Each condition has one handler, so a second replaces the first. Put several steps in a function.
  senior:
    what: Deferred signal handling, which runs between commands and not during them.
    how: >-
      Start long work with `&` and `wait` for it, so that a handler fires promptly and can forward the
      signal. Save `$?` first.
    tradeoffs: >-
      A script resumes after an `INT` or `TERM` handler unless that exits. SIGKILL cannot be caught,
      so clean-up is never certain.
diagram:
  - {from: handler registered, to: script runs}
  - {from: script runs, via: ends or fails, to: EXIT handler}
  - {from: script runs, via: signal arrives, to: signal handler}
  - {from: signal handler, via: unless it exits, to: script runs}
pitfalls:
  - In double quotes, the handler's variables are expanded when it is registered, not when it runs.
  - A relative path in a handler breaks if the script has changed folder.
portability: >-
  bash runs the `EXIT` handler when a signal such as TERM ends it, and dash does not. dash has no
  `ERR`.
flags:
  - {names: ["-p"], means: Prints the handlers that are set.}
  - {names: ["-l"], means: Lists signal names and numbers.}
operands:
  - the command to run (`-` restores the default)
  - a signal or event, such as `INT` or `EXIT`
examples:
  - command: bash -c 'trap "echo tidied" EXIT; echo working'
    does: Runs a last step as the shell ends.
    prints: tidied
  - command: (tmp=$(mktemp); trap 'rm -f "$tmp"' EXIT; echo data > "$tmp"; cat "$tmp")
    does: Removes a temporary file afterwards.
    prints: data
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: trap-order
    skills: [clean-up]
    kind: predict
    question: What does this print?
    code: (trap 'printf C' EXIT; printf A; printf B)
    answer: ABC
    wrong:
      - {choice: CAB, why: Registering a handler does not run it.}
      - {choice: AB, why: "`EXIT` fires at a normal end too, with no `exit` needed."}
      - {choice: ACBC, why: "It runs once, not after every command."}
    explanation: The handler is only stored at first, and runs once the shell is finishing.
  - id: trap-sigkill
    skills: [clean-up, stop-a-process]
    level: mid
    question: A bash script removes its lock file in an `EXIT` trap. Which ending leaves the lock behind?
    answer: "`kill -9`"
    wrong:
      - {choice: A call to `exit 1`, why: The handler runs whatever the status.}
      - {choice: A failure under `set -e`, why: "That is an ordinary exit, so the handler runs."}
      - {choice: Pressing Ctrl-C, why: bash runs the handler before it dies of the interrupt.}
    explanation: The kernel ends the process without letting it run another instruction.
  - id: trap-early-expansion
    skills: [clean-up]
    kind: bug
    level: senior
    question: Why is the temporary file left behind?
    code: |
      trap "rm -f $tmp" EXIT
      tmp=$(mktemp)
    answer: "`$tmp` was expanded while it was still empty"
    wrong:
      - {choice: "`EXIT` fires only on an explicit `exit`", why: Reaching the end of the script fires it too.}
      - {choice: A handler cannot see the script's variables, why: It runs in the same shell and sees them all.}
      - {choice: The event should be `SIGEXIT`, why: "`EXIT` is the right name, and is not a real signal."}
    explanation: >-
      Double quotes fix the handler's text at registration. Single quotes delay that until it runs.
