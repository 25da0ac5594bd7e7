# A program that died of an error which nothing caught. These come after the rules that know the error.

rules:
  - id: python-uncaught
    priority: late
    says:
      - '^Traceback \(most recent call last\):'
    evidence:
      raised: find_all(output, "^((?:[A-Za-z_][A-Za-z0-9_]*\\.)*(?:error|[A-Z][A-Za-z0-9]*[a-z])(?::.*)?)$")
      last: raised | select("in", find_all(output, "^ .*\\n(\\S.*)$")) | last
    cause: 'The Python program stopped on an error that nothing caught: {{ last }}.'
    look: Read the traceback from the bottom, up to the last line that is in your own code.
    understand: The last line is the error, and those above it are the calls that led there.
    fix: Put right what the message names.
    seen:
      - command: python3 -c 'import struct; struct.pack("B", 300)'
        needs: [python3]
        exit: 1
        output: |-
          Traceback (most recent call last):
            File "<string>", line 1, in <module>
          struct.error: ubyte format requires 0 <= number <= 255

  - id: uncaught-error
    priority: late
    says:
      - ^Exception in thread "[^"]*" (?P<detail>.+)$
      - '^(?:Unhandled exception\. |panic: |(?:PHP )?Fatal error: +)(?P<detail>.+)$'
      - '^(?P<place>\S+\.rb:[0-9]+):in [`''][^\n]*?'': (?P<detail>.+)$'
      - '^(?P<detail>(?:[A-Z][A-Za-z]*)?Error(?: \[\w+\])?: .+)\n +at \S'
      - '^lua[0-9.]*: (?P<place>\S+:[0-9]+): (?P<detail>.+)$'
      - ^(?P<detail>.+) at (?P<place>(?:\S+\.p[lm]|-e) line [0-9]+)\.$
    cause: 'The program stopped on an error that nothing caught{% if place %}, at {{ place }}{% endif %}: {{ detail }}.'
    look: In the trace, find the first line that is in your own code.
    understand: The trace lists the calls that led to the error, the latest first.
    fix: Put right what the message names.
    seen:
      - command: java Main
        not_run: it needs `java`
        output: |-
          Exception in thread "main" java.lang.ArithmeticException: / by zero
              at Main.main(Main.java:3)
      - command: ruby app.rb
        not_run: it needs `ruby`
        output: 'app.rb:2:in `<main>'': undefined method `upcas'' for "a":String (NoMethodError)'
