label: jq
parsers: {jq: jq}
languages:
  jq:
    - {is: '[ \t\r\n;]+'}
    - {is: '#[^\n]*', says: A comment.}
    - {is: '\.\.', says: "Gives the input and every value inside it, at any depth."}
    # A bracket straight after a value looks something up, and any other builds an array.
    - {is: '(?P<value>\.[A-Za-z_][A-Za-z_0-9]*|\$?[A-Za-z_][A-Za-z_0-9]*)(?P<steps>(?:\[-?[0-9]*:?-?[0-9]*\]|\["[^"\\]*"\])+)', inside: {value: jq word, steps: jq step}}
    - {is: '[)\]](?P<steps>(?:\[-?[0-9]*:?-?[0-9]*\]|\["[^"\\]*"\])+)', inside: {steps: jq step}, leave: true}
    - {is: '(?P<steps>\.(?:\[-?[0-9]*:?-?[0-9]*\]|\["[^"\\]*"\])+)', inside: {steps: jq step}}
    - {is: '(?P<value>[.$][A-Za-z_][A-Za-z_0-9]*|\.)\[', says: "Looks in {{ value | code }} for the key or position that the brackets give.", enter: jq}
    - {is: '\[\]', says: An empty array.}
    - {is: '\[', says: Collects all the results inside the brackets into an array., enter: jq}
    - {is: '\{', says: Builds an object., enter: jq key}
    - {is: '\(', enter: jq}
    - {is: '[)\]]', leave: true}
    - {is: 'def[ \t]+(?P<name>[A-Za-z_0-9]+)(?:\([^)]*\))?[ \t]*:', says: "Defines the function {{ name | code }}, up to the `;`."}
    - {is: '(?P<name>test|match|capture|scan|splits|g?sub)\("(?P<pattern>[^"\\]*)"', words: {name: names}, says: "{{ name }}", inside: {pattern: perl regex}, enter: jq}
    - {is: '"(?:\\[^(]|[^"\\])*"|[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?'}
    - {is: '"', enter: jq string}
    - {use: jq word}
    - {is: '(?P<sign>//=?|[-+*/%|=!<>]=|[-+*/%|=<>,?:])', words: {sign: operators}, says: "{{ sign }}"}
  jq word:
    - {is: '\.(?P<key>[A-Za-z_][A-Za-z_0-9]*)', says: "Takes the value under the key {{ key | code }}."}
    - {is: '\."(?P<key>(?:\\.|[^"\\])*)"', says: "Takes the value under the key {{ key | code }}."}
    - {is: '\.\x01+', says: Takes the value under the key that the shell puts here.}
    - {is: '\.', says: "The input, as it is."}
    - {is: '(?P<name>[$@]?[A-Za-z_][A-Za-z_0-9]*)', words: {name: names}, says: "{{ name }}"}
    - {is: '\$[A-Za-z_][A-Za-z_0-9]*', says: "The variable {{ text | code }}."}
    - {is: '@?[A-Za-z_][A-Za-z_0-9]*', unknown: true}
  jq step:
    - {is: '\.?\[\]', says: "Gives each item of the array, or each value of the object, in turn."}
    - {is: '\.?\[-(?P<n>[0-9]+)\]', says: "Takes item {{ n }} from the end of the array."}
    - {is: '\.?\[(?P<n>[0-9]+)\]', says: "Takes the item at position {{ n }}, where the first is 0."}
    - {is: '\.?\[(?P<from>-?[0-9]*):(?P<to>-?[0-9]*)\]', says: "Takes the part from {{ 'position ' ~ from if from else 'the start' }} up to {{ 'just before position ' ~ to if to else 'the end' }}. The first is 0, and a minus counts from the end."}
    - {is: '\.?\["(?P<key>[^"]*)"\]', says: "Takes the value under the key {{ key | code }}."}
  jq string:
    - {is: '\\\(', says: Puts the result of the filter in these brackets into the text., enter: jq}
    - {is: '"', leave: true}
    - {is: '(?:\\[^(]|[^"\\])+'}
  jq key:
    - {is: '[ \t\r\n,]+'}
    - {is: '\}', leave: true}
    - {is: '"?(?P<key>[^"\\:,{}()$ ]+)"?[ \t]*:', says: "Gives it the key {{ key | code }}, with the value that follows.", next: jq value}
    - {is: '\$(?P<key>[A-Za-z_0-9]+)', says: "Gives it the key {{ key | code }}, with the value of that variable."}
    - {is: '(?P<key>[A-Za-z_0-9]+)', says: "Copies the key {{ key | code }} and its value from the input."}
    - {is: '\(', says: Works out a key., enter: jq}
    - {is: '"', enter: jq string}
    - {is: ':', next: jq value}
  jq value:
    - {is: ',', next: jq key}
    - {is: '\}', leave: true}
    - {use: jq}

tables:
  operators:
    "|": Feeds each result on the left into the filter on the right.
    ",": Gives the results on the left, and then those on the right.
    "?": Gives nothing where the filter before it would fail.
    ":": Separates the start of a slice from its end.
    "//": Gives the right side if the left gives only `null`, `false` or nothing.
    "==": True if the two sides are equal.
    "!=": True if the two sides differ.
    "<": True if the left side is less than the right.
    "<=": True if the left side is at most the right.
    ">": True if the left side is greater than the right.
    ">=": True if the left side is at least the right.
    "+": Adds numbers, or joins texts, arrays or objects.
    "-": Subtracts, takes items out of an array, or makes a number negative.
    "*": Multiplies, or merges objects at every depth.
    "/": Divides, or splits a text.
    "%": Gives the remainder of a division.
    "=": Sets the place on the left to the value on the right.
    "|=": Updates the place on the left, by running the right side on its old value.
    "+=": Adds the right side to the place on the left.
    "-=": Takes the right side from the place on the left.
    "*=": Multiplies the place on the left by the right side.
    "/=": Divides the place on the left by the right side.
    "//=": Sets the place on the left if it is `null` or `false`.
  names:
    "true": The value true.
    "false": The value false.
    "null": No value.
    and: True if both sides are.
    or: True if either side is.
    not: True if its input is `false` or `null`.
    if: Starts a choice, with its condition.
    then: What to give when the condition holds.
    elif: Another condition to try.
    else: What to give when no condition holds.
    end: Ends the choice.
    as: Names each result on the left, for use further on.
    reduce: Folds many results into one, from a starting value and an update.
    foreach: Folds many results as `reduce` does, and gives each step.
    try: Runs a filter, and hides its error.
    catch: What to give if there was an error.
    select: Lets the input through only if the condition holds.
    map: Runs a filter on each item, and collects the results into an array.
    map_values: Runs a filter on each value, and keeps the keys.
    length: How many items, keys or characters the input has.
    keys: The object's keys, as a sorted array.
    keys_unsorted: The object's keys, in their own order.
    values: Lets through whatever is not `null`.
    has: True if the input has this key.
    contains: True if the input holds all of this value.
    inside: True if this value holds all of the input.
    add: Adds up or joins all the items.
    any: True if at least one item passes.
    all: True if every item passes.
    min: The smallest item.
    max: The largest item.
    min_by: The item for which this filter gives the least.
    max_by: The item for which this filter gives the most.
    sort: Sorts the array.
    sort_by: Sorts the array by what this filter gives for each item.
    group_by: Makes an array of arrays, of the items for which this filter gives the same.
    unique: Sorts the array, and drops repeats.
    unique_by: Keeps one item for each result of this filter.
    reverse: Reverses the array.
    flatten: Puts the items of inner arrays into the outer one.
    first: The first item, or the first result of a filter.
    last: The last item, or the last result of a filter.
    limit: At most this many results of a filter.
    range: Counts up to a number, and stops just before it.
    empty: Gives no result at all.
    error: Stops with an error.
    type: The kind of value, such as `"string"`.
    del: Removes what this path leads to.
    paths: Each path inside the input, as an array.
    getpath: The value at this path.
    to_entries: Turns an object into an array of `{key, value}`.
    from_entries: Turns an array of `{key, value}` into an object.
    with_entries: Runs a filter on each `{key, value}` of an object.
    recurse: Gives the input and every value inside it.
    walk: Runs a filter on every value, innermost first.
    transpose: Swaps the rows and columns of an array of arrays.
    index: Where this value first occurs.
    join: Joins the items into one text, with this between them.
    split: Cuts a text into an array at this separator.
    splits: Gives each piece of a text between matches of a regex.
    test: True if the text matches this regex.
    match: Gives where and what this regex matches.
    capture: Gives an object of what the regex's named groups matched.
    scan: Gives each match of this regex.
    sub: Replaces the first match of this regex.
    gsub: Replaces every match of this regex.
    startswith: True if the text starts with this.
    endswith: True if the text ends with this.
    ltrimstr: Removes this from the start of the text.
    rtrimstr: Removes this from the end of the text.
    ascii_downcase: The text with A to Z in lower case.
    ascii_upcase: The text with a to z in upper case.
    tostring: The value as text.
    tonumber: The text as a number.
    tojson: The value as JSON text.
    fromjson: Reads JSON from the text.
    todate: Seconds since 1970 as an ISO date.
    fromdate: An ISO date as seconds since 1970.
    strftime: A time as text, by this format.
    now: The time now, in seconds since 1970.
    floor: Rounds down.
    ceil: Rounds up.
    round: Rounds to the nearest whole number.
    sqrt: The square root.
    numbers: Lets only numbers through.
    strings: Lets only texts through.
    arrays: Lets only arrays through.
    objects: Lets only objects through.
    scalars: Lets through whatever is neither an array nor an object.
    input: Reads the next input.
    inputs: Reads all the remaining inputs.
    env: The environment variables, as an object.
    $ENV: The environment variables, as an object.
    "@csv": Writes an array as a line of CSV.
    "@tsv": Writes an array as a line with tabs between.
    "@json": Writes a value as JSON text.
    "@text": Writes a value as text.
    "@sh": Quotes a value for a shell.
    "@uri": Percent-encodes a text for a URL.
    "@html": Escapes a text for HTML.
    "@base64": Encodes a text as base64.
    "@base64d": Decodes base64.

reads:
  jq:
    - '.items[] | select(.n > 2 and (.name | test("^a+"))) | {name, size: .a["b"][0], (.k): [.x, $y]}'
    - '.[-1], .[1:3], .[$k]?, keys[] | "\(.a) b" // empty | @csv'
