---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: x8CmCrBkJ2Dfb0cCmQxzk7W7vvv30Wbn408oRS7X5dQ=
salt: H3naBc69TdNpSw4esrUBoBpMn1NO8LXNauZDTAqTEdI=
ruleset: '{"cards":4}'
sig: RekKx2ZWHxEZi+tqkLA92uHr8UltFIcp5ZTKR5SquWmtCyQ/idnVX/OfmpK75tap99+/UHhAhjvUteaEQfyKAw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: UffcGILmaNwH7HvQV9Nl7sg1sFt8/wSSAE4fOCcIhoY=
salt: o7J58Io/em9Zy+fJ2xA3grQecRn60pJGp48hxfKUMLY=
joins: 9Vah5FOFoAGKigkE67tbk2k/g9fPXcZ11je7jxQ2P4o=
sig: vkjJwXtfNFzzxWxZ3R2a96Rkw+XH/jkXAoP2baSbDivuner2Gooofi5j8Ke0Uq4yH17Iy4Jcui13quguyvdZBw==
---
entry: 3
seat: north
do: pass
prev: bHWda67zi780f4qprTsVowrDRz325qAt5w29tmRBnT4=
lock: zGb8r5gCyJQFGhOYA2ueM0qIB82CZeShALGOzJriKlQ=
sig: n7qmlG3M1xL8z9YYZO0RBRC61LmabHM0yEujHwIMc4+LPVe/enwZeqfKfqa0IHKkcCRw5Lfbb8N7VFdIclVyBQ==
---
closing: resign
seat: north
game: 9Vah5FOFoAGKigkE67tbk2k/g9fPXcZ11je7jxQ2P4o=
after: 3
date: "2026-03-01T18:05:00Z"
seating: bHWda67zi780f4qprTsVowrDRz325qAt5w29tmRBnT4=
sig: lxucRDjS9NB0pYr0FK+3hOnLIl9IhJFDNArChiw8W0UcswQIc8MG/NrKieR/MNepw5ibJ25wsOv18PPlu8LEDA==
---
entry: 4
seat: east
do: win
prev: ki1+0nBzFHxTkdjJgbeFWQvGduTcc99svafrx8Qdn80=
lock: s6SEkEDxoddfG12TiWq+r13Qid74aSRMxB9z9vJ+PHo=
sig: Cvs8l3CIi9VevuJT0/tUDcs6dlJ1YtPrbZXb/djuDDjR6kqgD9kVASJr0Dj1McuQyplnH2+nB9FVMKhua3BQBQ==
