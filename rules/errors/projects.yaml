# Build tools, frameworks and test runners of any language.

rules:
  - id: no-project-here
    skills: [change-folder]
    says:
      - (?:Could not (?:locate|find)|could not find|No) (?:a )?(?P<name>Gemfile|Rakefile|composer\.json|pyproject\.toml|justfile|gulpfile|Gruntfile|Pipfile|Chart\.yaml|pubspec\.yaml|mix\.exs)\b
      - (?P<name>go\.mod) file not found|there is no (?P<name_2>POM) in this directory|does not (?:appear to )?contain (?:a )?(?P<other>CMakeLists\.txt|Gradle build)
      - Specify a project or solution file|find a project to run|A Vagrant environment or target machine is required|no repository found in|is not a working copy
      - 'go: cannot find main module'
    cause: 'No project was found from this folder{% if name or other %}: there is no {{ name or other }}{% endif %}.{% if (name or other) and below(name or other) %} There is one in {{ below(name or other) }}.{% endif %}'
    look: '`pwd` shows where you are, and `ls` what is there.'
    understand: The tool finds its project by a file in the current folder, or in one above it.
    fix: Move to the project's folder, or start a project with the tool's `init` command.
    seen:
      - command: go build
        not_run: it needs `go`
        output: 'go: go.mod file not found in current directory or any parent directory; see ''go help modules'''
      - command: bundle install
        not_run: it needs `bundle`
        output: Could not locate Gemfile
      - command: hg status
        not_run: it needs `hg`
        output: 'abort: no repository found in ''/srv/shop'' (.hg not found)'
      - command: go build
        not_run: it needs `go`
        exit: 1
        output: |-
          go: cannot find main module, but found .git/config in /home/u/p
              to create a module there, run:
              go mod init
      - command: dotnet run
        not_run: it needs `dotnet`
        output: Couldn't find a project to run.

  - id: build-needs-goal
    says:
      - No goals have been specified
    cause: Maven was not told which phase or goal to run.
    look: The error lists the phases.
    understand: It has no default, unless the project sets one.
    fix: Name one, as in `mvn package`.
    seen:
      - command: mvn
        not_run: it needs `mvn`
        output: '[ERROR] No goals have been specified for this build.'

  - id: java-class-with-extension
    says:
      - Could not find or load main class (?P<name>\S+)\.(?P<extension>class|java|jar)$
    cause: '`java` takes a class''s name, and was given a file''s, with the extension {{ "." ~ extension }}.'
    look: The error shows the extension as a part of the name.
    understand: A dot in that name separates packages.
    fix: '{% if extension == "jar" %}Put `-jar` before it.{% else %}Write `java {{ name }}`, once it is compiled.{% endif %}'
    seen:
      - command: java Main.class
        not_run: it needs `java`
        output: 'Error: Could not find or load main class Main.class'

  - id: java-class-not-found
    says:
      - (?:Could not find or load main class|ClassNotFoundException:|NoClassDefFoundError:) (?P<name>\S+)
    cause: Java cannot find the class {{ name }} on its class path.
    look: Check that it is compiled, and which `package` its source declares.
    understand: The class path lists the folders and jars to search, and a class in a package needs its full name.
    fix: Compile it, and give `-cp` the folder above its package.
    seen:
      - command: java Main
        not_run: it needs `java`
        output: 'Error: Could not find or load main class Main'

  - id: source-without-extension
    certainty: probable
    says:
      - 'Class names, ''(?P<name>[^'']+)'', are only accepted|go run: no go files listed|package (?P<name_2>\S+) is not in (?:std|GOROOT)'
    evidence:
      file: with_extension(name or operands[-1])
    cause: 'The name lacks its extension: the file is {{ file }}.'
    look: '`ls` shows whole names.'
    understand: Without it, the word is taken for a class or a package.
    fix: Write `{{ file }}`.
    seen:
      - setup: touch Main.java
        command: javac Main
        not_run: it needs `javac`
        output: 'error: Class names, ''Main'', are only accepted if annotation processing is explicitly requested'

  - id: jar-not-runnable
    says:
      - no main manifest attribute, in (?P<name>.+)$|Unable to access jarfile (?P<lost>.+)$
    cause: '{% if name %}{{ name }} does not say which class to start{% else %}There is no jar that can be read at {{ lost }}{% endif %}.'
    look: '`ls` shows the jars that the build made.'
    understand: '`java -jar` needs a jar whose manifest names a `Main-Class`.'
    fix: Name the right jar, or set the main class in the build.
    seen:
      - command: java -jar shop.jar
        not_run: it needs `java`
        output: no main manifest attribute, in shop.jar

  - id: variable-not-set
    skills: [environment]
    priority: late
    says:
      - (?P<name>[A-Z][A-Z0-9]*_[A-Z0-9_]+|DISPLAY|TERM|HOME|EDITOR)[`'"]? (?:environment variable )?(?:is not set|not set|must be set|is not defined|is required|is set to an invalid)
      - (?:[Mm]issing|[Ss]et the) (?:required )?(?:environment variable|env var):? [`'"]?(?P<name>[A-Z][A-Z0-9_]+)
    cause: The environment variable {{ name }} is not set to a value that the program can use.
    look: '`printenv {{ name }}` shows what a program receives.'
    understand: A variable reaches other programs only once it is exported, and only from the shell that set it.
    fix: Set it with `export {{ name }}=VALUE`, and try again.
    seen:
      - command: mvn package
        not_run: it needs `mvn`
        output: The JAVA_HOME environment variable is not defined correctly

  - id: helper-program-missing
    priority: early
    says:
      - 'exec: "(?P<name>[^"\n]+)": executable file not found|(?P<name_2>[A-Za-z][\w.+-]*[_-][\w.+-]+) executable not found'
      - \bspawn(?:Sync)? (?P<name>[^\s/]+) ENOENT|Cannot run program "(?P<name_2>[^"\n]+)"[^\n]*error=2
      - 'in _execute_child\n(?:.*\n){0,3}FileNotFoundError: [^\n]*: ''(?P<name>[^''/\n]+)'''
    evidence:
      here: not find_all(output, "OCI runtime|container process|container init")
    cause: '{{ tool }} tried to run another program, {{ name }}, and did not find it.'
    look: '`command -v {{ name }}` shows whether it is on your `PATH`.'
    understand: Programs call other programs, which are installed separately or named in their settings.
    fix: Install it, or correct the setting or code that names it.
    seen:
      - command: docker pull node
        not_run: it needs a daemon
        output: 'error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH'
      - command: pip install psycopg2
        not_run: it needs a network
        output: 'Error: pg_config executable not found.'
      - command: node cut.js
        not_run: it needs `node`
        output: 'Error: spawn ffmpeg ENOENT'

  - id: build-needs-system-library
    says:
      - Could not find directory of (?P<name>\S+) installation|The system library `(?P<name_2>[^`]+)` required by
      - Package (?P<name>\S+) was not found in the pkg-config search path
    cause: The build needs the development files of {{ name }}, and did not find them.
    look: '`pkg-config --list-all` lists the libraries that a build can find.'
    understand: A language's package manager does not install the system's libraries.
    fix: Install its development package, whose name usually ends in `-dev` or `-devel`.
    seen:
      - command: cargo build
        not_run: it needs a network
        output: Could not find directory of OpenSSL installation

  - id: compiler-missing
    says:
      - 'No CMAKE_[A-Z]+_COMPILER could be found|no acceptable C compiler found|Microsoft Visual C\+\+ [0-9.]+ or greater is required|command ''(?:\S*gcc|cc|clang)'' failed: No such'
    cause: This needs a C or C++ compiler, and none was found.
    look: '`command -v cc` looks for one.'
    understand: Some packages are compiled on your machine as they are installed.
    fix: Install `build-essential`, Xcode's command line tools or Visual Studio's build tools.
    seen:
      - command: cmake .
        not_run: it needs `cmake`
        output: No CMAKE_CXX_COMPILER could be found.

  - id: migrations-pending
    priority: early
    says:
      - Migrations are pending|PendingMigrationError|unapplied migration|Target database is not up to date
    cause: The database lacks migrations that the code expects.
    look: The framework's migration status lists them.
    understand: Pulling new code does not change your database.
    fix: Run the project's migrate command.
    seen:
      - command: rails test
        not_run: it needs `rails`
        output: |-
          Migrations are pending. To resolve this issue, run:

                  bin/rails db:migrate

  - id: tests-failed
    priority: late
    certainty: clue
    says:
      - ^(?:FAILED|--- FAIL:|FAIL:?) +(?P<name>[^\s(]+)
      - 'There (?:are|were) (?:test failures|failing tests)|test result: FAILED|^Tests: +[0-9]+ failed'
    stdout: true
    cause: The tests ran, and {% if name %}{{ name }}{% else %}at least one{% endif %} failed.
    look: Find the first failure, and compare what it expected with what it got.
    understand: The command itself worked. Either the code or the test is wrong.
    fix: Run that test alone until it passes.
    seen:
      - command: pytest
        not_run: it needs `pytest`
        output: FAILED test_menu.py::test_total - assert 3 == 4
