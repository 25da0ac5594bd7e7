ls:
  flags:
    -n --numeric-uid-gid:
    -s --size:
    -L --dereference:
    -c: Uses the time of the last change of contents or details.
    -u: Uses the time of the last access.
    -C: Lists the names in columns.
    -x: Lists the names across the rows.
    -m: Lists the names with commas between.
    -g: Gives a long listing without the owner.
    -o: Gives a long listing without the group.
    -k --kibibytes: Counts blocks in KiB.
    -b --escape: Shows odd characters as backslash escapes.
    -q --hide-control-chars: Shows odd characters as `?`.
    -Q --quote-name: Puts each name in double quotes (GNU).
    -H --dereference-command-line: Follows the symbolic links that are named here.
    -U: Does not sort (GNU). On macOS it uses the time of creation.
    -X: Sorts by extension (GNU).
    -v: Sorts the numbers in names by their value (GNU).
    --ignore GLOB: Leaves out names that match (GNU).
    --sort KEY: Sorts by this, such as `size` or `time` (GNU).
    --time KIND: Uses this time, such as `atime` or `birth` (GNU).
    --time-style STYLE: Writes times in this style (GNU).
    --full-time: Gives a long listing with times in full (GNU).
    --block-size SIZE: Shows sizes in units of this (GNU).
    --group-directories-first: Lists folders before files (GNU).
cp:
  flags:
    -l --link: Makes hard links in place of copies.
    -s --symbolic-link: Makes symbolic links in place of copies.
    -d: Copies symbolic links as links, and keeps hard links together (GNU).
    -H: Follows the symbolic links that are named here.
    -b: Keeps a backup of a file that it replaces (GNU).
    -x --one-file-system: Stays on one filesystem.
    -T --no-target-directory: Treats the destination as the copy's own name, even if it is a folder (GNU).
    --backup: Keeps a backup of a file that it replaces (GNU).
    --parents: Makes the source's folders again under the destination (GNU).
    --preserve: Keeps these details, or else the mode, owner and times (GNU).
    --no-preserve DETAILS: Does not keep these details (GNU).
    --remove-destination: Removes an existing file before it copies over it (GNU).
  words:
    - {with: [-t], is: something to copy}
    - {of: 1, is: "the only operand, so it must expand to both a source and a destination"}
    - {at: -1, is: "the destination: the copy's name, or an existing folder to put it in"}
    - {is: something to copy}
mv:
  flags:
    -b: Keeps a backup of a file that it replaces (GNU).
    --backup: Keeps a backup of a file that it replaces (GNU).
    -S --suffix SUFFIX: Ends the names of backups with this (GNU).
  words:
    - {with: [-t], is: something to move}
    - {of: 1, is: "the only operand, so it must expand to both a source and a destination"}
    - {at: -1, is: "the destination: the new name, or an existing folder to move into"}
    - {is: something to move}
rm:
  flags:
    --interactive: Says when to ask first, which is always unless a value is given (GNU).
    --one-file-system: Skips folders that are on another filesystem (GNU).
    --preserve-root: Refuses to delete `/`, which is the default (GNU).
    --no-preserve-root: Allows deleting `/`, and so the whole system (GNU).
  words:
    - {with: [-r], is: "a file to delete, or a folder with all that is in it"}
    - {with: [-d], is: a file or an empty folder to delete}
    - {is: a file to delete}
ln:
  flags:
    -t --target-directory FOLDER: Makes the links in this folder (GNU).
    -T --no-target-directory: Treats the last word as the link's own name, even if it is a folder (GNU).
    -b: Keeps a backup of a file that it replaces (GNU).
  words:
    - {with: [-t], is: what a link leads to}
    - {of: 1, is: what the link leads to}
    - {at: -1, is: "the link's name, or an existing folder to put it in"}
    - {is: what the link leads to}
chmod:
  flags:
    -f --silent --quiet: Hides most error messages.
  words:
    - {at: 1, unless: [--reference, -x, -w, -r], is: the mode, in: mode}
    - {is: a file or folder to change}
chown:
  flags:
    -c --changes: Reports each file that it changes.
    -f --silent --quiet: Hides most error messages.
    -H: With `-R`, follows the symbolic links that are named here.
    -L: With `-R`, follows every symbolic link to a folder.
    --from OWNER: Changes only what has this owner now (GNU).
  words:
    - {at: 1, unless: [--reference], like: '^:', is: the new group}
    - {at: 1, unless: [--reference], like: ':$', is: "the new owner, whose login group becomes the group"}
    - {at: 1, unless: [--reference], like: ':', is: "the new owner, and after the colon the new group"}
    - {at: 1, unless: [--reference], like: '^[A-Za-z0-9_-]+$', is: the new owner}
    - {at: 1, unless: [--reference], is: "the new owner, and perhaps a group"}
    - {is: a file or folder to change}
chgrp:
  flags:
    -R --recursive: Also changes everything inside a folder.
    -h --no-dereference: Changes a symbolic link, and not what it leads to.
    -v --verbose: Reports each file.
    -c --changes: Reports each file that it changes.
    -f --silent --quiet: Hides most error messages.
    --reference FILE: Uses the group of this file.
  words:
    - {at: 1, unless: [--reference], is: the new group}
    - {is: a file or folder to change}
mkdir:
  words: [{after: [-m], in: mode}]
install:
  summary: Copies files into place, and sets their mode and owner.
  flags:
    -m --mode MODE: Sets this mode, in place of 755.
    -o --owner USER: Sets the owner.
    -g --group GROUP: Sets the group.
    -d --directory: Creates the folders that are named.
    -D: Creates the folders that lead to the destination (GNU).
  words: [{after: [-m], in: mode}]
basename:
  flags:
    -z --zero: Ends each name with a NUL byte (GNU).
  words:
    - {at: 2, unless: [-a, -s], is: a suffix to remove}
    - {is: the path to shorten}
dirname:
  flags:
    -z --zero: Ends each name with a NUL byte (GNU).
cd:
  words: [{like: '^-$', is: the folder that you were in before}, {like: '^\.\.$', is: the folder above this one}, {is: the folder to enter}]
du:
  flags:
    -B --block-size SIZE: Shows sizes in units of this (GNU).
    -S --separate-dirs: Leaves subfolders out of a folder's size (GNU).
    -L --dereference: Follows symbolic links.
    -l --count-links: Counts a file once for each hard link.
    -t --threshold SIZE: Leaves out what is smaller than this, or larger if it is negative.
    -0 --null: Ends each line with a NUL byte (GNU).
    --si: Shows sizes in powers of 1000.
    --time: Also shows the latest modification (GNU).
    --inodes: Counts entries, and not space (GNU).
    --files0-from FILE: Reads the paths from this file, separated by NUL bytes (GNU).
df:
  flags:
    -a --all: Includes the filesystems that are usually hidden.
    -m: Shows sizes in MiB.
    -B --block-size SIZE: Shows sizes in units of this (GNU).
    --type TYPE: Shows only filesystems of this type (GNU).
    --total: Adds a line of totals (GNU).
    --output: Shows only these columns (GNU).
pwd:
  flags:
    -L --logical:
    -P --physical:
stat:
  words: [{after: [-c, --printf], unless: [-f], in: stat format}, {with: [-f], like: '%', is: "the format, as macOS reads `-f`"}]
file:
  flags:
    -f --files-from FILE: Reads the names from this file.
    -h --no-dereference: Describes a symbolic link itself.
    -k --keep-going: Reports every match, and not only the first.
    -N --no-pad: Does not line up the descriptions.
    -s --special-files: Reads devices too.
    -0 --print0: Puts a NUL byte after each name.
mktemp:
  flags:
    --tmpdir: Makes it in this folder, or else in the temporary one (GNU).
tree:
  flags:
    -C: Always uses colour.
    -i: Draws no lines and no indentation.
    -s: Shows sizes in bytes.
    -u: Shows owners.
    -g: Shows groups.
    -D: Shows when each was last modified.
    -l: Follows symbolic links to folders.
    -t: Sorts by the time of modification.
    --noreport: Leaves out the count at the end.
  words: [{after: [-P, -I], in: glob}]
rename:
  summary: Renames many files. Perl's version takes an expression, and util-linux's a text and its replacement.
  flags:
    -n: Shows what it would rename, and changes nothing.
    -v --verbose: Reports each file that is renamed.
    -f --force: Replaces existing files (Perl's version).
  words:
    - {at: 1, like: '^(?:s|y|tr)[/|#:,@!{]', is: "a Perl expression that changes each name, which miyagi does not take apart"}
unlink:
  summary: Deletes one file.
  words: [{is: the file to delete}]
shred:
  summary: Overwrites files, to make them hard to recover.
  flags:
    -u: Deletes each file afterwards.
    -z --zero: Ends with a pass of zeros.
    -n --iterations COUNT: Overwrites this many times.
    -f --force: Changes the permissions if it must.
    -v --verbose: Shows its progress.
  words: [{is: a file to overwrite}]
truncate:
  summary: Cuts or extends files to a size.
  flags:
    -s --size SIZE: Sets the size, or changes it with `+` or `-`.
  words: [{is: a file to resize}]
mkfifo:
  summary: Creates a named pipe.
  words: [{is: the pipe's path}]
dd:
  words:
    - {like: '^if=', is: the file or device to read}
    - {like: '^of=', is: the file or device to write over}
    - {like: '^bs=', is: the size of a block}
    - {like: '^count=', is: how many blocks to copy}
    - {like: '^skip=', is: how many blocks of the input to skip}
    - {like: '^seek=', is: how many blocks of the output to skip}
    - {like: '^conv=', is: conversions to apply}
    - {like: '^status=', is: how much to report}
mount:
  summary: Attaches a filesystem to a folder, or lists those that are attached.
  flags:
    -t --types TYPE: Names the type of filesystem.
    -o --options OPTIONS: Uses these options, with commas between.
    -a --all: Mounts everything in `/etc/fstab`.
    -r --read-only: Mounts it read-only.
    -w --rw: Mounts it for reading and writing.
    -v --verbose: Says what it does.
    -l --show-labels: Lists the labels too (Linux).
    -n --no-mtab: Does not record it in `/etc/mtab`.
    -B --bind: Makes a folder appear in a second place too (Linux).
    -L --label LABEL: Picks the device by its label (Linux).
  words:
    - {at: 1, of: 2, is: what to mount}
    - {at: 2, of: 2, is: the folder where it appears}
    - {is: a device or a mount point}
umount:
  summary: Detaches a filesystem.
  flags:
    -l --lazy: Detaches it now, and finishes when it is no longer busy (Linux).
    -f --force: Forces it, as for a server that does not answer.
  words: [{is: a device or a mount point}]
