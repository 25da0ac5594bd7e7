command: docker ps
aliases: [docker container ls, docker container ps]
summary: Lists containers.
recall: Which command shows the containers that are running?
levels:
  junior:
    what: Shows your running containers, with their names and ports.
    how: Add `-a` to include those that have stopped. Use a name from the last column in other commands.
    tradeoffs: A container that crashed is missing from the plain list. It still exists.
  mid:
    what: A table of container states, which you can filter.
    how: >-
      `-f status=exited` narrows it, and `-q` prints only ids. Under PORTS, an arrow marks a published
      port.
    tradeoffs: >-
      "Up" means only that the main process is alive. It takes a health check to say that the service
      works.
  senior:
    what: A query of the daemon, with Go templates for output.
    how: >-
      Select by `label=` and print with `--format`. An exit of 137 means SIGKILL, and `inspect` says
      whether memory was the cause.
    tradeoffs: >-
      The `name` filter matches parts of names, so `db` also selects `db-backup`. Read the list before
      feeding it to a removal.
diagram:
  - {from: daemon's containers, via: running, to: always listed}
  - {from: daemon's containers, via: created or exited, to: listed with -a}
pitfalls:
  - A stopped container still holds its name, so reusing the name fails.
  - A bare `80/tcp` under PORTS is exposed but not published.
flags:
  - {names: ["-a", "--all"], means: Includes stopped containers.}
  - {names: ["-q", "--quiet"], means: Prints only the ids.}
  - {names: ["-f", "--filter"], value: KEY=VALUE, means: Keeps the containers that match.}
  - {names: ["--format"], value: TEMPLATE, means: "Chooses what is printed, or `json`."}
  - {names: ["-l", "--latest"], means: Shows the most recently created container.}
  - {names: ["-n", "--last"], value: COUNT, means: Shows this many of the most recently created.}
  - {names: ["-s", "--size"], means: Adds the disk used by each.}
  - {names: ["--no-trunc"], means: Does not shorten ids and commands.}
uses:
  - {with: ["-a"], does: "lists every container, stopped ones too"}
examples:
  - command: docker ps -a
    does: Lists every container, running or not.
    not_run: It needs a Docker daemon.
  - command: docker ps --format '{{.Names}} {{.Status}}'
    does: Prints just names and states.
    not_run: It needs a Docker daemon.
links:
  - {title: docker ps, url: "https://docs.docker.com/reference/cli/docker/container/ls/"}
questions:
  - id: docker-ps-stopped
    kind: type
    question: List all your Docker containers, including those that have exited.
    answer: docker ps -a
    wrong:
      - {choice: docker images, why: "That lists images, not containers."}
    accept: [docker container ls -a, docker container ps -a, docker container list -a]
    explanation: Without the flag, stopped containers are left out.
  - id: docker-ps-exit-137
    skills: [exit-status, stop-a-process]
    level: mid
    question: "`docker ps -a` shows a container as \"Exited (137)\". What ended it?"
    answer: SIGKILL, perhaps for using too much memory
    wrong:
      - {choice: Its command could not be found in the image's PATH, why: A shell reports that as 127.}
      - {choice: A SIGTERM that it obeyed at once, why: "That gives 143 or whatever code the program chooses."}
      - {choice: It finished normally, why: Success is 0.}
    explanation: 137 is 128 plus 9. A stop that outlasts its grace period gives the same code.
