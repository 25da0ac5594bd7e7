command: xz
summary: Compresses files tightly into the `.xz` format, or expands them.
recall: Which two-letter compressor uses LZMA2, and usually beats gzip on size?
levels:
  junior:
    what: Makes a file much smaller (compresses it), though slowly.
    how: "`xz big.sql` replaces the file with `big.sql.xz`, and `-d` brings it back."
    tradeoffs: The original is removed unless you add `-k`.
  mid:
    what: Suits data that is packed once and downloaded often.
    how: "`-T0` uses every core. For a folder, `tar -cJf` bundles and compresses together."
    tradeoffs: Packing takes far longer than with `gzip`, and gains little on photos or video.
  senior:
    what: LZMA2 with a dictionary that grows with the preset.
    how: The default is `-6`. Threads work on separate blocks, at a small cost in size.
    tradeoffs: "`-9` needs 674 MiB with one thread, about 1,250 MiB each with several, and 65 MiB to expand."
diagram:
  - {from: file, via: repeats found, to: file.xz}
  - {from: file.xz, via: -d, to: file}
pitfalls:
  - Given several files, it compresses each separately and makes no archive.
portability: macOS does not ship the command, though its `tar` reads the format.
flags:
  - {names: ["-d", "--decompress"], means: Expands the file.}
  - {names: ["-z", "--compress"], means: "Compresses, which is the default."}
  - {names: ["-k", "--keep"], means: Keeps the input file.}
  - {names: ["-c", "--stdout"], means: "Writes to standard output, and keeps the input."}
  - {names: ["-f", "--force"], means: Overwrites an existing output file.}
  - {names: ["-t", "--test"], means: Checks the file for damage.}
  - {names: ["-l", "--list"], means: Shows sizes and the ratio.}
  - {names: ["-T", "--threads"], value: COUNT, means: "Uses this many threads, or one for each core with 0."}
  - {names: ["-e", "--extreme"], means: Spends more time for a slightly smaller file.}
  - {names: ["-v", "--verbose"], means: Shows progress.}
  - {names: ["-q", "--quiet"], means: Hides warnings.}
  - {names: ["-0"], means: Compresses fastest.}
  - {names: ["-9"], means: "Compresses hardest, using the most memory."}
  - {names: ["-NUM"], means: "Picks a preset, from 0 for fastest to 9 for smallest."}
operands:
  - a file to compress or expand
uses:
  - {with: ["-t", "-l"], does: "reports on an `.xz` file, and writes nothing"}
  - {with: ["-d"], does: expands an `.xz` file}
examples:
  - command: xz -k rows.txt && ls
    does: Makes a compressed copy.
    setup: seq 100 > rows.txt
    prints: rows.txt.xz
links:
  - {title: xz(1) manual, url: https://tukaani.org/xz/man/xz.1.html}
questions:
  - id: xz-expand-keep
    kind: type
    question: Expand `image.raw.xz` with `xz`, keeping the compressed file too.
    answer: xz -dk image.raw.xz
    accept:
      - unxz -k image.raw.xz
    explanation: One option reverses the direction, and the other spares the input.
  - id: xz-folder
    skills: [archives]
    level: mid
    question: What does `xz reports` do when `reports` is a folder?
    answer: It warns, and skips it
    wrong:
      - {choice: It makes reports.xz, why: It cannot bundle files.}
      - {choice: It compresses each file inside, why: It never walks into folders.}
    explanation: The format holds one stream of data and no names, so bundle with `tar` first.
