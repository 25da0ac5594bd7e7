# Cloud tools, registries, databases and other services.

rules:
  - id: credentials-expired
    says:
      - ExpiredToken|(?:[Tt]oken|[Ss]ession|[Cc]redentials?)[a-zA-Z ]* (?:has|have|is) expired|Reauthentication (?:required|failed)|problem refreshing your current auth
    cause: Your sign-in has expired.
    look: The tool's `whoami` or `auth status` command shows who it takes you for.
    understand: Temporary credentials last for hours, and old ones in the environment hide new ones.
    fix: Log in again.
    seen:
      - command: aws s3 ls
        not_run: it needs `aws`
        output: 'An error occurred (ExpiredToken) when calling the ListBuckets operation: The provided token has expired.'

  - id: not-signed-in
    says:
      - Unable to locate credentials|do not currently have an active account|[Nn]ot (?:logged|signed) in\b|ENEEDAUTH|[Pp]lease (?:log ?in|sign in|run [`'"]?\S+ (?:auth )?login)|(?:must|need to) (?:be logged in|log ?in)|no basic auth credentials|[Aa]uthentication required
    cause: '{{ tool }} has no credentials that it can use: you are not logged in, or they are not where it looks.'
    look: The tool's `whoami` or `auth status` command shows who it takes you for.
    understand: Each tool keeps credentials of its own, for each user and profile.
    fix: Log in with its `login` or `configure` command.
    seen:
      - command: az group list
        not_run: it needs `az`
        output: 'ERROR: Please run ''az login'' to setup account.'

  - id: login-by-system-account
    says:
      - (?:Peer|Ident) authentication failed for user "(?P<name>[^"]+)"
    cause: The server checks this connection by your system account and not by a password, and did not accept yours as {{ name }}.
    look: '`whoami` shows your system account.'
    understand: '`pg_hba.conf` sets how each kind of connection is checked.'
    fix: Connect with `-h localhost`, which usually asks for a password, or run it as that account.
    seen:
      - command: psql -U shop
        not_run: it needs a server
        output: 'psql: error: FATAL:  Peer authentication failed for user "shop"'

  - id: secret-not-available
    says:
      - (?P<detail>Missing (?:sudo|become) password|no password supplied|No secret key|no vault secrets (?:were )?found)
    cause: '{{ tool }} needs a password or key that it does not have: {{ detail }}.'
    look: Its help says how to give it one.
    understand: A program that cannot ask for a secret must be told where to find it.
    fix: Let it ask for the password, or import the key for this account.
    seen:
      - command: gpg -d notes.gpg
        not_run: it needs `gpg`
        output: 'gpg: decryption failed: No secret key'

  - id: version-already-published
    says:
      - cannot publish over (?:the )?previously published|crate version `[^`]+` is already uploaded|Repushing of gem versions is not allowed
    cause: That version is already published, and the registry does not let it be replaced.
    look: Compare the project's version with those on the registry.
    understand: Others rely on a published version never changing.
    fix: Raise the version, and publish that.
    seen:
      - command: npm publish
        not_run: it needs a registry
        output: 'npm error 403 Forbidden - You cannot publish over the previously published versions: 1.0.0.'

  - id: credentials-refused
    says:
      - InvalidClientTokenId|InvalidAccessKeyId|SignatureDoesNotMatch|[Bb]ad credentials|[Ii]nvalid (?:credentials|API [Kk]ey)|password authentication failed|Access denied for user|incorrect username or password|WRONGPASS|NOAUTH|401 Unauthorized
    cause: 'The service did not accept the login: the user, password or key is wrong for it, or was not sent.'
    look: Check which user the message names, and where the tool reads its credentials.
    understand: A variable in the environment usually wins over a saved login.
    fix: Log in again with the right ones. Keep them off the command line.
    seen:
      - command: psql -U shop
        not_run: it needs `psql`
        output: 'psql: error: FATAL:  password authentication failed for user "shop"'

  - id: account-not-allowed
    certainty: probable
    says:
      - AccessDenied|is not authorized to perform|AuthorizationFailed|PERMISSION_DENIED|push access denied|requested access to the resource is denied|403 Forbidden
    cause: 'The service denied access: you are not logged in as an account that may do this.'
    look: Check which account is in use, and the name of what you asked for.
    understand: Being signed in is one thing, and having a right to a resource another. `sudo` changes neither.
    fix: Log in with the right account, or ask its owner for access.
    seen:
      - command: docker push shop/web
        not_run: it needs `docker`
        output: 'denied: requested access to the resource is denied'

  - id: target-not-chosen
    says:
      - You must specify a (?P<what>region)|required property \[(?P<what_2>[a-z_/]+)\] is not currently set
      - (?:Multiple|No) (?P<what>app|project|subscription|workspace|stack)s? (?:in git remotes|specified|selected)
    cause: '{{ tool }} does not know which {{ what }} you mean.'
    look: The tool's configuration shows its defaults.
    understand: It takes that from a flag, the environment or its settings, and will not guess.
    fix: Name it with a flag, or set a default.
    seen:
      - command: aws ec2 describe-instances
        not_run: it needs `aws`
        output: You must specify a region. You can also configure your region by running "aws configure".

  - id: remote-thing-missing
    priority: late
    says:
      - '(?P<kind>database|role|relation|config profile|[Rr]esource group|repo|bucket|[Ss]ession)[: ]+[("''](?P<name>[^)"''\n]+)[)"''] (?:does not exist|could not be found|not found)'
      - Unknown (?P<kind>database) '(?P<name>[^']+)'|can't find (?P<kind_2>session|window|pane):? (?P<name_2>\S+)
      - 'The specified (?P<kind>bucket|key) does not exist|(?P<kind_2>release): not found|no such (?P<other>volume|network)\b'
    cause: There is no {{ kind or other }} {% if name %}called {{ name }}{% else %}of that name{% endif %}.
    look: List those that exist, with the same account and settings.
    understand: A name belongs to one server, account or region, and may be right in another.
    fix: Correct the name, or create it first.
    seen:
      - command: psql shop
        not_run: it needs `psql`
        output: 'psql: error: FATAL:  database "shop" does not exist'

  - id: service-not-running
    certainty: probable
    says:
      - Can't connect to (?:local )?(?:MySQL )?server|Is the server running|Could not connect to Redis|no server running on|error connecting to /\S*tmux|VM must be (?:running|created)|instance is not (?:running|created)
      - '^no sessions$'
    cause: The server or machine that {{ tool }} talks to is not running, or is not where it looks.
    look: Ask the service for its status, and compare its address with the one in the message.
    understand: The command is only a client. Installing it does not start a server.
    fix: Start it, or give the right address.
    seen:
      - command: mysql
        not_run: it needs `mysql`
        output: 'ERROR 2002 (HY000): Can''t connect to local MySQL server through socket ''/run/mysqld/mysqld.sock'' (2)'
      - command: tmux attach
        not_run: it needs `tmux`
        exit: 1
        output: 'no sessions'

  - id: service-failed-to-start
    skills: [read-logs]
    certainty: clue
    says:
      - Job for (?P<name>\S+) failed
    cause: '{{ name }} was started, and stopped with an error of its own.'
    look: '`journalctl -u {{ name }} -n 30` shows that error.'
    understand: systemd reports only that it failed. The reason is in the service's log.
    fix: Put right what the log names, and start it again.
    seen:
      - command: systemctl start nginx
        not_run: it needs `systemctl`
        output: Job for nginx.service failed because the control process exited with error code.

  - id: operation-under-way
    priority: late
    says:
      - (?i:another (?:[a-z]+ )?(?:operation|update|deployment|instance|process)\b[^\n]* in progress|operation (?:is )?already in progress)
    cause: An earlier operation is still in progress, or was cut off and is still recorded as such.
    look: Ask the tool for its status or history.
    understand: A tool records that it is at work so that two runs do not collide.
    fix: Wait for it. If nothing is running, use the way that the tool has to cancel or roll back.
    seen:
      - command: helm upgrade shop ./chart
        not_run: it needs a cluster
        output: 'Error: UPGRADE FAILED: another operation (install/upgrade/rollback) is in progress'

  - id: versions-differ
    priority: late
    certainty: probable
    says:
      - (?P<detail>(?i:(?:server|client|protocol) version mismatch|client version \S+ is too (?:old|new)))
    cause: '{{ tool }} and what it talks to seem to have versions that do not work together: {{ detail }}.'
    look: Compare the version of each side.
    understand: A client and its server are installed and upgraded separately.
    fix: Use a client of the server's version.
    seen:
      - command: pg_dump shop
        not_run: it needs a server
        output: 'pg_dump: error: aborting because of server version mismatch'

  - id: rate-limited
    says:
      - toomanyrequests|[Rr]ate limit exceeded|429 Too Many|ThrottlingException
    cause: The service is refusing requests for now, as too many were sent.
    look: The message or its headers may say when the limit resets.
    understand: Anonymous users share a low limit for each address.
    fix: Wait, or log in for a higher limit.
    seen:
      - command: docker pull debian
        not_run: it needs `docker`
        output: 'toomanyrequests: You have reached your pull rate limit.'

  - id: sqlite-no-such
    says:
      - 'no such (?P<kind>table|column): (?P<name>\S+)'
    cause: The database has no {% if kind == "table" %}table{% else %}column{% endif %} called {{ name }}.
    look: '`.schema` prints every table with its columns.'
    understand: A mistyped file name opens a new, empty database, and text without single quotes is read as a column.
    fix: Check the file's path and the name.
    seen:
      - command: sqlite3 shop.db 'select * from users'
        needs: [sqlite3]
        exit: 1
        output: 'Error: in prepare, no such table: users'

  - id: sql-syntax
    says:
      - 'error in your SQL syntax|syntax error at or near "(?P<word>[^"]+)"|near "(?P<word_2>[^"]+)": syntax error'
    cause: The SQL has a syntax error{% if word %} at or just before {{ word }}{% endif %}.
    look: Read the statement up to that word.
    understand: A keyword may be misspelt, a comma misplaced, or a quote removed by the shell.
    fix: Correct the statement.
    seen:
      - command: psql -c 'selec 1'
        not_run: it needs `psql`
        output: 'ERROR:  syntax error at or near "selec"'

  - id: database-locked
    says:
      - database is locked
    cause: Another connection holds a lock on the database.
    look: '`lsof` on the file shows which programs have it open.'
    understand: SQLite allows one writer at a time.
    fix: Let that one finish, or close it.
    seen:
      - command: sqlite3 shop.db vacuum
        not_run: it needs a second connection
        output: 'Error: database is locked'
