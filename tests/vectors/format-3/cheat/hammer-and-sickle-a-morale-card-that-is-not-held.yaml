---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: ZcLx1LXxx0ET/09ntTNy2YDip/yJyQ6Mwg2g+qqbFs8=
salt: UU0FVALAIRUDBQJiUM7JwMmlReWQq7Z3/SnGS5qOB8U=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: DA8a3U3mM77FepOyJIOQKZ8lHxKZ1I4o7eRg6WWsfet2AGr78VcqdD6QQTyi3+vAoHDsgETSkuWyZv1pfd//Aw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: anarchist
key: dQUEz53Ioit988g267dUTbWJKGCD+PV2UHFFlSLiniA=
salt: uJNif0FePjib/H6LLK/CrNtxQT/1eszldM7YyqEDL28=
joins: 8G8IqRO5vXjM2Z7+cAj9WAZ//Lz+nKikSEbQfD4oCmw=
sig: sbqbz6e972SZd9LtxFdHncsTW05xAKkmVQROEi4PidVz5vUX2RAQyNT5ecRocOvj6sFtU1r2n+66CQACIIygAw==
---
entry: 3
date: '1970-01-01T00:00:00Z'
seat: white
key: /oPsNVOEtWXd+ZsMCDz/GDkpbQDDttipD2YnFtx4Q/U=
salt: CF1bRC1tg+AfxBBgKXn1g+a6DRJhKVwWZ1mhVv8h3ew=
joins: 8G8IqRO5vXjM2Z7+cAj9WAZ//Lz+nKikSEbQfD4oCmw=
sig: pWLtwsJn7kYyn9Apo/2xGaQIJkZDVn4ihDH4e2ntWOsN1fddkGcb/PqLfw/+kwVPKH0TuWviltYXS0WA9JS7CA==
---
entry: 4
date: '1970-01-01T00:00:00Z'
seat: new-nations
key: +7NqfryhlFkWSqTsRI8HBc/MyDubl6/11Cner61wrjo=
salt: bVCoACBJgnus5NMv0qVmg/RVfk+2VHtswhxkLTfIPQ0=
joins: 8G8IqRO5vXjM2Z7+cAj9WAZ//Lz+nKikSEbQfD4oCmw=
sig: h7fL8DUmf6PIZ55ZeUALar4sOKz99TrsKlWoYHXCNDNruQWnNEirpAGc0ONndCHIq07g22wnfMkFfhVkVwM/CQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: ZNBtIqTyIbz3OYDaosnnr+Gabav4mVukz1tuOQI8n7Q=
tokens: Esxp0eIoXEq57LiF8rqR2E9sPjMmAF4ZCBLFg5OKxg4=
sealed: iXqW4Rb8o2ssVA8yLI7y3DlRlfyRgr79qYamXvd2Od5A91NrhOYvC8msM0vAFJqk0gTLMKRsbJa8Yo4l/PUjoMcNJxq1yVq3Zg==
proofs: AAAAwA2TVz1CY/KqPfGzf9iQiJ+PCVh/wfX6wrU+HWVirfURA8tVy4WoCdtzXCCbibQGrDlH+xwYzouKiTfZ9+n6j4oKfG5L3NCINVX/8DnfxFheSlHPaEvHJljKh2GIAWUYsw5mgYBkq2Yyajl7PDWXcAKO8YEEPFBeGBTSyOoXy59OAD0RrGO7E1/hATSC+ZI388Ov6a5bt/ee8q1Iv1uLBG0BubGutYY2sTgsBm1inL9vMhR9dbNWTtZA7Ppoy+jpWQ==
lock: X+U7acQWoAK/7C7W6vdboDS7GgiGBcny2cv9zeGq7HQ=
sig: udxcH1DE3P4H6tHWJmqaNCSdMqXjvuLRqZBQSrq9N7TaF80ffphyOZKyDxmOXucZMqgagJm92A4GgXbMW9ayDQ==
