command: read
summary: Reads one line of input into variables.
recall: Which builtin waits for a line of input and stores it in a variable?
levels:
  junior:
    what: Waits for you to type a line, and remembers it in a variable.
    how: "After `read -r name`, what you typed is in `$name`. In bash, `-p 'Name: '` shows a prompt."
    tradeoffs: With no prompt, a script that is waiting looks frozen.
  mid:
    what: Splits a line into fields, and drives line-by-line loops.
    how: >-
      `IFS=, read -r a b` splits at commas, and the last variable takes whatever remains. An empty
      `IFS` keeps leading spaces.
    tradeoffs: Without `-r` it swallows backslashes. It knows nothing of CSV quoting.
  senior:
    what: Consumes a pipe a byte at a time, so that the next command starts exactly after the line.
    how: "`-d ''` takes NUL-ended records from `find -print0`, and `-u 3` keeps them apart from stdin."
    tradeoffs: >-
      It fails on an unterminated last line although it fills the variable, so add `|| [ -n "$line"
      ]`. Bulk text is far quicker in `awk`.
diagram:
  - {from: standard input, via: up to a newline, to: one line}
  - {from: one line, via: split at IFS, to: variables}
  - {from: standard input, via: end of input, to: status 1}
pitfalls:
  - In bash, `echo hi | read x` sets `x` in a subshell, where it is lost.
  - Give the variable's name without a `$`.
portability: >-
  In zsh `-p` means a coprocess, not a prompt. Printing the prompt with `printf` works in every shell.
flags:
  - {names: ["-r"], means: Keeps backslashes as they are.}
  - {names: ["-p"], value: PROMPT, means: Shows a prompt first (bash).}
  - {names: ["-s"], means: Hides what is typed.}
  - {names: ["-t"], value: SECONDS, means: Gives up after this long.}
  - {names: ["-n"], value: COUNT, means: Returns after this many characters.}
  - {names: ["-a"], value: ARRAY, means: Stores the fields in an array (bash).}
  - {names: ["-d"], value: CHAR, means: Ends at this character instead of a newline.}
  - {names: ["-u"], value: FD, means: Reads from this file descriptor.}
operands:
  - a variable to fill; the last takes the rest of the line
exit_answers:
  - {code: 1, means: the input ended}
examples:
  - command: read -r first < list.txt && echo "$first"
    does: Takes the first line of a file.
    prints: eggs
    setup: printf 'eggs\nmilk\n' > list.txt
  - command: "IFS=: read -r host port <<< 'db:5432' && echo \"$port\""
    does: Splits a value at the colon.
    prints: "5432"
links:
  - {title: "Bash manual, Bash Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html"}
  - {title: POSIX read, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/read.html"}
questions:
  - id: read-remainder
    skills: [read-line-by-line, here-documents]
    kind: predict
    question: What does this print?
    code: read -r a b <<< 'one two three'; echo "$b"
    answer: two three
    wrong:
      - {choice: two, why: Extra words are not thrown away.}
      - {choice: three, why: Only the first word went to `a`.}
      - {choice: one two three, why: The first word has been taken off.}
    explanation: There are more words than variables, so the last variable gets all that is left.
  - id: read-backslash
    skills: [read-line-by-line]
    kind: bug
    level: mid
    question: "`paths.txt` holds `C:\\new`, but this prints `C:new`. What is missing?"
    code: read line < paths.txt; printf '%s\n' "$line"
    answer: "`-r` after `read`"
    wrong:
      - {choice: "`IFS=` before `read`", why: "That preserves surrounding spaces, not backslashes."}
      - {choice: Single quotes round `$line`, why: Those would print the name and not the value.}
      - {choice: "`%b` in place of `%s`", why: The backslash was gone before anything was printed.}
    explanation: By default a backslash escapes the next character and is itself removed.
