programs: [git, gh]
openers: [fatal, hint]

rules:
  - id: git-tag-exists
    skills: [tag-a-release]
    says:
      - tag '(?P<name>.+)' already exists
    cause: There is already a tag called {{ name }}.
    look: '`git show {{ name }}` shows the commit that it marks.'
    understand: A tag is meant to stay where it is, as others may have fetched it.
    fix: Pick another name, such as the next version.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git tag v1
        command: git tag v1
        exit: 128
        output: 'fatal: tag ''v1'' already exists'

  - id: git-tag-differs
    skills: [tag-a-release]
    says:
      - \[rejected\] +(?P<name>\S+) +-> \S+ +\((?:already exists|would clobber existing tag)\)
    cause: The tag {{ name }} already exists on both sides, on different commits.
    look: '`git ls-remote --tags origin` and `git show-ref --tags` show both.'
    understand: git will not silently move a published tag.
    fix: Agree which is right, or release under a new name.
    seen:
      - command: git push --tags
        not_run: it needs a remote
        output: '! [rejected]        v1 -> v1 (already exists)'

  - id: git-unstage-before-first-commit
    skills: [discard-and-unstage]
    says:
      - could not resolve '?HEAD
    typed: \brestore\b
    cause: There is no commit yet, so `git restore` has nothing to restore from.
    look: '`git status` says "No commits yet".'
    understand: Unstaging copies a file's entry from the last commit, and this repository has none.
    fix: To unstage it and keep the file, run `git reset -- {{ operands[1] or "FILE" }}`.
    seen:
      - setup: git init -q; touch a.txt; git add a.txt
        command: git restore --staged a.txt
        exit: 128
        output: 'fatal: could not resolve HEAD'

  - id: git-config-several-values
    skills: [start-a-repository]
    says:
      - cannot overwrite multiple values|(?P<key>\S+) has multiple values
    cause: '{% if key %}{{ key }}{% else %}That setting{% endif %} has several values already, so git does not know which to replace.'
    look: '`git config --show-origin --get-all {{ key or "KEY" }}` lists them.'
    understand: A setting may be listed more than once, as happens after `--add` or an edit by hand.
    fix: Add `--replace-all`, which drops all the old values and sets the one that you give.
    seen:
      - setup: git init -q; git config --add user.name A; git config --add user.name B
        command: git config user.name Ada
        exit: 5
        output: |-
          warning: user.name has multiple values
          error: cannot overwrite multiple values with a single value
                 Use a regexp, --add or --replace-all to change user.name.

  - id: git-changes-in-the-way
    skills: [stash-work]
    priority: late
    says:
      - '[Yy]our local changes would be overwritten|[Pp]lease commit (?:your changes )?or stash them|contains modified or untracked files|untracked working tree files would be removed|already exists, no checkout'
      - '[Yy]our local changes to the following files would be overwritten|[Ww]orking (?:tree|directory) (?:contains (?:unstaged|uncommitted) changes|is (?:dirty|not clean)|has modifications)'
    cause: You have uncommitted changes, which this would overwrite.
    look: '`git status` lists them.'
    understand: git stops where it would lose work that no commit holds.
    fix: Commit them, or move them out of the way first.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo b > b.txt; git add .; git commit -qm second; git switch -qc side HEAD~; echo c > a.txt; git add .
        command: git cherry-pick main
        exit: 128
        output: |-
          error: your local changes would be overwritten by cherry-pick.
          hint: commit your changes or stash them to proceed.
          fatal: cherry-pick failed
      - command: git flow init
        not_run: the message is from memory
        exit: 1
        output: 'fatal: Working tree contains unstaged changes. Aborting.'

  - id: git-step-is-empty
    skills: [rebase-a-branch]
    says:
      - No changes - did you forget|cherry-pick is now empty
    cause: 'The commit being applied is now empty: its changes are already here, or the resolved files were not staged.'
    look: '`git status` shows whether anything is waiting to be added.'
    understand: git stops rather than record a commit that changes nothing.
    fix: '`git add` what you resolved and continue. If there is nothing, pass over this commit with `--skip`.'
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git cherry-pick HEAD
        exit: 1
        output: |-
          The previous cherry-pick is now empty, possibly due to conflict resolution.
          If you wish to commit it anyway, use:

              git commit --allow-empty

          Otherwise, please use 'git cherry-pick --skip'

  - id: git-operation-under-way
    skills: [settle-a-conflict]
    says:
      - (?:cherry-pick|revert|rebase|am) is already in progress|in the middle of (?:an? )?(?:merge|rebase|cherry-pick|am)|cannot do a partial commit during|[Cc]annot switch branch while|Exiting because of (?:an )?unfinished merge
    cause: An earlier merge, rebase or cherry-pick is still in progress.
    look: '`git status` names it, and says how to go on.'
    understand: git does one such operation at a time.
    fix: Finish it with `--continue`. `--abort` goes back, and drops what you have resolved so far.
    seen:
      - command: git commit a.txt
        not_run: it needs a merge under way
        output: 'fatal: cannot do a partial commit during a merge.'

  - id: git-branch-in-worktree
    skills: [branches]
    says:
      - '''(?P<name>[^'']+)'' is already (?:checked out|used by worktree) at ''(?P<place>[^'']+)'''
    cause: '{{ name }} is already checked out in another worktree, {{ place }}.'
    look: '`git worktree list` shows them all.'
    understand: A branch can be checked out in one place at a time.
    fix: Work there, or start another branch from it.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git worktree add ../copy main
        exit: 128
        output: |-
          Preparing worktree (checking out 'main')
          fatal: 'main' is already used by worktree at '/home/learner/project'

  - id: git-branch-name-clash
    skills: [branches]
    says:
      - '''refs/heads/(?P<other>[^'']+)'' exists; cannot create ''refs/heads/(?P<name>[^'']+)'''
    cause: The branch {{ other }} exists, so there cannot also be one called {{ name }}.
    look: '`git branch` lists them.'
    understand: Branches are kept like files, and one name cannot be both a file and a folder.
    fix: Pick a name that does not overlap, with a hyphen in place of the slash.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git branch main/fix
        exit: 128
        output: 'fatal: cannot lock ref ''refs/heads/main/fix'': ''refs/heads/main'' exists; cannot create ''refs/heads/main/fix'''

  - id: git-path-not-in-commit
    skills: [restore-old-version]
    says:
      - '[Pp]ath ''(?P<name>[^'']+)'' (?:does not exist in|exists on disk, but not in) ''(?P<commit>[^'']+)''|no such path ''(?P<name_2>[^'']+)'' in (?P<commit_2>\S+)'
    cause: The commit {{ commit }} has no file {{ name }}.
    look: '`git ls-tree -r --name-only {{ commit }}` lists what it has.'
    understand: After a colon, a path starts from the top of the repository, and the file must have been committed by then.
    fix: Correct the path, or name a commit that has it.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git show HEAD:b.txt
        exit: 128
        output: 'fatal: path ''b.txt'' does not exist in ''HEAD'''

  - id: git-move-onto-file
    skills: [move-tracked-files]
    says:
      - destination exists, source=[^,]+, destination=(?P<name>.+)$
    cause: '{{ name }} already exists, so `git mv` would not overwrite it.'
    look: '`ls -l {{ name }}` shows it.'
    understand: Unlike `mv`, it refuses to replace a file.
    fix: Pick another name.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; touch b.txt
        command: git mv a.txt b.txt
        exit: 128
        output: 'fatal: destination exists, source=a.txt, destination=b.txt'

  - id: git-needs-paths
    skills: [discard-and-unstage]
    says:
      - you must specify path\(s\) to restore|No pathspec was given
    cause: git was not told which files to work on.
    look: '`git status` lists those that have changed.'
    understand: These commands can lose work, so they assume no file.
    fix: Name the file.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git restore
        exit: 128
        output: 'fatal: you must specify path(s) to restore'

  - id: git-reset-mode-with-path
    skills: [reset-commits]
    says:
      - Cannot do (?P<kind>hard|soft) reset with paths
    cause: '`--{{ kind }}` moves the whole branch, so it cannot be given a file.'
    look: '`git diff HEAD` shows what is uncommitted.'
    understand: With a path, `git reset` only unstages.
    fix: Drop the flag, which unstages the file and keeps its edits.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git reset --soft HEAD a.txt
        exit: 128
        output: 'fatal: Cannot do soft reset with paths.'

  - id: git-no-tags
    skills: [tag-a-release]
    says:
      - No names found, cannot describe|No annotated tags can describe
    cause: No annotated tag lies behind this commit, so git cannot describe it.
    look: '`git tag` lists the tags. A shallow clone may have none.'
    understand: '`git describe` counts from the nearest annotated tag.'
    fix: Add `--tags` or `--always`, or fetch the tags.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git describe
        exit: 128
        output: 'fatal: No names found, cannot describe anything.'

  - id: git-patch-does-not-apply
    says:
      - '(?P<name>[^\s:]+): patch does not apply|corrupt patch at line|No valid patches in input'
    cause: '{% if name %}The patch does not fit {{ name }} as it is now{% else %}The file is not a whole, valid patch{% endif %}.'
    look: '`git apply --check -v` on the patch shows what it looked for.'
    understand: A patch applies only where the lines round each change still match.
    fix: Get the patch again, or apply it to the commit that it was made from.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git apply a.txt
        exit: 128
        output: 'error: No valid patches in input (allow with "--allow-empty")'

  - id: git-bare
    says:
      - must be run in a work tree
    cause: 'There are no working files here: this is a bare repository, or the inside of `.git`.'
    look: '`pwd` shows where you are.'
    understand: Such a folder holds only the history.
    fix: Move to the folder that has your files, or clone this one.
    seen:
      - setup: git init -q --bare
        command: git status
        exit: 128
        output: 'fatal: this operation must be run in a work tree'

  - id: git-push-to-checked-out
    skills: [push-work]
    priority: early
    says:
      - refusing to update checked out branch
    cause: That branch is checked out in the other repository, so it refused the push.
    look: '`git remote -v` shows where it is.'
    understand: A push would leave its working files out of step with its history.
    fix: Push to another branch, or to a bare repository.
    seen:
      - command: git push
        not_run: it needs a remote
        output: 'remote: error: refusing to update checked out branch: refs/heads/main'

  - id: git-file-too-large
    skills: [push-work]
    priority: early
    says:
      - File (?P<name>.+) is [0-9.]+ MB; this exceeds
    cause: '{{ name }} is larger than the host allows.'
    look: '`git log --oneline -- {{ name }}` shows the commits that hold it.'
    understand: Deleting it in a later commit does not help, as the earlier one is pushed too.
    fix: Take it out of those commits, or keep it with Git LFS.
    seen:
      - command: git push
        not_run: it needs a host
        output: 'remote: error: File data.bin is 210.00 MB; this exceeds GitHub''s file size limit of 100.00 MB'

  - id: git-signing-failed
    says:
      - gpg failed to sign the data|failed to write commit object
    evidence:
      signing: find_all(output, "(?i:gpg|sign)")
    cause: git is set to sign commits, and the signing failed.
    look: '`git config --get user.signingkey` names the key.'
    understand: The key may be missing or expired, or its passphrase could not be asked for.
    fix: Put the key right, or commit this once with `--no-gpg-sign`.
    seen:
      - command: git commit -m menu
        not_run: it needs a broken key
        output: |-
          error: gpg failed to sign the data
          fatal: failed to write commit object

  - id: git-bisect-not-started
    skills: [trace-a-change]
    says:
      - You need to start by "git bisect start"
    cause: No bisection has been started.
    look: '`git status` says when one is under way.'
    understand: Marking commits good or bad only makes sense inside one.
    fix: Run `git bisect start` first.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git bisect good
        exit: 1
        output: You need to start by "git bisect start"

  - id: git-damaged
    says:
      - object file \S+ is empty|loose object \S+ .*is corrupt|index file (?:corrupt|smaller than expected)|bad signature 0x
    cause: A file inside `.git` is damaged.
    look: '`git fsck` lists what is affected.'
    understand: A crash, a full disk or a syncing service can cut such a file short.
    fix: Copy the whole folder first. Then clone afresh, and bring your working files across.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo x > .git/index
        command: git status
        exit: 128
        output: 'fatal: .git/index: index file smaller than expected'

  - id: git-named-hook-failed
    says:
      - (?P<hook>pre-commit|commit-msg|pre-push|pre-rebase) (?:script failed|hook (?:failed|exited with code [1-9]))
    cause: The repository's {{ hook }} hook failed, so git stopped.
    look: The hook's own output is above that line.
    understand: A hook is a script that git runs first, often tests or a linter.
    fix: Mend what the hook reports, then try again.
    seen:
      - command: git push
        not_run: it needs `husky`
        output: |-
          husky - pre-push script failed (code 1)
          error: failed to push some refs to 'example.com:a/b.git'

  - id: git-hook-refused
    priority: late
    certainty: probable
    evidence:
      hook: 'tool == "git" and "commit" in words[:2] and exit_code == 1 and output and not find_all(output, "^(?:fatal|error|usage):|^On branch") and ("pre-commit" if is_runnable(".git/hooks/pre-commit") else "commit-msg" if is_runnable(".git/hooks/commit-msg"))'
    cause: The repository's {{ hook }} hook failed, so git stopped.
    look: What was printed comes from `{{ ".git/hooks/" ~ hook }}`.
    understand: A hook is a script that git runs first, often a linter or the tests. Any exit code but 0 cancels the commit.
    fix: Put right what it reports, stage that, and commit again.
    seen:
      - setup: 'git init -q -b main; echo a > a.txt; git add .; git commit -qm first; printf ''#!/bin/sh\necho lint failed >&2; exit 1\n'' > .git/hooks/pre-commit; chmod +x .git/hooks/pre-commit'
        command: git commit --allow-empty -m x
        exit: 1
        output: 'lint failed'
