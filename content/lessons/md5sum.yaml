command: md5sum
summary: Prints or checks MD5 checksums.
recall: Which GNU command prints the old 128-bit checksum, 32 hex digits long, of a file?
levels:
  junior:
    what: Works out a short fingerprint (a checksum, or hash) of a file's contents.
    how: >-
      `md5sum photo.jpg` prints 32 characters and the name. Files with the same bytes give the same
      characters.
    tradeoffs: It catches accidental damage, but not deliberate tampering. Use `sha256sum` for that.
  mid:
    what: Spots duplicates and corrupted copies.
    how: >-
      Redirect the output into a list, and later hand that list to `-c`. Sorting the output brings
      identical files together.
    tradeoffs: Names in the list are looked up from where you run the check.
  senior:
    what: A 128-bit digest whose collision resistance is broken.
    how: >-
      It survives where another system already publishes MD5 values. `uniq -w 32 -D` on sorted output
      shows the repeats.
    tradeoffs: >-
      Two different files with one digest can be made in seconds. Never key untrusted content by it.
diagram:
  - {from: bytes of the file, via: MD5, to: 32 hex digits}
  - {from: 32 hex digits, via: -c compares with the list, to: OK or FAILED}
pitfalls:
  - "`echo` adds a newline, which changes the hash of a piped string."
  - It is not encryption, and is no way to store passwords.
portability: The traditional macOS command is `md5`, where `-r` puts the hash first.
flags:
  - {names: ["-c", "--check"], means: Checks files against a list of checksums.}
  - {names: ["-b", "--binary"], means: "Reads in binary mode, marking each name with `*`."}
  - {names: ["-t", "--text"], means: "Reads in text mode, which is the default."}
  - {names: ["--tag"], means: Prints in the BSD layout.}
  - {names: ["-z", "--zero"], means: Ends each line with a NUL byte.}
  - {names: ["--quiet"], means: "When checking, prints nothing for files that pass."}
  - {names: ["--status"], means: "When checking, answers only by exit status."}
  - {names: ["--ignore-missing"], means: "When checking, skips files that are absent."}
  - {names: ["--strict"], means: "When checking, fails on a badly formed line."}
  - {names: ["-w", "--warn"], means: "When checking, warns of badly formed lines."}
operands:
  - a file to hash, or with `-c` a list of checksums
uses:
  - {with: ["-c"], does: checks files against the MD5 checksums in a list}
examples:
  - command: md5sum empty.txt
    does: Prints the checksum of a file.
    setup: touch empty.txt
    prints: "d41d8cd98f00b204e9800998ecf8427e"
  - command: md5sum -c sums.md5
    does: Verifies each file in the list.
    setup: echo one > a.txt; md5sum a.txt > sums.md5
    prints: "a.txt: OK"
links:
  - {title: GNU coreutils md5sum, url: https://www.gnu.org/software/coreutils/manual/html_node/md5sum-invocation.html}
questions:
  - id: md5sum-renamed
    skills: [compare-files]
    question: Which of these changes a file's MD5 checksum?
    answer: Adding one space to its text
    wrong:
      - {choice: Giving it a different name, why: "The name is printed beside the hash, and is not part of it."}
      - {choice: Making it read-only with `chmod`, why: Permissions are not contents.}
    explanation: Only the bytes inside the file go into the hash.
  - id: md5sum-collision
    skills: [compare-files]
    level: senior
    question: Why is MD5 a poor way to tell strangers' uploads apart?
    answer: Two files can be crafted to share a hash
    wrong:
      - {choice: The file can be rebuilt from its hash, why: Sixteen bytes cannot hold a file.}
      - {choice: The same file hashes differently on each system, why: The result is the same everywhere.}
    explanation: Collisions are cheap to construct, so one upload could pass for another.
