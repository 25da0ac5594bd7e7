programs: [git, gh]
openers: [fatal, hint]

rules:
  - id: git-branch-as-remote
    skills: [clone-and-remotes]
    says:
      - has no upstream branch|does not appear to be a git repository
    typed: (?P<verb>push|pull) (?:-\S+ +)*(?P<name>[^\s-]\S*)$
    evidence:
      branch: exists(".git/refs/heads/" ~ name)
    cause: '{{ name }} is a branch, but it stands where the remote''s name belongs.'
    look: '`git remote` lists the remotes.'
    understand: The order is the remote, and then the branch.
    fix: Write `git {{ verb }} origin {{ name }}`.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git init -q --bare ../hub.git; git remote add origin ../hub.git
          git commit -q --allow-empty -m theirs; git push -qu origin main; git commit -q --amend --allow-empty -m mine
        command: git pull main
        exit: 1
        output: |-
          fatal: 'main' does not appear to be a git repository
          fatal: Could not read from remote repository.

          Please make sure you have the correct access rights
          and the repository exists.

  - id: git-slash-for-space
    skills: [push-work]
    says:
      - '''(?P<remote>[^''/.]+)/(?P<name>[^'']+)'' does not appear to be a git repository'
    evidence:
      real: remote in find_all(text_of(".git/config"), "^.remote .(.+)..$") or remote == "origin"
    cause: '{{ remote ~ "/" ~ name }} was taken for a remote''s name. Here the remote and the branch are two words.'
    look: '`git remote` lists the remotes.'
    understand: The form with a slash names your own record of that branch, as used by `merge` and `log`.
    fix: Write `{{ remote }} {{ name }}`, with a space.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q --bare ../hub.git; git remote add origin ../hub.git
        command: git push origin/main
        exit: 128
        output: |-
          fatal: 'origin/main' does not appear to be a git repository
          fatal: Could not read from remote repository.

          Please make sure you have the correct access rights
          and the repository exists.

  - id: git-no-upstream
    skills: [push-work]
    says:
      - The current branch (?P<name>\S+) has no upstream branch
    cause: The branch {{ name }} has no upstream, so git does not know where to push it.
    look: '`git branch -vv` shows what each branch follows.'
    understand: A new branch exists only here until its first push.
    fix: Push it once with `git push -u origin {{ name }}`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q --bare ../hub.git; git remote add origin ../hub.git
        command: git push
        exit: 128
        output: |-
          fatal: The current branch main has no upstream branch.
          To push the current branch and set the remote as upstream, use

              git push --set-upstream origin main

          To have this happen automatically for branches without a tracking
          upstream, see 'push.autoSetupRemote' in 'git help config'.

  - id: git-upstream-other-name
    skills: [push-work]
    says:
      - upstream branch of your current branch does not match
    cause: This branch follows a remote branch of another name, so git will not guess where to push it.
    look: '`git branch -vv` shows what it follows.'
    understand: A branch that was started from `origin/main` follows that branch until told otherwise.
    fix: Publish it under its own name with `git push -u origin HEAD`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q --bare ../hub.git; git remote add origin ../hub.git; git push -qu origin main; git switch -qc idea origin/main
        command: git push
        exit: 128
        output: |-
          fatal: The upstream branch of your current branch does not match
          the name of your current branch.  To push to the upstream branch
          on the remote, use

              git push origin HEAD:main

          To push to the branch of the same name on the remote, use

              git push origin HEAD

          To choose either option permanently, see push.default in 'git help config'.

          To avoid automatically configuring an upstream branch when its name
          won't match the local branch, see option 'simple' of branch.autoSetupMerge
          in 'git help config'.

  - id: git-no-tracking
    skills: [get-new-work]
    says:
      - There is no tracking information for the current branch|No remote for the current branch|you did not specify\s+a branch|no upstream configured
    cause: No branch was named, and this one has no upstream to follow, so git does not know what to bring in.
    look: '`git branch -vv` and `git remote -v` show what is set.'
    understand: A bare `git pull` uses the branch's upstream.
    fix: Name it, as in `git pull origin main`, or set it with `git branch -u origin/main`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git pull
        exit: 1
        output: |-
          There is no tracking information for the current branch.
          Please specify which branch you want to merge with.
          See git-pull(1) for details.

              git pull <remote> <branch>

          If you wish to set tracking information for this branch you can do so with:

              git branch --set-upstream-to=<remote>/<branch> main

  - id: git-no-remote
    skills: [clone-and-remotes]
    says:
      - No configured push destination|No remote repository specified
      - '''(?P<name>[^''/]+)'' does not appear to be a git repository'
      - No such remote:? '(?P<name>.+)'
    evidence:
      meant: '[closest(name, find_all(text_of(".git/config"), "^.remote .(.+)..$")) if name]'
      local: not name or name in words or name == "origin" or "No such remote" in output
    cause: This repository has no remote{% if name %} called {{ name }}{% endif %}.{% if meant[0] %} It looks like a typo for {{ meant[0] }}.{% endif %}
    look: '`git remote -v` lists the remotes.'
    understand: A remote is a name for another copy's address. `git clone` sets one up, and `git init` does not.
    fix: 'Use a listed name, or add one: `git remote add origin URL`.'
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git push origin main
        exit: 128
        output: |-
          fatal: 'origin' does not appear to be a git repository
          fatal: Could not read from remote repository.

          Please make sure you have the correct access rights
          and the repository exists.
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git init -q --bare ../hub.git; git remote add origin ../hub.git
        command: git push orign main
        exit: 128
        output: |-
          fatal: 'orign' does not appear to be a git repository
          fatal: Could not read from remote repository.

          Please make sure you have the correct access rights
          and the repository exists.

  - id: git-remote-needs-two
    skills: [clone-and-remotes]
    says:
      - 'usage: git remote (?P<verb>add|set-url)'
    evidence:
      plain: '"error:" not in output'
    cause: '`git remote {{ verb }}` needs two words: a name and an address.'
    look: Count the words after {{ verb }}.
    understand: The name, usually `origin`, is what you will call the address from then on.
    fix: Write `git remote {{ verb }} origin URL`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first
        command: git remote add ../hub.git
        exit: 129
        output: |-
          usage: git remote add [<options>] <name> <url>

              -f, --[no-]fetch      fetch the remote branches
              --[no-]tags           import all tags and associated objects when fetching
                                    or do not fetch any tag at all (--no-tags)
              -t, --[no-]track <branch>
                                    branch(es) to track
              -m, --[no-]master <branch>
                                    master branch
              --[no-]mirror[=(push|fetch)]
                                    set up remote as a mirror to push to or fetch from

  - id: git-remote-exists
    skills: [clone-and-remotes]
    says:
      - remote (?P<name>\S+) already exists
    cause: There is already a remote called {{ name }}.
    look: '`git remote -v` shows its address.'
    understand: '`add` only creates.'
    fix: Change the address with `git remote set-url {{ name }} URL`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git remote add origin ../a.git
        command: git remote add origin ../b.git
        exit: 3
        output: 'error: remote origin already exists.'

  - id: git-push-behind
    skills: [get-new-work]
    says:
      - \[rejected\] +(?P<name>\S+) -> \S+ \((?:fetch first|non-fast-forward)\)
    cause: The remote's {{ name }} has commits that yours does not, so the push was rejected.
    look: '`git fetch`, then `git status`, shows how the two differ.'
    understand: A push may only add to the remote's history. Forcing it would discard those commits.
    fix: Bring them in with `git pull --rebase`, then push. If they are your own, from before an amend or a rebase, pulling would bring them back.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git init -q --bare ../hub.git; git remote add origin ../hub.git
          git commit -q --allow-empty -m theirs; git push -qu origin main; git commit -q --amend --allow-empty -m mine
        command: git push
        exit: 1
        output: |-
          To ../hub.git
           ! [rejected]        main -> main (non-fast-forward)
          error: failed to push some refs to '../hub.git'
          hint: Updates were rejected because the tip of your current branch is behind
          hint: its remote counterpart. If you want to integrate the remote changes,
          hint: use 'git pull' before pushing again.
          hint: See the 'Note about fast-forwards' in 'git push --help' for details.

  - id: git-diverged
    skills: [get-new-work]
    says:
      - Need to specify how to reconcile divergent branches|Not possible to fast-forward
    cause: 'Your branch and the one being brought in have diverged: each has commits that the other lacks.'
    look: '`git log --oneline --graph --all` shows the fork.'
    understand: They can be joined by a merge, or by replaying yours on top. git wants you to choose.
    fix: '{% if "merge" in words %}Merge without `--ff-only`, or rebase onto that branch first.{% else %}Run `git pull --rebase`, or `git pull --no-rebase` to merge.{% endif %}'
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git init -q --bare ../hub.git; git remote add origin ../hub.git
          git commit -q --allow-empty -m theirs; git push -qu origin main; git commit -q --amend --allow-empty -m mine
        command: git pull
        exit: 128
        output: |-
          hint: You have divergent branches and need to specify how to reconcile them.
          hint: You can do so by running one of the following commands sometime before
          hint: your next pull:
          hint:
          hint:   git config pull.rebase false  # merge
          hint:   git config pull.rebase true   # rebase
          hint:   git config pull.ff only       # fast-forward only
          hint:
          hint: You can replace "git config" with "git config --global" to set a default
          hint: preference for all repositories. You can also pass --rebase, --no-rebase,
          hint: or --ff-only on the command line to override the configured default per
          hint: invocation.
          fatal: Need to specify how to reconcile divergent branches.

  - id: git-unrelated
    skills: [merge-a-branch]
    says:
      - refusing to merge unrelated histories
    cause: The two histories share no commit.
    look: '`git log --oneline --graph --all` shows two separate roots.'
    understand: This happens when both copies were started separately, as when a host adds a README.
    fix: If they really are one project, add `--allow-unrelated-histories`.
    seen:
      - setup: git init -q; echo a > a.txt; git add .; git commit -qm first; git switch -q --orphan other; git commit -q --allow-empty -m other; git switch -q main
        command: git merge other
        exit: 128
        output: 'fatal: refusing to merge unrelated histories'

  - id: git-no-remote-branch
    skills: [get-new-work]
    says:
      - '[Cc]ouldn''t find remote ref (?P<name>\S+)|Remote branch (?P<other>\S+) not found'
    cause: The remote has no branch called {{ name or other }}.
    look: '`git ls-remote --heads` lists those that it has.'
    understand: It may use `main` where you typed `master`, or be empty.
    fix: Use a listed name.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git init -q --bare ../hub.git; git remote add origin ../hub.git
          git commit -q --allow-empty -m theirs; git push -qu origin main; git commit -q --amend --allow-empty -m mine
        command: git pull origin master
        exit: 1
        output: 'fatal: couldn''t find remote ref master'

  - id: git-detached
    skills: [branches]
    says:
      - You are not currently on a branch
    cause: You are on no branch (a detached HEAD).
    look: '`git status` shows the commit that you are on.'
    understand: Checking out a commit or tag leaves no branch to push or pull.
    fix: Keep your work with `git switch -c NAME`, or go back to a branch.
    seen:
      - setup: |-
          git init -q; echo a > a.txt; git add .; git commit -qm first
          git init -q --bare ../hub.git; git remote add origin ../hub.git
          git commit -q --allow-empty -m theirs; git push -qu origin main; git commit -q --amend --allow-empty -m mine; git switch -q --detach
        command: git push
        exit: 128
        output: |-
          fatal: You are not currently on a branch.
          To push the history leading to the current (detached HEAD)
          state now, use

              git push origin HEAD:<name-of-remote-branch>

  - id: git-clone-exists
    skills: [clone-and-remotes]
    says:
      - destination path '(?P<path>.+)' already exists and is not an empty directory
    cause: The folder {{ path }} already exists and is not empty, so git would not clone into it.
    look: '`ls -a {{ path }}` shows whether it is an earlier clone.'
    understand: A clone never overwrites files.
    fix: Use that copy and `git pull`, or give another folder's name after the address.
    seen:
      - setup: git init -q --bare hub.git; mkdir site; touch site/a
        command: git clone hub.git site
        exit: 128
        output: 'fatal: destination path ''site'' already exists and is not an empty directory.'

  - id: git-no-such-repository
    skills: [clone-and-remotes]
    certainty: probable
    says:
      - repository '(?P<address>.+)' (?:not found|does not exist)
      - Repository not found
    cause: No repository was found at {% if address %}{{ address }}{% else %}that address{% endif %}.
    look: Compare it with the address on the project's page.
    understand: Hosts give the same answer for a private repository that you cannot see.
    fix: Correct the address, or sign in with an account that has access.
    seen:
      - command: git clone http://127.0.0.1:$SERVER/site.git
        exit: 128
        output: |-
          Cloning into 'site'...
          fatal: repository 'http://127.0.0.1:8002/site.git/' not found

  - id: git-authentication
    says:
      - 'Authentication failed for|could not read Username for|Support for password authentication was removed|Permission to \S+ denied to|The requested URL returned error: 403'
    cause: The host got no credentials that it accepts for this repository.
    look: '`git remote -v` shows the address in use.'
    understand: Most hosts want a token or an SSH key, and not your account's password. Pushing also needs write access.
    fix: Sign in with a token, or use the SSH address. Fork a project that is not yours.
    seen:
      - command: git clone http://127.0.0.1:$SERVER/401/site.git
        exit: 128
        output: |-
          Cloning into 'site'...
          fatal: could not read Username for 'http://127.0.0.1:8002': terminal prompts disabled

  - id: git-push-declined
    skills: [push-work]
    says:
      - protected branch|pre-receive hook declined
    cause: The server's own rules declined the push.
    look: The lines that start with `remote:` give its reason.
    understand: Hosts protect main branches, and refuse large files or secrets.
    fix: Put right what it names, or push to a new branch and open a pull request.
    seen:
      - command: git push
        not_run: it needs a host
        output: ' ! [remote rejected] main -> main (protected branch hook declined)'
