command: disown
summary: Makes the shell forget a background job.
recall: Which builtin stops the shell from hanging up a job that is already running?
levels:
  junior:
    what: Lets a command in the background (a job) carry on after you close the terminal.
    how: Start it with `&`, then type `disown`. It disappears from `jobs` and keeps running.
    tradeoffs: You can no longer bring it back with `fg`.
  mid:
    what: Rescues a long task that you started without `nohup`.
    how: Press Ctrl-Z, run `bg`, then run this. `-h` protects the job and keeps it listed.
    tradeoffs: Its output still goes to this terminal, and writing may fail once that is gone.
  senior:
    what: Removes a job-table entry, so that bash forwards no SIGHUP to it.
    how: The process keeps its parent, session and descriptors. No signal is blocked or ignored.
    tradeoffs: >-
      A login manager may still kill the whole session. For work that matters, use `tmux` or a service.
diagram:
  - {from: background job, via: dropped from the job table, to: plain process}
  - {from: plain process, via: shell hangs up, to: still running}
pitfalls:
  - A job that is stopped stays stopped, so run `bg` first.
portability: dash lacks it, and zsh's takes none of these flags.
flags:
  - {names: ["-h"], means: "Keeps the job listed, but sends it no hang-up signal."}
  - {names: ["-a"], means: Acts on every job.}
  - {names: ["-r"], means: Acts only on running jobs.}
operands:
  - a job such as `%1`, or a process id
uses:
  - {with: ["-h"], does: "spares a job from the shell's hang-up signal, and keeps it listed"}
examples:
  - command: sleep 1 & disown; echo "jobs left $(jobs | wc -l)"
    does: Starts a job and takes it off the list.
    prints: jobs left 0
links:
  - {title: "Bash manual, Job Control Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Job-Control-Builtins.html}
questions:
  - id: disown-effect
    skills: [background-jobs]
    question: What happens to a running job when you `disown` it?
    answer: It runs on, missing from `jobs`
    wrong:
      - {choice: It is ended, why: No signal is sent.}
      - {choice: Its output moves to nohup.out, why: Its output goes where it went before.}
    explanation: Only the shell's record of it is removed.
  - id: disown-second-job
    skills: [background-jobs]
    kind: type
    level: mid
    question: Remove job number 2 from the shell's job table, leaving it running.
    answer: disown %2
    wrong:
      - {choice: disown 2, why: "In bash, a bare number here is a process id."}
    explanation: The percent sign marks a job's number.
