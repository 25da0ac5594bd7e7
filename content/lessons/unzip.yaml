command: unzip
summary: Extracts or lists the files in a ZIP archive.
recall: Which command unpacks a downloaded `.zip` file?
levels:
  junior:
    what: Takes the files out of a ZIP bundle (extracts an archive).
    how: "`unzip -l a.zip` shows what is inside. `-d out` unpacks into the folder (directory) `out`."
    tradeoffs: With no `-d`, the contents may scatter all over your current folder.
  mid:
    what: Unpacks all of an archive, or just the members that you name.
    how: Quote a pattern to select members. `-p` sends one to a pipe, and `-t` checks for damage.
    tradeoffs: It asks before overwriting, so a script must choose `-o` or `-n`.
  senior:
    what: Works from the central directory at the end of the file.
    how: JAR, wheel and DOCX files have the same format, and open with it too.
    tradeoffs: >-
      It cannot read from a pipe, and a cut-off download lacks the index. A tiny archive can expand to
      fill a disk.
diagram:
  - {from: archive, via: index read, to: list of members}
  - {from: list of members, via: decompressed, to: files on disk}
pitfalls:
  - It does not open `.gz` or `.tar.gz` files.
flags:
  - {names: ["-l"], means: Lists the members.}
  - {names: ["-v"], means: Lists the members in detail.}
  - {names: ["-t"], means: Tests the members for damage.}
  - {names: ["-d"], value: FOLDER, means: Extracts into this folder.}
  - {names: ["-o"], means: Overwrites files without asking.}
  - {names: ["-n"], means: Never overwrites a file.}
  - {names: ["-q"], means: Prints less.}
  - {names: ["-p"], means: Writes the contents to standard output.}
  - {names: ["-j"], means: Drops the folders from names.}
  - {names: ["-x"], value: PATTERN, means: Leaves out members that match.}
  - {names: ["-u"], means: Extracts only new and newer files.}
  - {names: ["-a"], means: Converts the line ends of text files.}
  - {names: ["-P"], value: PASSWORD, means: "Uses this password, which other users can see."}
operands:
  - the archive
  - a member to pick, or a pattern
uses:
  - {with: ["-l", "-v", "-t"], does: "inspects an archive, and extracts nothing"}
  - {with: ["-p"], does: "prints members of an archive, and writes no file"}
examples:
  - command: unzip -l notes.zip
    does: Looks inside before unpacking.
    setup: echo hi > todo.txt; zip notes.zip todo.txt
    prints: todo.txt
links:
  - {title: unzip(1) manual, url: https://manpages.debian.org/stable/unzip/unzip.1.en.html}
questions:
  - id: unzip-elsewhere
    skills: [archives]
    kind: type
    question: Extract `theme.zip` into the folder `vendor`.
    answer: unzip theme.zip -d vendor
    explanation: A second plain word would be taken as a member's name, so the destination needs its option.
  - id: unzip-many
    skills: [archives, globs]
    kind: bug
    level: mid
    question: This folder has `a.zip` and `b.zip`. Why is neither unpacked?
    code: unzip *.zip
    answer: The second name is looked for inside the first archive
    wrong:
      - {choice: Globs do not match archives, why: "The shell matches names, whatever the files hold."}
      - {choice: The `-r` option is missing, why: It has no such option.}
    explanation: Only one argument is an archive. Loop over them, or quote the pattern.
