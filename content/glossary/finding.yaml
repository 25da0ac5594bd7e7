find:
  hands: {marker: "{}"}
  flags:
    -fprintf FILE FORMAT:
    -newermm FILE: Matches entries modified after this file.
    -newercm FILE: Matches entries whose contents or details changed after this file was modified.
    -neweram FILE: Matches entries accessed after this file was modified.
    -mnewer FILE: Matches entries modified after this file (macOS).
    -X: Skips names that `xargs` would misread (macOS).
    -flags FLAGS: Matches by the flags that `chflags` sets (macOS).
    -O1 -O2 -O3: Sets how freely the tests are reordered for speed (GNU).
  words:
    - {after: [-name, -iname, -path, -ipath, -lname, -ilname], in: glob}
    - {after: [-regex, -iregex], in: find regex}
    - {after: [-type, -xtype], in: find kind}
    - {after: [-mtime, -atime, -ctime, -Btime], in: find days}
    - {after: [-mmin, -amin, -cmin, -Bmin], in: find minutes}
    - {after: [-size], in: find size}
    - {after: [-links, -uid, -gid, -inum, -used], in: find number}
    - {after: [-perm], in: find mode}
    - {after: [-printf], in: find format}
    - {after: [-fprintf], at: 2, in: find format}
    - {like: '^\($', is: "starts a group of tests, which count as one"}
    - {like: '^\)$', is: ends the group}
    - {like: '^!$', is: reverses the test or group after it}
    - {like: '^,$', is: "tries both sides, and keeps the result of the right one (GNU)"}
    - {leads: [-H, -L, -P, -E, -X, -x, -s, -d, -D, -O1, -O2, -O3, --], is: where the search starts}
    - {with: [-depth], like: '^[0-9]+$', is: "on macOS, the depth that `-depth` matches. GNU find takes none"}
    - {like: '^[$`]', is: "more of the expression, which the shell fills in", stray: true}
    - {is: "neither a test nor a test's value. Starting points must come before the tests", stray: true}
  dialects:
    -daystart: {find days: find number, find minutes: find number}
    -E: &extended {find regex: extended regex}
    -regextype posix-extended: *extended
    -regextype posix-egrep: *extended
    -regextype egrep: *extended
    -regextype awk: *extended
    -regextype posix-awk: *extended
    -regextype gnu-awk: *extended
    -regextype posix-basic: &basic {find regex: regex}
    -regextype posix-minimal-basic: *basic
    -regextype sed: *basic
    -regextype ed: *basic
    -regextype grep: *basic

xargs:
  hands: {marker: "{}", with: [-I, -i, --replace, -J]}
  flags:
    -i --replace [MARKER]: Runs the command once for each line, which replaces the marker, or `{}` if none is given. An older form of `-I`.
    -l --max-lines [LINES]: Passes at most this many lines to each run, or one if no number is given.
    -J MARKER: Puts the items in place of this word, and not at the end (macOS).
    -a --arg-file FILE: Reads the items from this file (GNU).
    -s --max-chars COUNT: Keeps each command line within this many characters.
    -E TEXT: Stops reading at an item that is this text.
    -x --exit: Stops if a command line would be too long.
    -o --open-tty: Lets the command read from the terminal.
  words:
    - {after: [-d], in: escapes}

grep:
  flags:
    -R --dereference-recursive:
    -a --text: Searches a binary file as if it were text.
    -I: Skips binary files.
    -b --byte-offset: Shows how many bytes into the file each line is.
    -G --basic-regexp: Reads the pattern as a basic regex, which is the default.
    -z --null-data: Takes lines to end at a NUL byte, and not at a newline.
    -Z --null: Ends each file's name with a NUL byte (GNU).
    -U --binary: Keeps carriage returns on Windows, and changes nothing elsewhere.
    -T --initial-tab: Lines up the text on a tab stop.
    -NUM: Also prints this many lines before and after each match.
    -d --directories ACTION: Says what to do with a folder, which is `read`, `skip` or `recurse`.
    -D --devices ACTION: Says whether to `read` or `skip` devices, pipes and sockets.
    --exclude GLOB: Skips files whose names match.
    --binary-files TYPE: Says how to treat binary files.
    --label NAME: Calls standard input by this name.
    --no-group-separator: Prints no `--` between groups of lines.
  words:
    - {after: [-e], in: regex}
    - {after: [--include, --exclude, --exclude-dir], in: glob}
    - {at: 1, unless: [-e, -f], is: the pattern to look for, in: regex}
    - {like: '^-$', is: standard input}
    - {with: [-r, -R, -d recurse], is: a file or folder to search}
    - {is: a file to search}
  dialects:
    -E: {regex: extended regex}
    -P: {regex: perl regex}
    -F: {regex: fixed text}
egrep: {like: grep, implies: [-E], summary: "Prints the lines that match an extended regex, as `grep -E` does."}
fgrep: {like: grep, implies: [-F], summary: "Prints the lines that hold a fixed text, as `grep -F` does."}
rgrep: {like: grep, implies: [-r], summary: "Searches the files under a folder, as `grep -r` does."}
zgrep: {like: grep, summary: "Runs `grep` on files that may be compressed with gzip."}

locate:
  summary: Finds paths by name in an index, which may be out of date.
  flags:
    -i --ignore-case: Ignores letter case.
    -b --basename: Matches the name alone, without its folders.
    -c --count: Prints only how many match.
    -e --existing: Leaves out paths that no longer exist.
    -0 --null: Ends each path with a NUL byte.
  words: [{is: what to look for}]
whereis:
  summary: Shows where a command's program, source and manual are.
  words: [{is: a command's name}]
