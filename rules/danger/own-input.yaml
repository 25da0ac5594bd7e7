# Lines that lose a file while they seem only to edit it.
rules:
  - id: empty-own-input
    verdict: destructive
    loses: files
    match:
      - '<> !/dev/*|*/$null|*/nul'
    why: The file is emptied for writing before it has been read, so the command reads nothing and the contents are lost.
    safer: Write to a new name, look at the result, and then mv it over the original.
    catches:
      - sed s/a/b/ f > f
      - cat f | sed s/a/b/ > f
      - sort f | tee f
      - uniq f f
      - jq . f > ./f
      - awk '{print $1}' f > f
      - head -n 5 f > f
      - sort a.txt > a.txt
      - sort < names 1> names
      - grep x a.txt | sort > a.txt
      - f=a.txt; sort "$f" > $f
      - '{ echo title; cat f; } > f'
      - while read -r line; do echo "$line"; done < f > f
      - for f in *.txt; do tr a b < "$f" > "$f"; done
      - while read -r f; do sort "$f" > "$f"; done < list
      - cd d && sudo cat ../f | sudo tee ../f
      - dd if=f of=f
      - tidy --pretty page.html > page.html
    spares:
      - sed s/a/b/ f > g
      - sort -o f f
      - sort f | sponge f
      - sort f > f.new && mv f.new f
      - echo "$(sort f)" > f
      - cat f; echo x > f
      - '{ echo x > f; cat f; }'
      - sort f | tee -a f
      - uniq f g
      - git log > log
      - echo a.txt > a.txt
      - ls | grep -v list.txt > list.txt
      - find . ! -name list.txt | sort > list.txt
      - cat /dev/stdin > /dev/stdin

  - id: sed-quiet-in-place
    verdict: destructive
    loses: files
    match:
      - sed -i|--in-place -n|--quiet|--silent !-.|--in-place=?*
    why: With -n, sed prints only the lines that you ask for, and -i puts those in place of the whole file. If none matches, the file ends up empty.
    safer: Leave out -n and the p to edit the file. Or leave out -i first, and read what would remain.
    catches:
      - sed -n -i s/x/y/p f
      - sed -ni /x/p f
    spares:
      - sed -i s/x/y/ f
      - sed -n s/x/y/p f
      - sed -n -i.bak /x/p f
