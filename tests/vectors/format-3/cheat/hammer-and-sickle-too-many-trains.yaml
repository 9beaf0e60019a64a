---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: hammer-and-sickle
rules: 2
scenario: don-republic
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: TAgyoWaSqHOrA6p/G+4RkQoVJUBD/qn8IKW5cgzzmv4=
salt: W3wLZThZxsTsTFWdExI3abZxVj+MIWo4rWgcfPJzaLg=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: RGfXkeRwdP0eihxQfEZKCLjkg54w8981YXEx3qHUR8U/WKbJanPEp3sfTObNzL6s8YaoTYCoLgmDH+reu0n4BA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: anarchist
key: e89cScdoID/hrIbBJ9rhdokkP8Hnw3sM6ExShhDds8E=
salt: UXpvufPBonXzlrlA2Pfkc+QEG0NevfV5zqLUbkeB730=
joins: i9KipK1u8WQEWHe72uAnvYR/1Oo0NslE9o+CX5wAktk=
sig: O7n+ubITHo6DoxEJVQl/uA/AttvS8PaosL0eWnQQzrgRH06WnDtlvmW2d1uDAEveyeJ/Ig1REa9KFOQaFr0ZBw==
---
entry: 3
date: '1970-01-01T00:00:00Z'
seat: white
key: /jT4k/rDusWLOXYteMsZejSqJjjXY4nh0crLKJgAnXM=
salt: vqASTmrFbbjyrMoCN1hVooTQPrvrHSK1QQSJ9Auf+PA=
joins: i9KipK1u8WQEWHe72uAnvYR/1Oo0NslE9o+CX5wAktk=
sig: rCZDHM8KYvdDr2HoxChJreiTHL5UmYGgMJdV9f1hE9VIJ+s6UoyBSv1TSqVsy8woyy8F3kpbbcF8MoInuV/LDg==
---
entry: 4
date: '1970-01-01T00:00:00Z'
seat: new-nations
key: 5HHQysKKOHVhsJj6tkDiSn8u5Et1r1rAgmG9IhmKbGs=
salt: wkv0byWBr8UYd/qwUq/MkSrFWVjchCk49AGlT2VVSto=
joins: i9KipK1u8WQEWHe72uAnvYR/1Oo0NslE9o+CX5wAktk=
sig: x9DTpbnLidTKdsLRdc5KBsMkKIr9FwzJ0RlGMX4X8nNQG2Z4PkraXvJ+pRsScSu3WoMLrkiOm1D5UtTmEnhVDA==
---
entry: 5
seat: bolshevik
do: pass
prev: HJkUk06Aappb/qX+fcPHJIXZqbuvaMNj0F+eiDZCU48=
lock: GZHyAtTVBQ8NDJv3WFg9P0xvHHWWkr+GJK9/hoJ2j1A=
sig: fZtJQz+qFYWG0qpWcaQ894pCEG3hchJjLC0DBITCW83OmJLjmCaiPkkP2js1eIPNgrYSPfLnBgKF+jUyQ0R4AA==
---
entry: 6
seat: anarchist
do: attack kharkiv from huliaipole with 3
prev: HML36MhFh5jeuB55/D5b2qPE7lW6BU+4w/CjcGGlSRQ=
tokens: 4HFigZmMWGn8vT3ymudhU1umbeGZqPzz8XCOeM373js=
sealed: srQ+j7bxNTX5a2EoqxJIlmh5kByE9tosY6Ksoizk+rBnrAOmo193yet2Q7wa38DhZPoOYG40gATw0UCtW9KXJx0jtXLjcNZHrQ==
proofs: AAAAgA80d88bMKtvTq+0EJtOlJ/oYXPLrwj7OeZi0gMILY6OB2FMQfgw3XLHzl01ftBURkT+gb5izJ/KxYzqzJGtYEcOXtD4Tz/jQjLdrrG7psDNmFQtsZzCG0YRSehEpr2HWgx8U6C/PI+QkQiTPddGHO+IJ57tcHBDFJhw2jysqKpL
lock: eqXQTXRk8guJSmEso7XoXOk3KMscaL/MN8f53REZeGw=
sig: P0QLz2NCZuryrjKNSQO4w8FOWXXB+Qcj+GXIHnyTNEfX8nI+0nzi8IhGSYc7pwfbXHQRc++Ws/GeYvG78C+mBg==
---
entry: 7
seat: white
do: decline
prev: PJBaOZZA+bx5Es7etSkSjmwyiJMmsPEa3ZPUcPg9wXI=
lock: Tqf23CHAuYSSmNrtJ64zwD5/4+DkcZDwLlhIViRF9og=
sig: JbsSWrIZmVdwp+74ppRqKQlmz2VnXgG0lUCwIE/tpkIkDK91aQrfSC0e0vNY2V2h8kvXP1pnSxybpUNCiYGVAA==
---
entry: 8
seat: new-nations
do: decline
prev: JKnuCi5aKP4KjfjSIVewhpgnhuTZnVihMRkIOp4nW8c=
lock: I6UvN+4iZi3O+GqCiQK/KIxk7xsmAbuVEh/tBf4oqcM=
sig: 3NNjKS3wA9uf9537GFboYIz32vQfC78nA0TROA/GhO1u/PxPBYRh89YPJReWccfCPaxl8qc2M8E1iWrFZUOWBQ==
---
entry: 9
seat: bolshevik
do: decline
prev: GncU/p97Yu/ySKDNba1mI2URxKRhnybgTGMlWXe3AlQ=
sig: yuKpT+zTCcJ/HU5JyH0eVGx8dKbibw/18x3Hv8kB6Tm7GzjrkggALQ1NdiDhQB23NYj8PNZ7vT7D63C4jAjpDQ==
---
entry: 10
seat: bolshevik
do: bid sealed
prev: BIricmRFUvPC2nIFM3NNlrkcAkEXE4YADrg1N+U3RBg=
tokens: HjTIRY+FjeHmaerNjwMXUF5bNHaKI3OTzYLnOmgg+TEk0B3UxmVu6bz/8mXWL1izyiVD5VLEsx5dR/wID59ZXA==
sealed: L0fRT5UjBfjXAkm1HyQIwyZhcFg/FxS8kPTOhM0YV0f5AgKxY/20RnlIxqZy9wgnHPxHCasloiJ0Uoiqp7TwvBOld6ppAUxWWZc=
proofs: AAABAAZ9Jv1kzekfqG76S8MmSrfg2vN0NayI1WQaHIHbZDYdDSRg/aZz26xQDiD0wKiYLlSzo5wvwQUNo1fhSdt1p7gI0c6vvxXiCgZ5fsQfzB5kZNYazgmd9wMds6sgFgQeuADTCsjdmFdEMb3EKSb03U7Z7O8Ixdtan2sCA5FD7u5oDM3dvHYUlpxs8DoIttxMgHm6nFz5Gby/7HDde7s3YpAKoQKVQOHYphypFNa1SGNzJ4SUfvOiuW5qMNpy+Izb4wX0dKD/+SY3sxMoPffni8ozWFv/vhrcWMSz9tYT0kY5DfDa3nYwWyOqW6w8Dq7TIBsdWxOOphR5qkRJfujrg1AAAACABm8FkB/Ve/VIqRF1eUnQy8mboKFEakCsQiyDfc8V5egByhqiyHwfm+ypU48nLsvrGr13pDg1vEWn2c0X1rGFPwERry6dn0mfqF3RnK99NkVh9cK2OgdwqYAyBZoQIt0fB35lu4aVH/j/aG9eYT5qotMSc4UCr/Zf80Jl9TBeRQU=
sig: x7T8pjqT58YE3da6FIVFQC0D66+IxlsupFRmlnfLw1UvKuvo9MOnfcNHGziZOz5BkmZBZiAO7413zST3MVj0Dg==
