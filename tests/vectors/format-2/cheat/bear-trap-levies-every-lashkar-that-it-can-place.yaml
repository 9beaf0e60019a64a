---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: xiOiWWYE+HCLHX2+LqtkY6m7Hpuwymvwd5P8Nvtjf3Y=
salt: yNc91I7iwEWyRErOt9RdKtlyiYIRelm10paMMoW1ROg=
lock: E1Odby9kzpLobQ4muOQ2bP/dk37yT4H6TCzGpge7BGE=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: G4uHiaE8uuurX/MtN7gr/PufcuU6hXaK1zN9xHnxkMvwFT6drb/ciHDs90S562MNZfSD2moPb+xgLgKMq0cMAg==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: CcSyrPUrCULu+k3zaoYQXSwG7OyzJx4dpVs68SuUkm0=
salt: 5RHMlgKQso3pZiT6HJez3PQXtChTRaWpIW6VGS22Hys=
lock: /R+JgPxNcZ/AXl9xxzp7VQY2bcLRHizypLZig7+R4/w=
joins: n8JEwkGdda9WOj96rpB5no+J/CZtos6Gq6Utzd209uQ=
sig: s28cXy470xizah430pT4EdxqNQMSPHJb8kLL7B8IzOaPTh0QZ1DmbQlMtONl+/ZQrGppnNcK31plqrlfU6TEBQ==
---
entry: 3
seat: insurgent
do: muster
prev: XMV0xtK5bMgfrzUALyElB9VcMiL1CD7/xL+6XhYvHPE=
tokens: 0kM6doPugUwqPVkHBcpjn0cCA6E68x50t8EOLhDpbmASEBY76/xzcMmcNseo7UNJ16Wvx7QkWcS+IxKWXFV4Ex7XiiksZCF5qSjpX+SWGwo3DL8jEP6CjPnR2PofG9E67AJTSwcFwUVoHP5jgXEYXPpT2DLUn2oQNhbUn1g5HjCkshWZHS2tM6McEmvlzGB4cQDrAk4LPByFkkb6q7sBHD7XpGw32rZMKwkE1KpocI6Dz9lm7RaKWdeeDu65y5F6sgYW3LY6Mp/pkR7MPeb1Pe1FzAVu4OPM+DTmiOyp+yqa0KneOb8XAEf91bN+XfPp1bgzSoR9KxCh6dzZMYqCJAiARkuUyOoXi6u5inTBl6Z1+kA+Pxc9mIoGLemWjEEiXnoWKUo/FA6bKwmaq+NJE8JqurzdTxVrn77OswjciwaeUML5ppFg9IGOg77NnA14bVfeNew8G+ESXh9REz/xLTrENAzAImXA7fcPo+TJLIyccX8yABJhwl+hl6OzEXVfbGNLsRFbcQFgY5xw7D/heuommEO8dR81KjQy3xm+nweqKHvLZUXQ8xHcp8y8b0y2eadn1Si5uvYCEtjAXRpJCg==
sealed: o72xQc2dLSzxqtgsGuDbb4TMWfZfeaVp4NkmoUzi3STadhgu5FfQBoDKVH7e7eMAAxKQpP/G0cWaJrrw0Ddi6DZh3zg1lM9/almXp6Ius0SpZyjxPPY=
proofs: AAACAAeVFrBbDDFI6GA3fuWZHhCgqcj5HIOdnBZ38v7VDGrGCqFZtz/Xg4So86LFD3AuX6g2tZO/+zMnBmJxlH9wedcDyFeNqWhltf7Dul8fYqC308fxjdpkoop3iuw4re0HqQVDiGQ4Juh6vB+Pb0qBJsrLan9eEJX1PsYXdzbdh07VAsaDy/wywTDwPYPsYZ0EPV4wVNqCTs72R0D+kdiQR+sLarKATckMcGzNaFvM7h3XxkwG1Rh7R1R7UcfGNQyUJg5SdIeE/if2rRNGconC7htZn/XECLdKDGaP6JOlv7FFAikrKGPYaUSemHAsp+boVuYa7QBe2uDIEKT/EFXoToQLVwK6HcIq8HZQslvV8l+OuD/r4WMvr6r1TlwQ3ectGAWw3ZgxtBORF38AG8WosKCxwRWgWqEp4bZp6t9CcrifC7Sqr49JwWnoHjzLGQyDdRc5apTqCAJ0LHUntxKjhxQL4LiuPXCLa91WwC5SamBSgTM+jphAFliPl/EiO0onLQA0I7UqkQ7CmaOAjR86yOsVrtai4ufOqOp3VLpJF12yBCfg41B0ZJOVbdsR0eHVf46JFms26ORgpV89oEOg+NwLJYGqIuTO1Z61J742SD/GgNwQeeVAaWYgpq8KLEdexggMyBRLhljz+pLEjV/e3COvlB2QfWTKV9HeGzDknZCqAAAAwA09Oh3zF/XQF5/4JLKB8R8548QnDLVxEXFUiL8juEaaDilakKwccxLI33OcmtqllazPArJgOvjxJwY1J74TOz4PvD81nfqAt6LBGh4KI4IGNzPheNPZaX1wmSBWaCJEtgGZubsj4iZoe2vdBE0feabywPeeP6uSFQ0T6MC79XrFBqG6RrHhKfg0KQJ1ntSUksDUEHcXqF42IO88UoXwvvkGre+YO1QsTsPk5BZxqCNe2uxwwFj1QTAuK+cdjRk79gAAAMAM4op4OyYLWv7rPAg1QCsQcEkV1BV/4Qjc0xshzgzMAgiSyMvum9OXN+IlLG04aovluHlq6Od9FM1EKnE3EC8+A+1zq/5CpC62E2/jANrV1mxRdT3AGNtfjd4df95KZnYGnP1icOgNFqk1XvHK6ihH2nxYl7gzuUEIc81TI2cp3wKxmHiSx2U2ForLgaLI3wqaiPWJmQtlH0fGt4t5m6rfBXaQY732ahEomsOuh12kD2s1rXgn3ruoRviQx7FmL4Y=
sig: bTDZ5RCRB7bO1qqwjfQMFAKdbMjGleltwKpDnJBes/3/X62V/5anMUC+wIftRB92+3ATh355yrbXtC7cs3FJBg==
---
entry: 4
seat: insurgent
do: shuffle t101 t107
date: '1970-01-01T00:00:00Z'
prev: 2W/BO5ikM4mpqjx3kGxQHHnVYMiFTknqZTxRw98Ptfc=
tokens: Wgv9nWMWrMRdE0CyOgOG0o0ZAE5t9AfWQTn3e3TmbHOSnnURIOstsKoReQOod3Zu7m70rbiQx9EdyO64p0QXJhoOFLXfWHIvS0jcMfHCe2WXLG/RtyGX67ESKZ5yNeps0ragUdKqB6xtgXJyteBBl35T3R92Xd7DPr+Uys60KGFKNc2fCDFTvUKZDUNplr9t7e87PtB7yaezHih4O0arDtZjFQ5ipT3dlRkxlDm35bLmFJEAyLNaY8ntgAPkWbElboan7oDJeTk3Z/jXb1oKf+F9TltSR9ZfNyZ6BuMu80csycuCuU1tgK78MiVv6N1FbD/rAP+1Z0gznMQMDf3pGxw2Bm2z1ZbwtWWque2ORq5nhJ6hX8I8PYZ5AFs4SUYNBl2n09KxAiiJzBeQc1PV4BxOYiTGMjpsom+gWOK8lTpwXKXN+7sY0rejgKnTEszKiA8UWjLgYsWy/bS6xLeUOWxA0K0lCY/IKWg2MsDxsVxc49mosrvjQtPDonzVvPV+wHfj4a3sBqDhjDNkpPcj6cGB1V2DyaszEGVCG82cZzueAWX++RM2YCjMsE22WUkdAbNBGEIi8FPOUfpBOJ1cFg==
sealed: IwlLmZvIMZ3DPP3XFik5T0SvemEoGge7+HRNcrmG5eWEbrZivE4jDFvZ8HgtyT0oN4m6d2FIS5zAHEgB1KZO++Qex02m+j5v4IwgG7XzVjeIJNMDyLc=
proofs: AAADgA7utOvPbjZfzF9wKv8jYsUV+IYj8t/jBKcaL15cLlJhD24ZVELtyF1EBbLWuCIW5vs7Tmfkyi1IXz0apu9z9zELZfq9/y8iHbjEcahJm/4UhMiDvg/YxYZt5O0d9smpQAkT1rxAPsihrYDINp25bgWwlpoaVu5weQG2WcX+1xAEAcFKMFNYH6lUw6mOp6+sRO5bPSJ14hexhzNAYvJcy94GzQyz7/GMr7l4AKh439Fi5kWo0YwbHCiZ4YpL9f3hJQhKCN/mc++NIxdCoy33KZtksq86ymEWaY+tSeZeTv2zDrw18GU/gCC53/mz1VEZJVvL5InCGBzatV5MFNv4pggDGcI7zSFR+HobOcsW1aYb1EyF0GHQqXp91l8t03dT9gJT+9SfuY1NBJlBGcDSHsy3A90jhDtVdWKVU8rd+FWPCKEYa5ZryWIMrWouzDkxAFjpOvQs0lG7OrDnmfas5nUIpn8LaRVS2cL+wlJ/LtTR08kFJT0Z9yOdYju8kxQmjgW7tnSukoPHo/WqtyPj7i+i1BNWOffIe40Iw3dmUYl9A3JDNQXdlwA+RQS1K9OyiDLmpv/wyn03cc6GkExKtBAIB/lkG9buKGIWG54/08ZgSmjwY9LWssHnwdH+3TRtagQGOH1pRe5d+moSDVX/bK443S1DE3kvVOzVKYDquShtDrZzwMrFhibrtuw3xP2rmWUd2PxNrUPII5WjRa2Dtz8JMfqIFeOniwfvOJHdN4mWChz2BBY2aJee7EhildHkCQGeTUXucvq+o2OwSt//W9vd11qYZRWVYqK3VFm/S699BjPy9xt/KfD8ClOtp7lx/aKmsxXswne5hCD20DFfGrAPLu8fhvi8wcnNphWODkVYQoWc9Q/EK/MqqSQ/wV98jgIYFY7aln3MY17ES/HDfBeDrdhIulURJNGOQihaiijGBOks0mzNe4zEluOcFa5zHkdEpRnUlC0gRDck6c5Czj4Bst+M9frwtB/XurpTuJOFByo9bV9WriKnl1Q3Ji54eApIgMpyd25n+tTlzvjn9ZkAV6gbmT9BkGVtljUr59RPAzQAw/FqtCFSM2mZZ2PAIrt+0eKlzJg0pAthXXuFZ+YEP2r2c7G8i9CaeAWL9JugoCh992BOaxr8htctfwDWSgWMrwBjXOzhVY9yW+gvF/tXU9Z6TTVndZ2xmThIXNvH
sig: k4CHbmRgiPhx3A898kxs6ONQCxS4R+8fCx52rp4opDi0mzclLPincUWWSf/OxC2IOzzcBDXnjNgKASJANaumCA==
---
entry: 5
seat: soviet
do: deal
prev: JUTGNWtLvFWi+WrJEJ6wTFuI5LrDAjiYw9lVN9WHibM=
cut: jr67jm/oakTWdGpVPhhl1dMHNJmpl/Dvcrpx5OHtnB0=
tokens: Fragf+dsmedMMh041akt/S0peT8RuFxfwjvt8zq6N2jAQEZglYeI2uFxIoaq949r1cb5nV2FHE4Wyl42NomgQyRo3V0SBVgvlgvDf6wqWH0t39VUXoWVoCLDT3IVWRU6jDpMzKBhSojmFvLpw9sRTnqk0SVqw54TAEXploLonk/m6/8mjH2Iq34NxcClWNIoOhIkxW+ZuiON/S6fJqqUVWZM2XEJNZ6myrOThLNzHvry9qWoNLT2NIY6oRPoRHQq
sealed: vXyhdFSXfnRssIv3FaMndlm5Jej1I5X9K+1zjb1aFfHfZ63PzBTkXgbcRAnW7A+O75v+DwKWcigkcF5cBZebauEs4tq1CQHCxFF+gfdW
proofs: AAAAgAJb/p1JdEq290Zw1SuO51VBENtpnX6iJq08Kvaj9h8GCJtytd1qpK7FX75ssTRgfzapq7piP5TIo4fP22z29hoGHCXZ69SiMfu9qdsTEb4wjkg+JDyihu7Bsbq0srSTHgsJ3WvesC8SiymY7QlGX/Yvv/N+ijDT1gP6xR1QsihNAAABAAs1qWZWWGCg3P0YnmclWYATKaIr/Rf05niPjHDpV/UFCcJ7xpL+2I+/SnpanjgM7TQx1OuQze8Wic9RdtAsWvsNspZjCyg2P9tqPrg1XX2nwx5D5yj9yLkfc44EbSZ2TgLpG00tvTMumveul1SbiYPmXWBJCSRpCLdXfiFJvQBkA2AmnxMop+Xyp/3+lug6mNubx9mFfQQmfG523jprIrIGNAmv/IULSSdWizzK8Zk2EIgChQjEboJnLD6aOVcCGA9HsDMVcJndEmdlIAn50I4y9LudKzL+GqVhTxNKB6K5A3j2Zpzd+acUPwSzJiPHWVKQ6DGAVwvpfoXYtvFQwVE=
sig: ABfoxa3hPGsA6zkolNflCSWUZFw9mnODsvZvvEHpU2pu7La84TF/hF5EzLHbl18KGSQByOhvbYJLc/9OQBUKAw==
---
entry: 6
seat: soviet
do: muster
prev: Y7bfuBYMGiqkSt6syCjWBd4sHK0LEMAdfmcfJoIWZdQ=
tokens: CPtLCpC/sNM9lhDIyU2egJU3L2MkFhUuq5n4veok4SF4Ane3QOfnz+yaB06/gDySmBXC6c5ycE8m5tWzIYjyOMTks0xZUcay1OKEnRU2ghwZVu+5tYjp6AKQkpspxClS7l4EFoIqRw/tUSUjlurxbxUM7KkrEGNHVXnvdElPlWvUEPwRNPNrNrsPXpgQnXMEVWsJSTiX3GcNfok3fEvcNfhe5wlrhAs4iZNGezdhgohtzti3IhM0LJqhUI35UIVsZLVFY0KMX3tpBxgigl33E8UXHDPr/MN6croHOMqpCx/+Qw5RuLjZqjeZQYHQp0oztfCte2FXe29ukhh6gW38Eg==
sealed: tgToH5nipTklCA/VkV/WGhKfMzvUB1fV/mmEiF/ljMUNGe9b2Pb9mGAqgKYo9Fzz8y6rE7Q3Tn/ZP3pqq1WUQ8Qo+hpC95Ldb2WM6A3Aik0=
proofs: AAACAAuYL6+OAmFpFQt1SidfrPOr6nXUCeBBJrCz9ydfLrCqCb9bcBmPOAPPYGAfLLZXeKR0xTpcRLAlSnAoEIQt/BgOjEU1VaNJgeWXtiVAOG8h/LRzAkxHBId88k/mrIkvEQxDZg9fl9kyl4Hzyi5XDOdEOAwI7ceYO64mvGsSl8KzDRwpIWGVXvi61I+p3rdOOey+eXUU3Y9KIi09+L5kmbIKeqnMjziMoXfpJpfD46tKabti54JBAP5HTG/IXfQJowbhCNmYmoAk99AVdqecUaZ2BGzf95lg6+RQB54BV4j8AARPsoqbgU0VAf/RcVYjn146ybzoyyu2a7M5URurbYQM/3EaR5KweXtQ8Ixq6Jt8fRXKJ5ORI1v/H+3WgL+u0AQos2cFXVg2jo+2uxig4bhEoRXUYdZrfm73NXK4kuKXD6TXOUnjP0o+X19BPA1dvaur3TZ5K8ig2X+wbVRmUjkO6jxUJjzP+c9pFkA5YHQ86wnT0dx7qKIqZARoUoPiTAziz2cUM45oEcdmK7KaeL0reAXkbgzkCjlXvaO7YuCjB5C8+FMyYvNYUbFV+dEHCk7GDDYMsrIyaMMNrHGzkPYA0CuRF996LKUiA9HHlNrokK0s0uhX39OPseUgn76N2gzwwk0bQ5TIfTyomINkxFxUZhO96qyXGurCyb4BWCHH
sig: w0a7+TRQ6ucUQMosW8qj4VEwr+1ipI7GVE46wIQo0kU5xmYw8k+ahYYR5ejeEpOENgDuVNcg5vBwt83oQm8KDA==
---
entry: 7
seat: soviet
do: shuffle t137 t138
date: '1970-01-01T00:00:00Z'
prev: GhlhvgQfWV52nFHN7KI0h3citdP5DBbY79nFGE9myC4=
tokens: ZprIBnHlT7sk9l6JNDSQShakOtJfolFSHXDSRvL+G3+kPRqDseucK5SWkn4pEL1oZNDo6OAvHBv16Iy5dO6VGbIgZ3HA9VCmW1FoXap2d4+mq+HzItfpdgx+EjOtv+FIbkp0Uy13m/NoDQdIgsdtQS+gtbf9HZ0O13RS0XcFQEHyAA/7rcTOA67PhVi3ZyESYjtzlcPE/BXwxw6nKhvWQGyJeNzSKIoi5Iuf0eN3fKify1C4r2DoZrptUwR/pEIXxm125YQFb9mo4ysnsis1XQXXQzkfhNmgLFzSY8ft+ghsicboPUQgyKmT8PKpPh4ORhmsYYCbz3I5W3twa6ygNKL4aoQMCUUuhCm/2HCHwkpIIxmN++Tl7ZNnZdIofZN4LDJLgMYgd8aYqHDA+rAxwiNHLN0R30AzeuYFommS6XJmzFaScWKyg09cg5XWGFWpE9HlpRU1BGokhjIVYJOrCsD9oyyyCyYzcVfk8pz2NEg5E5tyCbHv8rWLsGmQCJBAIF6wScn7ObftMwVDgXMJ7WCKn/LkAoPKFkgn9wYklAhgCpLT5tUbWY7/B9zlQthu5VJYX7Ipwuq/3mPsgyH0Bw==
sealed: HIYPtvyE7OMmEMPKflEfJ7jleVxIufqURL5bEGSBthH3s7pLpBCvFtwDjP1G2PbEe60cuqxhE2y/fZuB1IIcE+uzPv2pm9njunhee87C1TcoAD4khX8=
proofs: AAADgAxqf6xbuShyA3HAuX2bNbU6kfF3a8w3ZG1+0u+WZiEVC/Z/PTHxuxVVFxRfpsf76yMau2wkjjHPSychl57WClYPIxe4jHsAPQT8HCGbIWlQt2hGHedC/MDJr1dzq3xN5wktb4iF0xoFjRTIkYQi/RIYAR+VeRnmRakq3avdTrgqAhHd6xPxmHj4H5LVKox0Nv/Cn5uiWiKkqpk0w3B3l9kKutCqR0daPBf3wwD+9/eJnt3ZmNjBiXV4nF7BwaQDzg/cPjlxhcBg9gy7NIdeT3gDWWxlVq/m44qYMd8c4I6yDW2EMOg5KbMR90fCaa8MmqKU+Ov2eYKKiL4k5bnzSZYDI6w39AV7/22JpY6sJUTv9L6GJRVZbWNYkmPzPwON/QbONO9gdsQ4CqgdKvcPPoOm/BYk8dazsSioTqgPpa/GCcjGsQE+Ptae41P4V+OYUoVV3unOv+53kPWsuw/IBkEA8raMWnhhW911Ldm9BlX2vWWun2KILnktijMadDH4owHtWdN0iQMv4CnmIWxDjOUgTTdWnoGD3Q3j/LB+PEvIDv1bBVElKsPVKBj+VkaU8SJkn73y9+PelGeideUgd6gGQ5s9RvKH65v+rqvRL5137ropqKmxAYMiISXhhVlFagBONNEEj4u4vs9ADt5LOhX63CiRDSI8rMIZ3TpKQH6CCZ+Zy79YVTVTO5443nKQPJdaneWp14SF7zyoPmikxRgJsKJNFbWVeIqohNdkmsOyBfpMGrjBmn3tEnutOVcM4Q53FXakmrFBS53+zE3PoR5MKBvQapJUTWlc3CJl0dW4Aq9X51cZQqf7RACfqhkudlpE8yslkI8sbxIFLtvd2IED7pc6R8S9wobdaqc9wFrsKygs1u5jRfQ6ERKBWMFGOw4KGMZ5leWwXSFep7lR6oUe5zPTeoqbhSEriT+NUav2AGCexVJYIM+aPtsJ2csVdM4oJnFumVO2JFovQVYl41AJLEKAuoiIrKFKd43U+B6voHV0BAx/vfQ7PkwGznAwvAZ7Khf2dGIFXYQJbk/t9EQ3/I2EG3BFP0bw/W0i2P+oDpvhSrGBOjh8mYytBZ+H1iT5dtB0Q4vGEMX71VcOytgIVufYpx0EWij9hZwEGy559RvZU2VG8gdAHdxT5IUY4QVlwNOgtuzZyJIcLVJX1TWc+MZ1j969VKfj7f0TMPE/
sig: 7+lwfQ1CbkYwZXj0u6W1HMboHQNbA7EmTGwrFhsrS9i0Wsd4lB+EokAD7p0oq2Y1HMkWyMfuqasrnwP4Yc97AA==
---
entry: 8
seat: insurgent
do: deal
prev: RFjMJzc5WkpB1vLQmWrbLwloMKptEHfW61EcDk31uNM=
cut: jyDZJAWSVvunyT29K6cIqFuVYXDy0hNM3166WyzaZnQ=
sig: swm92nD9unfF5jqWY4XbErRjal6IklUM4bG2D2MKWJ2zGlrtaUNKDpvwPICA/6SKHS8wqwNcleKb9k9R3P7uDw==
---
entry: 9
seat: insurgent
do: mulligan t118=sunni t124=western-media
date: '1970-01-01T00:00:00Z'
prev: s+KPCY/vyBOW9J9Kqhs6LupoX57e1IYZg0xx4TO1Qlw=
proofs: AAAAIHC0jKFQFxCh7CkS7ysZJOcNWoNWL7UWbg8qPEvNYTMDAAAAIBuR08uVLBQp44vfVkMd9EvanwYStVe5vcbs34FrPJQF
sig: GbGnlfq8W14/y/h6a1shuL/SN92gMYuaFeBHPmDkL6uAbN/XvRQad+NC41sOJwVBvwjrLtovsX4pttz13vo7Dg==
---
entry: 10
seat: soviet
do: deal
prev: ZwQ2HeHrCMkco92W+/y9FtAOlTlcVKOkqAiDBTRbDiw=
cut: L+X5Zec++wpcvgaIq1wYi89V+xZur8jZbsiSVJRakDo=
sig: jsUV6tVsgC0G0fhMHYdoaWuwb1cvsyLQDppVFP2WQfF2nqJglpb+AAQo9O6RYyRc5HVUdRmcQgrUmgAu3Fv4Bw==
---
entry: 11
seat: soviet
do: mulligan t146=khad t155=draf
prev: cQiGVVs3o8gZ+mQ0ep+vW6cGaqIdaJ5y8vqIMA82K9g=
proofs: AAAAIJi09wyIAWp12DJpYaHh28YERANEPY3YVlDpoklq3HACAAAAIJxhuho/WMOoU2Q1+z2kSXR2Ygp2+4GpAyrL0uRdYSMF
sig: ZEu5ZYZpZJXvKqZAXKiPS0hFmP+3w4hvIGdhDgZlzlwJQ/mPetETzfo96gtt3fddSJMUogVssmMNeNRsvvVXCw==
---
entry: 12
seat: soviet
do: urgent
prev: BWJEgbIcVRjvgc7dFTDNRUW1yaKQIGOc/Ky7wYGA+ac=
sig: 7BMudWsywVwP5Vfujsd093GGvB/XzAG0NL2qg0lTu+E2aWmuX6l6RQi/4rL4kne6tdTm6Dg00O8IsKKviGp+Aw==
---
entry: 13
seat: soviet
do: move t133 along kabul ghazni muqur paktika
prev: spnirSN8Rd1batD6cvgtbS5ciMe+dAJ0W8osHM6Becc=
sig: oZscbnX+Oi87BcNeCP7dtaKJSyKhFhTs9rrZpP4xxKSH9YpqUXV6gGx2yBptWU9x5zam3rt++WEihhdOgi6+BA==
---
entry: 14
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: EzG/ujrfy1cuE9yVL/F+me2Biic6pRFoQmv/yPJkdEs=
sig: 2kDPGUwnjRhjg88P1AMg4V7MlPPa6QUQJq9tCu0ozx0sY47NMUg2A2L92zM8LYt/ESd0YdpvcK04rk9s4X8LDQ==
---
entry: 15
seat: insurgent
do: deal
prev: TB9PJzWN0+Gn2+Bg7WSMnL2accQ7NIwWEu6PE2K2nTE=
cut: Poya22zTWRfrijXeoSCr+kMI1MlnLfM+QpkBqe+ckAk=
tokens: lr8YSAqQydz0EUOwR9jUzW05hS1pzBfPBDg5KS/nzDsInCD2278ucSF8eLgOjWWdtSdhrHLaetCyXRXoefKkYjY+bztIsT6i2y71PxspgIWemeTX+DG3yBuv+ojsPEgb+JLH2PcikeFor9lVMNgCcbn3bhiIa+kwqvq3jzK1ZA0=
sealed: iDSPN3eRPPOjX/MqVx/30w7cmqiKMdd5JjjmHdfPRbSkcyt/FQZQ9DkgYL0X7JvLkrB/DCSYEKPU+GPtIzSBcToui6p9dcyO7Y0nqw==
proofs: AAABAA+mS0rcs8eq7YfQ/CtG/WZDgbFt0uV99pw+MCy8XoBQDFcLe4OeHmaUVS6KZmCxaYUb+UTbfLVIVT6fFWLoZ/gCOMu795lthN2MCvpE4LX9PIqUyubpSn1vyvp+zi8HZAOU/L0r913AeKr8z/GO97LoSed4KVLNdKR5OrvHIk+QAbFiKvBZjrsCtza8++o5JqNkPOhwy5P22r3K59GKYhELQWTqLKQIP0AdfUq4PiQ57VywQ6lVN4hcYIh5sNEBaA9iMkSSmSKXKWEZ4JrbXyIURmvOZP6akbgj5xSxYKolAdjDnPzatDgUNCMX9c9GFZMCOi/3nvhvPFUdHZ/KPUM=
sig: wNSDwHx1lKdLPt2x7X3UsTOMu6bfDMHam594FezgeYTe2tvr45jY6P1O+YWZVhigQ6u4KWO6A7Mguq+O7ZS7CA==
---
entry: 16
seat: insurgent
do: resupply discard t157=defectors t159=defectors
prev: syPT5zcpy5vC+6Q07inOPeRbILS0z8GdeuUGW2OMXKs=
tokens: AjOaXt1v2//SZIrScniMWhrcpcrijgrzI8j7TtDOjAtkQXgFVk88giN2qIamVy3TPI7prrOlJ1ZX8wCQxDiRXuQTiytcI/ygxaaFfWd2RQh5jbbvxdUBWO/DPDp+1A8FEr5wx+4VB6d6sgTIiJleZY1VMieAfR2afQ84McrGuwV896Xf6Df+XVbc3AwIs+QlP5OUNIYsQHxuJxEcYiYveBQInOry6b04rxrsKOcnG7CZqqyTGfCrtmD6Nnr/sDQUQiICNnXKRnh6f0RYpFw+R3qQ/9kxsPl4ncG2hAkamnYYIxO8J8ulyW6NwAs0wtwnpC9pkBSr/PTEmVbFxgd0VW7f+ppFXdkVz6E7dDFMKS1kCmEBGwi/wdmXojdogMUKtjOREM1aApx/oe2bqYYV3oyYC0Vy91YS5p3LZ7x4oWG0Tt243tfuUC+fIDbFZCwsRqycuJJYD6ZuIYf8OZ2TBtzdRXW6KfZ8NDeCo4p6BH5ygU3S+abpbeNW10wyMaoaJuoax9m3Ggv0vVBgk/QBmU7e+HC0s5LXLIEfFwIoqhk=
sealed: tj4wVcHz0FJTqTH2FBTa+kmMQLCfBfNi1mzhM9xPXAFIoLBTrOWQDWZVwOIXaYMDH8LK0MGgXbcnyxU2ycuFdEzLKHjgDx8WQaAAXBSP3kv/pnNN3g==
proofs: AAAAIItcoN/5tbERI1gRQHLOcqp6XH/iLGmGBhFehAb2dkMOAAAAIN2sqiMx8FIUn2yKie4AsFC6RVIEh7ExxUx8TNp1H4gOAAADQAln4BYAs9jdh7Zvn7qa3y5TKWuiedO3Jhj441U+eBG9BW3BAqPvTlM6xUJr7MTOr7kzgwpYETy5Gc5OmBXBZJYIQZH7T+GBt46O3xDkSh7Kf7gAivs5yeP4LztFqwTS6ASlv9RfaDQ5VQXUNjgCuQyFpq5y/o0qcI05IPZEuZAmAnyT71N0YIf/S+OUUeElp+dCtn/BSUYN+FB0D8L/Iq4EyoIraMqauu8K7zBXKsAXLBWu3d/OEH8TUaOuoCcsmwHObFj9PZWcSUXY4xUYpxNo6r3gYYIjV0bEssr3DhPnAwAn2VxlzuNO8on/MsNI91yIod9auRCeBsgASYk3XlULjmrK5+1jGnwRY+xQOjJO9+x8/crk+sQGaS4XgJlvmgrq42JfKH42KPNHg5N4+GD2RX6FjCFo6xI6G0WVyIpkAAlc4IXtSlrQhNzGltxPt0nyus3cdDfuc1Ad4lpMP0UFI53HRm5LHDHcgeLSlkof/WqEfZjT6eA6IHlDxCXGFAEo9pVb3awPttaAYkR5gafsrneswy7w502I73RntSn/D4dQKo9U+/q5CA+5mMx3Ct4kiim6gav2UH/YCawneh8LUwU6XgXXNX1n8hTU087x2w/mFYzGld/FxlZPmq1y+ALSEM0pidHJJKR2g/sYR5UZi+eTGdcth7nW+ZNRz6XHDsZeijDz6poV52KTVb2Q6ytmQaN80AgTS1XRaosRGIwNhHkmz3j0JpN/CIMp/5pESVSadHuvSMBsSkyYnmr9DwSmkdwWhUJ+YiHNbZ16paWbHHNSVKZzKVM64Hm5DriVAYqkdw86SkUHyIOdXkr9nbWUJDaKws6UwOVTxleDowENhv4+ebgppisPCljAVAh92QzmJdp9joiiEZjYmSj1WQjjLHoSxYUmdIos/LRxo+lKvy1DeTiE7ii7vD4OmsR7Ck0/UZer0xSe7BkJEXmmz+6pSCqfBLsvBAn/LiU2tL8KVrc/2MPwr97iqZs7BmbMfBTbEL1dUT7qLf7+lNfYSguc/MY/XZv7eE36yEmyP38HXFsAmNQaJEf8i5t1/wgyAbkAj6NqMeJriBRcHuN3rZE7LW1vEwR/g5BCYWb7uO4=
sig: dzXeh8DBY5Drn1LXIIYnZ5zV9zDPaFkgqU67JMZWdPLHPb2YskMXoys5juG19Eq7lS4mPif0ZbT0MekTyk9JDA==
---
entry: 17
seat: insurgent
do: buy t161 in bamyan
prev: hPJU2yfxngOcspHkrua1NH7ejlxfvA2UcWUBxF9xb8c=
sig: Tl/gmnxbEfz4kHwKHbUZWecEcBdUB+154frWzSZROocHhXSPe7N3fn8VnEjbi6fMoRcwCAnbR/lof66AQI32Dw==
---
entry: 18
seat: insurgent
do: buy t162 in farah
prev: 6VJJsWm9rLbgsL7ihuK3WNTc5CKsVwFhI8DgH1YHkcg=
proofs: AAADQAXVHt9QflBL+oNiYqc5XBIwrwxby2Od1WoaXgMPiM+UB6/jmql9NJocBdA8HolQCZRtOom2NpBQstZbFa9VlkgECxebjIFaPuE/BKsWMBGGVm5/0IyFLpacPhIFrbTg4A9ez72rD4eQgq8yBdVR/GOXDZfQovGqajqgI4Svpg0eAcWoZtd4FC8cO6mr4mEd1xdGWj3PbXvzhQ1rQ1Ja+i0INMKMXq8Int3+wVm4i5CBvsdhYXzFjMn7XV8XHmQrLgF2xzkehxPu4WU79AB0U1nEZHWN8vmZTB1jEI4ak+DfCprW7KVk1jNTZwzAwg7XU/ey2oP3/22zXSYyEbsovpkIO4FtCwVYvuQwsOeWRBz4uzXlRY+31biaRHqKgu2XQw6dXGvipRlxPKq8x3V5D5i55rTXAVH35YBvsM0t5fwcAmsKRImIIUi5WBFZXxdv5B8PC4wIb5vdxDT1Og/Fc7MLQUxFObc40TdlXtI0DDVdJPT6z5xWY3mZ6E9SXOiFHwZkN+5ft9xNp/XH4tPXBDXRNY+cpEsu3rsD99w7uYKIBNjOQE+k1h7kZMZZaaStoAxROWNuIXVt0XbiusYy3+wK5SSXgTZ4eQu10bzjFLabkRpE0tpc0uD3O9KVB6IsHwwdYXM3mwFYS2LdueIownXhKfZTl3ZW+I6fPKjlsjjpBgSLpJEHfprE/8mA0QNw5ql0Mqe1tkHGcoCX/BKa1PMBytBOFU8cWW4yOCzdw/kx1NRKcTxcyQqLdYsJhHdgrwM27HrJZIZqdFBRzwjSWFrBtVe7HfCJjbnyktrtacUyCGLi37LUy11zP+0HedJKYlGcusZAqYUDiJwyXabV1MoDCHOCGnNDJ4jk+KcuMGO8EgZnaSYGe1wvnEU40EW8Zwcfh7MJuiSOPog3DLNnwqTcHIkk+QL24th0cPMFWADlA4WsZjZLgtyn8uY80VTh7mIrZ96o/1hzt3V7/YlSYwMIWaP7c0GXqK5lzQ8Uol+LrMAI5b8J0z6zGT1KtTFIsgD/3pIAQI26ie/JUckiwQph4eXMKwzK77X2rpeGqbZlCZaUz/KJ66IAP/FO0yc3rn5O2drto1qJXNWXZOjLMTw=
sig: VQCEtIghw74ndsYsbSQUq35YJ6WvEjd6neUxxyUyOy3ARIHUmjISMBVc3T3ylTm/bcY8AAEDBQp3Rb3tQzgtAQ==
---
entry: 19
seat: insurgent
do: buy t163 in fayzabad
prev: ww/x612rhcphNGkHZyL3wiW65aoOPhX2cTIjmLocmVE=
proofs: AAADIAW2a3dmaemgvIgsvhoFW5HBIY+TXrse7Da+NpoXjj6CD4l5qRvEimBIyG6tDfc/nSekIAjBiFRrQU/VMroxbMAMZhPAcRz6cOxg5jBAO7P9boC+2v40ib8prpABcNyJyAnYHtnkVeO7Msnkmua6s+66vyjVxvV7mimE97Iene1vDAHaGjKmMnx8G6CHHOPhORxc7i/S074fafPPXrefA78Gu8m3CyQ7A5YTva7sWilP2JxL+TkfWr/DvABz1I165QKKXZKFdVCZt77eVL/D7XoCcmEer9SlnSCo+H/ICrEaD4QEfyAS/wvVhwHLhWmj0dvZ2FMaCdEO9vNTfVHR/4QAhHcfvhDVOAVS3S/AjuvhKUJPPsAk4VYMKdGLEFTVuwWKhldf4UkU1ZgPdXp+LVDo8xJv7jr/wYZc9uS0xBaQBO7Ay62w28nN+JKOD0JQK27PNCWOKeMRLZN2AsXxAWAHRULezC+sJ+nA1L3s8QiYxzUUxRwy3gtM7smvz0cvaAPRusfw4IE7tdkwauG1Aoe4futjlYzGM9almUtzS4f2Csiyc53Nqem+Xc7rLAg0P0r2I77VWOVAirtEO3e1Xx4BJJ8ke+skEJ/pH9BQKPomGEqYKw2+QOONjMOD2uZb0ANtMvtCOTMGrP9q6UrcTFEriSO7OuycQdtWkpyhbcDvDpJtLU9jJDWfSZT1/kfvS7ycGKBaSSXu47Jsicx6WMQI+jmmoZ5HO39/o+/zFn1/A2QJ2iUVqczTW6Fl9SsfRAzehoMyGMZnUchElWHnaPFRd/Mj/s4HiR1voe9lDnACCpigWJniFBjzyOH9D3+8O9idNup2LLFoss+IZw3S0AYOXlAMhNhTMaU6tJs4Bi4OGkc1ehhdGRbce9AYlWBSeQw/J52szFC8k2dD9fvZuLy5vIbvWpXUBLMu1uRvdoEwDLGUusr0q0eF2TqWeAZwE/XSf6I2k8aXbqVElttQoIAFgbbo1kzf0vW5Sj1SSxwC/RZUbg8IlhIk9E80i4uxdQ/ppC57G1ULjqFxzJiRt6UakuxJ7BhLskdw+h7hYKoH
sig: 8uNLPa3VydV7TWpilnFOUh63geZCb3CMFaibB823nXSDoxFz1eL8GqOWvQ1HMBxXC2R+z221moM4KFzfgTn/Ag==
---
entry: 20
seat: insurgent
do: buy t164 in gardez
prev: jndsltF7zlvOIb0t38EBX485ZJU12guSQy9uBLegC74=
proofs: AAADAAcGfPQfiuo+rXpSBQpXlms81jTTkVE9JbtfGedW1ZYvBeh2cq02V+KSeVGrkWYfFiFmZJdHj2jFgJMgmFr5VFUCHV5sBrueX6lEm6Q458rHYAFp1nhLu1WyG7vKmx5/BgT9pOvl1EK44aidExr7BeTCfsplXUKcehE96TWciYbHAE+JzcLEsym16xBBwE5NaWzdm2yXc8YUrQ9dO3MpRJkLgT+ajv6eGHGCdogDhbZ7edktLeBeqRKkHXIA+LnNCgu2SIlZixmHuhwlPMifaC3Tv8TkgAbI4zcGmwYSr1BrD+UE9gtYIbsf2Nx2hNsAhOXKcq3QsYizOBdN9uWY9bAKOciR/rUjvZJKXvc1Uagpy8z/EaeZfsmcT/551qRoKQ5h14UA4mijJkTKa4Ed/MblepNjq+pu1xYkVNrXJYCbD+pN9rM5oHuU4vIhGbfsFdIFN/yKGL1aPG0Tur8qhWMBIPdwXiEUezwdY3QWTW6DyoJA4AdbSOGMbsP5L1+JwgaLY5cgUaVONq/KIVfBrK2PT/zB2cWefQTR9q6E6yeaDDi+Wo7dymkun9hHNLgrxpNxfCByjfqjKn5vulrK11cAEVCqkQ0PbOieUvLbyIpx+TJi2ok6R6ltHreaKRaDRwrO42owYBKxKqJbQNwANBlQQIn+TzdoHGwkewtREelwCdDeVgRznxw79fySYRO2q3Y1jjTBNZgPsZw7v+WCduUPFeEMxmERvlSuiBOOL/5WUleoh30lqfwd3c6L5DvjcAGXn7NXaXc8Suw3DVxWIdqCUUiWsMl1oOGCrbosDk3uDg234KPjUXNtAPk/jkXoalzi6tcTzj4d3v4Di7kcguALgJFqIJSfkqHCv+DFUaqeGEN3lWaTY6wBeEpsvRg5+gWsr9jzHW9Q09kYor8j8ypdCzuIbCenbTIx0pZVS4l7DAwEZt9TmR/9XGDs9UozH2xyfv+3WuCALfcMsuj30AkLWX+36qjk3ykvFZyWwKreOWCEmoaanSMaGhR9XQAqHA==
sig: OXYwuGtjYplWWdLl+mwfuYA5Af6tqrrhxKmBUGnCfVByysJ6Wfu7irBqCdYsfcZgNkVA77hqEa6sU/AXhJjNBA==
---
entry: 21
seat: insurgent
do: buy t165 in ghazni
prev: WTWhTXh1ZD4SQYtgkKIYld9+jeJ8PEemCKlKzIBH/aw=
proofs: AAAC4AxLgyu4r2I4uG/LG0R6eqbVPLq3e1UVCB5Wh+gKlP42AU5AMehj21xasVopj5lWCQWKZ44UO1KePBBRYAESdqENQHe1MffnYliAqUj3UcLewRF/c7r+cO/IbKYJIKsuAgH9f7mCwOMxzd43CurYBQjf7HN6zwblZRRtyJCdz2HQCOb2x/WiysmSj5J1Hz2GAhch4taCmN4MvXBtceho06wJAvsOSzbEx8993QcFRcD9nrtAnw+y3NLEBpZ4eiKaMgobxUtT9L58axlWyUXPtbTdmzrbw0Zcohihht07IhacAsdV8jHjwu/gvAiUHHk0Pt+aIcFesR0TVycDHSVtv2UFGWE7AfZ2FDrd+5VrTCtHowTAA2VAtci4SbEoUCsHNgOaeGHnXqE7sXJucou4zAKWpxTKJmlC2yYUQOPYEtiZCM0uI+ijSB9dCO4nOZFZvA49yyLZg2squqk4QLP/Ed8AuvLWGnSZ1tL4h1ZwHzkVOah5EvrpF4mVNWR+LwNCfQ3/oSzjGA+V2cPuAJ6sXczVvUJyElep7XwJuQjFvxyRDiKu6hSsKRYVIB1+OJVGgfAz0WV3OGFgt78CjokKbKAFu/DZae5iWsyO06k2NV/bo+bpVes3LSIbDl32M7y0ngN4iWGdPPhOWLgT5fjdlfW8Vdk52cIRncCFxuBsacrEDMqFgd+YIjp87/0iNnFWMp0WkGrvX0hZnhCGBki0yYEMzg+f5J7AGmgF7D0fKsLun2viDiSY7OzcTUPY6T9HrAqcAm5yUfiYonCinGmQWLxWP/Ktbkg64cmFgPlJfr6VCPC1+oq7ZPw6waBg6f5tHgaOv/ETluncYFEkfRmUyA0J/BslqhAsUX5yuRXfC+TpAf3r9dkYSzl4x0gTS5K0oQuWeldfp/+5Hys0NcL9Fp8mc4Y3dHZJs1OM0UyEgMAdASRLUgKLRtAG+n9bpHhmt4UlX0KH8k8Tpzy11KwOnSs=
sig: MDgFGClPR2iRLmlbSyqTPPqowU1SFqIEihLIgaAHWVW0EC/6CRxsfRgOjC+/Ol3i/3yHm0RHT6eJ95TZl4CLCw==
---
entry: 22
seat: insurgent
do: buy t166 in jalalabad
prev: VSz/NZVfW4jhZzfwe3NxGvcwmavnk66EAOWitEQROFU=
proofs: AAACwAFuoIcfjmNzbcIslgqMn/2fbhou38AalGJ974gqhrFMDmX+HIRwJQlsmPb/rYDYR3p8EKnZWL7bitE0k8xt5X0HN1MczmC7ZUXewzGJLn448g3y1bGFfhRVRFDDNugC3wVYe4uZGhtAsdn2DijGPtRiJnquvxsEX7eDhbsm1ZY5AER4nhGy74QJa7P9pbmz7yplw+Dv21WzrAMRdH9O3hkMwXYG9degT0qFLifKfHsGKFVULl/T+l+pl4pzOLxDhQm+EHF37Gk0C9qD50eewyE5to9DyPNlqSlKn0Q4BS0sDQ35Gpe16emAPuoLDya6S+ObBvNj236jYzI71zEe72IKJ0LTbeIIBO8pzPtwcMYJtRqETNqJO0aa9oh6y4aRCQMrXTB36R+HoTf2P07JjTUNP+RzB4XO4BZGMzSB1tZjAESQl2o0Db8UeJGaM3dYqniBptDzIfiL6xhoOtYagpwOY78wsmj4FSXpEQkDjz8ZRTHcPFSGKtIslUv/Af7hGAWbW2HaH5CMYLWb7QWiYl3+bwcIiDW9zjZiLduWSMr9D5njc9R8qdj+RZJNtWhxKdEai5vjcvrOljiSw4larEEO6qkoxt8zUOac2YnxyDwHWWCy1bxSOYDb/e5jDorrQADhb4cz7qA0Ka7i6NG1Kp7tgNHODoInn275gnF8GcYjBkfBhiNjQz+iaaWs5fSwHC7WRyAEgf2UcCfDTQUKWjAHUpcF1WEzq5gz5WfGaddkNlxWsv9c3WCdmmTAQ72eGwnUfrQitAG7D7TkjEeYwOCamWPqAjEBWEg9Oij6U77uBTsrYQUA1F4I1UyntVfQU6jniJMALyQrecYa3nsg90QCEpOeaiGcN5hS/clsK0fS5PaXu599RhUkTJptIUKdYgpcFqzd/78cR4X7dZGWYSsQ+6cyeggUt26EgSUu888C
sig: yXuf54VkK8Ulheio67pD2z+bEB7+5qvLBlegfJ4Iq6bo3mBbmr4vJ9ssp90bMzlaDdmcQep+kSNpOOkgr2bzAg==
---
entry: 23
seat: insurgent
do: buy t167 in kunduz
prev: 2gggMeahjTnxBzK7/Dk5SJOh4Lt8Y5eMncvcySa1qyg=
proofs: AAACoAkmvPGqO3txVIEPOzsc0o/YtNjnPHnPkoNPT4zamOp+B0Oaw9QKKGII0U6ZcqrI8FvfqYd6vDg1+jzYLa+hsGwCKwKTRzxZLJ/CgbWGpY2oGbga+ih3jKqDRBp7udodeAGCn1VMEncktII0czJX8/Qoxt2CaethZGNaKHBxA9x6Biyy2vA+ixA2joQ8NASK7qV8WwNm3wvwz5ZK21MSN/cG0QmNv1oUXhk8ReVNChzpaRAd6T3FfK8DihltFVM69QKEcnwQPY6K9ye/Ay5qH7/gEGbYZn8CkW3ZicVWUuJBDFoS1KV1oklwYS99+v1TjY6aCJSJW2+qzkerLSWm+JkPgOqS5OS29BiHn94OtcB32FI0btrSAG6/aYTghmS69gStGN0897xjrXaYkR/N3usJLrr9rxWwU1ikw11t/WXIBSUf9lXktDOnwAIVtkZB6lvQLHqS0ZXQJumfTgC6x3ICf2qrhVbGBPTgrOzUDAqtDlcXZDMlzgDcPfiRQZGc3AtZ6QEVExLn7kAvotv37M4n2+yFPSgSA3U93vUiczJJCCVHC6o9knagzGvdhN7UVM1Gs8fqkantXsf6mbUH0BoD4NUaogfXtXAwHtz7o5mQcp25cmYADZlvwLtyTEKVDQtw94oshkdrudDTkRHaeJt+TPtFK+zXDJRsoNqGO6YoBV3bj/Uh9+wooRmxt2lWwjqul8BOkgjUR3o9agoN8kAGVrzwQPmClamyZSILREFZz4SvqgYnqTFg+hl3GiHw6w/N6h6M4EcXW/6JcLBMGvQ8P3PX4yJadPbYJu0ABQb8Drvfe5AKAb0YdJu61gVTlJkP9X+02pxFwbhRDDlV2ecDH593joRAVb7WXw9ph876BwNxK2Hf6yNLUwtst2Tcfg==
sig: LpkDqXRp2j1gfRi/rMypG4m+ptiycvJY3wM7F+Ng2D/QA0u4f6eLPHJnaA3qAvV8+HHAarYnWTEQwb1zz+W4BQ==
