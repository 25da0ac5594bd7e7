command: npm ci
summary: Installs exactly what the lock file lists, from scratch.
recall: Which command gives a clean, repeatable install of a Node.js project's locked packages?
levels:
  junior:
    what: Installs the same library versions that the rest of the team has, as the lockfile records them.
    how: Run it with no arguments, after cloning or pulling a project.
    tradeoffs: It cannot add a library. Use `npm install` for that.
  mid:
    what: A frozen install, which empties `node_modules` first and never writes the lock file.
    how: Use it in pipelines and images, with `--omit=dev` for production.
    tradeoffs: >-
      It repeats all the unpacking each time, so it is slower than an install with little to do. Hand
      edits inside `node_modules` are lost.
  senior:
    what: Validates the lock against the manifest, then checks each tarball against its recorded hash.
    how: >-
      Cache `~/.npm` keyed on the lock file, not `node_modules`. Put flags that shape the tree in the
      project's `.npmrc`.
    tradeoffs: >-
      A lock fixes package contents, but not the Node.js version or what install scripts download. It
      reproduces a malicious version just as faithfully.
diagram:
  - {from: package.json, via: compared with, to: lock file}
  - {from: lock file, via: they disagree, to: error}
  - {from: lock file, via: they agree, to: node_modules emptied and refilled}
pitfalls:
  - It fails without a lock file, so commit `package-lock.json`.
  - Leaving out development packages before the build step removes the compiler too.
flags:
  - {names: ["--omit"], value: TYPE, means: "Leaves out `dev`, `optional` or `peer` packages."}
  - {names: ["--include"], value: TYPE, means: "Installs this kind of package, even if omitted elsewhere."}
  - {names: ["--ignore-scripts"], means: Runs no install scripts.}
  - {names: ["--legacy-peer-deps"], means: Ignores peer dependencies.}
  - {names: ["--prefer-offline"], means: Uses cached data without checking that it is fresh.}
  - {names: ["--offline"], means: Uses only the cache.}
  - {names: ["--no-audit"], means: Skips the vulnerability report.}
  - {names: ["--no-fund"], means: Skips the funding message.}
  - {names: ["--dry-run"], means: Reports what would be installed.}
examples:
  - command: npm ci --offline --no-audit
    does: Rebuilds `node_modules` without using the network.
    setup: >-
      mkdir greet && echo '{"name":"greet","version":"1.0.0"}' > greet/package.json && echo '{}' >
      package.json && npm install --offline --no-audit ./greet > /dev/null
    prints: added 1 package
  - command: npm ci --omit=dev
    does: Installs only what production needs.
    not_run: It needs a network.
links:
  - {title: npm ci, url: "https://docs.npmjs.com/cli/commands/npm-ci"}
questions:
  - id: npm-ci-vs-install
    level: mid
    question: >-
      Someone adds a dependency to `package.json` by hand and leaves the lock file alone. What does `npm
      ci` do?
    answer: Stops with an error
    wrong:
      - {choice: Installs it and updates the lock file, why: That is the behaviour of `npm install`.}
      - {choice: Installs the locked packages and ignores it, why: The two files are compared first.}
      - {choice: Removes it from `package.json`, why: Neither file is ever written.}
    explanation: It demands that the two files agree, which catches a forgotten lock update before it ships.
  - id: npm-ci-which-version
    question: >-
      The manifest allows `^2.0.0`, the lock file says 2.1.0, and 2.5.0 is the newest release. Which
      does `npm ci` install?
    answer: 2.1.0, whatever has been released since
    wrong:
      - {choice: "2.5.0, the newest that fits", why: Moving within a range is the job of `npm update`.}
      - {choice: "2.0.0, the lowest that fits", why: "The range is only checked, not resolved again."}
      - {choice: Whichever is already on disk, why: The installed packages are removed first.}
    explanation: The lock file decides, so every machine gets the same version.
