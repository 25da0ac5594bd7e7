command: rev
summary: Reverses the characters of each line.
recall: Which command prints every line backwards, character by character?
levels:
  junior:
    what: Writes each line back to front.
    how: >-
      `echo abc | rev` prints `cba`. It reads the files that you name, or what is piped in (standard
      input).
    tradeoffs: The lines stay in their order. To put the last line first, use `tac`.
  mid:
    what: Lets a tool that counts from the left work from the right.
    how: "`rev | cut -d/ -f1 | rev` keeps the last field, however many there are."
    tradeoffs: The trick costs three processes, where `awk` reaches the last field with `$NF`.
  senior:
    what: Mirrors code points, as the locale decodes them.
    how: Reversing, sorting and reversing again groups names by their endings.
    tradeoffs: >-
      A combining accent ends up on the wrong letter. Bytes that are invalid in the locale can stop it.
diagram:
  - {from: a line, via: read to its end, to: its characters}
  - {from: its characters, via: last one first, to: mirrored line}
pitfalls:
  - Without the second `rev`, the field that you cut out is still backwards.
portability: It is not in POSIX, though Linux and macOS both have it.
operands:
  - a file whose lines to reverse
examples:
  - command: echo docs/api/index.md | rev | cut -d/ -f1 | rev
    does: Keeps what follows the last slash.
    prints: index.md
links:
  - {title: rev(1) manual, url: https://man7.org/linux/man-pages/man1/rev.1.html}
questions:
  - id: rev-whole-line
    kind: predict
    question: What does this print?
    code: echo 'ab cd' | rev
    answer: dc ba
    wrong:
      - {choice: cd ab, why: It knows nothing of words.}
      - {choice: ba dc, why: "The whole line is turned, not each word by itself."}
    explanation: The space is one more character, so the words change places as well.
  - id: rev-last-field
    skills: [pick-columns, pipes]
    kind: predict
    level: mid
    question: What does this print?
    code: echo app.tar.gz | rev | cut -d. -f1
    answer: zg
    wrong:
      - {choice: gz, why: That needs one more reversal at the end.}
      - {choice: ppa, why: That piece is last once the line is turned.}
    explanation: The last field was moved to the front, and nothing turned it round again.
