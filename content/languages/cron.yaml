label: cron
parsers: {cron schedule: cron}
languages:
  crontab:
    - {is: '[ \t]+'}
    - {is: '(?P<name>@[a-z]+)', words: {name: names}, says: "{{ name }}", next: cron user}
    - {is: '(?P<schedule>(?:[^ \t]+[ \t]+){4}[^ \t\r\n]+)', inside: {schedule: cron schedule}, next: cron user}
  cron user:
    - {is: '[ \t]+'}
    - {is: '(?P<own>root)[ \t]', says: "The user to run it as, in a system crontab such as `/etc/crontab`.", next: cron command}
    - {use: cron command}
  cron command:
    - {is: '[ \t\r\n]+'}
    - {is: '%[^\n]*', says: "Cron ends the command at a `%`, and gives it the rest as input. Write `\\%` for a percent sign."}
    - {is: '(?P<line>(?:\\.|[^%\\\r\n])+)', inside: {line: shell}}
  cron schedule:
    - is: '(?P<minute>[^ \t]+)[ \t]+(?P<hour>[^ \t]+)[ \t]+(?P<day>[^ \t]+)[ \t]+(?P<month>[^ \t]+)[ \t]+(?P<weekday>[^ \t]+)'
      says: >-
        When cron runs the command: the minute, hour, day of the month, month and weekday.
        {{- " Both kinds of day are given, so either one is enough." if day[0] != "*" and weekday[0] != "*" else "" }}
      inside: {minute: cron minute, hour: cron hour, day: cron day, month: cron month, weekday: cron weekday}
  cron minute:
    - {is: '\*/(?P<step>[0-9]+)', says: "Every {{ step }} minutes, starting again from 0 each hour."}
    - {is: '\*', says: Every minute.}
    - {is: '(?P<from>[0-9]+)-(?P<to>[0-9]+)(?:/(?P<step>[0-9]+))?', says: "Minutes {{ from }} to {{ to }}{{ ', in steps of ' ~ step if step else '' }}."}
    - {is: '[0-9]+', says: "At minute {{ text }}."}
    - {is: ','}
  cron hour:
    - {is: '\*/(?P<step>[0-9]+)', says: "Every {{ step }} hours, starting again from 0 each day."}
    - {is: '\*', says: In every hour.}
    - {is: '(?P<from>[0-9]+)-(?P<to>[0-9]+)(?:/(?P<step>[0-9]+))?', says: "In hours {{ from }} to {{ to }}{{ ', in steps of ' ~ step if step else '' }}, on a 24-hour clock."}
    - {is: '[0-9]+', says: "In hour {{ text }}, on a 24-hour clock."}
    - {is: ','}
  cron day:
    - {is: '\*/(?P<step>[0-9]+)', says: "Every {{ step }} days, starting again from the 1st each month."}
    - {is: '\*', says: On any day of the month.}
    - {is: '(?P<from>[0-9]+)-(?P<to>[0-9]+)(?:/(?P<step>[0-9]+))?', says: "On days {{ from }} to {{ to }} of the month{{ ', in steps of ' ~ step if step else '' }}."}
    - {is: '[0-9]+', says: "On day {{ text }} of the month."}
    - {is: ','}
  cron month:
    - {is: '\*/(?P<step>[0-9]+)', says: "Every {{ step }} months, starting from January."}
    - {is: '\*', says: In every month.}
    - {is: '0?(?P<from>[0-9]+)-0?(?P<to>[0-9]+)(?:/(?P<step>[0-9]+))?', words: {from: months, to: months}, says: "From {{ from }} to {{ to }}{{ ', in steps of ' ~ step if step else '' }}."}
    - {is: '0?(?P<month>[0-9]+)', words: {month: months}, says: "In {{ month }}."}
    - {is: '(?P<from>[A-Za-z]{3})(?:-(?P<to>[A-Za-z]{3}))?', says: "{{ 'From ' ~ (from | title) ~ ' to ' ~ (to | title) if to else 'In ' ~ (from | title) }}."}
    - {is: ','}
  cron weekday:
    - {is: '\*/(?P<step>[0-9]+)', says: "Every {{ step }} days of the week, starting from Sunday."}
    - {is: '\*', says: On any day of the week.}
    - {is: '(?P<from>[0-7])-(?P<to>[0-7])(?:/(?P<step>[0-9]+))?', words: {from: weekdays, to: weekdays}, says: "From {{ from }} to {{ to }}{{ ', in steps of ' ~ step if step else '' }}."}
    - {is: '0?(?P<day>[0-7])', words: {day: weekdays}, says: "On {{ day }}."}
    - {is: '(?P<from>[A-Za-z]{3})(?:-(?P<to>[A-Za-z]{3}))?', says: "{{ 'From ' ~ (from | title) ~ ' to ' ~ (to | title) if to else 'On ' ~ (from | title) }}."}
    - {is: ','}

tables:
  names:
    "@reboot": Cron runs the command once, when the machine starts.
    "@hourly": Cron runs the command at the start of every hour.
    "@daily": Cron runs the command every day at midnight.
    "@midnight": Cron runs the command every day at midnight.
    "@weekly": Cron runs the command as each Sunday begins.
    "@monthly": Cron runs the command as each month begins.
    "@yearly": Cron runs the command as each year begins.
    "@annually": Cron runs the command as each year begins.
  months: {"1": January, "2": February, "3": March, "4": April, "5": May, "6": June, "7": July, "8": August, "9": September, "10": October, "11": November, "12": December}
  weekdays: {"0": Sunday, "1": Monday, "2": Tuesday, "3": Wednesday, "4": Thursday, "5": Friday, "6": Saturday, "7": Sunday}

reads:
  crontab: ["*/15 9-17 1,15 jan-mar 1-5 root ls%input", "@daily ls", "0 4 * 12 sun"]
