label: format
languages:
  printf:
    - {is: '%%', says: A percent sign.}
    - {is: '%\((?P<time>[^)]*)\)T', says: "Takes the next value as seconds since 1970, and prints it as a date (bash).", inside: {time: strftime}}
    - is: '%(?P<flags>[-+ #0'']*)(?P<width>[0-9]+|\*)?(?:\.(?P<digits>[0-9]+|\*)?)?l*(?P<kind>[A-Za-z])'
      words: {kind: printf}
      says: >-
        Prints the next value as {{ kind }}
        {%- if digits %}, with a precision of {{ "what an earlier value says" if digits == "*" else digits }}{% endif %}
        {%- if width %}, padded {{ "on the right" if "-" in flags else "with zeros" if "0" in flags else "on the left" }} to a width of {{ "what an earlier value says" if width == "*" else width }}{% endif %}
        {{- ", always with its sign" if "+" in flags else "" }}{{ ", with thousands grouped" if "'" in flags else "" }}.
    - {is: '(?P<own>%)\x01', says: "Starts a placeholder, part of which the shell fills in."}
    - {use: escape}
    - {is: '[^%\\]+|\\.?'}
  escapes:
    - {is: '\\c', says: Prints nothing further.}
    - {is: '\\0(?P<code>[0-7]{1,3})', says: "The character with the octal code {{ code }}."}
    - {is: '\\[1-7]'}
    - {use: escape}
    - {is: '[^\\]+|\\.?'}
  escape:
    - {is: '\\0?33', says: "The escape character, which starts a terminal code such as a colour."}
    - {is: '\\(?P<code>0*[1-7][0-7]{0,2})', says: "The character with the octal code {{ code }}."}
    - {is: '\\0+', says: A NUL byte.}
    - {is: '\\x(?P<code>[0-9A-Fa-f]{1,2})', says: "The byte with the hexadecimal code {{ code }}."}
    - {is: '\\(?P<letter>.)', words: {letter: escapes}, says: "{{ letter }}"}

  date:
    - {is: '\+', next: strftime}
  strftime:
    - {is: '%(?P<pad>[-_0^])?(?P<letter>:?[A-Za-z%])', words: {pad: padding, letter: times}, says: "{{ letter }}{{ pad }}."}
    - {is: '%(?P<digits>[1-9])N', says: "The fraction of the second, to {{ digits }} digits (GNU)."}
    - {is: '[^%]+'}

  find format:
    - {is: '%[-#0-9.]*(?P<which>[ABCT])(?P<letter>[@+S])', words: {which: find times, letter: find clock}, says: "{{ letter }}, for {{ which }}."}
    - {is: '%[-#0-9.]*(?P<which>[ABCT])(?P<letter>[A-Za-z])', words: {which: find times, letter: times}, says: "{{ letter }}, for {{ which }}."}
    - {is: '%[-#0-9.]*(?P<letter>[A-Za-z%])', words: {letter: find}, says: "{{ letter }}"}
    - {use: escape}
    - {is: '[^%\\]+|\\.?'}
  stat format:
    - {is: '%[-#0-9.]*(?P<letter>[A-Za-z%])', words: {letter: stat}, says: "{{ letter }}"}
    - {is: '[^%]+'}

tables:
  printf:
    s: text
    b: text, with its backslash escapes read
    q: text that is quoted for a shell (bash)
    c: its first character
    d: a whole number
    i: a whole number
    u: a whole number with no sign
    o: an octal number
    x: a hexadecimal number
    X: a hexadecimal number in upper case
    f: a decimal number
    F: a decimal number
    e: a number with an exponent
    E: a number with an exponent
    g: a number, with an exponent only if it needs one
    G: a number, with an exponent only if it needs one
  escapes:
    "n": A newline.
    t: A tab.
    r: A carriage return, which goes back to the start of the line.
    a: The terminal's bell.
    b: A backspace.
    f: A form feed.
    v: A vertical tab.
    '\': A backslash.
  padding: {"-": ", without padding", "_": ", padded with spaces", "0": ", padded with zeros", "^": ", in upper case"}
  times:
    "%": A percent sign
    a: The weekday's short name, such as Sun
    A: The weekday's full name
    b: The month's short name, such as Jan
    h: The month's short name, such as Jan
    B: The month's full name
    c: The date and time, as the locale writes them
    C: The century, such as 20
    d: The day of the month, from 01 to 31
    D: The date as month/day/year
    e: The day of the month, with a space before a single digit
    F: The date as year-month-day
    g: The last two digits of the ISO week's year
    G: The year that the ISO week belongs to
    H: The hour, from 00 to 23
    I: The hour, from 01 to 12
    j: The day of the year, from 001 to 366
    k: The hour, from 0 to 23
    l: The hour, from 1 to 12
    m: The month, from 01 to 12
    M: The minute, from 00 to 59
    "n": A newline
    "N": The nanoseconds (GNU)
    p: AM or PM
    P: The letters am or pm
    q: The quarter of the year (GNU)
    r: The time on a 12-hour clock
    R: The time as hour:minute
    s: The seconds since 1970 began, in UTC
    S: The second, from 00 to 60
    t: A tab
    T: The time as hour:minute:second
    u: The weekday, from 1 for Monday to 7
    U: The week of the year, where weeks start on Sunday
    V: The ISO week of the year
    w: The weekday, from 0 for Sunday to 6
    W: The week of the year, where weeks start on Monday
    x: The date, as the locale writes it
    X: The time, as the locale writes it
    "y": The last two digits of the year
    "Y": The year, in full
    z: The offset from UTC, such as +0100
    ":z": The offset from UTC, such as +01:00
    Z: The time zone's short name
  find times: {A: the last access, B: the entry's creation, C: the last change of contents or details, T: the last modification}
  find clock: {"@": "The seconds since 1970, with a fraction", "+": The date and time with a plus between, S: "The second, with a fraction"}
  find:
    "%": A percent sign.
    a: The time of the last access.
    b: The disk space used, in blocks of 512 bytes.
    c: The time of the last change of contents or details.
    d: How deep it lies below the starting point.
    D: The number of its device.
    f: Its name, without the folders.
    F: The type of its filesystem.
    g: Its group.
    G: Its group's numeric id.
    h: The folder that it is in.
    H: The starting point under which it was found.
    i: Its inode number.
    k: The disk space used, in KiB.
    l: What it leads to, if it is a symbolic link.
    m: Its permissions, in octal.
    M: Its permissions, as `ls -l` shows them.
    "n": How many hard links it has.
    p: Its path.
    P: Its path, without the starting point.
    s: Its size in bytes.
    t: The time of the last modification.
    u: Its owner.
    U: Its owner's numeric id.
    "y": Its kind, such as `f` or `d`.
    "Y": Its kind after following links, or `N` for a broken link.
  stat:
    "%": A percent sign.
    a: The permissions, in octal.
    A: The permissions, as `ls -l` shows them.
    b: How many blocks it uses.
    F: The kind of file.
    g: The group's numeric id.
    G: The group.
    h: How many hard links it has.
    i: The inode number.
    m: The mount point.
    "n": The name.
    "N": The quoted name, and what a link leads to.
    s: The size in bytes.
    u: The owner's numeric id.
    U: The owner.
    w: When it was created.
    x: When it was last accessed.
    X: When it was last accessed, in seconds since 1970.
    "y": When it was last modified.
    "Y": When it was last modified, in seconds since 1970.
    z: When its contents or details last changed.
    Z: When its contents or details last changed, in seconds since 1970.

reads:
  printf: ['%-10s %05.2f%%\t%(%F)T\033\x41\101\0\n']
  escapes: ['a\tb\0101\c']
  date: ['+%Y-%-m %3N %:z']
  find format: ['%T@ %TY %-8s %p\0']
  stat format: ['%a %n']
