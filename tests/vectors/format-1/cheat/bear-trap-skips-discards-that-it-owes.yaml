---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: b07+cqdzrBdHDvYtUtOQm9ifBDP64PHohLgXJ0uDyTA=
salt: /TqD0SSPJBNjLTxFsTaCxNHmu6SZUtV1P9/z/54J1PA=
lock: WFD2LJ6nY/w27Lb6vrhkHUTefwLNnpHw4vdkIeJ1n5I=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: Wune/VvMsNLs7dXpMyKZO8dBcYT/DR21DioGTEqe4jRr2wriJ3GxravQNnL+T+xMlr/B7E7aF1xcdALesoD+Aw==
---
entry: 2
seat: insurgent
key: LdjpL5DW9M2QuCS2uCd+wnstSyuBB8OCgCL5q7Y8fBg=
salt: z+c53XC8y+Q6gV+8UO2IoZILWnIcoXljix1zzkvcslI=
lock: UIqtjsYVPngG1kVzCdzkHg5cw+/8xgvUF8Y0nmi+bfM=
joins: lzmyuEASCcYYOdfcMwjAryOIUlUACOoNSJGG/T0Wohw=
sig: vgfS0OSEsvqi0kJRl2ZZCA3rTpp7Qop+XV1+zFbaWi4DR+Og21DDW+/5je6E7voH2tVRnbuASrVMt5FbufxeAA==
---
entry: 3
seat: insurgent
do: muster
prev: aHfnfjb2d5itKMYJK0t+/C31MsX1bGt0jEIqnT/TrHQ=
tokens: XDaO0OAzW2U7OW6BX/47jJKoGgzQtfQxwIUqTaXuPk3uEGcvZCY4VnwLP9HHqiGpxRo1EXToedmlk+i5LmfbAXJLRkRU7qP0BZIr6FAbl6gAb4mXZ7ZS3AflNPMh2kUu9nhg9pUFGh1QKEeBi4r9E56K4Y0+l/o+fg2ESc/Srg+QgIgww0zz5Gj6HdnU00tT24JDiP12p4R2l2+kj7EUTpbq9EMR6vPs+aVXVm8YjrX0Q6QpONu46VDWjnPcNQNobomNPjg27OsfwLehlu5BjBDjYHFNIjl0fnN023urrBzIOC9TCqDDAis6cLrm60T0SXu6TbZ9RE7FP48ki9eGD6xbnSyt4C7CttGeDb3Is00qQsJpr5tid8qUqrwFhRsd3NV8dqPMFaL4TGR0Vh/7imk/aTPQQh8uBSUMkiWmVU5ODQ8HDHRutEQtkghHLbZ4Za/6XQVEDCDtEEBlT8TyV8i4mAHha7g7gDyRWYd8wTmVDe/cJ86kxWlC7CujfgI+tMdSXdUoZEL0UJ70Ou02lF7W9LjZnk4TD1HxrNvEH0uoiefSqR9TcE42E602y0qQOPfK6LmSJFAGW8YkBpPDOw==
sealed: zLa50ysPZ1mN9facFfb8S1GDlY5U2cwI2POL8tw81iFXOxDPuclka+mKV2kAioR/jPQzUuavmYUfU2MsfFB5F/OmQzqFdvkO03Yoq58map6pWDd2buY=
proofs: AAACAAepPA4v4F+fVVPaVqcTPXloiS62vgRcHM1mNRnZcFjABCOckACBXLY2599kETQyz63bPb9vkYouG/OtkuSiTQUFgi4aeeqGNA8O/z4DDEYjHhZhXERpjnAt/dYWsDTWSQY7C6/wlJDQrJh49WL5bWU3Pf/pgSXvjyARoeG3csaVC4V9LVtT4z8wmp8BJUkjmS1NRBwOq2JdIFtZPAk1TZUB7z9xkExwYjWN60yHh9uGSuAZmXoFjKCPK+5Vj15rzwWYiP5pWGzBALDK0pn8O+9im/E6AQDSqdQoBBJCAWR6CL35DC5kjCns32yf9oSZUnq5MEOZs+pOw7wo8QspICwFdmCaX7gAXtdAU7Rk50opAB+ga7Hw3HLqOywRK3GpBw3q2OtakRu0A9bYevFJsJi2KgPSh6Z3hP+0PBGMbgMLAZivuAPRWscR/etryZZIvaHS5l70WAUjq2rXkV7+CigFDQXM/OH0SSTbMV0hRt9P3a8cvzo0qFta71z4ey7jvgpQz4U2HiXF5p0I8cHqlwd2si+5fce6hKManpEquHTIAc1jtewRDlHXeo5oizuTR+hfPZbRh/wIOitIDkmwr5wKOlASRQeoHFV9YUndEJqtNleanIft7yp82Mwfk6siuwmm8Hzf8oMSO50jMJ74XxMa1g0o1m5eLe531yH6CGw8AAAAwA2Vo2j7IBwUc2+lXWhQWIu7dTm/8RUWen4kvNkk4kjfCkbnMG2SPOwqKd4LP85JBWJ3XYgGAsuHp4518zSH50MI6b/ybECbOLjepnoyZ2U5y7BZ4HZ3S8ORch2pT5yGOw9o3mEXQYRko81g1iIqoTNTN8oBNdvkYrJJp2VlC6cLCFim1obYBjdVWR5e1AuJ7GWbZR4lkWjz5XHv1leK4oEHx8RtcSVEwaRZFkR5EntNuXSBnpEPLFNiGUFcWXDNbQAAAMAAVh6whFOjQvXf1q9SPX/5XTZL9yThPOV4V961sUBpawL88T6mHLzkcFa/Yxyg+/DQAsh4zbDTWxSXp5fKqrUQAxz7H9/J83iXIEJbJiI5uoF83Y8EM8CWSkQcmrxASbsAwrFWLRiYjo0+8yd/LZtMG10AsBEU557qWG6hzlgPiQNTp0/OIr3LS22ag0b8ovlJUnhJpd92p1CN5pXFgJakDq1CoImg1lNuLPplDkb2A5EFtXv/45BWp+/3M1LpZn8=
sig: aJ7eCxRrk/ZX1tGDOPQwkom7810TB6yS/kmmHZAZPbww28xyTPwMMLkZfAT/IYNKv950/sAG3QJHeQJn/OzVDg==
---
entry: 4
seat: insurgent
do: shuffle t104 t105
prev: RrpaBv1M1mITYDuX6twGYX7ydFbrUk86KH17Xiotxoc=
tokens: SrbnIh+XfB25DwbHZXM1DDVq6qrVMOG8U6UZMdQyO1pOMQoLBGeKIlVEG92X7kDS9SVsrIDpr7szb7poTw0leIK3Ooxx7WcP6b6MBvJ1BK5T8wB0p2v5TgpyPj8fpb8yCuzrujD9A4PkQzFJL+X9ct81vDnqlPSkUtYejZqNZw2M8XesPtgOQn9ujM5dCERUwFzxF6tj1G6YQ48AVmMHE4JFLy6IkhVHwk1l5NAItygrg26jeYj1xIB2igixmy0HONCm1lYiBI8RdyCtrbChWilt4gzUw6+Io4FN5TH1EX288K3DO4BKAtZB47K9v8JH9igon+SHBirkKHSFYnG4C5CZJxxCoqfc6lCe4vX742Df+AYOwfJWPCF84qs37U0ODEf6XfW1YTBpaxsLFG1FNoETBhC1f9Gjgu1bZ3Zi12rUNmGfixnu9UlV2IHpp22roKzTaE7gzx8PkOuLJfeaKYjLB1zv/TP/Af0YjCEoYVyEc7Ml+Saoha6wpBr3F5NQisTALn4pjnxGKN1Lk4XivkEGnEXG5WFsybjGMGCJHj8wJy8Kr3coXXQh1z/jr8tZBPA/4BK/2oyyIB22kKOOLg==
sealed: hIAYhi+fraTaj/pkeEmy+GKZ5eIBa/u8PSqTIdMMeVR/QGoXOItp7t8W+cpD4e3mnOn+D5ueq0m3BfSSA9DIZvKZ71dlia6TzqlBqg4sXULpo4U28b8=
proofs: AAADgAqsROukUSMAATSBbFWb9SRrrnEiKfy6aLMpFtyRdbRwDHwqOsMqDUNqvsHX4tT0vHGjdEiQgglxKTnVHNdQdCwPE1kqOEfEbL2R17Qk/d8Rt0Lmi07Yr2p4snktbm9V6wwf/GNODb8VTLfP9X/JlL+lhj2Jh/Sk55K79gcfOEKpDgurBf7mY++0xaXIgH/2kVnG6LOHL9cSXDxp6gtQIv0FqxqKZ2I+Qc98v5l1Yg6ax10qsOrC3NyMvD4FVDknVwXTNtQ02EwxD3fM3N5eTwd2SMhi9ECaCCd12LSX1t1IBoG18M/Jw+G88fK7a6IhohPGE56HbpJOQcoaAgCVZIEPHaCW5fKEiYruP2/IAoh1lAx/Zri9ZxZUVayCOw1y6QA4p8gA6GkjIajf9LqFOotYgCIbYRjufUFL/qOayb+gDR/+wV5zbna0T88Nbl0Iqxtq/WZ92NcktzrjS7PgQQIPnmXnUsvk6FCcKr3P7v98y2pmrarpnp5XcHgyMe6Z6gqo3PicTEUUZ+ACf4vBd2jZSWUnHOn8S8Fatczv3zCSC4R0yW0IWNUV7KbmKLZEWJ45Ss7/5mzjxmcR4y2M8FkILliHS8E2vPFJ10DfdxcpGmm2c9KZY4+4Vf0khfipVw34DXf9XK09gllyVCWnI3wKyki3Ui2gzfmyOI0rrwlECvBhGiF+9dcIB+rfjIdMMCSyOxWg0w/zcT3frdAGeBcJFuuZno8njt9+Stp/HmeQPLXIlbqYDZ9JGdkyCsUP/gGj7obIFudciE48Z+0KaaG5dlLRPyjLrXZ3pg1sd7o2Cw6yF1b9IhSJmOul4He7cnjjR104ULVUT/8Kz05pEIgB7qqvvSCMacrigeGGw9ysFNcDJWcob77Gu9WZBGTcLw+Bc3eM8RJG/ISBKroRSKsHZApndqoVBajkFi9sD3bdC1ToSIT9caGcsohHxETpO3rRFElAWlsII5lecWRDLjgIHjuzTdRXN5zn+ipH/n1Y53S3uhSk80ZUhflJiWYbcgAQW6h/PF0YmqRD39/l3FNtHsApwAargp0Pi8S4DBGJD2oInv4F7lCsCnKShV2lrGJN4CetSurutnl+fL3kKfkPVzl64mpJgzyrKMi53J6san5DxZ/pSRHM+F1+2WFdcAJenzQqhm0V7Sfn1xTPdp3W7cahJe2hpcEPtrIsQHbt
sig: naWUb9NNEmT49yKGsmPMZXygSWuW5+8OEneTMZcmVyweiPAbZi7UCYp0iQcTf1374T98t48RxVBtzfY2iMhaBQ==
---
entry: 5
seat: soviet
do: deal
prev: 9UK/5dTL6HbZLkg7HI3OTeyuYyA+8b84OhSGs7Zp06E=
cut: lXA5sG3sitIWPzxZm61RawoOhO8+FMX1/DIzuWtXB1A=
tokens: ek/94z3kRm8/73W5Q0XAdNmQe1DywEGi6EmAYCA4qWZYS6LcTYSFwpRgGim01Vyffm2qXe8VQy6YNLXNhVC/b47o1wuteHwHKzjzb85tK75pleaNOvUQFxHZCSyw9S5lQKtn9tep+An6lqvKlfNZ8nZAaa7UvKDI+p+4Wx1bFQUajY16dd5LoUg3MTsofpOxRgN90wCedby4P/xkR+hZO5ZHJdKjSQhBltYHMLqOdEB5YaIPNp+RJ9scmn3KfVQh
sealed: 3Sb6yotfey09shIP2cioIjX1HYkko+dVuf9QUndKdlCOOnCj1o28PBaQjeWSio52IdJH9kUjDdcGaLbvgvmnzR1HcT0lDd1dRAvgsvkp
proofs: AAAAgAtU+Th3v/1gmG873OMLMObPnFQpSx9sTSvXLf9mezi5DdPsf/w0ng25po8z5i/XuB1Dz6rv5SGU5JIAUbXIqi0LTwHPvv3q3m5t+SkbATjN1mDIbcUNDmIL0FqsJjjdhgBdQNc797jAC77ecw7LtDIv3Ovr75zz/SvcTZHVv32pAAABAAV1H5/hqsd3aLqISdev6HuW5fJIzoC64gx/bhUrEpL6DYjzW2W2mPCHs+eMJ6fUHQDTxhM4Kpa6MVwspADe7sEKL87h219GlMB1yYNe6yFIWgDqLwOLp9xGaG6kiCDJdwRo+O7CUthAi/GEGBaGi6+589D16vskVLks5vEtO4F7A5Wxuzy2pO6vUvlZrvuu7ozp+XQ870IOAuaks/yKSqMOzNuqzKFA8dCtDK7718k1hoMChaYGFXoy1Fr2yAuMTQ/XnTMZwJ/pB+qeOjc5e1XLeI1k4zg1nTEXAleD6LHwDqDtCepa0JCkvYhjdL9mkAkN5rDWWKFO/8mjZ4B/How=
sig: up6WJjIvXq8YNGfETO9aDFvBhU1a8+0YjjSrLWByA1CVubvJVVqNzSn9QJddGMJ1vaMaiXQJz5jkjalFT448CA==
---
entry: 6
seat: soviet
do: muster
prev: 60fZT/BKBU1C5bIibwjgivNLPo/4xGdO3hIxwkxJ2Dc=
tokens: eCgBPvFv08NGhijGMtvLx0HOoCiNc0Znl7Bo6SaDzBYcEVjxa+9Tgdzbo0ucRAE8fQDY7vxwV9L5oq7VyqMgLyJP9YEpad2yB8P53DrwjrKuUCxwNgCuQ5Fc6HHOeNYckG0C0ld9A7NdgxTf4TAY8Ej5gU0hICtwwZu0e8EXgjpGnxC+vg+l78wbliLDh5YhrxnMbAA1mvxGoXqngmkBSTRQWsWOpG5Y4LqRHjcGfjZDhjIatXVT9wk6zlg3+pZY7ryyCuGZqH99jTsWzaW9esJys7H8FOQy2UmG1oNRfwWKfd67L/ntdKDsW2064JoGCQNdEy21+7wl9jzUAx0KNg==
sealed: itY1iDps2wfTQeWRLR+OrS8XSD0ksgLvY7RCZV9+G5vuO2zLv9yiNsQ+mobUH/Xv4IwbIfK9Lq72d37BNF2qpGHhDp2sp/spohS10pPrCug=
proofs: AAACAA0dZzH13xP4MFlGE6/VrxhGfdRckkTea8oWHUgAF4+rDdBHvsFPvDrNHAb9/bxBap8GrmPqvhYBAVmAwyLOEpUI8fdxh2niYKwe/b73PjGUeKmrqTm0DL29MxWr6v31QwQAeYSbJSF7xs7qphF/Eepjxy9S5q8jQOcRwBBR0r/2CO9vs5qNLjMulLbqYK/xY6BKEFsBEak6WRCYMFM6MNUNxmEpe1uaBC0Y71TZRctsWowIBNcdKgbV06pjCr0hCgJgzxttWuSLcsA5zE3BvYcYuS+KRyWezSWDMkzl52/dAgPm3BK1fMGeQ+IvlRYgw8VvdBYNWDHC8wM5+DwtFHAG5UX4deRyHAafXo6oHGKteM/Zt3/uNXGilxjuQ5sw+Ad/btaGwBsZraA6E8QzH4pGgCBA4vrH7O+GayliNKNcBIgXkTDGJpBrsum1QGrcqg5KjZunmWWSMMSEMBxZjFsGpkMFi5nfGVj//v3kZNeRPPWxqiQMyUy5kE+aAKzgOwqYXTufQBr5+YxEE+wLWHKA5YtppKXi7VrWwO1+1gQFDTwSp2drQKGSsp/LTNE9GXvLv1sLElkmO4x5FjZHgOMJElj3LkuXAwvqIVFMXDX8z0jZB7qencavytLJpe3TFgNWxJP4OKXN7OqMIRq762wWYMIKrhlORqLr8NmHiENd
sig: TQl/ZIhoqOqx2Ni9BABOdiCwBxEY6nBxYUb0PeaCk+DRkkLXKMozVX2d+cedFkSmGESgo1L32Na7ycv20ntBCA==
---
entry: 7
seat: soviet
do: shuffle t135 t137
prev: C3TLloHoCH9L0AJOO3mbf2rh78lseZhSfMrOHDC3GwA=
tokens: PH6BspuaUajCbF1JZ6VX1Bq45697mjm8N3h3cLPBMAX6G1kgrGegx2Qj7c02hkNTwi7c4zaw0979dfKPtnFnE4I01IXjtz5p93zWh1/L1Nf6VKIiyE6E9exZ3eS1QHFy4DBKwxBSn/QRrYH0B/qS/zhUk1H8YY7fgy7dQVW51hxcOx/Uy5urpnB83Zkf9Py/mJopmRsJjYAKCeTmkMiLZTak/LADIJZyBRGWg/+dWyCj6DK+oN33ux/a/ovyrvRwwjaX0a2mgaIRzFeKEcAqsjd172hd5FRiSsR/9rwSfg2EUil8U89faTUkS4g3XXyj81+K0kbu73wQOzeKsb6lWEQPgZdSrHhRWXGz/oSwotC5PMnHBYDtTOCgVwd+wllk8IoHp8jkYW4J4eXL4dD61/oNtBJp7sxvEfuA0neRsGMS5sfP8a0i5f1DAYfzZYZBpcMUOLah3/Z1Mq8BV0EQKtg3OduhHUX002hEIQHHPOeo6MkH4fjLy7MjDUdOzGViNIc+L4VBmMIm/d4Yfom1gXaRlTtMBSB+ICP7VM0hwE9oHN2n8+ZqFKNFQAoJaWwnmQ2eSGBRN1rtKulVfSE8Pg==
sealed: rmdebgpIDDqa3FwBSvdzCeqgzCNWgQF2CCPyKCeNDhnkdrbr3V6tHkjfMaq5SG8Ye1rUwNVbXdqVVxpJKCBMRS3An3cF5nMyM0W1pHXLnJQveYwN4m0=
proofs: AAADgAywgq9H8Iip3yQXkUWGwUlZPfgUaQnaZ1WPCZRdLc+hAtrA3QYOySvL8Hn17bBA4z8gESbwNs5CeonKxuVxQAII9h2EQ/Glh6FOoEFd0/1yYoMqPhkRMERa82EJFk7qggc3m54FYoeNwjCCHa4i+4DJm3Bjdp4d8IO/nFlg68I5BlV6cvmZDd1WNAYxSW/sTafiPxu1tHb5oUFz1nXqcDwIgLsNQMIQ2a4kO62UUM/Pchgrac3XPtHmrifIvnebwwnU7KTgE8zG/s5rcf8mQlqpuV3WvNwmR8XlXGH1e0MkCRsyVKuIwF8k2UgVGoDN9xLFDisrsZkvPQi39ee8TKENHqxDvs0HnLysY2sB2sEnafYKXXOt1nzibSZOHh6kAw47Wj+edO3TDYkPNc/2cNpNdd64YhlnTPnIllntMgJOBYmK5hkFB2WQvE6BQJqQiXk0SrABheJlDs5AUm0uFtMJiaQ/k8sUlY1ixBWOVdNwBSEnl0nozyBDoaVPKop5HQNUz0Vz72MXa1G0eWG1y8oXM8Nx77t/T648hdCpxMFlB1NHIYTY2ictlYX6kcjNB2OX0zGLvLjc8DjPM6CRXgYAkhrXh7E2AGKZGtWGYHxLXXAfK6aAB9n9ObzsqWcU2A14dNNvZbYXVA2w5CbTossSGjkzh9zGljcCpcFbPUNEAUyLG5HTm+i5P9jthkSXj6CpX7TChk4nZfBtdY4hnSABMb86eint8XahkavEFnC37cdmm14Mr+8kA9cFSDAZNAovvRBL7eRm5prwuO9oosHtjvcMnZLKtl64ZYMrdRjCC6MBtt3SiZ3gy55EaGG3MzmVHQtRWyPZa3PMqCbOZ4ADCqOopHfAEsfXYpA2H+w7CQnUK/RowzBl5c40IP/H3wF5kP71pKuqTlILT39mFtfAVGiWjBLKz2O48w92tWr9CrKE9djGoMSFxbivpxYPyGb+9eC8+ms2PSlShbwCSv0CYeULMDbn7SPutJzzA0iYgGs9Y0BOn9Z3lCIQI+0dagtrcUbz3FQ2bxlcAHXzHNb/OUt6zWZewXKEWW4joj1nAwbT9rxs01R0HFAahyPRkHg7tYw0rLeVBhZ7OEVOQqcLvq12raAlHQ0qwyAoWYVhWYSQyxT1maK2yNQ81v22hAjUFcXQuSRGPxrTpkTumMuGBvZ+s5Yu38T1cauaXLZr
sig: MrY5NHKR99O85JrZL+LndAg8dghP05poQu5w3On/NZ1cMBgo/sDXKFLJzjIYK4fNaEUt/kN0/LoN/CCsmET5Dg==
---
entry: 8
seat: insurgent
do: deal
prev: KyCtInTbYtdz5npuQXLrNwrTXJI3D98Wdf0c4JXr5uQ=
cut: TNjfgENhEX7ANfnonvyOqyd7FYgh83Hh0XkOOJvjlK8=
sig: DgLmrBKeTnTLpY4Apo1F59rOl3vZdG8XJEvEllQQ+BZOVPlBk29cUrffmzra8Rq02znoeZFVKNpcpnfDmrMyDw==
---
entry: 9
seat: insurgent
do: mulligan t117=defectors
prev: wSP4v+ZoQhApKOnSWkOO1OIH9kvP2IGRrgAtFc0Vjfk=
proofs: AAAAIAflxOF7I4LF0oAOdoEe9oPxUhPBvx07oE6pbK+V49cE
sig: xGoGTPWjNGEbfmHrdorZgb41FiU0pwmDtJboJOGVe1lnccpU5Okvh6u+eLbPv6t2m1yVmykAuN75thGvKk4RAw==
---
entry: 10
seat: soviet
do: deal
prev: snBzXXdN2yKF9lak2LjYJzw+MsMuhGqKJuXBDbLHSqE=
cut: Lc3B2fSEKGExBkMTgOGh7Owm6Uk6F+hQfb+eUrq2GsA=
sig: I5dnhN1EJgzJz0p+Bs88ZoonSLB/i1IWl3n6gHIugr5RxAsR/DvsNVl20/7PcggC9b0zk+eCpLIR0lR43TvaCA==
---
entry: 11
seat: soviet
do: mulligan t140=armor t149=draf t150=armor
prev: /AMrwEGXoGxCvzw9pIJp7+M6+ApdNJO2E+kUVmf+vIM=
proofs: AAAAIDlAf96buvnkP1SJU5DuYPS7Kq/YZVIDywK0RGktpeAAAAAAIMHfGAOlGI/yBVWGy0u1vj9NFONa7j1qwhd5glkfO3IJAAAAIFpJ+cdrcc4ZhODM1Otbd1xzimANa9vGVyQegHKFDVAB
sig: 9Hcqi37Rxr8GhelEqqC7BS+EIFM3DN5uqxS95Jd3HOXsBbaZUd5couH7wE3WuI8bc+y21LvEjCQGKrEHQRCYBg==
---
entry: 12
seat: soviet
do: restricted discard t147=afghanization
prev: iTVbOpABF8eLDAC4AkLug0Wqqu+V0auPS45ibkTfESQ=
proofs: AAAAID9FZqy+fkyc58FSqIrPhL8yIaP/UsOMxrzoXe9noh4D
sig: e1bWlja43emez02ABs5R4XWaF7RyVVcnQ2yOtUiJZkfMFQJcLXs139a8Xs0cK9S23VuCQbrtsYhqWNyS5TqbAA==
---
entry: 13
seat: soviet
do: end
prev: MJx7SuwFGCj64zb86h1e2e0iC94+jV9t4VOqiVqHFac=
sig: u1AZPHKvXobPOQnApJz+GirKBSUSW+D2yXjCMwhD42x8YFtBNWNOVG0FWnxmBET59csAY1V/+rTvOIAYBY30Aw==
---
entry: 14
seat: insurgent
do: deal
prev: hV2IKInzKHbc1kg9xIPQHWpJfDTuXAvC82gY86GI08E=
cut: nzPKIioqehhsALe5wWRgV3qW+S9ALq6CXg1G3rb2roE=
tokens: aAc8yo6vaVud1+8e4EXX9gmdntbkqp0wov/Kcp2voGd4XzTdemweyEusvLDZWS6cog9r6875JJslsx68BgHHKtwddktOu/A3Ugwxw3Ld03MGygjthpVcyYllwOwXAeFozOHeyjJyCBx4WXhxa//YAmSHNR3L3znK3JqIus+edV0=
sealed: ICtqD8HtMA6m60jARA7pZnE594W8kiAcnra3kfaI77tAZgWXBlnRD7oyYm1xHGjVv1llSA1BVvusYt4ZHoGmjHlB8FozlwO/Tr6xYw==
proofs: AAABAA6eXX48d9djLFVbixcKBm30ITWSJc2hF/CAthrREahKC+T7ijcCBn7XuMeBv8p70hEJZZUvvbudHxL0Y4QcbXoPKe0s0ZbGxAkM5lbbZfM9RCiNs7aSzcZ5dZOfXl/JnQKXZbAnQV/1rgVqXsAEwqDquDegSLR0MqHHesWM9ThmB7vvhPnhM4vsrLkNVf3v4X2z33IKzrLZ5IX3cMHhAYoLmP+zmmfDrLY3wQP+TCkfbd4ZM/V5OCHiS2r+ygidHQglAjpmZlxJVhHepVVbfI1qrQBmcDtLRGduRWBA8I8BBrVgs3KLwQakB0HnsIbJT35PZHLTJBpn0NkZPnqrDJA=
sig: pTNEFlEFnXqzmbjZkSmvJmW6Qbe/Giq0ac9fjA361IR7N6kgoYRXmxVPtUYO96j94QPhickQymUj9t3r1g73BA==
---
entry: 15
seat: insurgent
do: resupply discard t154=lashkar t156=lashkar
prev: K+NlEVZ/37kSLMwv9ojRcKWLZiBOa8qWc+Wb5Pg4EEM=
tokens: xrQIq3c79ycxZXxaIO2YLfZPMFigkI5WZKVJcH1dK30swBvb1qz4VCBvuALJm37amYi98GtP4vNTIoDsvNbqF8oXzGtxpKFABR6NWK2ZsiBiGDN+6OsIc97b6res/0NYfH5d/M2jKojCbXoh9pr5SLBls267wORR/XcWhCtVlHv8nagCdOUJFtZfvxEQk6LJ971oG2yBPriR6qe4nfNQJga0rk201TGtOqAgQsawBHvS+LQrZ90i95R8MMHpYuAJsOfVs/BiUMUKeMJXdU7NAyYfhS7SE2kEKGR+fJSsqBh2sUckMQ3NaMyHG5/H11zxsXdyGkD0qhjvdTQXKhfLOehQQGdYIKtZ/MEGQI6DAAV6gTCF+yoAu6+lLZ5et/o07BnMeySa8TcN7r+eQJnloiXCR8lM/bNZu+F+omyE/1deuB7rDHnMHv1rv9kpNX9QER73Ckx4ypLzbZkp1mTYJw==
sealed: pXR7NztVJXr8WnU6TrZAoP40wGI6Np1DjK8pG0trWSUxG/Hx04PzHft9/ClKBv88GsJjqQnrPLgjSI66umll2yI9c+IFLKVitFPal1M5GTM/JU0=
proofs: AAAAIAkRKiLkRJFRPxb6dE82hC1u0CmyOrEahDpnp0dACn0BAAAAIIIe5lis1ui9bvPZ9hWghnNPGIapkOGOCWjsoEPhFOMEAAACwAAStMprpbmh/GoSEGowAjnlFUi10LAR1KPphjMpgzsnB2gkwm4bmUVmPBn8JlnRCSqjPohTv0OSdCGOMmH5COkOj06uAcICwSyeuAyoNA4gtn9sgqnjctUfLAdlimm/pwK3BDjShzX+MgRQCXlHD9KCPFWBBw0D+hwWPZOSGbX5ClJV59q94+i7AJ2nIOUo7x7Or/zndgFfVuJh+/mLy6QMI+E2Xl5G+xYfUhyKbI7jCLmCDNZVLCxBxyDZedgmaQSt5IfgYyZ1wBIAXylF4pLQAQcWJdsMLwLD61aKrA7kDAukBrsWUeI6DObF+xo7b1yWU67qUnoC2//lE2M+L80P61u6r52YAZZbMI1tesreKf+EQx+4pY2jm5f974kOVAdd36pRkP6glB69Rsha3Mf4srCCjTJXTi5zhaQKBpdjCGbXohiNOcPO9UW/Z1asCKChr5KuvQz46TUMnlHTIOkJJcCe8Z+HOPue8N6vOUxIo8LazC1Mt3uD2FgD+XfqXQXNEtXq5wRh7+VqM38T6awxJDPURKspfNT4vd4xlWiUA9WRuCh0OtkY9mZ8mrFv2ICoAWdSiGFjMEE2Q0wUN0UBjWFjEr5PG/FJCptV37AehSaj1ikKl8DKOsK+KbzNuQeXMcwXiEEfTjCNNuH+kfkprTJy6B+d+t5tv48spgA+CiqOb5VAIfeQmpQC+P4lTvtoSXFAT8RQEKmhjkN7TcgN7gqw2nXRb4zZNIoka9I0HpSfbVXM7EmnALtgdsWaaAad4PYlXUDWYhq0LNDA1GC/435RYtdg4vAqVoLwcg9aBGmJr/H10WFl9XWAzDjtsBa/PZeUXWnA9WkpgTSbjrIFgL0kvOpywaOtvk/+Bu29kOuz3TqOR9a2nJHcRqAThA8eiA19qE+76nV+10N1cx3yFuWXt1PQeCTwZveeYFsC
sig: UYqTjewL87ytgCwWqlLgTwQ4wM6lGM2D5pa68LCnDLdsxzU9HU09MjZhLD9VJngkHVGt6B/IG2QIp36UwI/FAw==
---
entry: 16
seat: insurgent
do: buy t168 in ghazni
prev: f2hdhj55l9QX6FRTYY2/+t8GFpLi9j6+gNyyB9Qwe7A=
sig: hXQ3NNafRIxMiSO15TttCJDWUGcJu8o8wtO+yoHbYcjfN95nZKFBT0OCk1EXmhJI+/zAnlZy0V7xCKBpWeuhAw==
---
entry: 17
seat: insurgent
do: buy t158 in bamyan
prev: KDW8PpezDCXMLTVa2/pq8xAnosVa9PPh//1WRhrKTac=
sig: AIzO2NT7hTaEN7b27DR/KN+jTUoTdbTz3jgsNf7JiXTrNXb/WBQBiRPwcTHjfWPaJUgla9qqc1MoIeQkPnu4DQ==
---
entry: 18
seat: insurgent
do: buy t166 in mazar
prev: QFt9uVW9DF+XYPIHOV0cI/nazYx/tMcIkaVfEAuy+Hs=
sig: JmHL5ziskvpjKEgOqA0XdUJduzTAuriGBrc3BZi98pcyJYPDvKjq81XRX6lh4LXwreNnAiaJsg94JKmGOFv3Bw==
---
entry: 19
seat: insurgent
do: buy t165 in fayzabad
prev: oJWHc08NpOkMluWV3kHFwA6f7WTP8DyKn5w9SStv1oE=
sig: LzHrSANVzGHoanOj6nm2S6bMC1CzWS36Vq+fcK0BVYM+pD6xxz4rDKvoHlFhOpylfqbU7eDgj6eo/guJueGNCQ==
---
entry: 20
seat: insurgent
do: buy t159 in maymana
prev: E5PtT4DWEzM7kM/RJqZqxPANCQnLsbsbmJ68gRAOCGk=
sig: GKPiVIpFKFGcUxcUrdAJlcf3zrc1zMpdz7hfx9/36ZWuMmNpNqWqQUvSGKDQkKlpmGc8RtXqoNjVEh+1hBphCg==
---
entry: 21
seat: insurgent
do: buy t163 in kunduz
prev: Yi8VBOs4SOG7xZPQLatwrnj1Pac+snHWIC0mngEjCu8=
sig: IjVqIA2ktBs34hgLC/cr2dtOBrv0bGDMZCuoAyqxbs2cqfPs5wRUqOzxvqXHXlKhlpX1Jx5BtkyUbnCAzoqHBw==
---
entry: 22
seat: insurgent
do: buy t160 in jalalabad
prev: zvCK+ONl8snqR+Sb4ab0YyM9m0DNR0p1zciuwgQFzac=
sig: eS/c5rIndv4WkbKbnhkxuJPxF6u3pxqZHpzkZrVDlDJZAa0z6Xrk3xbKj6pXdMRE9SvqVfAf4MZJs+cB43jUBA==
---
entry: 23
seat: insurgent
do: end
prev: vkufUwqLixkE3h0ORXcXSfnHxhRxdF5dWy9vzFZFVdw=
tokens: vqDeVqffd/jY2soiy+LvO6pgoOvxiOhqJ4Gq40YVCnmmb1WMNVGzDgJv+7v74XhAhK3gGvhiwu4k6J6q4lukAdoDJmIUT90q9onj6I6uDir/PkH9hdvgU17sDAO+oSFWthMemtnEufKzSgGlGmMHEPcnqQ7eZdOFNbcaOMxeIBU=
sealed: uDSUBJ59ornAHId7e6r/4Kl0isY5tyl9SyGyjnDuf1XPNc/p7+2xT839pc4WNEEAMca/mV/iwpuVUpDyvHqon4aFuTjIlv78pDFD0A==
proofs: AAACIAXFdxGgQBKuLfytO+OJeCpGnJMGvSzvcQZnCrdIBQCvDVjH9PXKuKsezqgtJHMNGsvafHzcO4ZN0KuSGd/ocRIATLtiFOHsMVJzmBAjAZjFR+o4vuLik9YlZ07FxEWEHAqA20BP3C3eO26W/ObPMh5yf/+b5mY5G1ZWVNE7Dr4dDhswOcyW9PcfA4h++LaVo3GfvIu7VUBTryEy0lHaC3QGrl6Uyl6huDAnHsg703wcYF8AMv1IaJRzOovkxIN53wvbt/C9q9Gl2Us70sa5am0bZ5MQlwvv4estwxo/HqS9Bj4U61JMpbOZOGnmQd7krx8rwWxOw+oGLs4wFPIlhqAO3sXm9FYdcGkTWDuSmBQGbaWdAsiz7p9rTTPa3qoQUwtA9UD2MjZGS5irRnpbGW/bMUhxwwucWzZfSs8MoyZ5Dap9LFOrAE6LROfD1rE+8q4BioQn/2cU2J0a6CBzQOcFqGaWe39cCMvIFg7fqK+9ZubCbYLK0MQWOCmshEKcyAcdAow5zDUTdOS7uIKIjS81TWqXEII0hSsK/HnCP2nsDXTwC32oUx9HaZqbmwWo+VcjDxawBSUkVFAvakmQE+UEgtyP+dl+aBR5yjWzG3AqgwsVV4xqhK9UPktzeFHjLwwSEx8vDB1tCXyYnuSUVJTPzxT/Uf4FMZzBoWFNMo8IAGH8U5tRNFLZb4m07LqvtIqFw0Z5p8uHLBR0bTWIf40AAAEABPwUbEey9LOeZ6z8VVR3X/CtPmIaMOe+MpQ7567AowAOSgUeKxPo5gpV5OYrzW1S0Oh0WY+U3LaX77wipcF+yglKuBig9Yvt+KgwyuI5c36u7Y3qZl5fA8Sz/Q+reqcOByuwJeBCG42APQX7oAK1YSq9jERlJslZ85HCvoNPA0gDt7c+dMI2Wm78M7OpX+OQYp1nnQc9LioX5pemNUR8gg3o7ZzZhJT+232oWXwqPmVdOkPzFF8HcuAVU6E1LXmICpNU0x+NEpH7hsZtGOUt7yZqsaN2Xoyf2888rXh2WMABJM8ngOCA7yCsu+ZvwOQfX9B/dhxWwzIb2J2HyRLEYQ==
sig: +i/FBIk8lHCe2nA5eShTK4f3PErlyUHy1qNsZKFGDd8xhlTDHccFkd1cHw5YfO2yAaUQ32p2FsVl18+uIE+QCA==
---
entry: 24
seat: soviet
do: deal
prev: qdchuS7GuVyeA6pzeOs9RmdH5cbDiyIOsu2b7jPc4GQ=
cut: x07oJmi3CXWZ9HVHDvOU2deHcbkk67AsQ+G0pqkJClQ=
sig: kfB+sgijDKJ6DeK3AmMtUhmyko/94b8RnLpJjhZyuJ/SLW0Y0QJt/B0p+qn/HuCJzmvJmPmxvgNNGipvL+CrBw==
---
entry: 25
seat: soviet
do: resupply discard t141=troop-surge t152=khad
prev: b+vT1WGXxwMa8sI7d5dIBdYR1IWiDFhDxWAmW0y/li0=
tokens: lEH7ApVMn0B7vIlqeTJngN98ftmqDt76OSx8LePhd3bIFQwerAblGMgNw6xf6CQEyREGZWt4/TWkUFnnLMUxXwKGC1hGwK1DFMp2PjZk6c+dMXOd24/PRKtnBfYB3rh70LCuHUSKG+0nhRNg38OURVrjCHfGpQF0XQeoF/W/NByMH2ScqavWXM1PtdJTrzLTP2CqQpazoUYhe/QSYT3NPqbE+FRAe95yS4GGFINMGPb10kNv90iP6J/ImXTc1a0Bquz7PfnsQA/ZdlOxw6pGaUWDMlwAXFp6DAjTq+3d2wuIBA+8xGU8+IwfcZW0uNxXun7jF3fKhUtRny9IycTvCSgpa1RxvQU41Ab18kabpPtDuw/KBomFFSHl0k2p6pkJ7CEFUxIjs4UzqWwn+Mva+BwPktgHcr5rEkbRqrwhMzQ=
sealed: L+9Uvae28B7T5HNFF21+RJQer0LDBLx6lUd0mDwfQGLVIK9QJPwvvEGI8aHcOa+KdIYTMioBoCN5KUgJ43jtLtXqtuUteTUtM5yUSD0NEy8GGg==
proofs: AAAAIF7QKwYYkMB0nzhkd+Q07gkglEcxmjqw0sj1nh3Zc+0IAAAAILAT4AvYXHVbpGh/ENw/CKGbNdxTHOX3LL3/zqT9CtsKAAACgAS9YTZ5sEg/1w9owR7rtYmIpKYFUXvvYU1tpGim4mczDnlbPYuIraeg3NGl3PnYzE/9R8Qy0/+mwj5qiup7+bUKInlidmcVamxhU+ifulZ0AWkyYDy3WXVtfIarlrfGoQWgXfCSFOt8FrD9JBxPWWswT64sn6AcfT79heZltjB1DEu0RLqEYK0b/iF5JiePEeNDrxkBz42pwY4Y/l1tzWgEe0iqxyz9AJpx/IX9s1NZ70XpRHDdXNV9Ud+mtItQ/QPUZBZmNjP/7AhMgKLrGqWoYa9lat2w1clwy04zecCLBdBTyJYvuNmcDuDN53h/QUdVYC4OGWIkNe6z/Cs3wFcCTOfXJP4gBmMPtWSFCAR9LcF7L1w/MLqOhGx5pg1oAASyz/n6dzw1MBPl+4KvX7vnpTjdYBSYM/zs2yYE6JXMBO0ZHzOPhwtRmtN3G5gUU2iH+zIpaj3t1+L1/yJ3w+8FjfN2F5ouAoe/hpQJj+FNL0MlIEsAcmundYXlEf9AWwh4TMicxYCk9G6y73Fbko7pgM8NK/6A9Rf01Rptc4eXAUSR3I4b7M3UEKKulFgif3VeVrgQsjcTAGtm1l/GUQUEd7MuOVZcru5z0JpMU9K0UxOLezy4KbSDQ38ulVHfbgq3jErdeDY9TwUmXJRQ0xGucle5BEeRqO9Oko4yzVpGA3l373QPI2rz+SObLBXnaf+A/jsRKwXnEil9nu79ytAC/vqi5neG0cuPeBBcSYUKQ2WfrYC/CO55H4vGboWFYAslBpEvM0VzBITIF9IINsefDHMEiR9zY5uPatHm3rynBBTNXyM+xFtw/hdgM9jG13ZvGEi+5CWwYUylSKSwc+I=
sig: lpaJEex2+OZpaIpAvN1ENz0mWEs1ZytNLphxJxDIBXZBXbqoWdHpCoYtEE0zGYqznb5bziZ+eI/xY+71onxfAQ==
---
entry: 26
seat: soviet
do: buy t177 in kabul
prev: Yvz2My/H+i33FKwDOadWXhw5FMyGIo4Mkh0YJwYWbOU=
sig: KBDEhw/5cXbSe/JibKIJnfui+tA3YKL+kZGYs2aL9zTJyRP4DwGsHytIKl8Ah+R0B/s3hUr58vGEA+HSmLC+Cw==
---
entry: 27
seat: soviet
do: buy t178 in herat
prev: n4e6GdWCFV5yiS+iOX09y8/ltr07QOGLZTsGtnm8sUg=
sig: 1nzIzucSslboIzd/G+15MYjRLhJU0fANn9YpScOiNGcVPYm22L82BDFDZUyY3pIykyT7632Y113aUuEK2aCwBA==
---
entry: 28
seat: soviet
do: end
prev: cfG3ik5L3IkqgUu8nmy3aVdE5m+e6wybeFvR6tdti5I=
tokens: IAxbzP4dPxKx+0rqFI3bk4VQWolak/Sux4mx2IMW91IGRIhguhMItjJ3XNdeyxJ9tsCQO2QB4OxbkIHm/wysLKToad0Zn5ioIZAR1m8QI/WXLPOOBDZHimsyJEQ94TovNs4OVFIX15Y9BuBQ0svWxMtbVcD7ZjC92cOtF/rh8GWO/Zq8AjHqBXofn3QffdFmwm3G0bXOxofMfzjzcJRdWtjjQzQpBC7HVb7lQtoIgyWH/0OZJJEG+yO/5qDDATQwvHQ0hNhZO2I0QZPnGhHQrZRA9xWqPT2TsI9bvhSwpH0caBopI2yotRjgiDal4790+ug/7Mp3PnAWfWJKZc42ZA==
sealed: bW3jx1EMC1bfF6rm4O5AYQ0ViqgKJymj/6GTOJQ7fQGYf594Vy5SsPohvT3V+qjMbu7Vqm5qCdIJ8W9uRAEzS1uMbv4EpMA7sXpXe/pyx+s=
proofs: AAAAwABfHRsa7QkjfoBu93T4oozEE5VZ8J40bDtWyhyWXfmyC5uyCdmj1i0LQuAw77NVjBYhGf5IOtb061edm7WgqQECy4ajkp6dnR1oGmbb3Ui8mNxbUyfNM2kTrUps8QXPdQOJ+0gzFjDgm4OGiwVdFyW96rcI3VuU/Cg9JFQFw9JIBrpoEpzEOQQuUtkaR+r0GuvsXCxotRyfyK+smqKpV5QPLKdmlchzA3w+5U+XtqVY3qg5HpPTJBHtP7ngaSg+PQAAAUAEtyAP20Eu2SHuoy9c1v73xWoqUCti69CRfPBg7TtbjgI4mIDG6bHmj8XG8qvYqWW3p53VWO6T3qwiZrL4EWwVCGLbsXESasc7btL+jqp6wnn+vBWH8dwxRxVq0YLsvKYD18AulDYUjcCssIX5nRUEo0lSFFOpr+H/LTP9j0/ptQOiVQkEYba6kSyXJF4slIYzIj6ej8ScnaViDdDFlpUoCl6RUhp/Gi9tbVdsbSnXXe3KR/a8stt1kwPUcywPK5AMWhGtTa60c/fAX4riH+MHqM13MRnIIJB1zvmJXJyB+wx5VRIouhexPJOtefgHwwqjsmJGi0RTbZ12ulGIgljcCzK+vcsjbf1irVnVmtGZa5cbtC1onC19TSTQskfPKYcBbQdwyhFaES7M5TZhb14f489Yp4m9fu0IdhhRH/wQvA==
sig: MnZCfBvrKWfV1KLz1jug8Y/ue6nFTqEElq/Ae5ptj2LTQ2GiY7RBZjsleZoPb8v9BJsdIfoEcwUSdzFycCXsCg==
---
entry: 29
seat: insurgent
do: deal
prev: RAnEa3yWAPOU/oNIx8NynRArH5zsQD1u4pZHlIvesjo=
cut: ZfbT+uot6Ln5bcY1b9bs8WMsXeBAr64dnyBtSEqZBO0=
tokens: CkdqrDHZu/U6NpTXENs0E+X08LqXhAwy/yZq+TRDHkI6VZNWA4BxNcexAp5/nmVvQdNUogGWg1c1LVLSujvEd/jfMkVkDiXAaa+giSUlfleLLrKpyXvZPMlXoj6MiNROmK45eQ4l2dXwlkL/VuhM+Q4R+zmxZD/5m4Pbjnfdv3qicaZaHxjSEcPloMp9DoM0ey7BKqM5rLVxp9indeCvCqDtTuNhE3uGyTrPGd8yERAxxNSxKGfAv+v1MrIOXP9U
sealed: ewy6jXdIvVx35yQF3J4BjLx9Y3IU4jPi7txoGzkA28+kfTNy7c+TqMQPlifdL492hgRE81rlH9xIeUyRcrFzxhPia3ce51dAAbdFpJps
proofs: AAABgAiw3lrpz6lz7PE61aIRICmcI5qGAqMlonr3VR9mxLykCYlUy8C3bPPy+wSKLpv3JA7BdpvRTve9VUv9VxrHJRwPupIKc8JuJg35/f9VTXNv+xxnzFD6pwcZj9PnczOyjQnwQz+B+egF6tvSnkOca1QbF5AbKeUdVmp8ECbuuO9UB1ZS7j0K83nHvRLqlNXzJmOrB/py1V2d386R4dQew1ANkrM5PSe8mVnsvT5U9ZArDwT536elaSHEaQXPfrwG9ABd7kres18SHU+ZLOMsfrgjNpgf08uSpP+G475GhOC5A0N8xC/kt1HOZjrtBMRSim5Z/dQLS5zFS8I4lmi82PQG2PbhcxXpYAlw48wQ+iO0WaK/EMzodPNaUWDGyVw8rggvibbrqZTxPTIdHQH1WWTcrtIrzpxscJ2AMxZ+GZpxBn0bEmAdaLFaoAeJtpuL/fFH4y1GaJHkwTxho8c8nEoEsDWz44vu2ytBvWImhudGwc010wD8F+9kJ40kLPW+Pw==
sig: LUEIAwjhuKIyNz1QlrluvTO8tIH9SU0XkLuX240evoU0aR9xHiUpJD8Zt1pOhRD6suda6/TQXDyLiA8w+H7pCA==
---
entry: 30
seat: insurgent
do: major discard t192=shia t193=defectors
prev: abvZPz9sxn37cNZSCwQMu3d6f2sK68Yvd6APYlVhoMY=
sig: klxoIYTnhwU82awuApjnOcBa1SitHVSX1Y2BuIduWqz04JSWkA2nSfVXG3OFLNmpeoFF47PleMYIzZ89hJtXBQ==
