label: value
languages:
  find days:
    - {is: '\+(?P<n>[0-9]{1,9})$', says: "At least {{ (n | int + 1) | plural('day') }} ago. find drops any part of a day, and then wants more than {{ n }}."}
    - {is: '-0$', says: "Less than 0 days ago, which is later than the time that find counts from."}
    - {is: '-(?P<n>[0-9]{1,9})$', says: "Less than {{ n | int | plural('day') }} ago."}
    - {is: '(?P<n>[0-9]{1,9})$', says: "Between {{ n }} and {{ n | int + 1 }} days ago."}
    - {is: '(?P<sign>[-+])(?P<n>[0-9]+)(?P<unit>[smhdw])$', words: {sign: signs, unit: spans}, says: "{{ sign }} {{ n }} {{ unit }} ago (macOS)."}
    - {use: find unsettled}
  find minutes:
    - {is: '(?P<sign>[-+])(?P<n>[0-9.]+)$', words: {sign: signs}, says: "{{ sign }} {{ n }} minute{{ '' if n == '1' else 's' }} ago."}
    - {is: '(?P<n>[0-9.]+)$', says: "Within the one minute that began {{ n }} minute{{ '' if n == '1' else 's' }} ago."}
    - {use: find unsettled}
  find size:
    - is: '(?P<sign>[-+])?(?P<n>[0-9]+)(?P<unit>[cwbkMG])?$'
      words: {sign: signs, unit: sizes}
      says: "{{ sign or 'Exactly' }} {{ n }} {{ unit or 'blocks of 512 bytes' }}{{ '' if unit == 'bytes' or sign == 'More than' else ', once the size is rounded up to whole units' }}."
    - {use: find unsettled}
  find number:
    - {is: '(?P<sign>[-+])?(?P<n>[0-9]+)$', words: {sign: signs}, says: "{{ sign or 'Exactly' }} {{ n }}."}
    - {use: find unsettled}
  find unsettled:
    - {is: '(?P<sign>[-+])(?:\x01+[A-Za-z]?|[0-9]*\.[0-9]+)$', words: {sign: signs}, says: "{{ sign }} this amount."}
    - {is: '.*\x01.*|[0-9]*\.[0-9]+$'}
  find kind:
    - {is: '(?P<own>(?P<kind>[a-zD]))(?:,|$)', words: {kind: kinds}, says: "{{ kind }}"}
    - {is: ','}

  list:
    - {is: '[, ]'}
    - {is: '.*\x01.*'}
    - {is: '(?P<from>[0-9]+)-(?P<to>[0-9]+)', says: "Numbers {{ from }} to {{ to }}, counting from 1."}
    - {is: '(?P<from>[0-9]+)-', says: "From number {{ from }} to the end, counting from 1."}
    - {is: '-(?P<to>[0-9]+)', says: "From the start to number {{ to }}."}
    - {is: '[0-9]+', says: "Number {{ text }}, counting from 1."}
  sort key:
    - is: '(?P<from>[0-9]+)(?:\.(?P<first>[0-9]+))?(?P<how>[A-Za-z]*)(?:,(?P<to>[0-9]+)(?:\.(?P<last>[0-9]+))?(?P<more>[A-Za-z]*))?$'
      says: >-
        {% if from == to and not first and not last %}Sorts by field {{ from }} alone.{% else %}Sorts by the text from {{ "character " ~ first ~ " of " if first else "" }}field {{ from }} to {{ "character " ~ last ~ " of " if last else "the end of " }}{{ "field " ~ to if to else "the line" }}.{% endif %}
      inside: {how: sort order, more: sort order}
    - {is: '.*\x01.*'}
  sort order:
    - {is: '(?P<letter>.)', words: {letter: orders}, says: "{{ letter }}"}

tables:
  signs: {"+": More than, "-": Less than}
  spans: {s: seconds, m: minutes, h: hours, d: days, w: weeks}
  sizes: {c: bytes, w: two-byte words, b: blocks of 512 bytes, k: KiB, M: MiB, G: GiB}
  kinds: {f: A regular file., d: A folder (directory)., l: A symbolic link., p: A named pipe., s: A socket., b: A block device., c: A character device.}
  orders:
    b: Ignores leading blanks.
    d: Looks only at letters, digits and blanks.
    f: Ignores letter case.
    g: Compares numbers, which may have an exponent.
    h: Compares sizes such as `2K` and `1G`.
    i: Ignores characters that do not print.
    M: Compares the names of months.
    "n": Compares numbers.
    r: Reverses the order.
    R: Shuffles, and keeps equal keys together.
    V: Compares version numbers.

reads:
  find days: ["+7", "-1", "0", "-2h", "+0.5"]
  find minutes: ["-60", "5"]
  find size: ["+10M", "0", "-50c"]
  find number: ["+1"]
  find kind: ["f,l"]
  list: ["1,3-5,7-", "-2"]
  sort key: ["2,2nr", "1.3", "3"]
