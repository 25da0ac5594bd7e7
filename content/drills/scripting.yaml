- id: starts-by-itself
  skills: [run-a-script]
  let:
    script: word() ~ ".sh"
    file: word() ~ ".txt"
  files:
    "{{ file }}": "{{ make.prose(3) }}"
  goal: >-
    Write a script `{{ script }}` that prints whatever is in `{{ file }}` at the time. Its first line must name the
    shell that runs it, and it must start when you type `./{{ script }}`.
  nudge: A file starts as a program when it says what runs it and has permission to be run.
  tool: "`#!/usr/bin/env bash` goes on the first line, and `chmod +x` gives the permission."
  solution: |
    printf '%s\n' '#!/usr/bin/env bash' 'cat {{ file }}' > {{ script }}; chmod +x {{ script }}
  check:
    - file: "{{ script }}"
      matches: '^#! ?/\S'
      executable: true
      expected: a script `{{ script }}` that may be run, and whose first line names its shell
    - script: ./{{ script }}
      files: {"{{ file }}": "{{ make.prose(3) }}"}
      expected: "`./{{ script }}` to print the new text after `{{ file }}` has changed"
  wrong:
    - line: |
        printf '%s\n' '#!/usr/bin/env bash' 'cat {{ file }}' > {{ script }}
      why: A new file does not have permission to be run.
    - line: echo 'cat {{ file }}' > {{ script }}; chmod +x {{ script }}
      why: Nothing in the script says which shell should run it.
  right:
    - |
      echo '#!/bin/sh' > {{ script }}; echo 'cat {{ file }}' >> {{ script }}; chmod 755 {{ script }}

- id: handed-down-tool
  skills: [run-a-script]
  let:
    folder: word()
    script: word() ~ ".sh"
    report: word() ~ ".txt"
  files:
    "{{ folder }}/{{ script }}": |
      #!/usr/bin/env bash
      sort stock.txt > {{ report }}
    stock.txt: "{{ make.prose(number(30, 50)) }}"
  goal: >-
    The script `{{ script }}` in the folder `{{ folder }}` is correct, but will not start when you type its path. Put
    that right. Then run it from the folder that you are in, so that it writes `{{ report }}` here.
  nudge: Look at the script's permissions, and think about how the shell finds a program.
  tool: "`chmod +x` lets a file be run, and a path with a `/` in it starts that very file."
  solution: chmod +x {{ folder }}/{{ script }} && {{ folder }}/{{ script }}
  check:
    - file: "{{ folder }}/{{ script }}"
      executable: true
      contains: [stock.txt]
      expected: "`{{ folder }}/{{ script }}` to be able to start by its path"
    - file: "{{ report }}"
      expected: "`{{ report }}` here, as the script writes it"
  wrong:
    - line: bash {{ folder }}/{{ script }}
      why: Handing the script to a shell runs it once, but it still cannot start by itself.
    - line: cd {{ folder }}; chmod +x {{ script }}; ./{{ script }}
      why: A script looks for its files in the folder that it is run from.
  right: ["chmod 755 {{ folder }}/{{ script }}; ./{{ folder }}/{{ script }}"]

- id: greeter
  skills: [script-arguments]
  let:
    script: word() ~ ".sh"
    greeting: pick(["Hello", "Welcome", "Goodbye"])
  goal: >-
    Write a bash script `{{ script }}` that prints `{{ greeting }}, NAME!`, where NAME is exactly its first argument.
  nudge: A script gets its arguments as numbered variables.
  tool: '`"$1"` in double quotes is the first argument, spaces and all.'
  solution: |
    echo 'echo "{{ greeting }}, $1!"' > {{ script }}
  check:
    - script: bash {{ script }} '{{ name() }}  {{ name() }}' {{ word() }}
      expected: a greeting for the first of two arguments, which has two spaces in the middle
  wrong:
    - line: |
        echo 'echo {{ greeting }}, $1!' > {{ script }}
      why: Without quotes the argument is split into words, and its spacing is lost.
    - line: |
        echo 'echo "{{ greeting }}, $*!"' > {{ script }}
      why: That greets all of the arguments, and not only the first.
  right:
    - |
      echo 'printf "{{ greeting }}, %s!\n" "$1"' > {{ script }}

- id: folder-comes-first
  skills: [script-arguments]
  let:
    script: word() ~ ".sh"
  data:
    box: make.phrase(2)
    given: '[word() ~ ".txt", make.phrase(2) ~ ".txt"] + words(number(1, 3))'
  files:
    "{{ word() }}.txt\n{{ make.phrase(2) }}.txt": "{{ make.phrase() }}\n"
    "{{ word() }}/": ""
  goal: >-
    Write a bash script `{{ script }}` that takes an existing folder and then one or more files, and copies those files
    into the folder with no error message. Any of the names may have spaces.
  nudge: Put the first argument aside, and then pass on all that are left.
  tool: '`shift` drops the first argument, and `"$@"` is all of the others, each kept whole.'
  solution: echo 'to=$1; shift; cp "$@" "$to"' > {{ script }}
  check:
    - script: bash {{ script }} '{{ box }}' '{{ given | join("' '") }}' 2>&1 >/dev/null; ls '{{ box }}'
      files:
        "{{ box }}/": ""
        "{% for it in given %}{{ it }}\n{% endfor %}": "{{ make.phrase() }}\n"
      then: [{file: "{{ given[1] }}", expected: the files that were copied to be still where they were}]
      expected: all {{ given | length }} files in the folder and no error, when some names have spaces
  wrong:
    - line: echo 'to=$1; shift; cp $@ "$to"' > {{ script }}
      why: Without quotes, a name with a space is split into two names.
    - line: echo 'cp "$2" "$1"' > {{ script }}
      why: Only the first of the files is copied.
  right:
    - echo 'cp "${@:2}" "$1"' > {{ script }}

- id: where-to-deploy
  skills: [default-values]
  let:
    script: word() ~ ".sh"
    usual: word()
  goal: >-
    Write a bash script `{{ script }}` that prints `Deploying to PLACE`, where PLACE is its first argument. If that
    argument is missing or empty, PLACE is `{{ usual }}`.
  nudge: The shell can put in another value when a variable has none.
  tool: "`${1:-VALUE}` is the first argument, or VALUE if that is missing or empty."
  solution: echo 'echo "Deploying to ${1:-{{ usual }}}"' > {{ script }}
  check:
    - script: bash {{ script }} '{{ make.phrase(2) }}'; bash {{ script }}; bash {{ script }} ''; true
      expected: the right line for a place with a space, then for no argument, then for an empty one
  wrong:
    - line: echo 'echo "Deploying to ${1-{{ usual }}}"' > {{ script }}
      why: That form covers a missing argument, but not one that is there and empty.
    - line: echo 'echo "Deploying to ${1:={{ usual }}}"' > {{ script }}
      why: That form tries to assign to the argument, which the shell does not allow.
  right:
    - echo 'place=$1; echo "Deploying to ${place:={{ usual }}}"' > {{ script }}

- id: overridden-setting
  skills: [default-values]
  let:
    script: word() ~ ".sh"
    usual: word()
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      REGION={{ usual }}
      echo "Connecting to $REGION"
      echo "Saving to backups/$REGION"
  goal: >-
    `{{ script }}` ignores the environment variable `REGION`, because it always sets its own. Mend it so that it uses
    the caller's value, and uses `{{ usual }}` only when `REGION` is unset or empty.
  nudge: The variable can be set from itself, with something to fall back on.
  tool: "`NAME=${NAME:-VALUE}` keeps what NAME has, unless it is unset or empty."
  solution: sed -i.bak 's/^REGION=.*/REGION=${REGION:-{{ usual }}}/' {{ script }}
  check:
    - script: >-
        unset REGION; REGION='{{ make.phrase(2) }}' bash {{ script }}; bash {{ script }}; REGION= bash {{ script }};
        true
      expected: the script's two lines with `REGION` set, then unset, then empty
  wrong:
    - line: sed -i.bak 's/^REGION=.*/REGION=${1:-{{ usual }}}/' {{ script }}
      why: That looks at an argument, and the value comes in a variable.
    - line: sed -i.bak 's/^REGION=.*/REGION=${REGION-{{ usual }}}/' {{ script }}
      why: That form covers an unset variable, but not an empty one.
  right:
    - |
      sed -i.bak 's/^REGION=.*/: "${REGION:={{ usual }}}"/' {{ script }}

- id: what-is-at-that-path
  skills: [test-files]
  let:
    script: word() ~ ".sh"
  data:
    it: '[word(), make.phrase(2), make.phrase(2) ~ ".d", word(), make.phrase(2)]'
  files:
    "{{ make.phrase(2) }}.txt": "{{ make.phrase() }}\n"
    "{{ word() }}/": ""
  goal: >-
    Write a bash script `{{ script }}` that takes a path and prints one word for what is there: `folder`, `file` or
    `missing`. The path may have spaces.
  nudge: Ask one question about the path, and then another if the answer is no.
  tool: '`[ -d "$1" ]` is true of a folder and `[ -f "$1" ]` of a file. Join them with `if`, `elif` and `else`.'
  solution: >-
    echo 'if [ -d "$1" ]; then echo folder; elif [ -f "$1" ]; then echo file; else echo missing; fi' > {{ script }}
  check:
    - script: >-
        for p in '{{ it | join("' '") }}'; do echo "$p: $(bash {{ script }} "$p")"; done
      files: {"{{ it[0] }}": "", "{{ it[1] }}": "text\n", "{{ it[2] }}/": ""}
      expected: the right word for an empty file, another file, a folder and two missing paths, some with spaces
  wrong:
    - line: >-
        echo 'if [ -e "$1" ]; then echo file; elif [ -d "$1" ]; then echo folder; else echo missing; fi' > {{ script }}
      why: A folder exists too, so the first question catches it.
    - line: >-
        echo 'if [ -d $1 ]; then echo folder; elif [ -f $1 ]; then echo file; else echo missing; fi' > {{ script }}
      why: Without quotes, a path with a space reaches the test as two words.
  right:
    - echo 'kind=missing; [[ -f $1 ]] && kind=file; [[ -d $1 ]] && kind=folder; echo "$kind"' > {{ script }}

- id: seed-the-settings
  skills: [test-files]
  let:
    script: word() ~ ".sh"
    model: word() ~ ".conf"
  data:
    it: '[word(), word(), word(), make.phrase(2)]'
  files:
    "{{ model }}": "theme={{ word() }}\n"
  goal: >-
    Write a bash script `{{ script }}` that copies `{{ model }}` to the path in its argument, but only if that file is
    missing or empty. A file that has something in it must stay as it is. The path may have spaces.
  nudge: One test tells a file with something in it from both of the other cases.
  tool: '`[ -s "$1" ]` is true if the file exists and is not empty, and `||` runs a command when it is false.'
  solution: echo '[ -s "$1" ] || cp {{ model }} "$1"' > {{ script }}
  check:
    - script: >-
        for p in '{{ it | join("' '") }}'; do bash {{ script }} "$p" >/dev/null; echo "$p: $(cat "$p")"; done
      files:
        "{{ model }}": "theme={{ word() }}\n"
        "{{ it[1] }}": ""
        "{{ it[2] }}\n{{ it[3] }}": "my own settings\n"
      expected: a missing file and an empty one to be filled, and two that have text to be left alone
  wrong:
    - line: echo '[ -f "$1" ] || cp {{ model }} "$1"' > {{ script }}
      why: An empty file is still a file, so it is never filled.
    - line: echo '[ -s $1 ] || cp {{ model }} "$1"' > {{ script }}
      why: Without quotes the test breaks on a name with a space, and the file is overwritten.
  right:
    - echo 'if [[ ! -s $1 ]]; then cp {{ model }} "$1"; fi' > {{ script }}

- id: against-the-limit
  skills: [compare-values]
  let:
    script: word() ~ ".sh"
    limit: number(20, 70)
  goal: >-
    Write a bash script `{{ script }}` that takes a whole number. It prints `under` if the number is less than
    {{ limit }}, `level` if it is exactly {{ limit }}, and `over` if it is more.
  nudge: Numbers have their own comparisons, apart from those for text.
  tool: '`[ "$1" -lt 5 ]` compares numbers, as do `-eq` and `-gt`. Join the cases with `if`, `elif` and `else`.'
  solution: >-
    echo 'if [ "$1" -lt {{ limit }} ]; then echo under; elif [ "$1" -eq {{ limit }} ]; then echo level;
    else echo over; fi' > {{ script }}
  check:
    - script: >-
        for n in {{ number(8, 9) }} {{ limit - 1 }} {{ limit }} {{ limit + 1 }} {{ number(100, 199) }};
        do echo "$n: $(bash {{ script }} "$n")"; done
      expected: the right word for each of five numbers, against {{ limit }}
  wrong:
    - line: >-
        echo 'if [[ $1 < {{ limit }} ]]; then echo under; elif [[ $1 == {{ limit }} ]]; then echo level;
        else echo over; fi' > {{ script }}
      why: That compares them as text, where 100 comes before 20.
    - line: >-
        echo 'if [ "$1" -le {{ limit }} ]; then echo under; elif [ "$1" -eq {{ limit }} ]; then echo level;
        else echo over; fi' > {{ script }}
      why: The first test takes in the limit itself.
  right:
    - >-
      echo 'if (($1 < {{ limit }})); then echo under; elif (($1 > {{ limit }})); then echo over; else echo level; fi'
      > {{ script }}

- id: typed-twice
  skills: [compare-values]
  let:
    script: word() ~ ".sh"
  data:
    text: make.phrase(2)
    digit: number(1, 7)
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      if [ $1 -eq $2 ]; then
        echo same
      else
        echo different
      fi
  goal: >-
    `{{ script }}` should print `same` when its two arguments are exactly the same text, and `different` otherwise.
    Mend it. An argument may be empty, or have spaces or a `*` in it.
  nudge: The script compares numbers, and lets the shell split what it is given.
  tool: '`[ "$a" = "$b" ]` compares text. It needs the quotes, and the spaces around `=`.'
  solution: sed -i.bak 's/$1 -eq $2/"$1" = "$2"/' {{ script }}
  check:
    - script: |
        echo "'{{ text }}' twice: $(bash {{ script }} '{{ text }}' '{{ text }}')"
        echo "'{{ text }}' and '*': $(bash {{ script }} '{{ text }}' '*')"
        echo "'{{ text }}' and '': $(bash {{ script }} '{{ text }}' '')"
        echo "'' twice: $(bash {{ script }} '' '')"
        echo "'{{ digit }}' and '0{{ digit }}': $(bash {{ script }} {{ digit }} 0{{ digit }})"
      expected: "`same` only for the pairs that are exactly the same text"
  wrong:
    - line: sed -i.bak 's/-eq/=/' {{ script }}
      why: Without quotes, an argument with a space reaches the test as two words.
    - line: sed -i.bak 's/\[ .* \]/[[ $1 == $2 ]]/' {{ script }}
      why: In double brackets, a right side without quotes is taken as a pattern.
  right:
    - sed -i.bak 's/\[ .* \]/[[ $1 == "$2" ]]/' {{ script }}

- id: refuse-missing-input
  skills: [fail-properly]
  let:
    script: word() ~ ".sh"
    status: number(2, 9)
  data:
    it: '[make.phrase(2), word()]'
  files:
    "{{ word() }}.txt": "{{ make.prose(2) }}"
  goal: >-
    Write a bash script `{{ script }}` that prints the file named by its argument. If there is no such file, it prints
    only `cannot find NAME` on standard error, where NAME is the argument, and ends with status {{ status }}.
  nudge: Deal with the bad case first, and leave the script there.
  tool: "`>&2` sends a message to standard error, and `exit N` ends the script with status N."
  solution: >-
    echo 'if [ ! -f "$1" ]; then echo "cannot find $1" >&2; exit {{ status }}; fi; cat "$1"' > {{ script }}
  check:
    - script: >-
        for p in '{{ it | join("' '") }}'; do out=$(bash {{ script }} "$p" 2>.stderr);
        echo "$p: status $?, stdout [$out], stderr [$(cat .stderr)]"; done
      files: {"{{ it[0] }}": "{{ make.phrase(3) }}\n"}
      expected: a file's text and status 0, then for a missing file only the message on stderr and status {{ status }}
  wrong:
    - line: echo 'if [ ! -f "$1" ]; then echo "cannot find $1"; exit {{ status }}; fi; cat "$1"' > {{ script }}
      why: The message goes to standard output, where it would be taken for the file's text.
    - line: echo '[ -f "$1" ] || (echo "cannot find $1" >&2; exit {{ status }}); cat "$1"' > {{ script }}
      why: Round brackets start another shell, and only that one is ended.
  right:
    - echo '[ -f "$1" ] || { echo "cannot find $1" >&2; exit {{ status }}; }; cat "$1"' > {{ script }}

- id: complains-and-carries-on
  skills: [fail-properly]
  let:
    script: word() ~ ".sh"
    status: pick([2, 3, 4, 64])
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      if [ "$#" -ne 2 ]; then
        echo "usage: {{ script }} PARCEL PERSON"
      fi
      echo "Sending $1 to $2"
  goal: >-
    With the wrong number of arguments, `{{ script }}` prints its usage line and then carries on. Mend it so that the
    usage line goes to standard error, and the script stops there with status {{ status }}.
  nudge: A caller learns of a failure in two ways, from where the message goes and from the status.
  tool: "`>&2` sends a message to standard error, and `exit N` ends the script with status N."
  solution: sed -i.bak '/usage/s/$/ >\&2; exit {{ status }}/' {{ script }}
  check:
    - script: >-
        for args in '{{ word() }} {{ name() }}' '{{ word() }}'; do out=$(bash {{ script }} $args 2>.stderr);
        echo "$args: status $?, stdout [$out], stderr [$(cat .stderr)]"; done
      expected: two arguments to work as before, and one to give only the usage on stderr and status {{ status }}
  wrong:
    - line: sed -i.bak '/usage/s/$/ 2>\&1; exit {{ status }}/' {{ script }}
      why: That sends errors to standard output, which is the other way round.
    - line: sed -i.bak '/usage/s/$/ >\&2; exit/' {{ script }}
      why: With no number, the script ends with the status of its last command, which worked.
  right:
    - sed -i.bak 's/echo "usage.*/>\&2 &; exit {{ status }}/' {{ script }}

- id: picture-or-package
  skills: [many-choices]
  let:
    script: word() ~ ".sh"
    images: shuffle(["png", "jpg", "gif", "svg"])[:2]
    packed: pick(["gz", "xz", "bz2"])
  goal: >-
    Write a bash script `{{ script }}` that takes a file name and prints one word. It is `image` if the name ends in
    `.{{ images[0] }}` or `.{{ images[1] }}`, `archive` if it ends in `.tar.{{ packed }}`, and `other` for any other
    name.
  nudge: Try the name against one pattern after another, and end with one that matches anything.
  tool: '`case "$1" in *.a|*.b) ... ;; *) ... ;; esac` runs the first branch whose pattern matches.'
  solution: >-
    echo 'case "$1" in *.{{ images[0] }}|*.{{ images[1] }}) echo image;; *.tar.{{ packed }}) echo archive;;
    *) echo other;; esac' > {{ script }}
  check:
    - script: >-
        for f in '{{ make.phrase(2) }}.{{ images[0] }}' {{ word() }}.v2.{{ images[1] }} {{ word() }}.tar.{{ packed }}
        {{ word() }}.{{ packed }} {{ word() }}.{{ images[0] }}.txt {{ word() }}-{{ images[1] }};
        do echo "$f: $(bash {{ script }} "$f")"; done
      expected: the right word for each of six names, of which some only look like an image or an archive
  wrong:
    - line: >-
        echo 'case "$1" in *.{{ images[0] }}|*.{{ images[1] }}) echo image;; *.{{ packed }}) echo archive;;
        *) echo other;; esac' > {{ script }}
      why: Not every name that ends in `.{{ packed }}` has `.tar` before it.
    - line: >-
        echo 'case "$1" in .{{ images[0] }}|.{{ images[1] }}) echo image;; .tar.{{ packed }}) echo archive;;
        *) echo other;; esac' > {{ script }}
      why: A pattern has to match the whole name, and not only its end.
  right:
    - >-
      echo 'kind=other; case $1 in *.{{ images[0] }}|*.{{ images[1] }}) kind=image;; *.tar.{{ packed }}) kind=archive;;
      esac; echo "$kind"' > {{ script }}

- id: never-a-preview
  skills: [many-choices]
  let:
    script: word() ~ ".sh"
    mark: pick(["rc", "beta", "alpha"])
  files:
    "{{ script }}": |
      #!/usr/bin/env bash
      case "$1" in
        v*) echo release ;;
        v*-{{ mark }}*) echo preview ;;
        *) echo branch ;;
      esac
  goal: >-
    A version is a name that starts with `v` and then a digit. `{{ script }}` should print `preview` for a version that
    has `-{{ mark }}` in it, `release` for any other version, and `branch` for any other name. Mend it.
  nudge: Only the first pattern that matches is used, and these match too much.
  tool: "Put the narrower pattern first. `[0-9]` in a pattern is any one digit."
  solution: >-
    echo 'case "$1" in v[0-9]*-{{ mark }}*) echo preview;; v[0-9]*) echo release;; *) echo branch;; esac' > {{ script }}
  check:
    - script: >-
        for n in v{{ number(1, 9) }} v{{ number(10, 40) }}.2 v{{ number(1, 9) }}.0-{{ mark }}2 v3-{{ mark }}
        via-{{ word() }} via-{{ mark }}1 rev{{ number(1, 9) }}; do echo "$n: $(bash {{ script }} "$n")"; done
      expected: the right word for each of seven names, of which some only look like versions
  wrong:
    - line: sed -i.bak 's/ v\*/ v[0-9]*/' {{ script }}
      why: The wider pattern still comes first, so the narrower one is never reached.
    - line: echo 'case "$1" in v*-{{ mark }}*) echo preview;; v*) echo release;; *) echo branch;; esac' > {{ script }}
      why: Any name that starts with `v` is still taken for a version.
  right:
    - >-
      echo 'if [[ $1 != v[0-9]* ]]; then echo branch; elif [[ $1 == *-{{ mark }}* ]]; then echo preview;
      else echo release; fi' > {{ script }}
