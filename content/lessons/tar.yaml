command: tar
summary: Packs files into an archive, or unpacks one.
recall: Which command bundles a folder into one archive, often compressed as .tgz?
levels:
  junior:
    what: Turns a folder (directory) into a single file (an archive), and back again.
    how: >-
      `-c` creates, `-t` lists and `-x` extracts. Add `-z` for gzip when creating, and put `-f` just
      before the archive's name.
    tradeoffs: Extracting overwrites files of the same name without asking. List the archive first.
  mid:
    what: Archives a tree with its modes, times and links.
    how: >-
      `-C` changes folder first, `--exclude` leaves things out, and `--strip-components=1` drops the
      top folder on extraction.
    tradeoffs: >-
      Paths are stored as you gave them, so an archive with no top folder scatters its files. Extract
      into an empty one.
  senior:
    what: A sequential stream of headers and data, with compression wrapped round the whole.
    how: "`-f -` sends it through a pipe. Reproducible output needs fixed order, times and owners."
    tradeoffs: >-
      There is no index, so fetching one member means reading up to it. As root it restores owners and
      setuid bits, which is dangerous with untrusted archives.
diagram:
  - {from: files, via: "-c adds a header to each", to: one stream}
  - {from: one stream, via: "-z compresses", to: archive}
  - {from: archive, via: "-t", to: names listed}
  - {from: archive, via: "-x", to: files restored}
pitfalls:
  - Typing `-c` for `-x` can overwrite the archive.
  - A `.tar.gz` name alone does not compress anything.
  - Put `--exclude` before the paths that it should affect.
portability: macOS uses bsdtar, which may add `._` metadata files unless `COPYFILE_DISABLE=1` is set.
flag_style: dashless
flags:
  - {names: ["-c", "--create"], means: Creates an archive.}
  - {names: ["-x", "--extract"], means: Extracts from an archive.}
  - {names: ["-t", "--list"], means: Lists an archive's contents.}
  - {names: ["-f", "--file"], value: ARCHIVE, means: Uses this archive (`-` means a pipe).}
  - {names: ["-z", "--gzip"], means: Compresses with gzip.}
  - {names: ["-j", "--bzip2"], means: Compresses with bzip2.}
  - {names: ["-J", "--xz"], means: Compresses with xz.}
  - {names: ["-a", "--auto-compress"], means: Chooses the compression from the archive's name.}
  - {names: ["-v", "--verbose"], means: Names each file handled.}
  - {names: ["-C", "--directory"], value: DIR, means: Changes to this folder first.}
  - {names: ["-p", "--preserve-permissions"], means: "Restores modes exactly, ignoring the umask."}
  - {names: ["-k", "--keep-old-files"], means: Does not overwrite existing files.}
  - {names: ["-O", "--to-stdout"], means: Extracts to standard output.}
  - {names: ["-r", "--append"], means: Adds to an uncompressed archive.}
  - {names: ["-h", "--dereference"], means: Stores what links point to.}
  - {names: ["-T", "--files-from"], value: FILE, means: Takes the paths from this file.}
  - {names: ["--exclude"], value: GLOB, means: Leaves out paths that match.}
  - {names: ["--strip-components"], value: COUNT, means: Drops this many leading folders when extracting.}
operands:
  - a path to pack, or a member to list or extract
uses:
  - {with: ["-t"], does: "lists what an archive holds, and unpacks nothing"}
examples:
  - command: tar -czf site.tgz site && tar -tzf site.tgz
    does: Packs a folder and lists the result.
    prints: site/index.html
    setup: mkdir site && touch site/index.html
  - command: tar -xzf site.tgz -C restore && ls restore
    does: Unpacks into an existing folder.
    prints: site
    setup: mkdir site restore && touch site/a && tar -czf site.tgz site
links:
  - {title: GNU tar manual, url: "https://www.gnu.org/software/tar/manual/tar.html"}
questions:
  - id: tar-extract
    skills: [archives]
    kind: type
    question: Unpack `backup.tar.gz` into the current folder with `tar`.
    answer: tar -xzf backup.tar.gz
    accept:
      - tar -xf backup.tar.gz
      - tar -xvf backup.tar.gz
      - tar -xzvf backup.tar.gz
      - tar xzf backup.tar.gz
      - tar xf backup.tar.gz
      - tar xvf backup.tar.gz
      - tar xzvf backup.tar.gz
      - tar -xzf backup.tar.gz -C .
    explanation: >-
      The mode is extract, and the archive's name follows `f`. Modern versions detect the compression
      themselves.
  - id: tar-flag-order
    skills: [archives]
    kind: bug
    level: mid
    question: This complains that `out.tgz` does not exist, and leaves a file named `z`. Why?
    code: tar -cfz out.tgz src
    answer: "`-f` took the next letter as the archive's name"
    wrong:
      - {choice: The archive must be created with `touch` first, why: Creating it is what `-c` does.}
      - {choice: The folder must come before the archive, why: The archive's name belongs straight after `-f`.}
      - {choice: The name has to end in `.tar.gz`, why: Any name will do.}
    explanation: A flag that needs a value must come last in its bundle.
  - id: tar-stored-path
    skills: [archives]
    kind: predict
    level: mid
    question: What does this print?
    code: mkdir -p app/src; touch app/src/a; tar -cf t.tar -C app src/a; tar -tf t.tar
    answer: src/a
    wrong:
      - {choice: app/src/a, why: "`app` was entered, so it is not part of the name."}
      - {choice: a, why: Folders in the given path are kept.}
      - {choice: /src/a, why: No leading slash is added.}
    explanation: The name is stored as given, relative to the folder that `-C` moved into.
