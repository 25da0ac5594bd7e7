command: wc
summary: Counts lines, words and bytes.
recall: Which command counts the lines, words and bytes in a file?
levels:
  junior:
    what: Tells you how long a file is.
    how: The three numbers are lines, words and bytes. `-l` gives just the lines.
    tradeoffs: A word is anything between spaces, so a lone dash counts as one.
  mid:
    what: The counter at the end of a pipeline that prints one item a line.
    how: Feed it with `<` or a pipe to get the number without the file's name. Several files add a total row.
    tradeoffs: >-
      Lines are not always records: headers, blank lines and multi-line CSV fields all inflate the
      figure.
  senior:
    what: Counts newline bytes, and decodes characters only as the locale directs.
    how: "`-c` is bytes and `-m` is characters, which differ in UTF-8. `-l` needs no decoding and is fast."
    tradeoffs: An unterminated last line goes uncounted. Under `xargs`, each batch prints a total of its own.
diagram:
  - {from: input, via: each newline, to: line count}
  - {from: input, via: each run of non-space, to: word count}
  - {from: input, via: each byte, to: byte count}
pitfalls:
  - "`ls -l | wc -l` is one too high, because of the `total` line."
  - "`echo` adds a newline, which is counted as a byte."
portability: macOS pads the number with spaces, so compare it with `-eq` and not as a string.
flags:
  - {names: ["-l", "--lines"], means: Counts newline characters.}
  - {names: ["-w", "--words"], means: Counts words.}
  - {names: ["-c", "--bytes"], means: Counts bytes.}
  - {names: ["-m", "--chars"], means: Counts characters.}
  - {names: ["-L", "--max-line-length"], means: Gives the length of the longest line.}
operands:
  - a file to count
examples:
  - command: wc -l list.txt
    does: Counts a file's lines.
    prints: "2 list.txt"
    setup: printf 'eggs\nmilk\n' > list.txt
  - command: ls | wc -l
    does: Counts the visible entries here.
    prints: "3"
    setup: touch a b c
links:
  - {title: GNU coreutils wc, url: "https://www.gnu.org/software/coreutils/manual/html_node/wc-invocation.html"}
  - {title: POSIX wc, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/wc.html"}
questions:
  - id: wc-words
    skills: [count-lines]
    kind: type
    question: Count only the words in `essay.txt`, using `wc`.
    answer: wc -w essay.txt
    accept:
      - wc -w < essay.txt
      - cat essay.txt | wc -w
    explanation: Naming one count leaves the other two out.
  - id: wc-no-final-newline
    skills: [count-lines, translate-characters]
    kind: predict
    level: mid
    question: What does this print?
    code: printf 'red\ngreen\nblue' | wc -l | tr -d ' '
    answer: "2"
    wrong:
      - {choice: "3", why: "You see three lines, but only two are terminated."}
      - {choice: "1", why: "`printf` turns each `\\n` into a real line break."}
      - {choice: "14", why: That is the number of bytes.}
    explanation: What is counted is line endings, and `blue` has none.
