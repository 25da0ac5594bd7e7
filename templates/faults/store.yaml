script.failed:
  cause: "The rule {{ script }} failed: {{ cause }}."
  remedy: This is a bug in miyagi; please report it with this message.
store.not_saved:
  kind: storage
  cause: "Progress was not saved. {{ cause }}"
  remedy: "{{ remedy }}"
store.busy:
  kind: busy
  cause: "Another miyagi has held the lock on {{ home }} for over {{ seconds }} seconds."
  remedy: Resume or end that process, then try again.
store.newer:
  kind: newer
  cause: >-
    {{ path }} comes from a newer version of miyagi (format {{ version }}), so it is left untouched
    and progress is not saved.
  remedy: Upgrade miyagi, or set MIYAGI_HOME to another folder.
store.not_a_profile:
  kind: storage
  cause: it has no known profile version
  remedy: Correct the file.
store.too_large:
  kind: storage
  cause: "it is larger than the limit of {{ mebibytes }} MiB"
  remedy: Correct the file.
store.damaged:
  kind: storage
  cause: "{{ path }} is damaged ({{ cause }})."
  remedy: Correct it, or run `miyagi stats`, which sets it aside and rebuilds it from history.jsonl.
store.set_aside:
  cause: >-
    profile.json was damaged ({{ cause }}), so your progress was rebuilt from history.jsonl.
    {% if kept %}The damaged file was set aside as {{ kept }}.{% endif %}
  remedy: >-
    {% if kept %}Delete it once you have checked your progress.
    {% else %}It cannot be set aside until its folder is writable.{% endif %}
store.adjusted:
  cause: >-
    Some values in {{ path }} were out of range or of the wrong type, and were corrected:
    {% for place, written in found %}{{ place }} was {{ written }}{{ "." if loop.last else "; " }}{% endfor %}
  remedy: If you meant something else, edit it again. Numbers take no quotes, and days are written 2026-03-01.
store.mended:
  cause: >-
    What was missing or unreadable in {{ path }} was taken from history.jsonl:
    {% for place, _ in found %}{{ place }}{{ ", " if not loop.last else " and any more." if loop.length == 5 else "." }}{% endfor %}
  remedy: To change a value, keep its key as it is spelt. To start again, reset your progress instead.
store.reset_kept:
  cause: The progress that was cleared is kept, and so is your history.
  remedy: "To get it back, run `miyagi restore \"{{ kept }}\"`."
store.not_kept:
  kind: storage
  cause: "{{ path }} does not hold a profile. Nothing was changed."
  remedy: Name a file that a reset kept, or one that `miyagi backup` wrote.
store.rebuilt:
  cause: "{{ path }} was missing, so your progress was rebuilt from history.jsonl."
  remedy: To start again, reset your progress instead.
store.log_changed:
  cause: "{{ path }} has been cut short, replaced or removed. Your progress was kept from profile.json."
  remedy: Lifetime statistics cover only what the log still holds.
store.unreadable_lines:
  cause: >-
    {% if torn and count == 1 %}The last line of {{ path }} is incomplete, as after a crash, and was skipped.
    {% else %}{{ path }} has {{ count }} unreadable line{{ "" if count == 1 else "s" }}, now skipped.{% endif %}
  remedy: Everything else was kept, and there is nothing to do.
store.recoded:
  cause: "{{ path }} had been saved in another encoding, and is UTF-8 again."
  remedy: "The original is kept as {{ kept }}."
store.snapshot_behind:
  cause: "Your progress is safe in history.jsonl, but profile.json could not be brought up to date. {{ cause }}"
  remedy: "{{ remedy }}"
