command: chgrp
summary: Changes the group that owns files.
recall: Which command changes only the group of a file, and cannot change its owner?
levels:
  junior:
    what: Hands a file to a named set of users, called a group.
    how: >-
      `chgrp team plan.txt` sets it, and `ls -l` shows it. `-R` covers everything below a folder
      (recursive).
    tradeoffs: Members get only what the file's group permissions allow, so you may need `chmod` too.
  mid:
    what: Shares files without opening them to everybody.
    how: You must own the file and belong to the new group, unless you are root. `id` lists your groups.
    tradeoffs: Files made later do not follow, unless the directory has the setgid bit.
  senior:
    what: Sets the numeric GID in the inode.
    how: >-
      A symbolic link named as an argument is followed unless `-h` is given. `--reference` copies another
      file's group.
    tradeoffs: >-
      The change can clear an executable's setuid and setgid bits. The same number may mean another group
      on another host.
diagram:
  - {from: group name, via: looked up, to: group id}
  - {from: group id, via: stored on the file, to: group permissions apply}
pitfalls:
  - After you are added to a group, log in again before it counts.
flags:
  - {names: ["-R", "--recursive"], means: Changes everything below a folder too.}
  - {names: ["-v", "--verbose"], means: Reports every file.}
  - {names: ["-c", "--changes"], means: Reports only the files that changed.}
  - {names: ["-f", "--silent", "--quiet"], means: Hides most error messages.}
  - {names: ["-h", "--no-dereference"], means: Changes a symbolic link itself.}
  - {names: ["--reference"], value: FILE, means: Uses this file's group.}
  - {names: ["-H"], means: "With `-R`, follows links that are named as arguments."}
  - {names: ["-L"], means: "With `-R`, follows every link to a folder."}
  - {names: ["-P"], means: "With `-R`, follows no links, which is the default."}
operands:
  - the new group
  - a file or folder to change
examples:
  - command: chgrp -v "$(id -g)" plan.txt
    does: Gives a file to your own primary group.
    setup: touch plan.txt
    prints: plan.txt
links:
  - {title: GNU coreutils chgrp, url: https://www.gnu.org/software/coreutils/manual/html_node/chgrp-invocation.html}
questions:
  - id: chgrp-tree
    kind: type
    question: Give the folder `site`, and everything in it, to the group `web`.
    answer: chgrp -R web site
    accept:
      - chown -R :web site
      - chgrp -R web site/
    explanation: The group comes first, and the option carries it down the tree.
  - id: chgrp-still-denied
    skills: [read-permissions]
    level: mid
    question: A file has mode 600. After `chgrp team` on it, the team still cannot read it. Why?
    answer: The mode gives the group no rights
    wrong:
      - {choice: The owner must also be changed to one of them, why: Group access does not depend on who the owner is.}
      - {choice: It takes effect after a reboot, why: The change is immediate.}
    explanation: The middle digit is 0, so membership grants nothing until that changes.
