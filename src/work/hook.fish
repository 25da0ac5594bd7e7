# miyagi's hook for fish. It notes a command that fails, for `miyagi why`.
if status is-interactive
    string match -q -- "fish-$fish_pid-*" "$MIYAGI_SESSION"; or set -gx MIYAGI_SESSION fish-$fish_pid-@NONCE@

    function __miyagi_ran --on-event fish_postexec
        set -l code $status
        test $code -eq 0; and return
        # A comment or a background job leaves the status of the command before it.
        test "$status_generation" = "$__miyagi_generation"; and return
        set -g __miyagi_generation $status_generation
        if test -z "$fish_private_mode"; and not string match -q -- ' *' $argv[1]; and test -x @MIYAGI@
            printf %s $argv[1] | @MIYAGI@ shell-hook $code 2>/dev/null
        end
    end
end
