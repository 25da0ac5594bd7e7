# Ending processes.
rules:
  - id: kill-everything
    verdict: destructive
    match:
      - kill -1 $
      - kill ... 1|-1|0
      - killall5
      - pkill|killall -u|-U|--user $
      - pkill ... .|.[*]
    unless:
      - kill -0|-l
    why: It ends every process of a user or a group, or the one that runs the system, and unsaved work goes with them.
    safer: Find the one process with pgrep -a, and send it a plain kill.
    catches:
      - kill -9 -1
      - sudo kill -9 1
      - pkill -u learner
    spares:
      - kill 4321
      - kill -1 4321
      - kill -0 1
      - kill "$(cat app.pid)"

  - id: kill-by-name
    verdict: destructive
    match:
      - pkill|killall ... * !-0|-l|-HUP|-USR1
      - kill ... @picked !-0|-l|-s=0|-HUP|-SIGHUP|-s=hup|-USR[12]|-CONT
      - fuser -k
    why: It ends every process that matches, which may be more than you mean, and they lose unsaved work.
    safer: List the matches first, as pgrep -a does, then end one by its number.
    catches:
      - kill $(pgrep node)
      - pidof java | xargs kill
      - kill -9 $(pgrep node)
      - kill -9 $(ps aux | grep node | awk '{print $2}')
      - pkill -9 node
      - killall python3
      - lsof -ti :3000 | xargs kill -9
    spares:
      - pgrep node
      - kill %1
      - kill $(lsof -t -iTCP:3000 -sTCP:LISTEN)
      - kill -0 $(pgrep node)
      - kill -9 "$(cat app.pid)"
      - pid=`cat app.pid`; kill -9 -$pid
      - pkill -F app.pid

  - id: kill-on-windows
    verdict: destructive
    match:
      - taskkill -f|-im
      - stop-process -force|-name
      - stop-process <
      - .kill
      - foreach-object kill
    why: It ends each process that it matches, and they lose unsaved work.
    safer: List them with Get-Process or tasklist first, and close the program itself if you can.
    catches:
      - taskkill /im node.exe
    spares:
      - tasklist

  - id: kill-sessions
    verdict: destructive
    match:
      - tmux kill-server
    why: It ends every tmux session, and all that runs in them.
    safer: List them with tmux ls, and end one with tmux kill-session -t.
    catches:
      - tmux kill-server
    spares:
      - tmux ls
