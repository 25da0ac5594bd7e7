command: split
summary: Cuts a file into smaller files.
recall: Which command breaks one big file into pieces named `xaa`, `xab` and so on?
levels:
  junior:
    what: Divides a large file into pieces, and leaves the original as it is.
    how: >-
      `split -l 500 big.txt part-` writes 500 lines each to `part-aa`, `part-ab` and onward. The last
      argument is the prefix of their names.
    tradeoffs: With no options you get pieces of 1,000 lines, which can be a great many files.
  mid:
    what: Makes chunks by line count or by size, for uploads and batches.
    how: >-
      `-b 100M` cuts by bytes and `-d` numbers the pieces. The names sort in order, so `cat` with a glob
      rejoins them.
    tradeoffs: Byte cuts fall in the middle of lines. Only the first piece of a CSV file has the header.
  senior:
    what: Partitions a stream for parallel work.
    how: >-
      `-n l/4` makes four parts of whole lines, and `-n r/4` deals lines out in turn. `--filter` pipes
      each part to a command.
    tradeoffs: >-
      Existing pieces are overwritten silently, and leftovers from a longer run get joined in with the
      new ones.
diagram:
  - {from: big file, via: split, to: "xaa, xab, xac"}
  - {from: "xaa, xab, xac", via: cat, to: same bytes again}
pitfalls:
  - It prints nothing, so use `ls` to see the pieces.
  - To divide each line into fields, you want `cut`.
portability: macOS has no long options, no `-C` and no `l/N` form.
flags:
  - {names: ["-l", "--lines"], value: COUNT, means: Puts this many lines in each piece.}
  - {names: ["-NUM"], means: "Puts this many lines in each piece, in the old spelling."}
  - {names: ["-b", "--bytes"], value: SIZE, means: Puts this many bytes in each piece.}
  - {names: ["-C", "--line-bytes"], value: SIZE, means: "Fills each piece with whole lines, up to this size."}
  - {names: ["-n", "--number"], value: CHUNKS, means: Makes this many pieces. `l/N` keeps lines whole.}
  - {names: ["-d", "--numeric-suffixes"], means: Numbers the pieces in place of lettering them.}
  - {names: ["-x", "--hex-suffixes"], means: Numbers the pieces in hexadecimal.}
  - {names: ["-a", "--suffix-length"], value: LENGTH, means: Uses suffixes of this length.}
  - {names: ["--additional-suffix"], value: SUFFIX, means: Adds this ending to each name.}
  - {names: ["-t", "--separator"], value: CHARACTER, means: "Ends records with this character, not a newline."}
  - {names: ["-e", "--elide-empty-files"], means: Makes no empty pieces with `-n`.}
  - {names: ["--filter"], value: COMMAND, means: "Sends each piece to this shell command, with its name in `$FILE`."}
  - {names: ["--verbose"], means: Names each piece as it is made.}
operands:
  - the file to cut up, or `-` for standard input
  - the prefix of the pieces' names
examples:
  - command: split -l 100 -d rows.txt part- && ls
    does: Makes numbered pieces of 100 lines.
    setup: seq 250 > rows.txt
    prints: part-02
links:
  - {title: GNU coreutils split, url: https://www.gnu.org/software/coreutils/manual/html_node/split-invocation.html}
questions:
  - id: split-remainder
    kind: predict
    question: What does this print?
    code: seq 10 | split -l 4; echo x*
    answer: xaa xab xac
    wrong:
      - {choice: xaa xab, why: The lines left over get a piece of their own.}
      - {choice: xaa xab xac xad, why: "The number is lines per piece, not how many pieces."}
    explanation: Two pieces take four lines each, and a third takes the last two.
  - id: split-rejoin
    kind: type
    level: mid
    question: >-
      `split` made `vid-aa`, `vid-ab` and so on, and nothing else here starts with `vid-`. Rejoin them
      as `film.mp4`, using a glob.
    answer: cat vid-* > film.mp4
    accept:
      - cat vid-?? > film.mp4
    explanation: The shell sorts the matching names, which is the order they were cut in.
