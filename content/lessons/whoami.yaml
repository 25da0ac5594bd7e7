command: whoami
summary: Prints the name of the user you are running as.
recall: Which command prints just your current user name?
levels:
  junior:
    what: Tells you which account you are using.
    how: Type it alone. If it says `root`, your commands can change anything on the machine.
    tradeoffs: It gives a login name and nothing else. `id` adds your groups.
  mid:
    what: Confirms the account that a script, container or remote session really uses.
    how: Put it at the top of a failing cron job or CI step, and compare the answer with the file's owner.
    tradeoffs: "`$USER` is cheaper but is only a variable, which can be unset or wrong."
  senior:
    what: Looks up the effective uid in the account database, as `id -un` does.
    how: Under `sudo` it names the target account, and the caller is in `$SUDO_USER`.
    tradeoffs: >-
      It fails for a uid with no account entry, which is common in containers. Test for root by number
      instead.
diagram:
  - {from: this process, via: effective uid, to: account database}
  - {from: account database, via: entry found, to: name printed}
  - {from: account database, via: no entry, to: error}
pitfalls:
  - "`who am i`, with spaces, is another command that reports the terminal's login."
  - It does not say which machine you are on; `uname -n` does.
examples:
  - command: whoami
    does: Prints your user name.
  - command: echo "Running as $(whoami)"
    does: Puts the name in a log line.
    prints: Running as
links:
  - {title: GNU coreutils whoami, url: "https://www.gnu.org/software/coreutils/manual/html_node/whoami-invocation.html"}
questions:
  - id: whoami-under-sudo
    question: You are logged in as `deploy`. What does `sudo whoami` print?
    answer: root
    wrong:
      - {choice: deploy, why: That is what it prints without `sudo`.}
      - {choice: sudo, why: "That is a program, and sometimes a group, but not your user."}
      - {choice: admin, why: Being an administrator does not change the target account's name.}
    explanation: It reports the account that the command runs as, not the one that asked.
  - id: whoami-ignores-variable
    skills: [environment]
    level: mid
    question: As the user `deploy`, you run `USER=root whoami`. What is the result?
    answer: It prints `deploy`, since the variable is ignored
    wrong:
      - {choice: "It prints `root`, but grants no rights", why: It never reads that variable.}
      - {choice: "It prints `root`, with root's rights", why: Setting a variable gives no privilege.}
      - {choice: It asks for root's password, why: Nothing here tries to switch user.}
    explanation: Identity comes from the kernel, and the environment cannot change it.
