command: docker build
aliases: [docker image build, docker buildx build]
summary: Makes an image from a Dockerfile.
recall: Which command turns a Dockerfile into an image?
levels:
  junior:
    what: Follows the recipe in a `Dockerfile` to package your application.
    how: >-
      Run `docker build -t shop .`, where `-t` names the image and the dot is the folder to build from
      (the build context, a directory).
    tradeoffs: >-
      The image holds a copy of your files from that moment. After an edit, build again and start a new
      container.
  mid:
    what: Runs each instruction, reusing cached results until one's inputs change.
    how: >-
      Copy the dependency list and install before copying the source. Keep `.git` and `node_modules` out
      with `.dockerignore`.
    tradeoffs: >-
      One changed step rebuilds every later step of its stage. An unchanged `RUN` is reused even if what
      it downloads has moved on.
  senior:
    what: A graph of stages, of which only those that the target needs are built.
    how: >-
      Compile in one stage and `COPY --from` into a small one. Pass credentials with `--secret`, and pin
      bases by digest.
    tradeoffs: >-
      Deleting a file in a later layer leaves it readable in the earlier one. Build arguments can show
      in the image's history, so they are no place for secrets.
diagram:
  - {from: Dockerfile and context, via: step by step, to: cache check}
  - {from: cache check, via: inputs unchanged, to: layer reused}
  - {from: cache check, via: inputs changed, to: layer rebuilt}
  - {from: layer reused, via: stacked into, to: image}
  - {from: layer rebuilt, via: stacked into, to: image}
pitfalls:
  - The final dot is a required argument, and is easy to miss.
  - "`COPY` cannot reach files outside the context folder."
portability: Apple silicon builds arm64 images by default. Add `--platform linux/amd64` for an x86 server.
flags:
  - {names: ["-t", "--tag"], value: NAME, means: "Names the image, optionally as `name:tag`."}
  - {names: ["-f", "--file"], value: FILE, means: Uses this Dockerfile.}
  - {names: ["--build-arg"], value: NAME=VALUE, means: Sets a variable declared with `ARG`.}
  - {names: ["--target"], value: STAGE, means: Builds up to this stage.}
  - {names: ["--no-cache"], means: Runs every step afresh.}
  - {names: ["--pull"], means: Checks for newer base images.}
  - {names: ["--platform"], value: PLATFORM, means: Builds for this platform.}
  - {names: ["--secret"], value: SPEC, means: "Offers a secret to steps, without storing it in a layer."}
  - {names: ["--progress"], value: STYLE, means: Sets the output's style; `plain` shows everything.}
  - {names: ["--cache-from"], value: SOURCE, means: Reuses cached steps from elsewhere.}
  - {names: ["--push"], means: Uploads the result to its registry.}
  - {names: ["-q", "--quiet"], means: Prints only the image's id.}
operands:
  - the context, which is the folder whose files the build may use
examples:
  - command: docker build -t shop:1.0 .
    does: Builds the current folder into a named image.
    not_run: It needs a Docker daemon.
  - command: docker build --target test --progress plain .
    does: Builds one stage and shows all its output.
    not_run: It needs a Docker daemon.
links:
  - {title: docker build, url: "https://docs.docker.com/reference/cli/docker/buildx/build/"}
  - {title: Dockerfile reference, url: "https://docs.docker.com/reference/dockerfile/"}
questions:
  - id: docker-build-tagged
    kind: type
    question: Build the Dockerfile in the current folder into an image called `api`, with the tag `2`.
    answer: docker build -t api:2 .
    wrong:
      - {choice: "docker build -t api:2", why: The context folder is missing from the end.}
    accept: ["docker build -t api:2 ./", "docker image build -t api:2 .", "docker buildx build -t api:2 ."]
    explanation: A colon joins the name and tag, and the last argument is the context.
  - id: docker-build-cache-order
    level: mid
    question: >-
      A Dockerfile has `COPY . .` and then `RUN npm ci`. Why does every source edit reinstall the
      packages?
    answer: The changed copy invalidates the steps after it
    wrong:
      - {choice: "`RUN` steps are never cached", why: "They are, while everything before them is unchanged."}
      - {choice: The cache needs a flag to turn it on, why: It is on unless you turn it off.}
      - {choice: Steps that use the network always run again, why: The builder does not watch what a step does.}
    explanation: Copy only the package files, install, and then copy the rest.
