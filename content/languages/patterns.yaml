label: pattern
languages:
  alias:
    - {is: '[^=]+=(?P<line>.*)', inside: {line: shell}}

  # As find, tar and the like match it themselves.
  glob:
    - {is: '\*+', says: "Matches any run of characters, even none."}
    - {is: '\?', says: Matches any one character.}
    - {is: '\[!(?P<set>.[^\]]*)\]', says: "Matches one character that is not in the set {{ set | code }}.", inside: {set: character set}}
    - {use: bracket}
    - {is: '\\(?P<sign>[^\x01])', says: "Matches the character {{ sign | code }} itself."}
    - {is: '[^*?\[\\]+|.'}

  tr set:
    - {is: '\[(?P<sign>\\.|[^:\\])\*(?P<count>[0-9]*)\]', says: "{{ sign | code }}, {{ count ~ ' times' if count else 'as often as it takes to match the first set' }}."}
    - {is: '\\[0-7]{1,3}-\\[0-7]{1,3}', says: The characters whose octal codes are in this range.}
    - {is: '(?P<own>\[)(?:[^:=]|$)', says: "The character `[` itself. In tr a range needs no brackets."}
    - {use: escape}
    - {use: character set}

reads:
  glob: ['*.[ch]', 'a?[!x]\*']
  tr set: ['a-z\n[:upper:][x*]']
