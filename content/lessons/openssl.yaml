command: openssl
summary: Inspects and creates certificates, keys, digests and random data.
recall: Which toolkit has the subcommands `x509`, `s_client` and `req`?
levels:
  junior:
    what: A toolbox for the certificates and keys behind HTTPS (the TLS protocol).
    how: >-
      The first argument picks a tool. `openssl x509 -in site.crt -noout -dates` shows when a
      certificate starts and expires.
    tradeoffs: A certificate is public, but its private key file must stay secret.
  mid:
    what: Diagnoses expiry, wrong names and broken chains of trust.
    how: >-
      `x509 -text` decodes a file, `verify` checks its chain and `s_client -connect` shows what a server
      really presents.
    tradeoffs: >-
      Clients match the host against the subject alternative names. A common name alone does not satisfy
      browsers.
  senior:
    what: A thin command line over the library, with few safe defaults of its own.
    how: >-
      `-checkend` turns expiry into an exit status. A key belongs to a certificate when `pkey -pubout`
      and `x509 -pubkey` agree.
    tradeoffs: >-
      `s_client` carries on after a failed verification unless given `-verify_return_error`. `enc` does
      not detect tampering.
diagram:
  - {from: private key, via: req, to: signing request}
  - {from: signing request, via: an authority signs, to: certificate}
  - {from: certificate, via: "x509", to: names and dates}
pitfalls:
  - A renewed file does nothing until the server reloads it.
  - "`-out` overwrites an existing key without asking."
  - "`s_client` waits for input, so give it `< /dev/null` in a script."
portability: The macOS command is LibreSSL, which lacks some newer options such as `-noenc`.
flag_style: whole
flags:
  - {names: ["-in"], value: FILE, means: Reads this file.}
  - {names: ["-out"], value: FILE, means: Writes to this file.}
  - {names: ["-inform"], value: FORMAT, means: Reads `PEM` or `DER`.}
  - {names: ["-outform"], value: FORMAT, means: Writes `PEM` or `DER`.}
  - {names: ["-noout"], means: Does not print the encoded object itself.}
  - {names: ["-text"], means: Prints every field in readable form.}
  - {names: ["-dates"], means: Prints when the certificate starts and expires.}
  - {names: ["-startdate"], means: Prints when the certificate starts.}
  - {names: ["-enddate"], means: Prints when the certificate expires.}
  - {names: ["-subject"], means: Prints whom it is for.}
  - {names: ["-issuer"], means: Prints who signed it.}
  - {names: ["-serial"], means: Prints the serial number.}
  - {names: ["-fingerprint"], means: Prints the certificate's digest.}
  - {names: ["-ext"], value: NAMES, means: "Prints these extensions, such as `subjectAltName`."}
  - {names: ["-checkend"], value: SECONDS, means: Fails if the certificate expires within this time.}
  - {names: ["-checkhost"], value: HOST, means: Says whether the certificate covers this host.}
  - {names: ["-pubkey"], means: Prints the public key.}
  - {names: ["-pubout"], means: Writes only the public key.}
  - {names: ["-modulus"], means: Prints an RSA key's modulus.}
  - {names: ["-new"], means: Makes a new request.}
  - {names: ["-x509"], means: Makes a certificate in place of a request.}
  - {names: ["-req"], means: Reads a request in place of a certificate.}
  - {names: ["-newkey"], value: TYPE, means: "Makes a new key too, such as `rsa:2048`."}
  - {names: ["-key"], value: FILE, means: Uses this private key.}
  - {names: ["-signkey"], value: FILE, means: Self-signs with this private key.}
  - {names: ["-keyout"], value: FILE, means: Writes the new private key here.}
  - {names: ["-nodes", "-noenc"], means: Leaves the private key without a passphrase.}
  - {names: ["-days"], value: DAYS, means: Makes the certificate valid for this long.}
  - {names: ["-subj"], value: NAME, means: "Sets the subject, such as `/CN=example.com`."}
  - {names: ["-addext"], value: EXTENSION, means: "Adds an extension, such as alternative names."}
  - {names: ["-extfile"], value: FILE, means: Reads extensions from this file.}
  - {names: ["-config"], value: FILE, means: Reads this configuration file.}
  - {names: ["-CA"], value: FILE, means: Signs as the authority with this certificate.}
  - {names: ["-CAkey"], value: FILE, means: Signs with this authority's key.}
  - {names: ["-CAcreateserial"], means: Creates the serial number file if it is missing.}
  - {names: ["-CAfile"], value: FILE, means: Trusts the certificates in this file.}
  - {names: ["-untrusted"], value: FILE, means: Supplies intermediate certificates.}
  - {names: ["-connect"], value: HOST:PORT, means: Connects to this server.}
  - {names: ["-servername"], value: HOST, means: Asks for this host's certificate.}
  - {names: ["-showcerts"], means: Prints every certificate that the server sends.}
  - {names: ["-verify_return_error"], means: Stops if verification fails.}
  - {names: ["-algorithm"], value: NAME, means: Picks the kind of key.}
  - {names: ["-pkeyopt"], value: OPTION, means: "Sets a key option, such as its size or curve."}
  - {names: ["-sha256"], means: Uses the SHA-256 digest.}
  - {names: ["-hex"], means: Prints hexadecimal.}
  - {names: ["-base64"], means: Uses Base64 text.}
  - {names: ["-d"], means: Decrypts or decodes.}
  - {names: ["-aes-256-cbc"], means: Uses AES with a 256-bit key in CBC mode.}
  - {names: ["-pbkdf2"], means: Derives the key from the password with PBKDF2.}
operands:
  - a file to work on, or for `rand` and `genrsa` a size
subcommands:
  x509: Shows, converts or signs a certificate.
  req: Makes or shows a signing request, or a self-signed certificate.
  verify: Checks a certificate's chain of trust.
  s_client: Connects to a TLS server and reports on it.
  genpkey: Makes a private key.
  genrsa: Makes an RSA private key.
  pkey: Shows or converts a key.
  rsa: Shows or converts an RSA key.
  pkcs12: Packs or unpacks a bundle of keys and certificates.
  dgst: Computes a digest, or signs one.
  enc: Encrypts or decrypts with a symmetric cipher.
  base64: Encodes or decodes Base64.
  rand: Prints random bytes.
  version: Prints the version.
examples:
  - command: openssl x509 -in site.crt -noout -subject -enddate
    does: Shows whom a certificate is for and when it expires.
    setup: >-
      openssl req -x509 -newkey ed25519 -nodes -keyout site.key -out site.crt -subj /CN=example.com
      2>/dev/null
    prints: notAfter=
  - command: openssl rand -hex 16
    does: Makes a random token from 16 bytes.
links:
  - {title: OpenSSL commands, url: https://docs.openssl.org/3.0/man1/openssl/}
  - {title: openssl x509, url: https://docs.openssl.org/3.0/man1/openssl-x509/}
questions:
  - id: openssl-not-after
    question: "`openssl x509` shows a certificate's `notAfter` date as last week. What does that mean?"
    answer: It has expired
    wrong:
      - {choice: It was renewed then, why: The start of validity is `notBefore`.}
      - {choice: It was revoked, why: Revocation is not recorded in the certificate.}
    explanation: That field ends the period of validity, so a new certificate must be issued.
  - id: openssl-still-old
    level: mid
    question: >-
      The certificate file on disk is new, but `openssl s_client` still shows the old dates. What do you
      try first?
    answer: Reloading the server
    wrong:
      - {choice: Clearing the browser's cache, why: No browser is involved in this check.}
      - {choice: Making another key, why: The server is not yet using what you already made.}
    explanation: Servers usually read their certificate at start-up and keep it in memory.
