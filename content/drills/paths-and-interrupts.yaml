- id: an-address-for-anywhere
  skills: [absolute-paths]
  method: false
  let:
    folders: words(4)
  files:
    "{{ folders[0] }}/{{ folders[1] }}/\n{{ folders[2] }}/{{ folders[3] }}/": ""
  dir: "{{ folders[0] }}/{{ folders[1] }}"
  goal: From here, `../../{{ folders[2] }}/{{ folders[3] }}` is a folder. Have the terminal print its absolute path, with no `..` in it.
  nudge: One command prints the absolute path of wherever you stand.
  tool: "`cd` to it, and then `pwd`."
  solution: cd ../../{{ folders[2] }}/{{ folders[3] }} && pwd
  check: [{output: true, expected: "that folder's path, from the very top"}]
  wrong:
    - line: ls -d ../../{{ folders[2] }}/{{ folders[3] }}
      why: A path that starts with `..` is relative, and works only from here.
    - pwd
  right: ['cd ../.. && echo "$PWD/{{ folders[2] }}/{{ folders[3] }}"']

- id: spell-out-the-squiggle
  skills: [absolute-paths]
  method: false
  let:
    folder: word()
    file: word() ~ ".txt"
  goal: >-
    A program needs to be told of `{{ folder }}/{{ file }}` in your home folder, and understands only absolute paths. Save that
    absolute path in `where.txt`, here. The file itself need not exist.
  nudge: The shell has a one-character name for your home folder, and spells it out unless it is in quotes.
  tool: "`echo` with a path that starts with `~/`, and `>`."
  solution: echo ~/{{ folder }}/{{ file }} > where.txt
  check: [{file: where.txt, expected: "the whole path, from the very top"}]
  wrong:
    - line: echo '~/{{ folder }}/{{ file }}' > where.txt
      why: In quotes, `~` is only a character.
    - line: echo /{{ folder }}/{{ file }} > where.txt
      why: "`/` is the top of the whole system, and not your home folder."
  right: ['echo "$HOME/{{ folder }}/{{ file }}" > where.txt']

- id: it-never-ends
  skills: [interrupt-a-command]
  method: false
  let:
    program: '"stir-" ~ word() ~ ".sh"'
  files:
    "{{ program }}": |
      trap 'echo interrupted > ended.txt; exit 0' INT
      while true; do echo 'Stirring...'; sleep 1; done
  goal: Run `sh {{ program }}`, which never ends by itself. Then end it from the keyboard, and get your prompt back.
  nudge: One pair of keys interrupts whatever is running.
  tool: Hold Ctrl and press C.
  solution: "sh {{ program }}  # keys: <Wait Stirring><C-c>"
  check: [{file: ended.txt, equals: interrupted, expected: the program to be run and then interrupted}]
  wrong: ["cat {{ program }}"]
  right: ["bash {{ program }}  # keys: <Wait Stirring><C-c>"]

- id: back-out-of-the-question
  skills: [interrupt-a-command]
  method: false
  let:
    program: '"order-" ~ word() ~ ".sh"'
    item: word()
  files:
    "{{ program }}": |
      trap 'echo "nothing was ordered" > order.txt; exit 0' INT
      printf 'How many crates of {{ item }}? '
      read -r answer
      echo "a lorry of {{ item }} was ordered" | tee order.txt
  goal: >-
    Run `sh {{ program }}`. It asks a question, and takes any answer as an order, even an empty one. Get out of it without
    ordering anything.
  nudge: A program that is waiting for you can be interrupted like any other.
  tool: Hold Ctrl and press C.
  solution: "sh {{ program }}  # keys: <Wait How many><C-c>"
  check: [{file: order.txt, equals: nothing was ordered, expected: the program to be left with no order}]
  wrong:
    - line: "sh {{ program }}  # keys: <Wait How many>q<Enter>"
      why: To this program `q` is only an answer.
  right: ["sh ./{{ program }}  # keys: <Wait How many>no<C-c>"]
