# For any program that takes a command, a task or a target as an argument.
symptoms:
  no-subcommand:
    - '(?i:unknown|unrecogni[sz]ed|invalid|no such|unsupported|could not find|couldn.t find|has no) (?i:sub-?command|command|operation|action|verb|choice)(?: name| verb| named)?:? +[`''"](?P<word>[A-Za-z][A-Za-z0-9:_-]*)[`''"]'
    - '(?i:unknown|unrecogni[sz]ed|invalid|no such|unsupported) (?i:sub-?command|command|operation|action|verb)(?: verb)?:? +(?:[a-z]+ )??(?P<word>[A-Za-z][A-Za-z0-9:_-]*?)(?:\.?$|[.,] )'
    - '[`''"]?(?P<word>[A-Za-z][A-Za-z0-9:_-]*)[`''"]? is (?:not (?:an?|in the) (?:\S+ ){0,2}(?:sub)?command|misspelled or not recogni[sz]ed)'
    - '(?:[Ss]ubc|[Cc])ommand [`''"](?P<word>[A-Za-z][A-Za-z0-9:_-]*)[`''"] (?:not found|not recogni[sz]ed|is not defined|is unknown|does not exist|wasn.t recogni[sz]ed)'
    - '(?P<word>[A-Za-z][A-Za-z0-9:_-]*): (?:unknown|no such|invalid) (?:sub)?command$'
    - '(?i:unknown|unrecogni[sz]ed|invalid|no such) (?i:sub-?command|command|action):? [`''"][a-z-]+ (?P<word>[A-Za-z][A-Za-z0-9:_-]*)[`''"]'
    - '^(?:Object|Command) "(?P<word>[^"\n]+)" is unknown'
  no-task:
    - '(?:[Tt]ask|[Tt]arget|[Ss]cript|[Rr]ecipe|[Gg]oal) [`''"](?P<word>[^`''"\s]+)[`''"] (?:was |could )?(?:not found|not be found|is not (?:in|defined|a)|does not exist)'
    - '[`''"](?P<word>[^`''"\s]+)[`''"] is not a task'
    - '(?:know how to build task|[Uu]nknown (?:lifecycle phase|task|target|goal)|[Nn]o such task|Task never defined|not contain recipe|[Cc]ould not find (?:task|goal)|Cannot locate tasks that match|Not a valid command):? [`''"]?(?P<word>[A-Za-z0-9:_-]+)'

rules:
  - id: value-not-offered
    priority: late
    says:
      - 'argument (?P<flag>-[^\s:]+): invalid choice: ''(?P<word>[^''\n]+)'''
      - 'Invalid value for ''(?P<flag>[^\n]+?)'': ''(?P<word>[^''\n]+)'' is not'
    cause: '{{ word }} is not a value that {{ flag }} accepts.'
    look: The error or the program's help lists the valid ones.
    understand: The flag is right, and what follows it is not.
    fix: Use one of those.
    seen:
      - command: report --format xml
        not_run: it needs `report`
        output: 'report: error: argument --format: invalid choice: ''xml'' (choose from ''csv'', ''json'')'

  - id: ambiguous-word
    priority: late
    says:
      - (?P<kind>[Tt]ask|[Cc]ommand|option) [`'"](?P<word>[^`'"\s]+)[`'"] is ambiguous
      - '[Aa]mbiguous (?P<kind>command|option):? [`''"]?(?P<word>[^`''"\s]+)'
    cause: '{{ word | trim(",") }} is ambiguous: it could be short for several {% if kind == "option" %}flags{% elif "ask" in kind %}tasks{% else %}commands{% endif %}.'
    look: The error lists the candidates.
    understand: A name may be shortened only while it stays unique.
    fix: Write the one that you mean in full.
    seen:
      - command: ls --h
        exit: 2
        output: |-
          ls: option '--h' is ambiguous; possibilities: '--human-readable' '--hide-control-chars' '--hide' '--hyperlink' '--help'
          Try 'ls --help' for more information.
      - command: './gradlew check'
        not_run: it needs `gradlew`
        output: 'Task ''che'' is ambiguous in root project ''shop''. Candidates are: ''check'', ''checkstyleMain''.'

  - id: unknown-task
    priority: late
    symptom: no-task
    evidence:
      meant: '[suggested or closest(word, listed)]'
    cause: The project has no {% if "lifecycle" in output %}phase or goal{% else %}task or target{% endif %} called {{ word }}.{% if meant[0] %} You may have meant {{ meant[0] }}.{% endif %}
    look: Ask the tool for its list, which is often `--list`, `--tasks` or `tasks`, or read its build file.
    understand: Tasks come from the project's build file and plug-ins, so they differ from one project to the next.
    fix: Use a name from that list, or move to the project that defines it.
    seen:
      - command: rake db:migrat
        not_run: it needs `rake`
        output: |-
          rake aborted!
          Don't know how to build task 'db:migrat' (See the list of available tasks with `rake --tasks`)
          Did you mean?  db:migrate
      - command: './gradlew biuld'
        not_run: it needs `gradlew`
        output: 'Task ''biuld'' not found in root project ''shop''. Some candidates are: ''build''.'
      - command: just tset
        not_run: it needs `just`
        output: 'error: Justfile does not contain recipe `tset`.'

  - id: program-typed-twice
    priority: late
    symptom: no-subcommand
    evidence:
      twice: word == tool and words | select("eq", word) | list | length > 1
    cause: '{{ word }} is typed twice, so the second was taken for one of its own commands.'
    look: Look at the start of the line.
    understand: This happens when a whole command is pasted after a name that was already typed.
    fix: Remove one.
    becomes: command | replace(word ~ " " ~ word, word)
    seen:
      - command: helm helm list
        not_run: it needs `helm`
        output: 'Error: unknown command "helm" for "helm"'

  - id: subcommand-out-of-order
    priority: late
    certainty: probable
    symptom: no-subcommand
    evidence:
      verb: words[-1] if words | length > 2 and word == words[-2] and words[-1] in ["start", "stop", "restart", "reload", "status", "enable", "disable", "install", "remove", "get", "describe", "logs"] and not suggested and not closest(word, subcommands)
    cause: 'The words are in the wrong order: {{ word }} is not a command, and {{ verb }} belongs before it.'
    look: '`{{ tool }} --help` shows the order.'
    understand: Most programs take the action first, and then what to do it to.
    fix: Write `{{ tool }} {{ verb }} {{ word }}`.
    seen:
      - command: systemctl cron restart
        not_run: it needs `systemctl`
        output: Unknown command verb cron.

  - id: unknown-subcommand
    priority: late
    symptom: no-subcommand
    evidence:
      named: word in words or word | lower not in ["error", "fatal"] and not find_all(output, "^Traceback|\\.[a-z]+:[0-9]+")
      owner: '[find_all(command, "(?:^|[|;&] *)(?:sudo +)?((?:[\\w./][\\w./-]* +){1,3}?)" ~ word ~ "(?: |$)") | map("trim") | first or program_of(word)]'
      meant: '[suggested or closest(word, subcommands) or closest(word, listed) or closest(word, "build config create delete deploy help info init install list login remove restart search show start status stop test uninstall update upgrade version" | split(" ") | list)]'
    cause: '{% if owner[0] %}{{ owner[0] }}{% else %}The program{% endif %} has no command {{ word }}.{% if meant[0] %} You may have meant {{ meant[0] }}.{% endif %}'
    look: '`{{ program_of(word) or tool }} --help` lists the commands of the version that you have.'
    understand: A subcommand must be spelt exactly. Some come only with a plug-in or a later version.
    fix: '{% if meant[0] %}If so, write {{ meant[0] }}.{% else %}Use one from that list.{% endif %}'
    becomes: meant[0] and swap(command, word, meant[0])
    seen:
      - command: helm instal shop .
        not_run: it needs `helm`
        output: |-
          Error: unknown command "instal" for "helm"

          Did you mean this?
              install
      - command: go biuld
        not_run: it needs `go`
        output: |-
          go biuld: unknown command
          Run 'go help' for usage.
      - command: dnf isntall tree
        not_run: it needs `dnf`
        output: 'No such command: isntall. Please use /usr/bin/dnf --help'
      - command: systemctl statsu cron
        not_run: it needs `systemctl`
        output: Unknown command verb statsu.
      - command: gcloud compte
        not_run: it needs `gcloud`
        output: |-
          ERROR: (gcloud) Invalid choice: 'compte'.
          Maybe you meant:
            gcloud compute
      - setup: git init -q
        command: git remote ad origin x
        exit: 129
        output: |-
          error: unknown subcommand: `ad'
          usage: git remote [-v | --verbose]
             or: git remote add [-t <branch>] [-m <master>] [-f] [--tags | --no-tags] [--mirror=<fetch|push>] <name> <url>
             or: git remote rename [--[no-]progress] <old> <new>
             or: git remote remove <name>
             or: git remote set-head <name> (-a | --auto | -d | --delete | <branch>)
             or: git remote [-v | --verbose] show [-n] <name>
             or: git remote prune [-n | --dry-run] <name>
             or: git remote [-v | --verbose] update [-p | --prune] [(<group> | <remote>)...]
      - command: port instal vim
        not_run: it needs `port`
        exit: 1
        output: 'Error: Unrecognized action "port instal"'
      - command: git lfs pul
        not_run: the message is from memory
        exit: 127
        output: |-
          Error: unknown command "pul" for "git-lfs"

          Did you mean this?
              pull

  - id: subcommand-not-named
    priority: late
    says:
      - '(?i:unknown|unrecogni[sz]ed|invalid|no such|not a valid) (?:sub-?)?command\.?$|argument (?:command|operation|subcommand): Invalid choice'
    evidence:
      typed: operands | reject("eq", tool) | reject("in", listed) | list
      meant: '[suggested or closest(typed[0], listed)]'
    cause: '{{ tool }} does not know the command that it was given{% if typed | length == 1 %}, {{ typed[0] }}{% endif %}.{% if meant[0] %} You may have meant {{ meant[0] }}.{% endif %}'
    look: '`{{ tool }} --help` lists the commands of the version that you have.'
    understand: A subcommand must be spelt exactly. Some come only with a plug-in or a later version.
    fix: Use one from that list.
    seen:
      - command: aws s3 lss
        not_run: it needs `aws`
        output: |-
          aws: error: argument subcommand: Invalid choice, valid choices are:

          ls    | website
          cp    | mv

  - id: command-retired
    priority: late
    certainty: probable
    says:
      - (?P<detail>[^\n:]*(?:has been (?:removed|replaced|renamed|disabled)|is no longer (?:supported|available|a)|was (?:removed|renamed)|is (?:deprecated|disabled|obsolete)[.!,;] ?(?:[Pp]lease )?[Uu]se)\b[^\n]*)
    evidence:
      fatal: not find_all(output, "(?i:warn|notice)")
    cause: 'The line uses something that this version has removed or replaced: {{ detail }}'
    look: The message usually names what took its place.
    understand: Guides outlive the versions that they were written for.
    fix: Use the new form.
    seen:
      - command: brew cask install gimp
        not_run: it needs `brew`
        output: 'Error: `brew cask` is no longer a `brew` command. Use `brew <command> --cask` instead.'

  - id: usage-lists-near-word
    priority: late
    certainty: probable
    says:
      - '[Uu]sage|USAGE|[Cc]ommands:|COMMANDS'
    evidence:
      plain: not find_all(output, "(?i:invalid|illegal|unknown|unrecogni[sz]ed|bad) (?:option|flag|switch)|requires|required|missing")
      word: operands[:3] | reject("eq", tool) | reject("in", find_all(output, "[A-Za-z][A-Za-z0-9:_-]*")) | reject("in", subcommands) | first
      meant: 'not exists(word) and find_all(word, "^[A-Za-z][A-Za-z0-9:_-]*$") and closest(word, listed)'
    cause: '{{ tool }} printed its usage, which has no {{ word }}. It looks like a typo for {{ meant }}.'
    look: Compare your line with the usage, word by word.
    understand: Many programs answer a command that they do not know with their usage alone.
    fix: Write {{ meant }}.
    becomes: swap(command, word, meant)
    seen:
      - command: service cron statsu
        not_run: it needs `service`
        output: 'Usage: /etc/init.d/cron {start|stop|status|restart|reload}'
