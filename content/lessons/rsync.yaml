command: rsync
summary: Copies only what differs between two folders.
recall: Which command keeps one folder in step with another, locally or over SSH, sending only changes?
levels:
  junior:
    what: >-
      Copies a folder (directory), skipping the files that are already up to date, which is called
      syncing.
    how: Use `rsync -av src/ dest/`. Add `-n` first to see what would be copied.
    tradeoffs: It goes one way, and overwrites a different file at the destination even if that one is newer.
  mid:
    what: A one-way mirror that decides by each file's size and modification time.
    how: >-
      `-a` keeps times, modes and links. Write `host:path` for a remote side, and `--exclude` to leave
      things out.
    tradeoffs: >-
      `--delete` makes a true mirror, so a wrong or empty source empties the destination. A mirror
      copies your mistakes too, and is not a backup.
  senior:
    what: A delta transfer with rolling checksums, which builds each file aside and renames it into place.
    how: >-
      `--link-dest` makes cheap snapshots from hard links, `-i` explains each change, and `--partial`
      keeps interrupted files.
    tradeoffs: >-
      `-c` catches changes that keep size and time, at the cost of reading both sides. `-a` omits hard
      links, ACLs and extended attributes, which need `-HAX`.
diagram:
  - {from: source file, via: compared by size and time, to: destination file}
  - {from: destination file, via: same, to: skipped}
  - {from: destination file, via: different or missing, to: transferred}
pitfalls:
  - A slash after the source means its contents. Without one, the folder itself is put inside the destination.
  - Without `-a` or `-r`, folders are skipped.
  - For a remote copy it must be installed on both machines.
portability: macOS ships openrsync or the old 2.6.9, which lack newer options such as `--info=progress2`.
flags:
  - {names: ["-a", "--archive"], means: "Copies folders whole, keeping links, modes, times and, where allowed, owners."}
  - {names: ["-r", "--recursive"], means: Goes into folders.}
  - {names: ["-v", "--verbose"], means: Names the files transferred.}
  - {names: ["-n", "--dry-run"], means: Shows what would happen and changes nothing.}
  - {names: ["-z", "--compress"], means: Compresses data in transit.}
  - {names: ["-h", "--human-readable"], means: Prints sizes with units.}
  - {names: ["-P"], means: Shows progress and keeps partly transferred files.}
  - {names: ["--progress"], means: Shows each file's progress.}
  - {names: ["--partial"], means: Keeps a partly transferred file.}
  - {names: ["--delete"], means: Deletes destination files that the source lacks.}
  - {names: ["--exclude"], value: PATTERN, means: Leaves out matching paths.}
  - {names: ["--include"], value: PATTERN, means: Keeps matching paths that a later rule would exclude.}
  - {names: ["--exclude-from"], value: FILE, means: Reads patterns to leave out from a file.}
  - {names: ["-u", "--update"], means: Skips files that are newer at the destination.}
  - {names: ["-c", "--checksum"], means: Compares contents instead of times.}
  - {names: ["-i", "--itemize-changes"], means: Says what changes about each file.}
  - {names: ["-e", "--rsh"], value: COMMAND, means: "Connects with this command, such as `ssh -p 2222`."}
  - {names: ["--link-dest"], value: FOLDER, means: Hard-links to unchanged files in an earlier copy.}
  - {names: ["--bwlimit"], value: RATE, means: Limits the transfer's speed.}
  - {names: ["-H", "--hard-links"], means: Keeps hard links.}
  - {names: ["-q", "--quiet"], means: Prints only errors.}
operands:
  - a source file or folder
  - another source or, if last, the destination
uses:
  - {with: ["-n"], does: only works out what it would copy or delete}
examples:
  - command: rsync -av site/ backup/
    does: Copies the contents of `site` into `backup`.
    setup: mkdir site && echo hi > site/index.html
    prints: index.html
  - command: rsync -avn --exclude '*.log' site/ backup/
    does: Previews a copy that leaves out logs.
    setup: mkdir site && touch site/index.html site/a.log
    prints: index.html
links:
  - {title: rsync manual, url: "https://download.samba.org/pub/rsync/rsync.1"}
questions:
  - id: rsync-trailing-slash
    skills: [copy-files, find-by-name]
    kind: predict
    question: What does this print?
    code: mkdir photos; touch photos/cat.jpg; rsync -a photos saved; find saved -type f
    answer: saved/photos/cat.jpg
    wrong:
      - {choice: saved/cat.jpg, why: "That needs a slash after the source, `photos/`."}
      - {choice: photos/cat.jpg, why: "The original is still there, but `find` looks only in `saved`."}
      - {choice: saved, why: "The destination is created as a folder, not as a file."}
    explanation: With no slash after it, the source folder is copied by name.
  - id: rsync-quick-check
    skills: [copy-files]
    kind: predict
    level: senior
    question: Both files have the same size and time. What does this print?
    code: |-
      echo new > a; echo old > b; touch -t 202001010000 a b
      rsync -a a b; cat b
    answer: old
    wrong:
      - {choice: new, why: Contents are not read unless you add `-c`.}
      - {choice: old new, why: "It replaces a file or skips it, and never appends by default."}
      - {choice: a, why: "A file's contents are copied, not its name."}
    explanation: Matching size and modification time are taken as proof that nothing changed.
