coach.blank:
  cause: "`{{ what }}` is blank."
  remedy: Give it some text.
coach.too_long:
  cause: "`{{ what }}` is longer than {{ limit }} characters."
  remedy: Shorten it.
coach.too_many:
  cause: "There are over {{ limit }} entries in {{ what }}."
  remedy: Leave some out.
coach.range:
  cause: "`{{ what }}` cannot be {{ value }}."
  remedy: Use a whole number from {{ least }} to {{ most }}.
coach.choice:
  cause: "`{{ what }}` cannot be `{{ value }}`."
  remedy: "Use one of: {{ choices | join(', ') }}."
coach.date:
  cause: "`{{ what }}` is `{{ value }}`, which is not an ISO date."
  remedy: Write it like 2026-03-01 or 2026-03-01T14:30:00Z.
coach.question:
  cause: >-
    The lesson was not saved, because its question
    {% if flaw == "short_question" %}is under 15 characters.
    {% elif flaw == "short_explanation" %}needs an `explanation` of at least 20 characters.
    {% elif flaw == "too_long" %}has a part that is too long.
    {% elif flaw == "choice_count" %}needs three to six `choices`.
    {% elif flaw == "blank_choice" %}has a blank choice.
    {% elif flaw == "same_choices" %}has two `choices` that are the same.
    {% elif flaw == "answer_not_a_choice" %}has an `answer` that is not one of its `choices`.
    {% elif flaw == "gives_answer_away" %}gives its answer away.
    {% else %}is incomplete.{% endif %}
  remedy: >-
    Send `question`, `choices`, `answer` (the text of the right choice) and `explanation` corrected, or leave all four out.
coach.database:
  kind: database
  cause: >-
    The coach's database {{ path }}
    {% if kind == "busy" %}is locked by another program
    {%- elif kind == "disk" %}could not be read or written
    {%- elif kind == "access" %}cannot be opened for writing
    {%- elif kind == "damaged" %}is damaged
    {%- else %}could not be used{% endif %} ({{ cause }}).
  remedy: >-
    Nothing was changed.
    {% if kind == "busy" %}Close whatever holds it, then try again.
    {% elif kind == "disk" %}Check that the disk has free space, then try again.
    {% elif kind == "access" %}Make it and its folder writable by your user.
    {% elif kind == "other" %}Try again. If it persists, report it with this message and the output of `miyagi doctor`.
    {% else %}Move the file aside, then bring back a backup with `miyagi restore FILE`, or `miyagi coach restore FILE` for one of the coach alone.{% endif %}
coach.emptied:
  cause: "The coach's database {{ path }} is damaged: the file is empty, so what it held is gone from it."
  remedy: >-
    Move the file aside, then bring back a backup with `miyagi restore FILE`, or `miyagi coach restore FILE` for one of
    the coach alone. With no backup, the coach starts afresh.
coach.whole_home:
  cause: That is a backup of the whole home, so nothing was restored.
  remedy: Use `miyagi restore FILE`.
coach.newer:
  kind: newer
  cause: "{{ path }} was written by a newer miyagi, so this one will not change it."
  remedy: Upgrade miyagi.
coach.import:
  cause: "devcoach's data in {{ path }} could not be imported, and is untouched. Working on a copy gave: {{ cause }}"
  remedy: Repair it and try again, or start afresh by setting DEVCOACH_DIR to an empty folder.
coach.import_busy:
  cause: "{{ path }} kept changing while it was being imported."
  remedy: Stop devcoach, then try again.
coach.not_a_file:
  cause: "{{ path }} is not a regular file."
  remedy: Check the path.
coach.too_large:
  kind: too-large
  cause: "Nothing was changed: {{ what }} is larger than the limit of {{ limit }} MiB."
  remedy: Use a smaller file.
coach.outgrown:
  cause: The coach's data is too large for a backup in devcoach's format.
  remedy: Use `miyagi backup FILE`, which carries the whole home.
coach.malformed:
  cause: "Nothing was restored: {{ what }} is malformed ({{ cause }})."
  remedy: Correct it, or use another backup.
coach.lesson_unread:
  cause: "Lesson {{ position }} of the file cannot be read: {{ cause }}."
  remedy: Correct it, then import the file again.
coach.lesson_field:
  cause: "Lesson {{ position }} of the file has no valid `{{ field }}`."
  remedy: Correct it, then import the file again.
coach.lesson_too_large:
  cause: "Lesson {{ position }} of the file is larger than {{ limit }} MiB."
  remedy: Shorten it, then import the file again.
coach.inconsistent:
  cause: "Nothing was restored: the zip holds {{ what }} twice, or misstates its size."
  remedy: Use another backup.
coach.not_a_backup:
  cause: "Nothing was restored: the zip holds none of {{ expected | join(', ') }}."
  remedy: Use a zip made by `miyagi coach backup` or by devcoach. One made by `miyagi backup` goes to `miyagi restore`.
coach.unknown:
  cause: "There is no {{ what }} `{{ name }}`."
  remedy: "`miyagi coach {{ 'lessons' if what == 'lesson' else 'profile' }}` lists those that there are."
coach.unfinished:
  cause: The input ended before the last question, so nothing was saved.
  remedy: Run `miyagi coach setup` again in a terminal, or add topics with `miyagi coach knowledge-add TOPIC`.
coach.notebook_changed:
  kind: conflict
  cause: The notebook has changed since that version, so nothing was written.
  remedy: Call `get_briefing` again, and make your change to the text that it gives.
