command: pwd
summary: Prints the folder that you are working in.
recall: Which command shows the full path of the folder you are in?
levels:
  junior:
    what: Tells you where you are (the working directory), as a path that starts at the root, `/`.
    how: Type it alone. Each name between the slashes is a folder inside the one before.
    tradeoffs: It tells you where you are, not what is there. Follow it with `ls` to look around.
  mid:
    what: Shows the working directory, the starting point of every relative path.
    how: >-
      The shell keeps the same path in `$PWD`, so `"$PWD/data"` builds an absolute path for a tool
      that needs one.
    tradeoffs: >-
      A script inherits its caller's directory, so this does not say where the script is stored. Use
      `dirname "$0"` for that.
  senior:
    what: Reports either the route that the shell remembers or the directory that the kernel holds.
    how: The builtin defaults to `-L`, which keeps symbolic links as you typed them. `-P` resolves every one.
    tradeoffs: >-
      The logical path can go stale when a folder is moved under you. Compare paths only after
      resolving both.
diagram:
  - {from: the shell, via: remembers the route, to: logical path}
  - {from: logical path, via: by default, to: printed}
  - {from: logical path, via: "-P resolves links", to: physical path}
  - {from: physical path, to: printed}
pitfalls:
  - An unquoted `$(pwd)` splits into several words when the path holds a space.
  - It has nothing to do with passwords; that is `passwd`.
portability: On macOS `/tmp` is a link, so `pwd -P` there prints `/private/tmp`.
flags:
  - {names: ["-L"], means: Keeps symbolic links in the path as you entered them.}
  - {names: ["-P"], means: Resolves symbolic links to show the real location.}
examples:
  - command: pwd
    does: Shows the current folder.
    prints: /
  - command: cd latest && pwd -P
    does: Shows the real folder behind a link.
    prints: /v2
    setup: mkdir v2 && ln -s v2 latest
links:
  - {title: "Bash manual, Bourne Shell Builtins", url: "https://www.gnu.org/software/bash/manual/html_node/Bourne-Shell-Builtins.html"}
  - {title: POSIX pwd, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/pwd.html"}
questions:
  - id: sh-relative-path
    skills: [relative-paths]
    question: "`pwd` prints `/srv/app/src`. Which file does `../logs/a.txt` name?"
    answer: "`/srv/app/logs/a.txt`"
    wrong:
      - {choice: "`/srv/app/src/logs/a.txt`", why: "That is `./logs/a.txt`. One dot stays put, and two go up."}
      - {choice: "`/srv/logs/a.txt`", why: That climbs two levels. The two dots together are one step.}
      - {choice: "`/logs/a.txt`", why: Only a path that begins with `/` starts from the root.}
    explanation: A path with no leading slash starts from the working directory, and `..` climbs one level.
  - id: pwd-physical
    skills: [symbolic-links]
    kind: type
    level: mid
    question: You entered a folder through a symbolic link. Print its real path with `pwd`.
    answer: pwd -P
    explanation: The physical path has every link replaced by what it points to.
