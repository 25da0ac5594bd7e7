command: git
summary: Records a project's history as a chain of snapshots.
recall: Which program keeps a project's version history, with commits and branches?
levels:
  junior:
    what: Saves versions of your project (commits), so that you can compare them, share them and go back.
    how: >-
      Every action is a subcommand. The daily loop is to edit, `git add` what belongs together, then
      `git commit`.
    tradeoffs: >-
      It can only bring back what you gave it. An edit that was never staged or committed has no copy
      anywhere.
  mid:
    what: A tool that moves content between three places, the working tree, the index and the commits.
    how: >-
      Options before the subcommand are for Git itself. `-C` picks the folder, and `-c` sets a
      configuration value for one run.
    tradeoffs: >-
      Every clone normally holds the whole history, so work is fast and offline but large binaries weigh
      on everyone. Deleting a file later does not shrink the history.
  senior:
    what: A content-addressed store of blobs, trees and commits, with refs as movable names on top.
    how: >-
      Inspect objects with `cat-file -p` and resolve names with `rev-parse`. Scripts should use such
      plumbing, or a `--porcelain` format.
    tradeoffs: >-
      A commit's id covers its parents, so changing one commit changes the id of every descendant. Hooks
      and repository configuration can run programs, so distrust a `.git` folder that arrives in an
      archive.
diagram:
  - {from: working tree, via: add, to: index}
  - {from: index, via: commit, to: local history}
  - {from: local history, via: push, to: remote}
  - {from: remote, via: fetch, to: local history}
pitfalls:
  - Git looks upwards for a `.git` folder, so a command in the wrong place can act on a parent's repository.
  - Long output opens in a pager. Press `q` to leave it.
  - A committed password stays in the history after you delete the file. Change the password.
portability: >-
  macOS and Windows usually ignore letter case in file names, so two tracked files that differ only in
  case collide there.
flags:
  - {names: ["-C"], value: FOLDER, means: Runs as if started in this folder.}
  - {names: ["-c"], value: NAME=VALUE, means: Sets a configuration value for this run only.}
  - {names: ["-P", "--no-pager"], means: "Prints straight to the terminal, with no pager."}
  - {names: ["-p", "--paginate"], means: Sends the output through a pager.}
  - {names: ["--git-dir"], value: FOLDER, means: Names the repository's data folder.}
  - {names: ["--work-tree"], value: FOLDER, means: Names the folder that holds the working files.}
  - {names: ["-v", "--version"], means: Prints Git's version.}
  - {names: ["-h", "--help"], means: Shows help.}
  - {names: ["-p"], after: [cat-file], means: Prints the object's content.}
  - {names: ["-t"], after: [cat-file], means: Prints the object's type.}
  - {names: ["-v", "--verbose"], after: [check-ignore], means: Names the rule that matches.}
  - {names: ["--tags"], after: [describe], means: Uses lightweight tags too.}
  - {names: ["--lost-found"], after: [fsck], means: Saves dangling objects under `.git/lost-found`.}
  - {names: ["-n", "--line-number"], after: [grep], means: Puts each line's number before it.}
  - {names: ["-i", "--ignore-case"], after: [grep], means: Treats capital and small letters alike.}
  - {names: ["-r"], after: [ls-tree], means: Goes into folders.}
  - {names: ["--name-only"], after: [ls-tree], means: Prints only the names.}
  - {names: ["--is-ancestor"], after: [merge-base], means: Answers by exit code whether the first commit leads to the second.}
  - {names: ["--count"], after: [rev-list], means: Prints only how many commits there are.}
  - {names: ["--short"], after: [rev-parse], means: Shortens the id.}
  - {names: ["--abbrev-ref"], after: [rev-parse], means: Prints a short name instead of an id.}
  - {names: ["--show-toplevel"], after: [rev-parse], means: Prints the working tree's top folder.}
  - {names: ["-s", "--summary"], after: [shortlog], means: Prints only a count for each author.}
  - {names: ["-n", "--numbered"], after: [shortlog], means: Orders the authors by their number of commits.}
  - {names: ["--init"], after: [submodule], means: Sets up submodules that are not yet initialised.}
  - {names: ["--recursive"], after: [submodule], means: Includes nested submodules.}
  - {names: ["-b"], value: BRANCH, after: [worktree], means: Creates this branch for the new working folder.}
subcommands:
  am: Applies emailed patches as commits.
  apply: Applies a patch to the files without committing.
  archive: Packs one commit's files into a tar or zip file.
  cat-file: Prints a stored object's content, type or size.
  check-ignore: Says whether ignore rules cover a path.
  describe: Names a commit after the nearest tag behind it.
  format-patch: Writes commits out as patch files.
  fsck: Checks the stored objects for damage.
  gc: Compresses the repository and drops old unreachable objects.
  hash-object: Computes the id that some content would be stored under.
  help: Opens a subcommand's manual.
  ls-files: Lists the files in the index.
  ls-remote: Lists a remote's branches and tags.
  ls-tree: Lists the files in a commit.
  merge-base: Finds the best common ancestor of two commits.
  rev-list: Lists or counts commit ids.
  rev-parse: Turns a name into a commit id, or reports the repository's paths.
  shortlog: Summarises commits by author.
  submodule: Manages other repositories pinned inside this one.
  symbolic-ref: Reads or sets the branch that a name such as HEAD points to.
examples:
  - command: git --version
    does: Shows which release is installed.
    prints: git version
  - command: git -C shop status
    does: Asks about the repository in `shop` without moving there.
    setup: git init -q shop
    prints: No commits yet
links:
  - {title: git manual, url: "https://git-scm.com/docs/git"}
  - {title: The Pro Git book, url: "https://git-scm.com/book/en/v2"}
questions:
  - id: git-history-home
    skills: [start-a-repository]
    question: You delete the hidden `.git` folder of a project that was never pushed. What is left?
    answer: Today's files, with no history
    wrong:
      - choice: The history, but none of the files
        why: The working files sit beside `.git`. It is the history that lives inside.
      - choice: Everything, since Git rebuilds that folder
        why: There is nothing to rebuild it from. That folder was the repository.
      - {choice: "Everything, since GitHub keeps a copy", why: Nothing reaches a server until you push it.}
    explanation: All commits, branches and stashes are stored in that one folder.
  - id: git-same-content-one-blob
    skills: [stage-and-commit, count-distinct]
    kind: predict
    level: senior
    question: Two files hold the same text. How many distinct object ids does this count?
    code: |-
      git init -q; echo hi > a; echo hi > b; git add a b
      git rev-parse :a :b | sort -u | grep -c .
    answer: "1"
    wrong:
      - {choice: "2", why: "A file's name is kept in the index or a tree, and plays no part in its blob's id."}
      - {choice: "0", why: Staging already writes the blob. No commit is needed.}
      - {choice: "3", why: "Only the two staged paths are looked up, and no tree is listed."}
    explanation: A blob's id is a hash of its content, so equal files share one object.
  - id: git-other-folder
    skills: [read-status]
    kind: type
    level: mid
    question: Without changing directory, run Git's `status` on the repository in the folder `api`.
    answer: git -C api status
    wrong:
      - {choice: git status api, why: That limits the current repository's report to one path.}
    accept: [git -C ./api status, git -C api/ status]
    explanation: "`-C` belongs to Git itself, so it goes before the subcommand."
