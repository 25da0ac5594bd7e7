command: mkdir
summary: Creates folders.
recall: Which command creates a new, empty folder?
levels:
  junior:
    what: Makes an empty folder (directory) with the name that you give.
    how: "`mkdir notes` makes one here. You stay where you are until you `cd` into it."
    tradeoffs: It complains if the name is taken or the parent is missing. `-p` makes the parents for you.
  mid:
    what: Builds directory trees in a way that is safe to repeat.
    how: >-
      `-p` accepts folders that already exist, and bash's braces make siblings: `mkdir -p
      app/{src,test}`.
    tradeoffs: >-
      With `-p` a mistyped path quietly becomes a new tree. Brace expansion may be missing from
      plain `sh`.
  senior:
    what: An atomic test-and-create, which also makes it a portable lock.
    how: Without `-p`, only one of several racing callers succeeds. `-m 700` sets the mode at creation.
    tradeoffs: >-
      A lock folder outlives a crashed owner, so it needs a clean-up plan. With `-p`, `-m` applies
      only to the last component.
diagram:
  - {from: path, via: parent exists, to: folder created}
  - {from: path, via: parent missing, to: error}
  - {from: path, via: "parent missing, with -p", to: parents created}
  - {from: parents created, to: folder created}
pitfalls:
  - An unquoted space separates two names.
  - A leading `/` puts the folder at the root, where you probably may not write.
flags:
  - {names: ["-p", "--parents"], means: Creates missing parents and accepts an existing folder.}
  - {names: ["-m", "--mode"], value: MODE, means: Sets the new folder's permissions.}
  - {names: ["-v", "--verbose"], means: Names each folder as it is made.}
operands:
  - a folder to create
examples:
  - command: mkdir -p site/css && ls site
    does: Makes a folder and its parent.
    prints: css
  - command: mkdir -m 700 private && ls -ld private
    does: Makes a folder that only you may enter.
    prints: drwx------
links:
  - {title: GNU coreutils mkdir, url: "https://www.gnu.org/software/coreutils/manual/html_node/mkdir-invocation.html"}
  - {title: POSIX mkdir, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/mkdir.html"}
questions:
  - id: mkdir-nested
    skills: [make-folders]
    kind: type
    question: None of these folders exists yet. Create `blog/2024/may` with one `mkdir`.
    answer: mkdir -p blog/2024/may
    accept:
      - mkdir blog blog/2024 blog/2024/may
      - mkdir -p blog/2024/may/
      - mkdir -p ./blog/2024/may
      - mkdir -pv blog/2024/may
    explanation: Without the flag, every folder but the last must be there already.
  - id: mkdir-space
    skills: [make-folders, awkward-names]
    question: In an empty folder you run `mkdir tax returns`. What do you get?
    answer: Two folders, side by side
    wrong:
      - {choice: One folder with a space in its name, why: That needs quotes round the name.}
      - {choice: "`returns` inside `tax`", why: Nesting is written with a slash.}
      - {choice: An error about too many arguments, why: It takes any number of names.}
    explanation: >-
      The shell splits at the space, and each argument becomes a folder. Quotes would keep it one
      name.
  - id: mkdir-as-lock
    skills: [make-folders, chaining]
    kind: bug
    level: senior
    question: Two copies of this job can run at once. Why does the lock fail?
    code: |
      mkdir -p /tmp/job.lock || exit 1
      ./job.sh
    answer: "`-p` succeeds when the folder exists"
    wrong:
      - {choice: Creating a folder is not atomic, why: "It is, which is why the idiom works without the flag."}
      - {choice: Each process gets its own `/tmp`, why: Ordinary processes share it.}
      - {choice: "`||` runs `exit` only after a success", why: It runs it after a failure.}
    explanation: A lock depends on the second caller failing, and that flag removes the failure.
