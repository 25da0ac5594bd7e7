command: cat
summary: Prints files one after another.
recall: Which command prints a whole file, or joins several end to end?
levels:
  junior:
    what: Shows everything in a file on the screen (standard output).
    how: "`cat notes.txt` prints it and returns to the prompt. `-n` numbers the lines."
    tradeoffs: A long file scrolls straight past. Use `less` to read one a page at a time.
  mid:
    what: Concatenates its inputs into one stream, to redirect or pipe.
    how: >-
      `cat a b > both` joins files, `>>` appends, and `cat > file <<'END'` writes the lines that
      follow, unexpanded.
    tradeoffs: It adds nothing between files, so one with no final newline runs into the next.
  senior:
    what: A byte-for-byte copier that can also make invisible bytes visible.
    how: >-
      `-vet` shows tabs as `^I`, carriage returns as `^M` and line ends as `$`. A `-` splices stdin
      between files.
    tradeoffs: >-
      Piping a single file through it costs the reader its name and the ability to seek. Raw untrusted
      bytes can also carry terminal escape codes.
diagram:
  - {from: first file, via: copied first, to: standard output}
  - {from: second file, via: copied next, to: standard output}
  - {from: standard output, to: "screen, file or pipe"}
pitfalls:
  - With no file it waits for the keyboard. Ctrl-D ends the input.
  - Never redirect the output to one of the input files.
  - A binary file can garble the terminal; `reset` repairs it.
portability: macOS has no `-A`. `-vet` does the same on both.
flags:
  - {names: ["-n", "--number"], means: Numbers every line.}
  - {names: ["-b", "--number-nonblank"], means: Numbers the lines that are not empty.}
  - {names: ["-s", "--squeeze-blank"], means: Shrinks runs of empty lines to one.}
  - {names: ["-v", "--show-nonprinting"], means: Makes control characters visible.}
  - {names: ["-e"], means: Shows control characters and marks line ends with `$`.}
  - {names: ["-t"], means: Shows control characters and tabs.}
  - {names: ["-A", "--show-all"], means: "Shows control characters, tabs and line ends (GNU)."}
operands:
  - a file to print (`-` means standard input)
examples:
  - command: cat -n list.txt
    does: Prints a file with line numbers.
    prints: milk
    setup: printf 'eggs\nmilk\n' > list.txt
  - command: cat -vet run.sh
    does: Reveals Windows line endings.
    prints: ^M$
    setup: printf 'echo hi\r\n' > run.sh
links:
  - {title: GNU coreutils cat, url: "https://www.gnu.org/software/coreutils/manual/html_node/cat-invocation.html"}
  - {title: POSIX cat, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/cat.html"}
questions:
  - id: cat-join
    skills: [redirect-output]
    kind: type
    question: Using `cat`, write `one.txt` followed by `two.txt` into a new file, `all.txt`.
    answer: cat one.txt two.txt > all.txt
    accept:
      - cat one.txt two.txt >> all.txt
    wrong:
      - {choice: cat one.txt two.txt all.txt, why: Every argument is read. Only a redirection writes.}
    explanation: The files are printed in order, and the shell sends that output to the new file.
  - id: sh-redirect-truncate
    skills: [redirect-output]
    kind: bug
    level: mid
    question: This should add a header above the data. What goes wrong?
    code: cat header.csv data.csv > data.csv
    answer: The old rows are wiped before `cat` starts
    wrong:
      - {choice: The header lands below the rows, why: Files are copied in the order given.}
      - {choice: The shell declines to overwrite a file that exists, why: It overwrites silently unless `noclobber` is set.}
      - {choice: The old rows end up in the file twice, why: They are gone before they can be read once.}
    explanation: >-
      The shell opens and empties the target of `>` first. Write to another name, then `mv` it into
      place.
