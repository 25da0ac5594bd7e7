command: bg
summary: Lets a paused job carry on in the background.
recall: Which builtin resumes a command paused by Ctrl-Z while you keep your prompt?
levels:
  junior:
    what: Resumes a paused command (a stopped job) from where it was, behind your prompt.
    how: Press Ctrl-Z, then type `bg`. The result is as if the line had ended in `&`.
    tradeoffs: Its output still lands on your screen, among what you type.
  mid:
    what: Rescues a long command that was started in the foreground.
    how: Name a job such as `%2`, or leave it out for the current one. `jobs` then shows it as Running.
    tradeoffs: >-
      Closing the terminal usually still ends it. Follow with `disown` to keep the shell from hanging it
      up.
  senior:
    what: Sends SIGCONT to a process group without handing it the terminal.
    how: >-
      Reading from the terminal then raises SIGTTIN and stops it again. Writing does so only under `stty
      tostop`.
    tradeoffs: Redirections were fixed at launch, so the shell cannot move its output to a file now.
diagram:
  - {from: running in front, via: Ctrl-Z, to: paused}
  - {from: paused, via: bg, to: running behind the prompt}
  - {from: running behind the prompt, via: asks for input, to: paused}
pitfalls:
  - Ctrl-Z alone leaves the work frozen, however long you wait.
  - An editor or a password prompt stops again at once, as it needs the keyboard.
operands:
  - the job to resume, such as `%1`
examples:
  - command: bg %1
    does: Lets the first job run on behind the prompt.
    not_run: It needs an interactive shell.
links:
  - {title: POSIX bg, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/bg.html}
  - {title: "Bash manual, Job Control Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html}
questions:
  - id: bg-forgot-ampersand
    question: A long copy is holding your terminal. How do you get the prompt back and let it carry on?
    answer: Ctrl-Z, then `bg`
    wrong:
      - {choice: "Ctrl-C, then `bg`", why: "Ctrl-C ends the copy, so nothing is left to resume."}
      - {choice: "Ctrl-Z, then `fg`", why: That hands the terminal straight back to the copy.}
      - {choice: Ctrl-Z alone, why: "The prompt returns, but the copy stays paused."}
    explanation: The first step suspends it, and the second resumes it without the terminal.
  - id: bg-stops-again
    level: mid
    question: Just after `bg`, a job is listed as Stopped again. What is the likely cause?
    answer: It tried to read the keyboard
    wrong:
      - {choice: It printed a line of output, why: "By default, background jobs may write to the terminal."}
      - {choice: Only one job may run in the background, why: Any number can.}
    explanation: A background process that reads its terminal is suspended until you bring it forward.
