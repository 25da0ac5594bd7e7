name: Regular Expressions
category: Skill Based
order: 14
description: >-
  The Saltmarsh Courier goes to press tonight, and you are its only sub-editor. Check the crossword, the small ads
  and the copy with patterns in grep, sed and awk. Every pattern is also tried on lines that you have not seen.
trains: [regex]

files:
  README.txt: |
    words.txt  the crossword setter's word list, one word a line
    ads.txt    the small ads: number|section|text|phone
    Each step brings any other copy that it needs.
  words.txt: &words |
    banner
    barter
    bonbon
    cat
    coat
    cot
    dodo
    gather
    harbour
    lantern
    latter
    level
    murmur
    scatter
    shore
    shoreline
    slate
    smile
    tartan
    unsafe
    water
  ads.txt: &ads |
    101|boats|Dinghy with two oars|555-0141
    102|pets|Kittens, used to boats|(555) 0178
    103|bikes|Tandem, 21 gears|ask at the desk
    104|houseboats|Berth to let from May|555-0102
    105|boats|Outboard, ring 555-0190 first|555 0191
    106|tools|Stand for bikes|555-01555

steps:
  - id: letters-and-a-dot
    topic: Letters, and a dot
    skills: [regex-basics]
    note: >-
      The crossword comes first. A *regular expression*, or regex, is a pattern that describes text. Most characters are
      *literals* that stand for themselves, but a dot stands for any one character. `grep` prints each line that has a match
      anywhere in it. Put a pattern in single quotes, so that the shell leaves it alone.
    command: grep 'c.t' words.txt
    check:
      describe: Your command prints the words that have a `c`, any one character and a `t`, in a row.
      all:
        - {expected: "three words, one of them with the match in its middle", output: true, any_order: true, equals: "cat\ncot\nscatter"}
        - expected: the matching words of another list too, whatever the middle letter
          again: true
          files: {words.txt: "act\nacute\ncart\ncity\ncut\n"}
          any_order: true
          equals: "acute\ncity\ncut"
    wrong:
      - line: grep 'c.*t' words.txt
        why: With a star after it, the dot stands for any number of characters, so `coat` gets in.
      - line: grep -e cat -e cot words.txt
        why: That names two middle letters, and another list may have others.
    right: ["sed -n '/c.t/p' words.txt"]

  - id: the-old-cover-price
    topic: The old cover price
    skills: [match-literally]
    note: >-
      The paper's price has gone up, and the old one must not appear anywhere. A character with a special meaning, such as
      the dot, is a *metacharacter*. A backslash before it *escapes* it, so that it means only itself. `grep -F` goes further,
      and takes its whole pattern as plain text.
    files:
      front.txt: |
        Still only 2.50 every Friday
        Our 2150th issue
        Subscribe and pay 2.50 for two
        Rovers lose 2-50 in a friendly
        High tide at 12:50
    challenge:
      goal: Print the lines of `front.txt` that have the exact text `2.50` anywhere in them.
      nudge: Try the obvious pattern, and ask why the extra lines match.
      tool: "`grep`, with a backslash before the dot and the pattern in single quotes, or with `-F`."
    command: grep '2\.50' front.txt
    check:
      describe: Your command prints the lines with `2.50`, and no lookalikes.
      all:
        - {expected: the two lines with the old price, output: true, any_order: true, equals: "Still only 2.50 every Friday\nSubscribe and pay 2.50 for two"}
        - expected: the right lines of another page too, where `2.50` starts a line, ends one, sits in brackets and is part of a longer number
          again: true
          files: {front.txt: "2.50 well spent\nA crowd of 2,500\nYours for 2.50\nNow 3.50 a copy\nMaps (2.50) inside\nPage 2 50 years ago\nBinders 12.50 each\n"}
          any_order: true
          equals: "2.50 well spent\nYours for 2.50\nMaps (2.50) inside\nBinders 12.50 each"
    wrong:
      - line: grep '2.50' front.txt
        why: The dot matches any character, so `2150` and `2-50` fit too.
      - line: grep 2\.50 front.txt
        why: Without quotes, the shell takes the backslash away before `grep` sees it.
      - line: grep ' 2.50 [ef]' front.txt
        why: That leans on the words around the price, which are different on another page.
      - line: grep -w '2\.50' front.txt
        why: "`-w` wants a whole word, and the text counts anywhere, even inside `12.50`."
    right: [grep -F 2.50 front.txt, "grep '2[.]50' front.txt"]

  - id: both-ends
    topic: Tie it to the ends
    skills: [regex-basics]
    note: >-
      Seven across has five letters, starts with `s` and ends with `e`. `^` matches the start of the line and `$` its end.
      They are *anchors*: they match a place and no character. With both, the pattern has to describe the whole line, which
      `grep -x` also asks for.
    command: grep '^s...e$' words.txt
    check:
      describe: Your command prints the words of five letters that start with `s` and end with `e`.
      all:
        - {expected: three words of five letters, output: true, any_order: true, equals: "shore\nslate\nsmile"}
        - expected: only such words from another list too
          again: true
          files: {words.txt: "ashore\nsauce\nsee\nsevere\nspaces\nstone\n"}
          any_order: true
          equals: "sauce\nstone"
    wrong:
      - line: grep '^s...e' words.txt
        why: Nothing ties the pattern to the end of the line, so a longer word matches too.
      - line: grep 's...e$' words.txt
        why: Nothing ties the pattern to the start of the line, so a word such as `ashore` matches too.
    right: [grep -x 's...e' words.txt]

  - id: twelve-down
    topic: Twelve down
    skills: [regex-basics]
    note: The setter has gone home with one answer missing. The words that cross it give you three of its letters.
    challenge:
      goal: Print the words in `words.txt` that have exactly six letters, with `a` as the second and `er` as the last two.
      nudge: Write one thing for each of the six squares, and let nothing come before or after them.
      tool: "`grep`, with a dot for each unknown letter, between `^` and `$`."
    command: grep '^.a..er$' words.txt
    check:
      describe: Your command prints every word that fits the six squares.
      all:
        - {expected: the four words that fit, output: true, any_order: true, equals: "banner\nbarter\ngather\nlatter"}
        - expected: the words that fit from another list too, which has longer and shorter near misses
          again: true
          files: {words.txt: "badger\nbanners\nbutter\ncaper\nhammer\nlaughter\nplanner\nwander\n"}
          any_order: true
          equals: "badger\nhammer\nwander"
    wrong:
      - line: grep '.a..er' words.txt
        why: With no anchors, the six characters can be any part of a longer word.
      - line: grep '^.a..er' words.txt
        why: The word is free to go on after `er`.
      - line: grep '^.a...*er$' words.txt
        why: The star lets the middle grow, so a longer word such as `laughter` fits too.
    right: [grep -x '.a..er' words.txt, "awk 'length == 6 && /^.a/ && /er$/' words.txt"]

  - id: one-of-a-set
    topic: One of a set
    skills: [regex-basics]
    note: >-
      The paper spells one colour in two ways. Square brackets, a *bracket expression* or character class, match one
      character from those inside. A dash makes a range, as in `[0-9]` or `[a-z]`, and a `^` just after the opening bracket
      turns the set round: `[^0-9]` is any one character that is not a digit. The `\d` of other languages is not standard here.
    files:
      weather.txt: |
        Grey skies until noon
        A gray mist on the marsh
        Greyhound racing is off
        A great day for washing
        The sea stays green
    command: grep '[Gg]r[ae]y' weather.txt
    check:
      describe: Your command prints the lines that have `grey` or `gray`, with a small or a capital `g`.
      all:
        - {expected: the three lines with either spelling, output: true, any_order: true, equals: "Grey skies until noon\nA gray mist on the marsh\nGreyhound racing is off"}
        - expected: all four forms in another forecast, and nothing else
          again: true
          files: {weather.txt: "Gray dawn\nA grey dusk\nGrey seals\nStill gray\nGroynes under water\nSpray on the prom\n"}
          any_order: true
          equals: "Gray dawn\nA grey dusk\nGrey seals\nStill gray"
    wrong:
      - line: grep 'gr[ae]y' weather.txt
        why: A capital is a different character, so it needs a place in a set too.
      - line: grep '[Gg]r.y' weather.txt
        why: A dot lets any letter in, so `Groynes` would match too.
    right: ["grep -i 'gr[ae]y' weather.txt"]

  - id: the-sticky-key
    topic: The sticky key
    skills: [regex-basics]
    note: The `u` key sticks on the reporter's keyboard, and you have already seen one "qeen".
    files:
      visit.txt: |
        The qeen opened the new quay
        Quite a crowd had come
        A squall blew up at noon
        Qestions were not allowed
        The banqet was cold
        She flies on to Iraq
    challenge:
      goal: >-
        Print the lines of `visit.txt` in which a `q` or `Q` is directly followed by some character other than `u`.
        A `q` at the very end of a line is followed by nothing, and does not count.
      nudge: Describe two characters side by side. One line has a good `q` as well as a bad one.
      tool: "`grep`, with one set for the first character and a set that starts with `^` for the second."
    command: grep '[Qq][^u]' visit.txt
    check:
      describe: Your command prints each line that has a `q` with the wrong character after it.
      all:
        - {expected: the three lines with a slip, output: true, any_order: true, equals: "The qeen opened the new quay\nQestions were not allowed\nThe banqet was cold"}
        - expected: the slips in another story too, whichever character follows the `q`
          again: true
          files: {visit.txt: "A qick word\nThe sqare was quiet\nQuays and queues\nA cheq for the fund\nHome from Iraq\nQ7 was the hardest\n"}
          any_order: true
          equals: "A qick word\nThe sqare was quiet\nA cheq for the fund\nQ7 was the hardest"
    wrong:
      - line: grep -i q visit.txt | grep -vi qu
        why: That throws out a whole line for one good `qu`, even if it has a bad `q` too.
      - line: grep -i qe visit.txt
        why: An `e` follows each slip in this story, and in the next it could be anything.
      - line: grep 'q[^u]' visit.txt
        why: That misses a capital `Q`.
    right: ["grep -e 'q[^u]' -e 'Q[^u]' visit.txt", "grep -i 'q[^u]' visit.txt"]

  - id: how-many-times
    topic: How many times
    skills: [regex-repetition]
    note: >-
      The pages have been reordered, so every "see page" needs checking. A *quantifier* repeats the one thing before it:
      `*` for any number of times, even none, `+` for once or more, and `?` for once or not at all. `+` and `?` belong to
      *extended* expressions, which `-E` switches on.
    files:
      pointers.txt: |
        Full story on page 4
        Pictures on pages 12 and 13
        Letters are on page   9
        Turn the page for more
        The pageant drew 300
    command: grep -E 'pages? +[0-9]+' pointers.txt
    check:
      describe: Your command prints the lines where `page` or `pages` is followed by one or more spaces and a number.
      all:
        - {expected: the three lines that point to a page, output: true, any_order: true, equals: "Full story on page 4\nPictures on pages 12 and 13\nLetters are on page   9"}
        - expected: only such lines from other copy too
          again: true
          files: {pointers.txt: "See pages  20 to 24\nA page from 1924\nSport, page 31\nSaved as page7\n"}
          any_order: true
          equals: "See pages  20 to 24\nSport, page 31"
    wrong:
      - line: grep 'pages? +[0-9]+' pointers.txt
        why: Without `-E`, `?` and `+` are ordinary characters, and no line has them.
      - line: grep -E 'pages? +[0-9]*' pointers.txt
        why: A star is content with no digits at all, so a `page` with no number matches.
    right: ["grep -e 'page  *[0-9]' -e 'pages  *[0-9]' pointers.txt"]

  - id: the-weather-box
    topic: The weather box
    skills: [regex-repetition]
    note: Readers send in the night's lowest temperature, and the weather box can use only those that are written properly.
    files:
      lows.txt: |
        4C
        -2C
        11C
        C
        --3C
        about 5C
        7C or so
        -12C
        6
    challenge:
      goal: Print the lines of `lows.txt` that are an optional minus sign, then one or more digits, then `C`, and nothing else.
      nudge: There are three parts. Decide how many times each may come, and then shut both ends.
      tool: "`grep -E`, with `?` after the minus and `+` after a set of digits, between `^` and `$`."
    command: grep -E '^-?[0-9]+C$' lows.txt
    check:
      describe: Your command prints the well-formed temperatures, and no others.
      all:
        - {expected: four temperatures, output: true, any_order: true, equals: "4C\n-2C\n11C\n-12C"}
        - expected: the well-formed lines of another night too, however many digits they have
          again: true
          files: {lows.txt: "0C\n-C\n+3C\n100C\n4-C\n-40C\n2.5C\n8F\n9CC\n"}
          any_order: true
          equals: "0C\n100C\n-40C"
    wrong:
      - line: grep -E '^-*[0-9]+C$' lows.txt
        why: A star allows any number of minus signs, and one is the most that is wanted.
      - line: grep -E '^-?[0-9]*C$' lows.txt
        why: A star allows no digits at all, so a bare `C` gets in.
      - line: grep -E '^.?[0-9]+C$' lows.txt
        why: The dot lets any character stand where only a minus sign may.
    right: ["grep -xE -e '-?[0-9]+C' lows.txt", "grep '^-\\{0,1\\}[0-9][0-9]*C$' lows.txt"]

  - id: the-prize-draw
    topic: The prize draw
    skills: [regex-repetition]
    note: >-
      Only subscribers may enter the draw, and some entries have made-up codes. In an extended expression, braces give an
      exact count, called an *interval*: `x{3}` is three of `x`, `x{2,4}` is from two to four, and `x{2,}` is two or more.
    files:
      entries.txt: |
        A123
        KM4071
        ABC123
        B12
        TR55019
        C123456
        4471
        d908
    challenge:
      goal: >-
        A real code is one or two capital letters and then three to five digits. Print the lines of `entries.txt` that are
        a real code and nothing else.
      nudge: A count sets no limit unless something stops the match from starting later or ending sooner.
      tool: "`grep -E`, with `[A-Z]` and `[0-9]`, each followed by a count in braces, and both anchors."
    command: grep -E '^[A-Z]{1,2}[0-9]{3,5}$' entries.txt
    check:
      describe: Your command prints the real codes, and no others.
      all:
        - {expected: three codes, output: true, any_order: true, equals: "A123\nKM4071\nTR55019"}
        - expected: the real codes among other entries too, of every allowed length and with nothing beside them
          again: true
          files: {entries.txt: "Z90210\nQX700\nQX70\nE5E555\nW1000\nAb123\nN-404\nPP123456\nJ321X\nRef B456\nC789 I think\n"}
          any_order: true
          equals: "Z90210\nQX700\nW1000"
    wrong:
      - line: grep -E '[A-Z]{1,2}[0-9]{3,5}' entries.txt
        why: With no anchors, a code that is too long still has a good one inside it.
      - line: grep '^[A-Z]{1,2}[0-9]{3,5}$' entries.txt
        why: Without `-E`, braces are ordinary characters, and no line has them.
      - line: grep -E '^[A-Z]+[0-9]+$' entries.txt
        why: "`+` has no upper limit, and is content with one."
      - line: grep -E '^[A-Z]([0-9]{3}|[A-Z][0-9]{4,5})$' entries.txt
        why: That fits the codes in this file, but either number of letters can go with any number of digits from three to five.
      - line: grep -wE '[A-Z]{1,2}[0-9]{3,5}' entries.txt
        why: "`-w` lets other words share the line. `-x` asks for the whole line."
    right: ["grep -xE '[[:upper:]][[:upper:]]?[[:digit:]]{3,5}' entries.txt"]

  - id: this-or-that
    topic: This or that
    skills: [regex-alternatives]
    note: >-
      Lost and found go in a column of their own. With `-E`, a bar means "or", and is called *alternation*. It splits the
      whole pattern in two, anchors and all, unless round brackets make a *group* to hold it. A quantifier after a group
      repeats all of the group.
    files:
      notices.txt: |
        LOST: a grey glove
        SALE: map of the LOST: village
        FOUND: keys on the quay
        LOSTOCK fair is on Sunday
        THANKS to whoever FOUND: my cat
    command: grep -E '^(LOST|FOUND):' notices.txt
    check:
      describe: Your command prints the notices that start with `LOST:` or `FOUND:`.
      all:
        - {expected: the glove and the keys, output: true, any_order: true, equals: "LOST: a grey glove\nFOUND: keys on the quay"}
        - expected: only such notices from another week too
          again: true
          files: {notices.txt: "FOUND: one oar\nFOUNDRY tours daily\nFREE: firewood\nLOST: the other oar\nLOST: a parrot\n"}
          any_order: true
          equals: "FOUND: one oar\nLOST: the other oar\nLOST: a parrot"
    wrong:
      - line: grep -E '^LOST|FOUND:' notices.txt
        why: With no group, the anchor belongs only to the left of the bar, and the colon only to the right.
      - line: grep -E '^[LOST|FOUND]:' notices.txt
        why: Square brackets match one character from a set, and not a whole word.
    right: ["grep -e '^LOST:' -e '^FOUND:' notices.txt"]

  - id: the-picture-desk
    topic: The picture desk
    skills: [regex-alternatives, match-literally]
    note: The photographer has sent a list of everything on her card, and the press takes only three kinds of picture.
    files:
      card.txt: |
        regatta.jpg
        mayor.jpeg
        mayor.jpg.txt
        tide-chart.png
        notes-on-png
        old.png.zip
        crowd.gif
    challenge:
      goal: Print the lines of `card.txt` that end in `.jpg`, `.jpeg` or `.png`, in small letters.
      nudge: The dot and the end of the line are the same for all three, so keep them outside the choice.
      tool: "`grep -E`, with an escaped dot, a group with `|` in it, and `$`."
    command: grep -E '\.(jpe?g|png)$' card.txt
    check:
      describe: Your command prints the names of the three kinds of picture, and no others.
      all:
        - {expected: three names, output: true, any_order: true, equals: "regatta.jpg\nmayor.jpeg\ntide-chart.png"}
        - expected: the right names from another card too, which has other near misses
          again: true
          files: {card.txt: "pier.v2.png\nlogo.svg\nscan.jpeg.bak\nboatjpg\nfete day.jpeg\nclip.mpg\nmap.apng\nowl.jpg\nodd.jpeeg\nGULL.JPG\n"}
          any_order: true
          equals: "pier.v2.png\nfete day.jpeg\nowl.jpg"
    wrong:
      - line: grep -E '\.jpg|\.jpeg|\.png$' card.txt
        why: The `$` belongs only to the last choice, so the others can match in the middle of a name.
      - line: grep -E '.(jpe?g|png)$' card.txt
        why: A bare dot matches any character, such as the dash in `notes-on-png`.
      - line: grep -E '\.[a-z]+g$' card.txt
        why: Other endings finish with a `g` too, such as `.svg`.
      - line: grep -iE '\.(jpe?g|png)$' card.txt
        why: "`-i` lets in endings in capitals, and the press takes only small letters."
    right: ["grep -e '\\.jpg$' -e '\\.jpeg$' -e '\\.png$' card.txt"]

  - id: the-tide-table
    topic: The tide table
    skills: [regex-alternatives]
    note: >-
      Last month the paper promised high water at 25:10. A pattern knows characters and not numbers, so a range of numbers
      has to be split into cases by its digits. `grep -v` prints the lines that do not match.
    files:
      tides.txt: |
        06:42
        19:07
        25:10
        23:59
        12:60
        7:15
        00:30
    challenge:
      goal: >-
        A good line is a time from `00:00` to `23:59`, with two digits on each side of the colon and nothing else.
        Print the lines of `tides.txt` that are not good.
      nudge: Describe a good line, and then turn the search round. Which second digits can follow a 0 or a 1, and which a 2?
      tool: "`grep -vE`, with a group of two choices for the hour, two sets for the minutes, and both anchors."
    command: grep -vE '^([01][0-9]|2[0-3]):[0-5][0-9]$' tides.txt
    check:
      describe: Your command prints every line that is not a proper time.
      all:
        - {expected: the three bad lines, output: true, any_order: true, equals: "25:10\n12:60\n7:15"}
        - expected: the bad lines of another table too, such as `24:00` and times with something before or after them
          again: true
          files: {tides.txt: "24:00\n20:00\n09:59\n14:05\n30:15\n108:20\n11:305\n10.45\n18:7\nnoon\n00:00\n"}
          any_order: true
          equals: "24:00\n30:15\n108:20\n11:305\n10.45\n18:7\nnoon"
    wrong:
      - line: grep -vE '^[0-2][0-9]:[0-5][0-9]$' tides.txt
        why: That takes every hour up to 29 for a good one.
      - line: grep -vE '^[0-2][0-3]:[0-5][0-9]$' tides.txt
        why: The second digit stops at 3 only after a 2. Hours such as 06 and 19 are good.
      - line: grep -vE '([01][0-9]|2[0-3]):[0-5][0-9]' tides.txt
        why: With no anchors, a line such as `108:20` has a good time inside it.
      - line: grep -vE '^([01][0-9]|2[0-4]):[0-5][0-9]$' tides.txt
        why: The day ends at 23:59, so no good hour is 24.
    right: ["grep -vx -e '[01][0-9]:[0-5][0-9]' -e '2[0-3]:[0-5][0-9]' tides.txt"]

  - id: two-dialects
    topic: Two dialects
    skills: [basic-and-extended]
    note: >-
      Without `-E`, grep and sed read *basic* expressions (BRE), where brackets and braces work the other way round from
      extended ones (ERE). Bare `( )` and `{ }` are plain characters, and `\( \)` and `\{ \}` group and count. `+`, `?` and `|`
      are plain too. GNU tools give those a meaning after a backslash, but not every system does. Here you need the ages.
    files:
      court.txt: |
        A baker (42) was fined for parking
        The fine was 60 in all
        His van (a blue one) was towed
        A witness (19) saw nothing
        The by-law (1974) still stands
    command: grep '([0-9]\{2\})' court.txt
    check:
      describe: Your command prints the lines that have exactly two digits between round brackets.
      all:
        - {expected: the baker and the witness, output: true, any_order: true, equals: "A baker (42) was fined for parking\nA witness (19) saw nothing"}
        - expected: only such lines from another report too
          again: true
          files: {court.txt: "A boy (9) found it\nThe owner (77) wept\nIt cost 35 (or so)\nThe skipper (50)\n"}
          any_order: true
          equals: "The owner (77) wept\nThe skipper (50)"
    wrong:
      - line: grep -E '([0-9]{2})' court.txt
        why: With `-E`, bare brackets only make a group, so any two digits match.
      - line: grep '([0-9]{2})' court.txt
        why: In a basic expression, bare braces are plain characters, and no line has them.
    right: ["grep -E '\\([0-9]{2}\\)' court.txt"]

  - id: the-printers-rule
    topic: The printer's rule
    skills: [basic-and-extended]
    note: >-
      The printer checks order numbers with `grep -f rule.txt orders.txt`, where `-f` reads the pattern from a file. It finds
      nothing, because someone wrote the rule as an extended expression, and the printer will not add `-E`. Write the file in
      an editor, or with `printf '%s\n' 'PATTERN' > rule.txt`, which keeps backslashes as they are.
    files:
      rule.txt: |
        ^\([0-9]{3}\)(-[A-Z]{2}){1,3}$
      orders.txt: |
        (204)-AB
        (317)-KL-MN-OP
        204-AB
        (88)-AB
        (450)
        (612)-AB-CD-EF-GH
    challenge:
      goal: >-
        Rewrite `rule.txt` as a basic expression with the same meaning, so that `grep -f rule.txt` picks out exactly the
        lines that `grep -E -f rule.txt` does now.
      nudge: Go through the rule a character at a time. Which brackets are in the order number, and which only group?
      tool: Take the backslashes off the brackets that are plain text, and put them on the grouping brackets and on every brace.
    command: |-
      printf '%s\n' '^([0-9]\{3\})\(-[A-Z]\{2\}\)\{1,3\}$' > rule.txt
    lesson: grep
    check:
      describe: With no `-E`, `grep -f rule.txt` picks out the same order numbers as the old rule did with it.
      all:
        - expected: the rule to pick out `(204)-AB` and `(317)-KL-MN-OP` from the six orders
          script: grep -f rule.txt sample.txt || true
          files: {sample.txt: "(204)-AB\n(317)-KL-MN-OP\n204-AB\n(88)-AB\n(450)\n(612)-AB-CD-EF-GH\n"}
          equals: "(204)-AB\n(317)-KL-MN-OP"
        - expected: the rule to pick out the good numbers, and only those, from orders that you have not seen
          script: grep -f rule.txt sample.txt || true
          files: {sample.txt: "(999)-ZZ-YY\n(1000)-AB\nx(123)-AB\n(123)-A\n(123)-ABC\n(005)-QR\n(123)-12\n(123)AB\n(740)-AA-BB-CC\n"}
          equals: "(999)-ZZ-YY\n(005)-QR\n(740)-AA-BB-CC"
    wrong:
      - line: printf '%s\n' '^\([0-9]\{3\}\)\(-[A-Z]\{2\}\)\{1,3\}$' > rule.txt
        why: In a basic expression `\(` starts a group, so the brackets round the digits are no longer looked for.
      - line: printf '%s\n' '^([0-9]\{3\})(-[A-Z]\{2\})\{1,3\}$' > rule.txt
        why: The second pair of brackets is now plain text, and groups nothing.
      - line: printf '%s\n' '^([0-9]\{3\})\(-[A-Z]\{2\}\){1,3}$' > rule.txt
        why: The last pair of braces is still bare, and so is plain text.
      - line: printf '%s\n' '(204)-AB' '(317)-KL-MN-OP' > rule.txt
        why: That lists today's good orders, and tomorrow's will be different.
    right:
      - printf '%s\n' '^([0-9][0-9][0-9])-[A-Z][A-Z]\(-[A-Z][A-Z]\)\{0,2\}$' > rule.txt

  - id: house-style
    topic: House style
    skills: [regex-alternatives, refine-a-search]
    note: >-
      The editor insists on "advertisement", and hunts down the short forms. `grep -w` counts a match only if it is a whole
      word, with no letter, digit or underscore on either side of it. Such an edge is a *word boundary*. `-i` ignores letter case.
    files:
      leader.txt: |
        Place an ad by Thursday
        The road is bad again
        Ads pay for this paper
        We admit one mistake
        Thank you for your advert.
        Every advertisement is checked
    challenge:
      goal: Print the lines of `leader.txt` that have `ad`, `ads`, `advert` or `adverts` as a whole word, in any letter case.
      nudge: Spaces are not the only edges of a word. It can start a line, or have a full stop after it.
      tool: "`grep -E` with `-i` and `-w`, and either four choices or two optional parts."
    command: grep -iwE 'ad(vert)?s?' leader.txt
    check:
      describe: Your command prints the lines that use one of the four short forms.
      all:
        - {expected: three lines, output: true, any_order: true, equals: "Place an ad by Thursday\nAds pay for this paper\nThank you for your advert."}
        - expected: the right lines of another column too, with all four forms, capitals and punctuation
          again: true
          files: {leader.txt: "NO ADVERTS TODAY\nA salad for the lads\nOne (ad) too many\nAdd it up\nThis advertisement is an ad\nAdverse winds\nSmall ads, big news\nAn Advert\n"}
          any_order: true
          equals: "NO ADVERTS TODAY\nOne (ad) too many\nThis advertisement is an ad\nSmall ads, big news\nAn Advert"
    wrong:
      - line: grep -iE 'ad(vert)?s?' leader.txt
        why: Those letters are also inside `road` and `admit`.
      - line: grep -iE ' ad(vert)?s? ' leader.txt
        why: A word at the start of a line, or before a full stop, does not have a space on both sides.
      - line: grep -iwE 'ads?|advert' leader.txt
        why: That leaves out `adverts`, which this column happens not to use.
    right:
      - grep -iw -e ad -e ads -e advert -e adverts leader.txt
      - grep -iE '(^|[^[:alnum:]_])(ad|advert)s?([^[:alnum:]_]|$)' leader.txt

  - id: where-a-match-stops
    topic: Where a match stops
    skills: [limit-a-match, extract-matches]
    note: >-
      The lawyer wants every quotation by itself. `-o` prints only what matched, so now it matters where a match ends.
      Quantifiers are *greedy*: `".*"` runs from a line's first quote to its last. To stop at the next one, repeat "anything
      but a quote".
    files:
      council.txt: |
        The mayor called it "a triumph" and left.
        One trader said "too late" and another "too dear" on Monday.
        Nobody else spoke.
    command: grep -o '"[^"]*"' council.txt
    check:
      describe: Your command prints each quotation, with its quotes, on a line of its own.
      all:
        - {expected: three quotations, output: true, equals: "\"a triumph\"\n\"too late\"\n\"too dear\""}
        - expected: each quotation of another story too, whatever is in it
          again: true
          files: {council.txt: "\"No,\" she said, \"not in 2025!\" and then \"Never\"\n"}
          equals: "\"No,\"\n\"not in 2025!\"\n\"Never\""
    wrong:
      - line: grep -o '".*"' council.txt
        why: "`.*` takes as much as it can, so two quotations on a line come out as one."
      - line: grep -o '"[a-z][a-z ]*"' council.txt
        why: A quotation can hold capitals, digits and punctuation too.
    right: ["grep -oE '\"[^\"]+\"' council.txt"]

  - id: every-price
    topic: Every price
    skills: [extract-matches, match-literally, regex-repetition]
    note: >-
      The market report quotes prices in dollars, and each must be checked against the traders' list. Remember that `$` and
      the dot are both metacharacters, and that a quantifier can make a whole group optional.
    files:
      market.txt: |
        Crab was $12.50 and mussels $4 at stall 9.
        Eggs held at $3.20, up 0.15 on last week.
        A whole salmon fetched $140.
    challenge:
      goal: >-
        Print every price in `market.txt`, one a line and in order. A price is a `$` and one or more digits, together with
        a dot and two more digits if those come next.
      nudge: The cents are all there or not there at all. A full stop after a price is no part of it.
      tool: "`grep -oE`, with `\\$`, `[0-9]+`, and a group for the dot and two digits, followed by `?`."
    command: grep -oE '\$[0-9]+(\.[0-9]{2})?' market.txt
    check:
      describe: Your command prints the prices, and nothing around them.
      all:
        - {expected: four prices, output: true, equals: "$12.50\n$4\n$3.20\n$140"}
        - expected: the prices of another report too, which has a lone `$` and other things straight after a price
          again: true
          files: {market.txt: "Pay in $ only: $7-10 a box, or $1250.00 a ton.\n$9.99/kg ($5.5 was a misprint)\n"}
          equals: "$7\n$1250.00\n$9.99\n$5"
    wrong:
      - line: grep -oE '\$[0-9.]+' market.txt
        why: That takes any run of digits and dots, and so the full stop of a sentence too.
      - line: grep -oE '\$[0-9]+\.[0-9]{2}' market.txt
        why: That insists on the cents, and some prices have none.
      - line: grep -oE '\$[0-9]+(.[0-9]{2})?' market.txt
        why: The bare dot matches any character, so `$7-10` would come out as one price.
    right: ["grep -o '[$][0-9][0-9]*\\([.][0-9][0-9]\\)\\{0,1\\}' market.txt"]

  - id: from-the-website
    topic: From the website
    skills: [limit-a-match, substitute-text]
    note: >-
      A story has come from the website with its markup still in. `sed` uses the same patterns to change text:
      `sed 's/PATTERN/NEW/g' FILE` prints the file with every match replaced, and without the `g` only the first on each line.
      NEW can be empty.
    files:
      web.txt: |
        <h1>Pier reopens</h1>
        <p>It took <b>nine</b> months and <i>two</i> storms.</p>
        Entry is free.
    challenge:
      goal: Print `web.txt` with every tag taken out and all else kept. A tag runs from a `<` to the next `>` on its line.
      nudge: If whole sentences vanish, your match has run on to the last `>` of the line.
      tool: "`sed` with `s///g`, and a set that matches anything but `>`, repeated."
    command: sed 's/<[^>]*>//g' web.txt
    check:
      describe: Your command prints the story's text, without its tags.
      all:
        - {expected: three lines of plain text, output: true, equals: "Pier reopens\nIt took nine months and two storms.\nEntry is free."}
        - expected: another story without its tags too, where tags are longer and one `>` is part of the text
          again: true
          files: {web.txt: "<p class=\"lead\">See <a href=\"/tides?day=2\">the tides</a>.<br/></p>\n<EM>Cod</EM> > haddock\n"}
          equals: "See the tides.\nCod > haddock"
    wrong:
      - line: sed 's/<.*>//g' web.txt
        why: "`.*` is greedy, so it takes everything from the first `<` of a line to the last `>`."
      - line: sed 's/<[^>]*>//' web.txt
        why: Without the `g`, only the first tag on each line goes.
      - line: sed 's/<[/a-z0-9]*>//g' web.txt
        why: A tag can also hold spaces, quotes and capitals. Say what it cannot hold.
    right: ["awk '{gsub(/<[^>]*>/, \"\"); print}' web.txt"]

  - id: keep-the-pieces
    topic: Keep the pieces
    skills: [rearrange-with-groups]
    note: >-
      The show's winners were typed with the surname first. A group also *captures* what it matched. In the replacement,
      `\1` is the first group's text and `\2` the second's, counting opening brackets from the left, and `&` is the whole
      match. `sed` takes `-E` as `grep` does.
    files:
      winners.txt: |
        Okafor, Ada
        van der Berg, Piet
        Lloyd-Hart, Mary Ann
    command: sed -E 's/^([^,]+), (.+)$/\2 \1/' winners.txt
    check:
      describe: Your command prints each name with the surname last, and no comma.
      all:
        - {expected: three names turned round, output: true, equals: "Ada Okafor\nPiet van der Berg\nMary Ann Lloyd-Hart"}
        - expected: other names turned round too
          again: true
          files: {winners.txt: "O'Neill, J. P.\nLi, Wen\n"}
          equals: "J. P. O'Neill\nWen Li"
    wrong:
      - line: sed -E 's/([A-Za-z]+), ([A-Za-z]+)/\2 \1/' winners.txt
        why: A name can hold spaces and hyphens, so only the words next to the comma changed places.
      - line: sed 's/^([^,]+), (.+)$/\2 \1/' winners.txt
        why: Without `-E`, bare brackets are plain characters, so there is no group for `\2` to mean.
    right: ["sed 's/\\(.*\\), \\(.*\\)/\\2 \\1/' winners.txt"]

  - id: the-sports-page
    topic: The sports page
    skills: [rearrange-with-groups, limit-a-match]
    note: The league sends its results with the score in the middle, and the paper prints each number after its team.
    files:
      results.txt: |
        Harbour Rovers 2-1 Mill End
        Stoke-by-Sea 0-0 Old Boys
        Saltmarsh 11-3 Ferry Inn
        Dunes v Lock Keepers postponed
    challenge:
      goal: >-
        Print `results.txt` with each result turned from the form `Home Team 2-1 Away Team` into `Home Team 2, Away Team 1`.
        A line with no score stays as it is.
      nudge: The score is the only place with digits on both sides of a dash. Capture each piece that has to move.
      tool: "`sed -E` with `s///`, a group for each number and one for the rest of the line."
    command: sed -E 's/ ([0-9]+)-([0-9]+) (.+)$/ \1, \3 \2/' results.txt
    check:
      describe: Your command prints every line, with each score after its own team.
      all:
        - expected: three results in the paper's form, and the postponed match as it was
          output: true
          equals: "Harbour Rovers 2, Mill End 1\nStoke-by-Sea 0, Old Boys 0\nSaltmarsh 11, Ferry Inn 3\nDunes v Lock Keepers postponed"
        - expected: another week's results too, with two-digit scores on both sides and teams with digits or dashes in their names
          again: true
          files: {results.txt: "Mill End 4-12 Stoke-by-Sea\nDock 9 Athletic 10-10 Class of 84\nRe-match to be arranged\n"}
          equals: "Mill End 4, Stoke-by-Sea 12\nDock 9 Athletic 10, Class of 84 10\nRe-match to be arranged"
    wrong:
      - line: sed -E 's/([0-9])-([0-9]) (.+)/\1, \3 \2/' results.txt
        why: Each set matches one digit, so an away score of 10 or more is not recognised.
      - line: sed -E 's/(.+) ([0-9]+)-([0-9]+) (.+)/\1 \3, \4 \2/' results.txt
        why: Groups are numbered from the left, and the two scores have changed teams.
      - line: sed -E 's/([0-9]+)-([0-9]+) ([A-Za-z ]+)/\1, \3 \2/' results.txt
        why: A team's name can hold more than letters and spaces.
    right:
      - sed -E 's/^(.+) ([0-9]+)-([0-9]+) (.+)$/\1 \2, \4 \3/' results.txt
      - sed 's/\([0-9]\)-\([0-9][0-9]*\) \(.*\)/\1, \3 \2/' results.txt

  - id: the-same-again
    topic: The same again
    skills: [back-references]
    note: >-
      Next week's crossword has a theme: words made of one half said twice. Inside a pattern, `\1` is a *back-reference*. It
      matches the very text that the first group took, and not just something of the same shape. It is standard in basic
      expressions, GNU grep and sed also take it with `-E`, and awk has none.
    files:
      words.txt: *words
    command: grep '^\(..*\)\1$' words.txt
    check:
      describe: Your command prints the words whose second half is the same as their first.
      all:
        - {expected: three words, output: true, any_order: true, equals: "bonbon\ndodo\nmurmur"}
        - expected: such words from another list too, of any length
          again: true
          files: {words.txt: "banana\ncouscous\nmama\nmurmurs\nnoon\ntartar\n"}
          any_order: true
          equals: "couscous\nmama\ntartar"
    wrong:
      - line: grep '\(..*\)\1' words.txt
        why: With no anchors, any double letter is a piece said twice.
      - line: grep -E '^(.+){2}$' words.txt
        why: A count repeats the pattern, and each turn of it may match different text.
    right: ["grep -x '\\(.\\{1,\\}\\)\\1' words.txt"]

  - id: seeing-double
    topic: Seeing double
    skills: [back-references]
    note: The eye slides over a word that is typed twice, and readers write in about it. Here is the lead story, in small letters.
    files:
      lead.txt: |
        the ferry ran aground on the the bar
        this is the second time
        passengers waited in the theatre
        nobody was was hurt
        the tide lifted her off at noon noon.
        a boat and a barge stood by
    challenge:
      goal: >-
        Print the lines of `lead.txt` in which the same whole word comes twice in a row, with one space between. A word
        is a run of small letters.
      nudge: Capture a word and ask for it again. Then make sure that neither one is only part of a longer word.
      tool: "`grep` with `-w`, a group of one or more letters, a space and `\\1`."
    command: grep -w '\([a-z][a-z]*\) \1' lead.txt
    check:
      describe: Your command prints the lines with a doubled word, and no others.
      all:
        - {expected: three lines, output: true, any_order: true, equals: "the ferry ran aground on the the bar\nnobody was was hurt\nthe tide lifted her off at noon noon."}
        - expected: the doubled words of another story too, long or short, at either end of a line and next to punctuation
          again: true
          files: {lead.txt: "a a gull took the chips\nthey sat at the bandstand\nit fell into the harbour harbour\nan anchor was lost\nthis is is the end\nno, no more\nthey sailed home home, at last\nthe mate (who who knew) kept quiet\n"}
          any_order: true
          equals: "a a gull took the chips\nit fell into the harbour harbour\nthis is is the end\nthey sailed home home, at last\nthe mate (who who knew) kept quiet"
    wrong:
      - line: grep '\([a-z][a-z]*\) \1' lead.txt
        why: The group can be just the end of one word and the start of the next, as in `this is`.
      - line: grep ' \([a-z][a-z]*\) \1[ .]' lead.txt
        why: A doubled word at the start or the end of a line has no space there.
      - line: grep -E 'the the |was was|noon noon' lead.txt
        why: That lists this story's slips, and the next will have others.
      - line: grep -E '(^| )([a-z]+) \2( |\.|$)' lead.txt
        why: A comma or a bracket can be the edge of a word too.
    right:
      - grep -wE '([a-z]+) \1' lead.txt
      - grep -E '(^|[^a-z])([a-z]+) \2([^a-z]|$)' lead.txt

  - id: only-this-field
    topic: Only this field
    skills: [match-a-field]
    note: >-
      Last come the small ads, whose fields are number, section, text and phone. `awk -F'|'` splits each line into `$1`, `$2`
      and so on. `$2 ~ /PATTERN/` tests one field, and then `^` and `$` mean the ends of that field. awk's patterns are
      extended, though some older awks lack counts in braces.
    files:
      ads.txt: *ads
    command: awk -F'|' '$2 ~ /^(boats|bikes)$/ {print $1}' ads.txt
    check:
      describe: Your command prints the number of each ad whose section is `boats` or `bikes`.
      all:
        - {expected: three numbers, output: true, any_order: true, equals: "101\n103\n105"}
        - expected: the right numbers from other ads too
          again: true
          files: &other-ads
            ads.txt: |
              201|motorbikes|Spares for boats|555-0113
              202|bikes|Racer, was 555-0100|555.0164
              203|books|Atlas of 1900|x555-0120
              204|boats|Punt|555-012
              205|pets|2 ferrets|555-0187
              206|tools|Lathe|5555-0133
              207|bikes|Trike|867-0109
              208|tools|Vice|55A-0150
          any_order: true
          equals: "202\n204\n207"
    wrong:
      - line: awk -F'|' '/boats|bikes/ {print $1}' ads.txt
        why: A pattern by itself is tried on the whole line, so a word in the ad's text matches too.
      - line: awk -F'|' '$2 ~ /boats|bikes/ {print $1}' ads.txt
        why: With no anchors, `houseboats` matches too.
    right: ["grep -E '^[0-9]+\\|(boats|bikes)\\|' ads.txt | cut -d'|' -f1"]

  - id: nobody-to-ring
    topic: Nobody to ring
    skills: [match-a-field]
    note: An ad with a bad phone number means a refund. In awk, `!~` is the opposite of `~`, and holds when the field does not match.
    files:
      ads.txt: *ads
    challenge:
      goal: >-
        A good phone field is three digits, a dash and four digits, and nothing else. Print the number of each ad in `ads.txt`
        whose phone, the fourth field, is not good.
      nudge: One ad has a good number in its text and a bad one in its phone field. Test only the field, and all of it.
      tool: "`awk -F'|'`, with `$4 !~` and an anchored pattern, and `print $1`. Write `[0-9]` out for each digit if braces do not work."
    command: awk -F'|' '$4 !~ /^[0-9][0-9][0-9]-[0-9][0-9][0-9][0-9]$/ {print $1}' ads.txt
    check:
      describe: Your command prints the numbers of the ads with a bad phone field, one a line.
      all:
        - {expected: four numbers, output: true, any_order: true, equals: "102\n103\n105\n106"}
        - expected: the right numbers from other ads too, where some phones have too much in front
          again: true
          files: *other-ads
          any_order: true
          equals: "202\n203\n204\n206\n208"
    wrong:
      - line: grep -vE '[0-9]{3}-[0-9]{4}' ads.txt | cut -d'|' -f1
        why: That is content with a good number anywhere on the line, even in the text or inside a longer one.
      - line: grep -vE '[0-9]{3}-[0-9]{4}$' ads.txt | cut -d'|' -f1
        why: Nothing marks the start of the field, so a phone with something extra in front passes for good.
      - line: awk -F'|' '$4 !~ /^555-....$/ {print $1}' ads.txt
        why: Every good phone here starts with 555, but any three digits will do.
    right: ["grep -vE '\\|[0-9]{3}-[0-9]{4}$' ads.txt | cut -d'|' -f1"]

  - id: for-the-dialler
    topic: For the dialler
    skills: [match-a-field]
    note: >-
      The desk's phone dials from a list, and understands only digits. In awk, `gsub(/PATTERN/, "NEW", $3)` replaces every match
      in one field, as `s///g` does in a line. A `;` separates two actions inside the braces, and `print $1, $3` puts a space
      between two fields.
    files:
      callers.txt: |
        Pier 2 Cafe|owes 40|(555) 0178
        Mill End FC|owes 15|555-0141
        A. Okafor|owes 8|555 01 91
    challenge:
      goal: >-
        Each line of `callers.txt` is a name, a debt and a phone, with `|` between. For each, print the name as it is, a space,
        and the phone with everything but its digits taken out.
      nudge: It is easier to say what to keep than to list what must go. Change only the third field.
      tool: "`awk -F'|'`, with `gsub` of a set that starts with `^`, on `$3`, and then `print`."
    command: awk -F'|' '{gsub(/[^0-9]/, "", $3); print $1, $3}' callers.txt
    check:
      describe: Your command prints each name, and then its phone in digits alone.
      all:
        - {expected: "three names, each with seven digits", output: true, equals: "Pier 2 Cafe 5550178\nMill End FC 5550141\nA. Okafor 5550191"}
        - expected: other callers too, whose phones have other marks and letters in them
          again: true
          files: {callers.txt: "Stoke-by-Sea (North)|owes 120|+1 555.0164\nDock 9|owes 3|tel 555/0113\n"}
          equals: "Stoke-by-Sea (North) 15550164\nDock 9 5550113"
    wrong:
      - line: awk -F'|' '{sub(/[^0-9]/, "", $3); print $1, $3}' callers.txt
        why: "`sub` replaces only the first match, and `gsub` replaces them all."
      - line: awk -F'|' '{gsub(/[() -]/, "", $3); print $1, $3}' callers.txt
        why: That lists the marks in this file, and other phones have others.
    right:
      - while IFS='|' read -r name debt phone; do echo "$name $(echo "$phone" | tr -cd 0-9)"; done < callers.txt

  - id: hold-the-back-page
    topic: Hold the back page
    skills: [rearrange-with-groups, regex-alternatives, regex-repetition]
    note: >-
      The press starts in ten minutes, and the What's On column is still a heap of readers' messages. Pick out the good lines
      first and look at them. Then reshape them, and only then save the result with `>`.
    files:
      inbox.txt: |
        SAT 19:30 Quiz night [Ferry Inn]
        Please print this one in bold
        SUN 09:00 Beach clean [North Dunes]
        SAT 24:15 Moth walk [The Marsh]
        MON 18:00 Choir [St Anne's]
        SUN 14:45 Under-12s football [Pitch 2]
        SAT 11:00 Jumble sale
    challenge:
      goal: >-
        Write `whats-on.txt` from the good lines of `inbox.txt`, in order. A good line is `SAT` or `SUN`, a time from `00:00` to
        `23:59`, a title, and a place in square brackets, with a space between each and nothing before or after. Write
        `SAT 19:30 Quiz night [Ferry Inn]` as `Ferry Inn: Quiz night (SAT 19.30)`.
      nudge: One pattern can both choose the lines and capture their pieces. Square brackets are metacharacters, and every group has a number.
      tool: "`grep -E` piped into `sed -E`, or `sed -nE 's/.../.../p'`, which prints only the lines that it changed. Use `\\[` and `\\]`."
    command: |-
      sed -nE 's/^(SAT|SUN) ([01][0-9]|2[0-3]):([0-5][0-9]) (.+) \[(.+)\]$/\5: \4 (\1 \2.\3)/p' inbox.txt > whats-on.txt
    check:
      describe: "`whats-on.txt` has each good weekend event in the paper's form, and your lines work for another inbox too."
      all:
        - expected: three events, each as its place, title, day and time
          file: whats-on.txt
          equals: "Ferry Inn: Quiz night (SAT 19.30)\nNorth Dunes: Beach clean (SUN 09.00)\nPitch 2: Under-12s football (SUN 14.45)"
        - expected: the same column from another inbox
          again: true
          files:
            inbox.txt: |
              SUN 23:59 Stars: a talk [St Anne's Hall]
              Re: SAT 10:00 Market [The Quay]
              SAT 10:60 Yoga [The Green]
              SAT 00:05 Film, 12:30 finish [Screen 1]
              SAT 20:00 Dance [Town Hall] cancelled
              SAN 12:00 Picnic [The Green]
              SUN 8:30 Swim [The Lido]
              SUN 29:00 Bingo [Pier]
          then:
            - expected: the right column from another inbox too, with bad times, words before or after an event, and colons in titles
              file: whats-on.txt
              equals: "St Anne's Hall: Stars: a talk (SUN 23.59)\nScreen 1: Film, 12:30 finish (SAT 00.05)"
    wrong:
      - line: |-
          sed -E 's/^(SAT|SUN) ([01][0-9]|2[0-3]):([0-5][0-9]) (.+) \[(.+)\]$/\5: \4 (\1 \2.\3)/' inbox.txt > whats-on.txt
        why: "`sed` prints the lines that it did not change as well, so the bad ones are still there."
      - line: |-
          sed -nE 's/^(SAT|SUN) ([0-9]{2}):([0-9]{2}) (.+) \[(.+)\]$/\5: \4 (\1 \2.\3)/p' inbox.txt > whats-on.txt
        why: Any two digits pass for an hour there, even 24.
      - line: |-
          sed -nE 's/(SAT|SUN) ([01][0-9]|2[0-3]):([0-5][0-9]) (.+) \[(.+)\]/\5: \4 (\1 \2.\3)/p' inbox.txt > whats-on.txt
        why: With no anchors, a line with something before or after the event passes for good.
    right:
      - |-
        grep -xE 'S(AT|UN) ([01][0-9]|2[0-3]):[0-5][0-9] .+ \[.+\]' inbox.txt | sed -E 's/:/./; s/^(.{9}) (.*) \[(.*)\]/\3: \2 (\1)/' > whats-on.txt
