---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: don-republic
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: 3EZScjsLJUeQ0qTl3Ric86ulupWAlLmoz+kGUrnSDIA=
salt: CgCwK/2Kz9jKPSrxSBAnPp4ZlaDRzIOeVPShKNUD8hM=
lock: iePaw1HVx5ZnkGt5StusvscjJVwxfx5sMjthJy5fu3o=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: iPwyRTryuGWO9XDCD8FM2GQGZv1lOLFt/D3MXNatuHe1+6lGsd9JZLYc8RMD9Gu9WfuQ248zZlEYQ+9194E4AA==
---
entry: 2
seat: anarchist
key: LmluWb9LSYRgqMKplfXjBA1TEAtatsDY1XaJLC5/Eeg=
salt: 6Fcl1dect6yHyfjnJt5CtQjwziNQlPBGmFp9Df0VmQo=
lock: 6VASzgab9ikQi+WoR0TzKfJUIT4tYfJ+cdNTh6LlRBI=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: wTHLz9nQ5flNMF2u8o2hAdBjAR3CsW19sTY1cJrdvcQFF6raHjeA0tCtD5g7Ro2emQtRGPHO/7PnDXj9FFLqDw==
---
entry: 3
seat: white
key: sZX8w5ad3ltUFFZKaEoeGo7CjyY3WRWwI1rjH/xUBi8=
salt: BX5N4c/fxcb4VZPcwvbmxViGZxce7wQ7+Xw4qZm9MZw=
lock: ErTjpQlV9pJxeOHi8qhoGNMyS4asPiTFxov/fVLd+C0=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: Hmpgvq/xUrtW97DCkIUmu9KYekozCklWo6jZwm7LMqD8KhcyiSS75Dtt2OP9Rlgmt1BxQIEwtrXXCEosPargDA==
---
entry: 4
seat: new-nations
key: xTW2ddqVFnygqMAohXq20AiG3Pu8qb43x53loxgXiTk=
salt: 9LxC2jPoAT6/XHfch2BO8YvmESlswzNN1ER8MOdph3w=
lock: 4IMDqn8qxJ/3Sb791SWbws5Hq9gq0/4Vln+npQn7KZ0=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: 0cRLL//bXpQWwY5FbJrpA4f29uTsu9qpGuT54gvK6Jel9mN9H/AaiCiBSdcm+OEf3RIBx2ZD3AIWXLGBhJ/mBA==
---
entry: 5
seat: white
do: pass
prev: RhTadPr/IEFfew9lPsYDQUdeI6KGARdCxdFftWmVuMA=
sig: 6C6xtN4WA2avcFd5TPTqsEllf7MhAzZTMvI2q1H9ziQqgMef7a52VlhzV6Ul9kU3HzrVc/v2h+CbUf6d1QhJCw==
