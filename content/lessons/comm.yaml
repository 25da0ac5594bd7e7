command: comm
summary: Shows what two sorted lists share and what they do not.
recall: Which command splits two sorted files into lines only in the first, only in the second, and in both?
levels:
  junior:
    what: Compares two lists and tells you which lines are in each.
    how: "It prints three columns: only in the first file, only in the second, and in both."
    tradeoffs: Both files must be sorted, or the answer is wrong.
  mid:
    what: Intersection and difference for sets of lines.
    how: >-
      The flags hide columns, so `-23` leaves what only the first file has. In bash, `<(sort a)` sorts
      on the way in.
    tradeoffs: >-
      Whole lines must be identical, so a carriage return makes everything differ. `join` compares a
      single field.
  senior:
    what: A single merge pass, in constant memory however long the lists are.
    how: Run both the sorts and the comparison under one locale, ideally `LC_ALL=C`.
    tradeoffs: >-
      Repeats are paired off one for one, so apply `sort -u` for true sets. The status does not say
      whether the files differ.
diagram:
  - {from: two current lines, via: first sorts earlier, to: column 1}
  - {from: two current lines, via: second sorts earlier, to: column 2}
  - {from: two current lines, via: equal, to: column 3}
pitfalls:
  - "`-1` hides the first column; it does not select it."
  - Numeric order from `sort -n` is not the order that it expects.
portability: GNU warns about unsorted input, while macOS may stay silent.
flags:
  - {names: ["-1"], means: Hides lines found only in the first file.}
  - {names: ["-2"], means: Hides lines found only in the second file.}
  - {names: ["-3"], means: Hides lines found in both.}
operands:
  - the first sorted file
  - the second sorted file
examples:
  - command: comm -23 invited.txt replied.txt
    does: Lists those who have not replied.
    prints: ash
    setup: printf 'ash\noak\n' > invited.txt; echo oak > replied.txt
  - command: comm -13 <(sort old.txt) <(sort new.txt)
    does: Lists the additions, sorting first.
    prints: elm
    setup: echo oak > old.txt; printf 'oak\nelm\n' > new.txt
links:
  - {title: GNU coreutils comm, url: "https://www.gnu.org/software/coreutils/manual/html_node/comm-invocation.html"}
  - {title: POSIX comm, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/comm.html"}
questions:
  - id: comm-shared
    skills: [compare-lists]
    kind: type
    question: "`a.txt` and `b.txt` are sorted. Use `comm` to print only the lines that are in both."
    answer: comm -12 a.txt b.txt
    accept:
      - comm -12 b.txt a.txt
    wrong:
      - {choice: comm -3 a.txt b.txt, why: That hides the shared lines and shows the rest.}
    explanation: Hiding the two "only in" columns leaves the shared one.
  - id: comm-hide-columns
    skills: [compare-lists]
    kind: predict
    level: mid
    question: What does this print?
    code: printf 'a\nb\n' > x; printf 'b\nc\n' > y; comm -13 x y | xargs
    answer: c
    wrong:
      - {choice: a b, why: "The digits name the columns to hide, not to show."}
      - {choice: a, why: That is `-23`.}
      - {choice: a c, why: That is `-3` alone.}
    explanation: Columns one and three are hidden, which leaves what only `y` holds.
