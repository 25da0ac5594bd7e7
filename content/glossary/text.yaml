sed:
  flags:
    -i --in-place [SUFFIX]:
    -n --silent:
    -s --separate: Treats each file by itself, with its own line numbers (GNU).
    -u --unbuffered: Writes each line as soon as it is ready.
    -z --null-data: Takes lines to end at a NUL byte (GNU).
    --follow-symlinks: With `-i`, edits the file that a link leads to (GNU).
    --posix: Turns off GNU's additions.
  words:
    - {after: [-e], in: sed}
    - {after: [-i], is: "keeps the original, under its name with this added"}
    - {at: 1, with: [-i], like: '^$', uncounted: true, is: "on macOS, the suffix for `-i`, which is empty so that no backup is kept. GNU sed wants none here"}
    - {at: 1, with: [-i], like: '^\.(?:bak|orig|old|tmp|backup)$', uncounted: true, is: "on macOS, the suffix for `-i`'s backup. GNU sed wants it joined to the flag"}
    - {at: 1, unless: [-e, -f], is: the editing script, in: sed}
    - {with: [-i], is: a file to edit in place}
    - {is: a file to read}
  dialects:
    -E: {regex: extended regex}
gsed: {like: sed, summary: "GNU's `sed`, under the name that it has on macOS."}

awk:
  flags:
    -F --field-separator:
    -v --assign:
    -f --file:
  words:
    - {after: [-F], like: '^(?:.|\\.)$', is: the character that separates fields, in: escapes}
    - {after: [-F], is: "what separates fields, as a regex", in: extended regex}
    - {at: 1, unless: [-f], is: the program, in: awk}
    - {like: '^[A-Za-z_][A-Za-z_0-9]*=', is: sets an awk variable before the next file is read}
    - {like: '^-$', is: standard input}
    - {is: a file to read}
gawk: {like: awk, summary: "GNU's `awk`, which runs a small program on each line and its fields."}
mawk: {like: awk, summary: "A version of `awk`, which runs a small program on each line and its fields."}
nawk: {like: awk, summary: "A version of `awk`, which runs a small program on each line and its fields."}

jq:
  flags:
    --arg NAME TEXT:
    --argjson NAME JSON:
    --slurpfile NAME FILE: Sets a variable to an array of the JSON values in a file.
    --rawfile NAME FILE: Sets a variable to the text of a file.
    -C --color-output: Colours the output, even in a pipe.
    -M --monochrome-output: Uses no colour.
    -a --ascii-output: Writes other characters than ASCII as escapes.
    --tab: Indents with tabs.
    --indent COUNT: Indents with this many spaces.
  words:
    - {at: 1, unless: [-f], is: the filter, in: jq}
    - {is: a file to read}

printf:
  words:
    - {at: 1, is: the format, in: printf}
echo:
  words:
    - {with: [-e], is: text to print, in: escapes}
tr:
  flags:
    -t --truncate-set1: Cuts the first set to the length of the second.
  words:
    - {at: 1, with: [-c], is: the characters to leave alone, in: tr set}
    - {at: 1, with: [-d], is: the characters to delete, in: tr set}
    - {at: 1, of: 1, with: [-s], is: the characters whose repeats are squeezed, in: tr set}
    - {at: 1, is: the characters to replace, in: tr set}
    - {at: 2, with: [-d], is: the characters whose repeats are squeezed, in: tr set}
    - {at: 2, is: the characters to put in their place, in: tr set}
    - {is: "one word too many, as `tr` reads only standard input", stray: true}
cut:
  flags:
    -z --zero-terminated: Takes lines to end at a NUL byte (GNU).
  words:
    - {after: [-f, -c, -b], in: list}
sort:
  flags:
    -R --random-sort: Shuffles the lines, and keeps equal ones together.
    -M --month-sort: Compares the names of months.
    -d --dictionary-order: Looks only at letters, digits and blanks.
    -i --ignore-nonprinting: Ignores characters that do not print.
    -S --buffer-size SIZE: Uses this much memory.
    -T --temporary-directory FOLDER: Keeps its temporary files here.
    --parallel COUNT: Sorts with this many threads.
    --files0-from FILE: Reads the names of the files from this one, separated by NUL bytes.
  words:
    - {after: [-k], in: sort key}
    - {like: '^\+[0-9]', is: "a key in an old form that counts fields from 0, where that is still accepted"}
uniq:
  flags:
    -D: Prints every copy of each repeated line.
    --all-repeated: Prints every copy of each repeated line.
    -w --check-chars COUNT: Compares only this many characters (GNU).
    -z --zero-terminated: Takes lines to end at a NUL byte (GNU).
head:
  flags:
    -v --verbose: Always prints the file's name first.
    -z --zero-terminated: Takes lines to end at a NUL byte (GNU).
  words:
    - {after: [-n], like: '^-[0-9]+$', is: all but this many lines at the end (GNU)}
    - {after: [-c], like: '^-[0-9]+$', is: all but this many bytes at the end (GNU)}
tail:
  flags:
    -v --verbose: Always prints the file's name first.
    -r: Prints the lines in reverse order (macOS).
    -z --zero-terminated: Takes lines to end at a NUL byte (GNU).
    -s --sleep-interval SECONDS: Waits this long between checks (GNU).
    --pid PID: Stops following when this process ends (GNU).
    --retry: Keeps trying to open the file (GNU).
  words:
    - {after: [-n], like: '^\+', is: "starts at this line, and prints to the end"}
    - {after: [-c], like: '^\+', is: "starts at this byte, and prints to the end"}
    - {at: 1, like: '^\+[0-9]+$', is: "starts at this line, in an old form of `-n`"}
cat:
  flags:
    -E --show-ends: Marks the end of each line with `$` (GNU).
    -T --show-tabs: Shows tabs as `^I` (GNU).
  words: [{like: '^-$', is: standard input}, {is: a file to print}]
wc:
  flags:
    --files0-from FILE: Reads the names of the files from this one, separated by NUL bytes (GNU).
comm:
  flags:
    --nocheck-order: Does not check that the files are sorted (GNU).
    --output-delimiter TEXT: Puts this between the columns (GNU).
join:
  flags:
    -i --ignore-case: Ignores letter case in the keys (GNU).
    --nocheck-order: Does not check that the files are sorted (GNU).
paste:
  words: [{after: [-d], in: escapes}, {like: '^-$', is: standard input}, {is: a file to read}]
diff:
  flags:
    -a --text: Treats every file as text.
    -c: Shows three lines of context, in the older context format.
    -C LINES: Shows this many lines of context, in the older context format.
    -d --minimal: Tries hard to find a smaller set of changes.
    -e --ed: Writes the changes as a script for `ed`.
    -E --ignore-tab-expansion: Ignores a tab that was turned into spaces.
    -Z --ignore-trailing-space: Ignores white space at the ends of lines.
    -p --show-c-function: Shows which C function each change is in.
    -I --ignore-matching-lines PATTERN: Ignores changes whose lines all match this regex.
    -X --exclude-from FILE: Skips files that match a pattern in this file.
    -W --width COLUMNS: Keeps side-by-side output within this width.
    --suppress-common-lines: Leaves equal lines out of side-by-side output.
    --strip-trailing-cr: Ignores a carriage return at the end of a line.
    --unidirectional-new-file: Treats a file that only the second folder has as empty in the first.
    --from-file FILE: Compares this file with each of the others.
    --old-line-format FORMAT: Prints lines that only the first file has in this format.
    --new-line-format FORMAT: Prints lines that only the second file has in this format.
    --unchanged-line-format FORMAT: Prints lines that both files have in this format.
    --changed-group-format FORMAT: Prints each group of differing lines in this format.
    --unchanged-group-format FORMAT: Prints each group of equal lines in this format.
  words: [{after: [-x], in: glob}, {after: [-I], in: regex}]
seq:
  words:
    - {after: [-f], in: printf}
    - {at: -1, is: the number to stop at}
    - {at: 1, is: the first number}
    - {is: the step}

split:
  words: [{at: 1, like: '^-$', is: standard input}, {at: 1, is: the file to cut up}]

rev:
  words: &read [{like: '^-$', is: standard input}, {is: a file to read}]
tac:
  flags:
    -s --separator TEXT: Separates the records with this, and not a newline.
    -r --regex: Reads the separator as a regex.
    -b --before: Takes the separator to come before each record.
  words: *read
nl:
  summary: Numbers the lines of a file.
  flags:
    -b --body-numbering STYLE: Says which lines get a number, such as `a` for all or `t` for those with text.
    -n --number-format FORMAT: Aligns the numbers left (`ln`), right (`rn`), or right with zeros (`rz`).
    -s --number-separator TEXT: Puts this after each number.
    -w --number-width COLUMNS: Makes the numbers this wide.
    -v --starting-line-number NUMBER: Starts at this number.
    -i --line-increment STEP: Counts in steps of this.
  words: *read
fold:
  flags:
    -w --width COLUMNS: Breaks at this width.
    -NUM: Breaks at this width.
    -s --spaces: Breaks at a space where it can.
    -b --bytes: Counts bytes, and not columns.
  words: *read
fmt:
  summary: Refills paragraphs to an even width.
  flags:
    -w --width COLUMNS: Makes lines at most this wide.
    -NUM: Makes lines at most this wide.
  words: *read
expand:
  summary: Turns tabs into spaces.
  flags:
    -t --tabs COLUMNS: Sets the tab stops.
  words: *read
shuf:
  flags:
    -n --head-count COUNT: Prints at most this many.
    -i --input-range RANGE: Shuffles the numbers in this range.
    -e --echo: Shuffles its own arguments.
    -r --repeat: Lets a line come up more than once.
    -z --zero-terminated: Takes lines to end at a NUL byte.
  words: [{with: [-e], is: an item to shuffle}, {is: the file to read}]
"yes":
  words: [{is: text to repeat}]
strings:
  summary: Prints the runs of readable text in a binary file.
  flags:
    -a --all: Scans the whole file.
    -n --bytes COUNT: Prints only runs of at least this length.
  words: *read
hexdump:
  summary: Shows a file's bytes as numbers.
  flags:
    -C --canonical: Shows hexadecimal bytes with their text beside them.
    -c --one-byte-char: Shows each byte as a character.
    -v --no-squeezing: Shows repeated lines too, in place of `*`.
    -n --length COUNT: Reads only this many bytes.
    -s --skip COUNT: Skips this many bytes first.
    -e --format FORMAT: Shows the bytes in this format.
  words: *read
xxd:
  flags:
    -r -revert: Turns hexadecimal back into bytes.
    -p -ps -plain: Uses plain hexadecimal, with no offsets or text.
    -b -bits: Shows bits.
    -c -cols COUNT: Puts this many bytes on a line.
    -l -len COUNT: Stops after this many bytes.
  words: [{at: 1, is: the file to read}, {is: the file to write}]
base64:
  flags:
    -d --decode: Decodes.
    -w --wrap COLUMNS: Breaks lines at this width, or never with 0 (GNU).
  words: *read
sha1sum: {like: sha256sum, summary: Prints or checks SHA-1 checksums.}
sha512sum: {like: sha256sum, summary: Prints or checks SHA-512 checksums.}
md5sum:
  words: &sums [{with: [-c], is: a list of checksums to verify}, {is: a file to hash}]
sha256sum:
  words: *sums
shasum:
  words: *sums
md5:
  summary: Prints MD5 checksums, on macOS and BSD.
  flags:
    -q: Prints only the checksum.
    -r: Prints the checksum before the name.
    -s TEXT: Hashes this text.
  words: *read
cksum:
  summary: Prints a file's checksum and its size in bytes.
  words: *read
dos2unix:
  summary: Changes Windows line endings into Unix ones.
bc:
  flags:
    -l --mathlib: Loads the mathematical functions, and keeps 20 decimal places.
    -q --quiet: Prints no greeting.
expr:
  words:
    - {like: '^\+$', is: adds}
    - {like: '^-$', is: subtracts}
    - {like: '^\*$', is: multiplies}
    - {like: '^/$', is: "divides, and drops the remainder"}
    - {like: '^%$', is: gives the remainder of a division}
    - {like: '^:$', is: matches the start of the text before it against the regex after it}
    - {is: a part of the expression}
perl:
  flags:
    -e CODE: Runs this code.
    -E CODE: Runs this code, with newer features such as `say`.
    -n: Runs the code once for each line of input.
    -p: Runs the code once for each line of input, and prints the line afterwards.
    -i [SUFFIX]: Edits the files in place, and keeps a backup only if a suffix is joined to it.
    -l: Removes the newline from each line that `-n` or `-p` reads, and adds one to each `print`.
    -a: Splits each line into the array `@F`.
    -F [PATTERN]: Splits each line at this pattern, into the array `@F`.
    -w: Turns on warnings.
    -M [MODULE]: Loads this module first.
    "-0": Ends each record at a NUL byte, or at the character whose octal code follows.
    "-00": Reads a paragraph at a time.
    "-0777": Reads each file whole.
  words:
    - {after: [-e, -E], is: "Perl code, which miyagi does not take apart"}
    - {after: ["-0", -l], like: '[A-Za-z]', stray: true, is: "an octal code and further flags, which miyagi cannot tell apart"}
    - {at: 1, unless: [-e, -E], is: the script to run}
    - {with: [-i], is: a file to edit in place}
    - {with: [-n, -p], is: a file to read}
    - {is: an argument for the program}
ruby:
  summary: Runs a Ruby program.
  flags:
    -e CODE: Runs this code.
    -n: Runs the code once for each line of input.
    -p: Runs the code once for each line of input, and prints the line afterwards.
