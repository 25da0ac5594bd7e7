# Causes read from how any program words a complaint. Files are tried in the order of their names, so these come last.
# `named` ties a complaint to a word of the line, without which the wording alone would be a guess.

rules:
  - id: line-needs-other-command
    priority: late
    certainty: probable
    says:
      - '\b(?:[Uu]se|[Rr]un|[Tt]ry) [`''"](?P<other>[^`''"\n]+)[`''"] instead'
    evidence:
      fatal: 'not find_all(output, "(?i:warn|notice|deprecat)")'
    cause: '{{ tool }} does not do this that way. Its message says to use {{ other }} instead.'
    look: Read what the message says that the command is for.
    understand: Neighbouring commands are easy to mix up, and new versions move things.
    fix: Find out what it does with `miyagi explain`, and use it if it fits.
    seen:
      - command: brew update jq
        not_run: it needs `brew`
        exit: 1
        output: |-
          Error: This command updates brew itself, and does not take formula names.
          Use `brew upgrade jq` instead.

  - id: not-initialised
    priority: late
    certainty: probable
    says:
      - '(?i:not (?:yet |been )?initiali[sz]ed|initiali[sz]ation (?:is )?required)'
      - '(?i:run|try) [`''"][a-z-]+ init[`''"]'
    evidence:
      plain: 'not find_all(output, "^Traceback|Exception|[Vv]ariable")'
    cause: 'This folder or tool has not been initialised: a set-up step, often called `init`, must come first.'
    look: The message usually names that step.
    understand: Some tools must fetch or create their working files before any other command.
    fix: Check that you are in the right folder, then run that step.
    seen:
      - command: pass ls
        not_run: it needs `pass`
        output: 'Error: password store is empty. Try "pass init".'
      - command: dvc pull
        not_run: it needs `dvc`
        output: 'ERROR: repository is not initialized'

  - id: already-running
    priority: late
    says:
      - '(?P<detail>[^\n:]*already (?:running|started|active)\b[^\n]*)'
    cause: 'What {{ tool }} would start is already running: {{ detail | trim }}'
    look: '`ps -ef` lists the processes. Look for the earlier one.'
    understand: A program that was killed may leave a lock or a `.pid` file that says the same.
    fix: Use the one that is running, or stop it first.
    seen:
      - command: rails s
        not_run: it needs `rails`
        exit: 1
        output: 'A server is already running. Check /p/tmp/pids/server.pid.'

  - id: name-taken
    priority: late
    says:
      - '^(?P<line>.*(?:already (?:exists?|taken|in use|used|been taken)|still in use|[Dd]uplicate (?:name|session)).*)$'
    evidence:
      grave: 'not find_all(line, "^\\W*(?i:warn|note|info)|: (?:Already|Layer already) exists")'
      word: '[named(line)]'
    cause: '{% if word[0] %}{{ word[0] }}{% else %}What the line would create{% endif %} already exists, or its name is in use.'
    look: List what is there, and see whether it is the same thing.
    understand: '{{ tool }} will not replace it unasked.'
    fix: Use the one that exists, or choose another name.
    seen:
      - setup: 'echo a > f; gzip -k f'
        command: gzip f
        exit: 2
        output: 'gzip: f.gz already exists;    not overwritten'
      - command: helm install web ./chart
        not_run: it needs `helm`
        exit: 1
        output: 'Error: INSTALLATION FAILED: cannot re-use a name that is still in use'
      - command: useradd sam
        not_run: it needs `useradd`
        output: 'useradd: user ''sam'' already exists'

  - id: no-right-to
    skills: [read-permissions]
    priority: late
    certainty: probable
    says:
      - '(?P<detail>[^\n:]*(?i:(?:don.t|do not|does not|doesn.t) have (?:[a-z]+ ){0,2}(?:permission|privilege|rights)|insufficient (?:permission|privilege|access)|access (?:is )?denied|is not writable|not authori[sz]ed)[^\n]*)'
    cause: '{{ tool }} lacks a permission that it needs: {{ detail | trim }}'
    look: '`id` shows who you are. Compare it with the owner of what the message names.'
    understand: The refusal may come from a file's mode, from the system or from a service's own accounts.
    fix: Work on what you own, or ask for access. Use `sudo` only once you know why it is needed.
    seen:
      - command: gem install rake
        not_run: it needs `gem`
        exit: 1
        output: |-
          ERROR:  While executing gem ... (Gem::FilePermissionError)
              You don't have write permissions for the /Library/Ruby/Gems/2.6.0 directory.
      - command: tcpdump
        not_run: it needs `tcpdump`
        exit: 1
        output: 'tcpdump: eth0: You don''t have permission to capture on that device'
      - command: npm run x
        not_run: it needs `npm`
        exit: 1
        output: 'Error: Insufficient privileges to complete the operation'

  - id: unknown-account
    priority: late
    says:
      - '^(?P<line>.*(?i:(?:no such|invalid|unknown) (?:user|group)\b|name of (?:a known user|an existing group)|(?:user|group) \S+ does not exist).*)$'
    evidence:
      word: 'named(line)'
      local: 'tool not in ["ssh", "docker", "podman", "kubectl", "psql", "mysql", "aws", "az", "gcloud"]'
    cause: There is no user or group called {{ word }} on this machine.
    look: '`id` shows your own, and `/etc/passwd` and `/etc/group` list the local ones.'
    understand: A name must exist here before it is used, and its letter case counts.
    fix: Use a name that exists.
    seen:
      - setup: 'touch f'
        command: chgrp nogrp f
        exit: 1
        output: 'chgrp: invalid group: ''nogrp'''
      - command: id nobodyy
        exit: 1
        output: 'id: ''nobodyy'': no such user'
      - command: find . -user nobodyy
        exit: 1
        output: 'find: ''nobodyy'' is not the name of a known user'

  - id: typed-not-installed
    priority: late
    says:
      - '(?P<line>[^\s]+(?: [0-9][^\s]*)?) (?:is )?not (?:currently |yet )?installed\.?$'
    evidence:
      word: 'named(line)'
    cause: '{{ word }} is not installed, as far as {{ tool }} knows.'
    look: Ask it for the list of what is installed.
    understand: Each package manager knows only what it installed itself.
    fix: Correct the name, or install it first.
    seen:
      - command: brew upgrade nope
        not_run: it needs `brew`
        exit: 1
        output: 'Error: nope not installed'

  - id: value-refused
    priority: late
    certainty: probable
    says:
      - '^(?:[\w.-]+: (?:line [0-9]+: )?)?(?P<detail>.*(?i:\b(?:invalid|illegal|malformed|unsupported|bad [a-z]|not (?:a )?valid|out of range|too (?:few|long|short|large|big|small)|reverse collating|unrecogni[sz]ed operand|(?:cannot|could not|failed to|unable to) parse|must be (?:an?|one of|between)\b)|'' is not '').*?)\.?$'
    evidence:
      grave: 'not find_all(detail, "^\\W*(?i:warn|note|usage)") and ("warning: " ~ detail | lower) not in output | lower'
      word: 'named(detail)'
      value: 'not is_file(word)'
      speaker: 'find_all(output, "^([\\w.-]+): ") | select("in", words) | first or tool'
    cause: '{{ speaker }} does not accept {{ word }} there: {{ detail | trim }}.'
    look: Its help or manual gives the form that it expects.
    understand: When the word was meant for something else, a value before it is missing or the order is wrong.
    fix: Write it in that form.
    seen:
      - command: seq 1 0 5
        exit: 1
        output: |-
          seq: invalid Zero increment value: '0'
          Try 'seq --help' for more information.
      - command: mktemp foo
        exit: 1
        output: 'mktemp: too few X''s in template ''foo'''
      - command: find . -size 10mb
        exit: 1
        output: 'find: Invalid argument `10mb'' to -size'
      - command: shopt -s globstars
        exit: 1
        output: 'bash: line 1: shopt: globstars: invalid shell option name'
      - setup: 'git init -q -b main; echo a > a.txt; git add .; git commit -qm first'
        command: git log --format=fancy
        exit: 128
        output: 'fatal: invalid --pretty format: fancy'
      - setup: 'echo a > f'
        command: 'tr z-a x < f'
        exit: 1
        output: 'tr: range-endpoints of ''z-a'' are in reverse collating sequence order'
      - command: shuf -i 5
        exit: 1
        output: 'shuf: invalid input range: ''5'''
      - command: nice -n high true
        exit: 125
        output: 'nice: invalid adjustment ''high'''
      - setup: 'touch f'
        command: touch -t 2024 f
        exit: 1
        output: 'touch: invalid date format ''2024'''
      - setup: 'touch f'
        command: dd if f
        exit: 1
        output: |-
          dd: unrecognized operand 'if'
          Try 'dd --help' for more information.
      - command: 'find . -perm +111'
        exit: 1
        output: 'find: invalid mode ''+111'''
      - command: umask 999
        exit: 1
        output: 'bash: line 1: umask: 999: octal number out of range'
      - command: read -t x v
        exit: 1
        output: 'bash: line 1: read: x: invalid timeout specification'
      - setup: 'git init -q -b main; echo a > a.txt; git add .; git commit -qm first'
        command: git commit --amend --author=Bob --no-edit
        exit: 128
        output: 'fatal: --author ''Bob'' is not ''Name <email>'' and matches no existing author'

  - id: flag-value-refused
    priority: late
    certainty: probable
    says:
      - '^(?:[\w.-]+: )?(?P<detail>.*(?i:invalid|illegal|expected|expects|must be).*?)\.?$'
    evidence:
      flag: 'find_all(detail, "(?:^|[ `''\"])(--?[a-z][a-z-]*)") | select("in", words[:-1]) | first'
      value: 'not find_all(detail, "(?i:(?:invalid|illegal|unexpected) (?:option|flag|switch|arg)|usage)")'
    cause: 'The value given to {{ flag }} is not one that it accepts: {{ detail | trim }}.'
    look: Its help or manual gives the form that it expects.
    understand: The flag is right, and what follows it is not.
    fix: Write the value in that form.
    seen:
      - setup: 'echo ''{"a":1}'' > j'
        command: jq --argjson x abc . j
        needs: [jq]
        exit: 2
        output: |-
          jq: invalid JSON text passed to --argjson
          Use jq --help for help with command-line options,
          or see the jq manpage, or online docs  at https://stedolan.github.io/jq
      - command: 'curl --max-time soon file:///dev/null'
        needs: [curl]
        exit: 2
        output: |-
          curl: option --max-time: expected a proper numerical parameter
          curl: try 'curl --help' or 'curl --manual' for more information

  - id: typed-name-unknown
    priority: late
    certainty: probable
    says:
      - '(?P<part>[^\s:]+:?) (?:(?:is|was|could|can) )?(?i:does not exist|doesn.t exist|not (?:be )?found|not known|not recogni[sz]ed|unknown|matches no)\b'
      - '(?i:\b(?:unknown|unrecogni[sz]ed|no such|no idea what|not matched|not found:|(?:cannot|can.t|could not|couldn.t|unable to|failed to) (?:find|locate)|no [a-z ]{2,30} (?:named|called|matching|found for)))(?P<part>[^\n]{1,80})'
      - '^(?P<part>\S+?)(?::| not installed\.) [^\n]*(?:not found|[Nn]o such device)'
    evidence:
      word: 'named(part)'
      absent: 'not exists(word) and not part is startingwith(" a ") and not find_all(output, "command not found|^Traceback")'
    cause: '{{ tool }} found nothing called {{ word }}: it does not exist there, or is misspelt.{% if suggested %} You may have meant {{ suggested }}.{% endif %}'
    look: Ask it to list the names that it knows.
    understand: A name must match letter for letter, and it may belong to another project, account or version.
    fix: Use a name from that list, or create it first.
    seen:
      - setup: 'echo a > f; zip -q z.zip f'
        command: unzip z.zip nope
        needs: [unzip]
        exit: 11
        output: |-
          caution: filename not matched:  nope
          Archive:  z.zip
      - command: unalias ll
        exit: 1
        output: 'bash: line 1: unalias: ll: not found'
      - command: fab deplyo
        not_run: it needs `fab`
        exit: 1
        output: 'No idea what ''deplyo'' is!'
      - command: tox -e py4
        not_run: it needs `tox`
        exit: 1
        output: 'ERROR: unknown environment ''py4'''
      - command: ifconfig eht0
        not_run: it needs `ifconfig`
        exit: 1
        output: 'eht0: error fetching interface information: Device not found'
      - command: ip link show eht0
        not_run: it needs `ip`
        exit: 1
        output: 'Device "eht0" does not exist.'
      - command: ansible-playbook x.yml
        not_run: the message is from memory
        exit: 1
        output: 'ERROR! the playbook: x.yml could not be found'
      - command: choco install tre
        not_run: it needs `choco`
        exit: 1
        output: 'tre not installed. The package was not found with the source(s) listed.'
      - command: nix-env -i vim
        not_run: the message is from memory
        exit: 1
        output: 'error: selector ''vim'' matches no derivations'

  - id: something-not-given
    priority: late
    certainty: probable
    says:
      - '(?P<detail>\b[Nn]o (?:[a-z]+ ){1,3}(?:was |were )?(?:specified|given|provided|supplied))'
      - '(?P<detail>\b[Mm]issing (?:required|list of|mandatory) [^\n.]+|(?:requires|expects|expected|needs) (?:at least|exactly) (?:one|two|[0-9]+) (?:[a-z]+ )?(?:arg|operand|param)[^\n.]*|[Pp]lease (?:specify|provide|supply) [^\n.]+)'
    cause: '{{ tool }} needs an argument that it was not given: {{ detail | trim }}.'
    look: '`{{ tool }} --help` shows what it takes.'
    understand: What a usage line shows outside square brackets must be given.
    fix: Add it to the line.
    seen:
      - command: pacman vim
        not_run: it needs `pacman`
        exit: 1
        output: 'error: no operation specified (use -h for help)'
      - command: yarn add
        not_run: it needs `yarn`
        exit: 1
        output: 'error Missing list of packages to add to your project.'

  - id: subcommand-letters-swapped
    priority: late
    certainty: probable
    evidence:
      word: 'words[1] if words | length > 1 and words[1] | length > 3 and output and not exists(words[1]) and words[1] not in subcommands and not (is_taught(tool) and not subcommands)'
      meant: 'closest(word, subcommands + "build clean clone config create delete deploy help init install list login publish remove restart search show start status stop test uninstall update upgrade version" | split(" ") | list)'
      swapped: 'word | sort == meant | sort'
    cause: '{{ word }} looks like a typo for {{ meant }}.'
    look: '`{{ tool }} --help` lists its commands.'
    understand: A subcommand must be spelt exactly.
    fix: Write {{ meant }}.
    becomes: 'swap(command, word, meant)'
    seen:
      - command: swift biuld
        not_run: it needs `swift`
        exit: 1
        output: 'error: unable to invoke subcommand: /usr/bin/swift-biuld (No such file or directory)'
      - command: dotnet biuld
        not_run: it needs `dotnet`
        exit: 1
        output: |-
          Could not execute because the specified command or file was not found.
          Possible reasons for this include:
            * You misspelled a built-in dotnet command.

  - id: message-asks-for-flag
    priority: late
    certainty: clue
    says:
      - '(?P<detail>[^\n:]*\b(?i:use|using|pass|with|add|specify|try) (?:the )?[`''"]?(?P<flag>--[a-z][a-z-]+)[^\n]*)'
    evidence:
      new: 'flag not in words and not find_all(flag, "help|usage|verbose|debug|trace|info|scan|manual|version") and not find_all(output, "[Uu]sage:")'
    cause: 'The message says that this needs {{ flag }}: {{ detail | trim }}'
    look: Read what that flag does in `{{ tool }} --help`.
    understand: A program asks for a flag where it will not guess, often because something could be lost.
    fix: Add it if that is what you want.
    seen:
      - command: brew link node
        not_run: it needs `brew`
        exit: 1
        output: 'Warning: node is keg-only and must be linked with `--force`.'
