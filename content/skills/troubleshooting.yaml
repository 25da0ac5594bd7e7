area: Troubleshooting
order: 6
skills:
  - id: read-permissions
    can: Read a file's permissions
    after: [list-files]
    lessons: [ls, stat]
  - id: change-permissions
    can: Give a file the permissions that it needs
    after: [read-permissions]
    lessons: [chmod]
  - id: folder-permissions
    can: Set permissions on folders, and on all that is in them
    after: [change-permissions, find-by-name]
    lessons: [chmod]
  - id: read-logs
    can: Find what went wrong in a log, and what came around it
    after: [search-text, ends-of-a-file]
    lessons: [grep, tail]
  - id: compressed-logs
    can: Search logs that have been compressed
    after: [read-logs, archives]
    lessons: [gzip]
  - id: find-a-program
    can: Find which program a name runs
    after: [variables]
    lessons: [which, type]
  - id: fix-the-path
    can: Put a folder on the PATH
    after: [find-a-program, environment]
    lessons: [export]
  - id: identify-a-file
    can: Tell what kind of file something is
    after: [read-a-file]
    lessons: [file]
  - id: fix-line-ends
    can: Find and remove Windows line ends
    after: [identify-a-file, translate-characters]
    lessons: [tr]
  - id: broken-links
    can: Find and mend a broken link
    after: [symbolic-links, find-by-name]
    lessons: [ln]
  - id: disk-usage
    can: Find what is using the space
    after: [sort-by-column]
    lessons: [du, df]
  - id: find-a-process
    can: Find a running process
    after: [search-text, pipes]
    lessons: [ps, pgrep]
  - id: stop-a-process
    can: Stop a process, politely or not
    after: [find-a-process]
    lessons: [kill, pkill]
  - id: who-has-the-port
    can: Find which process listens on a port
    after: [find-a-process]
    lessons: [ss, lsof]
  - id: call-an-api
    can: Make an HTTP request and read its status
    after: [quoting]
    lessons: [curl]
  - id: stale-locks
    can: Tell a stale lock from one that is in use
    after: [find-a-process, command-substitution]
    lessons: [ps, flock]
  - id: hidden-characters
    can: Find and remove characters that do not show
    after: [fix-line-ends, substitute-text]
    lessons: [od]
  - id: bare-environment
    can: Make a job work without your shell's variables and folder
    after: [fix-the-path, run-a-script]
    lessons: [env, crontab]
  - id: trace-a-script
    can: Trace a script to see what it really runs
    after: [run-a-script, redirect-errors]
    lessons: [sh, set]
  - id: private-by-default
    can: Choose the permissions that new files get
    after: [change-permissions]
    lessons: [umask]
  - id: check-a-certificate
    can: Read a certificate, and match it with its key
    after: [loop-over-files, compare-files]
    lessons: [openssl]
