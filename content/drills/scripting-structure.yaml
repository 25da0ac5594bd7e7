- id: warn-and-go-on
  skills: [script-functions]
  let:
    library: word() ~ ".sh"
    helper: '"warn_" ~ word()'
    label: pick(["warning", "problem", "notice"])
  goal: >-
    Write a file `{{ library }}` that only defines a bash function `{{ helper }}`, for other scripts to load. Called as
    `{{ helper }} TEXT N`, it prints `{{ label }}: TEXT` on standard output and gives status N. The script that called
    it must carry on.
  nudge: A function has its own arguments, and its own way to finish with a status.
  tool: '`name() { ...; }` defines one, `"$1"` and `"$2"` are its arguments, and `return N` gives its status.'
  solution: |
    echo '{{ helper }}() { echo "{{ label }}: $1"; return "$2"; }' > {{ library }}
  check:
    - script: >-
        bash -c '. ./{{ library }}; {{ helper }} "{{ word() }}  {{ word() }}" {{ number(2, 9) }}; echo "status $?";
        {{ helper }} {{ word() }} 0; echo "status $?"'; true
      expected: two calls in one script, each with its exact text and then its status
  wrong:
    - line: |
        echo '{{ helper }}() { echo "{{ label }}: $1"; exit "$2"; }' > {{ library }}
      why: That ends the whole script, and not only the function.
    - line: |
        echo '{{ helper }}() { echo "{{ label }}: $1"; }' > {{ library }}
      why: Left to itself, a function gives the status of its last command.
  right:
    - |
      echo 'function {{ helper }} { printf "{{ label }}: %s\n" "$1"; return "$2"; }' > {{ library }}

- id: leaky-helper
  skills: [script-functions]
  let:
    library: word() ~ ".sh"
    helper: '"label_" ~ word()'
  files:
    "{{ library }}": |
      {{ helper }}() {
        first=$1
        last=$2
        echo "$last, $first"
      }
  goal: >-
    Other scripts load the function `{{ helper }}` from `{{ library }}`, and each call overwrites their variables
    `first` and `last`. Mend it so that it prints the same, and leaves the caller's variables as they were.
  nudge: A function shares every variable with its caller, unless it says otherwise.
  tool: "`local NAME=VALUE` makes a variable that lasts only for the call."
  solution: sed -i.bak -e 's/first=/local &/' -e 's/last=/local &/' {{ library }}
  check:
    - script: >-
        bash -c '. ./{{ library }}; first={{ word() }}; last={{ word() }};
        {{ helper }} "{{ name() }} {{ name() }}" {{ name() }}; echo "the caller has first=$first and last=$last"'; true
      expected: the same line from the function, and the caller's two variables unchanged after it
  wrong:
    - line: sed -i.bak 's/first=/local &/' {{ library }}
      why: One of the two variables is still shared with the caller.
    - line: sed -i.bak 's/echo.*/&; unset first last/' {{ library }}
      why: Removing the variables afterwards removes the caller's, since they are the same ones.
  right:
    - echo '{{ helper }}() { echo "$2, $1"; }' > {{ library }}

- id: one-more-switch
  skills: [parse-options]
  let:
    script: word() ~ ".sh"
    letter: pick(["d", "o", "t"])
    usual: word()
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      verbose=no
      target={{ usual }}
      while getopts "v" option; do
        case $option in
          v) verbose=yes ;;
        esac
      done
      echo "verbose=$verbose target=$target file=$1"
  goal: >-
    Give `{{ script }}` a second option, `-{{ letter }} VALUE`, which sets `target`. The options may come in either
    order. Also mend it so that `file=` shows the first argument after the options.
  nudge: The list of letters must say that the new one takes a value. Once they are read, the options have to go.
  tool: "In `getopts`, a `:` after a letter puts its value in `$OPTARG`. `shift $((OPTIND - 1))` drops the options."
  solution: >-
    sed -i.bak -e 's/"v"/"v{{ letter }}:"/' -e 's/;;/;; {{ letter }}) target=$OPTARG ;;/'
    -e 's/^done/done; shift $((OPTIND - 1))/' {{ script }}
  check:
    - script: >-
        bash {{ script }} {{ word() }}; bash {{ script }} -v {{ word() }};
        bash {{ script }} -{{ letter }} '{{ make.phrase(2) }}' -v {{ word() }};
        bash {{ script }} -v -{{ letter }} {{ word() }} {{ word() }} {{ word() }}; true
      expected: the right line with no option, with `-v` alone, and with both options in each order
  wrong:
    - line: >-
        sed -i.bak -e 's/"v"/"v{{ letter }}"/' -e 's/;;/;; {{ letter }}) target=$OPTARG ;;/'
        -e 's/^done/done; shift $((OPTIND - 1))/' {{ script }}
      why: The list of letters does not say that the new option takes a value.
    - line: sed -i.bak -e 's/"v"/"v{{ letter }}:"/' -e 's/;;/;; {{ letter }}) target=$OPTARG ;;/' {{ script }}
      why: Reading the options does not remove them, so the first argument is still an option.
  right:
    - >-
      sed -i.bak -e 's/"v"/"v{{ letter }}:"/' -e 's/;;/;; {{ letter }}) target=$OPTARG ;;/'
      -e 's/=$1/=${!OPTIND}/' {{ script }}

- id: spelt-out-switches
  skills: [parse-options]
  let:
    script: word() ~ ".sh"
    valued: pick(["user", "host", "tag"])
    switch: pick(["force", "quiet", "dry"])
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      {{ valued }}=none
      {{ switch }}=no
      # Read the options here.
      echo "{{ valued }}=${{ valued }} {{ switch }}=${{ switch }}"
  goal: >-
    Complete `{{ script }}` so that the option `--{{ valued }} VALUE` sets `{{ valued }}` to VALUE, and `--{{ switch }}`
    sets `{{ switch }}` to `yes`. Either may be left out, and they may come in either order.
  nudge: Look at the first argument, act on it, drop it, and go round until none is left.
  tool: "`while [ $# -gt 0 ]; do case $1 in ... esac; shift; done`. An option with a value takes `$2` and shifts again."
  solution: >-
    sed -i.bak 's/^# Read.*/while [ $# -gt 0 ]; do case $1 in --{{ valued }}) {{ valued }}=$2; shift;;
    --{{ switch }}) {{ switch }}=yes;; esac; shift; done/' {{ script }}
  check:
    - script: >-
        bash {{ script }}; bash {{ script }} --{{ switch }}; bash {{ script }} --{{ valued }} {{ word() }};
        bash {{ script }} --{{ valued }} '{{ make.phrase(2) }}' --{{ switch }};
        bash {{ script }} --{{ switch }} --{{ valued }} {{ word() }}; true
      expected: the right line with no option, with each alone, and with both in each order
  wrong:
    - line: >-
        sed -i.bak 's/^# Read.*/case $1 in --{{ valued }}) {{ valued }}=$2;; --{{ switch }}) {{ switch }}=yes;; esac/'
        {{ script }}
      why: Only the first option is looked at.
    - line: >-
        sed -i.bak 's/^# Read.*/for a in "$@"; do case $a in --{{ valued }}) {{ valued }}=$2;;
        --{{ switch }}) {{ switch }}=yes;; esac; done/' {{ script }}
      why: The value is taken from the second argument, wherever its option stands.
  right:
    - >-
      sed -i.bak 's/^# Read.*/while (($#)); do case $1 in --{{ valued }}) {{ valued }}=$2; shift 2;;
      --{{ switch }}) {{ switch }}=yes; shift;; *) break;; esac; done/' {{ script }}

- id: three-stages
  skills: [stop-on-error]
  let:
    script: word() ~ ".sh"
    stages: pick([["fetch", "build", "publish"], ["lint", "pack", "upload"], ["dump", "verify", "send"]])
    calls: '"./" ~ stages | join(".sh; ./") ~ ".sh"'
  files:
    "{% for it in stages %}{{ it }}.sh\n{% endfor %}": |
      #!/bin/sh
      # To make this stage fail, set BREAK={{ path }}
      echo "{{ path }} ran"
      [ "$BREAK" != {{ path }} ] || exit "${CODE:-1}"
  setup: chmod +x *.sh
  goal: >-
    Write a bash script `{{ script }}` that runs `./{{ stages[0] }}.sh`, `./{{ stages[1] }}.sh` and
    `./{{ stages[2] }}.sh` in that order, and prints nothing of its own. If one fails, it must run no more of them, and
    end with that one's status.
  nudge: A script carries on after a failure unless it is told otherwise.
  tool: "`set -e` ends a script at the first command that fails, with that command's status."
  solution: echo 'set -e; {{ calls }}' > {{ script }}
  check:
    - script: >-
        chmod +x {{ script }}; ./{{ script }}; echo "nothing failed: status $?";
        {% for it in stages %}BREAK={{ it }}.sh CODE={{ number(2, 60) }} ./{{ script }};
        echo "{{ it }}.sh failed: status $?"; {% endfor %}
      expected: all three stages to run when none fails, and otherwise a stop at the failed one, with its status
  wrong:
    - line: echo '{{ calls }}' > {{ script }}
      why: The script goes on to the next stage whatever became of the last.
    - line: echo '{{ calls | replace(";", " || exit 1;") }}' > {{ script }}
      why: The script stops, but the failed stage's own status is lost.
  right:
    - echo '{{ calls | replace(";", " &&") }}' > {{ script }}

- id: false-success
  skills: [stop-on-error]
  let:
    script: word() ~ ".sh"
    source: word() ~ ".sh"
  files:
    "{{ source }}": |
      #!/bin/sh
      # To make this fail, set BREAK=yes
      cat stock.txt
      [ "$BREAK" != yes ]
    "{{ script }}": |
      #!/usr/bin/env bash
      set -e
      ./{{ source }} | sort > sorted.txt
      echo "Published $(head -n 1 sorted.txt) to $TARGET"
    stock.txt: "{{ make.prose(6) }}"
  setup: chmod +x *.sh
  goal: >-
    `{{ script }}` prints its `Published` line even when `{{ source }}` fails, or when the variable `TARGET` is not set.
    Mend `{{ script }}` so that in both cases it ends with a failing status, and nothing on standard output.
  nudge: A pipeline has the status of its last command, and an unset variable is no error. The shell can be stricter.
  tool: "`set -o pipefail` fails a pipeline if any part of it fails, and `set -u` makes an unset variable an error."
  solution: sed -i.bak 's/set -e/set -euo pipefail/' {{ script }}
  check:
    - script: |
        unset TARGET; chmod +x {{ script }}
        TARGET={{ word() }} ./{{ script }} && echo 'all well: succeeded' || echo 'all well: failed'
        BREAK=yes TARGET={{ word() }} ./{{ script }} && echo 'bad source: succeeded' || echo 'bad source: failed'
        ./{{ script }} && echo 'no TARGET: succeeded' || echo 'no TARGET: failed'
      files: {stock.txt: "{{ make.prose(6) }}"}
      expected: the `Published` line when all is well, and a failure with no output in the other two cases
  wrong:
    - line: sed -i.bak 's/set -e/set -eu/' {{ script }}
      why: The failure is early in a pipeline, and only the last command's status is seen.
    - line: sed -i.bak 's/set -e/set -eo pipefail/' {{ script }}
      why: An unset variable is still taken as empty text.
  right:
    - sed -i.bak -e 's/set -e/set -eo pipefail/' -e 's/$TARGET/${TARGET:?}/' {{ script }}

- id: litter-on-failure
  skills: [clean-up]
  let:
    script: word() ~ ".sh"
  data:
    it: words(2)
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      set -e
      tmp=$(mktemp scratch.XXXXXX)
      sort "$1" > "$tmp"
      head -n 1 "$tmp"
      rm -f "$tmp"
    "{{ word() }}.txt": "{{ make.prose(5) }}"
  goal: >-
    `{{ script }}` leaves its temporary file behind when it fails, as it does when its argument names no file. Mend it
    so that the temporary file is removed however the script ends. Its output and its status must stay as they are.
  nudge: Say once, near the top, what has to happen on the way out.
  tool: "`trap 'COMMAND' EXIT` runs COMMAND when the script ends, whether it worked or not."
  solution: >-
    sed -i.bak "/mktemp/s/\$/; trap 'rm -f \"\$tmp\"' EXIT/" {{ script }}
  check:
    - script: >-
        mkdir .trial; cd .trial; for f in {{ it | join(" ") }}; do TMPDIR=$PWD bash ../{{ script }} "../$f";
        echo "$f: status $?, files left: $(ls -A | grep -c .)"; done
      files: {"{{ it[0] }}": "{{ make.prose(5) }}"}
      expected: the same output and status for a file and then for a missing one, with no file left behind
  wrong:
    - line: sed -i.bak '/set -e/d' {{ script }}
      why: The file is removed, but a script that failed now reports success.
    - line: echo "trap 'rm -f \"\$tmp\"' EXIT" >> {{ script }}
      why: The script has already stopped before it reaches the line that arranges the removal.
  right:
    - >-
      sed -i.bak '/mktemp/s/$/; tidy() { rm -f "$tmp"; }; trap tidy EXIT/' {{ script }}

- id: borrowed-scratch-file
  skills: [clean-up]
  let:
    script: word() ~ ".sh"
    worker: word() ~ ".sh"
  files:
    "{{ worker }}": |
      #!/bin/sh
      # To make this fail, set CODE=1
      echo "$1" > .last-used
      [ -f "$1" ] || { echo "there is no file to work in"; exit 99; }
      echo "working"
      exit "${CODE:-0}"
  setup: chmod +x {{ worker }}
  goal: >-
    Write a bash script `{{ script }}` that makes a temporary file with a new name each time, and runs
    `./{{ worker }} FILE` on it. Whether that works or fails, your script must remove the file and end with the status
    of `{{ worker }}`. It prints nothing of its own.
  nudge: Have a name chosen for you, and arrange the removal before the work starts.
  tool: "`tmp=$(mktemp)` makes the file, and `trap 'COMMAND' EXIT` runs COMMAND however the script ends."
  solution: >-
    echo 'tmp=$(mktemp tmp.XXXXXX); tidy() { rm -f "$tmp"; }; trap tidy EXIT; ./{{ worker }} "$tmp"' > {{ script }}
  check:
    - script: |
        before=
        for code in 0 {{ number(2, 90) }}; do
          CODE=$code bash {{ script }}; echo "the worker gave $code, and the script gave $?"
          used=$(cat .last-used)
          if [ -e "$used" ]; then echo "the file was left behind"; fi
          if [ "$used" = "$before" ]; then echo "the name was not new"; fi
          before=$used
        done
      expected: a new file on each of two runs, none left behind, and the status of `{{ worker }}` passed on
  wrong:
    - line: echo 'set -e; tmp=$(mktemp tmp.XXXXXX); ./{{ worker }} "$tmp"; rm -f "$tmp"' > {{ script }}
      why: After a failure, the script never reaches the removal.
    - line: echo 'tmp=$(mktemp tmp.XXXXXX); ./{{ worker }} "$tmp"; rm -f "$tmp"' > {{ script }}
      why: The script ends with the status of the removal, which hides the failure.
  right:
    - echo 'tmp=$(mktemp); ./{{ worker }} "$tmp"; status=$?; rm -f "$tmp"; exit "$status"' > {{ script }}

- id: line-up-the-stock
  skills: [format-output]
  let:
    script: word() ~ ".sh"
    wide: number(20, 26)
    narrow: number(5, 8)
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      item=$1
      count=$2
      echo "$item|$count"
  goal: >-
    Change `{{ script }}` so that its line has `item` at the left of a column {{ wide }} characters wide, then `|`, then
    `count` at the right of a column {{ narrow }} wide. Pad with spaces, and put nothing else in the line.
  nudge: Describe the line once, with a width for each value, and give the values apart from it.
  tool: "In `printf`, `%-10s` pads text on its right, `%4d` pads a number on its left, and `\\n` ends the line."
  solution: sed -i.bak 's/^echo.*/printf "%-{{ wide }}s|%{{ narrow }}d\\n" "$item" "$count"/' {{ script }}
  check:
    - script: >-
        bash {{ script }} {{ word() }} {{ number(1, 9) }}; bash {{ script }} '{{ make.phrase(2) }}'
        {{ number(1000, 9999) }}; bash {{ script }} '50% {{ word() }}' {{ number(10, 99) }}; true
      expected: three runs to give three lines in columns of {{ wide }} and {{ narrow }}, even if an item has a space
  wrong:
    - line: sed -i.bak 's/^echo.*/printf "%{{ wide }}s|%{{ narrow }}d\\n" "$item" "$count"/' {{ script }}
      why: A plain width puts the text at the right of its column.
    - line: sed -i.bak 's/^echo.*/printf "%-{{ wide }}s|%{{ narrow }}d" "$item" "$count"/' {{ script }}
      why: Nothing ends the line, so the next one runs on from it.
  right:
    - sed -i.bak 's/^echo.*/printf "%-*s|%*s\\n" {{ wide }} "$item" {{ narrow }} "$count"/' {{ script }}

- id: invoice-line
  skills: [format-output]
  let:
    script: word() ~ ".sh"
    prefix: pick(["INV", "ORD", "REF"])
    digits: number(4, 7)
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      id=$1
      amount=$2
  goal: >-
    Add to `{{ script }}` so that it prints one line: `{{ prefix }}-`, then `id` padded with zeros to {{ digits }}
    digits, a space, and `amount` rounded to two decimal places. For 42 and 3.5 the line is
    `{{ prefix }}-{{ "0" * (digits - 2) }}42 3.50`.
  nudge: Describe the line once, with a place for each number that says how it is to be written.
  tool: "In a `printf` format, `%03d` pads a whole number with zeros to three digits, and `%.1f` keeps one decimal."
  solution: >-
    printf '%s\n' 'printf "{{ prefix }}-%0{{ digits }}d %.2f\n" "$id" "$amount"' >> {{ script }}
  check:
    - script: >-
        export LC_ALL=C; bash {{ script }} {{ number(1, 9) }} {{ number(1, 99) }};
        bash {{ script }} {{ number(100, 999) }} {{ number(1, 99) }}.{{ number(10, 98) }}7;
        bash {{ script }} {{ number(1000, 9999) }} 0.{{ number(1, 9) }}; true
      expected: three runs to give three lines, for a whole amount, one to be rounded up, and one below 1
  wrong:
    - line: printf '%s\n' 'printf "{{ prefix }}-%{{ digits }}d %.2f\n" "$id" "$amount"' >> {{ script }}
      why: A plain width pads with spaces, and not with zeros.
    - line: printf '%s\n' 'printf "{{ prefix }}-%0{{ digits }}d %2f\n" "$id" "$amount"' >> {{ script }}
      why: That number is a width, and not a count of decimal places.
  right:
    - printf '%s\n' 'printf "{{ prefix }}-%.{{ digits }}d %.2f\n" "$id" "$amount"' >> {{ script }}
