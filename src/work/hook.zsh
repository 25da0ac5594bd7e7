# miyagi's hook for zsh. It notes a command that fails, for `miyagi why`.
if [[ -o interactive ]]; then
  [[ ${MIYAGI_SESSION-} == zsh-$$-* ]] || export MIYAGI_SESSION=zsh-$$-@NONCE@
  typeset -g __miyagi_line=

  # Unlike preexec, this also sees a line with a syntax error. Its status says whether history keeps the line.
  function __miyagi_typed {
    __miyagi_line=${1%$'\n'}
    return 0
  }

  function __miyagi_prompt {
    local code=$? line=$__miyagi_line
    __miyagi_line=
    if [[ $code != 0 && -n $line && $line != ' '* ]]; then
      builtin emulate -L zsh -o no_multios
      builtin print -rn -- $line | @MIYAGI@ shell-hook $code >&2 2>/dev/null
    fi
    return 0
  }

  function {
    builtin emulate -L zsh
    typeset -ga zshaddhistory_functions precmd_functions
    zshaddhistory_functions=(__miyagi_typed ${zshaddhistory_functions:#__miyagi_typed})
    precmd_functions=(__miyagi_prompt ${precmd_functions:#__miyagi_prompt})
  }
fi
