command: ForEach-Object
shell: powershell
summary: Runs a block of code for each object in a pipeline.
recall: Which cmdlet does something to every item that comes down a pipeline?
levels:
  junior:
    what: Repeats an action for every item (object).
    how: Put the action in braces, where `$_` stands for the current item.
    tradeoffs: >-
      What comes out is the action's result, not the original item. To keep some items and drop others,
      use `Where-Object`.
  mid:
    what: A streaming map, with optional `-Begin` and `-End` blocks.
    how: Give just a name, as in `ForEach-Object Name`, to take one property from each.
    tradeoffs: >-
      It uses little memory, but is slower than the `foreach` statement on data already loaded. Every
      uncaptured value in the block is output.
  senior:
    what: Invokes a script block in the caller's scope, once for each input.
    how: >-
      `-Parallel` uses separate runspaces, with `$using:` for outside variables and `-ThrottleLimit` as
      the cap.
    tradeoffs: >-
      It is not a loop, so `break` and `continue` escape to an outer one or end the script. Parallel
      results arrive in any order, and tiny jobs get slower.
diagram:
  - {from: next object, via: becomes the current item in, to: script block}
  - {from: script block, via: whatever it outputs, to: next command}
pitfalls:
  - Use `return`, not `continue`, to move on to the next item.
  - In a string, a property needs `$($_.Name)`.
portability: "`-Parallel` needs PowerShell 7."
flag_style: whole
flags:
  - {names: ["-Process"], value: BLOCK, means: Gives the code to run for each object.}
  - {names: ["-Begin"], value: BLOCK, means: "Gives code to run once, before the first."}
  - {names: ["-End"], value: BLOCK, means: "Gives code to run once, after the last."}
  - {names: ["-MemberName"], value: NAME, means: "Takes this property, or calls this method, on each."}
  - {names: ["-ArgumentList"], value: VALUES, means: Gives the method's arguments.}
  - {names: ["-Parallel"], value: BLOCK, means: Runs the code for several objects at once.}
  - {names: ["-ThrottleLimit"], value: COUNT, means: Limits how many run at once.}
operands:
  - the script block to run, or the name of a property or method
examples:
  - command: 1..3 | ForEach-Object { "file$_.txt" }
    does: Turns numbers into names.
    prints: file3.txt
  - command: "'tea', 'coffee' | ForEach-Object ToUpper"
    does: Calls a method on each string.
    prints: COFFEE
links:
  - {title: ForEach-Object reference, url: "https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.core/foreach-object"}
questions:
  - id: foreach-object-test-result
    kind: predict
    question: What does this print?
    code: (1, 2, 3 | ForEach-Object { $_ -gt 1 }) -join ','
    answer: False,True,True
    wrong:
      - {choice: "2,3", why: That is what `Where-Object` would pass on.}
      - {choice: "1,2,3", why: The inputs are replaced by the block's output.}
      - {choice: "True,True", why: A false result is output too.}
    explanation: The block's value for each item goes down the pipeline, and here that is a Boolean.
  - id: foreach-object-return
    kind: predict
    level: senior
    question: What does this print?
    code: (1..4 | ForEach-Object { if ($_ -eq 2) { return }; $_ }) -join ','
    answer: 1,3,4
    wrong:
      - {choice: "1", why: "`return` ends only this call of the block."}
      - {choice: "1,2", why: "The block leaves before it outputs 2, and is then called again."}
      - {choice: "1,2,3,4", why: "The output comes after the `return`, so 2 is missed."}
    explanation: The block is called afresh for every object, so returning acts like a loop's `continue`.
