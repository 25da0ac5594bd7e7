command: kubectl kustomize
summary: Renders a kustomization into plain manifests.
recall: Which command prints the Kubernetes YAML that a base and its overlay produce?
levels:
  junior:
    what: Combines Kubernetes files (manifests) with a list of changes, and prints the result.
    how: Give it a folder (directory) that holds `kustomization.yaml`.
    tradeoffs: It only prints, so it needs no cluster and changes none. `kubectl apply -k` sends the result.
  mid:
    what: Layers an overlay's patches on a shared base, without templates.
    how: >-
      List the base under `resources`, then set `namespace`, `images`, `replicas` or `patches` for each
      environment.
    tradeoffs: >-
      The base stays valid YAML, but there are no loops or conditions. With many layers, rendering is
      the only way to know what you get.
  senior:
    what: A pipeline of generators and transformers that also rewrites known name references.
    how: >-
      `configMapGenerator` adds a content hash to the name, so a changed setting rolls the pods. Diff
      the rendered output in CI.
    tradeoffs: >-
      `commonLabels` also alters selectors, which are immutable on a live Deployment, so prefer
      `labels`. The embedded version can lag behind standalone Kustomize.
diagram:
  - {from: base manifests, via: listed as resources in, to: overlay}
  - {from: overlay, via: patches and transformers, to: rendered YAML}
  - {from: rendered YAML, via: printed to, to: stdout}
pitfalls:
  - It takes the folder, not the path of the file inside.
  - A manifest that is not listed under `resources` is silently left out.
flags:
  - {names: ["-o", "--output"], value: PATH, means: Writes the result here instead of printing it.}
  - {names: ["--enable-helm"], means: Allows Helm charts to be expanded.}
  - {names: ["--load-restrictor"], value: MODE, means: Says whether files outside the folder may be loaded.}
operands:
  - the folder that holds `kustomization.yaml`
examples:
  - command: kubectl kustomize .
    does: Renders the current folder.
    setup: >-
      printf 'namePrefix: dev-\nconfigMapGenerator:\n- name: app\n  literals: [MODE=test]\n' >
      kustomization.yaml
    prints: "name: dev-app-"
  - command: kubectl kustomize overlays/prod | kubectl diff -f -
    does: Compares an overlay with what is live.
    not_run: It needs a cluster.
links:
  - {title: Managing objects with Kustomize, url: "https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/"}
questions:
  - id: kubectl-kustomize-effect
    question: What does `kubectl kustomize overlays/test` change?
    answer: Nothing, as it only writes YAML to the screen
    wrong:
      - {choice: The objects in the current cluster, why: That takes `apply -k`.}
      - {choice: The files in the base folder, why: Patches are applied in memory.}
      - {choice: The current context's namespace, why: Your kubeconfig is not touched.}
    explanation: Rendering is separate from applying, which makes it a safe preview.
  - id: kubectl-kustomize-hash
    level: mid
    question: Why does a ConfigMap from `configMapGenerator` get a name such as `app-7h2k9f5c8b`?
    answer: So that new content triggers a rollout
    wrong:
      - {choice: "So that every rendering has a new, random name", why: The same content always gives the same suffix.}
      - {choice: So that its values are encrypted, why: The values are still plain text.}
      - {choice: So that it records the Git commit, why: The suffix comes from the object's content.}
    explanation: The pod template refers to the hashed name, so it changes whenever the data does.
