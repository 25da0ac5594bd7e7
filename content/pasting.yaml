prompt_note: "{{ prompt | code }} is a prompt, copied along with the command. The line is read without it, so leave it off when you type."
meant_note: "The verdict is for what was probably meant: {{ line | code }}."

prompts:
  # PS C:\Users\ada>
  - {has: ">", shell: powershell, pattern: '^\s*PS(?: (?:[A-Za-z]+:|[/~])[^>;|&`]*)? ?>\s*'}
  # C:\Users\ada>
  - {has: ">", shell: powershell, doubtful: true, pattern: '^\s*[A-Za-z]:\\(?:[^>;|&$`]*[^>;|&$`\s])?>\s*'}
  # (venv), before another prompt
  - {has: "(", pattern: '^(\s*\([[:word:].-]+\) +)[A-Za-z$%\[~❯➜]'}
  # ada@host:~$, [ada@host src]#, ada@host ~ % and ada@host ~>
  - {has: "@", pattern: '^\s*\[?[[:word:].-]+@[[:word:].-]+(?:[: ][^$#%>;|&`]*|\])?[$#%>]\s*'}
  # The line that Git Bash and Kali print above their prompts
  - {has: "@┌", pattern: '^\s*(?:[[:word:].-]+@[[:word:].-]+ (?:MINGW|UCRT|MSYS)|┌─)[^$;|&`]*$'}
  # host:src ada$, bash-5.2$, host%, [~/src]$ and └─$
  - {has: "$#%", pattern: '^\s*(?:[[:word:].-]+:[^$#%>;|&`]* [[:word:].-]+|[[:word:].~/:-]+|\[[[:word:].~/:-]+\]|└─+)[$#%]\s+'}
  # ~/src $, ~/src (main) $ and / #
  - {has: "$#%", pattern: '^\s*(?:[~/][[:word:]./~-]* (?:\([[:word:]./*-]+\) ?)?[$%]|[~/] #)\s+'}
  # ➜  src git:(main) ✗ and ➜  ~
  - {has: "➜", pattern: '^\s*➜ +(?:[[:word:].~-]+ +git:\([[:word:]./-]*\) +(?:✗ +)?|~ +)'}
  # ➜  src, and ~/src on main ❯
  - {has: "➜❯", doubtful: true, pattern: '^\s*(?:➜  [[:word:].-]+ +|[^''"$;|&`❯]+❯\s+)'}
  # A sign alone. In PowerShell, `% {` is ForEach-Object.
  - {has: "$%❯➜›»λ▶→", pattern: '^(\s*[$%❯➜›»λ▶→]\s+)[^\s{]'}
  - {has: "$", pattern: '^\s*\$\s+'}
  # A number from `history`, perhaps with its time, or from a list
  - {has: "0123456789", pattern: '^(\s*[0-9]+[*.:)]?\s+(?:\[?(?:[0-9][0-9/.-]+[ T]+)?[0-9]+:[0-9:]+\]?\s+)?)[A-Za-z./~$\\]'}
  # Root's prompt is also a comment, and `>` is also a redirection.
  - {has: "#", doubtful: true, pattern: '^\s*#\s+'}
  - {has: ">", doubtful: true, pattern: '^(\s*>{1,3}\s+)\S+\s+\S'}

continuations: [">> ", "> "]

lookalikes:
  - characters: "“”„"
    for: ['"']
    note: '{{ word | code }} has a curly quote, which the shell reads as an ordinary letter, so it groups nothing. Type a straight `"`.'
  - characters: "‘’‚"
    for: ["'"]
    note: "{{ word | code }} has a curly quote, which the shell reads as an ordinary letter, so it groups nothing. Type a straight `'`."
  - characters: "—"
    for: ["--", "-"]
    starts_word: true
    note: &dash "{{ word | code }} starts with a typographic dash, so it is not read as a flag. Type `-` or `--`."
  - characters: "–−‐‑‒"
    for: ["-", "--"]
    starts_word: true
    note: *dash
  - characters: "\u00A0\u202F\u2009"
    for: [" "]
    note: "{{ word | code }} holds a no-break space, which does not separate words. Type the space again."
  - characters: "\u200B\uFEFF"
    for: [""]
    note: "{{ word | code }} holds an invisible character, which makes it another word. Type it again."
