# Clusters.
rules:
  - id: kubectl-delete
    verdict: destructive
    match:
      - kubectl delete
      - kubectl replace|apply --force|--prune
    why: It deletes objects in whichever cluster is current, and a namespace or volume claim takes its data with it.
    safer: Check kubectl config current-context, and try it with --dry-run=client.
    catches:
      - kubectl -n shop delete pvc --all
      - kubectl delete pod a --dry-run=none
    spares:
      - kubectl delete pod a --dry-run=client
      - kubectl auth can-i delete pods

  - id: kubectl-disrupt
    verdict: destructive
    match:
      - kubectl drain|cordon
      - kubectl taint ... *:noexecute
      - kubectl scale --replicas=0
    why: It stops workloads or keeps them off a node, in whichever cluster is current.
    safer: Check kubectl config current-context, and try it with --dry-run=client.
    catches:
      - kubectl drain node-1
    spares:
      - kubectl uncordon node-1

  - id: kubectl-undo
    verdict: destructive
    match:
      - kubectl rollout undo
    why: It replaces what is running with an earlier version, in whichever cluster is current.
    safer: Check kubectl config current-context, and read kubectl rollout history first.
    catches:
      - kubectl rollout undo deploy/web
    spares:
      - kubectl rollout history deploy/web

  - id: kubeconfig-delete
    verdict: destructive
    match:
      - kubectl config delete-*|unset
    why: It removes an entry from your kubeconfig, which may hold your only credentials for that cluster.
    safer: Copy the kubeconfig file first.
    catches:
      - kubectl config delete-user admin
    spares:
      - kubectl config get-contexts

  - id: release-replace
    verdict: destructive
    match:
      - helm rollback
      - helm upgrade --force|--reset-values
    why: It replaces what is running, or its settings, in whichever cluster is current.
    safer: Read helm history, and save the settings with helm get values first.
    catches:
      - helm rollback web 1
    spares:
      - helm upgrade web ./chart

  - id: cluster-remove
    verdict: destructive
    match:
      - helm uninstall|delete|del|un
      - helmfile|skaffold|minikube|kind|eksctl|kops|istioctl|flux|tilt delete|destroy|uninstall
      - k3d cluster delete
      - argocd app delete
      - kubeadm|talosctl reset
    why: It removes a release, a node or a whole cluster, with its data.
    safer: List what is there, and save its values and volumes first.
    catches:
      - helm uninstall web
      - kind delete cluster
      - kubeadm reset
    spares:
      - helm list
      - helm uninstall web --dry-run
