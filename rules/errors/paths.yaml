symptoms:
  missing:
    - '^mv: cannot move ''.*'' to ''(?P<path>.+)'': No such file'
    - '^mv: rename (?P<path>.+) to .+: No such file'
    - '^mv: rename .+ to (?P<path>.+): No such file'
    - '(?:cannot|can''t|failed to|target|[Cc]ould not|unable to) ?[a-z ]*[`''"](?P<path>[^\n]+?)[''"](?: for [a-z]+)?(?::| \() ?(?:\[Errno 2\] )?No such file'
    - '(?:can''t read|cannot read:|[Cc]ould not open(?: file)?|cannot open|cannot create|[Cc]an''t open(?: file)?|cannot stat:) "?(?P<path>[^\n]+?)"?(?:: | \()(?:No such file|Directory nonexistent)'
    - '(?:^|: )(?:[`''](?P<path_2>[^\n]+)''|(?P<path>[^:\n]+)): (?:Cannot (?:open|stat): |open: )?No such file or directory'
    - '(?:[Nn]o such file or directory(?:: |, [a-z]+ )|can''t cd to |awk: can''t open file )(?:''(?P<path_2>[^\n]+?)''|(?P<path>[^\n]+))$'
    - (?:Cannot find path|Cannot find module|Could not find a part of the path) '(?P<path>(?:/|[A-Z]:)[^\n]+?)'
    - pathspec '(?P<path>[^\n]+)' did not match any files
    - '(?:^|: )(?P<path>\.{0,2}/[^:\n]+): not found$'
    - (?:cannot find or open |[Ff]ile )"?(?P<path>[^\s",]+)"?(?:, \S+\.zip or| does not exist)
    - 'tar: Error opening archive: Failed to open ''(?P<path>.+)'''
    - bad source, source=(?P<path>[^,\n]+)
    - '(?:Couldn''t read data from file "|curl: Failed to open )(?P<path>[^"\n]+)'
    - '(?:the path|link_stat|change_dir) "(?P<path>[^\n]+?)" (?:does not exist|failed: No such)'

rules:
  - id: missing-elsewhere
    priority: early
    symptom: missing
    evidence:
      away: 'tool == "ssh" and path in command and "Identity file" not in output and not find_all(output, "^(?:ssh|zsh|-?bash): [^l]") or tool in ["docker", "podman", "kubectl"] and "exec" in words and path in words'
    cause: There is no file or folder at {{ path }} {% if tool == "ssh" %}on the other machine{% else %}inside the container{% endif %}.
    look: Run `pwd` and `ls` there, in the same way.
    understand: The command ran there, so it sees none of the files here.
    fix: Correct the path, or copy the file across first.
    seen:
      - setup: touch notes.txt
        command: ssh web cat notes.txt
        not_run: it needs a server
        output: 'cat: notes.txt: No such file or directory'

  - id: missing-in-container
    priority: early
    certainty: probable
    symptom: missing
    evidence:
      inside: 'tool in ["docker", "podman", "docker-compose"] and ("run" in words or "up" in words) and path is startingwith("/") and not find_all(output, "^docker: |daemon|\\.sock")'
    cause: '{{ path }}, or a file that it needs in order to start, is missing inside the container.'
    look: Open a shell in the image, and look at that path and its first line.
    understand: A container has files of its own. A script with Windows line endings, or a program built for another C library, is also reported as missing.
    fix: Copy or mount the file there, or mend its first line.
    seen:
      - command: docker run shop
        not_run: it needs a daemon
        output: 'cat: /srv/shop/config.ini: No such file or directory'

  - id: remembered-path-gone
    priority: early
    certainty: probable
    symptom: missing
    evidence:
      stale: 'path is startingwith("/") and path is endingwith("/" ~ program) and path not in command and not exists(path) and find_all(output, "^-?bash: /")'
    cause: The shell looked for {{ program }} at {{ path }}, where it no longer is.
    look: '`type -a {{ program }}` shows where it is now, and any alias.'
    understand: A shell remembers where it found each command, and does not notice a move.
    fix: Run `hash -r`, or open a new terminal.
    seen:
      - command: node -v
        not_run: it needs a shell that has run it before
        output: 'bash: /opt/old/bin/node: No such file or directory'

  - id: subcommand-taken-for-file
    certainty: probable
    symptom: missing
    evidence:
      verb: path == words[1] and path in ["add", "install", "run", "start", "upgrade"] and (not is_taught(tool) or path in subcommands) and not with_extension(path) and not shebang(program)
    cause: '{{ tool }} took {{ path }} for the name of a file, and not for one of its commands.'
    look: '`type -a {{ tool }}` shows which program has that name here.'
    understand: Two programs can share a name, and not every program has subcommands.
    fix: Check in its help that this is the program that you meant, and how it is called.
    seen:
      - command: yarn install
        not_run: it needs the `yarn` of cmdtest
        output: 'ERROR: [Errno 2] No such file or directory: ''install'''

  - id: flag-split
    priority: early
    symptom: missing
    typed: \s(?P<dashes>--?) (?P<rest>[a-zA-Z][a-z-]*)(?:\s|$)
    evidence:
      same: path == dashes or path == rest and dashes ~ rest in flags
    cause: There is a space after {{ dashes }}, so {{ rest }} was taken for a file and not a flag.
    look: The error names a piece of your flag as a missing file.
    understand: A flag and its dash are one word.
    fix: Write `{{ (dashes ~ rest) | safe }}`.
    becomes: command | replace(dashes ~ " " ~ rest, dashes ~ rest)
    seen:
      - command: ls - l
        exit: 2
        output: |-
          ls: cannot access '-': No such file or directory
          ls: cannot access 'l': No such file or directory

  - id: flag-without-dash
    priority: early
    certainty: probable
    symptom: missing
    evidence:
      dashless: path in words and not exists(path) and not near_path(path) and not with_extension(path) and not other_case(path) and (program == "find" and "-" ~ path in flags or path in ["l", "la", "al", "lh", "r", "rf"] and "-" ~ path[0] in flags)
    cause: '{{ path }} has no dash before it, so it was taken for a file and not a flag.'
    look: The error names it as a missing file.
    understand: Only its dash marks a word as a flag.
    fix: Write `{{ ("-" ~ path) | safe }}`.
    becomes: swap(command, path, "-" ~ path)
    seen:
      - command: find . name notes.txt
        exit: 1
        output: |-
          find: ‘name’: No such file or directory
          find: ‘notes.txt’: No such file or directory

  - id: tilde-without-slash
    skills: [relative-paths]
    certainty: probable
    symptom: missing
    evidence:
      rest: find_all(path, "^~([^/].*)") | first
    cause: '{{ path }} lacks a `/` after the `~`, so it does not mean your home folder.'
    look: The error shows the `~` unexpanded.
    understand: '`~name` is the home of a user called `name`. Your own files are under `~/`.'
    fix: Write `{{ "~/" ~ rest }}`.
    seen:
      - command: cd ~Documents
        exit: 1
        output: 'bash: line 1: cd: ~Documents: No such file or directory'

  - id: unquoted-space
    skills: [awkward-names]
    symptom: missing
    evidence:
      name: spaced(path)
    cause: The name {{ name }} has a space in it, so without quotes the shell split it into separate words.
    look: '`ls -d {{ name }}` finds it once it is quoted.'
    understand: Spaces separate arguments. The program looked for {{ path }} alone.
    fix: Quote the whole name, `{{ name }}`, or let Tab complete it.
    becomes: swap(command, name, "'" ~ name ~ "'")
    seen:
      - setup: touch 'my notes.txt'
        command: cat my notes.txt
        exit: 1
        output: |-
          cat: my: No such file or directory
          cat: notes.txt: No such file or directory
      - setup: mkdir 'My Documents'
        command: cd My Documents
        under: dash
        exit: 2
        output: 'dash: 1: cd: can''t cd to My'

  - id: unquoted-variable-split
    skills: [quoting]
    symptom: missing
    typed: (?:^|[^"])(?P<variable>\$\{?[A-Za-z_][A-Za-z0-9_]*\}?|\$\([^)]*\))(?:$|[^"A-Za-z0-9_])
    evidence:
      name: entries(".") | select("startingwith", path ~ " ") | first
    cause: The name {{ name }} was split at its space, because {{ variable }} has no quotes round it.
    look: The errors name the pieces one by one, starting with {{ path }}.
    understand: The shell splits an unquoted expansion into words before the program sees it.
    fix: Put double quotes round each variable, and loop over a glob and not over `ls`.
    seen:
      - setup: touch 'my notes.txt'
        command: f='my notes.txt'; cat $f
        exit: 1
        output: |-
          cat: my: No such file or directory
          cat: notes.txt: No such file or directory

  - id: name-split-at-space
    skills: [act-on-found-files]
    certainty: probable
    symptom: missing
    evidence:
      name: entries(parent(path)) | select("startingwith", (path | split("/") | last) ~ " ") | first
      split: '"xargs" in words or path not in words'
    cause: '{{ path }} is only the first word of {{ name }}, a name that was split at its space.'
    look: The errors name the pieces one by one.
    understand: '`xargs` and unquoted variables both split text at every space.'
    fix: Quote each variable, or pair `find -print0` with `xargs -0`.
    seen:
      - setup: touch 'my notes.txt'
        command: find . -name '*.txt' | xargs cat
        exit: 123
        output: |-
          cat: ./my: No such file or directory
          cat: notes.txt: No such file or directory

  - id: quoted-tilde
    skills: [quoting]
    symptom: missing
    evidence:
      tilde: path is startingwith("~") and find_all(command, "[\"']~")
    cause: The `~` in {{ path }} is inside quotes, so it was not replaced with your home folder.
    look: The error shows the `~` itself, where a full path should be.
    understand: The shell expands `~` only when it is unquoted and starts a word. Programs do not expand it.
    fix: Leave `~/` outside the quotes, or write `"$HOME/..."`.
    becomes: command | replace('"~', '~/"') | replace("'~", "~/'")
    seen:
      - command: ls "~/notes"
        exit: 2
        output: 'ls: cannot access ''~/notes'': No such file or directory'

  - id: backslash-path
    skills: [relative-paths]
    symptom: missing
    typed: (?P<typed>[^\s"']*[A-Za-z0-9:.]\\[A-Za-z0-9][^\s"']*)
    evidence:
      same: shell == "posix" and path | replace("\\", "") == typed | replace("\\", "")
    cause: '{{ typed }} uses backslashes, and paths here are separated by `/`.'
    look: The error shows the path as {{ path }}.
    understand: To this shell a backslash is an escape, and there are no drive letters.
    fix: Write it with forward slashes, such as `{{ typed | replace("\\", "/") }}`.
    seen:
      - setup: mkdir -p docs/notes
        command: cd docs\notes
        exit: 1
        output: 'bash: line 1: cd: docsnotes: No such file or directory'

  - id: broken-link
    skills: [broken-links]
    symptom: missing
    evidence:
      target: link_target(path)
      dangling: not exists(path)
    cause: '{{ path }} is a symbolic link to {{ target }}, which does not exist.'
    look: '`ls -l {{ path }}` shows where it points.'
    understand: A link holds only a path. A relative one is followed from the link's own folder.
    fix: Restore the target, or make the link again with the right path.
    seen:
      - setup: ln -s gone.txt latest
        command: cat latest
        exit: 1
        output: 'cat: latest: No such file or directory'

  - id: path-case
    skills: [list-files]
    symptom: missing
    evidence:
      meant: other_case(path)
    cause: 'There is no {{ path }}, but there is {{ meant }}: the capital letters differ.'
    look: '`ls -d {{ meant }}` shows the real name.'
    understand: On this file system, letter case is part of a name.
    fix: Type `{{ meant }}`, or let Tab complete it.
    becomes: swap(command, path, meant)
    seen:
      - setup: mkdir Documents
        command: cd documents
        exit: 1
        output: 'bash: line 1: cd: documents: No such file or directory'
      - setup: touch README.md
        command: cat readme.md
        under: zsh
        exit: 1
        output: 'cat: readme.md: No such file or directory'

  - id: leading-slash
    skills: [relative-paths]
    certainty: probable
    symptom: missing
    evidence:
      meant: path[1:] if path is startingwith("/") and exists(path[1:]) else "~" ~ path if path is startingwith("/") and exists("~" ~ path)
      typed: path in words and path != "/"
      shown: '"./" ~ meant if path == program and not meant is startingwith("~") else meant'
    cause: The `/` at the start of {{ path }} means the root of the whole system. You probably meant {{ shown }}.
    look: '`ls -d {{ meant }}` finds it.'
    understand: A path that starts with `/` is absolute. Any other starts from the folder that you are in.
    fix: Write `{{ shown }}`.
    becomes: swap(command, path, shown)
    seen:
      - setup: mkdir recipes
        command: cd /recipes
        exit: 1
        output: 'bash: line 1: cd: /recipes: No such file or directory'
      - setup: touch deploy.sh
        command: /deploy.sh
        exit: 127
        output: 'bash: line 1: /deploy.sh: No such file or directory'

  - id: empty-variable-path
    skills: [variables]
    symptom: missing
    typed: (?P<variable>\$\{?[A-Za-z_][A-Za-z0-9_]*\}?)(?P<rest>/[^\s"']+)
    evidence:
      same: path == rest
    cause: '{{ variable }} is empty, so the path became just {{ path }}.'
    look: '`echo "{{ variable | safe }}"` prints nothing.'
    understand: An unset variable expands to nothing, with no warning. Names are case-sensitive.
    fix: Set the variable, or correct its name.
    seen:
      - command: cat $PROJCT/notes.txt
        exit: 1
        output: 'cat: /notes.txt: No such file or directory'

  - id: already-inside
    skills: [change-folder]
    certainty: probable
    symptom: missing
    evidence:
      name: path | split("/") | first
      inside: name == cwd | split("/") | last and not exists(name) and not near_path(path)
    cause: You are already inside {{ name }}, so {{ path }} was looked for one level too deep.
    look: '`pwd` shows where you are.'
    understand: A relative path starts from the current folder, and does not repeat its name.
    fix: Leave {{ name }} out of the path.
    seen:
      - command: cd project
        exit: 1
        output: 'bash: line 1: cd: project: No such file or directory'

  - id: path-extension
    skills: [list-files]
    symptom: missing
    evidence:
      meant: with_extension(path)
    cause: There is no {{ path }}, but there is {{ meant }}.
    look: '`ls -a` shows whole names, hidden ones included.'
    understand: An extension or a leading dot is part of the name, even where a file manager hides it.
    fix: If that is the one, write `{{ meant }}` in full.
    becomes: swap(command, path, meant)
    seen:
      - setup: touch notes.txt
        command: cat notes
        exit: 1
        output: 'cat: notes: No such file or directory'

  - id: path-typo
    skills: [list-files]
    certainty: probable
    symptom: missing
    evidence:
      meant: near_path(path)
      other: meant not in words
    cause: There is no {{ path }}. It looks like a typo for {{ meant }}.
    look: '`ls -d {{ meant }}` shows the name that exists.'
    understand: A path must match letter for letter.
    fix: Write `{{ meant }}`, or let Tab complete it.
    becomes: swap(command, path, meant)
    seen:
      - setup: touch notes.txt
        command: cat ntoes.txt
        exit: 1
        output: 'cat: ntoes.txt: No such file or directory'
      - setup: mkdir docs; touch docs/plan.md
        command: head -n 1 dcos/plan.md
        exit: 1
        output: 'head: cannot open ''dcos/plan.md'' for reading: No such file or directory'
      - setup: touch notes.txt
        command: Get-Content ntoes.txt
        under: pwsh
        exit: 1
        output: 'Get-Content: Cannot find path ''/home/learner/project/ntoes.txt'' because it does not exist.'
      - setup: touch notes.txt
        command: sort ntoes.txt
        not_run: BSD sort words it this way
        output: 'sort: ntoes.txt: No such file or directory'
      - setup: touch backup.tgz
        command: tar -xzf bakup.tgz
        not_run: BSD tar words it this way
        output: 'tar: Error opening archive: Failed to open ''bakup.tgz'''

  - id: glob-quoted
    skills: [globs]
    symptom: missing
    typed: '["''](?P<pattern>[^"'']*\*[^"'']*)["'']'
    evidence:
      same: 'path == pattern and program not in ["find", "bash", "sh", "zsh", "dash"] and not shebang(program)'
    cause: The `*` in {{ path }} is inside quotes, so it was taken as part of a name.
    look: The error shows the pattern itself, and no file's name.
    understand: It is the shell that expands a glob, and quotes tell it not to.
    fix: Leave the `*` outside the quotes.
    becomes: command | replace('"' ~ pattern ~ '"', pattern) | replace("'" ~ pattern ~ "'", pattern)
    seen:
      - setup: touch notes.txt
        command: ls "*.txt"
        exit: 2
        output: 'ls: cannot access ''*.txt'': No such file or directory'

  - id: glob-no-match
    skills: [globs]
    symptom: missing
    evidence:
      pattern: '"*" in path or "?" in path'
    cause: No name matches the pattern {{ path }}, so it was passed on unchanged.
    look: '`ls -a` shows what is here.'
    understand: When a glob matches nothing, the program receives the pattern itself. `*` skips hidden names and does not enter folders.
    fix: Correct the pattern, or move to the folder that has the files.
    seen:
      - command: ls *.csv
        exit: 2
        output: 'ls: cannot access ''*.csv'': No such file or directory'

  - id: mkdir-needs-parents
    skills: [make-folders]
    symptom: missing
    evidence:
      making: 'find_all(output, "mkdir: ")'
      folder: missing_parent(path) or path
    cause: '`mkdir` makes one level at a time, and the parent folder {{ folder }} does not exist yet.'
    look: '`ls -d {{ folder }}` confirms it.'
    understand: Every folder on the way to a new one must be there first.
    fix: Add `-p`, which creates the parents too.
    seen:
      - command: mkdir src/app/views
        exit: 1
        output: 'mkdir: cannot create directory ‘src/app/views’: No such file or directory'

  - id: path-in-subfolder
    skills: [relative-paths]
    certainty: probable
    symptom: missing
    evidence:
      folder: below(path)
    cause: '{{ path }} is not in this folder. There is one in {{ folder }}.'
    look: '`ls {{ folder }}` shows it.'
    understand: A bare name is looked for in the current folder only.
    fix: Write `{{ folder ~ "/" ~ path }}`, or `cd {{ folder }}` first.
    becomes: swap(command, path, folder ~ "/" ~ path)
    seen:
      - setup: mkdir docs; touch docs/plan.md
        command: cat plan.md
        exit: 1
        output: 'cat: plan.md: No such file or directory'

  - id: path-in-parent
    skills: [relative-paths]
    certainty: probable
    symptom: missing
    evidence:
      meant: above(path) or ("~/" ~ path if not path is startingwith("/") and not path is startingwith(".") and exists("~/" ~ path))
    cause: '{{ path }} is not in this folder. There is one at {{ meant }}.'
    look: '`pwd` shows where you are, and `ls -d {{ meant }}` finds it.'
    understand: A relative path starts from the current folder. `..` is the one above, and `~` is your home.
    fix: Write `{{ meant }}`.
    becomes: swap(command, path, meant)
    seen:
      - setup: touch ../todo.txt
        command: cat todo.txt
        exit: 1
        output: 'cat: todo.txt: No such file or directory'

  - id: missing-folder
    skills: [make-folders]
    symptom: missing
    evidence:
      folder: missing_parent(path)
      is_a_path: path in command or path is startingwith("/") or ("'" ~ path ~ "'") in output or not find_all(path, " |^(?i:error|fatal|failed|open|stat|exec[a-z]*|connect|bind)$")
    cause: The folder {{ folder }} does not exist, so neither can {{ path }}.
    look: '`ls -d {{ folder }}` confirms it, and `pwd` shows where you are.'
    understand: Programs and redirections create files, but not the folders on the way to them.
    fix: Correct the path. If you are writing there, first run `mkdir -p {{ parent(path) }}`.
    seen:
      - command: echo hi > logs/app.log
        exit: 1
        output: 'bash: line 1: logs/app.log: No such file or directory'
      - command: touch logs/app.log
        exit: 1
        output: 'touch: cannot touch ''logs/app.log'': No such file or directory'
      - command: echo hi > logs/app.log
        under: dash
        exit: 2
        output: 'dash: 1: cannot create logs/app.log: Directory nonexistent'

  - id: missing-but-here
    skills: [relative-paths]
    priority: late
    certainty: probable
    symptom: missing
    evidence:
      here: 'exists(path) and not path is startingwith("/") and path != program and not shebang(path) and (path not in words or "cd" in words)'
    cause: '{{ path }} is in this folder, so it was looked for from another one, or has been made since.'
    look: Look for a `cd` before the place that uses it.
    understand: A relative path starts from the folder that the program is in at that moment.
    fix: Give the full path, or one that starts from that other folder.
    seen:
      - setup: 'printf ''cd sub\ncat data.txt\n'' > s.sh; mkdir sub; touch data.txt'
        command: bash s.sh
        exit: 1
        output: 'cat: data.txt: No such file or directory'

  - id: missing-path
    skills: [relative-paths]
    priority: late
    symptom: missing
    evidence:
      operand: '"Error 127" not in output and (exit_code != 127 or not find_all(output, "^(?:env|xargs|nohup|timeout): "))'
      is_a_path: path in command or path is startingwith("/") or ("'" ~ path ~ "'") in output or not find_all(path, " |^(?i:error|fatal|failed|open|stat|exec[a-z]*|connect|bind)$")
    cause: There is no file or folder at {{ path }}.
    look: '`pwd` shows where you are, and `ls` what is there.'
    understand: A relative path starts from the current folder, and must match exactly.
    fix: Correct the path, move to the right folder, or create it first.
    seen:
      - command: cat budget.csv
        exit: 1
        output: 'cat: budget.csv: No such file or directory'
      - command: cd reports
        under: zsh
        exit: 1
        output: 'zsh:cd:1: no such file or directory: reports'
      - command: sed -n 1p budget.csv
        exit: 2
        output: 'sed: can''t read budget.csv: No such file or directory'
      - command: ls budget.csv
        not_run: BSD ls words it this way
        output: 'ls: budget.csv: No such file or directory'
