command: Add-Content
shell: powershell
summary: Appends text to the end of a file.
recall: Which cmdlet adds a line to a file and keeps what is already there?
levels:
  junior:
    what: Adds to the bottom of a file, which is called appending.
    how: Give the file and then the text. A missing file is created.
    tradeoffs: Running it twice adds the text twice. It never checks what is already there.
  mid:
    what: Writes each value after the last byte, followed by a line ending.
    how: Pipe many lines into one call, instead of calling it in a loop.
    tradeoffs: >-
      If the file does not end with a line break, your text joins its last line. Appending to JSON
      usually makes it invalid.
  senior:
    what: Opens, seeks to the end, writes and closes on each call.
    how: Match the existing file's `-Encoding`, and give parallel jobs a file each.
    tradeoffs: >-
      It is not a safe shared logger, as simultaneous writers can fail or lose lines. For heavy output,
      hold one `StreamWriter` open.
diagram:
  - {from: existing text, via: kept, to: start of the file}
  - {from: new value, via: written after it, to: end of the file}
pitfalls:
  - A mistyped name makes a new file instead of an error.
  - Single quotes write `$name` literally. Double quotes fill in its value.
portability: >-
  In Windows PowerShell 5.1, `>>` writes UTF-16 and this cmdlet does not by default, so mixing them can
  garble a file.
flag_style: whole
flags:
  - {names: ["-Path"], value: PATH, means: Names the file to add to.}
  - {names: ["-LiteralPath"], value: PATH, means: "Names the file exactly, with no wildcards."}
  - {names: ["-Value"], value: TEXT, means: Gives what to add.}
  - {names: ["-Encoding"], value: NAME, means: Writes in this encoding.}
  - {names: ["-NoNewline"], means: Adds no line ending.}
  - {names: ["-Force"], means: Writes even to a read-only file.}
  - {names: ["-PassThru"], means: Also passes the text on.}
operands:
  - the file to add to
  - the text to add
examples:
  - command: Add-Content menu.txt 'cocoa'
    does: Adds one line.
    setup: Set-Content menu.txt tea
  - command: Get-Content today.log | Add-Content all.log
    does: Appends one file to another.
    setup: Set-Content today.log started
links:
  - {title: Add-Content reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/add-content"}
questions:
  - id: add-content-line
    kind: type
    question: With a cmdlet, add the line `milk` to the end of `list.txt`.
    answer: Add-Content list.txt milk
    wrong:
      - {choice: Set-Content list.txt milk, why: That replaces the whole list.}
    accept:
      - Add-Content -Path list.txt -Value milk
      - Add-Content list.txt -Value milk
      - Add-Content -Path list.txt milk
      - "'milk' | Add-Content list.txt"
      - "'milk' | Add-Content -Path list.txt"
      - "'milk' | Out-File list.txt -Append"
      - Add-Content .\list.txt milk
      - Add-Content ./list.txt milk
      - Add-Content -Path .\list.txt -Value milk
      - "'milk' | Out-File -FilePath list.txt -Append"
    explanation: The earlier lines stay, and the new one follows them.
  - id: add-content-joins-line
    kind: predict
    level: mid
    question: What does this print?
    code: Set-Content f.txt 'sun' -NoNewline; Add-Content f.txt 'day'; (Get-Content f.txt) -join '+'
    answer: sunday
    wrong:
      - {choice: sun+day, why: "The line ending goes after the new text, not before it."}
      - {choice: day, why: The old text is kept.}
      - {choice: sun day, why: No separator is inserted.}
    explanation: The file had no final line break, so the addition continued the same line.
