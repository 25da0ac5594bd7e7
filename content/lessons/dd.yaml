command: dd
summary: Copies raw bytes, block by block.
recall: Which command takes `if=` and `of=`, and is used to write disk images?
levels:
  junior:
    what: Copies data exactly, between files or whole disks (devices).
    how: >-
      `if=` is the input file and `of=` is the output. It copies `count=` pieces (blocks) of `bs=` bytes.
    tradeoffs: It overwrites the output without asking, and the wrong disk's name destroys that disk's data.
  mid:
    what: Writes images and makes files of a set size.
    how: >-
      Confirm a device with `lsblk` first. `bs=4M` is faster than the default 512 bytes, and
      `status=progress` shows how far it is.
    tradeoffs: It can finish with data still in the cache, unless you add `conv=fsync`.
  senior:
    what: A read and write loop with control of offsets and open flags.
    how: >-
      `skip=` moves along the input and `seek=` along the output. `conv=notrunc` preserves the rest of the
      target.
    tradeoffs: A short read from a pipe counts as a block, so use `iflag=fullblock` with a count.
diagram:
  - {from: input, via: read one block, to: buffer}
  - {from: buffer, via: write one block, to: output}
pitfalls:
  - Swapping `if=` and `of=` overwrites the thing that you meant to save.
portability: Older macOS versions want `bs=4m` in lower case, and show progress on Ctrl-T.
operands:
  - a setting, such as `if=` for the input, `of=` for the output, `bs=` for block size or `count=` for blocks
examples:
  - command: printf abcdefgh | dd bs=1 skip=2 count=3
    does: Copies three bytes, starting after the second.
    prints: cde
links:
  - {title: GNU coreutils dd, url: https://www.gnu.org/software/coreutils/manual/html_node/dd-invocation.html}
questions:
  - id: dd-size
    kind: predict
    level: mid
    question: What does this print?
    code: dd if=/dev/zero bs=100 count=3 2>/dev/null | wc -c
    answer: "300"
    wrong:
      - {choice: "3", why: The count is in blocks.}
      - {choice: "100", why: That is just one block.}
    explanation: The total is the block size times the number of blocks.
  - id: dd-direction
    question: In `dd if=a.img of=b.img`, what happens to an existing `b.img`?
    answer: Its contents are replaced, with no question
    wrong:
      - {choice: It is copied into a.img, why: Data flows from `if` to `of`.}
      - {choice: The new data is added to its end, why: Nothing is appended by default.}
    explanation: The output is emptied first, and then written from the start.
