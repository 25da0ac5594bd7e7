command: eval
summary: Runs its arguments as a line of shell code.
recall: Which builtin makes the shell read a piece of text a second time, as a command?
levels:
  junior:
    what: Treats text as if you had typed it.
    how: Some tools print settings for your shell, and `eval "$(ssh-agent -s)"` applies them.
    tradeoffs: Whatever the text says is run, so use it only on text that you trust.
  mid:
    what: Adds a second round of parsing and expansion.
    how: The arguments are joined with spaces, so quotes, pipes and `$` in a value become live syntax.
    tradeoffs: A file name or a user's reply in there can run commands, which is called injection.
  senior:
    what: Executes generated code in the current shell environment.
    how: >-
      Escape each inserted value with `printf %q`. Arrays, `${!name}` and name references replace most
      uses.
    tradeoffs: Linters and reviewers cannot see what will run, and errors point at the wrong text.
diagram:
  - {from: text, via: first expansion, to: line of code}
  - {from: line of code, via: parsed again, to: command runs}
pitfalls:
  - Leave the quotes off `"$(...)"` and the lines of the output are run together.
operands:
  - text to run as shell code
examples:
  - command: eval "$(ssh-agent -s)"
    does: Starts a key agent, and sets the variables that lead to it.
    not_run: It leaves a process running.
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html}
questions:
  - id: eval-twice
    skills: [variables, quoting]
    level: mid
    question: After `a=b; b=c`, what does `eval echo \$$a` print?
    answer: The value of `b`
    wrong:
      - {choice: The value of `a`, why: That would be a single round of expansion.}
      - {choice: The shell's process id, why: The backslash keeps the two dollar signs apart.}
    explanation: The first pass leaves `$b`, and the second expands that.
  - id: eval-injection
    skills: [quoting]
    kind: bug
    level: senior
    question: "`name` comes from a web form. What is the danger?"
    code: eval "echo Hello $name"
    answer: The value can run commands
    wrong:
      - {choice: Only its spacing may be lost, why: "That happens too, but far worse is possible."}
      - {choice: "None, as it is in double quotes", why: Those are gone before the text is read again.}
    explanation: A semicolon or a substitution in it is parsed as code on the second reading.
