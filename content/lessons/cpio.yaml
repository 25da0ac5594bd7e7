command: cpio
summary: Copies named files into or out of an archive.
recall: Which archiver reads its file names from standard input, usually from `find`?
levels:
  junior:
    what: Packs a list of files into one file (an archive), or unpacks it.
    how: >-
      `find docs | cpio -o > docs.cpio` packs. `cpio -id < docs.cpio` unpacks, making folders
      (directories) as needed.
    tradeoffs: For everyday use, `tar` is simpler and more widely known.
  mid:
    what: Archives or copies exactly what a search selected.
    how: "`-o` writes, `-i` reads and `-t` lists. `-pdm DEST` copies the files straight to another tree."
    tradeoffs: It never descends by itself, so a directory's name brings none of its contents.
  senior:
    what: The format inside Linux initramfs images and RPM payloads.
    how: Use `-H newc` for those, and `-0` with `find -print0` for awkward names.
    tradeoffs: >-
      GNU's version extracts absolute paths where they point, unless given `--no-absolute-filenames`.
diagram:
  - {from: list of names, via: -o, to: archive}
  - {from: archive, via: -i, to: files}
pitfalls:
  - "`-o` means out to the archive, not out of it."
portability: Many Linux systems do not install it by default.
flags:
  - {names: ["-o", "--create"], means: Writes an archive of the names on standard input.}
  - {names: ["-i", "--extract"], means: Extracts from an archive.}
  - {names: ["-p", "--pass-through"], means: Copies the named files into a folder.}
  - {names: ["-t", "--list"], means: Lists an archive's contents.}
  - {names: ["-d", "--make-directories"], means: Creates folders as needed.}
  - {names: ["-m", "--preserve-modification-time"], means: Keeps modification times.}
  - {names: ["-u", "--unconditional"], means: "Replaces files, even newer ones."}
  - {names: ["-v", "--verbose"], means: Names each file.}
  - {names: ["-0", "--null"], means: Reads names that end with NUL.}
  - {names: ["-a", "--reset-access-time"], means: Restores the access times of files read.}
  - {names: ["-l", "--link"], means: Makes hard links in place of copies.}
  - {names: ["-L", "--dereference"], means: Copies what symbolic links point to.}
  - {names: ["-H", "--format"], value: FORMAT, means: Uses this archive format.}
  - {names: ["-F", "--file"], value: ARCHIVE, means: "Uses this archive, not a standard stream."}
  - {names: ["-O"], value: ARCHIVE, means: Writes the archive to this file.}
  - {names: ["-I"], value: ARCHIVE, means: Reads the archive from this file.}
  - {names: ["--no-absolute-filenames"], means: Keeps every path relative to this folder.}
  - {names: ["--quiet"], means: Does not print the count of blocks.}
operands:
  - the destination with `-p`, or a pattern to extract with `-i`
uses:
  - {with: ["-t"], does: "lists an archive, and extracts nothing"}
  - {with: ["-p"], does: "copies the listed files into a folder, with no archive"}
examples:
  - command: find . -name '*.md' -print0 | cpio -0pdm ../backup
    does: Copies the matches, keeping their folders.
    not_run: It writes outside the current folder.
links:
  - {title: GNU cpio manual, url: https://www.gnu.org/software/cpio/manual/cpio.html}
questions:
  - id: cpio-only-folder
    skills: [archives]
    kind: bug
    level: mid
    question: Why does this archive hold none of the files in `docs`?
    code: echo docs | cpio -o > docs.cpio
    answer: Each file must be named in the list
    wrong:
      - {choice: The `-d` option is missing, why: That creates folders when extracting or copying.}
      - {choice: Archives cannot be written with a redirection, why: Standard output is where they go by default.}
    explanation: Only the folder's own entry was stored. Let `find docs` supply the names.
  - id: cpio-list
    skills: [archives]
    kind: type
    question: List what `old.cpio` holds, feeding it to `cpio` on standard input.
    answer: cpio -t < old.cpio
    accept:
      - cpio -it < old.cpio
      - cpio -tv < old.cpio
      - cpio -itv < old.cpio
      - cat old.cpio | cpio -t
      - cat old.cpio | cpio -it
    explanation: The table of contents is printed and nothing is unpacked.
