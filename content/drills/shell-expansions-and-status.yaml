- id: follow-the-index
  skills: [command-substitution]
  let:
    index: word() ~ ".list"
  data:
    titles: words(number(14, 20))
    newest: word() ~ " " ~ word() ~ ".txt"
  files:
    "{% for it in titles %}{{ it }}.txt\n{% endfor %}{{ newest }}": "{{ make.prose(2) }}"
    "{{ index }}": |
      {% for it in titles %}
      {{ it }}.txt
      {% endfor %}
      {{ newest }}
  goal: >-
    The last line of `{{ index }}` is the name of a file, which may have a space in it. Print the text of that file,
    without typing its name yourself.
  nudge: One command can print the name. Another needs that name as its argument.
  tool: '`"$(COMMAND)"` becomes the output of a command, as one argument. `tail -n 1` prints a last line.'
  solution: cat "$(tail -n 1 {{ index }})"
  wrong:
    - line: tail -n 1 {{ index }} | cat
      why: A pipe hands over the name as text to read, and not as a file to open.
    - line: cat $(tail -n 1 {{ index }})
      why: Without quotes, the name was split at its space into two arguments.
  right:
    - name=$(tail -n 1 {{ index }}); cat "$name"

- id: sign-for-the-route
  skills: [command-substitution]
  let:
    stops: word() ~ ".txt"
    sign: word() ~ ".txt"
  files:
    "{{ stops }}": |
      {% for it in words(number(100, 150)) %}
      {{ it | title }} {{ pick(["Road", "Lane", "Park", "Hill"]) }}
      {% endfor %}
  goal: >-
    `{{ stops }}` lists the stops of a bus, one a line. Make a file `{{ sign }}` that holds the one line
    `From FIRST to LAST`, where FIRST and LAST are the first and last stops, without typing them yourself.
  nudge: A command's output can be dropped into the middle of a sentence.
  tool: "`$(COMMAND)` works inside double quotes. `head -n 1` and `tail -n 1` print the two ends of a file."
  solution: echo "From $(head -n 1 {{ stops }}) to $(tail -n 1 {{ stops }})" > {{ sign }}
  check:
    - file: "{{ sign }}"
      expected: one line in `{{ sign }}`, in the form `From FIRST to LAST`
  wrong:
    - line: echo 'From $(head -n 1 {{ stops }}) to $(tail -n 1 {{ stops }})' > {{ sign }}
      why: Nothing is run inside single quotes, so the commands themselves were saved.
    - line: echo "From (head -n 1 {{ stops }}) to (tail -n 1 {{ stops }})" > {{ sign }}
      why: Round brackets alone are only text inside quotes.
  right:
    - a=$(head -n 1 {{ stops }}); b=$(tail -n 1 {{ stops }}); echo "From $a to $b" > {{ sign }}

- id: how-did-it-end
  skills: [exit-status]
  let:
    program: '"sync-" ~ word()'
  files:
    "{{ program }}": |
      #!/bin/sh
      echo tried >> runs.log
      echo 'gave up at record {{ number(300, 900) }}' >&2
      exit {{ number(3, 120) }}
  setup: chmod +x {{ program }}
  goal: In one line, run `./{{ program }}` and then print the exit status that it ended with, as a number by itself.
  nudge: The status is not part of what a program prints. The shell keeps it until the next command ends.
  tool: "`$?` is the status of the last command, and `;` puts two commands on one line."
  solution: ./{{ program }}; echo $?
  wrong:
    - line: echo $(./{{ program }})
      why: That gives what the program prints, which is not its status.
    - line: ./{{ program }} && echo $?
      why: What follows `&&` runs only after a success, and this program failed.
  right:
    - ./{{ program }} || echo $?

- id: verdict-before-the-tidying
  skills: [exit-status]
  let:
    job: '"load-" ~ word()'
    tidy: '"tidy-" ~ word()'
  files:
    "{{ job }}": |
      #!/bin/sh
      echo loaded >> runs.log
      exit {{ number(3, 120) }}
    "{{ tidy }}": |
      #!/bin/sh
      test -f runs.log || exit 1
      echo tidied >> runs.log
      echo 'cleared {{ make.phrase(2) }}'
  setup: chmod +x {{ job }} {{ tidy }}
  goal: >-
    In one line, run `./{{ job }}`, then run `./{{ tidy }}` whatever happened, and last print the exit status of
    `./{{ job }}`. The output must be the message from `./{{ tidy }}` and then the number on a line of its own.
  nudge: Every command replaces the status of the one before, so put it somewhere safe at once.
  tool: "`name=$?` keeps the last status in a variable, and `;` separates commands."
  solution: ./{{ job }}; result=$?; ./{{ tidy }}; echo $result
  wrong:
    - line: ./{{ job }}; ./{{ tidy }}; echo $?
      why: That is the status of the second program, which has replaced that of the first.
    - line: result=$(./{{ job }}); ./{{ tidy }}; echo $result
      why: That keeps what the program prints, which is not its status.
  right:
    - ./{{ job }}; result=$?; ./{{ tidy }}; printf '%d\n' "$result"

- id: release-or-raise-the-alarm
  skills: [chaining]
  method: false
  let:
    script: word() ~ ".sh"
    build: '"build-" ~ word()'
    ship: '"ship-" ~ word()'
    alarm: '"alert-" ~ word()'
  files:
    "{{ build }}\n{{ ship }}\n{{ alarm }}": |
      #!/bin/sh
      echo 'ran {{ path }}'
      test "$BROKEN" != {{ path }} || exit {{ number(2, 9) }}
  setup: chmod +x {{ build }} {{ ship }} {{ alarm }}
  goal: >-
    Save in the file `{{ script }}` a command line that runs `./{{ build }}`, and then `./{{ ship }}` only if that
    worked. If either of them fails, it must run `./{{ alarm }}` once. The check will try it with each one failing.
  nudge: One operator goes on only after a success, and another only after a failure. They are read from left to right.
  tool: "`A && B` runs B if A worked, and `A || B` runs B if A failed. `echo 'LINE' > FILE` saves a line unrun."
  solution: echo './{{ build }} && ./{{ ship }} || ./{{ alarm }}' > {{ script }}
  check:
    - script: bash {{ script }}; true
      expected: "`{{ build }}` and then `{{ ship }}` to run, and no alert, when both work"
    - script: BROKEN={{ build }} bash {{ script }}; true
      expected: the alert, and no shipping, when `{{ build }}` fails
    - script: BROKEN={{ ship }} bash {{ script }}; true
      expected: the alert when `{{ ship }}` fails
  wrong:
    - line: echo './{{ build }}; ./{{ ship }} || ./{{ alarm }}' > {{ script }}
      why: A semicolon goes on whatever happened, so a failed build is still shipped.
    - line: echo './{{ build }} || ./{{ alarm }} && ./{{ ship }}' > {{ script }}
      why: The alert itself succeeds, so what comes after it runs even though the build failed.
  right:
    - echo 'if ! { ./{{ build }} && ./{{ ship }}; }; then ./{{ alarm }}; fi' > {{ script }}

- id: revive-only-the-fallen
  skills: [chaining]
  let:
    services: words(3)
    a: services[0]
    b: services[1]
    c: services[2]
  data:
    down: shuffle(services)[:number(1, 2)]
  files:
    is-up: |
      #!/bin/sh
      case $1 in
        {{ services | reject("in", down) | join("|") }}) exit 0 ;;
        *) exit {{ number(2, 9) }} ;;
      esac
    restart: |
      #!/bin/sh
      echo "restarted $1"
  setup: chmod +x is-up restart
  goal: >-
    `./is-up NAME` prints nothing, and fails if that service is down. In one line, test each of `{{ a }}`, `{{ b }}`
    and `{{ c }}`, and run `./restart NAME` only for those that are down. It must work whichever they are.
  nudge: Each service needs its own pair of commands, in which the second runs only after a failure.
  tool: "`A || B` runs B only if A failed, and `;` starts afresh whatever came before."
  solution: >-
    ./is-up {{ a }} || ./restart {{ a }}; ./is-up {{ b }} || ./restart {{ b }}; ./is-up {{ c }} || ./restart {{ c }}
  check: [{output: true, any_order: true}]
  wrong:
    - line: >-
        ./is-up {{ a }} && ./restart {{ a }}; ./is-up {{ b }} && ./restart {{ b }}; ./is-up {{ c }} && ./restart {{ c }}
      why: "`&&` goes on after a success, so the services that were up have been restarted."
    - line: >-
        ./is-up {{ a }} || ./restart {{ a }} || ./is-up {{ b }} || ./restart {{ b }} ||
        ./is-up {{ c }} || ./restart {{ c }}
      why: One long chain of `||` stops at its first success, so the later services are never tested.
  right:
    - for name in {{ a }} {{ b }} {{ c }}; do ./is-up $name || ./restart $name; done

- id: crates-and-leftovers
  skills: [arithmetic]
  let:
    file: word() ~ ".txt"
    size: pick([12, 16, 18, 24, 36])
  files:
    "{{ file }}": "{{ number(300, 9000) * size + number(size // 2 + 1, size - 1) }}\n"
  goal: >-
    `{{ file }}` holds a number of bottles, and a crate takes {{ size }}. Without typing that number yourself, print
    how many crates can be filled, and on a second line how many bottles are left over. Print only the two numbers.
  nudge: Get the number into a variable. The shell's division drops the remainder, and another operator gives it.
  tool: "`$(( ))` does sums, with `/` to divide and `%` for the remainder. `$(cat FILE)` gives a file's text."
  solution: n=$(cat {{ file }}); echo $((n / {{ size }})); echo $((n % {{ size }}))
  wrong:
    - line: n=$(cat {{ file }}); echo $n / {{ size }}; echo $n % {{ size }}
      why: The shell does a sum only where it is asked to, and otherwise the signs are just text.
    - line: n=$(cat {{ file }}); echo $((n / {{ size }})); echo $((n - n / {{ size }}))
      why: That takes away the number of crates, and not the number of bottles that are in them.
  right:
    - n=$(< {{ file }}); printf '%d\n' $((n / {{ size }})) $((n % {{ size }}))

- id: raise-the-score
  skills: [arithmetic]
  let:
    file: word() ~ ".txt"
    bonus: number(15, 95)
    factor: number(3, 9)
  files:
    "{{ file }}": "{{ number(1000, 90000) }}\n"
  goal: >-
    `{{ file }}` holds a score. Add {{ bonus }} to it, multiply the result by {{ factor }}, and leave only the new
    score in the same file. Do not type the old or the new score yourself.
  nudge: Read the old score before anything is written, and mind which operation the shell does first.
  tool: "`$(( ))` does sums, and round brackets inside it group them. `$(cat FILE)` gives a file's text."
  solution: n=$(cat {{ file }}); echo $(( (n + {{ bonus }}) * {{ factor }} )) > {{ file }}
  check:
    - file: "{{ file }}"
      expected: the new score alone in `{{ file }}`
  wrong:
    - line: n=$(cat {{ file }}); echo $((n + {{ bonus }} * {{ factor }})) > {{ file }}
      why: Multiplication is done before addition, so only the {{ bonus }} was multiplied.
  right:
    - n=$(< {{ file }}); ((n += {{ bonus }}, n *= {{ factor }})); echo $n > {{ file }}

- id: bare-name-of-an-upload
  skills: [trim-a-variable]
  files:
    settings.sh: |
      upload='{{ words(number(2, 4)) | join("/") }}.d/{{ word() }} {{ word() }}.v{{ number(2, 9) }}.
      {{- pick(["gz", "csv", "json", "xhtml"]) }}'
  goal: >-
    Start your line with `. ./settings.sh;` to load the variable `upload`, which holds a path. Then print the file's
    name without its folders and without its last ending, whatever the path is. For `a/b/my notes.v1.txt` that is
    `my notes.v1`.
  nudge: Make two cuts, one from each end. For each, decide whether it should take as much as it can or as little.
  tool: "`${name##PATTERN}` cuts the longest match from the start, and `${name%PATTERN}` the shortest from the end."
  solution: . ./settings.sh; name=${upload##*/}; echo "${name%.*}"
  check: [{output: true, loose: false}]
  wrong:
    - line: . ./settings.sh; name=${upload##*/}; echo "${name%%.*}"
      why: A doubled sign cuts as much as it can, so everything from the first dot has gone.
    - line: . ./settings.sh; name=${upload#*/}; echo "${name%.*}"
      why: A single sign cuts as little as it can, so only the first folder has gone.
  right:
    - . ./settings.sh; basename "${upload%.*}"

- id: key-and-the-rest
  skills: [trim-a-variable]
  let:
    sign: pick(["=", ":", "@"])
  files:
    settings.sh: |
      entry='{{ word() }}{{ sign }}{{ word() }} {{ words(number(2, 4)) | join(sign) }}'
  goal: >-
    Start your line with `. ./settings.sh;` to load the variable `entry`. Then print all that comes before its first
    `{{ sign }}`, and on a second line all that comes after that first `{{ sign }}`, whatever it holds.
  nudge: The sign appears more than once, so it matters whether a cut takes as much as it can or as little.
  tool: "`${name%%PATTERN}` cuts the longest match from the end, and `${name#PATTERN}` the shortest from the start."
  solution: . ./settings.sh; echo "${entry%%{{ sign }}*}"; echo "${entry#*{{ sign }}}"
  check: [{output: true, loose: false}]
  wrong:
    - line: . ./settings.sh; echo "${entry%{{ sign }}*}"; echo "${entry#*{{ sign }}}"
      why: The shortest cut from the end stops at the last `{{ sign }}`, and not at the first.
    - line: . ./settings.sh; echo "${entry%%{{ sign }}*}"; echo "${entry##*{{ sign }}}"
      why: The longest cut from the start runs on to the last `{{ sign }}`, so part of the rest is lost.
  right:
    - . ./settings.sh; key=${entry%%{{ sign }}*}; printf '%s\n' "$key" "${entry#"$key"{{ sign }}}"
