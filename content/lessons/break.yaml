command: break
summary: Leaves a loop at once.
recall: Which builtin ends a loop early and goes on after its `done`?
levels:
  junior:
    what: Gets out of a loop before it has finished.
    how: Put it behind a test inside `for` or `while`. The script goes on after `done`.
    tradeoffs: The remaining turns (iterations) never happen. To skip only one, use `continue`.
  mid:
    what: Ends a search or a retry loop on success.
    how: "`cmd && break` stops trying once the command works. `break 2` leaves two nested loops."
    tradeoffs: Code after the loop cannot tell success from running out, unless you set a variable.
  senior:
    what: Exits the nth enclosing loop of the current shell environment.
    how: "`case` and `if` do not count as levels. The loop's variable keeps its last value."
    tradeoffs: >-
      In a subshell it cannot end the parent's loop, and numbered levels go wrong when nesting changes.
diagram:
  - {from: loop body, via: test succeeds, to: jump out}
  - {from: jump out, via: past done, to: rest of the script}
pitfalls:
  - A `case` branch ends with `;;`. This word there would end the loop around it.
operands:
  - how many nested loops to leave, one by default
examples:
  - command: for n in 3 8 12 20; do [ "$n" -gt 10 ] && break; done; echo "first is $n"
    does: Stops at the first number over ten.
    prints: first is 12
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: break-stops
    skills: [counting-loops]
    kind: predict
    question: What does this print?
    code: for n in 1 2 3 4; do [ $n = 3 ] && break; printf $n; done
    answer: "12"
    wrong:
      - {choice: "124", why: That is what `continue` would give.}
      - {choice: "123", why: The test comes before the printing.}
    explanation: The third turn leaves before it prints, and there is no fourth.
  - id: break-inner-only
    skills: [counting-loops]
    kind: predict
    level: mid
    question: What does this print?
    code: for a in x y; do for b in 1 2; do printf $a$b; break; done; done
    answer: x1y1
    wrong:
      - {choice: x1, why: Leaving both needs the number 2.}
      - {choice: x1x2, why: It is the inner loop that is cut short.}
    explanation: Only the nearest loop ends, so the outer one takes its next value.
