# Each of these makes a shell run code, or read a line, in a way that the screen cannot see.
never: [BASH_ENV, BASH_FUNC_*, SHELLOPTS, BASHOPTS, BASH_XTRACEFD, BASH_LOADABLES_PATH, PS4, PROMPT_COMMAND,
  CDPATH, GLOBIGNORE, EXECIGNORE, IFS, __miyagi_*]

shells_own: [BASH_A*, BASH_CMDS, BASH_COMMAND, BASH_LINENO, BASH_REMATCH, BASH_SOURCE, BASH_SUBSHELL, BASH_MONOSECONDS, BASHPID,
  BASHOPTS, SHELLOPTS, COLUMNS, LINES, DIRSTACK, EPOCH*, FUNCNAME, GROUPS, HISTCMD, LINENO, PIPESTATUS, PS1, PS2, RANDOM,
  SRANDOM, SECONDS]

not_carried: [
  # Loaders and interpreters
  LD_PRELOAD, LD_AUDIT, DYLD_INSERT_LIBRARIES, GCONV_PATH, ZDOTDIR, ENV, NODE_OPTIONS, PERL5OPT, PERL5DB, RUBYOPT,
  PYTHONSTARTUP, PYTHONBREAKPOINT, PYTHONWARNINGS, JAVA_TOOL_OPTIONS, _JAVA_OPTIONS, JDK_JAVA_OPTIONS, LUA_INIT*,
  DOTNET_STARTUP_HOOKS, PSModulePath,
  # Helpers that other programs start
  SHELL, EDITOR, VISUAL, PAGER, BROWSER, MANPAGER, MANOPT, LESSOPEN, LESSCLOSE, VIMINIT, EXINIT, FCEDIT, SUDO_EDITOR,
  SUDO_ASKPASS, SSH_ASKPASS, SYSTEMD_PAGER, SYSTEMD_EDITOR, KUBE_EDITOR, KUBECTL_EXTERNAL_DIFF, AWS_PAGER, GH_PAGER,
  GH_EDITOR, GH_BROWSER, PSQL_PAGER, PSQL_EDITOR, RSYNC_RSH, RSYNC_CONNECT_PROG, RUSTC, RUSTC_WRAPPER,
  RUSTC_WORKSPACE_WRAPPER, npm_config_script_shell, npm_config_node_options, npm_config_git,
  GIT_EDITOR, GIT_SEQUENCE_EDITOR, GIT_PAGER, GIT_SSH, GIT_SSH_COMMAND, GIT_ASKPASS, GIT_EXTERNAL_DIFF,
  GIT_PROXY_COMMAND, GIT_EXEC_PATH, GIT_TEMPLATE_DIR, GIT_CONFIG*, GIT_ALLOW_PROTOCOL,
  # Arguments that a later line would not show
  TAR_OPTIONS, MAKEFLAGS, GNUMAKEFLAGS, MAKEFILES, ZIPOPT, TF_CLI_ARGS*, RIPGREP_CONFIG_PATH]

harmless: ["", vi, vim, nvim, nano, pico, micro, emacs, hx, notepad, less, less -R, less -FRX, more, cat, "true", "false"]

unattended:
  PAGER: cat
  GIT_PAGER: cat
  MANPAGER: cat
  GH_PAGER: cat
  SYSTEMD_PAGER: cat
  PSQL_PAGER: cat
  AWS_PAGER: ""
  EDITOR: "false"
  VISUAL: "false"
  KUBE_EDITOR: "false"
  # git takes the message that it offers, so `git rebase --continue` and `git revert` finish.
  GIT_EDITOR: "true"
  GIT_SEQUENCE_EDITOR: "true"
  GIT_TERMINAL_PROMPT: "0"
  GIT_ASKPASS: ""
  SSH_ASKPASS: ""
  SSH_ASKPASS_REQUIRE: never
  SUDO_ASKPASS: ""
  GCM_INTERACTIVE: never
  GH_PROMPT_DISABLED: "1"
  PIP_NO_INPUT: "1"
  TF_INPUT: "0"
  DEBIAN_FRONTEND: noninteractive
  # `miyagi pack add --yes` sees this and refuses, so a model cannot consent for the learner.
  MIYAGI_UNATTENDED: "1"

# Errors are diagnosed by their English words. These leave the character set and the sort order alone.
english:
  LANGUAGE: en
  LC_MESSAGES: C
  DOTNET_CLI_UI_LANGUAGE: en

probe:
  # `git status` would refresh the index, and would start a repository's own file monitor.
  GIT_OPTIONAL_LOCKS: "0"
  GIT_CONFIG_COUNT: "1"
  GIT_CONFIG_KEY_0: core.fsmonitor
  GIT_CONFIG_VALUE_0: "false"
  PYTHONDONTWRITEBYTECODE: "1"
  DOTNET_EnableDiagnostics: "0"

builtins: [".", ":", "[", "[[", alias, bg, break, builtin, cd, command, continue, declare, dirs, disown, echo,
  eval, exec, exit, export, "false", fg, getopts, hash, help, history, jobs, kill, let, local, mapfile, popd, printf,
  pushd, pwd, read, readarray, readonly, return, set, shift, shopt, source, test, time, times, trap, "true", type,
  typeset, ulimit, umask, unalias, unset, wait]

echo: [echo, printf, ":", "true", cd, export, Write-Output, Write-Host, write]

pass_through: [cat, tee, sort, uniq, head, tail, xargs, Out-String, Out-Host, Out-Default]

file_rules: [delete-recursive, delete-many, find-delete, empty-file, empty-own-input, sed-quiet-in-place,
  overwrite-with-nothing, overwrite-precious, remove-item, script-deletes, cmd-delete,
  git-reset-hard, git-discard, git-clean, git-clean-loose, git-clean-ignored, git-force-switch, git-force-remove]
