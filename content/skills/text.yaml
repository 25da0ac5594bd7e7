area: Text
order: 3
skills:
  - id: count-lines
    can: Count the lines or words of a file
    after: [read-a-file]
    lessons: [wc]
  - id: search-text
    can: Find the lines that hold some text
    after: [read-a-file]
    lessons: [grep]
  - id: refine-a-search
    can: Ignore case, match whole words, or leave lines out
    after: [search-text]
    lessons: [grep]
  - id: count-matches
    can: Count the lines that match
    after: [search-text, count-lines]
    lessons: [grep]
  - id: search-many-files
    can: Find which files hold some text
    after: [search-text, relative-paths]
    lessons: [grep]
  - id: regex-basics
    can: Match by position and kind of character
    after: [refine-a-search, quoting]
    lessons: [grep]
  - id: extract-matches
    can: Print only the part of a line that matches
    after: [regex-basics]
    lessons: [grep]
  - id: pick-columns
    can: Pick columns from delimited text
    after: [pipes]
    lessons: [cut]
  - id: sort-lines
    can: Sort lines and drop repeats
    after: [pipes]
    lessons: [sort, uniq]
  - id: sort-by-column
    can: Sort by a number or by a column
    after: [sort-lines, pick-columns]
    lessons: [sort]
  - id: count-distinct
    can: Count the distinct values in a column
    after: [sort-lines, pick-columns, count-lines]
    lessons: [sort, uniq]
  - id: rank-by-frequency
    can: Find the commonest values
    after: [count-distinct, sort-by-column]
    lessons: [uniq, sort]
  - id: translate-characters
    can: Change, squeeze or delete characters
    after: [pipes]
    lessons: [tr]
  - id: substitute-text
    can: Replace text in a stream or a file
    after: [search-text, redirect-output]
    lessons: [sed]
  - id: line-ranges
    can: Print or delete a range of lines
    after: [ends-of-a-file, substitute-text]
    lessons: [sed]
  - id: rearrange-with-groups
    can: Rearrange a line with captured groups
    after: [substitute-text, extract-matches]
    lessons: [sed]
  - id: filter-by-field
    can: Select lines by the value of a field
    after: [pick-columns, quoting]
    lessons: [awk]
  - id: sum-a-column
    can: Add up or average a column
    after: [filter-by-field]
    lessons: [awk]
  - id: total-by-group
    can: Total a column for each key
    after: [sum-a-column]
    lessons: [awk]
  - id: compare-lists
    can: Find what two lists share, or what one lacks
    after: [sort-lines]
    lessons: [comm]
  - id: join-files
    can: Join two files on a key, or side by side
    after: [compare-lists, pick-columns]
    lessons: [join, paste]
  - id: read-json
    can: Take values out of JSON
    after: [pipes, quoting]
    lessons: [jq]
  - id: filter-json
    can: Select and reshape the items of a JSON list
    after: [read-json]
    lessons: [jq]
  - id: match-literally
    can: Search for text that has special characters in it
    after: [regex-basics]
    lessons: [grep]
  - id: regex-repetition
    can: Say how many times a part of a pattern may come
    after: [regex-basics]
    lessons: [grep]
  - id: regex-alternatives
    can: Match one of several choices, within a group
    after: [regex-repetition]
    lessons: [grep]
  - id: basic-and-extended
    can: Write a pattern as a basic or an extended expression
    after: [regex-alternatives, match-literally]
    lessons: [grep, sed]
  - id: limit-a-match
    can: Stop a greedy match from taking too much
    after: [extract-matches, substitute-text]
    lessons: [grep, sed]
  - id: back-references
    can: Match the same text twice in a line
    after: [basic-and-extended]
    lessons: [grep]
  - id: match-a-field
    can: Test or change one field with a pattern
    after: [regex-basics, filter-by-field]
    lessons: [awk]
