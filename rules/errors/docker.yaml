programs: [docker, docker-compose, podman]

rules:
  - id: docker-socket-denied
    says:
      - permission denied while trying to connect to the [Dd]ocker
    cause: Your account does not have permission to use Docker's socket.
    look: '`id` shows whether you are in the `docker` group.'
    understand: Whoever controls the daemon is in effect root, so access is restricted.
    fix: Use `sudo`, or join that group and log in again.
    seen:
      - command: docker ps
        not_run: it needs a daemon
        output: 'permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock: Get "http://%2Fvar%2Frun%2Fdocker.sock/v1.45/containers/json": dial unix /var/run/docker.sock: connect: permission denied'

  - id: docker-no-daemon
    says:
      - Cannot connect to the Docker daemon|failed to connect to the docker API|docker daemon is not running|error during connect
    cause: The Docker daemon is not running, or not where the client looks.
    look: '`docker context ls` shows where it looks.'
    understand: '`docker` is only a client. A background service runs the containers.'
    fix: Start Docker Desktop, or `sudo systemctl start docker`.
    seen:
      - command: docker ps
        needs: [docker]
        exit: 1
        output: Cannot connect to the Docker daemon at unix:///home/learner/docker.sock. Is the docker daemon running?

  - id: docker-unknown-command
    says:
      - 'docker: (?:''(?P<word>[^'']+)'' is not a docker command|unknown command: docker (?P<other>\S+))'
    cause: Docker has no command {{ word or other }}.{% if closest(word or other, subcommands) %} It looks like a typo for {{ closest(word or other, subcommands) }}.{% endif %}
    look: '`docker --help` lists them.'
    understand: Some, such as `compose`, are plug-ins that are installed separately.
    fix: Use a listed command.
    becomes: closest(word or other, subcommands) and swap(command, word or other, closest(word or other, subcommands))
    seen:
      - command: docker imgaes
        needs: [docker]
        exit: 1
        output: |-
          docker: unknown command: docker imgaes

          Run 'docker --help' for more information

  - id: docker-build-context
    says:
      - (?:buildx )?build['"]? requires (?:exactly )?1 argument
    cause: '`docker build` needs exactly one folder, its build context.'
    look: Look at the end of the line for a `.`.
    understand: 'The dot is an argument: the folder whose files are sent to the builder.'
    fix: End the line with ` .`, as in `docker build -t app .`.
    seen:
      - command: docker build -t app
        needs: [docker]
        exit: 1
        output: |-
          DEPRECATED: The legacy builder is deprecated and will be removed in a future release.
                      Install the buildx component to build images with BuildKit:
                      https://docs.docker.com/go/buildx/

          docker: 'docker build' requires 1 argument

          Usage:  docker build [OPTIONS] PATH | URL | -

          Run 'docker build --help' for more information

  - id: docker-arguments
    says:
      - '[''"](?P<name>docker [a-z ]+)[''"] requires (?:at least|exactly)? ?\d'
    cause: '{% if name == "docker exec" %}`docker exec` needs a container, and then a command to run in it, such as `sh`{% else %}{{ name }} was given the wrong number of arguments{% endif %}.'
    look: The usage line shows what it takes.
    understand: It needs the name of an image or container. A `$( )` that prints nothing leaves it with none.
    fix: Add what is missing, after the flags.
    seen:
      - command: docker run
        needs: [docker]
        exit: 1
        output: |-
          docker: 'docker run' requires at least 1 argument

          Usage:  docker run [OPTIONS] IMAGE [COMMAND] [ARG...]

          See 'docker run --help' for more information
      - command: docker exec -it web
        needs: [docker]
        exit: 1
        output: |-
          docker: 'docker exec' requires at least 2 arguments

          Usage:  docker exec [OPTIONS] CONTAINER COMMAND [ARG...]

          See 'docker exec --help' for more information

  - id: docker-no-dockerfile
    says:
      - failed to read dockerfile|unable to evaluate symlinks in Dockerfile path|Cannot locate specified Dockerfile
    cause: '{% if "-f" in words or "--file" in command %}Docker could not read the Dockerfile that was named.{% else %}There is no `Dockerfile` in the build folder.{% endif %}{% if other_case("Dockerfile") or with_extension("Dockerfile") %} There is {{ other_case("Dockerfile") or with_extension("Dockerfile") }}.{% endif %}'
    look: '`ls` shows the exact names.'
    understand: The name has a capital D and no extension.
    fix: Move to its folder, rename it, or name it with `-f`.
    seen:
      - command: docker build .
        not_run: it needs a daemon
        output: 'ERROR: failed to solve: failed to read dockerfile: open Dockerfile: no such file or directory'

  - id: docker-capitals
    says:
      - must be lowercase
    evidence:
      name: find_all(output, "repository name \\((?:library/)?([^)]+)\\)") | first or find_all(output, "invalid (?:tag|argument) \"([^\"]+)") | first
    cause: '{{ name }} was taken for the image''s name, and that may not have capital letters.'
    look: Find {{ name }} in the line. If it is part of a path, an unquoted space has split it off.
    understand: An image's name is lower case. Only the tag after its `:` may have capitals.
    fix: Write `{{ name | lower }}`, or quote the path that it belongs to.
    seen:
      - command: docker pull MyApp
        needs: [docker]
        exit: 1
        output: 'invalid reference format: repository name (library/MyApp) must be lowercase'

  - id: docker-bad-reference
    says:
      - invalid reference format|must be lowercase
    cause: What Docker took for the image's name is not a valid one.
    look: Find the first word after the flags. An unquoted space in a path can push another word there.
    understand: An image's name is lower case, with no spaces, and may end in `:tag`.
    fix: Use lower case, and quote paths such as `"$PWD"`.
    seen:
      - command: docker pull 'my app'
        needs: [docker]
        exit: 1
        output: invalid reference format

  - id: docker-no-image
    certainty: probable
    says:
      - 'pull access denied for (?P<name>[^,\s]+)|manifest for (?P<other>\S+) not found|No such image: (?P<local>\S+)'
    cause: 'Docker found no image {{ name or other or local }}{% if name %}: the name is wrong, or it is private and you have not logged in{% endif %}.'
    look: '`docker images` lists the local ones.'
    understand: The name or tag is wrong, it was never built, or it is private. A registry gives one answer for a missing name and a private one.
    fix: Correct the name and tag, build it, or `docker login`.
    seen:
      - command: docker run ngnix
        not_run: it needs a daemon
        output: 'docker: Error response from daemon: pull access denied for ngnix, repository does not exist or may require ''docker login'': denied: requested access to the resource is denied.'

  - id: docker-name-taken
    says:
      - container name "/?(?P<name>[^"]+)" is already in use
    cause: A container called {{ name }} already exists.
    look: '`docker ps -a` lists stopped ones too.'
    understand: A container keeps its name until it is removed.
    fix: Reuse it with `docker start {{ name }}`, remove it, or pick another name.
    seen:
      - command: docker run --name web nginx
        not_run: it needs a daemon
        output: 'docker: Error response from daemon: Conflict. The container name "/web" is already in use by container "3f2a9c". You have to remove (or rename) that container to be able to reuse that name.'

  - id: docker-no-container
    says:
      - 'No such (?:container|object): (?P<name>\S+)'
    cause: There is no container called {{ name }}.
    look: '`docker ps -a` shows names in its last column.'
    understand: A container's name is not its image's. Without `--name` it gets a random one.
    fix: Use a name or id from that list.
    seen:
      - command: docker logs nginx
        not_run: it needs a daemon
        output: 'Error response from daemon: No such container: nginx'

  - id: docker-not-running
    says:
      - (?:[Cc]ontainer|service) "?(?P<name>[^\s"]+)"? is not running
    cause: The container {{ name }} is not running.
    look: '`docker ps -a` and `docker logs` show why it stopped.'
    understand: A container lasts only as long as its main process.
    fix: Put right what the logs show, and start it again.
    seen:
      - command: docker exec web ls
        not_run: it needs a daemon
        output: 'Error response from daemon: container 3f2a9c is not running'

  - id: docker-in-use
    says:
      - 'cannot remove (?:a running )?container|container is running: stop|is using its referenced image|image is being used by|volume is in use'
    cause: A container is still running or still uses it, so Docker would not remove it.
    look: '`docker ps -a` shows which.'
    understand: 'Things go in order: stop the container, remove it, then its image or volume.'
    fix: Stop the container first. Removing it as well deletes whatever it wrote outside its volumes.
    seen:
      - command: docker rm web
        not_run: it needs a daemon
        output: 'Error response from daemon: cannot remove container "/web": container is running: stop the container before removing or force remove'

  - id: docker-flag-after-image
    priority: early
    says:
      - 'exec: (?P<flag>-[A-Za-z-]+): (?:not found|invalid option)'
    evidence:
      typed: '"run" in words and flag in words'
    cause: '{{ flag }} came after the name of the image, so it was passed to the container.'
    look: Find the name of the image in your line.
    understand: Docker reads its own flags only before the image. What follows is the command to run inside.
    fix: Move {{ flag }} and its value before the image.
    seen:
      - command: docker run nginx -p 80:80
        not_run: it needs a daemon
        output: '/docker-entrypoint.sh: 47: exec: -p: not found'

  - id: docker-no-executable
    says:
      - 'exec: \\?"(?P<word>[^"\\]+)\\?": executable file not found'
    evidence:
      inside: find_all(output, "OCI runtime|container process|container init")
    cause: '{% if word is startingwith("-") %}{{ word }} came after the image''s name, so it was taken as the command to run{% else %}There is no program {{ word }} inside the container{% endif %}.'
    look: Look at the first word after the image or container.
    understand: Docker's own flags go before that name. Small images often have `sh` and no `bash`.
    fix: Move flags forward, or run a program that the image has.
    seen:
      - command: docker run alpine bash
        not_run: it needs a daemon
        output: 'docker: Error response from daemon: failed to create task for container: failed to create shim task: OCI runtime create failed: runc create failed: unable to start container process: exec: "bash": executable file not found in $PATH: unknown.'

  - id: docker-copy-missing
    says:
      - 'failed to (?:compute cache key|calculate checksum)[^\n]*"(?P<path>[^"]+)": not found|COPY failed: [^\n]*stat (?P<other>[^:\s]+)'
    cause: '`COPY` cannot find {{ path or other }} in the build context.'
    look: Check the build folder, and `.dockerignore`.
    understand: A build sees only the folder that you passed, and nothing above it.
    fix: Correct the path, or build from a folder that holds the file.
    seen:
      - command: docker build .
        not_run: it needs a daemon
        output: 'ERROR: failed to solve: failed to compute cache key: failed to calculate checksum of ref abc::def: "/app.py": not found'

  - id: dockerfile-syntax
    says:
      - '[Dd]ockerfile parse error (?:on )?line (?P<line>\d+): (?P<detail>.+)$'
    cause: 'Line {{ line }} of the Dockerfile is not valid: {{ detail }}.'
    look: Open that line, and check the one before it for a missing `\`.
    understand: Each line starts with an instruction, such as `FROM`, `RUN` or `COPY`.
    fix: Correct the instruction.
    seen:
      - command: docker build .
        not_run: it needs a daemon
        output: 'ERROR: failed to solve: dockerfile parse error on line 1: unknown instruction: FORM (did you mean FROM?)'

  - id: docker-step-failed
    priority: late
    certainty: clue
    says:
      - process "(?:/bin/sh -c )?(?P<step>.+)" did not complete successfully
    cause: The build step {{ step }} failed inside the image.
    look: Its own error is just above. `--progress=plain` shows all of it.
    understand: A step sees only the base image and what earlier lines copied in.
    fix: Put that command right, or copy and install what it needs first.
    seen:
      - command: docker build .
        not_run: it needs a daemon
        output: 'ERROR: failed to solve: process "/bin/sh -c npm ci" did not complete successfully: exit code: 1'

  - id: docker-bad-port
    says:
      - '[Ii]nvalid (?:containerPort|hostPort|publish opts|proto)[^:\n]*: (?P<word>[^\s.]+)'
    cause: '{{ word }} is not a valid port for `-p`.'
    look: Look at the word after `-p`.
    understand: The form is the host's port, a colon, and the container's.
    fix: Write it as `-p 8080:80`.
    seen:
      - command: docker run -p web nginx
        needs: [docker]
        exit: 125
        output: |-
          docker: invalid containerPort: web

          Run 'docker run --help' for more information

  - id: compose-no-file
    says:
      - no configuration file provided|Can't find a suitable configuration file
    cause: There is no Compose file in this folder or above it.
    look: '`ls` should show `compose.yaml` or `docker-compose.yml`.'
    understand: Compose finds its project by that file.
    fix: Move to the project, or name the file with `-f`.
    seen:
      - command: docker compose config
        needs: [docker]
        exit: 1
        output: 'no configuration file provided: not found'

  - id: compose-no-service
    says:
      - '[Nn]o such service: (?P<name>\S+)'
    cause: The Compose file has no service called {{ name }}.
    look: '`docker compose config --services` lists them.'
    understand: Compose wants the service's key, and not a container's or image's name.
    fix: Use a listed name.
    seen:
      - setup: 'printf ''services:\n  web:\n    image: nginx\n'' > compose.yaml'
        command: docker compose config wbe
        needs: [docker]
        exit: 1
        output: 'no such service: wbe'

  - id: compose-bad-yaml
    says:
      - go-yaml load error[^\n]* at (?P<detail>L\d+.+)$
      - 'yaml: (?:[a-z ]+:\s+)?(?P<detail>line \d+: .+)$'
      - (?P<detail>[Aa]dditional propert.+ not allowed|services\S* must be an? [a-z]+|service "[^"]+" (?:has neither|depends on undefined|refers to undefined)[^:\n]+)
    cause: 'The Compose file is malformed: {{ detail }}.'
    look: Check the spelling and indentation there, and on the line above.
    understand: YAML nests by spaces, forbids tabs, and needs a space after each colon.
    fix: Correct it, and check with `docker compose config`.
    seen:
      - setup: printf 'services:\n\tweb:\n' > compose.yaml
        command: docker compose config
        needs: [docker]
        exit: 1
        output: 'go-yaml load error in scanner (while scanning for the next token) at L2.C1: found character that cannot start any token'
