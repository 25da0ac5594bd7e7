walk.held_back:
  cause: "The screen holds it back. {{ why | join(' ') }}"
  remedy: "{% if never %}No confirmation can run it, so use another line.{% else %}Use a line that ends by itself and needs no terminal.{% endif %}"
walk.timed_out:
  cause: "It was still running at its time limit.{% if shown %} Its terminal had shown: {{ shown }}{% endif %}"
  remedy: Use a line that ends by itself or by its keys, and start a server with `background`.
walk.setup_cannot_follow:
  cause: Its setup works from a cold start, but failed on the files that the step before left.
  remedy: Have it remove or reuse what is already there.
check.probe:
  cause: "the probe `{{ probe }}` is not read-only{% if why %}. {{ why | trim('.') }}{% endif %}"
  remedy: change it, or make it a `script` check, which runs in a throwaway copy
check.never_runs:
  cause: "this command is never allowed to run{% if why %}: {{ why | trim('.') }}{% endif %}"
  remedy: use another, that keeps to the practice folder
check.empty:
  cause: "{{ folder }} holds no track, lesson or rule."
  remedy: Name the folder that holds `tracks`, `content` or `rules`, or start one with `miyagi new`.
check.misgraded:
  cause: "the reply `{{ reply }}` would be graded wrongly"
  remedy: reword the choices so that none holds, or nearly is, another
new.not_empty:
  cause: "{{ folder }} already exists and is not an empty folder, so nothing was written."
  remedy: Name a new folder.
schema.unknown:
  cause: 'There is no schema called "{{ name }}".'
  remedy: "Use one of: {{ names | join(', ') }}."
  kind: usage
pack.invalid:
  cause: "{{ name }} was not installed, because of the problems above."
  remedy: Correct them, then add it again.
pack.unknown:
  cause: 'No pack called "{{ name }}" is installed.'
  remedy: "{% if names %}Use one of: {{ names | join(', ') }}.{% else %}There is none to remove.{% endif %}"
pack.cannot_ask:
  cause: Nothing was installed or allowed. What is listed above needs your consent, and there is no terminal to ask on.
  remedy: Run this in a terminal, or read the commands above and add --yes.
pack.not_a_human:
  cause: Nothing was installed or allowed. Consent cannot be given through the tutor.
  remedy: The learner runs this in a terminal of their own.
pack.declined:
  cause: Nothing was installed or allowed.
  remedy: Add it again if you change your mind.
check.mode:
  cause: "`{{ mode }}` is not an octal mode, so it is not applied"
  remedy: write digits from 0 to 7, such as `"755"`
check.unknown_name:
  cause: "nothing is called `{{ name }}`, so the rule cannot fire"
  remedy: use a regex's named group, an earlier key of `evidence`, or a name that every rule has
check.unmatched:
  cause: "the rule's `{{ key }}` does not match this example's {{ 'output' if key == 'says' else 'command' }}"
  remedy: correct the regex or the example
check.misjudged:
  cause: "the rule {{ 'does not catch' if must_catch else 'catches' }} `{{ line }}`"
  remedy: "{{ 'widen its `match`' if must_catch else 'narrow its `match`, or add an `unless`' }}"

card.too_long:
  cause: "The card {{ name }} came to over {{ kibibytes }} KiB."
  remedy: Shorten its template.
