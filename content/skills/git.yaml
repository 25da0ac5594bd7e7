area: Git
order: 5
skills:
  - id: start-a-repository
    can: Start a repository and set who you are
    after: [make-folders]
    lessons: [git init, git config]
  - id: read-status
    can: Tell what is changed, staged and untracked
    after: [start-a-repository]
    lessons: [git status]
  - id: stage-and-commit
    can: Commit exactly the files that you mean
    after: [read-status]
    lessons: [git add, git commit]
  - id: read-history
    can: Find a commit by its author, message or file
    after: [stage-and-commit]
    lessons: [git log]
  - id: see-changes
    can: See what changed, before or in a commit
    after: [stage-and-commit]
    lessons: [git diff, git show]
  - id: discard-and-unstage
    can: Throw an edit away, or take it out of the index
    after: [see-changes]
    lessons: [git restore]
  - id: ignore-files
    can: Keep files out of a repository
    after: [stage-and-commit, globs]
    lessons: [git rm]
  - id: move-tracked-files
    can: Rename or remove a tracked file
    after: [stage-and-commit]
    lessons: [git mv, git rm]
  - id: branches
    can: Make, switch and delete branches
    after: [stage-and-commit]
    lessons: [git switch, git branch]
  - id: merge-a-branch
    can: Merge one branch into another
    after: [branches]
    lessons: [git merge]
  - id: settle-a-conflict
    can: Settle a conflict, or back out of one
    after: [merge-a-branch, see-changes]
    lessons: [git merge]
  - id: stash-work
    can: Set work aside and bring it back
    after: [branches]
    lessons: [git stash]
  - id: clone-and-remotes
    can: Clone a repository and name its remotes
    after: [stage-and-commit]
    lessons: [git clone, git remote]
  - id: push-work
    can: Push a branch
    after: [clone-and-remotes, branches]
    lessons: [git push]
  - id: get-new-work
    can: Fetch and take in other people's commits
    after: [push-work, merge-a-branch]
    lessons: [git fetch, git pull]
  - id: tag-a-release
    can: Tag a commit
    after: [read-history]
    lessons: [git tag]
  - id: amend-a-commit
    can: Mend the last commit
    after: [stage-and-commit]
    lessons: [git commit]
  - id: reset-commits
    can: Take back or squash commits, keeping the work
    after: [amend-a-commit, read-history]
    lessons: [git reset]
  - id: revert-a-commit
    can: Undo a shared commit with a new one
    after: [read-history]
    lessons: [git revert]
  - id: cherry-pick
    can: Copy one commit to another branch
    after: [branches, read-history]
    lessons: [git cherry-pick]
  - id: rebase-a-branch
    can: Replay a branch on top of another
    after: [merge-a-branch]
    lessons: [git rebase]
  - id: restore-old-version
    can: Bring back a file as it was in an earlier commit
    after: [read-history, discard-and-unstage]
    lessons: [git restore, git show]
  - id: recover-a-commit
    can: Recover a commit after a reset or a deleted branch
    after: [reset-commits, branches]
    lessons: [git reflog]
  - id: trace-a-change
    can: Find the commit that changed a line or broke something
    after: [read-history, see-changes]
    lessons: [git blame, git bisect]
  - id: stage-hunks
    can: Commit part of a file's changes
    after: [see-changes]
    lessons: [git add]
  - id: edit-history
    can: Reword, drop, reorder and fold older commits
    after: [rebase-a-branch, amend-a-commit]
    lessons: [git rebase]
  - id: fix-up-a-commit
    can: Put a correction into the older commit that needed it
    after: [edit-history]
    lessons: [git commit, git rebase]
  - id: split-a-commit
    can: Split an older commit in two
    after: [edit-history, reset-commits, stage-hunks]
    lessons: [git rebase, git reset]
  - id: transplant-commits
    can: Move just a branch's own commits to another base
    after: [rebase-a-branch]
    lessons: [git rebase]
  - id: push-rewritten
    can: Replace a pushed branch without losing anyone's work
    after: [get-new-work, amend-a-commit, cherry-pick]
    lessons: [git push]
  - id: worktrees
    can: Work on two branches at once, in two folders
    after: [branches]
    lessons: [git worktree]
  - id: search-history
    can: Find the commits that added, changed or removed some text
    after: [read-history, see-changes]
    lessons: [git log]
