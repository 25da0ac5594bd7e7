command: watch
summary: Runs a command again and again and shows its latest output.
recall: Which command refreshes another command's output on the screen every two seconds?
levels:
  junior:
    what: Repeats a command so that you can see its result change.
    how: "`watch df -h` redraws every two seconds. `-n` sets the pause (interval), and Ctrl-C leaves."
    tradeoffs: You see one screenful, and earlier results are gone.
  mid:
    what: Turns any status command into a live display.
    how: Quote a pipeline so that all of it repeats. `-d` highlights changes, and `-g` exits at the first.
    tradeoffs: Your aliases are unknown to it. For a growing log, `tail -f` misses less.
  senior:
    what: Polls through `sh -c`, or directly with `-x`.
    how: The interval starts when a run ends, unless `-p` is given.
    tradeoffs: >-
      Anything that comes and goes between polls is never seen, and a costly query is paid for each time.
diagram:
  - {from: command, via: runs, to: screen of output}
  - {from: screen of output, via: pause, to: command}
pitfalls:
  - In double quotes, `$(date)` is filled in once, before the first run.
portability: macOS does not ship it.
flags:
  - {names: ["-n", "--interval"], value: SECONDS, means: Waits this long between runs.}
  - {names: ["-d", "--differences"], means: Highlights what changed.}
  - {names: ["-t", "--no-title"], means: Hides the header.}
  - {names: ["-g", "--chgexit"], means: Exits when the output changes.}
  - {names: ["-e", "--errexit"], means: "Freezes when the command fails, and exits at a key press."}
  - {names: ["-b", "--beep"], means: Beeps when the command fails.}
  - {names: ["-c", "--color"], means: Shows the command's colours.}
  - {names: ["-x", "--exec"], means: "Runs the command directly, with no shell."}
  - {names: ["-p", "--precise"], means: Counts the interval from the start of each run.}
  - {names: ["-w", "--no-wrap"], means: Cuts long lines short.}
examples:
  - command: watch -n 5 'ls | wc -l'
    does: Counts the entries here every five seconds.
    not_run: It runs until it is stopped.
links:
  - {title: watch(1) manual, url: https://man7.org/linux/man-pages/man1/watch.1.html}
questions:
  - id: watch-interval
    kind: type
    question: Keep `df -h` on the screen, refreshed every 10 seconds.
    answer: watch -n 10 df -h
    accept:
      - watch -n 10 'df -h'
    explanation: Options before the command belong to the repeater, and the rest are passed on.
  - id: watch-unquoted-pipe
    skills: [pipes, quoting]
    kind: bug
    level: mid
    question: Why does this show no live list of matches?
    code: watch ps aux | grep node
    answer: The pipe takes the output of `watch` itself
    wrong:
      - {choice: It needs `-n` before it will repeat anything at all, why: The default is every two seconds.}
      - {choice: "`ps` cannot be repeated", why: Any command can be.}
    explanation: Your shell splits the line at the bar first. Quotes would keep the pipeline together.
