name: Frontend Developer
category: Role Based
order: 8
description: >-
  Build the listings page for a small cinema with the tools behind every front end: package.json, npm
  scripts, tests, dependencies, a lock file and a build. Every package is a local folder.
trains: [frontend, javascript, node]
needs: [node, npm]

files:
  site/films.json: &films |
    [
      {"title": "The Long Tide", "minutes": 135, "stars": 4},
      {"title": "Paper Moons", "minutes": 98, "stars": 5}
    ]
  site/src/length.js: &length |
    // Writes a number of minutes as hours and minutes, such as "2h 05m".
    exports.length = (minutes) => `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, '0')}m`;
  site/src/listings.js: &listings |
    const films = require('../films.json');
    const { length } = require('./length.js');

    for (const film of films) console.log(`${film.title} (${length(film.minutes)})`);
  packages/cinema-stars/package.json: &stars-package |
    {"name": "cinema-stars", "version": "1.2.0", "main": "index.js"}
  packages/cinema-stars/index.js: &stars |
    exports.stars = (count) => '*'.repeat(count).padEnd(5, '-');
  packages/cinema-squeeze/package.json: |
    {"name": "cinema-squeeze", "version": "0.3.0", "bin": {"cinema-squeeze": "cli.js"}}
  packages/cinema-squeeze/cli.js: |
    #!/usr/bin/env node
    // A tiny minifier: prints a style sheet without its comments and spare spaces.
    const css = require('node:fs').readFileSync(process.argv[2], 'utf8');
    console.log(css.replace(/\/\*.*?\*\//gs, '').replace(/\s*([{}:;])\s*/g, '$1').trim());

steps:
  - id: outside-the-browser
    topic: JavaScript outside the browser
    note: >-
      The cinema needs a page of what is on. Your visitors will only ever see a browser, but the tools that test and build the page
      all run on Node. Start by running the little that exists.
    dir: site
    command: node src/listings.js
    trains: [javascript]
    check:
      describe: Your command prints each film with its length in hours and minutes.
      all:
        - {expected: both films with their lengths, output: true, equals: "The Long Tide (2h 15m)\nPaper Moons (1h 38m)"}
        - expected: the same for another programme
          again: true
          files: {films.json: '[{"title": "Night Ferry", "minutes": 61, "stars": 3}]'}
    wrong:
      - cat films.json
      - node -e 'require("./films.json").forEach((film, n) => console.log(film.title, ["(2h 15m)", "(1h 38m)"][n]))'
    right: [cd src && node listings]

  - id: start-a-package
    topic: Make it a project
    note: >-
      `package.json` is a project's label: its name, its version, the commands that it knows and the packages that it needs. `-y`
      accepts the usual answers instead of asking. Read the file afterwards.
    dir: site
    command: npm init -y
    lesson: npm init
    trains: [frontend]
    check:
      describe: "`site` has a valid `package.json`, with a name and a version."
      all:
        - {expected: a `package.json` in `site`, file: package.json}
        - {expected: a name and a version that npm can read, script: npm pkg get name version, matches: '(?s)name\W+\w.*version\W+\d+\.\d+\.\d+'}
    wrong: ["echo '{}' > package.json", 'echo ''{"name": "", "version": ""}'' > package.json']
    right: ['echo ''{"version": "0.1.0", "name": "cinema"}'' > package.json']

  - id: name-a-command
    topic: Give a command a name
    note: >-
      Nobody should have to remember which file to run. *Scripts* are named commands in `package.json`, and `npm run` alone lists them.
      You can edit the file by hand, or let `npm pkg set` do it without risking a stray comma.
    dir: site
    files:
      site/package.json: &bare |
        {"name": "cinema-site", "version": "1.0.0", "private": true}
    command: npm pkg set scripts.listings='node src/listings.js' && npm run listings
    lesson: npm run
    check:
      describe: "`npm run listings` prints the films."
      all:
        - expected: the script `listings` to print a new programme
          script: npm run --silent listings
          files: {films.json: '[{"title": "Night Ferry", "minutes": 61, "stars": 3}]'}
          equals: Night Ferry (1h 01m)
    wrong: [npm pkg set listings='node src/listings.js']

  - id: run-the-tests
    topic: Run the tests
    note: >-
      A *test* calls your code and compares the result with what it should be. Node has a test runner built in, which finds the files in
      `test` by itself. Read `test/length.test.js`, as you will soon write one like it.
    dir: site
    files:
      site/src/length.js: *length
      site/test/length.test.js: &length-test |
        const test = require('node:test');
        const assert = require('node:assert');
        const { length } = require('../src/length.js');

        test('a long film has hours and minutes', () => {
          assert.strictEqual(length(135), '2h 15m');
        });

        test('minutes always take two digits', () => {
          assert.strictEqual(length(125), '2h 05m');
        });
    command: node --test
    trains: [testing]
    check:
      describe: Your command runs both tests, and they pass.
      all:
        - {expected: the runner's report of both tests passing, output: true, matches: '(?s)(pass 2\b|a long film has.*always take two digits).*fail 0'}
    wrong: [cat test/length.test.js]
    right: [node test/length.test.js, node test/length.test.js | tail]

  - id: red-to-green
    topic: From red to green
    note: >-
      A customer has been quoted "£7.5" for a ticket. A colleague has written a test that shows the bug, so run the tests and read what was
      expected and what came. Then change the code in your editor, or write the file again from the command line.
    dir: site
    files:
      site/src/price.js: |
        // Writes a price in pence as pounds, such as "£12.25".
        exports.price = (pence) => `£${pence / 100}`;
      site/test/price.test.js: |
        const test = require('node:test');
        const assert = require('node:assert');
        const { price } = require('../src/price.js');

        test('a price always shows two digits of pence', () => {
          assert.strictEqual(price(750), '£7.50');
          assert.strictEqual(price(900), '£9.00');
        });
    challenge:
      goal: Fix `src/price.js` so that every price has two digits after the point.
      nudge: The test is right, so leave it alone. JavaScript numbers have a method for a fixed number of decimal places.
      tool: "`toFixed` in the code, and `node --test` to confirm it."
    command: |-
      cat > src/price.js <<'EOF'
      // Writes a price in pence as pounds, such as "£12.25".
      exports.price = (pence) => `£${(pence / 100).toFixed(2)}`;
      EOF
    lesson: node
    check:
      describe: "`price` is right for the tested amounts, and for others."
      all:
        - expected: £7.50, £9.00, £12.25 and £0.05, for 750, 900, 1225 and 5 pence
          script: node try-prices.js
          files:
            try-prices.js: |
              const { price } = require('./src/price.js');
              console.log([750, 900, 1225, 5].map((pence) => price(pence)).join(' '));
          equals: £7.50 £9.00 £12.25 £0.05
        - expected: every price up to £200 to be right
          script: node try-prices.js
          files:
            try-prices.js: |
              const { price } = require('./src/price.js');
              const wrong = [...Array(20001).keys()].find((n) => price(n) !== '£' + String(n).padStart(3, '0').replace(/..$/, '.$&'));
              if (wrong !== undefined) console.log(`${price(wrong)} for ${wrong} pence`);
          equals: ""
    wrong:
      - echo 'exports.price = (p) => "£" + p / 100 + (p === 750 ? "0":p === 900 ? ".00":"");' > src/price.js
      - rm test/price.test.js
      - echo 'exports.price = (p) => "£" + p / 100 + "0";' > src/price.js
    right:
      - echo 'exports.price = (p) => "£" + Math.floor(p / 100) + "." + String(p % 100).padStart(2, "0");' > src/price.js

  - id: guard-the-edge
    topic: A test of your own
    note: >-
      `src/admit.js` decides who is old enough for a film, and nothing tests it. Bugs gather at the edges, and a test is worth having only
      if it would fail when the code is wrong. Yours will be tried against broken versions.
    dir: site
    files:
      site/test/length.test.js: *length-test
      site/src/admit.js: &admit |
        // Whether someone of this age may see a film with this age limit.
        exports.admit = (age, limit) => age >= limit;
    challenge:
      goal: Write `test/admit.test.js`. It must check that `admit` lets in someone exactly at the limit, and turns away someone a year under it.
      nudge: Follow the shape of `test/length.test.js`, with one assertion for each side of the edge.
      tool: "`require` for `node:test`, `node:assert` and the code, and `assert.strictEqual` twice."
    command: |-
      cat > test/admit.test.js <<'EOF'
      const test = require('node:test');
      const assert = require('node:assert');
      const { admit } = require('../src/admit.js');

      test('the limit itself is old enough', () => {
        assert.strictEqual(admit(15, 15), true);
        assert.strictEqual(admit(14, 15), false);
      });
      EOF
    lesson: node
    check:
      describe: Your test passes on the real code, and fails when either side of the limit is wrong.
      all:
        - {expected: a test file called `test/admit.test.js`, file: test/admit.test.js}
        - {expected: your test to pass on the real code, script: node --test test/admit.test.js, files: {src/admit.js: *admit}}
        - expected: your test to fail when someone exactly at the limit is turned away
          script: node --test test/admit.test.js
          files: {src/admit.js: "exports.admit = (age, limit) => age > limit;\n"}
          exit: 1
        - expected: your test to fail when someone a year under is let in
          script: node --test test/admit.test.js
          files: {src/admit.js: "exports.admit = (age, limit) => age >= limit - 1;\n"}
          exit: 1
    wrong:
      - echo 'require("node:assert").ok(require("../src/admit.js").admit(40, 15));' > test/admit.test.js
    right:
      - echo 'const { admit } = require("../src/admit.js"); require("node:assert").ok(admit(12, 12) && !admit(11, 12));' > test/admit.test.js

  - id: add-a-dependency
    topic: Use a package
    note: >-
      Someone has already written star ratings. Installing a package puts it in `node_modules`, lists it in `package.json`, and records
      exactly what you got in `package-lock.json`. A name would be fetched from the npm registry, and a path uses a folder.
    dir: site
    files:
      site/package.json: *bare
    command: npm install ../packages/cinema-stars
    lesson: npm install
    check:
      describe: "`cinema-stars` is installed, and is listed in the project's `dependencies`."
      all:
        - {expected: "`cinema-stars` among the `dependencies`", file: package.json, matches: '"dependencies":\s*\{[^}]*"cinema-stars"'}
        - {expected: the package's code in `node_modules`, probe: cat node_modules/cinema-stars/index.js, equals: *stars}
    wrong: [npm install --no-save ../packages/cinema-stars, npm install -D ../packages/cinema-stars]
    right: ["npm pkg set dependencies.cinema-stars=file:../packages/cinema-stars && npm install"]

  - id: a-tool-for-the-team
    topic: A tool for the team
    note: >-
      `cinema-squeeze` makes style sheets smaller. It is needed while building and never by visitors, so it belongs in a separate list,
      `devDependencies`. Installed in the project, every colleague gets the same version, and scripts can call it by name.
    dir: site
    challenge:
      goal: Install the package in `../packages/cinema-squeeze` as a development dependency of the site.
      nudge: It is an ordinary install, with one option that chooses the list.
      tool: "`npm install` with `--save-dev`, or `-D` for short."
    files:
      site/package.json: &with-stars |
        {
          "name": "cinema-site",
          "version": "1.0.0",
          "private": true,
          "dependencies": {"cinema-stars": "file:../packages/cinema-stars"}
        }
    command: npm install --save-dev ../packages/cinema-squeeze
    lesson: npm install
    check:
      describe: "`cinema-squeeze` is installed and is in `devDependencies`. `cinema-stars` stays in `dependencies`."
      all:
        - {expected: "`cinema-squeeze` among the `devDependencies`", file: package.json, matches: '"devDependencies":\s*\{[^}]*"cinema-squeeze"'}
        - {expected: "`cinema-stars` alone in the `dependencies`", file: package.json, matches: '"dependencies":\s*\{\s*"cinema-stars":\s*"[^"]*"\s*\}'}
        - {expected: the tool's command in `node_modules/.bin`, probe: cat node_modules/.bin/cinema-squeeze, contains: [A tiny minifier]}
    wrong: [npm install ../packages/cinema-squeeze]
    right: [npm i -D ../packages/cinema-squeeze]

  - id: a-fresh-checkout
    topic: A fresh checkout
    note: >-
      `node_modules` is never committed, so a new colleague's copy has none, and now neither does yours. This installs exactly what the lock
      file records, and fails if that disagrees with `package.json`. It is the install to use on a build server.
    dir: site
    files:
      site/package.json: &with-build |
        {
          "name": "cinema-site",
          "version": "1.0.0",
          "private": true,
          "scripts": {
            "test": "node --test test/length.test.js",
            "build": "node build.js && cinema-squeeze src/style.css > dist/style.css"
          },
          "dependencies": {"cinema-stars": "file:../packages/cinema-stars"},
          "devDependencies": {"cinema-squeeze": "file:../packages/cinema-squeeze"}
        }
    setup: |
      cd site
      rm -rf node_modules
      npm install --package-lock-only
    command: npm ci
    lesson: npm ci
    check:
      describe: Both packages are installed again, and the lock file is kept.
      all:
        - {expected: "`cinema-stars` in `node_modules`", probe: cat node_modules/cinema-stars/index.js, equals: *stars}
        - {expected: "`cinema-squeeze` in `node_modules`", probe: cat node_modules/.bin/cinema-squeeze, contains: [A tiny minifier]}
        - {expected: the lock file to be kept, file: package-lock.json, contains: [cinema-stars, cinema-squeeze]}
    wrong: [npm ci --omit=dev]

  - id: build-the-page
    topic: Build the page
    note: >-
      A *build* turns the files that you edit into the files that you publish, usually in `dist`. Bundlers such as Vite do this on a grand
      scale, and `build.js` does it in a few lines. Open `dist/index.html` in a browser afterwards, but never edit it, as the next build replaces it.
    dir: site
    files: &buildable
      site/package.json: *with-build
      site/films.json: *films
      site/src/length.js: *length
      site/test/length.test.js: *length-test
      site/src/style.css: |
        /* House colours */
        body {
          background: ivory;
          color: maroon;
        }
      site/build.js: |
        const fs = require('node:fs');
        const { stars } = require('cinema-stars');
        const { length } = require('./src/length.js');

        const items = require('./films.json').map((film) => `<li>${film.title}, ${length(film.minutes)} ${stars(film.stars)}</li>`);
        const head = '<!doctype html>\n<title>What is on</title>\n<link rel="stylesheet" href="style.css">';
        fs.mkdirSync('dist', { recursive: true });
        fs.writeFileSync('dist/index.html', `${head}\n<ul>\n${items.join('\n')}\n</ul>\n`);
    setup: &install |
      cd site
      rm -rf dist
      npm install
    command: npm run build
    lesson: npm run
    check:
      describe: "`dist` has the listings page and a squeezed style sheet."
      all:
        - {expected: both films on the page, file: dist/index.html, contains: ["The Long Tide, 2h 15m ****-", "Paper Moons, 1h 38m *****"]}
        - {expected: the style sheet on one line, file: dist/style.css, equals: "body{background:ivory;color:maroon;}"}
    wrong: [node build.js]

  - id: no-broken-builds
    topic: Never build a broken page
    note: >-
      Last week a page went out while a test was failing. npm has a convention for this: before it runs any script, it runs the one with the
      same name and `pre` in front, and stops if that fails.
    dir: site
    files: *buildable
    setup: *install
    challenge:
      goal: Change `package.json` so that `npm run build` runs the tests first, and writes no page when one fails. When they pass, it must build all that it did before.
      nudge: There is already a script for the tests, and one script can call another.
      tool: "`npm pkg set`, to add a script called `prebuild`."
    command: npm pkg set scripts.prebuild='npm test'
    lesson: npm test
    check:
      describe: The build works when the tests pass, and stops before writing the page when one fails.
      all:
        - expected: the build to fail when a test does
          script: "! npm run build"
          files: {test/length.test.js: "throw new Error('a failing test');\n", dist/index.html: "the last good page\n"}
          then:
            - {expected: the last good page to be left alone, file: dist/index.html, equals: the last good page}
        - expected: the build to work when the tests pass
          script: npm run build
          files: {dist/index.html: "the last good page\n", dist/style.css: "the last good style sheet\n"}
          then:
            - {expected: a new page, file: dist/index.html, contains: [The Long Tide]}
            - {expected: a new style sheet, file: dist/style.css, contains: ["body{background:ivory"]}
    wrong:
      - npm pkg set scripts.postbuild='npm test'
      - line: npm pkg set scripts.build='npm test && node build.js'
        why: The tests come first now, but the build no longer makes the style sheet.
    right: [npm pkg set scripts.build='npm test && node build.js && cinema-squeeze src/style.css > dist/style.css']

  - id: share-a-package
    topic: Share a package
    note: >-
      The cinema across town wants your star ratings. `npm pack` makes the very archive that publishing would upload, and `--dry-run` lists
      what would go in. By default that is nearly everything, unless `package.json` has a `files` list. Fixes raise a version's last number, and
      new features its middle one.
    dir: packages/cinema-stars
    needs: [tar]
    files:
      packages/cinema-stars/package.json: *stars-package
      packages/cinema-stars/index.js: *stars
      packages/cinema-stars/takings.csv: &takings "week,pounds\n1,4210\n"
    challenge:
      goal: >-
        Release this package as version 1.3.0, in the archive `cinema-stars-1.3.0.tgz`. It must hold `index.js` but not the private
        `takings.csv`, which stays in the folder.
      nudge: Two changes to `package.json` come before the packing. Look at the list of contents before you trust it.
      tool: "`npm pkg set` for `version` and for `files[]`, and then `npm pack`."
    command: npm pkg set version=1.3.0 'files[]=index.js' && npm pack
    lesson: npm pack
    check:
      describe: The archive holds version 1.3.0 with its code, and without the takings.
      all:
        - {expected: an archive with the code and without the takings, probe: tar -tzf cinema-stars-1.3.0.tgz, contains: [package/index.js], lacks: [takings]}
        - {expected: version 1.3.0 inside the archive, probe: tar -xzOf cinema-stars-1.3.0.tgz package/package.json, matches: '"version":\s*"1\.3\.0"'}
        - {expected: the takings to be kept, file: takings.csv, equals: *takings}
    wrong: [npm pkg set version=1.3.0 && npm pack, rm takings.csv && npm pkg set version=1.3.0 && npm pack]
    right: [echo takings.csv > .npmignore && npm version minor --no-git-tag-version && npm pack]

  - id: friday-programme
    topic: Friday's programme
    note: >-
      The new programme starts tonight, the colleague who was preparing it has gone home, and their work is in a fresh checkout that will not
      build. Run the build, read the error, fix one thing, and go round again.
    dir: site
    files:
      <<: *buildable
      site/package.json: |
        {
          "name": "cinema-site",
          "version": "1.1.0",
          "private": true,
          "scripts": {
            "test": "node --test test/length.test.js",
            "prebuild": "node --test test/length.test.js",
            "build": "node build.js && cinema-squeeze src/style.css > dist/style.css"
          },
          "devDependencies": {"cinema-squeeze": "file:../packages/cinema-squeeze"}
        }
      site/films.json: |
        [
          {"title": "Night Ferry", "minutes": 121, "stars": 3},
          {"title": "A Year of Rain", "minutes": 107, "stars": 5}
        ]
      site/src/length.js: |
        // Writes a number of minutes as hours and minutes, such as "2h 05m".
        exports.length = (minutes) => `${Math.round(minutes / 60)}h ${String(minutes % 60).padStart(2, '0')}m`;
    setup: rm -rf site/dist site/node_modules site/package-lock.json
    challenge:
      goal: >-
        Build the site into `dist`. Every package that it needs must be listed in `package.json`, and the page must give each film's true
        length: one of them is wrong, although the tests pass.
      nudge: One package in `../packages` is used but not listed. Then work out 107 minutes by hand, and compare it with the page.
      tool: "`npm install` with a path, `Math.floor` in `src/length.js`, and `npm run`."
    command: npm install ../packages/cinema-stars && sed 's/Math.round/Math.floor/' src/length.js > length.tmp && mv length.tmp src/length.js && npm run build
    lesson: npm run
    check:
      describe: "`dist` has the new programme with true lengths, the bug is fixed in the source, and both packages are listed."
      all:
        - {expected: both packages listed as dependencies in `package.json`, file: package.json, matches: 'ependencies":\s*\{[^}]*"cinema-stars"'}
        - {expected: both packages listed as dependencies in `package.json`, file: package.json, matches: 'ependencies":\s*\{[^}]*"cinema-squeeze"'}
        - {expected: both new films with their true lengths, file: dist/index.html, contains: ["Night Ferry, 2h 01m ***--", "A Year of Rain, 1h 47m *****"]}
        - {expected: the squeezed style sheet, file: dist/style.css, contains: ["body{background:ivory"]}
        - expected: the source to give true lengths for films of 179, 120 and 45 minutes
          script: node src/listings.js
          files: {src/listings.js: *listings, films.json: '[{"title": "Epic", "minutes": 179}, {"title": "Even", "minutes": 120}, {"title": "Short", "minutes": 45}]'}
          equals: "Epic (2h 59m)\nEven (2h 00m)\nShort (0h 45m)"
    wrong:
      - npm install ../packages/cinema-stars && sed 's|round(minutes / 60)|ceil(minutes / 60) - 1|' src/length.js > new && mv new src/length.js && npm run build
      - npm install ../packages/cinema-stars && npm run build
    right:
      - echo 'exports.length = (m) => Math.trunc(m / 60) + "h " + ("0" + m % 60).slice(-2) + "m";' > src/length.js && npm i -D ../packages/cinema-stars && npm run build
