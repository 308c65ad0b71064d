"""The rule behind each kind of sign on a board."""

# In the order shown: what a player is after, then what is in the way.
SIGN_RULES = {
    "friend": "friend.pick-up",
    "atm": "atm.withdraw",
    "grocery": "store.buy",
    "beverage": "store.buy",
    "wallet": "wallet.claim",
    "knock-knock": "card.draw",
    "gas": "gas.fill",
    "garage": "garage.bill",
    "speed-trap": "trap.speeding",
    "red-x": "chase.red-x",
    "forty": "move.forty",
    "u-turn": "move.u-turn",
    "pothole": "pothole.smooth",
    "birds": "birds.miss",
    "handgun": "handgun.flee",
    "curve": "curve.test",
    "bridge": "bridge.slow",
    "showers": "showers.slow",
    "engine": "engine.false-alarm",
    "sickness": "sick.turn-back",
    "groovy": "sick.groovy",
    "custom": "house.square",
    "start": "table.start",
    "finish": "table.finish",
}
