programs: [make, gmake, cargo, rustc, gcc, cc, clang, g++]

rules:
  - id: make-spaces
    says:
      - '(?P<file>[^:\s]+):(?P<line>\d+): \*\*\* missing separator'
    evidence:
      text: '[(text_of(file) | split("\n") | list)[line | int - 1] or ""]'
    cause: Line {{ line }} of {{ file }} {% if text[0] is startingwith(" ") %}starts with spaces, where a recipe needs a tab{% else %}is neither a recipe, which starts with a tab, nor a rule, which has a colon{% endif %}.
    look: '`sed -n {{ line }}l {{ file }}` shows a tab as `\t`.'
    understand: '`make` recognises a recipe by its leading tab, and a rule by its colon.'
    fix: Start a recipe with one tab, and put a colon after a target.
    seen:
      - setup: printf 'all:\n    echo hi\n' > Makefile
        command: make
        exit: 2
        output: 'Makefile:2: *** missing separator.  Stop.'
      - setup: printf 'all\n\techo hi\n' > Makefile
        command: make
        exit: 2
        output: 'Makefile:1: *** missing separator.  Stop.'

  - id: make-recipe-builtin
    says:
      - '^(?:g?make(?:\[[0-9]+\])?|/bin/sh(?:: [0-9]+)?): (?P<name>source|pushd|popd|shopt|declare): (?:No such file or directory|[Cc]ommand not found|not found)\n(?s:.*)make.*: \*\*\*'
    cause: '{{ name }} is built into bash, and `make` does not run its recipes in bash.'
    look: Find {{ name }} in the Makefile.
    understand: Each line of a recipe runs in a new `/bin/sh`, so nothing that one line sets reaches the next.
    fix: Put `SHELL := /bin/bash` at the top of the Makefile, and join the commands that belong together with `&&`.
    seen:
      - command: make
        not_run: it needs a `/bin/sh` that is not bash
        exit: 2
        output: |-
          source ./env.sh
          make: source: No such file or directory
          make: *** [Makefile:2: all] Error 127

  - id: make-recipe-first
    says:
      - '(?P<file>[^:\s]+):(?P<line>\d+): \*\*\* (?:recipe|commands) commences? before first target'
    cause: Line {{ line }} of {{ file }} starts with a tab, but no target stands above it.
    look: '`sed -n {{ line }}l {{ file }}` shows the tab as `\t`.'
    understand: A line that starts with a tab is a recipe, and belongs to the `target:` before it.
    fix: Add the target's line, or remove the tab.
    seen:
      - setup: printf '\techo hi\n' > Makefile
        command: make
        exit: 2
        output: 'Makefile:1: *** recipe commences before first target.  Stop.'

  - id: make-include-missing
    says:
      - '^(?P<file>[^\s:]+):(?P<line>[0-9]+): (?P<name>[^\s:]+): No such file or directory\n(?s:.*)No rule to make target'
    cause: Line {{ line }} of {{ file }} includes {{ name }}, which does not exist.
    look: Open the file at that line.
    understand: make tries to build an included file that is missing, so it also says that it has no rule.
    fix: Correct the name, or run the step that makes that file, often `./configure`.
    seen:
      - setup: 'printf ''include c.mk\n'' > Makefile'
        command: make
        needs: [make]
        exit: 2
        output: |-
          Makefile:1: c.mk: No such file or directory
          make: *** No rule to make target 'c.mk'.  Stop.

  - id: make-stopped
    says:
      - '^(?P<file>[^\s:]+):(?P<line>[0-9]+): \*\*\* (?P<detail>.+?)\. +Stop\.'
    cause: 'make stopped at line {{ line }} of {{ file }}: {{ detail }}.'
    look: Open the file at that line.
    understand: make reads the whole file before it runs any recipe.
    fix: Correct that line.
    seen:
      - setup: 'printf ''X = $(X) a\nall:\n\techo $(X)\n'' > Makefile'
        command: make
        needs: [make]
        exit: 2
        output: 'Makefile:1: *** Recursive variable ''X'' references itself (eventually).  Stop.'

  - id: make-no-makefile
    says:
      - No targets specified and no makefile found|No rule to make target
    evidence:
      absent: '"no makefile" in output or not (exists("Makefile") or exists("makefile") or exists("GNUmakefile") or "-f" in words or "-C" in words) and entries("..")'
      same_folder: '"no makefile" in output or not find_all(command, "\\bcd |--file|--directory")'
    cause: There is no Makefile in this folder.{% if below("Makefile") %} There is one in {{ below("Makefile") }}.{% elif with_extension("Makefile") or other_case("Makefile") %} There is {{ with_extension("Makefile") or other_case("Makefile") }}, which is not a name that `make` looks for.{% endif %}
    look: '`ls` shows what is here.'
    understand: '`make` reads `Makefile` from the current folder only.'
    fix: Move to the folder that has it, or name the file with `-f`.
    seen:
      - command: make
        exit: 2
        output: 'make: *** No targets specified and no makefile found.  Stop.'
      - setup: touch Makefile.txt
        command: make
        exit: 2
        output: 'make: *** No targets specified and no makefile found.  Stop.'

  - id: make-missing-prerequisite
    says:
      - No rule to make target [`'](?P<name>[^']+)', needed by [`'](?P<target>[^']+)'
    cause: '{{ target }} depends on {{ name }}, which does not exist and has no rule.'
    look: Compare the rule for {{ target }} with `ls`.
    understand: Each prerequisite must be a file or another target.
    fix: Correct the name, or create the file.
    seen:
      - setup: 'printf ''app: mian.c\n\ttrue\n'' > Makefile'
        command: make
        exit: 2
        output: 'make: *** No rule to make target ''mian.c'', needed by ''app''.  Stop.'

  - id: make-no-target
    says:
      - No rule to make target [`'](?P<name>[^']+)'
    evidence:
      meant: '[closest(name, find_all(text_of("Makefile"), "^([A-Za-z0-9_.-]+):"))]'
    cause: The Makefile has no target called {{ name }}.{% if meant[0] %} It looks like a typo for {{ meant[0] }}.{% endif %}
    look: '`grep ''^[A-Za-z].*:'' Makefile` lists the targets.'
    understand: Each project chooses its own.
    fix: Use one of those.
    seen:
      - setup: printf 'build:\n\ttrue\n' > Makefile
        command: make biuld
        needs: [make]
        exit: 2
        output: 'make: *** No rule to make target ''biuld''.  Stop.'

  - id: c-undefined-reference
    says:
      - undefined reference to [`'](?P<name>[^']+)'
    cause: The linker found no definition of {{ name }}.
    look: Check its spelling, and which file or library defines it.
    understand: A header only declares a function. Its code must be linked in too.
    fix: Add the source file, or the library's `-l` flag at the end of the line.
    seen:
      - setup: echo 'int helper(void); int main(void) { return helper(); }' > main.c
        command: gcc main.c
        needs: [gcc]
        exit: 1
        output: |-
          /usr/bin/ld: /tmp/ccP5hF9H.o: in function `main':
          main.c:(.text+0x5): undefined reference to `helper'
          collect2: error: ld returned 1 exit status

  - id: c-compile-error
    says:
      - '^(?P<place>\S+\.(?:c|cc|cpp|h):\d+):\d+: error: (?P<detail>.+)$'
    cause: 'The compiler stopped at {{ place }}: {{ detail }}.'
    look: Open that line, and look at the one before it too.
    understand: Later errors often follow from the first.
    fix: Correct the first, then compile again.
    seen:
      - setup: echo 'int main(void) { return 0 }' > main.c
        command: gcc -c main.c
        needs: [gcc]
        exit: 1
        output: |-
          main.c: In function ‘main’:
          main.c:1:26: error: expected ‘;’ before ‘}’ token
              1 | int main(void) { return 0 }
                |                          ^~
                |                          ;

  - id: make-recipe-failed
    priority: late
    certainty: clue
    says:
      - '\*\*\* \[(?:[^:\]]+:\d+: )?(?P<target>[^\]]+)\] Error (?P<code>\d+)'
    evidence:
      plain: not find_all(output, "not found|No such file|denied|can't cd")
    cause: A command in the recipe for {{ target }} failed with exit code {{ code }}.
    look: The real error is in the lines above make's own. `make -n {{ target }}` prints the commands.
    understand: '`make` stops at the first command that fails.'
    fix: Run that command by itself, and put it right.
    seen:
      - setup: printf 'check:\n\tfalse\n' > Makefile
        command: make
        exit: 2
        output: 'make: *** [Makefile:2: check] Error 1'

  - id: cargo-no-project
    says:
      - could not find `Cargo\.toml`
    cause: There is no `Cargo.toml` in this folder or above it.{% if below("Cargo.toml") %} There is one in {{ below("Cargo.toml") }}.{% endif %}
    look: '`pwd` and `ls` show where you are.'
    understand: '`cargo new` makes a folder, and leaves you outside it.'
    fix: Move into the project, or run `cargo init`.
    seen:
      - command: cargo build
        needs: [cargo]
        exit: 101
        output: 'error: could not find `Cargo.toml` in `/home/learner/project` or any parent directory'

  - id: cargo-unknown-command
    says:
      - 'no such (?:sub)?command: `(?P<word>[^`]+)`(?:\s+(?:help: a command with a similar name exists:|Did you mean) `(?P<meant>[^`]+)`)?'
    cause: cargo has no command {{ word }}.{% if meant %} It may be a typo for {{ meant }}.{% endif %}
    look: '`cargo --list` shows them all.'
    understand: Some commands are plug-ins, which are installed separately.
    fix: Correct the word, or install the plug-in.
    seen:
      - command: cargo biuld
        needs: [cargo]
        exit: 101
        output: |-
          error: no such command: `biuld`

          help: a command with a similar name exists: `build`

          help: view all installed commands with `cargo --list`
          help: find a package to install `biuld` with `cargo search cargo-biuld`

  - id: cargo-run-arguments
    certainty: probable
    says:
      - unexpected argument '(?P<flag>-[^']+)' found
    typed: cargo (?P<verb>run|test)\b
    evidence:
      own: '"a similar argument exists" not in output'
    cause: Cargo took {{ flag }} for one of its own flags, and has none of that name.
    look: Look for a lone `--` before it.
    understand: Flags before `--` are for Cargo, and those after it are for your program.
    fix: If it is meant for your program, write `cargo {{ verb }} -- {{ flag | safe }}`.
    seen:
      - command: cargo run --name Ada
        needs: [cargo]
        exit: 1
        output: |-
          error: unexpected argument '--name' found

            tip: to pass '--name' as a value, use '-- --name'

          Usage: cargo run [OPTIONS] [ARGS]...

          For more information, try '--help'.

  - id: cargo-bad-name
    says:
      - (?:in|invalid) package name:? `(?P<name>[^`]+)`|the name `(?P<name_2>[^`]+)` cannot be used
    cause: '{{ name }} is not allowed as a package''s name.'
    look: The error says which part is at fault.
    understand: A name is letters, digits, `-` and `_`, starts with a letter, and is not a Rust keyword.
    fix: Choose another, or keep the folder's name and pass `--name`.
    seen:
      - command: cargo new 1app
        needs: [cargo]
        exit: 101
        output: |2-
              Creating binary (application) `1app` package
          error: invalid character `1` in package name: `1app`, the name cannot start with a digit
          note: the directory name is used as the package name
          help: to override the package name, pass `--name <pkgname>`
          help: to name the binary "1app", use a valid package name, and set the binary name to be different from the package. This can be done by setting the binary filename to `src/bin/1app.rs` or change the name in Cargo.toml with:

              [[bin]]
              name = "1app"
              path = "src/main.rs"

  - id: cargo-which-binary
    says:
      - a bin target must be available|could not determine which binary to run|no bin target named
    cause: 'Cargo cannot tell which program to run: the package has none of that name, or several.'
    look: Look for `src/main.rs` and `src/bin`.
    understand: A library has nothing to run.
    fix: Pick one with `--bin NAME`, or use `cargo test` for a library.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; mv src/main.rs src/lib.rs
        command: cargo run --offline
        needs: [cargo]
        exit: 101
        output: 'error: a bin target must be available for `cargo run`'

  - id: rust-panic
    says:
      - panicked at (?P<place>\S+?\.rs:\d+)[^\n]*\n(?P<detail>.+)
    cause: 'The Rust program panicked at {{ place }}: {{ detail }}.'
    look: Run it with `RUST_BACKTRACE=1` to see how it got there.
    understand: A panic is a failed `unwrap`, index or assertion.
    fix: Handle that case, or correct the value.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'fn main() { "x".parse::<u8>().unwrap(); }' > src/main.rs
        command: cargo run --offline
        needs: [cargo]
        exit: 101
        output: |2-
             Compiling app v0.1.0 (/home/learner/project)
              Finished `dev` profile [unoptimized + debuginfo] target(s) in 1.05s
               Running `target/debug/app`

          thread 'main' (27166) panicked at src/main.rs:1:31:
          called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }
          note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace

  - id: cargo-no-crate
    says:
      - no matching package (?:named|found\s+searched package name:) `(?P<name>[^`]+)`|the crate `(?P<other>[^`]+)` could not be found
    cause: Cargo found no crate called {{ name or other }}.
    look: Check the name under `[dependencies]` against the crate's own page.
    understand: It must be exact, and offline only crates fetched earlier are known.
    fix: Correct the name.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'serd = "1"' >> Cargo.toml
        command: cargo build --offline
        needs: [cargo]
        exit: 101
        output: |-
          error: no matching package named `serd` found
          location searched: crates.io index
          required by package `app v0.1.0 (/home/learner/project)`
          As a reminder, you're using offline mode (--offline) which can sometimes cause surprising resolution failures, if this error is too confusing you may wish to retry without `--offline`.

  - id: cargo-bad-manifest
    says:
      - failed to parse manifest|--> Cargo\.toml:\d+
    cause: Cargo could not read `Cargo.toml`.
    look: The error shows the line, or the key that is missing.
    understand: In TOML, text and versions need double quotes.
    fix: Correct that line.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'serde = 1.0.0' >> Cargo.toml
        command: cargo build --offline
        needs: [cargo]
        exit: 101
        output: |-
          error: invalid float, expected nothing
           --> Cargo.toml:6:12
            |
          6 | serde = 1.0.0
            |            ^^

  - id: rust-unresolved-crate
    says:
      - 'error\[E043[23]\]: [^`\n]*`(?P<name>[^`]+)`'
    cause: The compiler cannot find {{ name }}.
    look: Check for it under `[dependencies]`, or for a `mod` or `use` line.
    understand: A crate must be in `Cargo.toml`, and a module declared, before it is used.
    fix: Add the crate with `cargo add`, or correct the path.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'use rand::Rng; fn main() {}' > src/main.rs
        command: cargo check --offline
        needs: [cargo]
        exit: 101
        output: |2-
              Checking app v0.1.0 (/home/learner/project)
          error[E0432]: unresolved import `rand`
           --> src/main.rs:1:5
            |
          1 | use rand::Rng; fn main() {}
            |     ^^^^ use of unresolved module or unlinked crate `rand`
            |
            = help: if you wanted to use a crate named `rand`, use `cargo add rand` to add it to your `Cargo.toml`

          For more information about this error, try `rustc --explain E0432`.
          error: could not compile `app` (bin "app") due to 1 previous error

  - id: rust-moved
    says:
      - 'error\[E0382\]: [a-z ]+: `(?P<name>[^`]+)`'
    cause: '{{ name }} was used after its value had been moved.'
    look: The error marks the move and the later use.
    understand: A value has one owner, and assigning or passing it hands it over.
    fix: Lend it with `&`, or copy it with `.clone()`.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'fn main() { let a = String::new(); drop(a); drop(a); }' > src/main.rs
        command: cargo check --offline
        needs: [cargo]
        exit: 101
        output: |2-
              Checking app v0.1.0 (/home/learner/project)
          error[E0382]: use of moved value: `a`
           --> src/main.rs:1:50
            |
          1 | fn main() { let a = String::new(); drop(a); drop(a); }
            |                 -                       -        ^ value used here after move
            |                 |                       |
            |                 |                       value moved here
            |
          1 | fn main() { let a = String::new(); drop(a.clone()); drop(a); }
            |                                          ++++++++

          For more information about this error, try `rustc --explain E0382`.
          error: could not compile `app` (bin "app") due to 1 previous error

  - id: rust-compile-error
    says:
      - '^error(?:\[(?P<code>E\d+)\])?: (?P<detail>.+)\n +--> (?P<place>\S+\.rs:\d+)'
    cause: 'The Rust compiler stopped at {{ place }}: {{ detail }}.'
    look: Read the first error to its end{% if code %}, and `rustc --explain {{ code }}`{% endif %}.
    understand: Its `help` lines often give the exact change.
    fix: Correct that one, then run `cargo check`.
    seen:
      - setup: |-
          mkdir src; echo 'fn main() {}' > src/main.rs
          printf '[package]\nname = "app"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\n' > Cargo.toml; echo 'fn main() { let n = 1; n = 2; }' > src/main.rs
        command: cargo check --offline
        needs: [cargo]
        exit: 101
        output: |2-
              Checking app v0.1.0 (/home/learner/project)
          error[E0384]: cannot assign twice to immutable variable `n`
           --> src/main.rs:1:24
            |
          1 | fn main() { let n = 1; n = 2; }
            |                 -      ^^^^^ cannot assign twice to immutable variable
            |                 |
            |                 first assignment to `n`
            = help: maybe it is overwritten before being read?
            = note: `#[warn(unused_assignments)]` (part of `#[warn(unused)]`) on by default

          For more information about this error, try `rustc --explain E0384`.
          warning: `app` (bin "app") generated 2 warnings
          error: could not compile `app` (bin "app") due to 1 previous error; 2 warnings emitted

  - id: rust-no-linker
    says:
      - linker `(?P<name>[^`]+)` not found
    cause: Rust needs the system's linker, {{ name }}, and did not find it.
    look: '`command -v {{ name }}` finds nothing.'
    understand: The last step of a build uses the C toolchain.
    fix: Install `build-essential`, Xcode's command line tools or Visual Studio's build tools.
    seen:
      - command: cargo build
        not_run: it needs a system with no C compiler
        output: 'error: linker `cc` not found'
