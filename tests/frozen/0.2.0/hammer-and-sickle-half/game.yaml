---
entry: 1
format: 2
date: '2026-12-29T15:45:00Z'
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: pzaYK9xXMzyrX7+XpB4kj51JhooUhP6sBtlaG79YYC8=
salt: M3OTDeYAHHW7WbhDPSuETHF2IQuvz4WGfJ/0Wdrbg+E=
lock: 8LzdtxElYceKyAzQN0/tEI9GtmquTgmHmURDwDfQtLM=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: Fp9mjPzRPJelSaC3G3fLWkzBMOub6FEab+FOYLwcoIe2SQuNrTNcOcfn18ZEQGoQ+h2z095MfOXdIwwItzvUAQ==
---
entry: 2
date: '2026-12-29T15:45:00Z'
seat: anarchist
key: vrblc0vVPQqFmNom9BePcnx6AtCT9t4QDz9/4J/5Fdw=
salt: UBLKyyjj5p+M2SvcPwgSebFKVeySroAPXcQi6xZe5jc=
lock: 6DLqk/uQXvGRc+8X5nemJSSsTs5vzsCzBZyYbpTrWyY=
joins: 9yp1g1mGcVdtAixnnkw9Cz0HmeMzFKOkRy0Oq58MlNI=
sig: 2vUpqwVJXcUyDXNu9YOzfyyL7DhZ8NVwfyl/kritbwpmytAA08i2my4WcwiubhkyG33symR2eyQ8DYV884awDg==
---
entry: 3
date: '2026-12-29T15:45:00Z'
seat: white
key: fAZd5NOlttGQLxRxz8oD7CMwTV3lN7uMg3RcEaYVRHk=
salt: 3Myk7nB6wwcrATTqNI8yTwd115UFfevUnoy7BaUURR4=
lock: ZN0lu46y/iBu0xcvL3Sroa3opVhsrd0Mt4ma+40gics=
joins: 9yp1g1mGcVdtAixnnkw9Cz0HmeMzFKOkRy0Oq58MlNI=
sig: t1VEohbWw/zlNOGshrGHyZUj6pzdsJOjjXrg03MDdWLPdHUUnMaYLjx1lBxTfuP5z6fvRjWUb9pRyPgYqO//CQ==
---
entry: 4
date: '2026-12-29T15:45:00Z'
seat: new-nations
key: MoZjt6uPfoh9qbEgxF5E/5V0hP2nmTuXDiUSd8KF+bU=
salt: L2O1lpE0HtyJcy3RIKvo20SZBegkdnQgNmy27fp6QvE=
lock: rRjOMAJvz5FVHcXRn7gyUoTUgQ7W9f5yLESDso8tC3o=
joins: 9yp1g1mGcVdtAixnnkw9Cz0HmeMzFKOkRy0Oq58MlNI=
sig: aRR93lhaKn3nkxa1WTpJGK67aiQsVrFX8XApdf5he6CT5x5gbqNrWMFOloSD7lGdfoP8MEwJ5DuKhh2OIivfAQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: nZlIFGY3xeSY7A3AhCqmDhrkGGdK7I6K1Np/YJkQG7s=
tokens: MlyDXXoenjnBJC64ihjyMkiooLuD/mmEY2ox6vLDUW0=
sealed: F2IVYVxH4I/dOjtsEJojPfIGokE3OXczkL7N9MIEth44+szOsY+DBJTKt9xXTgLrlXX2eYJI5mJ7CxtzvaW0YqBEAP89IgMQtA==
proofs: AAAAwA6Z5TIdCG8g2BbrcLXwtRCy9dveMxZtafNaXqchidC9CNpSteJ0+x1U86ODAKP7Wk6q2Wvq61Q6VKpHp1Ur1FsNBLlTE+tvUtFwK25a9KAm6Nv560Sh76jjRBMb9P3wZA+kdLl/BiqyUCQCvMKYaaPfHL9vcABXpH9G7bMMmvmIBgNUgrAXyId+EERIGDNb30k0aedN+dZ0B8LVJU25KfwHOab9bRV0SJUJNHSbL1uoxKZS4CFvWenkRndwRhm/lw==
sig: BUikHG1NcdECEQnLYJECS/WdeMw9LxRbWXuoavyWro+B2pF+t4R9F54ID3k8wOuHoCY9P6LzbRGcXBTcxYsICA==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
date: '2026-12-29T15:45:00Z'
prev: hiJqVM7pF+XiZjJfKOE3/CGCV4TvmqgRuUKuTURvyU8=
sig: mBePNAXtBHPu5l5S37HoKpZhJK2F14e8ytkoCE6eG5+JiPFnMkJYxtIhGrvrD0ws1YvuxQRa8NaY5C+HYpwODg==
---
entry: 7
seat: anarchist
do: morale sealed
prev: zaaQL8mPZv2FdEPez4rTSJ0zf7I/lcK7lkFzV+UtNrw=
tokens: xJSFoqd6xlFhGNycVxSBIw7afEC22WFfvi+27Z7OnmA=
sealed: qFrZTtq8GV5n6FrSzFcaMuDm79gAx3xs1RmdJo9ycMhwnOiCtIDYXs/jN1BaTOj2D0yITYgpMYDNhmaMIEEUxFuCUW23YSexEg==
proofs: AAAAwAcRTpVA5kKtOL2RVTPtk3ieop15iTo4P+TW8R0BjGXvDAi9jTOhXMsK0cavusz9hAbppwy2BVDMKpy4sd94RDsDfhDDFyPmRFzfS/uit+UE/teR9wUpJK1+aIQz5u1YSwML70HB/oSxwersb+XWbYWhUIAJODMmOmxUOhXZAeqjDOMi5jnfNPDrdkQA58DxbkDnRf+rzkryZCY/jBZUW4UL42vS74HIv0NiMVab9x3agfJJRc+4Q4srvt764pyKYg==
sig: zqCmMwgraN5odYRw77ZA1R+Xl7H67KT7/+kX0Ww9419RrCe/ayhETUtXdHZHOH6y+Z/TInggsJLXaFh1dQauBg==
---
entry: 8
seat: anarchist
do: recruit huliaipole
date: '2026-12-29T15:45:00Z'
prev: l9aJ0pQ/aSlXX3yqJkkP7Pv3fEwE7pi8yBoL6Ytf1po=
sig: o7i9WY8ns6Gnl3vt9cneB3VkWDiuIXiLSuDnF1BzIAEG/MZ3Pe+MxfA/C5+MzHGPlmBkra9Vm+rY/4drmCm7Cg==
---
entry: 9
seat: white
do: morale sealed
prev: V2h30X3cDKN6Cm7fBeN2coU18V+gEFsJFEh9UIlKE2w=
tokens: 3q2WqKIAJc49s4tum7ms122IDzdK0Gxcv0N09QH8iE8=
sealed: xE1VNSMpQ9VjmCD7UeKp4Pp1sfOMVWSDVAjdZiqn82+X5wHmzOn4rXFHrcQZ7dcooMnUxtHLIE85yMTIxwyR1clv9TU70w9GAA==
proofs: AAAAwA4ZPoM80GIKEZsmzn5ujFy/X+mctylZ5pjvJr7TJ0ivBKWAOXJe+yUUQRdj8iaC7lIG68DQyR/4SCk3vVw2BTsNUiIL4EoFzGb9egzzjz+PNVg/u2gj2jHanpeW8mtbqwG1ai/0sUEOW2TEgg55l2xFAFFneQyEbum9fgGCCb72A0vlC4R2wZ3pnDNEwjtSgucSdgdQWuh4u/mhy54wXOwB/soHaCOM+O4IDOgvQ6pyuybUkKFd93Od2P3x7Y1Lkw==
sig: i4w+a3iEjd7Rw2bxjqnoPgc+aigZM5X30K6vzZY52euTZxM+XwfpY9X2fcaA62ybLFkGUL5Ndb4AF/m8ipPJDw==
---
entry: 10
seat: white
do: recruit don-republic
date: '2026-12-29T15:45:00Z'
prev: 9M2pTZNiqwy6TuBDz6RS6qe4wbmnwgi8cCoUBRgcYpo=
sig: lXJ38tTrI3GOBr4EdJ+df6hKaKT6hMNR0bOEBA3/XYRduYtFg0dMQiHfhvXgQ16WOV2J4dWOKdFQsqypPhH5AA==
---
entry: 11
seat: new-nations
do: morale sealed
prev: 175g8IdXcVBAvVw17g8gmW3tJ4tz6zC6A/8uGspWpy4=
tokens: tgIIPw/8XlHpNQ9Y35CIOFjSli/MCdoA+N8P948YvVg=
sealed: aCo2FJO/s1UIQsRPqoz4lGWxCgk/GxnaFXXL0nmuStlesAcKgCr46cjD+4aWDslguyX9aOejk7K2VkHuVLdwYvXt561Od+5RNA==
proofs: AAAAwAfZsj5sQIjA6VzSbpdf57qCm5y4Xv8Wcigwsc5tS/3iBWGSgAC3Ds+XBYBRXENxZP8AvUHTnk8/770TEdsdrSoAkRDRDiCnTLRxQ63TJhE0Dxp32w+IEvFbdDH4YDrXRwHfSFjIQ2Lmwm7tgN9Y9JaKYJiVCtEPlWlYBvzFns5BDCDbNTxbY23LLuk7AN7aG2KeFyejSsyPRkYs6E4yu24IP1uW2sbf90fuQT4gomHkoe9rkLoTiTqiSjurnkDQ7Q==
sig: riK4O2ZrINrl1neO9w8MsXNkx0KoZ6uIP2m17dRG520bLDrKpVihEuWa+M9pOpeYUvGuITY29zLL9pDm0SDfBQ==
---
entry: 12
seat: new-nations
do: recruit kyiv
date: '2026-12-29T15:45:00Z'
prev: NFA59HezMQSR+VxVDT0ULYIuamx97Gfn8bP/Y+SAUC0=
sig: fdeo9rfpQPknTNToafX8d6261nJs9OMu5+CFzPYIjAqYzFAIqtQYJGos6oNfl9FPurkiKcnoFaCaL/36sQBYBQ==
---
entry: 13
seat: bolshevik
do: show morale=12
prev: fjtJYTW5IKWgoIxJO4y2q+bccxE0Wn0SBldh03sgWso=
proofs: AAAAIBCe8T3LQqzZUDAvuegOJwn+sd4qUqNsR6wNwr45iDkM
sig: CiESDlou/jBO5QN1Ziya6wBf9jO5acUdSRwz/XGI8CpO6j9csKfcXMIMo47B+9lTSsFU+5vSZISXwVeadocvCA==
---
entry: 14
seat: bolshevik
do: attack astrakhan from tambov with 4
date: '2026-12-29T15:45:00Z'
prev: hxzMNEAQl0T6XiHHVZC/dIJt3kqcyyTbzpBfBzn7YSQ=
tokens: SKmu4T1z400k6zClyeWm/pNHiHyrgaKUTYdrUdc3HVU=
sealed: qJssFfKt0ZG0kMtewYdRouGAYpNUYETrUnsw0sHdZ8KJ+ntgXtNvGEkchFB7nSiuJVeWnZ5UWBaav+GVd15gm8uVFiYRru8Z1g==
proofs: AAAAwA4j3bNq7fvTmulsWI7kiPz9lY90CxVzgmbTVHiIeaAMDb3LjJ26iTM2z1jlVEVNQ5oPv45buyKY0ejWFkopKVIMspjgZF0x9+JXGFbQBboFJ4yz2Gc8h6XYSEB/l/NbuAau1k687SH3ZBQLtdD9+44SgR1TRakodh90I5u8fAUsCDSR9edmp/GTpgQCUTY61bMuXvZat1jttfzGXfmsPL0LVFhB8VcYl3GmlDCJeaGTByMwxzPuR8PsVnidXXK7Tg==
sig: gayidkuNT13Jgqjkek9ZfIPebVry6q2JYGWiOo8oBJZ4JovGd+hfZYEJpWhjnuxYZL53Wjw7L/FjNxIH4CeZBA==
---
entry: 15
seat: white
do: support defender from don-republic with 4
date: '2026-12-29T15:45:00Z'
prev: WTAbMuJq/r37Gs5NjvSLO4x3psAQcdx3xsZoThH0Syg=
tokens: VlAux6OwuezkExHojHUmASSUAfemZ+69QeFA7Wip1CA=
sealed: xjQ7uwSnxMR7vCxGjIgLlYsygFtlC4T25vdVBKUlMSG/KShxpE+wh+VXX4tDkE4dtHFXNHaphz1OtaN7kEPNLVcP1hyHFerxWg==
proofs: AAABAA1Gx+tCR0UFzjC50fr9EEQ66Ixx4gIY6yWmzmcxPzmmA3pP9Abn5asYHwePo4qDG3JIW5vFoue2VET5COtOvnYEPjZUhlFEJO+6sqcdyVVZE2H2DCILYQHSgStyAKPm7gXhHLKnKN8ICPLN5oogUn6LE9r5nDrD4hSgmpPVo0T4BZKfhZSU40+OdzZ5jh2aSuOjGa571NZj8Yu17/m5UBsPY/cSyF7fFGt0IDlBorvgKdFRn0/BeZ6ERQMIFOJOaAgySmROGqo2z8x0QizKapiSUkTddKrI4JWhLZnXxE/2Ds9XkPR2DwFyvo25vwCac9qzsmm1wqmTSBnAeHVBkIo=
sig: sbl4T4NmFlS6MgKijrlkQvpynd38yq/4CSBnTd4Dzd1FIuaP0p60LhHfRji7PJFofeZVhEOtqXyjJ+AuKz5WBw==
---
entry: 16
seat: new-nations
do: decline
prev: zEyD9wYNoaC3BMGQJEwWpVOKlzknxWbET9DWPeGhBUk=
sig: m8Vt0qXf/c8zc0fYuzw0ft9756qC71g0ut2lf98/yI9eu8lkwmj7jeeef9Oh5DF80jSTnVoAGutYkK5scoBqCg==
---
entry: 17
seat: new-nations
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: cvKNz0f3dQJ6mgVGPak0qm+l+Q3SYNi7f9F9H4fkWMU=
tokens: dvefHfKGmFc63nnVXO4IOQIhK4FPlTbCG2zxaLzjEU8=
sealed: 6nE8kmGnWC4Ompx/y5eIlAbclUkxc09EaG/Ge0YXZMlQSdBD1uytmtcomhw6ErXZXdp244AYGSOd5VXs3goetZ3uMjMUS43IAg==
proofs: AAAAwA5Lna7YUhJcSJ9jhXwn364ljxafDXWLuHIWuX40IDtMACJ6ac/nA+VJiaC4Xr+s8Y161qG5V55QtkY6K9xzYv8On17qxUCpV9oEeC2F+OQWE+H3oS7bAm3V2p/3i5TfgQC/PNj61F0lURC2TijoA3oNhYnGQOGfqjdfXmcKNzfMA9IYKETkbJk2MfV3jlESkPJHSw7LF3G7/TGKyYKmKSUBxrHgUNFem6L5l19x69C3cN+3EXmGL8+nXiNv406WAg==
sig: RWppXK+2+WVOkJUR6a1bE8n+xB+K/cwVPwP+s8m8wOvQtAVq5YhmocERVlBA6tKO2PYStTLqZDNzPcy5cio2Dg==
---
entry: 18
seat: white
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: EEvJpZB0ItuVKUdU9M3yjjywecrVQTyuu1IxCkuka0U=
tokens: oG+IbcRQl37nYXnnzzKu/W8njlPUlovxGrge/CxFrCA=
sealed: mZJbsy0l20gPVKE+EWz/9K7xwifdspVhLu9QWzeDWdeI3cnItJmxOqXdUAuVexoKMTia/E7k/mX6ZvS4FLCGa9PG8S9pBHthAQ==
proofs: AAABAAUBfE7Y1m6kZAEvnBqrv82KxWARGS/PFb6J7TIxrkReA6l+mBWjoPDd/IFQB12WGoMU+yc3muPgFTo2imucjygCHLWVbXegYK5k7fFJ9HRWrKNmxNPL+UkLjZHuosGflQerOKKX7I8I7XmHUNPLKCwsNPdlWjjK91wRWlcovzQwAWRSjm/rap+oN6NZRf+Yn2uOOoI+m67JOzqldrNkeVoL7lRPNpMxFC2MI+jaCPPj+3YmlKynLaHB7yaR434HkwkRfd4AUTjqjYNNCZTnwL6CsIJOlSJ1f9Tpc/v0H0f2D/LTm+wb1xGfvQp+4Hv7JCLb9kpfvaHECwoXMX0GRTI=
sig: DO+HK7AADJqknVD7Q04XFvvXWMLSoqDUXxcIoPAJQxHBZHKaZJYOKOcX1lz7RsG/tfWmxqHeOsLDh086aiSqBQ==
---
entry: 19
seat: bolshevik
do: bid 0 with 1 train
prev: 9GBDkitXRXlVN8UniRA/QoMui/FYEbT+0uqRcfctfoI=
sig: O37BNrXUTwxgNPENldiNB8+ik7DxSihv/21FBSyyapiU0nECG7TiEWhxpTUoJhiespBNduvIIa8LC1uJgDHBDw==
---
entry: 20
seat: bolshevik
do: show attack=trotsky
date: '2026-12-29T15:45:00Z'
prev: 8AopjUdzVRuJvxsVWLaJtqvlG/DqQtYBSB00FgydDXk=
proofs: AAAAIDfiL3EjoqtsvhQVvcccFSrvGNNxmB5tRfAeJB1gd68C
sig: n0DpYBrXOTSEX6iGhb+ZczqfCa+CXLBmTyZfGgC3qgJFujXtL9WpHUJANjlyFsqjK2LGHATdiX4pucexZMqaDg==
---
entry: 21
seat: white
do: show support=kutepov firepower=1
date: '2026-12-29T15:45:00Z'
prev: iIjOWBlsMrVegpW/sAhHReju30XZ+wzChYdCmUZGBqs=
proofs: AAAAIFiYKus1zhitbl8+PPGqpHscCe4lk+38cZggBu6o1XQJAAAAILfSGZtTejsaypf3B66VYzL+8M1uZI9TG/J6UlJ1mJwF
sig: NFrH3Fj4CEFQA27GKGuRexqLtoamykOm55ZFZJS3uqL3hyNBln/ZpCqMqwXqKj2pLB/nXacTLVA+rf56H160Ag==
---
entry: 22
seat: new-nations
do: show firepower=1
date: '2026-12-29T15:45:00Z'
prev: PZrzfAQCuEklUBNdtRX/y9+CvoZd1+Vvb6YzxQeNaFc=
proofs: AAAAIL7dLkuCTwfIYd2JsEpG+CQpuU5RSdL+ckZ7SAAr69EC
sig: DgVFSBceet8KiD+1W5vi5sTDCWXnNqbj+6KbViU+gDr8xcBaHr6XliLLN9IWBSqBqqvxt5PjzrnRwlTwbxwvCg==
