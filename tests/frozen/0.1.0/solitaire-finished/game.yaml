---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: short
seats: soviet insurgent
level: normal
solo: soviet
seat: insurgent
key: WQMyeR1+sBUIM2I+9+D5/w4Nz82BvoquO7daDct3emk=
salt: F7aN39de6Fn0GWBPgORBVgvq2IHdgajLdWy7Lxs0WK8=
lock: 9wZiwdbSixJQCn/SWxs14FObJxhIgzUENmR4KXf1bjU=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: W+Zq0aDM8ww1MS367QHtGUOPBVC/lhHEOXQCsVgX920Y5YD3HiD+j0qhMiEB6xOpb//8x5FOuLObvCiW0w1jBw==
---
entry: 2
seat: soviet
key: WQMyeR1+sBUIM2I+9+D5/w4Nz82BvoquO7daDct3emk=
salt: juPUcDmvOVH9RrNbj3OP509jHWtJe/qLbM/z0vibbjw=
lock: bAOj4sD13jG8MusRilZIGw3SKGHWIoqHhyXYdYHFce4=
joins: SacD6K8wLEyy6u5qLDcMtPhuJLfg/qKKDFSHlZf1QAM=
sig: 5Vg2+cPgBifIixnteKrPp8yxE5AdaBjzHQEBA0O3BEt1RZeDAB2FsjE9ZXeJ7J3w6X6Hlixl9SusARBIMOuODA==
---
entry: 3
seat: soviet
do: shuffle t31 t33 t37
prev: kLfbNSMZiA3TGQIin8QK052ya21S94LBh7e36uWRRpg=
sig: /vKNPbiwAGAqSmdc1+2sa2LrFDvzMtJjagZpQIuIaYw/J154BDEi9oOFfiVVCJRwHqoB5KjDTl/0a4cOsesJDw==
---
entry: 4
seat: insurgent
do: muster
prev: b6+pLnT68u9RGN7aUTrdgSHR/npK8dhFCeG8Rj8t0kw=
tokens: Xjp/MB+QnER2hNQuzTpYNQvLw54XUz3dGcQkJcagmja4lhVkyc70cyzEZTde+8CGz4Kc7md7Ng//9Es7g3PZLeL22m8jBuYiB7yqcxwmKsoLFe/VJM4iv+1DZY/K7/kIrqBnDPGt+Jfh9CkbUOgFGRNDxOujgS4iViAFPrrzIAbWvaZi9UJ9Chel7TfJxBb1BTLYhpf7CRYn584GrZSmdkgHon3OtWDPY+HSrVDYOINw+X/Mi0eNRKZ1Psek+p1uepSEO3lyyIB5HER34IA/fISJbff+uiq+cSe5sx+ESHDA05BNL31LUhx9S6K4xGctXvdr+ertgUII4EY8VQmLZvJlt4kOgKcxCCVpTilY+sMSzUS+uMdV/iXXl6kcIW9U7l8XH630mkKVTabLvqescc44jEHyadEW/nyR3RJyp15qOpySGnMaUw+eGFp7wSP6npWMFiLi975qK5qb1QRXQ26YnKlE0aG+TSc6+nw6f4TdJLmBk9E+jbN6m5lalf4+RkiQpG/uvF/bfxdTmQEOoLeMWYmhqMNSqX3tXvSTbwiADNI2O14eKK/WPMvkfp1Sf+qHfuKLc0kJ9KJJXfWFDYZkIEfYJVbvYUqQwFAh+K9mjl0u5GcUNoIN1vYSKxBTuv5EfcICfylQY4lzifd88Y28hU+yHoSUJ2PCdIakWmt++nH6ZVcfdfGUxc0zZmB5F6OgxDs3mhxh+jd8mmjcEz7yfIhGA7JRKw3RU+35dztAW7C9IS0pbuvZdf6lIGRwQsAzowFrO81GHre67/PWLVGyMUbOD+y8jhZzapIhK3nsYizBnxN50dyXf1MQrTLMLAiJcCRE37zLrgRQo8MsUWI3k35Qd+EPdKNqxTooU9cgI9BnzevNaP0cm7yy3fkssJDaH6ECih9gy2KmlbtTY4gzH5sFxvBCGKuHcCh4IGbcBwuU/3S/DDtwO5ZwwvFQ6leqWAug7KTVzRunISI1cJxhTJaeHLfSOxf6gPgN9SGX0oemMtPGomc9B8/kfKUMDsD6jassFp4zvxg1bZm1Qulbql6Z23GO1pm5hHuJ9F6s1BDWnLwQ1wUrKTRVulAmGHC+ZctqGuzKVjenmGORdw==
sealed: UyJviCywTQFT2Bs5idhTUO0FT1ykKz/EPBfyy3In/ZhTpmvHJIuUJtKLALJD8awXgNXnJ6bJ55OKyClVWTu+dc5Ao3xEzQlsDClXcHbub3/z4yzs2fC5tBlsC9p1Hw31jLY=
proofs: AAAEAAeTZNlT59f0uVF8dKM9E6Ls/5BJ2CMT/7gWNu2KX6uvDEHjO7uA73cAvkSRQkPgIYztFRoKT+Hii/3eqh6DXqIPOlm4bKZWrNbwJS4kXxHEceNtdQPsWNoBHpoaq0AsQQrPwBhSoBLrYzVXtHi4h8f5LRhXfhsi92LJ1myQ2KHtDrD/sXO6ovBlVII0jlSzgVzdcRptkAboIA1pKrGIUjILunURQk0ez5xW+b44++rPQnl7+LbrcPyG6NiTphsWuAqy/v34wsm6pu4MKSZoB17RL/Mlb8bc/9cy5fkWAn9QBV1eG1E3x/Khi40+S/VZfjnOUDaHDZBQPE7ip5FSENgEuWeo32fnt39fhs02s2cqFrB3A/e9RToTY+roshzw5ACrEACbRrB/Vn6Zv7lJLO02MYDvuF8437MowG3Xgf8PC7HiNSvwn1jpdoyDxqib76yOtjtrvDcmzgzUKZ2RpnINnVGnexKaX6tQyB3ntaebYxD+l6b3oyZ9TUVf+btdLgSrCuiwci6a7iT71gGaCa45yEv3/Ivwaumh64X4gDr3CwDcBLnMlw97d/OSw84CZ6Rljmulb3xHVhRd2DYpZQ4NXi8X9PtU66NZxOZwoxQLBHwRYDcmxEPgWksA+e9slwQfMt9V6jJ5HcevL95VVqt409BIWTs/tNze+JeYPeVbCY0pZ/oXYL9cHxXgQn5WqkqkjMAJLzSqujIIH0/ZQ9IODIF7Nv2R7R7nZ8yodaqfxdsp4Nc382S0J1D5v+pZ1Am44wJd3CB1GfbDqQE9IGxTpfIZCrsmpkRqronXQXtiCteBFMEHwE65jD+aY3UdWncnXCTaTxgz47qfD+80qtgDglWFju+/HCTWJ2yjgvWtQDJx1nUsi6Y1uBZIuPd57wI7cMIMfNLXF1ZR27UBWeLpKKv9gf8go+hPK9mYgufAAAAyQ7HoLHn1txYgT9zMku7v5iIT1g7hcyQst9ok0A4IKmVHbjqio+KTq1I5Mo4iZjVwloNdqmn9q1denDrxLwzoQoppWFujqKnzgNGzktWFp4DKwLrH4tpj68DdXANkCcQ9jfxSqqPJqRaQ4+aXbLizXgDjuR4OMs/DagDpM/kPwWy7Y72fhREIXaJ+A1R3Qgbnf8ul+PmzgZFSe5I53wyuioB2db5bGQ5pN4y2r9dlj5hc70OTzHgM8DGBWkvyD7T9mtgcPjHA1u5p5LXgY+fFeq2Oyd56bQspk7RpNxQCRQxAMEyQT5poHTSOBtnOg1PYpVzCqQEngDDe0+81wACqRxfl4GvLH8jtasKp3aNqqy16ILgh7PgvDJhri94nC2chbx04ZK0Pz+tXmCOWr9cx2A75gcT4jvwSWT2SFGQAAACADnMDJS2EDSIssEOloiZGAbX6HxdpadoW/8rPLtspAZIOJx+HA5Gl0Pipk/mK0nbgbqb+mT6aDmgxEtWe1FwWmg4bOrC0fpU35kgghNhmprR6NKLdKdwaj0mLTxmsU4FwCWOLTQz1NRCQCIN84KwSGz7PcoMPXeotKwvi3RNsrhoAAACABoF/tOBMeTnmnj6IdH417DKkZ3hAnXLGwdsY2oWNBU8KJhjQr2GWoSoNOQgu6B988msh9uLSiwKLROwT8LYKfQayusZKlllyGVoKQZn1LOLbLDJWmmkHUQ5BnINWfD3BBVe+WC/qWhuNKq6FVNZYM0KPEgjOvtzW8nTtTfCg/sgAAACACHpjVq0yWJNwMXUJYO+r+9b9LRBS784xlCQpDcJmcsQJBbu/9xixuv51vQ5YsDNbMNGzV0a77/IYzeIyIU77fwhbk8qMG6Xk7LQrT2xQBMDxNjVRO+sjxmwuGaElleQjBV9oACHR1l41vYvqghk+M2NA+d6MG14Ebq6eFL4pCdMAAACAB51VjKAy0TX/jyunkN2CRHchbiQf09FgyZKTHy2HLSMPXalOex//ST2BiCO7HlQqheWIpL0xU7Ta8ANTQu7J7w8a69Co+J0Y0lc3eU5JefSzmmMF7HjtmdZ65HOKuwUkDYGhr3xeOHDMWT4lZA/oubREhhFUC7OhLXhfba8hJlYAAACADcUaBx28ZFkyqVJie0yqJc+VBXBlzxvEsByzcHEvYqsDVnFC8VEpzUxo2+mx0MvwN8udcoxvMtbw142N40z1wgHsY64tIa9cM13fQttg5mRX+aoChJbs2w575qgIuZ8hCpQLFTL8tXrZ9WYqSCzTR1nR7//EoAD5UzVRxBGzqmI=
sig: Cr8D9gJfuoq7D2okjf9XCDMelYWwjQDFMAgYBtOtMGVvnrHHfoBndICOAw9PrTN9iBF/C0q9O30J1ZxzGBVLDg==
---
entry: 5
seat: insurgent
do: shuffle t174 t179 t180
prev: nVMwT5rxmPvVqwoinikBoLTjdlmj6/pcf3Rz+zUoor0=
tokens: qr3os6kUz/XERQRJbocdrsSG2AL5UU6XtIjgHOHm7SK2Ypmrq6OtGnexYOyG03sDp1BJN2FJeS1iwyvuHz8nYk70JCpBWJZUlFyxB7DZbxIHUkt9JsE9EI5Lu9+0WH14mFuzw/cEBkvZzs1V3pQepLoHoS44NFbI27LN8YIX214+KlmjAVoOwtPOXW0Lhn7naf4jpmSMvSv2MiaFYzwCLernC9QQcROxfM5HR50X8BjQQTp9l25mLT/qafc/IEZVjH21w13jGrxKJfuCkrent+qyncYV+JANY+LIngexNSkQYmBrgUIOzpA25Mu4ePaUsqg7wggQ4mV+6pYdEW/bQcYb4dBtjJWaKbjcZ4txoopj7JHXcSgKiaSffgkM48FsctMKw/YY8h112tG5AFtMRU19gf+NUM70QRj+1Q9w62KEDBbFDn/RKU+YbA0XvuY9BXPtFleVnqDmBV6RbiNwTdpofD6HjRSYlG2HBCn/NLK+oBrEv1xyRPL4UDsB7gdhfNLZODe5KHVJKozO2mY+OewhHZDA8MaOl5uHa/QWnAVMUQZqLgcukE8VqBAqouljIIPOug60YSnDkY8zATHpbSzB5QTOs9m71JVYbTQWs01fyCm3Qz/ddv8wXyuPIOsb5EJMfDP2OrgTtTxju8V1qjOxt/tSk4gIYm7RGH/30S8=
sealed: FdDhA/msvmfT+9D0nMYBQkx3HlutBIvW9LOa3DcLLxuBt4bulAF/bK2fu4LX8K6aI/DaHRiL0Lq6c0ZM9MFAjNYrceAq5OAHjjJtCmqynC5AVUCGHNLPAw==
proofs: AAAEAAg3VFRlJQjOSgaCFHKeNeWepnK5woMzCQ0idqkwyEpGAYAIWDOXXF2Zp76qQBPZLsdAc/xpOtl+GBf5wGBoyfAKTTv3dZc1tbJiFO1lULya4FZOOD74ek921NuJX5m4Ug/xN1eyA30C9ptbgNOb92Uji1P9DI+7dEty88RpYn55DgHuahGcgVPSpVD/crNF2u0W3GzQkAF723yTuhCR+I0OC/IOrv4ZD95JMVnEJ7cvPW2AylRz6mi5EcWw7A0x6gnnyTSuYjIcBRHVdhOOP9om0mqe5bsVVTbzfaWyCtgqBOTaIY3yerHtFRLyczSU5aukvkjO4jGQHGTl579QBZMOXK/PjHRWiyrwCfgGSgpP1PwoqhtNMtVV6WKE9+16zQgqjYBRS21Joi9CGKmGVLDbLGogkbGnuN8tEt0XufhxBEx5cAJ1Dc32tN+5mCWArdnGahG5RkDJuGCEYaa0WAUNRofnZ3boqxjqRI03Bc784xVf1ArS6v+jqOU32nbTIg+CadiAGb7dSws0BSRN5m6AnJLEOXwanblfiCBoWqW9DDYVJhCZ2U0PpQCGwI0wS9DcF8MwTCW43P9BpG7RCKwNtVrUweTmgFmf2cL9D6+HTy+QXWyWF3+k4PXMUUoNIwxjZS2BR/Y4tSh25c3bnMbzqGzHeJQGBXVJuqsziV/HCz6+YYRMpxznSUyyOnrj+QkXrqtQf53PuYgY9J1tSjgCm2bZ5VnFsDN6jqxD8F9WeBn8niR1D4mgjsy7DBJtxw+NeCiJRGOabXi2/1W7c2yOa0DRKBAyYxUOslz7CsXFDSr6kHgAYnpnx0CAKYaktffFFK8QxGXaL6J+5008wF4GNS6vP3pCfOJnEVkRsaYH5gJdnbyIIJ6cqF1jd4Q8WQV0EkQML6Vz8egQUUQUeyO3evG/xIRy4+51/vqTOwmUC+XMFHu7gzfyY9K35vNOq+isSxHpG6UOuhHG4rhRPVICo/UGchv/GQvCUta5w8mMy1VVkFr+224SOgFOxgI8Fw4n0BY1QFCv67zEJ/wUAtFTaUzgegvM47DjsOgQZfQRBrPyRwh1U/zQg+r9I/2KTmZXngJ0GfOdaqZ2Sc4e0dcOMOr/HDVCzd7+VhkwyAKesD/4RksUa35dStmXzadOSg38GakVHQBi/PaefNFoNr4/I1wd67G2CelQLsWVK+gtDMgRoxUo2/XDVJOJgPp+qG1C+9ubLllFzCfU4JcShbUGm+vZEhwtscDgW/gHPnC4nEDSLq3ztNkPORIGO/Wm2A7KKNL2XQzKJN9Dz0fDCxn9Ow6DYG39H6y5Ld/EJNZzBG8+mzWxQuYGpDOiX/Fi6uxvdc6bjomVIFTDXucfRpw=
sig: lfnRRMCSOzQnJ2+h13ef+MNKNmaTcUd5nO7j2G7S8t6Tn1Bjh/ZTTHj95Z8v9mYgGA3r6DhCo6gi4PRi22JpBg==
---
entry: 6
seat: soviet
do: deal
prev: isQAOuKAAKQggSZtgr0m69ZtZqortJ8l/YsERO79Xmc=
cut: BMLFRt5Y6oFEjMYnVsYIRi3xJXrZjfrUmGWGNvMPIKs=
sig: ekIAJNJtyAT2h4itXG8Kj6d4b2gHH96FEZQ4hlGfTeOI/23NXg/mAQ96wdHsYpfunu90ylny6Fn97ArY6YLdBw==
---
entry: 7
seat: insurgent
do: deploy t184 in fayzabad t185 in tarinkot
prev: 0dzsDMs+8MDAxE10YH/onuznils0v8PyUnuS/KRx2fI=
tokens: ttZyE/lfS2C1s/D1NV4GS3G18ZxFGyfom41jxA+GyT9o5cwFqY/9OCnVA/c+LcMHO79ZOyQtxTGpUIgEjfa0J+isf2ja0FTsY9kcJYflnYy8p9ump3OpL32bORzgPMEH
sealed: JOcYPsarttr1cn43Vm29kbC272t0gyu0xDaPQlnccd7dGcu5ejf9nEW3eaDMDIjA5TA2vQT34MumVSUnf8l6tGqWnSl2ynVNoOJi
proofs: AAAAwAfVCaXFQ0US/iJ0npQmSa9JzD1zAhARj1xkNr75z9MAABcZwRzX/dR3VonkKtiLrhokfJv3Tm8Q53gtajd604EFkhumuVqKojCiNZDxEJH6VuoiCNtC4hFTxgXS+JlQvA1WNmOXww9e12jt8aN2hRw1ZpMcNWGgDyO4DosSRLqEAUmuhl4jIUVVrycjWrjjCf7p5zu3DOeAGm2f1C+s3usCHdsqgYDNsfw0X2geEdYG+R9aW5gClULwdUKazFuGoQ==
sig: +3W4XtbBtDGNaLE2PbYGJMPZWdVvnX6qGi4V9m4205IUkVDVkvYYOz3zQYf9O9k6jmvzuGukDefs9wTUD+JHBA==
---
entry: 8
seat: insurgent
do: mulligan
prev: CW6NQYXjPV/99tAH7ln7k7bd4tfz/37DLYFa26M3V38=
sig: 2wPs3G5eEf+6vL7lO9MIvovnCfb3Lubgw5+AMqAvHLn+bbBmS2NOzi+IZM6qc3rCTxohgE70empau/cHj9+/Bw==
---
entry: 9
seat: soviet
do: deal
prev: GGUPIkyJdKlDdkT+e3YVOPpw+Xe3k1dBqtDXmOe1UjA=
cut: P06CQWIy7FuKTK8Wh1n+FWM1PocWJgqhZa6KSmnDPkY=
sig: jGBlDvBvqWkAttEhyM/iXaAIv3F8LDp37lq3CzFyETSRxtPCQuwTAah/chEtHtb7mLUJFQ+/ng9Yz0fdFDgKCw==
---
entry: 10
seat: soviet
do: turn for plans
prev: /YDG9jZxUg/PcsXHlMoL7Z0Chhi/z63gQAn8wd52DCY=
cut: H7oSYY11RLdOa/kgnrTMZ84qGuAFhJrgyV4tteypmzY=
sig: SyDYNNrfQ9xn1Hspx0Q2qSh6rd31Kq9HiLJmDepf/Ko4zyCeIpHlQ5mPwYb/QNwE7wlOcL6jzYjnLDbE2kdXCw==
---
entry: 11
seat: soviet
do: resupply discard t3=card t4=card t6=card t12=card by posture/hunt activation/build-up
prev: rjS5txWGuQsEHFBGpKKCOoDZLUqODv2ZXjMSTjrsItA=
cut: nBS+aULcgAScT2rdYYW1FQ+HkqGoYqnrqDF/JHPrMSo=
sig: VextyXOgkBVZLhN9XjsKUU1xYgHTi8BJ9hQL4YLK2Y75TwoWmUm3Mb9uHdXUeR5mYAiqP2sjDS+IMQ+oifSACw==
---
entry: 12
seat: soviet
do: buy t68 in herat by resupply/man-the-cities
prev: rCWktwqpaJJ72aEHoHqa2SXK2njFf4ArwLKc5w6T3To=
sig: TSVt2JGCj7nAEGE/PerqGn/WLWWSY9QhCJ/HPCS3bkZoSFAggsV6N4yvZUkGeWaPuKO5vf+Kfzcms4R0zWpTAA==
---
entry: 13
seat: soviet
do: buy t69 in kandahar by resupply/man-the-cities
prev: nDjQpXnI5aNHeEmI71cG/d/RLL/FKqKy1/wv2/KHBc8=
sig: OXtn8mz3IqdR47wPIt+1ukmdhbeU2dlvJfQt6BYXVbUztVamRjjP1yRzV78nbIz6OjsrZzz9IOjv9v7Z6nFbDA==
---
entry: 14
seat: soviet
do: end by resupply/done
prev: s4wrgfOqpu8m0ssf9fbR23WnPEYRBD/AHF1XYpwHXuQ=
sig: ngRJgzMxQgIJWmu5j93JpnJLQM+f+sfDBP7DqcVgA0wQoNEJGDB2Ek/ezLRqdu2TBjFIyW3g0nGFlwdPXMtvDQ==
---
entry: 15
seat: insurgent
do: major discard t198=defectors t209=shia
prev: XpSyxTRAUkdOck23bReueZCdzPaWcbYOzC7Vn6Gadpw=
proofs: AAAAIO1JoDiqpM9d+Dotp4sabGjHgkXpbgGC/78jlXY5CiwFAAAAIMMIKEaK9gW41Fdry2u7A7EMUCy8krx0war+x0EFgzgE
sig: YxF9b+9YPubwwtyLP2+ImY32pRYiLDpkBZKiDPUIWLB2YwAaEVZoVRKlEuKwa+xHa/c5Vulvg6PN0yFm/ZToBg==
---
entry: 16
seat: insurgent
do: move t190 t191 along panjshir kabul
prev: Ygg7jPHzKwigNwFxW/uZAlcPvSYsRk1Ew+KwAon/BXA=
sig: T7ULQwOqPMrWJg0uNSlrRgwUIPL1V0bZ2fr+cApqokmKoavSKfF2P7Dyq6/A/qGuaGhGKKbxAmuLDtiZbp4zAw==
---
entry: 17
seat: insurgent
do: move t135 along peshawar jalalabad kabul
prev: XLDfXhunaEpX/Zp/uC0kDrved/7D44Pmpr6SZNN2q3w=
sig: WI5OkcWLdWMPYRiZ/SoEUxXbyjGgsCx+SZdnSH1FZDCfuevH740KdXQpwH3hIpt62sAe4NQEUoK5cSY1h9ksCg==
---
entry: 18
seat: insurgent
do: move t184 along fayzabad kunduz dushanbe
prev: yNJ1PZNzqmwBDbC8lHCg3g6H4BKE9DNJhjs5Dr9mX2g=
proofs: AAAAQA6qznAFgE5G/k7cZK8ZWImElACzHrwQAUxi5EyTlvDtBNq0FL+4bndPNjjwS7dUyx/pvP1aqC2pmR8E0wuqFc8=
sig: TVix/N2mqy6bEbI/2Ln7mSfaipEYfRc2ZP+AL9WVO0MQIGz7jD+Q5RguH/CE/pWWji6CXXxoIX6SnQEYJiSBCQ==
---
entry: 19
seat: insurgent
do: move t186 t187 along bamyan ghazni
prev: M6NDH+KSBa4peYLuwJd3wpQdUkdTkpVHL829ndY4J5w=
sig: Q29147JT6b+6eoB57MLrZ7MD6XKZiiGF1JdxG/oOjj42SbaqFlZ2NNQl4EHED9r6367W9c54O/Cd5hr0c7ttCA==
---
entry: 20
seat: insurgent
do: move t123 along maymana andkhoy kushka discard t194=lashkar
prev: aaVB7NyH3nJEdK+mBMKhEvHNLwZfuPe/CsSGf7azUwM=
proofs: AAAAIF/VFsSdo+VF8/hAFhS4C5/tLQ1hV9WEN3nBf8AUziEI
sig: oyXIrDcWFmBjowrFvyqhqxCL6dtlTXvM0Zffikk1a5jaj/Oa2iNStu8kWQHXbROXAadk3DH/9/DZIM/IVieaAA==
---
entry: 21
seat: insurgent
do: move t188 t189 along gardez ghazni muqur
prev: 12a4KT+7NJZdaq2rQrb+zVkSXAVm+mTnUkw4ERfxvRA=
sig: u6DnjgJywAZLKko2gc9UT35S3WcDei1ZvQTLmotk/TQN6hlVbquedHE8RpEY29jURfdntlW3xpVAs72Wxfh+Bw==
---
entry: 22
seat: insurgent
do: end
prev: F2TBY9hsoydv+8nHyp3UliXSmXLJw+x1uaken0Y2eJo=
tokens: atTDSnEp5e3UfqFc3Y2V97b4y4iaEENQnoCMSRh/917OOVFBByksV1ESxMTEeBGyvTOKkn9c57rvmkhDxCDhBX4WCCXMF/vXyo3wxs8DdavxKf3Eyz8D+RUQip2KRlM0
sealed: xJc5I6wJni6qJaFPv0KiEg5QUf5IIjUqV9WYjdHQNF7Iz6glE9ET1yE51fXpscj+0fy/nsLJAC6Hl0/2GY+SbyXXSWeyOIwhVZu4
proofs: AAAAwA0UGyPiGhJ55d+f8ljdQ+sSZPGVWRIGztC3JUQdMgLxBptePSl8JATCXAD0yruNM9kVjtnjQ1gzbTbXCiKTm1wA33YmokoyWZWJs3KaMJsJiWLkgCOoxUhz5+tlmoGXMQUwgyBHG/v5RryWObMYVswvEUc9lhUqbSvhfGCXsStHBwxdSYC4m8hk1cA3hFJnXV3pO3u1UcH0wJu6omqYeaMHBYRAVQdqltGOMlTDmwrXBu9BCh6o9v3LFDVL42oBlg==
sig: WBX3iNo0mNAzz1vK4hivrMVcV5+dcDB5IyMilU2JQGEwlAodCTHc30NRlDLBX6i/uoRpn5mM4/ycPvNeab5PCA==
---
entry: 23
seat: insurgent
do: waive
prev: 8w9/dklXtRdz5a93IcscsfEwrkEDu+9dvYHstIQ/mMc=
sig: A02BiEPcFCsATgcjOCdyVYc5JtpGI4TaUCRc5CyYQcKXVw/Q/zE1Fgm4ewdSv2DHRwPWvUdF6qFO4MlMfqTkCg==
---
entry: 24
seat: insurgent
do: commit t219=sunni/mobilized with t199=sunni
prev: G+7tEnODncSFBWSqpzchL20gcVtKrF3w8uSD78gy9Go=
proofs: AAAAIHKZqThhQW6qXnrO1IesmVx1/dPTEIhSSMtVhCV9FHUIAAAAIFfYKoQgEAQTvfs3x5NTy89+rfSmhCkXu2aWBNB/bCsK
sig: YFDxmFeBv41q2tRiWNM2HwD7I+JY0OODSGvFp9k3knuoMgn2PUG6Jdt3AqrvTPF9qmXQK7iXq6pdLukiyy2SAg==
---
entry: 25
seat: soviet
do: discard t14=card t18=card
prev: Fi4uNNJcRC+7sCXfNDv3q0NqvJ+zviMXZ0oLI/XjJng=
sig: qjOfwnqbIDrPcm/zI6phEIcBstZ7GgaLRERHTFODs6Gp5HbYk+OBv9zWwwl5JkP8TriFqBzzQkhHgpJcYL2wBQ==
---
entry: 26
seat: soviet
do: turn for challenge
prev: Dovv56ckpq45ggas/27LBOyijUjjTBVENBvXXJfNxFU=
cut: fPClboGhx6VW6aH5HJNygU+l7vj2bQwY4qtKXODBbsM=
sig: m5/L1Aw+nplM7s0hKCDWiwODJyAWPlQBNOHf2LXno4D/0mw3C7mE1obbnxAVKKocthRaVQrpv17r1T9yWSFFDQ==
---
entry: 27
seat: soviet
do: turn for t153 mobilized by battle/mobilized
prev: rO/fZgbi8dJd3wYQMkfrf75bjkA48gk1RbpGF0E8kDs=
cut: nMvrYcnqEFsK2V3d3iHpPPbEKGbgauxvyqhtMNvli78=
sig: Ka1YEJO8tUk3f67XBUTtfO1Z/fJw8xeUXHIieyXA573DnbD543P3jeZqy6hX5TjztN3zwQND8ImQBhYn5ZaIBg==
---
entry: 28
seat: soviet
do: turn for t154 mobilized by battle/mobilized
prev: seMRfLGG9TJKnlIgDrAL4lEtZZm5kwvAsoj3SDDk5BQ=
cut: 0deIIbQEOas5wBk8wk7qNTXIrkLEFqcZPbhhMTvnhCg=
sig: kxduCYNEZZrVCyahOmqJJ9sR3UHrJJMcvnpawDjjf1b3P5f+cw9CsoN6gk6F3MrCLaEaQ74ZqwBACZtcwk83BA==
---
entry: 29
seat: insurgent
do: commit t218=sunni/mobilized with t197=sunni
prev: sNVf649qjEaqotVmTfbf3bCGCtz2VjYCmjyaZLK3xtE=
proofs: AAAAIMswOSIYSR7WuWDbxttL3Pqbo0pDeQASaNtf+eTk4f8FAAAAIBwjGT71ZqKW/7+Pqx+mp8A1MknlMWfx3O6PrXtNyWwG
sig: rmYcDHO74EhJSXr2hRzgOp7m0JSOwn20Re8SqmWRLHNVg9yR+br4phF53O2gZ2B9417cWpPUMB6RduJYA/uPCw==
---
entry: 30
seat: soviet
do: turn for challenge
prev: 5c0tdi28MScQTxbr76u0dvXSTyG/F/l9mUiAZgyDH4U=
cut: sXM4CsQGfPX/tqhPUzAt9EzjkGWKYFu/3fQvBYjuPNU=
sig: kVzKIG+7ZXXjqzBrAPiIDDMl8bSd7XXJjJuKb5UXlgaTyuhMw1q+Z5WdAfyZQaeexFZ1MUbwAqcVrsfQuDiTBA==
---
entry: 31
seat: soviet
do: turn for t158 mobilized by battle/mobilized
prev: 3PPvFdhF5Mx3NqyVLShyEG6e2Qm7PKz5eSh8hBnMA50=
cut: ql5UfxHWiGn1V1TTyqH44+0Qhmvqt3Ls9+Trb0aSsVI=
sig: L+U/2MwyMcpZItiUUyHibQQynpmLGZ+mkGgnoNgNFdEWTTxakzePX03MiAQVjEB72jYkqHsHzFu+0Kqwit7aCA==
---
entry: 32
seat: insurgent
do: pass
prev: 46FSxTsJw/q9M1TGdHKgxxRgjReYjdD5KGGn3ZA9O7c=
sig: Yd6WoLtRJ0P+n3JFTnHklVert2OiMrXnnLkwlTnjPobMk9vNorQ8GCgWpJxTslaYYW3z0wmJGWRzrvn+nK29AA==
---
entry: 33
seat: insurgent
do: show t220=lashkar/mobilized
prev: O/xPuGKOvptyXn2/BwJwYHDokj7Xnkn/86EBg+8WrbA=
proofs: AAAAIPnlTs4OED5R3l581VDN26UT8A1tbEwpLfjkKtyBvuUG
sig: VsFNXXlNkDH8KQSv3zyaVa65RsJtQ6HjvJlQFUNH6OpfRr3zExCb7LO/Vrcqna1gOtLMMeKjf4GMnGQVVP1PDg==
---
entry: 34
seat: insurgent
do: retreat to panjshir
prev: 9XZPm0Vn3XGKK5DqrDZZOh40hpuWviPztYOVOkjFWQs=
tokens: SsTPlm5nxveSoEfdewc/CudysBuwskjPVLnAvv8DumGgDDW596cDvPL6CVaKBSRymmT6hXdEQNE5QQC3k/jGE+i+AE5DbFJPexwSbSIG1q4QaqEZeS1I7hBkIiXb+FI6
sealed: gA/7fNeE1cXuuDEcu6H5Xc2w84TGEjpWc7xEBOH/8EQ+4fClEZkGq7CNtF5mVARz/qRGUg9mPAXhPZUgRzn7qDNUngIRu1mBU0/U
proofs: AAAAwAvSOhpBG2neabqhHa9qF6fuXnRy05qPaK27uGzoSchSB0GVb0Y0JhkU9SZ8ANlmQJLAORdYo6lsrYN4gIMQLjYF5XXer7QNK4YlwMmqShfoWw1fb8TbtI3pSIho5SLf+wWVLF0rDr+W1fBFSvdwXJgBTluwTu+lvd6Ig3aIgwz9Bdj0mnrc+1OjwcgXJIqFcsTwLuoU0z6j9TSKlkXbrmEJ9VnT/ZFPWfDkXBVlpGT0cgoPCB9YDpnVedNUMZQckQ==
sig: NLy8IxaK1Xm11+hZUbsRoPFIQu92QcB4f2Z3uKLjaoxFW72Xjq9ZLrw0pCYv1aUwa/I3UQnszFyDAW9MEurlAQ==
---
entry: 35
seat: soviet
do: deal
prev: /StnFcV3aL9pL+txzEGQhvb4jnj0jKtszunB2QUeE60=
cut: +tWHIt7PNBh3BLKEPONPk/0tfSUNcHgigrNwYElpkZc=
sig: kZD9XaFieMNkWAIUIFE3ScJaGS29rrgJBZ91PB9X5Tm8hHhBrVf7WyP+B8zhAfRqDSmZZxlubphbvA8JhMIjAg==
---
entry: 36
seat: soviet
do: turn for plans
prev: h+1jbmgzni+WjsJ5ytpE9K+U56uN4uNNQQbvtUt9Dno=
cut: I2lG7i6T33G8CKUqfhwbdlGpe3Ihdn5Vxkn0dgdDDYw=
sig: KcHCpsKKWfzsLO8QbxkW2ABvN/14BcIWFULaZDNfKGaVHcM5T1XWrnJgij7vSTQlE4BUWCO057qTiKgjwhDBBA==
---
entry: 37
seat: soviet
do: major discard t23=card t24=card by posture/secure activation/attack
prev: 2b9twJgIeSSbA/H9FK0P9hUpe/OWF1eu3Ez9gHriXps=
sig: D+wsStJK++A+t7UZhOKZMcmXQZ0LdpXKYlUg96DGPWBFNKTQbkzxqkWw+Dnl09SLxu1f1xXz4pqWrGeO5iFYCQ==
---
entry: 38
seat: soviet
do: move t157 along turkestan kushka by movement/clear-the-road
prev: rEam/akGHcYRfEXHLYM+EtKfQMmsH8D+6A48GDw0Gqo=
sig: vTcTXCctu6PUCRzrpXAZRjOaJX8pCJtRcZgcT2/rldJIlOA2rxEQCwULV2sLJu6RO98d5kpc2xtYwVoktDoMBw==
---
entry: 39
seat: soviet
do: move t213 along turkestan dushanbe by movement/clear-the-road
prev: 9o7j/xizeNEYVK1oJCpSFXbMCBeuyRrNzEF/BYyc+gI=
sig: Q3ed4+sBvNKFS7VoIZC0IKqBiA3/virTGFDm439XH2+XosZ6LTeIbHamkB+ov1Lwsk7BrNb9Y7ADNxdbTxNkBA==
---
entry: 40
seat: soviet
do: move t156 t166 along salang kabul ghazni by movement/clear-the-road
prev: S920chPL9Fi8hnOPc8IgQviTrVi2efWeyqQQjelH7G4=
sig: +IuTBJ5D94nJbcl7clfCX4wwyA78J05rR5I9PhyRBDgpopJfGbBryBWHSt09v872Pp3vS2PrwHAuE1FfcZNfCA==
---
entry: 41
seat: soviet
do: move t221 along kabul ghazni by movement/make-sure
prev: V2FryJBLgmo8GmTq/gDTp8W+c8xxtGTc2moNaMtErAg=
sig: qhPlB9kBgrDEcpaQfvVKm2TRcNGtaOx4H87qD9OZDn+YBy6Yw+rZPQzhNa3b5zS3afQlmoOJOU1SI8ZRbA/fAA==
---
entry: 42
seat: soviet
do: move t214 along turkestan dushanbe by movement/make-sure
prev: 7y1U5zI18OEIKHYI1MlSBqEgtlOHT3Q0aK12bqfKLsc=
sig: BJ+9+HbCrczr9+hGIQ5GsJBOuj+UPcvxuf2spoLFbM+SSWPx8VGtxXQwtBP6LD9HqU5HRIm/qEUAEXH7WWBkDA==
---
entry: 43
seat: soviet
do: move t152 along herat kushka by movement/make-sure
prev: aN8q+Ns/Wj7vdpYKGRSw0pXq/f26LZCsa6VbLSGOmlY=
sig: 5G/5LErfgO5EGvi6vzMyTYeTtwUmZZpHooJk1H/i6dakKFXZ11rdfoozEtqe32MEfOof70GagEAa4qrlPe5VCQ==
---
entry: 44
seat: soviet
do: move t160 along shindand farah by movement/picket
prev: Wp0rT7P9hTx0sO3sWbtb6w0Pf7683Mm49n+IGLcZBys=
sig: BDi3ySCfL7RnGNv3s42gjoBDpcNZRIjXu1FOQv2Oa+5F1qyVTB0XBgiGLeBWcx5OoFmOGPKrX1fs4B5cbmbsBg==
---
entry: 45
seat: soviet
do: move t215 along turkestan termez mazar kunduz by movement/picket
prev: 6/5Sf6cmBLKZ7mJA4UOy+IWe5jxJAlPyz96W+bod6Qo=
sig: p/DUhH9jbjKq/9fFQqNm09kb473rhwYGWKYahnQfw3CrjngkDELU8ag4m8F1IFJF3VXT3MMSq0ho5NHkwpGOAw==
---
entry: 46
seat: soviet
do: posture t216 by movement/dig-in
prev: j8+Ykqc3KB8EfS+KGKVopxM1WhCapmHyLrv6qvWLk5E=
sig: vHExbxV1PGQdC1Jl7/q1RWjfUluxpNmxLVPmOf14UaWyxOr6D3nBtvjABCk6VOoBb6ETr+09Wf64WcHR9a81Bw==
---
entry: 47
seat: soviet
do: posture t163 by movement/dig-in
prev: TwJwsFAdvjmV6YLeQfUyzzk7qT9iXc8G7tEXYQwkNT8=
sig: JRJLWq6WpSkjltBdm981G0PlsbbarOpw180jEDkPHa0OmcAZ0N2F3SD00m1KmjonKpz7nUGAw+nMLZF9fZp0Ag==
---
entry: 48
seat: soviet
do: posture t162 by movement/dig-in
prev: PMX1hQsYSZ/JoY9IkN1UGYbeupP6d7cvdgL3NyDdAxM=
sig: A7VDdY9ZJMbf6oZe8oi3rBNqQdymmE/JK3k0Acl8z3qF3QZmGAwqW+ZKXDpFdV9fQyI+ijHFergDvmuHEvcpAQ==
---
entry: 49
seat: soviet
do: posture t161 by movement/dig-in
prev: jYXfLXXaz+Jqf5IwNWjA54cYOJ4ddceEtxvh854gRbI=
sig: 3zSSzhaJuBHd1xmkGoHu++phrGYobB3wbihY88U03AJFBBFvyWoQjycs2yc559T+t3poxX/3y3GfpQaQWCwuAw==
---
entry: 50
seat: soviet
do: posture t223 by movement/dig-in
prev: cx7EswzsCYF5Am1f9OxXsCpJlU8zk1NAmXZwV/vJVSY=
sig: CbiXY4Y7GkGmA7M23AHh2Af/wh8Q8ImSY0COduQfThq1g8FHyTu9Lh5qG70+eEIkm1+88+qZke0szGaHU9WqAQ==
---
entry: 51
seat: soviet
do: posture t222 by movement/dig-in
prev: uxbiT0W0VvSb0WnlDWJSrfVNgtJJPXIkh4t3UGSOJqk=
sig: zptQouBfYJtDFRaaqpKh178m7kJjyfOiIseCWgo0Qwon5PzQbBGJDVC2ATpPHiZ8lz8FyuNRkoBV/8xv17bsCw==
---
entry: 52
seat: soviet
do: posture t167 by movement/dig-in
prev: NSdBN5KqrQZHrU4xmcQzyV9EHPMBqtfV13njh6SGsoQ=
sig: u9fJCabWJmoFCFHwteKlsYLj1wg7ryNLmEDF00g3Dlmosh+6YoIbRwlbwTEjVj8lyBNCPNPMxKnRpDUPQK6PDA==
---
entry: 53
seat: soviet
do: posture t217 by movement/dig-in
prev: hKPhyVAbMXo24rpPAivf3K644zDmY4wFndRJvG+Pc1w=
sig: h7pT8qR474Mk463WKUuvYZ+Ysf62JeigqAan7hu5yBIzDvGjSARrKF5mbzroNTBAkSDs/wotFyOYmis7V4XdDw==
---
entry: 54
seat: soviet
do: posture t164 by movement/dig-in
prev: msKOM23f9yNJaxwge3AtkD7Gbh0sxIxcWaBctuy8yEg=
sig: eavrJIQB1OPq0/SOQKW4tWOcLZjXOZ33yxS5SlU2cFmITX/D0WERdS1Xu8ZDX8oMxsvp2T5+JQCqSYVQTGfADA==
---
entry: 55
seat: soviet
do: posture t159 by movement/dig-in
prev: F12ltufttFP/HMO1aiymVx1Dt2LeRBRRyAr1/ICebBg=
sig: IdCjiYzj39cdfc7n0ON8YjtCUpdZk+FVZ7chTMzxTU6eQW15iR+wsGvtwYodhsHH7h1NpqwNarPeaEtJqSpfCQ==
---
entry: 56
seat: soviet
do: posture t155 by movement/dig-in
prev: YXI0OtcmZHD55CVYJ2lSZjQ4/iXh45C+ZIgzDgxoUlw=
sig: Ais0jsOLQ+b4U3y8XSnWU3QOi4jCrwAg00lGlOoqY+agZnwKGQPoXaaxySE7EQBNzXxAHlpAlPG/Cs+VsiCfBw==
---
entry: 57
seat: soviet
do: end by movement/done
prev: Y2TdKM3mu/rwQufyRlneocYGkJfrqrWc1HLsBtu3hQw=
sig: 6P/nJFGVblaCr3RdwfbH65p+Kk8zYQwPrWhzbH9TT77Gim15EGzRMFH/bIBatarW2l6IJDw+UZoqNHT0CP7TAA==
---
entry: 58
seat: soviet
do: fight in kushka
prev: LN1MFVnbVxSHj5OqksHjMZD52edUFGlaZtVU5+DXpMA=
sig: EzS/7gtIq5GgNdMAyOFsrpGHYxV01JOGIxeoFV/p2Nx5st9LQ+PAVXtz0hYQIkCVIazRhlcw2dcu4DeAZ5KiAQ==
---
entry: 59
seat: soviet
do: turn for t152 mobilized by battle/open-the-attack
prev: JjtO7CBqU3UN0Bt24+gtsn5GTKmWXQVAJaCtGB47UJQ=
cut: 6uZOR8vN79LkiR9z/egEYn8AaY9LsfSaR8QYlOr0rPI=
sig: w4z2JEkdCN1dlLGZIlxyOi5So4iLIoCql7lzf9/c7Q1PC002/SJ3xjOsUldsCCBQS0L83ZUoq0JaGCq6oL9NAQ==
---
entry: 60
seat: insurgent
do: mix
prev: M+Yz7Kxfe68QZg+Lwp5D4+iERrD1a3hc1pZ6cmsF9wQ=
tokens: 7JspHqrrw7UP33pQHtZ4CWWvDDX+aWnCF7hrVeDCaXvIfGkwlFG1CsaqgUs0w+0QVfAWNmh3ghyODB0H5LmtYqY91PL+i8u4TQNPXsz3FhZshZrs6bucZV5xAxaPfOYF
sealed: 4fBkgqu3KDg7dEnfejvOVYosFud2QTCixzV/OxHTgkJnrGlHpWmrtq39dXrTeLRu+uz3JK0olJr10GDDvxpQViggNx8H+HPQBFT8
proofs: AAAAwA8h+4330WqPgmEfH7/dqx6TrYXkI8WSDnKtRW0a4q8OBuT3ZUCm9octVbHqLR6CRHTVkq4H4jasJ185BWLE9HIC9ADVkVLqjVeOgxQ/ASynOEq5Eanm2UANl+Jj2ObAdQCrwcqdmvFnDVFzQzY7UdYy3D5EV1fwqh9bUeXljHxfAfkf9DFH2zIjYo0BLnw+Af869KCoWVUQkThWk6jrAbELi+3mH17NYCciSsDMloUULqS/ei2j+dKxobak0ezGAw==
sig: Fz2NlPrx6mR0GKDK09762Vh5V3+06EX3XVw10EiVo8BshrNpZvc21Izr3XPT1PZSCpMnM48VsgeuqJSA5C5tAQ==
---
entry: 61
seat: insurgent
do: pass
prev: LGIEL24LRoLd8KMXqHv9YIK3PjrQCSz8gmyjTsn04vU=
sig: iUqfW3RKMkIUOJHFc3TGB40PWJCsRh8hcnxzMj6bxEAmr/rE4tAxNNF5/U+JHq+EQb4rWZnrULRY3+BVXMd2Cw==
---
entry: 62
seat: insurgent
do: lose t123=lashkar
prev: VYtLLsK3GbeZIIE7AetooShophiMmgIf38TbPHsmO0g=
sig: cMfwyeBmLLqZ64lSYa2KxOvTxYf+UIoLV0hQX4w1ypcQiQ8oD6sr+YpTmqDwg3pzmGF37XmHYZCypdGWKRp8CA==
---
entry: 63
seat: soviet
do: deal
prev: QRoa5p30bHPQVauq77YQ8UuCqqsh4Oy2uEhIPil5B3o=
cut: ItHgdNLVB6d+WBheibnVz4fx767/CHMAYBP4fBUB/n0=
sig: 5+BH5efWAJtxsLLLqyzj0xv890l4cghki5YsG6Zof79kJN93siLJlCqweW2/jTjlLgM8WZUVt063IzIPurOsBA==
---
entry: 64
seat: soviet
do: fight in dushanbe
prev: aMDI+2HynCb/HQJ9lt0sz/sCz7quZtxIObjWkAO2brA=
sig: WkiGjQXBxix3YKJkqBNI3AndQMsh52s7JncX3lo1nKeEmiq5BbkFCr9a4kFC2JOGep4jQplr/qP0WChfETwKAQ==
---
entry: 65
seat: soviet
do: turn for t213 mobilized by battle/open-the-attack
prev: +dSy7YxK424p9vU76LZibBvSoGFsNYxQCOVPhpxrWkA=
cut: HoMdabSFmQnd70ytnEmXRaPdsNT8AYd0fP7EN0Zd5dw=
sig: IA5puc6sxYGaZKHCWB+rVULQxg0LodYVjbFwOiRTV9GWpHlB5QwLlrSHyVD+VbDXHonUd8DdjOj6AkJK9gn8Cg==
---
entry: 66
seat: insurgent
do: mix
prev: G2eRPN2c6N7JOp4VhYvvNXL6Co6zZ6A1dPQEcQDh1GM=
tokens: StG6PKWGFXdewclcYRCf49ed5YRM1z+i63f2GksaAGqcsF673MFUyaSCzDNQ6RCNsQH+oTE6VpDC2eNPdeUrawJhzgGdAfW9MdsVyJm50tciZXQ1XBgH3HyM/yYP3pdMcIRNwlZ06eX7rEZHhvUQfaRi1DHAI34vNQaFgkcopik=
sealed: mcNKRK+7WbMZMaBr9ZMP5ZF0G7WAZsLOme7DBPx9oiRW0lWJOqMIFKDKNWpR5b1AEuJXJ+I4IA5EMtcB8ks43P+OeuCrbe/7QNOmww==
proofs: AAABAA/adB0mYvmiCYatFiNAQl//V3sZk0gdIqwIXxER/WlQDLqB+hakvrC2gzTyePW/SoRceioqCf1Jrq0fZ8ewhz4AqiNvIzqGQLa3GcJfL/cWtPFufXWpHs823ZyN6vHRMw8q8Wm+UXbDnZ+k5l3jFUxbOMuTJebkRd3zfNfn4yMPBrBn76bLDJPHIei6QyDTdypRsykdLFEC7aaBVRJHZpkKyIENXsKZJ7qW4kfba/jSA81voumF+TZ5VfxP3HAY1ApV6tFgw6Fu2T0/Ep0+uPHjscKqf/EpoGdX1bOQE1oYA2MEnvfrAJPKMtiK8urHNWZJV9f4z0Ndl/0nm9cR2QI=
sig: Epoz7JoAUI9q3OSbSWD9EzRE+xDiwLtsYaJ2wMz8A/uri51RA1RbvoihLqYTgybWaDvSgcxsU9e8510upjwaAg==
---
entry: 67
seat: insurgent
do: commit t184=lashkar/mobilized with t242=lashkar
prev: pAJd2TsIDo1HpxPj0TaoiNJc9hML4Q00cN6c6qu3UqY=
proofs: AAAAIGwJ54yoUmtGDQsDaRXT3jmPv5Pyq47MXhgF5LiuEgQI
sig: uwfWf/5UD5wpKjQ2Gi4MV2jCoDdIg22CBW4Hseb7ubHdDxcTbBIMsxL4QMEGiqDOT+VZ5QR3G+W0tWYjb06PAw==
---
entry: 68
seat: soviet
do: turn for challenge
prev: IfWCackj61M1BRpVMUIljjNRnNJ/h7aA5p2GUPrIhIo=
cut: TSk36lChpe7VvRvppRNSiZkLqAVnnRSgEoaVrjyBjgI=
sig: qKsC3kZfqpViw76Jg6A1hRc2fwP4Fu7BaXmshwAAWINwBB/ut5V52GZMAT3yNg1xpsXiK7sFG8M1kaPtCoabAQ==
---
entry: 69
seat: insurgent
do: pass
prev: CjpicmoFYzSlOMhbICxtpPt8qCe3AcoOpQJvO7DMymk=
sig: FPEOvptQNYVoEtGZaZxiajMvZvL9RY5O0oi+JzAobBrI5D03y3GMahN7IXQJWrw1ABD9RQO1FbozLqAulHpYAw==
---
entry: 70
seat: insurgent
do: lose t184=lashkar
prev: Nr+tye4GoKk55pc/rpIKy21nswAtcwck0j6uBHpJ1zE=
sig: 62FbWz+JoUo2ahXQphaRNJOiFTIoWri1OGhFKOcEihxv/6Kk9Up+rmEJ95kGHmexJXV48gnxsbfsWEDQy08PCg==
---
entry: 71
seat: soviet
do: deal
prev: 57iAPkxMASc5KjomLu3QKqOJJe3jYc2SkHiygn1YD2A=
cut: Oo7Ctu4vWxJlMVz8oh1hvB2fh9jyseZqTXf6xyDu2y0=
sig: VwFW+zt0coIc0mJF6etI0GTxQP5RACthAP1XoGbF6lTJwnSkJl083YmmqzuwjrnmL0x6J0BWOYnGqIi/W3n0AA==
---
entry: 72
seat: soviet
do: turn for t221 mobilized by battle/open-the-attack
prev: Udj+m8JOsoUsGirn0lAbsBmIdzu9szsZshRXXQTyqMw=
cut: c4D9bcebCnQOGgvvkxm/IQdSSn/d9dCP35CZc/mR6Ks=
sig: j3mhhIcXubcYF2J47jM07HE1U7tNUUeLJRZ2W6NcdIDAHNkml8aZQ/GRiVrSVxLD65c4q8RSNwteftkvLnXaDA==
---
entry: 73
seat: insurgent
do: mix
prev: 8AVNJntBWjZvDQFpOY/CF+64cRqFcauUe+o78x4IAlY=
tokens: nBmgi46GhylUxrE0Gci31iH+NcgdHHyyLFzF4rCvb3w+A82Av5PydqjiFRJCF+qhxAqGHojNTK25byhKWnkCDExj0FRQUanFUPnKHDv/+PFQUdXDpJ1Cd8rspiPtfmkssoQnoMwGfBgwVtmdhcuzQWo9WseRpIFkDUd6d/9iunI2S2GrcSHYuECgB4bh67KNGEtjNzDGED0Bu8z4K9LRXQ==
sealed: 533PqACf8b3uuNQpZNIvUmR9wJZN6GEVTW5bIa1VRiu25elWVYeR6xIrZjqDbnsusgQtWd6vuR4vJduzV+wRqm3h/OdlfHIZjwmsjX4=
proofs: AAABQA/DDfLQhiKe6s8zxUjPkuaBnQlxL7ez7YXCUcc51fKQDFnD+IqPiuxwvuXIso4DDQCNpjVYx0Zz6oXphS5n+LUHwP68ygAbcHzuAgTOnI3t+/KzJ3MMBXLNVWxQatpuTQfi3l9WZ1VSqdLeZpMXLWCrp5zhJjRxEtR5T+Fsc3OcAneczpKNV4UQDbHCGxMZ6cS1nPoF6QN4HpQiEIjrAdYMIPw5QQ2wsvsGyzguln7gQck7DpXM18DGuts4P3cMawDuoER2v1TKkoJCv8klNTT05nbo8ya/ZUcCbtDl/YMJBzrIOEvpHH01hL5bcfscTDi17Kn0KrkXGSrBmeRyP9MDjnXjSwqi2AmWOAMqp/hkkDQasre6MrSqjXcC3/7RHgXU7N40EvNiter2NOSB9jy9oIkUarSN31GE2AIQgSR0
sig: qrpLAjVA27jhrw6VwjVgV7UBkKrP5vjFnPcExgIkDjVkqsvmBOz9vhlnYdjkj9yLdTPzmHFomvUi9hWPQJALCg==
---
entry: 74
seat: insurgent
do: pass
prev: yDMGYkAMoK7iYlgKpou+PWSbJ6yzQvR9y8Raq3/PtWU=
sig: KOEnPe0Q2YA00Whv47wWZp79QZ2guq1fuWbW27HtyijuQlVsxw1mucxY5IZ6h4bbtOHYaN0KZMM6kLmL3RUAAA==
---
entry: 75
seat: insurgent
do: show t186=shia/mobilized t187=lashkar/mobilized
prev: v/qhNClfjeokHy9gUzHl+g2x/QQ5tqKC9BGgllg/tsQ=
proofs: AAAAIMdOgsEl0WodUcqBCmUglP562c2VKjNrXgCUV6d1a0YLAAAAINrX60Pfm0BQ4pzbCIxnL0uKtALO2qSEFe+pPI8gkVkH
sig: puegIzaTCy5GDdchx0Lb+j9vY7Q7f3G5XDYW9vEMkGhgQ1CtImHFhL3JfwRoUYSQFm3ojWspbr4H94flyeQOBw==
---
entry: 76
seat: insurgent
do: lose t186=shia
prev: 343IcclcTZuDAwxL+IL2qFzgWm7Qsc37WbcuEn7Q14s=
sig: WDt8C3Woy4d8X7RgZTK54aLTcoXymMkx8TEBHJ7c73F8i2JAFFs+hJIMww9YCFU8q8ZhtaBBehTlYzmXBbUTCw==
---
entry: 77
seat: insurgent
do: retreat to gardez
prev: 29/d1flQg3iqYzVs3VlUtqd6O4zVwo/WJuOFLlHuCf4=
sig: 1lgNPdRB3DQqCWAOFryVAyd1BgofOx1hTQVe2v2i5HC4eLeCEht9UA3MAuGJDvKQJ5/jfNau/ofah5oJsM0hCg==
---
entry: 78
seat: soviet
do: deal
prev: 1/3Mqtuo/b8mWTko+0G+6ECX6F/jMpNuXj9X0r6cgyU=
cut: gXAlMIQn6AVGLZHFsaV9yPsX/myXOkSKsWEF+jST+Mg=
sig: IylDK8xou6wCqnusJSZD+XqyQhxPMt4F22eDw/dtLK4c9QmLag8sTdPHo2IOtZRigYUjffQOEoeI2agxYmaGAw==
---
entry: 79
seat: insurgent
do: mix
prev: rOm0Ibz8We+khBdI0NkAtxiE16hDeI20IqzU6CTonYY=
tokens: SJceQ3n3+6ac0Z13mxaFDfx4S1MMGAoO7VHYb5EHb0JafF/0ODRS2cC+e/wzMRX9aZvIUSWLTTIAskYpcnQ1X7ZGPzu62SyyUgYVuDCoGl98VvS9yOprb+EvVKmYwShdIJPf29JtINZjKwQEPdhhUawS2DAp6NP9Fl4kFAgKoELg2AjrcX17s946Jf4X3BC5hy59MYdyeEi/kay+KeoHJL5041nxfa6WUexapVYhdm4WLaalRPjyfnO5lD0lsV4m
sealed: gprmPtXVLoOeNw+pcdXTZpMR5s65ytG2/llXnO5MCECLjTY26XMdQA8aCvVgHeCeDS9RX64+0s1N/UuXnaf70b0jC6GjHG9IdlDFE0Zq
proofs: AAABgAvs3IxA8ssrShbVMWqkqiZTPV71OJ/40xGs+TkotUzFCn3Zg5v4HiXJUtE/EaRBNREzW42aPrNylCijmVUjFAoAjW3EV5a1uY8Jml4O/5rFY4NDbez7OKWsb8WjFWAlmQmACLoNIZ4U+Riajp2iIGzVFOWg1KTtmR7mlC+dOdB/BYt5yI811qquHmiM7yP0kSiHNDZjdIDAg5obunJSlUoHXqvqUNnHB0OX4mBHaER6CahwUzai0daTTKLe5PM87AvfdAvn6oWZN5WXC/u0cTDv5odfoi6+sqKv8mhpreqZCpAcsOfzwJ9lnp+Uj6w5Mrq0k4zLHypPoy30g46tv4UHzlf9iIXbVhz7ljrQbpU8NZdr6/ScDay/fK7QowEiVADCDMFR2OEEoJ1rjmZAYyLh9oc/u2qcqvDQ4bpTeV/KBKE8794HVQO+Bi3k5v09guUX+OAsBnpIoEg2tnY2jdMBcck7ETSXHFEfyYocsSbnkydCHGYg7Wk3kwCmv7+uTA==
sig: lk//sowyMdkHgRhWkKuZq7uEvYHfmkV4NG3TwHMFpC0TwZaxcou6DIDqVNmldUwgVcbwgR3ogjzrwV4GjIA5Ag==
---
entry: 80
seat: insurgent
do: urgent
prev: GxAnMPEYb81JbZbv7S5CYWX7gD2cM5C9t/jPsK0rOJs=
sig: c4LQot/kgU/v3gxKDyZIHLyqFycdy8uCBt5MLzJvZu+tAnQ6ThmQp/4y+gzvJdF6VlbuDx/BHR3ab39mlwL6CQ==
---
entry: 81
seat: insurgent
do: move t211 along tarinkot kajaki delaram
prev: 6+f2y1HDDjqil2by3SLF4wS41OMTVOvD2CkXtetJUfE=
proofs: AAAAQACMtJpb5AYbAyMonVY3tDKj+4m3AgfxVW9HttsWlyfKDih/X4vTKzeAgd+WQb4JXUOzpxAgLN/U0WlW4i6gvlM=
sig: Gtxn2j5yB8Sb82P/2bWA8coML0R+7vm3oYuS6tkwQBpioaaST7UneIyWF1ZFd27pZkmQ+e0HDzETQGLMFFOiCQ==
---
entry: 82
seat: insurgent
do: end
prev: LWr9GBJMlWlSi7aU81HGlLI7PqhdHvJzIb6vOkVSYpo=
sig: EvY7NFA/dgEUbNfm7dIi6Eej+9PdQQhtXB7MERlsyzACaLiLzVrSM53E2IdwlgRU5gboAVH1jCxMYr2anRLLDA==
---
entry: 83
seat: soviet
do: turn for plans
prev: NJzdfKkBzHhGJgC08burVybt6ewNpQN52omeHsVoXqs=
cut: vDtmQA/h1PV94qvWrcqX5y2BD6tHCOL5ojFoty9Cab0=
sig: 9XGLe+WrgKLqw6z1BHz6wQT2nQrWWdixYEaBZDUU7SmPWd7l6LjVvvmNNTVhOqHIz3jjgxIwoblpo0SaiKxDAw==
---
entry: 84
seat: soviet
do: play t25=national-reconciliation by posture/secure activation/strategy-card
prev: ChKEA9XrPGwqvRk6LyP9NXRG8BxeiOd718ANpI916lA=
sig: INx/SatybE0ESv7m4CT7lHysyQ2LrUsfuSSjXtSuo0JPtJawxwq5ghLEQQOeoBQRfszgEqbIw3+YcoN7iANoBw==
---
entry: 85
seat: soviet
do: target gardez
prev: OjTqRDx/I5xGEgnkvesXYFZdY9NRmu9AM//B0ai3NEc=
sig: 0Gj4+hDkgMWs/r6S9r5GVpkQbHoTKnOEuvlE+5WzCG6iAYXN43rGj6tzUXPIFqvi6cxIbO13+cma10bVfnv9Bg==
---
entry: 86
seat: insurgent
do: resupply discard t253=defectors t256=lashkar t257=shia
prev: p9vCC0JQVOGdoZND5HN6h89L7vGSF+2cp4WHGyIhynA=
tokens: HvgFQoBPIGBUU/6CtV0T3nLYlnsBYQ30dRsSSnRcclPY4/YWpC6Oxotsg2VAurbJQJJC8/rdXBuuzSFUgRovKCqWHN17/n7kVqRJIclHS1woI+w3S8Nui+XJf6ryeMMafhtks2Ql9QAkwXroEJwxKwVSQw8cnnQVvpYP4YWTnA6OPKsnwJMIQgqrD+PDsWKh952N9L/SyEY38Qt5UBAVKwrPe7Z8D5GaDQT5NQ/RcbC9e9uPo2VaVWhfX6PafCMtrqDeNCKL0LYnoUnQrcSys9mGToNp7rcCbw1U58LgW1Q=
sealed: WvVNKQ4PYvmunCD2Vv4IvchO7YstZstN6rKt9cwJVT33m8RW91rLHGrti58tQxj75AgM/5GYbunngMKVhwtdOT4CMUmHLSCEXo2LIx842w==
proofs: AAAAIK14Ag2N5jHh+YGoq8p+WzmDlc5KZz/fv8PMpK1/sXQCAAAAIADqFgo0g+JD4u3+UItrcjoaYVO0NKYwjPS9eAkxMaMDAAAAIGoZxMtHyeQGWLsVZdEITutCP7bI9TwdZJtEVqqMNVgMAAABwAsiH35RkFv3QAPMTdZkqpaN8A9AL3DUclViplLSV1K9BWDsRatZq2K1jKJNKTWxD3XFOzBUX9ERHSMnLXI4ZXEDdMW/y7/cF0PZtB9dSvhHYw+YiFlAxONV8ETYT5rQsQA51dYcyURpbSkwo7ivkqd2gIuP+aPhZXrATRaXV3C6BRXWRo7CKRok4LVYDg4PEN0s/EFVcuTbdyWPXoHmus4EjmJaZgenIpNNyNspGY4T7ReF/9E3DvVMQdmti8XcDQoVR78gCkAETrl2TFmBFgmwDKQANxoGxY0oSDbLQQ+/A67djophbHUo+gp9N+NYgsb2RecnAP0UoapmfKT869YI6wSOI9YJwA9CZ2RBkFSNcY/1hpt/KwbDxSWOxWVY7Qd9xR3fAtgULgIzfzzgo2opq+CHh50XISIN9TBIVXaXCE4dzt4QwFNBRzqXO6MFjcYDefccx7fwnS0BA0G1e2wObpPU+wao86tbM9Qo666jWIQ360VNikL2TNsqf9/AGwmryDTm9NRnBtq4PxSkfnBrKO0Ye5sjGk9Os+KEVU4RCsER76hZ1H2vhDd9tCcw2QSGp/W9AuKX9PItQwRvdRY=
sig: aSYJBASAin7L5LU6PAw19V9JoF27WJoaooeOR9m2/A+WIQo/m53GnDOXYHFs2VxVI1BlgV7cI+3x4jNYdtO/DQ==
---
entry: 87
seat: insurgent
do: shuffle t173 t182
prev: nUxh9t3eyBMfpFnXM8wQ+l33raTSG6WLI4DOJ6+zV+Q=
tokens: rCn7SSlxERDbX9cW5kUlza/xMdTxIFJ3b084mG9pThaYxVVzjES7+zyF3LpdwQLNkWCWbTbALAhOXwZQmQ9IWRq2iaDP2T0VWg5PR+gdJ1wFb33sJCeL+yxXchny0AZoJqW5Jb26SqJJNddGkRPqe1nSOz11ohqOScBA9AeVLWuods4/JYw5cXgXzKCxTDTM6WxIjlVFy0QXcgQ0DIFZVjja3SVZMnv8hKfj2x1ePZ1Lfm6PSkzfltsWAdiKIc5qTKuMNpOx9zV39R2Xbpa59fNDW0/A8ReEQFukaxtCRn8Kq9oCYV81RIBd+Rdq+RW68oa1UJ8OtFrFCRZ9XHGpfRaEkPpDd8k6NZ5ILo4QOU8hvRoGfATWkgcYcHK5kVMpLB+4z2cih2WTqq9+Zp3xwA+C6gOVmrjXjQjmu0Fmyn24u/G+r0a3C3UVUFyDB2fHw+XjTws/Oc98EPVyQvudcCAxfCum1tLGa+y3pamGW1Fev51NLLaivJG8v8qkxW8hkhgOlAiCFcDLDD+1oFcuAHhKv6ua7k7LXTyNPGAorX1qGQd/EDuKGJjEoxBYujJ8pMXKMFu4qSDqsAN6mKMncKi+WOsVOehBALkww3x5OhpIxE40YzvlK6LWG7C8+u0sgJQ/TaEc1DpkHfveZvQ20JfFGXII5GS7DzocPZdACzpePBqOPi2XH4grt223523xUiQX1VQ582yPwUtejXcMfuSJ2UgR7SO2p8lFq6pYP3XyBjEX80E1j75cQVROfvVQYN3xWKXe+6ueEMvjtV4MMAfSGtYaBrTDmjDJ3elo6GAifeyH04FiWWa/2bONopKqPCVMpy8kcLZRMs84pHVRLlibJDsiAIqF6Crr1L2XqgE3Kl0DjIEtrNNzt94BkHEqPpOBM46mSAMOHFvR1tOp3QHCZ4+rE0oq4Yrr1qgpCmQKcu3ys/Zq6BaYRTs7u0ZYsx4NXoI8ulhui9EsZORYFV4nGQrKlQUycyhpCGLg0AJMAHSNasjmkqk/QFn1MhhKsmsN8m1nalBO62hE24B/jaj6RYTsTWxCIyW85cpxF2pm5IA8aijutqqrc67vvjjwqjqYLwA9HgYDIldVYpTMXjDARnjzGpAVWLZ0StAORdosAHMIgScP1Tuqx/bcKUJqtsEc1PDwG+f5rkDWF6kbPWOCXpUw4CT3r7Zu+8uVRiT8NE31eim0VnfIwDQmZYmzcLsJ9v/QfK7JKf2aYBQFHhZM5uK4yA8+9YRyGkqu869UHKGz8e93+TJ3tSM7cEN1wKlEEgXg9jYkd0mLGfRqTpjmZsMv8OUFqd3T2PIxDmEAK41Yr33u9rQaOTpQ+r8/ro/qd0BH9/HNGu2tCMqxYqLB+rs0fJ5O57he+XlSOGplV/83/kzUOxLYo2cmSAB4rI4pJ41bnnidsTO2Ve1ZxXDWFmEm7zUbSXPlfV3hG1LQrowbU6NMdcxHhvS6rQGYlsd1nXpmiCI2xY4N0WtZUkaR19FHF62bpR+fpHcnZQkmuHVEDw3ohx0I0PqKJGxTIkG1F8msEpI9OpnS3EXlYGb78KMonLTrBO2Tif09gCJ0H97hmE8y9U89gBa4rzc04UODxVomGwIvZQa/ti+GfNr8/joCT1U4+uxlGRWRCKfxXq8hDdPvm4Ng9BkR7VMhGtfAmedXpqpnUhPEodjdZ7f8z4ghVIKWOWL26m0f2XJQCXD6oKJaZBSlSdVjkeL8jtsammB7GvHgDDMP0X2TRQhvU/W+njeLtorQa7Yf/g28phdV9eRSf7zlshc0mCg0EtXj/eG6wIOZwh/b1uSTrtB7mNfq/IGQ5Rsrqv/luSc=
sealed: DBwxm9U45rytRykhYFoVWs5mizs1mf0v4rZ6LEJ6Cr/ZB4AAYl/3GNA01KhZhjxvhG6DcUm4Zx/G41ZcK2Cxt4avQAx3hpS+AQjAq8nNNSnCOG2LED/A5C75JC8ABWwq+PxHDv/zC8mXT7OI4v8Lmp0ksQ==
proofs: AAAHgA0XAmFm5By0HNgv12dPS7/1vWjHt31EZJgl75d1Yh+pDPl7yyBwFnwISEVqaLzR5Ewh/Cux1WiyMJ8kANuT980AtJcPZDGeJj4sI6Zs9SDDZmCBZS/74ap2lavwQrkufQSbJgOsn2I8X1DHdZqFDucBThKFx5osxN++/AbXLkZoCuDICZhUm+GrlQeX6DdZSRYt//IjTkAhlJaP2LomyeMAlbZiG4DHia49SHqRYJfqt1UnXKspO5SjECwqyHJxfACytRHcWGRQfHkLN8yZ/fM76zHKk87Zq58DJIVpdduNDbNWbAnnmKXG0c1pR0nE4uTa25g/h8S0Oj1XKvkP0xMAHeND6b/1wn+t0+v7I9ZMMx6D4WguZrIPtIW4ztZa0gkh3SXXE5Qkgh9frY8NM1z4Np/GAL7LRf0lfErJCCC4AQTu4wEcQiK9ubfEfMa2kmNlN/YHzEVBEIzw22nN7eoE1wU598NXGKK0ogUAtq+y8ocKliyOr+0RdTPTbINmRQj1kX2LkWMXJH9wehy/x7Zzp098+JHyRnPFlM2Of0vbDEAqk7inwPpHXDQq6/xCWMYPk2Fkh//rEE9pafdfwV8An52aI5TJVTr6PsV/5q77yaEZSEw7JnywFVdqqe7E0ABknDARVMGmfXNPBzxbKRe2JSxf1OlQz0J0XHWMjgnBA3p7AZqPUjMlKoUthEoRzIS+QP2x1PvMsvjZWxy+QWkBJLmVpKfq25XZdXM6kb87uYae2XQKwmCMq8VgwBA/0QLevumUlVrMc/HAULUwGYF9zpLM2uess8jkL2cEkJObBPrNHgPzEwnt1Nih5KSj3VXdCo3VK6LNb5+5skmk30oKqeq/QP5kBWcjXZc98UUuz+RiwWcCT/BhH3KzxsizVAE3AmNdX40KStkwb0vXflnqiolJhAHo3BuoQaLn2b+bAz9HmHwWFXeUdNQHub4edWupz35h/K6Wuf52linS8bsF3HBlocyh4BTTUsG8bsid4hufZFVGumAlDHSsKDWCiwId/+fyQxunGInot6rKvT4bxYDkJ7z2wfB+Rk+VU47RDwfwBBH6NfSdmdS44K+w6OWMWbg6ZA8Ppoj4xGIeDxcMBby6jYsMmIMp/OP5yp6NK/4CyvlyFold7Pw3rnpOHAtZv3l5ihktiF68tarFRR00kz+C0RY6TmIWShSqvePcDHOXo2YOkPG5RZDEwyMZ3szrlkXYN+mzvitgPghVsVYGeaHS4TsUd28WSb8GStYIjyvzpg+8fecJJ2M1x7m0fApEcfXl5CfPP8xpaPR8keFc8rOHalMzXnHqJdPnxIXMAwNNRduQBFWWXHwa5dtpGnyJiPLoY7QC1duT/F8RIdEHnIESoPCSy8Gx5r65sDpbks4SF6IpRGY8JtkD3JsXygcD/Uz23tNFtVf2YcwhdqXlLoHCy5F1uz+oYvs4yXTwACXem5o5TYkgsKkltV+G66EnglCQ5f7C9+OwgqkwWqAC7mIeUuQF6rRO5e54WJ9KjWoVe9h0x7Q3NdxfwxFGDwOQ3uyJWhCoZjsU/GxE51TS595MBKBfZjewmqzR9liQC7nLt6gIITwAu1m53819/Q+Xgz/I8GXdqYtQ/5yey0gAGrNjA46qAvTaTOpThtOaTI7pUpiwfuAWJA8Tkg2xrgrejL5336AFumrfYlPvXaNTixkOB09gE0xPaeAZRdW/ChSK1V+2zndBgwsq3JrC3w6Mgf6zKFveaSXUEXjnCpwOZ+RkF47hpoolJFORMyTpZQZ2WPvtzAfE/nQEnHGh+watHVXBPRggtfOHjjh0TX0I3/50araAANDW5u0odCSSBj7GdgICrFa5ZLQQ+XCpVJLiDEy12ntjFgAhW30bTH8F5uKg0LPeztu9XS72OF3Kd9Aa/WjqNCkrfanN8/CIMwW5nIUbLx4ZR6ji88wqrBKiRZjNdEFs8PyEVWK4czN2DfGpTb1VlCxuT7p9LCn6CSw8ixq1FvR5zd5S4DTpDy8Nqic2oEeXefWdI5i6B+aDvwNzq+8C7XY1nCDRUZdE/QGW8U1km7c9oTGPcx6kYMVY4W0CA6obKl/uyp4jotYfD8GKBj+iQEGFbTRG7goMNvi1qd+cmSb+VOz4d02MOZYKVbd0lhFZLGMw5RxOxM+PsWN8XcW4nZ7ozj/Q0NBV+wU/FkvcBturktxc468YeedUpB/fAKjiEgfSNW+T7JdJA1atXc5zSMmVOd6LXZndtq6UEvLp5LS4n+tTsl7RkY4I+hP2QT+vvkq1IHnq4WUK4Qtf0KP/5NY0X/5fO0EH/wadczDR5OFw+X8Wuzex1hDvz4efh526/erGl5hTI1yJDWrSgtU/fvTWitsJnd1/Nhc//4Joz37IGnvA3oNmhm4J5I/G+2OMGa6sz9QQk6HQ7FofeC20Wi5r4XggMJy2FAml097NszIgduWWtYngm8c1ue7hF5+kVGk++D9U3gRsDkAhfUmdHePH3lvb05Ps9W4ZSuZ+NADM41++mTwMJ60Jj63XjvXDLdWvN7fEidyzPJbzmH0qB6CoYnQHV22nAAAAA0AILuu/9q57rONM8B+WC21iWJ4MNJWWaD1RW5fvockAqASN6KiKBU5VH0cXQmN7jHtDV4AxQhfNwZXbPZrnp9LEDesJIDQgeX9fxmzv6wTtsCYr/TWtmwvoOn3CoFAE9V0Ap2qHZzvdTeskT6pAz4hQR/Yvd7kJpQsAJUrik/EWQwQAbH60W0aMBU11272RnOu6QTjC7/J8OufD48v60kRvCmNAvB6v1sx+NTrR6BUvRUAuzbAMLFp7I0ls670bwiEL/sMKGWK7g5QFaJFhUipZmPuiGLiARMcgMfAJU9kJxAeingMri/7X+Jzgmxd95Vax+/YtiLWyKQrKDDpaV8PzDWgwFCQVNmSR+BzlBzKIrrxz8DXivQGKWnNkJiDM0b8D9g5jVU1gQQu5n3cBNm66oW8JvdxEPpU/UrB01vOPAAk8qKIu6pfKkFZ52x1VVgQxPVEplL2zYNGmq0YnS2a6BTG7mvA+JOfSI4fFhfzeWBPcU5A7vKUX4A7G9sY7AX0NofXh9R72+zxHWMOedxQfM6LOxDiSEZxvV4g0RnYEWQXWP0RPj2Fto5PaX50jiUld5pJx9GbDZ8dLC+a7rThGDKX9jxSflnHNviJAVdZeixpt7KKEfKBYebbX8oydCzMPSY0eIHL8FCALEcVQsjNFryQkvGhtqj4/g4gGSH+0NAqIJga2LtY8eqgOegPk53NbRV9IIyQUrJKm8K6QCYQ8CUYnQyJrnXUKZzGWc0vNu/Ms/vF5LCwTAxn/V/4FHY8M7kiB6mwu/665wJvmlgyV6yEmmUVb54ydTfcY4UBP5gq8NCuBdF7woSpVlVyNXsYT3Uycvpaw6lggaLd6yP5sCSzmgsJgIco8es0acwgVwCgsThpsI15K6zhD4PgePhEJxcZPdIH0WYBKdq68xHqSF52GK3bjNhYzsaM6p9diggUnzR3Y833I1TM6RcasN1FyXWngC0uENRIKo7IzHy5UAk4hCJHygff3S7TQHDOITUF/E0LtQDqC3woCd6F7tTYIuAsxTFMFNHntnYg/Iu6xWdUmFVzb7yZIZiwXRweFCA/SBE/DdVBpEYROEBotrLe6fNGQ8+i7BBikc1OL6qVY
sig: t+cvBVJ85A5ACxpBPreLs1UfB/Y88SPBtbabYIgziUCg0qwr+aJB7vAxb2u2Sm2vF9X6AXSwrRMtOkLo30L2DA==
---
entry: 88
seat: soviet
do: deal
prev: oZVNGuu6Sz+rlg+GCNSeFdb8xypPZJ+6Y7bKAjlmg9U=
cut: E96YXYm70UOio1esANKmo+qJZbuUCKpYPXzs/E0ptAs=
sig: tTwIteFrjn7CtxpFMrfIumvpRhejtHwv3tDflyNqJlgj7GRBHoz8CslNJziENXeMwHrsLnos1ZK1sncM+EuUBg==
---
entry: 89
seat: insurgent
do: mix
prev: /jxaBFOJg5Fv+2iQdJPhKcNmC8EscBx4V9MVrBGDWhw=
tokens: shX+pNuYAj1Kvc8ZXA0MECRjMW81n0DFU6cb3tZKyCdkFI5pmTurh9atP2BQytiGHokTuMMdckPX0rzKVcs9Gtzclu3dtt7cNbE3b+Ct+4w6IomjiNdr8RnWG429I5hgOEWx8xs/tRKjyZnvPIjKlc9u06FgElmzOKjaAvXibBayOf/prTlFiuiF7EFpDJ9W+c/Ixa1WpGLxHsqwbOwcXMjfdDPB95bM2kKu8B3veCv3aqp6f1/rLshorUrIncA/zBN0KfqAwOwexxVPsRWfNUxgq25GyTO8bl2LN3pqU0PW+NuaP6W6WP5v+komhjCHlFQS6DXq2xjlkjZ5E0LbcQ==
sealed: XpIjK+Oz3jNBjWO8gGS4gGOZ4Rw0sYf6ej7a1s1mqvHCnfoMxKKX3CKlm7OkmrDyDuab1FLA6bUUrnSypSfjXr8608tGCwh4qQHTVo/lJ4c=
proofs: AAACAAUAdHlRf4+txQQ4kEajN2IWpiSNafhsDMl/1H5j3A4rCHRXXBpuLaepEBZBf5SD2t0e0j3Be1DJJIRY7BfuMDECusWnhzqxyWWhH3Q9zhsfpDIeNeSZG4q8lGCASWgcegZlYrQvnXx9BqFasna7GLPxaFBJh/jHQt8KjJEin+jTDzxHiLNfOLkdLDmEXT+GVdLm+OjH/gX5Mywtt1h/bJoBrBACFyaO1iEv4n4ZfecEefJvTg51f5SGExexXmFOMQpMusIrBl9UwKofFMOzMmaNgpk1vxjbmj+Lwf2qq28xBEoSmAwjJMdH8mL2+HLLypL8Qjs4OkLLpOvUzJarD9UHkUpFQUgSpXF9Rwnoll7nw69j1AyslYoQTFpnMZb7TArqEJsnDPP8MsUkp37Dm4/gepcFu6LCXDm0TW6L1NM0BZcxol8CujbeyeVaxmA6OF6o31Vm/DyxmgvVvfu2ojgO8wWrv+qGRhhDOo+hgTPfJ1nFDo0E2WfEZ3pjgkWTaQZs4CDY2N5zP7FsCRsIKNvZYu5ppaO9tP2dv4Bvf6qaDcFtnJsMh1gFzKroNwQQ/TdyPKyuF4aJx4V0OSkAaBIF3pJJLlnWw71oUBrOaS+JLaKdV7mUjXN4Vwbj2aQP0ANYx76niuHCW90dMJf3lzJVGRAs9DHpOchJo5yIZqQ1
sig: LFx0WJah+sp9RUvN2U40YZeNnEcs6fL0F+k2kDsSFZ+BWMOdPllELK3GAHGFVSzO28J3UIbRY5Azp6vbgznXAA==
---
entry: 90
seat: insurgent
do: buy t299 in bamyan
prev: FkSSe6phDFc85b1F4Y5Pl9MEpzNPNSg/HXJ88IUdD1U=
sig: ULMppm52q56GBFCCVW8xJ2nyvq0yDxOFaN5P+Rd6gWjC+GjgEeSb5EAVAZTyOxF3dsk8gMc9lyEOAWANbf55Cw==
---
entry: 91
seat: insurgent
do: buy t302 in maymana
prev: C4X9mgoCkOhqh3Ys6spN31ek7e9oVJLIKiUokLGXFAI=
sig: ASNN7n9Ms9u6/JiEYGuIF1U1H6hp0wA8gLxg2QPxHsMbF/ueZaKe0DYAms7Qbt3y55nch48CAlOQtfE+S1OWDg==
---
entry: 92
seat: insurgent
do: buy t298 in fayzabad
prev: vEEQ0ErmCADJcqCul6llnAb+HfiUMKespbuWUYvtP74=
sig: c1vde5m3cnxLKId+UForfs03ImAU4NVX8Gk0/aJ8ewKODy25q1nusa8EqIPW7yzRqj4/KWzex4Mwe8NLdYmOCA==
---
entry: 93
seat: insurgent
do: buy t297 in tarinkot
prev: pUqbv6gIbPzgZLRlxFIxFJvsOrpaBF9OK+/QmX9GxKw=
sig: BV2R63ZwtFCgcXM2hzGO+tuqKblrpg/OJdh4bOEzuzv5f+6X31sIm3iRlxgnSEJaIxcy5vvcrTUkdgfe5/VpCw==
---
entry: 94
seat: insurgent
do: buy t303 in jalalabad
prev: lcpJWBSJEhV5KEmf2q+vMkyK9c5ISgqdxKQwCeRVDUE=
sig: STi13s4BH2bkcztz26pgrItdMWwL77uF7oUg5ZeWhgJx/8nwZwnAFJIxBt15QtYO0zPczuP2GMpwMoTr6fvrDw==
---
entry: 95
seat: insurgent
do: buy t305 in gardez
prev: 6/yuJhWLly+IOuCDDBLW9ON4sIUlFYV04GCIwKSOhw4=
sig: onzWYmiut5ltz0FcfjMzWx4MT7fGqTppU+Pi675Ty2Wi69/PghKeHSOl2EMoG+OfVFQwCr/qnarHnq8gFeaHDA==
---
entry: 96
seat: insurgent
do: end
prev: ibTh5r5DDuW1OsfbweATwktSgUj2kuAF7vhyTMtp/IU=
tokens: zIDsSA/tcw9pCmX3eHmlVbIn+0sCJoxIMtJku4N4SC4Qj67Z+47e16hzOOGvGWYYoplYjJt+vEl1LmVeM04xX9oqluh8HvY2WAlyVSROEFQr+MgA7Wm3ToO91XNfs9RN
sealed: eVV3KdeY/ysbXZPiCj/QB6BxSQ69IRA2n7DCiTP3K4h7eOloCrGSC4SJTZNiITM+OBqd1cSZUYbt9p9sOcddjVdhqCoc7u8pxw9l
proofs: AAACwAnTefG8oL95rWhBE3/uyqqfyVPe6MjlhdbHEDaXZDhOAVCCsqZbgFnt5ndhAsl3tYpCMte3Pnvbahwf98bGGRcE7AZPo4WF7a1xUQxKUU/86OVvPCsiQYiHNfJSImnEzg1TX693JbzvVKZ5nE2Gs/LZ/YyFgpuFrd76wbLzY7mLDG44pv5I1vRpdEhwnqGdPjP9OCmarStH4vptnRZswhAAP++56gzv7lw3WvNyfb91qz0u4Ua7Q1QgcHriqkQcAwsGLabplgcdWygk+AI0NiN0+EBUx5g2O99bzaqW4sIWDRxxH4Ildl4T9gkbYg2d/MV+7HIcZL9EC/ubisQWbEwPEVhwXEpk0TZBy0Uc3P7QTgvjGEU9u6v/1Ua+zcV7wQTNM5/0fdaWgVUYsMTpLMnpEvFN5OYRoV/WMLbw+mhCDGrNoHH6RrwPGKLvy2EZnQHDUkVwmo/7TUGv6paWEDcCagR1k3BnUjV2xLggsQX50QPdi3jL0q6i8Yz32y/RcgisB22ycHtU/NaVf3F292lDyQvRbZociNwjmxfi7+9FCbUOYIzCAic7j2/r3hRbQSr3Le3BHVTIjMOjUZVxqbkMLIMmhlvpnOeEq3XlOaZ/lv4ieK5+w8G4BxjzRQtX1ABF9DKCJ3lgRxTM5kciYr9ullsXG79+zt2c8Cc3yv6zB9SRXsF1ugbqIan7tykjXm81U2n+cCf1tWTl8JggOVAF3iBqnhqTh+kCReqbNVzA8U+8hUu4eCGhjV3BC1bQ+wNiraHNrMk7iqNZQJRPXIFPe9w3Chk6rzjyGXtNt7UlBNBVm0yl8wzt53FjKz34YwhiI48HYem6gIUuIa+MZUIMva1509cM6znKCDQuujFgjXmMR16kOVezwAkMrjSYNQpO05MM2BATh29fxpzt+dykgDy0m9CBjuMHJDjATZc4AAAAwA8UTPgOFfhgCnFzZS3os+UjmoqgnvZCbO6H0cocQ56qAuP77l6qbe7ge2/U3cB9G2ToylunTvr7W2UYCzU/wQAGoGnCqgnWVmGdQLqpOELVaQdbhODA0fnmnomcpDzQ5QBF4OrW3Zs+hUqPlkQqBUGLwH+rztNdyjQ0MmCPOJMfDvQGnkJstSBF320Mw2SHfZ/aoZVnchqNH4XsY1UQR0wFCzdSrsBk0GvxVcFiWKqCVgJCq1stnwDLwEchcuQRzw==
sig: AJG+IMph/aQhFKJAiKKCT3R1W9rzegXL9IiO7s1LCrieNMotiJhgEBGtASSTOGvhB7/0qiPlMh1n24eJHkp8Ag==
---
entry: 97
seat: soviet
do: turn for plans
prev: 0bLCD09dKaoadXq2S1lcyD0Y+IPLA53VHQAtKXRnU5k=
cut: iYIHtfOKThF9Bc4F5NVeB7OeXQxgpVQSukc6oOX8OWY=
sig: MK3H0ivd9emKdjs4KuyCjbVUiaXQsfiwSlcu4Jayvim/lvd22SrcIIKRyCWL512IMmYYUIau5fYcMADl6HA8BA==
---
entry: 98
seat: soviet
do: major discard t2=card t28=card by posture/defend activation/crisis
prev: JdRrNViPBvU8JKQEfGvOw1TDjMg6Sxv3BnrVO6j05C4=
sig: 0fX7MF69I3JfbTbHpnOT8UgPpxz28FB7tuaO8BqToOLmo0+zMoP0/sM9Za/Yg0LO8HhHOrGLBO7Zev1ANdUiAg==
---
entry: 99
seat: soviet
do: move t252 along ghazni kabul by movement/relieve-the-capital
prev: v8yJFYFF4+2DXPV585YGc7WktnMMcyWEdbKzfBhUH3w=
sig: qrhgJ6nE2xyDl0o8tCubP98Ft1ZAYLRlUaKdTh7NrkmGriX+gZo/MrYXTwO/7yEEsn/VraW2BWdHoQ4gNkbWAA==
---
entry: 100
seat: soviet
do: move t157 t241 along kushka herat shindand farah delaram by movement/clear-the-road
prev: DAzVOta1e4Qv16AiAxuPECaB8yAp85RAf9UHpqF504s=
sig: 4qTbvsZMBe/kF8/wCLcr1HrLsmeTjGWpcYwTiw4iL84ndtuCS/bftgByopwvFAB+a8f2xgbMx1QT5dGo2F3ZBw==
---
entry: 101
seat: soviet
do: move t246 along dushanbe kunduz salang kabul jalalabad by movement/clear-the-road
prev: 84fKiJLJnRo5KVdJUC6i2nOA35zruAmDkYasl/T66Tc=
sig: 1a5FYwSsfvLlqxu1CTEpX3s6eo5yltvXdrU5a8XRPXC56SUQLjDqInxBlYQSqwsYdObqX1S8E4q/2HOEp680BA==
---
entry: 102
seat: soviet
do: move t161 along herat shindand farah delaram by movement/make-sure
prev: vq3VMgmfdBDhl7lO53FqDXU8lrfN+eqJu08cbnWHDV8=
sig: HiYlSpQIbvV3AH6VJ9y2ry6ptPls1TtLRce3yjvuqMg/5dCZpwpM4DEWshmM2WnkbgV42klYU/AkAK0NLfV/Bg==
---
entry: 103
seat: soviet
do: move t156 along ghazni kabul jalalabad by movement/make-sure
prev: X9skcajgx+B+IwS3W835aKTbSRq8HwkZy1CbrRVb/D4=
sig: /PN4Xjmbq4op8xQWn5UAqB0AwrBbk9NLdRVwXxB+WkqDd2XVgYIVI/0HIXnESgGD+FO/qEdBa+9V6faq9oENBQ==
---
entry: 104
seat: soviet
do: move t214 along dushanbe turkestan kushka herat by movement/deploy
prev: yZUsPd6Ru9jDIVpmEhd0rFNbS4JCrYuqTRo9x6sjT1s=
sig: EgxMCSr0CCge38Qc/cP8EPOhQEC2Qi8zv8nBKDHzrjBk8LHrFdqgOHe0nQxJn8htbpWlLwqQnbluXPNiO5xjCQ==
---
entry: 105
seat: soviet
do: posture t166 by movement/dig-in
prev: dOjuzmFvWQBdKzpa3sbk0fD9n/puPNVFsm3DrRmXhBA=
sig: lqVftYN6mY1YNau5x68fbUxWUvxeg3ew5LYJrmcEf1RYGM3xJEt76uaAo4bEvfZ6RWOK+Phti8wo1t4DNO7OAQ==
---
entry: 106
seat: soviet
do: posture t215 by movement/dig-in
prev: oleYBfaYSIDvOY9K5L8/9l96rXdaPksxvyNU7HLXYEY=
sig: KsQzx4f88iq6RXFyQ/QUi9g5meWnXa13/7cx8WOoGZ4s0xhhNIoBfTHnIwQEygQtAguAMaMNc7fTufqwnQcoBg==
---
entry: 107
seat: soviet
do: posture t165 by movement/dig-in
prev: OvqxNFqQ0yU+kVdY5x4dRzEKQvUaFBEZpJULfzY91YE=
sig: BgEIoPRAUvPI8Gt64JPYgT5AXwVChE8n1+1ph/PtWqBIDdfk61GNRU573i80g9OiUCCK/eVQ5fQF8oyMgz3tCA==
---
entry: 108
seat: soviet
do: end by movement/done
prev: sYr2jFLbwwND7cM4Rvyqn5yfbok+E6+BtVZKxbtKdF8=
sig: BKsL9pAUQX64gUna1YenFEd7uq3nEt7gAniACEGYV7gPCL94EuqZGXDSlXrgBPctTGRM64Qg/r6d3ogKLo/oAg==
---
entry: 109
seat: soviet
do: fight in jalalabad
prev: UxwpKHEdsCfxvOepu0gZGr2rniAOdBSJxEWwNojAhNE=
sig: 5vrn5KTJwQ2YouYxhRKGv4OuV72oxKxeTAaU0QFTmP38y64djmk1q/ZCyMqARzkKECHipE2DEDsx/svwdzosDQ==
---
entry: 110
seat: soviet
do: turn for t156 mobilized by battle/open-the-attack
prev: GAyfGzhIgnjaQkaD6GeL7SAk9ehKVWn3UbQBS79rEqo=
cut: hUGnMM+K7BAnCAlLwgj/JpmocsLzcmJ+rE4crCiaHrg=
sig: dWD88R2J70z+3C2B284lwtXwMYX6K51oaBZswJkizvZLe70dwkxilOXhFO+5FmwpYTS3M+f4+9dNpIl4GykyBA==
---
entry: 111
seat: insurgent
do: discard t311=lashkar
prev: 6gVHNtwuuIpU0EQaQdh+CFGqRQ6Z1tHD2lJ4pDesdws=
proofs: AAAAIDqHNNY+5/1mJr/esn/P1CiZv5tj6igLua/gYtOgKo4E
sig: NXPPRWhIeYqDkumsS/OJ0HmWNwzAXxMK7buW9uPBagU3B0bQsdhjDxJjqPGI3njz10fYSzh0TsMbqtREppIvDQ==
---
entry: 112
seat: insurgent
do: remove t303=insurgent-rumour
prev: TCRd7fHHAkh2YZ4NOq87v6e5azQeBbYZTSa5FJPP5DA=
proofs: AAAAIHU6zKurgsXINeBS6XMJSTDXXe1IQgHsSn6pF16gNpUP
sig: Oogi5uYa/bxWOJu4ptXvWNwVuQbXPbUnntE4uewG+qCuubpXwLCPfbf7cmlyxmdvtURI5OqNtVSKlejcvYyMCQ==
---
entry: 113
seat: soviet
do: turn for t241 mobilized by battle/open-the-attack
prev: HxkyJnIgmhlIr9lUoeEoN6hcgwRQ/q9GxlXffBx1xfE=
cut: 7lkZeiOwMo1rLJx1Xg8SjAMu6NH61YJQvXzSkXdqKy4=
sig: riGesqaJiGwlGSlcYDozCSJ8F3VSAVSGWUtKMOSSneMsuWLYnDmEVvJhgAt4k8MdNdFO0xPscfiYhpyYGwy0Cg==
---
entry: 114
seat: insurgent
do: commit t211=sunni/mobilized with t310=sunni
prev: IEQQwp23hyKEAgKGEf70lty2fQs92+nS7GH8Q54rpgg=
proofs: AAAAILYDizC8Id0+9Fq7ZCGHvtV8bZdBUBOWD8+XJLmd/6wM
sig: 1BOuCGLhizAouMlqwvgsXPOCR4DOe/IMtrzGFtLhWPJOAV1hTJ74Ik+MX1+a0Y5+h/LzEtF5hmhrvh1So/t1Bg==
---
entry: 115
seat: soviet
do: turn for challenge
prev: fJBMjM21rpx0iOTXxjR1yy4p+F+55HbDHesv2mNLp8Y=
cut: bLqvufVUNMQOwtjejcgHFNXYhCQQTZ/ER/S8JMGOfx4=
sig: F8Q88JB6Vgpsz7VaNzuZZxK1KU26pPK4h8wHBpvxY2uvryM5rDqfdt4vNGxAYUe1as7ebTewAt0N/ijz+Y6WCA==
---
entry: 116
seat: insurgent
do: pass
prev: 5sT5xuD+4XOXQ7QgvFnkOqGmHV1TQfi96z57YwDHyf4=
sig: CVhejJAANBvN7Ct7di0xDawDbNizs4I/loEW4aBRou82/KVY+sDWju2Nvm2k4mNfRgjy4vIzhQGZMnEQ2HMjDg==
---
entry: 117
seat: insurgent
do: retreat to helmand
prev: 2wKua4TXNDJp/jzVrrF6I4xr+OVJtdOV75EBzeh5GnE=
sig: 5uYgl+o0FVBoMxFynKUajG5ek+Uj+esSEaMKmPLCykhQxtteUX0nNj3asEvlEwF1N6ZwDrCvYKXtqwE5x/rzAg==
---
entry: 118
seat: soviet
do: deal
prev: sALuwIrro8jf8cxv7wJucWPD97Tpyywpj7Xp/9ZL1Yc=
cut: xvWCc/NblnvIji2m3EhLBjD1YwVw7En3dxoldqHJupo=
sig: csrA8k9cOBGGZ/PEqo5frvG85CsX8PDuoxnYtIbUoj+NuG8XclXm+KBoBejfGO4FguiIWe5dHaqUPakXm3Q/DQ==
---
entry: 119
seat: insurgent
do: mix
prev: wQiJCQMaXujB3YyIDrwKPfP0vvTcNOYVMuifaoTRSi0=
tokens: xg2bI0aRSkxVXKWHqOksC+NoIeEIwuFNicbevjZYUVRePd4zUnuiTzwZwhlCUwxD3YXAhWeVRqbhen63+j4kAFY8DpF4++mes1m5LLRmK7/4TFPwQ/79OJQnE5loXMd28N8xw/hMUxQ6aIcDfpaiVj2DlBf7N0dxRGJCRMjvIS003mp1e19XSh7gdAyU8TdZ8NuiZi9/vYOqxUti2VVoGf5qbxdYi9BSxs7WERhTbI0TG/fZRXQ5eVvq0UQI/pYctjsVPxAm4fi1fM35BrCt6A7jGTFc8jLAhZvxB66wyHw=
sealed: HeN0py+kUqR60YWU4NsuJIQ+u++DRkbmzTPQqUYFfxdPZVmT45Pr3RrIh0oKULipihuBDe/ZJDAWv3Hbej5VZBZTR0/edDqOU3ID76CyAw==
proofs: AAABwAjcoocuJZFBZTJw7yUez1/1oDCAvzj2TbY455R623pjBw81vED7xCv7uGHUmDdCIKuUhiWLivrq0wmS1N4tQNkAvf+haoKKdavk6jlZlGmEqIyGrC7xF0dIflUG37WqfQ1lh+XGe/SOHDNWrUlgqohFS9ngsBE/hh4PorXX+ESUBIYhfdhrRu1fWC1BLiXi07OW3PBQV3MrgneVowk5xtYHOLQIkDVb6PbzEa4vDtsGyJKDqLal225ZEBAzFYWGcAL/SPijSCxifOXwWTOJrWntFnCxa7w7AqsoGi6IQVBFB1seP450eGL4yDwCpbfXqmf9OfGEsW8hx9uLu6hbkSkNylTLFiv85y8v8pG23bIQ5CzmcVXMWvto0KmkKwM4zwMustzkGRwKzrvCyGZKfKCFspU7NtesuQ2UMa0JLEsiAX28JjJgB3sWjX5fK2cSig+sYOpT4Q3AcGBSaLrU3UQD1+f/Z2Tuvc0SQUaNyo53DaisrAMbao5MGm9mS72VAA5BrHQKWVh6PiNgf3XndHW0w32XrnT3vtHS/dhd3lTSCfuImIIaKJ+RTk9Y2HW7A3fbljGI2Q2NnbwrHuaLNBA=
sig: z+iCJc2MoyUQmIV3b9j5SkMDLTTlmiRg6pxrV2viDfaR3LJDoGE14eouiOphL92jHMBhFQH1mgjpYDm9CV7ICg==
---
entry: 120
seat: insurgent
do: major discard t325=defectors t327=lashkar
prev: VSM60Vp726hXuzbYeD5MzdnB5dXqGwgQ7KdsRLNnfNo=
proofs: AAAAIE4ffsKf6sE/yOTTt9Txe9p/qLsnMbDxdnrMyb2VvxoAAAAAIClCA3C125tkQAKKVZ0KKTdNK/ovv7IlwxTyXIHF6uAH
sig: eaqAv8+TuzwuT/AxhVpQ8WtlGs3vMRObaRJN+G4hi2Tl95pBojmJS33V0zb7DLSFCWg0aZ7cwNctHeru2qelBA==
---
entry: 121
seat: insurgent
do: move t224 t225 t226 along panjshir salang
prev: xHF4aRI/cqzSO9Bi6FtEVKuy5QFf2TtiMqrRFzQjPFc=
sig: 4m2dZSzSuJQa5dkaC5HfIWLQbh429OccmkhKCsvQXIkaXN2VeWCV6+LzBaqdajANXR5YrE4zvaAPQzUGmwxYAw==
---
entry: 122
seat: insurgent
do: move t302 along maymana andkhoy kushka discard t329=call-to-jihad
prev: jvVP0rMlLiQakl7TviWdZKtnu0bRu/3HpSD6LaST7Qo=
proofs: AAAAIDf7nNkSI6dZCYtzFDk/MsOiish0fC01LNSvq7djo94C
sig: Xu054Fr+IZab8CA3QZlSyGkMyCpmUC+/7rKnZJPLQ9V+P4iFd3RYfCC/wkk3hqoGEpxUCI0gqrWC6C0oJAlLBg==
---
entry: 123
seat: insurgent
do: vouch
prev: qGFgoGT/oGyTK61Wst/bPJZqmKIeJJPLiqbqfZAWSG4=
proofs: AAAAQAWYSfxni3GXagaDGnsCggUJnIxlvUSc+x7BDBLGerX9CwspzlEsYR/ICYwifGVa/B4ghJugZxCtGjM+YAZS6A8=
sig: HKtDdPpNMTScqB/oaCg/Stxbfjw0b8faJNjyWVNGXJb2lVyjF+gaKBmTWyVkcA6zUR83Rl7R3CCzrxP7fN4FBg==
---
entry: 124
seat: insurgent
do: move t298 along fayzabad dushanbe
prev: zm3OrIhnjd9dWUkbIknYxCKtI7VvOf7WZKV9RaCprCw=
sig: CeCnJyoV/foJ5+GDP7pzsfTdnsmlNFCxqtIFrxTSC/Whv4B0DbAXz0bO2QeMcI+Dg/bPcCylmTF0fhIvt3R6DQ==
---
entry: 125
seat: insurgent
do: vouch
prev: 1OaHSI7gmlTQsH0GbCV4MOCi6lAoRjuoh1q90paSG+U=
proofs: AAAAQAVbDGg62ghvxj/BPv3S9kAKIgN7LmMhOjXV2uyURYiMCfwvyhs8GLipgHKE8djgYJWs9Bke9G9MGmzkcNBDGG8=
sig: U5LmS1IGUwYdbhHi/7UFxwFGG7pVuWkjCclmTLXKTkJLnAXOzOcpEDj1rhk79j6QQ5llmihlanKEvcjoDGLnAQ==
---
entry: 126
seat: insurgent
do: move t188 t189 along muqur ghazni
prev: zkl+tZPJNeyBvAxSNtREH9R3jVYaObxbgOmX3FpKFWA=
sig: 1g4CZBGBDr6HWQad7oxgFdoE/GZOarac2PmuypzzMWRsiyepR07Ol89cxfdCzi0iB0mG9L+XFrQNlzsgg3zTAA==
---
entry: 127
seat: insurgent
do: move t317 t319 along tarinkot muqur
prev: Wr/BWtku4NtA4xY7NPnqD9NBZExZn77C6lFw1Vog6Rw=
proofs: AAABYAJ3spx+Nbhsp7V9dISRitbCbFBpiyHGqdfRqi0+Pf/aCM47vUPo87oD34zcKjH10LjmZ9GQGQ6LMvoloBoY0UUG2mmfU98Yz9T5xX6dVUJLZ7gW9O+wabFmV2ziBJSM7wCx8H+fv/Z9FLgOh3XD/wnGuuEFAFeCPZTdAHUbHsEvBavXJPFCLOl+F+lAxTFaNdsyNjWP2cznntCXtuICGXkPYwixjgpRAc2NCBjAmyRaDh/L0waUDSxDu93dA40WAQ7Lok09ln7PsgcWh9aiwMkc57nqYJdqSa4JV6FiQw2OBnQBUe5t7wowBu5xuTfTvEtE3pFoyPmzr91M7bK1oK4AW2RmL/+jrX76oFeb29HmdY6WMKwfFbBAWBSJ4QgP0QhkFsYnSH6F6G44V8l4j7FUu1aExJKOSGJ/skJL6NTZApzw6si1iD2cvsFwg+uqIxMgBDqPnhcoKHKC75SuTGY=
sig: vWguFYXbq+0YQdIi1oGJvX6slacEWWNOKNvVblAgyCjUKhiqMN5jQAcqAv3No45OVD/dy2CkkxG1T7vHOGz+AA==
---
entry: 128
seat: insurgent
do: end
prev: OboW8agCafOE3NIwZXubnpuDOWHNne6rGwJq+ukVDQc=
sig: 4P3n2q4wAmCwlUuRWeU2yUvNs/bMeGtPbboXCa4g8CExiAiW2lJsDvvR4HdZbT1WdzmDxsZHPCwTlyef14GOBw==
---
entry: 129
seat: insurgent
do: waive
prev: Q1RyCgGq6dQLJp7tXMO/oybd+PKewwdFyYTckrvMDNI=
sig: YUKI93VghuTO8Xak+XrsYan83gLUlNwFKe6QV5k3ni+Z3Xi3D12T5g/xsRGyS/RzARcZdOlBYowEnzJ9dngBCQ==
---
entry: 130
seat: insurgent
do: commit t188=sunni/mobilized with t330=sunni
prev: yvaOwc7FmBfMruMwWX2JyoB1LjXUaoGkHAxmFl1fcyA=
proofs: AAAAIKmPQ2CCeYaIdCNXk4KQPyrIWQ0aqm+i3Pt9QZHRERMOAAAAIHznyxwuwcXkr2JsnA3JWM9MZdDhfkVvrOYdhNyPXGYC
sig: CixAsuC2Y7MXbET/rPdu64vvpCnw666CljeBFygYOCR6GcUFn6qEPannthv0vwpQibNpA717EiGU+wXlY5obAA==
---
entry: 131
seat: soviet
do: turn for challenge
prev: Swj3FkbDy2A+lzDxNmk5P5GJ2HN+Kt/l0FaFcobGvts=
cut: dDNrR12QlUGYmVNwLbzNvaRu6VBSvABYV+DQ0GnMXVA=
sig: GlgMOo5AiYx50d5Cw8PNH44wV/pG7ysqEKdQveyZfdpCdjuhLopBVNC2/LOs8sA4TxOkcjxO43C0pvXe8auuDQ==
---
entry: 132
seat: soviet
do: turn for t166 fortified by battle/fortified
prev: nq4E088yZyduFe8pW6PBX6V+oRwA1gU2R3OYuTjni3M=
cut: B/g5oJ4N+d6kOnksjomc0NRQM8+PaVRl6qPV/t1KOqo=
sig: cTSLBPw+S2Ey4x8uQFSrrjkcOpPRwedvctE7OhWigGMD7X4O5oEq64CM7EEWhxGtqpN5DunnWL5O2e+9KY7ADQ==
---
entry: 133
seat: insurgent
do: pass
prev: wlduflBAG/MpOZzI4nBKoUXI1sy2xsorEJwcLTcSNd8=
sig: QDrUbN3HuuK4o9asQ8CtmpM5VHfyyZdtyRfjR4coXMO3u8nOptIGHfpVKYUpHzLuw5YdN39MS91RZwAxFPq5BQ==
---
entry: 134
seat: insurgent
do: show t189=lashkar/mobilized
prev: nonxCHGAMjkbS76TVf72bJmDZkgjPAUnYl2xaoykauY=
proofs: AAAAILJUQk3YBiGpt+Fj8iiURiPtRRMG1mzYNZa7fNQ8NqEO
sig: 5bfL5UIRKrtEV3C3qsqrLIVkMarLT/r8mHnS0vBJ4jWSHt+FlaQogDFOgd1TFtp5yy9Qw0VaFvx+2sgrPffqBw==
---
entry: 135
seat: insurgent
do: retreat to muqur
prev: eIuayFqvKECRlgB4snB6v/z9J2tOg7Cp/ayZD69uzMs=
tokens: bKr2/dRVZeMK36NYBFUi9Hc2iyX+4IN7h86eKUH8f1V6LHKwHY1KrvCpvsJfm6DCnbjjrrOmXKIUrWeDkL/PWw==
sealed: rZmF4frdu692qmzu2zFqGl/VGFGvclyH35XKCbPoJlrdPnNYCjbVF+0GMk598urjPk+DxEsxXQCpYsEni4bt/LacHas3KWsbBS4=
proofs: AAAAgAwRmqNI5V/wRnWE1dFwC1cuax6t7RxuVo5lgNNZenlXAYC17tlNPJV2TSLBDILoG/ZoDs+YUDUdcKmAoA2eNAMCJ/GPycbUiw7/8epLl1OgVXL+63JLuyIFb+P9VxNkhwezsBWymjC7m+nmQhkEqN/tBua2hOiaH2Z1AUZd4+UD
sig: P920lFl1uoWTyM+MmRo+mfmGwh3OTWtxyHWkjPvGlpBm/6wsZJMVAtBSlWqGbwX6JzSu+rB2KYyO+Mb6yJCLCA==
---
entry: 136
seat: soviet
do: deal
prev: RGkpx1fEai5VsRWKf4gh7is0mJKBXxHebOkXB0w097I=
cut: UVXKd7GZDi6A75SJciOmPwgNPF+utfSupWv3NlEMMh8=
sig: CTRUEarMuM5Jb/9eqFEDpRiMdnsl1rflXBmwSC1powbkFZNnACOG1LQsBTnsL224o6RIRxBKwUrqKQBoNNsLAw==
---
entry: 137
seat: soviet
do: turn for plans
prev: flLsyN7oTzBap+8UBXVIRsnri+QC0FW4YkKeuL6dSm0=
cut: MCCxqYQ9DsxiQTuuGqYIcfsD6VNICq7xw5+86Nfzsy8=
sig: U8IiIC9iiU/pJvsM60sT66sVa5bfFdqm8PRNUolwWXtq9hBK9oxQjwQXv6gVWLsUP6tM22+vMf9Kf3/S5hdMCg==
---
entry: 138
seat: soviet
do: essential discard t29=card by posture/secure activation/attack
prev: DVy3TzUH10UfSSh/x9b3CJCDWFfvOWojCo2O0P0ZbX0=
sig: uR0gmkVJnu/g20t2IczU55Ed/VgK+qVxbdnox3J64j7B+e6aKsQE7GU8UPK86uwSBz7hYeLV5kaDzsH6DgxFDA==
---
entry: 139
seat: soviet
do: move t324 along delaram farah shindand herat kushka by movement/clear-the-road
prev: aV3FVb/MQqXFWxPUA0zYVHiyZmq28TXeLp4IPYuQExM=
sig: /rLNkSTQrcun9paao4HyuiHL9yCyx4zVwiArNQW0EnUj/LMssrOxryX1xhpJV4zE30P789Uw400odCdgyIEABw==
---
entry: 140
seat: soviet
do: move t157 along delaram helmand by movement/clear-the-road
prev: m+Qosm2VObm7mDCuEYNm01vhH2ZzJeIkK1n7ahyrFL4=
sig: ib5C9gzP7l4QgkJK0nSUYjLXTs0a0Agb2LGxJVCKU5hRahQIoKO1b+OtCDU/mGZuG4NryG7rYjfb0SUUhM2lDA==
---
entry: 141
seat: soviet
do: move t161 along delaram helmand by movement/make-sure
prev: 2qlNi7wn2Q8egzRUV2mJIQuLEjSEmW1MaEwfJNVBn84=
sig: F9bZ78q2QN/9bmsDPLcrvZ22m7dhzbb2f02/7sQCnEgSWSQPRchXYo2Pz9kyBmj0lZsqwtdIJu1eMWFXl7NVDA==
---
entry: 142
seat: soviet
do: end by movement/done
prev: u4DJdi5cyiZSmH8rHcqDzM7kI6KICDyA4w1AQmJSV50=
sig: Vzc2ybL63hqdynxEgZl2ihU3YJYIzvlukXEotTWBiCgBVRVADSNiutv9x0EuCA0aq/vsaOGdgNLbHp3ChyU9Cw==
---
entry: 143
seat: soviet
do: fight in kushka
prev: Ny2SaD1YM96PtMX2aDmYtysHWDZQfz6s5VHQOLz5OpE=
sig: lsmiAMSiEaxjH3CV/LpidoXMbAK8j6A3M9fKMS2zIcfVBW2kQPrEVxMuNfjCifuAbgC6aELFNEuROEQCyBxDDg==
---
entry: 144
seat: soviet
do: turn for t324 mobilized by battle/open-the-attack
prev: OtNPzLRmEH94lISmOMHhos2tuBHWGySXpvtYlX2wMZ4=
cut: lUt2jyc2vim1S5W2RJ37euGU7hD5GX/E5vAv1uRyszM=
sig: j86VgIAQ1LXy/hV1XX6VnfKnMdC503XO81AP0Dq4Sd/Ie+qGium2CNbavFZeaaQWd22mq3CUjojtNtMO3ouJBg==
---
entry: 145
seat: insurgent
do: mix
prev: 65pMoYSYpo4lJxCEAUY3w1xAH04/CNv6kpYxeoHCKqw=
tokens: kK6j/FXCfxEb/Ho/t6FZ9hjqIud7Wk8rNdWsDtqyiF464Go8TpdaEnD4FKEHOKrGMnGQ33VuO+FvaU2MAhhIJZjv5gM8PXJt/KrNMDk3SBBnZL/s4ae9xcEmgrBLMB5XGGYLJQnBg3gUdSmtRgluYd19QowzoO+0BdzbNn/Y7EY=
sealed: iGGJ4W+E6024LLbFt1rEgOoNurkKP8AR8I1ZIe0Fc9J4EI/zrUVSVdzKzVA+5LYRaqOlLPNzJHXO7KIGJmKrjIGyS9kzJzsb3pVSXg==
proofs: AAABAA+7Zp2DuHV23/8zufWPkNnQNWi3299ZIU8mtccNRC/oDPp5u5E1QLtuaUYMVtJ5zULtL745V5JQgmB91SBjTPAMuPeUnYqBVPuqT41ceDj4jN6c9F5GFUmiAszw9mkRDwZWXkn4MgZ2bwtNBQB3CsvUyKEl3lPuPcN+wUSzfLnrC/S0AByMZt83Mjug3n8l4ItGQBrM9YLFSUtPrZk8WhwDgMnhef8XyAsYbkmm+dnpK/ZMkYdo/64zXkKdpazj/gbqDMZMh+UdQ0SipST232k1u+yth/dL03kCUBk+tsrCC9dmHGrxc7tr30e/kA0+BgXNb9EtaY3TH8tti/S/Wvc=
sig: HQ/wbY2KiMEOg30Yox/+EHJ/Sj26iXkou0Cs6uQp6wYJvIzItlvxgRJOeVoVTh3Q2Rf9fmLcCVJtVS3KY/oaCQ==
---
entry: 146
seat: insurgent
do: pass
prev: uLr/HatUae4Wko+v59gqLRma0HfBRek6QGJdKI5LODE=
sig: uu6DSe2EZcGxEv8DuDIGHy0baj3MQoOdjC7BRSBPHe2GGNvNujBTbXUbj9aCwlrTcEGaxyNpTGCmfbV5K5dXAA==
---
entry: 147
seat: insurgent
do: lose t302=lashkar
prev: LnP1+zo2plZLV1f2UfA5MrLyXJJcvgBDeQ+ZRri51ZA=
sig: 2Mjp5e+Z1aeUEPxDY5RzxJCmwrjV/BFuzxpn6bjdaFY4zPprDBGiCp3FLK9hFDdfFUxAeREK9pwZPZWx07HUAw==
---
entry: 148
seat: soviet
do: deal
prev: 4ef+kwdD2DZATfpSLKEXcPCx10KtYVZvfdACOC+EQr0=
cut: tyIzaVW8P8fh98Srg4k2up5u6XnrBmBRrre/Yq8Jagw=
sig: ZkeOoG8xz7ZHDWeXHZEPnWbi+UE1h0JPwsNqxW2g5gu9d7sHsXy/JqUJtfNqiB/Yxv7adP2TDU7PrZYg34zWDw==
---
entry: 149
seat: soviet
do: turn for t157 mobilized by battle/open-the-attack
prev: t2HVLoW4opZi1WU396XorGOCT+z7ivJcwvDkAPY6OC0=
cut: T4xDf+pdWIqOVAYIs/4GgBShN670wao0FX9v9wg3lDo=
sig: BeWHYagIS0M2Ywzkqz818ZJpQ8G7DI9XzqQlojvMPsqRVORj4/lTN/H8J2HAhfd7rau+rTOeUQd9+sb0TWr5Ag==
---
entry: 150
seat: insurgent
do: mix
prev: PwOUHDl+i3E7A/5zthh/DEungd4Eu4LqubbBZMwYe3A=
tokens: Sko/ueIdylvdseFM7QL7dyyZNPm1Pm8gfs/Ogi/RHCyAsQdkCgtFrkRBBzmuJEf41ZdMeQhD9vyt+Ru7fpcbNGAAnVSlgtY14v6hj11Lci4zaTrcMTFXwv4gU2k2IX9mPBH8PSvY/ndPmgklud8/xQNdKPlHqd+7l28EdmxdFHTwFqXnPduYl4fqIfI3muH3tWFnHEeQGxrm03RLYBLNVQ==
sealed: /zYxnSxy79h/CaOq0E8qZv6R8TGnbG4OCLzJO2HLLWvINHStQmkmAJKxKuWD+v+dDVyd5vFFq2+lq3lE/Psw1ph5y5q5+40U3DbG2Rc=
proofs: AAABQAxCbaGFu9+xrfiB03PXbq38herPgw4DnozQKucwXBQqCYlBFXv91frncN3YepWp/TMjuaOOC3IUPVEkhc8ONcUMY8uAEfviEyWbI0oq9Gpk+WR1+7+41mds9Rt3snzrpAngASw6yHscC4vFY3OFKNUGiSouWlb9ZLR59gLeBO2gAM2KdfYLEDQ3+cPbHka/PDdpXebJsdlEtrRjH0JaL1EAhp/bVncUUdARufCFZYsVg7hrm1EJO8AGijweV9RuZwmDV1q9t5vasyo7CLtTuNNoIXvBN0LrIoeGJ0srOPbICpX7/KlgWq4jKIWJItN39a2Tk1xFvmN+WEaTIzOTpw8BbAyUVWeweO2KMdxVF6iiZ8ZRDmJY6lVFNT4AGRrxEQAz2Gt7OVhq9qv8BhIPVsWllcTelyD23OK8ehh+MH81
sig: wDWCotNq6V8atvmNNOxX/XyaVG9yvcwF/SzGBDb8uClVDLmjM7DW63d2wRyTcHsPAKxqPG/UeGwe2WDLr5itCQ==
---
entry: 151
seat: insurgent
do: pass
prev: BkWfOpLmRsUk5Vk14IphqAQzcptW0YYHZ4uuUuCnc98=
sig: x+mRk9j8bOUfpLsIAUV7X7CgiKr46SUMED03rW/rjfvqSBX3hjZnaJgTRI3qZO+391/M4VubTvUXR+YbIZTtDg==
---
entry: 152
seat: insurgent
do: lose t211=sunni
prev: CrvIhxrlUiZ39txdQPX09JmsKgbl+zSs1UQnB5s63DY=
sig: JKJFKfVyhvcCnK1MuUa82joO99h88imt5ANo4dZOMilYRnV8e0BU5J1xaLMYxBn1zkHrEsoLs2WtK6igVLwoCQ==
---
entry: 153
seat: soviet
do: deal
prev: MfGHGPa2nNd8NEF28AZztREeerkRKU45WsTyVdwx8Zw=
cut: S1fwZ6XarlGvcQEaELuJCc4rTDVHE5srRJ5gnkT3ZJA=
sig: ng4vEZsgH0A80Dmku0QnRdmQ/++sr99rHDRJewTfuZLtdKRYWHqiupbqSn80EbXC2eiJWvh/38OamMaAVg92Cg==
---
entry: 154
seat: insurgent
do: mix
prev: H2guqUMCplLf4gnw0jYbJ4xczCWTTfhBLRguP3C9Dmk=
tokens: UDLjb4umEoqmCSAyt/o0k35K7k7V3TzkMEhUzHwMAQUcryMDZ4UThcspUcvdbvRRIXE2myAmnHedw4Hk3ASSPrYGTb7BA5Hqhz17vgNI+rC/s8lDw2qBEITUNSeDVPMo2rD62M1GqA46RVY/AT5xBR9kWVgNvpVbGz/0MFZFHEWK7Z+/HHh8F5G7M/1WCTgoLXQ/U9u+9BbKUP6tWUj3fDRh7+JFFvhR5fMcF9vCS4UDqrKFrbLmaHM1zfT32UJH
sealed: ZXXIZm6q9depAjp+mSpFSBzisR0t6/DXvdqGeLekX69cLGkH0B/q86PDaL7XJMVqm0MBuvAC9ow0V285T+HRBackSZF7dMMULugboQdt
proofs: AAABgACTmPOSvUa0z5OfmSt7rylD9o38SIXYUSqmyy0VDQWPCmpsUVoB5kYJbQmhen++xUjk9WOCHK8JxLIgfZqFnDQKoYIv/tgi1+9aXMDa3mOA6M1dE8RJBzhoANSqSNLNtQewBceETZdkUBsA1yd9Pr+7p5aqaAdoZrILjepyOUMOA/Kr9aVIdXqbC/ol4PhcbxW/90xmfwQXWtFIpRpZXSEBbYQfoHaImUvxVXcn0RT0ezeMna/4sCKc0w+cSgmEvgFG/0U/mGTXFP4b1sNAo/eQ74N/wAQhMCBtQ0qfLb0mB9cRHHm8drBnG/9YPuU8wC3trW1ov/IHDdm5au/r17kMynGyMKSWbQi8QVbj5xp57IZhsOFov+rPS0ycZUqFkAtRal0q2nh92fulEFEun7zO8yMA8lCZbYMzXeOBMvmxBFNorZf3/J9e5+1fyDWzAXKnOzBou/h0tefXu7xiVScN9hdZGqRdz43q3wptPFzm4J5LYLlJL789a/dH7KFV4g==
sig: YziSsxb5Vx06zFdO/6dK0l97E6cv4Qd4uhN2La08Rpr40TBpnYOqU965OacsRXi6wiuvzbXnLiDfw5GKjHOICA==
---
entry: 155
seat: insurgent
do: resupply discard t348=lashkar t349=lashkar t350=defectors
prev: 3NK9IoU+p5//5OZffXeSmeLH31boGoVyorswrkQxsxY=
tokens: ypPF1xxl6MvHNfzVPcd09ZJRmDeo+FklaX2WR1T3iBykUXHZQyxcmTu1ZI8OPDyl68bbmD/CtA+sdj6HQNf2RJY9DGMs/wn6KuitQ2eEUBgpjrNloLbEzwStkloO8cJujF0ABaLZTfnp7txDc77SCj5BTBe0OB0ImTLLwMfailRQzob4xG1xF9CRg/lfH4w+4dKL/v7wdMh0ZeFvOx5hEVqQVPsP5d7+eaUbjJvr/RLRbCbppqcSnA5d8ZTZtSxw8AFc7Kd+Zrv84gK7vcaP5EGfpNBKyf4d6JtOm4NhjALGs27qfjk7nNdPuoaFmGz6UhlLa0F1tk4Z3uu1+2waZRgyRxFHEX2bKwbL9CdTHsrdKCI3+z8VtGCxrPHWbYtY1kRHfdWM/toGZi2pigQcE0jZ0ejyMOCKNCOcel1l22YadDIZOET5TaHNyeuXaYrgGb7t7MY9FdQNgnf8DuGKWnakERiAqIUqejsrh07TYTbaW2Y0jn6KtYEX0PnI8MURrNvuH9FwTjIvGceBQ8XY8GAut/ikLqwvoZhlX7SQZGw=
sealed: Xim80Tzoc8BSXIKFdBEeq1duXTYhzWLjWNL6nMmR4hnDaD3biYwQeGmgVj4ytDvaVi5hPTxcfMLiE0o+YxMY1a4bc4uoTngF6genKhRp4P4H+wKFzg==
proofs: AAAAIDgZsM0kAjkhostXuE1922M2cIn//Eh5AD4vDq/t4Z4GAAAAIK8GcsZj6zEQyQkeN3FFbvHJqWzivBhxFY8C6nE3trcOAAAAIBSu9Abbd63anwPJfG7eC8ZX+moaPlyJBbKhs3gm9SQLAAACQAUt4xpzA+heig6lTzu1aES9uZmDQE2SW76Jhjsxu7rBAk3cJf042ZhYdecla5NPXr7IGz40IX77Ms0eYr+KgR8G7vonhQgYB0ebQc8gYRNKC34+OH7GuyOnoJBeTksz8wqBU9223Emz5EGH40hPmbFoWaK9Y+qN9kiIVwrDvjXECHWfFlu6v8scnBj7sJiW+shlufkjy/255ogFmHQ29NMFMg6A+MtXuYtyA7jor8oaW1lPEKeavhJal3X6g4AMQQsiNuZg2ceLH16gAsHEwSMlcdqaQdnw5eI2cL04gtREBfNejiogSMHqKtNFAkYHYZ8+Ge4epzOK5O5/OUiJv0sFnTwomULFd7TMGsoFzTN8VcVIHJIRDOcGwvPF4TNunwJUen+da6K6Pn/cC1TjMltz0EcRwdoMg1S9/ePjXr+dDNeX2johHaXogPovXayEwnIqFZmIUgFIM4rwlh6/h6wKdsp8rqo3JTyaoVQoa8b0wik4i7/nZIybrHdriG3DFQ+yRPui8fMosUxozoJQ3W4M4O73CwlTHYoJML0mKuh0B2sVWaVrwCNewQxoVFDEYVw9HqNKzsZnhh5Xp9W56OgLOVbm5tNa0kSpMQ+DAIjjm3AhIwMu/z2aq0bH+gjo2w/r0AhN7gQbO+Oe7FD49MCetsiGoUwiQzpvVtSrskh5BFRK8pSBai/ObikZSKJkE31zXZ0uLH5h0fpHYCuVdi8BCLPBmuF4xYWNHROIiqD9rjGmsXDbBEcyCUxb1NOmkgAAAQAHKIs3LFI0SLLWB8cp19Nc6dQxAmLw2KNFPWZtkGI3KQ4HlwfLnEMa4oti46EbmJU0gjLgTGBWdLK18ojqBxHqBXZdwKCuZSvfRlgfpO6/T/etpIDJe/K3xNUPiz++5goGJ7fRxHxm9PX3Udfm/bbot9BPnCkFzBlMcAuEIiWBzwg8M3SvMkJFo2hF/vD/EiVwFCzBvrIxOsYZvJUSPlfECDpboMZdL6jNGW4EM6meUtrqtcpx3x33CmOGWnUkcmADwhhbv27cbc/JUENEZk7EhHEnwcLht1Yq0sK/8kq3gwH6hQfUId9o+EIaSryulHQeeesYCQKjA9pFpDBJrk1o
sig: /xU8VTMRoD7krCMvCldEUPwvow/TqQ+soVNVSknPdLb2CRvfCKzkbl+F2wO/iqMSSCvgPYzs2nd2ruLFjWpeAQ==
---
entry: 156
seat: soviet
do: deal
prev: HS7GcKtDmc+sTgDYLBeeiOuK3U6LWnphNRBddQzfma0=
cut: Epk1QyekyTTK0C2OfJvI3x7v2r8uxQ5uxcTXX8c+hdc=
sig: d+B8ruS4HOJDNQy1L2er2UpaT2uuXJuw6sASE9uTlzg2M7CK0I697LyOWNn+JcIgE4oe3K5wSPwtqp5CmTz8Cw==
---
entry: 157
seat: insurgent
do: mix
prev: N/TFrrzOQAsAc/7N5otV/y4GR7KfoITsdOnczH24/xA=
tokens: JHheZUHb3Z7Sl6ynFo2PeJlFh7rF4VyqFLDT3uPQZQs0qU5vEEcj0IrMiSWYkPthCWthCRpW67Cn7uOz0fdleTbvRYVL37zaQ6NSnT8a3RKa/G7LLxXoU2iiJ12xFokkrmenxGL68NtgPPZvbpF6EgUuqx48EpZnFraOYs3Kbj3aa/3x7enQB26zC45xsLCgSMWCcgnEUfawikG2wb2OBtj2PXrRhjJYIz866zVlCyJpXKt/imWsxR7Wbj5iqIomsrejEA4ImsYDAl9SN4CoKpRo326YKT8hpWRplGbMRF0yvM9opfiMc3vS2nNCMq9jUubnEawfIKsmTX7/WPkEUg==
sealed: UoUnfK4CVdWsOCdvJuU86FzqKd5hFOil7Q0x3WbkT8CPffBcsHO/oL5+TROwBvM1p7z0b/ofkz0h1uLu42qRMfZeeps0wWUWM8O2ywaibgU=
proofs: AAACAAjw/Q7eiNzZotknRQ+sggeBPaa/jrsji2Q1kLhTPf+WDhMbcMegkgrEZ8D0e4vlGVa6JOQFg3dLECsMrLXfKv8H3K01G/Rv7sGMMzzhFq6ffL5f7qR24RH4dbOTrMZNcwE0qjR8qKnTfII/KsESoOQlYeMFl/AR4svov2Cd7eZFDLUQp+Dx+z+oIDLJimpnbhk4oowQLqgtvQvktTpzWn4ArECJvNAeZaJ8/IoS/vV6sirOcp7Xbvjj55W91IGiDg8cffEpkIxaUWYnLLpIXozqhNyFn4cSRxklzOLYAKUYAhz0oyglAKOIxD2YcAR33wDVfh6BMrUiId3juQ2TCbAGSMEBYXxmQ58OhUaT8CC8AzXb45AxneVdLBydtMIpwgIABc6HVMb3D7SdcvZneTtAKnjTqV1YkkJI5tHxG7C7BOwAN2PZffy4O83tHHMBKI0rPJf5updib2N2+nuBaOAI0pBAyYhB+kLYAwl8OKeHUFC2J3sR10zBYeQue9b/fQgLoypib1wf8MLKzhvGZPSSbAm6MBJMCP4Dx4YsCpbTCAobLXD0lCp9zEkMNgvtVxKY+ongC0ZyhKPgo7CxeFcA+E+SenHj8eVl3uaQwvu+Ps2rKmoT4l2+xXYEH8LyqgmqQCIWW/STpbiObZC1cgU9G1dPD0BUhX14pLfZ1vPj
sig: +mwieqmOz3Um4KtSM4sWq9Bk6eGz6fgWb80bJmGJFipCZIXuKmXa/b4ue2pyCb2h4uuQlUPu0UGdIoFqHqroAA==
---
entry: 158
seat: insurgent
do: buy t354 in gardez
prev: mcHS1auob2tQlkP41Zf3boa0dgJZh2XIFH317F10jqE=
sig: PQYEr9LZ0grwGuQEpgC+KxMKnSHTdAct3IFKt1/CZhJhoRs4OozO6nwPBhsoxmwU62x4W7EHvnSE4udeuUyOBQ==
---
entry: 159
seat: insurgent
do: buy t358 in fayzabad
prev: 2qIach3HOGUURHBGKYTcu8uQlr1UawDzyO6EfB/hPIE=
sig: CTOpDFlMZt5Ql1lLKZ2WAfPdIqGWG/iryrmfrfQ8rvbOXEPS7nFG+5a2pbZ1jgY9CBO7H4KOVb7XbNiA/LJoBA==
---
entry: 160
seat: insurgent
do: buy t359 in bamyan
prev: 97+d59oa5lNFr3a+0Me5bWPM0jyBmgBUd/OO8wWSQsI=
sig: os8M1FBqB3s9Vw7jXs+z2ESR4GiJkFMNmU+S7drh47R3SkaFZWqC/f/CPHGiIOka8WCR7oDoKO51favQMyazBQ==
---
entry: 161
seat: insurgent
do: buy t360 in maymana
prev: BQCKett5Ye+P79s+5a+d/qd5mzdeNQkTSTVlwXVC7l8=
sig: xrcWHWaVSWj9buCy7n6THUXyOXm0bt5gTN33APuBg33NZ/gRgJAf+ZAe77qJPYsNwtK+kOB0X6w7HrgRS7l6BA==
---
entry: 162
seat: insurgent
do: buy t355 in tarinkot
prev: GrMh43PcyNqo9eVwgURUQpyR3F9W9qGV3TF0sftXKTQ=
sig: S6520/hxRSc5hDxAWXX1XtIa2bobYVtvY8G76mhTrPERvxh2LPVCgNHySHWyJkdFMCjM535xMvZmB4LJADxFCQ==
---
entry: 163
seat: insurgent
do: end
prev: /Y91KPuN4tH5YeynebyKxzVS/SwTigqx1hQdTY1kTgQ=
tokens: kn27oNmk8Jn2Vo55N6tQUD31e8w/rJrUcFo862PSfX5AzoP8Pik5rg/PxK7Tf9Jkft2u5vxS/jGRx3L+wrgsf+Z0bQzYTsRoVtkHCBsB/+dbsES1cgMqWbKR7FqCYj0YXD0u4v70CQSkjpP88yZtidTNInVjBmt9O6l5nOAtzXA0zTQM9yMSFAakVXsk6nQ4x058r9/VRev8iWC41eZUL6hoDzEWxz7PGiA92y+CgAEWX3tAeHPbS5uM+QqtM2hw
sealed: Q+98xdaCljirqlnkxPXeigvc1kQ88LNSxEwNxAv+0fUZdK3bqDpUDdrHjZYtxxktO4MC+AHoeoHrdaXFlRcoP/EBPgo+6KSugrPxfJG5
proofs: AAAB4A29VwMvJrCt+SBgizJw0IVKHmfQPHeQL6x8ubryr+MTCBbmlSfc5SaBincKDqDOWp3PqDXYMfcPWET9mUkScc8FGqduoR/b9aTVh1d7z0WwR1y1sjz5V1TScb8hw81DDQbstDtYhbaYlWGi+nxTZImzwbJI+jOc67MfwSuD031bAuhrWS4CA2M0KRUnjLs+fUfYEBvLh42N+JvPwwun6TMDFz40H8K0c/68nEGt+05pMzGBI58kjJGb/oKHi2ML9w7zNtSk6az2yqLDz4hIql9l9DxhaCaWkLwKbAEMKStBBVpk+TqEsSu3/ojtlpwJVnG4mixiQOubHB1tpOVp8zwOjnFkayBozkrLhkyg8c3Kom4lD69zjpeT7MS540MLzAC5PSdGHfVaAjRELjgXlPjrelDGXxkTwHQWx23woq4bAyueNjN+EHxohKAormSb2Wb/Tvn1yxaAShKrx8Wr5ZwJSVs+yCB1eaXdFyZxvgf60oq6uugtVw4MJD+5KShEqwOpQpiALrq7eBtq4HymXRYdEanuNfa4iTlVe/pOsCXxCVERzMU/ga3jg2fvQbX7hiHiX09zEOItmy4ZibMpwFsAcRd+sGTB38VIz1+sQ9p+W818R2OdJclS4Fg8mBVhYgAAAIAICB4LenD4mQPPUWCu4INmq711YSA6w6wfwLALZ88L2gzuBFxJ1hbcrFKvlxLJEYAWP+cZT5hbPmrN1ng8VZgHDAUlqdH6Gy0AGFWYH0PbMzmmgKDttm/uvsKzHWfpBiQGm9oi5juhHtR2rvS2/npfnU5zsKDwJFWGQ5G7ou0d5QAAAIAHPflpJDC7NOLMMowx11V6+EVx+5bGcrVOrGT3C5jcogBAmi0gvjKLlyMWqR+zagiqisUPGmAJseIErke5ylh0DTm3+7bSnu4VLC5e9PV20Qk3pakkfP3mkDisUAMTqGEGUAqEDXBN6lFP8gIkj1x3YAMhQxGQY2XrnSjBMAkK9gAAAIAOBuIrUbtFiYdUs5L28FGLmhQ7oiUwHoKvl8fL96P6GgOOBHO1IXgFGr9VOA+RkvM5xolQQrifvLB854U+iZl+D6CLmCzpKUM4Bt0NLjZbzmt9qTC8IbfVgA9yUN23FYIOlw+XSe2m6tczThTSub1Oibw4F584f7iiLE5eag3IiA==
sig: ATmO4qsWVxWxlYJkrFPCaitOOkIQyJrBKw0lPUqIjt6X/HgPCC+omhSlZ47wTgjhgZOYvVxAJKavycy4UrvNAQ==
---
entry: 164
seat: soviet
do: turn for plans
prev: hSxJzVC9M9f3YQkXYUSxqCBW1QVohPfLLXxiEGB6Ukk=
cut: ChLFYPFfXiusmPv9eiMeUkE/QqprjVyW6ciYsr5NaCE=
sig: NJn+XVUNJ6YMI3VqpWUByx9Iq+qvgK2nwuvf/OaLhu4J2WajJmw1nAGVxK6X/tyPmj9SHxThysMdVyqra85MBg==
---
entry: 165
seat: soviet
do: major discard t31=card t33=card by posture/defend activation/crisis
prev: 9TBJZyPufLvX+1SxUMgRSnbNhAvqHREcNitsjdqk1XY=
sig: bhYkgRCGy+xmGHykApLyOnBHsFlglhE4IDwCfCsSdvU4RE5nsrrUqRK94+DFMhlFKiK/z0e9yw5oskL3UUGLCg==
---
entry: 166
seat: soviet
do: move t323 along jalalabad kabul by movement/relieve-the-capital
prev: Av+aWAtsJuEFVDGK93cPDW+2dLfMGCAdLXJiKfpNYdY=
sig: EW6hpDmNP4ZcBusHGDmRqFnxV5t8CHDXwAQ0VpRN2j9oAJWut8lXbNt6vt9MrEEqGi1/kb5Y8P5FsLQq8yUICQ==
---
entry: 167
seat: soviet
do: move t214 along herat kushka turkestan dushanbe by movement/clear-the-road
prev: MhEYRlHK5ms20cA52+rodhVnN3Opd22XjhytD2xfV+s=
sig: qLSSugLktDnLPYgqTcl0VrjD/LlYWs6Kd1zRrn6HfbDwWcEyqFwCyZ2n6l41+kKFmIimGXgmaOoI5vfU7+reAg==
---
entry: 168
seat: soviet
do: move t161 t346 along helmand kandahar qalat muqur by movement/clear-the-road
prev: sGfa6sCNICIMxjggeULAV1lOtZrqp4zaBmPYeIgmgW8=
sig: j2OcVTn7FQGannPTPW5QpOalQD2qOZBi4Ohbdy4eeV5B3y/K84UzPZ7wiDbb/eLNMgpuLidvlwfu6Pby2g44AA==
---
entry: 169
seat: soviet
do: move t155 along kandahar qalat muqur by movement/join-the-attack
prev: gOTGMyTCU5OpEPCZYuYNyNe5+q5yTRIOUeeBR48fW2o=
sig: DRYC2dcFY4qqNTy/bwhZvuSav2a3cb6yJhMpEdM6x6rturhifmW+H1/MV6a6VVR2rJVbuPrwZEKBw5nHpCUIBw==
---
entry: 170
seat: soviet
do: move t167 along shindand herat kushka turkestan dushanbe by movement/make-sure
prev: qLM8bA30bM2XL13ssNRkGMg0zR+TT1zOSq7oesVogHc=
sig: h2tBqKYdn8zme8RFYRxSiFVg9tCvvBFmJc395xbbx789Ex6wDx92jjcdR2dpmXalcY62sJ5CEAegUNwa0tU4AQ==
---
entry: 171
seat: soviet
do: move t340 along kushka herat by movement/deploy
prev: CeSCz3K5rBX9moQoXSN+A3G55c/spfLDM8onMXErBlk=
sig: 2GINdH20j4WJV1ZkNcRSNA2kuwDbvfo6zotN+StgXowh4QEPLMROPlK6TYHf1qWTNONKa6iUW8iRCGkjk2rMDQ==
---
entry: 172
seat: soviet
do: posture t246 by movement/dig-in
prev: iV7xdeG50mKmmD4QxjbzXavGlZbvewj2mayiAjcBl2k=
sig: Me+60mg2vKFWW/ISSwXu3UdGxfel7Doq27tpROJ3PmGYLrh9T11fp2PNHNAaQ9ap0bIDxDlWaMJSJcxbMti3Cw==
---
entry: 173
seat: soviet
do: end by movement/done
prev: mwJX3XVvjaGLBzaTGWBAw8uK+lCE4c+LOT762MdxbJg=
sig: dIo58S9swPD9Hy76MD3KsLnHjA12ZcOnEDICulyxJSelcvtzcQLX62ctLRoOfEG/wb6rElICm0ZYdyFaXou/DA==
---
entry: 174
seat: soviet
do: fight in dushanbe
prev: BYcq++Klj++smswX1dXhd40+uKhIa4MUJEbyfk5bHjE=
sig: Y/021hKefGqLoshr8ILqOW06gXvI7iaX8qn0Mgzt7ALWi+Z5tz6UGO00JR21LOhfjtkYFBaK2bPiZzwNsaPhBQ==
---
entry: 175
seat: soviet
do: turn for t167 mobilized by battle/open-the-attack
prev: zh2zJ9NBiY50Fqk+ze43HP+PeFMZ0OOWU/kYdGwtbis=
cut: o6Y9hc4Uel4dY7rpg/HVRVc+nSJNYL9rLMq+lCp+m+0=
sig: 36IfDx4jQhGHylb7A6pJQhTK/RI9J3y9SMzsB1IoiVaZ4zgL6n15c2DaDNZU+SBCMM+mDONz6KPL12L/TLVsBg==
---
entry: 176
seat: insurgent
do: discard t372=shia
prev: cGMRHdq0wM1yJUzazv1IRczMovKQoVD5CD4uEAIgL4c=
proofs: AAAAIIM56hXs0R25H2Uu4eXVqqaMAnQ6h9pD2yKLRr3UKAAO
sig: ZSBsVHdxJxwp6F4a0YnJC6nlHz6A6Bhxr2X9zh4+8+ejfcMQXV1AcLi0ez5lVnihuDb19dS8JvsFiV6z/orQCA==
---
entry: 177
seat: insurgent
do: commit t298=lashkar/mobilized with t367=lashkar
prev: a1Eldken8+WzMHMftoGRUb9YPB1GuHADrZuQFZFrzDo=
proofs: AAAAIPFODmQ4hhT+wtuZbMFQrqYwNL1uBsdUI87ynLyRGC8G
sig: laPDki+WPginQURKQDrxrC2rAdF6WGGUipeAduWIdP0YzaXJS7bGUU3Lm5UYCGRdPVgwe3jlOYBcXax+LTgKDQ==
---
entry: 178
seat: soviet
do: turn for challenge
prev: CPTyFlhSo/QKej4tkk5bCt+qQwbtboIMqE+m+T1UVrY=
cut: 45mhhR/nkxMyljqPGxIWka1GfegUjF58tKQnHlGLEUA=
sig: MfNTcFUkuPpTFeN76T4M7lqy7eJ3Hjkg5dO0BCOYc96E/zIXYZNgrsUPEYDmzylzF8PEVXJjLq4MYNn2amcgDw==
---
entry: 179
seat: insurgent
do: answer t371=lashkar
prev: wLFsWY7Kvb3hicvT8tFbzcrdOokNfjtXbtFFDuQcRD0=
tokens: +Gl3z8J9IhJ96lUFuncOjlUt59MK+YWw/w0g+QEuRTEwqTrsOFn2tayRkS2peUqrSLRLB5igLcW7NouxGdOeTI7HtzgIjPdZmAeUkssddZKxMOsoORwFU1OtLKWzqA9czoBV4m2SxabL+nqEu3dXesWIRDyEXq8IQAD1vy6mn3YGmnI1FneRDFYZHvGXOQ9nk8x2u3gjFYw3/j6Bu8ZSPyRpO72iY3LMOP77+7PX6543EoXqZgWgK+Jcga3A9Z5d
sealed: gXzNm6+LaqHUWk2tOCs+vVRPH6r1wH56/t69QUe4EqO+gWJovoK+lX5r9Y9uM1UrGCEEsU3uTFSFXhw4xke+TczsNdxTRI/mvOlxplp4
proofs: AAAAID5II45SEyfhoGq5fO1egSjBRbA1pMtzM1sx7CqhQ90NAAABgACQx9KNJIZPk4Hb5Tn9noSZqf9nGaaJQ3UlRLybZYhJB02lSz1twP0TfEoJDYpoUxDkv440PNqPplRZ0ZS/7ssLnCVsk4F75fbwQ/BTAJWUArufzS66aibbqPzjW2VrtgvaWKiU2sGhEUEfnCpq2ysi1de3BpoVfBjI7Q4TedUVD1EQ/Qb4fNpGj8NnsEWoJDqTLxGw3EizI/0XzMzRccUFBocRsOvHRJKZj5RZT5UgPdPf+BWsQCsvafmrficB+ADa+55fG8zF8kTUYvRmnYEZIvL7ScBCtPn53U3V8sZ9BGO9hLND7kgyGmezMNw0Uv50Uf20bhlvI/oQ0YavXNAA0EMpEkxk2Q6UXCTbX+KA1xIH0vUikuQUZOBuz9OYMAShi7ThVahMwsRG2MzlNzmm9MRKykN+Y0do5Grp9mUgBCoXck92bstmEu2rPOJElpY56tZ/wxHnxwugHu7PCCwAOtjpfiKP8iBm2Ejy+QqsWhHoCkqhM0vO3IPGDWyQew==
sig: w0R8xshkJi0E+oMJ2x6Q2JgHGulMQQx9GlAKlx0StcC55aGFtFVX5pAwi4TSnrI/kYiA5Rl7JyEN9lMEkIhnCQ==
---
entry: 180
seat: insurgent
do: pass
prev: u+wA9yglQ41Q3SQ5IODyT8ytdIE9S9PImMc19FjLclw=
sig: ybT6r8qVR5brTcJJSMogaQLTEW6cY628ulwusqt8OoSZ39O2VVGgBj3uE+EU80AktsTtakvnqQ/DAPUPdrLEDA==
---
entry: 181
seat: insurgent
do: lose t298=lashkar
prev: JYlZLkSexUSS9i+ackaq1XD9HGOSKQEzeCWeFNySm9k=
sig: zHIdz5ddfR/Je4SJmT/xSjyisGwl5cD1jtKCvj20niAGmlSw6Fk9BsbtZApoLEN7uz/qYV5Y3ZRL8ZQ+UeFZCQ==
---
entry: 182
seat: soviet
do: deal
prev: 1ncg3SuCt2e8Mhe+JlPI/PRLrOdJn2f5VOk584/6ft0=
cut: aqNUqQGGRa/GVvFVBuTgKVwaWx4XGUAZZSJrrz/cPzs=
sig: O+XKYelofifF6GrLDbCmGC/6M7VTG+93FKAXAV96Q6jRD55Rt9Wdgl0TbWBTrlgKEsRQ/o3Kw9xT5mJZtbyiDQ==
---
entry: 183
seat: soviet
do: draw 0
prev: /1zvgORSjv5XK7qL8EXSZfPRMy6APM5etOE7GbFw4gA=
sig: DhT0AUGheW5tjDH7rUO9YR0UGBioKAAPOme0WjArp+TsspU23E9PscAF9CiF8efcuIOaZh2ZR22kF6mLEiANBw==
---
entry: 184
seat: soviet
do: turn for t155 mobilized by battle/open-the-attack
prev: hRO9ahklZJjmL9h7nN+cjyFdjxBjtPrEZHdcnhr2bQI=
cut: 6FjarkfWDbvpBwtvWcHSmPyuHoJJHDinasI4uiyuCEY=
sig: tRK2OuO3cBtBFD40MLIfM+J1Hn9HVihAGSVSUFQzC5CRUHdCUwiRw2uOrgtL+Z7rdMLASxVuDF32d5D8v8zVCw==
---
entry: 185
seat: insurgent
do: mix
prev: D4TRgpC48JO0IYlohrU0B0D4HHR60a91KunZhojUuI4=
tokens: YFEsvcltQ03sS+XSHOAdP8Xc/5S7cqT8GNjMYzy9039Ykps1GOO1CFlVUNPwIAvC8bGEHUbxjbla3Xpd44GhRqjtS6dGnusJxtUKioYxiTOovwlJA9mvq1LTgAYAeRpGkL3JERCBf6QYlE150/MvifUcIIPuqtho5fsODIXz7QI6joqI8xpWhVDISnw7I/DAy4ns8uQcyebcJ8/aMZSqQjDYrrdWexBm3WLEAAxh8LHqadFTYlsWqfjskfMIgvER0LUSpPWXAT5YfLCgIRSw/o2fP74ziPO5MUK8qqA1nmowclZRmM0Z8LKsOt4FWOLvtGZADp/9zyO8VID5fKotZA==
sealed: BcClQQ1h8/AwXSNE02tW7sItX70j6HT/s9bUq3ck3+XMoDrJD6MLj5Q3aMcPKy02M27PiV4jhsvgpG8Qb8EDn3sKDLyhN4z6rLvus7et2Ho=
proofs: AAACAAFRka8qkmJWcEnXvq5n5XECZym6wfqvNbX1KjIMBOlyAzUyRDnWUxcSZUF2XU9KmqjymuQBBO5tfhiZedu8j98MpHo0qHLONqa+p0rhxq9mhCOVJLaqNPlgi0hXlWh6sQjYMgmDk1+400W2ylyqhuf4NJJiOivHVtAQNBaRsmVfB65ukGlZUVSKdaOQSE9ehB0VHUAhye5bTgEG++hBuW4JVb1n7RQVox+OzK7+6EIMkEWod0LVF5fY8CF0H/Fqgg7pkWQnHsMIjW8mvUhlNY/tyjPXcnkvaKAWcB5Yzq00ArnRreH+uEy4qrtxSLxWHo2xStsgY3gQup/SIeF4U9wN331lxLXDDt+8qiLG1PsgYWwLFGgkSINeC9CsynA6cQARtry7chXAdeIMiWsmLNgJdK1zSC8lTyG/JRg2jg6qCYDCADZjo3xShp4s7P68/GwOFNDVSctKAE3ao6C4sK0ADbYeLBWEBdzsCqyZT6WsNys5O5kgUloKinpUr4JXowJrdV9jEl33PCLApPDefJ8E2TjqMsuKyrh+ZDN3bY/fDmUa6cl1oPpmtwXeoKEBViUWlSVbRnOerjz0SQbknP0FxH9L/EyP76S/kUDbCPY4tM5bRBNcWLprHbVlhYsmMgBB7I+0Yb+RLhlfr9osBb008EU/dSbV8XVqhajUJ95F
sig: 1lrenw8fVjSxVdhPbT9tdhlldDvqSLcOHWU2Bf9GQGJVo6DGT12/bzoQ7W7UmviueQGwMWZ8q1/s8F9zvhXkBw==
---
entry: 186
seat: insurgent
do: remove
prev: LDoD5HJMCzDxNZwXWKH3NAgPAVAt/x8tgxI6xf8elNQ=
proofs: AAABoANLGiAZJeZzYi3gYpeeI3VGtlo28mR3om32gQ6nVFVED1TGgJrRUDagIhxMLYbPmODxXA7trck3h1vYa02e3/0L/4zgT4dqTH5xW8l4k1yz5AW3BEIUx44yc/uqTvc35QerG65XjVyrQOXUPKFTivjyhDq01V0SowHi6YH0+fjRDlsbaVmxmZWpuPDqG9RzBV7afyA7c6tnA1krgepMpxcCYz20ibcQ1BlTgwxiLT09zuEJ6GzsQweUEyI7vU7GfgwzQoy+MY/o2+07Hdm3jBtjt6UBR8tidUuq1cN9lcZPDW1aejvjAUGUxfsg9WbV5t8uwi8DC7GxF3HoexPr7Z0FgFMG65FecJCLXuTsHTbvOTVgRhas7rcH0PpMyo+8xwnjvBM+CUvMsf0EeHrJLyQln8v1g5zDO089p1H7xeW3BiSPU3pFbmNcdEywRKjCcEietPYE2iYXieCNp7InXGEGB5PEZIXe2kv/VzYXQQwJMHU/kyORzgT2ZEuloa+72Q0OvHmL39dVh5Pw8AnJHi78JJYcVw/+FIABB57Yt3W0
sig: Vf5qAVfZ/Rm5YkgF/X094H6mZ4CPs3YULD2RChEUHVDqCyNM69ftiUh2ZRLtHUm2tTfNaIhMEgheMJO0spjxCg==
---
entry: 187
seat: insurgent
do: commit t365=sunni/mobilized with t395=sunni
prev: Vqzn9i2/C8mFKO40nsl7WOuulmGPRPhhq6+ePiar8RY=
proofs: AAAAIO0tx0O+WPLUP5h+3kVVXM6IuQKk7EZv0ZMTLOEowiABAAAAIDNVPuRm/MORHQ7NzVOP9iJGSVgAVi67GEc1jPdLn58N
sig: J7iURRGRYYeaFxwXtmXZE1bZT6zMC7z2E76N6b+n6kJ9iCKIuZ3+aLc9z2XB+OnRt6uoYL8RejgqVfwUE+daCg==
---
entry: 188
seat: soviet
do: turn for t332 fire-support by battle/fire-support
prev: XTW750iuqJoKFZnr5yFONoG4yllrFPIZGcYoGDnzl98=
cut: L2Ha+bTSM+GfwXfkA9RTHIw3AW1XJwD0r/gDTwOwEVA=
sig: /fU6bZ+HVpfsh7WxFHWiFCKp3F9X13ez7cStoQTdmefe5wBtrJ9p6YL+Pp8MNiB4zW0wh4z5Kofx4kIeNIrxCA==
---
entry: 189
seat: insurgent
do: commit t362=lashkar/mobilized with t392=lashkar
prev: Bc4GSA35LOsp1h8mzjT6O/G6lAe4G+gE/dvppJ6abcs=
proofs: AAAAIE33zZHT3KG98+EmAYvsHAdN+ce1At+jLSojKwxaq60NAAAAIA8x8lzSh64u6fqi+CI/Ibv+p7NV4P7pg9kiibzA6+EL
sig: nIWMkAp72NY1a30SyihQINgTJ7AHBailzWmodK8Nk12QMyvrdZhMv8M2p+HI2ANNeW15sIjoxOvIhpoxZ//PAQ==
---
entry: 190
seat: insurgent
do: commit t364=lashkar/mobilized with t391=lashkar
prev: 6S86TD91WbmKSoS2RH1fewTSH8ariEWuQdlpIBJSr7I=
proofs: AAAAIKX1IzAEHWOwdbssrPXCjzZO133ADpBwgXEWyvKbuJMMAAAAINNmFeppO9ECTCeNXyJ9TlarrgDvLYHkWmGgYdV4PqgB
sig: DwtG/8102Bdb/dtzYX1ZnamSo2TBYu87+ckSOq98yAH5YyKiLv+4615bpBDSbYdes5iuWkYuVPpNjKSmsZi/CQ==
---
entry: 191
seat: insurgent
do: commit t363=lashkar/mobilized with t394=lashkar
prev: 8p/pnrX0Sai0dnZpzDqPHKtydEwM0PK5MnKfekw0zSU=
proofs: AAAAIPPcGrEIxYr2SU13AB59h8o3lxlFgBNJUp/xPFOjHSwOAAAAIDLW7lFIqjii+Rz+ILXom4fdV08YjHdFtAa/Z6Kb6rIF
sig: 0zzL4DwI9B+Q2KBJro4LhBTu1izC/i0qTuJeJRQ5t6/N0hymXB7Db+34hGkOK8sW8E3oDeANcL3TEeMi7CV2AQ==
---
entry: 192
seat: soviet
do: turn for t346 mobilized by battle/mobilized
prev: K4v+ocvQ6ejYdavNGa13feAakSFvD/kLwOAnR+byPtw=
cut: RBXeWS8pBT+N6MjWKpNXC6dB25oNGOZWuvmIYtwC1Ko=
sig: +gjEJtBY7yjoZpuGzyW/M5jxD/+w+I46DdhcVEX6R8hxHZWpquBfYrXcH1ndiOv7h2I3dXz/Qty9gHE9okVQAw==
---
entry: 193
seat: insurgent
do: pass
prev: u+fwMzh5nbLt3gPLwsxULbcxh4QkAJvy3Dv1mIG9J6I=
sig: cVlvI5DrWyyC7CCe8dvLFWD1g6uwtEw1r8UDqZNy/rfDVP++weveq8L5CyafdqL1EFJUP8olTA77eN6n+fR9Dg==
---
entry: 194
seat: insurgent
do: lose t363=lashkar
prev: u6QahiJKkiQMAvQmTzjIQ71rVvHBpzwIqG9buxeGYi4=
sig: O1TN4Eq3A8XmPcM0Iq1jhSfO7hRWEMAvweWFro9S2vWKY4xgZ8lBUjhDE6wligWRpEaNkr6a/aKESAJAqomkDA==
---
entry: 195
seat: insurgent
do: retreat to tarinkot
prev: lZ4uem22pXLzA8AbkdGmUo78vUIA6lGRqtjQylu7T6A=
sig: X6lOlT0DbMv+LwxUSN2iogm8Ww63F5eAtJY25Km4ZqANk1MHdoVJ3enTbQhp6RU0ELscvuKHTLfy2P3f1jKgDw==
---
entry: 196
seat: soviet
do: deal
prev: 5g10g3qMMI2LW3Qtdv7kQq/JG58ZkfMMam4Fxp6bQxk=
cut: Pm0ecTOTkLM0fohddZoRpPXGA7YRHR/zpV7oia1KoLo=
sig: pIboey/QpNkOZK5irlewVF8nzA7kZjSjC+DuwrrTP4PXvt34pTa8HKeyGDPbwtPvt9FSxGzQyllqf+XRkysLAg==
---
entry: 197
seat: soviet
do: draw 2
prev: bpDhzXZa/s5NhQkV0TB/2k4YcgoOhDeXmwK/cbWqzOU=
sig: qRVlMMCSJqM9Qi7UXFhAsdQhBVFk1FdEqBwjaJXJdd85gvpCAd/qwfeTgcLWLEB2VvcplLSWMRSaNFxS5HjbCw==
---
closing: reveal
secret: ilHBz446t0VTsBh+BunpE/ZfyYOSlXL0PfqVD0XEX+k=
seat: insurgent
game: SacD6K8wLEyy6u5qLDcMtPhuJLfg/qKKDFSHlZf1QAM=
after: 197
sig: E29uznBgC7b+GsBF8pXOxwS/7xLlLQzJkZpqBGZadsJ0KWyeD0TQO//i71l1neuj3vDgUcQkGfHsiq9IeyAgBA==
