area: Files
order: 1
skills:
  - id: list-files
    can: List what is in a folder
    lessons: [ls]
  - id: read-a-file
    can: Show what is in a file
    after: [list-files]
    lessons: [cat, less]
  - id: hidden-files
    can: Find hidden files
    after: [list-files]
    lessons: [ls]
  - id: change-folder
    can: Go to another folder
    after: [list-files]
    lessons: [cd, pwd]
  - id: relative-paths
    can: Name a file from another folder, with `..` and `/`
    after: [change-folder, read-a-file]
    lessons: [cd, cat]
  - id: make-folders
    can: Make folders, and folders within them
    after: [list-files]
    lessons: [mkdir]
  - id: write-a-file
    can: Make a file, empty or with a line of text
    after: [read-a-file]
    lessons: [touch, echo]
  - id: append-to-a-file
    can: Add to the end of a file without losing the rest
    after: [write-a-file]
    lessons: [echo]
  - id: copy-files
    can: Copy a file or a whole folder
    after: [make-folders, write-a-file]
    lessons: [cp]
  - id: move-files
    can: Move and rename files
    after: [copy-files]
    lessons: [mv]
  - id: delete-files
    can: Delete exactly the files or folders that you mean
    after: [move-files]
    lessons: [rm, rmdir]
  - id: awkward-names
    can: Handle a name that has a space or starts with a dash
    after: [move-files]
    lessons: [mv]
  - id: ends-of-a-file
    can: Read the first or last lines of a file
    after: [read-a-file]
    lessons: [head, tail]
  - id: sort-a-listing
    can: Find the newest or largest file in a folder
    after: [list-files, ends-of-a-file]
    lessons: [ls]
  - id: find-by-name
    can: Find files by name and type at any depth
    after: [relative-paths]
    lessons: [find]
  - id: find-by-property
    can: Find files by size, age or permissions
    after: [find-by-name]
    lessons: [find]
  - id: act-on-found-files
    can: Run a command on every file that a search finds
    after: [find-by-name, awkward-names, pipes]
    lessons: [find, xargs]
  - id: symbolic-links
    can: Make a symbolic link, and see where one leads
    after: [relative-paths, copy-files]
    lessons: [ln]
  - id: archives
    can: Pack, list and unpack an archive
    after: [copy-files]
    lessons: [tar, gzip]
  - id: compare-files
    can: Tell whether and where two files differ
    after: [read-a-file]
    lessons: [diff, cmp, sha256sum]
  - id: combine-find-tests
    can: Join a search's tests with "or" and "not"
    after: [find-by-name]
    lessons: [find]
  - id: lists-into-arguments
    can: Turn a list of names into a command's arguments, whatever the names
    after: [act-on-found-files]
    lessons: [xargs]
  - id: part-of-an-archive
    can: Pack or unpack only some of the files
    after: [archives]
    lessons: [tar]
  - id: sync-folders
    can: Keep one folder in step with another
    after: [copy-files]
    lessons: [rsync]
  - id: checksums
    can: Record checksums, and find the files that no longer match
    after: [compare-files, act-on-found-files]
    lessons: [sha256sum]
  - id: convert-encodings
    can: Convert text from one encoding to another
    after: [identify-a-file, redirect-output]
    lessons: [iconv]
  - id: absolute-paths
    can: Name a file from the very top, or from your home folder
    after: [relative-paths]
    lessons: [pwd, cd]
