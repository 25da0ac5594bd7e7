- id: settings-for-this-shell
  skills: [start-up-files]
  let:
    file: word() ~ ".rc"
    variable: word() | upper
    command: '"show" ~ word()'
  files:
    "{{ file }}": |
      {{ variable }}={{ word() }}-{{ number(100, 999) }}
      {{ command }}() { echo "{{ make.phrase(3) }}"; }
  goal: >-
    `{{ file }}` sets the variable `{{ variable }}` and defines the command `{{ command }}`. Give the shell that you are in
    both of them, without typing them out.
  nudge: A file that is run as a script gets a shell of its own, which takes its settings with it when it ends.
  tool: "`source FILE` runs a file's lines in this shell."
  solution: source ./{{ file }}
  afterwards: 'echo "${{ variable }}"; {{ command }}'
  check: [{output: true, expected: the file's variable and command in your shell}]
  wrong:
    - line: bash {{ file }}
      why: That ran the file in another shell, which has ended.
    - cat {{ file }}
  right: [". ./{{ file }}"]

- id: a-folder-for-every-shell
  skills: [start-up-files]
  method: false
  let:
    file: word() ~ ".rc"
    folder: word() ~ "-tools"
    variable: word() | upper
    value: word()
  files:
    "{{ file }}": "export {{ variable }}={{ value }}\n"
  goal: >-
    `{{ file }}` stands in for a start-up file. Add to it, so that a shell which reads it puts `/opt/{{ folder }}` at the
    front of whatever its `PATH` was. Keep what is there.
  nudge: The variable must reach the file as its name, and not as the value that it has in your shell.
  tool: "`echo` with single quotes round the line, and `>>`."
  solution: echo 'export PATH="/opt/{{ folder }}:$PATH"' >> {{ file }}
  check:
    - expected: the folder in front of the PATH that the shell had, which here was `/usr/bin:/bin`
      script: PATH=/usr/bin:/bin; . ./{{ file }}; echo "$PATH"
      matches: '^(/opt/{{ folder }}/?:)+/usr/bin:/bin$'
    - {expected: the old setting to be kept, file: "{{ file }}", contains: ["export {{ variable }}={{ value }}"]}
  wrong:
    - line: echo "export PATH='/opt/{{ folder }}:$PATH'" >> {{ file }}
      why: Double quotes filled in today's PATH, so the file would force it on every shell.
    - line: echo 'export PATH="/opt/{{ folder }}:$PATH"' > {{ file }}
      why: A single `>` empties the file first.
    - line: echo 'export PATH=/opt/{{ folder }}' >> {{ file }}
      why: That replaces the whole list.
  right:
    - echo "PATH=/opt/{{ folder }}:\$PATH" >> {{ file }}

- id: that-long-line-again
  skills: [command-history]
  method: false
  let:
    file: name() | lower ~ ".history"
    targets: words(4)
    codes: "[number(1000, 4999), number(5000, 9999)]"
  files:
    send: |
      #!/bin/sh
      echo "Sent with: $*" | tee sent.txt
    "{{ file }}": |
      ./send --to {{ targets[0] }} --ticket {{ codes[0] }}
      {% for n in range(40) %}
      ./send --to {{ pick(targets[1:]) }} --ticket {{ number(1000, 9999) }}
      {% if n == 17 %}
      ./send --to {{ targets[0] }} --ticket {{ codes[1] }}
      {% endif %}
      {% endfor %}
  setup: chmod +x send
  goal: >-
    `{{ file }}` is a saved shell history. Run its most recent `./send` line for `{{ targets[0] }}` again, exactly as it was.
  nudge: Once the lines are in your own history, each has a number, and you need not type it out.
  tool: "`history -r FILE` loads them, `history | grep WORD` finds the number, and `!NUMBER` runs that line."
  solution: ./send --to {{ targets[0] }} --ticket {{ codes[1] }}
  check: [{file: sent.txt, expected: the latest line for that name to have run last}]
  wrong:
    - line: ./send --to {{ targets[0] }} --ticket {{ codes[0] }}
      why: That is the older of the two. History runs from the oldest line to the newest.
  right:
    - ./send $(grep {{ targets[0] }} {{ file }} | tail -n 1 | cut -d ' ' -f 2-)

- id: numbers-to-call-them-by
  skills: [command-history]
  method: false
  let:
    file: name() | lower ~ ".history"
    wanted: word()
    others: words(6)
  files:
    "{{ file }}": |
      {% for other in others %}
      ls {{ other }}
      {% if loop.index is even %}
      cat {{ wanted }}-{{ loop.index }}.txt
      {% endif %}
      {% endfor %}
  goal: >-
    `{{ file }}` is a saved shell history. Add its lines to your own shell's history. Then print just the entries of your
    history that mention `{{ wanted }}`, with their numbers.
  nudge: The command that lists your history can also read a file into it, and its list can be searched like any output.
  tool: "`history -r FILE`, and then `history` piped into `grep`."
  solution: history -r {{ file }}; history | grep {{ wanted }}
  check:
    - output: true
      expected: the numbered entries of your history that have that word, and no others
      matches: '(?s)\d+\s+cat {{ wanted }}-2.*\d+\s+cat {{ wanted }}-4.*\d+\s+cat {{ wanted }}-6'
      lacks: ["ls {{ others[0] }}", "ls {{ others[3] }}"]
  wrong:
    - line: grep {{ wanted }} {{ file }}
      why: That searches the file, whose lines are not in your history and have no numbers.
    - history -r {{ file }}; history
  right: ["history -r {{ file }} && history | awk '/{{ wanted }}/'"]

- id: both-at-the-same-time
  skills: [background-jobs]
  method: false
  let:
    first: '"hold-" ~ word()'
    second: '"fetch-" ~ word()'
    parcel: make.phrase(3)
  files:
    "{{ first }}": |
      #!/bin/sh
      echo $$ > .holder
      n=0
      while [ ! -e fetched.txt ] && [ "$n" -lt 600 ]; do sleep 0.2; n=$((n + 1)); done
    "{{ second }}": |
      #!/bin/sh
      for n in 1 2 3 4 5 6 7 8 9 10; do
        if [ -s .holder ] && kill -0 "$(cat .holder)" 2>/dev/null; then echo '{{ parcel }}' > fetched.txt; exit; fi
        sleep 0.2
      done
      echo './{{ first }} is not running' >&2
      exit 1
  setup: chmod +x {{ first }} {{ second }}
  goal: >-
    `./{{ second }}` works only while `./{{ first }}` is running, and that does not end until it has. Run the two from this one shell,
    so that `fetched.txt` is made.
  nudge: The shell need not wait for one command to end before it takes the next.
  tool: "`&` after a command starts it in the background."
  solution: ./{{ first }} & ./{{ second }}
  check: [{file: fetched.txt, equals: "{{ parcel }}", expected: "`fetched.txt`, made while both were running"}]
  wrong:
    - line: ./{{ second }}
      why: The other program was not running.
  right: ["./{{ second }} & ./{{ first }}; wait"]

- id: start-it-and-call-it-off
  skills: [background-jobs]
  method: false
  let:
    program: '"watch-" ~ word()'
    file: word() ~ ".txt"
  files:
    "{{ program }}": |
      #!/usr/bin/env bash
      trap 'echo saved > {{ file }}; exit' TERM
      echo unsaved > {{ file }}
      while [ "$SECONDS" -lt 300 ]; do sleep 0.2; done
  setup: chmod +x {{ program }}
  goal: >-
    Start `./{{ program }}` in the background, and give it a second to get going. Then end that job in the way that lets it tidy up,
    so that `{{ file }}` says `saved`.
  nudge: A job can be named by its number in this shell, with no need to find its PID.
  tool: "`&` starts it, `jobs` shows its number, and `kill %NUMBER` asks it to stop. `%%` is the latest job."
  solution: ./{{ program }} & sleep 1; kill %%
  check: [{probe: "sleep 0.6; cat {{ file }} || true", equals: saved, expected: the program to have saved as it ended}]
  wrong:
    - line: ./{{ program }} & sleep 1; kill -9 %%
      why: KILL gives a program no chance to tidy up.
  right: ["./{{ program }} & sleep 1; kill $!; wait"]

- id: step-away-and-return
  skills: [pause-a-job]
  needs: [ps]
  method: false
  let:
    program: '"render-" ~ word()'
    file: word() ~ ".txt"
  files:
    "{{ program }}": |
      #!/usr/bin/env bash
      resumed=
      trap 'resumed=yes' CONT
      echo 'Working...'
      while [ -z "$resumed" ] && [ "$SECONDS" -lt 300 ]; do sleep 0.2; done
      [ -n "$resumed" ] || exit 1
      case $(ps -o stat= -p $$) in *+*) where=foreground ;; *) where=background ;; esac
      [ -e {{ file }} ] && made=with || made=without
      echo "Finished in the $where, $made the file." | tee result.txt
  setup: chmod +x {{ program }}
  goal: >-
    Start `./{{ program }}`, and pause it. While it is paused, make a file called `{{ file }}`. Then let it finish in the foreground.
  nudge: One key ends a program, and another only puts it aside.
  tool: Ctrl-Z pauses it, and `fg` brings it back.
  solution: "./{{ program }}; touch {{ file }}; fg  # keys: <Wait Working><C-z>"
  check: [{file: result.txt, equals: "Finished in the foreground, with the file.", expected: it to resume in the foreground and find the file}]
  wrong:
    - line: "./{{ program }}; touch {{ file }}  # keys: <Wait Working><C-c>"
      why: Ctrl-C ends it for good.
    - "./{{ program }}; fg  # keys: <Wait Working><C-z>"
  right: ["./{{ program }}; echo > {{ file }}; fg %%  # keys: <Wait Working><C-z>"]

- id: give-me-my-prompt
  skills: [pause-a-job]
  needs: [ps]
  method: false
  let:
    program: '"pack-" ~ word()'
  files:
    "{{ program }}": |
      #!/usr/bin/env bash
      resumed=
      trap 'resumed=yes' CONT
      echo 'Working...'
      while [ -z "$resumed" ] && [ "$SECONDS" -lt 300 ]; do sleep 0.2; done
      [ -n "$resumed" ] || exit 1
      case $(ps -o stat= -p $$) in *+*) where=foreground ;; *) where=background ;; esac
      echo "Finished in the $where." | tee result.txt
  setup: chmod +x {{ program }}
  goal: Start `./{{ program }}` in the foreground. Then, without ending it, get your prompt back and have it finish in the background.
  nudge: It has to be paused before the shell can take a command.
  tool: Ctrl-Z pauses it, and `bg` lets it go on in the background.
  solution: "./{{ program }}; bg; wait  # keys: <Wait Working><C-z>"
  check: [{probe: "sleep 0.6; cat result.txt || true", equals: Finished in the background., expected: it to be paused and then finish in the background}]
  wrong:
    - line: "./{{ program }}; fg  # keys: <Wait Working><C-z>"
      why: "`fg` gives it the terminal again."
  right: ["./{{ program }}; bg %%; wait  # keys: <Wait Working><C-z>"]

- id: a-word-to-the-service
  skills: [send-signals]
  method: false
  let:
    service: word()
    signals: shuffle(["HUP", "USR1", "USR2"])
  files:
    "{{ service }}.sh": |
      #!/bin/sh
      {% for signal in ["HUP", "USR1", "USR2"] %}
      # {{ signal }} {{ "reloads the settings" if signal == signals[0] else "empties the queue" if signal == signals[1] else "prints a report" }}
      {% endfor %}
      trap 'echo reloaded >> service.log' {{ signals[0] }}
      trap 'echo emptied >> service.log' {{ signals[1] }}
      trap 'echo reported >> service.log' {{ signals[2] }}
      trap 'echo ended >> service.log; exit' TERM
      echo started > service.log
      echo $$ > {{ service }}.pid
      while :; do sleep 0.2; done
  background: exec sh {{ service }}.sh
  goal: >-
    `{{ service }}.sh` is running, and its PID is in `{{ service }}.pid`. Have it reload its settings, without ending it or emptying its
    queue. The top of the script says how.
  nudge: A program chooses what some signals mean to it, so read before you send.
  tool: "`kill -NAME PID` sends the signal of that name."
  solution: kill -{{ signals[0] }} "$(cat {{ service }}.pid)"
  check: [{probe: sleep 0.6; cat service.log, contains: [reloaded], lacks: [emptied, ended], expected: "a reload, with the queue kept and no stop"}]
  wrong:
    - line: kill "$(cat {{ service }}.pid)"
      why: With no signal named, `kill` sends TERM, which ends it.
    - kill -{{ signals[1] }} "$(cat {{ service }}.pid)"
  right: ['kill -s {{ signals[0] }} "$(cat {{ service }}.pid)"']

- id: wake-the-frozen-worker
  skills: [send-signals]
  method: false
  let:
    worker: word()
  files:
    "{{ worker }}.sh": |
      #!/bin/sh
      echo frozen > state.txt
      sh -c 'echo $$ > {{ worker }}.pid; kill -STOP $$; echo working > state.txt; exec sleep 600'
  background: exec sh {{ worker }}.sh
  goal: >-
    The process whose PID is in `{{ worker }}.pid` has been paused by the signal STOP. It is no job of your shell's. Have it carry on
    from where it was.
  nudge: "`fg` and `bg` wake a job by sending it a signal, which you can send yourself. `kill -l` lists the names."
  tool: "`kill -CONT PID` continues a stopped process."
  solution: kill -CONT "$(cat {{ worker }}.pid)"
  check: [{probe: sleep 0.4; cat state.txt, equals: working, expected: the process to be working again}]
  wrong:
    - line: kill -KILL "$(cat {{ worker }}.pid)"
      why: KILL ends it, paused or not.
    - bg
  right: ['kill -s CONT "$(cat {{ worker }}.pid)"']
