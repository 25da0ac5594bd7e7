rules:
  - id: out-of-memory
    says:
      - heap out of memory|OutOfMemoryError|^MemoryError|Cannot allocate memory|memory exhausted|std::bad_alloc
    cause: The program ran out of memory, or reached its own limit on it.
    look: Watch its size in `top` while it runs.
    understand: It may be loading everything at once, or growing without end.
    fix: Give it less at a time, or raise its limit.
    seen:
      - command: node build.js
        not_run: it needs gigabytes
        output: 'FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory'

  - id: too-many-files
    says:
      - '[Tt]oo many open files|limit for number of file watchers|inotify watch limit'
    cause: The program reached the limit on open or watched files.
    look: '`ulimit -n` shows the limit on open ones.'
    understand: Either it needs many at once, or it opens files and never closes them.
    fix: Close them as you go, leave out large folders, or raise the limit.
    seen:
      - command: './indexer'
        not_run: it needs a low limit
        output: 'indexer: notes/912.txt: Too many open files'

  - id: resource-busy
    says:
      - Text file busy|(?:Device or r|R)esource busy|(?:target|device) is busy
    cause: '{% if "Text file" in output %}The file is a program that is running or being written{% else %}Something is still using that file, folder or device{% endif %}, so it is busy.'
    look: '`lsof` on the path shows what has it open.'
    understand: A shell that stands in a folder counts as using it.
    fix: Close that program or leave the folder, and try again.
    seen:
      - command: umount /mnt/usb
        not_run: it needs a mount
        output: 'umount: /mnt/usb: target is busy.'

  - id: name-too-long
    says:
      - File name too long
    cause: A file's name is longer than the system allows, which is usually 255 bytes.
    look: Look at the name in the error. It may be a file's contents, or a whole list in one pair of quotes.
    understand: Quotes round a list make it a single name.
    fix: Shorten it, or pass the names one by one.
    seen:
      - command: cat "$(printf '%0300d' 1)"
        exit: 1
        output: 'cat: 000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001: File name too long'

  - id: link-across-disks
    skills: [symbolic-links]
    priority: late
    says:
      - '[Cc]ross-device link'
    cause: The two paths are on different file systems, and a hard link or a rename cannot cross between them.
    look: '`df` on each path names its file system.'
    understand: Both work on the entries of one disk.
    fix: Use a symbolic link, or copy the file.
    seen:
      - command: ln notes.txt /mnt/usb/notes.txt
        not_run: it needs two disks
        output: 'ln: failed to create hard link ''/mnt/usb/notes.txt'' => ''notes.txt'': Invalid cross-device link'

  - id: folder-gone
    skills: [change-folder]
    priority: early
    says:
      - 'getcwd: cannot access parent|[Uu]nable to read current working directory|uv_cwd|error retrieving current directory'
    cause: The folder that this shell stands in has been deleted or replaced, or may no longer be read.
    look: '`ls -d "$PWD"` shows whether that path still exists.'
    understand: A shell holds on to the folder itself, and not to its name.
    fix: Run `cd "$PWD"`, or `cd` alone to go home.
    seen:
      - command: git status
        not_run: it needs a deleted folder
        output: 'fatal: Unable to read current working directory: No such file or directory'

  - id: no-display
    says:
      - (?i:can.?t|cannot|unable to|could not) (?:open|connect to) (?:X )?display
    cause: The program needs a graphical display, and this session has none that it may use.
    look: '`printenv DISPLAY` prints nothing over plain SSH or in a container.'
    understand: Windows are drawn by a display server, which that variable names.
    fix: Use its text or headless mode, or run it on your desktop.
    seen:
      - command: xclip
        not_run: it needs `xclip`
        output: 'Error: Can''t open display: (null)'

  - id: archive-cut-short
    skills: [archives]
    says:
      - '(?:gzip|xz|bzip2|zcat): .*(?:nexpected end of (?:file|input)|ends unexpectedly)|Unexpected EOF in archive|Truncated (?:input|tar)'
    cause: 'The archive ends too early: it is empty, or was cut short.'
    look: '`ls -l` shows its size, to compare with the original''s.'
    understand: An interrupted download or a full disk leaves only the start of a file.
    fix: Fetch or make it again.
    seen:
      - setup: seq 999 | gzip | head -c 40 > cut.gz
        command: gzip -t cut.gz
        exit: 1
        output: 'gzip: cut.gz: unexpected end of file'

  - id: link-swapped
    skills: [symbolic-links]
    priority: early
    certainty: probable
    says:
      - '^ln: .*File exists'
    evidence:
      names: operands if program == "ln" and operands | length == 2 and exists(operands[1]) and not exists(operands[0]) and not link_target(operands[1])
    cause: 'The arguments are in the wrong order: {{ names[1] }} already exists, and {{ names[0] }} does not.'
    look: '`ls -ld {{ names[1] }}` shows what is there.'
    understand: As with `cp`, what exists comes first, and the new name second.
    fix: Write `ln -s {{ names[1] }} {{ names[0] }}`.
    seen:
      - setup: touch notes.txt
        command: ln -s latest notes.txt
        exit: 1
        output: 'ln: failed to create symbolic link ''notes.txt'': File exists'
