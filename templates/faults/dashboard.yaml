dashboard.locked:
  kind: unauthorized
  cause: This dashboard is private, and this browser has not been given its key.
  remedy: >-
    Run `miyagi ui` in a terminal, or ask your assistant to call `open_ui`, and open the whole address that you get,
    with its token. The token changes each time the dashboard starts.
dashboard.host:
  kind: forbidden
  cause: The dashboard answers only under the names localhost and 127.0.0.1, on its own port.
  remedy: Run `miyagi ui` and open the address that it prints, with its token.
dashboard.origin:
  kind: forbidden
  cause: This request came from another site, so it was refused.
  remedy: Run `miyagi ui`, open the address that it prints, with its token, and make the change there.
dashboard.missing:
  kind: missing
  cause: "There is no {{ what }} {{ 'at' if what == 'page' else 'called' }} “{{ name }}”."
  remedy: It may have been removed, or the address mistyped.
dashboard.method:
  kind: wrong-method
  cause: This address does not take that kind of request.
  remedy: Use the dashboard's own links and forms.
dashboard.field:
  cause: "{% if value %}“{{ value }}” is not a value that {{ field }} can take{% else %}The field {{ field }} is missing{% endif %}."
  remedy: Nothing was changed. Correct it and try again.
dashboard.too_large:
  kind: too-large
  cause: "That is larger than the limit of {{ limit }} MiB."
  remedy: Nothing was changed. Check that it is the right file.
dashboard.no_file:
  cause: No file arrived.
  remedy: Choose a file, then send the form again.
dashboard.notebook_changed:
  kind: conflict
  cause: The notebook changed while you were editing it, so yours was not saved.
  remedy: Copy your text, reload the page and add it to the new version.
dashboard.crashed:
  kind: internal
  cause: The page could not be finished.
  remedy: This is a bug in miyagi; please report it with the page's address.
dashboard.search:
  kind: internal
  cause: "The search failed: {{ cause }}."
  remedy: This is a bug in miyagi; please report it with the words that you searched for.
dashboard.port:
  cause: >-
    {% if kind == "AddrInUse" %}Port {{ port }} is already in use by another program.
    {%- else %}Cannot listen on port {{ port }}: {{ cause }}.{% endif %}
  remedy: Choose another port. `miyagi ui --port 0` picks a free one.
dashboard.port_range:
  cause: The port must be from 1024 to 65535.
  remedy: Choose one in that range, or leave it out.
dashboard.start:
  cause: "The dashboard could not start: {{ cause }}."
  remedy: Try `miyagi ui` in a terminal, and `miyagi doctor` if that fails too.
dashboard.detached:
  cause: The dashboard could not start.
  remedy: "{{ said or 'Run `miyagi ui` in a terminal to see why.' }}"
dashboard.stuck:
  cause: "The dashboard{% if pid %} (process {{ pid }}){% endif %} is not answering."
  remedy: Try again in a moment. If it was suspended with Ctrl-Z, resume it with `fg` or end it there.
dashboard.taken:
  kind: conflict
  cause: "There is already a {{ what }} called “{{ name }}”."
  remedy: Nothing was changed. Choose another name.
