command: nohup
summary: Runs a command so that it outlives the terminal.
recall: Which wrapper makes a command ignore the hang-up signal, and saves its output to a file?
levels:
  junior:
    what: Keeps a command going after you close the terminal, which sends a hang-up signal.
    how: >-
      Write `nohup ./job.sh &`. Output that would have gone to the screen is added (appended) to
      `nohup.out`.
    tradeoffs: It does not put the command in the background. The `&` does that.
  mid:
    what: Starts a program with SIGHUP ignored and its streams off the terminal.
    how: Choose the log yourself with `> job.log 2>&1`, and note `$!` so that you can stop it later.
    tradeoffs: You cannot reconnect and type to it. Use `tmux` for anything interactive.
  senior:
    what: Sets one signal's disposition and then executes the command in its place.
    how: >-
      Children inherit the ignored signal. The process stays in the same session, whereas `setsid` makes
      a new one.
    tradeoffs: >-
      A program may install its own handler, and systemd can be set to kill a user's processes at
      logout. A service needs a supervisor.
diagram:
  - {from: terminal closes, via: SIGHUP, to: ignored}
  - {from: ignored, to: command runs on}
  - {from: command runs on, via: output, to: nohup.out}
pitfalls:
  - It covers one command, so wrap a pipeline in `sh -c`.
  - "`nohup.out` grows without limit, and is shared by every run in that folder."
flags:
  - {names: ["--help"], means: Prints a usage summary.}
  - {names: ["--version"], means: Prints the version.}
examples:
  - command: nohup sh job.sh > job.log 2>&1 &
    does: Starts a script in the background with its own log.
    setup: echo 'echo done' > job.sh
links:
  - {title: GNU coreutils nohup, url: https://www.gnu.org/software/coreutils/manual/html_node/nohup-invocation.html}
questions:
  - id: nohup-output
    question: At a terminal you run `nohup ./import.sh &`, with no redirection. Where does its output go?
    answer: To the file `nohup.out`
    wrong:
      - {choice: It is thrown away, why: That takes a redirection to `/dev/null`.}
      - {choice: To the system's main log, why: Nothing is sent there.}
    explanation: The terminal may vanish, so output is sent to a file in the working directory.
  - id: nohup-still-killable
    skills: [stop-a-process]
    level: mid
    question: What does a plain `kill PID` do to an ordinary program started under `nohup`?
    answer: Ends it as usual
    wrong:
      - {choice: "Nothing, as all signals are ignored", why: Just one signal is ignored.}
      - {choice: Restarts it, why: Nothing is watching it to start it again.}
    explanation: Only SIGHUP is ignored, and the default signal here is SIGTERM.
