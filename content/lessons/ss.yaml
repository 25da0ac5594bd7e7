command: ss
summary: Lists network sockets on Linux.
recall: Which Linux command replaced netstat for listing sockets?
levels:
  junior:
    what: Shows the ports that are open and the connections in use.
    how: >-
      `ss -ltn` lists the TCP ports on which programs are waiting (listening). The port is the number
      after the last colon.
    tradeoffs: By default it leaves out listening sockets, so a running server can seem absent.
  mid:
    what: Confirms that a service is listening, and on which address.
    how: "`-p` adds the process and `-u` selects UDP. A filter such as `'sport = :8080'` narrows the list."
    tradeoffs: >-
      A listener is not proof of reachability, as a firewall may still block it. Other users' process
      names need root.
  senior:
    what: Queries the kernel's socket tables, with queue depths and TCP internals.
    how: >-
      On a listener, Recv-Q is the connections awaiting `accept` and Send-Q is the backlog limit. `-i`
      adds round-trip times.
    tradeoffs: >-
      It sees only its own network namespace, so a container's sockets are hidden. A pile of
      CLOSE-WAIT means that the local program is not closing them.
diagram:
  - {from: kernel socket tables, via: protocol and state, to: matching sockets}
  - {from: matching sockets, to: local and peer addresses}
  - {from: matching sockets, via: with -p, to: owning process}
pitfalls:
  - Searching the output for `80` also matches 8080.
  - It exits with 0 even when no socket matches.
portability: It is Linux only. On macOS use `lsof -nP -i` or `netstat -an`.
flags:
  - {names: ["-l", "--listening"], means: Shows only listening sockets.}
  - {names: ["-a", "--all"], means: Shows listening and connected sockets.}
  - {names: ["-t", "--tcp"], means: Selects TCP.}
  - {names: ["-u", "--udp"], means: Selects UDP.}
  - {names: ["-x", "--unix"], means: Selects Unix sockets.}
  - {names: ["-n", "--numeric"], means: Shows ports as numbers.}
  - {names: ["-p", "--processes"], means: Shows the process behind each socket.}
  - {names: ["-s", "--summary"], means: Prints totals.}
  - {names: ["-i", "--info"], means: Shows TCP internals.}
  - {names: ["-H", "--no-header"], means: Leaves out the header.}
  - {names: ["-4", "--ipv4"], means: Selects IPv4.}
  - {names: ["-6", "--ipv6"], means: Selects IPv6.}
operands:
  - a filter on state, address or port
examples:
  - command: ss -ltnp
    does: Lists TCP listeners with their processes.
    not_run: It exists only on Linux.
  - command: ss -tn state established
    does: Lists the live TCP connections.
    not_run: It exists only on Linux.
links:
  - {title: ss(8) manual page, url: "https://man7.org/linux/man-pages/man8/ss.8.html"}
questions:
  - id: ss-loopback
    skills: [who-has-the-port]
    question: "`ss -ltn` shows your server at `127.0.0.1:3000`. Who can connect to it directly?"
    answer: Programs on this machine
    wrong:
      - {choice: Anyone on the local network, why: "They would arrive at another address, where nothing is listening."}
      - {choice: Only the user who started it, why: TCP ports are open to every local account.}
      - {choice: "Nobody, as it is still starting", why: A listed listener is already taking connections.}
    explanation: >-
      The loopback address is not reachable from outside. Listening on `0.0.0.0` would accept other
      hosts.
  - id: ss-udp
    skills: [who-has-the-port]
    kind: type
    level: mid
    question: With `ss`, list only listening UDP sockets, showing ports as numbers.
    answer: ss -lun
    accept:
      - ss -lunp
      - sudo ss -lun
      - sudo ss -lunp
    explanation: The three letters choose the state, the protocol and numeric output.
