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
looking_around: [ls, cd, pwd, cat, head, tail, less, more, man, help, tree, file, stat, which, type, clear, history, jobs,
  find, wc,
  git status, git log, git diff, git show, git branch, Get-ChildItem, Get-Content, Get-Location, Set-Location]
waits_for_input: prompt
ways_out:
  - programs: [vi, vim*, nvim, view, nvi]
    keys: "vim is opening. Press i to type.\nTo save and leave, press Esc, type :wq and press Enter.\nTo leave without saving, type :q! instead."
  - programs: [nano, pico]
    keys: nano is opening. Ctrl-O and then Enter saves, and Ctrl-X leaves.
  - programs: [emacs*]
    keys: Emacs is opening. Ctrl-X Ctrl-S saves, and Ctrl-X Ctrl-C leaves.
  - programs: [less, more, most]
    keys: A pager is opening. Space goes on, b goes back, / searches, and q leaves.
  - programs: [top, htop]
    keys: Press q to leave.
  - programs: [watch]
    keys: Press Ctrl-C to leave.
# A teacher sees a learner as stuck once their present step has taken any of these.
stuck: { misses: 3, hints: 2, minutes: 10 }
