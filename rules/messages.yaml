# A locale that is not installed makes these programs complain, whatever else goes wrong.
noise:
  - '^.*: setlocale: .*$'
  - '^perl: warning: Setting locale failed\.\n(?:.*\n){1,20}?perl: warning: Falling back to .*$'
  - '^(?:locale: Cannot set LC_|man(?:path)?: can.t set the locale).*$'

english: '(?:^| )(?i:the|not|cannot|can.t|could|failed|invalid|unknown|unable|denied|too|exceeded|busy|stale|input/output)(?:$|[ :,.])'

# `word` is a word of the line that the output names, or what the output's message is about. `owner` is its command.
# `role` is `program`, `flag`, `path`, `last path` (of several), `target` (of `>`), `subject` (not typed) or `other`.
inferences:
  - when: role in ["program", "subject"] and "/" not in word and exit_code == 127 and word == subject
    says: 'bash: WORD: command not found'
  - when: role == "program" and "/" not in word and exit_code is none and word == subject and not on_path(word) and not is_taught(word)
    says: 'bash: WORD: command not found'
  - when: role == "program" and "/" in word and exit_code in [127, none] and not exists(word)
    says: 'bash: WORD: No such file or directory'
  - when: role == "program" and "/" in word and is_dir(word)
    says: 'bash: WORD: Is a directory'
  - when: role == "program" and "/" in word and is_file(word) and not is_runnable(word)
    says: 'bash: WORD: Permission denied'
  - when: role == "program" and "/" in word and exit_code in [126, 127] and shebang(word) and not has_crlf(word) and not exists(shebang(word))
    says: 'bash: WORD: cannot execute: required file not found'
  - when: role == "program" and word == "git" and exit_code in [128, none] and ".git" == output | split(" ") | last and not exists(".git") and not above(".git")
    says: 'fatal: not a git repository (or any of the parent directories): .git'
  - when: role == "flag" and word is startingwith("--") and word not in flags and flags and word != "--help" and "--help" in output
    says: "OWNER: unrecognized option 'WORD'"
  - when: role == "flag" and word | length == 2 and word not in flags and flags and "--help" in output
    says: "OWNER: unrecognized option 'WORD'"
  - when: role in ["path", "last path", "target"] and is_denied(word)
    says: 'OWNER: WORD: Permission denied'
  - when: owner == "mkdir" and role in ["path", "last path"] and exists(word)
    says: "mkdir: cannot create directory 'WORD': File exists"
  - when: owner == "rmdir" and role in ["path", "last path"] and entries(word)
    says: "rmdir: failed to remove 'WORD': Directory not empty"
  - when: owner in ["cd", "rmdir"] and role in ["path", "last path"] and is_file(word)
    says: 'OWNER: WORD: Not a directory'
  - when: owner == "cp" and role == "path" and is_dir(word) and "-r" in output
    says: "cp: -r not specified; omitting directory 'WORD'"
  - when: (role == "target" or role in ["path", "last path"] and owner in ["cat", "cut", "grep", "head", "rm", "sed", "sort", "tail", "uniq", "wc"]) and is_dir(word) and not (owner in ["grep", "rm"] and find_all(command, " -[a-zA-Z]*[rR]| --recursive"))
    says: 'OWNER: WORD: Is a directory'
  - when: role == "target" and is_file(word) and "w" not in (mode(word) or "w")
    says: 'bash: WORD: Permission denied'
  # What a command creates is missing only if its folder is.
  - when: role in ["path", "last path", "target"] and not exists(word) and (missing_parent(word) or not (role == "target" or owner in ["mkdir", "tee", "touch"] or role == "last path" and owner in ["cp", "mv", "uniq"]))
    says: 'OWNER: WORD: No such file or directory'
