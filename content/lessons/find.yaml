command: find
summary: Searches a folder tree for files that pass tests.
recall: Which command walks a folder tree looking for files by name, type, size or age?
levels:
  junior:
    what: Locates files by name, however deep they are (a recursive search).
    how: >-
      Say where to start, then what to match: `find . -name '*.txt'`. Add `-type f` for files or `-type d`
      for folders (directories).
    tradeoffs: It looks at names, not at the text inside. Use `grep -r` to search contents.
  mid:
    what: Selects paths by age, size or permission, and runs a command on them.
    how: >-
      Tests side by side must all hold. `-mtime -7` means the last week, and `-exec cmd {} +` passes
      the matches in batches.
    tradeoffs: >-
      Actions happen at once and in the order written. Run it with `-print` before you swap in
      `-delete`.
  senior:
    what: Evaluates a short-circuit expression against every entry of a walk.
    how: >-
      `-path ./vendor -prune -o -type f -print0` skips a subtree without entering it and keeps odd
      names intact.
    tradeoffs: >-
      The implied AND binds tighter than `-o`, so alternatives need `\( \)`. Ages are cut to whole
      days, so `-mtime +1` means at least two.
diagram:
  - {from: starting folder, via: walk every entry, to: "tests, left to right"}
  - {from: "tests, left to right", via: all pass, to: print or act}
  - {from: "tests, left to right", via: one fails, to: next entry}
pitfalls:
  - "`-delete` placed before the tests removes everything under the starting folder."
  - "`-name` must match the whole name, so `log` does not match `app.log`."
  - An `-exec` must end with `\;` or `{} +`.
portability: macOS requires the starting folder, which GNU lets you omit, and has no `-printf`.
flag_style: whole
flags:
  - {names: ["-name"], value: GLOB, means: Matches the entry's name.}
  - {names: ["-iname"], value: GLOB, means: Matches the name in any letter case.}
  - {names: ["-path", "-wholename"], value: GLOB, means: Matches the whole path.}
  - {names: ["-regex"], value: PATTERN, means: Matches the whole path against a regular expression.}
  - {names: ["-type"], value: KIND, means: "Matches files (`f`), folders (`d`) or links (`l`)."}
  - {names: ["-size"], value: SIZE, means: Matches by size; `+` means over and `-` under.}
  - {names: ["-mtime"], value: DAYS, means: Matches by days since modification; `+` means older and `-` newer.}
  - {names: ["-mmin"], value: MINUTES, means: Matches by minutes since modification.}
  - {names: ["-newer"], value: FILE, means: Matches entries modified after this file.}
  - {names: ["-perm"], value: MODE, means: Matches by permission bits.}
  - {names: ["-user"], value: NAME, means: Matches by owner.}
  - {names: ["-empty"], means: Matches empty files and folders.}
  - {names: ["-maxdepth"], value: LEVELS, means: Goes no deeper than this.}
  - {names: ["-mindepth"], value: LEVELS, means: Ignores entries shallower than this.}
  - {names: ["-not"], means: Reverses the next test.}
  - {names: ["-o", "-or"], means: Matches if either side does.}
  - {names: ["-a", "-and"], means: Matches if both sides do.}
  - {names: ["-prune"], means: "Does not enter the matched folder, unless `-depth` or `-delete` is given."}
  - {names: ["-print"], means: Prints the path.}
  - {names: ["-print0"], means: Prints the path followed by a NUL byte.}
  - {names: ["-printf"], value: FORMAT, means: Prints chosen details (GNU).}
  - {names: ["-ls"], means: Prints a long listing of the entry.}
  - {names: ["-exec"], value: COMMAND, means: "Runs a command, with `{}` standing for the path."}
  - {names: ["-execdir"], value: COMMAND, means: Runs a command from the entry's own folder.}
  - {names: ["-delete"], means: Deletes the entry.}
  - {names: ["-depth", "-d"], means: Handles a folder's contents before the folder.}
  - {names: ["-xdev", "-mount"], means: Stays on one filesystem.}
  - {names: ["-L"], means: Follows symbolic links.}
  - {names: ["-ipath", "-iwholename"], value: GLOB, means: Matches the whole path in any letter case.}
  - {names: ["-iregex"], value: PATTERN, means: "Matches the whole path against a regular expression, in any letter case."}
  - {names: ["-regextype"], value: DIALECT, means: Picks the dialect of the regular expressions after it (GNU).}
  - {names: ["-lname"], value: GLOB, means: Matches a symbolic link by the path that it holds.}
  - {names: ["-ilname"], value: GLOB, means: "Matches a symbolic link by the path that it holds, in any letter case."}
  - {names: ["-xtype"], value: KIND, means: "Matches by kind, judging a link by what it leads to (GNU)."}
  - {names: ["-atime"], value: DAYS, means: "Matches by days since the last access; `+` means older and `-` newer."}
  - {names: ["-amin"], value: MINUTES, means: Matches by minutes since the last access.}
  - {names: ["-ctime"], value: DAYS, means: "Matches by days since the contents or details, such as the mode, last changed."}
  - {names: ["-cmin"], value: MINUTES, means: Matches by minutes since the contents or details last changed.}
  - {names: ["-Btime"], value: DAYS, means: Matches by days since creation (macOS).}
  - {names: ["-Bmin"], value: MINUTES, means: Matches by minutes since creation (macOS).}
  - {names: ["-used"], value: DAYS, means: Matches by the days from an entry's last change to its last access (GNU).}
  - {names: ["-daystart"], means: "Measures the ages after it in calendar days, and not back from this moment (GNU)."}
  - {names: ["-anewer"], value: FILE, means: Matches entries accessed after this file was modified.}
  - {names: ["-cnewer"], value: FILE, means: Matches entries whose contents or details changed after this file was modified.}
  - {names: ["-newermt"], value: DATE, means: Matches entries modified after this date.}
  - {names: ["-newerat"], value: DATE, means: Matches entries accessed after this date.}
  - {names: ["-newerct"], value: DATE, means: Matches entries whose contents or details changed after this date.}
  - {names: ["-newerBt"], value: DATE, means: "Matches entries created after this date, where the system records that."}
  - {names: ["-uid"], value: NUMBER, means: Matches by the owner's numeric id.}
  - {names: ["-group"], value: NAME, means: Matches by group.}
  - {names: ["-gid"], value: NUMBER, means: Matches by the group's numeric id.}
  - {names: ["-nouser"], means: Matches entries whose owner has no account.}
  - {names: ["-nogroup"], means: Matches entries whose group does not exist.}
  - {names: ["-readable"], means: Matches what you may read (GNU).}
  - {names: ["-writable"], means: Matches what you may write to (GNU).}
  - {names: ["-executable"], means: Matches files that you may run and folders that you may enter (GNU).}
  - {names: ["-links"], value: COUNT, means: Matches by the number of hard links.}
  - {names: ["-inum"], value: NUMBER, means: Matches by inode number.}
  - {names: ["-samefile"], value: FILE, means: Matches every hard link to this file.}
  - {names: ["-fstype"], value: TYPE, means: Matches entries on this type of filesystem.}
  - {names: ["-context"], value: GLOB, means: Matches by SELinux context (GNU).}
  - {names: ["-true"], means: Always matches.}
  - {names: ["-false"], means: Never matches.}
  - {names: ["-ok"], value: COMMAND, means: "Runs a command on each path, after asking."}
  - {names: ["-okdir"], value: COMMAND, means: "Runs a command from the entry's own folder, after asking."}
  - {names: ["-quit"], means: Stops the search at once.}
  - {names: ["-fprint"], value: FILE, means: "Writes the paths to this file, emptying it first (GNU)."}
  - {names: ["-fprint0"], value: FILE, means: "Writes the paths to this file with NUL bytes between, emptying it first (GNU)."}
  - {names: ["-fprintf"], value: FILE, means: "Writes details in the format that follows to this file, emptying it first (GNU)."}
  - {names: ["-fls"], value: FILE, means: "Writes a long listing to this file, emptying it first (GNU)."}
  - {names: ["-files0-from"], value: FILE, means: "Reads the starting points from this file, separated by NUL bytes (GNU)."}
  - {names: ["-follow"], means: "Follows symbolic links, as an older spelling of `-L`."}
  - {names: ["-noleaf"], means: Does not infer the number of subfolders from a folder's link count (GNU).}
  - {names: ["-ignore_readdir_race"], means: Says nothing of entries that vanish during the walk.}
  - {names: ["-noignore_readdir_race"], means: Reports entries that vanish during the walk.}
  - {names: ["-warn"], means: Warns of doubtful usage (GNU).}
  - {names: ["-nowarn"], means: Gives no warnings about usage (GNU).}
  - {names: ["-H"], means: Follows only the symbolic links that are given as starting points.}
  - {names: ["-P"], means: "Never follows symbolic links, which is the default."}
  - {names: ["-D"], value: TOPICS, means: Prints debugging details (GNU).}
  - {names: ["-E"], means: Reads regular expressions as extended ones (macOS).}
  - {names: ["-x"], means: Stays on one filesystem (macOS).}
  - {names: ["-s"], means: Walks each folder in alphabetical order (macOS).}
  - {names: ["-help", "--help"], means: Prints a summary of the options (GNU).}
  - {names: ["-version", "--version"], means: Prints the version (GNU).}
operands:
  - a folder to start from, or a part of the expression
uses:
  - {with: ["-delete"], does: deletes each entry that passes the tests before it}
examples:
  - command: find . -type f -name '*.md'
    does: Lists Markdown files at any depth.
    prints: "./docs/a.md"
    setup: mkdir docs && touch docs/a.md b.txt
  - command: find . -name '*.log' -exec wc -l {} +
    does: Counts the lines of every log.
    prints: "./app.log"
    setup: echo up > app.log
links:
  - {title: GNU findutils manual, url: "https://www.gnu.org/software/findutils/manual/html_mono/find.html"}
  - {title: POSIX find, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/find.html"}
questions:
  - id: find-by-name
    skills: [find-by-name]
    kind: type
    question: With `find`, list everything under `src` whose name ends in `.py`.
    answer: find src -name '*.py'
    accept:
      - find src -type f -name '*.py'
      - find src -name '*.py' -type f
      - find src/ -name '*.py'
      - find ./src -name '*.py'
      - find src -name '*.py' -print
      - find src/ -type f -name '*.py'
      - find ./src -type f -name '*.py'
    explanation: The quotes carry the pattern past the shell, so it is tried at every depth.
  - id: find-unquoted-glob
    skills: [find-by-name, globs]
    kind: bug
    level: mid
    question: This lists `./app.log` but misses `./old/db.log`. Why?
    code: find . -name *.log
    answer: The shell turned the pattern into `app.log` first
    wrong:
      - {choice: It needs `-r` to enter subfolders, why: "It always descends, and has no such flag."}
      - {choice: It stops at the first match, why: It visits the whole tree.}
      - {choice: "`*` cannot match across the slash", why: "`-name` looks only at the last part of a path."}
    explanation: An unquoted glob that matches here is replaced before the command starts. Quote it.
  - id: find-or-precedence
    skills: [find-by-name, pipes]
    kind: predict
    level: senior
    question: What does this print?
    code: touch a.c b.h; find . -name '*.c' -o -name '*.h' -print | sort | xargs
    answer: "./b.h"
    wrong:
      - {choice: "./a.c ./b.h", why: That needs parentheses round the two tests.}
      - {choice: "./a.c", why: "It passes the left side, so the side that prints is skipped."}
      - {choice: ". ./a.c ./b.h", why: The starting folder matches neither name.}
    explanation: >-
      `-print` is joined to the second test alone, and its presence turns off the default printing.
