---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: 7ySfbCe56nolESupap7+YLY/yyPoQLLXw2s78Cdqsn0=
salt: rcWlm6egq7cxSCuCqEoo/C4fpZwaq4iv3QVLU5A6BNs=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: jEa0VcyXFTkKI5MI5CTZNCRDz7LV1xcCANF8Osv9X6ulr5KoiLOXxTR68/WDwW907U1DC0K8C+Ks9Tvigy9XAw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: qRZEqqV7nAnJaIYpfkDM3H9ONRjAWnPssYH7OBPsI9w=
salt: z419Rbvjlt//n+zxK6vB3GSTo9igp1v8JAkLuXcae+E=
joins: SqxDI/1gRMtULzkjh/AcnrXohFIhte6UJPNuTuiCGhY=
sig: 2n96xzWHCKWCkyQcdtu6Iw1gDw0pYQKuPJa32Q58KUyfhwoq40OiwMCuNtLbuw15TqcHkaQIRzHoCHZ+AL2QBA==
---
entry: 3
seat: insurgent
do: muster
prev: hgGxM7akQ+rvIXtGln1MyD5EflQYLR2SbtaH3AJLR3k=
tokens: HNAa12ZhHDqdv/7z5Hbk3gp+rewkbQon5za0tGlzjX9MDqfbbBEsZKPZOGOvA3Y55Y+3a5xdor32lP39+Aw2fu7R05+7DvDymiOyFW75V0X7G1Mb0Te7IIyF2gyhpHUM7kcnLadnFNqz72MGQVJgnGg3rVPcvHGzwFi3vSW4wwTu4OAhPsr90Y75wkHB5Ug5L2Ibi//jGQB3dtIYvx+MSBpzsfhYWCD6YmteJmL3j5nd5qHMbR9kie1TOkGacTMBghAHPszpghkd9lWwNQfBFSWNE6pM8jBY1bdGbT1mIFHawgBTlzNTwY10shTE6xRyuRPzAyHz/dGG8QQMUPlyD74p0P79KANgIfTl1pTrTcAwHhWAmQ6/JzX3k38Lf8BGThYEWZTtHlqosICbV9MASwFXM+ZGK/59d/wyFnYa8zrcMqAxz9gbbZndo1T1L98kqbnPMjVfJPks1vMEhcVQEow2WU6bAw2bjeazGy8qNwHiqs61XPWneticdtzj5PcYRrjYvERh7xzENOKehQ7xNMt9Xkdt/untEh9lZX1MhQ3eWsdA5w/sJVGzLzcrTUHggI21xE1f55ICrhqfcZ8ZPg==
sealed: V0pCKJU9JNFkz4QOgj9HJ7J77fn0nT4xOHrDpmODZWY4okCLCXuC9ITUKUUlRfSx4OdhLKeIupu52rEjcE1J7XeCeTEqzby5mpZecAUxOlINaGfghSY=
proofs: AAACAA0HDcpZylVDa8qpTPxI+RXC+KRVOfrMgK0U05rWsPJmAVcVrg04dtWGODfNSdcJFZl67THUyg+xXWYkNLQSQIUGfyPOsVyeXeDCRovRvUVIB91zYLSVg/jmqCTSMlxytQIEFkKZp/+OsSO6Y5K7zSaLSgDU3McxmkNdu6k2AscIBySqsZRImGEdfd+iWBm7iGs2XJVoVb1S50nMGJfLsc4PJkoJGNwXmKQ0d3Rd3emnEh811ktV2WeNuNAdYFoNkQ/R1VsvwCOXzohVZkNXMBQQL35fVDQXGt7u4y7dSNcHA5YnxtOM2ypba/q1ngBPjZWgTEQzasiTmhDG4DPeU70Hy7QBGqczmdslFGBbgsF0b3QEpU36mNIi5FVPU/gr/w5uzGlRWfEJQIYWe2dJ7cmq+pMRQEaHA5zG+1WVrUDvBIP7faCInTOqgR5N0YR+Jf0CkQYyey0O0OHewOcFuZYD/OP20acKLyW+bwV/Zgno8UlhMoIX8nPYY/t4dY6c6QR9As56aeOctdWK+nGwKWF4REr+dHm1SUkmldGGKs1YCGOcMx4Z45ey1Dl7SRoMNOpLJDBMuHgh9KJR9GfIrGwFl0HpDxhWuyMVjmCMZqy6A0oFjWvTnFBK0VF8Z+EwCwTltiwGTQoWl8wecGwjtgbERTzYgXMdreFSe2ULYUfDAAAAwAzRbwKxzI5pw+V0JTpjj2t3vf3GXwC3I/54x2AxrcdSAjLVtH0Wl5d7Dp54ShKWTjKphtm7tuSLoPs5euWAMfwGN1wgJLwvxbKMM8WF432ertfTwqtnif/AdEP0frYNKwZLbG1s9uEbd3ZrFUucrZMuJbmoxZE5zLYV0pUGqRrxDwfKyDO+iBz43pNdRz169z9Zb7I8VkjJlTiq1g0XaRcKz8k4PRsv+Kf4NZ5+wR9J//OkM99QNTLWsMkcdNOm7wAAAMACOyBjWFiovrA5vBuuG77i929BusdC4GOorJT0M6b2xwqk2Qp1r6ylFoqYk88pysJi6xzjCHQLHNeS3JVMvrxtA+lRZq1h8+ksB3jAr11aFij+YIR+hHYHEZEj4QoKo8sFxpwJwYfNzAtnA1FwAkuioxCR818D1MtVzcwfqeEiCwPqUuY2RoJtuZehMmy2limRamNXHhEVAPg+QPnFwrB4AJJ3A02eCPhJIeRCzJ+ieSnc/DmAPVten6YKrZhsqwE=
lock: Dw+353zTwZjcYTvQD2lQ84mr9tuCaFIvw+Kr52VkfSQ=
sig: fIvuoQ9rHash7lUtW/obtHMxRq9kxo1HrJ0FhzAJ9og0YV2jSuv0GSsANeDt0EDW+MTBbOaQqyugKiGPam5xAw==
---
entry: 4
seat: insurgent
do: shuffle t102 t107
prev: MYgOfiXuZs/UKTEGYUa2jMxmc9YeARbXbQan8R/w1Wg=
tokens: vE3u0KwyWeucD7cb+TV9J2/pm+mXUClx7gc4NqSJIEowGXPeLnVa1czWCY6iBszDl82hUil68hdtL65EJhz3JQKfemkmwLI0o3eiD3VFdDcI0uOEcrHdckmajAGd8XllQpZuoGerU8UygSIE8bWpqvXyk9nTUM4zT6EbipbJYlpey/otp8Ru7HYTg/5BucZ7Aghm7aGxT4xWqyqd8pZPIRq6IwZnkHO+ZWEGnfrMP6JBqd+P8mukCQmb5qbYL7VmCC8qhyKcMXNpulAekEQS7BEjKcAiVv4NsSxgUeD3w37YDRG+UYTCT5DN5rhdxCSH/MHfQ6kAYst9645oA9cxEYgwyjCt1JoGOFc51N/cdlkzz7ifM/+OL0oz/BDEXZ8QqmAsK76n2oQISSNl2dJWHxEOODUHon4FVOBHUf6NcEEmrzmbSprYhSy3JMumNBjwV40x/2bRUDKOzmZKjcv2IwZb2N6jt9tb+NRRxiDaJkhKn5IgcFFQU0QfLg/0xwl2jFDmeu7OABSG7GGdofZvmX+A+wyeKbtSGkzo1fixQWjiI5Uw7fdZa2P+8NTVmnDe1gVRyPJ4OvlCKkBxbzifMg==
sealed: PdZBKvrHQNpoGO2k864h5MdTZEji729RoQZk89/xpctQ/9gEVPFi9MJwjRh86BuhC1H54XvyBb718qBiXQF12dUsig0dq/KQTztjDl2Aj7Peyo+aJcg=
proofs: AAADgAUrpx811Hcz8mypCa0JS7Cngg1GW0fd9hlD6Li8AMbQAEQc+Zlr82TICXOVLijvE1JbCi0vtkpJebDXOb8oT54PY9qQm25OoEm/keAKRpf7PV18uav4nOJeteGC7WeKSQxXz6pLG8qJdyiJsVxZH851bQqzw6rAk9nMN9LYQiGsDBgWOpWC8BKOCEbFiS69fHTB+uvCPJuhvhrDt4wDmbsAxdHPAWzCWAyM+XxzUApBiCmn316qRk3vA9CmKNn9QAVJx43ZPpuIIVBkX2/ObLLSALSuRU9o7XWlHFABYF+jCybuFM4hxZKWsDbL1y2jKVONDPjkNrfFNivhy+UK9S8MqaJ9JvZ3B2DRgSRxfNoy4huuy9HC8VRFFF8HdkUBbgzdFGmR9ZvXVZGXCr9H152XYIdQno7PUoDVoxGnemQKD3kgkLzkfSjwEFxCbqsSzs3cLCI6Wcbq4XBPZvyrqesBslD7F3L5L5s2M8sz5xVz8p2QeGhqWyvZP9HfPb0vCAd7yfx7oU7JLXcgqj72t9GhZE1+lw4iV4l7NUP6ZJukB1Vsq4aJJvqS8Bhpp1B4w4BYZFAA+gdvH38Yt/vUQlMD07J/i/o0QlD5/ZIglPGURyi4PCnXmX1fKnZeNa+H1ArGfkIHFh57D+9LPDhfZuPe6hj+eKvgshnRjEX3K9TCCXP3E6kgZ210ue8YylZNTNILwFsQ+M/LQPogrjWnomEHaw6CVM1ebjIw/ez3L607XV+TbepPv5zt0rRlGpLfSQQz3vH+rElwjyUlXeKa/TSrHZOtnBUcwinHNUmyhLCkDNV8uDoy20TV6A7+ut5f2A4TJ+ZKah2f4aBB+QDhA9cFeaxjgFqMRAP+ziZ7xGYF9m4EBuexNNMARzQdVUrMIQzF6l96iM3P2cdM5Dpxz3aj6AZsgIEJ9lY3tcws0O1mDqllSwbaRVTYDVPTyLzFK/4Zp4/5KV17FsIerbqrBZEAeS6XHBW4hkKTErPW2h8NoQjQTAv+zdPhNGV2gHRVkg9OpDUnUaKLa+UjPpxtjBxAE/9JjTxO4lRyoV+EFJg+CsBJuNFmfRlSQL91UhnjxZZ1i3nANpjf2BgsBtgfavoOh+g7aA6sRsvdcS2Gj1jYBMK8OK6/bV+vsh9OUrg4rwHZhmJQQvTFgLaxXoljLbfYkhE6YdbkJFf9//YmBHjA
sig: 8bssTaB11Q+994DDN0MaztuyfX1yxPOATDwYyq8vcAqhuOZeA/3DbwvKDESEKA4ScAHWNUflkU81hIwCKTbkDA==
---
entry: 5
seat: soviet
do: deal
prev: p8B++1bpvDG567dc5EDweGYdrkfBVf80OUxMOJpOg3M=
cut: pjwkTeN3Z50Bl2N4WKTernzJtrI16X5svnZLhI6yjIc=
tokens: dGtrf9jK8+ISLSZYv/hjhiFiv2WUuLS1qQ8qYkvGkT/sWnMnTEFDQB85qjG/kkXtuCZgUSsK+facf4ZBNwAuSPp5dSI0A6j1HPj4QFEjo0jMpcB1gtTbnW2QXse7YZ9kcmNw4ZJGlNnYknWZFQGrW9qw/htlCflO3gm4oP+IEmgM3aOK5K5AQEXl54SAenMUvg/8zrClKNneeGZvQsRWFlBsxQJoetlZJOnQF+lDLnkMQzRyL5yRF3S4+2e7Lepm
sealed: eqz/dTBXuoyCVKPlnh6ZoJ3XDJ++t1ccvKfgDmZdkYxc3qT30+7JY9DkM3UJMrkb90Pgzx9ed4D+TEgZDypOQtKLnY8IYBTcY82Z5OUE
proofs: AAAAgAa7oWJjGitXDo0o3Ew+8VSdci2DAbi5xvFtJ35cIwzqDnLZQvziB5mFaxKhcPVd7S0CsArbOsFshFiDCGosQ2oBpjaSNorfkk/nmRN2WjWsS9xPBARSlpcRx/pelAYpggXjBQy++J/omIR8shlcgosJGp9HJ66/mYtjzbDmNWXJAAABAA7JEa896g1rBdFT3LTCPVVE8amxgYVjIVv19fqcfe0xDhX3GUsk1qVSFy117yRtwc0JWa99uUrbseJMLZuRleIMFnsCHuS/ePmSAuf0UX9d2JpXQJTMxLHtZtkN9M8XkQA5QFur08BYG6M/Aik9D7XbZ8WI/9DML/DnC8kxcbvTD3Jdp3het5MoNaCVlDL9bqP/BwSLhTv9+X/o/UUEsd0G4JPlywTOXnO8tu0O0WKlUwc2RB8Tp+7B5C/Hx/aJMQzeuTwmy2PyfKxI6ImNhlfkO7b5/niW5AgkZZifP23QCwvEegdkYKiIxZgv7ayJQvcWfHuCjDrPlb6xWYXagCU=
lock: Ym7G8bjAlHPuitNBXAIPDHalrQF4iWMblDmZFe/ZOSA=
sig: w3tlsPxmFWnhB0kC8Qa5PYtunUJglSLo0KyGH/gZ+c5vAI1/MZBNwmcLFLz3ukLM+wllMALEDkDouNcY9QrOBg==
---
entry: 6
seat: soviet
do: muster
prev: 2dWKMrBN7nfkGswMkqwolQmondBYHeStjjZ6+uEvQ4Y=
tokens: aqnmZoHpL+tro0kuDaVWG3dWIe59vL641h6hgdLC9ws4vhpNoYt7ADCwTwGdkxKeOcyYhJ4A2OgtfsjV2wqYR9h6VpJvCu0jnNkoCvTsEgPbqEd2+D0XdyWt2ZUXB8U+uLv+mXxknUv/AwBsePejNoouu9WZggtEftheTFNqimOqeq2K8kYYbjp6SdEPjW8n1tgaU0hj48FM+O+luiXMJmZlrm26dJWDO4lRipEONuKLype7Rh6OObKbURp0iPFaFlK62OxDod5aoX6dLeTjTFnn6jJj8Gw9Qj8EXKbyUAcM6aQ7eCqoNeL8NkKJ8TUnW9NzbUW/uSbGyf4MApmuNA==
sealed: G4vbxLP4TxNXSDwvpSx5ImRuc0Stw/uX1m5DNK4yoJekiKDqztGMHYjtpnbUEig9ZZOmtqQ3HMX4B1TFWyTL0zqWH7tM8IWt/P3tITAqhNA=
proofs: AAACAAKyKeSHE5OywVliIOJAYmgnFk4VYNjFxCVeHvGFFp7JAbiE0nIKmWJrZoCGhiQvxd3LPQtVFY1TpeFhhB5Z2UQMNBiXp7nxldU/mvmy7oLvywidd/CYP5ZvcYBdi66uJgIF6TPB0vjGmt9pFjuHwOBqMFJ4bIwDazE5BzyWjJYKAEjOpDVOi2cUNLc2pxARmRT3OYdyr4t0kjnmCjGfrhMEYymIG6GX0bNwmXFsXPXijM+++2BzSo736dZXPMVHoQYWNJkxJZmW/RvCba6ElyP0dNeA78JzlOrKGfpDnxfwDxto9k3JKcOBJ4rsFrIfHP+XGm0h4HEg86cTLj/VMscKczNidyUWWEOq3P+26Wx7YTV49OwLuJJulMda+dFSwAROAOZF/RIhEXXdMhuvQ6nwsjInGMbMc3uY/EmKyS5yDW24/YzXYIxb8ZqmgJtfA9Zv//aLGg9fGxF4mLnDfTEPlGtUHk9kofsaYX4522ldUdt9+5ZsoI2OjSIchxrvmgr79Yrai5kkUD5et0WKNW0uMK2+9356bEaVsMWtCYMnAqiua2VavY2KHChiYHYWOp9vR5uJ9ZBAzoPerbjO07wJU87Q7Rvz6sTmiqkuNJpL5XaGtIDuvZ5r3AltlY2uTwis1StqOclFdeT6l/NVc48cjG22jMPa+KVlfKTPP5wd
sig: 8zrKBOkJcenJulBMwWMrVIrI+rFJsk/lN0h9VuBWC7dt012JTp6fschlENBjcdmhje5cxxrP3pj0JvEevHj5Bw==
---
entry: 7
seat: soviet
do: shuffle t136 t137
prev: /hUwZfzJVc926BnfWOewQqYTaoQ4xbHNEWMqH4Ny2w4=
tokens: rO0X3ColeI5FJp0VVpVG3QbQU3loE4vis6v5YHFgHCAsCw8nc4dtSh6PWZEHUG7ye0B23o1NGPAMd08dFx9Pa/ZgYX3HDq2nXwM1/OmtlNUhKn0YPjbk2pVu5JHAZnoJ/Ng6gl/vH+TIOeur0XNeWHHLwbicLy94qrrjS2KABk5K0hf+8VLGBVbwvA2XTGOI8+DwpFAMNA4L8W22mUXpF2BxePI2b06P8Xfu1h4kfy20aZwfelkh/0RoBTKQ9mNUIPObLxzDDWcX7blxTHC4LeKatLE0I5lweUQ9clyw6QHAUSBTdrvN8hs+M+KdwV5Q8qLJ7de7m1FmTPOBT3anHTQgk2roZu2xhe9OKm9ln3K4ugAm+P5x/V6bsiPcoIF7DgmT5QedGsCVprpxQ8q2izSMst3Qz26lVWBpI6TvZHu0TEaVikBiB5W/rjMFnDGHweuLmvi/tOAZxEZgDI5JHFgsTf9kavgzhs+G4Z7bly61+CVB2Nkgg9geRNHSSHlBliPwzRFFy8qXGiAxJuOt078Oq5P6gGPsncO09CXZgH3wOVhhVU8vdLgLMqNJlHEdyS1mGhJ5welk3Kd5FjZIXg==
sealed: hGtYAm8pohO1uOdGrrEQvQa1Q/NYrGGn60V48oauwbi8vzPN+ErZRf8SfBCKah/bTc1dDKVsfU8dOWEvirCoASymGv0ILDL/eZoadovftLTSwyzN5yE=
proofs: AAADgAWWVRrfczS8W7Ar64KSRwv75FVP0kT+AKjxKQByrZQUDOs/URyjFxJ/pS1KUjwvmzJ1sbjFcCPkxyDrNrB2nREEuri0cTgTvCR/Hh9zMD7yS2qukMxZfIWXp//PUj4CJQARNFI0DabZFbXojcAF7/lAP1NElvu1Jq8kqZMPOkhDBoF5OGKPiXuZb7z1Vzbu9rf0I6avch50itdbBe+Ib6MBd2dvsZvwd+8rIDRQ6R3uJatyn+loJjJVoagf84Wj1g2CgdAWsrDXGAUwh86VRbUQiWBMn6ZQn+FXA6IwbJfrCJ+zam71AbiEZBl9PDquo6EowKFVVd/heTRMzs07pesMuoAUDBE9En9WaVMXaywL4NAgDVLu9JjfRteQJM75zgGEvDS/jYiEcOH/h1OSljpNN59bVgvPzfrmAIyJEpspArItDos0cjO6qnXtEpbYpPfyDscnVMhvrCRO2hPmstMIM2Y778WdcEspCZcRRLip76iifJ5Oqa0sQxfJEnx9qQjbaUJwapPWQiydvnDEAB51LjWKuuHf5MegQki1dkQOD3L/iBwkgiC64vrOwiAZfo7D2P4N3qhTAV4//V/1FTsPeclsxahMYBl2eEghNAF8OnqElrHUWsk2gkrdjQLTfgn8woJZJhUi3Opy+joDGMhDs+kfkPiV2tPUuXxeEWAyDdSta+aTzkQYOsxdEoIssxADBTWNfJgM3VISy6SEIi4CHqL/dBhDd4eVftmxrdy1BgBnOI2QvxNEy3CPTatVHQA1M7k8qoOEqFVhdvVSZA4K5GK8+0xv1Doro7kRf881BuXMXLNiwMwSAtyt9JXOP2UMAuzwCwgd8ge7lj3Hsm8E5SDUl5OglKtBG2myPBBxRr2IAJO6Ge0VLf7reNsBNAwvrqwrM2N96Fbo8uKRTrti4ntKGXb8PPeR9Ch2P1z6Cp2NuQYQ7+K8vtNAUb2Td39tOYsFknhFj3nsyC+Tb+sI6QxRcbSOu3n6sqtTxCnSsVYXk+X3/0dGFxO7vwhEtQQ0OrMqT8JNzrl7RLogTRx4WWjxxBabol4bEmFjYqRMDa2DPRvr1b5r/mTamN8kx+YR71TK6HguqxudsCwlcKMGtKUKt0qerKCFh/6zBQMXVBTyRM1yC7SQgpzGkbuvOg2z55b58ysD1dO7AwNdLMCowuQhVIrkf4TcZWApdDj2
sig: E594kC7jf+gbuNj5KxJfgz/u9/8LXUyXZ0pxwR4+wHweuVdbso8spv9edpi42607weVyRq7dcluIEWahIKopBQ==
---
entry: 8
seat: insurgent
do: deal
prev: o3g5XRArcBZHuZlV3DgLKOf3dhkDuZPoKFSJ/wnV1bE=
cut: Bsvm7lKWR50cBy6IbNfK2xy1IpK5ptMONw44yJiY3lc=
sig: aKa/KPLb83+BpbWqjqI+6VjKHZTFtw1vxLkr0GuaSJL7fhzkLvZCfzxtCj+oJgQnPY8MI7xsWVrJ9oLNwEQABA==
---
entry: 9
seat: insurgent
do: mulligan t115=shia t117=defectors t125=shia t126=mountain-trails
prev: PWajyK4fEnYAgt+903bIRPM2/pTOQlfTnjZX9oN2etw=
proofs: AAAAIFSF76C7xh9DaTGMPZVG9Q+Q1Nvby7SnEYJXlbgiQWEPAAAAIBQYwDQMXJpFKyNXzbnjBBfKMLLgP/n1HeEk5KrfCo0BAAAAIHPiWaBwhVFojPDQJ0XA/R8E5I2B2K2S06vZtK7IUhgPAAAAIDtl2SWfsyzXyZiO1fgD/tsVEeN3pkJXhu/gUhWZaS4O
sig: LUfytv9cutS4P3k17wUBPkbR4fZFS8uYeUdtbbyZRvV3/jyohz1uWoFCt1Vp/J9DW/XEbE8CZOexwHqHNceMBw==
---
entry: 10
seat: soviet
do: deal
prev: VEUFAOetjlT+brMHc++vT3HK4oVpYlJrkp4Aw6O0QzM=
cut: O+Wjuzx/3qIyJVlRmi5erGimQlJaKgWA+jAAWaW9XvI=
sig: VZreUbK2VezFib+Dx3kx/PQcka7Rbc9YOw/kP2qu/XDplIfx1Evzpx2TPoHY0RgHkaouldMy9I/B6JIaRusnDA==
---
entry: 11
seat: soviet
do: mulligan t149=draf t153=armor
prev: axWWKmcJHVVpZCaoTbIzH/g1KF5ktgzpdPtIEG5gY/w=
proofs: AAAAICDDJvXY4ssb1vKBEOqnAwQiDiOhOKs6bizrZnTnD/YAAAAAIKje+uDPP/7vqJZT6uOx42jPuW+dVAPfGo9EADs2jPgD
sig: WImijswYpPJvVreZRXqtZ7Q2uAztQeVgOVVBfiOdGXbut+XVE02mCLE/9qwgTT9D2kuIrMbyn5xy4oLwSCsDCw==
---
entry: 12
seat: soviet
do: essential discard t147=afghanization
prev: DgMZV1b6thdPBezPtfLbYcBLZseYePJkv+K2tpAynIE=
proofs: AAAAIOsD15G3sUktiE+PN8JmmAHnnfor2WG2LjkSl0paSCMG
sig: QJqujojiBsIhaQ4kKOTm3mF2xX8OaaVlRYnMyWeKjVMFItl/k3SNO0diurz9TjhhjO7s4bNde4rL+GgXdgOvDw==
---
entry: 13
seat: soviet
do: move t131 t133 along kabul jalalabad
prev: tfHFwbPIL7F1iNap14C9cpTKy7gSIOzbA1fH5rx6RPU=
sig: oaEpzBz+XX/hXrK7bMAfWBFxwvFVvu4B1zDczhlbNBD5nyhzbrnplzBf23DvKd8CzAqhAZw7T7W98LH/vAN7AQ==
---
entry: 14
seat: soviet
do: move t130 t132 along kabul jalalabad
prev: nNq3TxqVmqrPNsWYRUzmaVlumopUWMzIv9NLjTvlx3s=
sig: oftHN2ImZCGdjCG9mSQV2d/uaA6CN8RwBADz5BmuZbUZNt8xkPjc/hqwizh4STtcqKjcGfj8TMjZp8EvjFxnCw==
---
entry: 15
seat: soviet
do: end
prev: VT6DYkb8H0uq4/d0H393ZW86GNyzwaw7GmqbbvmRNM4=
tokens: kqWwbe7zgLjaWjGXxwH3+pmdRd0bjgXoiWs7NuzlYiRKesJZwxcxlEc/4D83gNwDVo9pARI9iKpIi3EN9D/WH0D6oEQrZD7utpATQPRz/9Y/QfXhpVcx24fslfbixnAFfjJa0b4X5LApXtORB0ahmvEJ2jBqOOh/LQCXs/8haTI=
sealed: nhuZZ6pEQPMpNlCZOJo7YfNVV6GJhGOqPnrmAp32aLSCNAX2dfmdb4PaRrDcU6FkLEzXjOBb+ufXRqBbzy5ARwQLRociSjP/Sasfqw==
proofs: AAABAA39WE1EYu7EnxlYwCchFzGXnGwclTtjpOX+kcSUNllLAHoR+H9WKljnh7XKLot7I5vXiVSr2jFVwimvCVC001QMRTHRHNC0x9RscNBZNRh0RaNacpPF26cWO04v9RUqmwIXkjdmtS5kKq0wy2j5mFBSDV8yetqNoNJ5WvCIQaKcBFv+z9s3a5i/ITfEefy3l9fn9Fya/k1XEB7MjMx0RDUNZ4Ur9fbfMj7E0VDk+/6H+jQ0zyrNj+9K2lZryfNrzgIMIi49TeSh2DIbzW3GVrvr3azZi9cT0YxyAPGFhcjyAvE0GKNQJq3PkSUSgdfr/yg6vETRZ8KlEl+gqO+CziQ=
sig: pYjhUwRZ4qj+4HXyUe0pQHTuFalWtea+MdC3zSCQ/Q2VGeK5UmJBQd/lgd4sIEgqH8IRFT4on/YUw73I5TtPCg==
---
entry: 16
seat: soviet
do: remove t157=soviet-rumour
prev: jxJONYbvwSyxFg8DopM6eZXNXHuTdCY8b4KK4oN4C44=
proofs: AAAAIGmziZYqVm25LyrvG9GVBGwIisMH1x5tdWDBaOuA2EADAAABQAy2eJ9AAhV4M+04+r1vXmOLYLxgjcMpw6MZseVq/PZfB7vBA8DqTnlAy9b6GdDq8U6ma3Yps23q41XRf1yTOlMMfNOeFzYAXe6LIlOLzqW2To34br3pCiS6bxeqpDavqAF19fjK8TxXeCZxgh69x7EpH4/xwLmDONWIf4R78etjAsfs8187aLssRF/JnCE9MgtYU8mCawCLfrVGMIpzaRAKzHZY46jyBuRXalxMN28i6Xxbux+FJB6INyB+WR0z1gYSVyri6ez3L5fJPbg9oZOHyDMzKHLZgbajpXLJIBiBCCtUNguUTynaPPlj6z3vUTWwhL48HQcBAaiW/SsdLYcMrlm8D4zSZwY3ViMWXJ2epTbdNUs5yTUfj7xAM82m6Aalg4WNjA/AMkysIPLe7pmeUT3xvlsS9wqPT3aBmD4a
sig: f461IXqNi0pjx2dAH8WlZ8DwTQR0sZDlCrfnnveHCp4jyJ/k1t7GIMkK7kBDy8CPc3FwzPsSCPacw0OzUqQEBQ==
---
entry: 17
seat: soviet
do: commit t156=infantry/mobilized with t155=infantry
prev: CRin9PBRHkvRTy51LrFyrCLpOtzhfN4DsDeZjmyP+qA=
proofs: AAAAIMTCRK/X4fvPU/hK4QSk4J2BMnZUQpSk2nywLeOIEKwPAAAAIBEpB0H8wWZJEmjBeKSQLZ+VsjFN8k0GIotS6y9RTPcK
sig: 2/iuStZB56lOi0b0/Ifrl7MRuBwcOs0Ur4NCJrQvXD0FDgpRnHRyjWroVBvCJT2+oF2/uoklRGIXrEVYEs6eDg==
---
entry: 18
seat: insurgent
do: deal
prev: Xs9qeR/uTVj/OvSd02W7R9w/LsG4QRZTTD9ZezDDok4=
cut: EQEkiL4DFWtvFTnvoWc1n5L6v5ZYTlGuyDAImYeVRao=
sig: NJg0qVH4lvaIv0DPYuqO4CEEb4thGRUUt2g9cn0L31whkBf5I+tNMVmqDp8Z2FzahKXvPrh1JngimnzDkvXzAA==
---
entry: 19
seat: insurgent
do: remove t110=insurgent-rumour
prev: cZlOkHsXc8bfj26g0zbfCKvhP7j97CzuvRebQIiuV4k=
proofs: AAAAIGi3TUUlmgq45PwSze/s5HalJKGSO9nuRmiBQLu/tlQEAAAA4Ac9JO46Zu45QX6mJQI7j83QE/Bh1BFVgaJ5/sT9KXfoB1MgS9LA5L12uJ6Xy/QC/tWXjBfokNLPHOjLpMeQWeICkexyd6PIE4G4aWiqG6SAFiV1mLshj8PsemBN4M30hgT4oZ32GdqnhVJqfEbaUl/NnzQceb+vlcGXhUa+AZhCAHwnu+VFpD6Q6lPLiQs9vksfcDqapxn4DuPOIxwdyp8IXvNnEabmC6C+kB2qV5h1Lr2dRujtQzhWi4qTSHgtvw269SJU4ZDNovdkUPYb5RGpg0EMiUpnLVGCMZK2U/1c
sig: XGSbdEcLQvorKvK9YHAChxknhKWk0hb9Hhf0zqgihC9gH+86J/Xc18AMtq5U71luMrji6FY2KFz5Z3a+Bqh6Cw==
---
entry: 20
seat: insurgent
do: commit t108=sunni/mobilized with t122=sunni
prev: 8kYLggipy7615Dxp/BAKggiKKiPGxicKsatjwA6MNE4=
proofs: AAAAIGyvDgYI867Msda8NvqZra8Isx09dvgMsz6CQOWBbk8FAAAAIHCS6Qk5T6dc6kfp8phq+JgZHEy7bOBEeItptShfQLcA
sig: jxZoHUvd5SkBzGUBI7fPo83PS6QPWF9ngX6DWfHXTVt2w/EdhPyi8DCfDk5UAFEWJTJuPfmKxv/m+/2xEsIWDg==
