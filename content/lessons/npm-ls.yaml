command: npm ls
aliases: [npm list]
summary: Shows the installed packages as a tree.
recall: Which command shows the package versions actually present in `node_modules`?
levels:
  junior:
    what: Lists the libraries (dependencies) installed in this project, with their versions.
    how: Run it alone for the ones that you asked for, or add `-g` for those installed machine-wide.
    tradeoffs: It says what you have, not whether anything newer exists. `npm outdated` does that.
  mid:
    what: Compares the installed tree with what the manifests require.
    how: Name a package to see every path that leads to it, or use `--all` for the whole tree.
    tradeoffs: >-
      "deduped" is harmless, and means that one copy is shared. "invalid" and "missing" mean that the
      install does not match the manifest.
  senior:
    what: A view of the logical dependency graph, not of the folders on disk.
    how: >-
      Script with `--json --all`, add `--omit=dev` to see what ships, or read the lock alone with
      `--package-lock-only`.
    tradeoffs: >-
      It exits non-zero on a missing or invalid package while still printing the tree. Two versions of a
      library that expects to be a singleton are legal here and break at run time.
diagram:
  - {from: node_modules, via: read into, to: dependency tree}
  - {from: package.json ranges, via: checked against, to: dependency tree}
  - {from: dependency tree, via: mismatch, to: "missing, invalid or extraneous"}
pitfalls:
  - Since npm 7, indirect packages are hidden unless you ask for them.
  - An "extraneous" package works for you but is not recorded, so others will not get it.
flags:
  - {names: ["-a", "--all"], means: Shows indirect dependencies too.}
  - {names: ["--depth"], value: LEVELS, means: Limits how deep the tree goes.}
  - {names: ["-g", "--global"], means: Lists machine-wide packages.}
  - {names: ["--json"], means: Prints JSON.}
  - {names: ["-p", "--parseable"], means: Prints one folder on each line.}
  - {names: ["-l", "--long"], means: Adds descriptions.}
  - {names: ["--omit"], value: TYPE, means: "Leaves out `dev`, `optional` or `peer` packages."}
  - {names: ["--package-lock-only"], means: Reads the lock file instead of `node_modules`.}
operands:
  - a package to trace
exit_answers:
  - {code: 1, means: "the named package is not installed, or the tree has a missing or invalid package"}
examples:
  - command: npm ls
    does: Lists the project's direct dependencies.
    setup: >-
      mkdir -p node_modules/greet && echo '{"name":"greet","version":"1.0.0"}' >
      node_modules/greet/package.json && echo '{"dependencies":{"greet":"^1.0.0"}}' > package.json
    prints: greet@1.0.0
  - command: npm ls --all --json
    does: Gives the whole tree to a script.
    setup: echo '{"name":"shop"}' > package.json
    prints: "\"name\": \"shop\""
links:
  - {title: npm ls, url: "https://docs.npmjs.com/cli/commands/npm-ls"}
questions:
  - id: npm-ls-trace
    kind: type
    question: With npm's listing command, show which version of `express` this project has installed.
    answer: npm ls express
    wrong:
      - {choice: npm view express, why: "That asks the registry, and says nothing about your project."}
    accept:
      - npm list express
      - npm ls express --depth=0
      - npm list express --depth=0
    explanation: A name narrows the tree to the branches that end at that package.
  - id: npm-ls-deduped
    level: mid
    question: "`npm ls --all` prints `ms@2.1.3 deduped` under one package. What does that mean?"
    answer: It shares a copy listed elsewhere in the tree
    wrong:
      - {choice: "It was removed, and must be installed again", why: "It is present, and that package can load it."}
      - {choice: Its version conflicts with the range requested, why: That would be marked as invalid.}
      - {choice: Its author has deprecated it, why: Deprecation is a warning at install time.}
    explanation: One installed copy satisfies several dependants, so it is not repeated.
