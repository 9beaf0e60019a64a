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
seat: east
key: 7ch21oMf0hBdC0OJyi4oMWZGkokUbizgb67+mLIlSN8=
salt: IfZyET1mvCijm2zbJ7gREMZaG/hjixnLNssZksNs3mA=
joins: P0jyncG9pgUgeynnUvREY0qzl4tOS2PYOfsDpzw/K1w=
sig: uGJAn7XExBI98qv3RiuI8EGtNt1oZM6HL9VHK+NjxbHHT5YyRs28E0RfcTKhuId6qB+bcgcK3VlioALvggEtDg==
