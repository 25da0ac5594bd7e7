words:
  program: There is no lesson on this program, so its words are not interpreted.
  program path: Runs the file at this path, without searching `PATH`.
  program computed: The program's name is worked out when the line runs.
  subcommand: A subcommand on which there is no lesson.
  use: "With {{ name | code }}, it {{ detail }}."
  flag: "Unknown flag: it is not in {% if name %}the lesson on {{ name | code }}{% else %}any lesson{% endif %}, so check the manual."
  flag --: Ends the flags. Every later word is an argument, even if it starts with a dash.
  value: "The {% if detail %}{{ detail | code }}{% else %}value{% endif %} for {{ name | code }}."
  value missing: "{{ name | code }} still needs its {{ detail | code }}."
  argument: An argument, passed to the program.
  argument doubtful: An argument, or the value of the unknown flag before it.
  argument -: By convention, standard input or output in place of a file.
  argument closer: "Marks the end of the words for {{ name | code }}."
  argument closer ;: Ends the command, which runs once for each path.
  argument closer +: Ends the command, which is given as many paths at a time as fit.
  argument closer missing: "The command after {{ name | code }} is never ended. It needs `\\;` or `{} +`, as the shell takes a bare `;` for itself."
  argument marker: "{{ name | code }} puts what it hands over in place of {{ detail | code }}."
  argument operand: An operand of the expression.
  argument for: One of the values that the loop takes in turn.
  argument case: The value that is compared with each pattern.
  argument pattern: A pattern. The first one that matches picks the commands to run.
  argument function: The function's name, which then runs like a command.
  assignment: "Sets the variable {{ name | code }}. Programs see it only if it is exported."
  assignment of PATH: Sets the list of folders that are searched for programs. `PATH` is exported already, so they see the change.
  assignment of HOME: Sets where your home folder is. `HOME` is exported already, so programs see the change.
  assignment append: "Adds to the end of the variable {{ name | code }}."
  assignment command: "Sets {{ name | code }} in the environment of this one command."
  assignment argument: "Gives the variable {{ name | code }} this value."
  assignment loop: "The loop's variable, which holds each value in turn."
  pipe: Sends the output of the command on the left into the input of the one on the right.
  pipe |&: Sends both the output and the errors of the left command into the right one.
  operator: An operator of the expression.
  operator ;: Ends the command. Whatever follows runs whether or not it succeeded.
  operator &&: Goes on to the right only if the left succeeded.
  operator ||: Goes on to the right only if the left failed.
  operator &: Runs the command in the background, so the shell does not wait for it.
  operator !: "Turns success into failure, and failure into success."
  operator =: True if the two sides are the same text.
  operator ==: True if the left side matches the right, which is a glob unless quoted.
  operator !=: True if the two sides differ.
  operator =~: True if the left side matches the regular expression on the right.
  operator <: True if the left side sorts before the right.
  operator >: True if the left side sorts after the right.
  operator -eq: True if the two numbers are equal.
  operator -ne: True if the two numbers differ.
  operator -lt: True if the left side is less than the right.
  operator -le: True if the left side is at most the right.
  operator -gt: True if the left side is greater than the right.
  operator -ge: True if the left side is at least the right.
  operator -e: True if the path exists.
  operator -f: True if the path is a regular file.
  operator -d: True if the path is a folder.
  operator -L: True if the path is a symbolic link.
  operator -r: True if you may read the path.
  operator -w: True if you may write to the path.
  operator -x: True if you may run the path.
  operator -s: True if the file exists and is not empty.
  operator -z: True if the text is empty.
  operator -n: True if the text is not empty.
  redirection read: "Reads {{ stream }} from {{ name | code }}."
  redirection write: "Sends {{ stream }} to {{ name | code }}, which is created or emptied first."
  redirection append: "Adds {{ stream }} to the end of {{ name | code }}, creating it if need be."
  redirection discard: "Throws away {{ stream }}."
  redirection duplicate: "Sends {{ stream }} to wherever {{ detail }} is going at this point."
  redirection close: "Closes {{ stream }}."
  redirection document: A here-document. The lines up to this word become the command's input, with variables expanded unless the word is quoted.
  redirection string: A here-string. This text becomes the command's input.
  redirection unfinished: A redirection that still needs its file.
  stream: "file descriptor {{ name }}"
  stream 0: the input (stdin)
  stream 1: the output (stdout)
  stream 2: the error output (stderr)
  stream &: both output and errors
  stream *: every output stream
  quote single: Single quotes keep this as one word, exactly as typed.
  quote double: Double quotes keep this as one word with no globbing, while `$` still expands.
  quote ansi: One word, in which escapes such as `\n` and `\t` become real characters.
  escape: The backslash takes away the next character's special meaning.
  tilde: Stands for your home folder.
  tilde user: "Stands for the home folder of {{ name | code }}."
  glob: Matches one character from this set, in the names of existing files.
  glob *: Matches any run of characters. The shell replaces the word with the names that fit, skipping hidden ones.
  glob **: Matches through any depth of folders where `globstar` is on, and otherwise acts as `*`.
  glob ?: Matches any one character in the names of existing files.
  braces: Brace expansion. The word is repeated for each item, whether or not such files exist.
  variable: "The value of the variable {{ name | code }}.{% if detail %} Unquoted, it is split at spaces and globbed.{% endif %}"
  variable ?: The exit code of the last command.
  variable $: The process id of this shell.
  variable !: The process id of the last background command.
  "variable #": How many arguments the script or function was given.
  variable @: All the arguments. In double quotes, each stays a word of its own.
  variable *: All the arguments. In double quotes, they are joined into one word.
  variable 0: The name of the script or shell.
  position: "Argument {{ name }} of the script or function."
  expansion: "The value of {{ name | code }}, changed by the operator in the braces."
  expansion :-: "The value of {{ name | code }}, or this default if it is unset or empty."
  expansion -: "The value of {{ name | code }}, or this default if it is unset."
  expansion :=: "The value of {{ name | code }}, which is first set to this default if it is unset or empty."
  expansion :?: "The value of {{ name | code }}. If it is unset or empty, the shell stops with this message."
  expansion :+: "This text if {{ name | code }} has a value, and otherwise nothing."
  "expansion #": "The value of {{ name | code }} without the shortest start that matches the pattern."
  "expansion ##": "The value of {{ name | code }} without the longest start that matches the pattern."
  expansion %: "The value of {{ name | code }} without the shortest ending that matches the pattern."
  expansion %%: "The value of {{ name | code }} without the longest ending that matches the pattern."
  expansion /: "The value of {{ name | code }} with the first match replaced."
  expansion //: "The value of {{ name | code }} with every match replaced."
  "expansion :": "Part of the value of {{ name | code }}, from an offset."
  expansion =: "The value of {{ name | code }}, which is first set to this default if it is unset."
  expansion ?: "The value of {{ name | code }}. If it is unset, the shell stops with this message."
  expansion +: "This text if {{ name | code }} is set, even to nothing, and otherwise nothing."
  expansion ^: "The value of {{ name | code }} with its first letter in upper case."
  expansion ^^: "The value of {{ name | code }} in upper case."
  "expansion ,": "The value of {{ name | code }} with its first letter in lower case."
  "expansion ,,": "The value of {{ name | code }} in lower case."
  expansion @: "The value of {{ name | code }}, transformed as the letter says."
  expansion [: "Taken from the array {{ name | code }}."
  expansion !: "The value of the variable whose name {{ name | code }} holds."
  expansion ! all: "The indexes or keys of the array {{ name | code }}."
  expansion names: "The names of the variables that start with {{ name | code }}."
  expansion length all: "How many items the array {{ name | code }} has."
  expansion length: "The length of {{ name | code }}."
  substitution: Runs the command inside first, and puts its output here.
  substitution <(: Runs the command inside, and passes the name of a file from which its output can be read.
  substitution >(: Runs the command inside, and passes the name of a file that feeds its input.
  arithmetic: Works out this whole-number sum, and puts the result here.
  arithmetic test: Works out this whole-number expression, and succeeds unless the result is zero.
  block: A script block. Its code is handed over, for the command to run.
  type: "Names the type {{ name | code }}, or converts what follows to it."
  member: "Reads the property {{ name | code }} of the object before it."
  member call: "Calls the method {{ name | code }} of the object before it."
  keyword: A word of the shell's own grammar.
  keyword if: Runs a command and branches on whether it succeeded.
  keyword then: Starts what runs when the condition succeeded.
  keyword elif: Tries another condition, when the earlier ones failed.
  keyword else: Starts what runs when no condition succeeded.
  keyword fi: Ends the `if`.
  keyword for: Repeats its commands, once for each value.
  keyword select: Offers the values as a menu, and runs its commands for each pick.
  keyword in: Introduces the list.
  keyword while: Repeats its commands for as long as the condition succeeds.
  keyword until: Repeats its commands for as long as the condition fails.
  keyword do: Starts the commands that are repeated.
  keyword done: Ends the loop.
  keyword case: Picks commands by matching a value against patterns.
  keyword esac: Ends the `case`.
  keyword ;;: Ends the commands for this pattern.
  keyword |: Separates patterns, any of which may match.
  keyword function: Defines a function.
  keyword time: Reports how long the command took.
  keyword {: Starts a group of commands that run in this shell.
  keyword }: Ends the group.
  keyword (: Opens a bracket.
  keyword ): Closes the bracket or pattern.
  keyword subshell (: Starts a subshell, a copy of the shell whose `cd` and variables do not last.
  keyword subshell ): Ends the subshell.
  keyword [[: Starts a bash test, inside which variables are not split or globbed.
  keyword ]]: Ends the test.
  keyword ((: Starts a whole-number expression.
  keyword )): Ends the expression.
  comment: A comment, which the shell ignores.
  syntax: This piece is not one that miyagi knows, so check the manual.
  syntax unclosed: This is opened and never closed.
  syntax rejected: This could not be read as a whole, so check it for a mistake.
  syntax limit: This is too long or too deeply nested to explain.
  unfinished unclosed: This is opened and never closed, so the shell would wait for more.
  unfinished incomplete: Something must follow this.
  unfinished unexpected: This cannot stand here, so the shell would report a syntax error.
  unfinished limit: The line is too long or too deeply nested to explain beyond this point.

powershell_words:
  assignment: "Sets the variable {{ name | code }}."
  pipe: Passes each object from the command on the left to the one on the right.
  escape: The backtick makes the next character literal, or gives a special one such as a new line.
  quote double: Double quotes keep this as one string, while `$` still expands.
  glob: A wildcard for one character of this set, which the command itself expands.
  glob *: A wildcard for any run of characters, which the command itself expands.
  glob ?: A wildcard for any one character, which the command itself expands.
  variable: "The value of the variable {{ name | code }}."
  variable _: The object now passing through the pipeline.
  variable psitem: The object now passing through the pipeline.
  variable ?: Whether the last command succeeded.
  variable lastexitcode: The exit code of the last native program.
  variable true: The value true.
  variable false: The value false.
  variable null: No value at all.
  environment: "The environment variable {{ name | code }}."
  substitution: Works out what is inside first, and uses the result here.
  substitution @(: Makes an array of whatever is inside.
  substitution @{: A hash table of names and values.
  substitution [: Picks an item by its position or key.
  keyword &: The call operator. It runs the command that the next word names.
  keyword .: Runs a script in this session, so its variables and functions stay.
  keyword if: Runs a block when the condition is true.
  keyword elseif: Tries another condition, when the earlier ones were false.
  keyword else: Starts what runs when no condition was true.
  keyword foreach: Repeats a block, once for each item.
  keyword for: Repeats a block, with a start, a condition and a step.
  keyword while: Repeats a block for as long as the condition is true.
  keyword switch: Picks blocks by matching a value.
  keyword try: Runs a block, watching for terminating errors.
  keyword catch: Handles an error from the `try` block.
  keyword finally: Runs whether or not there was an error.
  keyword param: Declares the parameters of the script or function.
  keyword {: Starts a block.
  keyword }: Ends the block.
  operator =: Stores the value on the right.
  operator ==: PowerShell has no such operator, and compares with `-eq`.
  operator !: Turns true into false, and false into true.
  operator -not: Turns true into false, and false into true.
  operator -eq: True if the two sides are equal, ignoring letter case.
  operator -ne: True if the two sides differ, ignoring letter case.
  operator -and: True if both sides are true.
  operator -or: True if either side is true.
  operator -like: True if the left side fits the wildcard pattern.
  operator -notlike: True unless the left side fits the wildcard pattern.
  operator -match: True if the left side matches the regular expression.
  operator -notmatch: True unless the left side matches the regular expression.
  operator -contains: True if the collection on the left holds the value.
  operator -in: True if the value is in the collection on the right.
  operator -replace: Replaces each match of a regular expression.
  operator -split: Cuts text into an array at each match.
  operator -join: Joins an array into one string.
  operator -f: Fills the placeholders of the format string on the left.
  operator +: Adds numbers, or joins strings and arrays.
  operator -: Subtracts.
  operator *: Multiplies.
  operator /: Divides.
  operator %: Gives the remainder of a division.
  operator ..: Makes the range of numbers between the two sides.
  "operator ,": Joins values into an array.

powershell_aliases:
  "%": ForEach-Object
  "?": Where-Object
  ac: Add-Content
  cat: Get-Content
  cd: Set-Location
  copy: Copy-Item
  cp: Copy-Item
  del: Remove-Item
  dir: Get-ChildItem
  echo: Write-Output
  foreach: ForEach-Object
  gc: Get-Content
  gci: Get-ChildItem
  gcm: Get-Command
  gl: Get-Location
  gm: Get-Member
  group: Group-Object
  kill: Stop-Process
  ls: Get-ChildItem
  measure: Measure-Object
  move: Move-Item
  mv: Move-Item
  ni: New-Item
  ps: Get-Process
  pwd: Get-Location
  ri: Remove-Item
  rm: Remove-Item
  rmdir: Remove-Item
  select: Select-Object
  sl: Set-Location
  sls: Select-String
  sort: Sort-Object
  type: Get-Content
  where: Where-Object

powershell_verbs: [Add, Clear, Compare, Compress, Connect, Convert, ConvertFrom, ConvertTo, Copy, Disable, Enable, Enter,
  Expand, Export, Find, ForEach, Format, Get, Group, Import, Install, Invoke, Join, Measure, Move, New, Out, Pop, Push, Read,
  Register, Remove, Rename, Resolve, Restart, Select, Send, Set, Show, Sort, Split, Start, Stop, Tee, Test, Unblock,
  Uninstall, Update, Wait, Where, Write]

powershell_flags:
  - {names: [-ErrorAction, -ea], value: ACTION, means: "Says what an error does, such as `Stop` or `SilentlyContinue`."}
  - {names: [-OutVariable, -ov], value: NAME, means: Also stores the output in this variable.}
  - {names: [-Verbose], means: Reports each step as it is taken.}
  - {names: [-WhatIf], means: "Describes the change without making it, on commands that change things."}
  - {names: [-Confirm], means: "Asks before each change, on commands that change things."}

same:
  ".": source
  "[": test
  npm i: install
  npm t: test
  pip3: pip
  python: python3

# Left out: where the spelling is kept (`ln`, `tar`), tells a path from a name (`source`, `npm install`, `git checkout`),
# or may be followed by words that are no paths (`bash`, `node`).
paths:
  values: [ARCHIVE, FILE, PATH]
  arguments: [cat, cmp, comm, cp, cut, df, diff, du, eslint, file, git add, git blame, git mv, git restore, git rm, gzip, head,
    iconv, join, less, ls, md5sum, mv, nano, od, paste, realpath, rm, sha256sum, sort, stat, tail, tee, terraform apply, touch,
    tsc, uniq, vim, wc, base64, fold, gunzip, more, rev, shuf, tac, unzip, xxd, xz, zcat,
    Copy-Item, Get-ChildItem, Get-Content, Import-Csv, Move-Item, New-Item, Remove-Item, Test-Path]
  later_arguments: [awk, chgrp, chmod, chown, grep, jq, sed, Select-String]

folders:
  values: [FOLDER]
  arguments: [cd, docker build, find, git clone, git init, kubectl kustomize, mkdir, pushd, python3 -m venv, rmdir, tree, Set-Location]
  later_arguments: [git remote add, git remote set-url]

manual:
  sections: ["1", "8", "6"]
  builtins_page: bash
  builtins_heading: SHELL BUILTIN COMMANDS
  builtins: [alias, bg, bind, break, builtin, caller, cd, command, compgen, complete, compopt, continue, declare, dirs, disown,
    echo, enable, eval, exec, exit, export, "false", fc, fg, getopts, hash, help, history, jobs, kill, let, local, logout,
    mapfile, popd, printf, pushd, pwd, read, readarray, readonly, return, set, shift, shopt, source, suspend, test, times,
    trap, "true", type, typeset, ulimit, umask, unalias, unset, wait]
  passes_on: [applet, arg, args, argument, arguments, cmd, command, commands, prog, program, programfile, script, subcommand, utility]

cron_line: '^[ \t]*(?:@(?:reboot|yearly|annually|monthly|weekly|daily|midnight|hourly)|(?:[0-9*][0-9*,/-]*[ \t]+){3}(?:[0-9*,/-]|(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))+[ \t]+(?:[0-9*,/-]|(?i:sun|mon|tue|wed|thu|fri|sat))+)(?:[ \t]+(?:root[ \t]+)?|\r?\n?$)(?P<command>(?:\\.|[^%\\\n])*)[^\n]*\n?$'

manners:
  bash: {flags_end_after: 1, flags_end_at: [-c], word_flags: '^-(?:help|login|noediting|noprofile|norc|posix|rcfile|restricted|verbose|version)$'}
  builtin: {runs_after: 0, summary: "Runs the shell's own command of this name, and not a function."}
  chroot: {runs_after: 1}
  command: {runs_after: 0, flags_end_at: [-v, -V]}
  declare: {assigns: true}
  doas:
    runs_after: 0
    summary: Runs a command as another user.
    flags: [{names: [-u], value: USER, means: Runs it as this user and not as root.}]
  docker: {own_flags_first: true}
  docker exec: {runs_after: 1}
  docker run: {runs_after: 1}
  echo: {flags_end_after: 1}
  env: {runs_after: 0, assigns: true}
  exec: {runs_after: 0}
  eval: {flags_end_after: 1}
  export: {assigns: true}
  find:
    runs_at: [-exec, -execdir, -ok, -okdir]
    runs_until: [";", "{} +"]
    fixed: [-o, -or, -delete, -prune, -print, -print0, -printf, -quit, -ls, "(", ")"]
    prefixes: ["!", -not]
  flock: {runs_after: 1}
  git: {own_flags_first: true}
  git log: {count_is: -n}
  head: {count_is: -n}
  ionice: {runs_after: 0}
  kill: {flags_end_at: [-s, -n, "-0", "-1", "-2", "-3", "-6", "-9", "-15", -HUP, -INT, -QUIT, -KILL, -TERM, -STOP, -CONT, -USR1, -USR2,
    -SIGHUP, -SIGINT, -SIGQUIT, -SIGKILL, -SIGTERM, -SIGSTOP, -SIGCONT, -SIGUSR1, -SIGUSR2]}
  kubectl: {runs_at: ["--"]}
  local: {assigns: true}
  nice: {runs_after: 0}
  node: {flags_end_after: 1}
  nohup: {runs_after: 0}
  npm: {word_flags: '^-[a-z][a-z-]{2,}(?:=|$)'}
  npx: {runs_after: 0, word_flags: '^-[a-z][a-z-]{2,}(?:=|$)'}
  perl: {flags_end_after: 1}
  pkill: {word_flags: '^-(?:SIG)?(?:[A-Z]{3,}|USR[12])$'}
  printf: {flags_end_after: 1}
  python3: {flags_end_after: 1, flags_end_at: [-m, -c]}
  readonly: {assigns: true, summary: Creates variables that cannot be changed.}
  ruby: {flags_end_after: 1}
  screen: {flags_end_after: 1}
  setsid: {runs_after: 0}
  sh: {flags_end_after: 1, flags_end_at: [-c]}
  shasum:
    summary: Prints or checks SHA checksums, where there is no `sha256sum`.
    operands: ["a file to digest, or with `-c` a list of checksums"]
    flags:
      - {names: [-a, --algorithm], value: BITS, means: "Picks the algorithm, such as 256."}
      - {names: [-c, --check], means: Checks files against a list of checksums.}
  ssh: {runs_after: 1}
  sshpass: {runs_after: 0}
  stdbuf: {runs_after: 0}
  strace: {runs_after: 0}
  su: {flags_end_after: 2}
  sudo: {runs_after: 0, assigns: true}
  tail: {count_is: -n}
  terraform: {own_flags_first: true}
  test: {closer: "]", fixed: []}
  time: {runs_after: 0}
  timeout: {runs_after: 1}
  watch: {runs_after: 0}
  xargs: {runs_after: 0}
