command: perl
summary: Runs a Perl program, often a one-line text edit.
recall: Which language's interpreter is run with `-pe` as a stand-in for `sed` with richer patterns?
levels:
  junior:
    what: A programming language that is often used for quick changes to text.
    how: >-
      `perl -pe 's/old/new/g' notes.txt` prints the file with each match of a search pattern (regular
      expression) replaced.
    tradeoffs: The file stays as it was unless you add `-i`, which has no undo.
  mid:
    what: A stream editor that behaves alike on Linux and macOS.
    how: >-
      `-n` loops over lines, `-p` also prints each, and `-a` splits them into `@F`. `-i.bak` edits in
      place and keeps a copy.
    tradeoffs: Dense one-liners are hard to review, so move a growing one into a script.
  senior:
    what: Offers lookaround, lazy matching and code in replacements.
    how: >-
      `-0777` reads each file whole, so a pattern can span lines. The `e` modifier evaluates the
      replacement.
    tradeoffs: >-
      Input is bytes unless you ask for UTF-8, as with `-CSD`. Backtracking can take exponential time.
diagram:
  - {from: input line, via: held in the topic variable, to: your code}
  - {from: your code, via: -p prints it, to: output line}
pitfalls:
  - In double quotes, the shell expands `$1` and `$_` before Perl sees them.
  - In `-pie`, the `e` is taken as the backup suffix. Write `-pi -e`.
flags:
  - {names: ["-e"], value: CODE, means: Runs this code.}
  - {names: ["-E"], value: CODE, means: "Runs this code with newer features, such as `say`."}
  - {names: ["-n"], means: Runs the code for each input line.}
  - {names: ["-p"], means: "Runs the code for each input line, then prints the line."}
  - {names: ["-i"], means: Edits files in place. A suffix attached to it keeps backups.}
  - {names: ["-i.bak"], means: "Edits files in place, keeping each original with `.bak` added."}
  - {names: ["-pi.bak"], means: "Runs the code for each line and saves the result in place, keeping each original with `.bak` added."}
  - {names: ["-l"], means: "Strips the newline from each line read, and adds one to each `print`."}
  - {names: ["-a"], means: Splits each line into the array `@F`.}
  - {names: ["-F"], value: PATTERN, means: "Splits lines at this pattern, which is attached to the flag."}
  - {names: ["-0"], means: "Sets the record separator, to NUL unless digits follow."}
  - {names: ["-00"], means: Reads a paragraph at a time.}
  - {names: ["-0777"], means: Reads each file whole.}
  - {names: ["-M"], value: MODULE, means: Loads this module first.}
  - {names: ["-I"], value: FOLDER, means: Also looks for modules here.}
  - {names: ["-w"], means: Turns on warnings.}
  - {names: ["-c"], means: "Checks the syntax, running only `BEGIN` and similar blocks and `use` lines."}
  - {names: ["-v"], means: Prints the version.}
operands:
  - the script, or an input file if code was given
  - an input file or an argument for the script
examples:
  - command: echo 'width 21' | perl -pe 's/\d+/$&*2/e'
    does: Doubles the number in a line.
    prints: width 42
links:
  - {title: perlrun, url: https://perldoc.perl.org/perlrun}
questions:
  - id: perl-silent-loop
    skills: [substitute-text]
    kind: bug
    level: mid
    question: Why does this print nothing?
    code: perl -ne 's/cat/dog/' pets.txt
    answer: The loop has no print step
    wrong:
      - {choice: The change went into the file, why: That takes `-i`.}
      - {choice: The `g` is missing, why: That only decides how many matches in a line are replaced.}
    explanation: "`-n` only reads. With `-p` in its place, each line is written out after the change."
  - id: perl-fields
    skills: [pick-columns]
    kind: predict
    level: senior
    question: What does this print?
    code: echo 'red green blue' | perl -lane 'print $F[1]'
    answer: green
    wrong:
      - {choice: red, why: That would be field 1 in `awk`.}
      - {choice: blue, why: "The last field has index 2, or -1."}
    explanation: The array of fields is counted from zero.
