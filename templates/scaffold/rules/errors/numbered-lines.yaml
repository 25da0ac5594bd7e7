# yaml-language-server: $schema=../../schemas/errors.json
programs: [nl]
rules:
  - id: nl-unknown-style
    says: ["invalid body numbering style: '(?P<style>[^']+)'", "illegal body line numbering type -- (?P<style_2>.+)"]
    cause: "{{ style }} is not a numbering style."
    look: Read the word after `-b` in your command.
    understand: The word after `-b` is always taken as the style, even when it is a file's name.
    fix: Put `a` for all lines, or `t` for those with text, after `-b`.
    # `miyagi check --walk` proves that the rule explains this output, and what the command says today.
    seen:
      - command: nl -b x poem.txt
        output: "nl: invalid body numbering style: 'x'"
        exit: 1
