command: more
summary: Pages through text, with few controls.
recall: Which old pager came before `less`?
levels:
  junior:
    what: Pauses long text after each screenful. Such a program is a pager.
    how: Space shows the next page, Enter the next line, and `q` leaves.
    tradeoffs: It can do little else, so use `less` where you have it.
  mid:
    what: A pager that is present even on minimal systems.
    how: "`/word` searches forward, and `b` goes back a page in a file."
    tradeoffs: On Linux it cannot go back in text that came through a pipe.
  senior:
    what: A POSIX pager that acts as a plain filter when output is no terminal.
    how: The util-linux version then prints a banner before each of several files.
    tradeoffs: Versions differ on whether they exit at the end of the text.
diagram:
  - {from: long text, via: one screenful, to: pause}
  - {from: pause, via: Space, to: next screenful}
pitfalls:
  - Error messages bypass the pipe, unless you add `2>&1`.
portability: On macOS it is `less` under another name.
flags:
  - {names: ["-n", "--lines"], value: COUNT, means: Shows this many lines on each screen.}
  - {names: ["-NUM"], means: "Sets the lines on each screen, in the short spelling."}
  - {names: ["-d", "--silent"], means: Shows help in place of a beep.}
  - {names: ["-s", "--squeeze"], means: Shows a run of blank lines as one.}
  - {names: ["-f", "--logical"], means: Counts a wrapped line as one line.}
  - {names: ["-c", "--print-over"], means: "Redraws from the top, without scrolling."}
  - {names: ["-e", "--exit-on-eof"], means: Leaves at the end of the text.}
operands:
  - a file to page through
examples:
  - command: ls -l /etc | more
    does: Pages through a long listing.
    not_run: It waits for keys.
links:
  - {title: more(1) manual, url: https://man7.org/linux/man-pages/man1/more.1.html}
questions:
  - id: more-leave
    skills: [use-a-pager]
    question: The bottom of the screen shows `--More--(12%)`. Which key returns you to the prompt at once?
    answer: The q key
    wrong:
      - {choice: Space, why: That moves on a page.}
      - {choice: The Enter key, why: That moves on a line.}
    explanation: It quits without showing the rest.
  - id: more-redirected
    skills: [use-a-pager, redirect-output]
    level: mid
    question: What does `seq 500 | more > out.txt` do?
    answer: It writes every line without pausing
    wrong:
      - {choice: It saves one screenful, why: A file has no screen height.}
      - {choice: It waits for a key after each page, why: There is no display to wait on.}
    explanation: Paging happens only when the output is a terminal.
