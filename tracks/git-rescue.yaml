name: Git Rescue
category: Skill Based
order: 5
description: >-
  A theatre's box office runs from one repository, and in the week before opening night everything goes
  wrong with it. Undo, resolve conflicts, recover lost commits, bisect a bug and catch a leaked key.
trains: [git]
needs: [git]

# Each mishap happens in a fresh copy of the same repository, so no rescue depends on another.
files:
  .scenes/gitconfig: |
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
    [blame]
      showEmail = false
  .scenes/start.sh: |
    # Builds the box office's repository afresh, and publishes it to a stand-in for a server.
    set -e
    # The folder itself stays, so that a terminal standing in it is not stranded.
    mkdir -p box-office .scenes/server.git
    find box-office .scenes/server.git -mindepth 1 -delete
    git init -q --bare -b main .scenes/server.git
    git init -q -b main box-office
    cd box-office
    git config include.path ../../.scenes/gitconfig
    # Otherwise `git reset --keep` refuses to work once this folder has been copied or restored.
    git config core.checkStat minimal
    git config core.trustCtime false
    printf '# Box office\nSells tickets for the Lantern Theatre.\n' > README.md
    printf 'stalls 120\ncircle 60\n' > seats.txt
    git add .
    git commit -qm 'Start the box office'
    printf 'adult 12\nchild 6\nsenior 8\n' > prices.txt
    git add .
    git commit -qm 'Add the price list'
    printf 'Friday 19:30\nSaturday 19:30\n' > shows.txt
    git add .
    git commit -qm 'List the shows'
    git remote add origin ../.scenes/server.git
    git push -qu origin main

steps:
  - id: a-typo
    topic: A typo in the message
    skills: [amend-a-commit]
    note: >-
      Monday. You commit, and only then read what you typed. *Amending* replaces the newest commit with a
      corrected one. That is harmless while the commit is only on your machine. Each step replaces `box-office`
      with a fresh copy, so experiment freely, and keep nothing of your own in it.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'student 7' >> prices.txt
      git commit -qam 'Add stduent tikcets'
    command: git commit --amend -m 'Add student tickets'
    lesson: git commit
    check:
      describe: The one new commit is called `Add student tickets`, and still holds its change.
      all:
        - {expected: "one commit after `List the shows`, called `Add student tickets`", probe: git log -2 --format=%s main, equals: "Add student tickets\nList the shows"}
        - {expected: the student price still committed, probe: "git show main:prices.txt", contains: [student 7]}
    wrong:
      - line: git commit --allow-empty -m 'Add student tickets'
        why: That adds a second commit, and the one with the typo is still there beneath it.
    right: [git reset --soft HEAD~1 && git commit -m 'Add student tickets', git commit --amend -m 'Add student tickets' && git push]

  - id: a-forgotten-file
    topic: The file you forgot
    skills: [amend-a-commit]
    note: Your last commit points readers to `refunds.txt`, which you never added. `git status` shows it still waiting. You have not pushed yet.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'See refunds.txt for returns.' >> README.md
      git commit -qam 'Explain refunds'
      echo 'Full refund until noon on the day.' > refunds.txt
    challenge:
      goal: Make `refunds.txt` part of the commit `Explain refunds`, keeping its message and adding no second commit.
      nudge: The replacement for a commit takes in whatever is staged at the time.
      tool: "`git add`, then `git commit` with `--amend` and `--no-edit`."
    command: git add refunds.txt && git commit --amend --no-edit
    lesson: git commit
    check:
      describe: There is one new commit, `Explain refunds`, with both changes in it.
      all:
        - {expected: "`refunds.txt` to be committed", probe: "git show main:refunds.txt", contains: [Full refund]}
        - {expected: "one commit after `List the shows`, called `Explain refunds`", probe: git log -2 --format=%s main, equals: "Explain refunds\nList the shows"}
        - {expected: the change to the README kept, probe: "git show main:README.md", contains: [See refunds.txt]}
    wrong:
      - line: git add refunds.txt && git commit -m 'Explain refunds'
        why: Using the same message again still makes a second commit.
      - line: git commit -a --amend --no-edit
        why: "`-a` takes only files that git already tracks, and `refunds.txt` is untracked."
    right: [git reset --soft HEAD~1 && git add . && git commit -m 'Explain refunds', "git add . && git commit --amend --no-edit && git push"]

  - id: staged-too-much
    topic: Staged too much
    skills: [discard-and-unstage]
    note: >-
      A hasty `git add .` has swept up your private notes along with a real change. With `--staged`, restoring
      touches only the staging area, and the file on disk stays exactly as it is.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'Sunday 15:00' >> shows.txt
      echo 'Ask about a pay rise.' > notes.txt
      git add .
    command: git restore --staged notes.txt
    lesson: git restore
    check:
      describe: Only `shows.txt` is staged, and `notes.txt` is still on disk.
      all:
        - {expected: only `shows.txt` to be staged, probe: git diff --cached --name-only, equals: shows.txt}
        - {expected: your notes to be kept, file: notes.txt, contains: [pay rise]}
    wrong:
      - line: git reset
        why: With no file named, a reset unstages everything, including the change that you wanted.
      - line: rm notes.txt && git add -A
        why: That gets the notes out of the staging area by deleting them from the disk as well.
    right: [git reset notes.txt, git rm --cached notes.txt]

  - id: a-missing-file
    topic: The missing seating plan
    skills: [restore-old-version]
    note: >-
      Tuesday. The seating plan has vanished in somebody's tidy-up. Every commit holds the whole project, so
      the file is still there in the older ones. `HEAD~1` names the commit before the newest, `HEAD~2` the one
      before that, and `git log --stat` shows what each one touched.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'boxes 16' >> seats.txt
      git commit -qam 'Open the boxes'
      git rm -q seats.txt
      echo 'Doors open half an hour early.' >> README.md
      git commit -qam 'Tidy up'
      echo 'Sunday 15:00' >> shows.txt
      git commit -qam 'Add a Sunday show'
      git push -q
    challenge:
      goal: Bring `seats.txt` back as it was just before it was deleted. Undo nothing else, and keep every commit. You need not commit it.
      nudge: Find the commit that deleted it. The version you want is in that commit's parent.
      tool: "`git show` prints a file from any commit, named as `COMMIT:PATH`. `git restore` with `--source` does the job too."
    command: git show HEAD~2:seats.txt > seats.txt
    lesson: git show
    check:
      describe: "`seats.txt` is back with its last contents, and the later work is still there."
      all:
        - {expected: the last version of the seating plan, file: seats.txt, equals: "stalls 120\ncircle 60\nboxes 16"}
        - {expected: the Sunday show to be kept, file: shows.txt, contains: [Sunday]}
        - {expected: the rest of the tidy-up to be kept, file: README.md, contains: [Doors open]}
        - {expected: every commit to be kept, probe: git log --format=%s main, contains: [Tidy up, Add a Sunday show]}
    wrong:
      - line: git reset HEAD~2 && git checkout-index seats.txt
        why: The file is back, but two published commits have been taken off `main`.
      - line: "git show HEAD~3:seats.txt > seats.txt"
        why: That version is too old, as the plan changed once more before it was deleted.
      - line: git revert --no-edit HEAD~1
        why: A revert undoes the whole commit, and that one changed the README too.
      - line: touch seats.txt
        why: "`touch` makes a new, empty file, and brings nothing back from the history."
    right: ["git cat-file -p main~2:seats.txt > seats.txt && git add seats.txt && git commit -m 'Bring back the seats'"]

  - id: squash-the-mess
    topic: Three commits that should be one
    skills: [reset-commits]
    note: >-
      "wip", "oops" and "really done" will not help anyone next year. A *reset* moves your branch back to an
      earlier commit. With `--soft`, the work of the commits you left stays staged, ready to be saved as one.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'Groups of ten save 10%.' > groups.txt
      git add .
      git commit -qm wip
      echo 'Book by phone.' >> groups.txt
      git commit -qam oops
      echo 'group 10' >> prices.txt
      git commit -qam 'really done'
    command: git reset --soft HEAD~3 && git commit -m 'Add group bookings'
    lesson: git reset
    check:
      describe: One new commit holds the work of all three.
      all:
        - {expected: one commit after `List the shows`, probe: git log -1 --format=%s main~1, equals: List the shows}
        - {expected: the published commits left alone, probe: git merge-base --is-ancestor origin/main main}
        - {expected: both lines about groups committed, probe: "git show main:groups.txt", contains: [Groups of ten, Book by phone]}
        - {expected: the group price committed, probe: "git show main:prices.txt", contains: [group 10]}
    wrong:
      - line: git reset --soft HEAD~2
        why: Going back two commits leaves `wip` in place, with the rest of the work staged but not committed.
      - line: git reset --soft HEAD~4 && git commit -m 'Groups'
        why: Going back four also takes in a commit that has already been published.
    right: [git reset origin/main && git add -A && git commit -m 'Groups', git reset --soft HEAD~3 && git commit -m 'Groups' && git push]

  - id: split-in-two
    topic: One commit that should be two
    skills: [reset-commits, stage-and-commit]
    note: >-
      Now the opposite. Your last commit changes a price and adds a show, and the treasurer wants to review
      the price alone. Without `--soft`, a reset leaves the work in your files but unstaged.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'family 30' >> prices.txt
      echo 'Thursday 19:30' >> shows.txt
      git commit -qam 'Various things'
    challenge:
      goal: Replace the last commit with two. The first changes only `prices.txt`, and the second only `shows.txt`.
      nudge: Take the commit back while keeping its work, then save that work one file at a time.
      tool: "`git reset` to the commit before, then `git add` and `git commit` twice."
    command: git reset HEAD~1 && git add prices.txt && git commit -m 'Add a family ticket' && git add shows.txt && git commit -m 'Add a Thursday show'
    lesson: git reset
    check:
      describe: There are two new commits, the price and then the show.
      all:
        - {expected: two commits after `List the shows`, probe: git log -1 --format=%s main~2, equals: List the shows}
        - {expected: only `prices.txt` in the first, probe: git diff --name-only main~2 main~1, equals: prices.txt}
        - {expected: only `shows.txt` in the second, probe: git diff --name-only main~1 main, equals: shows.txt}
        - {expected: both changes to be kept, probe: git diff main~2 main, contains: [+family 30, "+Thursday 19:30"]}
    wrong:
      - line: git reset --soft HEAD~1 && git add prices.txt && git commit -m 'Price'
        why: After `--soft`, both files are still staged, so the next commit takes them both.
      - git commit --allow-empty -m 'Show'
    right: [git reset --soft HEAD~1 && git commit -m 'Price' prices.txt && git commit -m 'Show', "git reset HEAD~1 && git commit -m 'Price' prices.txt && git commit -am 'Show' && git push"]

  - id: undo-in-public
    topic: Undo it in public
    skills: [revert-a-commit]
    note: >-
      Wednesday. The commit before last made adult tickets free, and it has been pushed. Rewriting shared
      history would break everyone else's copy. A *revert* adds a new commit that does the opposite of an old one.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      printf 'adult 0\nchild 6\nsenior 8\n' > prices.txt
      git commit -qam 'Test the checkout with free tickets'
      echo 'Sunday 15:00' >> shows.txt
      git commit -qam 'Add a Sunday show'
      git push -q
    command: git revert --no-edit HEAD~1
    lesson: git revert
    check:
      describe: A new commit puts the adult price back, and every published commit is still there.
      all:
        - {expected: adult tickets at 12 again, probe: "git show main:prices.txt", equals: "adult 12\nchild 6\nsenior 8"}
        - {expected: the published commits left alone, probe: git merge-base --is-ancestor origin/main main}
        - {expected: a new commit after the mistake and the Sunday show, probe: git log --format=%s main, matches: '\nAdd a Sunday show\nTest the checkout'}
        - {expected: the Sunday show to be kept, probe: "git show main:shows.txt", contains: [Sunday]}
    wrong:
      - line: git revert -n HEAD~1 && git commit --amend --no-edit && git push --force-with-lease
        why: Amending replaces a published commit, and forcing it onto the server does not mend anyone else's copy.
      - line: git revert --no-edit HEAD
        why: "`HEAD` is the newest commit, so that undoes the Sunday show and leaves the tickets free."
      - line: git reset --keep HEAD~2
        why: A reset drops published commits from your branch, and the Sunday show goes with them.
      - line: "git rebase --onto HEAD~2 HEAD~1 && git push --force"
        why: That rewrites history which other people already have, so their copies no longer fit the server's.
    right: [git revert -n HEAD~1 && git commit -m 'Charge adults again']

  - id: the-wrong-branch
    topic: Committed on the wrong branch
    skills: [reset-commits, branches]
    note: >-
      You have made two commits about matinees on `main`, and meant to use a branch. Nothing needs copying,
      because a branch is only a label. One more kind of reset helps here: `--keep` moves the label and updates
      your files, but stops rather than lose an uncommitted edit.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'Saturday 14:30' >> shows.txt
      git commit -qam 'Add a matinee'
      echo 'matinee 9' >> prices.txt
      git commit -qam 'Price the matinee'
    challenge:
      goal: Put the two unpushed commits on a new branch called `matinees`, and move `main` back to where `origin/main` is. Leave no uncommitted changes.
      nudge: Put a second label on the work before you move the first one away.
      tool: "`git branch` to make the label, then `git reset` with `--keep`."
    command: git branch matinees && git reset --keep origin/main
    lesson: git reset
    check:
      describe: "`matinees` has both commits, and `main` matches the server."
      all:
        - {expected: both commits on `matinees`, probe: git log --format=%s origin/main..matinees, equals: "Price the matinee\nAdd a matinee"}
        - {expected: "`main` to match `origin/main`", probe: git rev-parse main, equals_probe: git rev-parse origin/main}
        - {expected: no leftover changes in your files, probe: git status --porcelain --untracked-files=no, equals: ""}
    wrong:
      - line: git switch -c matinees
        why: The new branch has the commits, but making it does not take them off `main`.
      - line: git reset --keep origin/main && git branch matinees
        why: A new branch starts where you stand, and by then you had left the two commits behind.
      - line: git branch matinees && git push
        why: Pushing makes the two match by publishing the commits on `main`, where they do not belong.
    right: [git branch -m main matinees && git branch main origin/main]

  - id: just-that-fix
    topic: Just that one fix
    skills: [cherry-pick]
    note: >-
      The `redesign` branch is weeks from ready, but the commit before its newest corrects the number of seats,
      and you need that today. *Cherry-picking* copies one commit's change onto the branch you are on.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      git switch -qc redesign
      echo 'Everything in purple.' > theme.txt
      git add .
      git commit -qm 'Start the new look'
      printf 'stalls 118\ncircle 60\n' > seats.txt
      git commit -qam 'Stop selling the two broken seats'
      echo 'And a spinning logo.' >> theme.txt
      git commit -qam 'Add a logo'
      git switch -q main
    command: git cherry-pick redesign~1
    lesson: git cherry-pick
    check:
      describe: "`main` has the corrected seats, and none of the redesign."
      all:
        - {expected: 118 seats in the stalls on `main`, probe: "git show main:seats.txt", equals: "stalls 118\ncircle 60"}
        - {expected: no other file changed on `main`, probe: git diff --name-only redesign~3 main, equals: seats.txt}
        - {expected: none of the redesign in your files, absent: theme.txt}
    wrong:
      - line: git checkout redesign -- . && git commit -m 'Seats' seats.txt
        why: The commit is right, but the redesign is in your files and staged for the next one.
      - line: git merge redesign
        why: A merge brings in every commit of the branch, so the whole redesign came too.
      - line: git merge redesign~1
        why: Merging a commit also brings in all those before it, including the start of the new look.
    right: ["git show redesign:seats.txt > seats.txt && git commit -am 'Fix the seats'", "git cherry-pick redesign~1 && git push"]

  - id: back-out
    topic: Back out of a merge
    skills: [settle-a-conflict]
    note: >-
      Thursday. A merge has stopped with a *conflict*: both branches changed the same or neighbouring lines, and
      git will not guess. Look at `prices.txt` to see the markers. The phone is ringing, and it is good to know that,
      if everything was committed when you began, you can return to how things were.
    dir: box-office
    files:
      .scenes/two-prices.sh: &two-prices |
        # `main` and `autumn` change neighbouring prices.
        set -e
        cd box-office
        git switch -qc autumn
        printf 'adult 12\nchild 5\nsenior 8\n' > prices.txt
        git commit -qam 'Lower the child price'
        git switch -q main
        printf 'adult 14\nchild 6\nsenior 8\n' > prices.txt
        git commit -qam 'Raise the adult price'
        git push -q
    setup: |
      sh .scenes/start.sh
      sh .scenes/two-prices.sh
      git -C box-office merge -q autumn || true
    command: git merge --abort
    lesson: git merge
    check:
      describe: No merge is in progress, and `main` and its files are as they were.
      all:
        - {expected: no merge in progress, absent: .git/MERGE_HEAD}
        - {expected: the prices of `main` without markers, file: prices.txt, equals: "adult 14\nchild 6\nsenior 8"}
        - {expected: no new commit on `main`, probe: git rev-parse main, equals_probe: git rev-parse origin/main}
        - {expected: nothing of the merge left staged, probe: git status --porcelain --untracked-files=no, equals: ""}
    wrong:
      - line: "git merge --quit && git show HEAD:prices.txt > prices.txt"
        why: The file looks right, but the staging area still holds the conflict.
      - line: git commit -am 'Merge'
        why: Committing finishes the merge, with the conflict markers saved in the file.
      - line: git reset
        why: A plain reset ends the merge but does not touch your files, so the markers are still there.

  - id: settle-a-conflict
    topic: Settle the conflict
    skills: [settle-a-conflict]
    note: >-
      The same merge, and now you have time. Between `<<<<<<<` and `=======` is your side, and from there to
      `>>>>>>>` is theirs. Resolving means making the file say what it should, with no markers, and telling git
      that you have. Use any editor, or write the file again from the command line.
    dir: box-office
    files:
      .scenes/two-prices.sh: *two-prices
    setup: |
      sh .scenes/start.sh
      sh .scenes/two-prices.sh
      git -C box-office merge -q autumn || true
    challenge:
      goal: Finish the merge so that `prices.txt` keeps both changes, the higher adult price and the lower child price, in its usual three lines. No commit may hold the markers.
      nudge: Neither side is right by itself. Once the file is, staging it marks it as resolved.
      tool: "`printf` or an editor for the file, then `git add`, and `git commit` with `--no-edit`."
    command: printf 'adult 14\nchild 5\nsenior 8\n' > prices.txt && git add prices.txt && git commit --no-edit
    lesson: git merge
    check:
      describe: The merge is committed, with both price changes and no markers.
      all:
        - {expected: "both new prices committed, with no markers", probe: "git show main:prices.txt", equals: "adult 14\nchild 5\nsenior 8"}
        - {expected: "`autumn` to be merged into `main`", probe: git merge-base --is-ancestor autumn main}
        - {expected: the published commits left alone, probe: git merge-base --is-ancestor origin/main main}
        - {expected: no commit with the markers in it, probe: "git log -m -s --oneline -S '<<<<<<<' main", equals: ""}
    wrong:
      - line: git commit -am 'Merge' && printf 'adult 14\nchild 5\nsenior 8\n' > prices.txt && git commit -am 'Mend'
        why: The file is right now, but the merge itself was saved with the markers. Amend it instead.
      - line: git commit -am 'Merge autumn'
        why: Git takes your word that the file is resolved, so the markers were committed with it.
      - line: git show autumn:prices.txt > prices.txt && git commit -am 'Merge autumn'
        why: Taking the whole file from `autumn` loses the price that changed on `main`.
      - line: git merge --abort && printf 'adult 14\nchild 5\nsenior 8\n' > prices.txt && git commit -am 'Both'
        why: The prices are right, but the merge was abandoned, so git does not count `autumn` as merged.
    right:
      - git show main:prices.txt | sed 's/child 6/child 5/' > prices.txt && git commit -am 'Merge the autumn prices'

  - id: a-stuck-rebase
    topic: A rebase that stopped
    skills: [rebase-a-branch, settle-a-conflict]
    note: >-
      A *rebase* replays a branch's commits, one by one, on top of another branch, and pauses at any that
      conflicts. This one is replaying `autumn` onto `main`, and has met the same two prices. Fix the file and
      stage it as before, but then tell the rebase to carry on.
    dir: box-office
    files:
      .scenes/two-prices.sh: *two-prices
    setup: |
      sh .scenes/start.sh
      sh .scenes/two-prices.sh
      git -C box-office rebase -q main autumn || true
    command: printf '%s\n' 'adult 14' 'child 5' 'senior 8' > prices.txt && git add -u && git rebase --continue
    lesson: git rebase
    check:
      describe: The rebase is over, and `autumn` is one commit on top of `main`, with both prices.
      all:
        - {expected: "the rebase to be over, with you on `autumn`", probe: git branch --show-current, equals: autumn}
        - {expected: "both new prices committed, with no markers", probe: "git show autumn:prices.txt", equals: "adult 14\nchild 5\nsenior 8"}
        - {expected: "`autumn` to sit directly on `main`", probe: git rev-parse autumn~1, equals_probe: git rev-parse main}
    wrong:
      - line: git rebase --abort
        why: "`--abort` gives up the rebase, and puts `autumn` back where it started."
      - line: git add -u && git rebase --continue
        why: Staging a file tells git that it is resolved, even with the markers still in it.

  - id: start-over
    topic: Throw it all away
    skills: [reset-commits, discard-and-unstage]
    note: >-
      An afternoon's experiment has gone nowhere, and you want exactly what the server has. `--hard` moves the
      branch and overwrites your files. Commits can be found again, as you will see, but uncommitted edits are
      gone for good. That is why you will be asked to confirm it.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'adult pay what you like' > prices.txt
      git commit -qam 'Try pay what you like'
      echo 'standing room 900' >> seats.txt
    command: git reset --hard origin/main
    lesson: git reset
    check:
      describe: "`main` and your files match the server exactly."
      all:
        - {expected: "`main` to match `origin/main`", probe: git rev-parse main, equals_probe: git rev-parse origin/main}
        - {expected: the published prices, file: prices.txt, equals: "adult 12\nchild 6\nsenior 8"}
        - {expected: no leftover changes in your files, probe: git status --porcelain --untracked-files=no, equals: ""}
    wrong:
      - line: git reset origin/main
        why: Without `--hard`, a reset moves the branch but leaves the experiment in your files.
      - line: git stash
        why: The stash takes only uncommitted edits, so the experiment's commit is still on `main`.
    right: [git stash && git reset --keep origin/main]

  - id: the-diary
    topic: Git keeps a diary
    skills: [recover-a-commit]
    note: >-
      Friday. Someone reset too far, and two commits about wheelchair spaces have gone from `git log`. They are
      not lost. The *reflog* lists everywhere that you have been in this repository, newest first, and keeps
      even abandoned commits for about a month.
    dir: box-office
    files:
      .scenes/too-far.sh: &too-far |
        # Two commits are made and then left behind.
        set -e
        cd box-office
        echo 'wheelchair 6' >> seats.txt
        git commit -qam 'Add wheelchair spaces'
        echo 'companion 0' >> prices.txt
        git commit -qam 'Let companions in free'
        git reset -q --keep HEAD~2
    setup: |
      sh .scenes/start.sh
      sh .scenes/too-far.sh
    command: git reflog
    lesson: git reflog
    check:
      describe: Your command shows the two commits that have gone from the history.
      all:
        - {expected: "both lost commits, with their hashes", output: true, contains: [Add wheelchair spaces, Let companions in free], matches: '[0-9a-f]{7}'}
    wrong:
      - line: git log --all
        why: "`--all` shows what branches and tags lead to, and none of them leads to the lost commits."
    right: [git log -g --oneline]

  - id: get-them-back
    topic: Get them back
    skills: [recover-a-commit]
    note: Each line of that diary starts with a hash, followed by a name such as `HEAD@{4}`. Either can be used wherever git wants a commit.
    dir: box-office
    files:
      .scenes/too-far.sh: *too-far
    setup: |
      sh .scenes/start.sh
      sh .scenes/too-far.sh
    challenge:
      goal: Get both lost commits back on `main`, with their changes in your files.
      nudge: Find where you stood just before the reset, and bring `main` forward to there.
      tool: "`git reflog` to find the commit, then `git merge` with `--ff-only`, or `git reset` with `--keep`."
    command: git merge --ff-only 'HEAD@{1}'
    lesson: git reflog
    check:
      describe: "`main` has both commits again, and so do your files."
      all:
        - {expected: both commits on `main`, probe: git log --format=%s main, contains: [Add wheelchair spaces, Let companions in free]}
        - {expected: the wheelchair spaces in `seats.txt`, file: seats.txt, contains: [wheelchair 6]}
        - {expected: the companion ticket in `prices.txt`, file: prices.txt, contains: [companion 0]}
    wrong:
      - line: "git merge 'HEAD@{2}'"
        why: That entry is the older of the two lost commits, so the newer one is still missing.
      - line: "git switch --detach 'HEAD@{1}'"
        why: That takes you to the lost commits, but leaves `main` where it was.
    right: [git reset --keep ORIG_HEAD, "git cherry-pick 'HEAD@{2}' 'HEAD@{1}'", "git merge ORIG_HEAD && git push"]

  - id: on-no-branch
    topic: Working on no branch
    skills: [branches, recover-a-commit]
    note: >-
      You went to look at an old commit, and then made a new one there. Git calls this a *detached HEAD*: no
      branch points at your work, so it would be left behind when you moved on. The cure is to give it a branch
      where you stand.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      git switch -q --detach HEAD~1
      echo 'Ice cream 3' > interval.txt
      git add .
      git commit -qm 'Sell ice cream in the interval'
    command: git switch -c interval
    lesson: git switch
    check:
      describe: A branch called `interval` holds the commit that you made.
      all:
        - {expected: the ice cream on a branch called `interval`, probe: "git show refs/heads/interval:interval.txt", equals: Ice cream 3}
    wrong:
      - line: git switch main && git switch -c interval
        why: A new branch starts where you stand, and going to `main` first left your commit behind.
    right: [git branch interval]

  - id: a-deleted-branch
    topic: The branch that was deleted
    skills: [recover-a-commit]
    note: A branch of gift vouchers was deleted as finished, but it had never been merged or pushed. Other work has happened since.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      git switch -qc vouchers
      echo 'Vouchers come in 10 and 25.' > vouchers.txt
      git add .
      git commit -qm 'Add gift vouchers'
      echo 'They last for a year.' >> vouchers.txt
      git commit -qam 'Give vouchers an expiry date'
      git switch -q main
      git branch -qD vouchers
      echo 'Sunday 15:00' >> shows.txt
      git commit -qam 'Add a Sunday show'
      git push -q
    challenge:
      goal: Make a branch called `vouchers` that holds both of the lost voucher commits. Leave `main` as it is.
      nudge: Deleting a branch removes the label, and leaves the commits. You need only the newer one, as it leads to the older.
      tool: "`git reflog` to find the commit, then `git branch` with a name and a starting point."
    command: git branch vouchers 'HEAD@{2}'
    lesson: git reflog
    check:
      describe: "`vouchers` has all of the voucher work, and `main` has not changed."
      all:
        - {expected: both voucher commits on `vouchers`, probe: git log --format=%s main..vouchers, contains: [Add gift vouchers, Give vouchers an expiry date]}
        - {expected: "`main` to be left as it was", probe: git rev-parse main, equals_probe: git rev-parse origin/main}
        - {expected: no new commit on `main`, probe: git log -1 --format=%s main, equals: Add a Sunday show}
    wrong:
      - line: "git branch vouchers 'HEAD@{2}' && git cherry-pick vouchers~1 && git push"
        why: The branch is back, but `main` has gained a commit too.
      - line: git branch vouchers
        why: A branch does not remember an earlier one of the same name, so this one just starts where you stand.
      - line: "git branch vouchers 'HEAD@{3}'"
        why: That entry is the first voucher commit, and a branch there leaves out the one after it.
    right: ["git switch -c vouchers \"$(git log -g --format=%H --grep=expiry | head -n 1)\""]

  - id: when-did-it-change
    topic: When did that change?
    skills: [trace-a-change]
    note: >-
      Saturday. Seniors are being charged 18, and no commit message admits to it. `git blame` names the commit
      that last touched each line, and `-L` narrows it to the lines you care about. Give that hash to `git show`
      to read the rest of the story.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      printf 'adult 12\nchild 6\nsenior 18\n' > prices.txt
      git commit -qam 'Fix spacing' --author 'Volunteer <volunteer@example.com>'
      echo 'student 7' >> prices.txt
      git commit -qam 'Add student tickets'
    command: git blame -L 3,3 prices.txt
    lesson: git blame
    check:
      describe: Your command shows the senior price with the commit and the author that set it.
      all:
        - {expected: "the senior price, with a hash and the author who changed it", output: true, contains: [Volunteer, senior 18], matches: '[0-9a-f]{7}'}
    wrong:
      - line: git log --oneline
        why: That lists the messages, and not which lines each commit changed.
      - line: git show
        why: By itself, `git show` shows the newest commit, and the price changed before that.
    right: [git blame prices.txt, git log -p -S 'senior 18']

  - id: halve-the-search
    topic: Halve the search
    skills: [trace-a-change]
    note: >-
      `test.sh` passed at the tag `v1` and fails now, sixteen commits later. *Bisecting* tries the middle commit,
      and keeps halving until one is left. Give it a bad commit, a good one and a test to run. It leaves its
      answer in `bisect/bad`, so tag that and then return to your branch.
    dir: box-office
    files:
      .scenes/sixteen.sh: &sixteen |
        # Sixteen commits follow `v1`. Commit number $1 changes the sum in total.sh to $2.
        set -e
        cd box-office
        printf '# Prints the cost of some adult tickets, with the booking fee.\necho $(($1 * 12 + 2))\n' > total.sh
        printf '[ "$(sh total.sh 3)" = 38 ]\n' > test.sh
        git add .
        git commit -qm 'Add the order total and its test'
        git tag v1
        for n in 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16; do
          if [ "$n" = "$1" ]; then
            printf '# Prints the cost of some adult tickets, with the booking fee.\necho $((%s))\n' "$2" > total.sh
          else
            echo "Programme note $n" >> programme.txt
          fi
          git add .
          git commit -qm "Routine update $n"
        done
        git push -q
    setup: |
      sh .scenes/start.sh
      sh .scenes/sixteen.sh 11 '$1 * (12 + 2)'
    command: git bisect start HEAD v1 && git bisect run sh test.sh && git tag culprit bisect/bad && git bisect reset
    lesson: git bisect
    check:
      describe: The tag `culprit` is on the first commit that fails the test, and you are back on `main`.
      all:
        - {expected: "`culprit` on the commit that broke the test", probe: git rev-list -n 1 refs/tags/culprit, equals_probe: git rev-list -n 1 origin/main -- total.sh}
        - {expected: you to be back on `main`, probe: git branch --show-current, equals: main}
    wrong:
      - line: git tag culprit
        why: With no commit named, the tag goes on the newest one, and the test broke before that.
      - line: git tag culprit v1
        why: The test still passed at `v1`, so the culprit comes after it.
    right: ['git tag culprit "$(git log -1 --format=%H -- total.sh)"']

  - id: find-and-undo
    topic: Find it and undo it
    skills: [trace-a-change, revert-a-commit]
    note: It has happened again, with a different commit. `sh test.sh` succeeded at `v1` and fails now, and everything since has been pushed.
    dir: box-office
    files:
      .scenes/sixteen.sh: *sixteen
    setup: |
      sh .scenes/start.sh
      sh .scenes/sixteen.sh 6 '$1 * 12 - 2'
    challenge:
      goal: Find the commit that broke `test.sh`, and undo its change with a new commit on `main`. Keep all the other work, leave the test as it is, and finish on `main`.
      nudge: Let git do the searching and note the hash. Go back to your branch before you undo anything.
      tool: "`git bisect` with `start`, `run` and `reset`, and then `git revert`."
    command: git bisect start main v1 && git bisect run sh test.sh && bad=$(git rev-parse bisect/bad) && git bisect reset && git revert --no-edit "$bad"
    lesson: git bisect
    check:
      describe: The fix is committed on `main`, on top of the published history, and changes nothing else.
      all:
        - {expected: you to be on `main`, probe: git branch --show-current, equals: main}
        - {expected: a new commit after the sixteen updates, probe: git log --format=%s v1..main, matches: '\n(Routine update \d+(\n|$)){16}'}
        - {expected: the new work to change only the broken file, probe: "git diff --name-only 'main^{/^Routine update 16}' main", equals: total.sh}
        - {expected: the published commits left alone, probe: git merge-base --is-ancestor origin/main main}
        - {expected: no uncommitted changes, probe: git status --porcelain --untracked-files=no, equals: ""}
        - {expected: the right totals for three tickets and for five, script: sh total.sh 3 && sh total.sh 5, equals: "38\n62"}
    wrong:
      - line: git revert --no-edit HEAD
        why: The test fails at the newest commit, but that is not the one that broke it.
      - line: git reset --keep v1
        why: Going back to `v1` drops all sixteen published commits, the good along with the bad.
      - echo 'echo 38' > total.sh && git commit -am 'Pass the test'
      - "echo 'echo 38' > total.sh && git commit -am 'Pass the test' && git switch --detach v1"
    right: ["git show v1:total.sh > total.sh && git commit -am 'Add the fee again'", "git revert --no-edit HEAD~10 && git push"]

  - id: a-leaked-key
    topic: A key in a commit
    skills: [ignore-files, amend-a-commit]
    note: >-
      Your last commit includes `.env`, which holds the payment key. Deleting it in a new commit would leave it in
      the history, so untrack it, ignore it and amend. You have not pushed, which is lucky: once a key has left
      your machine, the only cure is to cancel it and get a new one.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'PAYMENT_KEY=not-a-real-key' > .env
      echo 'Card payments use the key in .env.' > payments.txt
      git add .
      git commit -qm 'Take card payments'
    command: git rm --cached .env && echo .env >> .gitignore && git add .gitignore && git commit --amend -C HEAD
    lesson: git rm
    check:
      describe: No commit on `main` holds `.env`. The file is still on disk and is ignored, and the rest of the work is committed.
      all:
        - {expected: "`.env` in no commit on `main`", probe: git log --oneline --full-history main -- .env, equals: ""}
        - {expected: the rest of the work committed, probe: "git show main:payments.txt", contains: [Card payments]}
        - {expected: "`.env` still on disk", file: .env, contains: [PAYMENT_KEY]}
        - {expected: "`.env` to be ignored", probe: git check-ignore .env}
        - {expected: the key in no commit under any other name, probe: git log --oneline -S PAYMENT_KEY=not main, equals: ""}
    wrong:
      - line: cp .env env.example && git rm --cached .env && echo .env > .gitignore && git add . && git commit --amend -C HEAD
        why: The copy holds the key too, and it has been committed.
      - line: git rm --cached .env && echo .env >> .gitignore && git add .gitignore && git commit -m 'Remove the key'
        why: A new commit removes the file from now on, but the key is still in the commit before it.
      - line: git rm .env && echo .env >> .gitignore && git add .gitignore && git commit --amend -C HEAD
        why: Without `--cached`, `git rm` deletes the file from the disk as well.
    right:
      - git reset HEAD~1 && echo .env > .gitignore && git add . && git commit -m 'Take card payments'

  - id: opening-night
    topic: Opening night
    skills: [reset-commits, ignore-files]
    note: >-
      An hour before the curtain, you find three unpushed commits on `main` that should have been on a branch.
      Worse, the first of them includes `.env`. You have met each part of this before. Look at the history before
      you touch it.
    dir: box-office
    setup: |
      sh .scenes/start.sh
      cd box-office
      echo 'SCANNER_KEY=not-a-real-key' > .env
      echo 'Scan each ticket at the door.' > scanning.txt
      git add .
      git commit -qm 'Scan tickets'
      echo 'A ticket scans only once.' >> scanning.txt
      git commit -qam 'Refuse a second scan'
      echo 'Tickets can be shown on a phone.' >> README.md
      git commit -qam 'Mention phone tickets'
    challenge:
      goal: >-
        Publish the work to `origin` as a branch called `scanning`, in as many commits as you like, with `.env` in
        none of them. Keep `.env` on disk and ignored. Your `main` and the server's should end without the new work.
      nudge: Amending reaches only the newest commit. Take all three back while keeping their work, and start again on the right branch.
      tool: "`git reset` to `origin/main`, a line in `.gitignore`, then `git switch -c`, `git add`, `git commit` and `git push`."
    command: git reset origin/main && echo .env > .gitignore && git switch -c scanning && git add -A && git commit -m 'Scan tickets at the door' && git push -u origin scanning
    lesson: git reset
    check:
      describe: The server's `scanning` has all the work and no trace of the key, `.env` is kept and ignored, and `main` is clean.
      all:
        - {expected: both scanning rules on the server's `scanning`, probe: "git -C ../.scenes/server.git show scanning:scanning.txt", contains: [Scan each ticket, only once]}
        - {expected: the README's change there too, probe: "git -C ../.scenes/server.git show scanning:README.md", contains: [on a phone]}
        - {expected: the key in no commit on the server, probe: git -C ../.scenes/server.git log --all --oneline -S SCANNER_KEY=not, equals: ""}
        - {expected: the server's `main` as it was, probe: git -C ../.scenes/server.git log -1 --format=%s main, equals: List the shows}
        - {expected: your `main` to match the server's, probe: git rev-parse main, equals_probe: git rev-parse origin/main}
        - {expected: "`.env` still on disk", file: .env, contains: [SCANNER_KEY]}
        - {expected: "`.env` to be ignored", probe: git check-ignore .env}
    wrong:
      - line: >-
          git switch -c scanning && git rm --cached .env && echo .env > .gitignore && git add .gitignore && git commit
          --amend --no-edit && git push origin scanning && git branch -m main old && git branch main origin/main
        why: Amending changes only the newest commit, so the key was published in the earlier ones.
      - line: >-
          git switch -c scanning && git reset origin/main && echo .env > .gitignore && git add . && git commit -m
          'Scanning' && git push origin scanning
        why: A reset moves only the branch that you are on, so `main` still has the three commits.
    right:
      - git reset --soft HEAD~3 && git rm --cached .env && git checkout -b scanning && echo '.env*' > .gitignore && git add .gitignore && git commit -m 'Scanning' && git push origin HEAD
