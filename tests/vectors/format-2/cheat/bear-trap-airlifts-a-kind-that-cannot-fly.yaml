---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: sUMHC6wqlzNcWA+onrCtXWXk8Cp608XIihPka3ZZ2lE=
salt: 1lP340Bv6rS1/oitGK8AH4wL1yl5TOWtrZlw5PLxqT8=
lock: MV6dWBd3EO6Il+ocL3Tntxbz9Ud+e80K1Fop/guQU2I=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: /Nuuu2/KKhNZJcMMxSlkf1kBpdUlEWqv0xB52kczGeS4Pw61b+qYUKS5UsooU5DK5mUB0n5/oZCDLZgw/BA6Cw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: tl7V0BDnhmz5xS8N5AIdmFgIe2hq9BhgZXnzA6biZvU=
salt: sRkUqEH8WcLUKyaMm5u0dvCqKX5CDZPOhE/+oseETGo=
lock: SKDD+2YpZrU4UGi41Aeqq9geUtNjpU2HtR7e0Bnr+TM=
joins: 1i0swxiv8EDUuHFU30e7NKMg6UFLAraLSgupQR0lr1Q=
sig: 9ZyeKOidDfOiZ4RbGF6rnyR9DMO0srKlrjYOFaxqPEW5KzGQAsxJopOrYDz1X+GRYGZmWit2hqEAFQYZiuWzCA==
---
entry: 3
seat: insurgent
do: muster
prev: ceDRt40NmXj76RdfgR8O8F3c9yTLT8d+OVxl6l2HV1g=
tokens: ZnYNAbsVb7laJveQg3TbLmAmAkhyqxhbJbNH6P3cAhAC4TkJ44FP7s5GqM2j92tuCdjk6iEtsmEBKhgQfS2RO1j7hLERsa2pzBkn4KrVsg4trZDExIm4ZCevYJlJ98VIDvBFurXJDiPj0LE/TClQO4WNuGfFTPcEhPSTIppGVnGkumfSsF79T6JU4Pr6Qp2jg7NhvPtPg76eocJEn0PFJmTsQhAPBi0EP097ubxQUDr/7mcpwZfaxSdt0n6FaZ9dUEQqyEiyUkYAQmlQ/mJC8yqWflyS3m01rnFCmz4X6gqwgoqeA6gC6Ubabc9vVRx5MWZ0di6xQFQvX8lCtwTqbFhQXZFAHST7vENoIxYMlZ4O2A0w0gZetE39wUnX+IN9MC0IkTXKD1PFklcsEmOkW91+wuif6krT14SyW8BjNQtgWFKFf/X5c/sz4tSXXURQ/usqgqGbw9cvW3MaAoH1Zog/M+3CcHc6uPTH0u/fp8WilL+Z7OJEFfBKvADrJ0I9gC3hLdbGySO7OYn7HpHXOK4PTMUK06/VUGxpOsJY6QOQI1zSugETHyww1R/Y7jv0gEZL1HhaC9hkx0KNmNkNMg==
sealed: EN+R4FZuRQgKrmsQlmPwNjwMcNoXsAyN8iq844NuRhd3gJ+F7VKDsjMjHeo3CWW4waoil8jstn/zHNwityZ3bLepzpbZSus78Z4WtR9Nx5PV1YqjTOQ=
proofs: AAACAA9P2jtcUE+yX1fZjqFYyak75tYI+gDf8qkhOnf5iwO5Asd/mM9rbIEL3i5xD4MMv0DysIkUacY+qe0cV6IWQYUHA8vu2tDMVR4eM/r+fcCg58SPFYsguyqQXh5/bA03TA/hNoP2xMCi45YHhkrP+nMO89Z6mNlf2HXbyJx6HE7XAPTIcFQp2OQG0JXkJJ2RJQcwwVvUcqAdh2l3ppSKMCQI+B5yf7DN6X4Bxx0+vJyvooR+qad/i3DBK29/oQjUcgj8gQvxSDbCJF/FyA4Pt2XEO3JeNWasRcoycbr1xZBhDWm4szd768OxdmGG7NAaDo/fisq1H/wOJKkGz6XhUbYJfBM07SzusMbMBjolPR3IHHu0FAi7r7BPBiO27l7MNAJJaw9tvy4UbFNjQR63XKA4lMD4/kBWvNlcAoLqZFJaB/S2/HyBZeIuSuDZd888ebA2cnupgmrfQG96Ic3CU7UKFJFBAngHKCBZTs70AcRVCWm9DAbc8pMffBRCXUq0OggQMcOreY+OnRT3fbk7RsgP9Al9Sft48rYJUqkPE0DdAP/weXYjB8XzdHBPpEYgk/k4oouoGYVl+9DyWoRy1sEG6h7JYnxAEpBOWG1CUTCm4lxbZv9LP1SaOsApnbBvqQXHzisTd7TJTsxOOp58Cjcvfx+cBOr/Gg4OXbavbi+0AAAAwAV7q2U7F+MJRaYg9R4MzhqUFcp+bwTwfn+lQuNyzMBrAk5juDeDkiKtU0t59tdTRUnH+gYyI64uwypLxOH9FgIN+N4CTqKToilh8inRgf3La1hRYC74yj1qp06HoaxfXAPylzmuk3XilUqbX9ZmLhOsVCwzZQUyfts/hz7HH2skDHr8loG+44ndALt+nsYx+QFv5ctZuYgQpYoj0AmnWjoEi+2q9Qhe1O56O9PXeLiFIpyP9qnnDelAbxMSci4+8wAAAMACeA4VyKBCDcTgOICAhoYVziNlNKjdp9ZkXpbad6QoXgH67LyUdrZul0AW++Oi/YnpPCYH9IsuraPM+gAdIndrClqBSIwCcmat6ApXCPuwrSWyKN6fTCIqpuJA/6nebFAA3DCnARD63Mx4c9aZO5KPTqAAAQLKyJc2IlTPbQvpEgO5thPlSfQ7z2UdRpjizFGC/1qRVgcE/GMSt/O+vUeoB75eQh7Yg0Xl44U4GGO4XfI/iXKNgOrXeI7TivaO7P0=
sig: mZl5o6tTloTquCpkCbnzjW5QqnPWkrOBXXLXUnLvQN0M9j6CMX759iOW0bg/ls+kV5y8HW1WAaoVMS00quSDCA==
---
entry: 4
seat: insurgent
do: shuffle t106 t107
date: '1970-01-01T00:00:00Z'
prev: ch7iuLwDbc45nfPJXsoBQPAAdlsaghjsQO6p6GF0o6Q=
tokens: tm7DJz6KZe+5tr8wnXhV3qOJFd2Xu+2LxiDU/rxGv17WUwYXpDDMnt4LDFd2TYhfdKJLS7areWxpGLB3C3wFUmaC4AeaAuAEpzccm4yaR/BB8tayk3GCpvBzFq8S+AgeLlvEcrpUQ6jwVXQPkLqAdQoJ5Pad0fb7YFSmrgKY8lOMW72y3JOgMW6tNLR5Fam/UaAVSl+7pRStg5CPconoQII9x/llO/3S3/Nn9hQ6srfDTrxDkln4Tcwo8gETlqlE8PZPHx7HQP0YpKJwdt75F3uxD9Pdfts4cakUbfMdqgmoUaWubCyQVjJxvjWlx/D/uWQ45KQd9+WpwDA8gjsvS1gKsMtObxEZUdoN190Gr2k4FFy32jVJbcq7pxsxdIs82MQJVM5rySM6Jy18CN8ducleVQOXFOgPTP/li3HJsl+mGyKLf3iwCNAbPy5OkSUWVVvQka/erFym+tjGu8OGMbg/bIgGk2H9Vm9RlpB/txmOGHXEYO38UuNo/kex2PMZxrOwojgCHFefzeDso8ysfMhfO//USjWFpw6aR2gHX3wmSWNKEIgCZQeT1ZmEYGR6UWqTZO5/wKKLFu5yDSYLDQ==
sealed: 1haUvn9wqtl5VhSzUR7MNtG9TemVc1WVGB5s0qQws71EyBTw5Ujbr594eejvwXfEQRByKT1QlxIIFgnAH4Ni2dn0UWMkasgMMfDlnBpJrSsWbrPmgIU=
proofs: AAADgA7177VNaBGqWT/VlDZ8J+M8u/n1DkvoKoCH3uWGTvemCaCUi1yjC2tSBx2SaRjqBZ8z6MdIsxcLw8bKQ57StVMKlJFZzIvsMqjwpjvqEWa6xiRIdfZkMBqkaQIL2Z+YowCKZPTGj/uECzPGuUuLhDOWXfkWGyHojFN6DcIQ46yYA7Sulk1Wrj5jRZzbYLd4vOrLFBhg4WY2yEsMt9RefHgKn7dikGbb1B78NxTrhNgTaQLLoEic/cKaWg31STNDIAI69U4rkaIg3j7JBWwRM5UZMhYCLzLVbDyKFUsrFOPrCCTrSjQ3EOqX9qrTaPSIWkDwnKUxzCpNQwJiZmYyj/kIPvYPQ3JB4JUntLXUnPnvbiUhzd/epxc19JcqfscFVQbl5hrQfPB8O+1Sk1ZOxode03PnBBaeDq1ZOHHzTIkeCHytxy0rYJs+c1v07fAAjlk0y2AsK2OwTTSCunIzwFQAR96xNjlttaaNGb+AslNL9x4bSttbLr1Na0VagdO+sABLWLz69zAXz+escYcOzEP1DGlLInuPFnaZNIBniPMaDmkxsnRNwGNoPxnNOOtSord9aGULzODKjAp7wQNSBeMP4YAecMIpe3QRxZljvUxDnqnQqng1IhjpdKCxosIvFgtocsonxqRegiXuOPgDuZmPuUuw94u8kaFeVfQukpsbApHRSPZlKPCH8ckk0BfthPPrPOVwjKu2PdKaV522ck8KlTWDwGjFSXGssjaKW8AYG26voLwxpcovZahY8PL9WAOOw2RtzeyT7FBWZ49knmxLE/ENv41Eaep7QaBylbtRCphMwF1wRZwNNC33ZA5o3bLpVVResG5+9WL8QIGJaDkFsBqnKt+JoVA3b7Nf464IGwZ4KMB3ij5VkFujLMku3gUy0O7wHOvGAL6UIi0f9JeGV8gbv/zPFDf2MDbrEThnABtTuQLC3gy7gmfGj61PVSEdTcxXYudxPY2NiizL3ioExBVLTYyAoRBybGLXRjh26AJAPQSL1LnwSss7hv32EgJHYTyW0FG3hruUs3pW+e50Qx4Z7yNM8onCV9fNB1tYAwI7KUrPbW+FDmsYbDINoZBjt8syNokXHcBeS5DkmK4DPDczjw2z3figkZLzCBwa7FPTEDnYKpj9Qqrho07Xdwve7QA/WBPHJaCFkC0zvqDb5O63HMB9QLhgQdfycpQo
sig: vTgaAqPoSr75Un7zJxe8amNfE0rPmC4EuJny/5QLtZM26qztLfDVNfA8DRHJha0GmrP6s5T55di92n+25RX4Bw==
---
entry: 5
seat: soviet
do: deal
prev: Xn8Aj7q+4cDvXkvmfEAVrAZkGRI3M09dBcQDQKENKxQ=
cut: JXlA64eQQsMNR+g6iOqRa0S5rad+4LSRbkkq/ZfZTuw=
tokens: bJyi5sVNBIo9y6GQN4Z/+KgD0AR6lbuvcCZe+0x7U14yXeNVojWsc9CStNlOIYwZOXMZFnMyfhcRJa/l8rXoSH580TQ8RROAp0xNUT6+nDcrMwe4GLdOPjrWoGLjqzATvHLKuS/vEI/iXMo1gJGPJZCSm02T01VIN9y9qDWflw42E+7ToJ4ktDRfkfV0cHRWZ8pGdL+LApfB4w5VchTdHB6D/e2u5iDTw/hCFwLOr8rZvswW4/H4vOn6gGNlFLAO
sealed: nB1MMtP4X8GapOLjrcI/8vynOzDXW2geMiVq3LC6BaMuj4fdMRuwuyqK2HupNqwT1xReCFR3zgC5ovHM1urR+kar9KJk8HV0sNZB+KiW
proofs: AAAAgAvOPLgcGqnzBdBg1ZIhJYuzuI0FTXLa4MOjB6P4BObFDod+i1vM0i5Y68wovpzZCyKYG098+qE+pRU8oSi0oukPw19A+7PK6HHFnXlB+urvAM+mnM5naOlx9h56GxW0BAEsRxnXbceTqmQsOCyB9VcLqr7UrxzV9H3NYnKCNgF6AAABAAF/3btfrobHgJCTh5C7d3JpIfGgbSVGBogjxhicAE1sBPkHx7WXV09Gywzdy0EM+URPWRLfayoIGYcdrDMhz0EICivz/ICevlU5s505FozdD+ajtKsLpVkOuXa2NxZNWw0QOsE+bNHup853Omy2xdl8CI7DNDGt5xQekh2ZBJWCAhi93Cjq/6AkRUu8/0aNYeGLghKmSbGzxFQjQXZXb18KeXnX1EHqHx8Ev+CJGugAUWj3ugvtociqQRIa+mWwQAXNUUohd8so4tMndZQMF3DhmLYtoxBl0XTyNCEybenlAQ2WiTUO9IWrTYtrqarYieOagoRt8M/5YNSm1sGbxyE=
sig: IJ1NY1bohnlOu8lr6JI9Fs8MdS5eaHXaXaMr2z5sEVP67j6ntdc34Lg0/bQU5YOJEJeyZAGhVJ4VaxBW1xquAw==
---
entry: 6
seat: soviet
do: muster
prev: q92TmS0VNNWjEES6Hg17EjNQ3sT+9cAsV/GkeC8TsKY=
tokens: xi1C932CWIWcQLpunqgPrScxrUteDlFnWgG5CHGXhXHMmQFjzlGwLe1WbLFF6n5jmTk+YNvUACnhFQFXPs+8Wcy9l/WaXlVA2o0VM9iDxEv+cTI5TWqEP0++HUudLxh+ND/O9x7X8q7u86+byl6+TtSBnm7rWSMPywhDv+f2yhnMPISupnkZSyCX2576ShC3WD0RHHuxj09+nDAWEfOkWMJlti/8pSOorgMgqYsF3rg5R//xNC1v3iMexXRYVSNLwq3yjNeLSYLkrEHLWVQVafMw4yFAawQIcXWIxoauakn4MKhS1CKrjufRYJfdfL10u0a9OfkhiPZpjzE5iBetNw==
sealed: Waa54k4R6yHeLxZLyblHSkFpGwL0DBE8P5cN3SJkG1bJ/hkNKaoX17edtQjnqFSA9f98aZikcpcBZAaTb9w5b2KLuKWeIf+9yKLWwCXtSNc=
proofs: AAACAA9OMPmHUJ5eaZ6v1tkyUuuQqaTg9exSI5hko+yud2M5AAVR52SGKKhdXWwBou954suLy53AtGvrNegefmf2rbcKGNyQWurts2l01nCMH21boySnnVGbdIEbSmQ+/dZJ4A3cd2KR37GVnnkQLsSPHIlSJanBLT5C0TKS/xqGGNCxB+S4KT0N57jio6JkrZK0Hw7qfvBuSiIfAviv4hLM3G4Ki5nwC8I4r9sUtNPcgKTL8YBdAZLMN9oE3aWr/7I7xgaMuQjzeSk7QVVv99sOH4q7F1ikYEdq3nKXCdpdCRYNBHChvQmoHjeSLGbfS1FYIMaSVa1p/fx/whqHgHe2fIECOAMaBiASNBd5GzWvaOOEy+6kp/PmFmFXX1RD7cZ96AUQRJ1gfRlQwyWVCQk1jItBYDH4i43uv1C639fH04HVCF+rCQ3Na4BZCMIrt1cM5Xbi0MQ9KCIa7ZXreYf3xdUDOX4e9T+AW9eV1GDY3JAwQLWVnIVEuZUGaZneivtVwwovL1Yt+8Sg/LEjH/eJH4RdePdK3HoEW+UMtBfaD0YWBkqdzmXeeGC9084mzNozrKV3OnT797tSnSsYrprO3iAMWwcEzEXaZ84V+qCnAfp32DLyWtA/g47AJd2h49JeGAzK31Y1uTwGbnB+S2nQTtyoEqqNJuSqsQEMTCqyLd1N
sig: ufrq8WQaCGXAT4nYbXMYmlx2eP5GN3uqRz/mqnt9EprgjVFehoJFhx9+H8d4v/g1A1hqaEhmofay1gfO6zHFCA==
---
entry: 7
seat: soviet
do: shuffle t134 t138
date: '1970-01-01T00:00:00Z'
prev: b58/47eACE7/HP2DffLbuF+KA7UMav+7N+duLVWUtzc=
tokens: ttyzwtLeYEQAaYQg0XNFgdOc7KdRKrnOXTNPymn7ljnAN9gmrok/i68JqafAT5i1imolybJ33LQTilloFEDUUH4iGdTD11hFL22k6GLzeOxc0FvJlobeYJjDeZ69YDFHTu9X+tWgS3XakaAmSyN1D3lltjz4RU3aN1BAVcacnxryFmCzMTlvm9z7qV40UgdwJ4FvV62ZQFUrwKsBMgnmQr78kQnj/PsnJy+1q9WMbAu1IITo4G6eySx16fl3f64vGhI+UT7LaDYugRZzj3Geky061tS6F4Sff3ED+4JamTO6wRnnbSzrNiw7e3wy7A1KN+/GkuVTzlHLL4o0GLYnHOjhtPeTnYbofoN97BMDpIYUijFEb/foVQ/r8pPFBvVoJpysXuCqOktbDi1VXm5fxdIJu0pc49TKArpPg9lwvCDGUzAAOwVFDAiEba2sSkKb5wL+0FMup7NgFkooKhPUMSzJFOwtaF7ji+/fkvdyJlgf5wzjiQ9kTML6LAGdVnxBnA/iBJcC5EsafsYyrZ5x7NN3iAF7JdDOHDP6pssHCQMYG1RJM2EoLhvQZVDjKPPbr3cpFgPYTlv7UDu3xrn5dg==
sealed: Ew+O2g+OMSN16yKatIF/B4yGRPpUU+/MiCBfwZT5P7bnryiYZmwS/2EQNICOQFCvIYQDKKRRJULFBCmvJwRfdfXPmiMFCiA1HPjDcxLX5VEJKM72iMo=
proofs: AAADgAvrgsShVGp+Odxbt/WkzbTAFnjtmf/eUN07p8Df5kDbCE5xvs7doZZTNcqx8WEWbNFl0GltTcUXpOF9oHJjTHcKZbtY+u4L++Ofk28aeh18Bjmx32LqzwGQWw/N03ixYA6sYU+qJEQd+orYXXSZMiIX5QWOVT4IFCdjNhZnZq6RBB1hc/gtL/rimN7SmjIX9/njsQIsnfc/JYxNb60XmR0Le1VQNJ25/5lUpO9q8qkscpiZuX8XZQgs25amhPs1FQbMaGwjQyOd2QqzECLOJTF+26r8f9V2IcWuGgCZltx/DJBBGEAbal4ofHZ6rvjyX3hVazwNTFBXM/OU0dZSZhUPPlGuqiin3Yw5tT/ObV3RCFFNXfIAb9DKXNaNLGgWEgaUrudJQnF1c06jDjiYH4hwngpPf1yZnxbfM/iI2lGKCtTrfPNJ34NihKM3yC4+aIYCeMcxH0rjriQxEE0oKP4PpGhF/ZKmmefS79DLoQb1qCwAbhyy4pb7K4CX8rc3ywvs9eJmiwNOAdvFqzBTkYiLUDyM6AZAyGkbGEZrtDGmDmn3z4h6m1Rf0rwt2KqdghQCqMUvoRVXTvBS+JYOzVAOx3EBVhCmX6s1T8sCwpf4N0K1Jgi9ZQ3SqcapLIqRfwi1sNSAI4XS/APRaOAjw+8hS5lCALFTvkUTLo6ym9otDB/k3VisJVgHsjzy/I2tH9AtWp49CsO/wAHryHrakAIFW0WXQgiwG4C3R9F/8DeJNjBBYz53uNihwNzqxEl8rQDfBBSw4oJ1FyFu/ShWaQXJ2rpTy4WjFh29e+JdQAc/AXwxt98N121ZyX2O/I4ZQbjlISRXMImBnchEbu1hh90IZ4//bc+K5NKnMKFsT2xPTCKXcjbVCY5y7wGnmRh7PQ0h7k48DFSWO6jBGpsg7LqFpEtpcY5jIAT78CiPT2xeBfcTRAbDKiige9A887BWKlXkbty4D24HSfUD5t9EnL0LPUnncN55fJGfi9D2OgtjpmwEqOal9ZJ97RCLh49xvg+ggAr9cS1j0rlF53Sdtox3xfeTCpBRZ0P9ZUSWT4EBDjhnNtoaL6GyM9plUnGTIhOYAcNOgIq7zNdeogqUaWINTHXk0HErDlPekbduoDIQ7wNrlSU6XoTlatg3K5vqNgApLwYmQnRyyWEkzguBSoq1qraQn1c+UH08YfLS+Cdc
sig: g4yP50cvHx2SRLTLyOYLByc3y1r0BX9zuHm19U5I2CEdpsqp3xkCwDMxV2pdyUX/ZpcFBgIkzIRY51PEg9HaAA==
---
entry: 8
seat: insurgent
do: deal
prev: mT4Bp8K0NIGPqgoMuMWd4GBx3VcWY8YAPpx7MxEh20U=
cut: G8vDMBMbq+iqviRvHv3Jw4nDBYTWcwVq+pn1XNaAh8Y=
sig: PdfB48/6PrvoH8RFpgXf4M3MJcjxGjxCmd5qKsihKee9FG7ICVl93azCU3Mc8e9jiT/prIubZsWyeUUDuiWPCg==
---
entry: 9
seat: insurgent
do: mulligan t120=sunni t126=shia t127=sunni
date: '1970-01-01T00:00:00Z'
prev: be+/D0HTNFlJD1Fe+MkJcdb9NhRZ2XhMundyt9A4nhE=
proofs: AAAAIDUIRp417HYb3ZdVYY9ihp7FDlpjPMziBoTkFwlLhjQCAAAAIOZ8U6UzmTxTAQr/rVzQgciJ6DMqYWHoo9kLvktRD84IAAAAIFPqbJtPJVLAjTdWJq4XRAhLbvRHokewVD457qJCAqwK
sig: xXgO0gqRTg7/NYLtcfFrGgTkrJKXU7wFq6lVWNtsp2W6VOvbku7dw9sN4zA2MpY3xg29KrLIte5GhH9mRcZLAw==
---
entry: 10
seat: soviet
do: deal
prev: T/e2kqHCf+Lmg0DILlz16Giu5XasffLZfHh2O2Tj8Bw=
cut: 8mpFtUOZb5dBPyGyAJYw2bHgjJsyi01tp1ynMHT14D4=
sig: W7awhHsZDnUlf0xrS0biZPmdOSDkn0wPdqrQnDUsvQgmVM+EI7FKK4azEC3NwG3+386ltpyKvr/w0oCrUpASDg==
---
entry: 11
seat: soviet
do: mulligan t144=khad t145=draf t149=infantry t150=armor
prev: 9edsbaPyuJcWZkCoV/o5EPY6oAQw9pZ4bOh98sdtkyA=
proofs: AAAAINIglVMgZGMOoAsGsfQXF0osjhj+62N2yEpBiGQcB7wBAAAAIO6p5rTEwb8caAGfVifKCdWF+gDqxzEzDoQNS8k0T9UFAAAAIH8kI4q9AszHyyITXStUDLVshAQKby0RLFXaIn1D9aIHAAAAIK4M+3/Jo+jHvDh3bk9kI1k7amrMLKkqLrh4fdEt1a0M
sig: xPoOaeGaekIx9BdBBTCQYOOGb96p23dMYEHJ6S1/AElDBxg2gH51/ZDr9ARQvPj+sRsn1c2xvy2XH7nG3FibBg==
---
entry: 12
seat: soviet
do: wait
date: '1970-01-01T00:00:00Z'
prev: yqxNCySCPQjsMarNWA6AJwnwldipiXHJBDG1IRLJGxw=
sig: jxV+KN0AXWJSkllWzVZhOzbXG4P4d5sS87m3Wb0Hz63njUzttWugrfmAFbP8yjurng68B3bNJV9S3i5TpOKNDA==
---
entry: 13
seat: insurgent
do: deal
date: '1970-01-01T00:00:00Z'
prev: /1uTKYvxaaCuhH654W8Q5v0GyB9z+DbY0lD4O4udRQ8=
cut: 8QVva5j7AsfttvWNJuYY/KivMoXnimm3/8wrfywSqPc=
tokens: ssBs4ZcIo9a84Hzdn9nZJDtF93asN40poGc0xDmW2j0Mn5X6JXWyvkx8wVq/Xj9tRvbILdwCYpnnGg1O4MtiAh7b7gI1PA16Z+TLyiFuqQAO48omInUFj5Vo13/e5IckHJlwpj7SPjT+9jiluASNINh670AKkPhXyEZNs2M1hCc=
sealed: nzJphTMl2k9d1famIUUHfIGD+vBiRwZYxJP8S0i7LFPo+BjlDly67G2KqLXUhvB3gz9hf07/nAdNJNVEK7upDeHFqv02+ef6SZ21kg==
proofs: AAABAA6/0gKXg+BW6Q81Rkpg3cobX4vlTa4OYZOUPF3h8lZCAOTTe16iWNI1nV0JH+V3rCXMOgUrqf5Y/uBfzVknrCsOmtNcNdTu81qPUuiFd5FMVnfgbHqpxCtNqDfClyY+0wWMsl4DcdE0u48SZeTAGhmmLUYW1UVefoGI0Q87xwddAfLeIs7W5g+0iF/YL7F5xzMjE8CR8sNv2orYZWxDs9cBBMrV/NuVIyGrB0cKD/CAxMhOCOuvfkj37s2RWhg9tAIzIsiFPTbD7TF4gdJplEF4VSuM8EyQtx/fWypKLKtNAL1RSNxe1CFycBKJRdPbR3qpnYA7CIL6/xa6ihppQ8M=
sig: 5a3if6sQ4Q3DgEts74MhM7b13xhSHF60CrsHn5122JoNOZ3Z5q6KcCnf+ah5C2DwhHuPRTig2ro/jbB+T2xSAw==
---
entry: 14
seat: soviet
do: play t154=afghanization
prev: HPlaByizTqTFktM12RUdMLySKo5T6EednQBuYWw4Eoo=
proofs: AAAAII82GEbuxjpZPhoYqWvjdZ6mjPyFaMwZC9yGKAerce8P
sig: +IhnVDIWxj7DomNrXBNvjJon9Feu8Dw+4m66Dk6UJ0eUUfGuO1vt70JCNEI6lZayhEyESmWoGBbH/RXpTr18Cw==
---
entry: 15
seat: soviet
do: fly t133 to tarinkot
prev: SlnZxwk/FcaJPU7u7h/3sP7bVmvBany7SA2WsXZ5DI0=
proofs: AAAAgAYivdvE82F4FKLjSSkRDb+EE+S0p8i1b4AcFzKOwlkEAcWvyue6FvfEsULpYd6vM8aHHpQgY+gi4U7JU8WDrzUHq0+ijhYrCBGuFnj0cRBurGOW5SpIi9emIuEgdiH2kgzdCDxvjRzNRVVhERquwt9DmrkKJfZ3McQ/aTSHDVi0
sig: vyPsEvNtMSL/BOeN4hepDwd9/D/ojM9Ejf3P2mRjN3+qpaS8zP1FlO5gIDOEgFWD07k9jCEC3+990KgWrA//CQ==
