command: ln
summary: Gives a file another name by linking to it.
recall: Which command makes a symbolic link?
levels:
  junior:
    what: Makes a shortcut (symbolic link) that leads to another file or folder (directory).
    how: "Name the real thing (the target) first and the shortcut second: `ln -s notes.txt latest`."
    tradeoffs: >-
      A link is not a copy, so editing through it changes the original. It breaks if the original
      moves.
  mid:
    what: >-
      Creates a symbolic link, which stores a path, or a hard link, which is a second name for the
      same data.
    how: >-
      A relative target is stored as typed and resolved from the link's own folder. `-sfn` repoints a
      link to a folder.
    tradeoffs: >-
      Relative links survive moving the whole tree, while absolute ones survive moving the link. The
      target is not checked when a symbolic link is made.
  senior:
    what: Adds a directory entry for an existing inode, or a new inode that holds a path.
    how: >-
      Snapshot backups use hard links to share unchanged files, and deployments switch a `current`
      link between releases.
    tradeoffs: >-
      Hard links cannot cross filesystems or, as a rule, name folders. An editor that saves by
      renaming silently separates them.
diagram:
  - {from: symbolic link, via: stores the path of, to: original name}
  - {from: original name, to: file data}
  - {from: hard link, via: points straight to, to: file data}
pitfalls:
  - Forgetting `-s` makes a hard link.
  - Without `-n`, repointing a link to a folder drops a new link inside that folder.
portability: "`-r`, which works out a relative target for you, is GNU only."
flags:
  - {names: ["-s", "--symbolic"], means: Makes a symbolic link instead of a hard one.}
  - {names: ["-f", "--force"], means: Replaces an existing file of the link's name.}
  - {names: ["-n", "--no-dereference"], means: Treats an existing link to a folder as the thing to replace.}
  - {names: ["-v", "--verbose"], means: Names each link made.}
  - {names: ["-i", "--interactive"], means: Asks before replacing anything.}
  - {names: ["-r", "--relative"], means: Stores the target relative to the link (GNU).}
operands:
  - the target that the link leads to
  - the name of the link, or a folder to put it in
examples:
  - command: ln -s notes.txt latest && cat latest
    does: Reads a file through a link.
    prints: hello
    setup: echo hello > notes.txt
  - command: ln -sfn v2 current && ls -l current
    does: Repoints a link at another folder.
    prints: "-> v2"
    setup: mkdir v1 v2 && ln -s v1 current
links:
  - {title: GNU coreutils ln, url: "https://www.gnu.org/software/coreutils/manual/html_node/ln-invocation.html"}
  - {title: POSIX ln, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/ln.html"}
questions:
  - id: ln-symbolic
    skills: [symbolic-links]
    kind: type
    question: Make a symbolic link named `today` that leads to `monday.log`.
    answer: ln -s monday.log today
    accept:
      - ln -sf monday.log today
      - ln -s ./monday.log today
      - ln -sfn monday.log today
    wrong:
      - {choice: ln -s today monday.log, why: That tries to make a link named `monday.log`.}
    explanation: "The order is that of `cp`: what exists comes first, and the new name second."
  - id: ln-hard-survives
    skills: [symbolic-links, chaining]
    kind: predict
    level: mid
    question: What does this print?
    code: echo kept > a; ln a b; rm a; cat b 2>/dev/null || echo broken
    answer: kept
    wrong:
      - {choice: broken, why: "A symbolic link would dangle, but this one was made without `-s`."}
      - {choice: kept broken, why: "`cat` succeeds, so the part after `||` never runs."}
      - {choice: "./a", why: A hard link stores no path.}
    explanation: A hard link is an equal name for the data, which lives until its last name goes.
  - id: ln-relative-target
    skills: [symbolic-links]
    kind: bug
    level: senior
    question: "`app.conf` is in the current folder, but the new link is broken. Why?"
    code: ln -s app.conf etc/app.link
    answer: It points at `etc/app.conf`
    wrong:
      - {choice: The arguments are the wrong way round, why: Target first and link second is correct.}
      - {choice: A link's target must be an absolute path, why: "Relative targets work, from the right starting point."}
      - {choice: A link must keep its target's name, why: It can be called anything.}
    explanation: >-
      The stored text is resolved from the folder that holds the link, so it should be `../app.conf`.
