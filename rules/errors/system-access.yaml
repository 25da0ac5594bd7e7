rules:
  - id: no-such-job
    skills: [stop-a-process]
    says:
      - ': (?P<word>fg|bg|kill|wait): (?:[^:\n]+: )?(?:no such job|no current job|no job control)'
    cause: '{{ word }} found no such background job in this shell.'
    look: '`jobs` lists them.'
    understand: Job numbers belong to one interactive shell, and go when the job ends.
    fix: Use a number that `jobs` shows, or the process id from `ps`.
    seen:
      - command: fg
        exit: 1
        output: 'bash: line 1: fg: no job control'

  - id: sudo-builtin
    priority: early
    says:
      - 'sudo: (?P<word>cd|source|export): command not found'
    cause: '{{ word }} is part of the shell, so `sudo` has no program of that name to run.'
    look: '`type {{ word }}` says that it is a builtin.'
    understand: It changes the shell itself, which a separate process could never do.
    fix: Use `sudo` on the command that needs the access, with a full path.
    seen:
      - command: sudo cd /root
        not_run: it needs sudo
        output: 'sudo: cd: command not found'

  - id: sudo-not-allowed
    says:
      - (?P<user>\S+) is not (?:in the sudoers file|allowed to (?:execute|run sudo))
    cause: The account {{ user }} is not allowed to use `sudo` for this.
    look: '`id` shows your groups. Administrators are usually in `sudo`, `wheel` or `admin`.'
    understand: '`sudo` follows a list that only an administrator can change.'
    fix: Ask the administrator, or do the job inside your home folder.
    seen:
      - command: sudo ls
        not_run: it needs sudo
        output: learner is not in the sudoers file.  This incident will be reported.

  - id: needs-terminal
    says:
      - 'sudo: (?:a terminal is required|no tty present|a password is required)|the input device is not a TTY|container because stdin is not a terminal|[Ss]tandard input is not a terminal|must be run from a terminal'
    cause: The command needs a terminal to talk to you, and it was run without one.
    look: '`tty` says whether there is one.'
    understand: Scripts, pipes and tool calls have no keyboard, so a program cannot ask for a password or draw a screen.
    fix: Run it in your own terminal. With Docker, leave out `-t`.
    seen:
      - command: sudo ls
        not_run: it needs sudo
        output: 'sudo: a terminal is required to read the password; either use the -S option to read from standard input or configure an askpass helper'
      - command: docker run -it alpine
        not_run: it needs a daemon
        output: cannot attach stdin to a TTY-enabled container because stdin is not a terminal

  - id: argument-list-too-long
    skills: [act-on-found-files]
    says:
      - '(?P<word>[^:\s]+): Argument list too long'
      - 'argument list too long: (?P<word>.+)$'
    cause: '{{ word }} was given more text than the system lets one command receive.'
    look: Count what the glob matches with `find . -maxdepth 1 | wc -l`.
    understand: The shell expands a glob into every name before it starts the program.
    fix: Let `find ... -exec command {} +` or `xargs` pass the names in batches.
    seen:
      - command: ls $(seq 1 900000)
        not_run: the limit differs from system to system
        output: 'bash: /usr/bin/ls: Argument list too long'
