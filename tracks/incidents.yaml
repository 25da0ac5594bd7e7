name: Incidents
category: Skill Based
order: 18
description: >-
  You look after the computers of an island ferry company, and things keep breaking. Each incident gives a symptom
  and no method, with data of your own. Find the cause, mend it, and lose nothing. Take Linux Troubleshooting, Text
  Processing, Shell Scripting and Many Files first.
trains: [linux, debugging]

files:
  HANDOVER.txt: |
    Each incident has a folder of its own, and they can be taken in any order.
    Make the fault happen, read what it says, and look before you change anything.
    Quotas and schedulers here are small scripts. Your real disk and crontab are not involved.
  .kept/README.txt: |
    The checkpoints compare with the copies in here. Nothing in this folder is part of an incident.

steps:
  - id: last-years-fares
    topic: Last year's fares
    skills: [find-a-program, fix-the-path]
    note: >-
      Your first morning at the ferry office. The new fares program went in last week, with the harbour levy added, yet the
      board on the quay still shows the old prices. Start each incident in the same way: make it happen, and read what is there.
    let: {old: word(), new: word(), tool: 'word() ~ "-fares"', routes: words(3), levy: "number(2, 6)", fare: "number(8, 20)"}
    dir: fares
    files:
      "fares/opt/{{ old }}/{{ tool }}": |
        #!/bin/sh
        # Release 1. The accounts office still runs it, for last year's books.
        awk -F, '{ print $1, $2 }' routes.csv
      "fares/opt/{{ old }}/quay-heading": "#!/bin/sh\necho 'Fares today'\n"
      "fares/opt/{{ new }}/{{ tool }}": |
        #!/bin/sh
        # Release 2, which adds the harbour levy.
        awk -F, '{ print $1, $2 + {{ levy }} }' routes.csv
      fares/routes.csv: "{% for it in routes %}{{ it }},{{ fare + 3 * loop.index }}\n{% endfor %}"
      fares/env.sh: |
        export PATH="$PWD/opt/{{ new }}:$PATH"
        # Added on Friday, as the heading had gone missing.
        export PATH="$PWD/opt/{{ old }}:$PATH"
      fares/board.sh: |
        #!/bin/sh
        set -e
        . ./env.sh
        quay-heading
        {{ tool }}
    setup: chmod 755 fares/board.sh fares/opt/*/* && cp -R fares .kept && rm .kept/fares/env.sh
    challenge:
      goal: Make `./board.sh` show its heading and the fares with the levy. Leave that script, `routes.csv` and the installed programs as they are.
      nudge: Two programs have the same name. What decides which of them runs?
      tool: The `PATH` is searched from the left, and `env.sh` builds it. Both folders are needed.
    command: echo 'export PATH="$PWD/opt/{{ new }}:$PWD/opt/{{ old }}:$PATH"' > env.sh
    lesson: export
    check:
      describe: The board has its heading and this year's fares, whatever the routes, and the old release still works.
      all:
        # `setup` copies into `.kept` whatever an incident must leave alone.
        - &kept
          expected: nothing lost or changed that had to be kept
          probe: 'here=$PWD; cd "../.kept/${PWD##*/}" && find . -type f | while read -r file; do cmp -s "$file" "$here/$file" || echo "$file is lost or changed"; done'
          equals: ""
        - {expected: the old release still able to run, file: "opt/{{ old }}/{{ tool }}", executable: true}
        - expected: the heading, and the levy added to a fare of 30
          script: ./board.sh
          files: {routes.csv: "outer,30\n"}
          equals: "Fares today\nouter {{ 30 + levy }}"
    wrong:
      - line: cp opt/{{ new }}/{{ tool }} opt/{{ old }}/
        why: The board is right, but the accounts office has lost the release that it needs.
      - line: head -n 1 env.sh > env.new && mv env.new env.sh
        why: That undoes Friday's change, and brings back the fault that it was made for.
      - line: awk -F, '{ print $1 "," $2 + {{ levy }} }' routes.csv > r && mv r routes.csv
        why: Changing the data hides the fault. The wrong program still runs.
      - chmod -x opt/{{ old }}/{{ tool }}
    right:
      - echo 'export PATH="$PWD/opt/{{ new }}:$PATH"' >> env.sh
      - echo 'PATH="$PWD/opt/{{ new }}:$PATH:$PWD/opt/{{ old }}"' > env.sh
      - echo "export PATH=\"$PWD/opt/{{ new }}:\$PATH\"" >> env.sh

  - id: no-room
    topic: Disk quota exceeded
    skills: [disk-usage, find-by-property]
    note: >-
      No boat may leave until its passenger list is filed, and filing has failed since breakfast. A *quota* is a limit on
      the room that one folder or user may take. Here a script enforces it, so your real disk is in no danger.
    let: {w: words(9), people: names(4)}
    dir: filing
    files:
      filing/store/README.txt: |
        The law requires us to keep the lists, charts, photos and stock records here.
        A name that ends in .part is an upload that never finished, and is of no use.
      "filing/store/lists/{{ w[0] }}.csv": "{{ people[0] }},adult\n{{ people[1] }},child\n"
      filing/store/stock/engine.parts.csv: "impeller,{{ number(2, 9) }}\n"
      "filing/store/photos/{{ w[1] }}/": ""
      filing/store/charts/: ""
      filing/today.csv: "{{ people[2] }},adult\n{{ people[3] }},adult\n"
      filing/file-list.sh: |
        #!/bin/sh
        # Files today's list. It stands in for a disk that allows store/ 56000 bytes.
        if [ "$(find store today.csv -type f -exec cat {} + | wc -c)" -gt 56000 ]; then
          echo 'cannot write store/today.csv: Disk quota exceeded' >&2
          exit 1
        fi
        cp today.csv store/today.csv && echo 'The list is filed.'
    setup: |
      fill() { dd if=/dev/urandom bs=1024 count="$1" > "filing/store/$2"; }
      fill 36 charts/{{ w[2] }}.chart
      fill 8 photos/{{ w[1] }}/{{ w[3] }}.jpg
      chmod 755 filing/file-list.sh
      cp -R filing .kept
      fill 16 photos/{{ w[1] }}/.{{ w[4] }}.jpg.part
      fill 20 lists/.{{ w[5] }}.csv.part
      fill 14 charts/{{ w[6] }}.chart.part
    challenge:
      goal: Get `./file-list.sh` to work, without editing it or today's list. Whatever has to be kept in `store` must stay there as it is.
      nudge: The largest file is not always the one to go. Read the store's own note, and remember what a plain listing leaves out.
      tool: "`du -a` or `find` shows hidden files too, and `find` with `-name` can delete just one kind."
    command: find store -type f -name '*.part' -delete
    check:
      describe: Today's list can be filed, and every record is still there.
      all:
        - *kept
        - {expected: the list to be filed, script: ./file-list.sh, equals: The list is filed.}
    wrong:
      - line: rm store/charts/*
        why: That makes room, at the price of a chart that had to be kept.
      - line: find store -type f -name '*.part*' -delete
        why: That pattern also matches a stock record, whose name only has those letters in the middle.
      - line: rm store/*/*.part
        why: "`*` does not match hidden files, or look in deeper folders, so most of the waste is still there."
      - line: sed 's/56000/560000/' file-list.sh > f && cat f > file-list.sh
        why: A higher limit puts the fault off until another day.
    right:
      - mkdir spare && find store -name '*.part' -exec mv {} spare \;
      - rm store/*/*.part store/lists/.*.part store/photos/*/.*.part

  - id: the-missing-page
    topic: The page that is not there
    skills: [broken-links, read-logs]
    note: The website has said "not found" since last night's release, though nobody has deleted anything.
    let: {r: words(4), sailing: "number(10, 19)"}
    dir: website
    files:
      "{% for it in r %}website/releases/{{ it }}/index.html\n{% endfor %}": "The timetable of release {{ (path | split('/') | list)[2] }}: next sailing at {{ sailing }}:00\n"
      website/www/: ""
      website/releases.log: |
        Mon built {{ r[0] }}
        Mon tests passed for {{ r[0] }}
        Tue built {{ r[1] }}
        Tue built {{ r[2] }}
        Tue tests FAILED for {{ r[1] }}
        Wed tests passed for {{ r[2] }}
        Thu built {{ r[3] }}
        Thu tests FAILED for {{ r[3] }}
        Thu switched www/current by hand
      website/serve.sh: |
        #!/bin/sh
        cat www/current/index.html 2>/dev/null || { echo '404 not found' >&2; exit 1; }
    setup: chmod 755 website/serve.sh && cp -R website .kept && ln -s releases/{{ r[3] }} website/www/current
    challenge:
      goal: Make `./serve.sh` give the newest release that passed its tests. `www/current` must still be a symbolic link, and no file may change.
      nudge: Take a long listing of `www`. From which folder is a link's target looked up?
      tool: "`ln -sfn` replaces a link. A relative target starts from the folder that holds the link."
    command: ln -sfn ../releases/{{ r[2] }} www/current
    check:
      describe: The site serves the newest tested release, through a link.
      all:
        - *kept
        - {expected: the page of the newest release that passed, script: ./serve.sh, contains: ["release {{ r[2] }}:"]}
        - {expected: "`www/current` to be a link", probe: test -L www/current}
    wrong:
      - line: ln -sfn releases/{{ r[2] }} www/current
        why: That path is right from where you stand, but it is followed from inside `www`.
      - line: ln -sfn ../releases/{{ r[3] }} www/current
        why: The site is back, with a release that failed its tests.
      - rm www/current && cp -R releases/{{ r[2] }} www/current
    right: ['rm www/current && ln -s "$PWD/releases/{{ r[2] }}" www/current']

  - id: busy-for-ever
    topic: Busy for ever
    skills: [stale-locks]
    note: >-
      Each office job leaves a *lock file* while it runs, with its PID inside, so that it is never started twice. Since the
      power cut they all claim to be busy, and nothing is getting done. One of them is telling the truth.
    needs: [ps]
    let: {jobs: words(6)}
    dir: office
    files:
      office/locks/: ""
      office/status.sh: |
        #!/bin/sh
        for job in {{ jobs | sort | join(" ") }}; do
          if [ -e "locks/$job.lock" ]; then echo "$job busy"; else echo "$job free"; fi
        done
      .kept/office-job.sh: |
        # A stand-in for a long job. When it is started again, a lock that was emptied stays empty.
        lock=locks/{{ jobs[0] }}.lock
        if [ -s $lock ] || [ ! -e $lock ]; then echo $$ > $lock; fi
        touch -t 202401010900 $lock
        exec sleep 86400
    setup: |
      chmod 755 office/status.sh
      cp -R office .kept
      for job in {{ jobs[1:] | join(" ") }}; do sh -c 'echo $$' > "office/locks/$job.lock"; done
    background: exec sh ../.kept/office-job.sh
    challenge:
      goal: Make the unedited `./status.sh` show as free every job that is not really running. The one that is must keep running, and keep its lock.
      nudge: A lock's age proves nothing. What matters is whether its owner still exists.
      tool: "`ps -p PID` succeeds only if there is such a process. Try it for each lock before you use `rm`."
    command: for lock in locks/*.lock; do ps -p "$(cat "$lock")" > /dev/null || rm "$lock"; done
    lesson: ps
    check:
      describe: Only the job that is running has a lock, and it has not been disturbed.
      all:
        - *kept
        - expected: the running job to be busy, and all the others free
          script: ./status.sh
          any_order: true
          equals: "{% for it in jobs %}{{ it }} {{ 'busy' if loop.first else 'free' }}\n{% endfor %}"
        - {expected: the job that was running to be running still, probe: 'ps -o stat= -p "$(cat locks/{{ jobs[0] }}.lock)"', matches: '^\s*[^ZT\s]'}
    wrong:
      - line: rm locks/*.lock
        why: One of those locks had a living owner, and that job could now be started twice.
      - line: find locks -type f -mtime +1 -delete
        why: The oldest lock belongs to a long job that is still at work.
      - kill "$(cat locks/{{ jobs[0] }}.lock)"; rm {% for it in jobs[1:] %}locks/{{ it }}.lock {% endfor %}
    right:
      - for lock in locks/*; do kill -0 "$(cat "$lock")" || mv "$lock" "$lock.stale"; done

  - id: charged-twice
    topic: Charged twice
    skills: [count-distinct, filter-by-field]
    note: >-
      The card machine lost its signal all afternoon, and tried some payments again. The takings go to the bank at five, and
      the telephone has already started. Regulars often buy the same ticket twice in a day, and those payments are real.
    let: {ids: "shuffle(range(4100, 4999))[:40]", twice: "shuffle(range(1, 41))[:6]", people: names(5)}
    dir: takings
    files:
      takings/README.txt: "The columns of payments.csv are booking number, time, customer and pounds.\n"
      takings/payments.csv: |
        {% for id in ids %}
        {{ id }},14:{{ 10 + loop.index }}:05,{{ people[id % 5] }},{{ 8 + id % 3 * 4 }}
        {% if loop.index in twice %}
        {{ id }},14:{{ 10 + loop.index }}:41,{{ people[id % 5] }},{{ 8 + id % 3 * 4 }}
        {% endif %}
        {% endfor %}
    challenge:
      goal: Mend `payments.csv` so that every booking is charged exactly once, by its earliest row.
      nudge: The repeats are not identical lines. Decide which column makes two rows the same payment.
      tool: "`awk` can remember each booking number that it has seen. Write to a new file, and then move that into place."
    command: awk -F, '!seen[$1]++' payments.csv > mended.csv && mv mended.csv payments.csv
    check:
      describe: "`payments.csv` has the first row of every booking, and no other."
      all:
        - expected: every booking once, with its earliest row
          file: payments.csv
          any_order: true
          equals: |
            {% for id in ids %}
            {{ id }},14:{{ 10 + loop.index }}:05,{{ people[id % 5] }},{{ 8 + id % 3 * 4 }}
            {% endfor %}
    wrong:
      - line: sort -u payments.csv -o payments.csv
        why: A second try has a later time, so no two lines are the same.
      - line: awk -F, '!seen[$3 $4]++' payments.csv > m && mv m payments.csv
        why: That also drops the real payments of people who bought the same ticket again.
      - line: sort -r payments.csv | awk -F, '!seen[$1]++' > m && mv m payments.csv
        why: That keeps the last try of each, and not the first.
    right: ["sort payments.csv | awk -F, '$1 != last; { last = $1 }' > m && mv m payments.csv"]

  - id: the-desk-will-not-open
    topic: The desk will not open
    skills: [who-has-the-port, stop-a-process]
    note: >-
      There is a queue in the rain, and the booking desk's program gives up as soon as it starts. The tide feed runs on the same
      machine, and the skippers depend on it.
    needs: [lsof, ps, python3]
    let: {feed: 'word() ~ "-feed.py"'}
    dir: desk
    files:
      desk/run/: ""
      "desk/{{ feed }}": |
        """Stands in for two programs: the tide feed, and a trial copy of it that somebody left running."""
        import os
        import socket
        from pathlib import Path

        Path("run/tides.pid").write_text(f"{os.getpid()}\n")
        port = 0 if os.fork() else int(os.environ["PORT"])
        server = socket.create_server(("127.0.0.1", port))
        while True:
            server.accept()[0].close()
      desk/open-desk.py: &open-desk |
        #!/usr/bin/env python3
        """Stands in for the booking desk, which must listen on the port in PORT."""
        import os
        import socket
        import sys
        import time

        for _ in range(5):
            try:
                socket.create_server(("127.0.0.1", int(os.environ["PORT"]))).close()
                break
            except OSError as error:
                reason = os.strerror(error.errno)
                time.sleep(0.1)
        else:
            sys.exit(f"desk: port {os.environ['PORT']}: {reason}")
        print("The desk is open.")
    setup: chmod 755 desk/open-desk.py && cp -R desk .kept
    background: exec python3 {{ feed }}
    listens: true
    challenge:
      goal: Get `./open-desk.py` to work on its own port, which is in `$PORT`. Edit neither program, and keep the real tide feed running.
      nudge: Two processes look alike, so a name will not tell them apart. What does only one of them have?
      tool: "`lsof` with `-iTCP:` and the port names its listener, and `kill` asks that one to stop."
    command: kill "$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN)"
    lesson: lsof
    check:
      describe: The desk opens on its port, and the tide feed is still running.
      all:
        - *kept
        - {expected: the desk to open, script: ./open-desk.py, equals: The desk is open.}
        - {expected: the tide feed in `run/tides.pid` to be running still, probe: 'ps -o stat= -p "$(cat run/tides.pid)"', matches: '^\s*[^ZT\s]'}
    wrong:
      - line: kill "$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN)" "$(cat run/tides.pid)"
        why: The port is free, but the real tide feed has gone with the stray one.
      - line: PORT=0 ./open-desk.py
        why: It starts, but on a port where no customer will look for it.
    right: ['kill -9 $(lsof -t -i :"$PORT")']

  - id: the-unknown-stop
    topic: The stop that does not exist
    skills: [hidden-characters]
    note: >-
      The summer timetable was pasted in from a web page. The departure board now rejects some of its stops, although they are
      spelt exactly as in the list. Three people have checked, though only by eye. `od -c` showed you a file's bytes once before.
    let:
      stops: 'shuffle(["Café Quay", "Bjørn Point"] + (words(6) | map("title") | zip(["Bay", "Pier", "Sound", "Rock", "Head", "Slip"]) | map("join", " ") | list))'
      bad: shuffle(range(1, 17))[:4]
    dir: timetable
    files:
      timetable/stops.txt: "{% for it in stops %}{{ it }}\n{% endfor %}"
      timetable/summer.csv: |
        {% for it in stops + stops %}
        {{ "%02d" | format(5 + loop.index) }}:15,{{ it | replace(" ", "\u00a0") if loop.index in bad else it }}
        {% endfor %}
      timetable/board.sh: |
        #!/bin/sh
        while IFS=, read -r time stop; do
          grep -qxF "$stop" stops.txt || { echo "board: unknown stop: $stop" >&2; exit 1; }
          echo "$time to $stop"
        done < summer.csv
    setup: chmod 755 timetable/board.sh && cp -R timetable .kept && rm .kept/timetable/summer.csv
    challenge:
      goal: Make `./board.sh` show all sixteen sailings, with their stops properly spelt. Leave that script and `stops.txt` as they are.
      nudge: When two texts look the same and are not, compare their bytes.
      tool: "`od -c` shows every byte. The pair 302 240 is a no-break space, which `printf` can write for `sed` to replace."
    command: sed "s/$(printf '\302\240')/ /g" summer.csv > mended.csv && mv mended.csv summer.csv
    lesson: od
    check:
      describe: The board shows every sailing.
      all:
        - *kept
        - expected: all sixteen sailings on the board
          script: ./board.sh
          any_order: true
          equals: |
            {% for it in stops + stops %}
            {{ "%02d" | format(5 + loop.index) }}:15 to {{ it }}
            {% endfor %}
    wrong:
      - line: cut -d, -f2 summer.csv >> stops.txt
        why: The board is quiet, but the list of stops now has the fault in it too.
      - line: grep -F -f stops.txt summer.csv > m && mv m summer.csv
        why: The rejected sailings have gone, and they were real ones.
      - line: LC_ALL=C tr -cs '\n -~' ' ' < summer.csv > m && mv m summer.csv
        why: That replaces every byte outside ASCII, and some of those were letters of real names.
    right: ['LC_ALL=C awk ''{ gsub(/\302\240/, " "); print }'' summer.csv > m && cat m > summer.csv']

  - id: only-by-hand
    topic: It works when I run it
    skills: [bare-environment]
    note: >-
      The skippers have had no tide report all week. Yet `./report.sh` works every time that you type it. `./scheduler.sh` stands in
      for cron, and starts the job just as it is started at four each morning. Both take a day, such as `tue`.
    let: {tool: 'word() ~ "-tides"', harbours: words(3), minute: "number(10, 40)"}
    dir: tides
    path: [tides/tools]
    env: {HARBOUR: "{{ harbours[1] }}"}
    files:
      "tides/tools/{{ tool }}": |
        #!/bin/sh
        # Usage: {{ tool }} HARBOUR DAY < TABLE
        time=$(grep "^$1,$2," | cut -d, -f3)
        [ -n "$time" ] || { echo "{{ tool }}: no tide for the harbour '$1' on '$2'" >&2; exit 1; }
        echo "High water at $1 on $2 is at $time"
      tides/tides.csv: |
        {% for harbour in harbours %}
        {% set late = loop.index %}
        {% for day in ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] %}
        {{ harbour }},{{ day }},{{ 10 + loop.index }}:{{ minute + 5 * late }}
        {% endfor %}
        {% endfor %}
      tides/login.sh: |
        # What your own shell was given when you logged in.
        export HARBOUR={{ harbours[1] }}
        export PATH="$PWD/tools:$PATH"
      tides/report.sh: |
        #!/bin/sh
        {{ tool }} "$HARBOUR" "${1:-mon}" < tides.csv
      tides/scheduler.sh: |
        #!/bin/sh
        # A stand-in for cron.
        here=$(cd "$(dirname "$0")" && pwd)
        cd / && env -i PATH=/usr/bin:/bin "$here/report.sh" "${1:-mon}"
    setup: chmod 755 tides/*.sh && cp -R tides .kept && rm .kept/tides/report.sh .kept/tides/login.sh
    challenge:
      goal: Make `./scheduler.sh DAY` print the same report as you get by hand, for any day. The scheduler, the tool and the tide table are not yours to change.
      nudge: Your shell gives a job three things that a scheduler does not. Mend one error, and the next will show itself.
      tool: In `report.sh`, `cd "$(dirname "$0")"` goes to the script's own folder. It must then set up its own `PATH` and variables.
    command: |-
      cat > report.sh <<'EOF'
      #!/bin/sh
      cd "$(dirname "$0")" || exit 1
      . ./login.sh
      {{ tool }} "$HARBOUR" "${1:-mon}" < tides.csv
      EOF
    lesson: crontab
    check:
      describe: The scheduler gets the right report, on any day.
      all:
        - *kept
        - expected: the scheduler to get our harbour's report for Friday and for Sunday
          script: ./scheduler.sh fri && ./scheduler.sh sun
          equals: |
            High water at {{ harbours[1] }} on fri is at 15:{{ minute + 10 }}
            High water at {{ harbours[1] }} on sun is at 17:{{ minute + 10 }}
    wrong:
      - line: export PATH="$PWD/tools:$PATH"; ./scheduler.sh
        why: A scheduler does not start from your shell, so nothing that you export reaches the job.
      - line: printf '#!/bin/sh\n./report.sh "$1"\n' > scheduler.sh
        why: Real cron cannot be told to borrow your shell. It is the job that must stand alone.
      - line: printf '#!/bin/sh\necho "%s"\n' "$(./report.sh)" > report.sh
        why: That gives Monday's tide on every day of the week.
    right:
      - printf '#!/bin/sh\n"%s/tools/{{ tool }}" {{ harbours[1] }} "${1:-mon}" < "%s/tides.csv"\n' "$PWD" "$PWD" > report.sh

  - id: the-jammed-queue
    topic: Nobody has been told
    skills: [trace-a-script, search-many-files]
    note: >-
      The noon boat is cancelled, and passengers are still turning up for it. Their messages are waiting in `queue`. The sender
      gives up each time, and does not say on which.
    let: {ids: "shuffle(range(100, 999))[:18]", nameless: "ids[:2]", sound: "ids[3:]", people: names(6)}
    dir: messages
    files:
      "{% for it in sound %}messages/queue/{{ it }}.msg\n{% endfor %}": "To: {{ pick(people) }}\nText: booking {{ path[-7:-4] }} is cancelled\n"
      "{% for it in nameless %}messages/queue/{{ it }}.msg\n{% endfor %}": "Text: booking {{ path[-7:-4] }} is cancelled\n"
      "messages/queue/{{ ids[2] }}.msg": "To: \nText: booking {{ ids[2] }} is cancelled\n"
      messages/sent/: ""
      messages/held/: ""
      messages/send.sh: |
        #!/bin/sh
        for message in queue/*.msg; do
          [ -e "$message" ] || break
          grep -q '^To: [A-Z]' "$message" || { echo 'send: bad message, giving up' >&2; exit 1; }
          echo 'Delivered' >> "$message"
          mv "$message" sent/
        done
        echo 'The queue is empty.'
    setup: chmod 755 messages/send.sh && mkdir -p .kept/messages && cp messages/send.sh .kept/messages
    challenge:
      goal: Get the unedited `./send.sh` through the whole queue. Put the messages that cannot be sent in `held`, as they are, for the office to follow up. All the rest must go out.
      nudge: Find out what the sender asks of a message. More than one falls short, and not all in the same way.
      tool: "`sh -x send.sh` shows each command as it runs. `grep -L` names the files that lack a pattern."
    command: "mv $(grep -L '^To: [A-Z]' queue/*.msg) held"
    lesson: grep
    check:
      describe: Every sound message is sent, and the others are in `held`.
      all:
        - *kept
        - expected: the sender to empty the queue
          script: ./send.sh
          equals: The queue is empty.
          then:
            - expected: every message that cannot be sent to be in `held`, and no other
              probe: find held -type f -exec grep -h '^Text' {} +
              any_order: true
              equals: "{% for it in ids[:3] %}Text: booking {{ it }} is cancelled\n{% endfor %}"
            - expected: all fifteen sound messages to be delivered by the sender
              probe: find sent -type f -exec grep -q Delivered {} \; -exec grep -h '^Text' {} +
              any_order: true
              equals: "{% for it in ids[3:] %}Text: booking {{ it }} is cancelled\n{% endfor %}"
    wrong:
      - line: mv queue/*.msg held
        why: The queue is empty, and still nobody has been told.
      - line: "rm $(grep -L '^To: [A-Z]' queue/*.msg)"
        why: The queue moves again, but those passengers can no longer be traced.
      - line: mv $(grep -L '^To:' queue/*.msg) held
        why: One message has that line, with nobody's name on it.
      - line: "mv $(grep -L '^To: [A-Z]' queue/*.msg) held; mv queue/*.msg sent"
        why: Filing a message under `sent` does not deliver it.
    right: ['until ./send.sh; do mv "queue/$(ls queue | head -n 1)" held; done']

  - id: room-but-no-room
    topic: Full, with room to spare
    skills: [find-by-property, act-on-found-files]
    note: >-
      Customers cannot sign in: "no space left on device". But `du` says that the folder is tiny. A disk has a limit on the
      number of its files, or *inodes*, as well as on their size, and a script stands in for that limit here.
    let: {ids: "shuffle(range(1000, 1400))[:84]", sessions: "ids[:78]", passes: "ids[78:]"}
    dir: sign-in
    files:
      sign-in/README.txt: |
        In state/, a .session file is somebody's visit. It is dead once it has not changed for 30 days.
        A .pass file is a season ticket. It is good for life, and we have no other copy.
      "{% for it in sessions %}sign-in/state/{{ it }}.session\n{% endfor %}": "basket {{ number(1, 99) }}\n"
      "{% for it in passes %}sign-in/state/{{ it }}.pass\n{% endfor %}": "season ticket {{ number(1000, 9999) }}\n"
      sign-in/sign-in.sh: |
        #!/bin/sh
        # It stands in for a disk that allows state/ 24 files.
        if [ "$(find state -type f ! -name new.session | wc -l)" -ge 24 ]; then
          echo 'cannot create state/new.session: No space left on device' >&2
          exit 1
        fi
        echo 'basket 0' > state/new.session && echo 'Signed in.'
    setup: |
      chmod 755 sign-in/sign-in.sh
      cp -R sign-in .kept
      cd sign-in/state
      touch -t 202403010900 *.pass {{ ids[:70] | join(".session ") }}.session
      cd ../../.kept/sign-in/state
      rm {{ ids[:70] | join(".session ") }}.session
    challenge:
      goal: Get the unedited `./sign-in.sh` to work. Nobody may lose a live session or a season ticket.
      nudge: The folder's note says what is dead. It takes two tests to pick those files out.
      tool: "`find` with `-name` and `-mtime`. List what it finds before you add `-delete`."
    command: find state -name '*.session' -mtime +30 -delete
    check:
      describe: Signing in works, and every live session and season ticket is still there.
      all:
        - *kept
        - {expected: signing in to work, script: ./sign-in.sh, equals: Signed in.}
    wrong:
      - line: rm state/*.session
        why: That also signs out the people who are in the middle of booking.
      - line: find state -type f -mtime +30 -delete
        why: The season tickets are old too, and they were still good.
    right: ["mkdir attic && find state -name '*.session' ! -mtime -30 -exec mv {} attic \\;"]

  - id: not-secure
    topic: This site is not secure
    skills: [check-a-certificate]
    note: >-
      Since midnight the boats' tablets have refused to talk to the office. A server proves who it is with a *certificate*: its
      name, its public key and two dates, signed by an *authority* that the client trusts. `./connect.sh` does what a tablet does.
    needs: [openssl]
    let: {host: 'word() ~ ".ferry.test"'}
    dir: tablets
    files:
      tablets/server/: ""
      tablets/authority/README.txt: |
        This is the company's own certificate authority. Every tablet trusts ca.crt, and we cannot change that.

        Read a certificate:      openssl x509 -in CERT -noout -subject -issuer -dates
        Ask for a certificate:   openssl req -new -key KEY -subj /CN=NAME -out REQUEST
        Sign a request:          openssl x509 -req -in REQUEST -CA CA_CERT -CAkey CA_KEY -CAcreateserial -days DAYS -out CERT
      tablets/connect.sh: |
        #!/bin/sh
        # A stand-in for a tablet that calls the server.
        fail() { echo "connect: $1" >&2; exit 1; }
        openssl verify -CAfile authority/ca.crt server/site.crt >&2 || fail 'the certificate is not trusted'
        openssl x509 -in server/site.crt -noout -subject -nameopt RFC2253 | grep -qE 'CN={{ host }}(,|$)' ||
          fail 'the certificate is for another name'
        [ "$(openssl x509 -in server/site.crt -noout -pubkey)" = "$(openssl pkey -in server/site.key -pubout)" ] ||
          fail 'the certificate does not fit the key of the server'
        echo 'Connected to {{ host }}.'
      .kept/issue/index.txt: ""
      .kept/issue/serial: "1000\n"
      .kept/issue/ca.conf: |
        [req]
        distinguished_name = names
        x509_extensions = authority
        [names]
        [authority]
        basicConstraints = critical, CA:true
        [ca]
        default_ca = ferry
        [ferry]
        database = index.txt
        serial = serial
        new_certs_dir = .
        default_md = sha256
        policy = policy
        [policy]
        commonName = supplied
    setup: |
      chmod 755 tablets/connect.sh
      cd .kept/issue
      ca=../../tablets/authority/ca site=../../tablets/server/site
      for key in $ca.key $site.key; do openssl ecparam -name prime256v1 -genkey -noout -out $key; chmod 600 $key; done
      openssl req -config ca.conf -new -x509 -key $ca.key -subj '/CN=Ferry Authority' -days 3650 -out $ca.crt
      openssl req -config ca.conf -new -key $site.key -subj /CN={{ host }} -out old.csr
      openssl ca -config ca.conf -batch -notext -cert $ca.crt -keyfile $ca.key -in old.csr -startdate 240101000000Z -enddate 250101000000Z -out $site.crt
      cd ../..
      cp -R tablets .kept
      rm .kept/tablets/server/site.crt .kept/tablets/server/site.key
    challenge:
      goal: Make `./connect.sh` succeed, now and for at least 60 days. The tablets cannot be changed, so leave that script and the authority's own files as they are.
      nudge: Read the server's certificate, and note its name. A certificate cannot be edited, only issued again, and the authority has left instructions.
      tool: "`openssl req` makes a request from the server's key, and `openssl x509 -req` signs it with the authority's."
    command: openssl req -new -key server/site.key -subj /CN={{ host }} -out site.csr && openssl x509 -req -in site.csr -CA authority/ca.crt -CAkey authority/ca.key -CAcreateserial -days 90 -out server/site.crt
    trains: [security]
    check:
      describe: A tablet accepts the server, and still will in 60 days.
      all:
        - *kept
        - {expected: a tablet to connect, script: ./connect.sh, equals: "Connected to {{ host }}."}
        # An hour short of 60 days, so that `-days 60` is enough.
        - {expected: the certificate to last for 60 days, script: openssl x509 -in server/site.crt -noout -checkend 5180400}
    wrong:
      - line: openssl req -new -x509 -key server/site.key -subj /CN={{ host }} -days 90 -out server/site.crt
        why: That certificate is signed by itself, and no tablet has a reason to trust it.
      - line: sed 's/verify /verify -no_check_time /' connect.sh > c && cat c > connect.sh
        why: Switching the test off silences the warning, and lets in any expired certificate.
      - line: openssl req -new -key server/site.key -subj /CN={{ host }} | openssl x509 -req -CA authority/ca.crt -CAkey authority/ca.key -CAcreateserial -out server/site.crt
        why: Without `-days` a certificate lasts for 30 days, so this would all happen again next month.
      - cp authority/ca.crt server/site.crt
    right:
      - openssl ecparam -name prime256v1 -genkey -noout -out server/site.key && openssl req -new -key server/site.key -subj /O=Ferry/CN={{ host }} | openssl x509 -req -CA authority/ca.crt -CAkey authority/ca.key -set_serial 7 -days 60 -out server/site.crt

  - id: the-job-that-never-ran
    topic: The job that never ran
    skills: [trace-a-script, change-permissions]
    note: >-
      A month ago a colleague added a nightly count of the lifejackets. The inspector has just asked for it, and it has never
      once appeared. There is no error in any log.
    let: {w: words(4), jackets: "number(60, 180)"}
    dir: nightly
    files:
      nightly/lockers.txt: "fore {{ jackets }}\naft 40\n"
      "nightly/jobs/10-{{ w[0] }}": "#!/bin/sh\necho 'Fuel ordered.'\n"
      "nightly/jobs/20-{{ w[1] }}.sh": |
        #!/bin/sh
        awk '{ n += $2 } END { print "Lifejackets:", n }' lockers.txt
      "nightly/jobs/30-{{ w[2] }}": "#!/bin/sh\n# Switched off until the winter.\necho 'Evening sailings cancelled.'\n"
      "nightly/jobs/40-{{ w[3] }}": "#!/bin/sh\necho 'Tills closed.'\n"
      nightly/run-jobs.sh: |
        #!/bin/sh
        # A stand-in for run-parts, which runs the jobs in /etc/cron.daily.
        for job in jobs/*; do
          case ${job#jobs/} in *[!A-Za-z0-9_-]*) continue ;; esac
          if [ -x "$job" ]; then "$job"; fi
        done
    setup: |
      chmod 644 nightly/jobs/*
      chmod 755 nightly/run-jobs.sh nightly/jobs/[14]0-*
      cp -R nightly .kept
      rm .kept/nightly/jobs/20-*
    challenge:
      goal: Make `./run-jobs.sh` count the lifejackets too, once. Leave that script and the other jobs as they are, and start nothing that is meant to be off.
      nudge: The runner passes over some files without a word, for two different reasons.
      tool: "`sh -x run-jobs.sh` shows where each job is dropped. Then `mv` and `chmod`."
    command: mv jobs/20-{{ w[1] }}.sh jobs/20-{{ w[1] }} && chmod +x jobs/20-{{ w[1] }}
    check:
      describe: The nightly run has the count in it, beside what it did before.
      all:
        - *kept
        - expected: the fuel, the tills and a true count of other lockers, and nothing else
          script: ./run-jobs.sh
          files: {lockers.txt: "fore 11\naft 12\ndeck 13\n"}
          any_order: true
          equals: "Fuel ordered.\nLifejackets: 36\nTills closed."
    wrong:
      - line: chmod +x jobs/20-{{ w[1] }}.sh
        why: That was one of two reasons. The runner is also particular about names.
      - line: mv jobs/20-{{ w[1] }}.sh jobs/20-{{ w[1] }} && chmod +x jobs/*
        why: That also wakes a job that was switched off on purpose.
    right: ["chmod u+x jobs/20-*.sh && ln -s 20-{{ w[1] }}.sh jobs/25-lifejackets"]

  - id: the-guesser
    topic: Somebody at the door
    skills: [rank-by-frequency, filter-by-field]
    note: >-
      Staff keep being locked out of their accounts for too many wrong passwords. In `access.log`, each line has an address, a
      method, a page and a status, and 401 means that the caller was refused.
    let:
      hosts: shuffle(range(2, 250))[:15]
      rows: shuffle([0] * 90 + [1] * 60 + [2] * 30 + (range(3, 14) | list) * 7)
    dir: door
    files:
      door/README.txt: "The firewall shuts out every address in blocked.txt, which has one on each line.\n"
      door/blocked.txt: "203.0.113.{{ hosts[14] }}\n"
      door/access.log: |
        {% for it in rows %}
        198.51.100.{{ hosts[it] }} {{ "POST /login 200" if it == 0 else "GET /health 401" if it == 1 else "POST /login 401" if it == 2 else pick(["GET /fares 200", "GET /times 200", "POST /login 200", "POST /login 401"]) }}
        {% endfor %}
    setup: cp -R door .kept && rm .kept/door/blocked.txt
    challenge:
      goal: Shut out the one address that is guessing passwords, and nobody else. Keep the log, and whoever is blocked already.
      nudge: The busiest caller may be your own kiosk, and the most refused a harmless monitor. What would guessing look like?
      tool: Keep the refused requests for `/login`, then count by address with `sort` and `uniq -c`. Append with `>>`.
    command: grep ' /login 401' access.log | cut -d' ' -f1 | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }' >> blocked.txt
    check:
      describe: "`blocked.txt` has gained the guesser's address, and only that."
      all:
        - *kept
        - {expected: the address that was there and the guesser's, file: blocked.txt, loose: true, any_order: true, equals: "203.0.113.{{ hosts[14] }}\n198.51.100.{{ hosts[2] }}"}
    wrong:
      - line: echo 198.51.100.{{ hosts[0] }} >> blocked.txt
        why: That is the busiest caller, and every one of its sign-ins succeeded.
      - line: echo 198.51.100.{{ hosts[1] }} >> blocked.txt
        why: That caller is often refused, but it has never tried to sign in.
      - line: grep ' 401' access.log | cut -d' ' -f1 | sort | uniq -c | sort -rn | awk 'NR == 1 { print $2 }' >> blocked.txt
        why: That caller is refused most often, but it has never tried to sign in.
      - line: echo 198.51.100.{{ hosts[2] }} > blocked.txt
        why: "`>` replaces the list, so the address that was blocked before is let in again."
    right: ["awk '$3 == \"/login\" && $4 == 401 && ++n[$1] == 20 { print $1 }' access.log >> blocked.txt"]

  - id: full-again
    topic: Full again
    skills: [disk-usage, search-many-files]
    note: >-
      The till stops every other day because its log folder is over its quota. Each time somebody empties the log, and two
      days later it is back. The settings say that only errors are logged.
    needs: [gzip]
    let: {w: words(5), codes: "shuffle(range(100, 999))[:3]", rank: "shuffle([20, 40, 60])"}
    dir: till
    files:
      till/till.conf: "# One of: off, error, debug\nlog_level=error\nprinter=none\n"
      "till/conf.d/{{ rank[0] }}-{{ w[0] }}.conf": "printer={{ w[3] }}\nlog_level=debug\n"
      "till/conf.d/{{ rank[1] }}-{{ w[1] }}.conf": "# log_level=error\ncurrency=GBP\n"
      "till/conf.d/{{ rank[2] }}-{{ w[2] }}.conf": "drawer={{ w[4] }}\n"
      till/logs/till.log: |
        {% for n in range(360) %}
        {% if n % 120 == 50 %}
        earlier ERROR card reader fault {{ codes[n // 120] }}
        {% endif %}
        earlier DEBUG asked the card reader, try {{ n }}
        {% endfor %}
      till/sell.sh: |
        #!/bin/sh
        # One day's sales. It stands in for a disk that allows logs/ 10000 bytes.
        for file in till.conf conf.d/*.conf; do . "./$file"; done
        if [ "$(find logs -type f -exec cat {} + | wc -c)" -gt 10000 ]; then
          echo 'cannot write logs/till.log: Disk quota exceeded' >&2
          exit 1
        fi
        day=${1:-today}
        if [ "$log_level" = debug ]; then
          awk -v day="$day" 'BEGIN { while (n++ < 150) print day, "DEBUG asked the card reader, try", n }' >> logs/till.log
        fi
        [ "$log_level" = off ] || echo "$day ERROR the paper is low" >> logs/till.log
        echo "Tickets printed on $printer."
    setup: chmod 755 till/sell.sh && mkdir -p .kept/till && cp till/sell.sh .kept/till
    challenge:
      goal: >-
        Get the unedited `./sell.sh` to work day after day, on the printer that it is set up for, and still log its errors. The supplier
        wants the `ERROR` lines that are in the log now, so keep them somewhere in this folder.
      nudge: There is a mess and there is its cause, and you need to deal with both. When a setting is made twice, the last one wins.
      tool: "`grep -r log_level .` finds every place that sets it. `grep ERROR` can cut the log down to what matters."
    command: echo log_level=error >> conf.d/{{ rank[0] }}-{{ w[0] }}.conf && grep ERROR logs/till.log > errors.log && mv errors.log logs/till.log
    lesson: grep
    check:
      describe: The till works for five days running and logs its errors, and the earlier errors are kept.
      all:
        - *kept
        - expected: the three earlier errors to be kept
          probe: find . -type f -exec gzip -dcf {} + | grep -a 'ERROR card reader' | sort -u
          contains: ["fault {{ codes[0] }}", "fault {{ codes[1] }}", "fault {{ codes[2] }}"]
        - expected: five days of sales in a row, on the usual printer
          script: ./sell.sh mon && ./sell.sh tue && ./sell.sh wed && ./sell.sh thu && ./sell.sh fri
          contains: ["Tickets printed on {{ w[3] }}."]
          then:
            - {expected: new errors still to be logged, file: logs/till.log, contains: [fri ERROR the paper is low]}
    wrong:
      - line: grep ERROR logs/till.log > e && mv e logs/till.log
        why: There is room today, but whatever filled the log is still at it.
      - line: mv logs/till.log . && rm conf.d/{{ rank[0] }}-{{ w[0] }}.conf
        why: That file had another setting in it, and the till now has no printer.
      - line: mv logs/till.log . && echo log_level=off > conf.d/99-quiet.conf
        why: The log stays small, and the next real fault will leave no trace.
      - echo log_level=error > conf.d/99-quiet.conf && rm logs/till.log
    right: [echo log_level=error > conf.d/99-quiet.conf && gzip logs/till.log]

  - id: the-crew-list
    topic: Half a crew
    skills: [archives, loop-over-files]
    note: >-
      Payday, and most of the crew are missing from `crew.csv`. Nobody knows when it happened. There is a backup from each of the last
      eight nights, and a backup copies a damaged file as faithfully as a sound one.
    needs: [tar, gzip]
    let: {good: "number(3, 6)", people: names(9), rate: "number(110, 160)"}
    dir: payroll
    files:
      payroll/backups/: ""
      payroll/README.txt: "A whole crew.csv ends with the line END. Night 8 is the newest backup.\n"
      .kept/crew.txt: "{% for it in people %}{{ it }},{{ rate + 7 * loop.index }}\n{% endfor %}"
    setup: |
      cd payroll
      for night in 1 2 3 4 5 6 7 8; do
        if [ $night -le {{ good }} ]; then head -n $((night + 3)) ../.kept/crew.txt; echo END; else head -n 3 ../.kept/crew.txt; fi > crew.csv
        echo "Overtime up to night $night" > overtime.txt
        tar -czf backups/night-$night.tar.gz crew.csv overtime.txt
      done
      head -n 2 ../.kept/crew.txt > crew.csv
      echo 'Overtime up to this morning' > overtime.txt
      cd ..
      cp -R payroll .kept
      rm .kept/payroll/crew.csv
    challenge:
      goal: Bring back the newest whole version of `crew.csv`. Everything else here must stay as it is.
      nudge: Look inside the backups before you unpack any of them, as they hold more than the file that you want.
      tool: "`tar -xzOf ARCHIVE crew.csv` prints one member, and without the `O` it extracts only that one."
    command: for night in backups/*; do if tar -xzOf "$night" crew.csv | grep -qx END; then tar -xzf "$night" crew.csv; fi; done
    lesson: tar
    check:
      describe: "`crew.csv` is its newest whole version, and nothing else has gone back in time."
      all:
        - *kept
        - expected: the newest whole list of the crew
          file: crew.csv
          equals: "{% for it in people[:good + 3] %}{{ it }},{{ rate + 7 * loop.index }}\n{% endfor %}END"
    wrong:
      - line: tar -xzf backups/night-8.tar.gz crew.csv
        why: The newest backup was made after the damage.
      - line: tar -xzf backups/night-1.tar.gz crew.csv
        why: That list is whole, but people have joined since.
      - line: tar -xzf backups/night-{{ good }}.tar.gz
        why: That unpacks the old overtime as well, over this morning's.
      - echo END >> crew.csv
    right: ["mkdir look && tar -xzf backups/night-{{ good }}.tar.gz -C look && cp look/crew.csv ."]

  - id: backup-complete
    topic: Backup complete
    skills: [fail-properly, archives]
    note: >-
      After that fright you try restoring the bookings too, and their backup has nothing in it. The job has reported success every
      night for a year.
    needs: [tar, gzip]
    let: {folder: 'word() ~ "-bookings"', ids: "shuffle(range(100, 999))[:3]"}
    dir: backup
    files:
      "{% for it in ids %}backup/{{ folder }}/{{ it }}.txt\n{% endfor %}": "booking {{ path[-7:-4] }} for {{ name() }}\n"
      backup/CHANGES.txt: "Last spring: moved the bookings to {{ folder }}, where the desk now writes them.\n"
      backup/backup.sh: |
        #!/bin/sh
        tar -czf backup.tar.gz bookings 2>/dev/null
        echo 'Backup complete'
    setup: chmod 755 backup/backup.sh && cp -R backup .kept && rm .kept/backup/backup.sh && cd backup && ./backup.sh
    challenge:
      goal: >-
        Mend `./backup.sh` so that each run puts all the bookings in `backup.tar.gz`. If their folder ever goes missing, it must fail, and not say
        `Backup complete`. Keep its paths relative, as it also runs on the other pier.
      nudge: There are two faults. One broke the backup, and the other kept anyone from hearing about it.
      tool: Take away `2>/dev/null` to see the error. `set -e`, or `|| exit 1`, stops a script when a command fails.
    command: |-
      cat > backup.sh <<'EOF'
      #!/bin/sh
      set -e
      tar -czf backup.tar.gz {{ folder }}
      echo 'Backup complete'
      EOF
    lesson: set
    check:
      describe: The backup holds old and new bookings, and says so when it fails.
      all:
        - *kept
        - expected: a new run to back up every booking, and one made tomorrow
          script: ./backup.sh > /dev/null && tar -xzOf backup.tar.gz
          files: {"{{ folder }}/new.txt": "booking made tomorrow\n"}
          contains: ["booking {{ ids[0] }} ", "booking {{ ids[1] }} ", "booking {{ ids[2] }} ", booking made tomorrow]
        - expected: a failing exit status, and no claim of success, when the bookings' folder is missing
          script: mv {{ folder }} ../moved-away && ! ./backup.sh 2>&1
          lacks: [Backup complete]
    wrong:
      - line: tar -czf backup.tar.gz {{ folder }}
        why: That is one good backup, which the job will overwrite tonight.
      - line: sed 's/ bookings / {{ folder }} /' backup.sh > b && cat b > backup.sh
        why: It works today, and will be just as silent the next time that it breaks.
      - line: ln -s {{ folder }} bookings
        why: "`tar` stores a symbolic link as a link, so the archive still has no bookings in it."
    right:
      - printf '#!/bin/sh\ntar -czf new.tar.gz -C {{ folder }} . && mv new.tar.gz backup.tar.gz && echo "Backup complete"\n' > backup.sh

  - id: only-in-the-morning
    topic: Only in the morning
    skills: [arithmetic, trim-a-variable]
    note: >-
      The arrivals board leaves gaps, but only for some of the early boats. By the time that anyone comes to look, it is
      working again. `./board.sh` draws it, and `./arrival.sh 14:30` prints when a boat that leaves then will get in.
    needs: [bash]
    let: {crossing: "number(35, 95)"}
    dir: arrivals
    files:
      arrivals/sailings.txt: "06:40\n07:{{ number(10, 50) }}\n08:15\n09:{{ number(10, 50) }}\n10:00\n12:30\n17:45\n"
      arrivals/board.sh: |
        #!/bin/sh
        while read -r leaves; do echo "$leaves arrives $(./arrival.sh "$leaves" 2>/dev/null)"; done < sailings.txt
      arrivals/arrival.sh: |
        #!/usr/bin/env bash
        set -e
        hour=${1%:*}
        minute=${1#*:}
        total=$((hour * 60 + minute + {{ crossing }})) && printf '%02d:%02d\n' $((total / 60 % 24)) $((total % 60))
    setup: chmod 755 arrivals/*.sh && cp -R arrivals .kept && rm .kept/arrivals/arrival.sh .kept/arrivals/board.sh
    challenge:
      goal: Mend `arrival.sh` so that it is right for every time of day written as `HH:MM`. Leave the times in `sailings.txt` as they are.
      nudge: Run it by itself on a time that fails, to see the error that the board hides. To the shell, a number that starts with 0 is in base eight.
      tool: "`${hour#0}` drops one leading zero, and in bash `10#$hour` forces base ten. Minutes have leading zeros too."
    command: sed 's/(hour /(10#$hour /; s/+ minute /+ 10#$minute /' arrival.sh > mended && cat mended > arrival.sh
    lesson: bash
    check:
      describe: "`arrival.sh` is right at any hour and minute."
      all:
        - *kept
        - expected: the right arrivals for 08:15, 09:30, 10:00, 14:08, 20:09, 23:50 and 00:00
          script: ./arrival.sh 08:15 && ./arrival.sh 09:30 && ./arrival.sh 10:00 && ./arrival.sh 14:08 && ./arrival.sh 20:09 && ./arrival.sh 23:50 && ./arrival.sh 00:00
          equals: |
            {% for it in [495, 570, 600, 848, 1209, 1430, 0] %}
            {{ "%02d:%02d" | format((it + crossing) // 60 % 24, (it + crossing) % 60) }}
            {% endfor %}
    wrong:
      - line: sed 's/^0//' sailings.txt > s && mv s sailings.txt
        why: That steers today's timetable round the fault, and leaves it for the next one.
      - line: sed 's/hour \* 60/10#$hour * 60/' arrival.sh > m && cat m > arrival.sh
        why: The hours are mended, but a boat can also leave at eight minutes past.
      - line: sed 's/hour \* 60 + minute/10#$hour * 60 + 10#$minute/; s/ % 24//' arrival.sh > m && cat m > arrival.sh
        why: The last boat gets in after midnight, when the hours start again.
    right:
      - sed 's/hour \* 60 + minute/${hour#0} * 60 + ${minute#0}/' arrival.sh > m && cat m > arrival.sh

  - id: the-ledger-is-locked
    topic: The ledger is locked
    skills: [stale-locks, find-a-process]
    note: >-
      The morning's bookings never reached the ledger, and posting them again says that it is locked. Whoever started the first run
      pressed some keys to get the prompt back, and went to lunch. That run has read the bookings, and holds the only copy. `kill -l`
      lists the signals, and not all of them end a process.
    needs: [ps]
    let: {ids: "shuffle(range(100, 999))[:5]"}
    dir: ledger
    files:
      ledger/ledger.txt: "booking {{ ids[0] }}\nbooking {{ ids[1] }}\n"
      ledger/post.sh: |
        #!/bin/sh
        if [ -e ledger.lock ]; then
          echo "post: the ledger is locked by process $(cat ledger.lock)" >&2
          exit 1
        fi
        echo 'Nothing is waiting to be posted.'
      .kept/post-bookings.sh: |
        # A stand-in for a run that was paused. It never leaves a batch half done.
        trap '' TERM INT HUP
        echo $$ > ledger.lock
        kill -STOP $$
        for id in {{ ids[2:] | join(" ") }}; do grep -q "$id" ledger.txt || echo "booking $id" >> ledger.txt; done
        rm -f ledger.lock
    setup: chmod 755 ledger/post.sh && cp -R ledger .kept && rm .kept/ledger/ledger.txt
    background: exec sh ../.kept/post-bookings.sh
    challenge:
      goal: Get the morning's bookings into `ledger.txt`, so that the first run is over and the unedited `./post.sh` works again.
      nudge: This lock's owner is alive. Ask what state it is in before you do anything that cannot be taken back.
      tool: "`ps -o pid,stat,args -p PID` shows `T` for a process that is stopped, as by Ctrl-Z. The signal CONT lets it go on."
    command: kill -CONT "$(cat ledger.lock)"
    check:
      describe: The first run has ended, its bookings are in the ledger, and the lock has gone.
      all:
        - *kept
        - {expected: the first run to be over, stopped: true}
        - expected: the two earlier bookings and the morning's three. If the run that held them was killed, reset the step
          file: ledger.txt
          any_order: true
          equals: "{% for it in ids %}booking {{ it }}\n{% endfor %}"
        - {expected: posting to work again, script: ./post.sh}
    wrong:
      - line: rm ledger.lock
        why: The message has gone, but the run that took the lock is still there, with the bookings.
      - line: kill -9 "$(cat ledger.lock)"; rm ledger.lock
        why: KILL leaves a process no chance to save, so the bookings that it held are lost.
    right: ['pid=$(cat ledger.lock); kill "$pid"; kill -s CONT "$pid"']

  - id: open-lists
    topic: Anyone can read them
    skills: [private-by-default, change-permissions]
    note: >-
      An auditor has found that every user of this machine can read the passenger lists. She found the same last year, and
      somebody put it right that very day. `./export.sh DAY` writes a new list each night. Every process has a *umask*, the
      permissions that it withholds from the files that it makes.
    let: {w: words(3), people: names(3)}
    dir: audit
    files:
      audit/passengers.csv: "{{ people[0] }},{{ number(10, 80) }}\n{{ people[1] }},{{ number(10, 80) }}\n"
      "audit/lists/mon.csv\naudit/lists/tue.csv\naudit/lists/{{ w[0] }}/{{ w[1] }}.csv\naudit/lists/.{{ w[2] }}.csv": "{{ pick(people) }},{{ number(10, 80) }}\n"
      audit/job.conf: "# Read by export.sh.\nfolder=lists\numask 022\n"
      audit/export.sh: |
        #!/bin/sh
        . ./job.conf
        sort passengers.csv > "$folder/${1:-today}.csv"
    setup: |
      chmod 755 audit/export.sh
      find audit/lists -type f -exec chmod 644 {} +
      cp -R audit .kept
      rm .kept/audit/job.conf .kept/audit/export.sh .kept/audit/lists/mon.csv .kept/audit/lists/tue.csv
    challenge:
      goal: Every file below `lists` must be readable and writable by its owner alone, and so must each one that `./export.sh` writes from now on. Keep all the lists.
      nudge: Last year's repair dealt with the files of the day. What decides the permissions of a new file?
      tool: "`find` with `-type f` and `chmod` for today. For tomorrow, the job's `umask`, which names the permissions to withhold."
    command: find lists -type f -exec chmod 600 {} + && echo 'umask 077' >> job.conf
    lesson: umask
    trains: [security]
    check:
      describe: The lists are private, and so is the next one.
      all:
        - {expected: the folders of lists still open to their owner, probe: 'find lists -type d ! -perm -700 -prune', equals: ""}
        - *kept
        - {expected: Monday's and Tuesday's lists to be kept, probe: test -s lists/mon.csv && test -s lists/tue.csv}
        - {expected: the number of lists with other permissions to be 0, probe: 'find lists -type f ! -perm 600 | wc -l', squeeze: true, equals: "0"}
        - expected: the export to work
          script: umask 022; ./export.sh next-week
          files: {passengers.csv: "Wren,41\n"}
          then:
            - {expected: a new list to be written with its passengers and to be private, file: lists/next-week.csv, mode: "600", equals: "Wren,41"}
    wrong:
      - line: find lists -type f -exec chmod 600 {} +
        why: That is last year's repair. Tonight's list will be as open as ever.
      - line: find lists -type f -exec chmod 600 {} +; umask 077
        why: That sets the mask of your own shell, and the job sets its own.
      - line: find lists -type f -exec chmod 600 {} +; { echo '#!/bin/sh'; echo 'umask 077'; tail -n +2 export.sh; } > e && cat e > export.sh
        why: The script reads `job.conf` after that line, and the last `umask` wins.
      - line: chmod 600 lists/*.csv && echo 'umask 077' >> job.conf
        why: "`*` does not reach hidden files, or those in deeper folders."
    right:
      - chmod -R go-rwx lists && echo 'chmod 600 "$folder/${1:-today}.csv"' >> export.sh

  - id: it-keeps-coming-back
    topic: It keeps coming back
    skills: [who-has-the-port, find-a-process]
    note: >-
      The second pier's desk will not open either, as last season's program has its port. The clerk has stopped that program three
      times this morning, and swears that it was gone each time.
    needs: [lsof, ps, python3]
    let: {old: 'word() ~ "-desk.py"', keeper: word()}
    dir: pier
    files:
      pier/open-desk.py: *open-desk
      "pier/{{ old }}": |
        """A stand-in for last season's desk. It holds the port, and hangs up on every caller."""
        import os
        import socket

        server = socket.create_server(("127.0.0.1", int(os.environ["PORT"])))
        while True:
            server.accept()[0].close()
      "pier/.services/{{ keeper }}.sh": |
        # A stand-in for a service manager, which starts its program again whenever that ends.
        echo $$ > .services/{{ keeper }}.pid
        trap 'kill $!; exit' TERM INT HUP
        while :; do
          python3 {{ old }} &
          wait $!
          sleep 1 &
          wait $!
        done
    setup: chmod 755 pier/open-desk.py && mkdir -p .kept/pier && cp pier/*.py .kept/pier
    background: exec sh .services/{{ keeper }}.sh
    listens: true
    challenge:
      goal: Free the port in `$PORT` for good, so that `./open-desk.py` works and nothing is left running that would take the port again. Keep both programs as they are.
      nudge: A program does not start itself. Every process has a parent.
      tool: "`lsof` gives the listener's PID, and `ps -o ppid= -p PID` its parent's. Read what that parent is before you use `kill`."
    command: kill "$(cat .services/{{ keeper }}.pid)"
    lesson: ps
    check:
      describe: The desk opens, and whatever kept taking its port has been stopped.
      all:
        - *kept
        - {expected: nothing left running that would take the port again, stopped: true}
        - {expected: the desk to open, script: ./open-desk.py, equals: The desk is open.}
    wrong:
      - line: kill "$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN)"
        why: That is what the clerk did. It will be back in a second.
      - line: kill -9 "$(cat .services/{{ keeper }}.pid)"
        why: KILL gave the parent no chance to stop its child, which still has the port.
    right: ['kill -9 "$(cat .services/{{ keeper }}.pid)" "$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN)"']

  - id: written-down
    topic: It should never have been written down
    skills: [substitute-text, compressed-logs]
    note: >-
      For a week the car deck's gate wrote each driver's PIN into its logs. The gate has been mended. The logs are evidence in an insurance
      claim, so they cannot simply be deleted.
    needs: [gzip]
    let: {n: "shuffle(range(1000, 9999, 37))[:12]", crash: word()}
    dir: gate
    files:
      gate/logs/gate.log: |
        07:02 opened booking={{ n[0] }} pin={{ n[1] }}
        07:09 changed booking={{ n[2] }} from pin={{ n[3] }} to pin={{ n[4] }}
        07:15 barrier struck by van {{ n[5] }}
      gate/logs/old/gate.log.1: |
        18:30 opened booking={{ n[6] }} pin={{ n[7] }}
        18:44 closed for the night
      "gate/logs/.{{ crash }}/last.txt": "last request: booking={{ n[8] }} pin={{ n[9] }}\n"
    setup: gzip -f gate/logs/old/gate.log.1
    challenge:
      goal: Leave no PIN anywhere in this folder. Each must read `pin=XXXX`, with nothing else in the logs changed, and each log under its present name and compressed if it is now.
      nudge: Find every place first. An ordinary search cannot see into some files, and a `*` passes over others.
      tool: "`find` lists them all. `sed` with the flag `g` does the replacing, between `gzip -d` and `gzip` where needed."
    command: gzip -d logs/old/gate.log.1.gz && for log in $(find logs -type f); do sed 's/pin=[0-9][0-9]*/pin=XXXX/g' "$log" > masked && mv masked "$log"; done && gzip logs/old/gate.log.1
    lesson: sed
    trains: [security]
    check:
      describe: No PIN is left in any file, and the logs are otherwise whole.
      all:
        - {expected: the number of lines with a PIN to be 0, probe: "find . -type f -exec gzip -dcf {} + | grep -a 'pin=[0-9]' | wc -l", squeeze: true, equals: "0"}
        - {expected: the old log to be compressed still, probe: gzip -t logs/old/gate.log.1.gz}
        - expected: every line of every log, with only the PINs changed
          probe: gzip -dcf logs/gate.log logs/old/gate.log.1.gz logs/.{{ crash }}/last.txt
          equals: |
            07:02 opened booking={{ n[0] }} pin=XXXX
            07:09 changed booking={{ n[2] }} from pin=XXXX to pin=XXXX
            07:15 barrier struck by van {{ n[5] }}
            18:30 opened booking={{ n[6] }} pin=XXXX
            18:44 closed for the night
            last request: booking={{ n[8] }} pin=XXXX
    wrong:
      - line: sed 's/pin=[0-9]*/pin=XXXX/g' logs/gate.log > m && mv m logs/gate.log
        why: That is the log in plain view, and there are others.
      - line: gzip -d logs/old/*.gz && find logs -type f -exec sed -i.bak 's/pin=[0-9]*/pin=XXXX/g' {} + && gzip logs/old/gate.log.1
        why: The backups that `sed` made have every PIN in them.
      - line: gzip -d logs/old/*.gz && for f in $(find logs -type f); do sed 's/[0-9]\{4\}/XXXX/g' "$f" > m && mv m "$f"; done && gzip logs/old/gate.log.1
        why: Booking numbers have four digits too, and they were part of the evidence.
    right:
      - gzip -d logs/old/*.gz && find logs -type f -exec sed -i.bak -E 's/(pin=)[0-9]{4}/\1XXXX/g' {} + && find logs -name '*.bak' -delete && gzip logs/old/gate.log.1

  - id: the-first-boat
    topic: The first boat of the summer
    skills: [stale-locks, hidden-characters, disk-usage, fix-the-path]
    note: >-
      Ten to six on the busiest day of the year. There was a storm in the night, somebody has been helping from a Windows laptop, and
      the boat cannot leave without its clearance. You have met every one of these faults before.
    needs: [ps]
    let: {tool: 'word() ~ "-clearance"', w: words(4), aboard: "number(80, 240)"}
    dir: departure
    files:
      "departure/tools/{{ tool }}": |
        #!/bin/sh
        echo "Cleared to sail with $(cat aboard.txt) aboard."
      departure/aboard.txt: "{{ aboard }}\n"
      departure/env.sh: "export PATH=\"$PATH:$PWD/tools\"\r\n"
      departure/records/README.txt: "Keep every record. A name that ends in .tmp is left over from a crash.\n"
      "departure/records/{{ w[0] }}/": ""
      departure/depart.sh: |
        #!/bin/sh
        fail() { echo "depart: $1" >&2; exit 1; }
        [ ! -e depart.lock ] || fail 'another run has the lock'
        # This stands in for a disk that allows records/ 40000 bytes.
        [ "$(find records -type f -exec cat {} + | wc -c)" -le 40000 ] || fail 'records: Disk quota exceeded'
        . ./env.sh
        {{ tool }}
      .kept/hung-run.sh: |
        # A stand-in for last night's run, which has hung and has nothing to save.
        trap '' TERM INT HUP
        echo $$ > depart.lock
        exec sleep 86400
    setup: |
      chmod 755 departure/depart.sh
      chmod 644 departure/tools/*
      dd if=/dev/urandom bs=1024 count=30 > departure/records/{{ w[1] }}.dat
      cp -R departure .kept
      rm .kept/departure/env.sh
      dd if=/dev/urandom bs=1024 count=24 > departure/records/{{ w[0] }}/.{{ w[2] }}.tmp
    background: exec sh ../.kept/hung-run.sh
    challenge:
      goal: Get `./depart.sh` to clear the boat, without editing it or the tool that it calls. Last night's run has nothing worth saving and must really be gone. Lose no record.
      nudge: There are four faults, and each hides the next. Run it, mend one thing, and run it again.
      tool: "`kill -9` and `rm` for the hung run, `find` for the waste, `od -c` and `tr` for `env.sh`, and `chmod` for the tool."
    command: kill -9 "$(cat depart.lock)" && rm depart.lock && find records -name '*.tmp' -delete && tr -d '\r' < env.sh > env.new && mv env.new env.sh && chmod +x tools/{{ tool }} && ./depart.sh
    lesson: kill
    check:
      describe: Last night's run has gone, every record is kept, and the boat is cleared.
      all:
        - *kept
        - {expected: "last night's run to be gone, and not only unlocked or asked to stop", stopped: true}
        - {expected: "a clearance, here for 7 passengers", script: ./depart.sh, files: {aboard.txt: "7\n"}, equals: Cleared to sail with 7 aboard.}
    wrong:
      - line: rm depart.lock; find records -name '*.tmp' -delete; echo 'PATH="$PATH:$PWD/tools"' > env.sh; chmod +x tools/*
        why: The boat is cleared, but last night's run is still there, now with no lock to show for it.
      - line: kill -9 "$(cat depart.lock)"; rm depart.lock records/*.dat; echo 'PATH="$PATH:$PWD/tools"' > env.sh; chmod +x tools/*
        why: The largest file was a record.
      - line: kill $(cat depart.lock)
        why: A plain `kill` only asks, and a process may ignore it. See whether it has gone before you remove the lock that has its PID.
    right:
      - kill -s KILL "$(cat depart.lock)"; mv depart.lock records/*/.*.tmp ..; echo "PATH=\"$PWD/tools:\$PATH\"" > env.sh; chmod 755 tools/*
