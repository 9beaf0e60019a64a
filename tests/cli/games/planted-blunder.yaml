---
entry: 1
format: 3
date: '2026-12-31T09:09:00Z'
title: bear-trap
rules: 2
scenario: short
seats: soviet insurgent
seat: soviet
key: rqhLH5r0x/bYssqoI8lxYJcJTXsf9uuaR5/LBWtS1Y0=
salt: h7P6yK6RiYxArTFKhP+XhfLHtilJkmbtptf5lN80dqk=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":0,"reinforcements":0,"folly":5},"insurgent":{"least-hand":0,"reinforcements":0,"folly":5}},"hard":{"soviet":{"least-hand":0,"reinforcements":0},"insurgent":{"least-hand":0,"reinforcements":0}},"normal":{"soviet":{"least-hand":0,"reinforcements":0,"folly":2},"insurgent":{"least-hand":0,"reinforcements":0,"folly":2}}}}}'
sig: tln0hrZbXM2GG7zlNlbbLb4wz/Rxv+V+FlVqNB1SHptwzz/m4RBfRHSgUZuQ1RKnhDr8l7o1AP03qqn6RFQKBw==
---
entry: 2
date: '2026-12-31T09:09:00Z'
seat: insurgent
key: rqhLH5r0x/bYssqoI8lxYJcJTXsf9uuaR5/LBWtS1Y0=
salt: i6AUX7y//tcQq+Wr2H13spy2Bi+2HmOyxGt+fcPBqnw=
joins: yD6wBPrijF9cWJ8U9PHWkqlL644lutjVTTNyKMsxOw4=
sig: EKRZes+gPW1QQeSOmaZlmh9fWow44/ZdAONXaeybsIDALgEPMnrl051KDpWZ+wjvhZt4fewxXUCd/RVti7RoDg==
---
entry: 3
seat: insurgent
do: muster
prev: Bs08Orp6JjHrbIgzMHKl+VrtQHUnPljtU1wZSwPvICU=
tokens: CD1n/j9lrVwarj/UJp1BjZvqJ7ZELIWh/0Vp7Jnz7FSYY22TZ2FbCF5tni8bATph7ASozOQ+c4kA0LO8FzJgPG5HI8qyR891cL62NqfJCI9XPW3D69OLNV7Bk3pvaw551iahB5thTJRrSu5Z/aR3HOmS3yhseU6azdd7zLwYsU8Undz3YBlubHbrE3UzII92L0hg1IpR7t5Gp1d81QXwUZA5KBoedOBcL9Id2qcxap73adji8vCeaz8sh70B7RNFKOA3b02/+FgNm5KLREAX2LZrNmrn7onPaqVSgtzTbnCkHpoBfknmbVt6Y28Azym1KmZvpRxmywzbsNu22j2CUzJVVkjEB21D/1T6vFtfLHdb/SEoXaGygm+LTOe9CrVd+mgKsEP+qBz4XiM0O3JAbM5Xj5Nn8s8GEXG8RFjSUm3+7qDfRO7Yzd9fEGpM4J38p7JhY3e+ur1XkFYda8v0BjRLyZVth9Q5uBRHcmKaomwNMNx/08aWQ3irZSe4k1N/hhbrap+joklIgufxMLZxYo+8Sz0zLhDHHQdIthuxhlw27Bgj0SBtJq35g6ujPPUgcD6GxtLfYT6o4eWVjV0qRKbU64kXLbuntFwYAS1FX4tVavpA1kGwxrCMuQnKE9MVcmcoH0KxO5rviwRUTErK9nNHlW3BeNC5XqRa2DUy3mpGzXPWOeMyjTby3K+vDe8NoXTD30C38vWkeDrrELtuGWIky8InxGrdBhDXBg2XIlEgoq82fEWa9f6nJUpOU9leBoHa2N7LuxtySfmpKVYJJ77r9I915zh3t+U4z0mWFCBiOJKD0aDheJzFTQZn0fnhBDptIfj+u6fJCIJX3fVkVWbjzsK/L0/EUhuw/wytZwLS++rVomBR671uGphgivA1To4qO4S8n2tkTCx4rHdUf4jaZYmTgsQOmA6vV3+oowBA+l7nOUsNSluRs5NmwDHLx2MeHMQ85Bu8k5G15CsCc5QekQlTz2JY01xvKFhxfPk6sKIE3wFYeiD1EPmdozRB
sealed: hb328Ydrrk/LGLaYY33KoG+NmPKTQ7En8fnO4LniBZ1k9jBzQcBx6EGA9qDD2s3zrp9WIVRUxbOPk7zhO2VaPjBmcETbJiuiofCyHBNmNAv19MfdxdRE1td5oceHdIVo
proofs: AAAEAAk4SSk4iVxcErd21lKA2qZEE+QTGo9Rs0SfAIQ0ItaOCuqweEmY1EmxJ/kYh2RcApE5AP1bssFCyMF09WkymIsEYW2AiHIFbHv9lbyWNgNyy0OmHSKVdKpxgbwDb8q7IAca8CmnEgH6FZem1jLT8hxnaZJzjJO+MnH+jWehN40/C14FQAm8GBj+qvZzRH98I7j+6ECSb33DfuvF3pgrlfgMg8B5HV0Vj32t62yFIYzhYtSp5oDajGpmjnabDs6bbA4Jh/MjT82UO80lA5uVD5YDChbpWbocZ1R4vedZrK4pDNANmq6FEMELBakSL5LwblF5yRkfR/WL42/n4bWpMSgPQcZqecUat1TvoMpEy4I38QI3s03SmHT4T6fGpe8GygeOnUPkbUjd1PxTroT/sG+RexYznaMdIvdvbOCW/MpVCSRxQ4ev1cuwkPSdFpnYoZoFs/i9GtQM0p7yeJ23uiQMgdVbxiD/Bjr56d5YVW+7a/fB4gd7vf51VrISZKpetANpvmNCnIxlPGVju+S1MBrQ70+4IDzKqfLJ7zbSyEH3B6jApSLwCTNPfd2IZPqFbXuOEgjK7BSy6zDLzBS7xuEA+azx88AEFD9jUEHmBtkd/b4zS0xp26OwxD3RqKo5iAbiYtcCfKEOHykw3n14Ssm3Mygmejg01xCuHobM4XVRAQh5KuezhKF8rbphEMdbPZqg4kc0pdgNq2LGFFQIuokDPKd33R1iKLszJ/cgzVB3VKf5Ud1tGpyWlat+qseBOAymaghVm6QQ+V/MwZsp8YZt6bzHglGfv5+ZjtoDvC9XCdylbjGSuvfOzozIZ+jrBtVuZ3ismgEBx2Y9t4In3BkCAGTKjyQ0mM1DKeuVGC4O4HYUnU+bYHVR5gcKWGSKgQhPanPzQdDLg/Envw9VUiwQVgm+o2J9/b2zM+8izocSBf41Q3E4sXxqmkNLFc83sk4zKQtLGhaglowqDdE6oAIBxYMvV5qqxpVA2QUZCEvEp+DglNM6Lx9RZH8nEtTdnwmSzB6lEc6iVA1kl6J1LOBJONmpWHV4Tw98gYzgCgMsBmWOa4Nh2eQ0yQzossXukagemQwFvGdEUcxfkBMK8VQEEL7ttLmkHewkcLXsBCybi8fBm7twvXsR9s/DSckz+AC4BWIjDY4JWDQclfcK/Rvre54Ur+LpLmmRjcgoGDs+DGv3953MNlWM8sTwMoqMCpEVT5zRQZvhIIMlZi741AcHYH1ImRDu6qcDviKX5LtsekFzarKKhIxhWbM6Js2DoAAY1eGTYb9qxzboqSpnvFt4Ltppv95Oq+6ImDbEnusjCexCS+1H1Ixi8pcGfKsJtcVEGau4aS930coni1F4FHoAAACACO+g8euYAzQzA4yiaFNNn1g8O9D+dehHNwxpqTaRACQPs8jkucI8ngeJf9BQnytVwOmgpmk4F1GUT84GQ7orYAc1COzOtqG0SyltPGPbSDZqt3xN5WxHv3EELcJgDhIcB0rdfy5llfVmKc62yi76Fq9SHO/OPDXI1kkzhxeBvjIAAACACXyRh5KsoyiSNI7xFx8h7AVJqRIzJ3zAYlRIRPleypsGN0nW+dqmFwMXwAt8oJurfHUGSzP4Ga0sDE74caZ2Lwovv8AO3hcqRXUjNeeDoBeYl9bw8OdN9vBVfhpu9lx9AMpI0nyEpCC2S8gTjspGL0vDejVk+5RWGOCANwIPh3oAAACACXNHxJFc+polQPS4SWJl6dq4SUxPFbLYwPdtpnq2P+wJ0hkpZn5hwmCXbwX4XOL/qcOOMK1YvWk+MwG9ny4J3gTM3v3savjKjBWnHuz53qcjk3XTeHbo+I2hrcFefQRYBcycLtueYenQYh8sw6W+lYGQo+qRcI75uncYf4PTidkAAACAAJDTqxayfn2sH83uu31sn27DKchFywAxJXbXYxUIEAwDVdl3bZWkvUqyK7vn3RSHM7SDZ2+AmfGIFVwEO8VCLA3YuE9rEMVyX3khwtRUPlQcjGSrRDoC88KhB5puFydlBjml0Q6s5/CPnlp8o7yOlSPQKI8NYznr6J/qIVrnQ0U=
lock: xM2tx//vflcu1laMnemMg69LRe/Au6sxStp4DxRhElc=
sig: 0qJzw+guv1Jzmfb/cV5exduzLYN4RivNdXIRCwaQlLCebmqSZT1YmxMET+3oMn9o9ET4U4Jg46fWtEPQb4HDBg==
---
entry: 4
seat: insurgent
do: shuffle t169 t178 t179
prev: Uyh1BR1RQv1iy43wepgwPMg2UNveMEvQcI9JoStXZx8=
tokens: pIvMSUN1q2vJoesSblBGdU0h/jEECmaxsFLbinHkRX6CepQ/NtBJ2bWeltwzizJVlWreQbITMH9QKWV+gVVDeNDocFA1Vv0VfzeYkhzQHjaiPDnDlie6KEMDRGa6IfgxpgParmYLdnKhTSCXbJMAb8T1u3T0zxKKcKcW5mmMA2d8ynSSMDviDVGfJMjokD59LfFbQ7uFxWdCtHICVDTgUsRM3WGAvnFk/lPxu2MddKYFDpyNGvDfaMV/JKxv/1pOYE/rzVEd7xeEBS9fb0hZ95yCiQFzozGO9nGdeNm823IysjHd7Vpd+vYH1iMlZiOggi5zemGzcP7XnosBV7DWBhpG8zATxQMtj23y+i0ZJpIjC1+t5ZxuR2rvx/d5/ohMvu3+BgsWVnNmCU6gysVHkH5zQ7k9nF8uEmjGTVl4+BNWOoZOc282lM8bKAMichef3QZmttQ6SaU+WwghonZvAZilaWKRwn7KfG2B8wYB6cv48zBgf/llZY/lqn6Ci706KFImmzhHpJw3/LEs/4q8vW+LPU07ZVsHlaE/GyjBvEbus19/ym8s5ULe0DTLwXBv5xU2OWkZiB2pnqwmaiq6XiL0UVE1e113ZpSYqZh9w7PSkl4SDy4xPSaciAMjJ6UZ2pdpjx51RVycYAbaTVay3OMlLrSagf/pE4wP1XJQnAM=
sealed: fiz4KyvThx41hJl4MK3uXGZRCpgV2o1AQwCe689eDTLcRrQSlbsGXI5cAldCCVoZ1hHpj4+dqQbrpkOAVhT2+yMt5ttmeYOcUakm5s30ukx3iJjaseGciA==
proofs: AAAEAAIqQtZK7NH7el2ROGRYyauJmu6jeLLe/pJ9dOBtqzykBLZ+iBsxPT6hHDm8TdhMzGVKeMIcoMhp1uX4Pf2QQA0Hab1YjBfsSnj4m4o4jC4mnMPQ3J7MKuzinQVlCocBdw7RHKxfNurzFVg4DOKrU13Hd+EpNzRV/rkHo+T4BMHLCTmethq2qZfnetQdUwy45sxOnxAg7hpAvzMS8oIeywsG6kx3pT8YbHiqNn+M1SILZ3Ivc/2IepPtQtjQWBsCZwHXIuirHf7+FoVOWnIrzcKCb4xqyxRdEUzQRTpbc/0dBsNgAzCy3K85poT9B1GHr028FNOK3U3wBHWzNtYgyNEG0PnaCkpY0tp3ikXfca5p4AljL7eqNiZY0ni4uElMJAGkrxytc2Yq34mZ9uD4bcYklRPqJEu/tWVDiJg3jhwPAoU3vmYFXCjMaUH21jkb1irUtuhkbqkx670OUeMq2C0Ff4iRSPaW4YZXDlGomR06b+26JhUjMTXsGvPrwPTqkQjoXHMn7T9XZ7yjCF6Zrr5iK5XndX1uYGriI4oV5SYUDyENh20qlmSjxsAp4+TsZJ3uJWQJB7aMjvvSLGKOmcsFFUG88IeVmhcGCZrWEZISHVV41v6719/ZXrTo/dv8qQpbsiU4uXkSHTOCofGJHMzD0x7SslyVW6/145t2QJlKC97p4MpvU1J72k5WhBZCPPpCGdtudRMnRlaSHz6DLeQCUl9hS7+ocx3ISM0/evjUjYCHdqGyaL6XduE+RGsBAQ8ENdM+FnMQPqmQJOXO1vn9rOiSsB0DF5P1/T+uYS8zA1nA7beNaMXiXVLm5nk+n4U5kvHZeBdkUbQmNdtOeyoABCYNWUmUe7r/s/ZayYXkZ9Z6HqfkVmL/rxuYxbSmkQpqiuRi4/sjdyPMY4lOxdUttwbqoGvdVBG8QEmxIlqrAjJObfItJv9HaWULp9By/Kc5GM9/992awwtNgmfFtCgMKLuFkVE3ktYPoDxZBQp2PPsAOXh3qeeL4qxhh112/wtdG2B+lmy1shLzWMSW2KZmD5fVf+eJZdofyiOWMmOEC21rwgVPldC7Gu1ITVJrC05NgPJtOjSePT3zkZzaKHUNH6U4Kyt+kk0OEz41fY9YEJoyaWUWON8wA6HvMhJrPgSsEL2g9ipks3jLnQ48OG0pk+OFCC7Bs9GJbRQYVM2LAwrBTpWIO+PN83MmYhets5CkAtBE1B7T2EsVB9/+ygAOuG3RDcwZ2fm2A444Ae2lQlig0KZbih0KOtXGrK9i9ARmGx/xb+tydH23UD1QZzANfwBsM2veqcfIoi9cHHTPDlXvzRuy2i0kFLvWT1fRlvzzK3833gcYogQFg+icpEU=
sig: mz5unwkR1NKCk/eLiDslBCtp0fARtrzKCSrkNtaF023NHJKy/ujX1PCAtPQAn+mw/2UyN4YZCvxqnSv9mWaHBQ==
---
entry: 5
seat: insurgent
do: deploy t180 in tarinkot t181 in fayzabad
prev: qPO2fQz6tOO6UHcgypfn7PutOh0KEZU2aLpo5FSC1R8=
tokens: LhxEFRJgtCyMkQhifjmKGUjmkV1Eje/fkHSy6w9s3FB4+LU7etblGN3hXW0MAyvYlFayAG4EgXrnUoiQ1HalVA==
sealed: uTVzvbHTxwL0qsqycI94p+LcVxScF+zKi3+ELQuq90ilmcUzc++XyphcmPdq3KoHMqzM/CebvAEiveB95pU7MnWXeVIh8z3aMZg=
proofs: AAAAgAt7ShsfepFpHRs9yzz6FNHzVS4OETLzzQaGAXCQJDSjC97J+gqtqNTYrWPDwOUAHDv4vkecATEwMPQUyBQdiOIMgpiV5cFFwL1uS/msSOKt0dNa5rmTjtX8Oo2hSx1LWg+G141WbPgMyse9XTKfY5ECJC81Cfou2LZ87HksjpSz
sig: SgwtopgBAaca8iUZ8vwOb8WTc46yhXbwox55k+xP4W8FRQ7vpUfkcHf95RJKZAmGDmwVOrgeFDbIklRaWFuJBg==
---
entry: 6
seat: soviet
do: deal
prev: fzKr2axakEL91FfA/l8OZJzBJq/sfua9CSt2QE3T/sc=
cut: 62UdB2TeQAsQY1Z72Culadgf+LuA0NKenyFt0QDQxEM=
tokens: jjOIA7+8oLOvJ8hE7HTo3bpTmphNR1harAE4bPMXShbuF/4IUNvzp4K2RxkRokFuW6CNSU3Vg+f+3cGIzdYSZR5QAI06EAJQYtZ9p2QRNiaMt5h134LfJm7YKdIeOfRp5je62Eu17LsvF+5OfaTekcMP8WDxUN0vY3Et2EgdmQCSzl5/tve1qaTzYiuLgxRzKeFah93WisPSH64MBSM0R7CZDA2LWttH8e6AB2gPQ4/QPjDhVeQv4UsyM6LGm11RbigQxeqJrMgbweUu8UPNRmqgU++HcjO23ZWQ+DZ/dDRmV7jZZSft6rhwZkNXRowENrjzbiCZ7DrIGfnTWAvsTETrw1X32JK00x8PY/vhNpFjN9AVfrsRrnku6yemQyNchjarmfpDC+A7jad81lgNbDem/ADIfjMdu74Nuyxzo2UqL4siZkJ0YcpBKQFTzrxLv1pIl5AsKjmbxQykb0VaRtahNJv3JHY9GejbiygRcMIvVfDqDmGNjzjvkMOXnjFHLkpTBUBZisIjywyB/hYdemD+uEcyOl6xoO665glf+we4oDEYERW7t7Wm3DRGWKOW9rm9gYm3ICupHCsoqETGJsLMy3CQQ21eWmZR+j6INEB80q3/8TW2i49VMyPu2SMqVj0Y8oxeyI0BqNEZKo1FANzxSHFI4+qX7ZK16dN5rXQ=
sealed: OZcIK074Oi5UuIJ7fKjZJ9ZRhwFhiJyGtGHMwxSJdQF8OivA69FyJatWzFRrXoTcaByBJqrrfmvrzNeoAB32Wxwb1eWqLWzbhtDHKeZ+ytgVlfbavZRoFw==
proofs: AAAAgAZ6s/zo9okZL/UGzG9zPIBKpQSBDWVxRLAS6ljz/3i/BOV0HzbY3FjmI31rItlLIRYuW/6zG1aTRC5o3ExB1okOH17zyvlZsaYJlHgk+m4M/KzhBDWZgHZJpnL/4BO1XwGzN9kblfG2hiV5Ef4Dl/9LWo27bXI7jRdp7HpLMxvzAAABwAZty6Sqz57NSHlRr0aweglldWEFoD4AZYY3UGh6opK3ClYsBlKy/Z5nmlpdXoVw6oUOe0SLpaRESdfuDdpwzwcD7q0wEfRjmnBZXmcX9Az+qdHQTtmrJvPTqfkE3YQL2AWAy6HLA8+aelCIOGy9l1+f5zUTB/VIX8x1YyOl1PThCX+PN50jQKaq6w2Xk5xL4L/B9xJ5Xo6nsZWXzc64dqQCc420nUX/N0j2J7l3XTjDAUIthWNFGLhxQKSsIvVn8wS27rXy3PvuJAA6PNOc4ixQ+ILvfD8nUPGabhfeRfq4A0mjkEL0zyVC/B9Ob5NvqAH0DZcSCk6Ld9C5zukzZSsAvZxxC8GW2HfHEaTgFc5lyW/hkUSS7Wd5afRmoga0BQnLILmnJUdChHT+R0VBl9UQYvbfEmtXGXbqlbY+lmG0B8fB7pk9CWYtqZzIrZ8Fc0DuhA0qFY0Us5Ba1phaQYgEeVY2cgK+v8LkhvAVjGiEwIIsrBuU6h5ZRKj1o+y+4ws6lpqpcmLcWVKqD9oTY2OtjS60+QR5IE6WbHDgTwgDBSO2zbzwlhuX8ATmpurbapjZs/Yay3Ms5/nDr0oHCVoAAADAC8EBDRK1Lt3lY92QGkxwrqHZVofeEaXLjpPyxxbXdg4F3YWcIC1/0UFP+fswSQtn3e15kUCNHrtqFuFrFjw0Vw3x39G8qJo8SW8+PIOYu6HBiEoLRKekRuGC3DmEmhnCDxgaGjx6Q04QtH6InESvV6Wc0keMl7KTKZJ/E86v58QIx6Q8XEfJ4P20SaoIQf8pns/7q9m2QxLLRSe5W6LKpgY0m7tPYpdo2yjcWl3vDb0XBc1Rm1hN5tkBMOnen1fyAAAAgAOR0YJa6iAcLYIW++0Ho/7hn5Td0sYatqwbnkkSnUUMA8/EONNp3H+bbSvhVVs8GHzdCtIzt2uGHEdQ3EAjPtUA/hy5+/neAg0B9uwxc2PZeJIamoS5nNIH25o5ZzSVGwHENVYeitgPqhGR03q1h8stLOYtZHqVusxMXG67paH0AAAAgALuRY6mt4ZznQL4iINoE2FdnpT3VmYWxfOTp+qibESeAJQoK2UEbTHR3K630ubjE3/+8NxO5Z7TPnlVNLudwK8OHeLeKNSrzXt23NQpAEFWkwMVgcZ/CynsrZfYbM0lAAhXabT6c3bKCxnBs+ebWJild2wx0dQFw6XxK2C3Ay6G
lock: W8TWV39o/B2xt9QoHgeoOylg9d8Rw4nju1qmC+upJ/c=
sig: wv2VciCXFPECdayfj9VK1cSUy9M3hUWMw85hi6NAe0MLOifxmFOPl5XPyRkW3OCIxygHpkTQ7FBaOfmltlusDA==
---
entry: 7
seat: soviet
do: muster
prev: 1OoigkNlyySjHQDiuiyToMmvwD0qUoIoHwbftgwv2OQ=
tokens: zO7B2g7nO/d5yS3vkpIGPTk6SdOxLM2KTlyPqRXdAUG6BTl8HBDeOgJ0zaF8CxeS3tAEb87KZMgMnLJPtkcKUGIvGkMv4Z1pUu2oMMWhVIPp2fgQTRzMNrisrNsOHoQJzq5c7xqLCm2n19zv301b+/GDy+I3tV7YT+ZUMHWs/Hg2c75ESktYyK39hiw7YtTA/4Yulkj+QUu6SiPRPT+eVVppS52PAzdml5Xt9Jl+jUu0pqIr8ATlYMTO76TaC/4NwmCsBasQgJZ+8Y42AHn2KWo/a+Ke9w73K1fsd3nZuFKeYEkhFfUrmvHN5zvk40o/oXrJ5Dc3dR6BI3VR0FqpD/TnzhivQmxdSVmHuwW4hk2OgGc0xVVpNDc8g+sto4oDjiLHyxGYCf+kKNuqTAns7mdglfyR0fVR3uOEMpoGMkrGGeAqQl1PSNe2Yo0YJRPmD3B0Hn4JQFnyhFARXjVwSbJoaNtMy/+44jYbxlABmOWuaqq8G+sLakK4a0shOL0qyqFOH5yiMtVuwbOaIE6sbRBudKzVB/JERAUnXD1mUC0+92TREmqiTmAkh4V9wDQX1qJ004AwVObNMLc8e9nbL9pTIQDiHK4LM2qitRthN/JFzti4LOZWHtVLFMdBiD8pbO9/0oghWEpUKyzgIowwYe7+1FMp5LBP5pM9ifC58C4=
sealed: hYZ9K0BHTbSMOXe7fnA3ZC5tfeHmFrK5yai4t84ip6t3JALj3XobBVaOba/lu45BKPJ6dthdLb6SGexBERDJ4LCOEAs63noL0PIKhTIKiPxMYUMMa4ZKaw==
proofs: AAAEAAbbjTUsu4sK448CypyjE87Wq1dN1ynMTv7w0+zN/pWaDm1ZqRYR6d9GJQsmSEpgwCG+oPJuRFibnJAJKisSRQ4HNOlshZJBAsjQNKLBg9gcve13NaXUocyamdqxbEW5owsiG95spSDjLuw7uDiCLLK2vwA4k2BGDqmdaABZ8OtLCOk5ai3oSAim93ZkDTy6N0E9XW3iXdH65CN7YJRIIGMM+wICMptHlpoM5yjDF5BYI1tsxHzY0CtSAGcS7IYv7QNRhqlgK2voLP3dg0t9oszlRcr7Y/LW1VZZ8ifl9BThDlF37P+yj1RVsHNdvLqwl1pXRfpFAK1ErQKhd4lct6UECqvLi/OAtfyt5YH5jC9p3FrglJHCsBKjjLSm/1XupAdHbURwH/Vt9jBqG1JDNquZ/EdijRVvVsvZrPOU/YO4BGh8zzomv8m2pL+X7Hn2YOO6DD+nHIpWHa4AuSWxv1ADJyLiVfO19SsMGrc0nw9KpeslUERTiV2Y57Xa5AyUoQ/sHlQOLA6N74Tda4WLaKEvP/aVRHObDfOaOt1rGImhC9i8w79XRuu5M3lyvoarXhBwJv45zcyHqqQLRNAZDukHKCvwvBWJKARsCrinXQt/B9uzh0IT7wYuACqdlBxgZwjCCTniI4eCYjp1237FUMMMGYf1wQh3aBJBoXytVwblA4cH7BhYALiCAXuBXZPWX7DM0xUubd7YpFvOJCw2MSwHy/FkR8etZ8K7ly7EonKLnNgIGhOviuDbCyoqZsPHlwtqB6kRb+y5yCh5h88VWy7zfjavYjVzz6+BiK21rsr+BzVwaR3g6XcSKVB5ZcbH7Zb+CpkmEkrWl3uTqk4AK1YNmXIywTuf+Gqu55X5+OSxUjoWVOqUbCfcYOgRQQ15qQ3YoqJdMWngWKDMZYmhxwAo6c8Bd8CF6/JFaFyjW9luCnxiDhVVnaYTF40A+lf5FTAXKEMkwIPVuGsKTrFy+IYDz7pvixzfAef4IqLQH8irxGaUnpgPEhVE+Z2ge6aESwv0PpXRBxu3jRp0jbUxoc5jq1pz+5/RqejM878Bjav/DMyy3cNBNw1VlS8jQZeWwcOdo9ElDbBX7UysVW1bRCIFVWXRzLOPvHmTIexYiIc6DTFRAdY1r3HupngN8pqGYQkhFQwsuwM7wpbSKJAadoNGUnV1N/OeXXxtHwOeHOz3AiXG4An/0JbGLk7vab5VSMoNcQ1rDSGQBdknFQmCg5oMlWHh3XXWQeyj56Fo+VA5dlLuwApMuZVIQuUkII1+7gQQV+0x0eYyo3ZYNbZi8ifHf+yCY0UZiUySzM7BoRubA9tXrCyuNXWBl+SMX3fhvAGkpbuEH29UM4Qt1CSIzMo=
sig: pnTHY1rlX+NjZQq7wsId5/u/Wt+cvyuYWWiW/gO8wKxB90mdTCBgRHK6p7OFpngMKC8dQa36bWmopjlc0IcDCQ==
---
entry: 8
seat: soviet
do: shuffle t223 t231 t233
prev: 7jzb3n6eoiSGDRo5mBUbE66kk2N6YX0mCSIRUW/5h0M=
tokens: ZCjWmYJFIiCfREDnlA0z4CsZBn0L0G++WTIQmGBh9UVGsgXPAwu6qfvNlSAul4t1nlGUmh4IIzntaR8oi6qbFLxLJZjVDM2Aa3L9a/phqkWCrFq9JNROkjKQ9ZJNAuJQNgKtPMZKW5p3BTHoZc8+6BRLIGt7tbuAJGHliKBsE2qG2AfXfwU0PIq0feYLJOVU5LD9ckWOEOYh9Wf42+6EQQbvn+ndRe2Hxb2KW9jgorwRUGT06LgFBH3Rq8xdOD90qnrfONkG6xPWf+OB4hOIPFBaoxXWh0Zby/5rVKUuWi+kWUAcFRe23QB+2ZW8mjKznA6Qw/VY+JTpeKWBHAIWedzoj+6nCv54km2iQCNV4ITHX3vz0HuWWYGxa8vCpFdVJrH8kCkfR2htjH8rF3RGzTcrYw/fxnNrpoH8s4TkTVHWieRKjasH1pbqNkvzeLkZkfOy8cLp5gFZPW4gJumcMYZCObQ6/lEJ1/U8DDz7muq4YxlV7gngC627E4V6U28Kgu4o5u5GZSBfbavU+rK04scK4x+EIzb7F5pbv3cPqSQwc8L6sNfUnrXUuX8HTg9tIwp+oceNor6dQ+Z1fX71Z2ByzxDU2L5sDGwMXmW8ZP3ly/7tdmKYVnl2QRMO1l1Kvmqi/14r999csS4+MY8f/fRAKmqRKbD5JzvlEyT3eS1iwpidXEb4Gben0+9ZzLmRSPq+VTP9yOhgSNcETlJqS+rIPGyvVVElXznqRLlnxev3ix4ICtMMPkjnpIgvkf0bBL5wWNqCzKR3Klce2SM0PtNJFzIiKq2Te8CCx7wMlUi85rWBGuHmrrH8eGzLP3zErmiYS4GGfEGLGFwKGvHJbjR1DajbCdtAzCnhZMxkmB8HGCdANwxozOrQNqhwPfUswMVYWoZbYY5/NMss2TXtTB477in0/Zav6GQEWDocpHfMnoiymjBwctcwt+FO8ceJ35WpwFqQtCi+EiCDAwGQSijMm7/TIv0pQq++icKBtETzL34eGw6Gp6x2m4NnzX9GnBEw+fWJnUCUElhS8kynVcoOMel6ItweWRfkM9/Bc1v2e5q0LMka7IgquWoaYGWFrCZ+NU4Z9oEQ3jtj9GHaKQ==
sealed: AP9LaMWatD4ct1x7Asr3Hr95b5GiSQCfGIlyJr97qY5iFrgRa9awTpkga6MYP5uNwP9Q/MopBhffOZ7jkmiD3xZw+G/Hfe0OIB5cGVZJ2teNh74gm7N940JT262EApmhZuM=
proofs: AAAGgAW7gXlLiuN7jzP1M35aPI7do/lS03uqU5mDbTO2LRt0C2CUPSgx2Ank9zyWJgpqsJcWV1au/xVXYMJ/Kq/D7zcE/UrqEy94534CyIL+32y7XmXcQsO2k5rEk2aLebyIowaV62jW9WGAPv/XmFQavXJRy5yXRFXtukmRWG+50o+RC5b23LX/cBrXJkNjq7WAJdfbe/PTUZzFu40tCmMlAjoH7w1aWYcAJLLGuVG6Ae8xBwptYD2jKjbEsQcC/akRWws8leifdtYIFgjFLtxrM/Q64z7hcXppppkV3lPg1Nh4AvciuF4dyPuTkES29+y1qaQp84AHMrFtoYYGiZXxfqMJlDgsb+/GSl73rQNjFJ85Fb3cbhoh+omyfVQerVEneAculFoQeJUkmbQyrsmbezrfAfBujnOPQCZkVcgqMgFfA5tsWGnb64o+2RUVAihN4Awa4gUJuXvMOQ/rV9d9iZsIpDTUgq/36N5u1La0UHY8BO8doVo9iS5m9P3LjUPmowrbHuzkTub4ZmdwhBEEnbJwTBN6EPwjS/jtdmmsdDAYAeJ4tY6+frDNU+M+ExUXd1eLumeHJB2PO4ZoGeDCdZ4NxfuveZfHRKcyeFEYeS2Csp/SAcRfupaHQO9bEGR7gAYLa8ji0QwO0LUGrYuXEOPW/zPlkMvrET4zwVZUICs+CjZdHVxfjGwrUvfCxcH4cIJj6fhGE6GuWN49EqQowYIHJB5J4ASGknRSQ88fJ2O/VGuvKmeGfOa33dO8Y6x49AzxoU4ZclP8V/js4YtkXF92VRXdPiExtBA/c4Xgxjy1B15htbZ4zgYQz0kIyveCUZwjXaiaVz2wIDHvBnHcOFgMFNhM5FEuB9TTZLLs002ZjkdvlYmfAJbWb/MsGzIjiwh1QuavC3YPAUs4NGOTw9czZ58FiRX6oEhoplBal2AGBaJGgadhNK17CbUV0l/LIRcxgLMc698OxYBkmxYXk8MJYSn/xqvLgr4VBsOStTDSIt8yTZJmj6wt73q0btviow+Vu3764yPEPKIpRoDg+plBP8aasXl2fW8ieqdQlaquCO8QjtF2glOBwKS9vvSumN/FiPRC+FxbZyNJ6TfrSdIK5hKnvzPZWBaG78QRG8iYWAXgI1shj/vZSdO6/DVHEAejTUISsx2EdWb/WoMt3xWWo5eGuJHACgqeqnsa8qCdAN1vftUsi7aASWgpC9QI0mD3hSQbTAaC5t/1w5bMIRkLWYeiU34tFdDmPbof0J6xDynzwrTb9GB/7wr5k1oCkQq04JiliWVGviAlh2xOFWKzrIeWi0unKUtlXUaTsUOFByS7u/9HgQRgXDgnSzPjEwt0kT/GQZ9wa3lhFrLroQYDKJba0Ln1pAFFZ3TULhnnQvx03JzXhaKfdUv7NdmBpwOtzwbk/RTUSXO2Iula0eZVNKEUo/unGNYHEzlLm6AqAumH8kVEJovunuCRGPO9vOcozRcnmm95Cb0Sa+yRdEELjBBAWjg9sww2UR/ZuknD+f47q2Be9gKwm6SmTP/9HwUvjmlDpHbE+CRVnqUocVSAeg5OYLBfr42ImXNLhUTxDkHJ4WhKDKo1ObwVOu3TanMUV9x7Q0DluykFbL1TOjEByFZj0+hpTeX+U+8kUZPEyIRAvBYnqhfVCnAaaPFCZQmY1RkL51KV9dk36ayvcAF3YE73klcI3slrd6+tr//VDcWUI9wvJdRZSYqosVYrMeyTzZX9+QsjUM3vIyQjZ5oHOjEdqviBOX5NDonTwpu2xvUFFAhRGc3pfRXuYyT58AaaCDH6aRqfeXnEhijb9fCokhrwdRjT91569bvhaW6sDUohUQ3fkXn+r4D84NlurvqcbiJfqP0gPy7ds21LBNEHz6KCsOCILlKxxMOU/Nqwgu9jYGhzP5huymQQ3qVsaQ8U2sNWvDD8y7u/tM9ufdIjzqe1sbqttnVwBsQj6JlxCbVntgHhvQrN3mdu9O6Arwv3Zcj5a5aAemgAb0nuIhQKJ9PBH9KCSM1b7oBXy5kuYpGyBNVWdFITxprHpuEWSAiryVTyP0r3rLavknf4Xvp56AMnnGMs4rq2uZZN9sB3CVqh/JkS5a1uZZbCPAqScM6eIzcNO78YEIUs/kbtGoMFWrpPnhXn0fLh46VCLLUmYZ87yCc2n0IY3E6Wige85goBa58YaeKkrZN73mf40U9+xRWGIBI4irTAmFWtVDej
sig: c+UOpl+lik7loyoI2QQjL3Rotx9Yvr1vDi5u8bdYnof8JQziKl9dnG4ecBeX26NXd4w8SzCoOXS0SVXRM8uQDw==
---
entry: 9
seat: insurgent
do: deal
prev: Ba9dNx2lAakq+kYdLbe1iofFWPDnEhQ0b3uesoM0vkQ=
cut: Zp6NqD+Q/4Zn2yyW/oJBLxl4f6iIO9rLjIc01pIJVfc=
sig: On0+Lpc+YLFqXyJurHK8Cq9ptT86RIUf0q9BNma39E2z91wVUJEZNZGbjrNQevDETPHe8Dzsq0HaHI7zyG3ICQ==
---
entry: 10
seat: insurgent
do: waive ahead
prev: c6ESfEt1KDEuwCV/Sak6cARBLkCpgCn1LvUl+GeqrW4=
sig: 0fFu8FZJragfQaszORbO9WNk1jx/YAna01Evdk1NSIEJi85DkFQMJnypOZ4Lil8KOOGWnLQnUOuuNfdUGhRzCw==
---
entry: 11
seat: insurgent
do: artillery take
prev: rX/oCSQ2ixIluAalkeRyB6qPoCchWl1qRYd94mWrHRQ=
sig: Ykv/+CL5AvszzVdPBWWB5LKUbLsd6xfe3qfkjg+WmSSy33G73M0vMBqGsj1s8daSV0M6knPATwjiYQK0J8htCg==
---
entry: 12
seat: insurgent
do: mulligan
prev: 7OKIpSbzgt7Yp23F1jApfvqWVlLNZLUph50mxxZcKvs=
sig: rF0R+7lp988ssINlAX4XaYNC8YFla1qVDgRtSeumP2WiqR/xRGh83xG557EjeLpL+kp1qGrgCXbgiti1JY1dCw==
---
entry: 13
seat: soviet
do: deal
prev: KybsAg9Hn9qgbJo7W4PH9sDqeJiF6bYuYYrleKrUqjA=
cut: F0iWrbWFwc7jRvQmp9xQoU3YSn992cUW0k7nhbfVfS0=
sig: Bmg07+YgfUr7J5m8L1qmZyCRCK5a6OrRS+voI3AT9nB0/PSpTMbpJZ0abMORHBPegtD3vEU9Y6mFC7PNJsmtBg==
---
entry: 14
seat: soviet
do: waive ahead
prev: XTmznMLFVmKSI94niyB96KNQUl+Dk6D/XRA7cenG0zA=
sig: xxD9Qkq87ROHc90lB9He42mWHrAoh/pHDSNyk3lP7PIcEZLufwtG63SOS/jijSObepk417G9y77+bsIm1dfgAQ==
---
entry: 15
seat: soviet
do: mulligan
prev: ra08JyQFgSuWJ2+KFEcC3D07iFVff6KAIMod5lZXxOg=
sig: ZB7QhxDOj0UJaMbvP8egaV/L4y+t0CPL1VLrIC9nBTeF/dr5uHiBraH6iWgpn+gerKFjGT0gIy8Qwor+iGWAAQ==
---
entry: 16
seat: soviet
do: restricted discard t254=infantry
prev: qp7YDLo5cgpiCrhGn5yn4QQqkSn/Z1Dd15OWcUyHSnw=
proofs: AAAAIDCumZ1wRfdv8tMZJ7z/pK96ljRbIf9koM5+lZXB9i4D
sig: hL1UvUcoyMLztiV4Qwr+vzKwQ5lGhXT7j6kB6NKJSaCiHUi2jJVCqdm9q7PWD9wmfvc2oO4nQeXulVyREs1lDA==
---
entry: 17
seat: soviet
do: move t217 along kandahar qalat muqur ghazni
prev: 5CQevP/Qd/5sabA+Nbnt0bCqmMAJc0dSJnu9BdzLZrI=
sig: Ln070SXFz1HE4lGPtTHHaKHAb0JaBuNQ+XFzuSgn/lwwgvcB9FYHQ7QP5uxtSePuVxzUR75JlYjQ21WntwzJDw==
---
entry: 18
seat: soviet
do: move t218 along salang kunduz
prev: 5plwQVa1D7QOzAofs5SXFEcFKpNMaRQ/s6CSV/lJS7k=
sig: PslA5ZAJ3CEpElVdcOOkbd4fvZyna7OI4ooZpAH8mdmufOY5Si6/9Kwv9L5RfKifDUT5WFuoaUYOQ9n7OHuIBQ==
---
entry: 19
seat: soviet
do: posture t211
prev: PXBmTzJrqW92pf1Sp6sYSQaP79v6YqXjdTR+DE/OxXs=
tokens: jAU5WoyQ5m45ccZJ9y+t62ZtM872zFObY/NYdfD2xQE=
sealed: cbxtLFlMPznlUDQ1ZVRj9DGFNiOUincz+WI0jbefz9Q70/7RexWd4ia2njyKrXVO60mvKZ5OxAPDKUW/+G50U1Qcn+/TPzlilg==
proofs: AAABIAx1NkLqbfkUg1EYoAzby/FuFIanvxXqbuEvApW41CBQBQM0H6rvWYYavoR9+9ajE37bif7bvVGd7L6lYZpCMtgMbAXE1fCs4WKxRaigiHAJ6RF7+gO10I94Sj0u41UisA8Ntav4Y5n0ziF8zDAz6hSkED9rrrfPhTQ3+KbEgZDEDEwnNiJgV+ipmLk9uBCIaXH0SHI1rgSNJAk/xgfNbwINWJ84Xzn+afPh6f8XQQ1lAzE/tbtiEccyus49EyYAJQkaCFSyh52NNTRMmBlP7x5nCmQIde+wWjP56YpGV7JcCWIS+vi0TiGdneN0CdLQA1rKJS4h9t6FWsugGltKBm8OEhYwskgPkQGTalsHD8+w6zV45FYZpdPPHp4kCcGk8g==
sig: J2p/jQxC7TKboXoQlndhx4qDkJREZB2FFRt9iDWKjVnhEX5lZc7uH7E3nd8Um8zaj0GNBpmT5GN+X3BDGLP8Ag==
---
entry: 20
seat: soviet
do: move t208 t209 along kabul ghazni muqur qalat
prev: jV1W9KrjpdjaIcA2YumzNiloYs60PxyHQV9RPlBminI=
sig: JsG851DoCDkBXvJIGOZHielpqPz/79GaU2j3KvG27irpVbc6/1Lz5+M7i0KjH/+84mQtcNzraXqCKIEsyiepAQ==
---
entry: 21
seat: soviet
do: posture t212
prev: Wkzc6FfQqr52RmcD8M1JgLwhMlL2swBTfcLkb55mfK8=
tokens: FMuRwplaNYwrD3wvTfhDcBr71sUaMmjMPnhbBfNFFh8=
sealed: jGukeTBBw6k+JBnWoRqeRrmJJzrtuFns6tN1ph/CNOep5LSG3HpvsRromDtFGbTaOnYfF+skI3ZnPo6lc/hVQb//F6Xtn0TxvQ==
proofs: AAABIAnjeGbsvQ5DxAkgMyLV8m0H4/WhM8pcxlLROgCWbqz7Armb79GZxx8nYpncfAkpI+lPF7gU1puBpBOXCj84BqoOMO/C1mqIfKMn8wDUaCMEUr+6R2A3I0omIS1yzorpaQaGtzFiKPWdztoBfD3jenE7Et+Wp9UxM5FE5F1jvpN/AuQxjQd5cfgkDwpGLyaCLe7u8ipbptIapfqsaNM9CR0MEfVLSQByEXN395ZHym7csc6fxJyk6AEmXRDzP7DO1Q3VslPb3Ft1Ep+fpYBycsA+i+1y7yBfqBZot7akK53dB28Z0uuRj0sAoqBxnCTYoa00uFKgRb1mHIIzZOISBZYAfAt/3pqZuIfV9J7dMFz1Rg7eMy4edGpNWWyZZDdsiQ==
sig: cwi1SkJ7Pt1hDklycKFM7cn5Pd62VIfKsdqZPV4qJOktJVWwM1NbNTo8RjTg8IIz8dCWCbga2A7vH13dvlI1Bw==
---
entry: 22
seat: soviet
do: posture t214
prev: FWxqljATr1Ip/rRs6oAie47px1RI3tSgsI2I357OvME=
tokens: zF2S1ZCY1jtxgg/0H8Vq+5trEL9jT7C91Gw3SNiNSVU=
sealed: MxTSAcd3wyFslhfHhDHjX13NfECsunlgp62Olrys64bwhi6gve7DpiO4X71yrcn60sL29yvVjgqjf31p66GLknfYUJij/8IAPw==
proofs: AAABIA4jlFZj3ry89tzP1MrveKocrMrhyaxISEWPYwSVzZmfANs+YON7DxDUbxWFKZx3K2u2q2Vz4Uk6GDgnqWKY7WsOMr8LIQmv/k2Dpli+K5zYe7vdmlEy16E7LrgUy5IO2Albe5aJPmZ7WgudW+03qA5n/4fV/jQDGVl95+vvWgH3BFXjY7geMO1L1ksYckCtB5SQvIuTPICi6e4TeHd0pNEOyf2JSunFKeom8R7fzSHQShUPKicKqSvfF73dZnvxWgcx/HYolSmRRZmVGQdx1v/VSSUvRVMDOMVvWimJaSB1DV5WMCF4i5eZmOUIHRSNINmpZOsi/4vJ6jes/tnrVYMCUa4mvsVmUPY0ndruk1meKlv5TKVrAhOPKjy4IKLHpA==
sig: zVzta+50wG2/0Eaf1D6mLqoX6SzZgRuxKnlHUOx8pBuni4nxwYauFKaGSP9ivU5xooPueWNKoJR14fCBtqtCCQ==
---
entry: 23
seat: soviet
do: move t215 along kandahar helmand
prev: 8BaUPOD7NNNpIvvH5avEFi6d3B3a8fGG/lF6wwaYpKE=
sig: CYoemfNxsiNDpQ2JGLipyVqMw/mGmQ4ENRHVBfzyptGpObfo/E8G2kBcUJ09BAtfxB+pxv73ZL7Aur+POzT7DA==
---
entry: 24
seat: soviet
do: posture t216
prev: +oKEaMKiPEpxKmXzRhDZPXSxF2ShvbJho6VInmBVPX4=
tokens: XNckhdSE1QnOWhpYXiDCDQGduzbI3+KgFIG5petu6lo=
sealed: ThuVtzlHUgGnHPjBAchod5CkS8EbCSjjlftxIwjmyexAz1y77nDYHQ+2gcQWdpxLD2rq7hyMXK59hIoOTva854fTSMhT0YwQ5Q==
proofs: AAABIArf+ZFU1XAkziVk8IZkKhmFY08mecjEXZcX+WNGphPOCpvbGXyty2GbCuXcJkoX+dXK5C9oJ4Vo8xhHBzcTafUKcW2hpsfIPI8hU4pt75mjk5godBP24ab4PlGUC83VNAer2dtFnCRLKlCp/wSN6+tN0q+uo37ckqER7FKRzZYuCzSlVJLav1/H5uumrmLfAUkZc3YbpzrNABhIHOiCxF8LFOQMoqmKq8j9ttgv3rFUCJdr+bS02zLSpH3csC/wxQvURwUsjS21JPogblRaMq4WT9zo0ct9EgWVuZzXRAJeDw5oI5Og+KR1lrIL3OzfEWVSWZ/tX3eUteXHQHyUbEoFMhNvYf0csDSrD20tU9TBR2RH4THF+Hr3XY+cyISc3w==
sig: CKVJ7HuTyQ1xiPrSf0/ATtsyCDtBXg651XeBXdO8gw7+lCK0/fRC66gLFnf3sRX6htSPN9fn3TQBKSu4SDhFCw==
---
entry: 25
seat: soviet
do: end
prev: XepEP/gHcZcZW8AKGpjNZYfJyBxCse9Y/yXMykfwIPs=
tokens: XLrXgfxtVqoGk5XCf2mQPhULPnuVtq7+ZLmDj1PQalSkCJaSILFgKE5iRHFmSTBVc4YVbaZ2QK8JTI0f91IzL7yRGZ6AtpOzW5gvuH1/kI8lBL5mEOFz76GU205gv34NyCfm43Drf4yyHESA2hnyZeJX1NskhamTowCoAjuQAWmC9wRYviBllraPUk19qy3XRJBIaxffNeIg/5lNwjLRQ44RMzHMI26B0zJ02V+7/yrtEdwgeRsfWalsTh/hERR1
sealed: EZJmR3DK0Ru0+vf00XeDSK2OSxKBjhw7sWmDvOQJ3wzAZ+hDOoLn+9jR7hoHLOxSKRzoncsAMO5YTesiHHK/U+AY/54ZuU6SWHx517D7
proofs: AAAAwAkO1oIRmOaXQ6jIQwvzDSkDbFPC2FiDiKpFJzkZS2u9CgVI3EAWA17wwvDYzdJ0vAXyCqg+gkukZ5vU2lC+au8LI0kmovKrxugVKkT/+dN0yqRuW1cL/OJlf9J66JZq7gOgOv43ZQGapoS1WXHQcrDl4V/tslFvRz4Rg1+kCDduCxjZolbcwHQX2/nfL1mr4A9l8TkHHrvmoqeEwJbi/A4Cf4cp8cq5lWpBz4IMLRJ9eJzFne3kJiVtWzeSJ00LAg==
sig: sEaR96qX5ek5RNTwftkonZAPGdyWBJzbp0Xg+thBwpLcVY38+OgiWq7nSiq5SphdRp/wIlxIu8ZhCPgzhw2mBw==
---
entry: 26
seat: insurgent
do: deal
prev: e1MbeJj7r3m9PQmStM9Dp78lm3uuscQX76TGXdj0TRI=
cut: HSJJ1SffL5xY0wvG8iY9ZjQyPDH4q2BvDunH0XY4VJM=
sig: KQI6tzPbDY9SVdBCTsbP6jKUakYdOpKeHBLA2XF7gCV7I80qj+MXHXCJ7Vmrr4Kh57PbD+2ZiGwbQGwAkIQ6CA==
---
entry: 27
seat: insurgent
do: resupply discard t192=defectors t194=shia t195=shia
prev: jZk5urCZSGYQ/Lgd56ghOdAaygLdu6YBkK+dcASBKxg=
tokens: dDgd8JdYTGM+wbhxNdu7P2M5lrUu8ehNcCoxF+B8LRYwBWjJB6BXbL7/RtZyNhUTqXCyi1k3SgjlpsqPUCmBYMKOXKOPkZn2o15yRt1nYmr2G52SOOU+NDWwY2ltVwRggCm9fneWU//aRyKsRs3c50jTw/mAGptzmKsojeebuEuOKPUAqkci5hp+QHEHVqYgQljvkyrmVN6NNvCwtFJLH+oEwteEzZJqSaX+Ld+FopAIKrVDtwlcW5JQuSPpyfEuHF10RzjcaBmqNtWD9Uz5W2/qjcZ4g8W9z6bhhGCbjiKSo5//Wm73EaU9ddIKQG3FdjPhOzlg5qm4Wg5tA3rVENShjxnAp8KU0S1r8f1DcdLF63T2OSzcrx1Y7p6UPikcMLUzBB97OmBi4Gqr+0dbZeuDstHKhO9fUQWdF+AxnyQ+5Y+8TwdR2gMBX8TSg9r+hS5C/bASP3Lq7r52bOo2WpzY8Fb42BisptKZsRJOBKNBwDTO2dYsUCWGJP/CIlAE
sealed: sLpkRaD54JHbekmQez6hB+AasXbabzPvd5yhFbHf8BlcCu5ITzxqGPskKjrl7tZmDplg3ebd8Ng+Iku7Y3cXf0zzEACNtGKn2t155i4tWCDCzjHm
proofs: AAAAIMwBBqzdavmJmTjZ8hAvVH5PbQDBKfuHonyKtPaU7vAKAAAAIDUB1FOEOzucDow2FGWyTBRxlS+8eq02RvOVwKzkMjwEAAAAIFEBapMpVoazAV/U/EeEmpmqKNairDrOeXJpr7jGvP8FAAADAAdqfohWwr/lPEFbCbO3/Y5mn6YjiBjHL/lp9LohapwMBJw6rQIPe6Nmcvxg/b4FYZjc3B7iVCWXCwsdcrG4q5EANZJHVXh0AsfR5rchifpGjbSP31DqsNjozvQhfpPRTABfH9CEEqHD86zjPhk6muN/Mkp55+pWNmojlL4gEoWACY9jz0oXkc/VGpqNFkULarm276U5pJOfARcGvupaDRoL2G3xSZjuBUJQEZKF3nTogI7gvQsxgpPoIlVu250C+QzryeLBrHjJz4wqzUsjpy6WRay6HDS6KCcjSo/T/TEYBTOBhNAVk/g+VrGIY6ZGPtqYVtTUNFLPUklWPc4GxE0K7D6YdPenb9l8AKLIyPfISNfbZiy0FQL97jpbhxctRA1llsW9MYNzZViNreq3kUzlS/oIcVRGqQMHMrCcGQ50BxlNpbsqg+srpkHjIp4NNyKXttVjWjZb7iwUrjERgF8Ej448xRrBC0cxqIFebQmos3FxPXAUdWsVhQrcCFZIAglRoIoX0fWe0uUXIzVZlxdEznDxdn0DG48nERA0/ajnBnxH/0VZFcP4Y8YgA13HMMXV1edYnVXX1w2/EmK/wl8MzrBz9lX75HLYk7Ht2Hj4W7GgBrUt5KqYJuZMmq7wDgbt4P39rv+iUSuo8gFhMQ3kguuH+bnRwa8nthQ6s1K1DZMc+2Oo6YEV1E8aPlKukpB7dmSB8VA/xutdZEh0tNkNBX9WP3M315aL9cf1eNjWpuoqdOCjN5ggNjXuHaLERA3bzN4gEiJaSTqtgOCJbVYbM9Rj9cib3UaGMbCq0BvlDhQorUCk6gKLPX7kHc/BCctUbPO9yoyBoiHT7J+Rqd8Bilpnb4j8KN/yG1VbyujBU4BeGC/dpt1VsX7hX0YJWgMI//EpJy9iN7YauVZEuNLAE3FqqkV4lGMBOzKlGjkyACSKXldgSyKIWDEP7NZE7oidoaf1ajdZCA+oSE/LXZYHXTuarolmgRiBSc6tq14DdklmZtss1+PWIgptWV4MkA==
sig: YlQEWZBTYcPRIA1q242xVnHIDu7vWEHbRtXbkggnhGyzM++QgzJNT4DqEpByV4Hw2v40dZ74uedJwFHjsmxoCg==
---
entry: 28
seat: insurgent
do: buy t285 in gardez
prev: 98yLQMAetnf2w3YAtehsb9YCBUS5ERXatprkrVomWW0=
sig: mkw4c7+yNocXSueIybl/5vTZCG/jv8jevvyxK42r2k2r5sOucdTHwF0tE+5wM2xsIqMlvNBNsRctheU8aYKgCw==
---
entry: 29
seat: insurgent
do: buy t279 in bamyan
prev: 6xJAScrQnNBOI4O3nf88aVcGXcltB4u45gviOcN0tzY=
proofs: AAADAAMrC+rH0ZWKT+IfS5a1ERHY/OHX4aPYiK6dVsIGKoMpBqrLC6GM/Makn26w2JkxmgNmLWfrx/VO3UCUhKZ83o0AAK99pDfgZuPB948ijSwPNu76XR6Z+/PSj+HihVU/SwYe6devLDraI+CGCxiAXF8hy20nierKlrFf09ZriCdkC0FGunRPUPE7+byfwU66537+kqR92cLZ8fyzOAHv9dQNcvUMUNZrMStKybK3UWEc9SJQGwN2VBAtwWcyHKuilwrom5o5SqPBJnJjrNVcJ/kb0JcShaT69IlNCa9f4HHYBWKpIePZYGukHIgPkwLL2p5H/iHNJw3XasFBsq02eA0KRDKuWQczIWHXC+n9j62Mgz6+9hkHk49FnaWgIF/uEQGx3SKL04yvCldqKMMePUVkoF8h5Cxv+VeR85u+CQa4CcaWgQbeqfhDWyVDtjf5fjy4R6v8/fWWEg21jyEKnxwOtiC8/KH46ASzEurqQQAEUcBZp1T5Ak5wo3Dprt7N3wAp1yyfryiAfdCukozd/T559vj0aeBM27Sd+mhD8RgmCiaAQOWpZ52+lKTQqoVKtmsj9KDtpQ18g8/yvvJRkCUJt0US/5c/KqsG+LFOnyZWQ/4yLaLhi0yCMAQVwtxuBgKnDzojUws7hDlROMOnUDYhl1BRaI0wljvBBwPOLUkzBOzDFmLWXdV0FHvuH9qAXSoHzHZf+v5xzdh0SQBsUPoPtbsncuFVQh13hOIPujbKxx50BwsXTQKvErH+WzfIyA43wpLCpdqpHoyjSPsx5GLVeTUXL7+H8ikGnLh3UbRKCYcntnM9r7l90hMjpCoVGd3LlwFZcVQxIB9+kvlR5n4IPHDb/4dZE7yQAz5G+BBFnJyHyyZ4SCqtyKubR3gX/A610pdiUqF5pkZlglvj8czX2R+Z+rRAo2PN8UXdha30BLCEN0q7Dsv8fgRlNnjgIBFmurz0YYBeHJCQe0JqMFkCGxSIAKI+AQ7RbYxA9DW0KafWjgE9Kka93LPSS8z7GQ==
sig: h1KUSrA552NKvz6+eeHvqlMFfymf4rMSzlMnqbCwrvGWZZJJ6FXb0QHYlAgons8ETG6/XW1Ns+5fB7Tu+wwCCw==
---
entry: 30
seat: insurgent
do: buy t282 in tarinkot
prev: oHTur0QvzEfJYuDesyimPQMQ45PbO+8T+/0LKwWRe3g=
proofs: AAAC4A3WnkOZAajKy27XljGWRyXWPBq59Y3hp5Cv5r3EqlHhBsLCClQ91Lnkad4N0+NzyMw32dVqPx1Crn/CeKuFlXcCtAOHr5pKRfLj3v28ZOEs/Qnzfx2RAsZ7fGfQMxjtJwRBhV9Agvl/KJxpL6IYicsLzGyIj3zrpmLZhU/uZouuApV9Fl6riP3ku6s37k2WdScHFusqOy+MDy0Sxfa7TvQP+s12rDdJiim6TWWYIrtMLwqo0qVijuDwO/qRuRU9zAThDa4ObFBHrj7IoHUFLcC/Dr6Lsixxd0uVo5gk/audAxOoX5yYS0Kmr6iKsbrthUPwbg9ZcY/W0357TGRexZAOSZYq8Zh87rRQDso/9ZnUgy0Hdjakdbv0cTyQtHocvgckWhwpDypjbppsekqT3oRAl8QFLxPsC9RjnPhlvoOTAXO+27PlDRS41906Dxop/8LCzdvBK8Wkvg6/zSUQ6QsDapo75f5rR9vpr5aWPPt17fVaPGr8U76fwLRkjSAx8gU+S4zNJR1OYX6b6Mqws+HIUxFTYKVvqfZ/GcjwHSqzAJ2EhSKLIxPBqYGdhKbb6IJxuFzO16PYk5anfuUdd0QLCMEaVcNVEGq0TgynmyZXP6Z/ilpuoRrl7ecfZZprqQJnHUxHUHkQMYgVcr70jUQ+zkEmn8jPgxxWLG2xCC2dCg2z3gaNmaZG0Xl6J9IHvV4G/IIEdaHjjb462g/PmAgDDLlu64o8sHd050Phww9YVgyE/WsJSYi/SNsO9Zx6uQVoCmXOq8eAnt2gyEZ9m1ySs7A+65v0GR/GzkJG9DeJBGoYr5qG0J+0aYstWaEHWwpb/1D+SyHx04mFefQagXMBNAVd5KiUwM/4QpBDI31i3nnC2V/JF1e1aWXxR0XEqgTpCth8W1Ly2sdTXQ+5/vaRG5nQsuXYisCxKSF5mjTUA795L9r3ek0uRW1x56pPEjiS8O/H7PKRloNkaRdR78Y=
sig: UnCL3cw4QgXFx1KrBUXL4IOpBEqI66/CmB309gNT+/IlwwLdchmBr4pqN3j3aKfE0HEwlW3bJvxtbY9iTyr2Bw==
---
entry: 31
seat: insurgent
do: buy t276 in jalalabad
prev: xK/8bTLlOcfEN4qeda5KGD16+o2eJGGxmHWh0nyM/00=
proofs: AAACwAzeJxVve4vu5y8RcacazgMyzni/pw6dvDShemVY1o2tAl+whyGd+FVlrgsjzZhLxMsBA81xp9nBhEj1xMV4gk0CN2Qn9IxiuQ+D75BPXnTy1hjhq4O8kbWlWkzl/1fHBg6DAuFH4oeqKKEMjrILf6Df4LEWURFw8jIEW0FEVdtnCmvDWfxfXuW5BSklIsWHvG48j3t8/9/VmuJDoEA5M/wCGfYMQWGHZz1TLuu09TLi6Bk/bWRNEUT2FhIQZ0LurgVPsL7ZxUttFesCFjprvfWFpJ/JnFXmRxFzzUJpd0zRDl/e2ExvsXmJHZ1wTWRBg8tsktqbT2uFK5MEjt5EOD0KuWtGofq2XuhyN4DWAGOycq8pa0MXlSoWzbykmd4lZQRYeu7dOfn+I2xUWKha4UNb2WZhokrc18YrnGzHF7JgBmH6bklUsW/MK2cLfoik0iLLKARL8AJL6PzbkQarQxcCWeONir4mKVWdDFBC6wp7sA9KMcIgEaq/f9B/sCo+dQM4ibaVn5UogCcqFYm6LymNX/cn4Zhun4TdTTltCm8gBQ5aPDf45/2Ns9Z4EJEFd/e3W2Wi/dCOkLPnlSq7M0IIdHIqVTd1DJQ5ofZiudUq3taifacTbLH7ncGXizkCAQp1vqOrWSWe3idwUKzq1Ez6FEF3gQjje7pt/oCnV1jiCmkwyMxRS8mmbpZpimBkzC51Y0YzpH6IFyumYcZ0xUQHWxjysKYiryRiZWQV5ngKFLZtwLwHy1WjvoszG5daMQYt3zId+CUiq+V8sQrw5p0G8tXAuFEO20t4RZ4GejIqBPThoziqJlqEQdNEBBCBjZqznRm2HTEe1tmqtgn/zsEIOHvKM2CO5L11F1gD1mSUYqqD1s04qTYfRmYA8if4ZwPRJ/z0OHinOhlN84i0HfPT+rKQs/jOONK1UL9Cp0H3
sig: NyMoOkNGgP448ppB6GnpkynWSoBpHVPPh50g43MZWt/e21T++YA5fJ1y111u9BZL33yIxSpBVfP2FRY1C63dCQ==
---
entry: 32
seat: insurgent
do: buy t281 in maymana
prev: GqGy8nkqgf5GhbYL33EgeGsKoqxn2nuHruEApzU5Jes=
proofs: AAACoAER6XBcLZPnUi0tSJk7YqToCuvDqg008Ed/cCv3BuSODCfuHZQS6bvRNn7lSRNcAA9Lice/ICVcoelXHZu4xEABrkJfVpApqo+ddz6hOlRwZqYZrPSwh2iEwVEMYoqGKA9tJo/A4a30nxsAsAiVPlkiChFPYtxfgNWHTs2Dx7NsAl+EnM+xKmViO1B3qAkubNeAA+klNHQq6ypkVyztfskLMU0G2TSTldfh3dHn9g1dauNXgMCG/tzgz2IzoCNwnAs/Wpr/LSAno6rifQW9c1TmXQiCJIeIa81jIn4nhryjAblzRM/jgCUIA44ofUP/hv2dwAY/ysYnt4on/0rZZe4Lb9NLKvSJiME1huoS7lcRHhhv9HuZr86cu31+bDvHRAgpaNcSmFpiNJ0gF0PP1FsyJ8i/bjr25sM4fdBzS92lDL7VUIjZlj3uoRl9P3Ybew+j8vram8xzQfuH9vB5aNAOLTMHpFsEEdGHnOOe9wZz8bhBULh9/X4GS7GVQHr2sQLhWmOZm/KEHCBZT4HuD8pq/6XyL9+kur/NajWzL0yYDIMu6YiaHnnnM8WcPO81/Qg0tgIowQNNLLjZHD1tg+IO9jExwr3YZ7WQDw8VZ/EidkcvMHzi/psi7GuquEeZbArejbZlqng3dc/BwjKB/RPRL3bgPxSBb2QhS+tPI0pRB9Oi3oW+cRLpXiAOtpcpjyIy1c0/i2YoqYYGQKyX1XcOqsfecmhAxcXQ9Zs0bMiU/gsCZ9/J90lWL3CaZq4p8AX+2XKeVFHhwhirTECtsFpCNtzsD5nt2BEdGF2rwIWJA4MAPk0zoKfFqZdrjYaSTbj2Ey5oUd8WWjQ0wPs1GzMMkqf3k26DsWvQKLOlLelGGtC7CLguy88tppR0eJCELA==
sig: INs7cwPM4VtONKtf1S0nuQel2jB710BYP/kFLV1/lFtosXKtXJ0Ga9khrqu4wrUROr2wsNnHtPkOtnLNPuA9AQ==
---
entry: 33
seat: insurgent
do: buy t280 in fayzabad
prev: TsIESJo/+qSy7PDN1tpjILxhgri3WL4u7wgoOLyVE7A=
proofs: AAACgACPZdZ8zX5fSHtfrl2V8H7tgvFcZZYWIxK8FXUwNrP8CuDkmsawdeu1iuGhtP9GIJHb1AYNAyKvVavSVpkqom8Ly8limplcsEW2lPo8JJZYF3VEZtOP6joX4fChdw1hYQ8BhvG71HFjkVCn3E6Ytv2tO1DAa+HW8OMRmYEObeTTCajRmtcPEfrwuJayAq777IK8vCplVUzqItN9sfmxLlIFEDoj/sLAJzBuAr5+vH14+ENBLRvb9a1cuKKgh9IfJwccVIZV5n/3VkPk7xT7Ul9SU/Qj2BG7c62sHqsiwYg3A4XUlFpMiFVBuXmDJuTkteb7jFa87hsF1S4LT6SYiNIDgzWYe1HW1WFRuNsiJq+SUe4b5hiQr6uPyvEkr30dRwUwzpvUBnlaTTKNHY5QXZoyoKnAQif9d9KmY5mYd5z7CYz5jkFJZJXgIlk6Cgs5CdbiG4zkZXdXBD073+oS8oAP/BOWR0+TfcBZaRlkhwlpLLSFlKemCiZRly+EhMx2cwREU2DNGr4YhztjBiiSEKSPm0m9SyxGJ4MbYhJY3bQFBSlSpnnwCdbadl3MFjlujjCEyVZZ0ui9uPuON1d8UWUPfPy3s5Q+1W2DRCHSXuhIO8ntEdupKRYnKSodt2mgVQaRnbfXAeOAuw+XX/8R0FQKNBxa/X0aVWsxuN5e55rECoI1jXFWDAHX7ce5QaEUhISvwocyxpoF85uy3OMkiZkBI2VJNuMEYnQdTzTX7FNdl2LjDVe0Pc1kUMpXo7U9+QvccltI3htr6o2uO/nEuhDr0bXM9UzUK81L+5Y5tm7VBTttzFofqz2Uw6TvMDoE6TNkIiOzShypA9JeCwsEDHA=
sig: 7FcqL4NNELWJdVQE7eiGg7XDLD2Oo+q+8n7uK/oZmoQ3lPLofEfhartupSHT2DNC1Mzw2wmrSqcElyrU/vz+DQ==
---
entry: 34
seat: insurgent
do: end
prev: dKbkFDl+1HypV9r5WcuOZqCbULXcroZyKsAYB4/HeDE=
tokens: LkbT5cxvhX9OUTanUJeGB1oqZ6cDy09PXjmQ/h3YwnbKhQ+6eXIa9Mj+9nWuwGNSCp6BXTd7I/D2vimU8ovscfhbRXRmicDqL3BhnnBPkee5UCiOCM+3FEAWN/O5JA0LJg0AUZCDP9Do7KVOf+HXibw6AC3xEGx4VUZGPTWOpkFI4iphfppQEgJSGMkEvhTIMk7bQ+w3f9pK726Tb1nLKZw9Elf5WZc+A1TdFPRP1CpRc5FqHvOhzge+CiHKeJRYukT9DjiVpRICEl308X2Vnjy5TQDKTNkNJuKZ3NJ5h2sIDEwBIGJV4n8RKj5vEO6mfAnRfUXEHO0FjqdDgEz6bYj6rzz9tLYS+WaPbk7oxopgw3ROl+VWb0I7NZZLnMYS8iGLGe3cC3csUDV8ffuY56vL/XQPWNq2sU6wW5/hIHBOV38jbCZ//16i/v6yNKd76lZ11fOVN+6DnX1aGsnkPlTAmQ/JjMpVk3dHaQgKUCsa/YgRapFEd3efBEHNjxx/aOMbBafycZHw8lsyu1eV4zvh7VNDLvPOwLbQdTup2hs=
sealed: 4yvYT/eOL8sCnsn14SIcglVEdoa7JUQ2xOhrIs7n0tPlR6Q6M6eLc0Ni5SFuexXj4wEuQUjECq/n81xilf8lVPSLf7J2zcnePmppWj7U7wf1P0y9lw==
proofs: AAAAwAWrWx5VcGDNqbM8tsh13GRHNbrycA0el2kXJi0p9zd/C8yY73/tPt1wybLlvWhjJ40RDUjzgztb0/vpKSdjDcMDSNUaGcJ076feUYJYH8K+ODc7XkoaaZ8G1KZCgYZapgANCOlqjw5U2cwsgKfvGmMY0sKItUT2ohQyx2EdzxtfBF0rPy78k5LsIsMqetyqRVccrbXhjNYJPyHhHPKejL4E2UZDepkG5K/9LT81OyoENfE/1h/V6PrN+C+mZdmKkQAAAIAOAapQAtg3OiOaH3A6dEePBlrd/GymtB4wxugzuHsc1AjQn+7hZyWBnERrwHLf2pyh1NRSykmSPc3Y01cmDiarDQE6WKRh2PDw8lp83IMJPLtCRoB8VpdX/D5zlrGLZyYOwfQU/zGMtjJpNiPMDdSWYsYQeR2W4OHu4NEVCB7v7QAAAMAC2CR4oIKXVwXKZqNAMSoWgpBYZ1lIpLfncYVcaxE4IgHOc6keuuOQg5JUm5SbDB0y/kbAsIYMl4ZwT/96daxWBIthAtG/w/s+vvunZBQVDr5NMw0vJ2RvRnhBRtdD6UgFXS8dwqNs9371HwF3ORs5KEP88EaqJLGw0KiKaz8OUAA4rDxX6At3lR2AUvl3rF03juPEKVSAPefI8nVO0pBiCmIusTeCqtphB2TH4U+38Oeo2ARR9bTjLvtSnDkomZYAAACACD2mabGzVOZSaslyU46rfIUsl83T90k4KH4j2j98Z2IFrp1dGAC2WRrL9CY7Ux5MHNaF2PDd7A/aT3Tf7AOQHwaCo0Mk8bG1nA55gg6/XvDS+vpJ8rP8Q4WFJdEu+sOrDAVTxBMIUmiiqk6EQfOpDYKeojGgoergr6c0FJpKxG4AAADAA/WqJGutBrgQkPpeq+yA/8WDu+Kg1DBSjFNgkk59/v4I0kUD5Pg3zy5fko7vugioLGB5lr80W8/QV/qS4/eFjgqGnoAeOVJWEaeschMz8zSucTocMWlUlekW7XP3/dUtBuLpi4HuGvVOKivM1xPoxor8IhZxFUcVSgm7oL0+VEINHwHAu9H8c3TA7xN3gWuym+2g4gral8WmCgMHgor6Fw3Ier82uJylSvp7O024g4nqRLG/0NgycJ8H7zJxmVNJ
sig: czL5AU2OIPVrIO5guz/HWI4c+6iMoAiHbLK8B3uEATTLjQ47Uq8sgWnA6iwe0f4kiRiqmKAYCXWnc/jFkyQvDA==
---
entry: 35
seat: soviet
do: deal
prev: U9hfpbgT5kLYRZaIGWIryVWlLFR0l/01Q7qcnFQPeog=
cut: RrQDkc2QGDDuieLbrWvWUDXlU93+xSMUNYGb1kWhKtM=
sig: Bpy1vN1TxzzafORQ800NzN7cpTGoeZr2bOcqlyucLEg+RefnkaPtE0VJtfhVrEjlyu22IdD19/l8PfvszrreCQ==
---
entry: 36
seat: soviet
do: resupply discard t239=draf t240=infantry t243=draf
prev: U36kRIHHv2toCvEERxXks8kIUTueHJ7et7YmaAtcdVE=
tokens: OoMywQKP0AzT6e4JDUc7dxaiGwwwwGNmVyN/7/1U9zy205ds2+lXNCjZ98kiJL23l2ruSrgpnrrssuMYw6uuVWa1s8q+DfGHBb8HmIXc9nkw57qJRgwrzk6BEl14NLA3CFRZVVmlEV4XFKBQoieDo3am7bNETQ2G/BkiMzK6DAI=
sealed: eUpuK1Swthxw7nrPQCAt3R/E40lFgVFvUCMNDB+Om/civ6k3T60PZn/guxdQV46Xvh7220rbzHXF9YTxBC2libJTHwc0kPBVXryseQ==
proofs: AAAAICBAl0+wuPhZjBdps/jjUF3aNvDqjbYdeXBM17JjRakBAAAAIEG8qYWMHefwNZhyt3QVJRHDYkrrJEz7av4cfyCCRbYGAAAAICOUvt9hYOxhLtxi6RIGYSNTL9W3svJSIoza5MMS9KIAAAABAAzCLNI8H9HmZxgETltSVMdD0Kl624DJo82xgbHe76x/DNe+atsbQd68pN3g0HgsVYqO5z+UHG/y5rW/Cx2X/5gNuRZtAFYMeQ6zLt9MdG+JsqCQcbm11/wwrfoyhOyJlgahK5XEhzmQBv6VT0J7bhucjaFu/Psc0CzILm+Fr4vrCedVD902IMmBXLH7adP97m7qNOHpJNa86sqQg58O4EIO4rfIlXv2/LHbi7q6l9zPQ2tuvNYAxeBtQKNtTEZS8wBD+KylNnRBYHzP1DVrKmIHfNaXNd+kqU0CC2tdZqmxCIkrjLds+/hPWDyioZyg756iYZYp5Svk1l3xEhnnwWU=
sig: 5dLCDVp7Q5HP2iOePVIw5PRcWf5FD3XxGLeM7tPu1y947VV/N26EimNq3aFKFuL9oT4mZI2Fd6yyNteMqNkxCw==
---
entry: 37
seat: soviet
do: buy t301 in kandahar
prev: U9TG+vfSKwf0HPMkrd3hmLR890GoMxRPXCKtNy4Asuk=
sig: MEF1fZoB6KbL3WiHYvp/l0YUBBA6UTDA/mNtk534sI1LqDfpyaiK5u6QsfRlcCoZkd/KCKKnDiNAkMQfRJVbBg==
---
entry: 38
seat: soviet
do: end
prev: 1IUupcDedefToPqxrQPHb8CLIk+D2UYL9fHUFmgoFcQ=
sig: Q1k7dDu+sVds/DQk7uCVDlwdAenYtv0RmThBk4Qvl0OPSU/QtZwpJ+9ZXpSLjo3yAXxtMwRpNKoG2wXguU2ACQ==
---
entry: 39
seat: insurgent
do: deal
prev: k4FL0/cEgxpkGJCkKdjdxiI/niYKo3Rc6lXqf7IOEts=
cut: KslmY2rD1fixdWLejuDC/0sZIFbjt/PH6uy1xNSxiAA=
tokens: jHA2FfECGuD3LcsoTzBSNoeIc8DZEhZnSd+/HPvs7k1ECSpWIg0OpABDApjB3ppPNxpU326eFpF3Wzh/JYlNJoRYUUC+zwHSyKycdA7f4v9jkFMV+kY4jac4aYCF/tlxNukoaEb2WqhgMQ1KUJ5zC52hS6e6vZzxQXNPy9kDvHgszr18hd1JNDyXe8avW3vJjwqt0knRfSRWko3fXRDxMDRE8SZwznAHLaJt3uGdL5lNS+rJSmv4xAf2tAOhtg4PihI8pM1788XuKTlxU6CfhrM/vHAGv6TXiRz9IMwp2B02HECmiFZcx2wNQG8o4wWJAqfJ1nNzqXIN85MDb3e/Ww==
sealed: oY5iUHfPvaV9yoblej91lvWVIRO1HdnII6yUEEbEWbEqm1NXamWrmgK0AY6H+k6YL9291A+ISPqBdO3zqsDCzi/mweL9mCmAOio3Gw19qIQ=
proofs: AAACAA1BiPlv6dFgBef32h+Ei9qOt1QF0+8JIlobJ44XXTVmCXEsRquCRMLoRJ9aJYibSD75niyCweg+4N9HwsQK1OgL5+jD9RF2YuN7h4TmZ91qwdhVHLwlHGRO8E2DzxhqKAnb9whf3fniB5r+zrqDecLw/o1fJ+CS/W0Gyw0h2t8jD3T53a/5EYF84cSr+wYGm0TZQ1OjxBdK47cX8uRa590BB2bss3RMUpM/vCOhwOYE9ck0PA+QQgZNMt6zMCyKog6GilDZZFZyF1gwg45NuN+tr8o25hGc92nZ+R0sOqCNCx2wJFj+mmH0NNhwC6JpK/FwbwODIVjlqpdSMAaqhHUML/mFBTh8y8GbwQ90mliZH4AuY75+57Qu5AtGTqLXngYehQxzM+6HBygi6a17YSqGei0zw6KIL6ADBV+BPovtA7jAhHltTj/oRQBiVxTPfB8fjWaQNaeFJV5sG0Rg79oCy5Nh7ioJbSj8XJPVNLIrtn3lKgYF5ux8K8q15koKXwPMSCvpiurqLqhQD3UmnRnaG92o2SlHTS948TNtkw8PAzmK8VE3R5C4DpkWSd6eZZi/HFA9ta1NDuTrVwHTHs0P3x/RtF+XiGn3OIBTHuZQtlOCmyxsYDre8gnYjq++IAHcuNPzvZttlaXe0466yWJG22nWFTx5nJi0QJmkD46H
sig: 037QaQsf95ef9pOS/H0YqqVnO7w5PTGugq2vuDqRbkoYwa5sLhy5iu3YN8kBfM+YJ1tw/DBXjDd0/N661HbNAQ==
---
entry: 40
seat: insurgent
do: discard t304=lashkar
prev: MRNPutfp4Dh0TJG+NhrFMqcgcq16ZfnCgzK43QmnPCQ=
proofs: AAAAION6iiFklE925lheJyPXPC56Qh653SMDK/+ptZi6ky0F
sig: qfh4n0nER131pEG56bhjqA9I2Yda1lPLn0DStZL6kk9TolY9r3FklG2OdvN+4TLAPkDHhxDwbknj/NguZkynDg==
---
entry: 41
seat: insurgent
do: major discard t303=defectors t305=sunni
prev: 6uSjJZqBRudEZx3rhq1mvcoQP42jNy+wQKH+Gp3GrIU=
proofs: AAAAIB/oi6zLdY1XkIG5bsdx1UL1bUKuwct+rQ4/anz05r0PAAAAIPSxvGQMkfjwsJHGEbMZ74wXpqlP3CIAku2itF3r6xYM
sig: GGvw5jxnB+m1l1CW8S+IbuSAvkDbIBACJ5KsR46sDXbKZUrekS4xSSkuOM9g/mf+p41JCR6oG7abqz36xFrKDA==
---
entry: 42
seat: insurgent
do: move t291 t292 t293 along gardez ghazni
prev: mEom/gOkLTuOMGELtk4ro3KeaZvNxu5XSchbwnigYLE=
sig: e25t2kJleAPHkFzogj+9Two4ng0p1BHuGjvy84L2ZlOFfPBZFxYu0nGs2tzUi126hJ7h5ABy0unTANTX+AGmCw==
---
entry: 43
seat: insurgent
do: move t294 t295 along maymana andkhoy kushka discard t310=sunni
prev: qFXivm2rV4yero0854dqhT04Z4jMeRf+kt9F78Dcj9Y=
proofs: AAAAIPrDFmBEki03I0O20nf8DPDw+wkdG1KcEKGUC4MmjtgE
sig: Dv7Ij2pJ8OSvikmJN5mE0bN56frJCbkTHaKi1w4i+Mkb1YPm3lWjPWmCPVwTeAPYMtCU16BOVNwO7EiA/VwEAA==
---
entry: 44
seat: insurgent
do: vouch
prev: odqM7J8rp91BD2SW89dgj+pVfkbpM4H6c8l+a3TezUk=
proofs: AAAAgASudPExRduu50L0V4K/n7uoKA21MjHRDD/YSkp+UCEmCjdqR/4VxdXl76JofeXbQvjRM1cTHW1Ovotw53BskXAPtKyl4ievSXCEMDoZhuOH9mIzJmC9BD7xis1Ze5Pfhgl6iSJ2VmMcG+6Nik8VDDnPaIglUVwdlZIYa/hcV417
sig: eKjoh+zMLXGerRri3BEtfNeELG/s+kXzTNQ63g/aJdYa3HQ3Bk7cnEEumzr+su5AiqqdrXjqxDoaSVlSNPV1Bg==
---
entry: 45
seat: insurgent
do: move t186 along panjshir fayzabad dushanbe
prev: 1C6PmYKqavE/WGjmme59l+8ESxc7xjuTk0gjHRhcT84=
proofs: AAAAQA77pTxHINg44HVIviVegTyJYaWkyd2/f8hS4yTeFdQ2D05cUwpaGCZwoIYnsu6cIufMQEpSWLu+og1xo/UNrzA=
sig: rQGZOYxW5ftSBymkxfRRdWIMf8DD5FlbRnQwAATtEdInydIXlLI79EGiDvsOkLMMCG68XBdrRg1s4YSBumRiCg==
---
entry: 46
seat: insurgent
do: move t286 t287 t288 along bamyan ghazni
prev: IaCyP1N/KIlxoS9AHHffpEdYSIMqCKso/Nxe233r6w4=
sig: E1HlAUbEyisq+CTuMjxGG3YykhiCa7jIy1Ysj3oo/gyYzkpXU2efuDR9nM+BiC6PlYK4cZFmWO5TSzi0uwG4Dg==
---
entry: 47
seat: insurgent
do: move t296 t297 t298 along tarinkot muqur
prev: IzoFf7iTirW7wf+ranK3DxOVtRUgvDL9dgraSImM5OU=
proofs: AAABQAwv5mH9DdOC0SvinnGsQAMOweCnVwlbcSBuRXm5aerfD6iOjcNOaKwl1Id9QaIezMLpE6CoYNCAUtchKcsNs6QM/8D9clVBs+n0sEl9RD3sqEQzqiF95qk2RXIm18iW/gKdzcIzd2ADRv2cr4pmpjW4/rP6XOPI/NgXf0ATUY2+BfrSkmeHUIZd2wRcwIsiwW6TQ/f37YKO3pG+62uNo80I4ltPxZWl4F4AysbqYabaOgZa2q+aU00BC7FIVK5d+AAVg2BtNoEfAjq1zL/13SweUGZuHbj+zH71VyYixl/bDDrx0g/HfECloKDKZS7LWPadc/v8SIV7xVjlzLV5XqIH3TiMXqFfKFuVM8rUiURBBnsIED4vVG989fLCzYwgRg1YoT4XMraQq+okMI663oFd79Fyr+ZxJaLhqNBfrs9R
sig: XZkRgqgZgz0Fp/AJY8RCQbOrtm7lJVAySkW/4a4hOrgIZO9yY5pZx9DUwoWk5henVdGsnMKeXyFpQWrV3oSWCg==
---
entry: 48
seat: insurgent
do: end
prev: wwtICgrrfnzw/yPsMhojX/0LGAnxG9DwpoB8f/bWyTg=
tokens: 8NeD0apoE296uThQU4wiZ8aiGXLPQb2Y2ecMp2f8khYWLj7Ftt646zasbyL+EnhVkuM20NwKSt7ty9XDlYIMDeLW/vTVKgpbW8avKDVOfzIlcWIxpKpzmc02rpj5Vi0TMAr2bM/5UG6udRhN7ftioCxadagBWYnlhkQ9V2ZNtU7sIi1NeH/jdDs8vZX0MEjcCrmHIy7hWpfPmTzco+/qaiqLwxNZtHFVjeaMdnssNfURxr6tbPoKCux2qxad1MBA
sealed: 8lnKzO2tGP2dfLLGEbqKmGyaqZbNPb5yz0sp97Oi1JduI2jxexIEAV6dZgRTXOb7fXrTA3sxsfiWrFGhTRZDKam5wJs5ACVfSBJvSrGJ
proofs: AAABgAHJ5ErBv1nGyrH3r3ZKFCsxlSVzou39uluC5UTRdFvTAoWTng6ETrGzogAtBn1b+pteR+s5l2s4GE0JL0b5CigKdfPTmkd+zJRiJgo3GnJ4affNgaliVjbzThaqvXoneQWzU3iLuPoRtzlgLnMHen4sDEI+RHioKyQDsarRQzsaC4cpNn2OFZ8qkYip7NIuc2Yyb+cICKS12ZcYlP8m1qENnV07bhAkP/DpXhxjq4zoWqspH5vwmLb0MsVlorb0/AToaOv2moWF/hNKGS7uo8eIDMZCBP1B2xP/r53v4zO0CQE7And6Stxh+fmt0SkdUE78KFdmV588ZFXnqhArckEIwa4PzKhvP0LCWMeJIAMPB1pilGXZd7u4a0kxemFi6gvB5XjE2T3ohRK5ulS7Ku+lNGtmuYZLg319X2ayozX7Ay0QldQlSj18BDjBBjXxqb81SMbFZGe682SE1rz+61MJsKZpn5ViQSgErlJKWII3a+lSleoKblThz1jjl3HsxA==
sig: oFOiTCAbYt/JBUCL1fMoDdaA3OBQgoNiHPEn8ODSX0XhdmJyAs8TWFS6CIK3gedcEnMw3+/NBRM9DmwuAm0NCQ==
---
entry: 49
seat: insurgent
do: remove t311=insurgent-rumour t312=insurgent-rumour
prev: eXBRHBDwsTjGKDKqTz7Jz8SalbWejl2ijHcldrdjt+E=
proofs: AAAAILTXvoGro0QD/cN/dBEJI9myxFn/pxZT7HrXIuP9Y84EAAAAINGbGDoVLK3Ji/Ns6y3R8O27kSAAnQ61h0bjlZXFHgMMAAACoA2NAFocf0BmWLQa5ALOeeQOJM5ILwuSPwwAcUCMz9Y1CLp92KzLpmsWrA7cr60iuXhYW7tZIAwhQe3mJsZqq+gPGSAhIUHO1ipp0PHrIg7tOLFhw9NNCliszJZSGM+mpwcLM6/s2cI4oljs1kfYq7ByvQ4oefDcbz2OgCF4P2qHDq+2WfyI9mDoYG+J4b0CRTyEc98B+0Tf3lfWNrSBnusMR4gLSlqoYVDzmM5Z4gIzAUkzYmpfAXTnmdZ9KsfVBQh6M3PoVymXfzi28WLQ42+bFyKpGxgQ1isDAIH5klYFCcWJHbUROPaEwVrocFt1GaFnWz41snDkwk9ioYWn+kgAbNzwMd+5YUPvnBpJT1wyd9gEb38S/zVmwvyuk9ePhgk+5XhWLaNK1bRl0ZnkE/J633DSBahmPhJn0HHVeTbxBCc4/07PzD5ceTMEJdb016eAKUyHZobLG4hWry5KwVEBOuUj6Q75ME6fRvKmP0hBSPWDa9b2JObPDkoaX0qjgAL8jFonSSdAouo2q2RTVj+tfLFZj6yyKWJfUAOPH7H4DUsxYEbRCRRP4oYV5A1rbb8Uj4xL/sgFQRlVKEFdV+0O7weCrlu1aDzRPd9XyCO5tSLXNNNd6rKAFHQHwwuPpA8VBv4lBa1O7RF1A0cJPI5ogXnZP3D55FPfqNyNHeKXC4qz1PQU/0ngKLw4+b3ap9ZZlIhMnHLiBqPmOK/Mw9wNCbKyqUxzCm2qS0cMMswqL2rppsL7BiEU4Wzdv6hTegh/U/A2X8lLPK78jdHhhNy+dQyEa5b7iqKNTTnFnAiKAcweHki8aLEJ6Ma8lw05P2TuuCDaY3fwwKYPKCqS0dALkThq/Vu3e8554Zjss29ODS10F6W4wyV5HpXdjT69fQ==
sig: mBoNxBCscCZQp3eA1PMCuMFyj3bdmiFURuXPCmjP+RERDCzFwQszIo2apQA71/7KQAchpNcJPOrS9H+lfs35Bg==
---
entry: 50
seat: insurgent
do: commit t313=lashkar/mobilized with t306=lashkar
prev: h5qV4MC965aEZK/LoNC+AhOqwFEMEgRfsJIn1dGi4Z0=
proofs: AAAAIPkfn8qHK5Uuvuk7fTFkRnO+U5PQykDgKpyuB4i1YxsBAAAAIDySw6barDVVP3sH4At2nx9zvF2519Drm0sNoz44//wI
sig: o1HeyKVRQP774fKdoj2D13eic/Y8w+b7xXhYLr59ubl0Puu4H0PzUEOKKGAp6fjAYUkC+KLQcgBW6eAUDI9PDQ==
---
entry: 51
seat: soviet
do: mix
prev: lfv51kabfXe313Sfa3LV7dEL1kRYWzmyKXuQ/W7guWA=
tokens: LruOMqWAPm7onsnQ2W9hc6QiT3KJ+8d4s33Xr+N2XXrGxL+e/xt4OHwouDyPvWOYnlu8N2p0GaaueVMoC3hgBF4i3LN4g6jwZifRYYFJEwQ3WXgwxtCjIjLJ5T4muYIx/C35vlpYo3Xw2T9i45vYEPezx7FrJ3zrKOviC3FJ0ElmisVLI+SMFCDWZO6Gii3A8lfA/WT4SulDJEi3Gr0AMKLrcqKxewlINe2WdZ/YegFtItKxXEgwSJi99IvQ5uNaciUJVn7grWX4d9MXGqv3K5Ok2yTB/7FpiRa7eTomeTg=
sealed: E5e1rbkYCUJtPuTVNMIFFfNlXwaqDMSp63cMozi/GCduSrzko1nCV3eF6pdSY7uwaVFuhsQV3u8MStxtK2fyV0FWH4Qy8NU2+mXqGT0Fmw==
proofs: AAABwA5h9tOy9/1hQRfEj0dUak6YXZm4XKjviyiCcL/Y88BfAyVbt2eFOvsNlqcXeXPMNytgGNnCZNfW4q+NZiKS2s0L3LFX7hCBV0KXSL/s4Xpr89qyFSbNQTzoE9JWB3iz/QlChZqXn53qJrvECqkD9eE9A+Pwbk82F4tSNTkICUZSBGbFnSkgXo9kseFQDJGK2I1z6L0skw3u43b584MZdVQDM1N5X7nwPRBfAWghYo3IvZXarT8lCwECmUyS0f4mngHXqMfNdPS2mfXz/vb1ShYWj+zvGKtWLd8a6Zlr43gbCmQEw0rQQ9royjE0zLc8hTK8850jbHgPjA/RUGpeeI4B8Tx7ZYtCP8jzHrv/GMdN8ZoKyz7TRSxEHvzewhtJdAnOKqJqDAJRZQJNRfQYFUHWtUG6hlIOtcy6Jbef3STRClCAg/gtws1L6rAjsgB4k4fPtCJFh6D7ArQEZvmn4Z0ONclaCrFkkQedO5cw3zpD/NWs31IW9mrVvl7NqR68TQ1OjOEQGHDqjgBFUkEK9sbhKQddzlYDTM/htew43aGUC9YJ2OVxyp7k51mVauPuj4KKXnM0sl3fiJds2eH9wm8=
sig: amlA77L/HxjZXQxbT1x8Pg4fvmG8OvqJ2oB+Z/igVmgmdpF0XMXffpM89IRjS7e+MBzCeWM/JJ1W/YVwJCHSBA==
---
entry: 52
seat: soviet
do: discard t322=infantry
prev: hUNMj+Cp5oqC9gMo5pnbB8l+5K9RNJkq31oLLqctoMs=
proofs: AAAAIP75RzYm0l87PhOQ2DPalb/cQLgMXXm+bZCnhiPcO8UI
sig: 9HLTZNVJKrZBLMS2g4mDbBhaUPXt2MsHwHfEswQHj/cFQYWvWLpKx0kx30JyJo39oA4F6FdvihD1GP5tL/YtDw==
---
entry: 53
seat: soviet
do: commit t217=armor/mobilized with t321=armor
prev: uARMYzOossmY6R5dENIA05nvGdPikzBJDPYEhlR3lWQ=
proofs: AAAAIBuiZNmwRg3dh62RJRfUeRH6WmGMsKXkF/8Kk+ZLix8IAAAAIMIErDLPp3hjfykn6kbrekCu+82YnhUFi2vS8/b7/MEM
sig: 8kMSgfySyHBaiosVPlY7YvapIkh1uivLeAFgLtWTL1Jnlj5BzRw1+OMTHTShdKObfRAXoJ3yu/p4WY+nPh5hAA==
---
entry: 54
seat: insurgent
do: commit t314=lashkar/mobilized with t308=lashkar
prev: ZB9oYvinQqKijBHoR6V3rT6azXrM5QdSZrgs4Ov6TN0=
proofs: AAAAIAk+oXISeWs0B8bG1s8wKn5UZ+G4KTE14WRjBZRlsMMFAAAAIK7tSRFIzsGsaZrrH8QruyE1kBy9Jh+6cG1Hy6+p5mkA
sig: R2NAMSqz4bRn9GpgbqcfgBIBcXPfg9lc49hv+ZUjEptZRsvFES885uhnXplIAsY87c05EyS618VMdasx+yN6AA==
---
entry: 55
seat: insurgent
do: pass
prev: keT23Xq/yBtyKfZPP3c+RUiY88RKAQck0CW1ojQm5DA=
sig: sJame4VR/hV2dKtQxNQOK1E19A7VgaO7QAlmJgfUXubQhZCCQi0ixTnsBWnnUOOiR6Znz1run5v9oE3NbGFuDQ==
---
entry: 56
seat: insurgent
do: show t315=sunni/mobilized t316=shia/mobilized
prev: 67c7Nea2Vz5XcLqYUghZ7e+Za4qd3EInj5F0HQI7qJw=
proofs: AAAAIAbYOthy+4Tjy1MibmdZ36HF4LWZ5F5eVxKEkpSTvpENAAAAILv2TzHiq5ZIx/52MhGA2snPE3O3BxU5RmNJjDw2/FAL
sig: C0F9aQxj009vwNJIB0txBRnd6HOa0yEWPcorEtZaflcfZQTOrvk8k/yBcTr0dV0l8yh+9p/ELfTJdNTqO4UbCg==
---
entry: 57
seat: insurgent
do: lose t314=lashkar
prev: X1bPeFLhR1kFxzD5d9XmKo/OYGihScPUgoboNLJLDSs=
sig: 4Rpast7YloesnkKVVV70IxdgPfoLu1vyUMIQCEGA/3iHi+5ivf2aVNgSCVOjtyi+m8cydEaAwFv4VbTYn/dQAA==
---
entry: 58
seat: insurgent
do: retreat to bamyan
prev: V+ZEISX0Dh+uhGz7JMIvAKdt4ELERQdzSOGCn07Gx18=
cut: o6HgGyDFWYCF2eBF6tybSEmpd37sYaCVsvaugIEL+9Y=
tokens: 3FoRDIw5yu9QZQb+uLA7c7meSSJ+6xgzDOmRehSBhUMm89KVag/SXsmmMk18hULavLxFmgaTnjAygIYSdVgbW4KbeI+vjUfxG+vrDwGLFr19MDCFSEK8Vke/a6tvAZgo
sealed: nHDZ6LR3KHYE6xlUW0k9AoQfI3cIhmoxmfZ9v+QbRAXYxBls8JT6MaU53h9b7+tboZ0o3oMVEsEraRCrYo9epqB1WvU0eZJxNSZb
proofs: AAAAwAM2cjQ0Zq+zJZe6dVsSsAcieopOBHvm1P97fbYLOBpKDFzrNp5Zr970ceiFNP6Sy/t7EXGadNkcJOU1DMuPDmUPPp1oZIHoGsYwXWgwtYAsmxeJ+22C3k8z2ATkgf8X8AI00xJLX9Y7sX1ap3oiW48n/8ec+VMN2x7xI3H37g4cD84cDdbklFzZwtk+cGhh5wU6mQ47XRZObxDHDW0LK8gHXptaP8TgW+XWNe/hly/lz3bIFnoz9/GZ50WLZl8FNA==
sig: rAa9iF91EGVbuEu2cYOBLM8o9DUg7gorPXrQfkK+lSQIOdd/VyuB8tlVt1QLpGv3PRt1ZLPTBfBy7Y6lq+xCDg==
---
entry: 59
seat: soviet
do: deal
prev: a1zVTrBBeUVTUGDzpNb4N7uGE6UErU4fRvc5oc4+nPQ=
cut: yhGreOfmEVjB5gFcC/Mm98z/dB7eJZTaHvfWRLf+5FQ=
tokens: 0OcUghv+sGjShisBce+wvHtrDOiksqVopJ8ZTVBxqAluoa1H/nBkhXHgnfj6s+rwTpI3ySmfNRP3Pgc1lh62cLjaS61R/iulOTpZVRdiMDJSymlKYVjq/FRacuBDkisLoLgpJK0j6kTbAu36+P1BHl9NHRs5dGTR7BpGW/gLWDPQ0d18P7o4ZJLoUEi7Lax//1Ux79HKh2Tjv/2MBDmROP7LPSHPVWTFNtiNplItZ2eZsMHHqLumqe9TXJrIHV8s
sealed: RrLVhDvtYjerRC0umxuKrhXEBZe9Xx4BKjvH2n1hArdtX97qo8haDrqqL9YFXOFukqNx3yzMVVku0rv1xo1fkSYNWQacZ+Fz3rVxQEV9
proofs: AAABgAHftytcHWHMUJC2y0FHGFIEGq7Kt97HbLSUyObuhtLeDmZ9/QF0hGvpvRfEIrhqH+dzi3qJYTjl1VUd5Qo3LgwL+EMtWWE2nzoKFB082qvpueTmAU+V8B6INrLqsfjE+A6dSVIKR4L+Zx1Y+x2Xjn7IGAzDd+SsQEACcFBLI5vQC0gVpMDztpFr+WMlng92xpM6+QjKPdIU7F6X8bD+nzkGDuWyFzITiUA7dOV/P9R/kmqzJGEel41Zd92TP1XbwQQNkCpdbsVKLnQOOHE7rOb7zJ7llyg/uSfuBpKnqor7CbPqYg2wSXSjQNsg9PSCfUrm7hM6tiquc2QxSLlUuKYG++/Nojl7imoddV6sQXdZNcVWRKA1nzD3p0WolFCgVwhY8454IlUTASSX4mnubbUZLT5i8Idm6g0uj2nwskKjCh72/ydAFHCOKFdQWJd6uL6wh7xS/8docCktqsRwQwMBmAogiwsHX2fz4/XZU9kZKim8SBHYi9LpOkkPDv8+jQ==
sig: y4kesJ+Bogul8u496KTUf5yhCypdfNmdtskBGzco6QjOsWFePOgvT9B+f0zr7mKCyX1GJRC2FGjGtGl8B96WAg==
---
entry: 60
seat: soviet
do: essential discard t332=draf
prev: ryHIjLixzzqTJyvw6zuU+Kah3wDNCZrPuJi5Fbvf6Ps=
proofs: AAAAIBWijrd24tphL3uvTS0iAnkFbRh2ee35LG5ZMTMqO+YG
sig: xn4jyTDjBTXyOMiu3BGXqL+Vw4d7cxjvj/prsRYU8Kmm6y2LXTOYTo3vxU/vuCVwA3T0y2Ed3jOaOBQpWFI0BA==
---
entry: 61
seat: soviet
do: move t210 t213 t268 t270 t272 along kabul gardez
prev: FqlBbQ2HH1y76/j5FprpRLRIHfDqEBUvQOPvcfcLJ0U=
sig: 4xmBB+Mk9tSB0ROuL7wSoX9k2Ts8u2lo53EGMwntxd/DNRalECqpPHIqOk/vgMHU82dHa7lz+z6efTtbYcixAw==
---
entry: 62
seat: soviet
do: end
prev: Gcp4NMSvF8lxloakidn/x2786rs0ovON4Kj6gMrIqKQ=
tokens: +C35fcy4ZNb934iKH++au+mKA0tyL4JgiObGmBV8dxNilPf6TjLlvTBnkiwwgXeUa+F/0zRjOgYyt8Ol4z0DGjhhcJl1im87zCZIFVodGpN2kUcitqN55ORRkfO2ATIwJt4EjasD36HrdQn5pkEogK9vLJQSrnPO66iTyAMOmkqyqUj+/CAFCf4gPO3pqsfsfSkls+xRy+vhwaQg5+55Nw==
sealed: SMgXFFFLqjb/0TZ+sxD1eMmxi3V+d+URObgEbgkNrtfd08Cmp3Ze92GaSN3Q+Qdo7o8/IcsIH1HxHwSHd/Uipt/j451rt0TdENPZ9mM=
proofs: AAABQAdh8q9wa++Cy2MUs+O5AZ4ff/XeIv6UdNRG/4tgBkQeCWM5iWZCdSTWMv8k08NzhWX6LZ84NT9k02IhPt05pZYGXPIQL7n4inOiGYhto3+KPyAuR0U8wVGB59Z2VKohuAwpoT7jYfV4sv6EsHTfnn9n2QZvrvxwqz8MiJO3qiphCQMmiZLLCNxM0qMoDQhjfNGQWP7IzyZTieVBz6mSAHwCOsjAE9PpsfUS8Ug1EEsdKwVEbRSotpZtQC3a/SZueg9D6jLBd4RimILoQAdrVmoYwL8bfLKewxdM0o3M0LVaD46ae3eIFZZkf6ogD126bQucH8kQrUatVqsjEmUZPKwHRSEhjEjRRBxfbhLpyqGVvK14q6p0OBqA04xVTE4xrQPB5v3zmqOiuS46DlLrQImLvmj7yEPrqGDZdEs46HJD
sig: suVpwPzsZbsOsRuSLsbHj2pVK4kECAmIVw0tjdoGW3Vd4C82wjqM/uQCP7j5wjr0oeSEb433O9p9dvUjWTtoDA==
---
entry: 63
seat: insurgent
do: mix
prev: nR3KFjw2vfTXXJUXIQAAkT7xUeli97MnX0PRpsJY7GQ=
tokens: PF2VSTb4H/FudpLJYUKqaOAbDW/LCeeXgTGctxNqXGHij7Tk6Uhol3j16X+DKNJ8L3chWuIpNMfGH6PODkWES+rlR1aabIMrX4iYFNoGMWm7oL3G3AFQNQpGQmo9MPdLCHCwMKIjC4KGRjOWTXknohLTsTfqWAWzNY3g2wJ3oTwEwbhp7f5PXQIBVaSLhWu/kY0llEkokGY6MaycmlNmIQ==
sealed: MZli6X2Tx48sYKkgCS6zPifSfqZ68qDpO3MZY2TG9fbicsseNgVq0foxRwvihZtAwO3LntFxfzj0SSUZzyUgtx0wqLl5LauvYgQKei0=
proofs: AAABQAKcwQAyjXPJQOar8bR0RzilMzXLGsEGs2+E7I35/OnHANtn5+VR8UKJZivZcbNhmMjhRZZVzpG2K6k5MEg6xeoBHs0VzJpRGzS7UXoHdq6o1OalcwRuOdE1qaooO3yHcwcg1D+H+FK2gBbAWNcgot68VA06y5sobA8EYF056SVwAm2uN2yUKzH5OaJ08Ec3hiyQuNHygHFebaV0NGTBSd0I9MjC8CajXufstykLBJ4WDDCQ0rujNqr3fetqdY/JQgZ76F67kC73h61uwp2IkH/Z6yOBZcjkq6PktIuuAbYqDpopQTkuxBJqt7lx7dDMM1Mi4FN8sKgTVMZS42134aIGOZViYpLgqzzcVN1G4VYHYwjQFIwaiOLwL+fdtX4D/AuPbYp26i4Wt0FJRnh0H38m8pOhNxkK11vsJGghgoLZ
sig: SRKn1Yd4+8mBZodsXoAd1lUhx1qKtiTqkSbz4NLjAhvnXkuEHJxm33gfCh/nDet0ubydIkbwr8HBWYO34eIiAQ==
---
entry: 64
seat: insurgent
do: resupply discard t340=cia-intervention t341=sunni t342=lashkar
prev: ZRM14RbZrKZLSIMK9OFu7fOGk1kXXc2vG8OnTr+ebgs=
tokens: Mhn+LWUZ9dlxCDoQB7TqplKlwU+oeqATunettll2KAO4c+116u3gUDZc0eZLzJl44asPMhQkbX2REjvxjL4SHmgnzn1ZdyVGM3JmXdMpjrenvVyJeOymd3XanZ6PatwxWOKeYDDv1+c6y8rGzYLOeYlggzyHdpVguP587gbfRGc=
sealed: xIf6ZlM28vhcgct9knFMHIUGfLWXJUMwR1wBy/A1I3IPNOdawgEQdVDjZk0Ia3zEBn2u5WPMjFpFGh2DF3DS3hEqhWhPuUz854CtnQ==
proofs: AAAAIM0GS1oRQHCGT12ot3W3hC7nQtg2ZttUMsgM4Yhtr0wEAAAAICP/LapmgDuT8NA0H/ElxAR9G/SXu1Eg9BrKfSFYFE0AAAAAIC58BE2/Cubioprps4yCP7LoDjVNRzVCMtp/WQlzYQ8HAAABAABqqb0L7n9FoPliCIFAUTWLsF3BLZhHcmfAHNXbVMsmArpyN+HC5bs144FkclqyhFf3VspZ3yGhcHlg59XmeQEJ5O5XDQG1pN9OGF49BSEClqk9cjQVyROFDldd9ahshw/1E8QcWvw8Hy7zuqLFqP/iz1LQbecHCogsa1xKB44AAKn5NsE9ZJbXcFLewzj3mqEEKD6ZaBZrutwnuYl3lg0C5MemzKntAl9JxCo2xEs6taY9OeEQQ4xZGNrUM2HPegYTZPcU7A/sCgyOHfcpGkWITaN0U+FMKVD/Xdgzq9DeAamqT19HNGLnuyZcd8A5X5SlratAEC8qsGK76Ae6nYs=
sig: 5ESOOzMkK4b69q2Hau+mf3prRzXTgnvUJjWq5YyVp1Tj7LlkX3hHf0PjfzfJvCvCsBj14szjSq+A9kGzq99zCA==
---
entry: 65
seat: insurgent
do: shuffle t166 t171
prev: wVs9He9zldIuNcazbFh0LRgoHZTsOzQEChnby6OpIWs=
tokens: rg/M42mNICuqisXofJysejcAuYwyY76eJxShQGBvpU12hoU0bc6Lcv+PN2k4Mk2/QXc9vy3xmx+SFbOxabMFMjzLEHwISsrhE1BSzU79RTOmg6JIQSPzsUhI0hHCV/M3mC1ylVtOo7JgplUy/Fr7OfyIgOz60/mP5KTBfnpoEGYGgJT9FBhfHrmElwLtyeBPoFrdPu2aq45PtKFS62M6AqwVnGS4n8YlP+OtP8lNVIebooSBFZhBYI8Hs4qS/X9lGJA//Ip+8UJta54J7Npnrpp/eWFWEAL6qZJ/b1boTCzaZKYwyQmXRE+XwtJqt467gSwHrSOVMZ6L/Z6dMZdvJCgEh0zGXcHzLgKOYRamaX1SYtMYYF1zD9svJlXXTNUwlEO9JTcKPi7GFRFsERkQr3xPJw1/7pvs9OJTVgZF1Vvwc2elY5wNc431ooJycByGLffBRS59XFdV5QlbANtYAvbQP8a2kKWz5MSif5LFj5V4vJDgsIqHuQeEUne1vl5WXiHz+dKozXvu4AP3tQr3haBjZC2/8v2283kZrD2cYGOmSlMFMCJy5FneQWJnBejUhPa3p43r0KPqPXRh5zrhL3AMIsphvK77SpSfk+R6ikonGri2KdeeRS4iuEQZlGgA7Mo6Tr4Yk6MUECn1xRlbYQqosul+UR/BiYWTdCa1RluwlPaaB2OrZQkOdueClrRlK70PtJB6Y1+T1PnnWADEIdjbNeKuNWhq+kCLtxce2e5No6/C7Ji3Q6+7rqlk+YML4k68rdGY55gnYe6m9cAJ1nUSlIT8kFEG9YmO3GRqf0xmXY24Pf2UiTEIij5dU6O5vc9FjvvvWs7GGdgDXbXrLwbScTNncfEF5aDqvD2BAnKBzHstcFRCt6M59Z4Tpiwd4lTivorr2it59j0Qr30kV6t/HqcJmMFUtDabnb3cxC4CsmMmKTvzD/GQMmHdF2AwmB0nFFyhRyulID4g4hyrVVxVkMWMPQ0MrXsAEc6zRD6rcqD8V6L8dmkYMcRrCTkrxhWjq1VnfxzPEZCB0Qc9mw0j+AN9+ezs6vVG5H3UZQKMjfbXbIisYvA7d8cnIoroejmEEeQgGk8B32SgjG+2HgDYuHNTWH4EsApzaRHg1CNPuR9zdAizMcmNDY00C6UA+v0TBRKQ5mY4TYkboM8ST9lI2QWhtp7Y1wTcO04xJhTOcJx6VjDlf8JhFMutFkvc8gl4RrNtC1rj+xd8LzoLWXQWKgWGgD8VUWcsNGsS59k5XpZT5flF+ZiGfLeX78EB6vp4jyH13Gm7gtC7uCwiR6Pk/N7+KpQFu7A4FUuQxlTmxiS9gQFMfWsI6Ph4yWELRMH4Vos3XioKfBeCpRT2Fy4TaNjKtzHRKdoJlcASVhY0d7783YJs/u1HCmtQ63Yo6LcJ6iAd2sT95W03RC2vW01voc4TciUoZ/76AnFCJWe2+E9gxi7KuZGnZ3BjHZRggx8KHtFDCrBft6s/UC7zfCSWceQtdGpbkVmRTaFuz0C6D/6nLV4eJCWOzPBcRPppGMdj700wrx6N9g6ElHbg1ufhOCDr5xwnuoe4QPvllEHIUszTOJeevgqOhTk/qdlTjnxmzVB1hLGoSYMRA5xxezQhKv8AFYi2CHle9F5zZ02hKMRcKJNxzzi3wBA2PWttxGuDppFk7kjmw+GM6jhY++m1jESOpTtT/iUQnnhH2niI4dyF15YG+syA1p0ecFXN569UtxHwHBFLqiA6N4moDnhJpMULNR/ReIm9iEa78Tpiu/PMhIpIyIK3/Yq9pwBCCJxi+bPm93JeoTc7w2jFEiy5HYpscV1c/WUHsq3w1VFsdRCkKbOXV0cN6o0kt9zTNdzDm9siKCawO9zdXa3lN7AOrGj1ez/4VvrY0jsd+wyFiNHO6ZhbtRk3GKOrviRF/KroV70K8vGSJIqcbzlzHq5dp+XC2AZgujsZQChkYCPywEvT7hp2sZ02z5jPCPzOlvc2o9Q4Ks/CLey9g0iIIlbSfaNlq6SGdWcAIT0HGD3ID0SPMlqlL0PTv5J6B7IbKAiNbsjgcSDWarxJqNzGsfHZf7D/EY29QG99X9AcjjPUXYn5cPO64EsOId3GaaYXyNFqbTwfLehxJ4amjEhSCnjSgxY2dSVJ/cH3bsujoWSlLsR8lC95TBnjSmQpMjlokoApYcw70l0Q5g610Ht+t68kbzBz4mSneLcm23Hcp20=
sealed: evb5FxTprUahVHRkFlbvIJWqAojyo/GizvtNu+vOrx9f73XmjBT5aBiFMujk1E+/AMOWCiZq9l1WOjaBCRKHLFkIPyX8bmJA3otwa6raXnrJZcUlM0c1OhUGCKIQ3NQptV+iPhUxVyDv3bu5OGmxyWuB+tsJRaidGeinhA==
proofs: AAAKwA/3/stzNyDdHEaRt4ulerYjeHN1rA8oF7tXaVFFe2R7BBnX5maP6YsKCR2gBUfqE159QpMfUZz8wYH1RMp66QcOx74bchn1jMDuzhfimt9k9ywah0o9FuxrtRvY99AmzQh/cssSB4q2zcLnvUoPm3VZZbaz/ABM9ghk+LbP5ZI8BK7LmCvlVbWfX+3Kkk8L6lDJ9YEK+0RmVdybEDYF4vwCtwiFsZ/NutdDf/tOqTNSjoToobiFH7Yoh1DfL+TdaQnSkTgKZCd0jEXLWMKeFqgPxqa1k4GB0Qi3ZT0c0q3eC3rr2xO3XZXf2XS7oW2Ep29btsRHYjxIORnBg1epEMIBHG+g8YgPUT0eZzxbqGOoMOlrwTrkQq02ZfiNvldf6AXr4wS+iJUtutpH/YBREPiAHD8v4fY8pXBFMJjwG+tZALmf7cVKzt5ZSLlBvlP/09c9hVZKT/+PEzaEFwjTZ6AMs9jwAIqTsgmuHfkcZsBjCgNr/OhHzqAtnmJeLiYTtgKBvoO89Ji+EBLMG6xXTBjznZXZHtGibXIAYWZwxCAYB0fWEqMf3bsYBN8mCS+AYY3KRuK/LJ6Slx+gTF+0IfoJUZHktD0vOdUvhxhHwZrAz2GPjvQS3Y0HcwEXby7l/Aw9R+K16aSSNnlq80PCwLIGr09TOFHcP5fZgbx8dW8WB/1EAsI5/8GitmmCW+wImEI4/fonO021tijV1owB+2cLh5AIeyzJ29ZNpmOBbq+LR1zPXN2O5whnD7C+VlqdlQxP1duzUFV/BjkgnC1uNuMge3X+k2R+h+jplnlvASDsARkXakAI/O9qIOUbYCN6LfyNgDE/6WBVIBHfq91kh8oPH/rvjIbImt2y62UzstaZ4PbVP1eZe3o+delteYbO9A2nLucfsnlkX/IPUF+DXpSQZO4I/QUyAXFzh56HLbWrDqFfEo7HE6APzrQT8vcCkufLuXgG0ccDoYOT2MM1HFkHbhkPYBiYPBLDf4j4qdHGoRA7uZNyQ6I6Ie2+DmixwwI1vCb+AsjJogSVtG4Q7qBxlzlh5nH9GFbsa/lPLXuKAglfvDhvbFnT+ydkSy34Jl3+AJVbyiAK2a2HvB3YSlkB4WWHJycpJsLZWLyox8fMxtEwm5DIB4+4VbLYpwP/OAFnun2sc6mczKShNtNSv80XmZFf8t0GGQnd1wUFXISLBt5moMyLuZG3Ib3i3A8yXn1Dqrwyon0361hbqQ3GlXELjgmAUt2f39wKDEIqBo8T/oUMYahMc7nP4jQUBzBmlQ+uuhNJTzWn1NM2qIV8gL+EWVrPH4FCvzRk9OtTaJTuD/jIp1TvX5N365ZjzuCh5sCPMkljIBLGTHSUse/uTVkNY2wecqoLVJOIFZQXf18+dssghU291tTRWK7JKqXG4wJ6WEm7bcZ0q5qquGHiTeYb6r6+OncnoyhaFIXT/ODWChEvVmSX91uN7X0dy2voZ+K1pX8mtvvzQ4SOMbF+EkQN1zeW8wzhy3AJxtcfFS6gUjlMBqkUxOQaGxLHpS3mSAgll7Kuf9+aSSeZpN80e5puGPpp1D0OErlziXHOTVIKDAdU1gAGnLWOifNkjPU7vu6D8/Y7r6Mm7g1/TU7ZIQQP1fvHdhCIMisOY7meU2GL1jPrf9K4C0IUBASEP6kYGgvOWQcGxCdCtc0D1AGHfHXLzXkXZ0KRDsv/NcIOA3w2DFseZjjJbBB4ihPCxUVgCwqtubPZxrnbCoXd9FBhDjMIx7Q7fosIQeXUvJuUC2pQxk3VtOPv2d4tRNYgvhC0hAcL6iR35aKAhZJA4Oh3ATNq1+htgQMvuYmKZOutLtvlA7L47WlrzAiduHlBwsfVKqu92m/zqbwVg2io0tlwzIUP4whwh2s3e/xyiEcAI3A1yNZseA+EPq/MDi5cEBkecQGbGszVTySLTvr2WCC5L7inIX+hH40m9rdf8rHIsxofAHjGCCame/zln65ZCTW9EbAzQt/SzQsC+WufgS6WtsUFxPIq1oO1Yet7fkWib6EO5YxL/ysx/Pl5Kwjl507ZZQuiGYhov5Fiw+tiOjRbxuxEhX9JaaCusqghcMctAwxyB1zl28SvDwPAtlwAVoLqFmy0BARmtTYEpF1uqIOjIUwMyhLT8qN9WlH/x0wVf3GH2d9Szpd5NL368bCiuPdZ6AI+fOLE6+bKfJ2SuwkzQAsMk90zjEO36G1C/PkSlxnDAyeHktOcjyHZJHDfQKIpXpdPQGhRp21UKUOtcGfNbK4JuI36NhJdgEAqPuLJQ2hdV3Kc8AMduIKOxvmCyClVzgfxAyIiSIigObJ0JnWT1V8T2g8jaDG1MWLIXvrRwG15B1ye2MKIYzINN4Xc+XkXE/IeayuLLUMGIp6RpD+r83UMxRiyUoKsEWCmrkV5dkkn+UtJX40zg/IHi9Lg6dNJ3gSTb4yuVDvTJGut7juIeN92zqQAd+XqrH2pEFW4ZOGJCp0uNxfU3okD/kScX9whkhu5ca8M8/2WBLKd+yMaCUEJAUvQuNahJZk9ro7XBdhr6Yfqa/DtmVHQPISqdEaCVwiY9gi9Rsx50A4f92WYsOCPsV6SJwWqDLo4P1Vs/d8MB+w4xH/naIeiOqIBSHJyNS58bjsRYHqgHQz7AelAuRELvqI+0/wMYViKCykfEEuBBsDIkOfp+OweX4SogjLGQAV2heZwMo75qwZEwM9IaN0y4r2OSvGJx1nAOeE6KB3UBtlbOeA8kruz1nrCDFUe2Ze7y/WVU2pC0v7ez2P8bEwIEA4Uk0zF5Ve5qpVYXrI6GmXeRwkFdYDa8o1rFUsfzACQ7I5qGiKhOyiuddhc7p+KZ8CtoBIcbSJ7fAf+/xzpDdbQVjkvzevqko4dwtSnaVNSl6uFT8PImC1qVFnky1IMh1XkGNbOsZ9HNycxm2NPjJr0e8jZQLBdbdi5jUkVCQply1LY65qzjFYz0+GnKZlptknzpQnq8A4Ql4NxCJbHDZbY5yFmkDCrxCrY0yRnuTmCKl7hpkzhpHtkV2msDWIJeJ02HqFKLy1XyY6i4Ru0Ol9lXTiDrnilY4YWwlTmTQKW3Id+OLLaw0wpatNgbzoY71/cq5pCKoLxtrZM+C51CWd2l7rG2AUMAVX1GkfTkY2YoYZ0u1fsJk+QGCdxvD4F0LiMu6nQvDl/GM++YdypPv+XGlkteD+ouQ0ng4wpZAhm2oKvLuqB8MpMPdIb7R9tr8zIlj5o4Xl7zuN/rg8HC2fAttynPZogQnsDKjBOopV22315jqcGdtWpBKrbtQkFNuDz1KAlTYz/rv6bgpCwrTUDvOdUBsjSUChr5lI4bAsnzg6XnzOzB9oI7esxwpc/g+3KfPKh8it/Fbya/ttPA9dpnBTkSxNLeqwqnOzsFlirCNfP+glu0Oal/MdjddoHCxEwtJViBMRAUpVg9/6/kbZS6ckLLdDcG6egfulaVQ+gw9ACBH+2KinLUA7dzv31/HmgCC2NvQ1tnaci7qGcDjq3vBecmkc2d2bwRbVt/D0JvJf1u1wk2sZQZBbEq1kGTb2tk0sJm0HpJbTYVe3DWtNvLJN7uAEGMMiI57nQQANy32sV6GRdgew/NG/9mB/5li8Pq/ueqJtx3h4SNWR9A24O+nmoU3IdL5URK+Bnyhe0+7INTq+gWwdcxIFdyLYAAAJAAJG3nCNiX5COrq0/PnjxmrYhDYbEZZxP4xOet4sGuwAILM6biUe1auVO9AqC7vPIFUQVG8PC+ROr4TWFANOnoQh8ys/kuPnGCGnRTBGtE3NT5l2aATWOYFA/60surgmAAGdUX1vfwul4hNANj0Fm5n7L3ewCxz8ny3FcebogRf4BRM/V1QWLiJ8hkyYWGq4f7d1kw0SvInn8eq2PCKAUUwkPHxn/CPejCfvMQbu8SrZ11hjeNFodwS5/0BoGp86GBkcO2nU2xiigVNyuH6CnirHVkWAMU3l0zqzGXPeZJxELVH+9j3eSjYbZvZvCMPXeFKqhPs2nyO6MDCVV1NUZpwIYIEj9knbEcb/6YgpcDEf9kq1LqV2R4nYN1dJps0T/Dyq6SJqEBXhLM0nPeih7vJm2qRQsIn8PVNzIdjK9vUoF8aQr2tlAzIH0q+c7Nbf+o66V7uGhzDRqn4SkpRltpAd+jRA30mpmyH2iNUbEyCZyN/Dnast4aa0+hO13A6XaAKlACBzqrIk1GgdSlRkrKDK6uTfRfn2fMK1TrZlDivAO6nNezBawb+2d5U/JNfISbKsWt44tl8vTpq2rMlMLMAuXa58m+I+Cmg2ncPICXZqMy/vbaNHUOPkmRNqUFkTWBasTUC3NvS+iuoB5DTCmgNDoo2wauUVywbCY6UsND1kHrjFG5okVb3aX319MrAZiF1cRdWeyWoZivH4eT7UZAgd4RGwt9kFbOvhNVUOFCiGuPhF1QqC9u9/2ct4pANWe
sig: WSVp2d3LZsBtsC9HgdDywCBuGIeBHFu7KA/HfgZrzUvcvl0f3gry+rjt+mzvCAlMHNL5JhNLGHwRUH+mFltkCA==
---
entry: 66
seat: insurgent
do: buy t390 in fayzabad
prev: ksc3QVz0DRtmQrDuosZBDtOIAUB013e6P57PNqueRx8=
sig: MXL33yAQIwzUch9HhTb7qK6gX28CsO2B6is6/QvxVaoHDs0indsWZ61/bms5y/Yvgdx17j4y8kQmByHdK5qQAg==
---
entry: 67
seat: insurgent
do: buy t396 in maymana
prev: k+ODpOrk5b0FXz9FfZg3XoEHnrhA8XG8FrdqdodskZM=
proofs: AAACQAvIMb9ER2Jkgk5fl9UOPt9IQYFlnrssGbnn56u1d82iDGPu7V6hR2rk5PfpYzUcTI12sUF6vfLe/Wjcy6sec/cNlAegf3ty1zHYd1AX6EAXFHe1qQ2a/elCfV1+hai2Egg3KQiibMpjuwoW5pV19a1X4eaMKT3m7kQttgTG5xwwCbgZWSxphz5qWlhLB1kkrf9aWSWeFgztzGchkCuo3gUKJXoEyqTJYqQrGgCet8y+wkX6fipZZ5pJJFwwCozLrQzxIWxbmqU0kaorUbVBKJS5nJMQ51asoXQFgBginoXdCBNFEKtpKaTNr5afRdrPuyMbfF9kkM1MGQ963TlB3lwCtU0fTdvrcJWEFi1DLEgM67ZRUNUH0dQN6GfTNIJP3gpK8X4ZGZTMDxwUowurZ/pGSG903eJRtn01HqBkcHUSAnIc2QLSnqbVqUXSA9CxbcwvJpHKO8TJXW5ZZmYTx+MP8lAaFSWkR+8HfUFG1Enn7JeTWUKjE+L7c+gUU//FKwSTGO09h6XstxCgQhykxmG2OdLiq0eK7jn+nCEWMwWWAfYEY9zlkjXr/kwQ7rzyf4FmnVnMrLHEuNG6X55EW7EOlD15/Eltpth0WF+9wyEp8qFkKHjuR/vmEVloMfDYaw8O38s0wDpf1cnL1FT/q2Hmwgddg3gCX4u/tn3zuU2TDu0tAoKSVPewk/7iflWcHnW66xtlvGkMosWQp3VQkmYPlwILGVXs4lN4MJdZ6kPzzYPYIDaAz5XHH1AOEP2zvQ==
sig: +8s1In/KT71AWtN3iXc1tXrk/2MTFfz8DpvOpWEHe0QI6wQ40ajk5/hl+o5yRDGwH7FyC4XA6KnzWVVRy3ewDQ==
---
entry: 68
seat: insurgent
do: buy t392 in bamyan
prev: paWEYIsFBBws0bEGzgxAqN4ujC0yDj+NaEtruWceE7Q=
proofs: AAACIAnarJFY6Ixrddbp3AjDTM3frV7/tokxOOaKCJmH5M7KBnwR5cZmwDT0lQJzK8Bx4UAFHDd3wmM6Tb0oIlTwaO8C4ukbeys+LWYAEz4WW1kiVzDfO3fYRbCEhDb6b9YYwg0LyPQyNnBL4mYXBsD1SDOibEfnqjy8s5eufyjfTO06BdlfbQwhiDw4gvPPp48r/Rq5SGnqSJEIJJSobdxbzd8ABOBkpFThyIo9REJ/wW82tZXUqaWnx37kPAFZq+aamwsCiZPFvKVHIZ7pxkCk65WRmkR4ph94Gqpc2er21R3aCJagIAfQCCJWNoE+WljWd5YfegbSIht+EnP2l4UQNZUGhpSxEJakySCixqcHJkimpxaX2pbjlAmJlv/akNf2HAl97sytyvdWTNJq7koBWooS/0+cJO42ZsU4TXHZmDbxArlooYZ5qVJW+hCJW/Ujr4OMljpMmTCSIG1tHVgHTssO8j3oqOoQ8ZsIggL9whYQMnatGtj24TKVOvOAuTTNgwyIV9nyJPJLMZcAc8hrO17+HctjyKxDrpYe/n41xz20AzpH8p99iYWZMlx8tI9QgT/RH1tJzWKKGt/LGIsHBM0FF7HZ/egQc7rcJAZYuWTuls2M34X704j5tQkgaBh1yA1EcnM+gN0ID3QNe3JGy0yaM/xqjSqwgBgOP0U9WjaSATWdB7WOik1cc8h0A29OBubikbVo11cLVBecga/JmB8=
sig: sbyIFUmhnD4og1yxjlxyUjyzD61J8gk+Yxov6yhaKfDG6MT0vyXJK7Go2Xc2OVnS68G3fSAp2H+FByL7b6wgDg==
---
entry: 69
seat: insurgent
do: buy t398 in jalalabad
prev: FusBgNtfKtqbUlsQFj0o43KdyrKCQ76TbBRWp5Rdff4=
proofs: AAACAAq+qRHPYJYO8WivSiOx64aNYtDjD0uO26Fjd9+dKYHmBbiKaj6cYYTx7hkRJNwR1hs4/l6zg6NCVEFeQP/Pp00HnqduHSFA41aBWgcVG/dH4l44SyfoM2GHjBYfDofEEwxfvH7AzC0kjX/e18HdasKOtxLKDETfRXFi1MxqeHyMAfbAAkp8Ycnyw3+NZGCW9oP+bHm956p0dVLgf//O8XoAX47TKQVmklHn83t3yXWDOTYPUyVOL+aMTPuEXpg9zw0Qk/Kie6oR9oI2b/smmUd042d9ieGnpZrbJQjm1teNC+VlmI/xdIMZxWqjnk8e2CU+EZ5Ne+XzECr6WZSnM8wCJu0CYrLOwzBj4udO1u9i0qwWI5a7hhFNckws7jROYgLDprQ8IVarNO3BUDSuUxR5rlzXT4CLc/LEm7m0IWuHBoM7OX27GahToi2QVUWuxEEuPO5IL6qJpa+n7MK1dsUIsKVb3mKt8xr6jLhhMfr12Ed3LcNRAtsxUHUa7fSyOAQb5qtuhqc46tJMu6cUxcxdlc2ddgIaQtU0xf9rbMgDDHgZyn27kbQc4TBKxzhfM+BWznoNtM+2NPrwoZR5EQALEv/IPlhy2B2ckoD6AN1o17WM8NsEBi+hGc2GJA4zSQQid+rAzt+dLqW58rpYG5S/4zsIoOQdxmZPNo8dJAQ1
sig: PLlnxH0NqzpUhzy0qbCOEcZQQsZ6ZWnrVEI719yTO7bzmAfnveYQXwxWeybPYmHjHR5FmsH+WKEhK3Z6BgqrDA==
---
entry: 70
seat: insurgent
do: buy t393 in tarinkot
prev: 8opLIFviZlRsxA8yXBg4Hs+ZzfzSs44r0fPYsySxuX0=
proofs: AAAB4AaUu6ilDa9dt+C2O45MuE/3oIfkbwuJpY1ca/e4E/TbD1fRqThiMIjGNOqCwd5e03qNP0w5cBSg0bZQMMjjzzkPnJgQOOycmzv9QIW/vcnUAul/uLyuhOxTnTw4XOfWawv+ZQvJU/PashviembQErRR7G6BE0qb0R+/tGgZK99ODCbY5v4atpkdsGIrKCuqP7lpP4FRCFSPPxy5pcvnpo8GdHcVxdUZdGIcbsCt+3FWb+G4owwr09o0v+iltHKwyAbRlWSnTbtkxqQvXABXXjgn/lGlanreiVIHI+To9zpFAa8IBOUnUcOU/X4czLLgfbUjBWok0qBgKcRoJrS4TgYNQ/JoXyu8xpiKZfl+9KhDS6SZXUvjmFmEiECZNtDODAiRmn/NN0SHCnm570OzT7q34VejnFoBVzy4nSiOXJWcCgM1l0fYCkeCyY0yh3m1lw97ww/HrVmjDizamRjpUP0AoOUiHLWcOi08We3YwKXBe5Dpk00amqYWWviaRKUg3Ae/yDh5kEOi82QmuCJQAPGR75tbHLoeEaRrRjGj1yReALYI/R6kEYmyaG275g5pgApGjRGXpigRx9q82loi1xAPub3abKuJXVNM1RVNS9tjpg+ijuabT1lklaf9gNZpKw==
sig: +V0+AwrJw6h6ADwW0E1jeO6nhMHtZOV4kjlnbM3rtC9ULvoE52Ts7WuzmRJ2cOpM5dk9+XNTq0gkZvnQ3tjBCw==
---
entry: 71
seat: insurgent
do: end
prev: srsmRWy/xYWoB4WZZEqKqXIWHtWPq8ZjoAoCBB8j4Mk=
tokens: nHZ4itYHANDK2XfOcmMoGCYxZmi40gQbNjwm3URIq3nYAFVwngKy+mdY6HlwyD9/1LT8qa526F7ZEmdJoVUSPIR41dxkQs7wJ05/0DYgCs+4obvGjaE39P+6d4E8UAwSyhmOECL6DgU+VL8OviCORwuH8zr0nU9H6QYALGl03wMgX8PLeY5ee6Q5Pu+aZce3b+KVyp7Eb+t8HkMI07ykOiZc6ydp/pWvnqpH9EPMLME0+1B7U6yeecgo+rdEB6srihdxa97wizAB8YKcQRderLZpOAbENE3GB023Wldfp0P4djrtIyy76bVTpYsAGT+r1kCBEn0Jv0PITmQpwvkpQUxn5jagdAJKJ0GdX8p9MDSd5qFB6wbwn+yP9WUAqztN
sealed: Yqt5/oHZ2TjDeiYuiKL3kIH/VBA18TtHUHr/3DhuX94ZnEZZN5cwBPxrAlS1earUuvCC97jBJaxEUqyGCQ2+gjy58Hx3wO3N3rE3Ibo7agRW
proofs: AAABAAQFGJ8uu/nJSSsF0qurFqaMi/4Nw0Dbm0Z1SCjpp3kECc8Te9+BFrB5VqgoKVbvBpnyeFGszSrSsOo8qOtrZYwGAmAWc8RJ1pJPtk4+evGtz3FeMlgvGe7xxsZygGJo2wVDcJvWo0UqHSk4Gh0jbPXN7zoVmaZ30WkdQziJqRiECLqtiO3oLOfuoxf6lAktFTK11I5v6VOTvA5G9BM/gy4OPCb0Cs87BzIil3b+ErbHlTtPDc//OjcsQ+IHJvYijwzE/Ly2wp9KAkd0cmokx7Lge1qhdXVBm/wo9rE7MAS0B9Zml0I7NK68pPKuPLeJeBn5SCaEF7DKzdGNVbAem4IAAADAADL8Lmeq5L3u/f3NbO7seubLzA7i7h4F1768EBDN9pcNV/O1rdvcsjFqYnNor9ZcjMAdWMVN2vMOMUFCE75yNgiRvJ0CyghvB+tISmacfRiS9sBe9t+izivlBaQ3uE9yBlnCvZ5FObjcTA52x6IiqlfWB13tTXFUeQ/p41QO9NMJapvt8mXRwLyduTvDJDh826ZxlVM48MTU4HWVpO4LygWjconlc5pHmq6d71sNGCao4nNg3LktCEUJOh4omnm3AAAAgA4+Vt4yzOo/dmiSRmascWVP2yp9oNj7dllD1Mv5JbkoACq195oGXbJxxZoYepLsi/EIjtDSzqVcH3Wv0Ar67XkNeXXNozESHT+Zj7ZdRBmbQh7z895MPBzJV0SwPzqtFQxcbEXh2bMYGcSk7YoHLREZnMkWoYGdNidSFh8AtQt3
sig: ZZCvXPiIU/An41It3a3twkjiJJmRcX7xbHFM6YrFejDYwWZzHhkKLqME0PCg0W7b+3tyO8El9q3uh7WSowJ4BQ==
---
entry: 72
seat: soviet
do: deal
prev: yu+PhOiZ0eEpy1YmLP+PRxALMXMTvrKVoQniN/TwcU0=
cut: WT6e5+tzSBjHhLC8iFt4v1SpAIpthSex2/uPKnP4ZLo=
sig: WpBAeEskMEHkQ5Vmsp+5V12LZuEbSiRo71jWjUKu7BLddpHN+HELorWVByWD1B61mCBbULpHFtTzfdJyszMUBw==
---
entry: 73
seat: soviet
do: major discard t327=infantry t330=infantry
prev: C0OtBVBvTZH02QUlBSEqT3SoyBadq2IHgD3/dV10JxQ=
proofs: AAAAIPJauovLuSmB03dkbIMhn0qfDLet77o4Fnt7/yZ++UsIAAAAIFe6eAy1alvCqPJ96LMgzwd0iOLZpt2x3evN2f2XuWoH
sig: dhB07kyQUqdw6te+Am6AcVnbTuM+FKhB7zPvHOxWXQC/Fkvud96k/Vvq/lXVGE/uCB72uCc0SONNvpilxbXnBA==
---
entry: 74
seat: soviet
do: move t206 along herat kushka
prev: XW0vywyL4Cxu3QjLG/+7Cu+Gt3tydz5mbehmU4pviHg=
sig: +pvSHg0rMxivNc3TE6Y0SX2NU23jS1kCDRzdNh7sfP1oG7Mz4gHZ28ec/W5bdK3c0E3eETQl51drsAR/KeFeAQ==
---
entry: 75
seat: soviet
do: posture t207
prev: lyZGVaJFpTGAG+keyVyKiO8IzpqYyTXR2Rn2ExYpPa0=
tokens: 3vhnThTFC3qpkoT8FNLKH0T5PZrpZBWckjK/JVyETTw=
sealed: 3BITZ/aGEBxEhLRNIkqOemYWItf4MX/sYgMb7G3Bd1+AOaEe2KBcoNVU5bSiv7AbbPO3XjAeox0pGbciVZ8hfnL+sgfd0Zj0tQ==
proofs: AAAA4A69HBfg4c+9LUXVCTbQa4JCCeJlKC6W6GpB4AmS7lC/B42APL0U3a8Wt2/Ub7QZRPKWJkXKUZyvCfI3rvO1eHoK8HdIc5AncGXsDml3/VSqQ1gyfTed2M2LEgZlNfPhXw+4ujMIdDMfeZtYk89vbBDnyppigDWzMlORUd6L0DJnB0D2lVRf9f50OlqzqzDBFRELHRHU66hvpYMuvQ5JhSUNBc75079/hAZy+GUulWF8ytuAFbgqlyDLF/ANkz+5MADsC8xhJKDp/7nhp3ketV4uVZIOB5biYlkGQ+shVqJ2
sig: j/g3u/91cfwb4EVTdHO4QYTCWS1RYDzax8UaGqcSBhTqDmQE5lymN5ib9KmwJE1aQ+k0SSUqWkzW04I40GY6Cw==
---
entry: 76
seat: soviet
do: move t208 along qalat muqur
prev: gnBIIWDl2wTTUV12KwqgTzHNhGgw02QndlPrbEGkeRE=
sig: z0z8HQT7wL007TE3Q9Adz6iNrGd/sIvWGXDznkgdWlgqWmG/qBlwYGoT9kEHbgVs2MULmQAnA92hAprzgdQ1Dg==
---
entry: 77
seat: soviet
do: posture t217
prev: CyrtIpjXnW6udAcckxyMO4NOtdcHtKjrwpxdKtNNGz4=
tokens: LAZftHRlzoatHYRx168Du0VMEjcvnhqTj8hMxhQd9A0=
sealed: YVAxES2DRXZeIvYpSn5LRcOtNmTRmqxpRv+UjW34CkJ8wm2p9m2fcCXeLhI3euI4osAPP/6HG/zuyYr8Xdpj6rBNaY9bEemq1g==
proofs: AAAAwAG7DgvASi3T+FnyqNLTB5fv2uDM9oyxPbgudwveCaYQA2s0ZgGhGBTi2FfwTiH2MIVcOUG6MYtyfk8KZUTx4LYGT7eXB4dwMMGiekABf0VgIzbj0MZ9sFR1KZ1UCch+4A0u+WLkxfP2Rlour4XFuQh2IRqMwGSLSanSZWahPAX5DVd1N339mwh7amfrLvEFhVkfwX51Bhyvmy21b+4qOeAGpghXPJafgVVmxsmYYvAndW0z2kxWaRP3NdnIJdj2yQ==
sig: TlWhv7hDn/9UzLZM6EBRnyJjRWuD9Rx5k2IghPeZ7omi5go7WQlzrTG06iWxp8fXaQQe4JpoB9N3wDALGJJlAw==
---
entry: 78
seat: soviet
do: move t333 t334 t335 t336 t337 along gardez kabul
prev: /3lfUoltTyStZnmcID+xGCaqyR6LljTY/mBLGIfQZkQ=
sig: 0Wq7LkWzANRDcCyHstYedontWr7kiZSJpody5RDt4CII5Pim4kBiYkAHcZmEmozq7JThtiqKvi/YT70WQXDxAg==
---
entry: 79
seat: soviet
do: posture t52
prev: 1SEwqxrVK6QjJZ1pXc3bkkLAuP2ZPZcdyOopf7pqnrU=
tokens: EvlT46JCRXbf/EY8xxF/jMMcpbpzxmiAI5CSWjDD538=
sealed: OmI9EucIRlVVp1sR78pzLfiyMIk1lP4vOkPh504j1UfQRDIOg9Zlswkxjykg/VjZRPRnRvPNR8EDHcaxoDULwQYenBNH+HPK/w==
proofs: AAAAwAhjQ2iF5GaMrW1aMNqH1YlQxissdZyvsFkmUoy3R5B4D7LzpyZ6s52sG54WAR/NFe+MIqUfbgEh8V2w2SdBr8AM1E1gc3CtcQuh1EtHvLM4eegtd9su8ZrrD1ATMIpewAmyT2HlXaKFbzI8yHpuLAePewJOeL+SleGSTuU0rm+WAmjMU4kBypKFb9dgpGoVxUvrD28hkj75LUUUE+WX1oIIN78yHaSwUW1ssYKEhSLygeEOxVMsRMpuVUJ4G9gpUg==
sig: NwQiiqhi8/ZJpg/GBSOzsTkcjrjyGACSfSbgfp6pQCthS8UENUzEjI6PDQwMZ/71cGoIsGKCiVASbUHqhvvQBw==
---
entry: 80
seat: soviet
do: move t220 along shindand herat
prev: 072gUJdyFRrqC0vQBL5dJpJnd7wSQ2PIS/jq2Zd5BN8=
sig: S20WN2DeAEDZUJSGLnnNTK0E9AeDiUTfunxxAR2k8l+2aqh6MGmkwcEQeBLKkNmmIcnEFQNsMivVwMRpGc7NDw==
---
entry: 81
seat: soviet
do: end
prev: nJPxMf/vVONWfozfVwa7eena7oD+GBzuvnkhOvj1etI=
sig: /FEW49b+WS18XbbhVLdJgmXVX8e1uLHR6Phv1VROFKVgC48tmmEupjZ6cP/CKW3WBFvFLNzbNVZw/GFhmQwWCg==
---
entry: 82
seat: soviet
do: fight in muqur
prev: h0Ie54+KvTzwWcaR1DfHfGoWXzTjdABoSFewHnPApVU=
sig: mzckVHZPT0LL2LL0DdEaWMoM0cBKwQz8DwO9z6enJ0gGiNwuumAt0QX260/SG4AvkFunO87aBzpTb7nEgsUgBg==
---
entry: 83
seat: soviet
do: commit t217=armor/fire-support
prev: Ox6ETmbmVYAS4gIubxa98FGOyAbApIR8fLi41NvJKgg=
proofs: AAAAIHVWWhJEi7o8UeVLb3f1BwBUDZzOdE3s25SpNwnF5p4E
sig: FYso7T2sU9FZFnqGkEo3mbHV1cDsPoXfldrHXRvnG7kSRL/DAxzn6SEeUTasL64Q+C11gCz8+w4tZw7I7csjBg==
---
entry: 84
seat: insurgent
do: mix
prev: gTyeXXgdU+XQCMIhuxIbUU5SrQpVXQSfVo11irqKkX4=
tokens: VkmtwntBpva0eYPv34UJLf6l/EomHHqysx8BkQu7oQukaoISLxWa/qW348CdFd+99+vLlUd8M0EU0gWjGpfPLhwhbW1P72O9Gz5Yh/gDs8dqtn4017x7qj+PA9RZWDYFRBE7Gxh+pjpaUBSmXxssAsiS1RbJrbIzRl4OZ8Kk3Uw+Q/d9Xb7cebesTDO+ILrNekWDIUf0clfPaqGIC0IsYKCMc/sxMJ5HNbRR/RqLvt3wKnmvV/f/3k0FHKuVPa1PEpKDGo3yzYMNd72BVHlRt3VjE5v/RgTDnpoLjFynwG0=
sealed: Gpihbc29YxNW1Fu7k7A+kwSSL0aJwUh/Dzg8bW8GGdE8Pzmzylv1XKpvBbGHDxcJUAAhUsKrP9B5Zk50cT6+GRjiSwg2vHxS32+T4I2BnQ==
proofs: AAABwAEbr6GvvpdSboKn6ywS8Sw/2IcKlrZWaW9q2cFyfXwBBzlN+KRdr1rMmlxqgAhbbemTS4aVijdMFU0ZE7aoybcPh3jK9Yy+wT6zk4iky3TthZObYAa+SuiK8w8ea8aVYw/RQi6ZFaLPgS8CoG69uYyjK9ZLtIkFU6uyJFujqnM9BlOs0W97y9NTtqLG5pOS05ViwXgssOf0ZQ+rj6xe1QQJn5VVnyR4yXkVbe1MI/YVLzx2MPmM/Ds0ad3Y0EqyGwnPBVAb2kFBoliMXHl17fIbrYsn+AzmMtx29SzG5EjPAfHE2K7BagjDYSmFpGauVaaHYKzLY1Oj1m9xSTDLfYUFvfpGjrSkEG6RIsdR3YwcLdIqwujQtHdNNSGn7LpGPwL3VH1wyR2r+buxJsMsFls26vMfqQcS1kIJ4FztOLb1DCpKGs2LN56iiaUztOkVnQ7ObjJyYSssRJ5uG/PyWNMK0iVWMR2PRF7j1x1/rg/1paCCj9wWIXBdDYZohnVFig6gVM10VBcILzdGvO9eIwuzwGGHRD9KpqbTlCkMZBjyB2uGIRacmmHeqmGOdafOSH1wMgci3aJ0jR3ISoLwQRg=
sig: lgEksC2xEeeZz7GbjMMxQ8MHElf3E0rdWD/J/AoWNJhPpKCnsrFfOwSfAcdxYf26MJGN4pz3bbZjvwLekXvTDQ==
---
entry: 85
seat: insurgent
do: discard t413=lashkar
prev: UXdKBhicX9f48JsTYsLWjOwX3bj+gh4Sz7kvsy60vOo=
proofs: AAAAIIfI+4vl8D5nGND0++TzV9CGpAtkBrngig7OI/j4l78G
sig: dIArbwRNZqeCz3DEtCoaj7cuthU1D5zis6wzTXYS2Bd0WEntkbR7VXdpEoa/BxanXJMQIiT5pcYZtZ5Zs1ndAA==
---
entry: 86
seat: insurgent
do: remove
prev: MQ6xJKdHRhtTuUCq8d4uSPK/TR20jLDou7kTQ+GPUk8=
proofs: AAAAgATOebiRbgikZM3Pkw722/4OP3gJWc2qzrbLICiUxIgGBPX8myY0FhiEeVCRhaJqDGyGqGYAjnH5wbePeBgvlhUAuCQbCbxtuOrJQ/j9xaaStYCq3O5KHZJK/P0Fg+AFgQA04WvlX8wgitXSH5fRuSNGrlgQvapU6sn0w+R8MEFH
sig: Gf0WTNX2pmTniAgW7VseJgeFG4LpkB1qqaYk2/Mq/CQ+rNS0lNRgFlqU5rAp3fSQ1mgeFD/VmowXBDcPwviVBA==
---
entry: 87
seat: insurgent
do: commit t297=lashkar/mobilized with t414=lashkar
prev: qodnY7xwMG1YoqM/FXccx01gXRZ2/ntMPwQrlntB1kY=
proofs: AAAAIBtFQgGXaTYYH7f84G8ARB81WF2WhrpoZpLP9NOYg44H
sig: xZp0ACHxLDYoSZPG7wye2yPJ/LBcqSMN9AsTgXivYvSv4aCWhoOBw5gpCsyqDWfobv3AE0ft6fv1EwM2KLwTBA==
---
entry: 88
seat: insurgent
do: commit t298=lashkar/mobilized with t411=lashkar
prev: JDUyHGKUMaHFPQWr3J/WufYT5jE7Yg7yVt1OhQc6fPY=
proofs: AAAAIPXHhlKgwl891vu7xx1S1Ii8wX6QppglfZs3957aU2EF
sig: WwhfdjjFJ287H+rLKlV1/b0poKknO+iJ6wGPFLlSfjMk/+wYR/6IXIYnFeUJy79mAcktvPV6pk2/bqS4RCFADg==
---
entry: 89
seat: insurgent
do: commit t296=lashkar/mobilized with t412=lashkar
prev: Dmk8YallmoHPstietQhDREreR8NDPgFjyDwvC92pN20=
proofs: AAAAIJwTVEuZulfl384S1lBA35hR9/3NNW1uYDeloSedP2IB
sig: PMaxoQmNkpVxt2Y/PJVXeoFRvyQ6PVawSvgWCECWFob6yYKemxSaQLJy6MzC1ZBsOm6vet5xhZAaHwVBg3feAA==
---
entry: 90
seat: insurgent
do: retreat to wazakhwa
prev: PS8+CW/ejvUBnpU5WjV4V6+Kv0ENlSCVCfxd845J69U=
sig: 4pBaxrgFWg/xzG43kflAQm+GLwlt6IdUho5vXAYJCva7i1EmQcdyBdD6YO89I0LTuX5uHKt3EMY0GSxieYLPCA==
---
entry: 91
seat: soviet
do: deal
prev: teUZXQBYFlcyaYOrmGeaDasPopirrpmJ7E0nNI1plvQ=
cut: jomMOsXywPrKzsvfmiRXZH950UI2pU24TTJohEMHGME=
sig: RUbbnBdMvMCT08RMs4l8KYaAeH47mua1zgTWBe23ua5xhP4p5j4Z5C5VJRRdzpFWnpi+X9qeiZvgD4GBRJXnBQ==
---
entry: 92
seat: soviet
do: commit t207=infantry/fire-support
prev: 3VNq69Pon5fAfTbGcfKxdc9pVkQXUeqXpRbm659YjDE=
proofs: AAAAIEPIAwGtX8T5wgbEFy6VHq/d36xgRcqSOQodAxSvG2MIAAAAINC1+dkT7jil5H9X2j7ZQ2V/BWEojVGIf0723FwHQpID
sig: DJkSmFqE2NLS51RYMHeUWVvnJWppOVQODAdVcZLb+HaTwoaXKLC+Gw+9+XLxeQ/qeU7ywNOWD8HobNeaHlf0Cw==
---
entry: 93
seat: insurgent
do: mix
prev: u7iy/j4eLmbccaQPRK4u8YSfBOH1oDLhSSEF4y2cYwg=
tokens: wDF6ADJLfV7HRnW4edu7GKrM3sILS9mVHPePGIM3FknEKWd+dWHMaBPekaA73blzURSBC0fOM79wT1IA2Hr3Gz5eF0ZnVM4aSVPnvQlKxlfvK7GHqK4kMQZmxQO9TSxBpnjuPUdWqjMIWoUfeIBQlE4wkuYeuTPRapkZcwS4xzb0A5LX6Ca45Rz+7zww7sNCBeHUtIGD9lYf+diWah1OPWbMzb/KYOTfpTZOzs4zQMHrMSF6xKobKk6Hjqq9e0t2
sealed: GMVtuur3/SSufM25XsiLdss3yzSQAwjNTNjwFsVNuvxE99PXH5fWlGm5QoFRVKsW2Lxff3et5LMsf0zXbOpg+Q6Vm4DFRK6zExuJhpI2
proofs: AAABgAQl+qH9LB06i2rCcAy1BKIMXEdK42ZToUEVpTUKxpiIBg2MjsFeGmDsxSiO8e056srYXSGsasCTlEbZ9Sc8HHEO4+vO++P1yj8SVT2h6pMF2MFSZmgLfyA0V0vS9Lqm9w7r8zezmhaseKmuBKItGJKz0Fu05sRbOlaz50t1197ZAevpaamMYUUBIRmi9njXk4GpLTNWy4xHuhyRMI1oWNYE4n2npmDinkUdZXES7K1sNhkJJp3jeR1bK5xMJLo8XQAHJsictA7Chats2Y+js07sh9qsY37/CDU/nOPJhE6hBDBLRIRTXsLWo6eyAeJc027adrImh7M0QdI4nlvmdJ0BNq5s7RAJUgRxco3hm2YtphCotiyEIslo5f78Nd+VcwPUHgLQXkxAGVCTNpyqe3cs32rQeQYRreTqgLlJ07FSDNK7E3aoOqv+w+wgkmoeIlB+bjd046U+PgzI4sf3Y2wC+4COusCvqeQ2KIEG3Rw+Uv95Dpmr/BuXk4ZxE+mvxQ==
sig: TAY89GBjKfEr0SAr6xIh4SPTVGiX+Rwq0j3n3sihSYNeV5RMXLueKr6uIO1vrk8YWxl1rABbOuNXDZh/KtgLBQ==
---
entry: 94
seat: insurgent
do: remove
prev: XCxsVBJtgicW0/at+r+Mwo5ulKGvo8gnKGnGP9XnkgA=
proofs: AAAAYAmKDkzsHda13IBJvll39jFt0uuHhVRPY92l2mIlAD6WCKHkhglxpr9cLTN2MnzPUfccqBnzKPfRWyrPJMPvYboBTDFYaCRt6zvYIa5JHFZIQJyyqhH0o+8JyQguF5Hpjg==
sig: wfedCtNL/Ydpqs9rR/W/dBdLoX8YJQcscihL9dFGKQ10kQTYakZfyvm869oW8hO4aGhVj/jGWLlcHg+Rp1BTAw==
---
entry: 95
seat: insurgent
do: challenge t423=defectors defector t394
prev: JaV+u4woQ8XeFs4hfZv0aMbgNLEph5eaiZKnnTJKwOc=
proofs: AAAAIPFWf+5jfBxm6YpN/5fStig3UP3CefMjL+Nrc3fIsa4DAAAAIBGoX5zQhTsAIYEuY5vXXA8SJ9KAdLENLklVX/AYpLgM
sig: CPN1scM33M0DvARpiBNOZJmEZIiyj3WKTdX0kt6AuL4r5lNFhYtIr/c4tb5/hh36+FXjDCjZcs0Xh85jfJ/6AQ==
---
entry: 96
seat: soviet
do: answer t331=infantry
prev: 277RfEJwmjkWFa65NNo2d5l6oPdrSFYhPfln7uu0q50=
tokens: qqKP+jSDjqZkNF39e+EyU7FEgEEXrMs46/OWGHUyuCCS0io+lO+1T33skfmh2ANQzKLiXnvaxqmfe/jcmJHeIPhaO4hICtqIWyVMtVRQvk6qmkD2A4kLnQHvHQ7b7ORT
sealed: JBN//4TRmbfxjEpNTjyqI0izFydg1XqLGZcZblk5+k6jLi0/diF7fD5BAOoZleCGpTjRUzszah3b+revOX/NmkrJnf0FHOKP6ZiA
proofs: AAAAIMF7Q01L/LJWRkB/LRZhS7B1YjnKBz+MgvYzdBpnpscFAAAAwA7uq24NvHsDioRTBsIMSRErdzgfHQn+Ei8FvKmzBIsODdEEMGyVZvUaLIFjFGwJ51maU6oKnvJPAmGDx/jcLiwIy4TC9RLTl4lLRq/HRw80bJBSHHJq6IHESiJQyVSzWAckj2Eyqdf+dL0uHVWuIExFdJH6boxlP5fIQn9/00atB33opw86Ry6r9Lo8sl8DTMqswAg7AY6eFdyiKE6VBhwIom9l5C1QVoaAOHQssM3B5ZHohfATuXFL1w6aYT98vg==
sig: xnJ58iCCFyZU7oZETdfdMvCCjIrhckvy4xYFJ8SVFDyS9WVxiYhTanj8rnUNOBrA3iPqqhcHg9ab1I6OXW3+CA==
---
entry: 97
seat: insurgent
do: pass
prev: Ykx43Z+spJqqWvlRAosYJkn8jOg3lsD70GfB0fTkOO4=
sig: /t/EpiBejfiithS5MMUpY04XQukBn3N5DLQpK/WWeTc6MfaIZetARnreoEHCOMIBgZh5kmujwfA+siSVzLiFDg==
---
entry: 98
seat: insurgent
do: play t420=cia-intervention
prev: RFO3HRzJaARasVeHMRan6F6YCzO1osbr157sxFuq4Mo=
proofs: AAAAIGRBlR6Rnz9xM4suKRI94q64t/4KoNWxr/poFfW2g+0G
sig: VFTw4rP2oHVMyVkPcfv7qNGA6u2eAU/ZEDL7aLR6Ya7LSmNOeArvWHjJ1SJp1sKZ+B58+4WVF5CDs/2vnMU6DQ==
---
entry: 99
seat: soviet
do: deal
prev: mI6nuywRWjx6vUXlofugJdfZQOu+FvlR3CfgWuEyqM8=
cut: Ns97FyOmwpz+/ItQ6mF3FB9YXuqJEE3z8EpZBZmi9PU=
tokens: 4nyRco8mDC7D2D36v6oQxF4GgIZ8z+RR6RiFkFN7VSR4wFhDo3kzVqIS73+PEQCvnQAFN3a1An97UjaItXKHJg==
sealed: vlcRJuzOEYhbbEpTZO6q1YWI6xO0aa6kyjvRULXTIOJFzQJ6e0zd4xUc+Ad+7A30uj6eq9/57p3fv3qjHFgZZnTMQDDkiZEtLSE=
proofs: AAAAgAFaMioGK4sMe2zDtwexpJU+VgeU8OnbHjKs2xheYEtrDG9echFYv98UIfL2brFNdhfVNKfmSTsaZ/HvR5qDDuQBQhZ5wG8nHpYpLad/nJadIOHLiRZgf02KX8QvOWoHqgiWgyUufvjTJIwNbuMZcJHli3iAKQnFafsRmSyPYjIO
sig: luqIqsuTsK/D9Pbfj9W4vXxAMQcnVCBB/9RwZodAO3I7+8HL9fV/iMqRcGPiHNPWX3eeNS6x/by4ufHqPZFCCw==
---
entry: 100
seat: soviet
do: resupply discard t425=infantry t426=khad
prev: O3fFHHDu4naYGDECqGJoc7OcZUKm9j0PPE3pSp5/eGU=
proofs: AAAAINOtTOyV9Xh2PomJsDMMHcslQdL2cwpIpllWjcjjqyAAAAAAIABMNWP0r3oZIkUedr/oYUQ1qWa2IGN+pvANBYYahT0I
sig: CU0BPzQJZcEVWX7rf8i6gRfumU/l+NUUouMRIKry14IPhtonE6rFdvSjQmYN7mQMLwO60ydURZcWgPrZ/otIBQ==
---
entry: 101
seat: soviet
do: end
prev: fWfBylSAqwI5f80mfHbVV+WjMCeyYCkMvtP47TdKD8I=
sig: BzXI5yLWuzqxqB7vZdiD9TXbMvENr2VbTgXU13AuhZeIk8IRd1ftadlCV5lM5Oq/ZpNuMzq3IKOxiRBQuthcCw==
---
entry: 102
seat: insurgent
do: deal
prev: kXRMsux878oayyH2KqLbXxpNyssgfj82Hyp3qgkiiW8=
cut: 40zfzzLxWWcKwxo4x4U5b1h35zKVT40zHpx5Mub+cTI=
tokens: injL8NQ8OYDWTuAXjxFMfhGmqA73FouEtmKkNAboHBG0UT4Soir/29GU+mDkecue9FuqZ8MlGv4e0a+FrZgbUhpeKvYTTIxukqA7jDWh0qHn8eGOIEVogu5Ygqx631pwnqXWGy+MKrfrgqSv2In8F5aUXabCqFwyotUZwwQ9sgMuopKDBuwDADpJA2STDJBMRWqKFE9rJJ5Va6Pe5TXRC3AG0Azo5cOm9mNCKeduuDOxS1+U2YHqA1Kl4VmT7mt0hB1xbXEU7ioh9WCqyYQoie3LPPk+/et5aE2fu3TEEDssOkuEzCV+dw5qyUg38dKaJBZ7DczHLP7JJ26Yq8a+WnAnl41htBQpn5DUvOw2COY3F4S6XDlmqhGRdpmhhOV0nHisoRRi0/PDFmV75rvok+J1JiSfIat+lX+4KlZx3Ac=
sealed: DLsdHE5isVHag+ckEmNgkm4dOeFpguv/kk4dHDY+9F4o8dl48PKGf9DEcJYV0Y9GLb7dHNRI7xMCM9josdzq/mDWN9zAc9aXlEVrm+5HOBy4Ig==
proofs: AAACgAkizQM/jfVqfT2pHzAgJzylQ1YLkEGVPMO5/kgv6AZXC35dECr44tOnWlnb4MeI7juHFc62RRwhK3FVRGMV5n4Je0aOjdhO0UDuyf5b7tpx+VoHnie5he5Ujzw5lranhg3dYok2kDs/Wv9Zehjvpc8RDBb8r7FajiLTfPbCF6/vA80VVOrn72qd04/32Dto3pEqBnxBV3s5u9ydABmrlfQEcyYXaCEcsK73QQFV15nSyd5Em1RBN0cmcTSD2e3Fwgs1kmIGkEiECUSTBiuNEncju4ZPO8Od+RpFPr/bNaw+AYCsGG4riNGlU1v7qBVIVi7IDDEnrzovK4+WqOwv2+QHuV8Sr/ol6NaOIC/5bqg6TMfbIInirMvJZ5U29G1aDgzM+iYVBBjznV9OAUCoESChnAa6Vj30D68C/11pAFGMBylKYhO2lgTdanFGlKuzt9X803TO1NxU2rioIK5feJoPhUAzWYpxkUlP2ef5Qm9P6SLB8bhyAyMbedWi0lvmrArffsrw8BMqlBbfSwn86y7GdM0StRqxROZSiSA2RKWyBzqrwEnKMJ0YHrRQ8GXx5NSIqMKLdveAumVNv74kCZENGbFnJQH7hMtM2slhr+zAy3HC8eZFZAAs1uGKoHmaMgn0OfagJJ3TLrRMM+cFQzYmzap25NX39VxLrJY0ZLG1DsEHASogjm50iZ9apsIKunXQ1oXvEJSYrQ5dywFubLQFBzgHEZv8/pP3nWfQSwxHsmYkRIaQUURgMozIRxxWewXrxc2VJkSjWuqsW+Y877jh3ufNU/d1uZck9n8tzwMnCnwwxC+yV40F+BtppBM/XEXZDX3EyZQ7bG6+lHifMiE=
sig: KNNR2P41SpSoPU9xDHNqfGKVgMVhn//BomdT+7iNDkNYrvdi1lP6RSwy49OtqkcGAmBOlm+04VaT5cZvNY/XCA==
---
entry: 103
seat: insurgent
do: major discard t429=shia t433=lashkar
prev: SpajwsO72WbItqqp9rw0iSOh5CTg8l6YWDG2jdoJRdQ=
proofs: AAAAIKsi0VvMVYWtkgKSGPmNVc7GF+7uK51A0E/M57puNmkHAAAAICH3itOse9tCNTa83speFeHEUhHZT8RnJmfRpWq+Id8J
sig: oOiiNInNUILzL2VKzYYBZKqOLxFU/IIteyGC3pNeymVvOQ5O8PxIx2X6FLChzOsWuTTHFjJLYOBJRSP6vV4FBw==
---
entry: 104
seat: insurgent
do: move t399 t400 t401 t402 along bamyan ghazni
prev: iiGrmeIkUbsc0jxpac3zf4NTlWns21brhLB5SmBdYfM=
sig: DONh8Y589pjvE1xtOURhucoFPF9UnPRjRj5INJSXjkpJh24nl6ZIKOacy1lylEv6/tPDSTJoVQFIGZIfkzRsCQ==
---
entry: 105
seat: insurgent
do: move t186 along dushanbe kunduz
prev: XPN1PE5w/YTtVM9EPJPKXKLj+B/dlPXbaIOIb66/ge8=
sig: w8gBvwmj/Sz6PBzEDeLFOEqbJyqPnSfA1jWEg0W00tUaR04mH6JTKSHmL/oHev0Cpwc++UpCjX4hwR6tCyo5Bg==
---
entry: 106
seat: insurgent
do: move t404 along fayzabad dushanbe
prev: 3Aerjt/oEYtHa4yKm/2IYB1KTOq+gl5B+Jwx8tUeE5A=
proofs: AAAAgArOzYahfjL+FqLMTLalr35HChnLjFLYDcymK0cpKy1PCCuk/3rcG4cYvOI43UHPaf6pvb3aSp0CjGEy8ISaYY0GbPJnPMOQDpD5daOJ3Iv0/xsxbE/ORln3rPt2xZvc8QD7zYaMxVfJRwuXxhqxKaO8ntF5VfFewbxKzAs0oHs/
sig: DP0rDRxTF4ZRv4JederXpgGQ5LkqatenNPIcZ3udPWWsS/EAG9EH9kMMpbEFOa1agaYCy1u+/JLTMqtJfRDvCQ==
---
entry: 107
seat: insurgent
do: vouch
prev: GsoTG01ZR6WWu0N8idZzcvMTjc+AgQ+BFS8xnm3ByY4=
proofs: AAAAQA6KX2gzGwhHVl5PJog+gqnsuy3BwAgVQPwSEQp8hpR0Ao+e68g036S7WSOaa3h2evN1kVv+hVADl46fdfheT8E=
sig: bhEDc5rQKfgJI9Gx4b68E7ems6SlsiNvSi4L3bj9q6LRGLbRUxuXexiXoaHa6L9aFfHUEIvuC8KcfR0zursqAA==
---
entry: 108
seat: insurgent
do: move t187 along panjshir kunduz
prev: X4G78489ILCjfcwX4daFONcZNicG55mUxZYKdMq4toM=
sig: UBCeQx5oZf6PX5Q9B38Wy11KHvQKN/H9C0YF755TMH7eMxnVIQnX5xB7p9gjyBarj806SHDfrI0eYYlZVxUWAg==
---
entry: 109
seat: insurgent
do: end
prev: S397WESIaY6I0kPVO8Tl7wIrQhV1doNoce2Mhr+8v2w=
tokens: 5qkXHOIFyhkTHbEVoQGhWNkQFSdCZm+DiMED1PqJjmZ6RU3X3yfaqKr/1FvZO3/kkIjf9L/wpZyzJDbWNhfHAg==
sealed: SLGw87hNydPyeI+Hg2zTe5KWyV5JgLgt7cuFx3HRi3vnfd8CAP0msaspnpSNd7Bg/Y4kP/iwNZHkGBo8u/xlEmifqEckQO/P49M=
proofs: AAAAgAXdPqLgRRnQpy7W4j/vkkpvz0bi+PjhtInAulCol+iMDy2JjAeR0oYN6KCoWRks6JkVTaHfmUrVKG+Y9/MM4iIGPIcT5Aq0vYQsyHufYGqyelotEJYZFgTEEAAn5BphTgKC0O0G4eae29h2anDKsDZ02W6BmxWABniXsEGnr8rk
sig: h4xKldvys3hzmB0z2PAKpm1A3oG7Nb6GCFXc+3mOd1fWFRefKZNB2Hb4eDXOMfS4k0Uz0RJsWPS120o/4F8ZBw==
---
entry: 110
seat: insurgent
do: fight in ghazni
prev: S50FXcZKCv4Mo4ODveYZqNLZM/E+Ha9cxgOW+Qb6j28=
sig: /fLJvb2cJT0rXTxuk3Icma10dH9vmLdyRYO0rVhSc3lnTsukpxOYWWsSxpl7RVPu2teICaxTu22YexAEdCciAA==
---
entry: 111
seat: insurgent
do: remove
prev: uuffUFLu/AajKmsrSU0MwkjiHIwU+N1mkNJfU0ccmcg=
proofs: AAACoAKk15dsy5mSzAGeS5siIcA3jmE3+OCGGiUhyfZi7KC/A1DzU25VsOo2UnMmkpWihGHqi/NRX9CQO/vPRh16YSgA6Xsa4mpw1klzwZdY/CJyXS08Ydnthjbn2UX695kNXQvnJUolJWPuaEEjTvob7OoOS9ylDWt4hqdXW8mBvcPcDyrCYS85ZWJhvnTaLEmxRIn37/Y2brUGWjBXLvdbpREImwfgDFZeOQJn9aM6qWXKpOWgxjmoTozVGGPF6FVTtgaUOM5gDs7jzycEax4bLruwob0z1KVVMs82PS6eI/+WCuYfzFqy5ip12TKxxb/jGof3nBgPoADuRLUson46Mp4Onpg9PzpYQ8uZoWrql7KtwWqtZTHS4zFF9TK+igF+hgHMrBe0khq//5wgDP9sLUpK8yhosg6aWouXyznswPEZA+ba4oi/LctrKynWXWdxhUafS1+sVy6hL6oOERJK56ECLD+nvQ1wGvjOvgW11/J6RuiADJz12MO+S4jVkl9eQQsskkDhL11AXWwE8V03nyZqJQ1i1+jyxGbddUPa+D6SAVLiWaUH+P10nR/TYfRMLCVvDRSxXTAm3qfxA7Oj6l0OyOXtN/7nUazM8OMz4Aj+Z1CSgEV9ZuHd5bbMcgG8NwSVS0KE/D0ZpEx6ssviX1bBcMXmyNfWNtTgid+1jYXcDYHXhBw1X78RS0Z8hwmtcP5lns4RyW8epU3/IDyNdoEBQWmd4t/VnxqaOEfCc39VxmSixk+vMrbMj9ib+0AYhwqN+SFxM9EgS6L0HHP05a0jEfzyiFLtqsTjoZZT+UGtAZAQDKPcO2jIXOHfJ5E2VNJdrczBuHn4CfG6Ss7sFGoDsl1dEWpHe0ioWKCzXp3HPz10FgxpAHs7fBSA60a00Q==
sig: +ztNqqK8JUsg5oF3a/iDuEHq10CKXW4K61We6Q8UHY93OhLVG135A3HwIdhqd/HxpGr8evIdeSdirzgpKgt3Ag==
---
entry: 112
seat: insurgent
do: commit t402=sunni/mobilized with t434=sunni
prev: n1y2suCxxwnnflXZ8GVtbvE8BXT3vdazwe7xJjREGII=
proofs: AAAAIMovYHEOhXa1OuPvim3rfo2a9vrIEQMX3HBS+lMrMVkFAAAAIEbwXbG6YN2K1svHbEnV7zc3x1ZXK7ozAjC/67BWQPwB
sig: UkVMa5JCucPLkMsOLK0ZE1U5BgBYGuA8dT52m2hI8I/HtFUME/vPz0iG0W/1+5kbuBHkaKP1G7DMW/+Wfo/XCg==
---
entry: 113
seat: soviet
do: mix
prev: BOl7nBqx98pBrezm174kXKqbyqUaAY99nrPQD6B/Dss=
tokens: LPUvmSLUYolwK0D2EicGKM1tvzQpg0EqCc7MJ0R8+X+aabAxkfhtGufQlNb5rGiL6ERQORcdE3tWdhrjdHOUSC44tDP2YlRBN8RzPnBwDGqqCYLwibwc9q+XwRO9VABJKiKhf0by4b2MtsnmaRRL2Xi8WGAnknAR68I42NHtLxaKPT+bpAHnUQeSEH3PfU77yUkhIFePJDHiUvLc2nosXyikLLscfMW9M8gLHNlKgTMYU8lSL6Bo70sW70yA21Ex
sealed: Cn+LIG+1s2REXh4SutZifZ57KDS7Ve9boi1904DEVhY7TlzqcydVugQjBDM30ypImnIh8gKf2zxorivIPq715OXPg6nVa4H40NO4JjD2
proofs: AAABgANH0pN7Vt1xcC/CyW/pRBRijkz/X4cWr+97MkuWOxyQDd9T36xO/48Pb3yrRSqFI0mX7Kfq0cfBcaEGDckf/NcPft/575o3zNuVq23PB2Cthx9QjmjlUhlAqefr5emzmgDqBtqSHKj3CYoriX6QrBuX6huNtAvpOpsnd+nsnihtBGg64NsS29Pnzt/2nnDesO7I1N8R0G4FRudU25k2poUEYLhGclTXKe4z4X+nAKvFukeh+3l8rLahTm87VG4z7QVzkt3r2UzcYWJlkOAz54mc9+vHUKcbdimsZz1mSkqeD/3kW/g5ifVtjrm8uFLn3zdQAcpVBUmsYty59llGRCEC1AosM/lIGPei5PsYBtCS2duhGl358yUXRRMbe9XEqAkECwuZpx5lZmnJnxm70u4+IFXxY19+agPSxRoKijxFBT+2U1ZQH6iBvyyldVXTaIB5BkBtH3EbWW+bsYxMpMkEvAelb8tb8r/i1qWE5lQuz7pY4pH8dSJXkNk92CrMAQ==
sig: 8tok31++1+DQOhCHXV7JUkrR383HUuV/9Txn9vrz7irgl2dmFlbgDO7kt+EYhNLq6uhtkZKAWLPkF3B6a9UfBQ==
---
entry: 114
seat: soviet
do: commit t217=armor/mobilized with t442=armor
prev: VCXGfCPVBkyByuqUkn9LdGPusTNbPH5Yb+KKI8b48QM=
proofs: AAAAILDSWA/rTtLgggwJ7t1OmbpohUFXllnzNvJ2jH+nUjsF
sig: NtmPA2z9EXde/rAxAAcnhQUEQOPwb/BS1sKQ5HuXo65qAIDinsDFIEMMgydFfxmRe6P2SuUHuO54TOfd2NdaDQ==
---
entry: 115
seat: insurgent
do: commit t399=lashkar/mobilized with t437=lashkar
prev: 1jpOid+27VrTBd+AJajVwisUtFGKK3hQ5q8lvzpTF+Y=
cut: mV7kL3UQ18WxWT2JtcFykPvctJWBE2tgXKdNA3L54IE=
proofs: AAAAIEGK1bWDjXOSF3USM+nqWw0cwPbHJHB76hKGvqEaFYwJAAAAIPNqr3GTRlKyyidp7iN1VP8Xr7dNuY2T2dZ2b1IyMdoL
sig: 9tlCPwEONvteeU4J8He8YCRaDuy3RM2eIE1GF8I7UprlM/wnxSnbeBSMKNGfjSTGBX/EAqRclamhUop2R09VCA==
---
entry: 116
seat: insurgent
do: commit t440=sunni/mobilized with t432=sunni
prev: eblu49bOX4VG8GAeH9Wl9BxEuE5FRYxNg6CxvwzhyIs=
proofs: AAAAINMUdTgy00F+UG2kjMVLHvNGdRIfJktHPlyYShOQrPMKAAAAIGajNnamsmKye5bZBhVjDmMYPFHyv1uCiISF9huQiQUD
sig: n7mgO7DLGmlTqaB9fyQYstIn9em6p/b1BF5cnjq7GBSJdoZ9PwiWJX0HdOypNDdgMb+jw1PsqXFoA8Qwn/XNBA==
---
entry: 117
seat: soviet
do: deal
prev: vNsXd2sCrXsClNFs2Q9M4PQqBNJeOeRhCHBWBwshS+I=
cut: fRS1s9lMKBXi9n6LKCsC94V2ZCRByT/FF7tyiAbqfww=
tokens: LAllz70ijdEuHA7Qtxy/whsifShU+yuOV1duwnS6zWyYRE9AuXcoq4TKCQpCy7ZAJEUXSa9kYl/QhGfkoq/RQwbE/dV0MaFaxqwtZsIXe0mkHGyE6WQVG/0ADzQdJw0masnZbYyYcpgGiROl//M1h3hwwpvlskqJcfJVftx/ays0ERhDoCPd5UIgTDay5E3I1xpdZLMTnJmtKx9IsiK5R8acvRw2huXWJckXtgGp31hY3ExLikJsrG/6axK+xSsA7ht1cGwSssOpcyFKbrZ4Qp1DHepQr+6NpHxEj5rabB8=
sealed: bwP14hEjVvDFiZludhiRCmjRIY1iZgsJAtkyA7C1bWlscBsWJXWCAxNlEJCOW9VLac6uucICFD7OEI7x93+GpBjXuSoqsNz2msIr0nCrjg==
proofs: AAABwARJg+DLatS/Rj9HWCvWfvFNuKdFBjwJm477n9pUPeuHB/PuMt8kLkLJKYky32T9b9W0UK5rvUHZrZJPbm1xA4oFeLOTJOBWWQVGOct74Wt5iu4jIIo2ArctnlaFWfv9LAZAWHsGx+0/vKrHFhHkNnILzVvllKEkc55OiJm2VfvvDDaR460Wh0TAawIB1QG9Xu1zt627uiitNCXyFv3M4cYJaBM6VWGQD8GMQ0n3AjF1gnayAlcufy/7Uh+8ABl/twp1GWFcRlxS1MGnQp9KIokzogdfa35GS6bOcOr7BtKdCnSGwE8K2DTos1/QKK6zb5Cqf0uAFLd6r7JKfBDWE3cBkoKBgNqZ7IyBUQbstolKpSePoXQ9YFECZKO8NIGtUAXkWXbEFrVIjbyQNueC/yvPfB9DYqFb2Z3dXHDGlxWJCyFRVJgPl1HFjuCMTqHyaYt6rN25lcJJNbzY0qJ4yFAO/n7DAYg6YFtZaKSVeaDxWQR/oMN7b/TBcq7Z0uv/rwbeSlizsGecYxPvNxEirGMGSR4UiCgiKR8R6TfoCu2uDxk+K6KgMh5NfsjgBdOuLwLONs+ensqCB2zb6yRpCqQ=
sig: HxFsu5sjAWksKI1GwnSmhGNfVIXd4QjlP/Tca0ForMGN7br9nL3K0t8cgwNds8UDTBvNFRICnk1hdQWTWc4EBA==
---
entry: 118
seat: soviet
do: commit t218=infantry/mobilized with t449=infantry
prev: eAL+sjSc2Bu8zaxJRMBPEiKftvQSzZExewT2vnnHtCY=
proofs: AAAAICdoLmKP8KAa3TqvcbT0xZQ9hTt19nBIC8tSlEMNI84HAAAAIKOivEb+UsOHiS6hABl+vouAio1xF1Xd7L+TIIwnU8IH
sig: VDFH5o9SOfqKAMqYQmI8w+QAf3SXJ+QlQmvuIHckCk4YPzEuoGEVfV+bnhCkAmN+RtAdRPGwnCddKKS1ClGYAg==
---
closing: reveal
secret: YQtY04qO+1yuwk0vHf2uClXiSr6FV/Ekr6HoLTK7IzE=
seat: soviet
game: yD6wBPrijF9cWJ8U9PHWkqlL644lutjVTTNyKMsxOw4=
seating: Bs08Orp6JjHrbIgzMHKl+VrtQHUnPljtU1wZSwPvICU=
after: 118
date: '2026-12-31T09:09:00Z'
sig: Xh8/qC5Y8iRC2878xckTiPG16019S4jSQ9m0dMWzEetxhD0CbeqGLbz4TgASlf6ApZTde7vlT1RyD6vua2tNDg==
---
closing: reveal
secret: krqqf2nUYYFn4EXYojyQlfdVmm7kedMtNh6jX4+TQwY=
seat: insurgent
game: yD6wBPrijF9cWJ8U9PHWkqlL644lutjVTTNyKMsxOw4=
seating: Bs08Orp6JjHrbIgzMHKl+VrtQHUnPljtU1wZSwPvICU=
after: 118
date: '2026-12-31T09:09:00Z'
sig: TgNqhYh8xwViPTYZ3yLFQK9tvMJVTGw8vNB4VzobY61KdFcVCaWVwJOqlSIRawJhJsm+gSUZwPExNaM52aK4Cw==
