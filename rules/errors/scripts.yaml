symptoms:
  no-command:
    - '(?:^|: )(?P<word>[^:\n]+): command not found$'
    - 'command not found: (?P<word>.+)$'
    - '^(?:\S*sh:|\S+: \d+:) (?:eval: )?(?P<word>[^:\n]+): not found$'
    - ^Command '(?P<word>[^']+)' not found
    - The term '(?P<word>[^']+)' is not recognized
    - ^'(?P<word>[^']+)' is not recognized as an internal
    - '^(?:/usr/bin/)?(?:env|xargs|make|nohup|timeout): (?:failed to run command )?''?(?P<word>[^/:''\n]+)''?: (?:No such file or directory|Command not found)$'
  no-script:
    - '(?:^|: )(?P<path>[^:\n]+): (?:cannot execute: required file not found|No such file or directory|not found)$'
    - '(?:^|: )(?P<path>[^:\n]+): [^:\n]+: bad interpreter'
    - '(?:^|: )(?P<path>[^:\n]+): bad interpreter'
    - 'no such file or directory: (?P<path>.+)$'

rules:
  - id: smart-quotes
    skills: [quoting]
    priority: early
    certainty: probable
    typed: ^(?:[^'"“”‘’]|'[^']*'|"[^"]*")*?(?:^|[\s=])(?P<word>[“”‘][^“”‘’]*[“”’]?)
    evidence:
      posix: shell == "posix"
    cause: '{{ word }} has curly quotes, which the shell reads as ordinary letters.'
    look: 'Compare its quotes with the straight ones that your keyboard types: `"` and `''`.'
    understand: Word processors and web pages curl quotes. Curly ones group nothing, and are passed on as part of the word.
    fix: Type the quotes again by hand.
    seen:
      - setup: touch 'my notes.txt'
        command: cat “my notes.txt”
        exit: 1
        output: |-
          cat: “my: No such file or directory
          cat: notes.txt”: No such file or directory

  - id: long-dash
    priority: early
    certainty: probable
    typed: ^(?:[^'"]|'[^']*'|"[^"]*")*?\s(?P<word>[–—−][-A-Za-z]\S*)
    evidence:
      posix: shell == "posix"
    cause: '{{ word }} starts with a typographic dash, so it was not read as a flag.'
    look: Put it beside a hyphen, `-`. The pasted dash is longer.
    understand: Word processors turn `-` and `--` into long dashes, which programs take for the start of a name.
    fix: Delete the dash and type `-` or `--` yourself.
    seen:
      - command: ls –l
        exit: 2
        output: 'ls: cannot access ''–l'': No such file or directory'

  - id: invisible-space
    priority: early
    says:
      - not found|No such file|not a \S+ command|nvalid|nknown
    typed: (?P<before>[!-~]*)[\x{A0}\x{200B}\x{202F}\x{FEFF}]
    cause: There is an invisible character after {{ before }}, where a plain space should be.
    look: Paste the line into `od -c`. A plain space shows as a blank, and this one as numbers.
    understand: A non-breaking or zero-width space, copied from a web page, does not separate words.
    fix: Type the line again by hand.
    seen:
      - command: ls -l
        exit: 127
        output: 'bash: line 1: ls -l: command not found'

  - id: pasted-prompt
    priority: early
    says:
      - 'not found|[Nn]o such file or directory|is not recognized'
    typed: ^(?P<prompt>[$%❯➜]|PS>|\[?[\w.-]+@[\w.-]+[^$#%;|&]*[$#%]|[0-9]+)\s+(?P<rest>[A-Za-z./~].*)
    evidence:
      first: prompt | split(" ") | first | replace(">", "")
      named: '(first ~ ": ") in output or output is endingwith(" " ~ first) or ("''" ~ first ~ "''") in output'
    cause: The line starts with {{ prompt }}, a prompt or history number that was copied along with the command.
    look: The error names the start of the line as the command that it could not find.
    understand: Guides print the prompt to show where you type. It is not part of the command.
    fix: 'Leave it off: `{{ rest | safe }}`.'
    seen:
      - command: $ ls -l
        exit: 127
        output: 'bash: line 1: $: command not found'
      - command: ada@host:~$ ls -l
        exit: 127
        output: 'bash: line 1: ada@host:~$: command not found'
      - command: 501  ls -l
        exit: 127
        output: 'bash: line 1: 501: command not found'

  - id: script-byte-order-mark
    priority: early
    says:
      - '\x{FEFF}#!|\\357\\273\\277#!'
    cause: The script starts with an invisible byte order mark, which hides its `#!` line.
    look: '`head -c 3 SCRIPT | od -An -tx1` prints `ef bb bf`.'
    understand: Some Windows editors put those three bytes before UTF-8 text. The shell takes them for part of a command.
    fix: Save it as UTF-8 without the mark.
    seen:
      - setup: 'printf ''\357\273\277#!/bin/bash\n'' > hello.sh'
        command: bash hello.sh
        exit: 127
        output: "hello.sh: line 1: \uFEFF#!/bin/bash: No such file or directory"

  - id: crlf-script
    skills: [fix-line-ends]
    priority: early
    says:
      - '\$''[^''\n]*\\r''|env: ''?\S+?(?:\\r|\^M)|\^M: (?:bad interpreter|not found|command not found|No such file|invalid option)|command not found: \^M|: invalid option name$|Illegal option -\^M'
    evidence:
      carriage: '"\\r" in output or "^M" in output'
    cause: The script{% for name in words if has_crlf(name) %} {{ name }}{% endfor %} has Windows line endings (CRLF).
    look: Run `od -c` on the script, and look for `\r \n` at the end of each line.
    understand: The shell takes the carriage return for part of each line's last word, so `bash` becomes `bash\r`.
    fix: Save it with LF endings in your editor, or write a clean copy with `tr -d '\r' < old.sh > new.sh`.
    seen:
      - setup: printf 'echo hi\r\n\r\nls\r\n' > run.sh
        command: bash run.sh
        exit: 127
        output: |-
          run.sh: line 2: $'\r': command not found
          run.sh: line 3: $'ls\r': command not found
      - setup: printf '#!/usr/bin/env bash\r\necho hi\r\n' > run.sh; chmod +x run.sh
        command: ./run.sh
        exit: 127
        output: |-
          /usr/bin/env: ‘bash\r’: No such file or directory
          /usr/bin/env: use -[v]S to pass options in shebang lines

  - id: crlf-file
    skills: [fix-line-ends]
    priority: early
    says:
      - not found|No such file|bad interpreter|[Ss]yntax error|parse error|invalid option|Illegal option|not a valid identifier|numeric argument
    evidence:
      script: operands[0] if program in ["bash", "sh", "zsh", "dash", "source", "."] and operands else program
      carriage: has_crlf(script)
    cause: '{{ script }} has Windows line endings (CRLF), so an invisible carriage return ends each line.'
    look: '`od -c {{ script }} | head` shows `\r \n` at the end of a line.'
    understand: The carriage return joins the last word. Even the `#!` line then names a program that does not exist.
    fix: 'Save it with LF endings, or write a clean copy: `tr -d ''\r'' < {{ script }} > {{ script ~ ".new" }}`.'
    seen:
      - setup: printf '#!/bin/sh\r\necho hi\r\n' > run.sh; chmod +x run.sh
        command: ./run.sh
        exit: 127
        output: 'bash: line 1: ./run.sh: cannot execute: required file not found'
      - setup: printf '#!/bin/sh\r\necho hi\r\n' > run.sh; chmod +x run.sh
        command: ./run.sh
        under: dash
        exit: 127
        output: 'dash: 1: ./run.sh: not found'

  - id: bad-shebang
    skills: [run-a-script]
    priority: early
    symptom: no-script
    evidence:
      interpreter: shebang(path)
      missing: not exists(interpreter)
    cause: '{{ path }} is there, but its first line names {{ interpreter }}, an interpreter that does not exist.'
    look: '`head -n 1 {{ path }}` shows the line.'
    understand: The system starts the program named after `#!`. When that is missing, the error seems to be about the script.
    fix: Correct the line. `#!/usr/bin/env bash` or `#!/usr/bin/env python3` finds the interpreter through `PATH`.
    seen:
      - setup: printf '#!/bin/bsh\necho hi\n' > run.sh; chmod +x run.sh
        command: ./run.sh
        exit: 127
        output: 'bash: line 1: ./run.sh: cannot execute: required file not found'
      - setup: printf '#!/bin/bsh\necho hi\n' > run.sh; chmod +x run.sh
        command: ./run.sh
        under: zsh
        exit: 127
        output: 'zsh:1: ./run.sh: bad interpreter: /bin/bsh: no such file or directory'

  - id: bad-interpreter
    skills: [run-a-script]
    says:
      - ': (?P<path>[^:\n]+): (?P<interpreter>[^:\n]+): bad interpreter: No such'
      - '(?P<path>[^:\s]+): bad interpreter: (?P<interpreter>[^:\n]+): no such'
    cause: The first line of {{ path }} names {{ interpreter }}, which does not exist.
    look: '`head -n 1 {{ path }}` shows the line.'
    understand: A script is run by the program named after `#!`, at exactly that path.
    fix: Point the line at an interpreter that is installed, or install that one.
    seen:
      - command: ./run.sh
        not_run: bash 3.2, as on macOS, words it this way
        output: 'bash: ./run.sh: /usr/bin/python: bad interpreter: No such file or directory'

  - id: env-interpreter-missing
    skills: [find-a-program]
    says:
      - 'env: ''?(?P<word>[^/:''\n]+)''?: No such file or directory'
    evidence:
      script: program if shebang(program)
    cause: The first line of {{ script }} asks for {{ word }}, which is not on your `PATH`.
    look: '`head -n 1 {{ script }}` shows the line, and `command -v {{ word }}` finds nothing.'
    understand: '`#!/usr/bin/env` looks the interpreter up by name, as the shell would.'
    fix: Correct the name (`python3`, say, for `python`), or install that interpreter.
    seen:
      - setup: printf '#!/usr/bin/env pyhton3\n' > run.py; chmod +x run.py
        command: ./run.py
        exit: 127
        output: '/usr/bin/env: ‘pyhton3’: No such file or directory'

  - id: bash-syntax-in-sh
    skills: [run-a-script]
    says:
      - '\d+: (?P<word>\[\[|source|function|declare|let|shopt|pushd): not found'
      - '\d+: Syntax error: "(?P<word>\})" unexpected'
      - '\d+: (?:set: )?(?P<word>Bad substitution|Illegal option -o pipefail|read: Illegal option -[sandt]|Syntax error: (?:"\(" unexpected|redirection unexpected|Bad for loop variable))'
    evidence:
      bashism: 'word not in [''Syntax error: "(" unexpected'', "}"] or find_all(command ~ text_of(operands[0] if operands else program), "[=<]\\(|function ")'
    cause: The code uses a bash feature, but plain `sh` ran it and stopped at {{ word }}.
    look: Check how it was started, and the script's `#!` line.
    understand: On Debian and Ubuntu `sh` is dash, which has no arrays, `[[`, `source` or `${x//a/b}`. `sh script` ignores the `#!` line.
    fix: Run it with `bash`, or keep to standard syntax, such as `.` for `source`.
    seen:
      - setup: printf '#!/bin/bash\n[[ -n x ]]\n' > run.sh
        command: dash run.sh
        needs: [dash]
        exit: 127
        output: 'run.sh: 2: [[: not found'
      - setup: printf '#!/bin/bash\nlist=(a b)\n' > run.sh
        command: dash run.sh
        needs: [dash]
        exit: 2
        output: 'run.sh: 2: Syntax error: "(" unexpected'
      - command: read -s secret
        under: dash
        exit: 2
        output: 'dash: 1: read: Illegal option -s'
      - command: function greet { echo hi; }
        under: dash
        exit: 2
        output: 'dash: 1: Syntax error: "}" unexpected'

  - id: loader-missing
    priority: early
    certainty: probable
    says:
      - '(?:^|: )(?P<path>\.{0,2}/[^:\n]+): (?:not found|No such file or directory|cannot execute: required file not found)$'
      - 'no such file or directory: (?P<path>.+)$'
    evidence:
      present: path == program and is_file(path) and is_runnable(path) and not shebang(path)
    cause: '{{ path }} is there, but the loader that it was built for is not.'
    look: '`file {{ path }}` names the loader, as its interpreter.'
    understand: A program built for another C library or processor asks for a loader that this system lacks.
    fix: Get a build for this system, or build it here.
    seen:
      - setup: echo ELF > tool; chmod +x tool
        command: ./tool
        not_run: it needs a program built for another system
        exit: 127
        output: 'sh: ./tool: not found'

  - id: exec-format
    skills: [identify-a-file]
    says:
      - '(?P<path>[^:\s][^:\n]*): (?:cannot execute binary file|Exec format error|Bad CPU type)'
      - '(?:exec format error|bad CPU type in executable): (?P<path>.+)$'
      - 'exec (?P<path>[^\s:]+): exec format error'
    cause: '{{ path }} is not something that this system can run that way.'
    look: '`file {{ path }}` says what it is, and `uname -sm` what this machine is.'
    understand: A program is built for one system and processor. `bash` itself runs only text scripts.
    fix: Run a compiled program directly, or fetch the build for this machine.
    seen:
      - setup: printf '\177ELF\0\0\0\0' > tool
        command: bash tool
        exit: 126
        output: 'tool: tool: cannot execute binary file'
      - command: docker run app
        not_run: it needs a server
        exit: 255
        output: 'exec /usr/local/bin/app: exec format error'
