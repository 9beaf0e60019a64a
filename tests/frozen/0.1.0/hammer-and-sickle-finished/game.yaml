---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: v4VNFDlRRG/Cc3Kcx71dFpKY6MmrBNXeLKqIkbNOtaQ=
salt: +gNTHePxy+I/aA7idbpsiboAVlFLGhJiOEB+Er8AI0I=
lock: 0hyjasDelkuzfMWzQ1js/5ts8LoUwH1NoOhrSdyPkvQ=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: O3LUHCd19gxQv147Z3+HHcYcutSLFw8lHq7GJo1nuuZjBjrVxssvNMZnznX07kbteppYo4bBv40b1+Pu6kFbAQ==
---
entry: 2
seat: anarchist
key: S4H83NREoswwWt6QFn73Fgqay4mOUGBuwyG0gneJvmI=
salt: bNrHYycL93tWSZgb7/SX69nqRd1ZCQgb1Z6TZD/OTmQ=
lock: EfG4ovs0EiHyQbMoBRuzlOId0FlR+mKUHFPWp41Tk70=
joins: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
sig: tmfmhMqNHGcR5uw854s3n9ctZZIeS4iR/n9q9sa3j/jCnhvh6Xe8MY4xHDPnt18PkR2hC1JOjcJSPYZXns+RAw==
---
entry: 3
seat: white
key: woByRREnsgJql3r5v0DkAapBcPb3DFtyqP22ChQylww=
salt: oqk5FCF+yGn0/d51BksuW2juwVqcHSliAvm57W9AiqU=
lock: MLxyXgehl0ASSU3bdx05lhZEn/wWY7x4CAEcL1y/0Fs=
joins: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
sig: Ca+TRvsgs5Fk5FE93lzVJAKvMzdpPbwvqck1/qwxXeljYapAXAxFb3sAEzRovBDAqPbxlVIdroXEMt6JVZCGCQ==
---
entry: 4
seat: new-nations
key: WyC7kbTqtHrCGyqDNN7fD9Z/B9vdxWmOLrG3kRZorns=
salt: wkYsm6hj/GFjzcvhUj3bsCbTVEC9OZdU9mDmyU3vN7U=
lock: oNX8rjMUH9ioJTSDAsJGIhmIB8tTktshjDWlH+8NRcU=
joins: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
sig: e3F/FioFy3KHOrk/x1Hkj4dWSHS/5WRqchmylYfT1DAccXHpr+aSWK1dSAz0AoedA6xOPpz1CaWX6Q+k737KAA==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: kUI+N+7+RZY3Gzi96eUd4NjpAb2k4YO+bW3V6Ql+uo4=
tokens: yHml4JjJ8cCCDYm5ZACmaGY9SN//waeGOJVfK22maT4=
sealed: DvWjxB2NK2OV+GiKSvdaEVCeRZhT0uCDnWCkQM5XtvfVc6a7gMFhhz1AbsZui0QkL1pu9XCgsf5j3UHVW4v63DB4aysoVlBdoA==
proofs: AAAAwArhOAOk7ZVDOvqkngRKO/9qWTBYYTcQa5DpcuE3vznUCEgr1QeCHW0Fots8kMnL7zGp+xEB50Qzc5mlBon2w7ICBZpYaivgF3CnFvvW5bF3+iEyta0e8w6/kGzXj8q1tQ/Vaukaz84O6GzS0005lDmsLW19Z4Y6iKTGXXERaR4rCv8HOYD3K2L+pLKawEgS29nkZ23Sm+iH4dIkVhESvboG+mtKABeok/8vm2jmlcDvPQrnoWX6LorJaFpNzuslFw==
sig: 6FdDqZcllEo0d5sWz0Si05yt3F99mxXBpEhwi3zF4N4Ak0a0tZEI0IOJFvSf2S//OkebskgRpqOq9NrW1x3/Ag==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: U2xZwGbLl2jvxBX949zL3FYf2TsyTrv2LaM2xoMiyzo=
sig: QkzHMVmOGfscCXn1fA7rutkKzZ8CgWfoVWFaapA7cp249CuOb2cuZ60nRKZH52NjJXaUVfHSINEmjQKBOwQkDw==
---
entry: 7
seat: anarchist
do: morale sealed
prev: XD7F9iwGmJDWvUku2Uc8goWZhqAlXcRd4mCmX2EoPBA=
tokens: +D+GMqUmHBWlkva7azTxeM8GLsJgZ5of6udgE8hc6ls=
sealed: OkmXpzm5lGo9IYuba4arLfboINhl1crr/Gipcb32uhe+Tb6qM9NLAspVUivDEkpw1FAJxPzS3EJXgVt8DRjedbmpd/zu6r4Csw==
proofs: AAAAwASNopJn+wuHQ8jfmw3ReS80KAqDx9LPpUMGAoJKq3EjBTpv9bLzD5xBCK0cE68WzVNDXzQ3hG+hI5hUQpA8898DrOVJ7WfbabMsjhGr9ubZEecnmphgPptyWfujsXKpsgBEWOIStxzAPlCZxMLxKMQLHF3lGPGRQNRXlykY6XyACNuUaYqqtlwiqLaiygVm0F3q10TPLFYNONv6LyX2eUkCcPbGfb0NifssmyaL9tDsGsiQyWzW4mCDEdUP9cl9wA==
sig: jpRra2IqapzVvryHVRqFOeEMTfVIy7mHDnclAo/GoA/hnUS7CZFPKIQUfFblIeExz4QP/GL+4u/FWL2sjsxhAQ==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: dx2GFMv0VFLKifwbCWz+/WHn18IggnFzeI/Jj+5PzzA=
sig: 6Rfw/srvttr+z46MqYQuWQbgQdvOaRFxkSJbzI5Rz0/LW/BHDrutvC7OCIkIV9DEBF3Ix6ExsPrAcxwOdxcFBg==
---
entry: 9
seat: white
do: morale sealed
prev: jhms1aGQrmAwbx28HSIn6EmgBxiOGn499EOx0fUxjcI=
tokens: zr+g7mCrfpj7BntOmab+lHgvpYp20MM7WuoW9RIk2VU=
sealed: arZynGzLbFNVa0a1SVJvvphl0nVuZZwLfQRioDn+5NJ9lsXfQc23m0ZEd/4tTQgNmjr9B2Wn7s+fdglqaLYe4EzhOQ2a2DbiSA==
proofs: AAAAwA4YyOE9pxQXvjjSYq0UwmMknbQ3Nu8cs8a5vPSpGGuuBti2FdlMNIlQmJPqqg6YZIZFberMNQDMDPAUnBlZMSAJYjwnOQme0eCTkhLrwuIYc8ghIRAWqPAheCxEgjSqwgOT8KW1lO3Fd+rwppba9Kt/eNzUHHaDte1peFbQumqwDP2k8NYSRFg8Joan94yNcy5AhB2/QtqIYdkAGYFU7aADVqxAkD3bbOtK1XNeB0uV9XnrvS+qA0cQyEY3byYd+g==
sig: o+zvHSabiBrLiz8zn0uVnsudAu/Puugek9NYe/ZCZQRlavLv24whn9TL/01VtYmoKgH/EKnIw3DEuslX7tjFCA==
---
entry: 10
seat: white
do: recruit don-republic
prev: nmzsLsZv5wLIpImgBLXH2NQF++lSd+gGPHE6dp4Vu+4=
sig: AHSAYjdRYy5lQKFDViIhO+isR4NdMm3uR4LOJj+ErPFYaNusvD6pKCOg65M21pGYETfg9KXoDGEeRb8qHbNrCw==
---
entry: 11
seat: new-nations
do: morale sealed
prev: FybA7qQQVMayEdlq38XWmS1+jX8DrJIMwvrUzk2Ld0U=
tokens: rDf1cvDm4Eu3ZNZ9nTXsFQ9z1pDFIx7QXjJpZV+Z/0I=
sealed: JTXH/Spcq3gE0BYb4u2GnwZZ0MvgVOVvlQX5dY1A+HIH3Jcfu5IomNyaVp5BcDsnrgq337h1uldMMylxYrC9EjeC++XpX/XrhA==
proofs: AAAAwA+XE+5o4UarPCAJ5C4qWJ8PjhvkC/wfREXD7o+qxTWABduzB1SRBHrF2uRucd9eTLH62IW6i4/7wQWhpE5OMAYIH8tDgVOl0c4EzN2wZan4klbOdm1+DXVSrYfL5E+RLwaEISn6ZDGoKIIoPlNlhatxd4Qoz1MCJcnbtNOvab55DOrG1NjBENpKNRqzoTyUrnQnMMONKs4qINI74ITrt5cAEUpsxk/GLAC6IN2hpw9nsuFOjQBTwGkxZDI9ut57fg==
sig: nwOI04kdl3rY4O49eV0Gt6KNQ+ldMkMevG15rWG3s1pzqSm8bB3q4rlwG8gjiqk2/FI+PJ4/xK69QMWOkJbvBA==
---
entry: 12
seat: new-nations
do: recruit astrakhan
prev: mA3Ec08fxsuUaekXBUxaMbjMLTZ87ageIdAqS/AMj9U=
sig: jV3vGKIZqGxp/Zd9erzFNGRCn+t0t/lOSm7OrTUZZXbfOv61XuCmwriiUrexbCdrXr4gE7ZgEmvywYvDK7pMDQ==
---
entry: 13
seat: bolshevik
do: show morale=7
prev: 1F+fh5RSxQCKwYtzGx4gIXidlxCRPvNGqF3Pxxr5acM=
proofs: AAAAIESlYkdSWwARjhoEWAvq184dWXuUtB5eApdtxpPsI4kJ
sig: jJo1rPeX8N3z1eAMlY3LZI3QGWnoc6sxGrbxf6L4Fb4lV9/kqY0ZQv2IlSVmtFTKpP4Nnup6vV3GAcq0KpFnDA==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: xQkWxo+HcPe88h2wYipFu83U/plwHBRBuz+CMkDCUnM=
tokens: dg7ZBLzXDSbcbVDbdSEQ6rME04xjz/O8xwmyB/E0URI=
sealed: dgHKNUtDowK330UjjiWP9jh9AR6r+2nrNa6/NPzdAhqe0Hh9MrLjWmksvOvX2UKOyIoBsBLHfs8yU6yhUMbwiRDSXsJ2m85mBQ==
proofs: AAAAwAeXGt7iTi2m+NKGSSb5MjDhB8QEmDU+LGNu+hOYCKZrCJngy6LvGio262EV9G9vncglO/sOLKRRMxlyBeqsE1UBi2LlZEzJ4Ym1oKQApK9+jFc2doCMsPzT1WbYFK6H8g+WeGe1z8hHJ0V2fjl5m/D6FDOjWpHp72L5ta3E/PPkBRQeUyrg0MMHssZR+46F49D3+qkgUlDIR8vi3EFP5H8Mt/yrZ4dO1m/VJipomkv5YrxVKEFdw6URIViM1JGJfg==
sig: drQVxkLoiqfvZN//bMobTvSLvSdHcBhuCWBecHAcLXuXIURhJZtQmA+CBMppwCx3RCrUO4wAfG9ywS9g+728Bw==
---
entry: 15
seat: bolshevik
do: support attacker from smolensk with 2
prev: cULgjWVUKy9bHHW24kM0rOa3tHe9FJt1c77HpzuUsA0=
tokens: bGzmAcoSEN7Iex0wdsF5aOBHJcDXAn+SLklKRBTLTXk=
sealed: FYMXn6EWIej4KYwS4y37fbiDX8MU+ZJxxVDcPlMZQ3BwiZFbFu2/1msJ9L/rcXlvfzWKSngAKjbAGGG3Fy/xKBtPH2m/jE9pKQ==
proofs: AAACoAq1H/VIqH+xOOxqjTjJz/ETs3F8uq3neO8i+ln1oQbaDgmAHt4HPH+d+tvgwndyPbI6+fEsUcF+fMevv4KQS7UAQUgikAe3EqnVemJ0ZVL6k+qlHqqgV4pXNn73xPTFZAmm8h2uhM/bCCLGxyZAFrZcSxGW52tN6tulhg6VBMdfDa1VRvh0bZZx4o+cGrJ4jxqtP46w27ukj7cBk5+PfpQIOQzt9enbrEvJ7rG7YW/43hjV3mRofApACCFr9WbnhA9T8KLx6JBw9H/0PcAADASVocaF6CYcBjkso8OIG4gWBat7VeNVCjrk3HTFim4FMWwt168u+r6QxtfI/xQzTkACxpaQ7PH5fWjvrNXxr89/wBGaguaAazYECOUj4cwyvAODKdCxAUy1IBTNvOdJzgW5EPC3EdvghwPcYMg42t4BB9MOsTRUu6Af2sVQO535JoXU7cd7UQi1zFXP/Hl3n4kCzKJSj6BU2npRvp8DCnWDb6SUUowh5RCFXQHvYbFYrgVPU346caZalNASEPbvlVIin4IBpGTBR7ay3r3dxylLB/8IPPs6mL5WHl0w1BFtmUhGI88qunsQOBhj9ddG6dsLNCXzrVo7S16Lm8qu/epuRDkTp3i7MF2n8MhCcoc06Qk/85TvExAmoLvqYqFv+dKDbwxfcR1cQzbixpRGOAi7CuGl6YaXhv4fJsyi9ydwquQz7+69tkEHVgqJzm5U5/8C2riwKaJA+JHqQ0t3eaRib9MmCUoPPzGZqMXYz6Rebg6barCTX2WNbca0aK5Jv5wQVvwkGvqowMADPU+/nVBCB+OObiyuJKrgFqEyNdDIQDAwpVKxuwGBEOdFR31ie44LS6PRyOiS1Tgct3UOHXtF0eGwsrDNgDvMhZxqEVdwZQ==
sig: UDbxf/kGmdV76osFW8gPGmXo61DmGtGqk2IfaICu74DrbKfgRce3G3Dzcom05lIfxZgjymXTHa00tTlXL4gaAw==
---
entry: 16
seat: anarchist
do: support attacker from odessa with 2
prev: a+xQ8B5I/olZaetRlggFIGbIG8AGFW+kmRx4m3uFh0Q=
tokens: tvzRvpM3UmuNRXz6YjIgg2Y8z7m9lBlMA2Tq610XeCA=
sealed: pgtJ83NVo4xBAsaCiAgTpH+GdWcPc/sucsKeWYnqkt83su0B3hFhQMcmFukUW+Ld+4MgZEnZRuYsrUDkVFJq/Y+HebzjROpPhA==
proofs: AAAAwAlIqVohr4X7nwSDuHPBd561OKhah2oyqPNPccjeJiiZAtwa6s68W33yd++MCXi7IRVoz4SlqBzeqMV8mg9lUb8JK5S6LF84+Hl0awbCq12I3juf7juiRA1rYpB2lXQfWA19aevS7biyuGNqkIBSte36HwqaO2ZN5Iw+St6E0KSwB8lHE0MdMlSuZ87BZgol2pErF4QgETqUYvtjiQN5X84C4IXi3xgJ+LuhxZ78u80xibhUAFi86fcLKlLQ+fgTZg==
sig: mBq06gHKvOxcud5eY8im4DPIUDMw7kjCj8Q3b1yognbp1U+Xs+jrMnU9W+x87/xBp+DziW3Zu7kOgY1QW3XADA==
---
entry: 17
seat: new-nations
do: support defender
prev: ohytqFYR1Y5XjZNch9SUyUZQ1ZShD/oJbI4Icwo4sms=
tokens: aLpZMgy/tsCAPXRAhaHpAfOn6raX9D6a3Rp4Np7odxE=
sealed: nSzpNDv2zi84Je48q4dSgp307hrmg7qMphz0AQF9Lkhkrsnm8o01ZsAbGMyTIDInaho1QFgbw/obNI3uXFayYaRupee+oOkV3w==
proofs: AAABAAJcE5IcrSr4TRTleFlQ4oK0CKRl4WwOiFxIn+XUrdYaCHKhOSLKNDa7v24ptA2e4v1kYSpq9PRq6HIfpAb+9TQODExRtvI2q5/ogiihyt4IPJHLKCW/t/t6dy/9keYOnQPztWiJRTBvV7w8qwDWs/DbBR8046hQu0fY5Yw2UHsVAYQUp6mFWyEIvHW1G48Bc5uVVkaQ/1TPXVqhKO4OkiQNradEYIS77NN9zEU3k8syHmTy1C1EzIHinFu41PRywA0wRqjpVzNny6MUsXoNXmkZ75WT1fik5JW1i9xee5xsDkX4s5oJpEhk3vWurDV24lLX9JwAKJKNdsRLuC96Naw=
sig: zRIWVPS3dznzlbL5YuPjRwaDfI004DyV4urzZ7D97QFh5tHpK0miXzsgzv2rX8EfuD6Q3RbxSRVlO9N+s6xrBA==
---
entry: 18
seat: new-nations
do: bid sealed
prev: T7wQ9AFfgL1451xYu1qLn9I6pnw6B4+L4AJJG5xjyhQ=
tokens: rEep/kysUefud408bekbS7nW0WM3jZkFLt0jhHcnPwE=
sealed: A3GNbW8fe7cez3jqYlcy9ZTzMyGNVOWcKYpajZ2p4yMIGXsb9Vuy11qHNFrEQfhOJsGqwypxNjiUwwPIuJT1CKBODKNX4ljkSQ==
proofs: AAAAwAW0z6fOBOUcBUmjnB6Ay4oqG6jVeAjzSVxVBF68kCsXBO0RxjhY3Awq9armqHJtMDaJagEf2/gph6nG2ruq5M8G452tAgfOKzSifoc6U/mxTt475Py2kDo2SXbQGqDDYQwuwiYIOgBdnO8vEc6OtUh4K4jH15t9oszdBDpOqaITCRV1objzBxaTQD5fwlxIUL2RavmOtI6Sc7XdStXzFqsD//BES8yzvGh1omq6tPQkFE7+ByHMNQm9bSLIsEZwRQ==
sig: BRrPN1XW/hozVMamSWijkOZ6DZ+kJrJfFsMzT+1OO1+YpbtHqwE6dY+Yj0wpo+Ahr4juFJKt21ZvMeQwJGHLBA==
---
entry: 19
seat: anarchist
do: bid sealed
prev: hLG6J/6dnn5TomFn8ACVpt9LTmM0HmgYI3cf+FDt0Zw=
tokens: JjbTLPKJadLMbj/ZZJVOK1shxFtDYyroUom6VW6PoXw=
sealed: oKGGRNI3fNEcEJE48bUUUdWTBRmMRtwVLG+fC2YrGuzZN+cGKmsB3MDp9gCszplWleTFxlerMaWn029c42ROGnfs1ItESDtWgg==
proofs: AAAAwAuatK0ba8mLTgEcEven7ESMYKu0sNJMrZCXLn+aoEkDBu1xkKiBgGYF6NLVDqo0R6z2hA4RunmO6uO7ijGTxJ8CCZ7Ua3VASArUIFUUK2dWh5WIK8Bmifwa8ngzjylcIg9fBNvXfcSv7TEAQoYKXovuJm9vYafDCGlIilFAZU6dAcYkDnCagRUvLg1n28dTzWt+Paq7Bu8B5Mpc2eyWSwUKo216CT51RDqXi440IsFwvylUKWo7jv2OfajwEGQ2CQ==
sig: qw8djY5I2D28+czdli2LHVJmk5VIyt1R+zrd7hWuq7wVufNqUjoDNtVIucSydhYsxA+JdlLswkb3244MqGPEAA==
---
entry: 20
seat: bolshevik
do: bid 0 with 1 train
prev: sBaP7ToyKg6XKEB7nXgSumdbzaRzGT1+QiFemhYjFog=
sig: V0in+mqQ7ZE9JyXC1x3i7lYxnE/sd6mGYake5wv9Is4mvRdiFHVwh27bZhCXXVCwSj0UXLUAHhwVkRPdrqJnCA==
---
entry: 21
seat: bolshevik
do: show attack=trotsky support=bluff
prev: hZDTzdpjsATqpfJbIr0km15ySjsUQb/Gsb5TpuG6I+o=
proofs: AAAAIE4tjg/eLZbDXYBH52kt4kSErIA82pMM2dZrxrlvFscIAAAAIF/OKrnbR8Rk5eE28I/Rdg2Q3C30n3KUdz/9MWYAeXUN
sig: ftYKb85z3iNxcGYz/L8yXTI05kTfeP97ilyQ3deoMBPsEgvKag2sEM07pWxNXYZWvKl8brxdnawUmzfiy8snDg==
---
entry: 22
seat: anarchist
do: show support=bluff firepower=0
prev: NUmA+IMiywGyrqqf/fHFP1E23xlaJc/f1sP4fGcRmfM=
proofs: AAAAIBxzD5ktBdTjXKTm3lLGckf/DfnN+mCAJUWS3BjEaaMGAAAAIHGOl7vyB5TAnDsENAI8c3KxdVvVNgB031UjV6KBFzkI
sig: Wqj60XY30UWA3MLLGMFWFT6+lJIGPjjnOklnigSGa2T29OChG40UTkRBA2rI27jc5QJ+m0l/pqkEBzGddhDvDw==
---
entry: 23
seat: new-nations
do: show support=bluff firepower=0
prev: iUdqr8BOXL0Opat09Yd79t7yLZdFqju5bhJa0czyPFI=
proofs: AAAAILt2DRvUz+utsj3yPYJPISdJlwzqBDAALPB4ruV/iBILAAAAIO+N6lq7p1/NY3llLPJ9rWzaPstSMX3gZF00nhSimcAA
sig: wHPtrFK1+ynp8skldRd4MxN/dIxf5patlpzmHmhayvjVc9vtsJLUT6HiObsRi3GhUyUQmsmINMAE6T/9jTuXBw==
---
entry: 24
seat: anarchist
do: show morale=11
prev: 9x2bOJirCPL5jFk+BzguGKN85XRTq910ilj/d5bwLG4=
proofs: AAAAILMwcYY246wnFHOCsfmO1OdojMP9+OQA4ojsQjJlgu0A
sig: wju0u5NMKjSQ/zgIf6AQ1DGNfkaLb31A0oxlFlyRHTD1h/kwazFx3KWHpTGru/OMGlsvykrC6r+gxhWNO5vnBQ==
---
entry: 25
seat: anarchist
do: attack crimea from huliaipole with 8
prev: YLaOvhn1s7PG7kcVNmD9m4IML0HXIrvRDHagef74yR8=
tokens: qh7MSbSGOmFNl+/ArWu5HPbAJU/XG67wCzds7hsNEF4=
sealed: Kb7FnKRAs5WM4gvRwmqT7C/2TWTkjPOPy0/cVHceq1F7wjjAoCoj7ykei4t6UChWGhp16Jsm9VPcyvEcbNAWgvVA0OMfIrcPjg==
proofs: AAAAgAgSvq1u7NGpl5hpylnyiINJyIA4SQ5jhe6KObEMllSOARvZfRr5ugADFLIqMnpRHwY9FLycZhopbsxivpYPcs8C629KUvL4wjyTRaoHQQyuQC6o/tI84qRIKnKpf5uVdg78HT1aDgcll4wV/OE2u8Yx8u3iinHgPwybbT7L3PZn
sig: fw/WL9kV+KZJeeZNIXV/pP6ITMhfqVkWLwqmYn4Sha4L1AjiN3voqn+RzB6V/u9r4zQJ4IMfD3sNfSSrfQzABw==
---
entry: 26
seat: anarchist
do: decline
prev: u6dJ5ammc/Ze48ST9H3jtxGdETIS4QrTJ4NmaVTJL4I=
sig: z1gwua3w/VxC2VLWm6QUIkgKV86Dl4t5M5viUvIEudd4hkLwp50iuSaix0I7x4CbuzA+bDaSfvbp40eNycyLDg==
---
entry: 27
seat: white
do: support defender from kuban with 3
prev: YJOjfEy0DZS0uF3rBktbEK5leo9L412Ot/fP+rN1Sio=
tokens: Er3oMMricTC81Lmz4OqPC30MbtSQuhxRk9wWXHdTPyc=
sealed: 1/FEM/N6xedirWfzTqjXBRJxc2xruhNEt5VwUSw9YsscrGfNU7r723wYoasaj36ENGqNW+mIaRA3GvV44MYLB4cfNfpTGVgNGw==
proofs: AAABAAq2Teod/vbLSo89Oax1xEX4SmuKH1ir0QYEC/7H7lhQCCuE5k26aeay7RmpKvaKs8K/B1a0ZSYMS0TlAWVBRrsDKw5cT5c5CPr1voZBEGkJPe1n4MDi5vx7SXnHSOv1FAC7UJMpzjU0wilspaxNNnvy88GgNQvPes/Wq+bpv+edDaMEA6nClvsJ944ma6Wx4laQbu7D5lgwjvkrf+rVC9QFwVRIADDyJRo75EKx16duiKphz+4PAxuohi5CRny4MAn1u0FQ17Ww9XGDOWfVZjDHbEbiHdEsNzJm5h7XdEhZANrYJGa7e9p+YRdOwzTEFhgQ/4zrbmfK1u21tG9Ntso=
sig: 8I14QGCCb+iMuSgmgimRVfXeh9rFpndP3/9Y/FpWuq5n6C4PZ6G3gOEGsY6bOt4vHYgHX/v5rncJb4F8LWsiCg==
---
entry: 28
seat: white
do: bid sealed
prev: aMcd4mdAv1ysvRf8KxcsfUrUV1k9tFnAAZrKeBctNcI=
tokens: LmbcHurDCPNNs7vnoysJzA4+zEQ6u4JYhTc40dpuI30=
sealed: JkyiS0WFYPISM2y57scXAmuhaFetEayjFEsbwSc/jsMKfALLJU8F6BnQ8PV+2jJf9hvie0Cu71D9pSKVIS4ZH6/mvURlHxBQPQ==
proofs: AAABAA39zpnj6vy94f6phrlXvw0G90WdiRL7h5ybrKmfP4n1CSLPtvwUt/6wpWFtPxYA+3mlHfuz3YgqWVl8oBtL7U8KylMGsaM0Wt4l+Lgr8Cpzsyn9QC8Rn7/f/V0CCMfCIwSpI34vj6Cha90abunHLv1HfMEWa3Emq83UskIOEoZkDRYeusuDHrSm31hpxyF3ikdY6NdopdDIb6DaDV+Q3esBvc8LxmmOptSqnf6VU3YZ9bIa2ZMHoUzSJms2ZcitJgnQ7sOHD5h3hjvSllQwXF09nVfPsJuW0YBho7z1xyFLCi4oSI/UVMZaa0xsJCPxLtlZ3i4KpIKqYGklu9GotNI=
sig: i3x63UDa4N06Prkl+OCO3+uoNxRTaqY2BCVxYAj5e9bErphgMkTIZAzpI+u0TIY/vxjdlLpZHAD7FugyMlnJDw==
---
entry: 29
seat: anarchist
do: bid 2
prev: tM7kd9GDMggOpee+oVXubiUubSkNvUagOb9XY8YViVo=
sig: X88P1Up0O1xRIFl/beLU5befsRadgDsr7yD562B7fx0hXDfBE3jaHm3jfj+IwTSDIbJfGYjAIuvH8Yhil0TaCg==
---
entry: 30
seat: anarchist
do: show attack=nikiforova
prev: wW8a9yhTcqbIRQm0eR2diKCfVFvHuYgYXfvx2/oO/UQ=
proofs: AAAAIGI5XSnS6ktAcasgQh2bVY7o6NeBmpuGBGHvO6UgEkAE
sig: u3SPos6/yuxYCPSpI0sa+HvZzekKGNiT2cfz8ezbpumaHs6PT1rEuGA65ClOxug32a4SKZ1+K3I+XmpdZlxcDQ==
---
entry: 31
seat: white
do: show support=kutepov firepower=3
prev: WYb1d5Oa/Ms7tbbrcki57JZG7XE8MQnVosaksvSEMPI=
proofs: AAAAILWUt7XRZRqn8iRrsFnsXeQDICXTV/fGCLRw3vMbEzUHAAAAIFVeb5lDZ1+qSnmaiupXXXcTd0lPxbPVwwaG2Ij9AEAJ
sig: E3x4ptjtD/r6Up9zq17AZUHHH2EGBTT1egRIZNhldrPL/arR1fVGNbT4CoH79svOAKQZ/4ZDxTTA4U348lHkBw==
---
entry: 32
seat: white
do: lose 3 crimea 1 kuban
prev: QsM6UU6jqkTbjcVypjra4rsgpaGhKg/ArRgsHPydU5A=
sig: kqTy17gG6hrOoBN6CrR+AXX1PXMRr2MqLhEJJUe18BCyPQRP2rRFgU6jruGDNm1hF0MWXIjDZCHDas3B3P6gBw==
---
entry: 33
seat: anarchist
do: retreat odessa
prev: QFpSQmxE9Fe5OyUzOU3APoNw+2dCrB03FgCL8Akn+tw=
sig: y+3mthL0YxBXyBXk7z68zLG4cj+eTu4ygIFyuPBTNpoBB+Fo282+5NOr2bw3jbcHjh94ERcuCEmrM4guNp/QBA==
---
entry: 34
seat: white
do: show morale=6
prev: g2jeIvYhULBVefbW7VVi0iLpp+nChiG9BwKfklANO8A=
proofs: AAAAIPX9xd49zEXctiysI6BIQh+M5HE9kb8IoE6Df8WL7scO
sig: gatanmv3DmQ598o+tlqkmkB+mDtbdBfaXmhlpexKMqcfpgxfRHNdf2cdbjIU8vXybm4l515AahRE6Bl3/obmAg==
---
entry: 35
seat: white
do: attack huliaipole from don-republic with 7
prev: QSzxa2wYLD1s6flWC6VOxqdF46rSeJXXrvvglgGcv74=
tokens: mlZRvBHjgBaDdb2MvmsJxXtC4+oWBGnOljcP4tU0ym0=
sealed: 1CHII2DEOXTG2o3dSJaW6J77vi9x2txdeu/0X94q98XXUUAjjMjLGZN2qIceJ+cdwtLbp+4IQAL2IGZ1b1+uKKwznxWW1qen6A==
proofs: AAAAgAunC/9DpXnivgYHOcRGaNEaXCK16wNWRE6zjXzLrw1WC4b7kykizVSxHfC0Bnq9+wnFp+ZutkzFgtJILPuYFawBT6+5HXwQeJni0wF1K9WMZPC0HoUYFXiYJC7XOx2CLwSaQhdXzuyayG4ufSLx3rdzi69MvxF4yJPxqBKkgTKu
sig: JGSa5cQTo2UqzS7mpc+zxd55nXIPpQI75v2579wExhkIUJ13EsOG2Oe5YPY5HJg5hiUFTxZqns+qa+VQ3TuMCw==
---
entry: 36
seat: white
do: support attacker from crimea with 1
prev: Su5xf5mLbKuj6Ndt23SVkIu0aYIpnWZijmGnb83v5nY=
tokens: EP6gx2veziPVtzwOeqIaYKcoKVPA/3O7YgP1SsnqVGM=
sealed: ATidyinWx4ODjgljL+CRJDaWTIcZmmELcmVqDCzggi6Uwn22/MvuF7dViwNml9WyFR5pjQ0NfDnO/cNFVpKQ/YHQBsFd4h53yA==
proofs: AAABQAka74k+xiRgIoUFjUInAuRrPQxlmsAeEmRRLJxS8LtyAIYtpOO4aO2GlC5lHvNzPCrpTTXoPp8klVTIRHyLuaoKXXNaNbekkZqpCXFm8RIVznmT8sqkb4GEzS2xzdNCqQJn/GBAkU2NK53v3gq7XBN5n9CyRfvgrsmfusXBi+ZFCCf08Vk8YopQROzCro9aKYE2vof2d6FRj460jLSxgb8A2LaHr1tBa30h0C/2y8VatyVo1MH/WlGXKMPHWlvTFwnMiQy1TLsdoLIB43IK0pjdc5uHjvr6ZrduaK9Bu1vaBU+wtyid8HbQdA09/nhFRogPVCz/YPXYB5uXfGVGHZwDzmId8Tv9vsg/+J9+bbXUFJ/LqAbqd+KXcRGSp3ZknQY+IZ6yaGFreAmgJoszOPibLaIR0qMugQaNf9xGttUD
sig: dRA33uH/5a1GAXvoHWZb0C7yx9pv6/Uprvq1YO0lsQThz6B9EPqgEjWVtjnLvdAxQz9uVR+vKDKRyzLCGnvFBA==
---
entry: 37
seat: bolshevik
do: decline
prev: iWH7vHVK4FFWEvoFRIhGkYacNzlsG0euk4TaQmW6bEA=
sig: 252aYJ71CcGRPckG9peWNnTT9cMbm8kIeC8gpJbHpsHp3dvKxq0Xk0D8ldOebv/ikrAS2+YAFguZdNOaJeV3Dw==
---
entry: 38
seat: anarchist
do: support defender from odessa with 5
prev: 5kohfiBU68L2kCf08DaevcrqGVL4WIdKCaaWmDzenEM=
tokens: HAMMVJYv1nQfHZRPyUmrBNpQVNEjlviiiu7NYx/l3AI=
sealed: UIuj5ICNCxdoR80OlkkXah97e+PlIvVf3XH+Osxv2p1rCIYfLeM4CjK+i1/tu8nBe035wWSnOdytbpwuNYOItKafFYrYBUrfZQ==
proofs: AAAAwANVZyj9MxrZvboS42OR2iumSQmp95b5CEBYe4UsTv2VBAOTLbsp4EAj3qK1XI6Fg9TRn0a/lBaWT6llIwQHjqoMKtGl2iZlE5D3LM5urV+RSP9AQhNOL+krtyOiEryz+wk93/fKwdGUSMcwmXPxz8k6N37dleLiDT3nLg+DM8CNCtKEZC5CawqrVkaHuDCw2NkofEud4h23Axe9Z/WIS80JtY3Th/h2Y1slRd/iGTw2U1oXU4uR67tonJCC64s6Zw==
sig: FDxq3MuNoFq2JzHbwuxb6cNBo4AtBGNjSpotP6zWJnkUC4UhzOJPWBd+fRfn78jvphARMvcsu/r60AtxAWRPBQ==
---
entry: 39
seat: anarchist
do: show support=bluff
prev: HEJiolmnZYsLWBzJIuHvN/j5+7uAXblcS2bkEk0huXQ=
proofs: AAAAIEw07SMmzsrfi9zZ3cHOpqXRyG2YKjzkiUe/ec0qnJIB
sig: upg7VNQr/qa4q3Ask2EE2Qsoo0tTybIinjOYhK8EsmPJNm4GgrSVEu1iGmyCgJ9VlQGFI716g7IGjqRO0OGHBw==
---
entry: 40
seat: white
do: show attack=denikin support=bluff
prev: GwEoHyjLrlKCPZ2Dmv5Ijv6Btey8Mg9WjzW8u0QRyyg=
proofs: AAAAIMM4m0Z1x0zcSXA9IE6bNwwtxf+nyeHywqCpzcA52qwOAAAAIIhEzJRYgmT5Y+Osxd5BKPNQV016Zm61HIIeYpwe/xoC
sig: vzFZDJA0Y6bGC5L+xpUf0mU1XNfvFfzsfHxBPbRn/n6Wb1EP2UxB68R9oEHpQGgm4qZE+g6boER7WcmUObO4Bw==
---
entry: 41
seat: new-nations
do: show morale=9
prev: sSDlzlRSjN/c8pH2+Um1f0DcJ3LG5TOWm4kgwqDdFpI=
proofs: AAAAINSNBgAwADFYVoNusRG0+Hu4ANAFwUtH8lxthMr0Yl0G
sig: hvSGHY5lg3IC+v7lkuPTmUVkh872eP5CMxBSw/sGSj7fmxTtPZgMd5QOeEtKIXOyxbZdfZo2SWexJe8loIosAg==
---
entry: 42
seat: new-nations
do: move 6 from astrakhan to saratov
prev: 63x/xl8bpkX/01s3riPcJQ/TnuOnDS2wlOyXGMQrZOM=
sig: HLvXm5gNCdf3N/AElYAgoZXC2Ty8jAztQiOVX0MJo71CnnWOeJADbuKrW7cl617gimS8oD9XVllOJsbHZIzUBA==
---
entry: 43
seat: anarchist
do: morale sealed
prev: 1+wix6RIBAvtJFtZjC97aJw9LUUtL9HeYTV4cGxCREI=
tokens: fhuz7ZQWOTqDOjoiVe1WgPmeZD7uPINdSO/iA1/aJ28=
sealed: vimE2DS/oRIIsLY8MeO3eecXfNur6gkiizuyzI/9rLuKq13YapQbgHbEsIOdtfU1dk4CyaLu2hcUJKqJjW4AlQXOm3D9gq1zbg==
proofs: AAAAgAKbLdDAiryuLwQ3tvh7n3/oFEEsfZEov5IqzMdwgmWSDoBZOx46gi9+0u2tk62MuiZHUlPJt4OrfDD0FaihVz4No/NuBvvI0h83rQTi7Lhf418Q2fa/xVHOkoaItk2wSwXl1a+uesiwlPIPsrnj+iDwN2Z4D9Bhb2OByIwloENG
sig: 9I07mwDXTd6gJIeHEgqWp3qqNYzG/gd+Jv1T3IXodAFoK6WH4hYmBFHOWtnHUlLr+ws7qJQneudqh5N//Hy3BQ==
---
entry: 44
seat: anarchist
do: attack crimea from odessa with 7
prev: W7kk1F3xfBQw2Wg3+Ec3BMFC6hV3oc6KI/Gz4Y2ihZU=
tokens: jmRABhH/skxAxmqg1obczIAB2Xpx+7UgHaLTIl1yGSc=
sealed: g0k5TBfHeEZ1SBD5ImgIG+XnM4PAVBlDs2fE1S78CBahAd3LfdsNS7VObKVLXFJ6/HLJMeLAB4HUdCQ7ojY/jvz7zDC36rpn4A==
proofs: AAAAgAFvRk9GBzBEqMHCA+9mWHYki4m5Qd5826ktwTpPNmerCm2N5m+9ohzrKRgaOfsCd9xYJCE0uhs+i8GoQ0/GkyoFuGt/OapH1CblpMyAZ8F1QJxDZVq/nmhZ6fRS4ksLyQ262hhoNhftv+JyEVBlAzpqKa0VN02D3kyB8zW83LUd
sig: 0vcnp2rMfBemYYwJhcRky8g8A5yqv/SDj/HC/xk7/zDONikHiehsdzV6zJaDPyJLfJWbalkXeWotZBv0ejnbDQ==
---
entry: 45
seat: white
do: support defender from huliaipole with 6
prev: qstnuchELxHnnnF0zKZQZf/dwbN2al/lQnSN3ru9CNU=
tokens: AGitsTHWoDUAxNhZNon+lBCs7Gs4IoCxwfk0Wz6v4h8=
sealed: vLASFhVf/uwToANsZ//n8LDw1vC7+nitBCrTTvdD4/UP4zw//ZOKweE03DF5Bpj5896BRlnsUtTnNzady6ONG/wlKNxMmBevXg==
proofs: AAAAwAqXGDeKpRmstV+z4ORtm5ZzFf4AAua813i8ELE+OIIhAVWtbrVGt7JnuPBEIrOvKpE8kC+EBYF0O/XCcDwWLvoCuAixmiujKAQDE7IHh1vSavEaNG24cG5kOeMEERp9mwFcZrwj9jqxpEZ9TYhgHalsBhKGk5qirljcp89uIY9cAFcwvnqCab3mue6yZhHF2x8SpLU8OC94cOvSt0P7xpMCkg2Tu1TRFiZYhVjZq7wGGVu/3bSDvORKdgAxR+TPUw==
sig: O+ZhZ81PXMnpeefQpUzmDzQgNSdCb+SrlW9Rxcn8uKP9hSmQkTJgl/KQQI4BHTzQItLSaSrBgVIICojAogVlBQ==
---
entry: 46
seat: white
do: bid 1
prev: 4qzierNffk/toIAkVQMokdT4U342TRGiLK+v/czt4Vk=
sig: Au8W9wraE9QloaVw8mIJSpNtG7IaqVPga9NTvV8KHQM9hdDuca3jHgbSzmBChNTmn7BTgtOUdYioVrJg597VCA==
---
entry: 47
seat: white
do: show support=denikin
prev: Se7xWYQ5ey0Ze7kaQqGFu5k6o1qUzjfzBwbbc+4fYQw=
proofs: AAAAIDha0ChwxqZeNaxDJ9ORWf9GWNyTRq0Hx+c97v+L/0kG
sig: 9IN+fl6JxQIf/Fs/6s4V5/m+1nGF3je7opF7qVIgnC5Fx517bsJ6kWVKwOvOX1XokI/n0n/sAPqiu6+DDghSAQ==
---
entry: 48
seat: anarchist
do: show attack=nikiforova
prev: LvgPq5PudlZYfNIgEwZyK/xkppU2aD8rXJU6V+n8v/0=
proofs: AAAAIH4cnTADcJiINK66LOurGcrUZV0fCOeUQFZtvjGLsDUD
sig: PM37UWu6TFRHsMQqyx4qHCJD1xPYfAq/15b8LSeXhABxpvrHF5KxndcudOyhCSJdRYdSUln8hf0rPnnNjEjlDg==
---
entry: 49
seat: white
do: lose 2 huliaipole
prev: qeznifUzvTVrzgNFjYCVoqFYuppNKY4IyW5eh7Anlxc=
sig: LVaJ6DgLfSiAMbdcfF8GK6tlMnWmCcSHYwF//jB5m38UgfQK7j9qKOAMOAMRAO94Ir01rOoqdHM916NfR4bVDw==
---
entry: 50
seat: new-nations
do: morale sealed
prev: Q31jsmp4Tc1mLtJEQTanvIGMThr17dxa7DO63ZvTNc4=
tokens: SOkL0XfCceorth3ksdcVa66cFB5K5CSBWCnHaO9LfT4=
sealed: zMK7NqvG8CUTf5nh1mzae043A1w0Q3QWLqcBgzeJbLCRmlVnX3rjd7dMpIZpYd8EQ6wWJ6AruMeJgc7JQBYBDvIug+PjNglF9Q==
proofs: AAAAgA8T+s+upNgIvDYzfl5UpSJolJqe+F+jJAsWJvfxfJD+BwGu4Ns4zCJ0ywfLcToErdXxA7SnDiEBplZRo//aWncKkvtXD08250fs9jrOMIYUH48SkUvd/O85cU3hvHo9jgjtXv6aOr1srnETGccl6DkwQdXWvpRtogKpKO3SNJFp
sig: O+xIJh0Q8V+DLnAmTfn4dMJd5EyMNi0HY5xLWNYzoH351/8WFJ+PGjMoM+bhS+gUepyIUu/ICmPOlCc0avpWBg==
---
entry: 51
seat: new-nations
do: recruit saratov
prev: 9FR1OZ0bjnRl6LO2ajkGvrozPv0spTvkmcS1vWx1bgc=
sig: m/gYW+DNnL04Q5Hw+okgs1oBEqlKQJW729qEFyBg9mHkD4dFkXlnOGr6PBaCJfSWHZ0M++2b9aKZLR9hDODnBA==
---
entry: 52
seat: bolshevik
do: morale sealed
prev: Nn4LhDi7ivHHGAEvCw3gRzTxY5zH394ASDb+hMlNeH8=
tokens: FvB2ZY+FXHFFzXR5Er9kPJ/1IRvCH95AHgUO5a4RfTg=
sealed: J+FHMplzFnbPZT5rQpkks+kstbxCm4amGl03YFz3htTJM4u1gX6xCjrVEuU0Jl1j9tfzKVAmvRV65InkyMXY8SiS6De/QNEh2Q==
proofs: AAAAgAs8txFa/tSBD0JW0pK9Ynu/7Tjv0+CzGT/GGggkCwHyA2bdhbFsYlHo4ZZ4mKLwoDJgDpGvoiy/afGucRelzy4NVPmp6RIpZ6EWGx9sn7V9GyuJ6cgH6ocs0BCD0RhyvAEuLGM9ey1KY/XJ9JCaoX3nbykjFwrCkE7/CGLbaZ/N
sig: G256ixMv8eJ6AENpA9bKbPQUQvFS2AIBnj33Xi/XbVWPJyxKT4T2p1iE0r0HdN5j/a6pxUdIX/onS+RNLerkCg==
---
entry: 53
seat: bolshevik
do: attack don-republic from tambov with 4
prev: /82qJxhWNYbL3cTarGHgGb0ayRUZafK4sjtrW7nxtI8=
tokens: vnzbCxPzoNaoSlfpDxL2yL4A4LyIEiKKKk8nwkkxu3U=
sealed: 92UA001nioYy9w8pkJgpZUhQseKq/E5vTF5H4PS/JnX1UsW0IkOk/Td+dkMtP6vAmvseYr4NWqwaQFqP4otMfgZsBR7oyXwZrg==
proofs: AAAAwA0yX5uM8Ptkw0XoZDqNzpkMeLNqBN87stgLiooAo46SC4Rcum6Z/mC/2PP/0ABleqoVknYuGnZftuiLW58gTTEI7gMIlMoEVM8GdrLy7eVJqj04TzAqRbWBZmsKaPGcpQQAj50miitLEp1T6qKVVXttipjc9RJa7u5j31rzMC3qCAhkd1F87s0/goAMRMALQQiAazE/bvzciT2BDk52P/AMJ4DoDdxS3vLOuUpdf9D91HYs/9bBgIHztLOY1Z83Xg==
sig: M7jfXj7SZ1AXcXu3MUIpkoR+tT88ZI7EiQhhq2ujkIAcKNhIShDlTnTKFPyXoVwVejVSfGnZE8HQk42jxBn+CA==
---
entry: 54
seat: bolshevik
do: decline
prev: 4QPta7DDC4LjNLKLNfEjIdzqXx28FUdSsiLfQu4LvBY=
sig: iDyOJCVfknpGTq52Pl/BnyEVOoSPf3qsqQ5Ry1JGq5fGW0BzY5s57YgEdbpPIgSSoMur2UnZfnoCJkTo1+z2CQ==
---
entry: 55
seat: white
do: decline
prev: 0G1k+wV401+2mokBcjXiuT6w+VNwrL0QYZq7rlyYwiw=
sig: HZ/2Rivq3L4/1r3xCHTX8DdR740+/5jeGqPRNN78ZI+R5DWfnX6SPLPGfC6Dl7OpHNYsgJ9wd5pdqr/6/Y/DBg==
---
entry: 56
seat: new-nations
do: decline
prev: B+ljPSzlwIpkMtLUeXQObhTBFOxwBwDDNWW36nsznDo=
sig: HQ1jhNG2wjycrdm9Bw6HijTZoJeuz3x6B64kDUpLmhO1Zbjmh6CfAwxyHBcvVYCNJLsZ6S8fXd2IMhppk7P7AA==
---
entry: 57
seat: white
do: bid sealed
prev: kpf09gAKIomIHgSG1pXhMxHFnyzoLsrcgvc4+DSQkRU=
tokens: niGUcbQHMmVDSXxp0yu+XFZ6I5QjTLVkBPaP95ogbUI=
sealed: o1sXIdMekq5wkBH2tO++V2StItqe7TfVVtArC8y/pFML5LQ3YVhnyJT0/Cj5+jSmzd833UBcgzHPd6hYxL8dORhmEkH75Fuoxw==
proofs: AAAAwA2HKqY/uyey0KWlc3oIDCaA0Mn4dVgint+mkI4Ju0IMATf+eivxago7ylhny0ji9nNlTsQv0er5kFFazP/ZsgAP2L3GQqIafhqexVhruzTu9Ac2UNJuBwFcjnNvdsog4g7kbeOt1dUQfbFHTvPlC8/cZeqMB9goFolJZK1MFqULDUJ5IGF2fDKHfMzfy/MjilCVFIUBSQ25ATIrlNvD+jgNoNAViADCeqTe50gVLCUs91nUnYBT7YwDo+ljU3PEeQ==
sig: hDAZF6Tr5b+wfDg8uUS4bKxiqKlEdMCQ8Q/JlBrDuZZXpq/SyRUfTRF0dmp98Wn3taqjIdHfjRu0ojJPh98tAQ==
---
entry: 58
seat: bolshevik
do: bid 2 with 1 train
prev: rAfoMF0u12eiDZbyn4JVsg5S8594CoJYlf7OoIWlpwM=
sig: Ffjt3vq+gIQvGUFb5ixo6wGxwLQSWvQMwBkFECfgzLO8c4w+VLS/NWw9R6ZjNXlDxtdq9fWvNbnr56KhHHyRDw==
---
entry: 59
seat: bolshevik
do: show attack=trotsky
prev: 6scb5Rq0bZzJxi8ysILLCGTy3aSHGO+cxt3ZFEIti5o=
proofs: AAAAIC1noFfiyRWowQZQYy/OANnXihdefHWycpacazznGgUC
sig: +Y9k/3gBNRv0CxkBsB9FLWeWloNapXfY5LHB6x1L7YRIkEPV+cr076/7fyRxZh+CEsKL/9lUNoF65CgONWp0BQ==
---
entry: 60
seat: white
do: show firepower=1
prev: MK4Rm3QFvVaW8CfJPUxNHt0Ufd++nOGKKiaYcf8gefM=
proofs: AAAAIK9GsKKJVLN9IXrrsPm+C4BOPRy6UC/pAJCxmZijc1gA
sig: s3YTrCWwR5fGgCXPUpPImf6nkLwvfLgURIHpb7ptUofwvEoOOyt5AiGi+n8WBzBJTUPWHWf33vc1sbhxHBs4Cg==
---
entry: 61
seat: white
do: retreat huliaipole
prev: migJAYPLw5EqezfnJBa0Tn5MESnh/VmsEv6EbOgO6Rs=
sig: HfhQpNDyr7ucOo7CPtkcKbJcYLHe7A4vb8ToHF4V9yD7QrIy34pqhSZjFCZOWUSiS14+l/Q7DSV52jbdRouIDw==
---
entry: 62
seat: white
do: waive season
prev: GbS6zsmJvgmCT3T9bnlYtpWpYrGqkJjR2KddxyRQHMY=
sig: MECxNwUFrpYrAY3tOWtjEegO3gzhQ2IQzqSjaiiSMVhVhRdE/5tqvTdjkLQ8T6o7rFdmjhSoDbsLWYC47kRPBQ==
---
entry: 63
seat: white
do: morale sealed
prev: 939RutUbgVnZBmrkhL4aEJBEr3EfE3nutmeyWdLoybc=
tokens: yt1xmoUwVNLLGlUMlgRLwPE8VgeA7wcc+beyBpyBzQg=
sealed: H5TddXnTXnbCxf5b3BtQn58xnDyxDfYJcTLF3idVsM4t4dL+6dvfbf4pk9DFRq0fsxyDSflfYeqLhQf2/RZRrNw/LXdaE27Xeg==
proofs: AAAAgAGCOyzPXLL0/FDMXRT+Q7Z+jDh6MrQNjH2/wp4OBgZMABMkmYmmaYvrJ88FK792Rla8Tc9ITvkWa/AZJEGgVBMDKlNxxy9U9WfejzlGpE5MIFa0qgVB7hChMEQxdVIvMQWAilPq9O0cSqEj13dNc9Yv9VvMuPcDGNzCGfCFnUB/
sig: RDkjYioqT3zhIQl6JzAXqZcx7Z7kDmAPKFu9s3sL5JsvwZ80AVn65Wi0dTrRq2AzEm+gYFzIVosTOJT05b2FBg==
---
entry: 64
seat: white
do: recruit huliaipole
prev: lSUTdcxHQKW7PvSZ7hw0Y6xFWHNLcfIQlwhnX53HZoM=
sig: q5Eq1hL6zjk1ihbnNAqnd5ebzPNrTfdSjmnpVPF5fN2cgFAG4u0wWcEFe80IjHDQx2o4Jq3BaFb4wZTWryJ3Ag==
---
entry: 65
seat: anarchist
do: show morale=8
prev: 519tj19N/kqzeC1Na77YHQXQwo8XlnXqCRuZ/5e4FNc=
proofs: AAAAINeH5ZuB+etCWQAh/H6l6Q3c593u9awen1Vcw/fbL14I
sig: IegV3g++HL+6zIqY0pRVi82ioN95TgYST4VyJyXvXUm9Zqjhpbhs3vtMNsEXQuVTZ0PYfXdZIBBoEVV+M7XXDw==
---
entry: 66
seat: anarchist
do: attack crimea from odessa with 6
prev: KOjBt64IVwSOSijvkOyz12npErrwBCijSMCY4Gb+jkc=
tokens: wMqAY6KcI9V2RkRQ940+c8PkhqI1DJZZDpyXF28G1GI=
sealed: WGbvjLAuVQdGY2dnCS/whyqEvMWU3iCB8iiky+jY7D+vCF50taqaGobAUA6qFSiwealcOQ0gYeGNDzeYAllK3Pg5B7+tis6rWg==
proofs: AAAAgA9stb/uJz0w6Mx8/+XFlMXcweF84OP+6rzwx4SBETVKA066uC2TO2xOdGbsBZ4InZwcBPVz2FPZn7VNxItb8CcFMJf43wj7A9a0r1mqBc3DTbdeXFzOJ9f+zZrKurPKMwpMZ3D8SVMlQUziZ+24jmDnZKCTqAOFvTqOjJfmh+8k
sig: dLF3BcXdqc83f8rr9VswwmLV2lpZuPZhvyU5/Vb1sCJ0LOHl+ghBXYAyHWdfy47UYAv7DaB/96Yj3W8CnDUOAQ==
---
entry: 67
seat: white
do: support defender from huliaipole with 8
prev: pKhQ4hI00eS6p2G4Jc+N/7iBpjjzeyKdaEfeO42j7t4=
tokens: iJz+gfkg1WQTrz0vjSKCTLKlwpg8000kCKpCx3HvaGo=
sealed: FhDC1KARiqyhrlEYiq90HWMUGI26P9RKKdfH6wGOsb8gEfMhP4JtTzKVoQb+IQURT5rLXYVwiEBZT0UpVoWI7D0kxroyQRGtxg==
proofs: AAAAgAl5BpuVAlS+d0Rn9aHkKMVkIV5noQ/upnSaamFG1Z7aCbWXvrBWFg8yC7qFznZU3sNXmY6YJx7Zn+1VlHfoqBELPljAulw3hg/P5/HSK08/ghZmFKCFvBPqvVWbWHiXvQztCWeVv5Us0ecBXBgI/xHQCbdq2RoRGi1XkLfrSEBm
sig: Q8F2BTEmbgKI3RUflgsQj8G+39KGpidqhhgib+R0VoD3T3vnk1fkIeEwGmKVmANdbMI1TvNJ5wWEZoKqi2D1BQ==
---
entry: 68
seat: white
do: bid 0
prev: pV+l1394nutNc26lNzIGeR4yR5VCLa8uAXIlrkRtq08=
sig: yJ80l8ZPNKuoWA20+05lpn+FK/KP0TlBEBn8TyY0mO3h874SWl7QCoUNMtMVaPOeVxyc6L5CCdPfnorZ1jWnCQ==
---
entry: 69
seat: white
do: show support=wrangel
prev: 6oLH4RuQI26Mo5Lg+D3pR+7s0aSdLAq4BbGV/msmGtE=
proofs: AAAAIBqNL3U0mECxSjbp+hZyOEviGF3/7A8dv4x8AF16I8MJ
sig: j/hbsbBvVutlnKeCtycilxlPyCjx+ZnA83ekqiAzNVBQJnTXcaviWXv+p6Gxky9VYuqAQV2RXI0HoZynKN+cAQ==
---
entry: 70
seat: anarchist
do: show attack=nikiforova
prev: i5qKRjQCqSDHqzvNlxVZ6rayJh4a/E6iYlLI26/f/Mk=
proofs: AAAAIPCy81EgBMQmTBsHe1v1vdtC/2q7RXoXtopAIYy7eAED
sig: 63BMLRdEamjg1mYnANkXzs3EKWm0jh9M/y6oIXy57XGIRmeaTZ0ah9oIWfW4OxduroHw856xE9jpH/Pv6l6MCQ==
---
entry: 71
seat: white
do: lose 1 huliaipole 1 crimea
prev: IllGTeEUL2Cl9JUTJGc7n405hvbxdyJMwzx/X13EPqE=
sig: FJA0VsEIeABaTUPx8moKFrw5GhFoBXXvRvqqPrHX99HdSyb1HJVOp70bQSplcHNaQoHKlW7emIoLZGMrjeCsAw==
---
entry: 72
seat: new-nations
do: show morale=5
prev: Gfw1Z2sQ4bjwrVNOY08Mhnft8os70IzzrGr7uljF73s=
proofs: AAAAIGXYYqZa8v0FeniZnm3e6vzFAdgRAUYJdRq+FosHM8wP
sig: dsxl+lqabcaJEscwx0GXHOMLm2O9DWNGqCzxE1lSdICgiXS383JYdoDdR9NuUbIN/GBGUimygEC0LyuHciFSDg==
---
entry: 73
seat: new-nations
do: attack moscow from saratov with 6
prev: lPUUspMBIqyl/F7fSPy1dHuVyPtZYzTfbRzM5JbNw34=
tokens: CNsHdNN6H+VVgu/HRtvQxVvSdlk/B5Nz91kRcGhcSRI=
sealed: F4Z8nK6zA5wHa/rU4zKz9hlnJwPQELExL0Ko4gx/3nmtUjZqnlvy0zMtNkJ9QbMejTFR74IUzmoE6trwy/565kvZWoEaI3/Ryw==
proofs: AAAAwAkcvNR5a3g5ByDa+NtEasXisWLvJ9Tqd7J0hZ+iiuhsCZ5W+2Tnldubb4QPLMOZ1qUY16zPo45PaPr8+IyEo5oBJjfEHB0ZKMrPtaZNtiw002+vmuNAn2W0p1xhsLwlxwJ92GA42MFUD/F9tnHbLWRz7KbRt4deO2/5fF5ceKULBm7tFYH3WGcwfPtJdOxUwyhacFGpCrIkdRv/iM44YhIKzdKNTqIkB0RiVZGfTUKPK2H7navBzwlUQC9WtDltWw==
sig: H/wrMOzXYM4OeSZBplCrBz7Z/VROfz7wYGJC2/IrfnLtIQitw09KwRDQLSQAXGsukXOjyYc+4uP031oC7ZQ6Dg==
---
entry: 74
seat: bolshevik
do: support defender from smolensk with 2
prev: mUZqjFKkFS8HaYcs1TbpcnkConlTG9mlrycQOBtFM4c=
tokens: Mr4KorB+7CHIa0/2m9A93y7sCsBJkWHPoMVRICPH53M=
sealed: 8zdPb12PTq489WIBIjo/Lu4/e6W/daGBerYDtCXBJ0mzZJ+qZgUimQjrPKCNjQQJrGlzqou4fgrxXDsBcIeDLyMI5k21j7lxOA==
proofs: AAABAAlcgZSQjorzzi2e9w9LYrhhI48PE5fMr/8qfrDKV9y2ARrhV+VE5+uinP47fVpIHhxiTZ6M/mqfrL14EOKLE2kJCHobjQhRCAGxThKXUHphvAnhu0WagMWshTcWkfZmBAM7A3wYwXYdoSoTV/J5axruP9Pv7FWDzC3NbKRyegEXAsMek6c0ZqUSLmPeNUyb4hNIPnTfnPpiEhAYgV0+UBAFeQfKJmBil5fU2iK69HeLHIXfhgY2JSEMwaWXbBc+lQp8VkIajMW2lWVeWVLr2Li2KRCeb07qoV3u1QAvg4CwDNfMQ1zW81IEqDW991tQ6eH+1Jci/zZ6ZOj1BIf/I/I=
sig: UIVA4GmGlfrvg7eRQstgudAQrOIZmMc47cbGoyxK2QcEABqrDQyYrvHffuLFuh/JTPAb4bSy8dem1Byo8FZ+BA==
---
entry: 75
seat: bolshevik
do: bid sealed
prev: biZosqqkqWOVvd2L5RqG4ZTUPRKxCy+8myd2humuWc4=
tokens: RjAIseCqNk4yjIRQsxXYkpA48ljdkOSGcVDElF3vWEw=
sealed: hhkqig0LSnPxdX7EA4FWIEaSpGkV17R/yfN3Ui3tNaMCGJ17lI6cM3SrpwZqLpnDViym5DiUsx3vRrZ9f3x3pWuvqXAWpGNi4w==
proofs: AAABQAq1eyM/a6TeLYTu364ZbQ71QdLLXBWPZ8XQknzyEwyVAujIFXBEdxY+iUeacK7lPTS1Mr4q+HOkndsCcqNbV04FK2s+akJAdqijdmW6il0p4Ti4AoyOS3OsRZzX5LO58wDzeqN5pWma9nvgPKyeo6XITP02m1MoIx3BcD1kQhN4Ddn76csnnSDLPzBryVmlZJ8XBG8xrHDEPRFaRuA29ccLrXrtqLzp4MaeMfqbw/uDUwup0TbD/bEkJ9O2/7ONXghEakb0w8z+lQY03IJb61+yd2KeTp8UewyzmALXCtYyC5s1aBElCPhCKU4ZLZOFBO1Q45AUkiHgOtN4+7G9mugK9G9VT0irwjnkVBeVmBmBT/amELsU0MSxDXx7GkjDgwK3m9oC/Ols/44/iAweaOofe2IHFk0SOJ6zbojdnN3J
sig: RDGivlk+vXMwnAf2dulmQLdFcWkNAlYRP6+oQylXaIex/S2cRNxgKZnpidmgYqQYcthpg766JI+ok2SNL4K9Cg==
---
entry: 76
seat: new-nations
do: bid 4
prev: eAoE1ATbsSDbcFyjJrOol1X3PvEbTG9uWCcHwjB4D9o=
sig: pJ2aBEyqhCzWrAb2f2BrApelQXjbZt9yyJRx4vGegrA5G+lDMxGUIXQ0eEpjOEkD7ENPBiT3iYh5AcBOpM0OBQ==
---
entry: 77
seat: new-nations
do: show attack=andranik
prev: nWhEmaCvDF2+vhNbpk2tUPu+HfVijjVXDCzqu5SN6UQ=
proofs: AAAAIO2WkV4bn3ehymfR3J4JNgZusq9XtH8vmDRnUSKT2P8C
sig: s2SFpDn+KUnZtxYk57nGlaCu6zcX4MbvbUBsAcpbRDBgCwKxURV9yxLxLSKAe0Hes1+6Tncn0o5imxrsjHfaCg==
---
entry: 78
seat: bolshevik
do: show support=trotsky firepower=4
prev: JxuBWnfbwi+kFgKWP+ALqDBnW7hm0cmGydrjb1TnwGs=
proofs: AAAAIAISoXnCqO8E/gR2gDkC5hOnB0xP5vCAcgZfGAeVuVcIAAAAIIMs4MMmnYTf+a8regRNGpzujrjIyIAgEOatIaa0OdEP
sig: pOkN4nhq6z/YwWjNN0UbCNHlZ5ITaM6uuU08Dnr61UW209H3FtVpEsGQ4s7ZYaHGu6NQeffcwwIEwo7/rFxWAA==
---
entry: 79
seat: bolshevik
do: lose 1 smolensk 1 moscow
prev: WhLoSGECSGQv4Lnriahq45S7w5VcyVMb1nqWoWRSK1s=
sig: iA+WQljZ2ubdPzqgv7t73HZCxn/rN3WTja/WHVym8eF1u96TJmo9cry8qG1bHMwbLCfddMbiNASo5q+zvmR5Dg==
---
entry: 80
seat: bolshevik
do: retreat tambov
prev: gai+5SkYI+lILUoDJ6sqJNH4+FbHLCIAsijQ9sEQCDY=
sig: xWoohjRfDDOHIdawqQebjpcgOjAr65AEQqvvhfIw4t/12YlJRnTfe1ArnrgGejGOxnurJt33zga+sMFVKpTwDg==
---
entry: 81
seat: bolshevik
do: show morale=2
prev: 6exYpVyI3aTh3MvY3r6ln8ZTJq4G/6HM29QsKPkf+/w=
proofs: AAAAIEgkmIt5Rg7+sxvVMh5SB+cGubRY0l0hsYGpnlZDjZ0H
sig: T6oq6d2QFTks0r2mx69ud4VukooGYxdptuE9ofJyVoRvTuNzglZV7B0PACU2DZWAJhfvQA3IOczPEnV8o8AODA==
---
entry: 82
seat: bolshevik
do: recruit smolensk
prev: MmCb9uqEitJ/iNSuL6lhcf/1UkROe7uunBzestRagXQ=
sig: jnUDfy3YXc5Igny2bJqitq9pntL/kw6SM5afyZh62uDBs8ChT+CzOnt4IS0UUZirt3HWSmB+WnSeq6dk202RAQ==
---
entry: 83
seat: white
do: show morale=3
prev: 99K3K0CnF6wSXAfzvtUq00i5uNG6CQDv5wbbrK+wt08=
proofs: AAAAILVSbt0XDdshAH8x79Gqv083IL/+8vemIwo+IS2u9nUE
sig: 53ZQDP4p3FZBF5R1id6SM7lZHxpemKyK/cZ5HJMNMQFNjSjj/uB5EupRrp23tf9bvg3gga9ldjpHRrYkXwlmCw==
---
entry: 84
seat: white
do: recruit kuban
prev: UnObilr2VphG81KUl/g+kdZgp88b8EixGV2fogfbSC8=
sig: XAWYyWWGOLCDmObQoXc2qbqTlQN9XxYXhffYOQj/r1JUTmCuLzz8LeDsOiZwsPHasnWpOkF1n5oRC+KvSyy/CA==
---
entry: 85
seat: anarchist
do: attack crimea from odessa with 6
prev: drZXjPxs+o9VRlw/Hic6IYQqa83qI9XC5OY0OULscms=
tokens: OJ6u/OAei8ZHZSFh2X1SwXpoYbm2/E3OgdzMexV1C3Y=
sealed: zE9n/Aw371mf8YSH6s3Non4DyOxf/ed84/JGsk61WyXVfoWQoFsgXi167DPrfTpTu1sGyIjoM8Ouxq1ttr6CTOS0A665h0uthA==
proofs: AAAAgA8hyvA8UmcnARy8Ap2Aqe+oWmsHquPTCIxlf+HrjiRtDTH1SYN4saMy0yXrVQMoF9ikeTpoO4+sry8Cm1zKaq0H0/Vye/mj2fZtMMUTnifgIbbUKA9cKgSnzygc4bn6lQws8JUDlr7hITLfrj7dnZi5ASLnu1pCnMj0OZODE72A
sig: R1TM6a4fRZVNkrbbsRzcjoyFA4nGjzYkuG/ekhJqCsb2yFbE7UAAkhwS7Al0skMDygMbaDT8IL88LnZCdkegCQ==
---
entry: 86
seat: white
do: support defender from huliaipole with 7
prev: og6zm32nXPDZUgOhMbW/yiYOsMYrwCjLvWfky9VnkyQ=
tokens: EJ3BSpErFpAt3gueR1IlXThRcTsWJ5lEXFkgoJUsBxw=
sealed: +PHBM10be+9mMSBzWsEq6qGtEYQgDrqo+P+RtXn9a/vBQ0MF2bAkugeyggEkg5rXeTMHDgO1NAfACLieZze3RkEJJmh91rhRXA==
proofs: AAAAgAkJtudjsDfM/HLip4n6AFlxhmYM8qQLZf+MRGLgohqaCuht6bjfVfQ7ibBQrPr28K/yJYbgALuB7CSNLXaQM7gCWfkMb4UlxsDPFDy6g+BkhWG+rN5TInNlmciqSGF/BwrM5YDQH/PnLlEXCOQv3HXA6vRPBnglQCpUCK/hQRbs
sig: vjfXc+QooCZqN6FHTDf2xZnAEkvH6pFN2MxjnDazuDtqLiBHjUyndOuAfDH9CrTGLziqs+acFnCgTXhAghwtBQ==
---
entry: 87
seat: white
do: bid 0
prev: YfVlboY/dzUPY/jBfySJiQ/ybilFozIDLQhHlFtMlVU=
sig: uQvEI3pyhmI3xGOSBld9ij5HRfEnTL1sQsB413CygCA/E5URm8DNvVhUoH0PD4Hh5Qg8jSAvRQoBFW1VFm/9Cg==
---
entry: 88
seat: white
do: show support=kutepov
prev: fJmH61QFIRoiaR/K8lbV6bF6MXIL2TFXjbSZK3G/23U=
proofs: AAAAIKcFn61NGCtnMBwF/ABEdz8ALy/EQY53lCMoNMk/xqMN
sig: 8pc0ez2LwOL0//X0oGNxL5UcPnSglhlXXZjorflKoVwQ4/kBVmDBFM0otvNdwNmONrODO7WCu/cUoJHs4UKBBQ==
---
entry: 89
seat: anarchist
do: show attack=nikiforova
prev: h2I8xoZ7CZz1Qnagc3V3Ggan69HneZgvyUgTQfX2hsA=
proofs: AAAAIKBJPdZWeBAWtBCQrt2WpBRTDN9jzUNbjtMS5IYcYTUF
sig: KqmUKkZdHnrr1137v+FbnokoMRVRVm9t4jd73kCsssG3We1cUYmhsmvQ/h8gdIPdn46a5IHDqgaWlcseMu+lBg==
---
entry: 90
seat: white
do: lose 1 huliaipole 1 crimea
prev: 5mFfr86nTV8FKIpZcqxa/orlowJWryXymFpJAELP0mI=
sig: rJDvChHi8VQeTM3rL1U9rTm4QP/BLdr5j7i1k6r/MiOoJ6kXUTuHypRkG4VxXxpMA13BptGYkj4D78k5iwK6BQ==
---
entry: 91
seat: new-nations
do: move 1 from georgia to astrakhan
prev: RswyCv9CoK4LIfBBiqktbQtxiK6ZRGmO/HarMtRkr/o=
sig: WbCGttbCbVoJI6rIsER9c+nJ1QgojRMD1e6N3Z7Y5xsZYi4/0cY4GDrjYrGq5UkJ410ySJHW8gTclDngYFb8Dg==
---
entry: 92
seat: white
do: recruit crimea
prev: 4jAqrj8T7m2/NADW7mrNq6NcbgFEqbOq0xAYcoXtVBk=
sig: l7WNQsBZ+EXHawWjIpbry3mb93Uq30H+cZfGCG4MmRc7/KjctAi8b1W6p716n9RakHQ2kuBEQX3Qjrt/w2fyAQ==
---
entry: 93
seat: bolshevik
do: recruit tambov
prev: yYlDl8mJ3sgsfZb9TjgFLZ27RVo2symgw7UiXY8qeJY=
sig: jpGwkRfFKMMeAPuSiTixZymeV2w0czBkDjNfFoiAKcibXlF2+ZnYMu6i5c/uvOPuiUgUDLOwW0mmPIQfLyuHBQ==
---
entry: 94
seat: anarchist
do: attack crimea from odessa with 5
prev: wUBWfFfpaMT0wKCbF0TcwuxgFYwZHQTsMym8yzZ9XCA=
tokens: Pg9ln5QVd3Er31pnGOe5/UkIEn3MIgkB9XVvHMVbClg=
sealed: xenvirdxOKOlANowk2v1fs78oxg6Q6vlJhmwY1V2UcPfXQrYeVVPUmrOl84vKS8sqNyCJQZOaY0GFl4ELurVYetrDyPPbIVndw==
proofs: AAAAgAUXonGsaOoUgVYXCPJJqZxVPvNJpM8JJYZdPhraqA+8BUMQd7rDyw0Csg1MCjCJbHHhxyb6dzAx36zhFrO3u3IB1jmDY0JFQDX6elwuyinaaq83QXfqb6wAA8UdFN84aQIa1lvauKLYo9GdjzKc7Nug8Am3uaYcqkuOSVbYCI+t
sig: S7hXZcwdRAaOs1Pc0jTsQpiu/+MbfeCT+63MKcmphPXhS4Mm9SHRnIxHBv8EvHxvJX0v1j5R3uTira7htL9UAQ==
---
entry: 95
seat: white
do: bid 3
prev: cun5M6n8pewPE/qF1LqCCZ+sNJlCw6Cs9uFoELQPHSk=
sig: IMbpuUTZDGdXq3D86/miwfZcE7d9paBaJH6nmDMNvngWuBsSE1lPyaiMsDjzR57NMkjcy4cFLY+fThpb19CXCw==
---
entry: 96
seat: anarchist
do: show attack=nikiforova
prev: p6oernAwhVnHmJrMLQuFUAtWRESJxMEDzYtr4djdNAM=
proofs: AAAAIDcrcMEfX6z7j4S6f9LqUE7TZ8uLA/RudJUxCq6hVPIM
sig: jv+ooxVSufSHfOkCSgzSxjL4uP4BczqC1FFYS/U4SwXrQK0APutmmeFlb+VfnxNQaxpSN/DXE0p3a7JQ2QZxCQ==
---
entry: 97
seat: white
do: retreat kuban
prev: VVCLV8+J9E7ruYhf/a/AGbUjkvYZn/6luGfIS+kMXSI=
sig: LmuC7G/UR/Fop03YwARMwZhysAuZkUwBw7ZRjEUqBMOzeu6u44+N92XAefU4epnZnnLluviC2DMjSQjO9xCCAg==
---
entry: 98
seat: anarchist
do: claim kharkiv
prev: Xf75koq4lz8cKnb63/+aR6VRbpBxQn8iJryQL8h1e4U=
sig: 79iT2zNcBC2vASFKKa7HVUcGuaF2gdkcUSoj6xiK7Z6eBTsgEqwBn0i13F6OtEBa942IWCvgtVb76gwlQt92BQ==
---
entry: 99
seat: new-nations
do: move 2 from saratov to moscow
prev: 1mZQ59q8h9o0FUWnsJLhHHWLSHlplp0Dm8UHs0RbGJc=
sig: JoUAq3u/F/jJsFIhqzV+tNkxSGGkHCtR9AJqeiVB9huMQGRWfa0K25hJTTUzDUbNkpXubz7QuVU+igqHccGOCA==
---
entry: 100
seat: white
do: recruit huliaipole
prev: YrFgGhgtIt9EZ5x3qhFSG98ZeYslG08YGYTORbAEig8=
sig: dT5Xw6fDHvd898qwRxhkAyIw+8UnJQHpc40rb1oRJmczbJvd04H/sMXe+oIdbY5IFsKH5yWnUJu/gihZ8HMrAw==
---
entry: 101
seat: bolshevik
do: recruit smolensk
prev: pck74Vfi3Bl2QlbpKUshufLRhorqOIRtjUsWl8OxPXU=
sig: S0ou3jE6BpVPi4ZyDWVRaLPprfLYfg9MRoasqTMZRQ9G4YO9j12t5EunoUao3QaDv5/vLwFdIL6GhqnPwmtFDw==
---
entry: 102
seat: bolshevik
do: recruit tambov
prev: yoUJJUMyEGKkTOPoNeBYVuOTw9uFTDGjo+V9XDYhAHI=
sig: 13GEIHjayJwAAeeB/CeoNYAWzW0AV5YbQdnC6jOywuibFTV8tBRPGC4JIUbakLwJ633saj/ll2DXEHL2N4pGBg==
---
entry: 103
seat: white
do: attack crimea from kuban with 5
prev: bfezLrqwp2265+Vbt7pZJVNpCzLt0KIrS3/YCDaPho4=
tokens: HHyBM8VWOuuAya8+hspdAT1f9DiGbyEVhHvGVOKKOXk=
sealed: HqqupB52FB+XwsnKVx7fJC3OmVSa14sFYwyeSIn4jwLHxStepVL5iX4nXwC5VC2coqf6T28bGrsPB5hSil2uLcz9JP+/DWRodQ==
proofs: AAAAgA05qbFMtJLJb48Twb+oaBbsHA2qTIv2vu7kEkiMMKDyBhBv6AHP8proEHSFcFhCW/u3oYXOhSutQZSbYojzT18LYtVxQb3XsLu7h5ImyNwxQce2A7NoVy/fZKMvivN20QY0f+IXU1OTqlE12akMj9zjCCYkJxHfjVpJFQHdyjHj
sig: LUdQpyEfcE8fbim4Y/fCS3R+KIL+ZtVtW/7X8/ielgNypB6Av/4zCExMTLUiE9dRILKAaSQN9aXwq+9v/HgzDg==
---
entry: 104
seat: white
do: support attacker from huliaipole with 8
prev: reiOPy4R2nwxxoFms+5MFjP9P4l4Tnfb/9Xr/d3nl0o=
tokens: ojijcLeJYdyPbQGfWKDuIKvaHgNfGnubrQB5JLWlLk4=
sealed: Cx2kAYHJd8VzQvE5JFfhm2TpSHsccIWqtd22sGZ2r9U3YK0gPxpokyHCZLvOijIso7sfWKMh4Pbwm8uPfC29rCBbILWlCT0PRA==
proofs: AAABQAb2x9wEgHaeRhc3sN2WIYm1pedlokm8L2Osq+S4sZ+mBI66w/5yTHCXJ+KDo8UqAf+15a6XJ0njJ9b2GAUQfScFGD2m7DVAqZnN/g7jDEUfG93eDQ4MbeyCIXPhs2rSdgRo6HlmAYBIw6d3RFSRU1DYVTncigg1asZYEI/HgKy7CvdcU+2G8Guh7C63HlAMK2zstE0/x7+ZEy9VQXkDBjENzYSNGw7vbEn+qGefAjvk5fEzc4AekTLrn8wE55ejHgXoF2eRK/e+AL9xt8VYNaX0gAlncr8oqyBleNsd7y3jCajJTiBxDyO+gizXMZSZiowvQpSDDfzX644n2wzOcyIPUv59jMuG9ts87PmhxFjTRKHzlRk1Or7zWxbqBgwrdA8+s99IoOKYND4SqgCefszD14H1ugGp9ACVLgK5tENl
sig: r9/DcYWTSwRril2K2xvjjUOlBsxLL3zJt/Lr7YD7TxtTGOmraRZvgUbQ9uUPfILTgFAhvag8/KOOLAoADk4nAg==
---
entry: 105
seat: anarchist
do: support defender
prev: ixlNiC6BBS50h6w5H6TVVxvXiqls4EQdJc0odQlGQ5I=
tokens: 2Mcfo3JaPMRRh/I/PAEjgOVe6OQOcAAUofeMJ5SWSW4=
sealed: h/aQpyYbNY8bJlf7nhgHUz92r/KqwsTFDnMpCDIdUGShCi68TGO8igPboW9+AIy3AIYjonHPdvigrtYfrFukzsByvHNUo0hEmw==
proofs: AAAAwAS4Yn+D5h2c6AUmarP3kC11vk/FX+cfzr+wOFvuSxALBufmmUPN0zwdeBiU7UhcUqAHoH9niDnA+PwPgFkD1+UBRGn0nv+5i7S7HuuoCSP2s4AEQZIgYAbzs5abCsb4lADW2Q7nL+/w5k3YrSU/5FIkIpb716qi1iqJnolaAV/zBOPeWBX2IN41BtM8cnm9BVs55K3/TnJDrGSP8SAheuIFnCAIWRj29ZjMf/y0E/UX/3IA96z+msacb07jBTGfiw==
sig: QrRiyh6CYl8P1SoabZFHA2c6uWx1jPN//hqjAGanFPMpjjuWX45Ckm3Hxpf49TlLTUBvUHJ9FQqhnELEOPj8Cg==
---
entry: 106
seat: anarchist
do: show support=bluff
prev: /ED6DgNmtkJf3+rzOReKXNnygpVzd6Yg1h1EaB9lU7o=
proofs: AAAAIHT3O7UaIYgBpGIYRkArdyiWv8xbT+R8Xg3Qgc7hknMC
sig: PhcZYtshywAvXYNvkr9z1+8XQHoQ/AVQNPNFfvd+sloMOc4sZ7AmkNa8cxh64XfDEg6ZxJLFqSXg53ZzUVCkAg==
---
entry: 107
seat: white
do: show attack=denikin support=bluff
prev: 2Si55B6eK1x3JqwicODx22H3fLKyStg9JEQ6YAgC+EY=
proofs: AAAAIP7RRYzNSUSdZZtAzdR2Wo7Jph80po6xBIXon/MXUCkJAAAAIGhTPe4W7MpJWym9uf/j2T/7RcQ1wDfXyLeH4hH63KIH
sig: t1JpdcL3uV+iBLciJ9XNHqPOWgo9w5ePTi8UtM3THggAcbl64Z/BsqR3UlOkV+0KGcXaK7hgjsuQJibj3aiQCQ==
---
entry: 108
seat: anarchist
do: pass
prev: g2UDz5xOsTnpaFi84PrIU0s06mUSIVjoR0gp8JOtAGs=
sig: /8/Cbracw87nAEmeFDrv5e5euKGHaM+BkYUHhQXJ+UB8abrQY4yNxc9Q8pWhYJRRsmQQUcoBQn0bGxy3NHHICA==
---
entry: 109
seat: new-nations
do: attack kuban from astrakhan with 1
prev: fUBF1QbmsAxneE6wSxCgx23MQGGnL3s/g1iWfuYLDgc=
tokens: dPiV4Cg6B2brWuaRIGUh47ZF776RdVlvi11MzKZenm8=
sealed: Q9zGvSGsK1PwYyFH80IFb0hvFkmpL2C0VGnZNKtBF4wiBsJVfVXI+5ZXhZCwaBwXHVRFGgj0Uh1VRAUNZnD9kFajOwYL0u4PIA==
proofs: AAAAwAZC0UEKi8iThPWUpbpWNhR5zC8tKacFwat9qTbKWQhgBKl4o3pspkqzVu8ROgfLdcibvkercbLcjZE1BTlqmjUOqbjVEhfK1sekrw9Xv8jylLqX4Xo5zL/4+obmdEi3gwAVfS/w6u5IjMTZ+56suEmO1+COJe/RvbTrz6ySMkiMA+w7vXy5CHbE3ou3vc5XpENKwfE2DIIssUOBj3t22t0BjD5aUp7z9eHC6ANz+avFMA7/DeQoDBkQq5EIQcekzA==
sig: s0LQ0cEc0xJSjMurE6kXI3WPI9buOyOKEPGiXnvM/mCdAIO3h+PzJwhmGVX5CbjBK4P6neKBnGr42OA66NbmDg==
---
entry: 110
seat: new-nations
do: decline
prev: o/n7HDoPgLgwV1Y2rwSvE8773597Acld6bJyjZeZLnM=
sig: s0AzjyZHCgAwhMlKFtIUZur54RUtULyS3BuQOAfuRZ9mSplB1Ys6qeqQtrH8Zk3t8hwWGyOT8VUq33iOmrbRDA==
---
entry: 111
seat: bolshevik
do: decline
prev: YeiZo9BxdrINsgQNF0tqZ1donPiwEsZy8co21xZyoKM=
sig: iaqKDc267bcG3LqyT98hMqUQYJjJTuM9jBMDWwtzYzm+i0ftjQC0bok8ogtp5ywB5paCyTkxJobEnIpRfkmDBQ==
---
entry: 112
seat: white
do: support defender from crimea with 4
prev: XuA6KC364OnUn1fMj3BkTRzjt1WtjALpKq4DMHFdgYQ=
tokens: dJXcc3wmsb5kYRicm3YI93BNpH9891tOIXEPva2dISc=
sealed: cpe1QXAsomtxgenrYscZ3kUrarFafDZnZ999pXoKS4X5K++5eVI/1TgWp1bmYj4g9I/kY0QuUxcNMGIYJne1v4quBAVjtZCODQ==
proofs: AAAAwAWygXru+6CxO4pvMIeSKiksidKsbgd6/VSlufxH8I4NDO3QYVMpSaIytL/6X5WpMHUnJMbGwxO0Wi22L2DMGfAJfvYaa+M909rug9hxXdz3ljUVFpjsGwrGzzxDksJ0HwX5fPywpxM3j5gaNurSH7kU48J90kJpAAvT/T70Qc60CE1a6doaqbrkSJhHAPHmkAuPSNBusR6dXoge2NG9wgcIWAsZRkP0xZCMtyew4U3zvLxpwlnCk3ONkLVyWDe3QA==
sig: 14TrdeeuP7mhnIgUB8kkrtTtFRyD5z4lwHEUpsdgZ5+pPJs6HzKiMeAQ0uUo61RyZrNiVoLLOlpepfDFTGyHBw==
---
entry: 113
seat: new-nations
do: bid 7
prev: MTKgpxLKb9oWHiYbrFadKZ57fKhfj3ZrIvdRc9T6ZlM=
sig: Yb2djW3Xe7jrAQBH2hbvSjpaUi5Pk/G2R/LjHUjtGY7/K+qnsSMN1cNfClnwqELNTc7xTvvltj0vgDF+BRbhBw==
---
entry: 114
seat: new-nations
do: show attack=andranik
prev: yur3VHQjwfaDl4ZHXf8CzXJ7cxtDi4iF/f0LHxLZcZc=
proofs: AAAAIKaau0PMPOt2MFQ+65cYKjy4tKkP2PSPGEIUd891RaEM
sig: WSo7NhUcejb7Hjt36KgV1ISKgUL/SLhO4paVw9Anu3uzlhDqybUAFonF/c41eek58jKZAv2dTJiBdB7i2dqlCQ==
---
entry: 115
seat: white
do: show support=denikin
prev: 5fOKdJzuCz6sDNZV1O1a1+9yIV8JWWRIzvtSBM1N2C0=
proofs: AAAAIJtsCfyyxxB6+1jSzx3YIspGKF0m/j7tMcYri/gUSCgB
sig: piH4w/OpJTRPxSpuNFFEfi67DZsU1Cgcg38ueBvic+js7XErVMRVIVecvnxIjf5Z7H3r0AhayFbRgulzeVZlBg==
---
entry: 116
seat: bolshevik
do: attack moscow from tambov with 6
prev: uHXq3aCaMlcL+k5gCreB7EWG0nvm6wdtWlumEmlukyc=
tokens: It3QY3Hma6LTQQybmrbnDaXqmVuvJCrUsC7vhtch2Fo=
sealed: aX9KQ9LPOKeieBGKNLL3xfaHq2dtVdrMG5c8yCN9ow5I0csSw6Wt3Jq9SVC4btQFKRvebehQX4+kdzSVFmHdAcEV2Eej04fLkA==
proofs: AAAAwAY1EqmF6U6jPAAyGsr9UYGJW/I245uRX2pNvYDHyB7xDDUA/vpCXLVYOxlt+JaJGAXpeA9Wsk9e/1a44Sr75sQGL4/esa7SgME6GXSp4E2vGnakGM64W9hCzDZOlELfuQAzymXEzF64mXdS8ShZuJ8sf3zK91Fbio25W8QWc9BqDO5g9GsXWJAYqZrfO8a/YDpn3+a7oOTiZLlFA8Cfx7AJ7dcWkv+sdv5vALimJl5KDp0x0+LbiHE2rPz8wGCLGA==
sig: yyb4k+UfZ7CX/lBe36DpFXsVNl6qXVv+AdA4JsvsaNQYtoPl3C5yE7YPZkQq7hh1gpDiaDBs9MF831xW/SnDCA==
---
entry: 117
seat: bolshevik
do: support attacker from smolensk with 6
prev: Uj0eXlSZGdmjQjw29KK8GHYW+uyK505CXMzzFH3WFGk=
tokens: 8oiL8hxKh7/V3nW43KVyGqTKSGmRKW770Fm2ivrG8SI=
sealed: o0Nv3ByjFGgEmB48ype9CwYB0CYLKUh2eggUn4a8TP/V618zSSKdcT4hCyrQJP/1dOITiu+Pl577atYfVfoTqEohLoxXCrc5wg==
proofs: AAACoAVlwye4kCGO95qr/tYiB2JIovhkh12RaTe4bIigLBjKA5XiEc8dVdCq9JrXjzyFFgBu1CCP+N31ssQk8gFB+cEMGVT5r0qTzEPqdjDadaoFQi78uyhV9hDo+IWymsR0VAvkv0PNj3QWNAZ8VV/+S5nrzrW0FR4VgHbMV06R0mHpBaTbCjnmMYX0vVoxVQJdGrIacbu2lcw74nFuBfO7yMwProcbPOB0XzHJgimSVADiMlhRkpcXAWVkM4lfi/DrTAUgNTN7v/6giPKeiLfdTI/Ez4SkWsUB8KcWs8GPZVYcBKKSwljyTSKSODsUfkFjwkBK41iSrqRHp0t9UPdKeMoK3wKZPPthjCXSnGYAzTf970R613vt4XfW1QXWDG8FxQ6x6N1U9kafp1S998m3whzSus+DsyodH07FF7VX43XGC8VkQWeuO9a6lHZ1gFqI/pef8VDf+M0YzDtu5CtWI9wLlTGLmls0w94xjKv3oU0OyLXdBlxZasifsZREs73aFQaMkVvDnxdivu+5UHrDLr+v2BtjSiZ55eweONY7v+L6AnzYeQfdZg3O5LTvkLwV3SpM+dkzFn6xSs+XxByvBE0K2RkutyFrud0MDy9Jvb2zI+IvlQp679jFVTkvqAHIFwgI+evaGN8/aXIYpiSNvL3FpT87EfQZPrsqPoMbuQPtDQXUdtL/1rwYsgLktc8xjx1jhi8URPoy1Y/lZTfMbKsGZLmU0m6D+lrLis7Za0ltssv4PugJ9TCis1kjOD/XZgXNV8+NqCB7xC2A6RyFxWAJRJXJtxsuqV+1w8ifcnzLDtyb5wxOfS59bmdKj8OoFrDw+QGdcz3ygOVkuUYGoKgKk+nefDIjF0R1WeqaMkxjfyzlfo62JKfKTjUWkIjn2Q==
sig: gpzxaUDCsFWbCEfi/8ah3iNa1sh6/HLJEQ3vtdhp+pFKNRCl2wMc04gHWcNhbpUhbO+9IyAcY7EcYuhkXkIvCw==
---
entry: 118
seat: new-nations
do: decline
prev: AcvLZ+LHiI2Q8+Lxqeqz/aXSTEcFdLdsEv+HKjUQViA=
sig: iwVol5om7HwvYxYirerGPKk4GSc9H8u6CQFhiE0jCePCs3szgV4gt+/tZuxs6CAvBTSqsDDtiPRa9IMpDHbdBg==
---
entry: 119
seat: new-nations
do: bid sealed
prev: wrslgNYmaTG+4Euw7rQTertcXuN167pnCQyrIg2xnho=
tokens: hu7YfPRqb4OXOe4R6RCEA94nMSX+gnjuM9/qo0sr23g=
sealed: fz7YWMukRHeHRRCPg/fTgo3xWQ8soQNywvj8TlVfVZXSgB2uyDBAlwyhRbc0SQgmOXVlLYN5J5gZe9HO6p8u+6IhZ/l0vxRaJw==
proofs: AAAAgAHjP2cSD6CQi+4dpo1lSuY4e8C7yar8sj3vxRVKAifTB8g00guhVyNfN2WJBPf/lDYEbgg7xqWqpiBWhTaW5VUBXXMK/zG9RT5Ra4ZQ6MO5p9Xcr5dgsemuG+g12IXz+gKkl0jHP5QYgaKaURbJhDCxJ/2oYv9uIMHgL2B+xRdv
sig: J2AUe5MuS37nieYMRyVSjfyHmMSWRsaczjbz31Mm70A4ytUG3Z0iRNK0fAp2kCm8f1uBeF0UjwdlLWmcmXnUDQ==
---
entry: 120
seat: bolshevik
do: bid 3 with 1 train
prev: 9qIWF/SSXgw6QUIVonquKASAsNnxWlehTEcql78tmq4=
sig: QP3d3s1zGS09fR7NlEo4+woRN4CgNFsBqGT11x1lqNnTZ4yrY5n2ZxSAs6o198zZeykAqB0lTJUPHf02rAGZBA==
---
entry: 121
seat: bolshevik
do: show attack=trotsky support=bluff
prev: XuSdFL/WspAU2MsM6ToeUR7BVtSX0+1hqgpohJJPofE=
proofs: AAAAIOaDfVXs8UECSwnk2qp/8/hzFew+KjAS7FR9nQOGA5cGAAAAILG1alNJtLbgaGWeeKXejDRQWVwrZ1lvdiYHK7BR0UQP
sig: BJJkEtv4cvJz3CG7eykcFtIWFYPZK+vhIniAICKUa64678qteCUK7pSz8oUbX9kIIAtzq1Sanyvh1qU9vFihDg==
---
entry: 122
seat: new-nations
do: show firepower=1
prev: vp+HFLnXPKb+CrPdDV7LA+GoOuTYq4pGogyOSq1nrYQ=
proofs: AAAAIJWAYm0rV1TEti0v5BpQgg+pUW+EDKnePYzttFDPQn4A
sig: QQf+SRe5J6kEyGeXkSMFQM8fHZLWLVFyFnkHfpjZdv3F115BNh3ftMlvvQqx9ymJ9gFylp1IB858orp7R+CyDA==
---
entry: 123
seat: white
do: waive season
prev: yp6hJ95rOUwrGH7o7fyP8CZ0gYv6+CK/gXl7BadMtWI=
sig: SKPMCTbvDSQ3OxTnAtHzDl6YN8JHR2rtntX7/xMZJ87OA4uz4qV5Hs8UvYYaB5D1a0PJtZQ1WvmPj+2un5sRAA==
---
entry: 124
seat: white
do: attack odessa from huliaipole with 5
prev: zMeevLrH1wW56yX9+w4ocwe97YFt/vTMkeAA1WtJd9g=
tokens: sHsS7wQ/z2xn4s7ScbkFmEljBxpGqX4dUQ/gd3MZQRE=
sealed: HPuvQr+BeTo3ubF+CtEVqyXeN2IcGo0Of4c7yaaVvQIFI6dS+dcHDJk1Gg6OrEzWMjlye29vIZEH2/5raFZpy7AeHJuZm3O7rw==
proofs: AAAAQAb5Q8eeS6CN/7wJ2ZkKDitfAZc5pvPzjGELrvq4EdFhBFtZaLY68WvdfaMs0NWRBF3sJk+jENMn7YwucZexAxU=
sig: R9wUcmVMKT6KD0ai9+Q1MyUdVgI1kK1VOLqm95+MU0xn9FfRkvPdicP65md7+5vTjJikAAl6BpQzfgW0mOe7Bw==
---
entry: 125
seat: anarchist
do: support defender
prev: AsLeaqhL+RIiJunaRhsRaRvHvVjMQrTKlPVKyRXRwTE=
tokens: yM8QpD8uPKsyxHie2JPbpU0J9UPYJ12PuQAyuCVRXTI=
sealed: Cv+ZBeph10k8S6O3SUXFUzd/LGlk5ASIjId0rBXsUg0T3aVcLrmaYH1I3ua1L43TwkL1FVsHj687inxS+aw0Ppe6eRlfhgfUEw==
proofs: AAAAwAbv6JAXds9N6Oao2Kd8kauuzZ6p7dFKVWpwdOaI9Q8/BZ7/69EJkw6jKwg/DSy/xZqWZPkyG7sTg2A44ecHovQMIwQpYPQ3XM/Z2xchE1LPmA7Tge+b1JM2sNGxHSQiIQwL7WE1YEPrDRQU4GtQa5L98Wq4VLVo83GnQ3vE9513BjWQ4aUysJN82gDkqaNQZlkyAh+wWXgpRl22hgGpU+YKw4j30QBSWkvyf3+2TuabEwe/zlLnildanCZoV8WKuA==
sig: oiYuDeAZNd/LAH/rGZS5KklT2ymMF+3JEsJohcWIbZZAzqECIvl8yQ65m17aGJS8Erttbwx8W6PybQNPkmTPCA==
---
entry: 126
seat: bolshevik
do: support defender from kyiv with 2
prev: ABe12d4dZ7t3HwMM1OaB4psHMTIfApQc9tJ7YGK9Vtk=
tokens: AIj78FvNvUoAbYk9EvgMrF9L4iZ1R7FBtla2jWcXpTs=
sealed: l2SFaX/susBBLCdFUl4YufhkV3AAWQ5cJB3iHxMU2JFqTsW0fSVbzBKXC7khxGlJLjLcZC+YsadcLP32nPf3i+O81jaSM8xauA==
proofs: AAABAApV2FHBwsT4HO3Ecu9cd0t4pLp2fNahFGZ+A+vwg7etA3Yxb9nOtFA9d5V1gnQGcQLfv851EkohJJE1jwV+YYYJpDeb4toQrfAImjEpqGAD3yHoVVwWFHHGPmVq6zHlGwKj/TkMEX4xhSgyEZmlIBqcgl3qZ4bSrpvPVsQO7rcqByyJiVm+fbVSO1Py7TCZKf5IFFfPJnrgN3qmRawEyPYCNiWa+hoOyT+l1w1xLPWTPq6YYQjtQglDzz46O9lqbgqgasZOhtd+n3nG3C/tqf5xLJAFN4O6QtjJQyIobAvuCwMJRYeVKqb52mE4nIQClUoVOx+LTPt+NFu8xZAasi4=
sig: 3wk97dWwPDOVSn0Vd4NTxhwT+rtk+osWuncVIHnF8JCnjeO/Y58MGNlTQro0GgCc8Ze3hdWIRJYKmPpMGZRkCQ==
---
entry: 127
seat: bolshevik
do: bid 1
prev: K5PFWI9GjVTry0wWwFVktm6IOb5uW761USx1KhVYz1A=
sig: UhyY2j/05ebx7XjG0YAuXfZH19+eTOMyvhBMXhBTXEyi38yJAMCrv6IvTr0QYYBzhlfeWdICkWKlYuZV/gJBCw==
---
entry: 128
seat: bolshevik
do: show support=trotsky
prev: gOe1RjhiS9j/sBOMtzV9zw63lj5EAXoErCi+x3waNXo=
proofs: AAAAIHqYtymrB1xs9+flCfQ+mmv+35alsLXg+L3zjqCNUfAD
sig: fxFvGdli+ZkwUxQJno9QOKX2TJKeb5LgwrTgfJ9OKtljBcCaopKWie8o8wqrmFbzF0B4TjecycYUJffbb3vRCg==
---
entry: 129
seat: anarchist
do: show support=nikiforova
prev: WdD0IlxG9w/lFCcRHPu65o+7ihlg8G+HfhJoEXgGc3k=
proofs: AAAAILstMgOd3mj8ndTQElIpElQm/jQAa1e+OBOSykwU7wUK
sig: OHs6sKTCSRW8Ppq0W4rzPsMMaw1N6iO1FrOTNk1faAM4EvA6My60bGBrsKG4hPmo1nRL+i7AB9JfkDkzUbqQDA==
---
entry: 130
seat: white
do: retreat crimea
prev: HTUmsxy4b5pXQnm8nx+JgpXFU8SlI2CsxWBSsqGb6rA=
sig: A/jOmG6wIoWvJpBLoasyRWbZCVKwhBFwatwLNGAcEdoG8OBxLTWZ8RT4bs6BdOEa2pLeITs9wbzBasTCA67/Cg==
---
entry: 131
seat: anarchist
do: waive season
prev: cVS2N7e1ZZPR+DHBNaeG2NY8hT0wQ9O1HbAfv2RSWJg=
sig: sRVg/LNmh+ANkJfPQA1jLwOlRW2vzLU3NfBwlakQOcaE/Mz/DlIcC55HiURBrpZPEVyaBeTR3QU1lR/2jmSTCQ==
---
entry: 132
seat: anarchist
do: pass
prev: y/t79ksaoFe3VOAD3WnQxOWuVqeL2M9o02CXLNqz++Y=
sig: xMezSAggSgPa0v9VnoHICK3BePqcoVwrlwP7a+8LcrS+OnXCNvQ8vC8p+RqCqsVKipO9zEmNGAHaBMCi3U9rCQ==
---
entry: 133
seat: new-nations
do: pass
prev: RM7Xxt2omg14OrGN8IypmfYwlNWtfdqMT60QyUgmnos=
sig: LH/gAQx/ggFuTa2HPDd3qV49Gaz9trr5n6ARJgSEKxVBV/CD9NU1TsO+Yu1HI9D3mwIk0Ibvh/e3n8ebap3+Cw==
---
closing: reveal
secret: EMn0U+EmYeh1ebk1kNeDvrGdJ4/ZJZnYEN/HMaBAp3k=
seat: bolshevik
game: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
after: 133
sig: Yzc2yh/wi+DJYLozz56YhIi5j8hWvWYel/LXcSlNMe3Q1O4j2uxHRY3O4KizQehbj7vKaE7E4K2lEykm1n1OAQ==
---
closing: reveal
secret: pVe1tzAl1tunqRPhTMn680O9d3srLlitJrcYNByN42c=
seat: anarchist
game: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
after: 133
sig: cch2j9pFHAlQkHMnoUTcQ0Ao0+kiuVcP2noNan8h539Rp8jPcT152iZziSwzgLEPcOkyMlqDBAePK5cxM6tFCA==
---
closing: reveal
secret: fbWPfOGcbDeq0P5+9xsFSNVtGu9LH9rp+jaX3cX2HLU=
seat: white
game: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
after: 133
sig: PEu+qq4DSRoho3LjAOmcPyguiIcgjXl99IzDty5FsabcVKIxe+TNhslfdf+gwshAZiMKT2Atzqdj5ChqgG6RBA==
---
closing: reveal
secret: UadsDslq6zCLtUCFuZH9eQlMR+HJikibQc2ZoJg7GVs=
seat: new-nations
game: MhLFDMCx6Wl6OSPcRq3KCy7eOI3cO1/Gf6j9iruiqh8=
after: 133
sig: nSnBBCtIS2JJIMKF9Q17X1wIGFlxxiMiZF5O4Y5+vadhbMbmCqoHiEOuLsjMC0+a3LwxW5nY+DPHDeJz2JfECw==
