- id: keep-a-spare
  skills: [copy-files]
  let:
    file: word() ~ ".txt"
    folder: word()
    spare: word() ~ ".txt"
  files:
    "{{ word() }}.txt\n{{ file }}\n{{ folder }}/{{ file }}": "{{ make.prose(4) }}"
  goal: >-
    Put a copy of the `{{ file }}` that is here into the folder `{{ folder }}`, under the name `{{ spare }}`.
    Change nothing else.
  nudge: The place that you copy to can be a path that ends in the new name.
  tool: "`cp FILE FOLDER/NAME` copies a file and names the copy."
  solution: cp {{ file }} {{ folder }}/{{ spare }}
  check: [{tree: .}]
  wrong:
    - line: cp {{ file }} {{ folder }}
      why: Given only a folder, the copy keeps its name, and it has replaced the file of that name there.
    - line: mv {{ file }} {{ folder }}/{{ spare }}
      why: That moves the file, so the original is gone.
  right: ["cat {{ file }} > {{ folder }}/{{ spare }}"]

- id: twin-project
  skills: [copy-files]
  let:
    folder: word()
    twin: word()
  files:
    "{% for it in words(12) %}{{ folder }}/{{ it }}.txt\n{% endfor %}{{ folder }}/.{{ word() }}": "{{ word() }}\n"
    "{{ folder }}/{{ word() }}/{{ word() }} {{ word() }}.md": "{{ make.phrase() }}\n"
  goal: >-
    Make a new folder here, `{{ twin }}`, that is a complete copy of the folder `{{ folder }}`, with everything
    in it. Change nothing else.
  nudge: A folder is copied only if you ask for all that is inside it too. The copy can make the new folder for you.
  tool: "`cp -R FOLDER NEW` copies a whole folder, when NEW does not exist yet."
  solution: cp -R {{ folder }} {{ twin }}
  check: [{tree: .}]
  wrong:
    - line: cp {{ folder }} {{ twin }}
      why: By itself `cp` copies only files, and it skips a folder.
    - line: mkdir {{ twin }}; cp -R {{ folder }}/* {{ twin }}
      why: A `*` does not match names that start with a dot, so a hidden file was left out.
  right: ["cp -a {{ folder }} {{ twin }}"]

- id: a-better-name
  skills: [move-files]
  let:
    folder: word()
    old: word() ~ ".txt"
    new: word() ~ ".txt"
  files:
    "{{ folder }}/{{ word() }}.txt\n{{ folder }}/{{ old }}\n{{ old }}": "{{ make.prose(3) }}"
  goal: Rename the `{{ old }}` in the folder `{{ folder }}` to `{{ new }}`. Keep it there, and change nothing else.
  nudge: To rename a file is to move it to a new name. Both names are read from where you are.
  tool: "`mv OLD NEW` renames a file. Each of the two can be a path such as `FOLDER/NAME`."
  solution: mv {{ folder }}/{{ old }} {{ folder }}/{{ new }}
  check: [{tree: .}]
  wrong:
    - line: mv {{ folder }}/{{ old }} {{ new }}
      why: The new name has no folder in it, so the file has moved to the folder that you are in.
    - line: cp {{ folder }}/{{ old }} {{ folder }}/{{ new }}
      why: A copy leaves the file under its old name as well.
  right: ["cd {{ folder }} && mv {{ old }} {{ new }}"]

- id: put-them-away
  skills: [move-files]
  let:
    one: word() ~ ".txt"
    two: word() ~ ".csv"
    folder: word()
    store: word()
  files:
    "{{ one }}\n{{ two }}\n{{ one }}.bak\n{{ word() }}.txt\n{{ store }}/{{ word() }}.txt": "{{ make.phrase() }}\n"
    "{% for it in words(4) %}{{ folder }}/{{ it }}.md\n{% endfor %}": "{{ make.phrase() }}\n"
  goal: >-
    Move the files `{{ one }}` and `{{ two }}`, and the whole folder `{{ folder }}`, into the folder `{{ store }}`.
    Change nothing else.
  nudge: A folder moves just as a file does, and several things can move at once.
  tool: "`mv A B C FOLDER` moves all the rest into the folder that you name last."
  solution: mv {{ one }} {{ two }} {{ folder }} {{ store }}/
  check: [{tree: .}]
  wrong:
    - line: mv {{ store }} {{ one }} {{ two }} {{ folder }}
      why: The last name is the place that things move to, so everything has gone into `{{ folder }}`.
    - line: mv {{ one }} {{ two }} {{ folder }}/* {{ store }}
      why: That moves what is inside `{{ folder }}`, and leaves the folder itself behind.
  right: ["mv -t {{ store }} {{ one }} {{ two }} {{ folder }}"]

- id: just-these-two
  skills: [delete-files]
  let:
    one: word()
    two: word()
  files:
    "{{ one }}.txt\n{{ one }}.txt.bak\n{{ one }}-final.txt\n{{ two }}.log\n{{ two }}.txt": "{{ make.phrase() }}\n"
    "{% for it in words(10) %}{{ it }}.{{ pick(['txt', 'log']) }}\n{% endfor %}": "{{ make.phrase() }}\n"
  goal: Delete the files `{{ one }}.txt` and `{{ two }}.log`, and nothing else.
  nudge: Other files have names that are nearly the same, so give each name in full.
  tool: "`rm FILE FILE` deletes the files that you name."
  solution: rm {{ one }}.txt {{ two }}.log
  check: [{tree: .}]
  wrong:
    - line: rm {{ one }}* {{ two }}*
      why: A `*` matches every name that starts in the same way, so other files have gone too.
  right: ["rm -v {{ one }}.txt {{ two }}.log"]

- id: clear-out-the-draft
  skills: [delete-files]
  let:
    folder: word()
  files:
    "{% for it in words(12) %}{{ folder }}/{{ it }}.txt\n{% endfor %}{{ folder }}/.{{ word() }}": "{{ word() }}\n"
    "{{ folder }}/{{ word() }}/{{ word() }}.md\n{{ folder }}-final/{{ word() }}.txt": "{{ make.phrase() }}\n"
    "{{ folder }}.txt\n{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: Delete the folder `{{ folder }}` and everything in it, and nothing else.
  nudge: A folder that holds something is deleted only if you ask for its contents to go too.
  tool: "`rm -r FOLDER` deletes a folder and all that is in it."
  solution: rm -r {{ folder }}
  check: [{tree: .}]
  wrong:
    - line: rmdir {{ folder }}
      why: "`rmdir` removes a folder only when it is already empty."
    - line: rm -r {{ folder }}*
      why: The `*` also matches the other names that start with `{{ folder }}`.
  right: ["find {{ folder }} -delete"]

- id: close-the-gap
  skills: [awkward-names]
  let:
    one: word()
    two: word()
  files:
    "{{ one }} {{ two }}.txt\n{{ one }}\n{{ two }}.txt\n{{ one }} {{ two }} copy.txt": "{{ make.phrase() }}\n"
  goal: Rename the file `{{ one }} {{ two }}.txt` to `{{ one }}-{{ two }}.txt`. Change nothing else.
  nudge: The shell splits a line into words at each space, unless you tell it not to.
  tool: Quotes keep a name together, as in `mv "OLD NAME" NEW`.
  solution: mv "{{ one }} {{ two }}.txt" {{ one }}-{{ two }}.txt
  check: [{tree: .}]
  wrong:
    - line: mv {{ one }} {{ two }}.txt {{ one }}-{{ two }}.txt
      why: The space has split the old name in two, so `mv` was given three names.
  right: ['mv {{ one }}\ {{ two }}.txt {{ one }}-{{ two }}.txt']

- id: looks-like-an-option
  skills: [awkward-names]
  let:
    # None has an `i`, which would make the wrong answers look like `mv -i`.
    file: pick(["agenda", "letter", "plan", "report"]) ~ ".md"
    folder: word()
  files:
    "-{{ file }}\n{{ file }}\n{{ folder }}/{{ word() }}.txt": "{{ make.phrase() }}\n"
  goal: Move the file `-{{ file }}`, whose name starts with a dash, into the folder `{{ folder }}`. Change nothing else.
  nudge: A command reads a word that starts with a dash as options. Name the same file in a way that starts otherwise.
  tool: "`./NAME` is the same file as `NAME`. You can also put `--` before the names, which ends the options."
  solution: mv ./-{{ file }} {{ folder }}/
  check: [{tree: .}]
  wrong:
    - line: mv -{{ file }} {{ folder }}/
      why: The name starts with a dash, so `mv` has read it as options.
    - line: mv "-{{ file }}" {{ folder }}/
      why: The shell takes the quotes away, so `mv` still sees a word that starts with a dash.
  right: ["mv -- -{{ file }} {{ folder }}/"]

- id: shortcut-on-the-desk
  skills: [symbolic-links]
  let:
    target: word() ~ "/" ~ word() ~ ".txt"
    desk: word()
    link: desk ~ "/" ~ word()
  files:
    "{{ target }}\n{{ desk }}/{{ word() }}.txt": "{{ make.prose(4) }}"
  goal: Make a symbolic link `{{ link }}` that leads to the file `{{ target }}`. Both paths start from here.
  nudge: A link holds a path, and that path is followed from the folder that the link is in.
  tool: "`ln -s TARGET LINK` makes one. A TARGET in a neighbouring folder starts with `../`."
  solution: ln -s ../{{ target }} {{ link }}
  check:
    - {file: "{{ target }}", expected: "`{{ target }}` left as it was"}
    - {probe: "test -L {{ link }}", expected: "`{{ link }}` to be a symbolic link"}
    - {probe: "test {{ link }} -ef {{ target }}", expected: "the link to lead to `{{ target }}`"}
  wrong:
    - line: ln -s {{ target }} {{ link }}
      why: The link's path is followed from `{{ desk }}`, and there is no such file from there.
    - line: ln {{ target }} {{ link }}
      why: That makes a hard link, which is a second name for the file and holds no path.
  right: ['ln -s "$PWD/{{ target }}" {{ link }}']

- id: which-release-is-live
  skills: [symbolic-links]
  let:
    link: word()
  data:
    releases: words(15)
  files:
    "{% for it in releases %}releases/{{ it }}.txt\n{% endfor %}": "{{ make.phrase() }}\n"
    site/: ""
  setup: |
    ln -s ../releases/{{ releases[0] }}.txt site/{{ link }}
    ln -s ../releases/{{ releases[1] }}.txt site/{{ link }}-old
  dir: site
  goal: >-
    `{{ link }}` is a symbolic link. Show the path that it holds, just as it is stored,
    without showing the path of any other link.
  nudge: Most commands follow a link to its file. You need one that reports on the link itself.
  tool: "`readlink LINK` prints the path that a link holds."
  solution: readlink {{ link }}
  check:
    - output: true
      contains: ["../releases/{{ releases[0] }}.txt"]
      lacks: ["{{ releases[1] }}.txt"]
    # The text of this file differs on unseen data, which lets the method be replayed.
    - {file: "{{ link }}", expected: the link left as it was}
  wrong:
    - line: cat {{ link }}
      why: That follows the link and prints the text of the file at its end.
    - line: realpath {{ link }}
      why: That works out a full path to the file, which is not the path as the link stores it.
  right: ["ls -l {{ link }}"]

- id: parcel-for-posting
  skills: [archives]
  needs: [tar, gzip]
  let:
    folder: word()
    parcel: word()
  files:
    "{% for it in words(12) %}{{ folder }}/{{ it }}.txt\n{% endfor %}{{ folder }}/.{{ word() }}": "{{ word() }}\n"
    "{{ folder }}/{{ word() }}/{{ word() }} {{ word() }}.md\n{{ folder }}.txt": "{{ make.phrase() }}\n"
  goal: >-
    Pack the folder `{{ folder }}` into a compressed archive here, `{{ parcel }}.tar.gz`, in the format that its name
    says. Unpacking it must give the whole folder `{{ folder }}` and nothing else. Keep the original.
  nudge: Name the archive first and then the folder. Packing and compressing are separate things to ask for.
  tool: "`tar -czf ARCHIVE FOLDER` creates (c) an archive, compressed with gzip (z), in the file (f) that you name."
  solution: tar -czf {{ parcel }}.tar.gz {{ folder }}
  check:
    - {tree: "{{ folder }}", expected: "`{{ folder }}` left as it was"}
    - {script: "gzip -t {{ parcel }}.tar.gz", expected: "a compressed file `{{ parcel }}.tar.gz`"}
    - script: >-
        mkdir .unpacked && tar -xzf {{ parcel }}.tar.gz -C .unpacked &&
        diff -r {{ folder }} .unpacked/{{ folder }} && ls -A .unpacked
      expected: the archive to unpack as the whole folder `{{ folder }}`, and nothing else
  wrong:
    - line: tar -cf {{ parcel }}.tar.gz {{ folder }}
      why: The name ends in `.gz`, but a name alone does not compress an archive.
    - line: tar -czf {{ parcel }}.tar.gz {{ folder }}/*
      why: A `*` does not match names that start with a dot, so a hidden file was left out.
  right: ["tar -cf {{ parcel }}.tar {{ folder }} && gzip {{ parcel }}.tar"]

- id: open-the-delivery
  skills: [archives]
  needs: [tar, gzip]
  let:
    archive: word() ~ ".tar.gz"
    packed: word()
    place: word()
  files:
    "{% for it in words(12) %}{{ packed }}/{{ it }}.txt\n{% endfor %}{{ packed }}/.{{ word() }}": "{{ word() }}\n"
    "{{ packed }}/{{ word() }} {{ word() }}.md\n{{ place }}/{{ word() }}.txt": "{{ make.phrase() }}\n"
  setup: |
    COPYFILE_DISABLE=1 tar -czf {{ archive }} {{ packed }}
    rm -r {{ packed }}
  goal: >-
    The archive `{{ archive }}` holds a folder `{{ packed }}`. Unpack it so that the whole folder ends up as
    `{{ place }}/{{ packed }}`, and add nothing else to `{{ place }}`.
  nudge: An archive unpacks into the folder that you are in, unless you name another.
  tool: "`tar -xzf ARCHIVE` extracts (x), and `-C FOLDER` says where."
  solution: tar -xzf {{ archive }} -C {{ place }}
  check:
    - tree: "{{ place }}"
      expected: "`{{ place }}` to hold what it had and the whole of `{{ packed }}`, and nothing else"
  wrong:
    - line: tar -xzf {{ archive }} {{ place }}
      why: A bare name after the archive picks something to take out of it, and is not a place to unpack.
    - line: tar -xzf {{ archive }}
      why: That unpacks into the folder that you are in.
  right: ["cd {{ place }} && tar -xf ../{{ archive }}"]
