programs: [npm, npx, node, nodejs, yarn, pnpm, tsc, eslint]
openers: [Node.js]

rules:
  - id: node-import-extension
    says:
      - 'ERR_MODULE_NOT_FOUND\]: Cannot find module ''(?P<path>[^'']+)'''
    evidence:
      meant: with_extension(path) if not find_all(path, "\\.[cm]?[jt]sx?$")
    cause: The import of {{ path }} leaves off the extension of {{ meant }}.
    look: Find the `import` in the file that the error names.
    understand: ES modules need the whole file name, unlike `require`.
    fix: Add the extension to the import.
    seen:
      - setup: echo 'import "./util"' > app.mjs; touch util.js
        command: node app.mjs
        needs: [node]
        exit: 1
        output: |-
          node:internal/modules/run_main:123
              triggerUncaughtException(
              ^

          Error [ERR_MODULE_NOT_FOUND]: Cannot find module '/home/learner/project/util' imported from /home/learner/project/app.mjs
          Did you mean to import "./util.js"?
            code: 'ERR_MODULE_NOT_FOUND',
            url: 'file:///home/learner/project/util'
          }

          Node.js v20.20.2

  - id: node-local-as-package
    says:
      - Cannot find (?:module|package) '(?P<name>[^'./][^']*)'
    evidence:
      local: is_file(name ~ ".js") or is_file(name)
    cause: '{{ name }} is your own file, but without `./` Node looked for a package of that name.'
    look: Find the `require` or `import`.
    understand: A bare name is looked up in `node_modules`.
    fix: Start the path with `./`.
    seen:
      - setup: echo 'require("util2")' > app.js; touch util2.js
        command: node app.js
        needs: [node]
        exit: 1
        output: |-
          node:internal/modules/cjs/loader:1210
            throw err;
            ^

          Error: Cannot find module 'util2'
          Require stack:
          - /home/learner/project/app.js
            code: 'MODULE_NOT_FOUND',
            requireStack: [ '/home/learner/project/app.js' ]
          }

          Node.js v20.20.2

  - id: node-package-missing
    says:
      - Cannot find (?:module|package) '(?P<name>[^'./:][^':]*)'
    cause: 'Node cannot find {{ name }} among the installed packages: it is not installed in this project, or is not a name that Node can resolve.'
    look: '`npm ls {{ name }}` shows whether it is there.'
    understand: Node looks in `node_modules`, which is not kept in the repository. Global packages are not searched.
    fix: Run `npm install` if `package.json` lists it, and otherwise check the name and `npm install {{ name }}`.
    seen:
      - setup: echo 'require("express")' > app.js
        command: node app.js
        needs: [node]
        exit: 1
        output: |-
          node:internal/modules/cjs/loader:1210
            throw err;
            ^

          Error: Cannot find module 'express'
          Require stack:
          - /home/learner/project/app.js
            code: 'MODULE_NOT_FOUND',
            requireStack: [ '/home/learner/project/app.js' ]
          }

          Node.js v20.20.2

  - id: node-relative-missing
    says:
      - Cannot find module '(?P<path>\.[^']+)'
    evidence:
      meant: '[near_path(path ~ ".js") or near_path(path)]'
    cause: The code requires {{ path }}, and Node finds no such file from there.{% if meant[0] %} It looks like a typo for {{ meant[0] }}.{% endif %}
    look: The require stack names the file that asked for it.
    understand: A relative path starts from that file's folder, and letter case counts.
    fix: Correct the path.
    seen:
      - setup: echo 'require("./confg")' > app.js; touch config.js
        command: node app.js
        needs: [node]
        exit: 1
        output: |-
          node:internal/modules/cjs/loader:1210
            throw err;
            ^

          Error: Cannot find module './confg'
          Require stack:
          - /home/learner/project/app.js
            code: 'MODULE_NOT_FOUND',
            requireStack: [ '/home/learner/project/app.js' ]
          }

          Node.js v20.20.2

  - id: node-old-hash
    certainty: probable
    says:
      - ERR_OSSL_EVP_UNSUPPORTED
    cause: A package, often an old webpack, uses an algorithm that Node 17 and later have turned off.
    look: '`node --version` shows yours, and the stack trace names the package.'
    understand: Those versions of Node use OpenSSL 3, which leaves out old algorithms such as MD4.
    fix: Upgrade that package, or use the version of Node that the project was made for.
    seen:
      - command: npm run build
        not_run: it needs an old webpack
        output: '  code: ''ERR_OSSL_EVP_UNSUPPORTED'''

  - id: node-import-in-commonjs
    says:
      - Cannot use import statement outside a module|Unexpected token 'export'|ERR_REQUIRE_ESM
    cause: ES module code (`import`, `export`) was loaded as CommonJS.
    look: Look for `"type"` in `package.json`.
    understand: Node has two module systems, chosen by that field or by the file's extension.
    fix: 'Set `"type": "module"`, or name the file `.mjs`.'
    seen:
      - setup: echo 'import fs from "fs"' > app.cjs
        command: node app.cjs
        needs: [node]
        exit: 1
        output: |-
          (node:23768) Warning: To load an ES module, set "type": "module" in the package.json or use the .mjs extension.
          (Use `node --trace-warnings ...` to show where the warning was created)
          /home/learner/project/app.cjs:1
          import fs from "fs"
          ^^^^^^

          SyntaxError: Cannot use import statement outside a module

          Node.js v20.20.2

  - id: node-require-in-module
    says:
      - (?P<name>require|module|__dirname|exports) is not defined in ES module scope
    cause: '{{ name }} belongs to CommonJS, and this file is an ES module.'
    look: 'Look for `"type": "module"` in `package.json`, or an `.mjs` extension.'
    understand: An ES module uses `import`, `export` and `import.meta`.
    fix: Use those, or name the file `.cjs`.
    seen:
      - setup: echo 'require("fs")' > app.mjs
        command: node app.mjs
        needs: [node]
        exit: 1
        output: |-
          file:///home/learner/project/app.mjs:1
          require("fs")
          ^

          ReferenceError: require is not defined in ES module scope, you can use import instead

          Node.js v20.20.2

  - id: node-browser-global
    says:
      - 'ReferenceError: (?P<name>document|window|alert|prompt|localStorage) is not defined'
    cause: '{{ name }} exists only in a browser, and this code ran in Node.'
    look: The first lines of the error show where it is used.
    understand: Node has the language, but no web page.
    fix: Load the script from an HTML page, or leave that part out.
    seen:
      - command: node -e 'document.title'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          document.title
          ^

          ReferenceError: document is not defined

          Node.js v20.20.2

  - id: node-not-defined
    says:
      - 'ReferenceError: (?P<name>\S+) is not defined'
    cause: The code uses {{ name }}, which is not defined at that point.
    look: The first lines of the error give the file and line.
    understand: A name must be declared or imported, in scope, and spelt with the same capitals.
    fix: Correct the spelling, or declare it.
    seen:
      - command: node -e 'consol.log(1)'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          consol.log(1)
          ^

          ReferenceError: consol is not defined

          Node.js v20.20.2

  - id: node-before-declaration
    says:
      - 'ReferenceError: Cannot access ''(?P<name>[^'']+)'' before initialization'
    cause: The code uses {{ name }} before the line that declares it has run.
    look: The first lines of the error show the early use.
    understand: A `let` or `const` cannot be read until then.
    fix: Move the declaration up.
    seen:
      - command: node -e 'console.log(n); let n = 1'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          console.log(n); let n = 1
                      ^

          ReferenceError: Cannot access 'n' before initialization

          Node.js v20.20.2

  - id: node-undefined-property
    says:
      - Cannot read properties of (?P<value>undefined|null) \(reading '(?P<name>[^']+)'\)
    cause: The code read {{ name }} from a value that is {{ value }}.
    look: Go to the first line of the stack, and print what stands before the dot.
    understand: 'The fault is earlier: something did not return or hold what you expected.'
    fix: Make sure that it is set, or use `?.` if it may be absent.
    seen:
      - command: node -e 'let user; user.name'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          let user; user.name
                         ^

          TypeError: Cannot read properties of undefined (reading 'name')

          Node.js v20.20.2

  - id: node-not-a-function
    says:
      - 'TypeError: (?P<name>.+) is not a (?:function|constructor)'
    cause: The code calls {{ name }}, which is not a function.
    look: Print it just before the call.
    understand: A misspelt method, or something that was never exported, is `undefined`.
    fix: Correct the name, or the export.
    seen:
      - command: node -e 'console.lg(1)'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          console.lg(1)
                  ^

          TypeError: console.lg is not a function

          Node.js v20.20.2

  - id: node-constant
    says:
      - 'TypeError: Assignment to constant variable'
    cause: The code assigns to a variable that was declared with `const`.
    look: The first lines of the error show the assignment.
    understand: A `const` keeps its first value.
    fix: Declare it with `let`.
    seen:
      - command: node -e 'const n = 1; n = 2'
        needs: [node]
        exit: 1
        output: |-
          [eval]:1
          const n = 1; n = 2
                         ^

          TypeError: Assignment to constant variable.

          Node.js v20.20.2

  - id: node-bad-json
    says:
      - 'SyntaxError: [^\n]*(?:in JSON at position|is not valid JSON|end of JSON input)'
    cause: The code parsed text that is not valid JSON.
    look: Print the text before parsing it.
    understand: An empty reply, an HTML error page or a trailing comma all fail here.
    fix: Correct the data, or check the reply's status first.
    seen:
      - command: node -e 'JSON.parse("<html>")'
        needs: [node]
        exit: 1
        output: |-
          <anonymous_script>:1
          <html>
          ^

          SyntaxError: Unexpected token '<', "<html>" is not valid JSON

          Node.js v20.20.2

  - id: node-html
    says:
      - 'SyntaxError: Unexpected token ''<''$'
    cause: Node met HTML or JSX, and it runs only JavaScript.
    look: The first lines of the error show the `<`.
    understand: A page is opened by a browser, and JSX must be compiled first.
    fix: Open the page in a browser, or start the project with its own script.
    seen:
      - setup: echo '<html></html>' > index.html
        command: node index.html
        needs: [node]
        exit: 1
        output: |-
          /home/learner/project/index.html:1
          <html></html>
          ^

          SyntaxError: Unexpected token '<'

          Node.js v20.20.2

  - id: node-syntax
    says:
      - '^(?:file://)?(?P<place>\S+:\d+)\n(?s:.*?)^SyntaxError: (?P<detail>.+)$'
    cause: 'This version of Node found a syntax error at {{ place }}: {{ detail }}.'
    look: The caret marks where it gave up. The mistake is there or just before.
    understand: The whole file is parsed first, so none of it ran.
    fix: Pair the brackets and quotes, then check with `node --check`.
    seen:
      - setup: echo 'console.log("hi"' > app.js
        command: node app.js
        needs: [node]
        exit: 1
        output: |-
          /home/learner/project/app.js:1
          console.log("hi"
                      ^^^^

          SyntaxError: missing ) after argument list

          Node.js v20.20.2

  - id: tsc-error
    says:
      - '(?P<place>\S+?)(?: -|:) error (?P<code>TS\d+): (?P<detail>.+)$'
    stdout: true
    cause: 'TypeScript reported {{ code }} at {{ place }}: {{ detail }}'
    look: Open that line. Start with the first error, as others often follow from it.
    understand: The compiler checks syntax, names and types before anything runs.
    fix: Correct what it names, then compile again.
    seen:
      - command: tsc --noEmit
        not_run: it needs TypeScript
        output: 'app.ts(1,7): error TS2322: Type ''string'' is not assignable to type ''number''.'
