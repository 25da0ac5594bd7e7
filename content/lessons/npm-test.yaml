command: npm test
aliases: [npm t]
summary: Runs the project's `test` script.
recall: Which short command runs a Node.js project's checks, whatever runner it uses?
levels:
  junior:
    what: Checks that the project still works, by running its tests.
    how: Run it before you commit. If it fails, read upwards to the first failing test.
    tradeoffs: >-
      A pass covers only what the tests look at. A new project's script is a placeholder that always
      fails.
  mid:
    what: A fixed entry point to whichever runner the `test` script names.
    how: >-
      Hand options to the runner after `--`. A `pretest` script runs first, and stops everything if it
      fails.
    tradeoffs: >-
      Every project starts the same way, but the options differ between Jest, Vitest and Node's own
      runner. Some stay open, watching for changes.
  senior:
    what: A contract with CI that consists of one exit code.
    how: Chain steps with `&&`, and set `CI=true`, which many runners take as a request to run once.
    tradeoffs: >-
      A `;` or a pipe in the script can hide a failure behind a later success. Some runners also pass
      when they find no tests, so watch the count.
diagram:
  - {from: pretest, via: succeeds, to: test script}
  - {from: test script, via: exits 0, to: "posttest, then success"}
  - {from: test script, via: any other code, to: failure}
pitfalls:
  - "`posttest` is skipped after a failure, so it is no place for cleaning up."
  - It does not set `NODE_ENV=test`, though some runners do.
flags:
  - {names: ["-s", "--silent"], means: Hides npm's own messages.}
  - {names: ["--ignore-scripts"], means: Skips `pretest` and `posttest`.}
  - {names: ["-w", "--workspace"], value: NAME, means: Tests one workspace.}
  - {names: ["--workspaces"], means: Tests every workspace.}
  - {names: ["--if-present"], means: Succeeds quietly if there is no test script.}
operands:
  - an argument passed to the test script
examples:
  - command: npm test
    does: Runs the whole suite.
    setup: >-
      echo '{"scripts":{"test":"node --test"}}' > package.json && echo 'require("node:test")("adds", ()
      => {})' > sum.test.js
    prints: adds
  - command: npm test -- sum.test.js
    does: Passes one file's name to the runner.
    setup: >-
      echo '{"scripts":{"test":"node --test"}}' > package.json && echo 'require("node:test")("adds", ()
      => {})' > sum.test.js
    prints: adds
links:
  - {title: npm test, url: "https://docs.npmjs.com/cli/commands/npm-test"}
questions:
  - id: npm-test-verdict
    skills: [exit-status]
    question: How does `npm test` decide that the tests failed?
    answer: From the script's exit code
    wrong:
      - {choice: From the word FAIL in the output, why: npm does not read what is printed.}
      - {choice: From any text on stderr, why: Warnings go there in passing runs too.}
      - {choice: From a report file, why: It looks for no file.}
    explanation: Zero is a pass and anything else is a failure, whichever runner is used.
  - id: npm-test-hidden-failure
    skills: [exit-status, redirect-errors]
    kind: predict
    level: senior
    question: The `false` stands for a failing suite. What status is printed?
    code: |-
      echo '{"scripts":{"test":"false; echo done"}}' > package.json
      npm test > /dev/null 2>&1; echo $?
    answer: "0"
    wrong:
      - {choice: "1", why: "That was the status of `false`, but another command ran after it."}
      - {choice: "127", why: "That means a missing command, and both of these exist."}
      - {choice: "2", why: The status does not count commands or failures.}
    explanation: A shell line reports its last command's status, so the failure is lost.
