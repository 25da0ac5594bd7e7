rules:
  - id: find-needs-folder
    skills: [find-by-name]
    says:
      - 'find: illegal option -- '
    typed: \bfind +(?P<word>-[a-z]{3,})
    cause: BSD `find`, as on macOS, needs a folder before {{ word }}.
    look: Look at the first word after `find`.
    understand: GNU's assumes the current folder, so many guides leave it out.
    fix: Start with `find . {{ word | safe }}`.
    seen:
      - command: find -name '*.txt'
        not_run: it needs BSD's tools
        output: |-
          find: illegal option -- n
          usage: find [-H | -L | -P] [-EXdsx] [-f path] path ... [expression]

  - id: gnu-only-flag
    says:
      - '^(?P<name>[a-z]+): (?:illegal|invalid) option -- (?P<key>[A-Za-z])$'
      - '^(?P<name>[a-z]+): unrecognized option `--(?P<key>[a-z-]+)'
      - '^(?P<name>find): -(?P<key>printf): unknown primary'
      - '^(?P<name>head): illegal line count -- (?P<key>-)\d'
    evidence:
      instead: '{"date d": "date -v-1d", "grep P": "grep -E", "stat c": "stat -f", "du max-depth": "du -d 1", "cat A": "cat -et", "ls color": "ls -G", "cp u": "rsync -u", "xargs d": "xargs -0", "find printf": "-exec stat -f FORMAT {} +", "head -": "sed ''$d''", "readlink f": "realpath", "sed r": "sed -E", "base64 w": "base64 -b", "du b": "du -k", "ls group-directories-first": "ls -F", "ps sort": "ps -r"}[name ~ " " ~ key]'
    cause: '{% if key == "-" %}A negative count{% else %}{{ ("-" if key | length == 1 or name == "find" else "--") ~ key }}{% endif %} works in GNU''s {{ name }}, and this is another, such as the BSD one on macOS.'
    look: '`man {{ name }}` lists what this version takes.'
    understand: Linux and macOS have different programs under the same names, and most guides are written for Linux.
    fix: Here the nearest form is `{{ instead | safe }}`.
    seen:
      - command: date -d yesterday
        not_run: it needs BSD's tools
        output: |-
          date: illegal option -- d
          usage: date [-jnRu] [-I[date|hours|minutes|seconds]] [-f input_fmt]
      - command: grep -P '\d' notes.txt
        not_run: it needs BSD's tools
        output: 'grep: invalid option -- P'
      - command: head -n -1 notes.txt
        not_run: it needs BSD's tools
        output: 'head: illegal line count -- -1'
      - command: du --max-depth=1
        not_run: it needs BSD's tools
        output: 'du: unrecognized option `--max-depth=1'''

  - id: bsd-long-flag
    says:
      - '^(?P<name>[a-z]+): illegal option -- -$'
    typed: \s(?P<flag>--[a-z][a-z-]*)
    cause: This {{ name }} is the BSD one, as on macOS, and has no long flags such as {{ flag }}.
    look: '`man {{ name }}` lists its one-letter flags.'
    understand: Flags with two dashes, `--help` among them, are mostly GNU's additions.
    fix: Use the one-letter form from the manual.
    seen:
      - command: rm --help
        not_run: it needs BSD's tools
        output: |-
          rm: illegal option -- -
          usage: rm [-f | -i] [-dIPRrvWx] file ...

  - id: flag-after-file
    says:
      - '^(?P<name>[a-z]+): (?P<flag>--?[A-Za-z][A-Za-z-]*): No such file'
    evidence:
      late: name == program and operands and flag in words[2:] and "--" not in words and name not in ["bash", "sh", "env"]
    cause: '{{ flag }} came after a file''s name, so {{ name }} took it for another file.'
    look: The error names your flag as a missing file.
    understand: BSD's tools, as on macOS, stop reading flags at the first plain word, while GNU's read on.
    fix: Put {{ flag }} straight after {{ name }}.
    seen:
      - command: ls docs -l
        not_run: it needs BSD's tools
        output: 'ls: -l: No such file or directory'

  - id: bsd-no-destination
    skills: [copy-files]
    says:
      - '^usage: (?P<name>cp|mv) '
    evidence:
      short: program == name and operands | length < 2 and "option" not in output
    cause: '{{ name }} needs a source and a destination, and got {% if operands %}only {{ operands[0] }}{% else %}neither{% endif %}.'
    look: The usage line shows both.
    understand: The last name is where things go. `.` means this folder.
    fix: Add the destination.
    seen:
      - command: cp notes.txt
        not_run: it needs BSD's tools
        output: 'usage: cp [-R [-H | -L | -P]] [-fi | -n] [-aclpSsvXx] source_file target_file'

  - id: old-bash
    certainty: probable
    says:
      - '(?P<word>declare: -[Agn]|local: -[An]): invalid option'
      - ': (?P<word>mapfile|readarray): command not found'
      - 'shopt: (?P<word>globstar): invalid shell option name'
      - '(?P<word>\$\{\w+(?:\^\^?|,,?)\}): bad substitution'
    cause: '{{ word | replace(":", "") }} needs bash 4 or later, and an older bash or another shell ran it.'
    look: '`/bin/bash --version` shows 3.2 on macOS.'
    understand: macOS ships bash 3.2, and its own shell is zsh.
    fix: Install a current bash, and start the script with `#!/usr/bin/env bash`.
    seen:
      - command: declare -A ages
        not_run: it needs bash 3.2
        output: 'bash: declare: -A: invalid option'
      - command: ./report.sh
        not_run: it needs bash 3.2
        output: './report.sh: line 3: mapfile: command not found'

  - id: macos-developer-tools
    priority: early
    says:
      - invalid active developer path|[Nn]o developer tools were found
    cause: Apple's command line tools, which provide {{ program }}, are not installed, or not where the system looks.
    look: '`xcode-select -p` shows where they should be.'
    understand: On macOS `git`, `make` and `python3` are stubs until then, and a system upgrade can remove the tools.
    fix: Run `xcode-select --install`.
    seen:
      - command: git status
        not_run: it needs macOS
        output: 'xcrun: error: invalid active developer path (/Library/Developer/CommandLineTools), missing xcrun at: /Library/Developer/CommandLineTools/usr/bin/xcrun'

  - id: macos-privacy
    certainty: probable
    says:
      - '^(?:ls|cat|find|du|grep): (?P<path>/Users/[^/\n]+/(?:Desktop|Documents|Downloads|Library|Pictures|\.Trash)[^:\n]*): Operation not permitted'
      - '^ls: (?P<path>[^:\n]+): Operation not permitted'
    cause: macOS's privacy protection is keeping your terminal out of {{ path }}.
    look: In System Settings, open Privacy & Security, then Files & Folders.
    understand: Some folders are granted app by app, and neither `sudo` nor `chmod` changes that.
    fix: Allow your terminal there, or under Full Disk Access, and open it again.
    seen:
      - command: ls ~/Desktop
        not_run: it needs macOS
        output: 'ls: /Users/learner/Desktop: Operation not permitted'

  - id: bsd-bad-date
    says:
      - '^date: illegal time format'
    cause: BSD `date`, as on macOS, took your word for a time to set the clock to.
    look: Look at the word after `date`.
    understand: A format starts with `+`. Reading a date needs `-j -f FORMAT`.
    fix: Write a format as `date +%F`.
    seen:
      - command: date %F
        not_run: it needs BSD's tools
        output: |-
          date: illegal time format
          usage: date [-jnRu] [-I[date|hours|minutes|seconds]] [-f input_fmt]

  - id: bsd-byte-sequence
    says:
      - '^(?P<name>sed|tr|sort|cut|grep): (?:RE error: |\S+: )?[Ii]llegal byte sequence'
    cause: The input has bytes that are not valid in your locale's encoding, and BSD {{ name }} stops at them.
    look: '`file` on the input names its encoding.'
    understand: Under UTF-8 these tools read characters. In the C locale they read bytes.
    fix: Put `LC_ALL=C` before {{ name }}.
    seen:
      - command: tr -d x
        not_run: it needs BSD's tools
        output: 'tr: Illegal byte sequence'

  - id: macos-quarantine
    says:
      - 'cannot be opened because (?:the developer cannot be verified|it is from an unidentified)|not valid for use in process: library load disallowed'
    cause: macOS blocked the program, as it was downloaded and no known developer signed it.
    look: '`xattr -l` on the file shows the quarantine mark.'
    understand: A browser marks each download, and the system checks it at its first run.
    fix: If you trust its source, allow it under Privacy & Security.
    seen:
      - command: './tool'
        not_run: it needs macOS
        output: '"tool" cannot be opened because the developer cannot be verified.'
