command: continue
summary: Skips to a loop's next turn.
recall: Which builtin abandons the current turn of a loop and starts the next?
levels:
  junior:
    what: Passes over one item in a loop.
    how: The commands below it are skipped for this turn (iteration), and the next one begins.
    tradeoffs: The loop itself goes on. To stop it altogether, use `break`.
  mid:
    what: A guard that keeps a loop's body flat.
    how: "`[ -e \"$f\" ] || continue` drops a glob that matched nothing. The same shape skips blank lines."
    tradeoffs: Items vanish silently, so print a note if a skip is unexpected.
  senior:
    what: Resumes the nth enclosing loop at its next test.
    how: In `for (( ))` the step expression still runs. `continue 2` advances the outer loop.
    tradeoffs: >-
      A `while` loop that counts at the bottom of its body misses the increment, and may spin for ever.
diagram:
  - {from: an item, via: fails the guard, to: rest of the body skipped}
  - {from: rest of the body skipped, via: back to the top, to: next item}
pitfalls:
  - Clean-up at the end of the loop's body is skipped too.
operands:
  - which enclosing loop to resume, the nearest by default
examples:
  - command: for f in *; do [ -d "$f" ] && continue; echo "file $f"; done
    does: Lists everything but folders.
    setup: mkdir docs; touch a.txt
    prints: file a.txt
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: continue-skips-one
    skills: [counting-loops]
    kind: predict
    question: What does this print?
    code: for c in p q r; do [ $c = q ] && continue; printf $c; done
    answer: pr
    wrong:
      - {choice: p, why: The loop is not ended.}
      - {choice: pqr, why: The printing is skipped when the test succeeds.}
    explanation: The middle turn is cut short, and the last one runs as usual.
  - id: continue-stuck-counter
    skills: [counting-loops]
    kind: bug
    level: mid
    question: Why does this never finish?
    code: i=0; while [ $i -lt 5 ]; do [ $i = 2 ] && continue; i=$((i+1)); done
    answer: At 2, the counting step is always skipped
    wrong:
      - {choice: The counter goes back to 0, why: The first assignment is outside the loop.}
      - {choice: "`-lt` compares the values as text", why: It compares integers.}
    explanation: The same value is tested again and again. Count before the guard.
