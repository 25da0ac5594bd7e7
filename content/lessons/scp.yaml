command: scp
summary: Copies files to or from another machine over SSH.
recall: Which command works like `cp`, but with `host:path` on one side and an SSH login?
levels:
  junior:
    what: Copies a file between your computer and a remote one, encrypted on the way.
    how: >-
      Give the source and then the destination. The remote side has a colon, as in `scp notes.txt
      web1:docs/`.
    tradeoffs: It overwrites a file of the same name without asking.
  mid:
    what: One-off transfers that reuse your SSH keys and `~/.ssh/config`.
    how: >-
      `-r` copies a directory recursively and `-P` sets the port. A remote path with no leading slash
      starts in that user's home.
    tradeoffs: An interrupted copy starts again from nothing. `rsync` sends only what differs.
  senior:
    what: A front end that has used the SFTP protocol since OpenSSH 9.0.
    how: >-
      `-O` falls back to the old protocol, whose paths pass through the remote shell. `-J` goes by way
      of a jump host.
    tradeoffs: >-
      A recursive copy follows symbolic links and duplicates their targets. Files are written in place,
      so readers may see half of one.
diagram:
  - {from: local file, via: scp, to: SSH connection}
  - {from: SSH connection, via: host:path, to: remote file}
pitfalls:
  - Without the colon, you get a local copy named after the host.
  - The port is `-P` here, though `ssh` uses `-p`.
  - Quote a remote wildcard, or your own shell tries to expand it.
flags:
  - {names: ["-r"], means: Copies directories recursively.}
  - {names: ["-P"], value: PORT, means: Connects to this port.}
  - {names: ["-p"], means: "Keeps modification times, access times and modes."}
  - {names: ["-i"], value: FILE, means: Logs in with this private key.}
  - {names: ["-F"], value: FILE, means: Reads this SSH configuration file.}
  - {names: ["-o"], value: OPTION, means: Sets an SSH configuration option.}
  - {names: ["-J"], value: HOST, means: Connects through this jump host.}
  - {names: ["-C"], means: Compresses the data on the way.}
  - {names: ["-l"], value: LIMIT, means: "Limits the speed, in kilobits a second."}
  - {names: ["-c"], value: CIPHER, means: Picks the cipher.}
  - {names: ["-S"], value: PROGRAM, means: Connects with this program in place of `ssh`.}
  - {names: ["-q"], means: Hides the progress meter and warnings.}
  - {names: ["-v"], means: Prints debugging messages.}
  - {names: ["-B"], means: Never asks for a password or passphrase.}
  - {names: ["-O"], means: Uses the old SCP protocol in place of SFTP.}
  - {names: ["-3"], means: Passes a copy between two remote hosts through this machine.}
  - {names: ["-4"], means: Uses IPv4 only.}
  - {names: ["-6"], means: Uses IPv6 only.}
operands:
  - the source, a local path or `host:path`
  - the destination if it comes last, and otherwise another source
examples:
  - command: scp report.pdf ada@web1:docs/
    does: Uploads a file into a folder under that user's home.
    not_run: It needs a network.
  - command: scp -r web1:/var/log/app .
    does: Downloads a whole folder to here.
    not_run: It needs a network.
links:
  - {title: "OpenBSD manual, scp", url: https://man.openbsd.org/scp}
questions:
  - id: scp-no-colon
    skills: [copy-files]
    kind: bug
    question: This prints no error, but nothing reaches the server. Why?
    code: scp site.zip ada@web1
    answer: With no colon, the copy is local
    wrong:
      - {choice: The server must be named first, why: "The source comes first, as with `cp`."}
      - {choice: An archive can be sent only with `-r`, why: That option is for directories.}
    explanation: A file named `ada@web1` now sits in your folder. Ending the word with `:` makes it a host.
  - id: scp-port
    kind: type
    level: mid
    question: SSH on the host `db` listens on port 2222. With `scp`, copy `dump.sql` to `/tmp/` there.
    answer: scp -P 2222 dump.sql db:/tmp/
    accept:
      - scp -P 2222 dump.sql db:/tmp
      - scp -P 2222 dump.sql db:/tmp/dump.sql
      - scp -o Port=2222 dump.sql db:/tmp/
    wrong:
      - {choice: scp -p 2222 dump.sql db:/tmp/, why: That reads 2222 as a file to copy.}
    explanation: The capital letter sets the port, since the small one preserves times and modes.
