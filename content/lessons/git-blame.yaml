command: git blame
summary: Shows which commit last changed each line of a file.
recall: Which command labels every line of a file with its last commit and author?
levels:
  junior:
    what: Tells you when each line was last changed, and by whom.
    how: Give it a file, then pass an id (commit hash) from the left column to `git show` to read why.
    tradeoffs: The last person to touch a line may only have tidied it. Treat the name as someone to ask.
  mid:
    what: Traces each surviving line back to the commit that wrote it in its present form.
    how: >-
      `-L 10,20` limits the lines and `-w` looks past white space. Give `ID^` before the file to dig
      beneath a commit.
    tradeoffs: Deleted lines are not there to annotate. Find those with `git log -S`.
  senior:
    what: Passes each line to a parent commit for as long as the parent has it too.
    how: >-
      `-M` and `-C` follow lines moved within and between files. `--ignore-revs-file` sees through mass
      reformatting.
    tradeoffs: >-
      Copy detection is a guess, and is slow on long histories. In a shallow clone, every older line
      lands on the boundary commit.
diagram:
  - {from: line in the file, via: same in the parent, to: look further back}
  - {from: look further back, via: differs in the parent, to: commit that wrote it}
pitfalls:
  - An id of all zeros marks a line that is not committed yet.
  - After a squash merge, all of a branch's lines carry one commit and one author.
flags:
  - {names: ["-L"], value: RANGE, means: "Annotates only these lines, as in `10,20`."}
  - {names: ["-w"], means: Ignores changes to white space.}
  - {names: ["-M"], means: Follows lines moved within the file.}
  - {names: ["-C"], means: Follows lines moved or copied from other files.}
  - {names: ["-e", "--show-email"], means: Shows email addresses instead of names.}
  - {names: ["-s"], means: Leaves out the author and date.}
  - {names: ["--date"], value: FORMAT, means: Chooses how dates are written.}
  - {names: ["--ignore-rev"], value: COMMIT, means: Looks past one commit.}
  - {names: ["--ignore-revs-file"], value: FILE, means: Looks past the commits listed in a file.}
  - {names: ["-p", "--porcelain"], means: Prints a format for scripts.}
  - {names: ["--line-porcelain"], means: Prints the scripts' format with full details on every line.}
operands:
  - the file to annotate, optionally after a commit to start from
examples:
  - command: git blame a.txt
    does: Annotates every line.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: 2) two
  - command: git blame -w -L 2,2 a.txt
    does: Annotates one line, looking past changes of spacing.
    setup: >-
      git init -q && echo one > a.txt && git add . && git commit -qm first && echo two >> a.txt && git
      commit -qam second
    prints: two
links:
  - {title: git blame manual, url: "https://git-scm.com/docs/git-blame"}
questions:
  - id: git-blame-range
    skills: [trace-a-change]
    kind: type
    question: Show who last changed lines 40 to 60 of `server.py`.
    answer: git blame -L 40,60 server.py
    accept: ["git blame -L 40,+21 server.py", "git blame -L 40,60 -- server.py"]
    explanation: "`-L` takes the first and last line, joined by a comma."
  - id: git-blame-reindent
    skills: [trace-a-change]
    level: mid
    question: >-
      One commit re-indented a whole file, and `git blame` now credits it with every line. What shows
      the earlier authors?
    answer: Adding `-w`
    wrong:
      - {choice: Adding `-L` with a range, why: "That narrows the lines shown, and leaves the attribution the same."}
      - {choice: Adding `-e`, why: That only swaps names for addresses.}
      - {choice: "Nothing, as they were overwritten", why: The earlier commits are all still in the history.}
    explanation: When spacing is ignored, those lines count as unchanged and are traced further back.
