command: env
summary: Prints the environment, or runs a program in a changed one.
recall: Which three-letter command lists the variables that programs inherit from your shell?
levels:
  junior:
    what: Lists the named settings (environment variables) that your programs receive.
    how: Each line is `NAME=value`. Pipe it to `grep` to pick one out.
    tradeoffs: The list may hold tokens and passwords. Read it before you paste it anywhere.
  mid:
    what: Starts one command with variables added or removed.
    how: >-
      `env TZ=UTC date` sets one for that run, and `-u NAME` removes one. `#!/usr/bin/env python3`
      finds an interpreter on `PATH`.
    tradeoffs: It sees only exported variables, and it cannot run your aliases or functions.
  senior:
    what: Edits its own environment, then replaces itself with the program.
    how: >-
      `-i` starts from nothing, which exposes hidden dependencies. `-S` splits a shebang's arguments,
      which Linux passes as one.
    tradeoffs: >-
      A shebang that uses it trusts the caller's `PATH`. That suits virtual environments, but not
      privileged scripts.
diagram:
  - {from: inherited variables, via: "add, remove or clear", to: changed copy}
  - {from: changed copy, via: command given, to: program runs with it}
  - {from: changed copy, via: no command, to: printed}
pitfalls:
  - "`env NAME=value` with no command only prints a list; nothing is saved."
  - Assignments must come before the command's name.
flags:
  - {names: ["-i", "--ignore-environment"], means: Starts with no variables at all.}
  - {names: ["-u", "--unset"], value: NAME, means: Removes this variable.}
  - {names: ["-S", "--split-string"], value: TEXT, means: Splits this text into separate arguments.}
  - {names: ["-0", "--null"], means: Ends each printed entry with NUL instead of a newline.}
operands:
  - a `NAME=value` setting, then the command to run and its arguments
examples:
  - command: env | grep '^HOME='
    does: Shows one inherited variable.
    prints: HOME=
  - command: env TZ=UTC date
    does: Runs one command in another time zone.
    prints: UTC
links:
  - {title: GNU coreutils env, url: "https://www.gnu.org/software/coreutils/manual/html_node/env-invocation.html"}
  - {title: POSIX env, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/env.html"}
questions:
  - id: env-one-command
    skills: [environment]
    question: You run `env DEBUG=1 ./app` and it finishes. What is `DEBUG` in your shell now?
    answer: Whatever it was before
    wrong:
      - {choice: "1, until you close the terminal", why: That would take `export`.}
      - {choice: "1, in every future terminal too", why: That would take a line in a start-up file.}
      - {choice: Always unset, why: A value that you already had is left alone.}
    explanation: The setting existed only in the copy that was handed to that one program.
  - id: env-expands-first
    skills: [environment, quoting]
    kind: predict
    level: senior
    question: What does this print?
    code: x=old; env x=new echo "$x"
    answer: old
    wrong:
      - {choice: new, why: "`echo` has that in its environment, but prints its argument."}
      - {choice: x=new, why: That word is consumed as a setting.}
      - {choice: $x, why: Double quotes allow the expansion.}
    explanation: Your shell fills in `$x` before `env` has even started.
