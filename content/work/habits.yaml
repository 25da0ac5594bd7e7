# Habits that have a better way. Every example is run as a test, and no better way may show a habit itself.
- id: cat-into-a-filter
  sign:
    typed: '(?:^|[;&] *)cat +[^\s|<*?${-][^\s|*?${]* *\| *(?:grep|head|tail|sort|awk|sed|cut|jq|less)\b'
    seen: [cat app.log | grep ERROR]
    spares: [cat a b | sort, "cat *.log | grep ERROR", cat -n a | head]
  better: grep ERROR app.log
  why: Most filters take the file's name, and then `grep` can search several files and say which one matched.
  skills: [search-text]

- id: grep-into-wc
  sign:
    typed: '\bgrep (?:-[ivwEF]+ )*[^\s|-][^\s|]*(?: [^\s|*-][^\s|*]*)? *\| *wc -l'
    seen: [grep ERROR app.log | wc -l]
    spares: [grep -o a b | wc -l, grep -r a . | wc -l, "grep a *.log | wc -l"]
  better: grep -c ERROR app.log
  why: "`-c` counts the matching lines itself, and its exit code still says whether there were any."
  skills: [count-matches]

- id: ps-into-grep
  sign:
    typed: '(?:^|[;&(] *|sudo )ps [^|;&]*\| *grep\b'
    seen: [ps aux | grep nginx]
    spares: [docker ps | grep web, ps aux | less]
  better: pgrep -fl nginx
  why: "`pgrep` never finds itself, and prints ids that are ready for `kill`."
  skills: [find-a-process]

- id: kill-at-once
  sign:
    calls: [kill|pkill|killall]
    typed: 'kill(?:all)? +-(?:9|(?:s )?(?:SIG)?KILL)\b'
    seen: [kill -9 4242]
    spares: [kill 9]
  better: kill 4242
  why: The plain signal lets a program save its work and remove its locks. Keep `-9` for one that ignores it.
  skills: [stop-a-process]

- id: sort-into-uniq
  sign:
    typed: '\bsort(?: [^\s|-][^\s|]*)* *\| *uniq *(?:$|[|;>&])'
    seen: [sort names.txt | uniq]
    spares: [sort names.txt | uniq -c, sort -k2 a | uniq]
  better: sort -u names.txt
  why: "`-u` drops the repeats while it sorts."
  skills: [sort-lines]

- id: open-to-all
  sign:
    calls: [chmod 777|0777|a+rwx]
    seen: [chmod 777 deploy.sh]
    spares: [chmod 755 deploy.sh]
  better: chmod u+x deploy.sh
  why: 777 lets every account on the machine rewrite the file. Add only the permission that is missing.
  skills: [change-permissions]

- id: force-push
  sign:
    calls: [git push -f|--force]
    seen: [git push --force]
    spares: [git push -u origin main]
  better: git push --force-with-lease
  why: It refuses if someone has pushed since you last fetched, where `--force` would throw their commits away.
  skills: [push-work]

- id: checkout-to-discard
  sign:
    typed: '\bgit checkout (?:-- \S|\.(?:\s|$))'
    seen: [git checkout -- notes.txt, git checkout .]
    spares: [git checkout main, git checkout HEAD~1 -- a]
  better: git restore notes.txt
  why: "`restore` only ever touches files, so a name cannot be taken for a branch. Both throw the edit away for good."
  skills: [discard-and-unstage]

- id: loop-over-ls
  sign:
    typed: '\bfor \w+ in (?:\$\(|`)ls\b'
    seen: ['for f in $(ls *.txt); do wc "$f"; done']
  better: for f in *.txt; do wc "$f"; done
  why: The output of `ls` is split at every space, and a glob keeps each name whole.
  skills: [loop-over-files]

- id: ls-into-grep
  sign:
    typed: '(?:^|[;&] *)ls(?: -[al1]+)? *\| *grep +[^\s-]'
    seen: [ls | grep report]
    spares: [ls | grep -v report, git ls-files | grep a]
  better: ls -d *report*
  why: A glob picks the same names, and works as well with `cp`, `mv` and any other command.
  skills: [globs]

- id: find-into-xargs
  sign:
    calls: [find !-print0]
    typed: '\bfind [^|;&]*\| *xargs +[^\s-]'
    seen: ["find . -name '*.log' | xargs wc -l"]
    spares: ["find . -print0 | xargs -0 wc -l"]
  better: find . -name '*.log' -exec wc -l {} +
  why: Plain `xargs` breaks a name at a space or a quote, and `-exec` passes each one whole.
  skills: [act-on-found-files]

- id: unquoted-find-pattern
  sign:
    typed: '\bfind [^|;&]*-i?name +[\w.-]*\*'
    seen: ["find . -name *.log"]
    spares: ['find . -name \*.log']
  better: find . -name '*.log'
  why: Unquoted, the shell expands the pattern first if this folder has a match, and `find` then misses the rest.
  skills: [find-by-name]

- id: sudo-redirect
  sign:
    typed: '\bsudo +(?:echo|printf) [^|;&>]*>>? */(?:etc|usr|sys|proc|var)/'
    seen: [sudo echo text >> /etc/motd]
    spares: [sudo ls > list.txt]
  better: echo text | sudo tee -a /etc/motd
  why: Your own shell opens the file of a redirection, before `sudo` has started.
  skills: [redirect-output]

- id: backticks
  sign:
    typed: '`[^`]+`'
    seen: ["cd `git rev-parse --show-toplevel`"]
    spares: ["echo '`a`'"]
  better: cd "$(git rev-parse --show-toplevel)"
  why: "`$(…)` nests and reads plainly, and the quotes keep a result that has spaces in one piece."
  skills: [command-substitution]

- id: grep-into-awk
  sign:
    typed: '\bgrep [^\s|-][^|;&]*\| *awk\b'
    seen: ["grep ERROR app.log | awk '{ print $1 }'"]
    spares: [grep -r a . | awk -f b]
  better: awk '/ERROR/ { print $1 }' app.log
  why: "`awk` selects lines too, and can test one field in place of the whole line."
  skills: [filter-by-field]

- id: cd-then-delete
  sign:
    typed: '\bcd [^;&|]+; *rm\b'
    seen: ["cd build; rm *.o"]
  better: cd build && rm *.o
  why: After `;` the second command runs even if `cd` failed, and so in the wrong folder.
  skills: [chaining]

- id: history-into-grep
  sign:
    typed: '\bhistory *\| *grep\b'
    seen: [history | grep ssh]
  better: Ctrl-R, then ssh
  why: It searches as you type, and leaves the line at the prompt, ready to edit.
