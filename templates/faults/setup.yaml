setup.no_home:
  cause: There is no home directory to find a client's settings in.
  remedy: Set HOME, then try again.
setup.no_binary:
  cause: The path of this program cannot be found, or is not Unicode text.
  remedy: Move miyagi to a folder with a plain name, then try again.
setup.home_not_text:
  cause: "The data directory {{ home }} has a name that is not Unicode text, so no client's settings can hold it."
  remedy: Move it to a folder with a plain name, and set MIYAGI_HOME to that.
setup.unknown_client:
  cause: "There is no client called `{{ name }}`."
  remedy: "Choose from: {{ known | join(', ') }}."
  kind: usage
setup.unparsed:
  cause: "Cannot parse {{ path }}, so it was left untouched: {{ cause }}."
  remedy: Correct the file, then run setup again.
setup.misshapen:
  cause: >-
    {{ path }} was left untouched: {% if key %}`{{ key }}` is repeated or has the wrong type
    {%- else %}it does not hold a JSON object{% endif %}.
  remedy: Correct the file, then run setup again.
setup.too_deep:
  cause: "{{ path }} has more than {{ limit }} levels of nesting, so it was left untouched."
  remedy: Add the entry by hand; it runs `miyagi mcp`.
setup.unedited:
  cause: "{{ path }} is laid out in a way that miyagi cannot edit safely, so it was left untouched."
  remedy: Edit the entry by hand; it runs `miyagi mcp`.
setup.changed:
  cause: "{{ path }} was saved by another program during setup, so it was left untouched."
  remedy: Close the client, then run setup again.
setup.name_taken:
  kind: conflict
  cause: "{{ path }} already has an old entry called `miyagi`, such as miyagi-mcp's, so it was left untouched."
  remedy: "To replace it, keeping a backup and your progress, run: miyagi setup {{ client }} --replace"
