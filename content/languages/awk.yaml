label: awk
languages:
  # Between rules.
  awk:
    - {is: '[ \t\r\n;]+'}
    - {is: '#[^\n]*', says: A comment.}
    - {is: 'BEGIN[ \t]*\{', says: "Starts an action that runs once, before any line is read.", enter: awk action}
    - {is: 'END[ \t]*\{', says: "Starts an action that runs once, after the last line.", enter: awk action}
    - {is: 'function[ \t]+(?P<name>[A-Za-z_0-9]+)[ \t]*\([^)]*\)[ \t\n]*\{', says: "Defines the function {{ name | code }}.", enter: awk action}
    - {is: '\{', says: Starts an action that runs for every line., enter: awk action}
    - {is: '(?P<own>1)[ \t]*(?:[;\n]|$)', says: "A condition that is always true. With no action, it prints every line."}
    # A slash starts a regex only at the start or after an operator.
    - is: '(?P<own>(?P<test>(?:/(?:\\.|[^/\\])*/|"(?:\\.|[^"\\])*"|[~!&|(,][ \t]*/(?:\\.|[^/\\])*/|[A-Za-z_0-9)\]\x01][ \t]*/|[^{};\n"/])(?:"(?:\\.|[^"\\])*"|[~!&|(,][ \t]*/(?:\\.|[^/\\])*/|[A-Za-z_0-9)\]\x01][ \t]*/|[^{};\n"/])*))(?:[;\n]|$)'
      says: "A condition with no action, so each line for which it is true is printed."
      inside: {test: awk condition}
    - is: '(?P<own>(?P<test>(?:/(?:\\.|[^/\\])*/|"(?:\\.|[^"\\])*"|[~!&|(,][ \t]*/(?:\\.|[^/\\])*/|[A-Za-z_0-9)\]\x01][ \t]*/|[^{};\n"/])(?:"(?:\\.|[^"\\])*"|[~!&|(,][ \t]*/(?:\\.|[^/\\])*/|[A-Za-z_0-9)\]\x01][ \t]*/|[^{};\n"/])*?))[ \t]*\{'
      says: "A condition, which picks the lines for the action after it."
      inside: {test: awk condition}
      next: awk picked
  awk picked:
    - {is: '[ \t]+'}
    - {is: '\{', says: Starts the action for those lines., next: awk, enter: awk action}
  awk condition:
    - is: '(?P<first>(?:/(?:\\.|[^/\\])*/|[^,(\["/])+),(?P<last>.+)'
      says: "A range: from a line for which the first part is true, through the next for which the second is."
      inside: {first: awk expression, last: awk expression}
    - {is: '(?P<all>.+)', inside: {all: awk expression}}
  awk action:
    - {is: '\{', enter: awk action}
    - {is: '\}', leave: true}
    - {is: '#[^\n]*', says: A comment.}
    - {is: '(?P<own>print)[ \t]*(?:[;}\n]|$)', says: Prints the whole line.}
    - is: 'print(?P<formats>f)?(?-u:\b)(?P<items>(?:"(?:\\.|[^"\\])*"|\((?:"(?:\\.|[^"\\])*"|[^()"]|\([^()]*\))*\)|\|\||[^;}\n">|])*)(?P<to>>>?|\|)?'
      says: >-
        {% if formats %}Prints values by a format, and adds no newline.{% elif items | trim %}Prints this and a newline.{{ " A comma between values puts `OFS` there, a space unless it was changed." if "," in items else "" }}{% else %}Prints the whole line.{% endif %}
      inside: {items: awk items, to: awk redirection}
    - {is: 'for[ \t]*\([ \t]*(?P<key>[A-Za-z_0-9]+)[ \t]+in[ \t]+(?P<array>[A-Za-z_0-9]+)[ \t]*\)', says: "Repeats what follows with {{ key | code }} set to each key of the array {{ array | code }}, in no set order."}
    - {use: awk expression}
  awk items:
    - {is: '[ \t(]*"(?P<format>(?:\\.|[^"\\%])*%(?:\\.|[^"\\])*)"[ \t]*,', inside: {format: awk format}, next: awk expression}
    - {is: '', next: awk expression}
  awk redirection:
    - {is: '(?P<sign>.+)', words: {sign: redirections}, says: "{{ sign }}"}
  awk expression:
    - {is: '[ \t\r\n;,]+|\\\n'}
    # After a value a slash divides, and anywhere else it starts a regex.
    - {is: '(?P<value>\$?[A-Za-z_0-9.\x01]+|[)\]])[ \t]*(?P<sign>/=?)', inside: {value: awk expression, sign: awk operator}}
    - is: '(?P<sign>!?~)[ \t]*/(?P<pattern>(?:\\.|\[\^?\]?[^\]]*\]|[^/\\])*)/'
      says: "True if the value before it {{ 'matches' if sign == '~' else 'does not match' }} the regex {{ pattern | code }}."
      inside: {pattern: extended regex}
    - is: '/(?P<pattern>(?:\\.|\[\^?\]?[^\]]*\]|[^/\\])*)/'
      says: "The regex {{ pattern | code }}. Unless a function is given it, it is tried on the whole line."
      inside: {pattern: extended regex}
    - {is: '"(?:\\.|[^"\\])*"|[0-9]+\.?[0-9]*(?:e[-+]?[0-9]+)?|\.[0-9]+|[()\]]'}
    - {is: '\$0(?-u:\b)', says: The whole line.}
    - {is: '\$(?P<n>[0-9]+)', says: "Field {{ n }} of the line."}
    - {is: '\$NF(?-u:\b)', says: The last field of the line.}
    - {is: '\$\([ ]*NF[ ]*-[ ]*(?P<n>[0-9]+)[ ]*\)', says: "The field that is {{ n }} before the last."}
    - {is: '\$(?P<name>[A-Za-z_][A-Za-z_0-9]*)', says: "The field whose number {{ name | code }} holds."}
    - {is: '\$', says: The field whose number follows.}
    - {is: 'getline(?:[ \t]+[A-Za-z_0-9]+)?[ \t]*<', says: Reads a line from the file that is named next.}
    - {is: '(?P<name>[A-Za-z_][A-Za-z_0-9]*)', words: {name: names}, says: "{{ name }}"}
    - {is: '(?P<own>[A-Za-z_][A-Za-z_0-9]*)\(', says: "Calls the function {{ text | code }}."}
    - {is: '(?P<name>[A-Za-z_][A-Za-z_0-9]*)\[', says: "The entry of the array {{ name | code }} under the key in the brackets."}
    - {is: '[A-Za-z_][A-Za-z_0-9]*', says: "The variable {{ text | code }}, which is empty or 0 until it is set."}
    - {is: '\['}
    - {use: awk operator}
  awk operator:
    - {is: '(?P<sign>[-+*/%^=!<>]=|\+\+|--|&&|\|\||!~|[-+*/%^=!<>~?:|])', words: {sign: operators}, says: "{{ sign }}"}
  awk format:
    - {is: '%[-0-9]*c', says: "Takes the next value as one character: a number gives the one with that code."}
    - {use: printf}

tables:
  redirections:
    ">": Sends it to the file that is named next, which is emptied the first time.
    ">>": Adds it to the end of the file that is named next.
    "|": Sends it into the shell command that is named next.
  operators:
    "=": Stores the value on the right.
    "==": True if the two sides are equal.
    "!=": True if the two sides differ.
    "<": True if the left side is less than the right.
    "<=": True if the left side is at most the right.
    ">": True if the left side is greater than the right.
    ">=": True if the left side is at least the right.
    "~": True if the left side matches the regex on the right.
    "!~": True unless the left side matches the regex on the right.
    "&&": True if both sides are.
    "||": True if either side is.
    "!": True if what follows is false, 0 or empty.
    "+": Adds.
    "-": Subtracts, or makes a number negative.
    "*": Multiplies.
    "/": Divides.
    "%": Gives the remainder of a division.
    "^": Raises to a power.
    "++": Adds one to the variable.
    "--": Takes one from the variable.
    "+=": Adds the right side to the variable.
    "-=": Takes the right side from the variable.
    "*=": Multiplies the variable by the right side.
    "/=": Divides the variable by the right side.
    "%=": Sets the variable to its remainder after division.
    "^=": Raises the variable to a power.
    "?": If what comes before is true, gives the value after it.
    ":": Otherwise gives the value after it.
    "|": Runs the shell command on the left, for `getline` to read.
  names:
    NR: The number of this line, counted across all the files.
    FNR: The number of this line within its file.
    NF: How many fields the line has.
    FS: What separates the fields of the input.
    OFS: What `print` puts between fields.
    RS: What ends each record of the input, usually a newline.
    ORS: What `print` puts at the end, usually a newline.
    FILENAME: The name of the file being read.
    SUBSEP: What joins the parts of a key such as `a[i, j]`.
    RSTART: Where the last `match` began.
    RLENGTH: How long the last `match` was.
    ENVIRON: The environment variables, as an array.
    ARGV: The command's arguments, as an array.
    ARGC: How many entries `ARGV` has.
    IGNORECASE: Unless it is 0, gawk ignores letter case.
    if: Does what follows only if the condition in brackets is true.
    else: Does what follows if the condition was false.
    for: "A loop: a start, a condition to go on, and a step."
    while: Repeats for as long as the condition in brackets is true.
    do: Starts a loop that runs at least once.
    in: True if the array on the right has the key on the left.
    next: Skips the remaining rules, and reads the next line.
    nextfile: Skips the rest of this file.
    exit: Stops reading. Any `END` action still runs.
    break: Leaves the loop.
    continue: Goes on to the loop's next round.
    return: Leaves the function, with this value.
    delete: Removes an entry from an array, or all of them.
    getline: Reads the next line now.
    length: The number of characters in a text, or in the line if none is given.
    substr: Part of a text, from a position that counts from 1, and optionally of a length.
    index: Where the second text starts within the first, or 0.
    split: Cuts a text into an array at a separator, and gives the number of pieces.
    sub: Replaces the first match of a regex, in the line unless a third value says where.
    gsub: Replaces every match of a regex, in the line unless a third value says where.
    gensub: Gives a copy of a text with matches replaced (gawk).
    match: Where a regex first matches in a text, or 0.
    sprintf: Gives the text that `printf` would print.
    tolower: A text in lower case.
    toupper: A text in upper case.
    int: A number without its fraction.
    sqrt: The square root.
    log: The natural logarithm.
    exp: The number e to this power.
    rand: A random number from 0 up to 1.
    srand: Seeds the random numbers.
    system: Runs a shell command, and gives its exit code.
    close: Closes a file or a pipe.
    fflush: Writes out any output that is waiting.
    strftime: A time as text, by a format.
    systime: The time now, in seconds since 1970.

reads:
  awk:
    - 'BEGIN { FS = ":" } NR > 1 && $2 ~ /^a+/ { sum[$1] += $3 / 2; n++ } END { for (k in sum) printf "%-8s %d\n", k, sum[k] > "out" }'
    - '/x/ { s += $2 / 2; n++ } $1 / 2 { t = 1 / 3; }'
    - '!seen[$0]++'
    - '/a/,/b/ { if ($(NF-1)) print $NF, $i; else print } 1'
