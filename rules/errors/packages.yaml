# What any package manager may say. npm, pip and Cargo have rules of their own too.

rules:
  - id: package-lock-held
    priority: early
    says:
      - Could not get lock (?P<path>[^\s]+?)\.? |unable to lock database|[Aa]nother (?:active Homebrew|app is currently holding the yum)|has already locked
    evidence:
      busy: '"ermission denied" not in output'
    cause: Another run of the package manager holds its lock, or left it behind.
    look: '`ps aux` shows it. Automatic updates often run just after start-up.'
    understand: Two runs at once would damage its records.
    fix: Wait for that run to finish, and leave the lock file alone.
    seen:
      - command: sudo apt install tree
        not_run: it needs `apt`
        output: 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (unattended-upgr)'

  - id: package-unknown
    says:
      - 'No (?:available )?(?:formula|formulae|cask|casks)(?: or casks?)? (?:with the name|found for|for) "?(?P<name>[^"\s]+?)"?\.?(?:\s|$)'
      - '(?:No match for argument:|Unable to find a match:|target not found:|No package|Could not find a valid gem|Could not find gem|Could not find (?:a matching version of )?package|Couldn''t find package) [''"]?(?P<name>[^\s''"]+?)[''"]?\.?(?: available| \(| in | on |$)'
      - Package '(?P<name>[^']+)' has no installation candidate|(?P<name_2>\S+) \(no such package\)|snap "(?P<other>[^"]+)" not found
      - PackagesNotFoundError[^\n]*\s+- (?P<name>\S+)|Cask '(?P<name_2>[^']+)' is unavailable|Could not find artifact (?P<other>\S+)
    cause: The package manager knows no package called {{ name or other }}.{% if suggested %} It suggests {{ suggested }}.{% endif %}
    look: Use its `search` command on a part of the name.
    understand: A package's name often differs from its program's, and from one system to the next. The local index may also be old.
    fix: Refresh the index, and copy the name from the search or the project's own page.
    seen:
      - command: brew install ripgerp
        not_run: it needs `brew`
        output: 'Warning: No available formula with the name "ripgerp". Did you mean ripgrep?'
      - command: sudo pacman -S ripgerp
        not_run: it needs `pacman`
        output: 'error: target not found: ripgerp'
      - command: gem install railz
        not_run: it needs `gem`
        output: 'ERROR:  Could not find a valid gem ''railz'' (>= 0) in any repository'

  - id: package-dependencies
    says:
      - '[Uu]nmet dependencies|unsatisfied requirement|could not satisfy dependencies|nothing provides |could not find compatible versions|requirements could not be resolved|UnsatisfiableError|version solving failed|No solution found when resolving|dependency problems|Failed dependencies|because it is required by'
    cause: The request cannot be met along with the packages' dependencies.
    look: The message names each package, and what it requires.
    understand: A package may need another that is missing, or a version that clashes with one already chosen.
    fix: Install or update what it names first, or choose versions that agree.
    seen:
      - command: sudo apt install shop
        not_run: it needs `apt`
        output: |-
          The following packages have unmet dependencies:
           shop : Depends: libssl1.1 but it is not installable

  - id: package-half-installed
    says:
      - dpkg was interrupted
    cause: An earlier installation was interrupted, and left packages half set up.
    look: '`dpkg --audit` lists them.'
    understand: Nothing more can be installed until that one is finished.
    fix: Run `sudo dpkg --configure -a`.
    seen:
      - command: sudo apt install tree
        not_run: it needs `apt`
        output: 'E: dpkg was interrupted, you must manually run ''sudo dpkg --configure -a'' to correct the problem.'

  - id: package-index-old
    priority: early
    certainty: probable
    says:
      - Failed to fetch \S+ +404|failed retrieving file .* 404
    cause: The local package index is out of date, so it names files that the mirror no longer has.
    look: The address that failed names the old version.
    understand: Mirrors keep only current versions, and drop a release when its support ends.
    fix: Refresh the index, as with `sudo apt update`, and try again.
    seen:
      - command: sudo apt install tree
        not_run: it needs `apt`
        output: 'E: Failed to fetch http://deb.example.com/pool/tree_2.1.deb  404  Not Found'

  - id: package-key-missing
    says:
      - NO_PUBKEY|EXPKEYSIG|GPG check FAILED|repository '[^']+' is not signed
    cause: The repository's signature could not be verified, most often because its signing key is missing or has expired.
    look: The message names the repository.
    understand: Signatures show that a package comes from its publisher.
    fix: Install the current key by the publisher's own instructions. Do not turn the check off.
    seen:
      - command: sudo apt update
        not_run: it needs `apt`
        output: 'W: GPG error: https://deb.example.com stable InRelease: NO_PUBKEY 0123456789ABCDEF'

  - id: package-not-installed
    priority: late
    says:
      - 'No such keg: \S*?(?P<name>[^/\s]+)$|(?:[Pp]ackage|Cask|Gem) ''?(?P<name_2>[^\s'']+)''? (?:is not installed|was not found)'
    cause: The package {{ name }} is not installed.
    look: The package manager's `list` command shows what is.
    understand: It can act only on what it installed itself, under that exact name.
    fix: Correct the name, or install it.
    seen:
      - command: brew uninstall tree
        not_run: it needs `brew`
        output: 'Error: No such keg: /opt/homebrew/Cellar/tree'

  - id: package-already-installed
    priority: late
    says:
      - '(?P<name>[A-Za-z][^\s:]*)(?: [0-9][^\s]*)? is already installed'
    cause: '{{ name }} is already installed.'
    look: The message says which version, and whether it is linked.
    understand: Installing does not replace a version that is there.
    fix: Use the package manager's `upgrade` or `reinstall` command.
    seen:
      - command: brew install tree
        not_run: it needs `brew`
        output: |-
          Error: tree 2.1.0 is already installed
          To upgrade to 2.2.1, run:
            brew upgrade tree

  - id: package-file-clash
    priority: early
    says:
      - Could not symlink (?P<name>\S+)|trying to overwrite '(?P<name_2>[^']+)', which is also in|(?P<other>\S+) exists in filesystem
    cause: The package could not link or install {{ name or other }}, as something else already exists there or the place is not writable.
    look: '`ls -l` on the path in the message shows what is there.'
    understand: A package manager will not overwrite files that it did not put there.
    fix: Uninstall whatever owns that file, or move the file aside.
    seen:
      - command: brew link node
        not_run: it needs `brew`
        output: |-
          Error: Could not symlink bin/node
          Target /usr/local/bin/node already exists.

  - id: package-manager-as-root
    says:
      - Running Homebrew as root|Running makepkg as root is not allowed|(?:[Dd]o not|[Dd]on't|[Cc]annot|should not) (?:be )?run (?:\S+ )?as root|cannot perform this operation as root
    cause: '{{ tool }} refuses to run as root.'
    look: Look for `sudo` in the line. `id -un` names the current user.
    understand: It runs other people's build scripts, which should not have the whole system.
    fix: Run it as your own user, without `sudo`.
    seen:
      - command: sudo brew install tree
        not_run: it needs `brew`
        output: 'Error: Running Homebrew as root is extremely dangerous and no longer supported.'

  - id: gems-not-installed
    says:
      - Run `bundle install` to install missing gems|Bundler::GemNotFound
    cause: Some of the project's gems are not installed.
    look: '`bundle check` lists them.'
    understand: '`Gemfile.lock` names exact versions, and they change as the project does.'
    fix: Run `bundle install`.
    seen:
      - command: bundle exec rake
        not_run: it needs `bundle`
        output: |-
          Could not find rack-3.0.8 in locally installed gems
          Run `bundle install` to install missing gems.

  - id: lock-file-stale
    says:
      - lockfile needs to be updated|ERR_PNPM_OUTDATED_LOCKFILE|lock file .*needs to be updated|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|lockfile would have been modified
    cause: The lock file no longer matches the project's list of dependencies.
    look: '`git diff` and `git log` on the two files show which changed alone.'
    understand: The lock file records exact versions, and this command may not change it.
    fix: Let the package manager update it, and commit both files.
    seen:
      - command: yarn install --frozen-lockfile
        not_run: it needs `yarn`
        output: error Your lockfile needs to be updated, but yarn was run with `--frozen-lockfile`.

  - id: runtime-version
    says:
      - (?P<detail>Your Ruby version is [^\n]+|requires (?:a different Python|rustc|go >=|Ruby version)[^\n]+|(?:invalid (?:target|source) release|Unsupported class file major version):? [0-9.]+|release version [0-9]+ not supported|compiled by a more recent version of the Java Runtime|version `GLIBC[A-Z]*_[0-9.]+' not found)
    cause: 'The project needs another version of its language or runtime than this one: {{ detail }}.'
    look: Compare the version that is first on your `PATH` with the one that the project names.
    understand: Several versions can be installed, and a version manager chooses between them.
    fix: Switch to a version that fits.
    seen:
      - command: bundle install
        not_run: it needs `bundle`
        output: Your Ruby version is 3.1.2, but your Gemfile specified 3.3.0

  - id: version-not-installed
    says:
      - version [`'"](?P<name>[^`'"]+)['"`] (?:is )?not (?:yet )?installed|toolchain '(?P<name_2>[^']+)' is not installed
    cause: The version {{ name }} is asked for, and is not installed.
    look: A file such as `.python-version`, `.nvmrc` or `.tool-versions` may be what asks for it.
    understand: A version manager only switches between the versions that it has.
    fix: Install that version with it.
    seen:
      - command: python app.py
        not_run: it needs pyenv
        output: 'pyenv: version `3.12.1'' is not installed (set by /srv/shop/.python-version)'

  - id: environment-not-found
    says:
      - 'Could not find conda environment: (?P<name>\S+)|Not a conda environment: (?P<name_2>\S+)|Environment ''(?P<other>[^'']+)'' does not exist'
    cause: There is no environment called {{ name or other }}.
    look: The tool's list of environments, such as `conda env list`, has the names.
    understand: An environment has to be created before it can be activated.
    fix: Use a listed name, or create it.
    seen:
      - command: conda activate shop
        not_run: it needs `conda`
        output: 'EnvironmentNameNotFound: Could not find conda environment: shop'

  - id: shell-not-initialised
    says:
      - Run 'conda init' before|shell has not been properly configured to use
    cause: This shell has not been set up for `conda activate`.
    look: '`type conda` says "function" once it has.'
    understand: Activating changes your own shell, which only a shell function can do.
    fix: Run `conda init`, and open a new terminal.
    seen:
      - command: conda activate shop
        not_run: it needs `conda`
        output: 'CondaError: Run ''conda init'' before ''conda activate'''
