command: base64
summary: Encodes bytes as plain text, or decodes them again.
recall: Which command turns any data into letters, digits, `+` and `/`, often ending in `=`?
levels:
  junior:
    what: Rewrites any data as ordinary letters and digits (an encoding).
    how: Give it a file or pipe text in. `-d` turns the result back into the original.
    tradeoffs: It hides nothing, since anyone can decode it.
  mid:
    what: Carries binary data through JSON, YAML and HTTP headers.
    how: Feed it with `printf %s`, so that no newline is encoded. `-w0` keeps the output on one line.
    tradeoffs: The data grows by a third.
  senior:
    what: Maps each three bytes to four characters, as RFC 4648 describes.
    how: >-
      A short last group is padded with `=`. The URL-safe variant has `-` and `_` in place of `+` and `/`.
    tradeoffs: JWT segments use that variant unpadded, so a strict decoder may reject them.
diagram:
  - {from: 3 bytes, via: split into 6-bit groups, to: 4 characters}
  - {from: 4 characters, via: -d, to: the same 3 bytes}
pitfalls:
  - "`echo secret | base64` encodes a newline too, which then spoils the password."
portability: GNU wraps at 76 columns and macOS does not. On macOS, `-i` names the input file.
flags:
  - {names: ["-d", "--decode"], means: Decodes the input.}
  - {names: ["-w", "--wrap"], value: COLUMNS, means: "Wraps the output at this width, or never with 0."}
  - {names: ["-i", "--ignore-garbage"], means: "Skips characters outside the alphabet when decoding, on Linux."}
operands:
  - the file to read
uses:
  - {with: ["-d"], does: turns encoded text back into the original bytes}
examples:
  - command: printf %s hello | base64
    does: Encodes five letters and no newline.
    prints: aGVsbG8=
  - command: echo aGVsbG8= | base64 -d
    does: Decodes them again.
    prints: hello
links:
  - {title: GNU coreutils base64, url: https://www.gnu.org/software/coreutils/manual/html_node/base64-invocation.html}
questions:
  - id: base64-not-secret
    question: A password is stored as Base64 in a public repository. Who can read it?
    answer: Anyone who sees the file
    wrong:
      - {choice: Only someone who has the key, why: No key is used.}
      - {choice: "Nobody, as it is one-way", why: "That describes a hash, and this can be reversed."}
    explanation: It is a change of spelling, with no secret involved.
  - id: base64-stray-newline
    kind: bug
    level: mid
    question: A server rejects the token made by this line, though the password is right. Why?
    code: echo 'ada:pw' | base64
    answer: A newline was encoded with it
    wrong:
      - {choice: The quotes were encoded with it, why: The shell removes them first.}
      - {choice: A colon cannot be encoded, why: Every byte can be.}
    explanation: "`echo` ends its output with a line break, which becomes part of the data."
