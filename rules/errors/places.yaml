rules:
  - id: cd-unquoted-space
    skills: [awkward-names]
    says:
      - 'cd: too many arguments|string not in pwd|cd:\d+: too many arguments|positional parameter cannot be found'
    evidence:
      name: spaced("")
    cause: The name {{ name }} has a space in it, so without quotes it arrived as several arguments.
    look: '`ls` shows the whole name.'
    understand: Spaces separate arguments, and only one name is expected here.
    fix: 'Quote it: `{{ program }} {{ name }}`.'
    seen:
      - setup: mkdir 'My Documents'
        command: cd My Documents
        exit: 1
        output: 'bash: line 1: cd: too many arguments'
      - setup: mkdir 'My Documents'
        command: cd My Documents
        under: zsh
        exit: 1
        output: 'zsh:cd:1: string not in pwd: My'

  - id: cd-too-many
    skills: [awkward-names]
    certainty: probable
    says:
      - 'cd: too many arguments|string not in pwd'
    cause: '`cd` got several words, and it takes one. A space in a folder''s name, or in a variable, is the usual reason.'
    look: '`ls` shows the folder''s exact name.'
    understand: The shell splits the line at each unquoted space.
    fix: Put the whole path in double quotes.
    seen:
      - command: cd one two
        exit: 1
        output: 'bash: line 1: cd: too many arguments'

  - id: missing-target-folder
    skills: [make-folders]
    priority: early
    says:
      - '(?:cannot create regular file|cannot move ''.*'' to|cannot stat|failed to access|target) ''(?P<path>[^\n]+/)'': (?:Not a directory|No such file)'
      - 'cp: directory (?P<path>.+) does not exist'
    evidence:
      absent: not spaced("") and not exists(path) and not exists(path[:-1]) and not near_path(path) and not other_case(path)
    cause: The destination folder {{ path }} does not exist.
    look: '`ls -d {{ path }}` confirms it.'
    understand: A final `/` says "into this folder", and neither `cp` nor `mv` creates one for you.
    fix: Run `mkdir -p {{ path }}` first.
    seen:
      - setup: touch notes.txt
        command: cp notes.txt backup/
        exit: 1
        output: 'cp: cannot create regular file ''backup/'': Not a directory'

  - id: cd-no-previous
    skills: [change-folder]
    says:
      - 'cd: OLDPWD not set'
    cause: '`cd -` goes back to the previous folder, and this shell has not been in another yet.'
    look: '`echo "$OLDPWD"` prints nothing.'
    understand: Each shell remembers only its own last move.
    fix: Name the folder. To go up, use `cd ..`.
    seen:
      - command: cd -
        exit: 1
        output: 'bash: line 1: cd: OLDPWD not set'

  - id: needs-recursive
    skills: [copy-files]
    says:
      - '^cp: (?:-r not specified; )?omitting directory ''(?P<path>.+)'''
      - '^cp: (?P<path>.+) is a directory \(not copied\)'
    cause: '{{ path }} is a folder, and `cp` copies folders only when told to.'
    look: '`ls {{ path }}` shows what would be copied.'
    understand: Copying a folder means copying all that is under it.
    fix: Add `-R`.
    becomes: swap(command, "cp", "cp -R")
    seen:
      - setup: mkdir docs
        command: cp docs backup
        exit: 1
        output: 'cp: -r not specified; omitting directory ''docs'''
      - command: cp docs backup
        not_run: BSD cp words it this way
        output: 'cp: docs is a directory (not copied).'

  - id: rm-folder
    skills: [delete-files]
    says:
      - '^rm: (?:cannot remove '')?(?P<path>[^\n]+?)''?: [Ii]s a directory'
    cause: '{{ path }} is a folder, and plain `rm` removes only files.'
    look: '`ls -A {{ path }}` shows what would be lost.'
    understand: The refusal is a guard, since `rm` has no undo.
    fix: '`rmdir {{ path }}` removes it if it is empty. `rm -r {{ path }}` removes it with everything inside.'
    seen:
      - setup: mkdir docs
        command: rm docs
        exit: 1
        output: 'rm: cannot remove ''docs'': Is a directory'

  - id: grep-folder
    skills: [search-many-files]
    says:
      - '^grep: (?P<path>.+): Is a directory'
    cause: '{{ path }} is a folder, and `grep` searches folders only when told to.'
    look: '`ls {{ path }}` shows the files in it.'
    understand: By default `grep` reads just the files that you name.
    fix: Add `-r`.
    seen:
      - setup: mkdir src
        command: grep TODO src
        exit: 2
        output: 'grep: src: Is a directory'

  - id: is-a-folder
    says:
      - '(?:error reading|cannot open|cannot create|read failed:|read error on|Is a directory:) ''?(?P<path>[^\n:'']+)''?(?:: Is a directory|$)'
      - '(?:^|: )''?(?P<path>[^:\n]+?)''?: (?:(?:Cannot [a-z]+|[Rr]ead error|read): )?Is a directory'
      - ': (?P<path>[^:\n]+):? is a directory'
      - can't find '__main__' module in '(?P<path>.+)'
      - '\[Errno 21\] Is a directory: ''(?P<path>.+)'''
      - 'is a directory: (?P<path>.+)$'
    evidence:
      said: find_all(output, "[Ii]s a directory|__main__") and (is_dir(path) or path in words or "Errno" in output)
    cause: '{{ path }} is a folder, where a file was needed.'
    look: '`ls {{ path }}` shows what is in it.'
    understand: A folder holds names, and has no text of its own to read or write.
    fix: '{% if program == "gzip" %}To compress a folder, pack it with `tar -czf`.{% else %}Name a file inside it.{% endif %}'
    seen:
      - setup: mkdir docs
        command: cat docs
        exit: 1
        output: 'cat: docs: Is a directory'

  - id: several-sources
    skills: [copy-files]
    priority: early
    says:
      - 'target ''(?P<path>[^\n]+)''(?: is not a directory|: Not a directory|: No such file)'
      - '^(?:cp|mv): (?P<path>.+) is not a directory'
    evidence:
      several: operands | length > 2 and not spaced("")
    cause: With more than two names, the last must be an existing folder, and {{ path }} is not.
    look: Count the arguments. A glob, or a space in a name, makes more than you typed.
    understand: Several files can only go into a folder. They cannot all take one new name.
    fix: Create the folder first, or quote a name that has spaces.
    seen:
      - setup: touch a.txt b.txt c.txt
        command: cp a.txt b.txt c.txt
        exit: 1
        output: 'cp: target ''c.txt'': Not a directory'

  - id: split-source
    skills: [awkward-names]
    priority: early
    says:
      - 'target ''[^\n]+''(?: is not a directory|: Not a directory|: No such file)|is not a directory|extra operand'
    evidence:
      name: spaced("")
    cause: The name {{ name }} has a space in it, so without quotes it became several arguments.
    look: '`ls -d {{ name }}` finds it once it is quoted.'
    understand: Spaces separate arguments, so the command saw more names than you meant.
    fix: 'Quote it: `{{ name }}`.'
    becomes: swap(command, name, "'" ~ name ~ "'")
    seen:
      - setup: touch 'my notes.txt'
        command: mv my notes.txt notes.txt
        exit: 1
        output: 'mv: target ''notes.txt'': No such file or directory'

  - id: not-a-folder
    skills: [relative-paths]
    priority: early
    says:
      - '(?:^|: )(?:[a-z ]+ '')?(?P<path>[^:\n]+?)''?: Not a directory'
      - 'not a directory: (?P<path>.+)$'
      - can't cd to (?P<path>.+)$
    evidence:
      real: '"can''t cd" not in output or is_file(path)'
    cause: '{{ path }} was used as a folder, but it, or a part of that path, is a file.'
    look: '`ls -l` marks folders with a `d` at the start of the line.'
    understand: Only a folder can be entered or have names inside it.
    fix: '{% if program == "rmdir" %}A file is removed with `rm`.{% else %}Open the file with a program such as `cat`, or name the folder that holds it.{% endif %}'
    seen:
      - setup: touch notes.txt
        command: cd notes.txt
        exit: 1
        output: 'bash: line 1: cd: notes.txt: Not a directory'
      - setup: touch notes.txt
        command: cd notes.txt
        under: dash
        exit: 2
        output: 'dash: 1: cd: can''t cd to notes.txt'

  - id: move-onto-folder
    skills: [move-files]
    says:
      - '^mv: (?:cannot (?:move ''.+'' to|overwrite) ''(?P<path>.+)''|rename .+ to (?P<path_2>.+)): Directory not empty'
    cause: There is already a folder {{ path }} with things in it, and `mv` does not merge folders.
    look: '`ls -A {{ path }}` shows what it holds.'
    understand: '`mv` renames a folder whole, and may replace only an empty one.'
    fix: Move the contents across, or choose another name.
    seen:
      - setup: mkdir -p docs old/docs; touch old/docs/plan.md
        command: mv docs old
        exit: 1
        output: 'mv: cannot move ''docs'' to ''old/docs'': Directory not empty'

  - id: folder-not-empty
    skills: [delete-files]
    says:
      - '(?:^|: )(?:[a-z ]+ '')?(?P<path>[^:\n]+?)''?: Directory not empty'
    cause: The folder {{ path }} is not empty.
    look: '`ls -A {{ path }}` shows what is in it, hidden files too.'
    understand: '`rmdir` removes only empty folders, which makes it safe.'
    fix: Move or remove the contents first.
    seen:
      - setup: mkdir docs; touch docs/.keep
        command: rmdir docs
        exit: 1
        output: 'rmdir: failed to remove ''docs'': Directory not empty'

  - id: file-onto-folder
    skills: [copy-files]
    says:
      - 'cannot overwrite directory ''(?P<path>.+)'' with non-directory'
    cause: '{{ path }} is a folder, so a file cannot take its name.'
    look: '`ls -ld {{ path }}` starts with `d` for a folder.'
    understand: A copy or a move never replaces a folder with a file.
    fix: Choose another name, or end the path with `/` to put the file inside.
    seen:
      - setup: 'touch a; mkdir -p d/a'
        command: cp a d
        exit: 1
        output: 'cp: cannot overwrite directory ''d/a'' with non-directory'

  - id: folder-onto-file
    skills: [move-files]
    says:
      - cannot overwrite non-directory '(?P<path>.+)' with directory
    cause: '{{ path }} is a file, so a folder cannot take its name or go inside it.'
    look: '`ls -ld {{ path }}` shows what it is.'
    understand: The source comes first and the destination last.
    fix: Swap the two if you meant to put the file in the folder, or choose another name.
    seen:
      - setup: mkdir docs; touch notes.txt
        command: mv docs notes.txt
        exit: 1
        output: 'mv: cannot overwrite non-directory ''notes.txt'' with directory ''docs'''

  - id: already-exists
    says:
      - '(?:^|: )(?:[a-z ]+ '')?(?P<path>[^:\n]+?)''?: (?:Cannot [a-z]+: )?File exists'
      - destination `(?P<path>[^`]+)` already exists
      - 'File exists: ''(?P<path>.+)'''
      - (?:specified name|The file) '?(?P<path>.+?)'? already exists
    cause: Something called {{ path }} already exists.
    look: '`ls -ld {{ path }}` shows what it is.'
    understand: Files, folders and links share one set of names, and this command does not replace one.
    fix: Use what is there, or pick another name.{% if program == "ln" %} `ln` takes the target first and the new name second.{% elif program == "mkdir" %} `mkdir -p` accepts an existing folder.{% endif %}
    seen:
      - setup: mkdir docs
        command: mkdir docs
        exit: 1
        output: 'mkdir: cannot create directory ‘docs’: File exists'

  - id: same-file
    skills: [copy-files]
    says:
      - '''(?P<path>[^\n]+?)'' and ''[^\n]+'' are the same file'
      - 'cp: (?P<path>.+) and .+ are identical'
      - '(?P<path>[^:\s]+)''?: input file is (?:also the )?output'
    cause: '{{ path }} is both the source and the destination.'
    look: 'Read the two paths in the line: they lead to one file.'
    understand: Writing a file over itself would destroy it before it was read.
    fix: Give the destination another name or folder.
    seen:
      - setup: touch notes.txt
        command: cp notes.txt .
        exit: 1
        output: 'cp: ''notes.txt'' and ''./notes.txt'' are the same file'

  - id: into-itself
    skills: [move-files]
    says:
      - cannot (?:move|copy a directory,) '(?P<path>[^\n]+?)',? (?:to a subdirectory of|into) itself
    cause: '{{ path }} cannot be put inside itself.'
    look: If you used `*`, `echo *` shows that it matches the destination too.
    understand: The destination must lie outside what is being moved or copied.
    fix: Name the sources more narrowly, or choose a destination elsewhere.
    seen:
      - setup: mkdir archive
        command: mv * archive
        exit: 1
        output: 'mv: cannot move ''archive'' to a subdirectory of itself, ''archive/archive'''

  - id: noclobber
    skills: [redirect-output]
    says:
      - ': (?P<path>[^:\n]+): cannot overwrite existing file'
      - 'file exists: (?P<path>.+)$'
    cause: '{{ path }} exists, and the shell''s `noclobber` option stops `>` from overwriting it.'
    look: '`set -o` shows the option.'
    understand: It guards against emptying a file by accident.
    fix: Append with `>>`. `>|` overwrites it, and what it holds is lost.
    seen:
      - setup: touch notes.txt
        command: set -C; echo hi > notes.txt
        exit: 1
        output: 'bash: line 1: notes.txt: cannot overwrite existing file'

  - id: link-loop
    skills: [broken-links]
    says:
      - '(?P<path>[^:\s'']+)''?: Too many levels of symbolic links'
    cause: '{{ path }} is a symbolic link that leads back to itself.'
    look: '`ls -l {{ path }}` shows where it points.'
    understand: A relative target is followed from the link's own folder, and not from where you made it.
    fix: Make the link again with the right target.
    seen:
      - setup: ln -s loop loop
        command: cat loop
        exit: 1
        output: 'cat: loop: Too many levels of symbolic links'

  - id: disk-full
    skills: [disk-usage]
    says:
      - 'No space left on device|ENOSPC: no space|Disk quota exceeded|no space left on device'
    cause: 'The disk that was being written to is full: it has no space or no entries for files left, or your share is used up.'
    look: '`df -h .` shows the space, and `df -i .` the count of files.'
    understand: A file system can run out of either.
    fix: Find what is large with `du -sh *`, and remove what you do not need.
    seen:
      - command: cp video.mp4 /mnt/usb
        not_run: it needs a full disk
        output: 'cp: error writing ''/mnt/usb/video.mp4'': No space left on device'

  - id: read-only-disk
    says:
      - '(?P<path>[^:\s'']+)''?: Read-only file system'
    cause: '{{ path }} is on a file system that is mounted read-only.'
    look: '`mount` lists each file system with its options.'
    understand: No permission, not even root's, allows a write there.
    fix: Write somewhere else, such as your home folder.
    seen:
      - command: mkdir /data
        not_run: it needs a read-only mount, such as macOS's root
        output: 'mkdir: /data: Read-only file system'
