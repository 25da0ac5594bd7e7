command: docker run
aliases: [docker container run]
summary: Creates a container from an image and starts it.
recall: Which command starts a new container from an image?
levels:
  junior:
    what: Starts a fresh container, downloading the image if you do not have it.
    how: >-
      Options come first, then the image. `-d` runs it in the background (detached), and `-p 8080:80`
      connects your port 8080 to its port 80 (publishes it).
    tradeoffs: Every run makes another container, which stays after it stops. Add `--rm` for a throwaway one.
  mid:
    what: Sets a container's ports, mounts and environment, and launches its main process.
    how: >-
      `-v data:/path` attaches a volume, `-e` sets a variable, and `-it` gives you a terminal. Words
      after the image replace its default command.
    tradeoffs: >-
      Ports, mounts and variables are fixed at creation, so changing one means a new container. It stops
      as soon as its main process ends.
  senior:
    what: A create and a start, by default with no limit on memory or CPU.
    how: >-
      Tighten it with `--user`, `--read-only`, `--cap-drop ALL` and `--memory`. `--init` forwards
      signals and reaps orphans.
    tradeoffs: >-
      Published ports listen on every interface and can bypass host firewalls such as ufw. Bind to
      `127.0.0.1` unless you mean to be reachable.
diagram:
  - {from: image, via: plus a writable layer, to: new container}
  - {from: host port and volumes, via: attached to, to: new container}
  - {from: new container, via: lives as long as, to: main process}
pitfalls:
  - An option placed after the image's name goes to the program inside.
  - A server that listens on 127.0.0.1 inside the container cannot be reached through a published port.
  - A bind mount hides whatever the image had at that path.
flags:
  - {names: ["-d", "--detach"], means: Runs in the background.}
  - {names: ["-i", "--interactive"], means: Keeps standard input open.}
  - {names: ["-t", "--tty"], means: Gives the container a terminal.}
  - {names: ["--rm"], means: Deletes the container and its anonymous volumes when it exits.}
  - {names: ["--name"], value: NAME, means: Names the container.}
  - {names: ["-p", "--publish"], value: "HOST:CONTAINER", means: Connects a host port to a container port.}
  - {names: ["-P", "--publish-all"], means: Publishes every exposed port on a random host port.}
  - {names: ["-v", "--volume"], value: "SOURCE:PATH", means: Mounts a volume or a host folder.}
  - {names: ["--mount"], value: SPEC, means: "Mounts storage, described by key and value pairs."}
  - {names: ["-e", "--env"], value: NAME=VALUE, means: Sets an environment variable.}
  - {names: ["--env-file"], value: FILE, means: Reads environment variables from a file.}
  - {names: ["-w", "--workdir"], value: FOLDER, means: Sets the working folder inside.}
  - {names: ["-u", "--user"], value: USER, means: Runs as this user.}
  - {names: ["--network"], value: NAME, means: Joins this network.}
  - {names: ["--entrypoint"], value: PROGRAM, means: Replaces the image's entry point.}
  - {names: ["--restart"], value: POLICY, means: "Says when to restart it, such as `unless-stopped`."}
  - {names: ["-m", "--memory"], value: SIZE, means: Limits its memory.}
  - {names: ["--cpus"], value: NUMBER, means: Limits its CPU time.}
  - {names: ["--read-only"], means: Makes its root file system read-only.}
  - {names: ["--cap-drop"], value: CAPABILITY, means: Takes away a Linux capability.}
  - {names: ["--privileged"], means: Removes most of the isolation from the host.}
  - {names: ["--init"], means: Runs a small init process as PID 1.}
  - {names: ["--platform"], value: PLATFORM, means: "Chooses the image's platform, such as `linux/amd64`."}
  - {names: ["--pull"], value: WHEN, means: "Says when to download, as `always`, `missing` or `never`."}
operands:
  - the image to start from
  - the command to run inside, or one of its arguments
examples:
  - command: docker run -d --name web -p 127.0.0.1:8080:80 nginx
    does: Serves on port 8080, to this machine only.
    not_run: It needs a Docker daemon.
  - command: docker run --rm -it alpine sh
    does: Opens a shell in a throwaway container.
    not_run: It needs a Docker daemon.
links:
  - {title: docker run, url: "https://docs.docker.com/reference/cli/docker/container/run/"}
questions:
  - id: docker-run-port-order
    kind: bug
    question: >-
      The app listens on port 3000 in the container, and you want it at `localhost:9000`. What is wrong?
    code: docker run -p 3000:9000 shop
    answer: The two ports are the wrong way round
    wrong:
      - {choice: The two ports must be the same number, why: "They may differ, which is the point of the mapping."}
      - {choice: The flag belongs after the image, why: There it would be passed to the app.}
      - {choice: Ports work only together with `-d`, why: They work in the foreground too.}
    explanation: The host's port comes before the colon, and the container's after it.
  - id: docker-run-exits
    level: mid
    question: "`docker run -d ubuntu` prints an id, but a moment later nothing is running. Why?"
    answer: Its shell had no input, so it ended
    wrong:
      - {choice: The image is still being downloaded, why: The id is printed after the download.}
      - {choice: It published no port, why: A container needs no ports.}
      - {choice: Containers in the background are paused until used, why: They run just as they would in the foreground.}
    explanation: A container is one main process, and it stops when that process does.
