programs: [ssh, scp, sftp, ssh-add, ssh-keygen, rsync, curl, wget, git]

rules:
  - id: ssh-key-too-open
    skills: [change-permissions]
    says:
      - Permissions (?P<bits>\d+) for '(?P<path>.+)' are too open
    cause: Other users can read the private key {{ path }}, so ssh refuses to use it.
    look: '`ls -l {{ path }}` shows its permissions.'
    understand: A key that others can read is no longer proof of who you are.
    fix: Run `chmod 600 {{ path }}`.
    seen:
      - setup: ssh-keygen -q -t ed25519 -N '' -f key; chmod 644 key
        command: ssh-keygen -y -f key
        needs: [ssh-keygen]
        exit: 255
        output: "@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\n@         WARNING: UNPROTECTED PRIVATE KEY FILE!          @\r\n@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@\r\nPermissions 0644 for 'key' are too open.\r\nIt is required that your private key files are NOT accessible by others.\r\nThis private key will be ignored.\r\nLoad key \"key\": bad permissions\r"

  - id: ssh-key-missing
    says:
      - Identity file (?P<path>.+) not accessible
    cause: There is no key file that ssh can read at {{ path }}.
    look: '`ls ~/.ssh` shows your keys.'
    understand: ssh went on without it, so any later refusal follows from this.
    fix: Give `-i` the right path.
    seen:
      - command: ssh -F /dev/null -i key.pem -p $PORT 127.0.0.1
        needs: [ssh]
        exit: 255
        output: "Warning: Identity file key.pem not accessible: No such file or directory.\nPseudo-terminal will not be allocated because stdin is not a terminal.\r\nssh: connect to host 127.0.0.1 port 8001: Connection refused\r"

  - id: ssh-key-refused
    says:
      - '(?:(?P<account>\S+@\S+): )?Permission denied \(publickey'
    cause: The server accepted none of your SSH keys{% if account %} for {{ account }}{% endif %}.
    look: '`ssh -v` shows which keys were offered.'
    understand: Your public key must be registered for that exact user on that server.
    fix: Check the user's name, add your `.pub` key to the account, or pick the key with `-i`.
    seen:
      - command: git push
        not_run: it needs a server
        output: |-
          git@github.com: Permission denied (publickey).
          fatal: Could not read from remote repository.

  - id: ssh-too-many-keys
    says:
      - 'Too many authentication failures'
    cause: The server gave up after too many failed attempts, and each key that ssh offered counts as one.
    look: '`ssh -v` shows each key that it tries.'
    understand: ssh offers every key in your agent before a password.
    fix: Pick the right key with `-i` and `-o IdentitiesOnly=yes`.
    seen:
      - command: ssh box
        not_run: it needs a server
        exit: 255
        output: |-
          Received disconnect from 192.0.2.4 port 22:2: Too many authentication failures
          Disconnected from 192.0.2.4 port 22

  - id: ssh-password-refused
    says:
      - Permission denied, please try again|Permission denied \((?:password|keyboard)
    cause: The server did not accept the login.
    look: '`ssh -v` shows the user''s name and each method tried.'
    understand: Without `user@`, ssh uses your local name. Every key in your agent also counts as an attempt.
    fix: Give the right user and password, or pick one key with `-i` and `-o IdentitiesOnly=yes`.
    seen:
      - command: ssh server
        not_run: it needs a server
        output: Permission denied, please try again.

  - id: ssh-bad-key
    priority: early
    says:
      - 'Load key "(?P<path>[^"]+)": (?:invalid format|error in libcrypto)'
    cause: '{{ path }} is not a private key that ssh can read.'
    look: Check that it is not the `.pub` file.
    understand: '`-i` takes the private half, whole, with its first and last lines and LF endings.'
    fix: Name the private key, or copy it again.
    seen:
      - setup: echo text > key; chmod 600 key
        command: ssh-keygen -y -f key
        needs: [ssh-keygen]
        exit: 255
        output: "Load key \"key\": error in libcrypto\r"

  - id: ssh-no-shared-method
    says:
      - 'no matching (?P<kind>host key type|key exchange method|cipher|MAC) found'
    cause: Your ssh and the server have no {{ kind }} in common.
    look: '`ssh -v` shows what each side offers.'
    understand: New versions turn weak methods off, and an old server may have no others.
    fix: Update the server. Failing that, allow its method for that one host in `~/.ssh/config`.
    seen:
      - command: ssh old
        not_run: it needs a server
        exit: 255
        output: 'Unable to negotiate with 192.0.2.9 port 22: no matching host key type found. Their offer: ssh-rsa'

  - id: ssh-host-changed
    says:
      - REMOTE HOST IDENTIFICATION HAS CHANGED
      - 'host key for \S+ (?:differs from the key|has changed)'
    cause: The server's host key differs from the one that you saved.
    look: Ask its owner for the current fingerprint, and compare.
    understand: Either it was rebuilt, or something is posing as it.
    fix: Only once the fingerprint is confirmed, forget the old key with `ssh-keygen -R HOST`.
    seen:
      - command: ssh server
        not_run: it needs a server
        output: |-
          @    WARNING: REMOTE HOST IDENTIFICATION HAS CHANGED!     @
          Host key verification failed.
      - command: ssh box
        not_run: it needs a server
        exit: 255
        output: |-
          Warning: the RSA host key for 'box' differs from the key for the IP address '192.0.2.1'
          Offending key for IP in /home/u/.ssh/known_hosts:2

  - id: ssh-host-unknown
    says:
      - Host key verification failed
    cause: ssh does not know this server's host key yet, and did not get a `yes` to accept it.
    look: Find the fingerprint that the host publishes.
    understand: The first connection needs that word, typed in full. Enter alone, or having no terminal, counts as no.
    fix: Connect once from your own terminal, and compare the fingerprint.
    seen:
      - command: ssh server
        not_run: it needs a server
        output: Host key verification failed.

  - id: ssh-port-in-name
    says:
      - 'Could not resolve hostname (?P<host>[^\s:]+):(?P<port>\d+):'
    cause: ssh took the `:{{ port }}` for part of the host's name.
    look: The error shows both as one name.
    understand: Unlike a URL, ssh takes its port as a flag.
    fix: Write `ssh -p {{ port }} {{ host }}`.
    seen:
      - command: ssh server:2222
        not_run: it would query a name server
        output: 'ssh: Could not resolve hostname server:2222: Name or service not known'

  - id: scp-port-flag
    priority: early
    says:
      - No such file|[Cc]onnection (?:refused|closed)|timed out
    typed: ^scp\s(?:.*\s)?-p (?P<port>\d+)\s
    cause: '`scp` takes its port with a capital `-P`, so {{ port }} was taken for a file.'
    look: Look at the flag before {{ port }}.
    understand: Unlike ssh, `scp` uses `-p` to keep times and modes.
    fix: Write `-P {{ port }}`.
    seen:
      - command: 'scp -p 2222 notes.txt server:'
        not_run: it needs a server
        output: 'scp: stat local "2222": No such file or directory'

  - id: ssh-bad-port
    says:
      - '[Bb]ad port [''"](?P<word>[^''"]+)'
    cause: '{{ word }} is not a port number.'
    look: Look at the word after the port flag.
    understand: '`ssh -p` and `scp -P` take a port. Neither takes a password.'
    fix: Put the number there.
    seen:
      - command: ssh -F /dev/null -p secret 127.0.0.1
        needs: [ssh]
        exit: 255
        output: Bad port 'secret'

  - id: ssh-bad-config
    says:
      - '(?P<path>\S+): line (?P<line>\d+): Bad configuration option: (?P<word>\S+)'
    cause: Line {{ line }} of {{ path }} has an option that ssh does not know, {{ word }}.
    look: '`man ssh_config` lists the options.'
    understand: One bad line stops every connection.
    fix: Correct or remove it.
    seen:
      - setup: echo 'HostNmae example.com' > config
        command: ssh -F config -G server
        needs: [ssh]
        exit: 255
        output: "config: line 1: Bad configuration option: hostnmae\r\nconfig: terminating, 1 bad configuration options\r"

  - id: ssh-no-agent
    says:
      - Could not open a connection to your authentication agent
    cause: This shell cannot reach an SSH agent.
    look: '`echo "$SSH_AUTH_SOCK"` prints nothing.'
    understand: '`ssh-add` hands keys to an agent, which it finds through that variable.'
    fix: Start one with `eval "$(ssh-agent -s)"`.
    seen:
      - command: ssh-add -l
        needs: [ssh-add]
        exit: 2
        output: Could not open a connection to your authentication agent.

  - id: http-not-found
    skills: [call-an-api]
    says:
      - 'returned error: 404|ERROR 404|^ *HTTP/[0-9.]+ 404'
    cause: 'The server answered 404: it has nothing at that path that it will show you.'
    look: Check the path and its letter case. `curl -i` shows the whole reply.
    understand: The host is right and the connection works.
    fix: Correct the URL, in quotes if it has `&` or `?`.
    seen:
      - command: curl -fsS http://127.0.0.1:$SERVER/menu
        needs: [curl]
        exit: 22
        output: 'curl: (22) The requested URL returned error: 404'

  - id: http-not-allowed
    skills: [call-an-api]
    says:
      - (?:returned error:|ERROR) (?P<status>40[13])
    cause: 'The server answered {{ status }}: it refuses this request, most often because credentials are missing, wrong or not enough.'
    look: '`curl -i` shows the reply, which often says more.'
    understand: 401 means that it does not know who you are, and 403 that you may not do this.
    fix: Send a valid token. In single quotes, `$TOKEN` is not expanded.
    seen:
      - command: curl -fsS http://127.0.0.1:$SERVER/401
        needs: [curl]
        exit: 22
        output: 'curl: (22) The requested URL returned error: 401'

  - id: http-error
    skills: [call-an-api]
    certainty: clue
    says:
      - (?:returned error:|ERROR) (?P<status>[45]\d\d)
    cause: The server answered with the error status {{ status }}.
    look: '`curl -i`, without `-f`, shows its explanation.'
    understand: A status in the 400s blames the request, and one in the 500s the server.
    fix: Correct the method, headers or body, or read the server's log.
    seen:
      - command: curl -fsS http://127.0.0.1:$SERVER/500
        needs: [curl]
        exit: 22
        output: 'curl: (22) The requested URL returned error: 500'

  - id: curl-https-to-http
    skills: [call-an-api]
    certainty: probable
    says:
      - wrong version number|packet length too long|tlsv1 alert protocol version
    cause: You asked for `https`, but that port seems to speak plain HTTP.
    look: Check the address that the server printed when it started.
    understand: Development servers rarely use TLS.
    fix: Use `http://`.
    seen:
      - command: curl -sS https://127.0.0.1:$SERVER/
        needs: [curl]
        exit: 35
        output: 'curl: (35) OpenSSL/3.0.19: error:0A00010B:SSL routines::wrong version number'

  - id: curl-unquoted-header
    skills: [quoting]
    says:
      - 'Could not resolve host|curl: \(3\)'
    typed: '\s(?:-H|--header) (?P<name>[A-Za-z-]+): '
    cause: The header {{ name }} has no quotes, so it ended at the space and its value was taken for a URL.
    look: The error names a piece of your header as a host.
    understand: '`-H` takes one argument, and curl fetches every loose word.'
    fix: 'Quote all of it: `-H "{{ name }}: VALUE"`.'
    seen:
      - command: 'curl -H Content-Type: application/json http://localhost:3000'
        not_run: it would query a name server
        output: 'curl: (6) Could not resolve host: application'

  - id: curl-bad-url
    skills: [call-an-api]
    says:
      - 'curl: \((?:3\)|1\) Protocol) (?P<detail>.+)$'
    cause: 'curl could not read the URL: {{ detail }}.'
    look: Check how it starts, and look for spaces, brackets and stray quotes.
    understand: Each loose word is taken as a URL, so unquoted JSON or a header can cause this too.
    fix: Quote each argument, and write a space in a URL as `%20`.
    seen:
      - command: curl -sS htp://127.0.0.1:$PORT/
        needs: [curl]
        exit: 1
        output: 'curl: (1) Protocol "htp" not supported or disabled in libcurl'

  - id: curl-no-url
    skills: [call-an-api]
    says:
      - 'curl: (?:\(2\) )?no URL specified'
    cause: curl was given no URL.
    look: Check whether a flag such as `-o` or `-d` took the URL as its value.
    understand: Those flags always use the next word.
    fix: Give the flag its own value, and then the URL.
    seen:
      - command: curl -o http://127.0.0.1:$PORT/
        needs: [curl]
        exit: 2
        output: |-
          curl: no URL specified!
          curl: try 'curl --help' or 'curl --manual' for more information

  - id: curl-empty-reply
    certainty: clue
    says:
      - 'curl: \((?:52|56)\)'
    cause: The server accepted the connection, then closed it without a reply.
    look: Read the server's log.
    understand: It crashed, expects `https`, or sits in a container and listens only on that container's own loopback.
    fix: Put right what the log shows.
    seen:
      - command: curl http://localhost:8080
        not_run: it needs a server that hangs up
        output: 'curl: (52) Empty reply from server'
