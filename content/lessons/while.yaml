command: while
summary: Repeats commands for as long as a condition holds.
recall: Which shell keyword repeats a block as long as a command keeps succeeding?
levels:
  junior:
    what: Keeps doing something until a check says to stop.
    how: >-
      Write `while CHECK; do COMMANDS; done`. The check runs before each round (iteration), and `until` is
      the same loop with the check reversed.
    tradeoffs: If nothing changes the answer, it never ends. Ctrl-C stops it.
  mid:
    what: The loop for reading lines and for retrying.
    how: "`while IFS= read -r line; do ...; done < file` handles each line intact. `break` leaves early."
    tradeoffs: A retry loop needs a pause and a limit, or it spins and can hang a build.
  senior:
    what: A compound command whose stdin is shared by the condition and the body.
    how: >-
      Feed it with `< <(cmd)` in bash to keep it in the current shell. Give `ssh` its `-n` so that it
      cannot eat the remaining lines.
    tradeoffs: >-
      At the end of a bash pipeline it runs in a subshell and its variables are lost. Starting a
      process for each line is slow.
diagram:
  - {from: run the check, via: status 0, to: run the body}
  - {from: run the body, via: again, to: run the check}
  - {from: run the check, via: any other status, to: loop ends}
pitfalls:
  - The input redirection belongs after `done`; on `read` it reopens the file and takes line one for ever.
  - "`n=$n+1` joins text. Write `n=$((n + 1))`."
portability: >-
  zsh runs a pipeline's last stage in the current shell, so variables survive there but not in bash or
  dash.
examples:
  - command: n=1; while [ "$n" -le 3 ]; do echo "try $n"; n=$((n + 1)); done
    does: Counts to three.
    prints: try 3
  - command: while IFS= read -r line; do echo "- $line"; done < list.txt
    does: Handles a file line by line.
    prints: "- oat milk"
    setup: printf 'eggs\noat milk\n' > list.txt
links:
  - {title: "Bash manual, Looping Constructs", url: "https://www.gnu.org/software/bash/manual/html_node/Looping-Constructs.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: while-count
    skills: [counting-loops, compare-values]
    kind: predict
    question: What does this print?
    code: n=0; while [ "$n" -lt 3 ]; do printf %s "$n"; n=$((n + 1)); done
    answer: "012"
    wrong:
      - {choice: "0123", why: Three is not less than three.}
      - {choice: "123", why: The first print comes before the first addition.}
      - {choice: "01", why: Two still passes the check.}
    explanation: Each value is printed before it is raised, and the check fails at 3.
  - id: while-pipe-subshell
    skills: [read-line-by-line, arithmetic]
    kind: predict
    level: senior
    question: What does this print in bash?
    code: n=0; seq 3 | while read -r x; do n=$((n + x)); done; echo "$n"
    answer: "0"
    wrong:
      - {choice: "6", why: "The sum was reached, but in another process."}
      - {choice: "3", why: Neither the last value nor the count comes back from the pipeline.}
      - {choice: "123", why: "`$(( ))` adds; it does not join text."}
    explanation: The loop added up a copy of `n` in a subshell, and the original never changed.
  - id: while-ssh-stdin
    skills: [read-line-by-line]
    kind: bug
    level: senior
    question: "`hosts.txt` has ten lines, but only the first host is contacted. Why?"
    code: while read -r host; do ssh "$host" uptime; done < hosts.txt
    answer: "`ssh` consumes the rest of the file"
    wrong:
      - {choice: "`read` takes all ten lines at once", why: It stops at the first newline.}
      - {choice: The redirection belongs directly after `read`, why: That would repeat the first host for ever.}
      - {choice: The loop ends when its body succeeds, why: Only the condition ends it.}
    explanation: >-
      The body shares the loop's input, so nothing is left for the next `read`. `ssh -n` leaves it
      alone.
