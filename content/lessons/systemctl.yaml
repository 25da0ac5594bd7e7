command: systemctl
summary: Starts, stops and inspects systemd services.
recall: Which command starts, stops and enables services on a Linux machine that runs systemd?
levels:
  junior:
    what: Controls the programs (services, or daemons) that run in the background on Linux.
    how: >-
      Give an action and a service: `systemctl status nginx`. `start`, `stop` and `restart` usually
      need `sudo`.
    tradeoffs: Restarting interrupts whoever is using the service. Look at its status first.
  mid:
    what: "Manages two separate things: whether a unit runs now, and whether it starts at boot."
    how: >-
      `enable --now` does both. `reload` rereads a service's own settings without stopping it, where
      that is supported.
    tradeoffs: >-
      A successful `start` does not prove that the service stayed up. Check `is-active` and the
      journal.
  senior:
    what: A client that queues jobs in the manager's dependency graph.
    how: >-
      `edit` adds a drop-in that survives upgrades, `cat` shows all of a unit's files, and `show -p`
      prints properties for scripts.
    tradeoffs: >-
      A disabled unit can still be started by a socket, timer or dependency; only `mask` prevents
      that. `After=` orders units but pulls none in.
diagram:
  - {from: your request, to: systemd}
  - {from: unit files, via: loaded by, to: systemd}
  - {from: systemd, via: starts and supervises, to: service}
  - {from: service, via: output, to: journal}
pitfalls:
  - A service does not get your shell's `PATH` or variables.
  - Stopping the network or SSH service on a remote machine can lock you out.
portability: It needs systemd, which most containers lack. macOS uses `launchctl`.
flags:
  - {names: ["--user"], means: Talks to your own service manager instead of the system's.}
  - {names: ["--now"], means: Also starts or stops the unit when enabling or disabling.}
  - {names: ["--failed"], means: Lists only failed units.}
  - {names: ["-t", "--type"], value: TYPE, means: Lists only units of this type.}
  - {names: ["--state"], value: STATE, means: Lists only units in this state.}
  - {names: ["-a", "--all"], means: Includes inactive units.}
  - {names: ["-p", "--property"], value: NAME, means: Shows only this property.}
  - {names: ["-l", "--full"], means: Does not shorten long lines.}
  - {names: ["-q", "--quiet"], means: "Prints less, leaving the exit code to answer."}
  - {names: ["--no-pager"], means: Prints without opening a pager.}
operands:
  - the unit to act on
subcommands:
  status: Shows a unit's state and latest log lines.
  start: Starts a unit now.
  stop: Stops a unit now.
  restart: Stops a unit and starts it again.
  reload: Asks a service to reread its own settings.
  enable: Makes a unit start automatically, usually at boot.
  disable: Stops a unit from starting at boot.
  is-active: Says whether a unit is running.
  is-enabled: Says whether a unit is set to start automatically.
  list-units: Lists the loaded units.
  list-unit-files: Lists the installed unit files.
  list-timers: Lists timers and when they next fire.
  daemon-reload: Makes systemd reread its unit files.
  cat: Prints a unit's file and its drop-ins.
  edit: Opens an override for a unit in an editor.
  show: Prints a unit's properties.
  mask: Makes a unit impossible to start.
  unmask: Undoes a mask.
  reset-failed: Clears a unit's failed state.
  reboot: Restarts the machine.
  poweroff: Shuts the machine down.
exit_answers:
  - {code: 3, means: the unit is not active}
examples:
  - command: systemctl status nginx --no-pager
    does: Shows whether a service is running.
    not_run: It needs systemd.
  - command: sudo systemctl enable --now nginx
    does: Starts a service now and at every boot.
    not_run: It needs root and systemd.
links:
  - {title: systemctl manual, url: "https://www.freedesktop.org/software/systemd/man/latest/systemctl.html"}
questions:
  - id: systemctl-start-not-enable
    question: You ran `systemctl start app` and it worked. After a reboot it is not running. Why?
    answer: It was never enabled
    wrong:
      - {choice: You did not use `restart`, why: That also affects only the present boot.}
      - {choice: You did not run `daemon-reload`, why: That rereads unit files and schedules nothing.}
      - {choice: Closing your terminal stopped it, why: A system service does not depend on your session.}
    explanation: Starting lasts for this boot only, and coming up automatically is a separate setting.
  - id: systemctl-unit-edit
    level: mid
    question: You changed `ExecStart` in `app.service` with a text editor. What makes the change take effect?
    answer: "`daemon-reload`, followed by a `restart` of the unit"
    wrong:
      - {choice: "`reload` on the unit", why: "That asks the program to reread its own settings, not the unit file."}
      - {choice: "`daemon-reload` alone", why: The old process keeps running.}
      - {choice: "Nothing, as the file is watched", why: The manager works from the copy that it loaded.}
    explanation: The manager has to reread the file, and then the process has to be started afresh.
