# The numbers behind the scripts in this folder. Changing one never alters what was already paid.
start:
  category: Absolute Beginners
  track: Command Line Basics
  total_steps: 10

attempts:
  by_mode: { drill: 10, ride-along: 3, focus: 0 }
  daily_limit: 100

checkpoints:
  # Unaided, after the nudge, after the tool, after the solution.
  by_hints: [30, 25, 15, 5]

# For a skill that was new or due.
drills:
  by_hints: [20, 15, 5, 0]

skills:
  weights: [0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796, 1.4835, 0.0614, 0.2629,
    1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542]
  due_below: 0.9
  fading_below: 0.85
  longest_days: 365
  retry_minutes: 10
  easy_seconds: 15
  good_misses: 1
  solid_days: 2
  new_per_day: 3
  session_drills: 5
  session_questions: 4
  placement_drills: 12

answers:
  quiz: 25
  review: 30
  wrong: 5
  streak_step: 3
  streak_bonus: 0.25
  max_multiplier: 2.0
  recalls_per_day: 10

levels:
  xp_per_level: 100
  titles:
    - { level: 1, name: Terminal Novice }
    - { level: 3, name: Shell Apprentice }
    - { level: 6, name: CLI Artisan }
    - { level: 10, name: Terminal Wizard }
  belts:
    - { solid: 0, name: white }
    - { solid: 5, name: yellow }
    - { solid: 15, name: orange }
    - { solid: 30, name: green }
    - { solid: 50, name: blue }
    - { solid: 75, name: brown }
    - { solid: 100, name: black }

review:
  # 10 minutes, then 1, 3, 7, 16 and 35 days.
  wait_minutes: [10, 1440, 4320, 10080, 23040, 50400]
  slow_seconds: 45
  new_per_day: 10

streak_milestones: [3, 7, 30]

mastery: { min_tries: 3, strong_from: 0.8, shown: 5 }

retention: { min_days: 3, min_reviews: 10, retained_from: 0.8, partly_from: 0.6 }
