command: kubectl apply
summary: Creates or updates objects to match a manifest.
recall: Which command makes a Kubernetes cluster match a YAML file, and is safe to repeat?
levels:
  junior:
    what: Tells the cluster what you want, as written in a file (a manifest).
    how: Give the file or folder (directory) with `-f`. After editing it, run the same command again.
    tradeoffs: >-
      "configured" means that the request was accepted, not that the application works. Check the pods
      afterwards.
  mid:
    what: A declarative update that changes only the fields which your manifest manages.
    how: >-
      Preview with `kubectl diff`, validate with `--dry-run=server`, and wait with `kubectl rollout
      status`.
    tradeoffs: >-
      Taking an object out of your files does not delete it from the cluster. Pods restart only if their
      template changed, so a re-pushed tag does nothing.
  senior:
    what: A three-way merge of the file, the live object and the last applied configuration.
    how: >-
      `--server-side` tracks an owner for each field and reports conflicts. Omit `replicas` where an
      autoscaler manages it.
    tradeoffs: >-
      It is not a transaction, so a failure leaves some objects updated. `--prune` deletes by selection,
      and a loose selector takes too much.
diagram:
  - {from: manifest, via: object is absent, to: created}
  - {from: manifest, via: object exists, to: merged with the live object}
  - {from: merged with the live object, via: differences, to: patched}
pitfalls:
  - A manifest with no namespace goes into the current context's.
  - Some fields, such as a Deployment's selector, cannot be changed in place.
  - Even `--dry-run=client` needs to reach the cluster here.
flags:
  - {names: ["-f", "--filename"], value: FILE, means: "Reads a manifest, a folder or a URL; `-` is standard input."}
  - {names: ["-k", "--kustomize"], value: FOLDER, means: Renders a kustomization and applies it.}
  - {names: ["-R", "--recursive"], means: Reads subfolders too.}
  - {names: ["-n", "--namespace"], value: NAME, means: Uses this namespace.}
  - {names: ["--dry-run"], means: "With `=client` or `=server`, saves nothing."}
  - {names: ["--server-side"], means: Lets the server merge and track field owners.}
  - {names: ["--force-conflicts"], means: Takes over fields that another manager owns.}
  - {names: ["--force"], means: Deletes and recreates an object if patching fails.}
  - {names: ["--prune"], means: Deletes previously applied objects that are no longer in the files.}
  - {names: ["-l", "--selector"], value: LABELS, means: Applies only objects with these labels.}
  - {names: ["--validate"], means: "Sets how strictly fields are checked, after an equals sign."}
  - {names: ["-o", "--output"], value: FORMAT, means: Prints the result in this format.}
uses:
  - {with: ["--dry-run"], does: "tries the change, and stores nothing unless the value is `none`"}
examples:
  - command: kubectl apply -f deploy.yaml
    does: Creates or updates what the file describes.
    not_run: It needs a cluster.
  - command: kubectl apply --dry-run=server -k overlays/prod
    does: Has the server check an overlay without saving it.
    not_run: It needs a cluster.
links:
  - {title: kubectl apply, url: "https://kubernetes.io/docs/reference/kubectl/generated/kubectl_apply/"}
questions:
  - id: kubectl-apply-twice
    question: You run `kubectl apply -f web.yaml` twice, with no edit between. What does the second run do?
    answer: It changes nothing
    wrong:
      - {choice: It creates a second copy of each object, why: "Objects are identified by kind, namespace and name."}
      - {choice: "It fails, as the objects already exist", why: That is how `create` behaves.}
      - {choice: It restarts the pods, why: Pods are replaced only when their template changes.}
    explanation: The cluster already matches the file, so there is nothing to patch.
  - id: kubectl-apply-removed-file
    level: mid
    question: >-
      You delete `cron.yaml` from the `k8s` folder and run `kubectl apply -f k8s`. What happens to its
      CronJob?
    answer: It stays, and keeps running
    wrong:
      - {choice: It is deleted from the cluster, why: "That takes pruning, or an explicit delete."}
      - {choice: It is suspended, why: Nothing is sent about it at all.}
      - {choice: The command fails on the missing file, why: No record is kept of which files were there.}
    explanation: Only the objects in the files given are considered.
