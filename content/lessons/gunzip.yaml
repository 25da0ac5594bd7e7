command: gunzip
summary: Expands gzip files, replacing each with its original.
recall: Which command turns `dump.sql.gz` back into `dump.sql`, with no option needed?
levels:
  junior:
    what: Restores a squeezed `.gz` file to full size (decompresses it).
    how: "`gunzip app.log.gz` leaves `app.log` in its place. Add `-k` to keep both."
    tradeoffs: The result can be many times larger, so check that you have room.
  mid:
    what: The same as `gzip -d`.
    how: "`-c` streams the data to another program and leaves the file alone. `-t` only verifies it."
    tradeoffs: A `.tar.gz` becomes a `.tar` that still needs unpacking, where `tar -xf` does both.
  senior:
    what: Inflates each member and checks its CRC-32 and length.
    how: Concatenated members expand as one stream. `-N` restores the name stored in the header.
    tradeoffs: The checksum comes last, so a pipeline has consumed bad data before the error appears.
diagram:
  - {from: name.gz, via: expanded and checked, to: name}
  - {from: name, via: on success, to: compressed file removed}
pitfalls:
  - It refuses a file whose name lacks a known suffix. Feed that on standard input.
flags:
  - {names: ["-k", "--keep"], means: Keeps the compressed file.}
  - {names: ["-c", "--stdout"], means: "Writes to standard output, and leaves the file."}
  - {names: ["-f", "--force"], means: Overwrites an existing file.}
  - {names: ["-t", "--test"], means: Checks the file for damage.}
  - {names: ["-l", "--list"], means: Shows the sizes.}
  - {names: ["-r", "--recursive"], means: Expands every compressed file below a folder.}
  - {names: ["-v", "--verbose"], means: "Names each file, with its ratio."}
  - {names: ["-q", "--quiet"], means: Hides warnings.}
  - {names: ["-N", "--name"], means: Restores the stored name and time.}
  - {names: ["-S", "--suffix"], value: SUFFIX, means: Also accepts this suffix.}
operands:
  - a compressed file
uses:
  - {with: ["-t", "-l"], does: examines a compressed file without unpacking it}
  - {with: ["-c"], does: "prints the expanded data, and leaves the file as it is"}
  - {with: ["-k"], does: "expands a file, and keeps the compressed one too"}
examples:
  - command: gunzip -k data.csv.gz && cat data.csv
    does: Expands a copy beside the compressed file.
    setup: echo id,name | gzip > data.csv.gz
    prints: id,name
links:
  - {title: GNU gzip manual, url: https://www.gnu.org/software/gzip/manual/gzip.html}
questions:
  - id: gunzip-what-remains
    skills: [compressed-logs]
    kind: predict
    question: What does this print in an empty folder?
    code: echo hi | gzip > a.gz; gunzip a.gz; echo *
    answer: a
    wrong:
      - {choice: a a.gz, why: Both remain only with `-k`.}
      - {choice: hi, why: "The contents go to a file, not to the screen."}
    explanation: The expanded file takes the place of the compressed one.
  - id: gunzip-verify
    kind: type
    level: mid
    question: Use `gunzip` to check `backup.gz` for damage, writing no file.
    answer: gunzip -t backup.gz
    explanation: It reads everything, and stays silent if the checksum is right.
