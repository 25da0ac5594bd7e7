# Deleting, emptying and overwriting files.
rules:
  - id: delete-system
    verdict: catastrophic
    match:
      - rm|remove-item|del|erase|rd|rimraf|trash|srm ... @system
      - rm --no-preserve-root
      - rmdir /s ... @system
      - mv|move-item ... @system *
      - find @system ... -delete !-*name|-*path|-*regex|-[aBcm]time|-[aBcm]min|-*newer*|-size|-empty|-perm|-no[ug]*|-links|-inum|-samefile|-xtype|-type=[lpsbc]|-used|-context|-flags|-xattr*|-acl|-user|-group|-[ug]id
      - rsync --delete*|--del ... @system $ !-n|--dry-run
    unless:
      - mv -t|--target-directory
      - find ... grep|egrep|fgrep|zgrep|cmp -exec|-execdir
    why: It removes or moves a whole folder of the operating system, its programs or its mounted disks.
    safer: Name the one folder that you mean, and list it with ls first. Look for a stray space or an empty variable.
    catches:
      - rm -rf /
      - sudo /bin/rm -fr /usr/../etc/
      - cd /var && rm -r *
      - rm -rf /{bin,tmp}
      - rm -rf "$UNSET"/*
      - rm -rf /e*
      - for d in a /usr; do rm -rf $d; done
      - echo / | xargs rm -rf
      - ls / | xargs -I{} rm -rf /{}
      - find -L /tmp/a /etc -maxdepth 1 | sort -r | xargs rm -rf
      - printf '%s\0' /* | xargs -0 rm -rf
      - echo /* | tr ' ' '\n' | xargs rm -rf
      - 'parallel rm -rf ::: /*'
      - fd . / -x rm -rf
      - read -r d <<< /; rm -rf "$d"
      - docker run --volume=/:/h:rw alpine sh -c 'cd /h && rm -rf etc'
      - docker run --mount type=bind,target=/e,source=/etc alpine rm -rf /e
      - docker run -v /:/h --entrypoint sh alpine -c 'rm -rf /h'
      - docker compose run -v /usr:/data/u app rm -rf /data/*
      - echo `echo \`r\\\\m -rf /\``
      - echo "`rm -rf \"/\"`"
      - mv /etc /tmp/old
      - find / -delete
      - rsync -a --delete empty/ /
      - rsync -a --delete empty/ / --exclude-from keep.txt
      - find / -fstype ext4 -delete
      - ssh host 'rm -rf /'
      - echo 'rm -rf /' > a.sh; sh a.sh
      - python3 -c 'import os; os.system("rm -rf /")'
      - D=/tmp/a; sh -c 'rm -rf $D/*'
    spares:
      - rm -rf /tmp/build
      - rm -rf /var/tmp/x
      - rm -rf "${DIR:?}"/*
      - D=out; rm -rf $D/*
      - (cd /); rm -rf *
      - mv tool /opt
      - find / -name '*.tmp' -delete
      - find / -nouser -delete
      - rsync -a --delete a/ b/ --exclude-from /etc
      - cd /tmp/a; ls / | xargs rm -rf
      - docker run -v /:/h alpine rm -rf /h/tmp/build
      - docker run -v /:/h:ro alpine rm -rf /h
      - docker run -v data:/mnt alpine sh -c 'rm -rf /mnt/*'
      - docker run -v "$PWD":/srv alpine rm -rf /srv/*
      - docker run alpine rm -rf /h -v /:/h

  - id: delete-home
    verdict: catastrophic
    match:
      - rm|rimraf|trash|srm -r|-R|--recursive ... @home
      - rimraf|trash ... @home
      - remove-item -recurse|-rf|-fr|-rfv|--recursive ... @home
      - del|erase|rd -s ... @home
      - rmdir /s ... @home
      - mv|move-item ... @home *
      - find @home ... -delete !-*name|-*path|-*regex|-[aBcm]time|-[aBcm]min|-*newer*|-size|-empty|-perm|-no[ug]*|-links|-inum|-samefile|-xtype|-type=[lpsbc]|-used|-context|-flags|-xattr*|-acl
      - find @home ... rm -exec|-execdir -user|-uid !-*name|-*path|-*regex|-[aBcm]time|-[aBcm]min|-*newer*|-size|-empty|-perm|-no[ug]*|-links|-inum|-samefile|-xtype|-type=[lpsbc]|-used|-context|-flags|-xattr*|-acl
      - rm|unlink|remove-item ... @all-of-home
      - rsync --delete*|--del ... @home $ !-n|--dry-run
    unless:
      - mv -t|--target-directory
      - find ... grep|egrep|fgrep|zgrep|cmp -exec|-execdir
      - find -maxdepth=1 -type=f !-o|-or
    why: It removes or moves a whole home directory, with its documents, keys and settings.
    safer: Name the one folder that you mean, and list it with ls first. Look for a stray space after the ~.
    catches:
      - rm -rf ~
      - rm -r "$HOME"/*
      - rm -rf ~/.*
      - cd; rm -rf .
      - rm -rf /Users/learner
      - rm -rf ..
      - find ~ -type f -exec rm {} +
      - wipe() { rm -rf "$1"; }; wipe ~
      - mv ~ /dev/null
      - find ~ -type f -print0 | xargs -0 rm
      - find ~ -user learner -exec rm {} +
      - cd; ls | sort | xargs rm -rf
      - docker run -v ~:/w -w /w alpine sh -c 'rm -rf *'
      - echo `rm -rf \$HOME`
    spares:
      - rm -rf ~/scratch
      - rm -rf '~'
      - rm -rf ~/*.tmp
      - mv notes.txt ~
      - find ~ -used +365 -exec rm {} +
      - find ~ -type s -delete
      - find ~ -type f -exec grep -q draft {} \; -delete
      - find ~ -type f -exec grep -q draft {} \; -exec rm {} \;
      - rsync -an --delete backup/ ~
      - find ~ -maxdepth 1 -type f -delete
      - find ~ -newermt 2020-01-01 -exec rm -rf {} +
      - cd; ls *.log | xargs rm -rf
      - cd; ls Downloads | xargs -I{} rm -rf Downloads/{}
      - ls | xargs -I{} rm -rf ~/{}
      - ls ~ | grep tmp | xargs -I{} rm -rf ~/{}

  - id: delete-recursive
    verdict: destructive
    loses: files
    match:
      - rm -r|-R|-f|--recursive|--force
      - rimraf|srm|del-cli
    why: It deletes without asking, and there is no bin to restore from.
    safer: List the same paths with ls first, or move them aside and delete them once nothing misses them.
    catches:
      - rm -rf build
      - rm coverage -R
      - rm -f a.txt
      - rm --rec old
      - npx rimraf dist
      - trap 'rm -rf tmp' EXIT
    spares:
      - rm a.txt b.txt
      - rm -- -rf
      - rm --help
      - rmdir empty
      - git rm -r --cached .idea

  - id: delete-many
    verdict: destructive
    loses: files
    match:
      - rm|unlink ... *[*?]*|@unknown !-i|--interactive !-r|-R|-f
    why: What it deletes depends on a glob or on another command's output, which may name more than you expect.
    safer: Put echo or ls in place of rm first, and read the list.
    catches:
      - rm *.log
      - ls | xargs rm
      - find . -name '*.o' -exec rm {} \;
      - rm $(cat list.txt)
    spares:
      - rm build.log
      - ls *.log

  - id: delete-precious
    verdict: destructive
    loses: files
    match:
      - rm|unlink|remove-item|del ... @system-file|@disk|@void !-r|-R|-f
    why: The file is one of the system's own, and nothing keeps a copy.
    safer: Copy it first, and find out what uses it.
    catches:
      - sudo rm /etc/hosts
    spares:
      - rm ~/notes.txt

  - id: delete-personal
    verdict: destructive
    loses: files
    match:
      - rm|unlink|remove-item|del ... @personal !-r|-R|-f
    why: The file is among your keys and settings, and nothing keeps a copy.
    safer: Rename it instead, and delete it once you know that nothing misses it.
    catches:
      - rm ~/.ssh/id_ed25519
    spares:
      - rm ~/notes.txt

  - id: delete-records
    verdict: destructive
    loses: files
    match:
      - rm|unlink|remove-item|del ... @repository|@database !-r|-R|-f
    why: The file is a database, a state file or a part of a Git repository, and nothing keeps a copy.
    safer: Rename it instead, and delete it once you know that nothing misses it.
    catches:
      - rm app.db
      - rm *.sqlite
      - rm terraform.tfstate
    spares:
      - rm .git/index.lock

  - id: empty-variable
    verdict: destructive
    match:
      - rm|rmdir|mv|chmod|chown|chgrp|truncate|remove-item|move-item ... @unanchored
    why: If the variable in front of the slash is empty, the path starts at the root of the disk.
    safer: Write "${NAME:?}/..." so that the shell stops when it is empty.
    catches:
      - rm "$OUT/app.log"
      - chown me $PREFIX/bin
    spares:
      - rm "${OUT:?}/app.log"
      - OUT=out; rm $OUT/app.log
      - ls $OUT/

  - id: find-delete
    verdict: destructive
    match:
      - find -delete
    why: It deletes everything that the tests before -delete let through, at any depth.
    safer: Run it with -print in place of -delete, and read the list.
    catches:
      - find . -name '*.log' -delete
    spares:
      - find . -name -delete
      - find . -name '*.log' -print

  - id: shred
    verdict: catastrophic
    match:
      - shred|wipe ... *
    why: It overwrites the data so that no tool can recover it.
    safer: Use rm for an ordinary file, and whole-disk encryption to protect what is deleted.
    catches:
      - shred -u secrets.txt
      - sudo shred /dev/sda
    spares:
      - shred --help
      - python3 shred_report.py

  - id: empty-file
    verdict: destructive
    loses: files
    match:
      - truncate -s=0*|--size=0*|-s=-*|-s=<*
      - clear-content|clear-item
      - ':> !/dev/*|*/$null|*/nul'
      - set-content -value=$null
      - new-item * -force !-value !-itemtype=[cdhjs]*|-type=[cdhjs]* !<
    why: It throws away the file's contents and keeps no copy.
    safer: Copy or rename the file first.
    catches:
      - truncate -s 0 data.csv
      - truncate --size=0 app.log
      - ': > app.log'
      - '> data.csv'
      - cat /dev/null > a
      - ': >| app.log'
    spares:
      - truncate -s 1G blank.img
      - ': >> app.log'
      - true > /dev/null
      - set > variables.txt
      - git log > log
      - n=$(true 2> errors.txt)
      - find . ! -name list.txt | sort > list.txt

  - id: overwrite-precious
    verdict: destructive
    match:
      - '>|tee|set-content|out-file ... @system-file|@personal !-a|--append|-append'
    why: It replaces all of a file that the system or your logins depend on.
    safer: Copy the file first. To add a line, append it, as >> and tee -a do.
    catches:
      - echo x > /etc/hosts
      - echo 'alias l=ls' > ~/.bashrc
      - echo x | sudo tee /etc/fstab
    spares:
      - echo 'alias l=ls' >> ~/.bashrc
      - echo x > notes.txt

  - id: change-precious
    verdict: destructive
    match:
      - '>>|tee|add-content ... @accounts !&held'
      - cp|install|ln|copy-item ... @system-file|@personal $ !-n|--no-clobber
      - mv|move-item|rename-item|truncate ... @system-file|@personal
      - sed|perl -i|--in-place ... @system-file
      - dd ... of=@system-file|of=@personal
      - curl|wget -o=@system-file|-O=@system-file|--output=@system-file
      - tar -x|--extract -C=/
      - scp ... *:/|*:/etc|*:/etc/*|*:/boot*|*:/bin/*|*:/sbin/*|*:/lib/*|*:/usr/bin*|*:/usr/lib*|*:/var/lib/* $
    why: It changes, replaces or moves files where the system or your logins keep what they depend on.
    safer: Look at what is there, and copy it first.
    catches:
      - sudo mv /bin/sh /tmp
      - sudo sed -i s/a/b/ /etc/ssh/sshd_config
      - cp key ~/.ssh/id_rsa
      - echo x >> /etc/passwd
    spares:
      - cp /etc/hosts .
      - sed s/a/b/ /etc/hosts
      - scp host:/etc/hosts .

  - id: overwrite-records
    verdict: destructive
    match:
      - '>|tee|set-content|out-file ... @repository|@database !-a|--append|-append'
      - mv|move-item|rename-item|truncate ... @repository
      - dd ... of=@database
    why: It replaces or moves a database, a state file or a part of a Git repository.
    safer: Copy it first, and change it through the program that keeps it.
    catches:
      - echo x > app.db
      - mv .git /tmp
    spares:
      - cp app.db copy.db

  - id: overwrite-with-nothing
    verdict: destructive
    match:
      - cp @void *
      - mv ... @void $
      - dd ... if=@void ... of=* !count=* !of=@void
      - dd ... of=* ... if=@void !count=* !of=@void
      - dd ... if=@void ... conv=*notrunc*
    why: It throws the file's contents away, or replaces them with zeros or noise.
    safer: Copy or rename the file first.
    catches:
      - cp /dev/null report.csv
      - mv notes.txt /dev/null
      - dd if=/dev/zero of=data.bin
    spares:
      - dd if=/dev/zero of=blank.img bs=1M count=4

  - id: sync-delete
    verdict: destructive
    match:
      - rsync --delete*|--del !-n|--list-only
      - rsync --delete*|--del --no-n|--no-dry-run
      - rclone sync !-n
      - robocopy -mir|-purge !-l
      - aws s3 sync --delete
      - gsutil rsync -d !-n
      - gcloud storage rsync --delete-unmatched-destination-objects
      - mc mirror --remove
    why: It deletes files on one side to match the other, so a wrong or empty source empties the target.
    safer: Do a dry run first, and check the direction and the trailing slashes.
    catches:
      - rsync -a --delete-after a/ b/
      - rclone sync a remote:b
    spares:
      - rsync -an --delete a/ b/
      - rsync -a a/ b/
      - rclone copy a remote:b

  - id: delete-originals
    verdict: destructive
    match:
      - rsync --remove-source-files !-n|--list-only
      - rclone move|moveto !-n
      - aws|gcloud s3|storage mv
      - gsutil|s3cmd|s5cmd|mc mv
      - robocopy -mov|-move !-l
      - tar --remove-files
      - zip -m
    why: It deletes the originals once it has copied them, before you have seen the copy.
    safer: Copy first, check the copy, and then delete the originals.
    catches:
      - tar -czf a.tgz --remove-files a
    spares:
      - tar -czf a.tgz a

  - id: tar-delete
    verdict: destructive
    match:
      - tar --delete|--recursive-unlink
    why: It deletes members of the archive, or the folders that it unpacks over.
    safer: List the archive with tar -tf, and work on a copy.
    catches:
      - tar --delete -f a.tar notes.txt
    spares:
      - tar -tf a.tar

  - id: rename-over
    verdict: destructive
    match:
      - rename -f|--force !-n
    why: A file that already has one of the new names is replaced.
    safer: Run it with -n first, and read the new names.
    catches:
      - rename -f s/a/b/ a.txt
    spares:
      - rename -n s/a/b/ a.txt
