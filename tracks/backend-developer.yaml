name: Backend Developer
category: Role Based
category_default: true
order: 9
description: >-
  Join the team behind a tool library, which lends drills and ladders. Set up its Node project, call its
  HTTP API with curl, and query and migrate its SQLite database. The server runs on your own machine.
trains: [node, sql]

files:
  package.json: |
    {
      "name": "tool-library",
      "version": "1.0.0",
      "private": true,
      "dependencies": {"library-dates": "file:packages/library-dates"}
    }
  packages/library-dates/package.json: |
    {"name": "library-dates", "version": "1.0.0", "main": "index.js"}
  packages/library-dates/index.js: |
    exports.addDays = (day, days) => new Date(Date.parse(day) + days * 86400000).toISOString().slice(0, 10);
  due.js: &due |
    const { addDays } = require('library-dates');

    const days = Number(process.env.LOAN_DAYS || 7);
    console.log(`A tool lent on 2024-02-20 is due on ${addDays('2024-02-20', days)}`);
  API.txt: |
    GET    /tools            every tool; add ?name=TEXT to search
    GET    /tools/ID         one tool
    POST   /tools            adds a tool, from JSON with a name
    PATCH  /tools/ID         changes a tool, from JSON such as {"broken": true} (staff only)
    GET    /reminders        the cards that were last reminded
    POST   /reminders        sends reminders, from one card number a line (staff only)
    GET    /health           200 when all is well
    GET    /health/printer   503, as the label printer never is

    Staff send the header "Authorization: Bearer TOKEN", with the token in staff.token.
  staff.token: |
    practice-only-4821
  server.js: |
    // The tool library's API. It starts afresh in each step, and saves what it holds in state.json.
    const fs = require('node:fs');
    const http = require('node:http');

    const names = ['Cordless drill', 'Step ladder', 'Tap & die set', 'Tape measure'];
    const state = { tools: names.map((name, index) => ({ id: index + 1, name })), reminded: [] };
    const save = () => fs.writeFileSync('state.json', JSON.stringify(state) + '\n');

    // Passes the request's JSON to `use`, or refuses it.
    function withJson(request, body, use) {
      if (!/^application\/json/.test(request.headers['content-type'])) return [415, { error: 'send Content-Type: application/json' }];
      try {
        return use(JSON.parse(body));
      } catch {
        return [400, { error: 'the body is not a JSON object' }];
      }
    }

    function add({ name }) {
      if (typeof name !== 'string') return [422, { error: 'a tool needs a name' }];
      state.tools.push({ id: state.tools.length + 1, name });
      return [201, state.tools.at(-1)];
    }

    function mark(tool, { broken }) {
      if (typeof broken !== 'boolean') return [422, { error: 'broken must be true or false' }];
      tool.broken = broken || undefined;
      return [200, tool];
    }

    function answer(request, body) {
      const url = new URL(`http://127.0.0.1${request.url}`);
      const route = `${request.method.replace('HEAD', 'GET')} ${url.pathname.replace(/\d+$/, 'ID')}`;
      const tool = state.tools.find(({ id }) => url.pathname === `/tools/${id}`);
      const staff = request.headers.authorization === 'Bearer practice-only-4821';
      if (route === 'GET /health') return [200, { healthy: true }];
      if (route === 'GET /health/printer') return [503, { healthy: false }];
      if (route === 'GET /tools') {
        state.searched = url.searchParams.get('name') ?? '';
        return [200, state.tools.filter(({ name }) => name.includes(state.searched))];
      }
      if (route === 'GET /tools/ID' && tool) return [200, tool];
      if (route === 'GET /tools/ID') state.missed = url.pathname;
      if (route === 'GET /reminders') return [200, { reminded: state.reminded }];
      if (route === 'POST /tools') return withJson(request, body, add);
      if (['PATCH /tools/ID', 'POST /reminders'].includes(route) && !staff) return [401, { error: 'staff only' }];
      if (route === 'PATCH /tools/ID' && tool) return withJson(request, body, (change) => mark(tool, change));
      if (route === 'POST /reminders') {
        const cards = body.split(/\s+/).filter(Boolean).sort();
        if (!cards.every((card) => /^C\d{3}$/.test(card))) return [422, { error: 'send one card number a line', got: body }];
        state.reminded = cards;
        return [200, { reminded: cards }];
      }
      return [404, { error: 'not found' }];
    }

    save();
    http.createServer((request, response) => {
      let body = '';
      request.on('data', (chunk) => (body += chunk)).on('end', () => {
        const [status, reply] = answer(request, body);
        save();
        response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(reply) + '\n');
      });
    }).listen(process.env.PORT, '127.0.0.1');
  schema.sql: |
    CREATE TABLE tools (id INTEGER PRIMARY KEY, name TEXT NOT NULL, deposit INTEGER NOT NULL);
    CREATE TABLE loans (id INTEGER PRIMARY KEY, tool_id INTEGER NOT NULL REFERENCES tools, card TEXT NOT NULL, due TEXT NOT NULL, returned TEXT);

    INSERT INTO tools VALUES (1, 'Cordless drill', 20), (2, 'Step ladder', 10), (3, 'Tap & die set', 15), (4, 'Tape measure', 0);
    INSERT INTO loans VALUES
      (1, 1, 'C104', '2024-02-05', '2024-02-04'),
      (2, 2, 'C221', '2024-02-09', '2024-02-12'),
      (3, 1, 'C317', '2024-02-14', '2024-02-14'),
      (4, 3, 'C317', '2024-02-20', NULL),
      (5, 1, 'C450', '2024-02-23', '2024-02-22'),
      (6, 2, 'C588', '2024-02-26', NULL),
      (7, 1, 'C317', '2024-02-28', NULL),
      (8, 4, 'C104', '2024-02-29', '2024-02-27'),
      (9, 2, 'C450', '2024-02-02', '2024-02-01'),
      (10, 4, 'C221', '2024-03-08', NULL);

steps:
  - id: first-morning
    topic: Your first morning
    note: >-
      You have the code, and `node due.js` fails for want of a module. `package.json` lists what a project depends on, and installing puts
      those packages in `node_modules`. Here the only one is a folder in the project, so nothing is downloaded.
    needs: [node, npm]
    command: npm install
    lesson: npm install
    trains: [node]
    check:
      describe: The project's dependency is installed, so that `due.js` runs.
      all:
        - {expected: "`library-dates` in `node_modules`", probe: cat node_modules/library-dates/index.js, contains: [addDays]}
        - {expected: "`due.js` to run", script: node due.js, contains: [is due on 2024-]}
    wrong: [mkdir node_modules]

  - id: settings-from-outside
    topic: Settings from outside
    skills: [environment]
    note: >-
      The same code runs on your laptop and in production, so what differs comes from *environment variables*. `NAME=value` in front of a
      command sets one for that command alone. The library is thinking of longer loans.
    needs: [node, npm]
    files: {due.js: *due}
    setup: npm install
    challenge:
      goal: Run `due.js` so that it prints the due date for a loan of 21 days, without editing it.
      nudge: Read the script, and look for `process.env`.
      tool: "`node`, with the variable's name, `=` and its value in front."
    command: LOAN_DAYS=21 node due.js
    check:
      describe: The unedited script prints the date for a 21-day loan.
      all:
        - {expected: the due date after 21 days, output: true, equals: A tool lent on 2024-02-20 is due on 2024-03-12}
        - {expected: "`due.js` unchanged", file: due.js, equals: *due}
        - expected: the script itself to be given the 21 days
          again: true
          files: {due.js: "console.log(`A loan lasts ${Number(process.env.LOAN_DAYS || 7)} days`);\n"}
    wrong:
      - node due.js 21
      - LOAN_DAYS=21; node due.js
      - node due.js | sed 's/02-27/03-12/'
    right: [env LOAN_DAYS=21 node ./due.js, export LOAN_DAYS=21; node due.js]

  - id: call-the-api
    topic: Call the API
    skills: [call-an-api]
    note: >-
      The API is running while this step is open, on the port in `$PORT`, and `API.txt` lists what it can do. `127.0.0.1` always means this
      machine. `curl` sends a request and prints the reply, and `-s` leaves out its progress meter.
    needs: &api [node, curl]
    background: node server.js
    listens: true
    command: curl -s "http://127.0.0.1:$PORT/tools"
    trains: [networking]
    check:
      describe: Your command prints the API's list of tools.
      all:
        - {expected: the API's four tools, output: true, contains: [Cordless drill, Step ladder, die set, Tape measure], lacks: [reminded]}
        - {expected: the server to have been asked for its tools, file: state.json, contains: ['"searched":""']}
    wrong: ['curl -s "http://127.0.0.1:$PORT/"', cat state.json, "grep -o '\\[{.*}]' state.json"]
    right: ['curl -si "127.0.0.1:$PORT/tools"', 'curl -s "http://127.0.0.1:$PORT/tools" | grep -o ''"name":"[^"]*"''']

  - id: read-the-status
    topic: Read the status
    skills: [call-an-api]
    note: >-
      Every reply starts with a *status*: in the 200s it worked, in the 400s the request was wrong, and in the 500s the server was. `-i` shows
      it, with the *headers* that describe the body. Ask for a tool that does not exist.
    needs: *api
    background: node server.js
    listens: true
    command: curl -si "http://127.0.0.1:$PORT/tools/99"
    check:
      describe: Your command shows the status line and headers of the reply for a missing tool.
      all:
        - {expected: a 404 status line and the headers, output: true, contains: [HTTP/1.1 404, "Content-Type: application/json"]}
        - {expected: the server to have been asked for a tool that it does not have, file: state.json, contains: ['"missed"']}
    wrong:
      - curl -s "http://127.0.0.1:$PORT/tools/99"
      - curl -sI "http://127.0.0.1:$PORT/tools/1"
      - line: curl -si "http://127.0.0.1:$PORT/tool/99"
        why: That 404 is for an address that the API does not have, and not for a missing tool.
    right: ['curl -sI "http://127.0.0.1:$PORT/tools/5"', 'curl -s -D - -o /dev/null "http://127.0.0.1:$PORT/tools/99"']

  - id: awkward-characters
    topic: An awkward search
    skills: [call-an-api]
    note: >-
      A member reports that searching for one tool finds two. In an address, `&` separates one parameter from the next, and a space is not
      allowed at all. Such characters must be *percent-encoded*, as a `%` and their code.
    needs: *api
    background: node server.js
    listens: true
    challenge:
      goal: Search `/tools` with the parameter `name` set to `Tap & die`, so that the API returns that one tool.
      nudge: You could look up the codes, but curl can do the encoding, and can put the result in the address.
      tool: "`curl` with `-G` and `--data-urlencode`."
    command: curl -s -G --data-urlencode 'name=Tap & die' "http://127.0.0.1:$PORT/tools"
    check:
      describe: Your command prints the search's reply, a list of exactly one tool.
      all:
        - {expected: a list with only the tap and die set in it, output: true, contains: [Tap & die set], lacks: [Cordless, ladder, measure]}
        - {expected: "the server to have been asked for the whole of `Tap & die`", file: state.json, contains: ['"searched":"Tap & die"']}
    wrong: ['curl -s "http://127.0.0.1:$PORT/tools?name=Tap&die"', 'curl -s "http://127.0.0.1:$PORT/tools/3"', 'curl -s "http://127.0.0.1:$PORT/tools?name=Tap%20&%20die"']
    right: ['curl "http://127.0.0.1:$PORT/tools?name=Tap%20%26%20die"', 'curl -s "http://127.0.0.1:$PORT/tools?name=Tap+%26+die" | cut -d, -f2']

  - id: send-some-json
    topic: Send some JSON
    skills: [call-an-api]
    note: >-
      Someone has donated a hedge trimmer. `-d` gives the request a body, which makes it a POST, and `-H` adds a header that tells the server
      how to read it. Leave the header out to see how an API refuses.
    needs: *api
    background: node server.js
    listens: true
    command: |-
      curl -s -H 'Content-Type: application/json' -d '{"name": "Hedge trimmer"}' "http://127.0.0.1:$PORT/tools"
    check:
      describe: The API has a new tool called `Hedge trimmer`.
      all:
        - {expected: the server to have saved the hedge trimmer, script: &tools 'curl -sS "http://127.0.0.1:$PORT/tools"', contains: ['"name":"Hedge trimmer"']}
    wrong:
      - line: sed 's/Tape measure/Hedge trimmer/' state.json > new && mv new state.json
        why: That file is only the server's note of what it holds, and the server never reads it.
      - |-
        curl -s -d '{"name": "Hedge trimmer"}' "http://127.0.0.1:$PORT/tools"

  - id: staff-only
    topic: Staff only
    skills: [call-an-api, command-substitution]
    note: >-
      The step ladder has a cracked rung, and only staff may change a tool's record. `API.txt` says how to prove who you are. `-X` chooses
      a request's *method*, and `$(cat FILE)` puts a secret in a command without leaving it in your history.
    needs: *api
    background: node server.js
    listens: true
    challenge:
      goal: Use the API to mark the step ladder as broken. Leave the other three tools as they are.
      nudge: Find its id first. A 401 means that the server does not know who you are, and single quotes stop `$(...)` from working.
      tool: "`curl` with `-X` for the method, `-d` for the JSON, and `-H` twice: for its type and for `Authorization`."
    command: |-
      curl -s -X PATCH -H "Authorization: Bearer $(cat staff.token)" -H 'Content-Type: application/json' -d '{"broken": true}' "http://127.0.0.1:$PORT/tools/2"
    trains: [security]
    check:
      describe: The API has the step ladder marked as broken, and no other tool.
      all:
        - {expected: the server to have saved the ladder as broken, script: *tools, contains: ['"Step ladder","broken":true']}
        - {expected: the other tools unchanged, script: *tools, contains: ['"Cordless drill"}', '"Tap & die set"}', '"Tape measure"}']}
    wrong:
      - line: sed 's/ladder"/&,"broken":true/' state.json > new && mv new state.json
        why: That file is only the server's note of what it holds, and the server never reads it.
      - |-
        curl -s -X PATCH -H 'Content-Type: application/json' -d '{"broken": true}' "http://127.0.0.1:$PORT/tools/2"
      - |-
        curl -s -X PATCH --oauth2-bearer "$(cat staff.token)" -H 'Content-Type: application/json' -d '{"broken": true}' "http://127.0.0.1:$PORT/tools/1"
    right:
      - |-
        echo '{"broken":true}' | curl --request PATCH --oauth2-bearer "$(cat staff.token)" -H 'content-type: application/json' -d @- "http://127.0.0.1:$PORT/tools/2"

  - id: an-honest-monitor
    topic: An honest health check
    skills: [call-an-api, exit-status]
    note: >-
      The monitor runs `healthy.sh` with an address, and trusts its exit status. It has never once raised the alarm. To curl, any reply is a
      success, even one that says the server is on fire. Try it on `/health/printer`, and then `echo $?`.
    needs: *api
    files:
      healthy.sh: |
        #!/bin/sh
        curl -s "$1"
    background: node server.js
    listens: true
    challenge:
      goal: Change `healthy.sh` so that it exits with 0 when the address in its argument answers 200, and fails when the status is an error.
      nudge: One option makes curl treat a status of 400 or more as its own failure.
      tool: "`curl` with `--fail`, or `-f` for short."
    command: |-
      cat > healthy.sh <<'EOF'
      #!/bin/sh
      curl -fsS --max-time 5 "$1"
      EOF
    lesson: curl
    check:
      describe: "`healthy.sh` succeeds for `/health` and any other page that answers 200, and fails for `/health/printer` and for a missing page."
      all:
        - {expected: a failure for `/health/printer`, script: 'chmod +x healthy.sh && ! ./healthy.sh "http://127.0.0.1:$PORT/health/printer"'}
        - {expected: a failure for a missing page, script: 'chmod +x healthy.sh && ! ./healthy.sh "http://127.0.0.1:$PORT/nowhere"'}
        - {expected: success for `/health`, script: 'chmod +x healthy.sh && ./healthy.sh "http://127.0.0.1:$PORT/health"'}
        - {expected: success for another page that answers 200, script: 'chmod +x healthy.sh && ./healthy.sh "http://127.0.0.1:$PORT/tools/1"'}
    wrong:
      - echo 'exit 1' > healthy.sh
      - echo 'curl -s "$1" | grep -q healthy' > healthy.sh
      - line: echo 'curl -s "$1" | grep -q true' > healthy.sh
        why: That reads the words of one reply, and the monitor is to go by the status of any.
    right: ["echo 'test \"$(curl -s -o /dev/null -w \"%{http_code}\" \"$1\")\" = 200' > healthy.sh"]

  - id: make-the-database
    topic: Make the database
    note: >-
      Loans are kept in SQLite, where a whole database is one file and there is no server to run. `schema.sql` describes two tables and fills
      them with February's loans. Read it, and then feed it in.
    needs: &sql [sqlite3]
    command: sqlite3 library.db < schema.sql
    trains: [sql]
    check:
      describe: "`library.db` has the tools and the loans."
      all:
        - expected: four tools and ten loans in `library.db`
          script: sqlite3 -list -noheader library.db 'SELECT count(*) FROM tools; SELECT count(*) FROM loans'
          equals: "4\n10"
    wrong: [cp schema.sql library.db]
    right: [sqlite3 library.db '.read schema.sql']

  - id: ask-a-question
    topic: Ask it a question
    note: >-
      Which loans are still out? `SELECT` names the columns, `WHERE` chooses the rows, and `ORDER BY` sorts them. A missing value is `NULL`,
      which equals nothing, not even itself, so it is tested with `IS`.
    needs: *sql
    setup: &fresh-database |
      rm -f library.db
      sqlite3 library.db < schema.sql
    command: sqlite3 library.db 'SELECT card, due FROM loans WHERE returned IS NULL ORDER BY due'
    check:
      describe: Your command prints the card and due date of each loan that is still out, earliest first.
      all:
        - {expected: "four loans, earliest first", output: true, matches: '^\D*(C317\D+2024-02-20|2024-02-20\D*C317)\D*(C588\D+2024-02-26|2024-02-26\D*C588)\D*(C317\D+2024-02-28|2024-02-28\D*C317)\D*(C221\D+2024-03-08|2024-03-08\D*C221)\D*$'}
        - expected: the same when other loans are out
          again: true
          setup: sqlite3 library.db "UPDATE loans SET returned = due WHERE id IN (4, 7); UPDATE loans SET returned = NULL WHERE id = 9"
          matches: '^\D*(C450\D+2024-02-02|2024-02-02\D*C450)\D*(C588\D+2024-02-26|2024-02-26\D*C588)\D*(C221\D+2024-03-08|2024-03-08\D*C221)\D*$'
    wrong:
      - sqlite3 library.db 'SELECT card, due FROM loans WHERE returned = NULL'
      - line: sqlite3 library.db 'SELECT card, due FROM loans WHERE returned IS NULL'
        why: Without `ORDER BY` the rows come in no promised order. Today they are in order by luck.
      - sqlite3 library.db 'SELECT card, due FROM loans WHERE id IN (4, 6, 7, 10) ORDER BY due'
    right:
      - sqlite3 -header -column library.db 'SELECT card, due FROM loans WHERE returned IS NULL ORDER BY 2'
      - sqlite3 library.db 'SELECT due, card FROM loans WHERE returned IS NULL ORDER BY due'
      - sqlite3 -line library.db 'SELECT card, due FROM loans WHERE returned IS NULL ORDER BY due'

  - id: most-borrowed
    topic: What should we buy next?
    note: >-
      A loan holds only a tool's id. `JOIN tools ON ...` pairs each loan with its tool's row, and `GROUP BY` folds rows together so that
      `count(*)` can count each group. The committee has money for one more of something.
    needs: *sql
    setup: *fresh-database
    challenge:
      goal: From `library.db`, print each tool's name with how many loans it has had, most borrowed first.
      nudge: Match `loans.tool_id` with `tools.id`, make one group for each tool, and sort by the count, downwards.
      tool: "`sqlite3`, with `JOIN`, `GROUP BY` and `ORDER BY ... DESC`."
    command: sqlite3 library.db 'SELECT name, count(*) FROM loans JOIN tools ON tools.id = loans.tool_id GROUP BY tools.id ORDER BY count(*) DESC'
    check:
      describe: Your command prints the four tools by name, each with its number of loans, highest first.
      all:
        - {expected: "four names with their counts, highest first", output: true, matches: '^\D*(Cordless drill\D+4\D+Step ladder\D+3\D+Tape measure\D+2\D+Tap & die set\D+1|4\D+Cordless drill\D+3\D+Step ladder\D+2\D+Tape measure\D+1\D+Tap & die set)\D*$'}
        - expected: the same after another month's loans
          again: true
          setup: sqlite3 library.db "INSERT INTO loans (tool_id, card, due) SELECT 3, card, due FROM loans WHERE id < 5"
          matches: '^\D*(Tap & die set\D+5\D+Cordless drill\D+4\D+Step ladder\D+3\D+Tape measure\D+2|5\D+Tap & die set\D+4\D+Cordless drill\D+3\D+Step ladder\D+2\D+Tape measure)\D*$'
    wrong:
      - sqlite3 library.db 'SELECT tool_id, count(*) FROM loans GROUP BY 1'
      - sqlite3 library.db 'SELECT name, count(*) FROM loans, tools GROUP BY name'
      - sqlite3 library.db 'SELECT name, count(*) FROM loans JOIN tools ON tools.id = tool_id GROUP BY name ORDER BY tool_id = 3, tool_id'
    right:
      - sqlite3 -csv library.db 'SELECT name, (SELECT count(*) FROM loans WHERE tool_id = tools.id) AS n FROM tools ORDER BY n DESC'
      - sqlite3 library.db 'SELECT name FROM loans JOIN tools ON tools.id = tool_id' | sort | uniq -c | sort -rn
      - sqlite3 -line library.db 'SELECT name, count(*) AS loans FROM loans JOIN tools ON tools.id = tool_id GROUP BY name ORDER BY 2 DESC'

  - id: change-the-shape
    topic: A migration
    note: >-
      Tools are moving onto shelves. A change to a live database's shape is a *migration*, and it must keep the data. Between `BEGIN` and
      `COMMIT`, statements take effect together or not at all. Mind the `WHERE`: without it, an `UPDATE` changes every row.
    needs: *sql
    setup: *fresh-database
    command: sqlite3 library.db "BEGIN; ALTER TABLE tools ADD COLUMN shelf TEXT NOT NULL DEFAULT 'A'; UPDATE tools SET shelf = 'B' WHERE id = 2; COMMIT"
    check:
      describe: Every tool has a `shelf`, which is `B` for the step ladder and `A` for the rest. No data is lost.
      all:
        - expected: the ladder on shelf B, and the other three tools on shelf A
          script: sqlite3 -list -noheader library.db "SELECT name || ' ' || shelf FROM tools ORDER BY id"
          equals: "Cordless drill A\nStep ladder B\nTap & die set A\nTape measure A"
        - expected: the deposits, which come to 45, and all ten loans to be kept
          script: sqlite3 -list -noheader library.db 'SELECT sum(deposit) FROM tools; SELECT count(*) FROM loans'
          equals: "45\n10"
    wrong:
      - sqlite3 library.db "ALTER TABLE tools ADD COLUMN shelf TEXT"
      - line: sqlite3 library.db "ALTER TABLE tools RENAME COLUMN deposit TO shelf; UPDATE tools SET shelf = CASE id WHEN 2 THEN 'B' ELSE 'A' END"
        why: The shelves are right, but they have taken the place of the deposits.
    right:
      - sqlite3 library.db "ALTER TABLE tools ADD shelf; UPDATE tools SET shelf = CASE name WHEN 'Step ladder' THEN 'B' ELSE 'A' END"

  - id: send-the-reminders
    topic: Send the reminders
    skills: [call-an-api, pipes]
    note: >-
      It is the first of March, and some tools are late. The database knows who has them, and the API sends the reminders. curl can read a body
      from a file with `@FILE`, or from a pipe with `@-`. But `-d` strips the line breaks from it, and `--data-binary` does not.
    needs: [node, curl, sqlite3]
    setup: |
      rm -f library.db
      sqlite3 library.db < schema.sql
      sqlite3 library.db "INSERT INTO loans VALUES (11, 3, 'C450', '2024-03-01', NULL)"
    background: node server.js
    listens: true
    challenge:
      goal: >-
        Find the cards with a loan that is not returned and was due before `2024-03-01`. Send them to `/reminders` in one request, as staff,
        with each card once, on a line of its own.
      nudge: Get the query right by itself first. Dates written this way compare correctly as text, and one member has two late tools.
      tool: "`sqlite3` with `SELECT DISTINCT`, piped into `curl` with `--data-binary` and the staff header."
    command: |-
      sqlite3 -list -noheader library.db "SELECT DISTINCT card FROM loans WHERE returned IS NULL AND due < '2024-03-01'" | curl -s -H "Authorization: Bearer $(cat staff.token)" --data-binary @- "http://127.0.0.1:$PORT/reminders"
    lesson: curl
    check:
      describe: The API has reminded each member with an overdue tool once, and nobody else.
      all:
        - {expected: "the two late members reminded, once each", script: 'curl -sS "http://127.0.0.1:$PORT/reminders"', contains: ['"reminded":["C317","C588"]']}
    wrong:
      - line: sqlite3 library.db "SELECT DISTINCT card FROM loans WHERE returned IS NULL AND due <= '2024-03-01'" | curl -s --oauth2-bearer "$(cat staff.token)" --data-binary @- "http://127.0.0.1:$PORT/reminders"
        why: A tool that is due today is not late yet.
      - sqlite3 library.db "SELECT card FROM loans WHERE returned IS NULL AND due < '2024-03-01'" | curl -s --oauth2-bearer "$(cat staff.token)" --data-binary @- "http://127.0.0.1:$PORT/reminders"
      - sqlite3 library.db "SELECT DISTINCT card FROM loans WHERE returned IS NULL" | curl -s --oauth2-bearer "$(cat staff.token)" --data-binary @- "http://127.0.0.1:$PORT/reminders"
    right:
      - sqlite3 library.db "SELECT card FROM loans WHERE returned IS NULL AND due <= '2024-02-29'" | sort -u > late.txt && curl --oauth2-bearer "$(cat staff.token)" --data-binary @late.txt "http://127.0.0.1:$PORT/reminders"
