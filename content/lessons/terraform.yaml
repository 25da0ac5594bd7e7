command: terraform
summary: Manages infrastructure that is described in files.
recall: Which tool creates cloud resources from `.tf` files?
levels:
  junior:
    what: Builds servers, databases and the like (resources) from a written description.
    how: In the folder (directory) of `.tf` files, run `init`, then `plan` to preview, then `apply`.
    tradeoffs: >-
      What it makes is real, and may cost money. Deleting a block from the files deletes the thing at
      the next apply.
  mid:
    what: Compares your configuration with a state file that maps each block to a real object.
    how: >-
      `fmt` tidies, `validate` checks without credentials, and `state list` and `output` show what is
      recorded.
    tradeoffs: >-
      A team needs one shared, locked state, or its runs will fight. State can hold passwords as plain
      text, so keep it out of Git.
  senior:
    what: A dependency graph walked through provider plugins, with state as its record of identity.
    how: >-
      Refactor with `moved` blocks and adopt existing objects with `import` blocks, so that both pass
      through review.
    tradeoffs: >-
      One big state makes plans slow and mistakes wide, while many small ones need wiring together.
      Workspaces share a backend, so they are a weak wall around production.
diagram:
  - {from: .tf files, via: what you want, to: plan}
  - {from: state, via: what it manages, to: plan}
  - {from: plan, via: carried out by providers, to: real resources}
  - {from: real resources, via: recorded in, to: state}
pitfalls:
  - It reads every `.tf` file in the folder, and none in subfolders unless they are called as modules.
  - "`sensitive = true` hides a value on screen, but not in the state."
  - "`-chdir` goes before the subcommand, and needs an equals sign."
flag_style: whole
flags:
  - {names: ["-chdir"], means: Works in the folder given after an equals sign.}
  - {names: ["-version", "--version"], means: Prints the version.}
  - {names: ["-help", "--help"], means: Shows help.}
  - {names: ["-json"], after: [show, validate, version], means: Prints JSON.}
  - {names: ["-no-color"], after: [show, validate], means: Prints without colour.}
subcommands:
  validate: Checks that the configuration is consistent.
  show: Prints the state or a saved plan.
  state: Lists, moves or forgets entries in the state.
  import: Brings an existing object under management.
  workspace: Manages separate states for one configuration.
  console: Evaluates expressions.
  providers: Lists the providers required.
  graph: Prints the dependency graph.
  test: Runs the module's tests, which may create real resources.
  force-unlock: Removes a stuck lock on the state.
  version: Prints the version.
examples:
  - command: terraform -chdir=infra validate
    does: Checks another folder's configuration.
    setup: mkdir infra && echo 'locals { size = 1 }' > infra/main.tf
    prints: is valid
  - command: terraform validate
    does: Checks the configuration.
    setup: echo 'output "size" { value = 1 }' > main.tf
    prints: is valid
links:
  - {title: Terraform CLI, url: "https://developer.hashicorp.com/terraform/cli/commands"}
questions:
  - id: terraform-lost-state
    question: You delete the only copy of `terraform.tfstate`. What does the next plan propose?
    answer: Creating everything again
    wrong:
      - {choice: Destroying all the existing resources, why: It no longer knows that they exist.}
      - {choice: "Nothing, as it finds the resources by name", why: It does not search for objects to adopt.}
      - {choice: Restoring the state, why: There is nothing to restore it from.}
    explanation: The real objects are still there, but the link to them is lost until you import them.
  - id: terraform-rename-block
    level: senior
    question: You change only a resource block's label, from `db` to `main`. What does Terraform plan?
    answer: To destroy the old object and create another
    wrong:
      - {choice: To rename the real object in place, why: "The label is an address in the state, not an attribute."}
      - {choice: "No change, as the arguments are equal", why: "Objects are matched by address, not by likeness."}
      - {choice: To keep the old object and add a second beside it, why: An address with no block is planned for deletion.}
    explanation: One address vanished and one appeared. A `moved` block says that they are the same thing.
