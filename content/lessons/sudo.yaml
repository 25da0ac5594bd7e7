command: sudo
summary: Runs one command as root or another user.
recall: Which command, put before another, runs it with administrator rights?
levels:
  junior:
    what: Runs a command with the administrator's powers, those of the user root.
    how: Put it before the command and type your own password. Nothing shows as you type.
    tradeoffs: >-
      It removes the checks that protect the system from mistakes. Find out why something was refused
      before you force it.
  mid:
    what: Raises a single program's privileges, while your shell stays as it is.
    how: "`-u` picks another user, `-l` lists what you may run and `-i` opens a login shell."
    tradeoffs: >-
      Files that it creates belong to root, so using it with `npm` or `git` in your project causes
      later failures.
  senior:
    what: A setuid gate that applies the sudoers policy, resets the environment and logs the call.
    how: Edit rules with `visudo`, and use `-n` in automation so that it fails instead of prompting.
    tradeoffs: >-
      Allowing an editor, pager or interpreter allows a root shell. `secure_path` may replace your
      `PATH`, so a different program can run.
diagram:
  - {from: your command, via: checked against, to: sudoers policy}
  - {from: sudoers policy, via: "allowed, after your password", to: runs as the target user}
  - {from: sudoers policy, via: not allowed, to: refused and logged}
pitfalls:
  - It cannot run `cd`, which is part of your shell.
  - In `sudo a && b`, only `a` is privileged.
  - Your password is remembered for some minutes, so the next use may not ask.
flags:
  - {names: ["-u", "--user"], value: USER, means: Runs as this user instead of root.}
  - {names: ["-g", "--group"], value: GROUP, means: Runs with this primary group.}
  - {names: ["-i", "--login"], means: Starts the target user's login shell.}
  - {names: ["-s", "--shell"], means: Starts a shell as the target user.}
  - {names: ["-l", "--list"], means: Lists what you are allowed to run.}
  - {names: ["-E", "--preserve-env"], means: "Keeps your environment, if the policy allows."}
  - {names: ["-H", "--set-home"], means: Sets `HOME` to the target user's.}
  - {names: ["-n", "--non-interactive"], means: Fails instead of asking for a password.}
  - {names: ["-S", "--stdin"], means: Reads the password from standard input.}
  - {names: ["-k", "--reset-timestamp"], means: Forgets that you gave your password.}
  - {names: ["-v", "--validate"], means: Renews the remembered password without running anything.}
  - {names: ["-e", "--edit"], means: "Edits a file through a copy, with your own editor."}
operands:
  - the command to run
  - an argument for that command
uses:
  - {with: ["-l"], does: lists what you may run as another user}
examples:
  - command: sudo -l
    does: Lists what you may run.
    not_run: It may ask for a password.
  - command: sudo -u postgres psql
    does: Opens a database prompt as its service account.
    not_run: It needs privileges and a terminal.
links:
  - {title: sudo manual, url: "https://www.sudo.ws/docs/man/sudo.man/"}
questions:
  - id: perm-denied
    skills: [read-permissions]
    question: "`cat team/plan.txt` says \"Permission denied\". What is the best first step?"
    answer: Compare the file's owner and mode with who you are
    wrong:
      - {choice: Repeat it with `sudo`, why: "That may work, but it hides the cause and overrides a limit that may be deliberate."}
      - {choice: Give the file mode 777, why: "That opens it to everyone, if you are even allowed to."}
      - {choice: Check the spelling of the name, why: A wrong name normally gives "No such file or directory".}
    explanation: >-
      `ls -l` and `id` show which rule refused you, and so the smallest change that would help. Check
      the folder too.
  - id: sudo-redirect
    skills: [append-to-a-file, read-permissions]
    kind: bug
    level: mid
    question: Why is this refused, although you may use `sudo`?
    code: sudo echo 'PORT=80' >> /etc/app.conf
    answer: Your own shell opens the file
    wrong:
      - {choice: "`echo` cannot be run as root", why: "It can, but it is not what opens the file."}
      - {choice: Files in `/etc` cannot be appended to, why: Root may append to them like any other.}
      - {choice: The single quotes cancel the privilege, why: Quotes only group the text.}
    explanation: >-
      The redirection is set up before any privilege is gained. Pipe the text to `sudo tee -a`
      instead.
