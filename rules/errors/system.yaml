rules:
  - id: port-in-use
    skills: [who-has-the-port]
    priority: early
    says:
      - EADDRINUSE|[Aa]ddress already in use|port is already allocated|[Pp]ort \d+ is (?:already )?in use
    evidence:
      ports: find_all(output, "(?:[0-9:\\]]:|[Pp]ort:? )(\\d{2,5})\\b") + find_all(command, "\\b(\\d{4,5})\\b") + ["PORT"]
    cause: Another process is already listening on {% if ports[0] == "PORT" %}that port{% else %}port {{ ports[0] }}{% endif %}.
    look: '`lsof -i :{{ ports[0] }}` names it.'
    understand: Only one program can listen on a port. It is often an earlier run of the same server.
    fix: Stop that process, or choose another port.
    seen:
      - command: python3 -m http.server --bind 127.0.0.1 $SERVER
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<frozen runpy>", line 198, in _run_module_as_main
            File "<frozen runpy>", line 88, in _run_code
              test(
              with ServerClass(addr, HandlerClass) as httpd:
                   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
              self.server_bind()
              return super().server_bind()
                     ^^^^^^^^^^^^^^^^^^^^^
              socketserver.TCPServer.server_bind(self)
              self.socket.bind(self.server_address)
          OSError: [Errno 98] Address already in use
      - command: node -e "require('net').createServer().listen($SERVER, '127.0.0.1')"
        needs: [node]
        exit: 1
        output: |-
          node:events:502
                throw er; // Unhandled 'error' event
                ^

          Error: listen EADDRINUSE: address already in use 127.0.0.1:8002
          Emitted 'error' event on Server instance at:
            code: 'EADDRINUSE',
            errno: -98,
            syscall: 'listen',
            address: '127.0.0.1',
            port: 8002
          }

          Node.js v20.20.2

  - id: privileged-port
    priority: early
    says:
      - 'listen EACCES: permission denied \S*?:(?P<port>\d{1,3})$'
    cause: Port {{ port }} is below 1024, so listening on it needs root.
    look: Find where the port is set.
    understand: Low ports are reserved for system services.
    fix: Use a high one, such as 8080, for development.
    seen:
      - command: node server.js
        not_run: whether low ports are reserved differs from system to system
        output: 'Error: listen EACCES: permission denied 0.0.0.0:80'

  - id: python-privileged-port
    certainty: probable
    says:
      - \.bind\((?s:.*)PermissionError
    typed: '[\s:](?P<port>\d{1,3})(?:\s|$)'
    cause: Port {{ port }} is below 1024, so listening on it needs root.
    look: Look at the port in the line.
    understand: Low ports are reserved for system services.
    fix: Use a high one, such as 8080, for development.
    seen:
      - command: python3 -m http.server 80
        not_run: whether low ports are reserved differs from system to system
        output: |2-
              self.socket.bind(self.server_address)
          PermissionError: [Errno 13] Permission denied

  - id: connection-refused
    priority: late
    says:
      - (?:Failed to connect to|connect to host) (?P<host>\S+) port (?P<port>\d+)[^\n]*(?:refused|Could(?:n't| not) connect)
      - ECONNREFUSED (?P<host>\S+):(?P<port>\d+)
      - '(?P<host>[^\s:]+):(?P<port>\d+): connect: connection refused'
      - '[Cc]onnection refused'
    cause: 'The connection was refused: nothing is listening {% if port %}on port {{ port }} of {{ host }}{% else %}at that address{% endif %}, or a firewall rejects it.'
    look: On that machine, `lsof -iTCP -sTCP:LISTEN` shows the ports that are open.
    understand: The machine answered, so the network is fine. The server is stopped, still starting, or on another port.
    fix: Start the server, or use the port that it reports.
    seen:
      - command: curl -sS http://127.0.0.1:$PORT/
        needs: [curl]
        exit: 7
        output: 'curl: (7) Failed to connect to 127.0.0.1 port 8001 after 0 ms: Couldn''t connect to server'
      - command: ssh -F /dev/null -p $PORT 127.0.0.1
        needs: [ssh]
        exit: 255
        output: "Pseudo-terminal will not be allocated because stdin is not a terminal.\r\nssh: connect to host 127.0.0.1 port 8001: Connection refused\r"

  - id: unknown-host
    says:
      - Could not resolve host(?:name)?:? (?P<host>[^\s:;]+)
      - (?:ENOTFOUND|EAI_AGAIN|unable to resolve host address|cannot resolve) '?(?P<host>[A-Za-z0-9][^\s:']+)
      - lookup (?P<host>[^\s:]+)[^\n]*no such host
      - '(?P<host>[^\s:]+): (?:Name or service not known|Temporary failure in name resolution)'
    cause: The name {{ host }} could not be turned into an address.
    look: Check its spelling, and whether other sites load.
    understand: DNS comes before any connection. A typo, an unquoted space, or being offline all fail here.
    fix: Correct the name, or reconnect to the network or VPN that knows it.
    seen:
      - command: curl https://exmaple.invalid
        not_run: it would query a name server
        output: 'curl: (6) Could not resolve host: exmaple.invalid'
      - command: ssh srver
        not_run: it would query a name server
        output: 'ssh: Could not resolve hostname srver: Name or service not known'

  - id: connection-timed-out
    priority: late
    says:
      - 'Connection timed out|Operation timed out|ETIMEDOUT|No route to host|Network is unreachable|i/o timeout|curl: \(28\)'
    cause: The other machine did not answer in time, or could not be reached.
    look: Check the address and port, and whether other sites load.
    understand: A firewall drops packets in silence, as does a machine that is off. A closed port would have refused at once.
    fix: Check your network or VPN, and that the firewall allows that port.
    seen:
      - command: ssh 192.0.2.1
        not_run: it needs a network
        output: 'ssh: connect to host 192.0.2.1 port 22: Connection timed out'

  - id: certificate
    says:
      - 'SSL certificate problem|CERTIFICATE_VERIFY_FAILED|x509: certificate|SELF_SIGNED_CERT|unable to get local issuer|server certificate verification failed|no alternative certificate subject name'
    cause: The server's TLS certificate could not be verified.
    look: 'The message says why: expired, self-signed, or for another name. Check your clock with `date` too.'
    understand: The check is what proves who you are talking to. Company proxies and test servers use authorities that you do not yet trust.
    fix: Add that authority's certificate, or use the right host name. Turning the check off hides an impostor too.
    seen:
      - command: curl https://self-signed.example
        not_run: it needs a TLS server
        output: 'curl: (60) SSL certificate problem: self-signed certificate'

  - id: shared-library
    priority: early
    says:
      - '(?P<library>[^\s:]+): cannot open shared object file: No such'
      - '(?:error while loading shared libraries|Library not loaded): (?P<library>[^\s:]+)'
    cause: The program needs the library {{ library }}, which is not installed where it looks.
    look: '`ldd` on Linux, or `otool -L` on macOS, lists what a program needs.'
    understand: Shared libraries are loaded each time a program starts.
    fix: Install the package that provides it, or reinstall the program.
    seen:
      - command: ./tool
        not_run: it needs a program built against a missing library
        output: './tool: error while loading shared libraries: libssl.so.1.1: cannot open shared object file: No such file or directory'
      - command: python3 view.py
        not_run: it needs a library to be absent
        output: 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'

  - id: needs-root
    priority: early
    says:
      - are you root\?|must be (?:run as )?(?:root|superuser)|superuser privilege|need to be root|unless you are root|(?:requires|needs) (?:to be run as )?root|only root can|[Mm]ust have root|requires? (?:admin|elevated)[a-z]* (?:privileges|rights)|Interactive authentication required
      - '(?i:root (?:privileges|access|permissions?) (?:is |are )?(?:required|needed)|(?:try|run|re-?run)(?: again| it| this(?: command)?)? (?:with|using) sudo|(?:must|has to|needs? to) (?:be )?run (?:this \S+ )?as root|you are not root)'
    cause: '{{ tool }} needs the permissions of root, the administrator, to do this.'
    look: '`id` shows that you are not root.'
    understand: Ordinary accounts may not install packages or manage services.
    fix: If this is your machine and you trust the command, put `sudo` before it.
    seen:
      - command: apt install tree
        not_run: it would change the system
        output: |-
          E: Could not open lock file /var/lib/dpkg/lock-frontend - open (13: Permission denied)
          E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?
      - command: zypper in vim
        not_run: it needs `zypper`
        exit: 5
        output: 'Root privileges are required to run this command.'
      - command: snap install x
        not_run: it needs `snap`
        exit: 1
        output: 'error: access denied (try with sudo)'

  - id: output-cap
    priority: late
    certainty: clue
    evidence:
      cut: truncated
    cause: The command printed more than the output cap, so the rest was cut off.
    look: Pipe it into `wc -l` to see how much there is, or into `head` to see the start.
    understand: Endless or huge output often comes from a loop, a binary file or a search that is too wide.
    fix: Narrow it, or send it to a new file with `>`.
    seen:
      - command: 'yes'
        with: [truncated]
        not_run: it needs the runner's output cap

  - id: not-permitted
    priority: late
    certainty: clue
    says:
      - EPERM|EACCES|Operation not permitted|Permission denied
    cause: The system refused {{ program }} a permission that it needed.
    look: Find the path or port in the error, then compare `ls -ld` on it with `id`.
    understand: '`EACCES` is about a file''s mode. `EPERM` is an action kept for the owner or root, or blocked by a privacy setting.'
    fix: Work on things that you own. Use `sudo` only once you know why it is needed.
    seen:
      - command: rm notes.txt
        not_run: it needs a file that is locked or another user's
        output: 'rm: notes.txt: Operation not permitted'

  - id: crashed
    priority: late
    evidence:
      crash: signal == 11 or exit_code == 139 or "Segmentation fault" in output
    cause: '{{ program }}, or a program that it ran, crashed with a segmentation fault.'
    look: Note the input that triggers it. A debugger shows the line.
    understand: It touched memory that it does not own, which is a bug in the program.
    fix: If it is your code, check pointers and array bounds. Otherwise update or report it.
    seen:
      - command: ./tool
        not_run: it needs a program that crashes
        exit: 139

  - id: killed
    priority: late
    evidence:
      killed: signal == 9 or exit_code == 137
    cause: '{{ program }} was killed with signal 9, which no program can catch.'
    look: Watch memory with `top` while it runs.
    understand: If nobody ran `kill -9`, the usual sender is the system, when memory runs out.
    fix: Give it more memory, or less to hold at once.
    seen:
      - command: ./tool
        not_run: it needs a process to be killed
        exit: 137

  - id: interrupted
    priority: late
    evidence:
      stopped: signal in [2, 15] or exit_code in [130, 143]
    cause: '{{ program }} was told to stop before it had finished, by Ctrl+C or `kill`.'
    look: Check what it left half done.
    understand: 'An exit code of 128 plus a number means that a signal ended it: 2 is an interrupt, and 15 a request to end.'
    fix: Run it again and let it finish.
    seen:
      - command: sleep 60
        not_run: it needs an interrupt
        exit: 130

  - id: broken-pipe
    skills: [pipes]
    priority: late
    evidence:
      closed: signal == 13 or exit_code == 141 or "Broken pipe" in output
      local: not find_all(output, "client_loop|packet_write|Connection to|ssh_|socket")
    cause: A command was still writing when the one reading its output had finished.
    look: Look for `head` or `grep -q` further down the pipeline.
    understand: That is how a pipeline stops early. It counts as a failure only under `pipefail`.
    fix: If the output is right, nothing needs fixing.
    seen:
      - command: set -o pipefail; yes | head -n 1
        exit: 141

  - id: exit-126
    skills: [change-permissions]
    priority: late
    certainty: clue
    evidence:
      stuck: exit_code == 126 and not output
    cause: Exit code 126 means that a command was found and could not be run.
    look: '`ls -l` and `file` on each script that the line runs show its mode and its kind.'
    understand: It may lack execute permission, be a folder, or be built for another system.
    fix: Put right whichever of those it is.
    seen:
      - setup: printf '#!/bin/sh\n./inner.sh 2>/dev/null\n' > outer.sh; chmod +x outer.sh; touch inner.sh
        command: './outer.sh'
        exit: 126

  - id: exit-127
    skills: [find-a-program]
    priority: late
    certainty: clue
    evidence:
      lost: exit_code == 127 and not output
    cause: Exit code 127 means that a command was not found, in the line or in a script that it ran.
    look: Run it without hiding its errors, and check each name with `command -v`.
    understand: The shell gives 127 for a missing command, and 126 for one that it cannot run.
    fix: Correct the name, or install the program.
    seen:
      - command: frobnicate 2>/dev/null
        with: [captured]
        exit: 127

  - id: argument-required
    priority: late
    certainty: probable
    says:
      - (?P<detail>no input files|missing (?:[a-z]+ ){0,4}arguments?|[Yy]ou must (?:give|specify|provide) [^.(\n]+[a-z]|[^\n:]+ is a required argument|(?:not enough|too few) arguments|arguments (?:are required.*|were not provided)|[a-z]+ name required|Must provide a package name|filename argument required|required flag\(s\) \S+ not set|What manual page do you want)
    cause: '{{ program }} needs an argument that it was not given: {{ detail }}.'
    look: '`{{ program }} --help` shows what it takes.'
    understand: An empty variable, or a flag that takes a value, can use up or remove the word that you meant for it.
    fix: Add the missing argument.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git switch
        exit: 128
        output: 'fatal: missing branch or commit argument'

  - id: invalid-value
    priority: late
    says:
      - invalid argument [`'"](?P<word>[^'"\n]*)['"] for ['"](?P<flag>[^'"\n]+)
      - invalid value ['"](?P<word>[^'"\n]*)['"] for (?:flag )?'?(?P<flag>-[^'\s:]+)
      - invalid (?P<flag>-size) type `(?P<word>.)
      - (?:invalid field specification '|unknown key type )(?P<word>[^'\s]+)
      - '(?P<word>[^:\s]+): invalid (?:signal specification|option name)'
    cause: '{{ word }} is not a value that {% if flag %}{{ flag }}{% else %}{{ program }}{% endif %} accepts.'
    look: The error or the program's help lists the valid ones.
    understand: The flag is right, and what follows it is not.
    fix: Use one of those.
    seen:
      - command: ls --sort=date
        exit: 1
        output: |-
          ls: invalid argument ‘date’ for ‘--sort’
          Valid arguments are:
            - ‘none’
            - ‘time’
            - ‘size’
            - ‘extension’
            - ‘version’
            - ‘width’
          Try 'ls --help' for more information.
