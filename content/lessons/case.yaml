command: case
summary: Picks a branch by matching a value against patterns.
recall: Which shell keyword matches one value against several patterns and ends with esac?
levels:
  junior:
    what: Chooses one action from a menu of possibilities.
    how: Each choice is a pattern, a `)`, some commands and `;;`. The block ends with `esac`.
    tradeoffs: When nothing matches, nothing happens. Finish with `*)` to catch the rest.
  mid:
    what: The usual way to dispatch on a subcommand, flag or file extension.
    how: Patterns are globs, and `|` separates alternatives, as in `-h|--help)`.
    tradeoffs: >-
      The first match wins, so put specific patterns above general ones. They are not regular
      expressions.
  senior:
    what: Portable pattern matching that starts no process and does not split its subject.
    how: "`''|*[!0-9]*)` catches anything that is not all digits. A quoted part of a pattern is literal."
    tradeoffs: >-
      Ranges such as `[a-z]` can depend on the locale, so prefer `[[:lower:]]`. Fall-through with `;&`
      needs bash 4.
diagram:
  - {from: value, via: compared with, to: next pattern}
  - {from: next pattern, via: no match, to: value}
  - {from: next pattern, via: match, to: its commands run}
  - {from: its commands run, via: rest skipped, to: esac}
pitfalls:
  - Forgetting `;;` is reported as a syntax error at the next pattern.
  - "`\"*.txt\"` in quotes matches only a literal star."
examples:
  - command: f=photo.png; case $f in *.png|*.jpg) echo image ;; *) echo other ;; esac
    does: Sorts a name by its extension.
    prints: image
  - command: reply=Yes; case $reply in [Yy]*) echo agreed ;; *) echo declined ;; esac
    does: Accepts any answer that starts with y.
    prints: agreed
links:
  - {title: "Bash manual, Conditional Constructs", url: "https://www.gnu.org/software/bash/manual/html_node/Conditional-Constructs.html"}
  - {title: POSIX shell language, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html"}
questions:
  - id: case-first-match
    skills: [many-choices]
    kind: predict
    question: What does this print?
    code: case a.tar.gz in *.gz) echo gzip ;; *.tar.gz) echo tarball ;; *) echo other ;; esac
    answer: gzip
    wrong:
      - {choice: tarball, why: "It is the closer fit, but it is never reached."}
      - {choice: gzip tarball other, why: Only one branch runs.}
      - {choice: other, why: "A star matches dots too, so an earlier pattern fits."}
    explanation: Patterns are tried from the top, and the search ends at the first that fits.
  - id: case-glob-not-regex
    skills: [many-choices]
    kind: bug
    level: mid
    question: Why does this print nothing?
    code: case 42 in [0-9]+) echo number ;; esac
    answer: In a glob, `+` is an ordinary character
    wrong:
      - {choice: Numbers must be matched with `-eq`, why: Every value is matched as text.}
      - {choice: The value has to be in quotes, why: Quoting it changes nothing here.}
      - {choice: A `*)` branch is compulsory, why: That branch is optional.}
    explanation: The pattern asks for one digit followed by a plus sign.
