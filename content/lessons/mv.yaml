command: mv
summary: Moves or renames files and folders.
recall: Which command renames a file or puts it in another folder?
levels:
  junior:
    what: Gives a file a new name or a new home.
    how: "`mv old.txt new.txt` renames, and `mv new.txt docs/` moves. Folders need no flag."
    tradeoffs: A file that already has the new name is replaced without warning. `-i` asks first.
  mid:
    what: Relocates one or many entries, with the last argument as the destination.
    how: "`mv *.log archive/` moves a batch, and `-n` leaves existing files alone."
    tradeoffs: It cannot rename by pattern, because the shell expands globs before it runs. Use a `for` loop.
  senior:
    what: An atomic rename within one filesystem, and a copy then delete across two.
    how: >-
      Write a temporary file beside the target and move it over, and readers see either the old file
      or the new.
    tradeoffs: >-
      Staging in `/tmp` may cross filesystems and lose that guarantee. A process with the file open
      keeps using the same inode after a rename.
diagram:
  - {from: source, via: same filesystem, to: only the name changes}
  - {from: source, via: other filesystem, to: data copied}
  - {from: data copied, to: original removed}
pitfalls:
  - Moving to a folder that does not exist renames the file instead. End folder names with `/`.
  - If you forget the destination and `mv *.txt` matches two files, the first overwrites the second.
portability: "`-t` and `-T` are GNU only."
flags:
  - {names: ["-i", "--interactive"], means: Asks before overwriting.}
  - {names: ["-n", "--no-clobber"], means: Never overwrites.}
  - {names: ["-f", "--force"], means: Overwrites without asking.}
  - {names: ["-v", "--verbose"], means: Names each move.}
  - {names: ["-u", "--update"], means: Skips files whose destination is at least as new (GNU).}
  - {names: ["-t", "--target-directory"], value: DIR, means: Moves everything into this folder (GNU).}
  - {names: ["-T", "--no-target-directory"], means: "Treats the destination as the new name, never as a folder to enter (GNU)."}
operands:
  - the file or folder to move
  - the destination if it comes last, otherwise another source
examples:
  - command: mv draft.txt final.txt && ls
    does: Renames a file.
    prints: final.txt
    setup: touch draft.txt
  - command: mv *.log archive/ && ls archive
    does: Moves every log into a folder.
    prints: b.log
    setup: mkdir archive && touch a.log b.log
links:
  - {title: GNU coreutils mv, url: "https://www.gnu.org/software/coreutils/manual/html_node/mv-invocation.html"}
  - {title: POSIX mv, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/mv.html"}
questions:
  - id: mv-overwrite
    skills: [move-files]
    kind: predict
    question: What does this print?
    code: echo red > a; echo blue > b; mv a b; cat b
    answer: red
    wrong:
      - {choice: blue, why: An existing destination is not protected unless you add `-n` or `-i`.}
      - {choice: blue red, why: Moving replaces; it never appends.}
      - {choice: a, why: "The contents travel with the file, and the old name is not stored in it."}
    explanation: "`a` took over the name `b`, and the file that had that name is lost."
  - id: mv-atomic
    skills: [move-files]
    level: senior
    question: A server rereads `conf/app.json` at any moment. Which update can never show it half a file?
    answer: Write `conf/new`, then `mv` it over
    wrong:
      - {choice: "Write `conf/new`, then `cp` it over", why: Copying empties the destination and refills it.}
      - {choice: "Write it on another disk, then `mv` it over", why: Between filesystems a move is a copy.}
      - {choice: Redirect into it with `>`, why: The file is empty from the moment that the shell opens it.}
    explanation: A rename inside one filesystem switches the name in a single step.
  - id: mv-rename
    skills: [move-files]
    kind: type
    question: Rename `notes.txt` to `ideas.txt`.
    answer: mv notes.txt ideas.txt
    accept:
      - mv -i notes.txt ideas.txt
      - mv -n notes.txt ideas.txt
      - mv -v notes.txt ideas.txt
      - mv ./notes.txt ./ideas.txt
    wrong:
      - {choice: cp notes.txt ideas.txt, why: That leaves the old name in place too.}
    explanation: Renaming is moving to a new name in the same folder.
