---
entry: 1
format: 2
date: '2026-12-29T15:45:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
level: normal
solo: insurgent
seat: soviet
key: z9PwGGrp3fiISU9txLMqySEQEAHasFd9iImeucikXoU=
salt: 9PBecRpjtXEZZMegTbhjpET9BYSB1vqpeYTwOkMPcw8=
lock: BKCMRF6XcMXvVMQhuCRnw2mu4fa2g2ICKdzNBIoH8Zs=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: BsbKerlNY9+NOKx0zd2CmL2XvgX5K87/1drKbWzcgqdPj9mR8mKgpI9nd9qWWbTLrrFa0fvEaJ228xZnAyZtDg==
---
entry: 2
date: '2026-12-29T15:45:00Z'
seat: insurgent
key: z9PwGGrp3fiISU9txLMqySEQEAHasFd9iImeucikXoU=
salt: lDWS1bJyTJjts28A4T9ruX8GpOK0e9Osi4mbgTAnGB8=
lock: sfGOcDJxyvGRv6lJgTeNOIlBNUBAFLqzFIFdNUN4ItE=
joins: PGtx3hMoNzBfPXqo3vLHSTY5MCwtl2CYI8xj1vvTVlE=
sig: CcAnqsoeb9xdCWuSHKruUWkESTUxrTveRCTGSujFEYkS5wa4YHOZgDCEMzZh/T+iajKxbBHV54rXVYEgIi93Cg==
---
entry: 3
seat: insurgent
do: shuffle t108
prev: evou/dcVn1mO79cTLerWVqv3KaU/3S10sFgwgDXIC9w=
sig: 8QUzWlMFgDDWo7JIgthMKqU2IStVqdyyhl8VnyaR23G/GAlxapKIL+YguBpfqT3U8LUuWFIxU36nbJcuAd41CQ==
---
entry: 4
seat: insurgent
do: turn for plans
prev: lTVIQ9iuuw7UolO4PfBsu4Vzo09k2g38Hcll1+Kqy5I=
cut: Eu8wPqz/oapfOFbV5a31y7eb3bTG7Z4ceDbmqCKaoXw=
sig: prvJuOzy3q9k2iDiLTDtRo+rKsf3bWYQ7cwYSVXpIDFOSBopVGqUyNK6eYa7jHHxW4kOWmxEbL9o8d7kShlgAg==
---
entry: 5
seat: insurgent
do: deploy t121 in jalalabad t147 in bamyan
prev: 0LonsVI4yVfyNDKUs4BzfImh7Oci+gryeJDC+KsnmvE=
sig: ooq8uk6Q5HGOAxPJvL99U2FDTJiUTCbA2TPHuaKyFrlfqfT26hi2qq0bhYz2u32fG2Eu+OeFjmElKzr7UiX2AQ==
---
entry: 6
seat: soviet
do: muster
prev: a63gvaZCCAWXtmHu98g83zsPUTAzbXx35YeBPfqczzM=
tokens: ou3HkZREIkQzZoUNnsCuAvhHBgT9Y8PnYZDPy8jVpRYITqNdHwS5U9DroDt90/mtIWUKMrIhijN3p0Df63dYRvZa5Jb1hJmMgcjwx4jtZrXYyIbuMsHycZG17rdyTiEsEKo969YbZqWXMWrcxIXMhxrNG40w707j0lkJY/5uinCIXQcNCjjbX4X9h+oFs4NqLDrECUiMZScIGmhkoqEkMnwsoFzai19bnHC0LfSkGn1q6hichasoD1N+lmQojy8ExA067DHaSp+tQcGNKtm33d5JCds9BTu7RxLcTvR8SAdsveqq0f65s3DoOOg6RlmDW5qHfzBb8gcp9PG8t2BjcCrQrIgENSvAh0Zg7NiZ2MueNND7OWN8KTSRFnvahPYSkiid/6L/P0mcFtA5xDT24D5sSj+7hw5+ogJagllvwX/igwjdy97k6gu/7BNkt4eXepu0Yi9nST2UMzFRoilETjLAroDKfeRAOjeLNoJA1evvI5rfSkwuzVfBlqDMc+Jmol7gr4G45QkM87+ekapyOTFjgqTcdeSXwlLJ/JCa01A0R7EtxvRLSgTvkMAnCsjKIeUcQcLVBlEBqHN6Z0gJINaymKvQ1Qsi1gy5PAHz8JvR9dBT4gbNvGgDr/BBbnl4XoGEZS/ay/dLEcXPSYgwk/aHdMmDeNDenC9+WfdXPSGmRm7E+UJttHh9p3cGZNVpfMeuXTA5vwMk/A0WcRPcBypqeKBO983DspU9PMKi9RrdXmpTvQWNwLlktrHViKNL3Bvkt9iffLBFNBPTPplWq6HOP+z59E9/d5QvWB8rx3qs9qxp3P6dRRJ/AgokXwkjGcdtKFqQL9ep9sVOQhqxBKgXu38hP18dfa7uuBiBA3KwLmQNUo5MDi3fef/vfz9DbNGxk8dk0EmMN7S0/I/FgLgBYQOpk465e5rCg84JiAD2cgAb7r7hhXZISYuAmpoavD0Lmu3LpmPvCH657xLPLEpyEkEcoV/orcm3ONCoFpgP8fLqocI01ZQOBYnwEOIxMsN6Y8cyx0B4vP2zH4k/ahstbKfRM0A12Yjo96eFy0SGSCDeQFNVwMXnPbHDSUVz4jbTah8TxdZjPDqheax8HUY4x0wEr9V2rWBWg5CUx9bCjGacJCZRdw+85f638yBwTiPEFxBnXCZViyreFiBcinnBWG2yCLiyRKzsyc/rcBY=
sealed: 42EzmgL9SeYlJAFIPjrR+9JaFqzTG5s7HicQOiTallWBXFk9nAnm+AWZUi5w02FmhktU5W3+J5xojlw825TNQEiYwCV5VyTKpXy2oH8wZLA0L1o5ZuCWB1cEBDEdi5Su1zgiMQ==
proofs: AAAEAAA8SjwZ1wHGNpsryYm6AofGeCQOq8W4E2Aiwj6x1y9TBcyX4hxxja/CsayK55jDhU6FVuNR01Tm8kxugLU8UoEAAqg2/V28tfSaPHvXMwdInJXturrdNYw9qhYsZwsFiQzKTO7z2cHzMOJjftgKCwoEE2+da/D/Ad/6dMynRrcsBlsK/Ku8Hm42OoCa90/HbNLqpak3+wvQRf/mXhJmfU0C1/44vq3OjKU8eTv8JoVrmC5W33iHKjfiVe3qC2heEwFZpalksKq/fyh2JFSlJ4z6eQ0m49r0RJHZhQXL0IX3BMbmgw/s6BqFfKVSEYUGCXjsdC7aCptxnyl9dr/ve40CFDmMB7qbZTwAYXlo2iIw38QpjyZGtNsuWvnui/oBtwdVvB7KLuBBh6HnrofdgUNU4IV+ozNtdwzAhla6pJECBnvG7ikL2d9lpu/Q2QWVjVL6RHMkOzYB7RHybLA2K9IL12uQObldzS+3IOrTVlrlvAhKg12GJCXzQAL0+d/9TAtJUP7KgvftX0SRJsOiFdklbJ2YUOiEBpIh+3E6e1YqCZAN9c2fZkiZN+BOUIZ/47jd23CZtmphNfQKHOowIIgHhNsAeXTdxh9RO6yH2iM8zzLqb0g7AlKoZsgfQITd1AsXQsRtR822i8HWq5I68d523OyuaK+m0q9eW8fpabiZAw4C6gDOwLWxFRtS5qGPdkIriYC7RG8nTVFtxjZn/iwLghW688Tz4hPP0tGinl+nGupOQ09JmD6P1TR1StP7Kwa4SzTwipuPt7463qNcJ3MC1zj8AnvNh4knOAWmAJMRDJWYgx+r4/Xrr0fZGNn9jrVF5tPc2eWcWBPCP3OIvNsBPZOycNvlc9j6gIu/8nKiemdxhs82cEOOYgWemyIZsw7QacH4EbskuM3wem9E7flrd054CZlRIDY0oDBpdF4AC4GSUHYjoMx3gnIdWs7PF02QEjCRiI7DLEkofAULs2MELVBSiBsHYAxTCGGgxJJqBARQ42xzEMplTAoZv5VYpQ4pg7+sZSzyNSGhsV1q7BZnbJvl0jEtn4MgFTXJ07frCcsA+9loE2vH4vVCh24zlgiAP5n45ws6UIKx2nMyKR4B0WfZWhdjhK5s4ZEWAExYpsdSYXJ0UIMgePcMV7yq7QpbeSch8ugYbc3eHvpt2vvekDT0cCExtecq4vaUWcSGDNXhC3UV+8mpHe7IhAJWPJg0MUGvFFftcwE3XmyE7hcEelWS8yWdXCu8jn5WqQVdQ3JnALfCGrE4ktNyr6sJzgnkVWZ9M39aOekrV9HDih1ifoS0rDlFCczTpx7NZ4KyDfqPTjQ111EhDZs2y6KoWB0vBDe6qHvH4ptpE6KkIi0AAAMAB2PPe5J4VOqzf+20w6H36/mBWvnKr3ryIK2f9vzoBdEHfdGyMfVnYqpvyrLp/Xgr5Kx36ksVxHv/W2tJgMcxDgJnHjs2hsVQ3k5vWsoHLw3aWqPeKjsXNiDWQQuLOC2IAS8hDezKDhwDvIOZ3mMvasvpqBArqcDDh3P6Tb5zcf8Kc//2GGtlSUoouczyOU0AGtu4N9Ix8p98n92H759vWwJJJfrSCl7TkyFn7kCR2b3wY3gjpDUdD/GSKnw4O5dFAOaKJ82egsIe5dViO+HNvU+j0/PrbVPpQ//fCHUJPtcAgj6KxeegFY2YMPDlWHTP4E9bUUj802HIVkPLqC6rpgPsLZV11BujUzLzCfDJILsS11GpiOVmxCy8QhGmwp2cDnHrBCN4h8noAmeHb67PzPVjgdWT5e+dyYoVdhe+ztIPi86S1Db6VBfTqtrZQpm/THhpunq4T3PgeXjZ5WFkOwNwz57kMYMQoyRgDS31StPjQkPgplb54jP+rBSCxfyPATP5eo4x8rqJrB11WNDq4HxQLiHasJZgQLJd5BA8HtIK3N4hOtVUF9y7zd85KGbrgQUCky6LUv0bE2gM036AxwW+gxNc4dyKpFoJnr09CwYvxGxkaTen7GOm7oDg71utB7zz8YrlHtLAqN0TLx/pfUK96FcFvM4rRFR0Hr19aUsGnXK12z4uv0mCrQpIOBfWmevZuCHUf/8k3hjsXspiDAiTnWUryyWZgGLxHFfR65Q/R3ccR+j2A1L2nHZm0N/MCk98d9P8g36iPje/dXHpekTBtJ9Zn2RBWkEANTdL8O8Krt8PPmyiZJIiFu4xtBngeIFZDJYN3UJwLean05iknA0ulk4PpJZ1anIhwzidYGZezlryrmg9kaIMjqJE79ecB+QUR78tEU6cZeDxabgpRcb6JXhBBZJN3ds9IIqlPM8BJcW5AQpEXAgF38JHx4XFdhtpAtR45dHmXs3MnRed9Q+1x775ahXuitSy70QjFWxPpsEP0ZRoL1NGHviqTWL5
sig: t+K05CCKbR49rJS86jsR1alsuXeGqU2G2EgHPNQ3IGtEOSeSyN1hLDRejKdTJTp+PD9CClOgciiFZAw9zloxAw==
---
entry: 7
seat: insurgent
do: deal
prev: Vgr3SV6n33rvC+9I0fnGXE94QMtZzTTd1Xg4c2Qzmhs=
cut: dScmj/RZtX9Z48QyjW5mQwu9RHJ+Hi1Ixi7G4ybAHvs=
sig: Xk4j1o3AFRNwpvf/uOPuhB1dJ2GMes80Jc03vIGIkgAP9+7yEVWWw8gRSAgRP/7qdrTPVFTJ/Putv4IW/7j9Dw==
---
entry: 8
seat: soviet
do: shuffle t167
prev: uio8mfgGuEO+oVLo7CMrom2JufzgG0ObfGb0yDQfnLk=
tokens: mpxlgCuoIANkfmxdmsfNh5rdbHZEj3FsryKM17p1WBVW6Xder4i6XR245+EJRBv2H+hr0G+8eDdQhv4f7uN6NqDbGRlftEEkIRo7wrJefD7B6HZ1pZY9POOZUhcT5sctKnxbET4xhuq7PmgOM78SJFapstVekzaAQGyzOAP/6C1OBW2nxKA5/cS9Ea85ONYOtUNb3OLs4tvBjFfkI3r3YRp/+xTbWN1xPxorWydKh59emVB9P0Pl7JTIoTRYGWdemsOLdNj38s89yO/p7gLZRgKRhcd1QsBElCslmj1XFjBunfFD+GULauOnePfrQButn17Opc6hvtFORhwUrwQBJ5LkST8hcHX4drIjlpIOvzoQlTzHdXbL/WQSXcQwa0FR/Lc2QwhXtGvkp7znu0gwWIv1jzlYibFnEsqwA0Dmuzs6E1j11Lv7mkBC0K4o5EqXvsAY4w9rRq4MG0QlVr/CLrSsnLNTatYO1fLwoOj2meMCMcjg+wQ/xffGfDpnN/EHNo94y5QkMsPHpi+oG8nCqPwConbIjUOwaS+q3daXgFNiYv+PjX9hd6WMw++NV9QU2hrAyCsaluBQQuGPNL+dWFAHNa6DaNhU+xEye7ZwFReTjPBIHiqAakhd3T5zRUU8CorDpSGzQE6DW08Dbn+g8HYgsK5DvAd4AgY8YAMkBwu4chVvc25MH3l5v4nxuGmi4od96C6pc3/BuRcoxIiERwTmGsWbcRDRc7T9ke/L2zvP9QCkZ8KljJyzr4fpxNAHCq66dSHIstKxOC7/gWPyHhWYIkuNtsZzWKarojUNgUNqLSIEBc4T2YtqJ3BKyH+T7RLGbJkk/KadLcn4rA4TDgiMRW1azVoNTSEArPJEP4YJm7RjZSQ7x0D4zAaoI3NIjFopAtowHyEoDY5j2KMt1sbO6VJwf5vabEdDIa7tcRYeA3mBKy3BzckAxs4UWeisQnAQIT5w1sTQ9ka0gII3RoJUS/1guqtlvjMZ3qJpfmVWLVJ6nmkZhHmMCJ/GAKN5TKppIuTq/CPYHuaUGxldsJfDFOTJxCsaOeY18hathSwQwKAv0fo20GrwpW//AL7UwIawC/FbPHbDDJejhXfVFVRQMj+RqEXzTpWR1xC+dSgVhoOyPRpH+0OofrwzOo5nGtv3yxJNc5ljnQFOzsGmExezBEY6F6Tuf+Y3blOSLATUlIwCK3W3Ghms200Lr2/qbbPm5PMPX89UntBgBQt/VgwoiNpk3VKFQkYiOFQHO9vIHVuPMazyEHvH9ThQRXlIyqOCEB9xZq1Yld1WKRJXL3lnuYhymhHw+I4mDg6UJl0=
sealed: 2/gB8S1iy+laRr8wgpoQD4uT1G0DYJrBbiDe0KimJ2QOmomH9zryj+D3THhBW+O5sV3ndwejVMQiFfn9a1/YY20Xeah6qIDnBfE+1S1e1khnS+VUTOmw+KWqIVk3hhg+svtf9iJsgA==
proofs: AAAHwAgGJhHOmuGLBb3MZbyA9W2R6Qj6wYTSCYB54SOj3MkzDUZTyUDJNl5Q0Bqw/5qivorCp6IK+c8BTolRujH7Z44Jra1OydGJnsncETIDhmnVcDHZv3NHUuMOAtpemfKJMQ02Lf4I1c9HJyJ30IAXQEDlv35Qqpg1yr8wEdsyfXEaCQQuWjNhuWzbPu49cZRBl0mcUnAHvex5CjbvSJlSTxENuelg6QwfuIZVsxUclKvlbhxs2lgs11hWCSKRdoTyHArGYdxL+cQA9xva86N5b0V6gBqyix3awBK3C/8qnIUTC0uyF/rct0qmmmb9t2BXkJihF33fDlhZUgE/igvuK8kAcuyhp1KbUEJkv1vc6xW9WAc1YR0QoT+ffpi6R7h5mgy6Mze5YfbFz4pgtvRjk3F/bem4I2HPPjLJmYClGOwKBz2CYaaT3NLQLKS9L+wvtgNBLmgLnjlvYk1XWXYq6egAmrG0q4CA73WCakvofrjxVNL5sGZWiV3aY/d0f6KGlg+SA28qxT0I8nhk6SftC1/xGhxTe3osTvs/t3Q4jwseDBsHK2alCFcxpiS5oDmt+DWXtvGTgpau9idnW+9B/wgL6u42T0I44UptAhoDw8Q3N2S7iSfaQ0IED0vK0iwMIQ2wGPliy0fHHZ4KuWfyJW6+8v4IroIuAcDgxt2i3OhxA/ktioGXXTPyu90FzStL63F7E+I9kZCJhpekzwN53dYHH3n87QTR26coijw3M/GzpBVmFjDKiwaZSTVsc/jJHgWVQ1Dw/dAFU6wgvKa0UsRAzLFY4g1CVBPIA9ubOg3/CYYv77lTqssoAxlB9Irbs31rtgfCmoi63J4Kv+KIDh8Fp3XtfubdT8poy48lXCN38o8k5cPpti3NjkKXlXu+kQN2aP+Q05QnYFcZdojGUAk4ujhvg5d9kBbG8O/LCAZBAn+CBHCmPBz3gXsHAhkehu9ABxsTR1uTqF9uVf8nK2cPSv3Hqd2Az1GCvNJYol1KbLwYT8h2CYaW6v/Euvz2bAX8EAH7IKHvMGjiUEr17IKdLgSYwHoWZ2FBBbVKCZv/ANu1xF+uTj4xSGge0sVqqatltA91qrKaZzRnbM3f4fIJxIffcnh0rF0i470BWqtzAlFLGgXOU5X8ywjkD94rIAUaetPDy4V+jkGr9I06Pdx/xRYlB0efjWlSyrnmwu1zC1HtghlLEiYrIRwQfQb/CGaM/Xv5dXc+5WKltbnIIaYKjl8BJfvTGIMaZWFoPd2o0VNqh7l1eH7hoJ+8/rg6AQAZmPn2drZWqfXqcNkOG7UeC7NDfS9H4yY2RpVOaEEICdxVenCLmiapeDh/O0iYFZai+ojPZzomaAX4Oq29jBQIXJNzxrwJ55eJCfFXPe0GYMsO+65Lc5kODsupGCO2owM6GZOE+862C/k8wOors8bozvOUF+JOKZpF4lgrjRoYDW5dKwOUoB/+J+GPy0/+3fNP9i5/NcakPf1go9EM0CAFNTAAlqXVW868/MdIUOqdlT6rvWCbH+UXb1x/lptKvQ3WauAex4e0rc7sub7bDXbue+ckIjYcLcJD4udrG2lfA8wrm51+HMAUptGO+90Y9HB1Ohe2Si16eSsLudh44JgCimZ/s9ZfPZ1o7hu9+q+utHo+0s5ge4gxjOiarYubGwSyZbFkL+fJHGY5mTkVkW5mVzzuJG8eLvy0yxJ0SQBQAIPxosiKZltAFHzlpJVgEeW+7sif8oQXtpiH+DEcYOwO4Th2Kj7wpN5YoJB3XpImZ29DEZJKgl0gcUHTDb7oegPIv1/vinPwHW6oiZiaKZPDsY9Vh41+8IJ8DIlHlnKUCRq75tWsFbScB1Jf8lpS+2PjG3Q3rgJcfsHsWldjiC4CsqIdLAqVbWl9drJ9eo8ZF7pfA7Kd1+5N6fQ2l5lQ0giTd7Lh1NIIQNyQQ1HcvKu19zTXoGgWMqQ7P8C2RtrJC+i5kP+RYnZ5keMQ89bSL3gbjC/jMh5HaLMaR5312zoNlUR7zh2cBk/OJhk5+DFxTT82S1Lq38B0/1xr4dA4JwytM3+t7PkXHBm5qXC+ebvrzLD2/sGVxx4v+zHwI6EBDKGDd9wh3xkqgHDKoKGbkgwdgTvAtSiZc+h6VP0HDFkLuKYfI2D9swYQFTrmaR9PBwaaWMGjtKwVh0ZVD/053gEqHfbB121QAZYVIcbCdvDVpvBY0hih3NyNMjOfKYjFCUwXvKaosvcAClIppTKs4Ji8Ta79bcWug3TJoGQh+lcImWpkFCaDjziV2mXkdvENWXy9YjCBMCELQxEQQRcxRwUADUKj/j5EqwgfmaYB7GPmixuarpRIKb0aMWSjhQAxCQbzbuG6VekQSt+uJv5lV3y5fdV2VaDFdzJ7ffw7Fm4Ev+hMYEDqMWiCT0ciVWp9kV+TQRD3rRthHW3c5LVwgwiuoxMzrxSMltIeclH7yiVE/QZfeAUMxBVKBClwvCOmBWou5dflK2Ryy/tLA3pbm83jWl84on5c2lNpSIJfsp8LXnXwMfTa3wmqrJlPCZvCWXoDzSabF0YzzwCysIVgkQhTSXmj1XPUGLIuTuhQp8sxnyN5egJFEGhXPGF9FYstAN4P2Z9r/TFSt9MUyPi1gUD7RHCyJlwTRpS1e0iwuaE=
sig: BwuUj5tv4LD7CoGWc+eywfvO2J4qydIQNavEcTMqCePkCSCcOGzsKJyI1Bte0GElOHV4OfHv5+mgH3o+5gMFCg==
---
entry: 9
seat: insurgent
do: deal
prev: rlpMl6cgMzucmHGFpeiR/lI6ezIxo2kFjKkSOLwvsyk=
cut: OC3649Clzh6FKyUk6lt0y5oeU7KYuc5vN/kZQYYQI6o=
sig: AYMEhro4IsYdCfA71z0cl1oP4u0I0AYTnJbdrIixm3FXwLDYiPwv0K2WaUyLt8yd6ERCnjqDRPG6kjdRPjvFDg==
---
entry: 10
seat: soviet
do: mulligan t187=armor t189=troop-surge t194=infantry t201=infantry t204=infantry t205=infantry
prev: kJybYv8O40OflbnpsT2E5SvyZK4Jh6VsiDXB7CB4Yjk=
proofs: AAAAIHX0MT+IK84YP7sbCn3OQ+F40SFd7bGMNSBKppcIqv4MAAAAIPVtrVMEL7FJXhSK90Pyx2gJXUF94zf7VGcZ5U+qBOAJAAAAIDqPu16ijXUKo3Q5db3sTnj6Z/utwmVeH2JpwCRPVQAAAAAAIPxbBNZS7dTSg3cboWb+syNTNetmb55kCNZrXuyDiawOAAAAINjH9HdtLso+vtUqT9M9Cw+buSULFpZ6SS2Ier4k4zkJAAAAIJB2huK1+5tsaDkksDlBNluSWwrD1fPjURDo7yK98F8O
sig: Wm2bkDwdi35/AI4m7JUkAgv9o9YTa3Bxu4cSmjmiSKuI8xz8WDg3KV9CdaUnjiik9j7YV0WpGWDn+yIeaZMaDw==
---
entry: 11
seat: insurgent
do: deal
prev: Z29SbW7DEcxkKQgKgkdso+EXS/QuDOWqIqGRs0J0/VU=
cut: NaXwwslFktKDSBuy8Tkjd/rWa+ZMEiQ5/cf2sWNiRAQ=
sig: yuI7fiFgbh5yw+TF3KhSqxdXH9bCMtbRdvv80RKKs3u/QB+9ziUGcb3Eb5Wm0bg1C5igwrdeLhy3r2hKUv9CAQ==
---
entry: 12
seat: soviet
do: resupply discard t185=infantry t199=infantry t211=infantry
prev: gYLYESdsoolZiy6e/eSj/HpKpxN0YTVvE/TYBx18cFk=
tokens: JI9tbpnQJMK/r/eHAthSOyA47OLkXIp5WalEI7lKhTdIwDxd1KG6yl1yTjr3hOiXP4q4w/bjkzHe8mSrC2wRAb4Ww9r2HqIFKsvvWbFz9J0SQgXQhu3iL9SOPgsN3rQ1zHuTtIJ99Z0nIKarZ82wzVs1/lmDo2401y1JeFJ7ylGOC/S7uThFtFsp03AVR3qSL3O2mZWAvObrt5eDKBLQU94JR/2BbYvB36cKgxILGlJtZppYq7cKCQ/JYFSQRYszxnT5pajFX85L5Ywsifxz8zsccpy/6C1H9IpP9K5q4XTIpILI5GDzYceKr9c0mnmMNJ+4lKoBvyoYjnXeMkUxMJSRsTA91bVyZvIYD2hBnibW6fPqOn5V/rOEvfn4fDIRdEJkazHwWYYiiqHlGz4OlbmZBR2qvotC8sTQyNFaCks=
sealed: b1AonUfWIPRj2EnFCa3XuAWDoBjs62ify/DPfxV8YeMo/R0SRaLzSoy3gZlytkv1wgedKAUYp8/h7HS1kBV4Sli6hWUqn/CglprVTMBSpftpIw==
proofs: AAAAIJavndoZTM4Bt6jZbB8FvMjKzfpRpl++hL6kPSrddFEAAAAAINmk3GO5r5s2Lu7WmTgnASwn457ja7/bjUV8FZI5Kp0OAAAAIDBwEw0D3JwtvThG9Ht6eDXsHl3DCMKRa3tltyJfeoQMAAACgAJplgRxZdR/Hnlos07Eosu3eBGojTZt1mjxZWautTQQD0Mxt2rWWE0mR8rTmj7HRXS6tip0Y8dQGnyj4sJUmS4Hiqka7Aj9SEdhRhM6pCmR7VtOBXFcpoTVZgWgYCuJoARjHMf5Da9Z5txMQOZd8pVXc4R18hT8TZjCd2/4D0kdDq+wWr1RtGrEvvXKzqzFA5eJgRYpz46XxEHXd4+fYnsIGGdYwfU6AMo641P8K/IfVbrk8jyzmBhOC8z7k0ppdwusyPvgQXM/0xArGZCaOOwjXI4TeP5W+74apEPSAzg4Aez1E7dF8BM1Tlw1VSQuWte4OxxBhCVZkNQY7xSH0dQHnlzeWLfkONsT+G2nWAUcUoUZ0nue8fllXaVvwMnMGwbN98vPL/ZGfhG+N7DWuQvcHZUzaCPJixXTdLiHMsY9CTtlamCGYLeTR3S29AcNLvKQVldTgSGUev2KNKi6qwQHzieAkFlzRcq8LAfsoWQ7VKACmN831YF7NO3HnsR75A4hmwofHBj+xi1IwNR+TfLGzuGFFa+ju7xDVZ0bx5D4AE/hF7gNCItN1l9+MywEHeMA5eoqsN90cYREzJ1pE/YPqpYU1zGo++eWiAy1RuY6qTCFEA16gpXrAFuGDJELJw2Ubm9cJPuDPeG1xcls+K4rzcpLR8gaRF9dHRpsRltfAuToBCyPz8Do+4u32CwXFhuVa8mxdJUE8gb/zN3JyLMLxI7KI83zih+lpfoPYzkiw2nYIfnKitcLOUulOALxHwssVlHVymFVw6a5+4cxRZBDzRtK3e/N0j+utXJ+YcoTDNbq1NVXDTyvFnGkvrpVDafycrFilHA+AX6DCYZ+ZDU=
sig: RaFAs47JZA+L2Kulh7NmsdI5A5amrFtkZNAMkF/jL1cJ2xlnUtIVvPgh1HPk1n3kbvAKnA6d36ZYxYz1DhYvCg==
---
entry: 13
seat: insurgent
do: deal
prev: 3TqHmcd594X/zJm9/toIuqlAIDEBR5Rn6olCwZXX3W8=
cut: qJbVpsjq+fprSx/l+Mhb2nBUAVLejhnOxzVX6KhMUKo=
sig: xfBMjniTWkq/t/F6cDQtrF6bY3fjeR0aVZnkKrs3BKmxKExDHrUYonCh/t8iAye7dVKTdwX5+qNxEmnl/pD4Cg==
---
entry: 14
seat: soviet
do: mix
prev: 3AEzNpe5iR2KdTYGTODNJwNKnNi+66zxIbuLXqJ5UCo=
tokens: LFs6I4y165WWtRvIuPXzer9SIANWOZe9QZsLaE3+LS0uxTOWKX6a3UV947mOvLjwM2hk6BF0MNhimoBpFP+nGwqGWmXJNcNpNFwhfLzMqRu4g3zNaFwZgYq1TjgD+1Y6oshOpvNp4oOoSTczfiESeNbv7aiatzKPdTep5ap6GFaOF5zpMi8YhtHzvVyDheLqvJwNl3+IAJ859qwmmi2rX5L9DOw6huXZCAK/JDGTnj8AukQsyOHLBy/z3ON3tZZv+Ovx+J5Vjm81csSH1aKod5NgX5wzBYHRtub3vP3+gH++2EIyJk4fqEnNw0JCQV1oG6yDyyZxvhAwFh6InGz7QA==
sealed: N4H/kOpQGb9LNWkCNmVHiIbqJJJAB2eoLD/D310EPFdqJt2w9Zg6LceWpI148SS3xSnipChsGfY6S+xn0b2RxItxs7LYIpJIoNFiz93fH+8=
proofs: AAACAAdsHJtwkQmDbOIQABec5iygZ+JAtQwWt+RuRBitoaE5CJXGoE/0uXjxvoYmaWtN9vTAKIpWhrUjZhSavTg5Y2wJZq0XeLnx2mGxiKqb+4NSVIjawvQghdqIDoPvbKhTcQ4JAXkqGL8uHkK0u3pjD6h2gnhmTjJuXxnre7jiEtuiB0Kt2C9fKueSvCSst3bzC+B3fMp6f3+2kRM9Ri1Pwt4B5h4dIeDth83qMsaMUJku+SaPTqi1rokEjPHftALsPQBJaobG9jxz43chJahc5u3b+dQXMIt4sO4OUwuH76m0AWqxy6mjy0OajWKcPdC6xFbfNBu05s9FZPUQ/YN2Zc0MoYa22Qsj7wCjQJvXX6tyBRopgY6kkjag6vzUMvmOnQsvFFKZza4SbI4kPXsX+AK2OFzp480XRO/FZsvzSc3fCY2DFb1Y80pBXUwmpbn6Y1FDctEfcm+mCrXYY/NQ1zADLZ0SVrEp6fE2bi8+tLEsrySqoByYCSxTzxzgbV97TgO/Zdx2yGWUPc48e0sVU2mUcK6r4bxYX9s/YZod0HI4CvcXiDjhujLJp8Qn7IuonUp2AAMEpaI+QrglcvI+9D4NIPOEAquqIOlkoiRxBlZ7ywlfem0WMaM0MBarq+hqGwByfxuQ6F+O1OnBBTuVxxrpctnH4k0gKqYds6Q7E6R2
sig: RU/lWbWIgpyLy0oXJ7AK3JaFLGEadUYeW0XCf/wqHqhNGJ5skxUhEUI/NISr42EGNMJiCOCthvaEBTT9dCrBCg==
---
entry: 15
seat: soviet
do: end
prev: 8RiBKhnhv/zLtgQPhwuZQ3etPR6NUV+03Tdy4i9zcgg=
sig: KyEC71GGTdfoAms2bDHDtukmXkzIPS/AwKP5TskEbD+TjtrgyUs17oqASmQKG/38na68RRtEZo7BaZMnEiQxAQ==
---
entry: 16
seat: insurgent
do: turn for plans
prev: 2PPMkTPJevMu1fgTn0rdm2D7iFtN1m8lUb6Uc+lLuLw=
cut: dZyLoPtwzqM12tGVj+eZhyZ4S7LZlOGECFwz3ZwbRPY=
sig: HxuA6AFAk/bTSXjVDR8EKbqQTzurK/CDSZl8LRL3L50ZkimkE7H/ZWolX5UGDdFJ8cXvirHZyiLUM3WEGZuHAg==
---
entry: 17
seat: insurgent
do: play t73=draf-mutiny by posture/grow activation/strategy-card
prev: piQOgvt+1flOI0Xxkiw9yYn+DdoQwehKY7Z1uukTStA=
sig: OLJ61uJMxE7tF4Fzngp42HIjUfwhVYbx+jiv0cIDjzo9tG4s0dIrzCvilP8IyOuHE0ZtK6wraw6EXN1A5+8MDQ==
---
entry: 18
seat: insurgent
do: target herat
prev: JjY7gJME7+i2QOGBU9riolir+ieQK3YH7LmR8E+ocZ4=
sig: jnm0XSnV+Er/ZfVBZGjhUkuiUu+jsEIVWUWhh8qQ4bNI9331jr5PNoskfQCCdnZG/DcqoFKu7YR+MMC53BjsBA==
---
entry: 19
seat: soviet
do: lose t60=draf
prev: VO8SBq/gEQyb0ppzu+0d4CP5iEmRuCgR+PEqMYUTxv8=
sig: JHBhX2/Q1f47vrGOWSA6Ckhfmkh15M7MGqCe7xTad+F3rIcD0AH3UHemaDfXDORAXWV/nwtboDmhxIbzsJn5CQ==
---
entry: 20
seat: soviet
do: major discard t222=draf t226=draf
prev: LbH1Pi19q6cgVHYe0tPU5qYOWHaLHfXvvZQFsMrIeXA=
proofs: AAAAIL9g9V7ggyRAccQpYm0KJsgyVILa4kmlUwmBGXhs88QMAAAAIJlnsI0X/lAEsA84LOxCcn8npzPW42SHRGkSwf8MKFML
sig: kBfTipuTqDTIuFYXG4P/JyzUInBUOClpsLM6sJ6zU7XFoGSWEItrrYeKXGfsJ14QaKCr4V+9re2Cm0m+1DkUBA==
