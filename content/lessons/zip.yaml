command: zip
summary: Packs files into a compressed ZIP archive.
recall: Which command makes the kind of archive that Windows and macOS open with a double click?
levels:
  junior:
    what: Bundles files into one smaller file (an archive), and keeps the originals.
    how: >-
      Name the archive first, as in `zip -r site.zip site`. `-r` takes in everything below the folder
      (recursive).
    tradeoffs: Without `-r`, you get the folder's name and none of its contents.
  mid:
    what: Makes a bundle for people on other systems.
    how: "`-x` leaves out quoted patterns, and `-j` drops the folders from names."
    tradeoffs: An existing archive is updated, so files that you have since deleted stay in it.
  senior:
    what: Compresses each member separately, with an index at the end.
    how: >-
      That allows one member to be read without the rest. Symbolic links are followed unless `-y` is
      given.
    tradeoffs: >-
      Many small files shrink less than in a compressed tar. The cipher behind `-e` is weak, and names
      stay readable.
diagram:
  - {from: files, via: each compressed, to: members}
  - {from: members, via: index added, to: one archive}
pitfalls:
  - Hidden folders such as `.git` go in with the rest.
flags:
  - {names: ["-r", "--recurse-paths"], means: Includes everything below each folder.}
  - {names: ["-q", "--quiet"], means: Does not list what it adds.}
  - {names: ["-v", "--verbose"], means: Reports more detail.}
  - {names: ["-x", "--exclude"], value: PATTERN, means: Leaves out names that match.}
  - {names: ["-i", "--include"], value: PATTERN, means: Takes only names that match.}
  - {names: ["-j", "--junk-paths"], means: Stores names without their folders.}
  - {names: ["-u", "--update"], means: Adds only new and newer files.}
  - {names: ["-d", "--delete"], means: Removes members from the archive.}
  - {names: ["-m", "--move"], means: Deletes the originals once they are packed.}
  - {names: ["-e", "--encrypt"], means: "Asks for a password, and encrypts the contents."}
  - {names: ["-y", "--symlinks"], means: Stores symbolic links as links.}
  - {names: ["-T", "--test"], means: Tests the archive afterwards.}
  - {names: ["-FS", "--filesync"], means: Also removes members that match no file given.}
  - {names: ["-X"], means: "Leaves out extra attributes, such as the owner."}
  - {names: ["-@"], means: Reads the names from standard input.}
  - {names: ["-0"], means: Stores without compressing.}
  - {names: ["-1"], means: Compresses fastest.}
  - {names: ["-9"], means: Compresses hardest.}
operands:
  - the archive to make or update
  - a file or folder to pack
uses:
  - {with: ["-d"], does: removes members from an archive}
  - {with: ["-m"], does: "packs files into an archive, then deletes the originals"}
examples:
  - command: zip -r site.zip site
    does: Packs a folder with its contents.
    setup: mkdir site; echo hi > site/index.html
    prints: site/index.html
links:
  - {title: zip(1) manual, url: https://manpages.debian.org/stable/zip/zip.1.en.html}
questions:
  - id: zip-folder
    skills: [archives]
    kind: type
    question: Pack the folder `photos`, with all that it holds, into `trip.zip`.
    answer: zip -r trip.zip photos
    accept:
      - zip -r trip.zip photos/
      - zip -r trip photos
    wrong:
      - {choice: zip trip.zip photos, why: That stores only an empty folder.}
    explanation: The archive's name comes before what goes into it.
  - id: zip-stale
    skills: [archives]
    level: mid
    question: >-
      You delete `app/old.js`, then run `zip -r app.zip app` again. What of the copy already in the
      archive?
    answer: It stays there, as members are only added or replaced
    wrong:
      - {choice: "It goes, as the archive is rebuilt", why: The existing archive is the starting point.}
      - {choice: It is restored to the folder, why: Packing never extracts.}
    explanation: Remove the archive first, or pass `-FS`, to get an exact copy.
