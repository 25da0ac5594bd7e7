command: npm audit
summary: Checks the project's packages against known vulnerabilities.
recall: Which command reports security advisories for a Node.js project's dependencies?
levels:
  junior:
    what: Tells you whether your libraries (dependencies) have known security problems (vulnerabilities).
    how: Run it for the report. `npm audit fix` installs the compatible updates that help.
    tradeoffs: >-
      A warning does not mean that you have been attacked. A clean report covers only problems that
      someone has reported.
  mid:
    what: Sends your locked versions to the registry, and matches them with advisories.
    how: >-
      `--omit=dev` narrows it to what ships. Use `npm explain` to see which dependency brings in a
      flagged package.
    tradeoffs: >-
      `fix --force` may cross major versions, even downwards, and break the project. Preview with
      `--dry-run`, and test afterwards.
  senior:
    what: A version-range match with no analysis of whether the flawed code is reachable.
    how: >-
      Gate CI with `--audit-level`, patch a transitive package with `overrides`, and check registry
      signatures with `npm audit signatures`.
    tradeoffs: >-
      The same commit can pass today and fail tomorrow, as advisories appear. A scheduled job keeps that
      from blocking unrelated changes.
diagram:
  - {from: locked versions, via: sent to, to: registry's advisories}
  - {from: registry's advisories, via: matches, to: report by severity}
  - {from: report by severity, via: fix, to: updated lock file}
pitfalls:
  - "`--audit-level` changes the exit code, and does not shorten the report."
  - It needs both a lock file and a network.
flags:
  - {names: ["--audit-level"], value: LEVEL, means: Fails only at this severity or above.}
  - {names: ["--omit"], value: TYPE, means: "Leaves out `dev`, `optional` or `peer` packages."}
  - {names: ["--json"], means: Prints the report as JSON.}
  - {names: ["-f", "--force"], means: Lets `fix` install versions outside your ranges.}
  - {names: ["--dry-run"], means: Shows what `fix` would change.}
  - {names: ["--package-lock-only"], means: Lets `fix` change the lock file without installing.}
subcommands:
  fix: Installs updates that remove the vulnerabilities.
  signatures: Verifies the registry's signatures on installed packages.
exit_answers:
  - {code: 1, means: "vulnerabilities were found, unless the output reports an error instead"}
uses:
  - {with: ["fix"], unless: ["--dry-run"], does: updates packages to versions without known vulnerabilities}
examples:
  - command: npm audit --omit=dev --audit-level=high
    does: Fails on serious problems in production packages.
    not_run: It needs a network.
  - command: npm audit fix --dry-run
    does: Previews the compatible updates.
    not_run: It needs a network.
links:
  - {title: npm audit, url: "https://docs.npmjs.com/cli/commands/npm-audit"}
questions:
  - id: npm-audit-fix-force
    level: mid
    question: What does `--force` add to `npm audit fix`?
    answer: Permission to install breaking versions
    wrong:
      - {choice: Patches written into the flawed code, why: It only chooses among published versions.}
      - {choice: A guarantee that no advisory will remain afterwards, why: Some have no fixed release at all.}
      - {choice: A fresh download of the same versions, why: The same versions would have the same flaws.}
    explanation: It may rewrite the ranges in `package.json`, so your own code may stop working.
  - id: npm-audit-clean-report
    question: "`npm audit` finds 0 vulnerabilities. What do you know?"
    answer: No known advisory matches your packages' versions
    wrong:
      - {choice: Your own code has no security bugs, why: Your code is not examined.}
      - {choice: None of the packages is malicious, why: An attack that nobody has reported is invisible to it.}
      - {choice: Every package is up to date, why: An old version with no advisory passes too.}
    explanation: It looks versions up in a list of reported problems, and does no more.
