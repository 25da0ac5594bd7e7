command: file
summary: Identifies what kind of data a file holds.
recall: Which command inspects contents to tell you whether something is an image, a script or an archive?
levels:
  junior:
    what: Tells you what a file really is, whatever its name says.
    how: "`file download` answers with something like `PDF document` or `ASCII text`."
    tradeoffs: The answer is an informed guess. Plain `data` means that it recognised nothing.
  mid:
    what: A quick check of format, text encoding and line endings.
    how: >-
      Look for `CRLF line terminators` when a script will not start. `-b --mime-type` gives a short
      form for scripts.
    tradeoffs: Descriptions change between versions, so match on the MIME type and not on the wording.
  senior:
    what: Matches bytes at known offsets against a database of signatures.
    how: On a binary it reports the architecture and the loader, which explains many an `Exec format error`.
    tradeoffs: >-
      A forged header fools it, so it cannot vouch for an upload. It exits 0 for a missing path unless
      given `-E`.
diagram:
  - {from: leading bytes, via: known signature, to: format named}
  - {from: leading bytes, via: readable characters, to: text and its encoding}
  - {from: leading bytes, via: neither, to: reported as data}
pitfalls:
  - Renaming `photo.png` to `photo.jpg` converts nothing, as this will show.
  - A downloaded archive reported as HTML is usually an error page.
portability: The MIME flag is `-i` on Linux and `-I` on macOS. `--mime-type` works on both.
flags:
  - {names: ["-b", "--brief"], means: Leaves out the file's name.}
  - {names: ["--mime-type"], means: Prints a type such as `text/plain`.}
  - {names: ["--mime-encoding"], means: Prints only the character encoding.}
  - {names: ["-i", "--mime"], means: Prints the MIME type and encoding (macOS spells the short form `-I`).}
  - {names: ["-L", "--dereference"], means: Describes what a link points to.}
  - {names: ["-z", "--uncompress"], means: Looks inside compressed files.}
  - {names: ["-E"], means: Treats a path that cannot be opened as an error.}
operands:
  - a file to identify
examples:
  - command: file run.sh
    does: Spots Windows line endings in a script.
    prints: CRLF
    setup: printf '#!/bin/sh\r\necho hi\r\n' > run.sh
  - command: file -b --mime-type notes
    does: Prints just the MIME type.
    prints: text/plain
    setup: echo 'some words' > notes
links:
  - {title: file(1) manual page, url: "https://man7.org/linux/man-pages/man1/file.1.html"}
  - {title: POSIX file, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/file.html"}
questions:
  - id: file-ignores-extension
    skills: [identify-a-file]
    question: You rename a PNG image to `notes.txt`. What does `file notes.txt` report?
    answer: Image data
    wrong:
      - {choice: ASCII text, why: The extension plays no part in the answer.}
      - {choice: A damaged text file, why: It does not compare the name with the contents.}
      - {choice: An error about the mismatch, why: Any name is allowed for any contents.}
    explanation: The verdict comes from the bytes inside, which a rename leaves alone.
  - id: file-exec-format
    skills: [identify-a-file]
    level: senior
    question: >-
      A downloaded program fails with `Exec format error` on your x86-64 server, and `file` says `ELF
      64-bit, ARM aarch64`. What is needed?
    answer: A build for this processor
    wrong:
      - {choice: The execute permission, why: Lacking that gives `Permission denied`.}
      - {choice: Unix line endings, why: "Those matter for scripts, and converting would corrupt a binary."}
      - {choice: Running it with `sudo`, why: Root uses the same processor.}
    explanation: The kernel cannot load machine code meant for another architecture.
