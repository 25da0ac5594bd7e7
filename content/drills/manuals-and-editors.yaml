- id: which-of-its-options
  skills: [read-help]
  method: false
  let:
    program: word() ~ "-press"
    options: words(8)
    jobs: shuffle(["fold the pages", "staple the pages", "number the pages", "trim the edges", "round the corners", "punch two holes", "punch four holes", "add a cover"])
  files:
    "{{ program }}": |
      #!/bin/sh
      case $* in
      {% for option in options %}
        --{{ option }}) echo '{{ jobs[loop.index0] }}' | tee done.txt ;;
      {% endfor %}
        -h | --help)
          echo 'Usage: {{ program }} OPTION'
      {% for n in shuffle(range(8)) %}
          echo '  {{ "%-12s" | format("--" ~ options[n]) }} {{ jobs[n] }}'
      {% endfor %}
          ;;
        *) echo '{{ program }}: give one option. Try --help.' >&2; exit 2 ;;
      esac
  setup: chmod +x {{ program }}
  goal: Have `./{{ program }}` {{ jobs[0] }}. Its options have odd names, so you will have to ask it.
  nudge: Most programs can print a summary of themselves.
  tool: "`./{{ program }} --help` lists the options."
  solution: ./{{ program }} --{{ options[0] }}
  check: [{file: done.txt, expected: that job to be the last one done}]
  wrong: ["./{{ program }} --{{ options[1] }}", "./{{ program }} --help"]
  right: ["./{{ program }} $(./{{ program }} --help | grep '{{ jobs[0] }}' | awk '{print $1}')"]

- id: fill-in-the-usage-line
  skills: [read-help]
  method: false
  let:
    program: word() ~ "-post"
    options: words(2)
    order: shuffle(["SENDER", "RECEIVER"])
    people: names(2)
    copies: number(2, 9)
    operands: people if order[0] == "SENDER" else [people[1], people[0]]
  files:
    "{{ program }}": |
      #!/bin/sh
      copies=1 days=1
      while [ $# -gt 0 ]; do
        case $1 in
          -h | --help)
            echo 'Usage: {{ program }} [OPTION]... {{ order | join(" ") }}'
      {% for option in options | sort %}
            echo '  --{{ option }}=N  {{ "send N copies" if option == options[0] else "wait N days" }}'
      {% endfor %}
            exit ;;
          --{{ options[0] }}=*) copies=${1#*=} ;;
          --{{ options[1] }}=*) days=${1#*=} ;;
          --{{ options[0] }}) copies=$2; shift ;;
          --{{ options[1] }}) days=$2; shift ;;
          *) break ;;
        esac
        shift
      done
      [ $# = 2 ] || { echo '{{ program }}: wrong arguments. Try --help.' >&2; exit 2; }
      {{ order[0] }}=$1 {{ order[1] }}=$2
      echo "from $SENDER to $RECEIVER, copies: $copies, days: $days" | tee sent.txt
  setup: chmod +x {{ program }}
  goal: Have `./{{ program }}` send {{ copies }} copies from `{{ people[0] }}` to `{{ people[1] }}`, with its other settings left alone. It can tell you how.
  nudge: The usage line gives the order of the arguments. Words in capitals stand for your own values.
  tool: "`./{{ program }} --help`. An option shown as `--name=N` is typed as `--name=3`."
  solution: ./{{ program }} --{{ options[0] }}={{ copies }} {{ operands | join(" ") }}
  check: [{file: sent.txt, expected: "that many copies, in that direction"}]
  wrong:
    - line: ./{{ program }} --{{ options[0] }}={{ copies }} {{ operands[1] }} {{ operands[0] }}
      why: The usage line has the two names the other way round.
    - ./{{ program }} --{{ options[1] }}={{ copies }} {{ operands | join(" ") }}
  right: ['./{{ program }} --{{ options[0] }} {{ copies }} {{ operands | join(" ") }}']

- id: down-to-the-last-page
  skills: [use-a-pager]
  needs: [less]
  method: false
  let:
    file: word() ~ ".txt"
    ending: word() ~ number(100, 999)
  files:
    "{{ file }}": "BEGINNING\n{{ make.prose(200) }}{{ ending }}\n"
  goal: Open `{{ file }}` in a pager, go to its last line, and leave.
  nudge: One key jumps to the end, and another leaves.
  tool: "`less FILE`, then `G`, then `q`."
  solution: "less {{ file }}  # keys: <Wait BEGINNING>G<Wait {{ ending }}>q"
  check:
    - {output: true, contains: ["{{ ending }}"], expected: the last line to have been on the screen}
    - {used: [less, more], expected: a pager to have shown it}
  wrong: ["less {{ file }}  # keys: <Wait BEGINNING>q", "cat {{ file }}"]
  right: ["less +G {{ file }}  # keys: <Wait {{ ending }}>q"]

- id: somewhere-in-the-middle
  skills: [use-a-pager]
  needs: [less]
  method: false
  let:
    file: word() ~ ".txt"
    person: name()
    code: number(10000, 99999)
  files:
    "{{ file }}": "BEGINNING\n{{ make.prose(number(300, 500)) }}{{ person }}\nlocker {{ code }}\n{{ make.prose(300) }}"
  goal: Open `{{ file }}` in a pager, and bring the line that follows `{{ person }}` onto the screen. Then leave.
  nudge: The pager can look for a word, so there is no need to turn every page.
  tool: "`less FILE`, then `/`, the word and Enter, then `q`."
  solution: "less {{ file }}  # keys: <Wait BEGINNING>/{{ person }}<Enter><Wait {{ code }}>q"
  check:
    - {output: true, contains: ["{{ code }}"], expected: the line after that name to have been on the screen}
    - {used: [less, more], expected: a pager to have shown it}
  wrong: ["less {{ file }}  # keys: <Wait BEGINNING>Gq", "cat {{ file }}"]
  right: ["less +/{{ person }} {{ file }}  # keys: <Wait {{ code }}>q"]

- id: what-did-it-mean-by-that
  skills: [read-a-manual]
  needs: [man]
  method: false
  let:
    program: word() ~ "-kiln"
    codes: shuffle(range(3, 60))[:6]
    parts: words(6)
  env: {MANPATH: "{practice}/man:"}
  files:
    "man/man1/{{ program }}.1": |
      .TH {{ program | upper }} 1
      .SH NAME
      {{ program }} \- fire a batch of pots
      .SH DESCRIPTION
      {{ make.prose(120) -}}
      .SH EXIT STATUS
      {% for n in shuffle(range(6)) %}
      .TP
      .B {{ codes[n] }}
      The valve called {{ parts[n] }} is stuck.
      {% endfor %}
  goal: The program `{{ program }}` has ended with status {{ codes[0] }}. Its manual says which valve is stuck. Write just that valve's name in `valve.txt`.
  nudge: Exit statuses have a heading of their own, far down the page.
  tool: "`man {{ program }}`, then `/EXIT` and Enter. `q` leaves."
  solution: echo {{ parts[0] }} > valve.txt
  check: [{file: valve.txt, expected: the name of the valve for that status}]
  wrong: ["echo {{ parts[1] }} > valve.txt"]
  right: ["man {{ program }} | awk '$1 == {{ codes[0] }} {print $5}' > valve.txt"]

- id: the-page-for-the-file
  skills: [read-a-manual]
  needs: [man]
  method: false
  let:
    program: word() ~ "-alarm"
    keys: words(3)
    mark: pick(["=", ":"])
    minutes: number(5, 55)
  env: {MANPATH: "{practice}/man:"}
  files:
    "man/man1/{{ program }}.1": |
      .TH {{ program | upper }} 1
      .SH NAME
      {{ program }} \- ring a bell
      .SH OPTIONS
      .TP
      .B \-\-{{ keys[2] }}=N
      Snooze for N minutes, this once.
      .SH FILES
      Lasting settings are in alarm.conf, which is described in \fB{{ program }}\fR(5).
    "man/man5/{{ program }}.5": |
      .TH {{ program | upper }} 5
      .SH NAME
      {{ program }} \- format of alarm.conf
      .SH DESCRIPTION
      Each line is KEY{{ mark }}NUMBER, with no spaces.
      .SH KEYS
      {% for key in keys[:2] | sort %}
      .TP
      .B {{ key }}
      Minutes to {{ "snooze" if key == keys[0] else "ring" }} for.
      {% endfor %}
  goal: Make `alarm.conf`, with the one line that has `{{ program }}` snooze for {{ minutes }} minutes. The manual has the file's format.
  nudge: A name can have a page in more than one section, and file formats have their own.
  tool: "`man 5 {{ program }}`, and then `echo` with `>`."
  solution: echo {{ keys[0] }}{{ mark }}{{ minutes }} > alarm.conf
  check: [{file: alarm.conf, expected: one line with the right key and layout}]
  wrong:
    - line: echo {{ keys[2] }}={{ minutes }} > alarm.conf
      why: That is the command's option, from section 1. The file has keys of its own.
  right: ["echo \"$(man 5 {{ program }} | grep -B 1 snooze | grep -o '{{ keys[0] }}'){{ mark }}{{ minutes }}\" > alarm.conf"]

- id: a-line-at-the-top
  skills: [edit-with-nano]
  needs: [nano]
  method: false
  let:
    file: word() ~ ".txt"
    title: make.phrase(2)
    text: make.prose(4)
  files:
    "{{ file }}": "Notes\n{{ text }}"
  goal: In nano, add the line `{{ title }}` above the first line of `{{ file }}`, and save it.
  nudge: The cursor starts at the top. The keys for saving and leaving are along the bottom, where `^` is Ctrl.
  tool: "`nano FILE`, the text and Enter. Ctrl-O and Enter saves, and Ctrl-X leaves."
  solution: "nano {{ file }}  # keys: <Wait Notes>{{ title }}<Enter><C-o><Enter><C-x>"
  check:
    - {file: "{{ file }}", equals: "{{ title }}\nNotes\n{{ text }}", expected: the new line and then the old ones}
    - {used: [nano, pico], expected: the change to be made in nano}
  wrong: ["nano {{ file }}  # keys: <Wait Notes>{{ title }}<Enter><C-x>n"]
  right: ["nano {{ file }}  # keys: <Wait Notes><Enter><Up>{{ title }}<C-x>y<Enter>"]

- id: strike-one-off
  skills: [edit-with-nano]
  needs: [nano]
  method: false
  let:
    file: word() ~ ".txt"
    person: name()
    above: make.prose(number(50, 90))
    below: make.prose(30)
  files:
    "{{ file }}": "LIST\n{{ above }}{{ person }} has left\n{{ below }}"
  goal: In nano, remove the whole line of `{{ file }}` that mentions `{{ person }}`, leaving no gap, and save it.
  nudge: Let the editor find the line. One key then takes all of it.
  tool: Ctrl-W searches and Ctrl-K cuts the line. Ctrl-O and Enter saves, and Ctrl-X leaves.
  solution: "nano {{ file }}  # keys: <Wait LIST><C-w>{{ person }} has<Enter><C-k><C-o><Enter><C-x>"
  check:
    - {file: "{{ file }}", equals: "LIST\n{{ above }}{{ below }}", expected: every line but that one}
    - {used: [nano, pico], expected: the change to be made in nano}
  wrong: ["nano {{ file }}  # keys: <Wait LIST><C-k><C-o><Enter><C-x>"]
  right: ["nano {{ file }}  # keys: <Wait LIST><C-w>has left<Enter><C-k><C-x>y<Enter>"]

- id: one-more-at-the-bottom
  skills: [edit-with-vim]
  method: false
  needs: [vi]
  let:
    file: word() ~ ".txt"
    line: make.phrase(2)
    text: make.prose(number(30, 60))
  files:
    "{{ file }}": "LIST\n{{ text }}"
  goal: In vi or vim, add the line `{{ line }}` after the last line of `{{ file }}`, and save it.
  nudge: Go to the end in normal mode, and open a line there. Return to normal mode before you save.
  tool: "`G`, then `o` and the text, then Esc, `:wq` and Enter."
  solution: "vi {{ file }}  # keys: <Wait LIST>Go{{ line }}<Esc>:wq<Enter>"
  check:
    - {file: "{{ file }}", equals: "LIST\n{{ text }}{{ line }}", expected: the old lines and then the new one}
    - {used: [vi, vim, nvim], expected: the change to be made in vi or vim}
  wrong: ["vi {{ file }}  # keys: <Wait LIST>Go{{ line }}<Esc>:q!<Enter>", "echo {{ line }} >> {{ file }}"]
  right: ["vi {{ file }}  # keys: <Wait LIST>GA<Enter>{{ line }}<Esc>ZZ"]

- id: the-line-in-the-error
  skills: [edit-with-vim]
  method: false
  needs: [vi]
  let:
    file: word() ~ ".conf"
    line: number(25, 70)
    settings: words(80)
  files:
    "{{ file }}": "SETTINGS\n{{ settings | join('\n') }}\n"
  goal: A program complains of line {{ line }} of `{{ file }}`. In vi or vim, delete that line and no other, and save the file.
  nudge: A number before the key for the last line goes to that line instead.
  tool: "`{{ line }}G`, then `dd`, then `:wq` and Enter. `u` undoes."
  solution: "vi {{ file }}  # keys: <Wait SETTINGS>{{ line }}Gdd:wq<Enter>"
  check:
    - {file: "{{ file }}", equals: "SETTINGS\n{{ (settings[:line - 2] + settings[line - 1:]) | join('\n') }}", expected: every line but that one}
    - {used: [vi, vim, nvim], expected: the change to be made in vi or vim}
  wrong: ["vi {{ file }}  # keys: <Wait SETTINGS>{{ line }}jdd:wq<Enter>"]
  right: ["vi {{ file }}  # keys: <Wait SETTINGS>:{{ line }}d<Enter>ZZ"]

- id: a-new-value-for-one-key
  skills: [search-in-vim]
  method: false
  needs: [vi]
  let:
    file: word() ~ ".conf"
    key: word()
    old: word()
    new: word()
    above: make.table(number(50, 80), [words(30), [old, "on", "off"]], " ")
    below: make.table(20, [words(10), [old, "on", "off"]], " ")
  files:
    "{{ file }}": "SETTINGS\n{{ above }}{{ key }} {{ old }}\n{{ below }}"
  goal: In vi or vim, change the word after `{{ key }}` in `{{ file }}` to `{{ new }}`. Change no other line.
  nudge: Search for the key, step on to the next word, and change that.
  tool: "`/{{ key }}` and Enter, `w`, then `cw` and the new word. Esc and `:wq` saves."
  solution: "vi {{ file }}  # keys: <Wait SETTINGS>/{{ key }}<Enter>wcw{{ new }}<Esc>:wq<Enter>"
  check:
    - {file: "{{ file }}", equals: "SETTINGS\n{{ above }}{{ key }} {{ new }}\n{{ below }}", expected: that one word changed}
    - {used: [vi, vim, nvim], expected: the change to be made in vi or vim}
  wrong: ["vi {{ file }}  # keys: <Wait SETTINGS>/{{ key }}<Enter>cw{{ new }}<Esc>:wq<Enter>"]
  right: ["vi {{ file }}  # keys: <Wait SETTINGS>/{{ key }}<Enter>:s/{{ old }}/{{ new }}/<Enter>:wq<Enter>"]

- id: under-a-new-name
  skills: [search-in-vim]
  method: false
  needs: [vi]
  let:
    file: word() ~ ".txt"
    people: names(2)
    text: make.table(15, [[people[0]], ["found", "lost", "sold"], words(10), ["today", "for " ~ people[0]]], " ") ~ people[0] ~ " thanked " ~ people[0]
  files:
    "{{ file }}": "STORY\n{{ text }}\n"
  goal: In vi or vim, change every `{{ people[0] }}` in `{{ file }}` to `{{ people[1] }}`, and save it.
  nudge: One command can substitute on every line. Some lines have the name twice.
  tool: "`:%s/OLD/NEW/g` and Enter, then `:wq`."
  solution: "vi {{ file }}  # keys: <Wait STORY>:%s/{{ people[0] }}/{{ people[1] }}/g<Enter>:wq<Enter>"
  check:
    - {file: "{{ file }}", equals: "STORY\n{{ text | replace(people[0], people[1]) }}", expected: the new name wherever the old one was}
    - {used: [vi, vim, nvim], expected: the change to be made in vi or vim}
  wrong: ["vi {{ file }}  # keys: <Wait STORY>:%s/{{ people[0] }}/{{ people[1] }}/<Enter>:wq<Enter>"]
  right: ["vi {{ file }}  # keys: <Wait STORY>:1,$s/{{ people[0] }}/{{ people[1] }}/g<Enter>ZZ"]
