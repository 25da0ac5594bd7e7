# A compiler, an interpreter or a parser that names a file and a line.

rules:
  - id: data-file-malformed
    says:
      - '(?:yaml\.[a-z]+\.[A-Za-z]+Error|YAMLException|Psych::SyntaxError|TOMLDecodeError|TOML parse error|yaml: line [0-9]+|[Ee]rror (?:while )?parsing \S+\.(?:ya?ml|json|toml|xml)|Non-parseable POM)'
    evidence:
      line: '[find_all(output, "line ([0-9]+)(?:,? column|:)") | last]'
    cause: A {% if find_all(output, "(?i:ya?ml|psych)") %}YAML {% elif find_all(output, "(?i:toml)") %}TOML {% endif %}file could not be parsed{% if line[0] %}, at line {{ line[0] }}{% endif %}.
    look: Open the file there, and look at the line before it too.
    understand: 'A parser reports where it gave up, which may be after the slip: an indent, a tab, a quote or a comma.'
    fix: Correct the file.
    seen:
      - command: helm lint
        not_run: it needs `helm`
        output: 'Error: cannot load values.yaml: error converting YAML to JSON: yaml: line 4: did not find expected key'

  - id: c-missing-header
    priority: early
    says:
      - 'fatal error: ''?(?P<name>[^:''\s]+)''?(?:: No such file| file not found)'
    evidence:
      header: name is endingwith(".h") or name is endingwith(".hpp")
    cause: The compiler cannot find the header {{ name }}.
    look: Check the spelling in the `#include` line.
    understand: Your own headers go in double quotes. A library's come with its development package.
    fix: Correct the name, install that package, or add its folder with `-I`.
    seen:
      - setup: echo '#include <stdoi.h>' > main.c
        command: gcc -c main.c
        needs: [gcc]
        exit: 1
        output: |-
          main.c:1:10: fatal error: stdoi.h: No such file or directory
              1 | #include <stdoi.h>
                |          ^~~~~~~~~
          compilation terminated.
      - command: pip install lxml
        not_run: it needs a network
        output: 'src/a.c:4:10: fatal error: libxml/tree.h: No such file or directory'

  - id: compiler-error
    priority: late
    says:
      - '^(?:\[ERROR\] |e: |[a-z0-9]+: )?(?P<place>[^\s:]+\.[A-Za-z]{1,6}:\[?[0-9]+)[0-9:,\] -]* (?:fatal )?(?:[Ee]rror(?:\[\w+\])?|ERROR): (?P<detail>.+)$'
      - '^(?P<place>[^\s:(]+\.[A-Za-z]{1,6}\([0-9]+(?:, ?[0-9]+)?\)) ?: (?:fatal )?[Ee]rror:? (?P<detail>.+)$'
      - '^(?:\[ERROR\] |e: )?(?P<place>[^\s:]+\.(?:go|java|kt):\[?[0-9]+)[0-9:,\]]* (?P<detail>[A-Za-z"].+)$'
      - '^(?:error|ERROR)(?:\[\w+\])?: (?P<detail>.+)\n +(?:-->|┌─) (?P<place>\S+:[0-9]+)'
      - '^CMake Error at (?P<place>\S+:[0-9]+)[^\n]*\n +(?P<detail>.+?)\.?$'
      - '^! (?P<detail>.+?)\.?\n(?:.*\n){0,6}?(?P<place>l\.[0-9]+) '
    evidence:
      grave: not detail is startingwith("warning")
    cause: '{% if "CMake Error" in output %}CMake{% else %}The compiler{% endif %} found an error at {{ place }}: {{ detail }}.'
    look: Open the file at that line.
    understand: Start with the first error, as later ones often follow from it.
    fix: Correct it, then build again.
    seen:
      - command: javac Main.java
        not_run: it needs `javac`
        output: |-
          Main.java:3: error: ';' expected
                  int x = 1
                           ^
          1 error
      - command: go build
        not_run: it needs `go`
        output: |-
          # shop
          ./main.go:6:2: undefined: total
      - command: dotnet build
        not_run: it needs `dotnet`
        output: 'Program.cs(4,20): error CS1002: ; expected'
      - command: cmake .
        not_run: it needs `cmake`
        exit: 1
        output: |-
          CMake Error at CMakeLists.txt:3 (add_exe):
            Unknown CMake command "add_exe".
      - command: pdflatex a.tex
        not_run: it needs `pdflatex`
        output: |-
          ! Undefined control sequence.
          l.4 \textbff

  - id: interpreter-syntax
    priority: late
    says:
      - '(?P<detail>syntax error|Missing right curly[a-z ]+|Can''t find string terminator[^\n]*?|Global symbol "[^"]+" requires explicit package name)(?: \([^\n]*\))? at (?P<file>\S+) line (?P<line>[0-9]+)'
      - 'Parse error: +(?P<detail>.+) in (?P<file>.+) on line (?P<line>[0-9]+)'
      - '(?P<file>[^\s:]+):(?P<line>[0-9]+): (?P<detail>syntax errors?\b.*|unexpected symbol.*|.* expected.* near .*|unterminated .*)$'
      - '^(?P<detail>[A-Z][a-z ]+ not terminated|Unmatched right curly bracket) at (?P<file>\S+) line (?P<line>[0-9]+)'
    cause: 'There is a syntax error at line {{ line }} of {{ file }}: {{ detail }}.'
    look: Open the file there, and look at the line before it too.
    understand: A parser reports where it gave up, which may be after the slip.
    fix: Correct it, then run it again.
    seen:
      - command: perl sum.pl
        not_run: it needs `perl`
        output: syntax error at sum.pl line 2, near "print"
      - command: php index.php
        not_run: it needs `php`
        output: 'PHP Parse error:  syntax error, unexpected end of file in /srv/index.php on line 9'
      - command: ruby app.rb
        not_run: it needs `ruby`
        output: 'app.rb:4: syntax error, unexpected end-of-input, expecting `end'''

  - id: library-not-installed
    says:
      - Can't locate (?P<name>\S+\.pm) in @INC
      - cannot load such file -- (?P<name>\S+)
      - no required module provides package (?P<name>[^\s;:]+)|cannot find package "(?P<name_2>[^"]+)"
      - 'there is no package called ''(?P<name>[^'']+)''|module ''(?P<name_2>[^'']+)'' not found:'
      - 'error: package (?P<name>\S+) does not exist|(?:ld: cannot find|ld: library not found for) -l(?P<name_2>[^\s:]+)'
      - No package '(?P<name>[^']+)' found|Could NOT find (?P<name_2>\S+)
    cause: 'The code needs the library {{ name }}, which was not found: it is not installed, is outside the folders that are searched, or is misspelt.'
    look: Check the name against the project's list of dependencies.
    understand: Each language looks for libraries in its own places, which its package manager fills.
    fix: Correct the name, or install the project's dependencies.
    seen:
      - command: ruby app.rb
        not_run: it needs `ruby`
        output: 'app.rb:1:in `require'': cannot load such file -- sinatra (LoadError)'
      - command: perl sum.pl
        not_run: it needs `perl`
        output: Can't locate Text/CSV.pm in @INC (you may need to install the Text::CSV module) at sum.pl line 1.

  - id: config-line
    priority: late
    says:
      - '^"(?P<file>[^"\n]+)":(?P<line>[0-9]+): bad '
      - bad (?:numeric |boolean )?config (?:file )?line (?P<line>[0-9]+) in (?:file )?(?P<file>\S+)
      - \[emerg\] .+ in (?P<file>\S+):(?P<line>[0-9]+)
      - '[Ss]yntax error (?:on|at|in) line (?P<line>[0-9]+) of (?P<file>[^\s:]+)'
    cause: There is an error in {{ file }}, at line {{ line }}, so the settings could not be read.
    look: Open the file at that line.
    understand: The program reads its settings before it does anything else.
    fix: Correct that line.
    seen:
      - setup: git init -q; echo '[core' >> .git/config
        command: git status
        exit: 128
        output: 'fatal: bad config line 6 in file .git/config'
      - command: crontab jobs.txt
        not_run: it needs `crontab`
        output: '"jobs.txt":1: bad day-of-week'
