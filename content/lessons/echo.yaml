command: echo
summary: Prints its arguments as one line.
recall: Which command simply prints the words you give it, followed by a newline?
levels:
  junior:
    what: Says back whatever you give it.
    how: >-
      `echo hello` prints a word, `echo "$HOME"` shows a variable, and `echo hi > a.txt` saves the
      line.
    tradeoffs: A single `>` replaces everything in the file. Use `>>` to add to the end (append).
  mid:
    what: A window on what the shell makes of your words after expansion.
    how: >-
      Arguments are joined with single spaces. `>&2` sends a message to stderr, and `-n` drops the
      final newline in bash.
    tradeoffs: >-
      An unquoted variable is split and globbed before it is printed, so what you see may not be its
      value.
  senior:
    what: A builtin whose handling of flags and backslashes is left to each implementation.
    how: Keep it for fixed messages, and print data with `printf '%s\n' "$x"`.
    tradeoffs: >-
      A value of `-n` vanishes in bash, and dash and zsh rewrite backslashes inside JSON. There is no
      `--` to protect you.
diagram:
  - {from: what you type, via: shell expands variables and globs, to: arguments}
  - {from: arguments, via: joined by spaces, to: one line}
  - {from: one line, via: newline added, to: standard output}
pitfalls:
  - It ignores its input, so piping text into it prints an empty line.
  - The newline that it adds changes a checksum or a base64 string.
  - An unquoted `>` or `;` in the message is acted on by the shell.
portability: bash needs `-e` to turn `\n` into a line break, while dash and zsh do so unasked.
flags:
  - {names: ["-n"], means: Leaves off the final newline.}
  - {names: ["-e"], means: Interprets backslash escapes such as `\n`.}
  - {names: ["-E"], means: Leaves backslashes as they are.}
operands:
  - text to print
examples:
  - command: echo "Home is $HOME"
    does: Prints text with a variable filled in.
    prints: Home is /
  - command: echo milk >> list.txt && cat list.txt
    does: Adds a line to a file.
    prints: milk
    setup: echo eggs > list.txt
links:
  - {title: "Bash manual, Bash Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html"}
  - {title: POSIX echo, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/echo.html"}
  - {title: "Bash manual, Quoting", url: "https://www.gnu.org/software/bash/manual/html_node/Quoting.html"}
questions:
  - id: sh-quoting
    skills: [quoting]
    kind: predict
    question: What does this print?
    code: pet=cat; echo "$pet" '$pet'
    answer: cat $pet
    wrong:
      - {choice: cat cat, why: Single quotes stop the expansion.}
      - {choice: $pet $pet, why: Double quotes still let `$` do its work.}
      - {choice: "\"cat\" '$pet'", why: The shell removes the quotes before the command sees its arguments.}
    explanation: Variables expand inside double quotes, and single quotes keep every character literal.
  - id: echo-overwrite
    skills: [write-a-file]
    kind: predict
    question: What does this print?
    code: echo one > f; echo two > f; cat f
    answer: two
    wrong:
      - {choice: one, why: A file that exists is not protected from redirection.}
      - {choice: one two, why: "Keeping both would take `>>`, and they would be on separate lines."}
      - {choice: onetwo, why: "Nothing is appended, and each write ends with a newline."}
    explanation: Each `>` empties the file before writing, so only the last line remains.
  - id: echo-append
    skills: [append-to-a-file]
    kind: type
    question: With `echo`, add the line `dist` to the end of `.gitignore`, keeping what is there.
    answer: echo dist >> .gitignore
    accept:
      - echo dist | tee -a .gitignore
    wrong:
      - {choice: echo dist > .gitignore, why: That throws away the lines already in the file.}
    explanation: The doubled arrow opens the file for appending.
