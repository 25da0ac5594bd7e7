command: ip
summary: Shows or changes network addresses, interfaces and routes.
recall: Which Linux command replaced `ifconfig` and `route`?
levels:
  junior:
    what: Tells you how this machine is connected to the network.
    how: >-
      `ip addr` lists each connection (interface) with its addresses. `lo` is the machine talking to
      itself (loopback).
    tradeoffs: Behind a home router, this is not the address that websites see.
  mid:
    what: The first check when a host cannot be reached.
    how: "`ip -br addr` gives a row for each interface. In `ip route`, the `default` row names the gateway."
    tradeoffs: A change applies at once, and can cut off your own SSH session.
  senior:
    what: A netlink client for the current network namespace.
    how: "`ip route get ADDRESS` shows the kernel's real choice of path. `-j` prints JSON for scripts."
    tradeoffs: Nothing is saved across a reboot, and a network manager may undo your edits sooner.
diagram:
  - {from: destination, via: routing table, to: gateway and interface}
  - {from: gateway and interface, via: source address, to: packet sent}
pitfalls:
  - Options go before the object, as in `ip -4 addr`.
portability: It is Linux only. macOS has `ifconfig` and `netstat -rn`.
flag_style: whole
flags:
  - {names: ["-br", "-brief"], means: Prints one short row for each entry.}
  - {names: ["-4"], means: Covers IPv4 only.}
  - {names: ["-6"], means: Covers IPv6 only.}
  - {names: ["-c", "-color"], means: Colours the output.}
  - {names: ["-j", "-json"], means: Prints JSON.}
  - {names: ["-p", "-pretty"], means: Indents the JSON.}
  - {names: ["-o", "-oneline"], means: Puts each record on one line.}
  - {names: ["-s", "-stats", "-statistics"], means: Adds traffic counters.}
  - {names: ["-d", "-details"], means: Shows more detail.}
  - {names: ["-f", "-family"], value: FAMILY, means: "Covers only this protocol family, such as `inet`."}
  - {names: ["-n", "-netns"], value: NAME, means: Works in this network namespace.}
operands:
  - an action such as `show`, or one of its details
subcommands:
  address: Shows or changes the addresses of interfaces.
  addr: Shows or changes the addresses of interfaces.
  a: Shows or changes the addresses of interfaces.
  link: Shows or changes the interfaces themselves.
  l: Shows or changes the interfaces themselves.
  route: Shows or changes the routing table.
  r: Shows or changes the routing table.
  neighbour: Shows or changes the hardware addresses known for nearby hosts.
  neigh: Shows or changes the hardware addresses known for nearby hosts.
  n: Shows or changes the hardware addresses known for nearby hosts.
  rule: Shows or changes which routing table is used.
  netns: Manages network namespaces.
examples:
  - command: ip -br link
    does: Lists the interfaces and their state.
    prints: lo
links:
  - {title: ip(8) manual, url: https://man7.org/linux/man-pages/man8/ip.8.html}
questions:
  - id: ip-gateway
    kind: type
    level: mid
    question: On Linux, print the routing table with `ip`.
    answer: ip route
    accept:
      - ip r
      - ip route show
      - ip route list
    explanation: With no action named, it shows what is there.
  - id: ip-loopback
    question: "`ip addr` shows 127.0.0.1 on `lo`. Who can reach this machine at that address?"
    answer: Only programs on the machine itself
    wrong:
      - {choice: Anyone on the same network, why: They need the address of a real interface.}
      - {choice: Anyone on the internet, why: It is never routed.}
    explanation: Every host has that address, and it always means the sender's own.
