command: crontab
summary: Installs or shows your table of scheduled commands.
recall: Which command edits the list of jobs that run for you at set times?
levels:
  junior:
    what: Sets up commands to run by themselves on a schedule, known as cron jobs.
    how: >-
      `-e` edits your table and `-l` lists it. A line has five time fields (minute, hour, day of month,
      month, day of week) and then the command.
    tradeoffs: "`-r` deletes the whole table without asking, and its key is next to `e`."
  mid:
    what: Manages the per-user schedule that the cron daemon reads.
    how: >-
      `*` is every value, `*/10` every tenth and `1-5` a range. Append `>> job.log 2>&1` to keep output
      that would be mailed or lost.
    tradeoffs: Jobs get `/bin/sh`, a short `PATH` and none of your start-up files. Write paths in full.
  senior:
    what: Time-based triggering with no retries and no guard against overlap.
    how: >-
      Wrap slow jobs in `flock -n`. If both day fields are restricted, a match on either one fires the
      job.
    tradeoffs: >-
      A run missed while the machine was off is skipped. systemd timers can catch up, and keep logs.
diagram:
  - {from: your table, via: read by, to: cron daemon}
  - {from: cron daemon, via: each minute, to: five fields match the time}
  - {from: five fields match the time, to: sh runs the command}
pitfalls:
  - An unescaped `%` ends the command, so `date +%F` needs a backslash.
  - Installing a file replaces every existing line. Save the output of `-l` first.
  - "`* 3 * * *` runs sixty times, once in each minute of that hour."
portability: >-
  macOS prefers launchd, and its privacy controls can keep cron out of your folders. Times follow the
  machine's zone.
flags:
  - {names: ["-e"], means: "Opens your table in an editor, and installs it afterwards."}
  - {names: ["-l"], means: Prints your table.}
  - {names: ["-r"], means: Deletes your whole table.}
  - {names: ["-i"], means: Asks before `-r` deletes.}
  - {names: ["-u"], value: USER, means: "Works on this user's table, which needs root."}
operands:
  - a file that replaces your table, or `-` for standard input
uses:
  - {with: ["-l"], does: prints your scheduled commands and changes nothing}
  - {with: ["-r"], does: deletes all of your scheduled commands}
examples:
  - command: crontab -l > cron.bak
    does: Saves a copy of your schedule.
    not_run: It reads the user's real schedule.
  - command: crontab -e
    does: Edits your schedule.
    not_run: It is interactive.
links:
  - {title: crontab(5) manual, url: https://man7.org/linux/man-pages/man5/crontab.5.html}
  - {title: POSIX crontab, url: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/crontab.html}
questions:
  - id: crontab-fields
    question: When does a cron line that starts `30 6 * * 1` run?
    answer: At 06:30 on Mondays
    wrong:
      - {choice: At 06:30 on the first of the month, why: The day of the month is the third field.}
      - {choice: At 06:30 on Sundays, why: Sunday is 0 or 7.}
      - {choice: Every 30 minutes, why: That would be `*/30` with a star for the hour.}
    explanation: >-
      The minute comes first, then the hour, and the fifth field counts weekdays from Sunday as 0.
  - id: crontab-by-hand
    skills: [fix-the-path]
    level: mid
    question: >-
      A script works at your prompt, but under cron it logs "command not found". What is the likely
      cause?
    answer: Cron gives it a shorter `PATH`
    wrong:
      - {choice: The time fields are in the wrong order, why: The log shows that it did start.}
      - {choice: You were logged out, why: Jobs run whether or not you are logged in.}
    explanation: Your start-up files are not read, so set the search path in the script or the table.
