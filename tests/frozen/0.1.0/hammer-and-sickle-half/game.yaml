---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: jGgShrWAfajUSOm45/H0ctxk5FJHhFScX0C2IMSRPV8=
salt: 6ircgZ8UgXm27DEgdWtWQ7WRx8wNSlMUVQmjpnFkNlk=
lock: jgZolpyH6kU5pFXJXk5Vu+Wca+6ZOxQfAeyninXVpp8=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: sN/hxeLw5bES39RyFZ5WQjGs9zC0OC3N8aSA63igx+sxwcURGrS4p9jRvw0siJ3rX7xIMMStj8oo4c61sbFsAg==
---
entry: 2
seat: anarchist
key: gRgz+ESJaZa6fpPkJJyZWGlVdu0md9p2TL7VCrScz+c=
salt: I9xufWPtST1sQQwHkfyVn+zKoC0qammrZoGmxGrUFHE=
lock: 1DMoRZKQrzlxAFtMyhqV1RFBvLzDxinN4A/liBoKt7E=
joins: h0zCpDUgDYB+J5OD7Gvao2lfhi1IxMvg6Pqw5uXFfjI=
sig: 5Y2zjY+wEAeQycOa6wdC44dC9ZgZz5H2mVD/CXjjgit5L2bQgni4S5r3nkY9IYpbIZUPEToNNJUVUSmaux6hDg==
---
entry: 3
seat: white
key: OqGWFeGMBW7qRBp6d5PP/LmwdjS2cYKXRK5BOWXilkI=
salt: l5jE5261pqFqYAdhucd1yK28ynfKsisDd2JI1DzUN10=
lock: 0ECltyCqJBvE4vxHyv/aC4Fg3vLW+fn8tybkJE900cE=
joins: h0zCpDUgDYB+J5OD7Gvao2lfhi1IxMvg6Pqw5uXFfjI=
sig: 4n1rRG80UAXSY7yXSolYtYUE8D+bFPQkioD2+mVN+KNQ7Ob7fWBLEtnDNjlDTfeLGiDvnfu+htyYKBU23zD4Dg==
---
entry: 4
seat: new-nations
key: mgNu++kNfS8ikaamxXrNWR9RaCL+pjJ98wpJEgMAL98=
salt: TZ1RXwijp/+s3lbIkwivkX+5bvG/6YGWHQgTWwOMlY4=
lock: xky7hYhtqZdzWoROd8/vBlyALHdmHHQ7uYvJLchiXfg=
joins: h0zCpDUgDYB+J5OD7Gvao2lfhi1IxMvg6Pqw5uXFfjI=
sig: vxGk+y3h7vjdhwFQASS7Sta6DT0WcAjT9SIzERyxf35oHyH/yRX9ltImFWf8W6KrWq+nx37ffAwqLAFWkwIpCg==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: GFo3RACodhyKwvBY7cX+gd/VkGaAN/vL0UsHGJkr6SQ=
tokens: tiGDFf/1X8UJMMc1Z6mtzsRrkP+GKXUjEQ7/nLQYPkE=
sealed: Ffd+vvEpViqMp6lm2LAlrw57H2/wlRMyTXTXdCTXlPsweWT/SGqqEAsEZBEyhVoxwURDSJj6z6Ut5oGb0hCt1G247mdduT+Sww==
proofs: AAAAwANu1+JroZVRQxih7jDF4uGf4B0wrTzRud+zEhHvommLDx/D5IkLjOV73sMvaU0zLvEAbc7bNBe1dV+R+nCfTG4HMIUXy8LdCYDbaksstulHyBuY5+7yEcCeKYDc4JSsNAKw0IaLomEaaqsiGVlJlFSzAOQiRYT1Q+fPgr8NIwcyB3x16es3DwWRCIjXRxba/Gf7ALAmv7E2hwdWnef6heQEmTijyWeJOXu9d/ab0oxQFODppx4uHSYcVo989nb8Nw==
sig: bZ8qbxT3j4i2BVygry97/BfD9GVqBLUlsM+2VXBP3CXsCcnwcbbGaDxWCXzf7LG0KeZtO9j9nsl4Co9SyVygDg==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: 8ukebJBgZLH33i1JXjQ2nO+3yz3ucdYkPkc9M5E81z0=
sig: k189BTspmNsm5DSzMIfDB1SImVTZ9N9SGNAQXMmv62Z3cAQN6MvaTIo3HK+FMv2sHXLyKRJbIK5BPFK+SG1aDg==
---
entry: 7
seat: anarchist
do: morale sealed
prev: Ne2g4aQ+vevucSHZ+JMGnT6593PafRYMaYuwiBsI96Q=
tokens: kqPOMZQGKmuy1IG5EeIXNhnLQN+s3Qap2T2BeINcwnI=
sealed: CG6S2BoRQY7t6bxIGi+yfHCOTx5PbA/UMk8tcZYwYhb4mUDLp0fwhVuJFpsEs5JiFIRQOW5IXMHZLu06B757Glepfn7GavjCfQ==
proofs: AAAAwAdteFoZw7gTXj2L3cBc7F58ZLPwTfHe9289ZKB3IOl6B091xBCB05sF/0Q2JrC4kOsqbZI5lKbvl4ON4u4uTH0AN5mA/qN++e+EbMIPF6+T4hNqdDpbpknajKqA6evElwdvZZCLTUVeoSJnmArc36d2sPurqBvw/GvL2IjGCFduC/PCQqSxcjNFX/mri9IA90u3MlL2AQ304emG+gdT8/sEm+fOShuHjyd31kEGmEcRMjng/m86yNtFt7PmYZZKtw==
sig: JzP4cNZO6NXwn/FFc9MnPpYjDow5wh7hHHYjeu8mOnn48lrs+taaAzmNk0JWheDJpYTZtpQcdS0OLxZFK+vfCw==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: /veXkM8G6LZ3cJDuYKZtVaw32XkTnelKAdxK6AeAKy8=
sig: tQ8salUvIWqDEjN/p1EPKTbFYYVcVi40ly6zgRtA6rt48piFEmxQbcEF7zOS4p29r1d1B238VjIbrnSGJJDsBQ==
---
entry: 9
seat: white
do: morale sealed
prev: vt0rbJsCL0ans8uozPf43k+O6yxHIOXacw7RbS9IYno=
tokens: zIUA6JX0b0FB3dv+GkaBIefQInko/oYESLlvyScBTRY=
sealed: ezgOmvxL6bEn0ho1Nvnxo7L++YlEQlWSdpL17c+An9tUwtMhplLDFac5L25CPzk8GyQhAsXoanptefsysdzj/m1NApua4M4X+g==
proofs: AAAAwAm02ZOm+rx5YgPYHFYGNe1uOUm94lqP5fKERVKIPofECtsCSgoc42AW8QFT1tjzGS+9QdQ0X8MAhsJzCMC2YwMCcJHOCl38eRfPFB++eKEvMyGzie7/cQ54MWz2l0gmhwicD2FA+9eOcUCfe+29yz5E4OawbBgpBB1Cazx2kxe4AhayFMLeHl63R9DHw/WMOUOPcVkESxTdZX6YmSxKb2UC7UTZjDxjbsDASMdoevSKfaNWytBfOnADyHkZXVVKSw==
sig: TOSCFeH88wd1o0YAzoYEjg3ki39Q0RAA3ih86KxZBy8L73+Etlpn/QHlenCCn/ST/zrX+GRuzUo9/c0WpDZmDg==
---
entry: 10
seat: white
do: recruit don-republic
prev: MQ6GchrJTQWPwXARGsrCKNP3MgAaruN0JjRTNJpx0ZA=
sig: jXp4V/HnkaCy4oYpE+gNULiCERKFfCCKGRf3ak6BpiwjsZvRUUbSDgqKq2x9IYoNwCHJXvuug7j5XJ1FV5aGBg==
---
entry: 11
seat: new-nations
do: morale sealed
prev: 9FNr2TskJO44Dqt4XUnwyqMP2kCDEje309vDQiQZsN8=
tokens: AHR/2TrZKeiWgsTSuNFUXLuS+RcxzU/lOJicnI8Hrlk=
sealed: XxXouFAjt/Pp/Fd21B4o2jzCn6lvJ0vw3FZooj2UWGIxHpAkrI9iLgJp3uZtU6n0WMJCDxMk9t4O1YDUw1nzsCjgjKYWBOJotg==
proofs: AAAAwArZxRj1SVmPJqzq7FHg5fIHQxtaY70cHsnsEXYMPCHUC15INue/kWzs9FenVWPQLjwZLVATff630mX0kScTTnQMkHdf1gubIv2J+xZYk1D3tESC6atwDnYeyRADs1lPzgRKjymgqBornwhgAEgQWUUoS2y1S0oB8Mk9TuRJXGAEAYZPWPR8s4RS6ae0wY94weSGDOyO1tMij25Xmhncg5YDyiepsDNcUB5fQrTfoQh+j7JXevn3k+j2Vs7ZsAntaw==
sig: rLppPZUJgsKBwIXUFB2rgbGlPKFBfaf44Z3+D23fkg92088suHeOigQYYoUYgOlRqc+y+xOAc3xOyZpHmalqAw==
---
entry: 12
seat: new-nations
do: recruit kyiv
prev: ljh9SQ5/oick7j7hfzqew9ijieD32LAyfKkh9SF8mRc=
sig: LShPUJnofkIQOZaY210EjF85sxlOQyOvOuUh7nz4YIt1Hwb+3m0qzFiEZ0TmLLlkohz6u8300c68I1+IkFxsBA==
---
entry: 13
seat: bolshevik
do: show morale=7
prev: N/Vqy7/T/OawEVKdWGxUboKgzOBkY1XWcs8uPc4f6fA=
proofs: AAAAIGDVrvpX6mtw+5mD+FtW76vg/xEC9ov6BeKSX5lEiikE
sig: AlyIbor2/gkvDOAU8v0116AtTohK/8ym0pvx2j46XA8hnMrs4yrLcK5vNKp9hMfFk9Ugvm7LJj6HzAdSD7MNDA==
---
entry: 14
seat: bolshevik
do: move 4 from tambov to kharkiv
prev: 6hib4xmwm7FE38e+FTczdemwjNowx8VNGEbSZ3UZoNQ=
sig: /DtMK++lk0HOnI3toz0fcBMXlRqzyrSh36LdC9zlesKNoWhJYXPwg0EeDWpX8W0R21nVdO6rNATvvPIaFxcuCg==
---
entry: 15
seat: anarchist
do: show morale=4
prev: pAJAvyWtm0+CNyiUeAk2gspLPLuBbhzOsEdIbWqAU6Q=
proofs: AAAAIKFbZgftirLNlM0dffcXB6i0LEuUNmrwQP95TztENJ8J
sig: uQCYDndABpp/KuxuJrqw1GplsddM4ux+n4VdPZz1+aNxe3+qB7IjKLuvLVjBOhHC+9myJB4WMv6eBveeTzrPDA==
---
entry: 16
seat: anarchist
do: attack crimea from huliaipole with 8
prev: MFTiNyooTqchk0myi8oBn9JyyiwLZL1JOEAi0wisWqI=
tokens: 4NHtKBaKdEqJ2pMS1SZARpvYN7D2Pc5g7dKzOIlIlCM=
sealed: sWHx7RvbHnOZGPt6uBLl38MXjxP+6/p319TzfcY25vHYViUpBOMgCLCi8W4cnNYtRw6z+4i/T6HZh1dvjYptBGkREptBsrCQOw==
proofs: AAAAgAZKLSniiQTlHVJ7Re9Fy7dLOPrQNQdLJMcz1CkWN8MTDIgTLPGgGGCRU3mrzaGrqgbNXEGFsC2n4+Pdz4zkyOYJ6kswkNdiuObqL9zcuzKN9KZHGvKuA0KYen8Bz+U54g55w7H3HR2UQYVf8hGF6VYaf8Gs74Z0LQIwJxDycLky
sig: i28LfWUcNknSq91AiKe9/97S3JJJVVyzYiLfmCzPL3PV1By404uCn3WVppArve09E+yXqxMGrt/c3MZ9PzzIDA==
---
entry: 17
seat: anarchist
do: decline
prev: 8Auq4qOwDjwyJyDWIbNyjdxorFHiIwzTBTR/Ipe4y7o=
sig: 7I3ETZ6e/wEFeDS+7w+jkjF+W/gUxkXdTrTuU4gE6eyA3MxViqXeTg/bgyY7yGoQT0u33fI8jarDlDdS8/gnDA==
---
entry: 18
seat: white
do: support defender from kuban with 3
prev: eKpcplw3VZvcfnmY/mKkguBWh1bZnlSdfivk5TCBJ+Q=
tokens: /FgL2uRVaHzNk558sri+K/KuiFovnfLIrjN8eshGuxg=
sealed: XdhwV+507hrBogu84CyrrPQVhNipLgr4SPQvlddTuVKuKSiwYzQUFFzepBMuphasmM9sIspLmZBsCMOmJ4qEmMYBZNItR2wrjw==
proofs: AAABAAp9itjYkoSnJmrykU5emd9gZ5O+ebrpYsjXqrwYmGG2CjkIWHQwVpG3sYdvgL4uaP/CMICfRZDjxVtlmKdhSh4B1O8gvpM/r3MSSUj/2Cg9JJ3mziaBo3lnCSYejgFsYAZ46VMQbPF7BKvGEm+BvchfqP7EyXbA1LOPVvBRTdCnBK/rTTgXt8Hvu9qyF6LtfR6EuXsJDARSZT6IoXlrunILHHAu/mcBNBmsfWXo0wPDBF9y2DjxJpvSURscmGrpQAhrHpDw8i6hk8jdhDtj46wpCT0SyxbczIaS7p47RAhmA8L6M8GAe+M93x0Mkz1T55XTO0LA3tDRoFW6FgfejoY=
sig: DboulDvojG9CiU4Sjzqc99eYdk7zQSuX2B0Upz7QZ4pLSFuK6gOBe/BBZDJSdKSN1ng4k8zm4t5M5rNJPwP+Bg==
---
entry: 19
seat: white
do: bid sealed
prev: uyelgPgl5lHX0fWBuQEcumQDxp0zVr8JZPVV5MXn7iM=
tokens: OnjWCtx2to+Daa9VgXGswJV7cQRv10PZKNRhXqTdJDw=
sealed: LRiNEfqFzZN6apLcnjQQ2qeu2yVumrd2QUzWpmSzQltnpHgn5wli0zkTQht7vmV32YiukskO17fsnFowC6nNp4VsQtyiGEyZqw==
proofs: AAABAAANGOqdXGk6sUY6BcQYJ6hzYWA7YyJS7SbaXzjk0lsTCkxfowPNw+wwLD1nFlLKWHe6H/ZVlXMYUEql+C+FpioDLhlzBEXjkyBe03IZNiTWtE+5XxOCU1nZKOGzT7v2VgxN/GHXvwVrDN69mpbWJfDV1vazCaovMbC4QeEdD8fEAzvh7tGVQtOKkkJZ0gBEAft180u1tf3LSNg8SQRllkMNnU3ak3Qg3ZTEaDhICKGXLfMIJopuXp1HkN/ja89kKQ1oMAjkvyOD4g/Cw6nDLJRKSgd8eOdbWqz+TbsCmoWNDwR9zeIIGhvn7dkfdjiAekbAI4H4Upo+U8JY4tO68Vs=
sig: jQZgb8kBigL7U+IbuUA83ok/yqTAJG2k2VOmPLuDYuQdzfKdyyBJExSSB8XbPqyL69QfH0FmPP2qiOjckyZWDA==
---
entry: 20
seat: anarchist
do: bid 2
prev: gDqjNvXf75xuQd4ajylUfOmEcxgkgc7MQbWHWPkSxFc=
sig: En2mT40xKufYASc33qin1pTldlvEV/guqKc/jEQcc8pY2rLjSOfFZs50NzcwhDT0iCAwQEEBz0DsjGpVQJiKDg==
---
entry: 21
seat: anarchist
do: show attack=makhno
prev: /Lmwvv4ACTe2nsK07MzeDkzf2AaV6Efq10STCXrhZc0=
proofs: AAAAIMb/ssQlvaYFBTNohK2goWTDmJoBsrl7dl4TNCnJh2oM
sig: emtqAuLdxglZdc8RTopmJiThLxpKIqb/F3FQUK2dcJuO/oKXEyLfDMmZnQnnV3jW8XqbYFd/DrKSCM2LagCICw==
---
entry: 22
seat: white
do: show support=kutepov firepower=3
prev: F07vOtK/OB8R4Jfx7GKnaOYxp64D0S1y8y0P6nrPrJY=
proofs: AAAAIL+oNRu4oYz4nKTwjrfRpRT1tcN7zufcttl2txTqNXoGAAAAIAXTI3haDbTpFFs8jRJMNPUoBNbveVsVQ/0QgYxfXQEB
sig: lh/eBqEwtd8LN40Bb1h48aHVwbrMngXnoMs+6MnYHLW11tIrnzo063zpoAFCY+AI6mol4sbKojlW/Zze6hd4Bw==
---
entry: 23
seat: white
do: lose 2 kuban
prev: WligsMrVJQrgPfyRLgaTRIMZoyGKreJg8vxFyD8iVyA=
sig: IiS+rK0esAFdmNtlWg3BtzvTmtyIcp0k5fK81de9PtFK81eUON+uuoUdvHo6GMhQM44RSZ4G0skPRfq5DwEFAw==
---
entry: 24
seat: anarchist
do: retreat huliaipole
prev: WuOAlBY2x/xqTb0Hpn5yL6WZyJNdC5HZxU6wXMSC2LI=
sig: ldO+234Xj0Fc4oF/KNa11/nMjiBlb20NmtPmd6EG91SiXXqU/+1RShmdGJA5ml46D5ryK7Ae7SOn1lh9cL/QCw==
---
entry: 25
seat: white
do: show morale=10
prev: CZRKp55jv9U1EvuERYd5fJEyxyOKJNE4nrN0PiDGR50=
proofs: AAAAIL+ZoX9nZ3tkQHRChTE1qaLz8EXobLFYSOIJRt9NVlgF
sig: vVqUgNXvO8HUNOSwWDNaumVU68BKZOekcjFIzbJevzurzJiSe94ch9d0zET+0nfCyX4eIZb/BIU1KZdJ+P6+CA==
---
entry: 26
seat: white
do: attack huliaipole from don-republic with 9
prev: kg7fqEZD2sAM5INEA+gtSAu6Hrag37PpUYBVm/kQtsU=
tokens: +vXHAFB8Mlebp5D9ZYGYKike+MIj7Im4Rs4qlHRPMyI=
sealed: end+uQIpg/3PdQ+uJGLK5e86rZI7RQGmMlcNvN5gXaT/+Cvudt00mvFTQO+poAwf8N3ujIJip6aTP7mUaltm8njnjxorOLX/0Q==
proofs: AAAAgAGlmp2ZrTpbLTrFypQFcTiq0YSk+IUQMF2/aVXjx1C9BzbwX4xDE8nIS59/Iu+eoswcgOTAtLxcPl6XEcuBDIoJCttNpuIDcHtRmsL+CYbCWcS8WymxZlEe8lIUgzFfoQGe2tcmg7ZfKtPxtP40tG0UsJNjTD8drOw9nwUX12XO
sig: eA+T1MaPltCTAY8U4GlCeRO4SxZ0qwVCU5D8cz1x0U2d26z6a8pkRXx4I/h012MUwT5U1M8LrBNa+1y5dr8+AQ==
---
entry: 27
seat: white
do: support attacker from crimea with 3
prev: FIj0yVPW3dW85Tn+tMRJN3XAR5yikEP6a3hjNKdHRI0=
tokens: 6FlM5U/MIm4Xx3UudIG7SpxTtNLFoYawiOq3F/AOlhM=
sealed: 5G/MjFIlYqpKhRHbfzCXGeyHycp8xsNFri7/UDTzGpzGc8rllgfi7Il+vCquJzcXwp1tyCLVkqns4N6bwspTsLlOLUsK2MWzaQ==
proofs: AAABQARYC8xB/4eEHci1XHazP9zZMBUn7eECy12PyNsZFKJiAr7WMKB4Jg6u2TI6XdbQYgmr/G/3fIR+JekaUSaQtpwNr6nnzLLF6UUc9sEA6niQbPVT9jSt14IJrUf5hCMCdQ8Z7+N906uJhGXz2NyFZATOTRnsNxBD3M75fGKVUQE5AVLNH0Y5Do6FBtWQICgUvfJJm7IU96Fd43Ej6xxsCFEHUu8RCOInlQK0gi6dd5/sHOtyDTxvknfcgAkdM3SAhw/HR6tP5j/2tTM3keIuSrA5DBUMW0JfsvSdWF9TylEyBTnBnBGNe5IpRJGFH3aFjcG9xKWXF1hLQ+ugQnCfH2YARoe6SHV77aGB2Gaeg3oEDi5l0n6W7OFWbqFUvbV2jAMFFoF7xoYB+BsU6YsWc3t92SowicFwT+PBUPj1cvOz
sig: nbOKzw1B3mnTLwigCK//2PQxwjdp0gt4WWMGjk6R7z1u4OwgQf+F7YidcLAq45EBT5DndRUUvivqBGHiC64PAQ==
---
entry: 28
seat: new-nations
do: support attacker from kyiv with 7
prev: aS5epvrh/gRW9UlcmKuaWib9MAA7KXXJcP3rTm9MiSo=
tokens: BqMSL/N/VkEEiIMz9KXRZXk7zcHRLvR0FnHN7Yn3xS4=
sealed: qFW6m2Q0oTwxboodIEpFKk4T4afnz/9w1Ud8WaTyEpVF4JWooHDPG4sNn2a3n7bVzpr/lyRHsiVXD0ZnOmG+p1qe260ghIS6Pw==
proofs: AAABAA7lLeiufbaGfXg2VbZyovbrwa+VRDeIRpkSsyoE8lOlBP+iR+uaEECjSQkAxLX5Ebg+PMlAC6WGns2fxz3X6mwJCwjmpqrEdLvJyy6F3EfpvPEtIYrUkLLLZpyDAVw3uQnFrOUbq70xB89CcqNoRpNK7/DpaGiRnROo0HKsMJb1Alq0LX0Gha8oiyuYIQRTss9A5daHnnFwp+uM19HmEMQMhtpiBWUdJ1J1R84L16CAPlMcXr0FjFoZI6bMkQPnzQ7niCqfwo1uxqLKlh7qPfVgRwBddMNF1BK7f4C/uk+UD+1I7b0KkWKfmn083b3+KTmAp7kHgN0u4+l1oEGwUn8=
sig: y1yn108mV8/qRmW8MQmt+06bTMRlB16KBlo4ndvpUbKpsE4MKPnnUp8yk1sMEYJBzCS4YYbNMY3RycwFa8y+Cw==
