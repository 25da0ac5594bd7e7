command: chown
summary: Changes the owner and group of files.
recall: Which command hands a file to a different owner?
levels:
  junior:
    what: Changes whose file it is (its ownership).
    how: Name the new owner, then the file. `owner:group` sets both, and `ls -l` shows the result.
    tradeoffs: Giving a file to another user takes root, so it usually follows `sudo`.
  mid:
    what: Repairs files that were created by the wrong account.
    how: >-
      `-R` covers a tree, and `:group` changes the group alone. You may move your own files to a group
      that you belong to.
    tradeoffs: A recursive run on the wrong path cannot be undone, because the old owners are not recorded.
  senior:
    what: Writes numeric ids into the inode; names are only a lookup.
    how: >-
      Use numbers for container volumes, where names map differently. `-h` changes a link and not its
      target.
    tradeoffs: >-
      It can clear setuid and setgid bits, so set modes afterwards. In an image build it copies each
      file into a new layer.
diagram:
  - {from: user and group names, via: looked up, to: numeric ids}
  - {from: numeric ids, via: stored in, to: inode}
  - {from: inode, via: decides, to: whose permissions apply}
pitfalls:
  - "`\"$dir\"/*` misses dot files and the folder itself."
  - Taking over system folders to silence an installer can break `sudo` and other programs.
portability: The group of root is `root` on Linux and `wheel` on macOS.
flags:
  - {names: ["-R", "--recursive"], means: Changes everything under a folder too.}
  - {names: ["-h", "--no-dereference"], means: Changes a symbolic link itself.}
  - {names: ["-v", "--verbose"], means: Names each file processed.}
  - {names: ["--reference"], value: FILE, means: Copies the owner and group of this file (GNU).}
operands:
  - the new owner, as `user`, `user:group` or `:group`
  - a file or folder to change
examples:
  - command: chown ":$(id -g)" report.txt
    does: Puts a file in your primary group.
    setup: touch report.txt
  - command: sudo chown -R www-data:www-data uploads
    does: Hands a folder to the web server's account.
    not_run: It needs root.
links:
  - {title: GNU coreutils chown, url: "https://www.gnu.org/software/coreutils/manual/html_node/chown-invocation.html"}
  - {title: POSIX chown, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/chown.html"}
questions:
  - id: chown-both
    skills: [change-permissions]
    kind: type
    question: You are root. With one `chown`, give `app.db` the owner `deploy` and the group `web`.
    answer: chown deploy:web app.db
    accept:
      - sudo chown deploy:web app.db
    wrong:
      - {choice: chown deploy web app.db, why: That treats `web` as a file to change.}
    explanation: A colon joins the user and the group into one argument.
  - id: chown-numeric
    skills: [read-permissions]
    level: senior
    question: >-
      A container writes a file to a Linux host's folder as its user `app`, uid 1000. On the host, uid
      1000 is `deploy`. With no id remapping, who owns it there?
    answer: "`deploy`, by the shared number"
    wrong:
      - {choice: "`app`, from the container", why: Names are not saved with files.}
      - {choice: "`root`, who runs the daemon", why: The process that writes the file decides.}
      - {choice: "`nobody`, as a fallback", why: "The number is known on the host, so no fallback is needed."}
    explanation: Only the number is stored, and each system shows its own name for it.
