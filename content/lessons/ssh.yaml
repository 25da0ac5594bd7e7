command: ssh
summary: Opens an encrypted session on another machine.
recall: Which command logs you in to a shell on a remote server?
levels:
  junior:
    what: Lets you type commands on another computer (a remote host).
    how: >-
      Run `ssh user@host`, and `exit` to come back. On a first visit, compare the fingerprint with one
      from the server's owner.
    tradeoffs: >-
      Everything that you type then happens on the other machine. Check the prompt before you change
      anything.
  mid:
    what: A login or a single remote command, usually authenticated by a key pair.
    how: >-
      Put hosts, users and keys in `~/.ssh/config`. `-L 8080:localhost:80` brings a remote port to your
      machine, and `-v` shows which keys are tried.
    tradeoffs: >-
      A key is safer than a password only while its private half stays private. Give it a passphrase,
      and share just the `.pub` file.
  senior:
    what: A multiplexed transport whose remote command is joined into one string and parsed again by a shell.
    how: >-
      Use `-J` for a bastion and `-o BatchMode=yes` in scripts. The exit code is the remote command's,
      or 255 for a failure of its own.
    tradeoffs: >-
      `-A` lets root on that host use your keys while you are connected, which `-J` avoids. In a `while
      read` loop it swallows the loop's input unless you add `-n`.
diagram:
  - {from: server's host key, via: checked against known_hosts, to: encrypted channel}
  - {from: encrypted channel, via: your key proves who you are, to: logged in}
  - {from: logged in, via: starts, to: remote shell or command}
pitfalls:
  - A private key that others can read is ignored. Give it mode 600.
  - A changed host key may be a rebuilt server or an impostor. Find out which before you remove the old one.
  - The port flag is `-p` here, but `-P` for `scp`.
flags:
  - {names: ["-p"], value: PORT, means: Connects to this port instead of 22.}
  - {names: ["-i"], value: FILE, means: Offers this private key.}
  - {names: ["-l"], value: USER, means: Logs in as this user.}
  - {names: ["-o"], value: OPTION, means: "Sets a configuration option, such as `BatchMode=yes`."}
  - {names: ["-F"], value: FILE, means: Reads this configuration file.}
  - {names: ["-J"], value: HOST, means: Connects through a jump host.}
  - {names: ["-L"], value: "PORT:HOST:PORT", means: Forwards a local port to an address reached from the server.}
  - {names: ["-R"], value: "PORT:HOST:PORT", means: Forwards a port on the server to an address reached from here.}
  - {names: ["-D"], value: PORT, means: Opens a local SOCKS proxy through the server.}
  - {names: ["-N"], means: "Runs no remote command, for forwarding only."}
  - {names: ["-f"], means: Goes into the background after logging in.}
  - {names: ["-n"], means: Does not read standard input.}
  - {names: ["-t"], means: Asks for a terminal on the server.}
  - {names: ["-T"], means: Asks for no terminal.}
  - {names: ["-A"], means: Lets the server use your key agent.}
  - {names: ["-X"], means: Forwards X11 windows.}
  - {names: ["-C"], means: Compresses the traffic.}
  - {names: ["-G"], means: Prints the settings for a host without connecting.}
  - {names: ["-v"], means: Shows debugging detail; repeat it for more.}
  - {names: ["-q"], means: Hides most warnings.}
  - {names: ["-V"], means: Prints the version.}
operands:
  - the machine to reach, as `host` or `user@host`
  - the command to run there
examples:
  - command: ssh -G -F none -p 2222 deploy@example.com
    does: Shows the settings that would be used, without connecting.
    prints: port 2222
  - command: ssh deploy@example.com 'df -h'
    does: Runs one command on a server.
    not_run: It needs a network.
links:
  - {title: OpenSSH ssh manual, url: "https://man.openbsd.org/ssh"}
  - {title: OpenSSH client configuration, url: "https://man.openbsd.org/ssh_config"}
questions:
  - id: ssh-other-port
    kind: type
    question: Log in to `example.org` as `admin`, where the SSH server listens on port 2200.
    answer: ssh -p 2200 admin@example.org
    wrong:
      - {choice: "ssh admin@example.org:2200", why: The colon and number would be read as part of the host's name.}
    accept:
      - ssh -p 2200 -l admin example.org
      - ssh ssh://admin@example.org:2200
      - ssh -o Port=2200 admin@example.org
    explanation: The port has a flag of its own, and the user goes before the `@`.
  - id: ssh-local-expansion
    skills: [quoting]
    kind: bug
    level: mid
    question: >-
      This should list the home folder of `deploy` on the server, but it looks for your own home's path.
      Why?
    code: ssh deploy@example.com "ls $HOME"
    answer: Your shell expands the variable before connecting
    wrong:
      - {choice: Your whole environment is copied to the server, why: Only variables that both sides allow are passed.}
      - {choice: A quoted command runs locally, why: "`ls` does run on the server, with a path already filled in."}
      - choice: It needs `-t` in order to load the remote user's variables
        why: The server sets `HOME` with or without a terminal.
    explanation: Double quotes allow expansion here. Single quotes would leave it for the remote shell.
