command: docker compose logs
aliases: [docker-compose logs]
summary: Prints the output of a Compose project's services.
recall: Which command shows what all the services of a multi-container project have printed?
levels:
  junior:
    what: Shows the messages from all your services in one place.
    how: >-
      Run it in the project's folder (directory), and name a service to see only that one. `-f` keeps
      watching.
    tradeoffs: A busy service can bury the line that you want. Start with the service that failed.
  mid:
    what: Gathers each container's stream, and prefixes every line with its source.
    how: Combine `--tail` with `-f` to skip the backlog. `--no-log-prefix` leaves lines fit for `jq`.
    tradeoffs: >-
      The history belongs to the containers, so `down` or a recreation discards it. Save it before you
      reset anything.
  senior:
    what: Concurrent reads of several logs, with no guarantee of order between them.
    how: >-
      Add `-t` and sort on the time to reconstruct a sequence. In CI, dump it with `--no-color` before
      tearing down.
    tradeoffs: >-
      Adjacent lines from two services say nothing about cause and effect. For that, log a request id in
      both.
diagram:
  - {from: web's output, via: prefixed, to: one combined stream}
  - {from: db's output, via: prefixed, to: one combined stream}
pitfalls:
  - It takes the service's name from the file, not the container's longer name.
  - "`--tail` counts for each container, not for the whole output."
flags:
  - {names: ["-f", "--follow"], means: Keeps printing new lines.}
  - {names: ["-n", "--tail"], value: COUNT, means: Starts with this many last lines from each container.}
  - {names: ["--since"], value: TIME, means: Shows lines after this time.}
  - {names: ["--until"], value: TIME, means: Shows lines before this time.}
  - {names: ["-t", "--timestamps"], means: Puts the time on each line.}
  - {names: ["--no-log-prefix"], means: Leaves out the service's name.}
  - {names: ["--no-color"], means: Prints without colour.}
operands:
  - a service to show
examples:
  - command: docker compose logs -f --tail 20 web
    does: Watches one service, starting near the end.
    not_run: It needs a Docker daemon.
  - command: docker compose logs --no-color -t
    does: Prints everything with times, ready to save.
    not_run: It needs a Docker daemon.
links:
  - {title: docker compose logs, url: "https://docs.docker.com/reference/cli/docker/compose/logs/"}
questions:
  - id: docker-compose-logs-follow
    kind: type
    question: Keep watching new output from the Compose service `worker`.
    answer: docker compose logs -f worker
    wrong:
      - {choice: docker compose -f logs worker, why: In that position the flag expects a Compose file.}
    accept: [docker-compose logs -f worker]
    explanation: After the subcommand, the flag means follow.
  - id: docker-compose-logs-after-down
    kind: bug
    level: mid
    question: The tests failed, but the saved file has no service output in it. Why?
    code: |-
      docker compose down
      docker compose logs > ci.log
    answer: The logs went with the containers
    wrong:
      - {choice: A service must be named, why: "With no name, all of them are shown."}
      - {choice: Logs cannot be redirected to a file, why: "They can, like any other output."}
      - {choice: Only running containers have logs to read, why: "Stopped ones do too, until they are removed."}
    explanation: Swap the two lines, so that the output is collected while it still exists.
