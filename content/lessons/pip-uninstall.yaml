command: pip uninstall
aliases: [pip3 uninstall, python3 -m pip uninstall, python -m pip uninstall]
summary: Removes packages from a Python environment.
recall: Which command takes an installed Python library away again?
levels:
  junior:
    what: Deletes a library (package) that you no longer want.
    how: Give its name, read the list of paths, and answer `y`.
    tradeoffs: It does not check whether your code still imports the library. Search first.
  mid:
    what: Removes the named packages and nothing else.
    how: >-
      Look at "Required-by" in `pip show` beforehand, and run `pip check` afterwards. `-y` skips the
      question.
    tradeoffs: >-
      Dependencies stay behind, and dependants are left broken. Rebuilding the environment is the surer
      way to tidy it.
  senior:
    what: Deletes the files that a distribution's `RECORD` lists.
    how: For an editable install it removes the link and metadata, and leaves your source.
    tradeoffs: >-
      Two distributions can own the same files, so removing one damages the other. Repair the survivor
      with `install --force-reinstall`.
diagram:
  - {from: package's name, via: finds, to: its record of files}
  - {from: its record of files, via: after you confirm, to: files deleted}
  - {from: its dependencies, via: are left in, to: site-packages}
pitfalls:
  - A line left in `requirements.txt` brings the package back at the next install.
  - Removing packages from the system's Python can break the system's own tools.
flags:
  - {names: ["-y", "--yes"], means: Does not ask for confirmation.}
  - {names: ["-r", "--requirement"], value: FILE, means: Removes every package listed in a file.}
  - {names: ["-q", "--quiet"], means: Prints less.}
operands:
  - a package to remove
examples:
  - command: pip uninstall requests
    does: Removes one package, after asking.
    not_run: It is interactive, and removes software.
  - command: pip uninstall -y -r old.txt
    does: Removes all the packages in a list.
    not_run: It removes software.
links:
  - {title: pip uninstall, url: "https://pip.pypa.io/en/stable/cli/pip_uninstall/"}
questions:
  - id: pip-uninstall-no-prompt
    kind: type
    question: With pip, remove `pandas` without being asked to confirm.
    answer: pip uninstall -y pandas
    accept:
      - pip3 uninstall -y pandas
      - python3 -m pip uninstall -y pandas
      - python -m pip uninstall -y pandas
      - py -m pip uninstall -y pandas
    explanation: "`-y` answers the question in advance, which a script needs."
  - id: pip-uninstall-leftovers
    level: mid
    question: Installing `flask` also brought in `jinja2`. What happens to `jinja2` on `pip uninstall flask`?
    answer: It stays installed, needed or not
    wrong:
      - {choice: "It goes, unless another package needs it", why: pip does not clear away unused dependencies.}
      - {choice: It always goes too, why: Only the packages that you name are removed.}
      - {choice: You are asked about it separately, why: The question covers only the named package's files.}
    explanation: Dependencies have to be removed by name, or by making the environment afresh.
