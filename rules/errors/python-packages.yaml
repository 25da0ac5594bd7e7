programs: [python, python3, py, pip, pip3, pytest]
openers: [Traceback, File]

rules:
  - id: pip-managed
    says:
      - externally-managed-environment
    cause: This Python belongs to the operating system, so pip will not install into it.
    look: '`command -v python3` shows that no virtual environment is active.'
    understand: Changing its packages could break system tools.
    fix: Run `python3 -m venv .venv` and `. .venv/bin/activate`, then install.
    seen:
      - command: pip install requests
        not_run: it needs a Python that the system manages
        output: 'error: externally-managed-environment'

  - id: pip-requirements-without-flag
    says:
      - No matching distribution found for (?P<name>\S+\.txt)
    cause: pip took {{ name }} for a package's name, because `-r` is missing.
    look: Look at the word after `install`.
    understand: '`-r` says that a file lists the packages.'
    fix: Run `pip install -r {{ name }}`.
    seen:
      - setup: touch requirements.txt
        command: pip install --no-index requirements.txt
        needs: [pip]
        exit: 1
        output: |-
          ERROR: Could not find a version that satisfies the requirement requirements.txt (from versions: none)
          ERROR: No matching distribution found for requirements.txt

  - id: pip-standard-module
    says:
      - No matching distribution found for (?P<name>\w+)$
    evidence:
      standard: name in "collections csv itertools json math os pickle random re sqlite3 subprocess sys time tkinter unittest urllib venv" | split(" ")
    cause: '{{ name }} is part of Python itself, so there is nothing for pip to install.'
    look: '`python3 -c "import {{ name }}"` prints nothing when it is there.'
    understand: The standard library comes with Python.
    fix: Just import it.{% if name == "tkinter" %} On Debian and Ubuntu it needs the system package `python3-tk`.{% endif %}
    seen:
      - command: pip install --no-index json
        needs: [pip]
        exit: 1
        output: |-
          ERROR: Could not find a version that satisfies the requirement json (from versions: none)
          ERROR: No matching distribution found for json

  - id: pip-index-unreachable
    certainty: probable
    says:
      - No matching distribution found for (?P<name>\S+)
    evidence:
      offline: find_all(output, "NewConnectionError|ProxyError|SSLError")
    cause: pip had trouble reaching the package index, so it found nothing for {{ name }}.
    look: The warnings above say why the connection failed, and `pip config list` shows the index and proxy.
    understand: pip reports an index that it cannot reach as one that has no versions.
    fix: Mend the network, proxy or certificate, then try again.
    seen:
      - command: pip install numpy
        not_run: it needs a broken network
        output: |-
          WARNING: Retrying after connection broken by 'NewConnectionError': /simple/numpy/
          ERROR: No matching distribution found for numpy

  - id: pip-no-distribution
    says:
      - No matching distribution found for (?P<name>\S+)
    evidence:
      online: not find_all(output, "NewConnectionError|ProxyError|SSLError")
    cause: pip found no package that fits {{ name }}.
    look: The `from versions` list is `none` for an unknown name, and otherwise shows what exists.
    understand: The name or version is wrong, it does not support this Python, or it is part of Python already.
    fix: Copy the name from the project's own page. Do not guess, as look-alike names can be malicious.
    seen:
      - command: pip install --no-index reqeusts
        needs: [pip]
        exit: 1
        output: |-
          ERROR: Could not find a version that satisfies the requirement reqeusts (from versions: none)
          ERROR: No matching distribution found for reqeusts

  - id: pip-bad-requirement
    says:
      - 'Invalid requirement: [''"](?P<name>[^''"]+)'
    cause: '{{ name }} is not a valid way to ask for a package{% if find_all(name, "[^=<>!~]=[^=]") %}: a version takes `==`, and not a single `=`{% elif name is endingwith(",") %}: packages are separated by spaces, and not commas{% endif %}.'
    look: Look for a single `=`, a comma or a space.
    understand: The form is `name==1.2.3`, with spaces between packages.
    fix: Use `==` for a version and spaces between packages, and quote anything with `<` or `>`.
    seen:
      - command: pip install --no-index requests=2.31
        needs: [pip]
        exit: 1
        output: |-
          ERROR: Invalid requirement: 'requests=2.31'
          Hint: = is not a valid operator. Did you mean == ?
      - command: pip install --no-index flask, requests
        needs: [pip]
        exit: 1
        output: 'ERROR: Invalid requirement: ''flask,'''

  - id: pip-unknown-command
    says:
      - 'ERROR: unknown command "(?P<word>[^"]+)"(?: - maybe you meant "(?P<meant>[^"]+)")?'
    cause: pip has no command {{ word }}.{% if meant %} It looks like a typo for {{ meant }}.{% endif %}
    look: '`pip --help` lists its commands.'
    understand: The action comes first, and then the package.
    fix: '{% if word in ["upgrade", "update"] %}Use `pip install --upgrade`.{% else %}Use one from that list, such as `install`.{% endif %}'
    seen:
      - command: pip instal requests
        needs: [pip]
        exit: 1
        output: 'ERROR: unknown command "instal" - maybe you meant "install"'

  - id: pip-not-a-project
    says:
      - Directory '(?P<path>.+)' is not installable
    cause: '{{ path }} has no `pyproject.toml` or `setup.py`, so pip cannot install it as a package.'
    look: '`ls {{ path }}` shows what is there.'
    understand: A path asks pip to install that folder itself, and not what it depends on.
    fix: Move to the project, or install a list with `pip install -r requirements.txt`.
    seen:
      - command: pip install --no-index .
        needs: [pip]
        exit: 1
        output: 'ERROR: Directory ''.'' is not installable. Neither ''setup.py'' nor ''pyproject.toml'' found.'

  - id: pip-not-installed
    says:
      - 'Package\(s\) not found: (?P<name>.+)$'
    cause: '{{ name }} is not installed for this Python.'
    look: '`pip --version` shows which Python it is, and `pip list` what that has.'
    understand: Each virtual environment has its own packages.
    fix: Activate the right environment, or install the package.
    seen:
      - command: pip show flask-shop
        needs: [pip]
        exit: 1
        output: 'WARNING: Package(s) not found: flask-shop'

  - id: pip-conflict
    says:
      - ResolutionImpossible|conflicting dependencies
    cause: The requested packages need versions that conflict.
    look: Read the lines under `The conflict is caused by`.
    understand: An environment holds one version of each package.
    fix: Loosen or change one of the pinned versions.
    seen:
      - command: pip install -r requirements.txt
        not_run: it needs an index
        output: 'ERROR: ResolutionImpossible: for help visit https://pip.pypa.io/en/latest/topics/dependency-resolution/#dealing-with-dependency-conflicts'

  - id: venv-unavailable
    says:
      - ensurepip is not\s+available
    stdout: true
    cause: This Python was packaged without the part that `venv` needs.
    look: The message names the missing package.
    understand: Debian and Ubuntu ship it separately.
    fix: Run `sudo apt install python3-venv`, then create the environment again.
    seen:
      - command: python3 -m venv .venv
        not_run: it needs Debian's Python without python3-venv
        output: |-
          The virtual environment was not created successfully because ensurepip is not
          available.
