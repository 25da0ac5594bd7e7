command: npm init
aliases: [npm create]
summary: Creates a project's `package.json`.
recall: Which command starts a new Node.js project by writing its manifest?
levels:
  junior:
    what: Starts a JavaScript project in the current folder (directory).
    how: Answer its questions, or add `-y` to take the defaults.
    tradeoffs: It writes one small file, and no code or libraries. You can edit every answer afterwards.
  mid:
    what: Writes a manifest or, given a name, hands over to a project generator.
    how: >-
      `npm init vite` downloads and runs the package `create-vite`. Put the generator's own flags after
      `--`.
    tradeoffs: >-
      A generator saves setting up, but runs with your permissions and chooses many dependencies for
      you.
  senior:
    what: An additive manifest writer, whose defaults come from the `init-*` settings.
    how: >-
      `-w packages/api` creates a workspace and registers it in the root. Follow up with `npm pkg set`
      in scripts.
    tradeoffs: >-
      The default manifest can be published. Set `"private": true` on an application so that a stray
      publish is refused.
diagram:
  - {from: folder name and defaults, via: plus your answers, to: package.json}
  - {from: generator's name, via: prefixed with create-, to: generator runs}
pitfalls:
  - It uses the folder that you are in, so make and enter the project's folder first.
  - A package's name must be lower case, with no spaces.
flags:
  - {names: ["-y", "--yes"], means: Accepts the defaults without asking.}
  - {names: ["--scope"], value: SCOPE, means: Puts the package's name under a scope such as `@team`.}
  - {names: ["-w", "--workspace"], value: FOLDER, means: Creates a workspace in this folder.}
operands:
  - a generator to download and run, named without `create-`
examples:
  - command: npm init -y
    does: Writes a manifest with default values.
    setup: mkdir shop && cd shop
    prints: "\"name\": \"shop\""
  - command: npm init vite@latest shop
    does: Generates a web project in `shop`.
    not_run: It needs a network.
links:
  - {title: npm init, url: "https://docs.npmjs.com/cli/commands/npm-init"}
questions:
  - id: npm-init-creates
    kind: predict
    question: What is in the folder afterwards?
    code: mkdir app; cd app; npm init -y > /dev/null; echo *
    answer: package.json
    wrong:
      - {choice: index.js package.json, why: "The manifest mentions `index.js`, but you write that file."}
      - {choice: node_modules package.json, why: Nothing has been installed yet.}
      - {choice: package-lock.json package.json, why: The lock file arrives with the first install.}
    explanation: Only the manifest is written.
  - id: npm-init-with-name
    level: mid
    question: Hoping to name your project, you type `npm init shop`. What does npm try to do?
    answer: Fetch and run a package called `create-shop`
    wrong:
      - {choice: Write a manifest whose name is `shop`, why: The name comes from the folder or from your answer.}
      - {choice: Make a `shop` folder and start there, why: It makes no folder from that argument.}
      - {choice: Add `shop` as a dependency, why: That is what `npm install` would do.}
    explanation: The argument selects a generator from the registry, which may be anyone's code.
