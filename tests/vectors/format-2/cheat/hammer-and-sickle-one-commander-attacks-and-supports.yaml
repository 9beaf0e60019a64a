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
do: attack don-republic from tambov with 6
prev: P01LUqM3jOkYBNck12dsFgI5XcwTlHNvVV0fyu7YHII=
tokens: 0CdRK2CRZcY1rseozcByjXAEnRcWKfjsKLrl+iw763k=
sealed: H3FArXnx+QxTJGSZ/uCjfo9oK4YJaJ9umOqBmFm9xMU2reRo+6S9KZTpYNEU+se5Wq3WnLl8fjNggfDjvtiwhn+BCNAQ+N1lJA==
proofs: AAAAwA6rLLVKmDkjQqdOD6sDwOvbVx+TV437Lxc9auL+vARdCYkfc41SZDVDEkJRI+aklEcC8jVhhWNtB1yN5da7YRANgaNthu51ZNOeMHal9Sm56d02+FtSxGh+A+N547G9tQt6aLRnQ9J34vPZn7NGF+PpReEsLd65YD7j1PifrUTGCSoFRjOlwrP1B4kcpqXUWhS/tyYL23ts2wxXFRQcWeEENLXhWiRa6Zb+WsZAPc9YQL3eP+vbEqQBzRI0nQ7suQ==
sig: 4pgcBZmzFQLVymHvHtlU0HzGEG/lxA+CrSvmg6DlhMJdG4vUa45qG/B1hAIzk9zemMSqwrZpHHq6cAnPQoulAQ==
---
entry: 6
seat: bolshevik
do: support attacker from kharkiv with 3
date: '1970-01-01T00:00:00Z'
prev: bH2mUq8TSKQ8RUHYJYpLSo787F4Ynth5o5eQSKQRPcc=
tokens: /HcJZKnSdHUn4hVfhf+Y2Tq+z4nC4f3uesSxfxyyiHM=
sealed: y21UbM4wlEiJ2lESz1hDYfaQNk49CkDmW7tELPMbkc7T4kXbKF6wqXiNpW86DLBU2KOJLMjcYWZosQT1FZLu30B0T0Sg32E0JQ==
proofs: AAACoAPE41qD+0FPr2z4ruEqQ3nTHfd35MRXNn5YGBR6q0I+DuU+UYl3vQnQ9tbR4tOZUjCtVLdprOS8sWGXD/0EG2IPo4UKJEuin+FUsW5TGOymQVm6KEJgYE8b2sABA2sq/gAM2ufKN6vrAq70HrYAQpMRAcpy6v55507OYpMN+vSqCz5KpCpINwPwQYZeFanCG6zu2YPhxBGY35Q/82wYAtUPux9wsEaXCeIUpAynNQrext9GrL/SBz1IueHkzt36PQielF1hqecSdyzZvs1SxTsMghIbqnH+tyHdrMjA6vysCkPJbIdEpfwb/DRe9Thuh+KpdLPOWMadvRH4JyxPphsF4mS36AxIi8DtNtfBKDlOmMwmTq3n3C2o+M69JMY9egRKTZhyhL3PMO2Bn4/N1Dmv/SCNCGZufyluWzq5t/UdD2PRLnBW/2RYVNxyYKWvNpMTyiRtfcJo2rfEiJLoX/cH71ADqh1IIbNBFvyS3/+gN0GoTz9zNUXRhcJLK24YHw+LT5UtO1Bv6vDb6mJEJWcqS4/W3zhzq5fT57svOU1MBLW9+VheYfG3o3sZmCZoC2HgG43KvVUHZDr262ePVsELWZcFNGFvS44Vgm1JyVEpv2MMz+5HLnSIvik0pfDIxw0JksjKUzXWBawwz4/8ss5sRH/zPvK5R5V2ihQueJb/C6mfjqWzMbpR3fVaVAcdKJQFDA3F72UOm06Cx/Iev14F8C6s4iRhIoEjskAVOu4JtQ6DQ75+Bt3ZKB++Km/DQALSKM5SNYM4ga1atRadO2/jW3Pr+jwalE492uxAGnGjAnEe9AN480vP3OaoRtcqdHYu0TdyVUV8HufilYrBr1cH0Jiabvv8s6UdUiBWlOnLgj4CVKSS+4wQWwrplfM89Q==
sig: QrYYD3uAZcB2u88ccxxPFQbkkRQchCLhDevUSIr8B4HBccWIpouPmwtQI1/AaN40j8W93IZz+0GILEl7Tu5CCg==
