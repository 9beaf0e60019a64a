---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: rWNIxhydxiNH7EMEGK1unTuYY+5Xscb1KOrNOf+vMWY=
salt: QkOv17CKzAOUcm/d/ow66xabb+ycp19Ncb8fW+T1MWQ=
lock: 5BfMoj/6RrmVmppfrdWydnvk5/YbpYTGJ9dIMu1mgHY=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: 3lR0xSfFaAaAVT6KwfgWj1TMTiFDyS14XIy42+RgVBF93Rd1DzLt8D3ieziomMIqVr45w8qDV3IPOkE3jGFBCQ==
---
entry: 2
seat: insurgent
key: mAHgTKRmAmmW7rVP6IwArGMCVUiSyo8oOU2BxaT/PXM=
salt: MQYlXjeGxNEtoemOCRFZZEpkhfVTRM1QrXe9pMfVvCM=
lock: UkUTq6qL2rbj5heFBY0iGD2sIBr2Hc8LE7VDRy+GRgI=
joins: /uIIafGaqEbaX+qLVVEBgS42TLcrGY3BNp6/RufA640=
sig: Hj9yXh61jzramN2oJu/N9ZOpY2VABaOccPeq54CD7QCejlEa6bb7uvAZgewtQpU4ZJDwCLfLw68dNVqlHi7lDQ==
---
entry: 3
seat: insurgent
do: muster
prev: p/m7BRvSDk5WqBTqyYkdB4LSG7iK4yLcUQVV4sVvm94=
tokens: 9GBO4QgsMDCHcl0Q6wjqX16K1r0Ww3o2DRGHICNerRNcrtqL/d2+jkokH2n5pfm5zIWxo9PuWSP/rcxAdnFyLaKy/loIvEAfOh4VkDyXLUbYJfoXXIsz1jwy7lZBuA1QkNr6c2uGUR8pQAhhUs19/1teSHb9uq235TuyFmU9IVT27uRLIuQOdCkUm0nYw8P2scn4Vjhw0mi7Q980j2loWd7+iJB40HjypCjhEOTLGN5MEQrL086cKlVD5iIFQN5pgmeKmZHu+uBsDrbRfH4VFojW/yPO0tywuzNKRO7WKC0aKXVXHsTUe/47KNkTb3f7UCgtyT4ZOHi7JcyGiOl9V7QMupydqPvc28AHLfxLquq9PKQW69AQNLdZuGstZTcY/KA96qXi2LxOmASd+Oji80pEf0JL3LO9xa8bKzQlL0d6btMz6XkQl0UXh9veMxh1KRLngV96Z2oA7c0AUMPUTpa/GUiaFEnlod0poJazPGqguU1nCcb6t+xxxRkWYBh5VpUk/1fxVEZgT9/fpjssqnyMr4RKjsbXxsGze12Y3lc+JbVOVW2kD0egpOCjVny15QdBBmak+4JHm4shI0RABLKlI3a1dKMGL2pX+gHb2qEXXXPaeCuL/eIgAmjqjMIxXJHI/xCQ08EiBBv1Lb1QuI/y0g0kvLxVxxd8CkEbUC1IoINXFC1WddLQb+vj+ArLtTC3/5NM7zTudOv0WNglGopvSCtQYeUVCwpRPCIGc9Nj+gkkEusymdxJHrcHq5Za
sealed: S2VQwRwB4+ZcahX8men6Aha6ALxT2i3Y2GQcc2pwsy7ZzrRoRw4dW2AdFWX21pQIONe5ReBtO/Kz13viUmFqs4d6mNmDy2+YLlwyLfQHkUAD88LyhZv9KdTj
proofs: AAAEAAyo9Ohgp1SII5kNasNMjyp5r//wSkUN4eT2np01rkBTDrdMSQJRe4HVd+BKMVredJEgbKkG3SgONw79riQRANEMiHUEsBq+AAlhrKYAAmAC5bUoRBMB/xrmZOvGl3X45Q4AUNkaAwF6joarP3aRQrZzapyFPYhN0rI0ixJ5ULnhBiCALvE+qHmWTjpFZFRHhvyBDPxpGhenPqtLVOrJQFgCmoJmtboZ+9kDLlA+FJ1GNeL4jDFGcX+j5iTwnjC8XQhdZ2PpMMn0/fX93JzD+p2y9WMWbAPCS2b7H6sydAm0DeCSQ2IyAoBZYZuj8CeldqMAKP9WAD/FQgriFcXtq/kJexmWbFWcZAuE+aOyQgr0wN4XtnSwQrVyLDMGaQgeUQ6cYTznXzMeOSKCxhj2NFUTgBAooZ/F+AvX4MGl8fZ+BNFu5gKe5Jsaa0x9P9CjsM58XEf9pKx7jSEGQXcrjCgCwYOA2Qho549svZ3YBANuvoDYkSzV3OT0BJXh76zY4g9OAf0LwkK/FC+YgjrYsQCwkyULi58QYrUs2MPdnn+4C5muMrbp+dZT6gkoRbhONvAzGA6lNqCIsfCMmF1IvWYOyuJiis9dGtopvydCn2jqJAfKyIh3GYukymmkbnOceQslHXnrhAFlPwF8kDb2UXZAbL4UUv1jWm3MIed7By2KBojnS7tfADtlnmRS6eE/E/HtlLpFhMcXlFickzJTRvAM794GVtuBO8JllVn4AKZ1iWqYRefeT4i9YXXfm044gANp+8mcppQ5dkAe0Nzlwm3whDA3gfbL9Y6i/3C8vIjQDREwTwMIIqzkjqAb0flSXMToaD349lKewtW6np1TBxsE0JyUU9A0aGLyWePyzeSzYz0BQEgmEJG5NYirmfThFADKfv+7yGenkJYmOX2ZuI/0+VH49CcNg8YvgaQAG6YECI648E/IU4Rh3z1QemOOAVRcfezkS8FsuaTHYblsu84A30PuoMy9uJ/AoHvj8XlT31WQhwaQqooDJSrWkblJjgUQdNARvnt2yQl7LMotFdHrPKF5dIN/B5C4VtecSUjlAPr9veqKnOMXgBnPX1oNtd++ft945c+WSfobluUaRVYH8lXmR4XzBv2Bnjiw2HeknBy0y8/h0esG6m0HgWCV6AsX4wSugq/TveTN5TyBc2FWdoI3Ha5Z3nA6ilKWG7YFD7RYN6HqGIkzWDuEw8ucC7RNvFdavjBJXrXQmSeXfxEAmoYBXiYyKsSKJzBy7ZKSg9KXBdQwJuv03zhs7+sOYgYq3Zuz6ORetlnxIT0exCbZo6emIGk0EXvXinWSoNcRBjZSprM1j8rSnG3j9KVZpnFMexpmAdJXU6K0V4Mv4Z8AAACAADIIj1YEYMguGhA+gqHpIVqaTPcjB5mEXyDZRKu0vbkM1DjnEFTflmKWacEJcN3GLhbRVoLsKLaO+A2/Tm3W0wZekNMDl35A0BLAoqofmfYiWAxcSkosISiDWG37FOJYCtxGwx2oRPha0ZZJzgZfUM3DG3a8gLqogAzofpJ7nKM=
sig: fRDLrRkBdHbY7+iqRE8oi4AFtIPcYAAqvIG31tx0x7bEM69lAQZtZplEzv4UgwL/+OCWIPtUtanLAe/1bWZLCw==
---
entry: 4
seat: insurgent
do: shuffle t155
prev: e6kQyVHHfJitdOdPnIO+Mpanygv0s7lLXSQrtuATd8o=
tokens: ohpkRatDW9gOshI+z6J2Cd8owf7QWp0THN56pesZvlqmQC9/ACZxyGfwHqpSaiOfQRGep5Etvtv2agBrNbB6Zn4mmPtuNRa+e2S7XG/pvyxPy2tDdmoERHeezcOdGN5hOltWXnfrGDa1oogkyqDYR3q0nTF4/31xPQzosd7101HQiCaCni+/45ADrd2lZNkhDRzFf9g+Sx9Xop1Nx0npRUitukOxsJrNjnCquyIJcrR/Kp4CPCwfKVFSjl799mB6/F4qDh1HQbTe9IEiSgvhRM7VyGeGP36o9IAGV5uh0jtc86G8D7IuNKTtpAOFDPYVojVUIx34XMLl6tdVo7DwSkzRKa6dHrXzgfV0qdZm7vkkgn+AyzS0yz4d+aNrHGA9iHcH5aqsEeV4bCuRsZd8pTc5LqE3HG0DE4s17NHoVUEWJiuG2/kTumfNchVefD6LJnhtKGWHwT8dkcvliSGHf1B/KyC7vRJ93REgRgGE2bkpO1JkM6N52DySBoiE6zFkpvBFl7dd7jkLz9Nw1EcOVvJJzSmKNiVNEOqQyLanMTtYvSrivlvc9t8XAkmG1DOmPukzQ/2pEgUjVC+nJYamUcLR5viYKvzBzRyaueNTxulqL36iD67HRzremDfMN+ddhp48ydO5t7RH6OTV3ylkjfj0a/p9wa0xYdPdxyohJD7cF3vYID/1MLkyVWGzj77QpOj/XYKJqe3iZVkvu3CKDrYbNewRJhhTX2ZBIBLFcfXaDN7BkSgY1LrHRvwalVYGUgRYEREM6RVGMdHaln6OuGCqT+Iyca+tSB4fwiWvRko+oVdc4U9lDfDty4aleoXVuN8x5n1F9jwK/y1hjmAuEWhFJ2GAkgaWuyl7fomEDUHwWME0sS2iw6MN8hmOshcBqM2Ehma+YkhD2rXKayRiZOKxKldFOkUhhQthirphPh44fJbofBci0UDKW/lJIoVODMVvvuV+ymuLHTBrai2+ZOTU/tkKIvCvQcff12j2IneuyfJiDOe3pQV7EJDnLkJ9NpT4BoqYxAItoA3YDNNvw79cOs9PBCAt033peq6KZRlM8lPEa5SzXdjD7r/t4ZAu5U5OtAMV7Dq5i3a6Ww6qLwwAIW6JQnO8Y2H/3SFNfmOSJ4mbCkxIkZGRWTOEf2lMCIWwNdG7C4uBp6t1ut+JVwrSouPYNkLd2TJpngbt22YURJBP2FQdlaYitxs79dP1a4jK/WCb/D4yBz0uzZDHbCKcw8IT8+xV8bLuKnriMQCHvcKCtzO+AA+vdT/NZqJizrSxYHnfup1qCPzfVWLLauZfgI2zwlgDcqxfRgPjEnOyt6sJ6khbT3fp87m1F5HoWvhLZdGIwTfFfNvfOJOdedYSp/fioi5FieTN1+CRWEAlqVKajKKKnRZHSu5N4OZF
sealed: ZWvY1hTp2CzTCatH38VthmzUpmmdk9eY4jfYUyDdmuCoQzRcczeS92U82pKy/po5SxxkjC3b7QSFIZL29NcoT2tQMqAyRuZugHNxNEGB3aFJxb4kd6ZxMLm413ZvqAa9jhLl1DyjcKZu
proofs: AAAIQAF/8pNF3Uihc3PTv6iapKsS3zgJmKILulEHbssXSgsRADpoUJOXEVQHRQxgQS331h0e9KPZq6YGqFu5mGg0iJQB3js/IM3jDCL/SNRBcor9Zg3lAX5Mr0Hv+8t99em7qQOUaKQOwhiW4nSCdOvqRe0To3m2+a9WeSAfNDU5SdPBCpHEeNue59hKCaaBTIZy/IZ4wQo3o2wLX6FXcqBjAxcLZKWVTOjgYlvJ5eloN5wfAIaoeMc/riIu8dg/23fZQwaHCxkIw1UAdqWjjqS0KR71YMjtCMHLnXSVAgQ/88BWBw5OvEhPQVmx6ovZJZmRaweU+mrnWmaMzplZyTn8GkIO8v7RquMAM1fFhDg4+cX9q7gs+y0Y9rZib2Vr7IULOgpgGtxxgOo/u1FeS1Rep+X4c2sEA8ALJ+wwHDw5z2D2Cszfur8v9XaU+zgQD8yg7SdGA4e7cQZB8eb7R/HebgkGk2OoBp7wJxhwQQ+hM1xUzIFSZ1hS1JrgdVlZL9TU3w6OjnZ95p6cpEvJQ2GgidDZkTEGlufHTuncgkcRudckB6rk6XNR2XhiDwk5ZQTp9PYU3Ab/pNQeBQ4kMVk/KFMCAaoTBrS0V5k759wug1uB9fhL8rAyVuugFHPpl7KX0gnXnGqp/rWOdcUrCKwzC0Syh2GQjhevS8tnCJDYgj2pBusZ2vATvrE/Y7lH51d6IjiO/OKJswPe/lGntCCxxTQFhELZ9OHtwwQnJ78LHAM1RNFqeT3ONOwAIP8YdI99jw3YecoycEgqJdx+96fGUsxthxxlL4j85GHwZVqLByxuB6vy5xH7oaLoaQrUq2o2wmK9LJB9fKYTluoGjF7W/ycFjMPvwNYvuTMXCfnuP749naIKXM3vSZ9mov7k2R2Z4AvP2hBE061+dPRMQZCT+XehRfLqB+ONa1CAIZ7W2qb1BCmKxiXDpFBdFaAdzRVCNn9WKoz8UMnCEo5yQyBHwIkJqckRDqvXE4/dDOgZMW+21zVKJ1+nPs0qICt+7fssFAuZaYeCpd3gac9D33tHi29epx7Z5RpTfsSNj+DdsD96A3OWXiYyEo1wt/HesrrAfiri1XNfW87UU2k12D6FWIEDiCwexCfqo/l9AMQeEk6pX+8GabF9NE5X+WmRfXZJoQJukvA9++Cnit1qz2G+5mg6863cV1Fu1rzc8Iph8mpzCFyXjCX1I+my12pPE2b+CdwcTLGo1fBD1u7Izw/GsbELolLLRougpcxkiE/DhzeYCxB0Mgfi9RE88WoOCldV5Anc4AUsHd2tILAEogWZ5PP7QIJtSmwJX9xezK4Pkgu0D7Q749Wqr55bg7cwObwKA9BU4Sr6hYj0SvFR53gir7sLyM9qstImlya2OMNIepirefbMeciSD1s08TfId33MdQe/ebh3neqiwWDHnl07CTAqUnFlSb8l0aslRpjXWxmFBUjoWEyYO1FPQJSViWeH1GRZ34p1rSCxDWByEwO0DKcA3Pb1+gHK6uHp7nkbC5+6C6w1jwXzGc/r/KUnevPLDAvVUBGHzLFztDgz3hB94ygrBVBxHaVyiF3YPNjqcvQ/DOztfKfwIBuVwMYAHUwRIix9UQfeXqQSSO1+oMsP5WsCNiQO99teDQHzVmvFjSPSaMbzycJOi7tUk9rSXWt6JQZ9rt/Kr5pqq2D28qy+fkJTZ9IoImWHAM7CRdpQI8H9AxJxVM62vpeiDGAhGil71vinoW6yG88tBYOute51H1cNTwaMxVFMdj7wBTsNdhQEDefpJfAtjThOCI9k51GmaAdVvi3QjThlyH04hrWMI1TcBwbMwq3unZnBosAtNFWvCIXuFSvHuWoE4J233cv8qikYGxifUJIGdaq+bApiucwAKULxRp7rRTEUVDBspgH0SvliBMClP7Ei/Ow3meZ5tAjuVCfz9lVRsiGOkhjDI4ydAtGzZbf6RPfow/zFV/3/DjJX7TE1PYRUCL4hJW1/f96zC8nfuD782GKQqlTcY8ABJCdd40SpIbqK0Uypkq5YeIKdyRMF3VE4LbxdRSs0sg8tUTXNeXobF7nG7meII+ULn2VT0laGtxc5pD0KSfSaBqH4E/DKh7YdINIEIxVdaHkmaQEsmGjsC35gAPyhTN4GLW8DpCtkxpspesuS5xK9mdVHSdSCQYpDPcbp+NEusgNeReGRBWp5ujKQ8rSw5JXbFuMCufy7wzxKZDEmPIZkDmNZK80kR/usgIedYQGrvemA7w2q9INboy3T3brGWJgI5LG7HxQp6pWyMfxuAUbFbW9C54UAzS6xas8DiWKN+w6x1lB99DGfgdtCNo1MYayGURFhzunDv3eOjnYLq5r8ALG9jCDSuIRzUbsPI9Uo5yxK8FB0io5mrB09z3U98NgM0n8TPiktpPkfz2Q+NCcn0bCZ+33LCZKMZ8z1Oqxb1AqkhGctP4x3W7zf2l+krj1y6i85K7XUFTacO9nPnh6HCLYFgpkGw2TTomDsWcc7ixzO+5EtLx2C0VLYz3BrKbwHNwc9fkYjJQVRZFje9ZqaK/SZvNEZXSnlZz2kCEeoxgwfkuhr5g5OfJRusHDatdauP8dHvqfCPN6EW6Oj9Mx/C2Tr9bcUeuqiWpvjUmgYcNbp7vqJG8TabJTeMV+CqNkKiI6mYQ2vBRQfFcy4G1P3m6k2v7sR7FK5ed2C9lkrMgnCsj0RzjhJdogHiAh6gL2p3ERiBLtNvzyMthm+2EXLBn7gRiwHBhk2h1rnvJWjKg5SLfLSBGJflssFecpTzpgJyiMxPRRyUYQjX888Pf/PHT98XX+xd2tvmWnN4IV23Q==
sig: kx4BiG9bVwkjcfYpONBawvdF0WzE6y8cWx/dCQ1LlR1HK3hpgbPOzQHSjCIAvar6qSYUhPOgry9rp4tkkrltAg==
---
entry: 5
seat: insurgent
do: deploy t168 in fayzabad t169 in gardez
prev: Xr8n7TF8p0batmWibMQ2ju7aMKygBa95nbwjFZpbg9I=
sig: C+Jv4mBjcxpvI0Nxn+ycvqGk+2fbMuluRe8U7FweJLylgIZyhExgrdwDTDQW44sWfUk76Mdlza0ldfUzohWCBg==
---
entry: 6
seat: soviet
do: deal
prev: JZktN9jvpCMayFLa7ByrPGVgLZArpIuORupBcSl9d+0=
cut: hhM6RX6FwBrQRlbJvLsqn5dYApQfQnrQ3XGipUtc45Q=
sig: wLfwF/PxAJraUyr4gfqUMKukzZbhxTz8ek2XWOaD8l6hXaECWNVV4yReVC72X/+7qaL9ZzJ4uZVj/uHdm4tbBQ==
---
entry: 7
seat: soviet
do: muster
prev: RR2ch+SvpVCL4i0wcguY+HIL7tkV+4LgUk1fRSQ2ZGA=
tokens: qvn1vJDLEN1aJqq2z9NhF5jOLFsyDtrtopzG488IXQU2sH5wFlLU76AqkPD6IGrodGEbotF3fp5XJ/Rh0WDDLxpjhu1xdCWAQO1XijQTMTNthwIPLyhldru91u6xUWl0pEEjz4sfcKkM+NEccT8dd/3KCzspSSiRdqW4T4EpSXmeX0QAGyYMsN9d3SJiM6HhHRG8LM5F5t+V1muarXzWclLl1HxRw5HW1vFjV0EzTH9JxJDeD8rEKA3r5ndw8YEP4Ce24RZvDhi5/TfKeBcWtxGYJUZJ3Pj36WfMsm0x6g6G8WxJScDplSvx2s/1YoW1dhFz6elJCUoQ9aa09k0EaqaERZ43UhaCgg6vbg9cdQGfw8LMeVLR8jW+F2PlRIRSCF5mcfl6X9K7RwsWADjFLwcrDB+Ongs15QO5JpIa+Q0eu+PslaeOW3MVyC9918JTHOHTksryZUqkDA96FOPbOOz/zLWZyFBLqhEI88Wsjwli54fHkSKypbviewHa2GMc3Ao7sGqYkpfggQucPm/N0yYII/Yb9v6jGQ7Z4ZRrvCe+l7Kkh+WlDaGRL/8kL2kA3lbbN6IcYKIwKhtzbudbA4jT485wHrMLPQBeZZBaCwkXL4QsPCSM0StOqgWXmBFe+Hw3y4TD+oE8wOhcN+6LlajDJ0isSuQtwA7cF1FpTyo6tO0Sm/lGLxr4hOaQN2wnr6yQn9oCpaGjQRfI1Kx3R7ToCjdRkzBmstoeY2Kbk20C4VDoRwHRInLhuiVJZFBXkHzeEHib6D3vXbO+Dikd9k6V2vyjMMN2jiAM/9ieqATEWjGdOAXgO2BeGH81XsVm0svD8tLGarzp65tEXNb2PwIwkLN+tJ9n26BFsKjJyBO9AGsuJ7c5OiOvzZDciTBzqITd2WV5hmuBUDOCm9d6m02t80YyAXAYhSaa1AIsP3VgRhWHw0LscGj1uL4IruAqle0I5T60R8ZagQmqcGj9ZT4ryq8rpp+5ljeEW/fWa2O3PNjSZe89QnfzVykRhTo3jqbrdpC36HtWr096dGd+s0zcsyp7ysrF+TX8X24ZcX56slDaxBjJPYuuW33nV3tIkSAtdW0Pj09Q1sULSupfQ2Z0p5EI7txBCc74RF+h3eUD84WpMlpqocgpRYLvsnNy6gHhJDqlAuNJX4htrHcOS6Y7c3Wet690gZlAuoXrk2E=
sealed: KMel2HZs77DN3joS0KeONeAb3sEyhhqXOg+jzsl6SsEnZmGFw1e5ZGwyetdfaltSdBVxfSXGo9PHxbbv9PEO9U2sJ+/Ky4Ma+1ncnJyOTbJFi79dhGdmW8D+DDYq2ysx0EnSPA==
proofs: AAAEAA7qtpt60tIpVWu5UuKhQiksG0oILAX9KjZFsrGm5DtDCjynf9gFYp7hyX6qLXZbNzD7V0But6rzw67W1eH/XGQCqr5N35l7ytctrHAdErrYv0W5p5Y+fZQxsyjB7T+ALAwsdLee7ZsHqvvhBQ4lO9qTpXLcFK8O7gfcNB2YDPEqA85FUzPitOC7aQ7ec57af279ewhXV7xkABKwMV9KKM0Pmj1N5MGcKqzUQ7c3IJsSCMWn7dGPqFC6s4AUkS0fPgRHaRkQKe21Roo3I7hvao9QBNAKVk9ALc1mUJZNGqXqComdqADGS+dXXHocecOC7pZm6oX/x/wVXBJfAiNvCSINyvVG1hEDyWYdz7jn4ENDF8L6HO4US0ASz2vpl56Z+wuSCuehOE3K9z23e0V1EwROuyY3kmXvgHeK4Jwc7clcDYTvB4Th/8IOWyJ3v6DdSeTYEloh5y3p7lUmkL7DlE4FJ4Sdp42JisIuyL/fLH5ZxiJ41RT79lHZbpUSABa2/QpwUdxIuZjxsjUdopwNNeHtqdMh6E2GyKSWlemIjAYjAxfQjlu6rCG6TkrRGu6sREwxLhMgl50sG9H4Y6eODvoKMtEpB3fFb9TCwPwW7ZCQ99TpxUZCf1V5kvLb91skKAROAN892W9CDgdYXuJmERTsm3nVqrhar48RToifCy0PABCgXdQjka6LY6MYo/B9F6ynHtQIqIkneV5aZh6Ml/AKUdYjntc+r2iK1bbxWHKgk9yDo+ru6BVzLTw8nQxvowXZg+TzAxGLeU2F5K20JwMLz3vFV2D7ocvNd3ZaomfeCys92KGoSLJGsLBALJhi5+LayhYoyi2nANvxc5yt9kMEA+T+eUTpFf/s6js3xbug2ROnscwHaRsztw8OVY1ZWwf1wBNTXrTtcypdpFRD+Y3fH1TOeJeqjCqDx0mkyUDRD/IJIDMcISlqCTTo0UYjU4pZprIUuZjm6lPlhrd4vAQGZ4QnkJ+9cldSCQ4uskL+BCM+HapAaqGlpZDALCNYaQQwSO0FJbG05XRJsTX8MchkfRS3cO48/anqyzfK9kUMAz66ojGQaIczjOwDR8hcBya4P4vMOmhpvhWIdyi9/KUP02eysbLx2kkIPfcghV7rx2aLjjeyU6NijwKbmkG/8QlCvasbIqHjotayGlpfdWSNlqvtHNNvACqDfiin0mqHCE1a0h2VoyTAFpr4BNFqD0swUUBWZekhWiJVwz5kIBgAdPNDmWgHYgGXBWlWOpPsa8YvFiTvZemJjdUkVAp7EAGCLHoq0XQKLpS7Q2xQI+vtSSuC5jVnqGt4c2Ewv31uDbWi4SMUAbgfK5XKfjab2BCNeooi2PDHnpfGMzdM9SEAAAMABQCHu43B7WRQmdNf5ChRbjvPAxz1bYY1IgLqxX1Jg5gB6xOYgVNZau/Tyopcvp8UWFFgBz9NnVuoyBuSltX/WQx/2A/YnWVWF1TgItn9tEv1XtzIX4Fj9IeuJm7bhAViB3BbeMRAohsa+Lu+Wz6+d0+/e4Tr0ZE3cH0fX+8Pc7UL+DmB39aG0tvQC4M1YGROiWROWkNUD7yaSl4bwOWzTwakqaAqa/0lvo0+tFWqOPuJg1zC3Udf7Se/WRAQRp+bCQKZb25PIxLmoyDATPZeZMqGDSOReqc8ZgppKe2UQTYO5sP2oI8hWvBziMbUQbSm+bhFGx2wA96pjjmLVjD3Dw2DcL1DgIdm3OfUzyeHbYcdzEaSNwKQyBs9mTSGr6DbAurAZmcrllZ1nRHrI4YUg115LRi7o4adir/kaFEU8YEL0q7u/fGs/ekaO/Pnx5iOtb0zjt3mMHOqnH2i3hUkBg+dEBYNr7Sw7fNTUiJbkyb+U19a8C/eqzFw3+W+KeFwCl5A92Zi+W/Xmq1gag50UTo+vb4o95oB2LJq9AYsoLAPjcTJPxR0K+ZWjVCvQ8X5RB/TYYAfVxSSSf2p7GuYcgxYD4cWmlMvinHl4am7OkKFP12g/eSF0n+Sya7GxH1fAOaGlZ8zeWCO/1NSeT9+X/3ilyZ0/2Rm+D7A/An9ocgAWDNO0Artj7joX3yEda1v9ju0VaZL0F3ooRgUAwwLqgEaKsBwbABj6MbniQik84+Wh1CsOW4d+taPuNnGeyrxBSFGrTfQ8FQj0ks3pxxLDfrVyV8f+09YAJoafShYMFsKszYuFto2Zc1bsPQMJQ4XWIAWSv3lKZrq11pjumvyQA8+9sJSfnyiKiTbpG2Zi9PAAIt1Mq0VujaWUHHxAZCJAELgVx+E9lLvdZFF94bFzCF0jC+y/Efr4IHGCUw/bPkEmHwvhpCzI2r1J9h4KZhhdgsMyXvWnMgqpz4uHSL+tAlLOl2ulkxiNKo54f7YEachpSl9x5YqiM6IxwTMllx2
sig: wo/Uce+BCzmK6eHBsjGhPeenOMRtWP0gfYt3zkov3T7rbjF3e2RK5ftCzsf5fTsP0IiEpsnB+/zr6o7w66oXCQ==
---
entry: 8
seat: soviet
do: shuffle t217
prev: eQJs6eUzVEDFxNbrmOaylDIijUBmMPyDdN/QrhrCLMg=
tokens: CvrxGU3skqFJ90tSZlFl5N1iiUATDz4d11CVi1fIzCGi0bwoYWzAvHPemZeGsWx1De0otmcCfzYfVVpeUoj7NYoWQGG8mUPVi/9lWL6o+Q942MTcoaKxaA8lSWdHZIdUCO31Pto9lj+aWBX71XJzXHW+P1VUzi4fSDBvwmKnd2TAqyrgCmhPamobI5XkfXtJSOQWhiEl1GyBT3rZ5bLNEURDTMA7k+3FxiKquY03K+qOrsFoPleFh50IPuyNlgAFTm1wLQOvaod3e3akWDqMz0hEIOy5z1vPpXkm8m29h2OkfhwHz41EZB7HztGj9ijmOf1vADf6ZtPhVQLpEDGCCA7+DIFO9uVaahRoM2gITHEwO0yBKydukkP+K++f8l8EDCF4O05f+T79uBEB9h+ZOjUwnQ6LZg7Tp//GitTkhXnE+XtklLTtUd2EoQymEBXhj0z+vU2sgEwvFqrZ3O8YGhjoTjCp2Y51KHtgqwWuGUPkyAq1kiCuc8wp1PLgou0kOH2/KQok9alKsiVWfbndJUcT83xMf3B19mfJ0ycRGCKal2ml60fy8SUoysZSTp+eOHsQy1SSHVPohPpZYawLDD5OPNPw9Lnmk8qbzip2JYQ9m1FGvAY491jT1x9Ka/MjXMOOT/xpIghD8vv0DTQea6OQBNc1v8jGApsCuHugMmG2xbWkdcs5Y2w298U6Gkoj5pJyc6Gmu1DhVt2jaiOhGfgNgS/f9cW0ejOEZozHsksvy+06mKHgx/8osehNaQIqEHRaYzXOyaDKAuy5aZRzDrJAGndfbuZaBLBDv6s/aDdU0BvuIhv2IBD4948+gFLtDmArY1CzS7ehFjMjwbHaeYZHeVwEIGoYbeNO+nh/XL0YqbEMO3HwrVP8HInkcPVWgv8tIm1klQDMFCvXymy038wPgHkEvx933YAaiWUOKyHc6v6hUXdd41FtDZoOsHPiQp5exNP6o9m8IaOD6cUlFlxh4LSRIPC2XnOm/84y+GWbv87RhVZvz67W47zRb7wR7MpBePN5G2oz5WqB58DmN1D3UNvPvSvC3C15n6zN3kryIq2erwtgCnBioxTlNdlJ1K6KYpkn1Wxx/JoqEpckXeZGbF8gcsEitQsKOoB0Cwlh9bZNi3vQIl49giqPSJhKeHG1yUwjc9SXeGYYLns6uVf1S9Rvj5udf7QS8Y0be2uuY5Wx6Wej5fAey7FWWhLJCEIhIS/1iBv70oAfY/kJFmApHKxwe10IzxHzY+q5pZBnWQZrYuMrtV6CdfHU8+JUlnQrAHAaCJxbnXod9UxDuqpYZnAla7bLi9ufpcea9kg=
sealed: cm7x59ToLfDemyr4RhbKWfAPv3/tpK+Fk5yugMsiqe+1Pnv4nD7ac2EhgCg5pfzkWn/bErzpVB8yY65OmdhqPEmE1nYglRjSaS7qujT3cpOlIhSCAMop0t/FVgeZV7jNprDRO1BjgQ==
proofs: AAAHwASB0dDS1b/HtKu9gDwMwGMDPbrVWokuKuI96aFr6W5JAuuP0bNSmJ6AJY5oxsQ7pj/VcbRoz3+6Jq2BBQqXcq4AKpd0RhQJbPQJSoStXrrHBpabMLxOpKS7yHNI2p4WFwmng65t4W/Zky/Qb7ofo30MnrUCH1d63jBcYsqntT6BADF6LvGChEpDr57PSNeDVWR4iFXbfidVvICqseDGyQcN97gDIyX0d+zA+AkY4dw6dhfQQ22zjlp4At+IEN+sdwq5CtiBPARy1gq+6KwLKhRic5ya9YlL+NQ+ZzUNe77JBiCaQGVydFGa+UmfwjTj8Qr19WVoxpx0OxNecBzxWwYL4bu0mnza9aXr7aDv/aBY/Rj4HX+sB6iDymeoHgaTjAkNi90F1f2ieNqtjIOh/mfZBmYldNwWYE/MqOfdSopBDmu9/wk5yhYhBCkcsJrIewghy4DfvbMwFgvscwAUzeMFifsjd8lStVv0YdlAQxrqCBtHKUeMbNsbmwW5rPqLqA/S/DzNC8IonsvyIX+cu8CN1ldov3h1SAxHpe10D3hABrk5wyNL2mv0ZqmF1tx/EspVGtslkV0RWbyc8zrUOP0IcvKb0qrUojORkA4csTS1+xiN4bhW8XjMSmu8Pt3NJw9GDbBSsIz/W3wbr1CvEqOF1EmCex7gPFDuqgCZJdidDhC6ib3FfqMkAG3dSI0asWjW+PSw8WdizRO4rBMqEycCgwHOfe1CJb+amho38Ymnbdlyw+oqZO8HA3HY6ocRPALP+e0KRz0joMak1ROiDwW35qaSZeUfYP2vFbmBENsDBFCDhVw1/Y4qbZO0OyNoGt5lxMZjZGNbbFzmJlTI54IBpk0DDudxVDdTjh7/CHH2I+ShCPzWZsa8ItjjMQdMJQZfN6B1gCOS+tGL8iT2+9asbZ0HfIoomiZCrz28tUtOACJ3LWbh0spZuRNCSARBUs3/IQrg3WEOhTjTkH/yHZsA7IjS2I/udR0J0L9uG87/6BHXnd5PgAWncbNQDgU8gQZZia1LjMalgO66IpHpCFGff/jH7dNANXD2dDF2nEA3DQaNKa9Hx4zrUTGUQpS7TUnp62qiKDUE6KYhTO1Wnn0GZGEAYqQ0t3Z909ve+QTYcumta4FSzRuj2XsaFufAgQt4HuKSibLgt8y3Citq5M7AWK9SYO8jHfnilJzVB21PB4KLP0IioZwGC67r7wTfvealGp8IMWo2fSNo14BKFlIBo4NRV+zKh64yC3NSoK6RpPg2khVhAL8beTcADLwN9wjseKSCwN1oF2EkKA05KBRlU7aLZPl/Y4QlPsc5rgD5CLGr51Ie1CmchsSeycM74yKNzUFW71AbbtlWAUu00Y8BtE7rMHF35Nm8ds3hY6UxgwpIOBzPBhFQC8Yo+rGudwcKt+cgCZgNpWPe5hgdbfemtX8DCf8Xx2tQ9vDIBlbfDsDNaNKNIYttZx+9wVvJ3IMhcvJYQURaZzT3ezPo7fUFzjc1AKLITIdjgAtgVPWNKHcShmCEQs62qguCqGniPQweljwsjHy7kqcKGFYUaZCVIC1L0awkji7PdmvM4UV/AqbXDjxWiXSmLTRhcBFMAVUdyxHXE9d+7V7XpbR6FOQEtTMZ/8JEQUr9SgcGQES1LVZlr2RKh75CeCyAo2NmhQ2R27p8LMLwrQrg1eqMCN2+7T+mHM9QUy8xflbbYBAnCQ6HfsqF/bemF0BQL1juPtgdq+cjYMxjAi0zFzwByzMPV+a5aL0sXiu9YjV2pRuC+CmDnPUOdLiuIMsN2YWbNguMtOnr1vJuOs7ZiW41SPlVEocgGQfdrOMFurI0xDAKCLBlrVLPM2VpXgOBkL5cTh7IaHUfMN/i2K4FSjsH8CkAU3QAtduvri4FpaYLfKmsVac41J6atNK1/BA8tqGrggiKwnlFBZQGWBwj4dGQICXHOC40YoEfLpBY+4ZQsYTaBEW/Zsq7jeTnsQhWaGdwB49Wdvh1GVFBAlNjq/RHdusNynv3BusAgHFZtghlf/aeApyyxZZQRVAxBqsvxHpCeAc6OpCfiXLLvXXp95wOBi555KNy9sG+dni0+cC7iEPkCR5/AKTXmRlbGoXCEH+bYwlMXm9h7acHI99ZQyS3qugNNE/x45s7oJl4D/HqmP1+KHpxaiFXXcLo9+d3byNLvARqAAeYmbP4tU6ptMMDm80IBwGjYKCi2x6ECU69Vpq+ArQxg4rpmrZwT00F1VtFnLR9pQ+LOJKeXlAz1Vc+jSYKtUO/04XYvwyXBkKRDK/87ymG756GYM0QihJc+8AmSwBaKtNV8h5+cDD5JRoOvZfempvLnLzPnCkc6fURY6jRDeF4sPpETlV/v6MGMb5sCAtst1bJ6NG6lFOFJDRdgeICq/o7f40HNxtPCvkMsieZky3WEXUGrLMYGLUb9X5+HgLKBMSQ4hG58mHV+LKDNIvc4vWcsFg9QsLb3mrk+whvA+3SbaSPP/ZMjnJzZJvr0Lu6ebtT6oRFf46vFrBif8gDGhfws1ZpF24OqOt6hcVjm1CSowx83jPg8S7sv+IIcQcQ54pCf3VIXZOiuK0b5QzIAP8xZOv0jDB6eEbaVpWIBT1JwSIpsdFtzYoobKN8yoOawQmXq2rO2T2MK35cqe0=
sig: HR45N0OwbumpPm7tvxXN3/5XtHvMhbSvOj44AMo+7orKzWoETF7NA9X2XXeTbzkesHtm694903YiwbW+fwoQCg==
---
entry: 9
seat: insurgent
do: deal
prev: /ILhbSiRIrlSCsgqpvgs9H9Ly3JDofty3pqK79uyfzg=
cut: LapBFZzuL8Vq2rmRj/pzAmQTVUB+ltm9YHh1ZgWNQt4=
sig: oraEcXrzaVv5ODFkb5qnNW3yDxm5UKwLmTyuxmvNKfKcyyQGrhyN5CUvMXYiojJ2dRRyrWq7yuig2VG0QvKbDg==
---
entry: 10
seat: insurgent
do: mulligan t192=sunni t194=sunni
prev: kPWQH3Fin2dMhBlG32SPDgc1ke3BP2oDV62AJTSiMRc=
proofs: AAAAICMSpfTpEIj5/yQ+Gy5gi7C7+HXjH3fMLUPu26448m8MAAAAIEZwilzUInbNybGNet5W4rx1Ru3nXZXf7NdiOlTaEcgM
sig: 23xmapaImAQENqnOGGctTcSz9pvPfaP4i9qqyn0CYO748AhuYkQpavLHRYqKg8TQnM5h0fslUx5YnfFTniNpAg==
---
entry: 11
seat: soviet
do: deal
prev: gb+pBb9sF2ylEN7mv8no2GnXDFnxo1v3x77Gqsjbk2c=
cut: lNhYFSUYcrkWrfwT3BAYCSID22BucUTYkX7QkTvBPkE=
sig: 1pgobLiFfxQYd7PlNEfmV8blcsImP067+fIvxkgeAJe5pDSYBRam7yiiXWUHRrXKI0XDSSLUBeMvzcSuze0yCg==
---
entry: 12
seat: soviet
do: mulligan
prev: bZXNQd38whj75bMykT4YBQf3MpgVhkiqD1GZqNIffIw=
sig: BJaZ8AIAQAC1dq6v9LgFC9skI1JfpLxXuzovN15LxjxzoQNrBWh0CzQsqnPVy5JEIWgrOHFl+GIB9vDOUYuvCw==
---
entry: 13
seat: soviet
do: restricted discard t254=armor
prev: 5p1v0REtwasBCSUsmOzzZjDCnZGkI6ZBr57lvXYQd+w=
proofs: AAAAIEvUD9iIHN0dsaX8/0BKaCVr1enaLlC4bhbE2adiSU0D
sig: 4TTMO9xC6xH7L5xt8YjBEzEsh6l1MudxIB509ydvnqAz8Y91mcKl+/0zAjZtE7eS/8MA+o5LXKqAANU2B9gRCg==
---
entry: 14
seat: soviet
do: move t226 t230 along termez mazar salang kabul
prev: 4lwUHwXoqpa0azeE55NXLiHxqX/6rJApSL9sNtaBy6c=
sig: mkVt0w8wWAk+brWg6LRhjr3KT+4ckgeSnxmDwxjcU+djCXGKU8Sg6Gbhj0aYBEVWUXdd4wsURkLSVQGyLuFQCQ==
---
entry: 15
seat: soviet
do: move t219 t224 along dushanbe kunduz salang kabul ghazni
prev: DCA2u+GVc+k/CPqyuHWNxP+aBFiKF9Zw8RkxkfBC4js=
sig: YJneCn7Z1WnrF2szjI1Bn/EdXPDmR65A3IWrBY+PaUAZ/jpsr2NaT5s9nFh7HXn2IyK/YKAt1jBwbsnKIssFBw==
---
entry: 16
seat: soviet
do: move t220 along kushka herat shindand farah
prev: IktLBc2tG9NPvoexE0FmWbO1VtS0D6sH90aX7qa5R88=
sig: Zh3TL5SD1gfsxbTHoTV7euXTsXdX+Xl2Cjvu+t3lyUscNwKH5+K9xx/lrWEEm0kqxGZHkM9TRk5qTZeDhgvqAw==
---
entry: 17
seat: soviet
do: move t223 along kushka turkestan dushanbe kunduz
prev: nI2W6P3Fdjbzx1EMo3jQYlyZU9Zhby3D0oxQ/T1BfgU=
sig: OkS54/TFHvERMPIdYsRQdQKkj6j+0qvilqIt5zQGHbS8tYwMx5jK9JmZGks88+JwCo1opTjXwBxIK1gUHLKdAA==
---
entry: 18
seat: soviet
do: move t229 along dushanbe kunduz mazar
prev: /oct94HHaw8gulvzOoXRahNvDO4I9vAUjH7mT/wCx/4=
sig: wR83WGmxfNq2xyftzwkOYf+7S+7Th2PB7pHPppnMsR+bJBXKjBCP/qNr3HKbI1yL45VM12Dqmr/9wB1hJTcoAw==
---
entry: 19
seat: soviet
do: move t221 along termez mazar salang
prev: 5aHFf7RBYjDTK6Op6Qw1/8hwtFLRwzA7pTTEqXJPr9g=
sig: U5NrO5j0lW2+z1zUAtA0QyTsVeZ9o9jBdBJaamycq46ST+p++UIiCAbHTYCO6Sr7KsPrc3S47iX2TMH1uoeNDA==
---
entry: 20
seat: soviet
do: move t228 along kushka herat shindand
prev: z2rHnnTaABWwdoi5EUTqGfz/DFgv8Ep3DdbDF2c7e/k=
sig: MWzg1lq3dYO/vNCUzZGQxyhlTXBKl8KFLRukMamjvex0s69txj9IP5HxVIL5bQCEtsDl6JtVoPzMlSAsBWS1Aw==
---
entry: 21
seat: soviet
do: end
prev: CIL+kqUiLcHmZXa9sqB6FKMu0KyTUZVdfXe8sTsJuKM=
tokens: Qj96RuqR1uo9wMz+BobuYNVmswn7sOearwXgXI4TOSxu1h0lt/Tho+0LIzW4OG/Z0UE+vTArcgFT4C4YT6bYdypfuCKCns/qRKyrxF6j7hwFT8gy3kaRpm++oh9DkcIF
sealed: W0GrWwq3eJMHb/tIRoqpwbM4MsZqTX48bC9TRjlNQ68HI50sTL7TpM9jCnxRWIVKyGknfPoAJtWAZ570eu10GCtoSrJDA8vL4cTe
proofs: AAAAwArOkDS4YgBA4yG8bW3lzUF7Tv2mfyiOykiPX2pDedcgDKEfmaAOa6zyYhApaPtEHo1Cb3aZAOkgn3zBEG1tbfoE93wq35rtODMAPJGKCtR5hmybQkmhe9i+K1RPnFKaiQCN30w2cLiTSIaJFr/YaOfnQ8kZAfsThGxuRnqSns3nBFM0KY9NahWxpgOb9woit/iU932oTJ4G91eqAqQZdCgPms2OI3vyqSKmojfdhWfZdv2QMX5q7X39wXM3JUi1Iw==
sig: gsVctOOj74YA1lV6pSeFZ08r1Lu9YKRHbXlCglgHKXxopqIZYyMMnkupI80vZM/fBCbTtuObGHhrqtTXOdV/Cg==
---
entry: 22
seat: insurgent
do: deal
prev: XkTEjTPiwfIHNrys5z6O8WA94Ne+nLqH+001UZmR444=
cut: EV9Rzgh9Or9rI26nx60LzKv9mGIUzdFdgFzoSUwRP+g=
tokens: FC2ggMRrk/2T9sWPsj6kJ+4ZTB/2Pl/AYEuK0KH7jycsnX/6sOpVGIYrCE8KqpxuEtXaEscrblNSek8A6GEicYhbw25NqSKqBlyET6nMb19pSN28Q8+HD7TPWD5+uRljzribLC2JVtx+36d8fNyqKVUzRvXUUGB+AEnoXTvMkmxUDXyfFhomYlc+aTs70VFeUr15gaOewgMym5KQOoYkEB6pdSzrVaaAtRaYq4l+whoLc91Pe50u0hyyW3SItZ8l
sealed: SM1k/1cCvZUI5flgDiVUxn3vzKguHbVUNRXsD8cpSPh1BOXAGvzAB8fu50M6gETLCirU44I8WlBkfgImG/hmXFA7lX+CoJIhBgvZ9BjN
proofs: AAABgA/qpjr/vbtwPxZUNgC5DPyZihA1tnq9v8w+ec1FcuJ8A3QDDFpkRSg0r/aC9TUy6YI4If4S39ki+V1LZH5ByhIFJc7UwEHf2QHiPYuEQAzXzZNcPP0VkjaJNcF4hm2snw6/4vSYUHYv4ODtzsjBvlO2l7Li9jGY+hWwQ9o31jM2Ce4Bn35+6D30eQwSkp8UWVze3326EEc24oyAELTMz4sN96GZ+LtII/MFYOwdJRkHXxJyOVOdLbSEggIqLhqXmAAqpIDlA5SfXTnK78iU02GdKbF6VEMeTKOC4zlwC+rqDvYD2gvXy6Rz3WkuXRpuPbm/AV6h5vuxiGxVNDa4fScOj6rWQLoT1ni52qxAAIjo6x4y4FsAetVCRaabOqLoXAUWQ/ZMnMxPvM3KrK8fRiwrA1cZ1Z3ULseMMVJuxMPrDd8ANQrHwg5eCW3pT/7ljZCL2jTzlYE2/9HXgdOHRAkGRsY7g9cSN8jP253syAVRe7uKhKco40fhR7QQh0oiFA==
sig: 660ytNOvQtn50ukUhX374qFNGSf7WGXwCkC4wOKqV4bShDqUHOHfecmm5LwVM2SpV/K6uVi/LUtG9uP2upEcDA==
---
entry: 23
seat: insurgent
do: resupply discard t266=sunni t268=shia t270=lashkar
prev: pCdolzs1oFLq8pg6GdkojsL0SmnNNCw7/MYTpruQyn4=
tokens: ROsToNFlT/F6c5yQXhuDgFEKOxbpdutt1Zr1Xcf+ZzcM8xJ+vr57CwqGGdag0ZY6C/EFZWj+qXEkehUBiJykbzoMruGVnBVfkDey0U76+GZyVQmVYdwPBIuFHoPv9gYFzPTsRs45bp+Frtw9k6KNj2Ah9HdPbdwK3vXX1wHXKH58Y+yucfK1diFiPIL8ZpzPIAa3W1Wb2HTt04LHwBxDBJ6fBO1oh8g+Ryv18P/BjIWHs01RKLrx9Ql0SlS/8yph3ITQC2LpcEk2mRekkMiyaYHS5NVincO/uqs4g60Lki84I9t8YdCr6cYzIQJR6wV5WYzQTxyUmNOyEj+/a0XkPZLdGoiQZYebxD9D7xb92r4GC+86bf96jrjbOUtK1S8BNK7FRCtOilNJ1F4C5Ff/GWlA4d3FCGzymMwIqXwKDAKeijeuwE0LuXjiCT5+GfUgFevV4Q9TVVu5dFUegHWeGf6fQp++Ezx7Ce5kTRtyEX2fBaoQNhtvQnB8geM6eHlzGN8NQTdsDgb8WISmOa+9WrFy0vqfZnaYe3xt8O6wsUYQGPWTYEm4ceaL3TWZ7FVxume08xed5UKCv0IgEGO4QxSS02LHV2A8AxDPHABY3TUuSzeT9q1LEeFtPIW4vWlI
sealed: wouMJ/KAknWIhnDdWnHlh7PfY+V7TfNUZQhwT+LlDIRfXjeWVTzRIMNDXk2z+GDa/aY/7Q4NF95Q0hPCNBjiQ45c841Git89hXgJupRl6Z92ckFSblbr
proofs: AAAAIMVJReGelqLVyQ/yBmlf2sZJfrtiEav0zT/rV8QaCJUJAAAAIMkJS0MVW+RZZ8PpM0V0pvVFgw+QoN85M48aWBbYE9QLAAAAINm2uRGheU63iUiZG5QaLUlSDPsL7stczvV7iPDA4g4AAAADwApephiumRaCHh1KQM0aW1RVMl1sx1HlD2T/5klCYd6+DXYtRWz+4dhXyAKWDSVyo+essTll6ErEvGUEFvJoREwPds/SktDy/Vlun+KExwo9AUWZhXWdjY4oTR7tTMS/8Au85yUhgKE/Z5HnC6Bs3R3B/Sj1Cj1oIwWHLow+YD3uBA+WUv8T9XGfVvv/EjX4tIX0f3tn5bzuyQIMwum0U5kI9+amRDD5u5Y4WgM+n0AFp3PeSV4xXHfKjsiAv7glBAG7sRfrbTFXrCjevj0a5R/kKJfbqQeCoBPqRtfEwyndBspHt4tGZxvNyvuD7JRaF0vXLle+mDYcR4DXcbNzGe0B85KGqxmdFDQW9upQNmzyc1p3QXKL86jS2sRr+sBDrwcObjt5oLroFsEHJ9G46t7LhM0eAl3XvuLROOwxjFrwBAJq4odxi7f0yh13UQynx2x2qDM+0ni77bCArmYhycwDoz6R3HQXCYhuUOHMn4uF13MQ5tyke/PzXPDtGhIh/QCmtbRieUdhcyZlKEQUeTAVj9JErmoAP/1AkLmSnJg5DZ5eazWaz8B1AoYmGbLLg1rrreqJZeziZRVT+qn7mhULrtz9yPWiHoLRmQvcA3ZOMqkCZ3Lycnv2H0VtgAVALg8UNNUCf0r1ihGmUgIlUvX684ZytSCA65YaVryGn8JMCrj8WU9tEMwGFw3NX9WErQJ9aT5eseNnTnPPynblbdgJVj+zhGjlcicFxe76p6KqzqwNeDW9+enJnZm0qt9yMwwK+WCSev49AuqPV6t7Bw4Xjv2NUZzLTjrkafC0If+9CCJMeqRXt8Le2Hju55vy0FzC8dr4U7rYYOAwY+XsPasLL7UdMvoOcOZh+Rg1lzYlilfrj4N5w92TZXXGa+SB5AW90S8JXZWIZDXz/OZYUcDJSbTEKm51WNegISE65ZfYAQeE+ES1dKw9EnUuR6mbXgk5WJ239UDZlXfhGVhPjD8Krs/LLrbQGZkTLQkW6dRrrWCsx62Qw9ThamzNM/JpRghX7OYcx4ANvjgT5x3jv9MzoRT2SaWiIuAJZeAufbksBA6x0g439UIuVb5za4eGTutjYxTAs/IIA8s3wgs9XocJaIKBpu4Fn7MxXur+tpqW04rNuAVYJRvazUEBAQggrAviqeHMTrTzBJ4pDioHq6usH8hv0r7qDZdQu9WVPgjrAbFo/3fthgIqEVavB3g1bEACXXNbdOT/i+3MJ5/SsWACWvEprgno22z+nh/CmqHmUT8rumpVL6RLjyy2oao76Q==
sig: fRCbpJFOK7ElQtZuxuHeZfB8zsWqOWyMJF36i9vc3y0PAbH0u15yg+HctPAN8D/81drx2EJwUrWcYZ+oLzo/DA==
---
entry: 24
seat: insurgent
do: buy t271 in fayzabad
prev: zHYIFsNEDnOdlh5CP2x2TVmI4s6LYmTjKtzgSxXXloo=
sig: pj6bz1gTU2u5AJ5X2OIVPLavdt9hFj3gFJx2ByYXRI9Y0GIf0zRjIDUQSnohZXtq4H8yBDFJBa27jPtp0vm1Ag==
---
entry: 25
seat: insurgent
do: buy t281 in gardez
prev: q7tdC63hZ70pi8tukqc28JfP1cU3RRNwEXZowZoH6pw=
sig: oGFZwb4zLL11aK+G7fzEfStCcp+IxHoIDNnhRBDsuOGrHnsRaqGhoZsYXIPiH1J3pPfCVTXNzG2FVHViChaDDQ==
---
entry: 26
seat: insurgent
do: buy t278 in maymana
prev: sqNJoBTLXkZ8L2YEvjXGpQPZid2603GOf3Jzx6CwbGA=
sig: +rZGXTE2FrfncX/jM5SdR7iGs5lDKwyf/Q/aDVkDQWY/+PlXvrhT0QyQ3IP2QslbgQZaCJyoM+RgPsqUzfY2AA==
---
entry: 27
seat: insurgent
do: buy t283 in bamyan
prev: Ukq7CZpjjMlB32WDh102KteeSDxyQLkLRw81EJJOkjA=
sig: /AwNA2SiJ7iwTJatnISvyApkIiCVoG7M0hNP5HXrHSiYYFtdRT2IkiEoaV0Z9t82QbxknwZNCDyY4OTMB/jGAw==
---
entry: 28
seat: insurgent
do: buy t277 in jalalabad
prev: Nn7i1IfW8F9gRdGWXBz/vJyv8N+zLHbzTvgu8rWorEE=
sig: S80eyXjKJv+0oJOrkP39Gn/Hx6sTjL9bJBvRtr7J5ERmmjPT962QIv2BnRjhsLNlb6tavAbwGVkBeJ5a/TiADA==
---
entry: 29
seat: insurgent
do: buy t280 in tarinkot
prev: aDGuGpG5MCgSitbH8tsRAXHEzBbrbyIazniRo/RshG4=
sig: UV8oRxtL3Czj+KLovlwURABKLr3pMu2VGdB+WA30q6S/MaVBnGpKXeKcm179gD/lB9+mdgnFvLZ2a8sMSsdICg==
---
entry: 30
seat: insurgent
do: end
prev: nuYo4ttBKm4GZBbS/ZrfJ0BcjPFG+jVuXXXfSMj67/Y=
tokens: 9m6eHAQO3zXYUiBJXPzoQ0jbcemvIbwnXP8A2YjLYma0MoE1ayXOs9xSkm5vzlGuWB6jjRrCof+Ui5LMVSsXKlgzScMc47Pjq2OsWEMNetx5lgyXEIbja82CPJhbNJpRikO76f9jTLVhwd69UlIXqLjvEDdvlrw+IFL3/bzrLXc=
sealed: aN4w/slpWQNIAKk8XHHYuaZ5gSlTIu2VRmZ1M4t9R8k1FerJ6U21c0Pk43BIpUqv0T1TvCzVt+gHviNqAf615IhcsiaYVJyuGGV+RA==
proofs: AAADQA4TMdxrhUhRWMgWF60Ts3ybQhD6wiza6QYij6rFfoYCA7IJRyh1Dh8AuqRf8c8lLZ4ujNJ50axGVrcSDI6XAuUMSxrzjZFaCU+Xd3gCX9TiGj97KHTWVwKWt9j2yWBJ7Q95X5OznIk+TWoyqlI2Reo3TMIYNhJIBruMvV3Q1nNXCEbJfUgD0B8ZPnPTk+DuwohmNJKg9SRqAuL84a11u64Ljx1efTVQhhmcekNYHlFsq60Uh1ximPc3oIr0XaNU9Q4+bzfwsd0BynvNI3sJs0I8SJHDugdowZfn+vvAJ8F0DunWCM7pE31aPN8pqOl+/2oW60P71yITkslc2EE9qKgLE6QjmG3FPWm00/XYsTwV5gz3eNtUiJtOL2JNQo+7AwnogZz4ZqVhV0oD5W9wwukvEJrWgTcs/+Zw2RDSKkHHDKs6wFG+QQ7F6k4I+sweCtPv+T4grpOCWkYaJAebUVIF1DV/03aofHsxLSnF3TtJvKyIylOX6qXKv/BC166hQASMT6o1z5QADa1tMnL0Zlmd3NQWnIHxGnz/I4jiXV0aApt9vgjsNNXJ5paCF6b1WfTvRfuPCILhawp1OWbfSkoIdYSfq+kMNq7mgcnhtHsBRexKmukSxIsPVxJ0t1ibDQqRM1ImIMi9cXguWRBuvNHPOQqMTKwxsW1sHzkNOQl4CKxuniYxcaWA4PmSiz4YnRKWZgY+DvDo+Md4lzdinSsBnPBECyyRPVDsas3xYJDFZ79khdfgmW12K7f1h60HIwkKVy0otdc+NaegE0kQYXjpnDWze2auJN2rNllsSG5iAyRPBS/04B038N9W/vskJrULAVyUpWwDr1ZFh5MEr5kDktloMb646onwkzcA/rdhLBUKStdTdJXiD42GuWPrPgfwa1zOblN3CD+w36SDTTIBg/ajeLYmDNxNJTFmGYQPAnhddyPLHr6fj3MMTe64l93YOBAz/sM04pu8ENGg1cAJb8NqxTFVVrL9UEUcLVOt+kmklWkvPzeGOjCHJj3VrAcVSRkD1ZARW0PcYSMntbkwihkJx4A354//PD4QmeXrAEDSrKMo3gEpyg3nIuIVH/kTH2Sp+Ih4fHFcRwTINSAAAACABnjiMQpDtIZ/MQbAOz0B/gHBo83pPMrPeCa8x3ig5uUCv1stIrxgbyQRYLZd9Mz8sh8M4FqnRilU62E+Kkih+weAEO+713XVw8sY1rr0fAf3PXBUG20AylHP3salHZ/UANFpxLx45PuY4ujwsygekrtLCW9SovGCvFRzgtP6UUMAAACACeq7eD9IJQpUfh7vOFzzwCNI+A6nB932TX/CtQXoAaoK3jirdoW66JxjZDsmo9oAGK2xA7z8NT8U5KBkFB6x9QVTr1hGF7kwgcQ2BXcGGp5zD+zogOyL3s/+204vNsgjByaZdnUDYgcOcQtlB93bSJbNWgsuMQskMkfbhr3rX/U=
sig: uJA8kM4bf0QJvREaw65VNT4lCrTPhRCjAY0tJhdqE+7dOEZh/ropp451uQvrqlVYhcRcxsOwoUi8k9NFUCxwBw==
---
entry: 31
seat: soviet
do: deal
prev: UP9CmmqMHAyGbn4joeRZozVvC0LvywCNjGMZ6O3ma6A=
cut: BSZNK3hSyAaOFWzzi+Ulg22Pef1YNaNfJmKVqXdzwyE=
sig: fwEiJPy+klQt+aOivivPqZa3E2EQLjl3xPWIG86ZZ65QZirMTtZN5JAgwt/5O2L6MaRIBdT/IALeSGalp4UGCw==
---
entry: 32
seat: soviet
do: resupply discard t238=armor t241=infantry t250=draf
prev: GIZBduiuWTA5ikfX6RDP+Da4kdjmWVrv9AtFs9aaGpg=
tokens: EIFeM7EOwSKXRM6tisNULJEJAQON65CwYylQaH0g8z+Me489FDRcioFAqqW363MYBQcgVZ1sbFJg6wd5CR+BZVR4u/UPhMZDWYLztYJ7GNjNISKm3ldvAY3rKQ/SvgsVegEaJ5G1cqejYWDv1kakuxu3Eo1mdTcEvitYTxKNhAWUvEnZDML7lGABczNVUoTJYX/B8VdhXsAGnXcHsVQpf5raXO0TO+D9wmWNl2iQTFpVrpIoL8kM4+kRVv1yVOc41NkLum0EEPGGnRL9uVhKaqT3IeWuUXDqPCk3QUgYURpoQkizosdboOZAppsf0sRPWBRVkWQ5Himm5WBuz0c8doxt5ZxtPhwEHrYb5POdBHPy4nr5jgBwRCXJYq/p5d1SyihNQiaMxF1CgyeNvhJy9k5mwJ4x1m92JaDYDrEjMDA=
sealed: wV4lRhfBfW2U4mXszTL+XABBrXgY+81oM31s/0h6r5Z2ZDOJbxyttO+WX+c7lDNdkOVsWYXwZ9oi5KT1RK1qyIWpjXN2JNSw4hanz6Zw02AOLw==
proofs: AAAAIL5Y1bZssYwFto86uzZM9tOhdzxtLOjZ/Pt+w8dBiEMJAAAAIMUtMh+gkUyzKIYQvQN93OO9zwu8lFRdGH+xEcWqjCsBAAAAIPJww9z0mgzzQjbSCoe+sssSMI04QGawmD2ms0oSTuYHAAACgA0btIJHWtW8eKZzrMuf0QO02eqqswsY2OzuQQFjiKCFAcvc8qxChtBf3138/EW7WpUTIQTxIJRQj7qssBStpGMAqavm1dlwvk6HXkQYb7qlSXcv+jmq4Jhr5o2tAo9auw3BkE24wgEHhtnk74sdCDqUB8HIPB4IsRYSDZr38tkLDeh/USmeRGDqy4pfXModBOHgcNAf4PvhXQhMIYkQr3oDvNENpdQ+rerb8k6EN3lqd4H8wVTTW6d1WbXAJ0ZGzwRaH1KeTDXc5biKDC7808f/9tNhO7gQIkJG6EaK842FBhhXbu0CUalkZ4i4fU4HTDqQpVpUqs85PvQtz3X6Fb8ISynyzLU3OPr0+S/9F3dtqqc9OGIcO+B4b7Qzl7JzBwkTNW8vgz/6XqJjtB0sIkFUgBBi6s2lagajL0JBTq1HBF5ZCXuhczNzqSefQ5ksbCumnxhXUIGBPBLUl4BM7ScA62r9DQujJlcKcgvE2aRoHGCNUuDuotwa4M9yUl9TkQOrPS49r/VNSfsoNZFFpTn8iUsYeeLJoV4/pT7UmpojAubntOR+JXS1ShgIbvF8C64Sop1PodMeOPmhHcPGnYUDTD2oeZ+fCfiPD3RJpxpu5VaufK1DnKDhpTyvASMJ3gv0rHrYtmK4I85RAY6/SMDu59FdUNPPtwsIMXt+G/QOBcnJ4x0haGFiZBffAHk4VXsg7cC8u1UKhoXbyPrNBDQLfn+O0hZat7IwGNPs5vZTLteuuTGyt17Sr+PoqRzIRgmnOSR7AIwv3MH0no/QxCHVbRoCLm6cUS+y+YDTLWuBBZ0kGlO7n1fsbmBmm4Br0lDQrCGjUOiUVUp5gcA6gF4=
sig: pqN1fjYC+jAMp913p/YhlUtNajHYJLXc21UfF6nOltL5vrAyx5CfJII9MF8oTBbB5C3w/0EyTlScZ5kEbzOgDg==
---
entry: 33
seat: soviet
do: buy t292 in herat
prev: JLRnIjzx8Zrw/f+gforHn4Jh2sIhftu1W6rS1mTt//g=
sig: xf5S8/p2yFQcztgCV8I+rv0U72fp9WGSYqAlccjAuOq5yQbnH+fxDnFmuDupqGQX6cEnnTOFiE41F6ZzOHQYCw==
---
entry: 34
seat: soviet
do: buy t299 in kandahar
prev: nxFT03kvZPNGxsUT84wtu/QCeO4aAgTk5cugn1bmrwk=
sig: 5DSY4McWoPDGePIeFLVUaRBdXzcGt+pdvbB1ocjwS4XatlYkh9fxqKlVNI1iZa1wG9MYpC1F0L1+GH1OjWOiBQ==
---
entry: 35
seat: soviet
do: end
prev: PnXC/MxfmfzIzCDLjd9jUmiwkGgJDuMgs1iEwy09Mjs=
tokens: utnBoc8M7+ZkVDbbpPEAceWv7KeRm1vejob3maLQ9WF2RglT73wfL/mEesBxGQLcC0g6kLyhNL8Z+HhcZ/3APOJEORYAd7S4d4HWdvquaoOmDwKCJ/5i+8QXUoXMyUwggOqZ+rESdXZHmaCcxHppZ6spZ4vQWMDnAIYsH9x2H2E=
sealed: GSLKnP4RrP0ajH5PCBOF37xRzz7NumS0DUykwMIlB435OicEo6E8edAjtrZBEHtDUWwq2bJ1gvM3bBpIbqtXnMr0s6+JoTV6d9aXAA==
proofs: AAAAgALhlQJU3YM2kA+IvcNIvwamSzEPdPFUveEVpWabKZH7C1P0OFsC29amT3NhJp7bgEZjN+JDOtsptJdLfqEpuU4B/rJtazfQimwT8tCd2m05dHGCaK3Mfimd6k6nru3c7g7/CmcS/FTqU9x8G2f1HFtI12FfNzC2fVKV5xh1OqozAAAAgAi9achYDQhD0SPdWP+Q45AFSY0NnsyFfLLx9eYURYPGCQhrV9vnE/LRQPgYlkQ+K4jSrwmelzuLxCnZuuIgoYMGVaB3asGSbeDwcNnud4yz+p93XqVVXM7xkiHoMfJrjQZiws5IXAgOOKdUi73+MDOA0B6BjbGCjMYUjgPs1SrN
sig: aYGwxoz1Xym4klFRnhwiRhjkYcBUjWcr+x2iFvZiHhav0m2pKc93sFEwWVsQKm1xPRYN6I6sgkPnwZY1SQc5BQ==
---
entry: 36
seat: insurgent
do: deal
prev: 0Ml4lRiWSK1VDhB02lNuGVqUFBYiLlEO4RKTkke7RXs=
cut: CV7ybJ4FyD6/3KmAs+cqBMJurGF/IM/SlPy1cGuy4as=
tokens: GJhHjz85cxGGp9a10G3PevbAngxiNaicQInaKzqohWII2QQBYGGri0mkFu9R2/0VTBzczTMO3kzgwRvVqakyOmZOQ5ELxEN/7J6XYoM4Byxp61GNQYcGA/IV3rvfEntO1iNRYYDam34F1ddUSvI8aQKWArQY3VR4BA1v02Hi4imK+R3mc1/VtJz9IqIpyzFxEsHBIQd/fz1XJthADRuTK7p+/k9tiJFNKENcfhUoXs5tt598FGRoGqtfb+pZ2usozBJQ8ep6YCcqixykVeQDXslaO3aueemk4vtaMbu+hQxg9GwaQr32CucSm11d/h5OEyYksP3D1yvL4NPRHyfkag==
sealed: 4UjgkWI4Gxnnj2TKBBVKN6aYYxacFWtsxRjMKVVD7+7lVxO5wygvngUInPBGjxX7MK9JLEhb/05bQrAzewYh+oL1W0dy/5Q0fPyxSiC4Enc=
proofs: AAACAAXR1vNSpwVLQzTRxfCZHY2E82mLK6FN41Qx3AEs6BkfDcovSnfOWgxqsZsH3tF75Q9I9NGHAaa7qXZXYWLK1BoKheCUn+m6GhJ1wSDWPEQZWKVsXqQ/uaJxV8ZUAZuqzQ6aHJKegJ3LZ1mZPv1g+4eIWD9/sH5904XH1bNVUn5VCfT6unNbYTOkNLdAmwfl+l3FAB1WbCDHoyIrZY2DmEEIofiunkaIaByQ6yYDCxiS+5AeZAZ8O0DdGbw4zlCHtwLzMwhl/rAjeX2CFnhHt7sF/BCAnJC9I+iKuqAlC3WiAEzaNWO4oCYAHud6RL94vOTGGHvxGJU1cHOguEcG/4kMn9/B56DFv2E9P53NqBpHBTJlhqG222kBvGWjJGQNHA1GSS4oFN5/7kVwRcX+8npS6jyoE9BsCZgLnU5h6vfcDhJ+nY5s2rzkeaLMFouDALlR/HG2EDKEXv9Vo9hROHMMO5/N5DDcVeS+ThqVna7QGoDTOvv3XnD3qKSLLBdVaQMMNbPJLRlxhmFmdWMw/if+16EFOGjvgq9y+yQIa6ddBkqo0/PwkEjvi6XX4eTREvvOJchmzYaFHO8eNbFhrQoCq3jLJT9ORrC2wB/4lnO6NcCoFShj8BAzlT8eNnd1mgDzbm5c7pWXtCZ2VdlHA4i0ekCKGTYMPwOGrDiyla3S
sig: rIykRW060DkchqXllJpotpYduJSXDeW8lEwV0jJxiK3F2fzpTLkHxY3irqmw3ff+9rqnotrH8NXC/3OdTWwLDw==
---
entry: 37
seat: insurgent
do: discard t306=sunni
prev: Nin/kcZgx4C73brNHllpXx/9jbWbm8vFb1qgV+2s7t0=
proofs: AAAAIJjrAI7b/4Odw3xwSwlnzTk/RqdhL5D3WAmqGL+ZJFkL
sig: GMlsW0NZclFgKQ7JEwN9jRLWxmemEL5SwT6AwwR3zXV0M3xNWFW5hzxQ90F6xrLESfN+G+yB1OKtL3kqgwUsAQ==
---
entry: 38
seat: insurgent
do: play t305=call-to-jihad
prev: 2dIXnXf9nPpKTSZ65QbNKfCbjmGuWBg7Oma1aWw9wyo=
proofs: AAAAIMskZaSgkxSeopfJoQUZF5tnYv/thuJD1JK+/21PIY8F
sig: +xl4I0HgMNurKVGToORrE9sMDN2bXizfMRCLaGG13zcWmp445DuQnWTx7PJCeGDXga5Ql/EhGVZdSDJ1zMFEAw==
---
entry: 39
seat: insurgent
do: target quetta
prev: aETTGO6SGuKVnSY/k5lzeEJ2ZfFL0NJ+z5s74L1IAM0=
tokens: cmkGIStjgDMRLXRZKeLPAzXe6Zv6qEODwoDS2LoS6nOY28+lCJ+KLdGiAJlH+IMtqaS3pt4TacxN8CSJAugebJLW8ZKTvNIAMlC5lrh2KyvD8347X5SITXgxT6FURQt38tseK19K/UkhHiBiQ9hz3hK0POMAaWc0mHYnJawvmx+Ommd3Dlv5byK52MpktQdwWcTGT3b6dFObxeGJHGkVUqo1WmlyxzcrzaDoFNPjB/JZ08inB+3XE0x/ngVp0J01KgDPX4zI9AaOyfy2e7krZrfU5oU16HQrcdKayPUeRC2UfP3j7YXIreb41GntkRhQaxyBIeYm5/d9aYhq11cZdbTVnJU+GoNhV6fg4LjBSH9TQjfpvK8PlNeFGFmzt8lmrizlO/GYD222ghUdIhArso/KgpRAn0YspXxmQevmCTtqS9Y0OL06o7yhGCI2swy30sEdlMT0DMAFv3pbgplaTQ==
sealed: RFMgk0B5qz4h6704Ou46E9K0RfPiyhwK+n0sC/MC6s8nJLVnElHrMa/uW6eNqE5gQLbo5d34n8dt+sOj/lbE5y+39i94/oqKVncz5OBXRZjtQGo=
proofs: AAACwAdrcU1ahLuyb4LTMfqpRNKmo+oE21tJVAvOc1vfoM6lCyQ8RLK9rIubiUSSrvQc8g+a046RKVY5dGhSdPfwg6QO/FLYGNoV/wqZfUN3o2nLMzFv2Q9FR6JsgL8TavnSywZzq1khZQtaHFMF9EaVwEToSbVJfsfxYAaCaBUcG/sBBMZoBKg+we8JgVLyePi+WvicnD66mJK21giVQ2nI6vcIHRi5dnFXQ5lUeUbGtRVEO7XNPM4EDLKN3GOB8ZXIBA4CAdpf0/Nd8ankf9cB7Y8ats7FmZ7A4N9x73iEU0Q/AbWm1TuryhEGGjxy5UM6ffsR0XvpW6g1VDaMAd4L9xoLqw87+cfHImszuoaly20AmqCqo4ZgXv06eQbCr1NrXwdLgRSg5e74BGOnB+PYgrR1IhS+EDBk2Im7xtwWCjd7DQvOOEv34+ovR8EFdW7bOxNSTfVJJ1EZMgVBLbk7Qq0NeYqlhGFAr3y3AyjnaISke/gzpLZWRKreeK/huK5sogdcRFWeMPaloug925hU5A31CLy9RYqxtWYZzlhM3iuVCYact/T0tI9bWNPuZXHM/RveVBFGs+zJa24o7Bi/96kDXRzXBqLAvMea5oNbSVcELzNSspP8U/qCdyERFtlmmwfDZnIKjQlz8W1t1FSqiUS++YBSKSXjhKDo7lG9GTGkD7Je4yKjUVywqWqqx9urQkAliD2XGZzKlIqZpCPCOwoPjwOo6lydIMSMSUNdhKLnM6//BobMSVV2DHNC80JKGwsH2yrICyoUSyqo5Gw4WV+9bxt9quemLLMt+TSt5LmxDdI0IjOuNiSt28gQ9XKToo+qAwHdbuZ5Xvpku/Ohal4Jmkeu3Ftym4dKP/j293ta8bWRpyNvC8tlWWhlJwmY3glqEYF4CcSoPofImVgl1eXKFe2cgx9J0b3xISHERlrG
sig: NQkrDeAJedamerKfjxZfDH6tjS/8N5FDumgmLSUhHAJxEvB7BtZ/oPMB7Qcz5WH2GMoLihw5PZPSwtguAYl/CA==
---
entry: 40
seat: soviet
do: deal
prev: FAUQTMKLcsBGhhiTy3v/Ue09vEoBC4/Teo7a72z1fbw=
cut: qTzf+i4n5HOS11A2eSn8YmPXvXW/nGtIm9WV0NV2Lbo=
tokens: wHkNnHxbViqO6BlNoSg5fA+j+u1DQgjraKZ9a+92oiyQGCIve2+WQoo3RtFRIhw0dWOWMcAmlecwSqjJIf7CCKTImU41b3z/xrt9/tNgfctu17SgNcceYVJ7P16UcHxSnj8SVKbMkIiLlidsLNVNsMBEbiJpy2Us1AbfNbRnWWh2ncvnHUaJUDVYllfNYxkyyWvhHvDCXsw5ZQmKf50fIq7IyzCQh2n0sA9REYrJ+pz4wrZl7QtjvywJ9nDm2UhQTOim7Rgb5d9/JUPv+4iMdqFnjgOBQHc67pwQCRf0iwQ=
sealed: A/PFdOy6C3GGs7b+aPTq3A0lT2FRDNcPnT0ceLqfCYv8P46PwJqjBJsja/JP/uIN/1WaWnHwN/w6o1fpA5U59sR65UrMKn28PoMkLVN1fw==
proofs: AAABwAQgIuJparmQ3bHuKg8JZK/HCJdMUgWJVxQ3ITb9SH2uCDiqpVKVP18x5QCtEW7DIcG+Z1WWFMw7AnmiLjeJCzAE0ToIsJW1D6iqyXtRZlZCMp2UckALAazXoD2q/nrWfwvgJWzQ0uHYoG7uymoapr1dH3Txgt0O8dGbgRMsn19fBh31UEhwhTtH7WhyjsQbQv+GUhobE/B1nYNorI7Pv3QNo1ajCZNI7BCPubl95syfVwf2e6j5U6Z3U1xedDFzwQ4/PXn/3L3B4zlVq9wuaXT1oPo3qyoD9vBmCDdMX9rlBm6OL/vSQE6aafDe+erm3q9fcwn/6Fy7TF7uR0jFeQ4CEjL5NChB8Cz1XBKmXpQl2eIHtDhItWaQzgR0CQXdZgwIuPq0/zigl3dauN9Zrjpz2a7wYOJzt4bNs6mdwSauDkWI+bxPLhfeePmf8O285ecK146XRXdBpvKTCpOg8tsLxBgqCewjcya3kt4OmnA9vHdMQAkUXf/BjLI7ePtnJg6D/xI0KBPTJ3nNEH3qIb1SNR2n6OUGvwIWOfJjHRAFCkJtUFWiHx2OXkOGF444R0mCS71Is7fpaXMmKpS0Yrg=
sig: BqZ4UqOTlHpo+hb+XqbDQyBnBk6CLL+/WRasumxNyKyDDt7Ur301HGrNbCtsceocWV3fqR2rHEQb+FSlsUOPBQ==
---
entry: 41
seat: soviet
do: discard t323=draf t325=draf
prev: 78zzFDvnm6ad2EkjD46pl2QH8OzvYkwZ0BL6ZRagoq8=
proofs: AAAAICcxklMa9UEMzWtpZrG0DSpBxTZthu/V72c9kyHpRAwHAAAAIF5EcTWtKfjC18iHtN6SW77xztCWmRSLkfyN5P0WlpIE
sig: MlzoKCnHKdZ2KE2AIMfMZO8wO//MQ9WrSb8giqN/fBbIAXjfO4kK5sIHxKvJo3z1YUsgHeTBqaIQV6TYrl72DQ==
---
entry: 42
seat: soviet
do: restricted discard t326=infantry
prev: D/ShhceqIRJkfPcehCQbNvF8V7UcdW1bZc5Tfybools=
proofs: AAAAIFEhWNFKhpRxV7GO5gBh3E+TQg9doSRpWuxBYUnNRIsE
sig: 62HAKZXKErR7a8lyARHjfO54NBJLh1/q7CtqvsU9+tu8RYC1yzj3iX6Qk3F7zWvegLCKfClLy8Qld3+wMGZDDg==
---
entry: 43
seat: soviet
do: posture t262
prev: AnbY5AJ0t6iEmubFAuhotl8SlYuJLuWvpnteurj4Ato=
tokens: NtU4GY6b8pl8RQC9mBa7OqRKGZneNTYNbL09+wHg+ko=
sealed: Y8vKfsQB2sySLXMjDB0E8E/bc9uDLryNlhsPD0S8ji7p11wldxVLtw8Jac4daSCsXB+hz0Gm+U/IH8yHJeBv3lSVnrigyqlqdg==
proofs: AAABIAubERkWbyL9bNNkWrmwiYl9vwG1YwzYAR3J8EDvJ2YYAvPNX5Cx6iEw/5DSosvyqeL34YX127B09LzWjdmgE+oPR7Laq1Qyc3ECGmPzR1JJr42IYBUFUgtEEHQRCdnDIgXOY2h3oWnh4OW5XVwccIgGNNPkoPB2T8E5RirZL75aBcSpHFDE9weYkZYpAW4Q44qCvYyMsH+DSMWl6WXVNgUIR/1CmizLttCzP7lXVtQ1oQg/+eOkjuHT/IlxpjZKCQRPKkQ2IpxpXH5nK5qrzlSF4IXZZLzxTNawPpzYme8EAfQbTwIW8pkQ/yYd9zJRCKdtOROkE2yKD2J+tqT+Rt0AeP+dCktKA1A6EJ0vLcluDCfQQgh8akiqfOVLJ6gltg==
sig: Qi3N5NIFeTy6s1Ac2TCWwmqxKvLDqDq8emye4LgJxOUI07IDTW2yKRUwvS90miCzWor9cUPl3ExkO0b7s47CAg==
---
entry: 44
seat: soviet
do: move t227 along turkestan dushanbe kunduz salang kabul
prev: BBn3MzCQFAjfup0ZyVJ95hBj/jg8jQr3MBd3rdy/hv4=
sig: AdxPYdCzuu8iQzsgOL/10641rEoVi3jzlNNY7hsH/t7xxmeeTzQQOG7LeAxR7SY1ZqHStWPFJBuEwi5ek5AKDA==
---
entry: 45
seat: soviet
do: posture t263
prev: aVRDwaQPCVP2XPypblsWjZLPNXsVNXGU3LJBxrdJDjI=
tokens: fpnk94uXXlKytTmqrFX/eIPx6N7arbWGzjrXvHwY8U4=
sealed: V9WJSgtxs5u+xR+UrcvXXRkZkb4Vunlt90dJIRofccm7BYUK2jVN2o//TRUV6GUTJgFxnt4oG85FBvnYSWD+JjKU8pUtldLPuw==
proofs: AAABIAXOVhV4mvfLv1hHS4tNUG3RwhCtXFKHvQ9WERAGQ7wvCCC5uDXRM/GqSGq4pfHwAYOtGNk0zmga+DRQeYUjigQB6Ehg+1ng7+SmfL8lHaFReDrH7f5Fx0eBHG+6meHpUg50echoxxMJtOB+fhjFmfZ6OZq0JsvoDVRKJiYLqvy3Cyr6lYfdnNBFy7LMwKQ7gU989SuVUSXzo5jcUmklA1UKHzQQryuDka0HIkIMgp3sFlzMZ1F4KJbhRdI6cI6PtAJz5qqr+0gLqPQjT+1Fxkqxc2WeLcwiwTo9wAKNLTxjAwjVoLlTLrq+ed4jFM7eILAZQOEQvhz35FAYeRTfm4kKCY9tWLt13x21ULIrSUFLLJkmgs4mxy8r4hIVjzTUrQ==
sig: 3O8C/LUh8cRn5Qkllrluk2YD62Q5jE0HA0PgdCNIDP561JHfe4EJbUeEaCmMgK0oXOo+tS7pchJFRjFEQJvJDA==
---
entry: 46
seat: soviet
do: posture t264
prev: bi7tI7+dYy4EkaJhQjrDQbT6oKQHil4UKVIHBVlAFf4=
tokens: DJnuJf/eaxj/TXvUUq7ZpSgxvZ1+YFZn8HpPhPLWiw4=
sealed: nDhsPFc2ootoWraCkJuXkXOtKiK9BI8WcmXuZaQaw8SmQXZ4BZ2Ilvc6agBBNXIG0RXQsPDteGhGNpCbatPDxD1d5EsKqrvFsw==
proofs: AAABIAWAKBDXobkDaL0d/l185DiV7WRfQx7OlidpokGJyKn2AVgOVmkoG+Hak3FX99AaefyxW/jX7Vr8gF3nPWQsc0QOAU1mKhXZ1DYKaxo1NgBmOPIUT/7H+nq2vqmlKr1nvA8Y+ANMUTBCHEqFikIOowWnzOfA0o2Vg7h3IZnDWC2dCYZBLyhZYu/hRK3LJmScLhO79b8n3+SI19AdnxN7iA4DqM/nylm0FLi9ZY4rqmbfB8o5D1cpZNWm/BWKmdhppAtnI/Or3ywTygHWhqsJfkH0EnYSJkoAPJtXQlxiFrjWCGQPpRuK9wASj/pJ0NpXczBncCg9NVHx1s9iLSZCC9gCuyVvSURZBA0+oPQxVmPas+6sl/2Q9Fj+mtZpDLRgbQ==
sig: YPoKLQCyU2Jvyqw5dNezAdNgX2X7Rd7bVyuAjBOZ1cPFuIdfMMTRFHQtMzSEmNoMpKQrncJWAoqNb8BB7E47CQ==
---
entry: 47
seat: soviet
do: posture t303
prev: ZmtcbRF3OfEj3zGoY4zQHtw81rOdDAMmA0kFcFr2mho=
tokens: oMWA5ro6c+Y6UY0cYlW3tAitbn1CMhpyzBwohXugeCg=
sealed: pcuC2PCrvifsqtclx+qrsRRXuTPST12AF0R7JGAQELXk76sNaXq7TmOms3BQj5pwxg/MVWFpCqT7pDOmTv+x5XTNIyt1EFt3Xw==
proofs: AAABQA9U4GY3HT/gEVKp162pQDMJ0pbdD1Dt673inO0kUactCYViJiu6UaA98gUkLDnabRuCYuXQ26mTmSWIe4yKaPUBIlqFbMDo/K8QLHOi3OVlUgkW/GobDNfxdvSsvD2yHwfknOilYKkyDG9TLrfTxXvbnjdHs1jMCQtES2E4sbxVA/5CLPG5rJr3/6Hh8b0J4Vyk3CeWMx9ahEYOvEXD6UwNTRdkzpzutPCnn73alrwctbLsiUZQSWFt70tR1RyD2wfhSXhQFBkKuqhC9ruwHldeXMOipbYpLXGLET5UBiIBDNDh/U/7sL0G52tLH5SeDYmGVbDhJDOA+sSTAFadkBsKICw8iwVsAMSV46J8kj7Qmsoz1TUnPTJ5Q3DIq95SDgj+z6XsoqYVWU4jwhIVoVDk+fySrVi8bYzXjm0kxqcj
sig: xpYCnbgE5+Kq8KyLA33TpbPg/IhuoFnJRCEJj/2boRIStyZLYgfVdt33E/MS1Yc62rhF3p6SCE6O03ovZmbXCQ==
---
entry: 48
seat: soviet
do: move t225 along turkestan kushka herat shindand farah
prev: 3YfWDDRyB9SIHx9y52Pqj11GtCtNQwOIz4hVWH7MEqo=
sig: oTIY4A17KnHiW8ie6Hcsfy9HZV5otm4McDnDasieKxeVVIGtcPekdOf63Dfrn3RjBGmmRqzEaFdew5SCZbcaBg==
---
entry: 49
seat: soviet
do: posture t302
prev: SyjFovqDdv91Rg5d9zCYMfa7hoy+DAa69H771Y1x+vE=
tokens: 9BM87F0nOqUDdrRLxfMCu4qzdTJ1Cp3lU1hdXggyyA0=
sealed: Ey+huL5Wne0uqQrYcSRfWUQhiIEHO0v0dF9wHBlZCJPZ9QhskjsKw4rMagpyvBkFTBB26s4WRquVQaJegwUq16XUllFSXeptNA==
proofs: AAABQA5YUlYRg0dZmKq2JJ8IzjFokERGdwJinUbHeZlvz/a3DyOAewG300AomlbEXKPWOm5m45gobt9WcObKMllfik4AKkON6Wyl4I2KNy+NrvnVzbQeSPEPWUthb1BPj69N0Q7Qy2S9muTGjjiJjRz8rVdD28/rsq/bq8z0jPWugj4TCVuKKUy8W3EOxPSoruY7vV7GuypR0TRqW7cx2coBJ8kD+RRNKZvYJT82jS08yvCjGf+SMOuEKbH9d24kBcFRjAZ+dMZORbOt/9wrdV6YRLNLiwzJbsjqwA3I0DyNCLaoAYxIQwajj+YNhCoBcjLUwXwRuBmJK8/ZTxCy36kekz8KsMFwvaWY7EpImZRMB77YiEdktJQ/GWVBqr2YcBupgAi+wXfJBP1mtm6d/MYou7bLd9NfHh8HcFUQb9xRpNjk
sig: vE1MGyXE6kI0ZBda6wL+8Zz1V7HVt6nU9PQsfXqgcBLnFg8C4jDCIvumWIBjR1xJNK++id4asUf0O8XjQRvtBg==
---
entry: 50
seat: soviet
do: end
prev: /MqWRJDOjirZaS4zKzrjdG+kEUWZpaDuw32ZGyciwpA=
tokens: 3EP93oA59uIQ+0+0hnh3pFav0jetK0mLxg1eMl1NSWKK5k/kFnaGjLrCB3xj9mH61VdSf6JmXImlwy+O7j54Q26UiXzYMJnZC7UsO2HM5+tT8mAZCW2Pw3O2EYorBgh+NAAKSUEP7KTd+Rr2UTHZYK2VakcSrlXtj6YhXmim0BuKuMPpBwDP0yNnYUAOfDKm6fMBV9y2GqDfoc8bua8PdqqY6cFr11E2oluWeI3i9B54rgHRZDhWfDj9RDyLT39zcLbGH5syiBsmqtyEWChZXNZceAhq/T9p8wcGmmk2WCeAz3vIXhsnfSHDnjxArB1aUVVHDytN3thsu2Lgug8bc6jnPz9yFOd6WVzMX76Q4Z1ZEz1TD3vr7li9sBWAM5tM2gdjJ1A+4U/aM6mIGIzrKk3H65VtLG90mnlp6QbiKGPSj0OFpDndt8jfhhmxv5cPVXxisaZrEzGdKiEu6HU+fQwIhPDiKDgXhXrDtv7Zu2ab/RlYB1jyvXLBpjqIf2ti
sealed: DumZjxdvDSONk+8y0tMGylXhf92wSeu9yJNOscZ4rLUUZSDfDqmHWlXOoEQzyGlygpAy3gU5ymoNSLQsZBaNVgFAz9v8QBIJ+5suimP29F35cZ3D
proofs: AAAAgAkg5NlYfNah4Za/yziN5n7D8HaR69AeQQ27KtmbOWOLDyo2LuIAJb8M1xfwHc2a+eQOQhzoazt4utwqHVOXpz0ExdfexigcewnHmQFgbutv6X4FTLCsoL7wM7wvgfeIqwH/YWJOWB4VrS/d3fckpN71ydnwM2cQf9FQPBJUkHtSAAAAwA+gEfZsA3siJtXtJ7zQMLu3W/kHPFo4U3hiZPV75E4nBM1s5FbRVSZGM98nMHK7AG88zVCAmpOs7mK49Th3lWUPb3OfZRbVVokgWZuRc7Iz1vF5oFJO4Sm4wuo9L/pK9wTESCilnRYfWG/GoBnBhdpRwEujDjl2SQ2r0dSWCmBEAf5+u7LIFHKeykI0VwqnPMRl5L1p2y3tpPofRcInhcwLQ9o4YlhYpqmd0UC1rsbdpsdlrLCL0SZGzo1I/JoorgAAAIAPXNDIkNGkqOSDGAJtSbUg7ZVKN1T7AoLaSu+rspJktwG70PtaT2bPDTZGz47LEmaLakVuVwFK/szqw9c8n0lKDcxdqLgKf7jl13EJGTzUJKFdhyTiMQJ4OBG1fRJxx4MIoBcZt/Lt0xdJzRfCnzRSGSyw1BSdHqW3lFaxYF+E/Q==
sig: 9fBZxk/OpJpGCGYQDo5Iot86KgxyzzRf6Jc5wYAeU4yqtHCmIhQDpx+7evzpawMKfJs261oU4C9udTf+LOZaAg==
---
entry: 51
seat: insurgent
do: mix
prev: Sjs0A0mc7ONrk++var6LDYzEV37HeX2gVAucIuSCpcA=
tokens: BCfH5ukzIBUoBhId/wnB+XzBZ4wPZeGO/1ncrlKWQXFSqPY9sedQzC8SX6VEptlzSL6x4+PEKcFnwcyF+MuHPQ==
sealed: I4DwXKqLWHeI2WIVZ4FfXaiAL2S8u+acSp5NZ/c/BQe/sSm0aloM+cLqC9ZCj/yoJPsuGVCRAl5Z03pIuN8R5QzuQf9y4PNnWWo=
proofs: AAAAgA66N/nZlFKIaCRbekrjinMZQ+Sszxb7pHo5xRhk5XlEDwjMfhaxhu1HbCBgysHv96xlufO5gJxob7V3udsUHxELRYaxnabgjOAt4YCT7ecXimcKf6EqtU6r979+ZPc1dwKKM+2RgPm42dREDQoMS3uZuYlFKMmM8cXeWC0METYi
sig: vzb9+yNbFhPeDB4uKJDq9oaIViaIzSrFL7btIJMek/CDisHLjb12i5YfzpkF2JpHU7gY4NDiUUoBILlcNKjgCA==
---
entry: 52
seat: insurgent
do: resupply discard t304=sunni t309=lashkar t310=lashkar
prev: pQaeL1Bs/W+afbKIwoncuEDiv7kDxaknfPjUVjefEBE=
proofs: AAAAIOMgCwuiPqfdfZhgqtg+Z+qZ6QaPb4pqRXQNWp1LZj8CAAAAIB0eJvx2DAobiobYi4KEMCuQ6zuccEfRLZddnO9WrtwMAAAAII7fl72Fdq7/WsAFCk8iVRPtnnExmiLx+NiQoemq1hYP
sig: l7L7ODNMo4H3mMi/AlH9S59zxjaDNpcxEyXoeDv9h2aHZH8X4QciJFwhCtUT7vfwnbfPFlI9Woa3MqMgLe7YAQ==
---
entry: 53
seat: insurgent
do: buy t273 in tarinkot
prev: N6PDSi+DH9iw256ixpf0+XlPHuEttuVo7zAsTxIq9VM=
sig: k15GAeLtog1RLeQrOu3zVqSzjFWTMAe4P02t81+bmFHgYBqsBwOwa37K+UDXSSFH7MsMRL5j+L2wCRwewdxiBQ==
---
entry: 54
seat: insurgent
do: buy t276 in bamyan
prev: u+Gcsr2VtpWRfVpK+x6LQMwJsjf6wKdpJcKuGqS57Nk=
sig: QoLt8ugS9PvrTAWg1KA0PkyprCzGII3axss6VN+6wIOlmPU6SRkimIJ3ohsDYaqxRTq4N5kPiTFsr+5SgOZcAg==
---
entry: 55
seat: insurgent
do: buy t274 in jalalabad
prev: 47FKEW1h7cA+0We0lna+H0sKNnOOm7Jjoh2LNZvHbWc=
sig: 7hMgX5QERlPkUhcepAG9k+BX6GGGJtSrNuySDROGfkCwwMFDC7QeBVSNCSHozCYy1c4iXWwu+unte3GO30/NDQ==
---
entry: 56
seat: insurgent
do: buy t285 in gardez
prev: yw/4cmzar1GcgIOGdgbI15zxP9awAOUfBYd+onHGGG0=
sig: 2TRRsQzqJQBRwTCcaaKHpe5I7iTjeaxIA/I6ul3ynJ4hteDb4w8J+RARbbDs4dkjaYdPoaNP6rEQoq8BtqCNAg==
---
entry: 57
seat: insurgent
do: buy t282 in fayzabad
prev: W/8vTdm74ZLT0mV9pxBX6E5v+U+nbYjfQqxEjyLU2ZE=
sig: b5Ex3OAMCbWmb7PUz9xtM7f+OvBkZnNdluTeLXvYhXJoHeh1MxmmjZMrXg3/Wh4Y+oAKZDNM+9IBTSb1A71ICw==
---
entry: 58
seat: insurgent
do: buy t279 in maymana
prev: SWqay4V+uXL4Y1ITzMow50LsDhuXfFBCfrK570yr468=
sig: uTKPQ/JTKQCHtwltif/Lv8QagvFR7nf3KIWTz2tgEjwgKGlNf75RkncZiVZLZoBhN9orOIFrxqM/SZLTtCNSCQ==
---
entry: 59
seat: insurgent
do: end
prev: OssKjrcGiAFc9RD2qPRLNfiQQ8C/aCA1EQc83thhm+w=
tokens: KDLVJMqpbFz9zJLlAc7lWfEHwlvAoMfjj3UDqQpJ9zI6I62rBG6T6PWg+Geh0+PFRVmZkZAzd0DmxVxRXolWPnhX+hDMcjor0ryObQqDwbKP5Z0NWh1xrRQdB8GLUQ5T6NDCpvBIINKoDL8wPnDKk2neFsdgrCZwvlLBMQ3gMnnCRtJL9peoX8RuB/llb8hetTIgwlMVR/yxk0hs0GXeIWyg2ZyfPNC8VHvOk8X+nMYzuoXzA+2gFPGuQR0rL3kg0p0ny2EcQYxhVUFFl3FY+gn0AiXMmm52jPnUx10aCgrkO+/wMiVEpCDAA+llG9Ll5uGRqN5yPbag70OSajTrOnIER2ArayFSssGoVtikJrTI8Csaflgq1lHNrLInGNMK0n4hc5sF54FXTWkTy4Ecx+pUjOUOPhnHBxmEaMZOKHLeT+f+DTNv9lKlVgBQONTVJoilU6VKG36jafkphonyL8wZPJ/NtPVvx3POyar3UAD1gP0Wve++x2gw5mw4s1w2rH7MV9I0uzh4M+KFt24qAfH7HfyuXxNLSmM8kUNHPmd0zJ1ypnzk5n7Rwd8h3zk08/zQFyWDKqrXO0qbL9xrBw==
sealed: 27ImOPEwCAzFUhR2J9xnPz6k5TZC06KZ1tsJrnCPbP8Tx21412ABNmrUDvDfm5ipwa/HSY8ZVDsuWQaSwHXvobKr7S5aGqzcvHwo4Tg6J1tJieknO1E=
proofs: AAABwAnOMGMk2c+ldCk4FAmb0L5bizGgE31MjzGW43Q6i9SYDt4Wn1xLbAfanQ4Io6YYzFQPZUeDH13X2IXzbZ5Z0FsBQXv5aE1JnJu9PHl3snLjLX1ZEhb8W9++5leK+uI73QHhqE0Wfe7132W9ndGZ4nGRW/uzLxpBQyhjWqI96Pw/BkUWmdP+Rmg3qbQ3W7lz3Uzl4+BeXCKvfdMe224cdaIF0AAJ7+qGq2V7CRpENX4yTivv8auqit8fHFhmRl5BoAnioPVdb+vfkqPVwQxonxemIPjkn6mA3E3kg0i9UTfOBv8mwcwzo/Mjoma8J05qjRFF+o3aJdtpH02Ie7d7g/YOl1VyuyuG3d4YfSYIClNoD9juSWysz/qp5Irdkua83Q9G+j31LrsBcEgpT+I1p1vkDIHUViQLJJymoU7jWBR0BICiRBZQmgVHCpnDlHpmxCPYN0FzfqLWBQsEcTM2eJQBmffZSkNkNKWpahsWvj04r2zVaRYYt2eR+2pRKSIIvgZ2IU8sxHvA6rJEJKjumLWOiaJRBynqRmgFnkgQbF2TCrXTVpBV2rmYZ79gkMiuhbjTzYU6Z8iySpei40ehjqkAAACACkm1b7uePms4+Uwt8dPUCZv3R4jPKFmY+Wan8aU6oxwDjS3C8cKoqjLhqycWcNqOAhYQJt8WljMoj51BBMPJzw2OlF+HvIKwP0aoEFBOhOGpu4xaEEWANl54w+OBEv2NBg9oGIiRvqvMdBx0p4M/EyP7oEizUTj80pwHqswPJo4AAADADYigmv5ekpBHSki6ttmMH6LAfzaOcR9u5N4ZtS/Xc0oKAWyg6DU2XckTrLFHfCclV7Df9QDmL0SbOOrprM1baAH21Y8iQSZrrgXsP9lZGpTM535mGzllHrVO+OAJtnFjBnyJwVx4XsZNEBXxs3UaJPUj+ic+2PmfMU1AKLTY718FP+aHnh8F9L6ouisH2ybKPx0zqAi/WCYUtRHAAXYvzgCJDWjtkiTLR2Xabr2UbTntDgMyTX89wrGwsc1l0NZHAAAAwAoYasK+hVe+YuNzrVyYhjccEf8RFTxlKDDKMtuDB34IC+jxMkOtQk29clqvvg0idrNQvD5iXVLaEnxcXApThxIIph6gSAgRr6mQJn7crUleO3KGfoHM2aY1wJOnR/drOwGXVCaq/hvyz+u0IoKX0kxlZ0UFEpQhbyDF8IuZPRURDBGN/kMVTU47n0soN+DHP3LHQqShqEQLaPKhB8IPFnkEJiWKLtx92DaeR+C98zyiHYAoSz37xbvhwDmiTmXbwAAAAIAGD7LbM/+pw8GpYMOahuNeXzlCDe8ZOJ1f+RBTTK88agHnVvQW0ynqvX36tECjCOhdfvZLM6AMGBS7jB96MkD+Ae/ho+sGlnuvf88P4yUoQeNvdnYigA6LH/lCc4HMOn0IGH4w08p3JTCjhbjRKOwAo9mt3kgf8W9JPCF/WA3nZAAAAIADZW3BK7XTHSy3emF/jEuCkefh+eLSez/+28rySqfG/QL3d88A7L1UmhCRFLionES9yhSYlgD/Ljam2982zTOcA0VcSVkY2TfXFMLLLXRooYNi6warW6OFiSrej/p4Kb0LUkGWooyLR3a6tkCClDnjsf2ry7AEhPcFjrn8zuzitQAAAIANqoIcplTorMgJFnHhxE/IRHS1FTRRiRVT9/1ijjmtQwmx2TsC13mmfC3/qukO8jYHQ+kesmeuC+r0zz8UZgohAr5GbkDL5oFo7cMzXTkdKmRU7ueaKZGLkHXAucmXaEIHSAOfOlv0O2mAA55qcPV3zI5Xot+mViwm3e6seIITpA==
sig: 5bfUykXirYVTgxmbLihBFUC0Q+753L8BW7qdoskj0MqoMAco9ESeKEYg2XVF3vow0m32AqBtnfxhSHi2vkK+AA==
---
entry: 60
seat: soviet
do: deal
prev: WmvRhETK8jfmMe00vcRBO0wEV8bDKV0cx9WWTf0rAQE=
cut: 9M4t05NtOiYBs5/i9Xyyd7BIboIPjj73kknUt7Nkm2A=
sig: qJlRL2ek24pOKVWCkyNK35TYBjyDI9pO6x3gvGiAwRwE6++Og1Ih+405q3SQWzUKaEK+B1DzxAzUpQeNCAIxCg==
---
entry: 61
seat: soviet
do: resupply discard t324=infantry t327=draf
prev: z169vihs/7xxzYqGDT2aLwNKBsOgvY3e834YeeIYWkk=
proofs: AAAAICiHLhba8QgjV4X5TPDO2q4PjWgGqckQBQOXm03fmfALAAAAIMFxFj6JUIyHzxmPIY4U55MjbNPDw7JQZ/VPQcyli0YB
sig: vgjZI+ugdpVDNgDeX941Fj5iJvyVZYwf2grMfB15IdBkq54KORnKlDUJVqEWqNVj0bPxpX9mp298PGz4EIOCAQ==
---
entry: 62
seat: soviet
do: buy t293 in kandahar
prev: 7YnLmz5S0h+GZ2tdFpjFjwOy6GAcC6rt0ERhNyLYgT0=
sig: cyve3oDZioIB55M+wZQNeOrU6MLW/xXufsFmKWeSVkNHG9aGhtO8X6Aatoq5R9hmT9hIFflfOv6L+Xq+yFteDw==
---
entry: 63
seat: soviet
do: end
prev: brFlXefOnZWv4clfXIzv0K93rqc9kL9DuImdDmo/fNk=
sig: E8HaanRE131H//AhVLtDRlgNsDALzzuHNnR5Tka/y6VylsP0byXI+HF8U+fCU6CZglMMjwSU3hGYl1+1jrmEAw==
---
entry: 64
seat: insurgent
do: deal
prev: tHUHnXoHRzdogr8jT3f7AuU+zSrJZoV2zQ+fkOJPCPs=
cut: 9O3IzVexv66n7vbEGLcN33pakhIA0D5E+ep7iLK8jhY=
tokens: GP8o9HlwFQwEq4I13krz6LMDkTY3b/UKNz6+tAaheTkKwf4XPV0sxDFE6Q2eIorly9CTGeL5o+AifdVe41Crb6YsbQ6UYHHf+Z2Ka6jH+aEhZ7aQlLQSMrcC7nHd9EV5ktnFj+Kaer/AW7MnLk23pmEy3kQZLta3vENWu8PyjUuYgwhkqJt5lwLrOFxJI67BjiAUmAi5AI6WHernsSw1ZYaMijZvfHXo+7UXRfpi8w17kmppoXqHpH0Oa4dKN2AsvH7O+tIbLB4Oah2d7neiT7mKfbM6pMoNi+uP7zxgewaaiaVOQ3rIL7XVqCiCwanb4qpKE27fW6v8DIvyQyMeVg==
sealed: RnAO/e4QdLrBYPtt/keLjsYAwo/tVV3QKdwf846XyGji7Ovb4XSsXmBw8cKan7UC3TWna8Byb9dRdez3X+5gwhswmVd/lf+YYUDsln/2D5I=
proofs: AAACAARg27nS2bLfGfjza7UKD6QpQ39vJb4BDM6calKJ4XyZDW3K75xlohdJytZxPKRyv3brSj2ipuUc93skVPFlc5wDlqnnjBEEOfaVE1rwuhzANJGFSsfjAdByoGbYfWWk5QaduFwBZ9pKj6DoHVQORMOreoejab7Ls/iRR0dTnjGzAaGTCYaJsjtX0gxSDqEr/OJGFU1jkoNuOtym1g/bOXkJZy6SYo58TUJ6zV16dqTG2suGu2L1WPpcZDwFXT18zAgey2yYMjIAGL6GnYrVcxKaGwcz0C6ULed2hearBsWYAzIg++KAYAAtqKGXa1wv+aTRQyb5pxoxcOGNrKnKHKgI+f0bQitVJOfC6OfgSNORVpNoJK8P1OuHoaFDFDlzBgm2Q3TpFqvh2SViUXBrb6LuEC76plYurKbUB73ch3QlBm0XT0vo9c4ZM62SkN8qHQvYA2HqOU5Gxy54v5i7fTQP79LO04j5BRmNoB2tMSoHTEyGfgYkaOi1sXfMALlPVQYOTsiVBbbZ/28tKuCEBMsZry2BAcyAJN4AD1UZvX8YDQVYI2Amw4+pM7gsNJMtwz5ZtZ6DbfdQSSCxqJvqG5wHAr37eYCJEnLLxa93ewv84IjHMz46UwwpbrqVIS8aCw54SD0otdeQqR1ojYN58vHgUv4+p48MUQRaRTLDDeqj
sig: G9RVEIf12ZoQPMOgaNUjh1XaKra3xJJBVjFF0VJqLlcTbA+U8AMdu+4JHHH7JaJ0ihEqrtCKjHolAgYWDrhpCQ==
---
entry: 65
seat: insurgent
do: discard t364=shia
prev: tw7Fwe07jK/BjqzqIwghhK8BCvbDtSY+Ici8TpPMFdc=
proofs: AAAAIJQWjDtakzKtoeGZcNgwZp0ESEC4nGdE+wXobF+3DC4O
sig: JqfEftWMRbIcaftVBYCZWIHF2lY70qXQZ9aIbbO5LtdFRnHUk/gdizr6LeiUwo20DdYNNKsLyLrFJcWLD4E8Ag==
---
entry: 66
seat: insurgent
do: major discard t366=shia t368=sunni
prev: FiU5DxnW8GtKkF8DXFZ9CdY/0eKnBhRjWat21R4H+9M=
proofs: AAAAINvhirwjKmxsSaT80vy2XERY74CFW6CNNMnGPpgfgewIAAAAILa5TDro7AkY7849dHPQxt0+zA/2cepgLFaWIH8uni8I
sig: 82N88tIqXg/vB0Wg9uYAZN9YPQyMa/WBqb+aUtUq1VfZgcyhM2X/Avn5AyM6eaikIIx9eYy7IoAhZBj/5AvnBQ==
---
entry: 67
seat: insurgent
do: move t347 t348 along quetta boldak kandahar
prev: JNjwqG85UwKcoqhid/0n7suuAdJesVtAVsr6AZcbtpE=
sig: DLwZ7e0K1MM3Q0NKOw9sZut9RejvjN8iZmqfvelL7z20B3SNt4goM7m+HF6KJssd+fJbWYCPMNpwyuxO76H5Dg==
---
entry: 68
seat: insurgent
do: move t361 t362 along tarinkot kandahar
prev: tQQZv+QdLbo9ns0/YHhWpgdHPI0XBcElV2fS+rtKkRQ=
sig: oSsBtiEPlJIp/AJY2w6xPr9MC6aYHLFGLXdjWPC8BvrRZi7UxbqnKx7j0IwLi3lW4123Z0A8P7DK8qob4e7mAQ==
---
entry: 69
seat: insurgent
do: move t351 along fayzabad dushanbe
prev: LeFUaDr/kqaexhxflBfVDfwxl6dcGBa8ETB1VpCVHUA=
proofs: AAAAgAOIDccFyNNqkbkO1E4xEesQVJxFeEYcFzsXEcDo07JMCqrssgAuUIAMPzhih14nqqMQB2NWiXl0v1xyKzKzRgYBsXI60bpvxxK36dgAYY6LjOHmaELAWR5woYvVgRtRYALmRhB3sTtADY5k7DgdstI+3Tn76C+cKqcdXZ6jw9H8
sig: QP6zemL30bd+26/kaqjsYHfCanPEGE4CQGFWjPJl/oHsNOvctU7l9cxveVoXCs2C1KvwbKNvJd9Xwdjv9LI6AA==
---
entry: 70
seat: insurgent
do: vouch
prev: P3ey+ybI+tfwoFoqiPT4SRJN0dJmrrppcJVEXELobFs=
proofs: AAAAQAjjV0fHyb+LfrP8OCs9/6C+qSA+GsKLSkIUVGQPIxf1D5RER5FX6lDFCuUZFkfCkAKsy6EjBLQ0fewowyMGA4U=
sig: 73sCyL74kTC7OwZZ+xUTfz5/2XtUO93s8ykhRl2mvJO2N3o8wR2rzruO3wrCgh36l56NqbUFwGgur54QXKmNCA==
---
entry: 71
seat: insurgent
do: move t359 t360 along maymana andkhoy kushka discard t365=shia
prev: BfyRh+vgxUfWBnWJpI4DBV9jdz17NqSy02wMZHA5fSc=
proofs: AAAAIKKy0ALpdKfNedJsXGmE6g/H74pn3N6FsnfA707j8JcG
sig: 16DFMQfOxk/VbgCFbsEiMWW9U7rPHUQFghho/Y+3BrVLrspqrRi3xFRS664n7Hk1Bgr/pub1yQCLaU/zvcrYCw==
---
entry: 72
seat: insurgent
do: vouch
prev: XfJ935UqUuL7uB7VZfnOeeJc4O6bai2YBdzbB3/7dWg=
proofs: AAAAgAKkfPbAh395mksb+zfweUwK4i0RdBI9UyD4hZYVwCuFDUGhmYlviaeLHV+VooPIvF8SKr85/x4x5wHAM8UwpoIH96gaMg6+MB1cMO+zoIGhuno5FFzypWPZYpHx6KUNZAaCXps42jCBt3sGiC3uq4+gzwreoHmI9Fy/Uhj1ik1k
sig: TLLy8M3Z5oj5YDiZfuJG8cYrsNS3DO9RKgrWM0qjKG4liiL8dHC+sh7SnMQKixIuiWOvmVGgv62xTaENAeL9Bg==
---
entry: 73
seat: insurgent
do: end
prev: iotCceruehf0CXavTX9uWUDxFp2xg1qhI24kndjd6X4=
tokens: DsaG49kVeBKkFS9Avrh96e7Dnp/VyoxfAIq45jb9MCtsNPxYNjAUOn2LPcmfbG6Ozgh/iUdwluAvRg+kUkUabkJNxFEZMvFlfttWSgMnKlyidMUufGlRTIxh0UN1Uw8/en69IE1NoOTwP1ktZDJcipCo8EFE0MsnsOhSc02dlVE=
sealed: 2iTNbXlZ2MNFxcLw71UGNGAa4+lscB47DsRhtmYSSgfsN9pGknV3u+rm0shUxRp6rZ7nLrKQ8IgQ/sk4VSqn0L9MX8kgheYWAyf4lA==
proofs: AAABAAVAoEZdN6+cbybuXM9cmNV6ZmZq3NSoTOa2ERw7uHSZBRkPKWLd5bzZY4nQRWk4soetAG4EnCmHjPiQe/SUjZUIb1QMEWTmfb6S5C8W+UT8QWM0Itw2hiJfAr1A82zyhg5674VV/B/D2EJpdo2XUB7hcuE/d2BndN3mF+R/LHwJBm9EwgRDjelGoR++U8Cr40q7n1PNGjUJsC5Rpn4sP58BANfdBtwtEc9sHJY1rotmxVqYPEuEoDjUWbmfWqtJwwwPKIa2wnLcue+pCt4GyqHjaGmZZGQoeY04ZMQGFy43B1MmgnPxkSpDc65WbQC7iAlQ8zJZ6r9iSZy18wnjzng=
sig: af7X/r3gtJALPu1AGD7f+YBikFCMc4prWnO8o2QhhcXkwlalWaIrBDraNPUO1OBCGjM5q0lr3TvZoXd4hNXZDQ==
---
entry: 74
seat: insurgent
do: remove
prev: /izUA9LZ2NA2ljby6gQmxeAsXQHKZAB95yKJbcgmhyE=
proofs: AAACoAxqJpT+vD9E7sf7WwfPJ0aTM9rLJpma3luUwuRNiKyHCTqTW3E1Lyat4io4piVL3Uq2kCrvy6Q7ClOitCwmrlIKaXvzoA/VNG86RU1ST9DbSLUnZNgYD/qKVm6TWyiOlQVMaN0FpVMGocz8RZBdxnvFuRwuz5zQzSwN9esdhjxBDstiQj/zBqG6YTRytM+IiZ3xEh9DUrT7DShbu0VfTk4E6xpGE1/smdxjs5t7MIqU/9R7ui1opgA1L5vVw1megQQzgWssEvBawsMWFqqOWrRRMVlDSq1HdY0RNk8svSSoCZ9NoChUIgK4KcMB87OArol9BStQ8M0loAdPjaAviH0GxkLZSSowjz394E8uHvxRV4TVGjZJzCkcaD+mRrtJXwxd+qus3bkuJWjR1WhAvwlugYcA4d9dhDTBop0/ITjLAn31+BPhhCzzIDRfwYcGZpBtdEo3J8q305z4X/dzWK4JfOzntz5MbgxdSUNZ093KIF6iu0PSY90P5h5r57W+RwMdmms9FawWO8jsmdBB3CVAkl7lM+On+baOrHa3FKTvCkUsrXH8xRMAtWXC5qQngXmpWTVkSL77VlNg3hq1CPYPHsJMuohJpvffOo+4vAM4zEL2cdC73qEc7O+2IXyB4gkBiBC3WBKMllT2k0XM0y4e3GRwdfJqhvjJ0l+kts4aDO9aN3m7qFchQG9sh78op5oIRtwOR0aJgMzzmHnku6UI664WUlk3FdEzaHSyXP8J+vFE2XsJpNQxckC9MOQ4kgQkvbCTBe+UiXyf9nNUoO0z2DilIhuD1qhXv/L/VX2xAxCnhCIO5PQTd7KcjO8n+QPNv0T2xy4WUe83eBtnoyICUq9eOS0FfpoHImFRV81fhtQiiiy1fgo23yeYiwd+7w==
sig: ycd3/lDnaKy2hfv+tw7dApgwTFGgQkq4fEOQojFuMjViSSi/KHoyB1faS7Dg7VRQHQ3QcN/Zk2oeYa+/jboqDQ==
---
entry: 75
seat: insurgent
do: commit t372=sunni/mobilized with t363=sunni
prev: YxPJRqUrmjs4C3ePd/kq8/605s8OgFiPpBmGe8RjkFI=
proofs: AAAAIDZn8cfKnYefVUfqdOgbHXnhng7k74pZMFtCDWBAGsoLAAAAINqqIS27iSYeFKuTVlhCVz4/E6Q05g9NCGE48C1sYmAF
sig: EImPYG9x5qmbZjtqcI9VGA7a9//D8enmyUgGr5+IOJYe8eoI1J9JGV4UtW4EHrGhu1kMzLVD3WWm/kqwgQflBQ==
---
entry: 76
seat: soviet
do: mix
prev: UR5Zrra+Bmtg4GOIRW8XF5ojGdvVyQjqicLKi5jiLzk=
tokens: KpRJcjMgJu0+hpvTISnGMpDrXsW0nux8hSAR1kFILk4qcYqxlUBKgRdykzjdCXP/A06GGFIJdPWvlVLJBGG9BQSjcq0wYuS1gBDpj8SQMvyIOiOUEUn93vLSjJncF0VTmqHKus2v9uMOTVIawsUvwgUCiyo+jbbiz5jqiGPvAAaOSUteUQUdVMv/j6Cu02ezETvW1WtF3XKY236yPzHMHqzAs+jk00Fs+2VQ3hCvWi2rgK2gsTkup0Ik+dDqDNltYnGG56J2zBMgHc/ktT/p276v/8vPZmmgSEQytU3HMDs=
sealed: 2zRoYs1La3ktb/+wBmQV3u5iPNLmNskvDcz8oOfAo1GbrviaCSrAB+YU6L7WBBbaovY4O7IJrGfPdHpV3m6bUl3P/pzc3bBd27LMoNi0Qg==
proofs: AAABwARHnKTjfwKWD031RZUqjd6ieUnl1og7v0xOehKvVQmFA4/Ust/a2VCFKloOAcktjUQM9BxR0FUgTPquJToGMu8DhbDaQZEVm5FCJs0ZJScWkXeFw/27XYZbcjTLv7xWCA19/XwVFzU5BhcDsb9ADGJS4tXYuojDw4esHEk7104cCmK/hqKnsmHJQL4jqaqyHBV85flY/O0YQdi7UsWDxdgNI83ZJBzGqLynNbh9Ezm7qg2kAiEjs+xu8rCjjbRIfABp0+gUnGTkFUUtozqnvQVX7OHIeIzqJDnM8HdHize9Awu1K8ZqxUur3DYuhlKcO1wtL4fDm4oGvLF7DelxOuYHr9eG9Z4tqvi7SJiCxAANEV1N2Y24fDhAuDT+pC0AKwhCA0tTkIh+8mjpATnm4bG6UeG6kRmvtUwcMVgKJGEED6IEk8s/EwrfOrK6tmTkwWdrlrsFv6839RpTQt+H6dINFMeEWcavCKUhNo2Fbaeb5gioHSkzEgPH6XGiNKRv2Q7/4s/zsLnc6kjGqMPS2yCEQv+2Fyx0GBLYnC5c4UvKCvj24IOhF7kqPT/jKOKYu/VggDc0r05DoU/ZXxvDi9c=
sig: kEFcAUOtjBcPZI8qAz2+2h8Cy2ApbITeyxlvXZCaV+mn8QL3MbpkC5+Z/VLWNAJvAUZ1qM4foUKaeA0ESmTaDg==
---
entry: 77
seat: soviet
do: discard t380=armor
prev: jiuxE758gVAqXRtpT3OnMjtLiQwvlfs/0M3O2FNzhvk=
proofs: AAAAIFM/5R7Du+PKo7/RQGL9RylE2bh8lIPhie57QQc6QYMB
sig: XtbVEeHGn4zj+zbP1n0lzbePlJ0uoDJxTQc81X6xsvBRZ6CAXMftQBuRThOp3zijDshDJxGfkWrHG+X2iiAlAA==
---
entry: 78
seat: soviet
do: remove
prev: UYXI2jcZqTJ3o42GodY2uD0L+3xVvcMTgtrVvjq15Tk=
proofs: AAAAgA0wmlpU/07vpvpRVpoBamE7tB2lPE08KYC1fnxWy1Y1CzWdy/jgP07I2ka6RfMseZMVXqEmcHAgIktMawHZ9MQDI8vQVaIGnyvjeoLkTiVvnJwZ3kc9nvDemFgvtHF+gwc5gqG/AHA0fmf7ASd2T0y6fWKSpgyxg3WxYP2xQUMb
sig: gnKuJv80LovkENAeeSMX0ujghFOOz2h89C9krggKFeFWOeAXEgIwdmuEfI1P3NV3wMP1Gq4pxqPEVAQfwwp4Cw==
---
entry: 79
seat: soviet
do: commit t343=draf/fortified with t377=draf
prev: 2Y2UJrS2RCJWv5RaxY2ZjHhVR6ZkmLdQfjvnHhMsRCU=
proofs: AAAAIFHGEwdCAbEuPtAC5tZmL3rJfkA/XKeYzJNKmcRvofQKAAAAIP23+b2/Kz76em8l0UpiYSprH3N7nPK9GctkA3jmsSgN
sig: E1WtSRKoEPsQoUw8pbMuri9RO9KaSwjMoEhpDYqPG0lh38JZXBvi6SJyJLF11j4bVlRc3Hw5sB0jrJ2PfyWdBA==
---
entry: 80
seat: insurgent
do: commit t374=lashkar/mobilized with t367=lashkar
prev: /8PhuaKzjwffDEswEZqAi7oXyF+1J9LwEKR49WZwVuM=
proofs: AAAAIMxC5GVXK5+O6AP/aDSaKRLdfOwlzIpXTAXLF4BNJt4GAAAAIDsYNgiX11ro13B+f7lUVdHeTIp0ydwtFhQ6DaVQaXcD
sig: NwI4Vg2o+Axye5OAPxRG9O8bwMQjtXUWU01nF8YZ7rkeupXodYmRtoDmxQmSOWe0kp+AN8+U7nMXdbDYdkbpDQ==
---
entry: 81
seat: soviet
do: waive
prev: oB5DBuKUhpaSG6GEIiAGLF/MvqC2FQF8C01A94HVmyk=
sig: 0cvCy/MWrPGSot/3XLSkpLVvTYpqr016RQuT2u3Emp+KOYz+5scz4elrjjDUhb54ojQGmRK9zg9SELCxOzJxDg==
---
entry: 82
seat: soviet
do: commit t345=draf/fortified with t381=draf
prev: /Ezo0GdmK5UO2GgZfpyib/1pD1iJRtIYZxOHGPxydeg=
proofs: AAAAILOJDTb6sVIg+z579jXJsHF3E7a198fZxpWp1ciPzhMFAAAAIIG+tinKsNkF4bFmOZA29eIzPp3/QwQT7/aGWu91sY0H
sig: xDznL+v46SvBc8Hox4EuKN7KjqiUhMVKvfIJ6dLeAeTVj6Gb6NBoinWaEux+YROAgfZiEuaFMbdluUJF+XD6CQ==
---
entry: 83
seat: insurgent
do: challenge t370=defectors defector t272
prev: unhAiGpD4I5+baquP+SMOPAL9X2FgeU1xVC9soFIn8o=
proofs: AAAAICPJjtt7gTYEZBhFYTWoWyqjgzu2q7y2J8IJt3wNepoOAAAAIOrs78nLQuvR0gftKLXk8IqQXJdPdjwmeTKy8MG3Ff0C
sig: LNYp77iqMy11P3J8g7ZEvycWUmYbZnT8fWlEqZrATK0yvNd6Vc8iAgQD3JnAsDwW3u+3OEAxmhFyveSmm3R3BA==
