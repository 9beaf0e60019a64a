---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: O/9Cwfy1jU3mk7Rc8fCK2QxAxrtmgbmP8a2LWGY7yBY=
salt: GkslL65BrKWDsFZWuh/X7YnvO7Es5LlVk7byLTTYRoA=
lock: bykTb6nSo/5nEEbaSzv9EEJ8r3B6pSayVwFt5ypniuo=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: hmOyrBXDDNdqYSy2GWdeoI7SDcfa1qudmxSPkrn4lR02z6WsDc5d7Ye60rg6yXZt4YQlQnGWcqYaMWJFUa0bDA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: eSBwvQUibvFe49BJo2SBY1mL6hIaOBf8X+NuV8hp5QA=
salt: rDHvdiCGSQbaRCFcyDlu6szS+pp5NyUwKglIEme2ba8=
lock: 4V7AI2kLBWpuf6x662WErdSYOp2WSrV647tAlZ08MOU=
joins: UjB0ihK8r6b4B3CspwrAwxa6ylWvy9t1Jn448Owo+jg=
sig: 5Jv2j08K75wlUpENJZZ9aJG0eJDzsyjfTlQOXj8EapA70hQJPSxRt3sHy2yjZ17P5EqImdQRpxlDQzOH9OKVCg==
---
entry: 3
seat: insurgent
do: muster
prev: hudyVS541Cx7hVhJfbCxj/MQQDO1mGuUyVvz/s3B7ic=
tokens: LACVFsDm1Aw4SHvCyh/j6WFkWpvrFrQLqqVQMwFrxTlgytJ4+Y9XRP+x+d/w6JQCSwPG4FRe/DzzXk/AHzI1QEJshlxhF/Mm9H4k23lvTYxbiri1yhonsVwvYLFiLkwUPFl3rsqFO+ly4EHcwZeUHqLDlNl4PpUllGdVe1k3vAHkpVeHnJR1ZD3zA7VLX2ud2BKgHxtLziHeSDZhzXCYVNDiRhy+UrGFGDyVoe0DcO3jMou56Vl5iIGTfnfzCccnhFjVvH+EvcnY1HxAUhbiCJFcVWFLjXWKRu43opbM/DKUZ+BCN57bMqKuLrqKbe8csk1Kh/HcftM/oHYbLcjeBrLFmYidsKh6YGt+On1LGYnYpS8aAg50Yy4njJ0ogtJaQOVOOJPFoWUmKTWeE+9XUkgsJFBa4d2WoWvfoavL6HM6sYPK6Vgv6EHAMJ6nnSZLTQBuFSinUOwd19pd0Jp6LBqv8xYIFrrgEQdBgjXl1awKU2om7SoxyaCjLtT/Zcgmdp5AfozlB39bgHrbVGuoBMyHSxkJVRq48HHgBDuJnkZiYbO0pGvutH5ZQvMoGSoMGeWJMRfdpB7dWbMIkRq1RQ==
sealed: wPSef1CDEyz3cvvUIZ1NALmhkKgPfSV62sAdMhUBHI3Q0F8mKLTwefyUDgdOcbzfXYwfwjjk5PD7NO7qcPys6UlM0Rukb13NESFu+TmxvRSeRQmqCm8=
proofs: AAACAAzxhraKE4izxv21iZDqcgg3ohgPeiMvjdYxTdGJaavhChclNvu8BIOnEmL+rD5RXYY4O8ODSar37+SjebLx4rYBqOMmJgcdHApKkxd9oOuIZ0v8yzc8xhUAJMrytEwG3gqmkN4F/ogYVdw2NsQUp+Cd1khvrHmqTBrAVfQ0zE+ADQ5jUXsA6FuMKAc5mTwH+gxoeG0T89k6e7CabjcW5tYG8qASiDZSNPWWys/EUvTgyTEP7MUh6FvNTVlBGlKQPAbMAg5JgzO6B1UhwgeDkN4J3ia2b4EoU+l0kNcmBRiuCm9V2bHg0gPFz5fLh5lMAdEIquRwBFwuSNKBZEe4MUsEia0Gyi0XMIoaJK1P8iS6EDJGncHcsNtt8qk4m7wmdAMCZCSgm+biHko4+YlOBlPfBm3+mCpEYkkZLeCG33pDC4E+ElaIgfGRjbKRyCRZQN8DlWv7M3kZmgddeJgv/roKhXfSr+s2OpZnsL4GWuTcFmwBQSICh+sVdj6ZuKaRUQrZoh/S3vUl+9DXoOErKzAlE7v6wYbsDvU5QIGRS5iSCjQ5Ow4WweWhkgJ/Sm0EouDDgY9Y5C07sU1BjLB8FMML2LCybGEIJw0Xa4yYw+WZgSjb8DZkeyka1zxXWNT2xQ4aeqUk1MCHiIme9oThdIlzIyCThR3a0pjZiZfVopRnAAAAwAg+r942OGYbYjHzTitbUcNyh27ZlI4UsM4a1WjlA83iBguiLneAkPxDv4GISxDTLch+Grl898g/a5KlCJhgtQoCxdBfTiD3XDcSQ+8vAYHjg8KSvICAKb8W8xlPUPUo6gLZwNqFKLNseYKGOidwLLKr2d7NNM+twQmgocn5NcrzDw7x0nfPDc0z6kgEw1ylL6XKRwvKuEp3snYPFGGSTJoFQyqiT532XPl6h9VIqF4aYWR6dNqs+XTuJYJuFbVZWAAAAMAFI4xGt/84JQfsUCq5bXCiEEVvh+qiuIKmrS6j7tUEGw/EBohs3+kUeF61K+53UzdLVQpLj9LMxSQBFx1PewqkBXwAP3jXzdCZwJ5qVEFDfSm+lNB326d9VFFFNHOYLpYET+sT8hOhlYSIs+bx+L+38sB8JbAb49XScVTOBOeKCQwkiY44tdzRxSXvOmk7K81SzB2mN4QjitM3HTESO4WdBcwuTvcFQ+ttoH04fqxLpYwH6aHhVU1uAHiGVl53U6w=
sig: aiYpah7BvVMk3tWNv7pOLv47ZA2obXjCB6MJHKD4YHxN3elyylDtj15N71nd1osdcfq/YrMymJiolCV5/MO0BQ==
---
entry: 4
seat: insurgent
do: shuffle t104 t107
date: '1970-01-01T00:00:00Z'
prev: v8vAIXBkVTuiV4BFJGImST8tm9Mch3+PHPXYBO+6Tbg=
tokens: /vGxGPtY8INshX+iVlFI1B8Mgy4qMswazyBHmcjv9HyE5/MmSweNx8F+WozwYYJfKCInk47fmlbklfDu0kQeLao+rtgLw0+sAWoQOaLkXNna3Vt0xUKFJE1abA4yIvM6UkHngv/NXErvEaRSK+mIrFlTyojxUVVK1ZSZRAyidEfuYPQBNJzs7gDeR5KqV+Lemv49C98rNCRbJeIiRtjVA0TmTgfZ3EdVFvGNd5dDME1IIwbiaVqzHR9gK2999NM1yF/zpH4vw9DImvQfBwAT/hNJSXyMk5hse/AAamk+ZQxM1GyYIrWn7UF1V9y6PYr+q/pL5AZjT8hgjYqSpodACHR9rWoLHYt0B84+s++Dq+AGTtfl+/IVOmdmgNbaf/d91lRBjcBR1hHbA97CPD8PEiCyfSb0a/gbUbKgYneeBB/6D8+D99jkyJsmNg1B0wXE+ZQVJt79NeHp3xvre+XQCqjlhpUTlh1m20uFmvEE/RmKSggz4ng01+BaDSOIdlICGjc3VSrnvaZzR4d3a8NIvm2erv9mXLGeFU1bhSpBFEKqwAtDYIOf3Y8AgHAw+vk+kmInIa4jG7CJ3NNCh2/JTA==
sealed: B2d6AfO61Ffcoy4yiAjVgFksBEIqlD99Xk+u0akCl/a/F/3GghO5ZcSh/3P++Vnyk3oIwmLL5lSsMXgq9VF6wqcOdFUhfx/Kl65tq2mFb68gH0r7I8Y=
proofs: AAADgAjIPfly9yQa5IddQkOuflL+vYvK5oKY9RXiBNrP9JvyDE4GYIgoy8fkMcLtkHJqvpbo9Dwyc/zskhOHnUzpd4ECnlxU7o48oI2cZmrG0+8Pcc3FoTy8XgZHllwRr73CWgMVK1exY3mhGhjh0mYzMVdzhYwhW/71LzTS4qtykd8bAxAiRnyLo9mkKOI521/mBpADdLWpl9hlox1ljHTXIaEEgbEec5FbPAMB/dkHF9lEorbeCmGli6RILKPdwjoiKg1qW6GLj7VI48D91X0U+Ew1YUd/eAeYlJkW5nzm/rmpDqxfivIcMA9zDPqHXMRh+YqOF+RpZPD/8lNWyH1ao68GrRgi8sQuPgKmiHUyYObZbm0JRErv8B1fS50YUKwRPQ2oA6QU4r5coQfVP0K9F6w0GqlEguaOJRFN/ILkFMVjBwe5LcV3JhQOtO5PLg2q+NLzhhoASSOWkDnS1buGb78Ed91aGF3Q60rcp8bxfelsFY2JkJEW1gD2HXbnwxtujgGeAf3uoISYsbLLC9UmGCygWvCOEnurjtSgKGVZjJHfDeVPvFNqSzbdJn1kUfCHP+An+VCLGcxRn/3I7hb+af4PYOw3n4W1EewL1gB9Qzg1PDKY11J/nVBhawW2bCp0fQsR/n3EACPje2TjR/sztcPXV40I4LQsaS/J0449EipcC9ib+CkVGtjtzqaMIF/tG2UEG3lDYHVtzxQj2DJ6ThMDyiGo9aQ2FbSDeek2ViZEnxJMqEWGcWmUDS/HdFOjsgxlRmFpZgaia7rc1YqGEPWW/TJOuglMeXdWOUEnk/UuBdby071rF2UYFR6abE005u3NpPNPyYouc2O1nHRnU1UE238xMnFiLfCD7C92cDdWOm/viV4MNsGmwYG3+/BFYgglfA8mTpdMoaYb+EwG/3ShXtWDnG/tFKjnCHoDqS0GCDQDVZNEMwBUcXM+yyg/ScPOLtk2vltLIr4mnfrla9EA5N1R3bHSmZUnJhrgu+kBe0iLZliOwQI/lTYlBgzujwDEMtRm92zsF+dZn2ouYx7UvDnfcuj6StxU/PHqkZSuD3eX3et4/XBAc7ZmHLb6UgLpXRXuuWvKQEcdpIEyQ2wHUMPNDqC2A7YOE8xW1JeGeDRipFoDAZHJ7YYtrYO1PwlMz36QzVmcmhwvlP44BbBoys6BQG+MvSDAJdkpYzF0
sig: z2A5AuCDelD21/217R27NbHXV2R72xJa6WV5PF3vJpGkF+MigHAA7gWPp8PO99Yg+0J4TuKYsbvXabYm+aXOCg==
---
entry: 5
seat: soviet
do: deal
prev: kVhJ/3UXMrzUCnBwIfnMf2OMiamMZ/xDXUHxJW7aChE=
cut: KED0xS/P6arSX9RT9NXCEdamdTFgZacGvfrBHLn+umQ=
tokens: EHRYU/yHghW0UZSm94CzDGUS1dHrPe5tbgzNuc7yflyIljWN5Z5N7mazD8Gw7NY+Eq9zi/UpDDrzW8wZYu59CBaZKoRcQHnT3GT8dyyVMe0NEmAad3Wp0YObmPrcrvxaOseZ1XZOnpXQ1skYFd7GLDGyUcSiAhvv9t1fpcMrQH+uwp352MtYUrPjNIL2Aj5UqGCRJwdyMb1HTv767um3ajy3L8X2T2yOCvAzHKv97hvxVb4JjoDrj6uKmr8VA4oo
sealed: 34b0CHWz8BLToazeziF1Ct4Jf92udDn7RT94Ke/hbKRoS2v6j7sy78IoXd3C/JM36xyxQoVytZPTT4v67yZl8FbOmmvQRIhCFSVsgv1W
proofs: AAAAgA440/wr3BowJ7u3K1LZIKVC09ePxbXqjzQZRjfpEKweAMXWWkyO2VXJBWntMEo+nVOc0inrqvpsX7pWOkC+iacG7Y4uchWXLfqRxNjVZFU/hJI+/fWFs1bdilZ75HmH9gPDwcJxXwR+JDeC9c30ok7J8Yn0D3biMbk93ubMHyowAAABAAx8Ezs22/FjMPBCRKjt9kenWzJLThBA8tzBIw1flTJdDJ3DhdK5x4IKRSOzIYCWNmKnBuHlDaWZEHjgqBYpLvMKveli6UiL5tz0YnAH/vO2UkAsgakh0HLy2lAcCSn88gsS363xVzMf91bGLU06yvZZBLMQ80GugCTS38Dn7TQYD4c3npKy4tCVtp2gP8t4PaGAHSRLUQc+kcPl1V9K9KoAz8dGGL+JUGTsfxi3WCc/oOr3kJc+UfMadsWPDPXKfAnE0U7JakByDnFC/1AoeHLJevKkf9QgwKWpzlK715L+Bb+JirR9v3U3dunPT7Vmal+0qUsDvAdKEMUJXXONLf4=
sig: 7Fds2HDbCz6DCeShqx7XaTaiI1DwQxU6w0kXMPl8dymewtPZQxNFdGd9kbSMFQsx1StHP7cLAwe2EbUaZCI6Cw==
---
entry: 6
seat: soviet
do: muster
prev: 3soUH1t9IAwB28v7SfoxHtBiJGNdm6YP8GUTv0/utgU=
tokens: MH8wLt9e77TDtX9ERSPDdqhBRSh5TfX74Ffed8Fb9xIsLOFYbu/It5FDes9EY2qesaiDhcc19GEm9Hn865AVAOLsyyH+k8h/ySav0hQ7cfi4hP83qrrSNAbqHJHYIj4GAn2hnbWue0tIm/NPF3eGMKE0mvS2QR5xPFrINiEnSW2U7+DBw7aU6uase36Fk1BK49WCkVok+TUOL1XkZzNWDPbWo7q5FP9H1d+nomidtB0tG+EklgR12gf3bYyZT6JAKpmLqcmkXzSn6dUfMcMsa3kd8TOSm3rFM6oTXsJjJEZK+6lfVvqTaTYx4lzRHl6aMpa6dehs9czgNHieG62gCg==
sealed: L1TzzpIcDsNdJevok4IRkcymIVzEg0k2/p+7lw8t2S04psxdbr0forfmKf/HeVonUu6QAdYuPMcOZl0BvHvRd2OGQr8Vs+XXZvyfrpDwdGE=
proofs: AAACAANCMggONOPriIFHKB4Z4loFLbxcFTil1lvPPwSN/xVpB70ORwl3DeSVGs7/BF7yFBn1XQ+5WEqPEUH5jMU1+r0JLe9gSKlrhDG+JJ3cWcyyznf63MWgPN7A5FJwN9RyWgAIMUaEDiF8UuulEMLk59RuPkZDwOyhYhPuBf2+10sXAE+CED45tP77/NWuyD4sx1eEzGHRO9prHOkgQiqzjnICVCEcHfOjkiNMznET/QAuOkdoQ7DhhkuP+DzoU+6f4gLxAHXQ4fYvx0zeDby8UkpAxLc4q+y2dNaHt7uad5L8BJQLxMunyv7Uj4G0sd3ptnk/BNNKXpYyj0iSBLriZCAHqepRc+CbeZqTEVwdVnz+rzFilGirmnJhWkcpRzbXwQkSEC7eKPKMLl1jzNyF64OeF/wm9CZTNFzj/WyjZ49bDqQuqG3W5hT/9I97sGqvf+oA+AhBUFDdC3vjtw9qXSoMJ3KTbrGwr37/Za9NGA/ahYSDew12lHuTLaJnqPb/bAjcsaozcw0L7zFHB2vkkfCKd/pUiyBmzg9Zn6UAiYcVADYjMHy03h1OF+mp38+ty/1cO8feV26TmKvIJ9T3ZGQIEWRstaYRr4OdizRLhVzRK9+3sKjed05v79I0c7zsiwShV5ajPVrVsX/WxBITxGbQz3KSHyZITKn0F2N3RUM5
sig: HgPkK4HmaWrfROCGeBVxgCnRiQVC9Pd5p+q3iPnASJT9Z3t7UN1mYJ61wym1nan/fU4bs6naCmc82huHFfi4BQ==
---
entry: 7
seat: soviet
do: shuffle t136 t138
date: '1970-01-01T00:00:00Z'
prev: ZeEzOcFjwliOYs5G9UingVLbAzuN2NIQLVXWMocyFvs=
tokens: xJzI28PkNID+gV1jWIqeY5SmgTnAgbGhna+S+q48Qkp+TdPfzW+QpZMkI3wr5aUvDprMOZFIL+DbK+BXh3OQcvry2bW6C2baljl6x7r3QP4yTYHbRGOPQCylXx1Wpz42Br3uGr9487w4X8e9wPOnsiG//imBuJu7YU1CFY1nA1Xoqwwm1yOHhzFHyfsGdQftf5RaDBNg+2tBlsx20AygQmj/3sUWOcTsLEcOs7XbFRbZu5PdHaVguZZe7tFhJnNYxvDcu+kk83xL/LvohUeWmHtkVSiObHkADrwc8QF9b2l8lX/+20w43VaKqzGoftDDOIMfwHfCVaitVOv2dJvCC8j0OkjmdKal2v1rUh1b3Lu+AE0C72QirkI1EQwGefEaVJgqePUi1IPypnqJzHhXSBUGgufoOOuFwewqLIQ1ZQ/W1nl9witmQeR8bOWgka9BbGq0rR5RmafqDynHX9DbfKRLL8uYiK1M9pzNxrrgCrWOYfSKAszqVZ5zFs9IbMsXnruYclKmLEtGsmrD3gDButBflKn0TdbXSLOu4cLn83fA5XUB9gM5jivnTM/G7u1rY4m/lQrhUVYokWIU2P17Og==
sealed: Z+ztNXk9atkiXiNdSKxYSyrSBCAqepHl1XUJjWVuflABIhPY2MwDu6R7tCuaTD17b8AghzD9z8mS0riTmKmAqu2A/kb5h8lpI5DRA40nZOlQUzrnM5A=
proofs: AAADgAwMVLIRFrMqioYu67+rYPrYeIQEgZuCsQIWZRGFkBzMBBOLmUZw8SiPL/Ef41/lgZML94O5DXvU94B1apwfrTQFX/nsWZUETzDoZ2oS/8jisZdoxzYHjg9iRsdw4tx/9ANdg8Gs7Xo1p2n5EBe5kqo1+swX1V2o0nS4gJIU7rcKBWu38vJewzZpPKQ14cILwttXAwIpqKtw2asaqcl2Z58HUlOC/wsZo6Axa1qdr9p7xithVmO7HPgTaY3HwXipgAmciBM6V88sJ7TmRhAN6ea9euyI36zl4RsdkpFclgZdDyp8oM//zYGdR4KwYCaV2KbqYz9jPaqVJm6VpRLNO9ECmLxSU7EMWsazfId5ocOwdTNn1Q6FGW2z0ZfNgx9YAQfM8XEIpP3oHfF2b1IZ3pH+XJQDne/eDmI5yQ/lYUsjAhdjEli9YaZeYuPWBQsoJckjT/osGCUQgAKDb/lTdOUM7uf1YKg89GyMoM7F3arQH3zKz+UJPFMpex42EdM88g9urAFbW0uZCf/CIxDf6oifJoWuFqAeAMTCEQdo/RU8Bq3EM+pN/8HwBIUYhQlMxJlMDOSdaHcVupLbTSNe8kcHXVazbQU4yUFVeeKdg48yNO0RWjEg2JFd0Y/+o4xxFgl4GfC7wk8IsdqdmD3dFND92SxzP24J+zjveiuZBhsGAd4hRe0c76uGoLK2UzbLA7DjoQ/jugIWiwfSgi0puwgEton1qc3ns0O3IPfEUZQLrXMhEfvaPRmW/Q696Qy5iwq6EPE17L+RGhBi9Cgm1wl5S7C38fcPRhJ3V0/1+34RDYSZYmpJlZYmA8AbbBdP/3YVuH7v6i/InA2x8mwxEtEMKddo5KrGdlBpEAVKHwre3bXWU98kCAbPxUPq/WIalAJzTB4rYrFNHvrko/I661bZ1ntl9m9RqG0QLcNILVLSAZ3t2JS33P1kGVXohwnZwV9kxmyrOZ4/Kvl0Rf0hKPwIulNNN3pctDQwOHKpMxn7BmKhAJP0kV9OXrmvsi0rvwkV9J65icIGUJVa6rTmCEQjJN7jxRfOadtNSxj6uxc5A75agQpwiL2g2NXg3vq3rS0wLQ/8014j837neIGIgFUK6yd4Xd3j7j9RXb23o9b0b2tVnwrlyp0BcXDKlM62ggqq3HAZu57seLWLPwPfhr7f/GgNHhg7LWuLtzIyuFq3
sig: /zV7vy3LT/LVQIpOKVt2HBwoLc/sV4NyVygterq/MuspkvSws1C580vFm9K6g1D4E4RKX7ZcUFfEIMlLR4SyDA==
---
entry: 8
seat: insurgent
do: deal
prev: 09qAkIJgj2vi7gxTB/CnNDJWe9e83Z3SoScg4/AiL7s=
cut: zsdVFVNmDNGTC7Coip9LlH9ApAHJRAhvQPpO5VolEYg=
sig: kD+QFgWXpL6ySZiHmF7vItT7bhMi/orpfrjldhC8cHfCMBt7DB6lshF3+6xKH+TWBAxJkoLfOO15WaSKXL/PAw==
---
entry: 9
seat: insurgent
do: mulligan t116=cia-intervention
date: '1970-01-01T00:00:00Z'
prev: CCchwgRhv/QXA8Ok3QCG4d0UjDHahgNih0sm5U7JaSE=
proofs: AAAAICoCPLixGfbJyAnGfVP03yKuQTg1QRQdHLExM4iuWNAC
sig: HLdozk2lyo+tCaMVNlz70tJLwSe2QT1raG5Xd8LNyR4qN9f4x+0gY2Hp+2aRTZ1PLW3LmE4SpNXOZugZg1X6Cg==
---
entry: 10
seat: soviet
do: deal
prev: HnbSUgXutFwBnG1/uCifEoZkAaIx5D6MmF/49BUgyaA=
cut: BD+J6l8FYN0eMItr8NKnHtmpEmsZT2WE6eJl4KfrkRs=
sig: 7AneO8uNmy7KHW7pVqPbvejQFD9/qJUcj2XNjR4+ChhBn213mSLu20Ipw/0DrJXQJM+j/t9ZsItS6uMrrhL6Aw==
---
entry: 11
seat: soviet
do: mulligan t150=khad
prev: yO7VJy2ZzPgYmwaP+aibvqoQzOt8s5fAUoOioZh1JW4=
proofs: AAAAIMpLJS1pOXS+2tUFjGDA42iL/cs5YpZmWpBFuJkdCFwP
sig: eGDDvChNtVBVTCCqd0pbQEtterhi/rN8C6qAGHXZa9dCV/nANt0Sffo1zJE2vlyZqW2KN4u38okALnrR3z0rCQ==
---
entry: 12
seat: soviet
do: urgent
prev: TOkHbBAiw/QUSVpTUow3mYmn30d1aHUW9TZeyCHRp6M=
sig: 4Etb9/2TZf7qySaR47/AT29OWWit5D+qxUORC9mD2hXgQzQ/FAotByqxKQfnVyrSebVA+WVr2mqCmz4xVyViBA==
---
entry: 13
seat: soviet
do: move t130 along kabul ghazni muqur qalat kandahar
prev: QggkVwXX7dzo2ktGimPmXKE3uHk5rSnuBw6e5Xnzyfw=
sig: UO9CmZIUKDAO4QPxhwMmwf/pnMFb3jthKM6xBzzFwN7/vFxSyiFuVXIqx4m3kl25GzfJPikb5bp9XhBa8g4aAw==
---
entry: 14
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: Cv6KBPC/52AtRZ7x/SRWXQ5JtBnzIuGeWTChDTUDNZ8=
sig: 1rKq4RyD7RXyRbzSh7788v9UWJAi/nZXBClwGWfCZL5c3EURFLK1d0MGQCW13sXhOMV4rJxe+kfs5qlFPtcuAA==
---
entry: 15
seat: insurgent
do: deal
prev: UbVymRYT5lnU7xSV576UAYHH5ZKl1AFShrnc3Zp8ou8=
cut: k+2fUqN8LQD882GrgAm8zfWeFskSpG+mgymdOyPNXeo=
tokens: 4Ll765reEnPtwkiwDhqbbllDnOq5XdatYPigzlPtMzcaqwbnXs8Z4HpEKmmFKp+lVWern4yQEAk1J1lfwbBzDxDhoTgYbO9BG9WA5yy56wQ+1L/se0YK5zaURYvrEPs8zt8vOPqGGB0G3FFfFDPhdwwbu0nbTV6APoGJHK3z0AQ=
sealed: bXuLHapellbd7uajiJ9o/JHpIi5NBVZu38UZ3dxLwssCkZYzM2wACU7LdlGvJDzZAC89VLuQhe6/rUMjIgWD/kyF17MRC/yrs5kEqg==
proofs: AAABAA55YtGHzet2lLAr+RkLslb2AW5PowODkH1oLvPIjyOKBvhea4Jy/eZOO9t6T/fHU2MYST3w9UfFMMhqP7EiWB4H6Wpvzx4OyrdIzKYF6jm5J5ftXptQu6yW9KmeVcinZwldLl9CCXz5lzYsBfNXgb1aDugEGNmsQgmEmVZFFebCBpIKpyGVnY+4RaNR89TGZbu9ynupP7xGuys341gM2REHzPY/Zn0PQeTshFRBPOWsHZaVgwAP1PBS/BY3U/gsSAIm6o2kYkQN6p6n7ztCb6dDmhBBd/Ziqp+WTs8FIefsBi2VAX1UfJfxEj6TCpBt/PxfPmP+kmsaP5FbLyvNvXw=
sig: +4OAnmCLCK3jp0dcsO5IA9l+iZcNdO/TLT3ikClrffD9D6ZvMgLnDOAo01CmCCYGF57jwC4e7poYalCrHw+EDA==
---
entry: 16
seat: insurgent
do: urgent
prev: whGwSRrx2zCGJIlZTex/UrIPcgRwLmxez7KvESylGf4=
sig: gmM5GkgwUvO6U0xDHOQZPEwiK0XpRFZPo1g43LGaUYGF+vZ3tNYfBvwpx41pYg48AF0RSO8wCFLFwyGtmNDfBg==
---
entry: 17
seat: insurgent
do: move t113 along tarinkot kandahar
prev: jsFfR8AgE+eMscUZx7RJnB5ejYv2CCPbPQFDbKsuEwQ=
proofs: AAAAgASjj8ZwupAkiRJgk70iCOlE5DKZXBoc4682gkyPjttyA5Z/6KF9Vd7kWwq10AW9q+Umt1Thho1owB8HXCUPK1UCROoed15PAeFY6+mBbT8wWmuvQDbrPnWJvgchr9JmXAlxWm6kc2WWtSVpbCmWFSiGOippAE0GMa7+zjgwwrkt
sig: JZrYq8YMrRKuY+zYspWHUASRNkmxRyTfU6iIsKfCLZQyN93j+Wt1U9MMfcVaabJsUlklXP80rsEe05jm81UXCQ==
---
entry: 18
seat: insurgent
do: vouch
prev: PByWvt3RF8PbHtmqZSnpUOC1WZQU5Nsd+DxokD5MFa4=
proofs: AAAAQAdRzhZr7czCm9WGBtwELO4UixCRCr4wDdn/FH8hQtt6BvMrlsTOsSG+cIPcSKiwn6FJeDzb2kpiGwEkB3L/YbY=
sig: w4hCFylWaYR50+mm7K1/6SjYNtmsO4/2F3W5wt8Ym+PPGjxqI6Tg9XLAjVLhJbi2QbvQ0D6MnxB8BUGyQWobBg==
