notes.exists:
  cause: "{{ path }} already exists and is not an earlier export, so it was left alone."
  remedy: Pick another path, or append to it.
notes.not_a_document:
  cause: "Notes are not written to {{ path }}, as it is a script, a settings file or not UTF-8 text."
  remedy: Pick another path, such as one that ends in .md.
tutor.lesson_gone:
  cause: "The lesson {{ id }} has been deleted since it was asked."
  remedy: Start the review again.
tutor.no_directory:
  cause: "{{ path }} is not a directory, so nothing was run."
  remedy: Give a `cwd` that exists, or leave it out.
tutor.directory_gone:
  cause: "The current directory, {{ path }}, no longer exists, so nothing was run."
  remedy: "The directory is now {{ now }}. Send the command again if it belongs there."
tutor.no_practice:
  cause: "{{ track }} has no practice folder, so nothing was run."
  remedy: Leave `practice` out to run this in the project.
tutor.stray_exercise:
  cause: "That line is an exercise of {{ track }}, whose step is not open, so it was not run in your project."
  remedy: "Open the step first, or pass `practice: false` if the line really belongs in the project."
tutor.not_in_practice:
  cause: That works only in a practice folder, and no step is open in one.
  remedy: Open a step first. Outside practice, the card of a line that replaced a file says where its copy is.
tutor.nothing_to_undo:
  cause: No command has changed the practice files since this step was opened here, so there is nothing to undo.
  remedy: Reset the step to lay its files out afresh.
tutor.too_large_to_undo:
  cause: The practice folder holds more than 128 MiB or 50,000 files, so its earlier states were not kept.
  remedy: Reset the step to lay its files out afresh.
tutor.dead_end:
  cause: The step's solution no longer works on these files, so a hint would not help. None was used, and nothing was charged.
  remedy: Undo your last commands, or reset the step, and then ask again.
keep.unknown:
  cause: It writes to a file whose name is not known until it runs, so no copy can be kept of what it may replace.
  remedy: Print the name first, and then type it out.
keep.too_much:
  cause: "It may replace more than miyagi keeps a copy of, which is {{ mebibytes }} MiB in {{ files }} files."
  remedy: Name fewer files, write to a new name, or make a copy of your own first.
keep.failed:
  cause: "It may replace {{ path }}, and no copy of that could be kept: {{ cause }}."
  remedy: Write to a new name, or make a copy of your own first.
