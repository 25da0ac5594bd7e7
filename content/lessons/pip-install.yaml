command: pip install
aliases: [pip3 install, python3 -m pip install, python -m pip install]
summary: Adds packages to a Python environment.
recall: Which command downloads a Python library and makes it importable?
levels:
  junior:
    what: Fetches a library (package), along with the libraries that it needs (dependencies).
    how: Give its name, or `-r requirements.txt` for a project's whole list.
    tradeoffs: >-
      Anyone can publish a package, and installing one can run its code. Copy the name from the
      project's own site.
  mid:
    what: Finds versions that satisfy your specifiers, and keeps what already does.
    how: >-
      `name==1.2.3` pins, `-U` upgrades, and `-e .` links your own project so that edits take effect at
      once.
    tradeoffs: >-
      Without pins, next month's install may differ from today's. A later install can break an earlier
      package's requirements with only a message.
  senior:
    what: A backtracking resolver that prefers wheels, and otherwise runs a package's build code.
    how: >-
      `--require-hashes` with `--only-binary :all:` fixes the bytes and avoids builds. `--no-index
      --find-links` installs offline.
    tradeoffs: >-
      `--extra-index-url` gives no index priority, so a public package with a higher version beats your
      private one. Use a single index that you control.
diagram:
  - {from: requirements, via: resolved against the index, to: chosen versions}
  - {from: chosen versions, via: a wheel fits, to: unpacked into site-packages}
  - {from: chosen versions, via: source only, to: built locally}
  - {from: built locally, via: then, to: unpacked into site-packages}
pitfalls:
  - Quote anything with `>`, `<` or square brackets, or the shell will act on it.
  - Leaving out `-r` makes pip look for a package called `requirements.txt`.
flags:
  - {names: ["-r", "--requirement"], value: FILE, means: Installs everything listed in a file.}
  - {names: ["-U", "--upgrade"], means: Moves the named packages to the newest allowed version.}
  - {names: ["-e", "--editable"], value: PATH, means: Links a project's source instead of copying it.}
  - {names: ["-c", "--constraint"], value: FILE, means: Limits versions without asking for the packages.}
  - {names: ["--user"], means: Installs under your home folder.}
  - {names: ["-t", "--target"], value: FOLDER, means: Installs into this folder.}
  - {names: ["-i", "--index-url"], value: URL, means: Uses this index instead of PyPI.}
  - {names: ["--extra-index-url"], value: URL, means: Searches this index as well.}
  - {names: ["--no-index"], means: Uses no index.}
  - {names: ["-f", "--find-links"], value: PLACE, means: Looks for package files in this folder or page.}
  - {names: ["--no-deps"], means: Leaves dependencies out.}
  - {names: ["--no-build-isolation"], means: Builds with the tools already installed.}
  - {names: ["--only-binary"], value: NAMES, means: Accepts only wheels for these packages.}
  - {names: ["--require-hashes"], means: Demands a matching hash for every package.}
  - {names: ["--force-reinstall"], means: Installs again although already present.}
  - {names: ["--pre"], means: Allows pre-releases.}
  - {names: ["--dry-run"], means: Shows what would be installed.}
  - {names: ["--no-cache-dir"], means: Neither reads nor writes the cache.}
  - {names: ["--break-system-packages"], means: Overrides the protection of a system's Python.}
  - {names: ["-q", "--quiet"], means: Prints less.}
operands:
  - a package with an optional version, or a folder or wheel file
uses:
  - {with: ["--dry-run"], does: only says what it would install}
examples:
  - command: pip install -r requirements.txt
    does: Installs a project's listed packages.
    not_run: It needs a network.
  - command: pip install 'requests>=2.31,<3'
    does: Installs a version within a range.
    not_run: It needs a network.
links:
  - {title: pip install, url: "https://pip.pypa.io/en/stable/cli/pip_install/"}
questions:
  - id: pip-install-exact
    kind: type
    question: With pip, install exactly version 3.0.0 of `flask`.
    answer: pip install flask==3.0.0
    wrong:
      - {choice: pip install flask=3.0.0, why: A single equals sign is not a valid comparison.}
    accept:
      - pip3 install flask==3.0.0
      - python3 -m pip install flask==3.0.0
      - python -m pip install flask==3.0.0
      - py -m pip install flask==3.0.0
    explanation: Two equals signs pin one release.
  - id: pip-install-unquoted
    skills: [redirect-output]
    kind: bug
    level: mid
    question: In bash, this prints almost nothing and leaves a file called `=2.0`. Why?
    code: pip install numpy>=2.0
    answer: The shell treats `>` as a redirection
    wrong:
      - {choice: pip writes a marker file for each version range, why: pip never saw the range.}
      - {choice: The operator should be `=>`, why: "`>=` is right, once it is quoted."}
      - {choice: The download was cut short, why: The file holds pip's ordinary messages.}
    explanation: pip was asked for plain `numpy`, and its output went into that file. Quote the requirement.
