command: test
aliases: ["[", "[["]
summary: Checks a condition and answers by exit code.
recall: Which command, also spelt with square brackets, checks a file or compares two values?
levels:
  junior:
    what: Asks a yes-or-no question (a condition), such as whether a file exists.
    how: >-
      `[ -f notes.txt ] && echo found` prints only when it does. The brackets are another way to write
      `test`.
    tradeoffs: >-
      It prints nothing itself, so pair it with `if` or `&&`. Leave a space on each side of both
      brackets.
  mid:
    what: Compares strings, integers and file properties for conditions.
    how: >-
      `=` and `!=` compare text, `-eq` and `-lt` compare integers, and `-z` detects an empty string.
      Join checks as `[ a ] && [ b ]`.
    tradeoffs: >-
      Its operands are ordinary arguments, so an unquoted empty variable disappears and changes the
      question.
  senior:
    what: "`[` is a command that parses by argument count, whereas `[[` is shell grammar."
    how: >-
      Inside `[[ ]]` variables are not split, `==` matches a glob and `=~` a regular expression.
      Quoting the right side makes it literal.
    tradeoffs: >-
      `[[` is safer but absent from dash. It evaluates `-eq` operands as arithmetic, so validate
      untrusted numbers first.
diagram:
  - {from: expression, via: "true", to: status 0}
  - {from: expression, via: "false", to: status 1}
  - {from: expression, via: malformed, to: status 2}
  - {from: status 0, to: then branch runs}
pitfalls:
  - "`[ 5 > 9 ]` succeeds and creates a file named `9`. Use `-gt`."
  - "`[ $a=$b ]` is one non-empty word, and so is always true."
  - Decimals such as `1.5` cannot be compared as numbers.
portability: dash rejects `==` inside single brackets; `=` works in every shell.
flag_style: whole
flags:
  - {names: ["-e"], value: PATH, means: Is true if the path exists.}
  - {names: ["-f"], value: PATH, means: Is true for a regular file.}
  - {names: ["-d"], value: PATH, means: Is true for a folder.}
  - {names: ["-s"], value: PATH, means: Is true if it exists and is not empty.}
  - {names: ["-r"], value: PATH, means: Is true if you may read it.}
  - {names: ["-w"], value: PATH, means: Is true if you may write to it.}
  - {names: ["-x"], value: PATH, means: Is true if you may run or enter it.}
  - {names: ["-L", "-h"], value: PATH, means: Is true for a symbolic link.}
  - {names: ["-z"], value: TEXT, means: Is true if the text is empty.}
  - {names: ["-n"], value: TEXT, means: Is true if the text is not empty.}
  - {names: ["-t"], value: FD, means: Is true if this descriptor is a terminal.}
  - {names: ["-eq"], value: NUMBER, means: Is true if the two integers are equal.}
  - {names: ["-ne"], value: NUMBER, means: Is true if the two integers differ.}
  - {names: ["-lt"], value: NUMBER, means: Is true if the left integer is smaller.}
  - {names: ["-le"], value: NUMBER, means: Is true if the left integer is smaller or equal.}
  - {names: ["-gt"], value: NUMBER, means: Is true if the left integer is larger.}
  - {names: ["-ge"], value: NUMBER, means: Is true if the left integer is larger or equal.}
  - {names: ["-nt"], value: PATH, means: Is true if the left file is newer.}
  - {names: ["-ot"], value: PATH, means: Is true if the left file is older.}
  - {names: ["-a"], means: Needs both sides to be true.}
  - {names: ["-o"], means: Needs either side to be true.}
operands:
  - a value or operator of the condition
exit_answers:
  - {code: 1, means: the condition is false}
examples:
  - command: test -f notes.txt && echo found
    does: Checks that a file exists.
    prints: found
    setup: touch notes.txt
  - command: "[ 10 -gt 9 ] && echo bigger"
    does: Compares two integers.
    prints: bigger
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: "Bash manual, Bash Conditional Expressions", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Conditional-Expressions.html"}
  - {title: POSIX test, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/test.html"}
questions:
  - id: test-spaces
    skills: [test-files]
    kind: bug
    question: Why does bash answer `command not found`?
    code: "[-d src] && echo yes"
    answer: The brackets need spaces inside them
    wrong:
      - {choice: Brackets work only after `if`, why: They are a command and can stand anywhere.}
      - {choice: The folder `src` does not exist, why: That would be a silent false.}
      - {choice: The folder's name has to be in quotes, why: A plain word needs none.}
    explanation: "`[` is a command's name, so the shell went looking for one called `[-d`."
  - id: test-empty-unquoted
    skills: [compare-values]
    kind: predict
    level: mid
    question: What does this print?
    code: x=; [ -n $x ] && echo full || echo empty
    answer: full
    wrong:
      - {choice: empty, why: You would get that with `"$x"` in quotes.}
      - {choice: full empty, why: "The first `echo` succeeds, so the second is skipped."}
    explanation: >-
      The empty variable vanishes, leaving the single word `-n`, and any one non-empty word is true.
  - id: test-folder
    skills: [test-files]
    kind: type
    question: Using `test` or brackets, check whether `build` is a folder. Give the check alone.
    answer: test -d build
    accept:
      - "[ -d build ]"
      - "[[ -d build ]]"
      - test -d build/
      - "[ -d build/ ]"
      - "[ -d ./build ]"
    explanation: The status is 0 only when the path exists and is a directory.
