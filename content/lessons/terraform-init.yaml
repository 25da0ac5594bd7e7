command: terraform init
summary: Prepares a folder by installing its providers and modules.
recall: Which command must you run first in a freshly cloned folder of `.tf` files?
levels:
  junior:
    what: Downloads the plugins (providers) that your configuration needs.
    how: Run it after cloning, and again whenever you add a provider or module.
    tradeoffs: It creates none of your infrastructure, so it is safe to repeat.
  mid:
    what: Connects the backend, fills `.terraform`, and records provider versions in a lock file.
    how: >-
      Commit `.terraform.lock.hcl` and ignore `.terraform`. `-upgrade` moves to newer versions within
      your constraints.
    tradeoffs: The lock file covers providers only. Pin each module's version in its own block.
  senior:
    what: Binds a working folder to a backend, and verifies providers against recorded checksums.
    how: >-
      Use `-lockfile=readonly` in CI, `-backend=false` for validation alone, and `-backend-config` for
      each environment's settings.
    tradeoffs: >-
      After a backend change, `-migrate-state` copies the state and `-reconfigure` does not. The wrong
      choice can leave you planning against an empty one.
diagram:
  - {from: required providers, via: versions fixed in, to: lock file}
  - {from: lock file, via: downloaded into, to: .terraform folder}
  - {from: backend block, via: connects to, to: state storage}
pitfalls:
  - It does not write a starting configuration for you.
  - Credentials passed with `-backend-config` are saved under `.terraform`.
flag_style: whole
flags:
  - {names: ["-upgrade"], means: Chooses the newest allowed providers and modules.}
  - {names: ["-backend"], means: "With `=false`, skips setting up the backend."}
  - {names: ["-backend-config"], value: SETTING, means: "Supplies backend settings, as a file or `key=value`."}
  - {names: ["-reconfigure"], means: Uses the new backend settings without moving the state.}
  - {names: ["-migrate-state"], means: Copies the state to the new backend.}
  - {names: ["-lockfile"], value: MODE, means: "With `readonly`, refuses to change the lock file."}
  - {names: ["-input"], means: "With `=false`, fails instead of asking questions."}
  - {names: ["-no-color"], means: Prints without colour.}
examples:
  - command: terraform init
    does: Prepares the current folder.
    setup: echo 'resource "terraform_data" "note" {}' > main.tf
    prints: successfully initialized
  - command: terraform init -upgrade
    does: Moves to the newest allowed providers.
    not_run: It needs a network.
links:
  - {title: terraform init, url: "https://developer.hashicorp.com/terraform/cli/commands/init"}
questions:
  - id: terraform-init-effect
    question: A configuration describes three servers. How many exist after the first `terraform init`?
    answer: None, as it only prepares the folder
    wrong:
      - {choice: "All three, up and running", why: Creating them is the job of `apply`.}
      - {choice: "All three, but switched off", why: No resource is created in any form.}
      - {choice: Only those that have no dependencies, why: Dependencies set the order of an apply.}
    explanation: It installs plugins and sets up where the state is kept.
  - id: terraform-init-locked
    level: mid
    question: >-
      The constraint is `~> 5.0`, the lock file says 5.2.0, and 5.9.0 and 6.0.0 are out. Which does a
      plain `terraform init` install?
    answer: "5.2.0"
    wrong:
      - {choice: "5.9.0", why: That is what `-upgrade` would choose.}
      - {choice: "6.0.0", why: The constraint rules out the next major version.}
      - {choice: "5.0.0", why: "The constraint gives a range, not a choice of its lowest version."}
    explanation: A recorded selection is reused for as long as it satisfies the constraint.
