symptoms:
  bad-syntax:
    - '[Ss]yntax error|parse error|unexpected EOF'

rules:
  - id: script-is-a-web-page
    priority: early
    says:
      - '^(?P<file>[^\s:]+): line [0-9]+: `\s*<(?i:!doctype html|html)'
    cause: The shell met HTML in {{ file }}, where a script should be.
    look: '`head {{ file }}` shows what it holds.'
    understand: A download can save an error page, or the page that displays a file, in place of the file.
    fix: Download it again from the file's raw address, and read it before you run it.
    seen:
      - setup: echo '<!DOCTYPE html>' > install.sh
        command: bash install.sh
        exit: 2
        output: |-
          install.sh: line 1: syntax error near unexpected token `newline'
          install.sh: line 1: `<!DOCTYPE html>'

  - id: keyword-bracket-space
    skills: [test-files]
    priority: early
    says:
      - '[Ss]yntax error|parse error|not found'
    evidence:
      word: find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "(?:^|[; \t])((?:if|elif|while|until)\\[)") | first
    cause: There is no space in {{ word }}, so the shell did not see the keyword.
    look: Find {{ word }} at or above the line that the error names.
    understand: Keywords and `[` are separate words.
    fix: 'Put spaces round the bracket: `if [ test ]; then`.'
    seen:
      - command: if[ 1 = 1 ]; then echo yes; fi
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `then'
          bash: -c: line 1: `if[ 1 = 1 ]; then echo yes; fi'

  - id: code-at-shell-prompt
    says:
      - command not found|syntax error|Syntax error|parse error|unknown file attribute|no matches found
    typed: ^(?P<word>print\(|console\.log\(|import [a-z]|from \S+ import |def \S+\(|(?i:select .* from ))
    cause: '{{ word }} is code for another language, typed at the shell''s prompt.'
    look: The error comes from the shell, and not from Python, Node or a database.
    understand: The shell only starts programs. Each language has a prompt of its own.
    fix: Start that program first (`python3`, `node`, `sqlite3`), or put the code in a file and run the file.
    seen:
      - command: print("hello")
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `"hello"'
          bash: -c: line 1: `print("hello")'

  - id: unclosed-quote
    skills: [quoting]
    says:
      - looking for matching `(?P<mark>["'])'
      - unmatched (?P<mark>["'])
      - (?P<mark>)Unterminated quoted string
      - 'missing the terminator: (?P<mark>["''])'
    cause: A quote{% if mark %}, {{ mark }},{% endif %} is opened and never closed.
    look: Count the quotes from left to right. An apostrophe, as in `it's`, opens one too.
    understand: Everything after an opening quote is text until its partner, so the shell read to the end.
    fix: Close it. Put text that has an apostrophe inside double quotes.
    seen:
      - command: echo it's here
        exit: 2
        output: 'bash: -c: line 1: unexpected EOF while looking for matching `'''''
      - command: echo "hello
        under: dash
        exit: 2
        output: 'dash: 1: Syntax error: Unterminated quoted string'
      - command: echo "hello
        under: zsh
        exit: 1
        output: 'zsh:1: unmatched "'

  - id: unclosed-bracket
    says:
      - looking for matching `(?P<mark>[)}\]`])'
      - (?:expecting "|Missing ')(?P<mark>[)}])
      - Missing closing '(?P<mark>[)}])'
    cause: 'Something is opened and never closed: the shell was still waiting for {{ mark }}.'
    look: Pair each `$(`, `${` and bracket with its end.
    understand: A substitution or block runs until its closing mark, however far away.
    fix: Add the missing {{ mark }}.
    seen:
      - command: echo $(date
        exit: 2
        output: 'bash: -c: line 2: unexpected EOF while looking for matching `)'''

  - id: placeholder-brackets
    priority: early
    certainty: probable
    says:
      - '[Ss]yntax error|parse error|No such file|no such file|cannot open|operator is reserved'
    typed: ^(?:[^'"]|'[^']*'|"[^"]*")*?(?P<word><[A-Za-z][A-Za-z0-9_ ./:-]*[A-Za-z0-9]>)
    cause: '{{ word }} is a placeholder, and the shell read its angle brackets as redirections.'
    look: Find the angle brackets in the line.
    understand: Guides write `<name>` to mean "your own value goes here".
    fix: Replace {{ word }}, brackets included, with the real value.
    seen:
      - command: git clone <repository-url>
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `newline'
          bash: -c: line 1: `git clone <repository-url>'

  - id: unquoted-parenthesis
    skills: [awkward-names]
    says:
      - unexpected token `\('|"\(" unexpected
    typed: ^(?:[^'"]|'[^']*'|"[^"]*")*?(?P<word>[^\s'"$<>=(]*\([^()]*\)\S*)
    cause: The brackets in {{ word }} are not quoted, so the shell read them as syntax.
    look: The error points at the `(`.
    understand: Round brackets start a subshell or define a function. Arguments are separated by spaces alone.
    fix: Quote the whole name or text, or drop the brackets if you meant to pass arguments.
    seen:
      - command: cat report(1).txt
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `('
          bash: -c: line 1: `cat report(1).txt'

  - id: missing-then-or-do
    certainty: probable
    says:
      - unexpected token `(?P<word>fi|else|elif|done|do|then)'
      - '"(?P<word>fi|else|elif|done|do|then)" unexpected'
      - parse error near `(?P<word>fi|else|elif|done|do|then)'
    cause: 'The shell met {{ word }} too early: a `then` or `do`, or the `;` before one, is missing or misplaced.'
    look: Compare it with `if test; then cmd; fi` and `for x in a b; do cmd; done`.
    understand: Keywords count only at the start of a command, so each needs a `;` or a new line before it, and a space after it.
    fix: Add the missing word or `;`. No branch may be empty.
    seen:
      - command: for f in a b do echo $f; done
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `done'
          bash: -c: line 1: `for f in a b do echo $f; done'
      - command: if [ -f a ] then echo yes; fi
        under: dash
        exit: 2
        output: 'dash: 1: Syntax error: "fi" unexpected (expecting "then")'

  - id: loop-without-do
    skills: [loop-over-files]
    priority: early
    symptom: bad-syntax
    typed: (?:^|[;&] *)(?P<word>for|while|until) [^;\n]+; *(?P<next>[^d\s]\S*|d[^o]\S*)
    evidence:
      absent: not find_all(command, "\\bdo\\b")
    cause: The {{ word }} loop has no `do` before {{ next }}.
    look: Compare it with `for x in a b; do cmd; done`.
    understand: A loop's commands stand between `do` and `done`.
    fix: Put `do` before {{ next }}.
    seen:
      - command: for f in a b; echo $f; done
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `echo'
          bash: -c: line 1: `for f in a b; echo $f; done'

  - id: script-lacks-keyword
    priority: early
    says:
      - '[Ss]yntax error|parse error'
    evidence:
      text: text_of(operands[0] if operands else program)
      word: '"do" if find_all(text, "^\\s*done\\b") and not find_all(text, "\\bdo\\b") else "then" if find_all(text, "^\\s*fi\\b") and not find_all(text, "\\bthen\\b")'
    cause: The script has no {{ word }} to open its {% if word == "do" %}loop{% else %}`if` branch{% endif %}.
    look: Compare it with `if test; then cmd; fi` and `for x in a b; do cmd; done`.
    understand: The commands of a block start after {{ word }}.
    fix: Add {{ word }} on the line after the condition, or after a `;`.
    seen:
      - setup: printf 'for n in 1 2\necho $n\ndone\n' > run.sh
        command: bash run.sh
        exit: 2
        output: |-
          run.sh: line 2: syntax error near unexpected token `echo'
          run.sh: line 2: `echo $n'

  - id: unclosed-block
    certainty: probable
    says:
      - 'syntax error: unexpected end of file|end of file unexpected|parse error near `\\n'''
    evidence:
      dangling: not find_all(command, "[|&<>]\\s*$")
    cause: 'The text ended inside a block: a `fi`, `done`, `esac` or `}` is missing.'
    look: Pair each `if`, loop and `{` with its end. `bash -n` checks a script without running it.
    understand: The shell reads a whole block before running any of it, so it reports the last line and not the one at fault.
    fix: Add the closing word, with a `;` or a new line before it.
    seen:
      - command: if true; then echo yes
        exit: 2
        output: 'bash: -c: line 2: syntax error: unexpected end of file'
      - command: for f in a b; do echo $f done
        under: dash
        exit: 2
        output: 'dash: 1: Syntax error: end of file unexpected (expecting "done")'

  - id: dangling-operator
    symptom: bad-syntax
    typed: (?P<word>\|\||&&|\||>>|>|<)\s*$
    cause: The line ends with {{ word }}, and nothing follows it.
    look: Look at the very end of the line.
    understand: A pipe or `&&` needs a command after it, and a redirection needs a file.
    fix: Finish the line, or remove {{ word }}.
    seen:
      - command: ls |
        exit: 2
        output: 'bash: -c: line 2: syntax error: unexpected end of file'
      - command: echo hi >
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `newline'
          bash: -c: line 1: `echo hi >'

  - id: script-syntax-error
    priority: late
    says:
      - '^(?P<file>[^\s:]+): line (?P<line>[0-9]+): syntax error near unexpected token `(?P<word>.+)'''
    evidence:
      script: 'not find_all(file, "(?:^-?|/)bash$")'
    cause: There is a syntax error at line {{ line }} of {{ file }}, at or before {{ word }}.
    look: '`bash -n {{ file }}` checks the script without running it.'
    understand: The shell reports where it gave up, which may be after the slip.
    fix: Supply what is missing before it, or quote it if it is text.
    seen:
      - setup: 'printf ''echo a\n}\n'' > tidy.sh'
        command: bash tidy.sh
        exit: 2
        output: |-
          tidy.sh: line 2: syntax error near unexpected token `}'
          tidy.sh: line 2: `}'

  - id: syntax-error
    priority: late
    certainty: clue
    says:
      - syntax error near unexpected token `(?P<word>.+)'
      - 'Syntax error: "?(?P<word>[^"\n]+)"? unexpected'
      - parse error near `(?P<word>.+)'
    cause: The shell could not parse the line at {{ word }}.
    look: Look at {{ word }} and just before it.
    understand: Characters such as `( ) ; & | < >` are syntax wherever they stand unquoted.
    fix: Quote it if it is meant as text. Otherwise supply what is missing before it.
    seen:
      - command: ls | | wc -l
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `|'
          bash: -c: line 1: `ls | | wc -l'

  - id: heredoc-unclosed
    skills: [here-documents]
    priority: early
    says:
      - here-document at line \d+ delimited by end-of-file \(wanted `(?P<word>.+)'\)
    cause: The here-document never met its closing word, {{ word }}.
    look: Find the closing line, and check for spaces before or after it.
    understand: The word ends the document only when it is alone on its line.
    fix: Put {{ word }} at the very start of a line of its own.
    seen:
      - setup: printf 'grep x <<END\nhi\n  END\n' > run.sh
        command: bash run.sh
        exit: 1
        output: 'run.sh: line 3: warning: here-document at line 1 delimited by end-of-file (wanted `END'')'

  - id: bad-substitution
    skills: [variables]
    says:
      - '(?P<word>\$\{[^\n]*\}): bad substitution'
      - (?P<word>)bad substitution
    cause: '{% if word %}{{ word }}{% else %}A `${ }`{% endif %} is not a form of variable that this shell knows.'
    look: Look inside the braces for a space, a `$`, a dot or a command.
    understand: '`${name}` reads a variable, and `$(command)` runs a command. Some forms, such as `${x^^}`, need bash 4.'
    fix: Leave only the name and its operator in the braces, or use `$( )` for a command.
    seen:
      - command: echo ${ name }
        exit: 1
        output: 'bash: line 1: ${ name }: bad substitution'

  - id: unbound-variable
    skills: [default-values]
    says:
      - ': (?P<name>\$?[A-Za-z0-9_]+): (?:unbound variable|parameter not set)'
    cause: '{{ name }} has no value, and `set -u` makes that an error.'
    look: Check its spelling and capitals against the place where it is set. A number is an argument that was not given.
    understand: Under `set -u` the shell stops, where it would otherwise use an empty value.
    fix: Set or pass it first, or give it a default, as in `${name:-default}`.
    seen:
      - command: set -u; echo "$NAEM"
        exit: 127
        output: 'bash: line 1: NAEM: unbound variable'

  - id: ambiguous-redirect
    skills: [quoting]
    says:
      - ': (?P<word>[^:\n]+): ambiguous redirect'
    cause: '{{ word }} did not expand to exactly one file name: it is empty, or holds several words.'
    look: Print it with `echo` just before the redirection.
    understand: A redirection needs one word, and an unquoted value is split at spaces.
    fix: Make sure that it is set, and put double quotes round it.
    seen:
      - command: echo hi > $OUT
        exit: 1
        output: 'bash: line 1: $OUT: ambiguous redirect'

  - id: arithmetic-decimal
    skills: [arithmetic]
    says:
      - invalid arithmetic operator \(error token is "(?P<word>\.[^"]*)"
    cause: Shell arithmetic has whole numbers only, and it stopped at {{ word }}.
    look: Find the decimal point in the sum, or in a variable that it uses.
    understand: '`$(( ))` works on integers.'
    fix: Use `awk` or `bc` for fractions.
    seen:
      - command: echo $((1.5 + 2))
        exit: 1
        output: 'bash: line 1: 1.5 + 2: syntax error: invalid arithmetic operator (error token is ".5 + 2")'

  - id: arithmetic-octal
    skills: [arithmetic]
    says:
      - ': (?P<word>0\d+): value too great for base'
    cause: The leading zero makes {{ word }} an octal number, which cannot hold an 8 or a 9.
    look: Print the value. Dates and times often have a leading zero.
    understand: Shell arithmetic follows C, where `010` is eight.
    fix: Strip the zero, or force base ten with `10#` before the value.
    seen:
      - command: echo $((08 + 1))
        exit: 1
        output: 'bash: line 1: 08: value too great for base (error token is "08")'

  - id: division-by-zero
    skills: [arithmetic]
    says:
      - ': (?P<word>[^:\n]+): division by 0'
    cause: The sum {{ word }} divides by zero.
    look: Print the divisor just before the sum.
    understand: An unset or empty variable counts as zero in arithmetic.
    fix: Test for zero before dividing.
    seen:
      - command: echo $((10 / count))
        exit: 1
        output: 'bash: line 1: 10 / count: division by 0 (error token is "count")'

  - id: arithmetic-operand
    skills: [arithmetic]
    says:
      - ': (?P<word>[^:\n]+): (?:arithmetic )?syntax error: operand expected'
    cause: The sum {{ word }} lacks a number on one side of an operator.
    look: Print each variable that it uses.
    understand: An empty `$name` vanishes before the sum is worked out.
    fix: Give the variable a value first.
    seen:
      - command: echo $(($count * 2))
        exit: 1
        output: 'bash: line 1: * 2: syntax error: operand expected (error token is "* 2")'

  - id: history-expansion
    skills: [quoting]
    says:
      - ': (?P<word>![^:\n]*): event not found'
      - 'event not found: (?P<word>.+)$'
    cause: The shell read {{ word }} as a request for an earlier command.
    look: Find the `!` outside single quotes.
    understand: At a prompt, `!` recalls history even inside double quotes.
    fix: Put the text in single quotes.
    seen:
      - command: echo "hello!world"
        not_run: history expansion needs an interactive shell
        output: 'bash: !world: event not found'

  - id: zsh-no-match
    skills: [globs]
    says:
      - 'no matches found: (?P<word>.+)$'
    cause: zsh treated {{ word }} as a file pattern, found no match, and did not run the command.
    look: Look for `*`, `?` or `[ ]` in it, and use `ls` to see what is here.
    understand: bash passes an unmatched pattern on as it is, while zsh stops.
    fix: 'If the program should receive it as typed, quote it: `{{ word }}`.'
    seen:
      - command: echo requests[socks]
        under: zsh
        exit: 1
        output: 'zsh:1: no matches found: requests[socks]'

  - id: wrong-interpreter
    skills: [run-a-script]
    priority: early
    says:
      - SyntaxError|ERR_UNKNOWN_FILE_EXTENSION|ReferenceError|NameError
    typed: '^(?P<used>python|node)[0-9.]* +(?P<script>\S+\.(?P<extension>py|js|sh))(?: |$)'
    evidence:
      meant: '{"py": "python3", "js": "node", "sh": "bash"}[extension]'
      other: not meant is startingwith(used)
    cause: '{{ script }} is written in another language than the one that {{ program }} reads.'
    look: The extension shows which.
    understand: An interpreter reads any file that it is given as its own language.
    fix: Run `{{ meant }} {{ script }}`.
    seen:
      - setup: echo 'const n = 1;' > app.js
        command: python3 app.js
        needs: [python3]
        exit: 1
        output: |2-
            File "/home/learner/project/app.js", line 1
              const n = 1;
                    ^
          SyntaxError: invalid syntax

  - id: brace-space
    skills: [aliases-and-functions]
    says:
      - unexpected token `(?P<word>\{[^\s']+)'
    cause: There is no space after the brace in {{ word }}.
    look: Look at the start of the function's body.
    understand: '`{` and `}` are words of their own, and the `}` needs a `;` or a new line before it.'
    fix: Write it as `name() { command; }`.
    seen:
      - command: greet() {echo hi}
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `{echo'
          bash: -c: line 1: `greet() {echo hi}'

  - id: case-without-break
    skills: [many-choices]
    priority: early
    certainty: probable
    says:
      - unexpected token `\)'|"\)" unexpected
    evidence:
      cases: find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "\\bcase .* in\\b")
    cause: A branch of the `case` lacks its closing `;;`, so the next pattern's `)` was unexpected.
    look: Look at the branch just above the line that the error names.
    understand: '`;;` is what ends one branch and lets another pattern start.'
    fix: End each branch with `;;`.
    seen:
      - command: case a in a) echo a; b) echo b;; esac
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `)'
          bash: -c: line 1: `case a in a) echo a; b) echo b;; esac'

  - id: script-in-wrong-language
    skills: [run-a-script]
    priority: early
    symptom: bad-syntax
    evidence:
      script: operands[0] if program in ["bash", "sh", "dash", "zsh"] and operands else program
      other: find_all(script, "\\.(py|js|rb)$") | first
      shell_spoke: 'find_all(output, "unexpected token `|Syntax error: |parse error near")'
    cause: The shell tried to read {{ script }} as a shell script, but it is in another language.
    look: '`head -n 1 {{ script }}` shows whether it has a `#!` line.'
    understand: The extension decides nothing. With no `#!` line, or when handed to `bash`, a file is read as shell.
    fix: 'Run `{{ {"py": "python3", "js": "node", "rb": "ruby"}[other] }} {{ script }}`, or add a `#!` line for that language.'
    seen:
      - setup: echo 'print("hi")' > app.py; chmod +x app.py
        command: ./app.py
        exit: 2
        output: |-
          ./app.py: line 1: syntax error near unexpected token `"hi"'
          ./app.py: line 1: `print("hi")'

  - id: readonly-variable
    skills: [variables]
    says:
      - ': (?P<name>[A-Za-z_]+): (?:readonly variable|is read only)'
      - 'read-only variable: (?P<name>.+)$'
    cause: '{{ name }} is read-only, so it cannot be given a new value.'
    look: '`readonly -p` lists such variables.'
    understand: The shell reserves some names, and `readonly` locks others until the shell ends.
    fix: Choose another name.
    seen:
      - command: UID=5
        exit: 1
        output: 'bash: line 1: UID: readonly variable'

  - id: only-in-function
    skills: [script-functions]
    says:
      - ': (?P<word>local|return): (?:can only|not in a function)'
    cause: '{{ word }} was used outside a function.'
    look: Find the line that the error names.
    understand: It has meaning only while a function is running.
    fix: Use a plain assignment in place of `local`, and `exit` in place of `return`.
    seen:
      - command: local name=Ada
        exit: 1
        output: 'bash: line 1: local: can only be used in a function'
