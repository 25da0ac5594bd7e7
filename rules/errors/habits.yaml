rules:
  - id: foreign-keyword
    priority: early
    says:
      - '[Ss]yntax error|parse error|not found'
    evidence:
      shell_spoke: 'shell == "posix" and find_all(output, "unexpected|parse error near|(?:elseif|elsif|endif|endfor|endwhile)(?:: .*not found|$)") and not find_all(output, "^(?:awk|jq|make)")'
      word: find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "(?:^|;)[ \t]*(elseif|elsif|endif|endfor|endwhile)\\b") | first
      meant: '{"elseif": "elif", "elsif": "elif", "endif": "fi", "endfor": "done", "endwhile": "done"}[word]'
    cause: The shell has no keyword {{ word }}. Its own is {{ meant }}.
    look: Find {{ word }} at or above the line that the error names.
    understand: An unknown word is read as a command, so the block does not take the shape that you meant.
    fix: Write {{ meant }}.
    seen:
      - command: if false; then echo a; elseif true; then echo b; fi
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `then'
          bash: -c: line 1: `if false; then echo a; elseif true; then echo b; fi'
      - command: if true; then echo yes; endif
        exit: 2
        output: 'bash: -c: line 2: syntax error: unexpected end of file'

  - id: test-foreign-operator
    skills: [compare-values]
    says:
      - '(?:\[|test): (?P<word>-[a-z]{2,3}|[<>=]=|=>): (?:binary operator expected|unexpected operator)|unknown condition: (?P<word_2>-[a-z]+)'
    evidence:
      foreign: word not in ["==", "-eq", "-ne", "-lt", "-le", "-gt", "-ge"]
      meant: '[{"-gte": "-ge", "-lte": "-le", "-neq": "-ne", ">=": "-ge", "<=": "-le"}[word]]'
    cause: A test has no operator {{ word }}.{% if meant[0] %} The one that you want is {{ meant[0] }}.{% endif %}
    look: '`man test` lists the operators.'
    understand: Numbers are compared with `-eq`, `-ne`, `-lt`, `-le`, `-gt` and `-ge`, and text with `=` and `!=`.
    fix: Use one of those.
    seen:
      - command: '[ 5 -gte 3 ]'
        exit: 2
        output: 'bash: line 1: [: -gte: binary operator expected'

  - id: test-angle-bracket
    skills: [compare-values]
    priority: early
    says:
      - '(?:\[|test): [^:\n]+: unary operator expected|: (?:=|\d+): No such file'
    evidence:
      sign: find_all(command ~ "\n" ~ text_of(operands[0] if operands else program), "(?:^|[^\\[])\\[ +\\S+ +([<>]=?) +\\S+ +\\]") | first
    cause: Inside `[ ]`, the {{ sign }} is a redirection and not a comparison.
    look: '`ls` may show a stray file that it made.'
    understand: '`[` is an ordinary command, so `<` and `>` keep their usual meaning.'
    fix: Compare numbers with `-lt`, `-le`, `-gt` or `-ge`.
    seen:
      - command: n=5; [ $n >= 3 ]
        exit: 2
        output: 'bash: line 1: [: 5: unary operator expected'
      - command: n=5; [ $n < 3 ]
        exit: 1
        output: 'bash: line 1: 3: No such file or directory'

  - id: increment-as-command
    skills: [arithmetic]
    certainty: probable
    says:
      - '(?:^|: )(?P<word>[^:\n]+): (?:command )?not found$'
      - 'command not found: (?P<word>.+)$'
    evidence:
      name: find_all(word, "^([A-Za-z_]\\w*)(?:\\+\\+|--)$") | first
    cause: '{{ word }} is arithmetic, and outside `$(( ))` it was run as a command.'
    look: The error names your sum as a missing command.
    understand: The shell does sums only inside double brackets.
    fix: Write `{{ name }}=$(({{ name }} {% if "+" in word %}+{% else %}-{% endif %} 1))`.
    seen:
      - command: i=0; i++
        exit: 127
        output: 'bash: line 1: i++: command not found'

  - id: leave-the-shell
    says:
      - ': (?P<word>:[wq]{1,2}!?|quit|q): (?:command )?not found$'
      - 'command not found: (?P<word>:[wq]{1,2}!?|quit|q)$'
    cause: '{{ word }} is how you leave {% if word is startingwith(":") %}Vim{% else %}some other programs{% endif %}, and you are at the shell''s prompt.'
    look: The error comes from the shell.
    understand: Each program has its own commands, which mean nothing once it has ended.
    fix: Nothing needs fixing. To leave the shell too, type `exit`.
    seen:
      - command: :wq
        exit: 127
        output: 'bash: line 1: :wq: command not found'
      - command: quit
        under: zsh
        exit: 127
        output: 'zsh:1: command not found: quit'

  - id: drive-letter
    says:
      - '[Nn]o such file|can.t cd|not found'
    typed: (?:^|[\s"'])(?P<typed>[A-Z]:\\[^\s"']*)
    evidence:
      posix: shell == "posix"
    cause: '{{ typed }} is a Windows path, and this shell has no drive letters.'
    look: '`pwd` shows what a path looks like here.'
    understand: Paths start from `/`, and a backslash is an escape.
    fix: Use `~` for your home folder. Drive C is `/mnt/c` in WSL, and `/c` in Git Bash.
    seen:
      - command: cd C:\Users\learner
        exit: 1
        output: 'bash: line 1: cd: C:Userslearner: No such file or directory'

  - id: venv-windows-layout
    says:
      - '[Nn]o such file|not found|cannot open'
    typed: (?P<venv>[\w./-]+)[/\\]Scripts[/\\][Aa]ctivate
    evidence:
      posix: shell == "posix" and is_dir(venv ~ "/bin")
    cause: '`Scripts` is where Windows keeps a virtual environment''s commands. Here they are in `bin`.'
    look: '`ls {{ venv }}/bin` shows them.'
    understand: Guides often give only one system's path.
    fix: Run `. {{ venv }}/bin/activate`.
    seen:
      - setup: mkdir -p venv/bin; touch venv/bin/activate
        command: source venv/Scripts/activate
        exit: 1
        output: 'bash: line 1: venv/Scripts/activate: No such file or directory'

  - id: dots-for-parents
    skills: [relative-paths]
    says:
      - '(?:: (?P<word>\.{3,}): No such file|(?:directory:|can''t cd to) (?P<word_2>\.{3,})$)'
    cause: '{{ word }} is not a path. Only `.` and `..` have a meaning.'
    look: '`ls -a` shows those two.'
    understand: Each `..` goes up one level. Longer rows of dots are aliases that some people define.
    fix: For two levels, write `../..`.
    seen:
      - command: cd ...
        exit: 1
        output: 'bash: line 1: cd: ...: No such file or directory'

  - id: english-word
    priority: early
    certainty: probable
    says:
      - No such file|not a directory|Not a directory
    typed: ^(?:cp|mv) .*\S +(?P<word>to|into) +\S+$
    evidence:
      absent: not exists(word) and word in words and not spaced("")
    cause: '{{ word }} was taken for the name of a file.'
    look: Count the arguments after {{ program }}.
    understand: The order alone says which is the source and which the destination.
    fix: Leave {{ word }} out.
    becomes: command | replace(" " ~ word ~ " ", " ")
    seen:
      - setup: touch notes.txt
        command: cp notes.txt to backup.txt
        exit: 1
        output: 'cp: target ''backup.txt'': No such file or directory'

  - id: zsh-equals
    skills: [compare-values]
    priority: early
    says:
      - ^\S+:(?:\d+:)? = not found$
    cause: zsh read the `==` as a request for the path of a command called `=`.
    look: Look for `==` inside single brackets, or after `echo`.
    understand: In zsh, an unquoted word that starts with `=` expands to a program's path.
    fix: Compare with a single `=`, use `[[ ]]`, or quote it.
    seen:
      - command: '[ a == a ]'
        under: zsh
        exit: 1
        output: 'zsh:1: = not found'

  - id: zsh-read-prompt
    says:
      - 'read:(?:\d+:)? -p: no coprocess'
    cause: '`read -p` shows a prompt in bash, but means something else in zsh.'
    look: '`echo "$0"` names the shell that is running.'
    understand: zsh's `-p` reads from a background process.
    fix: Print the prompt first with `printf`, or run the script with `bash`.
    seen:
      - command: 'read -p "Name: " name'
        under: zsh
        exit: 1
        output: 'zsh:read:1: -p: no coprocess'

  - id: unquoted-ampersand
    skills: [quoting]
    says:
      - '(?:^|: )(?P<word>[^:\n]+): (?:command )?not found$'
      - 'command not found: (?P<word>.+)$'
    typed: ^(?:[^'"]|'[^']*'|"[^"]*")*?\s(?P<typed>[^\s'"&>]+&(?P<rest>[^\s'"&>]+))
    evidence:
      same: word == rest
    cause: The `&` in {{ typed }} ended the command, so {{ word }} was run as another.
    look: The error names the text after the `&`. The part before it did run, in the background.
    understand: An unquoted `&` is syntax, even in the middle of a word.
    fix: 'Quote it: `{{ typed }}`.'
    seen:
      - command: echo R&D
        exit: 127
        output: 'bash: line 1: D: command not found'

  - id: semicolon-for-colon
    skills: [quoting]
    priority: early
    certainty: probable
    says:
      - '(?:^|: )(?P<word>[^:\n]+): (?:command )?not found$'
      - 'command not found: (?P<word>.+)$'
    typed: \s(?P<typed>[^\s'";]+;(?P<rest>\d+))(?:\s|$)
    evidence:
      same: word == rest
    cause: The `;` in {{ typed }} ended the command, so {{ word }} was run as another.
    look: The error names the text after the `;`.
    understand: An unquoted `;` is syntax, even in the middle of a word.
    fix: If you meant a colon, write `{{ typed | replace(";", ":") }}`. Otherwise quote it.
    seen:
      - command: echo 8080;80
        exit: 127
        output: 'bash: line 1: 80: command not found'

  - id: unquoted-markup
    skills: [quoting]
    priority: early
    says:
      - '[Ss]yntax error|parse error|No such file|no such file|cannot open'
    typed: ^[^'"]*<(?P<name>[a-z][a-z0-9]*)>[^'"]*(?P<tag></[a-z][a-z0-9]*>)
    cause: The text with {{ tag }} has no quotes, so the shell read its angle brackets as redirections.
    look: Find the angle brackets in the line.
    understand: '`<` and `>` are syntax wherever they stand unquoted.'
    fix: Put all of the text in single quotes.
    seen:
      - command: echo <h1>Hi</h1> > index.html
        exit: 2
        output: |-
          bash: -c: line 1: syntax error near unexpected token `>'
          bash: -c: line 1: `echo <h1>Hi</h1> > index.html'

  - id: npm-word-after-node
    says:
      - Cannot find module '[^']*/(?P<word>run|install|start|init|test|i)'
    evidence:
      typed: program == "node" and operands[0] == word
    cause: Node took {{ word }} for a script's name. It is one of npm's commands.
    look: The error names it as a missing module.
    understand: '`node` runs a file, while `npm` installs packages and runs a project''s scripts.'
    fix: Write `npm {{ word }}`, and then the rest.
    seen:
      - command: node install express
        needs: [node]
        exit: 1
        output: |-
          node:internal/modules/cjs/loader:1210
            throw err;
            ^

          Error: Cannot find module '/home/learner/project/install'
            code: 'MODULE_NOT_FOUND',
            requireStack: []
          }

          Node.js v20.20.2
