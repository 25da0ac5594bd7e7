class.name:
  kind: usage
  cause: "The name is blank, or longer than {{ limit }} characters."
  remedy: Give the name that your teacher knows you by.
class.exists:
  cause: "{{ path }} exists and is not a report, so it was left alone."
  remedy: Choose another name for the file.
class.unread:
  cause: "It cannot be read: {{ cause }}."
  remedy: Ask for the report again.
class.not_a_report:
  cause: It is not a report.
  remedy: A learner makes one with `miyagi report --name NAME FILE`.
class.newer:
  kind: newer
  cause: A newer miyagi wrote it.
  remedy: Upgrade miyagi.
class.too_many:
  kind: too-large
  cause: "{{ path }} holds over {{ limit }} files."
  remedy: Put the reports in a folder of their own.
class.empty:
  kind: missing
  cause: "{{ path }} holds no report."
  remedy: Each learner runs `miyagi report --name NAME FILE`, and you put the files in one folder.
