command: ConvertTo-Csv
shell: powershell
summary: Turns objects into lines of CSV text.
recall: Which cmdlet gives you comma-separated text in the pipeline, without writing a file?
levels:
  junior:
    what: Rewrites your results as rows of text, with commas between the values (CSV).
    how: Pipe the items in. The first line out names the columns, and one line follows for each item.
    tradeoffs: No file is made. To save the table in one step, use `Export-Csv`.
  mid:
    what: Emits a string for the heading and one for each object, with the fields in double quotes.
    how: >-
      Use it to feed another program, or to edit the lines before `Set-Content` stores them.
      ``-Delimiter "`t"`` gives tabs.
    tradeoffs: >-
      What follows it sees only text, so sort and filter beforehand. `ConvertFrom-Csv` reads the lines
      back, with numbers and dates as strings.
  senior:
    what: The text half of `Export-Csv`, which leaves encoding and line endings to the next command.
    how: >-
      `-NoHeader` suits a batch that continues an earlier one, and `-QuoteFields` quotes only the columns
      that you name.
    tradeoffs: >-
      `-UseQuotes Never` escapes nothing, so a comma in a value shifts the later columns. Only the first
      object decides which properties appear.
diagram:
  - {from: piped objects, via: names from the first, to: heading string}
  - {from: piped objects, via: values from each, to: row strings}
  - {from: heading string, via: sent first to, to: next command}
  - {from: row strings, via: sent on to, to: next command}
pitfalls:
  - Piping its lines into `Export-Csv` saves only their lengths. Use `Set-Content`.
  - An array given to `-InputObject` is described as one object, so pipe it in instead.
portability: >-
  In Windows PowerShell 5.1 the output starts with a `#TYPE` line unless you add `-NoTypeInformation`.
  `-UseQuotes` and `-QuoteFields` need PowerShell 7, and `-NoHeader` needs 7.4.
flag_style: whole
flags:
  - {names: ["-InputObject"], value: VALUE, means: Gives one object to convert.}
  - {names: ["-Delimiter"], value: CHARACTER, means: Puts this character between the fields.}
  - {names: ["-UseCulture"], means: Uses your region's list separator.}
  - {names: ["-NoTypeInformation"], means: "Omits the `#TYPE` line, which is the default in PowerShell 7."}
  - {names: ["-NoHeader"], means: Leaves out the line of column names.}
  - {names: ["-UseQuotes"], value: WHEN, means: "Quotes fields `Always`, `AsNeeded` or `Never`."}
  - {names: ["-QuoteFields"], value: NAMES, means: Quotes only these columns.}
operands:
  - the object to convert
  - the character between fields
examples:
  - command: "[pscustomobject]@{ Name = 'tea'; Price = 3 } | ConvertTo-Csv -NoTypeInformation"
    does: Prints a heading and one row.
    prints: "\"tea\",\"3\""
  - command: Import-Csv menu.csv | ConvertTo-Csv -Delimiter ';' -NoTypeInformation
    does: Shows a table with semicolons in place of its commas.
    setup: Set-Content menu.csv 'Name,Price', 'cocoa,4'
    prints: "\"cocoa\";\"4\""
links:
  - {title: ConvertTo-Csv reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.utility/convertto-csv"}
questions:
  - id: convertto-csv-line-count
    kind: predict
    question: How many strings does this count?
    code: |-
      $rows = 'ant', 'bee', 'cat' | ForEach-Object { [pscustomobject]@{ Name = $_; Seen = 1 } }
      ($rows | ConvertTo-Csv -NoTypeInformation).Count
    answer: "4"
    wrong:
      - {choice: "3", why: The column names take a line too.}
      - {choice: "1", why: "Each line is a separate string, not part of one long text."}
      - {choice: "6", why: A row's fields are joined into one string.}
    explanation: The heading comes out first, followed by a string for each of the three objects.
  - id: convertto-csv-then-export
    kind: bug
    level: mid
    question: The saved file has a single column, called `Length`. Why?
    code: Get-Process | Select-Object Name, Id | ConvertTo-Csv | Export-Csv p.csv
    answer: The data is converted twice
    wrong:
      - {choice: The two columns need quotes, why: Plain property names work without them.}
      - {choice: No delimiter was chosen, why: A comma is used unless you ask for another.}
      - {choice: The file was not created beforehand, why: The last command creates it.}
    explanation: The last stage receives strings, and records their one property. Drop the stage before it.
