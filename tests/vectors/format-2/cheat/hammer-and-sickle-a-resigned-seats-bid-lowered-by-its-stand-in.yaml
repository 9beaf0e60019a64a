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
do: attack don-republic from tambov with 6
prev: P01LUqM3jOkYBNck12dsFgI5XcwTlHNvVV0fyu7YHII=
tokens: 0CdRK2CRZcY1rseozcByjXAEnRcWKfjsKLrl+iw763k=
sealed: H3FArXnx+QxTJGSZ/uCjfo9oK4YJaJ9umOqBmFm9xMU2reRo+6S9KZTpYNEU+se5Wq3WnLl8fjNggfDjvtiwhn+BCNAQ+N1lJA==
proofs: AAAAwA6rLLVKmDkjQqdOD6sDwOvbVx+TV437Lxc9auL+vARdCYkfc41SZDVDEkJRI+aklEcC8jVhhWNtB1yN5da7YRANgaNthu51ZNOeMHal9Sm56d02+FtSxGh+A+N547G9tQt6aLRnQ9J34vPZn7NGF+PpReEsLd65YD7j1PifrUTGCSoFRjOlwrP1B4kcpqXUWhS/tyYL23ts2wxXFRQcWeEENLXhWiRa6Zb+WsZAPc9YQL3eP+vbEqQBzRI0nQ7suQ==
sig: 4pgcBZmzFQLVymHvHtlU0HzGEG/lxA+CrSvmg6DlhMJdG4vUa45qG/B1hAIzk9zemMSqwrZpHHq6cAnPQoulAQ==
---
entry: 6
seat: bolshevik
do: support attacker from kharkiv with 3
date: '1970-01-01T00:00:00Z'
prev: bH2mUq8TSKQ8RUHYJYpLSo787F4Ynth5o5eQSKQRPcc=
tokens: WG67SynMp0iw/yUrso0f9cgC8jsd8O0STWl75oEuXhU=
sealed: Rm090PDptxnvQ95Jvx6tj8Tn3L5d1qG9HO7+yARJhvpegqG3Vqt845PiydbFq1PHgIlNDF7gbQ9uvVqbEAMEpTqJS/JNlfPtYw==
proofs: AAACoAOCI1xRpkumFUxA6NXlKavRWBx9lPNo/Oxb3W1D7DqVA++gfyD3K54vWQy5zn2Prr/2g1UBcuNfdYd4D9uL1OcDYy3lHUQQ/ydcjuQC/+jGkJbiK2OFg7fc6E+l7GlkRQq4fS8gb5AAL+BhRDvnlcZZWJ5bPYN1ebMkXC46xMD5BxZ2bxGxnjNOa5F+2Qk5xDBF1uk8tpIlSsiZ9POQ++UBzx9cFztz+omuMK7H/qtrK0MV1/9CUITrNqUlvNxbhQUYl0aC9vLu2XuRSt1w16X1pz2BiDV++z7rFlH68gbYBWVChZYil5izCPhTQMeSur/0Yv/rSTyyb62virr1BC8JBNtAkgqP4Qn51w/07sgPjDvitTYRm82/y9tbuHUMcAaii65wpEW0FRdLz+dbnnJHTzNmMr3EQ4OAT9HbOLcPBVYi9p3BdM9DChlD+lAzK0Shuj72Zht5tc6IHJD+C7gLyaucIhpyn0biFbtpdBlM4JxnWFsJ/iVvsQfPFBakwQyL6By2EN8iDO0fTDEJI50hzGrWMwZ3dD3wGDr88rqkCGg6qz0sQjZpNZxFBl7JDIorq1RhYqEepRruDV6j+BUJVZBRM5xxxdwiGEpjZZuyJUxYNx7gOKf94U6n0gC2JAKxWX7D4TSJmfSg0H6UZfQTgliG6jF82qoihZRSb/oOC9RwV/DGU3PoG1FMGYC420njU9dcrckZB/nl0aAAtFcHjFY0ujXAD5NYj4/A8KWjA8irV6BS+w+IYB7Hu0Ao0ADkzNNaiEI7soWFCHP5do2DWRBmd5O1y0oADNUNHZ1rDhOEoirCvwGkI7gkWvI8t9OUGcWxDVW0TNuM8rxrZnQNkWJSAi/PZM3RhYEtJgMpJzQ3OfiYqvGA/BY71XVX0w==
sig: Ka9N6eW9r66/0EJ2Z0taA9W+Yk9t4RLgx2QVMxORJhnIfLnWH/z+ObjoPsLeZkFFBUVvxcAOPbkXZU9M+xY6Ag==
---
entry: 7
seat: anarchist
do: support attacker from huliaipole with 3
date: '1970-01-01T00:00:00Z'
prev: 9lIPdN0i0k12BCw+4G8dr4nHZf8xS1LZRHAB63ez2GQ=
tokens: XmhrmPDNwe/8huCSCTagikQ8//dlqVvOiZ/RjvLh9iU=
sealed: 8Ph2AQIOA+QY6JlbBP5ruoVpsfJorbxbpr9BgyoQ9n2xRvmiKxXTgnmb3b2nOXq22k3QgYVnjkxiEZYx+AWYdv/Gv1o/OAB+xA==
proofs: AAAAwAvmpyzcE6cMzt64cYahw6bvVfhCOPr1GBbN3bpc09CsA005P6CJXBwyTRrn4yiX9JC/opkfGBlwOCGNygz4czkMnw8ObSN3ClWf5G+gI9q0n8v4i9YHchRLQNuTc0Kr6gZiLCFyj8zQxjdEhcAWRgBlIbhvCnvMxs/YjnVxG1VuCcIIQPG1BizmICWRw4yPG2Om1hcmR09KAX9oAtAo/7ADZ1/eMCo8/xPhT9hCihRFCIdFDvj5gxiUDXxbqNIxrA==
sig: ueBOJXWTKiGPLt7t98uKo5K07gCcj7zABiAR8Lq0WBvZETqfc6jEeBdiWySYWHSdGGfLm3DbtB99HPz3Myb6Cw==
---
entry: 8
seat: white
do: support defender from kuban with 4
date: '1970-01-01T00:00:00Z'
prev: Cc6eRu4nRx2o7vSwo/R5FZfju8/TI7mGbQFa9GAGT6U=
tokens: XGjmMkW5Nro3LaEJoogj+7/+AEmkveDju8wKBI8G01A=
sealed: aQzo9o9PXVQNgRA8uBbgps1m0s6vBeRl5acIYJrSLdRXhWcmGF36b3rZpkoIqnGyHSpwH4bLC+TR2UlHsw42wA6xoFo0j+qQ6A==
proofs: AAABAAWUR9qiKOH/vb4SlV05twrA+6TmwQCx8ec7n7DDXCoeCVnFfYq8on8Ao03+/fth90tVuP1xecgiEq3jZmDJONsCqAqf5l1gK72qzDfvV9vPuy071eSw9q7R6X3ONIxi2A1N7YnAmWTr4/GT3rvRLc9X1MJf9YFjP9elhUlj0z+iCP0W8FW4C9XhvIa7vtc7yEZGTLtiueAjNoVzMLAHJcwKNqNew4Ts5RL5S2ku35woxWeaCcPOzd3kx3E/Fz3KtgACgDh1bkNJ6IrlQE+FBoG4o8eHtlKqIDttXLUoneymDHxvIVsJ1J79faM/yIVzq1YM5yruGGUrOqIlIBHSM+o=
sig: AP2YGtCETLi5O9w/cnOCC8vd20kt31g11wQ6SjsV2KRm+xwHWwI46U505J8gBzz38KzncjWLjzrCZQknlR1oCw==
---
entry: 9
seat: new-nations
do: support defender from astrakhan with 1
prev: 6WHWJijd38xkWm913tHiZPbt/1p4N7bZ+Oh4y08ABrM=
tokens: fF0TfuY66dKoUYIqE6byNbPuDXVXcG7uu3hywzaDw3o=
sealed: KYwRb9NbsOCh3vdA8zkiw9/s9UyE3x6szGN9b7QAR0NvWnmqOkq6yJR6v+BgITQeabZIz6kxCydj001jqsnvuHsVHOxyezj92A==
proofs: AAABAAJiOMRElMsxxaNvDUTQ9OIRrHXosHd3aMQVuVrE4qhlCJsrmHTvaJN7+aFqacNhN6Q0L6XUz2vO5cxyLG3lH4IOJm2R5sJ9jS8UrEglh5LXdumu8yVza/3klqbMAep5aAODW3b22RzlYVUCqJTCqChcnTPue5XvC+gj0QZBcV/1DViPaa/Ecxq2crP5gLnjZrYH5qoPCC7EDk16OXgECzsEM2xlVMn59It8bnpa3xFNm+PMKIDHhQdaDCKPC0C28wKgF7+uGvhG8otC6klK52JDMeVvKL0bEtvv7QjmyZ0BC05FltptkGqRbFKW9V0Y9n/tyVvaS55Ts1Uv0MmKi1o=
sig: aLbsqmmoiO2tBIbdlw1pKVYzsOXxku2/pSTebMdU1gEX4Gjth6GdbUEt7Z7iO8+fz68jWcahlp6Na5OWbfFQDg==
---
entry: 10
seat: new-nations
do: bid sealed
date: '1970-01-01T00:00:00Z'
prev: n5bZG5y+xo49GQRRssuGtgTnN27cdrb7Hb6qvrY2+E0=
tokens: wOPRAjxvv/fgC9MhDLbGIWNNXrvnNTa2fry+bYgnZ08=
sealed: 10+V7PU0h1CxkOl+5TwAygi0Ef/pbzIhSl5AigCbcOL8/MojHi9B65XI49dxuUSllQbsBTS2jtwzUESdoLp0hZwUOrM8+5bsQA==
proofs: AAAAwADCT+kNvxarcbo152BRdsISn9Tz7J5ZchFy+PDj0ZzVA5e7jK3swOmItjm4nDIuL+E0DXMbtiijgfhc2GOSUb8DLe+j2fTAgZCWCgGLLQidwjfyuk8+4oZNPSVZ6/MObAZhCYtry5m1d24dKT/9R5wbt/HSz04JEPMDAlKdHaWTAvre9DQyX39VC0+UTKHsFVVKeGnk39J9e2urhFfJ1ZQPrTUltXTct0YdUXzhfzNKo23lvuCKLXIflKYVSV57ew==
sig: zn0RPBmuWqwyh/naklgUenaWqmbbqNpxrOZtyDh7I2EV5nF5QHEShmzbWB3VQBDgGscwojRbcL7yG+zhaSHiCQ==
---
entry: 11
seat: white
do: bid sealed
date: '1970-01-01T00:00:00Z'
prev: CAi8uM2zb/gL/CXS53FmFe8Y4WVlIOTlV6kSlU6Eqsg=
tokens: 6sUEb+PEoKBFhYzo920cs3bIrBNVbqBaaYSmLZr/TBI=
sealed: ppHfEbcILWeKu5qwuTcmJ+3A8ajZ0jrNq+ZcvUrg9sFjh1ZDiUDJRHp7hEKrlZ3HVmzqbyWu69yU6cEgK4IHO1jOmWKLhAgaTw==
proofs: AAABgAHHqgYo05laXDZQlUncQkZ1vSow1PFdnLeTDWESwtPMA5cpqveq6pfg3oAGfZODCgpAVJBrsY8y0VUZTTqbItsDwTVdsNSeZSVFiVf8/DNS7gxOY62INQOIM6AxdMQcSA+fLmssWGoh5KFY5q1YtyUtYZvJxwKENo8IeI68taD1CFRnQsnuYxDx/oOX9S+1VwAKChuhqHDsUhY/Kfsolj4DEYmoJ1QTlCGd5FWknslmwRJMvKPqoyNLzwlcypK0ogbwRy5VD/SK8ppy83a3u0/A5Q9BHr1sWyBlkbdvCiqCD+zMh/hMU7Zlc0LSAM8VU/D9DzTH/JxeJlBlPebXLDcPRHTvSc/pu/LEflc3UVGpmsg5WGFYIpsb1CompUgWJgdLEC7OnvKIqm2iw+9KL65d1cx5sJZcxHjjVvTHoVrPDhdMtt7FFD/crG0OIVVD1+gY3EqE9sPku42GyoR2yOgMq2mZ33FC/6gEIlI+Rm0BFiFius25yTTIUzf6wBcSvA==
sig: sTCojkClP7rwihoXTPGPZxPTo8EC51pv5UCf5YCHDj0rSZsNPxGDi4Z282onhAyCK6A6sYYac//ZLLETy09kAw==
---
entry: 12
seat: anarchist
do: bid sealed
date: '1970-01-01T00:00:00Z'
prev: dGJS+VsALS4AKy02Tpvv+DCBaQWKDmRkc92lhm+WxJ4=
tokens: rvV6wGaxqNSZhx/MAS7CUUZzat2LQt2EjN6N4NtTUyU=
sealed: pH3XNrbTHoII+iqqzuQ7rLy5ri1nYhIWoXtCway2i3C4CgAzE6Gky55q2XmDPf8bdYRrPIdh1Xpnb7gHTzYvZ3S0TGVKzoVAHg==
proofs: AAAAwACHz9M0ioC1hwFzzDnJVMLuxmUUmkaL+zI/tblSqCIpAj4lTfBLNOEBwv0p+U0KHAiWzGyWFhtdhujDWCGM6BcIRskwgEt+bg9g1mSEwhY4mA9/eAHrGbIt9HRxi9y7qAuM73isOM8yPBirnN8dboONmdbK4ApiRZ5H/MEdMsnFASx9ThCOTMTa2/hwEkJMl7AEiYwSynjcSU3PTAuC36oHZa7rwKRibRWZfW7WHnE2e87KsIUjgXsmxviMMcrpPQ==
sig: XJCvylRJwROaaej/DRSGhIwE3pfeqoxLzQb17vrWIiNrRmep1+NQBHrUOjuWk7m49/HWGOoNPgrS4zgF50EhBg==
---
entry: 13
seat: bolshevik
do: bid 1 with 1 train
prev: YikwUk7FItji2oeeHcF06Rw6vtiCRwOqaU1KsdQLzcs=
sig: jhecK8fiE0X/Sti8LLAetISvYWxNFMXSfkD/60Ez9BSS6whG6W76/mXMHlnoXrebshh9LrfkCVnAoJLU//J/Bg==
---
entry: 14
seat: bolshevik
do: show attack=kamenev support=bluff
date: '1970-01-01T00:00:00Z'
prev: d+WsBZsUI/6qLh2FEx7PyQCpbIPob1n09Yn9SHQw+P0=
proofs: AAAAICW/z7tgfboEOj99DWhLavV7oj8UV7Xoy5BZjuDPiXsCAAAAIJOq+yzSZoc+gMPDVDhHN08119yvpwEHPtPHJvMvGO0H
sig: 2jpmqM6PGEmaBgu0tIrEgMV0Zvlq3s4ln/Ob7ef9jsjSbc6pKGVTv91gpKsPSnGlWUk/D4f9dZkOwV6TlQiTAg==
---
entry: 15
seat: anarchist
do: show support=makhno firepower=0
date: '1970-01-01T00:00:00Z'
prev: fTKKvIIq+8KYYSOSD4ujx2v+Cf4hEi2zkRrJd7Q4HsU=
proofs: AAAAIOpcSRv+yCrBIRBPuJtQmVQuJYuCOANt6MVik9ZOLJ4JAAAAIILlvNjo8fVrMw4XEJpMqmuDDdP+K7RjDrCcioHHgfIB
sig: jeEncn56FMV4bTqaKbjTV1Bbt6ahTkU2w+z1vv34zJXjcp/ZjyFmH7bATI35VQGKF5yebBy43uF3OHTN2jD3AA==
---
entry: 16
seat: new-nations
do: show support=bluff firepower=0
date: '1970-01-01T00:00:00Z'
prev: 6PE7EZqdMJE+mfiwHPuoDcUNlA/rOD4bhYSae9kjs90=
proofs: AAAAINf5vc4kRdV0Tvp936wh2UtTvdtHHAlDdc4WwBEDXpsDAAAAIJpsDeQrrBfxQeLihxaWLulgjn6RShPzp14DzMzXXYkF
sig: EEHfnap7obM4m90z2stl4Gm+zcicoJYT4LovjiHmJYjNshIMRRPVd2LtGWK7hUVn+nAWg69qgr74HXKF+okeAQ==
---
entry: 17
seat: new-nations
do: without white
date: '1970-01-01T00:00:00Z'
prev: aWPXteeaerjRBaMEQclaa2wCus2lph+uHWwplCNLzZA=
opens: BvT0i9qB6vMQEPuW7eX412VuVMkvaw/96ZsUV/qoaLAKAELeLLksaw0gmWsNLxRgBdB/YANLqZfm61nJUgA/SfIE
sig: anVCLa22xHAhlLFp+B/PaRTZD7Gy/rEcJa28c7mYLPF3iRBj5hPsuTlGGdj4ReX84blTT7nncINw2jv1+3LCCA==
---
closing: resign
opens: BvT0i9qB6vMQEPuW7eX412VuVMkvaw/96ZsUV/qoaLAKBELeLLksaw0gmWsNLxRgBdB/YANLqZfm61nJUgA/SfIE
seat: white
game: +MJ4vuL4wbKmFCvyUA/RTs87woHLJLPw2L+lCUKkNA0=
after: 16
date: '1970-01-01T00:00:00Z'
sig: rl5z38kp4OShjfpEnykaxNkc3pcsVE4w+7imWX0krN3guh2+ZCUDkp6uuyDUgnxhB0yegyvCorEmuL7eJeCACQ==
