doctor.shell:
  cause: "The shell could not run `echo miyagi`{{ ': ' ~ said if said else '' }}."
  remedy: Check that `bash` or `sh` (PowerShell on Windows) is on the PATH and starts without errors.
doctor.handshake:
  cause: "The server did not complete an MCP handshake: {{ cause }}."
  remedy: Run `miyagi mcp` to see its error, or install miyagi again.
doctor.unconfined:
  cause: This system cannot confine writes in practice, so only the screen guards files outside the practice folder.
  remedy: >-
    {% if linux %}Use Linux 5.19 or later with Landlock switched on.
    {% else %}Confinement needs Linux. Stay inside the practice folder, or practise in a virtual machine.{% endif %}
doctor.no_speech:
  cause: No speech engine was found, so lessons are silent.
  remedy: >-
    {% if linux %}For speech, install espeak-ng or speech-dispatcher.
    {% else %}For speech, put `say` (macOS) or PowerShell (Windows) on the PATH.{% endif %}
doctor.history:
  cause: "{{ path }} has {{ events }} events, and {{ lines }} unreadable line{{ '' if lines == 1 else 's' }}."
  remedy: Unreadable lines are skipped and do no harm. Delete them if you wish.
doctor.no_client:
  cause: No MCP client was found.
  remedy: Run `miyagi setup CLIENT`, or learn in the terminal with `miyagi dojo`.
doctor.not_wired:
  cause: "{{ client.name }} is installed, but {{ client.config }} has no entry for this miyagi."
  remedy: "Run `miyagi setup {{ client.id }}`, unless a plugin, a bundle or a project's settings already add it."
doctor.wired_to_nothing:
  cause: "{{ client.name }} starts {{ client.command }}, which is missing or cannot be run."
  remedy: "Run `miyagi setup {{ client.id }}`."
doctor.wired_to_another:
  cause: "{{ client.name }} starts another copy of miyagi, {{ client.command }}."
  remedy: "To use this one, run `miyagi setup {{ client.id }}`."
doctor.another_home:
  cause: >-
    {% if client.home %}{{ client.name }} keeps its progress in {{ client.home }}, not in this data directory.
    {% else %}{{ client.name }}'s entry sets no MIYAGI_HOME, so it may keep its progress in ~/.miyagi and not in this data directory.{% endif %}
  remedy: "To share one, give MIYAGI_HOME the same value here and in {{ client.config }}, then run `miyagi setup {{ client.id }}`."
doctor.old_entries:
  cause: "{{ client.name }} still has old miyagi-mcp or devcoach entries: {{ client.old | map(attribute='name') | join(', ') }}."
  remedy: "Run `miyagi setup {{ client.id }} --replace`."
doctor.hooks:
  cause: >-
    {{ client.name }} {% if flaw == "count" %}has {{ client.hooks | length }} of the coach's hooks, not {{ client.hooks_wanted }}
    {%- elif flaw == "another" %}has hooks that run another copy of miyagi, or one that has gone
    {%- elif flaw == "home" %}has hooks that do not name its server's data directory
    {%- else %}has a skill that differs from this version's{% endif %}.
  remedy: "Run `miyagi setup {{ client.id }} --coach`."
doctor.skipped:
  cause: "{{ file }} was skipped, in whole or in part. {{ reason }}"
  remedy: Correct or remove it.
doctor.missing:
  cause: "{{ track }} needs {{ it.program }} for {{ steps }} of its {{ total }} steps, and it was not found."
  remedy: >-
    {% if it.install %}Run `{{ it.install }}`{% elif it.url %}Install it from {{ it.url }}
    {%- else %}Install {{ it.program }}{% endif %}, or skip those steps.
doctor.other_shell:
  cause: "{{ track }} is written for another shell ({{ shell }}): {{ steps }} of its {{ total }} steps may not run here."
  remedy: >-
    {% if shell == "powershell" %}Install PowerShell (pwsh).
    {% else %}Follow it in WSL, or give its steps `windows` lines.{% endif %}
doctor.old_in_project:
  cause: "{{ path }} starts another server as `{{ name }}`, so tools or lessons may come twice in this project."
  remedy: Remove that entry. Setup changes only your own files.
