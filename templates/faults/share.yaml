share.empty:
  cause: There is nothing to import.
  remedy: Give the text, link or file that was shared with you.
share.unrecognised:
  cause: That holds no shared lesson.
  remedy: Give all of the message, whose last line starts with `devcoach:lesson:`, or the path of a `.devcoach.md` file.
share.address:
  cause: That address holds no lesson itself, and miyagi downloads nothing.
  remedy: Save the file that it leads to, and import that.
share.version:
  kind: newer
  cause: The lesson is in format {{ version }}, and this miyagi reads format 1.
  remedy: Upgrade miyagi.
share.too_large:
  kind: too-large
  cause: The lesson's code is over {{ characters }} characters, or over {{ kibibytes }} KiB unpacked.
  remedy: Ask for the lesson as a file.
share.too_long_for_code:
  cause: The lesson is too long to send as text or as a link.
  remedy: Share it as a file.
share.corrupt:
  cause: "The lesson is cut short or damaged ({{ cause }})."
  remedy: Copy all of it again, or ask for it as a file.
share.shape:
  cause: "That is not shaped like a shared lesson: {{ cause }}."
  remedy: Ask for it to be shared again.
share.no_lessons:
  kind: missing
  cause: There is no lesson to share yet.
  remedy: Run `miyagi setup --coach`, and work with your assistant as usual.
