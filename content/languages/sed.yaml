label: sed
languages:
  sed:
    - {is: '[ \t\n;]+'}
    - {is: '#[^\n]*', says: A comment.}
    # With the delimiter behind a backslash, seds disagree on whether it is still an operator.
    - {is: 's\|[^|]*\\\|.*', unknown: true}
    - delimited: s
      is: 's¤(?P<from>(?:\\.|\[\^?\]?[^\]]*\]|[^¤\\])*)¤(?P<to>(?:\\.|[^¤\\])*)¤(?P<flags>(?:(?P<all>g)|(?P<n>[0-9]+)|[pIiMme])*(?:w[^\n]*)?)'
      says: >-
        In a line, replaces {% if n %}match number {{ n }}{{ " and each later one" if all else "" }}{% elif all %}every match{% else %}the first match{% endif %}
        of {{ from | code if from else "the regex that was used last" }} with {{ to | code if to else "nothing" }}.
      inside: {from: regex, to: sed replacement, flags: sed flags}
    - delimited: "y"
      is: 'y¤(?P<from>(?:\\.|[^¤\\])*)¤(?P<to>(?:\\.|[^¤\\])*)¤'
      says: "Changes each character of {{ from | code }} into the one at the same place in {{ to | code }}."
    - is: '/(?P<pattern>(?:\\.|\[\^?\]?[^\]]*\]|[^/\\])*)/(?P<any>I)?'
      says: "Picks a line that matches {{ pattern | code if pattern else 'the regex that was used last' }}{{ ', in any letter case' if any else '' }}."
      inside: {pattern: regex}
    - delimited: '\'
      is: '\\¤(?P<pattern>(?:\\.|[^¤\\])*)¤'
      says: "Picks a line that matches {{ pattern | code }}."
      inside: {pattern: regex}
    - {is: '(?P<first>[0-9]+)~(?P<step>[0-9]+)', says: "Picks one line in every {{ step }}, counting from line {{ first }} (GNU)."}
    - {is: '(?P<own>0),/', says: "Starts before the first line, so that the range can end on line 1 (GNU)."}
    - {is: '(?P<first>[0-9]+),(?P<last>[0-9]+)', says: "Picks lines {{ first }} to {{ last }}."}
    - {is: '[0-9]+', says: "Picks line {{ text }}."}
    - {is: '\$', says: Picks the last line.}
    - {is: ',\+(?P<n>[0-9]+)', says: "Also picks the {{ n }} lines after it."}
    - {is: ',', says: "Makes a range, from the line picked before it through the one picked after it."}
    - {is: '!', says: Applies the command to every line that is not picked.}
    - {is: '\{', says: Starts a group of commands for the picked lines., enter: sed}
    - {is: '\}', says: Ends the group., leave: true}
    - {is: '(?P<command>[aic])(?:\\\n?|[ \t]*)(?P<added>(?:\\.|[^\n\\])*)', words: {command: adding}, says: "{{ command }}{% if added %}: {{ added | code }}{% endif %}."}
    - {is: '(?P<command>[rRwW])[ \t]*(?P<file>[^\n]+)', words: {command: files}, says: "{{ command }} {{ file | code }}."}
    - {is: ':[ \t]*(?P<label>[^;\n]+)', says: "Marks this place with the label {{ label | code }}."}
    - {is: '(?P<command>[btT])[ \t]*(?P<label>[^;\n}]*)', words: {command: jumps}, says: "Jumps to {{ 'the label ' ~ (label | code) if label else 'the end of the script' }}{{ command }}"}
    - {is: '(?P<own>(?P<command>[qQl])[ \t]*[0-9]+)[ \t]*(?:[;}\n]|$)', words: {command: commands}, says: "{{ command }}"}
    - {is: '(?P<own>(?P<command>[A-Za-z=]))[ \t]*(?:[;}\n#]|$)', words: {command: commands}, says: "{{ command }}"}
  sed replacement:
    - {is: '&|\\0', says: Stands for all that was matched.}
    - {is: '\\(?P<n>[1-9])', says: "Stands for what group {{ n }} matched."}
    - {is: '\\(?P<letter>[A-Za-z])', words: {letter: replacing}, says: "{{ letter }}"}
    - {is: '\\x(?P<code>[0-9A-Fa-f]{2})', says: "The character with the hexadecimal code {{ code }} (GNU)."}
    - {is: '\\\n', says: A newline.}
    - {is: '\\[A-Za-z]', unknown: true}
    - {is: '\\(?P<sign>[^\x01])', says: "The character {{ sign | code }} itself."}
    - {is: '[^&\\]+|\\'}
  sed flags:
    - {is: '[0-9]+', says: "Counts to match number {{ text }}."}
    - {is: 'w[ \t]*(?P<file>.*)', says: "Writes each changed line to {{ file | code }}."}
    - {is: '(?P<flag>.)', words: {flag: flags}, says: "{{ flag }}"}

tables:
  commands:
    "=": Prints the line's number.
    d: Deletes the line, and goes on to the next.
    D: Deletes up to the first newline, and starts the script again on what is left.
    F: Prints the name of the file being read (GNU).
    g: Replaces the line with the hold space, sed's spare buffer.
    G: Adds a newline and the hold space, sed's spare buffer, to the line.
    h: Copies the line to the hold space, sed's spare buffer.
    H: Adds a newline and the line to the hold space, sed's spare buffer.
    l: Prints the line with its invisible characters spelt out.
    "n": Prints the line unless `-n` is on, and reads the next in its place.
    "N": Adds a newline and the next line to this one.
    p: Prints the line.
    P: Prints up to the first newline.
    q: Prints the line unless `-n` is on, and quits.
    Q: Quits without printing the line (GNU).
    x: Swaps the line with the hold space, sed's spare buffer.
    z: Empties the line (GNU).
  adding: {a: Adds text after the line, i: Inserts text before the line, c: Replaces the picked lines with text}
  files: {r: "After the line, prints the contents of", R: "After the line, prints the next line of", w: Writes the line to, W: Writes up to the first newline to}
  jumps: {b: ".", t: ", if a replacement has been made.", T: ", if no replacement has been made (GNU)."}
  replacing:
    "n": A newline (GNU).
    r: A carriage return (GNU).
    t: A tab (GNU).
    U: Puts what follows in upper case (GNU).
    L: Puts what follows in lower case (GNU).
    u: Puts the next character in upper case (GNU).
    l: Puts the next character in lower case (GNU).
    E: Ends the change of case (GNU).
  flags:
    g: "Global: does not stop at the first match in the line."
    p: Prints the line if something was replaced.
    i: Ignores letter case.
    I: Ignores letter case.
    m: Lets `^` and `$` match at each newline (GNU).
    M: Lets `^` and `$` match at each newline (GNU).
    e: Runs the result as a shell command, and keeps its output (GNU).

reads:
  sed: ['s/a\(.\)/\U\1&\n/2gp', '1,3d;$!{N;b x};:x', '/a/I,+2y/ab/cd/', '0,/x/s|[|]||w out', '\,a,p;2~3q', '$a end']
