command: printf
summary: Prints values through a format string.
recall: Which command prints text from a template with placeholders such as %s and %d?
levels:
  junior:
    what: Prints text exactly as you lay it out.
    how: >-
      Write a template (format string), then the values. `%s` marks where a value goes, and `\n` ends the
      line.
    tradeoffs: It adds no newline of its own, so without `\n` your prompt follows on the same line.
  mid:
    what: Formats strings and numbers into columns, with padding and precision.
    how: >-
      `%-10s` pads on the right, `%03d` pads with zeros and `%.2f` rounds. The format repeats until
      the values run out.
    tradeoffs: >-
      Missing values become empty or zero without complaint, so a miscount shifts columns instead of
      failing.
  senior:
    what: The portable way to emit arbitrary data unchanged.
    how: >-
      `%s\0` writes NUL-separated lists. In bash, `%q` quotes a value for reuse and `-v` assigns
      without a subshell.
    tradeoffs: >-
      Data in the format position has its `%` and backslashes interpreted. A leading zero makes `%d`
      read octal, so `08` is an error.
diagram:
  - {from: format, to: slots filled in order}
  - {from: values, to: slots filled in order}
  - {from: slots filled in order, via: values left over, to: format}
  - {from: slots filled in order, to: output}
pitfalls:
  - A literal percent sign must be written twice.
  - A format that starts with a dash is taken for a flag; put `--` before it.
portability: >-
  `\x41` and `%q` are extensions that dash lacks. Octal escapes such as `\101` work everywhere.
flags:
  - {names: ["-v"], value: NAME, means: "Stores the result in a variable instead of printing it (bash, zsh)."}
operands:
  - the format, with its escapes and `%` placeholders
  - a value for the next placeholder
examples:
  - command: printf '%s\n' red green blue
    does: Prints each value on its own line.
    prints: green
  - command: printf '%-8s%03d\n' tea 7
    does: Lines up a name and a padded number.
    prints: tea     007
links:
  - {title: "Bash manual, Bash Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html"}
  - {title: POSIX printf, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/printf.html"}
questions:
  - id: printf-reuse
    skills: [format-output]
    kind: predict
    question: What does this print?
    code: printf '[%s]' a b c
    answer: "[a][b][c]"
    wrong:
      - {choice: "[a b c]", why: That needs the three letters quoted as one argument.}
      - {choice: "[a]", why: "Extra values are not dropped, as they would be in C."}
      - {choice: "[a] b c", why: Values reach the output only through a placeholder.}
    explanation: The format is applied again for as long as values remain.
  - id: printf-format-data
    skills: [format-output]
    kind: bug
    level: mid
    question: "`msg` holds `50% done`. Why does this print it wrongly?"
    code: printf "$msg\n"
    answer: It is read as a format
    wrong:
      - {choice: The space splits it in two, why: The double quotes keep it as one word.}
      - {choice: "`\\n` works only in single quotes", why: It reaches `printf` intact in either kind of quotes.}
      - {choice: The shell expands the percent sign, why: The shell gives it no special meaning here.}
    explanation: >-
      The percent sign starts a placeholder. Keep the format fixed and pass the text as a value for
      `%s`.
