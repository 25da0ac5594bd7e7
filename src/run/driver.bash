# Read once by the lasting bash, which then takes its lines from stdin. It starts no process, and keeps to bash 3.2.
# @REPORT@ and @REQUESTS@ stand for descriptors that no command inherits.

# Ends a report, and obeys miyagi's requests until an empty one lets the next line in.
# Bash keeps `$?`, `$_` and PIPESTATUS across a prompt command, so none of this shows.
__miyagi_prompt() {
  builtin local __miyagi_request
  {
    builtin printf '\0O%s\0D' "$-"
    builtin pwd -P
    builtin printf '\0V'
    if ((BASH_VERSINFO > 3)); then
      builtin declare -p
    else
      builtin eval "builtin declare -p $(builtin printf '"${!%s@}" ' {A..Z} {a..z} _)"
    fi
    builtin printf '\0N'
    builtin declare -F
    builtin printf '\0F'
    builtin declare -f
    builtin printf '\0A'
    builtin alias
    builtin shopt -q dotglob || builtin shopt -q nocaseglob || builtin shopt -q globstar && builtin printf '\0Gwider'
    builtin printf '\0J'
    builtin jobs -p
    (($# == 0)) || builtin printf '\0P%s' "$@"
    builtin printf '\0E\0'
  } >&@REPORT@
  # Each of these could change what a later line does, unseen by the screen.
  builtin hash -r
  builtin set +H +o history
  builtin unset PS0 MAILPATH TMOUT __miyagi_line
  PS1='' PS2=''
  while IFS='' builtin read -r -d '' -u @REQUESTS@ __miyagi_request; do
    [[ -n $__miyagi_request ]] || builtin return 0
    builtin eval "$__miyagi_request"
  done
  # miyagi has gone. Hang up the jobs, and run no trap.
  builtin trap - EXIT HUP
  builtin kill -HUP $$
}

# A function cannot list the DEBUG, ERR and RETURN traps of its caller.
readonly PROMPT_COMMAND='{
  \builtin printf "\0B%s\0S%s\0T" "$__miyagi_turn" "$?" >&@REPORT@
  \builtin trap -p >&@REPORT@
  \__miyagi_prompt "$@" || \builtin :
} >/dev/null 2>&1'
readonly -f __miyagi_prompt
__miyagi_turn=0
unset __miyagi_driver
set -m +o history
history -c
