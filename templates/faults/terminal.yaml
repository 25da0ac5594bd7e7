terminal.no_directory:
  cause: The current directory no longer exists.
  remedy: Change to one that does, and try again.
terminal.no_step:
  cause: This track has no such step.
  remedy: "Give a number from 1 to {{ steps }}."
  kind: usage
terminal.reset_unasked:
  cause: A reset clears all progress, and there is no terminal to ask at, so nothing was changed.
  remedy: Run it in a terminal, or add `--yes`.
  kind: usage
terminal.reset_declined:
  cause: The reset was not confirmed, so nothing was changed.
  remedy: To reset, run it again and answer `yes`.
terminal.command_too_long:
  cause: "A command of several lines passed {{ kibibytes }} KiB, so neither it nor anything after it was run."
  remedy: Look for a quote or a here-document that is never closed, or split the command.
terminal.unknown_step:
  cause: "{% if numbers %}Steps {{ numbers | join(', ') }} all have{% else %}No step of this track has{% endif %} {{ name }} in the title."
  remedy: "`:steps` lists them, and `:step` takes a number too."
