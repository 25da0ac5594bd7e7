bash:
  words: &script
    - {after: [-c], is: the command line to run, in: shell}
    - {at: 1, with: [-c], is: "becomes `$0` in that command line"}
    - {with: [-c], is: "an argument for that command line, which reads the first as `$1`"}
    - {at: 1, unless: [-s], like: '^-$', uncounted: true, is: ends the flags}
    - {at: 1, unless: [-s], is: the script to run}
    - {is: an argument for the script}
sh:
  words: *script
dash: {like: sh, summary: A small POSIX shell.}
zsh:
  summary: Starts the Z shell.
  flags: &commanded
    -c COMMANDS: Runs this command line.
ksh:
  summary: Starts the Korn shell.
  flags: *commanded
su:
  flags:
    "- -l --login": Starts it as a fresh login, with that user's environment.
    -c --command COMMAND: Runs this command line in it.
    -s --shell SHELL: Uses this shell.
    -m -p --preserve-environment: Keeps your environment.
  words:
    - {after: [-c], is: the command line to run, in: shell}
    - {at: 1, is: the user to become}
    - {is: an argument for that user's shell}
sudo:
  flags:
    -b --background: Runs the command in the background.
env:
  flags:
    "- -i":
watch:
  runs_text: true
  flags:
    -t --no-title: Hides the heading.
    -c --color: Shows the command's colours.
    -g --chgexit: Stops when the output changes.
  words: [{at: 1, is: the command line to repeat, in: shell}, {is: more of that command line}]
trap:
  words:
    - {at: 1, like: '^-$', is: puts back the default action}
    - {at: 1, like: '^$', is: "nothing to run, so the signal is ignored"}
    - {at: 1, unless: [-p], like: '^(?:[A-Z]+[12]?|[0-9]+)$', is: a signal to put back to its default}
    - {at: 1, unless: [-p], is: the command line to run, in: shell}
    - {is: a signal or an event}
flock:
  words: [{after: [-c], is: the command line to run, in: shell}]
alias:
  words: [{like: '=', is: defines an alias, in: alias}, {is: an alias to show}]
eval:
  words: [{of: 1, is: the command line to run, in: shell}, {is: a part of the command line}]
test:
  flags:
    -b PATH: True if it is a block device.
    -c PATH: True if it is a character device.
    -p PATH: True if it is a named pipe.
    -S PATH: True if it is a socket.
    -v NAME: True if this variable is set (bash).
    -ef PATH: True if both are the same file.
  words:
    - {like: '^==?$', is: true if the two sides are the same text}
    - {like: '^!=$', is: true if the two sides differ}
    - {like: '^!$', is: reverses the condition after it}
    - {like: '^\($', is: starts a group}
    - {like: '^\)$', is: ends the group}
    - {like: '^[<>]$', is: compares the two sides by how they sort}
    - {is: a value to test}
read:
  flags:
    -e: Lets the line be edited as at the prompt.
    -i TEXT: With `-e`, starts the line with this text.
    -N COUNT: Reads exactly this many characters, even past a newline.
  words:
    - {after: [-d], like: '^$', is: "empty, so it reads up to a NUL byte"}
    - {of: 1, is: the variable to fill}
    - {at: -1, is: the variable that takes the rest of the line}
    - {is: a variable that takes one field}
set:
  flags:
    -m: Turns on job control.
    -H: Turns on `!` for history.
    +H: Turns off `!` for history.
    +m: Turns off job control.
    +v: Stops printing lines as they are read.
shopt:
  flags:
    -s: Turns these on.
    -u: Turns these off.
    -q: Prints nothing, and answers with its exit code.
    -p: Prints them as commands.
    -o: Works on the options of `set -o`.
  words:
    - {like: '^globstar$', is: the option by which `**` matches through any depth of folders}
    - {like: '^nullglob$', is: the option by which a glob that matches nothing becomes no word at all}
    - {like: '^dotglob$', is: the option by which globs match hidden names too}
    - {like: '^extglob$', is: the option that allows patterns such as `!(a|b)`}
    - {like: '^nocaseglob$', is: the option by which globs ignore letter case}
    - {is: an option's name}
declare:
  flags: &declaring
    -a: Makes an array.
    -A: Makes an array with keys.
    -i: Makes it hold whole numbers.
    -r: Makes it read-only.
    -x: Exports it.
    -n: Makes it stand for the variable that it names.
    -p: Prints the definitions.
    -f: Works on functions.
    -F: Prints only the names of functions.
local:
  flags: *declaring
shift:
  words: [{is: how many to drop}]
":":
  summary: Does nothing, and succeeds.
return:
  words: [{is: the status to report}]
let:
  summary: Works out whole-number expressions.
pushd:
  words: [{like: '^\+[0-9]+$', is: a place in the list of remembered folders}, {is: the folder to enter}]
dirs:
  summary: Lists the folders that `pushd` has remembered.
mapfile:
  flags:
    -t: Drops the newline from each.
    -d CHAR: Ends each item at this character.
    -n COUNT: Reads at most this many.
  words: [{is: the array to fill}]
bind:
  summary: Shows or changes what keys do at bash's prompt.
  flags:
    -P: Lists the editing functions with their keys.
    -p: Lists them in a form that can be read back.
    -l: Lists the names of the editing functions.
    -x BINDING: Makes a key run a shell command.
    -m KEYMAP: Works on this set of keys.
    -f FILE: Reads bindings from this file.
    -r KEYS: Removes the binding of these keys.
    -q FUNCTION: Shows which keys run this function.
  words: [{is: a binding or a setting}]
printenv:
  summary: Prints environment variables.
  words: [{is: a variable's name}]
clear:
  summary: Clears the terminal.
tput:
  summary: Prints a terminal's control code, or a fact about it such as its width.
man:
  words:
    - {with: [-k], is: a keyword}
    - {at: 1, of: 2, like: '^[0-9][a-z]*$', is: the section of the manual}
    - {is: the page}
vim:
  words: &edited [{like: '^\+[0-9]+$', is: the line to start at}, {like: '^\+', is: where to start or what to do first}, {like: '^-$', is: standard input}, {is: a file to edit}]
nano:
  words: *edited
python3:
  words:
    - {at: 1, unless: [-c, -m], like: '^-$', is: reads the program from standard input}
    - {at: 1, unless: [-c, -m], is: the script to run}
    - {is: an argument for the program}
make:
  flags:
    -e --environment-overrides: Lets the environment's variables win over the makefile's.
    -i --ignore-errors: Carries on when a command fails.
    -j --jobs [COUNT]:
  words:
    - {like: '=', is: sets a variable}
    - {with: [-j], like: '^[0-9]+$|nproc', is: how many jobs to run at once}
    - {is: a target to build}
crontab:
  words: [{like: '^-$', is: "standard input, which replaces your table"}, {is: a file that replaces your table}]
screen:
  summary: Keeps terminal sessions running, to leave and come back to.
  flags:
    -S NAME: Names the session.
    -d: Detaches the session. With `-m`, starts it detached.
    -m: Starts a new session, even from inside one.
    -r: Returns to a detached session.
    -x: Joins a session that is attached elsewhere.
    -X: Sends a command to a running session.
    -L: Logs the output.
    -ls -list: Lists the sessions.
