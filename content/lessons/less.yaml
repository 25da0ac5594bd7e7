command: less
summary: Shows text one screen at a time.
recall: Which pager lets you scroll both ways through a long file and search it?
levels:
  junior:
    what: Opens a file for reading, with no risk of typing into it. Such a program is a pager.
    how: Space goes forward, `b` goes back, `/word` searches and `q` quits.
    tradeoffs: >-
      It takes over the terminal until you quit. A lone `:` or `(END)` at the bottom means that you
      are still inside.
  mid:
    what: The pager behind `man` and `git log`, and a good end for any long pipeline.
    how: >-
      `n` and `N` repeat a search, `g` and `G` jump to either end, and `&word` hides other lines. `-S`
      stops wrapping.
    tradeoffs: Many programs drop their colours when piped. Force colour at the source and add `-R` here.
  senior:
    what: A viewer that loads on demand, so huge logs open at once.
    how: >-
      `+F` follows a growing file, and Ctrl-C returns to scrolling. Default flags go in the `LESS`
      variable.
    tradeoffs: >-
      Piped input is held in memory as it is read. Its `!` key starts a shell, so granting a pager
      through `sudo` grants root.
diagram:
  - {from: file or pipe, via: read as needed, to: one screenful}
  - {from: your keys, via: scroll or search, to: one screenful}
  - {from: one screenful, via: q, to: back at the prompt}
pitfalls:
  - Ctrl-C does not leave it.
  - A pipe carries only stdout, so add `2>&1` before it to page errors too.
flags:
  - {names: ["-N", "--LINE-NUMBERS"], means: Shows line numbers.}
  - {names: ["-S", "--chop-long-lines"], means: Lets long lines run off the side instead of wrapping.}
  - {names: ["-R", "--RAW-CONTROL-CHARS"], means: Shows colour codes as colours.}
  - {names: ["-i", "--ignore-case"], means: Ignores case in searches that have no capitals.}
  - {names: ["-F", "--quit-if-one-screen"], means: Exits at once if everything fits.}
  - {names: ["-X", "--no-init"], means: Leaves the text on screen after you quit.}
  - {names: ["-p", "--pattern"], value: PATTERN, means: Opens at the first match.}
  - {names: ["+F"], means: Starts by following the file as it grows.}
  - {names: ["+G"], means: Opens at the end.}
operands:
  - a file to read
examples:
  - command: less -N app.log
    does: Pages through a log with line numbers.
    not_run: It needs a terminal.
  - command: ls -l /usr/bin | less
    does: Pages through another command's output.
    not_run: It needs a terminal.
links:
  - {title: less(1) manual page, url: "https://man7.org/linux/man-pages/man1/less.1.html"}
questions:
  - id: less-quit
    skills: [read-a-file]
    question: You are reading a file in `less`. What takes you back to the prompt?
    answer: q
    wrong:
      - {choice: Ctrl-C, why: "That interrupts a search or a follow, and leaves you in the pager."}
      - {choice: Esc, why: That only begins a key sequence.}
      - {choice: Ctrl-D, why: That scrolls down half a screen.}
    explanation: The pager is driven by single keys, and this one stands for quit.
  - id: less-no-wrap
    skills: [read-a-file]
    kind: type
    level: mid
    question: Open `wide.csv` in `less` so that long lines are not wrapped.
    answer: less -S wide.csv
    accept:
      - cat wide.csv | less -S
    explanation: Each line then takes one row, and the arrow keys scroll sideways.
