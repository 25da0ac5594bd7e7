command: unset
summary: Removes a variable or a function from this shell.
recall: Which builtin deletes a variable altogether, and does not merely empty it?
levels:
  junior:
    what: Makes the shell forget a variable.
    how: >-
      Give the name with no dollar sign, as in `unset DEBUG`. Programs that you start afterwards no
      longer get it in their environment.
    tradeoffs: A new terminal sets it again if a start-up file does.
  mid:
    what: Distinguishes a missing variable from an empty one.
    how: >-
      `NAME=` leaves it defined, which `${NAME-default}` and `set -u` can tell apart. `-f` removes a
      function.
    tradeoffs: Processes already running keep their copy. `env -u` drops a variable for a single command.
  senior:
    what: Removes a binding together with attributes such as export.
    how: >-
      Quote an array element, as in `unset 'a[1]'`, and expect a gap in the indexes. On a name reference
      it removes the target, unless given `-n`.
    tradeoffs: Without `-v`, bash falls back to a function of that name. Read-only variables refuse.
diagram:
  - {from: variable with a value, via: NAME=, to: defined but empty}
  - {from: variable with a value, via: unset, to: not defined}
pitfalls:
  - "`unset $NAME` removes whichever variable the value names."
  - Removing `PATH` stops the shell from finding most programs.
flags:
  - {names: ["-v"], means: Removes only a variable.}
  - {names: ["-f"], means: Removes a function.}
  - {names: ["-n"], means: "Removes a name reference itself, and not its target."}
operands:
  - the name to remove, with no `$`
examples:
  - command: mode=test; unset mode; echo "${mode-not set}"
    does: Shows that the variable is gone.
    prints: not set
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: unset-remove
    skills: [variables]
    kind: type
    question: Remove the variable `API_URL` from this shell altogether.
    answer: unset API_URL
    accept:
      - unset -v API_URL
    wrong:
      - {choice: unset $API_URL, why: The shell would put the value there in place of the name.}
    explanation: The builtin needs the variable's name, so no dollar sign is written.
  - id: unset-empty-or-gone
    skills: [default-values]
    kind: predict
    level: mid
    question: What does this print?
    code: a=; b=1; unset b; echo "[${a-x}][${b-y}]"
    answer: "[][y]"
    wrong:
      - {choice: "[x][y]", why: "`a` is empty but still defined."}
      - {choice: "[][1]", why: "`b` has been removed."}
    explanation: Without a colon, the default is used only for a variable that does not exist.
