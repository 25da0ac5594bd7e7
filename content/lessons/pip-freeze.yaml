command: pip freeze
aliases: [pip3 freeze, python3 -m pip freeze, python -m pip freeze]
summary: Prints the installed packages with their exact versions.
recall: Which command lists a Python environment's packages in requirements format?
levels:
  junior:
    what: Writes down which libraries (packages) you have, so that someone else can get the same.
    how: Send its output to a file with `> requirements.txt`.
    tradeoffs: It lists everything in the environment, used or not. Run it inside the project's own.
  mid:
    what: A snapshot of `name==version` lines, with direct and indirect packages mixed together.
    how: >-
      Keep the packages that you chose in one file, and use the snapshot as constraints with `pip
      install -c`.
    tradeoffs: >-
      The list does not say why each line is there, so leftovers linger. Make it from a freshly built
      environment.
  senior:
    what: A report of installed metadata, not the result of solving anything.
    how: "`--exclude-editable` drops working copies, and `--all` includes pip itself."
    tradeoffs: >-
      It has no hashes or platform markers for index packages, so it describes one machine and one
      Python. Use a locking tool when you support several.
diagram:
  - {from: site-packages, via: metadata read, to: name==version lines}
  - {from: name==version lines, via: redirected to, to: requirements.txt}
  - {from: requirements.txt, via: installed elsewhere, to: same versions}
pitfalls:
  - Redirecting over a hand-written file wipes its comments and ranges.
  - A package installed from a local file appears as a path that exists only on your machine.
flags:
  - {names: ["--all"], means: Includes pip and the other packaging tools.}
  - {names: ["--exclude-editable"], means: Leaves out editable installs.}
  - {names: ["--exclude"], value: PACKAGE, means: Leaves out one package.}
  - {names: ["-l", "--local"], means: Leaves out packages inherited from the base Python.}
  - {names: ["-r", "--requirement"], value: FILE, means: Follows this file's order and comments.}
examples:
  - command: pip freeze > requirements.txt
    does: Saves the environment's versions.
    setup: python3 -m venv .venv && . .venv/bin/activate
  - command: pip freeze --all
    does: Lists the packaging tools too.
    setup: python3 -m venv .venv && . .venv/bin/activate
    prints: pip==
links:
  - {title: pip freeze, url: "https://pip.pypa.io/en/stable/cli/pip_freeze/"}
questions:
  - id: pip-freeze-source
    question: How does `pip freeze` choose the packages that it prints?
    answer: It lists what is installed
    wrong:
      - {choice: It scans your code for imports, why: It never reads your code.}
      - {choice: It reads `requirements.txt`, why: That file is usually its output.}
      - {choice: It recalls the names that you typed, why: Their dependencies are listed too.}
    explanation: The environment is the only source, so unrelated packages in it are listed as well.
  - id: pip-freeze-no-lock
    level: mid
    question: After saving the output of `pip freeze`, you run `pip install -U requests`. What happens?
    answer: It upgrades, and the saved file is now out of date
    wrong:
      - {choice: "It is refused, as the versions are frozen", why: Nothing was locked. A list was printed.}
      - {choice: "It upgrades, and the file is updated", why: Installing never edits a requirements file.}
      - {choice: It reinstalls the saved version, why: The file counts only when you pass it with `-r` or `-c`.}
    explanation: The snapshot has no hold over the environment, so take it again after each change.
