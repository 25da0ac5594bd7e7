programs: [terraform, tofu]

rules:
  - id: terraform-needs-init
    says:
      - Inconsistent dependency lock file|Module not installed|Backend initialization required|Missing required provider|Required plugins are not installed
      - '[Ii]nitialization required|run "(?:terraform|tofu) init"'
    cause: This folder has not been initialised for the providers, modules or backend that it now uses.
    look: '`terraform providers` lists what it needs.'
    understand: '`init` fetches them, and must be repeated when they change.'
    fix: Run `terraform init`.
    seen:
      - setup: printf 'module "app" {\n  source = "./app"\n}\n' > main.tf
        command: terraform plan
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: Module not installed
          │
          │   on main.tf line 1:
          │    1: module "app" {
          │
          │ This module is not yet installed. Run "terraform init" to install all
          │ modules required by this configuration.
          ╵

  - id: terraform-no-files
    says:
      - No configuration files
    cause: There are no `.tf` files in this folder.{% if below("main.tf") %} There are some in {{ below("main.tf") }}.{% endif %}
    look: '`ls *.tf` confirms it.'
    understand: Terraform reads the current folder only.
    fix: Move to the configuration's folder.
    seen:
      - command: terraform plan
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: No configuration files
          │
          │ Plan requires configuration to be present. Planning without a configuration
          │ would mark everything for destruction, which is normally not what is
          │ desired. If you would like to destroy everything, run plan with the
          │ -destroy option. Otherwise, create a Terraform configuration file (.tf
          │ file) and try again.
          ╵

  - id: terraform-unknown-command
    says:
      - 'Terraform has no command named "(?P<word>[^"]+)"\.(?: Did you mean "(?P<meant>[^"]+)")?'
    cause: Terraform has no command {{ word }}.{% if meant %} It looks like a typo for {{ meant }}.{% endif %}
    look: '`terraform -help` lists them.'
    understand: The usual order is `init`, `plan`, `apply`.
    fix: Correct the word.
    becomes: meant and swap(command, word, meant)
    seen:
      - command: terraform plna
        needs: [terraform]
        exit: 1
        output: |-
          Terraform has no command named "plna". Did you mean "plan"?

          To see all of Terraform's top-level commands, run:
            terraform -help

  - id: terraform-variable-unset
    says:
      - input variable\s+"(?P<name>[^"]+)" is not set
    cause: The variable {{ name }} has no value and no default.
    look: Find its `variable` block.
    understand: Values come from `-var`, a `.tfvars` file or `TF_VAR_` variables.
    fix: Pass `-var {{ name ~ "=VALUE" }}`, or add it to `terraform.tfvars`.
    seen:
      - setup: echo 'variable "region" {}' > main.tf
        command: terraform plan -input=false
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: No value for required variable
          │
          │   on main.tf line 1:
          │    1: variable "region" {}
          │
          │ The root module input variable "region" is not set, and has no default
          │ value. Use a -var or -var-file command line argument to provide a value for
          │ this variable.
          ╵

  - id: terraform-undeclared
    says:
      - Reference to undeclared [a-z ]+(?s:.*?)on (?P<file>\S+) line (?P<line>\d+)(?s:.*?)"(?P<name>[^"]+)" has\s[\s│]*not[\s│]+been
      - Reference to undeclared [a-z ]+(?s:.*?)on (?P<file>\S+) line (?P<line>\d+)
    cause: Line {{ line }} of {{ file }} refers to {% if name %}{{ name }}{% else %}something{% endif %}, which is not declared.
    look: Compare the name with the block that should declare it.
    understand: Each variable, local and resource needs a block in the same folder. Text needs quotes.
    fix: Correct the name, or add the block.
    seen:
      - setup: printf 'output "place" {\n  value = var.regoin\n}\n' > main.tf
        command: terraform validate
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: Reference to undeclared input variable
          │
          │   on main.tf line 2, in output "place":
          │    2:   value = var.regoin
          │
          │ An input variable with the name "regoin" has not been declared. This
          │ variable can be declared with a variable "regoin" {} block.
          ╵

  - id: terraform-argument
    says:
      - An argument named "(?P<name>[^"]+)" is not expected|The argument "(?P<other>[^"]+)" is required
    cause: '{% if name %}That block takes no argument called {{ name }}{% else %}The block lacks its required argument {{ other }}{% endif %}.'
    look: The error gives the file and line. Compare the block with its documentation.
    understand: Each kind of block has a fixed set of arguments, which can change between provider versions.
    fix: Correct the block, then run `terraform validate`.
    seen:
      - setup: printf 'variable "region" {\n  defualt = "eu"\n}\n' > main.tf
        command: terraform validate
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: Unsupported argument
          │
          │   on main.tf line 2, in variable "region":
          │    2:   defualt = "eu"
          │
          │ An argument named "defualt" is not expected here. Did you mean "default"?
          ╵

  - id: terraform-single-quotes
    says:
      - on (?P<file>\S+) line (?P<line>\d+)(?s:.*?)Single quotes are not valid
    cause: Line {{ line }} of {{ file }} has text in single quotes.
    look: Open that line.
    understand: Terraform's language has only double quotes.
    fix: Use double quotes.
    seen:
      - setup: printf 'locals {\n  name = \047web\047\n}\n' > main.tf
        command: terraform validate -no-color
        needs: [terraform]
        exit: 1
        output: |-
          Error: Invalid character

            on main.tf line 2, in locals:
             2:   name = 'web'

          Single quotes are not valid. Use double quotes (") to enclose strings.

          Error: Invalid expression

            on main.tf line 2, in locals:
             2:   name = 'web'

          Expected the start of an expression, but found an invalid expression token.

  - id: terraform-syntax
    says:
      - 'Error: (?P<detail>Unclosed configuration block|Invalid [a-z -]+|Argument or block definition required|Unterminated template string|Missing [a-z ]+|Unsupported block type|Duplicate [a-z" _]+)\n(?s:.*?)on (?P<file>\S+) line (?P<line>\d+)'
    cause: 'Terraform could not accept line {{ line }} of {{ file }}: {{ detail }}.'
    look: Open that line, and pair its braces and quotes.
    understand: Text takes double quotes, and each argument is `name = value` on a line of its own.
    fix: Correct it, then run `terraform validate`.
    seen:
      - setup: echo 'variable "region" {' > main.tf
        command: terraform validate
        needs: [terraform]
        exit: 1
        output: |-
          ╷
          │ Error: Unclosed configuration block
          │
          │   on main.tf line 1, in variable "region":
          │    1: variable "region" {
          │
          │ There is no closing brace for this block before the end of the file. This
          │ may be caused by incorrect brace nesting elsewhere in this file.
          ╵

  - id: terraform-bad-var
    says:
      - The given -var option "(?P<word>[^"]+)" is not correctly
      - variable named "(?P<word>[^"]+)" was assigned on the command line
    cause: '{{ word }} does not set a declared variable.'
    look: Compare it with the `variable` blocks.
    understand: '`-var` takes `name=value` as one word, for a name that the configuration declares.'
    fix: Write it as `-var region=eu`.
    seen:
      - setup: touch main.tf
        command: terraform plan -var region
        needs: [terraform]
        exit: 0
        output: |-
          ╷
          │ Error: Invalid -var option
          │
          │ The given -var option "region" is not correctly specified. Must be a
          │ variable name and value separated by an equals sign, like -var="key=value".
          ╵

  - id: terraform-file-argument
    says:
      - Too many command line arguments|Failed to load "[^"]+\.tf" as a plan file
    cause: Terraform takes no `.tf` file or folder as an argument{% if operands | length > 1 %}, and got {{ operands[-1] }}{% endif %}.
    look: Look at the words after the command. An unquoted space in a `-var` makes an extra one too.
    understand: It reads every `.tf` file in the current folder.
    fix: Leave it out. For another folder, put `-chdir=FOLDER` before the command.
    seen:
      - setup: touch main.tf
        command: terraform plan -no-color main.tf
        needs: [terraform]
        exit: 1
        output: |-
          Error: Too many command line arguments

          To specify a working directory for the plan, use the global -chdir flag.

          For more help on using this command, run:
            terraform plan -help

  - id: terraform-no-state
    says:
      - No state file was found
    cause: There is no state here yet, as nothing has been applied from this folder.
    look: '`ls` shows no `terraform.tfstate`.'
    understand: The state records what an apply created.
    fix: Plan and apply first, or move to the right folder.
    seen:
      - command: terraform state list
        needs: [terraform]
        exit: 1
        output: |-
          No state file was found!

          State management commands require a state file. Run this command
          in a directory where Terraform has been run or use the -state flag
          to point the command to a specific state location.

  - id: terraform-no-provider
    says:
      - Could not retrieve the list of available versions for provider[\s│]+(?P<name>[^\s:]+)
    cause: Terraform could not get a suitable version of the provider {{ name }}.
    look: The rest of the message says whether the name, the version or the network failed.
    understand: With no `source`, a provider's name is taken from the start of a resource's type.
    fix: Check that spelling, and `required_providers`.
    seen:
      - command: terraform init
        not_run: it needs a registry
        output: |-
          Error: Failed to query available provider packages
          Could not retrieve the list of available versions for provider hashicorp/asw: provider registry registry.terraform.io does not have a provider named registry.terraform.io/hashicorp/asw

  - id: terraform-no-credentials
    says:
      - No valid credential sources found|could not find default credentials
    cause: The provider found no credentials for its cloud.
    look: Check that the cloud's own command-line tool is signed in.
    understand: Providers read the environment, or that tool's saved login.
    fix: Sign in there. Keep keys out of `.tf` files.
    seen:
      - command: terraform plan
        not_run: it needs a provider
        output: 'Error: No valid credential sources found'

  - id: terraform-stale-plan
    says:
      - Saved plan is stale
    cause: The state has changed since this plan was saved.
    look: '`terraform show` prints the state as it is now.'
    understand: A plan is valid only for the state that it was made from, so it applies once.
    fix: Plan again with `-out`, read it, and apply that.
    seen:
      - command: terraform apply tfplan
        not_run: it would apply a plan
        output: 'Error: Saved plan is stale'

  - id: terraform-locked
    says:
      - Error acquiring the state lock
    cause: 'Terraform could not take the lock on the state{% if "Lock Info" in output %}: another run holds it, or left it behind{% endif %}.'
    look: '`Lock Info` says who took it, and when. Without it, read the error message above.'
    understand: The lock stops two runs from corrupting the state.
    fix: Wait for that run. Use `force-unlock` only when you are sure that it is dead.
    seen:
      - command: terraform plan
        not_run: it needs a second run
        output: 'Error: Error acquiring the state lock'
