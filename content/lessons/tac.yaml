command: tac
summary: Prints a file's lines from last to first.
recall: Which GNU command prints a file with its last line first?
levels:
  junior:
    what: Shows a file upside down. Its name is `cat` backwards.
    how: "`tac app.log` puts the newest entries of a log at the top. The file itself is not changed."
    tradeoffs: A message that spans several lines comes out upside down too.
  mid:
    what: Turns a search for the first match into one for the last.
    how: Pipe it to `grep -m1` to stop at the most recent hit. Several files are each reversed in turn.
    tradeoffs: Unlike `sort -r`, it never compares lines, so only their position matters.
  senior:
    what: Reverses records, seeking back from the end of the input.
    how: >-
      `-s` sets the separator, `-r` makes that a regular expression, and `-b` attaches it to the record
      that follows.
    tradeoffs: >-
      A pipe cannot seek, so it is first copied to a temporary file. An endless stream gives no output.
diagram:
  - {from: end of the file, via: read backwards, to: whole lines}
  - {from: whole lines, via: printed as found, to: last line first}
pitfalls:
  - If the file lacks a final newline, its last two lines come out joined.
portability: macOS has no such command, and uses `tail -r`.
flags:
  - {names: ["-s", "--separator"], value: TEXT, means: "Ends records with this text, not a newline."}
  - {names: ["-r", "--regex"], means: Reads the separator as a regular expression.}
  - {names: ["-b", "--before"], means: Attaches the separator to the start of each record.}
operands:
  - a file to print in reverse
examples:
  - command: tac app.log | grep -m1 ERROR
    does: Finds the latest error.
    setup: printf 'ERROR disk\nok\nERROR net\nok\n' > app.log
    prints: ERROR net
links:
  - {title: GNU coreutils tac, url: https://www.gnu.org/software/coreutils/manual/html_node/tac-invocation.html}
questions:
  - id: tac-position
    skills: [pipes]
    kind: predict
    question: What does this print?
    code: printf '%s\n' fig plum date | tac | head -n 1
    answer: date
    wrong:
      - {choice: plum, why: That is what a reverse sort would put first.}
      - {choice: etad, why: The letters within a line are left alone.}
    explanation: What came in last goes out first, whatever it says.
  - id: tac-two-files
    level: mid
    question: In what order does `tac a.txt b.txt` print?
    answer: All of a.txt reversed, then b.txt reversed
    wrong:
      - {choice: The last line of b.txt comes out before any other, why: "For that, join them with `cat` and pipe the result in."}
      - {choice: One line from each in turn, why: It finishes one file before opening the next.}
    explanation: Files are taken in the order named, and the reversing happens inside each.
