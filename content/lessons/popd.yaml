command: popd
summary: Returns to the folder saved by the last `pushd`.
recall: Which builtin takes the top entry off the directory stack and moves to the next?
levels:
  junior:
    what: Takes you back to a folder (directory) that you bookmarked with `pushd`.
    how: Type it alone. Each use goes back one more bookmark, newest first.
    tradeoffs: With no bookmarks left, it reports an empty stack and stays put.
  mid:
    what: Ends a detour in a script or a session.
    how: Pair each one with an earlier push, and send its listing to `/dev/null`.
    tradeoffs: If that push failed, this one uses up somebody else's entry.
  senior:
    what: Removes a stack entry, changing directory only when that was the top.
    how: >-
      `+N` counts from the left of what `dirs` prints, starting at zero. `-n` discards the next entry
      without moving.
    tradeoffs: Entries are path names, so the return fails if the directory has been renamed.
diagram:
  - {from: stack, via: top removed, to: saved folder}
  - {from: saved folder, via: becomes, to: current folder}
pitfalls:
  - It does not undo a plain `cd`. For that, use `cd -`.
portability: It is missing from dash, so `#!/bin/sh` scripts cannot rely on it.
flags:
  - {names: ["-n"], means: Removes an entry without changing folder.}
operands:
  - the entry to remove, as `+N`
examples:
  - command: pushd build > /dev/null; popd > /dev/null; ls
    does: Visits a folder and comes back.
    setup: mkdir build
    prints: build
links:
  - {title: "Bash manual, Directory Stack Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Directory-Stack-Builtins.html}
questions:
  - id: popd-after-cd
    skills: [change-folder]
    kind: predict
    level: mid
    question: What does this print?
    code: cd /usr; pushd /dev >/dev/null; cd /; popd >/dev/null; pwd
    answer: /usr
    wrong:
      - {choice: /dev, why: The plain `cd` replaced that entry.}
      - {choice: /, why: That is the entry which was removed.}
    explanation: The saved entry is unaffected by moves made in between.
  - id: popd-empty
    skills: [change-folder]
    question: In a new bash, you run `cd docs` and then `popd`. What happens?
    answer: It fails, and you stay in docs
    wrong:
      - {choice: You go back to where you started, why: "`cd` leaves no entry to go back to."}
      - {choice: You go home, why: That is `cd` with no argument.}
    explanation: Nothing was saved, so there is nowhere to return to.
