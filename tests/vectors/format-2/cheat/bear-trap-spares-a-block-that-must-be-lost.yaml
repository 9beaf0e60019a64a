---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: EKjhQ6+G9si00xjYJ9un+vJoiizNrQwebM+oJIB6GJc=
salt: K9+rRpEJZOyFr/mxfALIiYBnGK1P4cE0TuLeymSkLxA=
lock: Q6PmYEhlopqTNAA5kTWz8DsKtyLMdj2cfdU0oRr9M4o=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: 8RLw/NO8C5OiMQnMyErM0j7IOciR+q8LPAnKJg9faABXindHWrnhRatq3YUzsF2G6H6FiH7ynIfUbR6hBeW1Ag==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: Q0c/Oqjvg7SCL6dggrQjsWyjTjV9vt51vzKz8UsNjRs=
salt: QjocgybGb/tQR2nGFCyE4ca997hwGupGbJHLHVXp+BU=
lock: kHNjFvDvphF0hjhYtJ7kJA8+XT6PQAKUNdOjBqj7k/0=
joins: j8VRD4H0fhq5ZzCFnf88JY35um3+F4Xmbb3ElCuVpfY=
sig: 91UQ9J9/moo6yeoLS8wbBaX7t4dK9wjX/hEQdSmO8naYF8pqnxH6o1JrAHn45hg3mZy4DjMVni9C9EcFu5syBA==
---
entry: 3
seat: insurgent
do: muster
prev: OJyZaFZBDNu9+cilucU3lBHfTHA6ghXCU5KVHJKFPGs=
tokens: Bm4Hp81+0WtDNJwCiIuPWBGqi82tuxEMN3qUTCrVjxDQcW3WAWroNXx53hBxFl6jpJ3FzOJKDZKZ8dM+5TjBYMrPAraSXqupuYAokvLE2deThQLd+EKhDPw8NwuzhHtvGGLY0mtmFn/rNOEL85gOS6Ndf68PqJ0IqpliQa+HJTd8sdAnXYfiyje2O0b06Aoi1BU9/rEb98Wbv5/oIQjGCuTLeL/5tdXWGi9d6P9axNPOIaWbnskliNzPSzMFXssl7n2hMxKAZQFqYukTLf7tnZiYsTphLqAG+le8qEPXlDvECh/cT+u8SAkSnPHfVYL0ilPGkivhZV8hnNI0xxLLHdqKMEU+bmBwChLosDVO3j12Aks+xECwIUVGBoPFEOhvyGbFFK7eLTwl0ZSq/rKUsB/Pdpn9tvQfQIFm91hfzXZirn80TUWVMP1X0Va7gantI7WPQ5U3iCwavwiQf0xBRSB3yAukG/qFPnSZww2/+rQCM7NE2jFks7FbMcSkOaAP4hGLsQUkQCJ1Z/ydCL+N0/D1pzQrEpHJgUfyzcV9kX6+jaVCZMnNeCSpyWEdmzbyiOzes5p2NNaNNYo06q/HSA==
sealed: M0sDfoWzrSqeCZQeDkpMXARNByJugB3Nj7NIrKLWu7y4/hRUoeqOZuF3jeOsDzJ9+udO3iu90x7ud7thsyf5uuLRI6t/1bU7Cl2LRQxfJ3nU5UEdp7Q=
proofs: AAACAAicv7bgO7IuPry6Biq4F0UU5VdrXXXJM5mjp6OQe/3qCz73IRncGf6XovSZtX9HGp6Xv6gYbNNwGpHTKULlMKYJMtCuZ0vsWJRcpozk1chNofTAkEM1wUiBZ7iu4qtZBAhxN1yMQ4hRIbT6xT8VlSAobkq5uInNtW1YZzxGFv2pAAmBg87eAXO+Towcbp01MAI9v5uPSzFZ9nF0HH9KdB4EKzP8y7lu+peU14YvSOPMPbJMPNyOcI6sQ12XTx+h3A8+XM5oiJ9QYdKClkC1rEYz1nUduo2Fl+dbKr2q1TO5ARZ5hMqKgXPPA8koZ5eucKI0Rc42/yXeKj00MoOo6sQNCr9thCVXGdFauEL21sFZujmGvaFhStANV5QGvStECwmVgTIv7v8XByi0B43NhRPH2ps0Amx44vvCqB3sQM7hA++fDf3sr0zXA5fz8LwBqATPqGwotKBDkr0coxO8HxINMuRfLO4ZUEz1bmX3ZAWmL1ZLtMWyWpWYwtZTIIufJAK93BBsL4XXEPoHZMn4HPd2oxvwjbiqp2DLv8W9WQz3DcdCCYcNnednoHfV+oEkNCrXzz/A16v0oyswzk/I95EGNdhqlF9eBWBijFYYahbFL2dcoUOeHyAm0oqDJwF57Qg8xpD39nG7UGWa/mP6R4VkwIloxd+15/tOBudtlRq3AAAAwA9gQGZWkQn7Zf/GHEXdEqPTMoBvEeuVlBW3M712gXHhC+LFPsROpLUXBeWWBKLgdV06NdHRk082ZYP7yPSCPUoCaUY4mjB/z1tr5Waes0c+pVdlJd4IojFyQdglQN26SQugA4jsC4vq7vnuv5r1im0VUfr5e1hbOBW59ImxMhkWA1/B6wvG3udigB3eR7TgiA0ZdIS1ciuLnzEG7aR7+KMA4mC8yy0eIHrN5kz1+v5aSru9oAz1KHtTgT2bsTfKoAAAAMAPBBOBO5vOS2Q/6KuXP/sXIBjAtVq3QJP6gD/osr4GHAtaahyG7FAj6KdrcoeEhTuVLMyaoGjK0whQR+SLnhHIBBXkxolHKyqrAOHqlgnQVgWItFIbgMucfh47SeSHnxkONoFvqEG6jJKtnFRhm5hfosNJ+tbYUlyeb/S1QbG1aAAbe9qbpxDbzcYH0wVEb8uLW0V5o6s/3/UNOOL4pGnNDCjcteb/Ydlk+xfEim9WT8MAF8N59swX/TBwZDpsH+Q=
sig: PAFs+f/wnfuyPZcNcsuMz8rzs+h8qZhU5BBTCWhK5iQTH11EMb1SZKuPX+1ljdigZTezTYCVTyJKHxWvc6QGDw==
---
entry: 4
seat: insurgent
do: shuffle t100 t102
date: '1970-01-01T00:00:00Z'
prev: KViUkv1IORF9zYeecsf0Fbspw9lGJuHPRSfOY2hNZuQ=
tokens: QOpXSZhamj48V7aFefzeuADEmS0Z7an8XlijoaYPAVPKkHPHl165GlWMmf9vWHNNiDqTjzM1E40/Nt5Bs3W3JiayVtz3bcETfboO4OZYgBvezdlBwx81FihWbmBTtR5YSMmH+n9eDf6+yxr32wKy+WOpDo7Gi1LX5y6gil02A3AyAyh5ovvv8UnMgkrd6B2b66yi2HKm2lb+vuIAEGbxIMTNV/HrtWuniArVo7+066RA3rqcEj0IzYm6+sJBsswHrCzNCihrpoDDhYIwbGCE9KEwlAD1YWaeg4u6dQdl4yaY2sHANwGoD3cNuwTWnd20ygeJ6LICazODcqZIZKOmDTK9DBHT9aMm2h7yZ5EaMGUJhgLRMonLjRiCyrmTGHcgaEoMc7TV+gL0tno2uLSAvk6xJldnYmtWfv+f+QzEmTBMJUWMnMVBlggUAFVr71MRQU8Xc7IpHle3BvThu8bZPJS6svFa0S2P35PgUfJCSi6xGIOd9o6x0NZhz4GbFdkLHDXK1pzVXxeNucDNK7YnvPSksftT4AMJCgfLZJPocEwyU6aCyaTTfOY0KFqUcGQrvanubBNo7dBz9FMup34OBA==
sealed: xcvdnpasWvjKVzmY4wY6A7/d2+ZQQhr1kOIrjVsBVyeuywGQv5JaAMSLj3QeN9vtG3JVTnG1p+kQjwg8oc5QnjSHaNILI3F0OSSh4CYuzPaBtFQXN2o=
proofs: AAADgAMOya7JxgeJeYnr7Lr04k94i4D7K+E9ANhtPMAFKvLBBQ/+iSSNBBGHi/MjMoP3edm5/q1eR+0GM8zgtQPt0kIMCoYoV/FiLMbshCowsrlOkXr0dDzNf/OmK4OpU1bj9AM/Zf+j/nD58+ufo0YBELO+iauZhvTpYWe6ACfrwkEhB0tqLwSL0pUNGaSrLaw3sRdR3lmJFRBca+zAnhKd4rsFW9vtgobFmsiwGH1fmM6KddghINVs1QCyN5rWla8sZQotP9JW5isf9R4b2uKiZlWmsUM6mSATJAzIAEmSy/BbBrDbXNvQXowztIZ6KWglc3CzfA9QCfWneOoY4IJsRQkBwb6sClBoEfZcrx2rN/ci6qwCbOY5Z1Zku14ykMv5LA6cbIk7v+Y2II1ynccqS2+eS6tlqrwSvpne7UOf6ePVALrdpp6q0C/MvIWENTZ+XIVGBpztWGjJZgBdTHuSLYUOXlan3ACVQmuLp9oQBIOCgjyevQiXy94sg7DVIYXBNAcj7eC7f/LPCRt6dOBHK4MxgC2/B6DO7sCoDah7dqY/BihTANPiMf6yrWjTU6bbSjJQNG/WYvJ/o/0kuuZUDVcJ+7MXac3p350aBqXmd0+SUxgmGZ+kvT1/BpXRA6usTQQaGMXKp07kaxwcbFUhP0ZXKXJwYcFeKyVH1S+ks+/0C04xaM5ne8y12dHw1UlSvF+Z9rtR9gdyNocdII+vCvYEnsuMR1zxvbdCW9hiiAB5iuoGhdjnR/RzmBKFBNOyewLItuykuxRfQKbyt9NDN8UJTyHuybKh5z6QsuCb4KCyANGYkRWZd0naoJ3Y+f6I/3SlYJ4fh8irBJyZOtFE34AF7ntFHaO5PMbqKyjXj6Y8U9nTNOkT1l+0Wz8bW1r0GgDddULLsONslPIMuNT8M4+X/7lTURuus/P+S930jBWFAcJXPwiKsYyTkYhTg5bNYrvOsGU6dOcYjIOwWcUY/yUDnUcd9qwOf/2jxC1USWCcghL8l8fiAq73Eh8FFnw9eAKV5Q38N6OWsrjEPcoGya6ISg93BeEu3S4bfvMI2NiVD13v9YmHMPTrMMYEQSy+l3zuF4xrjWFPd8jqlajFHwwIkCQ5vmLI+syFumr5jHGAf6+vLOB6XzXy9UIPfzRinQYd4Zs+wWVBtAwphDzotsNltbR3Eb1kQtw5MLZWbjE8
sig: ZsW56sfZYVQh/iejcvDv1gRV9Ecw4IaIZ0/K2LQSB+acFnPXcxAtSHIRtGv+vQq0S428VQYWTN40vcXk52eaCg==
---
entry: 5
seat: soviet
do: deal
prev: rJQnn15d3PZ+Rrcs+UdAHnR7aTliHGukpug8cF4Dn1c=
cut: lFb/nsPLMtdJWj/EfrIlkO2ToIphmDQyyBm0SVYWaBE=
tokens: aKKl/3oEhSzzbaQ2lwOZ5WMwchyGmIB2C5gbKb3f9Hok5bHPQw2vzAUVZZSErfIOk2VyGyk2tbhkefbdmUW7PsKI03OvUDhQf/73ztuy1nOXAh92frBBfpwWNDKjnoAOWLzZsn10/dHAnMawsxlrmpfOqfEJr0VbSl1suaofWHcG3Ij0f/vbTBh0H0la1f9g7kYrF34TEs35QuNeX40vV24xUIvo+1kBfY/2nv3qTgyWcPDlATMd5JbOxs8gVUMe
sealed: YcZ3w1PEW/soXNmgkf+MTxF7sc5uu0UAaxLdrIxq6Tu0JjJ8T7k3m2tIFyUZylkfi110cfKa/lWa3xkhSts2xewkKJJInO7eakrjrIfj
proofs: AAAAgAQWmc0eBvLWl4K4zaVz7/pp+zfubS+gfQhUFYf+hh+MDnBcQ0tqT0s7js3JyQ1zaGcMR63YFJZvpskcLjg4qVoG3tvYYD9dEUv9QEZN7y6s1SSCY4BODZj3JIh7QM5YxgWkbTpbaUWlRw8/LTY881tiCMhacSJ0dTIQQKDdiasCAAABAAKbih91uRTLHjhAC8UlL2gW5P3wM3954V1uUt/oEut3Aorea5/9WlARez6YecoRL4NogIcZ/8bfGGNmEAUNaVUIjJVLJznd9pRTGvhe3kwUUqx5Kb+HCbPrbhieAQSGuwo9fMO4j0CqdV2J0NK8m8a2Je7Hv9bD2mQ5kI0AeWyFA95ey0LzokEtkSGBrBi2+Xmi7W8kdQM5LK1DbMe+IboNd/Vl1QRFdIaeO8AbXYVHfPtP0IDO1LZ2tOUVyMAbnAVVrmbfAAhpX+vA9BtCV4Pwha7s7yuiOjom2aquBIzID5ouxATLbSKHiAqMRpbRvm/Z0gvHqyNU2H1VRFig6YQ=
sig: fxeRUf/UpV/i6g79FZxEDoFTxwyIR0bZJDYb2tk/iO3QOqR26XptWbFnBuRdvu3V5t7yxuHQAJVUBixtfUg+AA==
---
entry: 6
seat: soviet
do: muster
prev: bQg11zqJhcovW85NRoRXuA65mYOztoEG6Qrfq8ykI0o=
tokens: qjn5Bt1+7NK8QwHM+ec56xe+Tlnb31lTlwgofqRjG3FIUvMmYpg3i8vsGGboQqnNm0EqZTh+9kfUhdXvjM49DUDu0FZL/HFH783ckNhG0sFCisoeax4gX02DEVPBJ2hmiHxgflXcisZyLcVcv7xkz9B6WG+j4F/jar+AWUqSGjz28skp8lC0MqQv8WTUkfCmWnjahDs0bMRJeljgdbgUMepufodhkBdWU0tBOxOtO8n8N1GnYfEb7f5X7RfKIksk4CKbwubmZrIaYwB1nZjEjiycX6boPc6SQN4c0tpnfTv8T/kZvROBjSCmPnIMQUdRNK2Xglor3qAvRj9iIKpWJQ==
sealed: +3XTo6RzHVlYq6IKN98heV5ube+Lq830jHPIfcggr4AVc2ir69uNhtTjIpXkCZ+16yc0ViYy1jf78xoYHKxRFeFNp63+G52OilSXNU6Q0xY=
proofs: AAACAASauSx1c6cZ6kpvrqQRuRTxiYvLDj5br0Q+1fYnnzgVCZMjz55IrcR4P6Mnu8ghBIyGx8KIo1htttK+sff5vL8Dr09wvsUnEP9PFEJ3L3QwuP60YE34HlpcY/rMbDCK1witX3nfDVEoEmID/7w4P1HaOwaBnB4eTL2D8qYi4u5AAKCdEVaJHWYmIlXVjX/Rl+9amcQcB0Nf7tuWHNfg2TwDEhymPTEum8JdB066ABVsSPoDukAzOlK0k4ycnYRgUwWuGeJSuAIUdvIJxkquzgCNhxReEr9v26YfT8MDuw/EDLIDHY+bDnqwE8NSBEKbrervReig8s4f9XdWLTpgDmkNFa4UgIrQyeMiHN96gPdaInym4erfBzOIvR3n2C+6IAH7Hz+S2MjMgATJBQyKkMDfsiauxipIsY2s2oYWeO7XBAQy8g1L3J4bvvPXJxyYR5OpJVaiMV7iOgzShfDtrQAEDQNBYyHw2ZZzsoObvB7UJawOAOMCFoUPXWXfEgA5HAZJtSI862ptJ3vlELF1gtAqnrb9OIYaxiYFe4W/DQ/yD4Vv1nmC9e5o0xl/LOZiGOZq7D5OSFA5ckQnAR3I8hUPxceDF/de6DtaiuDcEzHILog83Vecsa/TbYOMIIlcog9KKUo/JpVZzPMxqwUWK+6m2NhW4vv1fqGR7pXc+wMS
sig: G4+4iVfbkHtETTqA5tJ3EOoP18zGKHo0zD30utAdQfCS6uzWTGSP6NoobQQWsTOPez71v8M6+3PwXF5gGYpOBQ==
---
entry: 7
seat: soviet
do: shuffle t135 t141
date: '1970-01-01T00:00:00Z'
prev: mf6xL59bLRrY36cm//9PwLW5kcKG5bLGej9U39fTkhA=
tokens: ZEQ8yWlyjpS1ybdxKAsuDo6q+zjx/GorXMxsllwxH2vsfeiVMHb1NuJ8E75z27sP0Tt3vUMSbSHJ2tVS9B2nI9IqcdVVjrepIa1eWXM2i0zORn6BxcQA/Ia5/WCCWnhGmv3YEQhK13oy2eGzTF+hwQEloDpmSVEGrAJqCB6GPQKE33g8U5ByxOPnlys2q5Zp9VA7hZhJdlJRsDgtVJxnDM6N1iDmwZbhNvg7/vJcJ+HzjWW36CqdngbCMfAByd9rmgwHIrXRQprClQDNDtD34F1xwIeFKhRyqVRCrbsXBQYO4WHAq+CWLm6AjpsgQxDMATjcFh0atbOTL4hZNpYvGsD8ENJaMUTCGKnfE6F9pgBpTGPsq2niCfyJDi9aEL5RwDv+BD9U8dA4px18I/eNA0WjJZYKpAMVOGpCTSzrCTjGZ7Fcd1LAV2orvucRfXED1xZcufAs+u0JXuasBMV3PQjRljFmG5TLogVyaYzwT3Gf7I8ZqX1W76YcqUd2pOA3yjYes4mIWZVhUQDDzc8YJitZ+CohhOF/oGOTN6aMykBWu4AAklcMiKdg/S33Z/pkrKhKWPXMO4/A4Gdk7pP/NA==
sealed: z+dfJ0v/wzOpBGkHkHGhwF/xnmDt+4uNgjmwf1QS/M0Ys3eI0ojCUFffbyYucptG6ojWu6uEFYnWwSH0e1ow4bPDt286NIGmLf9S1enOKnfE0cyiOE8=
proofs: AAADgAkQaOuOmfmevNwPsTkdJXo5ye8Vm290NdmYnEVwjybyCd9t43hTnis10HsHRU1hdF8XaVeTcnipZ1cxVwBPdnsHTKxoB2+rvNLL5EXuxEjWnadbwdd2lzrywfm2CHnhiATndhFhLFBBcEq843xpuy4ENGQUM7wmRJAcKSqbUNwCB05np0TNIRKply1StHIYJWqBp6TbuG7E6DX+78vHOeoPJFNll49kkSNKjWC88BVGJApvdVyUmkBwsBxEkIsUewxmsw9GpIsitNMCAopz/4NjBXJohwYMWJ9mZcUS/YqwA81wva9Sre1CqLEQQSihpLcgOEiouszP9jboHo7c+zkGNvh9zDwRe38hSm37+7kOIcqEFEEqBUPhk4XuskW/RQTSwi2ud+TQ+OXLTXBAOGmN5O14llp5+NiR7DoUrwWBABtasgX+NLwfEfD/XUWGLSPcPfs4sr5heQLelG7PxEYGZUUw4H2h5fxa2WbK/uVIXTqe2WtuRCidH9vHEtBorwm5C0WAF/93qBuFSOoQ+DYO1kCPK27Q0LJtm7y+TBBgBzvFGObTJRWGQk1GGn177Fw2+YCFGxZhaUAwNl7bG2wAgtcwd1bMJaG47LWOKORjR4eJqojzi2ivWI1O4D3M3A3DWAB5oZJz2kZAxOkIkDQw9t0hXBxlF8aYLLQnJvqmBYcznA5HHz32Bt/azNJqO6A3fBO4RH6R/yTt1raYs0sCeeJV5d/Uc9bmUFt9pE3+H1ADQvJcwnZhbH07eKZdqgu106p7vwJGL2XSt7WS84GOi/YfXMZAcddqtjMlXb3CDfmIkhl6uf+BPtda0v10+YmJue/o6myKVnFYrR/sPPEEENaL5xyngZ9bVxkC1rP48+eGT7IP022dy9u/Y42ebQG0bh3C58UaLxicsJ7+OuasBBgPnbgefN7oTps0Iyd5CKP+ThNqu127Ginviv5X2Xg/OBYMoEyfzhLfAq8tSnoBWNcjrY273OjHZtoGb+ghSpuHgRmIqtYReWX+sgI/cQprpDLuMOVmvguNbzPMotKar5SusxlG1Mg3wUNMSIbOCW6Mr7SeXr/bRpz+dX2YJzYX/w+kp6gmLo6654CeesoMQLTYkD4mVhGfI+sEzPhddLCjcmXsL26cVGLNIuLKuA7hmuuRxRPJzRSIpC2UftNv9IEblpuzBMJ4OjMpjZ3W
sig: oFpjdYX7PFfdGumkan8kgH0856Jm/kQDLrtVxLNqSw29NInrOnNJykuk119xVIWzPTO6ZsR15MPaznvsc2toBQ==
---
entry: 8
seat: insurgent
do: deal
prev: /C14OBm2aUOr8IFsbflAulMnk4/yfxeNm4R8AQyD3uo=
cut: I3LQ7ZCJ93ULD29hKcN7avc0iww8W5eVgc9lt2XE+0w=
sig: hir0+8pzmmaAhZZdvtsC8Cr1OH8w6zr3qgzmxq4INmsNxakG0TE54B0iYvXR0g4MQDfrN13MX5WgPdhLu/McAQ==
---
entry: 9
seat: insurgent
do: mulligan t118=defectors t123=sunni
date: '1970-01-01T00:00:00Z'
prev: gmMmwNnyFRC7KrVfgyaM/VE1ocRv3k9iGbHfeN+b1EQ=
proofs: AAAAIJXAO7kAInKTKlkSeMQcRrS7WTy8jhNnjOnk1TMdE+gHAAAAILCkvoFH2GwA/a4eGrDwbBz5517cHfmqH4xzsQa1ItAB
sig: 7rd/eu2yJtC+i3gnxFt/E4ZcJswFUDXbm0/u0z2CCWI/O6epmWSiXlfS6Rvs1XMxLRy505xokQEDc1mifK7GDw==
---
entry: 10
seat: soviet
do: deal
prev: elWaJa8tPlKOLz+1dCZdnpOjjl+WOgxxim99YXTKQgw=
cut: gSyGFim5jA63a+DlTEILKiGIMglaf3VRpqZR71KVVSc=
sig: 7W+8Eq+B/XA3Jw8oqv/grqWsF9+KJPvJ5e9mu00D8bgByvkLOfinnBpKi/rB9I2CRxkT7RCiLyzjZLpYVaZtAw==
---
entry: 11
seat: soviet
do: mulligan t146=infantry t149=infantry t154=armor
prev: mGXDKPmw0Hu/EHYxK2lZdy/WlM7//Ud22rdm41C17Gk=
proofs: AAAAICY0JzuwM4c907pbrRvyh6MJQ/YndJV2hjNC1q7tx34PAAAAILHS1/c0p3xhUGlA8tgYZBGD86s1DRIo3ksl9zeguxYMAAAAIBhDh9Ukpq1JljGHafPiiTVqRE/r4WYBZZ9g8759ZWwA
sig: tYJDpzi/VunrlhkzvjfvqIFD5VVsjT16NIWScxmIhX4rgKE3qFBoqzUwJ8sDIeXGB2NsZOlMVwIPhcw8WC0kCA==
---
entry: 12
seat: soviet
do: wait
date: '1970-01-01T00:00:00Z'
prev: NIqnoIhBwhyNicW4ssciXt2PTylfAZDCRcLWcn9jn5c=
sig: JGRQKsWOq0o1JkI77DH2Ujg8PV6hhXrg8ytLRyx6E3cYfvkzrridCLJ3rb7MGOE4Wf/e1vA+uctApaOcM2DwBg==
---
entry: 13
seat: insurgent
do: deal
date: '1970-01-01T00:00:00Z'
prev: w/paRT2JDR07hRcH3zJkVSRr6xYt6ijG9klWGRyBFGE=
cut: BtkuG4vzaVpgnK4TTZU7D7EX720HkxIdIaEeqCA0QZM=
tokens: Wtij7MRMC9tHOxo1sCviDzSy37ER1p10Qo0/gY/OdRaojnna2uXt8LkhM53uo7YVwgxdIWBISni0wgHTxLL/ajyIagDjZ0Wu0pyqd19p5j1zuhPkbntwZuZg1kvq5PwRkPFwsKPi4hC7Iy9V442CdEmwZeYqLho1PQBOosA08kQ=
sealed: jV/J/gTkok7yahhV0bvizfMC/wMkHwFnQVzWhcTDR8mAzV2WIdLksIJDLoeya4t/AvDtWye5j2Vauz7ETEhsXXYZOg8ot7/2kGi+KQ==
proofs: AAABAAPF88Eg8WaPw2RWfbJT/o4BLTJwDETw6V9m+SNitJppC/caKbzVgcSldHkqiFZpro+/7qK4oGhxDZPIlit+2mMILzPmCOG0g2apwn52nsikNq+QvL5OEFVuhGVHzVae+gY1arfHSGOLrybMmW3jsRp+Xy+Hb5OW6csu8R8mUfWIAwWtgKiH1ZJmTmNtB1anFczKYCjDuKctg7LDz37h8/kOzBHQIFLIck3vaO3ySIAC4VGEGwVnQQrqpQCOc5orEgUZCrBvGwe7OxytyAMJ9J0u7Q3taQik8KAAtRoLiyleCkHjP4wp047PZOXIbIU0Jpk6RyXJh9BEtSrC3vk9CHs=
sig: 6LZa4aoC8fySWQMDiruuWDA7d2rKhfWhOTKQP6Tk43UYTJgvG1WMYQSc42+tOqOsD8mAOXyJHu/9LGKW2zehAA==
---
entry: 14
seat: soviet
do: mix
prev: xX/k1DXAuaOnA+pe6aNe3jLQYOKnfAYSkA5fIL/I8hU=
tokens: 9n9YFQpWSuK4SwIoLuIW7bO5co863Ekdji8qmCdDsBI8DmfzOPct1TSGNQnhNCmhmXOj30q6i2gCzUW/sYrqGZjGE20Z/wqVZ+0u92bsOg3fiZeU7Wmdhzb4pypP7oFq4mRqtc3b8+DOckl/yTgzZzRSjllpqIQXI+X6BY1+MDk=
sealed: jN6W7Ly+CN6IIefmo3A3kKggOmWl3DlVfQ/jlRPv6wD/DvOVvnCrvIPGmD7wPlHZAdTC7TfWAZH80Cwq1/wwusx3eWXyYDP7eDi2LA==
proofs: AAABAAUo2YG9l7+zmWjEcuMcQ6OTKHoSs3yV19glsfRbqq2aDbxM7bP5HwQSmZrpdpQyvKO9JwCeZuQ9eyrHHMAV7tMFX6o+vAlXJI900Vsm10ZurQNu34YZREiJU5eQcnTYDwH0BvzEAPIrXdUuaGDJzuUBr9sPAS08eEwKHxYyIicvDDUUac1gnK3dErUIb7gEm8I7c9xQ2xNu+sLCqBr9WV8EpccaBy8j3hMEzSD3kNaJNtfzzAygkU8CytQQYEVjIQ4SkbvbHgugByua8+kabukTMpadJliC3yYVcaNCb+POBO0OW+ViOVoxMx7R6pzVIWcf8NnAN3HwwBEf2SIxygE=
sig: iGH0tYG0BmWw01HWuV3KctXA1O67asIzyad9LMMfhSiQq8TgfHmLYvEFp+YHuUcutxGhoFHzWrb5KTlJS5YlAQ==
---
entry: 15
seat: soviet
do: essential discard t161=khad
prev: Jrc4gunT7DRM18f91n+l4Eh609W3WKYRO6LPcBAMris=
proofs: AAAAIM3C65r96bBL21OVoES29v1WDnxBCH/IyDXrd9+SakwC
sig: Y9OR4xbF3J8n6nUFm2Kp9pqG7dB+EUS518q190zQ4hTMJbBlO1ne+7w6PcDykSJVH1YYRyoMPq/SAZXbku2hCA==
---
entry: 16
seat: soviet
do: move t130 t131 t132 t133 along kabul bamyan lal ghor discard t162=draf
prev: nV/0aIuILPHeF0qVEz7BQVs7AfNFgRQ47NoilmyDLbY=
proofs: AAAAINu6AzDkLWG2WMTyiatDjIZiofYY6nfVZCKMUg+4Wu4B
sig: yInTtFbv9EKd2ZLDy7Pte4hjInssLABrmnqYU+r+QIdA0J7kYj1k9Sndc7hr+XMJHLwvka6HX6OeyJjsLok4Dg==
---
entry: 17
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: 7SNjcbcxgfsANLHjoCLBJCcYIlqFBSL/TFKum3nbwWQ=
sig: yx74f/zO1BCWM53PD2TSiJLy86AuGY5Z1dm1L+9cIIsAYiNpvMUbIhmBQk5Yb8i/9AaMxyIzRqpGhcjvSEXLCA==
---
entry: 18
seat: insurgent
do: play t158=tehran-eight
prev: 5vwHxAM4oZ+YLsk5lIIwYz0Qz23a/yYS+EeDZgKQtiQ=
proofs: AAAAIMpmNoIUT6RqjNSqwtGjbAl7B1qupjo9pF4c8T/lMCIP
sig: /rjGK9sFo/ghbzimoPNFVvOngDehct4HMnPVKT8Y6g+/nL2xtPHY/j6B4BOsDyf2lwBg9xxdaZ2Cfoq6h3wDBQ==
---
entry: 19
seat: insurgent
do: target herat
date: '1970-01-01T00:00:00Z'
prev: yCw2xPBFRxhptfT6JTkvXokCkUHH81lrzx3ktOS/07E=
sig: s3Su1RFWFt2xr4KxDiJzQ4yCp/SFbNPXMLRg5nFSh+mWu6stWfY19PVIxtzFHtXLaPACEgrmhwlH/LypMvKeAg==
---
entry: 20
seat: soviet
do: lose
prev: vP5+WKHDwK4+t+xgC3vo8gDqyCL7PU3Bojb2TXUnGJE=
proofs: AAAAYAFe2K75anV5lVmo409NuYU7SQ83ospDqbphWQPSsPovCPFihstoGfgwJae+dC8MrRVZQFdqlTfKXiAUmHbGxL0JhnWCzc2ILSkifGkuKVIGWaHrkBC8b6RjKCRuZbtn+Q==
sig: LBlCT0RKMruWQ7Tq3fE9Y9ogxILoJenQVZjfZT/+1sasPLmGx+HR0YGd+0af6k8CalI52tR+gcZXlqbYSEHhDQ==
