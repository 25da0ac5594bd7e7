command: sha256sum
summary: Prints or checks the SHA-256 fingerprints of files.
recall: Which command computes a file's 64-digit checksum, to verify a download?
levels:
  junior:
    what: Gives a file a fingerprint (a checksum, or hash) that changes if even one byte does.
    how: Run it on a download, and compare the result with the one that the publisher lists.
    tradeoffs: A match shows that you have the same bytes. It does not show that the file is harmless.
  mid:
    what: Writes a list of digests and names, which it can later verify.
    how: >-
      Save the output in a file, and check it with `-c` from the same folder. `--ignore-missing` suits a
      list that covers many downloads.
    tradeoffs: >-
      It hashes contents alone, not names, modes or times. Files added since the list was made go
      unnoticed.
  senior:
    what: An unkeyed digest, which proves integrity only relative to a trusted copy of the hash.
    how: >-
      In scripts, `-c --strict --status` answers by exit code and rejects malformed lines. Pin the
      expected value in your own repository.
    tradeoffs: >-
      Whoever can replace a download can often replace the checksum beside it, so authenticity needs a
      signature. It is far too fast for storing passwords.
diagram:
  - {from: file's bytes, via: hashed, to: 64 hex digits}
  - {from: 64 hex digits, via: equal to the listed value, to: OK}
  - {from: 64 hex digits, via: different, to: FAILED}
pitfalls:
  - "`echo` adds a newline, which changes the hash. Use `printf %s` for a bare string."
  - The same text with Windows line endings has a different hash.
portability: Older macOS has only `shasum -a 256`, which reads the same lists. PowerShell has `Get-FileHash`.
flags:
  - {names: ["-c", "--check"], means: Verifies the files named in a list of checksums.}
  - {names: ["--ignore-missing"], means: Passes over listed files that are absent.}
  - {names: ["--quiet"], means: Does not print OK for each good file.}
  - {names: ["--status"], means: Answers by exit code alone.}
  - {names: ["--strict"], means: Fails on a badly formed line.}
  - {names: ["-b", "--binary"], means: Marks files as read in binary mode.}
  - {names: ["--tag"], means: Prints in the BSD style.}
operands:
  - a file to hash or, with `-c`, a list to verify
examples:
  - command: sha256sum app.tar
    does: Prints one file's fingerprint.
    setup: printf abc > app.tar
    prints: ba7816bf8f01cfea
  - command: sha256sum -c SHA256SUMS
    does: Verifies each file in a list.
    setup: printf abc > app.tar && sha256sum app.tar > SHA256SUMS
    prints: "app.tar: OK"
links:
  - {title: GNU Coreutils manual, url: "https://www.gnu.org/software/coreutils/manual/html_node/sha2-utilities.html"}
questions:
  - id: sha256sum-verify-list
    skills: [compare-files]
    kind: type
    question: Verify the files listed in `checksums.txt` against their SHA-256 values.
    answer: sha256sum -c checksums.txt
    wrong:
      - {choice: sha256sum checksums.txt, why: That hashes the list itself.}
    accept: [shasum -a 256 -c checksums.txt, sha256sum -c < checksums.txt]
    explanation: In check mode each named file is hashed again and compared with its line.
  - id: sha256sum-distinct
    skills: [compare-files, count-distinct]
    kind: predict
    level: mid
    question: How many different hashes does this count?
    code: |-
      printf hi > a; cp a b; chmod +x b; echo hi > c
      sha256sum a b c | cut -c1-64 | sort -u | grep -c .
    answer: "2"
    wrong:
      - {choice: "1", why: "`echo` put a newline in `c`, so its bytes differ."}
      - {choice: "3", why: "Names and modes are not hashed, so `a` and `b` agree."}
      - {choice: "0", why: "Every file gets a hash, however short it is."}
    explanation: The copy matches its original, and the file with one extra byte does not.
