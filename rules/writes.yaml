# Which files a program reads, and which it would replace. The gate keeps a copy of those first.
# A program that is nowhere on this page is taken to read, and perhaps to replace, any file that its arguments name.
filters: >-
  cat tac nl head tail sed grep rg jq yq sort uniq cut paste join comm diff cmp column fold fmt expand unexpand rev shuf wc od xxd hexdump
  base64 base32 iconv strings pr csvcut xmllint zcat less more md5sum sha1sum sha256sum get-content select-string import-csv
interpreters: awk perl ruby python node php dd openssl gzip gunzip bzip2 xz zstd
names_only: >-
  echo printf ls tree find fd stat file du df test [ basename dirname realpath readlink which type cd pushd mkdir rmdir touch chmod chown
  chgrp export unset tee write-output write-host get-childitem get-item test-path set-location add-content
pattern_first:
  - grep|rg !-e|-f|--regexp|--file
listers:
  - find|fd|ls|get-childitem
  - grep|rg|ag|ack -l|-L|--files*
  - git ls-files|grep|diff
rebuilt: node_modules __pycache__ .venv .terraform
# Files that a program writes, though no argument is their name.
besides:
  - match: sed
    found_by: '(?:^|[^a-zA-Z]|/[gpiI]+)[wW] +([^\n]+)'
  - match: split
    names: x[a-z0-9][a-z0-9]* {}?*
  - match: csplit
    names: xx[0-9]*

uses:
  - match:
      - tee|out-file|tee-object|export-csv -a|--append|-append
      - cp|mv|scp|rsync -n|--no-clobber|--ignore-existing|--dry-run
      - unzip -n|-l|-t|-p|-v|-Z
      - tar -t|--list|-k|--keep-old-files|--skip-old-files|-O|--to-stdout
      - git add|commit|stash|status|init !-o|--output
      - git rm --cached
      - git mv !-f|--force
      - gzip|gunzip|bzip2|bunzip2|xz|unxz !-f|--force
      - black|isort|rustfmt|cargo|ruff|patch|git --check|--dry-run
    how: nothing
    examples: { echo x | tee -a a: "", cp -n a b: "", git add a: "", gzip b: "", black --check .: "" }

  - match: [tee]
    how: empties
    examples: { echo x | tee a b: a b }

  - match: [uniq *, xxd *]
    how: empties
    examples: { uniq a b: b, uniq -c a: "" }

  - match: [dd]
    how: empties
    prefix: of=
    examples: { dd if=a of=b: b }

  - match: [openssl -out|-keyout]
    how: empties
    options: -out -keyout
    examples: { openssl base64 -in a -out b: b }

  - match:
      - rm|unlink|truncate|sponge|dos2unix|unix2dos
      - sed|perl|ruby|yq -i|--in-place|--inplace
      - awk -i|--include
    how: replaces
    examples:
      rm a: a
      sed -i s/x/y/ a d/*: a d/a d/c
      perl -pi -e s/x/y/ b: b
      sort a | sponge a: a
      for f in d/*; do sed -i s/x/y/ "$f"; done: d/a d/c
      grep -rl x d | xargs sed -i s/x/y/: d/a d/c
      find d -name a -exec sed -i s/x/y/ {} +: d/a d/c

  - match: [sort|shuf|iconv|curl|cc|gcc|g++|clang|clang++|rustc|pandoc|go|xmllint -o|--output]
    how: replaces
    options: -o --output
    examples: { sort -o b a: b, sort -ob a: b, curl -sSo a example.com: a, sort --output=b a: b }

  - match: [wget -O|--output-document]
    how: replaces
    options: -O --output-document
    examples: { wget -O a example.com: a }

  - match: [tar -c|--create]
    how: replaces
    options: -f --file
    examples: { tar -czf a.gz d: a.gz }

  - match: [gzip|gunzip|bzip2|bunzip2|xz|unxz|zstd|unzstd -f|--force !-c|--stdout]
    how: packs
    examples: { gzip -f a: a.gz, gunzip -f a.gz: a }

  - match: [cp|install]
    how: copies
    options: -t --target-directory
    examples:
      cp a b: b
      cp a b d: d/a
      cp -t d a: d/a
      cp -r d/. .: a
      cp d/* .: a
      cp a new: ""

  - match: [scp|rsync]
    how: copies
    examples: { rsync -a d/ .: a, "scp host:x/b .": b, "scp a host:b": "" }

  # A link, like a move, lets a later write reach the file by another name.
  - match: [mv, git mv, ln]
    how: moves
    options: -t --target-directory
    examples:
      mv a b: b
      mv a d: d/a
      mv a*: a a.gz
      git mv -f a b: b
      mv a new: ""
      mv a new; mv b other: ""
      mv a new; mv b new: a b
      mv a new && echo x > new: a
      mv d new; echo x > new/c: d/a d/c
      for f in d/*; do mv "$f" new; done: d/a d/c
      ln -sf d/a: a
      ln -s b new; echo x > new: b

  - match: [tar -x|--extract|--get, "tar x*|[a-z]x*"]
    how: unpacks
    options: -C --directory
    listed_by: tar -tf
    examples: { cat a.gz | tar -xz -C d: d/a d/c }

  - match: [unzip]
    how: unpacks
    options: -d
    listed_by: unzip -Z1
    examples: { unzip -o missing.zip -d d: d/a d/c }

  - match: [patch, git apply !--cached|--stat|--numstat]
    how: patches
    examples: { cd d && patch -p1 < ../b: d/a d/c }

  - match:
      - black|isort|rustfmt
      - prettier|biome|gofmt|goimports|shfmt -w|--write
      - clang-format|autopep8|yapf -i|--in-place
      - eslint|stylelint|ruff|rubocop --fix|-a|-A
      - cargo|go|terraform|deno|dotnet|ruff fmt|fix|format
    how: formats
    examples: { black d: d/a d/c, cd d && cargo fmt: d/a d/c }

  - match: [git reset|checkout|switch|restore|clean ^--work-tree|--git-dir]
    how: unknown
    examples: { git --work-tree=d checkout main: "?" }

  - match: [set-content|out-file|tee-object|export-csv|export-clixml|remove-item]
    how: replaces
    shell: powershell
    examples: { Set-Content a x: a, "'x' | Out-File -FilePath b": b, Remove-Item a: a }

  - match: [copy-item|move-item]
    how: copies
    options: -destination
    shell: powershell
    examples: { Copy-Item a b: b, Move-Item -Destination d -Path a -Force: d/a }
