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
tokens: csdMOuuj5hdk97P+EucovF8wvpVm6yWKREPGEz08Emw=
sealed: CTvrXUbxChvySMAPOA/TRWftUjTw8+dt7weMzdy42uGgJivYcs+b7AW1RQ+y8u6FjsaoNwtVEHkmifM2iWt8jFoL/aIwpWW2wg==
proofs: AAAAwA+ZSLlGVBoyi598XSqMeuDORMIeof0ofTuGgUNeF5LEA4feHQMY+ozmSGdZTqRoEqpznqrS81IpfwohfTPIdnsFEAdSd2TXvQ8IlZavjO5oTeoYk+QQ26fw2bZWPnSWhANhUYmfFEth38FAPZUZ3Oq0sLWzpTyewmSwVfgpDYQFDEAMOiFnDcnjob7L9fyaez2qZYa5qYla4+eLYwJDX5AJ/i5T3ito4dEWyYibrcLRAANz8ZRkjoQuS+rYLjMGOQ==
lock: GZHyAtTVBQ8NDJv3WFg9P0xvHHWWkr+GJK9/hoJ2j1A=
sig: cfbE22BZjiX1+ARG4S/Mf1pPgvSgLFxHkyJcKD+wk0w+lo03HWs9N6Ar7/xck0pEqutD+/wy7EIX9s/Xh6WBBw==
---
entry: 6
seat: bolshevik
do: support attacker from kharkiv with 3
prev: xjhbCGpOa4i+mZNDK+Ty9BnEA5dZOOb8zPeBe/7jlAg=
tokens: lA3lmoeio5uLzsCecBAYwoKXW+N2tvPUZLrf9I1zNxw=
sealed: m5ylte2TRKkAkFM+EvXLcR0TZYTTyayHk4ox1kktE6TMmiOn4RoRWYGSfC6gvE4ka7jYHXjdtcfZZodV2UJ/5atZ7SuUhHOHvg==
proofs: AAACoAT1jovhi//asev6cAjjG6AtEwxXOvR4RtCjTuLLw9nOAjZ9mcFdW0NKiCWatQMX8Kzk7/kaJKY+2m57+BuWgDUAekfCrZuCO/n4vtQksOPPhaK0wMiuWJa3LdXr6VmE/gO8wqJjkCNVAqg3wAK1iWyeNQPCIOYhLb+qXf+GpBuJBHasWpqGt/4spUAz9xPVe4lI6QXZp/1/ilWaUuRyHAgFYMn0yjPK2hrUOd7fE1sAll4N9NE2HAyKA/JRc+HRWA6xwE01SZAO/+hYB5MySPTjz+6/TH+RSTiQ8s69dWhmA2+GB8h1wxOScywuU1CUemDUb11L0S4tXqBS3e/cH88Om7PaSBRuAJyJUIiMbN3aKMf99GOq219qUdljjRWo2goOHHLaKolTkYCWtAcm1Q/Xtc5Z70wQmY/lpARuRf89Cr0ZD6F5j04JnM7LD8zv64xmqqBAU9vwkV2SmgYz+iQB5dCRpKZLI3aou+iuxyAMVAUKXDYCNCcVWnvyNOqApA2qNUQT7BtjdMfSOI9g6GHUpqbU0O0TBKOxu7wKgyfDCe3YS/siRxgISIoAPW0mpcDpeyoIEJ8VFGeVGa3ePJAPIHPCk6Xif+Rw6QYjl0fL5oogm1aZJBntwr8+m2mTswVX/s04q7lJULX62st3NN2d3HTyK/ehDP5Guea5KIPPAR+cFp4GnU0iA4+4C0xgkqEFOc+Eg/AbgzovuDhj5MsGDteBF+A8SIyXzyAT9ejXVSl4+6LD5ABDDXJgoAx2SQBzx66nYpFx3erNzO8OYWiQ/ecBAnAKLAkPeBaOgMXWB6NqyLriPdbcJiBFqHRPDb/anJY9/cRUJ6b64p1ay3AL7Yr8Yeu33nnM3siWwK4jUJoHv7Sm59q/u/i3yvh3ZA==
sig: Ko4OQAFmwq7FJ9MfcIGFo5f+xvxxVpdFvctW4Q1PkYHZlLbIlHYAS7Zh0pLXMDQdmZrG/OJRbK8hv44AAtG2DA==
