command: source
aliases: ["."]
summary: Runs a file's commands in the current shell.
recall: Which builtin, also written as a dot, runs a file inside your current shell?
levels:
  junior:
    what: Loads a file as if you had typed its lines yourself.
    how: >-
      `source ~/.bashrc` applies your edited settings without a new terminal. A single dot means the
      same.
    tradeoffs: The file can do anything that you can. Only load ones that you trust.
  mid:
    what: The way to let a file change your variables, functions and folder.
    how: >-
      It activates virtual environments and loads shared functions. Wrap it in `set -a` and `set +a`
      to export a file's assignments.
    tradeoffs: A `.env` file is run as code, so unquoted spaces and `$(...)` in its values take effect.
  senior:
    what: "Evaluation with no process boundary: options, traps and variables are all shared."
    how: >-
      A library should finish with `return`, and find itself through `${BASH_SOURCE[0]}`, since in
      bash `$0` is the caller.
    tradeoffs: >-
      The shebang is ignored, so the syntax must suit the calling shell. A name with no slash is
      sought on `PATH` first.
diagram:
  - {from: file, via: sourced, to: this shell}
  - {from: this shell, to: changes remain}
  - {from: file, via: executed, to: child shell}
  - {from: child shell, to: changes vanish}
pitfalls:
  - An `exit` in the file closes your own shell.
  - Loading a file again does not undo settings that you have deleted from it.
portability: dash knows only the dot, and needs `./` for a file in the current folder.
operands:
  - the file to run in this shell
  - an argument for that file
examples:
  - command: source ./settings.sh && echo "$CITY"
    does: Loads a variable from a file.
    prints: Oslo
    setup: echo CITY=Oslo > settings.sh
  - command: ". ./lib.sh && greet"
    does: Loads a function and calls it.
    prints: hello
    setup: echo 'greet() { echo hello; }' > lib.sh
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: source-versus-run
    skills: [environment, run-a-script]
    question: "`setup.sh` holds `export MODE=dev`. After `bash setup.sh`, `$MODE` is empty. Why?"
    answer: It was set in another shell, which has ended
    wrong:
      - {choice: The file is not executable, why: Passing it to `bash` needs only read permission.}
      - {choice: It takes effect only in terminals opened later, why: Nothing was saved for them either.}
      - {choice: The value needs quotes, why: A plain word is fine without them.}
    explanation: Running a script starts a new process. Sourcing it would set the variable in yours.
  - id: source-activate
    skills: [environment]
    kind: type
    level: mid
    question: Load the file `.venv/bin/activate` into your current shell.
    answer: source .venv/bin/activate
    accept:
      - ". .venv/bin/activate"
      - source ./.venv/bin/activate
      - ". ./.venv/bin/activate"
    explanation: It has to change your own `PATH`, which a child process could not do.
