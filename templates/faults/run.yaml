run.no_directory:
  cause: "Nothing ran, because {{ path }} is not a directory."
  remedy: Name a directory that exists.
run.no_event:
  cause: Nothing ran, because a `!` or `^` in the line refers to no earlier command.
  remedy: "`history` lists the earlier ones. To pass on a plain `!`, put it in single quotes."
run.shell_lost:
  cause: Nothing ran, because the shell had ended, and its variables, aliases and functions with it.
  remedy: Send the line again, and a new shell will run it.
run.nul:
  cause: Nothing ran, because the line holds a NUL character, which no shell can be given.
  remedy: Remove it.
run.no_shell:
  cause: "Nothing ran, because {% if shell == 'posix' %}neither bash nor sh{% else %}no PowerShell{% endif %} was found."
  remedy: "{% if shell == 'posix' %}Install bash{% else %}Install PowerShell (pwsh){% endif %}, or add its folder to PATH."
run.cannot_start:
  cause: "Nothing ran, because {{ shell }} could not be started in {{ path }}: {{ cause }}."
  remedy: Check that you may enter the directory and run the shell, then try again.
