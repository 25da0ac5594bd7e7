area: Manuals and editors
order: 7
skills:
  - id: read-help
    can: Find the option that you need with `--help`
    after: [read-a-file]
    lessons: [man, help]
  - id: use-a-pager
    can: Move through a long file, and search it, in `less`
    after: [read-a-file]
    lessons: [less]
  - id: read-a-manual
    can: Find an answer in a manual page
    after: [read-help, use-a-pager]
    lessons: [man]
  - id: edit-with-nano
    can: Change a file in nano, and save it
    after: [write-a-file]
    lessons: [nano]
  - id: edit-with-vim
    can: Move, type, save and leave in vim
    after: [write-a-file]
    lessons: [vim]
  - id: search-in-vim
    can: Search and replace in vim
    after: [edit-with-vim]
    lessons: [vim]
