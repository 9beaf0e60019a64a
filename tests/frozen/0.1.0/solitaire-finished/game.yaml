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
key: WUUgAruvnW+S/pEYM+P8Zmw8f7gj3W4FOC+rHBN6zlA=
salt: 1aQntnC/l/gRQ9RzYh2BsDON8egDwvUN4Ii9hN1Xp9E=
lock: MuEnZwT5Q9+E0ywjR1t6d1Z+dMw1opqNsApzBip6Buc=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":9,"reinforcements":5}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: 5NEEN7jGzdwIznNTkWT066BC1EKSH3bcUZxBX2WDwi63BFtORhdK9mqCmQVU7BSNJ1qFiXR0pEUaSCd2nMoBBA==
---
entry: 2
seat: soviet
key: WUUgAruvnW+S/pEYM+P8Zmw8f7gj3W4FOC+rHBN6zlA=
salt: /7qI2ltFrPP7L7RF1+4x7ytNsIZBvXT7BItEUiSqH0w=
lock: 497CNyCzvghpF2CCFkmVhwvcEn3URWOiOWxTLJ9qguE=
joins: dbKR9Bh0SboTyolQcDDWDFgaBlZ4RmHVLgITKcTKIUw=
sig: 4xMEZSRYrbAEEGr78ImZnJh5x8yx9qLqaH2Z6dxjDhlNalQS9V8YPU7QfLWkTOG6ZBedmzg6KOidcSQA6D/IAg==
---
entry: 3
seat: soviet
do: shuffle t31 t33 t37
prev: DsD0YV0vYfRmy677QpcJnDNVXlkMDzzDhyftxVlm26E=
sig: BFnXM7ePg0fCoHr/VoUdNjghksiqS4PxpyuZuHQyvt1RBWTj2xU7vkku7uYmzwFIoE1Bv/yFk7D4mONcPUdWDg==
---
entry: 4
seat: insurgent
do: muster
prev: cnhCVleq2zn45m2RAIbb5Dn+HljL5pg6/PczpwPOdKc=
tokens: Tr9fgIS8/x0R5kDXIqemJeR1ocgoYe8MZ0roYoNXNlne4kgG9kmds4h3QZnBb3uYhkrUXZ2Xy/I1SAqg+lb5U2hLD5jyLqWUuGnnPdZYX2r8P66Jb31OG/l3Wcb+u2ofBn4k+WxKmvsfWqQ3hn+i4g2Zm1nHeBbCN64GCvdAOnuOcvlF7Oyfbb+d8atiZhzGzmJBsewz4mt87MTcHOlRGlTxt0Ga/zvjUwmBhshMQoslw15/HI+/pwd9ABSHkbUrxiwH8okVbQxomuLe6rjtF6n9nbfFLILIOG3tJbDhMHo8BnCJlfSVCb0ECsWnKS4qb3y04dql+XxMkKu6yKMAH5IgoOI+rSYVg5BnxIz+BUA3jc/s2V6ImiOpKFddS+kUcnQP67ENd6LBO/DblX3H/bFM/xA4KCwU8CAq11Sbr1aeHc8bRRB6FS8LSB7TavLjezpOOlUF1B6k47e4UjJ3Q1zlhJLsglJxnS5GQ8OvO3iiQT+fdisrthhgRfrL71djzFtthlrYce9gMLUC2CY0c8Ku5xHeEY4P/9G/aU1VbALibXzAg6k6LHxGTqT9gfB2WoT7eAIIqvx7GRojZx+9VoIwMW/DlekmBIcpkqv3wi1QUneGRUvYT1oj0pBtTnpb0IeNpT5IiaW6cdNbFu97op/qYCYhz0596d9FQM4NcSDA+pius1+IzvEuVhETzmWLOyqipkf37XEm+ztzElyEKqQ5tIg9hhOBxItLosYLnJYxfIgHPyrWRfhqUHh851pW8vHf9jjvzrR7A7N29FFGXKQU5dECrf6Mi+GtvG7A3BJWVb3u7o1WzetlvJaPEK7vXvsUWIv+5j6DjGCp6Pt0R4SZs83GbRawtgiLKKr6gSCF5yV6RADKgz+J61Qb449w+Hxk7EvM8M7QQVH6xED8aNSuikAEEpvl+SvrJp4TnGwU2MgGdjM1P9oid/gbbayi+cF878bVFElNKRZROMRXe9rvV8OA4gzSruLwtsSYjr0c7GEtABA7QhG80ifOMCE77AAkn31M3xIUfJaE/9U1RJCKW82A1Kfok600v3ZQrAdcKeDTDbJyPoV0L4r7weoYsvmCtf+h6M3AbhR25wYTYQ==
sealed: 5YTIcIIaBEcJHAlCth9nA6yKNp+vNzPyG2xnMvdtWu1zbTniAhWsj4afrS+7XkWg+zY4aVsUh7o480GjjGcxdfquY069nqkm3glgYdWlLnGRhx6onHJtBiE+K9g+k//3bsk=
proofs: AAAEAAWNPgJY3Kqi+dG3rAZJ/VsUgmnrrVe+rvgdl7u8Jb81DCxZxJvxPzUwtZSRAVtKgnfzk1TU6aqnsq21wOoS3EMBtJftDRzIWdea8uCsgwQBrG2FBqAxLFhm/eO+XaU/+wpwpIolXRKwmQkM350vrFehzU8NcQmOk+Tyuu7ySnDJD5WBJpwMLwgj1IYNI/G9D3AjPDuOfXlPRsxxWkiLxtoMnGjNl52PyLD9z7ClvyC9dxJXC1UsE+aDey0KX8xUDQOyftHE3mTzpGT/vlkix9mBhxv4/4kFPUOxiI7i87/GDF8X3NV8yGQNDgcKmHSFDP9Rt8pXSyGIrx8uqnzOYvsP+I41JfJFZczZSrtphNmft2UvbP6NW32rg73LhbTv6QHeiKgVvf84uk1nyDETyvpeycVYTF/y6MionhyD19O6CtkLJgG92ugAIhBnUgr90oBT2UjBAaQkjkfs9sAJCs0F5cDi3ooF1v3nWNgJqPS2IIm1en0hzPhU2fY/wrBzUQrR7lYLzJsqmFLvh2m6xETGrpoJXSqDLDKAusoSWvnvBZcrRCy3EVSmSlEpX2RBA47BosuKXwcjDTM1QBHHenMHsC1uYQzLE3Ocq+iv3vjYOTLhMi7lu1ZhtWrEIkmp1ggamTt+c2zbXypiky8gM5vLJWV45WXMxGby9Jwptow/BGUoA7r5+rX0BWi5n7TCh0B4azNHBdTDZze1RyAZuEsJvnc/AC29ovKUiLab+NrgJ7JRMybtH9R+b4mB93f3tA7P64ATRQHXt5zuzOsPQ1xkUqCXu1V89QVbueKhVrs7DMVi7rwCyxMuCfdA/zhnITg9AoiqBKF9PU2JYLb/MlEJ51bjNUn/kaJrqmkmwSJm1CdQBPsYl2XvAk6u3+W/AQHkeTS8LsjksrfFdyusnA20u0r8x0uAnlEghi3l54gFAJOrs4Idcmm8L4cABXHwKj2j/2Oo6XMV5/zcNP5IhqUJ7LF3BfWXwUtPtCIrf83G38MPn+v6eLgqx0OQJphEYQoRQSMhP4r2u4bx9hF2A4wWd1kJpxoWF/6YfIihQ9osB1i+09OMoueyL3Plsn170P0kik72ryMmjh747cqabEUPu360L2kuMGU9Gih5iEcIzQ3yeYG3U7NxU4DOemJjcgFrx8uGm2pwDhjoxHjg9XpmVeK1n2KcPbyrdBAuapvWBp6zcVHLl19bBD73LKetFqwr75v1qdd5FO8j580Zu/oLXv732HAiAwORg+VcVRr9DjIk8gv3uBvLWbOkt/W/HQrTyexkdA7rAUFf8/CajJBemri+ZNDNc3gVeCVp/WSuDoEMNiS9hDv/q2b1w2TeteRoRP53d4QgLlDRPu1fgcQAAACAB2ZBRhhq3lHAqSt1gLd368VUDwU5Q+NSJwJ2yods36YKSl1tujrGC0we1zqfFcMZTr9i7WiLuSRdjMyVjMmn0QBOQoaVhDNvqgLC+1DrNu3yLqsPu+ZUnpGsf3LvSfd3Dwa+tn5B7ZNmnI2hggbM1xfZNgbfvzZe1zBLRaE9plYAAACACC3Qtih+ZqcQFeJqdtCu0iN4ryk0TpgIn9QM80mprUUBnHVNsJdFLiH74kT6JfE8ld1MhAXwFwRDSiPIpYGqZQQ5AcLGDVgln9Dx6Tg7pZqXiRK60F16+wAE89tOgBLgAo8xZlv0shzHw5DQ6MTDBZOo1QgYZuVRC0j4K5eeVvEAAACAAwqZo8NaHrHmK13+fO0WH9Yw+cVYhFQdmVt9MCnawAIDJRWariLePppSEgAa5HpN6Wdg/XG1x6dc4vseqFlYVAxWISFMWqJLMH45vRwRX1GfIwHP3vd8eEO8cclIoVTPD1X1VsFFLkAPteOnvTBYOdi1DxLt/BLw5OI6djmUUccAAACACfOFgvGprieYSaPdsxM2LZTkrdXm0Or4AL6bfbWBpHkPjpGZeyufJhse4RbSwTPFVHS6mk/CS7sLl8qvCZdMKQBCjUi9ZF0cfeLQvuPhg/3q9MmuLC4c3DuGtVKRdRTYDY443oZBysC2Y0RBYH1yRCTE+OZacqi+fPlkHxrQ9rUAAACACW9mO5cPslaqpNfvyWAxuK1qBtoEKlQB1LEqydS7W1MK77uavcLqmi8Ui4Lh8ablQZmKbG2POYvnr+anOEJRCg5AbtWK6V9QjaIXSGneBzfX/pPG5nl+G1Ii9SHCrNWfBTcF2QZKS5Z61+Z8PY5EmaPv0dDATiR1zlGXj3aTblw=
sig: 0j3ULV7e9mrBD+EAiE5CW13Fe0baG2PknBl++rXRVYs/n9HC8C6MDts7lNjpepCxfBMe4OHNT8N1ayS42UyXCg==
---
entry: 5
seat: insurgent
do: shuffle t169 t174 t179
prev: st61AEF8GTUgsRmTr3oHAzwihN6pfeTLbd/Sq3Tns/E=
tokens: 3rTVmz2w6YfFXTgHy+MVmj+dVVdeG4CAor+9s+ppJkcMH5h+nPkvo8XNCxkkNd2uoNWxn45bTHg6ksj1s5q2PyTnRriS2Lq1dYcBG4BGwCLShUrXaLEvg4Tztuhppl80Tt7mKNcdZwh5sPt4mL1iMpmFDadhbK/3PS11f2JqFxOONEFyXTgotUzkzJWblPbPjHrnbF4WNhDBJZV/iigecpY++UZ+cWFkjr8kgSQRIPFcemqXe6O+h0Qa9oQUmrUMKAowgfmVYx06YHCaJ9XxgmfQds7ox2rhLaWWNmEV9ViY4XoBc46vDEMcUcSj1jGG7JUvZMSbqPOz0f0RdtjZYaQr4flEcGt70mynaQ7FuUgC5IGq2Sfc6k1lFg94RWAj3m2a4Fi7RNAFJEJyLoRSjSMIZAgs8etU3zGX1Dvb6DbI+DC4t2/iikxuLq2/zU6yrBdNAJLsqU1jjq7g2Ug8AALCXv1xGUZFbefaDd9f2n7wfMytKTqO/zrHVYAhh3RKDqiruDLNcNwQM9x1DDMYOK0XUNxPTT+MrwJmPXodGH961vkfmw3uR2XJMzquGxJMB6oUcgx6ICSIXxtMRZ9zckicgdXH8AmjXXaYcgIHX3zWmWnNs/jZjLBluNCK0gFvHhu7inF8gzHeqpvH7mRO/hcIHXNJsgWpwy+/uNXswUM=
sealed: JDTr1xcoMZlvoqhiRcKr1pD84Kql7gz+vM7QIDwqzShBcQ2uAFSens3/xD7pk6n18KUPPCvacGYfP9gBmRlEPzsI9EMCvnflpPkesPuU0VqPTFwpD2srjA==
proofs: AAAEAAH/qSpZY6ZBy7ejzyGzBETgxXb3p/rxWuQG70CqxybvBof477fzzVnrdqYjNv6Ti+HI17HGXqtOIz7akCDfbpoPr7s6VQo2BvU8zXchYp3e5X/vEGKoX8beAZuTHvLMIg30wJRrYUy1h/qfWfUJWQVvtY0tyFMAIX0NzVKuGa07Dr7OWAkBB3jtG2sEMznMYx9nTj++2TjKwSXwwN8wA2UGdbaef0cEmdxfy+ZSknnNXRirrm6C0IRHrKzjBxMXcwK4Nm4ImgNW8RqwA8UnNnmssJUsEUM8fl8gYunbIvnCAeOhSXPoGO80FyhVdaGVe68IcU6YLJcSzFNJG9un+kwOzSCfpCzZdn2DdsBGqWwSigSeM/yP/Ocq0FFlA80lLAqpk7gCRbaiePDyDzcrT0NySCkWLY6A1/Tin//gfpJOBjpfPjH5aKBHU8foE1jJomLlPZK469lK1ZihwM9mKZcLS9EnjpMEHMh5NePcesWwsS98M5ND71ZdKOWa4JfxKgTITpJAgPRAqifgxKkQHVvhLhgZB25Md2bsRRrh+cuzAuDO+smLnnCOXfiZzifGQHVKH8AHLHxaNr8k1Z8RpFcKLoFSs1GTZ0OP7BR5N83EGfQ2Rfaa8Q3Vnlb33BEk0g4qBgG2Rzt+JN/nomtbQgP45XAy8fS0U4QHVjyL3LVFC6zlDvnxB76sOv3bj2oX+4bFdBPCJxpwQk4Be5fs+YwGjWZ9aiFP0SQr6lwxYgpb5jzYnnnQugnVTxbDxPco6g/1qCxll8epIO10T/7MU1gtELMq/9pooZFVFJAd/elcDglgXe0pSuz+n8qTojeag9D1vjhQmQblTdoLdSb6NAoDerz7SND/R3lq6vNGODK3lZRoTIJwp8Tg9baWINt5kw4molQBGkzDfAnpFES0ZZ9gb1MUCrJs38PRo8xIclN9B/jF34yBQDClay5jMB6gKin9XXv1477+cw6C5I4DZlYFRPGrpgnMBCMyxKZfXuXIbP/FzD3amzsELfMNhOiTxg7oF+BRccvuTeN4BRWn8uRzc/9RBVJNJ9BV6UGq3hdyBs2yVrFKHuSh/aGobJm0jiPIhaFU/dLXzbpmss7PXx0NoqQFBuCPxc57cz6j0dEKT5RgFWx5sl4bRlNn0gK03QyPY0nxJ/WLJ4P2JXExw/3GBBL9fjSJuT1pYy/ACKtkCDSm8n8NhsHZzhcB/a8l36sQog0+eT3CSAPk03HTNBMEfn3G3+xi1ZCe0zs0Od+3YwRr7pxr9DPT78RIbE9COwJ5YK5oUBvUka9MHTMpFay/753E5Go8xIXMSP0PSpR3BAkc6+6PcG20mzZleNrgxxpw2z7kYpY3mI8WMouQH0s=
sig: shv40BxfDmaZbjTJsuFcnIJNmZ4nx1aihn9e/CWG8ZvnIhyDgRMb/Wc7CG+IgzYX6x4n/ElKRBIqI2PkdRjWBg==
---
entry: 6
seat: soviet
do: deal
prev: e0CNH7Zgh7xjJ04bxmFAUB0YUywMna8fu7gU9ccMqYY=
cut: oZNlqKuAtZEj+RNSNECiCRpk7Qp8tYG4jJSwN0i/rmk=
sig: eIa8T85kPlvCvsxUxRo/fM4vbrEhCy6LjCjaPHm9NFINmGXTHENpN7xYKotWsFnTDSyuwQdn22yRTOcmw87HCg==
---
entry: 7
seat: insurgent
do: deploy t184 in gardez t185 in tarinkot
prev: X4JzQIpBbDDl1RqcKNMqMnnZgzqeUEBnXEhDudGXwY8=
tokens: xkvHop7j9PHJFP185BHd3MMAvc09ltvZqyR+tkKhQSMQXfs8vxhmez8oVTx4Qu/ngunMC7Tes9uw7fKyoI9HREilYLROx/7huzx/V8NHt+2KxzG8RF5XG6+wjN2qIN507B8fUdTMNqyO27Ux6zpO/X6CY7utswNPX2u0Ae1d/E1cvYp/96JrmkmCo0wJpaRyoLcbCZNS3pdLYKB/UKnnPUw9Cwv4ZG3JZK+XpUIGfsa6kscqhvpJOrJf2s1jl8sO
sealed: 67BTOFgi+01+CI8yTnqJGxO6SRAJ1XkhTZ/oo1Lv/93c0RP783VC1laAC91z8Yx11zzNwHC22L2R4FYxVRb9m5vOj8cbn3UMcgVF8k5L
proofs: AAAAwAYDmLATEfbTV4yb1ZyZrAVEXFRkfwBaIGqdLu0JsBvuBZaVNOAa7riF14G0jq3ZTz78kYNQJkL5H42QFfxaoHEO4qCqIUSlHpM2HXYGXxlivjVW8pgk9rq+rzMz0OXdkgMEZYOKxv1KYHvSHCBiBgutLCyxsCnhuJM3u7jc0CDECaMPuHYprJABCL+o3MvAmxu0mHvfinAnSNaDYcsvBX4OOSLw9NmQMOO9rkLXKmqirTWtvXCUX0turz0muKJrJAAAAMABk2irfL5JhkhH25mCgtCSonHN765cKtAxNj+NXhLLWwwMOtdie7hUviPPbHTpv57YSc4pwKreMHqdVV2uI4bKDZBUdISb2T4tszSPZMhrKHbrEg2XPrzzPuMeaDUwHNYGV8sTcRzN4BbWcyDr212FbozUwL1Dw59esVRL4dMxKQyv6+hapmnIHwPRLCDMJrIhuDHhI9ppVZJV24BhIs4xBHwJypRgeTWoU3ecTca2Qgf7FX4C/bKjMI5/0BAN5m4=
sig: bGe1YLrfkEMGEg5tfRlZrXopphPqu6InbNyBt589Mcfp/Shmt/AXQUJIGJ6kWcx4s/A2xXanP015kEblsAA9Cg==
---
entry: 8
seat: insurgent
do: mulligan
prev: iSiVALfJocv8nUQr+uGhMQgrAv3sDdLhU5QSH4ykiDo=
sig: MLSyuTjT7jUAbxDqZxoS5eoL35EX3dvS2qUOvEBiXpopaBiwRoWQwBWgpHugk8eXjDR50FQm+ct4KeuNVU3OBg==
---
entry: 9
seat: soviet
do: deal
prev: Tp0JsiEQ6TVEq5s/h+FcH6ayL4iUI0V1LLqo1E1bHgI=
cut: xixYgiTtxAbOCZ79jjNh6I4m0MHBn2kjluh+62BH7cA=
sig: cYaaBKOCLi7yqPaudEdI19u3G39zdv+rKGIJ1eMRein8tiwYDBTRUmwb2mzymp03rkKXrv7PkXfvMeuPnSsmBw==
---
entry: 10
seat: soviet
do: turn for plans
prev: ofXVBHoYvrj2/4enzQGp/Tu2HJgwV+d1zsZBlQY3CQ8=
cut: T5G1aVY974UkqDi7BSq2Y7J5xlL99p8EJXGYrVsezHA=
sig: h+Jt4w1Te8S+qv0wpJK3x9bVlZ33yzJNS1ODW3OD7Yiekwvae1A5rnn0rJSgjZPFhGL42stAXeGHpPZ8Qjl3CQ==
---
entry: 11
seat: soviet
do: resupply discard t3=card t4=card t6=card t12=card by posture/hunt activation/build-up
prev: SOPSj9WJpnCUzWsHHDpTP333Y3/WxUhNsXIjKT6Ub9k=
cut: cyUdvs9jdcM/y/WIQxcJd0WFrsIJ0D4pomib96U1pAA=
sig: MLl14p3rhymgk9XlZJmMud/jyTDnqm+UowUXD/hJ5AQFpLx4nuRVRjiVuF7YZEMNz6DVzZsT6ursP3wlbsluDg==
---
entry: 12
seat: soviet
do: buy t69 in herat by resupply/man-the-cities
prev: AHIyutgYmiODbi84yo9PWD3X8GZM8pFeVkX1UpjqVbc=
sig: FjAUZ5HYiCvEQ8xe2b48u2L3lLf7rtnggYCVtNO0vvfP3WLpMo/2BT1oUcYTy70lRare5M8eeamPdqKs41lPBQ==
---
entry: 13
seat: soviet
do: end by resupply/done
prev: 7h7OjrW7wo2F75i47jbqOzwkUDfg5rcfEn6boIvlXvA=
sig: 14ldtbkyyLl1eS9K8w1FiNquD/Tc1Mqvf4LXQnrjxj2kMPoKFVUU/L2P5akgTWp6Wi3/4cs+hhtp16rMA5aYAg==
---
entry: 14
seat: insurgent
do: resupply discard t198=lashkar t200=shia t201=defectors
prev: jRMDUDStBjR+pnk8pxQ/mP7CiGSCFZchLoXgu7EuMu8=
tokens: TJ5nYZdR9KlzwNTq4qe5FE3jiuNemBenr3EA/3S3sDo8vmyk1dHaKmsxK21+bDRa6RNvRaU8ShhVXnrAQFA0btAQHPI3upCAr9z/bH4r1DvNuXCHQ7CwncdCq2e8ZrlQ+jgldP6GVWo4XCV98EgukeAxSkPa+x+LJdJE4Z6YOQ2+ugXX2gnpbrblZMxX8B4sZzwQPSBzv1XxC7gigksvZGIMxOYQM2qgWzOTlQcxRbFEIDfaUgFEH8yJHd2mXJ9ZnsDPcY2t5gyVG64kam0ljZNUwshdExY4k4tOhKjnr30iBKB9jnXS1L3HR1rzhHsKI8fzgMSP7CO54DUcp1eYI+h/3toPKoBdbX00GJtgggiv7bPBhuCoS9KVAIlo4m5fzC+vPjk+EBAAnNdyDI2BEgEMUhITmNfJLFc3vuov7xs=
sealed: v7gPLE12nwacGuDpB5qjn/dS5s13hP7tWwPGlJd6XOIwNwL3cURKyz5IHJzIvC5QhNs1Oon2jIN0Fa4nheWgQEv8Bg2XGhVRuSuzbe21eKhNog==
proofs: AAAAIPbJ3ox1Mhn2ppYUwHobbYxn0Zl6MGu6n1KhylhdYeMEAAAAID2r7mOox5VRa5iNo/qSg9b+D3a3CF/HjklkwM53u0wOAAAAIPWYAvKRboom4A/k24w9V3gbCSGV8Qg7HwABq1J/hhsKAAACgARhSqgolCbhuKbulPk6C3j9nip5KEc8GaoT7C9psgKgAmQRe02vth/t6XF07/eF1rZuwlvGApXn11NqFBMjc58Ed15uWkBSKY23+D2kRAsyNxIddfYEzUb9ylxPtHVelAqQIzsrLEMpuM1U8d2SPISCU5m5+/Pn0egQcYo18M1pCGnY9mLHKhQa3BE/n0vDtCf0KywCK2wmOgsJJxlAEpMOhKYl4VvMKFF8kZg2QevwvsL21vWKPv17OweCP9R4DAnn0HcHUikAqyvitILS3mePK+ZuLetmUJBon1FoK1TTDSkp4zrTswEKJ7WhtnHD/HJ8zSzty5LT9ciOQOSJc5gIgu77slDFLZB259kAJAYwUiKR7k88h4+TutLQt6qvoQV1G1MxgXzuW3O+f18NAIf0PzaMBuoBK0zkwhXmZCKIAqgrdPBW+TBQyllusYUBA+Z1rqfLFNWBg/FXbl1nr3cFpNlw36U6yTr83kK1jAag99eM67gfebPCWlmB1NrqCA9qA5qR7jLXqzwbrn3Gjq9O1jRuwnx/aGmjMR6YfTtuD0uOlKr9TgK/Gz3L8zk3pbgkC6Y8Fazpo+Lf2OlikWQHjp0JXOx92h8/N2bqZtgUx2bYLdGkE4sP8pbPhcxk9gmOxCK023LK56IqG3GC9mvXnY3Fj2hlA3LCZru5NQ9ZAq3oKzkdcm+Ea8bfVza45dQkSG3umsu5uG3JVUniKoYPXqKbqjxnZ5AdxBu3o9YUDy+MjVhxwmUx9ZzCes7x9Abs/veYvGzXzi69UbWmjcHO2UTOhVm7HNzMeaN69jrpBUbrZvHLlIhXZYGNX0PaunB9TcIVLb5KSOLo30rL0GQ=
sig: uKZjriHr22C1QJLhu+U00twU0UNBxWOHh3WNicshWwl1U23Tu1XI/sh4bS/mHghjEymUqOaIWeDFGJnF4HmWCA==
---
entry: 15
seat: soviet
do: deal
prev: XxZ+k5PJclU+k1/v8nmiO38EyjH0AawyNdudJosNXR8=
cut: uvzIFFE923mzjUXwLgRYoalZ2RD1fY2ixRU3T3smCZw=
sig: fPJmsYaji0wuG1B0jsIKpoQc7lcu1qBli8wrUcdy1GgPLHSKH2NkET748ggLsW1F4ihl6w0pYiybWSPTTb9eCA==
---
entry: 16
seat: insurgent
do: mix
prev: U7QiTBxW74s98YeKQ+G15TesmTpX14oQTamrHXfJX7c=
tokens: 8oMfLAzmPA4vJ6c3Eo0HuInSaYawUarDfSGBFfYZHGz4u9eTBerk9Q5nvkefT0BNdLar3OJEtvST3X1GHy1GWI774P5PpV8a6989av9f67qZw1JLYq36PwBMT/f8XbZTtlq1YlhO3bF2/Ln/bkn0vUz4rftWuyN5G/NBYb/u5ySEz28QiA0Xhc27QyEs71AXsCs71ihagv0sfZtFeko4VwJSYH2+QKJxMFq9LN9n30fsGYYKJFrSzCDgqO/AGaYuZie1mxuXdeCIhwCrxfMILjucpVMLHay6QvZmzjNWdhCsBkedTRn/b9WFkw/Qnp6Ct9+scAYw+DFHjJgMkfDzZA==
sealed: bm7ONHkDMkw4EB777KAO6J5/baYfLyQBix1tVPqNPa1IeRAC8/KQSdIUA7v3iNn5QHVdheI+DW+imQPctCILB1KURfFwAO1PWSUt5vchTwU=
proofs: AAACAA6/vrPQMIIHijHPhKAWLURTHp794SuI8rFhXMxr+O4hDlYg2IO1uMXz5Pgh1KjWEjXQW+muXBKwHlGvTlvjtBQElkkG0mzoGovhN1tWYkZzb0AGSR/4KxBupyudFzNvQQjQwx5O4726+/LaquoUhL10XbWGNpVKV5g+/bOgEBlhCOTVbd20oeWhI2qDLXDzHh/58gLPMAqQ5UfDv1pwl90FzpG4U6xVrJ2gT/Zs5+90CaklBCnXdnac2hobjS0w4gRL+5FdcNxKJhq56e1bRPfI0DRXGC8sQJy6PCBAbrwEAFEJi/7S0W+6t5NMsJg/jkej7Qi+flkF8NQmbyPIDC4ILB/yQGl4G90FZ2QPMADF/vlonj3Ve/S3PRmR1TbQXQiBpfpsJcfmpw19JmFrOTn0PnS44uDgpLikheKVf9sgAt1Fj3yesPxptcbub8sl6lMhVnD0auH5eqpB5RgukeEC7VAM8zL6Mupfj5Eg2xNmMMhizVqcNrJVjyvTwHoCKwZwaTVz/MxPu3mc7ucSZdtqWYp2iTMvLfV2DEVo/FbDDu1iE+kNjyxQw5OkWi7zpZWRXXwkLFUZorsNQXZGoT8AVaCq5Ugfkk54FrBK2Q8Cgvtqq3HxUXk09GQKLVI+8AyG1reuPchm5UiYoAS5Pr+q2K+iy0f7riAQu5v/5eX1
sig: vJ1h9c/eyE70lKGd4Ju6ufX3nouJ86HWh0NvGmebmSC3AHQaopv+0WDmbeWMUBbDyxLSRZEln8QosBE0BAszCg==
---
entry: 17
seat: insurgent
do: buy t226 in farah
prev: 0QsKj+mor3amD/ZeGB3bsUmMd+dSROv+himJ+NvAOs4=
sig: 1mnzA+zx9r+2vOiRpWh3lSechSv9tmTjO+pQmk0SXAYuQmHm0xU/LnqArWgA55W4CnOaUr4YHO+JqvmJ0x6HAg==
---
entry: 18
seat: insurgent
do: buy t220 in tarinkot
prev: RqmFWM2G6Bm2mI9zrA0p3aLH8U+9qauBNQyJVG0sHIo=
sig: Ec5IiCx+EvRiylOTBstJerM9WECK4TJ+soeFX2jrokP5/Lc6g+tD6ZhgSu7KgJIFkbASgEPTWhSW7OYXR3MjDg==
---
entry: 19
seat: insurgent
do: buy t222 in ghazni
prev: Ah3vUttbqdF4GxW+mXXFaCUBpAuEMOW4T4zVQ4Rnk4c=
sig: Uz+O8fk8VtnMpVyUM9HvdFNdL442mMb17K5dTkMCAEc+k7eECfqMqhOXzLtwSChSM7BtTDPLx6h0GNxS1I+UAA==
---
entry: 20
seat: insurgent
do: buy t224 in gardez
prev: UfFWzly4DzprFQ1fbGqo9vepWTbakvxaY8kNoXz1t7s=
sig: R3lfiknD+903IM8FtriZeN2D8tESiM+oLXe4IPUqM+B/HeAAfdKkiCUcnT/8+0EeWCzuSZWQvTthf6ZLU9iSAw==
---
entry: 21
seat: insurgent
do: buy t227 in kunduz
prev: dEnTHBC3HYfE2+pd3W6HQVkm2Jh1pTTwe1bxk94nVyk=
sig: gmdiWgx5TGUdJCZuS1byUMzGR/EcFa3Lg9rdxSFfduR8e+lEJAOLdZib0xCCTUh5RO9iQzcKxcQU1UhDrFf3Dg==
---
entry: 22
seat: insurgent
do: buy t223 in fayzabad
prev: GdjCcSqDOtHYIspKxjCTr2QvijGXhfLWtMMHUDYGlJ4=
sig: NbKy3WJD3UEz+2daI8GG4KLVw9aKtQxLKtVsA8b7ooBXnRKNY93zPSWqOZXvhzfypVT4tM166zh5YYgGxedvCQ==
---
entry: 23
seat: insurgent
do: buy t229 in maymana
prev: pyGIJTdC7IwLkEp5/RcEqvfsoHVWpx7FNQ4q57RkeGg=
sig: KZo7AO4XdnrsQ6ZozgJR1tUrX2iPHCx/gcAdINo8VRfvOHx59MM4BJdRVjqIA2xi3gJPwbwIFGxGqmaRe9TvDg==
---
entry: 24
seat: insurgent
do: end
prev: ZNwE+rQsrwMvlYT6HnmduIbu9IXqKIMXbtyj0xZ9+g0=
tokens: JhLeyhy+3ikL+mYsGhoc3IMs3Ni22jddHsguS98nrlzMzJkSi8H6FniIdzf6lDQ2XdOtaU7c9DX6uJ9YGM46LJjoD/CetJke3RdMlfN5gCRqD2SrQ/cVcDUXSd9B8SdJ/g4o7V39cH/fjptFYBegxwS/jCL32KxVvWnot6aOoGsetwuTnXy5ICpULzGDjkxHUbnoLSJ3vflY58sLE85RVbSm+8e+7tXFCXMuznsX6lW2fARC0olX98SM1MnwQ7tWUhNXbd4W8e+9Or4oUZv3DEpcLucVllItj5CM3jLrgH1ocSv8vtJ+Zo+HpEwF01vcfidxtEkBpiI+0tqVOLVzLmyva2+vB4tBMPgJEYyv1FrQ4Q66kvIl+G84M7GfED09xiy4ms8fHqPbJGX+hl6ykURSGZJUqd9DKI5RTr8UYEg=
sealed: iZx9c5peNsilF5CL65zq9/4zaXiHCVQ7akJyChhmqQGF4YB9J33vu3L5MT2VvE8J8GzxBtLVzD/PMWAIGDn4ViNCa+GvKpZk1V5u5m9yEV9ZEw==
proofs: AAAB4Atxpp0xeccMVvN9xlTlKp6H0JhYOu/BYaHZrSe0mxp2ANwt7XfE0b9FwBadgujHQKmJFl2TN843mBWUHRqxO2YAbb4/JM7OgUatHx9IdFNquPhft8LUxiT+LhAW484IEwmaZzgogTH5YL77hKwpULyIGWjO5jqke3Jn3GP51OQuAo/R2nvYgcbXz35eFWSfhkRPiEwp46ken5/l9GPNregKDupEg0gK6JJraNWhvaxRCkmixGzYhu8XvOEVMb4dfQRmqKCxVeu4UQYbTKF07TLFQI9jarBeofuVMeTHE94/C2Q9/nHxci7bwsxVJZ30wkZRubomBsQQqmCHX4IEsLcKCcBcz8FqBa7F3QuL7ymzrXicosfHTZk7Gd9tFaPhkgdGooCYYxCynL1Um7ublhsIki9bEAdLGZABpzQ9XK+ZCyrvrBKXnZevJiWXCzyuQRlHGxx/EFqlyqg0CckS/swPs0MG07+CYpzD+sealZa5egC5BAEPwzqYeIs0B1OYJgywPnO4HzNQJpigOqo/TzUBPGmNdBUrK/44L7AtNTfTCuBHELMGicD7TFBUOipofzvN0OL60YOmU95sTUViysoJZ/KmuY6mT07oZkZwM19IvqtRmfCqfEUjTFKkW/0lOgAAAQACEewHz2TAfH0/sk1VsAHww9iw0kGpxhYYp2D4fB9VvgzWmQ0xfUtU1iZHRsNxarnVlzRhcsCNSCgGk7sbMX6YDvfvbZZBw+nqoh4XgqC0wqIunrEeAjMwbDUS7OBnjP4FhmjSLzWlCVBaTfK0XCjgli+s6vBfln4Ut3yev9TH9QFF5DT2LjP4oL76uba7nDSKUAvJ8jfgP7ll9x8Yf+yqBLM50P5+VchDoFI31ufgaEOMPcAOGDyK5RzOAm/CEpgIP/Uy4JDq2Ysk+KykHKGqk2+UcM9M8nvIhA4t8ovLcwBw8jQfvjmtv7JMF33xw47Um30J+GihswyT2CuyL/TWAAAAgAADAvjNPRl2O+/sio/HAW9sCvypZ4u72VdwMLBPzwjuCjOjFNpbYYbSMS2iwO7YgtoxJw6Jz7uzm7LPrHiHHkMAIhDHx1f45mAzM78b9e9BEaLhvjfC4IvGfxshUf0qTwJqjK1NUY0uEYaRZE/euxiQPVHjFhAecAEKFHITUB/bAAABAABdAe/bYi7ezSKviYGiFZuS4lNVImjK0Qavwr5es519BbtsTdaPyoDTBogewFZqATlOm5/DO/4xKKZ2douB8X0Fz3lOQIr9+ZN6FTuqF+6jya4xbmIiDUPrOu4pwhQSAQP5jN01yqQzhu5KzDjgCrW4tg2t2SQJXyBEaTKs2fbHB3yqm4sqBJTICn7nKVcHUQTDoKmWwlic34C1Lh0+GIAAfXDs+UuF9WBrbxrqQzR9rf7CplSYld/4hLXCHx7/FQGHgDjSiMy5K0gnTVdMhODumbM9LsFviJMRL+Hit2RIBQW7rvnBwg4//aHUE29pZ0sKJG63hbKJl2Qf7cnxmrc=
sig: 16Fx1C7N1hnZqxrc1Fua468cnWvq7jyqa0G5tuUb8iNe+oQ+MyOhaojZZ6uasGZpliZpEO8LWKCnczygKeoXBg==
---
entry: 25
seat: soviet
do: discard t14=card
prev: ni4rSRfsiGWMcn/UaP9PEvVMiainHplJLiEOIdBu2rs=
sig: k59eXnzftIFNRp2FDLHJZCX7m5qi157IQeEAlj36/KotgZymarzhPaZrdP4k7873FM2sorWBF8UJSaVWXoNDBw==
---
entry: 26
seat: soviet
do: turn for plans
prev: Ac32OOiS0s7hSCjt6rOpXUui1w9ny2awg1K+T3oxJyw=
cut: zvq0SwH7/RrPegKUkyaI7Ptq1RtOOB2Fi3K3UCqnPok=
sig: FWkxQ3GaKMfcgOxq++w1UMfVRDIn/R97+nG0etJwYP9iljPVjPvZ3flqswYAMA+/01q4gpmY12rPCg/spqq4Bw==
---
entry: 27
seat: soviet
do: major discard t15=card t16=card by posture/defend activation/crisis
prev: xjowJF5c5aI8Zz5GOx3i8tu3pIZaykq5BI/rPjTOWv8=
sig: TMaPyHssexPv4nNW11M3JMzmCS/JiHNHgLn3MfmmeymAPYeJqhFCWx5qmKfgUcaTMIQpjkClq0jM3ddLvggrBA==
---
entry: 28
seat: soviet
do: move t156 along salang kabul by movement/relieve-the-capital
prev: TfMHKDSOpQ6kteeH7cmXZjaTJZ9wrIIgNXBnRKjoIIc=
sig: I1VXGJJnbN3j8BPdswViOSlT3Y3sE6xHYRWlSh5fcfVpDWcqHFwudL3x5UJg7fBlaeXm21k1uLD5Bw/WnPF4AQ==
---
entry: 29
seat: soviet
do: move t157 along turkestan kushka herat shindand farah by movement/clear-the-road
prev: 279DlGLBGzIvDHyn2Ypv0YQIwZV+Bw+7G2G95OxIOxo=
sig: 3kN1sMbSb8MOA8z9vJ6y1DYaw1qXv6uUb0oSC9JQDWP/LqszmwFM+GZ1TgRqChvYoKZWN2IvcgGmiHrcWjIABg==
---
entry: 30
seat: soviet
do: move t155 along kandahar qalat muqur ghazni by movement/clear-the-road
prev: sYhv+d1WnRsRuh+0S7xATxguhb0kINUcit2aBCOt7hQ=
sig: uoW5KbBI8f0DkIUjvxbTaidKYZaT/7AnzXDqsZzCKX8mxgyEY8oKU6kFHj2Ar62q/21gsPPnX1qsKCr2iLxHAg==
---
entry: 31
seat: soviet
do: move t216 along turkestan dushanbe kunduz by movement/clear-the-road
prev: dY1nKFLt4LwsP32WYkYCI2z6nlMiMvi3oKOdt8DWkUA=
sig: 7hg54h+fpSl9DSyc/SBtjdvUzFsI7eBK+pXucU6uk+t+ojsNOB1hHyw0ZnsjJITz9yuSpA0FSvY1sjR3JWM9Dg==
---
entry: 32
seat: soviet
do: move t160 along shindand farah by movement/make-sure
prev: TczTaskihIIHeX/3jhLCN9PtokUpRSyiQ18uq6oFwq8=
sig: swI+yHq+y0UvO7oC6UhdrBbEmi7oQx0BNnLZ5OtqFGAeytvMPj8O2iKbl+U1SOZbXbLdBjb4FIEwSMuPRHeZCw==
---
entry: 33
seat: soviet
do: move t166 along salang kabul ghazni by movement/make-sure
prev: GS/2MYCrNpXi3BS00v2+TE3kYAl6lHK+d8cta5kwnKs=
sig: qNW5GDhEG18/WWfjUB/dbT8lWIiEuJ52UNGoDTHwbgdPoJbWf2h/uMZnriMNMXnm3rPLc10lY7cRRVn5HEnCCA==
---
entry: 34
seat: soviet
do: move t217 along turkestan dushanbe kunduz by movement/make-sure
prev: +j/d2f6HUsRGt6sjebI4+hNLt3XmSQ22qBbprGVN58Q=
sig: Bt5ejiJ6K4dVEBdikdoVeDTi/CRRJFQ844ZWnESVU0o58chobgkzDEDd4pffGp4EeosoZSYoN+OIOU40ex4lDw==
---
entry: 35
seat: soviet
do: fly t218 to kabul by movement/deploy
prev: 4rY/QXB73XY6jmMYwCNTj1i1NzSqaMvphwNKGFLvpjQ=
sig: sQU9nUTtRFu4SHtj36yESA/LOaaAsbejMBrizbnOqMlCNNn0cGrya7NPl3WYOIsLgToDPr111VnLUrd/IzLaDA==
---
entry: 36
seat: soviet
do: move t153 along kabul jalalabad by movement/picket
prev: yig8gGzRG7ngI0nzESlTKl8eH6M4cLp8YfNTSTsoWrA=
sig: mw9r1LK7zcoxMNzMQLmQMKhrEfi6dfHKnK6XRHugjUZrDQtgxQsZbUI3bcRz83eltNMqaotjbhDnAD3rnN1iBw==
---
entry: 37
seat: soviet
do: posture t164 by movement/dig-in
prev: LGG5tydUyOIsiEwJJfvSgo6lcrBHZnjfKbheTHK+EVA=
sig: 7QSJJJZ/1QkoDtwMcowHTLoVHPbkn8q0lJIzlsbv3YRAEhCDP821yBFHulkAWTBf74BbQ/rIQc7Y88NQaFLJCg==
---
entry: 38
seat: soviet
do: posture t163 by movement/dig-in
prev: 8M9ySIbwyeBaEbTegRZHl4+0e/fEGOMytk3H3+KcQag=
sig: jU9lT1ha6LT5v8VBnNgheVT6muk+wKvcMdNPNFvIWUmUeoYJlSG/24z5xnyuNrt1glj9XBbuwACPhKadVBLmCA==
---
entry: 39
seat: soviet
do: posture t162 by movement/dig-in
prev: K1Mj9SzIBMbYTM03NoWuCmKMEQ5TRMAJGsODg1hsCv8=
sig: T2iHYl1gvGHj/EbUsRC+YoGig/TgFoOCVFsb3+D9W1eTKwa+07h0BUbb0ejZyjBwmXEujsO8zNCQK4RmpuUIAw==
---
entry: 40
seat: soviet
do: posture t159 by movement/dig-in
prev: Jndl5A2idjh5F+2CVPR49IiEsnRj3/KNhjXOa7ML9Mw=
sig: PtX8ql79b37LvdLHxK0rUe3Uon/jLxZiWw8dMDEKtjW6ihJUt1YHoKGjPDRQKJrnzvrEPaPLxKHdiJj+Zr/+BQ==
---
entry: 41
seat: soviet
do: posture t158 by movement/dig-in
prev: g8fT4xhMnI9UbwQSOCNavuHRiSmLD22f9UZjSmxSfqI=
sig: 4VnYS18NFalF8xNKU6/EOHCvEBC/IdFIHzAg61vuID54U/UpVg3wALKKgeEeLqbcNwdjuVUZPndR5DuC+d+8CA==
---
entry: 42
seat: soviet
do: posture t154 by movement/dig-in
prev: /bczx/P9ffWXDlobcvFETNZTyf2bAHjANJ7o6ataITo=
sig: n+c2RSt6hK3oOAOkUxciQtw5vbpHGWkYuAtWPexwjScuBDJD2VxXf60+3cIAOroqCa9n+o11xyOdnWBMn4wzDA==
---
entry: 43
seat: soviet
do: posture t167 by movement/dig-in
prev: m+WDhYBORqwxCbrbB+SYgfYkFLGjwVZkzYiPYI9x4co=
sig: pdeaK3m8q7DxSH5p/MWBoR+c1yKfRuJF/CK+ti9jVEPGs6zSVuwdSB3VqvHWgINQbMlV0k2WuHnykg3cSES4CQ==
---
entry: 44
seat: soviet
do: posture t219 by movement/dig-in
prev: gB3kbQ9H41n1p9RQgIEPiEu6nBMKwMdx0Muz6vf42ME=
sig: SslCeCTRi6/zQgGawPvJx296L0VNBHQCQRkxyxL6k1AGG2hysWrnZJoLKm6ZDHltE5geMWscAKLSO1X13g0tDA==
---
entry: 45
seat: soviet
do: posture t161 by movement/dig-in
prev: g6nsOFXePuKwOOzpsOcWRKasnn5MdZGFlH0NXw9povA=
sig: +kx3VW5meAXwY0CyaPQEA86U7XL+xSsWTjoJCKz795Z30zZ/2FUb9qIQ09i6myo347sJMTUypqBor1rjw/5nCg==
---
entry: 46
seat: soviet
do: posture t152 by movement/dig-in
prev: R/tzWtYgMNpyWq1tHnJunUh13t22Z/lWL8in2kOVGEM=
sig: pXk56HedFgwLIOU8OhCcPOaFeRqrVCEXQZs9Q+MhFLcDD/2lDS1ApB5OyP75IccyEFJ2B4DZFRoitVyjqW9NDA==
---
entry: 47
seat: soviet
do: end by movement/done
prev: iWW7aQ4HgWRvrj51ZIfadvlCrbE19q0TUjhEoxK7tRQ=
sig: LOzM1HElvhlaI5D5A5wG1JKPi0wIyNzO3O0XXAfd7BT3qqYvTlHLJgukkGT2XXo/W+uhTJ2rTy7uE+bBhKdcBw==
---
entry: 48
seat: soviet
do: fight in kunduz
prev: sWZpvQEE30hZNjq7OtD6K5RuSrPDPfeyjJpFlwHRCcI=
sig: yhKK0FR/LU1rJDQJC5GShbvgaGAbJSddy+xht5tftsnjRZUN387xJwhByYJL47TYWmvCjDgWbJU6pYeobxTCBQ==
---
entry: 49
seat: soviet
do: turn for t216 mobilized by battle/open-the-attack
prev: bSf/AlDk9dqN6cgmgzs8vCNuMVPusl6+GDI4ppcjKyY=
cut: sSzX8NhpidFdKMmK9jW5qWL78lOWOlBUN+/LIMasXIk=
sig: MVcDFEnVMOtHqa3CXNSuHzttD02N9Q+inuHsqAot3bEuwBc+YLe2g14Z2FWdgM4GVUIpPcmPkN4dqOTKD/cvAA==
---
entry: 50
seat: insurgent
do: discard t230=lashkar
prev: ktZ2TDIVuCqMet2bVBD5lDQck4xXm2f+ith36TxRisk=
proofs: AAAAIClSG/91AEhpRB/ggVHAoyJsgZxWEnbIN3jYNB+UnigH
sig: mQDW6mWYTj9r589VLC3JIN8MysQ3fqDOqseyLdiNagNdGrTuPnnCzBDwUtf1WJBK+I2ZzGVpN122Vo4j96J9BA==
---
entry: 51
seat: insurgent
do: remove
prev: jpdF2emskZumyiIPCfNWOiMcuFp0yFXHOjsK1bSqRds=
proofs: AAAAQAnibqWueekUw9qsJzcjRR/sX9aNpPwagRp0MhB4nMgbDV3E4XXSa40YMc1hUpbObfKrEbyTVvEGgSPLBxc64oc=
sig: U9HeiCx+4c2TPGkji8Xz7DKsS+itQf4oodg3untQ9K01PD5slmP8U+lT3tlauN6Cv5MESVQYizlvecObWltqAQ==
---
entry: 52
seat: insurgent
do: commit t227=lashkar/mobilized with t233=lashkar
prev: bhghEBj7Briip2MzDgTbKZIB5vuCielS/M9vvsHDs5w=
proofs: AAAAIH4BAybLR9EovX9mYd1ET81//69eAURwGJSkF61LGA0D
sig: 4HDvVSlzMIVDyTKIJGLY61NuwreseE7VUiB0BxGHyQFHMJA11mx0lM8xxDIOjiljLgzdCHC5On6vapVkaEWABQ==
---
entry: 53
seat: soviet
do: turn for challenge
prev: N/u7zIf9DDfJDEMscsI2g3ALi4V/OiQO0mbl1lx69cE=
cut: VCmch3eHagi8GL6jkcHOd6YQTyxe2euqeI1Dcr5DMQU=
sig: I038BgErJ2x0thZkZ9hg2NDvmSW5FojXStruOkp2NzwWujTl55rlANJ72pOoR1ZKeGfH2pem0y6zbyoEoRjQCg==
---
entry: 54
seat: insurgent
do: pass
prev: WcWyBMKBDgOske58cRP/GKG7WjcD2UYq3YZdKw1Po3Y=
sig: oYJNgrslGa5A7iceJB/zdj77l9H6CjMkh4L95srUMMbpdDqruI1eul6iw/4VtZK1Yk8gfejgrr/rosTuhEo0DQ==
---
entry: 55
seat: insurgent
do: lose t227=lashkar
prev: 1GFUqoNf6/2TM5bhAEQ2RgsK992AURMLEK5onLJMzeA=
sig: Mc+V3DFv8IBnULPD9LFRXhrJfB4DxTEwQztoyozAEmTZTXF8I0l/I3pq3TGmNEzL18fscPFQvq1H/KrfOXL/CA==
---
entry: 56
seat: soviet
do: deal
prev: cPIJyxHzYVCksXXpHP9RlUjn54t8TjIzzmGwU7T5bmg=
cut: uXQIrtzjibtHLDYSFa8mzKebm9JLG3O74G8H3g62su8=
sig: +fecSUkP7HTDlZy85Yobp8Fb/WPyKZHzyNVFkVNx+nvlQ4tTu4vs5ToSYrgS7L6VaTrdXcprr7MCKwIpeFpzAw==
---
entry: 57
seat: soviet
do: fight in ghazni
prev: dKZvWV8agaJ34cC54L6VxOc7ULgbovnOada8CU0EVXA=
sig: V+H+zIQTvaIAMhcF4ry9wjGQNdm5oPIUfh2L0DM34N9wk9jtK2yLUGOC7TIm+SPouDR/VMcCQxs6Kbl9XzhbCg==
---
entry: 58
seat: soviet
do: turn for t155 mobilized by battle/open-the-attack
prev: MO6dNP80kAeG6+JjF+j4B1SY06lxuz23Z/fpiOkvg9E=
cut: lqucjdG8LUJwaA5HAXJn7/fM4v5jUqzct4WVDeExV7o=
sig: GHaTl+jUuTew2k6LB/UaubE3v8NVk3dvNDgxvpp9PzJlljANXK2t6N8JvQnOtwwmt5Pr9Sv7mrqy7lPMhw3bAA==
---
entry: 59
seat: insurgent
do: mix
prev: H3Lb824hWtIx5JpFKUUhOyruRzR8EBT/EIY27Rm1hks=
tokens: NvtPwBAr0lItHhgwTN7wey2cdFdY17joTa9Idnipch0eM8NhcCdsEqgeNTgm5aIbnrPGhRB2illmBUwdJS+jR2a/I8I1Z1MIwmggNMamu844H5muA5J4T/G/yd1IJABjHvozOlTYnzpkBbbxCfNpVE/gELpo/yU08hntgdENjRLYe7cqHj8uHcC3P98KkZTiAmTbtplbWkC2+IZZQCMPKaSPNci57witAVMZ7q4hi9bH48AMblextCxIhsS5g09BnqCy1EXJ55Eku0fy2Px//SiNvBHFyvUd6V0zxt92ZTLkH2ZNXPQOsGj3nxCGkwNsTJOXoPHLGMeAuwvPyT4dHA==
sealed: Q8guTkwSIgrpAMoycxmGGGRsCZInvXQQiimVqnDFtDazsLenkERN1+5ZlW00xzKc3fD+rcemr5VKUj4quNAyzammWRew0lm5/OwCMFxZSK4=
proofs: AAACAAGSEzs/azqh2ocU8L8cqQfv63peHC7Xp73E4ElIc3tqAJGE0sE6wSbId463Z5JqqR18Y6EbIOlEOOrav1At1tUFJa60E5SUGD9I+ZUwIwOan7MzIs5sBnhD05sd9m5DRQdJQkMhv67XoAjIbss6UX7tpSh4xcvDwHR11o72/+urBOriwEbIw4DSK/hPl1nk1eHDoCtGFxKuMX8gwxudgfkP4VOMXqMII+pxpA+ywTLMwJHJ9qXssMp9zF9em0rUUwXsJRpwyF70OwXaWhOg5mvKJg9nCFZXnrNN6LsdaSBBClJaeU/IsIvj2G/hc+MkY6QJOCIdmsaRkpudtm78iEoPU3WK+qanNt7s7F+H7bv9H26zoiPqyhq0Esb5Rs3SbgZh7ij6zN5XlO8nEG2SoB9w9SkvuIcx06dax/tRdiXOCHUIPNqeYyjtgU1gWfINnHm2cc3bAowQJKr2zf/r87cIhXKpGfT76LU2n7Q7H3JQw+zmDHJPQUL/RjYbZl7hRA+aekf2RrvGxOblNl/MCOn3riR0GJc6BTr+RAlSYmpcB8xtkw1HN/mktXPTN4//6Ripv1bKc68cKUMLrhi1tpsBQX9zNB0pzdHUZoQSlHbeC6cE/wzESuswRLzbD177DQuCY/CJTwEprJvz7NMnFOS7xwl16fJS2LyfrLEyZ9Li
sig: xwmjIQfJcuzAQBtVhX0/FKlzpSYR2nmAzKB+ESMaoxgMa9PnZIMwU5S0HozKygjMd4sP43rgwSsZmU3PJ8stBQ==
---
entry: 60
seat: insurgent
do: remove
prev: OQmAmXKlzTHSisba8FODnhyvf71vSDN3yIfaBAZhZew=
proofs: AAAAQAAPh7kPVHsCF/ig7HBEiBPoWe0KgQx4WVhw/HfFls5+Bd8sGuaRrHoNsvEzyBCRzXJQ72fc9/Z1zjh0aR3JeEU=
sig: abyq7WGLwOYHxpi9ez0z+e9PBvsE7yJ0LETViDKg15ji7twfhGz0r06Il3ndgNXwniK6CmVxEKu+oOMogiV9BA==
---
entry: 61
seat: insurgent
do: commit t222=lashkar/mobilized with t260=lashkar
prev: nK71JjYFFKYQ8DQVaInD4+WLs7xnkFFUFPxqcaSXGTA=
proofs: AAAAIFdTcO6vu7auoYWCBaiGYg702usRKE4w5FU1qq5fhPQI
sig: yGGmO2JK83U2qTp2pVAzQ1rYWHDYcBB72dNltaWofDiZqhZKrysjDFGln2u4Lfct5csz8V5O9qkH/oF/K20sDg==
---
entry: 62
seat: soviet
do: turn for challenge
prev: mI1qM8MWFxDw3W6kg+nqLpOpcfxe/GgnyCnFvwtsams=
cut: VhkLtvUQ58sAmW6XxuswsSBidK3AwkR2iyVGqPUcDeU=
sig: uvHVK2wWzFt1WN0flTz46IJc50RWShbIoLlTwj7emcNTcjXpQ9kUyEwfj8IRZDFsL6n3oHeBnG4cR3XfQO8iDg==
---
entry: 63
seat: insurgent
do: concede
prev: pkLhaS+iBEzVacJ3GlpNo/n2HZEmB9/wUNR/fo3TCNs=
proofs: AAASgA87rDbjSuBO6LDL7GMz2d/UX9p6sc/UPGL6tv7TMY4LCKD8yN0kqIboQGvjos6jbumKkqIb0Tcc7OtHehqX9rwGL2RoFfBNheCnC3TEE6zBsGMzYdSdQqbIGlH80Q2TpQ6Sn/ltsb4xyjYwRRHez3nBqr2L6Yn6yQ0FlTjfv8EQDBN84za5YB52bj66D4tjsUBA0Hvra838R82bBBvhCFQFQcPjGPtuGrSaauvyWPM7BrH84zjKj2vTrji7NR/kRw/3i35DAFuJns4gVEg0zDx1i/Lq0aAGqZbDipbnhdOFCUtnRwv6UzqKt8q/a1O4T/PeqNgWLGAT/RtKVy8WTWcGudNpci5Ef3m0ox8olFfhMZg8pYr/emdUvSTUAG/4NADzw8bNh5S0BVJP69UOM4/8Ew6Ee3EBbTxMFGifTJmOD5bNiNHbSZQtTWefp5rSdyGBoHlVO/abggYGe1GioVUGK+2gxg1EDyq2fxW+nF0Zd6curuyVTMGUuzR6kKTORA14jvhvPq1LeTVXQqYJt1vTGHFblYrqLtCbv7TIdzcpAXrHM3OLajZ26hQlGNkIU2r5kKfa9ivcDxejoskPkO8EMyzqafXBQ4vW9QLcpWzVn24nledRQFhUhL69W+eFLA7ub469fd13PkVWFm15T/NhO/XYSf+h+lmdW4hx0KtDAHabHXJa5diuGULwfciPMW00BfzPv3+UGj+gfmJTVoUALvXUuuhJBTUWdbFu/pezPg192c/ADnLg18ikFmDSaAfqVdHsZQUKM32NNc4mcjs5RJK/TgHlpexq2App4g6MAkvm4mGN707XSMkCoOkSUVprQQRI90HpcUOeI7GyixAKANEEBALWj3Zsj0C+C/f8UlHQEw+uNwhydtNRahGrZgylGnJURliRSLsEiR86yKdbK0v/yBnG8Wacv5FE7D2JBSwiv86r5DWx6BpGqdk0xCW92lIndlV1rfIjVyA98GoHI9Jnd5EOpDQ89DjQnh5ZqLKfvrIjm2r3YZrvceSvhA2gCODXWXYZwtm3dGaRAdEloIokl/RpCVYwygg5/pZxC4non/xFFt0hY65CXdPIr0i+mfqOuEFo6eWjeGMdFv0Pw/18cjDoECtlHJNJ1H301XSb3ENlouIFkvDHqM8ZIQmLlZ5dzgLhE4dit0ejeiH0z4JnL6JtUkTwpQHMe0+pA7YSYZi9IbqLnfR1ryGGBq1Av0Cz/ms/ABsynMkvoRIFeqQqv3qFClpjIhzIgtXTnMy8aexeOyapn+9JhskcpQc6fBQhzJ6t/xW4dM+IrhRvvzpRnkiRRD3xhyKVDcWPCr0YYnTV0XQ4iGyHYhzLHwWW7cupEjVhDph0WdXL/D4LzORHgqYBGpL88FvAlRmdt0RN1xX3Ki6hZg61nSgI8wkEWq6fl4Ue7XF5ACUc1vz5J3t9dCYXYUtUrU5HLk4zDIoe6mmJp65kSD1AEkqltV5D26sGugeK5k37K5+LLowJ1HQoAAuIpkb5+vdQIoDa57G54vtJEn9K/7Jk8bynLgSlcvqnjfOB3q7hCP4KItAPMzrXPL6P5HF9IP+5iqw2BPh9HMAAv1VlsZlqCnHOn7JzeYwWEIZb1np0YfPLSc8LZLWd5cHapVULDiPp0/kBuhCTjvUtVo3BHqpsUjPVywt0B0RiXlCK7aFY2ngBFykEzL9UUMvAvlGOWhlt67pRA0F3a0b50LymXR47pU29kzJw/CnyCZYv2Kdjcl60wLcPovQqyYpMid9GkcKSZB9y0TkTQqiucU3mEHrgzD5+qgu8kbMMdH87wEFDar7FXKOzzoK39e7lS3C+gkpR45exCjai078+EsUM4UAHuoqr8WMiPVLTbXIRpyC7S0BqvMwLg+dBveViiBH2DMsXVDpOuL4U+W1IBPY0eaGqY2ceDQVjCsC9+mHgaXeXF946p6+9Ne0JBr9WCm9ZUJgCwCMKBPiMEpmzA5It7G0pxeIC4WOGeWfktB2myPS4R8Vs4hEEXFRbS8FyTTcYgh6C4xfBgBYPMlegMrr4GNJU2/aAdwZ3jLVmK5aqPm/ivt+m6d65VI2nkXLP1rP0GQs7sK8ZAMv/q5WYkSpZhhQPtqdnzI4lftVkWntPNM3olJaBkmUCd77xgAu+XamXui2Tpg3c8mg3le/mJYQEkIeF73q2bQ23n4k4srpHQiJ0ZTpcu8V8pT0l+ysoly/IXYciXSwADLLGn+aP2JotdfxAcuykQNEJzFu0E0qfbXjPGX+esusPJ5jb1AMS94tWb1a1QzvdvweDaRUky6nmZoPr7n+JEgvzb2ep6IC7DjXZx4J068PzMFNnwUlGeEY3RQpWqR7oB1YoHY6z45d2oEs9IyjjzBOKWH0e2b8n0LgNpGcpcE4DiXkPLQ/I1sGrS33SyopkpMxp367+BaVEdeZiYRyDpQGHHAGxXKL+Ld2/YJMZ8QfFHwsWYRZaqdu+uengulJcBdebC8LYxXiuWvndx8dba8LzI3QDrSgtm0gYYnjbPc4DeE2si8seSrokeVC5Hlz5/DtCbWXC03dZNta+ho9yyQ/8czPBeQVkQ7ih5UAr4PsaZSPlr7FvNRzEdu5GLrZbAIR/4eZZKkngTLIHc7BbqqQn2JIRkkvoVJyTI7jrcRYE8wjM5dydQG4bwkZWIjmcrPdgTVJdi8DnfE21ZJ6kHgDqOmDfTEvVjOYxONXH7JEbCaS3Xu8JkQMSmTri2B3pDCgHJuXcFscA0Bspk+USZj+Agl8xkeFpgIXGny4uAvoDMSR3Cltzu9cAxiY6eViSDwRMU4vt7YiPgpWamc++RQJZ/RyEBnOVLWQRe0/hrM7hXfbEDV6565KE++Iw0RZrDEuWstYiGnkoS4VCZZbQoNn825joxpx3b3UTv34sHXcG6oPHWfOHw54rTQpNmYpTNyG6i26GNsyNIw4csBhKLA8z3Qvn1os/bI62Kb/sZEI+E6ST4S5dQ91f1rGo4Zx7DbXQwIt+sz3+trJtevgMravkXgT5QQKfn80MQHZF9rkCXez0vDKRH54iQjh++eSjTWCmGqNP8tYu3r5v845J+QicNaLIuSH/SCTsAiOy8hLv1O+OFGfGu/NEZiOPmnHsAEwatL2e8PUDF4UiB5syZwWK6tdpWRzQ0jlFevurXHkNkA76OIVGyCNh775GhI+JpcQYWbt0mCtcuwKlKR0vHQdBNqYlKU1EzS6LzF6uaRPBZK9YOznU74piG5PfMbgtC/PWghG6PHwpMBELzaO8X3dD8hdrzANSLg33igNpi3kGGSq7tLBkyW+uuqgabwz4PZllM4GnfZZGSQYBi5HE3wvnNQNk1uRZVcAMx2CrUNa5bjErtW89jOMWUk2B6uu3C2wng8Lz4MNQ/WYCYkCQdtL9cxVOdZJf8kP+tBLCmDwJzpInumsp06ShlkbIBxs/1SIk3U7s2G6t+p0PXM5x6ABBUpWazNGkbNu/n+dz7f2u151i1I7ae8d8WFuL4RfVBs6tjkksX8rMV9nxKOZML1wE7PEVs/4iIdMvMpXixAwDeb9opu3ypwCljvzFgzp/3tfN4YoliLdR3t8fhRG+ggAu/tMe64CIQETp6RFw8NMfFkA74AuzJ0Q1YFrRRyFBBucTToxIxlcf3VTuSCFYn1jd4+BthHllbbBgE9FIuscApDkq4h5J2RzkTFY2s0PC+UsjBBSJGrZrCl6qile8lwVFQLNR7gvw11iVFXWug6PDfUmhggsVG3jKjTFXYGetBX4ai6TXKJ7+N/P2GzPUzcMlCsHnLI3WnIBQ4bQVEQAOhsJm2ez4vykq3VQht0k7YafHOnTbSjJNs8Y6yEs8Dg9F2HFm2jSJKlzUQ64q83ZzLhewFtQa+h0LDcMJL7DSDzfkD4KDfB9LS9ImP0oleV7JCB3fm3xEPlmPqDFJj9IEzvMzUR8IVGt2F/dbNaLuSUVm+b7f0LAP7PcaMA0M0Q34cGbFGtDPnO/NsJ70NYuapZGa7pvJUzKO4rlizw2pDwhSoehptTvC03cgYA1ZzmoJiLHhpcI7PSjK1mc2RyoAcWeU8GXGGS5LaN0LYeTyHAE/CwuK3jdv6IjVZaEg/A8RR10Yc7j5Atw6N07CgF/zKl2X1JRjcLBSWay3rNR5BWbH5nDO55uQfs0jdOo20CB7qOGIb0n79L7qQiwEvJ4FOg80WKHoAE8cmG4iG+/2yz94gBuLYP4hzBF5Y016xguuP9bBLNLzEPXbt1cyQmnkfMKVeGRy71I4Qx1n9kUrAAK+W244+GdHg4YyDVI4/JEiIHu8lH71TUMuHP1KtWAD8QfKuXQyuyqDBbT7aYkxzTzNL9Yl0Aj225rS8T1V1QKmS8Zo36KEuicXIU8UJNdQ3yay+l72M1mHbmzdw3+SALLSnKeeawXmQ1dx2ddpKAVjJsmlWM2skUONFalEmUQFstz8Q280hx0uJGL7KTsoI1z/2syOFMuMnXTXpC1Ywwrv3VlmHOIbiL48OPDcIkaUpy3D9FlPoTY2YU74FX23ACNGJ+pc6Wqgs8dkwyz3YT914EAQzE1sA1jZqKyBINUK+6ePyrhnXgMkA175U6H9QDtii39MO/wxOMF96O4PPQVb+30gF2Z3nqJYVeId0Mz2mFJdLTU1acGtx6EsetkABXsnEuASmqFEqWkDYxsPX6ZkbdDO52ElB8BLwdzmORgL9q50Tvtjp60nMyH4E9nw+/svjkShjGCqpBebUK84lQ5Mv8tx3IOn0ZmZ3lLp2C6tpHsgiXeOHOCAc08FelR0A+AgBnXQfZ1yAiQTw4QAn1d0QwwrT0HYvQc/IfOf0NEHvwPjs5sIWOyXkcOMWgo9eFx+1ZP9FFXJ/Pogw32PHwLLD6jHokGKGAgSbGGdYAKppjShR8AKhaZLXJRJXLT1CwKpl8YTO8Jk0Q0yW61uUkWz4/AZSXbgreB/4Nbjl1ADeeqsaacrA9nzbUOnylE8ruod54KnMqRqZaYmXtDF/gPG4oXu4ZAv9lvNNM01CSONZuPIh5ts++ZI4SeEnXV5Cn8jaG1yjYSmdUS9ScQMKkm7CsKxejqwe9cyXGM9IDQNhjzhBOXE3lYrnF37Tcu21Sp3vldyPiUWtbQUlwEw4A1rldjsYO1EU9mV10vSWLGPUOa88pE8ecxDRMGYranQBHbhBv9bHWnFX1jZbAKtIHxhqG9YlB+F1QjKq1EEGlgErvvDxLsNjrn/DRFOsi+tKz69T77ld0VI2Q3AvrjfXQI4BVoGwR1pMEzZCvo6jN5E98DVw4z3aViFbfpl3M+KBHhpdxPewtYTNUaLNaeaPnJWaEXLb9jGskgS0XwssisO7//c8x5fm+uSMrI+EmWQKEEILU5ciZum9Vy79+7FJQs9Lf/enVWhdXTUBVTKy+OjELXbt77r9+lElNWtsYRAB4iR/z6NFAeqVqdKFz0MkwxwPYkVfZB+dGohzA8uEpIHTNsVlkFAwlUhhT1kYcDkk/ING3rPpih/YF7syolCagbzCLmIkRSKhYtmyS+SBK2C/ok+9sJ3x7xJn732qGNiAWzJWWI2OM7Z99jf8P+vXlLCjZA9ekF4Ofl9ICFCIqIAVAy6yDxnnhrugMHSd70idRO8Eop5mQp/j8YX2vZUtwuT37g9MRzwKiacHggdA9PDig18i6O599Sa6ucfbS31CLUyBZhVS4K0NjzrHlfRMJQga/2RaAxyxI6vkRAaFsQM2AgRQrCyei1Ekh4pezAdtWFZOfhiqfQ5+Z7r2nzrKAA/qh9Ctez9cXAHf7A/VPeVDNMNLZzLhRqbqFbI0l6jBj3YbqyO1M9kBAIrgmzEpiHF7mWl+ggedxivGxTdcTgBHbjSACmIKb64LbZ+F+t7gvi1OSNkuVLHOU/1KjC5YQu9eL9gdbImrr6e/nHdd8dsFh5jfmzIElkUHbpLOq9XBcrcBlWxm9/XjeLIFByDW2p3Jrqgu6KF29EtpNq3U5gP4sSQ5ncb46Pc+JVIa17PvIju8qERXVx7+UUJ0WkN/ggiFE/fOjNwDL9VJFNniykHT2E+2y4tkjE/+MF3MvZ9Che6omuqn7Aa7gs4664ZirG1vWHogdirJeKoyrzY3WYNFM+WhGlWL8pvlSPeLmOtbA0gwisMfTwBHawDK0tLWwr0JTNKTPOSwwMrE/LtU7GfTXm8/x9VFwgMgQriwd+fB09dcDzSwWRJ/hVme/0H6SpgpzHYZQHRSNySzdBvWc0NBR4rm+nsM1vUe/g0V57w73UTAXC5ZuwbGFqCdNl6DA9KPGhp+nGOHFXRR0vT3x8TBZ7oHH8OwrlQitdwhyxH
sig: gF1X/mMhS7sSh8JQqe0YA1EnxED8Tf6fLRvfHAAHu560Bn2cCtwYCITC7W1oRcNU9l3EKbiA86yqPJ18XQdWDw==
---
entry: 64
seat: soviet
do: deal
prev: KtNdt/S9YyHz9AsH5cogFx45KXH4Uu8hHzGqH0wqfzY=
cut: dkZwuMqzmAHYPE/i7qAEU2hDKXQigsefjXKPsIRTUfU=
sig: 9+gGjeaptxXdKB3jiLXgNdkqcNZSspCtYv00G0Pmx1Ty9XXryMLmPCqUYlGKcHJ2/ksIAAepAwv4kHoAswQaDg==
---
entry: 65
seat: soviet
do: turn for t157 mobilized by battle/open-the-attack
prev: WFzG64wxe9lhM2Kh5FEo1WKFCIZupScTjOkSg+C0Ocg=
cut: xYqrsq+6mxuaDgdFFZ975m9crf0ACl88LJm+t5E2QQ8=
sig: ranARLJ4YJKXR65uSGltXfHwf9GHqhXnLxkJ/sKQoIISyTWdGbW7zgVgAA4VChdLM7Bvt2SkUOAuX48XZ1ZWDA==
---
entry: 66
seat: insurgent
do: mix
prev: mNVFgbh5acUCvpnPvN5+jxmlRejIqnAeSVXjEt2HZ6Y=
tokens: 1ugay6MWgpD45P7Zw19pKDAP48eM2NNchJCq3evVpGrYJgFDMveJzct/AB3CR/k4m7tcyw492EGgDndqqTzeUborbkdI+gbVNqSdN368S+jTYxrZcCrGhHhBup11co1zaJcHA9miE1CLDvrbAf6BeE7QI+pcfLXL599l7Jy/kkggiYmWnaS6+uIYu+v/tdLUJyLg6r4pF1i1mNtcmW/Fb96sZI/Qh+szRkDubBAOeqmMiqWPp9N7lf9Tse783actTMgd6reAEJ2d0TXsj3tWMotRCs0GgMVon9oAn8fwBhcC0vsKB4zNLEsc912Bi+ac+5dewnZJOsQQ2oRTuAxjUSb8rH8aOOAwYjvnhkF1iHfU4Jup8mR0rQ0db9VuPJYi
sealed: pfYGk528bPqpzaoc+9dpb0k4LDIVHjYazaMl1oZAJByoVlGq/Cbj/QPMKbYmmMiMQyTP2CRSUhHn4ALYKnz6cL0ws9GSaix+CQPYG5NPRMGJ
proofs: AAACQAppJqOApn6JvtadIQzndvSwoSVVc7eIyDp3iwUnrkTzAQ7Z3vTBNd37yEhdyGz4s/hR5ws8gXhLhL7bplY+m6EIP2I//uI+C4x+qvntByLDvjAdrjd/O5bJp1QlFIgAZAhYZwLzfjPcyBB8wd3azNVPnihqUrz32DDgTJH2KOVOA5WLQP7ySaaezL3gjyW/Nb3z3gkMbhq7LT50BX5Y4dEIqb50hYhmmkNz0QTFNw7iSFLEgqDa7rFyj5tyP94GpgJ5Cem/K2sU/YU7+YQJXkS8KLyc0Rpc9p6T8DNl7h+oClC9Y/lTJYFXz+dA94x9bqdtGSjrGadY90K6+VpTZX4LG/RX8Onm/kKOlDQTQSJ5olQBAnpJ777FxZkZ4JOptQ/0wsDV4CCgebnG2ne7/OnLT6oQq12thdpAXvq6vRPpALVRvbbhdm7UkMt/GOKdFMJptODED9s9aak+3Dh6QrMOUXoxuZveq41RLsZUEqTrJKQJ8DH7mnOq7BcuLrFnbgX3Sn7Ms376+mdR3s4+6zLqq9va7QqWHgOOfuTeFuwGDPE46wbiPt+HQTJZcLT3qFrXfD8A+F5E8xRf8HLIArIJZ/yYaq/k1j0vYrvwQ7oSCqiKRaVf8B6Xwdil1uDGBAmebSRO+Kb//z2Zp810NsaHx/l23QMKC8U+0pG0Xy92Bvbl8WtN9zPr8EfnKDxOAqIT226OdHoSRZ6lkte5PBsGm2F/tvS90Yos63bnBYIUWR9XyNdKG+3eiLFpPscm5g==
sig: vT6+st4p0k297MrLwXWpH0c7TW7dqxq+RTm8jEtIF4p/7GeKaA9Ecw+WQjJAGT89wnTTb9O+ilU5uHdjtsbFCg==
---
entry: 67
seat: insurgent
do: remove t226=insurgent-rumour
prev: KT/39reKm//X4xI65W2FjrUraWJi0iKQLFxHJBelpow=
proofs: AAAAIMChULwYOa2r9gkMBk/EixtPvWtWawf/OFEPRLPYC4UI
sig: zbgfbk1QIJ0vquprg0zgfuhzEtPVoUc3OcabS9Bu+Ma0j89E2/do7uliI4MhsU05p6w5woVJPxXTAdLvTpuzCA==
---
entry: 68
seat: insurgent
do: major discard t268=shia t272=defectors
prev: C8C5MPLaqIWYA6pzQW+MBXLWL5yW505yfbGPspL5s/c=
proofs: AAAAICeneymotWAoXlsajbt/IlwTc0r7EGEjJzCZKME25t0KAAAAICS8WyNvGS9iy+T/mbdpxB7OQjxuFJXxYu13AkvdcL0C
sig: czBT2EFBXxMdHv2fO0Az2YWxyE10nEnR2cxgcyIAlxbD/j8foYGUJQzY05awcguqaz8Ax/wrh0cKy7qThotzCQ==
---
entry: 69
seat: insurgent
do: move t239 t240 t241 along gardez ghazni
prev: S0UG670aODIUnkXhrvB+h1Ce1WkVYd7v5pejXqJS28g=
proofs: AAACAAk7ZwlGUzPs6Sh6K4VmQi38iXLqEzRWOC/BGBPyoQuVCwy7XPDYa2lt0D2GpqIE9DiDj0JIT/d1O6aLrDr+LOYJxFRADucD/NwRQRjimJR/kITuETrPNpn8eAd0YoUzYAUnh4cMvfOErr26gSN6wOrvAuyXByIoA1uZJR8TsKO1ArX3PXn9HoXuOVYGOew49NlTsayoyHxAvQop8qNEcqoH+DDEjz6UWbIdABBMKYRoFwUsa9jbwXEhTvMamyjgCgu7aUluWD+F14VNzTs090JGmaqpZBGQ9Vrb5+bN10SlDvtU0ktkv2Ri+71ZHG8/ZUx0ILcpOVlhJErtwP3FwZkINtkOjfZXB4trT5tw/6q3VAMW9sYDYfGvKheTOyZEKwnDK3pVgWUI4a4s8fepSh35CRZZ72WfrDHHIeObfgtBC6IhxNokVvHXXjVQHoviWQ6qQEjmFI1NEoVYLOQoCmcBNKLitmpLVx62t3wlIxNbmcSj8X+fXbhfYSMxyKCgowtppqnAtv9oHanN6QQsGz4X1e1G4aBzdZUQK6KWXMmOA5yeh0pAojjvnrZBKwj7pT7k9DkijkDyIdlCcvGNkKIDIpAxlNkDDk9PJVj8P7pYuhytZWyyiREDzFwwwmXaUAq+vUOY2HLPJFz57yynddXf+z/s7ySAEaeM9zvS5cnn
sig: cl5U2OiqWDd5XFokZ6QBnAY//a3rCK5aXgEiUQqwfw1dmI2md+Ae2gujQ1ZyswXocMOq8ZzVsvG3KG1O7avpDA==
---
entry: 70
seat: insurgent
do: move t242 t243 along maymana andkhoy kushka discard t270=defectors
prev: uDeJcTYpfTVFlW7Ly11+pInEa1+jZhtKl8FO63eFk2s=
proofs: AAAAIKJPRzo/WmXArPEne0wjI3bZJ/D3fU7lH8eeMcOlNM8L
sig: ctZ/4YhFFlwLFlARyHQ+oUqcFU3UmVK/cVF1KPtgo8vrUxh5qkhioszNfWw62UluETw5v4+OwEwsY73aDeq7Cg==
---
entry: 71
seat: insurgent
do: vouch
prev: KjVDwUcJxsZYLcSgmBvUqgbycy1hs56KvyBEoqCSarQ=
proofs: AAAAgAE7JN+/XQe4nu3K97qQFiLjBNwI8ltryCZ8GLhYYTY8A7iqlB9wZSdDsDU4CGB1jOj8OKeutmQQ0gO9Aqhn94UMXjuOqoYLERdyxAwSh6vx87BXHJpYVEyJWqYcilFSEAsR9WfAic+Y44USrhG0q3ebzDoTziguaJWSNhvJG4Sw
sig: VEhp1YastU7+djxsWfLWa7Vgqr8AW8y2kqo70nJRoLphESXkiYxIOdxl0FXELFk4/wOga0MRvHjQlrJx+d8RAQ==
---
entry: 72
seat: insurgent
do: move t135 along peshawar gardez ghazni
prev: ZZNEkPt5938aqw1rzk+ufs+l7i1ZPX0YmOS8e6NqnPA=
sig: myBdpD+0mvGIoVh6Q2KS9dTnZ9iQrd1+SYE/IVmJqfiq99Zrip6oUbvophwzLKmOBrpXavRDz4ALmZIvd1YuBQ==
---
entry: 73
seat: insurgent
do: move t190 t191 along panjshir salang
prev: 7Lgw/MslJzZzIbwuilROOF4ZMmX0iSj3MH7bXgsNc50=
sig: NsGPLKTr6MVpfJU2XpSDIueLN7Xverb8+XH+25VDCzEY2pkp4adklG2qx10gggptyx12BlR4R/0OPWrREfy5Bg==
---
entry: 74
seat: insurgent
do: move t223 along fayzabad dushanbe
prev: KmpTmcfc0AzXigXRIZ2ivuqzwXIvovF7ycUkqd18ugQ=
sig: Xh95CerXm8526zB0x46pUBl1xaBdw9cOzYgEqX1zieydBuqsC5jNUWnVuJZhwnDdyXDr5wWrPUs7e1fTyY/pCw==
---
entry: 75
seat: insurgent
do: vouch
prev: Lh/ZncsCqO7N2ivfpL4Xj8jklZGUeHeCIExvCg4B8PQ=
proofs: AAAAQA26JtlOhY/Ao1cyrB/8gbp6lrv3CNabzKFZPdmv05igD4dF2j1eunlj3MG9XqpkPBnbuJ1d+lHMyUROWNOYR9k=
sig: hjSXzwFFSEw0uLPyPYTP2Rx7akalI00em8O3/RCms7RsAN0stZzoeGWrSOrDs3r3PB81ahf3xyzzUA5B2EARCA==
---
entry: 76
seat: insurgent
do: move t246 along tarinkot kajaki delaram
prev: T0YxIxe16OYGT+CWKDpMbERscPvkmuYSH2zm3R0it58=
proofs: AAAAgA/aghMGxgO+3QcZjxpbze5foxYDXhd2B0pbwszFQrZDCEZTF38ulP7LY+t7Pju/xO6iFONTffChzW79E3jNII0BOqLKQ5NOMBliAbj3L2TI5D1YgkEJ1X96V9LCs0R5ogYwovWPRFzGlUcjpk+kaKHVfqWb8WoY+p22DAYwnUcU
sig: Sy2tzVmbVF+gMHyC0XcQcpIevmdcycS1cyR4zjmSZOkWVlU4kYZcfbEr5FG+V4bgimyaeAL1VqaFHofG6I9GBQ==
---
entry: 77
seat: insurgent
do: move t244 t247 along tarinkot muqur
prev: sz00UfimFmxKeAmn4yKMaLK/9sPUr+NWLspGYnapmKg=
proofs: AAABYAyo120MeaXzSTvii2akgqRw7Hc/2AQV+Gp/p0GVfIDGAxrAqCQP+QMKsfOQHYxOznO91UvAAi8OiFZHgdRSC4UI9g1f46eSba3tzzmvKrryHTTVaFw3w/6rsSTj7KyShA2qhtp7/j8AkM35U8etJ98zU2ljVLQ03h8N+foyUtsOAamSdjw/ze3G4p004cfssxLJHPWmAD0cpX2QibZkNNUPWvDh27d2rCwd6tiYjSebZea6/2fZXxllKFg1IwUlZgCe5ldLY2SF/nfhyVuQUhsFj3+fnetOPWs+Q90++Hq2C2y48Ph85od4VO2yVoG2EeJZA8rRYnHNkOec4hTv09cPax7+wApZ1RzbPbjxHCWgAGHcae09HJph/A34yvKc/QGJDwq2EbqUG2wsF8WCY30SmiMRHM0PdiNOvAgzA3eACngl6TITIkidmue8YxWOgeNqAa3YTySxUuhTVe7wzUg=
sig: 1rlzTnmJqgD4F46SklK7M2TtL2E6oBJmhsyTOgtMnrU8be8m67b9SsVTA+alEHhuG3sXvn4CWLrsKDjxqT2rBQ==
---
entry: 78
seat: insurgent
do: move t245 along tarinkot kajaki helmand
prev: aeLqUv2yjnv1PzjSO1aw62QNrOcxKnN6jB91XsXWXjg=
proofs: AAAAgA07W/IKCR5vz37rOu8eYAxtByfccazDzE2+je7WMkrVArsbgceshVgMdTkLS9Jviat6fflboWGvk+YvsTDGOJQFndE3xzmd1BbYdu0YWIn7KlMj4j3FPuR4xiiFIH7H4waj9YIF2A/Kiv5xeLwGyyXKf5Gr+nE8aohnwXNwIOG/
sig: dM+OSZz1qrorQLnAZ7KyWkY7Lz25846aMVjAu4sSMwdlZR/9fqBKttMvUoImF+liEWyKZG6VT/dyPKx7JvzcDw==
---
entry: 79
seat: insurgent
do: end
prev: nWo2+EZ+ibF4DiQXUAcXfTjLO1J585+X0YyDlRPLu8I=
tokens: 8Lu/nU33v7vYCEordGj0jqYLFm/mN6xxhkpzlIM0nCNuzZyEBr3btuFd+huVgtOrpq+YRy/0otD9tymS0qn5eH4H5pJ3mqzwPR41MleAiGJYjmaMuOYg8BvhWcPI+6NkHHo4GEZynBU4E3jXLvpBWPLMIdn+kLPvzivVJ2HspA0=
sealed: uyhOTSxLZ3K06c6zCqQncpoD2R+jK6/5rhQKW5sVAYt/TEjLXemNY4bQcj9YaC3UAUjjk/V/voPjj8rLf2Xf3UuF8iqJsx6CVoTa5Q==
proofs: AAABAAhR6sTN/jryUa2ACQXj36p6rRKWKGo1lbZvsxpwT/CKBseWVkAunfZ5hcd2HY+CN1r8AIYEmSH57Vej8T5j+oAHDlItmiZAgFO1fOqG7owULC1VcUkEPuENREXwqbqNjAVnaX0x12OOOfhU0dgZCL3W2XhT8a1M0y/yyYYdqphaB6nMqMZXz8fsoCEIXwWFwYfrQpeAKHK3JVWemKDD7q8O9p7w175p3yJXgRG+mjNlvIbwwAc4WZNLde3Bkfy4rAeiwT08zqgP2q8vBdJXIzVweEMrcEDknXHNSvva6KQPBj4ry0ECPc2iyHS7eZlm6ebcOMwbVOBdLmdVh7STozQ=
sig: MAKyxDRzv6gFOVjpgUVj9sEwvx/PBM/x8pH94Dhna+YWmvxnOQ0g7i04RQlSe5iM4/Ii+nnd0MYwbmihJs+yAg==
---
entry: 80
seat: insurgent
do: remove t280=insurgent-rumour
prev: ANYb6HTh6WJYxQJtwmJSZA7DmXno3uyF90PMD1bCDVI=
proofs: AAAAIMA/u2iSKlKq0sKGoMNRvn3WvtMARANkONyJzNdXbfQNAAABQA43u9JvmaJM9IA+NGE/8ZsnLJiI1QQHC1h5lUE56DU2BxglCQcRyPXgDIgERaZJSt9emRlyu8iK9AO5v0BWbdcKLNIc3TjUK15ly6ATEE0sIFEqw5DbWaLWvke0/vaPwgb/THSuA/wUXRuPwH5EJ1B+mbO7HzYdD2U8wPN9rsrwBPqL33Rp4ZdqdCeTLgQSqjMMvyQBT0jZ66S890+rXfkDmifkZtF73tlGKI/JhrPkw9dQjxuCBy+K0+k45Q+WUgyJjv9bAxRVawaFe0hMPCKk1HYj3NoS4wTqJnIA5s/vA9zkp8Y3Zecivd7MLHDj6vKnh2xeXRjl9gl+YtVr474E7BfmCO28zk0LsbyckZHlLFeYBfvDF/Y6PRaWNneTgAnHoSv4udnLSaf53yIEhIP5zOqKA6OdG9eQbl5Hanwx
sig: 0GQVlmxQbNQA4mnnJuycdqzN6FV2LSBPO62gPneBGk8qmBW193dnnmuQgTIizVe7dGz2It6IkigpsCOmN57WAA==
---
entry: 81
seat: insurgent
do: commit t281=sunni/mobilized with t276=sunni
prev: 1/b25ohtD8csJxC0kF60kgl9R2Tmyd4AGIxTZgyJr5U=
proofs: AAAAIFBEVEyf/WRZHp34LtnG7U5PEG/nRERZHVXmtvS3wd0OAAAAICBbS/dopnD3FOdsnwXxRBPKnv5K8EgDiy5qCLtY1mcK
sig: Vcvfp8VGJT3fH1YxsDDzrqzt+PlODRS/C5RClE8Z8dmZe/0K7cA3vZsYOOnsGH22rwJ/ihGny7ZbPE5gyVLkDw==
---
entry: 82
seat: soviet
do: turn for t267 mobilized by battle/mobilized
prev: JSCOj2F3oYhF+DSo4D6ZTMi+fEx0Pg7Qtjc0Q4z1ZfM=
cut: prCNImoVWrBvhH39rMpc1WgM6OO0Y3pp3jk9dgs2x+M=
sig: PRmiyPGrc8wUnKGGnIC+qQIxTtRqMtw9mJTMz90/7BNABNpoCIh50pxKaonEOjgfpOtnPmeT7EOQC2OXIn8SCA==
---
entry: 83
seat: soviet
do: turn for t166 mobilized by battle/mobilized
prev: GH0nq4Q36aQEOqFfc4kl5do4/OiWqIQYa+2EpCiNLkY=
cut: 6tyZuzeVjMVvrZAC5ISAyJZvpp8gdtPvGI1WlXZzwVo=
sig: Pl0me+n91TENpaRFAFnRocow1RIt5hmqXP6Ja0HN8UzetlwNbCIjDDeCUMO1Va+8m7uC0mRtsFnPUMwD0BeqBg==
---
entry: 84
seat: insurgent
do: commit t278=sunni/mobilized with t274=sunni
prev: s5ORmvDiDTK3FKND71HqpfcP+6AvMBtT0WmwSc3BatM=
proofs: AAAAINmgYYrm1blRqs0HAT3//JE5wrcBmUn4RC1MterOIzcFAAAAIFVKX8rAOU6uCjnU4TKMAO/gcwIpqBji6utWXPNMackP
sig: z6qvsbDRpNlVdlBohISZJTvNTmoRVtCmUKi/+4M3sNqGv8R8TwYwvEgGQwSlpY4hWvDiWL7667hed2X/p1uqAQ==
---
entry: 85
seat: soviet
do: pass by battle/nothing-left
prev: wETKFuU8t1VQ99duw5Q2v8IUzD1lxv5iKdJ0WYTCpcc=
sig: Szx/T9kThS+PEZ4Y51cv2Agz7VFo8w3uy7hoW6aXH0C3kRnrBwLxjcro/LL9J2hZR9TSPy3oiAP6dMOUt52HBw==
---
entry: 86
seat: soviet
do: lose t267=draf
prev: +K14dQKswmg0PEMA781WlwdMl8rEvv638ro7Iy7RvC4=
sig: bnXsfGGwN6609qRU0JSKaw/QgNZ4YrEnQ5f558a6W6UW9i9roRT85Yje5SPudyVZoV4iS2Fw94GeD3lh61fmBg==
---
entry: 87
seat: soviet
do: retreat to kabul
prev: VF7S16Ao07UFEnQKeOwbI9g+tOGK+xbzX7gWnxMqdSI=
sig: eKydC23uykjyADTNB2F8VIZXXWBpGWDzGwVdvPoVV3kCBvXYcDvyzoEKgoZ4YinLOtd2WRVtoq9u4CZn0nu1Dw==
---
entry: 88
seat: insurgent
do: capture t279
prev: TfoeeKHnyTd2ECQB/jJSDto0q+eo7v0pA982cssXQZs=
proofs: AAAAIDwGIWIHyzar/AfWvWRxj3es+8oFNUqhR2jldsi935YF
sig: lWzBTVZohhx74CH19EJB32TAYpKdpGExdIQ9giD9G7ex4EL2i59R7FPxQETtanOhvwUDZbTxGM0RN6cc4AiXBw==
---
entry: 89
seat: insurgent
do: draw 2
prev: s0t1r7RBXRXRdZPXe+gxRP5n5Jcy1Ep8/D34+qzgZP8=
tokens: MtZaaeXPnO/yokpwOnaCfH9IKRQ3ZbDE0QohU4yr21n4gpz2uCMQ4T8QUPtpyXUrE4bpNl1mOFO1898QrBpyCBpuiQTeeaHK2U8THUC+uFabMxXPsi1uyK4UXeI75SRrIE6ppHIiNqZzVa8b3O6hZwV2oggbm5Fw5sTzrqy9hiiIlR+PNM0qdS6Gaa6iU94SCa2vtCw3gKND1qaHVRlBPQ==
sealed: SqWtVBFOBlzDUCVYrA+dEj9CKmcYdmS+H9BJj92/6uM7IUbeqlXcDJdDXKW1J7xw0pBy+WbqQHzdK0znPZDy1Hs5tZ3SmtB3SOY8HjQ=
proofs: AAABQAasB3feaZtqRQK8fBRRqDJMKi/wMB0Ot5UwmVdiiLzVAnFtCgBoIOccEo2zcRUrvNChdJwpNz6CkK5zkJ+WGaYDYQ9pHkS/MKWOszKKYTvEbtQSPJHalX+as8YVXQCaWQfdu2uIXV/zw/XwxbZ2cY0DpKyQzGGltngmsBtrVtE7BChyshcNjzXBXJlXO1Isl1bjwfeSx+qOFW0l/e1NnnsKdPznvel7+bEe0S41vGum9DuWCfvGls+55+V1E1hwWwewWkhSJhayz4JJHi3aGmfdPJeGZPiD9gQxS6z5jQuxDDTX976ESHKXVXN6PV09vA10Z33FjSlko1Ou+pxeEmYO+IFh1dBYMwo7XN1trv4ZKT0bK7pP1CNis1dK87K+cA9I+J5v/DuA4x+FSnsBz4Hz+8ueVOGAJpyiiSnmZANZ
sig: C8P6dGFA1Ppr2Fl/71pd2tV4oc9oLJk4qH1GFmK/hC1dc9NxLp4EP6sqfVDIOcisTUfI3ccXF7gIrDACrFIjAw==
---
entry: 90
seat: insurgent
do: shuffle t175 t183
prev: OPtFeW7bZijthnhcu9Yyxy/QSxni+usoOqYah9hygM0=
tokens: /sqY6nYQwTM7Q/oPcSB9tS5LHM/wlPz1dRls720NdX967p978VPw79HHlJeDKsSrjqE+DU0wUzHfjXkjUZSETFiufp87BcMTRum80kfUOfGxPayh3J/ZmunMdqP+WsFnMB1ZlLCAGY254v0KhNt242A5XqxGEGJO708payg/VCWeHobN/kT3s0M2zcNEeFMiZxbtJeKPSqmJcmXaYRJMG0xszY1WzOHQX6QPUPregvRAWolAjLPQC5DPST95dxpGNONy9Yb8EYbPVAAID9uwWRIxO1lFyjdA4PfBK1c4M16gn0OX2Zejo+rX8o5k9VmGTkN2/cRHSIC76KO6KvM1JAIgEBy+u7F/D44ajNYbFut2jYX1IY9eWW+AxyVZvNouVLsNnHEc2BAzZI5/HR/o9uUTgT2t16bIPktbO3ksu1AcXLofU9o+4VxwAzYMs+iGED4mrXBTJgiDEiEMb5MjUHhKQQhRuA4l9+MOuv8wpX+r1JNVLakft4GpK3CF0Fd8/iWrHdtxtOtVdqdV7MW0dc1kZ4wHUJ7Us/lUeyk7tnEawEdHzwPhWlq1LM5AUvZcx/64bGEcKDVlGSz/jFpJGcjmTNOiMU2gkStcAkXizIkz3IYz9xFjaOa/QTk6IXMCOg/6Q1yWzBFrRjf1iGxk6sfpawcEkwqy3YVujxniQn1Qi/wXvVmsX/dEt65gCBLniBq7/i+qbAbsSLs37x3gayp5caEmtqFvBnJ7jCzBO5d9V8oOVwmfCmRNLYBZZKYLRic2O+OxEE2vS3G/+/FHB/aVQKAVr2TYVFx58EILrxSIwvy+zbL0HPCX2e0Yy75XKHUH7asqGiLRUgJ5oeo3OUL1E3z9wv97sRoklDKU5UtXz5rkxLCNN6UbLtsmxuElmCSgr34xsIiLlNHWyd3LCLQQJTWVdLRJsKJ+YBZ3Oj0WibWwFEfgWP0QTI2ZOXUa89SPpWInUOJO7R6TLPXPPj5RrybGNvjE+t8AJeShp8qP/oTlfxepeQtOs9WZ/zZEshTPLrzLD9HN1p5kzahLPn19y4OGK5U653gWRgFhHhfc3jfQK1yZFvszXdA6e3zbN0tpV4sNi1M0s72Xx+8CCHyfJawTKjENc0vuoJ43LUJdC2j4bcNAi0P8kHiSJ7gsuBH8t+0N1BrOM9uYP2phpBCn+2ebgk2KuwwGbw/YsCHWrxVCK104LhPqKpADPt6D42SLpauasNG6vFnQwXASS+BlmRvhwEYGxw8+GGxt+Ti7kQsga7B0cKx82tIlPxUDHD4HXvwYRRfDc/jf+lLemsNeBeZkYvnmPGnkYR5gPD5uFUR3uMqqPwVzVUELDs0//IkWBMLTsOHRJbvlP0JYaA==
sealed: 7kqlaRxeDxJUKPELd2+42QMnFHvokOgFk53ZJWJloiXQvjnaFOu3RCSpxu+sxkbAUYDbpdftqkQ+QcHS1dLAyDbYa93JCT4LKnnfXo3OKIysz3oM1/35GWsFtuKHK9ji3ItTkvUyM0w=
proofs: AAAIAAPGtNTYapi3X2r8+TU5w3kctCHA5oRF/WqUgXnU5rnpAcB82KNKUqfHb3U+A0luArz05p7Xu+N1/nazpt2lHIMBZ1GhucQNAVQVYmu2MJWrhhDELO/xzRa98+BdIgaUHgqtBAniHm2GadMdfxGQD/lwCk0QWtfJRdteb3B9x+h1Dyy1Av6rMxtkeO690917RKHBMhbIK1oXyJ3symYzrcgJodhf8KjL8stwKj0GYUUizJjKN0Tfr2rcr+PG32WTdQQ0P5OVcnMZakRVtYFDjjx4Zxq6kgaXir3+pRvV8KBpBGi17QIkF6p3WuI1Boh19CCLF5BIi3/ix4D4hNvhaaYBDK5gu1+XR1pC5y9tvebG4WwFTAcblh4PN8gOerI3kwm6xtHYSVffNfAq8mZsySKjNlby2SkZHN6JS6k28FAqDxzhWocO2nd+Iw41prbrrbg+kj7qwCKq+MoonpmVYy0Pch8lz/ReaeZFGUIE8lsFj21AjcF5z1ZO6+Bcl0t+dQzFwx6hn9uEspzCquyKMFtmFvtzxKMhHmyLosIAjcrWCh6JWxqZe5+L81KYQ8ftT6LW0A2fMUKaccRTTutToTEBUHd2fqIFq6pVcVGwXvqiEoOAF+ij2Jb2MWYI384hYwyeWMYRh+QBTLSg7Pg1M1N5P2B4PMNeXvO6ehd3NoL0B3I8M3WUeR8uNJxZDKSMWGOA1qwVObU0l9XnIt9eJ7cCIcEgSJQFjEcmkoET8OC2EYFTVNagkLLZ9zhH/zQOcQ81Rmo4CywREYSnaYplPWLmG7BLHEUrlgFS6+MwJIbrAE8ALf5Fve2icrNMLagjo4a3fFJzgpbl9wjTJNNx+R0HqU1c5+laLfCqpkaFTHb5zeIh2gNRmKyl1AM6T8jz+gRdpC9SsQJkRPHYs4Ygw/sipmZ0pr3K1A95KgFiQsmWAPm6koE50WFt4vZJ+DkwGaSbEJzjV0hYizEQ6BQ1wR4L5gXjSdRxZFoEqP6DeWG25JXhA50E40fvdfmh7xXqygcaD5QLP+BNVuFjQKDVniSiDQ6w+jr0SK1/oTVnhAbBAsIfMumOF8KBMa11YVwwHCbjNsOVmc6xZDHaJNoZc8UP5VDO9x5IwAS3GX946QXmJm7PBMlfs/PuhBd7JIk0Tgqvr/mSrFxRVyrUXqM4/RaFJJLQL1zBjuxQF1aXPxw+CFnlrqqjQYulubt9RZZSxXqXs/ePMafSWcRTxifDAvYHKaMGDz+WDOa4eXSnE71U60agvzLqAlBM80ZmylN3bgd9YV4clhb2m1pbuu2OXPktrowBU6Xk1EO78Cm0zTGbAZAJZlzf3TDGtTYdGmHO1nA7116arWdhHzQhwgM9YlQPJO2upfE1/jPHUH35Tdlasa+cR9hNkQ2xMFe2/8/ZKQm+VbXmdRVObpHEf+sFKMaC6SDZoClM8b3D+ksYG96kDRz1GnHRlIB8ndC/BGNTKbor9BxzCAzf132Ortu7Pf4Mf0N0Y3Ox9PKZjCFtiWH20L3pAQGreVpC5nb0r+1FLg5avElUmq2G45c9yF9vT4VVkR3dD3lzm8gXN8EX83BhCs1PFkRAKqg9D06WcsqhXl6wCtIdBSFvyU5/7l2wzSUDSjRzg8CFBLGC5AiPINdww/Dqeu5H3rf+fpAs/j4ptwYeDCSpcRNBhYAg6ZIzLWZ8rx1UCs9rS3QDrVFL8/MIDrItD+zN9x/BAPh/MOpCSJyBAPrCBzUvJoZbOV1Yhb4EowEzQEGCC1Gvh48zmoESrQtRRL/7KNa/6BC75ypNbAbA2jxHypjkDBDzK32z2aUGBowipqe7einHwNC1F/BgCxt/EWmVgubXps3bRcTvWIbo0CRykENMjttd3ZpdvaIGxnrGs/mgD721s9h8wbMPqmdoFMGH96s7//Rtlm1jFQvU1qS4n/1WNkl2t24Rm8nuMljhbLMo8ozerLtfR2MVDbiVmOY9+os6t8XZ5Z0vc2qpZFgtSV4ihDKIQnjmLIYHX1ocRMK9za4mg6L+2WJm/ojFbCiQp8Fd1ylfkJ60iQfiCf9cJxP3W2N3hgOd/mGOZUM/D5zMCbjpaBoLXzSaD+4nsPb+TAULQjsSZ4+iSYhWEpQ/n0oUA+HsoS1GSqoAlSjiZl21itVGFeSI07+3bkbM8Ajre2PSlxtTUlA8+ggaIripdXT4oxlrvuAeo3c6UP+sKYXA+L/l5F05pGVMCMk4YrV+mPqienteKBmnr8HUx9tLNqZ8z8xVtMnHdM4NHkTTJI4xNCXUH3vkraPLNs1CEbBq2HdFe5U8dvjlMQDYq0tUzYiqVnqWUYwJ2e+Oy95UJFOqb+vZl/lYb7aJBJiVdLO7bqIGFXXxAymmc3vDHXwHeBABH4OA94iAEegPI/wb//8oUg3L61HnGRo+4eCXIRSskOesB1sHfg1UvA9y3cJiFFy501iE6tCYE7iTHMQMIXgD3AnGRypUn4n4A7lL8YORyc+FTB3dOubPaE5zt2fLqSbevfIR9fk8saMJ/ma5UuzwHMlmbWeDXBds/Uk4vw+RqTW0DkjV9uE89QK0GZFBzkvUP+CX0lU6umRTCpUWBlIzFrOGkpvBbq6sCtRL/V/PaeC7es+KVOM6bNQ3272HmeCCn/W0jizcCKMKm9IOeFhg60QRZMGpE3KE0KjL15AQznMkVO7lIQaDSgDmJGMLsqsaECp00s3UPAYMHZSnogfkcNCqW5ILIxfY
sig: CFcHAlkBECngS5KGUU6aV+CFi1gA7mF2M73OfwK1N7CmU8LKQDq8Z9X8mXSrlsNoWXEeTezDHCKtMrboA2LoDA==
---
entry: 91
seat: soviet
do: deal
prev: nwYMQxA2yJLFOpx0t6FgFRepMFr5CaAaefQN3hYOZ3Y=
cut: 4yCP5PT7OdJpHGMlhMVr5I05mbML+Sp6O1tYBZB7NuY=
sig: AuCJTVUHx+SBGPJQZf4fjCYat9OBDbaP7Dag2sdJ0gBlR8+3uOYcAjNIkBCGnk0E04OEW9ao9zioppfNgaSVCA==
---
entry: 92
seat: soviet
do: turn for plans
prev: ZxqS194sopwfpebypUDY/N3frzjLWmhQbmFcDiYeWog=
cut: pY3t9JpiOJuHIcm6SUUjVjPaaf6heiNmDG9ietbBQgE=
sig: 6qHhX8N6/QODNUnDvMvXRmLN1ntUXjPSn3nq3gsHl/C+kuFDTOynvTnqUrpYwgaTEwLI2MjK+rvZkjNpgp88Aw==
---
entry: 93
seat: soviet
do: play t24=air-strikes by posture/secure activation/strategy-card
prev: vC0FLGQYqVO/1fSVqg+MPTWp6IofZpBb4oIYEhI40Ew=
sig: zW7jJtTIVE9+A61hfVCWQ8spGWphAYVxXjR9SF1CYVwVhO1V4Q+azqNWy7uc0urJt0VOLx3yJm9EvFjgxFJ0DQ==
---
entry: 94
seat: soviet
do: target ghazni
prev: +fqMK1rVeAo68MaVnSsy4GCYPZ5cqgeUgIq5wiSIS6o=
sig: 88qwmS58Z/yNXXco9qrITaWQW/9KD8hpw0+HexFx3aF5y04rQWo1ZERvOckG0r2h3/F8DPiX2GNEXmsM50QzDQ==
---
entry: 95
seat: insurgent
do: mix
prev: g28jTsB0gn11Utjv922OrExf+al1BrYRP2Mhta/HjHk=
tokens: eq4lN683P/jIsieTX16mHfJbq8hyK5jzvLEj9p332wRKUYW5FtRPAqg4hwkU2SmuZicq0DoR+GO2cbPz5Ul5ZLLDOln/yDKXyhggqYym5g97MMPUxri3dqvxiSh49+twipYMAWM0goxU+eimKCLfbbY3RiGQPMgQ3puYluDdbDYsTDPAbbt8lYkXTAKsquIIyDJxd5MiNrRmoPSyPrUuY4puy6r7rrc4uafoHJI34chrIlz4CSdHuf3MAFTa9Cw9
sealed: Ol+BT5I2mjWr5PUuSG2AreBfGsl3G3us1e9+6O+F9JOAWfUemP9nG2ABnSRLYnTWa3Rj/ixOllI3sj8wclDuc7FOHLaRmhpXwXHIMY+9
proofs: AAABgA8AQjhspLuAc//9/wLdyptbKvEvDML6t1pOXyOfR6YCBpSm/esLLdbcjsL2jwXA87vlPmMz5Jxzc+Se+2l7DUADqgwwfZGB6AJ7tHp9soyB9a/LV3j1pCXm7ABUuLpLHwE571UTsNFvJSHMGenJPl8HECFlAg1vHELbmE4ujQEMDMSQanZaMArso3ZriGkTIuT2deMA3soMrIiVIrSbojUM2YjvSyYRgQ5CSqATEzyca+is6Z1012MvFGY4kt9OBQzG89Z2sR5v1CMJrIPE1BjkFhEneswWJ45CSIHUnsDvBevP9PhHXuSJ+TW56EnyzSOtxlvyAeAMoRK92bwSJ1kObQCSmW/jFzH8+tUj0bf8+KTjSI3Gr6Xur3AUzE3D7gRPiYcMJgdTG7FEBqohi3Vx2fB/N4OOJOlRhaoaU+QsAW1C37nSFC2N8muu2Sx3Dp5RsFRkGX2RmcmY0sKIfKkMkurRKC+zcSY4jyKkuVGmw/83X6QR/qEl4i907865wg==
sig: jxXSjQbLX5AWE+ecvYMRudirEF2QxJRiFCVLHjHLN4KZgKb/kjvQGVxmukuWV3afCvB7XM5xpT4eMqd1zurMCg==
---
entry: 96
seat: insurgent
do: react t325=cia-intervention
prev: yyqMJY4/IfImM/TzKroCQNObg6wgl+PYpjJx4+JNvJQ=
proofs: AAAAIOrmiA/sylwbbz92OoX86baaJPlGUQ7Rsl6Z9vni/AIH
sig: mguJXZBq5v5ghnrg+ol1P2uFH6MpDxHAWBdHxgcY2Dqd7FcgUoAVP6AZdPNA8H09bsKyCFi2TK7tE6CB1I1dCQ==
---
entry: 97
seat: insurgent
do: play t321=call-to-jihad
prev: SS+brNCXN2BxLDDazbAuESrL151HHxDVPkIyUWI233U=
proofs: AAAAIKOjDKUP0PIURYAj+2gymsQwSovuORLHO7KSFMsQQs0B
sig: ioN4oW2OabqmLI/D9LwiaygdYK3DVDpAtq8qBf1F1S/VLtTX59YN0kRRa3JvTDvRd/MblhNFd8aWZtmhFRN0Ag==
---
entry: 98
seat: insurgent
do: target quetta
prev: Ydu+MNF8TSGTqHgNM2qrIorK3W3+OnmpGdarvN+W9AY=
tokens: 6mQ99K2Q97+N2/dIWH1DF7CH2clbt2ZO5ZFEblJKbAnoFS0J7CBw3V+tpwYuC3nADlg+XBGyaVoE14FbTHwcG1j8AQvSm2n+IH2p1Bq0vf73kWPwn0QIFX7iscpfXQgONgkHhhqAiUfuOroWG6U+qI2c9DKtmwGjreA6zsCGtgpq3Vjc8YSSeTKnNakv3dGiRbi3h2E2R67ZrxekQa8ZcQSRfFq6+J6/nAccpVCtbE32u6hCrz9+2Vi6/uSg50wA
sealed: kQHgjlKw47bohevU9scRZ+fWNuX7z6el2iIFTyJNL92INhiYrSpBcDhPqHe4eg2OaOdBoNrbwm0tO7yGp0ZF1vHBDPq0Kj1JCDY7NWsy
proofs: AAABgAw3hcdSSSN0mOZUGnPch80wQ39vnNFpKfG+Fg9EHejsDY44Hv1lfFW9pqukrYxk5H2+I0m2jGhBG3ztOZtAPRgPdhqE6T+9kSXsf9pb1Ec8lAg9XLg5ar37+cPlxWKZZwnD7q0A7PN/B4Ez8RB22/u64TGCZ2BezbP3n+LH7vBUAeyhhZT/BnMdBe9BNGCuDkbZ8KRayHai//kM+ZVWp1cJ5O+ne7p6e9pfd/aFMI62WPrDaNHs6ExvaJbLSUpzhgbMmh0f40vD6DxxZ5JB3hVyPHV1qAAIabdJBnSvPp2XB5GyOy/NdzTnXRT5d17qW5k7PVXVmR5wQjJX6vAPKHUFVUPbjJIPrG54ZZ1c5Zj0Dn604lpVVxurWs5SQpANlQjBrYpH0Kf8FjCQ0nhxfTR7nWYFWOMYQiO9Hutmq9hOASs+NHlXsCX6ofCK7BJjA4s0UyLaFcJi/7IPo6hBauAII7cybwW+JWjyKeUYntMxP0b+ss7zcv5N+rT5T6vTow==
sig: y6K7SYS6lfo/hY60O9IT5Pmq+ltBEUICez5rVXPs1IeBvR4YTS2IZU/yE5ocAdmXqznUlzSUDX2OPuohA8dTCw==
---
entry: 99
seat: soviet
do: deal
prev: hTCBuCtjzZGRJzmNw+LRsAkAYQdnE+TGhJGWyeKct20=
cut: 0TLKqGtSB+p1/mYQ/4tRCulukqz8xlaeoDc+y3EA+T0=
sig: Sd/H5DLfxuVsk0yBysP7w5oQuBpXv5w8DrTK6oIeafufCxoPCyT8c1dSi5nPNumE35mB5vqHgjUQTsp/Y7mzAw==
---
entry: 100
seat: soviet
do: turn for plans
prev: hGb5L17B/buHgln72+c37D5zAlBGN33awKnBqIUvxxI=
cut: FxDs8WFyWBiGnOvaOGH/JVIzKbuGAGWdcOFHNqw1I/0=
sig: gJ3HHXpptu2gukBUlGYYqHEqviJ+S5oPMWjAjm21Y8clzn90CgyNgfBveiIzaYRTeJw2m1rtMBao4Z6kK4u7Ag==
---
entry: 101
seat: soviet
do: major discard t2=card t26=card by posture/secure activation/attack
prev: wWiOa+wwj/lG1Pkw6gdcTZWcAMauC7rQsycM2Nw0OyA=
sig: rKrUXWQG8/kFdBTRwCBSbF6cZBdER0g6JUO0bjHOsyYMMTnA6geGs+8eiJJ2ObYhFwDbQcnL0m/gshhA8OccCA==
---
entry: 102
seat: soviet
do: move t277 along farah shindand herat kushka by movement/clear-the-road
prev: xxJFUhWUfvh3S5jgTEN98EuBAkxJO9PKr5dE6J5sL5E=
sig: iTBfkH6B4S+CDJHoXAusn7PDiqriZpAH2xzIOCOdZf19AFqMEavfcoPPIlP0ZRvEA3lUmw+cAi88aNCunrEJBg==
---
entry: 103
seat: soviet
do: move t152 along herat kushka by movement/join-the-attack
prev: vSC9z9KQYkfuU8nYhDDfUgd1cyfULBArLQ3bVmLSSXs=
sig: 1FS1Bx1vXJnlztDvjdyDOy8rewgW/pR+XTgshRDgGfy0n5NSdaotBC/QbqA0fTRzDYntXuqV4F/7eVcV6uYACg==
---
entry: 104
seat: soviet
do: move t258 along kunduz dushanbe by movement/clear-the-road
prev: ulCGBqsvisyJZHhWOxvU56muG2HBmQ7alK2VPH6NbIA=
sig: iNCxMKpLTSN50OFAocQsk3aWt6C8nIMh0yr21geFsPsjQ7P0qGJoXAsWKZmjk00lexQzIXhi3apR0ggHkn8yCA==
---
entry: 105
seat: soviet
do: move t167 along shindand herat kushka by movement/make-sure
prev: g+QrUEetZEioJ3E6S08hoaMNaozDrPKGaBZLK8L2JxQ=
sig: WhhVITPUre6RsnyP1IPPTKjqbX8nSyZQmAfp0PbD0l7aCOLuVg4LlGdqIxfmSWJppihcvDLDvAHK5o6QS2sFBQ==
---
entry: 106
seat: soviet
do: posture t217 by movement/dig-in
prev: m2qwKhPd/KOHPBq2AtERRm0JdJ2goXU1R7opeaQTIEc=
sig: XYIhoWNZaOV2k4xQjLyFI7rwf0NKO3/yyc3vaopRuNrAS5shuNWdt7IKQ4M1Wyyn9K+k6AD+Q6O3hNRzBYSkAA==
---
entry: 107
seat: soviet
do: posture t160 by movement/dig-in
prev: 7CKnVmZi4mZ/mDGxIjgg8M3DEXS65v8/1thEJOXGRCQ=
sig: cbFCxu5ZOBdr6efOP5HpYzN6JLVX/nei0/jumO42q4GOYWKFsrhK70MFl7d7/sCxEUcUVrlhcVBOgm/lQ/O+Cw==
---
entry: 108
seat: soviet
do: posture t218 by movement/dig-in
prev: 2BHw50XYwmIyoPFxLkbQOYVNHkt0i6Y3lUjTor6nmqU=
sig: /molv4QfuIoj/fptLrHwqRIKuMhgGGkY7eYyTU6+5NXy0kZi1IsqbseGvBhAgaz1QNPbUBs6ci3BMFZ9z84NCA==
---
entry: 109
seat: soviet
do: posture t156 by movement/dig-in
prev: uv2oL4NafyFx4xFXsi2DQYoax/O868YpFh/J2SEepvE=
sig: Qr+WUCRUSMjK4xUc5RpzScSn1i/e+q6gKq3vMkqIBYyldfvf+gjeXoL4AAq8SiJHGG3qGsLiQpnzbpfkN74dBA==
---
entry: 110
seat: soviet
do: posture t165 by movement/dig-in
prev: OpQuR/ea0+0BoUzXSU8nwMem3mBujKWo9jq1kqVOh7A=
sig: 2hY3r6h7z5A2Z2WGYwvrO1ZGrpjheaoOQHYu6StGmtlbciHeC3fxfSNZSOyMNt1G3NC8U82PdEEeP1AVimuQAg==
---
entry: 111
seat: soviet
do: end by movement/done
prev: AFeavUk1wkpvG/Qxo6s/Urllxfkt+U/hZRuU/KxW8XM=
sig: fmiHykbozHPAFsEcUbBlVi7SVBC7jklio6K/c47XJfiTDol9XYKIoZScSA/Ay9w6ciJvqLRDswaBBhO81wovCA==
---
entry: 112
seat: soviet
do: fight in kushka
prev: H2IyPC4MpPpemC/jAifogbpVedOLLqpQhXmYKrG5me0=
sig: Q4WXvzyxdNnEMBF47uRUiwfcLBr7vU2O3x3EagCM9Y4cPCYwayQeRm5gdP7WMAq74/Bo/bSjeLEkzCROK3g5Ag==
---
entry: 113
seat: soviet
do: turn for t152 mobilized by battle/open-the-attack
prev: fXuEj2QpAhZPZXlCbg14BHiotX5AJQBJ2fQJmiSLeUE=
cut: C5RTQRtFIEniwP2QVFS4pVnno3V87MTwSb29jBRMoBc=
sig: I2aDugwgZVFk3TUCPMUAcm6B1daCWEkgoEQ+AG82JrLFAHwx6k3GStxIULwQdYAtKVCO4cNjIC6yet7gbizGBQ==
---
entry: 114
seat: insurgent
do: mix
prev: P6cjTtL57J4sceBmCZvTRka4BwOVEoExzyIT1Sp0EzA=
tokens: XDN8XPNY2ClnPmaqWDu/yiHJOPRS7Qn7wGvhYBxb1y4AhI8Y0xl/4wlwG9WfHZdGd2DAsTAjmrCLtjuuM7PYQg==
sealed: YkiIz1+tmrDJIEJ8A/ZtLrgj3/jWj36DTNMis0XfnUHqruV+lb6UuJEDtvpXf3mNGoyFsYbIy3Cdl3FO6kBp2kGXFTC3fjh3siE=
proofs: AAAAgAywCa2pn4kOk3hnL3phyhuX9Dr+r5Xu5mOKGSsl0p+vCqvz2Yvgpm8l0TmTJzv1U1Fgq7WLyV1cW9157bjahacKbjoRWn1F+9/kyNfMw8ugGBzzkT+QBOTsmWGWvlzHUAKhYmkvw9cQa0/NIuMI6fZ0VTsVo2dVn+69ZjJQ1e/F
sig: Fl83QL+coZ2XxJswX1LGcQDo8MOd03YWLPK2Yod8w7LesEblZtBlbIN0K2k81yU+OKHOMQAwmUIAsHJEWutwAA==
---
entry: 115
seat: insurgent
do: remove t243=insurgent-rumour
prev: AJmQ3gM5hOkbZdxv2dFYORelX/Q+WRTNCsARhUqiOOg=
proofs: AAAAINnlJxXQMJBmfUdnLaMZb6YVLGC5KggWpBYCWew3yLQKAAAAQA6PUW5L7s96MZa/fAOXa+5Q49GfB0gppQviIynrDnavBTMrV1MGST1LBg2BpRPm5zYDB6bvx6sv9leIQ+Y8yHo=
sig: Wei7IlCFKLde1HheUDAQpKocPOQb8EZl7/yL7wIPk7a1vpuvE3CIB+/wsZq7f2HhBB61FPI8sI7srAoCVOe6Dg==
---
entry: 116
seat: insurgent
do: pass
prev: nmlmlarMVHZ23X1oD54QluEHuxWDsRHRcBtO8z4BVH8=
sig: QIq5b3dlGuIMp9tCgnFrf6rRx9JvKBF2a4UXvsfcQyDxg1iW4LyVQMSw4Le5UVBnuBWPiibxLoYKjLIEE3z5Bw==
---
entry: 117
seat: insurgent
do: lose t242=lashkar
prev: sGxjZFR+wG3K3NgjFI7gCs8UpMpUBNJThyHOmdgi+SU=
sig: Z5NGz9DjbhGO8WgBOd9P51NvYfxti8Mg4NusQGq4O5I5FwNBYRjCnpyXb5P/s1RolmGjVF6eUpf8TSm4GdFoCg==
---
entry: 118
seat: soviet
do: deal
prev: YBgWuCe7shePhJPbAFijTETZzb0nh4kNgD5QKuFSBuY=
cut: TD5B2Mtozu4eje4mFv4tzSwRKowf0j66uk2p/3j7qto=
sig: bIlA7DYAKxgjU55hAGA+Un3zQXSPCaQGEj4hUtqUSmN2Cpc9GGkaXVK4bZPeYxJpHK7sGoE9UPpV6tt29CFeCQ==
---
entry: 119
seat: soviet
do: turn for t258 mobilized by battle/open-the-attack
prev: tgTjcAGd49sVYfHZi+dklupRXPBlxET1VgKysV6b/os=
cut: xEnrnuo6M4UlHO6OhEv0jkz2d0CvCVI7jHu2UOjLPws=
sig: SOb0GXQqQeDG0OmH/gjtCf6G03NAOR2pet+KVJOIdhvCAPn7ZOeIMOQ75bkUUiQcWuynH3dOlOTDmTPtxuMxAA==
---
entry: 120
seat: insurgent
do: mix
prev: UqXoLeQsqauOVF43u7O3e3vfh4OjzJU5LXUesz2kVtI=
tokens: mJAg/mQex9xA0DWStLYFgIFlMc6ppY0jbZzlv3J+LmaafQyJxip5W6UqJVHI61tWV/NvINI2QJTM4A8oC8FmL+rmlbbPvZyy1S4LX8n7DzW92YFgUgPEaV8bv1TA1YwpKsoEHJDNTskM0nugOx57+/0Eq2aj7zjpRZpZQyOeu1a2yXcGX99USAG+16v7vKmBcH6faffsWjtFpt+RT2G9Ow==
sealed: STx0Ynhk59KdVxbVErsfgg+RX61Znu+4lfSM/LMiV8ps8zHce8KJOIsRuyJL+Ijc515IQWZwKK4tPHsnpUtpNppNOvZ4zpKYuikdDIo=
proofs: AAABQAktYGuYyG3GyS0lYJ3YJofvSx+0zqJ3+BKOCHHSOQaFDKZg7aweHoFYT4sAvtzEwcBgfBrFDzgrgHYIr7TMdpkBlslBQyjIvXIXcEP9u+wpF0pvFfpHsrsNSD7etoAnUgOK/Tca6+HAF4HZqq2bt81RnGsf9IgC+A3TmHHx7NnUA3kGISFZ57EI16wUj7pYyNAFB8QdcxhqDk0PPjfwXRYBf6WpV+T/ONNv245JbVAqmUQ5HyzuzrsHzHGZYu5u/QUcfDbP7Pt85hRNVVP0WubV9dm8SEO1viyUP8I60bPPBxq1LF6HdLqkaaaMlSIQ9jYlLV4CXkf9lE7EkUBjvrEB1zPJBUzBjBb2f4Z7ciRoVAnWSEa5NfDpr+URSZMRogRQYnRSWCrst6lZq2B17WXPz3PhxPoJTtXs6NzhkTlF
sig: M4LdlvNUgeDe1ulbTS/gZv6mYGXjFlO64EVewxAGgPXFTuMAYaGXxbexkJCcwaDFtMqKzF9KVZoMSLG0epnJBg==
---
entry: 121
seat: insurgent
do: commit t223=lashkar/mobilized with t343=lashkar
prev: 8OYzo8S4dsFR4WwENEJu5iFjon2sFWsfRVfp659d/ro=
proofs: AAAAIMTOCGZYU00gGceU6dkmcDYxWpvdFwhusVJc0bX9bo8L
sig: czMTtSYkkLTaMYQpmjSYqYhg/rUtsM8hl/+zgLnyt5Xs96y51Ys+rHRqUgUvLhpfvOMXNrwnGo1lu0r4J7M2Bw==
---
entry: 122
seat: insurgent
do: pass
prev: eF0TZVre6jVAexyZbQ/5voP7vjZAFvKWa5TK05C+e64=
sig: FMclcLPyVIyVRD7wj0mtjKKArCVtv3jGuj3WioHc8cfnazTDAwAy5WfDc8qeGWayRMtKSShm4CoHEQqTwBZMAQ==
---
entry: 123
seat: insurgent
do: lose t223=lashkar
prev: qJ5xC4ZPBMFAebSdWpAzJuBkWg2tPW8QYR5h4oqMN4s=
sig: sjDqqb0bnigQywRzhk3LfS3QwWGSsNzvrLhpKH5YJ7zFrlZLbbotb4MCcRt4/70qLGBL6pyQbuQYSiPaxG21AQ==
---
entry: 124
seat: soviet
do: deal
prev: 1/twMqPkNYAhbPtBOppVGpbbTKBNxI1+Y6eoMERpoHU=
cut: 0NrZ7HYZ9/ErNVbxa/VzH0rVVT256ST4jXNLlKIKdpo=
sig: TY+IWH0jc9Onrr9HKZ+JnFschmJl5P0ekcc+uXTAyBbDN6gA7PK/cuF2iRACqWaYpQUjXA/uVgLZXTpqb6p8Cw==
---
entry: 125
seat: insurgent
do: mix
prev: ePP5infrs2FC8s7Xt8GjhzKmoDdI7Yu2xLvPnD0PwVE=
tokens: AEvKNEsHX5XFXqxf8OHZPG5YrmS7/AoZyhZjpzIJjg+6v6JzWb6zCHz8QHxFbxAegMWh/d98ZhIXp/IlviMSORJ7vLBI6orC/lxPvKKFE5tI2d4n6TcjlnxT3Aq4P/EnsMrjQfbigvsLegMkfIecnABUg8JImwan/Me4PXRDrSOIXOx3sNyCauXsLkY4ifUaOc99whpNhihv848S7fwpbbDtKBRt8/L+sJDn/HTIwGvzKHo6Fq425bWcfFu1Ck4R
sealed: zQcQXmyA3Rhg7Lcmthjs0CbDqCjs4h2ZthGOwPeyZ+Q3+k9Dgm9g/BzbiaRYjUosyFn54K5TWZiMhzQ/7zNxPsYYafQNRz3pWgtyEI3I
proofs: AAABgAfBZglQH1yJWybpmzCCec+6/kp3PM7RPUNL4bXSEhtWC8LkFs0qR2NCyMPw5Z27VA+qT92E1L4bBOAanyBfWh8BjNDeAr8Kgj466Cg2tzx6AZdG95mPe9p+CIfdImh2CwEhlNhRo49u2icGQQ30QO40nBPUYib+YjeK/zaCSe1nCljXpD3Tmbs5/QjwgB1h+234nnWY+cABnB6ceKbLEJQDmAgNnzk9EzeoKravos/Hy8htqeiPc04R1zPHEV2ypwRmaCJPwyMnjgUUIaObCHFnxrafaTEDKJ9qY4hW0yBbB0d0ftCE2Fd4VDnKDBnaxuN0HsBywfJTo/83XEzPw4EE/oZCk17/jF/6VPA33ey0Ga7KQe1IRAD6bfom9MjFvQQi0Gcx+Zbq/maDMSXBeTk3JraYMcdmsEGabt4TncvrD1OJqa6BZ1/0i/KwpZJ4p9wUTv35JNqRGzd0DILsq0oNpTeFZ95qEhAo7drsb/z3uEiL5LUdfm+Up5KOrQ0FzA==
sig: Vy3mcct2nRhzRkImqilkjqNkXLFsFt9tVrcZnTBPM+tNPqZUp+vIFyy98/EKqMz4EKiuD1tuiSOfIz+DoAQoCQ==
---
entry: 126
seat: insurgent
do: resupply discard t348=lashkar t349=shia t351=sunni
prev: L9lMkuRCP9e7fObMfg/SvX50sv7EHo2bqoZJ9oa86Z0=
tokens: RHGCy0DBAhPQh090sr/2ZgSYxoVSQ59EP1IHQv2uunAcvtdASiQh2B9cfdJcf2zHp0ysahmWwVZ3GwArM64oQJYojHJoSxQjJI5Eq0XvWM5HL5Rd4GNsi/YpaDV/T5cY+r2tq5rWSkLJytah2djsKRWe5nZfroxrfusvFshG3w0UXmbEEN0cteYpcTWt3xlEq9zS01C5KP+GIMBuZtCrH7wZdxDQWWNnyMuEBI2lhTukvNS1aDMXjgGSnG6t/3ASjonWl0mqW688I6DaGliYxVdVjIMUwGHAzvUsui+y4wOMuK5b5lFmiSQ8x2hJONBmtoWxNkGXEC5ptWV5X1TpRYqn50TePaklpscD1Q9dYMy+NjzVYLYhPSC9a/Ksl0NfVGwdbjDm1lcdf785FcPu2Fa86G9aZeo0FWmrI15oKVzAO2gdi2yuTK7/Xj+9QCVRg2OQF3CHXUXY0E+wZw70CcD5dOqipVbkvPCdMyGEmW2Go7vb4LW6b7wfrpabuk8owmSGMpQh0X1r8rspmEwa5t3dtem3QIHdna4AYB9htzoCxKxcLynsJRXQ21Bi7OT0W/kbVpH4G4ondE8HM+58GA==
sealed: MG8aTIKD+V3q/dxM6MRjzWwQayXkSmUXgBqjiS60+hNgqkXp+6YM983SSuh8AJcUOFMk1GBv6/paHKChVUeKcaSFvKpv9czqFryqFVztdmFA1IWuss8=
proofs: AAAAIHC+rdp9D0sxk24DtcQypB5OxXCVidVLACEGz+XCKUkHAAAAIBm/M9Bz0bteZpfvXUs9xr5X4bedJGjsRiUYV8KSMAoIAAAAIAgx7kQXWdTHfOtAoHq6YI7TAKwCDw0upGT3/ZreKEEJAAACwAhYFbcwwiU9FWdRh3GJWaWljPbT7+yi1F5w453GJk7+DU+8BM9rIDVIpTy81bJVDkLgemwlKjwvxpXNtpcDWMwJVmVAKfgAbaO1ohk/b9pIlyAZeX6XumGjATcIIv9QnAyGfjY6W38QKZsfovYiND6p3ZYZ6e/8gEH6cvdIPLRGCfU+ceSECGFfBELfkeJ2Rpk45acecUo6rPFMJOU86LAPlLYyG309m454nv+WnvHSnS6SKXHOnqaI4Y4EyWHqRghQwYwQ0rx7jBLeB0IXiQ36l7TdhQfuHpU9YKKErIIxBWeY/4+x1bJhMqpdK54MJfEYQLgYxVuxeVTGzoktDD4E5WMV1ENkgZ/nNv2vUKLxwDLn1m3AcS+mGI01z86RqwvWR8eJyOCbFikYnkOWhilrqQg+mHBOlc6JtnQcrhLJB+VIVvNiDiR4KTSsX0XRYaqqzXk6Ku1GCgKFHxyncikAtbZBdcVBDRIAD0Ov2XuQHrWik689x1zdTSgCLU3EJgR9EMVGsmR/p1ZUPtZaip6kwm61wMziY9ztPjmHj8GeDe4Z5OMgi7QM0+ZatDvBU1KDLYiwMgMzhFx04IM4ywMNBoWblRde6NNIQ18hmJMC14894khqowFHK3VVAS77SAZjzbDEKMADWJE3dFckuuzN5q1cgvszx90byItHh2auDf4ghPmedg+pwHUI399dpUnpf/r0RodKjbLJt/CVKawMjip65ml3fzqsSmpok7pIKTAhTzhIf2Kalmm0i1Ynogc6wGTI/OWe//D1zfvB7p0S8zxVCIVvFmZPOrkDSZqJDsZLSQID6XQZbLjuq3XVh90/jYmNV14YIGQAy5FeBpwGjYgXeF9QepCzMo9TIM5UKkN6OkxEpeOm7Ow1yi0DdQvT8ytj9Q0PMq84FPlBvSgc6GhOm04dVcBXe4v5AyMrAAAAwAIt/Qaj6Fs29lngF3sCejcd8yekyFh+e+CBuQKVxqHuCDa/VMkjcsclG66OqgAjBhNCHjsMGTQltBC94rIVa10C/ojxDCtuGllcQigZ0JANm0uLkXQA935FC08ZRH34BA6o8hN+w+nuStBspRcsIEdKL5g1Pbtp2v5v4Zwvb1GVD6T3cSa0D3boJt6TlZ2yR6l/3OlibAox696ZfUm2zvgA41sDfQvCd7Rfm92tslhvBd1eCgCcrLlh17827pU9Xg==
sig: Om7pQCNzgxmoFbivccce9UGEzWD/YRbIntJZmHC+Jbfidbuvrm4oVij8wTjPmCXeNrTbxer5bqk22deTdkeJDg==
---
entry: 127
seat: soviet
do: deal
prev: V8TDcabH3bTiE3ztJhwsk7qQ28a4G46gHStZlQgBE2k=
cut: 1rLMApoMoJeoMZnBSdYm/5Od8QSRtD0MLNjrP6r/VUc=
sig: agKqhvGI/uLQNQY14COO07V742g3MmncY3dKh2JmMowtbxz4jA1Ct3gOvAMFqnlXSPuCRhmVEFtZGgsTkJcUAg==
---
entry: 128
seat: insurgent
do: mix
prev: B64si+CJIbEMaOEjqWGkWfIl/IDRkMc32NIAiNunN3M=
tokens: zMRLIq4s5jt3IZQW87+wUGq6rPZNzXAS/xxxD69KBnZAa4RhpQhER98YYTRlOObjvs4/7eU+U/9FIXSwV8/MI3i33PbWwadf2rVwqMhzOhU8VaIIPnw0r43A61rmHuEyRMeAxBr+kHfcYacnoElFCJ7CS+6QdCqx/VgQt0v1PWVI1KIpxWmnBAmT7XA51+bJdEnHI1nWa7ISLc01ruIteCzSsogjgBhHz43CD0MSdzbuvYI58oy3+YECd47UUUpnSuvit45NPXnVL9KCAFIjkdtaR9TX5nVcgBL4rlvEmhgQmkO2e6OMN1WykGS5wWsPawiRiQ6H/VcxaWnZY59/FQ==
sealed: eyiNeJhDMlSFcLT+OlJZ4hyCnPz+U4R0X8VdYq3AIJAJj+5XUz9UA+q85qbyyM/4PcBGhSJwl+a/Hxl3e1oKaati31kyDMxQnNtVDtXLM7U=
proofs: AAACAAiygjPFuOnYGbtaAXnEmuuzA3v9bFCHO3F6XBp1AEPvAZzhD0acs69zT4bEhHk5ZNcavXNSVqF7YcsNdSzF2qwDvLX2cFVD8RfZygEtMp99PiASTLhZ7T5N5Ek+XFr6EAZpB+G/9Q4d0X+6R9rKgXXhxbG6HyV5kJJI6hwOuitbAwPsAXKALMUpGZnwlTwzowpozHEFn9Qxrj5QSna3hvgCVBCLbSkoclNZb1ShDRksrKsjgDEYgTVmy6Y8TdYUCgM8uyG6wnGYrV7uJhtczPAglhvrtoqtoGUtImgKnDTCAgQ7jBQ9NHaMVQVcOzS1/VWe2BsOJQqNWS9cxVv5pWIPYxYVMQP2QaX+mkn4kdI3FWVBB4MHBNacHeKazEuL6wALrS1N4TpR3c0rrzS9blT7UFw7dFaV02QvX/sISumtDkSOpLO/n38EZOFHhjt9lyq22JveUrUIYTaKcTnBy7YLY5VFSdkAtdAe9BsvAtWAmpj22Zu7NdLXY+5ZWbCGdgum5z8G6qmQpDOXASdqXGD7JcnR40UVWSfhXmElmEm2D5mQDulZmVr4OlB6b/EHqC+1pH8hOj29jUMqam4qk9EAqR1i6l3M6yWWdgHhIBUfdntZRM7KBiSKC9bY0c3DXQAFpPYK9E+bCQmMkPg+q258HimTFgP9tJ+P4pNdJWeo
sig: mlIllezUNS2GpPwLX3f0w6ZX3qj/8sWCzg4PKXqLsub1t+p/qKymJ0X+2Uga/Q/sE+g/ufTshHK4vN5ox7ywDg==
---
entry: 129
seat: insurgent
do: buy t358 in tarinkot
prev: ALeFkqmO6gj6Kyhe0zy6xmYeYlAVpf0Vj4QXs1cFqY0=
sig: rnm1rlPD00p2vNGGxOTCx8bcjxPrYlJ740UT1SvqawH4+HDSpQ7hBjIPCZhl5K2w0Cp+IInj7MAsK+K1G93lDg==
---
entry: 130
seat: insurgent
do: buy t353 in fayzabad
prev: uQC+eloBEjBED0yr5NxXBo647Ss53BuSqiDDIrl9l3Y=
sig: Ndyp7H8wUs+K0a3bwfNLvjfV0OucP8azFyn/18pHyP3M1rw+Q47FGwp6pszascXIkTMfSEl9oapFuZ1FWbHoAg==
---
entry: 131
seat: insurgent
do: buy t355 in gardez
prev: wVup5oog76YVn0iDgmiWD+ZxFVjch05c9oqbtFzP7x8=
sig: PDYE9DAi9O4JYtZBpbfqa834cOJi6NYpcADSbkwBRJI28/Pommc6cAQupnr55sAvC0tSSrxZ4D85+Hzk6wduDQ==
---
entry: 132
seat: insurgent
do: buy t354 in ghazni
prev: jH0qVRj/0ro+TsQu74iTidils5xln7jKGwJcnbr/PrM=
sig: Aqn2LUr4n37V2qFNsA4wqXGv+hGlDrndlMEHNNQ9GlUxs3U6Cxtf45VPHSM7df8e1RlAtcdSfuvA3/4CTJUrDw==
---
entry: 133
seat: insurgent
do: buy t357 in maymana
prev: pPnMGSCugvDapRCzBlKYPxBbUzqSfOT3oiO/3ssOLnE=
sig: /aUdvry71fNlJB70RtCk0qze5nX5l9HmHyvEqPLbpFc/vLi0DuelWws+XurkntjV75H6TCfPBAPEO60l3ZmNBA==
---
entry: 134
seat: insurgent
do: buy t359 in bamyan
prev: tnTAkaJfQWERiei3ak2XeYpFkxdEQlfnMp+lN3tPSow=
sig: aZFqmtSaWUvCt/q4RMALhS8675xlGVrqHEpcxkDx1I8g8REUeLpOyvoAZoxeZneJDdVMD/1QQSUUG5Bz/PiUCA==
---
entry: 135
seat: insurgent
do: end
prev: AzZVM7blgBEsq2b+2u5W5Lz3Mz+mN60wW9Lu3E9k/7E=
tokens: ml+Z45WtRkM6vbXG4rFsjiTwlxVfFXjywiZFN2smHnEaH1uFfQAwgBofvs3QXGquCovu1Le44V5LLZy/7IiXTPRckEc04qrm/ow6pXTnO9EXldnNlPzWq0+ibFmW56IVXGHR5egT0jlzDEHPh2rrOZ9Qa9LzyfxfWjtFmgXGRAD+XCG8QseosOO3TEW8m85K2IOLZiK1r2H/PVgQXts3bvYEahN8Y9qdwTJRmLR2ZjkY/Ly5FCWeHGhMBjkSHs9tLvCLydzif4pVwL9ofBYOY6O+j53d2P8nzPY8AX3ScQ6uHMXzd4ziamMBBBi0C+hA98AuI6yG8juy7AwQDl1lPSax0TsdJ7aUpGHjPSjnvWjgmufTJrpQB0GNyCiMWH5U
sealed: RTBz62gOs9BbPPC1PLMvT4Hv1JCCXLl77/zPPPuaqRMAw252AEP3Jreb/44VGxS/kVtkABg8EVi7yYE1Kev5/dbyJ4FFkJgoTJIFcALMHfA9
proofs: AAACQAegvU7Hlerm+zJr01Ldwdp/Pm+GHVfiDRCvtzsHdaeUBoNCwWL5uS8XgwFe+MFxewug8h0LovUBfWPv72PbJLYGVQwVPPOegyL0jKREcZkwJxz1pVGo+cU7oIL5QE9pQAKjImKZ1vOoAafd7dxiC5w0NTjjXfm8qyTOypILUpVBBwDLmEy3dJJxDI85uLxYqzyD8OF1tbT3+8D7NkRuQU8I/RApIxG+VuwPeOwbvv2XQJDipVKomY8trelWY9JwLwkT4vj2jFgKroDbHQ8giM4D5OGaS66Q5DLlfQSMRbAhAkcctmW6Nd8fIwMn51MoxthIL/rnq2cxDZ96C1X3jFIJvF0JqeUIjo07rfvOguijmu8zL3PLB9cA3I401yWbJA4XssA2N/ewNDdS+dOKMRpJLRYvN4zBVuJjO58wvVKeDDV+q00Zg8f0QsE4RhjqXMJZsnZvH/PzGjfXlfRP7tkHHeaXuekTUrY11uZZEwqZ1OudPPVLIqtbhrqg9Js7uwjaPBouM5jVKGm3sY2Jpi3WWglew/lFxvL4vYe4vjDbD6oH9Ib0PNzrFmVl/GMnVqeGJlgK+k6elh7T5tVvST0B0wIcC3k1RGS+iCv8ZJkct6vW1aANw8f62izy0B+JBAAo2nydXRwMEh8YEd0RBmO2Cc2yHJFVhZ2xo0p5wtHdBNKFldSCtUocv8JOaDJk9RdUu4pyP6AAiFBlvUpIA6IB6s9MqVKL1ZWYPZnatw0lws9MScrVAP4cvyfuOtvceQAAAMAPm8x4croua4Oe8JhralEP6HqU0j4zUwAbWYqp6oLnawJiBXtMT36mCMXFAm9XSiURwjqaO6qzf9lA5Svg7ReqD5tyq88COkVAuBp8j5qNYl1Vw2+JvolywG+U0Roi+0IIIMBiqeZxwa24JYh+XFIHh3QmVE1TrIJTigTXbS9Gdg9aRMmdcQtBOCpo/WxEMqHutuhGRXUOEAMeVF9UC8HNAU1gxpWiRC4Gotdkh9+yrn0jnKN99ofJNMIshiLISNcAAACAC+Ak9ZaQFW7ORTyutRi4HvM537ocREKOQKxTagZOSAQGkJe8CHKn5em6iwWr2z7aj5HoesYvirL+zKzxRgATIwLLHF1FMzO0g4WhRQpnn1P1Zaogpkp/7aU419f6Z1HUBasuaHyobw1EXEmlappqaQbvBvK7AQVZ+wlMIkwmrQEAAAEADh2lIjYJZjqFC8Q+b/IECpJcM2NoHUzacqtI/cIsIyYFQ+FZ0crU8VlJxzjJgY24XCpbiU8Vr3b1sJbcA0a75Qf0iKoC/e+zafBmDjyt0eYcVrCYJjgGOJv2oMSzYmVfDTXBoAGYp36Y1IpKe6WaMs4FD9gLu4CilGrebB2JXE4Ldj/D3dTAJGLYMNP0fV378IMoTAxFvYBiM2coTZ8QtwdBOjBjjuZuWUUybgbhRVPqIiYlghCvUqANSW3ApdB3CrWeEx4bkca4PsPTG4uoTz5ECZWYP7OICS86HJ2WFJ0Lz/yVwPIl7cHyAhVw2EHVhTurmEnO/ZI6zvYYq8XBvA==
sig: uaDo0hBRd9I12k+jgCp9DfHs+1hoC/aoeqWXXaqiqhoEA/QI4lEqxlFcJEhCMVawRwF2M9jdphoNzyHV8ShADA==
---
entry: 136
seat: soviet
do: turn for plans
prev: b/faOy6GeVdNuQ75Wzaq2ygofrtz6rkjGtZwM41qZyM=
cut: ZYQSiFdy8oASCcseB5LzaCgUGZx7GK71b3eerUx0VSo=
sig: 76NG0VSzn+YRR8cpWCLTuv3tCeHG95CVVlHTLVGTWC8fskUJIXz2nDj+8oGOm3i4n3feQOR2cSCG2uDLYPgKCA==
---
entry: 137
seat: soviet
do: essential discard t29=card by posture/secure activation/attack
prev: pKsNERpifJZpP/42NLoPWYYMoizfgXDqSP0tNQeWqF8=
sig: Inen4mi+V4JOipVsXJFX5LfK+2F45HKnWAXtrN9J/F2C2W2dv1iWGnV+zth5O41Dvd7ebiqDlLpJSYKcjVWZAw==
---
entry: 138
seat: soviet
do: move t167 t277 t339 along kushka turkestan dushanbe kunduz salang by movement/clear-the-road
prev: YQqXBOc52gZFnWr+BLAQAkdbfOJk4VabWGyn3TL9Fmw=
sig: pSVdYBukWCZ5IsZx0WJeDoy+in/tKuxWZC+kkDmSMU2y0J/lBHcUUmQFn8JnlUuQyOmIaPxK0ovg5w9tVoRqAA==
---
entry: 139
seat: soviet
do: end by movement/done
prev: Wa+jbGjSK6h4rrx8X7TkGa43PjfIqNRJWj6rPT/BN5A=
sig: LvUybOP9Nn0Qro5cz7sCakiIYq18ccOMvHowCovwqhAjcRNXURFG58MjbDrOt+BMpkJd/8uE0U+7D5t7DMJsBg==
---
entry: 140
seat: soviet
do: turn for t339 mobilized by battle/open-the-attack
prev: BGM4flxOM4zJpTP3opdmNE6BuVCoZkzbL6fwv6Tc27E=
cut: 5fEKd2rqF1GGdU0O+FqoAjbOLiWR0h1b+fFTmbTnH5c=
sig: 59koSn3e2ck5crtU2gxIbch5p3RG4ToST8r5JuxlZgoYm7FM84s+sFIoS02lzVOq9PtmKxnY4ecdOWmZCrl9CA==
---
entry: 141
seat: insurgent
do: discard t366=lashkar
prev: IPbG+c/asSFmHcpfOQw6FNxAQk0jTSzUri5YP39Unaw=
proofs: AAAAIBP4aeOJO8mzEPA9EexbZL/8R/KK6VyqREHbCWoLUNQE
sig: 8BoQcQ9chTHYW4wxL7TtwKa3ccE5fEERVe+5WN/H+P3VhUniMgA0r1VadiLpc3aNpTU3iXv6W21ZAUnsedYLDg==
---
entry: 142
seat: insurgent
do: commit t191=sunni/mobilized with t368=sunni
prev: qzJ84GePZq95PCt+NtIRFmXgonW1J8HNVXHY9lxbIBs=
proofs: AAAAIPOTrSb1tIANfiN37Gm2MAuzzcuNck7gslsiDGvyCDUBAAAAIKQY5Rr9T5YqSgD5rB33a//w6yClza3HdCutA0UcrFkM
sig: LgHY9nGy5xlXBPtUZ3eOCA5lJqu1+9ZiQwrq9qfYHUyA94c0JV/6zevgju+uf9N+/CG8E4h+kpK8nprTtsu8Dw==
---
entry: 143
seat: insurgent
do: commit t190=lashkar/mobilized with t372=lashkar
prev: hlbCuVMCNNkiUdTjKTF3tYn30/ViWzltwh30+whj2sY=
proofs: AAAAIN5kb/nEy49kI00CaQ/pm1uwBo+OfMQtffG/q6E2T8gJAAAAIAuQCcSRm7i+RJbZFThPlJS8OLfi8cGOCA93hw6BYAAG
sig: bAiutEELkejLFZrFFwN226YnvbJsSH7uEHBXQtelfIAxhEIHFS6/lw61yZ1pPEfCALgNMCVSKuSwiQOhMPtrAQ==
---
entry: 144
seat: soviet
do: turn for t154 fire-support by battle/fire-support
prev: vw6nWqOOweepcH6jln6rFxsyYnX//jW5e+Ddxj8Ck9g=
cut: RxlDFEpZHm979D6Vy0+kGJqvCmFV5bO5Wl+726dLPoQ=
sig: Q8faVXVo2Rf6QGHWTfjioj5LOWZkkYl3QvzaPx+mFGrVPpYXnDros6zfQ/7buQO0I6Vo+wgBhXYybIKulEmoCA==
---
entry: 145
seat: insurgent
do: pass
prev: xTU0lld0Rw8EA7Wdtk4gMsMzOYmRL/aO9c+tHyvKLzc=
sig: UZwHgJneBjyjbwJQxgk7l6Z/Jvj0OzUFg81hGdZtNWCtgqklGdjmTZQHrzIpQifn331Uyr6cXdLHzC6verZRCg==
---
entry: 146
seat: insurgent
do: lose t191=sunni
prev: J/BzhDVx5VX75aZl/nuAz9lq2jWfmcdxt3aVk3VChog=
sig: VHGM64FTEIG+AlkAB6Wxp1nZTZKIYTx2nVRu0PwVFxCNFda7z3MSWLM2TxoDiOfEXdjUa4Iw1sSXN1NT/LZ7Bg==
---
entry: 147
seat: insurgent
do: retreat to bamyan
prev: ZMIolfV/wEtZ8FMloExwH2noZAuBXup18V4qJl9dIIE=
sig: 3GVG9OLqeKVkktJMPeLMiSUN1tRcqYwwpDKDpWL/WEawsvsDd6Lx733oy6BUXBw6zzHOr9BpKHrOg7VnvlkmAQ==
---
entry: 148
seat: soviet
do: deal
prev: Q/f1gjKcE+zw6ol7NzXLJaVfk5Mj4rSsgqtyXiLwi6Q=
cut: bSg1vdqPcrhVKpylPCVU7epT1gazDxGpnT86+ZTF66g=
sig: cbj3n/4qc5J4/CYM4BDeajF7c5oST+2ICir74KW1JKX6wr4+5wzo0loeM+owiaFfz7gWP3H3471xO5PRYImPAg==
---
entry: 149
seat: insurgent
do: mix
prev: FE1UVBycrgKyauqei5v1QO24cteh43euV4QNOYY+l0k=
tokens: ukCe1xE3/izjU3CvcHRXBaQlC6JdyCqiFgsMcO+PMzWitSLek4sPfWiQZJBZbfeL1euhXhewlR8/Mex1D2brKeJ2RhVOkmULYjxDkdXxs0dM9BHMUegTdR5ZuZjPcgkI6JwnV8CJ4ET3q27rL+Hm4GdrUkMTIX2ovULu7J8L6GYmHlFTN+kD1qnosrU4XXErAbEP7bGvfaPkH6YHevaqBbojLzAAeSP3ChZKkwvGZiSS2ygBB2ueUsJRHDcGU7I0cIjxn1qzUvMKOrJIGL/+GzjKQulz6WXAqRgJB/VPQm9Ind2YyNrP6tSvJziziIa1xBghbtFDkv3gp3PVxgvqPQ==
sealed: lb+uV3Nim7x/t8d8DgxwZiOQdIKFjg8HH7axI5NZYH5/kM+Q18FY2IgyLloCRaxA1UgPlylBgDB0KTlmARhI9Cd8A13aRJb/3bCPcrhdalo=
proofs: AAACAA2nGa+a6a5mqfabJqBvhkviLOCOP1zVTGyblOh9lnK5Dr1gVrRj3PqLsLbjn23Opxr5DCVyRBrrOYNifx32qfQHAV+bmK49T8ooYghGRDYsQOmbu1Ds2uYp8JG3EbpUfwpz4FKLBuELuOknSarttVuddQO9SUqULoJJ3Z53UJCYDlB+0IqtJ4+JPQ8QSOrJddiixUs73G597tq7PhXrvR0Ao2cdzPLNzCqTq76oWX5q+wMD95mAyAGNtjngQSt4UwqOYjZq7ylJyTFn1oFWea6ECTuvdzLuSJ1UquZR3VlTDWIQdqSyb4nKQCt1fKIh3zGzgkIiG35iEpUsiZX89xIGUVpnzNhIkrVQn0aSSXMjSVdcQoikH1/bP+tSKvXRVgQHv58CP1Xm1ag+cKX+quFUMgekhN6ZKy4mFPKobyuoD1hCJ7EkaJwa4ChMX1hwe5JLblTdj/xztrq2RQlCE+sMYGhH/4Gt/f8JZxUVvGXFsPD60JgGbhZbDGAWeqeP5AvJEqNiZSXnOXKZx4N1jH6lyJvpZeqBerzDSyyzckupCIefZ7ga+lNCR8IdVWKW4fheN8ElTD9oLvnvkTCyN2gJo/s5Re5xpCGo+/GMD+FlSGln+0gg6dY9yyepfBuDnAZwr1x7PimTRomVEu6/dql5Dr2/0wbfdfPqHO9A2s02
sig: tNraCn6vByIdC3KmDmz/iCO7NdEc2xYABEvr55CkyooOAaGUs5wK73L8s4zmdbDqcS9y3tFfMfvrhFLwy8A+Dw==
---
entry: 150
seat: insurgent
do: major discard t385=sunni t388=sunni
prev: pm4kgmLT1Gqx2RwoRZVDgLz2+NV/e71ft9MC+cttqoM=
proofs: AAAAIMY3mO4AZYd/UBbSlKhFJnVOPD0bd/48Jp5INPPmV9IPAAAAIJjZOZi7/2jFDO76fPayzbOlW8FlQoMNXefg9mOmihUG
sig: DLDYDNEDy64rCp8bF9E09vlEJU4Sh2qSVxMPLmMcQpeqbbMJUOK1Q/TgaIEDzmjTFVPhhFmQU2Lo83RNyQhpBA==
---
entry: 151
seat: insurgent
do: move t337 t338 along quetta boldak kandahar
prev: 6d/6id+e5YO/7X4LeMyw59+XbvkLjhe1r2Yy2ubxJmo=
sig: i8Z3nvmucgdgi+KT6CKOkKV8naDIyLEyN65w8JB3O573ZSNzXTY5EiJKP0UbRCSoIN+Sh2hCmyL4WtrQ2Kb8Dw==
---
entry: 152
seat: insurgent
do: move t382 along ghazni muqur qalat kandahar discard t389=lashkar
prev: 58Q2pDP01GJh0GAYYIb1DUvRqNWtFP2XKHR1DkNlV8Q=
proofs: AAAAILVqR81jFTtI8SgZbCVyQtKcN2dAsLw5/axsDHfswiEP
sig: CA/dNb4UcEaqRNgYsZPDVjT8MTKmhjH4RnHiB+dl1SEtksfR1UUTEjatN4PNEyV3nDMhAtariVWwJVrFQpAFAQ==
---
entry: 153
seat: insurgent
do: move t380 t381 along ghazni muqur qalat
prev: CRBIvZCTF3iCJ/MtWRS6VO6pRpnNzX3EKq9Z0Dx3o9s=
sig: RIGDp5sm0ESKQyRT9PhHTLzbiUt2l7EhYbijNR27wx2GxsnRgGhXOMkKKYsChfofUv5q1OD/TRbGgFPoG1LtDQ==
---
entry: 154
seat: insurgent
do: posture t246
prev: +tGKS6aEmF/43JggL8t2DhKIELhs/zuVB7An2o6lu2g=
tokens: jEB4vfxw/3T3x6/yYja8RjVE4lwQci+ZRJF3/B58ck4=
sealed: ndkPUHGvtEhrORVlMwL/C+SVRH/6DPLmXb7Lgz/26bScDG8b8sePd9L1F8x5kYlFdo+bKP8813qRANw5271Fz5krMOCdcxBnPQ==
proofs: AAABIAEYXFAuLlesx7MeJg/SUCgMP4n7lD0J1Tat9+OUPI4dC1rM0DXFBeKwQu6dVY+/MK/JN+JXBec8L4OYw63yhp4L72tNAGEEYGkURdpY5t/LaHoKNUyO0GZKhu25qHZCbQ50IhQA+LuDX1HnPVfa5Huq3FQZCffkU/11R/kfwHvnBtkkgJTO/K+kdWQrbVTsnzZ+hR/gOBCD+jVQ/2Hs8H4MkoVpa7Hin61+0x91MoF8TENphXOo2HStz4me6NvAkgIfnNmalIjbX0XTGQVQ14uwHUHVa9rz0GTsSkuDH0TgDAPoOjKjkGTd1DdmyngA6bOXUPibvZx8CJwTzCXm6gYPlJGTyV8juvONbuWiAavLh90DihvzLy6xsqYBfGz8ug==
sig: Verzs84QMIbow5uqpI1D1p8LxxrYfVsBSF2MATT/eVoGlJTrPlDpAZB3WL5bUnvkNlEwrlvP5PNL4f2X/n28CA==
---
entry: 155
seat: insurgent
do: end
prev: a7HVnVCHuIUAMrj5x+mGOMjgksp+Fg5DK18k5CyGpQU=
tokens: hLj3Mn1aVI6jESEsF3qz/6mUMxhBYt/w4dlZ4SJiiGBMW6CykQda9VPXaWyYkbo97+U0WZP6sn1kvDyPk7wZK0orEpOO8Jpicb4WCaZhqFx4mvJV9HyCEgu4oeknh7pI
sealed: 7zDQX1l180gMfsUHwN3IJ4n8vlZwamT3oruC48iQYribyPjGx/mmv1lCES5fkUO/grdfpbbgxiCoATkk5IrPnm0eb2Y7tpvgkLS9
proofs: AAAAwAKf885g5Vxz3L4xhkIvRxxKEHOysemrUdIIrCHLJRm8CSyuZJ1gBYCQKwoIFNOwf/Sh2kwJcwhdrGHKPopZ0xIN7FgFBw10ikNAtA6TO6M+CvkNAprJgnc07hu3zCwRTwY+unGF0JUf2XTL7I1l0t8To/qiZk0Xaiy8Ocf5D7kqAehs6LF70IbXekSSa2C5xRp190qI+4qcEeoNTsXNhZcHDD0hv0nNHYpl3JLUvZisl5a9mO4V3V0TPzxMIHLb4Q==
sig: kVdF9CS+bAPnFF3rQMFf7gqiw7NjKVd/3EY/gty3c/ial9SOvsc0cNpnkMhfvroVvXXZKWKroPxmM6dPh6mLDg==
---
entry: 156
seat: insurgent
do: remove
prev: bYKECLUwMJHp8AMRWugjmiubO7UIQCppBeEFBjYIM/o=
proofs: AAACwAY2HlQAeSEs49+/Y6M2/tftQniVaqq0xCLmJ4DUO9A9CXBckcioS7NwcHnjzC1p0EOQyKO+WwgCQpi+2MsbOS8MCQRmNfuC/XdYJ517fCgzendwXjbHMToZbhrLECat1gVwk+7KkQSWQhcJlC+B34zKutcH1ogjITfSvke/vBamDF4/3/qyrs/ork+VtgDE4XuU4bixZLRnuUZ8TdPa5AEGGOOTB2fyfsxVAhYZbisdcfdl9xx+CpGZwvFhRsIl8wNgbfVQ4bJekn0+i3Ed62hiU1wmDY17SYBpUnP/4EZ3BVO77p/sA+JKblpy82K47xcF9PBV0f/Edxc8J3nv384HwVjmCpJ0m5hErlr1Ln23+tKfAIrKRgsOlq2Pz7ChuwLflM8Kt2RInafnTBBrYQH3ZJP0Wvww3q0l90u38JAqAwtosf3rNVJ5NOayCxjkPwPkATmnCvDEkz+kxDDkBxYLbHlcFSzLn5dNWwS5py2fyK61fXgKn6LmVaQcH2oZ4AGd2NdywrMUO1k63Glypsc7IkVHjqDcaj+acNWLywrSBuUtUNKNebgqwLI28D+VlllUCLbtM8JwXwbcU4HlHuUCi6ofpg9MU2sfedCt5zWTXbsHBYaXTH3HLGAGgPILJQvJuvuC1jp2kLADAbu7XtxnLDcSRzHAmhu+T+IKg77YDuhZGveg07EjoDOM2zogqnZ+KjQ390aA4kryBbuq+eQJUYSzcAiJX1XpcfwZOBr8GeLKjB34DL8WoG3yf0wF0AGkHvohpRsNwsf3Orcn/NXkq3zNLKFtqpg+TYf+1yxUDZG2VR99qfAXGzaynReRGJTUfVUSTFTW8loyeD92FoYGK77zPyf7RTBXMatvq1cVOiGrR2L2SXM8PLfSx3cBCQOyRJetlUmDO0DeCDPz38GLsJEOWbg+btHr0PY2bAH0
sig: s6OW3wTpZ/dxJb4dF6kXG7xkar8xsCsGpMBs3cfetRWzpmxA+yHUkDA2v3DsvItEMrgcrm9piS6htUIemJGsCQ==
---
entry: 157
seat: insurgent
do: waive
prev: PCmxd9AI2I2PiJ9/3ELMOgfkDtWQ0a5M9C5ZIlJYk6c=
sig: iPL4cy64p3XCDqvxyrwwlst50xbMqUjQqrNpDdkQObKI6sacG19k+nxFlP0CSSZDbHz/WdvyHKLpf3IBNkO5CA==
---
entry: 158
seat: insurgent
do: commit t394=sunni/mobilized with t390=sunni
prev: FhLU1gYpA0vTRG0n1tVTYjSAs9ZB0gS7Yc2u1p2UXcU=
proofs: AAAAIPlfez43HM68DCW0aUQgaO9vVaXdO0ch8L38Cv5tg8INAAAAIGJc1Oa/i5l5Fh6JfEXxkEWQCchTqSvdY1a/l1EmGLIH
sig: phpM/aT/SbPjCBPpD2Gx9dsOtQgETmqbevB/ZvzlR9GMTG9cX2bYO7bQk3FPyNtHCZPStnytZG8AqfLL7LpIDQ==
---
entry: 159
seat: soviet
do: turn for t159 fortified by battle/fortified
prev: NupoBWoswZqCqZ0EpoPB7BYU/WFehp/6iAr1I5MqmfE=
cut: i6RdUC7oOENYKf4K9KNYd3vfv9lLU7nbmS48/KQVeR0=
sig: 45LG+Ine/2MrJNSw1hdCt3jyIwis3XRVsEDtCiW9FPTzKfmDgiHLOby8h4kwiJxDMizaRNW+Q0JzN7rU2UKmDg==
---
entry: 160
seat: insurgent
do: commit t395=sunni/mobilized with t387=sunni
prev: HOK8ZASQjGC11nMBUsafAun5H1YI7i7QsGcpdnBnn9o=
proofs: AAAAIFx3frc//VXC0pe2azKf/FwPw/sW3W+AAIRh1MUw7DENAAAAIPgezTmwu/U/1Msg3IAh2U+arBYLuCGUqq2xFDfFKZQM
sig: NLTprlJvcUoc2+mN+c212qGdzRMYivt+f4XX5He6gE3eUt0/Qh1mCfN8HKjQ+eI29x+NlkW4Svg/xqNn3r5TBA==
---
entry: 161
seat: soviet
do: turn for t164 fortified by battle/fortified
prev: tccd/KvHdpVRB0f1LXseStsFEADu23jNW2hrepFRhEc=
cut: 9GxVrgRyb2nBd1zVKyBo8Wfp/LjkaIWX31eDVhFpJDg=
sig: T6RRIzsjps5439PQkc9Tf/F9nBIbwWRMng2ewGXyCGxGNHv4Ghfjc13cvla+U2Zp1FeBODYOdNl8h/wksEAgAA==
---
entry: 162
seat: insurgent
do: commit t396=shia/mobilized with t391=shia
prev: Mxx8QD8/XxuQSNVyk4eH3LxR0iCeBKXUCDkPKdzO/wg=
proofs: AAAAIPYYLmOx3UDGVcsBX12YGAtAjrrZYreyTQSIE+Xd9M0AAAAAIChT+ZrpeIsA4rWJzOQnt5uy+uwhpGAeW42sFSeJ/eQO
sig: miUqRlp+SpseEl8Za6izZqaaFD4kCBxZwaXY/+038lrsE73J0OBS6D3MQraV60yoevqGHXAzMUzz565sRDIIDQ==
---
entry: 163
seat: soviet
do: pass by battle/nothing-left
prev: 41eqPMQiblAvdnZiDfcH0FFRNNxUwLfIsJ5KoInzICM=
sig: +rO2/EPQd4mXAD7HLn3PJm32d3Qm3HTnxfsh008xcJ+XIRkbUrhgIaIikXbGFtjzLmm8Y+tBAdP0LB90nh8jBg==
---
entry: 164
seat: soviet
do: lose t159=armor
prev: t44ApqAZqiNtmkpbeMazUAyebsvxVWDxFh3MieI53Iw=
sig: XAvl8nSqYvO9ggwOYH9rybSWmtK2r/Y80ccp9gq/y5MpAvLc76PqEfqDT7hUpF1H7pUbHUN7tz7BXlcfBDTEAg==
---
closing: reveal
secret: negXjJrwg6uZOWikxHr0SAQTfppVf0jRA4r71XjEpho=
seat: insurgent
game: dbKR9Bh0SboTyolQcDDWDFgaBlZ4RmHVLgITKcTKIUw=
after: 164
sig: MtwWYBCJKyv1MP4STRVIJO18qfa4rxQ5gSKj0nsbwerEej9hGEuZ92GKPEoQsWwPvFQ3L6jTDHb9ZVkzwMshDw==
