backup.nothing:
  cause: "There is nothing to back up in {{ home }}."
  remedy: If your progress is kept elsewhere, set MIYAGI_HOME to that folder.
backup.exists:
  cause: "{{ path }} exists and is not a miyagi backup, so it was left untouched."
  remedy: Name a new file, such as miyagi-backup.zip.
backup.foreign:
  cause: "{{ path }} is not a backup of a miyagi home. Nothing was changed."
  remedy: Name a file that `miyagi backup` wrote. For a backup of the coach or of devcoach, use `miyagi coach restore`.
backup.invalid:
  cause: "{{ path }} cannot be restored: {{ cause | trim('.') }}. Nothing was changed."
  remedy: Use another copy of the backup, as `miyagi backup` wrote it.
backup.newer:
  kind: newer
  cause: "{{ path }} was written by a newer version of miyagi. Nothing was changed."
  remedy: Upgrade miyagi, then restore it.
backup.bad_path:
  cause: "it lists `{{ name }}`, which has no place in a home"
  remedy: Use another backup.
backup.bad_file:
  cause: "`{{ name }}` in it is missing or damaged"
  remedy: Use another backup.
backup.too_large:
  cause: "it holds more than the limit of {{ gibibytes }} GiB or {{ items }} files"
  remedy: Remove what is large from the practice folders.
backup.whole_home:
  cause: "MIYAGI_HOME is {{ home }}, which holds far more than miyagi's data, and a restore replaces all of it."
  remedy: Set MIYAGI_HOME to a folder of its own.
