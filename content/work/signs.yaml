# How a command line shows a skill, where the skill's `lessons` are too coarse. Every example is run as a test.
# A skill that is not here is shown by any command of its lessons, if it is the first such skill to list that lesson.
general_lessons: [bash, sh, echo, printf, sleep, exit, set, test, read, env, sudo, command, pwd, date, sed, awk, ssh, openssl, crontab, source]

signs:
  hidden-files:
    - { calls: [ls -a|-A|--all], seen: [ls -la], spares: [ls -l] }
  relative-paths:
    - { typed: '(?:^|\s)\.\.(?:/|\s|$)', seen: [cd .., cat ../a], spares: [git log a..b] }
  write-a-file:
    - { calls: [touch], seen: [touch a] }
    - { typed: '\b(?:echo|printf) [^|;&>]*[^2>]> *[^>&/ ]', seen: [echo a > b], spares: [echo a >> b, echo a >&2] }
  append-to-a-file:
    - { typed: '>>', seen: [echo a >> b], spares: ["echo '>>'"] }
  awkward-names:
    - { calls: [mv|cp|rm], typed: '\b(?:mv|cp|rm) (?:[^|;&]* )?(?:-- |\./-)', seen: [rm -- -f, mv ./-a b], spares: [rm -f a] }
  sort-a-listing:
    - { calls: [ls -t|-S], seen: [ls -lt], spares: [ls -s] }
  find-by-property:
    - { calls: [find -size|-mtime|-mmin|-newer|-perm|-empty|-user], seen: [find . -mtime -1], spares: [find . -name a] }
  act-on-found-files:
    - { calls: [find -exec|-execdir|-delete|-print0], seen: ["find . -name a -exec wc {} +"] }
    - { typed: '\b(?:find|grep) [^|]*\| *xargs\b', seen: [find . | xargs wc] }

  count-matches:
    - { calls: [grep -c|--count], seen: [grep -ic a b], spares: [grep -C 2 a b] }
  refine-a-search:
    - { calls: [grep -i|-v|-w|-x], seen: [grep -iv a b], spares: [grep a b] }
  search-many-files:
    - { calls: [grep -r|-R|-l|-L|--recursive, git grep], seen: [grep -rn a .] }
  regex-basics:
    - { calls: [grep -E|-P, grep ^* !-F, "grep *[[]* !-F", "grep *.[*]* !-F"], seen: ["grep -E 'a|b' c", "grep '^a' b", "grep 'a[0-9]' b"], spares: [grep a b] }
  extract-matches:
    - { calls: [grep -o|--only-matching], seen: [grep -oE a+ b] }
  sort-by-column:
    - { calls: [sort -n|-k|-h|-g], seen: [sort -k2 a, sort -rn], spares: [sort -u a] }
  count-distinct:
    - { calls: [uniq -c], seen: [sort a | uniq -c] }
    - { typed: '\b(?:sort -u|uniq)\b[^|;&]*\| *wc -l', seen: [sort -u a | wc -l] }
  rank-by-frequency:
    - { typed: '\buniq -c *\| *sort\b', seen: [sort a | uniq -c | sort -rn], spares: [sort a | uniq -c] }
  substitute-text:
    - { calls: ["sed ... s[/#,:@!]*|*;s/*|*[0-9/]s/*", "sed -e=s[/#,:@!]*", sed -i|--in-place], seen: [sed s/a/b/ c, sed -i.bak -e s/a/b/ c], spares: ["sed -n 1,5p src/a"] }
  line-ranges:
    - { calls: ["sed ... [0-9$/]*[pd]"], seen: ["sed -n '1,5p' a", sed /x/d a], spares: [sed s/a/b/p c] }
  rearrange-with-groups:
    - { calls: ['sed ... s*(*\[1-9]*'], seen: ['sed -E ''s/(a)(b)/\2\1/'' c'], spares: [sed s/a/b/ c] }
  sum-a-column:
    - { calls: ["awk ... *+=*end*"], seen: ["awk '{ s += $2 } END { print s }' a"], spares: ["awk '{ print $1 }' a"] }
  total-by-group:
    - { calls: ["awk ... *[[]$*end*for*"], seen: ["awk '{ s[$1] += $2 } END { for (k in s) print k, s[k] }' a"] }
  filter-by-field:
    - { calls: ["awk ... *$[0-9n]*[=<>~]*"], seen: ["awk '$3 > 5' a", "awk -F, '$1 == 2 { print }' a"], spares: ["awk '{ print $1 }' a"] }
  match-a-field:
    - { calls: ["awk ... *~*/*|*sub(*"], seen: ["awk '$2 ~ /a/' b", "awk '{ gsub(/a/, x, $2) } 1' b"], spares: ["awk '{ print $1 }' a"] }
  basic-and-extended:
    - { calls: [sed -E|-r], seen: ["sed -E 's/a+/b/' c"], spares: [sed s/a/b/ c] }
  check-a-certificate:
    - { calls: [openssl x509|s_client|verify], seen: [openssl x509 -in a.pem -noout], spares: [openssl rand 8] }
  pick-columns:
    - { calls: [cut, "awk ... *print*$[1-9n]*"], seen: ["cut -d, -f1 a", "awk '{print $2}'"] }
  filter-json:
    - { calls: ["jq ... *select(*|*map(*"], seen: ["jq '.[] | select(.a)' b"], spares: [jq .a b] }

  globs:
    - { typed: '(?:^|\s)[\w./~-]*\*', seen: ["ls *.txt", "rm src/*"], spares: ["find . -name '*.c'"] }
  braces:
    - { typed: '(?:^|[^$])\{[\w./-]*(?:,|\.\.)[\w.,/-]*\}', seen: ["mkdir a/{b,c}", "echo {1..3}"], spares: ["echo ${a,,}"] }
  pipes:
    - { typed: '[^|>]\|[^|]', seen: [ls | wc], spares: [a || b, "grep 'a|b' c"] }
  redirect-output:
    - { typed: '(?:^|[^2&>=-])> *(?:[^>&/ ]|/[^d])', seen: [sort a > b, ls >/tmp/a], spares: [ls 2> b, ls > /dev/null, ls >&2] }
    - { calls: [tee], seen: [ls | tee a] }
  redirect-errors:
    - { typed: '\s2>|&>|>&2|\|&', seen: [make 2>&1, ls 2>/dev/null], spares: [head -2 > a] }
  variables:
    - { typed: '(?:^|[;&] *)[A-Za-z_]\w*=\S*(?:$| *[;&\n])', seen: ["a=1; echo $a"], spares: [A=1 make] }
  quoting:
    - { typed: '"\$[{A-Za-z_]', seen: ['rm "$file"'], spares: ['echo "a b"'] }
  environment:
    - { calls: [export, printenv, "env ... *=*"], seen: [export A=1, env A=1 make] }
    - { typed: '(?:^|[;&|] *)[A-Z_][A-Z0-9_]*=[^\s(]* +[a-z./]', seen: [CI=1 make], spares: [make A=1 all] }
  command-substitution:
    - { typed: '\$\([^(]|`', seen: ['cd "$(mktemp -d)"'], spares: ["echo $((1 + 2))"] }
  exit-status:
    - { typed: '\$\?', seen: ["echo $?"] }
  chaining:
    - { typed: '&&|\|\|', seen: [make && make install], spares: [make; ls] }
  arithmetic:
    - { typed: '\$\(\(', seen: ["echo $((1 + 2))"] }
  trim-a-variable:
    - { typed: '\$\{\w+[#%]', seen: ['echo "${f%.txt}"'] }
    - { calls: [basename, dirname], seen: [basename a/b] }
  aliases-and-functions:
    - { calls: ["alias *=*"], seen: ["alias ll='ls -l'"] }
  here-documents:
    - { typed: '(?:^|[^<])<<-? *[\w''"]', seen: ["cat <<EOF\na\nEOF"], spares: [cat <<< a] }
  process-substitution:
    - { typed: '\s<\(', seen: [diff <(ls a) <(ls b)] }

  run-a-script:
    - { calls: ["sh|*.sh *.sh", "*.sh", chmod +x|u+x], seen: [bash a.sh, ./a.sh, chmod +x a], spares: [bash -c ls] }
  script-arguments:
    - { typed: '\$[1-9@#]', seen: ['f() { echo "$1"; }'], spares: ["awk '{print $1}'"] }
  default-values:
    - { typed: '\$\{\w+:?[-=]', seen: ['echo "${a:-b}"'] }
  test-files:
    - { typed: '(?:\[|\btest) +(?:! +)?-[edfrsLwx] ', seen: ["[ -f a ] && cat a"] }
  compare-values:
    - { typed: '(?:\[|\btest) [^\]|;&]* (?:-(?:eq|ne|lt|le|gt|ge)|[!=]?=) ', seen: ['[ "$a" -gt 3 ]'], spares: ["[ -f a ]"] }
  fail-properly:
    - { typed: '>&2.*\bexit [1-9]', seen: ["echo no >&2; exit 1"] }
  loop-over-files:
    - { typed: '\bfor \w+ in [^;]*[*./]', seen: ['for f in *.txt; do wc "$f"; done'], spares: ["for i in 1 2; do ls; done"] }
  rename-in-bulk:
    - { calls: [mv], typed: '\bfor \w+ in ', seen: ['for f in *.a; do mv "$f" "${f%.a}.b"; done'] }
  read-line-by-line:
    - { typed: '\bwhile (?:IFS=\S* )?read\b', seen: ['while IFS= read -r l; do echo "$l"; done < a'] }
  counting-loops:
    - { typed: '\bfor \w+ in (?:\$\(seq|\{?\d)|\bfor \(\(|\buntil |\bwhile (?:\[|!|true)', seen: ["for i in $(seq 3); do ls; done", "until make; do sleep 1; done"] }
  many-choices:
    - { typed: '\bcase \S+ in\b', seen: ['case "$a" in b) ls;; esac'] }
  script-functions:
    - { typed: '\b\w+ *\(\) *\{', seen: ["f() { ls; }"] }
  parse-options:
    - { calls: [getopts], seen: ["while getopts v o; do ls; done"] }
  stop-on-error:
    - { typed: '\bset -[a-z]*e', seen: [set -euo pipefail], spares: [set -x] }
  format-output:
    - { calls: ["printf *%*"], seen: ["printf '%5s' a"], spares: [printf a] }

  read-permissions:
    - { calls: [stat, ls -l -d], seen: [stat a, ls -ld a], spares: [ls -l] }
  folder-permissions:
    - { calls: [chmod -R|--recursive], seen: [chmod -R g+rX a], spares: [chmod 600 a] }
  read-logs:
    - { calls: [grep -A|-B|-C ... *.log, tail ... *.log], seen: [grep -C 3 ERROR a.log, tail -f a.log], spares: [tail a.txt] }
  compressed-logs:
    - { typed: '\b(?:zgrep|zcat|zless)\b', seen: [zgrep a b.gz] }
  fix-the-path:
    - { typed: '\bPATH=\S*\$\{?PATH', seen: ['export PATH="$HOME/bin:$PATH"'] }
  fix-line-ends:
    - { calls: [dos2unix, 'tr -d ... *\r*', 'sed ... *\r$*'], seen: [dos2unix a, 'tr -d ''\r'' < a'], spares: [tr -d a] }
  broken-links:
    - { calls: [find -xtype, ln -s -f], seen: [find . -xtype l, ln -sfn a b], spares: [ln -s a b] }

  branches:
    - { calls: [git switch|branch, git checkout -b], seen: [git switch -c a, git checkout -b a] }
  ignore-files:
    - { calls: [git check-ignore, git rm --cached], seen: [git rm --cached a] }
    - { typed: '>> *\.gitignore', seen: [echo a >> .gitignore] }
  settle-a-conflict:
    - { calls: [git merge --abort|--continue, git checkout|restore --ours|--theirs, git mergetool], seen: [git merge --abort], spares: [git merge a] }
  amend-a-commit:
    - { calls: [git commit --amend], seen: [git commit --amend], spares: [git commit -m a] }
  restore-old-version:
    - { calls: [git restore -s|--source, "git show *:*"], seen: [git restore --source=HEAD~2 a, "git show HEAD~1:a"], spares: [git show HEAD] }
  start-a-repository:
    - { calls: [git init, git config ... user.*], seen: [git init, git config --global user.name Ada], spares: [git config --list] }
