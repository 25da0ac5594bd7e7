area: Remote work
order: 17
skills:
  - id: ssh-keys
    can: Make a key pair, read its fingerprint and have a server accept it
    after: [hidden-files, append-to-a-file]
    lessons: [ssh-keygen, ssh]
  - id: run-remotely
    can: Run a command on a server, with its output on the side that you mean
    after: [quoting, redirect-output]
    lessons: [ssh]
  - id: ssh-config
    can: Give a server a short name and its own settings
    after: [run-remotely]
    lessons: [ssh]
  - id: copy-remotely
    can: Copy files and folders to and from a server
    after: [run-remotely, copy-files]
    lessons: [scp]
  - id: ssh-tunnel
    can: Reach a server's private port through a tunnel
    after: [run-remotely, command-substitution]
    lessons: [ssh]
  - id: tmux-sessions
    can: Leave a job running in tmux, and find it again
    after: [run-remotely]
    lessons: [tmux]
  - id: cron-lines
    can: Write a cron line for a schedule
    after: [append-to-a-file, quoting]
    lessons: [crontab]
