programs: [npm, npx, yarn, pnpm]
openers: [npm]

rules:
  - id: npm-project-below
    skills: [change-folder]
    priority: early
    says:
      - (?:ENOENT|Could not read)[^\n]*package\.json
    evidence:
      folder: below("package.json") if not exists("package.json")
    cause: There is no `package.json` here. The project is in {{ folder }}.
    look: '`ls {{ folder }}` shows it.'
    understand: npm looks in this folder and those above, never below.
    fix: Run `cd {{ folder }}` first.
    seen:
      - setup: mkdir site; echo '{}' > site/package.json
        command: npm start
        needs: [npm]
        exit: 254
        output: |-
          npm error code ENOENT
          npm error syscall open
          npm error path /home/learner/project/package.json
          npm error errno -2
          npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/learner/project/package.json'
          npm error enoent This is related to npm not being able to find a file.
          npm error enoent

  - id: npm-no-project
    says:
      - (?:ENOENT|Could not read)[^\n]*package\.json
    evidence:
      absent: not exists("package.json")
    cause: There is no `package.json` in this folder or above it.
    look: '`pwd` and `ls` show where you are.'
    understand: That file is what makes a folder an npm project.
    fix: Move into the project, or start one with `npm init -y`.
    seen:
      - command: npm test
        needs: [npm]
        exit: 254
        output: |-
          npm error code ENOENT
          npm error syscall open
          npm error path /home/learner/project/package.json
          npm error errno -2
          npm error enoent Could not read package.json: Error: ENOENT: no such file or directory, open '/home/learner/project/package.json'
          npm error enoent This is related to npm not being able to find a file.
          npm error enoent

  - id: npm-missing-script
    says:
      - '[Mm]issing script: "?(?P<name>[^"\n]+)'
    evidence:
      meant: '[closest(name, find_all(find_all(text_of("package.json"), "\"scripts\"\\s*:\\s*\\{((?:\"(?:[^\"\\\\]|\\\\.)*\"|[^\"}])*)") | join, "\"([^\"]+)\"\\s*:"))]'
    cause: '`package.json` has no script called {{ name }}.{% if meant[0] %} It looks like a typo for {{ meant[0] }}.{% endif %}'
    look: '`npm run` lists the scripts.'
    understand: Each project names its own, under `scripts`.
    fix: Use a listed name, or add the script.
    seen:
      - setup: 'echo ''{"scripts": {"build": "true"}}'' > package.json'
        command: npm run biuld
        needs: [npm]
        exit: 1
        output: |-
          npm error Missing script: "biuld"
          npm error
          npm error To see a list of scripts, run:
          npm error   npm run

  - id: npm-needs-run
    says:
      - 'Unknown command: "(?P<name>[^"]+)"'
    stdout: true
    evidence:
      script: name in find_all(find_all(text_of("package.json"), "\"scripts\"\\s*:\\s*\\{((?:\"(?:[^\"\\\\]|\\\\.)*\"|[^\"}])*)") | join, "\"([^\"]+)\"\\s*:")
    cause: '{{ name }} is one of the project''s scripts, and needs `run` before it.'
    look: '`npm run` lists the scripts.'
    understand: Only a few, such as `start` and `test`, have a short form.
    fix: Type `npm run {{ name }}`.
    seen:
      - setup: 'echo ''{"scripts": {"dev": "true"}}'' > package.json'
        command: npm dev
        needs: [npm]
        exit: 1
        output: |-
          Unknown command: "dev"


          Did you mean this?
            npm run dev # run the "dev" package script
          To see a list of supported npm commands, run:
            npm help

  - id: npm-unknown-command
    says:
      - 'Unknown command: "(?P<name>[^"]+)"(?:\s+Did you mean [a-z ]+\?\s+npm (?P<meant>\S+))?'
    stdout: true
    cause: npm has no command {{ name }}.{% if meant %} You may have meant {{ meant }}.{% endif %}
    look: '`npm help` lists its commands.'
    understand: The first word after `npm` is one of its own commands. A project's scripts go after `npm run`.
    fix: Correct the word.
    seen:
      - command: npm unistall left-pad
        needs: [npm]
        exit: 1
        output: |-
          Unknown command: "unistall"


          Did you mean one of these?
            npm install # Install a package
            npm uninstall # Remove a package
            npm unstar # Remove an item from your favorite packages
          To see a list of supported npm commands, run:
            npm help
      - setup: 'echo ''{"scripts": {"dev": "true"}, "dependencies": {"express": "5"}}'' > package.json'
        command: npm express
        needs: [npm]
        exit: 1
        output: |-
          Unknown command: "express"

          To see a list of supported npm commands, run:
            npm help

  - id: npm-script-flag
    says:
      - Unknown cli (?:flag|config)
    typed: npm (?:run \S+|start|test) +(?P<flag>--?[a-z][^\s=]*)
    evidence:
      failed: '"EUNKNOWNCONFIG" in output'
    cause: npm took {{ flag }} for one of its own flags, and did not pass it to the script.
    look: Look for a lone `--` before it.
    understand: Flags before `--` are for npm, and those after it are for the script.
    fix: Put `--` before {{ flag }}.
    seen:
      - command: npm run dev --port=4000
        not_run: only npm 12 and later refuse it
        output: |-
          npm error code EUNKNOWNCONFIG
          npm error Unknown cli flag:

  - id: npm-bad-json
    says:
      - EJSONPARSE|Invalid package config|Error parsing \S*package\.json
    cause: '`package.json` is not valid JSON.'
    look: The error gives the position. Look there and just before it.
    understand: JSON allows no comments, single quotes or comma after the last item.
    fix: Correct that spot, and check it with `npm pkg get name`.
    seen:
      - setup: 'echo ''{"name": "site",}'' > package.json'
        command: npm test
        needs: [npm]
        exit: 1
        output: |-
          npm error code EJSONPARSE
          npm error JSON.parse Invalid package.json: JSONParseError: Expected double-quoted property name in JSON at position 16 while parsing "{\"name\": \"site\",}\n"
          npm error JSON.parse Failed to parse JSON data.
          npm error JSON.parse Note: package.json must be actual JSON, not just JavaScript.

  - id: npm-no-package
    says:
      - 404 +(?:The requested resource )?'(?P<name>[^']+)@[^'@]*' (?:is not in|could not be found)
    cause: The registry has no package called {{ name }} that you may see.
    look: '`npm view {{ name }}` checks a name.'
    understand: It is misspelt, or private and you are not signed in.
    fix: Copy the name from the project's own page. Do not guess, as look-alike names can be malicious.
    seen:
      - setup: echo '{}' > package.json
        command: npm install exprss --registry http://127.0.0.1:$SERVER
        needs: [npm]
        exit: 1
        output: |-
          npm error code E404
          npm error 404 Status - GET http://127.0.0.1:8002/exprss
          npm error 404
          npm error 404  The requested resource 'exprss@*' could not be found or you do not have permission to access it.
          npm error 404
          npm error 404 Note that you can also install from a
          npm error 404 tarball, folder, http url, or git url.

  - id: npm-bad-name
    says:
      - 'Invalid (?:tag|package) name "(?P<name>[^"]+)"|Invalid name: "(?P<name_2>[^"]+)"'
    cause: '{{ name }} is not a valid name for a package or version.'
    look: Look for a space, a comma, a capital or a stray symbol.
    understand: The forms are `name`, `name@version` and `@scope/name`. `npm init` takes its name from the folder.
    fix: Write it in one of those forms.
    seen:
      - setup: echo '{}' > package.json
        command: npm install @types
        needs: [npm]
        exit: 1
        output: |-
          npm error code EINVALIDTAGNAME
          npm error Invalid tag name "@types" of package "@types": Tags may not have any characters that encodeURIComponent encodes.

  - id: npx-nothing-to-run
    says:
      - could not determine executable to run
    cause: The package that `npx` found has no command to run.
    look: '`npm view PACKAGE bin` lists a package''s commands.'
    understand: 'A command''s name need not be its package''s: `tsc` comes from `typescript`.'
    fix: Check the name, or use `npx --package PACKAGE COMMAND`.
    seen:
      - command: npx lodash
        not_run: it needs a registry
        output: npm error could not determine executable to run

  - id: npm-no-version
    says:
      - No matching version found for (?P<name>\S+?)\.?$
    cause: No published version fits {{ name }}.
    look: '`npm view PACKAGE versions` lists those that exist.'
    understand: The package is there, but not in the range after the `@`.
    fix: Ask for a listed version.
    seen:
      - command: npm install express@99
        not_run: it needs a registry
        output: |-
          npm error code ETARGET
          npm error notarget No matching version found for express@99.

  - id: npm-ci-no-lock
    says:
      - can only install (?:packages )?with an existing package-lock|code ENOLOCK
    cause: This command needs a `package-lock.json`, and there is none.
    look: '`ls package-lock.json` confirms it.'
    understand: '`npm ci` and `npm audit` work from the exact versions that the lock file records.'
    fix: Run `npm install` once, and commit the lock file.
    seen:
      - setup: echo '{}' > package.json
        command: npm ci
        needs: [npm]
        exit: 1
        output: |-
          npm error code EUSAGE
          npm error
          npm error The `npm ci` command can only install with an existing package-lock.json or
          npm error npm-shrinkwrap.json with lockfileVersion >= 1. Run an install with npm@5 or
          npm error later to generate a package-lock.json file, then try again.
          npm error
          npm error Clean install a project
          npm error
          npm error     When set file: protocol dependencies will be packed and installed as
          npm error
          npm error
          npm error aliases: clean-install, ic, install-clean, isntall-clean
          npm error
          npm error Run "npm help ci" for more info

  - id: npm-ci-stale-lock
    says:
      - are in sync
    cause: '`package.json` and `package-lock.json` disagree, so `npm ci` stopped.'
    look: The `Missing` and `Invalid` lines name the packages.
    understand: '`npm ci` never updates the lock file.'
    fix: Run `npm install`, and commit both files.
    seen:
      - setup: 'mkdir lib; echo ''{"name": "lib", "version": "1.0.0"}'' > lib/package.json; echo ''{"dependencies": {"lib": "file:lib"}}'' > package.json; echo ''{"lockfileVersion": 3, "packages": {}}'' > package-lock.json'
        command: npm ci
        needs: [npm]
        exit: 1
        output: |-
          npm error code EUSAGE
          npm error
          npm error `npm ci` can only install packages when your package.json and package-lock.json or npm-shrinkwrap.json are in sync. Please update your lock file with `npm install` before continuing.
          npm error
          npm error Missing: lib@1.0.0 from lock file
          npm error Missing: lib@1.0.0 from lock file
          npm error
          npm error Clean install a project
          npm error     When set file: protocol dependencies will be packed and installed as
          npm error
          npm error
          npm error aliases: clean-install, ic, install-clean, isntall-clean
          npm error
          npm error Run "npm help ci" for more info

  - id: npm-peer-conflict
    says:
      - ERESOLVE
    cause: Two packages need versions of one dependency that cannot both be met.
    look: Compare the `Found:` line with the `peer` line.
    understand: A peer dependency is shared, so only one version of it can be installed.
    fix: Choose versions that agree. `--legacy-peer-deps` only hides the clash.
    seen:
      - command: npm install
        not_run: it needs a registry
        output: |-
          npm error code ERESOLVE
          npm error ERESOLVE unable to resolve dependency tree

  - id: npm-global-denied
    says:
      - EACCES[^\n]*'(?P<path>[^'\n]*lib/node_modules)
    cause: A global install writes to {{ path }}, where you do not have permission.
    look: '`npm config get prefix` shows where global packages go.'
    understand: With `sudo`, each package's install scripts would run as root.
    fix: Install it in the project and use `npx`, or install Node with a version manager.
    seen:
      - command: npm install -g typescript
        not_run: it needs a registry
        output: 'npm error Error: EACCES: permission denied, mkdir ''/usr/local/lib/node_modules/typescript'''

  - id: npm-cache-owned-by-root
    priority: early
    certainty: probable
    says:
      - cache folder contains root-owned files
    cause: npm's cache holds files that belong to root, so you may not write there.
    look: '`ls -l ~/.npm` shows the owners.'
    understand: Running npm with `sudo` can leave such files in your home folder.
    fix: Give the folder back to your account, as the message shows, and run npm without `sudo`.
    seen:
      - command: npm install
        not_run: it needs files that root owns
        output: npm error Your cache folder contains root-owned files, due to a bug in

  - id: npm-engine
    says:
      - (?:error|ERR!) code EBADENGINE|The engine "node" is incompatible
    cause: A package needs another version of Node than this one.
    look: Compare `node --version` with the `Required` line.
    understand: Packages state the versions they support under `engines`.
    fix: Switch to a version in that range.
    seen:
      - setup: 'echo ''{"name": "site", "engines": {"node": "<1"}}'' > package.json'
        command: npm install --engine-strict
        needs: [npm]
        exit: 1
        output: |-
          npm error code EBADENGINE
          npm error engine Unsupported engine
          npm error engine Not compatible with your version of node/npm: undefined
          npm error notsup Not compatible with your version of node/npm: undefined
          npm error notsup Required: {"node":"<1"}
          npm error notsup Actual:   {"node":"v20.20.2","npm":"11.19.1"}

  - id: npm-no-tests
    says:
      - '^Error: no test specified'
    stdout: true
    cause: The `test` script is still the placeholder that `npm init` wrote.
    look: '`npm pkg get scripts.test` shows it.'
    understand: It fails on purpose, so that a project with no tests does not seem to pass.
    fix: 'Set a real one: `npm pkg set scripts.test="node --test"`.'
    seen:
      - setup: 'echo ''{"scripts": {"test": "echo Error: no test specified && exit 1"}}'' > package.json'
        command: npm test
        needs: [npm]
        exit: 1
        output: |-
          > test
          > echo Error: no test specified && exit 1

          Error: no test specified
