io.read:
  kind: storage
  cause: "Cannot read {{ path }}: {{ cause }}."
  remedy: >-
    {% if kind == "NotFound" %}Check the path.
    {% elif kind == "PermissionDenied" %}Make it readable by your user.
    {% else %}Correct or replace it, then try again.{% endif %}
io.write:
  kind: storage
  cause: "Cannot write {{ path }}: {{ cause }}."
  remedy: >-
    {% if kind in ["StorageFull", "QuotaExceeded", "FileTooLarge"] %}Free some disk space, then try again.
    {% elif kind in ["PermissionDenied", "ReadOnlyFilesystem"] %}Make it writable by your user, or choose another place.
    {% else %}Check the path and the disk, then try again.{% endif %}
home.unknown:
  cause: There is no home directory to keep progress in.
  remedy: Set MIYAGI_HOME to a folder of your own.
card.broken:
  kind: internal
  cause: "The card {{ name }} could not be drawn: {{ cause }}."
  remedy: This is a bug in miyagi; please report it with this message.
log.filter:
  cause: "MIYAGI_LOG cannot be read, so nothing is logged: {{ cause }}."
  remedy: Set it to a level, such as `debug`.
