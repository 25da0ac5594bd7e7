look: >-
  {% if output %}{% set key = find_all(output, "(?i)^.*(?:error|fatal|cannot|failed|invalid).*$") %}
  {%- if key %}Start from this line: {{ key[0] }}.{% else %}Read the error from its first line.{% endif %} The first complaint is usually the cause, and the rest follow from it.
  {%- elif unseen %}Read what it printed, from the first complaint. `miyagi diagnose` reads that text from a pipe or a file. If it printed nothing, try its verbose flag.
  {%- else %}It printed no error. Run it again with its verbose flag, if it has one, and read its ordinary output too.{% endif %}
understand: >-
  {% if not program %}Check each word of the line against its program's manual.
  {%- elif shell == "powershell" %}Check each word that you typed against `Get-Help {{ program }}` or `{{ program }} --help`.
  {%- else %}Check each word that you typed against `{{ program }} --help` or the manual, which also says what each exit code means.{% endif %}
fix: Change one thing at a time, and run it again after each change.
reproduce: Still stuck? Cut it down to the smallest command and input that fail in the same way. That minimal reproduction often shows the cause, and is what to share when you ask.

# What is added to a rung whose command the screen fears.
destroys: '**Careful:** {{ line }} is destructive.'
replaces: '**Careful:** {{ line }} may replace or delete {{ files[0] }}{% if files | length > 1 %} and more{% endif %}.'
withheld: '**Do not go on with this line.** The usual remedy is withheld, as here it would be catastrophic.'
