---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: RHSmVhw2kBa3+Dh2F3dkwdd7oy0CmhZUcay6vCFoZFQ=
salt: 48Bekfm5+O6il+M3nc30cb1IqsME05e8KiL/Xj0LAA8=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: Z/C4GnsF8GZi7Gb1MyMmdNzZu8bIKOH3Xstv3CJ9NsAFn+NLgYJd5zBFpilAde2JbrLoDBiVHHHkptLuMRW0AA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: anarchist
key: Tsts+adKpe15O0DJSVGaSR8O+fX8pVKcHnKGNl4JX/M=
salt: Unq6+bhpaYh3I1/x43qNfpigO9o3v03kKplHKjD+wsQ=
joins: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
sig: EI6998CaD9H2t4t3N57QRQ2Er0/B7wni/ykeX73BtkQOSWYw30/2SB6RbgtM+jjW3+hVKE4t/VI11zUxTyR3Cg==
---
entry: 3
date: '1970-01-01T00:00:00Z'
seat: white
key: qmt0m7Xv1Pe4yEFhGxJsireX90v0bBW4+6nXbO+Vdww=
salt: NuTywhPHYWS5iMX0RO6ve72ViklA6KkZk3pisUYTecg=
joins: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
sig: HFjJvHQ7o01THXnRHpqekT92oe4caBrpSG+NOkk9x4Z6qe3KqGKiNHG6Tk5g8oKt4RvfhJQ8dSNmtL9e5PYLBA==
---
entry: 4
date: '1970-01-01T00:00:00Z'
seat: new-nations
key: NqgvS/ff5SeVgFXLhDAfRae/XBcP6F+XyzqVscvlu/E=
salt: J7I4QWTf0RV43TvvxBMWowMPVlrmdawh+3LTutT8+Gw=
joins: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
sig: SKObg95rh+iFx7Og2CEJm8b/nL9keq1WOBY7i3NSIryRx2xkeU72V+Ski7nMUiQd0qTxNkK3DC6tX0b+hINCDg==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: YK1fW73eft/juSvyG6A7NDjJppChaZpam8GdUb822gQ=
tokens: aN2yaztbx5uDJVuZA+VoV7RD0v+02c8OxHXGegDBexo=
sealed: ntA6MKJemBr87Yf3DzY5pNQ50r9QmQh3T9w4StqclVVj5zmbQzbIF08X5kahD9/Je08XMoQhytUIgLjhWTGj2baadpwGJERXJg==
proofs: AAAAwA89To8K3oAtYZ7mtOWY7stR/vaBfSWNvNJd0iusmdn1C6ozCLxca+NLDwWGaW8iq9EKS7fgzeBxGV4xZCt4QQIH2SjqXj5u0WXrdlWwKfSlY6gH8l9jP5e8F4bWE+o+0QC3k8WZzylic7DmhRkPMJ1sQVO8Tr786TEeN4j6ig/zCxPDmPVld+mVGFqEDd4YS5MIKeLnwdi5//q3CTKaG0sLhRnLmqBIaGPnHz5bvBYAfH1IfwqbNIAnV1gdOHWw4Q==
lock: ykP5mocAn68qa93ZPUoeb1CIDod7vdUkp8j995EB9O4=
sig: 8WTf96whqn50Bb5x90czP5fm8AwE1aSDck2ZES4eyoyMG5lrMEoe22onsAAQWE/jb0rHMKgcYQRPh1KsPFUHBQ==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: L7Yr1pVR47LdwohIPI9Hgnxby1J6cAF15l8ANGX1Np4=
sig: bmbEwY6y12r6peMeE6aINgOJRDZzel9V5NniLPB0CdoWs7bn6V404fn8AlDYvHMdwZJdpwzvK9+ZuhVxebqADw==
---
entry: 7
seat: anarchist
do: morale sealed
prev: a1A4jJC7xgOe4U6lHncrO8ODrhb0AEgVYZZCK+tReEI=
tokens: VpwW/YEkfC8m2Xb4VjDobTffZ5/yUjKybyISpOgqYA0=
sealed: ssYypG2jYI66xBfr+GJnfs8QRIKvKio0fKlNReaaPBwyTAMR0yqmmqi76cM3mgO/HcsCx9SgHuYGAYJ4Yrb6bZinWxOqBjv3lA==
proofs: AAAAwA/IQoQPZCXU2RVA/qdrVnkgG0MOhV3eJm1z0l8TgnIxBb3d78yxFtmhKbukrTglqvY0mAbFgoO1IEDKhsNFpS8JBEY38MyDdD1LxVckL5S0ATeI56XMKZGKGEf6EK33uQenlv/REmQihGZVNW8/umEcEDuTzNgFExHWE+gufKoMD4xf7uWL0ylUioxM/e07Bpez6+P3s+PlWJ6PFF86JcwIyGvZBAbsPbLAiJeaxkrcP8FHIsdMucqqtyDLSIqiRA==
lock: ilCZF4x7sdp6MXH10uoaRNkW7qWJ7U7usn2YHLxYPI0=
sig: aT7Ez7zZU21c8sThUR6418MAHG+/C4sa0Or+yeMNP3GPu9CYDiDQfASzwrhu0fd5UyoHWamQu/WNTtQZd97KCg==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: PnS+HgZXf0IdgKFOSCCtx1SAMli5XHQRW96FzpiA9Zk=
sig: uyDsVBTPUvK+nrcyYqvwJjiAkaV6VtLJmWXLOJesxXznGLXD6vm4USNxKfFTzz+aGFIYeV4wUqxhW4V9apXWDg==
---
remark: consent
proposal: take-back 6
consent: R//zz2epQ5218ou+mU8OcMc4cuE6gJwvg59WHcjch4yJk8GhoSE/Ma79P9an8NHnU5QWCnZbmMJ+ZX5Gjd51Aw==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 8
head: 1XrNAtlCGxgFM2x8IKOWEwdbc5heCw3zmMnHESuii6U=
number: 1
date: '1970-01-01T00:00:00Z'
sig: QGZRZBa65ooQDXY1a1BBUUBhfydFLg1nXaz5GQyvTkYHQrJ9bqKc9eEcasWTM6kcdYMLgkMgvYWC9PaFxxV6Cg==
---
remark: consent
proposal: take-back 6
consent: E4CN9I7Qg4f9JHILzSMita2UkxBZuUvJskDIe+nm9QbjHzwz/4YzFXAaCcpq2vMIs+R/O+1j6IbRoqmq6gefCQ==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 8
head: 1XrNAtlCGxgFM2x8IKOWEwdbc5heCw3zmMnHESuii6U=
number: 2
date: '1970-01-01T00:00:00Z'
sig: 3MkNQ8+uTkvyNbQlCCF4N5YWHF3jsjZK7xDbgVzM01AOLCQ6qHXTGBRQrLmeQRG04yy7nxVh/l/LLP3+xIH/CA==
---
remark: consent
proposal: take-back 6
consent: ecDNWaY3UG1WUH11S75QGQWR+TbEAHwYkB+MHeycsztBsF/eX1zOaJ+wZU/0p84WKzFD++qg48/AUVXft990Dw==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 8
head: 1XrNAtlCGxgFM2x8IKOWEwdbc5heCw3zmMnHESuii6U=
number: 3
date: '1970-01-01T00:00:00Z'
sig: Dk/u2bMIjVF5S7ig5XVW7T2QsN5tlPtqrr/u/ZsArNmRnIhpcyz+vs6tZQBkP+NEM45SMmIx5YEp4+6Z9lHYBg==
---
entry: 9
seat: white
do: take-back 6
prev: 1XrNAtlCGxgFM2x8IKOWEwdbc5heCw3zmMnHESuii6U=
lock: 4NXI06TR80pPn18VSkDBO1yNack5fIkdWrng0fA3WVs=
consents: ABOAjfSO0IOH/SRyC80jIrWtlJMQWblLybJAyHvp5vUG4x88M/+GMxVwGgnKatrzCLPkfzvtY+iG0aKpquoHnwkBR//zz2epQ5218ou+mU8OcMc4cuE6gJwvg59WHcjch4yJk8GhoSE/Ma79P9an8NHnU5QWCnZbmMJ+ZX5Gjd51AwN5wM1ZpjdQbVZQfXVLvlAZBZH5NsQAfBiQH4wd7JyzO0GwX95fXM5on7BlT/SnzhYrMUP76qDjz8BRVd+333QP
sig: TDyhqQxQc6NTBmoR2zheMssFe8gaMd/yz4h82SJfgLhQx7k0mY0oexr6URGA96YO+/P1caNC9dtaFUUSkh1xAQ==
---
entry: 10
seat: anarchist
do: morale sealed
prev: TJlQDctG7NdEhCkzxEGs+TBd+aXYWY3oPYGj+O2zryA=
tokens: Rv09Biogl/hNHUo5joqvx9sdSAtwIJA2esuch3dEMRc=
sealed: /Nev1YdCK8Y3WUX+50klBbWtDMH/qnvzMOxBA2PjsTEJ8+WG/ZyLFL/QzFgZYplqIUjAzRloFLRLCLJBRHsN2ZGjOqTPyiYCCQ==
proofs: AAAAwASW0yEznOywmY76Id2Jz/CYQK3XoSBVdtqDQ2gK1USjDFwcv0nuyZ2dzxHnn4ooFEnzbUDcooy2KGS/QT0xL0AJFveKrNX5muNtqMKrUDTelTsL8x9iKCOfA/ECMUyo6ghA3eYhIhwU4C3Ic2efOhyCYLO+fNHzAXaBUxO7eWObDUXB5eM+COiZ8FPDfGjUbwAG+XJzeiApIIWiiIlFyQMH6nRoOfBBAqT97F394WKBA8TIaocFpCRdetFkE+IEaQ==
sig: oRP/KXekDMxNsGZTWyISJ1lOmRmAteKEY9UlUYIptwAMBvOiWhafKaBQ40DgICNs9oogVbZ6+Rcr8TgBY/5xAg==
---
entry: 11
seat: anarchist
do: recruit huliaipole
prev: ie44xNh1AX1vDRH0pCbEc7soLMIBynBlXXgU/Cc/SUQ=
sig: 7g68+dVqGpRtTB0c7Xk/0yxdbgasKzgVJID2AuaC0VkTF/dYz3LlLFOIlpjyB967HUa4ZyJxrJFkqaIH8mKsDg==
---
entry: 12
seat: white
do: morale sealed
prev: 38mRvzt5Jj7+ySznkECstYOZU5UCTggkC/LMEJOJpQ0=
tokens: mJ21bvlRCTtVndPbbG05y97lYJHlFJvuuC2L/cvAN1s=
sealed: rzIig3Sm4cAFsXpvKiI8W6dqxmDpeRuMsBjErchUom95G+NoFvAo82Rbj5VGvhh4a7xMi9IeEmg/epWTdZNAXdrmCn/VscIatw==
proofs: AAAAwAVzvtmY4ZK8voVilOwrQ4KoyHUUt672cz4+HwSFxZQ0B+3sBmx7Z5aB39YLRUDRqI8fA73gwKewusQ1ULd13Z0IrN4RTQIEpunMYEfVDiYEtJQU7Gvg6r67q+k9kYusVQ7A/N2Ew5YQVcX8/FTCqVBJL4jolydaJHhYVn2omEJkDE/EV/5r8DueMOpycoJznv2OHDIuMTiAzZTZamIsyGgJ++pLFurAV76L3Ek6tpJYSQRfXcCWLAjPM/YqxMjlbA==
sig: UIg2Ga6L0NRCNdVqb5pH6G0p28oqInvDqhgqFjmiBSMMXrtUl2bvsvWsgUghSP1WBGLDMchxc9Zro9KWfGZFAA==
---
entry: 13
seat: white
do: recruit don-republic
prev: GVplbKv6xJrzS5FAQwvXlj8I8ppLgm2wwxCV7qY1stI=
sig: SdzmR/0NfPHeeBewYtlBdppo688SBqhw0xL+fWl8MsNdjwPoX9THlzEyzzLDnL5WY6W3vBAk6fA12yAm1FzkDg==
---
remark: consent
proposal: take-back 11
consent: WLpLZYVzoWSdlXLynwnKwwJwvO7CPJjiF1Nu2wsbOc7hNIQH+U3E71toHggpVodiAY/H/a1YMDVk7DcY1/j0AQ==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 13
head: qab+BDzHfnz2K/8I3OHiFp6InhumnbKGM42ObTb4x+M=
number: 4
date: '1970-01-01T00:00:00Z'
sig: oAu5feqdsfJqj8BVVsIFh01D5cQWC9ibatBTJs9u5U4oSWDa7OnnPMHaVsa+9DrzDxo4x0g7cL77e/2wErw3AA==
---
remark: consent
proposal: take-back 11
consent: ACSJaeO98WGjo3RJ5zUTqx8WZacFNhl4RYpzl5e9AaQyN9bX2uXMrELLGig5EnbHEmKcgn2q8ZEjme3yLFxUDQ==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 13
head: qab+BDzHfnz2K/8I3OHiFp6InhumnbKGM42ObTb4x+M=
number: 5
date: '1970-01-01T00:00:00Z'
sig: MMY/DkEFCc7PkXS8IdSmd5Kv/aGQ0N3eljqjBs+52F3kCZWHDegvX8R5kGLh1A77g+9fUkgh8EKt+S+BGgI/Dw==
---
remark: consent
proposal: take-back 11
consent: gRD1MY/LysWlhkH1fpHWlVdlGASdgqTNlM/I72J5MdZLmoZ/NEP09jJL7j+G7LVLIwBk1AgsIbcpWt1G38qmCQ==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 13
head: qab+BDzHfnz2K/8I3OHiFp6InhumnbKGM42ObTb4x+M=
number: 6
date: '1970-01-01T00:00:00Z'
sig: QXZF1KuC3h8zOisEG50q2dBLFKfdyngRNvZSYv65jXb9yC9SxmUxYR3Bx2BaDA6ACVprys/bSe/tJavJpIdnBA==
---
entry: 14
seat: new-nations
do: take-back 11
prev: qab+BDzHfnz2K/8I3OHiFp6InhumnbKGM42ObTb4x+M=
lock: ev5uCZjwzJF6oh9r9FWi5KyqNBT8KFI45nxnKykU7PI=
consents: AIEQ9TGPy8rFpYZB9X6R1pVXZRgEnYKkzZTPyO9ieTHWS5qGfzRD9PYyS+4/huy1SyMAZNQILCG3KVrdRt/KpgkBACSJaeO98WGjo3RJ5zUTqx8WZacFNhl4RYpzl5e9AaQyN9bX2uXMrELLGig5EnbHEmKcgn2q8ZEjme3yLFxUDQJYuktlhXOhZJ2VcvKfCcrDAnC87sI8mOIXU27bCxs5zuE0hAf5TcTvW2geCClWh2IBj8f9rVgwNWTsNxjX+PQB
sig: CuCCsdLL2H859ilPTReV5vmPdDIUv8UiS/vTDQJBzDd6wvlKW5mIVCFRl2qUvjDwoGRGpozTe0cWxdQGv3jrCA==
---
entry: 15
seat: white
do: morale sealed
prev: 1LVkgyqKEuJYfQGK0YFlHjT1RCtxGnH4hezCNos4fcs=
tokens: OgoSt/b6vGgNgaJ0zEmy9tlocyH089EQBTcizBKIrmM=
sealed: S3x7EokbAyjL43xT8j8L7zu3S0zvfA6LgiYlzOMf2moSvBK7R8hZJ9BV5RjDHOIlx234uWpRK8ALbLLLjk005+cdVSgGXNcCmw==
proofs: AAAAwAQ717cri4WJffM9lvvXagOuvaaCQGeBtQx0muF0PHoIAP0wMiLUZzwhJggF/8Qzz+45r2uO84fQsLdkbEOHpl8FqMZoc5abdHBBbc4832z6k5pSHt1x+nJ9+n304NQbRQIEaSlMQQvyJP5epRiy65EJMUrjEQtaigCFuRAUes5ODAnVQKbQ4Bk3VO3ybrZall/YxTTj1v/+hi3iuJYsxoAAMGd5aqFJ1lqKWmhlK0zXp7lAbS5NiiPEQwBBubv3MQ==
sig: hQNc9u9DYbLZ41SApTwwes9+XAJCNeM8qG74nwNHwXc7AGMDL+ZasgB7NRbEsUFShNsSlfRSKCX4WmZEzRHKAQ==
---
entry: 16
seat: white
do: recruit don-republic
prev: rF5K+xtDlq+WsgaevNph1YaxmfV8o3TW1OPivqyMuFE=
sig: iZ2X9wvI+VQcar+NupnwcRgoQDhuHZ7VEfqCWhzsJOyiL20jIEosG12I6M7GdNuClPHKN45pkpH5G92dEf9LAw==
---
entry: 17
seat: new-nations
do: morale sealed
prev: yJyVg/52NQ3aibUb79G8T25icr/x3T/zZBRkX4xYeFc=
tokens: /CTFdpDAt7tdTwxgff8ElA7PFfzs2HqVR0gw6+wynD8=
sealed: +Gp0ApmD7LHbYEyv/gWQlKYd0KDtRfE4llP1c6idYeyBHptioPEK9lJ4KWyN/PTh0U4iTo7RtUK1YLM8Zv3JJXDVy9wsy1BmJw==
proofs: AAAAwAUqbkyJ62h6wCj/nFszJEuJ6Z2iy2TewOMW09u4dFpCCBJBXaBCR/klzZIbC1SAU8PhP7VSwQYAlhV99rEPI+sPp1ydAtvohxMPMtPEcd6A6vmtLeYIwkat3iTfehnQogmTUIRyhvpg3ELJ42/GRKmrboGzwp7pfva6v29V2tyuCwvHsgKyidX0jrNSkf0TpsrpXypcNhu7HgS9X1rISQwB2xFqZ4gycM/iQq3yRwD7PJg2hyzEHwhDREnMEUL7dw==
sig: N5oy++jTWUA7nZFX78PQWuw8kECR8uBI+KLPki9QHMia0oooUvyvFYdz7+sS5kgCZLTuKftEKwJ1h9R3K8d1Cw==
---
entry: 18
seat: new-nations
do: recruit astrakhan
prev: mHmTJa0VP+kswdFs4P5o4jOyjd46eFMe4PcFvsUMQ40=
sig: VjQRlmmdxx7FSXIDSpSN3hieKM5+t1PXjYHSxDe/jnbstFcAcG8IgRvRXEfkG4kKolHSib2++7n/eOsKPFclAA==
---
remark: consent
proposal: take-back 16
consent: ecsXSdzk+iLLsSD2LfJ7OA/f+2lu/57rD/DPcyl+kZ5W4PvBPajbhcETNpbPKrCdSlQdyhWJSfbZK+s8MZVkCA==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 18
head: umPFNd5a9t8MdsrPn4JxoDEj+cB3znH9bxLjGdayTig=
number: 7
date: '1970-01-01T00:00:00Z'
sig: 7ksXp+3KNd3qjhpxBccyD7nvA6UjPRpipeGqGK9DU5HbmR2H865131UbBTG+dGSFY1F7Ipw0liE5ALaILJ8zCw==
---
remark: consent
proposal: take-back 16
consent: CrQpLDuqihdiyZphd3Vnm1Sjj3g6vXP4jIi5aGjNb6O+vXnEvRNkqI5ZVe5R9xSkqrCuJjXEdu7YfW5Lxkw8Dg==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 18
head: umPFNd5a9t8MdsrPn4JxoDEj+cB3znH9bxLjGdayTig=
number: 8
date: '1970-01-01T00:00:00Z'
sig: EXnQx3myX8feNo02kRXG5PO72zO4kNortnlqsIslz4UHYPZZmqgBIOwSSNNyL3fq+wJkwOPO/OZhsi6RcVayBw==
---
remark: consent
proposal: take-back 16
consent: VRR07y0+HcKP+czY0neXKLcy2n12iL5/pZLYqEi230byHImWZkJ8UOhUphK0ZugACTjJZp1Xijr8xXGNO22lAA==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 18
head: umPFNd5a9t8MdsrPn4JxoDEj+cB3znH9bxLjGdayTig=
number: 9
date: '1970-01-01T00:00:00Z'
sig: cGu1CJfFiyvFbm/wwKYo5mRNqudTv2OmI9lfJJ42OkpzoKuWOQBedSmrpCXgSjxYNvYDbPGz0NHgaXfe8d4RDg==
---
entry: 19
seat: bolshevik
do: take-back 16
prev: umPFNd5a9t8MdsrPn4JxoDEj+cB3znH9bxLjGdayTig=
consents: AVUUdO8tPh3Cj/nM2NJ3lyi3Mtp9doi+f6WS2KhItt9G8hyJlmZCfFDoVKYStGboAAk4yWadV4o6/MVxjTttpQACCrQpLDuqihdiyZphd3Vnm1Sjj3g6vXP4jIi5aGjNb6O+vXnEvRNkqI5ZVe5R9xSkqrCuJjXEdu7YfW5Lxkw8DgN5yxdJ3OT6IsuxIPYt8ns4D9/7aW7/nusP8M9zKX6Rnlbg+8E9qNuFwRM2ls8qsJ1KVB3KFYlJ9tkr6zwxlWQI
sig: UsLltTgnwz/IXIAfmAst8ll+3RCBvMLFueY/4vuAnCN6fzfEuc+cN3Rj4A9F6leHdYN927KfrHKqZlorxplkBw==
---
entry: 20
seat: new-nations
do: morale sealed
prev: PTcRhJwOOur9DkHh8qaCXHA32oBe/VClhMn5Gg9vvvs=
tokens: NPtIdireS1ukY8xwZcsEG2+/LEGZ3n/ZNyX4FbE4qB8=
sealed: e67c6N6DkpjuxWyQjEUPAerTtGSJXUM7Q3XqQwVrhQNDHB8sYQxJgEVSUYleHKprvczYgMlgfeceG/xPjGDEFCrVZoVw1vTpoA==
proofs: AAAAwARRgi5ZiRJQecuNz4qftW9do2QbX8z43FMH27+12Wy/D62yDWrsvbBN5smjwPYpOl2snlimWfvtX5kF3AUJFl4D9yyBboV7/iuYBe25LH4tHpfofXwV1zIOxC7/MvKCKgTZnaecXuogheICjraJZHenlzKEOIo05CXzGdNRKqnNC+FhLfP62QfqRFHAuaRONlUJC3Ly6pfL9gXXDPEE3KwJjru9/6hHZLFbdVAxDM+Go4KVELmG5oJQdPihFIJNRw==
sig: b9+dCyQ+t78R71G93Do5UaQdFpyL/gc4bTWQex+qfTsi6WEy2jzOaEpPvCXLPrmQIMDyFGAoRaKjFYNGQmUgDg==
---
entry: 21
seat: new-nations
do: recruit astrakhan
prev: aaHrJUwjO73Cu80wwG9HRLI5fKlIKawm1tsENp14fhk=
sig: dFo9vetdTYUYhclgp6FNqYXedsnZnxPH+opF14uyVga3Q30zl6v0wRt1qhM+g/L8r68fl4pdEaMgBKLc8BD1Cg==
---
entry: 22
seat: bolshevik
do: show morale=2
prev: oSfNnAzizt1tkHkXeZDBSNvc0CpgkN20X1Ia26IojpA=
proofs: AAAAIFTNI3o9bSqHGJhKWleWjVCBR2kjYKt7p/KntHlWXnkB
sig: ISu3WXixWssYwid0uxNus3ppGHUwLMBaHh9/csOOjmWiya4EMj4Mn9jnMtKYMw8f96Cv3+NfSGp8LXjCG71kAw==
---
entry: 23
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: AHYQQ/Ahy260Jz6suqC7VCmK0nP6A9Ed1Px7wV9Y8Gw=
tokens: CBnY4P3z+R7BK9x9wSUlH9q8ZnuIm2RwTzvA9HJ8UiM=
sealed: soSFBbifQH9gyR6rgPrtkf63SDWNJnVJ4kI5E5/WC4Q473HPZsCq/eSdDx2EDLkfiRrp8lMiT/c9YxdXktm9oEpSSKSgQhH4zw==
proofs: AAAAwAKRhrHR03eZhrG7EY4V0mDHR24RJj4oSJIHiapuv8T0CZe0tG0f/yks9tb4SCMX+7gohvoLsCzCtnciKavM95kDBZQ3NzIk7rEe795BetxWJWguQHAjDYVTl/Y12G8pSQs6K1QcDTxWETqTviSaNjb1MpbJPhb5Fpp7HAZAXDWKDjkzCH3lTKVV5eAf/NGEshGHqFHILiiXZ3gwOB3b3PgI2q6FvKdJPnlAvcmu7Zd6wngkYKXaGSVDjRss0to4EQ==
sig: //mXfnOMovduheHFJy+uMFdUEIoBxlEMdc5wh//9Ad9EJmGxbgb/aLTPX8iGLXe3xY9kSYYIuJ0uJO7O0O7cBg==
---
entry: 24
seat: bolshevik
do: decline
prev: gadRNMgA+fM5/S5Dp9BdmackIGIZEj2e3mSI+NMSz5o=
sig: 7eoI+nAQeqfzNDiiyQx8E8OGuOGk6uqKDDRsI3eivu5aXpOSpKS07sfLd4pP3jIj1PRFWeEb6/FY/k3zXON8Cw==
---
remark: consent
proposal: take-back 21
consent: KOVG7nxxC7o5fNnML5DW4v3v939F47AOCcR5EBX61vKtJEbRaJ6NPUJYkHwa5ktAHEnYx5g3DWcRs1KCcQmBAw==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 24
head: bBfrNiB+dDYluTB8PeEXZo3RCNq5ep0vciT/Ko6x0O0=
number: 10
date: '1970-01-01T00:00:00Z'
sig: aEftYgpa4j6vUarPFeurWKM++LkEz+1zb4Y8IioPATWMIDZSjTrALsKRhrgWmjSIZhQxMWZhlH8ZMGJ6pQ/dCQ==
---
remark: consent
proposal: take-back 21
consent: OqlztgwUWbsfj2ua0++QT+IUeRC1PoxX1wWmWuXAGoxINpE8KD9YnfXe2TUmwerhU4bRX5zdyACsH1FR6m3jDQ==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 24
head: bBfrNiB+dDYluTB8PeEXZo3RCNq5ep0vciT/Ko6x0O0=
number: 11
date: '1970-01-01T00:00:00Z'
sig: 2lNZkB6f+GmFO6K5j7Xv/mtsTPKwZAzzSyzif4JmMUXVB8hGSCaiC3TJ5zVtXWMAt9dIXbFyUsOfV7qrqJmYDA==
---
remark: consent
proposal: take-back 21
consent: Z2JCUHduas8G293R8STk3xo/+rhPf2sBx39Qpn3m518oqYxNSrw4YZvIkOk/oHcEQval3NLUrTRWb9ueIC03Ag==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 24
head: bBfrNiB+dDYluTB8PeEXZo3RCNq5ep0vciT/Ko6x0O0=
number: 12
date: '1970-01-01T00:00:00Z'
sig: BtB+uhPI4wptqx1xcaJZEsnToJtcSKrSHARLj42LRRz+i39ayVYgFarTmGxdaSsapYxQdnEUkinyFspKRmRrAA==
---
entry: 25
seat: anarchist
do: take-back 21
prev: bBfrNiB+dDYluTB8PeEXZo3RCNq5ep0vciT/Ko6x0O0=
consents: ACjlRu58cQu6OXzZzC+Q1uL97/d/ReOwDgnEeRAV+tbyrSRG0WiejT1CWJB8GuZLQBxJ2MeYNw1nEbNSgnEJgQMCZ2JCUHduas8G293R8STk3xo/+rhPf2sBx39Qpn3m518oqYxNSrw4YZvIkOk/oHcEQval3NLUrTRWb9ueIC03AgM6qXO2DBRZux+Pa5rT75BP4hR5ELU+jFfXBaZa5cAajEg2kTwoP1id9d7ZNSbB6uFThtFfnN3IAKwfUVHqbeMN
sig: 5T8Wnq4kE+ZnJrO4HSMxkm/Wk17I7vBIxKBKaxc3cbrjBZg/n2JohQMau3wHmO9D18Vs/hN5IEsbZXH9nUPVDg==
---
entry: 26
seat: bolshevik
do: show morale=2
prev: ijUCVptH1CPZXov7pnELQDpp0BDLcztb6fI05w8OAfk=
proofs: AAAAIFTNI3o9bSqHGJhKWleWjVCBR2kjYKt7p/KntHlWXnkB
sig: ssyU1gCsV7CawbOLsSl9tkhx7uqGrFPJ/887nZxoiHzb2JM//G2+2YODa6vBc65rrryJi7628gIyiaaG8EVJBQ==
---
entry: 27
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: deIo83BpRprNX2s0XMchMfF+vtk2KBZNoTB4YrrcT+k=
tokens: 9N7xdtvsTAsRkX/Gn4FltTcKvU/gs31SGrJwUx8OTDs=
sealed: lkTt6j7a9pMlEtB/VxyKRwEs0k36muXGLjrs92OGKNJWSTOg/6LNf0IfUsNAnEiyQxzejg0kg+vKvWWSODlhQStgq3j0/26uEg==
proofs: AAAAwAwzmewuc9hP7jVV4RaXv1ohpBku8q6yPoogYmeM5GjyAgA3YEWNB5kYuCZrMcbMmBDRjhB3v9LqlN5DtQ9lmMcPFnTQPnZIGlqGgpFZu/mvZJou31QHeu9JX0AFA5d+YAFAalNltzo8l3GPVKKFYxbsTDzKaisFAuUx+phKotOZDCFGX5Hxbihjht0NPf2v6CWX2DLXR0iQApZ4ngNsT2QLQzNTDzl7b1MBJY+mtYvYFAFAZm92N9BIqmr2GNxEag==
sig: qqlJoi5yMl6H4a+Z+j2JgBpiPGJQ7t9EKr6kyaAgkLB7ohaMw/VNIt1gk+P+gv1koHRB88GrI36Kpo/Nx9UyBA==
---
entry: 28
seat: bolshevik
do: decline
prev: qXxojJqx3YKIWeZrZiLtRsxGVTE2IYwU+TiQbUiclxU=
sig: u+WY6lwxyqdgJptKhmfTHc+q+OBTzLaoEEeR0ilUyXnY3Ir1jopRFe4N6NrFpBUr34tpqmxMm0FEvEJPzy2YCg==
---
entry: 29
seat: anarchist
do: decline
prev: 77cNup9cjqQdfS4Ol5DukIZeHj90DButGXQDj+E04rU=
sig: Jo7M+U7bLIKif4Fux6++Sp12gRffRHUi4MGaj7RKMKFbnt4iwJXQM1SKGWFX1fQtAwbpctK3YZL2HK9X2AMlBg==
---
remark: consent
proposal: take-back 28
consent: nra7VQwcVAchNKI7LT1oClVaOy1FYeMo0nbYnTwmAWi7HMlS4Sjl4VeuANWOCODQ/juY4IISBZP1Ai/H/L7jCg==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 29
head: 67bAWlkrQbqXjhQal/MLIXY8ZdIMyx2I+/CE4rnSiRE=
number: 13
date: '1970-01-01T00:00:00Z'
sig: LMcLfu2YUiUVuWkOYwtCERzVr54uHLlZthJ1i6t+n91AojV2pQCwZSYQaUK8J6OLTfrNsOE4XpoeAB/lujYXDA==
---
remark: consent
proposal: take-back 28
consent: ZMsFf4+WfnjB5/UIYsI/Ys/fVdeKpnMLlc2UYda1CCDf0xQK3lM0siG34unqm/2NbuKGvr6WT7OzgSKW8eEICg==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 29
head: 67bAWlkrQbqXjhQal/MLIXY8ZdIMyx2I+/CE4rnSiRE=
number: 14
date: '1970-01-01T00:00:00Z'
sig: OrcSn7QSI8Tc90uX66EMl8vE47hws9/BMigzVnCnN/wj3ToQr8wiYYXeZK42cdwKq3xaFtRFGvJ/GOPytDhXBA==
---
remark: consent
proposal: take-back 28
consent: 8y1uJYqjc5nh7wi+JJ7KuKfmfbdqSBb4gycTPZAiZ7YOaXtoFjjw7KjVSCEyW0xCEOJ8xEMixG15YPo/lhqRBQ==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 29
head: 67bAWlkrQbqXjhQal/MLIXY8ZdIMyx2I+/CE4rnSiRE=
number: 15
date: '1970-01-01T00:00:00Z'
sig: 4GiaHQMboiRHA0tD3+nFqsxXmqf1QWq7tJzB1XsVrwjAlTDXF+g5M2k6WEg20Le1jVU8RCHVulu3jdMq7O3YCw==
---
entry: 30
seat: new-nations
do: take-back 28
prev: 67bAWlkrQbqXjhQal/MLIXY8ZdIMyx2I+/CE4rnSiRE=
consents: APMtbiWKo3OZ4e8IviSeyrin5n23akgW+IMnEz2QIme2Dml7aBY48Oyo1UghMltMQhDifMRDIsRteWD6P5YakQUBnra7VQwcVAchNKI7LT1oClVaOy1FYeMo0nbYnTwmAWi7HMlS4Sjl4VeuANWOCODQ/juY4IISBZP1Ai/H/L7jCgJkywV/j5Z+eMHn9Qhiwj9iz99V14qmcwuVzZRh1rUIIN/TFAreUzSyIbfi6eqb/Y1u4oa+vpZPs7OBIpbx4QgK
sig: bWCNcNlsrmPDCiFvSVD0K/SEmagghjaBnGBHwsFmk85Sp1bgIWva5bS6KLlcWBOTOQIwgusMedqVHwrcxMYtCQ==
---
entry: 31
seat: anarchist
do: support attacker from huliaipole with 6
prev: nmjaBxMLi2bKkiULYm6hh1r0R+l31cGCXgJJsmDupEk=
tokens: MGNenSWHYBVnuT+2gemb/BL+V3v/89se67GiawBatXA=
sealed: YpTQ+F0BD2uwY+MUMaUQ3K2OWI7zh/GGoAmb5k7yKkJeIyUcbIQ0XMp9H9JMFDkx1uLn3CKO22q+Wbfrb85SnZWqaA+LblL1ug==
proofs: AAAAwA7CU0veQ66Ewf+DhufrrGOIy2MqPQPRaUbCWR7X+U9tBw4EKAx/ASAWAEFj74Zfxc+8CJTA6QSv9kdmgsNtGD0EP+jYnKoJdk8MH188rvw1lwI5/AOOkPIEaM65gLrS7gNuMQgYzTNCA83nGN0gE74fMxDU1m/n+HnxxWBTE4pWDN6GcHTumQBniON/B0Mnkx9FYIvb3FT3jTi4YvQrRkgJ98pPzv2F6zf8f827OSry1Qp1HjmNGG1JV/Zn5bAOgg==
sig: agOM1yRATUiVuLA+WuvNU6XtD2m6OzXoe33t+53klf7Us5GN1ybNPNoEdM1Zp86UqrHjrWL6WPRMqgdOzqyKDQ==
---
entry: 32
seat: new-nations
do: decline
prev: Vnhqx/QKztDHtqSyigQkDsiTCmmMjt/4MaElGPbs7+w=
sig: RZ8+pAUDHLgw/K0QIlBP4FC7JDNr0dXNZ0Lk2bTKmcSf6+djqRBJaqmfZ0ANyJlq3TuLMWuE98ZXbYCUGFnKAw==
---
entry: 33
seat: new-nations
do: bid sealed
prev: prqMUWXqrFOZMS8ZsCqwEkW+CwIRYgn9lp0F+Rm5kaU=
tokens: XNu0QvfuhiPspWflIbN/w/Lc0WkgPRwPyECvBD75oW4=
sealed: cKK8UCXnCX63T0ZSE6ELHmhYtW4d9JNl9TzLtj0rQWNelUNLkxojKNzA442o6NUTjr12Hn2H+tekOEiRtQjNoIfnd5SuJTkGVw==
proofs: AAAAwAxxCKRGibnjiV4gaEVBPnGKc3CEAePCxNskDePfNA5DCx2s6rOapNNwoB8PKYC9cYmMFCIFo0TOHthgixaSveQKsLbaDWkMBkHB9G4hcOYT15afzWw+yE7lNgxmTt9kuA7MrK6/PhTzCWoNVOsb0+bz2lhsGVTyD6jRHi2m1PHDAh1Y5T1R4r9ZGb6o/HHyjgW+b6woTt1JLqKzVRSAaVQGDBTPCr55kF2ZognycOSYbeIFoMb9RflTStm5LOZq3g==
sig: JBqMKhViCO7vZf0J/vyYV4BQxlwavdp+8+aQcEVpprFCkJDAcH0AfrUTtnX2LmLlO33wNBbUURp7kjDz7fjJBA==
---
remark: consent
proposal: take-back 31
consent: 6XF4nmvbTbsSLF+R9rcsEGmFS8pKjr3RjIud3x9u9ub/mznkwCePh2q9pwLPkK0RY8XhvgGQ4QrBiQNjGRGAAg==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 33
head: 0IT8SPVAEqUkLXlnTmCziXm2AucNZ7OAQwJwyypMlTY=
number: 16
date: '1970-01-01T00:00:00Z'
sig: /+61EYZEQcj1Uu1Ci6NS5TvtxORHzNiDBaLZFOqjaG+EaHEOWcgLJVdgKdoUzDhlrFcZRIDEsF7RxtZz9WlsCg==
---
remark: consent
proposal: take-back 31
consent: 3Ul7uOtpMfppFgETLGRHnFqM5nxaq+sDYDPJqpXj7MNFa4PR05zo+Ua1PY1lsGcv9C9MlcMdJWbqHa4IY7fWCA==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 33
head: 0IT8SPVAEqUkLXlnTmCziXm2AucNZ7OAQwJwyypMlTY=
number: 17
date: '1970-01-01T00:00:00Z'
sig: 1HpiygzHzXSxBLYPXTEi7+lGsVxAPmbMZxWdLDSKiU0iEyQTdNEGhSRR8ZyRyRmjHjM1HEos6VVFnbV9C+hjDw==
---
remark: consent
proposal: take-back 31
consent: FjNLyJ6byT5tYzndkTEz8DrX8dnscCkSZHdCSRWM6zQgwC2oeOzIdVs8bbjbylzDJGrB4r/lGIYlnlOysLxoCw==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 33
head: 0IT8SPVAEqUkLXlnTmCziXm2AucNZ7OAQwJwyypMlTY=
number: 18
date: '1970-01-01T00:00:00Z'
sig: ZU9otKmSZ/bsErltUb7h6vemh2sk4TAt26TJThNSar+uGrWIZMESvAfmxphB86OfVFA90HxAqRCiT+8MqlsGDw==
---
entry: 34
seat: anarchist
do: take-back 31
prev: 0IT8SPVAEqUkLXlnTmCziXm2AucNZ7OAQwJwyypMlTY=
consents: AN1Je7jraTH6aRYBEyxkR5xajOZ8WqvrA2AzyaqV4+zDRWuD0dOc6PlGtT2NZbBnL/QvTJXDHSVm6h2uCGO31ggCFjNLyJ6byT5tYzndkTEz8DrX8dnscCkSZHdCSRWM6zQgwC2oeOzIdVs8bbjbylzDJGrB4r/lGIYlnlOysLxoCwPpcXiea9tNuxIsX5H2tywQaYVLykqOvdGMi53fH2725v+bOeTAJ4+Har2nAs+QrRFjxeG+AZDhCsGJA2MZEYAC
sig: kNZRfKAERhDJeec98Vo6VWDkEFVkWf9zTMqQKs0PumokWUxUGjj5d5DXZLYWEzmM4N3wSSujOxWmhjQrXrCxAg==
---
entry: 35
seat: new-nations
do: decline
prev: 7xDA4pJtUBKXKX4JEueXGxS9xYTp0lxkaZxy5TAkbig=
sig: 4LNQn8vLnaILDt1G8FjQddMKHDP98UmcrJIFtceQdgdCjYc3+u/wYSTbiOWjqhN2SgkRirih5wx8eAbVD/S6Bg==
---
entry: 36
seat: new-nations
do: bid sealed
prev: M3uMlnks2paMr11myES+WSfwoXX4TmiFibfr9MD6kdg=
tokens: OtFM9z1gvngSCChYbAzaKMZthoiQBAIhB2XrZGq4uzk=
sealed: 2wJrgLLIdSEx1uOs/DP5K/64bgmngzOAmDdPRP5bXP9kht8yM9nHJaDAlktX5CveI8YxYltszegkHnZkCf9FqZ12lT/eSN+nzA==
proofs: AAAAwAXbuje+NtqfOVKztZAfc9b/+4aVTvzcgaR+gl7owkS8BcYy6ZVaxKdxzCWXfOvz3DM4OCxdSL0op+KRyXiCr34DchdYdsCccm0DoeFFtORx/Oe5nu3HR1Xi7863WK/V4AYNHRPHnHarNvHUoTFyMX2hsFNaOYqL9OytXSUV0rBOAzF6xwOIYtVtOWgBd798i1lxVPE6ijc63BIUmLIevDYCfYqA6pf0QpbeTsi3OQ5ugNZMkJ+OVZ0mgSB7n1Vc7Q==
sig: H0PWAL4Wmb7LLQXVhG1PES3cPrNzIpRhwwpDRGJMCbKsBHWsoZDe3+csp+1UtFXNTVMrtfxt7Qrkr+bhyJthDA==
---
entry: 37
seat: anarchist
do: bid sealed
prev: FAixNpCA0RwOcpj3TpoQQmPTbXJk6+oWhHIdcR+wO7w=
tokens: WgnRl8OIX/orGWHyMiQ/tngrgbXPEnUpHKzPpb4z8D0=
sealed: +wEKUIwuA6sB3ZuIIxEPqZzWSkoy3x18ZrZj2pCKMFHelXPx9q6UWMLAZqjsgxX7/OCaGpOIZa7A56WRUpNAhSNbGA5hOMf0fQ==
proofs: AAAAwAEiY8I+ddY3D8ijbltdJVNGaZBOCSnSLrHkhGE7wTPBA+YPYy1wkUOywi7cY4GjUjz8W1eYjC3z5ImMBdPYn28P0H5zQFuu5qWQdvKyARFi9hModbMqL16pPka1RzIuIAiAaDHD2IRu5to/Ea+XcbuqWf1vH6Nxe/sHSe8xLhHqBfWHaPSN8yjftWzcaKlXyii4RYiJrEFYbWGp9ebQNi4O63pu3g3mY18E1Nss1HQIOky6t2t8fmPKFbdDzMhSHA==
sig: +ibfDLnodEXRupRLQSBpDoHlI7y1y44j/IXYGAzznpltF4Onlkr0DiUjPobt9C9N6K3i9DMZLRRZY4UiforDCA==
---
remark: consent
proposal: take-back 36
consent: YEQjtUn0lz5gFjP9SPwImMGsQtp6HLxnTQ9V5q99QM/6AE7Qj7NAibcDgwos1CUyAJgkeoyM9u/StZ/CWQ1UAw==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 37
head: pzJ0k7IX4DNt9VuEkiV6T0q2u/3st+Yknjfgf90BOQM=
number: 19
date: '1970-01-01T00:00:00Z'
sig: ssSOWV+AFeHpDTqPIjw01CZ5KrlayRoI0aMMs8ocXCw2xNBJlU0UgYJVSTNGJUKzMTKg6xNCnkucbmLS+bQADg==
---
remark: consent
proposal: take-back 36
consent: KjsSQYKkAIrGbf4du4vXhi0VKZb2/nlWsoNby81eg6qnCux5G7v0Z2hKzZ0OoZYPuIm8CVkH74qEFipI19sfBQ==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 37
head: pzJ0k7IX4DNt9VuEkiV6T0q2u/3st+Yknjfgf90BOQM=
number: 20
date: '1970-01-01T00:00:00Z'
sig: uVZsE7LMyLDBDMvLz2BOPiP81oz+8/H18aKlY969wZup6TX0JjzGyfFXu0osun8QaZ0O0unrvtdlCg86EFe3AA==
---
remark: consent
proposal: take-back 36
consent: sOfEKa2BknxFSCy1j7hB7ZrxozNUxOX66IBGyhsCFoYWgZsyPZ75PB3d338y/paBR8EMp7VGPwqFI62G3qcbDg==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 37
head: pzJ0k7IX4DNt9VuEkiV6T0q2u/3st+Yknjfgf90BOQM=
number: 21
date: '1970-01-01T00:00:00Z'
sig: og/nj8k+bLdMTNf2i2OqcX0gU5UQTN5DTPP31ywYSg/h5alAwWzhfSlt5s/5iaUM53SoBDN/gnKxTadhVxTkCQ==
---
entry: 38
seat: bolshevik
do: take-back 36
prev: pzJ0k7IX4DNt9VuEkiV6T0q2u/3st+Yknjfgf90BOQM=
consents: AWBEI7VJ9Jc+YBYz/Uj8CJjBrELaehy8Z00PVeavfUDP+gBO0I+zQIm3A4MKLNQlMgCYJHqMjPbv0rWfwlkNVAMCsOfEKa2BknxFSCy1j7hB7ZrxozNUxOX66IBGyhsCFoYWgZsyPZ75PB3d338y/paBR8EMp7VGPwqFI62G3qcbDgMqOxJBgqQAisZt/h27i9eGLRUplvb+eVayg1vLzV6DqqcK7Hkbu/RnaErNnQ6hlg+4ibwJWQfvioQWKkjX2x8F
sig: oN+alAueIlWYG2P+uUeqNVPjILmg5X2rB8fCgHNKtST6woJh1kvfqZGRgGHkg0oAk025tjsNerY3ySF/EH4OBg==
---
entry: 39
seat: anarchist
do: bid sealed
prev: xB72x2/v6+4AApb4tetD/eBijxMRgmW4H0ABL62y6gU=
tokens: Qp242XP1myto+3ohidlqpDByWb6Wz5MUTE633m1RUSQ=
sealed: Tk9fYKjoIPKkvv17fndlDHcGKyoo1mdIahTEZ7gA4j364KFyUO9xVD7eY+IvYMvEL5aLTOVuH3kMONze1HHo6QjcBtn6607xEg==
proofs: AAAAwA2wbkzCcMI9K7t1+Q2dKDxTfGCvk4k19OBjEyg0xO8XAtjrACT6wEKWPTkKwQDLQpGPfdbcMKlkQzXNYLSV1AsAWU7XrHwwK1wRa4mZK9D3Rg00Gs3g7120S+eKlFHsMQN13tvULPy+UjTFrRMbUuFWQBg1u12s5kSthJD1wQCgDeVjQagccJPmtk9t+9NCNI1/IS98VW6q7CtZZkSsIIsEnmC+uINHMpnGE38+cTQM2QTsP9AKpVEgkt5aBVhJ9A==
sig: g/XbTdorYRRwtOriv/cqCzbKuw5oqu/1Yvg2XMUEw2zRfPLtxd7oMVV0XcfGC0dffYWMq6VGFjBSRCk1/ucBAg==
---
entry: 40
seat: bolshevik
do: bid 0 with 1 train
prev: j1MT16pPE10A6ZJ5u3OMRwlD4wYPND0tsVAjayhYiCo=
sig: dz3a5zM94PiPKLP62s+g4+Dtfli7AnUhhpSb27UUjXqLf2h4LEn35mrfiOC260eLGTwVOk0y48kXgZdMMUDGDw==
---
entry: 41
seat: bolshevik
do: show attack=trotsky
prev: wnIemyKzsfizHm1Taiv1ZxQrwWSOLQ/Tz6JJvJC5jYo=
proofs: AAAAIG42vn9quRQXPdUJmjBnCNsWiD9ReMB1jbuTuKBaVYAM
sig: HyLqVXJdOmlJgPJ7VoqBgAIRai9yuf0qeo5/Zw2kN13J6DIGKIpu5zOjdjA7zHhZzZTEQrDVzz54H/0fQZWhBg==
---
remark: consent
proposal: take-back 39
consent: XUoYMa4CBm0ICX57Te2Ccm03Qh5Kaq3/PfkR099iyM8fZ57EVZxvBz6yxIqUtodM4UgTRKeyoM5QEdzxZQ52AQ==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 41
head: vEH995t/Prpdc2mDW0yN1EvuxOg5aa255jH4p7YMfI8=
number: 22
date: '1970-01-01T00:00:00Z'
sig: N9bh4lwV7UK+TZZ+/QfJyroOQKScHC/u3JPyQ02UQ74r/ogz1A6IVDmSiOri13B/TcJgCURnDHRlsRB6UdQDCQ==
---
remark: consent
proposal: take-back 39
consent: 76jHFyaz+MdUqiuz5t02+QbzuIlA1mcTFDT7BmF6vl4IH4vXIjut43Z3pbcIaRMhFwtVh8vEADXMfEn7ZP6HDg==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 41
head: vEH995t/Prpdc2mDW0yN1EvuxOg5aa255jH4p7YMfI8=
number: 23
date: '1970-01-01T00:00:00Z'
sig: yUkQibo3sDkVFATK3WV1X7FqPSeMDWOa1TFBBkmo6oM/mtgp5rN1ehDxWkb+Bjsr5y9KBQyMT2h4BS4JRKhvDw==
---
remark: consent
proposal: take-back 39
consent: FK2DSUFlNYuxI1L29lZn/2WeBRKRfSUnq1bNBw9lEpxkie+Up2K46pU+tE0v7ffw0aQvcKh8o27FvvPi0sPZCA==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 41
head: vEH995t/Prpdc2mDW0yN1EvuxOg5aa255jH4p7YMfI8=
number: 24
date: '1970-01-01T00:00:00Z'
sig: EScYe0HHRWWzjjz4by70yVV3NlK96vUm9Rj1wK4QE3IsjToNLSwAbFxHPH31ac1oK7BH9fRtqUONJB6dS6DrBQ==
---
entry: 42
seat: anarchist
do: take-back 39
prev: vEH995t/Prpdc2mDW0yN1EvuxOg5aa255jH4p7YMfI8=
consents: AF1KGDGuAgZtCAl+e03tgnJtN0IeSmqt/z35EdPfYsjPH2eexFWcbwc+ssSKlLaHTOFIE0SnsqDOUBHc8WUOdgECFK2DSUFlNYuxI1L29lZn/2WeBRKRfSUnq1bNBw9lEpxkie+Up2K46pU+tE0v7ffw0aQvcKh8o27FvvPi0sPZCAPvqMcXJrP4x1SqK7Pm3Tb5BvO4iUDWZxMUNPsGYXq+Xggfi9ciO63jdneltwhpEyEXC1WHy8QANcx8Sftk/ocO
sig: w/BBikLG5UYvWYUPiXGy7hWpVB2jA3usNGg2icSSsujx8BChPRnbKuEqHl6hgA2R2cmeCE6tMp5qu0nW1UsPDw==
---
entry: 43
seat: bolshevik
do: take-over
prev: bwXpOAsGBxi9lTyjhDFVr3+8yhi2YwmgH2Ir0Y1WQzg=
lock: ljixJilLBngTcIhVbBU8kxH+A/yZZ3H2TEJ9T3O4Poc=
key: SIXA/ykEhmNeB1Wuc45npIrj3AnuDLebBt9/Bn6gItE=
pass: UwQNS1xgpYINFUdg1mgZxuWn6drU21PcFDnKSr+TRsg=
permission: 5p/MnZSkFGPZOu7IWI8sJQxozNAQNe/KjQkaYqoEeMiH8Ov9M5/TzCKus/6XYz1aQplU/8DwOj+0Oy79yf4UAw==
acceptance: O38EPrIQf6xQs/yvDTVwJ5SlL6W2s3ya7CpBnKOkUu/omRgEiaYfZ9ZSS1Zq1lcB2Bi+s79hACYgLSHiAhJ+CQ==
wrapped: LXOYPUWWoQ5/3OdpvIFxKdsD/Ngnmq02dzgVfQr7NYw=
sig: 4XdtFw5hB9FQLVjiJ40CL1Z70Q0dYvBmKMQpieHqKmHCBeSxGd50Vty3mz7JviyjjnYsvS1ZWqNUtkWaxhi2Aw==
---
entry: 44
seat: bolshevik
do: bid 0 with 1 train
prev: mgAV9ov/Fjn4HVz3JOwMFxPDcvJ1iED/SJdF4djTI00=
sig: T7znqqaA6emChoejeh/noWpmo6TqDEKo5cJ0nj//kYP5+jLlxtzKKVoQBvGKeidxAi4dW/WsVamNCJuaHS0dBg==
---
entry: 45
seat: bolshevik
do: show attack=trotsky
prev: Ikdsv2AsaHTAB6TWokos6iJm8vK7D60S3tGT2lQ6XkI=
proofs: AAAAIG42vn9quRQXPdUJmjBnCNsWiD9ReMB1jbuTuKBaVYAM
sig: LGXOEgikYaOkslLRN/99sNVR+oatRBfkZ4/Q/eqrpsPack5mL/9LlsnuUW87yvnNHbR2w2X457zKy3kRnQDBCw==
---
entry: 46
seat: anarchist
do: show support=bluff firepower=0
prev: tkc8pk191rCzOEjsm9ZRthnA5MuQfyPG1WYmDAA6n+I=
proofs: AAAAIIet1CLjWw1hscKcLhKRJKDxIYrZCZjk4naAYOyLp00EAAAAIAXOekidjotlW3qwq9ei34nbwYpLcqt86BdyWgXXcggL
sig: CDu5+tppAL0ymDU9mAXKGj2dwvRDSM8s9oDZxqs5c47p0RBkPx0/M/ojoVfVJWAtFbp4ROZcZGSMBfJdOVnjAg==
---
entry: 47
seat: new-nations
do: show firepower=0
prev: 2JHQQP0gx3Q/SrIYoFvD3WNS2N0ru1tc8DrL7Q3D/Ic=
proofs: AAAAIPR4ig1ptX7XFuZ2MBSrbxFgI14jW9rTxayigakfZsgN
sig: kICZNo4jvCD6NPC3xMTocM+8M+xiDt8tYfryg6+M0hP+gwxGropDn5Wvk3h554ef82Utp3/PfiUV/Znq1EHMBQ==
---
entry: 48
seat: anarchist
do: show morale=4
prev: iUnIQj835O4MjOPEFhxcik9du4DtnKKVgsN+dOntJqI=
proofs: AAAAILrS5EFnbpU7XkOKbzxgUpeWJ5a1T/86Zztpjup/s6kP
sig: /Fp9qIcJlByX2AZDql6BQ1Wy1Dx9HmprareqfF83r5yqzND1lZ+s1k4HsJuRshnMpeVZ+f+Q0kJonshDtGWMDw==
---
entry: 49
seat: anarchist
do: attack crimea from huliaipole with 8
prev: orDXa34dtLw9lKd6K8oTvPgky7pndeGyS3oHmUBJAdE=
tokens: dEpd5ZaT55MVrpTNMW7mCDeL7FyAaQqcKdKQZx4fpmg=
sealed: exP+K//ZybZbXFgx1SgI3AvhcxD39yQdTC8beWuXSWQXwsxIWyqMQSmt8yzO+smK+hbM+1EF54QKG9aFU+NiP5/e43PCYW5rCg==
proofs: AAAAgATrCJ+k13jZiqhFBktzO3F15uia4cooUAt6nNCVlxhLAaDxiysVTfIzCfW1eKStpOAHOd7bKOIKIgGz1q2sfB4Nj2122n9j5mXGoLG3FQfjIqFRCM8vVAppeyq5D7diWgZXOj/0nW9KvnzZqeMxqKwVnKt5JX/Cz+9Vp6ARBp16
sig: 6OUjG9EUTPQvAnJDQ/viP4Sf4pbCP+xNDC2j9Jnrlpb7cMsSvh8BIpzDqUqMSSJl4Aw494l/7aoVs04WIyfhCA==
---
entry: 50
seat: anarchist
do: support attacker from odessa with 3
prev: u4Jg7afZKyl1vmmJ+2Eunnsh1afCrcsoR0wrlBINMww=
tokens: sO0lajPPbGvpTiFYetKqpj6vsiQPnWntabeJai1MxCY=
sealed: fqjDNLk98EIXz+EIE6/LL9XmoJdYSOQ0nmDniGgN19fs0G1w8iUZIPmvM2ro5HIrlaPPvZ7yw7m7rSswVH1Ql8XN28gUQEJrtw==
proofs: AAABQAaFUb7kkT4n792bQ/diZ0CIYTXILoK9FRcAovPwCtPmAFM0YfexJk7Rodhh0K5UkRl13wCgb4CaQ7QfDF3bo2EMarYTVVZvcQqyOReNEJCQ3fimoMc8n6EJalg2g9+Y8Ah6eCOdW3+Ce9jAVcAzh+xubeNgu/abu/+5kQXN2sSvDck4qfP3BDjjt4wiT08z53HdKtLCQ2A1SN/YZKyTAwEM2+L9rO4v2B/CGXGKMJqSMbm4EHG+gPV6Afh7zEQ74w4rpxlRlfhLqMiNNGJMDjkxY5A7CFrvhUnLi9ITvJwBBttPrKeVc3y2XubbE0JSaPlbjYNSJZQRG6xmpFktqPoPMCMCru0Z58TvGZm8vBmjDMecMZO9GBjb0JCqNHe2GgRpxrM/soCfds6rO98/Ni3CbjHONX0lf7UPqr/znRFj
sig: yCBQpAdf5GfmrOEcioK7Iefc33pSNzgTva29nm6mWSZCHHyLW4q0ITk4qL11/P0QxGj0Jk+2oxgngN8Fh3k/BA==
---
entry: 51
seat: white
do: decline
prev: gats7Qbkv/BkiB/Yd5y6yWI3B1l5hRHfXlVr4BTNb44=
sig: PlCV6TW0T5vNAnI2iD0mwncifztH+NCxvbH+15zTJt9OFJGwJGkXERnieKhEKp0CHZkyghhQ+sE/vqIXMmH9BA==
---
entry: 52
seat: white
do: bid sealed
prev: YhzQ7CXm/N6+DJG6SeerYj6DYbbyTzJBRAVIoMM//KM=
tokens: ZkBCGnQ+hmToOGXDb9EXK28h3WW8KN0McStUfL2P1Ec=
sealed: 5PQVAbx1FCrReEuJSMjdoD50ABcu8jun27uJVajUInV74HtZsrWXosO/zCxLCZtq+cggV7TWFb36W38geBQYQyfVijKVa6eWRw==
proofs: AAABAAOp+rwKc8OopVYzvuEjYrDkkVTFECJd5ys8r90aZv/+BPkveqX5lRYRT5ZD6+bjNp4hm7UKpsG95GWzDGLiJpwEskaPNATYPHPqknxgi3QwwRYNoPAVkMVVCLSYBqAgygbVmESftR0eVCkTktUMb5Z4JJzgJNzBQSnCtb9s+ZvND4RCxKMwdM39729j+85aB6ZgEzReRFrq/yWtBnDW02MKwGCKsU8a+2T+Cz95GkpTE9J/Q5otAn3LHsoMDt1xfAtyZZZnGWdcpNsDGQI9NXJ9IFdibyjtBKgKubSi2sruD4VOv0blv1pnOkwS5SKw++B/3gcRigagB3eRtn6udlw=
sig: lI9aeEHUjh1BHIJUyvxJWwASVnZoF/JUaOvljZoQ80cnYlKoMkfWGz0qhv8FsXlfgmTjPxGkWwFVgjYYkOJ0Cw==
---
entry: 53
seat: anarchist
do: bid 1
prev: UXvrRhBmURjTAcafNJn0da6dVMmShSf8x3uM/YBK6as=
sig: 2ep2JarPEwFj9TozUYfwX/CRDN3SuQGoXSMYcizwZar3QAEKvNM92Lzp0FY/ua2tPB03vfLby5p5KmmKlYAwCw==
---
entry: 54
seat: anarchist
do: show attack=nikiforova support=bluff
prev: aK+xYATDqjqPtRtU3hwLz4C1VSSjvz4bJ1eOG3sk+KI=
proofs: AAAAIF/qXN071AemS6N0J4TkJ2rgbPVHjMpbkXPK+6DtnqMDAAAAICFsCDYfsEaI3NUN0936n1kda38KfXmVkpeRxHGrNZ4N
sig: 6BsZETfiVGfAURkmSQuUsCKdLCh9QzaSrUjHhbkX7FGd3Vr1SdTN2UxbUwvGDgySxGH9XZzHgVvRDW8ni4UjAQ==
---
entry: 55
seat: white
do: show firepower=1
prev: IPsfIml9NdiJiMrSx6/XLIFtub1tmWJ/2MlGoOtHuqY=
proofs: AAAAIMJ1wNHhoVMSifQQckluLGnEjCys4jGM2w58BY+lRhYL
sig: BalvlT4ZrfsKXSG1ReeeUo8Jr/a7ipXgizo/cdr/kXWXHca6BkAFBSd/UIUQFUnF48+ixLEtEGLm1jQlJ/goCg==
---
entry: 56
seat: white
do: show morale=10
prev: /sG7LmMuexwIp5UGoC1HoC56cOh4LKxPMBW79hFZ3SY=
proofs: AAAAIFaVD3Ilgdg9qn12S6YiMXFCoAfKa/GipMokxaroTY8N
sig: QQwPr8SvhSJAhiIHCeGzEilyQ3XRjFgJQexWCBptmy0lgm4XPv6U72T+4GvMYnnaNK8fTsBuslsUPJiV6nQtAQ==
---
entry: 57
seat: white
do: attack huliaipole from don-republic with 7
prev: vCEu4U13RUmQg4otIeWGY5JpCr4SEq+1YoOV24ZjTX8=
tokens: /C0n320CW19nxTx2DwTykJ6116kUgGzUGk7VoRoc+zA=
sealed: 0huRDt/Js9kxD+Fi4Q7BRC0wi9fjuAHgqN9w+9F4sVE4kd/QtC4lQWZNa5ldPQuK3heVyEzE4FFF3RXcgeqasqOqduDrnHD1jw==
proofs: AAAAwAKFdImwTNfDX41a54Pa6T9FBqEWqtO0pzlAqNV+/Y2tBU0R08KOTS1P924+arr6vsJq9akiD5rliBu+fYB9T+QATYKLmfTqryvyu4+9C9kozOu0Ai3ifAlkyad66myh+wn8sO6Ag0F/EFlxJDEOsCsk7eBjyc4HJp3rXrSrO96ND+xAhfgShONlWHfKINywrC26DKrhpjvglqphhp95VToAVzlpdn18jz94QDBFPlO7erEFyg/7+QOf1WNIVfNZbw==
sig: W86Qcla02Xhv2j8imG5LLL3AmJvHCyotSBHVWXyCPXRggYjNFDFI+2Ga2RiiI2VhFNLp56vTT/8/QByXjoMHDQ==
---
remark: consent
proposal: stop
consent: 6SK38nhTefycoiP+SHv58Ko626d9p+iYchsZF2N6noiXbOYR48jQ0YCGjXvIvDtYjoCGTrzQ6zns2fhZ3SBeDQ==
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 57
head: ytDVMsQJ0TEA0fM+eDw76ztSuNVpyOUXSz3QnjIQb48=
number: 25
date: '1970-01-01T00:00:00Z'
sig: aIGMafRXEyPeg5QVKmJfB+FG7bW5my5u6SH+/J4QjbNoyISyU+Tf3HW3fmfgp4pcn0YXvSvNBMad4ZR8+nLUBg==
---
remark: consent
proposal: stop
consent: F+0io/wGvoe0ZD/u8xIB5/BjqI6ul5aALh9aLwCQO0uC/wAX3ZvywHsEdex2X1bRlm3USLKoIDqRtksCDw+6DA==
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 57
head: ytDVMsQJ0TEA0fM+eDw76ztSuNVpyOUXSz3QnjIQb48=
number: 26
date: '1970-01-01T00:00:00Z'
sig: BVsMJ5hihiZRJIEZBFUvBQPQjyEhzVYbjZeqyLVlya6h8uQVoXMpTUpB8xbMTECKWteiu8jk2xYgM7u2/BDBCQ==
---
remark: consent
proposal: stop
consent: GQqyqndK6IeOVg2gRA62rMLjL7rJBGk7Y6UI6U94CElgQL7zqqFR6FP/ZO3lQ56tVbLjFzo6YZeS5vx4KqzrAA==
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 57
head: ytDVMsQJ0TEA0fM+eDw76ztSuNVpyOUXSz3QnjIQb48=
number: 27
date: '1970-01-01T00:00:00Z'
sig: flrgE6HmWP2jTUTsYRkr7UtlrGk9dVqgxpb7ua/0MoUuNyrziw8tRv5dILrlnUrzvRwrBlYgF6dciFI6iBdZBQ==
---
remark: consent
proposal: stop
consent: O6OyPvHp+ovWllwAXapFiZwZ1m0iNYq+2hNiXAkbIrDBm/MLsBJdhbjXqz3a6IsR2mYLbQ6GJ+3swWBnmD3fDA==
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
after: 57
head: ytDVMsQJ0TEA0fM+eDw76ztSuNVpyOUXSz3QnjIQb48=
number: 28
date: '1970-01-01T00:00:00Z'
sig: UeNu0NnsBRpy1P6S41cpHrL3HEtwlGBb5Vhvl5DBx6nWNvVCnD05XQCOxHHa2HQ2YOP8Ta+oOopfb94RkofcAQ==
---
entry: 58
seat: bolshevik
do: stop
prev: ytDVMsQJ0TEA0fM+eDw76ztSuNVpyOUXSz3QnjIQb48=
consents: ARftIqP8Br6HtGQ/7vMSAefwY6iOrpeWgC4fWi8AkDtLgv8AF92b8sB7BHXsdl9W0ZZt1EiyqCA6kbZLAg8PugwCGQqyqndK6IeOVg2gRA62rMLjL7rJBGk7Y6UI6U94CElgQL7zqqFR6FP/ZO3lQ56tVbLjFzo6YZeS5vx4KqzrAAM7o7I+8en6i9aWXABdqkWJnBnWbSI1ir7aE2JcCRsisMGb8wuwEl2FuNerPdroixHaZgttDoYn7ezBYGeYPd8M
sig: +2d/Ja58xd53xUSWUI1C0R7VQaZ5qOz3wiMbibra7G2C2RSCiGzCLqnSPyysVGP1OpgbjClJED+B8tEvZ7V9Cg==
---
closing: reveal
secret: JDEUos+2+klqdHkC5PlmDRuEvIb8HYgsMQznPptO+fA=
seat: bolshevik
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
seating: YK1fW73eft/juSvyG6A7NDjJppChaZpam8GdUb822gQ=
after: 58
date: '1970-01-01T00:00:00Z'
sig: 8EL3BMmLg7UFW9r4Befbnh3ZbJ8MFlJcKxpM4C/smpmgjW78kPNb1yU8xy3fenaTHIxDuDKaUy8AWW2j2K/QDw==
---
closing: reveal
secret: uiVRa+mkbcjhI+YiB0ci2Y+iTfhxxpguupcrev9/Qc0=
seat: anarchist
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
seating: YK1fW73eft/juSvyG6A7NDjJppChaZpam8GdUb822gQ=
after: 58
date: '1970-01-01T00:00:00Z'
sig: yXpbqpAvoXr4IMcL7G99zFtA1WG49nO8AJbzD0eT07E56aYKNnTscYkEWW30lCmdg2W+Yg5mSixTSPGneUQBAQ==
---
closing: reveal
secret: 3H7tEl5PWsOu+O3J30UmbeWriPORWHvUrTMnc8eX4js=
seat: white
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
seating: YK1fW73eft/juSvyG6A7NDjJppChaZpam8GdUb822gQ=
after: 58
date: '1970-01-01T00:00:00Z'
sig: qtsG4yczqjVa3zfTVT+3zBe7F6abGIPFIJRoC1jiHbC6LICHWBCIbKkAOwLvcH+LNtVswrAExe3Aa508FNU8Bw==
---
closing: reveal
secret: NzNVaGsrcdZbpN+5esdIXyHYlKzdqH0lGYSn9EppuXA=
seat: new-nations
game: 1pzMB9wpT4XMLaAj2VGzT3hsig2JIgMNiysT9Qsn2ZU=
seating: YK1fW73eft/juSvyG6A7NDjJppChaZpam8GdUb822gQ=
after: 58
date: '1970-01-01T00:00:00Z'
sig: ndIPL4uTvVVI5VIChNnzxDzR64kG24uBwn6euj5i4P0yG+jPbmlXtZ9h9n5ENxd/efnipDpRKGjGNDhaoUtaCw==
