command: sed
summary: Edits text as it streams past, line by line.
recall: Which stream editor replaces text with commands like s/old/new/?
levels:
  junior:
    what: Finds text and replaces it, which is called substitution.
    how: >-
      `sed 's/tea/coffee/' menu.txt` prints the file with the change. Add `g` after the last slash to
      change every match on a line (global).
    tradeoffs: The file itself stays as it was. Save the result under a new name with `>`.
  mid:
    what: Applies editing commands to the lines that an address selects.
    how: >-
      `/^#/d` deletes, and `-n '5,9p'` prints a range. With `-E`, `( )` captures text for `\1`, and
      `s|a|b|` avoids escaping slashes.
    tradeoffs: >-
      Patterns are greedy regular expressions, so they often match more than you meant. Read the
      output before you add `-i`.
  senior:
    what: A tiny machine that cycles each line through a pattern space, with one spare buffer.
    how: "`N` pulls in the next line, `h` and `g` use the hold space, and `q` stops early on a huge file."
    tradeoffs: >-
      In-place editing swaps in a new file, which breaks hard links and can replace a symbolic one. A
      variable spliced into the script is code, not data.
diagram:
  - {from: next line, via: loaded, to: pattern space}
  - {from: pattern space, via: address matches, to: commands applied}
  - {from: commands applied, to: printed unless -n}
  - {from: pattern space, via: no match, to: printed unless -n}
pitfalls:
  - Redirecting the output onto the input file empties it.
  - "`&` in a replacement stands for the whole match."
  - It exits with 0 even when nothing was replaced.
portability: >-
  macOS needs `-i ''` where GNU takes a bare `-i`. `-i.bak`, with the suffix attached, works on both.
flags:
  - {names: ["-n", "--quiet"], means: Prints only what a command asks for.}
  - {names: ["-E", "-r", "--regexp-extended"], means: Uses extended regular expressions.}
  - {names: ["-e", "--expression"], value: SCRIPT, means: Adds an editing command; repeat it for several.}
  - {names: ["-f", "--file"], value: FILE, means: Reads the commands from a file.}
  - {names: ["-i", "--in-place"], means: "Edits the file itself, keeping a backup if a suffix is attached."}
operands:
  - the editing script (or a file, when `-e` or `-f` gives the script; on macOS, the suffix after a bare `-i`)
  - a file to read (or the script, after macOS's `-i ''`)
  - a file to read
examples:
  - command: sed 's/tea/coffee/g' menu.txt
    does: Prints a file with a word replaced.
    prints: iced coffee
    setup: echo 'iced tea' > menu.txt
  - command: sed -n '2,3p' list.txt
    does: Prints lines two and three.
    prints: milk
    setup: printf 'eggs\nmilk\nrice\nsalt\n' > list.txt
  - command: sed -i.bak 's/8080/9090/' app.conf && cat app.conf
    does: Edits a file and keeps a backup.
    prints: port=9090
    setup: echo port=8080 > app.conf
links:
  - {title: GNU sed manual, url: "https://www.gnu.org/software/sed/manual/sed.html"}
  - {title: POSIX sed, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/sed.html"}
questions:
  - id: sed-first-only
    skills: [substitute-text]
    kind: predict
    question: What does this print?
    code: echo 'no no no' | sed 's/no/yes/'
    answer: yes no no
    wrong:
      - {choice: yes yes yes, why: That takes the `g` flag.}
      - {choice: no no yes, why: Matching starts from the left.}
      - {choice: "yes", why: The rest of the line is kept.}
    explanation: Without `g`, a substitution stops after the first match on each line.
  - id: sed-greedy
    skills: [substitute-text, regex-basics]
    kind: predict
    level: mid
    question: What does this print?
    code: echo '<b>hi</b> there' | sed 's/<.*>/X/'
    answer: X there
    wrong:
      - {choice: Xhi</b> there, why: "Stopping at the first `>` needs `[^>]*`."}
      - {choice: XhiX there, why: That needs a narrower pattern and the `g` flag.}
      - {choice: X, why: The match has to end at a `>`.}
    explanation: "`.*` takes as much as it can, reaching the last `>` on the line."
  - id: sed-one-line
    skills: [line-ranges]
    kind: type
    level: mid
    question: Print only line 7 of `app.log`, using `sed`.
    answer: sed -n 7p app.log
    accept:
      - sed '7!d' app.log
      - sed '7q;d' app.log
      - sed -n '7,7p' app.log
      - sed -n '7{p;q;}' app.log
      - sed -n '7{p;q}' app.log
      - sed -n -e 7p app.log
      - cat app.log | sed -n 7p
      - sed -n 7p < app.log
    wrong:
      - {choice: sed 7p app.log, why: "That prints every line, and line 7 twice."}
    explanation: Automatic printing is switched off, and the address picks the one line to print.
