command: make
summary: Rebuilds the files whose sources have changed.
recall: Which classic build tool runs a target's recipe when its prerequisites are newer?
levels:
  junior:
    what: Runs the named jobs (targets) that a project lists in its `Makefile`.
    how: "`make test` runs the job called `test`. With no name it runs the first one in the file."
    tradeoffs: The jobs are ordinary shell commands, and can do anything. Read them, or preview with `-n`.
  mid:
    what: A graph of targets and prerequisites, rebuilt by comparing modification times.
    how: >-
      A rule is `target: prerequisites`, then a recipe in which `$@` is the target and `$<` the first
      prerequisite. `NAME=value` on the command line overrides a variable.
    tradeoffs: >-
      It knows only the dependencies that you declare, so a missing one leaves stale output. List jobs
      that are not files under `.PHONY`.
  senior:
    what: A dependency scheduler that gives every recipe line a shell of its own.
    how: >-
      `-j` runs independent targets together. `:=` expands once and `=` at every use, and
      `.DELETE_ON_ERROR` removes half-written targets.
    tradeoffs: >-
      Parallel runs expose ordering that only worked by luck. Timestamps miss a change of flags, and
      `-n` still runs `$(shell ...)` and lines that use `$(MAKE)`.
diagram:
  - {from: target, via: compared by time with, to: prerequisites}
  - {from: prerequisites, via: "newer, or target missing", to: recipe runs}
  - {from: prerequisites, via: none newer, to: up to date}
pitfalls:
  - Recipe lines must start with a tab. Spaces give "missing separator".
  - A `cd` on one recipe line is forgotten by the next. Join them with `&&`.
  - Write `$$HOME` in a recipe to pass a dollar sign to the shell.
portability: >-
  macOS ships GNU Make 3.81, which lacks `.ONESHELL`. The BSDs' own `make` has a different dialect, and
  GNU's is `gmake` there.
flags:
  - {names: ["-f", "--file"], value: FILE, means: Reads this file instead of `Makefile`.}
  - {names: ["-C", "--directory"], value: FOLDER, means: Changes to this folder first.}
  - {names: ["-n", "--dry-run", "--just-print"], means: Prints the recipes instead of running them.}
  - {names: ["-j", "--jobs"], means: "Runs recipes in parallel, up to the number that follows."}
  - {names: ["-B", "--always-make"], means: Treats every target as out of date.}
  - {names: ["-k", "--keep-going"], means: Carries on with other targets after an error.}
  - {names: ["-s", "--silent"], means: Does not print each command.}
  - {names: ["-q", "--question"], means: "Runs nothing, and answers by exit code whether the target is up to date."}
  - {names: ["-p", "--print-data-base"], means: Prints all the rules and variables.}
  - {names: ["-v", "--version"], means: Prints the version.}
operands:
  - a target to build, or a `NAME=value` setting
exit_answers:
  - {code: 1, means: a target is out of date (with `-q`)}
uses:
  - {with: ["-n"], does: only prints the commands that it would run}
examples:
  - command: make out.txt
    does: Builds one target if its source is newer.
    setup: "echo hi > in.txt && printf 'out.txt: in.txt\\n\\tcp in.txt out.txt\\n' > Makefile"
    prints: cp in.txt out.txt
  - command: make -n deploy
    does: Shows what a job would run.
    setup: printf 'deploy:\n\techo uploading\n' > Makefile
    prints: echo uploading
links:
  - {title: GNU Make manual, url: "https://www.gnu.org/software/make/manual/make.html"}
questions:
  - id: make-default-goal
    kind: predict
    question: What does this print?
    code: printf 'lint:\n\t@echo linting\nall:\n\t@echo everything\n' > Makefile; make -s
    answer: linting
    wrong:
      - {choice: everything, why: "`all` is only a custom. It is the default when it comes first."}
      - {choice: linting everything, why: "One goal is built, along with its prerequisites."}
      - {choice: echo linting, why: "The command is run, and `@` stops it from being shown."}
    explanation: With no goal named, the first target in the file is chosen.
  - id: make-phony
    level: mid
    question: >-
      A project has a `test` folder, and a `test:` rule with no prerequisites. Why does `make test` say
      that it is up to date?
    answer: The folder is taken for the built target
    wrong:
      - {choice: The tests passed on their last run, why: No results are remembered. Only files and their times count.}
      - {choice: "`test` is a reserved word in a Makefile", why: Any name can be a target.}
      - {choice: A rule with no prerequisites can never be run, why: It runs whenever no file of that name exists.}
    explanation: The path exists and nothing is newer. Declaring the target phony makes it run every time.
