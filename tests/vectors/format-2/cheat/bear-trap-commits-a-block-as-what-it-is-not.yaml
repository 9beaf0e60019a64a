---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: EaBaO8CEC/OPEZryR3+7Mlf1V4PdL5NY6j/MGtCySoA=
salt: 5huhNXG23Hd9EUktGsuEDKAw85whGzw1YX1sIyvf7jc=
lock: UYG0yM6UXZq38xzorLmM4dfNGAdi0f+txT6YbEwqb04=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: GVGYuWeir80V5xm/3zep2+liatw/ORmf9Ob1cecsxmHMPz7JFCJB9YUppuxlOgtqrOkbYx+qtqtu96SWawLmBQ==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: 1l5Au1Ybg8xlnzbCEXK5wLcu+l+OT+NTnHvK/RzOW38=
salt: cg89+2CrpKkUmMfQYIjNSLxPyCBG3iP1GtIonGMNDwo=
lock: nx6zrHdxxQHDqpLEKCyMFpt3H8nEuqoGmjpVaZeEJ90=
joins: NIF3XNGyIXo5gpfDFcb6E19Pn0IVvDXmtT0r+8oYLJQ=
sig: hrynGMK6PtNCNNu/vHKe7CVOwIgzPGwkl3Ua+cZKz+dWHg/7iqPJ2mazdrQm+PgpJAxiVBWgHlIb974ydkFXDA==
---
entry: 3
seat: insurgent
do: muster
prev: CR0iA5tNQ1L4ny3/jazfIq0RRt+MSV12nfA1efvByYs=
tokens: jrfNcMH0sSmFEjhdOGJy4q/37ScMkfG6tCgQVryfaEHqPyPBoZQxBO9tSKbAj4cu0DnLMB6/GLVcRCwG2OZHIeRwIUzAea5FJ+XHCDIXhOledidxrJwbAHexes003QUw5FzeebBUzgWKdgPL1N91oBLWtSoeTfkOKeaFAuCYlixyB9yKxf4ttx16pjjoxL9FiWMiQjNlDUmJDR1r1IU9ddDBaEYfVImt3jpv2p1Prv3OghwrFGuoQAVMsVG4+lsVMpqtOuZ7bD92QfaNpUcj1BldJkPSgJ9mTcSbIpMHPHSMs4QPZKebEv8EjtXL3fedHUr7+mPayLEs9TJkyfXqGxzcRPxxm2HC9jE2QQLTinvVxn8NYGl3yBMfeSOWonRQrigeAtn3mrLz7Iy05iaMCjPkri8YSUTBPsxfy2aCfXbwFHSfbIboG/X0XxGpfHPY0GlMLvqpxaGPo0J59VaNLcRG47BpDuk0EPfnEULxQpIZPxkmmr6p53OJZeGcKlcxpt0fsNBwf/vgox4ymfTE6US5j9HIOlhRcLe89e9JE2daW8qwNdIzLaENG+xfRO8aKAbulSS5vpZNIqhJ3zGpLw==
sealed: Mn0ZASnN/vFI0ZsWOz6KtjiCtSdZqD8GdnsLIMalZ1X6w5cfKyLbQXX6D+5TH89/fP2g3y/SrP1gmkAcxZUPYr1v72WRXojM+jXbm9n6+WixXCTSJJo=
proofs: AAACAA7RqCU5wcSPyvbJO5FcEDDx7Fn4c9CiPDbz+6e6m12OAeOfSEl95ltjlvnKuPark5B+nf/9+T+NWEO4gx9KhrMP5MuzQHdGxoPaXDDSM+XfTiGp/S2GplIjDPYP6rphRgOeFkbZwQgrMe8IJtweKWkwATHyBvVsdBWOjnKpLot0B6GKLPMbGo6ODCqJlm00G2J2wjqGRtRq2cDDEBo0AFAFLG9qFEuKnbPJ4Vkxm63d3q69wtXA+pYtNrDWA+4+7AZGgUg21QTasl0dK0YI9ncsJZH6MeN7maM/CdRxhI9qDSInppiDHihD99T/153ejMAAGYjLMS6dJNHQCL/xNBIGRwq9T6S9LUaEd8b1utxq8YstSsIT8sN9GYUWwGYs9QSNabWHSCa3J8NLza1btBsQ42GFEJZiB72QVHBhPyQZB/n+Rh6vs+BTUpLosub5JvcQQMD2BiDhti+kHdciO3kMgEQQBJi8TwJM/lOo61nRO0d1c5FMXADxq4Q1lAKM3gyFix+uUmW3hDCUqUzP70Uv8umqQBTbp8wNd45q8xKZBhwd4FvKM/qNfWSX3kD3ppXDIlLRli9YfcGITqweVBoM47Hf14gxQEgUv2AjYEgwNu8fInrdzIzS9HYrBcVzuwxYE8rqatPjqskG0ulO3Dala+vxOxlxvrFzB8eJ/gbUAAAAwAF3qG2IdXr/q8US68gdKCq281o8yylKI5dXub/M0T6CBdTW1tfAY55x2yWjyaezXHv477xJlHtBAiWuRv7hfxsPCaP3JJAax/8dmWDprSR8I70y4B3RV1ed5FzCsIXsuA/fkchRL4y3jDEbrZASviMtDYrqz3tbrqM9/zxnplU5At4r/NBpPZkVkCp3iZdak6q9JIcI7jlbx+oqXIqSADgMYfg3FRG0FDAh29Vg8cA8II/fftoCzQZK4lfCCo2hqgAAAMADgdkSC/pDqIEOIKhR1z9KMdxJzy+hXOIO8vpNtTqY2A4M6BhHEvP7w3jv0uHRJk07L1EiBKolHGLGV2e0Ekm/BD06z43kZR6X3jlS27flEPaHy2zP62zj/0IZ+l5el7AJktFF9G55KNTO+dk7XnYZCG6znu6v9Dsc7TCo3ZTGvg+PCKMfGFjgE03A2l++j2NZxZ0e8ciaADbcTxno3qcQAhPjB4PIT2+ELLkM64Mt1dQWQpD/ocB/THGO5jej0Ss=
sig: qovee7ObAAc2VeFwxG/5jCd0UBfeWkeiIxb/iS/Y3e/T3sukKxihuIoPcn89rFXUgO/GK3ggTkOf7qaZJz6IAg==
---
entry: 4
seat: insurgent
do: shuffle t102 t107
date: '1970-01-01T00:00:00Z'
prev: JpQ4xw1oQ9pKKgL2AGN2EVPeo9+Nph949aAIgTsHoxk=
tokens: apfvVALDLFMUwsxk8mAmCa/z6RCrKuedXXNut8kA3TA2Tly06F0Cv5Klf1dSsL03gX6a+ncHSqdfDVEpa2mYbDAQNMAkLEQFDONjlSPPFsW1khLhSkyJXo/t6Blk20daNNaiQEFwqlP7VCQih8K54uoST7xBMPWEXE2hG/6szTh+Mr7o4foch6rRp9BH2iWCpUaPBoaTyUJiFTaABMq6Zna3TyYdtoZOAYCkZ1nPYxbzGKXZ50vud3SvygM1Ebt6JpNRZ37zJmmfvZUYp0AEAuJDXGKqTQ5vbxwBqPUlphSaiMN1HQqJXp+GNs0Jk5wpqDnwzMS6G7vTGkpbl4UKEBzB7GTSzJie0LJHHT1r/0mAVh0ERxHyiwFHykEjFJQcgvgU2HywdGZTlqKjX1pBCKMrbaSxLrwQ4usbSmW0syOEOuLBHeNQz+duDy9t24vR3NMxVSzjYzL1q3IhKAe3exwAI5F0937qO2hurIRrFI/0JvWtkfuZKlCO34WgMMZnwsABWzq7WaX6nBwZF9/arqYwPfzBijLxpynNXY+AW0EKCcC/RvRt8MmuzGoSG/8O5LRhp6Ynf9lzbPe5XnpgRQ==
sealed: d1+g58RB/dMSYO/LRqFZxTCE3QKQbhaVsLhx9PIS0yx56HVyhlPVu3I1HdB1YQEjfd174r2qJ0dxbBAhP9nrYDsyDl5pCOUaxKdne276UT+BwfqkPcc=
proofs: AAADgAFl77MYBFfEtnIBgV+5ZynIoy5sEtfwRzdf9N/+e2ZmCqNa8yHqR3f+Pb9PVIG+ygugnfqtoA4FUK0eatLk2YoEiXecVG9k/x8gXXd4RiZSBH3DRUCQWf69KqP2QNEpfAlX7IBTMJj4Uupulb9zQW2Oa5ZpgbCg7kar3dkiQ8B4BNR5+7HsbTG4x/StLEZ2aXVwoHuCYqxoZ8ifS4aol/kHVwyjMX4Y/8Ya8VkircAsR+KRvTh/a6XK/nOx+KF9wAAe1IkuAE2Y5KUZn3wjaf05Jn1UXUBUPG0N8FC+jPgwDzDpwvSItxJsZ9KfAb013aWy+834WaZj8xLAP7V3CugJJyjhD3Br4du0P3lOHjfpNPmjHBu+cMirB32WayvrOAKg62kV0sNErHIo+ujeZ8PMyRFYdtON6LTmVJbfTb+bAYkGtKQLTHwQNhz+r1PGD6sGZkYurUexoYKDA4lbMo4H3YT40IGGw7+hMjIYXRMHG9JLk+KHg32kP3ozucbGvQddVLCmSeEiCHZqJHJ9L3byWBjqpt/xq+rzVJc89i6tDbC5nFVRwsynrZpq1QxnSUIc5YssRwe6WJ7647MTX8MKRVPL31w3DuV4+PXzEzzIBalRxYasiXVZf0WisFDjyAjkWB4EtvFO+sWY/qzNR1dino39wEHVrbSRaZHrhwSxD2r7JZ1z99TjGg36XBBht1XZqCo6h6TcViM5/ty+JzAJqMCiMoLoIUbp95GNM6nyDKdQBK6sybIc3u9m7LbqlwCw137j7+2egr8ph4Esh1ezGcE4NnNVsbFzJm4poflgC8BM61y2YKx0MnW7xnKAftwddSwP0mO1QM2crpQOqOwKN9oEEYorupU1CasI2mMTq62vmRgqHnurJVimH9hH9A07BZ1FvJX05tipV/w6BQ1XlZy1H/Y953unoJFsWRt3CPbQw+j86AR707WEiuT1IcmlX9iqUda5fPZUJmvsvAANP3uk23iyLjLKl/pqgVhWewN5BYqqrbFxDvjQeo8X6AO9PxDAgxUrxWmDxnShLqVTxc5vuL934AcMcIWhAEClDXKfnVmPUrci8Odir2Tu8Dje3NnTjiGHo0Up9Tw3OyIOXPBjADiKvi2u8lweSvcvigwlE5+0UmJsWEZUySHqPA428z7G7BGVGVI+VRGqd2TipQjqf4OVl3VM1Gr8eIP5
sig: lUjx87+trPkSe4AMNePy5a3Qc94x5GnDPZJ1XMGM/WH0CDvBnrPhesEWdtRT203fzyWAok1aDqdrtTIC5eCfAQ==
---
entry: 5
seat: soviet
do: deal
prev: Fh7tYiFRJLUbrgGI9zbmCVRwIAXlQES3KVcWwUdRKGc=
cut: pjwkTeN3Z50Bl2N4WKTernzJtrI16X5svnZLhI6yjIc=
tokens: UoFJKmpXatD9aw/cFNJViPMuknRkMsIGPVj6z/bW4nd0BtwiRo3nNp469xhijhkuii/oRbTAtpA6ZWwnEifXZtZscjuxhWOg79fFrP5BWgVmTCzpw1iQfuOLVO0sEZkUQNxMxsuqw734msmZ7geFLZO5HHy7BJLHuTGryTdZxzwos/r44AMr7QQfnSnuKvIctikRLG4HhhRgHNy7vkoBdFSEYz62MYqjsNVpzWgbyUSG7B+p8iUXISyRrrgxxpc/
sealed: WEVaA3FKclm4oEJ9JFkK9fE9QUw558EGgfq27B7RM2tRbE9bku5ITx/oC64ioIJwZCEXdbCcsWMfd1DdkhA0+Mj9l9bQAYL9U2VpkPtV
proofs: AAAAgAubut21qN5wqLvtwlXNGj6bJg68c/7VorUMsAs6L2Y4D/MJqIfN+hm21EDqCTzHuoAE1q56+FDWYQhtAe/P0B0IrA11eUJKMg1JBPBdUeDMUES6Y1L6guwI3erEAVe++wCUbtr296xWMsxva0QWhvQHwoxW5Bq+5S3+IsemfTbqAAABAADNYv5WWMY+hd8rHMkUi9p6cKXfbmdFHL3GRlRVyIZ1BsMODfc+PhnZEsCbbSn1FwE61w/6QmJ2D5aI8rTSGn8FcUtv1DgNvJMooeqKtkKbbO8uj4Y2ilqUi/+no35CcQkE5NZSvCsKi0DMsNqHh5/MrFqpeCoQMk3gI+ta/8N4BF8/WZPm/n/gEFwXmcUJt+cxfbKAoeUzkB5zdUiShiwBdkBf/Y9F6gD4ezXjzvK6Kt22QlXVmJZoq7Gvgsry7A4GTIN74p2Csb/P6fD/KRwB482wJMAtY7KXJOelnZUXA0TgTbgTP51ie2bntmwW713rJgYsQO86+JhICQOiL4Y=
sig: Rs5kGO1LQ1Qz0ImcWQTp2pTk0rCbrKPP9fNaLiTeHFK3buHnaMdgQTHKha9kJD8WTcHUW7SEEqwP/INah9MnBg==
---
entry: 6
seat: soviet
do: muster
prev: V42YHm+O59FdugzWIOarNE99SmEwn1EYKxw5++vV3TA=
tokens: 0J20tZ4d55Epa75lyD2+apB1hdK7t6yMlPq4Jfpdnn2qVxi4n4Vey85dUmttjLSLoekp6OA69AoegC9zYCHkFB7CwdaDD+i7lJn3qbic0ChXt5fi/UcMiCnwypODzlRrGneQYxyVK7asS8Adt+DlPq7TdEOq8qWhCHMV0mE89V065l7Gh8rOhSGHGyoTFjK85a99aNOE12JFghMGRS1oc6Qu5rPnS1ggQiwUaOmrYHNcFfAmFMwA39plO7WsF01TrGbk+5qdB01tUUOE33LU7xMOiVgKrsTzVSeG6YYG+Q5qTHEfABEJDzF+6SLMRnyZcj4G/wmotUXdVnxZnNA6Pw==
sealed: EjsJAOUsroSulgGOxVvFbLxYU07gFeT8sYUsicpC46Pd83sodOfzuiHf1fho8V5k6FaKqdi3MLDpl7NAD+T4lwmPByRAoJkrZtipxXFNER4=
proofs: AAACAA8sqj4WvRDu4S5WiNF+jQD0PklQDv2zxWnya62VLj6QBhFaftqZ1z9yJKdTzyOC7Ed3qwiIXqYWFrrObgjzUs4JssYHKnNSIg+DoOw9CARUVHt/VzCJOxz8vLYvFZm+/g5tXQ5Tck8v46I11IapN9PCSZiCGY4p5jZwcg8bg587BhplCZHknIwWXBRb3nuhqO6k/2FT4nmtTazXj7tgKBsDiPKE6CRrnlgC2KpskBLHahaepihuwmJNaF0pWKjvZgIs6gBz1vrtR/2tqlhcjgMP0Kc4W7rOYOoKhdLJDzDHDkaI9RX+QfbB7+LPFiEmOjYnbriZ6S4oMJhpbnK0q2kP3Sd6v2vhqp/H5o2+hF3MWpGmjNS27dXP9W0vLf30vQqoPEW5tj5FQipCwDdGC9wzZpR+ob4GMD0vljMToQVgALpi5oP1gNgWjf8Phc9UOsHsHDuxfTI74Pa2Q1/TEWoCbbhADkalRI/gg9VFiILbfPmPIYygcxhbiqh4mo8JEQitKXlnwsFqn310XY3WCex++QYzIQ8A8GQpBKJH2GTVAazOLuN3/HYykXrWue3PzM/VQ/mZTSClNULBLcfb9aMMoFBrPgyYUhzHSmQNuWZZmHiOAV6EkZyGyGw3w4fbXgAydKgLyKMjgYJJAbbtoxqP+4PdCtncd8fCEl9BmdZN
sig: slBGjbwEUx6uUi/mkwgdAbarM1FpkJrZQUq9lqkfNfkLjEpky1BkVV3l/tz3oOZRQuPHutDcbBBR0PBPllAuBw==
---
entry: 7
seat: soviet
do: shuffle t136 t137
date: '1970-01-01T00:00:00Z'
prev: idODyFm8zPFc3WKVtd94E2SQtK8cWBF/0SXo7BzHBnQ=
tokens: RNB1b/NUHyaXGhaasFh+vZ9jJUW5HuH0WHpLUtLsrnxSBpP3lNulzX7u0nBgpknGlHTa89p5SlUr4nU8awuYC8xHxOBuUw67/hglBp/R3xJvKGZHc78XTvXnF3hvlnMndhMpYzS27rbYsrlvNr9i6FR8YGtq86O8w8ZhCq9lqT4OG4ucMleMBx1WWjN6Xc8U0y8shpxy+ecQiL+CeeNxWVT4zjWwl0FJ20RNYMhoOD4++TgadHfEUATnxFD7P95A/H3J0vuEh5sX2PfcTS5JLGW1/J5NZ6i2YjErbsjJThHqsNYCihUz4ZN+LfVwJgYoUMozJ/+t2FnuzvtMh/6mZMaId/HsH6lFsvD5+gGpSjcYssdVw2p/lajHKs2NhzEB5nXVyDSew/o6LqQMrVd/FYvPVC56rEKPZeFeUSXQIS7ovrQ+dvxNNKHqpdpOyT5tIsWPdsq3rOJXU08uH30qa4q1VuCZPEqPCXJhGrL+hDelgUaTfY6uZVoLe8Yq6eELjAr58Glx7+x3ld77qtS2n4JIZE5a8i64CcEb0VpkNhsiwsIXXACFvgu19bA2dOHUyMwBNJrUVJwNEgSnZa18Bg==
sealed: ca5WtpHriAc4Pn/V7l6kYszVIPC2Wov8y53/Td4yGAAcPGdMUeHlCVSEWfGhNy1rr69MbYvQpzy/CyIX38WKA/nmyBLhgGKGGANQGT/qHCkLnZ2tYbM=
proofs: AAADgAFehgH5RP9YnGGQ9lazT8u4KkC7LUp25PZtnDUnQ+CfCDLruRSo34ugOhy9VkPhHb9fUVjcH2pQedV17lO2+HIHNhsyDsvHP3gi7AiRaQKPVKIvfDnePl6VMzOQLUqmvQgwnpMwXk+acsE3FzN8xNoEHTpZpPZzohlTm8oQvul2Cyzg3wg52YKR1UdnZsv3q2uJKecytEOgCBBQms9ahxgBdUEDZ1Z0gfmh4yKw6tWb/q7yJpYp0lNvgruCOGHuxgPnaNFZ8jHhOqHk8MjHN6H065+r6j/nenY30bzcwmZJC5IDTqn4cR69JXPBAUPkqzIKnMJ4Akcdk1sFoSqHx8cOlHRMo2D5jfCdeaSvDvchva5UTB0STVDioxBfNM6Mdw2l0jFWXDCNKTrZC8GUqL77MYpOV4SNKmDBptXCestTA3Ct3iUnso6tQGNDOTJvGUKjUipxkj2KJ9V6Tv7NGfMGi7aRJ+vr1kmUNs1O6kt7tIRMUGxGwRRPLV/dI+DdaQYvnJRuCINuAdmviW5WdE2sIzcSl2X/xYHOvyOKyD0qAMvFiRY4HoC8MMfX+zkyhEZlZtSvnyAneA9BfAktZQ4HVE1+thfNPyZL9WkhgHUcW9wjvzw6RPsm4xwwPmhUtwF1M4V7qe5qPCcOr4b389H0K+YAD24QWrdH+01wcna9Ag+fwV89dI2QvjGIwW9Ps+FLIJEiFQXFsAnggw6pACkMW2ikSdfLE4z5MctProP86YHrJCAKVrr48EqqJSLZXQ2vo+znwxrvfkGEfwwoxAKeyS8t5SIduq3XEEQQVPn/ASHPurlwSONEtsnMMTIyWBlRAzw5Q40qPRKUWERbLfkAaZN3NwpdokYkCM5LydgKOX64FOKc306GMTbCn1CpBgCa1w+zUltZwiCShUnnS/vexbiIYNW0lqQ14bne0nlIAGiyhZUamGbgQYB9JA37DXQ53OE142EQ1w6NV/5hePIDbW7WBqTm6JZ1nCFprGRgf7hoIsrS6JrkQxruzYC+2AZEcsWh+d7AT+ua1+l9xmU9LVDpa9xcuynHMtdjX7f5AzAm4T3Ih9HH74caCri+1JnB2Z0BrykT6LRZDz3EazUOherb71XtEK+oL12zFN8d+9+Lisz9LKouVmJg0k2wvgdZmsYQ0ktZ/SOwYsdDoArSQItVMk9VC29gAHS7hwfy
sig: ZPiUbccAj4CcM5pY01bkQ7JbuC/eUk7w0bJu2WPZJjd2pcXFns9Mo25ayJYrCKzvLxj0grAV3GPn2t3Cq00lCA==
---
entry: 8
seat: insurgent
do: deal
prev: S5PbD0kKT9Otbf+lDPR2IvLhEUAkzMOhkKPOazPFCk0=
cut: Bsvm7lKWR50cBy6IbNfK2xy1IpK5ptMONw44yJiY3lc=
sig: DpWTQL9z9tCzxirqLj+1yjuMSL6yYuWojjvPn/vupZK/TmXpztNwOqTMOpHTLNXw/lYek7KFoQPcm5RzCnZVBQ==
---
entry: 9
seat: insurgent
do: mulligan t115=shia t117=defectors t125=shia t126=mountain-trails
date: '1970-01-01T00:00:00Z'
prev: tcr7I7L19tGuJAdxDW6+Uetr5dGpRcnj6OCCyQwZRe4=
proofs: AAAAIHXu3ipXntHdlI8E9cT041sAEn3MElcqfumZFGrp7DIJAAAAIAYF4je3TMNIhMqhT9BXrORbuw7kyNYka0zvdUaN6nwNAAAAIDlDnJ4bQQxTrnMn5fOdjrEVkJ2ijnfDROGWhewqNlUEAAAAIAzrN8hvVKkNM9OythmkVr7B+G86Hls08CDnIkBxLGMA
sig: yYdMpe29k0XSx0eUchfJHSVToMJE4Rok22dAzoKLKhAnTt+A1Tbsm/nGdz8OXy4fUBU/EG0bPDY3QFOKbrTnAw==
---
entry: 10
seat: soviet
do: deal
prev: QbrydMyL47S9LB3Y4KuViGb8ipPeEntlp4SNLlJNipw=
cut: O+Wjuzx/3qIyJVlRmi5erGimQlJaKgWA+jAAWaW9XvI=
sig: 2cBv0RuDLtugnHyYy4WXgH0a40pEzxylDUKvL+qUfrkzcPwF6oetLiS3fdkIdEWbMbJiXU8de/musZbB14fxAw==
---
entry: 11
seat: soviet
do: mulligan t149=draf t153=armor
prev: k2sCrKFvMqo46rQmD64uh4HgMrqwUeKLmOaKHVuvxOk=
proofs: AAAAIL3p/5X1zh0tOZiVraTe8h12qiDJS0cGzvf5azgNkFgLAAAAIDio+SVfr7WPYkn26K/I5viC0ZVz5OcCTfiEJkgEWKcI
sig: nW3KxJAktAEaT012pyAe6ATHRErbzbsipsxRT30g68aHkm8i20wM/nOZjOq1/YZRTJtsNW+RLCIcFFRi5qLkAw==
---
entry: 12
seat: soviet
do: essential discard t147=afghanization
prev: xbN+XZNFG8W8AmfO0MZywNDvks6LuiVuofFCHTaPqzo=
proofs: AAAAIBQ9TxN/PSxrOtDpcc2hmlKYvML4VV54VR9y0P8Kn6UN
sig: jc+FqPNalT3/btCb007VNwNK+UoNkqxQXThcfA5l05mFf9/FwJpodDbVG0RKNpiZN0yqA/8g81GXSEXqi59gBw==
---
entry: 13
seat: soviet
do: move t131 t133 along kabul jalalabad
prev: H/SJ47vvFK283vILLnWZcZNiQbQY/MHYCN/ER6t7vYg=
sig: 1Vh7PbFCfwmK+KzGFLCArzlYfXxMuNm0y3xcepW0jSgABZYEm9/3x7H98BB0Q9HbOyfX1IQsxX5sKjqqtuBRDQ==
---
entry: 14
seat: soviet
do: move t130 t132 along kabul jalalabad
prev: HSE+LrZKlc8Vh6SkegP6Ql3zzX5pDjFjQ/6UH0DjZvI=
sig: i+QfraNOnFSHTxmgRMcAhs8EyxUJn+BOVp5KzTzZUe38EWhgLMZnvL5bQFGLac086YXlAd+CtRkMYgIP8RZbBQ==
---
entry: 15
seat: soviet
do: end
prev: vRxNkoEz+SsFcKDueVl3KD0Vnbh2nAdP+zLbefn1aZY=
tokens: LmW6mFkgAp3o4wXsl57JY0IRGkR1WGx/1Ex8KRq8BSB+/qJXzB0DKLEvj3fEh0WtsDH8amf6g0zjTV7jJJLQLxLNbNXAq5oQuN3eJIBmDxXHW4v/CXqbS1Wf5Rh9sFFUcIY3WQeHCnDQ4S00jxNCjnUqLR/8EzEDPW1inDqBNzw=
sealed: jach8y/nKdcNbH7IGNVR/XdQO+cigszPIE66KskuVRhr7oqgPjWB/UBwasfwjdixWug2pfhAgkCJDrsEOfI+5XM6BHfEF2pjwX7Jpg==
proofs: AAABAA3gMsx/qu4YMvdOJhvioYKRJ4j8ohJKplddKZPEv3exDwPcDAlfgffemLJqVMa4/FcaRweWXTgCbD8CKpZfYwED62mr87hWJaT43WBJZN98PDwdBsxIYjqWbkdlTy3kMARPKcpr2Sm0yFbx7eqoQYDOIkuszPChB54eLbmZs+EHAMOiX5K8mp1bTLftJYhtIU7/aj1zlJN2G33XmIxk8vsDSBPFk6gH2Rq91HtbZo0kDFkn/n6mj8b22C9wSizksQTCmpfDWV5DOges1hfBQVSMbNloJOaAr01pDJsO4jX0C9xCHTSCrTzAROH+TbZov9Q8GmATYgzszT7Oi1WLnnQ=
sig: k8q/TuI2Pa9oeARkxn1pJvIxhb7TtqHmMtdpo2bmbyxzCBWWl2RrnV8HtgahDqk56z2TJpxVVp7xdntOQGwOBQ==
---
entry: 16
seat: soviet
do: remove t157=soviet-rumour
prev: 4fvgVYzqabETPd6j10RJcbR3eYR2jzaXg1rU0DhyRUA=
proofs: AAAAICFxmacIFjahYSXBQEf9TGzGx6iDnYF6i6mi7H/acAAFAAABQAdDDpG2p+fbQLJJjc6pQdp7Ylg4P8mLlk4zLSx72ANeCIlw1ESNwupznQ3zL93HXj75Voh29NodOb2/rJ64UAMLc3mpdkPG5YJ6cHnNzvlqh5tGVodtoDU4FWZ4aiyT9wkmKvlb9K3AMsbKiob3pSQ4a5ru+KgLBg3V4/8Hj2jKAhpXsuOfUSZAJo8VT45VKsde+KFu6BrgokQ5hp/tbuQCUDRpWabZ7GebQ9/nMDpoEPSqFu0YTzlOaZiSnQJwcgqeN//zxlptl9AFmWeZj04v5V7wpEZ2+vj2HvFQavRiCBL3htXp7VjURIBRhjSVOetxn9YawGKQIbHe+aQDovsKZFE7yJ0WPAHvDry1v4R3E+JFQr5hvrHLeJI3Vbhp1wkdF8dK8pyHs/iKwi1bwnHei3wyw8nZmbSMaOAPciCF
sig: +bBo+L3/SIOX9i7FIDC6w2Sc7ddjcQOmOgEQ7uVAItSwVWY8sE4ZiLoAXMKUlJrMRE7PnHtaZHdA1zJ27RlACw==
---
entry: 17
seat: soviet
do: commit t156=infantry/mobilized with t155=infantry
date: '1970-01-01T00:00:00Z'
prev: uhHRpsJyA1L7NlWkXR6uRbhRrik2aoVPGbrspzLYLdY=
proofs: AAAAIHAyuUfb9nrj5QqP8ylKXS1QtcJsh+rZUYSHQ2klDp8PAAAAIFGqQwlIgI6FO4skWmHWbr6LFJsw5oMOu6Rj0BCdxfsN
sig: zQpe+pApNpykFhmudrRhFfjuWQpmCW7jZ8ttOCBK8i2iuhy6cWcjAO1KC6ayVaBppUxrCZ8TAF7eZnYdTJtuAA==
---
entry: 18
seat: insurgent
do: deal
prev: EYYkjT9HfKinZJoZFQi8TaAvfNpMHnRna+ukXe7HEsg=
cut: EQEkiL4DFWtvFTnvoWc1n5L6v5ZYTlGuyDAImYeVRao=
sig: MRsCYlc6Rx1c5ToS9XYrglQdwlnIf05DYcmWXjSUgBlLFW2ecwDam4Uhl3uLTFLTLdSqJxF5onbQkRb2ZwiKAQ==
---
entry: 19
seat: insurgent
do: remove t110=insurgent-rumour
prev: YM1dX0KqCfP6+wSXJwF2UYPXBAOYkux6fG8gAdbNyzc=
proofs: AAAAIFvIXDgELQfYfzm0TeSooJK9WCbQIimtkjtmtAN3eCECAAAA4Awmdv3i0dtLfr83FxoPNsOXOpoqxCz/8EWB8ggLT6STBeOxvlU8KSe0sS6Z/gFPf1p7I7fEQRO6OErbWZIq2NkP/Yx+kqnXU8ho1OpMH0nojhXqo64qEYHm7ZH8G58kwABE//MnY5nVSI24ZnmE+pUL7sQwWLjxdUCkd7ASryJ6A05U62iKiSQxLH9pRF+cX7oCpIrf5mCPo8keBFNFZUkAfs/D2LgePBz4FbaNqeQfLg+QKP4uuxnju99XS15qZA7rPCELeLWBZga3GL3tebRikkt5rZw1Xngn5UNSG4Q4
sig: MwZgzeh/6qOfJ/OZcArsVRIpbdUVBjuqQGH3VSUK2gt7ytrdu+35Gmt9OTo44tkOf+TBMjrXzK2b2gNXGJbfDA==
---
entry: 20
seat: insurgent
do: commit t108=sunni/mobilized with t122=sunni
date: '1970-01-01T00:00:00Z'
prev: TbKUWIMRVTOCym+or7BRXwq1ahtREWBjvIhSLXYgUYA=
proofs: AAAAIKdUUGw293LZv4wPT7UzSxkGg6YqlAHX8sWwUXCDEqcEAAAAIIYqPLgriErMBKI9Z2KM8RN+3Empc5aWplvsnvZ0kT4G
sig: ZWAv4+6iIhd00Fel+b4isiAtBpplyhkKh5Za0nIVqOTivqBbWtExLbBmyEiPrQ5diYV17z2B9tlsf87nqynSAg==
