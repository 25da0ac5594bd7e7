command: dig
summary: Looks up DNS records.
recall: Which DNS tool prints an ANSWER SECTION, or just the values with `+short`?
levels:
  junior:
    what: Asks the internet's name service (DNS) which address a name has.
    how: "`dig +short example.com` prints only the answer. Add a record type, such as `MX` for mail."
    tradeoffs: Finding an address does not show that the server is up.
  mid:
    what: Shows what a resolver says, and for how long it may be cached.
    how: "`@1.1.1.1` picks the server to ask. The number before `IN` is the time to live, in seconds."
    tradeoffs: It does not read `/etc/hosts` itself, so your programs may get another answer.
  senior:
    what: Sends raw queries, bypassing the system's name service switch.
    how: >-
      `+trace` follows delegations from the root. NXDOMAIN denies the name, while NOERROR with no answer
      denies only that type.
    tradeoffs: Any reply gives exit code 0, even a denial, so scripts must read the output.
diagram:
  - {from: name and type, via: query, to: resolver}
  - {from: resolver, via: cache or name servers, to: records}
pitfalls:
  - Give it a bare name, with no `https://` or path.
portability: On Debian it comes in `bind9-dnsutils`.
flags:
  - {names: ["-x"], value: ADDRESS, means: Looks up the name of this address.}
  - {names: ["-t"], value: TYPE, means: Asks for this type of record.}
  - {names: ["-p"], value: PORT, means: Asks on this port.}
  - {names: ["-f"], value: FILE, means: Reads queries from this file.}
  - {names: ["-4"], means: Sends the query over IPv4.}
  - {names: ["-6"], means: Sends the query over IPv6.}
  - {names: ["+short"], means: Prints only the values.}
  - {names: ["+trace"], means: Follows the chain from the root servers.}
  - {names: ["+noall"], means: Hides every section.}
  - {names: ["+answer"], means: Shows the answer section.}
  - {names: ["+tcp"], means: Uses TCP.}
  - {names: ["+dnssec"], means: Asks for signatures too.}
  - {names: ["+norecurse"], means: Asks only for what the server already knows.}
operands:
  - a name, a record type, or `@` and the server to ask
examples:
  - command: dig +short example.com MX
    does: Lists a domain's mail servers.
    not_run: It needs a network.
links:
  - {title: dig manual, url: https://bind9.readthedocs.io/en/latest/manpages.html#dig-dns-lookup-utility}
questions:
  - id: dig-old-address
    question: >-
      You changed a DNS record a minute ago, but `dig` still shows the old address. What is the likely
      reason?
    answer: The resolver's cached copy has not expired
    wrong:
      - {choice: Your browser has cached the page, why: The browser plays no part in this query.}
      - {choice: The web server needs a restart, why: The web server is never contacted.}
    explanation: An answer may be reused until its time to live runs out.
  - id: dig-hosts-file
    level: mid
    question: "`curl` reaches `api.test`, but `dig api.test` finds no such name. What would explain it?"
    answer: An entry in `/etc/hosts`
    wrong:
      - {choice: The web port is closed, why: Then the download would be the one to fail.}
      - {choice: The certificate has expired, why: Name lookups use no web certificate.}
    explanation: Ordinary programs consult that file, while this tool asks only a DNS server.
