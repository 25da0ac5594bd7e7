command: git grep
summary: Searches the files that Git tracks for a pattern.
recall: Which Git command finds text in tracked files, now or as they were in any commit?
levels:
  junior:
    what: Finds lines in your project's files, looking only at those Git knows (tracked files).
    how: >-
      `git grep -n TODO` prints each match with its file and line number. It goes through subfolders by
      itself (recursively).
    tradeoffs: A new file is skipped until you add it.
  mid:
    what: A code search that leaves out build output and dependencies for free.
    how: >-
      Name a commit to search that snapshot without checking it out. Patterns after `--` limit the
      paths.
    tradeoffs: It searches contents, not changes. `git log -S` finds when some text came or went.
  senior:
    what: Threaded matching over the working tree, the index or any tree object.
    how: >-
      `--and`, `--or` and `--not` combine `-e` patterns on a line. `-W` prints the enclosing function,
      and a quoted `':!vendor'` excludes a path.
    tradeoffs: It starts from the current directory, not the root. Submodules need `--recurse-submodules`.
diagram:
  - {from: "tracked files, or a commit", via: pattern, to: matching lines}
  - {from: untracked files, to: skipped}
pitfalls:
  - Patterns are basic regular expressions, so `a|b` needs `-E`.
flags:
  - {names: ["-n", "--line-number"], means: Shows line numbers.}
  - {names: ["-i", "--ignore-case"], means: Ignores letter case.}
  - {names: ["-w", "--word-regexp"], means: Matches whole words only.}
  - {names: ["-v", "--invert-match"], means: Selects lines that do not match.}
  - {names: ["-l", "--files-with-matches", "--name-only"], means: Prints only the names of files that match.}
  - {names: ["-L", "--files-without-match"], means: Prints only the names of files that do not match.}
  - {names: ["-c", "--count"], means: Counts the matching lines in each file.}
  - {names: ["-o", "--only-matching"], means: Prints only the matched text.}
  - {names: ["-h"], means: Leaves out file names.}
  - {names: ["-I"], means: Skips binary files.}
  - {names: ["-e"], value: PATTERN, means: "Gives a pattern, and may be repeated."}
  - {names: ["-E", "--extended-regexp"], means: Uses extended regular expressions.}
  - {names: ["-F", "--fixed-strings"], means: Takes the pattern as plain text.}
  - {names: ["-P", "--perl-regexp"], means: Uses Perl-compatible regular expressions.}
  - {names: ["-A", "--after-context"], value: COUNT, means: Shows this many lines after each match.}
  - {names: ["-B", "--before-context"], value: COUNT, means: Shows this many lines before each match.}
  - {names: ["-C", "--context"], value: COUNT, means: Shows this many lines around each match.}
  - {names: ["-p", "--show-function"], means: Shows the line that names the enclosing function.}
  - {names: ["-W", "--function-context"], means: Shows the whole enclosing function.}
  - {names: ["--cached"], means: Searches the index in place of the working tree.}
  - {names: ["--untracked"], means: Searches untracked files too.}
  - {names: ["--no-index"], means: Searches files whether or not Git manages them.}
  - {names: ["--recurse-submodules"], means: Searches submodules too.}
  - {names: ["--and"], means: Requires both patterns on one line.}
  - {names: ["--or"], means: Accepts either pattern.}
  - {names: ["--not"], means: Negates the next pattern.}
  - {names: ["--all-match"], means: Keeps only files that match every pattern.}
  - {names: ["-q", "--quiet"], means: Answers only by exit status.}
  - {names: ["-z", "--null"], means: Ends file names with a NUL byte.}
operands:
  - the pattern
  - a commit to search, or a path to keep to
exit_answers:
  - {code: 1, means: no tracked line matched}
examples:
  - command: git grep -n one -- '*.txt'
    does: Searches the tracked text files.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
    prints: a.txt:1:one
links:
  - {title: git grep manual, url: https://git-scm.com/docs/git-grep}
questions:
  - id: git-grep-untracked
    skills: [search-many-files, stage-and-commit]
    kind: predict
    question: What does this print?
    code: git init -q; echo hi > a; echo hi > b; git add a; git grep -l hi | xargs
    answer: a
    wrong:
      - {choice: a b, why: "`b` is untracked."}
      - {choice: hi, why: "`-l` prints names, not lines."}
    explanation: Only the file that was added is tracked, so only it is searched.
  - id: git-grep-old-version
    skills: [search-many-files, read-history]
    kind: type
    level: mid
    question: Search for `retry` in the files as they were at the tag `v1.0`, without checking it out.
    answer: git grep retry v1.0
    accept:
      - git grep -n retry v1.0
      - git grep -e retry v1.0
    explanation: A revision after the pattern makes Git read that snapshot from its store.
