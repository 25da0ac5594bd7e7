command: rmdir
summary: Removes empty folders.
recall: Which command removes a folder only if it is empty?
levels:
  junior:
    what: Deletes a folder (directory) that has nothing in it.
    how: "Step outside the folder, then name it: `rmdir drafts`."
    tradeoffs: >-
      It refuses a folder that holds anything, so it cannot lose your files. Move or delete those
      first.
  mid:
    what: A clean-up that doubles as a check that nothing was left behind.
    how: "`rmdir -p a/b/c` removes `c`, then `b`, then `a`, stopping at the first that is not empty."
    tradeoffs: >-
      It climbs upwards and never descends, so a folder of empty folders is refused. `find . -type d
      -empty` locates those.
  senior:
    what: A thin wrapper round the system call, which checks emptiness and removes in one step.
    how: >-
      Use it to release a lock folder or drop a former mount point, where unexpected contents should
      stop you.
    tradeoffs: >-
      Unlike listing and then deleting, it has no race with a writer. The price is a failure that
      scripts must expect.
diagram:
  - {from: folder, via: no entries, to: removed}
  - {from: folder, via: "any entry, even hidden", to: refused}
pitfalls:
  - A folder can look empty and still be refused; check with `ls -A`.
  - It does not remove a symbolic link to a folder. Use `rm` on the link.
portability: "`--ignore-fail-on-non-empty` is GNU only."
flags:
  - {names: ["-p", "--parents"], means: Also removes each parent in the path that becomes empty.}
  - {names: ["-v", "--verbose"], means: Names each folder as it goes.}
  - {names: ["--ignore-fail-on-non-empty"], means: Does not count a folder with contents as a failure (GNU).}
operands:
  - an empty folder to remove
examples:
  - command: rmdir drafts
    does: Removes an empty folder.
    setup: mkdir drafts
  - command: rmdir -p old/2020/jan
    does: Removes a chain of empty folders.
    setup: mkdir -p old/2020/jan
links:
  - {title: GNU coreutils rmdir, url: "https://www.gnu.org/software/coreutils/manual/html_node/rmdir-invocation.html"}
  - {title: POSIX rmdir, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/rmdir.html"}
questions:
  - id: rmdir-hidden
    skills: [delete-files, hidden-files]
    question: "`ls photos` prints nothing, but `rmdir photos` says \"Directory not empty\". Why?"
    answer: It holds a name that starts with a dot
    wrong:
      - {choice: Deleted files stay there until the bin is emptied, why: A removed file leaves its folder at once.}
      - {choice: The `.` and `..` entries have to be removed first, why: "Every folder has those two, and they do not count."}
      - {choice: You do not own the folder, why: A lack of rights gives a different message.}
    explanation: Hidden entries such as `.DS_Store` count as contents, though a plain listing omits them.
  - id: rmdir-parents
    skills: [delete-files, redirect-errors]
    kind: predict
    level: mid
    question: What does this print?
    code: mkdir -p a/b/c; touch a/keep; rmdir -p a/b/c 2>/dev/null; echo a/*
    answer: a/keep
    wrong:
      - {choice: a/b a/keep, why: "`-p` went on to remove `b` once it was empty."}
      - {choice: a/*, why: "That would mean the file had gone, and `rmdir` never removes files."}
      - {choice: a/b, why: The file is safe; the empty folder is what goes.}
    explanation: "`c` and then `b` were empty and went. `a` still held a file, so the climb ended."
