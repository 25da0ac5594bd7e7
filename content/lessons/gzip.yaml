command: gzip
summary: Compresses a file, or expands one.
recall: Which command compresses a single file into a .gz?
levels:
  junior:
    what: Makes a file smaller (compresses it) for storing or sending.
    how: "`gzip app.log` produces `app.log.gz`, and `-d` turns it back."
    tradeoffs: It handles single files. To pack a folder (directory) into one file, use `tar`.
  mid:
    what: A stream compressor for logs, dumps and pipes.
    how: >-
      `-c` writes to stdout, so `-dc` reads a compressed log without unpacking it. `-k` keeps the
      input and `-t` checks integrity.
    tradeoffs: >-
      Photos, video and archives are compressed already and barely shrink. `-9` costs much time for
      little gain.
  senior:
    what: DEFLATE with a 32 KiB window and a CRC, in a format whose members can be concatenated.
    how: "`-n` omits the name and timestamp, so equal inputs give equal outputs."
    tradeoffs: >-
      It uses one core and offers no random access. `zstd` is usually faster, but less widely
      installed.
diagram:
  - {from: file, via: repeats encoded, to: compressed file}
  - {from: compressed file, via: "-d", to: contents restored}
  - {from: contents restored, via: checksum compared, to: verified}
pitfalls:
  - "`-r` compresses each file in a folder separately."
  - Compressing a log that is still being written loses the later lines.
  - It is not the same format as `.zip`.
portability: macOS's `zcat` looks for a `.Z` file. `gzip -dc` works everywhere.
flags:
  - {names: ["-d", "--decompress"], means: Expands instead of compressing.}
  - {names: ["-k", "--keep"], means: Keeps the input file.}
  - {names: ["-c", "--stdout"], means: Writes to standard output and leaves the input alone.}
  - {names: ["-t", "--test"], means: Checks a compressed file for damage.}
  - {names: ["-l", "--list"], means: Shows the sizes and the ratio.}
  - {names: ["-f", "--force"], means: Overwrites an existing output file.}
  - {names: ["-r", "--recursive"], means: Handles each file under a folder.}
  - {names: ["-v", "--verbose"], means: Reports the saving for each file.}
  - {names: ["-n", "--no-name"], means: Leaves the name and timestamp out.}
  - {names: ["-1", "--fast"], means: Favours speed.}
  - {names: ["-9", "--best"], means: Favours a small result.}
operands:
  - a file to compress or expand
uses:
  - {with: ["-t", "-l"], does: "inspects a compressed file, and changes nothing"}
  - {with: ["-d"], does: expands a compressed file}
examples:
  - command: gzip -k app.log && ls
    does: Compresses a file and keeps the original.
    prints: app.log.gz
    setup: echo started > app.log
  - command: gzip -dc app.log.gz | grep ERROR
    does: Searches a compressed log.
    prints: ERROR disk
    setup: echo 'ERROR disk' | gzip > app.log.gz
links:
  - {title: GNU gzip manual, url: "https://www.gnu.org/software/gzip/manual/gzip.html"}
questions:
  - id: gzip-replaces
    skills: [archives, globs]
    kind: predict
    question: What does this print?
    code: echo hi > notes; gzip notes; echo *
    answer: notes.gz
    wrong:
      - {choice: notes notes.gz, why: Keeping both takes `-k`.}
      - {choice: notes, why: The result gets a new suffix.}
      - {choice: notes.zip, why: That is another program's format.}
    explanation: The original is removed once the compressed file has been written.
  - id: gzip-check
    skills: [archives]
    kind: type
    level: mid
    question: With `gzip`, check `dump.sql.gz` for damage without writing any file.
    answer: gzip -t dump.sql.gz
    accept:
      - gzip -tv dump.sql.gz
      - gunzip -t dump.sql.gz
      - gzip -dc dump.sql.gz > /dev/null
    explanation: It expands the data in memory and compares the stored checksum.
