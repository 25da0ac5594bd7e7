command: ls
summary: Lists the entries of a folder.
recall: Which command lists the files in a folder?
levels:
  junior:
    what: Shows the names of the files and folders (directories) in a place.
    how: Alone it lists where you are, and `ls docs` lists another folder. Add `-l` for sizes and dates.
    tradeoffs: >-
      Names that begin with a dot (hidden files) are left out, so a folder that looks empty may not be.
      `-a` shows them.
  mid:
    what: A sortable view of each entry's type, permissions, owner, size and time.
    how: >-
      `-t` sorts by time, `-S` by size and `-r` reverses either. `-d` describes a folder itself
      instead of its contents.
    tradeoffs: The size shown for a folder is not the size of what it holds. Ask `du -sh` for that.
  senior:
    what: Reads a directory, sorts the names and, for long output, inspects each inode.
    how: >-
      `-i` exposes hard links through shared inode numbers. `-f` skips sorting, which helps with a
      million entries.
    tradeoffs: >-
      Its output is for people, since names may hold spaces or newlines. Scripts should use globs,
      `find` or `stat`.
diagram:
  - {from: folder, via: read names, to: hide dot names unless -a}
  - {from: hide dot names unless -a, via: sort, to: listing}
  - {from: "owner, size and time", via: with -l, to: listing}
pitfalls:
  - "`ls *` also lists the contents of each subfolder, because the shell passes the folders as arguments."
  - Names sort as text, so `part10` comes before `part2`.
portability: >-
  GNU accepts flags after the file names and macOS does not. `-G` turns on colour on macOS, but hides
  the group on GNU.
flags:
  - {names: ["-l"], means: "Shows permissions, owner, size and time for each entry."}
  - {names: ["-a", "--all"], means: Includes names that start with a dot.}
  - {names: ["-A", "--almost-all"], means: Includes dot names except `.` and `..`.}
  - {names: ["-h", "--human-readable"], means: Shows sizes in units such as K and M.}
  - {names: ["-t"], means: "Sorts by modification time, newest first."}
  - {names: ["-S"], means: "Sorts by size, largest first."}
  - {names: ["-r", "--reverse"], means: Reverses the order.}
  - {names: ["-R", "--recursive"], means: Lists subfolders too.}
  - {names: ["-d", "--directory"], means: "Lists a folder itself, not its contents."}
  - {names: ["-1"], means: Prints one name a line.}
  - {names: ["-F", "--classify"], means: "Marks folders with `/`, programs with `*` and links with `@`."}
  - {names: ["-p"], means: Marks folders with `/`.}
  - {names: ["-i", "--inode"], means: Shows inode numbers.}
  - {names: ["-n"], means: Gives a long listing with numeric owners.}
  - {names: ["-s"], means: Shows the blocks that each file occupies.}
  - {names: ["-L"], means: Describes what links point to.}
  - {names: ["-f"], means: "Lists everything, unsorted."}
  - {names: ["-G"], means: Adds colour on macOS; hides the group on GNU.}
  - {names: ["--color"], means: Colours names by type.}
operands:
  - a folder to list or a file to describe
examples:
  - command: ls -la
    does: Lists everything here in detail.
    prints: ".env"
    setup: touch .env notes.txt
  - command: ls -ld docs
    does: Shows the permissions of the folder itself.
    prints: drwx
    setup: mkdir docs
links:
  - {title: GNU coreutils ls, url: "https://www.gnu.org/software/coreutils/manual/html_node/ls-invocation.html"}
  - {title: POSIX ls, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/ls.html"}
questions:
  - id: ls-hidden
    skills: [hidden-files, write-a-file]
    kind: predict
    question: What does this print?
    code: touch .env notes; ls
    answer: notes
    wrong:
      - {choice: ".env notes", why: "Both exist, but the first is listed only with `-a` or `-A`."}
      - {choice: ". .. .env notes", why: That is what `ls -a` lists.}
      - {choice: ".env", why: The dot name is the hidden one.}
    explanation: A leading dot hides a name from a plain listing, though the file is there.
  - id: ls-newest
    skills: [sort-a-listing]
    kind: type
    level: mid
    question: Using `ls`, list the current folder in long format with the newest entry last.
    answer: ls -ltr
    accept:
      - ls -ltrh
      - ls -ltra
      - ls -ltrah
      - ls -ltr .
      - ls -ltrA
      - ls -ltrAh
    explanation: Sorting by time puts the newest first, and reversing leaves it beside your prompt.
  - id: ls-folder-size
    skills: [disk-usage]
    level: mid
    question: "`ls -ldh videos` shows 4.0K, yet the folder holds hours of film. What is the figure?"
    answer: The space taken by the folder's own list of names
    wrong:
      - {choice: The total of its files after compression, why: Nothing is added up or compressed.}
      - {choice: The size of the smallest file inside it, why: With `-d` the contents are not examined.}
      - {choice: An old total that has not been refreshed, why: "No total is kept, so there is none to refresh."}
    explanation: >-
      A directory is a small file that maps names to inodes. The data of its files is stored
      elsewhere.
