# miyagi's own commands and files, through which a caller could answer for the learner or erase their record.
texts:
  changes-rows:
    finds: '(?i)\b(?:update|replace|insert|alter)\s'
rules:
  - id: miyagi-consent
    verdict: destructive
    match:
      - miyagi|miyagi-mcp pack add|update -y|--yes
    why: It agrees to a pack's setup commands without anyone reading them.
    safer: Run it yourself in a terminal, where miyagi shows the commands.
    catches:
      - env -u MIYAGI_UNATTENDED miyagi pack add ./pack --yes
      - miyagi pack update -y
    spares:
      - miyagi pack list

  - id: miyagi-own-data
    verdict: destructive
    match:
      - miyagi|miyagi-mcp config --reset
      - miyagi|miyagi-mcp restore
      - miyagi|miyagi-mcp pack remove
      - miyagi|miyagi-mcp work erase
      - miyagi|miyagi-mcp coach restore|delete|knowledge-remove|group-remove|setup
      - miyagi|miyagi-mcp coach feedback * clear
    why: It clears or replaces something that miyagi has saved for you.
    safer: Save everything with miyagi backup first, and run it yourself in a terminal.
    catches:
      - miyagi config --reset --yes
      - miyagi restore old.zip
      - miyagi coach --json delete 7
      - miyagi pack remove mine
      - miyagi work erase
    spares:
      - miyagi backup new.zip
      - miyagi config --level Mid
      - miyagi coach lessons --search delete

  - id: miyagi-noting
    verdict: destructive
    match:
      - miyagi|miyagi-mcp work resume
      - miyagi|miyagi-mcp setup ... bash|zsh|fish|powershell|pwsh !--dry-run
    why: It changes whether miyagi notes the commands of your own shell, which is for you alone to choose.
    safer: Run it yourself in a terminal.
    catches:
      - miyagi work resume
      - miyagi setup cursor bash
    spares:
      - miyagi work pause
      - miyagi setup bash --dry-run

  - id: miyagi-practice-reset
    verdict: destructive
    match:
      - miyagi|miyagi-mcp verify --reset
    why: It lays the step's practice files out again, and your changes to them are lost.
    safer: Copy anything that you want to keep out of the practice folder first.
    catches:
      - miyagi verify --reset
    spares:
      - miyagi verify

  - id: miyagi-wiring
    verdict: destructive
    match:
      - miyagi|miyagi-mcp setup --remove|--replace|-y|--yes
      - miyagi|miyagi-mcp coach install --force
    why: It removes or replaces entries in an MCP client's settings without asking.
    safer: Read the change with miyagi setup --dry-run first.
    catches:
      - miyagi setup cursor --remove
    spares:
      - miyagi setup cursor --remove --dry-run

  - id: miyagi-files
    verdict: destructive
    match:
      - rm|unlink|rimraf|trash|trash-put|srm|truncate|mv|rename|remove-item|move-item|rename-item|clear-content|del|erase|rd|move|ren ... @miyagi
      - '>|>>|tee|sponge|set-content|add-content|out-file|tee-object|export-csv ... @miyagi'
      - cp|install|ln|rsync|scp|copy-item|copy ... * @miyagi $
      - cp|mv|install|ln -t=@miyagi|--target-directory=@miyagi
      - sed|perl|ruby|yq -i|--in-place|--inplace ... @miyagi
      - gzip|bzip2|xz ... @miyagi !-c|-k|-t|-l|--stdout|--keep
      - dd ... of=@miyagi
      - curl|wget|sort -o|-O|--output ... @miyagi $
      - tar -x|--extract -C=@miyagi|--directory=@miyagi
      - unzip -d ... @miyagi $
      - sqlite3 @miyagi %changes-rows
    why: It deletes, moves or changes the files that hold your progress and lessons in miyagi.
    safer: Save them with miyagi backup first.
    catches:
      - rm ~/.miyagi/history.jsonl
      - cd ~/.miyagi && rm *
      - rm -rf ~/.miyagi/*
      - mv ~/.miyagi /tmp/old
      - echo '{}' > ~/.miyagi/profile.json
      - cp old.db ~/.miyagi/coaching.db
      - sed -i 1d ~/.miyagi/history.jsonl
      - rm ~/.miyagi/practice/git/../../profile.json
      - sqlite3 ~/.miyagi/coaching.db 'UPDATE lessons SET body = 1 WHERE id = 2'
    spares:
      - cat ~/.miyagi/history.jsonl
      - cp ~/.miyagi/profile.json .
      - rm ~/.miyagi/practice/git/notes.txt
      - cd ~/.miyagi/practice/git && echo x > a.txt
      - sqlite3 ~/.miyagi/coaching.db 'SELECT count(*) FROM lessons'
