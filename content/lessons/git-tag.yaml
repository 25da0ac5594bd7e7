command: git tag
summary: Gives a commit a permanent name.
recall: Which command marks a commit with a fixed name, such as a version number?
levels:
  junior:
    what: Labels a commit, usually as a release.
    how: "`git tag v1.0` labels the commit that you are on. With no name it lists the labels (tags)."
    tradeoffs: Unlike a branch, the label stays put as you go on committing. A plain push does not send it.
  mid:
    what: Creates a lightweight name, or an annotated object with an author, date and message.
    how: Use `-a` with `-m` for releases, and publish one with `git push origin NAME`.
    tradeoffs: >-
      `git describe` and `push --follow-tags` pass over lightweight ones by default. Keep those for
      private bookmarks.
  senior:
    what: A ref under `refs/tags` that other clones assume will never move.
    how: >-
      `-s` signs, `-v` verifies, and `--contains ID` lists the releases that hold a fix. `NAME^{commit}`
      peels an annotated one.
    tradeoffs: >-
      An ordinary fetch does not update a tag that a clone already has, so moving one splits your users.
      Publish a new version instead, and pin by commit id where trust matters.
diagram:
  - {from: tag name, via: lightweight, to: commit}
  - {from: tag name, via: annotated, to: object with message}
  - {from: object with message, via: points at, to: commit}
pitfalls:
  - The list is alphabetical, so `v1.10` comes before `v1.9`. Use `--sort=v:refname`.
  - Deleting a tag locally leaves it on the server, and a fetch may bring it back.
flags:
  - {names: ["-a", "--annotate"], means: "Makes a tag with an author, date and message."}
  - {names: ["-m", "--message"], value: TEXT, means: "Gives the message, which makes the tag annotated."}
  - {names: ["-l", "--list"], means: "Lists tags, optionally those matching a pattern."}
  - {names: ["-n"], means: Lists each tag with its message's first line.}
  - {names: ["-d", "--delete"], means: Deletes a local tag.}
  - {names: ["-f", "--force"], means: Replaces an existing tag.}
  - {names: ["-s", "--sign"], means: Makes a signed tag.}
  - {names: ["-v", "--verify"], means: Checks a tag's signature.}
  - {names: ["--sort"], value: KEY, means: Orders the list.}
  - {names: ["--contains"], means: "Lists tags whose history holds a commit, by default `HEAD`."}
  - {names: ["--points-at"], means: "Lists tags on a commit, by default `HEAD`."}
operands:
  - the tag's name, or a pattern to list
  - the commit to name
uses:
  - {with: ["-d"], does: "deletes a tag, and leaves its commit"}
  - {with: ["-l"], does: lists tags}
examples:
  - command: git tag -a v1.0.0 -m "First release"
    does: Marks the current commit as a release.
    setup: git init -q && echo one > a.txt && git add . && git commit -qm first
  - command: git tag -l 'v1.*' --sort=-v:refname
    does: Lists the 1.x versions, highest first.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && git tag v1.9 && git tag
      v1.10
    prints: v1.10
links:
  - {title: git tag manual, url: "https://git-scm.com/docs/git-tag"}
questions:
  - id: git-tag-stays
    skills: [tag-a-release]
    kind: predict
    question: What does this print?
    code: |-
      git init -q; git commit -q --allow-empty -m alpha; git tag v1
      git commit -q --allow-empty -m beta; git show -s --format=%s v1
    answer: alpha
    wrong:
      - {choice: beta, why: "A branch moves with new commits, but a tag does not."}
      - {choice: v1, why: "`%s` prints the commit's subject, not the name that found it."}
      - {choice: beta alpha, why: Only the one commit named is shown.}
    explanation: The tag still names the commit that was current when it was made.
  - id: git-tag-not-pushed
    skills: [tag-a-release, push-work]
    kind: bug
    level: mid
    question: With default settings, the commits reach the server but the release's tag does not. Why?
    code: |-
      git tag -a v2.0 -m "Second release"
      git push
    answer: Tags are sent only when you ask for them
    wrong:
      - {choice: The tag must be committed first, why: "A tag is a ref, and is never part of a commit."}
      - {choice: Servers accept only signed tags, why: Signing is optional.}
      - {choice: Annotated tags are always private, why: They are the kind meant for publishing.}
    explanation: Name the tag in the push, or add `--follow-tags`.
