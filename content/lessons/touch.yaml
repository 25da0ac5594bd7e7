command: touch
summary: Creates empty files or updates their timestamps.
recall: Which command creates an empty file, or refreshes the date of one that exists?
levels:
  junior:
    what: Makes a new file with nothing in it.
    how: "`touch notes.txt` creates the file, ready for an editor. Give several names to make several."
    tradeoffs: It prints nothing, so a typo quietly makes a stray file. Check with `ls`.
  mid:
    what: Sets access and modification times, creating the file as a side effect.
    how: >-
      `-t 202401311200` sets a chosen time, `-r` copies another file's, and `-c` skips files that are
      missing.
    tradeoffs: >-
      Tools such as `make` trust timestamps, so touching a source forces a rebuild and touching an
      output hides one.
  senior:
    what: The way to write stamp files and to pin times for reproducible archives.
    how: Touch a marker before a job, then list what changed with `find . -newer marker`.
    tradeoffs: >-
      It cannot backdate the inode's change time, which the kernel sets to now. It succeeds on an
      existing file, so it is no lock.
diagram:
  - {from: name, via: exists, to: times set to now}
  - {from: name, via: missing, to: empty file created}
  - {from: name, via: "missing, with -c", to: nothing happens}
pitfalls:
  - It does not create missing parent folders; run `mkdir -p` first.
  - "An extension does not set a format: `touch a.pdf` is not a valid PDF."
portability: >-
  GNU `-d` reads phrases such as `'2 days ago'`; macOS wants an ISO date and time. `-t` works on both.
flags:
  - {names: ["-c", "--no-create"], means: Leaves missing files uncreated.}
  - {names: ["-a"], means: Changes only the access time.}
  - {names: ["-m"], means: Changes only the modification time.}
  - {names: ["-t"], value: STAMP, means: "Uses this time, written as YYYYMMDDhhmm."}
  - {names: ["-d", "--date"], value: DATE, means: Uses this date instead of now.}
  - {names: ["-r", "--reference"], value: FILE, means: Copies the times of this file.}
operands:
  - a file to create or update
examples:
  - command: touch a.txt b.txt && ls
    does: Creates two empty files.
    prints: b.txt
  - command: touch -t 202001311200 old.log && ls -l old.log
    does: Backdates a file.
    prints: "2020"
links:
  - {title: GNU coreutils touch, url: "https://www.gnu.org/software/coreutils/manual/html_node/touch-invocation.html"}
  - {title: POSIX touch, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/touch.html"}
questions:
  - id: touch-existing
    skills: [write-a-file]
    question: "`essay.txt` holds a page of text. What does `touch essay.txt` do to it?"
    answer: Keeps the text and updates its date
    wrong:
      - {choice: Replaces it with an empty file, why: That is what `> essay.txt` does.}
      - {choice: Fails because the name is taken, why: "Unlike `mkdir`, it accepts a name that exists."}
      - {choice: Opens it in your default editor, why: It opens no editor and returns at once.}
    explanation: An existing file only has its times changed.
  - id: touch-no-create
    skills: [write-a-file]
    kind: type
    level: mid
    question: With `touch`, update the times of `app.pid` if it exists, without creating it if it does not.
    answer: touch -c app.pid
    explanation: With that flag a missing file is skipped silently.
