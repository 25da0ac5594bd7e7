command: which
summary: Prints where a program is found on PATH.
recall: What command prints the path of the program file that a name would start?
levels:
  junior:
    what: Tells you where a program is installed.
    how: "`which ls` prints a path such as `/bin/ls`. No path means that it was not found."
    tradeoffs: >-
      It looks only in the folders (directories) listed in `PATH`, so a program can be on the disk and
      still be missed.
  mid:
    what: Settles what copy wins when several versions are installed.
    how: >-
      `-a` lists every match in search order. Check it after activating a virtual environment or a
      version manager.
    tradeoffs: >-
      In bash it cannot see aliases, functions or builtins, all of which run in preference. `type`
      sees them.
  senior:
    what: An external, non-standard imitation of the shell's own lookup.
    how: Follow the result with `ls -l`, since it is often a link or a shim. Scripts should use `command -v`.
    tradeoffs: >-
      It knows nothing of bash's cache of locations, so the two can disagree until you run `hash -r`.
diagram:
  - {from: name, via: each PATH folder in turn, to: "executable file there?"}
  - {from: "executable file there?", via: "yes", to: path printed}
  - {from: "executable file there?", via: in none, to: exit status 1}
pitfalls:
  - A file that lacks execute permission is not reported.
  - Some minimal images do not include it at all.
portability: In zsh it is a builtin that also reports aliases and functions.
flags:
  - {names: ["-a"], means: "Lists every match, not just the first."}
operands:
  - a program name to look up
exit_answers:
  - {code: 1, means: a name was not found on PATH}
examples:
  - command: which ls
    does: Shows where `ls` lives.
    prints: /ls
  - command: which -a sh
    does: Lists every `sh` on the search path.
    prints: /sh
links:
  - {title: FreeBSD manual page, url: "https://man.freebsd.org/cgi/man.cgi?query=which"}
questions:
  - id: sh-path-lookup
    skills: [find-a-program]
    question: >-
      `PATH` is `/opt/bin:/usr/bin`, and both folders hold a program named `tool`. So does your
      current folder. What does typing `tool` run?
    answer: The one in `/opt/bin`
    wrong:
      - {choice: The one in `/usr/bin`, why: Later entries do not override earlier ones.}
      - {choice: The one in the current folder, why: That is searched only if `PATH` lists it; otherwise you need `./tool`.}
      - {choice: The one with the highest version, why: The shell knows nothing about versions.}
    explanation: The folders are tried from left to right, and the first match ends the search.
  - id: which-all
    skills: [find-a-program]
    kind: type
    level: mid
    question: Using `which`, list every `python3` on your PATH, not just the first.
    answer: which -a python3
    explanation: The copies are printed in search order, so the top one wins.
