command: curl
summary: Sends a request to a URL and prints the response.
recall: Which command makes an HTTP request and writes the reply to the terminal?
levels:
  junior:
    what: Fetches a web address (URL) and shows what the server sends back.
    how: Put the address in quotes. `-o FILE` saves the reply, and `-L` follows redirects.
    tradeoffs: >-
      It runs no JavaScript, so a page may look emptier than in a browser. An error page is printed or
      saved like any other.
  mid:
    what: An HTTP client in which you choose the method, headers and body.
    how: >-
      `-H` adds a header, `-d` posts a body, and `-i` shows the response's headers. Scripts usually
      start from `-fsSL`.
    tradeoffs: >-
      `-d` labels its body as a form, so JSON needs `--json` or a `Content-Type` header. `-k` silences
      certificate errors by giving up the check on who is answering.
  senior:
    what: A transfer tool whose exit code describes the transport, unless you ask for more.
    how: >-
      Bound it with `--connect-timeout` and `--max-time`, read timings with `-w`, and test one backend
      with `--resolve`.
    tradeoffs: >-
      `--retry` can repeat a POST that had already taken effect. Secrets given as arguments can show in
      the process list, so read them with `-H @file` or `--netrc`.
diagram:
  - {from: URL, via: "DNS, connection and TLS", to: server}
  - {from: server, via: status and headers, to: shown with -i}
  - {from: server, via: body, to: stdout or a file}
pitfalls:
  - An unquoted `&` in the address ends the command and puts it in the background.
  - Piping a download into a shell runs it unread. Save it and read it first.
  - "`-I` sends a HEAD request, which a server may answer differently from GET."
portability: >-
  In Windows PowerShell 5.1, `curl` is an alias of `Invoke-WebRequest`, so type `curl.exe`. `--json`
  needs curl 7.82.
flags:
  - {names: ["-o", "--output"], value: FILE, means: Saves the body in this file.}
  - {names: ["-O", "--remote-name"], means: Saves the body under the file name in the URL.}
  - {names: ["-L", "--location"], means: Follows redirects.}
  - {names: ["-f", "--fail"], means: "Exits with 22, and drops the body, on an HTTP status of 400 or more."}
  - {names: ["--fail-with-body"], means: Fails on an HTTP error but keeps the body.}
  - {names: ["-s", "--silent"], means: Hides the progress meter and error messages.}
  - {names: ["-S", "--show-error"], means: Shows error messages despite `-s`.}
  - {names: ["-i", "--include", "--show-headers"], means: Prints the response's headers before the body.}
  - {names: ["-I", "--head"], means: Asks for the headers only.}
  - {names: ["-v", "--verbose"], means: Shows the connection and both sides' headers.}
  - {names: ["-X", "--request"], value: METHOD, means: Sets the request's method.}
  - {names: ["-H", "--header"], value: HEADER, means: Adds a request header.}
  - {names: ["-d", "--data"], value: DATA, means: Posts this body; `@FILE` reads it from a file.}
  - {names: ["--data-binary"], value: DATA, means: "Posts a body exactly as it is, line breaks included."}
  - {names: ["--data-raw"], value: DATA, means: "Posts a body, with no special meaning for `@`."}
  - {names: ["--data-urlencode"], value: DATA, means: "Posts a form field, percent-encoded."}
  - {names: ["--json"], value: DATA, means: Posts a body with JSON's content headers.}
  - {names: ["-F", "--form"], value: NAME=VALUE, means: Sends a multipart form field or file.}
  - {names: ["-G", "--get"], means: Puts the data in the query string of a GET.}
  - {names: ["-T", "--upload-file"], value: FILE, means: Uploads a file.}
  - {names: ["-u", "--user"], value: "USER:PASSWORD", means: Signs in with these credentials.}
  - {names: ["--oauth2-bearer"], value: TOKEN, means: Sends a bearer token in the Authorization header.}
  - {names: ["-A", "--user-agent"], value: TEXT, means: Sets the User-Agent header.}
  - {names: ["-b", "--cookie"], value: DATA, means: Sends cookies from a string or file.}
  - {names: ["-c", "--cookie-jar"], value: FILE, means: Saves cookies in a file.}
  - {names: ["-D", "--dump-header"], value: FILE, means: Saves the response's headers in a file.}
  - {names: ["-w", "--write-out"], value: FORMAT, means: "Prints details afterwards, such as `%{http_code}`."}
  - {names: ["-m", "--max-time"], value: SECONDS, means: Limits the time for each transfer attempt.}
  - {names: ["--connect-timeout"], value: SECONDS, means: Limits the time spent connecting.}
  - {names: ["--retry"], value: COUNT, means: Tries again after a transient error.}
  - {names: ["--retry-connrefused"], means: Counts a refused connection as transient.}
  - {names: ["-C", "--continue-at"], value: OFFSET, means: Resumes a download; `-` works out where.}
  - {names: ["-k", "--insecure"], means: Skips checking the server's certificate.}
  - {names: ["-x", "--proxy"], value: URL, means: Goes through a proxy.}
  - {names: ["--noproxy"], value: HOSTS, means: Reaches these hosts without a proxy.}
  - {names: ["--resolve"], value: "HOST:PORT:ADDRESS", means: Uses this address for a host.}
  - {names: ["--compressed"], means: Asks for a compressed reply and unpacks it.}
  - {names: ["-V", "--version"], means: Prints the version and features.}
operands:
  - a URL to request
examples:
  - command: curl -sS "file://$PWD/menu.txt"
    does: Reads a local file through a URL.
    setup: echo tea > menu.txt
    prints: tea
  - command: curl -fsSL -o page.html https://example.com
    does: Saves a page, following redirects and failing on an HTTP error.
    not_run: It needs a network.
  - command: curl --json '{"name":"tea"}' https://example.com/items
    does: Posts JSON to an API.
    not_run: It needs a network.
links:
  - {title: curl manual, url: "https://curl.se/docs/manpage.html"}
  - {title: Everything curl, url: "https://everything.curl.dev/"}
questions:
  - id: curl-fail-flag
    skills: [call-an-api, chaining]
    kind: bug
    level: mid
    question: The server answers 404, yet this prints "saved". What is missing?
    code: curl -sS -o app.zip https://example.com/app.zip && echo saved
    answer: "`-f`, to fail on HTTP errors"
    wrong:
      - {choice: "`-L`, to follow the redirect", why: A 404 is not a redirect.}
      - {choice: "`-v`, to make errors count", why: "That prints more, and leaves the exit code alone."}
      - {choice: "`--retry`, to try the download again", why: "A 404 is not retried by default, and still exits with 0."}
    explanation: >-
      By default any complete response is a successful transfer, so the error page was saved as the
      archive.
  - id: curl-pipe-shell
    skills: [call-an-api, pipes]
    question: >-
      An installer's page tells you to run `curl -fsSL https://example.com/install.sh | sh`. What is the
      risk?
    answer: Whatever the server sends runs with your permissions
    wrong:
      - choice: None, since HTTPS proves that the script is safe
        why: HTTPS protects the journey, and says nothing about what the script does.
      - choice: None, since without `sudo` it cannot touch your files
        why: Anything that you can read or delete, it can too.
      - {choice: The script always runs as root, why: "It runs as you, unless it gains root through `sudo`."}
    explanation: >-
      You have no chance to read it or check a checksum, and a broken connection can leave half of it
      run.
  - id: curl-save-as
    skills: [call-an-api]
    kind: type
    question: With `curl`, save `https://example.com/data.csv` as `prices.csv`.
    answer: curl -o prices.csv https://example.com/data.csv
    wrong:
      - {choice: "curl -O https://example.com/data.csv", why: Capital `-O` keeps the server's name for the file.}
    accept:
      - curl https://example.com/data.csv > prices.csv
      - curl -L -o prices.csv https://example.com/data.csv
      - curl -f -o prices.csv https://example.com/data.csv
      - curl -s -o prices.csv https://example.com/data.csv
      - curl -fL -o prices.csv https://example.com/data.csv
      - curl -fsSL -o prices.csv https://example.com/data.csv
      - curl -sS -o prices.csv https://example.com/data.csv
      - curl -sL -o prices.csv https://example.com/data.csv
      - curl -sSL -o prices.csv https://example.com/data.csv
      - curl -fsS -o prices.csv https://example.com/data.csv
      - curl -L https://example.com/data.csv > prices.csv
      - curl -s https://example.com/data.csv > prices.csv
    explanation: Small `-o` takes the name that you choose.
