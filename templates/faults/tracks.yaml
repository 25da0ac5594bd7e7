track.unknown:
  cause: 'No single track is called "{{ name }}".'
  remedy: "{% if suggestions %}The nearest are: {{ suggestions | join(', ') }}.{% else %}Run `miyagi list tracks` for their names.{% endif %}"
  kind: usage
track.no_step:
  cause: There is no such step.
  remedy: "Choose one from 1 to {{ steps }}."
  kind: usage
track.posix_line:
  cause: This step is written for a POSIX shell and has no PowerShell line, so it may not work here.
  remedy: Translate it, or run miyagi under WSL.
track.powershell_line:
  cause: This step is written for PowerShell, and pwsh is not installed.
  remedy: Install PowerShell, or choose another track.
track.json:
  cause: "It is not valid JSON: {{ cause }}."
  remedy: Correct it there.
track.invalid:
  cause: "{{ problems[:3] | join(' ') }}"
  remedy: "{% if problems | length > 3 %}{{ problems | length - 3 }} more will show once those are corrected.{% else %}It loads once that is corrected.{% endif %}"
track.no_steps:
  cause: It has no usable step.
  remedy: Give it `steps`, a list in which each is a command or has a `command`.
track.repeated:
  cause: 'An earlier file already has a track called "{{ name }}".'
  remedy: Change the `name` in one of them.
track.needs_pack:
  cause: It has commands that would run without being typed (setup, background, replay or a script check), and those need your consent.
  remedy: Move it to the `tracks` folder of a pack, and run `miyagi pack add`.
track.probe_dropped:
  cause: "The checkpoint of step {{ step }} was dropped, because its probe `{{ probe }}` is not read-only. {{ why }}"
  remedy: The checkpoint comes back once its probe only reads.
pack.broken:
  cause: "The pack is skipped. {{ problems[0] }}"
  remedy: "Run `miyagi check {{ folder }}` to see {% if problems | length > 1 %}all {{ problems | length }} problems{% else %}it again{% endif %}."
pack.no_consent:
  cause: '"{{ track }}" has setup commands or checks that nobody has agreed to, or that have changed since. Nothing ran.'
  remedy: "To read them and decide, the learner runs `miyagi pack add {{ folder }}` in a terminal."
practice.too_large:
  cause: "The practice folder holds over {{ files }} files or {{ mebibytes }} MiB, which is too much to copy."
  remedy: Delete what the step does not need, or reset the step.
practice.refused:
  cause: 'Step {{ step }} of "{{ track }}" cannot open, because one of its own commands is never allowed to run. {{ why or "" }}'
  remedy: Tell the track's author, or choose another track.
practice.setup_failed:
  cause: >-
    The setup of step {{ step }} of "{{ track }}" {% if timed_out %}ran out of time.{% elif said %}failed: {{ said }}{% else %}failed.{% endif %}
  remedy: Check that the programs it uses are installed and work, then open the step again, or choose another.
practice.background_failed:
  cause: 'The program that step {{ step }} of "{{ track }}" keeps running did not start.'
  remedy: Reset the step, which lays its files out again.
short.unknown_key:
  cause: "unknown key `{{ key[:60] }}`"
  remedy: "remove it, or use one of `{{ keys | join('`, `') }}`"
short.unknown_value:
  cause: "there is no {{ key }} called `{{ value[:60] }}`"
  remedy: "use one of `{{ names | join('`, `') }}`"
short.not_text:
  cause: "`{{ key }}` must be one piece of text"
  remedy: put it in single quotes
short.not_a_step:
  cause: "this step is not read as a command, because it holds `: ` or starts with a bracket"
  remedy: put the whole command in single quotes
short.no_command:
  cause: "`command` is missing here"
  remedy: "add `command:`, or put a step that holds `: ` in single quotes"
short.contains:
  cause: "`contains` needs some text, or a list of texts, and would otherwise pass any output"
  remedy: write the text in quotes, or remove `contains` to check only that the command succeeds
short.comment:
  cause: "everything from ` #` on is read as a comment, which cuts this text short"
  remedy: put the whole text in single quotes, or move the comment to a line of its own
short.tag:
  cause: a leading `!` is read as a YAML tag, and dropped from the text
  remedy: put the whole text in single quotes
short.repeated:
  cause: "the key `{{ key }}` is repeated"
  remedy: keep one of them
short.long_name:
  cause: "the track's name is over {{ limit }} characters"
  remedy: give it a shorter `name`
track.not_generated:
  cause: "The templates of {{ track }} could not be filled in: {{ cause }}."
  remedy: Correct the template or the value in `let`.
track.no_category:
  cause: 'No track is in the category "{{ name }}".'
  remedy: "Use one of: {{ names | join(', ') }}."
  kind: usage
