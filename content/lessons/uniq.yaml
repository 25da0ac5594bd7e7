command: uniq
summary: Collapses repeated neighbouring lines.
recall: Which command merges adjacent duplicate lines and can count them?
levels:
  junior:
    what: Removes a line (a duplicate) when it is the same as the one before.
    how: "Sort first, so that equal lines sit together: `sort names.txt | uniq`."
    tradeoffs: Lines that look alike may differ by a capital or a trailing space, and both are then kept.
  mid:
    what: The counting step in a frequency table.
    how: >-
      `sort | uniq -c | sort -rn` ranks values. `-d` shows only repeated lines, and `-u` only those
      that never repeat.
    tradeoffs: Counts are padded with spaces, which trips up `cut`. Read them with `awk`.
  senior:
    what: Run-length encoding for lines, in constant memory.
    how: On an unsorted log it shows changes of state. `-f` skips leading fields such as a timestamp.
    tradeoffs: Global counts pay for a full sort first. With few distinct values, an `awk` array is quicker.
diagram:
  - {from: next line, via: same as the previous, to: count goes up}
  - {from: next line, via: different, to: previous group printed}
  - {from: previous group printed, to: new group starts}
pitfalls:
  - A second file name is the output, and is overwritten.
  - "`-u` does not mean one of each: it drops repeated lines altogether."
flags:
  - {names: ["-c", "--count"], means: Puts the number of repeats before each line.}
  - {names: ["-d", "--repeated"], means: "Prints only lines that repeat, once each."}
  - {names: ["-u", "--unique"], means: Prints only lines that do not repeat.}
  - {names: ["-i", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-f", "--skip-fields"], value: COUNT, means: Ignores this many leading fields.}
  - {names: ["-s", "--skip-chars"], value: COUNT, means: Ignores this many leading characters.}
operands:
  - the file to read
  - a file to write, replacing its contents
uses:
  - {with: ["-d"], does: prints only the lines that repeat}
  - {with: ["-u"], does: prints only the lines that do not repeat}
examples:
  - command: sort votes.txt | uniq -c | sort -rn
    does: Ranks lines by how often they occur.
    prints: "2 tea"
    setup: printf 'tea\njam\ntea\n' > votes.txt
  - command: sort ids.txt | uniq -d
    does: Shows the ids that occur more than once.
    prints: "7"
    setup: printf '7\n3\n7\n' > ids.txt
links:
  - {title: GNU coreutils uniq, url: "https://www.gnu.org/software/coreutils/manual/html_node/uniq-invocation.html"}
  - {title: POSIX uniq, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/uniq.html"}
questions:
  - id: uniq-adjacent
    skills: [sort-lines]
    kind: predict
    question: What does this print?
    code: printf 'a\na\nb\na\n' | uniq | xargs
    answer: a b a
    wrong:
      - {choice: a b, why: That needs the input sorted first.}
      - {choice: b, why: One copy of a repeated line is kept.}
      - {choice: a a b a, why: "The first two are neighbours, and merge."}
    explanation: Each line is compared only with its neighbour, so the last `a` starts a new group.
  - id: uniq-only-once
    skills: [sort-lines]
    kind: predict
    level: mid
    question: What does this print?
    code: printf 'a\na\nb\nc\nc\n' | uniq -u | xargs
    answer: b
    wrong:
      - {choice: a b c, why: That is the result with no flag.}
      - {choice: a c, why: "Those are the repeated ones, which `-d` selects."}
    explanation: The flag keeps lines that have no repeat at all.
  - id: uniq-count
    skills: [rank-by-frequency]
    kind: type
    level: mid
    question: >-
      `sorted.txt` is already in order. Use `uniq` to print each distinct line with its number of
      occurrences.
    answer: uniq -c sorted.txt
    accept:
      - cat sorted.txt | uniq -c
      - sort sorted.txt | uniq -c
      - uniq -c < sorted.txt
    explanation: Equal lines are together, so each group's length is its total.
