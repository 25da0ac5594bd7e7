# What is wrong with the arguments, for any program.

rules:
  - id: flags-clash
    priority: late
    certainty: probable
    says:
      - (?P<detail>[^\n:]*(?:cannot be used (?:with|together)|mutually exclusive|not allowed with argument|are incompatible|conflicting (?:options|matchers)|cannot (?:combine|specify both))[^\n]*)
      - (?P<detail>only one [a-z ]+ (?:may|can) be (?:specified|given|used))
    cause: 'The line asks for two things that do not go together: {{ detail | trim }}.'
    look: The program's help says what each flag does.
    understand: Some flags choose between modes, so only one of them may be given.
    fix: Keep the one that you need.
    seen:
      - command: cut -f1 -c2 notes.txt
        exit: 1
        output: |-
          cut: only one list may be specified
          Try 'cut --help' for more information.
      - command: grep -E -F a notes.txt
        exit: 2
        output: 'grep: conflicting matchers specified'

  - id: unexpected-argument
    priority: late
    certainty: probable
    says:
      - (?:unexpected|unrecognized|extra) (?:extra )?arguments?:? \(?[`'"]?(?P<word>[^-\s`'"()][^\s`'"()]*)
      - '[Tt]oo many (?:arguments|operands|parameters)|accepts (?:at most )?[0-9]+ arg\(s\), received [1-9]'
    cause: '{{ tool }} was given an argument that it has no place for{% if word %}: {{ word }}{% endif %}.'
    look: '`{{ tool }} --help` shows how many it takes.'
    understand: An unquoted space or a glob makes extra arguments, and so does a flag that has lost its dash.
    fix: Remove it, or quote the words that belong together.
    seen:
      - command: report a b
        not_run: it needs `report`
        output: 'report: error: unrecognized arguments: b'

  - id: needs-confirmation
    priority: late
    certainty: probable
    says:
      - (?:[Uu]se|[Pp]ass|with|[Aa]dd|[Ss]pecify) (?:the )?[`'"]?(?P<flag>--(?:force|yes|overwrite|assume-yes|confirm))[`'"]? (?:flag |option )?(?:to|if)\b
    cause: '{{ tool }} stopped at a safety check, which {{ flag }} would override.'
    look: Read what the message says would be overwritten or skipped.
    understand: The check is there to save you from a loss or a broken result.
    fix: Put right what it names. Add {{ flag }} only if you accept that loss.
    seen:
      - command: scaffold site
        not_run: it needs `scaffold`
        output: 'Error: site is not empty. Use --force to overwrite it.'

  - id: bad-pattern
    skills: [regex-basics]
    priority: late
    says:
      - (?i:bad regex|invalid regex|regex parse error|invalid regular expression|error parsing regexp|bad regular expression|failed to compile regular expression)|PatternSyntaxException|^re\.(?:error|PatternError):|Unmatched \S+ in regex
    cause: The pattern is not a valid regular expression.
    look: Look for a bracket with no partner, or a `*`, `+` or `?` with nothing before it.
    understand: In a pattern those characters are syntax, and not text.
    fix: Put a backslash before the character, or use the program's flag for a literal search.
    seen:
      - command: rg 'main('
        not_run: it needs `rg`
        output: |-
          rg: regex parse error:
              (?:main()
              ^
          error: unclosed group
      - command: 'find . -regex ''\('''
        exit: 1
        output: 'find: failed to compile regular expression ''\('': Unmatched ( or \('

  - id: tool-suggests
    priority: late
    certainty: probable
    evidence:
      meant: suggested
      word: '[closest(meant | split(" ") | last, words[1:])]'
    cause: '{{ tool }} does not know {% if word[0] %}{{ word[0] }}{% else %}a name that it was given{% endif %}, and asks whether you meant {{ meant }}.'
    look: Compare its suggestion with what you typed.
    understand: It offers the nearest name that it has, which need not do the same thing.
    fix: If that is what you meant, use it.
    becomes: word[0] and swap(command, word[0], meant | split(" ") | last)
    seen:
      - command: yarn ls
        not_run: it needs `yarn`
        output: error Did you mean `yarn list`?

  - id: help-lacks-word
    priority: late
    certainty: probable
    says:
      - (?i:commands?)\b
    evidence:
      help: 'find_all(output, "^ +-{0,2}[a-z][^\\n]*  +\\S") | length > 2 and not find_all(output, "^(?:\\S+: )?(?i:error|fatal|invalid|illegal|unknown|unrecogni[sz]ed)|^Traceback")'
      word: 'find_all(command, "^(?:sudo )?\\S+ +([a-z][a-z-]+)(?: |$)") | first'
      absent: word not in output and word not in subcommands and not exists(word)
    cause: '{{ tool }} printed its help, in which {{ word }} does not appear, so it does not know that command.'
    look: Look through the help for the command that you meant.
    understand: Many programs answer a command that they do not know with their help alone.
    fix: Use one that it lists.
    seen:
      - command: ship launch
        not_run: it needs `ship`
        output: |-
          ship 2.1

          Commands:
            dock     Tie up
            load     Take on cargo
            sail     Leave port

  - id: tool-advises
    priority: late
    certainty: clue
    says:
      - (?:[Pp]lease (?:run|use|try)|[Tt]ry running|[Yy]ou (?:need to|must|should|can|may want to) (?:first )?run|\b[Rr]un):? +[`'"](?P<advice>[a-z][^`'"\n]+ [^`'"\n]+)[`'"]
    evidence:
      real: not find_all(advice, "help|-h$")
    cause: 'The message itself says what to run next: {{ advice }}.'
    look: Read the lines before that advice, which say why.
    understand: A tool often knows which step was skipped. Its advice is still only a suggestion.
    fix: Find out what that command does with `miyagi explain`, and run it if it fits.
    seen:
      - command: ship sail
        not_run: it needs `ship`
        output: The hold is not ready. Please run `ship load` first.

  - id: file-and-line
    priority: late
    certainty: clue
    says:
      - '^(?:[a-z]+: )?(?P<place>[^\s:]+\.[A-Za-z]{1,6}(?::[0-9]+|: line [0-9]+))(?::[0-9]+)?: (?P<detail>.+)$'
    evidence:
      grave: not find_all(detail, "(?i:^warning|^note)")
    cause: 'The first error is at {{ place }}: {{ detail }}.'
    look: Open the file at that line.
    understand: Later errors often follow from the first.
    fix: Put right what the message names, then run it again.
    seen:
      - command: flake8
        not_run: it needs `flake8`
        output: 'app.py:3:1: E302 expected 2 blank lines, found 1'
