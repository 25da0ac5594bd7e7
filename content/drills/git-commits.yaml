- id: fresh-project
  skills: [start-a-repository]
  method: false
  needs: [git]
  let: {project: word(), person: 'names(2) | join(" ")', email: word() ~ "@example.org"}
  goal: >-
    Make a Git repository in a new folder `{{ project }}`. In that repository's own settings, set your name to
    `{{ person }}` and your email to `{{ email }}`.
  nudge: Make the repository first. Its own settings can then be changed from inside it.
  tool: "`git init FOLDER` makes it, and `git config KEY VALUE` sets `user.name` or `user.email`."
  solution: |
    git init {{ project }} && cd {{ project }} &&
    git config user.name '{{ person }}' && git config user.email {{ email }}
  check:
    - {file: "{{ project }}/.git/HEAD", contains: [ref], expected: "a repository in `{{ project }}`"}
    - probe: git -C {{ project }} config --local --get user.name; git -C {{ project }} config --local --get user.email
      expected: the whole name and the email in that repository's own settings
  wrong:
    - line: |
        git init {{ project }} && cd {{ project }} &&
        git config user.name {{ person }} && git config user.email {{ email }}
      why: The shell splits a name at its space, so only the first word was saved.
  right:
    - |
      git init {{ project }} && git -C {{ project }} config user.name '{{ person }}' &&
      git -C {{ project }} config user.email {{ email }}

- id: borrowed-identity
  skills: [start-a-repository]
  method: false
  needs: [git]
  let: {colleague: name()}
  setup: |
    git init -q --template=
    git config user.name {{ colleague }}
    git config user.email {{ colleague | lower }}@example.org
    git config alias.{{ word() }} status
  goal: >-
    This repository's own settings hold {{ colleague }}'s name and email, which hide your global ones.
    Remove those two settings from the repository, and keep all its others.
  nudge: A repository's setting wins over a global one for as long as it exists, even if it is empty.
  tool: "`git config --local --list` shows the repository's settings, and `git config --unset KEY` removes one."
  solution: git config --unset user.name && git config --unset user.email
  check:
    - probe: git config --local --list
      any_order: true
      expected: no name or email in the repository's own settings, and the others as they were
  wrong:
    - line: git config user.name '' && git config user.email ''
      why: An empty setting is still a setting, and it still hides the global one.
    - line: git config --unset user.name
      why: The name and the email are separate settings.
  right: [git config --remove-section user]

- id: strays-in-the-folder
  skills: [read-status]
  method: false
  needs: [git]
  let: {stray: words(2), added: word(), edited: words(2)}
  files:
    "{% for it in words(10) + edited %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase(2) }}\n"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in {{ (stray + edited + [added]) | join(" ") }}; do echo '{{ make.phrase(2) }}' >> $it.txt; done
    git add {{ added }}.txt {{ edited[0] }}.txt
  goal: Delete the files here that are untracked, and no others. A file that has been staged counts as tracked.
  nudge: Git can sort the files into staged, changed and untracked for you.
  tool: "`git status --short` marks an untracked file with `??`, and `rm` deletes a file."
  solution: git status --short && rm {{ stray[0] }}.txt {{ stray[1] }}.txt
  check: [{tree: .}]
  wrong:
    - line: rm {{ stray[0] }}.txt {{ stray[1] }}.txt {{ added }}.txt
      why: A new file is tracked as soon as it is staged, even before its first commit.
  right: [git clean -f]

- id: caught-between
  skills: [read-status]
  method: false
  needs: [git]
  let: {both: word(), staged: words(2), edited: words(2)}
  files:
    "{% for it in words(10) + staged + edited + [both] %}{{ it }}.txt\n{% endfor %}": "{{ make.phrase(3) }}\n"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in {{ (staged + [both]) | join(" ") }}; do echo '{{ make.phrase(3) }}' >> $it.txt; done
    git add -u
    for it in {{ (edited + [both, word()]) | join(" ") }}; do echo '{{ make.phrase(3) }}' >> $it.txt; done
  goal: One file here has a staged change, and has been edited again since. Print that file's contents as they are now.
  nudge: A file can be in two of Git's lists at once.
  tool: "`git status --short` has one column for staged changes and one for unstaged changes. `cat` prints a file."
  solution: cat {{ both }}.txt
  wrong:
    - line: cat {{ staged[0] }}.txt
      why: That file has a staged change, but has not been edited since.
    - line: cat {{ edited[0] }}.txt
      why: That file has been edited, but none of its changes is staged.
  right: ["git status --short | grep '^MM' | cut -c4- | xargs cat"]

- id: two-of-the-edits
  skills: [stage-and-commit]
  method: false
  needs: [git]
  let: {old: word(), new: 'words(2) | join(" ")', other: word(), message: '"Describe the " ~ word()'}
  files:
    "{{ old }}.txt\n{{ old }}-draft.txt\n{{ other }}.txt": "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in *.txt '{{ new }}.txt' {{ word() }}.txt; do echo '{{ make.phrase(3) }}' >> "$it"; done
  goal: >-
    Make one commit, with the message `{{ message }}`, of the changes to `{{ old }}.txt` and `{{ new }}.txt`.
    Leave every other change in the folder, uncommitted.
  nudge: A commit holds what has been staged, so choose the files first.
  tool: "`git add FILE...` stages files, and `git commit -m MESSAGE` commits them. Quote a name that has a space."
  solution: git add {{ old }}.txt '{{ new }}.txt' && git commit -m '{{ message }}'
  check:
    - probe: git log --format=%s --numstat
      expected: one new commit, with that message and only those two files
    - tree: .
  wrong:
    - line: git add . && git commit -m '{{ message }}'
      why: A dot stages every change in the folder.
  right: ["git add '{{ new }}.txt' && git commit -m '{{ message }}' {{ old }}.txt '{{ new }}.txt'"]

- id: all-but-the-scraps
  skills: [stage-and-commit]
  method: false
  needs: [git]
  let: {message: '"Revise the " ~ word()'}
  data: {notes: words(6)}
  files:
    "{% for it in notes %}{{ it }}.txt\n{% endfor %}": "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    echo '{{ make.phrase(3) }}' >> {{ notes[0] }}.txt
    git add -u
    for it in {{ (notes[:4] + words(2)) | join(" ") }}; do echo '{{ make.phrase(3) }}' >> $it.txt; done
    rm {{ notes[4] }}.txt
  goal: >-
    Commit every change to the tracked files, including a deletion, as one commit with the message `{{ message }}`.
    Leave the untracked files where they are, untracked.
  nudge: Git can stage all the files that it already knows, with no need to name them.
  tool: "`git add -u` stages changes to tracked files only, and `git commit -m MESSAGE` commits them."
  solution: git add -u && git commit -m '{{ message }}'
  check:
    - probe: git log --format=%s --numstat
      expected: one new commit, with that message, every change to a tracked file and no new file
    - {probe: git status --porcelain, expected: "the untracked files still there, and nothing else left to commit"}
  wrong:
    - line: git add . && git commit -m '{{ message }}'
      why: A dot stages the untracked files too.
    - line: git commit -m '{{ message }}'
      why: A commit takes only what is staged, and most of the changes were not.
  right: ["git commit -am '{{ message }}'"]

- id: one-bad-edit
  skills: [discard-and-unstage]
  method: false
  needs: [git]
  let: {file: word(), other: word()}
  files:
    "{{ file }}.txt\n{{ file }}-draft.txt\n{{ other }}.txt": "{{ make.prose(3) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in *.txt; do echo '{{ make.phrase(3) }}' >> $it; done
    git add {{ file }}.txt {{ other }}.txt
    echo '{{ make.phrase(3) }}' >> {{ file }}.txt
  goal: >-
    Throw away every change to `{{ file }}.txt` since the last commit, staged or not.
    Leave the other files' changes as they are, and keep staged what is staged of those.
  nudge: The file has changes in two places, the index and the folder.
  tool: "`git restore` works on the index with `--staged`, and on the folder with `--worktree`. It can take both."
  solution: git restore --staged --worktree {{ file }}.txt
  check:
    - probe: git status --porcelain
      expected: no change left to `{{ file }}.txt`, and the other changes as they were
    - tree: .
  wrong:
    - line: git restore {{ file }}.txt
      why: That copies the file from the index, where part of the change is still staged.
    - line: git reset --hard
      why: That throws away the changes to every tracked file.
  right: ["git checkout HEAD -- {{ file }}.txt"]

- id: not-in-this-one
  skills: [discard-and-unstage]
  method: false
  needs: [git]
  let: {file: 'words(2) | join(" ") ~ ".txt"'}
  files:
    "{{ file }}\n{{ word() }}.txt\n{{ word() }}.txt": "{{ make.prose(3) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    for it in *.txt; do echo '{{ make.phrase(3) }}' >> "$it"; done
    git add -u
  goal: >-
    Three edits are staged, but the one to `{{ file }}` is not ready. Unstage it, and keep the edit in the file.
    Leave the other two staged, and make no commit.
  nudge: Only the index has to change, and only for one file.
  tool: "`git restore --staged FILE` puts the committed version back in the index, and does not touch the file."
  solution: git restore --staged '{{ file }}'
  check:
    - {probe: git status --porcelain, expected: "`{{ file }}` edited but not staged, and the other two staged"}
    - tree: .
  wrong:
    - line: git rm --cached '{{ file }}'
      why: That stages the removal of the whole file from the repository.
    - line: git reset
      why: With no file named, everything is unstaged.
  right: ["git reset -- '{{ file }}'"]

- id: quiet-the-clutter
  skills: [ignore-files]
  method: false
  needs: [git]
  let: {ending: 'pick(["log", "tmp", "bak"])', output: word(), kept: word(), folder: word()}
  files:
    "{{ word() }}.{{ ending }}\n{{ kept }}.{{ ending }}\n{{ folder }}/{{ word() }}.{{ ending }}": "{{ word() }}\n"
    "{{ output }}/{{ word() }}.html\n{{ output }}.txt\n{{ folder }}/notes.{{ ending }}.txt": "{{ word() }}\n"
  setup: git init -q --template=
  goal: >-
    Write a `.gitignore` here that makes Git ignore the folder `{{ output }}`, and all present and future files whose
    names end in `.{{ ending }}`, at any depth. The one exception is `{{ kept }}.{{ ending }}`.
    Nothing else may be ignored.
  nudge: Each line is a pattern, and a later line overrules an earlier one.
  tool: "`*.ENDING` matches at any depth, `NAME/` matches a folder, and a leading `!` makes an exception."
  solution: printf '%s\n' '{{ output }}/' '*.{{ ending }}' '!{{ kept }}.{{ ending }}' > .gitignore
  check:
    - {file: .gitignore, matches: '\S', expected: a `.gitignore` with patterns in it}
    - probe: >-
        git check-ignore new.{{ ending }} {{ folder }}/deep/new.{{ ending }} {{ output }}/new.txt
        {{ kept }}.{{ ending }} {{ output }}.txt {{ folder }}/notes.{{ ending }}.txt new{{ ending }}
      expected: the folder and any `.{{ ending }}` file to be ignored, but not the exception or a similar name
  wrong:
    - line: printf '%s\n' '{{ output }}/' '!{{ kept }}.{{ ending }}' '*.{{ ending }}' > .gitignore
      why: The last pattern that matches decides, so the exception has been overruled.
  right:
    - |
      printf '%s\n' '/{{ output }}' '**/*.{{ ending }}' '!/{{ kept }}.{{ ending }}' > .gitignore

- id: tracked-by-mistake
  skills: [ignore-files]
  method: false
  needs: [git]
  let: {file: word() ~ ".conf"}
  files:
    "{{ file }}\n{{ file }}.example\n{{ word() }}.txt": "{{ word() }} = {{ number(1, 99) }}\n"
    .gitignore: "*.tmp\n"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the project'
  goal: >-
    `{{ file }}` was committed by mistake. Make Git stop tracking it and ignore it, but keep the file in the folder.
    Other files must stay tracked or ignored as they are now, and you need not commit.
  nudge: An ignore rule has no effect on a file that is already tracked, so there are two things to do.
  tool: "`git rm --cached FILE` stops tracking a file, and `>>` adds a line to `.gitignore`."
  solution: git rm --cached {{ file }} && echo {{ file }} >> .gitignore
  check:
    - {file: "{{ file }}", expected: "`{{ file }}` still in the folder, unchanged"}
    - {probe: git ls-files, expected: "every file but `{{ file }}` still tracked"}
    - probe: git check-ignore --no-index {{ file }} {{ file }}.example old.tmp
      expected: "`{{ file }}` ignored, along with what was ignored before and nothing more"
  wrong:
    - line: echo {{ file }} >> .gitignore
      why: Git goes on tracking a file that it already has, whatever the ignore rules say.
    - line: git rm --cached {{ file }} && echo {{ file }} > .gitignore
      why: The rule that was already in `.gitignore` has been overwritten.
  right: ["echo /{{ file }} >> .gitignore && git update-index --force-remove {{ file }}"]

- id: new-name-new-home
  skills: [move-tracked-files]
  method: false
  needs: [git]
  let: {old: 'words(2) | join(" ") ~ ".txt"', folder: word(), new: folder ~ "/" ~ word() ~ ".md", other: word()}
  files:
    "{{ old }}\n{{ other }}.txt\n{{ folder }}/{{ word() }}.md": "{{ make.prose(3) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    echo '{{ make.phrase(3) }}' >> {{ other }}.txt
  goal: >-
    Rename the tracked file `{{ old }}` to `{{ new }}`, and have the rename staged but not committed.
    Leave the edit to `{{ other }}.txt` unstaged.
  nudge: Git has to learn both that the old name has gone and that the new one has come.
  tool: "`git mv OLD NEW` moves a file and stages both halves."
  solution: git mv '{{ old }}' {{ new }}
  check:
    - {probe: git status --porcelain, expected: "the rename staged, and the other edit unstaged"}
    - tree: .
  wrong:
    - line: mv '{{ old }}' {{ new }} && git add {{ new }}
      why: The new name is staged, but the removal of the old name is not.
  right: ["mv '{{ old }}' {{ new }} && git add '{{ old }}' {{ new }}"]

- id: retire-a-folder
  skills: [move-tracked-files]
  method: false
  needs: [git]
  let: {folder: word(), other: word()}
  files:
    "{{ folder }}/{{ make.phrase(2) }}.txt\n{{ folder }}/{{ word() }}/{{ word() }}.txt": "{{ make.prose(2) }}"
    "{{ folder }}.txt\n{{ other }}.txt": "{{ make.prose(2) }}"
  setup: |
    git init -q --template=
    {{ make.repository() }}
    commit 'Start the notes'
    echo '{{ make.phrase(3) }}' >> {{ other }}.txt
  goal: >-
    Delete the tracked folder `{{ folder }}` with all that it holds, and commit the deletion with any message.
    Keep the edit to `{{ other }}.txt`, uncommitted.
  nudge: A deletion is staged and committed like any other change.
  tool: "`git rm -r FOLDER` deletes the files and stages that. `git commit -m MESSAGE` records it."
  solution: git rm -r {{ folder }} && git commit -m 'Remove {{ folder }}'
  check:
    - probe: git ls-tree -r --name-only HEAD
      expected: the newest commit to hold every file but those in `{{ folder }}`
    - {probe: git diff --name-only HEAD, expected: "the edit to `{{ other }}.txt` as the only uncommitted change"}
    - tree: .
  wrong:
    - line: git rm -r --cached {{ folder }} && git commit -m 'Remove {{ folder }}'
      why: Git has stopped tracking the files, but they are still in the folder.
    - line: rm -r {{ folder }} && git commit -am 'Remove {{ folder }}'
      why: "`-a` commits the changes to every tracked file."
  right: ["rm -r {{ folder }} && git add {{ folder }} && git commit -m 'Remove {{ folder }}'"]

- id: slip-in-the-message
  skills: [amend-a-commit]
  method: false
  needs: [git]
  let: {topic: word(), file: word() ~ ".txt"}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(1, [file]) }}
    echo '{{ make.phrase(3) }}' > {{ topic }}.txt; commit 'Descirbe teh {{ topic }}'
    echo '{{ make.phrase(3) }}' >> {{ file }}; git add -u
  goal: >-
    Change the last commit's message to `Describe the {{ topic }}`, and nothing else about that commit.
    The edit to `{{ file }}`, which is staged now, must stay in the file and uncommitted.
  nudge: Mending a commit normally takes in whatever is staged.
  tool: "`git commit --amend -m MESSAGE` replaces the last commit, and `--only` leaves staged changes out of it."
  solution: git commit --amend --only -m 'Describe the {{ topic }}'
  check:
    - {probe: git log --format=%s --numstat, expected: "the same commits and changes, with the last message mended"}
    - tree: .
  wrong:
    - line: git commit --amend -m 'Describe the {{ topic }}'
      why: The staged edit has gone into the mended commit too.
  right: ["git restore --staged {{ file }} && git commit --amend -m 'Describe the {{ topic }}'"]

- id: left-out-file
  skills: [amend-a-commit]
  method: false
  needs: [git]
  let: {file: word() ~ ".txt", other: word() ~ ".txt"}
  setup: |
    git init -q --template=
    {{ make.repository() }}
    {{ make.history(2, [other]) }}
    for it in {{ file }} {{ file }}.bak {{ other }}; do echo '{{ make.phrase(3) }}' >> $it; done
  goal: >-
    The new file `{{ file }}` was left out of the last commit. Make it part of that commit, with the same message
    and no extra commit. Leave the other changes in the folder, uncommitted.
  nudge: Stage what was missing, and then have the last commit made again.
  tool: "`git commit --amend` adds what is staged to the last commit, and `--no-edit` keeps its message."
  solution: git add {{ file }} && git commit --amend --no-edit
  check:
    - probe: git log --format=%s --numstat
      expected: the same two commits, with only `{{ file }}` added to the last
    - tree: .
  wrong:
    - line: git add {{ file }} && git commit -m 'Add {{ file }}'
      why: That makes another commit, and the last one still lacks the file.
    - line: git commit -a --amend --no-edit
      why: "`-a` takes the edits to tracked files, and never a new file."
  right: ["git add {{ file }} && git commit --amend -C HEAD"]
