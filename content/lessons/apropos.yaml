command: apropos
summary: Searches the manual pages' names and descriptions for a keyword.
recall: Which command, the same as `man -k`, finds a tool when you know the task but not its name?
levels:
  junior:
    what: Suggests commands for a topic when you do not know what they are called.
    how: >-
      `apropos rename` lists each manual page (man page) whose name or one-line description has that
      word. Open one with `man`.
    tradeoffs: >-
      It knows only what is installed, and only the authors' own words. Try "directory" if "folder"
      finds nothing.
  mid:
    what: A keyword search over the summary line of every page.
    how: >-
      Several keywords match any of them, unless you add `-a`. `-s 1` keeps to user commands, leaving
      out C functions.
    tradeoffs: The body of a page is not searched. `man -K` does that, slowly.
  senior:
    what: A query on the index that `mandb` builds from NAME sections.
    how: >-
      Keywords are regular expressions by default, and `-w` takes wildcards instead. `whatis` looks up
      an exact name in the same index.
    tradeoffs: Slim container images drop the pages or the index, so an empty answer proves little there.
diagram:
  - {from: keyword, via: searched in, to: index of one-line descriptions}
  - {from: index of one-line descriptions, to: page names and sections}
pitfalls:
  - "\"Nothing appropriate\" for every word means that the index is missing."
  - The number in brackets is the manual's section, and is not part of the command.
portability: These options belong to Linux's man-db. On macOS, rely on plain keywords.
flags:
  - {names: ["-a", "--and"], means: Requires every keyword to match.}
  - {names: ["-e", "--exact"], means: "Matches each keyword exactly, not inside longer words."}
  - {names: ["-r", "--regex"], means: "Reads keywords as regular expressions, which is the default."}
  - {names: ["-w", "--wildcard"], means: Reads keywords as shell wildcards.}
  - {names: ["-s", "--sections", "--section"], value: LIST, means: Searches only these manual sections.}
  - {names: ["-l", "--long"], means: Does not trim lines to the terminal's width.}
  - {names: ["-M", "--manpath"], value: PATH, means: Searches these manual directories.}
operands:
  - a keyword
exit_answers:
  - {code: 16, means: no page matched}
examples:
  - command: apropos -s 1 compress
    does: Lists commands that have to do with compression.
    not_run: It needs an index of the installed manuals.
links:
  - {title: apropos(1) manual, url: https://man7.org/linux/man-pages/man1/apropos.1.html}
questions:
  - id: apropos-keyword
    kind: type
    question: Search the one-line descriptions of all manual pages for the word `checksum`.
    answer: apropos checksum
    accept:
      - man -k checksum
    explanation: Each match is printed with its section and what it is for.
  - id: apropos-two-words
    level: mid
    question: On Linux, why does `apropos copy file` print far more than `apropos copy`?
    answer: A page may match either word
    wrong:
      - {choice: The second word turns on full-text search, why: Only names and descriptions are ever searched.}
      - {choice: It also lists files on disk, why: It reads nothing but the manual's index.}
    explanation: Keywords are alternatives unless `-a` demands them all.
