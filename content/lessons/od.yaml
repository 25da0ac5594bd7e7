command: od
summary: Shows the exact bytes of a file.
recall: Which POSIX command dumps bytes in octal by default, or as characters with `-c`?
levels:
  junior:
    what: Reveals what is really in a file, byte by byte, including what you cannot see.
    how: >-
      `od -c` prints each character, with `\n` for a line end and `\t` for a tab. The left column is the
      position, or offset.
    tradeoffs: With no option it prints base-8 (octal) numbers, which few people want.
  mid:
    what: Tracks down carriage returns, byte order marks and look-alike spaces.
    how: "`-t x1` gives one hex byte at a time and `-An` hides the offsets. `-N` limits how much is read."
    tradeoffs: Repeated rows collapse into a `*` unless you add `-v`.
  senior:
    what: The dump tool that POSIX requires, so it is there when `xxd` is not.
    how: Give several `-t` types to see them stacked, and `-j` to skip to a header field.
    tradeoffs: >-
      Units wider than a byte follow the machine's byte order, so `-x` seems to swap pairs on most
      computers.
diagram:
  - {from: raw bytes, via: -c, to: characters and escapes}
  - {from: raw bytes, via: -t x1, to: hex pairs}
pitfalls:
  - Offsets are octal too, so 0000020 is byte 16.
  - One accented letter in UTF-8 appears as two or more numbers.
portability: macOS spaces the columns differently, and lacks `-w` and the long options.
flags:
  - {names: ["-c"], means: "Shows characters, with backslash escapes."}
  - {names: ["-a"], means: "Shows characters by name, such as `nl` and `sp`."}
  - {names: ["-b"], means: Shows each byte in octal.}
  - {names: ["-x"], means: Shows two-byte units in hexadecimal.}
  - {names: ["-d"], means: Shows two-byte units in unsigned decimal.}
  - {names: ["-o"], means: Shows two-byte units in octal.}
  - {names: ["-t", "--format"], value: TYPE, means: "Picks the format, such as `x1` for hex bytes."}
  - {names: ["-A", "--address-radix"], value: BASE, means: "Prints offsets as `d`, `o` or `x`, or not at all with `n`."}
  - {names: ["-N", "--read-bytes"], value: COUNT, means: Reads only this many bytes.}
  - {names: ["-j", "--skip-bytes"], value: COUNT, means: Skips this many bytes first.}
  - {names: ["-v", "--output-duplicates"], means: Prints repeated rows in full.}
  - {names: ["-w", "--width"], means: "Sets the bytes in each row, with the number attached."}
  - {names: ["--endian"], value: ORDER, means: Reads wider units as `big` or `little` endian.}
operands:
  - a file to dump
examples:
  - command: od -c list.txt
    does: Exposes a Windows line end.
    setup: printf 'tea\r\n' > list.txt
    prints: \r
  - command: od -An -t x1 -N 3 data.csv
    does: Checks for a byte order mark.
    setup: printf '\357\273\277id\n' > data.csv
    prints: ef bb bf
links:
  - {title: GNU coreutils od, url: https://www.gnu.org/software/coreutils/manual/html_node/od-invocation.html}
questions:
  - id: od-crlf
    skills: [fix-line-ends]
    question: "`od -c` shows `\\r \\n` after every line of a script. What does that tell you?"
    answer: It has Windows line ends
    wrong:
      - {choice: Every second line is blank, why: That would show as two newlines.}
      - {choice: It is encoded as UTF-16 text, why: That would show a zero byte beside each ASCII letter.}
    explanation: Unix ends a line with a newline alone, and takes the carriage return as part of the text.
  - id: od-newline
    skills: [identify-a-file]
    kind: predict
    level: mid
    question: The letter A is 41 in hexadecimal. What does this print?
    code: echo A | od -An -t x1
    answer: 41 0a
    wrong:
      - {choice: "41", why: There is an invisible byte after the letter.}
      - {choice: 41 0d 0a, why: No carriage return is added on Unix.}
    explanation: "`echo` adds a newline, whose code is ten."
