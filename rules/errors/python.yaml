programs: [python, python3, py, pip, pip3, pytest]
openers: [Traceback, File]

rules:
  - id: python-own-module
    certainty: probable
    says:
      - No module named '(?P<name>\w+)'
    evidence:
      meant: other_case(name ~ ".py") or near_path(name ~ ".py")
      other: meant not in words and meant not in output
    cause: There is no module {{ name }}, but you have a file {{ meant }}.
    look: Compare the `import` line with `ls`.
    understand: '`import` takes the exact name of a file, without `.py`, and looks beside the script but not in the folders below it.'
    fix: Import it as `{{ meant[:-3] | replace("/", ".") }}`.
    seen:
      - setup: touch helpers.py; echo 'import helprs' > app.py
        command: python3 app.py
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "/home/learner/project/app.py", line 1, in <module>
              import helprs
          ModuleNotFoundError: No module named 'helprs'

  - id: python-venv-inactive
    certainty: probable
    says:
      - No module named '?(?P<name>[^'\s]+)
    evidence:
      venv: '".venv" if exists(".venv/pyvenv.cfg") else "venv" if exists("venv/pyvenv.cfg")'
      idle: not variable("VIRTUAL_ENV") and "venv/" not in command
    cause: This Python has no module {{ name }}, and the project's virtual environment, {{ venv }}, does not seem to be active.
    look: '`command -v python3` shows which Python runs.'
    understand: Each environment has its own packages.
    fix: Run `. {{ venv }}/bin/activate`, and install the package there if it is still missing.
    seen:
      - setup: mkdir .venv; touch .venv/pyvenv.cfg
        command: python3 -c 'import flask_shop'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ModuleNotFoundError: No module named 'flask_shop'

  - id: python-needs-dash-m
    says:
      - can't open file '[^']*/(?P<name>pip3?|venv|pytest|http\.server|unittest)'
    cause: Python took {{ name }} for a script's name, because `-m` is missing.
    look: The error names it as a file that cannot be opened.
    understand: '`-m` runs an installed module.'
    fix: Write `{{ program }} -m {{ name }}`, and then the rest.
    seen:
      - command: python3 pip install requests
        needs: [python3]
        exit: 2
        output: 'python3: can''t open file ''/home/learner/project/pip'': [Errno 2] No such file or directory'

  - id: python-module-with-extension
    says:
      - Error while finding module specification for '(?P<name>[^']+)\.py'|No module named '(?P<other>[^']+)\.py'
    cause: 'A module''s name has no `.py`: it is just {{ name or other }}.'
    look: Look at the word after `-m` or `import`.
    understand: In a module's name, a dot means "inside the package".
    fix: Leave off the extension.
    seen:
      - setup: touch app.py
        command: python3 -m app.py
        needs: [python3]
        exit: 1
        output: '/usr/bin/python3: Error while finding module specification for ''app.py'' (ModuleNotFoundError: __path__ attribute not found on ''app'' while trying to find ''app.py''). Try using ''app'' instead of ''app.py'' as the module name.'

  - id: python-no-module
    says:
      - No module named '?(?P<name>[^'\s]+)
    cause: 'This Python cannot find a module called {{ name }}: it is not installed for it, is outside the folders that it searches, or is misspelt.'
    look: '`python3 -m pip list` shows what this interpreter has.'
    understand: Each Python and each virtual environment has its own packages, and a package's name may differ from its module's.
    fix: 'Check the spelling, then install its package{% for package in [{"cv2": "opencv-python", "PIL": "pillow", "yaml": "PyYAML", "sklearn": "scikit-learn", "bs4": "beautifulsoup4", "dotenv": "python-dotenv"}[name]] if package %}, {{ package }},{% endfor %} with `python3 -m pip install` in a virtual environment.'
    seen:
      - command: python3 -c 'import reqeusts'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ModuleNotFoundError: No module named 'reqeusts'

  - id: python-shadowed
    certainty: probable
    says:
      - module '(?P<name>[^']+)' has no attribute|from (?:partially initialized module )?'(?P<other>[^']+)'
    evidence:
      file: (name or other) ~ ".py"
      mine: is_file(file) and (file in words or "partially initialized" in output or (name or other) in "calendar csv datetime email flask json math numpy pandas pygame random requests statistics string time tkinter turtle" | split(" "))
    cause: Your own file {{ file }} is being imported in place of the module of that name, or in a circle.
    look: The traceback shows {{ file }} where a library should be.
    understand: Python looks in the script's folder first.
    fix: Rename your file, or break the circle of imports.
    seen:
      - setup: printf 'import calendar\ncalendar.isleap(2030)\n' > calendar.py
        command: python3 calendar.py
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "/home/learner/project/calendar.py", line 1, in <module>
              import calendar
            File "/home/learner/project/calendar.py", line 2, in <module>
              calendar.isleap(2030)
              ^^^^^^^^^^^^^^^
          AttributeError: partially initialized module 'calendar' has no attribute 'isleap' (most likely due to a circular import)
      - setup: touch calendar.py; printf 'import calendar\ncalendar.isleap(2030)\n' > report.py
        command: python3 report.py
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "/home/learner/project/report.py", line 2, in <module>
              calendar.isleap(2030)
              ^^^^^^^^^^^^^^^
          AttributeError: module 'calendar' has no attribute 'isleap'

  - id: python-import-name
    says:
      - 'ImportError: cannot import name ''(?P<name>[^'']+)'' from ''(?P<module>[^'']+)'''
    cause: The module {{ module }} has nothing called {{ name }}.
    look: '`dir()` on the module lists its names.'
    understand: It is misspelt, or belongs to another version.
    fix: Correct the name.
    seen:
      - command: python3 -c 'from math import squareroot'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ImportError: cannot import name 'squareroot' from 'math' (/usr/lib/python3.11/lib-dynload/math.cpython-311-x86_64-linux-gnu.so)

  - id: python-relative-import
    says:
      - attempted relative import with no known parent package
    cause: A file with a relative import was run as a script.
    look: Find the `from .` line.
    understand: A script belongs to no package, so the dot has nothing to refer to.
    fix: Run it as `python3 -m package.module`, or import by plain name.
    seen:
      - command: python3 -c 'from . import util'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ImportError: attempted relative import with no known parent package

  - id: python-print-statement
    says:
      - Missing parentheses in call to 'print'
    cause: The code uses Python 2's `print`, with no brackets.
    look: The error shows the line.
    understand: In Python 3, `print` is a function.
    fix: Write `print("text")`.
    seen:
      - command: python3 -c 'print "hi"'
        needs: [python3]
        exit: 1
        output: |2-
            File "<string>", line 1
              print "hi"
              ^^^^^^^^^^
          SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?

  - id: python-indentation
    says:
      - 'line (?P<line>\d+)\n(?:.*\n){1,3}(?:IndentationError|TabError): (?P<detail>.+)$'
    cause: 'The indentation is wrong at line {{ line }}: {{ detail }}.'
    look: Turn on visible whitespace in your editor, and compare the line with the one above.
    understand: Indentation is how Python marks a block, and a tab is not the same as spaces.
    fix: Indent each level by four spaces, and only after a line that ends in `:`.
    seen:
      - setup: printf 'if True:\nprint(1)\n' > app.py
        command: python3 app.py
        needs: [python3]
        exit: 1
        output: |2-
            File "/home/learner/project/app.py", line 2
              print(1)
              ^
          IndentationError: expected an indented block after 'if' statement on line 1

  - id: python-shell-command
    says:
      - ^ +(?:>>> )?(?P<line>(?:pip3?|python3?|cd|ls|git|npm|echo) [^=(\n]+)\n.*\n?SyntaxError
    cause: '{{ line }} is a shell command, but Python was reading it.'
    look: A `>>>` prompt or a traceback means that you are in Python.
    understand: Python and the shell are different languages.
    fix: Leave Python with `exit()`, and type it at the shell's prompt.
    seen:
      - command: python3 -c 'pip install requests'
        needs: [python3]
        exit: 1
        output: |2-
            File "<string>", line 1
              pip install requests
                  ^^^^^^^
          SyntaxError: invalid syntax

  - id: python-syntax
    says:
      - 'line (?P<line>\d+)\n(?:.*\n){1,3}SyntaxError: (?P<detail>.+)$'
    cause: 'This version of Python found a syntax error at line {{ line }}: {{ detail }}.'
    look: The caret marks where it gave up. Check the line before it too.
    understand: The whole file is parsed first, so none of it ran.
    fix: Look for a missing `:`, bracket or quote, or `=` in place of `==`.
    seen:
      - setup: printf 'if True\n    print(1)\n' > app.py
        command: python3 app.py
        needs: [python3]
        exit: 1
        output: |2-
            File "/home/learner/project/app.py", line 1
              if True
                     ^
          SyntaxError: expected ':'

  - id: python-foreign-constant
    says:
      - 'NameError: name ''(?P<name>true|false|null|none|nil)'' is not defined'
    evidence:
      meant: name | capitalize if name in ["true", "false"] else "None"
    cause: Python spells {{ name }} as {{ meant }}.
    look: The last `File` line of the traceback shows where.
    understand: Its three constants start with a capital.
    fix: Write {{ meant }}.
    seen:
      - command: python3 -c 'print(true)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          NameError: name 'true' is not defined. Did you mean: 'True'?

  - id: python-name
    says:
      - 'NameError: name ''(?P<name>[^'']+)'' is not defined'
    cause: The code uses {{ name }}, which is not defined at that point.
    look: The last `File` line of the traceback shows where.
    understand: A name must be assigned or imported first, with the same capitals. Text needs quotes.
    fix: Correct the spelling, or define or import it earlier.
    seen:
      - command: python3 -c 'pritn(1)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          NameError: name 'pritn' is not defined. Did you mean: 'print'?

  - id: python-text-and-number
    says:
      - 'TypeError: (?P<detail>can only concatenate str.*|unsupported operand type.*|''[<>=]+'' not supported between.*)$'
    cause: 'The code combines values of types that do not mix: {{ detail }}.'
    look: Print `type()` of each side on the line that the traceback shows.
    understand: Python never turns text into a number by itself, and `input()` always gives text.
    fix: Convert one side with `int()` or `str()`, or use an f-string.
    seen:
      - command: python3 -c 'print("age " + 3)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          TypeError: can only concatenate str (not "int") to str

  - id: python-not-a-number
    says:
      - 'ValueError: (?:invalid literal for int\(\) with base \d+|could not convert string to float): (?P<value>.+)$'
    cause: The text {{ value }} cannot be turned into a {% if "int() with base" in output %}whole {% endif %}number.
    look: Print the value just before it is converted.
    understand: '`int()` accepts only digits, so a header, a blank or a decimal point fails.'
    fix: Clean or skip such values, or catch `ValueError`.
    seen:
      - command: python3 -c 'int("ten")'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ValueError: invalid literal for int() with base 10: 'ten'

  - id: python-key
    says:
      - '^KeyError: (?P<key>.+)$'
    cause: The dictionary has no key {{ key }}.
    look: Print its `.keys()` just before that line.
    understand: Square brackets demand the exact key. `os.environ` works the same way.
    fix: Correct the key, or use `.get()` with a default.
    seen:
      - command: python3 -c '{}["name"]'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          KeyError: 'name'

  - id: python-index
    says:
      - 'IndexError: [a-z ]+ out of range'
    cause: 'The code asked for an index past the end of a sequence{% if "argv" in output %}: the script needs an argument that it was not given{% endif %}.'
    look: Print its `len()` just before that line.
    understand: Positions start at 0, so the last is one less than the length.
    fix: Check the length first, or supply the missing item.
    seen:
      - command: python3 -c '[1][1]'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          IndexError: list index out of range

  - id: python-attribute
    says:
      - 'AttributeError: (?:module )?''(?P<kind>[^'']+)'' (?:object )?has no attribute ''(?P<name>[^'']+)'''
    cause: '{{ kind }} has no attribute {{ name }}.'
    look: Print the value's `type()` and `dir()`.
    understand: The name is misspelt, or the value is not what you expect. `NoneType` means that something returned nothing.
    fix: Correct the name, or the line that produced the value.
    seen:
      - command: python3 -c '[].push(1)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          AttributeError: 'list' object has no attribute 'push'

  - id: python-zero
    says:
      - ZeroDivisionError
    cause: The code divided by zero.
    look: Print the divisor on the line that the traceback shows.
    understand: It is often the length of an empty list.
    fix: Handle zero before dividing.
    seen:
      - command: python3 -c '1 / 0'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          ZeroDivisionError: division by zero

  - id: python-bad-json
    says:
      - 'JSONDecodeError: (?P<detail>.+)$'
    cause: 'The code parsed text that is not valid JSON: {{ detail }}.'
    look: Print the text before parsing it.
    understand: A failure at the first character means that it is empty or not JSON at all.
    fix: Correct the data, or check the reply's status first.
    seen:
      - command: python3 -c 'import json; json.loads("")'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
              return _default_decoder.decode(s)
                     ^^^^^^^^^^^^^^^^^^^^^^^^^^
              obj, end = self.raw_decode(s, idx=_w(s, 0).end())
                         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
              raise JSONDecodeError("Expecting value", s, err.value) from None
          json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)

  - id: python-exception
    says:
      - ^(?P<kind>TypeError|ValueError|RecursionError|UnboundLocalError|UnicodeDecodeError|AssertionError|EOFError|RuntimeError):? ?(?P<detail>.*)$
    evidence:
      traceback: '"Traceback" in output'
    cause: 'The Python program raised {{ kind }}{% if detail %}: {{ detail }}{% endif %}.'
    look: Read the traceback from the bottom, up to the first file that is yours.
    understand: The last line says what went wrong, and those above it how the program got there.
    fix: Print the values used on that line, and correct the one that surprises you.
    seen:
      - command: python3 -c 'len(5)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          TypeError: object of type 'int' has no len()
