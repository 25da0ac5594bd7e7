command: bash
summary: Runs a script or an interactive session in the Bourne Again Shell.
recall: Which GNU shell, the default on most Linux systems, runs scripts that use arrays and [[ ]]?
levels:
  junior:
    what: The program (shell) that reads your commands, and can run a file of them (a script).
    how: "`bash hello.sh` runs a script. Words after the file's name reach it as `$1`, `$2` and so on."
    tradeoffs: A script keeps going after a line fails unless you tell it otherwise. Read all of its output.
  mid:
    what: A scripting shell that adds arrays, `[[ ]]` and `pipefail` to POSIX.
    how: >-
      `-x` traces each expanded command and `-n` parses without running. Begin scripts with
      `#!/usr/bin/env bash`.
    tradeoffs: >-
      It is good at joining programs and poor at structured data. Change language when you need nested
      values.
  senior:
    what: An interpreter whose start-up files depend on how it was invoked.
    how: >-
      Login shells read `~/.bash_profile` or `~/.profile`, other interactive ones `~/.bashrc`, and
      scripts only `$BASH_ENV`.
    tradeoffs: >-
      What works at your prompt may fail in cron or CI, where your start-up files are not read.
      Reproduce that with `env -i`.
diagram:
  - {from: line of text, via: parsed, to: words}
  - {from: words, via: "variables, splitting, globs", to: arguments}
  - {from: arguments, via: redirections set up, to: command runs}
  - {from: command runs, to: exit status}
pitfalls:
  - Windows line endings give errors that mention `$'\r'`.
  - Flags after the script's name go to the script, not to the shell.
  - An unquoted variable that holds a space becomes two arguments.
portability: macOS ships version 3.2, which lacks `declare -A`, `mapfile` and `${name,,}`.
flags:
  - {names: ["-c"], value: COMMANDS, means: Runs this string instead of a file.}
  - {names: ["-x"], means: Prints each command before running it.}
  - {names: ["-n"], means: Checks the syntax without running anything.}
  - {names: ["-e"], means: Exits when a command fails untested.}
  - {names: ["-u"], means: Treats an unset variable as an error.}
  - {names: ["-o"], value: OPTION, means: "Turns on a named option, such as `pipefail`."}
  - {names: ["-v"], means: Prints each line as it is read.}
  - {names: ["-l", "--login"], means: Starts as a login shell.}
  - {names: ["-i"], means: Starts as an interactive shell.}
  - {names: ["-s"], means: Reads commands from standard input.}
  - {names: ["--norc"], means: Skips `~/.bashrc`.}
  - {names: ["--noprofile"], means: Skips the login start-up files.}
  - {names: ["--version"], means: Prints the version.}
operands:
  - the script to run (or `$0`, after `-c`)
  - an argument for the script
uses:
  - {with: ["-n"], does: "checks a script's syntax, and runs nothing"}
examples:
  - command: bash greet.sh world
    does: Runs a script with one argument.
    prints: hello world
    setup: echo 'echo "hello $1"' > greet.sh
  - command: bash -n greet.sh && echo valid
    does: Checks a script's syntax.
    prints: valid
    setup: echo 'echo hello' > greet.sh
links:
  - {title: "Bash manual, Invoking Bash", url: "https://www.gnu.org/software/bash/manual/html_node/Invoking-Bash.html"}
  - {title: "Bash manual, Redirections", url: "https://www.gnu.org/software/bash/manual/html_node/Redirections.html"}
questions:
  - id: bash-trace
    skills: [run-a-script]
    kind: type
    question: Run `deploy.sh` with `bash` so that each command is shown, expanded, before it runs.
    answer: bash -x deploy.sh
    accept:
      - bash -x ./deploy.sh
      - bash -o xtrace deploy.sh
    explanation: The trace goes to stderr, with a `+` before each command.
  - id: sh-stderr-redirect
    skills: [redirect-errors]
    level: mid
    question: Which line puts both the output and the errors of `make` in `log`?
    answer: "`make > log 2>&1`"
    wrong:
      - {choice: "`make 2>&1 > log`", why: Stderr copies stdout while that is still the terminal.}
      - {choice: "`make > log 2>1`", why: "Without `&`, errors go to a file named `1`."}
      - {choice: "`make 2> log | cat`", why: Only the errors reach the file.}
    explanation: >-
      Redirections apply from left to right, so stderr copies stdout after that has been pointed at
      the file.
  - id: bash-word-splitting
    skills: [script-functions]
    kind: predict
    level: mid
    question: What does this print in bash?
    code: f='my notes.txt'; count() { echo $#; }; count $f "$f"
    answer: "3"
    wrong:
      - {choice: "2", why: Quotes in the assignment do not protect later uses.}
      - {choice: "4", why: Double quotes prevent the second split.}
      - {choice: "1", why: "Arguments are not merged, even when they come from one variable."}
    explanation: The unquoted use splits into two arguments, and the quoted one stays whole.
