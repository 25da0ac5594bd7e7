# A file or a stream that does not hold what any program expected.

rules:
  - id: wrong-kind-of-file
    skills: [identify-a-file]
    priority: late
    certainty: probable
    says:
      - '(?P<detail>(?i:(?:file )?format not recogni[sz]ed|is not an? (?:valid )?(?:bzip2|zip|gzip|xz|tar|ELF|PDF|PNG|JPEG|image|public key|key) (?:file|archive)|(?:file )?is not a database|only garbage was found|bad magic number|(?:unrecogni[sz]ed|unknown|unsupported|invalid) (?:file|image|archive|input) format|could not (?:read|find) (?:certificate|private key) from|no valid OpenPGP data|invalid input$|invalid data found))'
    evidence:
      file: '[words[1:] | select("in", entries(".")) | last]'
    cause: '{% if file[0] %}{{ file[0] }}{% else %}The input{% endif %} is not in the format that {{ tool }} expects: {{ detail | trim }}.'
    look: '`file {{ file[0] or "FILE" }}` says what it really holds.'
    understand: An extension does not make a format. A failed download often saves an error page under the name that you asked for.
    fix: Give it the right file, or use the program for that format.
    seen:
      - setup: 'echo ''!!!'' > f'
        command: base64 -d f
        exit: 1
        output: 'base64: invalid input'
      - setup: 'echo a > f; echo ''x'' > p'
        command: patch f p
        needs: [patch]
        exit: 2
        output: 'patch: **** Only garbage was found in the patch input.'
      - setup: 'echo x > c.pem'
        command: openssl x509 -in c.pem
        needs: [openssl]
        exit: 1
        output: |-
          Could not read certificate from c.pem
          Unable to load certificate
      - setup: 'echo a > f.xz'
        command: xz -d f.xz
        needs: [xz]
        exit: 1
        output: 'xz: f.xz: File format not recognized'
      - setup: 'echo a > f.bz2'
        command: bunzip2 f.bz2
        needs: [bunzip2]
        exit: 2
        output: 'bunzip2: f.bz2 is not a bzip2 file.'
      - setup: 'echo hellohellohellohello > x.db'
        command: 'sqlite3 x.db ''select * from t'''
        needs: [sqlite3]
        exit: 26
        output: 'Error: in prepare, file is not a database (26)'

  - id: wrong-encoding
    skills: [identify-a-file]
    priority: late
    says:
      - 'illegal input sequence|[Ii]nvalid (?:or incomplete )?multibyte|invalid byte sequence|did not contain valid UTF-8|unmappable character'
    cause: The input has characters that do not fit the encoding in use.
    look: '`file FILE` guesses a file''s encoding.'
    understand: The same text is different bytes in UTF-8, UTF-16 and Latin-1, and ASCII has no accented letters at all.
    fix: Name the encoding that the file really has.
    seen:
      - setup: 'printf ''\377'' > f'
        command: iconv -f utf8 -t ascii f
        needs: [iconv]
        exit: 1
        output: 'iconv: illegal input sequence at position 0'

  - id: not-a-plain-file
    priority: late
    says:
      - '"(?P<path>[^"\n]+)" is not a regular file'
      - '(?P<path>[^\s:'']+)''?(?::| is) not a regular file'
    evidence:
      folder: 'is_dir(path)'
    cause: '{{ path }} is a folder, where a file was needed.'
    look: '`ls -ld {{ path }}` starts with `d` for a folder.'
    understand: This command works on plain files only.
    fix: Name the files inside it.
    seen:
      - setup: 'mkdir d'
        command: sed -i s/a/b/ d
        exit: 4
        output: 'sed: couldn''t edit d: not a regular file'
      - setup: mkdir site
        command: 'scp site web:'
        not_run: it needs a server
        output: 'scp: local "site" is not a regular file'

  - id: xargs-quote
    skills: [act-on-found-files]
    priority: late
    says:
      - 'xargs: (?:unmatched (?:single|double)|unterminated) quote'
    cause: The input to `xargs` holds a lone quote, and `xargs` reads quotes as syntax.
    look: Look for an apostrophe in the names that it was given.
    understand: Unless told otherwise, `xargs` splits at blanks and honours quotes and backslashes.
    fix: Separate the names with zero bytes, as `find -print0` does, and use `xargs -0`.
    seen:
      - setup: 'echo "it''s" > f'
        command: 'xargs echo < f'
        exit: 1
        output: 'xargs: unmatched single quote; by default quotes are special to xargs unless you use the -0 option'
