command: wget
summary: Downloads files from the web.
recall: Which downloader saves a URL to a file by default, and can mirror a whole site?
levels:
  junior:
    what: Fetches what is at a web address (URL) and saves it here.
    how: The file is named after the end of the address. `-O` picks another name.
    tradeoffs: A second download does not replace the first, and gets `.1` added.
  mid:
    what: A downloader for unattended use, which retries and follows redirects.
    how: "`-c` resumes a partial file, and `-qO-` prints the body for a pipe."
    tradeoffs: "`-O` empties its file at the start, even if the download then fails."
  senior:
    what: A crawler as well as a client.
    how: >-
      `-r -np` stays below the starting path, and `-N` fetches only what is newer. An error from the
      server gives exit code 8.
    tradeoffs: >-
      Resuming assumes that the remote file is unchanged, so verify a checksum. For APIs, `curl` gives
      more control.
diagram:
  - {from: URL, via: request, to: server}
  - {from: server, via: response body, to: file in this folder}
pitfalls:
  - Small `-o` names the log, and capital `-O` names the download.
  - Quote an address that contains `&` or `?`.
portability: macOS has only `curl`. BusyBox's version has few of these flags.
flags:
  - {names: ["-O", "--output-document"], value: FILE, means: "Saves to this file, or prints with `-`."}
  - {names: ["-o", "--output-file"], value: FILE, means: Writes its messages to this file.}
  - {names: ["-P", "--directory-prefix"], value: FOLDER, means: Saves into this folder.}
  - {names: ["-c", "--continue"], means: Resumes a partial download.}
  - {names: ["-q", "--quiet"], means: Prints no messages.}
  - {names: ["-nv", "--no-verbose"], means: Prints only brief messages.}
  - {names: ["-nc", "--no-clobber"], means: Skips files that are already here.}
  - {names: ["-N", "--timestamping"], means: Downloads only if the server's copy has changed.}
  - {names: ["-i", "--input-file"], value: FILE, means: Reads the addresses from this file.}
  - {names: ["-b", "--background"], means: Carries on in the background.}
  - {names: ["-t", "--tries"], value: COUNT, means: Tries this many times.}
  - {names: ["-T", "--timeout"], value: SECONDS, means: Gives up on a silent connection after this long.}
  - {names: ["-w", "--wait"], value: SECONDS, means: Pauses between downloads.}
  - {names: ["-S", "--server-response"], means: Shows the response headers.}
  - {names: ["-U", "--user-agent"], value: TEXT, means: Identifies itself with this text.}
  - {names: ["-r", "--recursive"], means: "Follows links, and downloads those too."}
  - {names: ["-l", "--level"], value: DEPTH, means: Follows links this deep.}
  - {names: ["-np", "--no-parent"], means: Never climbs above the starting path.}
  - {names: ["-nd", "--no-directories"], means: Saves everything in one folder.}
  - {names: ["-nH", "--no-host-directories"], means: Makes no folder for the host's name.}
  - {names: ["-m", "--mirror"], means: "Copies a site to any depth, skipping unchanged files."}
  - {names: ["-p", "--page-requisites"], means: Also gets a page's images and styles.}
  - {names: ["-k", "--convert-links"], means: Rewrites links for reading offline.}
  - {names: ["-A", "--accept"], value: LIST, means: Keeps only names with these endings or patterns.}
  - {names: ["-R", "--reject"], value: LIST, means: Leaves out names with these endings or patterns.}
  - {names: ["--spider"], means: "Checks that the address exists, and saves nothing."}
  - {names: ["--header"], value: HEADER, means: Adds this request header.}
  - {names: ["--post-data"], value: DATA, means: Sends this in a POST request.}
  - {names: ["--limit-rate"], value: RATE, means: Caps the speed.}
  - {names: ["--show-progress"], means: Shows the progress bar even when quiet.}
  - {names: ["--no-check-certificate"], means: "Skips checking who the server is, which is unsafe."}
operands:
  - an address to download
uses:
  - {with: ["--spider"], does: "checks an address, and saves nothing"}
examples:
  - command: wget -c https://example.com/big.iso
    does: Picks up a download where it stopped.
    not_run: It needs a network.
links:
  - {title: GNU Wget manual, url: https://www.gnu.org/software/wget/manual/wget.html}
questions:
  - id: wget-name
    kind: type
    question: With `wget`, save `https://example.com/latest` as `tool.tgz`.
    answer: wget -O tool.tgz https://example.com/latest
    wrong:
      - {choice: "wget -o tool.tgz https://example.com/latest", why: That file would hold the progress messages.}
    explanation: The capital letter sets where the download goes.
  - id: wget-stale
    level: mid
    question: A nightly job runs plain `wget` on one URL, yet `data.csv` never changes. Why?
    answer: New copies are saved as data.csv.1 and onward
    wrong:
      - {choice: It answers from its own cache, why: It keeps no cache.}
      - {choice: It appends to the old file, why: Only `-c` adds to a file.}
    explanation: An existing file is left alone unless you ask for `-O` or `-N`.
