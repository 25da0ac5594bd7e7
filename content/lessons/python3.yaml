command: python3
aliases: [python]
summary: Runs Python programs.
recall: Which command runs a `.py` script?
levels:
  junior:
    what: Runs a Python file, or lets you try Python a line at a time.
    how: >-
      Give it a script, as in `python3 app.py`. Alone it shows a `>>>` prompt (the REPL), which `exit()`
      leaves.
    tradeoffs: >-
      That prompt understands Python, not shell commands. When a script fails, read the error's last
      line first.
  mid:
    what: An interpreter that starts from a file, a module or a string.
    how: >-
      `-m` runs a module by name, such as `json.tool` or `unittest`, and `-c` runs a line of code.
      Options go before the script.
    tradeoffs: >-
      A machine often has several, each with its own packages. Print `sys.executable` to see which one
      you have.
  senior:
    what: A bytecode interpreter whose import path depends on how it was started.
    how: >-
      A script puts its own folder first on `sys.path`, while `-m` puts the current one. `-I` leaves
      both out and ignores the `PYTHON*` variables.
    tradeoffs: >-
      Output to a pipe is block-buffered, so logs arrive late without `-u`. `-O` removes `assert`, which
      therefore must never guard anything important.
diagram:
  - {from: source file, via: compiled to, to: bytecode}
  - {from: bytecode, via: run by, to: interpreter}
  - {from: interpreter, via: import searches, to: "script's folder, then libraries"}
pitfalls:
  - A file of yours named `random.py` or `json.py` can hide the standard module.
  - "`-m` takes a dotted name, with no `.py` and no slashes."
  - "`-m http.server` shares the folder with your whole network unless you bind it to 127.0.0.1."
portability: >-
  On Windows the command is usually `py` or `python`. Elsewhere, plain `python` may be missing or be
  Python 2.
flags:
  - {names: ["-c"], value: CODE, means: Runs this code.}
  - {names: ["-m"], value: MODULE, means: Runs a module as a program.}
  - {names: ["-i"], means: Opens the prompt after the script ends.}
  - {names: ["-u"], means: "Writes output at once, without buffering."}
  - {names: ["-B"], means: Writes no `.pyc` files.}
  - {names: ["-O"], means: Removes `assert` statements.}
  - {names: ["-I"], means: Isolates the run from your environment and current folder.}
  - {names: ["-W"], value: ACTION, means: Controls warnings; `error` makes them exceptions.}
  - {names: ["-X"], value: OPTION, means: "Sets an interpreter option, such as `dev`."}
  - {names: ["-V", "--version"], means: Prints the version.}
  - {names: ["-h", "--help"], means: Shows help.}
operands:
  - the script to run, or an argument for the code or module
  - an argument for the program
examples:
  - command: python3 hello.py
    does: Runs a script.
    setup: echo 'print("hello")' > hello.py
    prints: hello
  - command: python3 -m json.tool data.json
    does: Checks and indents a JSON file.
    setup: echo '{"a":1}' > data.json
    prints: "\"a\": 1"
links:
  - {title: Python's command line, url: "https://docs.python.org/3/using/cmdline.html"}
questions:
  - id: python3-argv-strings
    kind: predict
    question: What does this print?
    code: python3 -c 'import sys; print(sys.argv[1] + sys.argv[2])' 2 3
    answer: "23"
    wrong:
      - {choice: "5", why: "Arguments arrive as text, and need `int()` before they can be added."}
      - {choice: 2 3, why: Joining strings with `+` adds no space.}
      - {choice: -c2, why: "`-c` is item 0, and the arguments start at 1."}
    explanation: Both arguments are strings, so `+` joins them.
  - id: python3-shadowed-module
    kind: bug
    level: mid
    question: The last line fails, saying that the module has no attribute `randint`. Why?
    code: |-
      echo 'import random; print(random.randint(1, 6))' > random.py
      python3 random.py
    answer: The script imports itself
    wrong:
      - {choice: The module must first be installed with pip, why: It is part of the standard library.}
      - {choice: Python 3 renamed that function, why: The real module still has it.}
      - {choice: The file is not executable, why: That does not matter when the interpreter is named.}
    explanation: The script's folder is searched first, so its own name hides the standard module.
