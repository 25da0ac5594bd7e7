command: declare
aliases: [typeset]
summary: Creates variables and sets their attributes.
recall: Which bash builtin do you need in order to create an associative array?
levels:
  junior:
    what: Makes a special kind of variable, such as a list (an array).
    how: "`-a` makes a list and `-r` a constant. `declare -p name` shows exactly what a variable holds."
    tradeoffs: An ordinary variable needs only `name=value`.
  mid:
    what: Sets up maps, integers and read-only values.
    how: After `declare -A port`, write `port[web]=80`. `-f` prints a function's definition.
    tradeoffs: Inside a function the variable is local, unless you add `-g`.
  senior:
    what: Attaches attributes that govern every later assignment.
    how: >-
      `-n` makes a name reference, and `+` in place of `-` removes an attribute. The output of `-p` can be
      read back in.
    tradeoffs: >-
      `-i` evaluates values as arithmetic, which lets untrusted text run commands. Read-only cannot be
      undone.
diagram:
  - {from: name, via: given an attribute, to: typed variable}
  - {from: typed variable, via: each assignment, to: value stored by that rule}
pitfalls:
  - Without `-A`, word keys are read as arithmetic and usually all become index 0.
portability: dash lacks it. The bash 3.2 of macOS has no `-A`, `-g`, `-n`, `-l` or `-u`.
flags:
  - {names: ["-a"], means: Makes an indexed array.}
  - {names: ["-A"], means: "Makes an associative array, with text keys."}
  - {names: ["-i"], means: Treats assigned values as arithmetic.}
  - {names: ["-r"], means: Makes the variable read-only.}
  - {names: ["-x"], means: Exports the variable.}
  - {names: ["-g"], means: "Makes it global, even inside a function."}
  - {names: ["-n"], means: Makes it a reference to another variable.}
  - {names: ["-l"], means: Turns assigned values to lower case.}
  - {names: ["-u"], means: Turns assigned values to upper case.}
  - {names: ["-p"], means: Prints attributes and values.}
  - {names: ["-f"], means: "Acts on functions, printing their definitions by default."}
  - {names: ["-F"], means: Prints only the names of functions.}
operands:
  - a variable, with or without a value, or with `-f` a function
uses:
  - {with: ["-p", "-F"], does: "shows what is defined, and changes nothing"}
examples:
  - command: declare -A port; port[web]=80; echo "web uses ${port[web]}"
    does: Stores a value under a text key.
    prints: web uses 80
links:
  - {title: "Bash manual, Bash Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Bash-Builtins.html}
questions:
  - id: declare-integer
    skills: [variables, arithmetic]
    kind: predict
    level: mid
    question: What does this print?
    code: declare -i n=5; n+=2; echo "$n"
    answer: "7"
    wrong:
      - {choice: "52", why: That is what an ordinary variable would hold.}
      - {choice: "2", why: The old value is kept and added to.}
    explanation: The integer attribute turns the operator into addition.
  - id: declare-map
    skills: [variables]
    kind: type
    level: mid
    question: In bash, create an empty associative array called `ages`.
    answer: declare -A ages
    accept:
      - typeset -A ages
      - declare -A ages=()
    wrong:
      - {choice: declare -a ages, why: That array is indexed by numbers.}
    explanation: The capital letter allows keys that are words.
