name: Python Environments
category: Skill Based
order: 7
description: >-
  An astronomy club's scripts work on one laptop and nowhere else. Give them virtual environments, then
  install, pin, repair and reproduce their packages with pip, from a local folder of wheels.
trains: [python]
needs: [python3, python3 -m venv]

files:
  where.py: |
    import sys

    print("Python:", sys.executable)
    print("In a virtual environment:", sys.prefix != sys.base_prefix)
  tonight.py: &tonight |
    import club_moon

    print("Tonight the moon is", club_moon.phase())
  .setup/prepare.py: |
    """Builds the practice wheels. Given `.venv NAME-VERSION ...`, also leaves just those in that environment."""
    import base64
    import hashlib
    import shutil
    import sys
    import venv
    import zipfile
    from pathlib import Path

    # NAME-VERSION: (what it requires, its code)
    PACKAGES = {
        "club_dates-1.0": (None, ""),
        "club_dates-2.0": (None, "def today():\n    return 'today'\n"),
        "club_moon-1.0": ("club-dates", "import club_dates\ndef old_phase():\n    return 'new'\ndef eclipse():\n    return 'in March'\n"),
        "club_moon-1.4": ("club-dates", "import club_dates\ndef old_phase():\n    return 'waxing'\n"),
        "club_moon-2.0": ("club-dates>=2", "from club_dates import today\ndef phase():\n    return 'waxing'\n"),
        "club_colours-1.0": (None, ""),
        "club_charts-3.1": ("club-colours", "import club_colours\n"),
    }


    def build(package, requires, code):
        name, version = package.split("-")
        info = f"{package}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name.replace('_', '-')}\nVersion: {version}\n"
        files = {
            f"{name}.py": code + f"VERSION = '{version}'\n",
            f"{info}/METADATA": metadata + (f"Requires-Dist: {requires}\n" if requires else ""),
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        record = ""
        with zipfile.ZipFile(f"wheels/{package}-py3-none-any.whl", "w") as wheel:
            for path, text in files.items():
                digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest())
                record += f"{path},sha256={digest.decode().rstrip('=')},{len(text)}\n"
                wheel.writestr(path, text)
            wheel.writestr(f"{info}/RECORD", record + f"{info}/RECORD,,\n")


    def stock(folder, packages):
        # Making an environment is slow, so a sound one is used again.
        if not (folder / "bin/pip").exists():
            venv.create(folder, clear=True, symlinks=True, with_pip=True)
        site = next(folder.glob("lib/*/site-packages"))
        for old in [*site.glob("club_*"), *site.glob("__pycache__/club_*")]:
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        for package in packages:
            zipfile.ZipFile(f"wheels/{package}-py3-none-any.whl").extractall(site)


    Path("wheels").mkdir(exist_ok=True)
    for package, (requires, code) in PACKAGES.items():
        build(package, requires, code)
    if len(sys.argv) > 1:
        stock(Path(sys.argv[1]), sys.argv[2:])

steps:
  - id: which-python
    topic: Which Python is this?
    note: >-
      A computer often has several Pythons, each with its own packages, and most "it works on my laptop" mysteries come from
      using the wrong one. This little script reports which is running it. Come back to it whenever you are unsure.
    command: python3 where.py

  - id: make-an-environment
    topic: A Python of its own
    note: >-
      A *virtual environment* is a folder with a private Python and a private set of packages, so one project cannot break another.
      By custom it is called `.venv`, and is never committed. On Debian and Ubuntu, this needs the package `python3-venv`.
    command: python3 -m venv .venv
    lesson: python3 -m venv
    trains: [python]
    check:
      describe: "`.venv` is a working virtual environment, with pip in it."
      all:
        - {expected: an environment's settings in `.venv`, file: .venv/pyvenv.cfg, contains: [home =]}
        - {expected: an environment that does not see the system's packages, file: .venv/pyvenv.cfg, lacks: [include-system-site-packages = true]}
        - {expected: pip inside the environment, file: .venv/bin/pip, contains: [import]}
    wrong:
      - mkdir .venv
      - line: python3 -m venv --system-site-packages .venv
        why: That environment also sees every package of the system's Python, so it is not private.

  - id: switch-it-on
    topic: Activate it
    skills: [fix-the-path]
    note: >-
      *Activating* puts the environment's `bin` folder first in `PATH`, so that plain `python` and `pip` mean its own.
      The dot loads the script into your current shell. It lasts until you type `deactivate` or close that shell. Naming
      `.venv/bin/python` in full always works without it.
    setup: python3 .setup/prepare.py .venv
    command: . .venv/bin/activate && python where.py
    lesson: source
    check:
      describe: The environment `.venv` is active in your shell.
      all:
        - {expected: "`VIRTUAL_ENV` to name this folder's `.venv`", env: VIRTUAL_ENV, matches: '/python-environments/\.venv$'}
        - {expected: the environment's `bin` folder first in `PATH`, env: PATH, matches: '^[^:]*/python-environments/\.venv/bin:'}
    wrong:
      - line: sh .venv/bin/activate
        why: That runs the script in a new shell, which ends at once and takes the change with it.
      - line: python3 -m venv --without-pip other/.venv && . other/.venv/bin/activate
        why: That activates another environment of the same name.
    right: [source .venv/bin/activate, cd .venv/bin && . ./activate]

  - id: install-a-package
    topic: Install a package
    note: >-
      `tonight.py` needs the package `club-moon`. pip normally downloads from the Python Package Index. Here `--no-index` and
      `--find-links` point it at the folder `wheels`, and you will use those two for every install in this track. Watch it bring in
      a second package, which the first depends on.
    setup: python3 .setup/prepare.py .venv
    command: .venv/bin/pip install --no-index --find-links wheels club-moon
    lesson: pip install
    check:
      describe: "`club-moon` is installed in `.venv`, and `tonight.py` runs there."
      all:
        - {expected: "`club-moon` installed in `.venv`", probe: "find .venv -path '*/club_moon-*' -name METADATA -size +0", lines: 1}
        - {expected: "`tonight.py` to run in `.venv`", script: .venv/bin/python tonight.py, files: {tonight.py: *tonight}, equals: Tonight the moon is waxing}
    wrong: [.venv/bin/pip install --no-index --find-links wheels --no-deps club-moon]

  - id: why-is-that-here
    topic: Why is that installed?
    note: >-
      You never asked for `club-dates`. `pip list` names everything in an environment, and `pip show` describes one package. Its
      last two lines say what that package needs, and what needs it.
    setup: &stock-current python3 .setup/prepare.py .venv club_moon-2.0 club_dates-2.0
    command: .venv/bin/pip show club-dates
    lesson: pip
    check:
      describe: Your command shows which package depends on `club-dates`.
      all:
        - {expected: pip's account of `club-dates` and what requires it, output: true, matches: 'Required-by: club[-_]moon|(?s)Name: club[-_]moon.*Requires: club[-_]dates'}
    wrong: [ls wheels, .venv/bin/pip list]
    right: [.venv/bin/pip show club-dates | grep Required-by, .venv/bin/pip show club-moon]

  - id: write-it-down
    topic: Write it down
    skills: [redirect-output]
    note: >-
      An environment cannot be moved or shared, but its recipe can. `pip freeze` prints each package *pinned* to its exact version,
      and by custom that list is kept in `requirements.txt`, beside the code.
    setup: *stock-current
    command: .venv/bin/pip freeze > requirements.txt
    lesson: pip freeze
    check:
      describe: "`requirements.txt` pins exactly the two packages in `.venv`."
      all:
        - {expected: a file called `requirements.txt`, file: requirements.txt}
        # pip ignores comments and spaces, and reads `_` in a name as `-`.
        - {expected: both packages pinned with `==`, probe: "cut -d'#' -f1 requirements.txt | tr _ - | tr -d ' '", loose: true, any_order: true, equals: "club-dates==2.0\nclub-moon==2.0"}
    wrong: [echo club-moon > requirements.txt, .venv/bin/pip list > requirements.txt]
    right: ["printf '# For tonight.py\\nclub_moon == 2.0\\n\\nclub-dates==2.0\\n' > requirements.txt"]

  - id: an-older-version
    topic: The upgrade that broke it
    note: >-
      `almanac.py` stopped working when `club-moon` reached version 2, which removed a function that it calls. A package's name can be
      followed by a limit, such as `==3.1` or `>=3`. Quote it, as the shell has its own ideas about `<` and `>`.
    files:
      almanac.py: &almanac |
        import club_moon

        print("Almanac:", club_moon.old_phase())
    setup: *stock-current
    challenge:
      goal: In `.venv`, replace `club-moon` with the newest version before 2, from the folder `wheels`.
      nudge: List `wheels` to see what exists. pip removes the version that is there when you ask for one that it does not satisfy.
      tool: "`pip install` with `--no-index`, `--find-links` and a quoted version limit."
    command: .venv/bin/pip install --no-index --find-links wheels 'club-moon<2'
    lesson: pip install
    check:
      describe: "`.venv` has the last 1.x release of `club-moon`, and `almanac.py` runs there."
      all:
        - {expected: the newest release before 2, probe: "find .venv -name 'club_moon-*.dist-info'", contains: [club_moon-1.4], lines: 1}
        - {expected: "`almanac.py` to run in `.venv`", script: .venv/bin/python almanac.py, files: {almanac.py: *almanac}, equals: "Almanac: waxing"}
    wrong: [.venv/bin/pip install --no-index --find-links wheels club-moon==1.0]
    right: [.venv/bin/python -m pip install --no-index wheels/club_moon-1.4-py3-none-any.whl]

  - id: leave-no-trace
    topic: Remove it properly
    note: >-
      Somebody tried `club-charts` and did not like it. pip installs a package's dependencies for you, but never removes them. It also
      asks before removing anything, unless `-y` answers for you, as it must when an assistant runs the line.
    setup: python3 .setup/prepare.py .venv club_moon-2.0 club_dates-2.0 club_charts-3.1 club_colours-1.0
    challenge:
      goal: Remove `club-charts` from `.venv`, along with the package that only it needed. Keep what `tonight.py` uses.
      nudge: Ask what it requires before you remove it, as afterwards there is nothing to ask.
      tool: "`pip show`, then `pip uninstall` with `-y` and both names."
    command: .venv/bin/pip uninstall -y club-charts club-colours
    lesson: pip uninstall
    check:
      describe: Of the club's packages, only `club-moon` and its dependency are left.
      all:
        - {expected: only `club-moon` and its dependency, probe: "find .venv -name 'club_*.dist-info'", contains: [club_moon-2.0, club_dates-2.0], lines: 2}
        - {expected: no code left from the packages that were removed, probe: "find .venv -name 'club_c*.py'", equals: ""}
        - {expected: "`tonight.py` to run in `.venv`", script: .venv/bin/python tonight.py, files: {tonight.py: *tonight}, equals: Tonight the moon is waxing}
    wrong:
      - .venv/bin/pip uninstall -y club-charts
      - line: rm -r .venv/lib/*/site-packages/club_c*.dist-info
        why: That deletes pip's record of the packages, and leaves their code where Python will still find it.
    right: [.venv/bin/python -m pip uninstall --yes club_colours club_charts]

  - id: out-of-step
    topic: Packages out of step
    note: >-
      `tonight.py` now fails with an `ImportError` from deep inside a package, though everything seems to be installed. `pip check`
      compares what each package asks for with what is really there.
    setup: python3 .setup/prepare.py .venv club_moon-2.0 club_dates-1.0
    challenge:
      goal: Find the package in `.venv` that is too old, and bring it up to date from `wheels`. Keep `club-moon` at 2.0.
      nudge: Asked for a package that it already has, pip does nothing unless you say that you want a newer one.
      tool: "`pip check`, then `pip install` with `--upgrade` and the two options for `wheels`."
    command: .venv/bin/pip install --no-index --find-links wheels --upgrade club-dates
    lesson: pip install
    check:
      describe: The packages in `.venv` agree with each other, and `tonight.py` runs.
      all:
        - {expected: "`tonight.py` to run in `.venv`", script: .venv/bin/python tonight.py, files: {tonight.py: *tonight}, equals: Tonight the moon is waxing}
        - {expected: "`club-moon` 2.0, with the dependency that it asks for", probe: "find .venv -name 'club_*.dist-info'", contains: [club_moon-2.0, club_dates-2.0]}
    wrong: [.venv/bin/pip install --no-index --find-links wheels club-dates]
    right: [.venv/bin/pip install --no-index -f wheels 'club-dates>=2']

  - id: a-name-clash
    topic: The wrong module
    skills: [move-files]
    note: >-
      `quiz/scores.py` says that `statistics` has no `mean`, which is absurd, and no reinstalling will cure it. Python looks for a module in
      the script's own folder before the standard library.
    files:
      quiz/scores.py: &scores |
        import statistics

        print("The average score was", statistics.mean([6, 8, 10]))
      quiz/statistics.py: &facts |
        FACTS = ["A day on Venus is longer than its year."]
    challenge:
      goal: Make `python3 quiz/scores.py` work without editing it. Keep the file that is in its way, under the name `facts.py` in the same folder.
      nudge: List the folder. Which file would `import statistics` find first?
      tool: "`mv`, to rename the file that hides the standard module."
    command: mv quiz/statistics.py quiz/facts.py
    check:
      describe: "`quiz/scores.py` runs unchanged, and the facts are kept in `quiz/facts.py`."
      all:
        - {expected: the facts kept in `quiz/facts.py`, file: quiz/facts.py, equals: *facts}
        - {expected: the file that was in the way to be gone, absent: quiz/statistics.py}
        - {expected: "`scores.py` unchanged", file: quiz/scores.py, equals: *scores}
        - {expected: "`scores.py` to run", script: python3 quiz/scores.py, equals: The average score was 8}
    wrong:
      - cp quiz/statistics.py quiz/facts.py
      - rm quiz/statistics.py
      - "cp quiz/statistics.py quiz/facts.py && echo 'def mean(scores): return 8' > quiz/statistics.py"
    right: [cd quiz && cp statistics.py facts.py && rm statistics.py]

  - id: the-same-again
    topic: The same again
    note: >-
      The observatory's computer needs exactly what the almanac was tested with, and its `requirements.txt` has just arrived. `.venv`
      is empty again. `-r` installs everything that a file lists, which is the first thing to do in any Python project that you clone.
    files:
      requirements.txt: "club-dates==1.0\nclub-moon==1.4\n"
      almanac.py: *almanac
    setup: python3 .setup/prepare.py .venv
    command: .venv/bin/pip install --no-index --find-links wheels -r requirements.txt
    lesson: pip install
    check:
      describe: "`.venv` has the versions that `requirements.txt` pins."
      all:
        - {expected: "`club-moon` 1.4 and `club-dates` 1.0", probe: "find .venv -name 'club_*.dist-info'", contains: [club_moon-1.4, club_dates-1.0]}
        - {expected: "`almanac.py` to run in `.venv`", script: .venv/bin/python almanac.py, files: {almanac.py: *almanac}, equals: "Almanac: waxing"}
    wrong: [.venv/bin/pip install --no-index --find-links wheels club-moon==1.4]

  - id: two-projects
    topic: Two projects, one laptop
    note: >-
      The club's oldest script, `eclipse/predict.py`, works only with `club-moon` 1.0, while `tonight.py` needs 2.0. One environment
      cannot hold both, and this is the very problem that environments were made for.
    files:
      eclipse/predict.py: &predict |
        import club_moon

        print("The next eclipse is", club_moon.eclipse())
    setup: *stock-current
    challenge:
      goal: >-
        Give `eclipse` its own environment, `eclipse/.venv`, with `club-moon` 1.0 from `wheels`. Pin everything in it in
        `eclipse/requirements.txt`. Leave the main `.venv` as it is.
      nudge: Create, install, record. At each move, be sure whose pip you are running.
      tool: "`python3 -m venv`, then the new environment's own `pip install` and `pip freeze`."
    command: python3 -m venv eclipse/.venv && eclipse/.venv/bin/pip install --no-index --find-links wheels club-moon==1.0 && eclipse/.venv/bin/pip freeze > eclipse/requirements.txt
    lesson: python3 -m venv
    check:
      describe: Each script runs in its own environment, and `eclipse/requirements.txt` pins the older one.
      all:
        - {expected: an environment in `eclipse/.venv`, file: eclipse/.venv/pyvenv.cfg, contains: [home =]}
        - {expected: a file called `eclipse/requirements.txt`, file: eclipse/requirements.txt}
        - expected: "`club-moon` 1.0 and its dependency, pinned at the versions that `eclipse/.venv` has"
          probe: cut -d'#' -f1 eclipse/requirements.txt | tr _ - | tr -d ' '
          equals_probe: find eclipse/.venv -name 'club_*.dist-info' | sed 's|.*/||; s/.dist-info//; s/-/==/; s/_/-/'
          contains: [club-moon==1.0, club-dates==]
          loose: true
          any_order: true
        - {expected: the main `.venv` as it was, probe: "find .venv -name 'club_*.dist-info'", contains: [club_moon-2.0, club_dates-2.0], lines: 2}
        - expected: each script to run in its own environment
          script: eclipse/.venv/bin/python eclipse/predict.py && .venv/bin/python tonight.py
          files: {eclipse/predict.py: *predict, tonight.py: *tonight}
          equals: "The next eclipse is in March\nTonight the moon is waxing"
    wrong:
      - python3 -m venv --without-pip eclipse/.venv && .venv/bin/pip install --no-index --find-links wheels club-moon==1.0 && .venv/bin/pip freeze > eclipse/requirements.txt
      - line: python3 -m venv --without-pip eclipse/.venv && .venv/bin/pip --python eclipse/.venv/bin/python install --no-index -f wheels club-moon==1.0 && printf 'club-dates==1.0\nclub-moon==1.0\n' > eclipse/requirements.txt
        why: One of those pins is not the version that was installed, so the file describes another environment.
    right:
      - cd eclipse && python3 -m venv .venv && printf 'club-dates==2.0\nclub-moon==1.0\n' > requirements.txt && .venv/bin/pip install --no-index -f ../wheels -r requirements.txt
