command: for
summary: Repeats commands once for each item in a list.
recall: Which shell keyword starts a loop over a list of words or files?
levels:
  junior:
    what: Does the same thing to several items, one after another, in a loop.
    how: In `for n in a b; do echo "$n"; done`, the variable `n` holds each item in turn.
    tradeoffs: A mistake is repeated on every item. Put `echo` before the command to rehearse it.
  mid:
    what: Iterates over the words that result from a glob or other expansion.
    how: >-
      Loop over `*.txt` for files and `"$@"` for arguments. `${f%.txt}` trims a suffix, and `continue`
      skips an item.
    tradeoffs: It walks words, not lines, so `$(cat list)` breaks at every space. Use `while read` on lines.
  senior:
    what: A loop whose list is fully expanded before the first pass.
    how: >-
      Guard against an unmatched glob with `[ -e "$f" ] || continue` or bash's `nullglob`. `for ((i=0;
      i<n; i++))` counts in bash.
    tradeoffs: >-
      Its status is that of the last command run, so earlier failures vanish. Passes are serial;
      `xargs -P` runs them in parallel.
diagram:
  - {from: list of words, via: take the next, to: variable set}
  - {from: variable set, to: body runs}
  - {from: body runs, via: items remain, to: list of words}
  - {from: body runs, via: none left, to: after done}
pitfalls:
  - On one line, `do` and `done` each need a semicolon before them.
  - Looping over `$(ls)` breaks names that hold spaces.
  - bash does not expand `{1..$n}` into a range.
portability: When a glob matches nothing, bash passes the pattern itself and zsh reports an error.
examples:
  - command: for n in 1 2 3; do echo "lap $n"; done
    does: Repeats a command three times.
    prints: lap 3
  - command: for f in *.txt; do mv "$f" "${f%.txt}.md"; done; ls
    does: Changes the extension of each text file.
    prints: my notes.md
    setup: touch a.txt 'my notes.txt'
links:
  - {title: "Bash manual, Looping Constructs", url: "https://www.gnu.org/software/bash/manual/html_node/Looping-Constructs.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: for-quoted-item
    skills: [loop-over-files]
    kind: predict
    question: What does this print?
    code: for x in a 'b c'; do printf '[%s]' "$x"; done
    answer: "[a][b c]"
    wrong:
      - {choice: "[a][b][c]", why: The quoted space does not separate items.}
      - {choice: "[a b c]", why: "The body runs once for each item, not once in all."}
      - {choice: "[x][x]", why: "`$x` expands inside double quotes."}
    explanation: Quotes make one word of `b c`, so the body runs twice.
  - id: for-empty-glob
    skills: [loop-over-files]
    kind: predict
    level: mid
    question: What does bash print in a folder with no CSV files?
    code: for f in *.csv; do echo "got $f"; done; true
    answer: got *.csv
    wrong:
      - {choice: got, why: The pattern does not turn into an empty word.}
      - {choice: got .csv, why: The star is not dropped.}
      - {choice: "no matches found: *.csv", why: That is how zsh reacts.}
    explanation: A pattern that matches nothing is left as it is, and becomes the only item.
  - id: for-over-ls
    skills: [loop-over-files, command-substitution]
    kind: bug
    level: mid
    question: This fails on `May report.txt`. What is the cause?
    code: for f in $(ls *.txt); do wc -l "$f"; done
    answer: The output of `ls` is split at every space
    wrong:
      - {choice: "`\"$f\"` should have no quotes", why: "Those quotes are right, but come too late to help."}
      - {choice: The pattern cannot match a space, why: A star matches spaces like any other character.}
      - {choice: "`wc` cannot open names that contain spaces", why: "It can, when the name arrives as one argument."}
    explanation: The name is already in two pieces when the loop starts. A plain glob keeps each name whole.
