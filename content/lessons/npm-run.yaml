command: npm run
aliases: [npm run-script]
summary: Runs a script named in `package.json`.
recall: Which command starts a Node.js project's named task, such as `build`?
levels:
  junior:
    what: Starts one of the project's ready-made tasks (scripts).
    how: "`npm run build` runs the line called `build` under `\"scripts\"`. With no name it lists them."
    tradeoffs: The same name does different things in different projects. Read the line before you trust it.
  mid:
    what: Runs a shell line from the project's root, with `node_modules/.bin` at the front of PATH.
    how: >-
      Arguments for the script go after `--`. Scripts named `preNAME` and `postNAME` run before and
      after it.
    tradeoffs: >-
      Everyone gets the project's own tool versions without a global install. Long lines are hard to
      read in JSON, so move them to a file.
  senior:
    what: A thin wrapper over `sh` or `cmd.exe`, which exports `npm_package_*` and `INIT_CWD`.
    how: >-
      `--workspaces --if-present` fans a task out across a monorepo, and `-s` keeps npm's banner out of
      piped output.
    tradeoffs: >-
      Extra arguments are appended to the whole line, so only the last command of a chain gets them. As
      a container's main process it may not pass signals on reliably, so start `node` directly.
diagram:
  - {from: script's name, via: looked up in package.json, to: shell line}
  - {from: node_modules/.bin, via: put first on PATH, to: shell line}
  - {from: shell line, via: its exit code becomes, to: npm's exit code}
pitfalls:
  - "`npm build` is not a command. Only a few names, such as `start` and `test`, work without `run`."
  - "\"command not found\" inside a script usually means that the packages are not installed yet."
portability: On Windows scripts run in `cmd.exe`, where `NAME=value command` and single quotes do not work. PowerShell can swallow a bare `--`, so write `'--'` there.
flags:
  - {names: ["-s", "--silent"], means: Hides npm's own messages.}
  - {names: ["--if-present"], means: Succeeds quietly if there is no such script.}
  - {names: ["--ignore-scripts"], means: Skips the pre and post scripts.}
  - {names: ["-w", "--workspace"], value: NAME, means: Runs the script in one workspace.}
  - {names: ["--workspaces"], means: Runs the script in every workspace.}
  - {names: ["--script-shell"], value: SHELL, means: Uses this shell.}
operands:
  - the script's name
  - an argument passed to the script
examples:
  - command: npm run
    does: Lists the project's scripts.
    setup: echo '{"name":"shop","scripts":{"build":"echo built"}}' > package.json
    prints: build
  - command: npm run greet -- world
    does: Passes an argument to a script.
    setup: echo '{"scripts":{"greet":"echo hello"}}' > package.json
    prints: hello world
links:
  - {title: npm scripts, url: "https://docs.npmjs.com/cli/using-npm/scripts"}
questions:
  - id: npm-run-named
    kind: type
    question: Run the script called `lint` from the project's `package.json`, using npm.
    answer: npm run lint
    wrong:
      - {choice: npm lint, why: Your own script names need `run` before them.}
    accept: [npm run-script lint]
    explanation: npm looks the name up under `scripts` and hands that line to a shell.
  - id: npm-run-dashes
    kind: bug
    level: mid
    question: The `dev` script's server never receives the `--port` option. Why?
    code: npm run dev --port=4000
    answer: npm takes the option as its own, as no `--` comes first
    wrong:
      - {choice: Scripts cannot be given arguments, why: "They can, once npm knows where its own options end."}
      - {choice: "The value needs a space, not `=`", why: "Either way, the option does not reach the script."}
      - {choice: Options belong before the script's name, why: "There too, they are read by npm."}
    explanation: Everything after a bare double dash is appended to the script's line.
