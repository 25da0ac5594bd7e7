command: jobs
summary: Lists the commands that this shell has paused or is running in the background.
recall: Which builtin shows what you have suspended or sent to the background in this terminal?
levels:
  junior:
    what: Shows the commands (jobs) that you paused with Ctrl-Z or started with `&`.
    how: Each row has a job number in brackets, a state such as Running or Stopped, and the command.
    tradeoffs: It knows only this shell's own work. `ps` sees every process.
  mid:
    what: Prints the shell's job table, where a whole pipeline is one entry.
    how: >-
      `%2` names job 2 to `fg`, `bg`, `kill` or `wait`. `+` marks the current job and `-` the previous
      one.
    tradeoffs: Stopped means paused, and the process still holds its memory, files and ports.
  senior:
    what: A view of the child process groups that the shell is tracking.
    how: >-
      `-p` gives each group leader's process id. A job spec may be a prefix such as `%vim`, or a
      substring such as `%?notes`.
    tradeoffs: >-
      A finished job is reported once and then dropped. Scripts do better to save `$!` than to parse
      this listing.
diagram:
  - {from: command with &, to: Running}
  - {from: foreground command, via: Ctrl-Z, to: Stopped}
  - {from: Stopped, via: bg, to: Running}
  - {from: Running, via: ends, to: Done}
pitfalls:
  - "`kill 1` aims at process 1. Job 1 is written `%1`."
  - Another terminal tab has its own list, with its own numbers.
portability: "`-r`, `-s` and `-n` are not in POSIX, and dash lacks them."
flags:
  - {names: ["-l"], means: Adds the process ids.}
  - {names: ["-p"], means: Prints only the process id of each job's leader.}
  - {names: ["-r"], means: Lists only running jobs.}
  - {names: ["-s"], means: Lists only stopped jobs.}
  - {names: ["-n"], means: Lists only jobs whose state changed since you were last told.}
operands:
  - a job, such as `%1`
examples:
  - command: sleep 1 & jobs
    does: Starts a background job and lists it.
    prints: "[1]"
links:
  - {title: "Bash manual, Job Control Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html}
  - {title: POSIX jobs, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/jobs.html}
questions:
  - id: jobs-stopped
    question: "`jobs` shows a server as Stopped. What state is it in?"
    answer: Paused, and able to carry on
    wrong:
      - {choice: Finished without any error, why: That is shown as Done.}
      - {choice: Killed by a signal that it could not catch, why: That is shown as Killed.}
    explanation: Ctrl-Z suspends a process without ending it, and `fg` or `bg` resumes it.
  - id: jobs-other-tab
    skills: [find-a-process]
    level: mid
    question: >-
      You start a build with `&` in one terminal tab. Why does `jobs` print nothing in a second tab?
    answer: Each shell tracks only what it started
    wrong:
      - {choice: Background commands are listed only with `-l`, why: That option only adds process ids.}
      - {choice: The build pauses when its tab is hidden, why: "It keeps running, and paused jobs are listed anyway."}
    explanation: The list lives inside one shell. `ps` or `pgrep` finds the process from anywhere.
