tar:
  flags:
    -u --update: Adds only files that are newer than their copy in the archive.
    -P --absolute-names: Keeps a leading `/` in names.
    -m --touch: Does not restore the times of modification.
    -X --exclude-from FILE: Skips what matches a pattern in this file.
    -Z --compress: Uses the old `compress` format.
    --use-compress-program PROGRAM: Compresses or expands with this program.
    --null: Reads the names for `-T` as separated by NUL bytes.
    --no-recursion: Does not go into folders.
    --remove-files: Deletes each file after adding it (GNU).
    --wildcards: Reads the names of members as patterns (GNU).
    --transform EXPRESSION: Changes the names with a sed replacement (GNU).
    --exclude-vcs: Skips the files of version control.
    --one-file-system: Stays on one filesystem.
    --no-same-owner: Makes you the owner of what is extracted.
  words:
    - {after: [-f], like: '^-$', is: standard input or output in place of a file}
    - {after: [-T], like: '^-$', is: standard input}
    - {after: [--exclude], in: glob}
    - {with: [-c, -r, -u], is: a path to pack}
    - {with: [-x], is: a member to extract}
    - {with: [-t], is: a member to list}
gzip:
  flags:
    -q --quiet: Hides warnings.
    -S --suffix SUFFIX: Uses this in place of `.gz`.
    -N --name: Keeps or restores the original name and time.
    -2 -3 -4 -5 -6 -7 -8: Sets the effort, between 1 for the fastest and 9 for the smallest.
  words: &compressed
    - {with: [-t, -l], is: a compressed file to look at}
    - {with: [-d], is: a file to expand}
    - {is: a file to compress}
gzcat: {like: gzip, implies: [-d, -c], summary: "Prints what is in gzip files, and leaves them as they are."}
bzip2:
  summary: Compresses or expands files in the `.bz2` format.
  flags: &squeezing
    -z --compress: Compresses.
    -d --decompress: Expands.
    -k --keep: Keeps the original file.
    -c --stdout: Writes to standard output, and keeps the file.
    -f --force: Replaces an existing file.
    -t --test: Checks the file, and writes nothing.
    -v --verbose: Reports on each file.
    -q --quiet: Hides warnings.
    -1 -2 -3 -4 -5 -6 -7 -8 -9: Sets the level, where 9 usually gives the smallest file.
  words: *compressed
bunzip2: {like: bzip2, implies: [-d], summary: "Expands `.bz2` files."}
bzcat: {like: bzip2, implies: [-d, -c], summary: "Prints what is in `.bz2` files."}
xz:
  flags: *squeezing
  words: *compressed
unxz: {like: xz, implies: [-d], summary: "Expands `.xz` files."}
compress:
  summary: Compresses files in the old `.Z` format.
zip:
  flags:
    -r --recurse-paths: Includes everything inside folders.
    -j --junk-paths: Stores the names without their folders.
    -q --quiet: Prints no progress.
    -m --move: Deletes the files once they are in the archive.
    -e --encrypt: Asks for a password, and encrypts with it.
    -@ --names-stdin: Reads the names of the files from standard input.
    "-9": Compresses as far as it can.
  words: [{at: 1, is: the archive}]
unzip:
  flags:
    -d FOLDER: Extracts into this folder.
    -l: Lists the files, and extracts nothing.
    -o: Replaces files without asking.
    -n: Never replaces a file.
    -p: Writes the contents to standard output.
    -j: Leaves out the archive's folders.
    -q: Prints less.
    -t: Tests the archive.
  words: [{at: 1, is: the archive}]
cpio:
  flags:
    -o --create: Writes an archive of the files that are named on standard input.
    -i --extract: Reads an archive from standard input.
    -p --pass-through: Copies the files that are named on standard input into a folder.
    -t --list: Lists the archive.
    -d --make-directories: Creates folders as they are needed.
    -m --preserve-modification-time: Keeps the times of modification.
    -u --unconditional: Replaces files, even newer ones.
    -v --verbose: Lists each file.
    -a --reset-access-time: Puts back the access times of what it reads.
    -l --link: Links files where it can, in place of copying.
    -L --dereference: Follows symbolic links.
    -0 --null: Reads names that are separated by NUL bytes.
    -c: Uses a portable format with ASCII headers.
    -B: Uses blocks of 5120 bytes.
    -H --format FORMAT: Uses this archive format.
    -F --file FILE: Uses this archive, and not standard input or output.
    -O FILE: Writes the archive to this file.
    --quiet: Does not report the number of blocks.
  words: [{with: [-p], is: the folder to copy into}, {with: [-i], is: a pattern for the members to take}]
pv:
  summary: Passes data through a pipe, and shows its progress.
  words: [{is: a file to read}]
