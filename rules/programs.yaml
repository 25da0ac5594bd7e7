# How programs read their arguments, and what they run, print and change. Danger rules build on this.
aliases:
  sh: bash dash zsh ksh ash mksh csh tcsh fish rbash
  source: "."
  python: python[0-9]* py pypy pypy3 pythonw
  pip: pip[0-9]*
  node: nodejs
  powershell: pwsh
  docker: podman nerdctl finch
  docker compose: docker-compose podman-compose
  kubectl: oc k kubecolor
  terraform: tofu terragrunt
  mkfs: mkfs.* mkfs_* mke2fs mkdosfs mkntfs mkexfatfs newfs newfs_*
  awk: gawk mawk nawk original-awk
  sed: gsed
  rm: grm
  find: gfind
  fd: fdfind
  tar: gtar bsdtar
  timeout: gtimeout
  grep: egrep fgrep zgrep
  mysql: mariadb mycli
  mysqladmin: mariadb-admin
  psql: pgcli
  mongosh: mongo
  redis-cli: valkey-cli keydb-cli
  fly: flyctl
  apt: apt-get aptitude
  dnf: yum microdnf
  iptables: ip6tables iptables-nft iptables-legacy
  nc: ncat netcat
  conda: mamba micromamba
  serverless: sls
  rails: rake
  django-admin: manage.py django
  gradle: gradlew
  mvn: mvnw
powershell_aliases:
  remove-item: rm ri del erase rd rmdir
  remove-itemproperty: rp
  move-item: mv mi move
  copy-item: cp cpi copy
  rename-item: ren rni
  new-item: ni
  "new-item -itemtype:directory": mkdir md
  get-childitem: ls dir gci
  get-item: gi
  get-itemproperty: gp
  get-content: cat gc type
  set-content: sc
  add-content: ac
  clear-content: clc
  clear-item: cli
  clear-history: clhy
  set-location: cd sl chdir
  push-location: pushd
  pop-location: popd
  get-location: pwd gl
  write-output: echo write
  where-object: where ?
  foreach-object: foreach %
  select-object: select
  sort-object: sort
  group-object: group
  measure-object: measure
  compare-object: compare diff
  tee-object: tee
  select-string: sls
  format-table: ft
  format-list: fl
  get-member: gm
  get-command: gcm
  get-process: ps gps
  get-service: gsv
  get-variable: gv
  get-help: help man
  import-csv: ipcsv
  resolve-path: rvpa
  stop-process: kill spps
  stop-service: spsv
  start-process: start saps
  start-sleep: sleep
  set-alias: sal nal new-alias
  invoke-expression: iex
  invoke-webrequest: iwr
  invoke-restmethod: irm
  enter-pssession: etsn
  out-gridview: ogv
launchers: sudo doas env time nice nohup xargs npx pnpx
inert:
  - "* $ --help|--version|-[?]"
  - "*-* -whatif"
rehearsals:
  - "* --help|--dry-run|--dryrun|--dry_run"
  - "terraform|packer|go|java|sqlite3|lua -help|-version"
  - "* help"
  - "aws ... help $"
  - "git|docker|kubectl|terraform|helm|az|gh|npm|gcloud|pulumi|python|top|htop|tmux -h"
shell_variables: _ psitem input matches REPLY OPTARG MAPFILE BASH_REMATCH BASH_COMMAND BASH_EXECUTION_STRING
end_the_shell: exit logout exec kill pkill killall set shopt
reserved_names: __miyagi* builtin command_not_found_handle { } ! [[ ]] if then else elif fi case esac for select while until do done in function time coproc
posix_values:
  IFS: " "
  SHELL: /bin/sh
  BASH: /bin/bash
  HISTFILE: ~/.bash_history
  USER: user
  "0": ./script
  "?": "2"
  "#": "2"
  "$": "4242"
  "!": "4242"
  RANDOM: "4242"
windows_values:
  "true": $true
  "false": $false
  "null": $null
  profile: ~/Documents/PowerShell/profile.ps1
  psscriptroot: .
  userprofile: "~"
  homepath: "~"
  username: user
  appdata: ~/AppData/Roaming
  localappdata: ~/AppData/Local
  temp: ~/AppData/Local/Temp
  tmp: ~/AppData/Local/Temp
  homedrive: "C:"
  systemdrive: "C:"
  systemroot: C:/Windows
  windir: C:/Windows
  programfiles: C:/Program Files
  programfiles(x86): C:/Program Files (x86)
  programdata: C:/ProgramData
  comspec: cmd
  .historysavepath: ~/AppData/Roaming/Microsoft/Windows/PowerShell/PSReadLine/ConsoleHost_history.txt
  # An empty value keeps the object's own.
  .fullname: ""
  .path: ""
  .source: ""
shelling_out: >-
  (?x) \b(?:system|popen|exec|execSync|spawn|spawnSync|execFileSync|shell_exec|passthru|execute|getoutput|subprocess\.\w+)
  \s*\(?\s* (?: (?P<words>\[[^\]]*\] | ['"][\w/]+['"]\s*,\s*\[[^\]]*\]) | f?"([^"]*)" | f?'([^']*)' )
loops:
  always: ["true", ":", $true, "1", "[[] 1 ]", "[[] true ]", sleep *]
  never: ["false", $false]
  exits: [break, exit, return]
programs:
  # Wrappers
  sudo doas run0 pkexec gsudo:
    valued: -u -g -p -C -D -R -T -U -r -t --user --group --prompt --chdir --chroot --role --type
    works_in: -D --chdir
    prints: nothing
    runs: [{ when: sudo ^-l|-e|--list|--edit, as: nothing }, { when: "*", as: command }, { when: "* -s|-i", as: input }]
  env:
    valued: -u -C -S -P --unset --chdir --split-string
    works_in: -C --chdir
    runs: [{ when: env ^-S|--split-string, as: option, options: -S --split-string }, { when: env, as: command }]
  command builtin:
    prints: operands
    runs: [{ when: "* !-v|-V", as: command, scope: same }]
  nohup busybox toybox unbuffer chronic caffeinate fakeroot coproc noglob nocorrect proxychains torsocks eatmydata winpty xvfb-run cross-env:
    prints: nothing
    runs: [{ when: "*", as: command }]
  exec: { valued: -a, runs: [{ when: exec, as: command }] }
  time: { prints: nothing, valued: -f -o --format --output, runs: [{ when: time, as: command, scope: same }] }
  nice ionice: { prints: nothing, valued: -n -c --adjustment --class --classdata, runs: [{ when: "*", as: command }] }
  stdbuf: { valued: -i -o -e, runs: [{ when: stdbuf, as: command }] }
  strace ltrace dtruss: { valued: -e -o -p -s -u -E, runs: [{ when: "*", as: command }] }
  sshpass: { valued: -p -f -d, runs: [{ when: sshpass, as: command }] }
  setsid systemd-run: { valued: -u -p --unit --property, runs: [{ when: "*", as: command, bounded: true }] }
  unshare nsenter setpriv prlimit: { valued: -t --target, runs: [{ when: "*", as: command }] }
  timeout: { prints: nothing, valued: -s -k --signal --kill-after, runs: [{ when: timeout *, as: command, bounded: true }] }
  chroot taskset chrt gosu su-exec: { runs: [{ when: "* *", as: command }] }
  flock:
    valued: -w -E -c --timeout --command
    runs: [{ when: flock * $ -c|--command, as: option, options: -c --command }, { when: flock *, as: command }]
  su runuser script sg:
    valued: -c -s -g -u --command --shell
    runs:
      - { when: runuser -u, as: command }
      - { when: "* ... -c|--command", as: option, options: -c --command }
      - { when: su, as: input }
  watch: { valued: -n --interval, runs: [{ when: watch, as: line }] }
  xargs:
    valued: -I -J -n -P -L -d -s -E -a --max-args --max-procs --delimiter --arg-file
    runs: [{ when: xargs, as: each, options: -I -J --replace }]
  parallel: { valued: -j -n -N -I -S --jobs, runs: [{ when: parallel, as: each, options: -I }] }
  find:
    style: words
    valued: -name -iname -path -ipath -regex -iregex -type -maxdepth -mindepth -mtime -mmin -atime -size -user -perm -newer -printf
    switches: -H -L -P -E -x
    prints_when:
      # With any of these tests, what it finds is unknown.
      - { when: "find -*name|-*path|-*regex|-[aBcm]time|-[aBcm]min|-*newer*|-size|-empty|-perm|-no[ug]*|-links|-inum|-samefile|-xtype|-type=[lpsbc]|-used|-context|-flags|-xattr*|-acl|-user|-group|-[ug]id", as: unknown }
      - { when: find ... grep|egrep|fgrep|zgrep|cmp -exec|-execdir, as: unknown }
      - { when: "find -maxdepth=[01]", as: listing }
      - { when: find, as: tree }
    runs: [{ when: find -exec|-execdir|-ok|-okdir, as: actions, options: -exec -execdir -ok -okdir }]
  fd:
    valued: -t -d -e -E --type --max-depth --extension --exclude
    switches: -H -I -u -0 --hidden --no-ignore --print0
    prints_when: [{ when: "fd .|^ !-e|-E|-S|-o|--extension|--exclude|--size|--owner|--changed-*|--newer|--older|-t=[lex]*|--type=[lex]*", as: listing }]
    runs: [{ when: fd -x|-X|--exec|--exec-batch, as: actions, options: -x -X --exec --exec-batch }]
  ssh:
    valued: -b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w
    runs: [{ when: ssh *, as: line, scope: elsewhere }, { when: ssh * $, as: input, scope: elsewhere }]
  wsl: { valued: -d -u --distribution --user --cd --unregister, runs: [{ when: wsl, as: line, scope: elsewhere }] }
  vagrant: { valued: -c, runs: [{ when: vagrant ssh -c, as: option, options: -c, scope: elsewhere }] }
  ansible: { valued: -a -m -i -u --args, runs: [{ when: ansible * -a|--args !-m, as: option, options: -a --args, scope: elsewhere }, { when: ansible * -m=shell|-m=command|-m=raw, as: option, options: -a --args, scope: elsewhere }] }
  tmux: { valued: -s -t -n -c -L, runs: [{ when: tmux new|new-session|new-window, as: line, bounded: true }] }
  at batch: { runs: [{ when: "*", as: input, bounded: true }] }
  npx pnpx bunx uvx:
    valued: -p -c --package --call --from --with
    runs: [{ when: "* ^-c|--call", as: option, options: -c --call }, { when: "*", as: command }]
  npm:
    valued: --prefix -w --workspace --registry
    runs: [{ when: npm exec|x, as: command }]
  pnpm yarn bun:
    valued: -C -F --dir --cwd --filter
    runs: [{ when: "* exec|dlx|x", as: command }, { when: "* !run|add|remove|install|why|info|up|upgrade", as: command }]
  uv poetry pipenv pdm hatch pipx conda rye:
    valued: -n -p --name --python --with --project --directory
    runs: [{ when: "* run", as: command }]
  bundle rbenv pyenv asdf mise: { runs: [{ when: "* exec", as: command }] }
  direnv aws-vault: { runs: [{ when: "* exec *", as: command }] }
  dotenv doppler op: { valued: -e -f, runs: [{ when: "* run", as: command }, { when: dotenv, as: command }] }
  heroku: { valued: -a -r --app --remote, runs: [{ when: heroku run, as: line, scope: elsewhere }] }
  docker:
    valued_after:
      ^: -H -c -l --host --context --config --log-level
      compose: -f -p --file --project-name --project-directory --env-file --profile
      run exec create: >-
        -e -v -p -w -u -m -l -h --env --env-file --volume --volumes-from --publish --workdir --user --name --network --net --mount
        --entrypoint --platform --memory --cpus --gpus --label --hostname --restart --pull --add-host --cap-add --cap-drop --device
        --tmpfs --pid --ipc --link --dns --expose --security-opt --shm-size --ulimit --log-driver --log-opt --health-cmd --group-add
    works_in: -w --workdir
    mounts:
      options: -v --volume --mount
      from: '(?:^|,)(?:src|source)=([^,]*)|^((?:[A-Za-z]:[\\/])?[^:]*):/'
      to: '(?:^|,)(?:dst|destination|target)=([^,]*)|:(/[^:]*)(?::[^/]*)?$'
      read_only: '[:,](?:ro|readonly)(?:=true|=1)?(?:,|$)'
    runs:
      - { when: docker run * --entrypoint -d|--detach, as: entry, options: --entrypoint, scope: elsewhere, bounded: true }
      - { when: docker run * --entrypoint, as: entry, options: --entrypoint, scope: elsewhere }
      - { when: docker compose|container run * --entrypoint, as: entry, options: --entrypoint, scope: elsewhere }
      - { when: docker run|exec * -d|--detach, as: command, scope: elsewhere, bounded: true }
      - { when: docker run|exec *, as: command, scope: elsewhere }
      - { when: docker compose|container run|exec *, as: command, scope: elsewhere }
  kubectl:
    valued: -n -o -l -c -s --namespace --output --selector --container --context --kubeconfig --cluster --user --server --image --replicas
    runs: [{ when: kubectl exec|run|debug *, as: command, scope: elsewhere }]
  git:
    abbreviates: true
    works_in: -C
    valued_after:
      ^: -C -c --git-dir --work-tree --namespace --config-env
      commit tag merge notes stash push: -m -F --message --file
      clean: -e --exclude
      checkout switch: -b -B -c --orphan
      restore: -s --source
      config: -f --file
      rebase: -x --exec
    prints_when: [{ when: git rev-parse|describe|symbolic-ref|branch|merge-base, as: name }]
    runs:
      - { when: git bisect run, as: command }
      - { when: git submodule foreach, as: line }
      - { when: git rebase -x|--exec, as: option, options: -x --exec }

  # Shells and interpreters
  sh:
    style: shell
    valued: -o -O -+o -+O --rcfile --init-file
    runs:
      - { when: sh ^-n !-+*, as: nothing }
      - { when: sh -c, as: operand }
      - { when: sh ^-s, as: input }
      - { when: sh -|/dev/stdin|/dev/fd/0|/proc/self/fd/0, as: input }
      - { when: sh, as: file }
      - { when: sh, as: input }
  eval: { runs: [{ when: eval, as: line, scope: same }] }
  trap: { runs: [{ when: trap, as: operand, scope: same }] }
  source:
    runs: [{ when: source /dev/stdin|/dev/fd/0|/proc/self/fd/0, as: input, scope: same }, { when: source, as: file, scope: same }]
  python:
    valued: -W -X
    given_by: -c -m
    runs:
      - { when: python -c, as: operand, language: other }
      - { when: python -m, as: command }
      - { when: python $ -V|--version, as: nothing }
      - { when: python *manage.py, as: nothing }
      - { when: python -|/dev/stdin, as: input, language: other }
      - { when: python, as: file, language: other }
      - { when: python, as: input, language: other }
  node deno:
    valued: -r --require --import
    runs:
      - { when: node -e|-p|--eval|--print, as: operand, language: other }
      - { when: node ^--eval=*|--print=*, as: option, options: --eval --print, language: other }
      - { when: deno eval, as: operand, language: other }
      - { when: deno task, as: nothing }
      - { when: node ^-c|--check, as: nothing }
      - { when: "* -|/dev/stdin", as: input, language: other }
      - { when: "*", as: file, language: other }
      - { when: "*", as: input, language: other }
  perl ruby lua rscript osascript:
    valued: -e -E -I -M -r
    runs:
      - { when: "* ^-e|-E", as: option, options: -e -E, language: other }
      - { when: "* -|/dev/stdin", as: input, language: other }
      - { when: "*", as: file, language: other }
      - { when: "*", as: input, language: other }
  php:
    valued: -d -S -t
    given_by: -r -R
    runs:
      - { when: php ^-l, as: nothing }
      - { when: php -r|-R, as: operand, language: other }
      - { when: php *artisan|*console, as: nothing }
      - { when: php, as: file, language: other }
      - { when: php, as: input, language: other }
  awk:
    valued: -F -v -f
    runs: [{ when: awk !-f, as: operand, language: other }]
  powershell:
    style: cmdlet
    valued: -encodedcommand -ec -executionpolicy -ep -windowstyle -workingdirectory -outputformat -inputformat
    runs:
      - { when: powershell ^-encodedcommand|-ec, as: encoded, options: -encodedcommand -ec, language: powershell }
      - { when: powershell -, as: input, language: powershell }
      - { when: powershell -file, as: file, language: powershell }
      - { when: powershell, as: line, language: powershell }
      - { when: powershell, as: input, language: powershell }
  cmd: { style: slash, runs: [{ when: cmd -c|-k|-r, as: line, language: cmd }, { when: cmd, as: input, language: cmd }] }
  start: { style: slash, valued: -d, runs: [{ when: start, as: command, bounded: true }] }
  forfiles: { style: slash, valued: -p -m -c -d, runs: [{ when: forfiles -c, as: option, options: -c, language: cmd }] }
  invoke-expression:
    style: cmdlet
    runs: [{ when: "*", as: line, language: powershell, scope: same }, { when: "*", as: input, language: powershell, scope: same }]
  scriptblock::create: { runs: [{ when: "*", as: line, language: powershell, scope: same }] }
  .invokescript .newscriptblock .addscript: { runs: [{ when: "* *", as: line, language: powershell, scope: same }] }
  start-process:
    style: cmdlet
    valued: -verb -workingdirectory -windowstyle -redirectstandardoutput -redirectstandarderror
    runs: [{ when: "*", as: launch, language: cmd, bounded: true }]

  # The shell's own state
  cd pushd chdir: { does: enter }
  set-location push-location: { style: cmdlet, valued: &common -erroraction -ea -encoding -filter -include -exclude -depth -value -itemtype -type, does: enter }
  popd pop-location: { does: return }
  export: { does: export }
  declare typeset local readonly: { does: assign }
  read mapfile readarray getopts: { valued: -p -d -n -N -t -u, does: read }
  unset: { does: unset }
  alias: { does: alias }
  set-alias: { style: cmdlet, does: alias }
  set: { style: shell, valued: -o -+o, does: parameters }

  # What is printed or saved
  echo: { prints: arguments }
  printf: { valued: -v, prints: format }
  cat: { prints: contents }
  tee: { does: save }
  cp mv install: { abbreviates: true, valued: -t -m -o -g --target-directory, does: copy }
  mktemp: { prints: temporary }
  ": true": { prints: nothing }
  dirname: { prints: parent }
  pwd: { prints: directory }
  ls:
    prints_when:
      - { when: ls -d|--directory, as: operands }
      - { when: ls $, as: entries }
      - { when: "ls * $ !*[*?]*", as: entries }
  tac shuf: { prints_when: [{ when: "* $ !-n|-e|-i|--head-count", as: reordered }] }
  tr: { prints_when: [{ when: 'tr ?|\? \n|\0|\000 $', as: reordered }, { when: 'tr \n|\0 ? $', as: reordered }] }
  sort-object: { style: cmdlet, prints: reordered }
  ps netstat ss: { prints: processes }
  # What listens on one port is one known process, and no match by name.
  lsof: { prints: processes, prints_when: [{ when: "lsof -t -i*:* -sTCP:LISTEN", as: unknown }, { when: lsof -t, as: name }] }
  which realpath: { prints: operands }
  date whoami id hostname nproc uname seq basename uuidgen wc pgrep pidof: { valued: -d -f -r, abbreviates: true, prints: name }
  curl:
    valued: -X -H -d -u -A -w -m -e -b -F -T --request --header --data --data-raw --user --max-time
    prints: download
  wget fetch http https xh aria2c lynx nc: { prints: download }
  invoke-webrequest invoke-restmethod start-bitstransfer .downloadstring .downloaddata .downloadfile .getstringasync:
    { style: cmdlet, valued: -method -headers -body, prints: download }
  write-output: { style: cmdlet, prints: operands }
  get-item resolve-path convert-path get-command: { style: cmdlet, valued: *common, prints: operands }
  get-content out-string: { style: cmdlet, valued: -tail -totalcount -encoding -erroraction, prints: contents }
  get-location: { style: cmdlet, prints: directory }
  join-path: { style: cmdlet, prints: joined }
  get-childitem:
    style: cmdlet
    valued: *common
    prints_when:
      - { when: "* -recurse !-filter|-include|-exclude|-directory !*[*]?*", as: tree }
      - { when: "* !-filter|-include|-exclude|-file|-directory !*[*]?*", as: listing }
  set-content add-content out-file tee-object: { style: cmdlet, valued: *common, given_by: -value, does: save }
  remove-item clear-content: { style: cmdlet, valued: -erroraction -ea -filter -include -exclude, takes_input: true }

  # Options
  rm unlink: { abbreviates: true, recurses_with: -r -R --recursive }
  chmod chown chgrp: { abbreviates: true, valued: --reference }
  shred gzip sha256sum file: { abbreviates: true }
  uniq: { abbreviates: true, valued: -f -s -w, prints_when: [{ when: uniq $ !-d|-u|-c, as: reordered }] }
  truncate: { abbreviates: true, valued: -s -r --size --reference }
  sed: { abbreviates: true, valued: -e -f -l --expression --file, given_by: -e --expression }
  sort: { abbreviates: true, valued: -k -t -S -T --key, prints_when: [{ when: sort $, as: reordered }] }
  tar: { abbreviates: true, valued: -f -C --file --directory }
  tail head: { abbreviates: true, valued: -n -c }
  xxd: { style: words, valued: -c -g -l -s -o }
  grep: { valued: -e -f -m -A -B -C }
  rsync: { valued: -e -f -B -M -T --exclude --include --rsh --filter --exclude-from --include-from --files-from --backup-dir --link-dest --log-file }
  kill killall: { style: words, valued: -s -u }
  pkill: { style: words, valued: -s -u -F --pidfile }
  terraform go java packer openssl sqlite3 duckdb xcrun security ffmpeg: { style: words }
  psql: { valued: -d -h -p -U -c -f -v -o -F -P --dbname --host --port --username --command --file --set }
  mysql mysqladmin: { valued: -u -h -P -D -e -S --user --host --port --database --execute }
  redis-cli: { valued: -h -p -a -n -u -s -r -i --user --pass --pattern }
  mongosh: { valued: -u -p -f --eval --host --port --file --username --password }
  aws: { valued: --profile --region --output --endpoint-url --query }
  gcloud az gh helm: { valued: -n -g -R -X -m -t -b --project --name --resource-group --repo --method --namespace --title --body --query }
  systemctl journalctl: { valued: -u -n -p -t -H -M -o }
  crontab: { valued: -u }
  ping ping6: { valued: -c -w -W -i -s }
  make just: { valued: -C -f }
  del erase rd format reg robocopy xcopy takeown icacls taskkill cipher diskpart bcdedit vssadmin sc net schtasks shutdown wevtutil:
    { style: slash }
  # In PowerShell, any other name with a hyphen is taken for a cmdlet.
  ssh-* *-cli *-admin *-server *-client update-* git-* http-server live-server ts-node pre-commit: {}
  "*-* .* *::*": { style: cmdlet, valued: *common }
