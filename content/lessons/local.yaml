command: local
summary: Creates variables that last only while the function runs.
recall: Which builtin keeps a function's variable from overwriting one of the same name outside?
levels:
  junior:
    what: Makes a variable belong to one function (its scope).
    how: Write `local name=value` inside the function. When that ends, any outer value is back.
    tradeoffs: Without it, a variable set in a function changes for the whole script.
  mid:
    what: Stops helper functions from trampling their callers' state.
    how: >-
      List every working variable at the top, loop counters included. It takes the attribute flags of
      `declare`.
    tradeoffs: "`local out=$(cmd)` hides a failure of `cmd`, so declare and assign on separate lines."
  senior:
    what: Gives dynamic scope, and not lexical.
    how: >-
      Functions called from this one see the variable and can change it. `local -` restores the `set`
      options on return.
    tradeoffs: A name reference breaks when the caller's variable has the same name as one of yours.
diagram:
  - {from: outer value, via: hidden on entry, to: function's own value}
  - {from: function's own value, via: function returns, to: outer value}
pitfalls:
  - Outside a function it is an error.
portability: It is not in POSIX, but dash and zsh have it. dash takes none of these flags.
flags:
  - {names: ["-r"], means: Makes the variable read-only.}
  - {names: ["-a"], means: Makes an indexed array.}
  - {names: ["-A"], means: Makes an associative array.}
  - {names: ["-i"], means: Treats assigned values as arithmetic.}
  - {names: ["-n"], means: Makes it a reference to another variable.}
  - {names: ["-x"], means: Exports it to the programs that the function runs.}
operands:
  - a variable's name, with or without a value
examples:
  - command: n=outer; f() { local n=inner; echo "$n"; }; f; echo "then $n"
    does: Uses a name without disturbing its outer value.
    prints: then outer
links:
  - {title: "Bash manual, Shell Functions", url: https://www.gnu.org/software/bash/manual/html_node/Shell-Functions.html}
questions:
  - id: local-which-survive
    skills: [script-functions]
    kind: predict
    question: What does this print?
    code: a=1; b=1; f() { local a=2; b=2; }; f; echo "$a $b"
    answer: 1 2
    wrong:
      - {choice: 1 1, why: "The second variable was never declared, so it is shared."}
      - {choice: 2 2, why: The first change ended with the function.}
    explanation: Only the declared variable gets its old value back.
  - id: local-masks-status
    skills: [script-functions, exit-status]
    kind: predict
    level: senior
    question: What does this print?
    code: f() { local v=$(exit 3); echo $?; }; f
    answer: "0"
    wrong:
      - {choice: "3", why: A bare assignment would pass that on.}
      - {choice: "1", why: An empty value is no failure.}
    explanation: The status is that of the declaration, which succeeded.
