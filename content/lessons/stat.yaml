command: stat
summary: Shows a file's size, mode, owner and timestamps.
recall: Which command prints everything in a file's inode, such as its exact size and all its times?
levels:
  junior:
    what: Gives the full details (metadata) of one file.
    how: "`stat notes.txt` shows its size in bytes, its permissions and when it was last changed."
    tradeoffs: >-
      It describes the file without showing what is in it. For a quick look, `ls -l` is easier to
      read.
  mid:
    what: Fetches single facts for scripts, with no parsing of `ls`.
    how: >-
      On Linux, `-c` takes a format: `%a` is the octal mode, `%s` the size, `%U` the owner and `%Y`
      the modification time.
    tradeoffs: The flags and format letters differ on macOS. For a size, `wc -c` works everywhere.
  senior:
    what: A direct view of the inode, including link count and allocated blocks.
    how: >-
      The same device and inode number mean the same file. Few blocks for a large size suggest a
      sparse or compressed one.
    tradeoffs: >-
      Access times are updated lazily on most mounts, so they prove little. Any answer may be stale by
      the time you act on it.
diagram:
  - {from: name, via: looked up in its folder, to: inode}
  - {from: inode, to: size and blocks}
  - {from: inode, to: mode and owner}
  - {from: inode, to: "access, modify and change times"}
pitfalls:
  - Given a symbolic link, it describes the link unless you add `-L`.
  - Modification times can be set by hand, so they are not evidence.
portability: GNU's `-c '%a %s'` is `-f '%Lp %z'` on macOS. On GNU, `-f` describes the filesystem instead.
flags:
  - {names: ["-c", "--format"], value: FORMAT, means: Prints only the fields in this format (GNU).}
  - {names: ["--printf"], value: FORMAT, means: "Is like `-c`, with escapes and no added newline (GNU)."}
  - {names: ["-L", "--dereference"], means: Describes what a link points to.}
  - {names: ["-f"], means: Describes the filesystem on GNU; introduces a format on macOS.}
operands:
  - a file to describe
examples:
  - command: stat notes.txt
    does: Shows all of a file's details.
    prints: notes.txt
    setup: echo hi > notes.txt
  - command: stat -c %a key.pem 2>/dev/null || stat -f %Lp key.pem
    does: Prints the octal mode on Linux or macOS.
    prints: "600"
    setup: touch key.pem && chmod 600 key.pem
links:
  - {title: GNU coreutils stat, url: "https://www.gnu.org/software/coreutils/manual/html_node/stat-invocation.html"}
questions:
  - id: stat-what-it-knows
    skills: [read-permissions]
    question: Which of these can `stat report.txt` tell you?
    answer: When its contents were last modified
    wrong:
      - {choice: Who edited it last, why: "Only the owner is recorded, not each writer."}
      - {choice: How many lines it has, why: "That takes reading the contents, as `wc` does."}
      - {choice: What it was called before, why: No history of names is kept.}
    explanation: The filesystem keeps that time with the file, beside its size, owner and mode.
  - id: stat-ctime
    skills: [change-permissions]
    level: mid
    question: You run `chmod 600` on an old file. Which of the times that `stat` shows becomes the present?
    answer: Change
    wrong:
      - {choice: Modify, why: "That follows the contents, which were not written."}
      - {choice: Access, why: That follows reads of the contents.}
      - {choice: Birth, why: "That is set once, when the file is made."}
    explanation: The ctime follows any update to the inode, and is not a creation time.
