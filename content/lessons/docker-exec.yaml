command: docker exec
aliases: [docker container exec]
summary: Runs another command inside a running container.
recall: Which command opens a shell in a container that is already running?
levels:
  junior:
    what: Lets you look around inside a running container.
    how: "`docker exec -it web sh` opens a shell in `web`. Leaving with `exit` does not stop the container."
    tradeoffs: >-
      Changes to its own files vanish when the container is replaced. Put lasting fixes in the
      Dockerfile.
  mid:
    what: Starts an extra process that shares the container's files and network.
    how: >-
      `-u` picks the user and `-w` the folder. For pipes, globs or variables, wrap the line in `sh -c
      '...'`.
    tradeoffs: >-
      It needs the container to be up, so it is no help with one that crashes on starting. Read the
      logs, or run the image with another entry point.
  senior:
    what: Joins the container's namespaces and cgroup, without going through its entry point.
    how: Use `-i` without `-t` to stream data, since a terminal alters line endings and merges stderr.
    tradeoffs: >-
      The process counts against the container's memory limit, and lacks variables that the entry point
      exported. A distroless image has no shell for it to run.
diagram:
  - {from: running container, via: already holds, to: main process}
  - {from: your command, via: joins, to: running container}
  - {from: your command, via: ends without stopping, to: main process}
pitfalls:
  - Small images often have `sh` but no `bash`.
  - In a script, `-it` fails when standard input is not a terminal.
flags:
  - {names: ["-i", "--interactive"], means: Keeps standard input open.}
  - {names: ["-t", "--tty"], means: Gives the command a terminal.}
  - {names: ["-u", "--user"], value: USER, means: Runs as this user.}
  - {names: ["-w", "--workdir"], value: FOLDER, means: Runs in this folder.}
  - {names: ["-e", "--env"], value: NAME=VALUE, means: Sets an environment variable.}
  - {names: ["-d", "--detach"], means: Runs the command in the background.}
operands:
  - the running container
  - the command to run, or one of its arguments
examples:
  - command: docker exec -it web sh
    does: Opens a shell in the container.
    not_run: It needs a Docker daemon.
  - command: docker exec web cat /etc/os-release
    does: Reads one file inside it.
    not_run: It needs a Docker daemon.
links:
  - {title: docker exec, url: "https://docs.docker.com/reference/cli/docker/container/exec/"}
questions:
  - id: docker-exec-vs-run
    question: >-
      The container `site`, from the image `nginx`, has written a file in its own `/tmp`. Which command
      shows that file?
    answer: "`docker exec site ls /tmp`"
    wrong:
      - {choice: "`docker run nginx ls /tmp`", why: "That makes a new container, with a `/tmp` of its own."}
      - {choice: "`docker exec nginx ls /tmp`", why: That names the image where a container is needed.}
      - {choice: "`docker run site ls /tmp`", why: That looks for an image called `site`.}
    explanation: Only the existing container has the file, so the command has to join it.
  - id: docker-exec-redirect
    skills: [redirect-output]
    level: mid
    question: You type `docker exec db echo hi > /tmp/note`. Where is the file written?
    answer: On your own machine
    wrong:
      - {choice: Inside the container, why: That needs the whole line inside `sh -c`.}
      - {choice: In the container's image, why: An image is never changed by running commands.}
      - {choice: "Nowhere, without `-i`", why: Output comes back regardless. `-i` is for input.}
    explanation: Your shell handles the redirection before Docker is started.
