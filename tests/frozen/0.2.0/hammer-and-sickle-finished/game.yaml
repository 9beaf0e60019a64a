---
entry: 1
format: 2
date: '2026-12-29T15:45:00Z'
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: 7FS2Rs98ZxLJhWX1KfWrlWa0PAPjIkhTJaYhGRRWFzw=
salt: Bu65D0Z1cuVasOaWyaBGu9WSxC1F37CP/yrqDdX97uQ=
lock: bj5liBWmPiwmesr6CwP8pIB5hesMJ6ceAvWJkHxM79M=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: BlARWPjsUyCZNb2j8PkYIqXUy0YOFCzbxpVSYvrncaqu6/3FEwb/q/qMzhLLmUQ93ZDF9eK/z0dmJBElJRSiDg==
---
entry: 2
date: '2026-12-29T15:45:00Z'
seat: anarchist
key: p9TPiO8RSXyD5BOQwctcIY545aCTiedxgnVMgB4qILk=
salt: 27DQh0tuacBH0LuBnOn9d/YAKQAzHLAe7VkfxR4mtPM=
lock: ZvJwDuH99iNM1eYQCcjysGFo8dCzeW7FFbq2PO4JHgo=
joins: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
sig: Sw76oR+N70uNySPEQnKm5V98ANd7ooaxyBYr9OPJiFaB15jhdILMBloRScuAc3rL2ZPh5SwlcNIQYZsoUrNaDA==
---
entry: 3
date: '2026-12-29T15:45:00Z'
seat: white
key: vRt5MU7MXFdIvYayuZAbIVyrpd/Uhqb5op2CngyBG30=
salt: 5bsQekl0/KuVUT9tXdaNxyaxOTtbFANGVVFFfDRUXcI=
lock: SJzJCrXoaqMs6E4ATet3QhYy63Qmn6VBjvQWge2UF1I=
joins: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
sig: udMUir7b2SdfFtAozz6m/J/eKnB3xl/CvAtjBgdUoYHMA2cpKDUC7NFoO2WV1FWfrGKESqTzGrqWeU2S8ghvBA==
---
entry: 4
date: '2026-12-29T15:45:00Z'
seat: new-nations
key: v1MQuGL3sHBrX0q6TRd7e+yiHou5Nt5xA8vtg9wonqU=
salt: KctydnblkFCGIDW030A0YmGxFKp0v3CxlwZFUozq89Y=
lock: epBFVUVxnfEW9MFPStsKOQNkgmZ+SbSaZF/6MmVLwvM=
joins: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
sig: E/o/lACrfd2WemX+dNrVJJR/Pv1AWvSjaicQal8tQsgyNIl42aXyg9/QIiEGsirexvMTH+oS7j2sxftUpo7lCQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: 93ac4b4GoQKark3rinHAAXp8WNGz1/Sjm1JCfT1w+Z8=
tokens: Wm2J6gAVXn6dOorw1IihUxp4BKWCP4xoGBN+zE0JGWs=
sealed: oRh3ZLbJbAZgndq/FC9SIXDM27oqoFv1RROblfvaEu7WUoxN2Lt/RzHNuY3Dg0FI0X/4gMSgZNdO/Y+x5fzcfUdAklFoMT+dMw==
proofs: AAAAwACGIXWvX2qT5RluwwAT9kqRx5ZAx/g18OhlgfUU+P0mDsNX8C+I9yu4W2Hk9cUyfy/B3dhDVhU3FyFhYmLDBkoFUi5kDL5idlinPFi14wmAO9ooDuKSsV/uGvje+iKH8wlnjqVaD0nMcFtiZZQGIsW4VEXNY9U+aUrTKP0Che+sA/o83DWCgqbcpZOvR+4L9O6BkzeP6rTJWDr4SxS2xuAIKUVe3qFKXoSfc6tzlK7W3xeQt1py1SG4sVtx6VUT1Q==
sig: +2mn+x6yWnnzkKzeaw2sIHv6h5Rpq5wExnra4QEKD44alSTi6VjHWayN0re4mixP4sDa99y6h+fZzdMRUGtaDQ==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
date: '2026-12-29T15:45:00Z'
prev: bgi9Z2KI5oP1zcJzBXzgI2FcBqKBA23JsduvXL6i3Zo=
sig: ETgzU4PC78uOb17LzEH/fx7vnj770eF8T0O3PMaZBcqIv1HD64k28quRCfYjRJoytCPPDdUgPQFnUdvYhZS4CQ==
---
entry: 7
seat: anarchist
do: morale sealed
prev: DeNK59wkyHc0s+COHb1366WExyR3NlDUVI3Kkw+4XWc=
tokens: choin4V+BZFysqJzkYtOebpRecC8cHhX31d6KDYIwCo=
sealed: ssztkvq4W9dcFBUCKhMk2ms5rW4AShIscvbhEiNadHDwqmSTfHvJQLownmwwJBiqzpB1HYzJKioUMGfA9Ar1228zKWNjd/LfDQ==
proofs: AAAAwArhdSH7tWiPZrYwP1OZeB2gTIq3fUdwW2/PIAz9cZpqCsm88VHiItCqhLkTmJRpmsO8y7gpxLNTPGunsadpA+kDmObYS1cTqRFO3TeGdKDuPnMaOBhfaOQNvyGc+obqEAuIJZnb9hiF/HIcVEpFniCrCQRZ8B4+5Guha4D25xu9B5/jIMbHofKWw84LlMHn2ZEXOmtNNKxxKTqePxi9sK4J3Xd6bZNYNB4JMBa1oExsz3bbObfXaoWmTccFKviTaw==
sig: bBefeKITt6glOOfpnyLCOn/XPXKPzypqdMVdJkiL2LcOuKvxlqvpp2fSgoJq+FlmG5w6PqZUdQLUwyscbq8NCw==
---
entry: 8
seat: anarchist
do: recruit huliaipole
date: '2026-12-29T15:45:00Z'
prev: H0W9kTKfT611BvPg5fExn8Z6CgfNKBjW5TlwA/M5Zso=
sig: IWcRLzUqwQw9VpBDGBUfg8zpixaHXcHATsCUN5sW5IndEu+8b3F2aDZBkLmefqq78K86p+NU/eTMOM+fpeR1DQ==
---
entry: 9
seat: white
do: morale sealed
prev: dFsqwdOaiz57qNTrdEjheInJRE2fM2io6l9vgrDlEAI=
tokens: tt4t+s+PILx06ngmU9pvJU9unUqHVQ5xeQiXAElgamg=
sealed: XA1QWQJR5RJPFJDKcrXnNgIqSeaTL+q6RnwMomOBMggei8lFwebqy65H/YdvdinR6ucYsrLRlr6EGaWBisjaV93HEXRdoSLGWw==
proofs: AAAAwAcK5sl7pvWDfhorOL/U8oe/IeV/0EDmH786KXscrgwVAGfek/gGdJ1ExKMRM/IV9qW7wUl8DDPYLP+RdqEsYh8PwXxJ++q+DSbaxvF37BEZhH7Iuo5Jc2WR/CEnECMoFAifobb6HRRNYsPcxtAkUyC+ZZFjAHIPhw5oOeUdJRu3A7blONMPDjPCAtwJtFfLKgWxr3NmVductTqPHXxS92wDqXuBNVg5OqoWVQZ+f1OKJSqLs94JivzYhSYfcvS9Ug==
sig: bhFkLQRUsnCoF641aeGs/DGxmQPldtWpK+ccg8ZgazbVFQdssD5avtmTg5cThInfOc+B47PN4TkafIBWwgAACA==
---
entry: 10
seat: white
do: recruit don-republic
date: '2026-12-29T15:45:00Z'
prev: oNN/c3qfiRBBhqVN5KYRrupGUfLd04tCrQFaY79QCTE=
sig: tIixNa0fW3QW2RPM6cwHDMYrt8UuRCYMFoDEf1bkdWeOyysqUrYgomWdqoLuK1ubQ/GLBW2XRlKKmFNwveDMCQ==
---
entry: 11
seat: new-nations
do: morale sealed
prev: O1npYXb471zp8rcZkYGx5jV3StsmezhryarzXTb/l+4=
tokens: pjroRlBW5/MtNrtachshzkVjoKZgLzk2Ty8g2eL0dzQ=
sealed: tCypNdj8Km27qrtSDqTLqoBB6aHZ0MizlH3KuYEiA9RljNDDyI3bXkeObwuz6I1rk1YGVx0Q/ZhTv9QA4vwkWTbGuZyndixWCw==
proofs: AAAAwA0sBKqVqst4dXScUpYDsFjSYSev/gygjNZov/+Ip4ZXAWXavkaM+Bv/h/7SHvmDzdGh3tu/koBN63Fxlo4WKHINpKZoJ08vMslFJOxm9gZmYU6EWQOgjo+Po9oggc/5Sg55GkIDG0MTTCDJ4sQTvO68PwSBZkX+AkEWiXLXvwoaCI+Q0DrLeZkAhDQFcCFkF5T/9t0METu3jfb9KersDDMMIT9MAB4ITdQ+g40knNMTYnyyD6U4nd9DINi9RLiK9w==
sig: D/IpE5O496nSJf2faqEGkIy4N+AqzAUC/sM7ZjEUP2Op9Vt6YbympIrO0Iixo+r/O9P9DXA+uQCm/ZOqIrQFCA==
---
entry: 12
seat: new-nations
do: recruit astrakhan
date: '2026-12-29T15:45:00Z'
prev: dUkAdi29ueG9MvA64Gx+RN8yp81Lmwz0HvLvkZUzYNA=
sig: ibWXcGA+w7gEFnlnqDP3noTxCASAkyEzUorJd54dMEntgALnf4jm0jULiT++XeMNZ12oplt4we9fKCClcJ0gDg==
---
entry: 13
seat: bolshevik
do: show morale=12
prev: 7TKxuH/Qbb1xfxncBHS8Rr96T0fQt84PLsHHx6KDgNY=
proofs: AAAAIMC+sDLPqEK++SVtXfyTl53nfDOUvj22NkMc24EjOQkE
sig: TSePROQckEnkkUXIR28RhyZ+dwL1QQ0T7hsDI2qPIfU+OtHOW4k5AV2dbELGBS10xeQH+465Yt0THnICH5v6BA==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: VTliEfIWqLI3K44xuWVnqAz7+EPktlbhHVZkgnaV4Eo=
tokens: LgTHuNkpSnNcWsjBk5xxku/Y4dP8wcmrbiJcwUQNKyg=
sealed: ChMTUB0dDBWcOIrdi2qsWFi7UtZrXx08cPtukKN7xls6O89iOt+shGLiPxOkzZ2xfL3QMUJZPrwF+/cHMlMUJkyPb3F7GfQXrw==
proofs: AAAAwAwgD2VuY4fPRV6p4H2NLhVtZ+CZYBPpxctPGn4xyBexBGtB40UcpPCvA5XC4AQtwX5HX+pXWlSjwykoaIITcOsAaOofb1dmQUg/1bHfHL9hJ/VfQiQvUXsnEUFOuJMs+wn8/us24jbC2XsCWSpwoySjde4a+1dRMVHSdpzywkpfC93BjY1wjMyzgHM1LhFRHFZZaZFdrGdJakIvpyovcC0H+jipfwydYrvHGzf2FokQvVxsJOQqecQzgR4unQ4h3A==
sig: 07AqNMy3R8fzymRXTpAjM1AEN1EJEzYl0aRqvghxwBIfddXgBhADjO3aVMq5hYoXGbeisRZvdEhKQnCbl24ODw==
---
entry: 15
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: RPYsAcBtCtyU6dXtthsEevEUfTc9gd/G1vzsmqzOUqA=
sig: wuYhNYJjjpm2GBMB1FCfb0/c9ctz+hOP9MdvAfUKGedmqE/AN9K7fsp8Dg2NkNpEGQypxk7p7zVZxkUJuJpADA==
---
entry: 16
seat: anarchist
do: decline
date: '2026-12-29T15:45:00Z'
prev: GEgdYsSk5BMro0l+k6CR2UDee7cUwchN4bgubywt2+c=
sig: OAe+4Jy4iTUJXPru9qOAE3ejkXEXmR615XoTLrmaaoPTFAOt4t1+4CX7DwVSRRZLl5lswMq5muWshHpXJPG8Bg==
---
entry: 17
seat: new-nations
do: support defender
prev: OScCztBOAFxhhysE55n4EALYx3CzNgxnA+cahvebvg0=
tokens: OpfFe2R6puQt1gEHt8Suh3YXxSyXGpYOJtG2Fs1p5Dk=
sealed: WimsnzKlF55PiUnOmILpaFk9NYZHgRN61/k9mZ6xWzv3QLEYPH4BpeMISpeVCy7gMOCERZdFUl2BY3jQDmgdktF640CR+XpTng==
proofs: AAABAApykS4mE9jdughbW40BjUnBsUpBYY8o/j/80Inpr/MOAab/x++HcqJ9DiI1EWC574Ip0BtnZ7maayFsD7WOkegA1qgpWsjFSH5LrOJfE47BtEJkD8qRuCw7X1mm2fBuTQl/olb3YRUb/xNnUDvaW9LBaJE12KB9b61ewMrWjmpKAQJ0RBsc5lDohZHYjkO6L3mJ8tktqbhGZD/v2CnTQX0OJfYPtRbuHHSyNfdsavj8wLIce/omV+7ZvRLsY82VmwuR4VKiIGYniEMDY1/FArniaWm8HLHHdBMq2rLGzjroDkSOV3h2dajdXkm+WB6iQZyVJna6qaXezaNOhtf1ns8=
sig: TWfr0t4VTRKf/EZRxX0EpXO/agCoXhQorKV2Dt1Ru9GVZ7w55JXbl4jlvlvGhH3hPLF+1NagItgG0sCwTaMoAA==
---
entry: 18
seat: new-nations
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: OysYz8Grui/sEjZw1EXrjT+3eY3CL3Hg8trQxBoIDsY=
tokens: yk8ZL2h6ZONSmRXYR0JEo8G7dMFHHKV8S1CpnYgOjCM=
sealed: QbaiWFIkguqsi24Xbc+c/SO9bQP1FX5H/RFTUzOGSP5IO1UwgpyxbWnGM6ixLiintkaNHFKuCh/bb8l6zZJ+eZJXc8KnTgG1Og==
proofs: AAAAwAddmdH7sRmBVyYd2X5jOmwgpmpzKzWkGP6okSfYzK6lCYvf4X5F4xYnhp7Of938lPQSMM0RbiAYS7q58ZOO+isC59Y+ujh0PaEApOg3e3rUTxAWljvTiMwZ5np/RSQIwg59fQmXE7TRETZdaT8UTHt+lTK/tKjehBgxloa2IbohCRp4G4GUII8MCyaO0WA0qoIcHueFPz7O5F1cYmWI4TwGQ46S6EO+nLHjg0qeRr/QsYYv1/4Ei/o07qQLsqOI1g==
sig: YIBM1b6kDMm+i2CBZAuvWFZZNsKtuDrr4gV/nidEvNa7jvjIqNqaD/aWcIPd+pUK/wQn9LH3ch7q38pKzd+iAQ==
---
entry: 19
seat: bolshevik
do: bid 2 with 1 train
prev: JHVyyDspPCzQ9lK5aD5o4hsos2JsXxHqV3Y82rg++Hg=
sig: hN397QlssR1EvCWJY3xN+umvxU55IHFQ+T2ldnEK1LRJkkMR2o2Vi5wF150tcV2YRygTNMWAdMWLLo3J0tyDCQ==
---
entry: 20
seat: bolshevik
do: show attack=trotsky
date: '2026-12-29T15:45:00Z'
prev: 61XMfHNARnBVxjfeRndHzH9JoXSDkEV75nMUJQU7XWM=
proofs: AAAAICF11ceGYEcZe8ITbLYSnutjpOBhCY/ajXTsaagq7/kP
sig: RpZVJKvG25pJq3tXNXdkkuGU5srf8iKYRFNDrrene6GcexZmrvXNZ9yEXLoNJoTGdU1tI3OX+A5KOdyyC8dAAw==
---
entry: 21
seat: new-nations
do: show support=petliura firepower=2
date: '2026-12-29T15:45:00Z'
prev: /C84t4dd1iW2rT47Ecj3X0ujkM2VbD3FZqLn8GDSKI0=
proofs: AAAAIMarcRam92bxfEppQtNhcBAeSHYZ+TjQ9JaMGpo3Cb0BAAAAIAE0zTiQF/A+XlutSYfez4m+rCvl7ULIcMRuu5mlxWEF
sig: iSve0zAUNrH9T2Z1Y18dAOBz/xISeMn0jGrI0LT7bPOb+C9OLWGW50kqkKKQdJm7+fcOMDwDRi5b0UOqKjeuBw==
---
entry: 22
seat: bolshevik
do: retreat smolensk
date: '2026-12-29T15:45:00Z'
prev: PNonriVSBREc9kc2raiOpCWfUx6DKjbHE1j/osipcuM=
sig: VfWJu/FHdtCSSEapD1tD001aMGlSy+pb69UKMozP47qyhuoUbRtV+SczBWRANqrnqjMuJq78VFySGz8S1uJ5Ag==
---
entry: 23
seat: anarchist
do: show morale=8
prev: 0IBKxq2BNTfEanw0mquSRMVo1XZwOvj6JG567YeGxjw=
proofs: AAAAIN+i4+1ueQyinVwFA7M2EFbN9LJZzM0GGg6ETL4+7xMK
sig: Ksr1NqluUtnx9/l4dH5B5GEfZTj7BqNjwr1b8Z5vX5IZ7yTCatLH/HVfPYEQwqDdIs9oV+54oKn7t+FETp9GBA==
---
entry: 24
seat: anarchist
do: attack kyiv from huliaipole with 5
prev: Fz061OKKuUeSP7Xrpp/M9Emd38bbkIxsz4KrSeJCzog=
tokens: FDA1zdQ92jtWW1cf/L8xM6jqcHuznSToCGrLljGXFhc=
sealed: cQfxNlo3y80bPsFEbz+vhzCf8VRat9vg4LDHXRLcoMEAXP+emRmJKxx8BeNZkTwXYaQZxkvJSNaHtpLt7K8b9pwC+tAFEA7MJw==
proofs: AAAAgARBZIGN6WqP/2NTx/YcWYE27WhIP4DyE1+J500heXJCC3ibzodtlX6ZpVtvsHyUmr37gZ/mhljVH/hfiI97YUYEl5vBPze1LRsizR7BE/iHhVUsqwp43esk2ih6r1vjWgyCGAGpGdXQjeAWthy+94M1cZZnU2Kw7oVw/HewwrVy
sig: yh7H1970LfVulRSIhyZ40n7xQ1LDT+P/uogGM5XwTdmMxO2JTlcWbdHyE4wu/BGKB2pCZhur8mN/EYdnjrbiBg==
---
entry: 25
seat: anarchist
do: support attacker from odessa with 3
date: '2026-12-29T15:45:00Z'
prev: +HGBTOwvRWrzo4U+9a3E1Qg60ZT/5FrTOM6aRAUffsA=
tokens: FKCyH3T0H5zp5f10kpO01iNyG43B2KYAY6mxZowYIiU=
sealed: WTDT2CTq0hEoFWTw6cUqZ/cqJIYkDMYaVFipitQ6I8WNks1PLHxmYmv1ZIpxGAR9+zB81OOjDuzmtPndax7LbJvfKu8PIIkcAg==
proofs: AAABQAZVsJiFDE2weFTYFSf5SQJT2MfBYQbDA6nnOREWTqH1D5Mh3ODmgqBqnfaIzyjQEM3Gwl3RkzXgnmUHTb0+b1IKki6c9t0xc8cOUaLZjH33K+0ETC+iGgISSxjsmAw6+g4Yi9Qw53mP+ljarPTvhV/Z4SeMQlDyt4AU5m4ZseHUDUMd4xRfID/oQ5VLw3HuvqoaeGMGDJ7y6CMnxE7YcvQPnA1Ac/hzfGzrIAaEqWwLB61eHG5613C/Wm1oRs3R3w9fCkFTQK6wfxoFsbZHIlYw2BMv4yJA0Ovn1HMsmFHjAA2PDS/n1abQGDuXZnx+NgENbZikU+x/SRborZOkk98EeGI12RTnL/cXodeU5L6PcLAjkZTlqVrqA5vSXhxwQgxI64gnSdZctW7XRdF0zz0hBgl5yvwRm4b1Mc+6kczy
sig: xIh4uBMQS6sYRUulf5m8keKR82BtyYIEH7Sn27U2QKq6oRVZt3VRCPcTAv4WFP4LU89XQae09EBsq3VPOJZ8CA==
---
entry: 26
seat: new-nations
do: decline
date: '2026-12-29T15:45:00Z'
prev: kJiNHswI4vQJZPF+7qn0p5DdQHlhBB1GFV093+eFDEI=
sig: hzG5hnmChz4BZ2Yox5+WMfBnMMKZ0XPc0m41O/jInnnxvKUOxKV+5CYukzf5rQ4QK3kR27aZKXahV5aSuFvFAw==
---
entry: 27
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: uWG2Ic6wtNQFpi+Og8vV6ubPeCIz/GxdiKjqTN7xDTY=
sig: BjEMMs3NMOa94UYG8x6yeFkgHbnGCyWjf4DoOJdAqnbC/aJ23jP4x9Dy81D2eaz0whYlOFVD+0GZVy6eQ6DAAw==
---
entry: 28
seat: anarchist
do: bid 1
prev: OFpq8u1Qn8hF2qtz+MXeyg4knupN+ag57gVQoortyPA=
sig: BxHhMSqgqEDsHNpz2FQSve/xbouW/QcHUjzFzTbYkTtjykt7v5wSyt4fob84CLUIucs5waKM14RVhInVVrgzCQ==
---
entry: 29
seat: anarchist
do: show attack=nikiforova support=bluff
date: '2026-12-29T15:45:00Z'
prev: ChGnlvxhf0R+UXsay1lU0GW2GrDLNtEXpF3Obd0P0s8=
proofs: AAAAINkrJHBkUkbpofk8WpwYfqQMx82LVJwdcuLrCC2i5VsPAAAAIEcCjGh0o+VRt2hjg3LTw9uhWNYiUnxmADSgQ9p5JNoF
sig: ArShpCZO9E2EByF1pD1eDEe5ct/Yfvb/YQy2mUhQBI5pzy1XdWoxluY1o+8QmE0adaKV5EgMWVck8O787hKjCQ==
---
entry: 30
seat: white
do: show morale=10
prev: fn0xTSUdLJ9uygnW0IxysQmaUKFdaodjABhDHt5eJWY=
proofs: AAAAIDlBRSv/WSEtuYo8ceTZLjnM01CdjTTBxoWohcWJOc8F
sig: /Z8vhSOHoKRkaAgMJy9qNVmOMa+kkasSMTDoW++HCiE0BCtiR75GXjaqlqHFWlWRBZcjWdPwh/GXMPn/w8QnAw==
---
entry: 31
seat: white
do: attack tambov from don-republic with 7
date: '2026-12-29T15:45:00Z'
prev: cBi0yAtJESSAMlUKrpMxHZSDLmDwPZvEQceoUQ0dzWQ=
tokens: ahTR0ClJgqNj1dNx+zQ3PNDM5XHTZeB1ltUNFVJon3c=
sealed: QFqaFw0smh7QzUYa/q6s0eQ6KBhKaHDbvfJ6AnT5IyDEd2BhX+FKx685kLo5x79sUQwlCbWL/Bsst0kbH8nIhuHAVLF9m0KFSQ==
proofs: AAAAwAoKf1wGosl1OTysvs4y2wPynKj/li9Qr8MFKLPT8YckBioCrY1qu9yKg3hC9O0BQsAODe7w3pvOpHlD7GertDoN/zio52fwAFsQAkmkJ/MBFiqYSx3qyfcdOZeTrfB9PAWxZ5AdIWGY1Jm2tnnlrQ8dGHuMauGC3nwhhXpT4i60B/1WxsKBDWbXTJP44HoyPfPFS+V2Sx2fkZiS54yJgQYJu+BcLoEVmW9aXB/EYp6LPTVhTW1Bi5dVQ70oxOTGMQ==
sig: eEEGZUyD7uSqe9G9h2W2NTNyP6CBOGLz7Y121halr9lOxsDOXnJjz/10HwewHPcMrkIE0yPugCifI7gjS75NAQ==
---
entry: 32
seat: new-nations
do: decline
date: '2026-12-29T15:45:00Z'
prev: ZgCi17zVw+QEF1CDbsXKEEsTzpOIUwbK7anxR6yf4+E=
sig: eaIgCsiEhz9bSOVOyjkDkP+Db76vslARslSWmM3lwa/rA8ba/GufadOyBTeeXCDHE/mAgC9AqMRCRwjU07aKCA==
---
entry: 33
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: DqnbxtUw8ms8DJTR/3Qbh3Qv6gXCcTa8HJSxBIDbQeM=
sig: Hqwut6uIg+4ljzRIn+fY/j64utu+TtTOQP/EafeEEnWws5if8vJJzRQmnN09R6FEybGEI7HaccU5kgUcslkcBw==
---
entry: 34
seat: white
do: bid 0
prev: A10CD5wH2JRLp/8YcIfhL5b25arIsbEBg+GO9uQxwgY=
sig: NgkdBb6qO4ZSegtrWtVFQKiieThQKoMtdjhSsIh8eWGFmUuakZ/suluTXpV1jHZnynv+4CRNbg4RBS9xAIH9Dw==
---
entry: 35
seat: white
do: show attack=denikin
date: '2026-12-29T15:45:00Z'
prev: OvIuqgOf3xtZBrkS/5bgNVlntUDtGufUghBljw4Mf/A=
proofs: AAAAIKGcXDT2qcKtKTyN87OWP0DRwwleWefZAL//i9LY7IIC
sig: F2+J86iKBpYO3lxWtrPfpnSha407uyrsewfMo6i2UdmZDEIQg1zaYPejyjaebh+lsNjvF2xZRZHffrvuscLxDw==
---
entry: 36
seat: bolshevik
do: retreat saratov
date: '2026-12-29T15:45:00Z'
prev: 3h+MYWrcqHOZQJe8nOvvF48HAQcyxKrbtHcrGuEwLb0=
sig: HFRttZmcaGw8gJXnNuRB0+qEGgHn5jh5vgo4M6+jDeMAHJpX9d1A3J92RWEkUHLbXXUmEPVdXKBTlgCmFQtaDg==
---
entry: 37
seat: new-nations
do: show morale=5
prev: S82+KYlfJ+aVatRd+vCj+vqEG8XhTgWNgKm8NMIw6P0=
proofs: AAAAIAf2w5Vi22dyP2tD4NcbOWO/w+9ErcYeU8znPZm/GP0J
sig: E4bF8T3axvt3qViRkzyqYpcpwVVEV4YgE9XeOUsOiMkEC5Ov8JhzYALHpDTKoixvUkSx10CWhsgy4xCLmF4/Cw==
---
entry: 38
seat: new-nations
do: attack saratov from astrakhan with 6
date: '2026-12-29T15:45:00Z'
prev: U5kvyq3D8D1MGmRCaQvyDUC1yQoj9Eg8WcN7nkEyvrs=
tokens: 8mbRE9CTiLS+PiDgyWS38ynKRgvRRIIgVzrSOGT6XFo=
sealed: oqqY/kW6bDNt373SU6lXktWv7Uj3smsc6xS1BYbWaxp0J+gGpvhmS0Vp39RyxkUzYyax9MIlr6JTYRZwTXdEwtsKit8+ZpnFmA==
proofs: AAAAgANhFFYzHo/zyKG+wOth+C0UXHU7xK5PpixVJfy8kirwDhEJ5XPSPasTzyrgibaEKSJVDeCNLOxNx8CX7pmwfqgMB2s/6Q9iSHvz9DxqI/stBpih+ibuhz58Isxqu97BaQ7jOFasnEos49uVAH514atCSkYEXLNPJYtZbK2cVlHw
sig: n8t/3ncPr8mplKnKY4alYYnbUzjpXOKIOIgbe4xyHHCTxrDN5W9NS7zulNDSXq3/BpIaeBq1qol6beQdtiVEAg==
---
entry: 39
seat: bolshevik
do: support defender from moscow with 2
date: '2026-12-29T15:45:00Z'
prev: w3WIIrEgP4+kP6UVBh7byY3inxrWbesNhqNDvwsZQTc=
tokens: xKUhvpsMBI6winRQF+1URIYSdUEy7ZHppBieaRrHPBs=
sealed: ITA9VEuHMgWg1s6qwN45nmSpherINnOsxktWvWrZvwyhVXSk6/UtbqLCPo6vQkSNvmV7IkP/8AJh5/ylXxwFMDJ1pQXRylknbw==
proofs: AAABAAyX6zYHln2xYSr/3bjk3YuyUPQWIVkvbrjcLn7FTBERB9AlxEHY+QzGxvyFm9RzVigom71bt8oPivmdLOqxz3gNBGovxs/KhDGVDrnH31u7bXBklkrbrM45abV6OoAYfAJeA/bXYh6k6/61TzMe2o2ohGm2z6VFa9YAIY6X4yfaAsmgfa8ARm7xHjDMAgUllAuUbCa4q9brRufXnvS6x2gII0FV5v81ZO9L4g8fhsg9ZSztVvb1j8pruke856yYPAUORvjtZ9MpZEcNRryN0XsmPTsBj2ncDhsL+YW8Hk2gAR/NlXFyEkYdMTn9zTlRldH1+GuGx0/zh5GD0XUzF3E=
sig: swPLsrIbQgRyHFR36w995MYOZA1ZuFCeLyXNJIV5gEXcwQ0YAPF9cU4ztrLh/xFLBvMIO2+8CDVIKYZ3I4dPBQ==
---
entry: 40
seat: white
do: support attacker from tambov with 1
prev: ATxLfw58iopbr6ZOdWz9N5Mv5LWb2h5bdefNd/1BR7Y=
tokens: MoG7zBHdYK8I1cTZF+K/B9cpJeD+IAsQ/BdxWipI7Sg=
sealed: ujgs27K/xLIvvA6Mrzqz1LReoITpPYCVA8TbCwNgptq35/zOAoIgnS0k5wSTJL93xW7zppKht9mJqmlvbSsXNDkS2UOWAqbNuQ==
proofs: AAABAAU2U+wGXwCCy105OTKTQLWQY+5ZeRKqqEyvCjvctGGABmb1f44ct7/FKRRuJBz3S1e7didQWFbKIlrOgGbR8dwPdyWK9KARlABSvyWRLqadqLrlfLDFerlYeiidB/IcxwnbAfuLkyqAY7LksRgnHUZ+v8FVSOg2wRaKRLG0sTydCTs5FoSXWyM0mZw/N7FByXKS8bsI0IGBTVv8P69W1hEB1jkeOkS3k8gKRu+4Upy95MbfENhw0DoF4QMCSbQkswY6qOinylrN1fFyj1FY7ztCTQ4+yKJEA/PF8ndn0EscBcwgSO/PWYJkp/jaT87DDYNWP+RpIAEqn+E6dI3C1qg=
sig: sf9/5YA0xpW8ycKPtboI+5p7bJ33cRJb9IUBacuCU+/4iXAE0nMVRchTLY+ltSLhte+e74JuZ1fhc8GqfOICCA==
---
entry: 41
seat: white
do: bid 1
prev: 7bA+9u5e/Xs+yUIsP6tZDRcqT60atNL4d0vx3VZJiIk=
sig: cRL9SeV/7gmr5nOS1bkBYOcrFv0yF2WZWyAO+8ZbtbtESvJ3o6uOlMfvCNzz+jv6Xxj6z27lpahdW6NgTXbNCw==
---
entry: 42
seat: white
do: show support=kutepov
date: '2026-12-29T15:45:00Z'
prev: guKzFQciFRzZB3uprI23uiFDnuS02wFExMrS6m0SNpI=
proofs: AAAAIG8rVThSwlJ6q84Y259EMvx7WZzUbA9luBUKvk9+rLAE
sig: /QdZ7YMQgbtEjNOFxNvFcz6CHObKhQhPXp6ICVyI3vomqh6lxBWQObsVOAWfvOLT7KzaRTnF+UiFkrFnEe9LDQ==
---
entry: 43
seat: new-nations
do: show attack=andranik
date: '2026-12-29T15:45:00Z'
prev: cIgU7Fw1qO2Kig+Y8tP6v8xai5PO798gisRNmodZ8Cc=
proofs: AAAAIOnguID7jlYMsqjDSV0coUcYoK5nN7ocNkhr8WQ/b/YN
sig: nzFbS4hJCM4ZNwQKKOjzsMAd3FuGChJDmzQPox8ZqFXars/fHlpKhUbbViEajV9DSXZN9aJYuzo6gRqQYMJoCQ==
---
entry: 44
seat: bolshevik
do: show support=kamenev
prev: m+fY+oPckc/cDF0CBaGhuu/kFG4XHsp2qiv2Zmf4AEg=
proofs: AAAAIMnzCVMSNPXejrTOdFCZIkE+/b/sNdBRKNWKtwNr80sJ
sig: Krf9IOOE99ingkAWELgeYmqm0uFEmY+ZHysoTwwrzaLlKlOIIFnmLyWzSSRH1rZaqhLXMWKvpDvI9ssvtxqLCw==
---
entry: 45
seat: bolshevik
do: lose 1 moscow 1 saratov
prev: UsYd2jlRJY8dsOBC201lgYd9IOdzyVK1PqF8CKr7qUo=
sig: p0jmUgJgt8TrCRu5XcPWKBqJ5yMVrzKZOSp0Io2G3sM8e84cxt0wX5cd2pIC22bgyjixqueKkCTJ50fZat/ODg==
---
entry: 46
seat: bolshevik
do: morale sealed
prev: nFpvILAMYnW8tsBZJNcqIT6U9vW/73HGcbpFJyY4lhM=
tokens: 8K7UArpQTSjXV3+mqGR26YRQAmL3RCa+2E0twnfJIUQ=
sealed: P9oTUIaC0kpwgIM555uIl7RUeM38a+tNMRW2gihIPoH60+5yJhl4u0T2UPYab4sWIggQILTX6h8kDXtoM5myU4cjyccc5Y0blQ==
proofs: AAAAgAv1WQcVEoBhdMB9WHVF62NiuTp8G6QNQB33JvcUNGEaBqVjF2NH8Opwr4FbqrVZ8sELkPbDP5LXiSoxEgqZfAEO1OO1pC/6L61XbWdMhKn7HIpr5ynsTj9HQ0yLYev3pwJemp6wgZSWLCTsjwI1HbAfilEpMZnCwDCpf9I2YjD6
sig: 907n8rVWoXo8dzfT0h9SCRit0mwWldKBXbxyWsDVUd0UByhrqZjZLEKfgCYN3jSBv3RCiH/9isjpP0KXxsyLCQ==
---
entry: 47
seat: bolshevik
do: attack kyiv from smolensk with 7
prev: Eimh0AOvoOFWTB2J3QebPHIyLT4ZQEFhmyWKLCZYWNA=
tokens: sLd8ES++AoUtj4qKMtNWhgz8jGQmBNOUeOqfFYISBVg=
sealed: vkYAJQkfNn6P0l11T6HODjxDfD7cwESMT+cyWdT28IEOaW+s8y7vwiCiN5MX6O5PLRRH1tM5zwck4XnZrASt2Nuc6rNJ13F56Q==
proofs: AAAAgAHUSPtwuImkjq011CJIxlg6rAPR8yX1V6a3WoWdOSslCmC5jv2Ck0kC+8rrOnEMtDV445Y5J7+o0ugMAQ9d22ACUvtFhH/3UGh7UOcQXdfvzF2uzyadl+yHMmMrVMf3nAIEJlDSx/evZFZwaEry2ITnN5rcXYukzIsr/LAuf2R4
sig: SRTiwzyWPcwWhdzv945+IDNYUN+lvBOueZLGi3sgrXFCvc1f1aFf8D8B7Vcn17fB7q7q9lQbj4/jNNewwRgrBQ==
---
entry: 48
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: yKiS8Ib2doPTaHpQQcyThZlrmDozmsxJir9Lgh57GjY=
sig: G0ThyFAPhXwT6uBkB269vtThb2CwnRvKOxmJOPZtPtSMfGHKV0wQAiCDuT5AQzzTPRLbzBX5j2I22qrkOp87AA==
---
entry: 49
seat: anarchist
do: decline
prev: uYR2dnOFIvZRYepQEI8D/QJyDlCfrkFnwMe9O8cbvtE=
sig: 8tUxQhoRCQhgDpHutS6Udll/HWoLySzE5mNC0PReyrwcNIk1lMVwt2Jz40LMpMmT5Ok+iBBjfjNmXy1po381BA==
---
entry: 50
seat: anarchist
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: gPvUn4ekkg6YVtH2eS1RU7eARawTkjfCp7fiepTylZo=
tokens: 9udopMdjRkNL1xbPeYyyK1jwsgWXEFkvfz5VPiazaCw=
sealed: 5ywVJxGRQuylJ/EGD5XY8yyrPjgtdUN+QqXvQACf/cuW0jIzCHqpXFcEzkT7G1DUueuhouDJDohefVxgiKS+V/Xoh1n9MNZFnQ==
proofs: AAABAAQX3GbG9ADb9DYVqZ5VaGS0hZ7jYRU+nbFxW/QSz170BoPmMRF72UpKgqTpA6r8nEx5UC/3zf+HUjgBsR0BQ7EPh8iyC41O2XOeXkZGbTNn19V/bhmAz6WD7AVp7Qu3/wXMQjdJ8R2y7zuFACNe6p/XlNftBS6YSzwdzS7xRznkBYlgIXwCLnwFNjxq0Od+P9bbgjKTl35AjAYN7u1izzsNpS2kWGen3f6DlvBXVR6kegItfJfOb452tLzBCfFNCQLj3Mh+d9IqkSyjqTcIZFgwS4KZn6Ab5cmKhYewJuzrBksROo4EvZk2z5M1gzAHYtLo3wyrKynnJdottDRC1CM=
sig: BpQGtl+gqjonmFtJI//y+PWcU1XkbgnZmhcFA1C9zqFQyDSdfgojdLCwhBVxH1gVVcy6w+IjPJBW/CurRkVlCQ==
---
entry: 51
seat: bolshevik
do: bid 0 with 1 train
prev: zVGW6FuJzd5wns7yRdV1SKqva62JjPfYLSIOsY5Wp4g=
sig: yWapLO+oxsbzV/fObhJT0fBssdu+V2GHlIdTQNkrygYUuavgNNoYrS5iPm6Lzl5rJDcN7C3h4Sj+puAfoXXgCA==
---
entry: 52
seat: bolshevik
do: show attack=trotsky
date: '2026-12-29T15:45:00Z'
prev: 0HaeWQHVTrm9i4XAk+221hk05cCxi5p0nfL8d4JVtrM=
proofs: AAAAICF/Quagl3XmKWwY67o4sX5pm2MaNXStX4IJTHzjeG0P
sig: oOZ+946hJBojxgmhnjyWbRsN7wYT9thW18iOTXdXY3eE9StNLeXONIfzWzLgyrJ+YPtpF/O2uBSKxrLcN3adBg==
---
entry: 53
seat: anarchist
do: show firepower=1
prev: ccTbUYINYXsqPz97AOj01UFKxxVQotu1nK8ZhrNdAuU=
proofs: AAAAIELTCP4ufQ0UKairsWT2A8NiQ43x/6S1RSNc0tkk1zwD
sig: sY1jZfB9cxqGUmH++r3H9WfV+0QkutSBQX7EouJv7H5xR71t53M0IgzTmDg+dhdMg7ZooOquMzWUViKQQaa4Cg==
---
entry: 54
seat: anarchist
do: retreat huliaipole
date: '2026-12-29T15:45:00Z'
prev: Vu/anPrbdlqSqdcwr6+juOTu/1a99v+gmzp+BdItgc4=
sig: qfg9v6tflbjL7I8fVaFoMLq9bAt0MycYHAOsexzTzjhlKe/Al3jzBHagPQtV5EndABW35wXHT7EBr0xzrxloDQ==
---
entry: 55
seat: white
do: morale sealed
prev: TZSacJ2rFFnL7FlNT5B11odJtBjTZVXvZHDUksiZuwc=
tokens: qGCglpqncbvev8jfxZpNFfU5Kq2Il7UR4lbCYhi0yA8=
sealed: 4DsMDRHCq4e5KEVbi7GsvThxtiNgSRRKQvCzvXrW3qXcX+4DwsMG7yaZ6E3Mh2QraqjeaMYZrC3U6qRuftpNeowNaLKb3R0ZAg==
proofs: AAAAgAvpuDiOBqt3c0FGU++LTcim4i3aCvB7+Mu/y0yrhw3KCEP0zOOcEpPmcf6i7IQ9/Z0n996zWz7Kkhruu5CbGK8LMcz9V5zIRavyIp4tSgkE/51WXodCD2aWdY+bMQQvIQYCA9kKTkCQp9qcl8B9JadTkwUywF8dM/fy3Dkc6zLq
sig: 2n84+98abO51PxXivoRXi4szl0Wnv8EQVnaoINRIkIqVrWHG4PQ2ViIKmM+mvfWjPql1BF1m77OME4GVbSPACA==
---
entry: 56
seat: white
do: recruit crimea
date: '2026-12-29T15:45:00Z'
prev: IgeK0AqgbT+wsqANSaeTQYnZMwcbF4Dg6WTIT7qJgVk=
sig: UjvMVz0y9J22oq/L2SS8YnPNjlW+S8QgQ/QzRed3IUCudsKdEpAoVp/CX+ES0I4BvwU5Gttx4tlO9VwMnMzjAw==
---
entry: 57
seat: anarchist
do: morale sealed
prev: i5T4DxRdePzX4Tj+qIj69Qw/MtKg2susoao4h/VkazE=
tokens: bhD+aWqNtmCvG0PXK4CCICJ3fxkpdTOyGR3rdnKEB2g=
sealed: grhDCgWrdPyHnW3a0TaZfngKZQyWbqC8WziFGl8N9viFHL27BK+vsRjI3/eJAO3nyyxkvEc7ESzfNFYlr2XkrDqWzsV50N8feQ==
proofs: AAAAgA2wdirSqDuY92VkW66KiscsQo/i7LgQktRd4BCAWGTaCuok3yA91YKdrJzb0qdcbepActmPB7o0QMJG2aThiO0LVIhycsyzMhMHomaCK2jffrDQ5R0GKLDonvoLCTG2+w1/FSQCTUkUAs3wF3/IkAf5KpwWZmcs6mF98OhpM3du
sig: amPAsQQME7VONmNGDixuIw51cEDPXcjJO0PZbG0beu9AeEkUURXaGDFB14m0pZ8H/2mqWFk5SoQhe1h47k1CBQ==
---
entry: 58
seat: anarchist
do: attack kharkiv from huliaipole with 8
date: '2026-12-29T15:45:00Z'
prev: uJO5TNY/1U17uuhQWNfEpLHhJu+HlnwTZgjmyQZblSA=
tokens: KpS8/IHQyXKQr15jxZGZ0QUXgWFNJMrP02Yf0OCthBY=
sealed: J3NtfsjNC2w9lAB2Ni4KESbVCsvbIlzx9VNHht1BMAKLkWFzlUQ1RlxF2GEyayY+/V0PZVf51oYms/Id6ZqXfj3WgEtxZz4APg==
proofs: AAAAgAoh2W3K0+0lTUPMBidpiQCVnl1ox+/C//++pbE+chKiBRENU3qXgEDFEIyCiYYQg5YPILff5akykXbMFyFRencLtGMciH5H7Kel/KjUQ0hEe2eM8pm1RCNvU5hShnooggCEqRUuiOaTvyxtQm4b2eM8kX2i+x9QrPJ+J1b9yftX
sig: p2yxSAwx36mdjqN7HuVBh9Xl2neex9cwbuQ2pZIB5xOdAy8TiwfbWis7sGpfezA80ixEDowjdBLhOI1YQ1blDA==
---
entry: 59
seat: bolshevik
do: support defender from kyiv with 5
date: '2026-12-29T15:45:00Z'
prev: iS9bmTrySRAr5LxJ1Botz/4H8yHB5dFmiQL4pXUGzO0=
tokens: 8oAviulVwiJr4gAROWfwJ0hoyA3mlAwuY4g/EMuVfCk=
sealed: gVmEtwnho45eeb69PyZrPVkyYuU9bwvhPbypne+2Eo+WGLdSrB+P4ZORLmATINtYJbSwpKjrqsEb03cvk6WJAyUg4YaejvFQyg==
proofs: AAAAwAjwEIWFKHD5UY68DAMSr8xhoYHooMFcSzLTM/2sNmcpBsW2HzRJsAEOLzGPMaqLWADzyKn2V6tKDd9WX3bu6x4DtGWSHM9SYE2m96o6DJlSqwgqt7DUZL0u4a2/SBHeDQ5u7QRqZfXKj/WwQX/JBP571dwcMKpBSyc2p9xUGUIxDYxj/UQ59/QulDLgSLtEOwysXS6cRxI+d46H8L9x3z4IxVwDH6jE7VM6MFsqq9BVvncKQfjrLDpwDRwdfIIJTw==
sig: 9kubOfqRgZs2dHq/Hz9n6kuUDBztt8Laxy7646ZEJjfCPyF5RR68OibK+u6L4cq/6NUOQbiFJdgqYgzVMAeQBA==
---
entry: 60
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: mbJIUsKgHm2BxI+FyaKBZDeDWC7KaYesoYOLT88NBI8=
sig: K0wzucIKtP1JSIduA/R2Ik8zt+A+kG2lInP15ramd23KqV3EIuJQ5wDHKwqJ8pTPOQIQMWFmKTwkmAXe3t6kCw==
---
entry: 61
seat: bolshevik
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: AySzVJu+2v6Ex+hslsHVQw3NMSrQMJ703JPR91PF08c=
tokens: 5B0jqfAlTbWRcOVwe65FZC+THixieXfAIjxFYCVROHg=
sealed: xoE72Ca0pg3mssVJ5Cy+Jiatl+YeYgwsGTVGVse/dyuYFyrpDZ9eClvx7IRoHbH+jtrYRZfSdanRbXccY2GZ9xtEriW/CcKt5A==
proofs: AAAAwA7eU2AtEO8rQQlsJ9UQIaMjClC73OD8sGoGUt+Y7gNbBxs5k7bpeFkHtb+11mJc1fDnQFnq3IXPi2gw874RpqMAIip1EjL4Oh0q49W+Gf+ElQWje643SNwRyN650dhfgAsyNWnLaxfXG0D2PvKVTbE+su2NAVynj/L5Az5SHeasBfEIJqBbMO0PTPeiFnUQxKgaPOf8s0/HKju+X2tCSMQCxM3zwKYy43+a7ivu5wonRgebFsZBttUG+Umxhoiovw==
sig: /oU8lg/VcrWahIyksjbpdXRFHp2pD7FRYSJyBoXGgMUVULb96dEQ74X9fQ0tun0Le26LytlgmYUr6FBdF5qbBw==
---
entry: 62
seat: anarchist
do: bid 1
prev: Lzzz3Gmtvv2v/CUqnFuYVPCrasM9BtM1OjXy9V2X6YM=
sig: SpmHpZ/qBxVRZvVDVhGenN1pItaqHOoF4MaabthfewJ8NlVZMZ8MTlzF+iA161+E1G7HA/g0ugn0J7CrcVw8Aw==
---
entry: 63
seat: anarchist
do: show attack=nikiforova
date: '2026-12-29T15:45:00Z'
prev: 49jnMnmK8E+jK4GXuDrqeO/VdY4toqn5cayRkxNx3V0=
proofs: AAAAIA8bG2W4cI+YoGmpReZhm2LIOezHcYkha4HvfAhEgh4E
sig: sk4kBQ6zptOb03zD1oAeDpZaqpXL3w28WxUubMe2IwV/RVJZ9fXGQnM+0eNsWoTIvRHebd6jNX8FIOoAKwQjDQ==
---
entry: 64
seat: bolshevik
do: show support=bluff firepower=1
date: '2026-12-29T15:45:00Z'
prev: 9iiSVqj7iFSTFkGsly5JZjx6+FSBXfwdAEYE7m+gZ24=
proofs: AAAAIBjbnIR53ZII+9T2rrRn423RJvBYfU6JL8CxrgTDS10DAAAAIG7StySFjegFOEvTe+QuQ5OfvX7J/O12VADWlHsvRv8B
sig: ddgJJRPK7vUQLkCR1fZH8f9CdpK3Gn9b9fQNXq8rRDv4wK3Xbvb6z6Ik83FVgBoeAwRennZFD6hEgNlVwOaLAQ==
---
entry: 65
seat: new-nations
do: morale sealed
prev: 8a5pAWdefSNC9Nynyu4EPAE43yTAdR+P5KPsG0eDc3M=
tokens: 7lFIEs49fFSYqI7UKDYP2Ml2VV/lde2/g249GUqoFio=
sealed: xQssTGs0qOaZ16fuviucKYwlc5w0tFcH8/X5xYVfJoQr+ne9I2Pebq8wh+mtf219Xho7+xpNkXxXqHBwXCpkxxP8xy1K/Dpa7Q==
proofs: AAAAgAu/vnl8MBxs57xysSJeIAJLpItwTXhJNj2+OhfQJxnPAo+AWLt+PvFYQkrm9NqHzmVgYlA+1q0H7Cie1QdhBvILMfXKkp3zbqvyKj8GQ45V2h35ZIGZpZ3iF8LHz1hgIgwwdgWxTomCTm6uX0zAaqkHzXGEmEHLLdJAm6TAtg5g
sig: 0UmY+2MGcX48qyLscEpDWnp/W1ahc9XjDD7OsA2bgGr+C3vbkprzxr9+HolDy4JbAJrNmi2OS/Va2dmG1UTcCA==
---
entry: 66
seat: new-nations
do: recruit saratov
date: '2026-12-29T15:45:00Z'
prev: P0yzPs7qyYSvCW7AsLd8noqKgdx20fPc9Usr2pKwKx4=
sig: nWD54YXRbe2tN+kIaWs8Qd7cOzk+0Nj4pKheIyEO25O17Riy2OvpQG6YiC8pFZAwGjOvkzLVnTFhtMNDaoP0DQ==
---
entry: 67
seat: bolshevik
do: show morale=2
prev: SF+8bEGtUiqXbGrKB1CutDuWo+4f2G7vU6wzssvY37Q=
proofs: AAAAIBTJ7Diw4tk4eTedqBPlyNGPzy27MEWf12qErRN3ZnMN
sig: /D1zCA/VmO0BvSsGgupu/XKAIc+D0UihdpGkbCJMdZIjKtAdKryQbMWM/W2E0+Yll929rKCVUN+dQpZ5zAgXBw==
---
entry: 68
seat: bolshevik
do: attack huliaipole from kyiv with 6
date: '2026-12-29T15:45:00Z'
prev: 0yKg67+svlfZzaeqBCWXxJFRFbBX+nXDrTsIWjcx/sE=
tokens: rHbDq+eaU/68sHrn5h0/xNwJo1qH/CQQcRPix0okUkM=
sealed: 98FmeE6W1CLWmI8gXHX1+ScUz/lWcRfr/C+nTY/gZLabekl/bPvLHRtS91KDSPvYwxGWV3tEirHbo5ABCKDKoICIgND5g/n34g==
proofs: AAAAgAS6mD0+o52uiWasqq51OsLvDwHdqNV+CVqOWsPrr/A2AEroCJPDLtBmvIASjky+Cmk/PSv6A0D5MhXF9PolrIAI8THvIZe5WxFXrC2Fw8+UcewwsBJNhYTMzUAMWWMHygdzwL2vm4TFhA9S+aEqi/bEvHNUph55lwq1KZPiHkll
sig: KrQWpgW0QjjNQZJhmlR12ylVJhfv9xsxIPVXZ2IJjLII+peom09MF8iMJp8zntjnK7QwerVXYG2TrNsP/2yJAQ==
---
entry: 69
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: WBJb3nny7A4nWqeJqEXbgS/KBwd9KSOcCuRYJOkK1+A=
sig: FiZVt9pUQ93BKxFryJL2KGtj/2ojWoNV/DZRumClSB6a0tLE6VhlrJkJMb2KV2J8CZd+ONJl3sgyOp7BjqR8AQ==
---
entry: 70
seat: anarchist
do: support defender from kharkiv with 6
prev: hzn7DWk7x3Ep4fFTRwQZhfUjYdCY/ME+6oop8j0RIy8=
tokens: jFnGscrlUdxpMJoXt/QigpJCDkhRQ4/bG5w8xvs2sgs=
sealed: nyHeGb258IzI0lvqdyIRp1GGvzhifX+0Dt/d6I6BrJldr96MHQK+dBZwf0py0bcJDIlK6YcUtTNuGyxqcaqowetbhmcNZUTSZg==
proofs: AAAAwA3iNDKsJYFf//sZaz0Kji247cx4oLVDYseG4EHxPfFqDBr674udmwW4MJbVAK5RynpTNIpK5HQYYULBzKIp4T4MstY3e7+DLbakWF6ocm4iYQiNxkienuO/G1A9jg2fBwiyFwD6WHNWlObnwSjj7ykGJEKE433JqL5LquTsAKqcAXR8TZaKVSV/MVLNqOBk2EYw8lzdR/k+7PzKU6NkAdkDrC2ET/t9sENOvk7HCGE1X+xeNk9Clo/334DZQolRKg==
sig: 2Vo432TNdPTv78b0Z9mUccjOgLAk1Jqak7F+/n18msmZNyE4sizsWnTYf7dtBaxVgBQddgp2cRkT8k46ucKxCg==
---
entry: 71
seat: anarchist
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: PiNo+Xsq3n4RSyALMsM7X7R8ixnTcM4srRdakadUmPU=
tokens: FFol6Ay1u4n9R9gGfaqtaodnu5D4V1GNqIsnZAwfqQs=
sealed: ZsIbj6msUryG6tS4oyqiAQS/25ujXflW3ERvjnaZIX0wA895+AAuQf8Ojg6flizxN/FEyXO6BHCQV4QnSNR6P5uU8rEdpBMoCA==
proofs: AAAAgACXHCOpD7BbmE9gz8VM9gHv3NcRStq4AtGofKqmmqQNBjS+qbvqKYJUr1OUv/mbqLy2apEYLqh0bWkL0dTX6lYNVsnwk6pKKkJNsFlSztQEfyz0MQvqz0/vydwUVDyhxgdfcqjjLX385Jf1OG4yYzTVft0c8xyh+o9akJi1gxPo
sig: Uu22tbg4Me+hLttx0U5wce0AbeN3vL1DMgDloCjrW9Y7WgTIINMVgn9WT6oZ47RxeSO0J9uRHf/49qMGBjaeAg==
---
entry: 72
seat: bolshevik
do: bid 1
prev: UZWctMtuyTY7TNclozev83sGToBY48jx/u13rvABUq8=
sig: 43imCoWpdEudtmfZug8xxrP6eynwStu0JX8k/MWRmiMJXr3dVTwLtXH+/DoosmJVTS85jCFH/5kkVwczoixOBQ==
---
entry: 73
seat: bolshevik
do: show attack=trotsky
date: '2026-12-29T15:45:00Z'
prev: 4+4ozLDxPZF7NUOoNU+qed5TTjxrbmklG16onkJXWcs=
proofs: AAAAIMcRWmafRuV+znWhnhamAZTw3vfIulHggZUj3FmjZGsI
sig: Wnug28T8DmSUaezTswpWZ3oYZeB5iCWzOSd5cVvmj6FhtiOw3CoRqy5iRAucVtO5c8TqkNTFIxEVrGrcEk90Dg==
---
entry: 74
seat: anarchist
do: show support=makhno firepower=1
prev: /3yB7yrZkoTqVFRsqDwebeqw06SRYStTKmntm7N62m4=
proofs: AAAAIEolLRERPsbFzDrYtdDaCKXE2ujbaYfGrpGqwOmkyj0LAAAAIL354mh0/w7dUDlbbFnOoTYYQAYTXbNFXmfAGQHZeE8O
sig: r5LTLnKthqFPoDVs+nyXWHRW3c/CPZUJjoQqTb09MNPg+OAhyZCY2IVxJqKryRAuReKmeFU2gJhiSxzg/8yoAg==
---
entry: 75
seat: anarchist
do: lose 1 kharkiv
date: '2026-12-29T15:45:00Z'
prev: bISsJZ+ag0ojLBUzsg+K9z/80gFtYfg1nAlL38eRPXY=
sig: h4Nbls1FyO20UJm1msAIDCz6Js7TX9nw4fcT0TqDIHpbPRoexpBpLF/P07EzlkwEzBp7fwVKI3Lv21XU9geSBA==
---
entry: 76
seat: white
do: show morale=3
prev: ogQ8fd5mkiG0yCPJ2MhjKDabBgaQ4yPcwTqhyAGmRyo=
proofs: AAAAILL/tAIbgqPqYewdEl1WFdhCtGuXhsViwPmHqoDIoTgN
sig: Bvu8PhHIU70hKcnCT7pXs67nQswDtk8YAc9Fy7aNZHgaBf2mH1CZsGE4b1LvetK2z9VjKJ1CIf3H+GMHKidvDA==
---
entry: 77
seat: white
do: attack huliaipole from crimea with 5
prev: 3z92gmEYDVwCMp5pQM6UIGVdZzvwquLXGX5J4prdNQ0=
tokens: 8tgQsitszeUVKl8Ly16tUG3fPdGrOdj9DNBPjV0Xtgc=
sealed: +IxvJ3IftOtm1mheg5BjJRY4V3e5XNWleMdKGRcNZsBFLZQNW5fuQ42FuyYAdlsH6AVaoQXyoBydqEzjQk3ZMIE/jVSekATH3Q==
proofs: AAAAgAHvp1KeANQemyHG2jGRdnD+8k5wNNGyvNa+gYD+tx9uBAkfgPFkOVs+ABvcvq65893iXWsWps7bWrurZV6P6EgCGWv0oF9eHFogmvfi2CZuYEgLqCbs0/iuJ4i34pV0ZQx12gvNHG0ipf3VMiG3cK95cC7CRu0VTE3oxnMB+nMv
sig: +TFqwLUIiPDX1cWnksAlTvlUry8CtfdLq+pydqsk7D3S+xMedkZiYYHFEJP11yKpPme8lnSAq+2vdVKFjHqICQ==
---
entry: 78
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: SIjQp8iFLTeHoW2m2DG3R2BFOYWNZI3YURMhBDBETYM=
sig: 02PKpXED4cn4FRnKlXIa8ZpWr5wI43WJ31u48LudYbVXiIDv65/0+d0x2rrCq/bx3m0HiWLclFh2ve7m7eyJDA==
---
entry: 79
seat: anarchist
do: decline
date: '2026-12-29T15:45:00Z'
prev: ABK/6RcYWA8lkx0A/PT1MvBZ+M3nC//1rKBkUQP0WTI=
sig: 7i2LyLP8oxmCz83M/ozLMyyeRqzqhRO5gHuiSiZFV8MkCn9wH1SbUgBdkuNHI3m5qhWTdrO/d0HKyWe9sUfIDg==
---
entry: 80
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: 9eV6BvAQKf7wj1DjTxaddXxA0aGKulN7yXuPx7dF3JA=
sig: k7NX0rQXjCs+UqyIl5B/nfljKgfrtDusUAtJVn7VKmuDCtpa0UR/cGCxR9PfYcJ3i+nYippJyiSxkWb4+MvpBw==
---
entry: 81
seat: white
do: bid 0
prev: 8SPEiqvYLrUv7iFJS7K67lCkxVQydTJzp+QkiCaNY8k=
sig: WbqUPdJdF3JWfvjpsBZpGm2h3x6CdNTUd/Cv28LpTMLNN0UHTZCd691aSMzghDCOC3vnQAAlppbnDEIgjzc9DA==
---
entry: 82
seat: white
do: show attack=denikin
date: '2026-12-29T15:45:00Z'
prev: Bshe90CBMQXx0qw+NdASix6PSX58i2Y5/SKChyg8z7w=
proofs: AAAAIKUHoinzGbkTzpqNDHNWtY8TOKM0gIyaL3i6STOW85wD
sig: BB2pRWtMtUy8ZSdIPqMIOqYhm57VYCUt+wEgy8EEOXq/JRgjo1VW8olsYZDAHnWSZRxK8rxCON5A0NOuUe7iCw==
---
entry: 83
seat: anarchist
do: retreat kharkiv
prev: ZHxcm4v2Z3ObEfHKVJedXH9bZpojswl1cxMtYJ2Iq6A=
sig: ynhM1oI/u6OIuAs2Gbq8te9yzb89M6J/JgqTWa7nljJgs41TJ37+oB5mQmLICCDDHE9ZE//i/Bts8nrlbquyBQ==
---
entry: 84
seat: anarchist
do: show morale=11
prev: Cl9qaZGhAMFXYyt3K+1OpGnGImrH2OJ9JhrCVOO3bbc=
proofs: AAAAIAozSQcgfN85wwTjKZrjRIgcZKavvDVr3DJnhsFMKCkD
sig: UsLmJyhBE0VQo1Kzg4LWOw1nsO0I9y6AGnAlm9coIFiVcbbGncsvrYoWlR1UxNFwnVtsVuJFytHzCgj9QiCQAg==
---
entry: 85
seat: anarchist
do: waive season
prev: ArCvkzj1AC99CSD/fyVC/VLWQ0e4iGG1V3Cs3TB1bWQ=
sig: RNeMAJMi2isICbr+mtBPM5FwCQcLsi2sJXTlN76AZYZUlc+GLd/RBjl4+svA2nz40prX9XEKr0HoRoHiNCvGAA==
---
entry: 86
seat: anarchist
do: recruit kharkiv
date: '2026-12-29T15:45:00Z'
prev: Hglu9WjZBM8R/rWryv7V6mFVh9/s7eKoQiWiYXMRsQ4=
sig: 2W0R2G7Q56USnCQ918uhhvIcEd9Si6QVByTzri2rCbG3yZf1Sunmp3Ok3eyPO8vR4mH44y7hFhpjbwV8oF5/DQ==
---
entry: 87
seat: new-nations
do: show morale=1
prev: cziOFTvktcGyJoLWp8cAwLV+a9GByPFFzHqi+QGnzAc=
proofs: AAAAIHT2e7J0GTJPOPoRKS5GAlwLesb+tZFscNU4zAtXJrQM
sig: YOSdUfI5x4UWRtsuRNFRAn23JXXTmn9qg7OL1SQPY4hewkhALo0703eb4S/hdfFcD/J6gKuPx6cM6YEe5IduBg==
---
entry: 88
seat: new-nations
do: attack moscow from saratov with 6
date: '2026-12-29T15:45:00Z'
prev: R4ua0yVFye8Hz4UILGS+GH9K1QJPfycDCxYxiFFQGOY=
tokens: XEPWIcTbClMmx2o4dYzUT/xbUuZgnkLaAKl7fUCG/Es=
sealed: JABAAt05PsKfO/HOB5qt6jXwXEL4/SvqxQhfX5yDmTukwFoiVXrM7J+LRmSNIqf8+8uYAQGMlfo9/UDVh2kiV6kCPzLaP/jOHQ==
proofs: AAAAgAkaGo1sAokpELbYiuYu5YvSMehmnF520DnxI7UQW609Di9WFmTBODId8/c15G0D3O2xOSLvmGVqb+OZGF8UIJwPBa1FFLU438nudA+mxE1oj0ePgL/MmWofS4i6sWBF+Q7g7igZHGm1qqCsAwOFG0gf+aiiZmiJQWBlQZs2itWa
sig: qAqSNGPaCFrp9/ILBS452j4g851G8KuzudFogLpoWdAArrszmrWer/OequbYoi5dczdLM1apUmJhYQcIDThaCw==
---
entry: 89
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: d5vhN8h/DMUKmS1GdC+ri/59D5gGX9F9QefrIZQCRlY=
sig: J82kSgtpsVHHJ56Wap2QUD9qc69k0AC5XNfnNfZkZkDOv3gS2/YNDT3MhYv4P4VnYKR4iBtpcdtqX1PvRrgcBA==
---
entry: 90
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: 2WLz/aVjjdQSGTWpFGpH6IShpczvBTm8XTXh1Pyr0L0=
sig: fhQ/kJxy+kGzPXtWSA44yu6XC521YdeMORWl77b5RTHu7oUfAI8y23djdSii//1YYM6fRgYp7QXwxvl53j/FBg==
---
entry: 91
seat: new-nations
do: bid 2
prev: 5726g4OOUymS0XTbjdPMoh4NUumc0TlyZs4U0/Yxye4=
sig: i2gUEmWb3W0XDLp5tiJOGXNCt+0x0IJUlzuWWoRDY8OKOD1mtk4VfiZlBy2bUIlD8741GQTHnjlLXeAOwPggCw==
---
entry: 92
seat: new-nations
do: show attack=andranik
date: '2026-12-29T15:45:00Z'
prev: awfJMUUygG9z/2OIwNh56mGfEvyWHuhscnzTyvMPKV4=
proofs: AAAAIHSPyj2DiyGFSwTgFOBahK7u0Z96S3p917dl99ILcq0K
sig: wpZ4yu28qQuZMYDCqPuKI8VSznJk2e2CiO6qIzYTThoNcrQmA3lZ67uen9gXemu200khWAb9uyNSARfUJWJrBQ==
---
entry: 93
seat: anarchist
do: waive season
prev: tcKsFVWtKhcOBiOVAWt3UyVE33D3f8y8WYe/KtMxXyQ=
sig: NeedYkNS3jDUhlv4j2J58Ke6iJtcHbuYAb9wG0UZEPGCtZe6iv4fo2KL3ShTokbDooExuMy+qriX689H45dtAg==
---
entry: 94
seat: anarchist
do: attack huliaipole from kharkiv with 10
date: '2026-12-29T15:45:00Z'
prev: D88R6Ez01vGnYk0AF8Pg3FmOLtyipGErIxOgAShnDu0=
tokens: fMrRoeakOJdtuGR9t53L1OchwCX0BnFeq4OrHxfxLUI=
sealed: kcqIdr3HBd0r1cwzOCQBMINBxQbo+HIMwTooay7I6ymza2Bl+E2mCMGPBQUi9M7QAXCcmpi0bwPTIQiQltCPd7BTwzpgVDK3QQ==
proofs: AAAAQAAotdDVUxsNsBbBfRuu0KaDP7sakCD07iG9RrvFUgbpBd/D9w0w6IyYpp9sQOifOrCFyFSeQKd5HOqRUfjiGuE=
sig: IrV0g+kcFgO2QGvwmb/E5LCgS9MksCDuVo5N7iBdEPjYoaF1BraZ0k7OHFMPvey9XZf3DsC8G92IuxPlo8teCA==
---
entry: 95
seat: white
do: support defender from crimea with 4
date: '2026-12-29T15:45:00Z'
prev: Jj9AVDB1eCeTxIMelKHOGbTFbF3YfnlwrtSS1CZwdW8=
tokens: LIURUV0E856KwudjSk1IQT6bDfld3RxVbvLYkOLx9Fg=
sealed: Ju9y9ehBt2wYUh/00d7u6mpusHlk7N6mY5vGiZECVFNT47X7g9PXBqvDlgggOfvU/AeHDLKLemdg345WCWonGAd7HieI5LCi+A==
proofs: AAABAAftcVHKcgEfGdvc9t2dyx7zPjJc9SUywwkssFe+J6ufDlU93e68B9e0NlecqgPf/s54P8ZxzJZ3jixbfYIDotQJ00cfiUOSsrmFQ32OUeeYSaaqDTrxJr5anBXUZO9wQgrUNsa4Gy24FkRioxdExZMYnJADH5ZqJXqs+2AXgrUvC/CeLhbTw45KO7tvt8Pdfp+KaHJPtUaq35As74hIEp0D/BGWuCRUMBr2nVH224pmnGAlv7D5dujgwG1N9nTYzwbUnhgo+IXKO4RMQHnMZm2et2x2EG9n4rChS9pSXPUEAYB7rldkAxuKC84F8imXHYBuGSkc+Kv9G8YRof8Nfno=
sig: rUC+JnR5Aa9dI3NzOi++XaYSjiSyqPGsIj6KxYEY3vemiHzg3flg/G3SHENeEfKr+UzyLvDkD9xle9BxfNhKAg==
---
entry: 96
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: Vfmvzc+L0tbzBPnxBTlLvqkQw0N62eopOrkzItaAmAg=
sig: q/Si04DCwul3n07E/jo3BX/sNau8CH/K2d3ZBLOtujJoxB/l/nd0HKEgdFiIqB9F4ZdjEshCzpAoBdE0dK0mDA==
---
entry: 97
seat: white
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: F/HvrViNYPtye8xXbvGuAWEol+RnLBytqzriyqbHwSQ=
tokens: YI9LHZdVX/BTtWM0VRhSwFBqoEhJ6a8M6fW9Y/MSJw8=
sealed: KA51ZJ3+HPPmaB8Pn64WIjBehf7LBQ41uSazqLWqWt/jZdX4inf2xLuK/OFR/kCDwyEuljgd8Svli4Wg0fXPF6oVQt5T3PdK1Q==
proofs: AAABwAfjuK0mccHby76ueZfxNXZImHverjTYQSL3yESDh+uHBhv87lvnphVO2AqMBvmlrIg6rRv6wGPUvPMzngAnCvEMBfj1v0cs/g37vX2sETlVMnpMiABvJUk7+UzmV534fwWRukSHAfVf6BkdAlxEKgpXjrK8Hn9XJkJCcsF6zlGWDTMPX/btkBp1B2T861DT57URai0G06DjYA/pJCgP3MINPYRmDhZ7Z4Y5HkNBv+T3JKEgSJn6qlz7Pf2Qme/PFgWMH1iSS/80m/Us7QGR+nOn88GU4YLCgp4fTEAnODmGDMntiGwHFlEovcHGLLsAdpFWmVX14xFxE4NrH43YCJ0AGkefPrxQff8aXg96Caod5DbinZCWSFc+f/cQJOwNRwGNeIiSfGpgHVgCaczyBVQGF5/Gn/GUDhzHBpjLDKbvB6xdY9B8TcofulsXcrxhXGw2wehWEfKjZafrjy//hqUIJkg39h3kVXVf2mTmBsb313paArDK4j1Ye0v1MRiK3wczWyXwnZe4V4FEIPZOPUOt50IIPlzO76KZFBcY0Kb0Ay8wxZOkp9eZUIGwgW0+bcNwJJOelawgV7Xg0ZahfiA=
sig: 5jL1MiFX4ObP9dwlpfBQSom+JSEenUHspV+YOpOi3j2jzim+71uBgU7pOag/E7laRphfgRNl0WfEAlYLe1I7BQ==
---
entry: 98
seat: anarchist
do: bid 4
date: '2026-12-29T15:45:00Z'
prev: K9d55RR4QqE3wi1D0a0QDbyfCRKaZEYUvRVaSlKQ+DE=
sig: qEBU0+syUWyySu+Ie/zWnoXBdRli3bFkBNNtfdVYuBSp+rywMUmjbRu98e/ElHo5mMenESjMcOVvJn1nzGxLBg==
---
entry: 99
seat: white
do: show support=kutepov firepower=5
prev: D0QxXdVVIx1I9Qq8FjptmT70zCTyu9R1I0NRy7qO0sM=
proofs: AAAAIKkua0PsOB036BJLzoiJoVk9ykgaXanJjhWK6qUAjBkOAAAAILk22pVgHpWHv69WsUmbVDtCeO54dQCKtOsvIejzAG4K
sig: 4K0PryFkDdt1cwPmR3W5Dw6fMYmpp4KuKB35N2bZwbiSNk1u/fQZpWYmehba4AVb/tZcQVi4Yyl2AEqCw/eABw==
---
entry: 100
seat: white
do: lose 4 huliaipole 2 crimea
prev: vijNpuPM6yYYCiQ0KhbRoF+bBuiAhgBYlaJyr/OCiJQ=
sig: eSIC3KeTSNHkoBZxkTOB5ISbYk8SKjKCsI3UBV5nGETkUaudRTEC/72sosdrS4ZygT4VVwZaYxfvgnVNJ5DjAQ==
---
entry: 101
seat: white
do: retreat crimea
prev: qNc3hcYMooMiBBM/IyINrq2RuQFoIKGBMeHnFLCOcso=
sig: DEn3HkL+UpSEEStf989ROBr8HsTSRCg7y7ZGwJbP5uO/fuM58UcezpnV1zSJ3QS4lPtuZtfzqBMdkCvcNdcrBA==
---
entry: 102
seat: white
do: attack kharkiv from tambov with 4
prev: qySM9xp37UxT6OTIc3DQm/2qXMwzXxq9ZZTWeiYtu8k=
tokens: YoFRqpOijV0EKsSRuEoNXn4I3nFUQ+dRbj386VPvxDc=
sealed: 2mlD4Plw7YaUv+l2caKNan295a2I466TAzc/eOC6BVRVp8EmSp41Tpjb0n66mNDHYcDTM8ZgWGXhNwNQ0p7+IWWJcZ7LPzLS/A==
proofs: AAAAgAtBbhSx+0U5sGNb/EuKyNvNORVxwHNpJtZ2IMbi68F5AWUN64Mqe/dJq3JO1lfU0J/hE+CLQg6NR421PhO96ocDWvJ+CEfOLPA7BSzAc6kl8VyC/3/JiGxfqYVJJAPbJAbVDPE47y9uI2Bedef7pq2xLKGXFMPRgWK49RAgCWko
sig: ljYu8bzylN3HVA1hIevYRIg4vA9iZEYc2TXUsUxaED9pxVzWS+EETMLjMA4d+CHGxFvNSxbI2uZ5DDdv9csqBw==
---
entry: 103
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: ilsmtSiDf4I26t4j0faRMx9JSQ8qylWq0z6ovHggzZw=
sig: 8s2G5cZIStB8oQSx81RKupfX0/CTVszFcBM5bTjXHiM4h5TUKXW0AVqPEB6CxNoaYKCauUyxf9N5axPfO7AEBw==
---
entry: 104
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: KT6vAhU9Dl4e725M7r7a9y+oHzMZ03cf515DuHwpMe4=
sig: URHRj2dr0v/ovIckNF31RmcQsHNuP2xUEMrc+HbHntCEqWMliv3IMVKc3WrCIFP3RmBH6xWr4S3e5XPcaWLTDQ==
---
entry: 105
seat: new-nations
do: decline
date: '2026-12-29T15:45:00Z'
prev: ei8/r3qT9OBumny+j0P+E6CMLWxBs+FooieMBlp+OAE=
sig: wvI/RiqPxEZuNaHKiW33kkJDql55hspSb4TEq3p0AClDF1UEx6A8FXOBDU2lFcbynXhAACpQTIhqi3zfLG5RBA==
---
entry: 106
seat: anarchist
do: support defender from huliaipole with 4
date: '2026-12-29T15:45:00Z'
prev: VivwBgAdlhDWclH3Rr5Hs9Q513C00Kj3AEW5LZt0HO4=
tokens: 2FxuQzIuqDP89QuJzqw5wS7MEKx7av8fDH+FVKY33jI=
sealed: a+552JTg2SPnApfjZmEwhn2QCcZjrQcdYDoeD+RbLSq4qtZlzfIaDf6j8ZFsYHnDg0ORwzi/7Y73s+k3EBJRPpFteSc4b1RVLQ==
proofs: AAAAgAYOtZgm7+WkMeDTiyzoy2lf12bocTu7IPA0M34F7MiBAioOa7LEloqh3oDnewUxwrlGJPnrjexzT4v93M+4ObwDCtTKLgQ1gI3rP85X78OZitOSO+t0HYG2wDczbf8/awTCbVrJudsGx0ScwOd1p26XhJm4YfB1CWiyoWbmC4yT
sig: X0KsTS01oaBpT9eSZ6zfbk0dhjB9KrD/a78jBLkvwLVCxYMMemnaNGmCvO0GeUCRJjSEM9W/JCQNmNfpq5ZJCw==
---
entry: 107
seat: white
do: bid 1
prev: P4QoumJ46y9A8urFp2/qeo1n441o25OsJ/gpj27DK+A=
sig: rRV6BVT/4i98gD/Vs6hsEvrr1e8ttd9azhUwTmxMOCcqESurj0KbIoBowtn14zUJWeglJMw+ebIzAg+HqFKaDQ==
---
entry: 108
seat: white
do: show attack=denikin
date: '2026-12-29T15:45:00Z'
prev: wrtKlnJO5vc/Q7RNXI12ep+8XU7MPiF5CQL8BrohXP4=
proofs: AAAAIBlqM5LkZDk1S+IrTVX83kyFgFfvRox402VH+7wc8DUK
sig: E2qt+WOq+5iLtmJ6NER5vy1rl2JRbWq7diWR8IpivZWcqxk2hwT6XPPiasDAt7GKvuO56zFOljcQWtW5t3fhBQ==
---
entry: 109
seat: anarchist
do: show support=nikiforova
prev: rBCYZvSeTmHh1LU3q2buWPHxQ7M3dtpw+C9Aka+w3zI=
proofs: AAAAILwMiirU3z9UpGlofTH1hYKEwWXV17hqJfJ7xmeUQMkN
sig: t5x5pPRWQH4aR8ni2up8Mjfj4/8zBjqIghqHB6CBiKHuIxX5fy6VGas+ZiI7hmqSMcmLTfkPvI5V0E8gkVkfAQ==
---
entry: 110
seat: anarchist
do: lose 1 huliaipole
date: '2026-12-29T15:45:00Z'
prev: dng4yAH6kK9DzZvh/SOyN6Oo0MkKFoXGC0pmdbBmDeY=
sig: P/8QvGgihHI0y4Vu7/VLtb1rhJO40N9vNzGEgU+G8iXpagkDUekT5MpBQj4kBsmclF95vig7LL4OeFoW6o+9Bg==
---
entry: 111
seat: white
do: retreat don-republic
date: '2026-12-29T15:45:00Z'
prev: aUCX5AiVAYs3Z8PGJB5OTnn/I9pAlBFJBdeIbdFvv9U=
sig: VU8hPoU8CkOTgUD9xJZ/PxB6HSas4/hyGW3/Twa3P8QioESXY3T7WdZci89s1YYuvZtFBQe+QBqiwETZviRQDA==
---
entry: 112
seat: bolshevik
do: attack huliaipole from kyiv with 4
date: '2026-12-29T15:45:00Z'
prev: oa+/tw4f68L5Gp7PIN/v3UQawbhGlTFsA4h2+lweoM4=
tokens: 2JkKFzDlvUKTMqvZeb7cP5MFYBD0e6JkXto21TRkKnw=
sealed: GcE7T7R5mWUDp06O/Tq7mDueSk9NJL1q9P6Gk1Nm77odcYlcnExviRXIOfiPMJetW7y3lhBaz4vf2uJuHTOXvDizG4VY7I4Eyw==
proofs: AAAAwAEgQ5El2NwCLbWM8CQe8YbTemV0MGI36O5a3xJkttWXBZPf1r4p3wcAxKxeed09ZpNYSjYgUaLDjw6sOtXb7IoMqZt7xTbcb2RxcZnPkE7c6fBU/eLYn8l8IZeNLhrtOgagPRlBvgXLkIczuflh8nkw37h/nWCZIQxbrLsqyZUxCR9NuGqbvGFVAiospzAkYibQ+QQh2HLRDnSlGMW2fosD7whXDU21SODLF05iCh5tyQRW1CdfmBTrPMWL7g7tjw==
sig: +57ebT+9+SbRDxQKcKCYo3e+P97Isvnau2qq5+YFPUMB4Rs1j2qP4Z7HsnZ48SltjAB8AvLa2bF9Xdf/jCAGDQ==
---
entry: 113
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: 8pa3gzcQ46cItEBgU2s6m+H92SQ5BRHuaKx53uldp74=
sig: 28vpUQeqS7QlCSnxq9sxx6MsjPcNraiJ8WzFlMM5mi8CtaTNmP71KIu1Lsz7bFYu9Uyr5l3M5hjyQgvCQtePBg==
---
entry: 114
seat: bolshevik
do: bid 0 with 1 train
prev: odLrFNy2DhHjedApoZ+c31fKRWifwOGychO+lcbI3Is=
sig: yhp4Go2E/vua25aJzgmziya5//AMGv1GEmsgHrlJxWMV+cqdxaMaQ9Wd8wNu8UQ93O64uM9VfENR6sv5KZUxAg==
---
entry: 115
seat: bolshevik
do: show attack=trotsky
date: '2026-12-29T15:45:00Z'
prev: H7biI//DhK37Xp4hsvzs5CGvnT3A8oGaicLrz89ff4E=
proofs: AAAAILPPQ+JWwOupPa8elLc7XrBI7WcZEw1YQ1v3PD8VNo0K
sig: /c0ebk0uCy9mOUO7UG47eTKwHoM3KDbaEBaNNv8BL5QGvJmgoeWzzLhFCPG6CavhA3SrmVe/ZIthZABDjKsiDw==
---
entry: 116
seat: anarchist
do: retreat odessa
date: '2026-12-29T15:45:00Z'
prev: 3iG/2AxFzEF0Kw+WROkFFyIs6KOm4TKYfIYJJFDJueA=
sig: NtuHKcu+PHshXNmmM6TxK8Rwm8DqCdPbG+yJIqJeQuVzUrXtkLV9Hb0cfY9aDcpyyVSIGMfV71DFINoEr0l3Bw==
---
entry: 117
seat: new-nations
do: attack kharkiv from moscow with 3
date: '2026-12-29T15:45:00Z'
prev: iOF7hGhrz03pLal5U5TyDjQoefFdxBCEBInsMuJ/t9M=
tokens: /MfgPILXTkN0ssR1/g00bJW+k7KUKhfmesjZIy+Dsys=
sealed: 35km9IsgzcRVS7lWmkLYtgdxteRSKyb2VinDuwcquMItwTmLej/yktOV1AwgJjESSgp7v5wmDZsggPpbxlF9BIB73EsvwT22Ew==
proofs: AAAAwA0LKSuNcgmcJM52fvGUqlsBk0B3Uh3a03U5T5ppiPAmC2GrYwRaeT1BYMd6FrvLPFrWLnmBuGRpBR/IWe65jdoLPLF69Q2wYpLLAYIc+wFtmV+bnnCBMt3WYuxN6LryJwBJwcA5WjGA4dVqlpU6QvTh0rQ4/aPH+tjIqdxJbuWTAoSbaQzkJduGnEBXBLb/Z/lT2NqwsZmDP0Ut3jg0RGwBWrfgit71/p87g0sDzi1MuauE5TLAyk2dFUfB2iwZnQ==
sig: iuYhVYfxZ7Eu+yYQnW+dv/4Y99vxuv5yOh+2TtfCVVlBZ9InExzigQZVoOPPdlOYlrq9YtMcfRHQiv6y1ANJBg==
---
entry: 118
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: LwJveu7ndSXpkpAFUka7B2kQRUsGZ9f1TkojSWTpXAQ=
sig: 0zJvy5anAzcwZSqLkl6NU/DwLDl2EagAkIX4Yd0GFdPQe5LW249jQgbmgMF3g6X1mS85T1L+9S7bzd5/IEr/Cw==
---
entry: 119
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: 0cfbNi6MISbrayTqzEHy4EM7hiawnWp3bMwnd4Jjs7Y=
sig: S/71tVNs6wKZy+BxWfsVXPAnqiv8ApEvhN9X5+BmN2wrz8zzEbqYYrANBc81NsG4B6N65R3K7cvrlyf0L6h2Bw==
---
entry: 120
seat: new-nations
do: bid 0
prev: 8BNTf96n0DnfLelRIFwxnFBYdX8w3UZDMMii6gMdYZw=
sig: mMKXNXIrzeKEDCtoYwAxgoI4zEG6fubOFxsHyEdmgVAYyByztRDgRliyiWn3Gdrmd8PQxQpwgJe+bDMLsz+oDA==
---
entry: 121
seat: new-nations
do: show attack=andranik
date: '2026-12-29T15:45:00Z'
prev: 4vDACTrTOPOvfEnuEGpo91YNWfHoK+52EkwfSvaXGDc=
proofs: AAAAIMwcb48mhgfFqQZbMrMCzT7YiQqOveJ29V2edUimfGEL
sig: z61yUDOWveHUhTPVhJ4x0cNUnvPOj5er9EjmNwCO0/j8EygJHyJuR2ZFyQOcNFeqM+K0OeLd0Keh4+Sa1+pEAg==
---
entry: 122
seat: anarchist
do: pass
date: '2026-12-29T15:45:00Z'
prev: ar9Q7OYTw5KD+H0GMuWUbyay3DJm7lb5U+RIxNn7IM0=
sig: vRajXoYvJgGzTWnvRKT+/kTziZ3cBC1/H8GFa+5AUeYEmwa5klwQIdKp/BHQYd+ENf/D3MI+nae1SUUoDCV7AQ==
---
entry: 123
seat: white
do: recruit crimea
date: '2026-12-29T15:45:00Z'
prev: MEfr0eLHec3UW0AhRUL1YE0LAS2pKLKOr4odwpFHugI=
sig: 0frP9O5SuYEfPoMw8Vb+DuMtxWsAKHqJmZNIC8UbC1a4uRj07QhItd9quppabJmiUmOCLRwu1/3STZKX3LBhBg==
---
entry: 124
seat: bolshevik
do: recruit huliaipole
date: '2026-12-29T15:45:00Z'
prev: g8Zv+tdPQdEDtdQqnnw1SzT2Ll7UvKmPd6c2XRPKmz8=
sig: n4Y6w0FocIS12SAduXw98205j3Yknc1n8fTO27aat4cfK9as6vMvQ2fNlVDR+57akF5ZQ4pXEySWTRmh8qZvAw==
---
entry: 125
seat: new-nations
do: attack kyiv from kharkiv with 2
date: '2026-12-29T15:45:00Z'
prev: RRlonGyzLpM9VGQ5HgWms++4TMT4VqOXiaQJT5QXDys=
tokens: skdjcNYH8mLPzhOGuCrurvnFocc5VgHgQJVTaE/ByFY=
sealed: A2twwwn5HRVUNey8zDQwWDcAgzdyfdkYtX8DQCSb80vwlNxwBVuDWtPcM+jkxtgIpugRi4PLMtUGeeMZrUTWCr7iCRU/hGEmDw==
proofs: AAAAwALFMs4a8BNpqLqp8jcyu0SS6HNP9U5isk+kf4NU3gw/CnvPEYiSiR1peMxKcbJep/z9uFS7x6lF8egrt5HuFSMNeXhET8rUjehPIqxscfrj3y8qa6Xg0QndlfQ/RY4ltwuXynR5ohIqXkxo/XI92CF3+cFWA+6gIKRFBPVsENR1Cp5cJ5ApELi/uO1hlJLEAVko0cCotvaM5os90b6sARYKMj3sWud0y2ILc4xTWXxbDyB3cGgnNX8QFwEroyi2iA==
sig: NMqvYdYgTnDCVE1T6m+I8VovioGY0VPrWeIolZDQeo+Bday8S/hXyBRlGRMP6PzynVbTdn8x20jHvorvj8vdDw==
---
entry: 126
seat: bolshevik
do: support defender from huliaipole with 6
date: '2026-12-29T15:45:00Z'
prev: VyG3JCK4SecT4/MMqHQTi/aofCidchtq7IqOOk4YSYs=
tokens: IMukwfwN6BKzqBAbyLmokONv3lWIEbLeJdIgXFYNhXo=
sealed: qwrv8MLxkYTMfZZ6qi0YpSBXZMHSZkILgY0iDLujLtH4jpl90GkK+bNag9tx3KQUWmue0Nrnus+9J+ak8DnSz0UEZcHfcRjcfQ==
proofs: AAABAA/bGYAO+1o80TMT7XKti/P7B5ruaKGRikmQTRBZ13MjBewQfBfHvolbwD9DJ27PWxZ5NPHUKZhhiUjJ2e4dwtMObIY2JzPOg2UNDvE+sfhFYNrelZaEgwU2DyBN6tvbyAYFy9sM+dq/nWmOqa3Z2T8amX9h28OqOiHWchipLmJ8CFpRzsKKxZj9NXPUTvUj2coGPnqmm8ome/W3x3IauLUKB7z6tUlCKqyvl0sTIW7MyI1yqcTjbHId1QB+vcjb5wyB+snDtOhPOxpYxPhkrI5HrWWzH9X5o3bIkulJls1dD1j+zJYRUjW6oAxhX95epVpmdg6MjmomktEUPgIq9TQ=
sig: WCdv11s3xapkr3qzRwGfWoUZWNwagG7q1irwmaQo03sRvRwSJVjvcbXis6pZOHalX5i+g5gjXrQRgjFVzmvuDQ==
---
entry: 127
seat: new-nations
do: bid 4
prev: F+AFgnLGlIxhuNW+O0/+SghUhiMGyo/bah+mk52Czpo=
sig: W/PZ4u/hHGxG20kU2S/RsgdaA8FeEobbsbB+PzGUfwR7I0LjxlQZyWpTDJ0kjv/lk+Vvv0wu+SwJjvzdf+9oBA==
---
entry: 128
seat: new-nations
do: show attack=andranik
date: '2026-12-29T15:45:00Z'
prev: xRLaqIpdgI5YPi+bn/ddwhcP+ERQ9nBhIShQbBy4FJ0=
proofs: AAAAIF4Q11NDwuAFu5oUPiVkNpLgSe8Q+UC2ACFiSZKuuMkM
sig: lwscQNdo7YafE+c+r2ybtNc/X4cm6VUmgwaxGcL8OdeolFwxjg5464i/nHQ8GEt2Trr/RsVowIa9s55h9zrsCQ==
---
entry: 129
seat: bolshevik
do: show support=trotsky
prev: X2FRy2CdH9XI9rnOj8vP/++0+NTOotj+Dokh8z7D+Cc=
proofs: AAAAICDUZ26OlQYtLFSDZ5chOMU/reQ5ytqbDNAENb6apBgM
sig: 5d5DpuNn5BaFfrol88jgb+5iuS+unQXcnamtUPQhCfOcPNIdKfUDQmukNGX7nAdDDUm8Bivs2sS3n8JO600uDQ==
---
entry: 130
seat: bolshevik
do: lose 2 huliaipole
date: '2026-12-29T15:45:00Z'
prev: zAbTXDA3Hexh1VlW3t0yOpeLrsFDAWDIf7KGoHFx0xg=
sig: IiSkrZU+3j81DuSy66VTuV6v2JEIvhO5ZvjTNR4IkH9tB/SaXQVG/H5YuVQqQQpnoVk1ntf5JGc7yRYRj8D+Bw==
---
entry: 131
seat: new-nations
do: attack kyiv from kharkiv with 2
date: '2026-12-29T15:45:00Z'
prev: jwxpJ9RIJDdq6nyEbuP6S4uDVlh6LUfBg8HIWEmcyoc=
tokens: FDcgVm6qnrizTQZVCHk2AJDqRXAnJAoh8vzYaipzrAg=
sealed: fFf0vtt/MEz8ZZnV1jaS5XNQiN17qWLpBxpB0qvG4Gx4f7aqFUh/vICOGekSiJgGQ+g46uEgHqb0GdssjeLyFIqKwOB2SQSwpQ==
proofs: AAAAwAmjlReohYyvjVJkJrme+h8jhirLXIPWuBPX7V5412ZuDXWMScHGZ2XbLJA8QWGTj87tTD6aeGJZzO+Ltcj5zkYCm0iTP3c1OwpvDrjqd80zcfGm0mknZDheWHO/DdGnWQmXG/M5eviKq5DkuawAfkM9creGuG4HfZ4DTF/XmJCMCVE1594rPB4olmZnIBFRVDdFG8aTnTjq0AxXfPTbAFUMfdlVn3rQqulUtoPL80RV4F83Q3lrFaRA05PP16fvlA==
sig: 7oA+LuSi1md2pjavLEDwYFbvV/FccKZ4i9hxK6yy/kobCCTKGq63otVJriaMAcwYPB6tE9xvur0ZTVkCSCn7CQ==
---
entry: 132
seat: bolshevik
do: support defender from huliaipole with 4
date: '2026-12-29T15:45:00Z'
prev: g9hB4gpKniZiUyNhLg6cAu+oEeKTj8s/BoSNNZiVj6o=
tokens: po8TBPxNpadtCgIdqjBebpmzsaiqEN8Gv2zOzq8pSD4=
sealed: ndIF8ghrb7asbtf81mqal1sNrJYUy9TeXKlAlugoCbzBuqiiVNIIjq3tKS0Y+vO3wBMyfSzMTaouJpekYH5Na1IPqgSz19mdXA==
proofs: AAAAwAz82reXpqUJgoWEgdWbH/SgXRPqyyvdAsXb+jGiqTm9CXiVZPxQHQShFot7KEcj1IxujRtYTWbEl6IqO5QMOY8DeW/zCF/AtzOyREvv5PEOL2TK/FJO7bKYIIXSfiTOwweFjl11n/rf73O3UeBPEwJpvErIT4VKi+zp91nUVY6UDLbwxEwvbKToigpvQENBEEeIG5Jistt81v86Ul9VGgMPxaeuGeKO8eRSs27h04DJchD7UHCrnuUFfddHbTvLow==
sig: YufZHUYo1WJGzxGCviw2dqWJl63dqaX6dI0ZCMwm8hnybBArFaVMkdXzso+F9rAByss41Clj7l4mOyeFlwihCg==
---
entry: 133
seat: anarchist
do: decline
date: '2026-12-29T15:45:00Z'
prev: Xwhilur3/5jkWQqc50fYS0PGWRHvl+fkONXD3Dx5LGY=
sig: w5kQEvedJFDAq3AQqZMK8jM/Pa5PwnbOYHwHiIhKn0B5PW9jp7hauHKozoHqE94Vuw0jDcXwLz7OQucSYtidCg==
---
entry: 134
seat: bolshevik
do: bid sealed
date: '2026-12-29T15:45:00Z'
prev: FpB45o+tL1vPKPqPHnpTGbxVidxT7v+7L+ZyWM8R4lM=
tokens: HkFlwnUTU+Y3IO08SNZd2nFbJJCExCZTZuPvpzSE9W9+8gv2ZInTE/yMHYrBW/2HcM3YWJ+GOlH8TAGNiVnGdg==
sealed: 9eE2zaNRFxRDY46jomAbhH2hA3PCEpuYhn7nX2CBckSy0RhXzrSYCe9x81Kl5JkE0UgeUV/52RnIPlX9kxVYLzl/WKizYgAKrUA=
proofs: AAAAQAxIZCrfqQeuRbe33Ykpy2U6QTrnSSDX+NwwAk6R8pCoCsNXHoyDARBOtf/UsWAfFTGdd1Bf6l/RtXYV3P0ai2gAAACADO86KOqrdTnIWlHQGUkuwuhqZSxrIHV7/mxbBFjbjNoKzws6JOiTwMx7Qj5x2UJjKwafHJPLocsWNDE/gV6WPgGpwd+QC+s5Yhn7wydPyHLaPW31ETVGJgEIiMnb69QBD1LXKe7tRYOiINAcrMAIrywX467t81tsqLtsJSkQW+4=
sig: oWcPKD40HDX9AtwD6KPIegonMgsgtFQXyCV3nkTX3seTDpjJYMheYMNZQy89Tyrb9wBjXMBncTKm9Rl4bjlTCQ==
---
entry: 135
seat: new-nations
do: bid 4
prev: w1ugQ5rB4qZS2KLCCxgy+hGEcxzudwM5Tcj2+jblyas=
sig: 0UWybYbhrclWrfQu0J2S3/z5afzKwb2rsXFvAKJyVBwD/cC72z4+1yHnzCzknuJip4EZgPRmNkMZVurmHWX0Dg==
---
entry: 136
seat: new-nations
do: show attack=andranik
date: '2026-12-29T15:45:00Z'
prev: TYpjRd0M14uYQZvRKpqcwepyQdq9p4HpqUkq+hVIRLE=
proofs: AAAAIIBVXzJw2Bs2wwmBgrOIsP4LcJ/gTB9ocLr1b1TBFmME
sig: ZpMJoVHnnBPKn0egeKUB0mkYyCPII4V+b7dFvwD/q4cDIg8SUV9STxBfx12wQUO8xdBIHf5NrhXcMS/s17vDAA==
---
entry: 137
seat: bolshevik
do: show support=kamenev trains=1
prev: C6nTciaVS3HZQblC4Gb56Qr4V+Q1fPMgOmkUYjyVG+E=
proofs: AAAAIOiVEJeyDbBV6WnwiSNM4QAR0m0Rk5sVnXGfczzKGTcEAAAAIEld0hcXdfwZRPdJNc/R2CbqArS/ZqYxkh44egaDyRQC
sig: tVb+m863gjR3v5aMBe0Y/UKxlyftfadmFa+XaOwd8ckE9EmGE2cjUPBCOsd+iD6J+ZMnTUgdSlD6+cbp46UNAw==
---
entry: 138
seat: bolshevik
do: lose 1 kyiv 2 huliaipole
prev: 6CwBCfqNp3vwBYLojP8qnfqq7i+bxMeYu19307AS+rQ=
sig: Nq7UOYohZFPykaVDU7ZvPW2qMOXmvkRxgHQkD+bh7COQca1NzuVDL8m0pab6JJgEYao23HGX7EJx4YW+dRCDBw==
---
entry: 139
seat: bolshevik
do: waive season
prev: Ma612KjtKlAL07xK/M5HTYVXDLTsqLWot+KXcj71HYQ=
sig: QAh6T2tbqB1aPLFWSC/8AqByxmQnuUzIMwf1galmWRuyZIE+XC7xROPb7GmfD9XC3TsaJ4HbBK8HbAQ0w0HzCQ==
---
entry: 140
seat: bolshevik
do: recruit kyiv
date: '2026-12-29T15:45:00Z'
prev: oyFw56UW4lWw5dmX9xTa93EUlvaAi2NCR7rJow90Ri4=
sig: gcGbx74xEZkK6pzhnwGECkdLH/pqgDtmj9zaccWziCxudjpmfJjpxnh7exbW0ReHbzDbAIpwfiUq5+7YOEmABA==
---
entry: 141
seat: white
do: attack huliaipole from crimea with 5
prev: zZWGHxAJuRM7HG7tfTxHGVpHe4DarC6yKoZW/Miiga8=
tokens: pF+Q5r0tk9skPjbegm1olKFyES00DuwTpTWEDwzRWhI=
sealed: z7l4OV5gWuzKZPNrqEGWDteDIhQbasdG/HKiNiUbhUkmoDPLFC2zxDGCyMt65/fCODKSjfyJQ5KcpNnDHbDeQCB4uBCELZ7JKA==
proofs: AAAAgAMUACvwmnS2m+nfvEQTjoaBRIXrGENl2vhyD3mvdqIlAeSnNPwp3feAzVcBKFiRGvS5GuMrr8wjg1KrgscIvDoBXhTwhJMg9VIeyaIEWzwlr7Nyoff7rGPW/fnT43mlfAkqPJTAIfJUgGM369O3r09R/jkHrunY+a0Kn7Kxh/P4
sig: YAhC+s4CZF5Yvb5I5r+AcNvNgGtALNn7LRd/nl8oY4TLQI5Kjv1izb6uxE0gRVLC+0VRnni8IRRD/i37v9YqCg==
---
entry: 142
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: cpk1FKn8WrNKLaB6aRdqkaviK0wpCellhnwIDd6bTo4=
sig: 2fS82S/5Fqjpbrv6ag3dtpEamsXFuKfg6RZWX0PmpT93fFngXBxA1eDfBF/vBrCgwOGnqz4Xdksn3Dg3yF/+CA==
---
entry: 143
seat: anarchist
do: support defender from odessa with 5
date: '2026-12-29T15:45:00Z'
prev: axM4VsbV8An5MWRDOd+EBjCFpsmKCTMPgB3KqIluEIA=
tokens: aHpGifQC943BNMYwWbWFg4YdZq9Fbun/dwV/gXyPLTI=
sealed: WB458oJRF6kGxEs6Ca+QzKnzQiZvpdHIf5CG8MhsZxHHnD2OGyv1WEl/ElUbvVVAcoiycLXTUkSkNYVzNGC3Y0shqEmGBNsemg==
proofs: AAAAgAnokiDS+wi5MFZCcJCuTF5bd4TiQvUlOvtnstVqVaqoBkMOAeAun3eM1+kMYfo2d1PPDVmFALB24XPMCN7yT4MF03nz3zN/T1pupZiH2xUoDlW/0JUe0bOtlpuBk3qgBwgoxvBb0n1Pwe0/PjW4j7azBnrsMNlUkY4xusp+/7h4
sig: hz7mBls/FYquObKh2tWFVfYnqsHfsXYIx9hRmukPT2lX5hQfjmAOjiil72r9k8DTARn2ARcjL1YMOcUN8TJLDA==
---
entry: 144
seat: new-nations
do: decline
date: '2026-12-29T15:45:00Z'
prev: 9YO3KTeBpFHXVzFfXaOP5kha9x/JlvztvWyJdJFHhmE=
sig: YHIjzg/p3A2L3OrxqhtkSrYglXlHXKC2mrIt/rj/dq1HkFFNspCMRGXRQn+/00/icuO+61TelNt0yLdFIJdJCg==
---
entry: 145
seat: bolshevik
do: decline
date: '2026-12-29T15:45:00Z'
prev: RjYbUgTO5gkFyfH+5KuSa4dOK87UNCBcynvdtHMOnkM=
sig: 3sIMnnfgKwoWWSpapRkl5Mq8fIUZa7izg9gPUwrul/TDvkg4O18h465t6stT85OFIqsNuBdyzkj7yg6KkoWiCQ==
---
entry: 146
seat: white
do: bid 3
prev: YbTreiJgelzWxNXonT2jkWpFinNQoy+5BmRGwrhqBl0=
sig: Nbj2bXHMtMWucM1WAnoifv9VexcXbie+OmtmL7Rg0Pz7eF3qMZZfZVSxDYLgIIhekF7IwRauxAVlRrFDDjAiAg==
---
entry: 147
seat: white
do: show attack=denikin
date: '2026-12-29T15:45:00Z'
prev: HTSxjiXS2Ca3XDQ7R/Lbykb/VqBz9TvBnfy8i4JwkSw=
proofs: AAAAIN2O+rW8D4BMD7toQYVxM7kbXIRw8uO81lHiOR7HfUAE
sig: 0GJ5nTQyNymqENlg0NNacC2kGB2u3g0vTDTHP2971au+O7LsPE7ssIZbOR8e//2ma+UyqBwCOQzXKJ78jl02Cg==
---
entry: 148
seat: anarchist
do: show support=makhno
date: '2026-12-29T15:45:00Z'
prev: JJZLUUEnyp8RQ5Xe4auET7jq02fOfe0iCi2XeQYFLbQ=
proofs: AAAAIOGSVH9cygYcI95mi/1dSXY5n6ciQnTv4LKVPERBmEIE
sig: KFi6lZ1SpTGIvyZIs5VhlqwSQaFJOO48BWOL6xKcOqYYn8ztYbcfVdVrg+VDmIoo1U98NJ1UPDnmD0NseVQkCA==
---
entry: 149
seat: bolshevik
do: lose 3 odessa
date: '2026-12-29T15:45:00Z'
prev: u1Dmh6Lx8iJb1WRyp3mEYqaZjj/vIkHir9TjohzG0+E=
sig: Vj2+G49XrO6gOksvirHIPGBZcWh+bpwkYT7muKug+blEgutDlvFEyb/fAwAKkSz789HdE/um9R5IqfHotF7xBQ==
---
entry: 150
seat: white
do: retreat don-republic
date: '2026-12-29T15:45:00Z'
prev: ieM7yKlzLHViq4B7s44Q8McdID1oKArjWvCsN+Utrxc=
sig: ILC5+TwurWHEwaOsFLw/ca9w01hLgl7cTPxekFnWRhb3/CdcPJIAz8ikOXVKGCimv4/02BgT2trqEM6inJ/XCw==
---
entry: 151
seat: anarchist
do: pass
date: '2026-12-29T15:45:00Z'
prev: Us2V+DR1tmuBdAuYbZssGsnb+8isa/heztB6i/nbkog=
sig: WYcZamHyt+DPq/c/0Vtvtqw1la09TIqdJh4Vt7LusnnHngrcOOhSsvxBhA0We1rcs52YB5TKR/4CDWioaSNhCw==
---
entry: 152
seat: new-nations
do: move 2 from saratov to moscow
date: '2026-12-29T15:45:00Z'
prev: ZUXbyU12r6gNNKby69k84tHkL4lCC8rVPb/BB3B1qqg=
sig: Li95nIaWnAaPyAGj0Ge5QN9zfd0yJQmU4QZ+9gNq8WlRnPa2VNzL8H8S59Jyf7RRx5Qz6poql+ubocQmpV6yCg==
---
entry: 153
seat: bolshevik
do: recruit kyiv
date: '2026-12-29T15:45:00Z'
prev: sSZxnKgDK/PWraArW94FYx9phR4+gV3GXveXZe4RiCM=
sig: cgCYryznBwmJGnw2Uk1xolpELCw3yOYEsFmHqEVcMXeSSF9gFhcgMPrDAWSYFjAj3l3QK1CGChtb/osTXIfwCQ==
---
entry: 154
seat: white
do: attack huliaipole from don-republic with 8
prev: qmcg0u45nkG0pjOVn/oNoFy9dIr/CyeS8Fxr3kVYidE=
tokens: LOu84lwu0KFGYMVyG0yc53lS9B5UMQQofow9RPbAEWw=
sealed: +0LEdeoAMQwHsjvqWb046T6vrwRB9DfQixt9hRB9F7tpmRNsSujgv0wRibwYCf1hn3bKqeOsKwhWI1qKbIZvJMk4+cZxyJk/AQ==
proofs: AAAAgAJRb69baB3qDxKMkkBVilFWqdvLLgXldMVYRnGFz2i9Bjsfo3cKNlBqtfEFn6k7HeCoAyoFXz3ru1L1ONwqenENMnyC0nES18RsTQ7rWHEq4vdgMuanBkdWVfv0I3rtGgE15KfHRkV+i9+/hSmdFR2LqEkKSrmc45mWJCoc6Z6C
sig: cDLNvLBedlZ2tN3J4/3su1K62VG1bdvFTawalhhf0tWfpRZKs3kQhEACEhDsHPh01uXb/a7nkTPnV+vF4NdrCQ==
---
entry: 155
seat: white
do: decline
date: '2026-12-29T15:45:00Z'
prev: fUbkLx5RaSSBh8Eq3LFzGDf1VG7DDMBC5lPFkRJETrA=
sig: dzO8u4DzynwGB4rOk7269x97U81lUK3vzP56aB63656zgSPCdYozM48qrcOO6swdsB8Gg0WEDQrvG/gmGkygAw==
---
entry: 156
seat: new-nations
do: decline
date: '2026-12-29T15:45:00Z'
prev: NNSXRoj0dJFGwV59nvUdER6sr8IB6C+5MRM14lAaqX8=
sig: KVjspzX0DUA5Qt1kT+DhPcud0Utxk4TqolNDCD5uHVMR+cqqMsYcI//Wc4sbLHw/CoXjwbdyBm0wApSKMiRpCg==
---
entry: 157
seat: bolshevik
do: support defender from kyiv with 6
date: '2026-12-29T15:45:00Z'
prev: EThScOdAMZGtnl7ME13VzclMXln31Hw5kBnpa0Z6jAE=
tokens: FqOK+VO1/Sz1oociqITWmZNAMau5hXvphfqMyQueNUU=
sealed: svj/3TwNWHLX1YRtlgnroh0NhdNtjMW/WoJrRtVz1/eJDSvcq2C5hpzV6A/W1XMoiISK8YkZVCWqgPS023pOQ32UezdS3IM9Jg==
proofs: AAAAgAANOIws7EOXIjNBBpNiS6QQShMvPdwz7EW9CZQhJraKD0ZysGAcbG9OR/R1rqoN38XvdZaFvfhNIdGkUg0O31UOWbhHXJbc9hRQ0atc/lDOWljG+QdkKKQivANrxt0gAQKHgWe45DMKRreiRbj7CbtPcSLYzPke6mgQxA/HCTzI
sig: ROFM7DA0GIaEYm2DZ/d/DrVcgTudsWC1ISe61T4Erbyxsc0THDQXnaXb9wOfURiHEhV+kd8gotdXv9qg2HfPCQ==
---
entry: 158
seat: white
do: bid 1
prev: /FS9OH9UBntIwXv+MpbI6KOrU6PADqtBew54IrJJeDI=
sig: RycYLXkpGmC+VPPdbILOQl7VaZpfAaf4WFL9iMfRWhFeLt8Pdc1Rbb3KkdTNZ/guGnzaUesefCPOvw5p7unPBQ==
---
entry: 159
seat: white
do: show attack=denikin
date: '2026-12-29T15:45:00Z'
prev: S7jqqsejnY9pondFP/R0RRLIeWvnMTmD036d6rZaqnM=
proofs: AAAAIDYM8DrF5nW1QxtGae0gpwCWz8zisFqHoGJJgMv4960F
sig: XNhDDTR4MppFgOh6M9Qj0nRDvGwVeraGPtL9Pv7nQq17qCjLoblBTeUFRr+SbNs5DlNEoVoeG4+Oa4kSiKlUAw==
---
entry: 160
seat: bolshevik
do: show support=budyonny
prev: Cx/4VLIWK8/dhND3M1W5XxRbvJWmsebvJstnCXPsew4=
proofs: AAAAIEI9FoFGOtbjw9ewRBO1EDKTOTnlIWAwdI10TlHUqUoH
sig: suauvP5w637eYkASEiF6xJShVYBT+wrI/mCxUXyWOuHpNlLnT+10j+Dp0M4pQ0PJPk0k+sUfBoTEu0UHvudKAw==
---
entry: 161
seat: bolshevik
do: lose 1 kyiv
date: '2026-12-29T15:45:00Z'
prev: OdZYN7LtHRH0R5h0OVn08u0JbZgBfUrnlE+UhGFrrvQ=
sig: oUH9rmYctgW+2KF15O4yZFD6Pcrzz5xL+QIEkP9+uQ5JZiKoHemPV/a1at1yI4mM9kgWNcYZjwRF1ZNlJeNtDw==
---
entry: 162
seat: anarchist
do: pass
date: '2026-12-29T15:45:00Z'
prev: oeYdAdRQX/dP1B5dnVfeLhgPUZXMhMxSfynbzCAqU3c=
sig: 3jtqxmpbBMYChsrY2JLWCHacEpcZJtq7RE9wLApEz9fiX36Xo64SX/Wf+JtXjPSQPHj/+GwEH3fV8j8lrU8SDw==
---
closing: reveal
secret: NmTa7q0zUs2wtdw/QEjS6D5CgvngwAaaIjLskdRGq3c=
seat: bolshevik
game: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
after: 162
date: '2026-12-29T15:45:00Z'
sig: faIEc/7MloWH2l3BwH2kzJNh+TESiw+BsrClNvpHzevrfzy4+QOMcJsNXazIT80W7gdkblX1EL9ANQo8xyeQCQ==
---
closing: reveal
secret: Mh6o/baV8rE0+8yIs2NpzHMmI/Nw6pzXXn6Lwx8DMcM=
seat: anarchist
game: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
after: 162
date: '2026-12-29T15:46:00Z'
sig: 2RtWr9efuuFapDM2s1Y9lE+oJNi98hG3MewIbVNFFxDh44qy/Cov5uu8qErTm7J60jW0cUljdLvWL8ENy+hvBw==
---
closing: reveal
secret: eIbwwcCNsCr+lUSEbjBLRwo9S/djI5TbW8HmI2yMvUQ=
seat: white
game: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
after: 162
date: '2026-12-29T15:46:00Z'
sig: hSLEyLPq/9j9sEJKk4JhH5B41/uYb962zuUY4b5XzcM+ma7LqCgU10SYot2ZmjKUY3DH4E+j0kE5wSmHnO9bBg==
---
closing: reveal
secret: L5XGwF8ucKXVkGN3i5sm3Al+1P2eaMDz9BdG2gc+I8M=
seat: new-nations
game: N1AnTM2Ca58WuZkH3E6aVkcydnxmuTH+5ipkRqp8xV0=
after: 162
date: '2026-12-29T15:46:00Z'
sig: PTUXOIST+munCakLHHNEeoNVb3LfFuQha/CqwxYzlcByclAMtSynXp27HXoNEWW0LuYUR2KsYJqaP4inMzdzCA==
