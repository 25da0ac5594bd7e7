command: docker compose
aliases: [docker-compose]
summary: Runs a set of containers described in one file.
recall: Which command starts all the services in a project's YAML file of containers?
levels:
  junior:
    what: Starts an application and its database together, from `compose.yaml`.
    how: "`up -d` starts everything, `ps` shows it, and `down` stops and removes the containers."
    tradeoffs: "`down` keeps the data in named volumes. Adding `-v` deletes that too."
  mid:
    what: Makes containers, a network and volumes match the file.
    how: >-
      Services reach each other by service name. `up --build` rebuilds images first, and `config` prints
      the file with variables filled in.
    tradeoffs: >-
      `restart` does not apply edits to the file, whereas `up` recreates what changed. `depends_on`
      waits for a start, not for readiness, unless you add a health condition.
  senior:
    what: A single-host reconciler that finds its resources by project label.
    how: Layer files with repeated `-f`, isolate copies with `-p`, and use `up --wait` in CI.
    tradeoffs: >-
      The project's name defaults to the folder's, so two checkouts with one name share containers and
      volumes. `.env` feeds interpolation, and reaches a container only if the file passes it on.
diagram:
  - {from: compose.yaml, via: up, to: a container for each service}
  - {from: a container for each service, via: find each other on, to: project network}
  - {from: a container for each service, via: keep data in, to: named volumes}
pitfalls:
  - Inside a container, `localhost` is that container. Use the other service's name.
  - "`-f` names a file only before the subcommand."
portability: >-
  The old `docker-compose` version 1 is retired. Current releases are a plugin, written with a space.
flags:
  - {names: ["-f", "--file"], value: FILE, means: Uses this Compose file; repeat it to merge several.}
  - {names: ["-p", "--project-name"], value: NAME, means: Sets the project's name.}
  - {names: ["--profile"], value: NAME, means: Also enables the services in this profile.}
  - {names: ["--env-file"], value: FILE, means: Takes variables from this file instead of `.env`.}
  - {names: ["-d", "--detach"], means: Runs in the background.}
  - {names: ["--build"], means: Builds images before starting.}
  - {names: ["--wait"], means: Waits until the services are running or healthy.}
  - {names: ["--force-recreate"], means: Replaces containers even if nothing changed.}
  - {names: ["--no-deps"], means: Does not start the services that this one depends on.}
  - {names: ["--remove-orphans"], means: Removes containers of services no longer in the file.}
  - {names: ["-v", "--volumes"], after: [down], means: Deletes the project's volumes too.}
  - {names: ["--volumes"], after: [config], means: Prints only the volumes' names.}
  - {names: ["-v", "--volume"], value: "SOURCE:PATH", after: [run], means: Mounts a volume or a host folder.}
  - {names: ["-p", "--publish"], value: "HOST:CONTAINER", after: [run], means: Connects a host port to a container port.}
  - {names: ["-e", "--env"], value: NAME=VALUE, after: [run, exec], means: Sets an environment variable.}
  - {names: ["-f", "--force"], after: [rm], means: Does not ask first.}
  - {names: ["-a", "--all"], after: [ps], means: Includes stopped containers.}
  - {names: ["--rm"], after: [run], means: Deletes the container afterwards.}
  - {names: ["-T"], after: [exec, run], means: Uses no terminal.}
  - {names: ["-i", "--interactive"], after: [exec, run], means: "Keeps standard input open, which is the default."}
  - {names: ["-t", "--tty"], after: [exec, run], means: "Gives the command a terminal, which is the default at a prompt."}
  - {names: ["-u", "--user"], value: USER, after: [exec, run], means: Runs as this user.}
  - {names: ["-w", "--workdir"], value: FOLDER, after: [exec, run], means: Runs in this folder.}
  - {names: ["--services"], means: Prints only the services' names.}
  - {names: ["--images"], after: [config], means: Prints only the images' names.}
  - {names: ["--format"], value: FORMAT, means: "Chooses the output's format, such as `json`."}
  - {names: ["-q", "--quiet"], means: Prints less.}
  - {names: ["-q", "--quiet"], after: [config], means: Only validates the file.}
  - {names: ["--no-cache"], after: [build], means: Runs every step afresh.}
operands:
  - a service's name
  - another service or, for `exec` and `run`, the command
subcommands:
  up: Creates and starts the services.
  down: Stops and removes the containers and networks.
  ps: Lists the project's containers.
  exec: Runs a command in a service's running container.
  run: Runs a one-off command in a new container.
  build: Builds the services' images.
  pull: Downloads the services' images.
  config: Validates the file and prints the resolved result.
  rm: Deletes stopped containers.
  start: Starts existing containers.
  stop: Stops containers without removing them.
  restart: Restarts containers with their existing settings.
  version: Prints Compose's version.
uses:
  - {with: ["down"], does: stops the project's containers and removes them}
  - {with: ["stop"], does: "stops the project's containers, and keeps them"}
  - {with: ["rm"], does: removes the project's stopped containers}
  - {with: ["ps", "config", "version"], does: "only reports, and starts nothing"}
examples:
  - command: docker compose config --services
    does: Checks the file and lists its services, with no daemon.
    setup: "printf 'services:\\n  web:\\n    image: nginx\\n' > compose.yaml"
    prints: web
  - command: docker compose up -d --build
    does: Rebuilds and starts everything in the background.
    not_run: It needs a Docker daemon.
links:
  - {title: docker compose, url: "https://docs.docker.com/reference/cli/docker/compose/"}
  - {title: Compose file reference, url: "https://docs.docker.com/reference/compose-file/"}
questions:
  - id: docker-down-v
    question: >-
      Your database lives in a named volume declared in `compose.yaml`. What does `docker compose down
      -v` do to it?
    answer: Deletes it, data and all
    wrong:
      - {choice: "Keeps it, and prints more detail", why: Here `-v` does not mean verbose.}
      - {choice: Detaches it and keeps the data, why: That is what happens without the flag.}
      - {choice: "Backs it up, then removes it", why: No copy is made.}
    explanation: The flag removes the project's volumes, so the next start begins with an empty database.
  - id: docker-compose-service-name
    level: mid
    question: >-
      The service `web` cannot reach the service `db` at `localhost:5432`. Which address should it use?
    answer: "`db:5432`"
    wrong:
      - {choice: "`127.0.0.1:5432`", why: That is still the `web` container itself.}
      - {choice: "`0.0.0.0:5432`", why: "That is an address to listen on, not the other container's."}
      - {choice: "`web:5432`", why: That names the caller.}
    explanation: Each container has its own loopback, and the project's network resolves service names.
