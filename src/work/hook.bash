# miyagi's hook for bash. It notes a command that fails, for `miyagi why`.
if [[ $- == *i* ]]; then
  [[ ${MIYAGI_SESSION-} == bash-$$-* ]] || export MIYAGI_SESSION=bash-$$-@NONCE@

  # Runs in a subshell, and ends with the status that it was started with.
  function __miyagi_failed {
    local status=$1 last=${2%/} pipes=$3 count=$4 entry number stamp line
    set +eux
    [[ $__miyagi_status && :$SHELLOPTS: == *:history:* ]] || return "$status"
    entry=$(HISTTIMEFORMAT='%s:' builtin history 1)
    [[ $entry =~ ([0-9]+)[*\ ]+([0-9]+): ]] || return "$status"
    number=${BASH_REMATCH[1]} stamp=${BASH_REMATCH[2]} line=${entry#*:}
    if [[ $line != ' '* ]] && __miyagi_just_ran; then
      builtin printf %s "$line" | @MIYAGI@ shell-hook "$status" >&2 2>/dev/null
    fi
    return "$status"
  }

  # Whether the newest line of history is the one that failed. After an empty Enter it is an old one, and so it is
  # after a line that history left out. A repeated line is left out too, and is known by its last argument,
  # or if it is a pipeline by failing as it did before.
  function __miyagi_just_ran {
    local is_added=0 may_be_new=0
    if ((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 501)); then
      ((number == __miyagi_next || (number > __miyagi_next && __miyagi_next > 1))) && is_added=1
      [[ $HISTCONTROL == *erasedups* ]] && ((stamp > __miyagi_time)) && is_added=1
    else
      # An older bash hides history's count from a prompt command, which leaves the time, in whole seconds.
      ((is_added = __miyagi_time && stamp > __miyagi_time, may_be_new = stamp >= __miyagi_time))
    fi
    if ((count == __miyagi_count && status == __miyagi_status)); then
      # A line with a syntax error is not counted, and before bash 4.4 no line is.
      ((is_added && status == 2))
    elif ((is_added)); then
      return 0
    elif ((!may_be_new)) && [[ $HISTCONTROL != *dups* && $HISTCONTROL != *both* && $HISTIGNORE != *'&'* ]]; then
      return 1
    elif ((pipes > 1)); then
      ((status == __miyagi_status || !__miyagi_time)) && [[ $line == *'|'* ]]
    else
      [[ $last && " ${line//[\"\']/} " == *[\ /]"${last##*/}"[\ /]* ]]
    fi
  }

  function __miyagi_pass_on { return; }

  function __miyagi_install {
    local version=$((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1])) status='$?' count=0 time=0 body=${PROMPT_COMMAND-} word
    [[ ${PROMPT_COMMAND[*]-}${STARSHIP_PROMPT_COMMAND-} == *__miyagi_failed* ]] && return
    __miyagi_if=([1]='') __miyagi_marks=('\#' '\D{%s}')
    ((version >= 404)) && count='${__miyagi_marks[0]@P}' time='${__miyagi_marks[1]@P}'
    # bash-preexec puts itself first, and keeps the status.
    ((version < 501)) && status='${__bp_last_ret_value-$?}'
    # The work is done by expanding a word, which comes out empty. As no command runs, no DEBUG trap fires,
    # and $?, $_ and PIPESTATUS stay as they are.
    word="\${__miyagi_if[$status > 0]+\$(__miyagi_failed $status \"\$_\" \${#PIPESTATUS[@]} $count)}"
    word+="\${__miyagi_if[__miyagi_status = $status, __miyagi_next = \${HISTCMD-0}, __miyagi_count = $count, __miyagi_time = $time, 0]-}"
    if ((version >= 501)); then
      # Each element is given the command's status. The first is left to whoever treats this as a string.
      PROMPT_COMMAND[0]=$body
      PROMPT_COMMAND+=("{ function __miyagi_idle { :; }; } <&\"0$word\"")
    else
      [[ ${body//[[:space:]]/} && $body != *__bp_install* ]] || body+=$'\n__miyagi_pass_on "$_"'
      PROMPT_COMMAND="{ $body"$'\n'"} <&\"0$word\""
    fi
  }
  __miyagi_install
  unset -f __miyagi_install
fi
