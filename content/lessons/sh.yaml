command: sh
summary: Runs commands in the system's standard POSIX shell.
recall: Which two-letter command starts the standard POSIX shell?
levels:
  junior:
    what: Runs a file of commands (a script) from top to bottom.
    how: "`sh setup.sh` runs the script, even if it is not marked executable."
    tradeoffs: >-
      It is not always bash, so a script written for bash may fail in it. Look at the script's first line
      (the shebang).
  mid:
    what: The shell that you can count on in containers, cron jobs and Makefiles.
    how: >-
      `-c` runs a string, which lends pipes and redirection to tools that only start programs. `-n`
      checks syntax.
    tradeoffs: >-
      Arrays, `[[`, `source` and brace expansion are extensions that may be missing. ShellCheck finds
      them.
  senior:
    what: A specification with several implementations, such as dash, BusyBox ash and bash.
    how: >-
      Pass data as arguments: `sh -c 'wc -l "$1"' _ "$file"`. The first word after the string becomes
      `$0`.
    tradeoffs: >-
      Splicing a value into the command string invites injection. Passing on one implementation does
      not prove a script portable.
diagram:
  - {from: sh, via: "Debian, Ubuntu", to: dash}
  - {from: sh, via: Alpine, to: BusyBox ash}
  - {from: sh, via: "macOS, Fedora", to: bash in POSIX mode}
pitfalls:
  - Naming the shell yourself overrides the script's `#!` line.
  - Piping a download into it runs code that you have not read.
portability: On macOS it is normally bash, so bash syntax slips through there and then fails on Debian.
flags:
  - {names: ["-c"], value: COMMANDS, means: Runs this string instead of a file.}
  - {names: ["-n"], means: Checks the syntax without running anything.}
  - {names: ["-e"], means: Exits when a command fails untested.}
  - {names: ["-u"], means: Treats an unset variable as an error.}
  - {names: ["-x"], means: Prints each command before running it.}
  - {names: ["-s"], means: Reads commands from standard input.}
operands:
  - the script to run (or `$0`, after `-c`)
  - an argument for the script
uses:
  - {with: ["-n"], does: "checks a script's syntax, and runs nothing"}
examples:
  - command: sh hello.sh
    does: Runs a script.
    prints: hello
    setup: echo 'echo hello' > hello.sh
  - command: sh -c 'echo "Hi, $1"' _ there
    does: Passes a value safely to an inline script.
    prints: Hi, there
links:
  - {title: POSIX sh, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/sh.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: sh-not-bash
    skills: [run-a-script]
    question: "`run.sh` starts with `#!/bin/bash`. On Ubuntu, `sh run.sh` says `[[: not found`. Why?"
    answer: dash is running it
    wrong:
      - {choice: bash is not installed, why: bash was never asked for.}
      - {choice: The file is not executable, why: It is being read and run already.}
      - {choice: "`[[` must be added to `PATH`", why: "It is shell syntax, not a program."}
    explanation: >-
      The first line is only a comment when you name the interpreter, and Ubuntu's `sh` lacks that
      bash syntax.
  - id: sh-c-arguments
    skills: [script-arguments]
    kind: predict
    level: senior
    question: What does this print?
    code: sh -c 'echo "$1"' red green blue
    answer: green
    wrong:
      - {choice: red, why: "That one became `$0`, the script's name."}
      - {choice: red green blue, why: "`$1` is a single argument."}
      - {choice: $1, why: The single quotes protect it from the outer shell only.}
    explanation: The words after the string are numbered from `$0`.
