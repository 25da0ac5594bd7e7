programs: [kubectl]

rules:
  - id: kubectl-no-config
    certainty: probable
    says:
      - localhost:8080[^\n]*refused|current-context (?:is not|must be) set|current-context must exist
    cause: kubectl has no cluster configured, so it has nowhere real to connect.
    look: '`kubectl config get-contexts` lists what it knows.'
    understand: It reads `~/.kube/config`, or the file in `KUBECONFIG`. With neither, it tries `localhost:8080`.
    fix: Start a local cluster or fetch your cluster's configuration, then select its context.
    seen:
      - command: kubectl get pods
        not_run: it would contact the default address
        output: The connection to the server localhost:8080 was refused - did you specify the right host or port?
      - setup: ': > "$KUBECONFIG"'
        command: kubectl config current-context
        needs: [kubectl]
        exit: 1
        output: 'error: current-context is not set'

  - id: kubectl-unreachable
    says:
      - The connection to the server (?P<address>\S+) was refused|Unable to connect to the server|failed to download openapi
    evidence:
      network: not find_all(output, "x509|getting credentials")
    cause: kubectl could not reach the cluster{% if address %} at {{ address }}{% endif %}.
    look: '`kubectl config current-context` shows which one it tried.'
    understand: kubectl is only a client. The cluster is stopped, or on a network that you are not on.
    fix: Start it, connect to its network, or switch context.
    seen:
      - command: kubectl get pods
        needs: [kubectl]
        exit: 1
        output: The connection to the server 127.0.0.1:8001 was refused - did you specify the right host or port?

  - id: kubectl-no-context
    says:
      - 'no context exists with the name: "(?P<name>[^"]+)"|context "(?P<other>[^"]+)" does not exist'
    cause: There is no context called {{ name or other }}.
    look: '`kubectl config get-contexts` lists them.'
    understand: A context is a saved cluster, user and namespace.
    fix: Use a listed name.
    seen:
      - command: kubectl config use-context prod
        needs: [kubectl]
        exit: 1
        output: 'error: no context exists with the name: "prod"'

  - id: kubectl-unknown-command
    says:
      - unknown command "(?P<word>[^"]+)" for "kubectl[^"]*"(?:\s+Did you mean this\?\s+(?P<meant>\S+))?
    cause: 'kubectl has no command {{ word }}.{% if word in ["pods", "pod", "nodes", "services", "svc", "deployments", "namespaces"] %} It is a kind of resource, which needs a verb before it: `kubectl get {{ word }}`.{% elif meant %} You may have meant {{ meant }}.{% endif %}'
    look: '`kubectl --help` lists them.'
    understand: A verb comes first, and then the kind of resource.
    fix: Write it as `kubectl get pods` is written.
    becomes: meant and swap(command, word, meant)
    seen:
      - command: kubectl aply
        needs: [kubectl]
        exit: 1
        output: "error: unknown command \"aply\" for \"kubectl\"\n\nDid you mean this?\n\tapply"

  - id: kubectl-needs-file
    says:
      - 'must specify one of -f and -k|Unexpected args: \['
    cause: '{% if "-f" in words %}Each manifest needs a `-f` of its own, and one has none{% else %}kubectl was not told which manifest to use: `-f` is missing{% endif %}.'
    look: Look for `-f` before the file's name.
    understand: A file is given by a flag, and not as a plain argument.
    fix: Write `kubectl apply -f FILE`, or give `-f` a folder of manifests.
    seen:
      - command: kubectl apply app.yaml
        needs: [kubectl]
        exit: 1
        output: |-
          error: Unexpected args: [app.yaml]
          See 'kubectl apply -h' for help and examples
      - command: kubectl apply -f app.yaml db.yaml
        needs: [kubectl]
        exit: 1
        output: |-
          error: Unexpected args: [db.yaml]
          See 'kubectl apply -h' for help and examples

  - id: kubectl-needs-kind
    says:
      - You must specify the type of resource|Required resource not specified
    cause: kubectl was not told which kind of resource you want.
    look: '`kubectl api-resources` lists the kinds.'
    understand: The order is verb, kind, name.
    fix: Add one, as in `kubectl get pods`.
    seen:
      - command: kubectl get
        needs: [kubectl]
        exit: 1
        output: |-
          You must specify the type of resource to get. Use "kubectl api-resources" for a complete list of supported resources.

          error: Required resource not specified.
          Use "kubectl explain <resource>" for a detailed description of that resource (e.g. kubectl explain pods).
          See 'kubectl get -h' for help and examples

  - id: kubectl-unknown-kind
    says:
      - doesn't have a resource type "(?P<word>[^"]+)"
    cause: The cluster has no kind of resource called {{ word }}.
    look: '`kubectl api-resources` lists the kinds.'
    understand: The kind comes before the name, so a name alone is read as a kind.
    fix: Correct the spelling, or put the kind first.
    seen:
      - command: kubectl get pdos
        not_run: it needs a cluster
        output: 'error: the server doesn''t have a resource type "pdos"'

  - id: kubectl-not-found
    says:
      - '\(NotFound\): (?:[^\n]*: )?(?P<kind>\S+) "(?P<name>[^"]+)" not found'
    cause: '{{ name }} was not found among the {{ kind }} that kubectl looked at.'
    look: '`kubectl get {{ kind }} -A` lists them across namespaces.'
    understand: Most names belong to one namespace, and a pod's name changes whenever it is replaced.
    fix: Use the full current name, with `-n` for its namespace.
    seen:
      - command: kubectl logs web
        not_run: it needs a cluster
        output: 'Error from server (NotFound): pods "web" not found'

  - id: kubectl-exists
    says:
      - '\(AlreadyExists\): (?:[^\n]*: )?\S+ "(?P<name>[^"]+)" already exists'
    cause: '{{ name }} already exists in the cluster.'
    look: '`kubectl get` shows it.'
    understand: '`create` only makes new things, while `apply` makes or updates.'
    fix: Use `kubectl apply`, or another name.
    seen:
      - command: kubectl create namespace shop
        not_run: it needs a cluster
        output: 'Error from server (AlreadyExists): namespaces "shop" already exists'

  - id: kubectl-forbidden
    says:
      - \(Forbidden\)|You must be logged in to the server
    evidence:
      about_user: find_all(output, "cannot [a-z]+ |must be logged in")
    cause: The cluster does not allow your user to do this, or no longer accepts your credentials.
    look: '`kubectl auth can-i --list` shows your permissions.'
    understand: Rights are granted by verb, kind and namespace, and tokens expire.
    fix: Check the context and namespace, sign in again, or ask for the role.
    seen:
      - command: kubectl get secrets
        not_run: it needs a cluster
        output: 'Error from server (Forbidden): secrets is forbidden: User "learner" cannot list resource "secrets" in API group "" in the namespace "default"'

  - id: kubectl-refused
    says:
      - '\(Forbidden\): (?P<detail>.+)$'
    cause: 'The cluster refused the request: {{ detail }}.'
    look: The end of the message names the rule that was broken.
    understand: Quotas and policies can refuse a request that your user is allowed to make.
    fix: Change the request to fit that rule, or ask whoever runs the cluster.
    seen:
      - command: kubectl run web --image nginx
        not_run: it needs a cluster
        output: 'Error from server (Forbidden): pods "web" is forbidden: violates PodSecurity "restricted:latest"'

  - id: kubectl-bad-yaml
    says:
      - '(?:error converting YAML to JSON|MalformedYAMLError): yaml: (?P<detail>.+)$'
    cause: 'The manifest is not valid YAML: {{ detail }}.'
    look: Check the indentation there, and on the line above.
    understand: YAML nests by spaces, and forbids tabs.
    fix: Correct it, and try it with `--dry-run=client`.
    seen:
      - setup: 'printf ''kind: Pod\nmetadata:\n\tname: web\n'' > app.yaml'
        command: kubectl label --local -f app.yaml tier=web
        needs: [kubectl]
        exit: 1
        output: 'error: error parsing app.yaml: error converting YAML to JSON: yaml: line 3: found character that cannot start any token'

  - id: kubectl-api-version
    says:
      - no matches for kind "(?P<kind>[^"]+)" in version "(?P<version>[^"]+)"
    cause: The cluster has no kind {{ kind }} in {{ version }}.
    look: '`kubectl api-resources` shows each kind''s version.'
    understand: Kinds are case-sensitive, old versions are removed, and custom kinds must be installed first.
    fix: Correct `kind` or `apiVersion`.
    seen:
      - command: kubectl apply -f app.yaml
        not_run: it needs a cluster
        output: 'error: resource mapping not found for name: "web" namespace: "" from "app.yaml": no matches for kind "Deployment" in version "v1"'

  - id: kubectl-invalid-manifest
    says:
      - unknown field "(?P<detail>[^"]+)"
      - '(?:error validating data: |is invalid: )(?P<detail>[^;\n]+)'
      - (?P<detail>Object 'Kind' is missing)
    cause: The manifest was refused as invalid, at {{ detail }}.
    look: '`kubectl explain KIND.spec` lists the fields.'
    understand: A misspelt or wrongly indented field lands where none is expected.
    fix: Correct that field.
    seen:
      - command: kubectl apply -f app.yaml
        not_run: it needs a cluster
        output: 'error: error validating "app.yaml": error validating data: apiVersion not set; if you choose to ignore these errors, turn validation off with --validate=false'

  - id: kubectl-not-started
    says:
      - 'container "(?P<name>[^"]+)" in pod "(?P<pod>[^"]+)" is waiting to start: (?P<detail>.+)$'
    cause: 'The container {{ name }} has not started: {{ detail }}.'
    look: '`kubectl describe pod {{ pod }}` ends with its events.'
    understand: There are no logs until it runs. A wrong image name or tag is the usual reason.
    fix: Put right what the events name.
    seen:
      - command: kubectl logs web
        not_run: it needs a cluster
        output: 'Error from server (BadRequest): container "web" in pod "web" is waiting to start: trying and failing to pull image'

  - id: kustomize-no-file
    says:
      - unable to find one of 'kustomization\.yaml'
    cause: That folder has no `kustomization.yaml`.
    look: '`find . -name kustomization.yaml` shows the folders that do.'
    understand: '`-k` and `kustomize` take such a folder. Plain manifests go with `-f`.'
    fix: Name one of those folders.
    seen:
      - command: kubectl kustomize .
        needs: [kubectl]
        exit: 1
        output: 'error: unable to find one of ''kustomization.yaml'', ''kustomization.yml'' or ''Kustomization'' in directory ''/home/learner/project'''
