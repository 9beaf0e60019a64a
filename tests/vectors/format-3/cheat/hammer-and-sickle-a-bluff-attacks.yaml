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
do: attack don-republic from tambov with 6
prev: HJkUk06Aappb/qX+fcPHJIXZqbuvaMNj0F+eiDZCU48=
tokens: AGoKa7ZMVawQwPMgHW4IlYNHsnvP3RAEWGqeOUi00Hw=
sealed: s5AxzFNeaqF97aicGycGyE89z8/qqpwvJQxN7X5y22Bmi4wyYMqySDdONMfmTtY6T9na+9XfbIBziT8pw8OoHXOg4MMe+L1iZg==
proofs: AAAAwAbvlhrk8cOdWctKEER9SxZQmEpLC0ESfNEzc6dsdwV+B/0h91mX8KKI0cCBQOtMw+ES5HL3gUxwN8SLBl7Vh/QMM4xtI+xvg/2lF3QDGtAeVdAJE4jdTBFgtwYkcK8fWgSpJdjy10WGQp0g/BmQ6c4KAXJcDx+SkIXU4BNGIwT1BLxI/wJgVjuWHJu8ZO9Y4jzlp8c0XHwqXLLFUMqm3mMDUyXSy5P7CFOwh056iSXUOp6tDasyuW6m3yS3Lr9diw==
lock: GZHyAtTVBQ8NDJv3WFg9P0xvHHWWkr+GJK9/hoJ2j1A=
sig: DjSVJk+qZ+j3N0aFiajdWv+57mPTcbpLa0p5LNQ4pb19WtVE0YbXdyLZY9vUZ44I9pepkZZ9Od2uFk2oR2KlBg==
