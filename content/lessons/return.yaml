command: return
summary: Leaves a function with an exit status.
recall: Which builtin ends a function early while the script carries on?
levels:
  junior:
    what: Stops a function and goes back to where it was called.
    how: >-
      `return 0` reports success, and another number (the exit status) reports failure. The caller finds
      it in `$?`.
    tradeoffs: It cannot hand back text. Print that, and capture it with `$( )`.
  mid:
    what: Lets a function serve as the condition of an `if`.
    how: Left bare, it reports how the previous command went. It also ends a file that is being sourced.
    tradeoffs: "`exit` in its place would close the whole script, or your terminal's shell."
  senior:
    what: Unwinds one function call or sourced file, keeping eight bits of status.
    how: In bash, a `RETURN` trap runs before the caller resumes.
    tradeoffs: Within a pipeline or parentheses it leaves only that subshell, and the function goes on.
diagram:
  - {from: function body, via: stops here, to: status number}
  - {from: status number, via: read by the caller, to: next command}
pitfalls:
  - At the top level of a script that is run and not sourced, bash reports an error.
operands:
  - the exit status, from 0 to 255
examples:
  - command: check() { [ -f "$1" ] || return 2; echo found; }; check gone; echo "status $?"
    does: Leaves early when a file is missing.
    prints: status 2
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: return-not-output
    skills: [script-functions, command-substitution]
    kind: predict
    question: What does this print?
    code: f() { return 5; }; v=$(f); echo "[$v]"
    answer: "[]"
    wrong:
      - {choice: "[5]", why: "The number went to `$?`."}
      - {choice: "[0]", why: No status is ever captured as text.}
    explanation: A substitution collects what is printed, and this function prints nothing.
  - id: return-wraps
    skills: [script-functions, exit-status]
    kind: predict
    level: senior
    question: What does this print?
    code: f() { return 260; }; f; echo $?
    answer: "4"
    wrong:
      - {choice: "260", why: A status is a single byte.}
      - {choice: "255", why: It wraps round and is not capped.}
    explanation: Only the remainder after dividing by 256 is kept.
