command: export
summary: Passes a variable on to the programs that you start.
recall: Which builtin makes a shell variable visible to the programs you run?
levels:
  junior:
    what: Sets a value that other programs can read (an environment variable).
    how: "`export EDITOR=nano` sets it for everything that you start from this terminal."
    tradeoffs: >-
      It is forgotten when the terminal closes. Add the line to `~/.bashrc` or `~/.zshrc` to keep it.
  mid:
    what: Marks a shell variable as part of the environment.
    how: >-
      `export PATH="$HOME/bin:$PATH"` extends a list. For one command only, write `NAME=value cmd`
      instead.
    tradeoffs: >-
      Values travel only downwards, so a script cannot set one for its caller. Programs that are
      already running see no change.
  senior:
    what: Sets an attribute, so the variable's current value is copied into each new process.
    how: >-
      Later assignments need no second export. `set -a` marks everything assigned, and bash's `-n`
      removes the mark.
    tradeoffs: >-
      Every descendant inherits exported secrets. `export v=$(cmd)` also hides the failure of `cmd`,
      so assign first.
diagram:
  - {from: shell variable, via: marked, to: environment}
  - {from: environment, via: copied at start, to: child program}
  - {from: shell variable, via: not marked, to: stays in this shell}
pitfalls:
  - No spaces are allowed round the `=`.
  - Leaving `$PATH` out of a new `PATH` makes most commands vanish.
  - The name takes no `$` when you set it.
flags:
  - {names: ["-p"], means: Lists the exported variables.}
  - {names: ["-n"], means: Stops exporting a variable but keeps its value (bash).}
  - {names: ["-f"], means: Exports a function (bash).}
operands:
  - a variable to export, as `NAME` or `NAME=value`
uses:
  - {with: ["-n"], does: stops passing a variable on to programs}
examples:
  - command: export CITY=Oslo && sh -c 'echo "$CITY"'
    does: Hands a value to a child shell.
    prints: Oslo
  - command: export PATH="$HOME/bin:$PATH"
    does: Puts your own programs first in the search.
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: "Bash manual, Environment", url: "https://www.gnu.org/software/bash/manual/html_node/Environment.html"}
questions:
  - id: export-set
    skills: [environment]
    kind: type
    question: In one command, set `PORT` to `8080` for every program that you start from this shell.
    answer: export PORT=8080
    accept:
      - declare -x PORT=8080
      - typeset -x PORT=8080
    wrong:
      - {choice: PORT=8080, why: "That makes a shell variable, which programs do not inherit."}
    explanation: Assigning and marking can be done together, with no spaces round the sign.
  - id: export-child
    skills: [environment, default-values]
    kind: predict
    level: mid
    question: What does this print?
    code: a=1; export b=2; sh -c 'echo "${a:-none} ${b:-none}"'
    answer: none 2
    wrong:
      - {choice: "1 2", why: "`a` was never exported, and single quotes stop the parent from filling it in."}
      - {choice: none none, why: "`b` is in the environment, which the child inherits."}
      - {choice: "1 none", why: It is the exported one that travels.}
    explanation: Only the marked variable is copied to the new process.
  - id: export-upwards
    skills: [environment, quoting]
    kind: predict
    level: mid
    question: What does this print?
    code: export MODE=dev; sh -c 'export MODE=production'; echo "$MODE"
    answer: dev
    wrong:
      - {choice: production, why: The environment is copied to children and never copied back.}
      - {choice: dev production, why: "A variable holds one value, and the child printed nothing."}
    explanation: The child changed its own copy, which ended with it.
