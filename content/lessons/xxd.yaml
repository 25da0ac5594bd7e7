command: xxd
summary: Shows a file's bytes in hexadecimal, or turns such a dump back into bytes.
recall: Which hex dumper comes with Vim and can reverse its own output?
levels:
  junior:
    what: Shows the bytes that a file really holds, invisible ones included.
    how: >-
      Each row has a position (offset), sixteen bytes in base 16 (hexadecimal), and the same bytes as
      text.
    tradeoffs: A big file floods the screen, so limit it with `-l 64`.
  mid:
    what: Reveals line ends, byte order marks and file signatures.
    how: Look for `0d0a` at a Windows line end. `-p` prints bare digits, and `-r -p` reads them back.
    tradeoffs: A dot in the right column may be any unprintable byte.
  senior:
    what: A reversible dump, which makes binary files editable as text.
    how: "`-r` seeks to each row's offset, so a single row can patch a file. `-i` emits a C array."
    tradeoffs: Reversal ignores the text column and passes over malformed input silently.
diagram:
  - {from: bytes, via: two digits each, to: hex dump}
  - {from: hex dump, via: -r, to: bytes again}
pitfalls:
  - "`xxd a b` does not dump two files. It replaces `b` with the dump of `a`."
portability: It is not always installed, and `od` is the portable choice.
flags:
  - {names: ["-p", "-ps", "-plain"], means: "Uses bare hex digits, with no offsets or text."}
  - {names: ["-r", "-revert"], means: Turns a dump back into bytes.}
  - {names: ["-l", "-len"], value: COUNT, means: Stops after this many bytes.}
  - {names: ["-s", "-seek"], value: OFFSET, means: Starts at this offset.}
  - {names: ["-c", "-cols"], value: COUNT, means: Shows this many bytes in a row.}
  - {names: ["-g", "-groupsize"], value: COUNT, means: Groups this many bytes together.}
  - {names: ["-b", "-bits"], means: Shows binary digits.}
  - {names: ["-u"], means: Uses capital hex letters.}
  - {names: ["-i", "-include"], means: Prints a C array.}
  - {names: ["-e"], means: Shows groups as little-endian words.}
  - {names: ["-a", "-autoskip"], means: Replaces rows of zero bytes with one star.}
operands:
  - the file to read
  - the file to write
uses:
  - {with: ["-r"], does: turns a hex dump back into bytes}
examples:
  - command: printf 'hi\r\n' | xxd
    does: Shows a Windows line end.
    prints: 6869 0d0a
links:
  - {title: xxd(1) manual, url: https://manpages.debian.org/stable/xxd/xxd.1.en.html}
questions:
  - id: xxd-newline
    skills: [hidden-characters]
    kind: predict
    level: mid
    question: The letter A is hex 41. What does this print?
    code: echo A | xxd -p
    answer: 410a
    wrong:
      - {choice: "41", why: "`echo` adds something after the letter."}
      - {choice: 410d0a, why: Nothing here writes a carriage return.}
    explanation: The line feed that ends the line is a byte as well.
  - id: xxd-first-bytes
    kind: type
    question: Dump only the first 16 bytes of `logo.png` with `xxd`.
    answer: xxd -l 16 logo.png
    accept:
      - head -c 16 logo.png | xxd
      - xxd logo.png | head -n 1
    explanation: The opening bytes are usually enough to tell a file's format.
