---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: mksSX/pNoo4Eb+BCC2QsPg71TrqXYUFV4rN/tjEm9Gk=
salt: LofD1qTYE18ex8S0WEZBtcSdOFhY0lKxoXpg37Um4Cw=
lock: eXIi4yEmoWKld90TIe3TsQKCUkgoxgqUuGOI83bU76Y=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: dEmvj5M8DJ4Y8wTB3bx4r6gtivqhvAQUTU5aDC6xN0oPsdW7PcOuuRCKTqvY1aOOrK+nZkk/l28dV7w4w6JHBg==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: sYapGS2rZZ/nkX8FiY1Xq5zqvWLikMAf7H8BBs+EUqM=
salt: 61X873cccQqgl9VwgvfP2oyJa0zYkg7LuRZPouiZnVo=
lock: cNNxHN+aCMOD7h1T8Zj+jrMrC8VoKltB5EAGIhQJP/w=
joins: mdB+aLuO2hYnMo2wuoMThQ64ytUbmAdVUz+BLl5noA8=
sig: QOvPbdiSAAvfSn/9InATrlc91vahTnHkmA4NZEDvZ9LiX0igDjaLKwECe3nbT99xJxwXOdCUpSZNZV3tBuM1Bg==
---
entry: 3
seat: insurgent
do: muster
prev: 0UNT1AKlUay8YllVNBnw5Et85pidrZgy219qPmwv0xU=
tokens: vqVCbM+hiQXSwZMEbR8ja2U//6yiZhKZAvyNofwODGxuPQpRK/GxyjSBN0xwHRlMo81jn8KHYFdFFOOcLKxCZgA52vZHqAHyfEavkOnYKxSMI5LtQTfqSE4XAYXzKqgcBMF18lhhWNWb92mobJ159q15h0yC6VUd1uEpmgeppmkminETCPwlRdDCIUjGgVwi4RbZMpYXhY5LOvvpTMYnMiZZMtKZT0rt+wBydM04Z+f3Sq39eZPKW2kHrrGaW6AHYmHPhASnm/2Xa/91W4TEDpRf+5b/PH2+CvUsjDW1LSni3a8rVMtqzzz2EBxO1sE52MBS5yfAnAI5PSC0e8FtA3yCH0UNCjWiNo2b0uONeI+8CjbuxSZOHAps7M2OWL13eHTfGMaOPabELtGoIwr9AY8J/lzlo8tYZik9Zwlk9waUr7hnYeYRwVq+QduLcdzwOGHh32e56CPi363UCwkuDIbbAWVqB2dfDg9HuIKsx21B0+CFnFJUwzHzGrRNrvhlfAztBgsTJRptIY/v4bSrq+7vnlh4U1gJ/p2Ug3OHmzxERK8FfMYpe03tgsGfrX0U0Ep8frk7aJtR66alCcKecw==
sealed: xuC7qpJP/vbYA0AHAzR1XShoxwVLRvdOR9iWvSfOoILf79l8238Gka+OUNlWXYcrt+xUOUdQBteHnvrzqA7PIa/P2m4USsQ17d7P2aRF3KpmXnDd5PI=
proofs: AAACAA9hwTeHF+6+mh/LzT9MBsKakAak7ZTWPoKBq1LT1n/9BicHMrEwJx1Ku9Y3KXU3Qd0Lkn+WkMIjPmf6JNJePTcGt52fjpJwEF5cYa3Ako6u0pvU82I+bptmHnTvo/x1kwwosd4++edKXk41zbEDnAUhJ6QPfAaBAZfWt2PuUP8cDUw3+2v/68ud/uJKXwY5br3gBQIOr6oymj5OlgE8D94EJx1tp9E8LxaQQCcdYD9xbnOdwbE5eyTTrqNkTXP5DQc19X06GPxGmJOFj7LZP10GI3oJ6i3jclbt1ZW/6LWmClsiLMo+zHFbwsAVvfZPw5uZ+uZdtfTGWifmHqbmB3QNMoVMnwqLwYERXRHDYw/j93w4YIGarVsy09v8xAm8UAIaiuptQw1l73DoAhqSNYt5kcV+L2JdAtkDpb6Mjs6UB4rcD99+iwVOk81vfWACq2PZDYZio19aBDV3zvSUPUEPG+Jb34yyiKR1kEvTzhrt3tE8+dCTW6MDp9BiDvua3glMF/7o11sQeNj/7w64CMGzz9csz7D6tD8ol5m63gCzAacHRLvhO3qXmzObiMhUwfxytKirQla6tskwqdsU4VMONk6vQQy8M2BJAqvcQZPSt3wccnJJCaCssYowXt4JvAyhVQOiDs5CM3pCRsjxMGz7eRlmDHMGCsJ/yLvFYVS0AAAAwANmCRuIgxzjLCvzG6G4a6TH42DCLCu3ECvU+LIacVkbDQOv+l4hU/fnuDBcs88cXjWtQjOeaVQ14My8/suqQsQHMN6kaU3z+WgP5PcNx+Xop8yoHMt9qJIw1h30dChfLQkDoDtWXlhRidxsZTbK6dGOet7kWvJ6vuDb1PJBIOydCSrWFbN+gHwB3PQMB0tLfETtTSeUi7hqVnNwf+gmtkMP0CGZpnRUJXHlicEU+5nAiR4Wg2n6kqul/9MYDf15MAAAAMAM2h+QGaWhriEVZMKAVOqPf6hVyeEn+zKMWGnJ0hs+Eg0fCXz86jw5Svy0vNgrBCnl8sKZ/llsp8cfNWXbXGYXBFLBG53cw0eL4ioSYO6IlXXbgvVmc+Vf7SJKn8aK54MM17mjYHyGFEY/qmvg9IYUGiWujwiqBG36V8S6yOQ5Iwtbzxk3uaozORRsImsILYbQ22Emuwce9nOdys7uUdMGB9Y/MU+kRAB91fip5lWmombHpkWpdso/L/DUWlBTN0w=
sig: 876k4sqJk61A0DQVip9/TqZQd7TT1jayICt/VsXnOD1WWqL1sMSMOibEMWfZ0yRU96SYKu5pJREWADB+SE1CDA==
---
entry: 4
seat: insurgent
do: shuffle t102 t103
date: '1970-01-01T00:00:00Z'
prev: BsCW535zW4PBgyLkNjx0gJqY+AJl5i6PXKAgNO8nd1Q=
tokens: RNmeL73v9FH+YWxP9HZNeVUyPUQWN81UkUh9UL7yVAIu9gBFpt4/Eqm/rXCFisf+Gg/0GsTt8XiGh47YNh+bfOruK7SKpmsRWHm8fA8P/Oe1G8HKMG/obPls0/ICce909LQjfp+SRJPERf69s8ErxD4eHTWlZ29e+xjktXc5dQbYrmPQJ6bvgjOHBJu4JheJlLUvDzfs4+KtjWfiijzHZy5bSwQy0HQwFs+P/6l1Gix0Gi/IfE6aNjqm32lx9gEPNoMJVXLm1Eo1GoXuq+ANhZsByHzMBG+9BwbtZQ/u4ApCrJZfeC9l2LND6pCHktJYcZ4GSvlhHicXeWuGJ9/oX8iQMiscSrQPHbKROSmR/fxxHDL9x0/lIraJzkMrGEAnauf/PcKqLumChZ1WLIcpsAc5bP+U6KW7HGXaU5TdXnKi1zoksqqZ7eEpQtAlHDXJQC/WDOb+8TkXnUOfMlTWV2rGvQDHXBWIa6QY+FRux3kYbMGhzs5gkxqu9HsJQqcfvLQ4PqHZ/YTR32iDDRLF0DuWvT0HIp6aRoOe8MKfd1cIEPFszIiFNWlQQ93j5+LoEuo/o85yap+Z+17EJ58sbQ==
sealed: 38JUWAJMeJM66iA0ZjE65ujutD08HneNWYhX88PniGup7ExwvWHFa3HZXhRa9RNDlESM+Ntr8Exte9QVhyFlKMMePV6AGworY+p1D2bxMaLNPSFRVe0=
proofs: AAADgADd6SmHQJ/LvhWG8UqE6lVksUbsSdwo1AC5fY6lkPpbDhbIabk5DLwqx/shRzFSsuUUjaahUR89kmCi/pm5xIMFmTL2ipuWUopx4WNV3K2ONJUbcnBrpIf8SyWUCOyevQhPYL/4dWF0YyP1Y65CBpzKrOSPOZfEugsqLiCxxdVFCsKHAWqopjKrJTgVFY4DXbOClKzAngQNITEFOLL39uQJ5TWqLeIB11LzTWCKUfGMUUv1f1/0IVv0bnWIffo9qgs1i9dfXMD5dLQ/MBDK8KlZ0p0VE/p8LbjcBIEJtYkyBDDudL/WdGe+kKHTdgqz78h9kW0f3PkYTGpmvU0hdK4FUlECUHRX5Nb7BGy54TR8p7QLe1RBaRTEK6CqchhYjQzfu+4SAXDflOQ/+OMynKwDvEKHbjTi1P7h03wnNlP4Czw92vNzXPqK93t7QILQ6C8Baj4p35EtBD/YYKZDtu4OY1ZhApMGawA3SCQrAgw5vfY6zU4athbm4oWSNW0rBg7XrqGjbEu6PK0OCyaNXzhNiVIqWfsPI8x0HbcAzTkECoZ9l9ajDy7JTScGEGi7JGYliNkUyyff5g//AMa0bZ0P4+vHyuwPnsBKS/ce72rPBcCOmNfU752wwfhZ+0q3mgeZQ50AIK+CtxJv4metsO9GZt6ZwGnJzqvmine5fhG8AExU6QYouFuwOMn3LWl5TtlX0JsI/QZrJXCM3rpvzAYHFwvsjZjPtIA0yf+dSsLK9BDw+/YbsWz4J5FmG0hfwgriQSFKIuZ+vJKkE8QXg76U9rjQgnDawLtW8hC/1Y9pCgioIJDCK2eqXrgg2YCJzAhcHnIkdJ+LuAg2Ia4xLzAEGi0h3a2bTvqIuMrKlix6RMTcVdsSGstLfCoAhRqAtARaHOUY9pwZB5BUCIfZmJOpArH54sa5lafOWeMVEniyCrFi5A00ic2ziaQbQQucLWWzHFcTU0qBGsBdYGDl6A4Jxt5IYJvzZI285Odrl2sBTZceZ2NdNLGjbH3ePkFsngUzl5JU2bMb/cKhpAXkLA2xcxSThQtOlDMjIyFLzp/XD7OyNYgatD82yDrykVATSAi9md8Cn8poiAygjNX26CoDQFfAaMQX3g3ia/lhRXo4XmJxOsBHb/HhUXTJYmv20gISIeo762XZ3X/eWppc2Y9spfh48KNwxwFcCPVst2GG
sig: aGoKMT6fjXavwGh1PDCHqnFPTjNpjtZCX3Tf3iZveUqMqAOYkRZ1o7JLWXS+9vOa25GKjuLgVjCONPr96rFfDA==
---
entry: 5
seat: soviet
do: deal
prev: iZEJzTGPXlDzUJAZF3KATUZBEc0xbsaoJKR+DYK/oSE=
cut: scuHs2DULptQxzQDXoF0xYBd9xNg4LY9WnLPbOW/QiQ=
tokens: DP8MPyDHQlOGNBCeaYYnBdy6DFMD+Kb1A4d1MPfshh7+zcye3BE63NQxlafFPB4LytZEI4N5hASQTF8cs6OiBYDdCCmsLzRm+q8D/RR8EJrp2vmHt8CNWsvoP3bSBXkqeBXWo37Tf2f3U5BocK9D9zyxWYR3trXF4QrMv0La6GzEr56hoQZeD9JTdQKukEyGgfmTPhgR/X/n1Y+lX7ltWD5aEgSxOVEkoRpTqSU79nz6/T7xyGnqrrM1o0l783wQ
sealed: 2OXXFzR/eChZ7P8LCYGGMQVV4bFKPwacSwxyzMmrJIEM2kudpI8CR3B9YTmEKGna2rZgqOFb+EKwZVqQMGfmu1DZaD/DCYdkzzf0uLU3
proofs: AAAAgAB1FkDaFHONTHz7oQ59R3kwtWHwv/V2xNNyNKpbEuKxC6jtFT/N0ycZL9o/y6XXWzjDOLWkex1cYwI+8nQtn+kGGC6Z2W8RdZo9ALSCZmrhzzI5tkV4/mAF48CA/i4K7AETNwULZ5DJLTAnJpHN/vk8ZF9s6+0QrIGowIUtsUBFAAABAA0hr2w6G6THa1QOy2sGQUADQibX0STvslj2f16B/yWHAk5IMucDi1Bm8J9gdFuUuhWrh5N0jIMplh0IL85E1jUNqPbdENpXjtdvARsLQUM2JUyfxgiROFMBCMcm7JsPKwawwBBsMSN8qiTASE5tEg3d6/12PGbF69aZjGJKX7OCCwxSKJE0Eh6hYmTUSmbo6ZyRMZBVWZH7BMpfl9oP/bwGBdGkQeIq+eFHgteWITmASDFIXN+SJI1InpLNEY8gIQaxSG0qKYcSCG5EAhXmvKHJhD0ZBv8IfecVelhJif5bBCNrDVCdS197sJsYIGOK7H05iJy0i6WPjkhbksvPVIo=
sig: nSKRjXT7YDxyTb3eXl+1nNqRQdlbbeUI4bhasnwnWITtxyIcnDCbH5ZRnbf/49yfKk7fxkdP+lVzvdNsDtHnAA==
---
entry: 6
seat: soviet
do: muster
prev: dJ9fxuNCXYgYJR6RzNh11u+1GRk0FCdHNgg1JZ6GGeY=
tokens: TiGocsRwiU64cA33H1ccmuE2CE6lslKWygpkvmjEnGmu/UHkcxf5DRmAZYuEaQIMQDhOT2FI7i+7EAxhVZB+DIIBXCc2Uw/WYM8iJz0svUbaT9R6tQO1RMPV9qCgMqNtTEybF1XtDvXd4SjDzi81HGuuNpb1PQyPHU0WXz2p3iAQZk8VLL3aBKX9kV4TB3vBnEv35vDc0NnBuL/lvoG6JKydpdFUAsV6eaMIC038vPGD17rlPJaQBJl309dYmFUp6jkWwvLa5yn4676lmLDVP5AcrfMJzX5o31KiCxRjHQCuGLJ8w8gioEML/wkJDhwsd6kqU2oxtvmcpcY1pVaAeA==
sealed: 74nxMWWrPEzmPUl2WAkviLN2oIFvJFA5HD+v3Ot6+Jd6vHsdqGjlpasne71AgUKCItiHh+1pxiqq0Ayy86PnpTCesUUCg3CaBiv4O8Ys9HA=
proofs: AAACAAizul+ob9w4Wscv7tXLNUZvIHP+4Hy6qsXUakErWbN8DVxllaFKjBxURUzfYDH19hF0vSE5aGR9mAozXogTC8oKwfKW8sG01XR1qPJFTXEgLlgiMXK34zjwlHiJriNhXwPxg1zLhG+T+qKCrD5DofcRurlBcN07e2wq8J3Cz95bBiUPhPvFJRwR2LhMVV9dcc64qRT5QxxCN4getsbSwNgIawiAEh5Ac4kmnItnm9AZ/pGglp2CCZ+rWumk7bIY7wje8/C8vpSglOnBDc6dEIm5pS61s9g0femPuXJs5HkKBzvZ639Vb/fbHpPwFbe2RR+Nh7sGmuSIApEmbKQvQuQEBVEJu04+HsxO4F8tOIj1EjUrCs00H4tnR27yg3QfugBEv1f8sNUvjnGcYjqlVH5tZqMHNVFH8AafAv480tV5A0bP8dJ9NHkNraFT2qiU3pd1dHThY5PMBpwW8A1OVyIGbJcnw7UiF5gjR+IFZ0Lwg3NmR1dFV8Z+AWmPKbA4sAWE++IKzAt5tDiHQHuUbjkkjnzJKVIk8OTxYh5ttJwpCkhZRtA1Bros+S5QzitIXw5lz4NjNVgxB31lqs45zS4MUBB3RXrWPgA122NVRcmegPth8m1HfGkNDO3GSjtn3gGcLEF4rUGTmyIzM5/S+bZOREXkX22ih9gagTBcmgba
sig: KI+SlNEzGy2y4l9D6e60QTAbMlp0gSy2mE70B3PcbxFjaFFCj4lHzA1klBWM5xMS5S4TMAW/FpnxdTZe2aNCBQ==
---
entry: 7
seat: soviet
do: shuffle t134 t138
date: '1970-01-01T00:00:00Z'
prev: BJ7O2qukoowdFnU+C8bxyR8KAC80A1E/ZRsGRTBBsYg=
tokens: HAzmUDZk2T8Oa1MSH/jaa5tG9LuZFB+yflHqwB+C4Wj6HCApeYVroXTQ6u+HUopwZWuzBa0eTI9zNSYd42DbQoRbs+wGn4QgMU0pN60QpEEoHRcpQW1LewTHZLFNPBlL4v2Tj42h+g6HrpecqgL4YuDsMSyukR2mh1L7p2uB2GC+7nShpKLv1FB1le/+srM5CYKE+Te0SsF8EZN4x3iqOfDsK8VbJdqgsKQso//9tVUPBrS0TNH6Sb1OgwcKaEkA0kEHk8pIUBUK8t/qCtV0brX9iJHfIaQbSFvnwlqgDD44HR9baUryO5V6+V4Eosp2skoyiE5HzdXhJkyXjbiTK6yefDsPbZjGgF3QVObzV8OUL7s0Fjlhdbha6V0fPgpiftjDulOZfNx0NhsNJJYo6G9hIpgJY0RMA1alcrx8yXGEiO9ugSmgF6fC+6BSHzLuPL1hyQQenKwd3P1tGz4mbUZzTT9MOO91cf/4FtDP/Ha3fI7RquJDt1kGFaEq5q1ILvutjo0hWbsQJGGFwoDUQGckseuLcb0lnvcHUZdFk1ko0hdlBfFWYN1i9pdjNb+5STWxc75kHz1NZrZsFPTDDQ==
sealed: +VHSaSRN3WepyJ0JjUiMIbirTFqIKshXlmcASJ8zzK6sV5AhPh+ItwMyUzc13Dwop031hv+CVjrzZpnZa3dGunsxrnBsytvSHTdkb7mkEpN93I8/CdQ=
proofs: AAADgA7rKudtcodmxx0LzNgynJzgSrwX9lL50c+5Xt0/WjMiB2uCPDWq0u8YQuyxovW4zlo3dgEqxvl1X7/SAS7ECCwM5E4Qf0bAWL52g1uYmmeclkM9mwd03plHUQAF9A+QVwL03JtoePOgvHSmGLeBkVaAKIvHQ3ufivHKTQ0kSMHaCNlR0XgjaRZSHOlAeXC8ByRC8ltEcXiprf4hJsBkM6cLzofeXCIEJO0Jm2zMRppxOZ5ojI4knvqvtoWZmvA3AwCLBRlW0YjZ/HRYXP2Vbvt6FHnvo7TklJRzglX61zBODw8W3K/iHrqeftqkPXocYE4uIsjLc6he/++KLpHNRjMCBGULoopcYGDWlIIRJFXtz0oRWyZzw9/h8NdsHykTeA0A5QbGVk30W5D/THrSMeCOarTEQjMupH0O5HPLVIgJBm4+rpWhEO5tZp9WTH+ewaenJX795ET+tBBM8EQna94OUn94z6562/zGfqFsIkNdG/EcDsTaMfqTswcmxJIj7wFM9YatMHpDstIPdaZMtoZjo3pBFPNNPppv4WpNyxNyA0LDBvGXFwnjZsbeh++Yxikqxql26KhnOvBxWWcR6yoFGER4plJaihkEQ5C3Wp378UbLrTX/yzqGPWgUNtugjgZg44pETWM1t5B0YOuAZ+39Usa1psMq0yXdK7UXgieqBSs3atOSoK3aK/+dw3c2k1DcMm9wZucZN7R0DDgEJ6wB8Jlu2c2L3kHIGFuOcu6i5TFAqLHk57Kog8u/P9MchQVIuOihuxTsngnMb03EXtsIRwInq1TIq2TduMj6MsAfDooYzUs3HxHVa245a/BcGo5JE3Ly+2lB/kTcQkSnn5kEFHQbVVLhzZWz+Hpk2N+8/SkIQQ853Zh8cRfnsCV5lgwrJpmOC7NTU4D3ysCgPBeYTh5Rpi6rI26AoVnu4S35AGRwMUiFZim9l3bFp+Z+yCof/HMSKBH7WFjJJb/ddMEGi1daRO459OsuVT/fMyxVOwAALX/BAjBVQMjYEaRFGwD2nJTPPU5k9YAWLyTz94sEbHsW58nNRQamdsk2hspiCu3ftGoGVJBt8tcvWiVhzu5vj2Z3jd+7om1iot5XOWQBXgNtniPn/4OwrVCX6rCVMbqyCDWHapHzQrdsjRgVRgLwrAMDjF9iosGBqsEV4rfy9EoFFEBYrP0eg3iWk4kA
sig: CdC5Bab8vnqbsikiCRtl87DJOCxVmwqn29nsuBXlnKZjQUj8SCIrio0JQ7HphbPPrayRDc8d+cXDygLwDpmtAA==
---
entry: 8
seat: insurgent
do: deal
prev: oWyq2hXuYo4NXS9qZNoCD9VKAxStsr/H/KhRgs/77XU=
cut: PQNr2jnPyLMm0ZbdZHChsbZxutnc7XRWyo3xy1lTL1U=
sig: 2fc88L6/4HgLjjsWgoOBsZoe+DSqalq85yC6mqM9525GzQo7V2681JYhfjOhoiFGLNWCPPoe3JpdX/w6H2vaCg==
---
entry: 9
seat: insurgent
do: mulligan t116=lashkar t119=shia t123=sunni
date: '1970-01-01T00:00:00Z'
prev: Iub34OQwqt/fhX4HYw6AOd7ofaxhrfK5m1i9Sj6ToNA=
proofs: AAAAINKQLGpcANypITCujeUuOlLYqIRdd24uhWbwkKujyYkBAAAAIK+GHCjNfUs+ryk3M9EiPubjCLbIErbGWynhi4LeGvYCAAAAIGN2QI6GFzGV7oo5wg/MvaVxfNEzRVuxjdkBeW/d070D
sig: IFQfVxqcJ4qahX4cw2LDwMOwDNNg2cLf5dkr2+Fc0etmQ5RgHoa/OtJEohqBP6Yyp6RuWAseYwFZ2Yeu3cD+Aw==
---
entry: 10
seat: soviet
do: deal
prev: amzpnEIZvOF7Lptqjh5ofZTLfcflG6Y3I4P//MkqioE=
cut: 2rsZoQwDjs204OQ1XRz2pBD9AMeqK4Sfde7YVi0JFAE=
sig: 8Wq30Hfk0MdW7UQJ6o0GgejFOsDgFKKeyYcxWCXDHE36lkS5h4OADSIAd0h+MwZKGUQ/q3wkYkraCDtyNV2/CA==
---
entry: 11
seat: soviet
do: mulligan t142=armor t147=khad
prev: +kVc9PckJxtOX/lD/zsobHC2yABiWllB5cbz2QIFDA0=
proofs: AAAAIGf2gJr6VmnfNtwwJgvmD2XAX0HdekLxSLvJdBNSy9cPAAAAIGcIsqlLjI+8IVG98kB/TipGFGV2I+ogIyoFIomMt0oL
sig: gujZmEJaxvPTah4ZM41QxOqX+bDmyPOc4/MGz/iasbed0pUqjcdGxks42ANbpWeqX3FhWC+LjgVBGpQTxTDXAA==
---
entry: 12
seat: soviet
do: essential discard t144=armor
prev: Yxje2N7GTtPgUwL6Nwpm0szMvMJcreOR/aBt3927o0g=
proofs: AAAAIDHZp6Rrq5axr/Pvxn0jKihO+zP9N+9JyBWQp0UScGMO
sig: jQ/yJoS5HRDSXL/+vVrImE1cSCL/qDJ03OlQyoK1lV+NgEP+Nn47+jPmMHZ1ZFea5xvj6d8E+53KjKhHtW1dAQ==
---
entry: 13
seat: soviet
do: move t130 along kabul jalalabad
prev: RUhiQ+K4ASnmLcOOoR7fs68y2EN5diimmXWLqWJ2FJU=
sig: pf9mwefLdjuesbb7q0dzC8X7QqV63FFNMZ73g33cxdLs1Bgratw5cbE2e3Z74EFpgjrgFFUeybWPFeZpvKEdCw==
---
entry: 14
seat: soviet
do: move t131 t133 along kabul jalalabad
prev: ROKqOwcSgHnJF/JVsbP8Y6EGEuDx3b2PxBUG6AnLClw=
sig: AXU63kRqsDAA6I261xRO7gD4ROR4eJQu9t6zzgV0u6W8lfISbkynmUFQfNR/R77sjqyAQpKrLoI9k/yYoAHGCA==
---
entry: 15
seat: soviet
do: move t132 along kabul jalalabad
prev: 2faBXvRc4cNAp6VwBM51Byr4OrpuQ8b+KCrRPS7MEI0=
sig: ZfMoPsBgUV3wWe3fmchnjb+C9ugUzAxuAUANyP2OFcvs3qJyAySXsug8eqQqxBuCx11YLZ4xEq7I/EdlO87DCw==
---
entry: 16
seat: soviet
do: end
prev: mD2t4hQzUCIfMCIspNKaskzDNGl0FJ6sJqVZfmEmwgg=
tokens: ClhDJ0ivCsmIi2gBsroFEZB3w2vE3bBMKpDgAiAxViWesR7vicOHbUKTKAXWxqQJJnJSxKMaOQZrR2lS+j65SAxvqTO8pF0JZOTh9CWMp+vtT74gf3B/TCISnV12qjRRpsVjJw3wdjamuwD7jsDhMgMvqI+WEnRG5Rco+fiN82M=
sealed: kj2sxaN7BqBRdOeuWw3ScL5vD4SQRdANzJYYxd+pMIyku7di7roes7ThzKVnJDmE/xfzxy8/TIteQ0/omQ+8srJFJC+3k7lqb/+w/g==
proofs: AAABAAP3FGB+aQIWmXVXxdOseqT8WbFQGwZoZsi44cRPYq25CDKuvLZWH24wEN9COlhOD4xtLqNQkcUOSCar1aDizkAOocTMOH30H+zNq2MAJPABuj3tzY/p6sMPqdSaRYMMdw3Lt25NkbEfY9/T+JiuzJy8mQiGXTfJsVWPME1BnqrLCrbkpmB1fgvTJiRIKN6Z+4TOj1uAvsXjeLnbpge0Za4DWxwldgnaJis0dmS7sOgMHBFKcn5GTfVtSJBAx5aMOgO718DB+eyhMidEszlynab0QXhdvcBTpcVPSmlUP09eDJB8fJbdRs6nLFKrJDFIP4rg9twwcLrKXS0KezsO0f8=
sig: AjKdy9WMS1Ph25tm9NscWN6j5yviwDUMQzseK8YO2680wJ2B1vGBygwe59SuExeCKzs8r60z5ZJdWnbmDJKMDQ==
---
entry: 17
seat: soviet
do: remove t156=soviet-rumour
prev: y3GzTchGa3XzsdRuyQPytR6qVLxWkN0Zwfg3u+8RR6c=
proofs: AAAAILnlE3e5NdanABSDvi7t0x+y2Ke7VQpY4pxdzK0KutsOAAABQAm8DlxXWenfMrXhONjeR04MTev+45Xswdxrk6Imi7MWAmkOLtv22Eh8SWXE+gYWp6wtJ0TjUcCFtXcSj7THosgOrjy4IvtgcImkmPtM+fce1H/mHF+MWx4Fs1qRP9iIkgs57N7rFwfsW7TFwCXd7suGqpMogb0wFidIIkb6pGRpB7y1YoqeJ/lfi5jEulhFfWHiqy6zO6Azongi885QD84Ot1ZZCG2Zw+T7bA+9qKjQupYxRN1P48KWJHbBOeAiLA5qMs1sSl5K0HE9TDViDPc19SmrjsffiJXDf5772X4VARLhO8wSluq2UcKEwdPLJfUSjm2PHylTXqep46mc5jEIC6b6BkB0+XS9IrmSJzgOW0ZLF96gWA8G6V6gv3Iy5gyRoDYFXH3w6NguNlRRM7TXkdMwo/w/cbjJJC7B/+VV
sig: tGRKFC9Al7+H+UuTqsnseVUOj8D7jA+ZoTwVrQ/Yt3vsXUIVpmIujOh9SCclb4pMIxXxbPKk2RqmOOON3zyVDw==
---
entry: 18
seat: soviet
do: commit t159=infantry/mobilized with t143=infantry
date: '1970-01-01T00:00:00Z'
prev: TyYXTW6FkMd079NExWaI+YUxkd0hu9etQ424K8Di8Ps=
proofs: AAAAILglg3w6+X2px3hiiPpp7B2tWAXDmFhz4ZX1cbT93MQPAAAAIMdYXRfXeAHbYLuZONKz7ilS2ko0WHJPK2vYLhFO/ncN
sig: 7VR/j0NN4seJaOYiY4kj78YN9UQF1KPZ5sRO2wUkPXhpyoKQbu4NKnT6P4q7YbDqWdO5cqzSeP4RWT0zSee/BQ==
---
entry: 19
seat: insurgent
do: deal
prev: FKscAJ9fyLFAN/yoqaSeBOPZsskENYsMGH8jn3Sk5G0=
cut: zJ1zKvuzvy4VzRsHREjAjan1UJwmP3w7TJOt/XSAS0w=
tokens: NODzXtzrVtWxC7Oqb8XMlpGrvZ9roXHqni7+i9gUqQtiaP7ZNVXCvUcXv+yvuNFqyojIprmQTyZFi7bV2UvuEfzsmKMHT9XAPO8ElZaGmsqqZUS3f+MbfPnY+McqvlB+2pGJI+1knuKLsNIiA2dtrvS0j4ibm4N6JUExXhmVyHA=
sealed: LTP5dJAvyDMjufmSDvempoedULNP0pGCRkerLk4S4/yevnSI+MUq0EnIEU+ecDO4fTW0Gp/Wgbvm8ietdZ+27bYF5Jx+v3r/1TNMmA==
proofs: AAABAAZa4pNPcsuuKx5k1VjirwUB9FC5NqWFkAzqz8w8VBnzDqBEWWw1t/onlFJk8qQFaH6UiNqOuV3ZivhqZWfeykYHfAJrvzig5LJPVh7zQDHO3o8g8dADKSOBhAqtBwk46wQ0XlA23nKqlf2xa1XYLfYSCEeMlWjSO0eTX7Ww5Ax3BBYl1eN0M9gd0lkUGe5Knvum63i982JS5hW/VfoLXRsG+GqRf2EnpvwnPQ7KPRqowTdVK+xrUqoUgfMeWPVKGQZDC4G7e76jkFsGEtyDp9GAz84M78SEoJVYP/3NeUazB0Pkn5QHSFPfEk+8W25Y1Jk1NlWWTcW47OQMMJV12Sg=
sig: 0NwEWMCBhOZNmD6Mql8cJehzans3wkM+OFXKRZxYyw86TZqkjoZbP4EhpL/tm+1i9Q+L4QLM91PdG3p1z63zBQ==
---
entry: 20
seat: insurgent
do: remove t110=insurgent-rumour
prev: bI2W7J7H9Orm5rr2ubqisYyWwi4riNHCjS8ldx8bmN8=
proofs: AAAAIEdN+DVigckwVrJe+ka3nXiyxhgQFZ5UahgbhcrHI+sPAAAA4AZVIeQMEKYf7Jh8E63FruIZZFtlXl514F5Wo/YTojx3CKXO6tv42i2ZgVra92CLAUctnwPbleJEHhCpaf3Py7oM/z9vCg3P+LYnfwn2WP9D30yZrZTRu0eQOmzDwaj2LAu7Lwb+1VcyI2ceKjmVDwcJ1fhsdAdKEgRVPEYpraJYAAuRLJIS19XPjJHJq1ieJzCNtmhk7/WmcAcu0HSHsJgB5J3Jq6yx8QajboBtzrMaP1wp3tzh3Cj1I2W5IQVaKABAIt187dOso6hdGLD134DfMSqqZuGxKb3btixCFkrg
sig: OfQkthNa+WUN+S4MRsHWtbG7liqoUdtlagGalUoGQVNkjyuoeWcEakxazEN6S5EI8w2VNqCwvAv6PLgRULZKAw==
---
entry: 21
seat: insurgent
do: challenge t163=defectors defector t79
date: '1970-01-01T00:00:00Z'
prev: /aJvgwSSXK8QjJkRgAoNnMjwsPUdrZpF6cCg6J4AxLg=
proofs: AAAAIAgjePQQu3AO9awuygvx6hMz7gMYKxb/KTYGnRiUVVIO
sig: Fn5/UxRwghPVdW2/opTogz8Nkdqs6V/Rg1mUuKbgBJ3PrpZVQWykmvm2tvNafdaNGb47co9LzxXF4Y9slMsBBA==
---
entry: 22
seat: soviet
do: concede
prev: PBox8EGeyRQWb0YUP0Dooaav5YJtaUU6JKizSQ+f/h4=
proofs: AAAFYAydr5Z5Mv7bVm6yUN8Q9AZlm+P9jU3sgsbshjqY6lkJDbAyaMWWH4IyYS+SRgI9c66WK8MvcmlVDIECoLyLeNAOi6ttnCjQL7IeEEEdmw2e2MrTBvR1xWXxvseVZwcrnw6jGtXyrFuLA2NrwePIwA5cn+Prm0/ZLMePqZTwBp0ZAhSTPO2TQSsobKCmO575lxqaFKRsKI+BxC1u7dq6n0UPAw/KTm1OY6CAM9kUrBTaASPsomcHwyQpzxuEmZecXACXUNRk2s7I9WXCb90R5TAjlkz0dfLdupOhys4Ytvt/CbQeloX3d3oSD86Br0TH2fd3Xn/QB6MiTvK9bq+FfywJqDzmPysTu+G5bLZhs3ie1tcQEUEs9e3Zjn5yR82NzghCOVf6qF8+1eVrHfzDR9Zkq+1+hfioKmnB/Jw53j7UDNJKi4ui0pz9cD9TKoXzlRzv26JrvME6tfqsoL/vdAEFveZan4xgbfw5UE8GwOCNkU2NnPM+OdPnBCkh2UvZ4AroH0bvCWVXemAjAGT0PZrKFPbrEt2PGKiB4dQTPAy1AQPvqjp8YT+HtD84LafmzxIiD3zoAjJL4FvQen5pOSIFU35/BwdFw3F2//MWnVmDpVfYUvlu2bIJvlFsCvWJbgebgAmJSwzRmsDN6rPoz1fXezAwlIjGDhUh13HnzmG6DQkAVSRlfecCD7zK6oPphmoeE8MGOpV0z01fq4RTACAH1CjMKCTzMz8qvJHrzXcJdG1/ghClY/If/gMX+wr/aQgN05gj2rTfv0WBBCXQQm3mdPQPMdDyIIpux/Wqyw/iD1ARTMfuxjM9nq28gu4mrMd84+cvD1UAMMdSmzWNLmcIir2FmGhvmTIAR+NH1QBUaGL92O50Ej9c1eNRXflTNA4gwOYCISuWyqO2YvcG7bnBELKoZQggFFla03CKREVvCINHcSPFtLje5t9BRGcHmV7+g39KpMh2PwWOle+Nw9AA9/mBkfyBqLs+Hq4DZ8lejx6bDqgm+a/6GtVp++Qjpg7fcO7A8efq/ggOBiyHWuhkoaFs8+mIKiXKpJU0VYHnB9hLpREdUZufnwUDN8Kp/4+kTg9MlBMMNLv4kXih1XUH0fTlGHIVR6Y0eUwO11oRQJil+XGhpob8n/YGb49a9Q398ZWc6CFflkHwlXAFuQmsbtAfWrumaP/XpCYJlJGsAfa7wsUq8pmaSZLDBf3CgyjAvqb2AeuyvmBX6ze0v+QD3/nm7bu8Le9jM7Z7oC3GiKSHZij2W82Jvk+E2qNobAQS4H8FuGuj2VfnX5HIQuGAOpAUzuN4Ww4FugE9Wd3dB+WD3V4+/nfoEAc7Rhxu+utkKXt/B6PrpzY412YXQLgM8IqD/VwU/LNbLUpYIicHDT8uZq6n+F/x4xD0svQbnQUli06oEh3MeNoc1eBvhry5a5qjWyd+pWCJlvad6l+iCEHa5GLz+JmXF0um204FQBN+x00HhM0fu6SKT96BncYJsC/A0kca/lMAa4ZU0FVRyLeOicoiLqiNDhtXFe3TigzFDYZCDu47vdCfiFQpABcvoqFNzr/TnhVq71253K1LDcyAXdpV710dZVrd9QJtt/o+6Ge+bc7AeVcNYrr3fvgLcYEmRN50+UI2+FADprkqUbVsTNayLWizCVgTqMvX/gNnYekn3QeoGXIq8xV6+UnbAbNSa83IH/bKuayPZ5PNB79y4Wg5b87lkMvgq+jqJBori1kvQFSM+72DXCippdcI3TL1QPBqVUe+FtOb/renduP2QUVSoF4JKBXy0QhpIgj/qELrqsskkYskdePgP/knRFz/oAUw4WU5Z/HHQwtp
sig: YlpGZOEs3OPabguXI4XCl2O4LAtm26gGBqWm6AT012LL8I3JKZVbcOiS6CLJOV+3zikinQP+VEapBm17VfWuCw==
---
entry: 23
seat: soviet
do: challenge t151=khad defector t40
date: '1970-01-01T00:00:00Z'
prev: FxuxKrfqlyYCg2u85VpdW6tvjYS4BvwAP3Ge0SXVqi4=
proofs: AAAAIHOSZAVNfeC+c1CfcGWSLjMrsy9Lt1PX09XLK7zGWcYF
sig: qWxe1n68fuAV5DcLbg4E94bO38EVvkVa5M2dCn315/xVCb/a14rBfAXlIfLtOZ6u4QPlcAf2tYU167kmeQdPCw==
---
entry: 24
seat: insurgent
do: answer t161=lashkar
date: '1970-01-01T00:00:00Z'
prev: lgOZQBeHBXS+VfwyyFjb0xdLrJ8k19nwPErlKnsnO+c=
tokens: ynCPHr3HIPmoOzbKSQ4iG7W3Uoj/MoCA+Kz/RK3Txy78vd3yNYxqxlotzGKSK8wMCOEGt3ujTBSkUL6UtJbmI9oizP+ymCtoavKxTXmKUxo6bqCzlII185i53ZJcifBn
sealed: dWhSM2Yz6T7Yxf4Tj/LFvLXSRDh7A7oZDG06HWXtaDZgfY79ThUhCfS3XsRkdMq9Eld04CYJk2pjVIRHaTEyqV7nOMAPSl+/7ZkI
proofs: AAAAIJsicHdwP670CjhGKerJqv5CHLJ+tVaXgoaslW4XSNQOAAAAwA9c5sACsR/00SU5otANi2ORMkSPoJf1XAeGv4MeQOGCBIItQkXqj+JQ5Iy3MA5lCGEZ+ZwEW5+TiqUT0/ovjkcF5b8MXJf/kmi7vTXfK/zRvflJeYrWfUX44u7emz4yFg6qadcPdlS4Ocg9cNjpMEFLZt9WaaGykmy7JOBe6nF9CZ/tmfXSRHUWDeCvUxs6onMxBMIWrIMswtYQSGhBZEgEW+EbVQQ9/D0lgMgIYZoi3iA9vw7rNXqUP58OilEnuQ==
sig: B83iG8+thF5Db2R7acRb5/vren4c71sofmotVcl6Bsjerz1VN66Uqmfe8sqZwROx2ED6OUoR79PGwfwWBRsBCw==
---
entry: 25
seat: soviet
do: cap 3
prev: R53PJkCfEQW/8WfilT1yR4+5lCbPG6EboMElTbMU9tE=
sig: WiMyj6vEUTBwXZPkhiGmko9riU0FnPUIokVbp+KQzWhLgwBQnoZSEaqGRlX35up5j/KNyZO/flMS6wmwzogeDA==
---
entry: 26
seat: soviet
do: pass
prev: 83+HDVu0fGzFmhe5t7waOhzU3h4peEHIAi3KfXhglzM=
sig: JRwAMKQIEx4hGzKpBOepcBxtN4EpnReU8eMb92IckPwpVaL+ZeRmwRKUmI5a+yhqO7ETgpTFdQ7tLV3Iyqc4AQ==
---
entry: 27
seat: soviet
do: show t157=armor/mobilized t158=infantry/mobilized
prev: OCVoBn3J1sOe2nXlXp+S5X1UbYw7nLOycEcCLLqRSfY=
proofs: AAAAIGfOLHA5+H9ApTvIfj6U2ei/44dDGpCMRp708eyH/QMDAAAAIAY6ZMnT607YRy/De9JRrUB7O5p7Rs2yBR0vqklatq4J
sig: 7rSGizG+VIp3j/ZOE9CWPa9mdfOBCyQWa0weCy4snAt6/dezBU3f8ZZbhnv1czaeNZDwWd1TLjzJdKI31j7iCA==
---
entry: 28
seat: soviet
do: lose t158=infantry
date: '1970-01-01T00:00:00Z'
prev: 0RJJWx7spj+Up2qdByoXUY/7+YK2yDVIpizy8Wd18jI=
sig: 0n4+ERiFYxe72UEhItyBN7m6jlT4B8TQX9Id6IDkpwlwCG9hqYVG6vQGjVKzYAlOs4puQagWeRePzl29Ezd6BA==
---
entry: 29
seat: insurgent
do: end
prev: uPHxO9sraWEbyMKakxvMagLltxIqNzRQhtsFm6ul31Q=
cut: NWwNRdKPfUrIEUvmkuuJHTreJjJlwtQhvqaoYkwOMIk=
tokens: THLSujdgCew6eNte4R726UTy86GhTOaXGEdHo6CEFzVEyi8ikXzd4eQAFhStzuO2un/5RSwQtA0PzlG7q0caCLAuyZEpWQPUXy7cGx9mcwPTOYjkFAshfBQ5B+abpJtm
sealed: xgaU/ceOBopsvz+jcCSHZa7l7UsaCELbmM5eqJclJhCoG54BcFSiSLUECGxkcX8O/+JZpsq/Q+Hy61VDl66dvHYJPbwnUvpEDvq8
proofs: AAAAwA0FPMvymQeXJj8aYnADtOhoO7rFAmKDhTnbvNe+DmeFBbEBFYJnJx2RWE8BoJxTYdQ1/whFAQKgXQULV/gDKbEM+wZGwRa5HJ64bumI6OK7r5f6159MEH/42X1h5/9ZUw4WU52KhHKEsBb4XMOTH1b7RphkAUSUYm1mDczVIVWWBbznK+B5JaUnxtCwW3z8CYGrBl4Nxfe+aayyy6GclPENgGeaOYPcHH1uXFPvYLx9h3DgwcpIBWWrAc27xkgzxw==
sig: bUPYpgPuqRoS0TdpZns0rTPQD6sTlMVwJ8GciBvjFlsqWVPNBXuoZLDi34Jh8l6xcqE0+DkDhf5yuaAX45KOCA==
---
entry: 30
seat: insurgent
do: essential discard t166=defectors
prev: 7NyheUl9n3voT3RUHn3nMuFGZVHu53fbdi0Nx+bo+vM=
proofs: AAAAIEqFW1EYtlVDyis8H5pfS+ZPdPQ6qwcYVWCA4fm5pF4I
sig: vv0Q7aaEE67kBwJrjMbE5C//YFapiQKeJu1bQ8fzNkZjgtLSYj01geQcpaLbDx34Chr/8ouQSMV3AmG1YP86Dw==
---
entry: 31
seat: insurgent
do: move t67 along gardez jalalabad
prev: GpW0QzSckg+i0XtBuy+e3Gl1birzcoC4HE4sy4tkCX8=
sig: XeVrnzAYv0+7emohKjBMuQi+YQURaK4IC2HKlaqmUcG5S4qTUoC3thu1huNg4Gx5ceOz9mUF3h9O7IOpPAr2Aw==
---
entry: 32
seat: insurgent
do: end
date: '1970-01-01T00:00:00Z'
prev: +kuJUeZ2wvHhvN20kXHVEOkd6nTuJgxaFFJEwvzYZR0=
tokens: kBzGqGMnu2a1sIvqqKQz4VGdK9gmF4WXfyZVG8ilXQww0LpkoTnA+KjxAmaFmQ1/0sAMoHzpn7mg0dWxnz6FNgoJxI7MKd0ocmRzo8PG/J2v6TIVGNXp9MdLI/g8bHdB3Jb3Zf80Obs6+W194lxNZO2F894BUXXr8QaSwal7U3c=
sealed: N0K5FpHHuuKLRluueGCPKOac2MKgc6mdyrWrYPOrprxQFbocFElui47h+FYNnDUmQ9kGjzfMEgrbaoUQ5zlB8JSB1M3vwZtA2u4qSg==
proofs: AAABAAC7Jy9Hkwl3vBywbs9XunS73/UYsXwTCkfeyfXcnAIhChczse385YEywfenJpe+0TRRd/XmdnX6svfBgc6Lhp0Khzq+NXK0xGOR0psA2MimVLlnAphXzauRVUm9vfhIDAh60I50qc3FxWeROZbq1yFBVj5KI0bMqrz2v3OYzjkWBS3pBlO5uAZaMKXCmwwS64c2yf06Z5OSVs69QYPJvK0EC0X9iFEKaiasyDui+yiKx8vGBbxD4FOHArG2RXjSMguBjcGCqRgIPWvx56J7YadNbuoEXVTN5v21YEdQwexLC1GJ1SDHw8+9FIeGLc8EWFg9v4QWqdsQkGodpgor81U=
sig: DBPBwbYiXiqQMd5c+XendScLRYD1LWTCqHnhkIbC91Az8gN1/X5xeCDUpyfZIst1CSVnT1Rq5gN4JHm0+B5XAw==
---
entry: 33
seat: soviet
do: deal
prev: Ti5pELTVfiL+yyVgY4HAl2vklG3jWJwce8LwJHUZ4wk=
cut: HkA9agD/43sWYVIXbasq6R0jWF4JiebzEG1Bp0dBvDw=
tokens: yLYuxkdrzjeYqfewvoaw+vPdLIUOyi7G/wUSTKwrzFZa26A12d7+T9xxajj9ZEzZymVffc8lwiUGTqwjW5fBOVxbUnkpLzD+raVWDMH2qo4QISeBxTA6tUtP7PsEjrwHAvrliN3JQGK/PG5/O7Jh1gk40CTUm99ZtRoHKZTAJR4=
sealed: sE6XFMjS2LQqBbjz+xwT6YrraRk35RcvQfqFJim8rzWdxdC12MkidQXvD4D1m2NInrbTthO40EdZXUrfSJPGyrhveY/37Ljh0+7WPg==
proofs: AAABAA/9TiShRCI41L2S4agKb3IbaWDFrCPdll9nkPUzrb7yB17q66gB9ybM0GnjxVs/ybumr5zA0AH3/VWYez+WrioJThoWaQKei43cfsADgc1dXVoN/M4UqJ4p68DDHv2ZwQft2fX/OJRe/y33EcQ8G1l5rW7An9ePOhjoxbgwM52HD/y0xxmlsUST/TdjToNCi0Vfg5z5vaBIU0Oh326335cNrcds75dU/N0lYV9l76UMiayZGDMBwXERTM5wyg7IkQi0xyz5Ic+17HAtUCqn76iPafLKpOTuEfGGGhNqTeNYAKu7hy7dsNGViJhOrlCRsVnFB5DPMCxbXKw7azz9wtg=
sig: SJAH/tL68vG6oqfS2o4lLcrcp9ghp0Zs0YhG2OCNd/Rdk2OC5n9L3dQzeB9lWjK50OIE8Ac97WVlf4iLsLfYAw==
---
entry: 34
seat: soviet
do: essential discard t177=draf
prev: SDT70al29rkKnepxCn3dvtvj3DnDxPeoSdgtishsWuc=
proofs: AAAAINKJO0dL4XQbbkV0Wu4Vaxe8reB8efQ0P+o5HBjOcQMH
sig: yJHCgdGN6Wg4fM0djXjXpGYYETOzVOUYjyjZT8qy1+P+k0AIQUvfhmJ7cqxGBMAcYp84BYDnY8OQ66JeqeHeCQ==
---
entry: 35
seat: soviet
do: move t128 along herat kushka turkestan dushanbe kunduz salang kabul discard t176=armor
prev: KV6Ns/Y1V+TR1XcDNuArFCAw2uIcz2eLl8gfLi1bXxM=
proofs: AAAAICTI4Cx2RPcEs2eZQNGx5uDBlasB2ClZbCqsq2cjIzkL
sig: bDrLeogbpX+dzgusQXOE1Og8rvlFkvGVpe+fTdJPXf6Ystij1pFOfaPsE1sMdGHvY4xAWiHam3/nCYbJG+u8BQ==
---
entry: 36
seat: soviet
do: move t129 along herat kushka turkestan dushanbe kunduz salang kabul discard t174=infantry
prev: FWMvw1hf5BAudvSDFt0197DNbp8RUX2hISsgl1oHMs8=
proofs: AAAAIDVTEsqnXEXh2mZZ5btAgCvD3vOhU54tS+ErBkXhsdYB
sig: U9upBgFp1+CmDjxCvJ0HFv+8uIUWNoD3/oNMNQcxK+Md0QwzY/JG9QRENaiik28K5tHIcHDY+QB5PBWEIOaCCQ==
---
entry: 37
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: RQLJmvrjf8ss5zNazJ8V7wpPPZUIVdfYG3tKBxxiokg=
tokens: jkt4aeSYrnQXH9T4nCuq6Av7+V++xjt2uX/TyJFdzgnuutZm+5j+uXwRbxYcnKC84r70Kg9uR8hdEzC8wwvNdQ==
sealed: JumY9cEKgz3b+znMCPzdWIJowU7SpuP0kJYEzAzwKgCkR2SLrP3UA2KkrAHqfEF02AcwMV3Q8v1U0vi0q4p422Ev4XQmtjBBh+U=
proofs: AAAAgAduxRR66Nk+jsOxx4wW42n4pkvDZ0pzUMTxlLsiMr4JCJFQVnfSTO+A2G8kRoYOALlknD8z7wKKuBtZPny3FiAFCp1ZvqnHY1SajxcLVAHTN+iThVyIA+4DnHJd43t+TAs/DvDDPjSzPX9otBlDOzIUBP1pX2o0pkX1eTkDVmip
sig: CvMNikNPV6kGz41Zb3dg71MQDk18opLEpUm5jlFVBPMQEiCVLSC7xdvapmVy5gG3SU4oOju7z3+auZEPIH8+CQ==
---
entry: 38
seat: insurgent
do: essential discard t182=lashkar
prev: GhZyYOalZz4HuDsZoCPnW3ihV4znM5RDQc3uYRmkSlE=
sig: 0pVJPBEkvHt6sV7czInztLtaRn+XSVmYVz97KcICpTsWToGZ0UFpP4I0Ue0ZrByQAXwRiDbo1h105TEPkmJHAg==
