# A plain name may be a branch or a path, and only the repository knows which. Those keep their lesson's words.
git log:
  words: &listed
    - &path {ended: true, is: a path to limit it to}
    - like: &revision '^(?:[A-Z_]*HEAD|@)(?:$|[~^:@])|.[~^][0-9]|\^[!@]?$|@\{|^\^|[^./]\.\.\.?(?:[^./]|$)|^\.\.\.?[^./]'
      is: the commits to list
      in: revision
git diff:
  words:
    - {with: [--no-index], is: a path to compare}
    - *path
    - {like: *revision, is: what to compare, in: compared revisions}
git show:
  words:
    - *path
    - {like: *revision, is: what to show, in: revision}
    - {like: ':', is: what to show, in: commit}
git reset:
  words:
    - {ended: true, is: a path to unstage}
    - {at: 1, of: 1, with: [--soft, --hard, --keep, --merge], is: the commit to move to, in: commit}
    - {at: 1, like: *revision, is: the commit to reset to, in: commit}
    - {at: 1, is: "the commit to reset to, or a path to unstage"}
    - {is: a path to unstage}
git checkout:
  words:
    - {ended: true, is: a path to overwrite}
    - {with: [-b, -B], is: where the new branch starts, in: commit}
    - {like: '^-$', is: what was checked out before}
    - {at: 1, of: 1, like: *revision, is: the commit to go to, in: commit}
    - {at: 1, like: *revision, is: the commit to take the files from, in: commit}
git switch:
  words:
    - {like: '^-$', is: what was checked out before}
    - {with: [-c, -C], is: where the new branch starts, in: commit}
    - {with: [-d], is: the commit to go to, in: commit}
    - {is: the branch to go to, in: commit}
git restore:
  words: [{after: [-s], in: commit}]
git commit:
  words: [{after: [-C], in: commit}]
git rebase:
  words: [{after: [--onto], in: commit}, {at: 1, in: commit}]
git merge:
  words: [{in: commit}]
git cherry-pick:
  words: [{like: '\.\.|^\^', is: the commits to copy, in: revision}, {is: a commit to copy, in: commit}]
git revert:
  words: [{like: '\.\.|^\^', is: the commits to undo, in: revision}, {is: a commit to undo, in: commit}]
git branch:
  words:
    - {with: [-d, -D], is: a branch to delete}
    - {with: [-m, -M], at: -1, is: the new name}
    - {with: [-m, -M], is: the branch to rename}
    - {with: [--merged, --no-merged, --contains], at: 1, is: the commit to compare with, in: commit}
    - {with: [-l], is: a pattern for the names to list}
    - {at: 2, is: the commit to start it at, in: commit}
git tag:
  words:
    - {with: [-d], is: a tag to delete}
    - {with: [--contains, --points-at], at: 1, is: the commit to compare with, in: commit}
    - {with: [-l, -n], is: a pattern for the names to list}
    - {at: 1, is: the tag's name}
    - {at: 2, unless: [-v], is: the commit to name, in: commit}
git stash:
  words:
    - {with: [pop, apply, drop, show], is: the entry, in: commit}
    - {with: [push], is: a path to shelve}
git blame:
  words: [{at: 1, of: 2, is: the commit to start from, in: commit}, {at: -1, is: the file to annotate}]
git grep:
  words:
    - {after: [-e], in: regex}
    - {at: 1, unless: [-e], is: the pattern to look for, in: regex}
    - *path
    - {like: *revision, is: a commit to search, in: commit}
  dialects:
    -E: {regex: extended regex}
    -P: {regex: perl regex}
    -F: {regex: fixed text}
git rev-list:
  summary: Lists the ids of commits, the newest first.
  words: *listed
git rev-parse:
  words: [{like: *revision, is: the name to resolve, in: revision}]
