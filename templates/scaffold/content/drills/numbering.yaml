# yaml-language-server: $schema=../../schemas/drills.json
# A drill brings a skill back days later, on files drawn from a seed.
- id: number-the-verses
  skills: [number-every-line]
  let:
    file: word() ~ ".txt"
  files:
    "{{ file }}": |
      {{ make.phrase(3) }}

      {{ make.phrase(4) }}
      {{ make.phrase(2) }}
  goal: Print `{{ file }}` with a number in front of every line, the empty one included.
  nudge: The usual numbering passes over empty lines.
  tool: "`nl` takes a numbering style after `-b`."
  solution: nl -b a {{ file }}
  wrong: ["nl {{ file }}"]
  right: ["cat -n {{ file }}"]
