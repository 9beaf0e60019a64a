---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: KmfJqs2Svn05a5GDNj+WRoKK+28vQkrerkxEqs35CfA=
salt: E2HVGpB9UWpgJFIgVAWnjpKgxCEPSaK12iiAtmt7euM=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: ie4qHU+Y2MU1IL6AHuTv23OngFoGl1LWVx4Ouui0qytplX+DdYqD9YYf003dqrWaVgtBzI0pPXuucR40klNaBQ==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: FUZesUtMbmr9IiK/KYRgG167kYG1GoxBn7aG9A1v8bs=
salt: Zf+QzKaPDNO7gt2Qsy+Zw9LVjTKpgsUVieg1PLVQ3p0=
joins: 25V92w5xCUc2vngOm0f1y08ch79uZP1s+91Sbenx53M=
sig: XjJmlU6G25G09hUKQ7/5UxIS6B/ITmT0GjfWoZe8SWpTaLZKhPtJKGcj5XFhNzOXVIUHrswQdRM9P1TjP2qoCQ==
---
entry: 3
seat: insurgent
do: muster
prev: nEwpZRXq/rISs5z0bdWKwQTNZnV6086RJK9JPD+4KV0=
tokens: cklaY9x7Ne60zhraV4NkBDhdT/uu3TWO0mleYEiWbDay2HmhVMFwPxz8dBj0jTfsRP6mbXbY6Nu6aLqUMhVXAXqVIsGXEyQQhcj8Sfzw+xEwukgiaE6cizDhqkZOPQN7/KCN77oa78Gm4C+n2qmVmhFAbefoM0EkzvjB6yv8wyIo+vyac+r/Ho3TDA+Cj5P/B1SOJj+qmbKIym/k8vqSHlzNX6M10ngingZeW/Q7Ot0DroG+Da80i3dTnlbX6hIRtlHL1arONNJuzFxSyE+vUHX6T1mjobGy9PyMT+9C/zZgsTyM2q26x6+HciefZWtfObJ7KURHhRnrjSdy9iPbRga14TQaCdkwWhkGelmLrjM1ptBv/bgwaXTjBttHLJRHsD+Otes8OdnctlhDufWLherW+iCNE4WA8orF2taWDw2qozPcuf6gAoJ85urUNrYkhRpclEUebqP0Lb/cKe79fNw2732T5K9bPf/YgqeUOFFDfjTrBfOS/vj6YWw9GGFFCiMdceY8rxvnZk3JlIiR5eE39eR+yrAWt7NeqCi1W3Z0wBTfbU8e4E/tHC8orOluWPs0Xg1e3fs78/EG/QbwPA==
sealed: sLY33NaO0hdEkzDAfRzSwWIRAfxdGb3QFWbE+ZS7Hzm/kX/6p1RFXWfjykfZqfy6O0stmjutCz6N70wqs+caDlHqKdX2agjSQFyQCQHUZ4EnDSGjvwc=
proofs: AAACAAGKkQORgeRrwANa3vGQpwOOI3OBvNM9Eo03DXCwbKQVBMDXCO+XxRr16gUOkFpby806DwEmc/Ac3u/UrLFbeuIFdHBfnqh5JN0y6tyqMSymcoueRv4hgb4KilIr8FdRGwrkfmPMMrCielmfcOWiNVLmIGbNEI1s+hJVKYJ5HnZIDN7qzKuM3+OSGlpGepCilU12xgo69F8AyAJ12WDI/KIKJrHkGdngHhpYs/C9MlK4iSLq7Ke3kzdQxlqs/v16xAotgAnv32iSbSTyXBIRr8WZg5EYkSC/957UF4QAgIWVBLsr0cQ6YBOM03PVWDHe/rmmmlMoY/hvkn/np0s/uGgPwyy4uUQ0GJFAuxx9PITWCmBCkldC+k1IBzH4qOaQnQXtSY0R21bZbOgaMGOlS2RO1u+YS8BrfcXsxMTAhxo0CIeRb//bTaINd9XUnFDzwIDbe4FV2xQV4SsKdcWq7hUDv1mATlseUlHWKWF8o5mxujY07B19emh7p+oAJi5KVQLBgcEUgMYZ/PNxlMfCi5E4pjxzBTBwk6gr74/F+HKzAXygVYRQ/zgrCOSM1yZcQJo/hCdpLsGLsVxC8oRCp9sDaA10UK0oQU60zIq2vfXVKX5pcK9tZKfk5w1XYtvduQ6itGnF3dcC0RUityPbByD+hlm1wE2xAQXygtBbxQSrAAAAwAKHa+PCdAd8VtMbcui9QY73zQ9ibUn4cdijnOe71pH+AnJ5GEDgSdygT2FJPsMsfuzjNdwGNueprQAK+zyYJ4YLjjM9Kwp5uQi9RIEhgcgu35jRcs9wDf+2CTGgK1D/2AXDsBYHnb8NLMcFgNLjHG4psMk0wczRR5C1R4zMWyD7DjfObarBODSxWroz3X9rYSDT8uQk3lKhmaVo6b2eiL8KmWie7Z2mULYzb2wNxRbx1aEMrcEhzcJJBStkh+Mo+QAAAMABcx0yi+n5IpZIDMme6eGeQFa4RLXDrZHAxkZNYYt8awDJnwc2tbUZTu2LN7rm+Swjj6VBKfqv64LFwcH81OWRDsotyRgbpDypoKCNn7FPIqG6P/XiPR4M0bjPmh9zw/AD8nvfiQifoE/aWMVUjKZHzM27GxVcomrSESAg3lzFIgWWBVfVnQZMA6pw1JXjlizIoWWepVc5DvK7ZnhRqBIVCitIsHSyI3n9fqWG0zqO+q8OVVndbKb5k8Ldme1+nIA=
lock: DbRA7Y3mxzAkmSkprzZkJYiHoj4IsB23lRpEMxHjAdQ=
sig: f6cpfyLFxyExLJeSU/DePhUnEA6ZaWhEOb1l8LTQHppbBiVJeqSU+7tnF7FebOTdTq3hXaFBqOD7Q+5idRjDBw==
---
entry: 4
seat: insurgent
do: shuffle t102 t103
prev: +j0hpIJiEW6Yyqb5s09so0U5S0X9P28JhaBgXfcnTlk=
tokens: aAuRbS+qbr8pJ86kDbidp/zWsfD5dTADlQix0aYyixiql7o9xvjKSbqbzaon04fYxv4Xa/0umjpo4QP8CbH0XMLRmfD63NIt9xqjyLlPpwaGwuH9nsg4CwbjsiHBDEZYtk+/EUWi0/W/pj9w4pnQ3q+odjVEQUWFZphhVG1osjFisG+08Vu1nA5rrUjDRq/pILNwfVodjkVedY1UUnRtevxfEGE/1mzOfNcnVLm8wg+GRNxnX0c8THumA4n7dLZ7mL0e6fWc0cU1qanN1Mm807ncocSfLdMJZyLZnhkIKz+aa28qNNOIEUFiMt6XN1HU7mCt/kUU2ambB2UmS+PVRdKY0Jn63NMtmjPKozupsh8O5RgNbfoeoViJ4VCdDe8GQMTXMk9OMxvEMEhDjReUBUvxYShmUtdiqfmRFcoOFUsM8Jc4cHWEWueztyBBr3ZJLZU4eJoqhoCFTVQf0bjCdFwi455QieHewfgFUdcbkfXwVUoBoxAXfEs8DejC8MM+ptLx5WryY5zgXgPxKAEwZn19O8K/AWC5zrOwqzef5m6sU0I1nyCew/5CxrjMMRlyTt3fqtnzAlukQg0T/roYZQ==
sealed: YeA8p4opBsN8llD9+DYm1hODdTWSN5JIDNWnXXoWMovPG/s/cQIb9urxYR9Ndj/H8c2P8S5Qz38IAByOVs6p0yUAH02AtVztdzoagQaxnQsN8b6STpI=
proofs: AAADgAptYBnf6FH1aBUB12qfrHJYqRxeBBUGJp4jvN4Y0m/oBtQAovGBkqk9/tYPYTo46M3d6xW5g8bCZE6k4qmO2FcKLBebLxK4u4odcc6Yvm6TA/Vzib6+c+M0u7EPBgOT4wFFwtpS34rnG52Uh6NOfNbWyH38Zm1iNoeddAVRP38lBwldoSRH/AfktsURpDy1sjqBxsbVPFTTq/QtVJQdiqUJ9oNodfpuQwzeF+doZeYogGsjDc4lZ2RHP5boFRsXTw9+C/qHLmDgy5tw/8kROr6ZsAQO6jGxBC8XQprNocSkCSiX5IBio6t8f0C4h2G9hBP7LyNrXIC3EbS+JZRBBt8NKivakBEhEzzbmIxsGj+aU7QJMmRC9mdawiNo4D/GKwVdufNcyUCz6fSNk+OeU6WlOE2TQ0crqh9NVq3dPCGMCBF325XjH2DRmngrVY8OrXMelCzK5/zLEzpSzuIduM8DjACS/e2cNOwAPB++BvH4lZg4jgxxx22ZohUhrxJqfA2l8E/1CvIEhZ/bUehILWbVV9lLgwwb6AaVOh3GtaAKAp8sOeuXS8DZd5axceUL37Xlb5JA+yKxvgzUg6Y1D8kHFk+VgOhqZhg8UxPge6PAs5Imywf1G11HvRYC5WW8QQLRcHryVspWtfRjr4L8JFruEaZBBCy3ziV/Z51DKUesCYM5nJRV7uQYSwyFXG4Qs+lm0k2Hs48GA1GeG8+xiq4AfTGAO4pFurc64ck0A9Y2v8oWJ414wQdNdVmXccF1iQVfn0Knlh9Wfv3OaumCOBbqcPnBOrsdtX+trYsN/SDQAHf8ZdXZi92yqu+FjCYXcNg+QCeRRGDyatXBhU6TMZALLM6Jg7N6vazn5ljBsBgXN8AeI0DAk6OIuvG6HEUa+Qtpne0dzNQY9m82OGwT5SBOS95V6WCnc0qRfEaNiJpTAmVMDYFX7bypWqG00Fkhso+TsUwoywSpiFS6DK0AWDgE779roaH0SW94mDddLyRZFgc+7L26w3UMkuhruDme9gLZZ0ELXkF4SN1bUFUR1HCTfc0j94n4of0ucqws+fAHCxCCZOFSR1ql1h8fCMY284kGdPFSvU2K44QtZneK/7QExHkifwZv7TVZHWuup3YmcKs0q4pK2cD6LN9/p9AH9Q68I6GtVZHjEXH1EvV2zLkbQssOzysgGpOEgr3haF/y
sig: C0UiKXJwNJzl0fzBdxDLeURNodvuYoFUpQSG6EyDmO9vPaTHbb9BMw97iOc3np0bpB44ou9TkEXFUVFiH09kBQ==
---
entry: 5
seat: soviet
do: deal
prev: KgHslyc8wpX6SNKphha8S5R/OAhPwprx/KrOYMtdbnU=
cut: Lv36w/qmpNlDTPhzMlezvfmnfDHs2FP7LTawYUvfM/4=
tokens: vto8+ElWGi5vDTLzV7r0qd1lFdeoAqLWCW9wu2T5BGvS0Pl3PMyNXW2eXgTDGBgCsP0MtaXuDhaHPpnK2eR6K0Yy5N11j9B+cfoszw+y5juLrwQ1Z3xDLZMrPBVtdgAH0vezn+Au2kXFYbgftFGSel4UrpHal0JiSUH4CafQlE64rxffeEcd5upAzEqNtU47dZaYv97RQw47XlYKnsrWUvabtJiDswFQMpaTV6Jn61LFSqeeJKBDQCyp4k87W/1Y
sealed: VNwAwIou3D7AvG2YhcRJdWTdPF67tCnk2j407GHgIG3qe047F/jUnH7v8MKICtgFRU1BBEFQQ/33285nJiE55dts0aqsKFces4AAKBVz
proofs: AAAAgAQ7asockKICFBT6NJnWHEuh+ZwQEoNSf/3LVx8p3xVhBcIFV2PaA+vlk/NRqWo+FJQBp2AcOmnkoSC6c8XdvoUHAufDG2rds63aIl1TktxOOwYyvyJS44RTAmPTM+Ym+gq/Y+hsq9L+9LGzaRWIubHshR4fJ9hj+HI+lX+neIe4AAABAAYpoGckRdQG0ecROFf4Itsd62vzRsUx6WyelmL7oVThB8a0UC3+Nsfy/ISbeHPh8rskFtCayhuTK9Xqg5lY+RUE310t7LEgGHRNgjCbG55dXyQBfVQeU4o2jwNleqAKngQKlGANyb/QBFESeCnXQjTnwDnvJ7bWmQGjbjpDbD5VCi+2LmICSxP9lqURqwatvzOtIAKnB24fDREbEJLMW6QDzSBKKD2AOGAxC4ndPXp7jrV/hjZwLxBHUG3D6aAtqgKPIgSDaj+0pl+PoBHai5rGb/vyGQ7CVJyn00/W/pSTD12J5gGpAGnGqd+dNRK8yTemYx5Uhhlo67dXchCat9Q=
lock: zuMzDkrKUeydp8wgDmKURDijRVhUK5EbIonc29irMWQ=
sig: 789AZvSCRBwnL8Odi8X2i484EODHDjCQUS9cwYfai1eq1mLenOMDSCdanLl4gdooXuSBSvnhFDg9IZWtwqHACA==
---
entry: 6
seat: soviet
do: muster
prev: 27rb60A/lDxvXWG6K4rEXWWJSOlzn4tSZvE9RVSeRvo=
tokens: /nt/rfRGlHJXX5dXa3dx2QsClHwEfRdwx8jagI++mDOisPgm9RMDPptKnBPAwkEN5uu2n6zckt9G5BrlbBTMQIII0ExdJXxqxFSgZR3G3y2ZNJsVA5naWRj+1zwFN9IiZvTlLmMzOmhl77/J8FgNfGfbdXLZhgEwwDhCjpPk4R3ga//wJDoBGJ+Z5IGpHuWMpuCTOw8MMrThD3R/8uQgMOo+b9QFPFs1QBIy3r3BYoQb5DSlDMJWpZ3LkS5WXHoBnhfI/qU+ZfOAwGhBPP/GgYs4d99Hmb25ebEqWPN9GES6km0jS5mecThPdFeqsO/sDV2i+Nf+m/YaKS33FAbIMA==
sealed: 0I1abpa9SJeWDudsU9ZFikeFSbI35uK3uzDtlyPWPKTPJ1lruOE+i3x7wWVJUE+v7DQdk7DUph4vnlmPVY3VoROnHEdkkwHffMaLSa4O2N4=
proofs: AAACAAjqN7r9BO9h/RiwhxyImdgMxjqPPnkYKkzP4rKKEXrqAtqSsJ2zWQnpBWpI5cfr6qvUMvVFwQY/PkSnqU4LBkUAbrjSpMlJ2R7yzQEW3ZfERuS173MPv4NcSg3SeUopYAdueiBjacjNkbarrR2EeQW+mCcgrlsWNnjfphK+5ZqxAXXEUGBCyKiA0j8kY69slwBPbS05OSZlsy1fgcqpgtkPirhdP2BE9w5TEBdhaSsQPkO0t1D8SjTUJy/3GOthcA+Wf3XhtXM7tofK7pkMbIqWuhsYPzVpeUpl5LuWp4FDDPDbj+TED+Y/Kscp1JdmSaT+hLIAEso5lm204mQJ6R8EEO1k+xDs2fPr0Zk/wCQAWa1Sq3xRTNJ87PSgaDSGgQJLjzIq4cb0DSFjcNgLo8rgoUDJX/xKpv075YYGYGxYDBfX7RKFgv1VJN3fDUKYJjbkaQdfILyh/7+yEm3b+z8N88RQ5vJTZwX7k5mezg8fb0cdxFUoSc+/96r9jfzwdARtij3eo4hI+FcTLRWq7j14L0zbnAJcCzCSa6CZSqvyDUt7L47LQAXulh+S+YrUIVSvb7N5YS3+eVGZN7RucMkOFe2jRJCgcaucM9urfGrDVCMZVY628LZl2yqsiRdBIg33CVttDFQEOLdR5zXikKbCSwfVpmP6Br2HNbZ+eDVm
sig: G4pAnKLgQcWMeX84sXPtPgsqXpkWU5pUcUkOjqR9ZNJbcemvBBW/RqV5i24cULr4vinmWxxbuwotRVf/SDAHCg==
---
entry: 7
seat: soviet
do: shuffle t136 t140
prev: a1CkCRT5G+4J9bP4u0KwRIa2lCA0wGcKi8lah58h1SQ=
tokens: XjuUqzQ3ZRcJgUm723oR/SV8YSpAG8PXX8w0y7K1ZkxGCd+S5asQ9jC3gWesKiEkVcsMpKcjnRrwdImscjxbbzpLRteAOF0J9oou2yddSpj9HDAlsd2nsO1sXUeZTQ0yNFn7fSSWAE+TQ+6f86PFI4+G2N6mSnMFOlgj/jAEz0OY2CXDwqh8KvJD4ZOU+C22+Qf2Wg36arh10ZeQmGMkTYSsRMdmQXNG6q1OqKQgfegng4oFcp6EJ8xaWRQeakwllsVTBPmHm1vYs2eLhzrsI07xU+q4k299m2oZYrD1QkHCGGsEVO6x8Dq4R8xMAwsfR+Ub6Q6cE0K32vgvgsFDFc69r/0wMIIps7F0k5ZV7N+7YqQCIl95Gpg9LzjVVTER/G11u40NYbOCTNLC4MvIj7FiHebJm4HIjZltNTRT+U08vpg3fqdUKU+lmiH+8wOkaa9PLEseQKYP5nfc19jnMJjZc62PhUVBeTbxpXxiXzGVOKGnzXqdIybVx4JfQBYnUJYsrauORCoxjiLLTgo3jzbdNUFRs/cknlStGPDKU0mQ1JKKq+yayIYg3XmxoOAyRSpMqmdFGM93EP1YCh7SEw==
sealed: UMaEjeIsM1++wdqugM3YDM4n62E/Zd46LMzf1BV69Y2dPNL4h8zRmQMlucoQe+0g4DvprO+4VDhHUnDmE6M7sKqDsYlxwzFijNBUiCWpukJba0MZwJg=
proofs: AAADgANspGPNJ7W0x0KxU7VlZzGIKl1i/JM+VhrXbqievAEBCl/cp3NdWR61oTdVUuqARwfkyl5jx/3nQ2g9/Qo9qZMCEFiN2VxDJVIo7e9TGDbQIv15S3f2gSir6xI5o/tbmgUhBrPU5QtwLUxTWt030ZJW6jOwsNO/MBbUKJULNx3WC71kHWhDGoeF1HXXPu0vmliW1sgLGETsK1HCnEXFo2ADmLj1fQvmbgQsm2L+JB5cUCwF474zcuNqRhaHBpxz8g8Ml+tFHIIL+RhBKqdllAR0weOOwJV0DSnjh+SC5hkZCnOgg03SHiJexAeh/pT6T0efU7naeOsosa+DKjc+fDwDR5/KFesofb4V6nAixDbjgFMMa4VpSlK67YfAAeMEYgqCAVJkdG8OPJ01VI7phXCSPNZrcqlS/e48Hs9ba/u9DWoNqv2qu2RHNyCqeW02iCvw5GMJ0rojYjQNaaFLagAAzzv4g0bvx7i3W9T5V/7xHpM2w55+C0zXiR6SabTn+wrx6xpBl4nebllz3eRvDBZtDyFMpXcAWOA8eN2ZB0WgD9WbRrAPzw+p2a2/MN80/MPXni2q1+WGx7Dx8/eDErwNXDOtY/IuTx1ZF0MaqZzj6OdF+kJVXl9aJCVTD6H0lwNrdp4FDmKZHFggEFncQlagFV4In16iwo8wUDefANUCCFnuGCSsokMolPf+XeIdOWX9iZagwT9TXs5Pz9JA/dQMGzi+z1iYCAdyLMgNPwJXl2Mlhp0m7Z0HCbaVIW+1LwTCc/JIidTQ4ctxuFgUPF/lpf7NNbkteSIu5mjZMDZvBdQBu1txMU7HXrFM8b3ylGc6otqOdICjJ/JQ6Ql1cBQF/fn2hdFto4ScMlbeJoIkg/yXeA/w2Fw9P5ARnYFFzwYWHqGa8Tjs+Frvw0BKSycDX05FOnuqA/OP3EPfZy6oD/Qg2I3W7lNbdtSODhgS1x/Fusy7i3xAAQEplHPgv/8CGv8rmqpKJLZpWA3nrDVP0mYsRvZBxF1qZ9v8LpwFCAGwxo1ZpkUhi1ibI45j0IsmYIF4xgAZ5r784AYkZ6FvBJyHt7MbZOnfRu91ovmHQI8kL5sakQP3AmC9sSDQk0EA7bdvZhpZzSF1vtGCl2I7i4bj6J0jqdnCEYVt/g8qCwXZw4LnwB3LmvxRD0dA3t1XJwXjeVXFjlXUJ+e0UyxI
sig: pWC0Sr6tJp0WVxIkLGYhV9ergAxPPYTzk0O+clQGqPrbVwC2q1nhwvCznyUwM/UzcxpYyXml12FThTvXZtnGDA==
---
entry: 8
seat: insurgent
do: deal
prev: GRXZvIhm6Iwa4DSfN/VX1YNjekJLrV7Gexh4Q3k4bKg=
cut: Znbun9x9Se5I+sKrbBvjta+5QwGVMqZp7lnuZgNc7dg=
sig: 3DZlL+w5w/8Efe0NUctZz0BrKqGBodZMFhiEhSl3v/yxf1YZsfabmPhbg6pAL9fV/zzZOeapWGmvSmmuUfSMDA==
---
entry: 9
seat: insurgent
do: mulligan t125=draf-mutiny
prev: vFBpldPF2dc/CAKf+Ys1ShmXxt/N+mbqMBNvD/AaPqo=
proofs: AAAAIDTQ9OZh9VBwpscjEGT/qCL5WSPkR5Atw2EAts3MOq0P
sig: shcpgUh0WOCt3d+Ve3xQx+ssIN/uctZYsfRBu2ACaebWBrnyXo18x26alcVEFkQf0CJ/UeqlsTiU0C6ldU5bAA==
---
entry: 10
seat: soviet
do: deal
prev: fT2Ts6FvN7jII0R0FxXbXwGpjz8YhCzX4mzQ0KtjS1g=
cut: CjE1tK3pDU9WPnzicm/3tXYmCajuxSKoi+QEAVM4rcc=
sig: uBFMGt/k8OPZ9ohQRukTK+mCWv7H7ZwyV6PFmKxNEsQKQIKqeffsVkeeKhIN/ir/tp8ylQXxusgRjjylGOoKBQ==
---
entry: 11
seat: soviet
do: waive ahead
prev: zKEEbIcXrHnBquFpGpkjZ80fvL0rE2fdFVOK2m+QDag=
sig: DoHovDNSimBkH3CAxru5eU9pjENJqa9eR9+ndOTU1zlr9Fr6QbYo2jLf1btebOBsbIc84SEYzNxqOSOlB1rUDg==
---
entry: 12
seat: soviet
do: mulligan t146=afghanization t154=draf t155=draf
prev: AO7CpaQzIGL7+OKeByevYbzC97UiUv3qlHdB+HNFMVc=
proofs: AAAAID313rtuDzz3YoT7FRGTPxNkJvHfxOWoR6COUJ102vEEAAAAICkTGeHB0J6lXd3yxwN7UkO3Sg0v5vCsIG7CNjO6D9QLAAAAIBihffEVsjx/lzUuodWqYii+6MTBOgyzhx6uxacYaREO
sig: H0W3uGC5WqyFNI9OVHTI/1Pmj0jy5gF5Lrv2qiLM91dvo3nXbiRyDoLqK3sKGN7zP/u76pF5hbyuESExY5acCA==
---
entry: 13
seat: soviet
do: essential discard t153=infantry
prev: NOBC/6ss0jLWiVD/Qkgbndu+MV6/nD/+27b0lawKipw=
proofs: AAAAIP6e+c23dErK8SJcqqQT6vxzcW++RZG85h6t2lVVn7gI
sig: QoUiP4G3fFT+p2KUIibGGqaTAkPi0NrCvMmlQIHnlijjxPbOlVo645N+Z3tOeMP5Z4zSQlVRnS/mov36YwMgAw==
---
entry: 14
seat: soviet
do: move t130 t133 along kabul jalalabad
prev: gQn4hKVVIp1+2giBsbPXHXP3sr/mFZSwmBHZHTUd/90=
sig: ZPipjR6LFkk8CdGmoPH4AiYzwVBluvhuVE8i1icMKrOlXLcplyLSSMD3+MQXz5IFA9yOpG8Vu/mJWr2VEdRoBA==
---
entry: 15
seat: soviet
do: move t131 along kabul jalalabad
prev: +wvhrV6fLo+er/vVV4jO68tbwi0kVmhagn7s7Loo8/I=
sig: TJgNzO24rOVUtSPckg88Ua6k6TxDhM4r9t0Y2ZJ/6VXGi98eCb1VxpISNt7FwltpJMZDAfBakiUwqT1yCW5iBA==
---
entry: 16
seat: soviet
do: move t132 along kabul jalalabad
prev: BiPO6/5z9+8X9CEgUehRVMKr4AMBegb+JbYqodQ+MS8=
sig: AlrS36ahQwqSn/XmRfrjJpwMHnVefzvtdS6ihqbRQssOziK0nYClB929Je1ygSULL9hQssa7SHDkufyjvt8ABw==
---
entry: 17
seat: soviet
do: end
prev: dn6UV2ZpKXHKsXw5VZDyLvrx2rHg9cKxrTtzhyY++po=
tokens: 0D4100Fx+a74CzQifUyEtTO94rSN6xBksvSssucLxUhUCt301yfl9VAdgH8aln7XAiAYlA0A0wVbZbvz34kHciK1vUgWoi1LMWvL+tREgvHP5t2hazkmzvtgrA/CCiRA1gVG86GWX63JvYoDb0O6nzueCYEDR0NE28HICp1vVSU=
sealed: /zyLsXdLO8RGTSxaBQN2NYtuxt5GARwWMjIbOztyZ4KCN1Q3ZArfT2epN+4WpjtCCg0stqhnjLPf3PMfC9tz2jGJZe1KEFGRj9dwQw==
proofs: AAABAAUNLcLkiOnXDSj3Ems1+yyexzGyefkU/Hmc4F1Qi1xzAFpGnrKFh2IbSY/fx5txAj+HvvQtFWjwOzWmXcdUByILGOlq+pPnlZwzPjcFmRuN10znlLSk6iaiV6iutBwteQz3At8ymIzWjQUNpkHdZjk8YgZkw2550A0S3Yfd0X2tDaVBKdIh95nbELe70iUmK9iPazjbL0kHxNfXvKVtmgYBI/zoXyecjpQEbN1vUnCqPG9JZpwyZr13MAbUjCyVGAqGgJhDFSEGoNbkVk5pfO3JhVeb8fNNznmZWnL23OBeBzELhU0nhndBHPipLgwMsfcEqq/4RGcROLNxBUZ80UM=
sig: bv6dzAA00Q7rPj2BSYYEtK1y/l1dtUAvhzcMTU19SGNFNkTZaI9KH0DyEHNfrfqNn7WnXVlireSU2SIzPq5cDA==
---
entry: 18
seat: soviet
do: remove t158=soviet-rumour
prev: 0+LjVykB0cBeI6hXylh8KucObrDhH8q+1eASMDHkU5w=
proofs: AAAAICBysbIAuZsmuD+HG01BnN/nrYYSsG5KMC4uAGMqojsOAAABQAfmJ5ksoiUvSUmnaagtNIaiUn+n77eeohzYpIMMgiNzD1tj9YjSuLzQlbNCy95gYDqStQy6ZBpRicQWzMgN8JcK4shJO1koJJEEPif8PiWOINm+5E133TUgBxQGad4B7wH0qzNMj+6syLCR6/wvJjbUEhl59DhbJJM32C4pwl4PDW7EpXj7K+qJwKovUW7yEzs8mOXsKMi/Fh54O5vpnO4ILqhysqayS/MGUkfU8NOYlzeceiq1Ig74PURpNnVxTQG3FbwhfUn4wSVnT0UDi+1Yq8I3+Rpx72JhA0hNHFfABYyaTBuR05a2ex62hkRkxsFug8P9PtvcQLFLS5Wp8mwP4XYdglnOjh4MgWPCcxDMT+xZ8Ih4/rZQqEXwlCa7iAVfwMJxe7DGWgkT1WnTNRTAOFeijq+bm8mcQByyevrO
sig: t4PgybudYagvsjd5dX1tkBVAle0IV4YPF+hGdbx3dQJxh3jehlR+AL5cGIkfXwu+pbhREldGAhunZIJrT04KCA==
---
entry: 19
seat: soviet
do: cap 1
prev: tsXkK+lH6LnA19eCenrXn9cGcUovHUt4jPZsMuM/Sg8=
sig: tIheDHBV7UbyHtvRkKBuhYOZ2WEL7bgiGr5Iy5MXKKZQMIEKegx5//+MUOHaFww8V/YZc4oUC1kUvYdOBOVRCg==
---
entry: 20
seat: soviet
do: pass
prev: r1tSsuH4QErwPi7DMPNuPHpscGjyKvyr41aReKJkWPw=
sig: KVpoml+2BKWT4iuC7e0183Af4H9GqBcC9qdtIpgggCK4w8jv/F37aCauXw40I9YnSy4gWB9WuWHz5FonNzmZDw==
---
entry: 21
seat: insurgent
do: deal
prev: 6rDMvC1o73km2YHG6axPIJ7E1/MVJIBbsrFc3hxAKME=
cut: j8SCAe1IEIa+ucdcYQFuJsh7UoBsGlvP5dplz2NjaPM=
tokens: gNFwL/2y2a8mc3wsvl/kOMsNcaepukDOMc3LNA6OvB0C4J91T5fqUSRRhBM8kXqpEOi4uZqLM9WWlXOcwnsvVNg/BLHphnMjrqjJsV4HSq6bhFefZ+MNedp/K/DAYwBjHIbg2zivs6gCstKeSuLbejTKvzcOZO4qe9Sqt2d+iUQ=
sealed: o9ydLn7SOU1kvvYrfwcnYfxRJhuYjTTZvBDrWQK3Bidn14VyGxaJCu7FI/WmtehbGSX35ndDPZuLibcRHbogOLj+pLMhh7QJhUFtQw==
proofs: AAABAAByrsI0I1pcZa9bZAzYKDeSGHyfBaQvkNGWxofnXvcSCZMz18+stzITMXLraxcS8slW79raasJbv4zx6YUrTukEIyRtYVszwN4HoHxSgp2dzvj01mUjvK9HRyjwhQ1fywkS8ubH1W6v0DDBbrCZvf0y3UmQ/fF09Ta+gzXTCkPEC3fImIMUWiaJw+Vs4gDsmphy/68fwhU+cVx/bIvs4U0CVznFYbMDlYgU+K+yCr8Ca/UF+v7h2XG35RSXhX9hmwDVTDc2yJ5FqiL3cKCZDbNo2TvcnLCjIjfPcwhM+gZdDhA3djt/EeTr1hpOxKUvGlZRhp36JQwVypxNKrsC3PQ=
sig: nv+nzzte16mnMmO4i3Wsxe+9m5GltEZXVVOF6km6xdZHMVRc0DEzBXOY7naecQ0mtikBG43cUSaHxfe8pYQ6Ag==
---
entry: 22
seat: insurgent
do: remove t110=insurgent-rumour
prev: fKBe5gujaieoeDRPo34+6nneZX9WUaPho1rEGVMRIfA=
proofs: AAAAIIzTanx2t+B74uN96WnxdhBmVPDXsLgxeVgsZC4LYvoHAAAA4AJ3FmpeZzbKSDu1mav9vpH3gY7VWPbaoj6IfanjtV7+DLJG2vaBVD6ycU6VUkhRDBQ0H2cw0P/+6EIkQoqj38kCUp0oDFogF0A5Nc24ZqVtnPLazWHuSx5sq4TFub4JjwL869+RaqBmhKkUTNVD0aXJIY2JGVB/5dakGte443QwB1HCOPhQxhHM6Ke/rDROQlydDtxL1a6XN52O3j2wcOgBDR8viClZjteK0kPT1jpP+pGGpEVVbvLV9P3LXg3Q0AMO7kxJR9KJ90S3eW0ngaTpp51IXPz9VXzGRLqdDYlD
sig: iHu9x8913GJYuI0KguVynzSO+oAdQg7OFGPvD7zbNcMy0C1W3J4i/YeYhuSOcjvZDJRzFj54yTTPrs7X7zxgBg==
---
entry: 23
seat: soviet
do: show t156=armor/mobilized t157=infantry/mobilized t159=infantry/mobilized
prev: rD460Ba3peBdQlHpR5Z37ce9yTfDWgCkdbEWlpaBsLg=
proofs: AAAAIGUXuKq4MdpJRAVtNV7YxN8rIvWw8ml0e5h32y0o4Q8HAAAAIIcbvTzKXQDKFNHAC2MPjeRWxKR181ffA0xUL5QLo1sPAAAAIP5N8vAXRFmLUqOvRyQAZvQ8yON9hIpX3u8h2BNgv0MP
sig: wZhJyf1szOt8U7dAs7tYcEXU8TF6wH3EBFucNyHKx72AIjuotsppMxTtkW5vNqYva0E6MX6U4SzIK2PApONrAw==
---
entry: 24
seat: soviet
do: lose t156=armor
prev: y0sdxTNaQugcKSw9Zx1bySx7NGKF4CMu9L0qWcmcPrU=
sig: CCVLxlmbysTMBOe20CUTryvA1ouLo5YD3C90V3DGJocOslYLtdzqPOecXfYdCYxjeVzISuK22XEc5GuTQIGGBg==
---
entry: 25
seat: insurgent
do: artillery take
prev: apmLeW/WlHoSXjDsj++csS60UE1G9m0WW4yvRto9DB0=
cut: VvvOHg8RrUnZoEJNiKsC8y/tfK7nRbIwscPPGi6gSTE=
sig: gK0TFEAj7rHs8ExTwB9tVUH1BIvr+Kkl8D4MOOXnb3+ryrKPHf7+ezedcE2Sl/ixDOBR+puyGLsgzoCagEI8DA==
---
entry: 26
seat: insurgent
do: essential discard t163=shia
prev: VwQF0mJUDeHnDYMdhZxXujKYZUu+lgA5bOjoGTuGOhs=
proofs: AAAAIGCxEUojpqL0/afqVmyw1e/DVc0QMG6mF0DY1jiQH1gE
sig: g1LoZ8XrigwE70AXvf85yBqJEtSxIJXnTj9BKi2rf9pn88s9IfgshCQL9vgFhanQp77kJ3E7TXc0wPZf9IWQCw==
---
entry: 27
seat: insurgent
do: move t67 along gardez jalalabad
prev: UOPfqSwX2n7anOOl1GAe4s5OZ0IvVzwjLd6nYTdUzwk=
sig: quTJBko7KQ8RVAA8UNcLb5sl4lAmEiUmBGAwxu6vWIUIGk3i9rAyeSq1Ltf+a2AJkmDFn3rhonQa9EcZ9dMUBA==
---
entry: 28
seat: insurgent
do: end
prev: cuDkTBNlPEVUybwTVGNJIGmpGroQ/hsMxWn10qbm+Yo=
tokens: CjqIRBykModNfdIwLMzx0blmy+VTMdNKrXRUcsNmjwEkjqRAp1jfLlzct9WfWcOixqZqY+7zwhgoA4WE8ZWyAdozZEVRBsfGTVeuahBGypwYrUvH3A58Ym7USWWIrXM4
sealed: NlkSRdktbREZF98qsTNydlqvRKZHOr2SNpk5cKf2auTM27xM1eYGEZKw/VFdapHkHwoX46mzSbprDVBfvdRgP6fiDlhaiceuoASC
proofs: AAAAwAu0jpnZqq5kVBDD9V7WRqRIVjdJbt7X6uUV6XkM/gGXC+CIWumYlyZREcBOqHqe/snAU5P2TVsc6dBB2ggbJn4G50H2Qvixg4lgvKQ94aHWptb3pTcZ+m6DG9GebKTdRgg0Md3HnF6nUOlS15zsA/NzWhgOfEyviEEw2W9/wN2CAwdb28kLuQIj5vaMJCss91rjW6KaNyCE+OPnXtRie6oNkvGW/SspCNzwWN+HQwt9gizhcgAdZrwkkjKv+5hDBg==
sig: +IPygeVmfynWcfyAjKijS89OeYcKpiTwDmmdJtk12O98vllGaQeZmS1cWF130sDST///cv47FbXI+To6BMcBBA==
---
entry: 29
seat: soviet
do: mix
prev: bAQb4XKyiUleJdOIXjYdq6Fja571c4Aqqfhh8M/T70o=
tokens: ogL4Qa5WC6BCSlX295gPlxQK7AbQvEkll/cnp2j0Wg1ejlssj6jjnWScOGm42YcylltBtvhtLiELSFK9vUCDduYZvn5J2+zLrsc1MSjdgpdcLqma1RIHgtYgZ0NjqO4kCsdo/183gGwP9JbmyArs7sUD5ikH6F6H8iB5Uhvq4x4=
sealed: cHyFOfe9Q/v1UCm3rfhmdVOcbBXSc/gII4a9U7ufW0JSk4qp3LE9PooMSJO0GAXFRIC/d6I7JWOMcsOcf3CmJWMIBnHsP6LR0N9ggw==
proofs: AAABAAJmW1YnsNuo0Rh0Nd0pb3zXVWNezc0veR5luxPeF4Q0D75gKrIxmY+juYWpGfMMbmTr/4zF4jWD3K9KyFkz1REOBjrYSBpDkZKtKXQnBlMLDUlAQddzHFHSLfcKDMLbBQWTx3aw8oTXxF4dIH/d1jaiJW7pWQbCeLqs4RNSjdNvCd/JLTP5lFReixbOJ9Dv3U4I71jE8kCKLNW0zaz4LeYE9hwEzaGdXtxCLTtQkpxsXjNeTh7d+cdwXMpi7pXpcgcV16/hEtT0Da6o38QSaDqor4r8pRvSD6/ELck9oz1EA9XS/+h7cYVuyFVR3u2V5xHCwMh7X9KGgYYaHC/GBcY=
sig: VDipioxEFDFIS1dSyQIRH7DokanoB5X6fTr8Ne8/XUpF5sNSUUS7PGws7IIlVc7AZzFUHBQ9nJRfOS5iS3xkCg==
---
entry: 30
seat: soviet
do: essential discard t169=infantry
prev: 1u1TUmFlsv5JNwgvVUkvgePv7VgYfd94rh7CRae+EPI=
proofs: AAAAIOIMAH8uIdpI6trMK0c6cDjC+hsqkhs3Q9fd2VzJm00J
sig: o6sFedscOM7Ij2hazyWSkiB0KB3qy81+zxyEz1d77AAsQM7bSlRetNf0IySljbu+EWMQyNcoBt5Ob5UxdxE2Dw==
---
entry: 31
seat: soviet
do: move t128 t129 along herat kushka turkestan dushanbe kunduz salang kabul discard t167=armor
prev: Y3Sc+21ScYQ3OdXMaUjhyXW8nTDWt05UZIFKRCG3Tiw=
proofs: AAAAILO2Ue9WgzbJLWDtzQm4jf8rsoX5O01vdwa0c7yzcNQD
sig: h3cBv8FLSPmPLbSZAjUj2wP4urDIVhNrtoNPMiurXen7xSqqa7X2WdpG/FoBDoXl5Ok3FF2PKcYwa8kBVdFNDg==
---
entry: 32
seat: soviet
do: end
prev: LlTdSfipgMd0VZOx6jYOPIbMOl7nsJS6LKubNY4ZfEw=
sig: rFKiuHLV/mBhLfd5MQYgNp0mUIRForTBZ0W0B7j/MVoVDIlxxIIumJH50WD6Pdqp4LdF5fV0Eaa2c/C9CDXoBA==
---
entry: 33
seat: insurgent
do: essential discard t162=lashkar
prev: LfdMBi/LElgZUoFMzzUt0i52Qqm0wjHM6/lchZYlOw4=
proofs: AAAAIPkCJx2BWa4hNoMG48/8siBsYwfmc8HVF9mH2hQbcR0N
sig: KCivU+BY9j8hysjjNMtgiUO9jYMF6tsamn6KL1ukolNjw6KGWDD1myJb1paslLNtY+osk+al4ZadeSQD23ZSBA==
---
entry: 34
seat: insurgent
do: move t164 t165 t166 along jalalabad kabul
prev: KMH20UjLcIfQmydEfqZGMtZLEJ+yfUDK+t+udHkQvUI=
sig: xHf9dFLdUCTXvA2BKkzwHQW4vBLTJKE5dZyAXYzJGhAjmbYxWKIt3tCX2tMKhf43Um6QjycT61YG1NyrRBICDw==
---
entry: 35
seat: insurgent
do: end
prev: yjJJ2pHAhdQc3Hev7hoWzRTVUdQV67OozFOAW2VajHM=
sig: MZePSgpg6qO3UNsmdh+wF4gpkHBKysB+9uSgw1+zE/TFwdNBNPvNLyG0+wn241F+kmqGk1ZqTjZ6RmMjcYLwBg==
---
entry: 36
seat: insurgent
do: commit t166=sunni/mobilized with t161=sunni
prev: ljhck4Dj3sLCU0WH2kZzoH+2D3b+L7NcDXabwdZuJZY=
proofs: AAAAIDKwTBQzmp9KMejzkgDA++gbtoL5xk5sacWyGwYdCNIIAAAAIKfsnVQdjsGpb6LKcvqZsTaHmLCdOjZZcd1PPNrpXhYP
sig: 44e5Bm2tbC3/RQ+txGbL0/Vd9up2JuVWLWpl8ByxwnMyn1ayEp+ddOhYbAHyMs+AjO+YRx1cV29cR54CKoV1BA==
---
entry: 37
seat: soviet
do: remove
prev: cIzzxsTsIx2JK3GcDElUx2uQeIBWnEkKJhCJrbqxII0=
proofs: AAAAYAcNuiP+TL8XYz1d1gJ4DPA7SZfg139zhvQKuGMFb6g5DOb6pjo93JMLdL8tcSg4Nzdv/T/ZNtYn6uyShlNCz6sL8ZspOEmKzK3k5T97M9p2s5ULvAKPV4LsPcMTb63xcw==
sig: 9s2H2t0PwKQvKIe/humak2zAbdrN98g74lyXZdMmSaaGfE+CxLhuGvWLSlYpmgo/G/3WxJybLemAp2qe8F/uDQ==
