command: fold
summary: Breaks long lines at a given width.
recall: Which command cuts every over-long line at a fixed column and carries the rest to the next line?
levels:
  junior:
    what: Wraps long lines so that they fit the screen.
    how: "`fold -w 60 notes.txt` starts a new line after 60 columns. Add `-s` to break at spaces."
    tradeoffs: By default it cuts in the middle of a word.
  mid:
    what: Hard-wraps text by inserting real newlines.
    how: The width is 80 unless you set it. `-w1` puts each character on its own line, ready for counting.
    tradeoffs: Short lines are never joined, so use `fmt` to refill a paragraph.
  senior:
    what: A column counter that allows for tabs, backspaces and carriage returns.
    how: A tab advances to the next multiple of eight. With `-b` each of those counts as one byte.
    tradeoffs: Many GNU versions count bytes even in UTF-8, and can split a character in two.
diagram:
  - {from: long line, via: count columns, to: width reached}
  - {from: width reached, via: insert a newline, to: shorter lines}
pitfalls:
  - With `-s`, the space stays at the end of the broken line.
flags:
  - {names: ["-w", "--width"], value: COLUMNS, means: Breaks lines at this width.}
  - {names: ["-NUM"], means: "Breaks lines at this width, in the old spelling."}
  - {names: ["-s", "--spaces"], means: Breaks after the last blank that fits.}
  - {names: ["-b", "--bytes"], means: Counts bytes and not columns.}
operands:
  - a file to wrap
examples:
  - command: echo 'one two three four' | fold -s -w 10
    does: Wraps between words.
    prints: three four
links:
  - {title: GNU coreutils fold, url: https://www.gnu.org/software/coreutils/manual/html_node/fold-invocation.html}
questions:
  - id: fold-remainder
    skills: [count-lines]
    kind: predict
    question: What does this print?
    code: echo abcdefghij | fold -w 4 | wc -l
    answer: "3"
    wrong:
      - {choice: "1", why: "Nothing is thrown away, as it would be by `cut`."}
      - {choice: "4", why: "The number is a width, not a count of lines."}
    explanation: Eight letters fill two lines, and the other two start a third.
  - id: fold-keep-words
    kind: type
    question: Use `fold` to print `letter.txt` wrapped at 72 columns, breaking at spaces.
    answer: fold -s -w 72 letter.txt
    accept:
      - cat letter.txt | fold -s -w 72
      - fold -s -w 72 < letter.txt
    explanation: One option sets the width, and the other keeps words whole.
