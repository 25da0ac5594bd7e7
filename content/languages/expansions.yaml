# What follows the operator in `${name%…}`, and the right side in `[[ a =~ … ]]`. Each is found by its operator.
label: pattern
languages:
  "expansion #": [{use: glob}]
  "expansion ##": [{use: glob}]
  expansion %: [{use: glob}]
  expansion %%: [{use: glob}]
  expansion /:
    - {is: '(?P<edge>[#%])/(?P<to>.*)', says: "Adds {{ to | code if to else 'nothing' }} at the {{ 'start' if edge == '#' else 'end' }} of the value."}
    - {is: '#', says: Matches only at the start of the value., next: expansion //}
    - {is: '%', says: Matches only at the end of the value., next: expansion //}
    - {use: expansion //}
  expansion //:
    - {is: '(?P<from>.[^/]*)/(?P<to>.+)', says: "Looks for {{ from | code }}, and puts {{ to | code }} in its place.", inside: {from: glob}}
    - {is: '(?P<from>.[^/]*)/?', says: "Looks for {{ from | code }}, and removes it.", inside: {from: glob}}
  "expansion :":
    - {is: '[ (]+-(?P<n>[0-9]+)\)?', says: "Starts {{ n }} from the end.", next: expansion extent}
    - {is: '[^:]+', says: "Starts at position {{ text | code }}, where the first character is 0.", next: expansion extent}
    - {use: expansion extent}
  expansion extent:
    - {is: ':[ ]*-(?P<n>[0-9]+)', says: "Stops {{ n }} before the end."}
    - {is: ':(?P<n>.+)', says: "Takes at most {{ n | code }} from there."}
  expansion @:
    - {is: '(?P<letter>.)$', words: {letter: transforms}, says: "{{ letter }}"}
  expansion [:
    - {is: '(?P<own>@)\]', says: "All its items. In double quotes, each stays a word of its own.", next: expansion item}
    - {is: '(?P<own>\*)\]', says: "All its items. In double quotes, they are joined into one word.", next: expansion item}
    - {is: '(?P<own>-(?P<n>[0-9]+))\]', says: "Item {{ n }} from the end.", next: expansion item}
    - {is: '(?P<own>[0-9]+)\]', says: "The item at position {{ text }}, where the first is 0.", next: expansion item}
    - {is: '(?P<own>[^\]]+)\]', says: The item under this index or key., next: expansion item}
  expansion item:
    - {is: '\]'}
    - {is: '(?P<sign>##?|%%?)(?P<pattern>.*)', words: {sign: trims}, says: "{{ sign }}", inside: {pattern: glob}}
    - {is: ':-.*', says: Or this default if it is unset or empty.}
    - {is: ':(?P<slice>[^=?+].*)', inside: {slice: "expansion :"}}
    - {is: '//(?P<change>.+)', says: With every match replaced., inside: {change: expansion //}}
    - {is: '/(?P<change>.+)', says: With the first match in each item replaced., inside: {change: expansion /}}
  test =~: [{use: extended regex}]

tables:
  transforms:
    Q: Quotes it, so that a shell would read it back.
    E: Reads its backslash escapes.
    P: Expands it as a prompt.
    A: Gives the command that would set it again.
    a: Gives its attributes.
    U: Puts it in upper case.
    u: Puts its first letter in upper case.
    L: Puts it in lower case.
  trims:
    "#": Without the shortest start that matches the pattern.
    "##": Without the longest start that matches the pattern.
    "%": Without the shortest ending that matches the pattern.
    "%%": Without the longest ending that matches the pattern.

reads:
  expansion /: ["#a*/b", "x"]
  "expansion :": ["2:3", " -2", "0:-1"]
  expansion [: ["@]", "0]%/*", "@]:1:2"]
  expansion @: [Q]
