command: tr
summary: Swaps or deletes single characters.
recall: Which command translates one set of characters into another?
levels:
  junior:
    what: Changes every occurrence of one character into another.
    how: >-
      `echo hello | tr a-z A-Z` prints capitals. The first list is mapped to the second, position by
      position.
    tradeoffs: It works on characters, not words. Use `sed` to replace a word.
  mid:
    what: Cleans up a stream by deleting, squeezing or mapping characters.
    how: >-
      `-d '\r'` strips carriage returns, `-s ' '` shrinks runs of spaces, and `-c` means everything
      but the set.
    tradeoffs: It takes no file names. Feed it through a pipe or with `<`.
  senior:
    what: A lookup table applied to a stream, with no concept of lines.
    how: >-
      That lets it rewrite newlines and NUL bytes, as in `tr '\0' '\n'`. `-cs '[:alpha:]' '\n'` splits
      text into words.
    tradeoffs: >-
      GNU's version maps bytes, so it can corrupt multibyte characters. Set `LC_ALL=C` when the input
      is binary.
diagram:
  - {from: each character, via: in the first set, to: its partner in the second}
  - {from: each character, via: not in the set, to: passed through}
  - {from: each character, via: "in the set, with -d", to: deleted}
pitfalls:
  - Brackets round a range are ordinary characters, so `-d '[0-9]'` deletes brackets too.
  - Quote classes such as `'[:upper:]'`, or the shell may treat them as globs.
portability: macOS stops with `Illegal byte sequence` on invalid UTF-8 unless `LC_ALL=C` is set.
flags:
  - {names: ["-d", "--delete"], means: Deletes the characters in the set.}
  - {names: ["-s", "--squeeze-repeats"], means: Shrinks each run of a listed character to one.}
  - {names: ["-c", "-C", "--complement"], means: Uses every character that is not in the first set.}
operands:
  - the characters to look for
  - the characters to put in their place
uses:
  - {with: ["-d"], does: deletes characters}
examples:
  - command: echo hello | tr '[:lower:]' '[:upper:]'
    does: Changes text to capitals.
    prints: HELLO
  - command: echo 'a   b' | tr -s ' '
    does: Squeezes repeated spaces.
    prints: a b
links:
  - {title: GNU coreutils tr, url: "https://www.gnu.org/software/coreutils/manual/html_node/tr-invocation.html"}
  - {title: POSIX tr, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/tr.html"}
questions:
  - id: tr-not-words
    skills: [translate-characters]
    kind: predict
    question: What does this print?
    code: echo 'cat act' | tr cat dog
    answer: dog odg
    wrong:
      - {choice: dog act, why: "That would be replacing a word, as `sed` does."}
      - {choice: dog dog, why: The letters keep their positions.}
      - {choice: cat act, why: "All three letters are in the first set, so all change."}
    explanation: "Each letter is mapped separately: c to d, a to o and t to g."
  - id: tr-no-file
    skills: [translate-characters]
    kind: bug
    level: mid
    question: Why does this fail?
    code: tr -d '\r' notes.txt
    answer: It reads only standard input
    wrong:
      - {choice: "`-d` needs a replacement as well", why: Deleting takes a single set.}
      - {choice: "`\\r` has to be in double quotes", why: "The escape is decoded by the program, whichever quotes carry it."}
      - {choice: Editing a file requires `-i`, why: It has no such flag and never edits files.}
    explanation: The file's name is taken for a second set of characters. Put `<` before it.
  - id: tr-delete
    skills: [translate-characters]
    kind: type
    level: mid
    question: Use `tr` to print `ids.txt` with every comma removed.
    answer: tr -d , < ids.txt
    accept:
      - cat ids.txt | tr -d ,
    wrong:
      - {choice: "tr -d , ids.txt", why: The name would be read as a second set of characters.}
    explanation: The file has to arrive on standard input, and deleting needs only one set.
