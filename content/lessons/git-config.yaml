command: git config
summary: Reads and changes Git's settings.
recall: Which command sets the name and email address that go on your commits?
levels:
  junior:
    what: Tells Git who you are and how you like it to behave.
    how: >-
      Give a key and a value to set it, as in `git config --global user.name "Learner"`. Give the key
      alone to read it.
    tradeoffs: >-
      Without `--global`, a setting applies to the current repository only. A new name does not alter
      commits already made.
  mid:
    what: >-
      An editor for layered files, where the repository's overrides yours and yours overrides the
      system's.
    how: "`--list --show-origin` tells you which file set each value, and `--unset` removes one."
    tradeoffs: >-
      A repository's settings are not cloned or pushed. Rules for the whole team belong in tracked files
      such as `.gitattributes`.
  senior:
    what: A multi-valued key store with conditional includes, in which the last value read usually wins.
    how: >-
      An `includeIf "gitdir:~/work/"` section switches identity by folder. Scripts should read with
      `--type=bool` to normalise `yes`, `on` and `1`.
    tradeoffs: >-
      Settings can run programs, through `core.pager`, `core.fsmonitor` or an alias that starts with
      `!`. That is why Git refuses a repository owned by another user unless `safe.directory` lists it.
diagram:
  - {from: system file, via: overridden by, to: your global file}
  - {from: your global file, via: overridden by, to: repository file}
  - {from: repository file, via: gives, to: value in force}
pitfalls:
  - A misspelt key such as `user.emial` is stored without complaint and does nothing.
  - Put a space between key and value, never an equals sign, and quote a value that has spaces.
portability: >-
  The forms `git config get`, `set` and `list` need Git 2.46. The flags work in old and new releases.
flags:
  - {names: ["--global"], means: "Uses your own settings, for all your repositories."}
  - {names: ["--local"], means: Uses this repository's settings.}
  - {names: ["--system"], means: Uses the settings for every user of the machine.}
  - {names: ["-l", "--list"], means: Lists the settings.}
  - {names: ["--get"], means: Prints a key's value.}
  - {names: ["--get-all"], means: Prints every value of a key.}
  - {names: ["--get-regexp"], means: Prints the settings whose keys match a pattern.}
  - {names: ["--add"], means: "Adds another value, keeping those already there."}
  - {names: ["--unset"], means: Removes a setting.}
  - {names: ["--show-origin"], means: Names the file that each value came from.}
  - {names: ["--show-scope"], means: "Says whether each value is system, global or local."}
  - {names: ["-e", "--edit"], means: Opens the settings file in your editor.}
  - {names: ["-f", "--file"], value: FILE, means: Uses this settings file.}
  - {names: ["--type"], value: TYPE, means: Checks and normalises the value as this type.}
operands:
  - the setting's key, such as `user.name`
  - the value to give it
exit_answers:
  - {code: 1, means: "the key is not set, or is not a valid key"}
examples:
  - command: git config user.email learner@example.com
    does: Sets the address for this repository alone.
    setup: git init -q
  - command: git config --list --show-origin
    does: Lists each setting with the file that it comes from.
    setup: git init -q
    prints: file:.git/config
links:
  - {title: git config manual, url: "https://git-scm.com/docs/git-config"}
questions:
  - id: git-config-set-editor
    skills: [start-a-repository]
    kind: type
    question: Set Git's `core.editor` to `nano` for all of your repositories.
    answer: git config --global core.editor nano
    wrong:
      - {choice: git config core.editor nano, why: That sets it for the current repository only.}
    accept: [git config set --global core.editor nano]
    explanation: "`--global` writes to the file in your home folder, which every repository of yours reads."
  - id: git-config-precedence
    skills: [start-a-repository]
    kind: predict
    level: mid
    question: What does this print?
    code: |-
      git init -q; git config drink.kind cocoa; git config drink.kind tea
      git -c drink.kind=coffee config drink.kind
    answer: coffee
    wrong:
      - {choice: cocoa, why: The second command replaced that value.}
      - {choice: tea, why: "That is in the repository's file, but `-c` outranks every file."}
      - {choice: tea coffee, why: A plain read gives only the last value found.}
    explanation: A value given on the command line is read last, so it wins for that one run.
