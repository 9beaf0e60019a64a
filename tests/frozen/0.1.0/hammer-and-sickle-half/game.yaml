---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: dXD86wfrilKmDHtIGJlRKAWUonwn8uvZogkqL4eB7gM=
salt: kTJi4MBp2J4FwdgvyfsGanZQ9/f/p0xZsbkKmgo77jk=
lock: iSa3jt21XxW41I620BjuXXPrX4nBUiSCHbX+fj1u6gc=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: /8sh1z3j0ZI3HrRkJD4k3OJfsLwmKY3k9jyZJBPhSK3P0qcv5P5h4mbY736zuFRMeC4D4dE4ouudT8gvph6lDQ==
---
entry: 2
seat: anarchist
key: UFk8PNfMASrV+xgdBS+4JjCNVFFzxaD0KRl7X5oOiF0=
salt: PzcPESPTU/JlSoXZcKdTAjpd+oKEvDhUskpT3S8mw4A=
lock: 9CnOH/rVvsLKTOKdm2V6U/8pfEpE9/HIH8okAI4a0k8=
joins: gx6AToUve9TY/aWtL2U1AfWq66rmtPAVLZwKTgNa2Z8=
sig: ZQRd6gGhS6kXxLTUyr/8AkGpmBW5QDS+xPKVJT+t3j152FZCcgj28HxMvzSgN4elWDwEI6yf6g8k7e8zafMgAQ==
---
entry: 3
seat: white
key: +3c75e/HyHzI+TFRmNecS+nooUw7YmkJ6etv4dz792c=
salt: DYtoyJuBrbWtvlF5PVmWnTF95ZiOQNPfOH9GTD3ofvk=
lock: IyQ+avT1qYcbY1/KlZw4vQ2U9JQxlTGs5jZMTAcrTnA=
joins: gx6AToUve9TY/aWtL2U1AfWq66rmtPAVLZwKTgNa2Z8=
sig: zpb09sqGApNDHrhpBacspJ0zxy7+UUPcfGGtE9meGkvDdKRTydLL8MFyYICu1eD5YupBC3DZWvDooQ1DpCg8BA==
---
entry: 4
seat: new-nations
key: wZ6HJ1KRNNYENd/vkGl5hPTC+Qx/zYyYTZ938Y3rc58=
salt: TQla0wnOgauVlEPRldPgjoekY9CTW1ROj2Cjsu/dLdA=
lock: e0xa2+4yN4XL6OPayiXV3SjWwoD6WR3AUHkPULxoDeQ=
joins: gx6AToUve9TY/aWtL2U1AfWq66rmtPAVLZwKTgNa2Z8=
sig: +/z4ozMh6sIGMPiEHT8aRfwBrU6z1iqG23aQOtfCF/mTicuSU7AkL/9qRsD/9dKVOspg4cOKZbb8kitiUnCICA==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: s4F3ihQXia3WWMnBqj0ahtiuvhHuffI5Bxs1prTPqY4=
tokens: qlie9gz/X//hGUyJAUhm3QT/ldYGlNT21B9e7h3nSXc=
sealed: K6VER3OawDqsn1PnwNLGxgyp4yenLSaX1czxRRY7dWwoQ58gsMjIeA0tGuXTNZ3mDJjKAJFQrmfKqZh5nKgBg5eLPsiqJEXtrA==
proofs: AAAAwAXcZyJCqRprJ8tbNKWjDL13Io3Ho1Y3yW+cJB7+EGOrAbfrgwl8L2BJ0qRbTSDkpOz63ft2ZsKXDvYGGurhOMAIqVpjWWujUjRR0r0wqfCZZMFDTshEsLq5yIayCMvPUgMUIq48DTdhnKNdEoDeoSYAPDQCNSINDA8o7/a+GKBSAhEvoAgcHk+Cu0bMYSRW+iFSdl4DE1JLbvMDPgSPwAUN8jpn71rStDQkHgZqU2C8aGAzOxE1eUe5wysZRF+qZA==
sig: ve39yjBRiwPVcyPIc7o1IJ53m7DIV4MGwYU24VHFva7G0ELFz2VeBTt6ZmyZr1WjkmnxYep/Rh2sfjAhg8t7Bg==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: JlCfux5QKrlywFz1gMvjWxwFriUzILtAsMdp34/Xxf8=
sig: vXve9RlURCCKbWloYLEeby66lk6G3CMdz3pZYshGzI7iOkwcJWPb0fbLtsb/FUIOH2++kignh9PXDtBpwp9yDA==
---
entry: 7
seat: anarchist
do: morale sealed
prev: uYYfzT8ZtGgQeVuXJmAKplpb5cYHrSD5en9FMomWrt4=
tokens: JBjSsbcw8w6rFwQWpPaGJfqAeOnbQM93W4ik7PCi+jA=
sealed: Wd29kmBJjcDSPniffbBjLEI6VngTIY+3UEvq7g0CcQNwY2FEQ+k05rjVGZI6U0Ma3UGePx/fm39YZy7VC/IVMfC71gmLxr491Q==
proofs: AAAAwARbBVxiAMHEFNaVbaD6qKzHBjiOGSd9trjMyT9XQCaTCTSBov/jx/FS2nc4uVk/d2Kp1+SrTyRQeZ8Zpws1HmEDmSQ4EEb1PjtPU1FaJ9nR0dq8v4KrIMg/weBckGfczAGGSmVN1litSzw7gkyumYimSQTETmviyNuM2yROgcXkAKlwtlB2JkSF40WscQGLC3G0f1Mdosi3cVQWwCC5kwwKZn90pQqQbh/1+sRAWMsIKMfwTxf2Nb5nMICGlKn7Kw==
sig: E3dMrWTU7AGoiT6JDrLLbE8xFalRzCnDwJm1W9Bz2mM4JpKXIgwL8m9flzhesVsVh5FdvT1pGM8V/sxMEcEBAA==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: FlirX+LPhzq1kMVdzYjDI2vDz5QtXt6RjrlBxlkKKv8=
sig: lpa0KZLujXdQ8Dg4RZGiro2RfGvQBr61DMWXs1pAgUC/8QhzxDTYxlB5n4ndz3+UyY9ZpHkeG5IgNyl4f3F2Cw==
---
entry: 9
seat: white
do: morale sealed
prev: j53LLRZcax6ZXKF2U4bG+MDkGNx7aY+cxaSDMYbwnTw=
tokens: Lpmv0fQHwJ7/6PbKKBYRsfuB26xFKdW0avZXmAxF6jg=
sealed: lVC11LGIf4Y+QbHTaTS2C3VmCpp8o/lrx3PvaGU349J9Csgi+OBHayrfiCTHvS/Sw3N8mYdsYGe63GCehvygU258coSc4xd9fA==
proofs: AAAAwAthheZ1Y5q7wZMzNsL+YzyVJvYYRtg+BzKdvLHaQyEvB7aPt8NA8Lvnpgw5V0JgBUlnTrMGk7+SAPhOxjirDMsAOnDPM2WhPOlTnUsOO49M28S+e/73+qbDLk1I8Mwa3wVoflkiQEMQIWC//fWFLALxdgmgnvikjSs94mRQAmj0BiD5H2CYjJVxsgS/UGjRtelOU3O8wi/TrtqKxf1m3a0O2eqZxnc071i3ldvWMuI5PiE2YvnHI+N/JtGN8GHNzQ==
sig: ezW7ykvVEjapfJn1rL6zNR/53Bwx9CyPU7oVbhoNUVyj3Isa4Ii/hwGawIww3tCdSf0c2oPRe/zd3n8Xfto+Aw==
---
entry: 10
seat: white
do: recruit don-republic
prev: Uuoc4XMrREBzdYBeJECxyqUo+Jh9C0SL5MqqNCuPOP0=
sig: VOpn8iAYej4zLsmn2z/rniay5KdnR749pmXLGKm4WpM3Jv+rx5dw352b8YGbLwMzACJXt0rK6LtqnUGsi+1rDg==
---
entry: 11
seat: new-nations
do: morale sealed
prev: gaG/EVWfqta9KIWpcTwnenzCkG5obKx0baw4Tnk2GiE=
tokens: tF0r5r34b5IbgZLAgeAyGdk89OQTo2EmeTHx8Zk680I=
sealed: +tUjZ7QbzuJA4YsEhOpRm0RcNwZ1DUF24fhAVmagiZ0EqpKem4BQFIifDBjcO9Np9X6GYuAP58fj1O9OBY2Wjd2sLTzIrU+3ag==
proofs: AAAAwAymHTHKkSSmUW1FxZS0nojnTWafRM+Lnw4njgOb1E8YD8R9INGDyyxRmBkmf+vZkqwvgZK/xoF+5SxwXOioUuQDNCYEc99ebtOi3XJ1rRQ6EniQgOFFW1Sg7lZRxbXIKAIOydNm+5uMvDATA65ElPzJm3JkY45LvMZG903z5V7IAICcuZq5QNOB2oYOtb2EvjTPGm3IDVdI5tpg4kpqxtYF3vOijsvUNf3Y5hEg1GhgpebXSD4LtqERNa1ZdrRtEw==
sig: 28bTen+/hAg8Y4b+TmxM5hFY7VdUrIUiJh+Eb8ARql81S4gxa1fTAxhJw0zLW3NQFV4qgIsrtnMbXkYCxXotAQ==
---
entry: 12
seat: new-nations
do: recruit astrakhan
prev: cQ3TyZVK7OYdxWf7KkvSUnBmUUbOQChkCD2DkaRTY3Y=
sig: pkFzJWojaS1zPkCq+jq+UN85ky4jkVJx2acnj26ZoTUnTsvUoIEvEjeb3AL8sO27vbhNwaJ/HLP5ZSbRRcH1DQ==
---
entry: 13
seat: bolshevik
do: show morale=2
prev: B411B6lSfrLvVYzHDlnq8oCzkmkr8iUVQJ1B1NtILrQ=
proofs: AAAAIFtGvzzBCbPBxGO5S1rq2fjRa9ouI2SrNc1e52hmEgoI
sig: 2IpLmBCp4mHLp5qwAP9FV6epkwYB4PMAYwRs4gge3dodkrkil0IMS743pBVgCnwd+qfL8M0Z2e2G5HeZtDyRBQ==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: 2CvA+pL9jwkIlkNgUyTHeAP06NjoT5k6imImcpuZcHs=
tokens: fM5EFcwdPMujrO0c1zELDXQ7zhe0vizwHReceAgOHVc=
sealed: WL/ssamNSb/rJEMhTMMcIARHwjT2ystOSzmdw6kOHIBodrZxYSZqji+Cta9SKMJo1TVeppXwhaM2otReg2mTEm2h8xQ6PhoqVQ==
proofs: AAAAwA8BasFRljU8f0xtxj1uI+9vpobUo6zigOJu3cGAiWJmDk2Hv6RMdE5rwJQ6GbStgkCX6Xfux0DYOiECYLzqNxICyi5+0A9zFrkWyfh9aVSpgzw0e+czACsQiv5TE2H0dwWEdrabNxQ9owt0ta7BP89tpq+0YDpAKLF5kSB8NbJqB42oF7IgtvYT3Y8UE92POZzhzrFM+t9wCbG85XyO8g4KRwqnpgVY8n52NG255v6FHtDf1ai/PznGCFswuyd0nA==
sig: QBcsHU8CtUArPdre4awOXCj23BGe7B+oBLj9AW6GN064Oz7l6ntfmSWp2xJz8aHFBGK2ei6OVV7/XL1X2n/fAQ==
---
entry: 15
seat: bolshevik
do: decline
prev: XKevedZUzIUtEkL3AklJjqkGaFqPsxXnNaY1ZZTOtKc=
sig: EbqUJlZW7djwNYsF4ESl/ooFwoWoMgHVgzfZrJ6ST2D5mmXvp+Klsngz3tofJpeB9UrgyfpMisxOGy8RT0OaBw==
---
entry: 16
seat: anarchist
do: support attacker from huliaipole with 3
prev: 1IVPaeDsc1QxrEIQkV7ltnaeEj1cKxNd3ohGQL7QX8o=
tokens: FOldgVm46RYUooQnl38TV4nKUMUfMgeyuTajDemGU0c=
sealed: qqEOP36Ihs5amwd5ygPzMVpl9rqWxf/P7qwqDnZBo8eUl9aytbBFLUPhevRZwrCllnrdYtgDyTFAL3vZ4E6t8dNRXd1jjKRzZw==
proofs: AAAAwACM8dHF5p/gOIThQsgGQ9S6FNjzNQP2UPSF2ULfMURODO4aFct3egVa082eIrcenFHpBUxMbd2mqozIdChYjUUBRQO/yzYDTmQ7/XDrkfkTLWNfvVP4bwJhM+1N4QTtjQEOOykQXtr82Bv8/2FsoJ/PGiN1jKSu0Yn/2QB1t3XCCgEA3D7iHImJHVzlP3dv1Js946eBxPpe4GpXDVUUJxwOyeRoihjWFOMGjUBC5CZDYGz0WLi+/pE31IFZFP1LJQ==
sig: 8RXMfMtKDVb+Km5x4RCW/uIUkic6ZJDCOUD0eQkWmL53GpGTsCcsCTUDczThkvBjL7L9aLEbEBlrkKKGhAvfCg==
---
entry: 17
seat: new-nations
do: decline
prev: VM4XmJQHXNOLi/h5msn3tcf/YjUyZZdKLqJdKz3t9FA=
sig: VDA1NBweDu7jDcjSEoIw2Nx9mzeqfe5rE7ddoJAlnfxQSdRfpULQWdyRiNOBZv7B0kVlAwvzzY2QME1jfkqLCQ==
---
entry: 18
seat: new-nations
do: bid sealed
prev: J3S/AMM3YQz6SQ4b9IEn8CQ71Jzf8bQwCPdBLj0S27M=
tokens: zvrabSG+YZHt0dAWxG9wXd2zLisbE17WvPBPvuu5hkI=
sealed: myv489zX4JLG8ek2jDTRWFUaHAG+kNrHFQBSvOBwxUca8VYAx/wwpgYpvrfbx5fRPvBKKWQvBetzAP0dLUFlTh468MwkxAvamQ==
proofs: AAAAwAZJcZXGrCqjyT81RTsqku+sMBdLzf8DJgNULkSkJ85HCv+RvolFF3PeOZ5pgJRsQWzIfUBwu2ZqSYgZusTGPdUCThbWfkLs9jOlF6OdyTbjf6JddOeWQBEtxX4TlfgesA3PkLVUA8eakO8LE5KbM+dvHvwnoHDNa/FZcL+WcFNvC+ZJOL/9oKO8lESlbwEHlgSyiWLcAXRH/HoZWKBdQSoIqPTy7iw4YiQ7EndxXnNuYiAmdYsNrQPCGIl8c8hEIA==
sig: 468I+vVqq9QPv3a5QOfAdTar+bCNcQn2iz+ZyqaAYrxNcsJBjLzTt9ZDgnwSazeg8abdKZlH+luNIZzYrfdEBw==
---
entry: 19
seat: anarchist
do: bid sealed
prev: MvUltgid9EyZ3noVyfUqXBE1085R3fUJJuu3ZB/O6dE=
tokens: 8HnFDMBXwwKiQgXSl6k8w7McsEutKGKSVHynjcUKRnY=
sealed: 8Pb+tDiIjohiYqrSQp+awyCoM/XvUs5XCBd4uJp9asqy4p+38jxoHhjmcFq7EdW4q7w05HModB/z4yCxyOzrN1LRMbLWDFaoxA==
proofs: AAAAwAtmWPbsugJiLSUf48DhRiCCkwAsYxO2k1xuzHCHoRBjAQdkHvNGmM2ECgqE36EsZfoU3IFvwOAeHzz8jb+aFj4E0qaMjMhxZ0FVArhMMg1J0JmcL4uDCN3IXOQ0xadDWwNZBPQvzGQC2gq5iroqxBjJPZe6yHXp3aIRj8eEiV9xDrgU+q6n1hncV5vewB4f09du7bFIKXBl2kOf6KpW+JALga+JDHbGBvfa1ACtkQkZHxWZhjRmslDcLMLXLxY+ow==
sig: wD3M91keJTDD5gUK9dZv2k84s6eEVJrphDH9mHGpM/rb9h4aJsNFiBbEDsZEvT0MTPTsYUXla28lsuu6nVojCg==
---
entry: 20
seat: bolshevik
do: bid 0
prev: s3XTPEIFRR29K7EssqAmnsbJQvsTBVNPaCtDe684z9I=
sig: D7XQB6/d2Bp5xxrhXnRvy53LFAP5cicRjuEvcf9DtuhmAcyVktK3oy4/acjVORebm6umgMZg2yLZAljnCAe+Bg==
---
entry: 21
seat: bolshevik
do: show attack=trotsky
prev: D6xbElxpanbwVEcQQQwYsioW+wdOzItgGM2xGTGZ6OM=
proofs: AAAAIC5zRRbkiaYJEWTIq1MigP3fStsZIzMIS70q69+7RPkF
sig: ZzU4xirEwFV09fqwa09AKID/SjsO9RxhQ4McS6Q3ZMP0fkaORULQcGbPVJvc2cb9kXcsBTZxK4nSLEAhZb01Dg==
---
entry: 22
seat: anarchist
do: show support=bluff firepower=0
prev: UQD8yWCvD8QA0deJfdUn+l4BPQtHjIHhffVNzGA/tiI=
proofs: AAAAIN349KYPB0prf2a+z/v7LHCt8FpNzy79yK312TpJHB0NAAAAIO8ob7SVs5TOFkyJG44MzBkL4oiv+Tab5T8ghQi7WVgK
sig: topQIQtPghiPXFO4qjdeKorg1OwaIZwstgNpumODGSnizucg44bO9cYef/VdXc3ic8jadFrF6KMIZA6qj/RrBQ==
---
entry: 23
seat: new-nations
do: show firepower=0
prev: y7HD4smmoLKnSLY6907kfdld2kQJ76ALA5uk3SMFeaI=
proofs: AAAAIBeuMD/AvG6hPUSSyxGh+REs/1HmQTUSfrI47IMWdQAH
sig: vs6cRIoy5yae8UN2SJf8IVnmPaqnn3fygrqBJFnguYMKrPNLFm+OhV5fPIoWwtSh53+Ov+d7BuQD6gfEFDX4DA==
