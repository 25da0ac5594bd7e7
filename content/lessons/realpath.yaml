command: realpath
summary: Prints a path in full, with links, `.` and `..` resolved.
recall: >-
  Which command turns a relative path into an absolute one, and can also express it relative to another
  folder?
levels:
  junior:
    what: Gives a file's complete address from `/`, known as its absolute path.
    how: >-
      `realpath notes.txt` starts at your current folder (the working directory) and follows any
      symbolic links on the way.
    tradeoffs: It can print a path for a file that does not exist.
  mid:
    what: Reduces different spellings of a location to one canonical form.
    how: >-
      `-e` requires every part to exist and `-m` requires none. `--relative-to` gives the route from
      another directory.
    tradeoffs: >-
      The result may look nothing like what you typed. `-s` tidies the text and leaves links alone.
  senior:
    what: Resolves component by component, so `..` after a link means the target's parent.
    how: >-
      Canonicalise both sides before testing that a path lies under a directory, and compare with a
      trailing slash.
    tradeoffs: >-
      Hard links and bind mounts still give one file several names. `test A -ef B` compares the files
      themselves.
diagram:
  - {from: path as typed, via: joined to the working directory, to: long path}
  - {from: long path, via: links and dots resolved, to: canonical path}
pitfalls:
  - Quote the substitution, as the full path may hold spaces that the short one did not.
portability: macOS has it from version 13, with only `-q`, and there the file must exist.
flags:
  - {names: ["-e", "--canonicalize-existing"], means: Fails unless every part of the path exists.}
  - {names: ["-m", "--canonicalize-missing"], means: Lets any part of the path be missing.}
  - {names: ["-s", "--strip", "--no-symlinks"], means: Does not follow symbolic links.}
  - {names: ["-L", "--logical"], means: Resolves `..` before links.}
  - {names: ["-P", "--physical"], means: "Resolves links as they are met, which is the default."}
  - {names: ["--relative-to"], value: FOLDER, means: Prints the result relative to this directory.}
  - {names: ["--relative-base"], value: FOLDER, means: Prints a relative path only for what is below this directory.}
  - {names: ["-q", "--quiet"], means: Hides most error messages.}
  - {names: ["-z", "--zero"], means: Ends each result with a NUL byte.}
operands:
  - the path to resolve
uses:
  - {with: ["--relative-to"], does: prints the path as seen from another directory}
examples:
  - command: realpath docs/../notes.txt
    does: Prints the absolute path, without the detour.
    setup: mkdir docs; touch notes.txt
    prints: /notes.txt
  - command: realpath --relative-to=site/css site/img
    does: Finds the way from one folder to another.
    setup: mkdir -p site/css site/img
    prints: ../img
links:
  - {title: GNU coreutils realpath, url: https://www.gnu.org/software/coreutils/manual/html_node/realpath-invocation.html}
questions:
  - id: realpath-absolute
    skills: [relative-paths]
    kind: type
    question: Print the absolute path of `data.csv`, which is in this folder, with any links resolved.
    answer: realpath data.csv
    accept:
      - readlink -f data.csv
      - readlink -e data.csv
      - realpath -e data.csv
    explanation: The working directory is put in front, and each link is replaced by its target.
  - id: realpath-dots-after-link
    skills: [symbolic-links]
    kind: predict
    level: senior
    question: What does this print?
    code: mkdir -p a/b; ln -s a/b jump; realpath --relative-to=. jump/..
    answer: a
    wrong:
      - {choice: ., why: "That treats the path as plain text, as `-L` would."}
      - {choice: a/b, why: "That is the link's target, before the two dots."}
    explanation: The link is resolved first, so the two dots climb from its target.
