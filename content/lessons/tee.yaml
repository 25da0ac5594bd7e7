command: tee
summary: Copies its input to the screen and to files.
recall: Which command saves a pipe's output to a file while still showing it?
levels:
  junior:
    what: Lets you watch output and keep it at the same time.
    how: "Put it after a pipe, with a file name: `ls | tee list.txt`."
    tradeoffs: The file is emptied first if it exists, so name it with care.
  mid:
    what: A tap in the middle of a pipeline, for logs and debugging.
    how: >-
      `-a` appends, and `2>&1` before the pipe brings errors in. `| sudo tee file` writes where your
      shell may not.
    tradeoffs: The pipeline's status becomes that of `tee`, so a failed build looks fine without `pipefail`.
  senior:
    what: A fan-out that writes each block to every destination in turn.
    how: >-
      In bash, `tee >(gzip > log.gz)` feeds a second process. Send stdout to `/dev/null` when only the
      files matter.
    tradeoffs: >-
      The slowest reader sets the pace, and one that quits can cut the files short. The producer sees
      a pipe, so it may buffer and drop colour.
diagram:
  - {from: input, to: duplicated}
  - {from: duplicated, via: one copy, to: file}
  - {from: duplicated, via: another copy, to: screen or next command}
pitfalls:
  - Writing to the file that the pipeline is reading can empty it.
  - Error messages reach the screen but not the file, unless you redirect them into the pipe.
flags:
  - {names: ["-a", "--append"], means: Adds to the files instead of replacing them.}
  - {names: ["-i", "--ignore-interrupts"], means: "Ignores Ctrl-C, so that the last output is saved."}
operands:
  - a file to write a copy to
examples:
  - command: echo started | tee run.log
    does: Shows a line and saves it.
    prints: started
  - command: sort names.txt | tee sorted.txt | tail -n 1
    does: Saves a middle stage of a pipeline.
    prints: oak
    setup: printf 'oak\nash\n' > names.txt
links:
  - {title: GNU coreutils tee, url: "https://www.gnu.org/software/coreutils/manual/html_node/tee-invocation.html"}
  - {title: POSIX tee, url: "https://pubs.opengroup.org/onlinepubs/9799919799/utilities/tee.html"}
questions:
  - id: tee-append
    skills: [redirect-output, append-to-a-file]
    kind: type
    question: Show the output of `date` and add it to the end of `runs.log`, using `tee`.
    answer: date | tee -a runs.log
    accept:
      - date 2>&1 | tee -a runs.log
    wrong:
      - {choice: date | tee runs.log, why: That replaces what the file held.}
    explanation: Appending keeps the earlier runs, and the copy on stdout reaches the screen.
  - id: tee-hides-failure
    skills: [redirect-output, exit-status]
    kind: bug
    level: mid
    question: The tests fail, yet this CI step passes. Why?
    code: make test | tee test.log
    answer: The step gets the status of the last command, which succeeded
    wrong:
      - {choice: "The errors went to stderr, so they do not count", why: "Success is decided by status, not by which stream was used."}
      - {choice: "`make` ignores failures when it is piped", why: "It still exits non-zero, but nobody looks."}
      - {choice: "`tee` needs `-a` to pass on a failure", why: That flag only appends.}
    explanation: Saving the log worked, and that is all the shell reports unless `pipefail` is on.
