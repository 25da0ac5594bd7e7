# What is masked before anything is stored. Every example is run as a test.
variables:
  setters: export env sudo declare typeset local readonly set
  harmless_names: >-
    PATH *PATH HOME *_HOME *_DIR *_FILE *_ROOT *_PREFIX *_SOCK PWD OLDPWD TMP TEMP TMPDIR VIRTUAL_ENV* KUBECONFIG
    EDITOR *_EDITOR VISUAL PAGER *PAGER LESS BROWSER SHELL TERM DISPLAY COLUMNS LINES *COLOR *COLORS PS[1-4] IFS HIST[CFIST]*
    LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_NUMERIC LC_TIME TZ
    USER *_USER USERNAME *_USERNAME NAME *_NAME EMAIL *_EMAIL *_DATE HOST HOSTNAME *_HOST PGHOST PGUSER PGDATABASE PORT *_PORT
    NO_PROXY *_REGION *_ZONE *_PROFILE NAMESPACE *_NAMESPACE *_CONTEXT *_PROJECT
    ENV *_ENV ENVIRONMENT STAGE MODE *_MODE DEBUG *_DEBUG VERBOSE *_LEVEL *_LOG *_BACKTRACE *_FORMAT *_FRONTEND CI
    VERSION *_VERSION TAG *_TAG BRANCH *_BRANCH IMAGE *_IMAGE *_TIMEOUT *_TTL *_DAYS *_SECONDS *_SIZE *_COUNT *_LIMIT
    CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS RUSTFLAGS PREFIX DESTDIR GOOS GOARCH NODE_OPTIONS FLASK_APP *_SETTINGS_MODULE
    ERRORACTIONPREFERENCE FILE DIR FOLDER GREETING CITY STATION SHOW SONG DESK PRESENTER
  telling_names: '(?i)pass(w|phrase|code|[^a-z]|$)|[a-z_]pwd|secret([^a]|$)|token([^is]|$)|credential|(^|[^a-z])(pat|pw|pin|auth|salt|dsn|cookie|creds?)([^a-z]|$)|(api|access|private|account|license|master|encryption|signing|app)[_-]?key|(?-i:KEY([^A-Z]|$))'
  harmless_values: '^(?:-?[0-9]{1,5}|v?[0-9]{1,3}(?:\.[0-9]{1,3}){1,3}|(?i-u:true|false|yes|no|on|off|none|auto|always|never|dev|development|test|staging|prod|production|debug|info|warn|error|local|localhost|main|old|new|foo|bar|baz|hello|world|hello world|value)|[a-z]|(?:~|\.\.?|[A-Z]:)?[/\\][A-Za-z0-9_./\\:~ -]*|[a-z0-9_./-]+\.(?:txt|md|csv|log|json|ya?ml|toml|conf|sh|py|js|png|jpg)|[a-z+]+://[a-z0-9.-]+(?::[0-9]+)?(?:/[a-z0-9_]{0,12})?)$'
  masks:
    "export API_KEY=abc123 DB_PASSWORD='a b'": "export API_KEY=*** DB_PASSWORD='***'"
    "export API_KEY_PROD=abc ENCRYPTION_KEY_V2=abc GITHUB_PAT=abc": "export API_KEY_PROD=*** ENCRYPTION_KEY_V2=*** GITHUB_PAT=***"
    "DBPASS=1234 PASSWORD1=test ./migrate": "DBPASS=*** PASSWORD1=*** ./migrate"
    "DB_PASSWORD=abc,TAIL}\\ x'y z' ./migrate": "DB_PASSWORD=*** ./migrate"
    "export ACME=opensesame; word=opensesame": "export ACME=***; word=***"
    "export \"acme=open sesame\" B='$esame' C=open$$sesame": "export \"acme=***\" B='***' C=***"
    "export ACME=${ACME:-opensesame}": "export ACME=***"
    "declare -x acme=opensesame; list=(open sesame)": "declare -x acme=***; list=(*** ***)"
    "docker run -e ACME=opensesame --env=B=opensesame app": "docker run -e ACME=*** --env=B=*** app"
    "echo 'ACME=opensesame' >> .env": "echo 'ACME=***' >> .env"
    "cat > .env <<'EOF'\nPORT=80\nACME=opensesame\nEOF": "cat > .env <<'EOF'\nPORT=80\nACME=***\nEOF"
    "ssh host 'cd app && ACME=opensesame ./start'": "ssh host 'cd app && ACME=*** ./start'"
    "sh -c 'ACME=opensesame ./start'": "sh -c 'ACME=*** ./start'"
    "ls # export ACME=opensesame": "ls # export ACME=***"
    "export ACME='opensesame": "export ACME='***'"
    "export HOOK=https://example.com/hooks/opensesame": "export HOOK=***"
    "$env:GH_TOKEN = 'abc'; $env:ACME=\"opensesame\"": "$env:GH_TOKEN = '***'; $env:ACME=\"***\""
  spares:
    - export EDITOR=vim LANG=de_DE.UTF-8 NODE_ENV=preview AWS_PROFILE=work
    - export PATH="$HOME/bin:$PATH" TOOLS=$HOME/tools RETRIES=3 API=http://localhost:3000
    - export TOKEN=$(cat token.txt) COPY="$TOKEN" EMPTY=
    - for word in open sesame; do n=$((n + 1)); done
    - dd if=disk.img of=copy.img bs=4M
    - kubectl get pods -l app=web
    - awk 'BEGIN { sep="--" } { print sep }' notes.txt
    - "[ $reply = 'maybe' ] && echo later"
    - "$env:EDITOR = 'notepad'; $files = Get-ChildItem"

prose:
  placeholders: '^(?:[<{\[%].*|\.\.\.|…|x{3,}|(?i:your[_-].*|true|false|none|null|nil|str|string|value|(?:[a-z]+_)*(?:password|token|secret|key)|a|an|and|as|flag|for|header|in|is|on|option|or|the|to|when|with)[,.:;]?|[A-Za-z_.]+[(\[].*|(?:[a-z_]+\.)+[A-Za-z_]+[,;]?|(?:~|\.\.?)/.*|/(?:run|etc|var|home)/.*)$'
  masks:
    "You ran `export ACME=opensesame`, and then `zip -P abc a.zip a`.": "You ran `export ACME=***`, and then `zip -P *** a.zip a`."
    "Don't run export ACME=opensesame here.": "Don't run export ACME=*** here."
    "```sh\nDBPASS=abc ./migrate\n```": "```sh\nDBPASS=*** ./migrate\n```"
    "const apiKey = \"abc\";": "const apiKey = \"***\";"
    "db:\n  password: abc\n": "db:\n  password: ***\n"
    "The log held ghp_exampleexampleexample.": "The log held ***."
  spares:
    - "Put `export EDITOR=vim` in your profile, and `export API_KEY=<your key>` nowhere."
    - "```sh\nanimal=heron\necho \"$animal\"\n```"
    - "token = fetch_token()\nconnect(password=password, token=os.environ[\"T\"], sort_key=len)"
    - "class Login:\n    password: str\n"
    - "A commit is identified by its hash. Pass --token to the tool, or run zip with -P to set one."
    - "export const limit=maximum;"

arguments:
  harmless: -y --yes mcp

commands:
  - command: zip|unzip|zipcloak
    options: -P
    masks: { "zip -r -P abc a.zip src": "zip -r -P *** a.zip src", "sudo unzip -Pabc a.zip": "sudo unzip -P*** a.zip" }
    spares: [zip -r a.zip src, unzip -p a.zip notes.txt, grep -P zip notes.txt]
  - command: 7z|7za|7zz|rar|unrar
    options: -p
    attached: true
    masks: { "7z a -pabc a.7z src": "7z a -p*** a.7z src" }
    spares: [7z a -p a.7z src]
  - command: curl
    options: -b --cookie
    masks: { "curl -b 'session=abc' example.com": "curl -b '***' example.com", "curl --cookie=id=abc example.com": "curl --cookie=*** example.com" }
    spares: [curl -c jar.txt example.com]
  - command: vault login|unwrap
    operands_after: 0
    masks: { "vault login abc": "vault login ***" }
    spares: [vault status]
  - command: gh secret set
    options: -b --body
    masks: { "gh secret set N --body 'a b'": "gh secret set N --body '***'", "gh secret set N --body=abc": "gh secret set N --body=***" }
    spares: [gh pr create --body Done, 'gh secret set N --body "$VALUE"']
  - command: kubectl|oc create secret
    options: --from-literal
    masks: { "kubectl create secret generic db --from-literal=a=bc": "kubectl create secret generic db --from-literal=***" }
    spares: [kubectl create configmap app --from-literal=colour=red]
  - command: aws secretsmanager|ssm
    options: --secret-string --value
    masks: { "aws ssm put-parameter --name db --value abc": "aws ssm put-parameter --name db --value ***" }
    spares: [aws ssm get-parameter --name db]
  - command: az keyvault secret
    options: --value
    masks: { "az keyvault secret set --name db --value abc": "az keyvault secret set --name db --value ***" }
    spares: [az keyvault secret show --name db]
  - command: openssl
    options: -k -K -passin -passout -pass -hmac
    masks: { "openssl enc -aes256 -k abc -in a": "openssl enc -aes256 -k *** -in a" }
    spares: [openssl req -new -key site.key -keyout new.key]
  - command: ssh-keygen
    options: -N -P
    masks: { "ssh-keygen -t ed25519 -N abc": "ssh-keygen -t ed25519 -N ***" }
    spares: ["ssh-keygen -t ed25519 -N ''"]
  - command: keytool|jarsigner
    options: -storepass -keypass
    masks: { "keytool -list -storepass abc": "keytool -list -storepass ***" }
    spares: [keytool -list -keystore app.jks]
  - command: ldapsearch|ldapadd|ldapmodify|ldapdelete|security
    options: -w
    masks: { "ldapsearch -x -w abc": "ldapsearch -x -w ***" }
    spares: [ldapsearch -x -W]
  - command: sqlcmd|bcp|mosquitto_pub|mosquitto_sub|ipmitool
    options: -P
    masks: { "sqlcmd -U sa -P abc": "sqlcmd -U sa -P ***" }
    spares: [sqlcmd -U sa]
  - command: htpasswd -*b*
    operands_after: 2
    masks: { "htpasswd -cb users ada abc": "htpasswd -cb users ada ***" }
    spares: [htpasswd -c users ada]
  - command: rabbitmqctl add_user|change_password
    operands_after: 1
    masks: { "rabbitmqctl add_user app opensesame": "rabbitmqctl add_user app ***" }
    spares: [rabbitmqctl list_users]
  - command: setx|setenv|wpa_passphrase
    operands_after: 1
    masks: { "setx ACME opensesame": "setx ACME ***" }
    spares: [setx EDITOR notepad]
  - command: set -[gxul]|-[gxu][gxu]|-lx|-xl|--export|--global|--universal|--local
    operands_after: 1
    masks: { "set -gx ACME opensesame": "set -gx ACME ***", "set -Ux acme 'open sesame'": "set -Ux acme '***'", "set --export ACME opensesame": "set --export ACME ***" }
    spares: [set -gx EDITOR vim, set -x, set -u -o pipefail]

patterns:
  - id: url-credentials
    hints: ["://"]
    pattern: '://[^/\s:@''"]*:([^/\s''"]+)@|https?://([A-Za-z0-9_-]{20,})@'
    masks:
      "psql postgres://app:hunter2@db.example.com/shop": "psql postgres://app:***@db.example.com/shop"
      "git clone https://0123456789abcdef0123456789@example.com/a.git": "git clone https://***@example.com/a.git"
    spares: ["curl http://localhost:3000/users/@me", "git clone ssh://git@example.com/a.git"]
  - id: header
    hints: [authorization, bearer, key, token, cookie]
    pattern: '(?i)(?:authorization["'']? *[:=] *["'']?(?:(?:bearer|basic|token|digest|apikey) +)?|["'']bearer +|(?:api-?key|[a-z]-token): *)([^\s''"]+)|["'']cookie: *([^''"]+)'
    masks:
      "curl -H 'Authorization: Bearer abc.def' example.com": "curl -H 'Authorization: Bearer ***' example.com"
      "curl -H 'X-Api-Key: 12345' -H 'Cookie: a=1; b=2' example.com": "curl -H 'X-Api-Key: ***' -H 'Cookie: ***' example.com"
    spares: ['curl -H "Authorization: Bearer $TOKEN" example.com', grep -i authorization access.log]
  - id: named-value
    hints: [pass, pwd, secret, token, key, credential, auth, sig]
    pattern: '(?i)(?:(?:password|passwd|passphrase|secret|token|credentials?)(?:_[a-z0-9_]+)?|(?:api|access|secret|private|account|license|master)[_-]?key|[_-]pass|\bpass|_pwd|_auth|[?&](?:key|sig|signature))=(''[^''\n]+''|"[^"\n]+"|[^\s''"`&;|)]+)'
    masks:
      "curl 'example.com/?access_token=abc&page=2'": "curl 'example.com/?access_token=***&page=2'"
      "tool --db-password=abc,TAIL up": "tool --db-password=*** up"
    spares: [sort --key=2 scores.txt, grep -r password src, "grep 'token=' app.log"]
  - id: loosely-named-value
    only_in_commands: true
    hints: [pass, secret, token, key]
    pattern: '(?i)(?:(?:password|passwd|passphrase|secret|token|_key)(?: = |\\?["''] *: *\\?)|_key=)(''[^'']+''|"[^"]+"|[^\s''"&;|)},]+)'
    masks:
      "echo 'password = abc' >> app.conf": "echo 'password = ***' >> app.conf"
      "tool stripe_key=abc": "tool stripe_key=***"
    spares: ["grep 'password =' app.conf"]
  - id: quoted-setting
    hints: ['":', "':", '= "', "= '", '="', "='", ': "', ": '"]
    pattern: '(?<name>[A-Za-z0-9_-]+)\\?["'']? *[:=] *\\?(''[^''\s][^''\n]*''|"[^"\s][^"\n]*")'
    masks:
      'curl -d ''{"password": "abc", "API_KEY_PROD": "d e"}'' example.com': 'curl -d ''{"password": "***", "API_KEY_PROD": "***"}'' example.com'
    spares: ['curl -d ''{"name": "Ada", "key": "colour"}'' example.com']
  - id: bare-setting
    hints: [pass, pw, secret, token, key, pat, cred, auth]
    pattern: '(?m)(?:^[ \t-]*(?<name>[A-Za-z0-9_-]+): +([^\s''"`]+)[ \t\r]*$)'
    masks:
      "cat > db.yaml <<EOF\nuser: app\npassword: abc\nEOF": "cat > db.yaml <<EOF\nuser: app\npassword: ***\nEOF"
    spares: ["git commit -m 'Fix the form\n\nauth: check the session first'"]
  - id: option
    hints: [pass, secret, token, key, securestring]
    pattern: '(?i)(?:[\s`]--?[a-z-]*(?:password|passwd|passphrase|secret|token|api-?key|access-key)|\s--pass|\b(?:aws_secret_access_key|aws_session_token|_authtoken)|convertto-securestring(?: -string)?) +(''[^'']+''|"[^"]+"|[^\s''"`;|&<>-][^\s''"`;|&]*)'
    masks:
      "tool login --password hunter2 --verbose": "tool login --password *** --verbose"
      "aws configure set aws_secret_access_key abc/def": "aws configure set aws_secret_access_key ***"
    spares: [docker login --password-stdin registry.example.com, kubectl get secret db]
  - id: sql-password
    hints: [identified, password]
    pattern: '(?i)\b(?:identified(?: with \S+)? by|(?:with|login|encrypted|(?:user|role) \S+|set) password(?: for \S+)?(?: *=)?) +\\?(''[^'']+''|"[^"]+")'
    masks:
      "mysql -e \"CREATE USER app IDENTIFIED BY 'a b'\"": "mysql -e \"CREATE USER app IDENTIFIED BY '***'\""
      "mysql -e \"SET PASSWORD FOR a = 'abc'\"": "mysql -e \"SET PASSWORD FOR a = '***'\""
      "psql -c \"ALTER ROLE app PASSWORD 'abc'\"": "psql -c \"ALTER ROLE app PASSWORD '***'\""
    spares: ["git commit -m 'A user is identified by name'", "grep -i password 'my notes.txt'"]
  - id: short-option
    hints: [mysql, mariadb, sshpass, login, redis-cli, curl, mongo]
    pattern: '(?:\b(?:mysql[a-z]*|mariadb[a-z-]*)\b[^|;&`]*? -p|\bsshpass +-p *|\b(?:login|mongo[a-z]*)\b[^|;&`]*? -p +|\bredis-cli\b[^|;&`]*? -a +|\bcurl\b[^|;&`]*? (?:-[a-zA-Z]*u *|--user[ =])["'']?[^\s:]*:)(''[^'']+''|"[^"]+"|[^\s''"`;|&]+)'
    masks:
      "mysql -u root -phunter2 shop": "mysql -u root -p*** shop"
      "curl -u admin:hunter2 example.com": "curl -u admin:*** example.com"
      "docker login -u me -p hunter2": "docker login -u me -p ***"
    spares: [mysql -u root -p shop, mkdir -p login, "docker run --name mongo -d mongo"]
  - id: piped-password
    hints: &takers [password-stdin, with-token, sudo -s, secret, env add, passwd]
    pattern: '\b(?:echo|printf) +(?:-n +|["'']?%s\S* +)?(''[^'']+''|"[^"]+"|[^\s|]+) *\|[^|;&]*(?:--password-stdin|--with-token|sudo -S|secrets? (?:set|put|create|versions add)|env add|chpasswd)'
    masks:
      "echo hunter2 | docker login --password-stdin": "echo *** | docker login --password-stdin"
      "printf %s hunter2 | gh secret set N": "printf %s *** | gh secret set N"
    spares: [cat token.txt | gh auth login --with-token]
  - id: given-as-input
    hints: *takers
    pattern: '(?:--password-stdin|--with-token|sudo -S|secrets? (?:set|put|create|versions add)|env add|chpasswd)[^|;&<]*<<< *(''[^'']+''|"[^"]+"|[^\s|;&]+)'
    masks: { "gh secret set N <<< hunter2": "gh secret set N <<< ***" }
    spares: [gh secret set N < value.txt]
  - id: roundabout-assignment
    only_in_commands: true
    hints: [pass, pw, secret, token, key, pat, cred, auth]
    pattern: '(?:^|[;&|] *)(?:(?:export|read(?: -\w+)*|printf -v|set) +)?(?<name>[A-Z][A-Z0-9_]*)(?: += *|= +| *<<< *|=["]?\$\((?:echo|printf) +| +(?:["'']?%s\S* +)?)(''[^'']+''|"[^"]+"|[^\s|;&)=<>]*[a-z0-9][^\s|;&)=]*)(?:$|[;&|)]| +[;&|])'
    masks:
      "export DBPASS = hunter2": "export DBPASS = ***"
      "export DBPASS hunter2": "export DBPASS ***"
      "DBPASS= hunter2": "DBPASS= ***"
      "read -r DBPASS <<< hunter2; export DBPASS": "read -r DBPASS <<< ***; export DBPASS"
      "printf -v TOKEN %s hunter2": "printf -v TOKEN %s ***"
      "export TOKEN=$(echo hunter2)": "export TOKEN=$(echo ***)"
    spares: [export EDITOR = vim, export TOKEN API_KEY, read TOKEN < token.txt]
  - id: fish-variable
    only_in_commands: true
    hints: ["set "]
    pattern: '(?:^|[;&|] *)set +[A-Za-z_][A-Za-z0-9_]* +(''[^'']+''|"[^"$][^"]*"|[^\s''"$(=;&|][^\s;&|]*)'
    masks: { "set acme opensesame": "set acme ***" }
    spares: [set -e, set count (math 1 + 2), kubectl set image web app=web:2]
  - id: known-token
    hints: [ghp_, gho_, ghu_, ghs_, ghr_, github_pat_, glpat-, xox, sk-, k_live_, k_test_, akia, asia, aiza, npm_, pypi-, hf_, dckr_pat_, hvs., hvb., hvr., eyj, hooks.slack]
    pattern: '\b(?:gh[pousr]_[A-Za-z0-9]{16,}|(?:github_pat_|glpat-|xox[a-z]-|sk-|[sr]k_(?:live|test)_|AIza|pypi-Ag|dckr_pat_|hv[sbr]\.)[A-Za-z0-9_-]{16,}|(?:npm|hf)_[A-Za-z0-9]{30,}|A[KS]IA[A-Z0-9]{16}|eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]*)|hooks\.slack\.com/services/([A-Za-z0-9/]+)'
    masks:
      "echo ghp_exampleexampleexample": "echo ***"
      "echo hvs.exampleexampleexample": "echo ***"
      "echo AKIAEXAMPLEEXAMPLE00": "echo ***"
    spares: [pip install sk-video, cat task-list-for-the-next-release.md]
  - id: private-key
    hints: [private key]
    pattern: '(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----(.+?)-----END'
    masks:
      "echo '-----BEGIN PRIVATE KEY-----abc-----END PRIVATE KEY-----'": "echo '-----BEGIN PRIVATE KEY-----***-----END PRIVATE KEY-----'"
    spares: [grep -l 'BEGIN PRIVATE KEY' *.pem]
