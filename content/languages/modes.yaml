label: mode
languages:
  mode:
    - {use: octal mode}
    - {is: ','}
    - {is: '(?P<who>[ugoa]*)=(?P<other>[ugo])', words: {who: who, other: who}, says: "Gives {{ who or 'everyone' }} the permissions that {{ other }} has now."}
    - {is: '(?P<own>(?P<who>[ugoa]*)=)(?:,|$)', words: {who: who}, says: "Takes every permission away from {{ who or 'everyone' }}."}
    - is: '(?P<own>(?P<who>[ugoa]*)(?P<sign>[-+=])(?P<rights>[rwxXst]+))(?:,|$)'
      words: {who: who}
      says: "{{ {'+': 'Adds these permissions for', '-': 'Takes these permissions away from', '=': 'Sets exactly these permissions for'}[sign] }} {{ who or 'everyone, as far as the umask allows' }}."
      inside: {rights: rights}
    - {is: '(?P<who>[ugoa]+)', words: {who: who}, says: "The changes that follow are for {{ who }}.", next: mode changes}
  mode changes:
    - {is: ',', next: mode}
    - {is: '(?P<sign>[-+=])(?P<rights>[rwxXst]+)', says: "{{ {'+': 'Adds', '-': 'Takes away', '=': 'Sets exactly'}[sign] }} these permissions.", inside: {rights: rights}}
  rights:
    - {is: '(?P<right>.)', words: {right: rights}, says: "{{ right }}"}
  octal mode:
    - is: '0*(?P<special>[1-7])?(?P<owner>[0-7])(?P<group>[0-7])(?P<others>[0-7])$'
      words: {special: special, owner: digits, group: digits, others: digits}
      says: "The owner: {{ owner }}. The group: {{ group }}. Others: {{ others }}.{{ ' Also ' ~ special ~ '.' if special else '' }}"
    - is: '(?P<group>[0-7])?(?P<others>[0-7])$'
      words: {group: digits, others: digits}
      says: "The owner: nothing. The group: {{ group or 'nothing' }}. Others: {{ others }}."
  find mode:
    - {is: '-(?P<mode>.+)', says: "Has all of these permissions, and perhaps more.", inside: {mode: tested mode}}
    - {is: '/(?P<mode>.+)', says: Has at least one of these permissions., inside: {mode: tested mode}}
    - {is: '\+(?P<mode>[0-7]+)', says: "Has at least one of these permissions, on macOS. GNU find now refuses this, and wants `/`.", inside: {mode: tested mode}}
    - {is: '(?P<mode>[^+].*)', says: "Has exactly these permissions, and no others.", inside: {mode: tested mode}}
  tested mode:
    - {use: octal mode}
    - {is: ','}
    - {is: '(?P<who>[ugoa]*)[+=](?P<rights>[rwxXst]+)', words: {who: who}, says: "For {{ who or 'everyone' }}.", inside: {rights: rights}}

tables:
  who:
    u: the owner
    g: the group
    o: others
    a: everyone
    ug: the owner and the group
    gu: the owner and the group
    go: the group and others
    og: the group and others
    uo: the owner and others
    ou: the owner and others
    ugo: everyone
    uog: everyone
    guo: everyone
    ogu: everyone
  rights:
    r: Read a file, or list a folder.
    w: Change a file, or add and remove a folder's entries.
    x: Run a file, or enter a folder.
    X: Enter a folder, or run a file that someone may run already.
    s: Setuid or setgid. A program runs as its owner or group, and a setgid folder gives new files its group.
    t: The sticky bit. In such a folder, users may remove only their own entries.
  digits: {"0": nothing, "1": execute, "2": write, "3": write and execute, "4": read, "5": read and execute, "6": read and write, "7": "read, write and execute"}
  special: {"1": the sticky bit, "2": setgid, "3": setgid and the sticky bit, "4": setuid, "5": setuid and the sticky bit, "6": setuid and setgid, "7": "setuid, setgid and the sticky bit"}

reads:
  mode: ["0644", "4755", "0", "u+x,go-w,a=,g=u", "u+r-w"]
  find mode: ["-002", "/u=w,g+w", "644"]
