command: cd
summary: Moves the shell to another folder.
recall: Which command changes the folder you are working in?
levels:
  junior:
    what: Takes you into a folder (directory), so that later commands act there.
    how: "`cd docs` goes in, `cd ..` goes up one level (to the parent), and `cd` alone goes home."
    tradeoffs: It prints nothing when it works. Run `pwd` if you are unsure where you landed.
  mid:
    what: Sets the directory from which relative paths are resolved.
    how: "`cd -` returns to the previous folder. `(cd build && make)` visits one inside a subshell."
    tradeoffs: A script carries on in the old folder when the move fails. Write `cd dir || exit`.
  senior:
    what: A builtin by necessity, because a child process cannot change its parent's directory.
    how: >-
      It updates `PWD` and `OLDPWD` and handles `..` as text, so you leave a link the way you came.
      `-P` follows the real tree.
    tradeoffs: >-
      After you enter a link, `cd ..` and `ls ..` can mean different places. An exported `CDPATH` can
      also send a script somewhere unexpected.
diagram:
  - {from: path you give, via: starts with a slash, to: looked up from the root}
  - {from: path you give, via: otherwise, to: looked up from here}
  - {from: looked up from the root, to: new working folder}
  - {from: looked up from here, to: new working folder}
pitfalls:
  - "A name with a space needs quotes: `cd \"My Notes\"`."
  - "`cd /docs` looks under the root, not under the current folder."
  - A quoted `"~"` is not expanded. Use `"$HOME"` inside quotes.
flags:
  - {names: ["-P"], means: Resolves symbolic links before moving.}
  - {names: ["-L"], means: Keeps symbolic links in the remembered path.}
operands:
  - the folder to enter (`-` means the previous one)
examples:
  - command: cd docs && pwd
    does: Enters a folder and confirms it.
    prints: /docs
    setup: mkdir docs
  - command: (cd docs && ls)
    does: Lists a folder from inside, leaving your shell where it was.
    prints: guide.md
    setup: mkdir docs && touch docs/guide.md
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: POSIX cd, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/cd.html"}
questions:
  - id: cd-up-two
    skills: [relative-paths]
    kind: type
    question: Go up two folder levels with a single `cd` and a relative path.
    answer: cd ../..
    accept:
      - cd ../../
      - cd ./../..
    explanation: Each `..` is one parent, and slashes join the steps.
  - id: cd-subshell
    skills: [change-folder, trim-a-variable]
    kind: predict
    level: mid
    question: What does this print?
    code: mkdir -p shop/till; cd shop; (cd till); basename "$PWD"
    answer: shop
    wrong:
      - {choice: till, why: Only the subshell went there.}
      - {choice: shop/till, why: "The last move did not last, and `basename` keeps only the final name."}
      - {choice: ".", why: "`PWD` holds a full path, never a dot."}
    explanation: Parentheses run a copy of the shell, and its move ends with it.
  - id: cd-unchecked
    skills: [change-folder, chaining]
    kind: bug
    level: mid
    question: What makes this clean-up script dangerous?
    code: |
      cd build
      rm -f *.js
    answer: If `build` is missing, files here are deleted
    wrong:
      - {choice: "`cd` has no effect inside a script", why: "It affects the rest of the script, just not the caller."}
      - {choice: "`*.js` is expanded before the `cd` line has been run", why: Each command's globs are expanded when that command runs.}
      - {choice: "`-f` also removes the subfolders", why: Removing folders takes `-r`.}
    explanation: A failed move does not stop a script. Join the lines with `&&`, or use `rm -f build/*.js`.
