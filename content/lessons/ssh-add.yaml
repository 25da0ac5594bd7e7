command: ssh-add
summary: Loads private keys into the SSH agent.
recall: Which command hands a key to the agent, so that you type its passphrase only once?
levels:
  junior:
    what: Unlocks your SSH key once for many connections.
    how: >-
      It asks for the key's password (passphrase), then gives the key to a helper in the background (the
      agent). `-l` lists what is loaded.
    tradeoffs: The agent forgets when it stops, so you do this again after a restart.
  mid:
    what: Manages which identities the agent offers.
    how: >-
      With no file it tries the default names in `~/.ssh`. `-t 1h` sets an expiry, and `-D` unloads
      everything.
    tradeoffs: With many keys loaded, a server may cut you off before the right one is tried.
  senior:
    what: A client of the socket named by `SSH_AUTH_SOCK`.
    how: The agent signs challenges and never gives a key back. `-c` demands confirmation for each use.
    tradeoffs: >-
      Whoever can reach that socket can sign as you, including root on a host that you forward it to.
diagram:
  - {from: key file, via: passphrase, to: agent's memory}
  - {from: agent's memory, via: signs for, to: ssh and git}
pitfalls:
  - Give it the private key, not the `.pub` file.
  - It puts nothing on a server. `ssh-copy-id` does that.
portability: On macOS, `--apple-use-keychain` saves the passphrase in the keychain.
flags:
  - {names: ["-l"], means: Lists the fingerprints of loaded keys.}
  - {names: ["-L"], means: Prints the public halves of loaded keys.}
  - {names: ["-d"], means: Unloads the named key.}
  - {names: ["-D"], means: Unloads every key.}
  - {names: ["-t"], value: LIFETIME, means: Forgets the key after this long.}
  - {names: ["-c"], means: Asks for confirmation at each use.}
  - {names: ["-x"], means: Locks the agent with a password.}
  - {names: ["-X"], means: Unlocks the agent.}
  - {names: ["-q"], means: Prints nothing on success.}
  - {names: ["-v"], means: Prints debugging messages.}
operands:
  - a private key file
uses:
  - {with: ["-l", "-L"], does: "lists the agent's keys, and changes nothing"}
  - {with: ["-d", "-D"], does: "unloads keys from the agent, and leaves their files"}
examples:
  - command: ssh-add -t 1h ~/.ssh/id_ed25519
    does: Loads a key for one hour.
    not_run: It needs an agent and a key.
links:
  - {title: ssh-add(1) manual, url: https://man.openbsd.org/ssh-add}
questions:
  - id: ssh-add-loaded
    kind: type
    question: List the fingerprints of the keys that your SSH agent holds.
    answer: ssh-add -l
    explanation: This shows what is in memory, which may differ from the files on disk.
  - id: ssh-add-no-agent
    skills: [environment]
    level: mid
    question: "`ssh-add` says \"Could not open a connection to your authentication agent\". What is wrong?"
    answer: This shell does not know of a running agent
    wrong:
      - {choice: The remote server is down, why: No server is contacted.}
      - {choice: The passphrase was mistyped, why: It fails before asking for one.}
    explanation: >-
      The variable that names its socket is not set here. Start one with `eval "$(ssh-agent -s)"`.
