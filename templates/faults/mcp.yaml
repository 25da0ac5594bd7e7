mcp.argument:
  cause: >-
    {% if sent is none %}The argument `{{ name }}` is missing or blank.
    {% else %}The argument `{{ name }}` cannot be {{ sent }}.{% endif %}
  remedy: >-
    Send `{{ name }}` as
    {% if argument.one_of %}one of: {{ argument.one_of | join(", ") }}
    {%- elif argument.type == "integer" %}a whole number
    {%- if argument.min is not none and argument.max is not none %} from {{ argument.min }} to {{ argument.max }}
    {%- elif argument.min is not none %} of at least {{ argument.min }}{% endif %}
    {%- elif argument.type == "boolean" %}true or false
    {%- elif argument.type == "array" %}an array of strings
    {%- elif argument.type == "object" %}an object{% if argument.values %} of {{ argument.values }} values{% endif %}
    {%- else %}a string{% if argument.required and not argument.may_be_blank %} that is not blank{% endif %}{% endif %}.
mcp.arguments:
  cause: "The arguments do not fit: {{ cause }}."
  remedy: Send them as the tool's input schema describes.
mcp.asking:
  cause: The call is waiting for an answer from the client.
  remedy: Call again with the answer.
mcp.busy:
  cause: "{{ limit }} requests are still running, which is the limit."
  remedy: Wait for a reply or cancel one, then send this again.
mcp.internal:
  cause: "The request failed inside the server: {{ cause }}."
  remedy: This is a bug in miyagi; please report it with this message.
mcp.malformed:
  cause: "The line is not a JSON-RPC message: {{ cause }}."
  remedy: Send one JSON-RPC 2.0 object a line.
mcp.start:
  cause: "The system refused the server a resource: {{ cause }}."
  remedy: Close other programs, then try again.
mcp.too_large:
  cause: "The message is over {{ mib }} MiB, or nests deeper than {{ depth }} levels."
  remedy: Send a smaller one.
mcp.unknown:
  cause: "There is no {{ kind }} `{{ name }}`."
  remedy: "Use one from `{{ kind }}s/list`."
mcp.count:
  cause: "`{{ text }}` is not a number of questions."
  remedy: Give a number from 1 to {{ most }}, or none.
