command: grep
summary: Prints the lines that match a pattern.
recall: Which command prints only the lines of a file that match a pattern?
levels:
  junior:
    what: Searches files for a piece of text, and prints each line that holds it.
    how: >-
      Write what to look for (the pattern), then where: `grep tea menu.txt`. Put the pattern in single
      quotes if it has spaces or symbols.
    tradeoffs: >-
      It matches inside words too, so `tea` also finds `steam`. Add `-w` for whole words, and `-i` when
      capitals should not matter (case-insensitive).
  mid:
    what: A line filter driven by a regular expression, for files, whole trees or a pipe.
    how: >-
      `-E` turns on `|`, `+` and `( )` without backslashes, `-v` inverts the match, and `-rn` walks
      a tree and gives line numbers.
    tradeoffs: >-
      It knows lines, not structure, so it is the wrong tool for JSON or a quoted CSV field. `-r`
      also wades through `.git` and `node_modules` unless you add `--exclude-dir`.
  senior:
    what: A streaming matcher whose exit status is as useful as its output.
    how: >-
      `-q` stops at the first match, for use in conditions. `-F -f list.txt` matches thousands of
      fixed strings in one pass, and `LC_ALL=C` skips multibyte decoding.
    tradeoffs: >-
      Under `pipefail`, `producer | grep -q x` can fail although it matched, because the producer
      dies of SIGPIPE. Output to a pipe is block-buffered, so live filters need `--line-buffered`.
diagram:
  - {from: file or pipe, via: one line at a time, to: test against the pattern}
  - {from: test against the pattern, via: matches, to: printed}
  - {from: test against the pattern, via: does not match, to: dropped}
pitfalls:
  - An unquoted `*` or `$` in the pattern is expanded by the shell before `grep` sees it.
  - A dot matches any character, so `1.5` also finds `125`. Use `-F` for literal text.
  - With no file and no pipe, `grep` waits for you to type its input.
portability: "`-P` (Perl patterns, such as `\\d`) is GNU only. `-E` with `[0-9]` works everywhere."
flags:
  - {names: ["-i", "--ignore-case"], means: Treats capital and small letters alike.}
  - {names: ["-v", "--invert-match"], means: Selects the lines that do not match.}
  - {names: ["-n", "--line-number"], means: Puts each line's number before it.}
  - {names: ["-c", "--count"], means: Prints how many lines were selected instead of the lines.}
  - {names: ["-r", "--recursive"], means: Searches every file under a folder.}
  - {names: ["-R"], means: "Searches every file under a folder; GNU grep also follows symbolic links."}
  - {names: ["-l", "--files-with-matches"], means: Prints only the names of files that match.}
  - {names: ["-L", "--files-without-match"], means: Prints only the names of files with no match.}
  - {names: ["-w", "--word-regexp"], means: Matches whole words only.}
  - {names: ["-x", "--line-regexp"], means: Matches whole lines only.}
  - {names: ["-o", "--only-matching"], means: Prints each matched part on a line of its own.}
  - {names: ["-q", "--quiet", "--silent"], means: Prints nothing and answers by exit code.}
  - {names: ["-s", "--no-messages"], means: Keeps quiet about missing or unreadable files.}
  - {names: ["-h", "--no-filename"], means: Leaves the file's name off each line.}
  - {names: ["-H", "--with-filename"], means: Puts the file's name before each line.}
  - {names: ["-E", "--extended-regexp"], means: Reads the pattern as an extended regular expression.}
  - {names: ["-F", "--fixed-strings"], means: Reads the pattern as literal text.}
  - {names: ["-P", "--perl-regexp"], means: Reads the pattern as a Perl regular expression (GNU only).}
  - {names: ["-e", "--regexp"], value: PATTERN, means: Gives a pattern; repeat it to match any of several.}
  - {names: ["-f", "--file"], value: FILE, means: "Reads patterns from a file, one a line."}
  - {names: ["-m", "--max-count"], value: COUNT, means: Stops reading a file after this many selected lines.}
  - {names: ["-A", "--after-context"], value: LINES, means: Also prints this many lines after each match.}
  - {names: ["-B", "--before-context"], value: LINES, means: Also prints this many lines before each match.}
  - {names: ["-C", "--context"], value: LINES, means: Also prints this many lines on both sides of each match.}
  - {names: ["--include"], value: GLOB, means: Searches only files whose names match.}
  - {names: ["--exclude-dir"], value: GLOB, means: Skips folders whose names match.}
  - {names: ["--color", "--colour"], means: Highlights the matched text.}
  - {names: ["--line-buffered"], means: Writes each line as soon as it is found.}
operands:
  - the pattern to look for (or a file, when `-e` or `-f` gives the pattern)
  - a file or folder to search
exit_answers:
  - {code: 1, means: no line was selected}
uses:
  - {with: ["-q"], does: "prints nothing, and answers by its exit code"}
  - {with: ["-l", "-L"], does: "prints the names of files, and not their lines"}
  - {with: ["-c"], does: "counts the selected lines, and does not print them"}
  - {with: ["-v"], does: prints the lines that do not match}
examples:
  - command: grep -in tea menu.txt
    does: Finds "tea" in any letter case, with line numbers.
    setup: printf 'coffee\nGreen Tea\n' > menu.txt
    prints: 2:Green Tea
  - command: grep -rl TODO src
    does: Names the files under `src` that mention TODO.
    setup: mkdir src && echo TODO > src/a.js && echo done > src/b.js
    prints: src/a.js
  - command: grep -Ev '^(#|$)' app.conf
    does: Shows a configuration file without comments and blank lines.
    setup: printf '# port\n\nport=80\n' > app.conf
    prints: port=80
links:
  - {title: GNU grep manual, url: "https://www.gnu.org/software/grep/manual/grep.html"}
  - {title: POSIX grep, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/grep.html"}
questions:
  - id: grep-count-lines
    skills: [count-matches, pipes]
    kind: predict
    question: What does this print?
    code: printf 'tea tea\ncoffee\nsteam\ntea tea\n' | grep -c tea
    answer: "3"
    wrong:
      - {choice: "5", why: "That counts every occurrence, but `-c` counts a line once however often it matches."}
      - {choice: "2", why: "That leaves out `steam`, which holds the letters `tea`."}
      - {choice: "4", why: "That is the number of lines read, and `coffee` does not match."}
    explanation: "`-c` counts matching lines, and a match may sit inside a longer word."
  - id: grep-invert
    skills: [refine-a-search]
    kind: type
    question: Print the lines of `app.log` that do not contain `DEBUG`, using `grep`.
    answer: grep -v DEBUG app.log
    accept: [grep -vF DEBUG app.log, grep -v -e DEBUG app.log, cat app.log | grep -v DEBUG, grep -v DEBUG < app.log]
    explanation: "`-v` inverts the test, so the lines that would have been dropped are the ones printed."
  - id: grep-exit-two
    skills: [search-text, exit-status]
    level: mid
    question: A script's `grep token settings.env` exits with status 2. What does that tell you?
    answer: Something went wrong, such as a missing file
    wrong:
      - {choice: Exactly two lines of the file held the word, why: The status is never a count. Any number of matches gives 0.}
      - {choice: The file was read and no line held the word, why: A clean search that finds nothing gives 1.}
      - {choice: The word was found inside a longer word, why: "That is an ordinary match, which gives 0."}
    explanation: The status is 0 for a match, 1 for none and 2 for an error, so a script can tell "absent" from "could not look".
