command: command
summary: Runs a name while skipping functions and aliases, or says what it is.
recall: What POSIX builtin, given -v, lets a script check that a program is installed?
levels:
  junior:
    what: Checks whether a program is available.
    how: "`command -v git` prints its location if you have it, and nothing if you do not."
    tradeoffs: Without `-v` it runs the program instead of looking for it.
  mid:
    what: The portable test for a dependency at the top of a script.
    how: "Discard the output and use the status: `command -v jq >/dev/null || exit 1`."
    tradeoffs: >-
      It proves that a name resolves, not that the version is right. Functions and builtins pass the
      test too.
  senior:
    what: A lookup that bypasses functions, so that a wrapper can call what it wraps.
    how: >-
      `ls() { command ls -F "$@"; }` avoids endless recursion. `-p` searches a default path for the
      standard utilities.
    tradeoffs: Builtins still win over files, so use `env` or a full path to force the external program.
diagram:
  - {from: name, via: functions and aliases skipped, to: builtin or PATH}
  - {from: builtin or PATH, to: run}
  - {from: name, via: with -v, to: "described, not run"}
pitfalls:
  - "`-v` does not always print a path: a builtin gives its bare name."
  - Check one name at a time, because shells disagree on the status for several.
flags:
  - {names: ["-v"], means: "Prints what the name resolves to, without running it."}
  - {names: ["-V"], means: Describes the name in a sentence.}
  - {names: ["-p"], means: Searches a default path that holds the standard utilities.}
operands:
  - the name to run or look up
  - an argument for it
exit_answers:
  - {code: 1, means: "with `-v`, the name was not found"}
examples:
  - command: command -v ls
    does: Prints the path of `ls`.
    prints: /ls
  - command: command -v nosuchtool || echo missing
    does: Reports a program that is absent.
    prints: missing
links:
  - {title: "Bash manual, Bash Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html"}
  - {title: POSIX command, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/command.html"}
questions:
  - id: sh-exit-127
    skills: [exit-status, find-a-program]
    question: A CI job stops at the line `deploy --prod` with exit status 127. What is the likeliest cause?
    answer: "`deploy` is not on `PATH`"
    wrong:
      - {choice: "`deploy` lacks execute permission", why: A file that is found but cannot be run gives 126.}
      - {choice: "`deploy` was killed for using too much memory", why: "That is SIGKILL, reported as 137."}
      - {choice: "`deploy` did not recognise the flag", why: "Usage errors come from the program, usually as 1 or 2."}
    explanation: The shell itself gives 127 when it cannot find what it was asked to run.
  - id: command-skips-function
    skills: [aliases-and-functions, trim-a-variable]
    kind: predict
    level: senior
    question: What does this print?
    code: basename() { echo wrapped; }; command basename /srv/app
    answer: app
    wrong:
      - {choice: wrapped, why: That is what a plain call would print.}
      - {choice: /usr/bin/basename, why: It describes a name only when given `-v`.}
      - {choice: wrapped app, why: Just one of the two is run.}
    explanation: The function is passed over, and the program of that name runs.
