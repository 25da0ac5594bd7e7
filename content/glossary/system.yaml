date:
  flags:
    -I --iso-8601 [PRECISION]:
    -R --rfc-email:
    -r --reference:
    -u --universal:
    -f --file FILE: Reads dates from this file, one to a line (GNU). On macOS it gives the format of the date to read.
    -j: Does not set the clock (macOS).
    --rfc-3339 PRECISION: Prints the date as RFC 3339 has it (GNU).
  words:
    - {like: '^\+', is: the output format, in: date}
    - {like: '^[$`]', is: a format or a date}
    - {with: [-j], is: the date to read}
    - {like: '^[0-9.]+$', is: a date to set the clock to}
    - {is: "neither a format, which starts with `+`, nor a date in digits", stray: true}
ps:
  flags:
    -H: Indents each process under its parent (Linux).
    -L: Shows threads (Linux).
    -F: Shows even more columns than `-f` (Linux).
    -t TERMINAL: Picks the processes on this terminal.
    c: Shows only the program's name.
    h: Prints no heading (Linux).
    --no-headers --no-heading: Prints no heading (Linux).
kill:
  flags:
    -3 -SIGQUIT:
    -STOP -SIGSTOP:
    -CONT -SIGCONT:
    -USR1 -SIGUSR1:
    -USR2 -SIGUSR2:
    -TSTP -SIGTSTP: Asks it to pause, as Ctrl-Z does.
    -6 -ABRT -SIGABRT: Makes it abort.
  words:
    - {with: [-l], is: a signal to look up}
    - {like: '^--$', is: ends the flags}
    - {like: '^-1$', is: every process that you may signal}
    - {like: '^-[0-9]+$', is: every process in the group with this id}
    - {like: '^0$', is: every process in this shell's process group}
    - {like: '^%', is: a job of this shell}
    - {like: '^[1-9][0-9]*$', is: a process id}
pgrep:
  words: &named [{is: the pattern to match, in: extended regex}]
pkill:
  words: *named
killall:
  summary: Sends a signal to every process with this name.
  flag_style: whole
  flags:
    -9 -KILL: Ends them at once, with no chance to clean up.
    -HUP: Sends the hang-up signal.
    -u --user USER: Picks only this user's processes.
  words: [{is: a program's name}]
pidof:
  summary: Prints the process ids of a running program.
  flags:
    -s: Prints only one.
    -x: Includes shells that run a script of this name.
  words: [{is: a program's name}]
pstree:
  flags:
    -p --show-pids: Shows process ids.
    -s --show-parents: Shows the ancestors of the process.
    -a --arguments: Shows each command's arguments.
    -u --uid-changes: Shows where the user changes.
    -l --long: Does not cut long lines.
    -A --ascii: Draws with ASCII characters.
  words: [{is: the process id or user to start from}]
uname:
  flags:
    -i --hardware-platform: Prints the hardware platform (GNU).
who:
  flags:
    -a --all: Shows everything that it knows.
    -b --boot: Shows when the system started.
    -m: Shows only this terminal's user.
    -q --count: Shows only the names and their number.
    -r --runlevel: Shows the run level.
    -u --users: Shows how long each has been idle.
    -H --heading: Prints a heading.
  words: [{of: 2, is: "with two words, as in `who am i`, it shows only this terminal's user"}]
w:
  summary: Shows who is logged in, and what they are running.
  flags:
    -h --no-header: Prints no heading.
users:
  summary: Prints the names of those who are logged in.
last:
  summary: Lists recent logins.
finger:
  summary: Shows details of users.
  flags:
    -l: Uses the long format.
    -s: Uses the short format.
    -m: Matches only login names.
  words: [{is: a user}]
groups:
  summary: Prints the groups that a user is in.
  words: [{is: a user}]
getent:
  summary: Looks up users, groups, hosts and the like in the system's databases.
  words: [{at: 1, is: the database}, {is: what to look up}]
nproc:
  summary: Prints how many processors are available.
tty:
  summary: Prints the name of this terminal.
cal:
  summary: Prints a calendar.
dmesg:
  summary: Prints the kernel's messages.
ldd:
  summary: Lists the shared libraries that a program needs.
chroot:
  summary: Runs a command with another folder as `/`.
  words: [{at: 1, is: the folder that becomes `/`}]
setsid:
  summary: Runs a command in a new session, apart from this terminal.
stdbuf:
  summary: Runs a command with other buffering of its streams.
  flags:
    -i --input MODE: Sets the buffering of its input.
    -o --output MODE: Sets the buffering of its output, such as `L` for each line or `0` for none.
    -e --error MODE: Sets the buffering of its errors.
ionice:
  summary: Runs a command at another priority for the disk.
  flags:
    -c --class CLASS: Sets the class, such as 3 for idle.
    -n --classdata LEVEL: Sets the level, from 0 for the highest to 7.
    -p --pid PID: Works on this running process.
strace:
  summary: Shows the system calls that a command makes.
  flags:
    -f --follow-forks: Follows its child processes too.
    -c --summary-only: Prints only counts and times.
    -e EXPRESSION: Picks what to trace.
    -o --output FILE: Writes the trace to this file.
    -p --attach PID: Traces this running process.
    -s --string-limit COUNT: Shows this much of each string.
yum:
  summary: Manages packages on Red Hat and its relatives.
  flags:
    -y --assumeyes: Answers yes to every question.
    -q --quiet: Prints less.
    -v --verbose: Prints more.
    -x --exclude GLOB: Leaves out these packages.
    --enablerepo GLOB: Uses these repositories this time.
    --disablerepo GLOB: Ignores these repositories this time.
    --nogpgcheck: Does not verify signatures.
    --showduplicates: Lists every version.
  subcommands:
    install: Installs packages.
    reinstall: Installs packages again.
    remove: Removes packages.
    erase: Removes packages.
    update: Updates these packages, or all of them.
    upgrade: Updates these packages, or all of them.
    check-update: Lists the updates that are available.
    list: Lists packages.
    search: Searches the names and summaries of packages.
    info: Describes packages.
    provides: Finds the package that has a file.
    whatprovides: Finds the package that has a file.
    repolist: Lists the repositories.
    clean: Empties caches.
  words: [{with: [install, reinstall, remove, erase, update, upgrade], is: a package}]
dnf: {like: yum, summary: Manages packages on Fedora and its relatives.}
apt:
  flags:
    -y --yes --assume-yes: Answers yes to its questions.
    -q --quiet: Prints less.
    -f --fix-broken: Tries to repair broken dependencies.
    -s --simulate --dry-run: Shows what it would do, and changes nothing.
    --no-install-recommends: Leaves out packages that are only recommended.
  subcommands:
    update: Fetches the lists of packages, and upgrades nothing.
    upgrade: Upgrades the installed packages.
    install: Installs packages.
    remove: Removes packages, and keeps their settings.
    purge: Removes packages with their system-wide settings.
    autoremove: Removes packages that nothing needs any more.
    clean: Deletes the downloaded package files.
  words: [{with: [install, remove, purge], is: a package}]
