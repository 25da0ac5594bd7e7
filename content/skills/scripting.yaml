area: Scripting
order: 4
skills:
  - id: run-a-script
    can: Write a script and run it
    after: [write-a-file, change-permissions]
    lessons: [bash, chmod]
  - id: script-arguments
    can: Use a script's arguments, spaces and all
    after: [run-a-script, quoting]
    lessons: [bash]
  - id: default-values
    can: Give a missing argument or variable a default
    after: [script-arguments]
    lessons: [bash]
  - id: test-files
    can: Branch on whether a file exists, or what it is
    after: [script-arguments, chaining]
    lessons: [if, test]
  - id: compare-values
    can: Branch on numbers or text
    after: [script-arguments, chaining]
    lessons: [if, test]
  - id: fail-properly
    can: Fail with a message on stderr and a status
    after: [test-files, redirect-errors]
    lessons: [exit]
  - id: loop-over-files
    can: Do something to each file
    after: [globs, quoting]
    lessons: [for]
  - id: rename-in-bulk
    can: Rename many files by a rule
    after: [loop-over-files, trim-a-variable, move-files]
    lessons: [for, mv]
  - id: read-line-by-line
    can: Go through a file line by line
    after: [loop-over-files]
    lessons: [while, read]
  - id: counting-loops
    can: Repeat a number of times, or until something works
    after: [loop-over-files, arithmetic]
    lessons: [while, seq]
  - id: many-choices
    can: Choose among cases by pattern
    after: [compare-values]
    lessons: [case]
  - id: script-functions
    can: Name a part of a script, with arguments and a status
    after: [script-arguments, aliases-and-functions]
    lessons: [bash]
  - id: parse-options
    can: Read a script's options
    after: [many-choices, counting-loops]
    lessons: [while, case]
  - id: stop-on-error
    can: Have a script stop at its first failure
    after: [fail-properly]
    lessons: [set]
  - id: clean-up
    can: Use a temporary file and always remove it
    after: [stop-on-error, command-substitution]
    lessons: [trap, mktemp]
  - id: format-output
    can: Print values in a set format
    after: [variables]
    lessons: [printf]
