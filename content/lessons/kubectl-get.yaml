command: kubectl get
summary: Lists objects in a cluster.
recall: Which command lists the pods, or other objects, in a Kubernetes cluster?
levels:
  junior:
    what: Shows a table of what exists (resources), such as pods or services.
    how: Give the kind, as in `kubectl get pods`, and a name to see just one.
    tradeoffs: It looks in one namespace. If something seems to be missing, try `-A` for all of them.
  mid:
    what: Reads objects by kind, name or label, in the format that you choose.
    how: "`-l app=web` selects, `-o wide` adds columns, `-o yaml` gives the whole object, and `-w` watches."
    tradeoffs: >-
      The table says what state a pod is in, but seldom why. `describe` adds the events that explain it.
  senior:
    what: A list or watch request, with selectors evaluated by the server.
    how: Script with `-o name` or `-o jsonpath`, and narrow big lists with `--field-selector`.
    tradeoffs: >-
      The STATUS column is a summary for people, and is not `.status.phase`. A Secret's YAML shows its
      values in base64, which anyone can decode.
diagram:
  - {from: kind and selector, via: request, to: API server}
  - {from: API server, via: objects in the namespace, to: "table, YAML or JSON"}
pitfalls:
  - "`get all` leaves out ConfigMaps, Secrets, Ingresses and more."
  - An empty list exits with 0, so success does not prove that anything matched.
flags:
  - {names: ["-A", "--all-namespaces"], means: Looks in every namespace.}
  - {names: ["-n", "--namespace"], value: NAME, means: Looks in this namespace.}
  - {names: ["-o", "--output"], value: FORMAT, means: "Chooses the format, such as `wide`, `yaml` or `name`."}
  - {names: ["-l", "--selector"], value: LABELS, means: Keeps objects with these labels.}
  - {names: ["--field-selector"], value: FIELDS, means: Keeps objects with these field values.}
  - {names: ["-w", "--watch"], means: Keeps printing changes.}
  - {names: ["-f", "--filename"], value: FILE, means: Gets the objects named in a manifest.}
  - {names: ["--show-labels"], means: Adds a column of labels.}
  - {names: ["--sort-by"], value: JSONPATH, means: Sorts by this field.}
  - {names: ["--no-headers"], means: Leaves out the heading row.}
  - {names: ["--ignore-not-found"], means: Succeeds when a named object is absent.}
operands:
  - the kind of object, or `kind/name`
  - an object's name
examples:
  - command: kubectl get pods -A -o wide
    does: Lists every pod with its address and node.
    not_run: It needs a cluster.
  - command: kubectl get deployment web -o yaml
    does: Prints one object in full.
    not_run: It needs a cluster.
links:
  - {title: kubectl get, url: "https://kubernetes.io/docs/reference/kubectl/generated/kubectl_get/"}
questions:
  - id: kubectl-get-namespace
    kind: type
    question: List the pods in the Kubernetes namespace `billing`.
    answer: kubectl get pods -n billing
    wrong:
      - {choice: kubectl get pods billing, why: That looks for a pod with that name.}
    accept:
      - kubectl get pod -n billing
      - kubectl get po -n billing
      - kubectl -n billing get pods
      - kubectl -n billing get pod
      - kubectl -n billing get po
    explanation: Without the flag you would see the current context's namespace.
  - id: kubectl-get-not-ready
    level: mid
    question: "`kubectl get pods` shows a pod as Running, with READY at 0/1. What does that mean?"
    answer: It has started, but is not passing its readiness check
    wrong:
      - {choice: It is waiting for a node, why: That would show as Pending.}
      - {choice: "It is healthy, with no requests yet", why: "The column counts containers, not requests."}
      - {choice: Its image is still being downloaded, why: That would show as ContainerCreating.}
    explanation: Until the container is ready, Services send it no traffic.
