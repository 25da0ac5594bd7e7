# `kit` and `web.pl` are copies of those in `tracks/remote-work.yaml`. Change both.
- id: a-key-for-the-job
  skills: [ssh-keys]
  method: false
  needs: [ssh]
  let: {key: word(), comment: word() ~ "@laptop"}
  env: &laptop {HOME: "{practice}", SSH_AUTH_SOCK: ""}
  path: &wrappers [.station/near]
  files: &station
    .ssh/: ""
    ? |-
      .station/near/ssh
      .station/near/scp
      .station/near/sftp
      .station/near/ssh-keygen
      .station/near/ssh-add
      .station/near/ssh-agent
      .station/near/tmux
      .station/near/crontab
    : |
      #!/bin/sh
      exec sh "${0%/*}/../kit" "${0##*/}" "$@"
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
  goal: Make an Ed25519 key pair here, in the files `{{ key }}` and `{{ key }}.pub`, with the comment `{{ comment }}` and no passphrase.
  nudge: The kind, the file, the comment and the passphrase each have a flag.
  tool: "`ssh-keygen` takes `-t KIND`, `-f FILE`, `-C COMMENT` and `-N ''`."
  solution: ssh-keygen -t ed25519 -f {{ key }} -C {{ comment }} -N ''
  check:
    - {file: "{{ key }}.pub", matches: '^ssh-ed25519 \S+ {{ comment }}$', expected: an Ed25519 public key with that comment}
    - {script: "ssh-keygen -y -P '' -f {{ key }} | cut -d ' ' -f 2", equals_probe: "cut -d ' ' -f 2 {{ key }}.pub", expected: "its private key, with no passphrase"}
  wrong:
    - line: ssh-keygen -t ecdsa -f {{ key }} -C {{ comment }} -N ''
      why: That is another kind of key.
  right: ["ssh-keygen -q -N '' -C {{ comment }} -t ed25519 -f ./{{ key }}"]

- id: let-a-colleague-in
  skills: [ssh-keys]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve
  listens: true
  let: {colleague: name() | lower}
  setup: |
    sh .station/kit lay named
    sh .station/kit new_key .station/theirs {{ colleague }}
    cp .station/theirs.pub {{ colleague }}.pub
    cat .station/home/.ssh/authorized_keys {{ colleague }}.pub > .station/wanted
  goal: >-
    `ssh station` reaches a practice server. Have it accept the key in `{{ colleague }}.pub` for your account there, as well as
    those that it accepts now.
  nudge: The server keeps a list of public keys, one to a line, in the `.ssh` folder of your home there.
  tool: "`ssh HOST 'cat >> .ssh/authorized_keys' < FILE` appends a key."
  solution: ssh station 'cat >> .ssh/authorized_keys' < {{ colleague }}.pub
  check:
    - {probe: grep -cxFf .station/home/.ssh/authorized_keys .station/wanted, equals: "4", expected: all four keys in the server's list}
  wrong:
    - line: scp {{ colleague }}.pub station:.ssh/authorized_keys
      why: That replaces the list, and locks everyone else out.
  right: ["cat {{ colleague }}.pub | ssh station tee -a .ssh/authorized_keys"]

- id: keep-it-there
  skills: [run-remotely]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve
  listens: true
  let: {log: word() ~ ".log", out: word() ~ ".txt", level: 'pick(["WARN", "ERROR"])'}
  setup: |
    sh .station/kit lay named
    cat > .station/home/{{ log }} <<'LOG'
    {{ make.log(40, ["INFO", "WARN", "ERROR"]) }}
    LOG
  goal: >-
    `ssh station` reaches a practice server, which has `{{ log }}` in its home folder. Save the lines of it that have `{{ level }}`
    as `{{ out }}`, in that same folder on the server.
  nudge: Your own shell acts on a `>` unless it is quoted.
  tool: "`ssh HOST 'COMMAND > FILE'` redirects on the server."
  solution: ssh station 'grep {{ level }} {{ log }} > {{ out }}'
  check:
    - {file: ".station/home/{{ out }}", equals_probe: "grep {{ level }} .station/home/{{ log }}", expected: "those lines in `{{ out }}` on the server"}
    - &by-ssh {used: [ssh, scp, sftp, rsync], expected: that it went over ssh}
  wrong:
    - line: ssh station grep {{ level }} {{ log }} > {{ out }}
      why: Your own shell took the `>`, so the file is here.
  right: ["ssh station cat {{ log }} | grep {{ level }} | ssh station 'cat > {{ out }}'"]

- id: whose-star
  skills: [run-remotely]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve
  listens: true
  let: {kind: 'pick(["csv", "log", "txt"])', out: word() ~ ".all"}
  setup: |
    sh .station/kit lay named
    {% for part in words(3) %}
    echo '{{ make.phrase(3) }}' > .station/home/{{ part }}.{{ kind }}
    {% endfor %}
    echo '{{ make.phrase(3) }}' > .station/home/notes.md
    echo '{{ make.phrase(3) }}' > here.{{ kind }}
  goal: >-
    `ssh station` reaches a practice server. Join the text of all the `.{{ kind }}` files in its home folder into one file here,
    `{{ out }}`.
  nudge: The star is for the server's shell, and the redirection is for yours.
  tool: "In `ssh HOST 'COMMAND *' > FILE`, what is inside the quotes happens there."
  solution: ssh station 'cat *.{{ kind }}' > {{ out }}
  check:
    - {file: "{{ out }}", any_order: true, equals_probe: "cat .station/home/*.{{ kind }}", expected: "the text of the server's files in `{{ out }}`"}
    - *by-ssh
  wrong:
    - line: ssh station cat *.{{ kind }} > {{ out }}
      why: Your own shell filled in the star, with the name of a file that is here.
  right: ["ssh station cat '*.{{ kind }}' | tee {{ out }}"]

- id: a-short-name
  skills: [ssh-config]
  method: false
  needs: [ssh]
  env: *laptop
  path: *wrappers
  files: *station
  let: {alias: word(), host: word() ~ ".example", user: name() | lower, port: 'number(2001, 2999)'}
  setup: printf 'Host old\n  HostName old.example\n' > .ssh/config
  goal: >-
    In the practice file `.ssh/config`, make the name `{{ alias }}` stand for the user `{{ user }}` at `{{ host }}`, on port {{ port }}.
    Change nothing for other names.
  nudge: A block starts with the name that you will type, and its settings follow.
  tool: "`Host NAME`, then lines for `HostName`, `User` and `Port`. `ssh -G NAME` shows the result."
  solution: printf 'Host {{ alias }}\n  HostName {{ host }}\n  User {{ user }}\n  Port {{ port }}\n' >> .ssh/config
  check:
    - {script: "ssh -G -T {{ alias }} | grep -E '^(hostname|user|port) '", expected: "that user, host and port for `{{ alias }}`"}
    - {script: "ssh -G -T old | grep -E '^(hostname|user|port) '", expected: "`old` to be as it was"}
  wrong:
    - line: printf 'Host {{ alias }}\n  HostName {{ host }}\n  User {{ user }}\n  Port {{ port }}\n' > .ssh/config
      why: One `>` replaces the file, and the block that was there.
  right: ["printf '%s\\n' 'Host {{ alias }}' 'Port={{ port }}' 'user {{ user }}' 'hostname {{ host }}' >> .ssh/config"]

- id: an-exception
  skills: [ssh-config]
  method: false
  needs: [ssh]
  env: *laptop
  path: *wrappers
  files: *station
  let: {alias: word(), usual: name() | lower, user: name() | lower}
  setup: printf 'Host *\n  User {{ usual }}\n\nHost {{ alias }}\n  HostName {{ alias }}.example\n' > .ssh/config
  goal: >-
    The practice file `.ssh/config` logs in everywhere as `{{ usual }}`. Make `{{ alias }}` alone use the user `{{ user }}`, and keep
    its address.
  nudge: For each setting, the first value that fits is the one that counts.
  tool: Put a `User` line for that host above the `Host *` block. `ssh -G NAME` shows the result.
  solution: printf 'Host {{ alias }}\n  HostName {{ alias }}.example\n  User {{ user }}\n\nHost *\n  User {{ usual }}\n' > .ssh/config
  check:
    - {script: "ssh -G -T {{ alias }} | grep -E '^(hostname|user) '", expected: "`{{ alias }}` to have its address and the user `{{ user }}`"}
    - {script: "ssh -G -T other | grep -E '^(hostname|user) '", expected: "other hosts to keep the user `{{ usual }}`"}
  wrong:
    - line: echo '  User {{ user }}' >> .ssh/config
      why: "`Host *` comes first, so its user has already been taken."
  right: ["printf 'Host {{ alias }}\\nUser {{ user }}\\n' | cat - .ssh/config > new && cat new > .ssh/config"]

- id: fetch-and-rename
  skills: [copy-remotely]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve
  listens: true
  let: {folder: word(), file: word() ~ ".csv", copy: word() ~ ".csv"}
  setup: |
    sh .station/kit lay named
    mkdir .station/home/{{ folder }}
    echo '{{ make.phrase(5) }}' | tee .station/wanted > .station/home/{{ folder }}/{{ file }}
  goal: "`ssh station` reaches a practice server. Copy `{{ folder }}/{{ file }}` from its home folder to here, under the name `{{ copy }}`."
  nudge: It is like a copy on one machine, with a mark on the side that is remote.
  tool: "`scp HOST:PATH NAME`."
  solution: scp station:{{ folder }}/{{ file }} {{ copy }}
  check:
    - {file: "{{ copy }}", equals_probe: cat .station/wanted, expected: "the server's file in `{{ copy }}`"}
    - *by-ssh
  wrong:
    - line: scp station:{{ folder }}/{{ file }} .
      why: A copy into a folder keeps its old name.
  right: ["ssh station cat {{ folder }}/{{ file }} > {{ copy }}"]

- id: a-folder-goes-up
  skills: [copy-remotely]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve
  listens: true
  let: {folder: word(), into: word()}
  setup: |
    sh .station/kit lay named
    mkdir -p {{ folder }}/old .station/home/{{ into }}
    echo '{{ make.phrase(4) }}' > {{ folder }}/{{ word() }}.txt
    echo '{{ make.phrase(4) }}' > {{ folder }}/old/{{ word() }}.txt
  goal: >-
    `ssh station` reaches a practice server, which has a folder `{{ into }}` in its home. Copy your folder `{{ folder }}`, with all that
    is in it, so that it becomes `{{ into }}/{{ folder }}` there.
  nudge: A folder needs a flag, and the remote side needs a colon.
  tool: "`scp -r FOLDER HOST:PATH`."
  solution: scp -r {{ folder }} station:{{ into }}/
  check:
    - {probe: "diff -r {{ folder }} .station/home/{{ into }}/{{ folder }}", equals: "", expected: the whole folder on the server}
    - *by-ssh
  wrong:
    - line: scp -r {{ folder }}/* station:{{ into }}/
      why: The star sends what is in the folder, and not the folder itself.
  right: ["tar -cf - {{ folder }} | ssh station 'tar -xf - -C {{ into }}'"]

- id: a-private-page
  skills: [ssh-tunnel]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash, curl, perl]
  env: *laptop
  path: *wrappers
  files: *station
  background: sh .station/kit serve web
  listens: true
  let: {out: word() ~ ".txt"}
  setup: |
    sh .station/kit lay named
    echo '{{ make.phrase(5) }}' > .station/page
  goal: >-
    `ssh station` reaches a practice server. It has a web page that listens only on its own `localhost`, at the port in `far.port`. Fetch
    the page through a tunnel, and save it here as `{{ out }}`. A free port for your end is in `near.port`.
  nudge: Have ssh carry a port of yours to that one, and then ask your own end.
  tool: "`ssh -f -N -L NEAR:localhost:FAR HOST`, then `curl localhost:NEAR`."
  solution: ssh -f -N -L "$(cat near.port):localhost:$(cat far.port)" station && curl -s "localhost:$(cat near.port)" > {{ out }}
  check:
    - {file: "{{ out }}", equals_probe: cat .station/page, expected: "the page in `{{ out }}`"}
  wrong:
    - line: curl -s "localhost:$(cat far.port)" > {{ out }}
      why: That asks your own machine, and not the server.
  right: ['ssh -fNL "$(cat near.port):127.0.0.1:$(cat far.port)" station && curl -so {{ out }} "127.0.0.1:$(cat near.port)"']

- id: the-line-to-keep
  skills: [ssh-tunnel]
  method: false
  needs: [ssh]
  env: *laptop
  path: *wrappers
  files: *station
  let: {alias: word(), near: 'number(8001, 8999)', far: 'pick([3000, 3306, 5432, 6379])', inner: word() ~ ".internal"}
  setup: |
    printf 'Host {{ alias }}\n  HostName {{ alias }}.example\n' > .ssh/config
  goal: >-
    The server `{{ alias }}` can reach port {{ far }} of `{{ inner }}`, and you cannot. Write the `ssh` command that would bring that to
    your own port {{ near }}. Give it `-G` first, which prints its settings and connects to nothing.
  nudge: The middle of the three parts is a host as the server sees it, and need not be the server itself.
  tool: "`ssh -G -L NEAR:HOST:FAR SERVER`."
  solution: ssh -G -L {{ near }}:{{ inner }}:{{ far }} {{ alias }}
  check:
    - output: true
      contains: ["hostname {{ alias }}.example"]
      matches: '(?m)^localforward (\[(localhost|127\.0\.0\.1)\]:)?{{ near }} \[{{ inner }}\]:{{ far }}$'
      expected: settings that forward your port {{ near }} through `{{ alias }}` to that host and port
  wrong:
    - line: ssh -G -L {{ far }}:{{ inner }}:{{ near }} {{ alias }}
      why: Your own port comes first.
    - line: ssh -G -L {{ near }}:localhost:{{ far }} {{ alias }}
      why: There, `localhost` is the server itself.
  right: ["ssh -G -L localhost:{{ near }}:{{ inner }}:{{ far }} {{ alias }}"]

- id: an-all-night-job
  skills: [tmux-sessions]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash, tmux]
  env: *laptop
  path: *wrappers
  files: *station
  listens: true
  background: sh .station/kit serve tmux
  let: {job: word(), session: word()}
  setup: |
    sh .station/kit lay named
    printf '#!/bin/sh\necho "Working on the {{ job }}."\nwhile sleep 5; do :; done\n' > .station/home/{{ job }}
    chmod +x .station/home/{{ job }}
  goal: >-
    `ssh station` reaches a practice server. Leave `./{{ job }}` running there, in a tmux session called `{{ session }}`, and come back.
  nudge: Start the session on the server, and leave it without ending it.
  tool: "`tmux new -s NAME`, and Ctrl-B then `d` to detach. With `-d` and a command, it starts detached."
  solution: ssh station tmux new -d -s {{ session }} ./{{ job }}
  check:
    - script: sleep 0.5; ssh -o BatchMode=yes station 'tmux capture-pane -p -t ={{ session }}:'
      matches: 'Working on the {{ job }}\.$'
      expected: the job to be running in the session `{{ session }}`
  wrong:
    - line: ssh station tmux new -d ./{{ job }}
      why: A session that is given no name gets a number.
  right: ["ssh station 'tmux new -d -s {{ session }}; sleep 1; tmux send-keys -t {{ session }} ./{{ job }} Enter'"]

- id: the-one-that-stuck
  skills: [tmux-sessions]
  method: false
  needs: [ssh, /usr/sbin/sshd, bash, tmux]
  env: *laptop
  path: *wrappers
  files: *station
  listens: true
  background: >-
    sh .station/kit serve tmux '{% for it in sessions | sort %}tmux new -d -s {{ it }} "echo {{ "STUCK" if it == sessions[0] else "working" }}; sleep 86400"; {% endfor %}'
  let: {sessions: words(3)}
  setup: sh .station/kit lay named
  goal: >-
    `ssh station` reaches a practice server with three tmux sessions. End the one whose screen says `STUCK`, leave the others running, and
    come back.
  nudge: List them, and look into each.
  tool: "`tmux ls`, then `tmux attach -t NAME` to look and Ctrl-B `d` to leave. `tmux kill-session -t NAME` ends one."
  solution: ssh station tmux kill-session -t {{ sessions[0] }}
  check:
    - script: ssh -o BatchMode=yes station "tmux ls -F '#S'"
      contains: ["{{ sessions[1] }}", "{{ sessions[2] }}"]
      lacks: ["{{ sessions[0] }}"]
      expected: only the stuck session to have ended
  wrong:
    - line: ssh station tmux kill-session -t {{ sessions[1] }}
      why: That one was working.
  right: ["ssh station tmux send-keys -t {{ sessions[0] }} C-c && sleep 1"]

- id: once-a-week
  skills: [cron-lines]
  method: false
  let: {job: '"/opt/" ~ word()', minute: 'number(24, 59)', hour: 'number(1, 23)', day: 'number(1, 6)', days: '["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"]'}
  files:
    jobs.cron: "0 4 * * * /opt/backup\n"
  goal: >-
    `jobs.cron` is a crontab that is not installed. Add a line to the file that runs `{{ job }}` every {{ days[day] }} at
    {{ "%02d:%02d" | format(hour, minute) }}, and keep the line that it has.
  nudge: Five fields come before the command, and the smallest unit is first.
  tool: The fields are the minute, hour, day of the month, month and day of the week, with Sunday as 0. A star means every one.
  solution: echo '{{ minute }} {{ hour }} * * {{ day }} {{ job }}' >> jobs.cron
  check:
    - {file: jobs.cron, matches: '(?mi)^\s*{{ minute }}\s+0?{{ hour }}\s+\*\s+\*\s+({{ day }}|{{ days[day][:3] }})\s+{{ job }}$', expected: a line with that schedule and command}
    - &one-more-job {probe: "grep -E '^[[:space:]]*[0-9*@]' jobs.cron", lines: 2, contains: ["0 4 * * * /opt/backup"], expected: the old job and one new one}
  wrong:
    - line: echo '{{ hour }} {{ minute }} * * {{ day }} {{ job }}' >> jobs.cron
      why: The minute comes first.
    - line: echo '{{ minute }} {{ hour }} {{ day }} * * {{ job }}' >> jobs.cron
      why: The third field is the day of the month.
  right: ["echo '{{ minute }} {{ hour }} * * {{ days[day][:3] | lower }} {{ job }}' | tee -a jobs.cron"]

- id: office-hours
  skills: [cron-lines]
  method: false
  let: {job: '"/opt/" ~ word()', every: 'pick([10, 15, 20, 30])', start: 'number(6, 10)', end: 'number(15, 20)'}
  files:
    jobs.cron: "0 4 * * * /opt/backup\n"
  goal: >-
    `jobs.cron` is a crontab that is not installed. Add one line to the file that runs `{{ job }}` every {{ every }} minutes of every day,
    first at {{ "%02d" | format(start) }}:00 and last at {{ end }}:{{ 60 - every }}. Keep the line that it has.
  nudge: One field takes a step, and one a range that includes its end.
  tool: "`*/N` in the first field is every Nth minute, and `A-B` in the second is those hours."
  solution: echo '*/{{ every }} {{ start }}-{{ end }} * * * {{ job }}' >> jobs.cron
  check:
    - file: jobs.cron
      matches: '(?m)^\s*((\*|0?0-59|0?0-{{ 60 - every }})/{{ every }}|0?{{ range(0, 60, every) | join(",") }})\s+(0?{{ start }}-{{ end }}|{{ range(start, end + 1) | join(",") }})\s+\*\s+\*\s+\*\s+{{ job }}$'
      expected: a line with that schedule and command
    - *one-more-job
  wrong:
    - line: echo '{{ every }} {{ start }}-{{ end }} * * * {{ job }}' >> jobs.cron
      why: A plain number is one minute of each hour.
    - line: echo '*/{{ every }} {{ start }}-{{ end + 1 }} * * * {{ job }}' >> jobs.cron
      why: A range includes its end, so that runs for an hour too long.
  right: ["echo '{{ range(0, 60, every) | join(',') }} {{ start }}-{{ end }} * * * {{ job }}' >> jobs.cron"]
