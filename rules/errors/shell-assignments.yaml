symptoms:
  no-command:
    - '(?:^|: )(?P<word>[^:\n]+): command not found$'
    - 'command not found: (?P<word>.+)$'
    - '^(?:\S*sh:|\S+: \d+:) (?:eval: )?(?P<word>[^:\n]+): not found$'
    - ^Command '(?P<word>[^']+)' not found
    - The term '(?P<word>[^']+)' is not recognized
    - ^'(?P<word>[^']+)' is not recognized as an internal
    - '^(?:/usr/bin/)?(?:env|xargs|make|nohup|timeout): (?:failed to run command )?''?(?P<word>[^/:''\n]+)''?: (?:No such file or directory|Command not found)$'

rules:
  - id: assignment-spaces
    skills: [variables]
    symptom: no-command
    evidence:
      written: find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "(?:^|[;&] *)[ \t]*([A-Za-z_][A-Za-z0-9_]*) +=(?:[^=]|$)")
      same: word in written
    cause: There is a space between {{ word }} and `=`, so the shell tried to run {{ word }} as a command.
    look: The error names your variable as a missing command.
    understand: An assignment is a single word. A space ends that word, and the first word of a line is a program.
    fix: 'Close up both sides: `{{ word }}=value`.'
    seen:
      - command: name = Ada
        exit: 127
        output: 'bash: line 1: name: command not found'
      - setup: printf 'count = 3\n' > run.sh
        command: bash run.sh
        exit: 127
        output: 'run.sh: line 1: count: command not found'

  - id: assignment-space-after
    skills: [variables]
    symptom: no-command
    typed: (?:^|[;&] *)(?P<name>[A-Za-z_][A-Za-z0-9_]*)= +["']?(?P<value>[^\s"']+)
    evidence:
      same: word is startingwith(value)
    cause: The space after `{{ name }}=` left the variable empty, and {{ word }} was run as a command.
    look: The error names your value as a missing command.
    understand: '`NAME= command` is valid: it runs the command with `NAME` set to nothing.'
    fix: 'Remove the space: `{{ name }}={{ word }}`.'
    seen:
      - command: name= Ada
        exit: 127
        output: 'bash: line 1: Ada: command not found'

  - id: assignment-unquoted
    skills: [quoting]
    certainty: probable
    symptom: no-command
    typed: (?:^|[;&] *)(?P<name>[A-Za-z_][A-Za-z0-9_]*)=(?P<first>[^\s"'$;]+) +(?P<rest>[^;&|/]+)$
    evidence:
      second: word not in ["+", "-", "*"] and rest is startingwith(word) and not is_taught(word)
      prose: not near_program(word) and name != name | upper or find_all(first ~ " " ~ word, "^[A-Z][a-z]+,? [A-Z][a-z]+$") or find_all(name, "(?:^|_)(?:NAME|MSG|MESSAGE|GREETING|TITLE|TEXT)$") and not near_program(word) and rest == word
    cause: The value of {{ name }} ended at the first space, and {{ word }} was run as a command.
    look: The error names the second word of your value.
    understand: '`NAME=value command` sets a variable for one command. Only quotes keep several words together.'
    fix: 'Quote the whole value: `{{ name }}={{ first ~ " " ~ rest }}`.'
    seen:
      - command: greeting=good evening
        exit: 127
        output: 'bash: line 1: evening: command not found'
      - command: CITY=Port Lee
        exit: 127
        output: 'bash: line 1: Lee: command not found'
      - command: MESSAGE=good evening
        exit: 127
        output: 'bash: line 1: evening: command not found'

  - id: assignment-sum
    skills: [arithmetic]
    symptom: no-command
    typed: (?P<name>[A-Za-z_][A-Za-z0-9_]*)=(?P<sum>\S+ (?P<sign>[-+/]) [^\s;]+)
    evidence:
      same: word == sign
    cause: The shell does no sums in a plain assignment, so {{ word }} was run as a command.
    look: The error names your operator as a missing command.
    understand: Values are text, and end at the first space. Arithmetic happens only inside `$(( ))`.
    fix: Write `{{ name }}=$(({{ sum | safe }}))`.
    seen:
      - command: total=1 + 2
        exit: 127
        output: 'bash: line 1: +: command not found'

  - id: alias-spaces
    skills: [aliases-and-functions]
    says:
      - 'alias: =:? not found'
    cause: There are spaces round the `=`, so `alias` looked up each word and defined nothing.
    look: The errors name the pieces one by one.
    understand: Like an assignment, a definition is a single word.
    fix: Write it as `alias gs='git status'`.
    seen:
      - command: alias gs = 'git status'
        exit: 1
        output: |-
          bash: line 1: alias: gs: not found
          bash: line 1: alias: =: not found
          bash: line 1: alias: git status: not found

  - id: assignment-dollar
    skills: [variables]
    says:
      - '(?:^|: )[^:=\n]*=[^:\n]*: (?:command )?not found|command not found: \S*=|not found$'
    typed: (?:^|[;&] *)\$(?P<name>[A-Za-z_][A-Za-z0-9_]*) *=
    evidence:
      posix: shell == "posix"
    cause: '`{{ ("$" ~ name) | safe }}` was expanded first, so the line was no longer an assignment.'
    look: The error shows what was left after the expansion, with no name before the `=`.
    understand: '`$` reads a variable. It is left off when you set one.'
    fix: Write `{{ name }}=value`, with no spaces.
    seen:
      - command: $name=Ada
        exit: 127
        output: 'bash: line 1: =Ada: command not found'

  - id: assignment-bad-name
    skills: [variables]
    symptom: no-command
    evidence:
      name: find_all(word, "^([^=\\s]+)=") | first
      invalid: not find_all(name, "^[A-Za-z_][A-Za-z0-9_]*$")
    cause: '{{ name }} cannot be a variable''s name, so {{ word }} was run as a command.'
    look: Look for a hyphen, a dot or a leading digit before the `=`.
    understand: A name is letters, digits and underscores, and does not start with a digit.
    fix: Rename it, with `_` between words.
    seen:
      - command: my-name=Ada
        exit: 127
        output: 'bash: line 1: my-name=Ada: command not found'

  - id: export-dollar
    skills: [environment]
    says:
      - not a valid identifier|bad variable name|bad assignment|not valid in this context
    typed: \bexport +\$(?P<name>[A-Za-z_]\w*)=
    cause: '`{{ ("$" ~ name) | safe }}` was replaced by its value first, so `export` never saw the name.'
    look: The error shows what was left before the `=`.
    understand: '`$` reads a variable. It is left off when you set one.'
    fix: Write `export {{ name }}=value`.
    seen:
      - command: export $API_URL=local
        exit: 1
        output: 'bash: line 1: export: `=local'': not a valid identifier'

  - id: export-spaces
    skills: [environment]
    says:
      - '(?:export|declare|local|readonly): .?=[^\n]*: not a valid identifier|export: : bad variable name|bad assignment'
    cause: There is a space before the `=`, so the name and the value became separate words.
    look: The error calls `=` an invalid name.
    understand: '`export` takes `NAME=value` as one word.'
    fix: Close up both sides, as in `export EDITOR=nano`.
    seen:
      - command: export EDITOR = nano
        exit: 1
        output: 'bash: line 1: export: `='': not a valid identifier'
      - command: export EDITOR = nano
        under: dash
        exit: 2
        output: 'dash: 1: export: : bad variable name'

  - id: bad-identifier
    skills: [variables]
    says:
      - ': `(?P<word>[^\n]*)'': not a valid identifier'
      - ': (?P<word>[^:\n]+): bad variable name'
      - 'not (?:valid in this context|an identifier): (?P<word>.+)$'
    cause: '{{ word }} cannot be the name of a variable.'
    look: Check for a hyphen, a leading digit, a stray `$` before the name, or an unquoted space in the value.
    understand: Names are letters, digits and underscores. `$NAME` is replaced by its value before the command sees it.
    fix: Write `NAME="value"`, with a plain name and no `$` on the left.
    seen:
      - command: export my-var=1
        exit: 1
        output: 'bash: line 1: export: `my-var=1'': not a valid identifier'

  - id: bracket-space
    skills: [test-files]
    says:
      - '(?:^|: )(?P<word>\[\[?[^\s:\[][^:\n]*): (?:command )?not found'
      - '(?:bad pattern|command not found): (?P<word>\[\S+)'
    cause: There is no space after the `[` in {{ word }}, so the shell looked for a command of that name.
    look: The error shows the bracket joined to the next word.
    understand: '`[` is a command, and needs a space after it like any other.'
    fix: 'Put a space inside both brackets: `[ "$a" = b ]`.'
    seen:
      - command: x=1; [$x -eq 1 ]
        exit: 127
        output: 'bash: line 1: [1: command not found'

  - id: test-missing-bracket
    skills: [test-files]
    says:
      - '\[: (?:missing `?\]|''\]'' expected)|\[:\d*:? ''\]'' expected'
    cause: The test has no separate `]` at its end.
    look: Look for a `]` that touches the word before it, or an `&&` or `||` inside the brackets.
    understand: '`]` must be the last argument of `[`, and `&&` ends the command before it gets there.'
    fix: Put a space before `]`. Join tests as `[ a ] && [ b ]`.
    seen:
      - command: '[ 1 -eq 1]'
        exit: 2
        output: 'bash: line 1: [: missing `]'''
      - command: '[ 1 -eq 1]'
        under: dash
        exit: 2
        output: 'dash: 1: [: missing ]'

  - id: dash-double-equals
    skills: [compare-values]
    says:
      - '\d+: \[: (?P<word>[^:\n]+): unexpected operator'
    evidence:
      doubled: '"==" in command ~ text_of(operands[0] if operands else program)'
    cause: The test uses `==`, which plain `sh` does not know.
    look: The error comes from `sh`, just after {{ word }}.
    understand: '`==` is a bash addition. The standard spelling is a single `=`.'
    fix: Write `=`, or run the script with `bash`.
    seen:
      - command: '[ a == a ]'
        under: dash
        exit: 2
        output: 'dash: 1: [: a: unexpected operator'

  - id: test-empty-operand
    skills: [quoting]
    certainty: probable
    says:
      - '(?:\[|test): (?P<word>[^:\n]+): (?:unary operator expected|unexpected operator|argument expected)'
      - 'parse error: condition expected: (?P<word>.+)$'
    cause: The test lacks a word next to {{ word }}, most likely an empty variable with no quotes round it.
    look: Run it after `set -x` to see the test as it was once expanded.
    understand: An unquoted empty variable leaves no word at all, so the comparison has only one side.
    fix: 'Quote it: `[ "$name" = value ]`.'
    seen:
      - command: '[ $name = Ada ]'
        exit: 2
        output: 'bash: line 1: [: =: unary operator expected'

  - id: test-split-operand
    skills: [quoting]
    certainty: probable
    says:
      - '(?:\[|test): (?:too many arguments|[^:\n]+: binary operator expected)'
    cause: 'The test got too many words{% if find_all(command, "[$*?`]") or not find_all(command, "\\[ |\\btest ") %}, most likely from an unquoted variable with a space in it, or a glob{% else %}: a value with a space lacks quotes, or an operator is misplaced{% endif %}.'
    look: Run it after `set -x` to see the words that `[` received.
    understand: An unquoted value is split at spaces, and each piece becomes an argument.
    fix: Put double quotes round each variable in the test.
    seen:
      - command: name='Ada King'; [ $name = Ada ]
        exit: 2
        output: 'bash: line 1: [: too many arguments'

  - id: test-not-a-number
    skills: [compare-values]
    says:
      - '(?:\[|test): (?P<word>[^:\n]*): integer (?:expression )?expected'
      - '(?:\[|test): Illegal number: ?(?P<word>.*)$'
      - 'integer expression expected: ?(?P<word>.*)$'
    cause: '{% if word %}{{ word }}{% else %}An empty value{% endif %} was compared as a number, and it is {% if find_all(word, "^\\d+ ?[-+*] ?\\d+$") %}a sum that was never worked out, as that needs `$(( ))`{% else %}not a whole number{% endif %}.'
    look: Print the value just before the test.
    understand: '`-eq`, `-lt` and `-gt` compare integers. Text is compared with `=` and `!=`.'
    fix: Use `=` for text, or make sure the variable holds digits and has its `$`.
    seen:
      - command: '[ abc -eq 1 ]'
        exit: 2
        output: 'bash: line 1: [: abc: integer expression expected'
      - command: n=1; n=$n+1; [ $n -lt 3 ]
        exit: 2
        output: 'bash: line 1: [: 1+1: integer expression expected'
