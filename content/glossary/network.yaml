ssh:
  runs_text: true
  flags:
    -Y: Forwards X11, and trusts the other machine with your display.
    -x: Does not forward X11.
    -g: Lets other machines use the forwarded ports.
    -M: Makes this the master of a shared connection.
    -S PATH: Uses this socket for a shared connection.
    -O COMMAND: Sends a command, such as `check` or `exit`, to a shared connection.
    -c CIPHER: Picks the cipher.
    -W HOST:PORT: Joins standard input and output to this address, through the other machine.
    "-4": Uses only IPv4.
    "-6": Uses only IPv6.
  words:
    - {at: 1, like: '@', is: "the user to log in as, and after the `@` the machine"}
    - {at: 1, is: the machine to reach}
    - {at: 2, is: the command line to run there, in: shell}
    - {is: "more of that command line. The words are joined, and the shell there reads them again"}
scp:
  words:
    - {of: 1, is: a source or the destination}
    - {at: -1, like: '^[^/$]*:', is: "the destination, on another machine"}
    - {at: -1, is: the destination}
    - {like: '^[^/$]*:', is: "something to copy, from another machine"}
    - {is: something to copy}
rsync:
  flags:
    -l --links: Copies symbolic links as links.
    -L --copy-links: Copies what symbolic links lead to.
    -K --keep-dirlinks: Treats a link to a folder at the destination as that folder.
    -p --perms: Keeps permissions.
    -t --times: Keeps the times of modification.
    -g --group: Keeps the group.
    -o --owner: Keeps the owner, if it may.
    -D: Keeps devices and special files.
    -A --acls: Keeps access control lists.
    -X --xattrs: Keeps extended attributes.
    -E --executability: Keeps whether a file may be run.
    -O --omit-dir-times: Does not keep the times of folders.
    -R --relative: Makes the source's whole path again at the destination.
    -d --dirs: Copies folders without going into them.
    -m --prune-empty-dirs: Leaves out folders that would be empty.
    -x --one-file-system: Stays on one filesystem.
    -S --sparse: Stores runs of zeros without using space.
    -W --whole-file: Sends whole files, and not their differences.
    -I --ignore-times: Sends files even if their size and time match.
    -C --cvs-exclude: Skips the files that CVS would ignore.
    -b --backup: Keeps a backup of what it replaces or deletes.
    -f --filter RULE: Adds a rule on what to include or skip.
    -0 --from0: Reads lists of names as separated by NUL bytes.
    --files-from FILE: Copies only the paths that this file lists.
    --include-from FILE: Reads patterns to include from this file.
    --size-only: Skips files whose size matches.
    --ignore-existing: Skips files that the destination has.
    --existing: Updates only files that the destination has.
    --remove-source-files: Deletes each source file once it is copied.
    --delete-after: Deletes what the source lacks, after the transfer.
    --delete-excluded: Also deletes excluded files at the destination.
    --inplace: Writes straight into the destination's files.
    --append: Adds to the end of shorter files.
    --stats: Prints figures on the transfer.
    --info FLAGS: Picks what is reported.
    --list-only: Lists the source, and copies nothing.
    --numeric-ids: Keeps owners by number, and not by name.
    --chmod MODE: Changes the permissions of the copies.
    --rsync-path COMMAND: Starts rsync on the other machine with this.
    --timeout SECONDS: Gives up after this long with no data.
    --max-size SIZE: Skips larger files.
    --log-file FILE: Logs to this file.
  words:
    - {of: 1, is: a source}
    - {at: -1, like: '^[^/$]*:', is: "the destination, on another machine"}
    - {at: -1, is: the destination}
    - {like: '/$', unless: [-R, --files-from], is: "a source. The slash at its end means the folder's contents, and not the folder itself"}
    - {is: a source}
sshpass:
  summary: Runs a command such as `ssh`, and types its password.
  flags:
    -p PASSWORD: Uses this password, which other users may see in the list of processes.
    -f FILE: Reads the password from this file.
    -e: Reads the password from `SSHPASS`.
ping:
  words: [{with: [-n], of: 2, like: '^[0-9]+$', is: "on Windows, how many to send. Elsewhere that is `-c`, and this is read as an address"}]
wget:
  flags:
    -O --output-document FILE: Writes to this file, or with `-` to standard output.
    -P --directory-prefix FOLDER: Saves into this folder.
    -q --quiet: Prints no messages.
    -c --continue: Resumes a partial download.
    -r --recursive: Follows links, and downloads those too.
    -i --input-file FILE: Reads the addresses from this file.
    -S --server-response: Prints the server's headers.
    -nv --no-verbose: Prints only brief messages.
    -nc --no-clobber: Does not download a file that is already here.
    -nd --no-directories: Creates no folders.
    -np --no-parent: Never goes above the starting address.
    -nH --no-host-directories: Creates no folder for the host.
    --spider: Checks that it is there, and saves nothing.
    --no-check-certificate: Does not verify the server's certificate.
  words: [{is: an address to download}]
dig:
  flags:
    -x ADDRESS: Looks up the name of this address.
    -t TYPE: Asks for this type of record.
    -f FILE: Reads the questions from this file.
    "-4": Uses only IPv4.
    "-6": Uses only IPv6.
  words:
    - {like: '^\+short$', is: prints only the answer's values}
    - {like: '^\+noall$', is: turns off every part of the output}
    - {like: '^\+answer$', is: prints the answer section}
    - {like: '^\+trace$', is: follows the delegations down from the root servers}
    - {like: '^\+', is: an option of the query or its output}
    - {like: '^@', is: the server to ask}
    - {like: '^(?i:a|aaaa|any|cname|mx|ns|ptr|soa|srv|txt)$', is: the type of record to ask for}
    - {is: the name to look up}
host:
  summary: Looks up a name or an address in DNS.
  flags:
    -t TYPE: Asks for this type of record.
  words: &asked [{at: 1, is: what to look up}, {is: the server to ask}]
nslookup:
  summary: Looks up a name or an address in DNS.
  flag_style: whole
  words: *asked
hostname:
  flags:
    -f --fqdn --long: Prints the name with its domain.
    -s --short: Prints the name up to its first dot.
    -d --domain: Prints the domain.
    -i --ip-address: Prints the addresses that the name resolves to (Linux).
    -I --all-ip-addresses: Prints the addresses of the network interfaces (Linux).
    -A --all-fqdns: Prints every full name of the machine (Linux).
  words: [{is: the new name}]
ifconfig:
  summary: Shows or sets up network interfaces.
  flags:
    -a: Includes the interfaces that are down.
  words: [{at: 1, is: the interface}, {is: a setting for it}]
netstat:
  summary: Lists network connections and routes.
  flags:
    -a --all: Includes listening sockets.
    -n --numeric: Shows numbers, and not names.
    -r --route: Shows the routing table.
    -t --tcp: Shows TCP (Linux).
    -u --udp: Shows UDP (Linux).
    -l --listening: Shows only listening sockets (Linux).
    -p --program: Shows each socket's process (Linux).
