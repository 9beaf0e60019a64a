---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: DWZvXm942aLdiHwTcmNUCtfdRmNcqrvCVsDqgDXIzTk=
salt: YNCu+mY9srQ4zC60kMECguB6QctmkfUX0uYslaZIcn4=
lock: vlKJDxeLZzUGy8E6zovLPfFAiMrQVu1/UbvK6QPJd3k=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: SQXdc8NczQb6KjnBgNsnYrb0yreHQllJkowMENyfCK0uzjji7sIg0gSavamwaF5K9uEWCW5v6qm1bdtlZ3aTCg==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: KDqOo9aNmp6s1/Gdsf6TGJPSj+T08ScxFFlMxKjmmUI=
salt: brAM0D40ibBRuonvXRu8NeRdHaGRIEfsm5rRcerV0mo=
lock: Z/BEg+ls8BIsHqDhJwSm0G6WvOeNGhYSKZrezdYCmmg=
joins: JiLxCUmX9KDrcndTBURLyF5zgE9Vwgjrq3QNLlOpXvA=
sig: RRd8etggXTZHOAJS3n8GUfg5Ce9QgogBLHPM9rWow5j7t2pFY9gCVRalXi8Omfh1mz0TDLLEBPLSHZI2wltRCw==
---
entry: 3
seat: insurgent
do: muster
prev: zIv6e1E5+ZeKGihpUqLh2Yswml9KvKEzS24JAfaFn4o=
tokens: 7nm9RJW1c4cZWRenkHtvrJLC8dBJ7379uZjKgQUhDDy+EZbSYQ4YqBHOqrspgi+0C7EQza96KCIG4WDj/tpBXgxxJvwRtVOuwDgOuEgopVZLUOpW0fZBT2K88wyTACpFbJ+lIJYOm+fEn7h7ijsCggp0TILqnCAAYhoR0luS/jzO7coMLQuWEiG2VbNfXVj+LrxZ6capfslKfgvBjTf0VcB56PCxKi9g4TqlNZYba5cjW+6g5lOe29fm5HMD0GRz7JePu7XFGbNKT0jC/1WE62MHSXePEN4XbZFz75Pm2TWWhzQEfWuhStCGVv/ELF1syh54iKXwaRWQ2SvBnRtWGsohhLyUOhTOvieuXy1ETMQFgj6kq20QGmWm7fRvQIc50BKvKhPyODgdkOvpKJbRZDDTCMeIA+PVMWptkZchRl7QoaD9di/SafU7fpY4MyEOQFqd4l8AzP95RDZhqzC5c7prBKrP1eWS6AhI1ii7ZxovMATAgsgOUZgxgPL5F65UvnD5fhww/99w34n/EXNGnJIbo+6e/Lgik9q06MBOdQYiohPfD+BKCry1vpg09C71MdLSZoRTBVsuG8n7PHj6ew==
sealed: B2dSxFs5uKRFSGmKNeasafzeWnUeu6zl86rPoCjRv1vxTC1xK3i4TiYYBnSb2SpJiNhKkgz69rsZPme24wYSpV2FqSyfKGuKmvI+5LhglSK1yYW6NqQ=
proofs: AAACAAsIsPz2tN3JnsJRp9OfbGnrtwaAp2/S65Y48ucznEHWBNXg1mMnemhEqaqKLH0Jqs90AxOOj/eew9Tq5XddLHEHIfEzKRn8oFoUzZ/poKs2pSxU3as6TJJ4lyhsXXWilQs54Xc6T3w5sZqw8/loTfPNgDnk6DxSeo9/LPdgWX05A1rm4FxVhLQePpqMXYLElgLK/W5TrTso+oBY6OUDHJgBfjJqL6v9A7Fq7QFbXcS/KQKtUTXsU7gpigUqkWLmWAMsZMcc/Ml6Dh3hryYS65yxvJwAyf0zBzHn9j9x4gYGATZJoSqPAng1qOGSnzThoYTgqsUerYqprilmeUqkdWYHaPIuYfr9xC8eQtv7csDDVHBZ5lNclMv0zOdCZ4rvIgVEcKKTbqrGtmX1+gJUy1YoWUjksp+H0/v8oVbZN3i1ALPPIMhqDsbQLh6zTnZTQLFdtwnBJaqNk3qlTgvAfeAF9/KVR18/tvZAfr0EHpkbCJAGnI2mK/nDCYYrywnTWQEVVffkTaZXB1JOhTAlOkAC95oZYyZVGygdGULt/UjVCMn7bRPG8QM6GV+5WQ0lxh5Q6vZ+nWDRGvleo19mrKMIdbsIn9erJxMk8ZTIsEE8+TBsyzefsKwxtwdoJzjjYQjo14ta2xyWtFux0W5DZovCMh/hZk3Ctgh1Fxp+X83pAAAAwALq6xRrTglBF3wv2ATbDLi0HguIwgc/xis4fUb7WPn6B8LNXYSoqo2C3w/KRRIiLThr5JpK29iQ+3tcM/7TjBMIyAOT6JJQ5hWAkk0twJpVpVPKcQUYGEpmqqYTtVVlYQ7ozFdEvSkoGohwKVGY431JP3FQGGEc7of1AGq9z40lAdx/cXeSoLtndVuG2Y9+cMqAHPyHVM5mNR8B8mLYTLsHrMI1W9pbvEttWtrXCDoOdV/tNpFRnYZKmC4b0SLRcwAAAMAOsCuIZCR5BPQvNVXBmBsCicuejpHitCKurHAP7vo5lQV/gK6+Xk866LT7CYkvgwUN4WKVn/G4YpaL34p6oQa7DFoTSv6Bieg1JJqgQsBFuAL8Muujm3Sysj129U82/rwBgPoHz9ItS+0x6d6pTsn6PvIJQwb1efTB/JJEjz6FBQmX5C58B0ZxNGelv16btUSBJIQU6kTvvIhWZTKFljNPDBVucM2hPfU0Emnu3+kreZR0VyNKGahQ6QQuwOVmhYg=
sig: O+jzg3nh4KW418lrkfo/UaPTgo7hILm8rujvTsybt6iYTe/iO/sksrWxJPDyF+0UeK6P2TsVGin3B7yBCK7tDA==
---
entry: 4
seat: insurgent
do: shuffle t106 t107
date: '1970-01-01T00:00:00Z'
prev: W0fVMT+NT9wEqpcBVym42f6Pk2tJTq+DMgqBrDbGz0I=
tokens: zCaw7gKPaK17XWWfVDf3zLOovaLGL2t7NLi++M4br3Vc2nfPl8u0AzrDU42BxfP7EeXoibOaYd6s6eG0gKcjcaJ6zhW/hdfWqzrpXsqHfqMsXB60gtUCSRb5Rw8J7ehertGtWp4oACRyOE5k9SdYj4+V6W0UBEIRrGRykVmBq0n6Le3QY2av6tYjNFgI0HAylqLNygalz6YffRug5hwbKcQcDzNjYz4JptFgo7js5baiIqVDfASIm4UNpIEUVi1qUohH4c6QB+DUSDcBOQslR1hjqsqhdLYZLz3f3bZThgAuWRveZrmJO1rTMKNRsDQqExhRhlg9xwoWVnaT7V0iQWbxNDHUgFGSML3iMZt0pn9tDxXUq+JwCfShEkHnkREyPDgp2BosG015lMWim825LTkraF44DZjn0pDlE94IJVV4DPIr5aIqSj/AVt0lBHRGke7CwPDZ9dTAuQKEhKmANRYzmtJj0Zq9tyENlmqoE9eCSgkgps/RNoBT0miTrLR0GKDIu2KtbLFu72awcH01M2Rby0VcK2PFBNjw4RPkgHNwzyrpRVHaKrHV9It8tcWd/vhV5Cynqw4nKl3yD7RBVg==
sealed: uFFSOniL+PifYH038DqcsSApPyT3w+gI5/qsBa8iPaqq9vLSje4Tye3qxWjDYbLO36KnH4gBI2M/oAuJM4bDOPlq7XudfaIb3SBNK+AsKAfgHCjfFUk=
proofs: AAADgAVb28IwiOAJx4qH9HCnt/6D7cJN5TnzjijbIZN8M3qeDFpNzZslPIYDnkJkDyqI25rX0YrEwmzWbZi+kyT5etgAOr0qxhkFoFM1tW4bpw2Bd487Crt/rBHN2cs6wlTuuQMFg+Ps1m5cqNhlkpfkjtW3mSIEklV9miGu6Am0wwf7DitjkxwRXcAXkZAntZlJWR0KaGu9iHNEB2FkYECbo94Bgs6JS/wv9tcZ+59RBxYWis64v08vVmVHz7dfCoD4HAK0OA0OrVqyjtRq9cc/OZ5VaHZ818KfUeFiQ7mUFJE4Dl+f2ViklmhZC4nK5VpGgRSZqg03wl5M404wTsPVWvgIQpqSl+n05ItuV90MaApVohaXCYSqg5/C5QxUt9IK4ARFpWasgu+kp7w8YTugo4j2jacAiONf8gmBZ5mPYoxJB2w6izNBq+S6kuRrxJKofb8/lZMo9zv1cmZb0DcsOwsJnf8JweG56VU2KZ5G57sPSu0MWZQszE+7o4GQqp4H2g07qNGg8GNDHIhy1JUSG/8KK76vOWKg+JQrn+drsI9NBbcv1AAdud/xiplo3nDMTt0d+dc9rr9lB4wVDuGEyWYMVZjsXXJ/Dppnfm8AX0IX0lYtQ9srOUx2yvfAYvSpiQVtXlTY+bwzrSGDQu/QyGmaOIwUeeXJsI5oSLVADd5qAsjMXe2zh1DHz/yjhWFkDgCSzj3R6f1VQZvDj8rPTWcKGQOZlbJ/bLoGFPSi6Avd5owDJ6nt3EE8GIRhhi8tSglxzW+0d7kUrIJQjQv5wJV7kVBg9LUW3T/Ww/zAimT7ACPxMaIiJPjU+0OhfgYWUwRoB1YdBJHPxGBr8rZhMw0GHMJ7ncePrFHgUdxeCBc7beTqxJ6BFGabaF43o5G90QUttckFqhtiaggXxc2VtcOBjwjYW+cUNzEOWwRN8LFwC1UloVK7Aqo1wPM+wcBIGOkwrAcERYLP5yC2/b7q3b0KHjC7YhWnH7Pfe9exCycECfT7Pktdt+l49nV34MRQ4A2QcItXhM6e2qCv3odwj1GYCYK5miafWGuUs6kTRYtDCW07tL21Nsuf62fR5xK4cnZgAJ2dFei75cHCt9FqUTsD6r+sUZsAWCQrYQADI8Ho+Pfu/AmGhEXSVgGqU7BWWwJwt2RXqUMV/v2bKLlWX9hX1V0Vh7Dal8wSbGu8HtrG
sig: +ICWDf7bqW3hcroLfINEyDe+qNq2fpVlc4DX7azBbCUE+YaTnO1OfykAdw1Cuch2ANx8WOIZJxGDJdBXarV5Aw==
---
entry: 5
seat: soviet
do: deal
prev: mi78zRPB7EhOf2ItC6+YDLEbrPWLhc5oT/X/dg+iVAQ=
cut: lXA5sG3sitIWPzxZm61RawoOhO8+FMX1/DIzuWtXB1A=
tokens: 4vSXYoBT2Y3rHhtZsuGUHjSllRdwvCumZrRan1ys8kuq+E9RdKjNJwvGz6HYWtTlVDdjoDLeQIyjc1QQ/uWeN6Ip5E/Ju9A2TYHY9Sqk1WOxMQLKb8SPHtG1rlL3MzAXcDR11MA9M6WMV23LK/bwp72uZWVzvnAensJQDufBbVjcQ0UnuNZm2/SENx/mDVNaG4dK2kXZBUU+k8QUNnuFf0qQvYvivaZtOpl05yv5fh8SehT78ZouLqOlQ0ZJkTxj
sealed: FWooaWsGroXDZhfM7w422cxI5yXlt2wNktLrQ1ESRXorNF0Fj5sRew6CKJ3gHhgxHoFe0n9oT9OQh6iiQlWEWkITRCaR7WYO1MGTm9mu
proofs: AAAAgAYfKWGGm+PiDrlJZjFI2MtnSx+RsYGxY5JbJP5zwHU/AGsQz4ehO/QW5qQCsIEISwGroXDfV3R03Cb3hKcH8qEPI6mtgxA+5Hqs2v8dZGKXQ5alKSit4joZ4l3Cqpi05A3c9Ir0EwTg84xHkthFILUSnYrP/UmMiE3DVu7iXG08AAABAA8jl83EViQ04q3ppjtdIwc6ICPXLuje7jwH1C2ajfGfBBBQMbSAOWjhFa0OF6eYY5QjJwBY9C+TON+SqitrQXoCz6cpaGLUyHqieVHPHigzc00mt2U7sYJgRjViatesuwLat+qJIN6/9MChJm3zJDZL8nk122duDm3wc54SQGVIAi9mSw1JhSVt83ev7m97pH8GELihad7UwCBwSWVhLiMIIar7Vos1ZJJcemZdxjg6eGliQdY92dJNpuVT9CLsmg4lUBXKFuwY9JxjEbN65Uzd6YMjlxOBmnz+Xp2df8/hDpydnu0Tqm3BcZcFzOopt2dlUYajw0s9NrYm4zBptxw=
sig: QoeRLdWUOOC8J2VvlFK330WGGCqXOynB86iTDWpyvYR1wTuEsiW4NyfjfSv3B+CKPkIgfzYmpk/rRKAnNom1Dg==
---
entry: 6
seat: soviet
do: muster
prev: X4dsYOLxTckPpAqfTXJmnOwNJAdOLwEssRs4n0iu76s=
tokens: jnt5aHg5aILQBdW3BAG5+Y4uATISg6opOY3bsq0pRD5E1CIEmYluJvrsYz9j5Uq32y9XYAilWJh1D4zZBiTVMxQl+676vbeiqpfQKtGPxeClM4QMu4aPtOTCPV6Es85toupOG1QoQWjbsTGo32cLBis6LTyronWn37OfX7IxqVyW9nlnX5nJq0ym1kkYxwOTbHymlQvN9CBdsb3yS+kZCubdG/uillvKTZCgiLiE1zKe83dtKlWAHN5am0y554c27DG1RhKM2GzqA8pJKfnhMYoVbEybsFe9xXQ+8t+e2T++yOeCMnR970Gma2aEOi4XFckysK4rleDF1lQRN4JhNg==
sealed: fQa/Zdw8Q7qhd6XyP1vRCNJB1WLkFntQNRH3HOgShADsExJ/1IywVu77fS1LindPopv3aPVbaScQk0hfiBytXx7WpS8zMjsvBvLMv/31feg=
proofs: AAACAAKpDhSGl3odBMEuO1reRYSaN0BUiLpTwKtoaGD6dy/pA8k5/C1eVT9VMs6VZ5DNvArxy7DIjE+izH7B0/wGB8QGQKjqR3ZMc7opN4o8mAx4eJNPu46lO0HzRLGv7JkXpAB3u7S5yFuFFY6LI1ux+mmZCBjKl3NWIhhf2sf1TRzsBUJoY4JhquN/pWWpTmTH0buoIIVhX7DyoRTHSjXr94cBRmWZoO49g3eGE1QepxPGn99Beb4y0abZpqyMJ+1xmwoLFFZ8Bt+b9vvhSxvBf+Yw06TXsAJrAYHgYVO4uBwmCse/n7YzdGPzCwTIvkQb+gh/+H3+67WUhSF4UnTTRSAPuQA5mdyhjxGZzWBXjvUZmvb+meSW3C+CVCaSfzGD9gkEwhCQDg7uB9z11Vb80hXR9CIKvPKp/p5nBV8mXz3FBxxmCpOCKNxmg27oBYh6+oCZkFz0f6BOv5qkp5v+F4EMRYnEuecAhWjNLmuMXVyjKyugRee8mbX5uyjtOhU+CQYDWf9KINDUe50+3VlcdeTr5Ua1MzImvbfcBDFdKHzJBm4BvmSRM4JGC/BTauZCXIb1l15EbDnWco7juT3J4u0JWPe+XafetSakLZCfo/A8wlB8xhp2v8CRRGnVtzvKVAi/Bk7NgYJYchSs9+Jt4D1sDNp6gsnmDNGvN837/XfV
sig: BjRA2FWkgTg8QeLxM4TaJKYvQekbLJvpApd0bpzqMgdjPdQnG6vaZwydMXc87mXUolRf6YsNI+52LzQ6ZhLfAw==
---
entry: 7
seat: soviet
do: shuffle t137 t139
date: '1970-01-01T00:00:00Z'
prev: brDofS0dnNWghvcLbRXu09Uh0rlNmLeLeIH5C8Y3OQY=
tokens: FKGJBq1sPTkhfxUS6+IxpXy5KXSJ/dDZeRDcNiemZGyQ/Tj87flftOmSZA4cK1sWlPs3HmWE4VZQ9DvqsE/6QAiljxSrkof7+CDxBIDxw9LJyir/m1bIoFg5Hv5DV8QvDMx0hG4wakN/ktpckWQaKAZ5fBb5+0ikPXPj83offx34gtWjbdhCYm7cl6xyQnOLLUdIVBybM9ilderhBBEfWjDPva1XjR4tWK6d4CcL5F5IrbbszXwzcufLd9Lkj+Nk1LAFEAF18K5cZTdglIrjWREVnlC5d6IvApKer8pWT3t2k15a/OK1PZYnAl6F4gbF+Merg3/ZLZYBYZeebRUlOeARTkmE6peOxcztwps16Nm8gmKl+bo8E7D/cO5aeKZNoNbnteLLD+CdufVVGzR+Ch1W3qAZ8sK+KIGGN/HFVWBuXpc5FtyiAkq6GUETW2Rh06MtQxsZ/nhgVv6wrAcAC+bWstTHvcZH9+Lfllivpv17LiqChawg8uXKB2jY0wo5DrgEf96JpDUZhzdvCrIbG+KJPCIfspEa+RbL5pf1HkuWOmFgd3WAINCsJNXyrjCRfyCRjULkXGQhXNUrtyY0Ug==
sealed: B/8Hd6alUQo9HEd/isXGyNNTGcWqOmUc1K4AlEGKneNl0uIgD1Y2pEZsDBZeP85ml/cCEqafAHr3PnzBTngNMbsppP8N61DllcU1vUYjFY/2gpgNK6s=
proofs: AAADgAhR1Cx7GTM8zU0zGnWbm1oU+GeWlaPM3RggM8KHkCL5AESnGFYuVkmDwxje3j59wtH9/I+/p3PEUi7wCzgQJKEJbCI4P1W/PTySiuiWKsH6ZntTU7W88Nx+vQZWpz3yWgHLknL6UhfS+ePr922UK3hcd4vvsm76poepMP8XAWONBjNuNYPRWxkmaDDR0Qc/MvjyvZtvDqDsYF+n13u01w0OTxELtKZcK3i07TYpgUoKe/6VbgvPiSkVwcFcksI7HwD5Mdzv6ZCJaY7jGa6pOuw8GNgzgqtMy+dithZNfXy6AN14Nf2oRX5HAXRt+NOB+KbVZsm4k8lG/oAx6r9MHJAMI0QrefoIGXEgXUAkZwTBN4pgcpZiTBNPAV4NjWl+6ABVIdLqaU3Y+4jyZ1Bw9Vvi+w8tiULZ3v+JloPvV1dbCHh3xJV5Qs6NdfYJENE8QUk2xVqXx+mGN+j9CZFLwZgA4eginGjd/r8iQCDnUZ8JPNknrMEPGCGuHYtJcadUIQrgiqsFfu1aJT4IwWyoka5lla+wrUE+QqqUXLfJ46DbAVlV7rRdAP21ReNR77yR2xLx6sPSPL1nhklzDnuX/PcC2NgOsWtoZc7n5KtSOV5qYkBuS1qMzpl/Dxphl4VV/gzwvcvzxEAk71kXA2yDuJRqHwy1Lj/LMYkkwxDBpncAAeHcxpwzhFaZWJmLSX+dGEj/dFy65V5bhEIlo4a/H94ODqI/TFc+qSH+c3Jn8ToFFNLhb7z2eB4Yg7oh2Hsh2QBOuwNcJN2Duf5UoHcKFW+E5EnBuIgeXKEhwJnD+kfFDsCtHLyqsEAMzaj72p7mLtNNjv/Dhdwdn2PapcwAU+MH49s8/E5NE6ieX6LV9P70JAYB+8iggU7R3XIbSActBg1LzL4vkiXKpoSWGL3thoLz6lOpKNgsQRwWonV0qetvAWIZ/3LSTmIcd1hWSmYi7QuZgw9RhnjxIqFu0az/clUO56dlcL4O6UTE/ILsp9G0Ju24mIXyR/3qXZD+vnsTEQxqyd+OYshENMsXJ91NK4e0Uf7NH0XllprrqzBxkvZ8DQqoMX0sWvyih0WIkLOZ9bqbYl/FvUlzKNjtkiLZaasCzClWqZ6/QfxWgUNbRt7HrEFZW3pfcGhQ+GzqOu1ugwyXgDkJ+e4PfaeHr1x7lunS3bRlpCnP/3JHk5do/p24
sig: bd9to6r5n4lN2VW/vqt/vl9bqgzUKU2tE7vvPsbs65lrgLAHT/++5AQMOoVoQnxd+3/qx6KqxpYiVwsNTvAZDQ==
---
entry: 8
seat: insurgent
do: deal
prev: w5aM0fSXn4hEuWH/V0oYiIUXIM+6thtPZ1zrMEPP2nE=
cut: TNjfgENhEX7ANfnonvyOqyd7FYgh83Hh0XkOOJvjlK8=
sig: f2DuKFNtKjck8SozVCoXWmaZ3F+qiHyh89+pcV4Ir4o07981P2OMoPmI+d+M6rVqCTQJuaLDsW/CglfYHEjuCw==
---
entry: 9
seat: insurgent
do: mulligan t118=lashkar
date: '1970-01-01T00:00:00Z'
prev: ub0aSlx5BuiXFTtMpmi/gbUvE2fVMFMyVsPJEBUhroE=
proofs: AAAAIJqot3kn/pwdAfzbQ1JdpkCGt64GqMepV7fixHstVGsI
sig: eIAf+5ffk0hCy+Qs9bb2PcTTnor6oPyF+lnrGmGCHYBVsatYjRrvCsOoJf718bOSSErjFjRaSnz1tS+iHv4lCw==
---
entry: 10
seat: soviet
do: deal
prev: bWjMa34G5fOsoWH9JAJF+moQz1fWsJPU6OdDoVDIP+0=
cut: zcHZ9IQoYTEGQxOA4aHs7CbpSToX6FB9v55SurYawNY=
sig: ALd5ZkuKca4jfuoPU7NNKtFso+SXmxsp6aPjN40kepOsRtn2LnDyrN+6pBIp97dWb/EfrLsGjJ5VlNUKm85TAw==
---
entry: 11
seat: soviet
do: mulligan t142=armor t149=afghanization t152=armor
prev: y6KTMng/ydA674Q31lg2drJpEnpGaJVYNNT5C5AHGuQ=
proofs: AAAAICJBC7e6XXxN54/umEx/MSnrRxNc/B//A34ckai5t8UEAAAAIAalfQTrCZwzg8zKPP4U3+oGEaGK/yfwu0CiT/pbeM0BAAAAIMXncUTQaB4wj0eoXun6QcWq8yqCeKBsMFIpre7Niv0J
sig: 8pqjEf0CMDTsauzWi7fQule6Iq8ugl33aIogEgSFKfIZAwDPtVFdF74ZlSeO7SD1P8NXJw044wFLTml4CkRYBw==
---
entry: 12
seat: soviet
do: essential discard t151=draf
prev: 4VfreXz+l0OEoqHScoT9AD/ku/1cf6RmHRphBsCxcM8=
proofs: AAAAIBkZ0kK1Ki3S1uGCCUHjvojbp+ruY23u/YnVzSsmBOAP
sig: 24dzqJbe0/hpNUzI1w/MG7a263+u907JIzxGDDeIuoSBIdCJ286hSpdwx5klsdJEPGj1TUTah/X3RaF1oFqWCw==
---
entry: 13
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: H9CP3jGi16rCIfc4Ej06CHpB8Br0nt67WSfucU/DUfs=
sig: 0Jvw3zl19jLkyMMVc2Wa8UVLzSkkb00BZ0YI9Q+d0rlNYpLGDz4rS9xYW2Bui3EMJdWmZ1J6/HhYKYsjr+82BA==
---
entry: 14
seat: insurgent
do: deal
prev: GHBiZy/B2lo91JsdUs2t/Uiav/Xiqmd1TxUaX7TS+b8=
cut: M8oiKip6GGwAt7nBZGBXepb5L0AuroJeDUbetvaugac=
tokens: FpFhkvf74EGCwoaxoXlqq6l/2EY75bGjqLW1kuOJ1zMgki91KjiST1338Nvsq5356Dw2QMu6qf1cNiVVz7PjTvgyP86/wRUV7Bh/Dj/FqP106LbauS9dWvipgJj069VjdE9FDfNz4RHSqDXv606j5vnxsUxJLCRVz9RDIpXMIyE=
sealed: dT0hniS/q8W8eJe96l3U5ip/FezIgBxawz5KKuVrShZupe7Rvv03flqy07FwKFWb1qKFoNNWV+/QYXnoNnQ1tmuLuGy2gjwg1LLhjw==
proofs: AAABAASadkcGQDzigApv8qJKfbk0gUEL2YNHaNLDHvhqY4pCDxHyslGvjDlEuedxFE10C2+kIuBBsie17sNA7MnmGEMCaIckPz8fzMbW134tmwMRce95SpPnalVWqHPkTBC7KgUHGJttiNw592oCBiFf4hmBvRR7PfGJKP7DqJ75I/ETDTg6MQrUvuq/cLP7vnaX3XnFvG0Qr/sjvhdyVP48WrcN6wdfkwyRiWsUptguBMzPZrrmw5LEPZcF1TXt30VNzwlR6WqS39A/v2YyNGPFYyUAhwKpq3qLIhUmCyENiH2IDXhuUAr+dEEUxHDiWXvmCQKhpOj8Uu25ohENg/uen6k=
sig: TpklLZ2a12sacciH6WUgJxo77boovuwk5i+Zlnqq/ZbBtFNUXA3LvtDE1kbHFs3Tq9Ugg82urWIYFAQ/7BTKAQ==
---
entry: 15
seat: insurgent
do: resupply discard t156=sunni t157=lashkar
prev: jepFPEL9/GfAPWM+ACVmpi6soDfP/AvYLVi+bBxmQMk=
tokens: tkrWn4JsBUh3omSCkgFeFUev+1NgyhWfwpsS9uV2X3tOQy9cPE1LzfMno/CxIIjIOLpVBTNMEeuQtKk0UfSWH5waEL3rfLqk4mlcBsGrC1iOY3o4juznpvLcybc72aw1LqcjNsIu18d8sheuHnOGZb2JclJSlxTLESd6iKQn9HBQIPRsVi76CDz1ZxEzQb/4hCafmUQHt4RtGLgy2VWDIu4D+nvVhaIdMWQMqP/EG1CuK8Yapzoeo7RNJg/nIINZ0BeluIEzVK4lRpkjZdeOVtpkt8AVm/2KnxttsvrlaFD+gV2uHd0p/PKnfxXOAaVklimjQfOzZsXpwyeJn6NeSIIwg38YifUz3dsIS2d75DPphU69yq3LDyI1pXQN9xhfhjcrlljaGbwQnw6C335wHXz/6Sh3IKQxxuUGvRnhjmCEFw8mTN78PZaivcbzRVeKHxtFwc6LVRopb/IE2eA6YQiztaejsc+HKHZZ9T7hd947Hao4reeBUNiMd8GlaMY5/sF3Bsx0J1fgAk3XAf+/Ps5fIyhEt2P2p6EMvYvTxUg=
sealed: Cl2f7xkpLKwokow2/ayQfNDHsNBWmurciKD0HAFE59SEnDS10kVUf0bBYNtnhIyYYEgLXztIN1ylGh+Gx1Bji6HtNEfxqFFuPU14ncjRVocbC90KqA==
proofs: AAAAIFVKnphxwSsSi9rxxE8d538ZoDznlyhGGhl5viUGBvAJAAAAIKPfLkwmLqZhCap2DD5HeY6m6mqHOhgAgCc8wWFydk4HAAADQA1pK7CR8SvDyDWBuKyifDk13LYqjUOfaOaquM3FqhxADaAcszU2F1PB5zUbgjCxPxjfVqrDaFnuiflFUKj4FSwNG8wIfhov8eUi3zxiQrimf2UYhaAgpSIMSgwFxKia3AOl05JKYfUl76k9hTk9GOLtldoJja6g8p/61l1tKXmUCDEQ3rdik9phRVGMTBOhQuXBL4zgD0Afz1KrWpUQAXAPJExtbDLBeHlvTJTvbfD5wDXJYwH60VaR+gImDel7JQljnvPMRA2FNgT8Xgkkf6VsG5JM9IYNsbS0yQZOOA8AAYmt6gUfCXJdEJwcBXMqACAfOPkZh2mDhc7CSAYLqRED8wf+RCxhGSZYm/zKtpGz6znH4ctlC52ZLVJ2eHjsvg6+1a7Ri70al4SPIXkpN3AgnbggCRlxCtJwEVL+SuDzBvIgPX9L7RMQtm0ivLnAnQuP6/l2t7gT0bjarTveLcII2pt9ljfTemDncogiyyomrgwU3KtB1SR6LHJysFRazg+TZSFKeM9Thp9BZ58+w0W6hYsnNYc96cAPlk17HTmqC41TRDoAL9Dw5MHYeNz+tQq3jpovxg6OeJPYbPm7OgIFnCy3tH30datOqKgsWwTHZiSVvvT2S/e1trc6hgiRagSTeOazvy0SniOgAM3yUY9b3FE1/kg3ONzZNJlLQ1WoDyBZu6DZemudn+Lbv3/kjBbtMGM4McydWvmOevUYHCYA0eh+hYhKEKuuDxDhyQdM8hkED6O4S7cPTmb/v15zaA+srE6UnXaJhmukgD09aZ+BUP2d0+/rup3ng1lMxYp9BW+dQ4LKcbFhrrRZee+XALBdoMg2KtCTAnvXCXsqXQkEt888BlVnj8P5abl0FrqXkEaLVyIyrnW/j84cXsiHhQDXeG53EZuhdsyBuij0/hUXpaQTwGErmx1J/H8Y5uXSDhobyfQ77B/TfMY0LKcGCueGEJph0cjOCQzttTrg/mwDDVLQAfzi/Uo2IvGI+4w4u3zHPCFrVrATfhCN1ZiU+ABiLjiA074hoBmvazlNMMX4X7n8ZDpbEwVflq1PR5NsDa+QDvzZ8vdPUeUzabfUQwZDxYIXW9BVwNU9kEwFpJg=
sig: aGrKgPCUK5M2UPiRHlZObPQblENGQC8EK1b+Zxey1lnTi44k8y3e9T4EntN/hSHMNs9p0EKmDl8PS+gyAC2zBw==
---
entry: 16
seat: insurgent
do: buy t163 in mazar
prev: tjzjeo7ME44VOxHkidQXHMsTrHMum8WxLA5Y87q5Nw0=
sig: KWFW+ljJhWoNZzEh6nD486Byw4v4m1yk/BeD2VMcE3/gSkXtdo1vIkUlI1v4jShUEfdsIrQQwh02mlSL4rm/CA==
---
entry: 17
seat: insurgent
do: buy t164 in bamyan
prev: VFpKOmc2w70EEe1kkVnQQF3UiUIxIWRDhz+8eYvsgWE=
proofs: AAADQAI9XMNFJzo0ERhcq6xjod5st+Yhk2z4uZUO27xO33TcCu7DNAQFTxb4/e4gsto7y4l31+0kfv9X3e4o1Xq8HNcI3exU1L6V1u43ea0X+mifcoQUX7zdpRt6+lt8XZsCPAsXZoexn03+TrGPPWZqDyia+Zqs/0qWMbKl8cvKNcWUCDdnIyppi3vBM6Bb8CTALOggZ0lG+oqUUG9vYCF3Kz8Ph8F+BpLhz/k4ql4jqxo11YLR1mR/OcuPdVTFTj1XKQ/rRBKBR98oa/PsQK+CIbx6zqB0WWFvvoZUJ6PZLW7SCEY6QMpkZVXFV/UH6a+OxtO83nEeTp1GFJQYh98Zh/cGlL9NU9z7Jr5M8dQcf1QpYM8ca/jGJRiVyx5meLnCPgcg0xSaFsEUfIn/bFI699KQ5NsS86atd6m5G1MRy8jyBvDM7cGmol0ZPRjkERKPRcExQLRgp7tMY6YNVa0fKHIAPaEdMu9fdbw2IZQH9pW/HcjHktpdoXuWGtqMX+HfLQ9/iceVnrZMPa05WH081oUZ6CXsLMcVpkenyYeF589lCeRtFH9tP2ruoaXOhyq16sWkGlS4CltL3FACiHVrKSIDf0Vz9ePUbnY1vunAfR8NVwu8dVlW9g8AVIPckjx33QMUh/WB4FJTHQipIS5idEZEAljPDZy855mDtNnCw8/EB2Hk84pqV0OpyuSnT7kG9Kpt5YRfct4MKkTRJCsil/YHA4CcdzHhHm5F12F6uqVSlc1EddC+q1HLL1AuIk4IxwJkTCloaKKMAQ/3iz1fxQdnssVLaMZObuEg3z5jkR2gAGnghgOm++4ptFAosqTn+WeJpkTj4IYyrN6T/hzTsRkN+kZtqBFr9/+hRRurQWOcDyX+UOBZhjHo3nMY9yjTqgAyy4cHm6i5DLMd04ezInwBUQEuo+4RPn9LDb4gwYwBCdpI39x67KZprNSC8asSEhYYG0s+h3mkzQBYKiXgUKgCz5dwFqrZSf8nh9dI+gYgCW72Yh2Do02GJ2Oyn9ZCfgDRwA0Uo+BwM0dWN1AgWfCfdOCb4/1VQcZ9CQuB6KazBaJOCEHCs/jyjPGckpV+ocJmhN1yEPfD1vFf1VPcKpI=
sig: 0KUGKW99hmuYcst9+l2tiK1iWtqqxlwDTlOU/8YmA1b/Q+nE7clpMxCkED/HkGCqBMf4G+BQ+8GZHzq01R/MAA==
---
entry: 18
seat: insurgent
do: buy t162 in tarinkot
prev: OmkbP3C8cmLG1jIUevUKyP/rgLgsoCdeZU1uNfeq1Yk=
proofs: AAADIAenes4LpJYvPgfqgkZSp7SRdnhVNdJB9psuXpwzN+YxDeO0CqcMpf2B2kMSk0VPhPrKcUUG11iosKd6DD/Je9QKlq3apH320EQJjhOTNWJ/X5NDCTSsY4hdqEBSq9r8Qgj9i2JNCaGdH7QrGpLdT9JHEXDpscVQDuXmlNgOBc4kBbS0G5N7WxTeI1tPyybWO8Y38vz8czh6Ycqfb3F/MPQIXSyehgsd8NlkSy5a4QuL8apotbk4HqgJsWiprP4o7wKBCmjbTGKXu0WffrV6O2NIS+QJKMCut72AZgy9eLL8DUV+wIFwCql7zd9b+nGtznbCQOVPO1nS4+9yzYGjff8GGNP6GBF8UytOIbbJOAfdISEzIwafhHPA+3CsFus6awUl3BteaQT2WPpXTDB9/km30solj54rOYk4X0vTJlDXAJgAem9oRr5Su0HqzZH+UXB4ezbjpEk1ts7HosBQNJYA8UZuSTNiyz0m+crsjt7v4y0gJXIELSvVAtl2w1MfPAPYPZ3WDYkZO8Xu+52wycqorxZK/EyhEo613rFkCKlFAO26s2a4SMWAjpfHaANtsIspBG93YVOXkD1WI7trCMQId41kC2BoTa7Yv7LaaMjSGFWUMhGFZuwJ9j/61ic39QXQ3LO2bmsinkAhs9NQJoclc54qg0zi26MTZ/V33CMBBO4et988PR9ba/jZwMLaNZc7viqh/KN3Z1tZYWQPfCsJjmxUnmQanWyE6ylS4BgW1bCRsxM7LiyuUr+R8kV+Hg7GSmNUIDhJkpert0O3gQUSfWGCLMCijx9E+IsNhV0+ALawYpTNVAnioXyASHUMfGT9+keO73tlj/XRAwZVXsUIr311PH/qpz5X9+MOfRPiFovtjRe//VUSI933eQV/DA6Q+j1XBLn+s/c9/iqsmpQNMsgyilUmZPOYfcf/vf3JDyjfqidSroEK+s6qmAOpqxytFGXiohJaSlZtqZGsLGoDk+9/43mxaSs2bnTR6auogw6KbYp++S+B+CWM6hpQ1gH0E3fSZ7pQ2BHvOFAqCta/+sOIrSQ/bkk3fxs6LPD5
sig: 7WNxmSEnpT+IcPC4e79eZUzWsHoPmQMPHollHhJzS51DHwyLHQY8z1DRcQA/kLdp/+lQDNPcJmVAFCe7E/+jAw==
---
entry: 19
seat: insurgent
do: buy t168 in maymana
prev: T4sFkxvL52CO/a/w53q+2oYn6HQoGVVKtG5K4mEv87c=
proofs: AAADAAHkvuAgcM+ptzHwjxpOqgQDEo2uAFhdf2kuzb1Zl45CAmZzoomjZRk03lpyKjSjzrA8nwQnFPhJfAYnhTlNwTQJTb1iSxI/t/54NWIXG7KIujQhKbDBFovbATomWoLTBwmp/pIg2xa04zubMBsSFpkwAVQt1WMjqATUOg2vAThvA2J2+OM4V2mC8/lPFisNaBiy7eop4/rbZ4PRhTmU+dMDT6/alNNiFDJvJr/KNL1W36dNvXuvdgCyrh7qNPihRQowtEpwVw/QPxk6UXlwhkE+XclmxLDU8ovj9Ol6DFihBRGDghTKqW9PfSE0u4RyuFDi6FH/uBMjLCL7GIBrT3wMrKs/gm1DL1W3Owp0lLxxKs78Eu13NLLeZpUeO9HmGwEtpuLB8MYthelRKYcI7BjM2PvD0/lSIXDWpMsgfHkDDgZ80p/w47jZ002SDDEQZjNARn5VeLZHkbMhCVcVyksD1U72DpVZya/+7qWADihk0tCu5EWxU9lFHzne26qr+Q+B7jSnia9sjGkp6d/KeXLLQQMfONOPBj2kxgHN9yilDAzi5X0ENrlXIKYOwck2nUmXQoNjGFqzZzk3tEU3/7EIH4WEPXoGAgJ8L0/r8otWohTyhHeaL2GG2/CE1Ur2cgtHVGH9iS/8qUZKMWumrjFQboyFtyT5COF9IIuYgTyWCgxBGbvVubxtMU4x7lDCYaL/WzdmAr6FDTvCS3o1O4gBRcgt57RYGtH+Pt0l1J2lCfH904PVMaogtWnxhlrMcwMtVrIyhdeHxKJwBNFi8CH478D+PrmvN0QX7w7lIJsVCJ+u2TV21Aa1pRz3I1mRHJNPhlYLsugOOxWN94lEydYM9bMN6Hu8HXP+gROj1Yw1gakkiHpLVraJAK5YuR3MUws63ikySYw4inroKj2XX+Y4fSefmDVtAWlU4bXIL9/9CbqunqHfal65W030oa+d4TO5nAEvCTJvbbh+XoeT8FEOyNkiBDMbNfggB0Q/kR1JeDqFnywbf/d6exP3onPLuA==
sig: 9VRnF9AI5sy0WnS8K1YDN5o/ncu9PZUG8ZeSsY3BLGVCY8VrjMytGfGBG84NvC+aZn1PiQA/iXTCq+5FQvJnBA==
---
entry: 20
seat: insurgent
do: buy t160 in kunduz
prev: de69nLKLc+9LqX/xIFIuBufuIjXyQ/ysbVlNp2Oi/B8=
proofs: AAAC4A+12QjAoMsAY99SLke0z6FCgnTFBIhr1lS52+RMxfkdAL3YZjJh3CYXVTiJeKIN+u9GUh1b033ejY+AkK+Xog8F6hGdhb+juUORm4Q+koy6gzgheSDuNio1xQXO6LgFhgeqJRW5RuJJgklB986LxacPjq3mJLVOIDUI82MH2rORD0a/dGKXlDW04hbw5aezsrgf5sCasxzhMwS+2lNbZ3kOVHQ2kZomsG4TvXPdEhGdRWxqXCfR1wEcgQ49m8w70QBe6SeGGaaQUtAbKFE28vnJ+Qhc+8FSqglohSj+xa7JD5KCtD+ZzDnSbh5gUVDmyPKVeU7Fk/sOugJgKnu2Y3YOs49s0r2sKw+nuYGDadamqt3Wq6raZzorpohWc2hZBAI9G+O0J6DAunJUQWINN0/W/dgC22CZsJW1SJSnDWPXDfX5/FYtvJUcyDXMHO9xbrZkhQ+he6LYWpwcWaBLcL0JS46d/N6VtSObhG2/gU5D8/Q7GsNuYqIq0JyYyp3jJgBOPaPis08pw/lifqtT17c8fXTCQgreweffX2xsZXq7BOoDe0jEiKsa+PBRPwxruAQpUcOHe8CSE/rlZgSmBVcJ/IsXx65byaWbkm4d+FEyCwM6TtgtsUpzQClAT+n0OwouKNM41HYYVhjk0C8oV5OOXuyglAJ+ShEQBTXj66P1CTmxOv0MclT0DcPN/AFEUFFw4TRtOk5GqimIk+BKToUM4qh88CArTK2tQH42AlEK/uyC5e27NTuqORRDDMX/3A2E5LfzyEEl5BCq5BR3GevlCXsia0/c2rQryGrw2gPmBnpEifH45AJ/mh2PEmFXLZsATVDd3k0SkluxGQEQkicAKJlTFKWBINdrmEZclOu78l9y8Yc1wLEzZL/TSBck5gXjT9+qcOF0liaXHwGXZXTNu+rRY2swVFjIuyIsh9V3CG+M4sT/KLYhYjRtxU0qQLEyZgJp4KQL1W8Tp48LxOI=
sig: LfsGQpWpCkPIDfDNmlOtqZaiV85+7PH983yfeUyJHae32T+UR4oWRZ7plg2wnuHAGR7V2FD/6B3uA53FMOaLBg==
---
entry: 21
seat: insurgent
do: buy t171 in ghazni
prev: jT+QQ8HQLY+5ywhQmB7kLbNLAlpGVm17zStD0HrbsBM=
proofs: AAACwA/dQiwl1zuAh5Xc9sI/rkmM29P6dNBR4HI5nf2ENYxmDdAY54GRFyQFnsYXVQbmWJBk1zL/ikCYM+s0DmCMh2gE6nLmGS47DpCjKXkgwaT7gHk+hv6RsnvbxrroFKIgywpL1/mmVoSy+6nxF9n4faL5IhYrQ8n8FfY7SuomHWOMCcSU+VRrD4dXLlw1akII/K0SxtQpSmmvB/Oax8vRzUgLOemMBqvdQ4WZ8Fc2aH/X1srYSTF3XmReInteIo+neg1ncwxWHAnMm8t5cFf5jOyMB44Ze/AM2+OrEyct4+pjDR6H7/sZ2ayhQeVYjwoUG4Z7toVVgY4YBRdaWkl3e44EDbKJPzcledoBTNlka/tgLBmamCDxa4Ij45z455pH0gISqzvI87iAEjh4zeQi7GnMTH/ZUr+ka4W3LWpq1GQwCtagd5mpd84gHWvikg9Q78PfEQr6mKfBnhDeKQPsPpEH2YASbDjp9vCHkPked9nvNVYx4mOn7WDZE2ZDGX4yIABlXVvrtcz65Muk7rIFa4qcVSt5v+Ii1f/rEER5ZFf4CFyNusASgRxOmcSjlOTsXricae1McIIpzPDdyaKpBkYICJBiwx1hHz8sD9h9b9sAQJEg7TGEjGIKGvtFvetOwA98/3szxn7Jk8NFTLTZCeuCDEgsokrfGuDSLLU8el3BDdr7HhUjSZu/QW2jmUXaDV4LQZAXpeD0e71PyuPuvtULjU0i/lsuRrjdYSdg/XeHEySLQrowp8yaUI+RYVamBwnSRD6tnQhJrFcdVxhD/fWGKFadb19x+JDIIpSmYBwgDvHjX05XvL3wHgHnSIZOl1I4gx2Ubb4+/sz4JZcHL3wCtso+JA5/MkJ15nhvDKrwUUSv6mdPjbn6SimTE+ksFwxxI4BJajHBF3R84OJ41bhADbIHbATWHjH2qqK+IsSY
sig: AAm1rczccWFDCbkHhRlxAegc213zSXAOegUrVD07NUivXAdwhB7qN7ok+2p3dLCGWQynn8P6T6PYhQvaeDiMDw==
---
entry: 22
seat: insurgent
do: buy t161 in farah
prev: WlJGPzLN0KZ6l+g1X5oekwQN0ckLV5N3P/+TVFZ/MB4=
proofs: AAACoAnhW7ijk3KE96dWrkUhWcVsI4I7fnJF45xI2mawWmu1A3QSISrsak8a1fRjJrjPaMehb2xxFeZ6vKfNN5aU4IsEk3yZ5VVOCw0JNB4zQSqtS1xrMCLTRh4iWaNygTaAnwjtrqE8WEwW2fRYOazytVndEUbF5p+n7Hf8XvYwsxiQAvMFswzL7vE90MU+msh8VrKUvWFRtWOalFkcFXfAR7cDaFPd9Ep854cygJK1Y3MtUZmRwU1+pbyVxTfsAhK0UQnnfwveYD07TsjAitBDDZaBQ8f6Xj+OTggiX1ce6R9PAC+btRLEUHbHXarVcB7YLEPwEIyiGDQjBIYP1LfLSyoHSYuVTcDEjyaqfihpPDtmbDS4o5iYZg3GbF+rJLP6BARUkj/1HZFz3AiYxWjIMno7RJITQk4nBYBE59UswOdpAXw3exFQWjeB5tFmHwfL5Mp1PsMkZf/IE9c7SjENF4UFTOec6VDHP7n9v+f/wxhNnu8J+WWBehIL4/K7ph2M6gnYxIcf7tEOSE4ypMJdZMqQJAOoDgNSRjxvf7DrYdFAA3KvWRGUjUR9pc4KODpVLEncFcKPtv+Z2W9eeOE3lB0GzXYrTNpm+x8lMSCnOn/0UTjsBVG2xA37FYGGoPQzgQl1J9dnHhjVIMf6QOBxIj8vCuvkU+irbkhPDZLIGtP3D1zp24/H6kLRFe8cWBpk4t+odkSi++jVg/onXpOfEDoIdNeQvVW7zcymFHd/zFkjQOcBzFP+VYlGSw6OTldzZA+J+f1dHzn8IV2YLUB0K9xcyuakLrfx4cpSZXH0+J8iBtLsI+RACTcbQOqWvXxaJgi9dyWDQp+Tye/K8Exr5aEB+w9vJq0VjKaz90IBXlSBgxNXJWHJPwCsTFFRz/5cxg==
sig: 2vLO72Pt++2wr0hb7zNitFz8AHvSw2bays0RZFx+tTmcxz9ldUCFlD6SQCXUZ7P+kXjpnUfuQ5RC9YjYDu39Cg==
---
entry: 23
seat: insurgent
do: buy t172 in fayzabad
prev: 5P27OhCT4djfmz1Nr5IKPvLbKt5f3PARM6itvjOlYqM=
proofs: AAACgA7YtfZpc8v3G92zekIfsNUZ59b2SmsGUGmglLkK6GXnB49HYjqxTXU59e1gOI7bUHzKpc5iCz6G6GN9rpW62kgKHMSJWrDPIX6pabSRnprM03YAToe8UEPxAf86QNQU+QEJjdVlfXeqvrepEIgBaaFJROq4/n8tYaTTapAZdZXkAX4MaEATu+CxCjKGyItNAmzX5USSPDmW7gyiKYlQvTEF2x8IZ7IFi37T4IE6/8AG+ZsAc5LrGgXohnlXN9K1ZgpvKqlfBammkFY85DnRgNPjwam9kYIr9QjulQ5pR/SXBWbxDYNihdFPYzLp7lXZyTGbPvr5n7JmcB+oghijio4OJalZ6zvBlVP//G0eWbZ1m5AGvPnnY3bFejYnPM/gbQK2LkIo9rJse8E7NNbTDt1KHjMZGrrRy3kovLsubv3DCHGv1XSePC7mTV1tznwHuohiI2yZjevePpMxZnhYDswBoKegZ4Wk4Mxv4FYkmQ4zjWcB2qYvj1X8Vjgc3tAetgZpHIx0sbzOc7tnw6LbOpwuYao+ky60XKtBKN3TMwujCwsFuLdgDIMin4bsMcX0Qa+S//JBGtMZLPoiJanrUVAHA/7sLvjP6O85+dkfkSEFN0pLn6j8y8gdkmbnWd3gEgvnTdrMfkt8A1V8oYy5+NOwjLQw09RZaED83LuvJ630DcVI2cq/5LMhK+6+l+pBEjd+xnMxP4ofQuYUaLXOjygNsJ+WmPBi9Ze2a66zEPYXRBUVboqcYLGJn8VVKtuq+QSkY6e1kKCQCOVGhGplkoVuWUT2r1/zPjd7MfN7NbJsBG+6OjU0sGPJK+gQsdZ6m/jN3Nmpo95AdxpjPsCEPVc=
sig: emk5heHacFgMbip3NsncInaW/D+Z2iNEw+rXkRtUhN+8UOOxiTq2tkeBRVTPUpWDeE4arMPJrncz/nogRupTBw==
---
entry: 24
seat: insurgent
do: end
date: '1970-01-01T00:00:00Z'
prev: o3Kv/Fp9UrCa1a2JDO5nATF3PFcDywsjFUoS3+Q3x7U=
tokens: QtoBkAgluadKCi2WpZjkUnkfXrvTBSoyuQi7eD6t2Wp8UUIrN14OvJeQ1opmL3h7cFyKBrqLCCJUJegLRS2fXAyh2ikuy9XC+G23n075yMDZqVrOdZbJapvKgH4xCz8HrKSxv3zJxDsz4KiekT4Kc5vc2mmk3BscYLXqb7oZumQ=
sealed: Xka3jNfS1bxIjdjrg35/IK+bSK86i84jiEVQdE06/nlugp1z6Z56ojD7jO+nA4wxSfBzTBdsvLqNb4hLmbxGdFcEy9fVz3fiewjVhA==
proofs: AAABAAGgVVshGF7/7wH1wJ3ou41r7ubjGDgVh0vXOHUXJcKeA0kwGgs6jBTyVFPzgD2Hv5rehQX/xxDu7OXaCmRgIVUMS7B9mTFXwmU9gBxzKkF+wtD/trPS6mpHwI6+gHu8FwTng09QrZiGmwzrrX+9ojPJcWz+k2+OBNu0w++eoVXJCscu04qoxUm/x/Vit+/gBUt7PsCUj6A8ZhS7xMnpkqgEHD37oK96/vuu78C3tuqVrgWtKhSfaMrfneosbtGLYA7HWZU/k8KXxMZ8J+qoiqNJ4U8Q6LoHU+2Rz5BJD7VBDN9QZudFLKjzVwPUez77iZAUkAXZwgzA8/H5sLsTSTs=
sig: YtOumPDgQoHgPNJwM5N4tIpILqjEM3bkdNuU13F6Zu/as7eJAfBEUYML28DlGv/aJ+2KGLAAhyIi1pEdjG1VBg==
---
entry: 25
seat: soviet
do: deal
prev: GfhyF+1kgk4VgcMpcRVv9lHQ7mRoL/UPM9rxLKRFOBY=
cut: u6IPEXc+DGmOhCZDM/1SqKodBHxQLVyIRlZE/90FZcg=
sig: zMaIAA6kV7vmykQYJLDgQYwRqmiJpZlN7V4D00BwqMbU6QvsvxADiUVN7JNIoh4MuzFxNJ+/T9tmtOkDIBGEAA==
---
entry: 26
seat: soviet
do: resupply discard t147=khad t155=armor
prev: sqLQEWWiYd7MroL/VJZKawjky+ZDC8QX604l68z7C9E=
tokens: gDYDCK6Hjv0lf9f6IyGwxz8jfS1EDAix29reg4xg1VjCiiAohKXdFKvlMkq6KgEcTjjqPN32wOFa+S3Li473XwhYi/lmBlAbyPwG7tXQVB2OQFTpJhJYUnDOVdmCE0BidHB1fNtOhkSdDU0WebpMZOAFmLyMiZge4yiZ1Yfj7B0czx7RZQT4LWzN8Xyml5xhkNtBR8Xo7Tsbai7ojCdzeDxKIfm1FIXddUEAPmlwcK+mm8AyH+vSJELf30UaUuksODW5+9salxtOEJ13pQdo+ce3jcqVFhEkkVfMG02h/UaSqIg0Qiclw1HkjETzJ9QM2JxPPA7K2+qm07QzqhyxYSQQlqftw+AlDLlIiuMNK3ZvMO4c16DVvEoxxkp1D9EKjgOe1QU7Ou7JewtUKBmhTyodyh1n2ZJKeaBIBwfVCHw=
sealed: YU7Dn5bxsIO7We0OgF9d7VPVT9KnQd0cGGYTTOCVOBkJuPGQNC2SYsMUSrFcwztTs4NIvAhJwAwnmqpWo8TTvl6L4aNo1xHh9gpA5X5L4l3xSA==
proofs: AAAAIKI3yW9MVClbi3jAJ2zPus8hMYwPT0JN0lQVPBUQysoMAAAAIESUOMpdW9puvTaVfVQD8ZWX6T9uLbB1V7pzKt1eJ8QAAAACgAqcQfLFW6lEzG4oDf/WEbKV+C6SehSLX6HfB5dshBqMCirlib5cSCCJJRFF4TPsj65FFPO96WSKdda3LxwXdF4DqIBWe4CS9N3ebnT/ke+dZdlHxMdwq2eeondYss4WSAtLP6tLTCS9pjupWFU/u6EClJfNnaFBbGlFuoG3SRw1BWO2tNuQVfDN5TMfPgQ8wyT1stetd2lJkZdyHqvoLOcDsSs5j8ZZD838hbXz86BlgGKp2zsWJGolafg8xokmdggnZwOubvou7UIXyVEwezAGrUhnW+P1dEWnsCp91p03A73rtBl8lwB+/pQDMjOivbQ42lGbq28B4s/7Q+CVaUwBQnXYSqhm74Fc1W5X4OBwZ1xr3ZyKXv/PNjTmlkFEYAz0KCvR7bUKiOFvL7bD46RTJgBOiLsz16AP9JokpwotArUS92WDjuqV/4a8Mq14gz7UX2TjZ4csACHE4oPQiwYGlY3tnzleFIM3fUJMh3a+NJAXQ3JfoyarMPrSRLVNFAGZ47KLlLJZ0Eky4dxLvZwXRILktfJt7Yr5az177QNqDwk02Hx80IAzkt10HWqXgajmICmFAIMn+Za1Xg+S3yoL8sFBZST75wD8PY4yR39sMTINYrkP9o05ounRPBtcmw+V6wRwIgRSdXhLA481R6KXxTME18xM4Wfh418oSgcHAHY9vbV4uEDPkGzWtCc3g683FsCTrF6A80DcYHI4eAkB21YIxL/51i4mkAVwhUs9zdyl6joy7rHU1n0T/5SSjQDFzg0gMoK6LVFvD/IGeydVDdvy74Ah6YB4FeBjTNobDdDCLh+1X0ARiU5a26lVTgVjLXa+IDFPuZwCOMoqKBQ=
sig: 5LijLZ9rLfAtFygldueqVPMwTHJ5+waFhFT+VWrmoVThB7/p0/fnNNAObYCtR0qLmAeWv94/dWrnSdGrcjP5DA==
---
entry: 27
seat: soviet
do: buy t182 in herat
prev: dfFDt4Z35TnRQ5nVOoqNe28LxZPwGszZHYYGjxuIiTs=
sig: tgWn3I53rvI47Up24qrdv2IpfKvUUp9z5zeZm+VsbH7AnYxQR7Ji8fV4b+0Llqy1vlyQ3fDK6ZHOr+HK6UYwBQ==
---
entry: 28
seat: soviet
do: buy t179 in kabul
prev: WZM9C8VfYMI1bux8dK6+mYsd9Yn8PHjJ1rqcAVTrueg=
sig: OktM2VkQVQvEOVK6O3GOe+pVP71imhDfsdDgByYv0oaM3k2bxXFOvUUrNe45HO3gcd2QvmvFarMQPzMvl4gDAg==
---
entry: 29
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: NIa70lPcVEfcXTTGhYUE9VuLbCbimjM74fj99BWYYfY=
tokens: FnQMW552XF1mP6cmNQu8+90q+ubP6HA90/HH21sXfgI+5RiM64uJcR0Ys9A0QSYBkw7QwRi77SdP+99SMAONRaRJsQWAm0lcYFfCgT1iWbbcGeD4ZL9nQ8epbStjUdU7YB3N795appWJCuEVzCj8u3qIt1i5BlmFp/sOeTgFN0nmIRuy7WimKfmjflE+8xRpSnYIsRlcHBJXugIV4rrHCyb0Hl0rpySpj2MG61c4XbfxbH6s+ilNufbAMfmua9pscNKt/bEuoXXT7utxDV+cPPS+vJyrIPcTJll6sN48+SZS81feAJkacOUdVhx6BBJwr9eWO+X3hy3yBOao+1KLPA==
sealed: 9A/zoqBQ5D/DYqLRoRMxhBnAzivmNn8eySPHMGU27siHw2V6QetjtgR5at36QQ5IIEGATFEAAwWVFn6Dzkj6Xz/GzPdGWzf9ZhTWr3QRLkY=
proofs: AAAAwA7prhgMY6ynfJPrfkkBeTm0AeqMW+7t5B2kSWljj8c5CwVAgtr44SyJZ3YUXmQCl3bIzvuwJRU8twGUR1vYl1wMKWVbjPxWO5Mo5CWt9i1xTAYfmMV58Zw2+dB5X5fuXQNZF/1kSyWlHFX0OzMiKVk4MrdBztuaxuMEvAl9YP9dBrxdhGcx4Yx3txTCRvbwjmAPdUJ+ZNyhWxBs/CpnHBYBJ7123TbOxSfHbF1veTe3gC44OPgKLohhiOoP9Pd46wAAAUADVkMsh/ZaKj0diorHPVesWaakoGbpLD8S++pfsQUTKwxzgFyy4IRy1LJhU7ETbRsZW6+K+1AHf38sj1fTkqncCm4SvYbx0AzMzh/pU2iCB9f7ySi2CE6Dm/g1c0lXfa0AXXDGy8iYNVGGc6uRQHlJE1MEPRjxeuaS6Z6ECHagAQd9jPaOM+IukRERUzMXcHs2o+iopyxNQL0wkLYOYJLFAJux92gKsgH74PDIkLsh/+cYX+yCM54e5O85NkcVzzsBWdNkzcXphTe4B3OIYHGnuOxs4lvcg31UML4ScMCLhgoYV0YuxmpUUjZXq+dLQ6AAIGysdLqOHG8Y6nV3qaT+Atj4MHSqdBo/njs3rrepks6UkOZcuCXh8FPwA9S4iAsJjmuA1fBhbDspJI/1BsTk4rU5xiG0NTiMEYDOUNl7wA==
sig: u3Gu9pZftDunD9sjtcnl7jhXaFJGFaptnz9fT2DOSQxmAksa74bzDDtL9cHgJSrUWfkUGS0KmNQWZY4TZ+LUCA==
---
entry: 30
seat: insurgent
do: deal
prev: hEzUAvVGG1NBxl3wqzXRTNo8ews9poQn726w94PqkLQ=
cut: MzOT1sTaV7R0KO5KXQAltpvRXrLxNt/Bou1LyFsbxP4=
tokens: AEFw1WUk92A7e8fH7Jbd/fK8HVKEAdOwPh08jZfplyYcuW3e3XFryZWRwDR3PNVo8G1OZaAbA0+wRM7S/zCoMPQ2YecAemmcwoLlVMzCeLUiaVCPnWQfGUx6Sj+MGsdMpNB8ZdFfcft+8EUZRbSmmnrtH5R+yuoOolIoXu8LIXmw7FXVZ1wHtljmiN+tnCYtO3PekQULTZifGje4L8NMKKahYJbgZ0BMBr4QwieTPem6X90VHEmSAmv2IEvFt00+
sealed: tTvAlbSLzHQjrgPGkzGVE5g1zt1PDCZVsE1V2fXHhrSMDDnP2aKihNfphBLZ7RzJM4EN52SHEh3D1060xzJaPr3ngVIPA3Rt3QQ0dv7H
proofs: AAABgAVochGei2pMq9OUhU0DKrPLjXhMaOFXOkTE8TsFNv43D8VdgRhdXRjBZRHeqtZLQKl5n+Kjy2hIAkXKf2AxgjkKHcWOKquoCYRB5o5SMYKGrEG2pKS2U+pF7VrPA1Fulg0fRaln4i+CDVmNY4vK+HNLB7oaArqcZ+bVee5UYueWD0TIE9d2ahDPppqWsyPKQ6t4yhMjZrbDSXLOzu7+JYgKF/zzyQuHlXi29yQxcvePumQYCTcdBipRdh+OBPVA1weImnyTCFYgzJvnYMqZ4NwjkGV2ykKH+FEifix3gmxzBTkIcK4SnfIhb1p7Pz6cfVvT+vOeTuUiuN8SOLvlKEkAbsQXWiuAdsJBlUkCLGpyf04zs02E7hwNIxQVRF2SGAyCEMlWM+gwZTfI780pm0IAcluAmN1UlUz68I+ChkK+D0tq6epsX69w3lVk9PcyluPze6GTebjkL5CGayzqY3IIAMd8y+WR0PYuQvrFbrkT5qnAUJqcalP6lY7Qbwod3A==
sig: cLvJN+UZSGFUAVI02fX4L8JsBUBoy5V3/5ErTbFm7FC9n35F0OGx7sv9rEN646P31l9dN/RA3M2AB9GW9dFECA==
---
entry: 31
seat: insurgent
do: major discard t197=sunni t200=lashkar
prev: WwbZUIMH7oa/hhCqiHRlc8AxyXF1Fgkq4GT4KbPXhmU=
sig: ObJaafZZ4/PvtrOEYUIYAfULHlV5i2I7EbM6H9tGoZ/AIjdpvzr/6RWX/GVocBtxuU3oThyRZaA2X8iGfx5jAg==
