command: jq
summary: Selects and reshapes JSON.
recall: Which command pretty-prints JSON and pulls values out of it with a filter?
levels:
  junior:
    what: Makes JSON readable and picks values out of it.
    how: >-
      `jq . data.json` lays it out, and `jq .name data.json` prints one field. `.[0]` is the first item of
      a list (array).
    tradeoffs: A misspelt key gives `null` instead of an error. Look at the whole document first.
  mid:
    what: A pipeline language in which each filter passes JSON values to the next.
    how: >-
      `.[]` unpacks an array, `select(.ok)` filters and `map(.id)` transforms. `-r` prints strings
      without quotes.
    tradeoffs: It cannot edit in place. Write to another file and move that over the original.
  senior:
    what: "A generator language: every filter yields zero, one or many results."
    how: >-
      Pass shell values with `--arg`, never by splicing. `-s` gathers a stream into an array, and `-e`
      turns a final `false` or `null` into failure.
    tradeoffs: >-
      Each document is parsed whole into memory. `//` replaces `false` as well as `null`, which
      corrupts boolean settings.
diagram:
  - {from: JSON text, via: parsed, to: value}
  - {from: value, via: filter, to: stream of results}
  - {from: stream of results, via: "JSON, or raw with -r", to: output}
pitfalls:
  - Put the filter in single quotes, or the shell takes its `|` and `$`.
  - "A key with a dash needs quotes: `.\"content-type\"`."
  - "`--arg` always makes a string, which never equals a number."
flags:
  - {names: ["-r", "--raw-output"], means: Prints strings without quotes.}
  - {names: ["-c", "--compact-output"], means: Prints each result on one line.}
  - {names: ["-s", "--slurp"], means: Reads all inputs into one array.}
  - {names: ["-e", "--exit-status"], means: Fails if the last result is `false` or `null`.}
  - {names: ["-n", "--null-input"], means: Runs the filter without reading input.}
  - {names: ["-R", "--raw-input"], means: Reads each line as a string.}
  - {names: ["-S", "--sort-keys"], means: Sorts the keys of objects.}
  - {names: ["-j", "--join-output"], means: Prints raw output with no newlines.}
  - {names: ["-f", "--from-file"], value: FILE, means: Reads the filter from a file.}
  - {names: ["--arg"], value: NAME, means: Sets this variable to the string in the next word.}
  - {names: ["--argjson"], value: NAME, means: Sets this variable to the JSON in the next word.}
operands:
  - the filter (or the value for `--arg` or `--argjson`, or a file when `-f` gives the filter)
  - a JSON file to read (or the filter, when a variable's value came first)
exit_answers:
  - {code: 1, means: "with `-e`, the last result was false or null"}
examples:
  - command: jq -r .name app.json
    does: Prints one field as plain text.
    prints: shop
    setup: echo '{"name":"shop"}' > app.json
  - command: jq -c 'map(select(.n > 1))' rows.json
    does: Keeps the items that pass a test.
    prints: "[{\"n\":2}]"
    setup: echo '[{"n":1},{"n":2}]' > rows.json
links:
  - {title: jq manual, url: "https://jqlang.org/manual/"}
questions:
  - id: jq-quoted-string
    skills: [read-json]
    kind: predict
    question: What does this print?
    code: echo '{"city":"Oslo"}' | jq .city
    answer: "\"Oslo\""
    wrong:
      - {choice: Oslo, why: That needs `-r`.}
      - {choice: "{\"city\":\"Oslo\"}", why: "The filter selects the value, not the object round it."}
      - {choice: "null", why: "The key exists, spelt just so."}
    explanation: Results are JSON, so a string keeps its quotes until you ask for raw output.
  - id: jq-array-index
    skills: [read-json]
    kind: bug
    level: mid
    question: "`users.json` holds `[{\"name\":\"a\"},{\"name\":\"b\"}]`. Why is this an error?"
    code: jq '.name' users.json
    answer: The top level is an array, so its items must be unpacked first
    wrong:
      - {choice: Strings can be printed only with `-r`, why: That flag merely removes quotes.}
      - {choice: The key occurs more than once, why: Separate objects may share key names.}
      - {choice: The file has to come through a pipe, why: File names are accepted after the filter.}
    explanation: Only objects have keys. `.[].name` visits each item and takes the field.
  - id: jq-version
    skills: [read-json]
    kind: type
    level: mid
    question: With `jq`, print the `version` field of `package.json` without quotes.
    answer: jq -r .version package.json
    accept:
      - cat package.json | jq -r .version
      - jq -r .version < package.json
      - jq -r '.["version"]' package.json
    explanation: Raw output is what you want when a shell variable will hold the value.
