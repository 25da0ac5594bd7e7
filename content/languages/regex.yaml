label: regex
parsers: {extended regex: regex, perl regex: regex}
languages:
  # Basic: `^` and `*` depend on what comes before them.
  regex:
    - {is: '\^', says: Matches at the start of the line., next: regex opening}
    - {use: regex opening}
  regex opening:
    - {is: '\*', says: "Matches a `*`, as there is nothing before it to repeat.", next: regex rest}
    - {is: '', next: regex rest}
  regex rest:
    - {is: '(?P<own>\$)(?:$|\\[)|])', says: Matches at the end of the line.}
    - {use: regex backslashed}
    - {is: '(?P<count>\\\{[0-9]*,?[0-9]*\\\})', inside: {count: regex count}}
    - {is: '\\(?P<sign>[+?])', words: {sign: repeats}, says: "{{ sign }}"}
    - {is: '\*', says: "Repeats the piece before it any number of times, even none."}
    - {is: '\\\{', unknown: true}
    - {use: regex atom}
    - {is: '(?P<own>[^\\.\[*$\x01]+)[^\\.\[*$\x01](?:\*|\\[{+?])', says: "Matches the text {{ text | code }}."}
    - {is: '[^\\.\[*$\x01]*[+?|(){}][^\\.\[*$\x01]*', says: "Matches the text {{ text | code }}. In a basic regex `+ ? | ( ) { }` are plain characters."}
    - {is: '[^\\.\[*$\x01]+|\$', says: "Matches the text {{ text | code }}.", plain: true}
  regex backslashed:
    - {is: '\\\(', says: "Starts a group, and remembers what it matches.", enter: regex}
    - {is: '\\\)', says: Ends the group., leave: true}
    - {is: '\\\|', says: "Or: matches either what comes before it or what comes after.", next: regex}

  extended regex:
    - {is: '\(', says: "Starts a group, and remembers what it matches.", enter: extended regex}
    - {use: regex signs}
    - {use: regex atom}
    - {use: regex text}

  perl regex:
    - {is: '\(\?(?P<flags>[imsx]+)\)', says: "Turns on the options {{ flags | code }}: `i` ignores case, `m` and `s` change how lines are matched, and `x` ignores spaces."}
    - {is: '\(\?P?<(?P<name>[A-Za-z_][A-Za-z0-9_]*)>', says: "Starts a group named {{ name | code }}.", enter: perl regex}
    - {is: '\((?P<kind>\?(?:<?[=!]|[:>]))', words: {kind: perl groups}, says: "{{ kind }}", enter: perl regex}
    - {is: '\(\?', unknown: true}
    - {is: '\(', says: "Starts a group, and remembers what it matches.", enter: perl regex}
    - {is: '(?P<sign>[*+?])\?', words: {sign: repeats}, says: "{{ sign }} It takes as little as it can."}
    - {is: '(?P<sign>[*+?])\+', words: {sign: repeats}, says: "{{ sign }} It never gives any back."}
    - {is: '\{(?P<count>[0-9]+,?[0-9]*)\}\?', says: "Repeats the piece before it within these bounds, as few times as it can."}
    - {is: '\\(?P<letter>[A-Za-z])', words: {letter: perl escapes}, says: "{{ letter }}"}
    - {is: '\\(?P<sign>[<>])', says: "Matches the character {{ sign | code }}."}
    - {is: '\[(?P<other>\^)?(?:\\.|\[:[a-z]+:\]|[^\]\\])+\]', says: "Matches one character that is {{ 'not ' if other else '' }}in this set."}
    - {use: regex signs}
    - {use: regex atom}
    - {use: regex text}

  # The default of GNU find: groups as in a basic regex, and `+` and `?` as in an extended one.
  find regex:
    - {is: '\\\(', says: Starts a group., enter: find regex}
    - {is: '\\\)', says: Ends the group., leave: true}
    - {is: '\\\|', says: "Or: matches either what comes before it or what comes after."}
    - {is: '(?P<sign>[*+?])', words: {sign: repeats}, says: "{{ sign }}"}
    - {is: '\^', says: Matches at the start of the path.}
    - {is: '\$', says: Matches at the end of the path.}
    - {is: '\\\{|\[\^?\[:', unknown: true}
    - {use: regex atom}
    - {is: '(?P<own>[^\\.\[*+?^$\x01]+)[^\\.\[*+?^$\x01][*+?]', says: "Matches the text {{ text | code }}."}
    - {is: '[^\\.\[*+?^$\x01]+', says: "Matches the text {{ text | code }}.", plain: true}

  fixed text:
    - {is: '.+'}

  regex signs:
    - {is: '\)', says: Ends the group., leave: true}
    - {is: '\|', says: "Or: matches either what comes before it or what comes after."}
    - {is: '\^', says: Matches at the start of the line or text.}
    - {is: '\$', says: Matches at the end of the line or text.}
    - {is: '(?P<sign>[*+?])', words: {sign: repeats}, says: "{{ sign }}"}
    - {is: '(?P<count>\{(?:[0-9]+,?[0-9]*|,[0-9]+)\})', inside: {count: regex count}}
  regex text:
    - {is: '(?P<own>[^\\.\[*+?^$|(){\x01]+)[^\\.\[*+?^$|(){\x01][*+?{]', says: "Matches the text {{ text | code }}."}
    - {is: '[^\\.\[*+?^$|(){\x01]+|\{', says: "Matches the text {{ text | code }}.", plain: true}
  regex count:
    - {is: '\\?\{(?P<least>[0-9]+),(?P<most>[0-9]+)\\?\}', says: "Repeats the piece before it from {{ least }} to {{ most }} times."}
    - {is: '\\?\{(?P<least>[0-9]+),\\?\}', says: "Repeats the piece before it {{ least }} or more times."}
    - {is: '\\?\{,(?P<most>[0-9]+)\\?\}', says: "Repeats the piece before it up to {{ most }} times."}
    - {is: '\\?\{(?P<n>[0-9]{1,9})\\?\}', says: "Repeats the piece before it exactly {{ n | int | plural('time') }}."}
  regex atom:
    - {is: '\.', says: Matches any one character.}
    - {use: bracket}
    - {is: '\\(?P<n>[1-9])', says: "Matches again what group {{ n }} matched."}
    - {is: '\\(?P<letter>[A-Za-z<>`''])', words: {letter: escapes}, says: "{{ letter }}"}
    - {is: '\\x(?P<code>[0-9A-Fa-f]{2})', says: "In sed, awk and Perl, matches the character with the hexadecimal code {{ code }}."}
    - {is: '\\[A-Za-z0-9]', unknown: true}
    - {is: '\\(?P<sign>[^\x01])', says: "Matches the character {{ sign | code }} itself."}
  bracket:
    - {is: '\[(?P<other>\^)?\[:(?P<class>[a-z]+):\]\]', words: {class: classes}, says: "Matches one character that is {{ 'not ' if other else '' }}{{ class }}."}
    - {is: '\[(?P<other>\^)?(?P<from>[A-Za-z0-9])-(?P<to>[A-Za-z0-9])\]', says: "Matches one character {{ 'outside' if other else 'in' }} the range from {{ from | code }} to {{ to | code }}."}
    - is: '\[(?P<other>\^)?(?P<set>(?:\[:[a-z]+:\]|.)(?:\[:[a-z]+:\]|[^\]])*)\]'
      says: "Matches one character that is {{ 'not ' if other else '' }}in the set {{ set | code }}."
      inside: {set: character set}
  character set:
    - {is: '\[:(?P<class>[a-z]+):\]', words: {class: classes}, says: "Any character that is {{ class }}."}
    - {is: '(?P<from>[^\\\x01])-(?P<to>[^\\\x01])', says: "Any character from {{ from | code }} to {{ to | code }}."}
    - {is: '\\?.'}

tables:
  repeats:
    "*": Repeats the piece before it any number of times, even none.
    "+": Repeats the piece before it one or more times.
    "?": Makes the piece before it optional.
  classes:
    alnum: a letter or a digit
    alpha: a letter
    blank: a space or a tab
    cntrl: a control character
    digit: a digit
    graph: visible
    lower: a lower-case letter
    print: visible or a space
    punct: punctuation
    space: white space
    upper: an upper-case letter
    xdigit: a hexadecimal digit
  escapes:
    w: Matches a letter, a digit or `_`.
    W: Matches a character that is not a letter, a digit or `_`.
    s: Matches one character of white space.
    S: Matches a character that is not white space.
    b: Matches at the edge of a word. In awk it is a backspace.
    B: Matches anywhere but at the edge of a word.
    "<": Matches at the start of a word.
    ">": Matches at the end of a word.
    "`": Matches at the very start of the text (GNU).
    "'": Matches at the very end of the text (GNU).
    d: A digit in Perl's dialect, but not in this one with GNU tools, which need `[0-9]`.
    "n": Matches a newline in sed and awk. GNU grep takes it for the letter `n`.
    r: Matches a carriage return in GNU sed and awk. GNU grep takes it for the letter `r`.
    t: Matches a tab in GNU sed and awk. GNU grep takes it for the letter `t`.
  perl escapes:
    d: Matches a digit.
    D: Matches a character that is not a digit.
    b: Matches at the edge of a word.
    h: Matches a space or a tab.
    "n": Matches a newline.
    r: Matches a carriage return.
    t: Matches a tab.
    A: Matches at the very start of the text.
    z: Matches at the very end of the text.
    Z: Matches at the end of the text, or before its last newline.
    K: Drops what has matched so far from the reported match.
  perl groups:
    "?:": Starts a group that is not remembered.
    "?>": Starts a group that never gives back what it matched.
    "?=": Looks ahead. What is in this group must come next, and is not part of the match.
    "?!": Looks ahead. What is in this group must not come next.
    "?<=": Looks behind. What is in this group must come just before, and is not part of the match.
    "?<!": Looks behind. What is in this group must not come just before.

reads:
  regex: ['^\(ab\|c\)*[[:digit:]]\{2,3\}\.x\+$', '*a(b)', '[]a-c][^0-9]\1\<']
  extended regex: ['^(ab|c)+[^[:space:]x]{2}\.\w?$']
  perl regex: ['(?i)(?<=a)\d+?\K[^\]]{2}(?P<n>x)']
  find regex: ['.*/a+\.\(c\|h\)$']
