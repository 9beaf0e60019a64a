---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: tZI4zuLHk2PYW6TgJ6S17wrf4yuMRmWLaWDneqs93SU=
salt: nRH2cvoYR9XLghyDY9B7FH6vk4ADy07NohGsYvRertU=
lock: PrssVliqZzG4h9us0guSJNislpHdVjs6Uf5vIdYQGTA=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: 1NTGFKxlEGsbgdg+wb0mk+oLBRQA2UbV3LaBA0N7g7enOpKPSS5ITBUm3g2CV3bbaOYODvvzgE7jE9+St5rQCQ==
---
entry: 2
seat: insurgent
key: 7PUcwN539YFj0rH7ztIHnzT+AICZcOKGgexYXjLv0WM=
salt: wc7jbQZgG6WP46RDt/a1V7ED8/g/s0DVAGSbcrCIxLI=
lock: jEiRywu99QZuGr38zXiznRrtb4/ctt7FGzsC7D/fwMg=
joins: HmLO9gAils7/MonK9pnCFWaTFcYIaqyqeBpj4ak4F5s=
sig: A5y4rupE33HIX5W298BtKsb88aVl9n9z6QPnECDNBKZPy+32qzn3qa3XGHyLbA3aUfZ2/JpxP9ICLsIwEQHQDA==
---
entry: 3
seat: insurgent
do: muster
prev: VdtHy3tWdHr6GoDoaJZw30XqFzIPVdN1PmsgnfRt0iA=
tokens: vIV689vr4Ov2eZAA3l7HU5ZBrp4kN5vuaf3aeX1SEjqiE0oKR/i5HvwjVXOXHHCwSpdQF38KQuZuMumycHyhKlyUupIRSPzevaXx5fTEekxalSaR1gQOiWAzopveVeIqjqvprH7GbNem4m4S6+N0jAKmHS3fCAJzV7cSmgrINmLqFg7XpkG64PWWHr6qBboaGSzD/JHaz8HGrdvhhmYxMG6qmo6sjEYcnqk8Zc1rA5KNggWA0FzY29UpQ3cNLylpoPovzAIJ0mIQXDTTIrB7+C1KVVH4TV1Xit3zFFdnA242HiO5BsPKZEcZaNi2rGySV+1CnN0hkQq7QZh4Ur6aIRJKRQ9rNZDLM5XUqnPTIlpgDLhIgmBuZ/4l5fiwUsB75J6kkjM46PGfERM3q+py+beQVSAjE4JPEyaB0OEzOx9MZdOqBAgzu8xJ1HhMeuECIby6QYkWeJoULL+Wwp17RY7wwKpl/X3tJYa3RkJ5puMCrztQ1ISk063FYMhWwxpwKgkMppce6Imn34OiCvlK+ePWd0/68Y6MFOO8QYrccDDMcOCCIPik4WmqCjSh9S+9ljwM+gGCSp9Jzqgf9nAyDQ==
sealed: GtvG9Mg1Gq11jFJckhcNOYRQpxwJ0su4w45xLM8WxO/0DskJByb1+6BFHejSR1P9RnQKaHRWTnC89lWm1k5NTdm5MtlRzuD8NdYS/8u8+fE/cR3FkTA=
proofs: AAACAAYnOU2PPMYQkEkqwP0BnftIFAuMMUXifMZe6CSSxggRBDFpzn+k0p3Xzs932HPUODtH6bhPYnId5WUmXeyLiLEPJ9c9NJyBlmKOBdOsOY1mU1IlOo5FYtLVFAnMCTlpwwbAlruIH4q3KtviN9icntRAcgqtItHFFwsUNeWZ/+WXBtJuXned8qaIXKUEfrorDmzcJApINtl3z12B/loRMVACiFkkXwJgr+DRQj77gveX02lbfCbGu8j5NoBWxn6jSgOMX3t6uoSEViMvsYimWZOADXS9q/hazs34VaKkEgcDBV1YeYGnRVaTRDXAnW37lS6/DFw4sjZ2Jvo38FCX+gcAvS+MiWOG/423W7046tlZQlmlmPbajvTuxrkzLOrR5Aw1kTUHg7zcEAacxLIZZfX4V/yqJKDWYlDYVw1GYcABAZjhYkSuYAkcHEgA5EGQsoJnLo36fl+PDz2s6SPAqpoBmHHvdQEUB1ATnmohq6ruT6bhjGzGQmCGNyn9anZcXgBBxo6lxqBD+coi3kaaZka6xtwOgJrQHILbGzUIV0jwClx7ISNYsj+VOHy/O0rBLDGNiGLn1tSd2KIomBSAiiwKSWYYO1dkNZXtD6agM4g7KrcdXvhZ8Mv/VKfdMWVeSASXVOhvzF6/MLKd27DMfnW0L++b7mJuHn+N9A/1lR/tAAAAwA4I7xuo4L45WHhTI1qWryEG1fyG1mcqU9BrIAzrKmFeBmc16UTmWBmyuw1BXRIKYHaOM9+Fjsx5nomDmGR8vLgI2NqCnF1Q3AwurW0PAyEYeDOokidgY/Hxheo560bkXg/kbhuJBe3697lGJPZmm3Y+T3GcdAIHRUrjBZNhBq2cDZBwVNHF6Qfusvy64WKkNmeDHIyE2yaKanA038ieB4EMQHfQgo+5tgwxQSCCq/vTvFvHZWWOuls8+llBbvimqQAAAMAL7ia2rSFkcEzPKV/4SN59a8z3DORXLCsO0bEQCsA1wwoRITAIQ0WI5qG4VCP4NMDqrNrdkoSsmuwJjBeI9TVYC3znER4KeMQJHp4aQ53XUoYGf4dk5IsWNbg8U6avf3QPy9y1ptNKg9O8SRPM8aOFkXmZb8GeSGvkyZQKdlQSmQ4ioBslVUW8cj29iMg2NaJUTrAT+b38zAdb1fIn1/EzD9sbx/xrGs+shCW9qtE9cl7So1oAULEx+hS9SWkfZ0s=
sig: QgrzfbATRzrfNise1K++hUaxj/uCbEpA1ODM7ytEgi0q+vEB6kCTjDyT29N6Vc20l45pUjY9BM+bMIEge0HhCg==
---
entry: 4
seat: insurgent
do: shuffle t102 t104
prev: 6eF7Iy8WJLOmyh2HF4Two0IZq1dp4zFcxs8YWGgr9WE=
tokens: mHbNNoLppBD/6DvhQVW9PpQKQMWx9T7xAq1JKnv51HTc70V718H6cl+39Ck8lwA60chsFwLyKdZR+jSa85WIMMAfvdhXczKdmCujeZn9Q4+sGEjk0/SJ9u3asp2VsM1jZpR64id/eZvIOGfsOHYW7p2an1io8aaZwhPXTEh3QyEGTN2uWeJhbM+HEZMG5CSQu1r7fBVdcpEV5gpcf2cqWECI9Sr7AADMRMAT1PdYb9K2bmbufQu6Td8yyYNiHpdnvkGRzdsQ1+YqxXNGMSZkp5n5kH34dC8cVRtYhz5QejYgKuUpxgRxgyG8pFcdziqKM1wL3sXGzSTNeoNhWfLmbvJuo3fNmS+8gFTAVUKSZedMswHSya/wMNkMDaiUJ/MxBGT26zBlplr0X0OZtjyLYvc10sK35mEJvLyYoErRjnz8b1S/H0iR9aKey8klEO+l35TD0OyDXaiGcMmnvu64I5w4HTFyw5lqHoG4T0BXB3k1kFwG2vDxnXwASUvA5k5CzCYkqADHZJWuYDrwlYH2/I0a18VKK3TYcsDTrvpJuXigWzLP86n6YlTlSWB8yV5SvGWUhkVSul9qUPTa4pPoQg==
sealed: YMilWoT96oULYUDJtk5k5V37L74DmowiB4gDkuGml1XzgsyS5Y1Z1ggu8FjlQyvUj78N2DLfCdqFwSq0iqrU93MsTwVdCbAEl0cdY9dFkEaEWNOpJws=
proofs: AAADgAge1Wq9ewUeZcmF+Hld6QKhNzPFd3sUI3avCJ4SaLjeDNVNjXsdKZZT0KM/IYa/RSAObozt5nSkabwr+yQ1ydgCBREAQeduxvb2YP07L3ONmJLNFsYpa7EY4TaDT4/kCg5bSnhKmvyQ6XY1rrqThCVPrX3CyuufcEUEdHE0QPxlAT5TXPWeAdW+idbkBE2E0qRZOz4U5jQL1qu+KobXMeoF/ALoMdv7kMZHf43Z+O08nVloI4mBaFzh0BPHeMKdugTlOQCH5VIdlAR3alb60YgZN64DkzqGcW23QAswzh5gANsois1qB6BGYEYzKAMlp2HP8enU/efIxcolFQGaVdIMXWIH3KnVVr+1u3PUTDGVzlmCKD34/pfW6N6NTafy3QddW1bKE6D1YOLEHsoyqULJDqC1ef4vJqS3L3WDJeWwCnJAWy4BPsnCWDBRybCOep0stnFzTvsCul6zh3knOMoBow4Jd+UKocn+KKLOINlgjwj9SX3B043j05+P/lBRBwfnQsvD0AkzczMKIFsStnYalxyJufwin0a5wsun/3kzCHxNnxcyqujDBRZdD6wLHCNdd8mzshhhQiBq15OJffkNC39lZWFs5qP7yyowenR0GmKBXlBYo7oJALT9CJfgUglenNeRw6xK9nneiYpLM5JRk6BB0ICGtWjJtDgVcDY7Df3r/BWrj/g7IrcwCc733FUl6GPjlpgo2kjJH0pQZboGrM5YzT1JZO3MamQPUmJfKVxPAq8kNWIMPBDHSsAHZQHy/d0+M/dqmi3PEA6X6imG3DQL5C8LBtmSyZovfL0hBjIPAFxFtThPMjfHlO2mafWH6LI5JFYKL8KyyoC6TiAJ1ZX7TZGAyg2sFy8ykVUNSxj8l4uW7hBSuZzt+bn91gTKJu0EoMkveGAb5yDhbhoHslkJxqbY5LxHDunAukc1CD5+H/tyreANo7zI6kpKyiSISPIqF6P/bXPlZwB9smQEUuxFZ7/aC+jpBqxgu7XuuQAXJfuHHWedJ2vLdR5eJAzPBv/jCsrP/Dj2l1wNvKIYaTWB433wr09ZvD4/2WvEDI+pGVATRMQSauMnzTryU0mOm1kpuPAgWDAhpG/C5g4GXnPYyuEhOsqO1I94IkExard4+2vTCXgMV5b+23kz6AqXwB70SuLpWM0Xw8qm8+RdGM5hOHnCLv1z8D6DfQCr
sig: aYr9uuOvkUU5jaPUL71kPs/qoSYTckACp/rT/2RMOPFwkaO72LnslaQCOu+rhopDt/r5braqh+63wWWvRuU7DA==
---
entry: 5
seat: soviet
do: deal
prev: znMvez7InmG4OzfYGmoWkruTaNa3ZMbbERR8D/1H7/k=
cut: jucePtsh7BJHjJhx1qckj/VI0BhGxsuOqJ6VZCKv7qc=
tokens: tjTl9tmhuNQT5wRHM03oU1Ev/EKTgHMvzkPvqDG/eA4UkCsLopMJw2AnxoGFgr2MiQzDuqzubo80thCARfJrK8g9L1S/DFDhyGVYAlpFkHCpFb8SSE/Y+YoDYVzdlrg4kK48rPuvtDIO+xQ/4M7GhB7jlgR1OzlMNJ23RhpzBlwy4j5zCON2WwRhK9TyRlzifpV9eTe/SeFEWJsZiL9UJuQRVLpvpnEsBi7urYEFuVoHEFHpUnVkEwKk17c0pdsE
sealed: xMgUc0jv972tC74rKBGzUmLIpt7ke7+iT7afSL4jltRvpELJu1w/N+H4WudiwLxWSfD24iTT+WhOzptyfnxshPgsXfZZkQm+wlTk3jo2
proofs: AAAAgA6WTIQVy1cH3bF3lDxgY71UQ93RnlXXgQs5N+n+oTdMDUG0O7Bq1YmZVWY5g8cJqYcluJqRHTrZel5yQ92TT64Nt3uedMz49meYftgucw5nFdcJR6xnJXBjQEfI1FcySAd5uAa+rep+FHbV0WK38gPz5rej/puPt3G5fbk8uqEpAAABAAZKCs2cO7vOreI39JOp5Tv55cclOMweROqirEjeY/+EBGYBtPcjIgRapF1DlZ7eFq2DpiaKFt6xpG7FnHbAVUYINln2Nh3Qa5vmX+ymfAbxP7LTbpnOi03iuE/WrfMFNQgO4oQUinhW57mcUEdC+CGQD+mimEzFeQkZpLinkEpEAi1+BYeM3xVNfKHrmYxCxMKY2A0DN5cG139i5zgm7nAAUgjMBiLULV4q3eANGGOGYxz0NjnqO30ld9kaQ0txrQkz2V9R+EJG7eBdRy8JCyLG/3IZ3dMojcNj5d8sPazuBE2bN3kZmSkVH2bWslFaG0Q155P2O0UX6+Nc+xv1dR4=
sig: PpKEtY2QiwOxPGbIfqn0q9DtG4MDBA+jS1KKWBEURU3gYoP9CL7QPqwOOqyAR/ir1zsPpQglrKyOpOJx7215DA==
---
entry: 6
seat: soviet
do: muster
prev: yX2/aDX5kFvlJXdssdc657PUpWfjHwOEzwywFvdIoGE=
tokens: SKCIcyVPzC21Y71+/zfbpcQcxv2xA3gZynW/BioYrhSqCOuxPe/FX6IrU/kx/XI+VcqhKIfpTbYKTWNhUxNBHADGvYrejPkEpTZ0HdlW969jNFE9bDV34XcCZgYkA0dd+Dk0UhtfhvsnrgADdYhilXeSjtR1TSH8+Gr9gdAjVygatywVIGv6wq6rCH6qtD/exrOKZ/1I939iKRn+dtKCGkxl5sKefcQBc0M6973bB6lnV2EmEHQAjXjrNF9M/AUrmoawg52j+n6a4j7hXe/MdHv1s1IQrbB3hAVTUqCI1mpwluP/0bHb/jqYAzoZEecXD4CIS6xf1Sn0RKL0JSoGYw==
sealed: 3nno1bhWsHw+Z/CWb1qQ+ehJTP3k+syxenn5k69qZmdvs/wS5QeSv4qSKCD7q2tpvhmdKBcAmJwLLqgkNy0j6STJmOAT58TQObzA6+5qrCY=
proofs: AAACAAbDhDEqWtpNQzJt8uTLKPCISx0qL7Z3orLKDjRTC1m1AKoZ9MsE4M6pY2NTDSj5EyR88bbxR+USziHF6x8U3NgEiiY4qClpzZP9X3zfpqecoRJfPGNnaCkVjBPii6WwNAHg1aN/XqPsjWQzwx1bTlAJnQxNzofm/9o4HFYIQ3VeAJr+BP1ywjollCjco6TLdizRt3hRyY8EAnPfQCQsTWMH59GuBhIr2m23SCDAV+7+s4PqaNMC0tccDnVcJlrFeQQkhQCk+stQ/XWFpNbBG/XRItJptnau8zt5pfyGO/7cA6jbHWY0DjkUwJpbGLPLGsb3G87IWTDewaGb+z23tLoFi2yBypKwn5du+r4vMoGYEsnpnkrRfpmIq9PvvGFn9wuxnoWw755U21hqNSQcj4Olg4ruKkUp4LVX7L1rLWjvAewR9LMVBoUMHVqVanABsiljR1XfnivZ207NamqEfDoNXlK33LUS9/jaer9NQyWh7WVuzpCPVi7ColkqMZqoYgSxTpqjxJBLENhCAMbKw6BDAjIu+lgq520HfQzAJKsfBJwVgzVk3zf62X58umo2BwMr0FupnJpl65ieiHQCHZcJIhBLvLJG6jgydf03rxXUMplDJmNNwimStRRWFI8IUQc0O6Gfl7Sd3yDxtMxjVEtMxRrUGLuB56RhdJQBW+aF
sig: h/pz3MRDfLWj7WcrETBk+X8LXa9Kv39KiTgPPK7DFQ/PgYriXlmWw4Rvas4zP5aSJFuFi0SsPk5VWYk3fnJUAQ==
---
entry: 7
seat: soviet
do: shuffle t134 t137
prev: zWDtXFvY/wTEpGKHJXC2lOv9sMHh7XVa4ARDyVVhpFQ=
tokens: YvMvG7F8nkyKiYCNcCZ/NBepq86hREAop68NbM7NOwLC7QjlznlZfXdv83CfpHy02skoMTujLkQX6VPVJ99qXLBKeiDM0Qf+vGTrlze6vnVydllsvAPz6ujdbvtqSU04gl2qkybwYkWSrdJ384m5pR8xo+jzsLbDTJma+x4cXXSoqtZZeoRxdxhhW/V6ArNsZn+mjUJusgpRP0KvBnuCLmp6lrGamsSZmHkpPvUrjlgshB6831OqlS3e++RL/TkvyE12JSCLW8ZwO/S/vpVybvSz6O+GF760eLiLrmtwoRgGHD28GNRxzC5cJlGpxunGT+4AP7nCS9CdU0ilBpqPLgyU5W9UcX84S3lh1l2DAYaYrGqueSh5oG4pE6OGEwU9Ev0U4iGMrCZLgZR9huynCWigtMDzqDQT1PsUXBOD+mGuvYMr0AGHAh4BBSUI6VTWS2H0JIggq8zp72MMVeb1WwJGdiHkJQNLfqHljKBteGCXO1GaaZV0+gR1UxFMKYBi/BGNXdbBlwb9NojqS7TXvdCFVsgKZiXu0Z9A3d1EBB0gB6sMjGjT1WwaLfYT4iYJAbwT0NaX/VrUoij+jMyjAg==
sealed: n9Ijfhmz/hwcYNK9K7IY0LUtBtp1trubBoH/GXgp3ZVqHo0SLLxwwihVRUb+ui1uMEdP0IPBNehzBkaKzOrYWTGBzOh9TVU6bMk34AAEoesh6ltR/2c=
proofs: AAADgA8RvarIhuGbVZ/y00bkL6Fq8N6QD9aY4l0XiX20UnIqBLgNRtlCVyV5A96MwA7HqFJ7R8czf3+OzPVY5oaAlpkOsnN4z0mgJStgVvxGBdd/HU+mRxcRoMZIHxaxP0wj7gX8TsBlClZPW1hL4Ojoatx/ZLEHNfB5DeoDwlT8DJHbCGXYnw7CsQS/ijkGe85g4Y96zTQhokih9cQXOWr7WXULmtgAE9cw2U9CFJcgNLro4I3eG5gF7zPuXp1BrQIWPgjBBnFqOSffiOWN/nAYTkQs9rtXFoalePe6bWRl8xvyDUjpYsUjxZHB9WWZxxxMakqni47B+XOrvKUxfClJYioHUI377SKp8s2ltmVrWzHlEnHHBHYpnNqisbbD1Om75QfhxcL/WjRN/l8m5kyQW8589/dcNEF7rOqGTPEfmQ6nBbByGy2Dkzb8bNFn+hvXQBStOuLNQuZIXI98svpPPlAM4HNCK71wDlZ2D4f1wFLYgt9qMsZekkLcNnlQqAKmJQ6KS5RM+3Q/vq9RaMmuFeO4za5JTlyWSVTzNKG0gV7oDt2L7bc06evlacj5Gl67K1G42iCVZvkZgbQbCzM7QEwNeNYmNeuR+9ixeF+SgohAuI82H5bmdtAqS+lffWw3JAD9wHwEO271lGWdTV7pEzLcpQOUgRHdgApkoa9j+y3qC3ppkfvcyUDSGEPTD0ezqD2fHxXpjbRG5rqfSYQhZxkMURBAHBMy9F8MVP3Wc+4zF2/igZj7uFnVEGSC5kTpSg+le/OGHjiaNPZa9vKL+61y5+KWcscfWgsJVP2Dm2n0DIVCUk4VlH4e6I52ScHe74wNY3iU9Q4hqYDiGsEVOdQJcVlSKPwObP9XYrqcn/vur+58q6RmQ9w3u970YwG3MAlqa6NrTJKBOqnTvy+uCors4IwZ7sWEgCN40bLe9Tg3BJOPDP/vuRERs80YVIA8D0AH+T0I0810HzqBrLwUcpUGtlVl2Z9cAxcKODBi07BpL0gACJh7UmV9lrA8YtSppgl1n/QZdY4/DcokK53OSqw1gsq1Zurj5Q+A+9gXWt9RDKesM+yytlWU7BX54qrAw/lqEsfnKF09qxCJyrJtncsPB0tdIuM6ZDj9dO956Q+xjTqfBeSZX7/fL7hdNGGuVQyFkQQCmNGdX8OAQeqlfCVwUqfRgcBXXvUw6pz8vEYq
sig: GvZZKmS1DGGwM6nNkZXzdEG9B2LNLVKCZe7oguxgbM/ExcuZMadVi4S+LruhTOdf2l41dy0/V71cduhlN26/Aw==
---
entry: 8
seat: insurgent
do: deal
prev: wcKNPD21KBdYa38NoS+0kcf/808DE+k5O6Kv4P+S218=
cut: PM9aM+OQL+Ffaw7qHCMdva/rs4cPCqMC7pbMlOQcInQ=
sig: +O+jceOhRdGlQeXoAC66WV83pnDckV/Ix9ueALUbt7V8X7WYGErMF/MoYNFOAh29WG0YApOALjltN600VTSCBQ==
---
entry: 9
seat: insurgent
do: mulligan t116=lashkar
prev: djPEk1F5nrKt4ouUdafjjFli0mnX5tcG7AsWC2k6Q5k=
proofs: AAAAIL3THV0oaNNzUc7YDgcvCsMNHz1PpxHaLKBc7a3IvbgG
sig: JioTAvGSXxywu7vkw0yXVAr/EwM1yr/hq+FxYK21mzziMI9V4YNxnWUJ1V7SDrisuk3yBUU6GfIjYtpGkcgXCA==
---
entry: 10
seat: soviet
do: deal
prev: Q6i2zmJJTMUpbc9MoaQfIOQ/LJG+oUdITpmMzfZnBbI=
cut: OeabLizxcsil7pW23++MxeG/rXA3FThSt0bKWIxPbPM=
sig: x5H8zfM2OMy/mAaF8DomTmFaE6v8eEzSrvvkFIxscPskMISSFlHPiWVb/sBJECEfzasWfZEqIWEnjiNu634YCQ==
---
entry: 11
seat: soviet
do: mulligan t141=infantry
prev: DfjnKKN2M7bHTBkudbPp4WirCb6ky/9+wJ8JmWE+bP4=
proofs: AAAAIOGFNpJpFTDJlvRvMk52qipE2JrowoyXCyTUcJZ3VdYF
sig: +EbC7llDBFjqxozK6xd/No8tmEg/ClvD2GPQwigkNxvSq/3BKFr20mokd0BIY28NKAJ06Cmhz37sZupXUm+UDg==
---
entry: 12
seat: soviet
do: play t152=spetsnaz-raid
prev: LW9yLI8oSaF3Oemcm0quZg8z7aB/domAvEkLTnWRHdA=
proofs: AAAAINkSKnIZ9UprlFfHJ3X8hKIIhNTtlX9wYXxWn1tCj1MA
sig: x7Ls2Yxvh4hXmFKSUqg90TMlaEATxzAWgLPfPh9wWNBTiavHVvOmqCIglCOs1j35FDbt+Q533wZ0dQ2L5hM4DA==
---
entry: 13
seat: soviet
do: fly t128 t130 to nawur
prev: z6U06CAYKQAdJ358/ZjA2saH5MGkmTEAIsug1yyWoaI=
proofs: AAAA4AxN0pYTdFDNpUFbrC1/IAY879SozerwyNT8JIKBDP6dCyEVrnjzKaVSf49c24BMbdExipGltkQ3OI3SHOK7dQIAG87EiyW6FWgXIwtI4MfCuNxO9MZSqfiGfUXReJcySw4olbutySoOf0lKxs4wyaEP6UkhGvSzA1zcthHPrOW9CekvOiQFRxIMXKsJvsohdx+OtikZ6RXHARKtlHeA4UgB9B3Ws+nJ+FY6rABQ1y4EAgIgPHOP9+IUSDCp7uMXiwDdd1b3/1W+g4rhhIUOgU5i+5YiqNV5IUDyootvbNV9
sig: oZTImBqigAG06Axk4r5cLuudNU3MZsu3z2Xl77Kn0SFGeBteXcfTv/ZKJItid2rB3nTGlS2JVqMVQe2argvLBQ==
---
entry: 14
seat: insurgent
do: deal
prev: cENsU6eYIpby6FBsTqSvQvDOU3+wggv1YtLUYsUxtYs=
cut: 6ndH4mkfS4btRtEz0Ex+0Dkt+ne/xBrM6xw+8Oex8k4=
tokens: 8tRjdPQXIXGTT07H0y4OtSLt+/cL3oPOHBAWjQLcChlgDBCATeK9IZmX67EqkkpiKMZm/Edk1//Wo8Tl7sfSWJKCVninBpBkz0xW+1Sbj16sC5xCHupzxKZqHIYHincK0MIOBiNfj/zpcWfTOqmDDF+boSBT/dAe+Cvi8+oU7Eg=
sealed: aAhW9tbL0eNqkqwZgdt0lv3Wx3zuDNgBVr/WhnkcCAsT1VBj/Ss/nbh/2moYc5TjCrWFiF38ObhPT3Ut5l3TKWkUTkzQJaRB8IYA8w==
proofs: AAABAA/hrnEAA2IvPiVufBejoIqbrgfCuZJII0UGB8ask9AEAFIFSeX3ltMcJkL43uOXo0FowPUXqbpaOoAhEJvCJRUC7fLtovOwR7wMgYPc/H+sPL6VWzN8AQPhq23Oo6G+VgK5G46mNw1Sqdp5JgDjkY7oBk6gPpjxsDod4dsQFrCSAnEIoujO9mW2tzt/r5ZRnNUDY4puCKt0r1V40UlqFEUNrXnkv4vIiAl+exDk3HBYVgeRymD0+D6renBIZMgVFQQjJnXxqSjmfEuL8ulaWBGutWyawZdgYeThikMoCwoiDT/+WMlKWTgygtnX1cfX/drseYhuPbqDvwUGI7eoK4k=
sig: hkQJ45g2FcjrIwbwdnJjemglbtr2qvXBOOqzXdlxosHX/yRFGbWUl26vajvDee2QAlEcG73iEsX6CPhG9IxrCw==
---
entry: 15
seat: insurgent
do: play t157=draf-mutiny
prev: b9RciVR1LvY0tlVUmB1R50Dae1K3HCJVcQawFhtECBQ=
proofs: AAAAIAKJo3uuMEi1lo73eyw9A77OnCEVnue5U6RcA/PZjAgE
sig: q/rvEWRKLNrzddU3/EfGbBGC4UCVnxuvQtRmRVw8u9xRg0dXjCD3yNSl+79OnWdTcp18xMELFOlRdC5yEznOAQ==
---
entry: 16
seat: insurgent
do: target herat
prev: Ca4ZEJAX1ARmNSwMZ7I52N4x22Z7nESWpSDNsSnHMxY=
sig: /+NKXF+78bRi7M6K+DmIWYOC0515T5VhvhlcV3fqVX6A97ZllZcrMCBwHPdgEArY/HHDaV003mTthnQnwIbrDA==
---
entry: 17
seat: soviet
do: mix
prev: Tz3zWVSPYI42rqpRr3NcLnCD1RanuYMqJrtwRyL3EPc=
tokens: IubIyQM/FQmm4F8knH56DPSaQptwD/3EHIuZc6YkMgQKHKUUtS6JwPUaHbshGjZkDcnrYLSFhW2+S4oOilnSarwOsVT0BGcmcHLqx2YEZNK2nfZSW3zT0TpG3h7MsHBD
sealed: w03f19ukHsYsNK5s+NY89MsU4gOrgmJR96cSpyndvgBLZIjPTElxr5n2jw3woWeinfMjIZAdgIXYYXh/08jdw2bp/xA3I0GLxGpK
proofs: AAAAwAgrhSFZJPv6Ul7D7pEifg80XXDn2yn6RsyOwFZi5C2pBt9M3I6zPnBZnbPZwHeElo1wfNodku+j13RZzBJu7c4GmMw/qmxZw6y2qO5UqfBbFSPA8tu6fh5pANWBktGrYAIjU6waQEwiwIRIeCiMm6eFp1p1zxiKwjuH65ottWblCIRDRqjEWynvGvW14Wuqgyk0dATGafZlb8bEIbqwqgoAGGKk43feBudIPMkr18RJnbwE4ArdepsYB4wlTdveJw==
sig: XJqo5qlkjHczTvrW5RpWsC34rM8gSYSl76LjcoS68CzeT0m4+4LJ5gc+waVI945dcBv+kUaNHcDZxHuhNObYCg==
---
entry: 18
seat: soviet
do: lose
prev: aunjpSVhvtjn+E/8bwE8AIPg7JM1jrWW2brllZyYMlk=
proofs: AAAAYAwKKEGjFtIeCzzWMLnvX0qJXcGVzkL9n2VItzOuNoIyC58yMErNIrVQsJgAltjOhZjXqMipJ8zwEYL8DqiDbcYG2Gc8aM6PG7K9mXd/oXCfBizrEKkvz5HKK1ud/bPHMw==
sig: 5BXItK1PM68xyzEl1SMD5gyNm+qqeb8RApMT88MorQ6kd/urF3cpoEE3hT69F9wCbO87VTcICCGdI/71/BC4Cw==
