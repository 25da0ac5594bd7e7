command: pushd
summary: Changes folder and remembers the one that you left.
recall: Which builtin changes directory while saving the old one on a stack?
levels:
  junior:
    what: Goes to a folder (directory) and keeps a bookmark of where you were.
    how: >-
      `pushd /etc` takes you there, and `popd` brings you back. The bookmarks form a pile, called a stack.
    tradeoffs: It prints the whole pile each time, which can look like an error.
  mid:
    what: Keeps several places at hand, where `cd -` recalls one.
    how: >-
      With no argument it swaps the top two. `dirs -v` numbers them, and `+2` rotates that one to the top.
    tradeoffs: In a script, follow it with `|| exit`, or later commands run in the wrong place.
  senior:
    what: Manipulates `DIRSTACK`, whose top is always the working directory.
    how: A plain `cd` overwrites that top entry. `~1` expands to the one below.
    tradeoffs: An early return can leave the stack unbalanced, which a subshell with `cd` cannot.
diagram:
  - {from: current folder, via: saved on, to: stack}
  - {from: stack, via: popd, to: current folder}
pitfalls:
  - Each terminal has its own stack, which is lost when it closes.
portability: bash and zsh have it, and dash does not.
flags:
  - {names: ["-n"], means: Changes the stack without changing folder.}
operands:
  - the folder to go to, or `+N` for an entry of the stack
examples:
  - command: pushd docs > /dev/null && pwd
    does: Enters a folder without printing the stack.
    setup: mkdir docs
    prints: /docs
links:
  - {title: "Bash manual, Directory Stack Builtins", url: https://www.gnu.org/software/bash/manual/html_node/Directory-Stack-Builtins.html}
questions:
  - id: pushd-swap
    skills: [change-folder]
    kind: predict
    level: mid
    question: What does this print?
    code: cd /usr; pushd /dev >/dev/null; pushd >/dev/null; pwd
    answer: /usr
    wrong:
      - {choice: /dev, why: The second call moves you again.}
      - {choice: /, why: It does not go to the parent.}
    explanation: Given no folder, it exchanges the two newest entries.
  - id: pushd-visit
    skills: [change-folder]
    kind: type
    question: Go to `/var/log` in such a way that `popd` will bring you back.
    answer: pushd /var/log
    accept:
      - pushd /var/log/
    wrong:
      - {choice: cd /var/log, why: That saves nothing on the stack.}
    explanation: The folder that you leave is saved first.
