command: kubectl config
summary: Reads and edits the file that says which cluster you talk to.
recall: Which command shows or switches your current Kubernetes context?
levels:
  junior:
    what: Chooses which cluster your commands go to.
    how: >-
      `get-contexts` lists the choices (contexts), `current-context` names the active one, and
      `use-context NAME` switches.
    tradeoffs: The choice is saved, so it is still in force tomorrow. Look before you start work.
  mid:
    what: Edits contexts, each of which joins a cluster, a user and a default namespace.
    how: >-
      `set-context --current --namespace=shop` saves typing `-n`. `view --minify` shows only the active
      entry.
    tradeoffs: >-
      A switch affects every terminal that shares the file. For a single command, pass `--context`
      instead.
  senior:
    what: Manages the merge of the files in `KUBECONFIG`, where the first to set a value wins.
    how: >-
      Give each shell its own file to isolate production. `view --minify --flatten` exports one
      self-contained context.
    tradeoffs: >-
      `--raw` and `--flatten` print credentials. A kubeconfig can run programs through `exec`, so treat
      a stranger's like a script.
diagram:
  - {from: current-context, via: names, to: context}
  - {from: context, via: where, to: cluster address}
  - {from: context, via: who, to: user's credentials}
  - {from: context, via: default, to: namespace}
pitfalls:
  - "`set-context` edits or creates an entry, and does not switch to it."
  - A misspelt namespace is accepted, and everything then looks empty.
flags:
  - {names: ["--current"], means: Changes the active context.}
  - {names: ["--namespace"], value: NAME, means: Sets the context's default namespace.}
  - {names: ["--cluster"], value: NAME, means: Sets the context's cluster.}
  - {names: ["--user"], value: NAME, means: Sets the context's user.}
  - {names: ["--server"], value: URL, means: Sets a cluster's address.}
  - {names: ["--minify"], means: Shows only what the active context uses.}
  - {names: ["--flatten"], means: "Embeds certificates, for a self-contained file."}
  - {names: ["--raw"], means: Shows credentials instead of hiding them.}
  - {names: ["--kubeconfig"], value: FILE, means: Works on this file.}
  - {names: ["-o", "--output"], value: FORMAT, means: Chooses the output's format.}
operands:
  - the name of a context, cluster or user
subcommands:
  current-context: Prints the active context's name.
  get-contexts: Lists the contexts.
  use-context: Makes a context the active one.
  set-context: Creates or edits a context.
  rename-context: Renames a context.
  delete-context: Removes a context from the file.
  set-cluster: Creates or edits a cluster entry.
  set-credentials: Creates or edits a user entry.
  get-clusters: Lists the cluster entries.
  view: Prints the merged configuration.
examples:
  - command: kubectl config get-contexts
    does: Lists the contexts, with a star by the active one.
    setup: export KUBECONFIG=./config && kubectl config set-context dev > /dev/null
    prints: dev
  - command: kubectl config use-context dev
    does: Sends later commands to `dev`.
    setup: export KUBECONFIG=./config && kubectl config set-context dev > /dev/null
    prints: Switched to context
links:
  - {title: kubectl config, url: "https://kubernetes.io/docs/reference/kubectl/generated/kubectl_config/"}
questions:
  - id: kubectl-config-switch
    kind: type
    question: Make the existing context `staging` the one that later `kubectl` commands use.
    answer: kubectl config use-context staging
    wrong:
      - {choice: kubectl config set-context staging, why: That edits the entry without selecting it.}
    accept: [kubectl config use staging, kubectl config set current-context staging]
    explanation: It records the name as `current-context` in your kubeconfig.
  - id: kubectl-config-set-is-not-use
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      export KUBECONFIG=./config
      { kubectl config set-context test; kubectl config use-context test; kubectl config set-context live; } > /dev/null
      kubectl config current-context
    answer: test
    wrong:
      - {choice: live, why: "That context was defined, but never selected."}
      - {choice: default, why: No context of that name exists unless something creates it.}
      - {choice: test live, why: Only one context is current at a time.}
    explanation: Defining a context and switching to it are separate steps.
