general_lessons: [echo, cd, pwd, man, which]
remembered: ["y", "yes", know, knew it, i knew it, remembered, correct, right, "true"]
forgotten: ["n", "no", dont_know, don't know, forgot, i forgot, wrong, "false"]
script_names: [.sh, .bash, .zsh, .ksh, .fish, .ps1, .psm1, .bat, .cmd, .command, bashrc, zshrc, zshenv, makefile]
complaints: [error, fatal, usage, invalid, illegal, unknown, cannot, can't, failed, "err!", "***"]
replies:
  filler: [a, an, answer, be, believe, call, choice, choose, command, correct, called, d, definitely, go, guess, i,
    id, ill, im, is, it, its, letter, maybe, my, one, option, pick, please, probably, right, run, s, say, should,
    thats, that, the, think, this, use, with, would, you]
  negations: [aint, arent, cannot, cant, couldnt, didnt, disagree, doesnt, dont, doubt, except, "false", hardly,
    incorrect, isnt, neither, never, "no", none, nope, nor, not, nothing, opposite, shouldnt, untrue, wasnt, without,
    wont, wouldnt, wrong, anything but, all but, everything but, other than, rather than, instead of, apart from]
  modesty: [not sure, not certain, no idea, no doubt]
  reasons: [because, since]
  alternatives: [or]
  after_a_letter: [or, and, is, because, since, "&", "-"]
  skips: [skip, skip it, skip this, skip this one, skip that, skip please, please skip, pass, next, next one, next question, later, not now]
  question_words: [what, whats, why, how, huh, sorry, can you, could you, would you, can i, does that, does this, do you, which one]
  pleas: [hint please, a hint, give me a hint, i need a hint, please explain, explain the question, i dont understand, i do not understand,
    what do you mean, what does the question, what does that mean, what does this mean, repeat the question]
