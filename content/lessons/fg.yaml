command: fg
summary: Brings a paused or background job to the foreground.
recall: Which builtin takes you back into the editor that you suspended with Ctrl-Z?
levels:
  junior:
    what: >-
      Puts a paused or background command (a job) back in charge of the terminal, which is the
      foreground.
    how: Alone it picks the job that `jobs` marks with `+`. `fg %2` picks job 2.
    tradeoffs: You get no prompt until the job ends or you pause it again.
  mid:
    what: Resumes a job and reconnects your keyboard to it.
    how: >-
      Ctrl-C and Ctrl-Z then reach it. `%-` is the previous job, handy for swapping between two
      programs.
    tradeoffs: >-
      It cannot fetch a process from another terminal. Start work inside `tmux` if you will need that.
  senior:
    what: >-
      Makes the job's process group the terminal's foreground group, and sends SIGCONT if it was
      stopped.
    how: The shell then waits, and returns the job's exit status as its own.
    tradeoffs: It needs job control, which is off in scripts unless they `set -m`.
diagram:
  - {from: stopped job, via: fg, to: owns the terminal}
  - {from: owns the terminal, via: Ctrl-Z, to: stopped job}
  - {from: owns the terminal, via: ends, to: prompt returns}
pitfalls:
  - It takes a job number from `jobs`, not a process id from `ps`.
  - Opening the file again instead of resuming leaves two editors on it.
portability: bash accepts `fg 2`, but zsh needs the `%`.
operands:
  - the job, such as `%1`
examples:
  - command: fg %1
    does: Returns to the first job.
    not_run: It needs an interactive shell.
links:
  - {title: POSIX fg, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/fg.html}
  - {title: "Bash manual, Job Control Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html}
questions:
  - id: fg-third
    kind: type
    question: >-
      `jobs` lists your paused editor as `[3]`, and it is not the current job. Bring it to the
      foreground.
    answer: fg %3
    accept:
      - fg 3
      - "%3"
    wrong:
      - {choice: bg %3, why: That resumes it without giving it the keyboard.}
    explanation: A percent sign and the bracketed number name one job.
  - id: fg-interrupt
    skills: [stop-a-process]
    level: mid
    question: Ctrl-C has no effect on a command that you started with `&`. Why does it work after `fg`?
    answer: The terminal signals only its foreground job
    wrong:
      - {choice: The command is restarted without the `&`, why: "The same process carries on, and nothing restarts."}
      - {choice: Background commands cannot receive any signals, why: "They can, as `kill` shows."}
    explanation: Ctrl-C sends SIGINT to whichever process group holds the terminal.
