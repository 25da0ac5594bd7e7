command: mktemp
summary: Creates a temporary file or folder with a unique name.
recall: Which command safely creates a scratch file with a random name and prints its path?
levels:
  junior:
    what: Makes a scratch file (temporary file) whose name nobody else is using.
    how: "It prints the path, so keep it: `tmp=$(mktemp)`. Add `-d` for a folder (directory)."
    tradeoffs: Nothing deletes it for you when the script ends.
  mid:
    what: Gives each run of a script its own workspace.
    how: >-
      Make one folder, put everything in it and remove it in an `EXIT` trap. The trailing Xs of a
      template are randomised.
    tradeoffs: If it fails, the variable is empty and `"$tmp/x"` points at the root. Add `|| exit 1`.
  senior:
    what: Exclusive creation with owner-only permissions, which defeats planted links.
    how: >-
      For an atomic replacement, use a template beside the target so that the rename stays on one
      filesystem.
    tradeoffs: >-
      The file's mode of 600 survives that rename and may lock readers out. `-u` brings back the race
      that it exists to prevent.
diagram:
  - {from: template, via: Xs randomised, to: candidate name}
  - {from: candidate name, via: already taken, to: template}
  - {from: candidate name, via: free, to: created and printed}
pitfalls:
  - Each call makes a new file, so call it once and reuse the variable.
  - A template with no folder creates the file where you are.
portability: >-
  `-t` takes a prefix on macOS and a template on GNU. A full template ending in `XXXXXX` works on
  both.
flags:
  - {names: ["-d", "--directory"], means: Creates a folder instead of a file.}
  - {names: ["-p"], value: DIR, means: Creates it in this folder.}
  - {names: ["-t"], means: "Puts it in the temporary folder, naming it from the next word."}
  - {names: ["-u", "--dry-run"], means: "Prints a name without leaving a file, which is unsafe."}
  - {names: ["-q", "--quiet"], means: Prints no error on failure.}
  - {names: ["--suffix"], value: TEXT, means: Adds this after the random part (GNU).}
operands:
  - a name template that ends in Xs
uses:
  - {with: ["-u"], does: "only prints an unused name, and creates nothing"}
  - {with: ["-d"], does: makes a scratch folder whose name nobody else is using}
examples:
  - command: tmp=$(mktemp) && echo hi > "$tmp" && cat "$tmp" && rm "$tmp"
    does: Uses a scratch file and removes it.
    prints: hi
  - command: mktemp -d build.XXXXXX
    does: Makes a uniquely named folder here.
    prints: build.
links:
  - {title: GNU coreutils mktemp, url: "https://www.gnu.org/software/coreutils/manual/html_node/mktemp-invocation.html"}
questions:
  - id: mktemp-folder
    skills: [clean-up]
    kind: type
    question: Create a temporary folder with `mktemp`, letting it choose the name.
    answer: mktemp -d
    accept:
      - mktemp -d tmp.XXXXXXXXXX
    explanation: It makes the folder, private to you, and prints where it is.
  - id: mktemp-versus-pid
    skills: [clean-up]
    level: senior
    question: Why is `mktemp` safer than writing to `/tmp/job.$$`?
    answer: Another user could guess that name and plant a link there first
    wrong:
      - {choice: Its files are removed when the script ends, why: You still have to remove them.}
      - {choice: Its files are encrypted on the disk, why: They are ordinary files with a strict mode.}
      - {choice: "`$$` changes from one line to the next", why: It is constant for the life of the script.}
    explanation: >-
      A redirection opens whatever is at the path, while exclusive creation refuses a name that
      exists.
