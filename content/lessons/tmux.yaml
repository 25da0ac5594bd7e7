command: tmux
summary: Keeps terminal sessions running, and splits them into windows and panes.
recall: Which terminal multiplexer lets you detach with Ctrl-B then d, and come back later?
levels:
  junior:
    what: >-
      Gives you a terminal (a session) that keeps running after you close the window or lose the
      connection.
    how: >-
      `tmux new -s work` starts one. Press Ctrl-B and then `d` to leave it running, which is called
      detaching, and `tmux attach` returns.
    tradeoffs: Typing `exit` in its last shell ends the session instead.
  mid:
    what: A terminal multiplexer, whose sessions hold windows and whose windows hold panes.
    how: >-
      After the Ctrl-B prefix, `c` makes a window, `%` and `"` split it, arrows change pane and `[`
      scrolls back.
    tradeoffs: To survive a dropped SSH link, it must run on the remote machine. Nothing survives a reboot.
  senior:
    what: A server that owns pseudo-terminals, with clients attached over a socket.
    how: >-
      Script it with `new -d`, `send-keys` and `capture-pane -p`. `-L` selects a separate server, and
      `new -A` attaches or creates.
    tradeoffs: >-
      Running shells keep their old environment, so `SSH_AUTH_SOCK` goes stale after you reconnect. It
      does not restart a crashed service.
diagram:
  - {from: your terminal, via: attach, to: tmux server}
  - {from: tmux server, to: session}
  - {from: session, to: windows and panes}
  - {from: tmux server, via: detach, to: programs keep running}
pitfalls:
  - Let go of Ctrl-B before pressing the next key.
  - Running it bare each time makes a new session. `tmux ls` shows those you already have.
portability: macOS does not include it. Homebrew has it.
flags:
  - {names: ["-L"], value: NAME, means: Uses a separate server with this socket name.}
  - {names: ["-S"], value: PATH, means: Uses the server at this socket path.}
  - {names: ["-f"], value: FILE, means: Reads this configuration file.}
  - {names: ["-V"], means: Prints the version.}
  - {names: ["-u"], means: Writes UTF-8 whatever the locale.}
  - {names: ["-2"], means: Assumes a terminal with 256 colours.}
  - {names: ["-t"], value: TARGET, means: "Names the session, window or pane to act on."}
  - {names: ["-F"], value: FORMAT, means: Prints each item in this format.}
  - {names: ["-s"], value: NAME, after: [new, new-session], means: Names the new session.}
  - {names: ["-d"], after: [new, new-session, new-window, split-window], means: Starts it without switching to it.}
  - {names: ["-A"], after: [new, new-session], means: Attaches if the session already exists.}
  - {names: ["-n"], value: NAME, after: [new, new-session, new-window], means: Names the window.}
  - {names: ["-c"], value: FOLDER, after: [new, new-session, new-window, split-window], means: Starts in this directory.}
  - {names: ["-x"], value: WIDTH, after: [new, new-session], means: Sets a detached session's width.}
  - {names: ["-y"], value: HEIGHT, after: [new, new-session], means: Sets a detached session's height.}
  - {names: ["-d"], after: [a, attach, attach-session], means: Detaches any other clients.}
  - {names: ["-r"], after: [a, attach, attach-session], means: Attaches read-only.}
  - {names: ["-h"], after: [split-window], means: Puts the panes side by side.}
  - {names: ["-v"], after: [split-window], means: Puts one pane above the other.}
  - {names: ["-p"], after: [capture-pane, display-message], means: Prints to standard output.}
  - {names: ["-S"], value: LINE, after: [capture-pane], means: "Starts at this line, negative for the scrollback."}
  - {names: ["-J"], after: [capture-pane], means: Joins wrapped lines.}
  - {names: ["-l"], after: [send-keys], means: "Sends the words as literal text, not key names."}
  - {names: ["-a"], after: [list-windows, list-panes], means: Lists those of every session.}
  - {names: ["-g"], after: [set, set-option], means: Sets the global value.}
operands:
  - a command to run, keys to send or a name, as the subcommand needs
subcommands:
  new: Starts a session.
  new-session: Starts a session.
  a: Connects this terminal to a running session.
  attach: Connects this terminal to a running session.
  attach-session: Connects this terminal to a running session.
  ls: Lists the sessions.
  list-sessions: Lists the sessions.
  detach: Leaves a session running without this terminal.
  detach-client: Leaves a session running without this terminal.
  has-session: Succeeds if the session exists.
  kill-session: Ends a session and the programs in it.
  kill-server: Ends every session.
  rename-session: Renames a session.
  new-window: Adds a window.
  rename-window: Renames a window.
  select-window: Switches to a window.
  kill-window: Closes a window.
  list-windows: Lists the windows.
  split-window: Divides a pane in two.
  select-pane: Switches to a pane.
  list-panes: Lists the panes.
  send-keys: Types keys into a pane.
  capture-pane: Copies the text that a pane shows.
  display-message: Shows a message or a format's value.
  set: Changes a setting.
  set-option: Changes a setting.
  source-file: Runs the commands in a configuration file.
uses:
  - {with: ["kill-session", "kill-server", "kill-window"], does: "closes terminals, and hangs up the programs in them"}
  - {with: ["ls", "list-sessions", "list-windows", "list-panes", "has-session"], does: only reports what is open}
examples:
  - command: tmux new -s work
    does: Starts a named session.
    not_run: It is interactive.
  - command: tmux attach -t work
    does: Returns to that session.
    not_run: It is interactive.
links:
  - {title: "OpenBSD manual, tmux", url: https://man.openbsd.org/tmux}
  - {title: Getting started with tmux, url: https://github.com/tmux/tmux/wiki/Getting-Started}
questions:
  - id: tmux-return
    kind: type
    question: A tmux session named `build` is running, among others. Connect your terminal to it.
    answer: tmux attach -t build
    accept:
      - tmux a -t build
      - tmux at -t build
      - tmux attach-session -t build
      - tmux new -A -s build
      - tmux new-session -A -s build
    explanation: The target option picks one session by its name.
  - id: tmux-which-side
    level: mid
    question: >-
      A long job on a server must survive your laptop losing its SSH connection. Where do you start
      tmux?
    answer: On the server, before the job
    wrong:
      - {choice: "On the laptop, before `ssh`", why: "The link still drops, and the remote shell is hung up."}
      - {choice: "On the server, once the job is running", why: It cannot adopt a process that began outside it.}
    explanation: The session there holds the job's terminal open while no client is attached.
