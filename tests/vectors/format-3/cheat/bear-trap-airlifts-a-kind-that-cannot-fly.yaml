---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: eDFr2o7vnUhaTYuWIGwxF2UTJdcb4eG2LlMYSPEcTTE=
salt: ptyJpOcpyBbGbPrET0Iaz1RFTghOehYDuinQSjie7Z8=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: 9R5PbtTtux5Rg6MU32iWrTk5ZRHMad2kiPyJbWhctOUJj9WqlbwqQN5xoH8PyRF3aMdA1+ePOGy0g8Pn5m0mCA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: BhGJCgBzOdL0qCixg8LlRn0ePJEE5/uT8lCsD7T5T3I=
salt: Mhd6PYBg+JnNGHy9BvYAv+My+nwLAnhbPxTjfvO2PP8=
joins: HcnXPEp1WkBuQ8FhxZI5xCwHnjLPagGU801R8ZXQu6Y=
sig: gPgXrCwCE5WmGBc0uNO1uFG/QHyKYeoKQDh5s3qCQRPeNbOVa/9Rru3H53yuMm4EIe407sI8igpnsZwRQ7PSAA==
---
entry: 3
seat: insurgent
do: muster
prev: Iylv452mWO7iX4tNL4+6rV8Gb66N42N6jVReQbjbKLU=
tokens: Qoyc5nrUdRtXF5zrBRUS0haaVNFtu06NBfvkxAdpsxr0nz6Z2quBrCK7qOjvXINDo6DVgxxlxa+LD7cGgq1DbKD/FZWPkoJOXQMbz0vXqd6zuwKWmoFTn0ZqW0NuSskOKH5I0VQ0oc3dMN+0FY0IQXopr3DBrHX/ZHhGoLJhqBNol4pA3NSIV8haSg9W++B6aJRqu9fhQVIqRvEcEX1qbgp1E83QWLlsP0v9B1qzpUdsmTmp/lcw+h3tE8QllzMQss7q8Ir/fUHfXgrWXjvyDuMgFtuNCjX20J37B9cOYg8EANpLEsUwWWG3tgoJ1o4ZxCaWgtN/fQrcFZgiWBBteijJEEmOKpPl+D2PC5LnchX+tCdq5zS6UaGo66B/cO4o8iQXttAhXX7yxuJMiMdSUUZpkRq2LDDeQBbZgOWFQlcsBf2GzDD10JMQeQ/ZzNL2HoBSs4sIPbHdgxludHSsW2CFf/y9kT+k9n89wSBNXt3Kr9u8oryJzy+pnbEUwbILSp4I6FP5+xweST9W1EUI2UnDT9zajToICgTeIwPBJj00wlECfpynK5xTdQBIPZFiYzwDo3NdBeU8vNs8dPqsJw==
sealed: HqbqaRNbbeu4Bkn9cnoGxhTxSLr1295JoFydj/M5vKj5M/o9IqlXJ+UJa/mPKIoD03L0qDwJDQFwE/G7r+GF4n+0iKgrJJNkD72Z7wj3Akv2EC4b9tU=
proofs: AAACAAtTlC13m4QWu2CZ0eHJ3M+ZjiOnrF1OtaAkkUsAVloMD9mML5ckgm3lILsr3+8lryJlJPbDUEBKN4TgpH0bOMEG/5HA4L53VNucPgiL1aZpUPyxld9+zWH3x1BtOahpdAbRU9f/HPiBHfOMo9eIZ3zeCXB9YGQAPMU+fhnaiIPPAcKQzEv6nWXtBIFsS2+xoNMBQqwedCNTyPlmnxMY9wIPQ1rD3hyF6TKuqWnXltlW3ckbdFGuDhZGeZaJYTphbgzcEGb7SZqwpjijKnq8rtbDawZQUjs9PjuIl3eynAneDe+XJxm7Ex3xzMFsMRNrbb+gOM+1Xiuca6XGcYK6wnkDDViALtTeTiRjP0bVL8DvPR75d3pW94CW3gylZ1XkFgz+LapBH+xCMEQxczLjofoI18bpmpML4xKvGVVxUyoyBLfL2UgtrUt3SWELaZupDWq+2wp+jpW3VzP+aGeH/YsK0dJINNPZx5BN+lrVKvDeAnwt0ExX/jyC9ZeJEq26BAb97w2qOH9xv5wG+HbehNfuZuEjRTvPh4fSlrKiwz54Bn2IIDGJMQraZ/7yRRmcvyibk/EvIOtFFE2f+Cofw5sA3qgNT9M4KBZ5HW2u7CVpjIzXyWswU1iuX1Hh/K7YRApTTO72kWdJawcca3baz9AoTwFfCSWlxQ0kDZwJoJu/AAAAwAwnbWmMxi+xDTnSA62R/7+Km9gVV37xbgChnDpxZL/XD229S4EbBnk7hk3C0w6xl15LbtYmehWUZEzpMjU5NOYEU4f+nwWce3k6o7UZ+Aj5o4AU6S9eJ7A6rv6ms/fOlgWwwosFkMcJraySFzMlSCYHM65ET4WWMcILfU0fxBV7ByvBc1FhqGx5Mt/OH+CEa9hrfHK0DKvEW8uuwfAyAbEHrRuoicGIDeutx96EBJ2StCsK4xKDVid8C51sKE+sJQAAAMAHegoPY4c5tJPvfM+eVy1MLlyXmL/MQCDil694EIUfZQ7rPbs0CAAiWZywWeh10JZQ5yH4zWFqzLj0KV35sak9BtMlDjuwCKZwzKIVfx1yAjTmo4BA2mHSQ4vQbEsa1eAIFhMMNJP8Uejn5zlnhvc0N0gmD9dkO55s1UlRSI0bAgDXR3F0z3z2bc2E8zucNr/nvv4Srkhf/JlIukjm4+3KB2kOKq+WGY2uaw9eaRa22ypO54G5zTBTAuxNHhGAoag=
lock: 9xGyzOvQFWxDwFITTOIs1D+n/llBq7IBQ5awi/r+eeQ=
sig: IFNRWW9dzrgvdmPPk5Pf6anWfIWS+Jxec0QsZe53Rml089iM4mxkIzylgNkCk1aGUj2m80uo10rLLUmY5ZGrCQ==
---
entry: 4
seat: insurgent
do: shuffle t106 t107
prev: bnZaFAfaPanvuo/cb+QunIg/zIgPtTbqE5VcZeCc2sg=
tokens: oGmf58F7iLYnmwSJKOmPSZQBJKwbE5OIn67i6GHhZmTa6kkMBabmeI1aXJbpWM/nMfZ7P4WmMQGciQccvvtpJBzolFI2bDVOaDhuHAQBHB0Sy/1Uq+p5gY0z1/Bv3WBgkOHeSGrjlEohZn0JNBAoJOBCYeOVTjBcz6DDOjrpizdESxSOlCIXmkMFn0Tkj5//tL6+swrhBeuBK0OGeuSXcN7qID7TEvOiGb4RVCwM7idJOFiS5AHUvnR/zlhiKrhM3rYz4PDkmLm3WPqTkrQWD2NEbRQK2xkj9g0JQLi9Cl8wBBoCSxWE6C21zvX2tq9zzo5ivGctMC45gbfhWWvZRqZD4sJXq/u3xnLWZaACAHQwbzFfGzcylVvRDJkAigQI2GJECp8NIJ1N0k/VbkgqKW+rbBLTlWcQ6ncsqsEwNRm4ohcNMD+54N30azlRCGxeg1/Vbmgmwf57X2l/UaFENaZBD6Jqpmq1QYhA8SH7cM4dX2eEMXx/mH9TKnNuFNcE6JkYv7IIOvExLqM/OwslJPXFjx63XPBoHMFtbYmNeDGk62brTZgcSDX6+ptACZB4JvNv/sALFL8mUBHMFjSBZQ==
sealed: +zkwVFcu05xnVFgrYLwVLZ8rVHHrTcv3+o/hMnJBsdg4JQRrsKGejSuVCzQUc3fbryaTXd9p6T7dJ4NJpkd6TVW53Con0ZqRqRCz5BWh+Bih6RpAn98=
proofs: AAADgATk/IwN1L5UlHWjtsEVQn5x+ot5YyGijGBVNTVVBkmSAdCbBgT3tvPQLdFuHpCtSp7y5vB1negHRb0zEkcAAGkHwbosH8li1uJxBcWQXWzm4p2ikmmfTX6U5aIgOQGNDwhNIp5QOiHcMMntbuNLLMfstu3UbSLe7TVMvvhO6b9fBw/5/ikX2nymM+82RozDEWPQDdctCl/XH9qb05wuqaULf/BPEDKSbFVTTyEvcUnISQidhl04i9Izd58A7kvsFgDL8CznXb8gIeGL0TEdzfbjNo5ycvq1B1QSzbJVrOjSBRJbW/XcRA0klxRdlipk1vHUUa1RGnLl3ZpvcAjndN8Ml5IkE6MZ69XZvnKus8kFmt6TRyIv8nn5PSh9cHnwfglDyJWCKEF1nsxHqVeZds9EZhbuKes7v7YEKpYvHTyBBgEzSeH573ju4yHR2jRmFBUnfc0FiI2nioCeQ/WH7cMH6f4RFmcThShv+rt5ZUY41NJRksVsRxxKqdZxfqO5RAP4mFAVSnZTzGEV6xwLVU7rGSM8MvsE2wOK4lCIG+17Dj+a017xrRPyrXuKwB2bnIpUxrQKwBBTPv96sTl+t54N/dWoyZkmJ2U6WdoB/+MNPBUxySBeYiFRpiTmyFRtDw4rnMwXz2SHExRsYHGykwaSlQbUQkze+M6Pc9PKLVZNBUCwjiVIQpsMWi6Q0vmS2/rs+KXxL4TwvvV5rOne0bsDXnqvI89d5VdLxb+l+DKS2+uDIawSW6aDizWXBslsgQ4XMnrLf+U2vb9JzXluPLM6hH8kx2/dRZDgEJBiovVHDpKTFZ26zOSfKEpoIrjjG5ReqQnTT9DemO+bgm2HpNILpiujtlgcwAZHywAglVxSU6bgdA/+owD7KG+DvLYghAdTvyPZHNRyk2ha8BM4kbDDH+IEnEDD4w+Eos68ZN2pClkl9D6cZoEo2QMFq2SAxL+XjaC1MjJMMQDYcRCCM4cCYQeX2/h6NIe3QJI5Rxq/5swLTpdebCYn4PZt1tpZQw2q6cbIqgrdak/HhKjWSGD1e0/zLwNsu0tw9iqBHV4fDvr1qy6CmPGHgPbacXibSUOH33BHoWrEYhXk3peYQe8C69RtY4k18JxYwBmJWcpf7REc7UzkQSNQFOe7UbzCjAz77bdDZw+lLt5yib45vGgX0J0fh5+JYuVd4OrOK5J/
sig: nJcIprEM/jtMRqBNVD/7Uo5Kmky2/iIvkVTUFu/q/QuzETkWuQXECkWou+II8nr+zZehza2eFs5eXWCQXi+8Ag==
---
entry: 5
seat: soviet
do: deal
prev: bmTvaAUdbc2u+2tQeEcXkYBgNUGhgtHlhBOpwVSPrRU=
cut: JXlA64eQQsMNR+g6iOqRa0S5rad+4LSRbkkq/ZfZTuw=
tokens: Ap3k6AUEEIHkug/8J7cPa7S+tc/NzVc4QqYy1Ph2MiToqijUg5+6vKa/3K6bsCSR3wXvAXo3WUjMqtxpLd6JIJSVXJTUZl4YrH4gFNbyhyvKid0TW+luNsgYc15AW2J5vpNwXp2KjFwP2kCbi1I6Vwhrw7GDXuRrgNTnLw+YpjY+25b/QquX0D7fcKIIkETAoJDyDbbj28Xbk5uChqbhbzCx3vPvU75oxHCugw31an5T0mXnhN4rJ2LDlhlVFBQJ
sealed: BLlFy/IkXCaJDfh5mG/h7kjrKxV1FIkZQj6Z7Gw4JODcJp5NBT55tTsVw6ExsA97zHBBy5VGmlz7YBd7xbD9rbEnuh9uCcKNxnML0GX+
proofs: AAAAgAmSQZoqnnkXZ+vt+O8sDU3ZbbHlZ8Oj5u10AFQ0bGd+CZVzKXZWRpx9REmLMGMAEnGKF8tHlmvK7hWniS1KyTMJd4SGZ8cjy27EfVDe5KZLOOIgspOdYu8XfDoGuuw4SQq9VdOWeMIsZlB5rdVQBl/gXPX6TsgVJbYkea9aD5s8AAABAA6uxfRcPFKGGaQPbUQh5aH8mBCsui6jPfKwYLkBd/meA9LG/9u9Mtl/Da7bi15eqG9hyu8jBZ1Tnv3z8tQKkjgEXsuS632z+Gu4gZChP70I1oBK7TyiQWmdgM6uj76ayw6QKjHJAtJqtvseKRptk/8huBdEcZ4d9iMthcPqgBdwA3nSdM/DLwTu3WfGsXDLNdNJyw4tOMItI19KRKJpJaID4VVFY3BBHkZWUW7h1ro+ZOUMr4obqqC08jKDnT9JwAeXOWVQkeCF1g0CnrufyFQEeCpjkePxUet2kg7gAclHDwNkbXks5HcKBzN+WxEggoDXOihZzM4841qd8VI9m7I=
lock: /SkKG/znkdjdnGbAL/x+nOAPkCXGMqxoEiAqLxP+ToE=
sig: e7ksfOI6zyVMF92KJRXrn8w7GOMaA04O39iw2jS20D5wwmlgRC9wjX/dE69WfAkfGgi8d/AW9O8SCKay4NTyAQ==
---
entry: 6
seat: soviet
do: muster
prev: CfedzXr+EjIegS5ODg1WxRG8uc5c17Y+mGYOfWXokAQ=
tokens: srg3087St9iiqZ44TKGwoTNh3JZanRGFy7ylC/cVC3aCe7Eit9dTxzq2WwNySrBKQ7UPglHG6Oq3UjAr3+p+Ku4ZP+Dq4zb+5bHkaTCgJJ6oCkRNeY1HSSJkTGR/2Xkz2Odgn1Nurct1pig894sgVGlesjaOY7BtCmJk00mXmSocduJWTXoXft0kZMdyIQ29N/eVmXsleZPGaBFWjGC9Np4YzlYaDdUuaDr5oqRzdAIuL4JUMCTIeJKzb9wfB64WYmZq7Tx3ge3baC8rw/PjY76sdWEweii/9IkLt1EjmXeSvAHxx3YeZJtC6ROKi16DR3o3DxitVTR9760YJRfaKw==
sealed: PvXXzMVh2kA49BHlb7ctxdFtfac8tYRj+rml238aKS+yC44lHMvNPkXIpAbcKyhXm6P2CTZwGGIEl6HqgXxhJIjaGA6eXKXYV+mCoAoFmYY=
proofs: AAACAAaskGSrIF7HJ7HxgzKLAR/Fm6I1NaTOLJmgo3vvPvjsByTrQsoBZmo/dwucau+F0tp3EvVyJ/rCYWYcfeWGpukK1FmIcFxxaFpElm8+AdlcZeUzsbSycrF5LroXbbEe9AMvsWUreabwj5MPeJCFd+K8axKkChjeEwerheQdU4ekBwVEWMucO5PzgN2EFM9+1VEggyQ3qTHTc28LBs5d9/kBV44lidLieb3iTmaZrCMuH9rDlIJ5Rhoo3x6knHfyNAe5lUN9SdJVROJ5vcxxNGJw8PMizOx2Y6aDpiqZJn91A1xdy77Hg8AzLyBZQ1LN+DBqAGsZT5AF7o5XYl49PsIFpmdNQu6+eX6dizy/Xu9JdeShA5LYZRKAVxucm80eEgGcice+cs2a1znkndtcFMTJyUByEv/N/7coCr6pGeVyBOM3DeW7sEwZHu43a30B8M39N/+WgV1MoKCPr3VoZwgDL7Gr9gij+96w++GvkeQjqPfC0agRrV3qytCd5yOQHQoBfzkstj2EFXUQk/vzFEf71C75OIxWlhPwS8wyLb5oDrxlm+4BMRDlw+NNReUpUIkyGHR7Y1XXrPQW2CPh5k4POEySt05NfE5zyMO/QNZjHttPcrhIdsOTluj6ruCSswqy1kS1mSBw6dKOjo4TbLAWaTKE6ucFO9gJOv28R2J2
sig: Yr54mqOIn0D6IZobcfrECfQ9odlRKwIGeiE67KP0EqAZKk1YLnlinLWBcAfh1i8cEEWbgVw0hQ6xmLNKVR/EDw==
---
entry: 7
seat: soviet
do: shuffle t134 t138
prev: 3Zu3EvpuzlXHHwp/Wf0e46C+3L7p/fdhjMtxbbi9GDA=
tokens: YA4ZaGv7s/Ayltx4o/0dWJVrsouclmndmkxNbldmDTnWKD89Ww9k3YFrBT/7pLt3iOAqm3JQ3mMddD8ylsBXU7BVUK6nCBZV/dCAOar+5v1dlFH3I8AhrQZjEQFZSfZRonQ0sJ5fDj+TO5nO/O2kbKh+btfQ3pWTV8Tu/NakZCegG1ArNTXssAHLgUuqkXnYN82qiyydd1sJf7aspHjpWrZQ3IB/Q+5dH2Dyc3AiaMouPCahhy4YemxoVhVIIo8aIHkfKKMfUNbAXToSxdhNq1HXKlXdzzN14LEOjCy7NlG0kCgC/zbGSi/xTyw9jkTYud1CwbTPcOHqLU6+ultzUWZ51CB8NXvxj6YoOLA2m34WoGbLDHfPyuY2tcTRjttvrPhCZSze0CABFBqjY/uN8Yx5Y2a+0wy3z/X7lzRr4XS6BK1sTqvPfGeXkZN5ixdGygev2rFO0p3NnFa5OvpufaZnaOSZ0+htnTUQXFTGu4RVyGu/OAun/7ie0Wk+YF9n5BrmOSW9nvAkTd9W5B6x+ISjecCJIt04Tl4sVpXThhE8f2plDKH4z+wwHeIzd/nzPYqwirVz8uOJj5E8yTcccA==
sealed: emsHDC87cwZSu7/JZ4eOBOq7sYYE4uXfLdWTuB9pr5iw4O+LTzESnMC/IP+rhlewR3p/a0ZRy4sUKBZJx+Y1da80ODRHdp+9FRklPj+dNz4IlcxmH3A=
proofs: AAADgAJq8FKfCs6DkC4O5Quh3V3X2x0aos+mCZ7ejISNpQjOCGaAlqUdRCrGQBm522LbRPE7zwwlwwXrCf5dOnY6IEUL6oTFzY//S8YT+NVx1QaboM7LD7CKxfbKiHpKmB62rQy8MbRpb6Jdqw7iAryYhIlzb2gV3z/4hVhKuG6AfAicC/Hf1OqCMiQ40J13j1PXLM6ujJsfovD56MYY37qecDwIZBnXVI785NwCNp7dUzTQkqKGb6CbyD6X7vsgWmLW5QD0L3C6pBoWnSa126+4sKYmM2k7fzzdSsmu+ZqC4kpCAk36xViqt3zRjTZLMJ24GU6I1fqtqPWvDyVBkeF+k/sPoFS8VrJaHQRIwLonxgxAfE4NSJpwM/k2ss+/uqKU5QS68QsGTSw5DgwLhuBXIlxMaq89XDFbAN+3EUYmXJ0ADNNQS19DCD7X6qlnrFrgqGnhX72q0ftA7yzEpuK4VigF/wElnkL0lZel60knuk166JVdhrfwz/YaFFosn+EPWgIBzPgqlJaXT2WNk8056WmbsRbD3F45QAAg0KQTDNSoAI4H7vLiTVto1b++tZK/A2TnA3GQu+F8pGugwQ9NKIMGGxZULu3xfIGPPOPcq1T7mX5I5ijr8Hrdy2Ctr70ftA74BHteGnqpNuIMJfCO2Tg/zCLuCMFWUZIFTTgt0sDyD9GZrad55MQSmKo2Z1yBX7z9JTEfZ9EEbMREY6lGACgCPlYnrcFfibV98QQEErD+VF3uUTxY5N0FdTgLg2x2CQ73NxNcjsT+sh1C/TC51NnB6V/99Zo7K2d5aGTX3jZbAXDKIHh+IuUkC7o/6B+K2hHt1gF1TRErH/A4bCglyu8AYoD65c7OqcxnDexFbI2C4kSePvRBzfqTFIYqBzOqsgEkzglac8dnkj8DmUhKUcn76ohT66xbqsPokAdWTUGJCIM6uBrRUCRRBnIuiFCirrwM4tRD1gFGD0BYIh4IdywJI5eXKP2aHyuWT0qgp92ekRzLxNiEcQI4ouepTnFKCAqV0iQ94urADaWECIg4IkXCm0kJi6KOhVyw58ESS4C7D375X/v6+KCrTrf5d4gthUFeQ3Gio8yNG+z2mPVvIGEBTUA+UnOdgbqgHdQcc/Rj7yHxQeXSAwEvcAemVlGE0wYAQ1P6qKrPOfZnMuxagV5gOWc6KAmI9ZS8RQpZlAUp
sig: jfJFR4wsvK6Ch+DYQK7Ln0CQiEwZyE2NwUprllxwMA66jLERyFRAqbBGx+YSO0qIOvEfMDGXyYNkneccSqKeCg==
---
entry: 8
seat: insurgent
do: deal
prev: CvbSA5ouOZ+7ovhcPs3CW2Z8tqx/YdwHXtBYznN7cms=
cut: G8vDMBMbq+iqviRvHv3Jw4nDBYTWcwVq+pn1XNaAh8Y=
sig: P4MlBKDtmpD1UYGhVRdE9CzjQi+rkSYyED7OD7N49ZEM7qhP5wD1CCtzJrqoZmRR1Wi7vEAfVDFga8tPLzR6Cw==
---
entry: 9
seat: insurgent
do: mulligan t120=sunni t126=shia t127=sunni
prev: lj7qorIfnTXFu8rmk2gCB6JU0NOiEn6TvDnJT+tjMj8=
proofs: AAAAIFp8X1DKYTZpiQnAc6pGc+2UpnpYS/c3KLF53y/x0joJAAAAIHsuv1VhWnC/MdXt6HRIArp54MKfegewz400U9I82wgBAAAAIPtqNtaIvTHj3fFHra5aM1uLUBs8nFp9u/z9HpUPH2EM
sig: yZwz4jp/nLCC7dM7YCHhuUVSq+e+1J84Me8AX5WBUrq5D7k059YkJR3tl2GL0PMYLsFTPQT4+yck3wNXT1jXCw==
---
entry: 10
seat: soviet
do: deal
prev: P4sw5pMsLOEAYOzYkMAmgsRD0XEmdKZ9PZE6QPNVhBI=
cut: 8mpFtUOZb5dBPyGyAJYw2bHgjJsyi01tp1ynMHT14D4=
sig: RgE+Eqk8SanRhqK2j/BWqQdqxSfsDI68Et3yT9PYxoATucN6FXUgN2stlp8OmDLsWceOWLt4se1Z6yWEylPRCg==
---
entry: 11
seat: soviet
do: mulligan t144=khad t145=draf t149=infantry t150=armor
prev: C/+fXhW0/jThziZuOfVeKC62l5InhjVVpWagKctY7Hk=
proofs: AAAAIFANESwpsuoc2GZ4PaZuSDPohaWN5/7ULMkCeT5bpQAFAAAAIFqc7kYiXd+eh7w/jlt0kUKGpWO/UJr2fqHpegO+xXEFAAAAILgl/6pkVN8zouw7BsoK4r1ZvnczDZ1z/ByUE7TOW2sHAAAAIGJC2/cEYE0oNrNMPTIWC34VMq8OvYO4rI6nvGqNX+0A
sig: 8qsxtHD0yCtNPJy3xzdboWciFrunjvakWz4d1T/FayTfQLvhwoZXVkblBHT/EpQgcUZgCpAE0kG+juTfMPEtDA==
---
entry: 12
seat: soviet
do: wait
prev: uNilySOs6pNvAy++tVbxj0wudDaLjIqzhXlZagXy0JM=
sig: cL6j5plbmB7wg5m9i77BUTVK+ZjtvfUG4LkcUSY4x4Qk8UmmpaFkGsC5IvrU2M4OKZ9Njl2ikPHy13uf5ut6BA==
---
entry: 13
seat: insurgent
do: deal
prev: ECeFNWWjrI0DhJRYWqLTY+7K6TsTinLQIkCalmpD4ZM=
cut: 8QVva5j7AsfttvWNJuYY/KivMoXnimm3/8wrfywSqPc=
tokens: PA7cwXhvrhS1OdnoYdwRFPNrsGs5nGuga1lQZJ8Fj1vcNWuwx3iq7+oZ6ZcalYaVfKdkP/RGNrBnb6QdblUAC7aBToYFnsA42dcmwwDCx5KTRtIzaICyo5Dn4J8W9eZO8vnQnA6U6qhR21qtPuoH6HA/Zq4d9FdXQDIB/Id1Wns=
sealed: 2cVZMEWmScFEX5Y0o2GEHCi3PAlYSYQLVzP6haxczNJknyZ4/9PFQFfZ73PDzP6U/75FSvPX8Bw6FAFJjuYsZb8KSMvpxnvV+EnOzQ==
proofs: AAABAA/jtRiIg9IVZPcE92YTyi7AmR3/fRkWxxeagFqtFY3/D/8oS58br4FXCpEl+8wwGYk17E9NHu/fp20qZQ+DpdEDVKBIGsr+exYlS6qnmv3loup2U8xLtcp/UGSARG9oegkq0IyLbPu7Yg8ttg4CrIiQL28l14Sgkd/PrVZtLRb4CjVjuVh0V43rWqwhk7VICM4ogdpY5SItS0jNT2v+azEB+l6EVhEtPJunwZUe4mK9H5wx85rf/ANRJmcNJfftSg7ZbqsfzONXj0/na15CRQbL2QyWidLSvJTthz++6eHcCfsuiOreXdqMbssIRcOf3Gm+FIVtBUM0YaDXvXU928k=
sig: 9hkjEhmXC79nyTwVNhkSR8S+GOkX0gv8Ohwo4k2kBrOp1NNLUwmgRGpKFpLWdXingCrUbN9e4ZkvJfvuSl9ZAw==
---
entry: 14
seat: soviet
do: play t154=afghanization
prev: +UHMo6AgQLfGOpVACeR9lA6bOMZEVDF2cU8LMY9mqGI=
proofs: AAAAIKx+f+Z83t0hJss+znAqie53bhDTj1l/NW7OXq757BMG
sig: /gcwALrb6ADZFRHafhEnm/M8MW01bMtXTX5hunXpVphgUbDVB052dzwOxFqsgFpFrF0Fa6h3iFxaigHCJCd4BA==
---
entry: 15
seat: soviet
do: fly t133 to tarinkot
prev: h8KBgbU+jJc1Mvfe2yHg1fvPcwKov0r+jvn+GBFxCyA=
proofs: AAAAgANV2dTFApietQP+PtNXrI5HkUSzNf1bd6Sc88M1ef+tDj14tEyeDd6XvaEyEFqPvWWtziNsulFtvjWVa02TiKILJse6e/eDV/PkU+ldY6PyVc1XYEBptLtxrOiB9RpnewKNUvHQDMSLtLztOpZl78EtVuLRq2q3Qb6BG08WGr7C
sig: fIKeEC7n/dLfowH8PjpY70+R5nqx/X9Uzggmt8jPPjqjn0xBlM43w0VmcV8d7iUTwUFGCjqf2iS6kiXFMje0DQ==
