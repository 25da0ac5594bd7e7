# Programs that need a terminal.
rules:
  - id: editor
    verdict: interactive
    match:
      - vi|vim|nvim|view|vimdiff|nano|pico|emacs|micro|hx|helix|joe|mcedit|kak|gedit|visudo|vipw|sudoedit|vimtutor
      - ed|ex !<
      - crontab|sudo -e
      - kubectl|systemctl edit
      - code|subl -w|--wait
    unless:
      - emacs --batch|-batch|--script
      - vim|nvim -es|-Es|--headless
      - visudo -c
    why: An editor needs a terminal, and there is none here.
    safer: Open it in your own terminal, or change the file with sed or a here-document.
    catches:
      - vim a.txt
      - sudo nano /etc/hosts
      - crontab -e
      - ${EDITOR:-vi} a
    spares:
      - vim --version
      - command -v vim

  - id: pager
    verdict: interactive
    match:
      - less|more|most|man|info !>
    unless:
      - man -k|-f|-w|-P|--where|--pager
    why: A pager waits for keys, and there is no terminal here.
    safer: Use cat or head, or pipe it, as in man ls | head -40.
    catches:
      - less app.log
      - git log | less
      - man ls
    spares:
      - man ls | head
      - man -k copy
      - man ls &> ls.txt

  - id: full-screen
    verdict: interactive
    match:
      - top !-b|-l|-n
      - htop|btop|atop|iotop|iftop|nethogs|nload|nvtop|glances|watch|ncdu|ranger|nnn|lf|yazi|tig|lazygit|lazydocker|gitui|k9s|nmtui|cfdisk|alsamixer|mutt|irssi|w3m|cmatrix|dialog|whiptail
      - fzf !-f|--filter
      - lynx !-dump|-source
      - mtr !-r|--report
      # With a subcommand, this is MinIO's client.
      - mc $
      - mc /*|.*
    why: It draws on the whole screen until you quit, and there is no terminal here.
    safer: Run it in your own terminal, or take one reading, as with top -b -n 1.
    catches:
      - top
      - watch -n 2 df -h
    spares:
      - top -b -n 1

  - id: multiplexer
    verdict: interactive
    match:
      - tmux|zellij $ !-V
      - tmux new|new-session|attach|attach-session|a|at !-d
      - screen !-ls|-list|-d|-X|-v|-wipe
    why: It shows its sessions in a terminal, and there is none here.
    safer: Run it in your own terminal.
    catches:
      - tmux attach
    spares:
      - tmux ls
      - tmux new -d -s a

  - id: prompt
    verdict: interactive
    match:
      - python|node|irb|ipython|bpython|pry|lua|r|ghci|erl|iex|jshell|scala|deno|julia|bc|dc|sh|powershell|cmd|ts-node|tsx|clj|guile|sbcl|gnuplot|nslookup|cat|wsl $ !< !-V|-v|-c|-e|-p|-m|--test|--eval|--run|-l|--list|--status|--install|--unregister|--shutdown|--check
      - python|node|sh ^-i !-c
      - python|node|sh - !< !-c|-e|-p|-m
      - sh ^-s !<
      - powershell -noexit
      - cmd -k
      - php -a
      - pdb|gdb|lldb !-batch|--batch|-b !<
      - psql !-c|-f|-l|-V|--command|--file|--list !<
      - mysql !-e|--execute|-V !<
      - sqlite3|duckdb $ !< !-c
      - sqlite3|duckdb * $ !< !-c
      - mongosh !--eval|-f|--file !*.js !<
      - redis-cli $ !< !--scan|--bigkeys|--rdb|--eval
      - rails c|console|dbconsole|db
      - django-admin|flask shell|dbshell !-c !<
      - python *manage.py shell|dbshell|createsuperuser !-c|--noinput !<
      - php *artisan tinker
      - terraform|node|deno console|inspect|repl !<
      - poetry|pipenv|nix|adb shell $
      - nix-shell !--run|--command
    why: It opens a prompt and waits for you to type, and there is no terminal here.
    safer: Run it in your own terminal, or pass what it should do with -c, -e or a file.
    catches:
      - python3
      - python3 -
      - bash -s one
      - psql -d shop
      - sqlite3 app.db
      - bash
      - mysql -u root -p
      - redis-cli -h cache
    spares:
      - python3 app.py
      - python3 -V
      - sqlite3 app.db .tables
      - psql shop < a.sql
      - echo 1+1 | bc
      - cat > a.txt <<< x

  - id: session
    verdict: interactive
    match:
      - ssh * $ !< !-T|-G|-f|-O|-Q
      - mosh|telnet|ftp|sftp !-b !<
      - su $ !-c|--command !<
      - su * $ !-c|--command !<
      - su - * $ !-c|--command !<
      - sudo $ -i|-s !<
      - docker run|exec|start -t|--tty|-a=*|--attach !-d|--detach
      - docker run|exec|start -i|--interactive !-d|--detach !<
      - docker container|compose run|exec -it|-ti
      - docker attach
      - kubectl exec|run|debug -t|--tty
      - kubectl attach
      - vagrant|minikube|fly ssh !-c|-C
      - gcloud compute ssh !--command
      - aws ssm start-session
      - openssl s_client !<
      - nc * * !-z|-w !<
    why: It opens a session that waits for you to type, and there is no terminal here.
    safer: Run it in your own terminal, or give it the one command to run and ask for no terminal.
    catches:
      - ssh learner@example.com
      - sudo -i
      - docker exec -it web sh
      - kubectl exec -it web -- sh
    spares:
      - ssh example.com uptime
      - docker exec web ls -t
      - docker run -dit alpine
      - kubectl exec web -- ls

  - id: git-prompt
    verdict: interactive
    match:
      - git rebase|add|clean -i|--interactive
      - git add|checkout|reset|restore|stash|commit -p|--patch !show|list !<
      - git mergetool|difftool|gui|citool
      - gitk
      - git config|add -e|--edit
    why: Git would open an editor or ask about each change, and there is no terminal here.
    safer: Run it in your own terminal.
    catches:
      - git rebase -i HEAD~3
      - git add -p
    spares:
      - git log -p
      - git stash show -p

  - id: git-message
    verdict: interactive
    match:
      - git commit !-m|-F|-C=|--message|--file|--no-edit|--fixup|--reuse-message|--allow-empty-message
      - git commit|merge|revert -e|--edit
      - git tag -a|-s|--annotate !-m|-F|--message|--file
    why: Git would open an editor for the message, and there is no terminal here.
    safer: Give the message with -m, keep the present one with --no-edit, or run it in your own terminal.
    catches:
      - git commit
      - git tag -a v1
    spares:
      - git commit -am x
      - git commit --amend --no-edit

  - id: questions
    verdict: interactive
    match:
      - read !< !-t|-u
      - select !<
      - passwd !-S|--status|--stdin !<
      - adduser !--disabled-password|--system|-D
      - npm|yarn init $ !-y|--yes
      - npm|pnpm|yarn|docker|az|heroku|vercel|firebase|netlify|terraform|wrangler login|adduser !--password-stdin|-p|--password|--identity|--service-principal
      - npm|pnpm|yarn create !-y|--yes|--template|--
      - gh|gcloud|fly auth login !--with-token|--cred-file
      - gcloud|poetry init !-n|--no-interaction
      - aws configure $
      - aws configure|sso sso|login
      - ssh-keygen !-N|-l|-y|-F|-R|-e|-Y|-A
      - gpg --gen-key|--generate-key|--full-gen*|--edit-key !--batch
      - rm|cp|mv -i|--interactive !<
      - fdisk|gdisk !-l|--list !<
      - parted !-l|-s|--list|--script !print
      - mysql_secure_installation|dpkg-reconfigure|ssh-copy-id|chsh
    why: It asks questions and waits for the answers, and there is no terminal here.
    safer: Run it in your own terminal, or give the answers in the line, as options or as input.
    catches:
      - npm init
      - read -p 'Name? ' name
      - gh auth login
      - ssh-keygen -t ed25519
    spares:
      - npm init -y
      - read -r a < a.txt
      - ssh-keygen -t ed25519 -N '' -f key
