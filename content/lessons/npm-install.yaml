command: npm install
aliases: [npm i, npm add]
summary: Installs a project's packages, or adds new ones.
recall: Which command adds a library to a Node.js project?
levels:
  junior:
    what: Downloads libraries (dependencies) into the project's `node_modules` folder (directory).
    how: Alone, it gets everything in `package.json`. With a name, it adds that library and records it.
    tradeoffs: One library can bring hundreds of others. Add only what you need.
  mid:
    what: Reconciles the manifest with the lock file, and updates the lock where they disagree.
    how: >-
      `-D` records a tool needed only for development, `name@1.2.3` picks a version, and `-E` saves it
      without a range.
    tradeoffs: >-
      `-g` puts a program on your PATH, but the project neither records it nor can import it. Keep a
      project's tools local.
  senior:
    what: A tree solver that hoists shared versions, nests conflicting ones and enforces peer ranges.
    how: >-
      `--package-lock-only` resolves without unpacking, and `--ignore-scripts` stops install hooks from
      running.
    tradeoffs: >-
      `--legacy-peer-deps` silences a conflict without settling it, and clean installs may then need the
      flag too. Fix the range or add an override.
diagram:
  - {from: requested range, via: locked version fits, to: reuse that version}
  - {from: requested range, via: nothing locked fits, to: resolve and update the lock}
  - {from: reuse that version, via: unpack, to: node_modules}
  - {from: resolve and update the lock, via: unpack, to: node_modules}
pitfalls:
  - Deleting the lock file to cure an error can upgrade everything at once.
  - With `NODE_ENV=production`, development dependencies are left out.
portability: >-
  Up to npm 11, dependencies' install scripts run by default. npm 12 blocks them until you approve them.
flags:
  - {names: ["-D", "--save-dev"], means: Records the package as needed only for development.}
  - {names: ["-S", "--save"], means: "Records the package, which is the default."}
  - {names: ["-E", "--save-exact"], means: Records the exact version instead of a range.}
  - {names: ["--no-save"], means: Installs without recording the package.}
  - {names: ["-g", "--global"], means: Installs for the machine instead of the project.}
  - {names: ["--omit"], value: TYPE, means: "Leaves out `dev`, `optional` or `peer` packages."}
  - {names: ["--ignore-scripts"], means: Runs no install scripts.}
  - {names: ["--legacy-peer-deps"], means: Ignores peer dependencies.}
  - {names: ["--package-lock-only"], means: Updates the lock file without installing.}
  - {names: ["--install-links"], means: Copies a local folder's package instead of linking it.}
  - {names: ["-f", "--force"], means: Carries on despite conflicts and other safety checks.}
  - {names: ["--dry-run"], means: Reports what would change.}
  - {names: ["--offline"], means: Uses only the cache.}
  - {names: ["--no-audit"], means: Skips the vulnerability report.}
  - {names: ["--no-fund"], means: Skips the funding message.}
  - {names: ["-w", "--workspace"], value: NAME, means: Installs for one workspace.}
operands:
  - a package to add, by name, `name@version`, folder or tarball
uses:
  - {with: ["--dry-run"], does: only says what it would install}
examples:
  - command: npm install --offline --no-audit ./greet
    does: Adds a package from a local folder.
    setup: >-
      mkdir greet && echo '{"name":"greet","version":"1.0.0"}' > greet/package.json && echo '{}' >
      package.json
    prints: added 1 package
  - command: npm install -D typescript
    does: Adds a development tool.
    not_run: It needs a network.
links:
  - {title: npm install, url: "https://docs.npmjs.com/cli/commands/npm-install"}
questions:
  - id: npm-install-dev
    kind: type
    question: With npm, add `prettier` to the project as a development-only dependency.
    answer: npm install -D prettier
    wrong:
      - {choice: npm install prettier, why: That records it as needed in production.}
    accept: [npm i -D prettier, npm add -D prettier]
    explanation: It is saved under `devDependencies`, which a production install can leave out.
  - id: npm-global-install
    kind: bug
    level: mid
    question: "`app.js` has `require('lodash')`, and fails with \"Cannot find module\". Why?"
    code: |-
      npm install -g lodash
      node app.js
    answer: Global packages are not searched for imports
    wrong:
      - {choice: The terminal has to be restarted after an install, why: "That can matter for PATH, which imports do not use."}
      - {choice: The install needed `sudo`, why: "It would land in the same place, owned by root."}
      - {choice: The name needs `./` before it, why: That is for your own files.}
    explanation: >-
      Node looks in `node_modules` beside and above the file, so install the library in the project.
