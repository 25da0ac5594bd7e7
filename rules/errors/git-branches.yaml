programs: [git, gh]
openers: [fatal, hint]
symptoms:
  no-ref:
    - pathspec '(?P<name>[^\n]+)' did not match any file\(s\) known to git
    - 'invalid reference: (?P<name>.+)$'
    - 'merge: (?P<name>.+) - not something we can merge'
    - '[Nn]ot a valid (?:object|commit) name:? (?P<name>[^''\s]+)$'
    - '(?:ambiguous argument|bad revision|invalid upstream|not a valid object name:?|branch|tag|Failed to resolve) ''(?P<name>[^\n'']+)''(?:: unknown revision| not found| as a valid|\.?$)'
    - src refspec (?P<name>.+) does not match any
    - upstream branch '(?P<name>.+)' does not exist
    - bad object (?P<name>\S+)

rules:
  - id: git-main-or-master
    skills: [branches]
    certainty: probable
    symptom: no-ref
    evidence:
      meant: '{"main": "master", "master": "main"}[name]'
      real: exists(".git/refs/heads/" ~ meant)
    cause: There is no branch {{ name }} here. This repository calls it {{ meant }}.
    look: '`git branch` lists the branches.'
    understand: The first branch's name is only a setting, and guides differ.
    fix: Use {{ meant }}, or rename it with `git branch -m {{ meant }} {{ name }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git checkout master
        exit: 1
        output: 'error: pathspec ''master'' did not match any file(s) known to git'

  - id: git-space-for-slash
    skills: [merge-a-branch]
    symptom: no-ref
    typed: git (?P<verb>merge|rebase|checkout|switch|reset|diff|log)\b
    evidence:
      remote: name in find_all(text_of(".git/config"), "^.remote .(.+)..$")
    cause: '{{ name }} is a remote, and `git {{ verb }}` takes a branch.'
    look: '`git branch -a` lists the branches.'
    understand: Only `fetch`, `pull` and `push` take a remote and a branch as two words.
    fix: Name the remote's branch with a slash, as in `{{ name }}/main`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q --bare ../hub.git; git remote add origin ../hub.git
        command: git merge origin main
        exit: 1
        output: 'merge: origin - not something we can merge'

  - id: git-branch-typo
    skills: [branches]
    certainty: probable
    symptom: no-ref
    evidence:
      meant: closest(name, entries(".git/refs/heads"))
    cause: There is no branch {{ name }}. It looks like a typo for {{ meant }}.
    look: '`git branch` lists the branches.'
    understand: A branch's name must be exact.
    fix: Use {{ meant }}.
    becomes: swap(command, name, meant)
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git branch feature
        command: git switch featrue
        exit: 128
        output: 'fatal: invalid reference: featrue'

  - id: git-file-untracked
    skills: [read-status]
    says:
      - pathspec '(?P<path>[^\n]+)' did not match any file
      - not under version control, source=(?P<path>[^,]+)
    evidence:
      here: exists(path)
    cause: '{{ path }} exists, but git does not track it.'
    look: '`git status` lists it as untracked.'
    understand: git can commit by name, move, remove or restore only a file that was once added.
    fix: Run `git add {{ path }}` first, or use the plain shell command.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; touch new.txt
        command: git restore new.txt
        exit: 1
        output: 'error: pathspec ''new.txt'' did not match any file(s) known to git'

  - id: git-file-typo
    skills: [read-status]
    certainty: probable
    symptom: no-ref
    evidence:
      meant: other_case(name) or near_path(name)
    cause: git knows nothing called {{ name }}. It looks like a typo for the file {{ meant }}.
    look: '`git status` and `git ls-files` show the real names.'
    understand: git tried the word as a branch and as a path.
    fix: Write `{{ meant }}`.
    becomes: swap(command, name, meant)
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; touch readme.md
        command: git restore raedme.md
        exit: 1
        output: 'error: pathspec ''raedme.md'' did not match any file(s) known to git'

  - id: git-too-far-back
    skills: [read-history]
    says:
      - 'ambiguous argument ''(?P<name>HEAD[~^][^'']*)'': unknown revision|invalid upstream ''(?P<other>HEAD[~^][^'']*)'''
    cause: '{{ name or other }} does not exist: the history in this clone is not that long.'
    look: '`git log --oneline` shows how many commits there are.'
    understand: '`HEAD~1` is the parent of the current commit, and the first commit has none. A shallow clone holds only the latest commits.'
    fix: Use a smaller number, or a commit's id. In a shallow clone, `git fetch --unshallow` brings the rest.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git show HEAD~3
        exit: 128
        output: |-
          fatal: ambiguous argument 'HEAD~3': unknown revision or path not in the working tree.
          Use '--' to separate paths from revisions, like this:
          'git <command> [<revision>...] -- [<file>...]'

  - id: git-unknown-ref
    skills: [branches]
    priority: late
    symptom: no-ref
    cause: 'git knows no {% if "tag" in words[:2] %}tag or commit{% else %}branch, commit or tracked file{% endif %} called {{ name }}.{% if suggested %} You may have meant {{ suggested }}.{% endif %}'
    look: '`git branch -a` lists the branches, and `git log --oneline` the commits.'
    understand: A name must exist before it is used, and someone else's branch appears only after `git fetch`.
    fix: 'Correct the name or fetch it.{% if "switch" in words or "checkout" in words %} To start a new branch, use `git switch -c {{ name }}`.{% endif %}'
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git checkout login-page
        exit: 1
        output: 'error: pathspec ''login-page'' did not match any file(s) known to git'
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git merge login-page
        exit: 1
        output: 'merge: login-page - not something we can merge'

  - id: git-switch-needs-branch
    skills: [branches]
    says:
      - a branch is expected, got [a-z ]+ '(?P<name>.+)'
    cause: '`git switch` takes a local branch, and {{ name }} is not one.'
    look: '`git branch -a` lists the branches.'
    understand: Standing on a bare commit leaves you on no branch, so git wants you to say so.
    fix: Add `--detach` to look around, or start a branch there with `git switch -c NAME {{ name }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git tag v1
        command: git switch v1
        exit: 128
        output: |-
          fatal: a branch is expected, got tag 'v1'
          hint: If you want to detach HEAD at the commit, try again with the --detach option.

  - id: git-branch-exists
    skills: [branches]
    says:
      - "[Aa] branch named '(?P<name>.+)' already exists"
    cause: There is already a branch called {{ name }}.
    look: '`git branch` lists the names in use.'
    understand: '`-b` and `-c` create a branch, and will not replace one.'
    fix: Go to a branch with `git switch {{ name }}`, or pick another name.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git switch -c main
        exit: 128
        output: 'fatal: a branch named ''main'' already exists'

  - id: git-bad-branch-name
    skills: [branches]
    says:
      - '''(?P<name>.+)'' is not a valid (?:branch|tag) name'
    cause: '{{ name }} is not allowed as a name.'
    look: Look for a space, `..`, `~`, `^` or `:`.
    understand: Those characters have other meanings to git.
    fix: Join the words with hyphens.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git branch 'new feature'
        exit: 128
        output: |-
          fatal: 'new feature' is not a valid branch name
          hint: See `man git check-ref-format`
          hint: Disable this message with "git config advice.refSyntax false"

  - id: git-branch-name-split
    skills: [branches]
    certainty: probable
    says:
      - '''(?P<word>[^\n]+)'' is not a commit and a branch ''(?P<name>[^\n]+)'' cannot be created'
    cause: The new branch is {{ name }}, and the next word, {{ word }}, was taken as the commit to start from.
    look: Look for a space in the name.
    understand: A branch's name is one word.
    fix: Use a hyphen, as in `{{ name ~ "-" ~ word }}`, or name a starting point that exists.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git checkout -b new feature
        exit: 128
        output: 'fatal: ''feature'' is not a commit and a branch ''new'' cannot be created from it'

  - id: git-branch-many-words
    skills: [branches]
    says:
      - 'usage: git branch'
    typed: '^git branch(?: +[^\s-]\S*){3,}$'
    cause: '{{ operands[1:] | join(" ") }} is several words, and a branch''s name is one.'
    look: Look for the spaces in the name.
    understand: The word after the name is read as the commit to start from, and there is no place for more.
    fix: Use hyphens, as in `{{ operands[1:] | join("-") }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git branch my new idea
        exit: 129
        output: |-
          usage: git branch [<options>] [-r | -a] [--merged] [--no-merged]
             or: git branch [<options>] [-f] [--recurse-submodules] <branch-name> [<start-point>]
             or: git branch [<options>] [-l] [<pattern>...]
             or: git branch [<options>] [-r] (-d | -D) <branch-name>...
             or: git branch [<options>] (-m | -M) [<old-branch>] <new-branch>
             or: git branch [<options>] (-c | -C) [<old-branch>] <new-branch>
             or: git branch [<options>] [-r | -a] [--points-at]
             or: git branch [<options>] [-r | -a] [--format]

          Generic options
              -v, --[no-]verbose    show hash and subject, give twice for upstream branch
              -q, --[no-]quiet      suppress informational messages
              -t, --[no-]track[=(direct|inherit)]
                                    set branch tracking configuration
              -u, --[no-]set-upstream-to <upstream>
                                    change the upstream info
              --[no-]unset-upstream unset the upstream info
              --[no-]color[=<when>] use colored output
              -r, --remotes         act on remote-tracking branches
              --contains <commit>   print only branches that contain the commit
              --no-contains <commit>
                                    print only branches that don't contain the commit
              --[no-]abbrev[=<n>]   use <n> digits to display object names

          Specific git-branch actions:
              -a, --all             list both remote-tracking and local branches
              -d, --[no-]delete     delete fully merged branch
              -D                    delete branch (even if not merged)
              -m, --[no-]move       move/rename a branch and its reflog
              -M                    move/rename a branch, even if target exists
              --[no-]omit-empty     do not output a newline after empty formatted refs
              -c, --[no-]copy       copy a branch and its reflog
              -C                    copy a branch, even if target exists
              -l, --[no-]list       list branch names
              --[no-]show-current   show current branch name
              --[no-]create-reflog  create the branch's reflog
              --[no-]edit-description
                                    edit the description for the branch
              -f, --[no-]force      force creation, move/rename, deletion
              --merged <commit>     print only branches that are merged
              --no-merged <commit>  print only branches that are not merged
              --[no-]column[=<style>]
                                    list branches in columns
              --[no-]sort <key>     field name to sort on
              --[no-]points-at <object>
                                    print only branches of the object
              -i, --[no-]ignore-case
                                    sorting and filtering are case insensitive
              --[no-]recurse-submodules
                                    recurse through submodules
              --[no-]format <format>
                                    format to use for the output

  - id: git-create-flag
    skills: [branches]
    says:
      - unknown switch `[bc]'
    typed: git (?:switch +-b|checkout +-c)\b
    cause: '`git switch` makes a new branch with `-c`, and `git checkout` with `-b`. This line mixes the two.'
    look: Compare the command with its flag.
    understand: '`switch` is the newer command for the same job.'
    fix: Write `git switch -c NAME`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git switch -b idea
        exit: 129
        output: |-
          error: unknown switch `b'
          usage: git switch [<options>] [<branch>]

              -c, --[no-]create <branch>
                                    create and switch to a new branch
              -C, --[no-]force-create <branch>
                                    create/reset and switch to a branch
              --[no-]guess          second guess 'git switch <no-such-branch>'
              --[no-]discard-changes
                                    throw away local modifications
              -q, --[no-]quiet      suppress progress reporting
              --[no-]recurse-submodules[=<checkout>]
                                    control recursive updating of submodules
              --[no-]progress       force progress reporting
              -m, --[no-]merge      perform a 3-way merge with the new branch
              --[no-]conflict <style>
                                    conflict style (merge, diff3, or zdiff3)
              -d, --[no-]detach     detach HEAD at named commit
              -t, --[no-]track[=(direct|inherit)]
                                    set branch tracking configuration
              -f, --[no-]force      force checkout (throw away local modifications)
              --[no-]orphan <new-branch>
                                    new unborn branch
              --[no-]overwrite-ignore
                                    update ignored files (default)
              --[no-]ignore-other-worktrees
                                    do not check if another worktree is using this branch

  - id: git-delete-current
    skills: [branches]
    says:
      - '[Cc]annot delete branch ''(?P<name>[^'']+)'' (?:checked out|used by worktree)'
    cause: '{{ name }} is the branch that is checked out, so it cannot be deleted.'
    look: '`git branch` marks it with `*`.'
    understand: Your files must belong to some branch or commit.
    fix: Switch to another branch first.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git branch -d main
        exit: 1
        output: 'error: cannot delete branch ''main'' used by worktree at ''/home/learner/project'''

  - id: git-delete-unmerged
    skills: [merge-a-branch]
    says:
      - branch '(?P<name>[^']+)' is not fully merged
    cause: '{{ name }} has commits that git does not see as merged, so git kept it.'
    look: '`git log HEAD..{{ name }}` lists them.'
    understand: Deleting the branch would leave those commits with no name.
    fix: Merge it first. `-D` deletes it anyway, and its commits are then on no branch.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git switch -qc idea; git commit -q --allow-empty -m idea; git switch -q main
        command: git branch -d idea
        exit: 1
        output: |-
          error: the branch 'idea' is not fully merged
          hint: If you are sure you want to delete it, run 'git branch -D idea'
          hint: Disable this message with "git config advice.forceDeleteBranch false"

  - id: git-would-overwrite
    skills: [stash-work]
    says:
      - (?:local changes to the following|untracked working tree) files would be overwritten by [a-z]+:\s+(?P<path>.+)
    cause: You have uncommitted work in {{ path }}, which this would overwrite.
    look: '`git status` and `git diff` show it.'
    understand: git stops, because it could not bring back work that was never committed.
    fix: Commit it, or set it aside with `git stash -u` and restore it later with `git stash pop`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git switch -qc idea; echo b > a.txt; git commit -qam b; git switch -q main; echo c > a.txt
        command: git switch idea
        exit: 1
        output: "error: Your local changes to the following files would be overwritten by checkout:\n\ta.txt\nPlease commit your changes or stash them before you switch branches.\nAborting"

  - id: git-dirty-rebase
    skills: [stash-work]
    says:
      - '[Cc]annot (?:pull with )?rebase: (?:You have unstaged|Your index contains uncommitted) changes'
    cause: You have uncommitted changes, and a rebase needs a clean start.
    look: '`git status` lists them.'
    understand: A rebase rewrites your files once for each commit.
    fix: Commit or stash them, or add `--autostash`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; echo more >> a.txt
        command: git rebase main
        exit: 1
        output: |-
          error: cannot rebase: You have unstaged changes.
          error: Please commit or stash them.

  - id: git-conflict
    skills: [settle-a-conflict]
    says:
      - 'CONFLICT \([^)]+\): (?:Merge conflict in )?(?P<path>\S.*?)(?: deleted in .*)?$'
      - 'error: could not (?:apply|revert) |Automatic merge failed'
    stdout: true
    cause: The two sides made changes to {% if path %}{{ path }}{% else %}a file{% endif %} that clash, so git stopped at a conflict for you to settle.
    look: '`git status` lists each conflict. Where both sides edited a file, it lies between `<<<<<<<` and `>>>>>>>`.'
    understand: Nothing is lost. git combines what it can, and does not guess at the rest.
    fix: Edit it to what it should be, `git add` it, and finish as `git status` says. `--abort` goes back.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git switch -qc idea; echo b > a.txt; git commit -qam b
          git switch -q main; echo c > a.txt; git commit -qam c
        command: git merge idea
        exit: 1
        output: |-
          Auto-merging a.txt
          CONFLICT (content): Merge conflict in a.txt
          Automatic merge failed; fix conflicts and then commit the result.

  - id: git-unresolved
    skills: [settle-a-conflict]
    says:
      - you have unmerged files|resolve your current index first|MERGE_HEAD exists|cannot switch branch while (?:merging|rebasing)|You must edit all merge conflicts|already a rebase-(?:merge|apply) directory|needs merge
    cause: An earlier merge or rebase is unfinished, with conflicts still to resolve or commit.
    look: '`git status` says which, and lists the files.'
    understand: git does one at a time. A conflict counts as resolved once its file is staged.
    fix: Edit the files, `git add` them and continue, or cancel with `--abort`.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git switch -qc idea; echo b > a.txt; git commit -qam b
          git switch -q main; echo c > a.txt; git commit -qam c; git merge idea || true
        command: git commit -m done
        exit: 128
        output: |-
          error: Committing is not possible because you have unmerged files.
          hint: Fix them up in the work tree, and then use 'git add/rm <file>'
          hint: as appropriate to mark resolution and make a commit.
          fatal: Exiting because of an unresolved conflict.

  - id: git-nothing-in-progress
    skills: [settle-a-conflict]
    says:
      - There is no merge (?:to abort|in progress)|[Nn]o rebase in progress|no cherry-pick or revert in progress
    cause: There is no such operation under way to continue or abort.
    look: '`git status` names one when there is.'
    understand: It has finished already, or it was of another kind.
    fix: To undo a finished one, find the earlier commit in `git reflog`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git merge --abort
        exit: 128
        output: 'fatal: There is no merge to abort (MERGE_HEAD missing).'
