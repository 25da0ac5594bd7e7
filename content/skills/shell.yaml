area: The shell
order: 2
skills:
  - id: globs
    can: Pick out files with `*`, `?` and brackets
    after: [list-files]
    lessons: [ls]
  - id: braces
    can: Write a run of names with braces
    after: [make-folders, globs]
    lessons: [mkdir]
  - id: pipes
    can: Feed one command's output to another
    after: [ends-of-a-file]
    lessons: [wc]
  - id: redirect-output
    can: Save a command's output in a file
    after: [write-a-file, pipes]
    lessons: [tee]
  - id: redirect-errors
    can: Keep errors apart from output, or join them
    after: [redirect-output]
    lessons: [cat]
  - id: variables
    can: Set a variable and use it
    after: [write-a-file]
    lessons: [echo]
  - id: quoting
    can: Choose between single quotes, double quotes and none
    after: [variables, awkward-names]
    lessons: [echo, printf]
  - id: environment
    can: Pass a variable to a program
    after: [variables]
    lessons: [export, env]
  - id: command-substitution
    can: Use a command's output as an argument
    after: [variables, pipes]
    lessons: [echo]
  - id: exit-status
    can: Read a command's exit status
    after: [variables]
    lessons: [exit]
  - id: chaining
    can: Run a command only if another worked, or failed
    after: [exit-status]
    lessons: [test]
  - id: arithmetic
    can: Do whole-number sums in the shell
    after: [command-substitution]
    lessons: [echo]
  - id: trim-a-variable
    can: Cut a prefix or suffix from a variable
    after: [quoting]
    lessons: [basename, dirname]
  - id: aliases-and-functions
    can: Give a command a short name of your own
    after: [quoting]
    lessons: [type]
  - id: here-documents
    can: Write several lines to a file or command at once
    after: [redirect-output, quoting]
    lessons: [cat]
  - id: process-substitution
    can: Use a command's output where a file is expected
    after: [pipes, compare-files, sort-lines]
    lessons: [diff, comm]
  - id: start-up-files
    can: Keep settings in a start-up file, and load it
    after: [aliases-and-functions, environment, append-to-a-file]
    lessons: [source]
  - id: command-history
    can: Find an earlier command and run it again
    after: [pipes, search-text]
    lessons: [history]
  - id: background-jobs
    can: Run a command in the background, and wait for it or end it
    after: [redirect-output]
    lessons: [jobs, wait]
  - id: pause-a-job
    can: Pause a command, and resume it in the foreground or background
    after: [background-jobs]
    lessons: [fg, bg]
  - id: send-signals
    can: Send a running program the signal that it expects
    after: [background-jobs, command-substitution]
    lessons: [kill]
  - id: interrupt-a-command
    can: Stop a running command with Ctrl-C
    after: [read-a-file]
    lessons: [sleep]
