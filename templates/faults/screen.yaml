probe.unlisted:
  cause: "`{{ command }}` is not on the list of read-only uses."
  remedy: Check the result with something that only reads, such as test, grep or git status.
probe.uncertain:
  cause: "`{{ command }}` has an argument that is not known until it runs, and some arguments make that program write."
  remedy: Write the argument out.
probe.path:
  cause: "`{{ program }}` is called by a path, so it could be any program."
  remedy: Call it by its name alone, or test for the file.
probe.variable:
  cause: "Setting `{{ name }}` can change what a program runs."
  remedy: Leave it unset, or keep the value in a lower-case variable that is not exported.
probe.property:
  cause: Setting a property of an object can change a file.
  remedy: Keep the value in a variable.
screen.line:
  cause: "Line {{ line }} of the input is not a command to screen: {{ cause }}."
  remedy: 'Send one JSON object a line, such as {"command": "ls", "shell": "posix"}.'
screen.input:
  cause: "Cannot read the input: {{ cause }}."
  remedy: Pipe in a file of JSON lines.
screen.pack:
  cause: "The pack {{ folder }} was skipped, and its rules with it: {{ problem }}"
  remedy: Run `miyagi check` on it to see every problem.
screen.unread_script:
  cause: The script is too long or too tangled to be read to its end, so nobody can tell all that it would run.
  remedy: Run it only if you trust where it came from.
