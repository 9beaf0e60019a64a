---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: w/v83u16CGaxi4856T1+99tyaELY4PkO5pMjDxUQQ3M=
salt: 3lvljSszAVG1FzgCYUxGrWnELR6NXnA3DlWJNVJ3J/c=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: IzunaqIQguQUEc2OE74IfU8i54dqLF/gjjJ7RXxRmIN3O3U0IMC5o+1XBP8sHZ9/S4oWT9g/E1reDgVlHUjYBg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: anarchist
key: U7dpRchuBD6bwVH/FcO2KmhOyq5IZoyJFCzKX9x0/EU=
salt: EH5tNwJrhPgfXUtk4LXLChwkdKHaOIjXTJoBIgS5j80=
joins: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
sig: fNLLCc5lG/MSMOSL5YcCmlcULN9sHXybVUQQzC52EXA/1ig82B4kBmlRH4uHT04GZ6XKk11uradSg6mWk++CAg==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: white
key: tSGPgg7DANrX8oc+PEHlnRqSw1bbZPg6FAajPubxKK8=
salt: iCwrhOC3Z4yI56xfo4DAM+4iGN8xjLK5Ei4Gur1lKDo=
joins: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
sig: e1CLKQxjgClTHwu9xgjo2+wLkOgqgpTYQXFqEalqAXzhEJ8DaSlIQNFoF2IEdhoElsiOEC0m53iKkShA5teSDA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: new-nations
key: AN5o/QCEcqToS/chxGAVyDw2EiMDabGZWUHKl9S+l0s=
salt: 3r50oge4Y+dv5E333TLT5UKdK0iHU1USRkOeNrtqrJM=
joins: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
sig: NMiKEzJmsi9hQzaqouJrMF/21XKkBgO0ShTfvmAKONNRDkfebQAQbeBJDv5Gm9SX5RHWPnu2El+1ZMhPECVoCQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: 7HatiDyiTyd7MHTp7i4y0PZnMbeOrCFIrkoMu4q/0wE=
tokens: kkmtPzY5PaM+f3LQaRVGyw+gpp8r0pvhap+Pw0ZBOhM=
sealed: nhNdAahQYnjOExhZ6FyLOWCus/6T5QBuFXYFd+dUapVahOySUGTr1UgDSa5lGiuWJEHoH391OUeCmjL5C89VR9IIlH9MhEaa1A==
proofs: AAAAwA62iyQuSMBp0MGF10z7mdeAmX8VTBwSGGgzSGT1qC0aDXFzV2psy9v4h14GJsF3OiJ2BhrtL21/oN6WPCis7g4DwMPBexZzS4gQ2rikQzQv0B6aEIsU9E48sR61l3ptkgcnuPWw9kKtbHtJlbjgaBk2u0/wjbhloWzTRaJ97JS/CgjiFE6cWMmngJkWYF7aiACiRshrJRbX0LhxG0jk1mMD0E56uWrN4Fp+gj2wg7LqCj1hsK3OSDNmhlMiIsWJLw==
lock: vX8MMAm58XUZ+BZ0NNS59cBlyxztDuje+/bL/2JSImc=
sig: 8a9NgQcHjhiNL/lfHDHoAVQOdmK2CepN4rFcf8deVQDHdmiurJbXPTnXh2u/lhtesjgPfISqF2UO40BZ+CNZCw==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: CevxLn2WC5TfKYPDAyLxh43IVQv6sr7R4EFZIjaZN14=
sig: If46AZjHC74fHB3wsXjSjNXXs5/jZ89dVS09Jm6ijVuSBOEUhSxr6vVDTTW5cgmeHOduG48NBcCi8c5w3fEyDw==
---
entry: 7
seat: anarchist
do: morale sealed
prev: bxorQXyIEubqddR4FM/LYsco780RaNp9pJ8xM8NY9b8=
tokens: 9CfdLlnBRES2AxcY5Y/GuyPXtQnjjK4GDTqXCHuXhAE=
sealed: Y+pEzproGDNFuBtuefQoaq6U15NMYWmXlQ9ZgIJU+1WiFkk87DRV1mCSgHPYwCJRpLfxWt/zUao8ibRKuikaQae2O9K5nMBOYg==
proofs: AAAAwAuL8nTHJEz9RUme8cD/XSIevSyfhKxtOmN8k1gdf8ptBiOe/IvuAej1eol7ubOnOcDaMyND/xTRpw84cHiDJWUPSiyJVcDszgwFzNwqPw8doevEf1U4rBF20vw1heKzqgaUdrQfWbDdpuDeSGDRrpyX5Ar6XjR0LexFD/JLeWZ6Bwef5mRMlgWaavLqTBxTKtsMt1WvTtfnJDQ9lhcABCwEtE2a7yjhGQ59g8iCN0S+C+6W0vmEfkEoRdVQ8ejNnw==
lock: TT7K8oUtBnyxY14bTrW7ZMXAjJUpMfJllMT8wiUfex0=
sig: lRbkSoCJi76C+x5F/Jis4DeGggtkp55//6AtByPXTVhgvQoDrVIZKYjvEeKaxe69GVmsXcOu3V0mDshhus90AQ==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: wO0MafiBvD4f0rtkHSWheoXZ/K8xQb93/CpZxNQQQWk=
sig: MeAUv9b0DBzsETGIuUS76mUpEJdSc4Gweo5VT+iWBnuzDZEzO4/apViqPFm+sdLf74A7tOI2jKfF1haIXhYqCg==
---
entry: 9
seat: white
do: morale sealed
prev: 87ly+Nt6z2J7O6PgmypeHuW7rAXgq7eeXWjUsqHWUUU=
tokens: ps4C6zmL4rvTEp7tm6RyvTg8PHUpLfH8Xt1ubdO5Zgk=
sealed: uwln6L39z7+p50V30woZYP57GoTR2MABd+XPKRN1QPvW+CLsH/RqjYbMmDh9NiFmq5XZzoC4QTryn93GketV9YWnNbL9GlnGeg==
proofs: AAAAwA3Fi8nmKDsHGYgdGzN+xwMTst8nG/egUu+NxmyrM1TQBB6ILPri3v0t4OsR+uIU+YbWM4xnX+bITNL5YHSPdvMIQotdS0v77gYJT7c0rzlB+lC1Wge2rFV2v1wyIYZ6ZA8rlKRh75/BvycfDyi90KiwxDkdaOwX/F8kkI68KTCXCu411xq7jpOEGMMM9LikMsrff6HuDXNnmWh+CrK8Z90P15cna4X8POyrlx0noevXlScVegbo08W7X03TX+lOcg==
lock: inHrH5w6M4U+TyYJHZAsIs6fqGkFabFtUDijpXSq21M=
sig: yLq5DqOvEg4CdlTZ9Nf6hTI61b0hw7uaX36MLa2MrprGlpUSCccffOgXAkVwDzdBFH0uRIlgZyLQKZumw5+2Dw==
---
entry: 10
seat: white
do: recruit don-republic
prev: X1MpjGLe652EZ/dzm6W+0+G1dPwQTz0HZuF9yuB2DFI=
sig: rfPPzTLhUDB9EvH3iwHnCzbCD39HEwNyZuhjTVDzW5Lra4b+r92edwj8pRRXq+XiKJE9RbEAQRDfsQACpU6mBA==
---
entry: 11
seat: new-nations
do: morale sealed
prev: Ee723oObiWL1H92VkobEhf5UX+aNRoNB8Wzo2u+Kuks=
tokens: vKbsbFNPWPTCzP0vm+MGqqjISIwhrezHsS6pxx0LvXk=
sealed: ox+IFpAxdcCGDlZG0MHF+HHi3DXSrSc8MABxs5PyjE3E9AnccUyn8PEDes5Vyd8qLMR2FvWA81T074o8oeVkJWhS7+qR7IJRuQ==
proofs: AAAAwAM3ynV9luxTC89Cf3s3rmdea3syABeR9pUBxzYSzDFkCdCXRCPgyhG3wCNYdvxYAogg4eomS7YT8ZpDRd5CppAHfucwBEcxwDxZ4Q7ki7clNgAnxGL61jVdQGz1M+MRDgz8gTagV9TrKi+8euRcW4yIigfuzujFZa2bTQikIZtrBbuiEZhX5NpvZ0A4qH9FZisRqMrebp+MpefeNHFQbioOC/MJPKKy6XodrNVTL04jwRRS4wqk+BzZFAT3UhD5Rg==
lock: W++5LCG+g/j/8d1Ps7NL/wkIeYk88HlL6uSNFFU7yvA=
sig: vuaWHSP8xIHRQVuBrmL3TF/7A5RBGmC/C94iXPE381aG94ci0ccvijQs8Je08K3Ojm61S6LXJl6jQBlyxu/oBQ==
---
entry: 12
seat: new-nations
do: recruit astrakhan
prev: SYxuZu9wcf/J5k+AL8MIrldxmqZ5yOlY3YRBicaElt0=
sig: onROccHM0+tZzX5l0s6jHqVJFaLyqHqWuScY73qj0eJ0cuixYKwJ+jOyOxYiad7Jd4IRXjcw6XEqLt+xw/UxDQ==
---
entry: 13
seat: bolshevik
do: show morale=2
prev: 3FrIVIOC0ew0Y8bhNDvnnj/8TMiUg4Qt1uQfXIqQ7XQ=
proofs: AAAAIM/ewnfAwu5mCoxbFTnl2RsxupBNcFHiRGYl8fHnIDYF
sig: vyINCBiH+D238WCgybOTTy+6k79L6i+aRwIfOMt294k1+vpACWnT0i8hP2JuXu9jNxQN2g31nF7l15K6XzP3Dw==
---
entry: 14
seat: bolshevik
do: attack kyiv from kharkiv with 6
prev: J+cHCQceGluO7/gI7C4RFE3yKMC36esOVgUH450LQAU=
tokens: GiO4Q3kAv5O2xL2834D/0SiQQ0Z988QPQRj8sQ90vxQ=
sealed: T0nair1cGsR6/6PBuPCqxKpzAV6ZpDrPz6dHiJrptHpBfFaqFdBPDPHmjH8RPqHApxTceiVtFXqJdACAGsJG2ZwzZJws87NBkg==
proofs: AAAAwAqEaQIHZN7l9xSr6osI+5/hWsKusVzxSnkhhK3NSyWdB0MjYNLXL5F7LVcp1iueUvgI0idWaELCNmczTsam9oIJF/j3j/wvo1THMw/Oc+4lH4T/e3aNKS1IYqd/tR2kfgSTZPbfa/12MHZIeTTQFBcJrIG/OOgTDKvDOL4th6ksBqjRMpWAGZJB+hzSq5xk+NneW+/ERpJEOgFqqg8w5d4CB+4dXEgDX5lgo7iCr85JzUY5J4MiTja+x2lu2W4/KA==
sig: NLAP38KlOjar68rXad3ttm+i7g/aOmz5deA+vHw6GZH3rZ58R+RQzNsp8+mbmBcjzDqmL91maCqg/U9vsH5QAg==
---
entry: 15
seat: bolshevik
do: decline
prev: vNbEcXgcjW1oihb2yQazKkCAarM4I7lm6txO7NoGvSo=
sig: bowpfA3MZNlYEZgIKRxiJ6yXg1fAZ84N/kK0XKkxRjNQbD+2UBLI22lMwURmkpPk8ALiiWwSNml+reZpU8LZBQ==
---
entry: 16
seat: anarchist
do: decline
prev: ATJkoSd/GsQcWyER3HL62/zEYVx0R+mTAGB2Mq0hhY4=
sig: 4ldGOFScNRKmldBXagCLKQ7o50JCR4NfRRrUgin/hl0RHT+eYRCan6orNeTpGy00dqm4zb8V8pEgQEM5qhKgCA==
---
entry: 17
seat: new-nations
do: support defender
prev: PEms05goNXs/zXJiRP3GgUzXFwJ9OnDLSjzGqumeDIE=
tokens: Auaq6g4P8pD1bKsNgyWT2HDFwBXqVR/Lpc/9QDIZW3M=
sealed: WoUC/6SJYjajB4FHBCuD1RYwhSnMnZRezr7q0PvERJ8GDajXM0lnWiRgc0PZHiWEyxuKaRpiK/9Wk7GlnbtA7+a9Sn98wkEnOA==
proofs: AAABAAbY1VB8MUgYrNtCB0F/jZtloZTrOXuihdA/gxwM+qW7Ck3tmEmA+SwugkmkgGbkIu/+YzhMHSB4U4vR7LfWdloLKeRLcPHwfEpd+WaddfavLZ5zazEGq8NHJlVOIUMcPQNKG6AyDxVzPKazwECteSK6HKogiOmOhNl4rHWRHpUQDxWAYXXJq8td+YlfLoBwxM1+8J3mO+iVF+0fPifuuh8EbreueHJ0uSB+Yp1i5YfDPivLXaKuJv+BRfQIFhyf0gq0mDcFq6cLA0cxt03JKN9TIq8CB+4NDPiRGL9OHFmHAfGPDAejXo5AOsbbwe1BMxyN9mG9IWWP5LbDDmHjDT4=
sig: 6LmwSp/G6Qo22xgid4cx0aW+cNP3PP1csuPGmjJ2fVrXwqfhMgSxsjLV49/QzFtkhthYmBZOqABuOlmE+GxPDQ==
---
entry: 18
seat: new-nations
do: bid sealed
prev: rweJzQO/oatXFQavWQczwi7JehaYpjNm2sw7Ji2bLl0=
tokens: 7OBow5ns2RHFfCk84Tul9ePC8Tzp0bXyifpBBQ1+p38=
sealed: oNGHXh6v92BROBgZN4bvh5Lteem3JYRWigd3GzrnnornvDkiQqmvmtHwFjUs5cHofNrcf+cpDrpDnDZNLgwe6UareCcaIV3kaw==
proofs: AAAAwA1G2t8/UR9AHnigy3KIrcbv+SwKduKKiis5Si3hehdrCHpVchBeXOWk5yCw2R2Mnpr2CkHC/gwXvGykFSduTacLlC8d1n4ebjQSU5vrIq6PlDgWfRO3SCeQVKRcjI7PpAdPmGabzg1jG1R8fI/Amn1Yz38rGvcVQwATioeyiCX1AeWg85ismY2FqXRBccZ3UOok5UKqER9RxONzeP3d1E4OHqcazPGsQu4k+jr+qVTB1ZGY4QjgozmadKuMc5R7cg==
sig: Ort29sU0zjpOTba+Gr/v/dlOqwuHvvKVtu8o1wnjXsACHf93WFZmv97xrmYdqJrHsFSFSePdFuMtHa4INDJ3Bg==
---
entry: 19
seat: bolshevik
do: bid 2 with 1 train
prev: ZcqNCK5S/x5FVWU9Nxcv2FdLz2CC9zReflgdyoSymEY=
sig: SjZAiJFMy0x5G2huhuCmq6rs2bRiO5KsJkNGeY8HbM7EZh/kYoAOf4bWrYb6wfn48HZJm8ELLzzrIVU4ggolCw==
---
entry: 20
seat: bolshevik
do: show attack=kamenev
prev: s+PrFH6NfnKM0Ej7tGqHL1jfmlLk86fS9CaUWnuHBc4=
proofs: AAAAINwkGqJwj/WZoA6Ur+YbZGDoM7+tSeIRHz+Ae2IYuQYD
sig: Lu1kQvMbk2MgQuljJntIQwmALyfciRroRuaEkQcFL5Pg1g6ZJ+NngYJHRwvLgnaykQ/W9POvIsaTnoX6Z6yYCw==
---
entry: 21
seat: new-nations
do: show support=petliura firepower=2
prev: UecONxmbHp7z67QrVV9R7KtenLZ0SLyPwOwOYGpNroI=
proofs: AAAAIFz8IUChvcXFWhwnlTvcLmaaZqlClJujZn8Ulrdc+G8GAAAAIHB5+exV6ZVXfVHD/kzvj0hxv0gCGCLNGLSnBBHO8gIM
sig: kepS9+nU5mjX9aMDlwhYJpJ38WbQK7kbSpNhenCCDvK9fO9Y3nwV3Jt//3YMmbOiSZMz6TbapH456a7emL/5Dw==
---
entry: 22
seat: anarchist
do: show morale=8
prev: kv1d08asrZdRi87cIFmS/Ne6weaknu2XM9h3lEEqoDc=
proofs: AAAAIJ3iVo6Z1siegIQSfzkqvhz5CunKtJqlFOgTaiPY2ZsG
sig: F/a4Fl6dKm+ag9EDvO3V9jL8W8xTR6bopMVoC9U3yy81nY9prMUtCYWl7pgudivxr+6lfyRkYjdmKrvEJooaAw==
---
entry: 23
seat: anarchist
do: attack kharkiv from huliaipole with 5
prev: 7TiOJqxfvKqnsGNUkyShs/pxDDZrCBN0xzGNtnOJmKQ=
tokens: qLIbcWpx8nPQPpLAUsmwzpX2auJm56nJDBhOZSdnAHI=
sealed: 2AeZEI/4Yje8wnNz+jOxQK4DoljiUz0h2ou9UpPtm1OS9Em7szS/m/PaCOcCqiqXh9XkyCtbx9MgV7UtYIMTK9IHwskq+s07XQ==
proofs: AAAAgAN1WrmjTa6/xXue8cPuw6esD8fytvd1QkztDN9lKvP3DhNc/N9XBho3mjnhzx2UJrirR9RcFsdapBT0Pzy/tOIKML4qphQOQWRT8f6YInC7PJ6LLoY9QqnQ97pfcdDfoAB5RlK3FwRYxjqLxMWNWYmwkcPKVyRuMiSro7mxajIO
sig: +f8KyubXJU3vNIXROPKdbKQHGqWH9pEq2LWsJo6kBdMm/s195nHf83KZEBmMY2vTl+w4wA/pQD+aeIzjlc8vBg==
---
entry: 24
seat: white
do: decline
prev: ciRQCvRYxRMegtDSea2w4QbZ58TR+J9rmRX+gEWqBrE=
sig: 5binlrQ8jLR/HaJEwYH9dhBNkQ/1jjo/FGYmlSiseZr016w5RXbRBeeNmKANWl7vS4J3JGqS7yvOWrnWHYhaAA==
---
entry: 25
seat: bolshevik
do: support defender from kyiv with 5
prev: pccIytMeALeqU7pNEVntbDJ6byE6zdDzAcQsvKeJBmc=
tokens: eKuKUIS+gkogqybJOHiTnXhr/97V6M56XzY2U7cx6Do=
sealed: FRnYniDdehXe5mIIU8mNnyKAzWNgcPbLhK7YHQuk1n11RM3dqajphlxJxWEldMIsK0DqmoW9p5E9YgY9iqaK/zLqVSSmrDXqWg==
proofs: AAABAAWgAOprvYUxfBLYbdfyfCMYvhhivo5sB7BO99SGLucjAfPoVMSTwy9jvB1zqitUzc3TsGamQtTykgQku+YqnHIHy3bLNbwmotSRAFv+g5W0rgdveqgVZHerBPVuQsQqSQXzWlyj3CTQOJJpbJkJYuj+hG49T8asmZATZFzdq7aLC5uVRS3/I3XGX04UavoLEhHznxP1aXYt+Paf1Frxb8ECDTE6hZwsaRfj6cYPfTxREL1mY/95e2NL/vlkY/ADuARGbSSu9sOBj9LMq3ADPEQ41QvBtqwQrPhsK1fqEQV7DDXw4oVLMzKSxOFWmgoFsv3WB/xogJ/jRE20Ky30gYw=
sig: QSobCKNiHm6PvcHLMGe59G0bgOReLvmjVi8AncVfIoODMhjyV0A7TVAh4OYGp+Qh1t1biwCAw/UdgsEutSolAA==
---
entry: 26
seat: anarchist
do: bid 2
prev: kr3ZnFViYON5CRTiwpoRhvOmmlf2CMzarCqIFDEPkks=
sig: OKJEoqrppqxiDVFJmP41MjXJCKnXGIo2cNeOfQw1VkZg5pbPnPcJRLkbVnFtffmPLjz1d9zgalf4LQZoE/H4Bg==
---
entry: 27
seat: anarchist
do: show attack=nikiforova
prev: fyGo2kSj5F4aG27aPAh6cBVhMZTSngTkhlQqnzcFYZ4=
proofs: AAAAIFJh/IptHmL3b4sh6CFc9I/H2vVEgjNTbl0au/CetsoJ
sig: +129KKUCYtfNyLpkyhwgdkYkLkqILY/0HoP801H/p3lzSN/cY3djqnxLfHr21piNRWYzG86IHwm2q7oFafTpAw==
---
entry: 28
seat: bolshevik
do: show support=bluff
prev: 6uK6xk8QW1MZDJ53i5pOLtv5Es0+zgDY9x9TwKXUUPo=
proofs: AAAAIAMA+oF5gybZHwqyHqvKVvwpObbQdLY9GguRJ72qok0H
sig: uYc063BlcpxJJNJq4kyDkKmrpY8ecUTdV8aQsTPgNJdhMXCTcJESOBRJ29PEAZ6I7j1mPk0W1WTNRTij2iGhDw==
---
entry: 29
seat: white
do: show morale=3
prev: gJcPtbFD9F/MW3RTMl95skWjGReSSwMvIuxT/4IK41s=
proofs: AAAAIGKSge13JSxJVpOsrng+pAcx4i2W7R3H68dzBg4fWOkL
sig: dWuI7WquRSKu1LpFsLGyr0gTfAX0Q9Ys0HDmU6uD+zkn7/SO4B2YT5CBA2oJbkU22r+K2P7KJt9n0h/hnZQxBQ==
---
entry: 30
seat: white
do: attack tambov from don-republic with 5
prev: 55DR3ZUGh1k/rLry8FFSb2Cifr9Jtj9cxXNqTigaZsc=
tokens: lCpKrKhAoOgSnSEpQnB4+KPYmfiwIBuYPi+AqijnNSI=
sealed: a5ysIzvTL3k6c3iFIa4tyxdrod0G6ItzKdSFrO0JkNpIbvALBLTB50XIXZT1sAsl0FDrxNyoqfKRvNLt3oYIteVbeCjqMe7qVA==
proofs: AAAAwA89O/aUkWaXTy3cYCbCxAd10wnOHa/yn/D0bI8SuzXDBtB6OOAJjIJRPZEisacO0vRLe2Q+FDsr5hDJQzwgCh8NFOzJZtS56w78SDpghj0SLum27/9NdJBXmMgz+0vF7gPkfjsRN5ThJhX1ZdVYNnxBfePL81jn8utTmAMWb9sjAEcgEUYQQG+M5nc05sZbZzwUHHKB/aGqXZP1FEWRDDcFccaglgCWGxv4fIdgUIfRh/z4PyAFC8Ga8WG26G1Mmg==
sig: Me10G44PDsDiDm1UR6XTfYJF/1eojmz/WL4s582OymsYGx2ddh0mV2h+fVPuX/cyp2mlPzpf/5j2znpfQylKAA==
---
entry: 31
seat: new-nations
do: decline
prev: CxsMqwybZBZbS/4pfGwC2cyKqSrKI5gGWuCSLuMwP/Y=
sig: 858Se/ZmDjvV1zzDslXwosAUy8wHCbhVxGB4RXNsrzT2KSqMGdQYyEYS1TmXmddcjnOVTJbowYQf9kAh9o9XBQ==
---
entry: 32
seat: bolshevik
do: support defender from moscow with 3
prev: m1CiX+Ehuuh7qI0aGStJeLb7XtGYD9aaGbp6FKYPJ4s=
tokens: CgEtU7FWUL3Q7l+E+LNf/CWJYG3JaitES+BG8/RyhHM=
sealed: WwMef18dbBFHvjqyLYqFg0BOA8W1Yq7NZGrf2AsU4fiEXd22eYjXBae9iLLw0H41lh7ep+QSObpmNw7kD9DmsBzX+t/pGAJV7w==
proofs: AAABAA1e2T28kKng9tBL/TdllwXe6KMtJPST85vDLWfxLinSBRvn+fg5jn1jlZxpsXyK2LhH9/x0YRekqngtO7GqQIwO9wMifYKMhVLk5EgESdotaR5Z/0/1HVX/FSXMMtXT6wqKG55sESzhIIEBhsA6CMMjLK7jxlcex3KMy37QOnyuBhJBUIcpTojAuFI9u3XVrtTMwU4Dsa7/8NPtzVdxw/MIrMXarzLiqGyj/d11dLQwvVl67iPHmUZkLblPhKem7g6EZeqpC7Xy2J2jIa7zVdC228A5NI/WD3sM3/RO9GpTBNWsunGoXmfqWnQFfrDxVmlIHnHBzLlw8E6Y2ErGRqw=
sig: uqb3N5iGn+IuTi3MrkL9hTCY5Ih+UMYjEs4j+K1rKiYbzAv3oiAbDF/Lcy6eJBb5f4sj6II0Rn6FBcwCI/kaCg==
---
entry: 33
seat: anarchist
do: decline
prev: k0If/KkiUQ7YlKNYBhspJEr3FOBBMlX0j6TUO0BX1k8=
sig: hrjUa1GBVE2Vh7daO+X7KpJKfezuNbuzKfxh76lqXU/6jJzMYS+qKC+CWY4/MI0mhDZLi6CQ6gusU2nPCOZRCA==
---
entry: 34
seat: white
do: bid 3
prev: HP3iuCk/EfJzSMh3uja6ZhufrO+PRoqcUgPK4d98rM8=
sig: U5O1UlLr36sZoOsN5YgqN2rXnaSCYrjlechDJI1rEtlgjmx9QsMLS+5NpOiqEL3jyqMLbLH190bxiH+Z46cCDQ==
---
entry: 35
seat: white
do: show attack=denikin
prev: dJErtJ+ZjT0FadxrdCcIy+tVLVF+kw1lLZJ1WLkGih0=
proofs: AAAAICrgU2VonsfrIYN5OtBhiS62pnvLKNOvMVOezdYsP0YP
sig: xMJ7c0OKKMVrz7onqWe6xiGQMDfBkbt4Ac9Xz8nN/IXgzIhksg4W1gXFiUckb/QgPfO1ZWrUXRFtI0f/5d6aDQ==
---
entry: 36
seat: bolshevik
do: show support=trotsky
prev: L0tIYIH3GIuMYClMUAMFycGC+dqBaJUk4MCXqA29T0k=
proofs: AAAAIG9F/ZV1kAKY7LkYwbM8UWztpofrcnKZGtlaPaf+uMMO
sig: AoBgeXpxVNOY+xfOoD33+eHH+gzJ6IrrytcamSTbhNujfN8GVUItCPxbOppocIhONVuPAIKu8vMU2pcjt1H4Aw==
---
entry: 37
seat: bolshevik
do: lose 1 tambov
prev: z4mS6ujRfQb6kipzeYQloip89fnCPys6jqHUmarRYmw=
sig: P2kqMy37vm2QR5hpcKCKBQG0Nuu8yUHCH6NfI2457O53bKvSAa7gc3rO4vc4nvoh7FGibTDnfchds0ZhOHECDA==
---
entry: 38
seat: bolshevik
do: retreat saratov
prev: 0JmXE6IcTEPcB319F2oDmNS0tiSTfwcByOWM7mpP6w4=
sig: b7FxfxFVmW59sOCXGosUVykYRzhyvcLn2ehreZTR3spF3+akIgIu/AyiFhxunJwL5gzHQ09zlL5YrZIFMh77Cg==
---
entry: 39
seat: new-nations
do: show morale=5
prev: qXfRpsEpes0sazni6vHqImmEVL8IDwp44GpU84Vfqr8=
proofs: AAAAIO69nzsRYlBjYEZe1pfjem7WGrbOOBTUYpg0RPhJOLwB
sig: oa3P3bMFMfxrmnpaY5UWhIhvNJez0lk2UtXvvFiLj5XN52PEkjVOAAybk4tmKHYCHFRrpNrSC98rLdlcCuBaCA==
---
entry: 40
seat: new-nations
do: attack saratov from astrakhan with 6
prev: +wql3SI5g/2riSfPxSAcpH+1TvUkquCIZiVRxADXfLQ=
tokens: YPj/wKmsyl3E22d3uxos2Ntr0XmfKcsKEUf1awHx8WU=
sealed: i45VIAJHFaDimgkyC88KI86uQvTlk+RcVR2GYw5hY6Hgz/HrvtkfwqymOLaGRnWMCsV3HuowetKe4cZ05I2I3AZ6O5R9Y7g4ag==
proofs: AAAAgAIk+DDx+X6Wpd8g+/l6B3abACr6gTJAF4RUzDI3/xQMBEy8mZGUAGfw55VZlgMtnwSRVlnkPAhXNwzn0PYMpt4FWU5qudqNCl+Lj2zMwtXiFSHbAJNEtTjEdtfmQjqWMgwtcNZiVUDaXgvJqTts0XkfPUjMDRLaPmnfXnN+k+Gk
sig: tNpEEGH1DcazW8vGmg9BHmUXZDwjM0Pdqyd9kXgqyPvxVUy5UdU9HrbnTvqbyaH8aQaOXuF0k/pe3BCl0WY7Bg==
---
entry: 41
seat: bolshevik
do: support defender from moscow with 3
prev: 8ImtkMyzM0jUESYGyrSAUg2G3khZgjVd4VbpQ3IMlOk=
tokens: OO3VRlY6V/u0SxlOAhxD07DDyNAM6hI/jRAwXJbjzwI=
sealed: kb40B9blIkJgBUOvrQMKFgQTjXZr/X/HEGXKxogbP+jHElG9JTgTwz1SNXPgx722vxjdQTudN1Dn3VlbvFmXw6GgVUmBzOzjNQ==
proofs: AAAAwAY37MS9ZgT++dIpyVyRSssvoarYnWdv3W4qUQ0z2eZJDNnAAL3yLfKAuzpwH5kWgjyTDdFdhhSpMSm3fZpZGvQBRD33sVgKxGjEeEk9E46URXmk7MXRMYDE9Su23zwrYgwN7IwMbfmsL5t/J8i3y37tg1HDWNKP7HHXEfeMpCZJC3a5fUXZkOuo1KSL3MUTfhvYFNOKuFrWsBd4BiRiw7oJOhDa+kU7lF3ciqtM/cdOe+MR4q+Iicd3yjssZ5MzNQ==
sig: tGFnR1eYjwHUJmJppXDLzDUohW6jmxplqzmsXniHOSlpMBO6tos8btrP0HDgZPBoDSalG871fXaVTXu9K3ufBA==
---
entry: 42
seat: white
do: support attacker from tambov with 3
prev: iC2C6sHXV4INSsx46U2PgWgPi73H04MX6LdLV45eCe4=
tokens: OhmLVl08af0Qs+Z/vyw6DHDF4swhCgtjBCRKBWpCWyI=
sealed: 7lNpg5PeLRJAWrJSK2Kbwns+a7/qqpHX2DvrrjvfUwbXnVxaDY7TczYuhdHca8Cw05yAQm8Cb+mGNgDaJNavBzPfox/bwfNAUA==
proofs: AAABAA0T7mWdNDTrobb9B9EhAwlY8Nef3JKBqkxWxV6AStHED69PgPVlqxxuYZhu6jU3HtPqQUnikD3byw+90ymo0Q4FB4WzenhDhbHoP5yjDAu1y5e6JQVHJM1juw5rpRKD0AAtbR9QDTbBxAPfLbZlr6GhzxqGplPOjPWfsqRW7SeyD0mOEoUr+qwSUjT80Q5f0SbD6cC6cZ84nQzoDoe4GGUOyTw6BpAwcKTlZSg0s0aScCE1JND4D3y3Fjef3D8LNQUOgw0dYIO3T87k/IcQAw2GDGMNZCG8GR0RrAbev12hDPZXOJv6WU3uetbv/IiyY5AraH4e/maf+DvprGGxVFQ=
sig: NtHKQEPIgGeQca1iDtkoDC3DMBBSg5vBXKPOHtqeNJZnadPvMAFxVcJM2dyBdYnoIt2JGp9ELC65B1XtJShSDw==
---
entry: 43
seat: white
do: bid 0
prev: frgg68EPVU0EVFHX3e0eZCYYdnW8y3o3o3YFEjhQDvg=
sig: QUVHxHLqaSJJT0PfkKnb4YfdBkiBXFxUOBzSMWuwOCZFqy52ObsFLMmP9U7yI6KrsCkvoSdXsD9/Pg3zCp+EBg==
---
entry: 44
seat: white
do: show support=wrangel
prev: PJhHfdxiIlG3F3Vn1HV4oNp39n7yMk3gnhns12bkOMU=
proofs: AAAAID+G074wrW4Shok6HonyCVrMuy5twh7pIfrRimnbLpsA
sig: 5+oVSZI4ixUa1jRYblDRq3zKjYEuDROUXtcfcZ8QQbslYV3tJMqkLPl0gjmNBceSiw4jl4zvQ8ATLRz98nG6CQ==
---
entry: 45
seat: new-nations
do: show attack=andranik
prev: 7oNYdKNK+y1IMz63wBf27Fd32vl1uWL7Q31sVREUdHM=
proofs: AAAAID9YeNRxxo4RU6xfjrvhRgW/BUtlcA9Pb7ZPV6j7cLMD
sig: 3UwGdEZXMslf/URvRu0im2fLRE7beMdEFyV+Sc2YawOyybFFRG+a1knYBJ2m3OFdCoOUmtgp1Mj/BLGcopJ9Ag==
---
entry: 46
seat: bolshevik
do: show support=kamenev
prev: 8/mfBbI81dYvQdNoF5eSXMV4iMAiv5AWDFiKMijqapg=
proofs: AAAAIOUaN5GCVRvtsQe5+3Cfw4fZSpPDLcHyOosLwe2YvRUC
sig: Bt4TeEyz+7a0/442pWaESPggt0cFFvgeU1DmzHp7Vs4B9Tw/Po4C6ItmasQeGdYG0DvBe3nObl8ywclDOjpBCA==
---
entry: 47
seat: anarchist
do: morale sealed
prev: 1Oc1uOp+ruInZmrZqpK8elXJtaTvf8IUKKS0fXg7b2U=
tokens: +NmgaMYFrEK/jXXaC9p2fSEgFwT9SYxiD8ThwWIsSng=
sealed: xzVBvuAufiOD64Q2dy0j+Do7vkhz4kpu51BenVnIfdaChX8VTnHoddQeNKrvgcgZU49N6eM5OYXNMn3IeXtLRnwxQMdjVer/qw==
proofs: AAAAgA5cMv+5ooSVnQL3c19DTK0uxZx/GbGsDb+HukTaTXmwD3zfSyzejVByS2tLaxYg6smH1kfAtPHXXquPw2rx/TIE3UTkvbC0XiWrx6S4Oer7E++KtNwwCmzhuywQBHWOag/n2z4nwXTtJwutcmfCDa/7jjr8MXZVX5G23/jgxptN
sig: N/5wHZjDmqYKoMiuXmdnuBUnSSqIhInSzOOCc/riuLid/FhNMW4bt9+YtbetvHqG6GJc1eci3cJS650FVAlEAA==
---
entry: 48
seat: anarchist
do: move 4 from kharkiv to huliaipole
prev: dRHP5iOu/nP+qt9XjAgKuOh/VaQzE9wKAk902p3Rz44=
sig: ooeIL+EksxwLpgu3bhzGwRnxxwwUu5rkHgeFZEmUcncHZHOIUiiJrccreDF3o3bM6NC3tDF7GfdbqEm4nojzBg==
---
entry: 49
seat: new-nations
do: morale sealed
prev: mZQTODN1DJ3aajTkVmVqkwWfW8e5dBsMUpfUv/Inwh4=
tokens: 1Gg8tTXdXnA524AL6f8dopW/xEdQ9hbs0sjdpEGiFDU=
sealed: 1gGNtm/8LBPv2r2KoCq5m9cdfQtWlgy0UffdEcLmlsbw7kpv6+rmj9eQRZ0+6KtVktgXY2UrqGqCT7LLqTLQE4ArB43US/CpXw==
proofs: AAAAgA/l6gtwj3QHFMooanIvJZkzHmz/NPdNUrrYejIIWIWUAYmAE/dWRv5GyZgMUoubLwo/85/kGoHJljxmXitDAcIPMix16OIi8e5K0MGdiXNa6dAuWwgStXodPYirAEwgcQrDwOz4mKE9TbnRzY79ORrQzScGmGR+1XvEuHJq+yRu
sig: o4XJNUjVNmZoMrGUFjw+mycBrF3pXqGVdEYzQeh9M6WFNbMUfvyUudcGy/9nyRYFgfk4NlasUGtOwx9neFUkCg==
---
entry: 50
seat: new-nations
do: recruit saratov
prev: FjLoSpW2Bh6690yEmsoA+dQgbFMnRyfxVJSOkgS6QXk=
sig: f4th0Ze/ua4EU57QuPGpLLWrfqDPm3FlAl18sfwoCaZ/DFoHWARtk9YXFJU9lmisC4NYjxlL5GJj/6hQWrmIDA==
---
entry: 51
seat: white
do: morale sealed
prev: 85cSOjomWysJIFfliVNi04npXwb7l5UPYG1wYcUpzxo=
tokens: uP7nfUKbNkyZmHv/cFEx70wbIRhiJ/ZXMA+p/jXvC1g=
sealed: GJJ5SlialGaF+06+vFvkAh9cirqxZCtJwrbFjVZja08AmR0AZrIoC0Z3R5L6M53z7uF/AD2fZVPaDy+XIQhse3HptI4XDIvUXQ==
proofs: AAAAgAGLBBbuqheVhwe0KrIKwoaINFJ0JChE1X959kWR7mayA/DfkOP2eJ0/DFHFB+kuReNCmm06+n1liVyaQqy03HoHNSJfsXij4TQHqp1EQuyzr6NsNVmZkn/smmjabXhu5wwqj+D5Mowg9a+sTkxwh0nLXDbaWd2DA/6QjXLaH1+Z
sig: vdSPoB+mBYdvtIZ7WqIsw+JNXrHZca6ts70V3J7J9l1Hi3F+FgH7HctzOT8c4bYDGSHZJKSRQKLXN7JyOGu2Dw==
---
entry: 52
seat: white
do: recruit tambov
prev: yFlf+WW0qLxY0aNvXIhSuJlRAtwbe98qmX9TuPR8RE4=
sig: 5xY3M/X9EElqE8XAkIne+VOTqT2jQrm+QkqjiMGbXzLRJX8fEd9epvHnulm4tgsWj1AOmLLP5mgsWBFZUnfoBQ==
---
entry: 53
seat: bolshevik
do: waive season
prev: OwOZ1DS/FgLjufQ34pXmp0l0LV9T1fxfnKax6+oVmTY=
sig: rje8z4Ufyfmzk73wHpBoYO6fAhnAs8NfOEwEGW55UKg4kM/DHlWS9pniYfftx49ZFJU3pIaPoOPeyJFDzMApAg==
---
entry: 54
seat: bolshevik
do: morale sealed
prev: BUM7JGI8ShKtVrAmvz3fZfG66LtujmEFoaAkskGvTY8=
tokens: rqCGFtQ5H4LHaJO6HljemhdTPYCTLPrpCb8xBgN8bVQ=
sealed: h4gu7OiwRifXKmORMQdOM8fiUUX3OTynQMka5MDG4H/jzpdB3Y0n18O+mPd7keF8nTYf23HVBKQ9Nas2Rz/hWX7j8c41bmFBrA==
proofs: AAAAgAShywiW7M6xw2+OfHlrt8EsausJ1uxmJvH/tA/cGEbQCNg9ZaVT7X4TKlku5krJaGXowfPIIT3FBKluGvtyRzgJPCG6gd2pFTYngHUO96UzxBPZRRt/KpPCUszwMcVFRAE2taTiNit0bdr/p+J43TWUTdIM9I3WSkPVg9zJj3Ef
sig: P5LoEBFv0N+xKlOfWUiF9CWJyb5W9VvPd2TQ3szyGLplCEr+VLL7mTHZhtLGWiiVwiRolNdHr+CLSLaxnBWzCw==
---
entry: 55
seat: bolshevik
do: recruit moscow
prev: bFz4rXmixEY1qCwC78cnRhyXDAeHXSpWtNkDr6YP+Ws=
sig: effGXU42Nw1Kwl2KHHYS4gbp9YVijOibinBV5Oo+xgKY02E5Ilh92qfy6yXLqce1exLlodil9c5QAuvOGPqYDg==
---
entry: 56
seat: anarchist
do: show morale=11
prev: nrLXtWCi9Ei1nbeVlzc62WNYJs3DQp+sckYoiwEAiuo=
proofs: AAAAIFlRqt/R35H2wIpZGnoUHL/+YkZtSnNjD3RVj2myhQcN
sig: 8vg3I4yW37J2jEjdzXUV6EulSglySjaFO0Od/jVEiaN4QXHQvDVuUvJM3HkWwve3Y3Fr8XsI9GnlgBTIC1R1CA==
---
entry: 57
seat: anarchist
do: attack crimea from huliaipole with 7
prev: gal+wAUqGkfKqCcx3S5PDnHop/Lx0/K4N98qjAzpNfk=
tokens: 8IkVHYHVD/s5o7u+KOveW3l+8bwx8BM9z7lsp41L+gY=
sealed: /g0ayamjulz7SOyrNBiGgRbb6HHESN0w5qUV3KzUHfbTXHTpK8zau+Lh++PAbKmX3gGh4tZgMubnI4/tFWsRbpX3BpNaAobrHw==
proofs: AAAAgAC+qVwJMJRhO/XEVvP5/AXIOKFKz6brJ8vLXa1nldtqD3OUKWwICFsPaDTUyPIJAXzMcgi+bt4C+tMuhLfNxskNtqyFNA7JFbptcoWWGs/b2+6onVVL0FoTMtryayZM4wxcBSQyN81qObOH3XnefXEc87HRKlquC7kohpeEboTl
sig: gZX/mg4SoihSTTf5/OFVZDXLPAmy+Epjp2qApFq+lnWfMwKrUT4d6SDghi7Uo8m0K7DjIq0ME2hckBhxvX92Bw==
---
entry: 58
seat: anarchist
do: decline
prev: Da1zPMosa2IQpIsLnhBqVA5h5Fhm1qrrh81ip+bfWqs=
sig: V3uQlrjVootzSGsPh5nanSsgktHwPdAj2c4SdBo4ZTWj4QRsKjVIdKucIu+1JLebO4IStrpsZMZYn7AxGUdhCQ==
---
entry: 59
seat: white
do: support defender from kuban with 3
prev: UEY0FOyK17GPdA1W+CmvUYWvhEM4iO1m+fTSfP84tco=
tokens: rKFLeot34VQJchL/HJ+fcGmBTbQG9VMxG28N+Yq0hUA=
sealed: aBU8m3PRZUy4ymMyfhSgRM9AZgn9p9NKFnqxG/K1b9VB4WHuSFHxrfzbGgYlOt623hzihbSvyVNPcbdXEcLAvZruX3NG8BE98A==
proofs: AAAAwA7H+GE3HPYUhzag44f6pHARKyzaPQU+dnqyCMKSj2cdBN5auttFhqk8tVDC4HcrS8YEqnXI+cDpVp2SWhNY/7UHuAfFek1EBe8Scu+/IYc421BhP1qQsj8w2vRM0sa1IAnrKDx+k37E0GMBnorH5v8rcLMmVnpKDo4BPJG3jVhACOMYsUuHZeIC9LtG7vkLnYiyd6ya10q03UA9eVFqd9kP9wrVtdft1jc1o2PXn6EZziIF5hpAPGmF9xaNbPT58Q==
sig: hrQhWaqFPwd1+6RqYcSUJb0n8UzvVYlXIp+ZdMgCgn4SLhI93pNuTltnzKfsAFWm7P8O+SOdTBP2NBoe4SPHCg==
---
entry: 60
seat: white
do: bid sealed
prev: FDGJHiATjwkpiXX1BpN1JzPYkV600PgT0weYgUckucE=
tokens: npwFnpzuAh3P5w+LlQQxFVoJG+iP6Z+/Zm7TAWJbaAU=
sealed: wzZsFJObmCGt9pGeGYO7Cgv5l0it/nHQbG/lMb6pDaY0EiJsexEoDIN2grZnA6j65ES2zdZ2NT3KbJ0Lq+vsODIvl5EILEvoZg==
proofs: AAABAAC7K5NFH2NxaUkWapI8qN1UKUFFW4eeSZ3GN4MugyPbAMuLdsIsSygACK0MamCDK71q50wWKG6TnNioJfnJ23EEElFI8+2ZB3tUCuqoRi4BrLzcSf1mAJZsb4Mscfd6aA3i6+jBgUC1vFwQrailQtBEIijs+v7xCO/NsMVMvqYOAat6za0eAE+UPK/nS6+Hv+rYsMTQl+KgaMMaqkIF1ekP8P6kvpIuKy/18JfbdFsZh8a+kmRhjhGQYY9cExoPGQMCOwPv0MB4TP1vb1qqIXC7kmAlHCFKIsfMG1lIBEuPAhaeEJDRjECAiJIUcOEe+z+9np2j75favN0qRibnF8E=
sig: oQc1ICFCOWgNp5yEH7gZz/2ND1Iu5GhgrmMdO5EOepY/zRtmhmGnY+bLu19vtgUYgJ1hfOdXZgRAaI2b/pkQAA==
---
closing: reveal
secret: pearGBedyKMq6VxL/Uyqih6nUYFp/ZWUnVCmETapu1w=
seat: bolshevik
game: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
after: 60
date: "2026-03-01T18:05:00Z"
seating: 7HatiDyiTyd7MHTp7i4y0PZnMbeOrCFIrkoMu4q/0wE=
sig: V/guljEXICrf+3gPaU55x+9ewTfw0gZWTFCCTs+/xgMpo187kll2TZeQeFznbXYeu0q5P7tokdeQYjKz+bgRDA==
---
closing: reveal
secret: MXxH7Lt08DFDm8hkdFEEeuSg65yqgGKAJgdVLVYXM5Q=
seat: anarchist
game: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
after: 60
date: "2026-03-01T18:05:00Z"
seating: 7HatiDyiTyd7MHTp7i4y0PZnMbeOrCFIrkoMu4q/0wE=
sig: w9xGHXU7cE7A7dhZ4Kocos9KMhPFUeiH1yNrvCFtpK8c9zyWfqVhAfvgeu/m96RXJmwcXboyfmr6A/q/r+QPCA==
---
closing: reveal
secret: HoFIm9GczBZpMj0mYTNMHQRFT44QVOpW1RD7n1EEc04=
seat: white
game: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
after: 60
date: "2026-03-01T18:05:00Z"
seating: 7HatiDyiTyd7MHTp7i4y0PZnMbeOrCFIrkoMu4q/0wE=
sig: PofOvqXFYi8EeD930rGbT4tW7WLbkd35HHphTUwEY7811WjuEs0vUdwL10busj0nZPD/2415nl4kvKmfKoDrAw==
---
closing: reveal
secret: TqRCtWfzV1Wcphz6mikYvANwoiEXCiUYkjxpsQTEUU4=
seat: new-nations
game: p3KjaoVGA/8/XKYGYJHs9VrQfUHtvJ5aWT6njId8j+M=
after: 60
date: "2026-03-01T18:05:00Z"
seating: 7HatiDyiTyd7MHTp7i4y0PZnMbeOrCFIrkoMu4q/0wE=
sig: f0tpQAZbTmpnmjqiMjSLod6kWxwb7AIJgmkgiK8aZgiM5NI7X6h75cSYABXVXaS0WO8obMa0cbI7/Jac0MWjCw==
