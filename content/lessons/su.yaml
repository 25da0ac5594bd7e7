command: su
summary: Starts a shell as another user.
recall: Which command switches to another account by asking for that account's password?
levels:
  junior:
    what: Lets you become another user until you type `exit`.
    how: "`su - ada` asks for Ada's password. With no name, it means the administrator (root)."
    tradeoffs: Everything that you type in a root shell has full power, so leave it promptly.
  mid:
    what: Opens a session under another account.
    how: >-
      The lone dash makes a login shell, with that user's home and environment. `-c` runs a single
      command.
    tradeoffs: Without the dash you keep most of your own variables, which can leave `PATH` wrong.
  senior:
    what: A setuid program that authenticates through PAM.
    how: Root is asked for no password, and `-s` overrides a service account's `nologin` shell.
    tradeoffs: >-
      A shared password cannot be withdrawn from one person, and the commands are not logged as with
      `sudo`.
diagram:
  - {from: your shell, via: their password, to: their shell}
  - {from: their shell, via: exit, to: your shell}
pitfalls:
  - On Ubuntu the root password is locked, so use `sudo -i`.
  - In a script, the lines after it do not run as the new user.
portability: On macOS, `-c` goes after the user's name.
flags:
  - {names: ["-l", "--login"], means: "Starts a login shell, with a fresh environment."}
  - {names: ["-c", "--command"], value: COMMAND, means: Runs this command and returns.}
  - {names: ["-s", "--shell"], value: SHELL, means: Uses this shell.}
  - {names: ["-m", "-p", "--preserve-environment"], means: Keeps your whole environment.}
  - {names: ["-g", "--group"], value: GROUP, means: "Uses this primary group, for root only."}
  - {names: ["-P", "--pty"], means: Gives the session a terminal of its own.}
operands:
  - the user to become, or `-` for a login shell
examples:
  - command: su -l deploy
    does: Logs in as another user.
    not_run: It asks for a password.
links:
  - {title: su(1) manual, url: https://man7.org/linux/man-pages/man1/su.1.html}
questions:
  - id: su-password
    question: As an ordinary user, you run `su ada`. Whose password is wanted?
    answer: Ada's own
    wrong:
      - {choice: Yours, why: Your own identity is not what is checked.}
      - {choice: The administrator's, why: That is asked for only when becoming root.}
    explanation: You prove that you may be her, where `sudo` would usually ask for yours.
  - id: su-script
    skills: [run-a-script]
    kind: bug
    level: mid
    question: Root runs this script. Why does `whoami` not print deploy?
    code: su deploy; whoami
    answer: It runs only after the new shell has ended
    wrong:
      - {choice: The login option is missing, why: "That changes the environment, not who runs the next command."}
      - {choice: Root cannot become another user, why: Root can become anyone.}
    explanation: >-
      The other user's shell is a child, and the script itself never changes user. Pass the command with
      `-c`.
