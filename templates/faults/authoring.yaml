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
  remedy: "{% if names %}Use one of: {{ names | join(', ') }}.{% else %}Install one with `miyagi pack add`.{% endif %}"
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
check.unknown_track:
  cause: "no track has the name or id `{{ name }}`, so the badge cannot count its passes"
  remedy: "write it exactly as the track does; the nearest is `{{ near }}`"
check.unexplained:
  cause: "no lesson explains `{{ words | join('`, `') }}`"
  remedy: list it under a lesson's `flags` or `subcommands`, or correct the line
check.longest:
  cause: "the longest choice is the answer in {{ longest }} of the pack's {{ all }} questions"
  remedy: make some wrong choices longer
check.card:
  cause: "{{ cause | trim('.') }}"
  remedy: use the values that the built-in card uses, which `miyagi pack builtin PATH` prints
check.example_exit:
  cause: "the example exits with {{ exit }}, not {{ wanted }}{% if said %}, saying `{{ said }}`{% endif %}"
  remedy: correct the command, its `setup` or its `exit`, or say under `not_run` why it cannot run
check.example_prints:
  cause: "the example prints `{{ printed }}`, which does not hold `{{ wanted }}`"
  remedy: correct the command or its `prints`
check.prediction:
  cause: "the code prints `{{ printed }}`, but the answer is `{{ answer }}`"
  remedy: correct the code or the answer
check.rule_loses:
  cause: "{% if winner %}the rule `{{ winner }}` is chosen{% else %}no rule fits{% endif %} for {% if today %}what the command says today: {{ today }}{% else %}this example{% endif %}"
  remedy: "{% if today %}correct the command or its `setup`, or say under `not_run` why it cannot run{% else %}correct the rule's `programs`, `evidence` or `priority`, or the example's `setup`{% endif %}"
check.risky_look:
  cause: for this example, the rule's `look` suggests a command that could lose something
  remedy: have it only read
check.setup_failed:
  cause: "the example's `setup` fails{% if said %}, saying `{{ said }}`{% endif %}"
  remedy: correct it
check.cannot_try:
  cause: "this cannot be tried. {{ cause | trim('.') }}"
  remedy: use a line that ends by itself, or say under `not_run` why it cannot run
check.not_run_missing:
  cause: "`{{ line }}` was not run, as it needs a program that is not installed"
  remedy: install the program, or put it on a track's `path`
check.not_run_held:
  cause: "`{{ line }}` was not run, as the screen does not call it safe"
  remedy: say so under `not_run`, or use another line
pack.clash:
  cause: "the installed pack {{ other }} has the {{ what }} `{{ name }}` too, and no pack may change another"
  remedy: "rename this one, or if that is an earlier version run `miyagi pack remove {{ other }}`, which keeps your progress"
pack.two_styles:
  cause: "the installed pack {{ other }} already restyles the tracks that belong to no pack"
  remedy: "run `miyagi pack remove {{ other }}` first"
pack.no_source:
  cause: "It is not known where {{ name }} came from."
  remedy: Add it once more with `miyagi pack add`, and updates will follow that source.
pack.other_id:
  cause: "{{ source }} now holds the pack {{ id }}, so {{ name }} was left as it is."
  remedy: To install that one, use `miyagi pack add`.
pack.no_original:
  cause: "{{ path }} is not a file that a pack may replace."
  remedy: "`miyagi pack builtin` lists them."
  kind: usage
pack.no_download:
  cause: "{{ source }} is an archive's address, and miyagi downloads only through git."
  remedy: Download it yourself and add the file, or give the repository's URL.
pack.no_git:
  cause: A pack is fetched from a URL with git, which is not installed.
  remedy: Install git, or add the pack as a folder, a zip or a tarball.
pack.git_failed:
  cause: "git could not fetch {{ source }}, so nothing has changed. It said: {{ said }}"
  remedy: Check the address and any branch after `#`, and that `git clone` works with it.
pack.git_limit:
  cause: "Fetching {{ source }} passed {{ mebibytes }} MiB or {{ minutes }} minutes, and was stopped."
  remedy: Clone it yourself, and add the pack's folder.
pack.not_an_archive:
  cause: "{{ source }} is not a folder, a zip, a .tar or a .tar.gz."
  remedy: Name the folder that holds `tracks`, or unpack the file and add that.
pack.damaged:
  cause: "{{ source }} cannot be unpacked: {{ cause }}."
  remedy: Get it again, or unpack it yourself and add the folder.
pack.too_large:
  cause: "{{ source }} unpacks to over {{ mebibytes }} MiB or {{ entries }} entries, or has a path that is too long or over {{ depth }} folders deep."
  remedy: Share the pack's own folder alone.
pack.leads_out:
  cause: "In {{ source }}, {{ path }} leads out of the pack, so nothing was installed."
  remedy: Ask its author for one with no such path or link.
pack.link:
  cause: "In {{ source }}, {{ path }} is a link to something other than a file, so nothing was installed."
  remedy: Ask its author to put the files themselves there.
