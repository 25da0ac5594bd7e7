command: cp
summary: Copies files and folders.
recall: Which command makes a duplicate of a file and leaves the original in place?
levels:
  junior:
    what: Makes a second, independent copy of a file.
    how: >-
      Name the original, then the copy: `cp plan.txt plan.bak`. A folder (directory) needs `-R`
      (recursive).
    tradeoffs: It replaces a file of the same name without asking. Add `-i` to be asked.
  mid:
    what: Copies to a new name, or into the last argument when that is a folder.
    how: >-
      `-a` keeps times, modes and links through a tree. `cp -R src/. dest` copies the contents, dot
      files included.
    tradeoffs: >-
      `cp -R src dest` gives a different layout depending on whether `dest` exists. For repeated
      copies, `rsync` sends only what changed.
  senior:
    what: Truncates and rewrites an existing destination, keeping that file's inode.
    how: To publish safely, copy to a temporary name beside the target and `mv` it over.
    tradeoffs: >-
      Readers can see a half-written file, and every hard link to the destination changes with it. A
      copy of a live database may be inconsistent.
diagram:
  - {from: source, via: read, to: destination}
  - {from: destination, via: is a folder, to: copy placed inside}
  - {from: destination, via: is a file, to: overwritten}
  - {from: destination, via: is missing, to: created}
pitfalls:
  - "`cp src/* dest` skips names that begin with a dot."
  - >-
    If the folder `backup` is missing, `cp a.txt backup` makes a file of that name. A trailing slash
    turns this into an error.
portability: >-
  On macOS `cp -R src/ dest` copies the contents of `src`; GNU copies the folder itself when `dest`
  exists. `src/.` means the contents on both.
flags:
  - {names: ["-R", "-r", "--recursive"], means: Copies folders and all that they hold.}
  - {names: ["-a", "--archive"], means: "Copies a tree, keeping links, modes and times."}
  - {names: ["-p"], means: "Keeps mode, times and, where allowed, owner."}
  - {names: ["-i", "--interactive"], means: Asks before overwriting.}
  - {names: ["-n", "--no-clobber"], means: Never overwrites.}
  - {names: ["-f", "--force"], means: "Removes a destination that cannot be opened, and tries again."}
  - {names: ["-v", "--verbose"], means: Names each file copied.}
  - {names: ["-u", "--update"], means: Skips files whose destination is at least as new (GNU).}
  - {names: ["-L", "--dereference"], means: Copies what links point to.}
  - {names: ["-P", "--no-dereference"], means: Copies links as links.}
  - {names: ["-t", "--target-directory"], value: DIR, means: Copies everything into this folder (GNU).}
operands:
  - the file or folder to copy
  - the destination if it comes last, otherwise another source
examples:
  - command: cp plan.txt plan.bak && ls
    does: Keeps a spare before you edit.
    prints: plan.bak
    setup: echo draft > plan.txt
  - command: cp -R site/. backup && ls -A backup
    does: Copies a folder's contents, hidden files too.
    prints: ".env"
    setup: mkdir site backup && touch site/.env
links:
  - {title: GNU coreutils cp, url: "https://www.gnu.org/software/coreutils/manual/html_node/cp-invocation.html"}
  - {title: POSIX cp, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/cp.html"}
questions:
  - id: cp-folder
    skills: [copy-files]
    kind: type
    question: With `cp`, copy the folder `photos` and everything in it to a new folder, `saved`.
    answer: cp -R photos saved
    accept:
      - cp -a photos saved
      - cp -R photos/ saved
      - cp -R photos/ saved/
      - cp -R photos saved/
      - cp -R photos/. saved
      - cp -Rp photos saved
      - cp -Rv photos saved
      - cp -a photos/ saved/
      - cp -a photos/. saved
      - cp -R photos/. saved/
    explanation: Folders are skipped unless the copy is recursive.
  - id: cp-into-existing
    skills: [copy-files, find-by-name]
    kind: predict
    level: mid
    question: What does this print?
    code: mkdir app out; touch app/x; cp -R app out; find out -type f
    answer: out/app/x
    wrong:
      - {choice: out/x, why: That happens only when `out` does not exist yet.}
      - {choice: app/x, why: "The original remains, but `find` looks only under `out`."}
      - {choice: out/app, why: "That is a folder, and `-type f` selects files."}
    explanation: The destination was an existing folder, so the source went inside it under its own name.
  - id: cp-star-dotfiles
    skills: [globs, hidden-files]
    kind: bug
    level: mid
    question: After this, `backup` has everything except `.env`. Why?
    code: cp -R app/* backup/
    answer: The shell's `*` skips names that begin with a dot
    wrong:
      - {choice: Hidden files are copied only with `-a`, why: "That flag keeps attributes, and cannot change what the glob matched."}
      - {choice: It is listed in `.gitignore`, why: Copying takes no notice of Git.}
      - {choice: "`-R` copies folders but not loose files", why: It copies both.}
    explanation: The file was never among the arguments. Naming `app/.` copies all the contents.
