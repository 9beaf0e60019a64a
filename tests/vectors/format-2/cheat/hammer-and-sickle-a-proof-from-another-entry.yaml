---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: hammer-and-sickle
rules: 2
scenario: don-republic
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: J/dXX7t+BHsSRmdj6GQQr1jZhzXEzXZ8x8fShSYqOjI=
salt: Flar+sk6Q93Q4ZzYKqkUF1cz6X1uLCvw01xMe7/IvxU=
lock: RTN4hh5knHhmVBftQ0yMonnYB8ogpVXpYmJQmrXu4aU=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: Y4F6Qpr6lIyl3V/bIZ5Ks7/uQrp9MB6O/UnG0K5lTp/n05jLdsm2MVmxOYRgHAqFNfRpVoSwR8sgbsvwIc3uCg==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: anarchist
key: fuajrDcPPYh9XenQfnabe0+0rq5AAGQPnG2n14YWwEY=
salt: S5idgpAlFAeFLaKqBvBZwiKI+dADOoE/44+WYzU5gxo=
lock: LhwtRw6OUDAs4i8ERhimGi+riU3EE4iUlMoiPukHxn4=
joins: +MJ4vuL4wbKmFCvyUA/RTs87woHLJLPw2L+lCUKkNA0=
sig: v3F63n69/5MagG5rR1rApYJyLdgRw1/KICFKoK5Nt/cXRNPEgwxr4VuGgsSBFF6A6xN3J/R9oDTeTb74oNkBDg==
---
entry: 3
date: '1970-01-01T00:00:00Z'
seat: white
key: YpIBZZyIh9bnXVUng1P+MvmtB2NP9MxhBgDguNqExsg=
salt: YCOo06A5MzGNegKP9BOsFRSgIMXISuB6y59J/6rIrCY=
lock: kUie10DMB8NwYJ2bo6PVJO0gZyB4YyHcGF+/h2Dz2+Y=
joins: +MJ4vuL4wbKmFCvyUA/RTs87woHLJLPw2L+lCUKkNA0=
sig: gb4ugImsUpZV7EuHErEwPrH6bSgrSwCwXze1P3vAxrqttxaItrFqQHfsYmP97dKkpAvy5PP6gchFbAfuvdYGDw==
---
entry: 4
date: '1970-01-01T00:00:00Z'
seat: new-nations
key: ooSJNpH00hA50vCwW91m5MNLTrZRBnDe2fK5JW5PCoU=
salt: hUZ+seuHiy/654tyAbxeDy1Oo9HOSNjpdgDE7q3du5I=
lock: XTibpi+U1jhRjI2KiNDK2JRKYsgZWaEQFK9b8YNq2Hw=
joins: +MJ4vuL4wbKmFCvyUA/RTs87woHLJLPw2L+lCUKkNA0=
sig: ixCMAMCdhJm6w1Ap4iIZB8PCkNcK3UduR+8tGcVBvow8wAEWztmMGVNy0GffKOzsX7EK94qX/v5q4X+3DEgRBA==
---
entry: 5
seat: bolshevik
do: attack don-republic from tambov with 5
prev: P01LUqM3jOkYBNck12dsFgI5XcwTlHNvVV0fyu7YHII=
tokens: fHmYqGPM8o5FVj6IV4x1Z5b3+pYiAVkuiBaqoIoYZkY=
sealed: rDuQxpu9bAbI3uLeMfAawsfZ261vu6okbxmrAguJrN/KHW6syoFQ/Lkx/zgbGoab7gmXcuPVIPbQiiwFSrBrIwPga6v16BHG3w==
proofs: AAAAwA6M8Bab6g8zMkVlwJTl+iTYaQ/kbPG8t87yojRsCdDLBpdT37DFBV+LTLWAKIRtlXYoK+3eNWRx61xFRwS+YW0Dc5wGYWm3EMVHhotg6v8SDTUTlHuD9BfnRcMdBsg0GAwscBEvSJBskPWG54gew2zbXIR4CmhEalahM+0j4OnBBcl6Zo+PRz0pf2JcvlyKTT2gUGqxVRv+Ce0Ky1Yw4KABCMQ25B7vTpttKU0o8ZzsMnVWzmptsUsn6VXiE5Biiw==
sig: fEs0maSAmcwj+8mluAebpXPatrEsM3QPLHs+fYBvVs0EM/D9Fe414H0b7N3RC/PMtYg9BzOai7a6F/7lyr7fAw==
