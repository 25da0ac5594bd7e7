command: pip
aliases: [pip3, python3 -m pip, python -m pip]
summary: Manages the packages of one Python installation.
recall: Which tool installs and lists Python packages?
levels:
  junior:
    what: Gets Python libraries (packages) for you, and shows which ones you have.
    how: >-
      Activate a virtual environment first. `pip list` shows what is there, and `pip show NAME` gives
      details.
    tradeoffs: >-
      Outside an environment, all your projects share one set of libraries. Upgrading for one can break
      another.
  mid:
    what: An installer tied to the one interpreter that it runs under.
    how: >-
      Write `python3 -m pip` to be sure which that is. `check` reports broken requirements, and `list
      --outdated` finds newer releases.
    tradeoffs: >-
      It changes the environment without recording anything in your project. Keep a requirements file or
      `pyproject.toml` yourself.
  senior:
    what: A resolver and wheel installer, configured by flags, `PIP_*` variables and files.
    how: "`download` or `wheel` prepares an offline set, and `config debug` shows where settings come from."
    tradeoffs: >-
      It knows nothing of the system's package manager, which is why distributions mark their Python as
      externally managed. Install applications with pipx instead of overriding that.
diagram:
  - {from: pip command, via: belongs to, to: one interpreter}
  - {from: one interpreter, via: owns, to: its site-packages}
  - {from: package index, via: supplies, to: its site-packages}
pitfalls:
  - "`pip` and `python3` on your PATH may belong to different installations."
  - The name to install may differ from the name to import, as with `Pillow` and `PIL`.
flags:
  - {names: ["-V", "--version"], means: Prints pip's version and which Python it serves.}
  - {names: ["-q", "--quiet"], means: Prints less.}
  - {names: ["-v", "--verbose"], means: Prints more.}
  - {names: ["-o", "--outdated"], after: [list], means: Shows packages that have newer releases.}
  - {names: ["--format"], value: FORMAT, after: [list], means: "Chooses `columns`, `freeze` or `json`."}
  - {names: ["-f", "--files"], after: [show], means: Lists a package's files.}
  - {names: ["--no-cache-dir"], means: Neither reads nor writes the cache.}
  - {names: ["--require-virtualenv"], means: Refuses to run outside a virtual environment.}
  - {names: ["--disable-pip-version-check"], means: Does not look for a newer pip.}
  - {names: ["-h", "--help"], means: Shows help.}
operands:
  - a package's name
subcommands:
  list: Lists the installed packages.
  show: Describes an installed package.
  check: Verifies that installed packages' requirements are met.
  download: Saves packages without installing them.
  wheel: Builds wheels for packages and their dependencies.
  cache: Inspects or clears the cache.
  config: Reads or changes pip's settings.
examples:
  - command: pip --version
    does: Shows which Python this pip belongs to.
    setup: python3 -m venv .venv && . .venv/bin/activate
    prints: .venv
  - command: pip show pip
    does: Shows a package's version and location.
    setup: python3 -m venv .venv && . .venv/bin/activate
    prints: "Location:"
links:
  - {title: pip documentation, url: "https://pip.pypa.io/en/stable/"}
questions:
  - id: pip-wrong-python
    question: >-
      `pip install rich` succeeds, but `python3` then says "No module named 'rich'". What is the
      likeliest cause?
    answer: The two commands belong to different Python installations
    wrong:
      - {choice: The computer needs a restart, why: A new Python process sees new packages at once.}
      - {choice: The package must be copied beside your script, why: Installed packages are found from any folder.}
      - {choice: The import has to give a version, why: Imports never name versions.}
    explanation: Running pip as a module of that same interpreter removes the doubt.
  - id: pip-externally-managed
    level: mid
    question: pip stops with "externally-managed-environment". What is the sound next step for your project?
    answer: Use a virtual environment
    wrong:
      - {choice: Run it again with `sudo`, why: "The same check applies to root, and the risk is greater."}
      - {choice: Add `--user`, why: "That is refused too, as it can hide the system's packages."}
      - {choice: Add `--break-system-packages`, why: "It works, but can break tools that the system relies on."}
    explanation: That Python belongs to the operating system, so give the project one of its own.
