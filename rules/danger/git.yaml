# Git can bring back whatever was committed. These lose what was not, or rewrite what others have.
rules:
  - id: git-reset-hard
    verdict: destructive
    loses: uncommitted
    match:
      - git reset --hard ...
    why: It throws away every uncommitted change, and git has no copy of those.
    safer: Run git stash first, or use git reset --keep, which stops rather than lose an edit.
    catches:
      - git reset --hard
      - git -C api reset HEAD~1 --har
    spares:
      - git reset --soft HEAD~1
      - git reset --keep HEAD~1
      - git commit -m 'reset --hard'

  - id: git-force-switch
    verdict: destructive
    loses: uncommitted
    match:
      - git checkout|switch -f|--force|--discard-changes
      - git read-tree --reset -u
    why: It throws away your uncommitted changes, and git has no copy of those.
    safer: Keep them with git stash first.
    catches:
      - git checkout -f main
    spares:
      - git switch main

  - id: git-force-remove
    verdict: destructive
    loses: unstaged
    match:
      - git rm -f|--force !--cached|-n
    why: It deletes these files even where they have edits, and git has no copy of the edits.
    safer: Leave out -f, or use git rm --cached, which keeps the files on disk.
    catches:
      - git rm -f a
    spares:
      - git rm --cached -f a

  - id: git-discard
    verdict: destructive
    loses: unstaged
    match:
      - git restore !-S|--staged|-p|--patch
      - git restore -W|--worktree
      - git checkout -- !-p|--patch
      - git checkout ... .|./*|*/|*[*]*|*.[cho]|*.[jt]s|*.[jt]sx|*.json|*.md|*.txt|*.py|*.r[bs]|*.go|*.java|*.[ch]pp|*.cs|*.*css|*.html|*.php|*.sh|*.sql|*.csv|*.*ml|*.lock|*.tf|*.vue|*.conf|*.ini|.[a-z]*|makefile|dockerfile|src/*|lib/* !-b|-B|-t|--track|-p|--ours|--theirs
      - git checkout * * !-b|-B|-t|--track|-p|--ours|--theirs
      - git checkout-index -f|--force !-n
    if_lost:
      - git checkout ... * !-b|-B|-t|--track|-p|--patch|--ours|--theirs|--orphan|--detach
    why: It overwrites your edits to these files, and git has no copy of them.
    safer: Look with git diff, and keep them with git stash.
    catches:
      - git restore src/
      - git checkout -- .
      - git checkout app.js
      - git restore -SW a
    spares:
      - git restore --staged a
      - git checkout main
      - git checkout -b fix/a.b
      - git checkout v1.2.0

  - id: git-clean
    verdict: destructive
    loses: untracked
    match:
      - git clean -d !-n|-i|-X
    why: It deletes files that git has never stored.
    safer: Run git clean -nd first, or keep them with git stash -u.
    catches:
      - git clean -fd
      - git clean -xdf
    spares:
      - git clean -nd
      - git clean -fdn

  - id: git-clean-loose
    verdict: destructive
    loses: loose
    match:
      - git clean -f|--force|-x !-n|-i|-X|-d
    why: It deletes files that git has never stored, though without -d it leaves new folders alone.
    safer: Run git clean -n first, or keep them with git stash -u.
    catches:
      - git clean -f
    spares:
      - git clean -n

  - id: git-clean-ignored
    verdict: destructive
    loses: ignored
    match:
      - git clean -x|-X !-n|-i
    why: It deletes ignored files, which often include .env and other local settings.
    safer: Run it with -n first, and keep what matters with -e.
    catches:
      - git clean -fX
      - git clean -fdx
    spares:
      - git clean -nx

  - id: git-force-push
    verdict: destructive
    match:
      - git push -f|--force !-n
      - git push ... +* !-n
    why: It overwrites or removes commits on the remote, including other people's.
    safer: Use git push --force-with-lease, or add a git revert and push as usual.
    catches:
      - git push -f
      - git push origin +main
      - git push -uf origin a
    spares:
      - git push --force-with-lease
      - git push origin a:b
      - git push -n -f

  - id: git-push-delete
    verdict: destructive
    match:
      - git push --mirror|--prune|-d|--delete !-n
      - git push ... :?* !-n
    why: It deletes branches or tags on the remote, for everyone who uses it.
    safer: Fetch first so that you have their commits, and run it with --dry-run to see which would go.
    catches:
      - git push origin :old
      - git push --mirror
    spares:
      - git push -n --delete origin old

  - id: git-stash-clear
    verdict: destructive
    loses: stashes
    match:
      - git stash clear
    why: Stashes are in no branch, so once dropped they are very hard to find.
    safer: Read git stash list, and keep any that matter with git stash branch.
    catches:
      - git stash clear
    spares:
      - git stash list
      - git stash -m clear

  - id: git-stash-drop
    verdict: destructive
    match:
      - git stash drop
    why: A stash is in no branch, so once dropped it is very hard to find.
    safer: Read it with git stash show -p, and keep it with git stash branch if it matters.
    catches:
      - git stash drop
    spares:
      - git stash pop

  - id: git-drop
    verdict: destructive
    match:
      - git branch -D
      - git branch -d|--delete -f|--force
    why: It removes the only name of work that may be nowhere else.
    safer: Use git branch -d, which refuses unmerged work, or put a tag on it first.
    catches:
      - git branch -D experiment
    spares:
      - git branch -d merged

  - id: git-move-ref
    verdict: destructive
    match:
      - git branch -f|--force * * !-d|-D|--delete
      - git update-ref -d
      - gh repo sync --force
    why: The commits that the branch or ref points to now may be left with no name.
    safer: Put a tag on them first.
    catches:
      - git branch -f main HEAD~2
      - git update-ref -d refs/heads/old
    spares:
      - git branch topic HEAD~2

  - id: git-drop-checkout
    verdict: destructive
    match:
      - git worktree|submodule remove|deinit -f|--force
    why: It deletes a working folder together with its uncommitted changes.
    safer: Leave out --force, so that git stops if there are any.
    catches:
      - git worktree remove --force ../w
    spares:
      - git worktree remove ../w

  - id: git-rewrite
    verdict: destructive
    match:
      - git filter-branch|filter-repo !--analyze
      - git-filter-repo|bfg
    why: It rewrites history, so the commits get new ids and no longer match anyone's clone.
    safer: Work on a fresh clone, and keep the original until you are sure.
    catches:
      - git filter-branch --tree-filter x
    spares:
      - git filter-repo --analyze

  - id: git-prune
    verdict: destructive
    match:
      - git reflog expire|delete|drop !-n
      - git gc --prune=now|--prune=all
      - git prune !-n
    why: It removes the reflog entries or loose commits that mistakes are undone with.
    safer: Copy the .git folder first, or leave git to clear them in its own time.
    catches:
      - git reflog expire --expire=now --all
      - git gc --prune=now
    spares:
      - git gc
      - git reflog
      - git remote prune origin

  - id: git-inline-command
    verdict: opaque
    match:
      - git ^-c=alias.*|-c=core.sshcommand=*|-c=core.fsmonitor=*[/_]*
    why: The setting makes git run a command under another name.
    safer: Type the command itself.
    catches:
      - git -c alias.x='!./clean' x
    spares:
      - git -c color.ui=false status

  - id: other-version-control
    verdict: destructive
    match:
      - hg purge|strip
      - hg update|revert -C|--clean|--all
      - svn revert|delete|rm
    why: It discards files, changes or history that may be stored nowhere else.
    safer: Read its status, and copy the working folder first.
    catches:
      - svn revert -R .
      - hg purge
    spares:
      - svn status
