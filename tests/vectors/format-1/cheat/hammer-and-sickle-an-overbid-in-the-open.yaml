---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: don-republic
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: 3EZScjsLJUeQ0qTl3Ric86ulupWAlLmoz+kGUrnSDIA=
salt: CgCwK/2Kz9jKPSrxSBAnPp4ZlaDRzIOeVPShKNUD8hM=
lock: iePaw1HVx5ZnkGt5StusvscjJVwxfx5sMjthJy5fu3o=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: iPwyRTryuGWO9XDCD8FM2GQGZv1lOLFt/D3MXNatuHe1+6lGsd9JZLYc8RMD9Gu9WfuQ248zZlEYQ+9194E4AA==
---
entry: 2
seat: anarchist
key: LmluWb9LSYRgqMKplfXjBA1TEAtatsDY1XaJLC5/Eeg=
salt: 6Fcl1dect6yHyfjnJt5CtQjwziNQlPBGmFp9Df0VmQo=
lock: 6VASzgab9ikQi+WoR0TzKfJUIT4tYfJ+cdNTh6LlRBI=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: wTHLz9nQ5flNMF2u8o2hAdBjAR3CsW19sTY1cJrdvcQFF6raHjeA0tCtD5g7Ro2emQtRGPHO/7PnDXj9FFLqDw==
---
entry: 3
seat: white
key: sZX8w5ad3ltUFFZKaEoeGo7CjyY3WRWwI1rjH/xUBi8=
salt: BX5N4c/fxcb4VZPcwvbmxViGZxce7wQ7+Xw4qZm9MZw=
lock: ErTjpQlV9pJxeOHi8qhoGNMyS4asPiTFxov/fVLd+C0=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: Hmpgvq/xUrtW97DCkIUmu9KYekozCklWo6jZwm7LMqD8KhcyiSS75Dtt2OP9Rlgmt1BxQIEwtrXXCEosPargDA==
---
entry: 4
seat: new-nations
key: xTW2ddqVFnygqMAohXq20AiG3Pu8qb43x53loxgXiTk=
salt: 9LxC2jPoAT6/XHfch2BO8YvmESlswzNN1ER8MOdph3w=
lock: 4IMDqn8qxJ/3Sb791SWbws5Hq9gq0/4Vln+npQn7KZ0=
joins: om3rHzV+SU2KfxrSqYG+vyclNQaOg7F2NBmZibOiMVI=
sig: 0cRLL//bXpQWwY5FbJrpA4f29uTsu9qpGuT54gvK6Jel9mN9H/AaiCiBSdcm+OEf3RIBx2ZD3AIWXLGBhJ/mBA==
---
entry: 5
seat: bolshevik
do: attack don-republic from tambov with 6
prev: RhTadPr/IEFfew9lPsYDQUdeI6KGARdCxdFftWmVuMA=
tokens: 6Br2DYN11xE8JgWI8jIuiICJnwVNBjAgxYAi58LHYyQ=
sealed: 8ZKPHcMFQDxFC60q41E4ZYOdaJcupLurvlnI0/6bwr7bxh9ITkFkKGM+UC4393uSRms7FE87mDLXavYYHPDMchor7cIZmkao7w==
proofs: AAAAwA/WRXPVY2EqgYpGSRMsDdNNcrHOMLPNXYvA6VlpFy1pCfQ9HXERu8VUoZfm1V0fRajmPjlqEUe+RMvXuHP0A7UKwVIH5vybHSgG1FfOe01N4njEX3H/08psKBRAtqoQXgXWPICUvWKja00rq4/UHJYSRH+VeXnPG0FftRDDs5M1BCGKOBl17nK/XMfs9fHfUk4wZS/nMhuR3NU9Hnj6BDYAdwZi1ApprK9KT++Auq6UhyEIXb0SFQEhtYHlyVK6vA==
sig: jhc6fVX1xEkrw3WP0T5YsC+qqXpv8LSXw+psyEW7Kh26oVM43SlKgn6xxeO5x0csV+hjJDNErtoL8FRV3SNvBg==
---
entry: 6
seat: bolshevik
do: support attacker from kharkiv with 3
prev: 27W9ZwaAQ/PYY5lGgbZbon3KgLZn8tR4mLvEmGL6J5Q=
tokens: BAIQ8XMRxM+w1W4SKfudxGXTjNhbW/HasYMBhjKAwUI=
sealed: 1avZsL3AY5FaXkvSJbSSSiEJX+BHq4FGH7VyZXMkVM4NQbjDq+p5WZDtzUmBDc8vCbXChf5QyDfvEFHJR6rNzmJRkTsZnYd6kA==
proofs: AAACoAJOYLKBP5nfP6/G01QRA+tZoUarZJRon3O5wtT6aCXYAPhUs3q/yZUaTPg84xKQDoGcJfFvhPP8tNoz9Ow7ggICzYVMkoQeiKN/xZscbtiKjrtX49mMyuiTcKgVhUPBWQlJhxcfo9SwMQn+zSuhhqbrOh56iZInsWyXBHBVC2laAMM68Gn40i08ahZFST+S0QWmeONcNwRebvHg2QOHOLgDSifWjjVaUA9NaFnoyiurBTwdbqn7OcO5skXLkz/y1gtOrE7meTyYb75YATeSC++tR2aLKATJtN3Y7M9cZYjPD9eoRc5wcSqB9XXA5fNgiRp1hfyh7oiLBQKkpuYauFAKrH1rfB2xf8flXTPvDIfSus1Sy8DHPSdTAByb0eo+RAqLJnrVsBYopILFo7zhAVsIbAvho4KXDO/0WwHDrIOCDRo8WkXq/d1nbak4nxnvnoTkp8QVLFEvj3rYB24XQusFsD60Q+yJ9iO8mHPGiZXqCCDDvgkkGRh+puPxqS/yqgfvRsksZmR8ldJ+9yof7bWyoSayzFRjnT2YCI1JXe2uAYKzBjM/HYbCtkSmkM6BgcU7yc0V7l4o5AOtUpGAR48DZGqD2wFSky3xR618XvUGe1D68JAEmo1DiTY4xx6VjggjxrLjHoouOuh/rm2dSMhxeJPDHRlG+0p5iAaXa/yZCrb9UZRBPNFsxORoLvcev4qd3bIlGULkG+eV3/8ATs4DQETqYT/Qs2Rwvyi+rccoz4b+SyErVYTQr8FnBafaeASIwvVCVv+mpwmzmIRewNBYLBKtMksSnG4iKxJonHLgBkoNShcDVopMs55pV4riRCYEXri4mYE7KU3BdHUnMGoKqO5WsVLmXjqtHJlq1EdnTogsZ2ttcYd2526MDI/k/g==
sig: VS2sYTM8KZWk0kFoXCSxyuo5JoDYAQqWVT2/XxMESaC5kdkvdEiOr7zjO3gNH4xMAzhJv1AFKWIrLJSuM2iEBw==
---
entry: 7
seat: anarchist
do: support attacker from huliaipole with 3
prev: uTgZnNzeVcopeXXonP1WfggF1J4vwzG6rcLeSTJFTY8=
tokens: XO6MrkTCLCmL7LNdmJ7AvoKc5c4XYLmTmuzsWP2ZV1s=
sealed: sX5Brr7BZoqqNVMkn2fkoM9yheNh8Gq3AIMyA124UpL9dy8Lv3VEtC+MSZF5imNO73zm8qs/SzuRWZO0/hvK+/gtZBKZxIz3Kg==
proofs: AAAAwAiOa8TDBj64JuMjtd4V4em6Kqy9mVUYXkDfBvxuFw7+A1P7ua3OGvZXLWi48qfUIiqEO7cR/Nh8RAYR2HB2+AAGXdYHJZciHFZuV4mfDGYgR0eqy0DqkXftf6pKhGpLewM8uYx3QYnv+JeZXPZjYWmULQ2Pap8NDhGFZrT/RibYC+LG2A4dIi+9JVz+a29HHhHxPxRVhcTkVWQnQlgj9M0AToBgAbhZ+FmJWoXxW1zEcPdiLeQtv9qKLsyCIa00GQ==
sig: 0zIoGuimO4hh8B2yWTqklLgKY9IbD7P/wovLggDN/XKtc0FudfUSnk9ZdsU3ZseQSPnzbKFFzmKpDklc7adLCA==
---
entry: 8
seat: white
do: support defender from kuban with 4
prev: hbOg6YMOERAYBWI5nZxcghp7hD0EO9KhEj0pCuiLgPs=
tokens: vDnR6qrPnWz9sB3oDt/aJCYIxMrwM9izFjV7qFRJuDw=
sealed: Uc38k2JO2tpjrlTJsT1PE86Rb4JygJMMO9UU+Yn2mM8MOJbVNgG8oierjsexHcoTLVoHwSE7fsD7fzqEB6DS6vXnBh+DniZgZg==
proofs: AAABAAeCqfi/3/gRP3emLe/33hCrqZebDZ8rAQqXaD8jw+DDBFSPbxPysXMz4E7rSExma/ddTN3h/x3TtdRxKl6SEUMOVIQdXS0Efq59vl5/1PPD/zPThy6UwTVVWf4itb68vAxUNoT4L/ljg5ugXyUIfOCVyq4hF8bW+fp1hWxAlEQXDHwOtJRMM8qikuvXTFNkfgf1CfQpX4zNd2+rEEj7Jo0IYl1NBqJrRYwzW7WtPs2GScG0LlO4WonoPtVuPStN4Qq+BQc5M0LZPC+snfEVoFdBPQm6ksrvjIKwmTYC5DsEDMPF4SJpbLq/qNVU6CKO6MUZmozoPaLUFGUNFQJ8iVE=
sig: z6zcaHgXtM7l3MgLOKmPsSGSrKZvC/3PJlfxnQ1O7TbVUsnTDKTfMQPPfe7hBHpAHsmYwfXb0uke2CS9mRLXAg==
---
entry: 9
seat: new-nations
do: support defender from astrakhan with 1
prev: d0F3tIudVkz10wDbfFFErw0H2GAgLtgOVMNU2s/HArw=
tokens: EN11LElqVha6oRTrmq10sVno9gZaxGMsGelpyrhAwQo=
sealed: 231aOI6ZYyng4K7HeRJNUrxFEqPuv+yhfbaHw/9f2yUqhc32kRQVq6cmaE7Ojjdg84gTMrdXseLqcwq24PEsCj193wRIkd/zHQ==
proofs: AAABAA2HmVLiZ9SgsQ0QM9oyDIOUYxjXBx3Wsx+7Gqe4ex1NCWmzcTNAM4Hgw2PF6bUfDPhGv6NIzEnuqFixKfcENpoHkLlTkH1tkNaZGSAKGUfqvoINuom0Dl9PLZfNeK5U1Qrcifw67SO10NnGvffUTwZI0ZfH4sectRTQpLDE76NOCQf6Url5sX7kPW6st0q+XoPcptnZTGIuBNiQNoW19VgI971GpVK08wGti0NrMm2hIFrfTOqdf7E5wsj1gTusVQFmd/MBZpWWv4k0GTUNqvk/nAmbVtiTvu0qg/8QINWnC3vouHyJOvC/vpR5K1x0K3otYmMsZ/axGGcMLRLufdo=
sig: S3hLyaXjYMy6Vvy+QcAJa4TbKb3431nyBcYo67AhX4M30W9DmAGbuShp4FkJDVx89K1/dYl7BgfgXIyk7sQnAQ==
---
entry: 10
seat: new-nations
do: bid sealed
prev: ri9BWSKOEg2V7fnU9+l2yY+3RNzjmya8dqKfaif2p4c=
tokens: gFYI8JHaSPR6qRVNtPVeXlphEmwhcuNvsS7DYJYdrHk=
sealed: FxaS5EMjzy8WameEsRJCPTvvkAL6CxguZYxHLQzBM61q4M0jxiPaS9s0ombAytmpAsQijzp1ae1Tcib6yimRdnDJ+8TWjGcoIA==
proofs: AAAAwAuqztmp42chNcGYWaJb0hSSRByF7IRRp3FAPWMGPRkSCmeERhxkyMB8IikOB7Xl+nPxeaJREr4WkQktkAtF6QgItbtv+j1WMY6a3S1Njk3Fd9kyLbmQlRlYJa7S4dKwMQe4vUv5EMpdYRArbUH6lkDDv36ZRA98F2wbLc60upB+DV6W9fv6g74IofeNPb1hha0UjbcfWxsi7RwqHYWvCf8CDbeTH2mBygdWwuY8MuTsAWe3xF4MWNJAitkAgstKJA==
sig: 1A4TRCdRUN3+qqXN531ZE1QSgCGbnqjnzSnNAPWhbTAvhfOr5fVvG2P0gvRH0CUskil/9U4hCt+C4KPNCVbzBg==
---
entry: 11
seat: white
do: bid sealed
prev: WhrNhjuE1xYnA+ZmCE4LZr/lSlWNjHarFkcjEYhxivo=
tokens: WJ2rrs35UoMPeShq9mpOeoeXDG/rb6bsE2/10PJh+AA=
sealed: r+17FKrKTCHHD47hsc5S7Uti76M4r0LcDH+bj0FEe5lU0XXXe64m1mhJs6yo7qfyPZphmXE+PKQFHHFqFCZZ74SST4zo078HSQ==
proofs: AAABgABBadantJ2TUnTZjkudM9fKIdNYkM7RtWo+46yN5RbkB0vu1esFuua/U6N83bqo0lDmjOMMccQHJLCeeVao09sIvGljIA6mdUAEU5IYfIJH1TQ0zMqyeXWkLl6RYP/6rQmyN6MdIiKKKsaCdXtQhVlD90+wwWWU0YomZmY+8oJ2CRywpgLcUgRoNfQLs+1wzoA9PzXbiefIJq4+SItauWMCnF8IYw+s7qIFDzRoK54qNRvdRbeY1YlcXQf38Syr0wkDcq7ufsFEjf7mp78tbyk2M+v/ytZhU3W+1myclxElBG1VvqDyTeVJwLtR+7QxuYncXq8uDvWgS0VbllpOMhgGhSMR+cW/3RwLU4O4/UJjD+c0dHzujtg2vPlec+FW+AErtO93elNJT5YVX3yF/MzKeVuXoonyqlrR4cl74silDP2GWwV2+uukUFimEqjt3BzPBVGZJPj3AvoQ4UdiDyQLIxR+u7SqfCxiAlYgpmwnNu1j9yCfKeGRvaOkUNj1hQ==
sig: LVg7fI2wPBBGEaNbCG1VjsXpJAyMl0PPEx2U51sO3XVUgcXVRLduICbdC5OWAJRHix4pbZpH+BTT2iiIZ8QSBA==
---
entry: 12
seat: anarchist
do: bid sealed
prev: VHdKK3KyLkpWLNvYvwbykahyfAjI65OIx9j8vkY9TD4=
tokens: AmCIafWBe9n8whdKiVOzj//Im+2qvr1trO7nEGArNHY=
sealed: 3Hrqdufq/igjHXfdkohA+DnxvLI0Nv/E1nRizT4wxYh4qpX63pjxBsVD+pCFgNxFMqvIGxp3wMfEfTmxe6f7LkMJPGjCEV043w==
proofs: AAAAwAHmVh644foCcgKrC8mVRK104pkCILAofXs6ZQ02zzMkAXyHxsiFWlFcw43TgdcCAJ+5MMEL6k/0u48xoa3A82IBGQOxL4I7Xc4sd3fwSmtSMQFjYMbcLsxRXJ3cPcyHBAjavs/xiTdxHh4+vbwjWDRvHsnKc0fWQKqOzqY439MgBJncMyIn+1Rk3yue/LF0oFEsakYoy+rkLyc09/X/qk4GRqB2WnuW0cykpRQgoYiICsW06QFDoGsdtiM9i/klpw==
sig: PzYIw168+EfL0BvAAwz1HYejhYoxH19tRoORmB0kDGVq6fqGcLYHQrIXFw47wHSyEhpXpVvga2qcVi08U1Q8AQ==
---
entry: 13
seat: bolshevik
do: bid 4
prev: RzmJhZ3MaqnATcIurmwu2K9Z/0ZlV2Fj6OCkGWILEfE=
sig: JWXy7KnCx3yVOjfopsDzQ7iUDMXoXSvTDlGJTOMS/WbV3N3Xw8XoA6i+zwnh0opjxyrkuk+3czUgmo/Me1cJDQ==
