# How a dry run asks git for each kind of loss. Every answer is a list with a NUL after each entry.
uncommitted:
  ask: &status status --porcelain -z --no-renames --untracked-files=no --ignore-submodules=all
  ignores_paths: true
  base: root
  name: '(?s)^.. (.*)'
  # Staged, and then edited again.
  beyond_files: '^\S\S'
unstaged:
  ask: *status
  base: root
  name: '(?s)^.\S (.*)'
  beyond_files: '^\S\S'
stashes:
  ask: 'stash list -z --format=%gd:%x20%gs'
  ignores_paths: true
  base: none
  name: '(?s)(.+)'
  beyond_files: '^'
loose:
  ask: ls-files -z --others --exclude-standard
  without_paths: --directory
  name: &file '(?s)(.*[^/])$'
untracked:
  ask: ls-files -z --others --exclude-standard
  name: *file
  # A nested repository is listed as a folder.
  beyond_files: '/$'
ignored:
  ask: ls-files -z --others --exclude-standard --ignored
  name: *file
  beyond_files: '/$'
