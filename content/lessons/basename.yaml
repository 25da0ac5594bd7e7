command: basename
summary: Keeps only the last part of a path.
recall: Which command strips the folders from a path and leaves the file's name?
levels:
  junior:
    what: Gives you a file's name without the folders before it (its directory path).
    how: "`basename docs/plan.txt` prints `plan.txt`."
    tradeoffs: It only trims text, so it does not check that the file exists.
  mid:
    what: Derives output names from input paths.
    how: A second argument is a suffix to remove, as in `basename "$f" .csv`.
    tradeoffs: >-
      You must know the suffix, since it takes no patterns. Files from different folders can end up
      with one name.
  senior:
    what: A lexical operation that drops trailing slashes before taking the last component.
    how: "`${path##*/}` does nearly the same without starting a process. Put `--` before untrusted input."
    tradeoffs: The expansion is far faster in a loop, but gives nothing for a path that ends in a slash.
diagram:
  - {from: path, via: trailing slashes dropped, to: last component}
  - {from: last component, via: suffix removed if given, to: name}
pitfalls:
  - An unquoted path with a space is read as a path and a suffix.
  - It does not read a pipe; pass the path as an argument.
flags:
  - {names: ["-a", "--multiple"], means: Treats every argument as a path.}
  - {names: ["-s", "--suffix"], value: SUFFIX, means: Removes this suffix from each name.}
operands:
  - the path to shorten
  - a suffix to remove (or another path, with `-a` or `-s`)
examples:
  - command: basename /var/log/app.log
    does: Prints the name alone.
    prints: app.log
  - command: basename data/sales.csv .csv
    does: Drops the extension too.
    prints: sales
links:
  - {title: GNU coreutils basename, url: "https://www.gnu.org/software/coreutils/manual/html_node/basename-invocation.html"}
  - {title: POSIX basename, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/basename.html"}
questions:
  - id: basename-suffix
    skills: [trim-a-variable]
    kind: predict
    question: What does this print?
    code: basename /backups/site.tar.gz .gz
    answer: site.tar
    wrong:
      - {choice: site, why: Only `.gz` was asked for.}
      - {choice: site.tar.gz, why: The second argument is removed from the end.}
      - {choice: /backups/site.tar, why: The folders are always dropped.}
    explanation: The folders go, and then exactly the suffix that you named.
  - id: basename-trailing-slash
    skills: [trim-a-variable]
    kind: predict
    level: mid
    question: What does this print?
    code: basename /srv/www/
    answer: www
    wrong:
      - {choice: www/, why: The slash is stripped first.}
      - {choice: /srv, why: That is the part that `dirname` keeps.}
      - {choice: /, why: Only the root itself gives that.}
    explanation: A slash at the end is ignored, so the last folder's name is the result.
