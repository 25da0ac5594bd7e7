command: apt
aliases: [apt-get]
summary: Installs, upgrades and removes software on Debian and Ubuntu.
recall: Which command installs system packages on Ubuntu?
levels:
  junior:
    what: Gets programs from your system's catalogue. It is a package manager.
    how: >-
      `sudo apt update` refreshes the catalogue, and `sudo apt install jq` installs a program with all
      that it needs (its dependencies).
    tradeoffs: Changes affect every user of the machine, so read the list before you agree.
  mid:
    what: Manages system packages from the configured repositories.
    how: "`remove` leaves configuration behind, and `purge` deletes that too. `-s` previews an install, upgrade or removal."
    tradeoffs: A stable release keeps old versions and patches them, so language tools may lag.
  senior:
    what: A dependency solver and downloader on top of `dpkg`.
    how: >-
      In scripts use `apt-get`, whose interface is stable. In a Dockerfile, refresh and install in one
      `RUN`.
    tradeoffs: >-
      Package scripts run as root, so adding a repository trusts its owner with the machine. There is no
      rollback.
diagram:
  - {from: repositories, via: update, to: local package lists}
  - {from: local package lists, via: install, to: programs on this machine}
pitfalls:
  - In a fresh container, "Unable to locate package" usually means that the lists have not been fetched.
  - "`search`, `show` and `list` are not subcommands of `apt-get`."
portability: Fedora uses `dnf`, Alpine `apk`, and macOS usually Homebrew.
flags:
  - {names: ["-y", "--yes", "--assume-yes"], means: Agrees to the changes without asking.}
  - {names: ["-s", "--simulate", "--dry-run"], means: "Shows what would happen, and changes nothing."}
  - {names: ["-q", "--quiet"], means: Prints less.}
  - {names: ["-f", "--fix-broken"], means: Tries to mend broken dependencies.}
  - {names: ["-d", "--download-only"], means: Fetches packages without installing them.}
  - {names: ["-o", "--option"], value: SETTING, means: Sets a configuration option.}
  - {names: ["-t", "--target-release"], value: RELEASE, means: Prefers packages from this release.}
  - {names: ["--no-install-recommends"], means: Leaves out packages that are only recommended.}
  - {names: ["--only-upgrade"], means: "Upgrades the named packages, and skips those not installed."}
  - {names: ["--reinstall"], means: Installs again what is already there.}
  - {names: ["--purge"], means: Deletes the configuration of whatever is removed.}
  - {names: ["--installed"], means: Lists only installed packages.}
  - {names: ["--upgradable"], means: Lists only packages with a newer version.}
operands:
  - a package's name
subcommands:
  update: Refreshes the lists of available packages.
  upgrade: Installs newer versions, removing nothing.
  full-upgrade: Upgrades, removing packages if it must.
  dist-upgrade: Upgrades, removing packages if it must.
  install: Installs packages and their dependencies.
  reinstall: Installs packages again.
  remove: Removes packages, keeping their configuration.
  purge: Removes packages and their system configuration.
  autoremove: Removes dependencies that nothing needs now.
  search: Searches names and descriptions.
  show: Describes a package.
  list: Lists packages.
  policy: Shows which version would be installed, and from where.
  clean: Deletes downloaded package files.
uses:
  - {with: ["-s"], does: "previews a change to the packages, and makes none"}
  - {with: ["update"], does: "refreshes the package lists, and installs nothing"}
  - {with: ["search", "show", "list", "policy"], does: "looks packages up, and changes nothing"}
examples:
  - command: sudo apt update && sudo apt install jq
    does: Refreshes the lists, then installs a program.
    not_run: It needs root and a network.
links:
  - {title: apt(8) manual, url: https://manpages.debian.org/stable/apt/apt.8.en.html}
questions:
  - id: apt-update
    question: What does `sudo apt update` change?
    answer: The record of which versions are available
    wrong:
      - {choice: Every installed program, why: Nothing is installed by it.}
      - {choice: The release of the operating system, why: "That is a separate, much larger step."}
    explanation: It fetches the catalogue only. Installing what is newer is the job of `upgrade`.
  - id: apt-cached-layer
    level: senior
    question: >-
      A Dockerfile has `apt-get update` and `apt-get install` in separate `RUN` lines. Months later,
      adding a package gives 404 errors. Why?
    answer: The cached lists name files that are gone
    wrong:
      - {choice: Each `RUN` loses the files of the one before it, why: Files carry over from layer to layer.}
      - {choice: The install needs `sudo`, why: Missing rights give a permission error.}
    explanation: The first layer is reused unchanged, while the mirror has moved on to newer versions.
