command: chmod
summary: Changes who may read, write or run a file.
recall: Which command changes a file's permission bits?
levels:
  junior:
    what: Sets what people are allowed to do with a file, known as its permissions or mode.
    how: >-
      `r` is read, `w` is write and `x` is run (execute). `u`, `g` and `o` are the owner, the group and
      others, so `go-w` stops all but the owner from writing.
    tradeoffs: Grant only what is needed. Look at the result with `ls -l`.
  mid:
    what: Sets modes by symbol, which adjusts, or by number, which replaces.
    how: >-
      Add 4 for read, 2 for write and 1 for execute, a digit each for owner, group and others. On a
      folder, `x` means being allowed through.
    tradeoffs: >-
      One number rarely suits a whole tree, as 644 makes folders unusable. Capital `X` gives execute
      only to folders and existing programs.
  senior:
    what: Edits twelve mode bits, of which the kernel consults only the first class that you belong to.
    how: >-
      Setgid on a folder makes new files take its group, and the sticky bit stops users deleting each
      other's.
    tradeoffs: >-
      Deletion is governed by the folder, so a read-only file can still be removed. ACLs, mount
      options and root can all change the outcome.
diagram:
  - {from: who is asking, via: the owner, to: first digit}
  - {from: who is asking, via: else in the group, to: second digit}
  - {from: who is asking, via: anyone else, to: third digit}
pitfalls:
  - Only a file's owner or root may change its mode.
  - Applied to a symbolic link, it changes the target.
  - A bare `+w` is filtered by your umask; say whom you mean.
portability: macOS needs `-R` before the mode, and has no `--reference`.
flags:
  - {names: ["-R", "--recursive"], means: Changes everything under a folder too.}
  - {names: ["-v", "--verbose"], means: Names each file processed.}
  - {names: ["-c", "--changes"], means: Names only the files that changed (GNU).}
  - {names: ["--reference"], value: FILE, means: Copies the mode of this file (GNU).}
  - {names: ["-x"], means: "Is a mode, not a flag: takes away execute permission."}
  - {names: ["-w"], means: "Is a mode, not a flag: takes away write permission."}
  - {names: ["-r"], means: "Is a mode, not a flag: takes away read permission."}
operands:
  - the mode, such as `644` or `u+x` (or a file, when a word such as `-x` gave the mode)
  - a file or folder to change
examples:
  - command: chmod u+x hello.sh && ./hello.sh
    does: Makes a script runnable and runs it.
    prints: hello
    setup: printf '#!/bin/sh\necho hello\n' > hello.sh
  - command: chmod 600 secret.txt && ls -l secret.txt
    does: Keeps a file to its owner.
    prints: "-rw-------"
    setup: touch secret.txt
links:
  - {title: GNU coreutils chmod, url: "https://www.gnu.org/software/coreutils/manual/html_node/chmod-invocation.html"}
  - {title: POSIX chmod, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/chmod.html"}
questions:
  - id: fs-exec-bit
    skills: [change-permissions]
    question: >-
      You wrote `backup.sh`, and `./backup.sh` says "Permission denied". Its mode is `-rw-r--r--`.
      What does it need?
    answer: "`chmod +x backup.sh`"
    wrong:
      - {choice: "`sudo ./backup.sh`", why: Even root cannot execute a file with no execute bit.}
      - {choice: "`chmod +w backup.sh`", why: Writing is not what was refused.}
      - {choice: "`mv backup.sh backup`", why: The name has no bearing on permission.}
    explanation: New files are not executable, and running one by its path requires that bit.
  - id: perm-777
    skills: [folder-permissions]
    level: mid
    question: A forum suggests `chmod -R 777` on your site to cure a permission error. What is the harm?
    answer: Any account on the machine could then rewrite its code
    wrong:
      - {choice: It makes root the owner of every file, why: Ownership is not touched.}
      - {choice: It lasts only until the next restart, why: "Modes are stored on disk, and the old ones are lost."}
      - {choice: It locks out everyone but you, why: That would be 700.}
    explanation: >-
      The last digit gives everyone write access. Give the one account that needs it the right owner
      or group instead.
  - id: chmod-octal
    skills: [change-permissions, pick-columns]
    kind: predict
    level: mid
    question: What does this print?
    code: touch f; chmod 640 f; ls -l f | cut -c1-10
    answer: "-rw-r-----"
    wrong:
      - {choice: "-rw----r--", why: The group's digit comes before the one for others.}
      - {choice: "-r-xr-----", why: Read and execute make five.}
      - {choice: "-rw--w----", why: "Write is two, and four is read."}
    explanation: >-
      Six is read and write for the owner, four is read for the group, and zero is nothing for others.
  - id: chmod-number
    skills: [change-permissions]
    kind: type
    level: mid
    question: >-
      Using a numeric mode, let the owner of `run.sh` read, write and run it, and everyone else only
      read and run it.
    answer: chmod 755 run.sh
    accept:
      - chmod 0755 run.sh
      - chmod 755 ./run.sh
    explanation: All three rights add up to seven, and read with execute makes five.
