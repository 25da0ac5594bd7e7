command: git init
summary: Creates an empty repository.
recall: Which command turns an ordinary folder into a new Git repository?
levels:
  junior:
    what: Starts version control in a folder (directory), making it a repository.
    how: Run it once at the top of your project, or give a name to create the folder too.
    tradeoffs: It saves none of your files yet. They stay untracked until you add and commit them.
  mid:
    what: Writes the `.git` folder, with `HEAD` pointing at a branch that has no commit yet.
    how: >-
      `-b main` names the first branch; the setting `init.defaultBranch` does so for every new
      repository.
    tradeoffs: >-
      Use it only for a project with no history elsewhere. Starting afresh and then pulling from an
      existing remote leaves two unrelated histories.
  senior:
    what: Lays out an object store and refs from a template, with or without a working tree.
    how: "`--bare` makes a repository to push to, and `--shared=group` keeps it writable for a Unix group."
    tradeoffs: >-
      Running it again keeps the existing history, but choices such as the hash format are fixed at
      creation. A non-bare repository refuses pushes to its checked-out branch by default.
diagram:
  - {from: plain folder, via: gains, to: hidden .git folder}
  - {from: hidden .git folder, via: holds, to: empty object store}
  - {from: hidden .git folder, via: holds, to: HEAD naming an unborn branch}
pitfalls:
  - Run in your home folder, it makes everything beneath look like part of one project.
  - A repository created inside another is added to the outer one as a bare pointer, without its files.
portability: "`-b` needs Git 2.28. Unless configured otherwise, Git 2 names the first branch `master`."
flags:
  - {names: ["-b", "--initial-branch"], value: NAME, means: Names the first branch.}
  - {names: ["--bare"], means: "Creates a repository with no working files, for others to push to."}
  - {names: ["-q", "--quiet"], means: Prints only errors and warnings.}
  - {names: ["--shared"], means: Lets several users of one machine write to it.}
  - {names: ["--template"], value: FOLDER, means: Copies hooks and other starting files from this folder.}
operands:
  - the folder to make a repository of
examples:
  - command: git init -b main shop
    does: Creates `shop` as a repository whose first branch is `main`.
    prints: Initialized empty
  - command: git init --bare hub.git
    does: Creates a repository that can serve as a remote.
    prints: hub.git
links:
  - {title: git init manual, url: "https://git-scm.com/docs/git-init"}
questions:
  - id: git-init-existing-files
    skills: [read-status]
    question: A folder holds ten files, and you run `git init` in it. What state are they in?
    answer: Unchanged on disk, and not yet in any commit
    wrong:
      - {choice: Saved in a first commit, why: The new repository is empty. You make the first commit yourself.}
      - {choice: Moved into the `.git` folder, why: Your files stay where they are.}
      - {choice: "Staged, ready to be committed", why: Nothing is staged until you run `git add`.}
    explanation: Creating a repository only adds the hidden folder; you choose what it tracks.
  - id: git-init-twice
    skills: [read-history]
    kind: predict
    level: mid
    question: The repository is initialised twice. What commit count does this print?
    code: |-
      git init -q; git commit -q --allow-empty -m start
      git init -q; git rev-list --count HEAD
    answer: "1"
    wrong:
      - {choice: "0", why: A second run does not wipe the history.}
      - {choice: "2", why: Initialising never makes a commit.}
      - {choice: "3", why: "Only `git commit` added to the history, and it ran once."}
    explanation: In an existing repository it fills in missing pieces and leaves the commits alone.
