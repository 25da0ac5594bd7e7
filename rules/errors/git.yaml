programs: [git, gh]
openers: [fatal, hint]

rules:
  - id: git-diff-outside-repository
    says:
      - 'usage: git diff \[?--no-index'
    evidence:
      outside: '"--no-index" not in words and not upwards(".git")'
    cause: This folder is not in a git repository, so `git diff` can only compare two paths.
    look: '`git rev-parse --show-toplevel` finds no repository.'
    understand: Outside a repository there is no commit to compare with.
    fix: Move into the repository, or give it exactly two files.
    seen:
      - command: git diff a b
        not_run: the message is from memory
        exit: 129
        output: 'usage: git diff [--no-index] <path> <path>'

  - id: git-pointer-broken
    says:
      - 'fatal: not a git repository: ''?(?P<path>[^''\n]+)'
    cause: git was pointed to {{ path }} for its repository, and found none there.
    look: '`cat .git` shows where a worktree or submodule points, and `echo "$GIT_DIR"` what the environment says.'
    understand: A `.git` file, `GIT_DIR` or `--git-dir` can name a repository elsewhere, and moving that one breaks the link.
    fix: Correct whichever names it. For a worktree, run `git worktree repair` in the main repository.
    seen:
      - setup: 'echo ''gitdir: /gone/repo'' > .git'
        command: git status
        exit: 128
        output: 'fatal: not a git repository: /gone/repo'

  - id: git-repository-below
    skills: [change-folder]
    says:
      - 'fatal: not a git repository'
    evidence:
      folder: below(".git")
    cause: This folder is not a git repository, but {{ folder }} inside it is.
    look: '`ls -a {{ folder }}` shows its `.git`.'
    understand: git looks here and in the folders above, never below. Cloning makes a new folder and leaves you outside it.
    fix: Run `cd {{ folder }}`.
    seen:
      - setup: git init -q site
        command: git status
        exit: 128
        output: 'fatal: not a git repository (or any of the parent directories): .git'

  - id: git-not-a-repository
    skills: [start-a-repository]
    says:
      - '[Nn]ot a git repository'
    cause: Neither this folder nor any above it is a git repository.
    look: '`pwd` shows where you are, and `ls -a` shows no `.git`.'
    understand: git keeps a project's history in a `.git` folder at the project's top.
    fix: Move into your project, or run `git init` if this folder is a new one.
    seen:
      - command: git status
        exit: 128
        output: 'fatal: not a git repository (or any of the parent directories): .git'

  - id: git-bad-scheme
    skills: [clone-and-remotes]
    says:
      - 'git: ''remote-(?P<scheme>[^'']+)'' is not a git command|protocol ''(?P<scheme_2>[^'']+)'' is not supported'
    cause: The address starts with {{ scheme }}, which is not a protocol that git knows.
    look: Look at what stands before `://`, and for a stray pasted character.
    understand: An address starts with `https://`, `ssh://` or `git@`.
    fix: Type its start again.
    seen:
      - command: git clone htps://127.0.0.1:$PORT/site.git
        exit: 128
        output: "Cloning into 'site'...\ngit: 'remote-htps' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tremote-https\nfatal: remote helper 'htps' aborted session"

  - id: git-missing-space
    says:
      - 'git: ''(?P<word>(?P<name>[a-z]+)(?P<rest>\.|-[a-zA-Z]|--[a-z]+))'' is not a git command'
    evidence:
      real: name in subcommands
    cause: 'A space is missing: {{ word }} should be `{{ name }} {{ rest | safe }}`.'
    look: The error shows the command and its argument as one word.
    understand: The shell splits a line only at spaces.
    fix: Type `git {{ name }} {{ rest | safe }}`.
    seen:
      - command: git add.
        exit: 1
        output: "git: 'add.' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tadd"

  - id: git-unknown-subcommand
    says:
      - 'git: ''(?P<word>[^\n]+)'' is not a git command\.[^\n]*(?:\s+The most similar commands? (?:is|are)\s+(?P<meant>\S+))?'
    evidence:
      near: '[meant and closest(word, [meant])]'
    cause: git has no command {{ word }}.{% if near[0] %} It looks like a typo for {{ meant }}.{% endif %}
    look: '`git help -a` lists them all.'
    understand: The first word after `git` picks what it does, and must be exact.
    fix: '{% if near[0] %}Type `git {{ meant }}`.{% elif word in ["undo", "unstage", "uncommit"] %}git undoes things with `restore`, `reset` and `revert`, of which the first two can discard edits.{% else %}Use a name from that list.{% endif %}'
    becomes: near[0] and swap(command, word, meant)
    seen:
      - command: git comit
        exit: 1
        output: "git: 'comit' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tcommit"
      - command: git undo
        exit: 1
        output: "git: 'undo' is not a git command. See 'git --help'.\n\nThe most similar command is\n\tbundle"

  - id: git-no-identity
    skills: [start-a-repository]
    says:
      - Please tell me who you are|unable to auto-detect email address|empty ident name
    cause: git does not know your name and email address, so it cannot record a commit.
    look: '`git config user.name` and `git config user.email` show what is set.'
    understand: Every commit names its author. This is a label, and no account is needed.
    fix: 'Set both once: `git config --global user.name "Your Name"`, and likewise `user.email`.'
    seen:
      - setup: git init -q; touch a; git add a; git config --global --remove-section user; git config user.useConfigOnly true
        command: git commit -m first
        exit: 128
        output: |-
          Author identity unknown

          *** Please tell me who you are.

          Run

            git config --global user.email "you@example.com"
            git config --global user.name "Your Name"

          to set your account's default identity.
          Omit --global to set the identity only in this repository.

          fatal: no email was given and auto-detection is disabled

  - id: git-nothing-staged
    skills: [stage-and-commit]
    says:
      - no changes added to commit|nothing added to commit but untracked
    stdout: true
    cause: Nothing is staged, so there was nothing to commit.{% if "-a" in words or "-am" in words %} `-a` stages only files that git already tracks.{% endif %}
    look: '`git status` lists your changes as not staged or untracked.'
    understand: A commit records the staging area, and not the files as they are on disk.
    fix: Stage what you want with `git add FILE`, then commit.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo more >> a.txt
        command: git commit -m notes
        exit: 1
        output: "On branch main\nChanges not staged for commit:\n  (use \"git add <file>...\" to update what will be committed)\n  (use \"git restore <file>...\" to discard changes in working directory)\n\tmodified:   a.txt\n\nno changes added to commit (use \"git add\" and/or \"git commit -a\")"
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; touch new.txt
        command: git commit -am notes
        exit: 1
        output: "On branch main\nUntracked files:\n  (use \"git add <file>...\" to include in what will be committed)\n\tnew.txt\n\nnothing added to commit but untracked files present (use \"git add\" to track)"

  - id: git-nothing-to-commit
    skills: [read-status]
    says:
      - ^nothing to commit
    stdout: true
    cause: 'There is nothing to commit: no file differs from the last commit.'
    look: '`git log -1 --stat` shows what is already recorded.'
    understand: git sees only saved files, and skips ignored ones and empty folders.
    fix: Save your edits, then `git add` them.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit -m again
        exit: 1
        output: |-
          On branch main
          nothing to commit, working tree clean

  - id: git-flag-split
    priority: early
    says:
      - 'pathspec ''(?P<dashes>--?)'' did not match|ambiguous argument ''(?P<dashes_2>-)''|unrecognized argument: -$'
    typed: \s- (?P<rest>[a-zA-Z]{1,2})(?:\s|$)
    cause: There is a space after the dash, so {{ rest }} was not read as a flag.
    look: The error names a piece of your flag.
    understand: A flag and its dash are one word.
    fix: Write `{{ ("-" ~ rest) | safe }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit - m notes
        exit: 1
        output: |-
          error: pathspec '-' did not match any file(s) known to git
          error: pathspec 'm' did not match any file(s) known to git
          error: pathspec 'notes' did not match any file(s) known to git

  - id: git-message-unquoted
    skills: [stage-and-commit]
    says:
      - pathspec '(?P<word>[^\n]+)' did not match any file
    typed: commit\s(?:.*\s)?-a?m\s+[^\s"']+\s+\S
    cause: The commit message has no quotes, so it ended at the first space and {{ word }} was taken for a file.
    look: The errors name the later words of your message.
    understand: '`-m` takes one argument.'
    fix: 'Put the whole message in quotes: `git commit -m "Add the menu"`.'
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit -m add the menu
        exit: 1
        output: |-
          error: pathspec 'the' did not match any file(s) known to git
          error: pathspec 'menu' did not match any file(s) known to git

  - id: git-message-without-flag
    skills: [stage-and-commit]
    says:
      - pathspec '(?P<word>[^\n]+)' did not match any file
    typed: commit\s+["']
    cause: '{{ word }} was taken for a file, because `-m` is missing before the message.'
    look: The error calls your message a pathspec, git's word for a path.
    understand: Plain arguments of `git commit` are files.
    fix: Write `git commit -m {{ word }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit "Add the menu"
        exit: 1
        output: 'error: pathspec ''Add the menu'' did not match any file(s) known to git'

  - id: git-empty-message
    skills: [stage-and-commit]
    says:
      - Aborting commit due to empty commit message
    cause: The commit message was empty, so git cancelled the commit.
    look: '`git status` shows that your changes are still staged.'
    understand: Lines that start with `#` are dropped, and an empty message means "stop".
    fix: Commit again with `-m "what changed"`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit --allow-empty -m ''
        exit: 1
        output: Aborting commit due to empty commit message.

  - id: git-add-nothing
    skills: [stage-and-commit]
    says:
      - Nothing specified, nothing added
    cause: '`git add` was not told what to stage.'
    look: '`git status` lists the candidates.'
    understand: It stages only the paths that you name.
    fix: Name a file, or use `git add .` for everything under this folder.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git add
        exit: 0
        output: |-
          Nothing specified, nothing added.
          hint: Maybe you wanted to say 'git add .'?
          hint: Disable this message with "git config advice.addEmptyPathspec false"

  - id: git-ignored
    skills: [ignore-files]
    says:
      - ignored by one of your \.gitignore files:\n(?P<path>.+)
    cause: '{{ path }} is ignored, so git would not stage it.'
    look: '`git check-ignore -v {{ path }}` shows the rule.'
    understand: Ignore rules keep out secrets and generated files.
    fix: Leave it out, or change the rule if it really belongs in the history.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo .env > .gitignore; touch .env
        command: git add .env
        exit: 1
        output: |-
          The following paths are ignored by one of your .gitignore files:
          .env
          hint: Use -f if you really want to add them.
          hint: Disable this message with "git config advice.addIgnoredFile false"

  - id: git-no-commits
    skills: [stage-and-commit]
    says:
      - 'does not have any commits yet|You do not have the initial commit yet|ambiguous argument ''HEAD''|src refspec .+ does not match any|not a valid object name: ''(?:main|master)'''
    evidence:
      unborn: '"commit" in output or is_dir(".git") and not entries(".git/refs/heads") and not exists(".git/packed-refs")'
    cause: This repository has no commits yet.
    look: '`git status` says so.'
    understand: A branch is a name for a commit, so it does not exist until the first one.
    fix: Run `git add` and `git commit` first.
    seen:
      - setup: git init -q
        command: git log
        exit: 128
        output: 'fatal: your current branch ''main'' does not have any commits yet'
      - setup: git init -q; git init -q --bare ../hub.git; git remote add origin ../hub.git
        command: git push origin main
        exit: 1
        output: |-
          error: src refspec main does not match any
          error: failed to push some refs to '../hub.git'

  - id: git-lock
    says:
      - 'Unable to create ''(?P<path>.+\.lock)'': File exists'
    cause: 'The lock file {{ path }} exists: another git command is running, or one crashed.'
    look: '`pgrep -l git` shows any that is still running.'
    understand: The lock stops two commands from writing at once.
    fix: Let it finish. If none is running, delete {{ path }}.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; touch .git/index.lock
        command: git add .
        exit: 128
        output: |-
          fatal: Unable to create '/home/learner/project/.git/index.lock': File exists.

          Another git process seems to be running in this repository, e.g.
          an editor opened by 'git commit'. Please make sure all processes
          are terminated then try again. If it still fails, a git process
          may have crashed in this repository earlier:
          remove the file manually to continue.

  - id: git-dubious-owner
    says:
      - dubious ownership in repository at '(?P<path>.+)'
    cause: The repository at {{ path }} belongs to another user, so git will not use it.
    look: '`ls -ld {{ path }}` shows the owner.'
    understand: A repository's settings can run programs.
    fix: 'If you trust it: `git config --global --add safe.directory {{ path }}`.'
    seen:
      - command: git status
        not_run: it needs another user's repository
        output: 'fatal: detected dubious ownership in repository at ''/srv/site'''

  - id: git-no-stash
    skills: [stash-work]
    says:
      - No stash entries found|is not a valid reference|log for 'stash' only has
    typed: \bstash\b
    cause: There is no such stash.
    look: '`git stash list` shows them.'
    understand: '`pop` removes the entry that it restores, and a plain `git stash` skips untracked files.'
    fix: Pick one from the list. If it is empty, your work may be back in your files already.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git stash pop
        exit: 1
        output: No stash entries found.

  - id: git-rm-folder
    skills: [move-tracked-files]
    says:
      - not removing '(?P<path>.+)' recursively without -r
    cause: '{{ path }} is a folder, and `git rm` needs `-r` for that.'
    look: '`git ls-files {{ path }}` shows what would go.'
    understand: '`git rm` deletes from the disk too, unless you add `--cached`.'
    fix: Add `-r`, which deletes the folder's files from the disk too. With `--cached` as well, they stay.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git rm .
        exit: 128
        output: 'fatal: not removing ''.'' recursively without -r'

  - id: git-rm-modified
    skills: [move-tracked-files]
    says:
      - following files? ha(?:s|ve) (?:local modifications|changes staged|staged content)[^\n]*\s+(?P<path>.+)
    cause: '{{ path }} has uncommitted changes, which `git rm` would destroy.'
    look: '`git diff HEAD -- {{ path }}` shows them.'
    understand: git can bring back only what was committed.
    fix: '`--cached` keeps the file on the disk. `-f` deletes it, and the changes are lost for good.'
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo more >> a.txt
        command: git rm a.txt
        exit: 1
        output: |-
          error: the following file has local modifications:
              a.txt
          (use --cached to keep the file, or -f to force removal)

  - id: git-clean-unforced
    says:
      - refusing to clean
    cause: '`git clean` deletes files for good, so it does nothing without `-f`.'
    look: '`git clean -n` lists what would go.'
    understand: Untracked files are in no commit, and cannot be restored.
    fix: Read that list. `-f` then deletes all of it, for good.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git clean
        exit: 128
        output: 'fatal: clean.requireForce is true and -f not given: refusing to clean'

  - id: git-nested-repository
    skills: [start-a-repository]
    says:
      - '''(?P<path>[^'']+)'' does not have a commit checked out|adding embedded git repository: (?P<path_2>.+)'
    cause: '{{ path }} is a git repository of its own, inside this one.'
    look: '`ls -a {{ path }}` shows its `.git`.'
    understand: git does not track another repository's files. A stray `git init` or clone is the usual reason.
    fix: Move it out, ignore it, or add it as a submodule.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q lib
        command: git add .
        exit: 128
        output: |-
          error: 'lib/' does not have a commit checked out
          fatal: adding files failed

  - id: git-outside
    says:
      - '''(?P<path>[^'']+)'' is outside repository'
    cause: '{{ path }} lies outside this repository.'
    look: '`git rev-parse --show-toplevel` shows where the repository starts.'
    understand: git tracks only what is under that folder.
    fix: Copy the file into it first.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git add ../notes.txt
        exit: 128
        output: 'fatal: ../notes.txt: ''../notes.txt'' is outside repository at ''/home/learner/project'''

  - id: git-all-with-paths
    skills: [stage-and-commit]
    says:
      - paths '(?P<word>.+) \.\.\.' with -a does not make sense
    cause: With `-a` no file may be named, and {{ word }} was taken for one.
    look: If it is part of your message, the quotes are missing.
    understand: '`-a` means every tracked file, and `-m` takes one argument.'
    fix: Quote the whole message, or drop `-a` to commit named files.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git commit -am fix typo
        exit: 128
        output: 'fatal: paths ''typo ...'' with -a does not make sense'

  - id: git-nothing-to-amend
    skills: [amend-a-commit]
    says:
      - You have nothing to amend
    cause: There is no commit yet for `--amend` to change.
    look: '`git status` says that there are no commits.'
    understand: Amending replaces the latest commit.
    fix: Commit without `--amend`.
    seen:
      - setup: git init -q
        command: git commit --amend -m first
        exit: 128
        output: 'fatal: You have nothing to amend.'

  - id: git-merge-commit
    skills: [revert-a-commit]
    says:
      - commit (?P<name>\S+) is a merge but no -m option
    cause: '{{ name }} is a merge, so git needs to know which parent to compare it with.'
    look: '`git show --no-patch {{ name }}` lists its parents.'
    understand: Parent 1 is the branch that was merged into.
    fix: Add `-m 1` if that is the side to keep.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git switch -qc idea; git commit -q --allow-empty -m idea; git switch -q main; git merge -q --no-ff -m merge idea
        command: git revert HEAD
        exit: 128
        output: |-
          error: commit ae542e756f22b1b58f84bcf7882b19d1ea4cc43b is a merge but no -m option was given.
          fatal: revert failed

  - id: git-config-key
    skills: [start-a-repository]
    says:
      - 'key does not contain a section: (?P<key>.+)$'
    cause: '{{ key }} is not a setting''s full name.'
    look: '`git config --list` shows the form.'
    understand: A name is a section, a dot and a key.
    fix: Write it as `user.name` or `user.email` is written.
    seen:
      - command: git config --global username Learner
        exit: 2
        output: 'error: key does not contain a section: username'

  - id: git-config-value
    skills: [start-a-repository]
    says:
      - no action specified|wrong number of arguments
    typed: config (?:--\w+ +)*(?P<key>\w+\.\w+) +\S+ +\S
    cause: '{% if "=" in words %}`git config` takes no `=` between {{ key }} and its value{% else %}The value for {{ key }} has no quotes, so it arrived as several words{% endif %}.'
    look: '`git config {{ key }}` shows what is set now.'
    understand: It takes a name, and then the value as one word.
    fix: Write `git config --global {{ key }} "the value"`.
    seen:
      - command: git config --global user.name A New Learner
        exit: 129
        output: 'error: no action specified'

  - id: git-editor
    says:
      - (?:unable to start editor|problem with the editor) '(?P<editor>[^\n]+)'|Terminal is dumb, but EDITOR unset
    cause: git needed an editor for the message, and could not use {% if editor %}{{ editor }}{% else %}one{% endif %}.
    look: '`git var GIT_EDITOR` shows which it tries.'
    understand: Without `-m`, git opens an editor and waits.
    fix: Pass `-m "message"`, or set `core.editor` to one that is installed.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git config core.editor no-such-editor
        command: git commit --allow-empty
        exit: 1
        output: |-
          error: cannot run no-such-editor: No such file or directory
          error: unable to start editor 'no-such-editor'
          Please supply the message using either -m or -F option.

  - id: gh-not-signed-in
    says:
      - gh auth login
    cause: '`gh` is not signed in to GitHub, or has no working sign-in for this host.'
    look: '`gh auth status` shows its accounts.'
    understand: It keeps a token of its own, apart from git's.
    fix: Run `gh auth login` in your own terminal.
    seen:
      - command: gh pr list
        not_run: it needs gh
        output: 'To get started with GitHub CLI, please run:  gh auth login'
