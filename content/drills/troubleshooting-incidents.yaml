- id: whose-lock-is-real
  skills: [stale-locks]
  method: false
  needs: [ps]
  let:
    folder: word() ~ "-locks"
  data:
    jobs: words(number(5, 8))
  files:
    "{{ folder }}/": ""
    .job.sh: |
      echo $$ > {{ folder }}/{{ jobs[0] }}.lock
      exec sleep 86400
  setup: for job in {{ jobs[1:] | join(" ") }}; do sh -c 'echo $$' > "{{ folder }}/$job.lock"; done
  background: exec sh .job.sh
  goal: Each lock in `{{ folder }}` holds its owner's process id. Delete the locks whose owner no longer exists, and no other.
  nudge: Ask the system about each id. A lock's name and age say nothing.
  tool: "`ps -p ID` fails when there is no such process, and `||` then runs the next command."
  solution: for lock in {{ folder }}/*; do ps -p "$(cat "$lock")" > /dev/null || rm "$lock"; done
  check:
    - {dir: "{{ folder }}", equals: "{{ jobs[0] }}.lock", expected: only the lock whose owner is alive}
  wrong:
    - line: rm {{ folder }}/*
      why: One of those locks belonged to a process that is still running.
  right: ['for lock in {{ folder }}/*; do kill -0 "$(cat "$lock")" || rm "$lock"; done']

- id: owner-before-lock
  skills: [stale-locks]
  method: false
  let:
    lock: word() ~ ".lock"
    report: word() ~ ".csv"
  files:
    "{{ report }}": "{{ make.table(4, [words(4), range(1, 90)]) }}"
    .job.sh: |
      mkdir -p {{ lock }}
      echo $$ > {{ lock }}/pid
      exec sleep 86400
  background: exec sh .job.sh
  goal: >-
    A job has hung while holding the lock `{{ lock }}`, a folder with the job's process id in it. Make it safe for a new run to
    start: the job must be gone, and so must its lock. Keep `{{ report }}`.
  nudge: A lock that is removed while its owner lives lets two runs work at once. And the lock is your only note of who that is.
  tool: "`kill` with the id from the file in the lock, and then `rm -r`."
  solution: kill "$(cat {{ lock }}/pid)" && rm -r {{ lock }}
  check:
    - {stopped: true, expected: the hung job to have stopped}
    - {absent: "{{ lock }}", expected: the lock to be gone}
    - {file: "{{ report }}", lines: 4, expected: "`{{ report }}` to be kept"}
  wrong:
    - line: rm -r {{ lock }}
      why: The lock has gone, and its owner is still running.
    - line: kill "$(cat {{ lock }}/pid)"
      why: This job does not tidy up after itself, so its lock would still keep the next run out.
  right: ['kill -9 "$(cat {{ lock }}/pid)"; rm {{ lock }}/pid; rmdir {{ lock }}']

- id: pasted-from-a-page
  skills: [hidden-characters]
  let:
    file: word() ~ ".txt"
    clean: word() ~ ".txt"
  files:
    "{{ file }}": |
      café {{ word() }}{{ "\u00a0" }}{{ word() }}{{ "\u00a0" }}{{ word() }}
      {% for _ in range(number(8, 14)) %}
      {{ word() }}{{ pick([" ", " ", "\u00a0"]) }}{{ word() }}
      {% endfor %}
  goal: >-
    Some spaces in `{{ file }}` are no-break spaces, the two bytes 302 240 in octal. Write a copy called `{{ clean }}` with an
    ordinary space in place of each, and nothing else changed.
  nudge: You cannot easily type the character, but a command can print it for you. A line may have several.
  tool: "`printf '\\302\\240'` prints one, and `$(...)` puts that into a `sed` substitution with the flag `g`."
  solution: sed "s/$(printf '\302\240')/ /g" {{ file }} > {{ clean }}
  check: [{file: "{{ clean }}", expected: "the same text in `{{ clean }}`, with ordinary spaces"}]
  wrong:
    - line: sed "s/$(printf '\302\240')/ /" {{ file }} > {{ clean }}
      why: Without `g`, only the first on each line is replaced.
    - line: LC_ALL=C tr -cs '\n -~' ' ' < {{ file }} > {{ clean }}
      why: That replaces every byte outside ASCII, and so the accented letter too.
  right: ['LC_ALL=C awk ''{ gsub(/\302\240/, " "); print }'' {{ file }} > {{ clean }}']

- id: more-than-meets-the-eye
  skills: [hidden-characters]
  let:
    file: word() ~ ".conf"
  data:
    ends: shuffle([" ", "\t", "\r"] + [""] * number(9, 16))
  files:
    "{{ file }}": |
      {% for it in ends %}
      {{ word() }} = {{ word() }}{{ it }}
      {% endfor %}
  goal: >-
    Some lines of `{{ file }}` end in a character that does not show: a space, a tab or a carriage return. Print only the
    numbers of those lines, one a line.
  nudge: One class of characters covers all three, and an anchor ties it to the end of the line.
  tool: "`grep -n` with `[[:space:]]$`, and `cut` to keep the number."
  solution: grep -n '[[:space:]]$' {{ file }} | cut -d':' -f1
  wrong:
    - line: grep -n ' $' {{ file }} | cut -d':' -f1
      why: That finds a space, and not a tab or a carriage return.
  right: ["awk '/[ \\t\\r]$/ { print NR }' {{ file }}"]

- id: as-the-scheduler-would
  skills: [bare-environment]
  let:
    script: word() ~ ".sh"
    variable: word() | upper
  env: {OFFICE_DESK: front}
  files:
    "{{ script }}": |
      #!/bin/sh
      if [ -n "$OFFICE_DESK$HOME" ]; then echo 'This run has the variables of your shell.'; exit; fi
      echo "{{ make.phrase(3) }}: {{ '${' ~ variable }}:-unset} on $PATH"
  setup: chmod 755 {{ script }}
  goal: >-
    Run `./{{ script }}` as a scheduler might, with none of your shell's variables. Give it only `PATH`, set to `/usr/bin:/bin`,
    and `{{ variable }}`, set to `night`.
  nudge: Setting two variables is not enough, as a program inherits all the others too.
  tool: "`env -i` starts from an empty environment, and takes `NAME=value` words before the command."
  solution: env -i PATH=/usr/bin:/bin {{ variable }}=night ./{{ script }}
  wrong:
    - line: PATH=/usr/bin:/bin {{ variable }}=night ./{{ script }}
      why: That adds to your shell's variables, and takes none away.
    - line: "{{ variable }}=night env -i PATH=/usr/bin:/bin ./{{ script }}"
      why: A variable that is set in front of `env -i` is cleared with the rest.
  right: ["env -i {{ variable }}=night PATH=/usr/bin:/bin sh {{ script }}"]

- id: from-any-folder
  skills: [bare-environment]
  method: false
  let:
    script: word() ~ ".sh"
    table: word() ~ ".txt"
  files:
    "{{ table }}": "{{ make.prose(number(5, 9)) }}"
    "{{ script }}": |
      #!/bin/sh
      sort {{ table }}
  setup: chmod 755 {{ script }}
  goal: >-
    `{{ script }}` prints `{{ table }}` in order, but only when it is started in this folder. Mend it so that it works from any
    folder, and still does if the two files are moved somewhere else together.
  nudge: A relative path starts from where the caller stands. A script can find out where it is itself.
  tool: '`$0` is the path of the script, and `dirname` gives its folder: `cd "$(dirname "$0")"`.'
  solution: printf '#!/bin/sh\ncd "$(dirname "$0")" || exit 1\nsort {{ table }}\n' > {{ script }}
  check:
    - script: here=$PWD; cd / && "$here/{{ script }}"
      files: {"{{ table }}": "pear\nfig\n"}
      equals: "fig\npear"
      expected: a copy of the script to sort the file beside it, when started from `/`
  wrong:
    - line: printf '#!/bin/sh\nsort "$PWD/{{ table }}"\n' > {{ script }}
      why: "`$PWD` is the caller's folder, and not the script's."
    - line: printf '#!/bin/sh\nsort "%s/{{ table }}"\n' "$PWD" > {{ script }}
      why: A full path works from anywhere, until the files are moved.
  right:
    - printf '#!/bin/sh\nsort "$(dirname "$0")/{{ table }}"\n' > {{ script }}

- id: keep-the-trace
  skills: [trace-a-script]
  method: false
  let:
    script: word() ~ ".sh"
    trace: word() ~ ".log"
    count: number(11, 99)
    item: word()
  files:
    "{{ script }}": |
      total=$(({{ count }} * 3))
      test "$total" -gt 20 && echo "Counted every {{ item }}"
  goal: >-
    Run the shell script `{{ script }}`, without editing it, so that `{{ trace }}` gets each command as it is run, with its
    variables filled in.
  nudge: The shell can report each command before it runs it. That report is not ordinary output.
  tool: "`sh -x SCRIPT` writes a trace to stderr, which `2>` saves."
  solution: sh -x {{ script }} 2> {{ trace }}
  check:
    - {file: "{{ trace }}", contains: ["test {{ count * 3 }} -gt 20"], expected: "the commands in `{{ trace }}`, with their values"}
  wrong:
    - line: sh -x {{ script }} > {{ trace }}
      why: A trace goes to stderr, and `>` saves only stdout.
    - line: sh -v {{ script }} 2> {{ trace }}
      why: "`-v` shows each line as it is written, before its variables are filled in."
  right: ["bash -x {{ script }} > {{ trace }} 2>&1"]

- id: fails-without-a-word
  skills: [trace-a-script]
  method: false
  let:
    script: word() ~ ".sh"
    kind: word()
    base: number(100, 900)
    stride: number(13, 47)
    gap: number(3, 9)
  files:
    "{% for n in range(1, 11) if n != gap %}parts/{{ kind }}-{{ base + n * stride }}\n{% endfor %}": "{{ make.phrase(2) }}\n"
    "{{ script }}": |
      set -e
      n={{ base }}
      for _ in 1 2 3 4 5 6 7 8 9 10; do
        n=$((n + {{ stride }}))
        test -e "parts/{{ kind }}-$n"
      done
      echo 'All parts are present.'
  goal: "`sh {{ script }}` stops without a word, because one file is missing. Create that file, empty, and change nothing else."
  nudge: The last command that it ran is the one that failed, if only you could see it.
  tool: "`sh -x SCRIPT` shows each command with its values filled in. Then `touch`."
  solution: "touch parts/{{ kind }}-{{ base + gap * stride }}  # the last line of sh -x {{ script }} names it"
  check: [{tree: ., expected: "the one missing file to be made, and nothing else changed"}]
  wrong:
    - line: tail -n +2 {{ script }} > t && mv t {{ script }}
      why: Without `set -e` the script claims success, and the file is still missing.
  right:
    - touch "$(sh -x {{ script }} 2>&1 | tail -n 1 | cut -d' ' -f4)"

- id: born-with-the-right-mode
  skills: [private-by-default]
  method: false
  let:
    script: word() ~ ".sh"
    folder: word()
    conf: word() ~ ".conf"
    want: pick([["077", "600", "700"], ["027", "640", "750"], ["007", "660", "770"]])
  files:
    "{{ script }}": |
      mkdir {{ folder }}
      echo {{ make.phrase(3) }} > {{ folder }}/report.txt
    "{{ conf }}": "# Loaded into the shell that runs the job.\n"
  goal: >-
    Each night a shell loads `{{ conf }}` and then runs `{{ script }}`. Add a line to `{{ conf }}` so that the job's new files get the
    permissions {{ want[1] }}, and its new folders {{ want[2] }}.
  nudge: A mask names what to withhold, from 666 for a file and 777 for a folder.
  tool: "`umask DIGITS` sets it. Take each digit that you want for a folder away from 7."
  solution: echo 'umask {{ want[0] }}' >> {{ conf }}
  check:
    - script: rm -rf {{ folder }}; umask 022; . ./{{ conf }}; sh {{ script }} && echo made
      equals: made
      expected: the job to run
      then:
        - {dir: "{{ folder }}", mode: "{{ want[2] }}", equals: report.txt, expected: "a new folder to get {{ want[2] }}"}
        - {file: "{{ folder }}/report.txt", mode: "{{ want[1] }}", lines: 1, expected: "a new file to get {{ want[1] }}"}
  wrong:
    - line: echo 'umask {{ want[1] }}' >> {{ conf }}
      why: A mask lists the permissions to withhold, and not the ones to give.
    - line: umask {{ want[0] }}
      why: That sets the mask of this shell, and the job runs in another.
  right: ["echo 'umask 0{{ want[0] }}' > {{ conf }}"]

- id: private-from-now-on
  skills: [private-by-default]
  let:
    file: word() ~ ".txt"
    want: pick([["077", "rw-------", "u=rwx,go="], ["027", "rw-r-----", "u=rwx,g=rx,o="], ["007", "rw-rw----", "ug=rwx,o="]])
  files:
    "{{ word() }}.dat": "{{ make.phrase() }}\n"
  goal: Set up this shell so that every new file, such as one made by `touch {{ file }}`, gets the permissions `{{ want[1] }}`.
  nudge: Changing a file afterwards leaves a moment when it is open. The shell has a setting for files that are not made yet.
  tool: "`umask` takes the permissions to withhold: 2 is write, and 7 is everything."
  solution: umask {{ want[0] }}
  afterwards: for old in *.dat; do touch "$old.new"; echo "$(ls -l "$old.new" | cut -c2-10) $old.new"; rm "$old.new"; done
  check: [{output: true, expected: "a new file to get `{{ want[1] }}`"}]
  wrong:
    - line: umask 022
      why: That withholds only the permission to write, so everyone can still read a new file.
  right: ["umask {{ want[2] }}"]

- id: about-to-expire
  skills: [check-a-certificate]
  needs: [openssl]
  let:
    folder: word() ~ "-certs"
    days: pick([14, 30, 45])
  data:
    hosts: words(6)
  files:
    "{{ folder }}/": ""
    .req.conf: "[req]\ndistinguished_name = names\n[names]\n"
  setup: |
    openssl ecparam -name prime256v1 -genkey -noout -out .site.key
    {% for it in hosts %}
    openssl req -config .req.conf -new -x509 -key .site.key -subj /CN={{ it }}.test -days {{ number(3, days - 3) if loop.index < 3 else number(days + 5, 300) }} -out {{ folder }}/{{ it }}.crt
    {% endfor %}
  goal: Print only the paths of the certificates in `{{ folder }}` that will expire within {{ days }} days, one a line, in any order.
  nudge: A file's date says when it was written. The date that matters is inside it, and one option tests that for you.
  tool: "`openssl x509 -in FILE -noout -checkend SECONDS` fails if it expires that soon. A day has 86400 seconds."
  solution: for cert in {{ folder }}/*.crt; do openssl x509 -in "$cert" -noout -checkend $(({{ days }} * 86400)) > /dev/null || echo "$cert"; done
  check: [{output: true, any_order: true}]
  wrong:
    - line: for cert in {{ folder }}/*.crt; do openssl x509 -in "$cert" -noout -checkend {{ days }} > /dev/null || echo "$cert"; done
      why: "`-checkend` counts seconds, and not days."
  right:
    - find {{ folder }} -name '*.crt' | while read -r cert; do if ! openssl x509 -noout -checkend {{ days * 86400 }} < "$cert" >&2; then echo "$cert"; fi; done

- id: the-key-that-fits
  skills: [check-a-certificate]
  needs: [openssl]
  let:
    cert: word() ~ ".crt"
  data:
    keys: words(5)
  files:
    keys/: ""
    .req.conf: "[req]\ndistinguished_name = names\n[names]\n"
  setup: |
    for key in {{ keys | sort | join(" ") }}; do openssl ecparam -name prime256v1 -genkey -noout -out keys/$key.key; done
    openssl req -config .req.conf -new -x509 -key keys/{{ keys[0] }}.key -subj /CN={{ keys[1] }}.test -days 90 -out {{ cert }}
  goal: One private key in `keys` belongs to the certificate `{{ cert }}`. Print only its path.
  nudge: A certificate holds a public key, and the same public key can be worked out from the private one. Names prove nothing.
  tool: Compare what `openssl x509 -noout -pubkey` prints for the certificate with `openssl pkey -pubout` for each key.
  solution: for key in keys/*; do if [ "$(openssl pkey -in "$key" -pubout)" = "$(openssl x509 -in {{ cert }} -noout -pubkey)" ]; then echo "$key"; fi; done
  wrong:
    - line: ls keys/"$(openssl x509 -in {{ cert }} -noout -subject | sed 's/.*= *//; s/.test$//')".key
      why: That key has the name that is on the certificate, but it is another key.
  right:
    - openssl x509 -in {{ cert }} -noout -pubkey > public.pem; for key in keys/*; do openssl pkey -in "$key" -pubout | cmp -s - public.pem && echo "$key"; done; true
