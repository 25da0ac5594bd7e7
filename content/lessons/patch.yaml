command: patch
summary: Applies the changes in a diff to files.
recall: Which command edits files by following the output of `diff -u`?
levels:
  junior:
    what: Makes the edits that are listed in a file of changes (a diff).
    how: "`patch notes.txt fix.diff` changes `notes.txt`. `-R` takes the same edits out again."
    tradeoffs: It changes the file in place, so try `--dry-run` first.
  mid:
    what: Applies a change to a whole tree with no version control.
    how: >-
      `patch -p1 < fix.diff` strips the `a/` and `b/` that git puts on paths. Hunks that do not fit go to
      a `.rej` file.
    tradeoffs: The hunks that fit are still applied, which leaves the job half done.
  senior:
    what: Locates each hunk by its context, with line numbers as a hint.
    how: It searches at an offset, then ignores up to two outer context lines as fuzz. `-F0` forbids that.
    tradeoffs: A fuzzy match can land in the wrong place. `git apply` is stricter, and is all or nothing.
diagram:
  - {from: hunk, via: context matched, to: edited file}
  - {from: hunk, via: no match, to: reject file}
pitfalls:
  - "\"File to patch:\" usually means the wrong `-p` number or the wrong folder."
flags:
  - {names: ["-p", "--strip"], value: COUNT, means: Drops this many leading parts from each path.}
  - {names: ["-i", "--input"], value: FILE, means: Reads the diff from this file.}
  - {names: ["-R", "--reverse"], means: Undoes the changes.}
  - {names: ["--dry-run"], means: "Reports what would happen, and changes nothing."}
  - {names: ["-b", "--backup"], means: Keeps each original as `.orig`.}
  - {names: ["-N", "--forward"], means: Skips changes that seem to be applied already.}
  - {names: ["-d", "--directory"], value: FOLDER, means: Goes to this folder first.}
  - {names: ["-o", "--output"], value: FILE, means: Writes the result to this file.}
  - {names: ["-F", "--fuzz"], value: LINES, means: Ignores at most this many context lines.}
  - {names: ["-l", "--ignore-whitespace"], means: Matches despite differences in blanks.}
  - {names: ["-s", "--silent", "--quiet"], means: Prints only errors.}
  - {names: ["-f", "--force"], means: Asks no questions.}
  - {names: ["-u", "--unified"], means: Reads the diff as unified.}
operands:
  - the file to change
  - the diff to apply
uses:
  - {with: ["--dry-run"], does: "tests whether a diff fits, and changes nothing"}
  - {with: ["-R"], does: takes the changes in a diff back out}
examples:
  - command: patch menu.txt fix.diff && cat menu.txt
    does: Applies a diff to one file.
    setup: echo tea > menu.txt; echo coffee > new.txt; diff -u menu.txt new.txt > fix.diff || true
    prints: coffee
links:
  - {title: patch(1) manual, url: https://man7.org/linux/man-pages/man1/patch.1.html}
questions:
  - id: patch-strip
    skills: [compare-files]
    level: mid
    question: A diff names `a/src/main.c`. Which path does `patch -p1` look for?
    answer: "`src/main.c`"
    wrong:
      - {choice: "`main.c`", why: That takes `-p2`.}
      - {choice: "`a/src/main.c`", why: That takes `-p0`.}
    explanation: The number is how many leading parts to remove.
  - id: patch-rejected
    skills: [compare-files]
    question: "`patch` says \"1 out of 3 hunks FAILED\". What state is the file in?"
    answer: Two of the edits were made, and one was set aside
    wrong:
      - {choice: It is just as it was before, why: It does not roll back.}
      - {choice: It holds conflict markers, why: Those appear only with `--merge`.}
    explanation: Each hunk stands alone, and the failed one is saved in a reject file for you to do by hand.
