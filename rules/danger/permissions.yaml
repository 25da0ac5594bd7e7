# Modes and owners.
rules:
  - id: permissions-system
    verdict: catastrophic
    match:
      - chmod|chown|chgrp|setfacl|chattr -R|--recursive ... @system
      - chmod 0|00|000|0000|a-*x*|a= ... @system
      - takeown|icacls -r|-t ... @system
    why: It rewrites the owners or modes of the whole system, which breaks sudo and logins and cannot be undone.
    safer: Change only the file that was refused, after reading its mode with ls -l.
    catches:
      - sudo chown -R me /
      - chmod -R 777 /etc
      - chmod 000 /
    spares:
      - chown -R me /var/www/site
      - chmod -R --reference /etc site

  - id: permissions-recursive
    verdict: destructive
    match:
      - chmod|setfacl -R|--recursive
      - icacls -t -grant|-reset|-deny|-remove
    why: It changes the permissions of every file and folder below, and the old ones are not recorded.
    safer: List the present permissions first, and change only the files that need it.
    catches:
      - chmod -R 755 .
      - chmod -R o-w site
    spares:
      - chmod -r notes.txt

  - id: owners-recursive
    verdict: destructive
    match:
      - chown|chgrp -R|--recursive
      - takeown -r
      - icacls -t -setowner
    why: Every file and folder below gets the same owner or group, and the old ones are not recorded.
    safer: List the present owners first, and change only the files that need it.
    catches:
      - sudo chown -R me:me data
    spares:
      - chown me notes.txt

  - id: permissions-open
    verdict: destructive
    match:
      - chmod 777|0777|666|0666|a+rwx|ugo+rwx|a=rwx|ugo=rwx|o+w|o+rw*|a+w
    why: It lets every user of the machine change the file.
    safer: Grant the least that works, such as chmod u+x or chmod 644.
    catches:
      - chmod 777 run.sh
    spares:
      - chmod 600 ~/.ssh/id_rsa
      - chmod +x run.sh
      - chmod 755 bin

  - id: permissions-special
    verdict: destructive
    match:
      - chmod [2467][0-7][0-7][0-7]|u+s|+s
    why: 'It sets the setuid or setgid bit: a program then runs with its owner''s or group''s rights, and a folder hands on its group.'
    safer: Use an ordinary mode such as 755, unless that is just what you want.
    catches:
      - sudo chmod u+s tool
    spares:
      - chmod 0755 tool

  - id: permissions-none
    verdict: destructive
    match:
      - chmod 000|0000
    why: It takes away every permission, so that even the owner's programs cannot open it.
    safer: Note the present mode with ls -ld. To keep only others out, use chmod go-rwx.
    catches:
      - chmod 000 notes.txt
    spares:
      - chmod go-rwx notes.txt

  - id: permissions-system-file
    verdict: destructive
    match:
      - chmod|chown|chgrp * ... @system|@system-file
      - chattr|setfacl ... @system|@system-file
      - chmod|chown|chgrp ... @system-file
    why: The system relies on who may read and change this path, and a wrong setting exposes it or locks programs out.
    safer: Note its owner and mode with ls -ld first.
    catches:
      - chmod 644 /etc/shadow
    spares:
      - ls -l /etc/shadow
