---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: BAU/wEF/11xao7vPpeNRjyRQAN18cECaegY092dp87o=
salt: lFV7zXffiRH9gNSem2oy9Qr5uMOuRUgE3q5va67tff8=
lock: mWt+cgq1/bDBnZy6qSIjZkF8s0XGGUmUzr9zoYqgS7Q=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: bkPFA+gdLzfAHFvJ5kP44fjOYD1dl0Qfw/6UcPYhO0kVDyswdL9oSlEMuOMthinw60r968ae02uTC/fOzgw0CA==
---
entry: 2
seat: anarchist
key: jNsudyV19zWdOev276ZbdVY9dKbnK/DL0C8wIa8yhhk=
salt: 26n+O/fTmwopsm4dT0xUF9A63EhhLVtcE4viu4Kgt3U=
lock: 2lqo2lMarYgmVKSv0rIq5GFz90/CkT409OhDr+Cf++A=
joins: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
sig: QgIoABVDtn2VwRmTpplzgkUtgcgAHGva+10t++M0IJgI097PSN5RxYH8OK3JYqeeD6HFwUwp+dRhZkWzP/7XDQ==
---
entry: 3
seat: white
key: NY6XocD9drQdF5wa7qGMwlRcHvPST5P5dqSeoXYSQVY=
salt: GZbTNep7FpG7RwX0A0UcPpxYEA6zlCrkYZOL8SPUDYE=
lock: ckAISCikFoXJzD+1O/G1CHJqjyOA3uPSQFZ1Y14w7ro=
joins: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
sig: uFmouZRlB0jm7RVshA3dMPvJ6PpyhbhkJTqyj62avzpt+2rkhGdK8Kfn97maR9LH1o5XstUpebIG/HKauVBTDA==
---
entry: 4
seat: new-nations
key: vp7iUfkXt/2XdIbJ5eqkelB0IpV02lFc5fhUPzwuAZA=
salt: ujiwpyJ8LbSg3F0VaODhh/7Ic1BRsGQX/Z25lCj2xWU=
lock: sW7B+zKVv4Mq5HC/VUn6e5NvJXcaDGiIaLZhuSRfaPE=
joins: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
sig: upOE6mweZt7wf3dsk9v920/I6MyvzZ6RYF4gSu9/U3puAkowPw+m41JRFm5Bs2dOX5ZipY8zIAcd2eaHEXQ1Ag==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: oltBvDT9UH93M6oUzTcAClWoPTLxsxQSPj24djWxViA=
tokens: MN4g7spPFvcJ63J/y1Jsj9ZwHVm4YjI4Qrj94/mj/UA=
sealed: jb/VqIF81Q26cpzbtSCNBYaS4YjdRk7ZSOtnaxP/Ouz0S9GgqtWMADpr0iAOl/DQkbZ0qptRmE+1kRDVqDg4pakKZSR/QFrWBQ==
proofs: AAAAwAqFT0KNk/2AdkPgT2zd/CQd0cPsBBJ3TXP/61SvDZ9MCdAvGVokvrWI41CVOP0hEboGupu+fgDcV9xmyqn3p8IIYdaiC3g7yTQeNY6M1fp57M9r4fI3OtVenNCXO2sD1w12hgMe+bg5l99bj/HL7E+ET5YHfITPtBLodqAVioH/BW8+ePcy2OZos8jDvuoGX3yDG1W5YG9V3qJK9NI1RF0BnGFy9+fsP8L+BySBBziGpIrmxHNFXPynxaKwrTN+ng==
sig: HD+ZUM6LmPgZfUz73NOItobDrlTsjO1/VDvkpwS4ckznQBdCwcGM2WbffoVgMTrSTZSMYK5xEPsq5To6ga/DDw==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: LHchKblJ1MhMHj9w7Q13uQkL9GJeL0TAtEduQvR06YE=
sig: h5nnDkk27qjpuO88fvZxiRdPoxjH7bx7aKHjvOBu1X/zR8lu7wDYoGWMUKeDKGOra/rG8308qN/ha97ZfUGUBw==
---
entry: 7
seat: anarchist
do: morale sealed
prev: rKE6zrt/ZJgLRF5mhlj8LCYmO/SFH+M32HAU5r2ZHz8=
tokens: wN+VAjWcOR0N289iRoIs4af78dRYJBwEL27n17SdLwI=
sealed: 6csoObC76o0EXEvWO4KGq5T5wjlJH7rp+yshVHasEIHRd/1NNNTK0L6C0B/jjWGM71fbCqz7eeIJ1C5i4tBvqUYyuBaVESHDkA==
proofs: AAAAwAPK2z6Sp/UBdp0oPyZ0RTNAwkDNYvSD7XihyOYK75YABSDJmSeiacDTruWMQmC1SN4BbV1tfIvDXhBdeb4tfNwAOrHsRbBL++4n5TgYFCQC9ul6sUUVUTcgneeC8v2zOgBfC/biWotAGCPDvNlp92RniAZkneSbwd1oPUHWH+9qBC7PJtSbmwEEaG3pjVGoxW4flpeo2U8PDXRUUeyLtOsMICMoRo3v55BA5Z33N7PP5DemhveKYKhBGZd6oxhZrA==
sig: WcWcm25kNiRnvC5wJLFvlfCZqBQfzkvHljHPWpEwIWXxC7AQcGAap6WlDc1TSoZpr8AqA6rkqiaXECWrqGfeAQ==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: YpvreT2QJzRmdlVTSJmpnq9dv2UdXpUgQyrZhr+g2go=
sig: nPPFeRq3dGdY8aojsFoiy4HhpxZplabpWuyrlEL13vkuI5uw9ywIsY9idfQe0J30EoyBlAJ6FCBnk7lVNGbhAQ==
---
entry: 9
seat: white
do: morale sealed
prev: wuj8+hKnvdkjhRi9CiZt2AQHLpEY4j36DOmtabaAR80=
tokens: DLsz2GqnJ35DbDsTBINVRXbZ8+RkUrRv+ooI6BLhHgg=
sealed: Te9HE7APUERgajhuJivSo1XJQoYvTOLzxKv0WttZbynLuU5OmusakGMAKB2VRHd7jnuHmlfIL62RTuSLysO0nF12LY9F2d9b6A==
proofs: AAAAwAqTTgT2a9C4guYLFZ4GtLMRr48aYTgP+1LBBHQY6CyNAbf70n6zOi6XDESO85cBoeVS0a+hXaXlkgJhJuXkNf4AuOe7YjbVgYjCcX8M2dMQ9+4ME9eyQJZjGjQkjjD1yAgLmf06iDtYs3TdHj3lYcZtT4abj0XhMl/r1At4PDwzAdFR2eCRNz8pW7VWXUEQQHp6i7L2hdG0AWhbx5d3t3cCUX9oMp1jDYNaZbx0EAqUrfMoxFh/M6k+cWiccDzFXA==
sig: CnPR3WhhVOb+8L2kce2Y9615O578cJhIQ2ixrvUfj3H1OuSH4ZMNYjQM0EmJ7oxWoRaN5rXVHLWaplY3EeDfCQ==
---
entry: 10
seat: white
do: recruit don-republic
prev: V6s1CnCEzWLsZEgjwD92cseTK3z5McNh9lGqs07150o=
sig: +89Bmt9NQx4GVPENyamhtQ65zH9IdqLM3lwfrBSm8DhtzOV/D5+CN7VS8iUs4VYQz1QQWzO8IciJ/FJPvsEhDQ==
---
entry: 11
seat: new-nations
do: morale sealed
prev: TMtdgXj5YPkzrQ8cQcVNbl0gx5FyjJTwuBTKMHfTk6Y=
tokens: MOVNVYAMZy4J+cgUks5jIj0TBCuhn+QTAUBFisEh+Q0=
sealed: x2dQfvKYbFdCCuEGlStKihAqyLNqmgDszuCHNlLfQaEHcbG0WCdUvSah0nfAEsn0BEELgJJHP1PFyFz9r2mAAQ70NM1AY/M7oQ==
proofs: AAAAwAaF0mmJvI3reqIyxZwd54VjZsS83O0IHDD2yV2Uiq45CabvnosIx/s0u1UZY9GSvetVQ5yEoLZJknr1G3155tgBchfnw8m/A11qObA6+xW+yMxBf8c9HWWxTPAPfz+2gwJLWoHFICGBGK2n5vDvHxqhfyqKMz01sPksBackCYyFCTahNo0CncfxunNenMB8sMLxUhO75HpKK3qJQrLuhcAE6iwf74FaKez3nHqfc3s+W3iX+gO9Prtqw/Feq+kXIw==
sig: qglEuEX1+BTPKiQOUAvmrIIoKCo1VUNm5QY21zgZuEzKhOoGBS17bLkPMHDXWnL2GgtQX3RJVP8dftN+Hu1HBQ==
---
entry: 12
seat: new-nations
do: recruit astrakhan
prev: 7wJ8GVey5RjcJFoUPoiDEg6RtPeADX2zWZwYj+le1Xw=
sig: d7X5YkB4LJw4Oad93Ecmpwr6RbXc7tvzyNM7IK0Z0bBUZ8Ih+6i+7K1oXRGep7IVoC0A31E6bFCeH1TZlQ6TDA==
---
entry: 13
seat: bolshevik
do: show morale=2
prev: vLzNvYvpbiSbD4hzkOPtIi19pgOKkyJxe/Nt5ezFbHM=
proofs: AAAAIOB+qvUr2HUzK6qqYeNrHgqJZ6WYU+rGbLPg4QFUWicL
sig: tZBYICs8OQkwdamXXowJCHVUKAmITsHDUo4UmbsXPYLgosapMNrR81X+6hWkgHMaCdYzDeXFuBfAxkquZmP5Bw==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: Jyxc8D/mxoObBJdB9vsHdyshCrEzo84CraAUFTj4eHk=
tokens: wv4MR1lmik/5bwVIdPot9HtNqbxT5Bz6h61z4ZbBUAw=
sealed: qBQpiOR7r/g2ANXQifpt1BcPZlaY7O7oYKsAvmYMI1Mtq/AjaoamMDUEYlePd/pvZIDT07SJOyj8AI55KWsQVpbPxcN1w8DYeg==
proofs: AAAAwAQZ7tlk3jCOAMpauY9DeCSwq++0H8bVihAi2S1LCeGaBCrCXqZYhepeAVTb8euIOshbd+wtyGJyVPOofBnK+TgLG3ekzvF5m755hOBmJqMVrH10L2KfZROHYXVrk4Ns3QBK1MnapuaNdtXiPHgra3ivpBot6831B5xPfvKNl8VAAHsgTK8/i+WLfOIzBwGaWON45OSfHY+XZaBrWVjBYSgF8w6Ykfehtm0+CijcCh/YVxlf8Lr8KA6MEqxMRA7g5g==
sig: E12xDhVDuMsOIeQYZ9LGy1LFpL2dX6w11qS49Vf8zX09NPPNfz3hS1NjEpCE2nqzMRVWAj0fx95FfJ5SY1ZqBg==
---
entry: 15
seat: bolshevik
do: decline
prev: zJAuNmCL6l/qSW47BCtu15b0Kjkf0NsqyTD7SD4ef38=
sig: Gij2h/nlggKrSN+irBr8J9GPttfjOJ/YRvRDbItk0d8q5jHnq7AMVWjPBgxdJ1j1wb1Sg1XrAijUcl7V0Cn5BQ==
---
entry: 16
seat: anarchist
do: decline
prev: CD27o7i6yQv4FMCAIdP3h8W7x6CezCLcd7WDQIM4Mx4=
sig: 7Q9WKP9NOYnCaovcXOBuDTnWiLD8YDyxiiO0gxTwcqApZUY2XuM5v2rFqCjUmfIliaKyW/I5JqLH8X2yAp1PBA==
---
entry: 17
seat: new-nations
do: support defender
prev: HyvCOk38fdaM2MoqUacZac3xVBR9v75FK/8qS6805+E=
tokens: lBGyy7e5YiXX/LwOpNYJiE0OT1EQuEu4kiD3wkqRDSA=
sealed: 37rdpEYBxo/v/TOFiBZOcWeTcZQolsJ3jsFw5KbFk2+qnlyMxx6CUrJi8zcquZvWOL8A5cZe4ntsV4LIHjmG8QyxAOlHXWGmWw==
proofs: AAABAA9m/0LCm8VlzpBLTTpZlcE1icdBydGRlOGzMFxSHyPXDleJrA1jrthe2cDxa7tMHs9u/CuRCw4K627Lr0MzS54E2LxqMhS3yXBe+mgMn12nvkNujMTzjfbwXhF+nIO9OwYp8VIOZ1//NPqvNsWPES2PrkcoC2RMXWWcguHRIcrxAw1YN1vpSc+mcrzmJR4QcwgV6EELHiijggtqo9oiHOQBLFmvT9Wg5O7u1X+5MoMCE2pEbFAfN3Hzk9jsvLBe7wqGeiUkOxgRTFI+RdL3w/I7yjYj6q71aITw0f9ouM97DPKq2qR4h9H5rxd95SaZDMsN4Vi4oHYgfl9MoMxQmGQ=
sig: v+85ZScnNRmARnIy/cE7TsZKHZmwRu5e6EIjoX+XI6DaAEUu1XxQESI4oCZQpGpUMRlKS6FKMx3XR5Ml45J9CQ==
---
entry: 18
seat: new-nations
do: bid sealed
prev: XSaKowLUjLf3ctvAsA8ApnX+QSXsk5c6o+3bWrkIydQ=
tokens: vCIQC7/CbAmwVjfB5UPggOPGe1td80L7lROC+B3oIlk=
sealed: UkWfjRXICtBytnaEkJfIvw5e0nysBmk6HnScr9UGxY58YU3UI+Pnywi+KiltEB12jnrQCGMnQwJODuYRdNJWm0Cxze4J8xxVew==
proofs: AAAAwANfqbPyO+Gm4uBYddFXIQ8yXoeNYoZxTBuf01elyRF+B6duxNf5jYGMAf0riQXvvBnrcIsGANs4df0Q/dGyTJULGREkyiLIDFqbHw5iM88MMMJPEhnFTqq6MAAN/Pa5tg/Y+ghAu6t+/nCMNoqHUs112sAMFy/tgRPUAsrQwacoCOXzGQ21kPhyMV1X4C13hPtxFP2QPAB360XTf1xcmFUEvPqQd3dFYRlKvQ/2bpDq8Tv+tFyGIl0dh5Sg8I6F7g==
sig: O+osobFyuW89iNnUSdd68zI4FTCPSmgnRW0pxehBfCphdszEDqGpFBLtNNHvRx+wxAXl/HuAUGeQxrHoNmBACQ==
---
entry: 19
seat: bolshevik
do: bid 2 with 1 train
prev: a72szfB2dQFm1DBE0cxJHzsiuKYNxoeNMxjLPfIu3DY=
sig: TCJPXh9Aen9vnUsevn7ONKt7l3PQjKAmEenCvtdn0d/ZV2cJOMgF7Pe4tdlTwVcLGZ7V/4O4aQ3Ec8GSMwGpAQ==
---
entry: 20
seat: bolshevik
do: show attack=kamenev
prev: Uo5cbd3hWGT7hrRvIjJQYkXtGz6yrOLfcZuSIcvKaTQ=
proofs: AAAAID+vVg397+HPrw1XrvuUr0h2HM3NoJkHSHWx2hV8Ze4L
sig: gGJHUqX09VsUwf7lVzKECHRwDBaZS0M2BD9ZsD8enkvZYkvbxE3xdTgXZYAStAJgx5geQrNvGlkT5DS/a7agCQ==
---
entry: 21
seat: new-nations
do: show support=petliura firepower=2
prev: nM5qJBXTQNWKO82p0pn85uV0WLRm21yz0Ii+LLzRKJA=
proofs: AAAAIBhtvBo92X8uYB60dk3iDtdE9EdwHvKb9+YRkB6G8MsKAAAAIErdztxtF88ZsQVcNSbtMdDh/PGlu6wpy8ZDQyb0PIIE
sig: 4dBNPofh7kr7OqeLEpnWHdVuvrql6V39OaPO/qSn/ZsSAd4QCZYwmNPMsul4rBffAo/jEM4joFpkB1pdtiPvDw==
---
entry: 22
seat: anarchist
do: show morale=8
prev: XW/eIml26Ol8rb3ViDuM8g84uBWelY0bi3NmKG8XrIA=
proofs: AAAAIBIWll2p4YuNiRR35qMB+zUMu6R6MBHzNAUKaYaVD5YO
sig: sYTr0qiY62GcRF8fXE1lrMz0qTY1cV7oO7KXNRJxgpJzonT6IqPYo9WcE3CzZK6KaGCQaPcrdIbhnd+xtnQvCg==
---
entry: 23
seat: anarchist
do: attack kharkiv from huliaipole with 5
prev: V6MClSrGfzX+EUbDIhwwvq1U1NwepiTO8Hpp8sEBo1s=
tokens: LHYIsGI9QjVV1Iv8JHC7CLoAFltkz8YDldMXdetmlww=
sealed: 1QzsNE4gitoDs/rFmyErzxikAdnE4PB7mPm1Jo0/fuKf+Hw+NavdugkIjkvCo3bzoMsVq0cOpZNEHnfoACDfLOOIc/mSAuBIrg==
proofs: AAAAgA+6ejuxIRIyqvaTOXUovdUgfc02JP6oakQ18dCK+VHMCGBdPMGF8x68t3dAKDn/iiCF/t/CXgFLTZ3J6Do5jn4AdrGf7SbxxQ0M03d+iC+bEKOYETcy08Pk9JNFF5mSDwGmtqihBqf9bbIFfYbAIXGtC7tXYD34A/C4WgEF4MQB
sig: tl6lDYUGqZ6P9jZZ3Z1KWhiBL+1XJpxiJrs+I+3QhyH1iB39BBKzNXn+vLzGkeRYYpX0HeYBxZygpmnoafkeBQ==
---
entry: 24
seat: white
do: decline
prev: zDr9JHf5Trplru3ESawyQ9P/G7L6/A7W1IlT9k8cxzA=
sig: +/7LI6SlGx4XwDDsk/eFxpPtWnEbmypaEC8sXS0L7kSRFV/VpyyD2aIJ+r/GZXzH5gzYWyL3JsG2BFYEn+COAQ==
---
entry: 25
seat: bolshevik
do: support defender from kyiv with 5
prev: dFRgjK/YVlQUo06RRtVTpjQSaYu8ViFtjGBt+EPZ2+I=
tokens: zIJOG28bVwsAP1ZDGPFNiVUCWrmAX0SP4WWQZbphaWw=
sealed: Y5DwD5Ksq3A9ZbM5sO34YnTR9zZ4kMCJlyckALDV6ozKjzpgMll9cuoXesUc9jP+cG636R3VOLzAhmw+6BcI/9mFypymkB6RLA==
proofs: AAABAAco36RcAvIvJF+jeOo/DB17udhdFduXBXc+VowCB0Z9BEjAKLnCVmRVOVD+etjYEFGEZRRIe4Mo4w403dWH1LcKgCfN+PJihbXP6bJBmxDREy0gagbzNLVd8+rCIlpPyw7JpCCciBN4FTaRXowUF0aaWiSs2iOGqxkx0yTD3f+6D1C3r8EirSo4NrTUXPu6mtQBKmI1TcBrf2G1a8fpgnMJJBweqf+5wWamdhvKzrfWYSBw7Z118efK9hE2KmvDFw01GeCWWTaMPyLWLe2aIBMcsikRo9KsjwMJ5oHwlFoFDgNWeiwIngRZyB9acAIdr6UgC2SsFeKRU/5cDDczyU0=
sig: DZmU/N+xEAegAgx3QxnZP1Cg31fi3WV81F77Pr+5OKMpZzyjUWbUc0GYa2r/XeBWeRPGSrfixFW5EjHSu0kpAA==
---
entry: 26
seat: anarchist
do: bid 2
prev: c+bkSi5NNtvCEFaV8pl2gFVbqpqAl0ubqJikevdR5dI=
sig: f9uv1bIbp2neiWPFqeOwleU3H55QQb+XBIqrFPPomMqIMJjDekk4wTIuvkK3jMkBbmJPxYbLkX+sxGtNaiAsAw==
---
entry: 27
seat: anarchist
do: show attack=nikiforova
prev: h1LWnJKYa4CrNX5f4zgCygHKyRAYE8t1VogJmCfxfJk=
proofs: AAAAIJkSKCnexziJITQDpdjDPtaXREpMvjfiX0GamGytwEwA
sig: HjaftAtnJb2UROKjLlG/d1B7UTogSAMpfa658206YbEp5VTIEhgmNr4wfwn54uPaI9YgVuKd7RgjPsXfxaVBCg==
---
entry: 28
seat: bolshevik
do: show support=bluff
prev: bT3VVtWZHi2Vy6E3+NfoafZcV7S6xDAh+Yn2oCoS+ZM=
proofs: AAAAIGT/qzQQvNQv0eYrk2UdA6vky/pfgadCWPs1sVU/iooB
sig: YEGKw69O9FEX8VyLaZIHXs35psSwT7hY6lB/ZUWNAwak69y1clY3NtFfuMNJEvieigoIh/DdiMLGO1mx9JNnBA==
---
entry: 29
seat: white
do: show morale=3
prev: 0ZsqjLae6W6UTk2rTUBQZMLSILf1h3f3S6dHPUh8yPU=
proofs: AAAAIKgRkRm28SKLd3w/pz8VVRfVN4SFPKah6TSlqY9oy0QF
sig: QqZmyzXEX/sXcwWpfqNjAIZoB32oRukvFK8Qccc4QxTKkGKXsL4jiHXXPMpiNwh8g296gylZjRH+LHt2Q1MoDQ==
---
entry: 30
seat: white
do: attack tambov from don-republic with 5
prev: RQTPfe17cHJSMTxb8UNCkiHeay+fXPjmopEMS7slCME=
tokens: 2MUuefqHV0rHjpQV5HqeGbDIPp0Q/NOm4KRqqLSg8VQ=
sealed: wNdHm+xs1uHfmKu4K8DGwhikT+VDER2KWnb12zTSPXwcNA7/kpWkY/zSnYd68pkJYy4EYsbbzSFSzTSwHAdmdj4mNXAc1tGjxg==
proofs: AAAAwAOhhRrQACti7WZ54jk61bl2jtUQHPJC7cufghunctTKC4noIMlysW+MHkSbvd2Hg1v6ZnYzkme+vJA+S32SB5sNvNHs/SOKLCTb5q4z34g6Sgf7fHrPWx8ZdPtWg/tWQQ3IOhxgfmUjLh5RItUnlg6Gay+qmpowJCnImYoLeYxoBM7pOcs8hFxNT+PU+8M4joW5QvSOQqCmxloMPP/018gHI8QkRPsHC5E8yERBCjtmS19R2ElJqMpzFluuo3mqqw==
sig: nQJpkrB0YQBiVKV/IV2Neoh1CIF2yM8S1tuqfVBK90UAvKTUsB0gU8ku8VLzi6cWtYyoTp+2Sj06zKfTdlA3CQ==
---
entry: 31
seat: new-nations
do: decline
prev: o4uglHHGAsH92pnih2T/04bEuDXlRxSYDrlSn7hZR+8=
sig: 2PmE6EtQ+rnLta+mDXFULG8180wxwuw3AHjBrVCowGD6kgAYdXZ9yzm9t181gGFDZYzRyni5xT1GqV0JymWmCQ==
---
entry: 32
seat: bolshevik
do: support defender from moscow with 3
prev: 0/9RR7YU3fMTQzBRQs18q3VWzPC6fHwMN0kmbUGIDx4=
tokens: gPJH0TbkyUKuKrjKEDkqmXdDL4F7H1+H9GKUgjQCth0=
sealed: xwsBqYgpXNKfxh0dfIskoQmpFOIolYV0c4wF6nlH2tdF66QKjS5qTClKRjPvUHKJWcl5GYY6LVAsZ1ckkNSIuZUNYEzAaHabLA==
proofs: AAABAA+qTlq6C1VSMGVJxZ0XwrAncWmLK275EyBssLY70g1OCjknjjiU9myPeGDi8uXCZIsxmAXDx8i1XJXltX7BH7MDhh6kX5z3nv8mxySkuNXuhXSTsgmk3ouhvKlsXPUvQQQOwwFb1RxVqM+xv8GSDgXnfLLcPRtImYXOadkGO9iKDUtpRmNEJ9/DGGauLfJaqDrYT2ZLtcFm8e4SrkrnKhsK/ChmoxkE6dxJVQxmkayQgUqEZYQvYqCbDGUxGVhPrg/IOqEnFdUpNvea3m4/GSg0ExN5kjZGvC12xLwjb53DBwJE06+/D9aWr1yN0Ja9tpOUrwSGFpdFzIbYowxqdSE=
sig: l9eQsh4xXq2x0RLYNnpSD7DQhvQp2idtW5W0ZKWq8b5r+ysb5FXLbxBIeh+ocSE11N9kaCPgS0WIcHClLP5GCQ==
---
entry: 33
seat: anarchist
do: decline
prev: N+vN4prxb1PH4BLXCUiKfC2ld7iz95AR2Tb5QmPdfkM=
sig: jutSSnq1vz8N1VyB2tMSIdW9pfl8mQN8IWmm11g+AiFoK76sheD3Gaeyjyln/EPqUVylbauX3R1VWkD4/YjWAg==
---
entry: 34
seat: white
do: bid 3
prev: 1h58cDN0EClGcUO1u8RQvxPZougOCQhKvLGLew3nUuA=
sig: FyaAQJjdCnHXqv51uJK/eaJEv/PYXVGVBNeuC1qehG40Dzk7pRD4/HhTPlfgvoIcIRHZJ2qkUQDZyU7744bHDg==
---
entry: 35
seat: white
do: show attack=denikin
prev: lAodR5Qjb9qPcRqEiWafxLVsxFa4ZW97DR4lZlV+e0E=
proofs: AAAAIFnFiNMVWdCMnwCwmfjb2EjkLkV64tVmkl+yOMvvUmQC
sig: EUaWXU/aRCsbWeppmD7aZDM2CYZaV6OYc4uzcTdvCd166krWEupnv5CvQGz1bEPUMy6qxDUcp4nI2PhgUUGJDA==
---
entry: 36
seat: bolshevik
do: show support=trotsky
prev: UW47KzQOyK+TKBiplAU4wTsm+2e2DXn/FLDNywmM1ak=
proofs: AAAAIFKexoG6ZGY8s8lx/XpkZC8B13sXvrtsYlw+Fsh03L4A
sig: mHVABQqJkj8Ogx9FQNTIbPU/WE34/ztFQ1FWQsldymPKGQd9/ZcMSUeXMPCldkMaPqVV5BfLxHGPC5EddMcZDg==
---
entry: 37
seat: bolshevik
do: lose 1 tambov
prev: DYtyHjLTgcFDVLR4gHX7HDSK0x34CLSsfYBEp/BxELQ=
sig: Pp0HrNRusx0N3gtqS+RgpvJStzqA8xBpnR+f+tk8IQEShkeJNgjL0xUCUAuNhws2OK5o6z4YBhOqQEu5yxAbCg==
---
entry: 38
seat: bolshevik
do: retreat saratov
prev: t5QhnqApz1/Gd+TZY5OCj3WWpnQljCwQTdYqR8jcmh0=
sig: T63oenTGfbly4njEmm69dRKyxDhT3mzGyPWeJBv40UPtG6/cbsL/oUsdMERiO3AGSi2wT4dJvX4mhcguJOS4Aw==
---
entry: 39
seat: new-nations
do: show morale=5
prev: AGEgV/u5Gtep3jXP9mnoCb4Ahs22ta5/bXtGegDfkyM=
proofs: AAAAIMjKuvgeIxpx/1Nax8wrEvN1yqlbQZDzicwDJ5WPjxcG
sig: 5sMHdxcku6MGMIfH/F6MVLTeCxBE9sNWk2Bb5/8bTiAscieDyzIkXnr8qvQrLEuSlmJGiiYmcCwMi4zPtjv6Dg==
---
entry: 40
seat: new-nations
do: attack saratov from astrakhan with 6
prev: nD7WY6uc9VgUxH2r+YNcBdOcufa4rmwbC8goPimbnDs=
tokens: aFPqKQIzgM6AlCRUmROf5Rz4Q92tRsDB4b3wtbh+vQQ=
sealed: /gfT5JOEOANdt0CbwXirvLKrZsNkcS4PMY4fKcGA6diu+6VDAbYO5oi0RPHb/s5wwO8R2qGl8Xy3laPq3Z5LHL/SMXfh9Dfh8g==
proofs: AAAAgAgL8vBQ/ksYgOGMPzU3a5mAXLGPfT6nbhoYTmNp3zzYDQ/Wz0crVVoWcwCm4g0Nn3j8f3U216/LOpG8zIbiUjQLqM0g1glGHWY7TJT7u18yi+5PFxo2IUtRV96pj+DxjgxIUV7xR5hoZGa6z6fcLzJsz+duXJe/Wdl3eZqF+PIT
sig: +W1648TmY0G6oGeh/I0z7607KT/7VOXLQjZGKLsFtt/NUI572wQnSfTbqfIEVI9kq34Q5b0qlNOPeaUqWLBfBg==
---
entry: 41
seat: bolshevik
do: support defender from moscow with 3
prev: 6awdKrmMPMWO9NoqddV2/KWdVChtp+N9KkBebD/4L3Y=
tokens: 2hHnojxq+N+NGVF83wmW2UrrDGsHEp7bskzS4rOayX8=
sealed: uWCvHutgx+jIfipjzo7ZPWiFkk5p09crLTw2KFgHc1nMqLi0Lp361RtHt6riIkF5TrQl1TRwpN3c4DJ/OprUns3YHEixiKOFTg==
proofs: AAAAwAt39ztRNW/YS/OFcMgVdwO16LQADzJviHTM0WkSGEjECt17ofubPMCqC6Z4wXzWbRBT89OC5IN9P3Em2Sq0AlwCcT6Zl9aMmzj+dh5J1mpYQ8meP9yFlbY4hDOdSfSciQMVYmBFIKRYrechoUf9KZ3/w9RYDPfmNPH541l10TYJD7xWc3ZthQlYZaIFSGfC1Qqa8v5XGc2Rp51KEsDTifkCZFjV2GoeK5r001ZhyVdmB+fFjxWPEHHxos9a6n3qQQ==
sig: Q/Kfev4d6XVkOtgBJP5ZeZU6dBY4P1pnQuNylk+SXx5xwPVp+kfxX5dXptucEEhSgn7MEsZ3jaQmMAbxSx19CA==
---
entry: 42
seat: white
do: support attacker from tambov with 3
prev: GQr29MnJ777sHlbA+PWx1kbuXypBImtzr9gG34xKTwI=
tokens: mg5y56QGpB9yluFaEN+tC6QweW3ERF1YTMpKQGu4xyM=
sealed: JC2owY9NG9a36txH3IgwHLrkD2fOI1ZMGFKLZTvA8DNm+O2vzIr+ckPE83jc22OZn7C8XKumAypogZtzO7AwURKKZhjsg2ro1g==
proofs: AAABAA1W7UZ50PX9ABCvd5HNr+QDkleZEakCl/Kf3JeXg/N/CC8i4cBq7zX/leFfJ/GWgvr2Hb6oHIivqy8bIgkjuS4MnTfObxueUnqUwlu09WyC0QZN6k8KR6mMtliqFhN/xAXljFNP+uU68AQ/EMVsloda7cUvR68hv7NhSayshX/3Dm/cAtMIzfWmY6jhT1eQdTqNgH4a2BS/9x6XpFTvQWsOI9F130Z0AT1/bZqjoC2TQPc1YE1yXsFoYcKaPBWw1QY36JdtdWHbg+WV1Ty/4JB5Rss+Lfx+xJwm/SUrBfJkCNM/Eu4mFKFTvHMQnYrMXNoeqilmDOTvEmFEffzAJ2E=
sig: WPeAPIPn8as6eFOkkd/OKmny/HAhCBjzzILmBRwQAcdVAR9ewHPQ7gTqHPVx+pntM7RQmuBzZYTerzPGuMXEDQ==
---
entry: 43
seat: white
do: bid 0
prev: oL6FQQANenm6upPHdsW42Q+rj+RchgKMclYljzGCs18=
sig: XNJV4w0kq3Tjl6y8IHCBRS0hJDJmd73yZ/3xdNFQmZayO9EMFTDz+TeT6ri6eVarrwQQS2ivGGjTprw5E06ODg==
---
entry: 44
seat: white
do: show support=wrangel
prev: u8dUEtJ9tz+e7qo8I/j8BywkT1+Tt8weXuPW8px0nPA=
proofs: AAAAIE7YFvfH5CmYWgqMkEJAbNErc8kWcEeBIqyTYg1tAvYE
sig: yZPj8w9WxwmwcXUADWxTQ6BOZfDTl153D0AF9x4nzsllHQXX0l1+jNaPXbjlQQBCGfI+ZM7yToDLyfplHi+bBQ==
---
entry: 45
seat: new-nations
do: show attack=andranik
prev: H2hDYkd+mf1NvSG8Dlkis0poIWvxDlRwGQCsNKQZ+0U=
proofs: AAAAILL08+UxK3HfDd3dDqm/917/TxvBJ22KYEmgXdq3/GcA
sig: lyS0EWZIL75pcuvliBJNzjQoeTA2EM/HbCeSvXDfCJUj9jncc6J+rsYppqSnMDv1Vi9tAORr9FQavkfjhXRCBA==
---
entry: 46
seat: bolshevik
do: show support=kamenev
prev: qg//t/I5QRHE6UUiCGTx/pjPxyyMvZUFmK97zT6GeVk=
proofs: AAAAIF4/YZz6ICXyx9k8UB1pzcp6QeAZXiJIoQkKCg0ywNcP
sig: WFUreFL9U7uv5QLIFjXvCsT7bKb9/QdtBl4Y+eQpznxk4EN5RFTAckUM6BXrc5ri0icDx2CCxoT36iXaLNU+Cw==
---
entry: 47
seat: anarchist
do: morale sealed
prev: eehh0ZeR12GJAgBC68eyzbW1JqQK9SD6LrW/CfPLE3k=
tokens: GFKQgk8UB12Z6iaN6c7GmoGfKHLy5AJ2DeoqvFM/qEM=
sealed: 6+YB9UW+HyVg+Xk2RI1t2Rjq/csrHL834djpEdfNywOJb7cM6CHt6Zgq8w2PuYP/6JATRyxUTHGUfEBKlWD2FuHKdDNqNiH8Qw==
proofs: AAAAgAyBZv6juf4c84sm3bRt3q+H6VEIYLE7tR/olalGBBsWC+uKI7g8UCHV168YMPjTktlySuytGBQjsuVEaOnFecsPnIgw5Ow1Ou/fpWSdY1iKH1zpNx4D+lUUdItru4XTzwd1shuZn4Lem6o0HMKzMF6tyqpoozZDsFxt8zI8ZKlZ
sig: hPeIoWAo0EgvG8ws9Dn1zWZFYzT4KZamkcT86UPxQbQ0LVXVkmHHhzDLNfjyIl8vAGAwONd6NbIg3gUaPVjxDQ==
---
entry: 48
seat: anarchist
do: move 4 from kharkiv to huliaipole
prev: OEJShjSKQ39pNvIsJoecbFryTpdMQ4E+Rbsp5wYRGfM=
sig: CPArgVIUoNzuYSv1a8kq0ru/OcYGh/3L0pfOWr6EqPNLbEC5t4UWDub8WF4xCz/QOKRhQTy+23/z0TOqexQ2DA==
---
entry: 49
seat: new-nations
do: morale sealed
prev: RSlXkMGRRTsCrIizbbl8JDg7xbtXIp/kY/LWjkDWFv4=
tokens: ShLZ0dV1iR/qxChBSBIZ/ChXXwJTLu4Y+/W4pbTfDBQ=
sealed: m+49mP7/CwN5uM3wqMlfhOzdHfheLSwg7MCe00cANw3hjmp7zFmBBKtRurIk2RhXe0zvmYfkyRFel2qDgiclMhCdvHd9/Du+sw==
proofs: AAAAgACZHpW0S+M0n5uPQLk0GniYcCz2N2TW2LCHQTSZ2s1rC4/gATdmETi7rsL/38iYc/bbEFedzOUawjW8k6k/k/4O1owAjWQ1aZMK/hSA+kf43EXEg9ilnv5U+wttJKJ7Cwe3q4yKrj73dHz5bPMl4dMv2EpOPRXKzhusK0SkxmOz
sig: nyqj6tFS2mLpKACwX0D8HLVxXBQ/AtnDG1xJ3dKHgmYF8zGYTw7RcJx7MtqtqegZCfxXlG5LkoDBcdEIftUlAA==
---
entry: 50
seat: new-nations
do: recruit saratov
prev: mjYh0eYwuRp46H3VX+8Fp0+kWJNS2BqK6DulgdQbQhw=
sig: nucvSdf52YEbZLkGHrRgUtmAfwFGVsm7f2vC84NZr3CHnwhVVH6M1vVjmjm4JkizyetMq7iRYYHOTHKYJ0RDAQ==
---
entry: 51
seat: white
do: morale sealed
prev: 6WyHKWLxCOM/7R+uRAAdYkEMcqAwcHtedK9YJW0xRUk=
tokens: 1F2TDJMNpJ1dJ3RF1t8vzFfXKIH0upJbd0wkfmKbS0I=
sealed: 1HyHzEC81BLZRY1Mvd5n4YW2iGSOi5lTjmI/eLpCiDDZCc42hxaW7rqELPUg/BAGm3GInSMq05Vyy/VYeqceZZLnPGwb1/aARA==
proofs: AAAAgAGNpi14FWcBG6UNDGn4viPk/7rt+SB1iJ0Mi8qgvYoDCj9sZSaUuwBgeoWyH1djEhu63cr8C/0GvJot08rSVRYHhJm7v11+wzpBwsXLWddIAKsOqgnR7EY+TB7cD1vGGAolwMaJ0719VrMcpPMnQWBIxCPYQaVAP9PB24SSwkkG
sig: ll1wXw6UqNcEENAmbjumx2IV8gLAg8+4iTFiBdNIljtzVVYY2dijqA9HIQ14qEmm7F+f9y8rHFTg3IpXoq0MAQ==
---
entry: 52
seat: white
do: recruit tambov
prev: GP4ZRQh4rSFe17SzNqZawFeuB7ySWIAS0EN7UbInnBE=
sig: tYmzdoPsEtvV/EJcnM/mm0QRPHWrvhDdluj5oYWm846TnAeSOVh0Knsm59Muz7yUb35L2HDNAiDvfNMHLGOEDg==
---
entry: 53
seat: bolshevik
do: waive season
prev: SkiXiwbXANqThFUL+F5dRoG7ufnqcc5k4PKkPpulFaI=
sig: FQ5uHdqgX86/pB5OPHsE9ZIMRw4eIDL2Qz/OMMDMXOmFmQQ1etZTwBhlzgq6vd3GIOcVDlaiPHg65ePy1XmcAQ==
---
entry: 54
seat: bolshevik
do: morale sealed
prev: Srjcbk/Ji4pbzLbISDGhd+2/Be1s7itW6v605KPg0Kk=
tokens: kEFkJpJt6M0CwU2YmMgmjRP093G/mVL8olrtlu2pJR0=
sealed: 3iJWbrP1Ujjl94c2oiCQ47uy3aQVtsKnDzDozzWLjkV1au/tR5xyWZ3mMQG8Zr5xVLxraLuXcjBOYqOWYCeHQFT+IAtWjVaTaA==
proofs: AAAAgAfUp9L9RXFWkDaf9SPns9/6SbaMfwoRFD8fgk6Iaw2mCIxfxrynsWuqU62h2mptYCaDVcKNWRS4J5vaE/1w9JkAGVnkBghE4SUzeutGEpP8r6wIGtl2Ur5EgnUNURnxaAN2qeLRP7Jwrf/jedGUINAGIW0eTywXlKBmkNum2J3i
sig: xQcngeLAGcrDKKgDcmNZ3qRCtiZVJzZHl37RdFAFLBWdA4xFR+eTywTNujPHxax1pvfnV+mYd47I0pYHg29sAA==
---
entry: 55
seat: bolshevik
do: recruit moscow
prev: y+5wxE4fVomk7FjU5eje945dPfiJo4ahRjdVep50uzY=
sig: rY4Xhbnyl/3jCYmhRfcwFCZY61ZKBM9ge2kCRp/i4XeYrj5Ej+ol8FQUipSoOwQsLtsoF95ktRsiP/IbqQNUCw==
---
entry: 56
seat: anarchist
do: show morale=11
prev: NkIfRpwykQrtjhst3dYvfBCad8XsWLC3WFtebuqch6Y=
proofs: AAAAIJxDBWgIAxyD3oOWoxIlaHHpXt8Xw4lrNKvqigbje10O
sig: IfNowcUKNqqLXvHoahUiU3SQknJr1996Ax+pHMIWyMLTXj1o7Nzz6f6n45p0XykUh6bsz2vxpKoA0xDD6If6AQ==
---
entry: 57
seat: anarchist
do: attack crimea from huliaipole with 7
prev: JxOhFBDiDvbcBhTHTc10CLVMRwJ2abceUW8VNJu+x0Y=
tokens: IoMhU2pSPriiDZz12LwPclLOyvcRqoj4t+nE43L8d18=
sealed: bwoYVBqp+sEKA4bVcjPs7YgV3FZ8VHmYZlrijbTYg6vzU4PNreFaexpVvq5UmqvMseYxff+Dyg6j0qRdyDdLJVjKsUwdPByNtA==
proofs: AAAAgASxbs03qnFyBvhrF7+RlfMEn6buLHdxMs7HieGI1QjoC4Ecdzzc8krIkOmLRy835bzgJaK83Ij6Vy5PK/i4ghYMLFZK1P+VQEfHl6AlCSr09/0cwoJhqGBbDR11fhjusQ0Rw/5Lcclu40Cgv1SACitLHz6g1hG0Cd2BIURAzkVd
sig: bqd8NaCGC+MwJVWecLq7f0DrbW6q+q6xbag9X55YEUlVXOEJ2owXepfy2xzvq3P37bhRR+BnGK3g1CkrlNs8Bg==
---
entry: 58
seat: anarchist
do: decline
prev: VG+MnDrloVUdePOiR/mn1jBDCGtgBqy6w/R2L1ru5rg=
sig: 3VW0E3dyIhW8OsiQ67HNL9INMihCxxKIlfyy72hiELBSTBawck+250F08SLPya2hHa79rOIGD0Ep4l2MbyHyDQ==
---
entry: 59
seat: white
do: support defender from kuban with 3
prev: QjMQ4eLdEtA9poSK//r5xexhxHVqQCa/xLCWV113VNw=
tokens: sJF24MIcNqTwEdWRtvpMPgwN84gkJkvmoc3XkGoSHlY=
sealed: KIX/zMH9BOMewq1vLwvblXro/RFErW35L5hANKcV9izv3fLyqpDUenMzGF9U6JMSlHnIUJ7eM1RnHoFP+7EpWbFCJPBzX9QYfA==
proofs: AAAAwATzWbnBPa6Jwd/kJNoRn3wsvOlY7wGSR4mDR9dW9v0OBNrUBM91/sqPWnd4SeghX/lYkvfGjQS6EeH3APMxRMQLuYa1Jqf03PwrGhjp3WuDnS6tN5WdwXEJsTKRY3FdDQsm29EEE1H6yzbafVxEZNkyP+HXypbAGxSVB7cgfVq8DNDyh/yDOFPfjIpuq6lAYg8DLCuwUWa6RFwo5BM9ATYO22lWWb1//bShc9DUz+JZ1pMFHlJRQ4CUNVnydI+1zA==
sig: mV90YOAjwcghndLl+BlhKy9/HSLM6ictE+zKyqraE+Fq0ddPgJ3R97mJpEVv9Mmnw10UckUWGWiTzyBbmKfNBw==
---
entry: 60
seat: white
do: bid sealed
prev: 14x7Ncdn99pZa+z79nsN4xkt/eKXK24XgzhpmgqrJCI=
tokens: rDTH1f2+4GX4jwJsIkQ9megwkB/Jvp9g4xiq+d2TFic=
sealed: k3UWqPgBU5FFTj2OgRC/GRWKPByMWlUMkmJN+Dh7vlnHUE/xC/jr7zqRlMmuin7mEEdUakbtlCaqGB/sDKVNkusfM/KE7laivg==
proofs: AAABAAVmHuDDOeBPAmD/9cQS+dxC2FjH2aOIb1+gBC6/+Ua9CaVZt0mtwcy7/TAnn8vMrsCt7RVwkmEEQ5pVRpj+xBoEhimv4X8eCGJg7CytE6NbE0uDa6lmqLAMsD0bIVzZCwEvZ9KW3aJggFFJrdcMxih71rYn/Cx+cR+W7hdNv2cdA1jDGL+qumIOofsKck11Tmen1aOFh5rcTWpyEpBz2yYBlvw2ZhAllHG2znZtKSJ/qtKyrCJj2uTXq1bB7Z2mZgW3GqaOm451ACcds7+GEzTgcUeMKqjYmnEclQ0TvVkVCfe37XhbhqZiPpz7mRogiCN1Mc3faLhHO0LsZ6YfiiQ=
sig: FBk6xN42VzTb+MYMPPeZlJSjRWFpAHg2O2czlRnF36AL03//moUL5FIAEEOPBdPo8/62oL66RHl0zEGZsaymAA==
---
closing: reveal
secret: BeSRUpcsXrJ3IPsziZXen5LkMk1VQoens4D5nOJbU4g=
seat: bolshevik
game: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
after: 60
sig: ijahDmHoQ/fu5MeQDtLkLM6T8D86aIfQJ6UdXaQSREVxWCzvYzatz8D0pUCefs6uXRKRpSuGbr83+/bsXrW/Cw==
---
closing: reveal
secret: 2TG4T1RY3bfy9t0CMVn2I3l8fuxtrQ2ZFVfB3M3HyEQ=
seat: anarchist
game: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
after: 60
sig: scsw1UM8YWAgHI5wxYlY62cGRQ80FqpI8qfHaqiab6FHFCu7hvesmcNAhtWcjOVC5YidXq/aGfJyT52elKF+AQ==
---
closing: reveal
secret: Qg6uqr+wqPaKaqHDPKQ71k6ln9i2kiqvJj0aFZsY3ao=
seat: white
game: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
after: 60
sig: 2qPpun+DFgD4aLBwdpL6AY/5q/1JHP7ZUKts0gOr3XV0EN/ljVIauMT+703AODWpDV0GAeHtSdy88bgAg9Z4BA==
---
closing: reveal
secret: ZoRpPlKx2wZkpjBR8YUDHC5vMwpRZt4PmWcL3KRt0eA=
seat: new-nations
game: WZg9f0okxDngmTe5l0StVnomI7KZAX1SC2uFKjaRGiM=
after: 60
sig: xNAKh+wtcmdlqtuLoKCjXyfGdL0L82pSmi6AvclaNqePf+QKDaUUJ+I2jjlPFNAHBWJGVPVGUm7x2hMJz8/gBQ==
