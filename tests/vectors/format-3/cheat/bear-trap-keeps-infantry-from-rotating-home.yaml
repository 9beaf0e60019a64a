---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: M1zc5pi0/fECNntE8pMsvMU18qh6BOQVZKYF7UIVvW8=
salt: GfJEm1D2pABOornzW0mGjP2llXdleNDvHtB8RXF0tGo=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: zTJEHBFTQUwO3SxYrZOn2YeUuqitXyVCJ4wEySzDY/+h5b2uH5QwXHz2yWaoh0MoCAEUF8Z+OcII6go0mvtyCA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: dJmzwW7NvtBAM+QCgzNmcxAwl2oZVjVpptqrR74Zki4=
salt: ER87lSs5EOa1y4S21u9b3NBGHQpPhDc64YN6+jIv2gI=
joins: mafWBA3qXFyOaBfrWlBxx1Uo5FIZ/MbRVzXBu1bIsn8=
sig: fscBXUI6k/suhc3WFCKLGxSW9nW2CSRZwQbaYsioIAu8gFYqnJ6D/CvamvMSvIstJqdzshyVXZUu70MMhvSHBg==
---
entry: 3
seat: insurgent
do: muster
prev: o5EvS/kwGqDOrLdRtJDmYFeIdLaJv5pxwzAm7IpKrFo=
tokens: rvIomChf+s5xEl6m4dnpgohi1Eg0wjUbVO083TZSM09MZadCTX11lVf1tH3HGwuHMg3e+VJ/reGOTpvKOEJtLxoBkKj9MJrqaaRoxgeTf7QhiVCseGQ5FD65E6ACsBBmYqvFdxsPo1H5D4UoRqyfuQ6+HdMQI6f04PvDOiQWmlYM6bv8cX0TaM10edukp02wLBW9yQvdNiZbStPMEJhyK16YXm2uq2heU/W44AqCOkRnb5EqroIFZwu2gdzcy1su3jwtSjm9KxqZa6LkBnNEwHrmt5fbkXuboXhW8OioEg0+FMFUGVPGaLn2bcyI1tMDOrYT93SUFcO1q9CKEbCqTqJvPjwi1yZhPnHFWDgLspxsr/MbSStVpD1do4efrlNTbL4axnw/jwvixPZ/wWM4FxpFiHacfd3nEojlY7QEaDecTYfreacOF4GyhF+PPRxYvSn2JrcyQZQDFIZmLSYzeSZys8WCmcoyXv471frIpeBL1pig3wF2SM2zujkgMI9bQG+Syon1T5mKgTGNRdSIsAtVJl8ahyTh9dOz5V6iqV6wxJf3ij+mE/61xOrrL8NOXy2Lbh8KGjoPp8gmDl7wNw==
sealed: W3p8ypMhvIWWgWK1ie6zIQhrkm7ilSi/n2dls3Tbmk+QzwXzbSoqZkAAMjIRLFbGAiF4xspxyUyi40oWCQKDVYJBCywsa99C2qss5Zi52zzvvPZ1aeU=
proofs: AAACAAnD/sdIRZEuw0Jz7BVDWpROsdNVdUDr7I6PWnOsmaqBCjCBAwexjM0mBp98U0ctnI9nbo18ClAj9CBbJ9sV7+0HWBjKMBTpdAIGDC41JDVdZP8XVPv7bANuHP1fK9TdxQMy39FGBBTHsZyIgeJq4DDJ8RAu/p3azm9KOXpu59V7DYarRJJNy6p00QVn6fuKnWGk7eOHSznh0COhi1LVpNQI4S7rFCeInlHhDw9xZefsOtV7X8ogbULJkYK3gWi00g73RChs306zQBw4gyVMPNIlNJINYVfQarxVeff6ES+GBzD8vLmlPZ/Ud7RKKzoxXoGb9Yg1uDQT9AkvxXCC/wEA7eGlobW+UFL2KmLtWfK7HJvXxetq4kk+ZIsQMBOtCQji+AuG82G1tnKiQoWWI5h0juJ1qz+AlWGgkw9IJz2bDnS6HCmKNb2T+vKdbmfV/pktZNi9pVEg4xUPBBp7XzcNuS8uH8IoHVhztg3NwA8xXvAjaCUtcdgpNSYWGowpxwQ45mTl6l5spuq7CkHql3YUJNQOkZiWLaPhF3JuhmccAvNkfUHe+k3LlRNsQ4QD4jiR25sKCtZZZRyBlE6Z6uEDo1gofGAF5dDzIrKCIt+SCaG4mla+jIVUTNRfn4FsGw2VyPQpveHYbPG5KbaTLnEyPUzxo0mCAAbcZfLtMoVhAAAAwAmdUSwKAnyPgNN5ysVNxZpwwm2vV69KC2RaHT6ZGokQAQAAxtGloMqYN+OUPBmh/Redbvb4ZxwHBpY7PNBw8XACBorINyaJKpYrFTUlbcyNeFOZ4PyqG8VxKkSfT66+TAc9h7McTjeOV6qLPRDD+bHojLs+DHrKrByxxNXb7WorChylKv/NkhgQ4DXvWH3Ti2GVB5BpvtbULPI04HGr0NkJLqvylC5glb7WWSITkPxMJTX0QO2Cvir/OGL+/bCAewAAAMALrnpXzdQ6eQCM4vNuT1gFjLfcyNYBdB03F5qLeFUHWw4+DHvUZ04BzRnGnAzkGG2+UqwkafL7eI859safqafWBcO29ELZ8FeCSiss7RTTIyXDpLUjY/XjrFRfvq0AFxsAf/z+BTH96W+U4OIzIZ5+9LYx8I+C8hcuVgih2YClpADIIf4+EEMgjIAN1+iTOd7nDqRUiN8zTp52Ap3EbUK7CmFlUjwoRBBFwTqZkPCPOQFaMRFdkcxw9JRxEQ3PFRk=
lock: v4aSRCm8AusnJ+5ZLYYExfsoDPeTQFS5bDj9OHblVm4=
sig: abUZ4gEP9V0kDAR0qQu3vYRuQbDVPlSzHHCf4n4aWL9IY2w9xV/XtwKM8q5b+P2edTI5PomqH9D4xHm7s6nODQ==
---
entry: 4
seat: insurgent
do: shuffle t106 t107
prev: KddfMy/Jo9fAoptdySaIaPYClO+ki/OKSVhkhDNKQn4=
tokens: YpNxvKUflm8PSXlIaBm/lumYHE/2YgxYpunbvLg+tSmQeeZR/AjSYLKCL8BBdeKWiyADaLQpCVMnJ4AfocgnPxjOk8bX17/j19TAN1kKWKC1eshPqooJDrhkDvhSvsYpsMMriLTv8Vr7xcv4woV5a2JEGlWl3ep5Ex1l2XsA2DaqT9YEYq+mV9a5O+Jd79SgWQUQA//XL3mO1yoc+u3zHB5m9PXROHzgdYSGNmwqkPVjzv2Z4m58I3II/BCgoKtVVteTJM5LokjwQLZTHuNB9LD8po+YRn14KCNB8sowGSruAYFlq7Dl3u3wZL14GUpFgHKKBGvQepskCCHvEG+NOSzAOBFApPsDpUZXMVM0gECRhm2KVSnuACJhhPDUXU58qrTR7xSwv5TwXePfpAsxlg58hSNoy+VKSj9cTlPqC0By4CUQpRfA+jKQ0+hdEeHUpCVctIzve7KZ/F0XJ42VVHp8hbLehntQD8BT6q8nYidGhPxU0Pr1L3IjapPZhXQdcH3d+TeElkEvv8duaijDNLlrdI+bFUaq3I9rmDk6XSVwOi1MppwZzPYGZVeSfxTYwKwjLRpqfukxHRPbvu9ndg==
sealed: 9mf4hrkaL+tOmGtAJexUSBqyw9J9KtrjgFHsLj90hw/twcUagMFD2g1gObPPqaTrMiRtPQmvFnOHdR+Un+G0JS26vAykTH9WbgXw0Ms4yHv5Dp2gYJ4=
proofs: AAADgA6pyRwSSxen8p2BQzST3hwy09vIiY9rBnEQWGk9/YRfBB+XQ1/U54NJRjB6+Uxz6/tLp6OFR6X9PehNUTOOGrsLYZ9HM+d+A5O2CssyI5qBZwKy67+02guWwdLCWcndcwRiAW/aJK7pgUdy6F+1UazcZPupQRBI8rJboRhuzakMADMzlIAhGgRijuI2WrTNnk+JluswAFH6g8wa+wdGM3QNLXsiwzNmHTPQUbWLCkYgsi4n3msk53GdqX8dNaqVqgDEUADU4ff/Kp7+JaHqL8z2jk4tiC97h3t/aMnuJjpYCQwuFDrZF61CVUunDlfqda9JKSJPUKAdPlB8IYV4QjQFZSzfuxw9RIzUJcX4i6/dJEJGFmVsHiuuU0my3Qm0tgLoSkTWwcnRrExkv1x9NOwCnEyligQYZssoZ1q7hKlOAeZuVW9DI6wT6eMqUFTWOzfcWb2UeqmjALaS/BpQE30MsoxllI/2Baj5h8/k/WaNzfRW5mka3X/Eba9FEHHe6QuptbVEocsriljY7S3tXDIx2br1BwDwIcvTRaasFiLgCX2JWAcxU1OtIAc5+v+fnYC915lVK+bcUS9dZOfmRH0Ki/ptbEtTwavto/pAW/bHCU67UHJj8zh/HzjcSq8bvAKrsUoNCwbmQpZeoSMjRInrBguFa5NwDiInlXQX9oQUBho3yNXiYKOYPUMJw1Fs3XpRv1thTUvFykgKa4Rq1uUHW2sIvz2Tq8idSQb686SHYAgi7Yw06PkZse2xhBY1cwwRa4i7h6qM53OyfDIUSxh/PSVL325Uyu6uZMePf9y3BU4I9w+2gkiRkFp5HHDeFl1q8530m5l/76Q/CJN3Q5QE7bEqZidx+iokHZEXlNHxGmuplMT8f5ZDDOpMw7b6rQh4g/9jimgQ34R2IQQLnx5pkkEb3SRpfJT/6M9Y7uqOAorDQcIOxfFQeszmkPMrGd2Lo+vJ0bsBo4GCnpBUWXMGXYkoDpYoajeG4JLFM4zBgFpMzY+e5fwibbrUW7IRow5lJI3jAKs6rXccBhBqFV0U3O617FZCITes3WUY9mHbCENozOVAfbgX1l2VWLymNM5QdwirSOFQgVk6xvv0/mEKbk/26tMV72a04Z2qXYhf1y6Z1VcpD9FXbo/iK9rjNAXkbgjaRxobl0kmLJ+gqGKSVLKqJ0SoQy7tloGlMhup
sig: jfpvDpBfpzB/CWKmuvV98LHabF3B1/0ET65QYLiaugeyQNlyyp24uXnsw+S39f5BK2pkSQ25ZZS4ypLtTVG7Bg==
---
entry: 5
seat: soviet
do: deal
prev: PELSjWwgi1TTPpnDUhA93r8qZ6HU2L/29kl6y78cXK0=
cut: lXA5sG3sitIWPzxZm61RawoOhO8+FMX1/DIzuWtXB1A=
tokens: Im/21I4tftnLkcmGR3EEY3SvQnMOvMUdjT0TuqkbnV5Cy2EKYlLI34vckPQ3dHKHNtzStfXE+icpdgafeOA3ANQSeIkqiKapw19mF4R0pJcZEFrZMkCyWslWcCJvwS4hoP/qeSHe+49Jm1zdJ458Ifa+QrhC6kvjkpAp1WARbnTWaGGoNqDhpjwEBh2yzWe+35MhU4M52j23LY8uKCcMONR0JYyu3S80u7J1vb1KFlgktBbLa7f+urUfdTwdR44T
sealed: hnkq584E6wGEbxW7E49//sSsSEr0rxUXTZQooaKRym8t0H7dmB2FCxBSrHHkan6opBmDlLlHFaajWY/ceDQ6PlDccS8Dkg0b5jEW5cib
proofs: AAAAgAmhMvjdcjCuVFFJ6lS+mpPb/EEWdNKNAlrI6YnLDGiMCfIdBIlAw5A21GucRxtU34TW9rZ3PsG2R3dc2dsTsvcFefhbe6Wo5i6+FiGMpTwrQcLMEmcwOntzcQBhZ4qqSgLKhFjo1jnfeHQK91MS16sQvVa+T+FCoIMdBhS5XYJlAAABAA8vi/bAWgC5lmZi7U40R23atARxYOLhtYep6MnnrfM5ARnY0vdGVbNm68nvWjO7Px8o8PrUrKYbzgv9yCxNARENQjpXkmiuBX33FRzw7if6bvD/sL6RG+/UBHXBlWuiTwc33i8SBEwDUpL2c4UrGtih6q0ZCYmP+i4kMjF8L/ETAdcX78w0+SKQ/YqonZM5Olazuxx2szJGiz6BqIYtwoIExVFA62x4cygvWfFC9Y63PMfJ9Vgt42uArD8tm/i/5A/WrMbtUlFc8ubkAAvDQbTk7ZDLj7w5mzs1r4a++SHiCyMgzS+7E8q+NErgV5apFwPFZjl3s/Ltng1u2EaWB/o=
lock: 90qtRQgRG/M3bqtzBCkr4g10+SFwhEnTiH8OVOUIh9Q=
sig: xu+3HPqYRGtkcKuuzygRse9WDbRu8phC7gDvMdFPMivGEd5wKL6A6Vi+ogm0LpV5eCNzSDHLYS3SIy16N8UWCg==
---
entry: 6
seat: soviet
do: muster
prev: 6XGmDnmxxFZdBJX11PGMfz+Od4mrzMh/E/nS5uWbEiA=
tokens: sjFMKSdB/O9FvsZ/PiFLHMz1CTS5JMqSF4rMkspNMGx8hlzMQm2Hsko7gmNIH/vK9xWdJdeRGrEhBEscJAI4NdShs4bPO9lLZAE5wo4Nj2iahc7H1nbxiIBxwG01Sd9WutGZwPL0w8GFikxQapQr6DyifD6OWlJuprdME1uu1DuqNq9ygUTPJ69gGD4ZuKtwyXQ+FMCwWfRzK1+sBBiFNlY0cWWRYapMMV7kra/c/yq2bpTMFmWzNYkALUHAQ1k24iFTDp0SXHIXb+Yj2Ns8CM5J/LoERkAp/vzW3VSNm1pSHqFQLhJ+nyOtxOC2vhORR4P/35jyCRgO3gk7ov5aXg==
sealed: Rk+ZabARym/Uqzp+F0NZtI0C0kTRuWXTKTJ09n6EXo4VGktOl77qcqERxc57zvx+3PkVxVg33k2Vm777dlodwnS17YjujZv0NqqSNlNigqI=
proofs: AAACAA5BpAcq8GDGLLcHrJZeOZTj3M0H+konw5Ey0bVzUzn4DxocMh2CKBv3iLQqrcwv3CY9p/J/dhy/bO1w6Ik6O5kPSTkdSnhBzuwQ/0fcHvqFPh8HuDi+4PBpWE7FZt++6gULG3uV9ENO2NnB0v4ycx+SZDqodH8+QAgsNPSDT7BCBv2CxeGzzKU4ciUPUPhenXJLBtGCr1ZbXroBEb1mfeIFDJTjCW5pmZKSdmW/mCOH+PlHK/7e9yH1VOnp7xz/SwTNePnV/V0OJC4+/+9m5wvPLnHElkHIeDL/CEgF+pPGDmbdkdG7CEgh6A6BvNd8bSx0SR+H1z3lmkxlkfdGZKYOqQ2ZAEUxmpoQNWIA4KJZ80MxOvf4yuqTgagbXE7/uQ/NTGspiA2LwQ8U7BrZ2Znr6j7g8/c45L8uDYUbp3UzBwlGZGOMyBCBHa3gsPHX5K+D+a2b1gDdikxMbLsv2p8Nz6SUkDu1slQ15k23h6us2K8KbhuCHSXljK+SW31shACTXRqPCRAtie3WSiPbi70tRaTqrTONwvaRoqRLr3wGAYgowMRYo22WOIPdjh5d3UboTwTygXK9TyUPYpKTE1YLeSdsuAZNGQpw8ig/hhR/BxzCgInpLpZnXzFvXCSS6AfWyvhWFBUkYr7/QLxLwyWW2+Fx0m0go3twmSa57jEC
sig: E+uE8bfJuDCKiQFEUyvUSzUJdtWmJQynDSGN8RicMyhl9d6oiOt5S8V+Uq8pFS1b3YBO+7qs9bPm0GNJZHKdCg==
---
entry: 7
seat: soviet
do: shuffle t137 t139
prev: P0KSwnTd9lVmKMS4IOlbQJwz4Ck4R1U2cnIKXaIihVI=
tokens: nqvfSunrsYQR+Xv84b465gdqr4OEF+uBtCmn4RgXq3KUDWLx/wikJoXaIVP3e8cwAUfZvh47OMP7aVHZn6vMAhJzghSQiestewzSN+JVPoiOwTiEzRk2vg+N0GOfbhUilGEmR+PlGGLi12xKH6zdJnAcvZGPDCRIyyjoDCRIkFrGwGfNvuyJybucIp57C2egCDtO8jhaVVITbbcwM0d6dSzvMnqET0kRdTTbWpS6KB9PUAOeGfLwKn5kfkkTt4lpWsRAoBTswuhtAc/9R0HCTnaSWLtHKR4wH7yYfC1VZmGQl1AWg9ydzTfPV9r9zW2+vNZIFcqy3on4xdd7vHA0ejgwaKhH8wEtnapU/mAgJ5SBk6ZKK6LL/lFMF9k8Z3QQGp6TTJftaiUFMRqepa07G8Co7qiMY/VEznkE9Ok1hXHkxoMeOS1g2Y4jrSKbOx6HLcpCt5KcwSIKxab61q16IKBMoVBOHmZDCBSAfZu0ZKAp0ZfFzK1REf/KSYfwLQljFFtzzAaRAFR+GcikFej0loGMQ8UrVgMs1KoX38b47w6yaoHCmfyypPjG8+uuijzyJOb2QjgdgmRQM5rrZQcfZQ==
sealed: 1uxBURrJuLy8AnC/+i0BTUI2qMgkDQbNuUJlCzNuGcw1EmTLW23mZSxDa9DlaCfZNvCmzmBSyHalReQCM30Z9Kh7kEzET09FeZH5Ci+MpHhJCrp7mUk=
proofs: AAADgA/PyznRW3409f3Ya7DXKORNEeoqH45IxCaNO5d2ZaSwCmuf1XK+1OWNpQVEyT8y/vjea1j0IIbg6YAFcS/WpzsCsRSs49IKGtvGwg83eDm436XQMvkdCD839dLTFqPYIARfMb6Wn1Rjhf2+aHCtY+g5o2fblFmoixlFHNeVQmfSBoxpv+ziB2uXhYcjZVySLcXkLoo6/pXTPRFC6wXzm5MKjEONFN1oR3h9vsGg8d7/7rDSlc23dVg17GpYIL06zwY2u+uDlFqjP9zOwmEvpDz8NLQ15IGR0If92YdTXTZEDpzqqTOZE7wjbE0XqxIo76MHNDqbXHsocYPd1mFe6msBc016CsJ3G6y9DA8wfU4/+Ji9c+uSBvfbCsBYegJYcgKLrcOXIEi4a4BgL8+Po9FN8z8rodA9DgfW4+80MjsrAC/c+nQDwwgwtOQLMQ4tIDoEE1fKRJwHaiESGM4lmgwMWAvRzEs3Hg1rJsuCfC/vGWZ6OJloYe2CTbJv744AdAcHt6XP099ZPY8UM41Nhctabv9rEOX5FySFk7R0rUXYCYYnlbW4X+ponMGmqMlOAYm7m6BsaU46fVdY9JxYlQ8OLy0vnSwF8CFS0SCceO06ivfedOGg5e6odMfBXpQ8LQN15O2mNSQOtQJ4B/5Du0C8/G0Jr+fc/KSNmBfSt1ekD6535hDvVsnCvr0+fhVwk4s2CYXaW2M1llz71jyLEG0K2cLgceStOuLH2AkrblxxFcpeUHRXiXxeT5tSa8oHeQHD+ryNLPT/eBGrkU9rq92xNNL7BVqlQpUy6kAlZh+rBnDEsY0r4alw4VMApfbeMX4MdeScK07lVBIWhwJjwv8DKcv7IGl1RJTbwlTdcs/pxXVTWw8+HR39Siz9nm3/nw/stw1XiyolM0Z4dj+kg2/lKpGB4hanz0FNgX8sK7adDE7AwJk5Bsxb0vc6BQ2NkBov9NPozPH6c/19yPfI6YgHNMc2YLYo2LJIWOqBRlUv5q7Hxij3KFJiKoxmRqKqtA4LN/JZXZ/PrSGM0oZ/Y4foKAv0EQ31WVx5eUoqVw6uCAgyri1KA45nXZ+i1XLB7Wu11Oo9cUkQ4UAXi8VWJXMJsmnVSyS2Km6LkC2VXkbcnrJBllVMHQPT1vGYfiHm0APZsRA4uk1VESMRGkKYCDslVbVWNd5pk9z6UYjtqNaQ
sig: nwfn1BG8zrAVfZcmj5qCOEfT69P3cAHy5kbe9B8x+B64rRWKDfOA1hFLPouKSHvycx5HWgCMNMalclF2VnZDCw==
---
entry: 8
seat: insurgent
do: deal
prev: xD5h91hNnGLJxMK22jcJIaIYCRlbkMJuS9izII7RxKg=
cut: TNjfgENhEX7ANfnonvyOqyd7FYgh83Hh0XkOOJvjlK8=
sig: 2rmv6+9MqrZ84gQ15LWwtCv1ZI0BA0nCEfiSgyrhZiYY5y1ostlEO2Q2d9Wd2P04ICVa4LmWlryIgQpylR4eCQ==
---
entry: 9
seat: insurgent
do: mulligan t118=lashkar
prev: Z69TZljM4PRh+9rbALTqSIGrzy6GcEAdd5P8/8327xU=
proofs: AAAAIDEcuGPLFw/MBLD2+XSvmrhjeIh4HtVuLg6EN/NIOkoK
sig: hU6m4YF64DzbAgFJK0PoHmUkKwEwe9Q8i5s2+IRm2uZwrNjD6Vl7bCSY4sWjOPMtvSD8xviyGm8Wxbc/qY62Bw==
---
entry: 10
seat: soviet
do: deal
prev: RlCCHaTfIfK6l44RLdN6R9qfJtDuvao/pDplIRAhgmQ=
cut: zcHZ9IQoYTEGQxOA4aHs7CbpSToX6FB9v55SurYawNY=
sig: 0V5naWc/1oQETmXsL2+hvVbQezRJ+JWs1tf8QBvrno3/SL2HjNFTUBF43YhWaQXoLFKNsaa4F6xzIxFfD69VCQ==
---
entry: 11
seat: soviet
do: mulligan t142=armor t149=afghanization t152=armor
prev: N0SmK2IWBwsFRFA360ADSBvGH3Rjfi89zKCJIjKyf98=
proofs: AAAAIECLEAgC33exuuPMtEbt6DvAH2E5PTJmeYL/P6Quf20HAAAAIFsIe+u7GRMU5Vx5hXGZMw91AsH8WLiXK6VS84/cVgUKAAAAIFCcPqpuhkXHxJ8IfAqJCE4dkF6u0euw55raElnL/U0E
sig: iUP7r8IpHgIwwzu7UaDuVBNpVA1agm8QXzg35G1o3rtYiCUv3MOJVq6YPdTDSWgviNkebDwEUVlOQzabZBRkBQ==
---
entry: 12
seat: soviet
do: essential discard t151=draf
prev: mec7C/CLga2Ni6YMqOcUsJLbTrIat70yC9YQug+sfyw=
proofs: AAAAICF90RJC7mKVAXgpkZb8LepD0pqq0Vbl1f78xk6mJLcM
sig: fWcJuyJkIobCWc9VsOu5t/4qsepzAgfbDjD0O6b1lXdD/24nKI0IXNS2QS+zlp0SUPOV3RoGSb9KvAhorD3WCw==
---
entry: 13
seat: soviet
do: end
prev: YDaijR13irpQisZSo7mxuiKgVRjXOt82PAQ8zLHQlbU=
sig: U1z3+9ZOCH6ixF8jCnbNMmXY2axzQj5kpL1bxMCGWNOSm0CYQwCsNr6QCltloZd5bsachsNRFMvlQ+yrHNRsDg==
---
entry: 14
seat: insurgent
do: deal
prev: hU0+XAyhoftnlGjN7cAxcLgY6cgaW+VqXJj2QzTO9tE=
cut: M8oiKip6GGwAt7nBZGBXepb5L0AuroJeDUbetvaugac=
tokens: KDW4lR4bmtxyanEjFH0YyZ48Zwydre+wKUhXBnkQ0URIlvrH3E+h8EDXwb0um71KLaTOsveM+zZ/l0OKI0TQPMKkwPpSvacFNY8Q4ch+tZ41PsXbGCGYDeqJFoU5P0c+oIhOaTHXnDqFHHHm/D5t1+sBbjYsYKnzmx9pJPtQeHQ=
sealed: Ksx8GOuLZqz8MFPPUPn93nYMccJ9hfXvlObgGKvRQAbnnJNd6VuJrXgadcZDKq/xJTE4HdK8cnuP9zajewsVPdrtpLNZFsJEj6ce7g==
proofs: AAABAAQLH89veQ81hj1VJmZwO227DADZhCPlbJdGfwSY7N87DS/oCOWXTxmbFlwb7iYFiYnJ7kf809XA25Jx3ZmUhW0HDwoUrUnt3uaGyBmj59EdHF9/7qItQVGiRTlFb1WdrgZUXQnm118DZnxmgZBjko6wXorqItF3UEj2Je15IHOZAa1HmT/9SWuypud+kxI62tWa7FsmUdVyuaBUmiCPclwNiRUqa3ZXiTBYIg6rz6VXjXE0V8XqBkJUgbPgcTCZXQUIJYocp0aGE9QXZAvL6rH1tzhcn62Qo0iUM8WaIQQjCNhPmOOKgl01mVyC2JNZtlpYlTE7deuhenlawmRGj74=
sig: uN9WQ6Xa1Sy69Cacu0H5Awv7ekL9iOFc/fdc5NRQdCxL6VbMOhinmHqv6byT1R0/HzQDWalD8c8Uu7qCs+fiAQ==
---
entry: 15
seat: insurgent
do: resupply discard t156=sunni t157=lashkar
prev: WZyPfc3Z/hQ2yVX1+ICDngH44NZaFbFFQ1DnTlNTPOo=
tokens: OIPFmpqmOUoHSYPbMEOR7uVL7wLesCIcDVcwrJf+TWzs+cO+9AJDaePN8mt/sx6Tbf2ywFMGvwF8QOBQs/wIHfBWijUZVGmu8a3y0GlmHo8qVSBF4TSJoaGhP1ANon564pvON/po2J7gr8tQLwITNwrq3eTiRDSVHP1GDvmX/jiaJWZnH2vOP3AKWG1toJ4BMdI9vYNcyPIDPpds+dcYW7hjSJz8vgX0g+L3zwjqkn7aT8hN5Ca778Q14d/buQExeqP2mjdvg85SiMoP2+y/sZdmbBqvFM7z7WULjCHdfVFghrsbAtv0+otY84Rnoa+lL5Mod4sZFdrnpKY+n5btZwD2KuQpSozZeY+dWR9OovKdtra0dwN/K4QRsCEUC5ID8hcjE7P2CZNNrYrMeC02P2wTECKmowS+6MjDYF9UCE8K9rcOvh6yhG3SocXkZwWtp3Y3PQibnMBWtZDypiiyHcx01rAyNnwjTnxz/nSfAW9isFt4MawaXzoDD+O3ATN5mjHDiHzK0/Q7ZOKn8dguqsdWeii2cgsMqFiDHJDf82M=
sealed: KN+VqfJu2DNePKgqCtw3d5h8g35+4/+RltdsIlfpkrJclK3ZqC/Vs5gnX0oFfszIEr2na6BN3eX2bEiEmwrWOScC9fkqw61ccEd2nzJP85lQyZz4/w==
proofs: AAAAIBA+Jg8JGSUl2sA4fc5JBozYvyGe/bX4wHRkINeVC60EAAAAIFiKXfXDX8jDMPCuAOx07WbudFOBAuGlQloYSHdZCwkNAAADQAdi+eRZ4CV8gDMS8n+Q3VHKRae1Kx28PNyv3FW5eydKAeqwY5+n8CIhr4lXEkK0wrOvkLThJ0cn3RCvCiGHhjsJbgWc1MyuyU+3x6Eip/DIBd/YqlFppnWAzOtKvJua/wxcGRah/RZsYp/xLkLHV2FRiPUBVlIWRvTw+UCY4HIPAaXQpY4WOr9sSTzhs7KXuVabY5Lt/DcRPtth34mEaz4LIz4gMJzFUAW5zgXLwCwqCmWnx0m85WxfmorDU0HYUgx2GDVxHTko5DfCI43rnZAPVsQI4UU99n++yNbuo7XhC5te3dCFOzB4WcqkSMKLQCDr2nCZN9uUYhNfRmIA7EMOH29oD6dFjR5XdMhSuOv/YMKRrEUXCKtagvyIfGY2IgtV1Qxi3gx4tgSzuCxjVeZO4rVoBjIUHT5+FIlr23rBDgiACqmN4lIWQvvmmbZe9tfL2Xab/lOWCFy5y+q06FMMB43NwQMFE2u9ZMbxI1iH6bGPN7O/t1NWZQn7SemiAwTqopcKfYHKGUxM9+H7hiaA9K3iO8G+zr7UG5ROkGHMBZbQY4ls93J0J134oeAvDtcLXLbrJsWnHU07qXd7F+kBNhNm/KhiSedTZeFlv3GPWCLeQQHu6Vs1cGxwmtYemAEbgy+fYEAdf/Cq60gcAjE8A9u27Hr/t5eaZiURVWljAHMh9eHXYVFSy/KMfiQ7S2hwKwXkqk3fw5ooCtnITuMD695PlAgzDgZm8IyfVCAfBTjOYpFOmpitnDR5HwJ3UAGiPMyqh39nfhbFmnUyyd2bvAs4ioMtCApblzs/4+pwBOqFhe3A/6daItkzhkjTbKz6NMf7WGkJxlN4Ztg9ZAULe0ydJWlMlFihi4no+/4SpgcXE3ADi4Snt3v/rJS3lgmaeRnywv2cqY/V8dZy0mwDlNSnx2NwJ/IS2npgV5XqCEh6A/Ztz02Lebx1Th1ve6ZeKnyJfp/07eHtW+WyrA4NVOuOj9ccek2q97ddoexW6ygcPKHDpmMAULWEI+uS9gePqTGq1zWCYQiXx2NCmstT00QPJq4Jtb307MSMeyiMDw45ADH9Z1EWLJR+wNQU75z24e9058u8Km2CDCXzyNY=
sig: T9Rb1tC++5whzol5blI0RT43E48Knk0Z5KKEnoTWssiyo5jXozrw0t9QaZJIQRaNd+nd0LzgSBu66MxvtyYqCg==
---
entry: 16
seat: insurgent
do: buy t163 in mazar
prev: 9F3G0rT1qb5cG/Q7PhPLHK3BtgttFrwD1pPtgaoEQD8=
sig: yoRco4Tf7gRTZbz5ljrATnxVXAqGgvei+41mtMXhv8Zoy83zQSkDr+IB29xWO2vkSo6MR0QGwu8bhLgiUgFXDg==
---
entry: 17
seat: insurgent
do: buy t164 in bamyan
prev: i/GtjcAwHf0abmc4HcFFxPo8iSzHAY8p35wAtwG5eeQ=
proofs: AAADQAE2fTUe77X7+XMaG2w0t9v8fDC5EmKX+H2nL88Hrqm2BGQfhGFFMjpl3vCDgUs5V86TgRUmUa2Df+5nxr+rY0QGifOXDcFN5On9Ifn/8wKqJ0NIqA9nzSgoxLRwLWe8Wg3ipZ8qE/GUH49CSvVVDbVZ2KYAQch0VSEiua9J4XtLCf0+amwfInJAcE6w5dh1J9732j38s3zUusHs5ZaOom4LnImWQKA/S9Bm7PdKOObs+4xF8LJLvCk8DRPrSwYhUwHpQmca2d+IvfEnwGOVRic1EbOqo1Am5GAVsgqpRD/4AlcjJKDSvqKMGsoSqwItedc3KmcRU+0w0pPA6YZ9yAIIwgVzecx5FOckYVMGxH0S/nfQCJ6P+ZOp2dUpQwZEEg2LxlEhK715HFAwflPeos6SUUEhCa3wEx0EwnLnin3UC46nR4CM5QMUtT89VVtlKHJ2CAzHWj+imVaW90jekukERmW1Pr+9ZVunbPgwBE2yyNhf+V8q+OrIyAocxsQI2A82xQkTDMOuS9lMmReAy276gnOgBJnrnvjHmxfNkmI1DGWp6HuwhhJ3XFhnhSaZk+BwSvI44+NLDjttl0MrCusOqbt+JywrFtN1607KFzxuHMK4ReETL5yO/lgA76t0PAB3x/wKydmhD4H4ItwDrZ77vD2qTN2vkxWDWs9+dF14DVK64cYJS6obFE6s6vxIBNTLm+vvV+qfMvHFC8TzRlAMt4uiikMmytq1tAZ9wzxCJ2OYMvv+hwigk1/NgL3JvwHZIAYgttN2J6jASgxcdtbjhBHC7ZFstC3PQnZACIwECA03lQTYU+prj7a8TqRL7CqjqL1XiojjFm/BgpHYqzcEfk+Zcir/6epI3zFVV9hKfFbFVJSjCzuafHo53GbLZAJuces4tqyWsqpCY1AZSZZbk/1wE48Z+0sqNCc4x31HB+dbJZUjBqogxuoPnLTwcd/JMW+m3AQTEZXFW/T01f4JCw6OGdQa4VqaEov+7xv2vo1INgAeKdxpbNftblWHoQvcxOuFfqbuBh2LMKp1AJR8dM1mhKuOMkzk7h8vFXq9CHZYRmOe5lYnpJ/xfOq5a+b+r6R3ZWklX35GtjxEYsk=
sig: +oOkyI4tb/Tlb094KEMLzXxM9aV9qaR0jvMevNQKupTDnkvBw3UJneqkjcfNKuw5Los3jD5W+eyNtzvUWIjlAQ==
---
entry: 18
seat: insurgent
do: buy t162 in tarinkot
prev: +HZUDHL77kE4jnSW3TvU9sm4tVAA3h+LpDr3iX/R3Dc=
proofs: AAADIACxra7ZmBwUfVYpdRtZZpyHuM3SpZZPsJ+y44HE2dMrAfQg4LddIM5XOpvpvRJauEtjT0cPL5/XdoNxXw9x8DAEaPmRd6aj2PUkHYIGPQTI3h8m4+lAyQ/0aG51JlwWwArpop4L+lXqfpiSg/1q0dcEA1YhmXNjHt6HWHVfgefCCBUFuxp522iPp9JNI1/6Nn6WOlG5dt9ScDVH4OS/UIcCL2GzKyX2GgO0pSh4C+RSE3vpwqIln9kbCCmnVMGujgNKjP5J8VZA3xjMzxSzAQXfyzHVHtD2oCbu8gk6qsGbBMh42bREd2jrEqKNNPfmNsSFiW8WNpmF51UOyOlpKEYN7BGd58xYRQt3P04IpBVGTg8FkgwA7sQOvvNjaWQLeAWRDjFlJ88ZFGbKDrBscv/HamSxMt+l3Kq4yAUyjWb4A6azgnzv6KME7GBnmQtCxHM9adf2vXgr2C3mOLb/xFkJma19tsJL6rwdhD+LfTPZNW5+BLYPwk5ylSggPw5anwZH+xojNnmOVzbRtGKQyeJZKZ8JebCwb848MgIi7rLjCj7BheeoOa63az0rjG3iYu0tJgjp1ZiRlx3eUYJB8IcAtxWezYJh1R4bXJLMVcSv+v92SkphU+IklygCCTEXAwo4DsmWBNYGpI45MTa5Ktrlw2V+zP6NcuBQqGOnpLWmAH1JTk4X5ApWSuetl1Re1YXFpvWyqkO1m+N/OxwAPtkPUqFFWkls1W5Q0fDdkSUMK1kYNZxYSqAaoU8hKkKZ+Aw+Ns5hRlDXbvIQGH1AZ5aMx2/nYy6jyWpr66MWIaOaBRkCuV9Q4DcakBkgnkuS2S4lN3JkhDn1PAYAwO/LyT0AeFaNKifCTCaWtayrrzrB3UJB9iTijcQGNDPz21ScbQR1qHDYOY/wIKCmmm73TTAifT32E6B33gGb1PWTkMdVDV+rEUYd0uwEWVnrYGbEGe1/uVPvd1Oc8GXeFNttNacKL/ee+xW3URMvlRkYkYCWNGEyZAlhqNx8ce9yD86TQAnHwOUohZFFubxKNn4wTUWrr1r5sAYDTrf3kcb+FCpK
sig: ynczL1y33fMkUpIsGVo5d3zUkhE3hiK8DH+ZeeGaehoMOJO1XqyBLWtPRG0dWzC7WcThfRkKmRu4WikJB7CuBA==
---
entry: 19
seat: insurgent
do: buy t168 in maymana
prev: EODnL4hnRETljNZt79TO88Z2dJ6LtstVujaeTc/fEjM=
proofs: AAADAAorBidDKV6uTZO1VPvUWTNQ2WAN/uGyFWy2nU87fKJwAhvvrHGJebqjt18vGJO4xYuKgMxa8b/9iYS7Jag9yF0EgqQNIpc69VMKIjPfu0ubM0B2Mo0GcWbWkUI4SMBpsQ2w2t1w98R75fQfa8pyjRw35A1d3+whpjglRYPxD0ZPA0W8JgNWwP7GqrFP8rglpiXhgd+lzSK6AotTx7FuIokFWMtEnrvnd8s0RoktF7V9dTuzQuKGR8iyQLHSDWl1iAvDFzejSftvHlu/gLTdhvBMXbfthEV73pBiR/5SeJNoBcLe+riISPCFRXZsBkl6TmHEHOy4vGngNdEgTpfixXMF+y6OnMS9Xb9vXr5whWR7LNHXnzgwxQRFhQrpKOnh/QruBKLqVE+1p5OsjpsdC1rZ6uNsD3jnlR9NWFSSjRnRCXxPZM65DKLBeKApCLYMUqx4T/ra6IFGDR3NXINFGrwKlcFMX48E38g/IryMTeFczGGSpMTPQ6FEVHSbTCNfxwqokc8TX3sgC2/kRfyBWLMCLRAlwBFwSkxrfgnZtcebAISNzIIOxH+u1+a5YgdYhEUsZp1lFR3GuAb2Suhpt2cCEDlCuPZIFFUeL2z8RWhfVEtroc+wGzVLm+91XCt2fgbpqjlAEPLZOH9RCgBJHe0gYS7b/BuTD+940be7GvN5DZV2ODvLRAmbPD8/0ko1WhPNVQ/+HIwTUvPAGNfjLQIGay2F5dOPKq4GcdyRMoVwIBKXfS0Wyf4eEDaKs0psugDsgYFtvijU9i4AQHJnHGEe78U9+aCvJH4/+PedGzgFBqViDnTLhIyXYPYisVqAC79rEmgVx+mSxx7nnbtjv/UJiK1RhyFU7wU2TjB6AZBRwp5FRwDJ3bRgPXSEUVrUKA0D/DhVuuSbVpjie8cyU8UCKg8CD5ZGJsqGq057VHXVBQMDNqRRlsvrqGbXc3w2kAZGfmsiOECRMFFfq3SuYZsA0pD78yBpx6Eqq+BMUFtMsBo9kym8GL3IFTiz8O8D1g==
sig: wo5AYPQe4WiRlOjB6ACQ9nhI3fRnX+F7hhgwhQNkf/OiSCJxv/dW6rWalSZkZpZDdTLQ8v0df1VcW225Bp5TBw==
---
entry: 20
seat: insurgent
do: buy t160 in kunduz
prev: 9BnHCPBzlbcz7NPPABEdgX1QtA/xXhg4K12J6rFIB4k=
proofs: AAAC4AOXQdTa+tKcxVpBjD/TjUY5xIAyzvNrWxt+My7n0Bx2B7KHtgGaX48JXfMaFkDG092qEfCcGdTsN0vn11xDU1QM4VXmBY88hKvAdEo8tbrfIEWdoIHcabN4VhJxhUhWpwwct8/DF0kcO8Qh1LQo1hTDFLZyIK5eptTRLBFspef5BoZ7i14X85x9R41ZYfABtqFv+kvt4fuxVZcOB2q9bgYA/VHodZ7+WQBNIvLYmSg/vU8+H3VedWF6Lvp29E1auAMEwfiHM8A5uj58GqSVXrqUaxxh/eHb8IWMP5K++y+jCw2Xd8ywpezn1xNkd3SqkTH7EDeDqYDEtKN5A+v0AH0BuHKRSTz9bu5h18exhIRh4zxsehAypE55rn3d6cLAMgFGv+L2vFqgUAXUdA8W8tYaTNmGKBMCnRDDIybnULd6ASKI3BqslUTO0SJZs0dSLQKajdvQOX26yzGXNr/c7UkBlP4kOTOUlvYjnhYjsn+dwLmVFOiUadgygl26Jv5jsQ829+qoR7B5LOmh5L6nMt+U1p2aUQFo8qFlboVOUBtCDfie+gl05Z5TgHdYRDTGe2d2vkGYOVEarhx4wrpuhZgJ1Q4e0Im4WkVPaH1ao2XATLskWZWeXztebcnwD/odhAydNim/IHl0HsJb3L8saTp+527O0OpU1rXJAiOqdNHgCNRswL9I9QDGX1L67K/D/lwaO6RCOzV5g5Lc7hzaWjEKPESFkND0hClVUeQ7Ba3oBRjEgEanjr9WUMPJK5PS9QohqSByK6+EMu8lo79fMz3DVnskcW3tWWJnwSphjlaYA3agwW/Q8MWyD1zsYJVzX8jP3rSrKJ1tEyxm4mue2BQMQjGe0aMXtNoZh0H8lrKNsZYWCgYRUN9VFOrU+KtqYA1SZ0OHM+nJ4fDCEMIrFidocANtQdSORZJxGlJBwRCLCID+5j8N2lM7kryD2GMIC1mK+wuNklamm7Q5RGnQ6+A=
sig: c036uMim5z+DnEbqsI9ZusXWECBEIdTXvLhnAeRGztL7WnBDs5uT2TDRUtQT1+BpNF548Na+TSmkueOi8X22CA==
---
entry: 21
seat: insurgent
do: buy t171 in ghazni
prev: OULnGMSozKlqQTeZZeROnyjsEyL7SfSoFb2teiIrMSE=
proofs: AAACwANeuKbyIG3uCNhBNCnoTtL9ZIenalGaJshXswvgt6g+DCW7qkG24Do0yP9XVsdiz35sMD6STWgfaX+3U7V5kbwGe2yuuxJtWMLcmlaSETE0SSj1lTr4HTQwKoaUWVevwgdQWzGha65h1E7TAg8doO/DgK15UVGMw2R8X7LhaMa0BAFBd3oKcSRgoznZoOGXYN4pW2xLQEqq4ERXGMPKJ84PYX382m0eH3PJFWYzKvMKLcyJ08qDyqgsM1yTi63A3AeZ4hKiPZ8ijMF1CuF7KhLVzC6nneA+NpIGXQoH1vvgDSsX7tkx8DsnB9A1AP36lHWrdgFSP1zjLDPJZ4E1oS4Ik98Wg3jScOUW041pJtjeNII3ih8E77C62FrGc9kQ6weOzY6H9ECwnaL/l68KyG7RKpn0TaeHZhBK6/saUGBXAGpkiaFdGKZg+1LEQDPgxLKkCZYjqag/SvP6jGqzigAAlO5FmeP54QIEiI+l/VKTwlMY/oi9Dkw2NIg/hyjk2gjpKL8w4sjruVPcUmlZMQvMFpWfE9Ii0LBzRTBpVdkCDxCPPFnX/MvkVz+ho8wBF2jIzm5AFoEqHKsD8xu2q/cNsfylfO2x4BqN6pgrLB1P9PbkdLbbGmOEEXRn1MdpFA6cYMIX3C2H3KcJoHKXnpSxKSZmgzWMpg/zh8uotcj3DaYAiLoZYkHCRR9r5ro8HlY0/GCWkkTfThh1dx5/wCwOjb/B6aSBNNGrJbm/UjUFRzlvhRlZ1v1DLzmY3gtadQ8vG+rtESUMQNNm3Jc+pMDBLis//o+dBCUCU1/RUmp8CmZu/Zy8yboL+u+YAVh/1iGn6MMDjqjGSFuzI4pLw20PJjEVgLSEc61+zWQ8iiwvRggMR28qG19JyjJr8433RQr13MNilt5VGX3C2Yi4CyItePLl8GPsT6uKfdjk7tph
sig: Ps99+GCEbenMxIaEDXtcL4ViEN3SjNJUGhJ+Rd0BIK5I4a2vLpVrdy6FIvtVfju5skBK28sUtGmC+/zq2VDZDg==
---
entry: 22
seat: insurgent
do: buy t161 in farah
prev: 4dF2yVN2MAhw1tZ0WJ2L5zbKg3+oG1994CyTO8xg+gY=
proofs: AAACoAknMqK00gilSAqHanylUzGvWElwDigVaO4X+pGHZrKBA73zAxe9xFCVcMst5o7f9rw9Z75BvV8aZ6Mv6dpgloME6O97Vl4mMxakbHIrXjnvHev5+CitvYYnVRsBiBX0GwwSRQb/Lj+dfkleYIZhYWv6cD8mlSFF8+PkVK3qG6USBOaZxXt8WmH+pZJbgrjnjsnYDnBGCTYkZh7ccIVyKOULpXhNl5P00Q8/B0xxrID5xOORFDAXLXbeITymvIIpaQkK83ll9AAykLd963y1jtLFci/mepvmztNQiiQrMJUvDtEx2PEYsOivIrHLnAVNqF9SeJQydQRs1Fcd+hqCuq8L+a6dTbrmzPbMtf1s19y181xs17Op6glcwSbL4M2x0giJlNq9F2ouj/VC6I0xq1PZGUiQ93p+cT1tmsKb59hQBgHlq/DGPUlxwP+SKkvmsrevK1CSW6QZHoHoIYgaz+oBig9ANs2hZKPAqI/yeB7XOxz+0EMNk6fDxCuihsAfWgoSxabdiGJDR6XTdhufSDIXVAigzAV8Mzg6pQ/sY8x1D3vLbVCyE3HqKzGatvGLf2luLnPHXR2svjZeXeUT3EQLnUyN5avOG0OW4fayFURDcCr8XpqytC+07EClPzdSMQia7ySvRQ34wr8FoxNJxhbjtM7zPoZgtFo2XjKVyrm8D8+SDZV9T4E80Hzf8kGHnrT6yrsEBS84CkDblB8tnkIFQ7b21QDRrk/2mAM7IQBoeVbZbjyu0ygvIxU8DMKrowxPfWDpcAopRj27dPryvVsVeCgtYCN5r0l5wwzdAgCZCoe8cGwtjsn8vIs97fV1Dkpvymcv6CdY/X5CjPhuuRwBVfrOSlOuqHFpCDQhzslRADHPfcbQmZAUVXTmsASVTQ==
sig: eoh3FMlZlbgNKsZiT5YZX2VGq4nOfm5obKQT3U5LCiMDCMbYxcYlU3U6LJJw4QQYOxhNfREajLTiDCWateaABQ==
---
entry: 23
seat: insurgent
do: buy t172 in fayzabad
prev: nq0DkkEzv27ZzAZFpddCJYYuDPKnpaFZe2hrwrCOFp8=
proofs: AAACgAqfRTZ4UK65cT2v6K6KVD++FXuqY1sTSDz5g2NyhajLDoroHHBm5vMdGBxnqb39RxCSITASgjdTfPoxudSdubEDklcMA9hMbjeRUmaJPW2lUTn5m38QGiwQ7OIw943ftw5T9OFQ4lrC/JIEaN3O/HVd/t9mmWCojndJF5oPSXjLAwx2y6xB6AT9S0ZzH4WzSOq4pdxxyX26knCPVJ1I59gBik7deI+bq1LMydM9aqtHIlRqpwHjaGtUIx2QNQRQsQtuGi+pmzhz4kkYS5bulTK2WExBf8ml37EcCxShh+1oC0I3GpI7R2AL4w6/8KEp//xNj5UWiu0z6M0tQ9TPBXANnznmP7AOb9+ZNkKF/L6jU+tHF59NAYkkAJ5p2wFqhwlQKlkY3WEyPC/sRvZe2UzzKY4QGKNvUB+tUV7gMEFQBqBeDNnkpqVWtBQNj41FJncZb3Iisli+fO7EZAmKLj4AQ4ih6KaKMhNrLcWayeerp3vxPnPb06Yo3Z0cDLT9MQpWM2ASrByjoYWbusgEVrc0Uv01ETXMIHsJEZNprJCDBRZbmf9fA2u24SPfkz9AH+rcZ1BjPhrWqZxPsu650ZEDzdHbhzD2Xs6rQusbqW4v/1WJzCSWM+kQ7+GtzxtPbwvWyj+iss5NN90+5my1r2LrCnHd/bwmZqHAFQsOz6bdAjbugZLSPsvbVIAICc9gL8j//5BpQXMBtVlCFtR7Q+oHJ3L2mcwH965Vf9DnBsGk8X5E6Z05QRdpWKAV8rnqPQvjXAVlrYY03sUrkZ7oI/p1M+6QqbUUKg1jg0m9HWZsBf3x9+JzevNX5AgUv97eNZgxxdheJXdLhQ56WFZFBAY=
sig: Rmdt+aFPt/rPVWRT7knuZq26Mtqlpc+tczPNV/mxsV+NaqdDFqpUwZwbVbNMo1CzCbNMjg3v7ThHBaTKIGHBCA==
---
entry: 24
seat: insurgent
do: end
prev: NlFShtbswpC6uV5PARfLxOxAE8ujCkV64x7C4EeB9FQ=
tokens: OlaOcYx+/CHzTyo9jlY/WFTGK5EWLpfCguSGd+1LA1fawe4i3NW3PPsM9OSSJv7ZTQXLPRu8xTlAirHDytlQVlp//eY11iltzpZCr/7DvZrDi3XqcDdUmuZ8ZChuWbZbnPDJ89HCUQnZb3C0MXFT5Ji+xZRXfjtqrklx7yhFpQI=
sealed: 2rkNBNG4R8zQAy+En0y/ADQByCKJOwoEjYIKhYTjTpInhkzptK1QQt+tHDTAF7NCioVlrEhJlv4iYDS6eWrpgUpQPd+cMRHwkjKWfw==
proofs: AAABAAqInLIECDEafRypzc1iRwE/AYYhVQJJbwmAOQG/L6TsDjb6ENR0FviqBNVAPszJ0FpNQ+ljCZHFre0Yceg5lmUOxYUq+ICSAz0CF1YWmciEBIKtd/tShY9oznZ0//QAtww2jlYts3tPI+R5wvY1lzP9uoVxXLG0PIgF3wg/u58fA/UVXgUabUxL1wp/n7IBUAgYC5wyEk8Zm6Ut3Ci92FkC21DnjHx681lj+lr6EPJEsGjMk+C9iesxALseUw2vwgUP3OVYaoRgu2VdhclT56BJN4sgLqHcqHfNGFJrnOt7A9aD2pYTXlC/HnRwkyMP28lm14X4V2vt71WqLxbIUJg=
sig: 0qA0uQw3/FnEOspnuUDGQKRWRUdtzLXDC/ZiwO+2Mr87jY4Y6EB0jBhYmosO0gTItxEkmqEtgXwRH/z6p/VxDw==
---
entry: 25
seat: soviet
do: deal
prev: ybXKQV8oF1k5LsPhxjK2hTFds7hLDnifMeuVMjuq7GM=
cut: u6IPEXc+DGmOhCZDM/1SqKodBHxQLVyIRlZE/90FZcg=
sig: hF6knfW83dMEaIHKEsEwk80hdOxhkfNxEIUTl/TcUaoOYDyW54kGu0+RCI3NQlpldNmgvsF7TGGFn0erwYBLBQ==
---
entry: 26
seat: soviet
do: resupply discard t147=khad t155=armor
prev: yNdMBuCbEzdr3yg5hX7GrHqGYzFGtj+pHOyLq8+RAIU=
tokens: RvWlUdTgwYRXWRUqhq09sN//qIM2k9U4O1dVTJHGVDxq0bV8MkrlC25BODE3LcY3WY+BGu6cKZVGArAcGmvPAIxiGvLYJVg9LKFcqe4fl5NedWEKKtW8iHlIMwlwlOAzXneurw1QqdH5k6Zsbpv6CrTfjBK0ycCCaMxZFvex2APcJHwrrn4S/x75TXpNZUxdYo/9XxnlfFg1/01ZfR6oPHhO1Dt3cUlpZ7VvjsQ9tzDimgnznxxEJDajUmF0KZFASPkvQerJLZ2vgg6lhBSlzNVbAojqLfkT8kgELam48Fm0JiCqwTvR38fVgNDKE4UjFoJn83N9x0q27sLfcDpnQPT7eivEzbj5IqhuhY8JmwNykoYIz+PIWDYUoyqIl5t4sp5S5FG0WpZJss9C/UFF4LzzEsGMPEZCC7HeZ5D7vxk=
sealed: S/JOgtBzdhSs54ef0a9Q3SV0SgplzCZdWnead2GbqT1RVliVjjJG2l61DXCdNWhk6OQMVMpbGpttG+DZMVF6soanDQkoSpdkwGMp/8jT924Bzg==
proofs: AAAAIIdmI0zghgsrmVIA3J+XQJxvMb9oCzKyqjYWm4ud6nMNAAAAIGXyV53mF2huCHF7ARShvVXa3gql5eOhyZBCH27BGSQHAAACgAs7aMNpn82noOcbi4WiX+4pHBZsf2lUfML12B1tnXMXBbP2rSi5+7VriRMjZGaZ7r5PWXWKaByHRz9pXqmnERELrNg0s7Lr8NVe6L+ATo90VmQeVTHYSgjHwhh3AvyJzQHeZlgOm+jVGm8574JRO+mveqqZAF2szuENfgBisw/JASc9k1hQMRh65QoHwpfQEo8C/6mCmVhlgqDoUXd/b1kJfz4jljBe/hqL2qDgX4J/HP1tRRLujmGBddV6584yBQvX6A+PrEjBLeTkgATOmmqXWaH89uF8bb6KBkUSO0RcDCnKpoH65aYJ8pfCavUsh2ijy4n4miLwVUYIp1yQXo0GRcTxjkc977/7DxTxXHLxhNThYw5dqCdvt5WWV7AkKQUD2B1FXNFM6rjiAcDWJCUjEww2a5XbMrfr5pUAiBvpBKharnOWhftj4a8ImN1D3RQ/9IAD9tWPKZRdMmUzSPIBAmGnftPsy/1igmPoHGcu4jk5nURWjLx0yaeP8N323w277o/XY4b3wAcUQo7KLa8g76oV7FRyzflMAMlbYqejCuet2098bNvEzlsmExko2Ef+52OKADJ8ZeFJzCa5jykPMmb0ULa+4pGLM952QP9bX27wJThNYMDPQqS1LE+33QgmTzrmParjiKRJk41APV2tTPrwVS3qD+9hoCa1CMUQDBK+DcuqveSN/ydb1kvnwbx/Jo2QDx3GmIkifBvrQl8PzVbzKQr1QXsoIvu5XzyFV+q0FZhrStl+AveKWusapgX2XM6wtZFpKzZT5+xU0ARYgr8AzLHgRIPyvN/P48/HBLJ2uq51SYNxo6qa9uO/Uo/8UA3/SR16CDYWUGUTgtw=
sig: EOMVo8nyC5BT/Iht9NTMs2HrX9bCwsHHA9hg5d8/ZXC1WkaJj65uOKq4duYiq2m+CDEMzdq8HBHCBVjeOss6Dw==
---
entry: 27
seat: soviet
do: buy t182 in herat
prev: LOIBFiq85iR72xUWEundvL3f6kL8bHACgqK7AD8KNL8=
sig: rD+uTZt9EeZztTrB8pqED3qRApbB+tQJXXi2cAzvFjvJqU1E4nLGU0R1UH0HKSCuVqtgfaIvSXVli18F6h07CA==
---
entry: 28
seat: soviet
do: buy t179 in kabul
prev: JOSni8fDKcj2BGf7vCkrG9oz59P122HimA8+yN13ZZY=
sig: MVglrVKtR34KbUmdPXsSW0uUWzQsxMIVezHUVhsHnqRymn8ZpQT0As7n0FSan6dv7HUv6ijoQF9mzV0a7x6yAg==
---
entry: 29
seat: soviet
do: end
prev: 86Bf3c53wrUKpoZ66PMzA6Ibl5/z6C+1zvkZba6GG4g=
tokens: sBTd62dzmjNZeJMHpUE4JB7SE0G0fceUIxYOH7va5TP6c1WSFoV95d5/6ZyIypvTUwP13DAkGA1QOsy8UOisSuzUKqeuRvgKCY2PNS5n+NNrJQ1/YQ9IVW3/foZ6aTVRjrH9IskqGJUoDoPbrZ35mWXzXF5eZg/yRA9XuA2grHrS3W8tf1nzr0OkM9zdsdg3VD0rRp9iu7SD1RI2RPIlQewR+KrWMN/ddMzfPMJ+ZM7DoFCYf2eMpQcN3llWv7UEUmCNsLx5mPez7ivWLDvJB3xukzEG2+RVCkD/SmsH6g+Ywx8eBiTiPoEg4r2L5HfzkLXQLNsdifmowLv7LeUKfQ==
sealed: 5h75SrGhZuGLenKmQ5zCGl17yRlem2bsSO0TU39i8kdQFhBFxFwaN5Y6NCJCoFpJSujr4/jkz1UFQVuN5V+fKj60VmLTebuqudbtPvYUSfU=
proofs: AAAAwAs6FCCPnxqSByOsEahn12JtAN4zAlZdLJbKlBrhYgzzBdLEQMoOWo21loiZfDLFKGDoov9W2vyAnO4ADoVqoAINRZehFHjK/xDQ+jUS9OT3tu5pDiqeqNxGPVbIhuyiNQf9XVYKZJI8dV6bBRX7OhvC7aABI0KGWinsSs42zKWGDr0D5HCMHDC1KcutBfZpUsfFyNzihu2zJO8QSZ9arygKk3tZv3c968VZ5JIiifjL93g9zD/W2dO0Ux1fbEWEjQAAAUAFmYLuPRc+7KFXZLIcJHy+KhV3dv+ewBM+K23VN3FSlgXjriE5AyQbnHrOBpdHZCuClL3wZfU3YjYp3k9DhA6+CcqjYtru/Say8hEDO1BN0+gIb0KhSg8NukT2X5KiO5cFnJaM3p/i0CFWFpZHhgBC+jhV0n0jgj3kYqW2KJIVzAbOx9jeROHIgd8PZQ8OAr25KXVhHaLHc9WCDkU8rQx2Dx/KqXuGD0zWP2wDcclCRiTmjvjrS0O8yWXKofVDgAYNLv0879o32tdzflV0QVgij9Qw/XBUO8RSqtYyA/mNtwTbzNQW6MJM/MufvGr+jug5BsWzDwEu5D+DGE2YQ9ZjDu2AQ9OwWxkL3kwEJoQDyg0fNSmPdvlX8j6CBDf8tiABvB5jovpMujAv/bWKv9pc3+dxCgX7Zok2lSU6pLzBKw==
sig: r9AXRT3Tr3/LFMfjb+unsySmfxzizX7r4HfeQg4kztM4qeluviZHq2+Z2sOF3nrF/s8r13kFRpsxoZ60J7LqAg==
---
entry: 30
seat: insurgent
do: deal
prev: 9q0M+8j9IPDfGivZCqBe/cjg97monJPcEopwr6rtUKI=
cut: MzOT1sTaV7R0KO5KXQAltpvRXrLxNt/Bou1LyFsbxP4=
tokens: Mlc3nGpJe6QV/2rUQGfhJT1neWI6RBjqqHNaGdfTWC2c+ZhKDzfvTnB6Xv19pIYDJRyGJaBlErmnyfDaBn3BXU74iXHIAwLi4wD+mrD3MrYlkflPo7yjfmmwegbBG94TVPDGDOE82S/t6DosUgGDYCBHT0p41Zs58XMsnuY9NU2KVSzsOM2vN0DFqGNyQpJv3FhemTtvlWbK+iYsJtrUQIoTl+DB0RceWUurqbNo3OgwAX5X2+9KsMTzNmeNVoMG
sealed: ha7Wy59+A8vlTX+M3w8imR5YordaW/sO0rPpZtbTiYfUos4ADw3pkFlS9nHvbQlSZW14Xs4DiXCeNRdoLHoC5eAPSHb2/Ayh/laBP5/f
proofs: AAABgAbfstMZr6WkHHzhPADJzyLbMh88lnL360Ba749zgcSOCWGwFAFReWphXwW+jRKw3bCPzpOO2EbE/A3g8drmq7wLYljik3WlTCUWoN/Ec+cSiOKVfTbE+1+/khl+xYFXnAzCxQBim+uqWASg+h4ETIpqw7JEhPeBr9VNuFNMIp51BudbFx+1RFaRtp7sm3xNHoxZ1TbJS6NGKDmArT2nJFcCA1/lTvddhj93S30rwxMdx5HYRGv3fu+2n0SQ9LA1lgxHei1iIXUtrtognnw1bXz87Ss8xV17HCkKXIk4UxP3AqrH7hC6qmrN3m+QRuGVrgnsL+cXvMFRPLyZQaJRQBsHZoZeXybGuAdXRtX7iKPyjfTRDARev8ByO/AXO7cjLgzfCUjU2VIWPA1tzgKIhXFbW1HUeNzHtn+VdiG/JzXqDnCAMweRHHVAuqx33asWn8OE+dEkfp4d1qv163K29zYOzlzzNQqlT/1L4iu7a3xRP0mCCfPidL/+QNC0uuIV5A==
sig: e1mRA1V42jxUb1NTA1HzluhTbgrWdYp5E17LZnoL2vCy39jibsT4Cv6chGWEsH3JSsIhkeHevZKVWwfiVJu3DA==
---
entry: 31
seat: insurgent
do: discard t196=defectors
prev: ND3wluGrCAKad4phx6jT4PqsWMEtD0TMmoTR0WfePdI=
proofs: AAAAIDgAN6a2pg8+5iF4DgPk/r5WN5m2rv2+2H9OrJ3DycgH
sig: e4nYkL8fhEMzNQcLSvP4UqD7DSNxXOPD6760lplsgr7yHfTed0SAiiLx4wpi0OtnuRjc1VeiiMGFXNwQayIfCw==
---
entry: 32
seat: insurgent
do: major discard t197=sunni t200=lashkar
prev: FI43JKpI651QscCgHLwXrxYHK3xFDWtrrBn2RExgF7Y=
proofs: AAAAIPcpsvvl0h4+wXsLWook9DaEGZozaF9qEKmKzOr7igAEAAAAIOY4zCKzM8t2saybD9+zEDWy//ps0jXTChj7qCyMTXQA
sig: jjqvvREQXfWsG74pG+Ah2/sGDaIqm7JfNqjBQXSRl4o33e/dWzEiSyqFXNuJUW0taqxo4J5i8IGfoMIqTnd6BA==
---
entry: 33
seat: insurgent
do: end
prev: RlnyCq/+D7gYCuVEGRctgNN/in+TYoAwtFzIKOwtsMo=
sig: oENXD4xOhzoMKfe2Qx1w1aKSj2RtadahQnv1sfIeQbZkYK9oq6WXcUW4rw059lVXugXhgLu711l+FVfaV0I5Cg==
---
entry: 34
seat: soviet
do: mix
prev: xTyjY5S8XMAZiTYkDhuNJUI4gVJp3iA0RTAmDQwE9HQ=
tokens: WvValF62eNzFPFR2bOOJvag5+yMB0YbNWPPixyoEmGcytnQp65H5tOg3ZP/4UC0wXoT4e/fQuD6Sx1XTvQEQefAetzK14WSudR62szXasRiS8T52ePNGmnbrMczADp0DBjHDCwmMCNP/lYF0o4QJwVHDOvv8hLhl2YbmF0OrCD1yf/dbNUW3O9Y1DSNAuRerut2ZWTcc77H/TgvcjunEFw==
sealed: hLs5r19B0IFOeKnzx4BphErrZT1umgUOfhtPkEUGUhslJHV5m3t5KMkihXNyF5qmxLODtriWGNoiVTKa+/24liMGuYNsxOFWy0b66KY=
proofs: AAABQAhGxUueZR9MWhfld8ksPJjKkpiNC7H7b/L/y1Htw4KfA1eZixieO3+rbZsyMzb7wbPSVsWTNhh4Zi3pZjuuALMNq8oJSWHTEGU8X6eHQJbczd5kQ7WmYz64XQx6uO1tYgRxNFDS5pgmfkkGb1mE4RrhR9BY81/P1SB1UU4ydAQYASRVAw0bv/o1QHZcCO1MZ4pNXW7CX4Xu61GDI5iXaIYGF+Ion20jiXtUFGyNgtq3movgo+365NMtAqtJSUYAXgcjb5QvsJwWYgKSX91v6+yAeqtuSFh4VXGtLa8mbv4fBgpJzyUMnAsXP8vBE3csVMucOTBrDR4MBSLnEoLAcKYBtkB5ePOLVZzr33AIFRNUHsSzmEOLXv8lyJxE2F8wDgU+v+PuHmeYPs+GsgQzyFYE5syv0V/JOTfZQTtEE8hq
sig: WfaeCMIkAMtmTQBLUqDLLcikNz6Nrvt3PGQvin770jyrN33A1YLyG6UP03rYq0fUrjsjn0XWxjX2fNyDe3evAg==
---
entry: 35
seat: soviet
do: discard t201=infantry t202=troop-surge
prev: HLc5F8M+TG8CxwAVOUT6AoegSMxArg8q4CC6txENuZY=
proofs: AAAAIGflaWszg8zFZvgBLGttMkauwcNnSqm59CIaYGQp538KAAAAILjO1o3sunFYxdBJh/C7GscNqXN7WHrdkTOrvkSueEEG
sig: 4Tyi359Ghww8yg0vdkPRpzo3C5krmGtzdPdB++qlIvcKvCcvion/hjZ/qA0p2MqtXBgOai528Ckgm0oOOchtBA==
---
entry: 36
seat: soviet
do: major discard t204=draf t205=khad
prev: i+b6bjvshGj5/h6M7Gy1ggJkhITBU4RGE/iEYrnB50Y=
proofs: AAAAIB4LZuE+TVy2aZlDpnKkQb0FaqepLYGjLEpTlZD8fTkBAAAAIBTN/KRFvF7IQfErfo9R93L2dpdokoJOJQby/1oGOPkO
sig: A7dI4h4i/BCXfELSqJ563al8gFhtDL4znRJUPwozv0hM7LYoqPTMdHR3r8ywwb+aYl4Wz94Y+/jCezLHddkbCw==
---
entry: 37
seat: soviet
do: end
prev: TDVlqQpq53hO59OFD1Xg/RboQYNSDzgqeGFnbzteuCk=
sig: QIZPZhmRZIAedaMlg2Z3Et2kVp7OaCvfL2v1wul1jvKPnlPEExEW/S3s9ajkXZ4jQ7vqeNNc4DkGf6Kj0WuJBQ==
---
entry: 38
seat: insurgent
do: resupply discard t195=shia t198=defectors
prev: vGWWa9H7whfa2VHihrIPAmiMBYfk7HkpAniIV3LXfpI=
proofs: AAAAIP4qG9qPOWRbZnXfVd1hFXZCP4bAIKwSwBapILET7OwMAAAAIOcypAB6xIrQXU1qxVMPXpou0SS6b3J0Y2edLZ1qa14P
sig: Qhd7IkYCiYRrWxMgGOgRbCXQ3ARGiTii5Dda+R0cznTGRpmjROHmapT6lNdwg0D/hZVzTb/vY5+tQuGBxOWgAQ==
---
entry: 39
seat: insurgent
do: buy t167 in farah
prev: Qr6qKyHisngEcgtjOQ90eN5L4hVF0dsv/E5KObJwLUs=
sig: NyM2wC0idKlitin4Pnw2XzkBkc5e83JsnHfzEvXxSInluMAHyv5axlfSaQAH3gLBt/Zu12qDM9RvOVbPsT0WBg==
---
entry: 40
seat: insurgent
do: buy t166 in ghazni
prev: 50sNNiTUrq40HP4r5ZdN6I78QWdm/fcNFUQouN7YnTQ=
proofs: AAABQAsXof2dp2H+tqYkwDvPO95tbXnNsEpKH7UlZY2Jqg3EAJG+P4umwkpMiIkAeZEbnP/Ln2gmfZWXOW+YBRoqrncIVWdGf1jEfZTY+fvWt+SRDVtnVkclWPJ/70UlHhdLtA8S5VOH7UfKzl0Q+4OK7DrHBcTkQGVz1IMnR61ZO5iqAiTbgoFTEWmkpDBDWuxi6IAS3SJ2mhk44PKQ5iUW3ggNYtA2mBZjEGBPEqgV1ySClt5KHY0kPrhnwGfKKztL2gAnRTaFvR4X+VXC/0RlEjX9fLHtMm4BeMaBO4SWdvQ+AGEhJlxmpg+x0D4ab1CzjtjjGQ2Hd4qEtt9dxejVYmsKWFK2m/zLq6WKOtJHMMQ/w2dzbTcomL6dxYKys1NzqQTzcE6jOpNzpzhahP7HT00ju8Cwcc+0dU0Ct0Wjh6ap
sig: rOpfKkE58d/2fz9OxNUHb5aa44o25Lemc6zPhOrsGwwC7wB6rVX/NBbi4RaJc3FYUN+Fv8GmN30kmlCv0scNCA==
---
entry: 41
seat: insurgent
do: buy t170 in tarinkot
prev: M07tYzdZDCJYOj9UKQweaIBjhh2nlicfZwCSowsAZtA=
proofs: AAABIA569UU7XgYOhnIEzvAKUuEkwaQGOoodGpRG0dGsY3nRAWI3EfWOpbHopMDJK+OL+hrREhKP71SJHFULPgPSeoAFqvhX1xMeB+Q19bnQp3JxcVees6FLACDsmkA/n8xsNwVYhKbElHziCDro4s/1U2pdHcOT88zoYO3bmoZjWGPnDgP+Ee5zUqrvmJLfptBIo6sUQ5Ex1Qyi8p6f4w598HoHAgOltoRHkE7fAqQX39vZBr03RWtEo2fmUtrISoCR3AjaxTbEpnEh4eFiq2nrZuNbf1FIZ+j8L0Rhimqn9umnB0QIaniCo5bZ+zrDdcvhalITliwgnR72oyeWc7Nnkb8IOBY4zRy61ZAkUsQD9SMYkc3PDwyybpmO6H0yU11Hsg==
sig: zG2TgziuxWsR3XFj5ZR7ad8r6D/0/8mlFk5Ma2METG0J32KyWNEIk9Kl3FdGP1HcN5IuGZG/WWKs1mQaaBTsBA==
---
entry: 42
seat: insurgent
do: end
prev: EMxuaYL3c0q2VtBWDm7zJAKAlMHS4ADqaI3aEcpXprc=
tokens: pONdgNy8Ujls+q+3CUnK3Pz4IUSNrDzQniYvm3XQERVQcvqBSeq9H8jHCP/7veBlTvtwW1M4MSAkfRHn6Q4LUDQ8bX3fat/MtpHGbIJWvbG8IiPInt5kZCAugZHTQBIKVtwk2NIeIBWdNvmKDID1zJuDRBQAS64qikQoK2YnPjMefsTO2dLj68Km5ImjEFQoB97gBghTZmZEC+MfVAq7ZVRaI8P3FsKUKc83lO5t3IVs2W86kFNeipnRf8uImowmJGa7XnbLceUBpG/8ldUpI9aNJrLDLN1kK68XwDVz3gkk9VAIoMiyTqL4Nr3iUb0dVw/Ia2Zl+hYKWWBzpn6YTW7V+QtRQQ4Uss+MpVJzfvZifXs3gGcaTwycithF8ANe
sealed: CzGQK1EgioS0TM3JBpL4wBddBO9rNfG9amU2r+e44nrGrAnY2Y+6SIBRsjunMH7Qn4WtrduUddMUUG691HYFXqGHKmioYZ1XeGXnCorqfvdX
proofs: AAAAgAgmJuHjrTG3DUcKuktn+hy/uuQbuo4rAwV8zteIu9PYBZQqEUXIkXSSBrMNItdlWmnuch11dXUy+AnTHmfQQpUCny6KrTT+v7eryWKwEBOuahnM4xMnSd1Wj+sk92Z45we+wlxjxsdSp1uqzxiWKzNmDhjFjq0QaylWeOvxF3UQAAAAgAMwrtpzimwIQPm3ML0k5uBW4g+8IYRy828sHYETbTdEDaCMjXURkR4GFPdOnqr3W0Lxk0oM3WOK+WGczmRAV5kMiMMLi2pz+S+bXl5U9fVeR9HaB6Shfe1Qt6TcNNNTRgrVqzOYZQT4ClgWZyOuJAkHSEoM//jFot5oySDFheZGAAABQALiyE7zmPg7ycCa7RrY+16lSrcT/ifjLBHZAugETf8AAtQ293SRCZ8YUMK08aP3J5WyJyKWjuaiUnWbKtLeYPwMhs1Oi+l0ox/pZD3q3orOvkdk0olBWjhjEQndUmDNMApQMJzSMRe8KRjG5SxMYbPxRyVRFcyEjyT1moYTxf9/BXhVTZ88InlstLainsQcMD57oRkJXN3YAcZKZHuOTLkKwVECowL9wrRGFoZem1fcKWLaoGBAcMKJ3ngUdGsh0w8DaShbc46Y0duhsvTiB6WRtta2h+rQyTxcIHGlq0+0AVJhR6b7+gHYIKg3e+ALuSiM8Te+wb/ykESmQaSOaX4PqfaLMp7ZZcNqkgMKbQB9O0CsR3aUOLL8un/Z61laww09FvvePiHKlxUuDd3/WxW2HDtlVnCuNZgIUKmTfyHm
sig: guQn76o6M6ygEqiu1QnBoZoIQAMWvh+Q3DNKGKxmi/J20b20j8ogVl2VB7U9Pk4ZdQe2Q4k4UB/pxQ6S3DjNBg==
---
entry: 43
seat: soviet
do: deal
prev: ARFm2sZadzcyvxo/adKTcL9WGwRWtKZgV6HQOTeV3KM=
cut: 4q7bWoDixVBGtYWIDct5rahgC16IkCNRNsh7bO9nW9I=
sig: d729hRLnw4L4XPgfWZ6qUN3pfdCpO+wkJfFyNzbIJccRKtcdcEsIh6yRon40Zdelm4naQ4Uvx2q43bdlftBiCg==
---
entry: 44
seat: soviet
do: resupply discard t203=khad
prev: 1gqeakl8dUzM5uzhtLBmntRqSLbEZlhmakjVIn4xbL4=
proofs: AAAAIJpCL2q/OdYAHV75UPcR95FcOk6TcOVxIkBacoBYRmEP
sig: Ux7/keu+uCJXKCRzJ6FXR3f7PQkKkje8yPvOSjID6Dm67LZXf8QvdT2l6uUUeL7QK0VsvZqd6D2BhvM6dLVoDA==
---
entry: 45
seat: soviet
do: disorder t187
prev: omGY0mcYNCZUOSg1egQQynB6N1MHmeFngoegvq8HWwg=
proofs: AAAAICq5AZu2M69ysFuvXdxFnPCkV99QL/ZMwYBkcRUbejwPAAAAgAoQnBYEERjCTuRHN78PBejCCK0ufXZ2wUIWgUVq9u7ZCdmM+6jagANCiLXlEqn7XzbgqaUq5+Nrbktsv210wX0FBKqVAh7D7kvA7jq2IG1OO1WBuAONEs1xeQIreCnSfQMVELIAtXZhSXlsxCZqTY/r3DcqNNbVfBETmgq/jBkq
sig: lFTUH2pcwA1DJyUCakkz8gq5XRiS1ev0NTcGXXAz7tUWZ4loul4m1rlJha49shmkvDgF8XrPCdRxNlXpgcShAg==
---
entry: 46
seat: soviet
do: disorder
prev: LTAt+vUxaDUDJYMxNeQMc0qZwza3PdE0o5y8fx4NE7A=
proofs: AAACAAOBC3f5XGORGUZnCQY/ogssS5AEacUvri/2ezWMX6duBZgllzkCRayaq0oaLepebQX1YrsVoR4pCJEn8Nt9AD8O/RqyV6H0XpmT/m3ZOFlWGiO6ZmOzRtSLHMYMVEKvdABa9OePxcngfPGD6fsS9p3BzPaRAwn/N4Itu1xsSLYiBPbIIIzGQ0iZARy7/ve3ovlwN2xijtDBkTPPUMPDeKkDhkGi2F/YJLFm7P+DPXaGx6u4phkFl5vuoSSj3rIhjgu1K5N7RgJxrLtEjlGb/iUMovZmxNthFD8QOYy0TR3fCCZvZ+8QeSKK2vnPLAP4GO6fFDK6r7Nulg3DODqH9qYEjrm5p3DIm2ivFhiF30DgqzHyotWunQf5nXLNwHYeqQvEmb7lSGTt5wMoO4IqGp6gpH1oFKe1EehGcUBdTN6oB4oIv5Ln/W9LdXwC/Yl+xln6Kod2RWIMxZok3XmUMdYAo9EeIqTtCpXI7JB+0FLCdVWofNSSV3hdDUoACd5WqQpb8LXAA35O9ccSaY7QoP7SYl4mNxXBLlnzPjjReMuiBNmJzgT6lFl1YCqZfjeH2Ic2GaLyuu2kksgspyKlfGkKsYIocYmvUyATCF8tY9oRDCKovD/6tKz9/wYBeJZH5A4PFKEUw9IGIFs+qytlfkqSA+IjYLSCbLgyaTmJIYLOAAAAwA2tO5Aukep/6o2G+kyloIZoCHDcr8YvlS+uBh60PoiQAT/Sl2yrllUIeDDRJ62XB+yoMBl/YERMOt9H7tXXNmUCnW0TucvxSFHzPylo5L30B6pndZmacTuDWucU5HjbPgMOkR5wD+pUn7cIzxyALg95MrCpyx0TzWW1ZfxSuGMkDVAxgHuvF425b52z0nDDDiabO0bPBxGM1HjBcOnTEvAKeS0e4kbOVu2isM4WY2eFd68ng9im4msHPitVAu6Kvw==
sig: 7hD/ohK6AK78mekF/kjqPhJFaMNqfXM9h/gwg6GPzs31IbILJBvLup75wx3mXVrfkL/3Y4tSr1AoC9JjOugWDQ==
