name: Remote Work
category: Skill Based
order: 17
description: >-
  You take over a weather station on a mountain, and can reach it only by ssh. Make a key, name the host, copy files,
  open a tunnel, leave a job in tmux and schedule another. The server is a real sshd that runs on your own machine.
needs: [ssh, /usr/sbin/sshd, bash]

# The top of the practice folder is the laptop's home, and `.station/home` is the station's.
# `content/drills/remote.yaml` has a copy of `kit` and `web.pl`. Change both.
env: {HOME: "{practice}", SSH_AUTH_SOCK: ""}
path: [.station/near]
files:
  .ssh/: ""
  .station/near/ssh: &wrapper |
    #!/bin/sh
    exec sh "${0%/*}/../kit" "${0##*/}" "$@"
  .station/near/scp: *wrapper
  .station/near/sftp: *wrapper
  .station/near/ssh-keygen: *wrapper
  .station/near/ssh-add: *wrapper
  .station/near/ssh-agent: *wrapper
  .station/near/tmux: *wrapper
  .station/near/crontab: *wrapper
  .station/kit: |
    # The practice server, and the wrappers that keep ssh and its kin inside the practice folder.
    top=$(cd -P "${0%/*}/.." && pwd) || exit
    st=$top/.station
    run=${TMPDIR:-/tmp}/station
    me=$1
    shift

    fail() { echo "$me: $1" >&2; exit "${2:-1}"; }

    # The installed program that a wrapper stands in front of.
    real() (
      IFS=:
      for folder in $PATH; do
        case $folder in */.station/near | */.station/far) continue ;; esac
        if [ -x "$folder/$1" ]; then echo "$folder/$1"; exit; fi
      done
      fail "$1 is not installed" 127
    )

    new_key() { rm -f "$1" "$1.pub"; "$(real ssh-keygen)" -q -t ed25519 -N '' -C "$2" -f "$1"; }
    known_as() { echo "[127.0.0.1]:$PORT,[localhost]:$PORT $(cut -d ' ' -f 1,2 "$1")"; }

    # Sets the scene. Each of `new`, `known`, `keyed` and `named` adds to the one before.
    lay() {
      set -e
      if [ "$(id -u)" = 0 ] && [ -f /etc/debian_version ] && [ ! -d /run/sshd ]; then
        fail 'For root, sshd needs an empty folder that its service would have made. In another terminal, run: mkdir /run/sshd'
      fi
      cd "$top"
      mkdir -p .ssh "$st/home/.ssh" "$st/far"
      chmod 700 .ssh
      cp "$st/near/tmux" "$st/near/crontab" "$st/far"
      [ -s "$st/host-key" ] || new_key "$st/host-key" station
      [ -s "$st/handover-key" ] || new_key "$st/handover-key" handover
      [ -s "$st/warden-key" ] || new_key "$st/warden-key" warden
      rm -f .ssh/config .ssh/known_hosts handover-key "$st/crontab"
      cp -p "$st/handover-key" .
      cat "$st/warden-key.pub" "$st/handover-key.pub" > "$st/home/.ssh/authorized_keys"
      echo "$PORT" > "$st/port"
      [ "$1" != new ] || return 0
      known_as "$st/host-key.pub" > .ssh/known_hosts
      "$(real ssh-keygen)" -y -P '' -f .ssh/id_ed25519 > /dev/null 2>&1 && [ -s .ssh/id_ed25519.pub ] || new_key .ssh/id_ed25519 laptop
      [ "$1" != known ] || return 0
      cat .ssh/id_ed25519.pub >> "$st/home/.ssh/authorized_keys"
      [ "$1" != keyed ] || return 0
      printf 'Host station\n  HostName 127.0.0.1\n  Port %s\n' "$PORT" > .ssh/config
    }

    # A tunnel can outlive the line that began it, so each leaves its PID beside a socket that goes when it does.
    close_tunnels() {
      for noted in "$run"/*.pid; do
        if [ -S "${noted%.pid}" ] && read -r pid < "$noted"; then kill "$pid"; fi
      done
      exit
    }

    # Runs the server, with `tmux [LINE]` or `web` beside it.
    serve() {
      trap close_tunnels TERM HUP INT
      rm -rf "$run"
      mkdir -p "$run"
      read -r was < "$st/port"
      if [ "$was" != "$PORT" ]; then
        for file in "$top/.ssh/config" "$top/.ssh/known_hosts" "$st/port"; do
          if [ -f "$file" ]; then sed -E "s/(^|[ :=])$was(\$|[ ,])/\\1$PORT\\2/g" "$file" > "$run/moved" && cat "$run/moved" > "$file"; fi
        done
      fi
      printf '%s\n' "$PATH" "$TMPDIR" "$PORT" > "$st/surroundings"
      forwarding='AllowTcpForwarding no'
      case $1 in
        tmux)
          printf '%s\n' 'set -g default-shell /bin/sh' "set -g default-command 'sh \"\$STATION/kit\" shell'" > "$run/tmux.conf"
          tmux=$(real tmux) || exit
          (on_the_station; while :; do "$tmux" -D -S "$run/tmux" -f "$run/tmux.conf"; sleep 1; done) &
          until [ -S "$run/tmux" ]; do sleep 0.1; done
          (on_the_station; sh -c "${2:-:}") || exit
          ;;
        web)
          rm -f "$top/near.port" "$top/far.port"
          (cd "$top" && exec perl "$st/web.pl") &
          until [ -s "$top/far.port" ]; do sleep 0.1; done
          read -r far < "$top/far.port"
          forwarding="PermitOpen 127.0.0.1:$far localhost:$far"
          ;;
      esac
      for sftp in /usr/lib/openssh /usr/libexec/openssh /usr/lib/ssh /usr/libexec; do
        [ ! -x "$sftp/sftp-server" ] || break
      done
      printf '%s\n' "ListenAddress 127.0.0.1:$PORT" "HostKey \"$st/host-key\"" 'PidFile none' "AllowUsers $(id -un)" \
        "AuthorizedKeysFile \"$st/home/.ssh/authorized_keys\"" 'AuthenticationMethods publickey' 'StrictModes no' \
        'PermitUserRC no' 'AllowAgentForwarding no' 'AllowStreamLocalForwarding no' 'PermitListen none' "$forwarding" \
        'PrintMotd no' "SetEnv \"HOME=$st/home\" \"STATION=$st\"" "Subsystem sftp $sftp/sftp-server" \
        'ForceCommand /bin/sh "$STATION/kit" enter' > "$run/sshd_config"
      # Not every sshd knows these. The second would shut out a learner who has been refused a few times.
      for option in 'PrintLastLog no' 'PerSourcePenalties no'; do
        if /usr/sbin/sshd -t -f "$run/sshd_config" -o "$option" 2> /dev/null; then echo "$option" >> "$run/sshd_config"; fi
      done
      /usr/sbin/sshd -D -f "$run/sshd_config" -E "$run/log" &
      wait $!
    }

    on_the_station() {
      { read -r PATH; read -r TMPDIR; read -r PORT; } < "$st/surroundings"
      export HOME="$st/home" STATION="$st" PATH="$st/far:$PATH" XDG_DATA_HOME="$TMPDIR/station" TMPDIR PORT
      unset TMUX XDG_CONFIG_HOME
      cd "$HOME" || exit
    }

    shell() {
      export PS1='station:\w\$ ' HISTFILE=/dev/null
      exec bash --noprofile --norc -i
    }

    enter() {
      on_the_station
      : > "$TMPDIR/station/visited"
      [ -n "$SSH_ORIGINAL_COMMAND" ] || shell
      exec bash --norc -c "$SSH_ORIGINAL_COMMAND"
    }

    # ssh takes `~` from the passwd file, so every file that it would look for there is named here.
    wrap_ssh() {
      ssh=$(real ssh) || exit
      export HOME="$top"
      mkdir -p "$run"
      {
        [ ! -f "$top/.ssh/config" ] || sed -E 's,(~|%d)/,${HOME}/,; s/^[[:space:]]*[Ii]nclude/# &/' "$top/.ssh/config"
        printf '\nHost *\n'
        for key in id_ed25519 id_ecdsa id_rsa; do
          [ ! -f "$top/.ssh/$key" ] || echo "IdentityFile \${HOME}/.ssh/$key"
        done
      } > "$run/config.$$" && mv "$run/config.$$" "$run/config"
      set -- -F "$run/config" -4 -o IdentityFile=none -o IdentityAgent=none -o UpdateHostKeys=no \
        -o 'UserKnownHostsFile=${HOME}/.ssh/known_hosts' -o GlobalKnownHostsFile=/dev/null "$@"
      while getopts :b:c:e:i:l:m:o:p:w:B:D:E:F:GI:J:L:O:P:Q:R:S:VW: flag; do
        case $flag in G | Q | V) exec "$ssh" "$@" ;; esac
      done
      settings=$("$ssh" -G "$@" < /dev/null 2> /dev/null) || exec "$ssh" -G "$@"
      host= port= lasts=
      while read -r name value; do
        case "$name $value" in
          'hostname '*) host=$value ;;
          'port '*) port=$value ;;
          'forkafterauthentication yes') lasts=forks ;;
          'sessiontype none') lasts=${lasts:-stays} ;;
          'identityfile ~'* | 'identityfile %d'*) fail "$value would be a key of your own, and practice does not read those." 255 ;;
          'proxyjump '* | 'proxycommand '*) fail 'practice has one server, and no way through another.' 255 ;;
        esac
      done <<SETTINGS
    $settings
    SETTINGS
      case $host:$port in
        "127.0.0.1:$PORT" | "localhost:$PORT") ;;
        *) fail "that would go to $host, port $port. Practice reaches only the station: 127.0.0.1, on the port in \$PORT." 255 ;;
      esac
      [ -n "$lasts" ] || exec "$ssh" -o ControlPath=none "$@"
      echo $$ > "$run/$$.pid"
      set -- -o ControlMaster=yes -o "ControlPath=\"$run/$$\"" "$@"
      [ "$lasts" = forks ] || exec "$ssh" "$@"
      "$ssh" "$@" || exit
      "$ssh" -F /dev/null -S "$run/$$" -O check station 2>&1 | sed -n 's/.*(pid=\([0-9]*\)).*/\1/p' > "$run/$$.pid"
    }

    # A later `-f` outranks this one.
    wrap_keygen() {
      file=id_ed25519
      while getopts :a:b:f:m:n:r:s:t:w:z:C:D:E:F:HI:M:N:O:P:R:V:Y:Z: flag; do
        case $flag in F | H | R) file=known_hosts ;; t) file=id_$OPTARG ;; esac
      done
      keygen=$(real ssh-keygen) || exit
      exec "$keygen" -f "$top/.ssh/$file" "$@"
    }

    # Keeps a table as crontab does. No cron daemon reads it.
    stand_in_crontab() {
      case $1 in
        -l | -r)
          [ -f "$st/crontab" ] || fail "no crontab for $(id -un)"
          if [ "$1" = -l ]; then exec cat "$st/crontab"; else exec rm "$st/crontab"; fi
          ;;
        -e)
          [ -t 0 ] || fail 'an editor needs a terminal. Log in first, or give ssh -t.'
          cat "$st/crontab" > "$run/crontab" 2> /dev/null
          ${VISUAL:-${EDITOR:-nano}} "$run/crontab" || exit
          ;;
        -?*) fail 'the practice crontab takes -l, -e, -r, a file or -.' ;;
        *) table=$(cat "${1:--}") || exit; printf '%s\n' "$table" > "$run/crontab" ;;
      esac
      field='[0-9*][0-9*,/-]*[[:space:]]+'
      named='([0-9*,/-]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sun|mon|tue|wed|thu|fri|sat)+[[:space:]]+'
      if grep -Einv "^[[:space:]]*(\$|#|[a-z_]+ *=|@[a-z]+[[:space:]]+.|($field){3}($named){2}[^[:space:]])" "$run/crontab" >&2; then
        fail 'a line needs five time fields and then a command. Nothing was installed.'
      fi
      cp "$run/crontab" "$st/crontab"
    }

    case $me in
      lay | serve | enter | shell | new_key | known_as) "$me" "$@" ;;
      ssh) wrap_ssh "$@" ;;
      scp | sftp) program=$(real "$me") && exec "$program" -S "$st/near/ssh" "$@" ;;
      ssh-keygen) wrap_keygen "$@" ;;
      ssh-add | ssh-agent) fail 'practice uses no agent, and leaves yours alone.' ;;
      tmux | crontab)
        [ "$STATION" = "$st" ] || fail "this is the laptop, and practice leaves your own $me alone. Run it on the station."
        if [ "$me" = crontab ]; then stand_in_crontab "$@"; exit; fi
        [ -S "$run/tmux" ] || fail 'the station has no tmux in this step.'
        tmux=$(real tmux) && exec "$tmux" -N -S "$run/tmux" "$@"
        ;;
    esac
  .station/web.pl: |
    # Serves one page on a free loopback port, and picks another port for a tunnel's near end.
    use IO::Socket::INET;
    $SIG{PIPE} = 'IGNORE';
    sub listener { IO::Socket::INET->new(LocalAddr => '127.0.0.1', LocalPort => $_[0], Listen => 5) }
    my ($near, $far) = (undef, listener(0) || die);
    # Below the ports that the system hands out, so that it is still free when the tunnel opens.
    $near = listener(20000 + int rand 10000) until $near;
    my $port = $far->sockport;
    sub note { open my $file, '>', $_[0] or die; print $file "$_[1]\n" }
    my $free = $near->sockport;
    close $near;
    note('near.port', $free);
    note('far.port', $port);
    while (my $caller = $far->accept) {
      my $is_direct;
      while (<$caller>) { $is_direct = 1 if /^Host:.*:$port\s*$/i; last unless /\S/ }
      open my $page, '<', '.station/page' or die;
      print $caller $is_direct
        ? "HTTP/1.0 403 Forbidden\r\n\r\nCome through a tunnel. In practice, this page answers in no other way.\n"
        : ("HTTP/1.0 200 OK\r\n\r\n", <$page>);
      close $caller;
    }
  .station/home/welcome.txt: |
    Raven Crag weather station, 1,140 m.
    Do not unplug the heater.
  .station/home/readings/week.log: &week |
    Mon 06:00 -2 FROST
    Tue 06:00 3 RAIN
    Wed 06:00 -5 FROST
    Thu 06:00 1 FOG
    Fri 06:00 -1 FROST

steps:
  - id: make-a-key
    topic: Make a key
    skills: [ssh-keys]
    note: >-
      The weather station on Raven Crag is yours now, and it is a four-hour climb away. To be let in from here you need a
      *key pair*: a private key that never leaves you, and a `.pub` file that you may give to anyone. `-N ''` gives it no
      passphrase, which suits only practice. In this track `~` is the practice folder, and `ssh` and its kin are wrapped to
      stay inside it, so your own keys are not read. Type these commands here, and not in another terminal.
    command: ssh-keygen -t ed25519 -N '' -f .ssh/id_ed25519
    check:
      describe: "`.ssh` holds an Ed25519 key pair called `id_ed25519`, with no passphrase."
      all:
        - {expected: an Ed25519 public key in `.ssh/id_ed25519.pub`, file: .ssh/id_ed25519.pub, matches: '^ssh-ed25519 AAAA'}
        - {expected: "its private key beside it, with no passphrase", script: "ssh-keygen -y -P '' -f .ssh/id_ed25519 | cut -d ' ' -f 2", equals_probe: "cut -d ' ' -f 2 .ssh/id_ed25519.pub"}
    wrong:
      - line: ssh-keygen -t ecdsa -N '' -f .ssh/id_ed25519
        why: The file's name does not choose the kind of key. `-t` does.
      - line: ssh-keygen -t ed25519 -N 'a long phrase' -f .ssh/id_ed25519
        why: That is the right habit for a real key, but the later steps need one that asks for nothing.
    right: [ssh-keygen -q -t ed25519 -C laptop -N '' -f ~/.ssh/id_ed25519]

  - id: whose-server
    topic: Know it when you see it
    skills: [ssh-keys]
    note: >-
      A server has a key pair too, its *host key*, and that is how you know that it is not an impostor. The last keeper has left
      you the public half. Keys are long, so people compare a short digest of one, its *fingerprint*, which `ssh-keygen` prints
      when it is given `-l`.
    setup: |
      sh .station/kit lay new
      cp .station/host-key.pub station-host.pub
      ssh-keygen -l -f station-host.pub > .station/fingerprint
    challenge:
      goal: Print the whole line that gives the SHA256 fingerprint of the key in `station-host.pub`.
      nudge: The tool that makes keys can also describe one, and its file is named in the same way.
      tool: "`ssh-keygen` with `-l` and `-f`."
    command: ssh-keygen -l -f station-host.pub
    check:
      describe: Your command prints the fingerprint of the station's host key.
      all:
        - {expected: the line with the fingerprint of the station's key, output: true, equals_probe: cat .station/fingerprint}
    wrong:
      - line: cat station-host.pub
        why: That is the key itself, and not its fingerprint.
      - line: sha256sum station-host.pub
        why: That is a digest of the file's text, comment and all, and ssh will show you another.
    right: [ssh-keygen -lf - < station-host.pub]

  - id: first-visit
    topic: The first visit
    skills: [run-remotely]
    note: >-
      The station is played by a real ssh server, which each step starts on this machine, at `127.0.0.1` and the port in `$PORT`.
      It runs as you, only until the step ends, with its home in `.station/home`, and the wrapped ssh goes nowhere else.
      For a real server you would write `user@host`. `-i` offers the key that the last keeper
      lent you. Compare the fingerprint with the one that you printed, and answer `yes`: ssh notes the host key in `.ssh/known_hosts`.
      Look around, and come back with `exit`.
    setup: sh .station/kit lay new
    background: &serve sh .station/kit serve
    listens: true
    command: 'ssh -i handover-key -p "$PORT" 127.0.0.1  # keys: <Wait continue connecting>yes<Enter><Wait station:~>cat welcome.txt<Enter><Wait heater>exit<Enter>'
    check:
      describe: You have accepted the station's host key, and logged in.
      all:
        - {expected: the station's host key in `.ssh/known_hosts`, file: .ssh/known_hosts, contains: [ssh-ed25519 AAAA]}
        - {expected: the station to have let you in, probe: 'ls "$TMPDIR/station"', contains: [visited]}
    wrong:
      - line: 'ssh -i handover-key -p "$PORT" 127.0.0.1  # keys: <Wait continue connecting>no<Enter>'
        why: Without a `yes`, ssh does not trust the server and goes no further.
      - line: ssh -o StrictHostKeyChecking=accept-new -p "$PORT" 127.0.0.1 true
        why: The station does not know your own key yet. Offer the borrowed one with `-i`.
    right: ['ssh -o StrictHostKeyChecking=accept-new -i handover-key -p "$PORT" localhost ls']

  - id: one-command
    topic: There and back in one line
    skills: [run-remotely]
    note: >-
      You need not stay. A command after the host runs there, and its output comes back to you. Whatever you pipe into `ssh` reaches
      that command, too. Put it in single quotes, or your own shell will act on any `|`, `>` or `*` before ssh sees it.
    setup: sh .station/kit lay known
    background: *serve
    listens: true
    command: ssh -i handover-key -p "$PORT" 127.0.0.1 'tail -n 1 readings/*.log'
    check:
      describe: Your command prints the newest reading, from the station.
      all:
        - {expected: the last line of the station's `readings/week.log`, output: true, equals: "Fri 06:00 -1 FROST"}
        - &by-ssh {expected: that it went over ssh, used: [ssh, scp, sftp, rsync, ssh-copy-id]}
    wrong:
      - line: tail -n 1 readings/*.log
        why: That looks on your laptop, and the readings are on the station.
      - line: tail -n 1 .station/home/readings/week.log
        why: The practice station's disk is within reach, but a real one would not be.
    right: ['ssh -i handover-key -p "$PORT" 127.0.0.1 cat readings/week.log | tail -n 1']

  - id: your-own-way-in
    topic: Your own way in
    skills: [ssh-keys, run-remotely]
    note: >-
      A borrowed key will not do for long. A server lets in whoever holds the private half of a key listed in `.ssh/authorized_keys`
      there, one to a line. The mountain's warden has a line in it too. Where a server takes passwords, `ssh-copy-id` does this
      step for you.
    setup: sh .station/kit lay known
    background: *serve
    listens: true
    challenge:
      goal: Add your public key, `.ssh/id_ed25519.pub`, to the station's `.ssh/authorized_keys`. Keep the keys that are there.
      nudge: Log in with the borrowed key once more, and feed the public file to a command that appends.
      tool: "`ssh` with `-i` and `-p`, the command `'cat >> FILE'` in quotes, and `<` outside them."
    command: ssh -i handover-key -p "$PORT" 127.0.0.1 'cat >> .ssh/authorized_keys' < .ssh/id_ed25519.pub
    check:
      describe: Your own key is let in, the other keys are still listed, and your private key has stayed with you.
      all:
        - {expected: no private key on the station, probe: grep -rl 'PRIVATE KEY' .station/home, exit: 1}
        - {expected: your own key to be let in, script: 'ssh -o BatchMode=yes -p "$PORT" 127.0.0.1 echo in', equals: in}
        - {expected: the two keys that were there to be kept, probe: cat .station/warden-key.pub .station/handover-key.pub | grep -cxFf .station/home/.ssh/authorized_keys, equals: "2"}
    wrong:
      - line: ssh -i handover-key -p "$PORT" 127.0.0.1 'cat > .ssh/authorized_keys' < .ssh/id_ed25519.pub
        why: One `>` replaces the file, and the warden is locked out.
      - line: ssh -i handover-key -p "$PORT" 127.0.0.1 'cat >> .ssh/authorized_keys' < .ssh/id_ed25519
        why: That sent the private key. The server needs only the `.pub` file.
      - line: ssh -i handover-key -p "$PORT" 127.0.0.1 cat >> .ssh/authorized_keys < .ssh/id_ed25519.pub
        why: Without quotes, your own shell takes the `>>`, and the file is made on your laptop.
    right:
      - cat .ssh/id_ed25519.pub | ssh -i handover-key -p "$PORT" 127.0.0.1 tee -a .ssh/authorized_keys
      - 'ssh-copy-id -f -i .ssh/id_ed25519.pub -o IdentityFile=handover-key -p "$PORT" 127.0.0.1  # keys: <Wait added>'

  - id: give-it-a-name
    topic: Give it a name
    skills: [ssh-config]
    note: >-
      Your key has a name that ssh tries by itself, so `-i` can go. The rest can go into `.ssh/config`, where `Host` starts a block of
      settings for a name of your choosing. `User` and `IdentityFile` belong there too. From now on `ssh station` is enough. The port
      changes with each step, and practice writes the new one in for you.
    setup: sh .station/kit lay keyed
    background: *serve
    listens: true
    command: printf 'Host station\n  HostName 127.0.0.1\n  Port %s\n' "$PORT" >> .ssh/config
    lesson: ssh
    check:
      describe: "`ssh station` logs in, with no flags."
      all:
        - &station-works {expected: "`ssh station` to log in", script: ssh -o BatchMode=yes -o StrictHostKeyChecking=yes station echo in, equals: in}
    wrong:
      - line: printf 'Host station\n  HostName 127.0.0.1\n' > .ssh/config
        why: With no `Port`, ssh tries 22.
      - line: printf 'Host station\n  HostName 127.0.0.1\n  Port $PORT\n' > .ssh/config
        why: No shell reads this file, so it needs the number itself.
    right: ['printf "Host station crag\nHostName localhost\nPort $PORT\nIdentityFile ~/.ssh/id_ed25519\n" >> ~/.ssh/config']

  - id: first-word-wins
    topic: The first word wins
    skills: [ssh-config]
    note: >-
      You pasted in the weather service's standard settings, and `ssh station` has stopped working. For each setting, ssh keeps the
      first value that it meets in any block that fits, and `Host *` fits every name. `ssh -G station` prints what it has settled on,
      without connecting.
    setup: |
      sh .station/kit lay named
      { printf 'Host *\n  Port 2200\n  ServerAliveInterval 30\n\n'; cat .ssh/config; } > .ssh/pasted
      mv .ssh/pasted .ssh/config
    background: *serve
    listens: true
    challenge:
      goal: >-
        Mend `.ssh/config` so that `ssh station` works. Every other host must still get port 2200, and all of them, the station too, a
        `ServerAliveInterval` of 30.
      nudge: Nothing needs deleting. The particular must come before the general.
      tool: An editor, or `printf`, to put the `Host *` block last.
    command: printf 'Host station\n  HostName 127.0.0.1\n  Port %s\n\nHost *\n  Port 2200\n  ServerAliveInterval 30\n' "$PORT" > .ssh/config
    lesson: ssh
    check:
      describe: "`ssh station` logs in, and the standard settings still apply wherever it has none of its own."
      all:
        - *station-works
        - {expected: the interval of 30 for the station, script: ssh -G -T station | grep '^serveraliveinterval ', equals: serveraliveinterval 30}
        - {expected: port 2200 and the interval of 30 for another host, script: "ssh -G -T valley | grep -E '^(port|serveraliveinterval) '", equals: "port 2200\nserveraliveinterval 30"}
    wrong:
      - line: printf 'Host station\n  HostName 127.0.0.1\n  Port %s\n' "$PORT" > .ssh/config
        why: The station works, but the standard settings have gone.
      - line: printf 'Host station\n  Port %s\n' "$PORT" >> .ssh/config
        why: A later value does not replace an earlier one.
    right: ['{ printf "Host station\n  Port $PORT\n"; cat .ssh/config; } > new && mv new .ssh/config']

  - id: too-open
    topic: A key that anyone could read
    skills: [ssh-keys, change-permissions]
    note: >-
      You copied your files back from a memory stick, and now `ssh station true` is refused. Run it and read all that it says.
      `ls -l` shows who may read a file, and `chmod 600` keeps one to its owner.
    setup: |
      sh .station/kit lay named
      chmod 644 .ssh/id_ed25519
    background: *serve
    listens: true
    challenge:
      goal: Make `ssh station` work again, with the key that you already have.
      nudge: The station has not changed. Your own ssh is refusing to use one of your files.
      tool: "`chmod`, on the private key."
    command: chmod 600 .ssh/id_ed25519
    check:
      describe: Only you can read your private key, and `ssh station` logs in.
      all:
        - {expected: a private key that only its owner can use, probe: ls -l .ssh/id_ed25519, matches: '^-r..------'}
        - *station-works
    wrong:
      - line: chmod 600 .ssh/id_ed25519.pub
        why: The public half is meant to be read. It is the private one that ssh minds about.
      - line: chmod 640 .ssh/id_ed25519
        why: Your group can still read it, and ssh allows nobody but you.
    right: [chmod go-rwx .ssh/id_ed25519, chmod 400 ~/.ssh/id_ed25519]

  - id: which-side
    topic: Which side of the wire?
    skills: [run-remotely, quoting]
    note: >-
      The warden reads a list of frosty mornings on the station's own screen. Two shells will see your line, yours and then the station's,
      and quotes decide which of them acts on what.
    files:
      .station/home/readings/week.log: *week
    setup: |
      sh .station/kit lay named
      rm -f frost.txt .station/home/frost.txt
    background: *serve
    listens: true
    challenge:
      goal: Save the lines of the station's `readings/week.log` that have `FROST` in them as `frost.txt`, in the home folder on the station.
      nudge: The redirection has to travel with the command.
      tool: "`ssh station`, with `grep` and its `>` together inside single quotes."
    command: ssh station 'grep FROST readings/week.log > frost.txt'
    check:
      describe: The station has a `frost.txt` with just the frosty mornings.
      all:
        - {expected: the frosty mornings in the station's `frost.txt`, file: .station/home/frost.txt, equals: "Mon 06:00 -2 FROST\nWed 06:00 -5 FROST\nFri 06:00 -1 FROST"}
        - *by-ssh
    wrong:
      - line: ssh station grep FROST readings/week.log > frost.txt
        why: Your own shell took the `>`, so the file is on your laptop.
      - line: ssh station 'cp readings/week.log frost.txt'
        why: That is every morning, frosty or not.
    right: ["ssh station cat readings/week.log | grep FROST | ssh station 'cat > frost.txt'"]

  - id: a-changed-face
    topic: A changed face
    skills: [ssh-keys]
    note: >-
      Lightning. The warden has rebuilt the station, and ssh now warns that its identity has changed. An impostor would look just
      the same, so you asked for the new fingerprint by radio, and it is in `radio.txt`. `ssh-keygen -R NAME` forgets one host's key.
      It does not read your config, so NAME is the address and not `station`. Off port 22, that is written `[ADDRESS]:PORT`.
    setup: |
      sh .station/kit lay named
      sh .station/kit new_key .station/old-key station
      sh .station/kit known_as .station/old-key.pub > .ssh/known_hosts
      sh .station/kit new_key .station/valley-key valley
      echo "valley.example $(cut -d ' ' -f 1,2 .station/valley-key.pub)" >> .ssh/known_hosts
      ssh-keygen -l -f .station/host-key.pub > radio.txt
    background: *serve
    listens: true
    challenge:
      goal: >-
        Forget the station's old host key and accept its new one, so that `ssh station` works. Keep what `.ssh/known_hosts` says of
        other hosts.
      nudge: Remove one entry, and the next visit is like the first. Compare the fingerprint before you answer.
      tool: "`ssh-keygen -R`, with `127.0.0.1` in square brackets and `$PORT`, all in double quotes. Then `ssh station`."
    command: 'ssh-keygen -f .ssh/known_hosts -R "[127.0.0.1]:$PORT" && ssh station true  # keys: <Wait continue connecting>yes<Enter>'
    check:
      describe: "`ssh station` logs in with no warning, the old key is forgotten, and the other host is still known."
      all:
        - *station-works
        - {expected: the old key to be forgotten, probe: "cut -d ' ' -f 2 .station/old-key.pub | grep -cFf - .ssh/known_hosts", exit: 1}
        - {expected: the other host's key to be kept, probe: "cut -d ' ' -f 2 .station/valley-key.pub | grep -cFf - .ssh/known_hosts"}
    wrong:
      - line: ssh-keygen -R "[127.0.0.1]:$PORT"
        why: The old key is gone, but you have not yet connected and accepted the new one.
      - line: ssh-keygen -R station
        why: Only your config knows that name. The key is filed under the address and the port.
      - line: rm .ssh/known_hosts && ssh -o StrictHostKeyChecking=accept-new station true
        why: That forgets every host, so you would not notice an impostor of any of the others.
      - line: ssh -o StrictHostKeyChecking=no station true
        why: That goes past the warning for one visit, and mends nothing.
    right:
      - ssh-keygen -R "[127.0.0.1]:$PORT" && ssh -o StrictHostKeyChecking=accept-new station true
      - grep '^valley' .ssh/known_hosts > kept && mv kept .ssh/known_hosts && ssh -o StrictHostKeyChecking=accept-new station true

  - id: bring-it-down
    topic: Bring it down the mountain
    skills: [copy-remotely]
    note: >-
      `scp` is `cp` over ssh, and knows the names in your config. A colon marks the side that is remote, and a path after it starts from
      the home folder there. The dot is the folder that you are in.
    files:
      .station/home/readings/week.log: *week
    setup: |
      sh .station/kit lay named
      rm -f week.log
    background: *serve
    listens: true
    command: scp station:readings/week.log .
    check:
      describe: You have a copy of the station's `week.log`, and the station still has its own.
      all:
        - {expected: the readings in `week.log` on your laptop, file: week.log, equals: *week}
        - {expected: the station's own to be kept, file: .station/home/readings/week.log, equals: *week}
        - *by-ssh
    wrong:
      - line: scp station/readings/week.log .
        why: Without the colon, that is a path on your laptop.
    right: [ssh station cat readings/week.log > week.log]

  - id: send-it-up
    topic: Send it up
    skills: [copy-remotely]
    note: >-
      The sensors have been calibrated, and the figures are in a folder on your laptop. As with `cp`, a whole directory needs `-r`, for
      recursive, and a copy into a folder that exists lands inside it.
    files:
      calibration/wind.conf: "offset 0.4\n"
      calibration/probes/ground.conf: "offset -1.1\n"
      .station/home/settings/radio.conf: "channel 7\n"
    setup: sh .station/kit lay named
    background: *serve
    listens: true
    challenge:
      goal: Copy the folder `calibration`, with all that is in it, to the station, so that it becomes `settings/calibration` there.
      nudge: The source comes first, so this time the colon is in the second name.
      tool: "`scp -r`, to `station:` and a folder."
    command: scp -r calibration station:settings/
    check:
      describe: The station has the whole folder inside `settings`, beside what was there.
      all:
        - {expected: "`settings/calibration/wind.conf` on the station", file: .station/home/settings/calibration/wind.conf, equals: offset 0.4}
        - {expected: the folder inside it too, file: .station/home/settings/calibration/probes/ground.conf, equals: offset -1.1}
        - {expected: the radio's settings to be kept, file: .station/home/settings/radio.conf, equals: channel 7}
        - *by-ssh
    wrong:
      - line: scp -r calibration station
        why: With no colon, that makes a copy called `station` on your laptop.
      - line: scp calibration station:settings/
        why: Without `-r`, a folder is not copied.
      - line: scp -r calibration/* station:settings/
        why: The star sends what is in the folder, and not the folder itself.
    right: ["tar -cf - calibration | ssh station 'tar -xf - -C settings'", "scp -r calibration 'station:~/settings/calibration'"]

  - id: a-tunnel
    topic: A tunnel
    skills: [ssh-tunnel]
    note: >-
      The station has a status page that answers only callers on the station itself. `-L NEAR:HOST:FAR` opens a port on your laptop, and
      carries what arrives there to `HOST:FAR` as the station sees it. `-N` runs no command, and `-f` goes to the background. You would
      type two numbers. Here the page's port is in `far.port`, and a free one for you in `near.port`. The tunnel closes with the step.
    needs: [curl, perl]
    files:
      .station/page: "Raven Crag: heater on, battery 81%\n"
    setup: sh .station/kit lay named
    background: &serve-web sh .station/kit serve web
    listens: true
    command: ssh -f -N -L "$(cat near.port):localhost:$(cat far.port)" station && curl -s "localhost:$(cat near.port)"
    check:
      describe: The station's page answers on your laptop, at the port in `near.port`.
      all:
        - {expected: the page to answer at the port in `near.port`, script: 'curl -sS -m 5 "127.0.0.1:$(cat near.port)"', contains: [heater on]}
    wrong:
      - line: curl -s "localhost:$(cat far.port)"
        why: That asks your own machine for the far port. Only a tunnel leads to the station's.
      - line: ssh -f -N -L "$(cat far.port):localhost:$(cat near.port)" station
        why: Your own port comes first, and the station's last.
    right: ['ssh -fNL "127.0.0.1:$(cat near.port):127.0.0.1:$(cat far.port)" station']

  - id: the-wind-gauge
    topic: The wind gauge
    skills: [ssh-tunnel]
    note: >-
      A storm is coming, and the rescue team wants the gusts. The gauge has a page of its own, which like the other listens only on the
      station. `far.port` and `near.port` hold new numbers.
    needs: [curl, perl]
    setup: |
      sh .station/kit lay named
      echo "Strongest gust: $(($$ % 60 + 70)) km/h" > .station/page
      rm -f gusts.txt
    background: *serve-web
    listens: true
    challenge:
      goal: Through a tunnel, fetch the page at the station's port in `far.port`, and save it as `gusts.txt` on your laptop.
      nudge: Open the way first. Then ask your own end of it.
      tool: "`ssh -f -N -L`, and then `curl` with `>`, at `localhost` and the near port."
    command: ssh -f -N -L "$(cat near.port):localhost:$(cat far.port)" station && curl -s "localhost:$(cat near.port)" > gusts.txt
    check:
      describe: "`gusts.txt` holds the gauge's page."
      all:
        - {expected: the gauge's page in `gusts.txt`, file: gusts.txt, equals_probe: cat .station/page}
    wrong:
      - line: ssh -f -N -L "$(cat near.port):localhost:$(cat far.port)" station && curl -s "localhost:$(cat far.port)" > gusts.txt
        why: The tunnel is open, but its mouth is the near port.
      - line: ssh -f -N -L "$(cat near.port):localhost:$(cat far.port)" station
        why: A tunnel only opens the way, and fetches nothing.
      - line: curl -s localhost:$(cat far.port) > gusts.txt
        why: That asks your own machine for the far port. Only a tunnel leads to the station's.
      - line: ssh station curl -s localhost:$(cat far.port) > gusts.txt
        why: That would work on a real server that has `curl`, but this step asks for a tunnel.
    right: ['ssh -f -L "$(cat near.port):127.0.0.1:$(cat far.port)" station sleep 3 && curl -so gusts.txt "http://127.0.0.1:$(cat near.port)/"']

  - id: leave-it-running
    topic: Leave it running
    skills: [tmux-sessions]
    note: >-
      The snow survey takes all night, and a job usually ends when the connection that started it drops. `tmux` keeps a terminal, called a *session*,
      alive on the server. Log in, start one, run `./survey` in it, and *detach* with Ctrl-B and then `d`. If you are in a tmux of your own,
      press Ctrl-B twice. The station's tmux is separate from yours, and ends with the step.
    needs: [tmux]
    files:
      .station/home/survey: &survey |
        #!/bin/sh
        echo 'Survey under way.'
        while sleep 5; do :; done
    modes: {.station/home/survey: "755"}
    setup: sh .station/kit lay named
    background: &serve-tmux sh .station/kit serve tmux
    listens: true
    command: "ssh station  # keys: <Wait station:~>tmux new -s snow<Enter><Wait [snow]>./survey<Enter><Wait under way><C-b>d<Wait detached>exit<Enter>"
    lesson: tmux
    check:
      describe: The survey is running on the station, in a tmux session called `snow`, and you are back on the laptop.
      all:
        - {expected: the survey to be running in the session `snow`, script: "sleep 0.5; ssh -o BatchMode=yes station 'tmux capture-pane -p -t =snow:'", matches: 'Survey under way\.$'}
    wrong:
      - line: ssh station tmux new -d -s snow
        why: The session is there, but nothing has been started in it.
      - line: tmux new -d -s snow ./survey
        why: A session on your laptop would stop when the laptop does. It belongs on the station.
    right: [ssh station tmux new -d -s snow ./survey]

  - id: pick-up-the-thread
    topic: Pick up the thread
    skills: [tmux-sessions]
    note: >-
      Morning. The survey is still going, and the last keeper left a session too, which has been waiting for an answer for weeks. `tmux ls`
      lists the sessions, and `tmux attach -t NAME` puts you back in one. That needs a terminal, so log in first.
    needs: [tmux]
    files:
      .station/home/survey: *survey
      .station/gauge: The rain gauge is frozen.
      .station/defrost: |
        #!/bin/sh
        until [ "$answer" = yes ]; do
          printf 'Defrost the rain gauge? Type yes: '
          read -r answer || exit
        done
        echo 'The rain gauge is thawing.' | tee "$STATION/gauge"
        while sleep 5; do :; done
    modes: {.station/home/survey: "755"}
    setup: sh .station/kit lay named
    background: sh .station/kit serve tmux 'tmux new -d -s snow ./survey && tmux new -d -s gauge sh "$STATION/defrost"'
    listens: true
    challenge:
      goal: Find the session on the station that is asking a question, and answer `yes`. Leave both sessions running, and come back to the laptop.
      nudge: Log in and list them. Leave a session as you did before, since Ctrl-C would end its job.
      tool: "`ssh station`, `tmux ls` and `tmux attach -t`, then Ctrl-B `d` and `exit`."
    command: "ssh station  # keys: <Wait station:~>tmux attach -t gauge<Enter><Wait Type yes>yes<Enter><Wait thawing><C-b>d<Wait detached>exit<Enter>"
    lesson: tmux
    check:
      describe: The question has been answered, and both sessions are still running.
      all:
        - {expected: both sessions to be running still, script: "sleep 0.5; ssh -o BatchMode=yes station \"tmux ls -F '#S'\"", contains: [gauge, snow]}
        - {expected: the question to have been answered, file: .station/gauge, contains: [thawing]}
    wrong:
      - line: ssh station tmux send-keys -t snow yes Enter
        why: That session is the survey, which asked nothing.
      - line: "ssh station tmux attach -t gauge  # keys: <Wait not a terminal>"
        why: A command after the host gets no terminal. Log in first, or ask for one with `ssh -t`.
      - line: ssh station 'tmux send-keys -t gauge yes Enter; sleep 1; tmux kill-session -t gauge'
        why: Killing a session ends its job. Detaching leaves it running.
    right: [ssh station tmux send-keys -t gauge yes Enter]

  - id: every-morning
    topic: Every morning
    skills: [cron-lines]
    note: >-
      `cron` runs commands by the clock, from a table called a *crontab*. A line has five fields, the minute, hour, day of the month, month and
      day of the week, and then the command. A star means every one. `-t` gives the editor a terminal: type the line, save with Ctrl-O and
      Enter, and leave with Ctrl-X. The station's `crontab` is a stand-in that keeps the table and runs nothing, so yours is untouched.
    needs: [nano]
    files:
      .station/home/bin/report: &report |
        #!/bin/sh
        tail -n 1 readings/week.log
    modes: {.station/home/bin/report: "755"}
    setup: sh .station/kit lay named
    background: *serve
    listens: true
    command: "ssh -t station crontab -e  # keys: <Wait Write Out>30 6 * * * ~/bin/report<Enter><C-o><Enter><C-x>"
    lesson: crontab
    check:
      describe: The station's crontab runs `~/bin/report` at 06:30 every day.
      all:
        - expected: a line that runs `~/bin/report` at 06:30 every day
          file: .station/crontab
          matches: &daily-report '(?m)^\s*30\s+0?6\s+\*\s+\*\s+\*\s+(sh )?(~/|\$HOME/|\./|/.*/\.station/home/)?bin/report(\s|$)'
    wrong:
      - line: echo '6 30 * * * ~/bin/report' | ssh station crontab -
        why: The minute comes first, and then the hour.
      - line: echo '30 6 * * * ~/bin/report' | ssh station 'cat > crontab'
        why: A file of that name is only a file. The `crontab` command installs a table.
    right: ["echo '30 06 * * * $HOME/bin/report' | ssh station crontab -"]

  - id: working-days
    topic: On working days
    skills: [cron-lines]
    note: >-
      The ski school wants the camera's picture more often. In a field, `9-16` is a range, `1,15` a list and `*/10` every tenth. Days of the
      week count from Sunday as 0. `crontab -l` prints the table.
    needs: [nano]
    files:
      .station/home/bin/snapshot: |
        #!/bin/sh
        echo 'Click.'
    modes: {.station/home/bin/snapshot: "755"}
    setup: |
      sh .station/kit lay named
      echo '30 6 * * * ~/bin/report' > .station/crontab
    background: *serve
    listens: true
    challenge:
      goal: >-
        Add one line to the station's crontab that runs `~/bin/snapshot` every 15 minutes from 08:00 to 15:45, Monday to Friday. Keep the
        morning report.
      nudge: One field takes a step, and two take a range. The last run falls in the hour that begins at 15:00.
      tool: "`ssh -t station crontab -e`, with `*/15` for the minute."
    command: "ssh -t station crontab -e  # keys: <Wait bin/report>*/15 8-15 * * 1-5 ~/bin/snapshot<Enter><C-o><Enter><C-x>"
    lesson: crontab
    check:
      describe: The station's crontab has the report as before, and the camera on working days.
      all:
        - expected: a line that runs `~/bin/snapshot` at just those times
          file: .station/crontab
          matches: '(?mi)^\s*(\*/15|0?0-(4[5-9]|5\d)/15|0?0,15,30,45)\s+(0?8-15|0?8,0?9,10,11,12,13,14,15)\s+\*\s+\*\s+(1-5|mon-fri|1,2,3,4,5|mon,tue,wed,thu,fri)\s+(sh )?(~/|\$HOME/|\./|/.*/\.station/home/)?bin/snapshot(\s|$)'
        - {expected: the morning report to be kept, file: .station/crontab, matches: *daily-report}
        - {expected: two jobs in the table, probe: "grep -E '^[[:space:]]*[0-9*@]' .station/crontab", lines: 2}
    wrong:
      - line: echo '*/15 8-15 * * 1-5 ~/bin/snapshot' | ssh station crontab -
        why: Installing a table replaces the whole of the old one, and the report went with it.
      - line: ssh station '(crontab -l; echo "15 8-15 * * 1-5 ~/bin/snapshot") | crontab -'
        why: A plain 15 is once an hour, at a quarter past.
      - line: ssh station '(crontab -l; echo "*/15 8-16 * * 1-5 ~/bin/snapshot") | crontab -'
        why: A range includes its end, so that goes on until 16:45.
    right:
      - ssh station '(crontab -l; echo "0,15,30,45 8-15 * * mon-fri ~/bin/snapshot") | crontab -'

  - id: before-the-snow
    topic: Before the snow
    skills: [copy-remotely, cron-lines, tmux-sessions, ssh-keys]
    note: >-
      The path closes tomorrow until spring, and whatever you get wrong now stays wrong. You have written `de-ice`, a script for the wind
      gauge. And the borrowed key should stop working: its line in `authorized_keys` ends in the word `handover`.
    needs: [nano, tmux]
    files:
      de-ice: &de-ice |
        #!/bin/sh
        echo 'Warming the wind gauge.'
      .station/home/survey: *survey
      .station/home/bin/report: *report
    modes: {de-ice: "755", .station/home/survey: "755", .station/home/bin/report: "755"}
    setup: |
      sh .station/kit lay named
      echo '30 6 * * * ~/bin/report' > .station/crontab
    background: *serve-tmux
    listens: true
    challenge:
      goal: >-
        On the station: put `de-ice` in `bin`, and have cron run `~/bin/de-ice` at 05:00 every day, as well as the report. Leave `./survey`
        running in a tmux session called `winter`. Take the handover key out of `.ssh/authorized_keys`, and keep the warden's and your own.
      nudge: Copy the script first. The other three can all be done in one visit, and the list of keys is a file like any other.
      tool: "`scp`, then `ssh station`, and there `crontab -e`, `tmux new -s` and an editor or `grep -v`."
    command: >-
      scp de-ice station:bin/ && ssh station 'tmux new -d -s winter ./survey && grep -v handover .ssh/authorized_keys > keys && mv keys
      .ssh/authorized_keys' && ssh -t station crontab -e  # keys: <Wait bin/report>0 5 * * * ~/bin/de-ice<Enter><C-o><Enter><C-x>
    check:
      describe: The script is in place and scheduled, the survey is running, and only you and the warden can log in.
      all:
        - {expected: "`bin/de-ice` on the station", file: .station/home/bin/de-ice, equals: *de-ice}
        - {expected: "the station's `bin/de-ice` to be executable, so that cron can run it", file: .station/home/bin/de-ice, executable: true}
        - expected: a line that runs `~/bin/de-ice` at 05:00 every day
          file: .station/crontab
          matches: '(?m)^\s*0?0\s+0?5\s+\*\s+\*\s+\*\s+(sh )?(~/|\$HOME/|\./|/.*/\.station/home/)?bin/de-ice(\s|$)'
        - {expected: the morning report to be kept, file: .station/crontab, matches: *daily-report}
        - {expected: the warden's key and your own to be kept, probe: cat .station/warden-key.pub .ssh/id_ed25519.pub | grep -cxFf .station/home/.ssh/authorized_keys, equals: "2"}
        - {expected: the handover key to be refused, script: "rm .ssh/id_*; ssh -o BatchMode=yes -i .station/handover-key station echo in 2>&1 || true", contains: [Permission denied]}
        - {expected: the survey to be running in the session `winter`, script: "sleep 0.5; ssh -o BatchMode=yes station 'tmux capture-pane -p -t =winter:'", matches: 'Survey under way\.$'}
    wrong:
      - line: >-
          scp de-ice station:bin/ && ssh station 'tmux new -d -s winter ./survey; (crontab -l; echo "0 5 * * * ~/bin/de-ice") | crontab -'
          && rm handover-key
        why: Deleting your copy of a key revokes nothing. The station still lets in anyone else who has it.
      - line: >-
          scp de-ice station:bin/ && ssh station 'tmux new -d -s winter ./survey; (crontab -l; echo "0 5 * * * ~/bin/de-ice") | crontab -'
          && scp .ssh/id_ed25519.pub station:.ssh/authorized_keys
        why: That replaces the whole list with your own key, and locks the warden out for the winter.
      - line: ssh station 'cat > bin/de-ice' < de-ice
        why: That carries the text and not the permissions, so the copy still needs `chmod +x`.
    right:
      - >-
        ssh station 'cat > bin/de-ice; chmod +x bin/de-ice' < de-ice && ssh station 'tmux new -d -s winter ./survey; (crontab -l; echo "00 05 * * *
        bin/de-ice") | crontab -; sed -i.old /handover/d .ssh/authorized_keys'
