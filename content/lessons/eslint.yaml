command: eslint
summary: Finds likely mistakes in JavaScript by reading it.
recall: Which linter reports problems such as unused variables in JavaScript?
levels:
  junior:
    what: Points out suspicious code without running it, which is called linting.
    how: Give it a file or folder (directory). Each message has a line, a column and the name of the rule.
    tradeoffs: A clean result does not prove that the program works. You still need tests.
  mid:
    what: Applies the rules in `eslint.config.js`, each set to off, warn or error.
    how: >-
      `--fix` rewrites what can be corrected mechanically. Silence one case with an
      `eslint-disable-next-line` comment that names the rule.
    tradeoffs: >-
      Warnings do not fail a run, so they pile up unless you set `--max-warnings`. Leave layout to a
      formatter.
  senior:
    what: A syntax-tree visitor, configured by an array in which later matching entries win.
    how: >-
      `--print-config FILE` shows the merged result. The exit code is 1 for findings and 2 for a broken
      configuration.
    tradeoffs: >-
      Rules that use type information catch more, but cost about as much as a compile. `--cache` works
      file by file, so it can miss effects across files.
diagram:
  - {from: source file, via: parsed into, to: syntax tree}
  - {from: syntax tree, via: visited by, to: configured rules}
  - {from: configured rules, via: report, to: warnings and errors}
  - {from: warnings and errors, via: "--fix, where possible", to: source file}
pitfalls:
  - "`--fix` edits files in place, so commit first."
  - Let the shell expand `**` and it may miss subfolders. Quote the pattern.
portability: ESLint 9 reads `eslint.config.js` by default, and 10 no longer supports `.eslintrc` files.
flags:
  - {names: ["--fix"], means: "Corrects what it can, in place."}
  - {names: ["--fix-dry-run"], means: Works out the fixes without saving them.}
  - {names: ["-c", "--config"], value: FILE, means: Uses this configuration file.}
  - {names: ["--no-config-lookup"], means: Does not look for a configuration file.}
  - {names: ["--rule"], value: RULE, means: Sets a rule for this run.}
  - {names: ["--max-warnings"], value: COUNT, means: Fails if there are more warnings than this.}
  - {names: ["--quiet"], means: Reports errors only.}
  - {names: ["-f", "--format"], value: NAME, means: Chooses the report's format.}
  - {names: ["-o", "--output-file"], value: FILE, means: Writes the report to a file.}
  - {names: ["--ext"], value: EXTENSIONS, means: Names file extensions to check.}
  - {names: ["--ignore-pattern"], value: GLOB, means: Skips matching files.}
  - {names: ["--cache"], means: Checks only files that changed.}
  - {names: ["--print-config"], value: FILE, means: Prints the settings that apply to a file.}
  - {names: ["--init"], means: Starts the configuration wizard.}
  - {names: ["-v", "--version"], means: Prints the version.}
operands:
  - a file, folder or quoted pattern to check
exit_answers:
  - {code: 1, means: "it found an error, or too many warnings"}
examples:
  - command: eslint src
    does: Checks everything under `src`.
    not_run: It needs ESLint, which comes from the network.
  - command: eslint --fix --max-warnings 0 .
    does: Fixes what it can, and fails on anything left.
    not_run: It needs ESLint, which comes from the network.
links:
  - {title: ESLint command line, url: "https://eslint.org/docs/latest/use/command-line-interface"}
questions:
  - id: eslint-autofix
    kind: type
    question: Have `eslint` check `app.js` and correct whatever it can automatically.
    answer: eslint --fix app.js
    accept:
      - npx eslint --fix app.js
      - npx eslint app.js --fix
      - eslint --fix ./app.js
    explanation: Problems with a mechanical remedy are rewritten, and the rest are still reported.
  - id: eslint-warnings-pass
    skills: [exit-status]
    level: mid
    question: In CI, a plain `eslint .` prints 12 warnings and no errors. What is its exit code?
    answer: 0, so the job passes
    wrong:
      - {choice: "1, so the job fails", why: "That takes an error, or a limit on warnings."}
      - {choice: "12, one for each warning", why: The code is not a count.}
      - {choice: "2, meaning warnings only", why: 2 means that the linter itself could not run properly.}
    explanation: Only rules set to error affect the result by default.
