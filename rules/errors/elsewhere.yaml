# A name that was looked for from another place than this folder, so that the disk here would mislead.

rules:
  - id: copy-path-on-remote
    priority: early
    says:
      - '(?:scp: (?:dest open |remote open |realpath )?|(?:mkdir|change_dir\S*|link_stat) )"?(?P<path>[^\s":]+)"?(?: failed)?: No such file'
    evidence:
      there: 'tool in ["scp", "rsync"] and (":" ~ path) in command'
    cause: '{{ path }}, or the folder that should hold it, does not exist on the other machine.'
    look: Run `ls` there, through `ssh`.
    understand: What follows the colon is a path there. Without a leading `/` it starts from your home folder there.
    fix: Correct the path, or make the folder there first.
    seen:
      - setup: 'touch a.txt'
        command: 'scp a.txt box:/srv/up/a.txt'
        not_run: it needs a server
        exit: 1
        output: 'scp: /srv/up/a.txt: No such file or directory'
      - command: 'rsync -a site web:/srv/www/new'
        not_run: it needs a server
        output: 'rsync: [Receiver] mkdir "/srv/www/new" failed: No such file or directory (2)'

  - id: copy-tool-on-remote
    priority: early
    says:
      - '(?:rsync|scp): (?:command )?not found(?s:.*)(?:connection unexpectedly closed|lost connection)'
      - 'command not found: (?:rsync|scp)(?s:.*)(?:connection unexpectedly closed|lost connection)'
    cause: '{{ tool }} runs here, but is not installed on the other machine, or is not on the `PATH` there.'
    look: Run `command -v {{ tool }}` there, through `ssh`.
    understand: It talks to a copy of itself at the other end.
    fix: Install it there too.
    seen:
      - command: 'rsync -a d box:d'
        not_run: it needs a server
        exit: 12
        output: |-
          bash: rsync: command not found
          rsync: connection unexpectedly closed (0 bytes received so far) [sender]
          rsync error: error in rsync protocol data stream (code 12) at io.c(231) [sender=3.2.7]

  - id: address-as-command
    priority: early
    says:
      - '[Nn]o such file or directory|not found'
    typed: '^(?:[a-z]+://|git@[\w.-]+:)'
    cause: '{{ program }} is an address, and the shell tried to run it as a program.'
    look: 'Look at the start of the line: it has no command.'
    understand: The shell does not open addresses. It takes the first word for a program.
    fix: Put a command before it, such as {% if ".git" in program %}`git clone`{% else %}`curl`{% endif %}.
    seen:
      - command: 'https://example.com/a.git'
        not_run: the message is from memory
        exit: 127
        output: 'bash: https://example.com/a.git: No such file or directory'
      - command: 'git@example.com:a/b.git'
        not_run: the message is from memory
        exit: 127
        output: 'bash: git@example.com:a/b.git: No such file or directory'

  - id: address-for-host
    priority: early
    says:
      - '(?i:not known|unknown host|resolve|not found|NXDOMAIN|no whois server)'
    typed: '\shttps?://(?P<host>[^/\s:]+)'
    evidence:
      plain: 'tool in ["ping", "ping6", "whois", "host", "nslookup", "traceroute", "telnet", "nc", "ssh"] and (tool != "ssh" or operands | length == 1)'
    cause: '{{ tool }} takes a host''s name alone, and was given a whole URL.'
    look: The host is the part between `//` and the next `/`.
    understand: The scheme and the path mean something only to a web client.
    fix: Write just {{ host }}.
    seen:
      - command: 'whois https://example.com/'
        not_run: it needs `whois`
        exit: 1
        output: 'No whois server is known for this kind of object.'
      - command: 'ping https://example.com'
        not_run: it needs `ping`
        exit: 2
        output: 'ping: https://example.com: Name or service not known'
