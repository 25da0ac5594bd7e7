command: npm
summary: Manages a JavaScript project's packages and scripts.
recall: Which package manager comes with Node.js?
levels:
  junior:
    what: Fetches the libraries (packages) that a JavaScript project needs, and runs its tasks.
    how: >-
      Work in the folder (directory) with `package.json`. `npm install` gets the libraries, and `npm run`
      lists the tasks.
    tradeoffs: >-
      Each package is a stranger's code that will run on your machine. Check the spelling of a name
      before you install it.
  mid:
    what: Keeps three things in step, the wanted ranges, the lock file and `node_modules`.
    how: >-
      `outdated` shows what has newer releases, `update` moves within your ranges, and `explain` says
      why a package is there.
    tradeoffs: >-
      Commit `package-lock.json` and ignore `node_modules`. Mixing in Yarn or pnpm gives you two lock
      files that disagree.
  senior:
    what: A registry client configured by flags, then the environment, then project and user `.npmrc` files.
    how: >-
      `-w` targets one workspace, `overrides` forces a transitive version, and `pkg get` and `pkg set`
      edit the manifest from scripts.
    tradeoffs: >-
      Hoisting lets code import packages that it never declared, until the tree changes. Map private
      scopes to your own registry so that a public namesake cannot be installed.
diagram:
  - {from: package.json, via: ranges resolved into, to: package-lock.json}
  - {from: package-lock.json, via: exact versions fetched from, to: registry}
  - {from: registry, via: unpacked into, to: node_modules}
pitfalls:
  - In a folder with no `package.json`, it may act on a parent folder's project.
  - Running it with `sudo` leaves files owned by root, which break later runs.
flags:
  - {names: ["-v", "--version"], means: Prints npm's version.}
  - {names: ["-g", "--global"], means: Works on machine-wide packages instead of the project's.}
  - {names: ["--prefix"], value: FOLDER, means: Treats this folder as the project.}
  - {names: ["-w", "--workspace"], value: NAME, means: Works in one workspace.}
  - {names: ["--workspaces"], means: Works in every workspace.}
  - {names: ["--registry"], value: URL, means: Uses this registry.}
  - {names: ["--json"], means: Prints JSON.}
  - {names: ["-s", "--silent"], means: Hides npm's own messages.}
  - {names: ["--loglevel"], value: LEVEL, means: Sets how much npm reports.}
  - {names: ["--offline"], means: Uses only the cache.}
  - {names: ["--dry-run"], means: "Reports what would change, where the command supports it."}
  - {names: ["--no-git-tag-version"], after: [version], means: Makes no commit or tag.}
  - {names: ["--no-audit"], means: Skips the vulnerability report.}
  - {names: ["--no-fund"], means: Skips the funding message.}
  - {names: ["-f", "--force"], means: Switches off several safety checks.}
  - {names: ["-h", "--help"], means: Shows help.}
subcommands:
  start: Runs the project's `start` script.
  uninstall: Removes a package and its entry in `package.json`.
  update: Moves packages to the newest versions that their ranges allow.
  outdated: Lists packages that have newer releases.
  explain: Shows why a package is installed.
  view: Shows a package's details from the registry.
  pkg: Reads or edits fields of `package.json`.
  version: Raises the project's version and, in a repository, commits and tags it.
  publish: Uploads the package to the registry.
  link: Links a local package into another project.
  exec: Runs a package's program.
  config: Reads or changes npm's settings.
  cache: Inspects or clears the download cache.
  prune: Removes packages that nothing needs.
  dedupe: Shares duplicate packages where it can.
  login: Signs in to a registry.
examples:
  - command: npm pkg get version
    does: Reads one field of the manifest.
    setup: echo '{"name":"shop","version":"1.4.0"}' > package.json
    prints: "1.4.0"
  - command: npm outdated
    does: Compares installed versions with the registry's.
    not_run: It needs a network.
links:
  - {title: npm command reference, url: "https://docs.npmjs.com/cli/commands/npm"}
  - {title: package.json, url: "https://docs.npmjs.com/cli/configuring-npm/package-json"}
questions:
  - id: npm-what-to-commit
    skills: [ignore-files]
    question: Which of these should normally stay out of an npm project's Git repository?
    answer: "`node_modules`"
    wrong:
      - {choice: "`package-lock.json`", why: "It gives everyone the same versions, so it belongs in the repository."}
      - {choice: "`package.json`", why: Without it nobody knows what the project needs.}
      - {choice: "`.gitignore`", why: The team shares its ignore rules by committing them.}
    explanation: >-
      The installed packages are large, can be specific to a platform, and can be rebuilt from the lock
      file.
  - id: npm-caret-range
    level: mid
    question: >-
      A dependency is listed as `^1.4.2`. Which is the highest of these versions that `npm update` may
      choose?
    answer: "1.9.0"
    wrong:
      - {choice: "1.4.9", why: Stopping at patch releases is the meaning of `~`.}
      - {choice: "2.0.0", why: A caret never crosses into the next major version.}
      - {choice: "1.4.2", why: "That would be an exact pin, written with no symbol."}
    explanation: >-
      From 1.0.0 upwards, a caret allows any later minor or patch release of the same major version.
