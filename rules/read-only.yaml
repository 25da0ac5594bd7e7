# What a checkpoint's probe may do. Every command in a probe must fit an `allow` pattern.
# A use is listed only if no argument that the pattern admits can write, send or run something.
folders: /bin /usr/bin /usr/local/bin /opt/homebrew/bin /sbin /usr/sbin
exportable: LC_* LANG LANGUAGE TZ NO_COLOR COLUMNS IFS GIT_OPTIONAL_LOCKS
reserved: "*PATH IFS ENV BASH* SHELLOPTS PS4 LD_* DYLD_* GIT_* HOME PAGER ps*preference psdefault*"
# PowerShell types that a value may be turned into. Making some others opens a file.
types: int long double decimal bool string char array datetime version regex math xml ordered hashtable pscustomobject void io.file io.path io.directory
texts:
  sed-acts:
    script_only: true
    # Anything but a command that prints or moves on, once plain addresses and substitutions are set aside.
    ignoring: '(?:^|[;{\n])\s*(?:[0-9$,~+! ]|/(?:[^/\\\[\n]|\\.|\[[^/\]\n]*\])*/)*(?:s/(?:[^/\\\[\n]|\\.|\[[^/\]\n]*\])*/(?:[^/\\\n]|\\.)*/|s\|[^|\\\[\n]*\|[^|\\\n]*\||s#[^#\\\[\n]*#[^#\\\n]*#)?'
    finds: '[^\spdqQnNgGhHxlIi=;{}0-9]'
  awk-acts:
    script_only: true
    ignoring: '\b(?:if|while) *\([^()"/|]*\)|^/[\w|^$ ]*/'
    finds: '\bsystem\b|getline|@|(?:^|[^|])\|(?:[^|]|$)|(?s:\bprintf?\b.*>)'
  sql-acts:
    finds: '(?im)\b(?:insert|update|delete|replace|create|drop|alter|attach|vacuum|reindex|analyze|writefile|edit|load_extension|fts3_tokenizer)\b|\bpragma\b[^;]*|^\s*\.\w*'
    except: '(?i)^\s*\.(?:tables|schema|indexes|headers|mode)$|^pragma +(?:table_info|index_list|foreign_key_list) *\(\W*\w+\W*\)\s*$|^pragma +(?:user_version|integrity_check)\s*$'
  reads-more:
    finds: '\b(?:env|ENV|ENVIRON|ARGV|SYMTAB|import|include)\b'
# The uses that read nothing but the paths in their arguments. In a user's track, any other needs consent.
local:
  - true|false|:|exit|echo|printf|pwd|ls|cat|tac|head|tail|grep|cut|tr|paste|comm|join|nl|rev|fold|fmt|column|expand
  - cmp|diff|stat|readlink|realpath|basename|dirname|seq|expr|od|hexdump|strings|zcat|uniq|xxd|base64|sed|gzip|gunzip|tar|unzip
  - "test|["
  - "<|>|>>|:>"
  - which|type|command
  - cd *
  - wc|du|sort !--files0-from
  - find !-files0-from
  - md5sum|sha1sum|sha256sum|sha512sum|shasum|cksum !-c|--check
  - jq|awk !%reads-more !-f|--from-file
  # The program that is given the code is judged too.
  - inline-code
  - git !--stdin-paths|--global|--system
  - node|npm|python|pip|cargo|rustc|make|gcc|java|ruby $ --version
uses:
  - allow:
      - >-
        true|false|:|exit|return|break|continue|echo|pwd|cd|pushd|popd|ls|cat|tac|head|tail|wc|grep|cut|tr|paste|comm|join|nl|rev|fold|fmt|column|expand
      - cmp|diff|stat|du|df|readlink|realpath|basename|dirname|seq|expr|sleep|od|hexdump|strings|zcat|jq|type|which|whereis|printenv|read|unset|export|local
      - md5sum|sha1sum|sha256sum|sha512sum|shasum|cksum|md5|id|whoami|groups|uname|arch|nproc|uptime|free|ps|pgrep|pidof|lsof|getent|locale|tty|lsblk|netstat|getconf
      - "test|["
      - printf !^-v
      - set $
      - umask $
      - hostname $ !-F|--file|-b
      - date $ !-s|--set
      - date +* $ !-s|--set
      - ss !-K|--kill|-D|--diag
      - kill -0 !-s|-n|-[1-9]*|-[A-Z]*
      - sort !-o|--output|--compress-program|-T|--temporary-directory
      - uniq $
      - uniq * $
      - xxd $
      - xxd * $
      - base64 !-o|--output
      - file !-C|--compile
      - tree !-o|-R
      - rg !--pre|--hostname-bin
      - yq !-i|--inplace|--in-place|-s|--split-exp
      - find !-delete|-fprint|-fprint0|-fprintf|-fls|-ok|-okdir
      - sed !-i|-I|--in-place|-f|--file !%sed-acts
      - awk !-f|-i|-l|-o|-p|-d|-D|-E|-e|-W|--* !%awk-acts
      - gzip|gunzip|bzip2|xz -c|-t|-l|--stdout|--test|--list
      - unzip -l|-t|-p|-Z !-T|-d
      - shellcheck
      - sqlite3 * * !%sql-acts !-init|-cmd|-A*|--init|--cmd|--A*|-append|-zip !<
    passes:
      - test -x .venv/bin/python && [ "$(wc -l < a.txt)" -eq 3 ]
      - cd src && cmp a b; diff -q a b; du -s . | cut -f1; readlink current
      - for f in *.txt; do grep -q x "$f" || exit 1; done
      - n=$(ls | wc -l); [[ $n -gt 2 ]]
      - LC_ALL=C sort -c names.txt
      - while IFS= read -r line; do echo "$line"; done < a.txt
      - find . -name '*.md' -exec grep -l x {} +
      - sed -n 's/^version = //p' web.toml
      - sed -n '/new/,/end/p' notes.txt
      - awk -F, '$2 > 10 { n++ } END { exit !(n == 3) }' data.csv
      - sqlite3 -readonly app.db 'SELECT count(*) FROM users'
      - /usr/bin/grep -q x y
    refuses:
      - sort -ro out in
      - sort --out=x in
      - sort -T -- -o out in
      - sort $(cat flags) in
      - o=-u; for i in 1 2; do sort $o a b; o=-o; done
      - uniq in out
      - sed -n 'w out' in
      - sed 's/a/b/w out' in
      - sed -e p -e '1e date' in
      - sed --in-pl s/a/b/ in
      - sed --expr p --expr 'w out' in
      - sed 's,;s/,,w /out/' in
      - awk 'BEGIN { system("date") }'
      - awk '{ print | "sh" }' in
      - awk '{ printf "%s", $1 >> "out" }' in
      - find . -fprint out
      - date -s tomorrow
      - gzip notes.txt
      - ./grep x y
      - PATH=. ls
      - PATH=.; ls
      - LD_PRELOAD=./x.so ls
      - export GIT_PAGER=./x
      - printf -v PATH .
      - x='a[$(touch b)]'; echo $((x))
      - test -v 'a[$(touch b)]'
      - python3 -c 'open("a", "w")'
      - sqlite3 app.db '.output out'
      - sqlite3 app.db 'PRAGMA user_version = 3'
  - allow:
      - ">|>> /dev/null|/dev/stdout|/dev/stderr|$null"
      - ":>"
      - "< !/dev/tcp/*|/dev/udp/*"
    passes: ["ls > /dev/null 2>&1", "wc -l < a.txt", "echo no >&2"]
    refuses: ["ls > out", "ls >& out", "ls &>> out", "cat <> out", "cat < /dev/tcp/example.com/80", "{ ls; } >| out"]
  # What these run is judged in its turn.
  - allow:
      - command|builtin|nice|timeout|xargs
      - env !-S|--split-string
      - time !-o|--output
      - sh -c !-i|-l|--login|--rcfile|--init-file
      - sh ^-n !-i !-+*
    passes: [command -v git, ls | xargs wc -l, sh -n run.sh, "sh -c 'test -f a'", timeout 5 git status]
    refuses: [ls | xargs sort, env touch a, sh run.sh, sh -n +n run.sh, command time -o out ls, env GIT_EXTERNAL_DIFF=./x git diff]
  - allow: [tar -t|--list !-x|-c|-r|-u|-A, tar -x|--extract -O|--to-stdout, "tar tf|tzf|tvf|tvzf|tzvf|ztf|tjf"]
    unless:
      - tar -I|-F|--use-compress-program|--to-command|--checkpoint-action|--index-file|--info-script|--new-volume-script|--rsh-command|--volno-file|-g|--listed-incremental|--delete|--one-top-level
      - tar -f=*:*|--file=*:*
      - tar ... *:*
    passes: [tar -tzf a.tgz, tar tf a.tar, tar -xOf a.tar notes.txt]
    refuses: [tar -xf a.tar, tar -tf a.tar -I ./x, tar -tf a.tar --checkpoint-action=exec=x, tar -tf host:a.tar]
  - allow:
      - git status|rev-parse|merge-base|ls-files|ls-tree|for-each-ref|show-ref|check-ignore|check-attr|count-objects|name-rev|describe|cherry|version|var
      - git log|show|diff|diff-tree|diff-index|diff-files|rev-list|shortlog|blame|whatchanged|range-diff|show-branch !--output|--ext-diff|--textconv
      - git cat-file !--textconv|--filters
      - git grep !-O|--open-files-in-pager|--textconv
      - git branch $ !-u|--set-upstream-to|--unset-upstream|--edit-description
      - git branch -l|--list|--contains|--no-contains|--merged|--no-merged|--points-at !-d|-D|-m|-M|-c|-C=|-u|--delete|--move|--copy|--no-list|--no-points-at|--set-upstream-to|--unset-upstream|--edit-description
      - git tag $
      - git tag -l|--list|--contains|--points-at|--merged !-d|--delete
      - git stash list|show !--output|--ext-diff
      - git reflog $ !--output
      - git reflog show|exists|head|main|master !--output
      - git remote $
      - git remote get-url
      - git worktree|notes list
      - git submodule status
      - git bisect log
      - git symbolic-ref * $ !-d|--delete
      - git hash-object !-w
      - git fsck !--lost-found
      - git ls-remote .*|/*|origin !-u|--upload-pack|--exec !*:*
      - git config --get|--get-all|--get-regexp|-l|--list !-e|--edit|--unset|--unset-all|--add|--replace-all|--rename-section|--remove-section
      - git config get|list
      - git config *.* $ !-e|--edit|--unset|--unset-all|--remove-section
    unless: [git ^-c|-p|--paginate|--config-env|--exec-path]
    passes:
      - git -C demo log -1 --format=%s
      - git merge-base --is-ancestor "$(git rev-parse v1)" HEAD
      - git -C demo branch --show-current; git tag --list 'v*'; git remote get-url origin; git symbolic-ref HEAD
      - git config user.name; git grep -c x; git ls-remote ../origin.git
    refuses:
      - git -c core.fsmonitor=./x status
      - git -C $(cat where) status
      - git diff -C --output=out
      - git log --outp=out
      - git st
      - git tag v1
      - git stash
      - git branch -m new
      - git symbolic-ref HEAD refs/heads/x
      - git config --unset user.name
      - git grep -O./x word
      - git ls-remote https://example.com/a.git
      - git reflog expire --all
  - allow:
      - docker ps|images|inspect|version|info|port|top|diff|history|logs
      - docker image|container|volume|network|context ls|list|inspect
      - docker compose ps|ls|images|version|logs
      - docker compose config !-o|--output|--lock-image-digests
      - kubectl get|describe|version|explain|api-resources|logs|top|cluster-info !dump
      - kubectl config view|current-context|get-contexts|get-clusters
      - kubectl rollout status|history
      - kubectl auth can-i
      - kubectl kustomize !-o|--output|--enable-*|--helm-command !*://*
      - helm list|ls|status|version|history
      - terraform output|validate|version|show|graph
      - terraform state|workspace list|show
      - terraform fmt -check !-write
      - systemctl is-active|is-enabled|is-failed|status|show|list-units
    unless:
      - docker ^-H|--host|--config
      - kubectl -s|--server|--kubeconfig|--profile-output|--profile|--log-file|--cache-dir
      - helm --kubeconfig|--kube-apiserver
    passes: [docker compose -f a.yaml config -q, kubectl kustomize overlays/dev, terraform -chdir=infra state list, terraform fmt -check]
    refuses: [docker compose config -o out, docker compose up -d, kubectl kustomize -o out ., terraform fmt, terraform fmt -check=false, terraform init]
  - allow:
      - >-
        git|node|npm|python|pip|cargo|rustc|docker|terraform|make|gcc|java|ruby|sh|curl|tsc|gh|uv|pnpm|yarn|sqlite3|psql|tar|sed|powershell|aws $ --version !<
      - node|npm|ruby $ -v !< !-e|-p|-r
      - python $ -V !<
      - go version
      - go env !-w|-u|--w|--u
      - crontab -l $ !-r|-e
      - json.tool $
      - json.tool * $
      - node -c|--check * $ !-r|--require|--import|--*loader|-e|-p|--eval|--print|--test|--run|--env-file|--*-config-file
      - npm ls|list|root|prefix|explain !--logs-dir|--cache
      - npm pkg|config get !--logs-dir|--cache
      - pip list|show|freeze|check !--log|--log-file|--python|-o|--outdated|-u|--uptodate
      - python -m pip|json.tool $ !-c|-i
    passes: [node --version, node --check app.js, npm pkg get name, python3 -m pip show flask, python3 -V]
    refuses: [node app.js, node --check -r ./x.js app.js, npm test, npm pkg set a=b, python3 -m pip install flask, python3 -m venv .venv, pip list --log out]
  - shell: powershell
    allow:
      - >-
        get-childitem|get-item|get-itemproperty|get-itempropertyvalue|get-content|get-location|get-command|get-date|get-process|get-service|get-member|get-variable|get-filehash|get-acl|get-alias|get-module|get-psdrive|get-unique|get-history|get-executionpolicy|get-nettcpconnection|get-culture|get-random
      - test-path|test-json|resolve-path|convert-path|split-path|join-path|set-location|push-location|pop-location|select-string|select-xml|throw|start-sleep
      - where-object|select-object|group-object|measure-object|compare-object|import-csv|convertfrom-json|convertto-json|convertfrom-csv|convertto-csv|convertfrom-stringdata|join-string
      - format-table|format-list|format-hex|out-null|out-string|out-host|write-output|write-host|write-error|write-warning|set-strictmode
      - sort-object !-output|--output
      - foreach-object {…} $ !-membername
      - foreach-object {…} {…} $ !-membername
      - foreach-object name|fullname|length|line|count|value|trim $
      - >-
        .trim|.trimend|.trimstart|.contains|.containskey|.startswith|.endswith|.split|.substring|.tolower|.toupper|.tostring|.indexof|.equals|.gettype|.where|.padleft|.padright|.adddays
      - string::*|math::*|regex::*|int::parse|datetime::parse|io.path::combine|io.path::getfilename|io.path::getextension|io.path::getfullpath
      - io.file::exists|io.file::readalltext|io.file::readalllines|io.file::readallbytes|io.directory::exists
    passes:
      - (Import-Csv a.csv | Where-Object { [int]$_.n -gt 2 } | Measure-Object).Count -eq 3
      - $p = Get-Content p.json -Raw | ConvertFrom-Json; if ($p.name.Trim() -ne 'x') { exit 1 }
      - gci *.md | % { $_.Name } | sort > $null
      - git status --porcelain 2>$null
    refuses:
      - (Get-Item a).Delete()
      - gci | % Delete
      - gci | % { $_.IsReadOnly = $true }
      - "[IO.File]::WriteAllText('a', 'b')"
      - '"$(New-Item a)"'
      - "@{ a = ni b }"
      - $env:PATH = '.'; git status
      - ${C:\a.txt} = 'b'
      - Get-Date | Tee-Object a
      - . .\setup.ps1
      - "[IO.StreamWriter]'a.txt'"
