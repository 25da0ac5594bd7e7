command: git remote
summary: Manages the names of other copies of the repository.
recall: Which command lists or changes the addresses that Git fetches from and pushes to?
levels:
  junior:
    what: Keeps an address book of the places where your project is shared (its remotes).
    how: "`-v` lists the names and addresses. `git remote add origin URL` adds one."
    tradeoffs: >-
      Adding an address transfers nothing and does not check it. A typo shows up at the first fetch or
      push.
  mid:
    what: Edits the nicknames behind `origin/main` and the like.
    how: >-
      `set-url` changes an address, as from HTTPS to SSH. On a fork, add the original project as
      `upstream`.
    tradeoffs: >-
      `origin` is only the name that cloning chooses. Removing a name deletes its remote-tracking
      branches here, and nothing on the server.
  senior:
    what: Writes a URL and a fetch refspec into the repository's configuration.
    how: >-
      `set-url --push` sends pushes elsewhere, `set-branches` narrows what is fetched, and `set-head
      origin -a` relearns the default branch.
    tradeoffs: >-
      A token embedded in the URL is stored as plain text and printed by `-v`. Use a credential helper
      or an SSH key.
diagram:
  - {from: name such as origin, via: stands for, to: URL}
  - {from: URL, via: fetched into, to: origin/main and others}
pitfalls:
  - "\"remote origin already exists\" means that you want `set-url`, not `add`."
  - Adding an address does not create the repository on the server.
flags:
  - {names: ["-v", "--verbose"], means: Shows the addresses as well as the names.}
  - {names: ["--push"], means: Works on the address used for pushing.}
  - {names: ["-f"], after: [add], means: Fetches straight away.}
  - {names: ["-a", "--auto"], after: [set-head], means: Asks the server for its default branch.}
operands:
  - the remote's name
  - its address, or its new name
subcommands:
  add: Records a new name and address.
  remove: Forgets a remote and its remote-tracking branches.
  rm: Forgets a remote, as `remove` does.
  rename: Changes a remote's name.
  set-url: Changes a remote's address.
  get-url: Prints a remote's address.
  show: Asks a remote about its branches.
  prune: Drops remote-tracking branches that are gone from the server.
  update: Fetches from the remotes.
  set-head: Records which branch is a remote's default.
examples:
  - command: git remote add origin https://example.com/shop.git
    does: Records where the project is shared.
    setup: git init -q
  - command: git remote -v
    does: Lists each name with its addresses.
    setup: git init -q && git remote add origin ../hub.git
    prints: (fetch)
links:
  - {title: git remote manual, url: "https://git-scm.com/docs/git-remote"}
questions:
  - id: git-remote-add-upstream
    skills: [clone-and-remotes]
    kind: type
    question: Record the repository at `../team.git` as a remote named `upstream`.
    answer: git remote add upstream ../team.git
    explanation: The name comes first and the address second.
  - id: git-remote-remove-effect
    skills: [clone-and-remotes]
    level: mid
    question: What does `git remote remove origin` delete?
    answer: Its settings and your `origin/*` refs
    wrong:
      - {choice: The repository that is hosted on the server, why: The server is not contacted.}
      - {choice: Your local branches that tracked it, why: "They stay, and merely lose their upstream."}
      - {choice: Every commit that was ever fetched from it, why: Commits that your branches reach are kept.}
    explanation: It forgets the address and the local record of that copy's branches.
