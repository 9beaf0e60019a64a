---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: FslGIfq2dZqngaGuq6ESTK0TQ2iGM5XMcuKwVMC5IyQ=
salt: GMCnk8EpeEwCXsJUxmthEV2Lqfjkqd+/F2DXCB5zEv0=
lock: REN+4xX3cKnSVOM6nWDmQnXuRHWlzQdFImvcmtwK7SY=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: JowNHJ0TBqDwTuJ+FMTtozzhlbqX6UJY76lFrCVuWi9W/dRA0gsX2t9t4qgsZSV6aC3147I/Jz7h+KBXaCRGAA==
---
entry: 2
seat: anarchist
key: 0XWwXX1cQzgEzjh76NYFs52GtK2I5+/Zk2fTA8HDIbg=
salt: 1MVyV9ZZFhSADWmiQgR2YgDxdok1lB/wq/A9hqX6zM4=
lock: 54BDF6DD8nSJ6myjypeTt9Ao3Q8+u800WduPojCuN6c=
joins: NOd2a7tvKd38ckMmcoAP9fHteAR8IDQheUushra/hiI=
sig: WqCiawfdRRb0/r20NhVaW1P6wa4rKOQROfgrljPk/J0PChussp4GMu6EJ4+RVfVTwXltkKlKkdKNN3bBcwsPAw==
---
entry: 3
seat: white
key: mBbhfMSuy9vJ3LFkY5o9hnGSfVVfG3bcs///5jyha7o=
salt: IJypKCEId8Ghb/bt8XtQ5jmj+OovIuEH1p9Tv6uAOgU=
lock: oci/CT9CPHkKLb/rzm3nRaIx6L3oC6H2f1JY62Q3VHM=
joins: NOd2a7tvKd38ckMmcoAP9fHteAR8IDQheUushra/hiI=
sig: TZbAA/id6ZYvCjBC4toTaSDZSEno7xsRySFUJ+3N+Eu8VmmGG6zCwjsQHyJgGaSb2r0qH7AiWBk9L5OAIKKqCA==
---
entry: 4
seat: new-nations
key: ILflzWLIOtE38igOD0VLuXDvqK1SYYYHGGxk080JGM0=
salt: r0UuRsNZpWGl0XTRNUnKRESIWmDpQYXGVro3UnjJseQ=
lock: 7WQI5n1U6bPQP4yUWLdHLzJ3iP73gmxgDzm6MXPHMrs=
joins: NOd2a7tvKd38ckMmcoAP9fHteAR8IDQheUushra/hiI=
sig: WprJrhaUBSkwH9Lzo7s91C0Y+e3mEOPsHPdfVM5Wl5k0wD3seWUlJI5bWAv4KRzGJmIaNiIsEJdmi7gMPUe3CA==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: XgVU8EPO7cQhEaV6xhtwFkiAJ6ov596accQny/wV34o=
tokens: 6Pnk9rQ0W47J46NM4pjsC3NhZe48RZcUlvRAdCPp1zM=
sealed: WgI0AyprGCfTljq6tyw3fpoA9s6a8aIbfUB1s8KOwR8DfAtOIhvAVnKmoqLSyWLgx54tmBcZMcmDZcEp3aRFJ9An+FXN+nWU5A==
proofs: AAAAwAvPS/2/Y1JXgPLCsedNhAv//nuI1dEkuFWu+bwnLGkRBuyy7vfrzcYLHITVzMPxbsicLtrYnMUEpRbTZSD30uUDLwDWd8D+lf9pprI22nYMQdUQ3xcn2nvWfISmxX7EmAWwBNugT07XEDoIgH3KYbQfX3rEr9qvEfP/Z+zbP3kVBW1ip/W4y66OsX2HwlzZ1Z43n3uVPWMX3YRN7xus+NYGm27eN8vxI3WSemWG4tGhvOrdmXqTRLNKYTDweUVv1w==
sig: Ix1gwMf5zK+fLF1hXcwlUAlBqWK+Ol86pRaqvxAE8jJnrVD2elq3O09o5QsgROFBUd7pGzNDd1hKYsND4aoSAQ==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: B6QcI1e2vr3+G/wjamq5fXyntNiIi6DQtUQZTtAvJpQ=
sig: TOeHydnYEFauVsJfLivL3EAMPzEkC18vr6GxzrhJYoS2oTMx1fSUAPx1Yjf2m10ADLmAJqznqWd/I9/om8rtCA==
---
entry: 7
seat: anarchist
do: morale sealed
prev: Z3H35fNHi0E9gOMfoQkeLKU6Hn982Ho7HbI+vQV1/08=
tokens: tJ2vgVC5hHplhHzsNpdWlyoaybYSkh2HDZB9Y/S8MkA=
sealed: U/BUkwkTSJ/YXTLsRxwNvb6ak5JgSK0FYERDp3hkpkPZs2mi6GA1wua1FjHsI2/b1VbAC+JCgYbIptq/p89NiRNKhCsPgbLxag==
proofs: AAAAwAnerKkL1xoZTx6RVULSF5iPixB+OY107SBRcwRno4J7AWgbvulHReRZB7rw+s8eM5++7hmqAgqhcPVuWx1J3u0H2DtTgZWosTu8cCQgic1wd+1GiZ7CgXUCWcVtgVqhzgoDb7Ka9aEGP630o3cEkV+7rJ1T4Xa94ZQtuwln1lKKDt6UQwcNjz6LC5dyRbfvPVm7MT/HagM74RajkOxV2QgPwselgY/RrHv3EMSUFTGB4cHS6OKWuJr+hHIlQsqolw==
sig: k7EsxHvct1J5KsJRM+dE1IQJ6bh7VaWgyzFDF6WyBkMH8XOO+pIIZpoU6rndia/7D3SRR41jVfxRquRPguqHBg==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: BI+wpRYKVWFeicG3uyzeBAvE5Sy5OGCqS2u0/cs+SLY=
sig: 5smMOye0yKRPrIqdl42fAwq9k8PAzh6C3Pxd77TzdGmi30LeXGOzWD2LKKd/YUZVTvShU2LYxKCuK0vUa+sDBA==
---
entry: 9
seat: white
do: morale sealed
prev: NeyW0iKd0l4ZF9kNxtgonP9YWF6eQhn18ZAyinfqfec=
tokens: iJibA1vyRanrzli/zJWY2Dhr8JGefW1o3+iWJA+4LAc=
sealed: ghYKtHztGNNFB0MrG866osGRzHyGOcf/F1JzzT45icqrZUPUBlN5jlIVmizWHx1tSUZw9w/2eEpcQe994xWL60X4ujSN5mjDpg==
proofs: AAAAwAY5uEpI3bLshiys5fF+OppXPARN2VRHyYHldH5G21xdBtjwTpM1Gm8T+Ya20loNx+7UAoyegN/cGRQJxhVIZqsKdvLMd7s4MEFxLSazS6sjtHFIchA9qu2uJNBnkdm9gwMJyl4KgCCGSy7eKuy5x/OvrYXsTAS/yBnihuFpjG5WDBnGYPBBWfVFPbcBAXRKanxZA52T69zcRLg/0zCOvQoPjdwiZwXFhrGRiAD70VQj/zvsXCbxcy+PZnEC8PMjbg==
sig: NUvky+jsbx+BNqbSbVBz/XhSG0FzIvU1KdSiZNE2iMpl8HK0/qd5cA9BZxC7agyv3ErFEJA2s/DAtIMnspIvDw==
---
entry: 10
seat: white
do: recruit don-republic
prev: aN3Ivgq9Fvi7HDCInzXhFs6U6HGvtDPQ1YDXvwcrYCc=
sig: lp4q9r9bj/B04925FNvKy7QACmBXBxOYVLOzCc2NSIaEzj0cjmSuSDxU/Z++d2LuhqNfN9/Mdsgy95s8yNNNAQ==
---
entry: 11
seat: new-nations
do: morale sealed
prev: +ytaJa8yAgCoJ8adkubJKi/xptadxtMo9asq3iOyVL8=
tokens: Rsc18/6pxQuDilOVvumUbm/JflwXQs6fRkQCjwRKzBQ=
sealed: lKjlD6CQ6DssM8B3eytphTAKcL4RCTkPzWsO6L+p7OCU2mWV9ML4vh9cmYkW4kORKky91h+rlVtbpk6NFXv2rB0LIvNNklQgcg==
proofs: AAAAwA4IwOSjXrnCB0Sz+zOLm6LNivGPOqRf+Ij4nMn11+tODdN/WNXF0c98qQoto8yi8RE9qSkHIHveHZtCqVzt+F4DuSATGFP0QAimUxTZethVIzhRe5tLhTKqr7uYoJ82TQjkgqPPGMaGkI6PtmKtO45W00RtO9YM7+71a2TXquZcAnVkfIV4VK/ajYNyhtsqV5wkOtQdob4q3dwG4HlCNMUHrz68CTK/eLCXVPAEwzFnqA942BzBdMDu1r/dwT0f9g==
sig: JKYCi0ukPXuOat6VjTordNhYVw2UjuWu24cVs6aPCaTrZZpWQOgZz3LLCmJW8xvPljX3BTtKS7ZTPf88ItmxBw==
---
entry: 12
seat: new-nations
do: recruit kyiv
prev: 8v2RGKwxijh565R0C/dQeOKpZiTlo316itQAak4obLE=
sig: +5C2J5N0QR/AinIY57hxxB4IBDyXZ7nfHyTNZZzvziOuehciyxQx4AuUblHj5N4XdQPBma6+VaMCTcGIpZRlBg==
---
entry: 13
seat: bolshevik
do: show morale=7
prev: /hkRqe0ofg107ICCKks2HbEtjIZ1s51LcZBuBTCgklE=
proofs: AAAAIO98E4UXm1V2FRAuTj+Ky0ISE+LDti2wHflWISQeDjMI
sig: oZzYtr3TKisDJ183+A3wdwnEEbkuvpGHIAZXxI5euvqrH3BS/BRGCNLbn09IBLIaRKOHSfe1LHwM5n3+MrZZAA==
---
entry: 14
seat: bolshevik
do: move 4 from tambov to kharkiv
prev: c14JzN0STfT3uz8t6HBjIp0th2jvoEDh+AN5jquTqkM=
sig: TjpbNZjC3BKbEIUgthj6KjoDv0QjnZUjXZoDQut4gKaSBPB27heqeJ2eHvAyy1haoC8pQq1c0DkVbM1bo1RcCw==
---
entry: 15
seat: anarchist
do: show morale=8
prev: Dw+to0qtEiQHhxmNxcQ8xkoABTZlvWUzOeF0bnPqkNg=
proofs: AAAAIM0yKnTiJqgPY+fkgCI3/tsZAoXeI0M/dk3DvyBwQIEL
sig: kwd2ZRPNGG1vFUhly87XOfSX/2W6Hp15q4O9/QbGN3iL2rw7Z8nL9g1J3pswl8rRYmK65gsV7/VJ5+AIx7yEAg==
---
entry: 16
seat: anarchist
do: attack crimea from huliaipole with 8
prev: xUTGh0JiwundJ5NQpo2XrlJfMKXNr5T0YngTj2CBF18=
tokens: CvBOFWaJEMjpCN6Ru6Ay8uBnX9L2JL96gkC1ySRDT24=
sealed: KFIk8eoyvYQg/XsCq5oqCvhAr7RfdWlv2EFhNp1s2h62UyG/v0tGP8ZprWUpbdK3FHho0JkPRajbze0cvIVJKiF84won1boU1w==
proofs: AAAAgApg8/3ANZQzq+zSb5bTlGC17+mFGC5s6IkQN8C9QkKtCDgNcTUcf1bqlhLxTa6Gn5c532i20AP5QRp7/xWcTIMGBH30u4DFECTiSKCc9wckCbq300q/FRSg/cltg782rge7nZFjPhv5ryES+9kM99msP61L+C+6iLzM9LAmdHIB
sig: MaUiUNUZGWJz3wtaa3OS4Zi6grZhPVjyn43FiLv1nBAaJli+vfk+wfBRxW/R8+Hm6JUQA7gf8V819gljk5xeBA==
---
entry: 17
seat: anarchist
do: support attacker from odessa with 1
prev: 2eLXUc3QqmtawnQV5CeVcTqTch81FVcwjs3l5L7pmCo=
tokens: oIxmzSMIp0c4oX9KeW6sL9Sf3xRg6k9sI7jFKveh7WE=
sealed: 8AShqFQkhOAnMCtDdTYNWHbZyPUjMdDd43Ks4/uDkIJ/n8XewXSBuFN0qNMVD+00YFjJQhhAavsFW2gGtUKmoSG8VTEbuKZu2Q==
proofs: AAABQAtLNC6jsjL9j1b2EBfcw3C5o7kRIKgPNOq1uLcjQZtWDIJf6sG5BTcfa2GdtDwpix0Pk2pbh+Ad957XqjW0Zw4BWr9fwA7dxvOStjITofrJA6lFSBrml99xYRy8BOtKggAq6C5v0qRSOtnR4DxqxLrj4F75l87w46rX7/+0g49dBcvAAziae72phDHp7QUTu/8CrTJmlIrnCkeLeha6SIQJ8d7I8Ln+/5N4u245sGfSg2RjzcYERD1iwqeQZRwOmw7dgp3TKE0Gne1NF8/+g47SJ/PFAo4uKgLFOWg+3e9HDuS+EeT1y3plH6DMJ/E4321DLXhfOxweRZ4wkEThK6UNPaEV4V7pLAkwMVwCumbgstt8HLughtXkP5/4/K9guQcq9/7NHhagVoGRD+rnCnzjqoFMlFY9OaJFSGvRVn4c
sig: ZZnEwaQAf/GBQsaPnv4kPEJKQEzF74W2oRRLyrZdEofGk7mAgKCQGesj/V2zVqbT1wXHBJajQIfmqd54NTmKBA==
---
entry: 18
seat: white
do: support defender from kuban with 1
prev: 7OlrisnFMhs1SKy28r+iUTbGVQRHY7C/iDIwwrYeg7c=
tokens: 7HQNEpfLzOwTg7hGwqSMnORlXHlw2srh25TAZmuAxFg=
sealed: b5ibSDOY7CvEb5oLFY+5zbVgpv6cLObRFB5EJoqrhq12MT1GZRuceEmGtQFHJYLg+AplkDDTm3RB1dV/v0L3+4DXswI5bXRrEw==
proofs: AAABAArbG1rgD7Ry4tdKhLrgO0bkhLWOTe1KKp96u/8cm4RXCK0DQyH1pDNKaUnmA1YMVkc5TjtiOXAR6ij7sfNE6vcL1yeA9Bz+pVl6Y9D27yMFXtWUcXQGs4wfmTPCuTV+fg5UMRRpvvQP4Ac8+aWTuBt4Xie+htIxl/K/1Nfh65RECUBR9H4sL7bQ2BAOblgBqkCf1yDqm+/2Muodk6SpZS4DCj+Pe2/yntCMrftLs1+Td3xvIG2bQN2uI5mjKMrabQEm6Lj3xZNhhdc6GyiHuFyZvUait0KWb3y8e1/gpuYnCnoOmnUI84IOmw5DruVhS6ERnFPsPjtOegH2kJKOVPY=
sig: QvQQ4UR9XtdZCeZDNImfzhK97aeuoYun8WtqgoYdFbNxIkO7b4rWdLG9jMNQLU4d2DjNaI4VCor4g+qkXoX+Aw==
---
entry: 19
seat: white
do: bid sealed
prev: uS+KsQT8clf1LC+1sVS6+3URyQ5rBqhY3H1VyBJpw5U=
tokens: jOL8+1rcVVQzB1DV19H9y3gcV+E44YJXVMzwTL+Vsno=
sealed: KzRXmNgpzq82Ni8gonkhdbS0+L7jSHfhECUvKUVchMDrIbI4KDISGIYxuvT/sKRkLvPGTuUsJTh922gIWVZS4VI+pgCFYITmoQ==
proofs: AAABAA1ahOor4yabcazDCX5UfC6CKnk7F46691BdplMQyf3WCALZE7HrTZfyXDUPJweGDmhIo1nVP68iml7fjMKuA28DzQU802+wYrEFmGhGKLpJnUenYeHU+T40S5un0UZT/gQO4LjoGL8D1IRvvrBeH7iM26qVPNx/8PO/Sn8upjyVBanRiJ5nnFEDJWgh1l+6YN2hQP9ezDzZhoCbD36/ZewMP45Xx9r4e8s2jY91+qJHGFawdFzW2mMfLHYmIeHr7Q8O51eSA8s1Ga4U1Ar/NXedQUIZ8dfXCbRZMLGGJgd2DVNL3EVVqbvO0ZySARlD3NIjuZeevbmjWf1Uyo/yX30=
sig: iRPxt31a0u/vA02odRZGe361d72W1UG18yonRSvBU8HDGE05KJHgM/UCaUB9ZN7eqxQ7UItfSrfoA4C2SH13DQ==
---
entry: 20
seat: anarchist
do: bid 2
prev: rFqdDQIGa5ibeOKQQVrmyc0D8+QFfvE1KNqeSrJfWUM=
sig: 9UixOt0M16CKOYBA7SIPug+KVqjTCcuPzUp/IT5k2T+NwVd6Nw6Na6TPJxc8unH4+yO2RbYjAkXVftRc1K2eBg==
---
entry: 21
seat: anarchist
do: show attack=nikiforova support=bluff
prev: Nt5SE5X0DqwmNOgPrJJVbaZW5Li9KIHoxPZnWf7QdBc=
proofs: AAAAICO2DbOlZqZqnMx4cYGWKDCCB8AAuC568qsccGPQybAFAAAAIPjWn0WZp02u0J6laLy1tMs7w7msEWIN+Fz3tpryMxIM
sig: xT4TP5kWCMRUyrHimrtB9X/Vp6xrF1AZSkqqqR1LTyBGTpJ5arsd5/VUAxqlYlg5OuQdiT0TvsEcVZrRjpGyDA==
---
entry: 22
seat: white
do: show support=bluff firepower=0
prev: M73A6EpWCVMM0jzMHRHldzHZx4+yU8jNDYl0fzf4m2c=
proofs: AAAAICCNSGVeh0tyfDYUCLbNHUC170Fuc/LafkPdXJ3N7uoCAAAAIEkTC7I5Sw2gAkbChEYl2kduFVXIeZBvL9Tkba0NXqAI
sig: UGiHwprLU1hwxYeIB6Cahs+vs1KI7W9JmlxwpJQC+VqNCbOYiJME1dLZb7J69eyBQfA5h308QMAC0pg+MrC2BA==
---
entry: 23
seat: white
do: show morale=10
prev: Zp/L+Jtt8qso0QtNIUFo7vKki1oJi4Jpexee/HlH5Jo=
proofs: AAAAIEr1cY4mvVS9ppTI4HyGXtFg5LIxbkqnJ06zKhdmwGAP
sig: oJVrD1KKqv1KINQXzghrwXCp4cUyzjQLR2ogT7QRXkHX/f35QvwBZd3d5sXyq5zpiWXyHU+nRbvvmLdvWvmxAg==
---
entry: 24
seat: white
do: attack huliaipole from don-republic with 7
prev: vwv4aK+gEF62RqZFDmpq/uhTBOPvqKdrV2hRnA1TfZY=
tokens: 3KnxIn/v1ujSJSVqeKlrlqPlOpBijV2/UnfjQgtqGH0=
sealed: uXW4A9ILbD/F2sjtvO9O/LD+5+tDd4VK47XhLQF0dh6R9xctMk71mTB9Ivda7AltELGedW8A1fCOkVYBojs8AG6wOBepZtQTRw==
proofs: AAAAwACy5uPkMVVlpks88xf5+DqOYj4xVotwlXe01HoHb+3dBw/cx2YRmRuXt6RNimymEmuKme37Xi0n2BMEb/IY9ekJeBQ4ZN6JURYC8qlocHrvFnb317zJKlW/w53LgWGuGQ/cgN6TMz3X0zcA4wPwtURpDlr+xu9dshTHMG5ckIifBF5KsMm83lGTAS7zXIiWDQhhATlSY8zoRQsRKcKB9V0FSA7xBSxQYafvo5nm9yTfycdVkoAMQBFi19B7vi5w3A==
sig: UCudW092Nkc2gxEGcJ01Jgjj+iz6KfbUlINPk0KS+aVDtn1yAUiwIfErgkGsBOb+kAe6KXDKSUos5MaSSxZuDg==
---
entry: 25
seat: new-nations
do: decline
prev: A8cxE6QtE1k79R4X1y7sWp4FGfQeMy1ZbyLgr+nlBmc=
sig: lMo8Uvatz4AvfmBpFbkHsDKseKGOTAEjZYSDWfDJt10rg1q+5Xb+gC16DRUIPt/pWRmT5tlg/ov/j7D4x5KLDg==
---
entry: 26
seat: bolshevik
do: support defender from kharkiv with 10
prev: jREvrtS62L04jeJohWDAt29W+8HQFwgv/cZbiqBBASQ=
tokens: IBDSTYN7m7UrZQUomYUxZ2v+URKa0vYk5SyB5gap3xg=
sealed: GzpJct4IKS1KEasGUHmQ6oL+eVOyVLrMKYmXoQLhm+CYRZuseiv5JXPG6ttqhiImgfAsFazbrcIKovg6v1rW1+F7YN2eugieUg==
proofs: AAABAA8/xj4S1L5TyXQDukJhFfK4oaQaOYtUiRUQsEUAhd3eApKeFHMIdxMZNSy2d1WF9/1Tax1AkKGve0EVNG6npEUKufu+yfwv4FQQQsgJSNcI7iLQSDRbsvVRYofz7XRU0gTVJYikOJMxNbD5J8jWHyFW067H3fPs/lEcEOA0kKAdAXIDC+raoHUA4ipDeUJhShmidnDBy+xqw54lSqtt4REDqDTuHSNFNXuySUu90UmdVtLC0Ll5oFmi+eo4lqzzBQPjEKWkvCrw9CrJHpFT5qNtrBw6+gOZQfejh8eXjYZcA4SOmkrjD4UbToDwpucoxK2TiDEtgpjZ0KKE0F6vdtk=
sig: bhgerQjTcXhuFMjPSDYVvdud6kviVYor045jcyK3lFywxR4WwcclQn1VtbGuvIOm5Wb3aQByQ67M0BdCHkqbAA==
---
entry: 27
seat: anarchist
do: support defender from crimea with 7
prev: JSv0E0EeMyERFGWE6ugDwHk7WfD5HbC3UnDahMBFSrE=
tokens: TADinJu0kzsvl83IeKAegEQYHGwbqjg+g9FC/X6OH0Y=
sealed: mJMqMeokunH5Wf9i7wtl8GCEqQePa3mcj9tXu4NfdzwyhJTmeFwHd08O/aGyxvSXJ/MBS4rDFIX+Fdnv/v0hovHUfnjlzTFgaw==
proofs: AAAAwA2GZoyi2pDuYqD2JP3rfVb/jzP3S44IbbM019asO/oSAr4cD0T1FfeuALqerLewiLWn4r9xc30jd2AwX5wJuY4LCrwkJSG+G1gySUBQJkMFxO52AVZWI/lxDMPNY+AATwkN1A+wBzvsKNmSk8kxScHoVBGRzmlFfwMWv63cx5/JBbcXdHE/P1anZpyHekPxZyPfO1wReniujhQtFhb8dYUHui6mnJIZS5hHX7vXBaHzP9h+El832+GhdL2+1m90cg==
sig: JFsJpsWabffHyIdr6ffoSsRCisbKRqa7ULNTnF+zLmJxcgEOvPnwMbYwBsDdjU+h3blhQcrOw05ExRzsGjagCw==
