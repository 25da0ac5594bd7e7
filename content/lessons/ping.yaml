command: ping
summary: Tests whether a machine answers on the network, and how quickly.
recall: Which command sends echo requests to a host and times each reply?
levels:
  junior:
    what: Asks another computer (a host) whether it is there.
    how: >-
      It sends a small message, a packet, each second and prints how long the reply took. Ctrl-C stops
      it and shows a summary.
    tradeoffs: Silence does not prove that the host is down, as many firewalls drop these messages.
  mid:
    what: Measures round-trip time and packet loss.
    how: "`-c` sets how many to send. If an address answers while its name is not found, suspect DNS."
    tradeoffs: A reply says nothing about the service on that host. Try its port with `curl` or `ssh`.
  senior:
    what: ICMP echo, which has no ports and is answered by the kernel.
    how: >-
      On Linux, `-M do` with `-s` forbids fragmenting and so probes the path's MTU. The spread of times
      shows jitter.
    tradeoffs: Routers often limit or delay ICMP, so its loss need not match what TCP sees.
diagram:
  - {from: your machine, via: echo request, to: host}
  - {from: host, via: echo reply, to: round-trip time}
pitfalls:
  - It takes a host name or an address, never a URL.
  - Without `-c` it runs until stopped, which hangs a script.
portability: >-
  `-W` is in seconds on Linux and milliseconds on macOS, where `-t` is an overall timeout. Windows
  counts with `-n`.
flags:
  - {names: ["-c"], value: COUNT, means: Stops after this many requests.}
  - {names: ["-i"], value: SECONDS, means: Waits this long between requests.}
  - {names: ["-W"], value: SECONDS, means: Waits this long for a reply.}
  - {names: ["-w"], value: SECONDS, means: Stops after this long in all.}
  - {names: ["-s"], value: BYTES, means: Sends this much data in each packet.}
  - {names: ["-t"], value: TTL, means: "Limits how many hops a packet may take, on Linux."}
  - {names: ["-I"], value: INTERFACE, means: Sends from this interface or address.}
  - {names: ["-M"], value: MODE, means: "Sets the fragmenting policy, such as `do` to forbid it."}
  - {names: ["-n"], means: Shows addresses without looking up their names.}
  - {names: ["-q"], means: Prints only the opening line and the summary.}
  - {names: ["-D"], means: "Puts a timestamp before each line, on Linux."}
  - {names: ["-a"], means: Beeps at each reply.}
  - {names: ["-b"], means: Allows a broadcast address.}
  - {names: ["-4"], means: Uses IPv4 only.}
  - {names: ["-6"], means: Uses IPv6 only.}
operands:
  - the host's name or address
exit_answers:
  - {code: 1, means: "no reply came, or too few before the deadline"}
examples:
  - command: ping -c 3 example.com
    does: Sends three requests and sums up.
    not_run: It needs a network.
links:
  - {title: ping(8) manual, url: https://man7.org/linux/man-pages/man8/ping.8.html}
questions:
  - id: ping-count
    kind: type
    question: On Linux, send exactly five echo requests to the host `web1`.
    answer: ping -c 5 web1
    explanation: Given a count, it stops by itself and prints the totals.
  - id: ping-no-reply
    level: mid
    question: A server ignores `ping`, yet its website loads. What is the likely reason?
    answer: A firewall drops ICMP
    wrong:
      - {choice: Its name is missing from DNS, why: Then the website would not load either.}
      - {choice: Port 80 is busy, why: Echo requests use no port.}
    explanation: Echo requests and web traffic are different protocols, and are filtered separately.
