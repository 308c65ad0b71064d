format: 2
game: joyride
title: Ann lays a strip in Bo's path.
track: lot
players:
  - {name: Ann, at: [4, 0], items: [spike-strip]}
  - {name: Bo, at: [-1, 0]}
moves: [spike-strip]
expect: {rules: ["spikes.drop:drops"]}
---
format: 2
game: joyride
title: Ann drives over a strip that she laid herself.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip, owner: Ann}
moves: [3, straight]
expect: {rules: [spikes.enter]}
---
format: 2
game: joyride
title: A strip lies in Ann's path.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [3, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [3, straight]
expect: {rules: [spikes.enter]}
---
format: 2
game: joyride
title: Ann shunts Bo towards a strip.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1]}
  - {name: Bo, at: [2, 0], dice: [3, 3]}
tokens:
  - {at: [3, 0], kind: spike-strip}
moves: [1, straight]
expect: {rules: [spikes.pushed]}
---
format: 2
game: joyride
title: Ann's nose has been on the strip since last turn.
track: lot
players:
  - {name: Ann, at: [2, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [2, straight]
expect: {rules: [spikes.follow]}
---
format: 2
game: joyride
title: Ann drives over a strip with a 2 and a 3.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [2+3, straight]
expect: {rules: [spikes.dice]}
---
format: 2
game: joyride
title: Ann hits a strip in Lock, and had hoped to shift down.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 2, 3]}
  - {name: Bo, at: [0, 3]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [3, straight]
expect: {rules: [spikes.shift]}
---
format: 2
game: joyride
title: Ann crosses a strip, and then shunts Bo.
track: lot
players:
  - {name: Ann, at: [0, 0], dice: [1, 1, 2]}
  - {name: Bo, at: [5, 0]}
tokens:
  - {at: [2, 0], kind: spike-strip}
moves: [1+1+2, straight]
expect: {rules: [spikes.downshift]}
