---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
level: normal
solo: insurgent
seat: soviet
key: comOg8x1DPSWkxFnVcysqsbkb9rsCDSdht/cqcC8+uc=
salt: pdZKCEZT4PD94X7yZ8ofhF4m4MoB1TTboZ8dW8lvOZI=
lock: 8MZloS8mzcg9PBzm/bFO0Hx86pIkJBK7zeiSvvVxeds=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: O4Q3QA46FDC+YpvAawmGcU8Pm5eUiYooZpt+eL0IT50jMHLzn0oDU/D5v7OSgHmWFKtLuVh7izS0qijk9ZP2CQ==
---
entry: 2
seat: insurgent
key: comOg8x1DPSWkxFnVcysqsbkb9rsCDSdht/cqcC8+uc=
salt: JCJQzTc3as/V57jzByx8ZzwWg0W3n0oQLl9+GILDzFg=
lock: AMVHbmlVKnbDXR3oBMtpmOiiw+EayCRa31AQKi9y11A=
joins: k4ExCN3xNiTg7U1RIiHycNIOTEZr9ch86nABDBIKXWc=
sig: 1snUu89F7uNH7ult/F9enamJi3XHtuUrKNBxX9Dxg39qy4Se1ifeHJSj2TMr53zf3yWCIShhNF8pOj1+t99UBA==
---
entry: 3
seat: insurgent
do: shuffle t108
prev: 0MVAg8xQGb+GvlIbKF9jo5tvfWK68hiu8/nGaO+7+Q8=
sig: WUvr8uvIWo00OkSEqIl4N2GXk/hpAXYsst/ooKXwDS1GG42z3IS8+IxBuI1N1Vas4lhp+GZc3U4yO5/d1+ZZAA==
---
entry: 4
seat: insurgent
do: turn for plans
prev: YeGhvXi3fxeM0ap+qOjD1YLJi85/2eHgQaLHeddf4eg=
cut: cb2MYonuAUSwR0iBhHRx1cJsjCxInxa1JzG58XDJj+8=
sig: 5ofDSKEx20PoUEVwbe6+LdEgOTpcsCiyP21+hXV7Njssj99f1VoLOsrC5NS8Jvks1UKNMUNzawyoDdn2ke4/Dw==
---
entry: 5
seat: insurgent
do: deploy t121 in kunduz t147 in tarinkot
prev: YF9aiWtJhgRHg5LMOB3YRIoL1NkesASU5LdNgI/0YY0=
sig: hyEAIlw5DyPanneA5fOwLtBNb7CLMccABlJF+BWu/NWIK6/y53g2yGo6v6rcRn/rCuLV+qUBmLT2OGE/24roAw==
---
entry: 6
seat: soviet
do: muster
prev: k50QLMhOrz5q1u6iUW4iylP23VkC0Co8+9FZ5BRyHgI=
tokens: vjFVI/IyjWULao9sOkdYD2y3QeC9O9VFKVYoZUtV91JqLLl2Q2pPkT54bkfquZJaqvMRweuszoXJUyOpiiU1LzAsw5qBDUky4amM5Z0LGbgywEcRyyR6h4v5VvYG8PkYRGkxgntbUSG/Sd2c2XZNfHKI2lUPNnnEUUYstYwammcgUx99PtW89m7m7rBJGaNFKRgmgiDys0G44Nf1nr2fVHxT/1AFXry/TRpF3yXd2uJ6n0Rtw4FXAaO66zKYIa8+IHh9uXlcvE4SYks/fbdFrKaRuzAcSLKBKsXv6ADLhQUYAq1Yo0xFcJ1L4ipmwqrZwVtNphsPEJQQuqeOD9CQAA4Ln2kYSRdamiR3Zf0el8SNndjgvqpjU9DtWL1UC+F6TjDa804cVyR3ZH3K0GkfpMFdOH57mQB0SP4cKELzbC24uP/2SpXlvYaac328LveL43AMWRvYrT5vAmiguc1LYwgYVn3AhGRNG1O4IKY1ytbd9QY6nkq8R5ASPGP9oK0B3L3Uu/B/1htMHvS8ommxP8WiyKj0HASePPZYNWH/QShe6LOIMYgQMX3VoCQ7NHoQHov7ZOJnzk7PBNoALbJvC67PfMvSmECBlqzVTNxlT1xsA0j4rRf4VKprETLpU5hfThIVtKvJGNANStgha7jQxelVeGgApQx4+pkcNFHGzXkub6329ZOePWJBaIvtgF7A9THOqMz57gtmogP/rggEa6rNFAjVPmMhAfJVYi64hkvxZjwnVgyIfQ2Hny2keCc3SHnftZHm5TvXAVaTtVmXvCfPcQKSH058r+ZzmwNEJmfIAgsA72mXWnXkToPizbiRFNxJ5ycGwCvAPwH5fzhSXuyxKLBrG+VAXOe/XfQOdzq6aykUV76z7BAFUmX7Jmgb5qbMPSHTa/hlSFLMiBlhyYrsQ4kK6FTuANKZGfoc7VLYt4QDurjYn3rqhv0ME87ORsBSmX0xjAnxh8f/QC6WO158tFRBRvFTvnG8KJci38hokbKpuWzgK3zVAHaO51oDaLRtwKjNRgONhMulGxr9Y36EBne9wpSh3uv8Bb2R2DAKH0iSgLRhSJAlNXHJu+WO/zjdGnreZKZQCF3OsmRid5hzmBsNaBf7EGuLW5wy0Ns7brzphs2nqe52MTVXr4c3NAr48PMFJChVfEeuopwdB3w5NlGgiJ0+cXT67p5R0Vs=
sealed: MKwRHZzeTvcvbYe9ozhjg8tHOobnm2u7JVG5dhNDUjB/ZyafHCA0/i8dcorGGjQU+mYVXbk9ciCGe46EicPBGeRlVcHno3E8TP0IX2kUXiSY7XZCx0iZ/Bpp/2j2tnHwLNfo1Q==
proofs: AAAEAAetHOdZB+bskhmDyo25vfJQdQ0l5CYa8OU4i2fb8OX0BY8ZP1UUG1F71oIuz1ASETf1AGs+KcGmXjKW+nhNYEoPuUvtll9S1c77pUCYLvj+xOQRDasrTJI1ortE/IY/vgJilktJnF2h7C1+cT/8LEZ4t3q3Eko8nw/bo7Ht0nQSARgMvPqlGvsCh9L3tzSNS+2iKPy0Iuh4vJqRYcx+HjkE5PZm7bqkATD5L/IRY8TnjPrJ7Ggatw19RMfRK7EOMg0MmwYCYhgMKqWE4/xeu1DuNiBijUlIOzPcN0YdfaMjCWFz3BzfpipoeiftlvBYJeUey+gfJcEIYYqBQR/GAZkGittaEuBNVscSyx31YmzB1GJbnqMv5kyE250P4zNaeg97jYeFDLptTFPKvXRr2F17qMAgKfIqFlAg+PE/YI42A9vq37lgcyQEbWtN9baGNbfMqNLgjd+q1kIGrEccMWQAezzR7jZPHYIvrivHK5Ix4bFGWdsN5PspAz7WIZSXHgsuxs/4aX1onN69ccGmto8UWJQ/t7t66GZ7TWzJtK7nCFJzGC9KgVJizaeIw5/u5Jn6QRBlTQmEuK9NDycXI8cBsuKxRP8DRF7af1Hr5tDD/LLvem7DYxHouwJMloPrcwIfXuBLs0W7PzGGuc0Y2YYyaOyPDr7DaAaLiBuqzVtED0VJrtfeDFJqa0gF2k+LAIjiZ1+6A8APZGP9lGQ1itIPlLm8j3p36TsCEEL4DVdABagGz7Ep9+txjdcesdq7Xw8FNEKDDgKRDeUu2uTAUSXO3qKz08DMWtmHbQNqiuP2BEmATgKPEboc4770Nr4jSDNqsqoyk9cGG2NXNdmPW4UGw1HRBl+svwTV6v3nuhXmNrmb3/dZFaUl+kxvTcvUkQbabfzMK2JqDcElPljW0/GY7zun6o2w/I5fvefEWIgPA8niW6HWMn4ZAPROuaSUSDfgwM27eAl7BkPoRFMDHeIGW0Fpn5rFrshztqhfQ68lL+e1RvmppNWoVJhYucI2Vw/qOppNQdwUX1io4FT3PMXtObYexVG2kbJph7qDiGW4AakgGuN5Md/nnfmxl8bezbwhIMZbJUINHB4zmTR1SDMHDPd7b7GTNa02n6gEuMI/kqEIvDqxUm8mSKwdZrCm3g+y6JVxXjPKyYP0ap2y3RW0StC3nAjm1vO36y2Ox3THD56eZN9BuySiQ0RmbRkE2Xtc4eTKlGj6YBVfnX0NVEAAMgWQRds5GeG7bQGzv8/Vdh7FJKXvPBWGmVqlME4wogYDCDXyotTXkCZrdcYDOUzLpWkP/AiFwfKK5K5zskCBD7ASSeqWqf4M2xZ6a5IFI6jVdukUp9DUWNDba8Yvl0EAAAMABYtVgYTU6omqH9QYqhyv+giIDJbPm3ffpECegLQ7i5AN3hLii/PBpbZygDJUXykN7tlb2RaWw7GaOCoGYUIJ7ALxVDiXRKEPjChuH+8E3jujRqIU7JYF1czVdRL8bMtnAu+SmSqMhv1EBNufTGlXz6NYsaT4hEtKASQv5H0Eu8cA8F6/I0lURq16nbPF14AgG/KMsCdeHWLFthEiE8wZAABxKxMbfzstMI+qriLF17M2mXiIgHGPfGIGsMd1UknQCaTA6mqxLNwu8CnpVjWvNV8O4ArNjnKOkeFSVZLFXRAG1HnHb583iIRUdBMIblVRtbg3qYn54vAi9DrWM8+qiQ3i8nEd0zV2cw/BP9+6vE6XoLq5hKBAITfNynSClvJ9BsTzfx7BWjYMNkeMl21eqmBpAIos5SBpDL+xsO0PY/8B2H9T3Psm/0pevE02CHoi+CIdN2JbIxOvj93F3UzBJArY9mQtfsco8SQJUs7IxJ4YCEr987GnjX0l7rZVEZCEB01zFv/dks0PBe/jdhiHp7xanqvI946dGdOCsPTAlO4EHfy3dDSJbZvdenwBjKZHMxvlWFnGiffAFviu4wnYQwNsz3lhPW19hSFlJgUNZQD7YwWYPVw5qeU9+nd2vm9rDwq6rDKq8yohLvRqzDCciw1SgM51RlajA5pOMi6+fC0AcBsI1qV/xMnk4MouX3pCJ+kiaS4XDWxqhTy6iLBdxQUGOxjD4X7YeHxkd4ovsvGcsoGL1APVuTKpQC2UzhxnAeh8k6yoyBujOUmxyzDUJi0x3zNoGBpKRbSy8169cJ0M7Hx2FZV1JO49JG0diP5USdj4dNr4bWfWZa+hgDzmXwVLgguoTCwJAe0cMWi7bDPTt+G/GusCoJob74GgyQw2BVFr7PgVAMjwY4JHWAAY3SUnNa5p/dB+5Bys8ho8KAMABPEEtmkHt5s+VdnjZd2Em1el4cpTCV2I/iKDI/bphgjHFY1nYvoAZfUqWakeMS4epP41DNJIhphimvJpBILy
sig: YDh2zKtZW4RgUCi+6U7q6M5HOaA6vQPoiLLvdylXkniGbpcJrNN5Sl5U3kz6wsZ2ezRgtBUiQHLRvNUVWt/vCg==
---
entry: 7
seat: insurgent
do: deal
prev: UCNNI6jE0YMo9VO6253uYC9977w9zhZwfQqjZ/JpjBk=
cut: csDUIjfcVKzsfb9XKRoRKORx3182f2Le0zcM9yOeC7M=
sig: jia3KV6Y4BeBA5asYWmVk495sIaJaPRSQb93iU/iOvdIPlJt75YrQ+5vCThGxiGWHZ0o02k5Me22ZouWlxdDAw==
---
entry: 8
seat: soviet
do: shuffle t164
prev: E6Hbjtqh3f+1S10Oazojq51jTs8HIbJ4adm4eLQuD5I=
tokens: QL+rYWHIigEATA/LV+BHY9aCkEO1RfU6GSimzk/GY1mI4zY/ClTWUWKohQW42VRNuBNawVzHimwNx/rLLyVTLt76D2A+xng+2VNIUPxiYv4qY4LVUyl3PMVeqX9F0KxBSqMk1jzle2qusQ4htFh2RMhNK07vFOvWtfYbD71W/0gUiTx7Bq44x/DYTq3L1/1Jjh0EuY5MEt494s5nHuTpJgL/pFGedhBKcQ+hNvE95s13Mux3Ld6rYSRb0etkcw0coKJV651RxySCz8djPPlaghoRH9TNUaZBlQNAxjv/7iJ2vm3Mgw51LZdpWHUR2NQ2uhnB90E8LkJ0J0RIyHdVF6SYvOmB66aSsgjq1pyjN1a4wWxmmVCWI27YqoJL8JMz7sk66KRakpQPPUxuas4nih4PfyEtlVOzhY2AX+iFeyeaY1wJ/u/Mz76nzBfzrWaO02gVj4jqd6loHMkt9OFhFCBy8alHYUL+wGwM1WHHXyy03oa1dSIHVQSdcbehMEUMNLvkVKTgq6ts27wwOmNqx/DDpC0JHN6gdYoGhynJAh32g9tK8Nv6xnMlZJT07ek00rVGQZenH2sgUES8+dgIc1At/86OBbM99HbMEcpY14KD3ZuiH4NXx/6xOg3gXFdeaNetcb6irm+hF7BWRYTTXD5qFf5LJK1gcJU3WWEH2gASqmp9KA7Uq+ZN4v6dTbwjumxbApCSkk3eTtBkCsAHUg7eL96U25kVpzxinzn1NkzonHJ+19/umXYFR2d65xp5XjRw3+9h/0Ij7tl4PpfZygKh+H2u21bKac/4DKqEnFbw7F8ypS55QZrsFLD7cp6gMTHwyiDbCa1L828RMzlcKLRId/3iqfibi7sUq3D90FSnjhOWI6ruTLr7l4qW5X1ecK8eBr92koEsqiDmxqnVyOoWTQmHgvUUktNNSDwlzhI8IDJqz4ZC2tOvxaOL7ydznBPqJF5XkzixgBN5LOVKMrz86nnHiAIadZA8JbySmbZUSXZqkuPCYP0932La5HBwoloIuvSHIFemTM8fGgq/hCfzSxx2B9LZ4QLQC68FhSCIh6VE3ThbeBSjkwel2gYbjjsN7tEoARiLSg0ST+BRZj4NgxlpwmhN6SrjKGUssa1Eyeetr6ByrKt6lv1G9AdTrpYAuctx+XZ5lfUAW2enjLv5TReMeIeNMVt9qTeNOmZ6g8RTqu47mfUicfqfyZA8Js+LxRb6xXh6TtKhx7hnepI7h6pMVRiYhgIAqd5AJ8Lnksh7rs12XZXHLUmtJWpCQgni//MGi/Rpu1DWEob9ZZJy/ygpUNg5SXtf4XMCuBM=
sealed: YIW/nm4phu5hWZHkl7Av3eq8RUcpeS3/DeA0uGGvhyXij1u48DXQM+HbKZqhXRrm6XgPLl1tdT9/uE3sGq+Dp+i/qwdi4IBeIl0EDU5JaBDFgQ+vaRW69TQD+H3DL6BkgKgXI6J7NA==
proofs: AAAHwAwmL3XZmp0en6ujsgmFu6VVFLp73fzRvgYH3blFqu5rBGzi+ChHoK371oLrGKzrpwZl2Wg8GeduOAOl/uHsagYDjHz3LyI6MdiAIxCs190qL8s3eHRDZqdnW+0x8K8eXAK3557Nech8re3hP5xfaCjQb683nfgBbQg+OVfLJKwJDAC86XqSG0DG3vQfNrVxbNfDYy23hOztCcoRCygwPYkCXUEFhP2ZPAU+/NwJHDzazWyosfqqDFxonFJjGAn7SAclpnBtgLM3gazoWQjgBHX6QKfdvr3sWJOxv3DnJUU0AOBqVQrbw1/5TOo7Ed0GXTLGEpuJnW6DlAvhytx9EmwDQz5H9eqOWa/yXu7u1wsfaNICL2bp5d+JNCmRyAK11gM26W3FOacViGup/XYXuYnoqsRuC3Hz4NvrzetJbmV7AUXnbyo45Vq86m4PT10EgSF7bMcDmR5kqNrM5fAuuiYNbzO3z2F8Ctst+19HqdBczY4ZAHNch8X54jUbHAa4TgD2Sh9bY7z3A/K9y3N0AkHctwQM+qBT+u1s3i2greXLDbq52dp4sF07Vuave2MpQjlT8ds1soi6W0JSfpLKNyII0kAxSGPLMWZdrIdOpVZ7ObVZq7xvKIINwrs+dVK+Hw3h+WDCuR1P+vknOjdoGG+zZKl68EyrjnNiicPtUFwAAVKK/iRc9+qP1kGxJQyT0YKTjxwADLd6RnJvZizOM28F8DIgWmM57DlaGlAx40SCfQXYtoZNLBFV3zK6cGYSmA2ldkwqiVDajm87tcp6y67/p08bat0cuP0jqXfT+3i1BTOmD8OpSDFPzkRoug0L9uebq8D6Ovl6L3YVACxE1vEK+lQKn192bpQAl1/4SFkfUpN0bcZvUm+byi6YGWb24QJHhSzchzQr7FL1IE/WSm/n2FqTEzKkEXXkXkD2Aqc2D800Wd96e8MbWI/Eob/DNKMQHT3Oum+Oo2Rz+rIZ29AB2ZE82TAhTjgognA9T8/IlB2stH4CsZJcSCcx+y1CogaQH6xedbZOZhr7y7vD8mfd+2YC31zD/kZsA9dJ9HniBtHSoUI4qy4YuJ8Gtm3VKbZ7FpWQ9LF6WiOhmfiXemwD/pTPO+6yJSvMqUpAIO9atYEj3xLK9lJK0aQ75uVJ0ABp61c1PTEp+HjMsFLTI9GBD/d1aF3BaImkH/fiMfMDAiCvATsbJBZHlzKr8exjyH57uG5YA1y1rXntCiioNs4Oa1Jwybj+eZYzQ7I0ia5Ia/xzOS6b3lZCmVQGJ5fc1QKooTjpmA3nO/kQXq74hi73SM3jm5EqScDBe2reTiHdDOmPJUWP2ik63qWIOfa6Skfab0Hncwtnk5VqO0vIIucHOBT6U4hz28RBy8uwD6O4nsQQi8+ouDrxjHHNPITr5gJUjN5KNifQLMChMAPtI3PfyarPMxbaRAhXLGpq5Fx9C/mXWmWWiUWe34f5HFAoNYTjCXqm94j95khULVW8DfwPHDxZiIm77FQTkAc7emG1YPcDHMr8bMcMXsgiC723Dw5E2i4U14VILujaCTycyzwrr7E20tcwXVndzfityg3CAUD/MmdVnZMl1IxLnycIMMeaZnoNXbnMKp3IOZ40+PEI1rDlof2UOyPuQvJ7QvfDTfPPAb11wAfvpATb7bL62Q4h3g4y5JXpMAQRvsyH+gEhiUchoDl5yh+tpxkp8remB8gfOQrIhT0uk+ICM6y5sBWNkmU3kSJsXd39OgwlOX0M51ih2LWXy7cBjhz1wFjcAwi4Baz/HqaThHUpTL4R+QSouSvVEUvV75346G0rwvx2p/jn498fZ64DyOcjoNtnC3qRxW14DcjnCCyNfGKgvjc8GfCFY8FnBYXPEL/vn48A9cbp2ww0Rzi5dMm8Xoy6iQxqk+Xk160tujXC4nRgHQUyC7N2HC9mR27ArboCOb6vUnS2gBVsSJbGSf0aX4fXCdOoBTdfpijZiPPqaDPH23oFX4PELJAAMMlMEUq+0I4Npa+yz3aq8entm59YU/6UE4cxJA2vbEM/mT2T6Y9RYwpGfvz3PMU9DgjNo7ZFtDLaJVds7wFYPgessTRUu/27AQ8Bh7wAcjqzdcV1ZoqPCzdNdufi5LNzQcsPPOykcLMMdUoat1dF11q0slkwcdPz5PrY5a9HziOL3aHqnDQOBgZSSb9NSriY9XjCzuj2VKjn1UxrVBylyGH6ikgQXDg0DGfP/xigrxBKijntEly7PFfKZNccqO0meaJIPEen0DgDzi16HEdx4vK4i026EtlLpBDMxJvWfb8Ddqor2ijh9QwYPoj0kmGXlBZRUdoRdgpethSAMUg1NaSgKE/bMRonAgn9CUr2mOZfG+PSPWEJ6XpWS6ZGhtkF2jiNp0KZhLQJ3aL208wIyDqg30Uv2NDj/rTN9MAb+m2zIlus2z2wIAdKui/3vSihf9u3ecjJP6m2Pcg+6oSojrU7hpkylrZ7CaCoc3diBeKiNG5CJ4/FXt1qbz0B94Rq7blqLL4GNHUH9muWM7ooEvEA7vTQzm+NemRoqrG325BYhKKgVodU1g27OUdArhIRzJFLoPwyOpdNrvPG5BqlwNREKrSSP9cbD4WwLIckMCk50mhmI889hZTE/peO/HYWthpHmVww97U=
sig: k9hHkmmIxk5OhcOrJIP9ve/5RJzQae13ZZ1uZsepJl8rniC19k75NR9vzChNRAWanyNjl4OPxOUovH6A2BXdAQ==
---
entry: 9
seat: insurgent
do: deal
prev: 2aDVyVPyYtxPk/b0tQPam+04PQvsz4MbHBdd+b9R5/U=
cut: +NjlvoHSWqaQecLxVgg4Nd0CHHFHMcPSJ5CMyfK6lQM=
sig: sTsJuaZVtaumFy0DbQc1mKJHOkuo1njKXrSnKBzGQH3T/mxfTOnNn7aqSyWhvum/lvWpbKMg3chZ+qzYJDuuCQ==
---
entry: 10
seat: soviet
do: mulligan t181=armor t193=draf t197=draf t201=infantry t204=infantry t210=draf
prev: u+MRTVlU3NH361K/euoy+zIHIh311MF11lv4QvQanWE=
proofs: AAAAIBsKljBY4cmKfgJ3aFvLhOyVzOOHlRwAhOA7h1rMo7MCAAAAIFYx0DUPDFItxeA/PuGYuNdF0NgAgHjg01g4UIXjUGkBAAAAIKLqZ9O9GTGjkk9Iq1FZlAfVt6kmZVJJy+gZ+8rg7tQFAAAAIEZBkWdTS2ib4oOMDC3dNeb/oI9bqvW7HSTCtm18qn8AAAAAIEhId8b8KhG3E1Ea+DUJTraDuiM5rgJolqphVG9Ug9kLAAAAIIsWUxHN1pCswvxHK30Eia6mQiEEvoKVjLeF5aPTJgcJ
sig: LysNYm3ua6eyQwloJouSYuL6g1A/UTTbUZwzIO+NQasNKUZiSP8lw+TSPOPWoACyBIm1jVfjCcjdebJJSfGNCQ==
---
entry: 11
seat: insurgent
do: deal
prev: d7sdnqj/mUVwshosvU4zo2SQfWrMarNy1hoGs08d7xM=
cut: Hz8WMWUYIrwTWhe73cBe4EJHF0SjvTw3wBSFril9PGg=
sig: UEfTQOfNJ/giWkfms5JJDBaILgELpxIjhGSj9f0QWlqPlKeA/YtDV+DWjqOmRnQksvkld1kVkP+necuzou7kAw==
---
entry: 12
seat: soviet
do: resupply discard t200=troop-surge t203=khad t206=infantry
prev: Q4f9tw0mYxGwL2qMUSgiMMfjRQH517bf2EDDL2XO3Q0=
tokens: DmzaTPb40Prab0EJBu3yi3hVUinquNT0erLCwCA/G3HITA6hZdZCRT9pX77nhUSaGElKA7nQccIxX0D/AQTYQ0w+HA7om1iIt9C/i4Qx22GjMchW+A5UjUeQMxT83VJr6sm+bqdeWSi468Fn909m4FScKtwyfJAoXY4PZIimjg/My6RVIoVbnskv6ICgC2LKBSqH68zc1iXWKhiKr0l0f0ozEhdcNwXuCJ0USz2wG7EqNYuQx6tfik7LXwSs1I1d6mFD+kFAHC/hEwLyO6bnb6hqGH6ZariT1hhJO9tBNA3AfXsEf0lJRqALC5eZ2ELhygyA0dfgD/ZD485owKhGKbyyamkyEMdxF8E1aQouKijePGLmnuiGqRk2xg1bT3UWLgMmbQKsHS23Mh75adsAdxsiSYpqWThrGzC7l5MLMWo=
sealed: P9Shl+npAayeimF1dYfgfmpJbC5RnH+nqdM0LWLQBwpAqtiuuI/1zcyzC74r/ot7fi8allofDnLqDu6LaGn2MPfDFoKYY1T13uy/Y8Es9XfRVQ==
proofs: AAAAILJ9Gi+o7YaEWX0d+RkWV0RELKzro0EwKnddbl/rmVwEAAAAIKtT1mlx6oOyPn5m+dGLX0C1HTihY/9SLg7fm6nDY5QFAAAAILvLUogd6lSiijtP+pCoTjoFm6J238KJygUULrOqmcgKAAACgAr+HQUU/HBU6OIrPKG3kiby/KVpjtcN2diWBK0jbyPiA25yYtOKyeZ/08MP7LVQhgcFFgIeM5fBFCtewIsrfp8Nj1SxX3C1OB6UnAar3s1UCen5R/4EAX9RbQwADivtRwAvW82LXjXrjSuVZvpJ2fu9L1MB2w58xsqqrNWzXfYOA7CjmNzXIQKa7MKLqoApVaXdTAWhX1ta4QOsjs8e7A8LXN+TCyqSVCzU9KcoZWWqSkySPU8pP6RXxydyGmIfoQ++EzUmulRZaGCEEQ3kBQNVOiPM895p4ItQln5xpZoBBdmbZvhp4pk3Btk73hd+1e2l2Yh/KLJrNVyFWqJzz14Npseuz70hi7gWq2fw5i+WEDhv+QcYC09ocsMa8X4ijQCAKe5cmHemSBVFa5LxsRVRdeJ8EwgSEh5+kkOTFmXvCjnpQtbBbA3ovuGJfr/b+rZQl/iX5/avxJm+2e95VKwGSX2p+Wst/XkOyKqZ00+6Tdp3isGL8EnOmIB0QL9v6gd/Wx3EZ+lcoMJ89+Z5Re+xzb1os2AzixEtaToSok0JBA1qnt/s86L2EhSwMkAL4xfpfiBlz4QAXK5le7LU1jwMOj33i5tPhKTjqyr0kaA5tHYxwM3UXO6lYoqOtjyNewjwlgjlyES8v1fCSSPqoyt3lap6zX5OuK0210nb4ZWEBRJChBW7QdS53cE9p+Wt1KpWhZSitU8j3VOAMJbe/M4IuebE9ZucjK3FWm3vYEhw5Rgp473sP04MQc4lanPUMQdlkxUulm5FHKhd0VsmBciIbIdtUuisCycqyGOQ2EuTAL7Zk/s4INVWzxkThv5364MJpfnYxnwwXZ1n6kOEqv4=
sig: rEleRGZBfUVb8z0/bDIyknU3RqRhE26dJZTdhhFjUsj5h2K8Qt0QrxHn9zx9lwc8VNjwSaVVUaxNI74SaIi2AQ==
---
entry: 13
seat: insurgent
do: deal
prev: TRh/Tq26GcIxx9pwt9d/nDumRxjej4tQPw78fhbLJok=
cut: mCLNhSX03lRuiQNma3ygBsJruvil06ABeBN6nqsogyo=
sig: p2NYMa/9TUvUJs/I2UksDxplKXh1fq0akddkJedw2FRsBZEBtfclf0h9aeUkMRYdwIFfF357Y/Q/oTyOEC6vDw==
---
entry: 14
seat: soviet
do: mix
prev: F6QBadOLUVEsnx+hLP0DxUoANbGHdgN4h+dMiHtQk/s=
tokens: BnLhXtH4+bJbimrE2GPHpSEUhf9dRd1iTfMu01JnuwKM9kbXGDvLpbM1lndShh8ebvWHk1f52TDbgPS3rx1HYLZLTRZRaFuq6jHL+gnUcrJt58h7LojC13C0pKDJLtJeUiBnQryxA2RYdw5YF67sqSHIoXXG3c7C/Ls+vof0AVNW9Y4zlZDnQy7774nwqS31XmSR5Sxp0TNNgpVOOIScXSbzasBq2BdBWqmutrKtWLk2svYnX17q22yP+D6ecNIMJhHcUD7gT3WcpGwLsS/SWt5/hA1xTYQfG+jiKOxRljmQ2aHDngyA/9/aChJQHDvMCgW3m0TZl2abnUNTzSOGAw==
sealed: 8adYXuZ20fCfTSkiSB3zRa0VTe8JwiyI1pKaTG3k6wYS+xO+M/z5V1giNuOg+ncEEqLloLDjcO8ZcHKNNoG7IiojG1fVKUhT+XjHzPkdmqk=
proofs: AAACAATmriOeFVv5Ge+lZok8IR0IFREtqJwbZHz+GX9ZVDz8Dahp/QOhuoCXhA7MIFWm5nYtFUvSt/OdBUNcU1ZU/XIPyLWLx/n+ZFGLnpsAMuztLRdUJMBX7i1A15N6AY1WtwP9zGkY6j5PZbR4JzDPzDsAhPj1rIzKUVTT08gNH6/wAo1Hl4fOc7wb5JBKkq0U2ecg43T4Y46lAJSaD2H1sD8BQOzACTa69GtlhvW7xWHb8n1kwg3D2a8yWRC4cJhk1wXyNjSE47dQb4n/G3SQwkJUAYSdhOjjyBZnlO//5IjNDBiPe9Kq4QfK/7hjLM0oMMWULfNbDW1FKQP50iRehgIEDFx+FVKU34gv9zNQ2XWri6otL6FXeMHcGvkGO2OgkwcYqt0KHgWDAJDESzN7DXGodI1VJF3Eh1TgdSgRI9ciCqSK/B/LNrqp8qedjFRg3tOvbaB2cO2RAad2jQOyXoYMEcdR5xuig1Sgu9tcDClpLmiq0rzSJ22cjJwDq35WogDza0eFtiavarLPQKJVgJTWZB5LBQRiomkndxstsnZ3B/ZD6iP3Gx5kPRbqbsQvBLj/qRz0ri5heC0rCfjGlgkPi/uuyqg6tF5kILtDP1l2b9fyxxZ795W395G8FQNRgA6GeZrKmUCMtKJyH/VyrB4nn4YTV67H1SAtDaaUscbJ
sig: qMk18E5HKhsWf2cSeuRyN8lY829Q+gLRzLBS6VYVY1qMEiXVPN1YjZZJZJnntyci8vWjLv1VXnWrWweJwLyDAw==
---
entry: 15
seat: soviet
do: end
prev: aBW7KBZZLcHzI0s/ocQwnUHd7x31JsJ3h39IdDfFEdE=
sig: ZE5wLdatCORled3k0yEBMjKOSBbslDG0E5635VESc/1g6MyY20jFEr2lENoIMHSdYz136k2WIdUxENaDVUiaAQ==
---
entry: 16
seat: insurgent
do: turn for plans
prev: Vp8Y1/9KkzX8/iR2obl98GqHiyslrvWcU9Qn+M+KFZU=
cut: IncghOyUQ4Oe6FFBRvqoUpO1LQLfFsgOVsU3YKDAXCQ=
sig: Zrmm3kEQhemUKOaCquGp2lFUwrJbcq1S9BMRH/X7eu8lBfuMJWQOocoTjsDmD6lD56tmLJ+EoIPt3on1TMhsAg==
---
entry: 17
seat: insurgent
do: resupply discard t74=card t76=card t77=card by posture/grow activation/build-up
prev: Mjnh6FdcFpEAhCrk6JQr4I+vJRRYJDokr9ThIw3TOkk=
cut: 3cdUJvI3+NZDwZmqOozJd3TWMFgHK0bcPCI7il3qqcE=
sig: lVQ9RzTPTr9hv4MqcyCEc4AKfN3ahw7Q0j+ON+9iiJISNc/H/k6p1iiWAhLMmTXYtUHNryCqbQQHT8WlB+mqAw==
---
entry: 18
seat: insurgent
do: buy t126 in kunduz by resupply/levy
prev: SUIGYFhGK0TCtFmB1KXDfL2SA+TY7cE+rsltK6iR/pg=
sig: SMHgmYdLYhhz46JzYMrkenbQFHgawYb8PCG21ZZyd9LhK1o42j6EN63fhN7MEwlqx48EUwNbdFazD7pDaa0fDw==
---
entry: 19
seat: insurgent
do: buy t127 in jalalabad by resupply/levy
prev: IO7NkNm0yC8fJgG2CVc8tCIShdWu9Le2x0iTyIeUhOQ=
sig: cJS3qNUDkHJ5GYDPrTO2vSK3lHihYyooLe1FXwpqHS37emmGQfk1NqD4sdTWANgXN2tI+Dso7Qc24keWP737CQ==
---
entry: 20
seat: insurgent
do: buy t128 in ghazni by resupply/levy
prev: OiExdDsJSEhrLDiyi64Xo2xpgMuepTSKPIp/HLsjfFQ=
sig: uWOth4bOb+8kMDJ8iHPP8YInYQSmxNCuVN82Q0kRB3eYo7+JW9tW0y11Es4e3I0ImRsTBFrfRIDGQqfeyb7ECQ==
---
entry: 21
seat: insurgent
do: buy t129 in mazar by resupply/levy
prev: IXU1V/ZJnSkSq/YRSN5HFhdqb9DCQNcEWwConBKlPII=
sig: CRugwNi4dw+8TTKMfyXpxvMegHgcsK5BOeKjTUFhwj1xRX2g5E7Pbeu7L9eUntzzb240cVcGhVAwNay/WQD5Cg==
---
entry: 22
seat: insurgent
do: buy t130 in farah by resupply/levy
prev: wVsrqZPfnSpELeUkCnT8uZHcQJdt1U22Hd1GqO5Qaxo=
sig: QdYosEqKmyLIcm7jtW7e6DPgN6g+xZPDSgSL0JlCc5fxxNEIKAxI4akf0M1d7SSti/xw7mt2XOzu2g15xE9sAQ==
---
entry: 23
seat: insurgent
do: end by resupply/done
prev: ktlisxqG4l5DLFkHZi8pGyhZVbY4BpVOD73OpVvs9YA=
sig: 0ZhJG9AV5rywKdw/2ktM2wk5D+WIDHZPUIbNWBN50hXvQCXDrBXY3Q2SVoHc2gSM8idIlSMtUg1sw3XEoHuZBg==
---
entry: 24
seat: soviet
do: major discard t226=infantry t227=infantry
prev: Q0s+c+RrW6Rpv8jcJgNLpsK507fcpyzo7La/MkxSN3U=
proofs: AAAAIFRrMz3GCbuLE7DWIhJkklaS9NwA7kYo6YJcDpnUjXcCAAAAIKJrFVpkf3e8xuyLegqk8Lw2ZN8ODa0VtsY3yHywDrMK
sig: PZ1V3ADhsWqUHkL8TMlpP8ErnaPrxzn8Un/pd5K2VUfe3aTcxkB6Mqg4RX+MQE+oyCGA0Y6xNTVwlW1UakQtCg==
