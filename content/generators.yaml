# What drills are made from. Changing a list changes what every seed gives. No word is part of another.
words: [acorn, album, almond, amber, anchor, angle, anvil, apricot, apron, aspen, atlas, autumn, badger, bagel, bakery,
  ballad, bamboo, banjo, barley, barrel, basket, beacon, beaver, beetle, berry, birch, biscuit, bison, blanket,
  blossom, bonnet, border, bottle, boulder, bracket, bramble, breeze, bridge, bronze, bucket, bugle, button, cabin,
  cactus, camel, candle, canoe, canvas, canyon, carpet, carrot, castle, cavern, cedar, cellar, chalk, cherry, chimney,
  cinder, circus, citrus, clover, cobalt, cocoa, comet, compass, copper, coral, cotton, cradle, crater, crayon,
  cricket, crystal, cupboard, daisy, delta, desert, dolphin, donkey, dragon, drum, dune, eagle, easel, elbow, engine,
  fabric, falcon, feather, fennel, ferry, fiddle, flannel, flute, forest, fossil, fountain, galaxy, garlic, gazelle,
  geyser, ginger, glacier, goblet, granite, gravel, guitar, hammer, harbour, harvest, hazel, helmet, heron, honey,
  igloo, indigo, island, ivory, jacket, jaguar, jasmine, jigsaw, juniper, kayak, kettle, kitten, ladder, lagoon,
  lantern, lemon, lentil, lilac, linen, lizard, lobster, locket, magnet, mango, maple, marble, meadow, melon, mirror,
  mitten, monsoon, mosaic, muffin, mustard, napkin, nectar, needle, nickel, noodle, nutmeg, oasis, ocean, olive,
  onion, orbit, orchid, otter, oyster, paddle, palace, panda, parcel, parrot, peach, pebble, pelican, pencil, pepper,
  piano, pickle, pigeon, pillow, planet, plum, pocket, pollen, poppy, prairie, prism, pumpkin, puzzle, quartz, quill,
  rabbit, radish, raisin, raven, ribbon, river, robin, rocket, saddle, saffron, salmon, sandal, satchel, shadow,
  shovel, silver, sketch, sparrow, spinach, spruce, squash, summit, sunset, swallow, tadpole, teapot, temple, thimble,
  thistle, thunder, tiger, timber, tomato, topaz, tractor, trumpet, tulip, tunnel, turnip, turtle, valley, velvet,
  violet, violin, volcano, waffle, wagon, walnut, walrus, whistle, willow, wizard, yogurt, zebra, zenith]
names: [Aiko, Amara, Anders, Bela, Bruno, Chidi, Clara, Dmitri, Elena, Emeka, Farah, Felix, Greta, Hamid, Imani, Ingrid,
  Jonas, Kavya, Kenji, Leila, Lucia, Mateo, Milos, Nadia, Oskar, Paolo, Priya, Quinn, Rafael, Rosa, Sanjay, Signe,
  Tariq, Ursula, Viktor, Wanda, Ximena, Yusuf, Zofia, Hugo]
macros: |
  {% macro date(year=2026) %}{{ "%d-%02d-%02d" | format(year, number(1, 12), number(1, 28)) }}{% endmacro %}
  {% macro time() %}{{ "%02d:%02d:%02d" | format(number(0, 23), number(0, 59), number(0, 59)) }}{% endmacro %}
  {% macro ip() %}{{ pick(["192.0.2", "198.51.100", "203.0.113"]) }}.{{ number(1, 254) }}{% endmacro %}
  {% macro phrase(count=5) %}{{ words(count) | join(" ") }}{% endmacro %}
  {% macro prose(lines) %}
  {% for _ in range(lines) %}
  {{ phrase(number(3, 8)) }}
  {% endfor %}
  {% endmacro %}
  {% macro table(rows, columns, separator=",") %}
  {% for _ in range(rows) %}
  {% for column in columns %}{{ pick(column) }}{{ separator if not loop.last else "" }}{% endfor %}

  {% endfor %}
  {% endmacro %}
  {% macro log(lines, levels=["INFO", "INFO", "INFO", "DEBUG", "WARN", "ERROR"], services=["api", "auth", "db", "mail"]) %}
  {% set day = date() %}
  {% for n in range(lines) %}
  {% set at = (n * 86000) // lines + number(0, 9) %}
  {{ day }} {{ "%02d:%02d:%02d" | format(at // 3600, at // 60 % 60, at % 60) }} {{ pick(levels) }} {{ pick(services) }} {{ phrase(3) }}
  {% endfor %}
  {% endmacro %}
  {% macro repository() %}
  git init -q
  clock={{ number(1700000000, 1750000000) }}
  commit() {
    clock=$((clock + 90000))
    git add -A
    GIT_AUTHOR_NAME=${2:-Learner} GIT_AUTHOR_DATE="$clock +0000" GIT_COMMITTER_DATE="$clock +0000" git commit -q --allow-empty -m "$1"
  }
  {% endmacro %}
  {% macro history(commits, files, authors=["Learner"]) %}
  {% for _ in range(commits) %}
  echo '{{ phrase(3) }}' >> '{{ pick(files) }}'; commit '{{ pick(["Add", "Fix", "Tidy", "Update"]) }} {{ phrase(2) }}' {{ pick(authors) }}
  {% endfor %}
  {% endmacro %}
