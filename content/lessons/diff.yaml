command: diff
summary: Shows the lines that differ between two files.
recall: Which command shows, line by line, what changed between two text files?
levels:
  junior:
    what: Tells you what changed from one file to another.
    how: Give the old file first. With `-u`, lines marked `-` were removed and lines marked `+` were added.
    tradeoffs: >-
      No output means that the files are the same. A one-letter change shows as a whole line out and a
      whole line in.
  mid:
    what: Produces patches, and compares whole trees.
    how: >-
      `-rq` names the files that differ between folders, and `-w` ignores white space. `@@ -4,3 +4,5
      @@` gives each side's start and length.
    tradeoffs: >-
      It compares text, not meaning, so reordered JSON keys look like changes. Normalise both sides
      first.
  senior:
    what: Finds a short edit script, and reports same, different or trouble as 0, 1 or 2.
    how: "`diff <(cmd1) <(cmd2)` compares outputs in bash. `-ruN` makes a patch that includes new files."
    tradeoffs: A moved block appears as a deletion and an insertion. Permissions and owners are not compared.
diagram:
  - {from: old and new, via: lines aligned, to: comparison}
  - {from: comparison, via: only in old, to: marked as removed}
  - {from: comparison, via: only in new, to: marked as added}
  - {from: comparison, via: in both, to: context}
pitfalls:
  - Swapping the files swaps additions and removals.
  - If every line differs yet looks the same, suspect line endings.
  - Under `set -e`, finding a difference ends the script.
flags:
  - {names: ["-u", "--unified"], means: "Shows changes with `-`, `+` and three lines of context."}
  - {names: ["-U"], value: LINES, means: Uses unified format with this much context.}
  - {names: ["-r", "--recursive"], means: Compares folders and everything in them.}
  - {names: ["-q", "--brief"], means: Says only whether files differ.}
  - {names: ["-s", "--report-identical-files"], means: Says so when files are the same.}
  - {names: ["-w", "--ignore-all-space"], means: Ignores all white space.}
  - {names: ["-b", "--ignore-space-change"], means: Ignores changes in the amount of white space.}
  - {names: ["-B", "--ignore-blank-lines"], means: Ignores added or removed empty lines.}
  - {names: ["-i", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-y", "--side-by-side"], means: Shows two columns.}
  - {names: ["-N", "--new-file"], means: Treats a missing file as empty.}
  - {names: ["-x", "--exclude"], value: GLOB, means: Skips names that match.}
  - {names: ["--color"], means: Colours the changes.}
operands:
  - the old file or folder
  - the new file or folder
exit_answers:
  - {code: 1, means: the inputs differ}
examples:
  - command: diff -u old.conf new.conf
    does: Shows what changed in a file.
    prints: "+port=90"
    setup: echo port=80 > old.conf; echo port=90 > new.conf
    exit: 1
  - command: diff -rq site backup
    does: Names what differs between two folders.
    prints: Only in site
    setup: mkdir site backup; touch site/a
    exit: 1
links:
  - {title: GNU diffutils manual, url: "https://www.gnu.org/software/diffutils/manual/diffutils.html"}
  - {title: POSIX diff, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/diff.html"}
questions:
  - id: diff-plus-line
    skills: [compare-files]
    question: "`diff -u a.conf b.conf` shows the line `+debug=true`. What does that mean?"
    answer: "`b.conf` has a line there that `a.conf` lacks"
    wrong:
      - {choice: Only `a.conf` has that line, why: That would be marked with a minus.}
      - {choice: Both files have that line, why: Shared lines start with a space.}
      - {choice: It was just written to `a.conf`, why: Comparing changes neither file.}
    explanation: The marks describe how to turn the first file into the second.
  - id: diff-status
    skills: [compare-files, exit-status]
    kind: predict
    level: mid
    question: What does this print?
    code: echo a > x; echo b > y; diff x y > /dev/null; echo $?
    answer: "1"
    wrong:
      - {choice: "0", why: That is kept for identical inputs.}
      - {choice: "2", why: "That signals trouble, such as a missing file."}
    explanation: "This status is an answer: the comparison worked and found a difference."
  - id: diff-unified
    skills: [compare-files]
    kind: type
    level: mid
    question: Show the changes from `v1.txt` to `v2.txt` in unified format, using `diff`.
    answer: diff -u v1.txt v2.txt
    accept:
      - diff -U 3 v1.txt v2.txt
    explanation: This is the layout that `patch` and code review tools use.
