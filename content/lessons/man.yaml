command: man
summary: Opens the manual page for a command.
recall: Which command opens the built-in reference page for another command?
levels:
  junior:
    what: Shows the instructions that came with a program (its manual page).
    how: "`man ls` opens the page. Type `/` and a word to search, and `q` to leave."
    tradeoffs: >-
      Pages are references, not tutorials. Read the first lines, then search for the flag that you
      need.
  mid:
    what: The reference for the version that is really installed.
    how: >-
      In a synopsis, brackets mark what is optional and `...` what may repeat. `-k` searches page
      summaries by keyword.
    tradeoffs: Shell builtins are often missing or described only in general. In bash, ask `help cd` instead.
  senior:
    what: >-
      A lookup across numbered sections: 1 commands, 2 system calls, 3 library calls, 5 file formats,
      8 administration.
    how: Put the section first, as in `man 3 printf`. `-a` shows every match and `-w` prints the page's path.
    tradeoffs: >-
      The first section that matches hides the rest. Slim images strip the pages, and GNU keeps its
      fuller text in `info`.
diagram:
  - {from: name, via: sections searched in order, to: first page found}
  - {from: first page found, via: formatted, to: pager}
pitfalls:
  - The brackets in a synopsis are not typed.
  - A page found on the web may describe another system's version.
flags:
  - {names: ["-k", "--apropos"], means: Searches page names and summaries for a keyword.}
  - {names: ["-f", "--whatis"], means: Prints a page's one-line summary.}
  - {names: ["-a", "--all"], means: Shows the matching page of every section.}
  - {names: ["-s", "-S", "--sections"], value: LIST, means: Searches only these sections.}
  - {names: ["-w", "--where"], means: Prints where the page is stored.}
  - {names: ["-P", "--pager"], value: PAGER, means: Shows the page with this program.}
operands:
  - the page to open, or a section number before it
  - the page to open
examples:
  - command: man ls
    does: Opens the manual for `ls`.
    not_run: It opens a pager.
  - command: man -k compress
    does: Finds pages about compression.
    not_run: It needs the manual's index, which slim systems lack.
links:
  - {title: man(1) manual page, url: "https://man7.org/linux/man-pages/man1/man.1.html"}
  - {title: POSIX man, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/man.html"}
questions:
  - id: man-brackets
    skills: [list-files]
    question: A manual's synopsis reads `ls [OPTION]... [FILE]...`. What do the square brackets say?
    answer: That part may be left out
    wrong:
      - {choice: That part must be typed inside brackets, why: They are notation and never typed.}
      - {choice: That part may be given several times, why: The three dots say that.}
      - {choice: That part must be in capital letters, why: Capitals only mark a placeholder.}
    explanation: Brackets mark optional parts, and the dots mark parts that can repeat.
  - id: man-section
    skills: [find-a-program]
    kind: type
    level: mid
    question: Open the manual page for the `crontab` file format, which is in section 5.
    answer: man 5 crontab
    accept:
      - man -s 5 crontab
      - man crontab.5
      - man -S 5 crontab
      - man 'crontab(5)'
    explanation: Without the number you would get the command of the same name, from section 1.
