# yaml-language-server: $schema=../schemas/scoring.json
# Only the numbers that you change, for this pack's own tracks. `miyagi pack builtin rules/scoring.yaml` prints them all.
checkpoints:
  by_hints: [30, 25, 15, 5]
