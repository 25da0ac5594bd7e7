command: terraform fmt
summary: Rewrites configuration files in the standard layout.
recall: Which command tidies the spacing and alignment of `.tf` files?
levels:
  junior:
    what: Lines up your Terraform files neatly.
    how: Run it in the folder (directory). It edits the files in place, and names those that it changed.
    tradeoffs: It changes the look and never the meaning. Tidy code can still be wrong.
  mid:
    what: A formatter with one fixed style and no settings.
    how: "`-check` reports without writing, `-diff` shows the changes, and `-recursive` includes subfolders."
    tradeoffs: >-
      Aligned equals signs mean that one new argument can touch its neighbours' lines. That is the price
      of never arguing about layout.
  senior:
    what: A syntax-only pass that needs no providers, state or credentials.
    how: Make it the first CI step, before `init`. With `-` it filters standard input, for editors.
    tradeoffs: >-
      The canonical style can shift between releases, so pin the version that CI uses. Bad references
      pass, and are left for `validate`.
diagram:
  - {from: .tf file, via: parsed and laid out, to: canonical text}
  - {from: canonical text, via: by default, to: file rewritten}
  - {from: canonical text, via: with -check, to: file named and left alone}
pitfalls:
  - Modules in subfolders are skipped by default.
  - It stops at a syntax error instead of repairing it.
flag_style: whole
flags:
  - {names: ["-check"], means: Reports unformatted files without changing them.}
  - {names: ["-diff"], means: Shows the changes.}
  - {names: ["-recursive"], means: Includes subfolders.}
  - {names: ["-write"], means: "With `=false`, leaves the files alone."}
  - {names: ["-no-color"], means: Prints without colour.}
operands:
  - a folder or file to format
exit_answers:
  - {code: 3, means: some files are not formatted (with `-check`)}
uses:
  - {with: ["-check"], does: only reports the files that it would rewrite}
examples:
  - command: terraform fmt
    does: Tidies the files here.
    setup: printf 'locals {\nsize=1\n}\n' > main.tf
    prints: main.tf
  - command: terraform fmt -check -recursive
    does: Names untidy files at any depth, and fails if there are any.
    setup: mkdir net && printf 'locals {\nsize=1\n}\n' > net/main.tf
    prints: net/main.tf
    exit: 3
links:
  - {title: terraform fmt, url: "https://developer.hashicorp.com/terraform/cli/commands/fmt"}
questions:
  - id: terraform-fmt-lists-changed
    kind: predict
    question: Only `b.tf` is untidy. What does this print?
    code: echo 'locals { a = 1 }' > a.tf; printf 'locals {\nb=2\n}\n' > b.tf; terraform fmt
    answer: b.tf
    wrong:
      - {choice: a.tf b.tf, why: A file that needed nothing is not mentioned.}
      - {choice: a.tf, why: "It names what it changed, not what passed."}
      - {choice: b = 2, why: "The tidied text goes into the file, not to the screen."}
    explanation: The output is the list of files that were rewritten.
  - id: terraform-fmt-ci
    kind: bug
    level: mid
    question: This CI step is meant to reject untidy files, but it passes on them. Why?
    code: terraform fmt -recursive
    answer: It fixes the job's copy of the files and reports success
    wrong:
      - {choice: It does nothing before `init`, why: It needs no initialisation.}
      - {choice: It skips files that are committed, why: It knows nothing about Git.}
      - {choice: It looks only in subfolders, why: The current folder is included too.}
    explanation: Rewriting a file is not a failure. Add `-check` to get a non-zero exit code instead.
