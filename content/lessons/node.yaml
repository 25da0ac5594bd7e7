command: node
summary: Runs JavaScript outside a browser.
recall: Which command runs a JavaScript file on your own machine?
levels:
  junior:
    what: Runs a JavaScript program in the terminal.
    how: >-
      Give it a file, as in `node app.js`. Alone, it opens a prompt for trying things (a REPL), which
      Ctrl+D leaves.
    tradeoffs: >-
      There is no web page here, so `document` and `window` do not exist. You get files and the network
      instead.
  mid:
    what: A runtime with two module systems, a test runner and a file watcher.
    how: >-
      `-p` prints an expression, `--test` runs tests, and `--watch` restarts on changes. Options for the
      runtime go before the script's name.
    tradeoffs: >-
      `import` and `require` follow different rules. Set `"type"` in `package.json`, or use `.mjs` and
      `.cjs`, to say which you mean.
  senior:
    what: V8 on an event loop, with your JavaScript on one thread and I/O handled around it.
    how: >-
      Debug with `--inspect-brk` and profile with `--cpu-prof`. `--max-old-space-size` sets the heap
      limit in megabytes.
    tradeoffs: >-
      One long synchronous task stalls every request, so move such work to a worker. `process.exit()`
      can cut off pending output; set `process.exitCode` instead.
diagram:
  - {from: script, via: runs to its end, to: event loop}
  - {from: event loop, via: timer or I/O is ready, to: callback}
  - {from: callback, via: returns to, to: event loop}
  - {from: event loop, via: nothing left to wait for, to: exit}
pitfalls:
  - A server keeps running and holds the terminal. Stop it with Ctrl+C.
  - "`require('util.js')` looks for a package. Your own file needs `./` in front."
portability: "`--test` needs Node.js 18, `--watch` 18.11 and `--env-file` 20.6. Check with `node -v`."
flag_style: whole
flags:
  - {names: ["-e", "--eval"], value: CODE, means: Runs this code instead of a file.}
  - {names: ["-p", "--print"], value: CODE, means: Runs this code and prints its value.}
  - {names: ["-c", "--check"], means: Checks the syntax without running anything.}
  - {names: ["-r", "--require"], value: MODULE, means: Loads a module first.}
  - {names: ["--import"], value: MODULE, means: Loads an ES module first.}
  - {names: ["--input-type"], value: TYPE, means: Treats code from `-e` or stdin as `module` or `commonjs`.}
  - {names: ["--test"], means: Finds and runs test files.}
  - {names: ["--test-name-pattern"], value: PATTERN, means: Runs only tests whose names match.}
  - {names: ["--test-reporter"], value: NAME, means: Chooses the format of the test report.}
  - {names: ["--watch"], means: Restarts when a file changes.}
  - {names: ["--env-file"], value: FILE, means: Loads environment variables from a file.}
  - {names: ["--inspect"], means: Lets a debugger attach.}
  - {names: ["--inspect-brk"], means: Waits for a debugger before the first line.}
  - {names: ["--cpu-prof"], means: Writes a CPU profile on exit.}
  - {names: ["--enable-source-maps"], means: Shows original source lines in stack traces.}
  - {names: ["--max-old-space-size"], means: "Sets the heap limit in megabytes, after an equals sign."}
  - {names: ["-v", "--version"], means: Prints the version.}
operands:
  - the script to run
  - an argument for the script
uses:
  - {with: ["-c"], does: "checks a program's syntax, and runs nothing"}
examples:
  - command: node hello.js
    does: Runs a script.
    setup: echo 'console.log("hello")' > hello.js
    prints: hello
  - command: node -p "require('./package.json').version"
    does: Prints one field of a JSON file.
    setup: echo '{"version":"1.4.0"}' > package.json
    prints: "1.4.0"
links:
  - {title: Node.js command-line options, url: "https://nodejs.org/api/cli.html"}
questions:
  - id: node-eval-silent
    kind: predict
    question: What does this print?
    code: node -e '1 + 1'; node -p '2 + 3'
    answer: "5"
    wrong:
      - {choice: 2 5, why: "`-e` runs the code without printing its value."}
      - {choice: "2", why: "It is `-p` that prints, and `-e` that stays quiet."}
      - {choice: 2 + 3, why: "The text is run as JavaScript, not echoed."}
    explanation: Both expressions are evaluated, but only the second result is shown.
  - id: node-event-order
    kind: predict
    level: senior
    question: What does this print?
    code: |-
      node -e 'const o = []; process.on("exit", () => console.log(o.join(" ")));
      setTimeout(() => o.push("timer"), 0); Promise.resolve().then(() => o.push("promise")); o.push("main")'
    answer: main promise timer
    wrong:
      - {choice: timer promise main, why: "That is the order of the source, but callbacks wait for the script to end."}
      - {choice: main timer promise, why: Settled promises are handled before the loop reaches any timer.}
      - {choice: promise main timer, why: Even a settled promise calls back only after the running code finishes.}
    explanation: The script runs to its end, then microtasks drain, and only then do timers fire.
