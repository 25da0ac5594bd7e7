drill.broken:
  cause: "The drill {{ drill }} could not be made: {{ cause }}."
  remedy: "Its author can see the mistake with `miyagi check --walk --drill {{ drill }}`."
drill.unsolved:
  cause: "The solution of the drill {{ drill }} gave nothing to compare with{% if said %}, and said: {{ said }}{% endif %}."
  remedy: Try another drill. Its author should check that the solution works on this system, for every seed.
drill.not_replayed:
  cause: "`{{ line }}` cannot be tried again on other data without asking. {{ why }}"
  remedy: Start again with `:reset`, and solve it without that line.
drill.unknown:
  cause: "No skill or drill is called {{ name }}."
  remedy: "{% if near %}Perhaps you meant {{ near | join(', ') }}. {% endif %}`miyagi skills` lists the skills, and `miyagi list drills` the drills."
drill.needs:
  cause: "Every drill of {{ name }} needs a program that is not installed: {{ programs | join(', ') }}."
  remedy: Install it, or drill another skill.
drill.no_consent:
  cause: "The drill {{ drill }} runs commands of its pack's that nobody has agreed to."
  remedy: "To read them and decide, run `miyagi pack add \"{{ folder }}\"` in a terminal."
drill.none_open:
  cause: No drill is open.
  remedy: Ask for a drill first.
drill.needs_terminal:
  cause: "Every drill of {{ name }} needs a terminal."
  remedy: "The learner runs `miyagi drill {{ name }}` in their own."
