command: tree
summary: Draws a folder's contents as a branching outline.
recall: Which command draws nested folders as an indented diagram with branch lines?
levels:
  junior:
    what: Shows a folder (directory) and everything beneath it (recursively) as a picture.
    how: Run it alone for the current folder. `-L 1` shows only the top level.
    tradeoffs: In a big project it prints thousands of lines. Start with a small depth.
  mid:
    what: A filtered map of a project, handy for a README or a bug report.
    how: "`-I 'node_modules|dist'` leaves out clutter, `-d` keeps only folders and `-a` adds dot files."
    tradeoffs: It ignores `.gitignore` by default, and `-a` brings in the whole of `.git`.
  senior:
    what: A recursive listing that can also total sizes or emit JSON.
    how: >-
      `--du -h` adds up each branch, `-J` writes JSON, and `-P` with `--prune` drops branches that
      hold no match.
    tradeoffs: It is rarely on servers or in containers, so scripts should rely on `find`.
diagram:
  - {from: folder, via: list entries, to: one branch each}
  - {from: one branch each, via: "a subfolder, within the depth", to: folder}
  - {from: one branch each, via: finished, to: count of folders and files}
pitfalls:
  - >-
    A second pattern for `-I` goes in the same quotes after a `|`; as a separate word it is taken for
    a folder.
  - The closing count covers only what was shown.
portability: macOS does not ship it, nor do many Linux systems. Install the `tree` package.
flags:
  - {names: ["-L"], value: DEPTH, means: Descends only this many levels.}
  - {names: ["-a"], means: Includes names that start with a dot.}
  - {names: ["-d"], means: Shows folders only.}
  - {names: ["-I"], value: GLOB, means: Leaves out names that match.}
  - {names: ["-P"], value: GLOB, means: Shows only files that match.}
  - {names: ["-f"], means: Prints each entry's path.}
  - {names: ["-F"], means: Marks folders with `/` and programs with `*`.}
  - {names: ["-p"], means: Shows permissions.}
  - {names: ["-h"], means: Shows sizes in readable units.}
  - {names: ["-J"], means: Writes JSON.}
  - {names: ["--du"], means: Gives each folder the total size of its contents.}
  - {names: ["--prune"], means: Leaves out folders that end up empty.}
  - {names: ["--dirsfirst"], means: Lists folders before files.}
  - {names: ["--gitignore"], means: Leaves out what `.gitignore` files name.}
operands:
  - a folder to draw
examples:
  - command: tree -L 1
    does: Draws the top level only.
    prints: src
    setup: mkdir -p src/lib
  - command: tree -a -I .git
    does: Includes dot files but not Git's own folder.
    prints: ".env"
    setup: mkdir .git && touch .env
links:
  - {title: The tree project, url: "https://gitlab.com/OldManProgrammer/unix-tree"}
questions:
  - id: tree-depth
    skills: [list-files]
    kind: type
    question: Draw the folder `site` with `tree`, going no more than two levels deep.
    answer: tree -L 2 site
    accept:
      - tree -L 2 site/
      - tree -L 2 ./site
    explanation: The capital letter sets the level at which descent stops.
  - id: tree-missing-env
    skills: [hidden-files]
    question: "`cat .env` works, but `tree` does not show that file. Why?"
    answer: Names with a leading dot need `-a`
    wrong:
      - {choice: It lists only what Git tracks, why: It does not consult Git.}
      - {choice: It skips files that hold secrets, why: It pays no attention to what a file holds.}
      - {choice: It draws only folders, why: "Files are drawn too, unless you give `-d`."}
    explanation: It hides the same names that `ls` hides.
