command: bc
summary: Calculates with decimals, to any precision.
recall: Which calculator reads sums on its input and has a `scale` setting for decimal places?
levels:
  junior:
    what: A calculator that can handle fractions, which bash's own arithmetic cannot.
    how: Pipe a sum in, as in `echo '1.5 * 3' | bc`. Started alone, it waits for sums until you type `quit`.
    tradeoffs: Division gives whole numbers (integers) until you set `scale` or add `-l`.
  mid:
    what: Gives scripts decimal arithmetic, to as many places as they ask for.
    how: "`scale=2` keeps two places in a quotient. A comparison prints 1 or 0, for the shell to test."
    tradeoffs: >-
      Extra digits are cut off and not rounded, even in a product, so `1.25 * 1.25` gives 1.56. Minimal
      systems often lack it.
  senior:
    what: An arbitrary-precision language with variables, loops and functions.
    how: >-
      `ibase` and `obase` convert between bases. Set `obase` first, or its value is read in the new input
      base.
    tradeoffs: GNU's version does not understand `1e6`, and very long results wrap with a backslash.
diagram:
  - {from: sum as text, via: standard input, to: decimal arithmetic}
  - {from: decimal arithmetic, via: cut to scale, to: printed result}
pitfalls:
  - An argument is a file to read, so `bc 2+2` does not add.
  - A result below one is printed with no leading zero.
flags:
  - {names: ["-l", "--mathlib"], means: "Loads the maths functions, and keeps 20 decimal places."}
  - {names: ["-q", "--quiet"], means: Leaves out the opening banner.}
  - {names: ["-i", "--interactive"], means: Forces interactive mode.}
  - {names: ["-s", "--standard"], means: Accepts only the POSIX language.}
  - {names: ["-w", "--warn"], means: Warns of anything beyond POSIX.}
operands:
  - a file of calculations to run first
examples:
  - command: echo 'scale=3; 22/7' | bc
    does: Divides to three decimal places.
    prints: "3.142"
links:
  - {title: GNU bc manual, url: https://www.gnu.org/software/bc/manual/html_mono/bc.html}
questions:
  - id: bc-default-scale
    skills: [arithmetic]
    kind: predict
    question: What does this print?
    code: echo '9/2' | bc
    answer: "4"
    wrong:
      - {choice: "4.5", why: That needs `scale=1`.}
      - {choice: "5", why: It never rounds up.}
    explanation: No decimal places are kept until you ask for some.
  - id: bc-cuts-off
    skills: [arithmetic]
    kind: predict
    level: mid
    question: What does this print?
    code: echo 'scale=2; 5/3' | bc
    answer: "1.66"
    wrong:
      - {choice: "1.67", why: The last digit is not rounded.}
      - {choice: "1.6", why: "The setting counts places after the point, not all digits."}
    explanation: Digits past the second place are simply dropped.
