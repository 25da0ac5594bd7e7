command: date
summary: Prints the date and time in a format that you choose.
recall: Which command prints the current day and time?
levels:
  junior:
    what: Tells you what day and time the computer thinks it is.
    how: >-
      Run it alone, or give a layout (format string) after a plus sign: `date +%F` prints year, month and
      day.
    tradeoffs: The default layout changes with language and region. Choose your own when it matters.
  mid:
    what: Makes timestamps for logs and file names.
    how: >-
      `%Y%m%d` and `%H%M%S` sort correctly as text, and `%s` gives seconds since 1970. Embed one with
      `$(...)`.
    tradeoffs: >-
      Local time repeats an hour when the clocks go back. Add `-u` for stamps that machines will
      compare.
  senior:
    what: Renders the wall clock through `TZ` and the locale.
    how: >-
      Prefix `TZ=Asia/Tokyo` for another zone. Take one reading and reuse it, or two calls may
      straddle midnight.
    tradeoffs: >-
      The wall clock can jump, so a difference of readings is not a reliable duration. Date arithmetic
      has no portable syntax.
diagram:
  - {from: system clock, via: seconds since 1970, to: time zone applied}
  - {from: time zone applied, via: format codes filled, to: text}
pitfalls:
  - "`%m` is the month and `%M` the minute."
  - In a crontab, each `%` must be escaped with a backslash.
  - An argument without the `+` is taken as a request to set the clock.
portability: >-
  Yesterday is `-d yesterday` on GNU and `-v-1d` on macOS. An epoch time is `-d @N` on GNU and `-r N`
  on macOS.
flags:
  - {names: ["-u", "--utc"], means: Uses UTC instead of local time.}
  - {names: ["-d", "--date"], value: DATE, means: Shows this date instead of now (GNU).}
  - {names: ["-r"], value: FILE, means: Shows a file's modification time; macOS also takes epoch seconds.}
  - {names: ["-I", "--iso-8601"], means: Uses ISO 8601 format.}
  - {names: ["-R"], means: Uses the format of email headers.}
  - {names: ["-v"], value: CHANGE, means: "Adjusts the date, as in `-v-1d` (macOS)."}
  - {names: ["-s", "--set"], value: DATE, means: Sets the system clock (GNU).}
operands:
  - the output format, starting with `+`
uses:
  - {with: ["-s"], does: sets the system's clock}
  - {with: ["-d"], does: prints the date that you describe}
examples:
  - command: date +%F
    does: Prints today as year-month-day.
    prints: "-"
  - command: date -u +%Y-%m-%dT%H:%M:%SZ
    does: Prints a UTC timestamp.
    prints: Z
links:
  - {title: GNU coreutils date, url: "https://www.gnu.org/software/coreutils/manual/html_node/date-invocation.html"}
  - {title: POSIX date, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/date.html"}
questions:
  - id: date-minute-month
    kind: bug
    question: This should print year, month and day, but gave `2025-47-09`. Why?
    code: date +%Y-%M-%d
    answer: "`%M` is the minute"
    wrong:
      - {choice: "`%M` is the week of the year", why: "Week numbers come from `%V`, `%U` or `%W`."}
      - {choice: The format needs quotes, why: It holds nothing that the shell would change.}
      - {choice: The system clock is wrong, why: No clock setting gives a 47th month.}
    explanation: Format letters are case-sensitive, and the month is the small one.
  - id: date-epoch
    kind: type
    level: mid
    question: Print the current time as seconds since 1970, using `date`.
    answer: date +%s
    accept:
      - date -u +%s
    explanation: Epoch seconds are the same in every time zone, and easy to subtract.
