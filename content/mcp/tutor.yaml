half: tutor
tools:
  quick_config:
    title: Settings
    description: Change the learner's settings, or call with no arguments to see them.
    hints: [destructive, idempotent]
    arguments:
      skill_level: {one_of: [Junior, Mid, Senior]}
      category: &category {description: "Role Based, Skill Based, Absolute Beginners or a pack's own."}
      roadmap_name: {description: A track to switch to.}
      current_topic: {}
      voice_enabled: {type: boolean}
      words_per_minute: {type: integer, min: 80, max: 400}
      test_phrase: {description: Spoken to try the voice.}
      mode: {description: "drill (whole lesson and a question), ride-along (short) or focus (one line)."}
      reset_progress: {type: boolean, description: "Clears XP, streaks, badges, reviews and passes. Only if the learner asks."}
  list_roadmaps:
    title: List tracks
    description: List the tracks (roadmaps), built-in and the learner's own.
    hints: [read-only, idempotent]
    arguments:
      category: *category
      reload: {type: boolean, default: false, description: Read the learner's tracks and packs again.}
  set_active_roadmap:
    title: Choose a track
    description: Start or resume a track, or go to one of its steps.
    hints: [idempotent]
    arguments:
      category: *category
      roadmap_name: {required: true}
      current_topic: {}
      step_index: {type: integer, min: 1, description: Where the learner left off if absent.}
      total_steps: {type: integer, min: 1, description: Ignored.}
  get_next_roadmap_command:
    title: Next step
    description: >-
      Open the current step in its practice folder and return its command and criterion.
      A challenge gives a goal, and `command` stays empty until the third hint.
    arguments:
      advance: {type: boolean, default: false, description: Skip to the following step. A pass advances by itself.}
      hint: {type: boolean, default: false, description: Reveal a challenge's next hint. It lowers the reward.}
      reset: {type: boolean, default: false, description: Lay out the step's practice files again.}
  run_teaching_command:
    title: Run and teach a command
    description: >-
      Screen a shell command, run it on the learner's machine, check the open step and return a teaching card.
      The shell lasts between calls. A destructive command needs the human's confirmation; a catastrophic one never runs.
    hints: [destructive, open-world]
    arguments:
      command: {required: true}
      concept: {description: The idea being taught.}
      is_dangerous: {type: boolean, default: false, description: Forces a dry run.}
      dry_run: {type: boolean, default: false, description: Teach it without running it.}
      confirm_dangerous: {type: boolean, default: false, description: "Only after this line's dry run, once the human has read it and agreed. Ignored where the client can ask them."}
      cwd: {description: The directory to run in.}
      timeout_ms: {type: integer, min: 1000, max: 600000, description: 50000 if absent.}
      practice: {type: boolean, description: false leaves the practice folder for the real project; true returns to it.}
  verify_step:
    title: Check the step
    description: Check the current step's outcome, such as after the learner worked in their own terminal. A pass advances.
    arguments:
      cwd: {description: "Where to check, for a track with no practice folder."}
  drill:
    title: Drill a skill
    description: >-
      Open a hands-on drill on fresh data, or go on with the open one. Where the client has forms, each call asks the
      learner for one command. Only their own typing makes a skill solid.
    arguments:
      skill: {description: "A skill or a drill. What is due, if absent."}
      hint: {type: boolean, default: false, description: "Reveal the next hint, if the learner asks."}
      skip: {type: boolean, default: false, description: Give the open drill up.}
  undo:
    title: Undo a command
    description: Take back the last command's changes to the practice folder. Call it again to go further back.
    hints: [destructive]
  verify_quiz_answer:
    title: Grade an answer
    description: Grade the learner's own answer to an open question or recall. "skip" passes over it.
    arguments:
      answer: {required: true, description: "A letter, their words, or a typed command."}
      quiz_id: {description: The next open question if absent.}
  review_due_items:
    title: Review
    description: Ask what is due for review. Nothing is run; answers go to `verify_quiz_answer`.
    arguments:
      limit: {type: integer, min: 1, max: 10, default: 3}
      include_commands: {type: boolean, default: true}
  get_user_stats:
    title: Progress
    description: Show XP, streaks, badges, position, due reviews and weak spots.
    hints: [read-only, idempotent]
    arguments:
      speak: {type: boolean, default: false}
      include_mastery: {type: boolean, default: true}
  export_roadmap_notes:
    title: Export notes
    description: Write progress notes as Markdown. It overwrites only an earlier export.
    arguments:
      output_path: {default: ROADMAP_PROGRESS.md}
      append: {type: boolean, default: false}
      scope: {one_of: [session, lifetime], default: lifetime}
  explain_command:
    title: Explain a command
    description: Explain each word of a command line, with the safety verdict. Runs nothing.
    hints: [read-only, idempotent]
    arguments:
      command: {required: true}
  diagnose_error:
    title: Diagnose an error
    description: Name the likely cause of a command that failed in the learner's own terminal. Runs nothing.
    hints: [read-only, idempotent]
    arguments:
      command: {required: true}
      stderr: {required: true, may_be_blank: true}
      exit_code: {type: integer}
      cwd: {description: Where it ran.}
  debrief:
    title: Debrief
    description: Explain a few shell commands that the coding agent ran which use skills the developer has not proved, and name their drills. Runs nothing.
    hints: [read-only, idempotent]
resources:
  miyagi://profile:
    {name: profile, title: Profile, description: "The learner's XP, settings, position, mastery and reviews.", live: true}
  miyagi://roadmap:
    {name: roadmap, title: Active track, description: The active track's steps and the learner's place in it., live: true}
  miyagi://review:
    {name: review, title: Review queue, description: "What will come back, and when.", live: true}
  miyagi://history:
    {name: history, title: History, description: The last 200 events and their totals.}
  miyagi://insights:
    {name: insights, title: Insights, description: "Weekly practice, accuracy, and whether it is being retained.", live: true}
  miyagi://getting-started:
    {name: getting-started, title: Getting started, description: How to use the tutor., markdown: true}
  miyagi://roadmaps/{name}:
    {name: roadmaps, title: A track, description: One track's steps., markdown: true}
prompts:
  drill:
    title: Practise
    description: Due reviews, then a track, step by step.
    arguments: {roadmap: The track to practise., level: "Junior, Mid or Senior."}
  review:
    title: Review
    description: Due questions, then weak spots.
    arguments: {count: How many questions to ask. The default is 3.}
  explain-last-error:
    title: Explain an error
    description: Learn from a failed command, without having it fixed for you.
    arguments: {command: The command that failed., error: What it printed.}
  progress:
    title: Progress
    description: Where you stand, what is weak, and one thing to do next.
