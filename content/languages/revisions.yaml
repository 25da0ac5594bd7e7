label: git revision
languages:
  revision:
    - {is: '\^(?P<rest>.+)', says: Leaves out this commit and all before it., inside: {rest: commit}}
    - is: '(?P<from>[^:]*?)\.\.\.(?P<to>.*)'
      says: "The commits that are in {{ (from or 'HEAD') | code }} or in {{ (to or 'HEAD') | code }}, but not in both."
      inside: {from: commit, to: commit}
    - is: '(?P<from>[^:]*?)\.\.(?P<to>.*)'
      says: "The commits that {{ (to or 'HEAD') | code }} has and {{ (from or 'HEAD') | code }} lacks."
      inside: {from: commit, to: commit}
    - {is: '(?P<all>.+)', inside: {all: commit}}
  # For `git diff` the dots name two ends, and no range.
  compared revisions:
    - is: '(?P<from>[^:]*?)\.\.\.(?P<to>.*)'
      says: "What {{ (to or 'HEAD') | code }} has changed since it parted from {{ (from or 'HEAD') | code }}."
      inside: {from: commit, to: commit}
    - is: '(?P<from>[^:]*?)\.\.(?P<to>.*)'
      says: "The difference from {{ (from or 'HEAD') | code }} to {{ (to or 'HEAD') | code }}."
      inside: {from: commit, to: commit}
    - {is: '(?P<all>.+)', inside: {all: commit}}
  commit:
    - {is: ':/(?P<pattern>.+)', says: "The newest commit whose message matches {{ pattern | code }}."}
    - {is: ':(?P<stage>[1-3]):(?P<path>.+)', words: {stage: stages}, says: "{{ stage }} of the conflicted file {{ path | code }}."}
    - {is: ':(?:0:)?(?P<path>.+)', says: "The file {{ path | code }} as it is staged."}
    - {is: 'stash@\{(?P<n>[0-9]+)\}', says: "Stash number {{ n }}, where the newest is 0.", next: commit steps}
    - {is: '@\{-(?P<n>[0-9]+)\}', says: "What was checked out {{ n }} switch{{ '' if n == '1' else 'es' }} ago.", next: commit steps}
    - {is: '(?P<own>)@\{', next: commit steps}
    - {is: '(?P<own>(?P<name>[A-Z_]+|@))(?:[~^:]|@\{|$)', words: {name: names}, says: "{{ name }}", next: commit steps}
    - {is: '[^~^:@]+', says: "The commit that {{ text | code }} names.", plain: true, next: commit steps}
  commit steps:
    - {is: '~(?P<n>[0-9]{1,9})?', says: "Goes back {{ (n or 1) | int | plural('commit') }}, by first parents."}
    - {is: '\^\{(?P<kind>commit|tree|tag|blob)?\}', says: "Follows it until it reaches {{ 'a ' ~ kind if kind else 'something that is no tag' }}."}
    - {is: '\^!', says: "That commit alone, without its parents."}
    - {is: '\^@', says: All its parents.}
    - {is: '\^(?P<n>[0-9]+)?', says: "{{ 'The commit itself' if n == '0' else 'Its parent number ' ~ n if n else 'Its first parent' }}."}
    - {is: '@\{(?:u|upstream)\}', says: The branch that it tracks. With no name before it that is the current branch's.}
    - {is: '@\{push\}', says: The branch that it would be pushed to.}
    - {is: '@\{(?P<n>[0-9]{1,5})\}', says: "Where it was {{ n | int | plural('move') }} ago, by the reflog."}
    - {is: '@\{(?P<time>[^}]+)\}', says: "Where it was at the time {{ time | code }}, by the reflog."}
    - {is: ':(?P<path>.*)', says: "{{ 'The path ' ~ (path | code) if path else 'The top folder' }} as it is in that commit."}

tables:
  names:
    HEAD: The commit that is checked out.
    "@": Short for `HEAD`, the commit that is checked out.
    ORIG_HEAD: Where `HEAD` was before the last reset, merge or rebase.
    FETCH_HEAD: What the last fetch brought.
    MERGE_HEAD: The commit that is being merged in.
    REBASE_HEAD: The commit at which the rebase has stopped.
    CHERRY_PICK_HEAD: The commit that is being cherry-picked.
  stages: {"1": The common ancestor's version, "2": Our version, "3": Their version}

reads:
  revision: ["main..HEAD~2^2", "@{u}...", "^v1.0^{}", "HEAD@{2}:a/b", "stash@{1}", ":2:a", "@{-1}", "main@{yesterday}"]
  compared revisions: ["a...b", "a..b"]
