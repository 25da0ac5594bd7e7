command: shopt
summary: Turns bash's optional behaviours on or off.
recall: Which bash builtin switches on `nullglob` or `globstar`?
levels:
  junior:
    what: Changes settings of bash itself (shell options).
    how: "`-s` sets one and `-u` unsets it. With only a name, it tells you whether that is on."
    tradeoffs: A change lasts for this shell only, unless it is in `~/.bashrc`.
  mid:
    what: Mostly used to change how globs match.
    how: >-
      `nullglob` drops a pattern with no match, `dotglob` includes hidden names, and `globstar` makes `**`
      recursive.
    tradeoffs: Every later glob is affected, so `dotglob` widens each `rm *` too.
  senior:
    what: Manages the options that are separate from those of `set -o`.
    how: "`-q` tests one by exit status, and `-p` prints a command that restores it."
    tradeoffs: >-
      `extglob` alters parsing, so it must be on before the line or function that uses it is read.
diagram:
  - {from: option's name, via: -s or -u, to: shell's settings}
  - {from: shell's settings, via: consulted by, to: later commands}
pitfalls:
  - Under `nullglob`, `ls *.xyz` with no match becomes plain `ls`.
portability: zsh uses `setopt`, and dash has nothing like it. The bash 3.2 of macOS lacks `globstar`.
flags:
  - {names: ["-s"], means: Turns the options on.}
  - {names: ["-u"], means: Turns the options off.}
  - {names: ["-q"], means: "Prints nothing, and answers by exit code."}
  - {names: ["-p"], means: Prints settings as commands that can be run again.}
  - {names: ["-o"], means: Works on the options of `set -o`.}
operands:
  - an option's name
exit_answers:
  - {code: 1, means: an option that was asked about is off}
examples:
  - command: shopt -s globstar; echo **/*.md
    does: Matches names at any depth.
    setup: mkdir -p a/b; touch a/b/c.md
    prints: a/b/c.md
links:
  - {title: "Bash manual, The Shopt Builtin", url: https://www.gnu.org/software/bash/manual/html_node/The-Shopt-Builtin.html}
questions:
  - id: shopt-no-match
    skills: [globs]
    kind: predict
    level: mid
    question: What does this print in an empty folder?
    code: shopt -s nullglob; echo start *.log end
    answer: start end
    wrong:
      - {choice: start *.log end, why: That is the default behaviour.}
      - {choice: start .log end, why: "The whole word goes, not just the star."}
    explanation: A pattern that fits nothing now expands to no words at all.
  - id: shopt-hidden
    skills: [globs, hidden-files]
    kind: type
    question: Make `*` match hidden names too, in this bash session.
    answer: shopt -s dotglob
    explanation: Names that start with a dot are then included, though `*` still skips `.` and `..`.
