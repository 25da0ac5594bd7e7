line.ambiguous:
  cause: "These arguments can be read in more than one way, so the most dangerous was taken: `{{ line }}`."
  remedy: To leave no doubt, give the whole line as one quoted argument.
