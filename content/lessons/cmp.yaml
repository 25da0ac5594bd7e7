command: cmp
summary: Checks whether two files are identical, byte for byte.
recall: Which command reports the first byte at which two files differ?
levels:
  junior:
    what: Tells you whether two files are exactly the same.
    how: Name both files. It stays silent if they match, and otherwise says where they first differ.
    tradeoffs: It does not show what changed. For text, `diff` is more helpful.
  mid:
    what: An equality check for any kind of file, images and archives included.
    how: "`cmp -s new old || cp new old` updates a file only when it has changed."
    tradeoffs: It has no tolerance, so a different line ending or an embedded timestamp counts as a mismatch.
  senior:
    what: A sequential comparison that stops at the first mismatch.
    how: "`-l` lists every differing byte, with values in octal. A `-` compares a stream against a file."
    tradeoffs: >-
      It beats hashing for one local pair, but needs both files at hand. Across machines, compare
      checksums.
diagram:
  - {from: next byte of each, via: equal, to: keep reading}
  - {from: next byte of each, via: unequal, to: position reported}
  - {from: keep reading, via: both end together, to: identical}
pitfalls:
  - "`EOF on` a file means that it matches so far but is shorter."
  - With `-s`, a missing file is silent too, and gives status 2.
flags:
  - {names: ["-s", "--silent", "--quiet"], means: Prints nothing and answers by exit code.}
  - {names: ["-l", "--verbose"], means: Lists every byte that differs.}
  - {names: ["-b", "--print-bytes"], means: Shows the differing bytes.}
  - {names: ["-n", "--bytes"], value: COUNT, means: Compares at most this many bytes.}
operands:
  - the first file
  - the second file
exit_answers:
  - {code: 1, means: the files differ}
examples:
  - command: cmp a.bin b.bin
    does: Finds the first difference.
    prints: differ
    setup: echo abc > a.bin; echo abd > b.bin
    exit: 1
  - command: cmp -s a.bin copy.bin && echo same
    does: Verifies a copy.
    prints: same
    setup: echo abc > a.bin; cp a.bin copy.bin
links:
  - {title: GNU diffutils manual, url: "https://www.gnu.org/software/diffutils/manual/diffutils.html"}
  - {title: POSIX cmp, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/cmp.html"}
questions:
  - id: cmp-silence
    skills: [compare-files]
    question: "`cmp photo.jpg copy.jpg` prints nothing. What have you learnt?"
    answer: Every byte matches
    wrong:
      - {choice: "The sizes match, but the contents may not", why: The contents were read and compared.}
      - {choice: It cannot read images, why: Any file is just bytes to it.}
      - {choice: Their dates and owners match, why: Only contents are compared.}
    explanation: It speaks up only about a difference or an error.
  - id: cmp-newline
    skills: [compare-files, chaining]
    kind: predict
    level: mid
    question: What does this print?
    code: echo hi > a; printf hi > b; cmp -s a b && echo same || echo different
    answer: different
    wrong:
      - {choice: same, why: "They look alike, but invisible bytes count."}
      - {choice: same different, why: Only one of the two messages can follow here.}
    explanation: "`echo` added a newline, so one file is a byte longer."
