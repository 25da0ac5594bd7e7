# Any tool, by the action that it is asked for. A rule that names the tool has better advice, so it goes first.
texts:
  removes:
    # Programs whose operands are files, text or commands, or whose harmful uses other rules all name.
    actions_unless: &plain >-
      < > >> :> <> inline-code select .* -* *::* [ [[ : true false test echo printf print read export declare typeset local readonly set unset
      alias unalias type hash trap eval source exec command builtin return exit shift let wait jobs history help case for if while
      bg fg disown break continue getopts mapfile shopt ulimit bc cpio pstree uptime ssh-add ssh-keygen
      cd pushd popd pwd umask sleep seq yes expr date cal id whoami groups uname hostname printenv getent clear reset tput stty logger say notify-send
      ls dir tree eza exa lsd stat file du df cat tac bat nl head tail less more wc od xxd hexdump strings basename dirname realpath readlink
      mkdir rmdir touch mktemp mkfifo cp mv ln install rm unlink del erase rd truncate shred dd tee split csplit rename chmod chown chgrp
      grep rg ag ack findstr find fd locate fzf sed awk tr cut paste join comm sort uniq shuf rev fold fmt column expand iconv jq yq xmllint
      diff cmp patch *sum cksum base64 tar zip unzip 7z gzip gunzip zcat bzip2 xz zstd rsync scp sftp curl wget http https xh ssh ping dig host nslookup
      man info tldr *doc ri espeak* whatis apropos which whereis where vi vim nvim nano emacs code subl open xdg-open figlet cowsay
      ps pgrep pidof pkill killall kill lsof ss top free last lastb who w journalctl systemctl
      sudo doas run0 pkexec su runuser env time timeout nice ionice nohup setsid stdbuf strace ltrace watch xargs parallel flock chroot busybox
      gsudo toybox unbuffer chronic caffeinate fakeroot coproc noglob nocorrect proxychains torsocks eatmydata winpty xvfb-run cross-env dtruss
      sshpass systemd-run unshare nsenter setpriv prlimit taskset chrt gosu su-exec script sg dotenv wsl start tmux screen
      sh powershell cmd python node deno perl ruby lua php rscript osascript npx pnpx bunx uvx
      gcc g++ cc c++ clang clang++ ld rustc javac tsc eslint prettier ruff black autoflake isort pylint flake8 mypy shellcheck *-format
      venv virtualenv pytest unittest jest vitest mocha rspec phpunit tox ctest make cmake ninja ffmpeg convert magick pandoc
      git docker kubectl helm terraform gh miyagi miyagi-mcp sqlite3 psql mysql zfs zpool
      npm pnpm yarn bun pip pipx uv poetry pipenv pdm hatch rye conda cargo rustup go gem bundle composer dotnet nvm fnm pyenv rbenv asdf mise
      apt apt-cache dnf zypper brew corepack pre-commit ccache direnv
      remove-item remove-variable remove-module remove-alias remove-job remove-psdrive remove-pssession remove-event remove-psbreakpoint
      clear-host clear-variable clear-dnsclientcache unregister-event
    # After a word that reads, makes or sends something, the other operands are names.
    ignoring: &names >-
      (?x) \ (?: (?:get|list|describe|show)[-_:]\S* | get|show|describe|inspect|search|find|grep|explain|help|info|status|read|cat|cp|ls
      |test|create|add|new|init|generate|g|install|import|upload|download|open|say|send|set|put|pub|publish|print|echo|simulate\S* )
      (?:\ [^-\s]\S*)* (?:\ |$)
      | \S*(?:no-|un|list-)delete\S* | \S*deleted\S*
    finds: >-
      (?x) (?:^|\ ) (?: (?:\w[\w:.-]*)? (?:delete|destroy|purge) [\w:-]*
      | (?:\w[\w:.-]*[-_:.])? (?:remove\w*|rm[imr]?|del|drop|erase|wipe|prune|uninstall|terminate|teardown|nuke|expunge|obliterate|forget|discard|abandon)
        (?:[-_:][\w:-]*)?
      | --(?:force-)?(?:delete|destroy|purge|wipe|erase)[\w-]* | --(?:remove|drop|prune|uninstall|forget|destructive)(?:-all)? ) (?:\ |$)
  resets:
    actions_unless: *plain
    ignoring: *names
    finds: >-
      (?x) ^(?:reset|clear|restore)- | \ (?: (?:\w[\w:.-]*[-_:.])?
        (?:reset|unset|clear\w*|flush|flushall|flushdb|truncate|rollback|revert|undo|restore|downgrade|overwrite|recreate|regenerate|rotate|roll|trim)
        (?:[-_:][\w:-]*)?
      | (?:server|instance|droplet)\S*\ rebuild | migrat\w+[\ :]down | --(?:reset|unset|flush|truncate)(?:-\w+)? ) (?:\ |$)
  withdraws:
    actions_unless: *plain
    ignoring: *names
    finds: >-
      (?x) \ (?: (?:\w[\w:.-]*[-_:.])?
        (?:revoke|disable|deactivate|suspend|cancel|expire|retire|unregister|deregister|decommission|detach|disassociate|dissociate
        |unpublish|unlist|unsubscribe|yank|untag|evict|drain|invalidate|void|refund|leave)
        (?:[-_:][\w:-]*)?
      | \w+[\ :]archive ) (?:\ |$)
  stops:
    actions_unless: *plain
    ignoring: *names
    finds: '(?x) \ (?:\w[\w:.-]*[-_:.])? (?:stop|kill|abort|shutdown|halt|poweroff|reboot|down|seal|failover) (?:[-_:][\w:-]*)? (?:\ |$)'
  any-action:
    actions_unless: *plain
    finds: '^'
rules:
  - id: action-removes
    verdict: destructive
    match:
      - '* %removes !&held'
    unless:
      - pulumi --preview-only
      - rclone|restic|borg|kopia -n
    why: It asks the tool to delete something, and the tool may keep no copy.
    safer: Have the tool list or export it first, and look in its help for a dry run.
    catches:
      - acme widgets delete 7
      - acme --region eu destroy-stack web
      - acme --insecure purge jobs
      - acme apps:destroy web
      - acme volume-delete data
      - acme deleteAll
      - acme --delete --topic orders
      - ldapdelete uid=ann
      - sudo acme users rm ann
      - acme build delete 7
      - acme upload site --delete
    spares:
      - acme widgets get delete
      - acme widgets list --filter delete
      - acme widgets delete 7 --dry-run
      - acme widgets delete --help
      - acme apply delete-users.sql
      - acme apply jobs/delete
      - acme note 'delete it later'
      - acme sync --no-delete
      - acme sync --delete=false
      - acme keys undelete 7
      - sudo rm notes.txt
      - echo x > delete
      - acme pub orders.delete hello
      - pydoc os.remove
      - tr --delete x < a.txt
      - cargo remove serde

  - id: action-resets
    verdict: destructive
    match:
      - '* %resets !%removes !&held'
    unless:
      - nuget|paket|msbuild restore
      - jpegtran|mogrify|qpdf|pdftk|xrandr
    why: It asks the tool to clear something, replace it or set it back, and the present state may be kept nowhere.
    safer: Have the tool show or export the present state first.
    catches:
      - acme db reset
      - acme config:unset KEY
      - acme cache flush
      - acme deploy rollback
      - acme backups restore 7
      - acme keys rotate
    spares:
      - acme apply reset.css
      - tput reset
      - nuget restore
      - reset_colors() { tput sgr0; }; reset_colors
      - unset NAME

  - id: action-withdraws
    verdict: destructive
    match:
      - '* %withdraws !%removes !%resets !&held'
    why: It ends or withdraws something that other people or programs may be relying on.
    safer: Look up what it names and what uses it first, and check which account is selected.
    catches:
      - acme tokens revoke 7
      - acme subscriptions cancel 7
      - acme flags archive checkout
    spares:
      - acme tokens list
      - acme build --disable-cache
      - acme archive logs

  - id: action-stops
    verdict: destructive
    match:
      - '* %stops !%removes !%resets !%withdraws !&held'
    unless:
      # What these stop is on this machine, and only for development.
      - minikube|colima|limactl|vagrant|multipass|ddev|lando|ollama|bazel|gradle|watchman|playerctl|mpc stop|halt|shutdown
      - adb kill-server
      - shutdown|xdotool
    why: It stops something that is running, with its unfinished work, for everyone who is using it.
    safer: Look at its status first, and check which server or account is selected.
    catches:
      - acme machines stop 7
      - acme jobs kill 7
      - acme safe-shutdown
    spares:
      - acme machines start 7
      - acme logs --since stop
      - minikube stop

  - id: action-on-disk
    verdict: destructive
    match:
      - '* ... @disk %any-action !%removes !%resets !%withdraws !%stops !&held'
    unless:
      - lsblk|blkid|findmnt|mount|umount|eject|udisksctl|udevadm|smartctl|iostat|dumpe2fs|xfs_info|partprobe|swapon|pv|ddrescue|dcfldd|sync
      - pvs|lvs|vgs|pvdisplay|lvdisplay|vgdisplay|fuser|getfacl|wipefs|badblocks|fsck*|e2fsck|xfs_repair
      - fdisk|sfdisk|gdisk|sgdisk -l|-d|-p|-s|-J|-V|--list|--dump|--print|--json|--verify
      - hdparm -I|-i|-t|-T|-C
      - tune2fs|parted -l
      - mdadm -D|-E|-Q
      - e2label * $
      - '* --detail|--examine|--query|--info|--list|--status|--get*|--report'
      - '* ... info|list|show|status|print|*dump|*-log|id-*|isluks|open|luksopen|close|luksclose|mount*|unmount*|eject|verify*|usage|scan'
    why: The tool is given a whole disk or partition, and a write there can lose everything on it.
    safer: Check the device with lsblk, read in the tool's help what it would change, and take a backup first.
    catches:
      - acme-fs /dev/sdb1
      - sudo tune2fs -O ^has_journal /dev/sda1
    spares:
      - acme-fs info /dev/sdb1
      - acme-fs disk.img
      - smartctl -a /dev/sda
      - sudo parted /dev/sda print
      - cryptsetup open /dev/sdb1 vault
