# The shell's own commands and descriptors.

rules:
  - id: required-variable
    skills: [default-values]
    says:
      - ': (?P<name>\w+): parameter (?:null or not set|not set or null)'
    cause: '{{ name }} is unset or empty, and the `:?` after its name makes that an error.'
    look: '`echo "{{ ("$" ~ name) | safe }}"` prints nothing.'
    understand: That form guards a command against an empty value.
    fix: Give it a value first.
    seen:
      - command: 'echo ${a:?}'
        exit: 127
        output: 'bash: line 1: a: parameter null or not set'

  - id: descriptor-not-open
    skills: [redirect-errors]
    says:
      - ': (?P<number>[0-9]+): [Bb]ad file descriptor'
    cause: File descriptor {{ number }} is not open.
    look: Look at the number after `>&` or `<&`.
    understand: Only 0, 1 and 2 are open from the start. After `>&` a number is a descriptor, and not a file.
    fix: Use `>&2` for errors, or open it first with `exec`.
    seen:
      - command: 'echo x >&7'
        exit: 1
        output: 'bash: line 1: 7: Bad file descriptor'

  - id: folder-stack-empty
    skills: [change-folder]
    says:
      - '(?:popd|pushd):(?:[0-9]+:)? (?:directory stack empty|no other directory)'
    cause: No folder was saved with `pushd`, so there is none to go back to.
    look: '`dirs -v` shows the stack.'
    understand: '`cd` does not add to it.'
    fix: Use `cd -` for the previous folder.
    seen:
      - command: popd
        exit: 1
        output: 'bash: line 1: popd: directory stack empty'

  - id: not-own-child
    says:
      - 'wait:(?:[0-9]+:)? pid (?P<pid>[0-9]+) is not a child'
    cause: Process {{ pid }} was not started by this shell, so it cannot wait for it.
    look: '`jobs -l` lists those that were.'
    understand: Only a parent learns how a process ended.
    fix: Use `wait` in the shell that started it.
    seen:
      - command: wait 99999
        exit: 127
        output: 'bash: line 1: wait: pid 99999 is not a child of this shell'
