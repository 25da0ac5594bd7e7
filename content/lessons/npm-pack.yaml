command: npm pack
summary: Builds the tarball that publishing would upload.
recall: Which command bundles a Node.js package into a `.tgz` without publishing it?
levels:
  junior:
    what: Wraps your package into one file (a tarball) that others could install.
    how: Run it beside `package.json`. `--dry-run` lists the contents without writing the file.
    tradeoffs: It uploads nothing, so it is a safe rehearsal. Look through the list for anything private.
  mid:
    what: Selects files by the `files` list and ignore rules, and archives them as `name-version.tgz`.
    how: Install the tarball in a scratch project to test what users will really get.
    tradeoffs: >-
      A `files` list is safer than ignore rules, since new files stay out until you add them. A linked
      folder hides forgotten files, while a tarball exposes them.
  senior:
    what: The publishing pipeline up to the upload, including `prepack` and `prepare`.
    how: Assert on the file list from `--json` in CI, and publish the very tarball that you tested.
    tradeoffs: >-
      An `.npmignore` replaces the `.gitignore` beside it instead of adding to it. A dry run still
      executes the lifecycle scripts.
diagram:
  - {from: project folder, via: prepack script, to: built files}
  - {from: built files, via: files list and ignore rules, to: chosen files}
  - {from: chosen files, via: archived, to: name-version.tgz}
pitfalls:
  - A `dist` folder in `.gitignore` can be left out, so name it in `files`.
  - A `.env` file is not excluded automatically.
flags:
  - {names: ["--dry-run"], means: Lists the contents without writing the tarball.}
  - {names: ["--json"], means: Describes the tarball as JSON.}
  - {names: ["--pack-destination"], value: FOLDER, means: Writes the tarball in this folder.}
  - {names: ["--ignore-scripts"], means: Skips lifecycle scripts such as `prepack`.}
  - {names: ["-w", "--workspace"], value: NAME, means: Packs one workspace.}
operands:
  - a package or folder to pack instead of the current one
uses:
  - {with: ["--dry-run"], does: only lists what the tarball would hold}
examples:
  - command: npm pack
    does: Writes the tarball and prints its name.
    setup: echo '{"name":"greet","version":"1.0.0"}' > package.json
    prints: greet-1.0.0.tgz
  - command: npm pack --dry-run --json
    does: Lists what would ship.
    setup: echo '{"name":"greet","version":"1.0.0"}' > package.json
    prints: package.json
links:
  - {title: npm pack, url: "https://docs.npmjs.com/cli/commands/npm-pack"}
questions:
  - id: npm-pack-file-name
    kind: predict
    question: What does this print?
    code: echo '{"name":"menu","version":"2.3.0"}' > package.json; npm pack --silent
    answer: menu-2.3.0.tgz
    wrong:
      - {choice: menu.tgz, why: The version is part of the name.}
      - {choice: menu@2.3.0.tar.gz, why: "`@` is how you ask for a version, not how the file is named."}
      - {choice: package.tgz, why: "`package` is only the folder inside the archive."}
    explanation: The file is named from the manifest's name and version.
  - id: npm-pack-npmignore
    skills: [ignore-files]
    level: senior
    question: >-
      `.gitignore` lists `.env`. You add an `.npmignore` that lists only `tests`, and have no `files`
      field. What does `npm pack` do with `.env`?
    answer: Includes it
    wrong:
      - {choice: "Leaves it out, as both files apply", why: "Where both exist, only `.npmignore` is read."}
      - {choice: "Leaves it out, as it is a dotfile", why: "Only a few names, such as `.npmrc`, are always excluded."}
      - {choice: Stops with a warning about secrets, why: It does not look for secrets.}
    explanation: The new file takes over from Git's rules, so the secret would be published.
