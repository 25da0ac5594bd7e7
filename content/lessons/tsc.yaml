command: tsc
summary: Checks TypeScript's types and compiles it to JavaScript.
recall: Which command is the TypeScript compiler?
levels:
  junior:
    what: Finds type mistakes in your code, and turns `.ts` files into `.js` (compiles them).
    how: Run it with no arguments in a project that has `tsconfig.json`. `--init` writes that file.
    tradeoffs: It does not run your program. Start the JavaScript that it writes with `node`.
  mid:
    what: A checker and an emitter, which can be used separately.
    how: "`--noEmit` only checks, `--watch` keeps checking, and `-p` picks another configuration."
    tradeoffs: >-
      By default it writes JavaScript even when it reports errors, unless you set `noEmitOnError`. Many
      bundlers strip types unchecked, so keep this step in CI.
  senior:
    what: A whole-program structural checker whose types are erased from the output.
    how: >-
      `-b` builds project references in order, `--incremental` caches work, and `--showConfig` prints
      the settings after `extends`.
    tradeoffs: >-
      Nothing is validated at run time, so data from outside needs real checks. `target` lowers syntax
      without adding polyfills, and `paths` does not rewrite imports.
diagram:
  - {from: .ts files, via: type check, to: error messages}
  - {from: .ts files, via: types erased, to: .js files}
  - {from: tsconfig.json, via: selects and configures, to: .ts files}
pitfalls:
  - Naming files on the command line means that `tsconfig.json` is not used.
  - "`as` and `any` silence an error without changing the value."
portability: >-
  From TypeScript 6, `strict` is on by default, and naming files beside a `tsconfig.json` is an error
  without `--ignoreConfig`.
flag_style: whole
flags:
  - {names: ["--noEmit"], means: Checks types and writes no JavaScript.}
  - {names: ["--init"], means: Writes a starting `tsconfig.json`.}
  - {names: ["-p", "--project"], value: PATH, means: Uses this configuration file or folder.}
  - {names: ["-w", "--watch"], means: Compiles again on every change.}
  - {names: ["-b", "--build"], means: Builds a project and those that it refers to.}
  - {names: ["--strict"], means: "Turns on the stricter checks, such as for null."}
  - {names: ["--outDir"], value: FOLDER, means: Writes the output in this folder.}
  - {names: ["--rootDir"], value: FOLDER, means: Names the source folder whose layout the output mirrors.}
  - {names: ["-t", "--target"], value: VERSION, means: Chooses the JavaScript version to write.}
  - {names: ["-m", "--module"], value: KIND, means: Chooses the module system to write.}
  - {names: ["-d", "--declaration"], means: Also writes `.d.ts` type files.}
  - {names: ["--sourceMap"], means: Also writes source maps.}
  - {names: ["--noEmitOnError"], means: Writes nothing if there is an error.}
  - {names: ["--skipLibCheck"], means: Does not check declaration files.}
  - {names: ["-i", "--incremental"], means: Saves information to speed up the next run.}
  - {names: ["--showConfig"], means: Prints the final settings.}
  - {names: ["--ignoreConfig"], means: Compiles the named files without `tsconfig.json`.}
  - {names: ["--pretty"], means: Formats errors with colour and context.}
  - {names: ["-v", "--version"], means: Prints the version.}
operands:
  - a file to compile, without `tsconfig.json`
uses:
  - {with: ["--noEmit"], does: "checks the types, and writes no JavaScript"}
  - {with: ["--init"], does: "writes a starting `tsconfig.json`"}
examples:
  - command: tsc --noEmit
    does: Checks the whole project without writing files.
    not_run: It needs TypeScript, which comes from the network.
  - command: tsc -p tsconfig.build.json --outDir dist
    does: Compiles with another configuration.
    not_run: It needs TypeScript, which comes from the network.
links:
  - {title: tsc options, url: "https://www.typescriptlang.org/docs/handbook/compiler-options.html"}
  - {title: TSConfig reference, url: "https://www.typescriptlang.org/tsconfig/"}
questions:
  - id: tsc-emits-anyway
    question: With default settings, `tsc` reports a type error in `app.ts`. What about `app.js`?
    answer: It is still written
    wrong:
      - {choice: It is not written, why: That needs the `noEmitOnError` setting.}
      - {choice: It is written without the faulty line, why: Only the types are removed.}
      - {choice: "It is written, and throws at that line", why: No checks are added to the output.}
    explanation: >-
      Checking and emitting are separate, so look at the exit code and not at whether a file appeared.
  - id: tsc-types-erased
    level: mid
    question: >-
      Code says `JSON.parse(text) as User`, and `tsc` accepts it. At run time the data lacks a required
      field. What happens on that line?
    answer: Nothing, and the field is later read as `undefined`
    wrong:
      - {choice: A `TypeError` is thrown, why: An assertion leaves no code behind.}
      - {choice: The field gets a default value, why: Types never create values.}
      - {choice: The result becomes `null`, why: The parsed object is passed on as it is.}
    explanation: Types exist only while compiling, so input has to be validated by real code.
