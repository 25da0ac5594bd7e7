command: Select-String
shell: powershell
summary: Finds the lines that match a pattern.
recall: Which cmdlet searches files for text, much as grep does?
levels:
  junior:
    what: Searches files for text, and shows each line with its file and number.
    how: Write the pattern and then the files, as in `Select-String tea *.txt`.
    tradeoffs: >-
      It ignores letter case (case-insensitive) unless you add `-CaseSensitive`, and matches inside longer
      words.
  mid:
    what: A regular-expression search that returns match objects.
    how: >-
      `-SimpleMatch` takes the pattern literally, and `-Context 2` adds nearby lines. For a tree, pipe
      in `Get-ChildItem -Recurse -File`.
    tradeoffs: >-
      Piped files are opened and searched, but a piped string is searched as it is. For other objects,
      filter by property with `Where-Object`.
  senior:
    what: A .NET regex applied to each line, with captures under `.Matches`.
    how: "`-AllMatches` records every hit on a line, and `-List` stops at the first in each file."
    tradeoffs: >-
      Finding nothing is not an error and sets no exit code, so test the result. A multi-line string
      counts as one line.
diagram:
  - {from: lines of input, via: tested against, to: regular expression}
  - {from: regular expression, via: hit, to: MatchInfo object}
  - {from: MatchInfo object, via: holds, to: "path, line number and text"}
pitfalls:
  - Dots and backslashes are special, so a Windows path needs `-SimpleMatch`.
  - The result is not a string. Take `.Line` for the text.
portability: "`-Raw` and `-NoEmphasis` need PowerShell 7."
flag_style: whole
flags:
  - {names: ["-Pattern"], value: REGEX, means: Gives what to look for.}
  - {names: ["-Path"], value: PATH, means: Names the files to search; wildcards are allowed.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names a file exactly, with no wildcards."}
  - {names: ["-SimpleMatch"], means: Takes the pattern as plain text.}
  - {names: ["-CaseSensitive"], means: Tells capital and small letters apart.}
  - {names: ["-NotMatch"], means: Selects the lines that do not match.}
  - {names: ["-AllMatches"], means: Records every match on a line.}
  - {names: ["-Context"], value: LINES, means: Adds this many lines before and after.}
  - {names: ["-List"], means: Gives only the first match in each file.}
  - {names: ["-Quiet"], means: Says only whether there is a match.}
  - {names: ["-Raw"], means: Returns the lines as plain strings.}
  - {names: ["-Encoding"], value: NAME, means: Reads the files in this encoding.}
operands:
  - the pattern to look for
  - the files to search
examples:
  - command: Select-String tea menu.txt
    does: Finds the lines that mention tea.
    setup: Set-Content menu.txt coffee, 'Green Tea'
    prints: "menu.txt:2:"
  - command: (Select-String '^#' app.conf -NotMatch).Line
    does: Gives the text of the lines that are not comments.
    setup: Set-Content app.conf '# port', 'port=80'
    prints: port=80
links:
  - {title: Select-String reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/select-string"}
questions:
  - id: select-string-case
    kind: predict
    question: What does this print?
    code: ('Error', 'error', 'terror', 'ok' | Select-String error).Count
    answer: "3"
    wrong:
      - {choice: "1", why: Neither letter case nor word boundaries restrict the match.}
      - {choice: "2", why: "Both `Error` and `terror` match, as well as `error`."}
      - {choice: "4", why: "`ok` does not hold the pattern."}
    explanation: By default the search ignores case and looks anywhere in the line.
  - id: select-string-piped-name
    kind: bug
    level: mid
    question: "`app.log` is full of timeouts, but this finds none. Why?"
    code: "'app.log' | Select-String timeout"
    answer: It searches the name, not the file
    wrong:
      - {choice: The pattern must be quoted, why: A single word needs no quotes.}
      - {choice: The pattern has to match the whole of a line, why: Any part of a line will do.}
      - {choice: Log files need `-Raw`, why: That changes only the form of the results.}
    explanation: A piped string is the text to search. Pass the file with `-Path`.
