command: nano
summary: Edits text in the terminal, with its shortcuts shown on screen.
recall: Which beginner's editor lists keys such as `^O` and `^X` along the bottom of the terminal?
levels:
  junior:
    what: A simple text editor, where you just type and move with the arrow keys.
    how: In the bottom rows, `^` means Ctrl. Ctrl-O then Enter saves (writes out), and Ctrl-X exits.
    tradeoffs: "Familiar shortcuts differ here: Ctrl-C shows your position and does not copy."
  mid:
    what: A modeless editor for quick changes to configuration and commit messages.
    how: >-
      Ctrl-W searches, Ctrl-\ replaces, Ctrl-K cuts a line and Ctrl-U pastes it. `M-` means Alt, and
      Alt-U undoes.
    tradeoffs: >-
      It opens a file that you may not write, and refuses only when you save. Use `sudoedit` for system
      files.
  senior:
    what: A small editor to name in `EDITOR` for people who do not know vi.
    how: >-
      `~/.nanorc` holds lasting settings such as `set linenumbers`. `+LINE,COLUMN` before a name jumps
      to a compiler's complaint.
    tradeoffs: Turning tabs into spaces breaks a Makefile. It adds a final newline unless given `-L`.
diagram:
  - {from: file on disk, via: opened, to: buffer in memory}
  - {from: buffer in memory, via: "Ctrl-O, Enter", to: file on disk}
  - {from: buffer in memory, via: Ctrl-X, to: back at the prompt}
pitfalls:
  - After you answer Y on leaving, it still waits for Enter to confirm the file's name.
  - In a terminal inside a browser, Ctrl-W may close the tab.
portability: On recent macOS the command opens Pico, which shares the basic keys and few of the options.
flags:
  - {names: ["-l", "--linenumbers"], means: Shows line numbers.}
  - {names: ["-v", "--view"], means: Opens the file read-only.}
  - {names: ["-B", "--backup"], means: "Keeps the previous version, with `~` after its name."}
  - {names: ["-i", "--autoindent"], means: Indents a new line like the one before.}
  - {names: ["-E", "--tabstospaces"], means: Turns typed tabs into spaces.}
  - {names: ["-T", "--tabsize"], value: WIDTH, means: Shows tabs at this width.}
  - {names: ["-w", "--nowrap"], means: "Does not break long lines, which is the default."}
  - {names: ["-S", "--softwrap"], means: Shows long lines over several rows.}
  - {names: ["-c", "--constantshow"], means: Always shows the cursor's position.}
  - {names: ["-m", "--mouse"], means: Turns on the mouse.}
  - {names: ["-L", "--nonewlines"], means: Adds no newline at the end of the file.}
  - {names: ["-u", "--unix"], means: Saves with Unix line ends.}
  - {names: ["-I", "--ignorercfiles"], means: Ignores the configuration files.}
  - {names: ["-Y", "--syntax"], value: NAME, means: Colours the text as this language.}
  - {names: ["-V", "--version"], means: Prints the version.}
operands:
  - a file to edit, or `+N` to start at line N
examples:
  - command: nano -l notes.txt
    does: Opens a file with its lines numbered.
    not_run: It is interactive.
links:
  - {title: GNU nano manual, url: https://www.nano-editor.org/dist/latest/nano.html}
questions:
  - id: nano-caret
    question: The bottom of nano's screen says `^X Exit`. What do you press?
    answer: Ctrl and X together
    wrong:
      - {choice: "`^`, followed by X", why: That types two characters into the file.}
      - {choice: Alt and X together, why: Alt is written `M-`.}
      - {choice: Shift and X together, why: That types a capital letter.}
    explanation: A caret is the traditional way to write the Control key.
  - id: nano-move-line
    level: mid
    question: In nano, how do you move a line somewhere else?
    answer: Ctrl-K on it, then Ctrl-U there
    wrong:
      - {choice: "Ctrl-X on it, then Ctrl-V there", why: Those exit and page down.}
      - {choice: "`dd` on it, then `p` there", why: "Those are vi's keys, and here they type letters."}
    explanation: The first key cuts the whole line, and the second pastes it at the cursor.
