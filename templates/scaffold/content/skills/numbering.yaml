# yaml-language-server: $schema=../../schemas/skills.json
area: Numbering
skills:
  - id: number-every-line
    can: Number every line of a file, the empty ones too
    lessons: [nl]
