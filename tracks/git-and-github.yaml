name: Git and GitHub
category: Skill Based
category_default: true
order: 2
description: >-
  Turn a folder of recipes into a cookbook that other people can work on. Commit, branch and merge,
  then push, pull and propose a change as you would on GitHub, with a local stand-in for the server.
trains: [git]
needs: [git]
replay: true

# Setup scripts use only git, so one text serves both shells.
files:
  cookbook/README.md: |
    # The Small Kitchen Cookbook
    Recipes for one pan and not much time.
  cookbook/soup.md: |
    # Lentil soup
    1 onion
    200 g red lentils
    Simmer for 25 minutes.
  cookbook/bread.md: &bread |
    # Soda bread
    500 g flour
    400 ml buttermilk
    Bake for 40 minutes.

steps:
  - id: start-a-repository
    topic: Start a repository
    skills: [start-a-repository]
    note: >-
      You are writing a cookbook, and want to be able to return to any earlier version of it. A
      *repository* is a folder whose history git keeps. That history lives in a hidden `.git` folder,
      which you are about to create.
    dir: cookbook
    command: git init
    windows: git init
    lesson: git init
    trains: [git]
    check:
      describe: The `cookbook` folder is a git repository.
      all:
        - {expected: a hidden `.git` folder in `cookbook`, dir: .git}
        - {expected: git to recognise the repository, probe: git rev-parse --is-inside-work-tree, equals: "true"}
    wrong:
      - line: mkdir .git
        why: An empty folder called `.git` is not a repository, as it has none of the files that git keeps there.
      - line: git init cookbook
        why: You are already in `cookbook`, so naming it makes a second folder inside, with the repository in that.
    right: [git init -b main ., git init -b master]

  - id: sign-your-work
    topic: Sign your work
    skills: [start-a-repository]
    note: >-
      Every saved version records who made it. Practice has signed you in as Learner, and a setting in
      one repository overrides that. On your own machine you would set `user.name` and `user.email`
      once, with `--global`. Git calls the first branch `master` or `main`; from here on, this one is `main`.
    dir: cookbook
    files:
      .practice.gitconfig: |
        # Outranks the learner's own git settings, which apply when they work in their own shell.
        [user]
          name = Learner
          email = learner@example.com
        [core]
          autocrlf = false
          safecrlf = false
          abbrev = auto
          hooksPath = .git/hooks
          excludesFile =
          attributesFile =
        [commit]
          gpgSign = false
        [tag]
          gpgSign = false
          forceSignAnnotated = false
        [merge]
          ff = true
          verifySignatures = false
        [push]
          default = simple
          gpgSign = false
        [status]
          showUntrackedFiles = normal
    setup: &settle |
      git -C cookbook config include.path ../../.practice.gitconfig
      git -C cookbook branch -M main
    windows_setup: *settle
    command: git config user.name 'Cookbook Editor'
    windows: git config user.name 'Cookbook Editor'
    lesson: git config
    check:
      describe: This repository's own `user.name` is `Cookbook Editor`.
      all:
        - {expected: the name `Cookbook Editor` in this repository's settings, probe: git config --local --get user.name, equals: Cookbook Editor}
    wrong:
      - line: git config user.name
        why: With no value after it, `git config` only shows the setting.
      - line: git config user.name Cookbook Editor
        why: Without quotes, the name ends at the space, so it is set to just `Cookbook`.
    right: ['git config --local user.name "Cookbook Editor"']

  - id: what-git-sees
    topic: Ask what git sees
    skills: [read-status]
    note: >-
      Git saves nothing until you ask. Files that it has never been told about are *untracked*. This
      command is always safe, and usually suggests what to do next, so run it often.
    dir: cookbook
    command: git status
    windows: git status
    lesson: git status
    check:
      describe: Your command shows git's report of the untracked files.
      all:
        - {expected: git's list of three untracked files, output: true, contains: [README.md, bread.md], matches: '(?m)^(\t|\?\? )soup\.md'}
    wrong:
      - line: ls
        why: "`ls` shows what is in the folder, and not what git knows about it."
      - line: git log
        why: "`git log` lists commits, and there are none yet."
    right: [git status --short]

  - id: stage-a-file
    topic: Choose what to save
    skills: [stage-and-commit]
    note: >-
      Saving takes two moves. First you put changes in the *staging area*, like laying out ingredients
      before you cook. That lets you save one finished thing while others are half done. Start with the soup.
    dir: cookbook
    command: git add soup.md
    windows: git add soup.md
    lesson: git add
    check:
      describe: "`soup.md` is staged, and the other files are not."
      all:
        - {expected: only `soup.md` to be staged, probe: git ls-files, equals: soup.md}
        - {expected: the soup recipe in the staged file, probe: "git show :soup.md", contains: [red lentils]}
    wrong:
      - line: git add .
        why: The dot means everything in this folder, so all three files are staged.
      - git add -N soup.md
    right: [git add ./s*.md]

  - id: first-commit
    topic: Your first commit
    skills: [stage-and-commit]
    note: >-
      A *commit* is a snapshot of everything staged, with a message for whoever reads the history later.
      That is usually you, so say what the change does.
    dir: cookbook
    command: git commit -m 'Add the soup recipe'
    windows: git commit -m 'Add the soup recipe'
    lesson: git commit
    check:
      describe: There is a commit that holds the soup recipe, and no other file.
      all:
        - {expected: a commit with `soup.md` in it, probe: "git show HEAD:soup.md", contains: [red lentils]}
        - {expected: only `soup.md` in the commit, probe: git ls-tree --name-only HEAD, equals: soup.md}
    wrong:
      - line: git add . && git commit -m 'Soup'
        why: The dot staged the other files too, so they are in the commit with the soup.
      - line: git add soup.md
        why: Adding only stages a file, and nothing is in the history until you commit.
      - git commit --dry-run -m 'Soup'
    right: [git commit --message 'Lentil soup']

  - id: save-the-rest
    topic: Save the rest
    skills: [stage-and-commit]
    note: The soup is safe, but two files are still untracked. If the laptop fell in the sink, git would know nothing about them.
    dir: cookbook
    challenge:
      goal: Get `README.md` and `bread.md` into the history too, after the soup's commit and with a message of your own.
      nudge: It is the same two moves as for the soup, and the first can take several names at once.
      tool: "`git add`, then `git commit` with `-m`."
    command: git add README.md bread.md && git commit -m 'Add the bread and an introduction'
    windows: git add README.md bread.md; git commit -m 'Add the bread and an introduction'
    lesson: git commit
    check:
      describe: All three files are committed, and the history has at least two commits.
      all:
        - {expected: the bread recipe in the newest commit, probe: "git show HEAD:bread.md", equals: *bread}
        - {expected: the introduction in the newest commit, probe: "git show HEAD:README.md", contains: [Small Kitchen]}
        - {expected: the soup still in the newest commit, probe: "git show HEAD:soup.md", contains: [red lentils]}
        - {expected: an earlier commit before this one, probe: git rev-parse --verify HEAD~1}
    wrong:
      - line: git add . && git commit --amend -m 'Everything'
        why: Amending replaces the soup's commit, and adds no new one.
      - line: git add README.md bread.md
        why: The files are staged, but staging alone puts nothing in the history.
      - line: git commit -am 'Add the rest'
        why: "`-a` takes only files that git already tracks, and these two are untracked."
    right: [git add -A && git commit -m 'Everything else', git add bread.md && git commit -m 'Bread' && git add . && git commit -m 'Introduction']

  - id: read-the-history
    topic: Read the history
    skills: [read-history]
    note: >-
      A salad has been committed since you last looked. The history lists the newest commit first. The
      letters and digits before each message are its *hash*, a name that you can give to other commands.
    dir: cookbook
    files:
      cookbook/salad.md: |
        # Summer salad
        4 tomatoes
        1 cucumber
    setup: &commit-salad |
      git -C cookbook add salad.md
      git -C cookbook commit -q -m 'Add a summer salad' salad.md
    windows_setup: *commit-salad
    command: git log --oneline
    windows: git log --oneline
    lesson: git log
    check:
      describe: Your command lists every commit, with its hash and message.
      all:
        - {expected: "at least three commits, the salad among them", output: true, contains: [Add a summer salad], matches: '(?s)(\b[0-9a-f]{7,40}\b.*){3}'}
    wrong:
      - line: git status
        why: "`git status` describes your files as they are now, and not the commits behind them."
      - line: git log -1
        why: "`-1` limits the history to its newest commit."
    right: [git log]

  - id: see-a-change
    topic: See what changed
    skills: [see-changes]
    note: >-
      You cooked the soup last night and adjusted the recipe. Before saving, look at exactly what is
      different: a line that starts with `-` has gone, and one with `+` is new.
    dir: cookbook
    files:
      cookbook/soup.md: &better-soup |
        # Lentil soup
        2 onions
        200 g red lentils
        Simmer for 25 minutes.
    command: git diff
    windows: git diff
    lesson: git diff
    check:
      describe: Your command shows the old line and the new line of the soup.
      all:
        - {expected: one onion removed and two added, output: true, contains: [soup.md, "-1 onion", "+2 onions"]}
    wrong:
      - line: git status
        why: "`git status` names the files that changed, but not the lines."
      - line: cat soup.md
        why: "`cat` shows the file as it is now, with no sign of what it said before."
    right: [git diff HEAD -- soup.md]

  - id: one-change-only
    topic: One change at a time
    skills: [stage-and-commit]
    note: >-
      The soup is better for the extra onion. You have also been experimenting with the bread, and that
      is not ready. A commit that holds one idea is easy to read and easy to undo.
    dir: cookbook
    files:
      cookbook/soup.md: *better-soup
      cookbook/bread.md: &odd-bread |
        # Soda bread
        500 g flour
        400 ml orange juice
        Bake for 40 minutes.
    challenge:
      goal: Make a new commit of the change to `soup.md`. Leave the change to `bread.md` in its file, uncommitted.
      nudge: A commit takes what is staged, and you decide what that is.
      tool: "`git add` with one file's name, then `git commit` with `-m` and without `-a`."
    command: git add soup.md && git commit -m 'Use two onions in the soup'
    windows: git add soup.md; git commit -m 'Use two onions in the soup'
    lesson: git add
    check:
      describe: The newest commit has the new soup and the old bread, and the experiment is still in `bread.md`.
      all:
        - {expected: two onions in the committed soup, probe: "git show HEAD:soup.md", equals: *better-soup}
        - {expected: the committed bread to be the original, probe: "git show HEAD:bread.md", equals: *bread}
        - {expected: the experiment still in the file, file: bread.md, equals: *odd-bread}
        - {expected: a new commit that changes only the soup, probe: git diff --name-only HEAD~1 HEAD, equals: soup.md}
    wrong:
      - line: git commit --amend --no-edit soup.md
        why: Amending hides the change in the commit about the salad.
      - line: git commit -am 'Update recipes'
        why: "`-a` takes every changed file that git tracks, so the bread went in too."
      - line: git add soup.md
        why: The soup is staged, but staging alone puts nothing in the history.
    right: [git commit -m 'More onion' soup.md]

  - id: discard-an-edit
    topic: Throw an edit away
    skills: [discard-and-unstage]
    note: >-
      Orange juice was a mistake. Git can put a file back as it was last saved. An edit that you never
      committed cannot be recovered afterwards, so you may be asked to confirm this one.
    dir: cookbook
    files:
      cookbook/bread.md: *odd-bread
    setup: &unstage git -C cookbook restore --staged bread.md
    windows_setup: *unstage
    command: git restore bread.md
    windows: git restore bread.md
    lesson: git restore
    check:
      describe: "`bread.md` is back as it was committed, and the edit is kept nowhere."
      all:
        - {expected: the bread made with buttermilk again, file: bread.md, equals: *bread}
        - {expected: the edit to be neither staged nor committed, probe: "git show :bread.md", equals: *bread}
        - {expected: the edit to be thrown away and not stashed, probe: git stash list, equals: ""}
    wrong:
      - line: "git add bread.md && git show HEAD:bread.md > bread.md"
        why: The file is back, but the edit is still staged and would go into the next commit.
      - line: git stash
        why: The stash keeps the edit for later, and this one is to be thrown away.
      - line: git restore --staged bread.md
        why: With `--staged`, restoring touches only the staging area, so the edit stays in the file.
    right: ["git show HEAD:bread.md > bread.md"]

  - id: keep-files-out
    topic: Keep files out
    skills: [ignore-files]
    note: >-
      You have printed the book to a PDF. Files that can be made again do not belong in the history. Git
      overlooks any name that matches a line of a file called `.gitignore`, and those lines can be
      patterns, such as `*.log`.
    dir: cookbook
    files:
      cookbook/cookbook.pdf: |
        A stand-in for a large printed book.
    challenge:
      goal: Make git ignore every file whose name ends in `.pdf`, in any folder, and give that rule a commit of its own so that everyone gets it. Keep the PDF itself.
      nudge: The rule is one line in a file, and that file is saved like any other.
      tool: "`echo` with `>` (in PowerShell, `Set-Content`) to write `.gitignore`, then `git add` and `git commit`."
    command: echo '*.pdf' > .gitignore && git add .gitignore && git commit -m 'Ignore printed copies'
    windows: Set-Content .gitignore '*.pdf'; git add .gitignore; git commit -m 'Ignore printed copies'
    lesson: git add
    check:
      describe: Any PDF is ignored, recipes are not, and the rule is committed.
      all:
        - {expected: "every PDF to be ignored and untracked, and no recipe", probe: git check-ignore cookbook.pdf second-edition.pdf print/cover.pdf pie.md pdf-tips.md, equals: "cookbook.pdf\nsecond-edition.pdf\nprint/cover.pdf"}
        - {expected: the rule in the newest commit, probe: "git show HEAD:.gitignore", matches: '(?mi)^[^#]*\*\.(pdf|\[)'}
        - {expected: the committed rule to be the one in the file, probe: git diff --name-only HEAD .gitignore, equals: ""}
        - {expected: a commit that holds only the rule, probe: git diff --name-only HEAD~1 HEAD, equals: .gitignore}
        - {expected: the PDF to be kept, file: cookbook.pdf, contains: [printed book]}
    wrong:
      - line: echo '*.pdf' > .gitignore && git add .gitignore && git commit --amend --no-edit
        why: Amending hides the rule in the commit about the soup.
      - line: echo '/*.pdf' > .gitignore && git add .gitignore && git commit -m 'No PDFs'
        why: A slash at the start keeps the rule to the top folder.
      - line: echo '*.pdf' > .gitignore
        why: The rule works in this copy, but nobody else gets it until it is in the history.
      - line: echo cookbook.pdf > .gitignore && git add .gitignore && git commit -m 'Ignore the book'
        why: That rule names one file, so any other PDF would not be ignored.
    right:
      - echo '*.[pP][dD][fF]' > .gitignore && git add . && git commit -m 'No PDFs'
      - printf '# Printed copies\n*.pdf\n' >> .gitignore && git add . && git commit -m 'No PDFs'

  - id: a-better-name
    topic: A better name
    skills: [move-tracked-files]
    note: >-
      More salads are coming, so this one needs a clearer name. To git, a rename is one file gone and a
      very similar one added, so both halves have to be in the commit.
    dir: cookbook
    challenge:
      goal: Rename `salad.md` to `tomato-salad.md`, and record the whole rename in one new commit.
      nudge: Git has its own form of the command that moves files, and it stages both halves for you.
      tool: "`git mv`, then `git commit`."
    command: git mv salad.md tomato-salad.md && git commit -m 'Name the salad after its tomatoes'
    windows: git mv salad.md tomato-salad.md; git commit -m 'Name the salad after its tomatoes'
    lesson: git mv
    check:
      describe: One new commit takes away the old name and adds the new one.
      all:
        - {expected: the salad committed as `tomato-salad.md`, probe: "git show HEAD:tomato-salad.md", contains: [4 tomatoes, 1 cucumber]}
        - {expected: no `salad.md` in the newest commit, probe: git ls-tree --name-only HEAD salad.md, equals: ""}
        - {expected: both halves of the rename in one new commit, probe: git diff --no-renames --name-status HEAD~1 HEAD, contains: ["D\tsalad.md", "A\ttomato-salad.md"], lacks: [.gitignore]}
        - {expected: no `salad.md` left in the folder, absent: salad.md}
    wrong:
      - line: mv salad.md tomato-salad.md && git add tomato-salad.md && git commit -m 'New name' && git commit -am 'Old name'
        why: Git sees a rename only within one commit. Over two, it sees a copy and then a deletion.
      - line: mv salad.md tomato-salad.md && git commit -am 'Old name' && git add . && git commit -m 'New name'
        why: Git sees a rename only within one commit. Over two, it sees one file deleted and an unrelated one added.
      - line: cp salad.md tomato-salad.md && git rm --cached salad.md && git add tomato-salad.md && git commit -m 'Rename'
        why: The commit is right, but the old file is still in the folder.
      - line: git mv salad.md tomato-salad.md && git commit --amend --no-edit
        why: Amending hides the rename in the commit about PDFs.
      - line: mv salad.md tomato-salad.md && git commit -am 'Rename'
        why: "`-a` records that the old name has gone, but leaves out the new one, which is untracked."
      - line: mv salad.md tomato-salad.md && git add tomato-salad.md && git commit -m 'Rename'
        why: Only the new name was staged, so the commit still holds the old one as well.
    right: [mv salad.md tomato-salad.md && git add -A && git commit -m 'Rename the salad']

  - id: start-a-branch
    topic: Start a branch
    skills: [branches]
    note: >-
      You want to try a chapter of desserts without disturbing the book. A *branch* is a separate line of
      commits, and so far you have been on one called `main`. This creates another and moves you onto it.
    dir: cookbook
    command: git switch -c desserts
    windows: git switch -c desserts
    lesson: git switch
    check:
      describe: You are on a new branch called `desserts`, and `main` still exists.
      all:
        - {expected: the current branch to be `desserts`, probe: git branch --show-current, equals: desserts}
        - {expected: "`desserts` to start from `main`", probe: git merge-base --is-ancestor main desserts}
    wrong:
      - line: git branch desserts
        why: "`git branch` makes the branch, but leaves you on the one where you were."
      - line: git branch -m desserts
        why: "`-m` renames the branch that you are on, so there is no `main` any more."
    right: [git checkout -b desserts]

  - id: work-on-a-branch
    topic: There and back
    skills: [branches, stage-and-commit]
    note: >-
      You have written `crumble.md`. Commits go onto whichever branch you are on, and changing branch
      changes the files in the folder to match. List the folder when you have finished, and see.
    dir: cookbook
    files:
      cookbook/crumble.md: |
        # Apple crumble
        4 apples
        150 g oats
    challenge:
      goal: Add `crumble.md` to `desserts` in a new commit, then go back to `main`, which should not have it yet.
      nudge: Save first and travel second. Going to a branch that already exists needs no option.
      tool: "`git add`, `git commit`, and then `git switch`."
    command: git add crumble.md && git commit -m 'Add apple crumble' && git switch main
    windows: git add crumble.md; git commit -m 'Add apple crumble'; git switch main
    lesson: git switch
    check:
      describe: The crumble is committed on `desserts` only, and you are on `main`.
      all:
        - {expected: the crumble committed on `desserts`, probe: "git show desserts:crumble.md", contains: [4 apples]}
        - {expected: no crumble on `main`, probe: git ls-tree --name-only main crumble.md, equals: ""}
        - {expected: the current branch to be `main`, probe: git branch --show-current, equals: main}
        - {expected: the crumble in a new commit after those of `main`, probe: git merge-base --is-ancestor main desserts}
    wrong:
      - line: git add crumble.md && git commit --amend --no-edit && git switch main
        why: Amending replaces a commit that `main` has too, so the two branches no longer agree about it.
      - line: git switch main && git add crumble.md && git commit -m 'Crumble'
        why: A commit goes onto the branch that you are on, and by then that was `main`.
      - line: git add crumble.md && git commit -m 'Crumble'
        why: The commit is in the right place, but you are still on `desserts`.
    right: [git add . && git commit -m 'Pudding' && git checkout main]

  - id: merge-a-branch
    topic: Merge it in
    skills: [merge-a-branch]
    note: >-
      The crumble was a success, so it goes in the book. Merging brings another branch's commits into the
      one that you are on. As `main` has not moved meanwhile, git only slides it forward: a *fast-forward*.
    dir: cookbook
    command: git merge desserts
    windows: git merge desserts
    lesson: git merge
    check:
      describe: "`main` has every commit of `desserts`, and you are on `main`."
      all:
        - {expected: the commits of `desserts` on `main`, probe: git branch --list --no-merged main, lacks: [desserts]}
        - {expected: the crumble on `main`, probe: "git show main:crumble.md", contains: [4 apples]}
        - {expected: the current branch to be `main`, probe: git branch --show-current, equals: main}
    wrong:
      - line: git switch desserts && git merge main
        why: A merge changes the branch that you are on, so merging from `desserts` leaves `main` as it was.
    right: [git merge --no-ff -m 'Add the desserts' desserts, git merge desserts && git branch -d desserts]

  - id: tidy-branches
    topic: Tidy up
    skills: [branches]
    note: >-
      A branch is only a label on a commit. Once its work is merged, the label can go and nothing is lost.
      `git branch` lists them, and you will find that there are now three.
    dir: cookbook
    files:
      cookbook/ice-cream.md: |
        # Beetroot ice cream
        Not ready for the public.
    setup: &start-experiments |
      git -C cookbook branch -f desserts main
      git -C cookbook switch -q -c experiments
      git -C cookbook add ice-cream.md
      git -C cookbook commit -q -m 'Try beetroot ice cream' ice-cream.md
      git -C cookbook switch -q main
    windows_setup: *start-experiments
    challenge:
      goal: Delete the branch whose work is already in `main`. Keep `main`, and the branch with unmerged work, and finish on `main`.
      nudge: The command that lists branches can also say which are merged, and has a cautious way to delete one.
      tool: "`git branch` with `--merged` to look, and with `-d` to delete."
    command: git branch -d desserts
    windows: git branch -d desserts
    lesson: git branch
    check:
      describe: The merged branch is gone, and the other two keep their work.
      all:
        - {expected: the merged branch to be gone, probe: git branch --list, lacks: [desserts]}
        - {expected: the unmerged work to be kept on its branch, probe: "git show experiments:ice-cream.md", contains: [Beetroot]}
        - {expected: the crumble still on `main`, probe: "git show main:crumble.md", contains: [4 apples]}
        - {expected: the current branch to be `main`, probe: git branch --show-current, equals: main}
        - {expected: no merged branch left but `main`, probe: "git for-each-ref --merged main '--format=%(refname:short)' refs/heads", equals: main}
    wrong:
      - line: git merge experiments && git branch -d desserts
        why: That puts the unfinished experiment into `main`.
      - line: git branch -m desserts puddings
        why: The merged branch is still there, under another name.
      - line: git branch -d experiments
        why: "`experiments` has a commit that is not in `main`, so git refuses to delete it."
      - line: git branch -m desserts old-desserts
        why: Renaming a branch keeps it, under another name.
    right: [git branch --delete desserts]

  - id: set-work-aside
    topic: Set work aside
    skills: [stash-work]
    note: >-
      You are halfway through a note on the soup when someone asks to see the book as it stands. The
      *stash* is a shelf for unfinished edits: they leave your files, and wait there until you want them.
    dir: cookbook
    files:
      cookbook/soup.md: &lemon-soup |
        # Lentil soup
        2 onions
        200 g red lentils
        Simmer for 25 minutes.
        Finish with a squeeze of lemon.
    command: git stash push -m 'Lemon idea'
    windows: git stash push -m 'Lemon idea'
    lesson: git stash
    check:
      describe: The edit has left `soup.md`, and is kept in the stash.
      all:
        - {expected: the lemon kept in the stash, probe: "git show 'stash@{0}:soup.md'", equals: *lemon-soup}
        - {expected: "`soup.md` as it was committed", file: soup.md, equals: *better-soup}
    wrong:
      - line: git commit -am 'Lemon'
        why: A commit puts the unfinished edit in the history, and leaves it in your file too.
      - line: git stash list
        why: "`list` shows what is on the shelf, and puts nothing there."
    right: [git stash]

  - id: pick-it-up-again
    topic: Pick it up again
    skills: [stash-work]
    note: The visitor has gone, and the lemon is a good idea. `git stash list` shows what is waiting on the shelf.
    dir: cookbook
    challenge:
      goal: Bring the stashed edit back and make a new commit of it, leaving the stash empty.
      nudge: One way of taking work from the stash leaves a copy behind, and another removes it.
      tool: "`git stash` with `pop`, and then a commit."
    command: git stash pop && git commit -am 'Finish the soup with lemon'
    windows: git stash pop; git commit -am 'Finish the soup with lemon'
    lesson: git stash
    check:
      describe: The lemon is committed on `main`, and nothing is left in the stash.
      all:
        - {expected: the lemon in the committed soup, probe: "git show main:soup.md", equals: *lemon-soup}
        - {expected: an empty stash, probe: git stash list, equals: ""}
        - {expected: a new commit that changes only the soup, probe: git diff --name-only main~1 main, equals: soup.md}
    wrong:
      - line: git stash pop && git commit -a --amend --no-edit
        why: Amending hides the lemon in the commit about the crumble.
      - line: git stash pop
        why: The edit is back in your file, but it is not in the history yet.
      - line: git stash apply && git commit -am 'Lemon'
        why: "`apply` brings the edit back, but leaves a copy of it in the stash."
    right: [git stash pop && git add soup.md && git commit -m 'Lemon']

  - id: add-a-remote
    topic: Connect to a server
    skills: [clone-and-remotes]
    note: >-
      Time to share. A *remote* is another copy of the repository, known by a short name, and the main one
      is usually `origin`. On GitHub you would create an empty repository and paste its address here. The
      folder `hub.git` plays that part, so you need no account.
    dir: cookbook
    setup: &make-hub git init -q --bare -b main hub.git
    windows_setup: *make-hub
    command: git remote add origin ../hub.git
    windows: git remote add origin ../hub.git
    lesson: git remote
    check:
      describe: A remote called `origin` points to `../hub.git`.
      all:
        - {expected: "`origin` to point to `../hub.git`", probe: git remote get-url origin, matches: '^(\..*|/.*|[A-Za-z]:.*|file://.*)[/\\]hub(\.git)?[/\\]?$'}
        - {expected: a repository at that address, probe: git ls-remote origin}
    wrong:
      - line: git remote add origin "$PWD/hub.git"
        why: That is inside `cookbook`, and `hub.git` is beside it.
      - line: git remote add origin ../../hub.git
        why: That is two folders up, and `hub.git` is one.
      - line: git remote add hub ../hub.git
        why: The word after `add` is the remote's name, so this one is called `hub` and not `origin`.
      - line: git remote add origin hub.git
        why: The path is read from inside `cookbook`, and `hub.git` is one folder up.
    right: [git remote add origin ../hub.git/, git remote add origin ../hub, git remote add origin ./../hub.git]

  - id: first-push
    topic: Publish your commits
    skills: [push-work]
    note: >-
      Commits stay on your machine until you *push* them. `-u` also pairs your `main` with the server's,
      so that from now on git knows where to send and fetch without being told.
    dir: cookbook
    command: git push -u origin main
    windows: git push -u origin main
    lesson: git push
    check:
      describe: The server has your `main`, and your `main` tracks it.
      all:
        - {expected: the server's `main` to match yours, probe: git -C ../hub.git rev-parse --verify main, equals_probe: git rev-parse main}
        - {expected: your `main` to track `origin/main`, probe: "git rev-parse --abbrev-ref 'main@{upstream}'", equals: origin/main}
    wrong:
      - line: git push origin main
        why: Without `-u`, the commits arrive but your `main` is not paired with the server's.
      - line: git push -u origin experiments
        why: A push sends the branch that you name, so the server got `experiments` and not `main`.
    right: [git push origin main && git branch --set-upstream-to origin/main]

  - id: a-second-copy
    topic: A second copy
    skills: [clone-and-remotes]
    note: >-
      You would like the book on the kitchen laptop too. A *clone* is a complete copy, history and all,
      that remembers where it came from. It is how you start on any project from GitHub. You are now one
      folder up, beside `hub.git`.
    challenge:
      goal: Clone the server's repository, `hub.git`, into a new folder called `laptop`.
      nudge: Say where to copy from, and then what to call the new folder.
      tool: "`git clone`, with two arguments."
    command: git clone hub.git laptop
    windows: git clone hub.git laptop
    lesson: git clone
    check:
      describe: "`laptop` is a clone of the server, with the recipes in it."
      all:
        - {expected: the recipes in `laptop`, file: laptop/soup.md, equals: *lemon-soup}
        - {expected: the server's history in `laptop`, probe: git -C laptop rev-parse HEAD, equals_probe: git -C hub.git rev-parse main}
        - {expected: the new copy to have come from `hub.git`, probe: "git -C laptop config --local --get-regexp '^remote[.].+[.]url$'", matches: 'hub(\.git)?[/\\]?$'}
    wrong:
      - line: git clone hub.git
        why: Left to itself, git names the new folder after the repository, so this one is called `hub`.
      - line: git clone cookbook laptop
        why: A clone remembers where it came from, and this one points to your own copy instead of the server.
      - line: git init laptop
        why: "`git init` starts an empty repository, with no history and no link to the server."
    right: [mkdir laptop && cd laptop && git clone ../hub.git .]

  - id: get-new-work
    topic: Get other people's work
    skills: [get-new-work]
    note: >-
      A contributor has pushed a recipe for jam. Your copy never updates by itself. *Pulling* is two moves
      in one: fetch the new commits, then merge them into your branch.
    dir: cookbook
    files:
      .contributor/jam.md: |
        # Plum jam
        1 kg plums
        800 g sugar
    setup: &push-jam |
      git init -q -b main .contributor
      git -C .contributor pull -q ../hub.git main
      git -C .contributor add jam.md
      git -C .contributor commit -q -m 'Add plum jam' --author 'Contributor <contributor@example.com>'
      git -C .contributor push -q ../hub.git main
    windows_setup: *push-jam
    command: git pull
    windows: git pull
    lesson: git pull
    check:
      describe: Your `main` has the contributor's commit.
      all:
        - {expected: the jam in your folder, file: jam.md, contains: [1 kg plums]}
        - {expected: your `main` to match the server's, probe: git rev-parse main, equals_probe: git -C ../hub.git rev-parse main}
    wrong:
      - line: git fetch
        why: Fetching downloads the new commits, but does not bring them into your branch.
    right: [git fetch origin && git merge origin/main]

  - id: turned-away
    topic: The server says no
    skills: [get-new-work, push-work]
    note: >-
      You have committed a curry, and meanwhile the contributor has pushed some scones. Try to push: the
      server refuses, because taking your `main` would drop their commit. This happens every day in a
      team, and force is not the answer.
    dir: cookbook
    files:
      .contributor/scones.md: |
        # Scones
        350 g flour
      cookbook/curry.md: |
        # Chickpea curry
        2 tins of chickpeas
    setup: &diverge |
      git -C .contributor add scones.md
      git -C .contributor commit -q -m 'Add scones' --author 'Contributor <contributor@example.com>'
      git -C .contributor push -q ../hub.git main
      git -C cookbook add curry.md
      git -C cookbook commit -q -m 'Add chickpea curry' curry.md
    windows_setup: *diverge
    challenge:
      goal: Get your curry onto the server's `main` without losing or replacing the contributor's commit of scones.
      nudge: Take in their work first. Git will want to be told whether to merge the two lines or to replay yours on top.
      tool: "`git pull` with `--rebase` (or with `--no-rebase --no-edit`), then `git push`."
    command: git pull --rebase && git push
    windows: git pull --rebase; git push
    lesson: git pull
    check:
      describe: The server's `main` has both recipes, and yours matches it.
      all:
        - {expected: the curry on the server, probe: "git -C ../hub.git show main:curry.md", contains: [chickpeas]}
        - {expected: the scones still on the server, probe: "git -C ../hub.git show main:scones.md", contains: [350 g flour]}
        - {expected: your `main` to match the server's, probe: git rev-parse main, equals_probe: git -C ../hub.git rev-parse main}
        - {expected: the contributor's own commit still on the server, probe: git -C ../hub.git log -1 --format=%H main -- scones.md, equals_probe: git -C ../.contributor rev-parse main}
    wrong:
      - line: git fetch && git cherry-pick origin/main && git push --force-with-lease
        why: The scones are there, but in a copy of their commit, so their history no longer fits the server's.
      - line: git push
        why: The server has a commit that you lack, and refuses a push that would drop it.
      - line: git pull --rebase
        why: You have both recipes now, but pulling sends nothing to the server.
    right: [git fetch && git merge --no-edit origin/main && git push origin main]

  - id: mark-a-release
    topic: Mark an edition
    skills: [tag-a-release]
    note: >-
      The first edition is ready. A *tag* is a name that stays on one commit for good, and GitHub builds
      its releases on them. An ordinary push leaves tags behind, so send this one by name.
    dir: cookbook
    command: git tag -a v1.0 -m 'First edition' && git push origin v1.0
    windows: git tag -a v1.0 -m 'First edition'; git push origin v1.0
    lesson: git tag
    check:
      describe: The server has a tag `v1.0` on the newest commit of `main`.
      all:
        - {expected: "`v1.0` on the server, naming the newest commit", probe: git -C ../hub.git rev-list -n 1 refs/tags/v1.0, equals_probe: git rev-parse main}
    wrong:
      - line: git tag v1.0 && git push
        why: An ordinary push leaves tags behind, so the server has not heard of this one.
      - line: git tag v1.0 HEAD~1 && git push origin v1.0
        why: "`HEAD~1` is the commit before the newest, so the tag is one commit short."
    right: [git tag v1.0 && git push --tags]

  - id: propose-a-change
    topic: Propose a change
    skills: [push-work, branches]
    note: >-
      Now that the book has readers, changes are reviewed before they reach `main`. On GitHub you push a
      branch and then open a *pull request* for it, in the browser or with `gh pr create`. Do everything
      up to that last click. You have written `pancakes.md`, and also a private shopping list.
    dir: cookbook
    files:
      cookbook/pancakes.md: |
        # Pancakes
        2 eggs
        300 ml milk
      cookbook/shopping.txt: |
        eggs, milk, a birthday present
    challenge:
      goal: >-
        Commit `pancakes.md`, but not `shopping.txt`, on a new branch called `add-pancakes`, and publish
        that branch to `origin`. Neither your `main` nor the server's should change.
      nudge: Branch, stage, commit, publish. The server has not heard of this branch, so name it when you send it.
      tool: "`git switch -c`, `git add`, `git commit`, and `git push` with the remote and the branch."
    command: git switch -c add-pancakes && git add pancakes.md && git commit -m 'Add pancakes' && git push -u origin add-pancakes
    windows: git switch -c add-pancakes; git add pancakes.md; git commit -m 'Add pancakes'; git push -u origin add-pancakes
    lesson: git push
    check:
      describe: The server has `add-pancakes`, with the recipe and without the shopping list. `main` is as it was.
      all:
        - {expected: the pancakes on the server's `add-pancakes`, probe: "git -C ../hub.git show add-pancakes:pancakes.md", contains: [300 ml milk]}
        - {expected: the shopping list in no commit on that branch, probe: git -C ../hub.git log --oneline add-pancakes -- shopping.txt, equals: ""}
        - {expected: the branch to start from `main`, probe: git -C ../hub.git merge-base --is-ancestor main add-pancakes}
        - {expected: no pancakes on the server's `main`, probe: git -C ../hub.git ls-tree --name-only main pancakes.md, equals: ""}
        - {expected: no pancakes on your `main`, probe: git ls-tree --name-only main pancakes.md, equals: ""}
        - {expected: the shopping list to be kept, file: shopping.txt, contains: [birthday]}
        - {expected: your `main` as it was, probe: git rev-parse main, equals_probe: git -C ../hub.git rev-list -n 1 refs/tags/v1.0}
        - {expected: the server's `main` as it was, probe: git -C ../hub.git rev-parse main, equals_probe: git rev-parse main}
    wrong:
      - line: git switch -c add-pancakes && git add pancakes.md && git commit -m 'Pancakes' && git push origin HEAD && git switch main && git add . && git commit -m 'List'
        why: The branch is right, but the shopping list has been committed on `main`.
      - line: git switch -c add-pancakes && git add . && git commit -m 'Pancakes' && git push -u origin add-pancakes
        why: The dot stages everything in the folder, so the shopping list was published too.
      - line: git add pancakes.md && git commit -m 'Pancakes' && git push origin main:add-pancakes
        why: The server has the new branch, but the commit was made on your own `main`.
      - line: git switch -c add-pancakes && git add pancakes.md && git commit -m 'Pancakes'
        why: A new branch and its commits stay on your machine until you send them.
    right:
      - git checkout -b add-pancakes && git add pancakes.md && git commit -m 'Pancakes' && git push origin HEAD
