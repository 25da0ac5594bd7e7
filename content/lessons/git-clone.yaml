command: git clone
summary: Copies a repository into a new folder.
recall: Which command downloads a whole repository, history included, for the first time?
levels:
  junior:
    what: Gets you your own copy of a project (a repository).
    how: Give it the address, then `cd` into the folder (directory) that it makes.
    tradeoffs: You need it only once for each project. After that, `git pull` brings the updates.
  mid:
    what: Creates a repository, adds `origin`, fetches, and checks out the default branch.
    how: "`-b` starts on another branch or tag, and `--recurse-submodules` fills in nested repositories."
    tradeoffs: >-
      `--depth 1` is quick, but leaves `log`, `blame` and `bisect` with no past to read. It also fetches
      just one branch.
  senior:
    what: A transfer that can be cut down by depth, by branch or by kind of object.
    how: >-
      `--filter=blob:none` takes every commit and fetches file contents on demand, and `--sparse` limits
      the checkout.
    tradeoffs: >-
      A partial clone needs the server again whenever it lacks a blob. From a local path, objects are
      hard-linked and `--depth` is ignored unless you write `file://`.
diagram:
  - {from: source repository, via: history copied to, to: new .git folder}
  - {from: source repository, via: remembered as, to: origin}
  - {from: new .git folder, via: default branch checked out, to: working files}
pitfalls:
  - It refuses a destination folder that already has something in it.
  - An address such as `git@host:team/app.git` needs an SSH key, even for a public project.
flags:
  - {names: ["-b", "--branch"], value: NAME, means: Checks out this branch or tag.}
  - {names: ["--depth"], value: COUNT, means: Takes only this many commits of history.}
  - {names: ["--single-branch"], means: Takes only one branch's history.}
  - {names: ["--recurse-submodules", "--recursive"], means: Clones the submodules too.}
  - {names: ["--filter"], value: FILTER, means: Leaves some objects on the server until they are needed.}
  - {names: ["--sparse"], means: Checks out only the top-level files at first.}
  - {names: ["--bare"], means: Makes a copy with no working files.}
  - {names: ["--mirror"], means: Makes a bare copy of every ref.}
  - {names: ["-o", "--origin"], value: NAME, means: Uses this name instead of `origin`.}
  - {names: ["-n", "--no-checkout"], means: Writes no working files.}
  - {names: ["-q", "--quiet"], means: Shows no progress.}
operands:
  - the address or path of the repository
  - the folder to create
examples:
  - command: git clone hub.git shop
    does: Copies a repository on this machine into `shop`.
    setup: git init -q --bare hub.git
  - command: git clone --depth 1 https://github.com/git/git.git
    does: Downloads only the latest snapshot.
    not_run: It needs a network.
links:
  - {title: git clone manual, url: "https://git-scm.com/docs/git-clone"}
questions:
  - id: git-clone-into
    skills: [clone-and-remotes]
    kind: type
    question: Copy the repository at `https://example.com/app.git` into a new folder called `demo`.
    answer: git clone https://example.com/app.git demo
    accept:
      - git clone https://example.com/app.git ./demo
      - git clone https://example.com/app.git demo/
    explanation: A second argument replaces the folder name that would be taken from the address.
  - id: git-clone-local-branches
    skills: [clone-and-remotes, branches]
    kind: predict
    level: mid
    question: The source has three branches. How many local branches does the copy start with?
    code: |-
      git init -q src; git -C src commit -q --allow-empty -m a
      git -C src branch x; git -C src branch y
      git clone -q src copy; git -C copy branch | grep -c .
    answer: "1"
    wrong:
      - {choice: "3", why: "All three are fetched, but as remote-tracking branches such as `origin/x`."}
      - {choice: "0", why: The default branch is created and checked out.}
      - {choice: "4", why: Remote-tracking branches are listed only with `-r` or `-a`.}
    explanation: Only the default branch gets a local name; the others get one when you switch to them.
