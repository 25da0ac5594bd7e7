programs: [head, tail, sed, awk, gawk, mawk, find, grep, egrep, cut, tr, sort, comm, join, jq]

rules:
  - id: sed-unterminated
    skills: [substitute-text]
    says:
      - 'sed: .*(?:unterminated `s'' command|unterminated substitute|unescaped newline inside substitute|unmatched ''/'')'
    cause: The `s` command given to `sed` lacks its closing delimiter.
    look: Count the slashes in {{ operands[0] if operands else "s/old/new/" }}. There must be three.
    understand: The form is `s/old/new/`. Without quotes, a space also cuts it short.
    fix: Add the last `/`, and put the script in single quotes.
    seen:
      - command: echo tea | sed 's/tea/coffee'
        exit: 1
        output: 'sed: -e expression #1, char 12: unterminated `s'' command'

  - id: sed-slash-in-text
    skills: [substitute-text]
    certainty: probable
    says:
      - 'sed: .*(?:unknown option to `s''|bad flag in substitute command)'
    cause: The `s` command has something after its third slash that is not a flag, usually because the text itself holds a `/`.
    look: Count the slashes, including any inside a variable or a path.
    understand: Each `/` ends a part, so the rest of a path is read as flags.
    fix: 'Use another delimiter: `s|/old/path|/new/path|`.'
    seen:
      - command: echo x | sed 's/x//usr/bin/'
        exit: 1
        output: 'sed: -e expression #1, char 6: unknown option to `s'''

  - id: sed-bsd-in-place
    skills: [substitute-text]
    priority: early
    says:
      - 'sed: 1: "(?P<word>[^"]*)": (?:invalid command code|undefined label|extra characters|command . expects|unterminated)'
    typed: \s-i\s+['"]?[^'"\s]
    cause: On macOS `sed -i` takes a backup suffix, so your script became the suffix and {{ word }} was read as the script.
    look: The error quotes your file's name as if it were code.
    understand: BSD `sed` requires that value, while GNU's is optional.
    fix: Write `-i ''` on macOS, or `-i.bak`, which works on both.
    seen:
      - command: sed -i 's/a/b/' notes.txt
        not_run: it needs BSD sed
        output: 'sed: 1: "notes.txt": extra characters at the end of n command'

  - id: sed-gnu-in-place
    skills: [substitute-text]
    priority: early
    says:
      - 'sed: can''t read (?P<word>.*): No such file'
    typed: \s-i\s+(?:''|"")\s
    cause: GNU `sed` took the empty word after `-i` for the script, and your script for a file.
    look: The error names your script as a missing file.
    understand: '`-i ''''` is how macOS spells it. GNU''s `-i` takes no separate value.'
    fix: Write `-i` alone, or `-i.bak`, which works on both.
    seen:
      - setup: touch notes.txt
        command: sed -i '' 's/a/b/' notes.txt
        exit: 2
        output: 'sed: can''t read s/a/b/: No such file or directory'

  - id: sed-bad-group
    skills: [rearrange-with-groups]
    says:
      - 'sed: .*(?:invalid reference (?P<word>\\\d) on|(?P<other>\\\d) not defined in the RE)'
    cause: '{{ word or other }} refers to a group that the pattern does not have.{% if find_all(command, "[^\\\\$]\\(") and not find_all(command, " -[a-z]*[Er]") %} Without `-E`, plain brackets make no group.{% endif %}'
    look: Look at the brackets in the pattern.
    understand: Without `-E`, a group is written `\( \)`, and plain brackets match themselves.
    fix: Add `-E`, or put a backslash before each bracket.
    seen:
      - command: echo ab | sed 's/(a)/\1/'
        exit: 1
        output: 'sed: -e expression #1, char 9: invalid reference \1 on `s'' command''s RHS'

  - id: sed-swapped
    skills: [substitute-text]
    priority: early
    says:
      - '^sed: (?:-e expression|1: |can.t find label)'
    evidence:
      file: operands[0] if program == "sed" and operands | length > 1 and is_file(operands[0]) and "-f" not in words
    cause: 'The arguments are in the wrong order: {{ file }} was read as the script.'
    look: The first argument that is not a flag is your file.
    understand: '`sed` takes its script first.'
    fix: Put {{ file }} after the script.
    seen:
      - setup: touch menu.txt
        command: sed menu.txt 's/a/b/'
        exit: 1
        output: 'sed: -e expression #1, char 1: unknown command: `m'''

  - id: sed-bad-script
    skills: [substitute-text]
    says:
      - 'sed: (?:-e expression #\d+, char \d+|\d+: "[^"]*"): (?P<detail>.+)$'
      - 'sed: (?P<detail>can''t find label for jump to .+)$'
    cause: '`sed` could not read its script: {{ detail }}.'
    look: The first argument that is not a flag is taken as the script. Check that it is the one you meant.
    understand: A script is an optional address and a one-letter command, such as `2p` or `s/old/new/`.
    fix: Put the script first, in single quotes, and the file after it.
    seen:
      - command: echo tea | sed 'keep tea'
        exit: 1
        output: 'sed: -e expression #1, char 1: unknown command: `k'''
      - setup: 'echo a > f'
        command: 'sed ''bend'' f'
        exit: 4
        output: 'sed: can''t find label for jump to `end'''

  - id: awk-double-quotes
    skills: [quoting]
    says:
      - 'awk: .*(?:syntax error|illegal statement|missing \})|\^ syntax error|\^ unexpected newline'
    typed: awk\s+(?:-F\s*\S+\s+)?(?:"[^"]*|\{[^']*)(?P<field>\$[0-9A-Z]+)
    cause: The `awk` program is not in single quotes, so the shell got to {{ field }} first.
    look: Put `echo` before the line to see what `awk` received.
    understand: The shell expands `$` inside double quotes, and splits unquoted text at spaces.
    fix: 'Use single quotes: `awk ''{print $1}''`.'
    seen:
      - command: echo a b | awk {print $1}
        exit: 1
        output: |-
          awk: cmd. line:1: {print
          awk: cmd. line:1:       ^ unexpected newline or end of string

  - id: awk-unclosed
    skills: [filter-by-field]
    says:
      - 'awk: .*(?:syntax error|illegal statement|missing \})|\^ (?:syntax error|unexpected newline)'
    typed: awk\s.*'(?P<code>[^']*\{[^']*)'
    evidence:
      open: find_all(code, "\\{") | length > find_all(code, "\\}") | length
    cause: The `awk` program opens a `{` and never closes it.
    look: Count the braces in {{ code }}.
    understand: Each action stands between `{` and `}`, and both go inside the quotes.
    fix: Add the `}` before the closing quote.
    seen:
      - command: echo a b | awk '{print $1'
        exit: 1
        output: |-
          awk: cmd. line:1: {print $1
          awk: cmd. line:1:          ^ unexpected newline or end of string

  - id: awk-no-braces
    skills: [filter-by-field]
    says:
      - 'awk: .*(?:syntax error|illegal statement)|\^ syntax error'
    typed: awk\s.*'(?P<code>print[^'{]*)'
    cause: The `awk` action {{ code }} has no braces round it.
    look: The error points at `print`.
    understand: Outside braces, `awk` expects a condition that selects lines.
    fix: Put `{` and `}` round it, inside the quotes.
    seen:
      - command: echo a b | awk 'print $1'
        exit: 1
        output: |-
          awk: cmd. line:1: print $1
          awk: cmd. line:1: ^ syntax error

  - id: awk-syntax
    skills: [filter-by-field]
    certainty: clue
    says:
      - 'awk: .*(?:syntax error|illegal statement|missing \}|runaway string|non-terminated string)|\^ (?:syntax error|unexpected newline|unterminated string)'
    cause: '`awk` could not parse its program.'
    look: Pair its braces, brackets and double quotes.
    understand: A program is `pattern { action }`. A statement such as `print` must stand inside the braces.
    fix: Start from `awk '{ print $1 }'`, and add to it piece by piece.
    seen:
      - command: echo a b | awk '{ print $1 + }'
        exit: 1
        output: |-
          awk: cmd. line:1: { print $1 + }
          awk: cmd. line:1:              ^ syntax error

  - id: awk-stopped
    says:
      - 'awk: (?:cmd\. line|\S+):[0-9]+: (?:\(FILENAME[^)]*\) )?(?:fatal|error): (?P<detail>.+)$'
      - 'awk: (?:run time error: |line [0-9]+: )(?P<detail>function \S+ never defined|negative field.*|not enough arguments.*)$'
    evidence:
      own: 'not find_all(detail, "cannot open|cannot redirect|No such file|denied")'
    cause: '`awk` stopped on an error in its program: {{ detail }}.'
    look: Try the program on one line of the input.
    understand: A field that is missing or is not a number counts as 0, and a name before `(` must be a function.
    fix: Put right what the message names.
    seen:
      - setup: 'echo a > f'
        command: 'gawk ''{print $1/0}'' f'
        needs: [gawk]
        exit: 1
        output: 'gawk: cmd. line:1: error: division by zero attempted'
      - setup: 'echo a > f'
        command: 'gawk ''{ prnt($1) }'' f'
        needs: [gawk]
        exit: 2
        output: 'gawk: cmd. line:1: (FILENAME=f FNR=1) fatal: function `prnt'' not defined'
      - setup: 'echo a > f'
        command: 'gawk ''{print $(-1)}'' f'
        needs: [gawk]
        exit: 2
        output: 'gawk: cmd. line:1: (FILENAME=f FNR=1) fatal: attempt to access field -1'
      - setup: 'echo a > f'
        command: 'gawk ''{printf "%s %s\n", $1}'' f'
        needs: [gawk]
        exit: 2
        output: |-
          gawk: cmd. line:1: (FILENAME=f FNR=1) fatal: not enough arguments to satisfy format string
              `%s %s
          '
                  ^ ran out for this one

  - id: find-unquoted-glob
    skills: [find-by-name]
    says:
      - 'find: paths must precede expression|find: \S+: unknown primary or operator'
    typed: -i?(?:name|path) +(?P<pattern>[^\s'"]*\*\S*)
    cause: '{{ pattern }} has no quotes, so the shell expanded it into several names before `find` started.'
    look: '`echo {{ pattern | safe }}` shows what `find` received.'
    understand: '`find` does its own matching, and must be given the pattern itself.'
    fix: 'Quote it: `-name {{ pattern }}`.'
    seen:
      - setup: touch a.txt b.txt
        command: find . -name *.txt
        exit: 1
        output: |-
          find: paths must precede expression: `b.txt'
          find: possible unquoted pattern after predicate `-name'?

  - id: find-needs-name
    skills: [find-by-name]
    certainty: probable
    says:
      - '^find: ''?(?P<word>[^''\n]+?)''?: No such file'
    evidence:
      bare: program == "find" and word == words[-1] and words | length == operands | length + 1 and "/" not in word and "name" not in words and not near_path(word) and ("." in word or below(word) or operands | length == 2)
    cause: '`find` took {{ word }} for a folder to search in, and not for a name to look for.'
    look: Compare the line with `find FOLDER -name PATTERN`.
    understand: Plain words say where to start. What to look for goes after `-name`.
    fix: Write `find . -name {{ word }}`.
    seen:
      - setup: mkdir docs; touch docs/plan.md
        command: find plan.md
        exit: 1
        output: 'find: ‘plan.md’: No such file or directory'

  - id: find-order
    skills: [find-by-name]
    says:
      - 'find: paths must precede expression: `?(?P<word>[^''\n]+)'
    cause: '`find` met {{ word }} among its tests, where no plain word belongs.'
    look: Compare the line with `find FOLDER -name PATTERN`.
    understand: Folders come first. After the first test, each word must be a test or its value.
    fix: Move the folder to the front, and quote any value that has spaces.
    seen:
      - command: find -name notes.txt docs
        exit: 1
        output: 'find: paths must precede expression: `docs'''

  - id: find-exec-end
    skills: [act-on-found-files]
    priority: early
    says:
      - 'find: (?:missing argument to `-exec|-exec: no terminating)'
    cause: The command after `-exec` has no end that `find` can see.
    look: Look at the last characters of the line.
    understand: A bare `;` is taken by the shell. `find` needs it as a word of its own.
    fix: End with `{} \;` or `{} +`, with a space between the two.
    seen:
      - command: find . -exec ls {} ;
        exit: 1
        output: 'find: missing argument to `-exec'''

  - id: find-type
    skills: [find-by-name]
    says:
      - 'find: (?:Unknown argument to -type|Arguments to -type should contain only one letter|Must separate multiple arguments to -type|-type: \S+ unknown type)'
    cause: '`-type` takes one of a few single letters, and was given something else.'
    look: Look at the word after `-type`.
    understand: '`f` is a file, `d` a folder and `l` a symbolic link.'
    fix: Write `-type f` or `-type d`.
    seen:
      - command: find . -type file
        exit: 1
        output: 'find: Must separate multiple arguments to -type using: '','''
      - command: find . -type x
        exit: 1
        output: 'find: Unknown argument to -type: x'

  - id: grep-bad-pattern
    skills: [regex-basics]
    says:
      - 'grep: (?P<detail>Unmatched .+|missing (?:closing|terminating) .+|Invalid (?:regular expression|range end|preceding.*|back reference)|Trailing backslash|(?:brackets|parentheses).* not balanced|repetition-operator operand invalid)'
      - 'grep: (?P<detail>character class syntax is .+|lookbehind assertion .+|Invalid character class name|Invalid content of .+|Regular expression too big)'
    cause: 'The pattern is not a valid regular expression: {{ detail }}.'
    look: Look for a `[`, `(` or `\` that you meant as plain text.
    understand: Those characters have a meaning in a pattern, and brackets must come in pairs.
    fix: Add `-F` to search for the exact text, or put a backslash before the character.
    seen:
      - command: echo x | grep '[error'
        exit: 2
        output: 'grep: Unmatched [, [^, [:, [., or [='
      - setup: 'echo a > f'
        command: 'grep ''[:digit:]'' f'
        exit: 2
        output: 'grep: character class syntax is [[:space:]], not [:space:]'

  - id: grep-dash-pattern
    skills: [search-text]
    says:
      - '^grep: (?:unrecognized|invalid) option'
    typed: grep\s(?:-\w+ +)*["'](?P<word>-[^"']+)["']
    cause: The pattern {{ word }} starts with a dash, so it was read as a flag.
    look: The error calls your pattern an option.
    understand: Quotes do not help, as the shell removes them.
    fix: Put `-e` or `--` before it.
    seen:
      - setup: touch notes.txt
        command: grep "--force" notes.txt
        exit: 2
        output: |-
          grep: unrecognized option '--force'
          Usage: grep [OPTION]... PATTERNS [FILE]...
          Try 'grep --help' for more information.

  - id: grep-unquoted-phrase
    skills: [quoting]
    priority: early
    certainty: probable
    says:
      - '^grep: (?P<word>[^:./\n]+): No such file'
    evidence:
      phrase: program == "grep" and operands | length > 2 and word == operands[1] and is_file(operands[-1]) and not near_path(word) and not with_extension(word) and not spaced(word)
    cause: The pattern ended at its first space, so {{ word }} was taken for a file.
    look: The error names a word of your phrase.
    understand: '`grep` takes one argument as the pattern, and all the rest as files.'
    fix: 'Quote the phrase: `{{ operands[:-1] | join(" ") }}`.'
    seen:
      - setup: touch menu.txt
        command: grep green tea menu.txt
        exit: 2
        output: 'grep: tea: No such file or directory'

  - id: grep-swapped
    skills: [search-text]
    priority: early
    certainty: probable
    says:
      - '^grep: (?P<word>[^:\n]+): No such file'
    evidence:
      file: operands[0] if program == "grep" and operands | length == 2 and exists(operands[0]) and not near_path(word)
    cause: 'The arguments are in the wrong order: {{ file }} was taken as the pattern, and {{ word }} as the file.'
    look: The error names your pattern as a missing file.
    understand: '`grep` takes the pattern first.'
    fix: Write `grep {{ word }} {{ file }}`.
    seen:
      - setup: touch menu.txt
        command: grep menu.txt tea
        exit: 2
        output: 'grep: tea: No such file or directory'

  - id: count-without-flag
    skills: [ends-of-a-file]
    says:
      - '^(?:head|tail): (?:cannot open '')?(?P<word>\d+)(?:'' for reading)?: No such file'
    cause: '{{ word }} has no `-n` before it, so it was taken for a file and not a count.'
    look: The error names your number as a missing file.
    understand: Every plain argument is a file to read.
    fix: Write `-n {{ word }}`.
    seen:
      - setup: touch notes.txt
        command: head 5 notes.txt
        exit: 1
        output: 'head: cannot open ''5'' for reading: No such file or directory'

  - id: cut-needs-list
    skills: [pick-columns]
    says:
      - 'cut: (?:you must specify a list|an input delimiter may be specified only)|^usage: cut'
    cause: '`cut` was not told which fields to keep.'
    look: Look for `-f` in the line.
    understand: '`-d` only says what separates fields. `-f` picks them.'
    fix: Add it, as in `cut -d, -f2`.
    seen:
      - command: echo a,b | cut -d,
        exit: 1
        output: |-
          cut: you must specify a list of bytes, characters, or fields
          Try 'cut --help' for more information.

  - id: cut-delimiter
    skills: [pick-columns]
    says:
      - 'cut: (?:the delimiter must be a single character|bad delimiter)|multi-character tab'
    cause: The delimiter is not exactly one character.
    look: Look at the word after `-d` or `-t`. An unquoted space vanishes, so the next flag takes its place.
    understand: '`cut`, `sort` and `join` split at one character only.'
    fix: Quote it, as in `-d ' '`. For a longer separator use `awk -F`.
    seen:
      - command: echo a b | cut -d -f1
        exit: 1
        output: |-
          cut: the delimiter must be a single character
          Try 'cut --help' for more information.

  - id: cut-from-one
    skills: [pick-columns]
    says:
      - 'cut: (?:fields|byte/character positions) are numbered from 1|values may not include zero'
    cause: '`cut` counts from 1, so there is no field 0.'
    look: Look at the list after `-f` or `-c`.
    understand: The first field is number 1.
    fix: Add one to each number.
    seen:
      - command: echo a,b | cut -d, -f0
        exit: 1
        output: |-
          cut: fields are numbered from 1
          Try 'cut --help' for more information.

  - id: input-not-sorted
    skills: [compare-lists]
    says:
      - '(?P<name>comm|join): .*(?:not in sorted order|is not sorted)'
    cause: '{{ name }} needs both inputs sorted, and one is not.'
    look: '`sort -c` on each file names the first line out of order.'
    understand: It walks the two files in step, so unsorted input gives wrong results.
    fix: Sort both first, in the same way.
    seen:
      - setup: printf 'b\na\n' > a.txt; printf 'c\n' > b.txt
        command: comm a.txt b.txt
        exit: 1
        output: |-
          comm: file 1 is not in sorted order
          comm: input is not in sorted order

  - id: jq-not-json
    skills: [read-json]
    says:
      - '(?:jq: error \(at [^)]*\): |jq: |^)parse error: (?P<detail>.+ at line \d+, column \d+)'
    cause: 'The input to `jq` is not valid JSON: {{ detail }}.'
    look: Look at the input by itself, without `jq`.
    understand: JSON needs double quotes and no trailing commas. An error page or a log line breaks it too.
    fix: Correct the input, or the command that produces it.
    seen:
      - command: 'echo "{name: 1}" | jq .'
        needs: [jq]
        exit: 4
        output: 'parse error: Invalid literal at line 1, column 6'

  - id: jq-wrong-shape
    skills: [read-json]
    says:
      - 'jq: error.*: (?P<detail>Cannot (?:index|iterate over) .+)$'
      - 'jq: error.*?: (?P<detail>(?:string|number|object|array|null|boolean) \(.+ (?:cannot be|has no) .+)$'
    cause: 'The filter does not fit the shape of the data: {{ detail }}.'
    look: '`jq type` and `jq keys` show what is at the top.'
    understand: '`.name` reads an object, and `.[]` walks an array. A key that is absent gives `null`.'
    fix: Build the filter one step at a time, as in `.[] | .name`.
    seen:
      - command: 'echo ''[{"name": 1}]'' | jq .name'
        needs: [jq]
        exit: 5
        output: 'jq: error (at <stdin>:1): Cannot index array with string "name"'
      - setup: 'echo ''{"a":"1"}'' > j'
        command: 'jq ''.a+1'' j'
        needs: [jq]
        exit: 5
        output: 'jq: error (at j:1): string ("1") and number (1) cannot be added'

  - id: jq-key-needs-quotes
    skills: [read-json]
    says:
      - 'jq: error: (?P<rest>\w+)/0 is not defined'
    typed: '\.(?P<key>[A-Za-z_]\w*(?:-[A-Za-z_]\w*)+)'
    evidence:
      same: 'key is endingwith("-" ~ rest)'
    cause: '`jq` read the dash in {{ key }} as a minus sign.'
    look: The error names what follows the dash as if it were a function.
    understand: After a dot, a bare key may hold only letters, digits and `_`.
    fix: 'Put the key in double quotes: `."{{ key | safe }}"`.'
    seen:
      - setup: 'echo ''{"a-b":1}'' > j'
        command: 'jq ''.a-b'' j'
        needs: [jq]
        exit: 3
        output: |-
          jq: error: b/0 is not defined at <top-level>, line 1:
          .a-b
          jq: 1 compile error

  - id: jq-no-filter
    skills: [read-json]
    says:
      - 'jq: error: (?:syntax error|\S+ is not defined)'
    evidence:
      file: operands[0] if program == "jq" and operands and is_file(operands[0]) and "-f" not in words
    cause: '`jq` took the file {{ file }} for its filter.'
    look: The error quotes your file's name as if it were code.
    understand: The filter comes first. `.` is the one that prints everything.
    fix: Write `jq . {{ file }}`.
    seen:
      - setup: echo '{}' > menu.json
        command: jq menu.json
        needs: [jq]
        exit: 3
        output: |-
          jq: error: menu/0 is not defined at <top-level>, line 1:
          menu.json
          jq: 1 compile error

  - id: jq-bad-filter
    skills: [read-json]
    says:
      - 'jq: error: (?P<detail>syntax error|\S+ is not defined)'
    cause: '`jq` could not compile its filter: {{ detail }}.'
    look: Check that the filter comes first, starts with a dot and is in single quotes.
    understand: 'A bare word is a function''s name, and a key with a hyphen needs quotes: `."first-name"`.'
    fix: Write it as `jq '.name' FILE`.
    seen:
      - command: echo '{}' | jq name
        needs: [jq]
        exit: 3
        output: |-
          jq: error: name/0 is not defined at <top-level>, line 1:
          name
          jq: 1 compile error
