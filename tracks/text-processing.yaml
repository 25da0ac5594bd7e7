name: Text Processing
category: Skill Based
order: 3
description: >-
  A city's bike-hire service had a bad morning, and you have its logs, its rides and its API's replies.
  Work out what happened with grep, cut, sort, sed, awk and jq.
trains: [regex, shell]

files:
  README.txt: |
    access.log    one request a line: address, two dashes, time, request, status, bytes
    app.log       what the service said: date, time, level, part, message
    rides.csv     one ride a line, under a heading
    service.conf  the service's settings
  access.log: &access |
    192.0.2.10 - - [14/May/2024:07:52:03 +0000] "GET /stations HTTP/1.1" 200 5120
    198.51.100.7 - - [14/May/2024:07:55:41 +0000] "POST /unlock HTTP/1.1" 200 312
    192.0.2.44 - - [14/May/2024:07:58:19 +0000] "GET /map HTTP/1.1" 200 500
    203.0.113.99 - - [14/May/2024:08:01:02 +0000] "GET /stations HTTP/1.1" 200 5120
    203.0.113.99 - - [14/May/2024:08:01:03 +0000] "GET /stations HTTP/1.1" 200 5120
    203.0.113.99 - - [14/May/2024:08:01:04 +0000] "GET /admin HTTP/1.1" 404 153
    198.51.100.7 - - [14/May/2024:08:02:30 +0000] "POST /unlock HTTP/1.1" 500 87
    203.0.113.99 - - [14/May/2024:08:02:31 +0000] "GET /stations HTTP/1.1" 503 64
    192.0.2.10 - - [14/May/2024:08:03:12 +0000] "POST /unlock HTTP/1.1" 500 87
    192.0.2.44 - - [14/May/2024:08:03:58 +0000] "POST /pay HTTP/1.1" 502 91
    203.0.113.99 - - [14/May/2024:08:04:00 +0000] "GET /stations HTTP/1.1" 503 64
    198.51.100.23 - - [14/May/2024:08:05:47 +0000] "GET /map HTTP/1.1" 200 20480
    192.0.2.10 - - [14/May/2024:08:06:09 +0000] "POST /unlock HTTP/1.1" 500 87
    203.0.113.99 - - [14/May/2024:08:06:10 +0000] "GET /login HTTP/1.1" 404 153
    198.51.100.7 - - [14/May/2024:08:07:33 +0000] "POST /unlock HTTP/1.1" 504 70
    203.0.113.99 - - [14/May/2024:08:08:15 +0000] "GET /stations HTTP/1.1" 429 41
    192.0.2.10 - - [14/May/2024:08:14:26 +0000] "POST /unlock HTTP/1.1" 200 312
    192.0.2.44 - - [14/May/2024:08:15:02 +0000] "POST /pay HTTP/1.1" 200 503
    198.51.100.7 - - [14/May/2024:08:16:40 +0000] "POST /unlock HTTP/1.1" 200 312
    192.0.2.10 - - [14/May/2024:08:41:55 +0000] "POST /return HTTP/1.1" 200 298
  app.log: &app |
    2024-05-14 07:50:00 INFO api started with 5 database connections
    2024-05-14 07:55:41 INFO locks released BK-1042 at Harbour
    2024-05-14 07:59:30 DEBUG db 2 connections in use
    2024-05-14 08:01:05 WARN db all connections in use
    2024-05-14 08:02:30 ERROR locks Timeout releasing BK-2210 at Market
    2024-05-14 08:03:12 ERROR locks timeout releasing BK-0317 at Station
    2024-05-14 08:03:40 DEBUG db 14 requests waiting
    2024-05-14 08:03:58 ERROR pay gateway refused the charge
    2024-05-14 08:06:09 WARN locks TIMEOUT again for BK-0317, will retry
    2024-05-14 08:08:15 INFO api rate limit switched on
    2024-05-14 08:12:00 DEBUG db 1 connection in use
    2024-05-14 08:14:26 INFO locks released BK-0317 at Station, last ERROR cleared
    2024-05-14 08:16:40 INFO locks released BK-2210 at Market
  rides.csv: &rides |
    ride,bike,from,to,minutes,plan
    r01,BK-1042,Harbour,Market,12,member
    r02,BK-0317,Station,Park,27,casual
    r03,BK-2210,Market,Harbour,9,member
    r04,BK-1188,Station,Harbour,104,casual
    r05,BK-1042,Market,Station,15,member
    r06,BK-0555,Park,Park,48,casual
    r07,BK-2210,Harbour,Station,7,member
    r08,BK-0317,Station,Market,31,member
    r09,BK-0903,Station,Museum,22,student
    r10,BK-1188,Harbour,Park,63,casual
    r11,BK-0555,Park,Market,18,student
    r12,BK-1042,Station,Harbour,30,member
  service.conf: &conf |
    # Settings for the hire service

    # Database
    db_host=db-old.internal
    db_pool=5

    # Reports read from a copy
    report_hosts=db-old.internal,db-old.backup
    map_colour=#2a9d8f

steps:
  - id: matching-lines
    topic: Find the lines that matter
    skills: [search-text]
    note: >-
      Just after eight, riders could not unlock their bikes. Start with what the service itself said.
      Nearly every tool in this track reads lines, keeps or changes some, and prints the result, leaving
      the file alone. The spaces in this pattern stop it matching the middle of a word. Your lines are also tried
      on files that you have not seen, so describe what you want and do not count on where it is.
    command: grep ' WARN ' app.log
    check:
      describe: Your command prints the two warnings in `app.log`.
      all:
        - {expected: "the two `WARN` lines, and no others", output: true, contains: [08:01:05 WARN db all connections in use, 08:06:09 WARN locks TIMEOUT], lines: 2}
        - expected: the warnings of another day's log too
          again: true
          files: &other-app
            app.log: |
              2024-06-02 17:00:00 INFO api started with 9 database connections
              2024-06-02 17:04:10 WARN pay gateway is slow
              2024-06-02 17:05:31 ERROR pay TimeOut charging for BK-7781
              2024-06-02 17:06:02 WARN db 8 connections in use
              2024-06-02 17:06:40 INFO locks swapped BK-4409 for BK-0026 at Park
              2024-06-02 17:07:15 FATAL db stopped after an ERROR
              2024-06-02 17:09:48 INFO db restarted
              2024-06-02 17:10:05 ERROR locks timeout releasing BK-5130 at Museum
              2024-06-02 17:11:27 WARN api 1200 requests waiting
              2024-06-02 17:12:00 INFO api rate limit switched on
              2024-06-02 17:20:36 INFO locks released BK-5130 at Museum
          contains: [17:04:10 WARN pay, 17:06:02 WARN db, 17:11:27 WARN api]
          lines: 3
    wrong:
      - line: cat app.log
        why: "`cat` prints every line, and cannot pick some out."
      - line: grep warn app.log
        why: "`grep` treats capitals and small letters as different, and the log writes its levels in capitals."
      - line: sed -n '4p;9p' app.log
        why: That picks lines by their place, and in another log the warnings are elsewhere.
    right: [awk '$3 == "WARN"' app.log]

  - id: any-case
    topic: Whatever the capitals
    skills: [refine-a-search]
    note: >-
      Three programmers spelt "timeout" in three ways. `-i` ignores letter case, and `-n` adds each line's
      number so that you can find it again. Single-letter options can share one dash.
    command: grep -in timeout app.log
    check:
      describe: Your command prints all three timeouts, each after its line number.
      all:
        - {expected: "lines 5, 6 and 9, each starting with its number", output: true, matches: '^\s*5\D.*Timeout releasing.*\n\s*6\D.*timeout releasing.*\n\s*9\D.*TIMEOUT again.*$'}
        - expected: the numbered timeouts of another log too, however they are spelt
          again: true
          files: *other-app
          matches: '^\s*3\D.*TimeOut charging.*\n\s*8\D.*timeout releasing.*$'
    wrong:
      - line: grep -n timeout app.log
        why: Without `-i`, only the spelling that is all in small letters matches.
      - line: grep -i timeout app.log
        why: That finds all three, but `grep` gives line numbers only when you ask with `-n`.
      - line: grep -nE 'Timeout|timeout|TIMEOUT' app.log
        why: That lists three spellings, and misses a fourth such as `TimeOut`.
    right: [cat -n app.log | grep -i timeout]

  - id: only-the-settings
    topic: Only the settings
    skills: [refine-a-search, regex-basics]
    note: >-
      A pattern is a *regular expression*: `^` means the start of the line, and `$` its end. grep can also
      be turned round, to print the lines that do not match. You want to see the settings without the
      clutter, but look closely at the last one.
    challenge:
      goal: Print `service.conf` without its blank lines and without the comment lines, which start with `#`.
      nudge: There are two kinds of line to drop. On a blank one, the end comes straight after the start.
      tool: "`grep` with `-v`, and either `-e` for each pattern or a pipe into a second `grep`."
    command: grep -v -e '^#' -e '^$' service.conf
    trains: [regex]
    check:
      describe: Your command prints the four settings, and nothing else.
      all:
        - expected: four settings, with no comments or gaps
          output: true
          equals: |
            db_host=db-old.internal
            db_pool=5
            report_hosts=db-old.internal,db-old.backup
            map_colour=#2a9d8f
        - expected: only the settings of another file too, where one has been turned into a comment
          again: true
          files:
            service.conf: "#Mail\nmail_host=post.internal\n\n\n# mail_port=25\nchannel=#alerts\nRetries=3\n"
    wrong:
      - line: "grep -v '#' service.conf | grep ."
        why: That drops any line with a `#` anywhere in it, and the colour setting has one in its value.
      - line: "grep -v '^#' service.conf"
        why: A blank line does not start with `#`, so the gaps are still there.
      - line: grep = service.conf
        why: A comment can hold an `=` too, as when a setting is switched off with `#`.
      - line: grep -v -e '^# ' -e '^$' service.conf
        why: A comment need not have a space after its `#`.
    right: ["grep '^[^#]' service.conf", "sed '/^#/d; /^$/d' service.conf"]

  - id: just-the-match
    topic: Pull out the match
    skills: [extract-matches, regex-basics]
    note: >-
      The workshop wants to know which bikes appear in the log. `[0-9]` matches one digit and, with `-E`,
      `{4}` repeats it four times. `-o` prints only the part that matched, and not its whole line.
    command: grep -oE 'BK-[0-9]{4}' app.log
    check:
      describe: Your command prints each mention of a bike's number, one a line.
      all:
        - {expected: "six bike numbers, and nothing around them", output: true, equals: "BK-1042\nBK-2210\nBK-0317\nBK-0317\nBK-0317\nBK-2210"}
        - expected: every bike in another log too, where one line names two
          again: true
          files: *other-app
    wrong:
      - line: grep BK- app.log
        why: Without `-o`, `grep` prints the whole of each line that matches.
      - line: "grep -o 'BK-[0-9]' app.log"
        why: "`[0-9]` matches exactly one digit, so the rest of each number is cut off."
      - line: sed -n 's/.*\(BK-[0-9]*\).*/\1/p' app.log
        why: That keeps one number from each line, and a line can name two bikes.
    right: ["grep -o 'BK-[0-9]*' app.log"]

  - id: server-errors
    topic: Which requests failed?
    skills: [regex-basics]
    note: >-
      Now for `access.log`. Each line ends with a status and a size in bytes, and a status from 500 to 599
      means that the server failed. Beware: a size can look just like a status.
    challenge:
      goal: Print the whole lines of `access.log` whose status is from 500 to 599.
      nudge: What always comes just before the status, and never before the size?
      tool: "`grep -E`, with a pattern that starts at the closing quote and uses `[0-9]`."
    command: |-
      grep -E '" 5[0-9]{2} ' access.log
    check:
      describe: Your command prints every failed request, and no successful one.
      all:
        - expected: the seven requests that the server failed
          output: true
          contains: ["08:02:30", "08:02:31", "08:03:12", "08:03:58", "08:04:00", "08:06:09", '08:07:33 +0000] "POST /unlock HTTP/1.1" 504 70']
          lines: 7
        - expected: the failures of another log too, with statuses from the whole range
          again: true
          files: &other-access
            access.log: |
              192.0.2.8 - - [02/Jun/2024:17:10:00 +0000] "POST /pay HTTP/1.1" 500 87
              203.0.113.5 - - [02/Jun/2024:17:11:00 +0000] "GET /map HTTP/1.1" 200 404
              192.0.2.8 - - [02/Jun/2024:17:12:00 +0000] "POST /pay HTTP/1.1" 511 90
              198.51.100.61 - - [02/Jun/2024:17:13:00 +0000] "GET /stations HTTP/1.1" 599 64
              192.0.2.8 - - [02/Jun/2024:17:14:00 +0000] "POST /pay HTTP/1.1" 520 70
              192.0.2.80 - - [02/Jun/2024:17:15:00 +0000] "GET /bikes/500 HTTP/1.1" 200 599
              192.0.2.8 - - [02/Jun/2024:17:16:00 +0000] "POST /pay HTTP/1.1" 503 64
              203.0.113.5 - - [02/Jun/2024:17:17:00 +0000] "GET /help HTTP/1.1" 404 153
              192.0.2.8 - - [02/Jun/2024:17:18:00 +0000] "POST /pay HTTP/1.1" 530 64
              198.51.100.61 - - [02/Jun/2024:17:19:00 +0000] "GET /map HTTP/1.1" 200 9100
              192.0.2.8 - - [02/Jun/2024:17:20:00 +0000] "POST /pay HTTP/1.1" 502 91
              203.0.113.5 - - [02/Jun/2024:17:21:00 +0000] "GET /stations HTTP/1.1" 510 64
              192.0.2.8 - - [02/Jun/2024:17:22:00 +0000] "POST /pay HTTP/1.1" 500 87
              198.51.100.61 - - [02/Jun/2024:17:23:00 +0000] "GET /bikes/404 HTTP/1.1" 200 12000
              192.0.2.8 - - [02/Jun/2024:17:24:00 +0000] "POST /pay HTTP/1.1" 504 70
              203.0.113.5 - - [02/Jun/2024:17:25:00 +0000] "POST /return HTTP/1.1" 555 41
              192.0.2.8 - - [02/Jun/2024:17:26:00 +0000] "POST /pay HTTP/1.1" 500 87
              192.0.2.80 - - [02/Jun/2024:17:27:00 +0000] "GET /prices HTTP/1.1" 404 153
              192.0.2.8 - - [02/Jun/2024:17:28:00 +0000] "POST /pay HTTP/1.1" 507 87
              203.0.113.77 - - [02/Jun/2024:17:29:00 +0000] "GET /map HTTP/1.1" 499 0
          contains: ['" 510 64', '" 511 90', '" 520 70', '" 555 41', '" 599 64']
          lacks: ['" 200 ', '" 404 ', '" 499 ']
          lines: 13
    wrong:
      - line: grep 500 access.log
        why: That finds `500` anywhere on a line, even as a size, and misses other failures such as 503.
      - line: "grep ' 50[0-9]' access.log"
        why: A size also comes after a space, so successful replies of 500 and 503 bytes match too.
      - line: grep '" 50' access.log
        why: That finds 500 to 509, and misses 510 to 599.
      - line: grep -E ' (500|502|503|504) ' access.log
        why: Those are the failures in this log, and another may have any status up to 599.
      - line: awk '$9 > 429' access.log
        why: That lets in statuses from 430 to 499, which are the caller's fault and not the server's.
    right:
      - awk '$9 >= 500' access.log
      - grep '" 5' access.log

  - id: pick-columns
    topic: Pick columns
    skills: [pick-columns]
    note: >-
      grep chooses rows, and `cut` chooses columns. Tell it the *delimiter* between fields with `-d`, and
      which fields you want with `-f`, counting from 1. It suits simple files like this one, where no
      field holds a comma of its own.
    command: cut -d, -f1,5 rides.csv
    check:
      describe: Your command prints the `ride` and `minutes` columns of `rides.csv`.
      all:
        - {expected: "the heading and twelve rides, with two columns each", output: true, equals_probe: "cut -d, -f1,5 rides.csv", loose: true, contains: [r04, "104"], lines: 13}
        - expected: the same two columns of other rides too
          again: true
          files: &other-rides
            rides.csv: |
              ride,bike,from,to,minutes,plan
              r31,BK-4409,Park,Clocktower,8,member
              r32,BK-0026,Canal Side,Zoo,240,visitor
              r33,BK-7781,Zoo,Canal Side,30,casual
              r34,BK-5130,Museum,Library,95,member
              r35,BK-4409,Clocktower,Zoo,40,casual
              r36,BK-0026,Park,Airport,119,visitor
              r37,BK-7781,Airport,Park,4,member
          loose: true
    wrong:
      - line: "cut -f1,5 rides.csv"
        why: "`cut` splits at tabs unless told otherwise, and prints a line with no tab whole."
      - line: "cut -d, -f1-5 rides.csv"
        why: A dash means a range, so `1-5` is every field from the first to the fifth.
    right:
      - awk -F, '{print $1 "," $5}' rides.csv
      - awk -F, '{print $1, $5}' rides.csv

  - id: sort-by-number
    topic: Sort by a column
    skills: [sort-by-column]
    note: >-
      Which rides were longest? `tail -n +2` starts at line 2, which drops the heading. `sort` then splits
      at commas and orders by field 5: `n` for as a number, since as text 9 comes after 104, and `r` for
      largest first.
    command: tail -n +2 rides.csv | sort -t, -k5,5nr | head -n 3
    lesson: sort
    check:
      describe: Your command prints the whole lines of the three longest rides, longest first.
      all:
        - expected: the rides of 104, 63 and 48 minutes
          output: true
          equals: |
            r04,BK-1188,Station,Harbour,104,casual
            r10,BK-1188,Harbour,Park,63,casual
            r06,BK-0555,Park,Park,48,casual
        - expected: the three longest of other rides too
          again: true
          files: *other-rides
    wrong:
      - line: "tail -n +2 rides.csv | sort -t, -k5,5r | head -n 3"
        why: Without `n`, the minutes are compared as text, in which 9 ranks above 104.
      - line: grep casual rides.csv | sort -t, -k5,5nr | head -n 3
        why: The longest rides happen to be casual ones here, and need not be on another day.
    right: ["sort -t, -k5 -n -r rides.csv | head -3"]

  - id: every-destination
    topic: Every destination
    skills: [sort-lines, pick-columns]
    note: The van that collects bikes needs a list of the places where rides ended. The driver does not want to read "Harbour" three times.
    challenge:
      goal: Print each place in the `to` column of `rides.csv` once, in alphabetical order, without the heading.
      nudge: Drop the heading, keep one column, and then put it in order. The sorting tool can drop repeats too.
      tool: "`tail`, `cut`, and `sort` with `-u`."
    command: tail -n +2 rides.csv | cut -d, -f4 | sort -u
    lesson: sort
    check:
      describe: Your command prints the destinations in order, once each.
      all:
        - {expected: five places in alphabetical order, output: true, equals: "Harbour\nMarket\nMuseum\nPark\nStation"}
        - expected: the destinations of other rides too, whatever the places are called
          again: true
          files: *other-rides
    wrong:
      - line: "cut -d, -f4 rides.csv | sort -u"
        why: The heading is a line like any other, so `to` is listed among the places.
      - line: "tail -n +2 rides.csv | cut -d, -f4 | uniq"
        why: "`uniq` drops only repeats that are next to each other, and puts nothing in order."
      - line: "tail -n +2 rides.csv | cut -d, -f3 | sort -u"
        why: The third field is `from`, where each ride began.
      - line: cut -d, -f4 rides.csv | grep -v to | sort -u
        why: That drops the heading, and also any place with `to` in its name.
      - line: cut -d, -f4 rides.csv | sort -u | head -n 5
        why: That relies on there being five places, and on the heading coming after them.
    right: ["awk -F, 'NR > 1 {print $4}' rides.csv | sort | uniq"]

  - id: count-each
    topic: Count each kind
    skills: [count-distinct]
    note: >-
      How serious was the morning? `uniq -c` folds repeated lines into one with a count. It only notices
      repeats that are next to each other, which is why `sort` nearly always comes before it.
    command: cut -d' ' -f3 app.log | sort | uniq -c
    lesson: uniq
    check:
      describe: Your command prints how many lines of `app.log` there are at each level.
      all:
        - {expected: each of the four levels with its count, output: true, loose: true, any_order: true, equals: "3 DEBUG\n3 ERROR\n5 INFO\n2 WARN"}
        - expected: a count for each level of another log too
          again: true
          files: *other-app
          loose: true
          any_order: true
    wrong:
      - line: "cut -d' ' -f3 app.log | uniq -c"
        why: "`uniq` counts only repeats that are next to each other, so unsorted levels are counted in pieces."
      - line: for level in DEBUG ERROR INFO WARN; do echo $(grep -c ":.. $level" app.log) $level; done
        why: That counts four levels that you named, and another log may have others.
    right:
      - awk '{n[$3]++} END {for (level in n) print n[level], level}' app.log
      - awk '{n[$3]++} END {for (level in n) print level, n[level]}' app.log
      - cut -d' ' -f3 app.log | sort | uniq -c | sort -nr

  - id: busiest-callers
    topic: Who was so busy?
    skills: [rank-by-frequency]
    note: The database ran out of connections at 08:01. Perhaps one caller was asking for far more than its share.
    challenge:
      goal: Print the three addresses with the most requests in `access.log`, busiest first, each as its count and then the address.
      nudge: Count the first column as you counted the levels. The counts are themselves lines that can be ordered and trimmed.
      tool: "`cut`, `sort`, `uniq -c`, then `sort` again with `-nr`, and `head`."
    command: cut -d' ' -f1 access.log | sort | uniq -c | sort -nr | head -n 3
    lesson: uniq
    check:
      describe: Your command prints three lines, each a count and an address, with the largest count first.
      all:
        - {expected: "the three busiest addresses, each after its count", output: true, squeeze: true, equals: "7 203.0.113.99\n5 192.0.2.10\n4 198.51.100.7"}
        - expected: the three busiest of another log too, where one made ten requests
          again: true
          files: *other-access
          squeeze: true
    wrong:
      - line: "cut -d' ' -f1 access.log | uniq -c | sort -nr | head -n 3"
        why: >-
          `uniq` counts only repeats that are next to each other, and each caller's requests are scattered through the
          log.
      - line: "cut -d' ' -f1 access.log | sort | uniq -c | head -n 3"
        why: The counts are still in order of address, so the first three are not the largest.
      - line: awk '{n[$1]++} END {for (a in n) print n[a], a}' access.log | sort -r | head -n 3
        why: Without `-n`, the counts are compared as text, in which 4 ranks above 10.
    right: ["awk '{n[$1]++} END {for (a in n) print n[a], a}' access.log | sort -rn | sed 3q"]

  - id: swap-characters
    topic: Swap characters
    skills: [translate-characters]
    note: >-
      The workshop has sent its list of repaired bikes on one line, in lower case. `tr` swaps single
      characters for others. It takes no file name, so `<` feeds the file in.
    files:
      repaired.txt: |
        bk-0317;bk-2210;bk-0903;bk-1188
    command: tr ';' '\n' < repaired.txt | tr '[:lower:]' '[:upper:]'
    check:
      describe: Your command prints the repaired bikes in capitals, one a line.
      all:
        - {expected: four bike numbers in capitals, output: true, equals: "BK-0317\nBK-2210\nBK-0903\nBK-1188"}
        - expected: another list in capitals too, one bike a line
          again: true
          files: {repaired.txt: "bk-4409;bk-0026;bk-7781;bk-5130;bk-0555\n"}
    wrong:
      - line: "tr ';' '\\n' < repaired.txt"
        why: That puts each bike on its own line, but leaves the letters in lower case.
      - line: for n in 1 2 3 4; do cut -d';' -f$n repaired.txt; done | tr a-z A-Z
        why: That takes four bikes, and another list may be longer.
    right: ["grep -o 'bk-[0-9]*' repaired.txt | sed 's/bk/BK/'"]

  - id: compare-lists
    topic: Compare two lists
    skills: [compare-lists]
    note: >-
      Are any bikes missing? `comm` reads two sorted lists and prints three columns: only in the first, only
      in the second, and in both. The digits name the columns to hide, so `-23` leaves what is only in the first.
    files:
      fleet.txt: "BK-0317\nBK-0555\nBK-0761\nBK-0903\nBK-1042\nBK-1188\nBK-1954\nBK-2210\n"
      docked.txt: "BK-0317\nBK-0555\nBK-0903\nBK-1042\nBK-1188\nBK-2210\nBK-9001\n"
    command: comm -23 fleet.txt docked.txt
    check:
      describe: Your command prints the bikes that are in `fleet.txt` and not in `docked.txt`.
      all:
        - {expected: the two bikes that are not in a dock, output: true, any_order: true, equals: "BK-0761\nBK-1954"}
        - expected: the missing bikes of two other lists too
          again: true
          files: {fleet.txt: "BK-0026\nBK-4409\nBK-5130\nBK-7781\n", docked.txt: "BK-0011\nBK-4409\n"}
          any_order: true
    wrong:
      - line: comm -13 fleet.txt docked.txt
        why: The digits name the columns to hide, so `-13` leaves what is only in the second file.
      - line: comm -3 fleet.txt docked.txt
        why: "`-3` hides only what the lists share, so a bike that is only in `docked.txt` is printed too."
      - line: sort fleet.txt docked.txt | uniq -u | grep -v 9001
        why: That finds what is in just one list, whichever it is, and leaves out one stranger by name.
    right: [grep -vxFf docked.txt fleet.txt]

  - id: substitute
    topic: Find and replace
    skills: [substitute-text]
    note: >-
      The service is moving to a larger database. In `sed`, `s/old/new/` replaces the first match on each
      line, and a final `g` replaces all of them. Send the result to a new file: `>` onto the file being
      read would empty it before sed saw a line.
    files:
      service.conf: *conf
    command: sed 's/db-old/db-new/g' service.conf > next.conf
    check:
      describe: "`next.conf` is `service.conf` with every `db-old` changed to `db-new`. The original is unchanged."
      all:
        - {expected: the original settings unchanged, file: service.conf, equals: *conf}
        - {expected: "the same settings, with all three hosts renamed", file: next.conf, equals_probe: sed s/db-old/db-new/g service.conf}
        - expected: the same change to other settings
          again: true
          files: {service.conf: "hosts=db-old.a,db-old.b,db-old.c\nfolder=/srv/old\n"}
          then:
            - {expected: "every `db-old` changed in other settings too, and no other `old`", file: next.conf, equals: "hosts=db-new.a,db-new.b,db-new.c\nfolder=/srv/old"}
    wrong:
      - line: sed 's/db-old/db-new/' service.conf > next.conf
        why: Without a final `g`, only the first match on each line is replaced, and one line has two.
      - line: cp service.conf next.conf
        why: "`cp` copies the file exactly, with the old hosts still in it."
      - line: sed 's/old/new/g' service.conf > next.conf
        why: That changes every `old`, even one that is no part of `db-old`.
    right: ["awk '{gsub(/db-old/, \"db-new\"); print}' service.conf > next.conf"]

  - id: a-range-of-lines
    topic: Cut out the incident
    skills: [line-ranges]
    note: >-
      The report needs the log from the first warning to the fix. `-n` stops sed printing by itself, and
      `/from/,/to/p` prints from a line that matches one pattern to the next line that matches the other.
    command: sed -n '/WARN db/,/rate limit/p' app.log
    check:
      describe: Your command prints `app.log` from the database warning to the line about the rate limit.
      all:
        - {expected: the seven lines from 08:01:05 to 08:08:15, output: true, matches: '(?s)^2024-05-14 08:01:05 WARN.*gateway refused.*rate limit switched on$', lines: 7}
        - expected: the same stretch of another day's log too
          again: true
          files: *other-app
          matches: '(?s)^2024-06-02 17:06:02 WARN db.*rate limit switched on$'
          lines: 7
    wrong:
      - line: "sed '/WARN db/,/rate limit/p' app.log"
        why: Without `-n`, sed prints every line anyway, so you get the whole log with the range doubled.
      - line: grep ' 08:0' app.log
        why: That picks lines by their time, which suits only this one morning.
    right: ["sed -n 4,10p app.log"]

  - id: hide-the-addresses
    topic: Safe to share
    skills: [substitute-text, regex-basics]
    note: >-
      The payment company has asked for the access log, but riders' addresses are personal data. In a
      pattern, `[^ ]` is any character except a space, and `*` repeats what comes before it.
    files:
      access.log: *access
    challenge:
      goal: Write `shared.log`, a copy of `access.log` in which the address that starts each line is replaced by the word `hidden`.
      nudge: The addresses differ, so describe their shape or their place on the line.
      tool: "`sed` with `s///` and a pattern that starts with `^`, then `>`."
    command: sed 's/^[^ ]*/hidden/' access.log > shared.log
    check:
      describe: Each line of `shared.log` starts with `hidden`, and is otherwise the same. `access.log` is unchanged.
      all:
        - {expected: the original log unchanged, file: access.log, equals: *access}
        - {expected: "twenty lines, with only the address replaced", file: shared.log, equals_probe: "sed 's/^[0-9.]*/hidden/' access.log"}
        - expected: the same change to another log
          again: true
          files: *other-access
          then:
            - {expected: the addresses hidden in a log with other callers too, file: shared.log, equals_probe: "sed 's/^[0-9.]*/hidden/' access.log", lines: 20}
    wrong:
      - line: "sed 's/203.0.113.99/hidden/' access.log > shared.log"
        why: That hides one address, and the log has several others.
      - line: "sed 's/^.* /hidden /' access.log > shared.log"
        why: "`.*` takes as much as it can, so it swallows everything up to the last space on the line."
      - touch shared.log
      - line: sed -E 's/^[0-9.]+\.(10|7|44|99|23) /hidden /' access.log > shared.log
        why: That lists the callers in this log, and the next log will have others.
    right: ["awk '{$1 = \"hidden\"; print}' access.log > shared.log"]

  - id: rearrange
    topic: Rearrange a line
    skills: [rearrange-with-groups]
    note: >-
      Refunds were typed with the day first, and the accounts system wants the year first. With `sed -E`,
      round brackets remember what they matched, and `\1`, `\2` and `\3` put it back. Any character can
      stand in for the slashes of `s///`, which helps when the text has slashes too.
    files:
      refunds.txt: |
        14/05/2024 r02 2.50
        15/05/2024 r08 1.00
        03/06/2024 r09 4.20
    challenge:
      goal: Print `refunds.txt` with each date turned from `DD/MM/YYYY` into `YYYY-MM-DD`, and the rest of the line as it is.
      nudge: Capture the day, the month and the year separately, then write them out in the opposite order.
      tool: "`sed -E`, with `s|...|...|` and three bracketed groups."
    command: sed -E 's|^([0-9]{2})/([0-9]{2})/([0-9]{4})|\3-\2-\1|' refunds.txt
    check:
      describe: Your command prints the three refunds with the year first.
      all:
        - {expected: "three refunds, dated year, month, day", output: true, equals: "2024-05-14 r02 2.50\n2024-05-15 r08 1.00\n2024-06-03 r09 4.20"}
        - expected: refunds from other years turned round too
          again: true
          files: {refunds.txt: "31/12/2023 r77 12.00\n01/02/2025 r104 0.50\n"}
    wrong:
      - line: tr / - < refunds.txt
        why: "`tr` swaps single characters, and cannot change the order of the day, month and year."
      - line: 'sed -E ''s|(..)/(..)/(....)|\3-\1-\2|'' refunds.txt'
        why: Groups are numbered from the left, so `\1` is the day, and it has landed where the month should be.
      - line: sed -E 's|(..)/(..)/2024|2024-\2-\1|' refunds.txt
        why: That works for one year only. Capture the year as you do the day and the month.
    right: ["awk -F'[/ ]' '{print $3 \"-\" $2 \"-\" $1, $4, $5}' refunds.txt"]

  - id: fields-and-tests
    topic: Test a field
    skills: [filter-by-field]
    note: >-
      `awk` splits each line at spaces into `$1`, `$2` and so on. A program is a test, and then what to do
      in braces when it holds. Here field 9 is the status and field 7 the path. What was being asked for
      that does not exist?
    command: awk '$9 == 404 {print $1, $7}' access.log
    check:
      describe: Your command prints the address and the path of each request with status 404.
      all:
        - {expected: "two lines, each an address and a path", output: true, loose: true, equals: "203.0.113.99 /admin\n203.0.113.99 /login"}
        - expected: only the 404s of another log too, where a size and a path hold that number
          again: true
          files: *other-access
          loose: true
    wrong:
      - line: grep 404 access.log
        why: "`grep` prints whole lines, and only two fields of each are wanted."
      - line: grep 404 access.log | cut -d' ' -f1,7
        why: That finds `404` anywhere on a line, even as a size or in a path.
    right:
      - grep ' 404 ' access.log | cut -d' ' -f1,7
      - awk '$9 == 404 {print $7, $1}' access.log

  - id: overtime
    topic: Who ran over?
    skills: [filter-by-field]
    note: >-
      A ride of more than 30 minutes costs extra. Give awk `-F,` and it splits at commas. It also keeps the
      line's number in `NR`, and `&&` joins two tests. The heading is not a ride.
    challenge:
      goal: For each ride in `rides.csv` of more than 30 minutes, print its `ride` and its `minutes` with a space between, in the file's order.
      nudge: Compare one field with a number, and keep the first line out of it. Exactly 30 is not more than 30.
      tool: "`awk -F,` with a test on `NR` and on the fifth field, and `print`."
    command: awk -F, 'NR > 1 && $5 > 30 {print $1, $5}' rides.csv
    check:
      describe: Your command prints each long ride and its minutes, and no heading.
      all:
        - {expected: four rides with their minutes, output: true, squeeze: true, equals: "r04 104\nr06 48\nr08 31\nr10 63"}
        - expected: the long rides of another day too
          again: true
          files: *other-rides
          squeeze: true
    wrong:
      - line: "awk -F, '$5 > 30 {print $1, $5}' rides.csv"
        why: The heading gets through, because awk compares the word `minutes` with 30 as text.
      - line: "awk -F, 'NR > 1 && $5 >= 30 {print $1, $5}' rides.csv"
        why: "`>=` also lets in the ride of exactly 30 minutes."
      - line: awk -F, 'NR > 3 && $5 > 30 {print $1, $5}' rides.csv
        why: That skips the first two rides along with the heading, and either could be a long one.
    right: ["tail -n +2 rides.csv | cut -d, -f1,5 | tr , ' ' | awk '$2 > 30'"]

  - id: totals-by-group
    topic: Add up by group
    skills: [total-by-group, sum-a-column]
    note: >-
      awk can remember things between lines. `sum[$6] += $5` keeps a running total for each plan, and the
      `END` block runs once after the last line. The groups come out in no fixed order, so sort them.
    command: awk -F, 'NR > 1 {sum[$6] += $5} END {for (plan in sum) print plan, sum[plan]}' rides.csv | sort
    check:
      describe: Your command prints each plan with its total minutes.
      all:
        - {expected: three plans with their totals, output: true, loose: true, any_order: true, equals: "casual 242\nmember 104\nstudent 40"}
        - expected: a total for each plan of other rides too
          again: true
          files: *other-rides
          loose: true
          any_order: true
    wrong:
      - line: "awk -F, 'NR > 1 {sum[$6]++} END {for (plan in sum) print plan, sum[plan]}' rides.csv"
        why: "`++` adds one for each line, so that counts the rides instead of adding up their minutes."
      - line: for plan in casual member student; do grep $plan rides.csv | awk -F, '{n += $5} END {print $6, n}'; done
        why: That adds up three plans that you named, and other rides may have others.
    right:
      - awk -F, 'NR > 1 {sum[$6] += $5} END {for (plan in sum) print sum[plan] "," plan}' rides.csv

  - id: heaviest-paths
    topic: Where did the bandwidth go?
    skills: [total-by-group, sort-by-column]
    note: The hosting bill is by the byte. In `access.log` the path is the seventh field, and the size of the reply is the last.
    challenge:
      goal: Print the three paths that sent the most bytes in total, largest first, each as its total and then the path.
      nudge: Keep a total for each path, print them all at the end, and leave the ranking to other tools.
      tool: "`awk` with an array and an `END` block, then `sort -nr` and `head`."
    command: awk '{bytes[$7] += $10} END {for (path in bytes) print bytes[path], path}' access.log | sort -nr | head -n 3
    check:
      describe: Your command prints three lines, each a total and a path, with the largest total first.
      all:
        - {expected: "the three heaviest paths, each after its total", output: true, squeeze: true, equals: "20980 /map\n15529 /stations\n1267 /unlock"}
        - expected: the three heaviest paths of another log too
          again: true
          files: *other-access
          squeeze: true
    wrong:
      - line: "awk '{print $10, $7}' access.log | sort -nr | head -n 3"
        why: That ranks single replies, without adding together those for the same path.
      - line: awk '{t[$7] += $10} END {for (p in t) print t[p], p}' access.log | grep -E 'map|stations|unlock' | sort -nr
        why: That names the three paths, and in another log others are the heaviest.
    right: ["cut -d' ' -f7,10 access.log | awk '{t[$1] += $2} END {for (p in t) print t[p], p}' | sort -n | tail -n 3 | sort -nr"]

  - id: join-two-files
    topic: Join two files
    skills: [join-files]
    note: >-
      The missing bikes carry trackers, whose last reports are in another file. `join` pairs up lines that
      share their first field, as a database would. Like `comm`, it needs both files sorted on that field.
    files:
      missing.csv: "BK-0761,blue\nBK-1954,red\n"
      trackers.csv: "BK-0317,Market\nBK-0761,canal towpath\nBK-1042,Harbour\nBK-1954,college car park\n"
    command: join -t, missing.csv trackers.csv
    check:
      describe: Your command prints each missing bike with its colour and where it was last seen.
      all:
        - {expected: "two bikes, each with a colour and a place", output: true, loose: true, any_order: true, equals: "BK-0761,blue,canal towpath\nBK-1954,red,college car park"}
        - expected: the same for two other lists
          again: true
          files: {missing.csv: "BK-0026,green\nBK-5130,black\n", trackers.csv: "BK-0026,Zoo\nBK-4409,Park\nBK-5130,ring road\n"}
          loose: true
          any_order: true
    wrong:
      - line: "paste -d, missing.csv trackers.csv"
        why: "`paste` pairs lines by their position, whether or not they are about the same bike."
      - line: join missing.csv trackers.csv
        why: "`join` splits at spaces unless told otherwise, so it never sees the bike's number as a field of its own."
      - line: sed -n '2p;4p' trackers.csv | cut -d, -f2 | paste -d, missing.csv -
        why: That picks the trackers by their place in the file, and not by the bike's number.
    right:
      - join -t, trackers.csv missing.csv

  - id: read-json
    topic: Read JSON
    skills: [read-json]
    note: >-
      The stations report in JSON, where line breaks mean nothing and line tools go wrong. `jq` follows the
      structure: `.stations` is a key, `[]` visits each item of a list, and `-r` prints text without its quotes.
    needs: [jq]
    files:
      stations.json: &stations |
        {"updated": "2024-05-14T08:30:00Z", "stations": [
          {"name": "Harbour", "online": true, "bikes": 9, "docks": 12},
          {"name": "Market", "online": true, "bikes": 1, "docks": 20},
          {"name": "Museum", "online": false, "bikes": 0, "docks": 8},
          {"name": "Park", "online": true, "bikes": 3, "docks": 10},
          {"name": "Station", "online": true, "bikes": 0, "docks": 30}
        ]}
    command: jq -r '.stations[].name' stations.json
    check:
      describe: Your command prints the stations' names, one a line, without quotes.
      all:
        - {expected: five bare names, output: true, any_order: true, equals: "Harbour\nMarket\nMuseum\nPark\nStation"}
        - expected: the names in another report too, whose lines are broken in other places
          again: true
          files: &other-stations
            stations.json: |
              {"stations": [{"name": "Zoo", "online": true, "bikes": 2, "docks": 6}, {"online": false,
                "name": "Airport", "bikes": 1, "docks": 40}, {"name": "Canal Side", "online": true, "bikes": 0, "docks": 9},
                {"name": "Museum", "online": true, "bikes": 12, "docks": 12}], "updated": "2024-06-02T17:30:00Z"}
          any_order: true
    wrong:
      - line: "jq '.stations[].name' stations.json"
        why: Without `-r`, jq prints each name as JSON, quotes and all.
      - line: grep name stations.json | cut -d'"' -f4
        why: That relies on each station having a line of its own, which JSON does not promise.
    right: ["jq -r '.stations | map(.name) | .[]' stations.json"]

  - id: running-low
    topic: Where to send the van
    skills: [filter-json]
    note: >-
      jq has pipes of its own, inside the quotes. `select(test)` passes on only the items for which the
      test holds, and `and` joins two tests. There is no point taking bikes to a station that is switched off.
    needs: [jq]
    files:
      stations.json: *stations
    challenge:
      goal: From `stations.json`, print the name of each station that is online and has fewer than 3 bikes, one a line, without quotes.
      nudge: Visit each station, let only some through, and then take one key from those.
      tool: "`jq -r`, with `select` on `.online` and `.bikes`."
    command: jq -r '.stations[] | select(.online and .bikes < 3) | .name' stations.json
    check:
      describe: Your command prints the working stations that are running low.
      all:
        - {expected: the two online stations with fewer than 3 bikes, output: true, any_order: true, equals: "Market\nStation"}
        - expected: the stations that are running low in another report too
          again: true
          files: *other-stations
          any_order: true
    wrong:
      - line: "jq -r '.stations[] | select(.bikes < 3) | .name' stations.json"
        why: Testing only the number of bikes also lets through a station that is switched off.
      - line: "jq -r '.stations[] | select(.online and .bikes <= 3) | .name' stations.json"
        why: "`<=` also lets through a station with exactly 3 bikes."
      - line: jq -r '.stations[] | select(.online and .bikes < 2) | .name' stations.json
        why: That leaves out a station with 2 bikes, which is also fewer than 3.
      - line: jq -r '.stations[] | select(.name != "Museum" and .bikes < 3) | .name' stations.json
        why: That leaves out one station by name, and on another day a different one is switched off.
    right: ["jq -r '.stations | map(select(.online == true) | select(.bikes <= 2))[].name' stations.json"]

  - id: json-to-csv
    topic: From JSON to a spreadsheet
    skills: [filter-json]
    note: >-
      The operations team lives in spreadsheets. Square brackets build a list from each station, sums
      included, and `@csv` writes that list as one properly quoted row.
    needs: [jq]
    files:
      stations.json: *stations
    command: jq -r '.stations[] | [.name, .docks - .bikes] | @csv' stations.json > free-docks.csv
    check:
      describe: "`free-docks.csv` has a row for each station, with its name and its number of empty docks."
      all:
        - {expected: five rows of a name and a number, file: free-docks.csv, matches: '^"?Harbour"?,3\n"?Market"?,19\n"?Museum"?,8\n"?Park"?,7\n"?Station"?,30$'}
        - expected: the same for another report
          again: true
          files: *other-stations
          then:
            - {expected: a row for each station of another report too, file: free-docks.csv, matches: '^"?Zoo"?,4\n"?Airport"?,39\n"?Canal Side"?,9\n"?Museum"?,0$'}
    wrong:
      - line: "jq -r '.stations[] | [.name, .docks] | @csv' stations.json > free-docks.csv"
        why: "`.docks` counts all of a station's docks, including those with a bike in them."
      - line: printf 'Harbour,3\nMarket,19\nMuseum,8\nPark,7\nStation,30\n' > free-docks.csv
        why: Those rows were typed, so they will not follow the next report.
    right: ['jq -r ''.stations[] | "\(.name),\(.docks - .bikes)"'' stations.json > free-docks.csv']

  - id: incident-report
    topic: The incident report
    skills: [rank-by-frequency, filter-by-field]
    note: >-
      You know the story now: one caller flooded the service, the database ran out of connections, and
      riders paid for it. The report needs one table to show what broke. Build the pipeline a stage at a
      time, looking at the output as you go.
    files:
      access.log: *access
    challenge:
      goal: >-
        Write `failures.csv`. Its first line is `path,failures`. Then comes one line for each path in
        `access.log` that had a status from 500 to 599, with how many it had, most first, in the form `/path,12`.
      nudge: Filter, keep one field, count, rank, and reshape. The heading can be written first and the rest appended.
      tool: "`echo` with `>`, then `awk`, `sort`, `uniq -c`, `sort -nr` and `awk` again, with `>>`."
    command: |-
      echo path,failures > failures.csv && awk '$9 >= 500 {print $7}' access.log | sort | uniq -c | sort -nr | awk '{print $2 "," $1}' >> failures.csv
    lesson: awk
    check:
      describe: "`failures.csv` has the heading, and then each failing path with its count, worst first."
      all:
        - {expected: "the heading and three paths, worst first", file: failures.csv, equals: "path,failures\n/unlock,4\n/stations,2\n/pay,1"}
        - {expected: the log unchanged, file: access.log, equals: *access}
        - expected: the same table for another log
          again: true
          files: *other-access
          then:
            - expected: the right table for another log too, with statuses up to 599 and a count of ten
              file: failures.csv
              equals: "path,failures\n/pay,10\n/stations,2\n/return,1"
    wrong:
      - line: echo path,failures > failures.csv
        why: That writes the heading, but no paths under it.
      - line: >-
          echo path,failures > failures.csv && grep ' 50' access.log | cut -d' ' -f7 | sort | uniq -c | sort -nr | awk
          '{print $2 "," $1}' >> failures.csv
        why: That pattern also matches sizes that start with 50, so some successful requests are counted as failures.
      - line: printf 'path,failures\n/unlock,4\n/stations,2\n/pay,1\n' > failures.csv
        why: That table was typed, so it will not follow the next log.
      - line: '{ echo path,failures; grep ''" 50'' access.log | cut -d'' '' -f7 | sort | uniq -c | sort -nr | awk ''{print $2 "," $1}''; } > failures.csv'
        why: That counts 500 to 509, and misses 510 to 599.
      - line: '{ echo path,failures; awk ''$9 >= 500 {n[$7]++} END {for (p in n) print p "," n[p]}'' access.log | sort -t, -k2,2r; } > failures.csv'
        why: Without `n`, the counts are compared as text, in which 2 ranks above 10.
    right:
      - |-
        { echo path,failures; awk '$9 ~ /^5/ {n[$7]++} END {for (p in n) print p "," n[p]}' access.log | sort -t, -k2,2nr; } > failures.csv
