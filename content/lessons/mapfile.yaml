command: mapfile
aliases: [readarray]
summary: Reads lines into an array.
recall: Which bash builtin loads every line of its input into an array, with no loop?
levels:
  junior:
    what: Stores the lines of a file as a numbered list (an array).
    how: After `mapfile -t rows < list.txt`, the first line is `${rows[0]}`.
    tradeoffs: Without `-t`, each item keeps its newline.
  mid:
    what: Captures a command's lines with no word splitting or globbing.
    how: Feed it with `< <(command)`, and loop over `"${rows[@]}"`.
    tradeoffs: At the end of a pipe it runs in a subshell, so the array is lost.
  senior:
    what: Splits a stream into an indexed array at one delimiter byte.
    how: >-
      `-d ''` pairs with `find -print0`. The array is cleared first, unless `-O` gives a starting index.
    tradeoffs: Everything is held in memory, and a failure inside the process substitution goes unnoticed.
diagram:
  - {from: input, via: split at newlines, to: lines}
  - {from: lines, via: numbered from 0, to: array}
pitfalls:
  - The argument names the array, not a file.
portability: It needs bash 4, and `-d` needs 4.4. zsh, dash and the bash of macOS have no such builtin.
flags:
  - {names: ["-t"], means: Removes the delimiter from each item.}
  - {names: ["-d"], value: CHARACTER, means: "Ends items at this character, or at NUL if it is empty."}
  - {names: ["-n"], value: COUNT, means: Reads at most this many lines.}
  - {names: ["-s"], value: COUNT, means: Skips this many lines first.}
  - {names: ["-O"], value: INDEX, means: Starts storing at this index.}
  - {names: ["-u"], value: DESCRIPTOR, means: Reads from this file descriptor.}
operands:
  - the array's name, `MAPFILE` by default
examples:
  - command: mapfile -t hosts < hosts.txt; echo "${#hosts[@]} hosts"
    does: Loads a list and counts it.
    setup: printf 'web\ndb\n' > hosts.txt
    prints: 2 hosts
links:
  - {title: "Bash manual, Bash Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html}
questions:
  - id: mapfile-index
    skills: [variables]
    kind: predict
    question: What does this print?
    code: mapfile -t n < <(seq 5 8); echo "${n[1]}"
    answer: "6"
    wrong:
      - {choice: "5", why: That one has index 0.}
      - {choice: "1", why: "The brackets choose an item, and are not printed."}
    explanation: Items are numbered from zero, so this is the second line.
  - id: mapfile-piped
    skills: [pipes]
    kind: predict
    level: mid
    question: What does this print?
    code: seq 3 | mapfile -t n; echo "${#n[@]}"
    answer: "0"
    wrong:
      - {choice: "3", why: That needs a redirection in place of the pipe.}
      - {choice: "1", why: Not even one item reaches this shell.}
    explanation: The array was filled in the pipeline's own process, which has ended.
