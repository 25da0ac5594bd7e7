symptoms:
  denied:
    - '(?:cannot|can''t|failed to|[Cc]ould not|unable to) [a-z ]*[`''"](?P<path>[^\n]+?)[''"](?: for [a-z]+)?: (?:\[Errno 13\] )?Permission denied'
    - '(?:cannot create|cannot open|can''t read) (?P<path>[^:\n]+): Permission denied'
    - '(?:^|: )''?(?P<path>[^:\n]+?)''?: (?:Cannot open: )?[Pp]ermission denied$'
    - '[Pp]ermission denied(?:: |, [a-z]+ )''?(?P<path>[^\n]+?)''?$'
    - Access to the path '(?P<path>[^\n]+)' is denied

rules:
  - id: practice-confined
    priority: early
    says:
      - Permission denied|permission denied|EACCES|Invalid cross-device link|Access to the path .* is denied
    evidence:
      held: confined and exit_code != 126 and "publickey" not in output
      target: 'find_all(output, "(?:cannot|can''t|failed to|[Cc]ould not|[Uu]nable to) (?:touch|create|remove|move|make|open temp|lock|write)[a-z ]*''?([^:''\n]+)") + find_all(output, "(?:sh|tee): (?:line \\d+: )?([^:\n]+): Permission denied") + find_all(output, "(?:ermission denied(?::|, [a-z]+)|to the path) ''?([^''\n]+)") + [""]'
      outside: target[0] is startingwith("/") and not target[0] is startingwith(cwd ~ "/") or target[0] is startingwith("..") or "cd " in command or target[0] and "w" in (mode(target[0]) or mode(parent(target[0])) or "")[:3]
    cause: Practice let nothing be written to {{ target[0] }}, because it lies outside the practice folder.
    look: '`pwd` shows where you are, and the card names the practice folder.'
    understand: While you practise, the kernel confines writes to that folder, so that an exercise cannot harm your real files. `sudo` and `chmod` do not change that.
    fix: 'Write inside the practice folder, or leave practice (`practice: false`) to work on your own files.'
    seen:
      - command: touch /srv/notes.txt
        with: [confined]
        not_run: it needs practice's confinement
        output: 'touch: cannot touch ''/srv/notes.txt'': Permission denied'

  - id: activate-needs-source
    skills: [run-a-script]
    symptom: denied
    evidence:
      script: path is endingwith("/activate")
    cause: '{{ path }} has to be sourced, and it was run as a program.'
    look: '`ls -l {{ path }}` shows that it is not executable, on purpose.'
    understand: It changes your own shell's `PATH`, which a separate process cannot do.
    fix: Run `. {{ path }}`.
    seen:
      - setup: mkdir -p .venv/bin; touch .venv/bin/activate
        command: .venv/bin/activate
        exit: 126
        output: 'bash: line 1: .venv/bin/activate: Permission denied'

  - id: not-executable
    skills: [change-permissions]
    symptom: denied
    evidence:
      bits: mode(path) if is_file(path) and not is_runnable(path) and (exit_code == 126 or path == program or path is startingwith("./"))
    cause: '{{ path }} is not marked as executable: its permissions are {{ bits }}.'
    look: '`ls -l {{ path }}` shows no `x`.'
    understand: A file runs as a program only if it has execute permission, and new files do not.
    fix: If it is a script, run `chmod +x {{ path }}`. If it is a document, open it with a program such as `cat`.
    seen:
      - setup: echo 'echo hi' > deploy.sh
        command: ./deploy.sh
        exit: 126
        output: 'bash: line 1: ./deploy.sh: Permission denied'
      - setup: echo 'echo hi' > deploy.sh
        command: ./deploy.sh
        under: zsh
        exit: 126
        output: 'zsh:1: permission denied: ./deploy.sh'

  - id: folder-as-command
    skills: [change-folder]
    says:
      - '(?:^|: )(?P<path>[^:\n]+): (?:[Ii]s a directory|Permission denied)$'
      - 'permission denied: (?P<path>.+)$'
    evidence:
      same: (path == program or exit_code == 126) and (is_dir(path) or "directory" in output)
    cause: '{{ path }} is a folder, and the shell tried to run it as a program.'
    look: '`ls {{ path }}` shows what is in it.'
    understand: A path alone on a line is a command to run.
    fix: To go there, type `cd {{ path }}`.
    seen:
      - setup: mkdir docs
        command: ./docs
        exit: 126
        output: 'bash: line 1: ./docs: Is a directory'

  - id: run-denied-by-mount
    certainty: probable
    symptom: denied
    evidence:
      marked: path == program and is_file(path) and is_runnable(path)
    cause: '{{ path }} is marked as executable, so its file system or its interpreter is what forbids running it.'
    look: '`findmnt -T {{ path }}` on Linux shows whether the options hold `noexec`. `head -n 1 {{ path }}` shows the interpreter of a script.'
    understand: A disk can be mounted so that nothing on it runs, whatever its permissions.
    fix: Move it to another disk, or correct its first line.
    seen:
      - setup: touch run.sh; chmod +x run.sh
        command: ./run.sh
        not_run: it needs a disk mounted with `noexec`
        exit: 126
        output: 'bash: ./run.sh: Permission denied'

  - id: run-denied
    skills: [change-permissions]
    certainty: probable
    symptom: denied
    evidence:
      run: path == program
    cause: The system would not run {{ path }}. It most likely lacks execute permission.
    look: '`ls -l {{ path }}` should show an `x` for you.'
    understand: Running a file needs execute permission, on a disk that allows programs.
    fix: Run `chmod +x {{ path }}`, or hand it to its interpreter.
    seen:
      - command: ./elsewhere.sh
        not_run: the folder is not there to be looked at
        output: 'bash: ./elsewhere.sh: Permission denied'

  - id: sudo-redirect
    skills: [redirect-output]
    symptom: denied
    typed: ^sudo .*> *(?P<target>\S+)
    evidence:
      same: path == target
    cause: Your own shell opens {{ path }} for the `>`, before `sudo` starts, and it lacks permission.
    look: The error comes from the shell, and not from the command.
    understand: '`sudo` raises only the program after it. Redirections are not part of that program.'
    fix: 'Let a raised program do the writing: `... | sudo tee -a {{ path }}` appends. Without `-a` it replaces all that the file holds.'
    seen:
      - command: sudo echo on > /etc/feature
        not_run: it needs sudo
        output: 'bash: /etc/feature: Permission denied'

  - id: folder-not-enterable
    skills: [folder-permissions]
    symptom: denied
    evidence:
      bits: mode(path) if is_dir(path) and not find_all(output, "(?:cannot|failed to) (?:remove|move)|^(?:rm|rmdir|mv):")
    cause: You do not have permission to enter or list the folder {{ path }}, whose mode is {{ bits }}.
    look: '`ls -ld {{ path }}` shows its owner, and `id` shows who you are.'
    understand: On a folder, `x` lets you go in and `r` lets you list it.
    fix: If it is yours, run `chmod u+rx {{ path }}`. Otherwise ask its owner.
    seen:
      - setup: mkdir private; chmod 600 private
        command: cd private
        unprivileged: true
        exit: 1
        output: 'bash: line 1: cd: private: Permission denied'

  - id: file-permission
    skills: [read-permissions]
    symptom: denied
    evidence:
      bits: mode(path) if not find_all(output, "(?:cannot|failed to) (?:remove|move)|^(?:rm|rmdir):")
    cause: 'You do not have permission to use {{ path }} that way: its mode is {{ bits }}.'
    look: '`ls -l {{ path }}` shows its owner, and `id` shows who you are.'
    understand: The three triplets are for the owner, the group and everyone else. Reading needs `r`, and writing `w`.
    fix: If it is yours, add what is missing, such as `chmod u+rw {{ path }}`. A system file needs `sudo`, and care.
    seen:
      - setup: touch secret.txt; chmod 200 secret.txt
        command: cat secret.txt
        unprivileged: true
        exit: 1
        output: 'cat: secret.txt: Permission denied'
      - setup: touch notes.txt; chmod 444 notes.txt
        command: echo more >> notes.txt
        unprivileged: true
        exit: 1
        output: 'bash: line 1: notes.txt: Permission denied'

  - id: folder-on-the-way
    skills: [folder-permissions]
    certainty: probable
    symptom: denied
    evidence:
      hidden: '"/" in path and not exists(path) and find_all(output, "^(?:cat|less|more|head|tail|grep|wc|ls|du|stat): |cd: |cannot (?:access|stat)")'
    cause: You may not look inside a folder on the way to {{ path }}.
    look: '`ls -ld {{ parent(path) }}` shows the owner and mode of its folder, or fails if the block is higher up.'
    understand: Reaching a file needs `x` on every folder in its path, whatever the file's own mode.
    fix: If the folder is yours, give it `chmod u+x`. Otherwise ask its owner.
    seen:
      - setup: mkdir private; chmod 600 private
        command: cat private/notes.txt
        unprivileged: true
        exit: 1
        output: 'cat: private/notes.txt: Permission denied'

  - id: folder-not-writable
    skills: [folder-permissions]
    certainty: probable
    symptom: denied
    evidence:
      folder: parent(path) if "/" in path or exists(path) or mode(".")[1] != "w"
      bits: mode(folder)
    cause: You do not have permission to add or remove names in {{ folder }}, the folder of {{ path }}.
    look: '`ls -ld {{ folder }}` shows its owner and mode.'
    understand: Creating, renaming and deleting all need write permission on the folder, whatever the file's own mode.
    fix: Work in a folder of your own. If this one is yours, run `chmod u+wx {{ folder }}`.
    seen:
      - setup: mkdir locked; chmod 555 locked
        command: touch locked/new.txt
        unprivileged: true
        exit: 1
        output: 'touch: cannot touch ''locked/new.txt'': Permission denied'
      - setup: mkdir -p locked/old; chmod 555 locked
        command: rmdir locked/old
        unprivileged: true
        exit: 1
        output: 'rmdir: failed to remove ''locked/old'': Permission denied'

  - id: script-denied
    skills: [change-permissions]
    priority: late
    certainty: probable
    says:
      - '[Pp]ermission denied'
    evidence:
      bits: mode(program) if is_file(program) and not is_runnable(program)
    cause: '{{ program }} is not marked as executable: its permissions are {{ bits }}.'
    look: '`ls -l {{ program }}` shows no `x`.'
    understand: A file can be run by its name only with execute permission.
    fix: Run `chmod +x {{ program }}`, or hand it to its interpreter.
    seen:
      - setup: touch tidy.py
        command: './tidy.py'
        not_run: a bare message comes from a wrapper
        output: Permission denied

  - id: permission-denied
    skills: [read-permissions]
    priority: late
    symptom: denied
    evidence:
      is_a_path: path in command or path is startingwith("/") or ("'" ~ path ~ "'") in output or not find_all(path, " |^(?i:error|fatal|failed|open|stat|exec[a-z]*|connect|bind)$")
    cause: Your account does not have permission to use {{ path }}.
    look: '`ls -ld {{ path }}` shows its owner and mode, and `id` shows who you are.'
    understand: You need the right permission on it, and `x` on every folder on the way to it.
    fix: Use a place that you own, or ask for access. Reach for `sudo` only when you know why it is needed.
    seen:
      - command: mkdir /opt/tools/cache/x
        not_run: it needs another user's folder
        output: 'mkdir: /opt/tools/cache/x: Permission denied'

  - id: chown-needs-root
    says:
      - 'changing ownership of ''(?P<path>[^\n]+)'': Operation not permitted'
      - 'chown: (?P<path>[^''\n]+): Operation not permitted'
    evidence:
      plain: '"sudo" not in words'
    cause: Only root may give {{ path }} to another owner.
    look: '`ls -l {{ path }}` shows who owns it now.'
    understand: If anyone could give files away, they could dodge quotas or plant files on others.
    fix: Use `sudo` if you administer this machine. To share the file, change its mode or group.
    seen:
      - setup: touch notes.txt
        command: chown 0 notes.txt
        unprivileged: true
        exit: 1
        output: 'chown: changing ownership of ''notes.txt'': Operation not permitted'

  - id: chmod-not-owner
    skills: [read-permissions]
    certainty: probable
    says:
      - '(?:changing permissions of ''|Unable to change file mode on )(?P<path>[^\n]+?)''?: Operation not permitted'
    cause: You do not own {{ path }}, so you may not change its permissions.
    look: '`ls -l {{ path }}` shows its owner.'
    understand: Only the owner and root can change a mode.
    fix: Work on a copy of your own, or ask the owner.
    seen:
      - command: chmod +x shared.sh
        not_run: it needs another user's file
        output: 'chmod: changing permissions of ''shared.sh'': Operation not permitted'
