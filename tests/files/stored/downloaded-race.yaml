format: 1
game: joyride
title: A Joyride race
track: alleys
players:
  - {name: Ann, car: taxi}
  - {name: Bo}
  - {name: Cy}
moves: [Ann, Cy, 2+3, 1+2, 1+3, 3, left, rocket, stay, straight, 2, end, 1, straight, down-2, lock,
  3, straight, up, left, straight, 3+3, drive, gear, 3, left, boxes, oil-slick, stay, left, 3, oil-slick,
  end, 3+3, left, bag, '6,0', straight, mine, stay, mine, none, double-up, straight, 3+3, drive, 3+3,
  straight, up, left, boxes, oil-slick, 1, oil-slick, end, 3, straight, up, left, straight, 2+3, drive,
  3+3, straight, down-2, gear, lock, 3+3, straight, bag, '-4,-1', spike-strip, stay, left, 3, end,
  none, stay, left, straight, 1+2+3, drive, rocket, end, none, up, left, straight, 2, drive, 3+3+3,
  left, drive, stay, pass, end, 1, stay, left, straight, 1+2, drive, end, 2, straight, spike-strip,
  spike-strip, down, 3+3, left, drive, bag, '3,2', '5,0', down]
# table: {"format": 1, "seats": [{"name": "Ann", "driver": "person"}, {"name": "Bo", "driver": "sensible"}, {"name": "Cy", "driver": "random"}], "options": {"speed": "fast", "coach": false}}
