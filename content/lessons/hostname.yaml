command: hostname
summary: Prints or sets the name of this machine.
recall: Which command prints the name of the computer that you are logged in to?
levels:
  junior:
    what: Tells you which computer (host) this terminal is on.
    how: Type it alone. On Linux, `-I` lists the machine's network addresses instead.
    tradeoffs: Other computers may not know it by this name.
  mid:
    what: Labels logs and backups with the machine that made them.
    how: "`-s` stops at the first dot, and `-f` asks the resolver for the fully qualified name."
    tradeoffs: In a container you usually get the container's id.
  senior:
    what: Reads the kernel's node name, which belongs to a UTS namespace.
    how: "`-i` resolves that name, while `-I` reads the interfaces and needs no DNS."
    tradeoffs: A name set here is lost at reboot. On systemd machines, `hostnamectl` makes it last.
diagram:
  - {from: kernel, via: holds, to: machine's name}
  - {from: machine's name, via: -f asks the resolver, to: full domain name}
pitfalls:
  - Run as root, a stray argument renames the machine.
  - "`-i` often gives a loopback address, taken from `/etc/hosts`."
portability: macOS has no `-I` or `-i`. `uname -n` prints the name everywhere.
flags:
  - {names: ["-s", "--short"], means: Prints the name up to the first dot.}
  - {names: ["-f", "--fqdn", "--long"], means: Prints the fully qualified domain name.}
  - {names: ["-d", "--domain"], means: Prints the DNS domain.}
  - {names: ["-i", "--ip-address"], means: Prints the addresses that the name resolves to.}
  - {names: ["-I", "--all-ip-addresses"], means: "Prints every interface's addresses, except loopback and IPv6 link-local ones."}
  - {names: ["-A", "--all-fqdns"], means: Prints the full name of each address.}
  - {names: ["-a", "--alias"], means: Prints the host's other names.}
  - {names: ["-F", "--file"], value: FILE, means: Sets the name from this file.}
operands:
  - a new name for the machine
examples:
  - command: echo "backup-$(hostname -s).tar"
    does: Builds a file name that says where it came from.
    prints: backup-
links:
  - {title: hostname(1) manual, url: https://manpages.debian.org/stable/hostname/hostname.1.en.html}
questions:
  - id: hostname-over-ssh
    question: From your laptop you log in to a server with `ssh`, then type `hostname`. What is printed?
    answer: The server's name
    wrong:
      - {choice: The laptop's name, why: The laptop only shows the text.}
      - {choice: Your user name, why: "`whoami` prints that."}
    explanation: Commands in that session run at the far end.
  - id: hostname-addresses
    kind: type
    level: mid
    question: On Linux, have `hostname` list the addresses of the network interfaces, with no name lookup.
    answer: hostname -I
    wrong:
      - {choice: hostname -i, why: The small letter looks up the machine's name.}
    explanation: The capital letter reads the interfaces themselves.
