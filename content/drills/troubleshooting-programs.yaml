- id: first-of-several-copies
  skills: [find-a-program]
  let:
    program: word() ~ "-sync"
  data:
    folders: words(8)
    first: number(2, 4)
  files:
    "{% for it in folders %}{{ it }}/bin/\n{% endfor %}": ""
    "{% for n in [1, first, 5, 7] %}{{ folders[n] }}/bin/{{ program }}\n{% endfor %}": |
      #!/bin/sh
      echo version {{ number(1, 9) }}.{{ number(0, 20) }}
    env.sh: |
      {% for it in folders[:7] | reverse %}
      export PATH="$PWD/{{ it }}/bin:$PATH"
      {% endfor %}
  setup: chmod 755 */bin/*; chmod 644 {{ folders[1] }}/bin/{{ program }}
  goal: >-
    Start with `source env.sh`, which sets up this project's tools. There are several copies of `{{ program }}` here.
    Print only the full path of the one that then runs when you type that name.
  nudge: The shell takes the first executable file of that name on the PATH, and you can ask it which that is.
  tool: "`command -v NAME` prints the path, and so does `which NAME`."
  solution: source env.sh; command -v {{ program }}
  wrong:
    - line: source env.sh; type -ap {{ program }}
      why: That lists every copy on the PATH, and only one of them runs.
    - line: find "$PWD" -name {{ program }}
      why: A search of the folders knows nothing of the PATH or its order.
  right: ["source env.sh; type -p {{ program }}"]

- id: behind-the-builtins
  skills: [find-a-program]
  method: false
  let:
    three: shuffle(["echo", "printf", "test", "pwd", "true", "false"])[:3]
    all: three | join(" ")
  goal: >-
    `{{ three[0] }}`, `{{ three[1] }}` and `{{ three[2] }}` are built into the shell, but each is also a program on the
    PATH. For each, print only the full path of the first such program, one a line, in any order.
  nudge: The shell prefers its own builtins, so ask for a search of the PATH alone.
  tool: "`type -P` searches only the PATH, as `which` does. Both take several names."
  solution: type -P {{ all }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: command -v {{ all }}
      why: That says what the shell would run, and a builtin has no path.
  right: ["which {{ all }}"]

- id: usable-from-anywhere
  skills: [fix-the-path]
  let:
    folder: word() ~ " tools"
    program: word() ~ "-report"
  files:
    "{{ folder }}/{{ program }}": "#!/bin/sh\necho {{ make.phrase() }}\n"
  setup: chmod 755 '{{ folder }}/{{ program }}'
  goal: >-
    The program `{{ program }}` is in the folder `{{ folder }}`. Change your shell's PATH so that its name alone runs it
    from any folder, and the usual commands still work.
  nudge: PATH is a list of folders with colons between them. Add a full path to it, and keep what it has.
  tool: '`export PATH="FOLDER:$PATH"` adds a folder, and `$PWD` is the full path of where you are.'
  solution: export PATH="$PWD/{{ folder }}:$PATH"
  afterwards: cd / && env {{ program }}
  check:
    - output: true
      expected: "`{{ program }}` and the usual commands to be found from another folder"
  wrong:
    - line: export PATH="{{ folder }}:$PATH"
      why: A relative path on the PATH works only while you stay in this folder.
    - line: export PATH="$PWD/{{ folder }}"
      why: That replaces the whole list, so the usual commands are no longer found.
  right: ['PATH="$PATH:$PWD/{{ folder }}"']

- id: project-copy-wins
  skills: [fix-the-path]
  method: false
  let:
    folder: word() ~ "/bin"
    file: word() ~ "-env.sh"
    program: pick(["date", "uname", "cksum"])
  files:
    "{{ folder }}/{{ program }}": "#!/bin/sh\necho the {{ word() }} project has its own {{ program }}\n"
    "{{ file }}": |
      export PATH="$PATH:{{ folder }}"
  setup: chmod 755 {{ folder }}/{{ program }}
  goal: >-
    `{{ file }}` is loaded into a shell from this folder, to set its PATH. Mend the file so that the name
    `{{ program }}` then runs the copy in `{{ folder }}` instead of the system's, even after a change of folder. The
    PATH must keep all the folders that it had.
  nudge: The line has two faults. The PATH is searched from the left, and a relative path depends on where you are.
  tool: '`export PATH="$PWD/FOLDER:$PATH"` is the form. Use an editor, or `echo` it into the file in single quotes.'
  solution: |
    echo 'export PATH="$PWD/{{ folder }}:$PATH"' > {{ file }}
  check:
    - script: source ./{{ file }}; cd /; {{ program }} < /dev/null
      expected: the project's `{{ program }}` to run from another folder, once the file is loaded
    - script: old=$PATH; source ./{{ file }}; [[ $PATH == *"$old"* ]]
      expected: the PATH to keep all the folders that it had
  wrong:
    - line: |
        echo 'export PATH="$PATH:$PWD/{{ folder }}"' > {{ file }}
      why: The system's folders still come first, so the system's program is found first.
    - line: |
        echo 'export PATH="$PWD/{{ folder }}"' > {{ file }}
      why: That replaces the whole list, so the usual commands are no longer found.
  right:
    - |
      echo 'PATH="$(pwd)/{{ folder }}:$PATH"' > {{ file }}

- id: missing-pid-file
  skills: [find-a-process]
  method: false
  needs: [pgrep, ps]
  let:
    job: word() ~ "-" ~ word()
  files:
    "{{ job }}.sh": |
      sleep 86400 &
      trap 'kill $!; exit' TERM INT HUP
      echo started > {{ job }}.log
      wait
  background: exec sh {{ job }}.sh
  goal: >-
    The script `{{ job }}.sh` is running. Write its process id, and nothing else, into a new file `{{ job }}.pid`.
    Leave it running.
  nudge: A script's process can be named after the shell that runs it, so search whole command lines.
  tool: "`pgrep -f` searches whole command lines and prints the ids. `ps -A -o pid,args` lists them all."
  solution: pgrep -f {{ job }}.sh > {{ job }}.pid
  check:
    - file: "{{ job }}.pid"
      equals_probe: pgrep -f '^sh {{ job }}.sh'
      loose: true
      expected: only the running script's process id in `{{ job }}.pid`
  wrong:
    - line: pgrep {{ job }}.sh > {{ job }}.pid
      why: The process is named `sh`, and the script's name is only an argument to it.
  right:
    - ps -A -ww -o pid,args | awk '$3 == "{{ job }}.sh" { print $1 }' > {{ job }}.pid

- id: deaf-to-requests
  skills: [stop-a-process]
  method: false
  let:
    job: word() ~ "-" ~ word()
  files:
    "{{ job }}.sh": |
      trap '' TERM INT HUP
      echo $$ > {{ job }}.pid
      while sleep 0.2; do :; done
  background: exec sh {{ job }}.sh
  goal: >-
    The script `{{ job }}.sh` has hung, and may ignore a polite request to stop. Its process id is in `{{ job }}.pid`.
    Stop that process, and no other.
  nudge: Ask politely first. If it is still there, send the signal that no process can ignore.
  tool: "`kill` sends TERM unless you name another signal, such as `-KILL`. `$(cat FILE)` puts the id on the line."
  solution: kill -KILL "$(cat {{ job }}.pid)"
  check: [{stopped: true, expected: "`{{ job }}.sh` to have stopped"}]
  wrong:
    - line: kill "$(cat {{ job }}.pid)"
      why: The usual signal is only a request, and this process ignores it.
  right: ["kill -9 $(< {{ job }}.pid)"]

- id: address-in-use
  skills: [who-has-the-port]
  method: false
  needs: [lsof, pgrep, python3]
  let:
    answer: word() ~ ".txt"
  data:
    server: '"." ~ word() ~ "-" ~ word() ~ ".py"'
  files:
    "{{ server }}": |
      import os
      import socket

      server = socket.create_server(("127.0.0.1", int(os.environ["PORT"])))
      while True:
          server.accept()[0].close()
  background: exec python3 {{ server }}
  listens: true
  goal: >-
    Something is listening on the TCP port whose number is in `$PORT`. Write its process id, and nothing else, into a
    new file `{{ answer }}`. Leave it running.
  nudge: A listening socket counts as an open file, and the system knows which process has it open.
  tool: "`lsof -iTCP:NUMBER -sTCP:LISTEN` shows the listener, and `-t` prints only its id."
  solution: lsof -t -iTCP:"$PORT" -sTCP:LISTEN > {{ answer }}
  check:
    - file: "{{ answer }}"
      # A probe is confined apart from the server, so it cannot see the server's sockets.
      equals_probe: pgrep -f '[Pp]ython[^ ]* {{ server }}$'
      loose: true
      expected: only the listener's process id in `{{ answer }}`
  wrong:
    - line: lsof -nP -iTCP:"$PORT" > {{ answer }}
      why: That saves a whole table, and the id is only one of its columns.
  right:
    - lsof -nP -i :"$PORT" | awk '/LISTEN/ { print $2 }' > {{ answer }}

- id: status-of-a-lookup
  skills: [call-an-api]
  method: false
  needs: [curl, python3]
  let:
    item: word()
    size: number(2, 40)
    address: '"http://127.0.0.1:$PORT/stock?item=" ~ item ~ "&size=" ~ size'
  data:
    server: '"." ~ word() ~ "-" ~ word() ~ ".py"'
    status: pick([202, 401, 403, 409, 410, 429, 500, 503])
  files:
    "{{ server }}": |
      import os
      from http.server import BaseHTTPRequestHandler
      from socketserver import ThreadingTCPServer

      class Stock(BaseHTTPRequestHandler):
          def do_HEAD(self):
              path, _, query = self.path.partition("?")
              is_whole = sorted(query.split("&")) == ["item={{ item }}", "size={{ size }}"]
              self.send_response(404 if path != "/stock" else {{ status }} if is_whole else 400)
              self.send_header("Content-Type", "text/plain")
              self.end_headers()

          def do_GET(self):
              self.do_HEAD()
              self.wfile.write(b"The status of this reply says how the request went.\n")

          def log_message(self, *_):
              pass

      ThreadingTCPServer.allow_reuse_address = True
      ThreadingTCPServer(("127.0.0.1", int(os.environ["PORT"])), Stock).serve_forever()
  background: exec python3 {{ server }}
  listens: true
  goal: >-
    An API is running on the port in `$PORT`. Request `{{ address }}`, and print only the three digits of the reply's
    status.
  nudge: The status is not in the body. The shell must expand the `$` in the address, and leave the `&` alone.
  tool: "`curl -s` with `-o /dev/null` drops the body, and `-w '%{http_code}'` prints the status. Use double quotes."
  solution: curl -s -o /dev/null -w '%{http_code}\n' "{{ address }}"
  check: [{output: true, equals: "{{ status }}", expected: only the status of the reply to that whole address}]
  wrong:
    - line: curl -s -o /dev/null -w '%{http_code}\n' {{ address }}
      why: Outside quotes, `&` ends the command, so the server gets only part of the address.
  right:
    - curl -si "{{ address }}" | head -n 1 | cut -d' ' -f2
