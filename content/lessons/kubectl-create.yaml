command: kubectl create
summary: Makes a new object in a cluster.
recall: Which command makes a new Kubernetes object from flags, and fails if it exists?
levels:
  junior:
    what: Makes something new, such as a namespace or a deployment, with no file needed.
    how: Give the kind and a name, as in `kubectl create namespace shop`.
    tradeoffs: >-
      It works once, and then reports that the thing already exists. For something that you will change,
      keep a file and apply it.
  mid:
    what: A set of generators for common objects.
    how: Add `--dry-run=client -o yaml` to print a starting manifest instead of sending it.
    tradeoffs: >-
      The flags cover only the basics, so probes and resource limits need editing in. Objects made by
      hand leave no record in your repository.
  senior:
    what: A plain POST, with no merging.
    how: >-
      Pipe a client dry run into `apply -f -` for a repeatable Secret or ConfigMap. Unlike `apply`, it
      supports `generateName`.
    tradeoffs: >-
      `--from-literal` leaves a secret in your shell's history. The generated YAML is only
      base64-encoded, so keep it out of Git.
diagram:
  - {from: "kind, name and flags", via: generator, to: object}
  - {from: object, via: sent, to: "created, or AlreadyExists"}
  - {from: object, via: client dry run, to: printed manifest}
pitfalls:
  - A secret needs its type first, as in `create secret generic NAME`.
  - "`--from-file` keeps the file's final newline, which can break a password."
flags:
  - {names: ["--image"], value: IMAGE, means: Sets the container's image.}
  - {names: ["-r", "--replicas"], value: COUNT, means: Sets how many pods a deployment runs.}
  - {names: ["--port"], value: PORT, means: Declares the container's port.}
  - {names: ["--from-literal"], value: KEY=VALUE, means: Adds one entry to a ConfigMap or Secret.}
  - {names: ["--from-file"], value: PATH, means: Adds a file's contents as an entry.}
  - {names: ["--from-env-file"], value: FILE, means: Adds an entry for each line of a file.}
  - {names: ["--tcp"], value: "PORT:TARGET", means: Sets a service's port and its target.}
  - {names: ["--schedule"], value: CRON, means: Sets a CronJob's schedule.}
  - {names: ["--dry-run"], means: "With `=client` or `=server`, saves nothing."}
  - {names: ["-o", "--output"], value: FORMAT, means: Prints the object in this format.}
  - {names: ["-f", "--filename"], value: FILE, means: Creates the objects in a manifest.}
  - {names: ["-n", "--namespace"], value: NAME, means: Uses this namespace.}
operands:
  - the new object's name, after its type for a secret or service
subcommands:
  deployment: Makes a Deployment, which keeps pods running.
  namespace: Makes a namespace.
  configmap: Makes a ConfigMap of settings.
  secret: Makes a Secret.
  service: Makes a Service, a stable address for pods.
  job: Makes a Job, which runs to completion.
  cronjob: Makes a Job that runs on a schedule.
  serviceaccount: Makes an identity for pods.
  ingress: Makes an HTTP routing rule.
uses:
  - {with: ["--dry-run"], does: "works out the object, and stores nothing unless the value is `none`"}
examples:
  - command: kubectl create deployment web --image=nginx --dry-run=client -o yaml
    does: Prints a starting manifest, with no cluster.
    prints: "kind: Deployment"
  - command: kubectl create configmap app --from-literal=MODE=test --dry-run=client -o yaml
    does: Prints a ConfigMap with one setting.
    prints: "MODE: test"
links:
  - {title: kubectl create, url: "https://kubernetes.io/docs/reference/kubectl/generated/kubectl_create/"}
questions:
  - id: kubectl-create-namespace
    kind: type
    question: Without a manifest, make a Kubernetes namespace called `staging`.
    answer: kubectl create namespace staging
    accept: [kubectl create ns staging]
    explanation: The kind comes first, and then the new object's name.
  - id: kubectl-create-secret-encoding
    kind: predict
    level: mid
    question: What does this print?
    code: kubectl create secret generic s --from-literal=word=tea --dry-run=client -o 'jsonpath={.data.word}' | base64 -d
    answer: tea
    wrong:
      - {choice: dGVh, why: "That is the stored form, which the last command decodes."}
      - {choice: word=tea, why: "The key is separate, and only its value was selected."}
      - {choice: "***", why: Nothing masks the value.}
    explanation: A Secret's data is encoded and not encrypted, so reading it needs no key.
