symptoms:
  bad-flag:
    - '(?:(?:Invalid|Unknown|Unrecogni[sz]ed|Unsupported|No such) (?i:option|flag|switch|parameter)s?|unrecognised (?:option|flag)|unrecognized command.line option):? [`''"]?(?P<flag>--?[A-Za-z0-9][A-Za-z0-9_-]*)'
    - '(?i:option|flag) [`''"]?(?P<flag>--?[A-Za-z0-9][A-Za-z0-9_-]*)[`''"]? (?:is not understood|(?:is )?not recogni[sz]ed|does not exist|is unknown)'
    - '(?:unrecognized|unknown|invalid|[Uu]nknown|illegal|bad|no such|Illegal) (?:option|flag|switch|predicate|argument|arguments)(?: found)?:? [`''"]?(?P<flag>--?[A-Za-z0-9][^\s''"=,]*)'
    - (?:invalid|illegal|unknown|unrecognized) option -- '?(?P<letter>[A-Za-z0-9])
    - 'unknown (?:switch `|shorthand flag: '')(?P<letter>[A-Za-z0-9])'''
    - unknown option `(?P<long>[a-z][^']*)'
    - '(?:option |: )(?P<flag>--?[A-Za-z0-9][^\s:]*): (?:is unknown|invalid option|unknown primary)'
    - unexpected argument '(?P<flag>-[^']+)' found
    - 'flag provided but not defined: (?P<flag>-\S+)'
    - matches parameter name '(?P<single>[^']+)'

rules:
  - id: timed-out
    priority: early
    evidence:
      stopped: timed_out
    cause: The command was still running at the time limit, so it was stopped.
    look: Read the last lines that it printed. Was it working, waiting for input, or serving?
    understand: Servers and watchers never finish, and a prompt waits for ever when nobody can answer it.
    fix: Give it a longer `timeout_ms` if it is merely slow. Otherwise run it in your own terminal.
    seen:
      - command: sleep 600
        with: [timed_out]
        not_run: it needs the runner's time limit

  - id: flag-after-operand
    priority: early
    says:
      - (?:bad flag|option) '(?P<flag>-[^']+)' (?:used after filename|must come before non-option)
    cause: '{{ flag }} came after a file''s name, and this command takes its flags before them.'
    look: Look at the order of the words.
    understand: Once it has met a path, it reads every later word as one.
    fix: Move {{ flag }} before the first path.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git log a.txt -p
        exit: 128
        output: 'fatal: option ''-p'' must come before non-option arguments'

  - id: dash-name
    skills: [awkward-names]
    symptom: bad-flag
    evidence:
      name: words | select("startingwith", "-") | select("in", entries(".")) | first
    cause: The file {{ name }} starts with a dash, so it was read as flags.
    look: '`ls` shows the name.'
    understand: Programs cannot tell such a name from a flag, and quotes do not help, as the shell removes them.
    fix: Write it as `{{ name }}`, or put `--` before it.
    seen:
      - setup: touch ./-old.txt
        command: cat -old.txt
        exit: 1
        output: |-
          cat: invalid option -- 'o'
          Try 'cat --help' for more information.

  - id: long-flag-one-dash
    certainty: probable
    says:
      - (?:invalid|illegal|unknown|unrecognized|bad|Unknown) (?:option|switch|shorthand)|unexpected argument|did you mean `--|invalid [a-z ]+ argument
    typed: \s-(?P<name>[a-z][a-z-]{2,})(?:$|[\s=])
    evidence:
      long: '"--" ~ name in flags or name in ["help", "version"]'
    cause: '`-{{ name }}` has one dash, so it was read as separate one-letter flags.'
    look: The error complains about a letter from the middle of the word.
    understand: One dash introduces letters, and two a whole word.
    fix: Write `--{{ name }}`.
    becomes: swap(command, "-" ~ name, "--" ~ name)
    seen:
      - command: mkdir -parents a/b
        exit: 1
        output: |-
          mkdir: invalid option -- 'a'
          Try 'mkdir --help' for more information.

  - id: flag-typo
    certainty: probable
    symptom: bad-flag
    evidence:
      typed: flag or long and "--" ~ long or single and "-" ~ single
      meant: closest(typed, flags) if typed | length > 3
    cause: 'There is no flag {{ typed }}. It looks like a typo for {{ meant }}.'
    look: The program's help lists its flags.
    understand: A flag must be spelt exactly, with the right number of dashes.
    fix: Write {{ meant }}.
    becomes: swap(command, typed, meant)
    seen:
      - command: grep --ignroe-case tea menu.txt
        exit: 2
        output: |-
          grep: unrecognized option '--ignroe-case'
          Usage: grep [OPTION]... PATTERNS [FILE]...
          Try 'grep --help' for more information.

  - id: flag-needs-value
    says:
      - option requires an argument -- '?(?P<flag>[A-Za-z0-9])
      - (?:option|switch) [`']?(?P<flag>[^\s':]+)'?:? requires (?:an argument|a value|parameter)
      - '(?:missing argument to `|flag needs an argument: ''?|Missing an argument for parameter ''|a value is required for '')(?P<flag>[^\s'']+)'
      - (?P<flag>-[^\s:']+):? (?:option )?requires (?:an argument|additional arguments)
      - 'Option ''(?P<flag>-[^'']+)'' requires a value'
    cause: The flag {{ flag if flag is startingwith("-") else ("-" if flag | length == 1 else "--") ~ flag }} needs a value after it.
    look: The program's help shows what it takes.
    understand: Such a flag uses the next word. An empty variable, or a `#` that starts a comment, leaves it with none.
    fix: Put the value straight after the flag.
    seen:
      - command: head -n
        exit: 1
        output: |-
          head: option requires an argument -- 'n'
          Try 'head --help' for more information.
      - setup: git init -q
        command: git commit -m
        exit: 129
        output: 'error: switch `m'' requires a value'
      - setup: 'git init -q -b main; echo a > a.txt; git add .; git commit -qm first'
        command: git log --since
        exit: 128
        output: 'fatal: Option ''--since'' requires a value'

  - id: unknown-flag
    priority: late
    symptom: bad-flag
    evidence:
      typed: flag or letter and "-" ~ letter or long and "--" ~ long or single and "-" ~ single
    cause: '{{ typed }} is not a flag that this program knows.{% for word in words if letter and find_all(word, "^-[a-z]{3,}$") and letter in word %} It comes from {{ word }}, which was read letter by letter because it has one dash.{% endfor %}'
    look: '{% if shell == "posix" %}`{{ find_all(output, "^([a-z]+): ") | select("in", words) | first or program }} --help` or the manual{% else %}`Get-Help {{ program }}`{% endif %} lists the flags of the version that you have.'
    understand: Flags are case-sensitive, and differ between versions and between GNU and BSD (macOS).
    fix: Use one from that list. If it was meant as text or a name, put `--` before it.
    seen:
      - command: ls -j
        exit: 2
        output: |-
          ls: invalid option -- 'j'
          Try 'ls --help' for more information.
      - command: ls --colour-me
        exit: 2
        output: |-
          ls: unrecognized option '--colour-me'
          Try 'ls --help' for more information.
      - command: du --largest
        not_run: BSD du words it this way
        output: 'du: unrecognized option `--largest'''
      - command: echo tea | sort -j
        exit: 2
        output: |-
          sort: invalid option -- 'j'
          Try 'sort --help' for more information.
      - command: apt list --colourful
        not_run: it needs `apt`
        exit: 100
        output: 'E: Command line option --colourful is not understood in combination with the other options'
      - command: foo -h
        not_run: it needs `foo`
        exit: 1
        output: |-
          Invalid Option: -h
          Try 'foo --help' for more information.

  - id: missing-operand
    says:
      - '^(?P<name>[^\s:]+): missing (?:file )?operand$'
    cause: '{{ name }} was given nothing to work on.'
    look: '`{{ name }} --help` shows the arguments that it needs.'
    understand: An empty variable, or a `#` that starts a comment, can leave a command with no arguments.
    fix: Add the name of the file or folder.
    seen:
      - command: mkdir
        exit: 1
        output: |-
          mkdir: missing operand
          Try 'mkdir --help' for more information.

  - id: missing-second-operand
    says:
      - '^(?P<name>[^\s:]+): missing (?:destination file )?operand after ''(?P<word>.+)'''
    cause: '{{ name }} needs another argument, and got only {{ word }}.'
    look: '`{{ name }} --help` shows the order.'
    understand: '{% if name in ["cp", "mv"] %}It takes a source and then a destination. `.` means this folder.{% elif name in ["chmod", "chown"] %}It takes the new setting and then the file.{% else %}It works on two things, separated by a space.{% endif %}'
    fix: Add the missing one.
    seen:
      - command: cp notes.txt
        exit: 1
        output: |-
          cp: missing destination file operand after 'notes.txt'
          Try 'cp --help' for more information.
      - command: chmod +x
        exit: 1
        output: |-
          chmod: missing operand after ‘+x’
          Try 'chmod --help' for more information.

  - id: extra-operand
    says:
      - '^(?P<name>[^\s:]+): extra operand ''(?P<word>.+)'''
    cause: '{{ name }} got one argument too many: {{ word }}.{% if name == "tr" and is_file(word) %} It reads only its input, and takes no file.{% endif %}'
    look: '`{{ name }} --help` shows how many it takes.'
    understand: An unquoted space or a glob makes extra arguments.{% if name == "tr" %} `tr` takes no file, and reads only its input.{% endif %}
    fix: '{% if name == "tr" %}Feed the file in with `< {{ word }}`.{% else %}Remove it, or quote the words that belong together.{% endif %}'
    seen:
      - command: tr a-z A-Z notes.txt
        exit: 1
        output: |-
          tr: extra operand ‘notes.txt’
          Try 'tr --help' for more information.

  - id: not-a-number
    says:
      - invalid (?:number of [a-z]+|time interval|floating point argument|field value|integer|max count):? '(?P<word>.*)'
      - illegal (?:line count|offset) -- (?P<word>.+)$
      - invalid count at start of '(?P<word>.*)'
      - 'invalid argument [`''"](?P<word>[^''"]+)[''"] (?:to [`'']-(?:mtime|mmin|size)|for "[^"]+" flag: strconv)'
      - ': (?P<word>[^:\n]+): (?:numeric argument required|invalid number|invalid context length argument)$'
      - '''(?P<word>[^''\n]+)'': not an integer'
    cause: '{{ word }} {% if find_all(word, "^-?[0-9]+$") %}is outside the numbers that are allowed there{% else %}stands where a number is needed{% endif %}.'
    look: Look at the word just after the flag.
    understand: A flag that takes a count uses the next word, whatever it is.
    fix: Put the number there, in digits.
    seen:
      - command: head -n notes.txt
        exit: 1
        output: 'head: invalid number of lines: ‘notes.txt’'
      - setup: 'git init -q -b main; echo a > a.txt; git add .; git commit -qm first'
        command: git log -n x
        exit: 128
        output: 'fatal: ''x'': not an integer'

  - id: usage-shown
    priority: late
    certainty: clue
    says:
      - '^(?:\S+: (?:line \d+: )?)?(?:\S+: )?[Uu]sage: +(?P<name>[^\s:]+)'
    cause: '{% if name == program and not operands and name in ["grep", "ssh"] %}{{ name }} was given no {% if name == "grep" %}pattern to search for{% else %}host to connect to{% endif %}{% else %}{{ name }} printed its usage, so an argument is missing or not what it expects{% endif %}.'
    look: Compare your line with the usage, word by word.
    understand: In a usage line `[ ]` marks what is optional, `...` what may repeat, and the rest is required.
    fix: Supply each required part, in that order.
    seen:
      - command: grep
        exit: 2
        output: |-
          Usage: grep [OPTION]... PATTERNS [FILE]...
          Try 'grep --help' for more information.
