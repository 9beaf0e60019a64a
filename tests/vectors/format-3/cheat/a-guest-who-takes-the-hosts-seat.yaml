---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: ozli4KKOqBvo7a/60KmWc4EfdPhWbUNeG+eayMuUtSI=
salt: SWObJtxM+OP2L8C1dTcGmCo85fGMH0L541WWCcwIKEs=
ruleset: '{"cards":4}'
sig: x528NKabLFTNk+cpvDn0z1dRWCAhGR9lMjIbcQEBpbzpQ7Kobng8SkrUbEI42KIhaLzCHhfjKxssfSLlZg7LBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: north
key: ErW6j0SHFeaANm4KdtyJY8y6A/Nyq9yEKDlnGq2uP5E=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: P0jyncG9pgUgeynnUvREY0qzl4tOS2PYOfsDpzw/K1w=
sig: sBsLAy3YkUh0AY4IzQElCVsoLABGWMip+xVlBV0RxWB+jRQiubAi4aglELzAFlU5z/9WuKUefR1KyKTVaL+aAw==
