# What a pack may replace. Confirmations, the screen's verdicts, and what a model is told are left out on purpose.

# When a card's expression is true it warns of something, so it is drawn wholly from built-in templates.
cards:
  cards/answer.md: "false"
  cards/drill.md: "false"
  cards/review.md: "false"
  cards/run.md: >-
    detail.findings or detail.held not in [none, "dry_run"]
    or (detail.execution and (detail.execution.kept or detail.execution.not_carried or detail.execution.left_folder))
    or (detail.diagnosis and detail.diagnosis.ladder | selectattr("risky") | list)
  cards/stats.md: "false"
  cards/step.md: >-
    detail.findings | rejectattr("verdict", "eq", "interactive") | list
    or not (in_practice or finished) or not roadmap_exists
  cards/verify.md: "false"
  terminal/answer.md: "false"
  terminal/complete.md: "false"
  terminal/drill-hint.md: "false"
  terminal/drill.md: "false"
  terminal/farewell.md: "false"
  terminal/help.md: "false"
  terminal/hint.md: "false"
  terminal/lesson.md: "false"
  terminal/prompts.txt: name in ["confirm", "reset"]
  terminal/question.md: "false"
  terminal/ran.md: >-
    not run.executed or run.detail.findings | rejectattr("verdict", "eq", "interactive") | list
    or run.detail.execution.kept or run.detail.execution.not_carried or run.detail.execution.left_folder
  terminal/remark.md: what in ["project", "left_practice", "other_track", "reset_warning"]
  terminal/return.md: "false"
  terminal/review.md: "false"
  terminal/reviewed.md: "false"
  terminal/skills.md: "false"
  terminal/stats.md: "false"
  terminal/step.md: >-
    step.detail.findings | rejectattr("verdict", "eq", "interactive") | list
    or not step.in_practice or not step.roadmap_exists
  terminal/steps.md: "false"
  terminal/today.md: "false"
  terminal/verify-line.md: not executed or detail.findings
  terminal/verify.md: "false"
  terminal/why.md: findings or (diagnosis and diagnosis.ladder | selectattr("risky") | list)

parts:
  - cards/lesson.md
  - cards/parts/drill-goal.md
  - cards/parts/drilled.md
  - cards/parts/effects.md
  - cards/parts/execution.md
  - cards/parts/keys.md
  - cards/parts/ladder.md
  - cards/parts/miss.md
  - cards/parts/news.md
  - cards/parts/question.md
  - cards/parts/reference.md
  - cards/parts/skills.md
  - cards/parts/teaching.md
  - cards/parts/trial.md
  - cards/parts/words.md
  - terminal/diagram.md
  - terminal/news.md
  - terminal/passed.md

# The others decide what is due and what is solid, which is the same for every pack.
numbers: [attempts, checkpoints, drills, answers, levels]

functions:
  - name: xp.rhai#attempt
    numbers: attempts
    gives: pay
    tries:
      - { mode: drill, line_paid: false, paid_today: 0 }
      - { mode: ride-along, line_paid: true, paid_today: 50 }
      - { mode: focus, line_paid: false, paid_today: 100000 }
  - { name: xp.rhai#first_pass, numbers: checkpoints, gives: pay, tries: &hints [{ hints: 0 }, { hints: 1 }, { hints: 2 }, { hints: 3 }] }
  - { name: xp.rhai#first_pass, numbers: drills, gives: pay, tries: *hints }
  - name: xp.rhai#answer
    numbers: answers
    gives: pay
    tries:
      - { review: false, correct: true, missed_before: false, streak: 1 }
      - { review: true, correct: true, missed_before: true, streak: 30 }
      - { review: false, correct: false, missed_before: false, streak: 0 }
      - { review: true, correct: false, missed_before: true, streak: 0 }
  - { name: level.rhai#rank, numbers: levels, gives: rank, tries: [{ xp: 0 }, { xp: 250 }, { xp: 20000 }] }
  - { name: level.rhai#belt, numbers: levels, gives: belt, tries: [{ solid: 0 }, { solid: 7 }, { solid: 500 }] }

results:
  pay:
    holds: >-
      type_of(it.xp) == "i64" && it.xp >= 0 && it.xp <= 10000 && type_of(it.multiplier) in ["()", "f64"]
      && (it.reason ?? "mode") in ["mode", "line_paid_today", "daily_limit", "hints", "wrong_before"]
    says: >-
      `#{ xp: N }` with N from 0 to 10000, and perhaps a decimal `multiplier` or a `reason` of `mode`,
      `line_paid_today`, `daily_limit`, `hints` or `wrong_before`
  rank:
    holds: >-
      type_of(it.title) == "string" && [it.level, it.level_from, it.next_level_at].all(|n| type_of(n) == "i64")
      && it.level >= 1 && it.level_from >= 0 && it.level_from <= facts.xp && it.next_level_at > facts.xp
    says: "`#{ level, title, level_from, next_level_at }`, where the XP is at least `level_from` and under `next_level_at`"
  belt:
    holds: >-
      type_of(it.name) == "string"
      && ((it.next == () && it.next_at == ()) || (type_of(it.next) == "string" && it.next_at > facts.solid))
    says: "`#{ name }`, with `next` and `next_at` if there is a higher belt"
