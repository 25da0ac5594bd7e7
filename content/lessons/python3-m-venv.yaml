command: python3 -m venv
aliases: [python -m venv]
summary: Creates a private set of Python packages for one project.
recall: Which command makes a virtual environment with Python's standard library?
levels:
  junior:
    what: Gives a project its own place for Python libraries, called a virtual environment.
    how: Create it with `python3 -m venv .venv`, then run `source .venv/bin/activate`. `deactivate` leaves it.
    tradeoffs: Activation lasts for that terminal only. Do it again in each new one.
  mid:
    what: Builds a folder with a link to the interpreter, its own `site-packages` and its own pip.
    how: >-
      Activating mainly puts its `bin` first on PATH. Scripts can skip that and call `.venv/bin/python`
      directly.
    tradeoffs: >-
      Treat the folder as disposable, and commit the list of requirements instead. It keeps the Python
      version that created it.
  senior:
    what: A `pyvenv.cfg` beside the executable's folder, which redirects `sys.prefix` at start-up.
    how: >-
      Detect one with `sys.prefix != sys.base_prefix`. `--system-site-packages` lets the base
      installation's libraries show through.
    tradeoffs: >-
      Installed scripts hold absolute paths, so moving the folder breaks them, as does removing the base
      interpreter. It separates packages, and is not a sandbox.
diagram:
  - {from: base Python, via: linked from, to: .venv/bin/python}
  - {from: .venv/bin/python, via: imports from, to: the environment's site-packages}
  - {from: activate, via: puts first on PATH, to: .venv/bin/python}
pitfalls:
  - Creating an environment does not activate it.
  - "`activate` must be sourced, since a child process cannot change your shell."
  - "`--clear` empties whatever folder you name, so never aim it at the project itself."
portability: >-
  On Windows, activate with `.venv\Scripts\Activate.ps1`. Debian and Ubuntu need the `python3-venv`
  package.
flags:
  - {names: ["--system-site-packages"], means: Lets the environment see the base Python's packages.}
  - {names: ["--without-pip"], means: Leaves pip out.}
  - {names: ["--clear"], means: Deletes the folder's contents first.}
  - {names: ["--upgrade-deps"], means: Upgrades pip from the package index.}
  - {names: ["--upgrade"], means: Updates the environment after Python was upgraded in place.}
  - {names: ["--prompt"], value: TEXT, means: Sets the label shown in your prompt.}
  - {names: ["--copies"], means: Copies the interpreter instead of linking it.}
operands:
  - the folder to create the environment in
examples:
  - command: python3 -m venv .venv
    does: Creates an environment in `.venv`.
  - command: python3 -m venv --without-pip bare && ls bare
    does: Makes a minimal one and shows its layout.
    prints: pyvenv.cfg
links:
  - {title: The venv module, url: "https://docs.python.org/3/library/venv.html"}
questions:
  - id: venv-not-activated
    kind: bug
    question: In a fresh terminal, the package does not end up in the new environment. Why?
    code: |-
      python3 -m venv env
      pip install requests
    answer: The environment was never activated
    wrong:
      - {choice: The folder has to be called `.venv`, why: Any name works.}
      - {choice: Packages must be listed before the environment is made, why: They can be installed at any time.}
      - {choice: The install needs `sudo`, why: That would aim it at the system's Python.}
    explanation: PATH still leads to the old `pip`. Source the activation script, or call `env/bin/pip`.
  - id: venv-direct-call
    kind: predict
    level: mid
    question: Nothing is activated. What does this print?
    code: |-
      python3 -m venv --without-pip box
      box/bin/python -c 'import sys, os; print(os.path.basename(sys.prefix))'
    answer: box
    wrong:
      - {choice: usr, why: The base installation is in `sys.base_prefix`.}
      - {choice: bin, why: The prefix is the folder above the executable's.}
      - {choice: python3, why: "The prefix is a folder, not the program."}
    explanation: >-
      The interpreter finds its environment from its own location, so activation is only a convenience.
