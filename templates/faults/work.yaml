work.unknown_shell:
  kind: usage
  cause: "There is no hook for a shell called `{{ name }}`."
  remedy: "Choose from: {{ known | join(', ') }}."
work.no_hook:
  cause: This shell does not have miyagi's hook, so no failure has been noted.
  remedy: "Run `miyagi setup {{ shell }}` and open a new terminal. For now, `miyagi why --paste` works from the error's text alone."
work.no_history:
  cause: No history of bash, zsh or fish was found in the usual places.
  remedy: Name the file, as in `miyagi place --history "$HISTFILE"`.
