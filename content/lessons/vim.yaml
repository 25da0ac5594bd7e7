command: vim
aliases: [vi]
summary: Edits text in the terminal, with separate modes for typing and for commands.
recall: Which modal editor do you leave by pressing Esc and typing `:wq`?
levels:
  junior:
    what: A text editor in which keys are commands until you ask to type.
    how: >-
      Press `i` to type (Insert mode) and Esc to stop (Normal mode). Then `:wq` and Enter saves and
      quits, while `:q!` quits without saving.
    tradeoffs: It is on nearly every server, but shows no menu. `nano` is easier at first.
  mid:
    what: Combines an operator with a motion, so `dw` deletes a word and `c$` changes the rest of the line.
    how: >-
      `/text` searches and `n` repeats it. `dd` cuts a line, `p` pastes, `u` undoes and `:%s/old/new/g`
      replaces throughout.
    tradeoffs: >-
      Text pasted in Normal mode can run as commands. Press Esc whenever you are unsure of the mode.
  senior:
    what: An editing language over buffers, with the `ex` line editor behind the colon.
    how: >-
      `.` repeats a change, `q` records a macro and `:g` runs a command on matching lines. `:cq` exits
      with a failure, which makes Git abandon a commit.
    tradeoffs: >-
      A swap file means a crash or a second editor, so check before deleting it. For unattended edits,
      `sed` is simpler.
diagram:
  - {from: Normal mode, via: i, to: Insert mode}
  - {from: Insert mode, via: Esc, to: Normal mode}
  - {from: Normal mode, via: colon, to: command line}
  - {from: command line, via: wq, to: saved and closed}
pitfalls:
  - Typing `:wq` in Insert mode just puts those characters in the file.
  - Ctrl-Z only suspends it, with your edits unsaved. `fg` returns.
portability: "`vi` may be a small build of Vim, or another editor, without colours or some of these options."
flags:
  - {names: ["-R"], means: Opens the file read-only.}
  - {names: ["-r"], means: "Recovers a file from its swap file, or lists swap files."}
  - {names: ["-c"], value: COMMAND, means: Runs this editor command after loading the first file.}
  - {names: ["--cmd"], value: COMMAND, means: Runs this editor command before any configuration.}
  - {names: ["-u"], value: FILE, means: "Uses this configuration file, or none for `NONE`."}
  - {names: ["--clean"], means: "Starts with the defaults, ignoring your configuration and plugins."}
  - {names: ["-N"], means: Turns off strict vi compatibility.}
  - {names: ["-n"], means: Uses no swap file.}
  - {names: ["-d"], means: Shows the differences between files.}
  - {names: ["-o"], means: Opens the files in stacked windows.}
  - {names: ["-O"], means: Opens the files side by side.}
  - {names: ["-p"], means: Opens the files in tabs.}
  - {names: ["-b"], means: Edits in binary mode.}
  - {names: ["-e"], means: "Starts in Ex mode, the line editor."}
  - {names: ["-s"], means: "After `-e`, runs silently. Otherwise reads keys from the file named next."}
  - {names: ["--version"], means: Prints the version and features.}
operands:
  - a file to edit, or `+N` to start at line N
examples:
  - command: vim notes.txt
    does: Opens the file, or starts a new one.
    not_run: It is interactive.
  - command: vim -R app.log
    does: Opens a log with a guard against saving.
    not_run: It is interactive.
links:
  - {title: "Vim's user manual, first steps", url: https://vimhelp.org/usr_02.txt.html}
  - {title: POSIX vi, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/vi.html}
questions:
  - id: vim-abandon
    question: You have garbled a file in vim and not saved. After Esc, what leaves it as it was on disk?
    answer: "`:q!`"
    wrong:
      - {choice: "`:wq`", why: That writes the garbled text first.}
      - {choice: "`:q`", why: That is refused while there are unsaved changes.}
      - {choice: "`:x`", why: That saves any changes and then quits.}
    explanation: The exclamation mark insists on quitting although there are unsaved changes.
  - id: vim-substitute
    skills: [substitute-text]
    level: mid
    question: In vim, which command changes every `cat` in the file to `dog`?
    answer: "`:%s/cat/dog/g`"
    wrong:
      - {choice: "`:s/cat/dog/g`", why: "With no range, only the current line changes."}
      - {choice: "`:%s/cat/dog/`", why: That changes just the first match on each line.}
    explanation: The percent sign covers all lines, and the final letter covers all matches on each.
