command: iconv
summary: Converts text from one character encoding to another.
recall: Which command turns a Latin-1 or UTF-16 file into UTF-8?
levels:
  junior:
    what: Rewrites text that shows odd symbols because its letters are stored in another way, its encoding.
    how: >-
      `-f` names the encoding it is in and `-t` the one you want. The result is printed (standard
      output), so redirect it to a new file.
    tradeoffs: You must know the starting encoding, and `file` can only guess it.
  mid:
    what: Decodes bytes into characters, then encodes them afresh.
    how: >-
      It stops at anything the target cannot hold. `//TRANSLIT` after the target approximates such
      characters, and `-c` drops them.
    tradeoffs: Line ends are left alone, so CRLF needs a step of its own.
  senior:
    what: The C library's converter, and a handy validator.
    how: >-
      Converting UTF-8 to itself fails at the first bad sequence. `UTF-16` reads and writes a byte order
      mark, while `UTF-16LE` treats it as a character.
    tradeoffs: >-
      Every byte is valid Latin-1, so a wrong guess succeeds and garbles silently. Transliteration
      depends on the locale.
diagram:
  - {from: bytes in the old encoding, via: -f decodes, to: characters}
  - {from: characters, via: -t encodes, to: bytes in the new encoding}
pitfalls:
  - Redirecting onto the input file empties it before it is read.
  - >-
    Files from Windows that are called Latin-1 are often `WINDOWS-1252`, which has curly quotes and the
    euro sign.
portability: macOS has no `-o`, and transliterates differently.
flags:
  - {names: ["-f", "--from-code"], value: ENCODING, means: Reads the input in this encoding.}
  - {names: ["-t", "--to-code"], value: ENCODING, means: Writes the output in this encoding.}
  - {names: ["-o", "--output"], value: FILE, means: Writes to this file.}
  - {names: ["-c"], means: Drops characters that cannot be converted.}
  - {names: ["-l", "--list"], means: Lists the known encodings.}
  - {names: ["-s", "--silent"], means: "Asks for no warnings, and is ignored on Linux."}
  - {names: ["--verbose"], means: Reports progress.}
operands:
  - a file to convert
uses:
  - {with: ["-l"], does: lists the encodings that it knows}
examples:
  - command: iconv -f ISO-8859-1 -t UTF-8 menu.txt
    does: Prints a Latin-1 file as UTF-8.
    setup: printf 'caf\351\n' > menu.txt
    prints: café
links:
  - {title: iconv(1) manual, url: https://man7.org/linux/man-pages/man1/iconv.1.html}
  - {title: POSIX iconv, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/iconv.html}
questions:
  - id: iconv-bytes
    skills: [identify-a-file]
    kind: predict
    level: mid
    question: The byte written `\351` is é in Latin-1. What does this print?
    code: printf '\351' | iconv -f ISO-8859-1 -t UTF-8 | wc -c
    answer: "2"
    wrong:
      - {choice: "1", why: "It is one character, but `-c` counts bytes."}
      - {choice: "4", why: "`printf` turns the escape into a single byte first."}
    explanation: UTF-8 stores this letter in two bytes, where Latin-1 used one.
  - id: iconv-same-file
    skills: [redirect-output]
    kind: bug
    question: Why is `names.txt` empty after this?
    code: iconv -f UTF-16 -t UTF-8 names.txt > names.txt
    answer: The shell emptied it before it was read
    wrong:
      - {choice: The two encodings are given in the wrong order, why: That would give an error or garbled text.}
      - {choice: UTF-8 cannot hold those letters, why: It can hold every Unicode character.}
    explanation: Redirections are set up first. Write to another name, and then move that into place.
