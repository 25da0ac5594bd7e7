command: ConvertFrom-Json
shell: powershell
summary: Parses JSON text into objects.
recall: Which cmdlet turns JSON text into something whose fields you can read with a dot?
levels:
  junior:
    what: Turns JSON into data (objects) that you can pick apart.
    how: Pipe the text in, keep the result in a variable, and read a field as `$data.name`.
    tradeoffs: It takes the text itself, not a file's name. Read the file with `Get-Content -Raw` first.
  mid:
    what: Maps JSON objects to custom objects, keeping numbers, Booleans and arrays.
    how: Chain dots for nested fields. `-AsHashtable` copes with keys that differ only in case.
    tradeoffs: >-
      A missing field gives `$null` and no error by default. `Invoke-RestMethod` has already parsed its
      reply, so do not parse that again.
  senior:
    what: A lenient parser whose results do not always convert back to the same text.
    how: "`-NoEnumerate` keeps a one-element array as an array."
    tradeoffs: >-
      Strings that look like timestamps become dates, which can alter their zone and format. It also
      accepts comments, so passing here does not prove that the JSON is valid.
diagram:
  - {from: JSON text, via: braces, to: object with properties}
  - {from: JSON text, via: square brackets, to: array}
  - {from: JSON text, via: plain values, to: "strings, numbers and Booleans"}
pitfalls:
  - A key with a hyphen needs quotes, as in `$data.'content-type'`.
  - Changing the object does not change the file that it came from.
portability: >-
  `-AsHashtable`, `-Depth` and `-NoEnumerate` are missing from 5.1. `-DateKind` needs PowerShell 7.5.
flag_style: whole
flags:
  - {names: ["-InputObject"], value: TEXT, means: Gives the JSON to parse.}
  - {names: ["-AsHashtable"], means: Returns hash tables instead of custom objects.}
  - {names: ["-Depth"], value: LEVELS, means: Limits how deeply the input may nest.}
  - {names: ["-NoEnumerate"], means: Outputs an array as one object.}
  - {names: ["-DateKind"], value: KIND, means: Says how to read timestamps; `String` leaves them alone.}
operands:
  - the JSON text
examples:
  - command: (Get-Content package.json -Raw | ConvertFrom-Json).version
    does: Reads one field from a file.
    setup: Set-Content package.json '{"version":"1.4.0"}'
    prints: "1.4.0"
  - command: ('{"tags":["new","hot"]}' | ConvertFrom-Json).tags[0]
    does: Takes the first item of a nested list.
    prints: new
links:
  - {title: ConvertFrom-Json reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/convertfrom-json"}
questions:
  - id: convertfrom-json-file-name
    kind: bug
    question: "`settings.json` holds valid JSON, yet this reports a parsing error. Why?"
    code: ConvertFrom-Json settings.json
    answer: The name itself is being parsed as JSON
    wrong:
      - {choice: The path has to start with `./`, why: No form of path is opened.}
      - {choice: The file needs `-AsHashtable`, why: "That changes the result's type, not the input."}
      - {choice: Only JSON written on one line is accepted, why: Line breaks are fine.}
    explanation: The argument is the text to parse, so read the file and pipe it in.
  - id: convertfrom-json-types
    kind: predict
    level: mid
    question: What does this print?
    code: "$d = '{\"a\": 2, \"b\": \"2\"}' | ConvertFrom-Json; \"$($d.a + 1) $($d.b + 1)\""
    answer: 3 21
    wrong:
      - {choice: 3 3, why: "`b` is quoted in the JSON, so it stays a string."}
      - {choice: 21 21, why: "Unlike CSV, JSON keeps numbers as numbers."}
      - {choice: 2 2, why: Both expressions are evaluated inside `$( )`.}
    explanation: The number is added to, and the string is joined to.
