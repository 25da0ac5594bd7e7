command: ssh-keygen
summary: Creates and inspects SSH keys.
recall: >-
  Which command makes the public and private pair that lets you log in to a server without its password?
levels:
  junior:
    what: Makes two matching files, a key pair, that prove who you are to a server.
    how: >-
      `ssh-keygen -t ed25519` asks where to save them and for a passphrase. The file ending in `.pub` is
      the public key, which you hand out.
    tradeoffs: The other file is the private key, and whoever copies it can try to log in as you.
  mid:
    what: Generates keys, shows their fingerprints and tidies `known_hosts`.
    how: >-
      The public line goes in the server's `~/.ssh/authorized_keys`. `-p` changes a passphrase, and `-y`
      rebuilds a lost public half.
    tradeoffs: >-
      Overwriting a key locks you out wherever only the old one is trusted. Use `-f` to pick a new name.
  senior:
    what: Also a small certificate authority and a signing tool.
    how: >-
      `-s` signs a key for the principals in `-n` and the period in `-V`. The `ed25519-sk` type keeps
      the secret on a hardware token.
    tradeoffs: >-
      Plain keys never expire, so make one for each device and revoke them singly. A passphrase protects
      only the file at rest.
diagram:
  - {from: ssh-keygen, to: "private key, kept by you"}
  - {from: ssh-keygen, to: public key}
  - {from: public key, via: copied to, to: authorized_keys on the server}
pitfalls:
  - "`ssh` ignores a private key that other users can read. Give it mode 600."
  - Find out why a host's key changed before you remove the old one with `-R`.
flags:
  - {names: ["-t"], value: TYPE, means: "Picks the kind of key, such as `ed25519` or `rsa`."}
  - {names: ["-f"], value: FILE, means: "Names the key file, or the known-hosts file."}
  - {names: ["-C"], value: COMMENT, means: Labels the key.}
  - {names: ["-N"], value: PASSPHRASE, means: Gives the new passphrase. An empty one means none.}
  - {names: ["-P"], value: PASSPHRASE, means: Gives the old passphrase.}
  - {names: ["-b"], value: BITS, means: "Sets the key's size, where its type allows."}
  - {names: ["-a"], value: ROUNDS, means: "Hashes the passphrase for this many rounds, to slow guessing."}
  - {names: ["-p"], means: Changes a private key's passphrase.}
  - {names: ["-c"], means: Changes a key's comment.}
  - {names: ["-y"], means: Prints the public key of a private key.}
  - {names: ["-l"], means: Prints a key's fingerprint.}
  - {names: ["-E"], value: HASH, means: "Picks the fingerprint's hash, `sha256` or `md5`."}
  - {names: ["-F"], value: HOST, means: Finds this host in `known_hosts`.}
  - {names: ["-R"], value: HOST, means: Removes this host's keys from `known_hosts`.}
  - {names: ["-H"], means: Hashes the names in `known_hosts`.}
  - {names: ["-A"], means: Creates any missing host keys for a server.}
  - {names: ["-e"], means: Prints a public key in another format.}
  - {names: ["-i"], means: Reads a key in another format.}
  - {names: ["-m"], value: FORMAT, means: "Picks the key format, such as `PEM`."}
  - {names: ["-s"], value: FILE, means: Signs a public key with this authority's key.}
  - {names: ["-I"], value: IDENTITY, means: Sets a certificate's identity.}
  - {names: ["-n"], value: PRINCIPALS, means: Lists the users or hosts that a certificate is for.}
  - {names: ["-V"], value: INTERVAL, means: Sets how long a certificate is valid.}
  - {names: ["-L"], means: Prints a certificate's contents.}
  - {names: ["-q"], means: Prints no feedback.}
  - {names: ["-v"], means: Prints more detail.}
uses:
  - {with: ["-l", "-y", "-F", "-L", "-e"], does: only prints what it finds about an existing key}
  - {with: ["-R"], does: forgets a host's saved keys}
  - {with: ["-p"], does: changes the passphrase of an existing key}
examples:
  - command: ssh-keygen -t ed25519 -C laptop
    does: Creates a labelled key pair.
    not_run: It is interactive.
  - command: ssh-keygen -l -f demo.pub
    does: Shows a public key's fingerprint.
    setup: ssh-keygen -q -t ed25519 -N '' -f demo
    prints: ED25519
links:
  - {title: "OpenBSD manual, ssh-keygen", url: https://man.openbsd.org/ssh-keygen}
questions:
  - id: ssh-keygen-which-file
    question: A hosting site asks for your SSH key. Which file do you paste?
    answer: "`id_ed25519.pub`"
    wrong:
      - {choice: "`id_ed25519`", why: "That is the private key, which stays with you."}
      - {choice: "`~/.ssh/known_hosts`", why: That lists the keys of servers you have visited.}
    explanation: The public half can check your signature but cannot make one, so it is safe to share.
  - id: ssh-keygen-new-passphrase
    level: mid
    question: You change a key's passphrase with `ssh-keygen -p`. What must change on your servers?
    answer: Nothing at all
    wrong:
      - {choice: Each needs the new public key, why: The public key has not changed.}
      - {choice: Each needs the new passphrase, why: Servers never see it.}
    explanation: The passphrase only encrypts your local file, and the key inside it is the same.
