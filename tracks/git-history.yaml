name: Git History
category: Skill Based
order: 16
description: >-
  An island ferry keeps its timetable in git, and the harbour master reads every commit. Stage part of a file,
  reword, fold, split and move commits, publish them safely, work on two branches at once and search the past.
trains: [git]
needs: [git]

# Each step happens in a fresh copy of the same repository. `mark` notes where each branch began, under a name
# such as WAS_MAIN that no listing shows, so that a check can tell what was kept.
files:
  .scenes/gitconfig: |
    # Outranks the learner's own git settings, which apply when they work in their own shell.
    [user]
      name = Learner
      email = learner@example.com
    [core]
      editor = nano
      autocrlf = false
      safecrlf = false
      abbrev = auto
      hooksPath = /dev/null
      excludesFile =
      attributesFile =
      checkStat = minimal
      trustCtime = false
    [color]
      ui = auto
    [commit]
      gpgSign = false
      verbose = false
    [tag]
      gpgSign = false
      forceSignAnnotated = false
    [merge]
      ff = true
      verifySignatures = false
    [rebase]
      autoSquash = false
      updateRefs = false
      abbreviateCommands = false
    [interactive]
      singleKey = false
    [push]
      default = simple
      gpgSign = false
    [log]
      follow = false
    [status]
      showUntrackedFiles = normal
  .scenes/start.sh: |
    # Builds the ferry's repository afresh, and leaves the setup that reads this file standing in it.
    clock=1740000000
    commit() {
      clock=$((clock + 90000))
      git add -A
      GIT_AUTHOR_DATE="$clock +0000" GIT_COMMITTER_DATE="$clock +0000" git commit -qm "$@"
    }
    save() { echo "$2" >> "$1"; commit "$3"; }
    swap() { sed "s/$2/$3/" "$1" > .git/swapped; cat .git/swapped > "$1"; }
    mark() { for branch; do git update-ref "WAS_$(echo "$branch" | tr 'a-z-' 'A-Z_')" "$branch"; done; }
    publish() {
      git init -q --bare --template= -b main ../.scenes/server.git
      git remote add origin ../.scenes/server.git
      git push -qu origin "$@"
    }
    # The folder itself stays, so that a terminal standing in it is not stranded.
    mkdir -p ferry
    find ferry -mindepth 1 -delete
    rm -rf .scenes/server.git hotfix winter-copy
    git init -q --template= -b main ferry
    cd ferry
    git config include.path ../../.scenes/gitconfig
    printf '# Skerry Ferry\nTimes and fares for the crossing to the island.\n' > README.md
    for day in Monday Tuesday Wednesday Thursday Friday Saturday Sunday; do
      printf '%s out 07:30\n%s back 17:00\n' "$day" "$day"
    done > timetable.txt
    commit 'Start the timetable'
    printf 'adult 9\nchild 4\ncar 22\n' > fares.txt
    commit 'Add the fares'
    mark main
  .scenes/three-branches.sh: |
    git switch -qc night-boats
    save night.txt 'Friday out 23:00' 'Add a night boat'
    save night-fares.txt 'adult 12' 'Price the night boat'
    git switch -qc cafe main
    save cafe.txt 'tea 2' 'Open the cafe'
    git switch -q main
    save README.md 'Boats leave from the north pier.' 'Name the pier'
  .scenes/years.sh: |
    # A history whose messages give nothing away.
    save rules.txt 'Keep the gangway clear.' 'Start the rules'
    save rules.txt 'Dogs travel free.' 'Spring changes'
    save fares.txt 'kayak 5' 'Summer changes'
    swap fares.txt 'car 22' 'car 24'; commit 'Small corrections'
    save README.md 'Cars queue in lane two.' 'Mention the car lane'
    save rules.txt 'No engines on the car deck.' 'Autumn changes'
    swap rules.txt 'Dogs travel free.' 'Pets stay on deck.'; commit 'Tidy the wording'
    swap fares.txt 'kayak 5' 'kayak 6'; commit 'Winter changes'
    swap fares.txt 'car 24' 'car 27'; commit 'Fix spacing'
    save rules.txt 'Children stay with an adult.' 'New year changes'
    swap fares.txt 'kayak 6' 'canoe 6'; commit 'More corrections'
    save README.md 'For a kayak, ask the crew.' 'Explain about kayaks'
    save fares.txt 'trailer 15' 'Easter changes'
    mark main

steps:
  - id: see-the-shape
    topic: The shape of the history
    skills: [read-history]
    note: >-
      You keep the Skerry Ferry's timetable, and the harbour master reads every commit before it is merged. Before
      you reshape a history, look at it. `--all` takes in every branch, and `--graph` draws how they part. Each step
      replaces `ferry` with a fresh copy, so experiment freely, and keep nothing of your own in it.
    dir: ferry
    setup: |
      . .scenes/start.sh
      . ../.scenes/three-branches.sh
    command: git log --oneline --graph --all
    lesson: git log
    check:
      describe: Your command draws the commits of all three branches as a graph.
      all:
        - {expected: the commits of every branch, output: true, contains: [Price the night boat, Open the cafe, Name the pier]}
        - {expected: lines that show where the branches part, output: true, matches: '(?m)^\|[ |]*/'}
    wrong:
      - line: git log --oneline --graph
        why: Without `--all`, you see only the commits behind the branch that you are on.
      - line: git log --oneline --all
        why: That lists every commit, but not which one follows which.
    right: [git log --graph main cafe night-boats]

  - id: what-is-new-here
    topic: What a branch adds
    skills: [read-history]
    note: >-
      The harbour master wants to know what there is to review. A *range* such as `A..B` means the commits that `B`
      has and `A` lacks, and it goes wherever a branch's name would.
    dir: ferry
    setup: |
      . .scenes/start.sh
      . ../.scenes/three-branches.sh
    challenge:
      goal: List the commits that are on `night-boats` and not on `main`, with their messages, and no others.
      nudge: The side that you want to leave out comes first.
      tool: "`git log`, with two branches joined by two dots."
    command: git log --oneline main..night-boats
    lesson: git log
    check:
      describe: Your command lists just the commits that `night-boats` adds.
      all:
        - expected: the commits of `night-boats` that `main` lacks, and no others
          output: true
          contains: [Add a night boat, Price the night boat]
          lacks: [Name the pier, Open the cafe, Add the fares, Start the timetable]
        - expected: a list that stays right when the branch grows
          again: true
          setup: git switch -q night-boats && echo lamp > lamp.txt && git add . && git commit -qm 'Light the pier' && git switch -q main
          contains: [Add a night boat, Price the night boat, Light the pier]
          lacks: [Name the pier, Add the fares]
    wrong:
      - line: git log --oneline night-boats..main
        why: That is the other way round, and lists what `main` has and the branch lacks.
      - line: git log --oneline main...night-boats
        why: Three dots take the commits that are on either side alone.
      - line: git log --oneline -2 night-boats
        why: Counting works only for as long as the branch has exactly two commits.
    right: [git log night-boats --not main, git cherry -v main night-boats]

  - id: half-a-file
    topic: Half a file
    skills: [stage-hunks]
    note: >-
      You have moved Monday's first boat, and have only begun to think about Sunday's last. Both edits are in one
      file. With `-p`, git shows each block of changes, called a *hunk*, and asks whether to stage it. Answer `y` for
      Monday and `n` for Sunday.
    dir: ferry
    setup: |
      . .scenes/start.sh
      swap timetable.txt 'Monday out 07:30' 'Monday out 06:45'
      swap timetable.txt 'Sunday back 17:00' 'Sunday back 19:00 (ask the crew)'
    command: "git add -p  # keys: <Wait Stage this hunk>y<Enter><Wait ask the crew>n<Enter>"
    lesson: git add
    check:
      describe: Monday's change is staged, and Sunday's is only in the file.
      all:
        - {expected: Monday's change staged and Sunday's not, probe: "git show :timetable.txt", contains: ["Monday out 06:45", "Sunday back 17:00"], lacks: [ask the crew], lines: 14}
        - {expected: both edits still in the file, file: timetable.txt, contains: ["Monday out 06:45", ask the crew]}
    wrong:
      - line: git add timetable.txt
        why: That stages the whole file, with Sunday in it.
      - line: printf 'n\ny\n' | git add -p
        why: The hunks come in the order of the file, so Monday is the first.
    right: [printf 'y\nn\n' | git add -p timetable.txt]

  - id: too-close-together
    topic: Too close together
    skills: [stage-hunks]
    note: >-
      Three edits this time. Changes that lie near each other arrive as one hunk, and answering `s` splits it into
      smaller ones. `git diff --staged` shows what a commit would take.
    dir: ferry
    setup: |
      . .scenes/start.sh
      swap timetable.txt 'Monday out 07:30' 'Monday out 06:45'
      swap timetable.txt 'Tuesday back 17:00' 'Tuesday back 18:00 (ask the crew)'
      swap timetable.txt 'Sunday out 07:30' 'Sunday out 09:00'
    challenge:
      goal: >-
        Make one commit that holds the new times for Monday and Sunday. Leave Tuesday's edit in `timetable.txt`,
        uncommitted.
      nudge: The first hunk has something that you want and something that you do not.
      tool: "`git add -p`, answering `s` and then `y` or `n` for each part. Then `git commit`, without `-a`."
    command: "git add -p && git commit -m 'Move two morning boats'  # keys: <Wait Stage this hunk>s<Enter>y<Enter>n<Enter>y<Enter>"
    lesson: git add
    check:
      describe: One new commit has Monday and Sunday, and Tuesday's edit is only in the file.
      all:
        - {expected: Monday and Sunday committed and Tuesday as it was, probe: "git show main:timetable.txt", contains: ["Monday out 06:45", "Sunday out 09:00", "Tuesday back 17:00"], lacks: [ask the crew], lines: 14}
        - {expected: one new commit, probe: git rev-list --count WAS_MAIN..main, equals: "1"}
        - {expected: all three edits still in the file, file: timetable.txt, contains: ["Monday out 06:45", "Sunday out 09:00", ask the crew]}
    wrong:
      - line: printf 'n\ny\n' | git add -p && git commit -m 'Times'
        why: Refusing the first hunk leaves out Monday along with Tuesday.
      - line: printf 's\ny\nn\ny\n' | git add -p && git commit -m 'Times' timetable.txt
        why: Naming a file in `git commit` takes all of it, whatever was staged.
    right: [git add timetable.txt && printf 's\nn\ny\nn\n' | git reset -p && git commit -m 'Times']

  - id: an-older-message
    topic: An older message
    skills: [edit-history]
    note: >-
      The first of your two commits is called "stuff", and amending reaches only the newest. An *interactive rebase*
      opens a list of the commits after `main`, oldest first, and then does what the list says. Change the first `pick`
      to `reword`, save and leave, and git asks for the new message. The editor here is nano: Ctrl-K cuts a line,
      Ctrl-O and Enter save, and Ctrl-X leaves.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 23:00' 'stuff'
      save night-fares.txt 'adult 12' 'Price the night boat'
      mark night-boats
    command: "git rebase -i main  # keys: <Wait pick><Delete><Delete><Delete><Delete>reword<C-o><Enter><C-x><Wait Please enter><C-k>Add a night boat<Enter><C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: The branch's first commit is called `Add a night boat`, and all else is as it was.
      all:
        - expected: "`Add a night boat` and then `Price the night boat`, each with its own file"
          probe: git log --reverse --format=%s --name-only WAS_MAIN..night-boats
          equals: "Add a night boat\n\nnight.txt\nPrice the night boat\n\nnight-fares.txt"
        - &same-night {expected: the branch to end with the same files as before, probe: git diff --name-only WAS_NIGHT_BOATS night-boats, equals: ""}
    wrong:
      - line: git commit --amend -m 'Add a night boat'
        why: Amending renames the newest commit, and "stuff" is the one before it.
    right:
      - git reset --keep HEAD~1 && git commit --amend -m 'Add a night boat' && git cherry-pick 'night-boats@{2}'

  - id: as-if-never
    topic: As if it never happened
    skills: [edit-history]
    note: >-
      The comments under that list name everything that it can do, and `drop` leaves a commit out. Every commit from
      the first change onwards gets a new hash, so rewrite only what nobody else has built on. If you lose your way,
      `git rebase --abort` puts everything back.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 23:00' 'Add a night boat'
      save disco.txt 'A glitter ball on the car deck.' 'Try a disco'
      save night-fares.txt 'adult 12' 'Price the night boat'
      mark night-boats
    challenge:
      goal: Take the commit `Try a disco` out of the history of `night-boats`. Keep the other two as they are.
      nudge: A commit that undoes it would leave both in the history. Replay the branch without it.
      tool: "`git rebase -i main`, and `drop` in place of one `pick`."
    command: "git rebase -i main  # keys: <Wait pick><Down><Delete><Delete><Delete><Delete>drop<C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: The branch has its two other commits, and no trace of the disco.
      all:
        - expected: "`Add a night boat` and then `Price the night boat`, each with its own file"
          probe: git log --reverse --format=%s --name-only WAS_MAIN..night-boats
          equals: "Add a night boat\n\nnight.txt\nPrice the night boat\n\nnight-fares.txt"
        - {expected: only the disco to be gone, probe: git diff --name-only WAS_NIGHT_BOATS night-boats, equals: disco.txt}
    wrong:
      - line: git revert --no-edit HEAD~1
        why: A revert adds a commit, and the disco stays in the history beneath it.
      - line: git reset --keep HEAD~2
        why: Moving the branch back loses the commit after the disco too.
    right: [git rebase --onto HEAD~2 HEAD~1]

  - id: fold-it-in
    topic: Fold it in
    skills: [edit-history]
    note: >-
      Your third commit, "oops", mends the first. Lines of the list can be moved: Ctrl-K cuts one, and Ctrl-U pastes it
      above the cursor. `fixup` melts a commit into the one on the line above, and keeps that one's message. `squash`
      does the same, and lets you edit the two messages into one.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 32:00' 'Add a night boat'
      save night-fares.txt 'adult 12' 'Price the night boat'
      swap night.txt 32:00 23:00; commit oops
      mark night-boats
    command: "git rebase -i main  # keys: <Wait pick><Down><Down><Delete><Delete><Delete><Delete>fixup<C-k><Up><C-u><C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: The branch has two commits, and the first has the right time from the start.
      all:
        - expected: "`Add a night boat` and then `Price the night boat`, each with its own file"
          probe: git log --reverse --format=%s --name-only WAS_MAIN..night-boats
          equals: "Add a night boat\n\nnight.txt\nPrice the night boat\n\nnight-fares.txt"
        - *same-night
    wrong:
      - line: git reset --soft HEAD~1 && git commit --amend --no-edit
        why: That melts the correction into the commit just before it, which is about the price.
      - line: git reset --keep HEAD~1
        why: Dropping the commit drops the correction with it.
    right:
      - git reset -q main && git add night.txt && git commit -m 'Add a night boat' && git add . && git commit -m 'Price the night boat'

  - id: five-into-three
    topic: Five into three
    skills: [edit-history]
    note: >-
      A day's work on the cafe, saved as it came. The harbour master has sketched what it should look like, newest
      first, as `git log --graph` draws it. `git log --stat` shows which file each commit touched.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cafe
      save menu.txt 'tea 2' 'Write the menu'
      save hours.txt 'Open on every crossing.' 'Open the cafe'
      save menu.txt 'soup 5' 'more'
      save rota.txt 'Mornings: the deckhand' 'Staff the cafe'
      save hours.txt 'Shut in a gale.' 'forgot this'
      mark cafe
    challenge:
      goal: |
        Give `cafe` this history, and lose none of its work. Each commit changes only the file beside it.

        ```text
        * Staff the cafe  (cafe)   rota.txt
        * Write the menu           menu.txt
        * Open the cafe            hours.txt
        * Add the fares   (main)
        ```
      nudge: The list runs the other way, oldest first. Put each stray commit directly under the one that it belongs to.
      tool: "`git rebase -i main`. Move the lines, and mark two of them `fixup`."
    command: "git rebase -i main  # keys: <Wait pick><C-k><Down><C-u><Delete><Delete><Delete><Delete>fixup<Down><Down><C-a><Delete><Delete><Delete><Delete>fixup<C-k><Up><Up><Up><C-u><C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: "`cafe` has the three commits of the sketch, and ends with the same files as before."
      all:
        - expected: the three commits of the sketch, each with its own file
          probe: git log --format=%s --name-only WAS_MAIN..cafe
          equals: "Staff the cafe\n\nrota.txt\nWrite the menu\n\nmenu.txt\nOpen the cafe\n\nhours.txt"
        - &same-cafe {expected: the branch to end with the same files as before, probe: git diff --name-only WAS_CAFE cafe, equals: ""}
        - &same-main {expected: "`main` to be left where it was", probe: git rev-parse main, equals_probe: git rev-parse WAS_MAIN}
    wrong:
      - line: git reset --keep main && git cherry-pick 'cafe@{1}~3' 'cafe@{1}~4' 'cafe@{1}~1'
        why: The messages match, but the work of the two stray commits has been left out.
      - line: git reset --soft main && git commit -m 'Open the cafe'
        why: That makes one commit of everything, and the sketch has three.
    right:
      - git reset -q main && git add hours.txt && git commit -m 'Open the cafe' && git add menu.txt && git commit -m 'Write the menu' && git add . && git commit -m 'Staff the cafe'

  - id: address-the-fix
    topic: A fix with an address
    skills: [fix-up-a-commit]
    note: >-
      You have just corrected `night.txt`, and you know which commit was wrong. `--fixup` saves the correction under a
      message that names that commit. `--autosquash` then moves it into place in the list and marks it, so all you do
      is leave the editor.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 32:00' 'Add a night boat'
      save night-fares.txt 'adult 12' 'Price the night boat'
      swap night.txt 32:00 23:00
    command: "git commit -a --fixup HEAD~1 && git rebase -i --autosquash main  # keys: <Wait pick><C-x>"
    lesson: git commit
    check:
      describe: The branch still has two commits, and the correction is part of the first.
      all:
        - expected: "`Add a night boat` and then `Price the night boat`, each with its own file"
          probe: git log --reverse --format=%s --name-only WAS_MAIN..night-boats
          equals: "Add a night boat\n\nnight.txt\nPrice the night boat\n\nnight-fares.txt"
        - {expected: the corrected time in the first commit, probe: "git show night-boats~1:night.txt", equals: "Friday out 23:00"}
        - {expected: the price to be kept, probe: "git show night-boats:night-fares.txt", equals: adult 12}
    wrong:
      - line: git commit -a --fixup HEAD~1
        why: The correction has its address, but stays a commit of its own until a rebase delivers it.
      - line: git commit -a --amend --no-edit
        why: Amending puts the correction into the newest commit, which is about the price.

  - id: two-remarks
    topic: Two remarks from the review
    skills: [fix-up-a-commit]
    note: The harbour master found two mistakes in the cafe's branch. You have corrected both files, and committed nothing yet.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cafe
      save hours.txt 'Open on evry crossing.' 'Open the cafe'
      save menu.txt 'tea 20' 'Write the menu'
      save rota.txt 'Mornings: the deckhand' 'Staff the cafe'
      swap hours.txt evry every
      swap menu.txt 20 2
    challenge:
      goal: >-
        Make each correction part of the commit that added its file. `cafe` should end with the same three messages, in
        the same order.
      nudge: Two corrections have two addresses. Each new commit moves `HEAD`, so a hash is a safer name than a count.
      tool: "`git add` and `git commit --fixup` for each file, then one `git rebase -i --autosquash`."
    command: "git add menu.txt && git commit --fixup HEAD~1 && git add hours.txt && git commit --fixup HEAD~3 && git rebase -i --autosquash main  # keys: <Wait pick><C-x>"
    lesson: git rebase
    check:
      describe: "`cafe` has its three commits, and neither mistake was ever in them."
      all:
        - expected: the same three commits, each changing only its own file
          probe: git log --reverse --format=%s --name-only WAS_MAIN..cafe
          equals: "Open the cafe\n\nhours.txt\nWrite the menu\n\nmenu.txt\nStaff the cafe\n\nrota.txt"
        - {expected: both corrections committed and the rota kept, probe: "git show cafe:hours.txt cafe:menu.txt cafe:rota.txt", equals: "Open on every crossing.\ntea 2\nMornings: the deckhand"}
    wrong:
      - line: git commit -am 'Answer the review'
        why: That adds a fourth commit, and the mistakes stay in the first two.
      - line: "git commit -a --fixup HEAD~1 && git rebase -i --autosquash main  # keys: <Wait pick><C-x>"
        why: "`-a` put both corrections under one address."
    right:
      - git reset -q main && git add hours.txt && git commit -m 'Open the cafe' && git add menu.txt && git commit -m 'Write the menu' && git add . && git commit -m 'Staff the cafe'

  - id: stop-halfway
    topic: Stop halfway
    skills: [split-a-commit]
    note: >-
      "Bicycles and dogs" is two ideas, and it is not the newest commit. `edit` makes the rebase stop just after a
      commit and hand you the prompt. There you take it back with a reset, commit its parts one by one, and let the rebase
      continue. Type the commands one at a time, if you like, and watch `git status`.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc extras
      echo 'Dogs travel free.' >> README.md
      save fares.txt 'bicycle 3' 'Bicycles and dogs'
      save lockers.txt 'Lockers are on the lower deck.' 'Add lockers'
      mark extras
    command: "git rebase -i main && git reset HEAD~1 && git commit -m 'Carry bicycles' fares.txt && git commit -am 'Welcome dogs' && git rebase --continue  # keys: <Wait pick><Delete><Delete><Delete><Delete>edit<C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: "`extras` has three commits of one file each: `fares.txt`, then `README.md`, then the lockers."
      all:
        - {expected: "a commit for `fares.txt`, one for `README.md` and one for `lockers.txt`", probe: git log --reverse --format=%x2A --name-only WAS_MAIN..extras, equals: "*\n\nfares.txt\n*\n\nREADME.md\n*\n\nlockers.txt"}
        - &same-extras {expected: the branch to end with the same files as before, probe: git diff --name-only WAS_EXTRAS extras, equals: ""}
    # A wrong line is also tried from where the learner stands. Unless it leaves their rebase first, it looks like any move within one.
    wrong:
      - line: git rebase --abort 2> /dev/null; git reset HEAD~1 && git add . && git commit -m 'Add lockers'
        why: Outside a rebase, the reset takes back the newest commit, and the mixed one is beneath it.
    right:
      - git reset -q main && git commit -m 'Bicycles' fares.txt && git commit -am 'Dogs' && git add . && git commit -m 'Add lockers'

  - id: two-ideas-one-file
    topic: Two ideas in one file
    skills: [split-a-commit, stage-hunks]
    note: Monday's new time has been agreed, and Sunday's may yet be taken back. They share a commit, and a file.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc extras
      swap timetable.txt 'Monday out 07:30' 'Monday out 06:45'
      swap timetable.txt 'Sunday back 17:00' 'Sunday back 19:00'
      commit 'Change some times'
      save lockers.txt 'Lockers are on the lower deck.' 'Add lockers'
      mark extras
    challenge:
      goal: |
        Split `Change some times`, so that `extras` has this history. The two new messages are yours to choose.

        ```text
        * Add lockers        (extras)
        * Sunday's change alone
        * Monday's change alone
        * Add the fares      (main)
        ```
      nudge: Stop at the commit and take it back, as before. This time the parts are hunks, and not files.
      tool: "`git rebase -i` with `edit`, `git reset HEAD~1`, `git add -p`, two commits and `git rebase --continue`."
    command: "git rebase -i main && git reset HEAD~1 && git add -p && git commit -m 'Sail earlier on Monday' && git commit -am 'Return later on Sunday' && git rebase --continue  # keys: <Wait pick><Delete><Delete><Delete><Delete>edit<C-o><Enter><C-x><Wait Stage this hunk>y<Enter>n<Enter>"
    lesson: git rebase
    check:
      describe: "`extras` has a commit for Monday, one for Sunday and then the lockers."
      all:
        - {expected: "two commits that change the timetable, and then the lockers", probe: git log --reverse --format=%x2A --name-only WAS_MAIN..extras, equals: "*\n\ntimetable.txt\n*\n\ntimetable.txt\n*\n\nlockers.txt"}
        - {expected: Monday's change alone in the first, probe: "git show extras~2:timetable.txt", contains: ["Monday out 06:45", "Sunday back 17:00"], lines: 14}
        - {expected: the newest commit still to be called `Add lockers`, probe: git log -1 --format=%s extras, equals: Add lockers}
        - *same-extras
    wrong:
      - line: git rebase --abort 2> /dev/null; git reset -q main && printf 'n\ny\n' | git add -p && git commit -m 'Sunday' && git commit -am 'Monday' && git add . && git commit -m 'Add lockers'
        why: The sketch is newest first, so Monday's commit is made before Sunday's.
      - line: git rebase --abort 2> /dev/null; git reset -q main && printf 'y\nn\n' | git add -p && git commit -m 'Monday' && git add . && git commit -m 'Add lockers'
        why: Sunday's change has gone into the commit about lockers.
    right:
      - git reset -q main && printf 'y\nn\n' | git add -p && git commit -m 'Monday' && git commit -am 'Sunday' && git add . && git commit -m 'Add lockers'

  - id: the-wrong-root
    topic: Grown from the wrong branch
    skills: [transplant-commits]
    note: >-
      You started `bicycles` while standing on `cafe`, so it carries the cafe's unfinished commits. `--onto` takes three
      names: where the commits should go, the last commit to leave behind, and the branch to move. Read this one as
      "onto `main`, whatever comes after `cafe` in `bicycles`".
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cafe
      save menu.txt 'tea 2' 'Write the menu'
      git switch -qc bicycles
      save bicycles.txt 'bicycle 3' 'Carry bicycles'
      save racks.txt 'Twelve racks at the stern.' 'Fit the racks'
      mark cafe
    command: git rebase --onto main cafe bicycles
    lesson: git rebase
    check:
      describe: "`bicycles` has just its own two commits on top of `main`, and the other branches have not moved."
      all:
        - expected: only the two bicycle commits after `main`
          probe: git log --reverse --format=%s --name-only main..bicycles
          equals: "Carry bicycles\n\nbicycles.txt\nFit the racks\n\nracks.txt"
        - &cafe-unmoved {expected: "`cafe` to be left where it was", probe: git rev-parse cafe, equals_probe: git rev-parse WAS_CAFE}
        - *same-main
    wrong:
      - line: git rebase main
        why: A plain rebase takes every commit that `main` lacks, and the cafe's is one of them.
    right: [git rebase --onto main HEAD~2]

  - id: for-the-winter-boat
    topic: For the winter boat
    skills: [transplant-commits]
    note: >-
      The winter boat runs from the older branch `winter`. You wrote `ice-warning` on top of `main`, and it is needed
      there instead, without the summer's changes.
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc winter
      save winter.txt 'One boat a day.' 'Cut the winter service'
      git switch -q main
      save summer.txt 'A boat every hour.' 'Add the summer service'
      git switch -qc ice-warning
      save ice.txt 'The ramp may be icy.' 'Warn about ice'
      save grit.txt 'Grit is in the yellow bin.' 'Say where the grit is'
      git switch -q main
      mark main winter
    challenge:
      goal: |
        Reach this graph. `main` and `winter` do not move.

        ```text
        * Say where the grit is    (ice-warning)
        * Warn about ice
        * Cut the winter service   (winter)
        | * Add the summer service (main)
        |/
        * Add the fares
        ```
      nudge: Name the new base, then the last commit that stays behind, then the branch.
      tool: "`git rebase --onto`, with three branches."
    command: git rebase --onto winter main ice-warning
    lesson: git rebase
    check:
      describe: "`ice-warning` is its own two commits on top of `winter`, and the other branches have not moved."
      all:
        - expected: only the two commits about ice after `winter`
          probe: git log --reverse --format=%s --name-only winter..ice-warning
          equals: "Warn about ice\n\nice.txt\nSay where the grit is\n\ngrit.txt"
        - {expected: "`ice-warning` to grow from `winter`", probe: git log -1 --format=%H%n%s ice-warning~2, equals_probe: git log -1 --format=%H%n%s winter}
        - {expected: "`main` and `winter` to be left where they were", probe: git rev-parse main winter, equals_probe: git rev-parse WAS_MAIN WAS_WINTER}
    wrong:
      - line: git rebase winter ice-warning
        why: A plain rebase takes every commit that `winter` lacks, so the summer service came too.
      - line: git rebase winter
        why: A rebase moves the branch that you are on, unless you name another, and you were on `main`.
      - line: git switch winter && git cherry-pick main..ice-warning
        why: That copies the commits onto `winter` itself, and leaves `ice-warning` where it was.
    right: [git switch --detach winter && git cherry-pick main..ice-warning && git switch -C ice-warning]

  - id: a-stack-of-two
    topic: A stack of two
    skills: [transplant-commits]
    note: >-
      `cakes` was built on `cafe`. Since then the cafe's commit has been corrected and renamed, and `main` has moved on.
      `cakes` still stands on the old commit, which has no branch of its own now. Draw the graph before you begin.
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cafe
      save menu.txt 'tea 20' 'menu, first go'
      git switch -qc cakes
      save cakes.txt 'scone 3' 'Sell scones'
      save allergens.txt 'Scones have wheat and milk.' 'List the allergens'
      git switch -qC cafe main
      save menu.txt 'tea 2' 'Write the menu'
      git switch -q main
      save README.md 'Boats leave from the north pier.' 'Name the pier'
      mark main
    challenge:
      goal: |
        Reach this straight line, with the corrected menu. `main` does not move.

        ```text
        * List the allergens  (cakes)
        * Sell scones
        * Write the menu      (cafe)
        * Name the pier       (main)
        * Add the fares
        ```
      nudge: Move the lower branch first. The last commit to leave behind can be named by its hash, or by counting back.
      tool: "`git rebase main cafe`, and then `git rebase --onto` for the two commits of `cakes`."
    command: git rebase main cafe && git rebase --onto cafe cakes~2 cakes
    lesson: git rebase
    check:
      describe: "`main`, `cafe` and `cakes` lie on one line, as drawn."
      all:
        - {expected: no conflict left open, probe: git diff --name-only --diff-filter=U, equals: ""}
        - expected: the commits of the drawing behind `cakes`
          probe: git log --format=%s cakes
          equals: "List the allergens\nSell scones\nWrite the menu\nName the pier\nAdd the fares\nStart the timetable"
        - {expected: "`cafe` and `main` to be on that same line", probe: git rev-parse cafe main, equals_probe: git rev-parse cakes~2 cakes~3}
        - {expected: the corrected menu and both files of `cakes`, probe: "git show cakes:menu.txt cakes:cakes.txt cakes:allergens.txt", equals: "tea 2\nscone 3\nScones have wheat and milk."}
        - *same-main
    wrong:
      - line: git rebase main cafe && git rebase cafe cakes
        why: A plain rebase replays the old menu commit as well, and that clashes with the corrected one.
      - line: git rebase --onto cafe cakes~2 cakes && git rebase main cakes
        why: That gives `cakes` a copy of the menu commit, and leaves the branch `cafe` off to one side.
    right: [git rebase --onto cafe cakes~2 cakes && git rebase main cakes && git branch -f cafe cakes~2]

  - id: replace-it-politely
    topic: Replace it, politely
    skills: [push-rewritten]
    note: >-
      You pushed `night-boats` for review, and have since rewritten it, so the server refuses an ordinary push. `--force`
      would overwrite whatever is there. `--force-with-lease` overwrites it only if it is still where your
      `origin/night-boats` says, so it cannot wipe out a commit that you have not fetched. Do not fetch first: the next
      step shows why.
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 32:00' 'Add a night boat'
      publish main night-boats
      swap night.txt 32:00 23:00
      git commit -qa --amend --no-edit
      mark night-boats
    command: git push --force-with-lease
    lesson: git push
    check:
      describe: The server has your rewritten branch, sent in a way that would have spared a colleague's new commit.
      all:
        - {expected: the server to have your rewritten commit, probe: git -C ../.scenes/server.git rev-parse night-boats, equals_probe: git rev-parse WAS_NIGHT_BOATS}
        - expected: a push that is refused when someone else has pushed first
          again: true
          setup: |
            cd ../.scenes/server.git
            git update-ref refs/heads/night-boats "$(git commit-tree -p night-boats -m 'A commit by the purser' 'night-boats^{tree}')"
          afterwards: git -C ../.scenes/server.git log --format=%s night-boats
          contains: [A commit by the purser]
    wrong:
      - line: git push
        why: The server's commit is not behind yours any more, so an ordinary push is refused.
      - line: git push --force
        why: That overwrites the branch without looking, so a colleague's commit would have been lost.
    right: [git push --force-with-lease origin night-boats]

  - id: the-lease-says-no
    topic: The lease says no
    skills: [push-rewritten, cherry-pick]
    note: >-
      The same again, but now that push is refused with "stale info": the purser has added a commit to the old version of
      the branch. Beware that fetching renews the lease. After it the push will go through, whether or not you have
      taken in what you fetched.
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc night-boats
      save night.txt 'Friday out 32:00' 'night boat, first go'
      publish main night-boats
      echo 'Blankets are in the saloon.' > blankets.txt
      commit 'Lend blankets' --author 'Purser <purser@example.com>'
      git push -q
      git update-ref refs/remotes/origin/night-boats HEAD~1
      git reset -q --hard main
      save night.txt 'Friday out 23:00' 'Add a night boat'
    challenge:
      goal: |
        Get your `night-boats` and the server's to this history: your rewritten commit, with the purser's on top.

        ```text
        * Lend blankets     (night-boats, origin/night-boats)
        * Add a night boat
        * Add the fares     (main)
        ```
      nudge: Get their commit and copy it onto your branch. Only then replace the server's.
      tool: "`git fetch`, `git cherry-pick` for the newest commit of `origin/night-boats`, and `git push --force-with-lease`."
    command: git fetch && git cherry-pick origin/night-boats && git push --force-with-lease
    lesson: git push
    check:
      describe: The server has your rewritten commit and then the purser's, and your branch matches it.
      all:
        - expected: the two commits of the drawing on the server, each by its own author
          probe: git -C ../.scenes/server.git log --format='%s, %an' main..night-boats
          equals: "Lend blankets, Purser\nAdd a night boat, Learner"
        - {expected: the right time and the blankets on the server, probe: "git -C ../.scenes/server.git show night-boats:night.txt night-boats:blankets.txt", equals: "Friday out 23:00\nBlankets are in the saloon."}
        - {expected: your branch to match the server's, probe: git rev-parse night-boats, equals_probe: git -C ../.scenes/server.git rev-parse night-boats}
    wrong:
      - line: git fetch && git push --force-with-lease
        why: Fetching renewed the lease, so the push went through and wiped out the purser's commit.
      - line: git fetch && git cherry-pick origin/night-boats
        why: Your branch is right now, but the server still has the old one.
      - line: git pull --rebase
        why: That replays your commit on top of the old version that it was meant to replace, and the two clash.
    right:
      - git fetch && git rebase --onto night-boats origin/night-boats~1 origin/night-boats && git switch -C night-boats && git push --force-with-lease origin night-boats

  - id: two-desks
    topic: Two desks
    skills: [worktrees]
    note: >-
      You are in the middle of an edit when the skipper asks to see the winter timetable. A *worktree* is a second folder
      of the same repository, with another branch checked out. Nothing has to be stashed or cloned, and a commit made in
      either folder is known to both. `git worktree list` shows them.
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc winter
      save winter.txt 'One boat a day.' 'Cut the winter service'
      git switch -q main
      echo 'bicycle (ask the crew)' >> fares.txt
    command: git worktree add ../winter-copy winter
    lesson: git worktree
    check:
      describe: "`winter-copy`, beside `ferry`, is a worktree on `winter`, and your edit is undisturbed."
      all:
        - {expected: a worktree `winter-copy` on the branch `winter`, probe: git worktree list --porcelain, matches: '(?m)/winter-copy\nHEAD \w+\nbranch refs/heads/winter$'}
        - {expected: the winter timetable in it, probe: cat ../winter-copy/winter.txt, equals: One boat a day.}
        - {expected: your edit still in `fares.txt`, file: fares.txt, contains: [ask the crew]}
    wrong:
      - line: git clone -b winter . ../winter-copy
        why: A clone is a separate repository, whose commits would have to be pushed back.
      - line: git worktree add ../winter-copy
        why: With no branch named, git makes a new one that is called after the folder.
    right: [git worktree add --checkout ../winter-copy/ winter]

  - id: cannot-wait
    topic: It cannot wait
    skills: [worktrees]
    note: >-
      A merge on `cafe` has stopped at a conflict, so git will let you neither switch nor stash. And the pier has just been
      closed. When you have finished with a worktree, `git worktree remove` with its path deletes the folder and keeps
      the commits.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cakes
      save menu.txt 'scone 3' 'Sell scones'
      git switch -qc cafe main
      save menu.txt 'tea 2' 'Write the menu'
      git merge -q cakes || true
    challenge:
      goal: >-
        Add one commit to `main`, with a new file `notice.txt` that says `Use the south pier`. Leave the unfinished merge in
        `ferry` as it is, and leave no second worktree behind. If you make one, call it `../hotfix`.
      nudge: Do the urgent work at another desk, and clear that desk afterwards.
      tool: "`git worktree add`, a commit made in the new folder, and `git worktree remove` from back in `ferry`."
    # A worktree holds absolute paths, so a copy of one does not work, and would be taken for a dead end. A line with keys is not tried in a copy.
    command: "git worktree add ../hotfix main && cd ../hotfix && echo 'Use the south pier' > notice.txt && git add notice.txt && git commit && cd ../ferry && git worktree remove ../hotfix  # keys: <Wait Please enter>Close the north pier<C-o><Enter><C-x>"
    lesson: git worktree
    check:
      describe: "`main` has the notice, the merge is still waiting, and `ferry` is the only worktree."
      all:
        - {expected: the notice committed on `main`, probe: "git show main:notice.txt", matches: '(?i)^use the south pier\.?$'}
        - {expected: "one new commit on `main`, with only the notice", probe: git log --format=%x2A --name-only WAS_MAIN..main, equals: "*\n\nnotice.txt"}
        - {expected: the merge still to be in progress, probe: git rev-parse --verify MERGE_HEAD}
        - {expected: the conflict still in `menu.txt`, file: menu.txt, contains: ["<<<<<<<", tea 2, scone 3]}
        - {expected: no worktree but `ferry`, probe: git worktree list, lines: 1}
    wrong:
      - line: git merge --abort && git switch main && echo 'Use the south pier' > notice.txt && git add . && git commit -m 'Notice'
        why: The notice is out, but the merge was thrown away to make room for it.
      - line: git worktree add ../hotfix main && cd ../hotfix && echo 'Use the south pier' > notice.txt && git add . && git commit -m 'Notice'
        why: The worktree is still there, and while it is, no other folder can switch to `main`.
    right:
      - git worktree add ../hotfix main && echo 'Use the south pier.' > ../hotfix/notice.txt && git -C ../hotfix add . && git -C ../hotfix commit -m 'Notice' && git worktree remove ../hotfix

  - id: the-pickaxe
    topic: The rule that vanished
    skills: [search-history]
    note: >-
      A passenger swears that dogs used to travel free. No file says so, and no message mentions dogs. `-S`, known as the
      *pickaxe*, searches the changes themselves. It finds each commit that altered how often some text appears, so the
      one that added it and the one that took it away. Add `-p` to see how.
    dir: ferry
    setup: |
      . .scenes/start.sh
      . ../.scenes/years.sh
    command: git log --oneline -S 'Dogs travel free'
    lesson: git log
    check:
      describe: Your command lists the commit that added the rule and the one that removed it, and no others.
      all:
        - {expected: just the two commits that added and removed the rule, output: true, contains: [Spring changes, Tidy the wording], lacks: [Autumn changes, Start the rules, New year changes]}
    wrong:
      - line: git log --oneline -i --grep dogs
        why: "`--grep` searches the messages, and none of them mentions dogs."
      - line: git log --oneline rules.txt
        why: That lists every commit to the file, whatever it changed.
    right: [git log -p -G Dogs]

  - id: the-missing-fare
    topic: The missing fare
    skills: [search-history]
    note: >-
      There was once a fare for a kayak. A search can be kept to one file by naming it last, after `--`. When you have
      found a commit, `git tag NAME HASH` pins a name on it, and with `-f` moves one that is in the wrong place.
    dir: ferry
    setup: |
      . .scenes/start.sh
      . ../.scenes/years.sh
    challenge:
      goal: Put a tag called `no-kayaks` on the commit that took the word `kayak` out of `fares.txt`.
      nudge: Two commits changed whether the word is in that file, and the list is newest first.
      tool: "`git log -S` with the word and the file, then `git tag` with the hash."
    command: git tag -f no-kayaks "$(git log -1 --format=%H -S kayak -- fares.txt)"
    lesson: git log
    check:
      describe: The tag `no-kayaks` is on the commit that removed the fare.
      all:
        - {expected: "`no-kayaks` on the commit that removed the fare", probe: git rev-list -n 1 refs/tags/no-kayaks, equals_probe: git rev-parse WAS_MAIN~2}
    wrong:
      - line: git tag no-kayaks "$(git log -1 --format=%H -S kayak)"
        why: That is the newest commit to add or remove the word anywhere, and it changed the README.
      - line: git tag no-kayaks "$(git log --format=%H -S kayak -- fares.txt | tail -n 1)"
        why: The oldest commit in that list is the one that added the fare.
    right: ["git tag -a no-kayaks -m 'Found it' ':/More corrections'", git tag no-kayaks && git tag -f no-kayaks HEAD~2]

  - id: every-rise
    topic: Every rise
    skills: [search-history]
    note: >-
      The drivers say that their fare keeps going up. The pickaxe is blind to that, since `car` appears once before a rise and
      once after. `-G` takes a regular expression, and finds each commit that added or removed a line that matches it.
    dir: ferry
    setup: |
      . .scenes/start.sh
      . ../.scenes/years.sh
    challenge:
      goal: List the commits that added or changed the `car` line of `fares.txt`, with their messages, and no others.
      nudge: Other files mention cars too, and other lines of this one have changed.
      tool: "`git log -G` with a pattern, and the file after `--`."
    command: git log --oneline -G '^car ' -- fares.txt
    lesson: git log
    check:
      describe: Your command lists just the commits that set the fare for a car.
      all:
        - expected: every commit that set the fare for a car, and no other
          output: true
          contains: [Add the fares, Small corrections, Fix spacing]
          lacks: [Summer changes, Autumn changes, Winter changes, Easter changes, More corrections, Mention the car lane]
        - expected: a search that would find a later rise too
          again: true
          setup: sed 's/car 27/car 31/' fares.txt > .git/swapped && cat .git/swapped > fares.txt && git commit -qam 'Harbour dues'
          contains: [Add the fares, Small corrections, Fix spacing, Harbour dues]
    wrong:
      - line: git log --oneline -S car -- fares.txt
        why: "`-S` sees only a change in how often the word appears, so it misses both rises."
      - line: git log --oneline -G car
        why: With no file named, that also finds the rule about the car deck.
    right: ["git log --oneline -L '/^car/,+1:fares.txt'", "git log -G 'car [0-9]'"]

  - id: ready-for-review
    topic: Ready for the harbour master
    skills: [edit-history, transplant-commits, push-rewritten]
    note: >-
      The regatta is on Saturday. Its branch is already on the server, and it is a mess: it grew from `cafe`, one commit only
      mends another, and one slipped the code of the harbour gate into a file. That code has been changed since, as any secret
      that was pushed must be. No message says which commit it was.
    needs: [nano]
    dir: ferry
    setup: |
      . .scenes/start.sh
      git switch -qc cafe
      save menu.txt 'tea 2' 'Write the menu'
      git switch -qc regatta
      save regatta.txt 'Saturday out 01:00' 'Add regatta boats'
      save crew.txt 'GATE_CODE=0000' 'Notes for the crew'
      save flags.txt 'Dress the boat with flags.' 'Dress the boat'
      swap regatta.txt 01:00 10:00; commit 'typo'
      git switch -q main
      save README.md 'Boats leave from the north pier.' 'Name the pier'
      git switch -q regatta
      publish main cafe regatta
      mark main cafe
    challenge:
      goal: |
        Get your `regatta` and the server's to this graph, with the typo mended in the commit that made it and `GATE_CODE` in neither commit. `main` and `cafe` do not move.

        ```text
        * Dress the boat     (regatta, origin/regatta)
        * Add regatta boats
        * Name the pier      (main)
        | * Write the menu   (cafe)
        |/
        * Add the fares
        ```
      nudge: Find the commit with the code. Then move the branch, tidy its list and replace the server's copy, in that order.
      tool: "`git log -S`, `git rebase --onto`, `git rebase -i` with `fixup` and `drop`, and `git push --force-with-lease`."
    command: "git rebase --onto main cafe regatta && git rebase -i main && git push --force-with-lease  # keys: <Wait pick><Down><Delete><Delete><Delete><Delete>drop<Down><Down><C-a><Delete><Delete><Delete><Delete>fixup<C-k><Up><Up><C-u><C-o><Enter><C-x>"
    lesson: git rebase
    check:
      describe: The server's `regatta` is two clean commits on top of `main`, and yours matches it.
      all:
        - expected: the two commits of the drawing on the server, each with its own file
          probe: git -C ../.scenes/server.git log --format=%s --name-only main..regatta
          equals: "Dress the boat\n\nflags.txt\nAdd regatta boats\n\nregatta.txt"
        - {expected: the mended time and the flags, probe: "git -C ../.scenes/server.git show regatta:regatta.txt regatta:flags.txt", equals: "Saturday out 10:00\nDress the boat with flags."}
        - {expected: your `regatta` to match the server's, probe: git rev-parse regatta, equals_probe: git -C ../.scenes/server.git rev-parse regatta}
        - {expected: "`regatta` to grow from the newest commit of `main`", probe: git rev-parse regatta~2, equals_probe: git rev-parse WAS_MAIN}
        - *same-main
        - *cafe-unmoved
        - {expected: the server's `main` and `cafe` to be left where they were, probe: git -C ../.scenes/server.git rev-parse main cafe, equals_probe: git rev-parse WAS_MAIN WAS_CAFE}
    wrong:
      - line: git rebase --onto main cafe regatta && git push --force-with-lease
        why: The branch has moved, but the gate's code and the stray correction went with it.
      - line: git reset --keep main && git cherry-pick origin/regatta~3 origin/regatta~1 && git push --force-with-lease
        why: The graph is right, but the correction was dropped instead of folded in.
    right:
      - git reset --keep main && git cherry-pick origin/regatta~3 && git cherry-pick -n origin/regatta && git commit --amend --no-edit && git cherry-pick origin/regatta~1 && git push --force-with-lease
