command: cargo
summary: Builds, tests and manages Rust projects.
recall: Which tool builds a Rust project and fetches its crates?
levels:
  junior:
    what: Compiles and runs Rust programs, and gets the libraries (crates) that they use.
    how: >-
      `cargo new NAME` starts a project, `cargo run` builds and starts it, and `cargo test` runs its
      tests.
    tradeoffs: >-
      The first build is slow because it compiles every library. Later ones reuse that work from
      `target`.
  mid:
    what: Resolves `Cargo.toml` into `Cargo.lock`, then drives the compiler for each crate.
    how: >-
      `check` finds errors without producing a program, `add` records a dependency, and `--release`
      optimises. Your program's arguments go after `--`.
    tradeoffs: >-
      The default build is unoptimised, and can be many times slower. Never measure speed without
      `--release`.
  senior:
    what: A build graph over packages, features and profiles, cached by fingerprint.
    how: >-
      Use `--locked` in CI, `tree -d` to find duplicate versions, and `--timings` to see what holds up a
      build.
    tradeoffs: >-
      Features are unified, so one dependant can switch a feature on for all. Build scripts and
      procedural macros run with your permissions, even under `check`.
diagram:
  - {from: Cargo.toml, via: resolved into, to: Cargo.lock}
  - {from: Cargo.lock, via: crates fetched and compiled, to: rustc}
  - {from: rustc, via: writes, to: target/debug or target/release}
pitfalls:
  - "`cargo install` installs a program. To use a library, run `cargo add`."
  - Integer overflow panics in a debug build, but by default wraps in a release build.
flags:
  - {names: ["-r", "--release"], means: Builds with optimisation.}
  - {names: ["-p", "--package"], value: NAME, means: Works on one package of a workspace.}
  - {names: ["--workspace"], means: Works on every package of the workspace.}
  - {names: ["--bin"], value: NAME, means: Selects one of the programs.}
  - {names: ["--bin"], after: [new, init], means: "Makes a program, which is the default."}
  - {names: ["--lib"], means: Selects the library.}
  - {names: ["--lib"], after: [new, init], means: Makes a library.}
  - {names: ["--example"], value: NAME, means: Selects an example.}
  - {names: ["--all-targets"], means: "Includes tests, examples and benchmarks."}
  - {names: ["-F", "--features"], value: LIST, means: Turns on these features.}
  - {names: ["--all-features"], means: Turns on every feature.}
  - {names: ["--no-default-features"], means: Turns off the default features.}
  - {names: ["--target"], value: TRIPLE, means: Builds for another platform.}
  - {names: ["--locked"], means: Fails if `Cargo.lock` would have to change.}
  - {names: ["--offline"], means: Does not use the network.}
  - {names: ["--manifest-path"], value: FILE, means: Uses this `Cargo.toml`.}
  - {names: ["--dev"], after: [add, remove], means: Works on a dependency for tests and examples.}
  - {names: ["--path"], value: FOLDER, after: [add, install], means: Uses a local crate.}
  - {names: ["--vcs"], value: NAME, after: [new, init], means: "Chooses the version control, or `none`."}
  - {names: ["-d", "--duplicates"], after: [tree], means: Shows crates present in several versions.}
  - {names: ["--check"], after: [fmt], means: Reports differences without changing files.}
  - {names: ["--timings"], means: Writes a report of build times.}
  - {names: ["-j", "--jobs"], value: COUNT, means: Limits the parallel jobs.}
  - {names: ["-q", "--quiet"], means: Hides Cargo's own messages.}
  - {names: ["-v", "--verbose"], means: Shows the commands that it runs.}
  - {names: ["-V", "--version"], means: Prints the version.}
operands:
  - a name for the subcommand, such as a project, crate or test filter
subcommands:
  new: Creates a project in a new folder.
  init: Creates a project in an existing folder.
  build: Compiles the project.
  check: Looks for compile errors without producing a program.
  run: Builds the program and starts it.
  test: Builds and runs the tests.
  bench: Runs the benchmarks.
  add: Records a dependency.
  remove: Drops a dependency.
  update: Moves the lock file to newer allowed versions.
  tree: Shows the dependency graph.
  fmt: Formats the source.
  clippy: Reports likely mistakes and clumsy code.
  doc: Builds the documentation.
  clean: Deletes the build output.
  install: Builds a program and puts it in Cargo's `bin` folder.
  publish: Uploads the crate to a registry.
examples:
  - command: cargo new hello
    does: Starts a project with a small program in it.
    not_run: It needs a Rust toolchain, which lives in the user's home folder.
  - command: cargo test --workspace --locked
    does: Tests every package with the locked versions.
    not_run: It needs a Rust project and may need a network.
links:
  - {title: The Cargo Book, url: "https://doc.rust-lang.org/cargo/"}
questions:
  - id: cargo-optimised-build
    kind: type
    question: Compile the current Rust project with optimisation, without running it.
    answer: cargo build --release
    accept: [cargo b --release, cargo build --profile release]
    explanation: The release profile takes longer to compile, and puts a faster program in `target/release`.
  - id: cargo-run-arguments
    kind: bug
    level: mid
    question: Your program has a `--verbose` option, but never receives it here. Why?
    code: cargo run --verbose
    answer: Cargo takes that flag for itself
    wrong:
      - {choice: Arguments are passed on only in release builds, why: The profile has nothing to do with it.}
      - {choice: It must be declared in `Cargo.toml`, why: The manifest does not describe a program's options.}
      - {choice: It needs quotes around it, why: The shell removes quotes before Cargo sees the word.}
    explanation: Put a bare `--` first, and what follows goes to your program.
