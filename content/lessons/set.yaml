command: set
summary: Switches shell options on or off, or replaces the arguments.
recall: Which builtin turns on shell options such as stopping at the first error?
levels:
  junior:
    what: Changes how the shell behaves (its options) from that line on.
    how: >-
      Near the top of a script, `set -e` stops it when a command fails. `set -x` shows each command as
      it runs.
    tradeoffs: >-
      A minus turns an option on and a plus turns it off. Keep `-e` for scripts, as it can close your
      terminal.
  mid:
    what: Makes scripts fail early instead of running on with bad state.
    how: >-
      `-e` exits on failure, `-u` rejects unset variables and `-o pipefail` counts every stage of a
      pipeline.
    tradeoffs: >-
      Expected failures now need handling, such as `grep` finding nothing. Optional variables need a
      default: `${name:-}`.
  senior:
    what: Controls `errexit`, whose exemptions matter as much as its rule.
    how: >-
      It is suspended in conditions and left of `&&` or `||`, even deep inside a function called
      there. `set -- a b` replaces `$1` and `$2`.
    tradeoffs: >-
      It is no substitute for explicit checks: `local v=$(cmd)` hides a failure, and `((n++))` from
      zero invents one. Tracing prints secrets.
diagram:
  - {from: a command fails, via: by default, to: script carries on}
  - {from: a command fails, via: with -e, to: "was it being tested?"}
  - {from: "was it being tested?", via: "yes", to: script carries on}
  - {from: "was it being tested?", via: "no", to: script exits}
pitfalls:
  - "`set name=value` does not make a variable; it changes `$1`."
  - Options switched on in a sourced file stay on in your shell.
portability: Older versions of dash have no `pipefail`, so give such scripts a bash shebang.
flags:
  - {names: ["-e"], means: Exits when a command fails untested.}
  - {names: ["-u"], means: Treats an unset variable as an error.}
  - {names: ["-x"], means: Prints each command before running it.}
  - {names: ["-o"], value: OPTION, means: "Turns on a named option, such as `pipefail`."}
  - {names: ["-E"], means: Lets functions and subshells inherit the ERR trap.}
  - {names: ["-a"], means: Exports every variable assigned from now on.}
  - {names: ["-f"], means: Turns off globbing.}
  - {names: ["-C"], means: Stops `>` from overwriting files.}
  - {names: ["-v"], means: Prints each line as it is read.}
  - {names: ["-n"], means: Reads commands without running them.}
  - {names: ["+e"], means: Carries on after failures again.}
  - {names: ["+u"], means: Allows unset variables again.}
  - {names: ["+x"], means: Stops tracing.}
  - {names: ["+a"], means: Stops exporting each assignment.}
  - {names: ["+f"], means: Turns globbing back on.}
  - {names: ["+o"], value: OPTION, means: Turns off a named option.}
operands:
  - a new positional argument
examples:
  - command: bash -c 'set -e; false; echo unreachable'
    does: Stops at the failing command.
    exit: 1
  - command: set -- red green && echo "$2"
    does: Replaces the positional arguments.
    prints: green
links:
  - {title: "Bash manual, The Set Builtin", url: "https://www.gnu.org/software/bash/manual/html_node/The-Set-Builtin.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: sh-strict-mode
    skills: [stop-on-error]
    question: >-
      A script begins with `set -euo pipefail`, then uses `$TARGT`, a typo for `$TARGET`. What happens
      at that line?
    answer: The script stops with an error
    wrong:
      - {choice: It is replaced by an empty string, why: "That is the default, which these options change."}
      - {choice: A warning appears and the script goes on, why: The error ends a script.}
      - {choice: The text `$TARGT` is used as it is, why: The shell never leaves an unknown variable unexpanded.}
    explanation: "`-u` makes expanding an unset variable fatal, which catches the typo before it does harm."
  - id: sh-pipeline-status
    skills: [stop-on-error]
    kind: predict
    level: mid
    question: What does this print?
    code: false | true; a=$?; set -o pipefail; false | true; echo "$a $?"
    answer: "0 1"
    wrong:
      - {choice: "1 1", why: By default an early stage's failure is ignored.}
      - {choice: "0 0", why: "The second pipeline runs with `pipefail`, so `false` counts."}
      - {choice: "1 0", why: The option exposes failures; it does not hide them.}
    explanation: >-
      A pipeline normally reports its last command. With the option on, it reports the rightmost
      failure.
  - id: set-e-in-condition
    skills: [stop-on-error, script-functions]
    kind: predict
    level: senior
    question: What does this print?
    code: set -e; f() { false; echo on; }; f || echo failed
    answer: "on"
    wrong:
      - {choice: failed, why: That assumes that the function stops at `false`.}
      - {choice: on failed, why: "The function returns the status of `echo`, which is 0."}
    explanation: >-
      Calling the function to the left of `||` suspends `-e` throughout its body, and its last command
      succeeds.
