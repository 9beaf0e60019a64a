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
tokens: 8gh2rq7a/3bWutGDfR58pWUp5cqmp1w4Bn/rO1Ab+i8=
sealed: xXYn9raE84xZDEy2KOMfsETYJJVPyvcp0jXsSTO0fZRvuNTKFrpPLZj17Fan5/j8OpOGPrU1AsBx91u+RukVFS54julRBWZ5uw==
proofs: AAACoAwhAl+oMPxUOsw5n8pMMoy/W2uj78j18eNv/zGXePNGCX/l3z2Q7I933WRn8+bfmXpuNYO86wo8ccmfO+2w5gIJYGuyDOXprSUaopKbnDPXKLFjNrFVoTlgIy2unn/BHw7auGRkvHU5ZXHxndlIlp39u3IAA526bb90wdlWkDgJBIQeGIpprMVgmdYlaGs7aXfq573ICbk6FPs65TKsNoQFzNwBx8wQkEbZEBp8tveLb7jRTsq5VN8iu7Br98W5Zwxaunl874i6nzRXE0YhSVyyNc/gt/pZO8G8300QZqjdCH/7ixGMRjHwnTBI22XCxzloz7qaNGWqOxXrekp62BcI2pHm9d7308LteQ3B8RtSAdFOnhKUV34TEcQKkmymVQlL8n5do859G97tyyfKrcPZZg4OfHZsncic4Ar+5OQMCebxZSZeZ6r/sNX3Nw0IJgjdrn79SpjoMrR+NbdFtg8Ay4qDs5aKgwmm93Pn5QOAo7lfR/+9azyw+CJXHLtjiQ4J5/mQmtQlv5BMrDiAsWqucT1LT4shFgZUwOeyW/F1DxyGTApU5jSwPOrNNPtlv3v1NOJgaR6ekT6I1N7jTPkJ5Pi1k5JUJxkvdaf6SOAEMAuygMe0m8ReXW05PBYzHgDFNXZ1Gn2sLC7ldyUCl0ytRJcbV2gljNHZyN2GCvRjCzyqLnyEOxxp8fkNBtd2BJK5Tzpgkn1y0D3DwqRgPlAAhnQ/jVPglgHjwxj8EaTqDtN6ts5pod2XXhI75smdsg7WTBSKcJ4kzNb6Qd+lioWb8mz0jRsiGpfNgofIVZH5Ar/vw7qYVuPC4Wq8nVy+yDUYuzruZeIlvhW5sGCslCIIv77NkVK4xDVg10rky2y1w4PUzzr0rTvuBxgXlv5MMA==
sig: Sa4UHCDlkmbNydig5U1j9sVnhKyUNGoAlAc/Ak5stH1d21jq4p4rvHZ8mUKY8p08c2TqYFbqGZxsQHmOYua+Bg==
---
entry: 7
seat: anarchist
do: support attacker from huliaipole with 3
prev: A4dOIIBdr8jRxdfmFEH6qwMtWXfazjdufU8kdGufFwM=
tokens: SB9tUyK2vqS5mTwrQwywGJZ5b3T3qcjmn1t+/meePRg=
sealed: 0o1zO99tnvJdyIZs1Nfh6V6D/mWoWqhtJoNDpFIXfQ5NoMgZR6F2TYaheGF13Gqo4DKiUUOfXyDeG24TL/6K/5dCdloc5ihEHQ==
proofs: AAAAwA1rF9LfAdwcZZ3WiYIjfxfcJtUlFKoWwFS5bBM2SbVqCjI1yQIJtBj6GaQ7xAx10TZgbOvCmI4bP/s7Gz12GtAGWgZoAdvY5RJv/tV6mL4akJJv0QH7bTEL7RTyE7SvDQAMbEFsGQKDjAim2IdQd1JHgHOV9DJ1PyrQvzt+IY/pDpOoFMAyNpS3tgck8JPhWJVNfVUSOFR9bdj2rcBLfJILzQiLlCrIMHuoRHgIQWHgQrM6TM3IYVkyQO6AGVOpDg==
lock: eqXQTXRk8guJSmEso7XoXOk3KMscaL/MN8f53REZeGw=
sig: eJkPaHAaL/8AzEPue+RKsDHgFt6l1EdG10hLPtQCA93UZCA09dIq8g4d9Q6N+B3KenH1O5xZoIEj1ovy8m5HAw==
---
entry: 8
seat: white
do: support defender from kuban with 4
prev: 5S/pptr9LfaC2i6EmC3fL6vJWwX3WNuBkw2yzeGvCHs=
tokens: UqxSNxijzwSINqBqUDmvQ2XtOKOmPYTDFB0wAqE3ODY=
sealed: tyyEmMqbNd7SIVMboWT/THS2K9oY96JaJ5MJrCqxr37Clrr9o8IpMI5yxPNQgQGIGeb9iTQoCtJcweT0ysY9eAiAetukBbQ8NA==
proofs: AAABAAD6v9z0eYyUHWBOkZq9KaSOheVoF/i54EBZY37C8w4sBmzwo3+RC5hNPGQDbm4WphE58p8S4rFtZw95aiGc2ekKedbBEelp9wtFVVKTaUjO9arD+26jNFpxte+a5YHx1Aqbnyjbf2tb4LWo+7T0rqBuTGLgX5Oee5lTsv8vCtv7C6lL+ct8N+PrrXiMEQFr2y1SO8v6qnCw2IifYh4Ej0AED2fuSqeUPxwk0tX9YexzQOPBJUDVwXL1Ao/n8EDYSQOHG3sSKBjoovYjuQOAbwMqfNR6WUT0h7rLOIROYaonCIpbDJ7qqgqlcRVuRUgkE7oBjM+JpekgIjZr9rArhtU=
lock: Tqf23CHAuYSSmNrtJ64zwD5/4+DkcZDwLlhIViRF9og=
sig: KdO9AYdOGi4Jn5j4ntfSA1Kl55vnod/9nG4/I3HA+JM/pf0Qnmzs8fUfW2MX3BxIjMHeGlOVpt2cXeWE9CBDCQ==
---
entry: 9
seat: new-nations
do: support defender from astrakhan with 1
prev: hkCgKPqQb7+/iFfLdMJSdpzX1iqu9sKM9g7WEah6+nk=
tokens: ev6ZW+Bo4y1Uqu4cH/Ct+RNpuiBKr76PvCSoZu5YWg8=
sealed: JXOWrM4ktkyQttpR31zr2cUp4P0Wp+rMOLlmq4eHkGfzpGrXRvSno/atr/K+WxSXoIyAyjzoNguh/2cVoOUYylNBMawEEQgWTQ==
proofs: AAABAAEp+rzh1lD1WZCoXFoUpLpJ/Q20ffNnEhxTY8b6yxpCAwSJt98y6pbXSoNyBO3xDOgInJK3HGRQfARbe9Oz4FQJcHnQyoYR+PDplqvvCBllQgcl4QVRSMQ5i44FKNvgkAZN/le8wS7q+9O83z3ek5B+eVrtwUweUOD+mi2RG3lRCArb/dS22bIDAXyNwSbWnSiZH8jdpjhngdXkUOEvwhQD7DA8cM+fbYJHQjcFI9MTWhTg7k6vrKHCnW+ZxmtHXgHvvzdjbkjPuntZfBQPRhDfdcXsvm+jDKrG8gBxUdDBB3E4UuSvHXj2BKtOokBH3yQvGxc9tjE7+ttTqmgVjNU=
lock: I6UvN+4iZi3O+GqCiQK/KIxk7xsmAbuVEh/tBf4oqcM=
sig: 5pM+ZmTfgRCdLAIYloKdPx9SsGBKCuZOJNhqUCw0TkEwQ6qMf6LBrhZkurFDL8MkXgqiNr7JaEw5K0FByQBMDA==
---
entry: 10
seat: new-nations
do: bid sealed
prev: HRx1CHryuegBsV98UBSAbgu3q+jfujrpEXVScba/+XM=
tokens: mg3k3BP5jCSPgzI881GFE0MhfsoYqIi4Kdv6xTdA5nw=
sealed: MOb3f3gDYZqcEW8G/Q3YDIe7fbG1bS0tFeGDC2dEbusD5FGkl4sBVCGERR93Cq1mNDakgkcoGK2T+EFGuy5ftD3a0ablI3Dn7g==
proofs: AAAAwALdLZPqdtR46B7VXPX11uHNtbe5B6Gh+bY8QIJAp26uDRxQkL++ohKaaNEQdoMeRbBZRVKBWWO9VWW3ZzJBYDMBi1lKYxh1hE9h3Lhk3jHZ1KrDgdPfYSGhTgBXFdXK+AKGfNUMoG87CND0YiKTaPjo6cBYpTA6EYG0SSPDbJOzB21ukPbUjHm2WPVuXOjgvcnAEA825bsFy4wPgJthX4EEgqO+h14Eh6EUr9UZcIleygxnJFox5jkXsbtqETjxWg==
sig: HU35qfn9Y5I272KMN/tT7I7PmTScL9wwXjd6pUpyt4Q5dKxe0upe9rOMzFpdLbqGmomctc1XjN1VoKAkvzSFCg==
