command: terraform apply
summary: Changes real infrastructure to match the configuration.
recall: Which command carries out the changes described by your `.tf` files?
levels:
  junior:
    what: Makes the changes for real.
    how: It shows a plan and waits. Read that, and type `yes` only if it is what you meant.
    tradeoffs: There is no undo. Putting the files back can rebuild a deleted database, but not its data.
  mid:
    what: Performs a plan in dependency order, recording the results in the state.
    how: Give it a saved plan to run exactly that, with no question asked. `-replace` rebuilds one resource.
    tradeoffs: A failure halfway leaves the finished changes in place. Fix the cause and run it again.
  senior:
    what: A concurrent walk of the graph, under the backend's lock.
    how: >-
      A saved plan is refused once the state has changed. Guard vital objects with `prevent_destroy` and
      the provider's deletion protection.
    tradeoffs: >-
      `prevent_destroy` stops protecting when its block is removed. Killing a run can leave objects that
      the state does not know, so interrupt once and wait.
diagram:
  - {from: plan, via: approved, to: provider calls}
  - {from: provider calls, via: "create, update, delete", to: infrastructure}
  - {from: provider calls, via: each result saved in, to: state}
pitfalls:
  - "`-auto-approve` also approves deletions that nobody has read."
  - Forgetting the usual `-var-file` falls back on defaults, which may replace resources.
flag_style: whole
flags:
  - {names: ["-auto-approve"], means: Does not ask for confirmation.}
  - {names: ["-var"], value: NAME=VALUE, means: Sets one input variable.}
  - {names: ["-var-file"], value: FILE, means: Reads input variables from a file.}
  - {names: ["-target"], value: ADDRESS, means: Applies only this resource and what it depends on.}
  - {names: ["-replace"], value: ADDRESS, means: Recreates this resource.}
  - {names: ["-destroy"], means: Deletes everything managed.}
  - {names: ["-refresh-only"], means: "Updates only the state, from reality."}
  - {names: ["-parallelism"], value: COUNT, means: Limits simultaneous operations; the default is 10.}
  - {names: ["-input"], means: "With `=false`, fails instead of asking for values."}
  - {names: ["-lock-timeout"], value: DURATION, means: Waits this long for the state's lock.}
  - {names: ["-json"], means: Prints machine-readable messages.}
  - {names: ["-no-color"], means: Prints without colour.}
operands:
  - a saved plan to carry out
uses:
  - {with: ["-destroy"], does: deletes everything that the configuration built}
examples:
  - command: terraform apply
    does: Plans, asks, and then makes the changes.
    not_run: It is interactive, and changes infrastructure.
  - command: terraform apply tfplan
    does: Carries out a saved plan at once.
    not_run: It changes infrastructure.
links:
  - {title: terraform apply, url: "https://developer.hashicorp.com/terraform/cli/commands/apply"}
questions:
  - id: terraform-apply-saved
    kind: type
    question: Have Terraform carry out the plan that was saved in the file `release.plan`.
    answer: terraform apply release.plan
    wrong:
      - {choice: terraform apply, why: "That makes a new plan, and ignores the file."}
    accept:
      - terraform apply ./release.plan
      - terraform apply -auto-approve release.plan
    explanation: The file is a plain argument, and passing it counts as your approval.
  - id: terraform-apply-partial
    level: mid
    question: >-
      `terraform apply` creates two resources, then fails on the third. What becomes of the first two?
    answer: They exist, and are in the state
    wrong:
      - {choice: They are rolled back, why: There is no rollback.}
      - {choice: "They exist, but Terraform forgets them", why: Finished work is recorded even when the run fails.}
      - {choice: They are made again by the next run, why: They already match the configuration.}
    explanation: The next plan contains only what is still left to do.
