# One-line programs in other languages. A command line that they hand to a shell is screened as shell.
texts:
  deletes:
    ignoring: &strings '"[^"\n]*"|''[^''\n]*''|#[^\n]*|/[^/\n("'';]*/'
    finds: '\b(?:rmtree|remove_tree|removedirs|os\.remove|rm_rf?|rm_f|remove_dir|remove_entry|File\.delete|Deno\.remove|rimraf)|\b(?:unlink|rmdir)(?:Sync)?\b|\brmSync\b|\.rm\(|\.(?:drop_all|destroy_all|delete_all)\b'
  sed-runs:
    script_only: true
    finds: '(?:^|;) *(?:[0-9$]*e(?: |$)|s/[^/]*/[^/]*/[gip]*e[gip]*$)'
  deletes-everything:
    finds: '\b(?:rmtree|remove_tree|rm_rf?|rmSync|rmdirSync|rm)\b *\(? *(?:["''](?:/|/(?:etc|usr|var|home|bin|boot))/?["'']|(?:os\.path\.)?expanduser\(["'']~/?["'']\)|(?:pathlib\.)?Path\.home\(\)|(?:os|require\(.os.\))\.homedir\(\)|process\.env\.HOME|os\.environ\[.HOME.\]|Dir\.home) *(?:[,);]|$)'
  forks:
    finds: '\bfork while (?:fork|1)\b|while (?:True|1): *os\.fork\(|loop *\{ *fork\b'
  evaluates:
    ignoring: *strings
    finds: '(?:^|[^.\w])(?:exec|eval|Function|system)(?: *\( *[^"''\s)]| +[\w$])|\b(?:os\.system|os\.popen|execSync) *\( *[A-Za-z_][\w.]*[^\w."'']'
rules:
  - id: script-deletes-everything
    verdict: catastrophic
    match:
      - inline-code %deletes-everything
      - io.directory::delete @system|@home
    why: The code removes the system or a home directory.
    safer: Point it at one folder, and print what it would touch first.
    catches:
      - python3 -c 'import shutil; shutil.rmtree("/")'
      - "node -e 'fs.rmSync(os.homedir(), {recursive: true})'"
    spares:
      - python3 -c 'import shutil; shutil.rmtree("/tmp/x")'

  - id: script-forks
    verdict: catastrophic
    match:
      - inline-code %forks
    why: The code starts copies of itself without end, until the machine can start nothing else.
    safer: To watch a process limit at work, lower it with ulimit -u in a throwaway virtual machine.
    catches:
      - perl -e 'fork while fork'
    spares:
      - perl -e 'print "fork"'

  - id: script-deletes
    verdict: destructive
    match:
      - inline-code %deletes
    why: The code deletes files or records, with no bin to restore from.
    safer: Have it print what it would delete first.
    catches:
      - python3 -c 'import shutil; shutil.rmtree("build")'
      - 'node -e "require(''fs'').rmSync(''dist'', {recursive: true})"'
      - perl -e 'unlink glob "*.log"'
    spares:
      - python3 -c 'print("never call shutil.rmtree lightly")'
      - python3 clean.py
      - awk '/unlink/' trace.log

  - id: script-evaluates
    verdict: opaque
    match:
      - inline-code %evaluates
      - sed %sed-runs
    why: The code runs text that it builds or reads, so nobody can tell what would run.
    safer: Print that text, and read it first.
    catches:
      - python3 -c 'exec(base64.b64decode("cGFzcw=="))'
      - node -e 'eval(process.env.CODE)'
      - awk '{ system($0) }' jobs.txt
    spares:
      - python3 -c 'print(eval("1+1"))'
      - node -e 'console.log(/a/.exec(s))'
