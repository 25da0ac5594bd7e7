programs: [tar, gzip, gunzip, unzip, chmod, chown, kill, date, ln, man, systemctl, apt, apt-get, sqlite3, sha256sum, shasum]

rules:
  - id: archive-other-format
    skills: [archives]
    says:
      - not in gzip format|not a valid zip file|has more than one entry|does not look like a tar archive|End-of-central-directory signature not found|unknown suffix
    evidence:
      archive: operands | select("in", entries(".")) | first
      kind: '"zip" if text_of(archive) is startingwith("PK") else "tar" if "ustar" in text_of(archive)[:300] else "gzip" if find_all(text_of(archive)[:1], "\\x1f") and program == "unzip"'
    cause: '{{ archive }} is {% if kind == "zip" %}a zip archive{% elif kind == "tar" %}a tar archive with no compression{% else %}compressed with gzip{% endif %}, which is not what the command expected.'
    look: '`file {{ archive }}` says what it is.'
    understand: tar, gzip and zip are three formats. `tar -xf` works out the compression by itself, and `unzip` reads only zip.
    fix: Run `{% if kind == "zip" %}unzip{% elif kind == "tar" or ".t" in archive %}tar -xf{% else %}gunzip{% endif %} {{ archive }}`.
    seen:
      - setup: mkdir site; tar -cf site.tar site
        command: tar -xzf site.tar
        exit: 2
        output: |-
          gzip: stdin: not in gzip format
          tar: Child returned status 1
          tar: Error is not recoverable: exiting now
      - setup: printf 'PK\003\004' > site.zip
        command: tar -xzf site.zip
        exit: 2
        output: |-
          gzip: stdin: not a valid zip file
          tar: Child returned status 1
          tar: Error is not recoverable: exiting now

  - id: not-gzip
    skills: [identify-a-file]
    says:
      - '(?:(?P<path>[^:\s]+): )?(?:not in gzip format|unknown suffix)|does not look like a tar archive|Unrecognized archive format|End-of-central-directory signature not found'
    evidence:
      archive: operands | select("in", entries(".")) | first or path or "the file"
    cause: '{{ archive }} is not in the format that the command expected, or is damaged.'
    look: '`file {{ archive }}` says what it really is.'
    understand: An extension is only a name. A failed download is often an HTML error page.
    fix: Use the tool for its real format, or download it again.
    seen:
      - setup: echo '<html>' > site.tar.gz
        command: tar -xzf site.tar.gz
        exit: 2
        output: |-
          gzip: stdin: not in gzip format
          tar: Child returned status 1
          tar: Error is not recoverable: exiting now

  - id: tar-no-member
    skills: [archives]
    says:
      - 'tar: (?P<name>.+): Not found in archive'
    cause: The archive holds nothing called {{ name }}.
    look: '`tar -tf` on the archive lists its contents.'
    understand: Words after the archive's name pick what to extract, and are not a destination.
    fix: Use a listed name, or `-C {{ name }}` to extract into that folder.
    seen:
      - setup: mkdir site; tar -cf site.tar site
        command: tar -xf site.tar out
        exit: 2
        output: |-
          tar: out: Not found in archive
          tar: Exiting with failure status due to previous errors

  - id: tar-empty
    skills: [archives]
    says:
      - 'tar: (?:Cowardly refusing to create an empty archive|no files or directories specified)'
    cause: '`tar` was given an archive''s name, and nothing to put in it.'
    look: The word after `-f` is the archive.
    understand: The archive comes first, and then the files.
    fix: 'Name both: `tar -czf site.tar.gz site`.'
    seen:
      - command: tar -czf site
        exit: 2
        output: |-
          tar: Cowardly refusing to create an empty archive
          Try 'tar --help' or 'tar --usage' for more information.

  - id: tar-no-mode
    skills: [archives]
    says:
      - 'tar: (?:You must specify one of|Must specify one of|You may not specify more than one)'
    cause: '`tar` needs exactly one action.'
    look: Look for `c`, `x` or `t` among the flags.
    understand: '`c` creates, `x` extracts and `t` lists.'
    fix: Choose one, as in `tar -xf site.tar`.
    seen:
      - command: tar -f site.tar
        exit: 2
        output: |-
          tar: You must specify one of the '-Acdtrux', '--delete' or '--test-label' options
          Try 'tar --help' or 'tar --usage' for more information.

  - id: tar-flag-order
    skills: [archives]
    priority: early
    says:
      - 'tar(?: \(child\))?: (?P<word>[a-z]{1,3}): Cannot open'
    typed: \s-[a-z]*f[a-z]+\s
    cause: '`-f` took {{ word }}, the letters after it, as the archive''s name.'
    look: The error names your other flags as a missing file.
    understand: '`-f` needs a value, so it must be last in a bundle.'
    fix: Move `f` to the end, as in `-xzf`.
    seen:
      - command: tar -xfz site.tar.gz
        exit: 2
        output: |-
          tar: z: Cannot open: No such file or directory
          tar: Error is not recoverable: exiting now

  - id: tar-create-flag-order
    skills: [archives]
    priority: early
    says:
      - 'tar: (?P<path>[^:\n]+): Cannot stat'
    typed: \s-[a-z]*f(?P<word>[a-z]+)\s
    cause: '`-f` took {{ word }}, the letters after it, as the archive''s name, so {{ path }} was looked for as a file to pack.'
    look: '`ls` shows a new file called {{ word }}.'
    understand: '`-f` needs a value, so it must be last in a bundle.'
    fix: Move `f` to the end, as in `-czf`, and delete the stray file.
    seen:
      - setup: mkdir site
        command: tar -cfz site.tar.gz site
        exit: 2
        output: |-
          tar: site.tar.gz: Cannot stat: No such file or directory
          tar: Exiting with failure status due to previous errors

  - id: tar-no-file
    skills: [archives]
    says:
      - 'tar: Refusing to (?:read|write) archive contents'
    cause: '`tar` was not told which file is the archive.'
    look: Look for `f` among the flags.
    understand: Without `-f`, it uses its standard input or output.
    fix: Add `f` as the last flag, just before the archive's name.
    seen:
      - command: tar -xz site.tar.gz
        not_run: it needs a terminal
        output: 'tar: Refusing to read archive contents from terminal (missing -f option?)'

  - id: chmod-mode
    skills: [change-permissions]
    says:
      - 'chmod: (?:invalid mode: ''|Invalid file mode: )(?P<word>[^''\n]+)'
    cause: '{{ word }} is not a mode{% if exists(word) %}. It is your file, so the arguments are the wrong way round{% elif find_all(word, "^[rwx]+$") %}: it needs a `+` or `-` before it{% elif find_all(word, "^[0-9]*[89][0-9]*$") %}: no digit may be above 7{% endif %}.'
    look: '`chmod` takes the mode first, and then the files.'
    understand: A mode is three digits from 0 to 7, such as `644`, or letters such as `u+x`.
    fix: Write it as `chmod u+x FILE`.
    seen:
      - setup: touch run.sh
        command: chmod run.sh +x
        exit: 1
        output: |-
          chmod: invalid mode: ‘run.sh’
          Try 'chmod --help' for more information.
      - setup: touch run.sh
        command: chmod x run.sh
        exit: 1
        output: |-
          chmod: invalid mode: ‘x’
          Try 'chmod --help' for more information.

  - id: chown-unknown
    says:
      - '(?:chown|chgrp): invalid (?:user|group): ''(?P<word>.+)'''
      - 'chown: (?P<word>.+): illegal (?:user|group) name'
    cause: There is no user or group {{ word }} on this machine.
    look: '`id` shows your own user and groups.'
    understand: The owner comes first, as `user` or `user:group`, and then the files.
    fix: Use a name that exists.
    seen:
      - setup: touch notes.txt
        command: chown lerner notes.txt
        exit: 1
        output: 'chown: invalid user: ‘lerner’'

  - id: kill-by-name
    skills: [stop-a-process]
    says:
      - 'kill: `?(?P<word>[^:''\n]+)''?: (?:arguments must be process or job IDs|not a pid or valid job spec)'
      - 'kill:(?:\d+:)? (?:illegal pid|Illegal number): (?P<word>.+)$'
    cause: '`kill` takes a process id, and {{ word }} is not one.'
    look: '`pgrep -l {{ word }}` lists the ids that go with a name.'
    understand: Many processes can share a name, while an id means exactly one.
    fix: Pass the number.
    seen:
      - command: kill my-server
        exit: 1
        output: 'bash: line 1: kill: my-server: arguments must be process or job IDs'

  - id: kill-no-process
    skills: [find-a-process]
    says:
      - 'kill:(?:\d+:)? (?:kill )?\(?(?P<pid>\d+)\)?(?: -|:| failed:) [Nn]o such process'
    cause: No process has the id {{ pid }}. It has probably ended already.
    look: '`ps -p {{ pid }}` confirms it.'
    understand: A program gets a new id each time it starts.
    fix: Look up the current one with `pgrep -l`.
    seen:
      - command: kill 99999999
        exit: 1
        output: 'bash: line 1: kill: (99999999) - No such process'

  - id: kill-not-yours
    skills: [stop-a-process]
    says:
      - 'kill: \(?(?P<pid>\d+)\)?(?: -|:) Operation not permitted'
    cause: Process {{ pid }} belongs to another user, so you may not signal it.
    look: '`ps -o user,command -p {{ pid }}` shows whose it is.'
    understand: Only its owner and root can stop a process.
    fix: Check that it is the right one, and stop a service through its manager.
    seen:
      - command: kill 812
        not_run: it needs another user's process
        output: 'bash: kill: (812) - Operation not permitted'

  - id: date-format
    says:
      - 'date: invalid date ''(?P<word>.+)'''
    cause: '{% if "%" in word %}The format {{ word }} has no `+` before it, so `date` tried to read it as a date{% else %}`date` tried to read {{ word }} as a date, and could not{% endif %}.'
    look: Check for a `+` before a format.
    understand: A format starts with `+`. Any other word is taken as a date, and the safest form is `2030-01-31`.
    fix: Write a format as `date +%F`, in quotes if it has spaces.
    seen:
      - command: date -d someday
        exit: 1
        output: 'date: invalid date ‘someday’'
      - command: date -d %F
        exit: 1
        output: 'date: invalid date ‘%F’'

  - id: hard-link-folder
    skills: [symbolic-links]
    says:
      - 'ln: ''?(?P<path>[^:\n]+?)''?: hard link not allowed for directory'
    cause: '{{ path }} is a folder, and a folder cannot have a hard link.'
    look: Look for `-s` in the line.
    understand: Without `-s`, `ln` makes a hard link.
    fix: Use `ln -s`.
    seen:
      - setup: mkdir docs
        command: ln docs manual
        exit: 1
        output: 'ln: docs: hard link not allowed for directory'

  - id: no-manual
    says:
      - No manual entry for (?P<word>\S+)
    cause: There is no manual page called {{ word }}.
    look: '`type {{ word }}` says whether it is a program, a builtin or nothing at all.'
    understand: Shell builtins have no page of their own, and some programs ship none.
    fix: Try `help {{ word }}` or `{{ word }} --help`.
    seen:
      - command: man export
        not_run: manuals differ from system to system
        output: No manual entry for export

  - id: unit-not-found
    says:
      - Unit (?P<unit>\S+) (?:not found|could not be found)
    cause: systemd has no unit called {{ unit }}.
    look: '`systemctl list-unit-files` lists them all.'
    understand: A unit's name may differ from its program's, and exists only once the package is installed.
    fix: Use the listed name. After adding a unit file, run `systemctl daemon-reload`.
    seen:
      - command: systemctl status ngnix
        not_run: it needs systemd
        output: Unit ngnix.service could not be found.

  - id: no-systemd
    says:
      - not been booted with systemd
    cause: systemd is not running here, so `systemctl` has nothing to talk to.
    look: '`ps -p 1` shows what started this system.'
    understand: Containers and some WSL installations have no service manager.
    fix: Start the program directly.
    seen:
      - command: systemctl status
        not_run: it needs a system without systemd
        output: System has not been booted with systemd as init system (PID 1). Can't operate.

  - id: apt-no-package
    says:
      - Unable to locate package (?P<name>\S+)
    cause: apt knows no package called {{ name }}.
    look: '`apt-cache search {{ name }}` looks for near names.'
    understand: apt searches a local list, which may be empty or old. A package need not share its command's name.
    fix: Run `sudo apt update`, and check the spelling.
    seen:
      - command: apt install nodjs
        not_run: it would change the system
        output: 'E: Unable to locate package nodjs'

  - id: checksum-mismatch
    says:
      - computed checksums? did NOT match
    cause: A file's contents differ from those that the checksum was made from.
    look: The line marked `FAILED` names the file.
    understand: Changing one byte changes the whole checksum.
    fix: Do not use the file. Fetch it again, and check that the checksum is for this version.
    seen:
      - setup: echo a > f; sha256sum f > sums; echo b > f
        command: sha256sum -c sums
        needs: [sha256sum]
        exit: 1
        output: 'sha256sum: WARNING: 1 computed checksum did NOT match'
