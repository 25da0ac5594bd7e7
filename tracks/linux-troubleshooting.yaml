name: Linux Troubleshooting
category: Skill Based
order: 6
description: >-
  You are on call for a museum's audio guide, and it is a long night. Read logs, repair permissions and
  links, find what filled the disk, and stop runaway processes.
trains: [linux, debugging]

files:
  HANDOVER.txt: |
    This folder stands in for the audio guide's server.
    Logs are in logs/, settings in config/, and visitors' downloads in data/.
    Run guidectl to see how the handsets are doing.
  logs/web.log: |
    21:40:02 INFO served tour 4 to handset 17
    21:58:47 WARN the guide service is not answering
    21:59:17 WARN the guide service is not answering
  logs/guide/service.log: |
    21:39:55 INFO loaded 12 tours
    21:58:40 FATAL cannot run start.sh: permission denied
  logs/sync/nightly.log: |
    21:00:00 INFO copying new recordings
    21:00:09 FATAL no space left on device
  config/guide.conf: |
    tours=12
    languages=en,fr,cy

steps:
  - id: read-the-logs
    topic: Start with the logs
    skills: [read-logs, search-many-files]
    note: >-
      Ten at night, and the handsets have gone quiet. Before you change anything, find out what the machine has already
      told you. `-r` searches every file below a folder, and says which one each line came from.
    command: grep -r FATAL logs
    trains: [debugging]
    check:
      describe: Your command prints the fatal errors from all the logs, and no routine lines.
      all:
        - {expected: both fatal errors and no other lines, output: true, contains: [cannot run start.sh, no space left], lacks: [INFO, WARN]}
        - expected: the fatal errors of another night too, whichever logs they are in
          again: true
          files:
            logs/web.log: "03:10:00 DEBUG idle\n03:12:44 FATAL out of memory\n"
            logs/sync/maps/weekly.log: "04:00:00 INFO starting\n04:00:02 FATAL no route to the map server\n"
          contains: [out of memory, no route to the map server, cannot run start.sh, no space left]
          lacks: [INFO, DEBUG]
    wrong:
      - line: grep FATAL logs/*.log
        why: That pattern matches only the logs directly inside `logs`, and not those in the folders below.
      - line: cat logs/*/*.log
        why: "`cat` prints every line, so the routine ones are mixed in with the errors."
      - line: cat logs/*/*.log | grep FATAL
        why: That reads only the logs that are exactly one folder down, which happens to be enough tonight.
      - grep -rv INFO logs
      - grep -rE 'cannot|space' logs
    right: ["find logs -name '*.log' -exec cat {} + | grep -i fatal", "grep -rh FATAL logs | cut -d' ' -f3-"]

  - id: older-logs
    topic: Has it happened before?
    skills: [compressed-logs]
    note: >-
      Logs are *rotated*: each night the current one is numbered and compressed with gzip. A plain search sees only noise
      in those. Leave them compressed, as the disk is short of room.
    needs: [gzip]
    files:
      logs/old/service.log.1: "Tuesday 09:00:01 INFO loaded 12 tours\nTuesday 17:30:00 INFO closing\n"
      logs/old/service.log.2: "Monday 09:00:02 INFO loaded 11 tours\nMonday 14:12:31 FATAL settings changed by the installer\nMonday 14:20:00 INFO restarted by hand\n"
    setup: gzip -f logs/old/service.log.1 logs/old/service.log.2
    challenge:
      goal: Search all the compressed logs in `logs/old`, and print only their `FATAL` lines. Leave no unpacked copy there.
      nudge: Unpack them into a pipe instead of onto the disk.
      tool: "`gzip` with `-d` to decompress and `-c` to print, piped into `grep`."
    command: gzip -dc logs/old/*.gz | grep FATAL
    check:
      describe: Your command prints the one old fatal error, and both logs are still compressed.
      all:
        - {expected: the fatal line alone, output: true, contains: [settings changed by the installer], lines: 1}
        - {expected: "both logs still compressed, with no unpacked copy", dir: logs/old, equals: "service.log.1.gz\nservice.log.2.gz"}
        - expected: the fatal lines of other logs too, whichever of them has one
          again: true
          setup: |
            printf 'Friday 08:00:00 FATAL no tours found\nFriday 09:00:00 WARN slow start\n' | gzip > logs/old/service.log.1.gz
            printf 'Sunday 10:00:00 INFO ran the installer\nSunday 11:00:00 FATAL out of memory\n' | gzip > logs/old/service.log.2.gz
          contains: [no tours found, out of memory]
          lines: 2
    wrong:
      - line: gzip -dc logs/old/*.gz
        why: That prints the whole of both logs, routine lines and all.
      - line: gzip -d logs/old/*.gz && grep -r FATAL logs/old
        why: That unpacks the logs onto the disk, in place of the compressed ones.
      - line: gzip -dc logs/old/service.log.2.gz | grep FATAL
        why: That searches one of the logs, and the error could have been in either.
      - gzip -dc logs/old/*.gz | grep installer
      - gzip -dk logs/old/*.gz && grep -h FATAL logs/old/*.[12]
    right: ['for log in logs/old/*; do gunzip < "$log"; done | grep FATAL', zgrep FATAL logs/old/*]

  - id: read-permissions
    topic: Read the permissions
    skills: [read-permissions]
    note: >-
      The log blamed permissions. A long listing starts with ten characters: the kind of file, and then three each for its
      owner, its group and everyone else. `r` is read, `w` is write and `x` is execute, and a dash means no.
    files:
      start.sh: &start |
        #!/bin/sh
        echo 'The audio guide is running.'
    modes: {start.sh: "644"}
    command: ls -l start.sh
    trains: [linux]
    check:
      describe: Your command shows the permissions of `start.sh`.
      all:
        - {expected: "the permissions of `start.sh`, in letters or digits", output: true, matches: 'rw-r--r--|\b0?644\b'}
        - {expected: "the permissions of `start.sh` itself, whatever they are", again: true, setup: chmod 751 start.sh, matches: 'rwxr-x--x|\b0?751\b'}
    wrong:
      - line: ls start.sh
        why: Without `-l`, a listing shows only the name.
      - line: cat start.sh
        why: Permissions are not part of a file's text, so `cat` does not show them.
      - line: ls -l HANDOVER.txt
        why: Those are another file's permissions, which happen to be the same.
    right: [ls -la, stat -c %A start.sh, stat -c %a start.sh, stat start.sh, ls -l start.sh | cut -c1-10]

  - id: allow-it-to-run
    topic: Let it run
    skills: [change-permissions]
    note: >-
      There was no `x` anywhere. `chmod` takes who (`u` for the owner, `g` the group, `o` others), then `+` or `-`, then the
      permission. Grant the least that solves the problem: opening a file to everyone only hides the fault.
    files:
      start.sh: *start
    modes: {start.sh: "644"}
    command: chmod u+x start.sh && ./start.sh
    check:
      describe: Its owner can run `start.sh`, and nobody else can change it.
      all:
        - {expected: "`start.sh` to be executable, and otherwise unchanged", file: start.sh, executable: true, equals: *start}
        - {expected: "its owner still able to read it, as a script must be read to be run", probe: find start.sh -perm -400, equals: start.sh}
        - {expected: no write permission for the group or others, probe: find start.sh -perm -020 -o -perm -002, equals: ""}
    wrong:
      - line: sh start.sh
        why: Handing the file to `sh` runs it this once, but leaves its permissions as they were.
      - line: chmod a+wx start.sh
        why: "`a+wx` lets every user change the script as well as run it."
      - line: chmod u=x start.sh
        why: "`=` replaces the owner's permissions, so the script can no longer be read."
    right: [chmod 755 start.sh, chmod 700 start.sh]

  - id: a-private-key
    topic: A key that anyone can read
    skills: [change-permissions]
    note: >-
      The backup now refuses to use its key, because other people could read it. Permissions can also be written as three
      digits, for owner, group and others. Add up 4 for read, 2 for write and 1 for execute, so that `754` is `rwxr-xr--`.
    files:
      config/backup.key: &key |
        A stand-in for a private key.
    modes: {config/backup.key: "664"}
    challenge:
      goal: Let the owner of `config/backup.key` read and write it, and let nobody else do anything with it.
      nudge: Work out one digit for each of the three kinds of user. Two of them get nothing.
      tool: "`chmod`, with three digits or with `go-rw`."
    command: chmod 600 config/backup.key
    trains: [security]
    check:
      describe: Only its owner can read or write the key, and nobody can run it.
      all:
        - {expected: "read and write for the owner, and nothing else", file: config/backup.key, mode: "600", equals: *key}
    wrong:
      - line: chmod o-r config/backup.key
        why: "`o` means only those outside the file's group, so the group can still read and write it."
      - line: chmod 700 config/backup.key
        why: A 7 includes permission to execute, which a key does not need.
    right: [chmod go-rw config/backup.key]

  - id: a-closed-folder
    topic: A door without a handle
    skills: [folder-permissions]
    note: >-
      The web server runs as another user and cannot play the recordings, although each file is readable. Look at the folder,
      with `ls -ld`. On a folder, `r` lets you list it and `x` lets you pass through it, and you need that `x` on every folder
      along a path.
    files:
      recordings/tour-1.txt: "Welcome to the fossil gallery.\n"
    modes: {recordings: "700", recordings/tour-1.txt: "644"}
    command: chmod 755 recordings
    check:
      describe: Everyone can list and enter `recordings`, only its owner can change it, and the recording is as it was.
      all:
        - {expected: the permissions `rwxr-xr-x` on the folder, dir: recordings, mode: "755", contains: [tour-1.txt]}
        - {expected: the recording to keep its own permissions, file: recordings/tour-1.txt, mode: "644"}
    wrong:
      - line: chmod go+r recordings
        why: "`r` lets others list the folder, but without `x` they cannot reach anything in it."
      - line: chmod 755 recordings/tour-1.txt
        why: The file was already readable, and it is the folder that keeps others out.
      - line: chmod -R 755 recordings
        why: "`-R` reaches the recording too, and marks it as a program."
    right: [chmod go+rx recordings, chmod -R go+rX recordings]

  - id: open-to-all
    topic: The installer's mess
    skills: [find-by-property, change-permissions]
    note: >-
      Monday's installer left some files that any user could overwrite. `find` can search by permission: `-perm -100`, for
      instance, matches whatever its owner may execute. It can also run a command on what it finds, with `-exec COMMAND {} +`.
    files:
      site/index.html: "<h1>Audio guide</h1>\n"
      site/tours/list.txt: "fossils\nsteam\n"
      site/tours/refresh.sh: "#!/bin/sh\necho refreshed\n"
      site/staff/rota.txt: "Nights: you\n"
    modes: {site: "755", site/tours: "755", site/staff: "755", site/index.html: "644", site/tours/list.txt: "666", site/tours/refresh.sh: "757", site/staff/rota.txt: "660"}
    challenge:
      goal: Take write permission away from *others* on every file below `site` that has it. Change no other permission.
      nudge: Digits would set all nine permissions at once, and these files differ. Letters can remove just one.
      tool: "`find` with `-perm -002`, and `chmod` with `o-w`."
    command: find site -type f -perm -002 -exec chmod o-w {} +
    check:
      describe: No file below `site` can be written by others, and every other permission is as it was.
      all:
        - {expected: the number of files that others can write to be 0, probe: find site -type f -perm -002 | wc -l, squeeze: true, equals: "0"}
        - {expected: the list of tours to keep its other permissions, file: site/tours/list.txt, mode: "664"}
        - {expected: the script to keep its other permissions, file: site/tours/refresh.sh, mode: "755"}
        - {expected: the rota to be left alone, file: site/staff/rota.txt, mode: "660"}
        - {expected: the home page to be left alone, file: site/index.html, mode: "644"}
        - {expected: no folder with changed permissions, probe: 'find site -type d ! -perm 755', equals: ""}
    wrong:
      - line: chmod 644 site/tours/*
        why: Digits set all nine permissions at once, so these files lost some that they should have kept.
      - line: chmod o-w site/tours/list.txt
        why: That mends one file, but it is not the only one that others can write to.
      - chmod -R o-w site && chmod 750 site/staff
    right: [chmod o-w site/*/*, chmod -R o-w site]

  - id: command-not-found
    topic: Command not found
    skills: [fix-the-path]
    note: >-
      The handover says to run `guidectl`, and the shell has never heard of it, though there it is in `tools`. The shell looks
      for commands only in the folders listed in `PATH`, with colons between them. Add to that list, and take care not to replace it.
    files:
      tools/guidectl: |
        #!/bin/sh
        echo '12 tours loaded, 40 handsets charging'
    modes: {tools/guidectl: "755"}
    command: export PATH="$PWD/tools:$PATH" && guidectl
    check:
      describe: "`PATH` has the full path of `tools` in it, and still has the system's folders."
      all:
        - {expected: the full path of `tools` in `PATH`, env: PATH, matches: '(^|:)/[^:]*/linux-troubleshooting/+(\./)?tools/?(:|$)'}
        - {expected: the system's folders still in `PATH`, env: PATH, matches: '/bin(:|$)'}
    wrong:
      - line: tools/guidectl
        why: Giving its path runs the program this once, but does not change where the shell looks for commands.
      - line: 'export PATH="$PWD/tools"'
        why: That replaces the whole list, so the shell can no longer find the system's own commands.
      - line: 'export PATH="tools:$PATH"'
        why: A relative path in `PATH` works only while you stay in this folder.
      - 'export PATH="/opt/sdk/tools:$PATH"'
    right: ['export PATH="$PATH:$PWD/tools"', 'cd tools && PATH="$(pwd)/:$PATH"']

  - id: invisible-characters
    topic: The script that looks fine
    skills: [fix-line-ends]
    note: >-
      `./charge.sh` is executable and looks perfect, yet the shell says that it cannot be run. It was last saved on Windows,
      which ends each line with an extra character, a *carriage return*, written `\r`. `od -c charge.sh` makes them visible.
    files:
      .charge.txt: |
        #!/bin/sh
        count=$(grep -c . handsets.txt)
        echo "Charging $count handsets"
      handsets.txt: "17\n18\n23\n"
    setup: |
      awk '{printf "%s\r\n", $0}' .charge.txt > charge.sh
      rm .charge.txt
      chmod 755 charge.sh
    challenge:
      goal: Remove the carriage returns from `charge.sh`, so that `./charge.sh` works.
      nudge: Filter it into a second file, as you cannot read and overwrite one file at once. Then mind the permissions when you put it back.
      tool: "`tr` with `-d` deletes a character. Follow it with `mv` and `chmod`."
    command: tr -d '\r' < charge.sh > charge.new && mv charge.new charge.sh && chmod +x charge.sh
    check:
      describe: "`./charge.sh` runs, and reports the number of handsets."
      all:
        - {expected: "`charge.sh` to be executable", file: charge.sh, executable: true}
        - {expected: the number of carriage returns left to be 0, probe: "tr -cd '\\r' < charge.sh | wc -c", squeeze: true, equals: "0"}
        - expected: the script to run and count a new list of five handsets
          script: ./charge.sh
          files: {handsets.txt: "1\n2\n3\n4\n5\n"}
          equals: Charging 5 handsets
    wrong:
      - line: tr -d '\r' < charge.sh > charge.new && mv charge.new charge.sh
        why: The carriage returns have gone, but a newly written file does not have the old one's permission to run.
      - line: chmod +x charge.sh
        why: The script was already executable, and the fault is in how its lines end.
      - line: tr -d '\r' < charge.sh > charge.sh
        why: "`>` empties the file before anything has read it, so the script is now blank."
      - awk 'NR < 3 { sub(/\r$/, "") } 1' charge.sh > fixed && cat fixed > charge.sh
    right: ["awk '{sub(/\\r$/, \"\"); print}' charge.sh > fixed && cat fixed > charge.sh"]

  - id: a-dead-end
    topic: A link to nowhere
    skills: [broken-links, symbolic-links]
    note: >-
      `cat current/VERSION` says that there is no such file, yet `ls` shows `current`. It is a *symbolic link*, a signpost to
      another path, made with `ln -s TARGET NAME`. A long listing shows where it points, and that release has been deleted.
    files:
      releases/2.3/VERSION: "2.3\n"
      releases/2.4/VERSION: "2.4\n"
    setup: ln -s releases/2.2 current
    challenge:
      goal: Make `current` a symbolic link to the newest release in `releases`.
      nudge: The old signpost is in the way. Removing a link never touches what it points to.
      tool: "`rm` and then `ln -s`, or `ln` with `-sfn` to replace it in one go."
    command: ln -sfn releases/2.4 current
    check:
      describe: "`current` is a link that leads to the newest release."
      all:
        - {expected: "`current` to lead to the newest release", probe: cat current/VERSION, equals: "2.4"}
        - {expected: "`current` to be a link, and not a copy", probe: test -L current}
        - {expected: the newest release still in its place, file: releases/2.4/VERSION, equals: "2.4"}
    wrong:
      - line: ln -sfn releases/2.3 current
        why: The link works now, but 2.3 is not the newest release.
      - line: rm current && cp -R releases/2.4 current
        why: A copy is a separate folder, and not a signpost to the release.
    right: [rm current && ln -s "$PWD/releases/2.4" current]

  - id: how-full
    topic: How full is the disk?
    skills: [disk-usage]
    note: >-
      Now for the other fatal error, "no space left on device". This reports on the disk that holds the folder you name, in units
      that people can read. The figures are your real disk's. If it has room and the error persists, try `-i`: a disk can also
      run out of *inodes*, one of which every file needs.
    command: df -h .

  - id: what-is-using-it
    topic: What is using the room?
    skills: [disk-usage]
    note: >-
      `df` says how full, and `du` says with what. `-s` gives one total for each name, and `-k` gives it in kilobytes so that it
      sorts as a number. Repeat this inside the largest folder until you reach the culprit.
    files: &data
      data/audio/fossils.txt: "A stand-in for a recording.\n"
      data/maps/ground-floor.txt: "A stand-in for a map.\n"
      data/cache/thumbnails/index.txt: "A list of small pictures.\n"
      data/cache/tmp/session.txt: "A visitor's place in a tour.\n"
    setup: &fill-data |
      dd if=/dev/urandom bs=1024 count=300 > data/audio/steam.raw
      dd if=/dev/urandom bs=1024 count=1500 > data/cache/tmp/.crash-4471
    command: du -sk data/* | sort -n
    check:
      describe: Your command shows the size of each folder in `data`.
      all:
        - {expected: a size beside `audio`, output: true, matches: '(?m)^\s*\d\S*[ \t]+\S*audio/?$|^\S*audio\W+\d\S*$'}
        - {expected: a size beside `cache`, output: true, matches: '(?m)^\s*\d\S*[ \t]+\S*cache/?$|^\S*cache\W+\d\S*$'}
        - {expected: a size beside `maps`, output: true, matches: '(?m)^\s*\d\S*[ \t]+\S*maps/?$|^\S*maps\W+\d\S*$'}
        # About 1500 kilobytes, in any of du's units.
        - expected: sizes that count what is inside each folder
          output: true
          matches: '(?m)^\s*(1[4-6]\d\d(\d{3})?|3[01]\d\d|1[.,][4-6]|2)[A-Za-z]*[ \t]+\S*cache/?$|^\S*cache\W+(1[4-6]\d\d(\d{3})?|3[01]\d\d|1[.,][4-6]|2)[A-Za-z]*$'
    wrong:
      - line: ls -l data
        why: For a folder, `ls -l` gives the size of its list of names, and not of the files inside it.
      - line: du -sk data
        why: "`-s` gives one total for each name, and you gave it only `data` itself."
      - line: ls -1s data
        why: For a folder, `ls -s` gives the size of its list of names, and not of the files inside it.
    right:
      - cd data && du -sh *
      - du -h -d 1 data
      - du -sm data/*
      - du -sk data/* | awk '{ print $2, $1 }'
      - find data -maxdepth 1 -type d -exec du -sk {} \;

  - id: the-space-hog
    topic: The space hog
    skills: [find-by-property, disk-usage]
    note: >-
      One folder is far larger than it should be, and a plain listing shows nothing odd. `find` can test sizes too: `-size +50k`
      matches anything over 50 kilobytes. Always look at what a search finds before you delete it.
    files: *data
    setup: *fill-data
    challenge:
      goal: Find the one file below `data` that is larger than a megabyte, and delete it. Keep everything else.
      nudge: Search by size, which finds hidden files as well. A megabyte is 1024 kilobytes.
      tool: "`find` with `-type f` and `-size`, then `rm` with the path that it prints."
    command: find data -type f -size +1024k && rm data/cache/tmp/.crash-4471
    check:
      describe: The large file is gone, and the other files in `data` are still there.
      all:
        # This comes first, because a miss of the next check shows the path.
        - {expected: the large file to be gone, absent: data/cache/tmp/.crash-4471}
        - {expected: no file over a megabyte left in this folder, probe: find . -type f -size +1024k, equals: ""}
        - {expected: the five other files to be kept, probe: find data -type f -size +0, contains: [fossils.txt, steam.raw, ground-floor.txt, index.txt, session.txt]}
    wrong:
      - line: rm data/audio/steam.raw
        why: That recording is well under a megabyte, and the real culprit does not show in a plain listing.
      - line: mv data/cache/tmp/.crash-4471 .
        why: Moving a file to another folder on the same disk frees no room.
      - line: rm data/cache/tmp/.crash-4471 data/cache/tmp/session.txt
        why: The large file has gone, but so has a small one that should have been kept.
      - line: "echo > data/cache/tmp/.crash-4471"
        why: Overwriting the file frees its room, but does not delete it.
    right: [cd data/cache/tmp && rm .crash-4471, find data -type f -size +1024k -delete]

  - id: old-uploads
    topic: Out with the old
    skills: [find-by-property, act-on-found-files]
    note: >-
      Uploads pile up for ever, and their names say nothing of their age. `find` knows when each file was last changed: `-mtime -7`
      means within the last week, and a `+` means longer ago. Ending `-exec` with `\;` runs its command once for each file.
    files:
      uploads/a41.txt: "old upload one\n"
      uploads/b07.txt: "new upload one\n"
      uploads/c93.txt: "old upload two\n"
      uploads/d12.txt: "new upload two\n"
      attic/: ""
    setup: touch -t 202001151200 uploads/a41.txt uploads/c93.txt
    challenge:
      goal: Move the files in `uploads` that were last changed more than 30 days ago into `attic`. Leave the newer ones.
      nudge: Get the search to list the right files first, and only then add the action.
      tool: "`find` with `-type f`, `-mtime` and `-exec mv`, where `{}` stands for each file."
    command: find uploads -type f -mtime +30 -exec mv {} attic \;
    check:
      describe: The old uploads are in `attic`, and only the recent ones are in `uploads`.
      all:
        - {expected: only the recent files in `uploads`, dir: uploads, equals: "b07.txt\nd12.txt"}
        - {expected: the two old files in `attic`, probe: cat attic/a41.txt attic/c93.txt, equals: "old upload one\nold upload two"}
    wrong:
      - line: mv uploads/* attic
        why: "`*` matches by name and knows nothing of age, so the recent uploads moved too."
      - line: 'find uploads -type f -mtime +30 -exec cp {} attic \;'
        why: Copying leaves the old files in `uploads` as well.
    right: [mv uploads/a41.txt uploads/c93.txt attic]

  - id: what-is-running
    topic: What is running?
    skills: [find-a-process]
    note: >-
      A job called `indexer.sh` should have finished hours ago. A harmless one really is running while this step is open. `ps -A`
      lists every *process*, and `-o` picks the columns: its number, or *PID*, its owner, and its command. The brackets
      stop grep from finding itself.
    needs: [ps]
    files:
      jobs/indexer.sh: &indexer |
        #!/bin/sh
        # A stand-in for a stuck job. It notes its PID, and waits until it is asked to stop.
        sleep 86400 &
        trap 'kill $!; echo "index saved" > indexer.log; exit' TERM INT HUP
        rm -f indexer.log
        echo $$ > indexer.pid
        wait
    background: sh jobs/indexer.sh
    command: ps -A -o pid,user,args | grep '[i]ndexer.sh'
    check:
      describe: Your command shows the running indexer, with its PID.
      all:
        - {expected: a line with a PID and the indexer's command, output: true, matches: '(?m)(^| )\d+ .*sh jobs/indexer\.sh( |$)|sh jobs/indexer\.sh( .*)? \d+( |$)'}
    wrong:
      - line: ls -l jobs/indexer.sh
        why: That shows the script's file on disk, and not whether it is running.
      - line: cat jobs/indexer.sh
        why: That shows what the script says, and not whether it is running.
      - line: ps -A -o user,time,args | grep '[i]ndexer.sh'
        why: That finds the process, but none of those columns is its PID.
    right: [ps -ef | grep indexer, 'ps -o args,pid -p "$(cat indexer.pid)"']

  - id: ask-it-to-stop
    topic: Ask it to stop
    skills: [stop-a-process]
    note: >-
      Despite its name, `kill` only sends a *signal*. The usual one, TERM, asks a process to tidy up and leave. Many services
      write their PID to a file, which is safer than matching by name. Your real programs are running here too, so never guess a number.
    files:
      jobs/indexer.sh: *indexer
    setup: rm -f indexer.pid indexer.log
    background: sh jobs/indexer.sh
    command: kill "$(cat indexer.pid)"
    check:
      describe: The indexer has saved its work, and is no longer running.
      all:
        - {expected: the indexer to have stopped, stopped: true}
        - {expected: "the indexer to have saved its work as it left. If it was given no chance, reset the step", file: indexer.log, equals: index saved}
    wrong:
      - line: rm indexer.pid
        why: The PID file is only a note of the number, so deleting it leaves the process running.
      - line: kill -0 "$(cat indexer.pid)"
        why: Signal 0 only tests whether the process is there, and does not ask it to stop.
      - line: kill -9 "$(cat indexer.pid)"
        why: Signal 9 is not a request. It ends the process before it can tidy up.
    right: [kill -s TERM "$(cat indexer.pid)", kill -HUP "$(cat indexer.pid)"]

  - id: it-will-not-listen
    topic: It will not listen
    skills: [stop-a-process]
    note: >-
      The converter has hung so badly that it ignores a polite request. Try one, and see. There is a signal that no process can
      ignore, but it leaves no chance to save or tidy up, so it is always the last resort. `kill -l` lists the signals.
    files:
      jobs/converter.sh: |
        #!/bin/sh
        # A stand-in for a hung job, which ignores requests to stop.
        trap '' TERM INT HUP
        echo $$ > converter.pid
        exec sleep 86400
    background: sh jobs/converter.sh
    challenge:
      goal: Stop the converter. Its PID is in `converter.pid`.
      nudge: The signal that you need is acted on by the system, and never reaches the process.
      tool: "`kill` with the signal KILL, which is number 9."
    command: kill -KILL "$(cat converter.pid)"
    check:
      describe: The converter is no longer running.
      all:
        - {expected: the converter to have stopped, stopped: true}
    wrong:
      - line: kill "$(cat converter.pid)"
        why: A plain `kill` sends TERM, which is only a request, and this process ignores it.
      - line: rm converter.pid
        why: The PID file is only a note of the number, so deleting it leaves the process running.
    right: [kill -9 "$(cat converter.pid)"]

  - id: who-has-the-port
    topic: Address already in use
    skills: [who-has-the-port]
    note: >-
      The guide cannot start, because something already listens on its *port*, whose number is in `$PORT`. `lsof` lists open files,
      and a network socket is one. `-nP` keeps addresses as numbers, and the rest asks only for the listener on that port.
    needs: [lsof, python3]
    files:
      jobs/preview.py: &preview |
        """A stand-in for a forgotten server. It holds a loopback port, and hangs up on every caller."""
        import os
        import socket

        server = socket.create_server(("127.0.0.1", int(os.environ["PORT"])))
        while True:
            server.accept()[0].close()
    background: python3 jobs/preview.py
    listens: true
    command: lsof -nP -iTCP:"$PORT" -sTCP:LISTEN
    trains: [networking]
    check:
      describe: Your command shows the program that is listening on the port, with its PID.
      all:
        - {expected: the listening program's name and PID, output: true, matches: '(?im)python\S*([ \t]+|pid=)\d+|(^| )\d+[ /].*python'}
        - {expected: the program to be found by its port, used: [lsof, ss, netstat, fuser]}
    wrong:
      - line: echo "$PORT"
        why: That prints the port's number, and not which program is listening on it.
      - line: ps -A -o pid,args | grep '[p]review.py'
        why: That finds a program by its name, and says nothing of which port it has.
    right:
      - lsof -i :"$PORT"
      - lsof -nP -i :"$PORT" | awk '{ print $1, $2 }'
      - ps -p "$(lsof -t -i :"$PORT")"

  - id: free-the-port
    topic: Free the port
    skills: [who-has-the-port, stop-a-process]
    note: It is a preview server that somebody forgot, and it wrote no PID file. Stopping every Python program would be quick, and would take innocent ones with it.
    needs: [lsof, python3]
    files:
      jobs/preview.py: *preview
    background: python3 jobs/preview.py
    listens: true
    challenge:
      goal: Stop the one process that is listening on the port in `$PORT`.
      nudge: You know how to learn its PID, and what to do with one.
      tool: "`lsof` with `-t` prints only PIDs, which `$(...)` can hand to `kill`."
    command: kill "$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN)"
    lesson: lsof
    check:
      describe: The forgotten server is no longer running.
      all:
        - {expected: the server on the port to have stopped, stopped: true}
    wrong:
      - line: rm jobs/preview.py
        why: A running program is already in memory, so deleting its file does not stop it.
      - line: 'lsof -t -iTCP:"$PORT"'
        why: That finds the process's PID, but does nothing to the process.
    right: ['pid=$(lsof -t -iTCP:"$PORT" -sTCP:LISTEN) && kill -TERM "$pid"']

  - id: before-the-doors-open
    topic: Before the doors open
    skills: [stop-a-process, change-permissions]
    note: >-
      Dawn. The ticket kiosk is down as well, and the first school party is due at nine. Work as you have all night: run it, read the
      error, fix that one thing, and run it again.
    dir: kiosk
    files:
      kiosk/launch.sh: &launch |
        #!/bin/sh
        fail() {
          echo "kiosk: $1" >&2
          exit 1
        }
        [ ! -e kiosk.pid ] || fail 'an old kiosk is still running, or has left kiosk.pid behind'
        [ -n "$(find card.key -perm 600)" ] || fail 'card.key must be readable and writable by its owner alone'
        [ -f prices.txt ] || fail 'cannot read prices.txt'
        echo "The kiosk is open. $(cat prices.txt)"
      kiosk/card.key: *key
      kiosk/seasons/summer.txt: "Adults 9, children free.\n"
      jobs/old-kiosk.sh: |
        #!/bin/sh
        # A stand-in for yesterday's kiosk, which has hung.
        echo $$ > kiosk.pid
        exec sleep 86400
    modes: {kiosk/launch.sh: "644", kiosk/card.key: "644"}
    setup: ln -s seasons/winter.txt kiosk/prices.txt
    background: sh ../jobs/old-kiosk.sh
    challenge:
      goal: Get `./launch.sh` to open the kiosk with the summer prices, without editing it or anything in `seasons`. Yesterday's kiosk must really be stopped.
      nudge: There are four faults. Read the PID file before you remove it, and take a long listing of the folder.
      tool: "`chmod` twice, `kill` and `rm` for the old kiosk, and `ln` for the prices."
    command: chmod u+x launch.sh && kill "$(cat kiosk.pid)" && rm kiosk.pid && chmod 600 card.key && ln -sf seasons/summer.txt prices.txt && ./launch.sh
    lesson: kill
    check:
      describe: Yesterday's kiosk has stopped, and the unedited `./launch.sh` opens today's.
      all:
        - {expected: "`launch.sh` to be executable, and otherwise unchanged", file: launch.sh, executable: true, equals: *launch}
        - {expected: yesterday's kiosk to have stopped, stopped: true}
        - {expected: the key to be kept, file: card.key, equals: *key}
        - {expected: "`seasons` to be as it was", probe: "grep -r '' seasons", equals: "seasons/summer.txt:Adults 9, children free."}
        - {expected: the kiosk to open with the summer prices, script: ./launch.sh, equals: "The kiosk is open. Adults 9, children free."}
    wrong:
      - line: chmod u+x launch.sh && rm kiosk.pid && chmod 600 card.key && ln -sf seasons/summer.txt prices.txt
        why: Removing the PID file silences the complaint, but yesterday's kiosk is still running.
      - line: chmod u+x launch.sh && kill "$(cat kiosk.pid)" && rm kiosk.pid
        why: The old kiosk has gone, but the script reports one fault at a time, and there are more.
      - line: chmod u+x launch.sh && kill "$(cat kiosk.pid)" && rm kiosk.pid && chmod 600 card.key && mv seasons/summer.txt seasons/winter.txt
        why: The link leads somewhere now, but the summer prices are filed as the winter's.
    right:
      - kill "$(cat kiosk.pid)"; rm kiosk.pid prices.txt; cp seasons/summer.txt prices.txt; chmod go-r card.key; chmod 755 launch.sh
