command: rm
summary: Deletes files.
recall: Which command deletes a file?
levels:
  junior:
    what: Removes the files that you name.
    how: >-
      `rm old.txt` deletes one file. `-i` asks about each, and a folder (directory) needs `-r`
      (recursive).
    tradeoffs: There is no undo. Read the line again before you press Enter.
  mid:
    what: Removes whatever list of paths the shell hands it, whole trees included.
    how: "`-r` descends into folders, and `-f` drops prompts and ignores missing files. `--` ends the flags."
    tradeoffs: >-
      It has no dry-run flag, and `-f` hides the signs of a wrong path. Check what a glob matches
      first.
  senior:
    what: Unlinks names; the data is freed when its last link and last open handle are gone.
    how: >-
      Write `"${dir:?}"/cache` so that an empty variable aborts the command. The right to delete comes
      from the parent folder.
    tradeoffs: >-
      Deleting an open log frees no space until its writer closes it. Nor is this secure erasure, as
      the blocks are not overwritten.
diagram:
  - {from: name, via: unlinked from its folder, to: file data}
  - {from: file data, via: "no other link, not open", to: space freed}
  - {from: file data, via: still linked or open, to: kept on disk}
pitfalls:
  - "A stray space is costly: `rm * .tmp` removes every visible file."
  - With `dir` unset, `"$dir"/*` becomes `/*`.
  - To remove a link to a folder, leave off the trailing slash.
flags:
  - {names: ["-r", "-R", "--recursive"], means: Removes folders and all that they hold.}
  - {names: ["-f", "--force"], means: "Never asks, and ignores missing files."}
  - {names: ["-i"], means: Asks before each removal.}
  - {names: ["-I"], means: Asks once before removing more than three files or a tree.}
  - {names: ["-d", "--dir"], means: Removes empty folders too.}
  - {names: ["-v", "--verbose"], means: Names each thing removed.}
operands:
  - a file to delete (or a folder, with `-r`)
examples:
  - command: rm -v old.txt
    does: Deletes one file and says so.
    prints: old.txt
    setup: touch old.txt
  - command: rm -r build
    does: Deletes a folder with its contents.
    not_run: It deletes recursively.
links:
  - {title: GNU coreutils rm, url: "https://www.gnu.org/software/coreutils/manual/html_node/rm-invocation.html"}
  - {title: POSIX rm, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/rm.html"}
questions:
  - id: fs-rm-undo
    skills: [delete-files]
    question: You ran `rm report.txt` by mistake. Where can you count on getting it back from?
    answer: A backup or commit made earlier
    wrong:
      - {choice: The desktop's bin, why: "File managers use the bin, and `rm` does not."}
      - {choice: The shell's history of commands, why: "History stores what you typed, not your files."}
      - {choice: "`/tmp`, until the machine restarts", why: Nothing is moved anywhere.}
    explanation: The name is dropped at once and the space may be reused, so only another copy is dependable.
  - id: sh-double-dash
    skills: [delete-files, awkward-names]
    level: mid
    question: A file is named `-f`. Which command deletes it?
    answer: "`rm -- -f`"
    wrong:
      - {choice: "`rm \"-f\"`", why: "The shell strips the quotes, so `rm` still sees a flag."}
      - {choice: "`rm \\-f`", why: "The shell strips the backslash, so `rm` still sees a flag."}
      - {choice: "`rm -f -f`", why: "Both words are read as flags, which leaves no file to remove."}
    explanation: After `--` every word is a file name. `rm ./-f` works too.
  - id: sh-dry-run
    skills: [delete-files, globs]
    question: How can you see what `rm *.bak` would delete, without deleting anything?
    answer: Run `echo rm *.bak`
    wrong:
      - {choice: Run `rm -v *.bak`, why: That names each file as it really deletes it.}
      - {choice: Run `rm --dry-run *.bak`, why: "Some tools have that flag, but `rm` does not."}
      - {choice: Run `rm *.bak | less`, why: The files are deleted whatever reads the output.}
    explanation: The shell expands the pattern in the same way, and the result is only printed.
