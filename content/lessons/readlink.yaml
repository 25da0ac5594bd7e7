command: readlink
summary: Prints where a symbolic link points.
recall: Which command prints just the path that is stored inside a symlink?
levels:
  junior:
    what: Shows the target of a shortcut file, which is called a symbolic link or symlink.
    how: >-
      `readlink current` prints the path saved in the link. Add `-f` to follow every link and get the
      full (absolute) path.
    tradeoffs: Without an option, an ordinary file gives no output at all.
  mid:
    what: Reads one hop of a link, or resolves a whole chain.
    how: >-
      A relative target is counted from the link's own directory. `-e` demands that the final file
      exists, while `-f` lets the last part be missing.
    tradeoffs: Getting an answer does not prove that the target is there.
  senior:
    what: Exposes the link's raw contents, as the system call of that name does.
    how: >-
      `readlink /proc/PID/exe` names a Linux process's binary. Scripts resolve `$0` with it to find
      their real directory.
    tradeoffs: >-
      A link can be repointed between your check and your use. `realpath` is the clearer tool for
      canonical names.
diagram:
  - {from: link, via: readlink, to: stored path}
  - {from: stored path, via: -f follows the rest, to: absolute path}
pitfalls:
  - A trailing slash makes the system follow the link first, so plain `readlink dir/` prints nothing.
portability: macOS has had `-f` only since 12.3, and has no `-e` or `-m`.
flags:
  - {names: ["-f", "--canonicalize"], means: Follows every link to an absolute path. Only the last part may be missing.}
  - {names: ["-e", "--canonicalize-existing"], means: "Follows every link, and fails unless all parts exist."}
  - {names: ["-m", "--canonicalize-missing"], means: "Follows every link, and lets any part be missing."}
  - {names: ["-n", "--no-newline"], means: Leaves off the final newline.}
  - {names: ["-q", "-s", "--quiet", "--silent"], means: Hides most error messages.}
  - {names: ["-v", "--verbose"], means: Reports errors.}
  - {names: ["-z", "--zero"], means: Ends each result with a NUL byte.}
operands:
  - the link to read
uses:
  - {with: ["-f", "-e", "-m"], does: "prints the absolute path, with every link followed"}
exit_answers:
  - {code: 1, means: "the path is not a symbolic link, or could not be resolved"}
examples:
  - command: readlink current
    does: Shows which release the link names.
    setup: ln -s releases/v2 current
    prints: releases/v2
  - command: readlink -f latest
    does: Follows a chain to the real file.
    setup: touch app.log; ln -s app.log today; ln -s today latest
    prints: /app.log
links:
  - {title: GNU coreutils readlink, url: https://www.gnu.org/software/coreutils/manual/html_node/readlink-invocation.html}
questions:
  - id: readlink-one-hop
    skills: [symbolic-links]
    kind: predict
    question: What does this print?
    code: touch real; ln -s real mid; ln -s mid top; readlink top
    answer: mid
    wrong:
      - {choice: real, why: Reaching the end of the chain takes `-f`.}
      - {choice: top, why: That is the link's own name.}
    explanation: With no option it reads a single link and goes no further.
  - id: readlink-dangling
    skills: [broken-links]
    kind: predict
    level: mid
    question: No file called `gone` exists. What does this print?
    code: ln -s gone note; readlink note || echo failed
    answer: gone
    wrong:
      - {choice: failed, why: "That would take `-e`, which checks the target."}
      - {choice: note, why: "It prints the contents of the link, not its name."}
    explanation: A link holds only text, which can be read whether or not it leads anywhere.
