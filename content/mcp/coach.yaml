half: coach
tools:
  get_briefing:
    title: Coaching briefing
    description: >-
      Read once after technical work, before choosing a lesson: onboarding state, rate limit, earlier lessons, profile,
      notebook, and what is due for practice.
    hints: &read [read-only, idempotent]
  log_lesson:
    title: Log a lesson
    description: >-
      Save a lesson drawn from the user's work, then show it once as a card. It comes back for review, so add a
      multiple-choice question if you can. Git fields are detected. Reusing an id and topic rewrites it.
    hints: &write [idempotent]
    arguments:
      id: {required: true, description: A unique slug.}
      topic_id: {required: true}
      categories: {type: array, required: true}
      title: {required: true}
      level: {required: true, one_of: &levels [junior, mid, senior]}
      summary: {required: true}
      body: {description: The whole lesson in Markdown.}
      task_context: {}
      project: {}
      repository: {}
      branch: {}
      commit_hash: {}
      folder: {}
      repository_platform: {one_of: [github, gitlab, bitbucket, local]}
      feedback: {one_of: [know, understood, dont_know], description: Only if the user has said.}
      question: {unchecked: true, description: For a later review. Never show it now.}
      choices: {type: array, description: Three to six.}
      answer: {unchecked: true, description: The text of the right choice.}
      explanation: {description: Why it is right.}
  skip_lesson:
    title: Skip a lesson
    description: Answer a lesson cue when nothing is worth teaching. Do not mention it to the user.
    hints: *write
    arguments:
      reason: {required: true}
  get_lessons:
    title: Find lessons
    description: List the coach's lessons, newest first. All filters must hold, and text ignores case.
    hints: *read
    arguments:
      period: {one_of: [today, week, month, year, all]}
      date_from: {description: "ISO date or time in UTC, inclusive. Cancels period."}
      date_to: {}
      category: {}
      level: {one_of: *levels}
      project: {}
      repository: {}
      branch: {}
      commit: {}
      starred: {type: boolean}
      feedback: {one_of: [know, understood, dont_know, none]}
      imported: {type: boolean}
      shared_by: {}
      search: {description: Words that must all occur.}
      limit: {type: integer, default: 10, description: 0 for all.}
  star_lesson:
    title: Star a lesson
    description: Star or unstar a lesson at the user's wish. False if the id is unknown.
    hints: *write
    arguments:
      lesson_id: &text {required: true, may_be_blank: true}
      starred: {type: boolean, required: true}
  delete_lesson:
    title: Delete a lesson
    description: Delete a lesson and its review for good. False if the id is unknown.
    hints: &destroy [destructive, idempotent]
    arguments:
      lesson_id: *text
  submit_feedback:
    title: Record feedback
    description: >-
      Replace a lesson's feedback. know adds one to its topic's confidence, understood (new, and clear) nothing, and
      dont_know takes one and puts it first for review.
    hints: *write
    arguments:
      lesson_id: *text
      feedback: {required: true, one_of: [know, understood, dont_know, clear]}
  share_lesson:
    title: Share a lesson
    description: Render a lesson for the user to send. Saves and sends nothing.
    hints: *read
    arguments:
      lesson_id: {required: true}
      transport: {one_of: [text, link, file], default: text}
      include_context: {type: boolean, default: false}
      shared_by: {may_be_blank: true, description: Blank for nobody.}
  import_lesson:
    title: Import a lesson
    description: Save a lesson that was shared with the user.
    hints: *write
    arguments:
      payload: {required: true, description: "Its whole text, link or file."}
  get_profile:
    title: Knowledge profile
    description: The user's topics, with confidence from 0 to 10, and their groups.
    hints: *read
  update_knowledge:
    title: Adjust confidence
    description: Move a topic's confidence by delta and return the new value. A new topic starts at 5.
    arguments:
      topic: {required: true}
      delta: {type: integer, required: true}
  add_topic:
    title: Add a topic
    description: Track a topic or set its confidence, with the user's consent.
    hints: *destroy
    arguments:
      topic: {required: true}
      confidence: {type: integer, min: 0, max: 10, description: "If absent, 5 for a new topic, and a known one keeps its own."}
      group: {description: Other means none.}
  remove_topic:
    title: Remove a topic
    description: Stop tracking a topic. Its lessons stay.
    hints: *destroy
    arguments:
      topic: *text
  add_group:
    title: Add a group
    description: Create an empty group of topics.
    hints: *write
    arguments:
      name: {required: true}
  remove_group:
    title: Remove a group
    description: Remove a group. Its topics stay, ungrouped.
    hints: *destroy
    arguments:
      name: *text
  update_settings:
    title: Coach settings
    description: >-
      Change one coach setting: max_per_day 1-20, min_gap_minutes 0-1440, nudge_every 0-1000 (turns between cues),
      nudge_scope session or global, inline_feedback true or false, share_name.
    hints: *write
    arguments:
      key: {required: true, one_of: [max_per_day, min_gap_minutes, nudge_every, nudge_scope, inline_feedback, share_name]}
      value: *text
  write_notebook:
    title: Write the notebook
    description: Replace the coach's notes on the user. Refused if they have changed since you read them.
    hints: *destroy
    arguments:
      notes: {required: true, description: The whole notebook in Markdown.}
      version: {required: true, description: The briefing's notebook_version.}
  get_onboarding:
    title: Onboarding state
    description: Whether onboarding is needed, the stack detected in the user's projects, and default topics.
    hints: *read
  preview_deep_scan:
    title: Preview a deep scan
    description: List recently active Claude Code projects for a deep onboarding. Reads only paths and times.
    hints: *read
    arguments:
      months: {type: integer, min: 1, max: 24, default: 3}
  complete_onboarding:
    title: Complete onboarding
    description: Replace all topics and groups with the profile that the user has agreed to.
    hints: [destructive]
    arguments:
      topics: {type: object, values: integer, required: true, description: "Topic to confidence, 0-10."}
      groups: {type: object, values: array, description: Group name to its topics.}
resources:
  devcoach://briefing:
    name: briefing
    title: Coaching briefing
    description: All that is needed to decide on a lesson, and what is due for practice.
  devcoach://onboarding:
    name: onboarding
    title: Onboarding state
    description: Whether onboarding is needed, and the stack found in the user's projects.
  devcoach://profile:
    name: knowledge-profile
    title: Knowledge profile
    description: Topics with their confidence, and groups.
  devcoach://settings:
    name: coach-settings
    title: Coach settings
    description: How often lessons and cues come.
  devcoach://notebook:
    name: notebook
    title: Coaching notebook
    description: The model's notes on how the user works.
    markdown: true
  devcoach://lessons/recent:
    name: recent-lessons
    title: Recent lessons
    description: The newest ten lessons of the last seven days.
  devcoach://lessons/{lesson_id}:
    name: coach-lesson
    title: One lesson
    description: A logged lesson, by its id.
  devcoach://stats:
    name: coach-stats
    title: Coaching statistics
    description: Counts of lessons, and the weakest and strongest topics.
  devcoach://taught-topics:
    name: taught-topics
    title: Taught topics
    description: Every topic that has had a lesson.
  devcoach://rate-limit:
    name: rate-limit
    title: Rate limit
    description: Whether a lesson may be given now, and if not, why.
  devcoach://context:
    name: git-context
    title: Git context
    description: The repository, branch and commit being worked on.
prompts:
  devcoach_instructions:
    title: Coaching instructions
    description: How to coach a developer from their own work.
