---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: oRBxaZKs7QRRk1EmQg55ifzgOjTCmxJ2rvRN9Ldj5pg=
salt: qdyT5MqDDwLZr5Nw9TZ6RI3yxGeFO6JPTd9QDzXYMho=
lock: 2MoZ0f6xAUKEWvCYqYjYOSqDO0pFYG2gLxAiUgFKhiE=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: 2ko7EvfGzRnngTkXgYIpeK4iFvdOdU5HguoguSSIJm0MBAIrq+cRO6aiQDDui7fDJShlF/PXke9ujhpTx0PwAQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: anarchist
key: kUZqmBigelt0h9oiWiSLvPqLsXzu3WcvbbB03R1+sCE=
salt: OEz0pVzOfU9mVN08PtPIoggK4JYhZxBkKAWH+YuR9pU=
lock: 2ZxlbZiQb2CI08thOGRumaOyA81Tft/dTyGUeL/8bT4=
joins: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
sig: 1Jh/letZBmKnJyub6oI71nHRshgqVReu9AylWy8IjAJlcld7kySwUPgO3I4JrTl1HQWIiYuQzIi4Jz+ZTbppAA==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: white
key: eyTP0qGXiF0wadXYTZnTzfxEZDS8TeGWXmLqbGOjbVc=
salt: p1hZiWOpc12TA72A0PzK2DS+0S1/K1WK+CLZWR52t94=
lock: k+2gfka1ZnKRbK7ah6lG0VU30+fjAJNdlgp+ukbRpQM=
joins: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
sig: rXfINsfsZlkPvp05bgd13pDXXLpAwPsr9w3DGdbwz6eOiSEg+MAMURda8JmsmnhiZXBeaIBf8MIQ33E3vRoXDA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: new-nations
key: c6shobQfsIDX3AtbfYXwMSBB0AjxSEnWfml7SqzUsYM=
salt: RICvZXY4+nmZru/o+DYvoIa0fkMVF7InH0CK7J6tMMc=
lock: 0leCVfIMrWtg0BFnYSmrsJlwT9CySC3XNJfsSNFSd5Y=
joins: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
sig: zs/lkCpss8Atw6aFG109L1KNI3G2yWwn3U+ZXbAncA2ugpdfVVC0jznuWVzLXWY4uFkqJpBJTYm8WD6b/vimAg==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: tra4W53RgeKatcYZvlaBzkh4/ce+vGU6vdrk3YFEpAA=
tokens: HBI8xgkeg44seOaTYM+KxXkhkFGJHIfv21cqw59H83s=
sealed: oqeQTCZSZl0OOvlMYpYqJ+VLLueV9wjRW148icWbn8hjirCJuCLrZ3jygsjMVMUuxA+jufuZ4meodqti1z2wttlIBOveE5Ojlw==
proofs: AAAAwAAc12oGwqtiBqEhxC4uO3Ox+ZdlhOUtK8KRY5eQj4KWBFRQj/TyeYlVQrJGq3Sn2JzAYt8dg7bmvsg4ksXZmrgJ093JEnPLIJaKGUflYZUu97tIPIJ4k2mhsACXsZKjqA2TN6/TvoeqXtFQlByIe8gWjeYU3P+NFwvBD5Pcx+XSAu7dpAQOO9QR/i3QToOz7tVFv5B7/zOi69+DUFROMnwBv4xgXW5Pkv5/cPh8n1fW7wIvqpsT/hpo1YxqMKBSwA==
sig: xfCIJEI3Xy8llcN37aguBXaN5gEXfTtBbtucfomT311JU1ARhtkiK1jOuRDA+q4Xu0aJ0x55qF6sl5fTfJLCAg==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
date: "1970-01-01T00:00:00Z"
prev: 3hansRHkHMTf56ROzZsfli4nebHWkBIzmJLmV6nqWsE=
sig: 5hjbepKjSpp17w8q5BLnA0/ufJtQX6ZZraJZX3KQaajNORAn2uveCxFf1wzQS1yYu/+CVH+PMZWQBYRYbnwRBQ==
---
entry: 7
seat: anarchist
do: morale sealed
prev: ss8OXh4msVZIhNBRS9t95jHybW83K9nCbxZum+vb1Pw=
tokens: Dv+76RjDe08oEEwFMT6Rxep+AIthTvGqDhnIOmC/Bnw=
sealed: 8fN2HVbsLFyZBsXNYS4imvyH0HoDgVKdFWaAi7EaKbjFdpX5BkB1tuevVsB7p7PJpIMHLQ/PBzEe1980PN0yciALZLV3HcM9GQ==
proofs: AAAAwAHytlF/xiHn7UIs3nPG96CdfhgstLUBCeoYyADkzLsVBhTLWMo7HQOZ43evGVRrDd1ydbF3x+GWPFxGH794O+gKzm9LRzbEVtuuP3pmNmQHr75pCYW328TBXpYXXCY8HgIakmwF23x2zauyIC1SXS0azG6vwFzXRO/wv+kgXAJvCslHfl4CQtJPDMCWd92Mdhaalg40THmvSK6OBZyO6ksC02rgY8Fg/xzaJBI9LiGSvbnDXtPB8ZCU/M0/x+mfYg==
sig: Z5pRKciZShe1ecv1cXwMA8qa8lZL9mWgwu6/g3E1oq8W8r+CEGKFIjE3UrNzpTuFj6nB0oXQDDAnxKlSsg+nCQ==
---
entry: 8
seat: anarchist
do: recruit huliaipole
date: "1970-01-01T00:00:00Z"
prev: Ig81CKwkdvtaiIc+Lj5Jsb2TMekEcViN7jf1jsb5Itk=
sig: uOZTufQHLLfUPWMxw7voWtqdcX2NSz6FGjn3dDm0jI7ptHMoJ2RXy79QO1uHDuhehnLoJ7e1t3m4iJSj83iuDg==
---
entry: 9
seat: white
do: morale sealed
prev: bLzMhO6XOnaytysM6k969g53pn+gcdU5f0E5n/nx9JE=
tokens: IL0KRrfHtaJUV0bWMItQCEYrVdZNvGiaofKjfvR8Bgw=
sealed: GEEdli6a9pubQsybFrervMcaRpceG6feP0Xk8MoZFBDs/7AbiZXyrBtn2XabpxcDHRj+z+CWZBzKdIGp+DqtuM0YEsvuIKAJAw==
proofs: AAAAwA39kpz4qdpovxvwov2nycykNFNcF73gp0rPtlutygieBNQO4SJWerGOaNPGvBPk5pHZ1XzaoCfAIfMm74uVfo4BAOr8U+1J/ZpPn+rF0G5awiH1abAZnASOppMRaw7JcwzfleVKR8tXZI0Ma9z/LBHKzlbn+3pUJVrfRvJDHVIPDm9qaH2t3hwGqSlj073xl8OZzqsRVbr63AHbghTFItMPQyi3s3NfzpaEQjZ+5RXW6CLPxoBlTG1C+bGxPC1wrg==
sig: bQPW0XvDjPA9tzTWuHugrU18xEMjyWGVCeYkIiDZ7epy1QAumOZNeOnBjIRpapgSGzw89R8a2R8r7kc9ADtADQ==
---
entry: 10
seat: white
do: recruit don-republic
date: "1970-01-01T00:00:00Z"
prev: rtD6kP7ZoXeCF5hL9q5tN1zYmTFD6r+BJfq4+BBxcF8=
sig: kQgcjiZOg6g/6F1xFuleFnNylJixFHmELFLw4EwHnH8Z6l1xjMFIjC4eIrnmBE0Upst0WBVsWscLkogqZ96QDg==
---
entry: 11
seat: new-nations
do: morale sealed
prev: +TKIhYApNvfrpX9RC+62FsUnHnEZO9Sv3friSNobBoU=
tokens: sNcEDI/yyjYAqgmyJW9XqZeowmA3+F9V9ZrO0T7RL3A=
sealed: ea/T+rRJLr9XJ+DDal2B7aeF0DIQHER2dX++juEbiS9ah08bP1aXzi5J3VPAS+oxrcbEEcxXzMBeinDsU3fw0orwxNYg1DgeOA==
proofs: AAAAwAL7+PWhYEcjtXON3VARR5dyjE1zEa6vxlNoW6CEsADmDc4he+SMmVuQYVBrGT1664tmElEQSz2qZDXWlxw4WGUJpP6ffcmnP2n+7j2GYNw2rNhJUlfOi1QG3tFfezzfpAXdmLhdj80oZyZQOJ3imWkS1B4MYSsQIEJCNjQnVVTfCN3ngrGsIFQlz61o7lGqwX5fC44JkQBYKBluo+qitN8OWQm/cC4Eh2vZ0ckYmAYoaWMI0ZqzjHVkWdW/Cg1IWg==
sig: 8XDBRMPdcCdG0sOL2RGV1nPDV0PK1/f4FZuyjCkwiTSWaroCPj4U9RYS489wdbK9lGYEYR4mfyp84MmKJD3KCQ==
---
entry: 12
seat: new-nations
do: recruit astrakhan
date: "1970-01-01T00:00:00Z"
prev: rlgATH9EHPKtB9msxtcFGc3Zqch0ipdvsUpEtz0UdhI=
sig: ebpLw60tSejA44aEyDbEh0NT0TDt3LyTAo0VCvsOY5tqqOydNQ/WAC1MWnAitBjnzl/0QUsxrEkqvuKUPr5fAA==
---
entry: 13
seat: bolshevik
do: show morale=2
prev: ssINcyLkMz7a9ZX4G/Gof5MhHO1OGweOK2NkyifdRHk=
proofs: AAAAIL7JCk5cM1l0qh04DtjXYL1sq7+Lb3UJJZtEDzmI57gP
sig: pacTiAhyDjmJGmsYBLx9r5sZiMh2jdqiTDrjCP50ZKtHX7DJS2VfkSxImdkTU7flA+bilc4CUFwFfmDSh1CkCg==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: l/CekuduIg78QPu/warAQZ4n5hSPrbPf2HnTBejAoPs=
tokens: lIWPHSoB7Oh3KhOdoniIf/1CidriBvCuujytwh9ey3o=
sealed: fbn4FHIDexF6Lhx1hN0Y2q+XPHIhUzf7eteORMA2gzBfZzOlMD597w5riE30dciNn6fN4uC3eTg38Dl3J+D+hTGgZbD+nR1nTQ==
proofs: AAAAwABt1VQHpp8mW/vklX/TRGDsmo1IRtTEAgbvjFOMqwBEDNjWQM1MkjvNVuk/bLL15dLlg+zG8+RoNnVBIjqC7eIDaA90r8mntFpM8MfxrfAkWaRMPFkGBXstMVpk/ltQ/gSgRbKv+l7uqG/JWIoegvMJEkogb7C/ojxeXmLPMXy4BjZEltiNUnxtct+YUbXqBvUFPRStz9CN1+5o31kCXZUBEQ9A+isCcYmXNDno/mC2pg6rwlJ16jITNjDDG6wddQ==
sig: cEPoVXtQT7nfg1j4ZXmO3yQTng0kx7Baar56715IKHhsYK6r6DFhw9xdYpHdOPAaydsn33guCd31mM97qEQqAg==
---
entry: 15
seat: bolshevik
do: decline
date: "1970-01-01T00:00:00Z"
prev: GF+1aU/8u4h3oMFAhBa6ae3yrNC9znCwnPhd26yHq50=
sig: +5KqPvpcdf8wLEDzHfWvgeQS6Zj33sc19OwyKc0IV6edQknd8i+ZPoj/wL2+zeltmUkn/9/9c3La2K3MOI03AQ==
---
entry: 16
seat: anarchist
do: decline
date: "1970-01-01T00:00:00Z"
prev: 9dWFz5bE/Hp/uVVKX22SVdt7h8uc0bM43s2LqNeqH0Q=
sig: ys5NOOkUZSTkicJfXohKouq5nVYveqOpvSItHJKvMSma17YtPOiTnluLrXhrEV5GcPPz2hZoLb6dbUEbow9jAA==
---
entry: 17
seat: new-nations
do: support defender
prev: oAJG2V+jY8ZUT6VVvrfDW9+swBqzldRUwfTo/LXDPHo=
tokens: AgdKL/txlyk2uWF0letUz3OPhB+WumTvQo4tK8fdzQU=
sealed: /PCoFU9EfsX9pB0J1nCYLJaqU2/ZagHwyRDRiox0b0OcmIo0+Sd3U1aB+OK7XWDb9Qu+FAw+WkzMUvMADZ2po2OADkHqjRz4bw==
proofs: AAABAAGfytENgX71RFMGGOhHfaWp4P0DUDbmm9W5L2b96dF9DY7UJb3+RfFDsY7xdlGrV5jfuUMsfeSHGNQz1km5jZYA9VI37gdFTb/MxiCvy9f6EMeTMflZwgOcRjVKI/mUAwiz6SEcpucAJUShaPBmXiEoWFERUoxLgCaT9Qydd53qA4TRBjra48HDq5j98aHyk/X+cHDN4UWu+Yv/PWjSZVwLQYIafzWrvkNVhVFezEmWUKAnARwKA1Kiq76LJhuLUQbz/Jn9A3RhrBZeDyRJ5ppdaWOoPusl98pOA5WBTCgPBeQbrR1od/8rFkx2D09IJzuMPdifXqMYwF4j/DrhKVs=
sig: R2otx2EYVbL4Yg8VyForS/iDEvWXoqOxgZL+2bRgbzzcXNWnKP5twEut2fVAH7m0YzjqWBa7L0dLn9myANUrAQ==
---
entry: 18
seat: new-nations
do: bid sealed
date: "1970-01-01T00:00:00Z"
prev: JPTyBEiLEpLAGxDz+XBBtwmv2+vOH5IEphCT5w0DpI4=
tokens: /D9vx3nOjNeE1XmBB9BwcQTwWIXUdsz4gdi4JUMxBm8=
sealed: d5wPQfnveUdZY7TwPXXr8ME9yPS5P9wAZW3Vqv/IdN/Z9zXBtYZbXFPHsQUvwF9ZJefWxJkGP2ir77YkzyBRRVMuZGSKrPKj3w==
proofs: AAAAwAIdH4LuHpC4eCWvpBA1+kPNQc2JxcCcUfC0fRUOrxmhBC6l43ajBOzRsXiDKlNu8oJtO+uATXAbvn1A7ou+sfIM9Z/uQYvStH9Nl0l08OfaxUiwwP48ZaioYZAxI9EOggI+tjlc6zI3W7RU3FjSDKewzy7NT62JoTqk7s3JhYB0CRRQK0KIsuVhbPCVGpUQs4td8Zw9KPG1HHKc4hS/vlQEb9REA16nbj6wHv2wgWMDmBmlrubA7+rgucIee/vc8Q==
sig: TVB+eyZ1c4SuIuv1ZPV3g4X0/CpN2yrsoqXDhijQUzbEc2Eni4Sr2sllQo6bSkJFTldMq1NQTN7+ZsOnaKKEAw==
---
entry: 19
seat: bolshevik
do: bid 2 with 1 train
prev: wKhKmgMppsPUcHdg4UzdVFrSGgx6uyO7lIuP1CM9WLo=
sig: akHpUg9WOZahbxS3G42ci74RTAL/JKTI5yeFJTRaV4oH7jCuGyA5NXdk0ZlXwQbUCwI1cqO158dyKNQtjdlBBg==
---
entry: 20
seat: bolshevik
do: show attack=kamenev
date: "1970-01-01T00:00:00Z"
prev: znlDv5NhHkfSFtsO4PvB0B53aKtHQlwqj5KR3VfHOMg=
proofs: AAAAIPR2KqlPJiw2E0X2IBUHddhj5bdvUjAn8AptAr4O6OQN
sig: 0mVe1e6Hy1lHKr0GdGYc3I270xg+7bCvvFgTCNJawvKhwhuclgnRa2WNh76qAE5feGY/aNE4MTHl1omRXiEwAg==
---
entry: 21
seat: new-nations
do: show support=petliura firepower=2
date: "1970-01-01T00:00:00Z"
prev: Z6IxvNwm843wu3x4KoIpLgsNbxUkRGjP2EP/5MrVe3s=
proofs: AAAAIOSIc3efjqOxyGoR6jupTrkF053CbUtJ1U5ErmFrlbACAAAAILYqQyphyGXvWFq2blOE3uAsqQv0k/CHOB5DtW9Dx2MB
sig: iOcR4E0VetDinxJq1A1ZmsMhZ1Rjc4lqnP4EuCZx4kCsSdV28VyFKFfbJX/By78mG1JRajZYF0bWNkb4LK+LBQ==
---
entry: 22
seat: anarchist
do: show morale=8
prev: yI7YBNxmiKQyl4fFUKhUD4jBAe5XWEuTVXn0SL7nCXo=
proofs: AAAAIPIO8KTKJy2HDxIu6m99H6RES3yrMa+KEOdll7bBXrkH
sig: vQ4Z1i6jaRKA4UBcVddLaAKz15tL7CgZW7Yj9FKvvu0EsMCbI8/B4lg+GZfbOU+sBnhVBte8tZV3A+lR5RmACA==
---
entry: 23
seat: anarchist
do: attack kharkiv from huliaipole with 5
date: "1970-01-01T00:00:00Z"
prev: FIzQNfYhTSoqXBIds2Eblc2TR12q4lw7vHFP5g31pL8=
tokens: LJUVE2QloxeCByhLfWaXpPnZ6hpE2yhgwfRd71vDQBY=
sealed: 9AxFnjMYG/dDuC4eMpSqfFPIyoBjYvAqoCEwGRaG02kcqsofqrZAUKay212Ia77yeWS0lcbLqn8KpglfCRKJZy5q0jbouQVfNg==
proofs: AAAAgAyA/LnPD8Ea5PrEd+UdAdRuxr4KcJTBykDk6eqXmSEND6aq8gZAc6hz7Y+qUK8jL4kH15fqqARn/s0J/b8No/kMWKHDfHHydq6WpJ2v0l3QuFkSExsO4C+JF/uSe/G8fgYkB5NU1TUc4PnbM3jzB2HLPrhhMQ5pc2OwbiUaPlVJ
sig: y4OfkIGOhxz0whNcI/AYhmQCQHnW8gsDWQCpme1OGI4RR/zohVwUssTwkMQdknPHzA54f3kwNRnjoe5E3ArFAQ==
---
entry: 24
seat: white
do: decline
date: "1970-01-01T00:00:00Z"
prev: jD8UmCvGwj0W4qOXVJCQB9CBkPHzCINwW9rzEpWgwN8=
sig: LF4+FH6HZVcmRw1K2JCG7bkRSRkuURe9IIe3K0r9H7f0uZ9z0imwhSoShqx/ny3Hb64jKlG5cvgkjPNpr+rwBw==
---
entry: 25
seat: bolshevik
do: support defender from kyiv with 5
date: "1970-01-01T00:00:00Z"
prev: na8HPg1UV7f0YwpIkgs9UTHd0f0l/HmS3LnaJakjaqM=
tokens: MvUZUHYKQF/+njYxF3OBFG8J6MtuoffA+rM7EnO+Uw0=
sealed: 33+QrD35Jqy767o9N7pAFGJ1cYvG1z23fhztnjUgHynyWrQkd9HC/E0lknrY3+Hd/mIZks9lzVSvIOUoD2GozEcukroD4hWthQ==
proofs: AAABAAdnwTr/AfpxB0cfVWxmkSrgoLAcoHYhFxBM4dlN64elAXsm52w/xmAiP9ZV402Cc7XIgc/2ngQTP1FTe0CGG4IClQwiC03wuwVTFBSyyUI58HegM7xlaZm5FI00Ttd7XgXPNLm2WQz/x/ysp9M1TOp/2kpCD+PWbDu8tioaoWH1A/4yGa7EazB+WqXHmQ4n1R+A/bx1F4z8sHFdveEkhNsHvbvfbdBM6fSkACPyJPk3GVV8CuGqb6AUXUUoFzoUhgJyT6F+GcE0Tj5HviuANwBVhXyXMqpcwd8I7o387dwBBBVJdHEDD7Vi597YD841QJey6zTY+GFBdkCKYC6tJHw=
sig: TC5Vna+O7Xj0kL7/QiVOAkId9wfIjOjRsFtMHZ/DngGeOWV7IH7Zixci2Q/j9CE4zze98gz3yWY700+TAK+EAQ==
---
entry: 26
seat: anarchist
do: bid 2
prev: LY1wFubAf3sjqmxCaJn4sm3SBGV70eUtBLDTQvZQkeM=
sig: cnPmI+3xZ0sdCOMH7NmguzBa3uEUCHMRXNguu0DoszKh5T/JA8AuJB2qeJ/0SoCMRtJ1QZ8leovNaDKnwvGLCA==
---
entry: 27
seat: anarchist
do: show attack=nikiforova
date: "1970-01-01T00:00:00Z"
prev: mhVsfAzEi/2F0Qge3+UQqOjAg/jrhe6RL3kc4v4MFnk=
proofs: AAAAIAIcuRC4fsxlLxscOpLDucoPu2gmjvtrefFQi8wZDJYN
sig: Cc2FlEFvy6PWZQ0pyg8XOR022b2ePJcrj6Hqegfd9Wm1hhSp9zMarWhvmiwkFatfsKDAuFKo43dJoNsutddvCQ==
---
entry: 28
seat: bolshevik
do: show support=bluff
date: "1970-01-01T00:00:00Z"
prev: J8ukDRcPdSuwLINYfqdTNBePSU5exyNZdsk49+R57fQ=
proofs: AAAAIM8rWd0yiWyYBR7mKgji5EvN3DqeY/EIqadrZam70zUH
sig: NAxf6aIGcbR6wPSohsy6ic9IoU9rDTXLPyGSPNL2TTVpy3tW2w935/+gBfpcuP9rrrji6/5pHvgZZHkPf1ZQCA==
---
entry: 29
seat: white
do: show morale=3
prev: b5b3XU9O4O83ZEvtNnYU2skpEgQ2pyxLqN6s61T8NLE=
proofs: AAAAIP6xM/PW6Ye479W4SF+TiY/hGW2nz3J4Q8pFW0VNOAwG
sig: Jn6T9G6YOkaNIcMQkZXf2n335LMGBOLpMg1JL528uN9NuHLT1yicxKJmmmD1RA3kDBhuW3LWinf0FZHgxYWNCA==
---
entry: 30
seat: white
do: attack tambov from don-republic with 5
date: "1970-01-01T00:00:00Z"
prev: N8RBW1oFlWOnERmjKkSlyBbCdMvzBVmvh6waf0nSovI=
tokens: Wt8ob0c4NXa6XdWdBYyrEmb4iW4sz+KvXJwevkygCWI=
sealed: bfaDFNvfA6QBQ4Gbo6SyWkfm6pU5mfqYzb/G9RWl5fy9bOmlxPDbCqO75IVuEwNynIX0Og9fnBnWasLncDZy85+PY6D0NWU75g==
proofs: AAAAwA+LKrGsbxBlGtbeztfEQl4tQPd+46BdiEBWB/zRsvp4CX7r+BX8fBwOx8JPm6Ektb91nYZFkUXvmvvKvMaD5fwNcpWj5IoNYzBa0RWpD+kjKH+PemBW3P8zP/JXRJZeyQdlsypD4A6sRMds7lAyY6pqGRwaXCB6tQPOedGS5lbgA4o7rYtHZwWIZiw3z3fwD8M8/sfhCmHiexteNaeRG2kOQD7s/oRP42O6tZOPjskwAs11yNq3jNTm3rzUCUwxRQ==
sig: UGLRXN6fCs7c38puooS3qBWjS96kPE5bE03JRxQsI3s4Ph+q0S26qvTrT/P3GJEzYwIoTgWBC9rhSn6zJdTfDA==
---
entry: 31
seat: new-nations
do: decline
date: "1970-01-01T00:00:00Z"
prev: yMCa3TnqLZkFmCLh/pGXf9u092IWjxtfyIz4E0eVgeM=
sig: L5yuaKaQjlKBgCkq73g10Ueq8t11fwLDNtoz/m4IS4MScDT3cDeXHaQMZIakTwbA3W6hU2eDSbhqnSzQuGXqBA==
---
entry: 32
seat: bolshevik
do: support defender from moscow with 3
date: "1970-01-01T00:00:00Z"
prev: uXOyYMRuLpf+ooyAVnybsH7BiGLBR5C+GkhA5PGeYT8=
tokens: 4Kpbky+5yrqtqbWyTW9fdZtqU7lOWTrTRPNYf4E5shE=
sealed: H667QaOJlWDB1vUi7aGVQWVeeHp5ljFD0V1x8yKwbN5hoqUCQBcJhFqQn0jQb6orjisDT/DgTVzHw0ML+aI2yLxRUUeWonsxUA==
proofs: AAABAAwDIfPWSsPtdvnQjKpbNAApmDPg83WWPmw3g8tG6ukHDaRR2wFDOo+Sfe6imusqXWjEVL6e1nfP8Y250pPsEiMCdvtkVCJaPX3l6ySuXaw96TexsiQmpgSAC6EjMAF6MgQxOWgr0GrZuIcCBwrZnJTbrKMdAKPoL9HGf9o+2mRJBWIjZvjePPPMpF2776WuPst4NhvulciDm4zHZtXY88IJLRmp4RcnVXu6SMwoYa2BajwZoO8MR1IY57AXKU1AKQuDdbIrCMNHMgUlo86EJbUvQMe0iHkDzpe0wXZzfjKBC3e6CM1qTwQzgWJgZQDnSooLoeh58cWkC2Lx1Yv5nJI=
sig: brLZmQBdZoj3bcnXXksf1fRMN65Ug8IemL/iCLR9SLA3LY56k60n6BBVuUYO2ZVJSFkpdNhtyaYbXfJjJ4geDg==
---
entry: 33
seat: anarchist
do: decline
date: "1970-01-01T00:00:00Z"
prev: uwmVmWA0wpxst/81w2FXsxKP/S57ry9VWTNf8HCXrQQ=
sig: C9KlB6BFWOIDdfV8Kdl7a6Q2hJgAELCSrgKcY4qjvj72wy5ydHThzezCLv0nqvbYylyWRTT9xnZ5HSK+Ok7qDg==
---
entry: 34
seat: white
do: bid 3
prev: dgNcnuT75cOH5fu3hUwmPKTWmLJcuVL1wE/B1NnS+DU=
sig: ZS5EN+cm1P0P5S585Qy3lAPI/xdO76Skem4KVmlrcEebQLpLoxoxng4JOh74jFhv/XWcA6TDQJPTfKM80rJ6Dw==
---
entry: 35
seat: white
do: show attack=denikin
date: "1970-01-01T00:00:00Z"
prev: QSPhaIq6HesT5QAgCaiLTuR+7PBIolIvEN2ZIjjYBuA=
proofs: AAAAIPZjDVAIC/1ep1mF7JNjHmEI7cIxJqf6wJsQqV131WMF
sig: qJodIYohcF6xUpiLpIeYoozuBuIytVnZBKXs5eSS9NGac0lAgnCVrv7AWApYubLsjFfqlTXjMY3mVlVluiZRBw==
---
entry: 36
seat: bolshevik
do: show support=trotsky
prev: Wpla5mtSBk9jiNEL0uqSbjWMA47QI0TKVF1AtYsR6zI=
proofs: AAAAIEplJlj1nYsGI2/tv/hFuvCqcAphZEUB9xIe8FWFoR0D
sig: wy0cd1h92WWieKx9rKJ5ATE2D1zZ0KuYH7DGWVAthgxoTX2HDKE+Mh1oPR42NiQ2nW4DbROZyVeIdAFFQT3/AA==
---
entry: 37
seat: bolshevik
do: lose 1 tambov
prev: TiTQVRGJiqTz5SlftvbU5BOPoZRKIwZ8LhSY3OvfnU0=
sig: jEy6+9hR83YEmrTWoQU1ZALCypT/SFgmYTI9WDLobu2LRCFw3jovShuU1SjVUGYvCw+so6k9MYNnOrDMfiDWDQ==
---
entry: 38
seat: bolshevik
do: retreat saratov
date: "1970-01-01T00:00:00Z"
prev: RnoJCyFW3NZQhlspW2bRolzyqU6L8gXKkQ+KAdlg5Yc=
sig: J4uCnnroOzHUswK7yHv6wgxA4DoF1VO3gDJE8fn+/AWNqwdKrAIFzBqLbX5e8TV5y+MCxdmRxxlusVBHXz8ACA==
---
entry: 39
seat: new-nations
do: show morale=5
prev: yS5llI5KRolzoS44Rp+aBkmfYYscVosjusaJhUGwgFQ=
proofs: AAAAIGYdvK3/3bOeghqZEyjLZLlkjjFGPZcd5Gi2ZGOQAYgP
sig: V4ClS5s5iJZwNBFWTlv1/La9XhTo41mH9AHLyW50NosPnGsczbL9+YCNypuwHf00AeRO7RoyOzoZRA4/O3snCQ==
---
entry: 40
seat: new-nations
do: attack saratov from astrakhan with 6
date: "1970-01-01T00:00:00Z"
prev: 1iOhS9FE5vRUNyjycX/f0ZOZKU5EtHSa+RJrPR4qkSY=
tokens: 4up9j6RA6xZGND3v+Z6peqk881igPcHQQhfK8k+l6yc=
sealed: xtGZ6JiSJ1pi14uKlou+OhB7SAr2OVYMu2N7NzUejPPbDhZ2UObE+xuiQLYf81KftQXHhiz7f+2drejXA/VOUYS6kyu0eLOFSQ==
proofs: AAAAgA31BGb2gf167qD0vU0bDuFuF17FFJMGxWYrRFpwJ3wUB1dTSLq1EHWUXdIn5Sk6w60JGMV8nX2Heqink0SvYB0PPtWY324oWFzxxKSsT9dOcEj1vGCD/4wrETjZAanl3wV6ghfWe1b/fQ9NcJKyUCGqf4bODjODbYX1+Eap9xVl
sig: UOW3arSei9oraoZohH3tOVmO5f7C1hbcncucC0dB4a0Eg2JOYE0vgoWy5buKQzauRnUp8O2SDxm9yN9fS9z+Dw==
---
entry: 41
seat: bolshevik
do: support defender from moscow with 3
date: "1970-01-01T00:00:00Z"
prev: kInWzENNVAVmdFvNWtrHWlIwqNW2e/l8H5FXou2GlA0=
tokens: JpSOTBBJlDuImpg/+tU/ra7MFfj0nHViN9A39wtf0yg=
sealed: Xn6KGpsVXYK8Ea8BUdyKj2W/iC7z3Lm9Wf2Qle/EZtsZNlACVDswM6LhqZfHDxPOrgrfkWnI19B62n/sFNcTvVdu7r/h8FY9LA==
proofs: AAAAwAqP+ugTgT+cF/usd/de+vNxmCLgAfc0KWtGiVqev/UjBOKmOsXV1pYklyWnnXDwjH0PcMGh6SgaYkxShzA/PggB401+Srj6ce42leV7ibkYXlxj8AZMSXFPYJJV0/DGHwwTjnh6p1uQa6wvRaRSbVZKe4zu3TkX1erpLdKu4DKbCEC5sXLksfh1uTt53vzSGWjKcPIc9SRbbz9Rk0hV7xcHHmvRK2gZ6FINDnJO2Qadnjco8yxS/6C/RGvf/bG3Fw==
sig: Jj5D+hYpUYAkszXepOXQCj9EzpTr5MdCvXD+ixdfnVKuyIZDzWqrnqjAGTxrtH5bvrWehay2KqpYqxo+ZuqxDA==
---
entry: 42
seat: white
do: support attacker from tambov with 3
prev: lnXYeJOdWvUCsp3yf8070KQgELLfkPNryCP28M+W4ew=
tokens: bPFrGB/lpntB5JlOQi8yChzkcT+PMu5ouXdhC3oC8xA=
sealed: nGXjga6H30U5vUPrf1hyyMZ0e2Hc99YyeySHNoF8nLgGq4iY7xSZ23rRNslnc1SCwi93+i3GbUi+VddeP423KSWw+nQpIINwOQ==
proofs: AAABAARJY1ErYlN+D+kxs70tUfFbgG0VYSWmS9asddRe7tlyBBh2wODiPTXduZ9JAsR/NRgW8SoApv0EtglcJCVT8R0O0sBCqEG5cmr3P8hjWx8faPSv5AUny+AW6T9z3nsATwSti1/w3bpgV7tXrQW4zSzn1koh0t2RcCykE2uu1piSAkIRcTx+IAMBffl++jRYDxO3j2v8FWO9uHQp2UPDW/kN8jQ0afR44b65qiri/OVUHTO70DRz1GojcQU1Sm9QGAmSdJ/CsyOu2cBd3qSdiR9tUDXm8n8ioTi2l8kvCqwwA9HeZDs0kTRd7MVTgV1MusGQtAhoVl1ujwPCArQDfXM=
sig: ZIPO7bJsMCRe6Uf92DWoynGJDFfvO3NB6Qkb8y/zP83WxFLoaFxpU0jtOuDWERC0KcBrOmMO9lK15RLU8VwSCg==
---
entry: 43
seat: white
do: bid 0
prev: 5mLaAZD2qTL/TejT0bWapT0f5LDX2uzURxqUHsSeltY=
sig: QDxMA9+F/+2EiDwqZW2uwsE1pI7MxKNfpc/3oLQ1GY6y9x9p6qlipRdgsQN46hqbOvHUCFjXcDtQg2hvXmi3Bg==
---
entry: 44
seat: white
do: show support=wrangel
date: "1970-01-01T00:00:00Z"
prev: RCSieV4P9VcvWsjhFKPoI4EW+mzhY1RWGEZonHLCPrI=
proofs: AAAAIFcUHlzXCOb11Vu/NpLGYSSSFcPZ6pnC7A004JnpGyIH
sig: 1Rvdh0oqmALvVYr5CVbXJSnpLcV4ZaiSEeRMVwbrwKfEvUpVAhR9V9xJJdYomfppYFenFJrkML4vl7eWnrKXDA==
---
entry: 45
seat: new-nations
do: show attack=andranik
date: "1970-01-01T00:00:00Z"
prev: /LXSwJZZ+WkHPTC/CmXKRycq7j6k72qH725VcO4IuwY=
proofs: AAAAIPPMG2r/r6QNeD0Xk3D7AeQB0MtrF+yuUTx9wHW5wgYF
sig: cmdBRB8H1KD0CRmHWZEB7XywLm8SV1S12ZzEoHfPN0aRFUzfeEp0gfVeoA1/nUZlHPtXef+L8dn0EerERb4aBw==
---
entry: 46
seat: bolshevik
do: show support=kamenev
date: "1970-01-01T00:00:00Z"
prev: eySzy7wzZo8ofuigH2yCSMU/MWQAavuPsv4Fa2Rbzks=
proofs: AAAAIH+M/3/FDMx80qXisnoMIsrJ5h2GUioFraWQEMvGBi4A
sig: zqL7FjExyhB8NpHr4937bTTgKAzvp3CliOfOki/UdtpvdEVMyTNu5JQAyc5CkJyHAUaiUi524Vack8cFk1nuAw==
---
entry: 47
seat: anarchist
do: morale sealed
prev: jtJUSFq49h7fwjmxMcAfHdThSGQ35TeYZo1O+RTs38U=
tokens: WCJj4ICF5dcH+wRRr0j1DZe582BganB0apL3Zjlu8Gs=
sealed: 7Ly1dJ6kA4WnaEAhMmBHgn75T3Xbv3nZjAuuj1lc1+uA9dy/Hn+KS9+fe6UaimNy2xBa6qzAts3DXGEpsNa50UE9lSlSBHZ0XQ==
proofs: AAAAgAjdoYJhdNODa2RUcmxg4pb1pOSTQbinU6Cqc0NNNKL4AyPsbkjcOSudbMHAHtnoG6nHrgyZKYPqwSgUgV+x0JQKlc6m7Q3/o44W87N+e/C3rZYJPebLhEVuMbOoknmE/AQ20XvHVA4cFRGaQUNL/oeO+pmKMVGm85p8GHrfQHz8
sig: pXrzmonhITBi2CBZ0+Yp/u9Xf+DBXo9felbfjgO11RqG/iPjAm602jbYUDxzyEERUekQQQX4aKiL1zFzGt86Aw==
---
entry: 48
seat: anarchist
do: move 4 from kharkiv to huliaipole
date: "1970-01-01T00:00:00Z"
prev: SuHhfAZ27Ga3FZfXChHOUeGiPZIfK9dJHRTPp0b0uzc=
sig: pC6aIYQrkxXzQmFzYtSTJ0KrbCTk+6/QmpssHh5PF+a3Nh4C+R44kktwXj3lGaaFUtoChcxDSg68Ml/W3lHVBg==
---
entry: 49
seat: new-nations
do: morale sealed
prev: 9ChjgX/GyEn+bOHTW/dO+fDlZGPIAsGVcKt1mjQSCpc=
tokens: 6IQEHgsdXzrTMacEJ/KGTiexrMzhB4tcwstaCLxumkc=
sealed: ai3s645b6LwXuzEGcipsWgy+OyoEb8Qy9gUYsySbqDhVAtiZEEXSdE0soDIgbkp1Xn/NOqrqPnnQ8qv6HyfcefcQf9uhAEkv9A==
proofs: AAAAgALjsRtsH3HWiwm0QDCWVkYuh8ttwQ1Aa/Jx/Cz/PO26A3lqmVYGwsL1cGGbwzdJrEcX3FokJHi8WFfjCUnchrsAQvu2ssX/mPOJVjeH4j+dFk/S51pUbkND+J5tXXXJhQWrLC4YxznVrToz1FmW/4GH5HU1hNIZ5B8KgVJ/scOl
sig: 1i/1Z2WZGTxjk/GWBoD72DtJQrUjPeBFFLML3wqvBUuml3Lrk8fEkipSTA+PIyjPby3XpO5Q41Oi8XSx98w2DQ==
---
entry: 50
seat: new-nations
do: recruit saratov
date: "1970-01-01T00:00:00Z"
prev: I2f2rNxzg2vdFiVgZx0g9mMlsfoetdTGnTaBSG3SwkM=
sig: EIhmWEW/vt+yvSiuxhF/eKEDILpCuJtJFbfM8RMr64jvQqPOWacnl78xn6rLLv71PHVUO0aIqnEQMrEXySFCBg==
---
entry: 51
seat: white
do: morale sealed
prev: S1vgpnprs76SevvKin7mB71tkdiAqR7JXXRffnOSTMw=
tokens: ZK0TAU5KbuC9tcvE0/yQo4LbVmZlRAE3voEbGJKVuFg=
sealed: cCEQToRpWMTztfvgQiLS0iaLTftsPtY0LDBDJ5uemXvXgdGXIzxbvs0JFlQPw2+d9aHKuzMf0GwfQ3KxGLWccWfzVLS5jzpgeg==
proofs: AAAAgA4GCMbFUj2MCttA+u56Jf/9RKeO+yxoRn+Hi5orRG/jBtsw+5Zipu3oEDGu4o7mvS+Tp1AN9h2FIz6K4ZcbpPcN0xWZEfQY2H1qli1NbhszRwmZWaxNSVas97ApAo2mBAisg8LIHX6oyVb6zw5nJTUlabC02y1c/eWE4wemcdrc
sig: VjZhEv2sEd+3H06GG+gm3r1ojICMGZmheDfOpX+CvlPAuOhrQ+oeEqLVn8I2DWerLFE5qsVF+clsjAKd/lXZDQ==
---
entry: 52
seat: white
do: recruit tambov
date: "1970-01-01T00:00:00Z"
prev: 9RaX/CHWoa+T1hFzWxiQRcG+v5h0qpWI59lxKtaO9lk=
sig: 4XqxFqtKqp/ey1vh7dzh1yda4tqw1Do6uN6zsnn3LE2iNpc1eguNJc+OalPn3lTHSVqqqX3MCBGCKs8u7e8NDw==
---
entry: 53
seat: bolshevik
do: waive season
prev: er/Kf7SU29fnfzEsas7t/HM5PG5GPtd9sRxumZ/WdME=
sig: 0k7BCBcsf658pe/Od+Q6E10+vkEoS4ZjUZhaYfRnr+CAQUJVYybfFguD9FuVEfcjXRsGH3gHntGeQTKdZo/fAw==
---
entry: 54
seat: bolshevik
do: morale sealed
prev: Odqe9qv/NKn2Ed3PaEmVKMYEB3362myMn/8ZmEuTuUU=
tokens: KpV/QF1hIcWJ+xbRzN7Jzto1CIo+AhqBfasH7VvGE08=
sealed: TJGlCAmNoJu/irQlwq9I+XWMu3dV7HHJovGP/6B6PUHsqHgweEUYG+BwdMx3QC0WpWxF6aTLnQTwmwR7g6GCO7PZa/4D6VWM5A==
proofs: AAAAgAcYg0ambppEhgLpWSs1JS74zNZfwzZqoFKoQLnGXQ95BEK4nCwJunsNL5S7bcLp7Xdj7miVvR7AA42Wx3iLLCMAyf/E6XryfDv0SmZkzhYaX1rkfeglkdsA0sq2QrwhuQ8GQwcur0XMI2bse8r5YA79h/xhmWrCQgpOr5hrfPjh
sig: fw6CtOd9e+QXk5SbLfw/3rkhHcjF9VnXftn3/mIOCZjGRlVLAbrCz66WkQAUrs8CHOCXV/Y1XXA6G0Zhuh9yDQ==
---
entry: 55
seat: bolshevik
do: recruit moscow
date: "1970-01-01T00:00:00Z"
prev: EwvCUcoJs68ZlQWyBZNyfWj3zJF9OgqezZSEu6LDxCY=
sig: oS61rZLR6on7uGQEXin60mDd5oJqDdAV1hq5hwEEnLLTZGq4zWI2ofxzNcP1Zk2jnuCZE311ljLWCxO+cS7GCg==
---
entry: 56
seat: anarchist
do: show morale=11
prev: F/bS3N+JnqSG1ECLbcw3WTw66rqTDT0E+OkJNbftP0M=
proofs: AAAAIP096T8VCNHn+0cPHSlkqQbzMbhBAGpVslYbAoDBRAIK
sig: b8N/cGDpVERLqG2iEQv2j7jcoseunYMDbCVnmwF0ZT2G+Tx5Qj714+O/tgYhTNJT3wNJRHyfPl8GQlchKs7oBg==
---
entry: 57
seat: anarchist
do: attack crimea from huliaipole with 7
prev: VOulT09HrY46cdioPO4BKKNTqqcJZZ1uqB5JK9ljy3g=
tokens: Bj4AsaDet7Uuc9PUoq/GqjCqqoJvDgexr1WZsQZqYFk=
sealed: /W470o+EIvl9GA/Yu9tRVnzGN5u5JnaZfnKNIvfaGIFkRtFjZcl47xWPu1vrxiN3xl/ET9WYvkwicd2g8bjcmITckuSI5i57jA==
proofs: AAAAgAFdvL72r+jJ412ZlD4t7qrPGh8DDhd1ovecCFDGj75PBlBvbIki9UeYLordrgP6fvl7VFQfxsti+PmhLjpBQQgJD1F3oUKVGOLzLxZ/6bGrCR85YS84POGWKrWSlv2nJwFhrQDb1FD6L4fQ2bR1W56uG50z23ugmG3T/QgWH5uD
sig: o/k5kSUfjDJ3VnqTrEaU/iwULWdoU+IIq7p0nfwsNQj+ASxHnlz2tzQL0Q/jrk2P6aY6PfIiXt9BigTVrud8AQ==
---
entry: 58
seat: anarchist
do: decline
date: "1970-01-01T00:00:00Z"
prev: 1/jFv5NA33+t3XMjGC//qH8Gk+DtiXSkWAsqzPqXzeI=
sig: bLPIjw0G2VsitRhACdM+2FpA5dHYiZADwm4JLSk010adRR5RD2exM8psUlqRllkuwSNeSv6Bcp1BYJeyUs7JCA==
---
entry: 59
seat: white
do: support defender from kuban with 3
prev: iqn9RAa8hbGuBgK5dYO6j4A45oWRpzlumsD25VGNd1Y=
tokens: ytEx3vV9QISaAIb1yBClWkH8fmkL4VsMAnZOrxggzS0=
sealed: /nzZ9O8uFVL2mEGNMtlg2Pv3YVXHihKvYipR3DMwawvxlDT7iYnveuJluX5PLI36iF3lBBr4xPr7/6NiNkv0Go+1hXGkgpRf8g==
proofs: AAAAwAp9D658BuTvK2kMdjIpqJW52Tr0Lksep2OzmYzcZiJTAUB/6phRmQM7jin830s0PBFojxHgWKwjIX4c0ebywgICD5e3bf3Z9+lyjgzFuX61EDLuVICFWjgJa/Xsb2APmASUSrhSVKCsvqb/rIX72L5VCJChqvX7y5X/GNivTmiqDvtPIotY8jvstoCisWW46Q99ZeSqYuy4OTjkCIlfgX8P6iVy97QndFRHzy2AIhTqKvR+bYdsfoOD4qu+ppL0mw==
sig: CN9oQkaCEdkTnwytTSSzzwwe5PNe+KU8MKgMhOdIUNs5AX2kDC/dxvCpMchF9WGXIAwrVcJt/kR3Xv4TRO1SCg==
---
entry: 60
seat: white
do: bid sealed
date: "1970-01-01T00:00:00Z"
prev: gcO+zjTvdQjVYouIvaUYvTKzsOZ2Cu2RxyPtQZsS/6A=
tokens: tLVbEAnIByWKf4OPMBT7vPaNy/ngyW0ViP2ONAHfPg4=
sealed: nvdpAwZ+iB5Dx4pn8T5RXvsMxxuGeiKb83ftx/pGHz3UMJkcJXLvH0n0GpQRG3HdEazs63J5OLu6GVCsjnVbEEF9LSoSRwRabg==
proofs: AAABAAEc4l2kGlsgkw2PdCkho6H9cahCdilyTI+IHmYRs8dlASWJhznFvJLugjRJZUuciyuPAJFHTB7E7zirBb5YRHIP8pmbjjDxa1LXOWrbCN5akkAweZ+5TkpVfYiN3MGV6wMe4zqoxjx9cVilHTGG2A90aArGVFoVY2pgnC4AYAL7DVhMJsv1iEWkMCOT6tPZcFLwTwbKK3K/M6BihTO9WY8GeqJjhfcUsWBmOQXFKgdwM/SK73V/wBCb4yv+7gMg7wjyBlEpJvgZfzaf5DSW79W3VeokbOdFUyIafIKA5Ym2Bptw5Zz2gAtUCZS0wGwJBPWlcy1OuhscGPLscl1nG+s=
sig: m6e++HInR8X8Fm69R5bP57fPdh9QzlyPrhkuUIsZGYjF8ayKLpRmQB9GvuiOClUPIaTNCnoagwGpJLzt2HfdDA==
---
closing: reveal
secret: T8N8EI3+YluHdxM1xX8Eq48+giLafB3Rb5efEqDJcTc=
seat: bolshevik
game: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
after: 60
date: "2026-03-01T18:05:00Z"
sig: ci9y48cNh+cXDUkFm4MKGb6IZCvi99TWj6Eh5CnbHp2m7fIBTzXAJF4B2vTUpYkuc4dxmdM6KG7AAcfp/tiJAg==
---
closing: reveal
secret: 3iS3yuL0PvRZ3b+7TL4OQ3ni9DPaaM9r/qP/NWwBHJc=
seat: anarchist
game: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
after: 60
date: "2026-03-01T18:05:00Z"
sig: sXABtHRPPYgRzLXsAK8B3fuzUVyGAGJPnS3ajiZQgytMnw+kUFpB/wXvWVzZdyT4grM8hiO3TwCSSrTqVggyCg==
---
closing: reveal
secret: rRuWJ3ICrGz4v4PmLhXJGYsad4quSKhCRIttks3Ncw4=
seat: white
game: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
after: 60
date: "2026-03-01T18:05:00Z"
sig: fQH+rcKRZWq96X1TAKKDMOWJKx0WjvwTotRxqB7EQ0Dn8nTtYCF/NFmySUL6MZPZs9gDycf+00M+OHY9fLkFDw==
---
closing: reveal
secret: DSY7NBm7uB4HPTkUYqyS1+XzDEuu2ckPkIoafVKctLY=
seat: new-nations
game: L8wBO84OPoflEDm4qmvxtudEl3Xnz7FECydM/hQtIig=
after: 60
date: "2026-03-01T18:05:00Z"
sig: kyaUMv8Z+zmqfM3muyXvNJWnLNWjqsdorJfPRooEsKaqczM5vmEcGxstM/yfGMVdvSQ+HjUv3hTVM7LEMaLnAw==
