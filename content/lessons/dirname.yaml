command: dirname
summary: Removes the last part of a path.
recall: Which command gives the folder part of a path?
levels:
  junior:
    what: Tells you which folder (directory) a path points into.
    how: "`dirname docs/plan.txt` prints `docs`."
    tradeoffs: It works on the text alone, so a relative path gives a relative answer.
  mid:
    what: Lets a script find its neighbours, or prepare a place for a file.
    how: "`cd \"$(dirname \"$0\")\"` moves to the script's folder. Both pairs of quotes are needed."
    tradeoffs: A relative result stops being right after a `cd`. Make it absolute first.
  senior:
    what: A string operation that resolves neither links nor `..`.
    how: >-
      `$(cd "$(dirname "$0")" && pwd -P)` yields an absolute folder. `${path%/*}` is cheaper but wrong
      when there is no slash.
    tradeoffs: >-
      A script started through a symbolic link gets the link's folder. Resolve it with `realpath`
      first.
diagram:
  - {from: path, via: has a folder part, to: text before the last name}
  - {from: path, via: bare name, to: a single dot}
pitfalls:
  - Given a folder, it returns the parent, even with a trailing slash.
  - In a file sourced by bash, `$0` names the caller.
operands:
  - the path to take the folder from
examples:
  - command: dirname /var/log/app.log
    does: Prints the containing folder.
    prints: /var/log
  - command: f=out/2024/a.txt; mkdir -p "$(dirname "$f")" && ls out
    does: Creates the folder that a file will need.
    prints: "2024"
links:
  - {title: GNU coreutils dirname, url: "https://www.gnu.org/software/coreutils/manual/html_node/dirname-invocation.html"}
  - {title: POSIX dirname, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/dirname.html"}
questions:
  - id: dirname-of-folder
    skills: [trim-a-variable]
    kind: predict
    question: What does this print?
    code: dirname /srv/app/logs/
    answer: /srv/app
    wrong:
      - {choice: /srv/app/logs, why: The trailing slash does not protect the last name.}
      - {choice: logs, why: That is the part that `basename` keeps.}
      - {choice: app, why: The whole leading path is kept.}
    explanation: The last name is removed whether it is a file or a folder.
  - id: dirname-bare-name
    skills: [trim-a-variable]
    kind: predict
    level: mid
    question: What does this print?
    code: dirname notes.txt
    answer: "."
    wrong:
      - {choice: notes.txt, why: "That is what `${path%/*}` would leave."}
      - {choice: notes, why: Extensions mean nothing to it.}
      - {choice: "..", why: "The file is in this folder, not in the parent."}
    explanation: With no slash in the path, the folder is the current one, written as a dot.
