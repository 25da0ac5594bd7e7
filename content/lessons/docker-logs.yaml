command: docker logs
aliases: [docker container logs]
summary: Prints what a container has written to its output.
recall: Which command shows a container's output after you started it in the background?
levels:
  junior:
    what: Shows what the program in a container has printed.
    how: Give the container's name. `-f` keeps watching, and Ctrl+C stops the watching, not the container.
    tradeoffs: >-
      It works on a stopped container, so look here first after a crash. Removing the container removes
      this record.
  mid:
    what: Replays the main process's stdout and stderr.
    how: Cut it down with `--tail 100` or `--since 10m`, and add times with `-t`.
    tradeoffs: >-
      Anything that the application writes to a file is not here. Have it log to its standard streams.
  senior:
    what: >-
      Reads back what the logging driver stored, keeping the two streams apart unless there was a
      terminal.
    how: Merge them with `2>&1` before filtering. Set `max-size`, or use the `local` driver, to rotate.
    tradeoffs: >-
      The default `json-file` driver has no size limit, and can fill the host's disk. A program that
      buffers its output may die with its last lines unwritten.
diagram:
  - {from: main process, via: stdout and stderr, to: logging driver}
  - {from: logging driver, via: stores on the host, to: log file}
  - {from: log file, via: replayed to, to: your terminal}
pitfalls:
  - It takes a container's name, not an image's.
  - Output from `docker exec` sessions is not recorded.
flags:
  - {names: ["-f", "--follow"], means: Keeps printing new lines.}
  - {names: ["-n", "--tail"], value: COUNT, means: Starts with only this many of the last lines.}
  - {names: ["--since"], value: TIME, means: "Shows lines after this time, such as `10m`."}
  - {names: ["--until"], value: TIME, means: Shows lines before this time.}
  - {names: ["-t", "--timestamps"], means: Puts the time before each line.}
operands:
  - the container's name or id
examples:
  - command: docker logs --tail 50 -f web
    does: Shows the last 50 lines and keeps watching.
    not_run: It needs a Docker daemon.
  - command: docker logs --since 10m -t web
    does: Shows the last ten minutes, with times.
    not_run: It needs a Docker daemon.
links:
  - {title: docker logs, url: "https://docs.docker.com/reference/cli/docker/container/logs/"}
questions:
  - id: docker-logs-last-lines
    kind: type
    question: Using Docker's own option, print only the last 20 log lines of the container `api`.
    answer: docker logs --tail 20 api
    accept: [docker container logs --tail 20 api]
    explanation: The daemon sends just the end of the log, however long it is.
  - id: docker-logs-stderr
    skills: [redirect-errors]
    kind: bug
    level: mid
    question: Lines without the word "timeout" still appear on your screen. Why?
    code: docker logs api | grep timeout
    answer: They are on stderr, which bypasses the pipe
    wrong:
      - {choice: "`grep` cannot filter another program's stored logs", why: It filters whatever reaches its input.}
      - {choice: The command needs `-f`, why: That only keeps the stream open.}
      - {choice: The pattern needs quotes, why: A plain word is the same with or without them.}
    explanation: The container's two streams are replayed separately, so join them before the pipe.
