format: 2
track: lot
steps:
  - title: Over the spikes
    text: A **Spike Strip** triggers when any part of a car enters its hex. It costs no movement, but when the turn ends that car's **dice are set to 1**.
    ask: Ann locks both dice, and drives 5 over the strip. How does her turn end?
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [2, 3], spent: all}, &bo {name: Bo, at: [-1, 3], spent: all}]
      tokens: [{at: [2, 0], kind: spike-strip}]
    predict: choice
    choices:
      Stopped on the strip: {players: {Ann: {at: [2, 0]}}}
      Past it, in gear 2, with two 1s: {players: {Ann: {at: [5, 0], gear: 2, dice: [1, 1]}}}
      Past it, in gear 1, with one die: {players: {Ann: {gear: 1}}}
    play: [2+3, straight]
    hints: ["It changes what her dice show, and not how many she has."]
    because: It costs no movement, but when the turn ends that car's dice are set to 1
    rule: spikes.dice:faces
    takeaway: Next turn she has nothing good to lock.
  - title: No Shift
    text: Trigger a strip on your own turn, and you also **skip Shift**, unless it is already over.
    ask: Get Ann into gear 3 this turn.
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, *bo]
      tokens: [{at: [3, 0], kind: spike-strip}, {at: [1, -2], kind: spike-strip}, {at: [-1, 2], kind: spike-strip}]
    goal: {players: {Ann: {gear: 3}}}
    solution: [1, straight, up]
    slips: [spikes.shift]
    hints:
      - text: Locking the 3 takes her on to a strip before Shift.
        play: [3, straight]
        expect: {rules: [spikes.shift]}
    because: Trigger a strip on your own turn, and you also skip Shift
    rule: spikes.shift
    takeaway: If you must cross a strip, cross it in Roll, with your gear already chosen.
  - title: Driving off it
    text: Ann's nose stopped on this strip last turn, and she has paid for that. A car is two hexes long, so its back must **follow**.
    ask: She locks a 1 and drives straight. Does the strip trigger again?
    scenario:
      players: [{name: Ann, at: [2, 0], dice: [1, 1], spent: all}, *bo]
      tokens: [{at: [2, 0], kind: spike-strip}]
    predict: choice
    choices:
      Yes, and she skips Shift: {players: {Ann: {spiked: true}}}
      No, and she shifts as usual: {next: {who: Ann, asks: shift}}
    play: [1, straight]
    hints: ["One crossing is one trigger, however long it takes."]
    guess: true
    rule: spikes.follow
    takeaway: One crossing is one trigger. The second half of a car follows the first for free.
    relies-on: [strip-stays]
  - title: After you
    text: A strip triggers on **anybody's turn**, even for a car that is **pushed** on to it.
    ask: Spike Bo, and keep Ann's own tyres whole.
    scenario:
      players: [{name: Ann, at: [0, 0], dice: [1, 3], spent: all}, {name: Bo, at: [3, 0], dice: [3, 3], spent: all}]
      tokens: [{at: [4, 0], kind: spike-strip}]
    goal: {players: {Bo: {spiked: true}}}
    avoid: [spikes.enter]
    solution: [3, straight]
    slips: [spikes.enter]
    hints:
      - text: With both dice, she follows him on to it.
        play: [1+3, straight]
        expect: {rules: [spikes.pushed, spikes.enter]}
    because: even for a car that is pushed on to it
    rule: spikes.pushed
    takeaway: Bo's two 3s become 1s when Ann's turn ends. He keeps his own Shift.
    relies-on: [spiked-dice]
  - title: Spiked, then a wall
    text: A crash forces you **down a gear** at End. That is no part of Shift.
    ask: Ann, in gear 3, drives over the strip and into the wall. How does her turn end?
    scenario:
      walls: [{at: [4, -2], to: [4, 1]}]
      players: [{name: Ann, at: [0, 0], dice: [1, 2, 3], spent: all}, *bo]
      tokens: [{at: [1, 0], kind: spike-strip}]
    predict: choice
    choices:
      Still in gear 3, with three 1s: {players: {Ann: {gear: 3}}}
      In gear 2, with two 1s: {players: {Ann: {gear: 2, dice: [1, 1]}}}
      In gear 2, with a 2 and a 3: {players: {Ann: {dice: [2, 3]}}}
    play: [1+2+3, straight, lock]
    hints: ["The strip takes away her choice of gear. It doesn't protect her from anything."]
    because: ["A crash forces you down a gear at End. That is no part of Shift", "dice are set to 1"]
    rule: spikes.downshift
    takeaway: She gets both, the lost gear and the 1s.
  - title: Lay your own
    text: >-
      The Spike Strip is an **item**. You drop it on the hex **behind your car**, between steps, and it
      stays there all race. You aren't safe from your own.
    ask: Leave it in the gap in the wall, where Bo can't miss it.
    scenario:
      walls: [{at: [2, -3], to: [2, -1]}, {at: [2, 1], to: [2, 3]}]
      players: [{name: Ann, at: [1, 0], dice: [1, 3], items: [spike-strip], spent: all}, *bo]
    goal: {tokens: {spike-strip: [[2, 0]]}}
    solution: [3, straight, spike-strip]
    hints:
      - text: Drive through first. After 3 hexes, the gap is just behind her.
        play: [3, straight]
        expect: {players: {Ann: {back: [3, 0]}}}
    because: You drop it on the hex behind your car
    rule: spikes.drop:drops
    takeaway: Remember it next lap.
    relies-on: [strip-placed, strip-stays, strip-owner-immune]
recap:
  - text: "Enter a strip, even by being pushed, and your dice are set to 1 when that turn ends."
    relies-on: [spiked-dice]
  - "On your own turn you also skip Shift, if it is still to come. A crash still costs a gear."
  - text: "One crossing is one trigger. A strip stays all race, and you aren't safe from your own."
    relies-on: [strip-stays, strip-owner-immune]
experiment: Drive Bo through the gap. Then change a ruling, such as whether the strip stays, and try again.
