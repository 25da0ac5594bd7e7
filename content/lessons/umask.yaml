command: umask
summary: Sets which permissions new files are denied.
recall: Which builtin controls the default permissions of the files you create?
levels:
  junior:
    what: Decides how private your new files start out (their default permissions).
    how: Alone it prints the setting. The usual 022 lets others read your files but not change them.
    tradeoffs: It affects only files made afterwards. Use `chmod` on those that exist.
  mid:
    what: A mask of bits to withhold from what a program asks for.
    how: >-
      Programs usually ask for 666 on files and 777 on folders. A mask of 002 suits a shared group,
      and `-S` shows what is allowed.
    tradeoffs: It can only take permissions away, so no setting makes new text files executable.
  senior:
    what: Per-process state, inherited by children and applied as `mode & ~mask`.
    how: Tighten it in a subshell before writing a secret, which leaves no window before a `chmod`.
    tradeoffs: >-
      Services and cron jobs do not get your shell's value. A default ACL on the folder overrides it
      on Linux.
diagram:
  - {from: mode the program asks for, to: masked bits cleared}
  - {from: the mask, to: masked bits cleared}
  - {from: masked bits cleared, to: mode of the new file}
pitfalls:
  - It lists what to remove, so 777 makes files that even you cannot read.
  - "It is not subtraction: a mask of 033 gives files 644, not 633."
  - Overwriting an existing file keeps that file's mode.
flags:
  - {names: ["-S"], means: Shows the allowed permissions as letters.}
  - {names: ["-p"], means: Prints the setting as a command that can be reused (bash).}
operands:
  - the new mask, such as `022`
examples:
  - command: umask -S
    does: Shows what new files may be granted.
    prints: u=
  - command: (umask 077; touch secret; ls -l secret)
    does: Creates a file that is private from the start.
    prints: "-rw-------"
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: POSIX umask, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/umask.html"}
questions:
  - id: umask-existing
    skills: [change-permissions]
    question: You run `umask 077`. What happens to the files that you already have?
    answer: Nothing
    wrong:
      - {choice: They become private, why: That would take `chmod`.}
      - {choice: They get mode 077, why: "The number is a mask, and is never applied as a mode."}
      - {choice: They change when next opened, why: Opening a file does not alter its mode.}
    explanation: The mask is consulted only at the moment that a file is created.
  - id: umask-result
    skills: [change-permissions, pick-columns]
    kind: predict
    level: mid
    question: What does this print?
    code: umask 027; touch f; ls -l f | cut -c1-10
    answer: "-rw-r-----"
    wrong:
      - {choice: "-rwxr-x---", why: "A folder would get those bits, but `touch` never asks for execute."}
      - {choice: "-----w-rwx", why: That treats the mask as the mode.}
      - {choice: "-rw-r--r--", why: That is the result under 022.}
    explanation: From 666, the group loses write and others lose everything.
