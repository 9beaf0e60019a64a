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
do: pass
date: '1970-01-01T00:00:00Z'
prev: P01LUqM3jOkYBNck12dsFgI5XcwTlHNvVV0fyu7YHII=
sig: rq8ALSix/6PexDXYaaSzkOIN0oU+CqM8exYePVq1w05xGbaixR0XklQvNrX+X66cMakTx03LlbQC2SvVugRbAQ==
---
entry: 6
seat: anarchist
do: attack kharkiv from huliaipole with 3
date: '1970-01-01T00:00:00Z'
prev: MYTPdlrES+vOp63JLJaAlaylg45ukq0DqF5L1/Pmftg=
tokens: es6k1pCyPlLaAmah5pbD0DiGzqUzJDXcQiSrMlEHtjI=
sealed: gMPZb4m4ZB/2YeoEgPdo6K4aYjbxYCLt/VhiKMQWzvivo2xwdZv7/94dXVnyfRpNTprjN/u1Be9b0eXMZd2YF/w/Qmqxq2JgMg==
proofs: AAAAgAHAa7ENZz7RpDnKCKhOINsEYMo5yM7g1n7bmfvKcTx3DRvQKbVvU4AuKKsJihL8H1XepYqchbjimlU5TbTl2/0O56YU/PzEXiBeW2Pq4b9A56VHV5rPF0Xe7n8EREO7kQb2+/uye5+zck5/2Y4KIj3P+pSs9LdXGznCe55E8kLD
sig: +AnDKBPdMaS/n8+vrmp+JeyIwX3Wh+gWwhdrNSenhfjQfRVyV263iliH48bQujkiZfq1uN6x3Jcqnt7m3ZPwAw==
---
entry: 7
seat: white
do: decline
date: '1970-01-01T00:00:00Z'
prev: HeEOnS8sS9/O0lWDhhJLiW1hZUV/hf1No6rsSXH/yHg=
sig: hn3b7rQmrxtkKI9+xJc8VWsSIT42C8bjDzyR5iLVKVig91qmFLkOZVHZGIi82ph7ZxpLMvpw2iAnhO44MdLvAA==
---
entry: 8
seat: new-nations
do: decline
date: '1970-01-01T00:00:00Z'
prev: T4V9yZFmTnxbtUWE6pX6j/kT2MfpcZTXVveJKe8Zpx4=
sig: g77YtKzklOQBABW04q09a59bfL6FCn2UXP6Yt09IcW2j60/25ykoIcg20Fk7f09zqcST8aIM2ypqiN2/j728DA==
---
entry: 9
seat: bolshevik
do: decline
prev: cJM92OaraRHo7PX+OeLoeim31u1WrG2DcIKqOj8juvI=
sig: Xv54YM5x5u/0S4MUkaI9gCtBFjY5WpK8PI4Fm6JliotqYkbcZdMDz1ImbnVU++6yoAoWB0mmv3aKwrqlF7hdCA==
---
entry: 10
seat: bolshevik
do: bid sealed
date: '1970-01-01T00:00:00Z'
prev: RGDFdy/uExxRa1pmaXhLC6kmdqB5d2bhGQTcqnxuh2w=
tokens: JHeXwou+/zpgOoDguBXzjKHQEUFxWAkMuXRBPyGg+m/shmpptayRTbSYLerFtECInwMFgm1jYvQysKoO4sMeAg==
sealed: J6xz8WGSQITpJJJ1O7+x7Q1/b4ntXZ3iw2/g3999PEA4ceAyRJjt5z6dY2XdBCk54DfcSJiNv2A/eXhKg+8Q7nfaP1CxW27757M=
proofs: AAABAAR1H6iw5v7pEKD+LWNgIPeD3Lh+h2Y1Kq7qEkxNV/J3Dc+TUIpGkVKVXfhF0O77u6YX/jsY/xLer5EOBgHhL3ILbZUsTnxNkhD6ahdnehM8EfpZJFV7jtcH7DCDmp1wOg2Mp3bWOpAg2N4ymlxdCLcSrCSxAV7aPDrXEmbtC3BLDaOTU8HPrSsT4vLFHhGshbqhwUF2BeYp7Ax9DtE1aAcEp6lvgtnTxp9MvdLnR1tJ7bPrG9oXzXYWrhdmwliOAgqDu7JCd+S3mc2pbSS1m0t3WrCWpDP1dYGt/iC6va0/Cp2gmyxuP6u4CMlU5jmaRnV9OfNxNCV74oj915l7oJwAAACAD6vvZFZm6yiSBKbLupS4ZXfIXQn0y8RD9axyJHhCHzoF373AClp09PFiNfAQ1DTAuBAlKCXd6g/pK3CLCEwTwgwk83/L3mD/2ZPbVFSyMYgCePuJjQGQCqm0YG6GsFzdCp+V6l0Zx+o53A52ENvRNQW/ssM3GbU9qLKOazVSjew=
sig: baKVx/CQhwTeubECiegOFV9Fj0kzP4r8KueBWGSCqmbYvlwzfhDGdxphJRvXARoGLxkOtP9gtjRI+VLVPZ90Dg==
