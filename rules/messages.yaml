# A locale that is not installed makes these programs complain, whatever else goes wrong.
noise:
  - '^.*: setlocale: .*$'
  - '^perl: warning: Setting locale failed\.\n(?:.*\n){1,20}?perl: warning: Falling back to .*$'
  - '^(?:locale: Cannot set LC_|man(?:path)?: can.t set the locale).*$'

suggestions:
  - '(?i:did you mean|maybe you meant?|perhaps you meant?|a similar (?:sub)?command exists|a similar name exists|some candidates are)[ a-z]*:? +[`''"]([^`''"\n]+)[`''"]'
  - '(?i:did you mean|maybe you meant?|perhaps you meant?|most similar [a-z]+)[^\n]*[?:e] *\n+ *(?:[*-] +)?([A-Za-z][A-Za-z0-9:_./-]*(?: [a-z][a-z0-9:_-]*)?)(?:$|  )'
  - '(?i:did you mean)[?:]? +([A-Za-z][A-Za-z0-9:_.@-]*?)(?:\?(?:[ )]|\n+\S|\z)|,| or |$)'
listing: '(?:^ +(?:or: +)?(?:[a-z]+ ){0,2}|[|,{(] *''?)([a-z][a-z0-9:_-]+)'

english: '(?:^| )(?i:the|not|cannot|can.t|could|failed|invalid|unknown|unable|denied|too|exceeded|busy|stale|input/output)(?:$|[ :,.])'

# `word` is a word of the line that the output names, or what the output's message is about. `owner` is its command.
# `role` is `program`, `flag`, `path`, `last path` (of several), `path value` (of a flag), `target` (of `>`),
# `subject` (not typed) or `other`. With no text, `unseen` is true, and `alone` says that the line is one pipeline.

# The disk is seen after the line has run, and nothing says which word was at fault.
unseen_only_if:
  - exit_code is not none and 0 < exit_code < 130 and exit_code != 124 and shell == "posix"
  # The shell's own codes are about the program, and no other code is about a program's path.
  - role == "program" if exit_code in [126, 127] else not (role == "program" and "/" in word)
  # An earlier command may have changed the folder, the files or the search path.
  - alone or role == "program" and not find_all(command, "\\b(?:cd|pushd|popd|source|export|alias|init|clone|new)\\b|(?:^|[;& ])\\. ")
  - not find_all(command, "\\bPATH=|\\(\\)")
  # These run their words somewhere else, or fill them in.
  - role == "program" and word == program or tool not in ["docker", "podman", "kubectl", "ssh"] and "xargs" not in words and "-C" not in words
  # A pattern, an operator or an assignment is no path.
  - find_all(word, "[A-Za-z0-9]") and not find_all(word, "[*?\\[{=]|^~[^/]|://|^[<>]\\(")
  # It may be a file to create, or one that the line has already dealt with.
  - role != "path value" or owner == "tar" and find_all(command, "tar +-?[a-z]*[xt]")
  - role not in ["path", "last path"] or owner not in ["git clone", "git init", "git restore", "git rm", "python3 -m venv", "terraform apply"]
  - role not in ["path", "last path"] or owner not in ["rm", "rmdir", "mkdir", "gzip", "mv", "git mv"] or operands | length <= (3 if owner == "git mv" else 2 if owner == "mv" else 1) + (1 if program == "sudo" else 0)
  - not (owner == "mkdir" and find_all(command, " -[a-z]*p| --parents") or owner == "rm" and not exists(word) and find_all(command, " -[a-zA-Z]*f"))
  - role not in ["path", "last path"] or owner not in ["awk", "jq", "sed"] or exit_code == 2 and word == words[-1]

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
  - when: role == "program" and word == "git" and exit_code in [128, none] and not unseen and ".git" == output | split(" ") | last and not exists(".git") and not above(".git")
    says: 'fatal: not a git repository (or any of the parent directories): .git'
  - when: role == "flag" and word is startingwith("--") and word not in flags and flags and word != "--help" and "--help" in output
    says: "OWNER: unrecognized option 'WORD'"
  - when: role == "flag" and word | length == 2 and word not in flags and flags and "--help" in output
    says: "OWNER: unrecognized option 'WORD'"
  - when: role in ["path", "last path", "path value", "target"] and is_denied(word)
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
  - when: unseen and owner == "cd" and role == "path" and operands | length > 1
    says: 'bash: cd: too many arguments'
  - when: unseen and owner == "cp" and role == "path" and is_dir(word) and word != words[-1] and not find_all(command, " -[a-zA-Z]*[rRat]| --")
    says: "cp: -r not specified; omitting directory 'WORD'"
  - when: unseen and role in ["path", "last path"] and owner == "mkdir" and missing_parent(word)
    says: "mkdir: cannot create directory 'WORD': No such file or directory"
  # What a command creates is missing only if its folder is.
  - when: role in ["path", "last path", "path value", "target"] and not exists(word) and (missing_parent(word) or not (role == "target" or owner in ["mkdir", "tee", "touch"] or role == "last path" and owner in ["cp", "mv", "uniq"]))
    says: 'OWNER: WORD: No such file or directory'

  # With no text at all.
  - when: unseen and role == "program" and "/" not in word and exit_code == 127 and not on_path(word) and word not in ". alias bg bind builtin case cd command declare dirs disown echo eval exec exit export false fg for getopts hash help history if jobs kill let local popd printf pushd pwd read return set shift shopt source test time trap true type ulimit umask unalias unset until wait while" | split(" ")
    says: 'bash: WORD: command not found'
  - when: unseen and role == "program" and word == "git" and exit_code in [128, 129] and not upwards(".git") and not upwards("HEAD") and not variable("GIT_DIR") and operands and operands[0] in subcommands and operands[0] not in ["clone", "init", "config", "help"] and not find_all(command, " -C | --git-dir| --no-index")
    says: 'fatal: not a git repository (or any of the parent directories): .git'
  - when: unseen and role == "program" and word in ["npm", "pnpm", "yarn"] and operands and operands[0] in ["run", "start", "test", "ci"] and not upwards("package.json") and not find_all(command, " --prefix| --cwd| -C ")
    says: 'npm error ENOENT: Could not read package.json'
  - when: unseen and role == "program" and word == "cargo" and operands and operands[0] in ["add", "build", "check", "clippy", "run", "test"] and not upwards("Cargo.toml") and "--manifest-path" not in command
    says: 'error: could not find `Cargo.toml`'
  - when: unseen and role == "program" and word == "make" and exit_code == 2 and not (exists("Makefile") or exists("makefile") or exists("GNUmakefile")) and not find_all(command, " -")
    says: 'make: *** No targets specified and no makefile found.'
  - when: unseen and owner == "make" and role == "other" and exit_code == 2 and not exists(word) and word not in find_all(text_of("Makefile"), "[A-Za-z0-9_.-]+") and closest(word, find_all(text_of("Makefile"), "^([A-Za-z0-9_.-]+):"))
    says: "make: *** No rule to make target 'WORD'."
  - when: unseen and program == "npm" and operands | length > 1 and operands[0] == "run" and word == operands[1] and is_file("package.json") and ('"' ~ word ~ '"') not in text_of("package.json") and not find_all(command, " -")
    says: 'npm error Missing script: "WORD"'
  - when: >-
      unseen and program == "git" and role == "other" and words | length == 3 and word == words[2] and words[1] in ["checkout", "switch", "merge", "rebase"] and not exists(word) and not exists(".git/refs/heads/" ~ word) and not exists(".git/refs/tags/" ~ word) and ("/" ~ word ~ "\n") not in text_of(".git/packed-refs") and (closest(word, entries(".git/refs/heads")) or word in ["main", "master"] and exists(".git/refs/heads/" ~ {"main": "master", "master": "main"}[word]))
    says: 'fatal: invalid reference: WORD'
  - when: unseen and program == "git" and role == "other" and words | length == 4 and word == words[3] and words[1] ~ words[2] in ["checkout-b", "switch-c"] and exists(".git/refs/heads/" ~ word)
    says: "fatal: a branch named 'WORD' already exists"
  - when: unseen and command == "git push" and exit_code == 128 and is_file(".git/config") and "[remote " not in text_of(".git/config")
    says: 'fatal: No configured push destination.'
  - when: unseen and program == "git" and role == "program" and operands and operands[0] in ["merge", "pull", "commit"] and is_file(".git/MERGE_HEAD") and "Conflicts:" in text_of(".git/MERGE_MSG")
    says: 'error: you have unmerged files'
  # A lesson lists only the common flags and subcommands, so one that it lacks is a slip only if it is near one.
  - when: unseen and role == "other" and words | length > 1 and word == words[1] and word | length > 3 and not exists(word) and word not in subcommands and closest(word, subcommands)
    says: 'error: unknown subcommand "WORD"'
  - when: unseen and role == "flag" and word is startingwith("--") and word | length > 5 and word not in flags and closest(word, flags) and not flags | select("startingwith", word) | first
    says: "OWNER: unrecognized option 'WORD'"
  - when: unseen and role == "other" and words | length > 1 and word == words[1] and program in ["python", "python3", "node", "ruby", "perl", "php", "bash", "sh", "source", "."] and find_all(word, "\\.[a-z]{2,3}$") and not exists(word)
    says: 'OWNER: WORD: No such file or directory'
