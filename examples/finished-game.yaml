---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
name: "demo bot"
key: 6hDvNza29KfP54nlc5Nue2+mDBh9zhmq/LCJ1CwB9lY=
salt: /u8uPafYzgzfhmoFhmsCOxLgQBgcmo7aHGg0ckBfEl4=
lock: 1zQJR8EseEyTUjIulGh36gDkVUve1P78zQmIjVfccbw=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":9,"reinforcements":5}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: IjkSkFlGI8Tw7U1M9zc3sahAb/+g3LzYMCq5dgOu2XSRZxOeuv1b0brDdICYSVm3fUK/D3cGDAZAWE4sYc01Cg==
---
entry: 2
seat: insurgent
name: "demo bot"
key: 9rMrfhzB3/JM8ESyTH9HTChnh3DywV+qyyZHqndHHMY=
salt: Zdv9xxhCjiiNAcAva8NHQyplOsnrnPGcSDm1YYXHIwM=
lock: n28fAUPzu04rygO9+Hv5TpR/pbw0dOYtrZZyVmTrqVs=
joins: 1ITP8eHWnfy94F8D8LZIhVzH0PXBqsOLHE3v5Dta4/I=
sig: 3hFzMtJHRshn8AXLpLpwwdbSIOxoRV3Zlio7PGUOU6YO4YrbvW5rglfjeUSBf6BKqsGlBvVEdz2gjb4mKEyACg==
---
entry: 3
seat: insurgent
do: muster
prev: FRlJXAPnwHR6s99LhGIuZ/vut+/EKnydnU/6t7Lqwyc=
tokens: EkWDFQvKMVgRe7PSOVLyRoBkeCbkFgx2cAgFTbzZkz+8WyBbt2k/Uopp8k5c/mbpEA9cX6uUZY7cSnJ4zqXbTIhA5k3sYybOQyWuGk43TamCFv4FZm203+izpbfSqqlTAvkYjOPAruXPdE7fzHhe0+Dfvb7BZIZcfGkUcSAdABjYbMVAHET8MtXiytc/lrc3mEfooQgkcVTBPkl4NIo5Qvr0e1gKiFX1jKl58r97tGlm2/jiUaYsrYhrURzY/4oFCD7Ei7vlKnNmBMlzxdWsU8ar0cxlvUbmpoU+fSdfJWvMhooTF7vx5iG2G4Mruk/QY+cm/a4gH5/laeWa7r31KvDC9bjNiFm0ovlg6ezwmt21jP2HShEvgcyiTX8bfmBITqWFZfg39NO43457S/Wdp/rOrRSClm8F6rexQX0PKEhKmgCnmf+ECNwUHuNWXgueUKyf+DFaepfS9tgQI8tEZSj8VxcNu/d79zDyHq20Et95BvP52D2wDXupsuwkdCxtIrGIBkQm/rY2NWePyJCeolEV+srFxAYokac8+x3vbR84lAAi8gKEqg2tgVNrWHk8HkNFYUgzGVQ0FhiXEJxmfcZOqpTKBxIj0HyOlAt00goZhIbxbvdPl4Zyt0YJR3UbIp2KxylDFfsTUo6Gx6FXlY+9ZfAXOIYExki38lWaMFXGY6gPhmCH9rG9p5hlavkLGKMF8qwpXNa6npLOZApZRozq8meYlGkmbJfmYI1KqDjFm8Jdx8sUhpAoDSIw5ptC
sealed: 4z20hkOX/4igQI2BuabLoV38CYV8NHdPbVG8A2tm2sZfe2wDttZ6h3AAPa1LP5CUGPEBAyzpF5B/VUnwvDMeE6ivOCzB+i0MMBkPHksUJRdpqj8LvjlMF5UP
proofs: AAAEAASByIBH2xfn8PFQqDUQC7UgeROIu5yjZwf/0zLT2oBzAdbVjSDVQ0zUgmgxT+O17UZf9/qQGD+6l3R0VUwN22wJogOjtOesd/stjzzo/yIFKoD7Av0lenC2JboP9EdhJQWEn1xwOwSFC05Svj42OeMh4OLW78rGH/NW4wbYwjFlBN6xdKgns7EhKkqBr7IiKcWzcoprH3/uZcoVI8P0QMsITfQsLAVgiy2E7QXRRAGcp26tslGgSWbwZhnbLjY8XgEc07P6mzmEQn40xkleZhOcmo/122lzTyhMW5ACkxldDzKjVI3MGEhm82HC5gNM8J+jFKFk5QubivyXzg80LT8DkLDZyoSh3C66Uqi3Q9G1fIwbPFRNyKiEf2OzECqXUgTzviewxmmpqGHFtWQb7P6aO+9Tv3RW3t8XalYvIWsEAdmD7jgW+qnvFxRW5ApUMnXfj8rOybBv7FPXTMYIt3QI95gqdKf8lubE+Nck0a0FL1obDE/dgIJUDYk2L7iBEgb6kaT4OjtDXqcfJOlM9WKLz+6O/SYY+TS2hpG5n/PuA2Zt+VvzmMGkIKXuRi9ZsDWuWL58pZhlMzeLprinoc0HgmvOwC5cCRGCC7v67I87nDzTjPJvGZkrVywOPhV/Igp/lEz6RKdfNGMPnI5mtoLILmfj+egAN3RvQKQAcwo2DLf7R9xxk2UqHZ2qlppGooAf8LAxsU7243SJRs9d0NMOW9tExJJySWv0j2NuVNxlKxjmgwivjYxf3X0ALoPEKgFoPknGDCyh565MaZO7Ii3C21kpff3a9KKFjr6as+uhCfhNSqEhvHjLmgUI3ldaeoFWjCOyvaQpNG8N8/dCVOELORy5vNm7M35t+HYaEsaFAkr2mBHHGOjCRmiY7hoP8Q4CPFKIFjC8pxyhQYU8m7UAe3HSJkca/PiXQVoiRFKNCLmDTEWKarYpV/aEyjfOYbyshPx5XIg+OoC9qi7VSyQNSACO+D1Dq+bEQJc6mInNep5v9GZ15L0hszSauZ3ktAYk5M4iTa6vYthVF77lX5xqz6lTySMSEr93abxDyQtHCXajBnNY3iGRublnIe+zwreIadankljkABNaa9seq80AF9M8oua3LK0VZ6XmRrhOJZwXKPUq9IqTlPxyQ+v34AeQtcDfts4F43iU4LWtYixM4fxsMUZqpDHGiW6LvxoYBDJdcUpW3awQaG1FUlmLu5g4JBdTuUBApMcPPER2/00FeDZuS8DG1lyWP/Kye9GYDhD5DxBKEbPg0PQxQI+omwfnJnLPCzf0cqNgtieQRuPFGPBffjM0MlNZkdfHdcIUCbJciNCUuUN6NNkx2veVEYltANuTihjIL6RSSAPpYDAAAACAB5Hqh7fFcgSiBjxAAsMcfStZwSY8obwGVhzzI/jXLuYJoUwUQE0bmK83/FzxZWH+sFvuX0D7UqTYPh1Tg+PGKAnqdg0LQ2GT2MLG0F6s1NlQ4mA/1tcjrWUzJH0TZ6AADhyGK7SJhztC5rjN1BGeMR7PoD1JbSFVOEkLEbFO1y4=
sig: M/CYmLaZahLhxglP2aIEdMQJX61cTMH2LUMsfbrDWkv9izCv78SR2YUtqjRGBmSlQk7ZzZe91RpS2byMGwaEDA==
---
entry: 4
seat: insurgent
do: shuffle t166
prev: DVla3LE7GVEznYzf3zJQtxMblFNudIuz0Y3dnhKk5Bs=
tokens: FlX6qwhXqtIBFRcJMsRXFKLaabu/29rJ5Y0D9jPFux60RviWjkZaNj2Hqjy9QqOvaBNeRm9J0C/hAcQJf19xPyLKDCRSj+yBrRpOMFZUUP6QcMoCZQyzeTm+V3eYrakgQIJGA/v4l3d5BhL9K6MOWzEhI4LlefoaiOQ7aVRkVWYgvVzxYefaYoGV8NNDD2KuexvHXJqTMxKzusm1358db/rKIA8AJcqXeDDjgyTgoXersMknRUqP4v//gS0fQzt/Gh4hL1ucvZ08LLWAfjggaynTlfynm+taD9RPR5aHT2LgG/ImifNFq+sf5Sy8c4t3GYMN38SxyojtslYpZDTLIphbcm31j/JFIli4KhpVroGlpvHgVFodwKjVKBLg7QI51GfgIxYIGkz1cbWPLjXMogGqf/PmlVH6wfsQPyy2+D4AfdH+LWSe6hSblBbFngXsKEiWDpIgb4RygExEUj95AHY3tsam0hgo2IqOOmbHPkddxRr+favhWSJ4s8qTufxBiMckjZxCl1+Gp3ZumJJAfG3NB7rA4vHNC4vmLfXaGEhqA0YGAOiPoTsq5LyqqZA5z2hViM3V4Y128uLmRXXtStBY6DwXS/upNvZziJ7a2s4KNNZA+l6JPfFfKVfAeZ8aBM/5YbDQTXE20u0DHkZ2SCJGl4IQIzRwM20tWR2AxGdaj3w2oHjgHOVL6QhgZrjQeBgIKKIs5MQwC/0b9lorUWLctxQ9yAy5V+wxt+yf4VBD7TZ4kmWVi+ONPKmCqNxh9JT6HLIPeC26zOxuUQANSTjJ2KB5Y826a7SyHhiLEgamUhnnN0Tnc9nqCxjJI2++pk328/tO6pH5xdHf+qw3DbQqmT1aP1GAXL0NjRZvi3+gCfDVVCifNSGYu/pu6B5/JJN2AZGE1AJvTdlhS58A/8i9lYYLpuPIa/MF4RZcV0F+IP2FVlsiMSZ3/8OlNBPd63aEBEgjkfeGHdAVu4Arf2CyBy4YyyBf7ed3w7MDbVINE0DlC0+TFgXT8R2VU3o9yqowdG6l4O/+fL8OOUGGdRf2fQwvdj7SkfkuY7LERlL4gNOSLcdB8qCz/6HFH/UnfhUMZqt1x73aJCXE+mHcISIqbY/2LdpiexflMDRcL1JIKDmhRe2Rw/lYAz6RuuBUvOWXH5EQ9iz5W7HKVxHwAhimNS62lurxer6Wl5iITyOaIih+Q7ie9qPrUBtt3F+HsvE3t3b+1h1vCbrWsRngW5yi9cyBUBEucc7SO0kPNGPp8CnrqavGovGGNfsoKRQ5Eix9eNesegP8sLK3vsCqY4LDVAysTrggAoBlTjsmIlsKfNtoctV2pLMNRjb8aivhqCvN1LbFSH5QnZmwTzVmGr7PTcF2i/itZfrAxR9FtTVTsiYsmf0LCdazPmKccDhK
sealed: TJ9dgh5tSj1SWDH04twg57PayaF/XlbcLlfHRean6xDRiduBIM7j6MWJEH76n/6R6IkobrRbQw0pr6FRy6FviL+xnNeosPwoPjejiNwXQQHHMCYMwjgYnZTWJYkELdDxDWvdZ0O6QMFD
proofs: AAAIQAy0NPEtidBmXghSnqFTKShMeaj+spoFPOq0h/RBWy4UBYd3p+C3WpnFxgK7KsQJkrlOer167yF4UWmzAihJYQAOYeMkxWctsAhfRubAYU1LZ2dyadfboQ1Iuf5soS3oygB6i/94E01Vk1wB8NYkPFzUKQqMHxdVEOqSS1f8tR0BAgTzsjH6Q4tNq9KPGQy6orPHK8vEMZN/3upOFUHC0OAIn0kKS7qVUzJuFAKqT9ztOKgH/f2ABBujwnnjVYDEywZ1IsOGQ3c+0oOsZ385M3aBBL/VyGWELbFyXvHBzFNUCOZw2sxT3bMF2h9x4x3IB85TYQakTtU36DCFU0ZCumcCX6cTjI2iIixL/MxvQu0VHKP7gNwi9gC9nSREl6BXbgB+A4+GJ/RZh3Rv3Gbk0cBRHNB9HbdupEE5lSAoO7oHCMYn1ogyzs0nBsWQg1NAFNSHF7IbLZAfMqo4DIv9ohEKC11h4Tj6+Sg5LbhjYeOkhpaDZhXmfDjerO6VosbauAhFLVuD26O1dVhqlYYw9sSOzvOPBZ3ODZAMlE1P74B/Bw6A+qLIweuhke7GX/Hep1i4Uyp4dhlRq5v6UIwqph4PwQEz2b0NLIxHCEqqlNL0lEbaDXQ91KRawz5/RqRb3wSXMFU+K0YRe7u+GWTm/pfiIJNFxb529VQsdB+7jpqaB+1Qw71Ka7QrnmF0H0jD+ByeBha4dk5QGnRqD8qwI7UKIaJDbXdIgTxFqSAmUCD3fn/P/S4G5R3o8vZzsp/cagp1NDB3HzDMDh7PO42AMeseemKlgacSr0IE6wpD5rGbDx9gVPfcASjI8TvK/uH+jigtA/DxPiIOGVduboBUeAwLzp4JgxBKe+Ic0Di5utG5NaXxc+VCqmPW4BPifGiiZwuWYJFKs7jdMgXBBPpLAh9t1JhT89AcFPy/bIxzL8OQBaECAGQsAICcW1lxGmQJ4G7YuqlOIv6nHyztiWzO/wYH3q5hQ3yZ0/QOyalsXPKzcmG3V+jxXHXeYWLgoNuXgABLBZWHdqMsvYckCnp3wJI7zkfHCF+syEX5dpGJLno1BUn6Wu5ZrwFy0tF9omySDiW2lG4T5TBGfdmx4Ymf1W0P7rldHHKelpqoHwi2Qe5JaRavL8hcfAja/booTPuVewdqSRpkMl/aM1VZf2O4smJkT+tMWtBF1vdvDijI/x5KA9j9FYdNprEA9R7Qi9h+nLc+TpuwFxo8xfqlGk3+6f4GDJK6UDSkS8wWBKBo5/7iZfJfkt40IiKsDu+2QSflNAOQRPBkQIm8pGJOj107uqyYZn6dLylTzk/ZOW9yZizBCPfHUoTBmG7HDtGfzsRZ8xRPdJfgXu+bNL9+hLHrdQYArNuUYf6tjF4V3UXHTaC7IVglHcOpwit1Ql3o5IrxqwI/0mh93kS9oupGbWW/ko216+bA+45B9PTNOzwP6sHTD9SXk3iITkzZfJCZQMgDa4amOE8GNtIFVOrxR3rD1wsD7nTJIynHo38JVPg2QWVeCZUMw8jC0x5KnyrEQqwe2gMwdZQSyrFJPvkbO1pN2PoxcyYyA0x2qnFMEH+LvCr+D0c2SYJ7nxzRYItSBfETRSghSmvIN7cHiNgjUpm+GHgNXuWv6bcCqHlgPTtFA2EhIzVaeBFZVGFfNdJEH+i1swu9v8+KpcmcmggBZ3KHRRK8CwWRECE/VOFJwCKPXyGuCIKc0vgwD901HwOVH/CKW0QQ5HSuJG071sEt6VgcVXMJ4/Uh2+cTNMjSMaeWipknVW4qw5qnYs0dp9USy6LfJQHD3TtQzF+cmRDUCq1ZhPsCaSjwGorAs+o7zuQtW9fgAeiWp6aoJ3vBF9n1tJOrTG8zfW5kuCDQB12Lu2+Xdi4KZN0pZ37bAfDCLRf43VflYT9svIk45p4qrDmdqajLQgBx5JBKnSLrTuPn2bmXE2d9Nz9LvSb8IHcStn/fe/osDXhfYpfIvh6H4LUEsfZ1yMzD6umJBLpr0zlht0UWcDYOxNS8Xk96BM+XnY+5Gjc3ogUo7Fmpou5Z+6tx7tORngyQ0Nl18vOt32CM21lyFTOys01kk+grEWWBp4b/v+zlBF3DMBlGmK97Kg9wP1d5QfS6Ykf0w+W9FBBOgCAREgUA+EMszGh6zjs7hgc+ogEZN48jgVG6HJ3SJqMqYZDLmwP71dm4+mggJ9KNi+2fA3KyglW6wCqyKKq44cawronoCqK7Vb4PxRjCgAYMzvPMh1vGy5p20/KRBQEWJ8uUCzEBN1qArMwXhShdCW2/VD8HnNK8UVJSxKfreqAR5CQAfAg+90Nwz9wNzdd4nPaw7F1xaFES5hc+M6THav5D4vMAAAusMvfY+ns/Mb2WmO8yi/pv5Sg3yEGYh3oxUeW1H+sNeWnCTtcy7jUvJKni1NjCkDxtt5a+2wUV7QwMDgHTRgAwnW7poIBFlsQQqC3V2zMNnR+8QoenLWPQjX3yKkN6C606FXDmfWhSHPE0d5oIHXgTozmQmDfE7tj/3jfI4DYH0CFdSkHhtiUhKKPrDjJGHQe/EFEU+4FURSBmQsjIxw66iELXCQhf+983ib2pvNiqMV/rBb0srXFH1k8ddvDHDsV6HOOuYMCEFkXT8FtGmd2R9eZV6K+3MAS2rXFyJsMFw9XWmqgX/xP8ALGFGfH6hd5ZmGETHPyf+PENbH2m9wFiRcFqjXETWegEJKi02UMPN2xlXPlugdcncdjpntTZD+7/zgw7OPGmJAldVDso95ElM7s28ihuGHromK0HDHMM53u7HuAZxKwRdAgNeQ3OKd/hrIfHfmOCCuZST8p01A==
sig: xpSl8ZGT52eTx2HrVvlRkEA3vgb+BNdis3mEHt+fgKMlHzfJxHKK4dWsNHnutCVcH+H2ZW3vtVg0UNGD9ynXAw==
---
entry: 5
seat: insurgent
do: deploy t168 in gardez t169 in fayzabad
prev: CGaKnIUTMpJPnzsQkXg1UMliXLCpaGwUlRXF7nH2uX8=
sig: eB4r+05mlg1/otwZ5b7gtk54l4DO60XDTX/tK+XwAqxWWFgf/Dau0wC1M19tEvdxqjq4NA8fKpw8E+hgRbCIAQ==
---
entry: 6
seat: soviet
do: deal
prev: GR5EWFSYxTs3lvIV2oVd24jjAbKqhnhXXqBwiFE0j5o=
cut: h4c9pQCi0spF7nycyRhGGREkSV/yzqbnAn3vdycireg=
sig: UK6IhqUJI9anbrkzq65PC76qdNT+0iDedzocB3unVJZ17/svBfo+eu3/Vcr/tjI1kQxsB6MuZYW9mLA11kDyAg==
---
entry: 7
seat: soviet
do: muster
prev: 6/Q5nNk3ZrVJVTXwRQMRqjrJnKCi5xorGi93alZztjU=
tokens: FrHIVq2Prn4wD7hPZnD4SM5L6wAqbyUWpY81oQJdwDf2dGzBgwbVKupHww4GijS6h0TB6YlEcBIW+RtTPH70S/64a3iPCFMg8Zfhb7WzI9dgrHtAsrQAmFYsNXN9ZaFZMu/DLyzJH6/v5zpEpdZpHlNPcOHwnsOR1O5VI/KeEDsgH7QP+c9VlQchbvOuzvvwIMLDX4MslxkmVjG3MvIoMQyCHzn3CGUx791kC5TD2xqfAxji86LSP8IiHkz+S+Jorh58g7LuP3pEDX3VLtHbfNB8o25/rbHTkae1wCZpFwaSwuDo+JcZS0gZKnvsSMiTozw+03/4L/LbzwsaMxpEHmyuW2rf34tk8H50+2R4jHT95cbeU8cnV+ghiKGl2sAxQKYTj2RvZCcO3LGtr40OV63bhjN9AViTU8A1l+g0Ux48GVBRGN13ExsahCRnR0EUcIlM9tA4nmxqlA7h+BTOObYLwbv6qOhy0nclakYURAUHXbwjTxouycbxJ43AjKdIej82Ls84XE/n0Lb5zqiGnez37RUE8bYyETERw0mHZlv6eumYog98/maxKVG0cNPjd847uOf2PlPNraNH8YJmVdQ7/yOQpCbh+m6+Qq8uzGdebe0qbSH6CHsTlZP4k8FiEC5FgrzoMe3Q1Klo+CGkn7z3GbJhPH66ndTMt4ZxbkBQPBAL1x5syKtT828MW5shRv7sTscaTGFyod5a6ukbWwAPG+tb/S0C+CP4kjJkPAcEDGakeGu1eGyHl/bMPmsIjIzeIjrcvU4cAWhHmCjPjp2/5jqsNFHcWDuRBduK4QEWCwZuUq9mIebQlY6QV+VqLxfsJoVrg/Qnrmyc0HTNDD69SWkgbcBEtPNw/9BIv4cUti2w5jzIfw15mq/M82IuXqq84k5SxRLj5NMbLl9u0ypG79EZuVqruoVfp03hhRHeO57bCiiXxrI0EQUR6mCgm3vrj9jgVtegBAeU8kV8TRCPyAhescs3hCS/LhZcyRlZpc2bN68sbZLmXg6Vo70t0GMQSiM5PAmxaKnj0K96mXifSbTfb9I2PQIkEj6RSVH4+Rfcn+GhyIygV97yPI9tuIs9Yo1FJhpyZE2JKGO+Snwdk/i6vEtZIKgRZaAjrh/3j4K0VQISTu9dAUC8HmQICv1kpIRvIb1HoOHp7pvnsuoeMCTBVa/DWTSq/EVm8QQ=
sealed: 8JzVf8OMJEIpWG9A6c6UojkCilWmZM7N/1nlEQdttQUBZbEcPpb34cBh+JBHd0a7Rb1gBUflDzV6TCiTKaJumHabIB0/KAP/LlMHLS2vr7S7MJcDD0rD45XZERTtlBP7NTswGg==
proofs: AAAEAA5QCrKov2zIXTP8wE77xbk509CY+4wAjp33qd1ZCiacAjs7oSoW6GxuWziUceqe8JAMju9SCB3AoTt97DhQt3YGsOLSSz7r5YS1u259kDd2G7LMBUH6yG3/o22bHUEzjgvy+tx3NHn3V33YlKwuRJVs+LGprZuN6ggSeVuX43ipCtD6/rnQ4SSngxr+bgqcZgcfUO4ndDHEjl7YvOgjVr0J/pCTM0ZUgn98I19DAzF5L6p17FoghLtk3sTTIoyEkgKTXLjtV9e7RG9HtkSLUO77FLsw/wAtMI9AmDp7saPMDl+zFSKfTkK8o+0LdYa1pMaQxkJWuuW0qzPJZqFsUTAJR3sk3PSc2dA7gaRPbkuidlMW9KKREWYCuRe7UfoYTgr5Kh15T9krJcO0Gv1U4er9mF6YUCgu9FEApomSEs2iBKoy13jaGrc/odGFtX8daEsbN7GsBagT1wBzNRb4XO0KuwmnqVxSLzSEghsEgytMUdOi1AD0bMYDCIHzBZg01gzsH31WAkX1FFGzS61IZR0bgbICkIvPCBYOWvj2H1zlAX4nYTkAW9YzwHRU7vTC/09oMH/d7m3GAX/9XXc//pgGjOUinQExz7/VKkCdcJDfnJkMg1XPhBf8CyvDOIJhrAC1oyXaQUgMmXD2Tz4KLcOMzboS4jOtAdaC+maoHpLJDY8WAhI6C85VEt1XluOa3xczK/VMO+CkEAKq3JGiqU0MQOViTW5Vff3ZEllCCsQRHEsdX6VcFoeQhKCHJ3h71AYCuvrOlHF2SKBjJJQJ6yaHiGpKnMgwxfCWMfcfdbrqBe8pE3G3IyoYEBx7AqTqUBcpfHgw2of+YxSOqqkbc0APq+i23NZC2C0DMVEDXa2HyOex2kqbdEAaBUCREZAj2A4JosaUSsMdyONuZeEDOGevu0GGkBxikMlgolIcBhIxAwByvrdR4GOPS/aJ0DjDGVMSoSheVCkAKNsJKZobk7cEtSi3ogXc3DHLQQuJ5mVXV9wr5EnO4BTZAdkIN87HwQTAfPaNXvE6lT4s9PZW8iZRQnEpKEnnNJBwH1a/P2ykCwuGcBJj0y0gU7fayLHEQxUvCk6myMYBCSuPKnhNVPUIkgsbcDOR2cdH7OaKRVmzaHKiaOPwdQUMFd+A4SJt3g/0PyhVb3Qu3aOyuoX2QCQlA5MdUBVtW5XyBXWZjM/4CSqcb6cvrn7rqBR6IKjiNollCe6hW5xo2Tpeqdqe4J0IOTV30n3d3CQe7QsWP3lrinw1SZNO7aQiGIvdUU1oEwI9xuqc55YIlAsjbE86GJE7LTaOzI0J1far8M94DpW8ApIZUZ6JEutwkUk6sKSIr+HvYvlIs2M494zMbbfX3WQAAAMAA1Ljql9LCNDpWH/o+ULfoaYIjELUB47uJA61kHyokHQI7V96UFCLXLk88ihpZ8QQdX/5CEqQKMSDJ9RcVvyigQozvHJy8K+fPLa6fTljhyxeg7TTp5OMm6djOLLfvqwZCyxauLqynLKgM6GckCgv+RSrLX7vUU5UHv/V3GNRRqwFPfwe9N4uI6+vVSHLYqFr5auav9W1KSRrnWn2XHQjiA6moDAS/514wKocUv3YdNaENidErC5ygTpwFQ/kRLy9BH4RdZMRHSf6hZnS0gEh+cO0uw800e1khbmhmfUeC28KML4jQ2mp+DxGoDT+yfIMZC5hQndQMNRFWjcHUddyagGZz8jBg6GVIl09w96mfhPFe2ccuMVCpE3sijetlJA5BuY6rYpu+4fachP1hZGsBDtt6aheVmpl9782BpUA4zkITanZYFl6TY/XNPAfU4Hoy8eASQgOlpgiPSE5CrbLhAULSTn+epg6T7qWhK4FoYXkJ3kxqIs3L13OR57egc2RAUfRtVqdOrQSMbvH+xRv3bTMbFTpRB6qESIN3qMa0A8By3rGytRmZGZuzbyUBUTVApCtWeZQ2P9iwcr1OrtSuQcPoLX2pPhGSYcyG+5tU07ucJg+91jvA1QwMlFVVOV5AW28mpg36iXf/bKaz8Ve8a5qu6Nu74FFNvSnujdgN1sCMOpZpZ19rG3UzpPRlE4/UJOQTtYainN5ri5ZIhSBEAF8ntXSNZpu7NHVr4gbdJ1t0HMVD8W5TwAzbuP1QAV2BvmQlL0PTSciRx+CsYJBCt1v4fu2nRsNJqWcWrmRNQID2tzKScoufTftdKHVchKyyIyD1ZrCqZKqGhPSWWee5giUq1lKR36I5YKDtD5dGZpw7CV09BhXM2Y2EgXlIGBqCpqvASocTbKBkVpvxmYLxChAqC/+b1uGU2a1nvv5+fEPUrvYAnQrRTPOzbI/PhnkuuoCnDfoW5eJMjAXDpLQRwADLykj67g6jl/R/hmwt25i+nkEGMF0GBTzlgs7WoOj
sig: j8VHroz9Aff8M2VvAltekCsuQ4u48SU6wqEseI7xf74zNPVUTviNplQKHf1ioevdaXYhpfXH12tcM2+5Dz0VCw==
---
entry: 8
seat: soviet
do: shuffle t217
prev: 4WmkKptWvf5EByRZwLn/Oa398pejpAdc5nipRsl1jPw=
tokens: aOrZe/Duh7c4fQuhnrihZ040oXrIpgxPYiLmU9YQfCh+3khqDRNGag1Y8NknDOta0/dFHz/eZcjKAWWMgADKKMIfIsoS9kRLGO7T74z7VIpN9ruYQVxe+rt7dFTuI+MVhjLU75rodMpsLxYBB5YPJYUt0Abvq7Ej6qvdQxUjDziQbcHORFHXwiRzOHNPk0nxeZfYJlPIRLtxtpiM7fDsINzqFoBmb989fIKfis6cUlg9B34SO6DxKD7jCKnTJdw7/IxZ50GGPHrF3RpF9F8bGN7uv1gckL9KU3ri7cdQx1TACjITzy4xGcfgxMX3+/ndQuNiRvkIGot6LNgVUrwyIrqFZ2TSB208c3341NXejJjpk9q/SY9OO9iUvilMzE9iKJ2grhbiEy+xG21Y9L4ObVvzI942JU9HzDx2HTkWQVPo3xdCWNrYyblh1l+Yp5U9rHLjmIh4Q8QFapamNK5lBCKA6UCt95qLdZXUnMv2LGli1lTw5PvGw6hstgYMOwIdnsukECmaBgh+W8s4gOcEyhszasIzK5lvCQeEubM/IUng5Z8RVyl9YJBGpqlET5G2lESnjCgP9qidRyJesWbgI8Rbep5TTtoGe4h1VOZUaYoaMcdNBGu/Yno4Qc7gcGhdEmX5beiMBMARz+PX7JhUn6/gU6lG+anMyegF43TWjj4ySprL4ml5gdbdnBsXRZf1a58k8pZNjTG4JehpSfB5JRwYgFVRkQrkpLObiZ+G4xHV4E+pn+2b2lia/R/gt2sRRtuoH7a5A9N8v0RpL0AsDyArj+X+bQke8BH2fJdAbwpmI5CxBPSUmJx35tLy26FyNVL3X7iZxJC8+7ZCo58HcGi2ifkggnyQy56+Ed+3e4r1sPNUDuTOEUDxW2DLgUksQh6EZjfr15qQE+xUOR2m8Vlbv9xquqpbYa5hyhtormyqtYcR0oBJ8oY09VY/m3PTrYgwunM5XPZOCu6tstyrbkpHwJvEM+oPQmEYVWgKnWxn5+HhPzJEFqi9kn2DxYB3BM3D2F1guOKFiojm5Om16+BcGKpEvvLrq9Po++FjGRk09YcBbEFl4SVJx83SKhpnlXxmHwGtGSSbaDGLYC5gOFDG+riUZgWrGlB/p6FrSkNesvWI26lndAqQC/1WDRxW+jUfYisNYP21WYxrcckP+V41RnwECXdF9OpBBHU6ezHGbsoQuWzVPMYNgySlapRjEG214D/fywygcEVdYj1McQrUgJkfH0ry/LiMmevjhbhnBWjuubhr0JfYzOqo7TgUzE8BHUxLP8vcjB5lXKD27wHs1zpStG69nJv5rsggV2E=
sealed: /meEkuLITdadE6kxNtUK7fKFHY0VCnbvD3MybWHaF/ru/C71T0vUI/U8L68v3vHFvelfQDwm29yaAaZCzuV7dQfjbCgVb34SKDlec6mJczDQsie7EWGaLBdFurLyu2JybYOY2dfZsA==
proofs: AAAHwAM3nUMvCBpOMOq6xNczi5jPJBPf4LBk5OJw6kP82lOZAPQHic/mIELHzSmO2f18ZNMS2Vcx8XPEogb56/NhwjYCAqx2zxUqXbEqUwOh45Azl3+gFHOkaceVqa6f6MbvDAwEQBp4kZo2BKMDFuGaROyQ/jZZ37nep9hLlZK2lyD/A2Ht5wiDRl2tkppf2+v7VATPf0fZiclsmDWC6LT2lFIKTqLsEj8ep1mnxKCSDwv2laz2LE17xokLtfqx+D+h8Qw+EKbi8Xla25PfJfafriFtIj84hL1Br1wvZeiyGDumAzJPT2Hx+Xfi7mzJbHuIFCCKuarx9SIZXckDsGZglzQLl8I7mzK3nVC1hEEjemzMeb2bKlF78zh8Vl0el7bCtAwV3oHqIfsQ47Ajyk52SWCLSSsWM4uwkDlnSgHZVmalDg/RPFGfUPJmA/6fVjTUumGC5ziTqMxWSkppmUXcJ6oCSzF2p94iN5BuXz+tZYfEerOmtE+Tn3CkapNPx/hRWQzbhSK9dlQP46ranzVIYFVEHX77CdceizTsoyfMXYd+CTO8Pqb6FdpQeCznOKQFylUraTpS4ygcWVCFW7NwyNcCuoXzgCpeE6kO5mDnZSxp4e08/RwbDj7cE+Y2eHSMNAtnFs0afjKg99+6hv8OYhJZb3d1LqsHxRSFdm6wbMyiC5J0v1yYAzugekXEoodSbk0UF3BfpY3O2XZU5K0dzPQAC8HdXPUvU2HrA/PL8GfT9X4N6bxoqXIa/ucKE0zKsgV0pgzZhNdsVJZ2/ULkeFSOiei2jcXAQYjoqPmXSKJKBCs4y47nYRT2Rp6OoLERlM/nrtp9Lp3MZKNhaErQmRgMGLLBL5unZWmb7hSV+2GbIJHs+ahqxqhkZbi/kWI/OQK/aWZxekQhUDTXxiyil7SV+41NDJ0aNV0nEa6Cli0LDIyqn9y084a1Np0NPIFkkwmUHxfsBUmqIA32SqfkVnUClaU1JvwyIEviDIaNQKkZJ7VaVFZTg4wxFu80xX/dRQ5XMoa8YXqpjJC4CEE6drEQP8MPm+yLcG2GjpOJmL2jA9l5AgxCULOaqKG4QuS/DF84lKwY1KgpkYROkYAnvpQB3hI3bwX2bCx1ZC6g5sdYKEg5tzmF4J0gavf4h5U0NgxTBPqokK0e5uWlLt19adVThRGfRk+y+7Z2PCYsAQNzDRg/MAd4tfjbqPR013AD/sboct05ubqJ76DMNkXdhE8EdWYUk/DQ1hfHksPnrVdPl8TxmuJ95P5nuszOywZGYAQGHsKQSq/FHgjwOTTuR6Q3Js4QbsBW32Omd3WB6fMAAQp0MVtiCKWqr+eEJ/lLqtikEDnt1l7eDpcwQGzgEiIKY+HqcPHS/szPJ0gXLsANLedpbM1/LhjNPqCB7Lu7ngR8/4rv6kBOXmR8PZk5dsclae0Umn0xo5Dgq1UIZbWACiT1NfGdb1uHYvB7XAaJDSwZ7A3lylMD05m3jidR0SIIr/0GqVzBlaVaInxxg2we4hRl9Xp8IMfVm0Vz+hU7ywY0Rxu1hJmYiuHWchGkuuMPrp7iC4QJKL5nyZpYuLN4DC1JrvwfPPMTTw9SQ/OqoaWqUfG2Wu7RlhxG5yeKP3gN1wvHliLfLg+AnHlDGLT34EdKp6szmMx453I4EcU/MgJsWArnZN32unDVF9sJ8a99tXt3Go5H5NO5NXuqzmvkBZDYShngXTECx1+8GpW+dUEPlq+fOYZM44v/dl6X8FUPfhwa0mB6OnbiFyrHoDI1xm0wQtkbe2IAsYicLDUpIgyzJwK5Vxgf3cISxr/1qFcXQ+kSVJwsT3FOjJ/W6C4PDOy1dNUr4f93tfp0JenvKIiRcde6f2OTMxCRTZkhSDsGqvDkSh3ZOdtrMdoFgEVvDamC7+3fl9Vnpd41Jix7egwTUXIRtS8iNnUsn4wZN3fQcuS2hvow2cxPZwP69K49BDKlXXbOlDokCrvE6nj0BH2J/7FdTEaz8pjT07epLmsAuWCu2EtyNpy+yPeG089FFK4p90rBeFlB1hM7HLc8jwW/A+K9kBaxt51SubVsQ56ZJLibminw8bJlwcoNB+vVBBmy0Gioq970FKQzV9xdVpq2mSpL+9f7913i3uZVg9sA+hK33ebbLedZpeFxaqYbwEAK9rWgfZawsx7IXOjtFgxJ7AgI5jxd6KFRusrDB5jG3ol6srdu7CGOJuQWrMcqDubPNTCcTeXe8GIYKDp+wjrYyD06h279jyllPrWdmxkB6U5dHtnZ6IkQSs7NsoQ8kQil2pNZ4udqCbi5Ye1IfAeWVzP/JMbnr7WWufGmhFwvxGqfQnc5TKx7tsUNzDpGDHybS29NBG72RhodKV3rUhXRzAVDgT1c7hXG7RsGiI4GVTurN37vNY6zzrSr5JF/XsSyKVu4zmDtnoZypXZreAiXM1a/szkjBLkYP4hvDeMOv903G45n9D61+mcMKoFfAg8uUpIl4nSs8t2kWaQbQsJ6oP2PeNmtbSt3VJyiMWkA8Xa+3N3axJGtI7V0GVe98YZRhhb1WbYC3SrvJIk7YwtiZSsQmCsNDnHwHpJsN9zScBEsrGL7Mhnd1qoYLcHxDpp6tkGLH1zd+Ln2okgvjMsJfXrT1hB//VDl3KBdT1k=
sig: C6NTBpivCZ5G4gph3+vXePXtDdi9tjB9GIdnBerA47lP7OCXPIR4ILdtJX1K3IYxn6xaiuzOHauoaHNfDdCFBQ==
---
entry: 9
seat: insurgent
do: deal
prev: suZMupugTx66ELbFbdc5QZ3c+7EoKy4n3XPf98Z/EbI=
cut: rLcNWKrJNzb6FuCD0Gw5lMEC4MhxjlHK936CmU7GDo0=
sig: e8HSj305OAmPdF7ahkYntSB89tmluwv0qIECBqYCAZb3eGaTZorYbOa2hnZWP46MV8w/r1aUiNww/2+CIBrgAw==
---
entry: 10
seat: insurgent
do: mulligan t183=sunni t184=sunni t186=shia t193=sunni
prev: rL3TT15TKxOMmyr0eXwPzgIpu5ZcR2fS5Oaj67/5PRM=
proofs: AAAAICdrq7vUdZtSTup2/ZpDOOo9QC59ZPE+YHA/b9RXiTUNAAAAIG/ivLm4QRJHV8HtBIrzf1vElH4EMEP20VOBFD907gAIAAAAIPULQfkZdsNORf4JzA0cnv58AH5GGi4zTT6FV8qCJ1wCAAAAIJrPW2AvM25r6VS11US554Bca3aG9q1jyPyCpzlaJg8F
sig: 8qNrEC6igM4wM9TQpQakGf3973qS7YgSCW0I4kQYIJmm0mjgS3fUcxgm9bSJIDB/mwlthrAHDw49lo+zV/YWBA==
---
entry: 11
seat: soviet
do: deal
prev: XqFCMzpQk+zbb2NNYZtlAmPFjTpIcrTkjMpfUEad0TI=
cut: q8J1GKNrE2ev5F7W7SSvNpB59XTv2R7gWnSsjcx5TX8=
sig: fHk/wyJUmTONkbgEtH/tj5ERnMNqP+kY1CtFRaMAU7tUQ7ua5/ATvW0euH15QD1qj/GIKIgTKcVNFxbgj0fMBQ==
---
entry: 12
seat: soviet
do: mulligan
prev: R0m7Hh2ieE8RMl85G0mYW2TquIYYOW+5MTnUuTODXms=
sig: +WYyv/KAw+DuhLDRYMF0huG1NIBaKlRETaOESzGDUdKl8kc7+8IkTU6m2AqxryVkK1vpGd2wI9aoE0qrKu58Ag==
---
entry: 13
seat: soviet
do: restricted discard t241=draf
prev: FtXEQK/mghZOIhyYCtlxis4O1QErwQPFHsK2CAa/MzE=
proofs: AAAAIC8fYOkG1bhWv8A0MRS3tQ4N/zLZ3NtFEKxJnbx7qNMP
sig: cdFT8HTje25kvLTLvDbP3WFjl4Vv6MJe+ZOxT4NvUritHqBY7INrhAOiOcjuAf46Y95m1LGyqlBIbQjndzB7DA==
---
entry: 14
seat: soviet
do: move t223 t229 along termez mazar salang kabul
prev: Ijbqi48GbVyjN67wu1KorNpBV7jJ4FyECCPOrou+Xc4=
sig: ZnePOmu5rHqPHF8Vjs3E/f9SqafFuijBxtApxn0srDmJ9MjyQEqSf7QR3h2aVRkz7lOaCZgpWNsC2TFsxAWrDg==
---
entry: 15
seat: soviet
do: move t221 t226 along dushanbe kunduz salang kabul ghazni
prev: W3A58lNWCERN0vJKgb4FQ9+exME3WrUZd1rtIjj4VHI=
sig: 5sY9JC458VPHonJUBm04mRqkdYFo/V9iiUW+6oPbpTSi5Q0M2bnueuOyLX6rPe0yFgl1ixF2xRDd7MwjsoZXBA==
---
entry: 16
seat: soviet
do: move t219 t230 along turkestan dushanbe kunduz
prev: 2BEMi3jd+RnQIZNmWaruMlKEfYBEVfAZC09wDO+c3xw=
sig: trZWKvZ7m8vKxXeoNUjpaKdf50g+mJXcpQ2lubabHmzYfiZ8o9QCDGqR78bwizIA9Wvm9tw5z+Qd9h6WLhMfDA==
---
entry: 17
seat: soviet
do: move t222 along dushanbe kunduz mazar
prev: HyV3hfzOpdoz5VzhadV23PEDqwM3RZJ7DKybu12CiX8=
sig: l/qlnaYkKHUYmcD6eY846Rj9srbO0msPyalsnZURevbpAfzlp8pVgQ11zIVlQDbons9VNcfc08ARmCS0wtcwAQ==
---
entry: 18
seat: soviet
do: move t228 along turkestan kushka herat shindand farah
prev: Le/BpBpIQiSWBN0alf48rBOP8OmXkQBWeT7zDUjo2Rg=
sig: 7uY3lxg+7YFwtSa1CNB/hPAhQONi1XGtRc3K1tAG+YhHc5CHbpsFJnF57WVn35MAWRXnGdwayo+IU8c59PegCA==
---
entry: 19
seat: soviet
do: move t220 along termez mazar salang
prev: YPjMf4yxCEIHT40+nIsTOITDH652+5zbUV3eq2xXXzk=
sig: CD0nkCys00E0ZknOzVx5LqLUj8IatpypvFdErhehzSUjlFWv1uZkeu2m4wS93t/WSsZqQTmV12l7XSvBUVQyDg==
---
entry: 20
seat: soviet
do: end
prev: Ew4KO/JxxmGoqa2pEwHDZu5IcRBlJtVen7+IckbkXF0=
tokens: 9EsyYDZx7CV6dFJDLlQir/boR4Rve04fRJKaD5/k32YWzmFJhNnR84mKYm6bzPQCMb4IPudAm2lYxqu5tGHSSIaZB7fVwWQ3c8+fZitXb0NILNOMcpn4ILseMCH+PoQO
sealed: gU0bbT7tfTtAWsRj8DYTx/TPjTEjYoMtWuiELcQ5cyHR9BXpH5o7nu50VVdB6+bR8Yk/8Yhewf9uuTry9mXaYB4qHzPJHPIubuMC
proofs: AAAAwA4mULDObRsTqweCs++Y1COk9L00OT1G8m1Axs+pSAEPCju74cY4Eb/p0SI3J3HJ1bS/9arg7RiNS5RsVnNcggEDyKTibgzTNaQ5YDo7Z7gt9IhRMQ0ish8S/6gOgNUaZgMtjI8mYOYB3uzef+bYPQBgmVU6Rr2/MDvRTJk7UdNSDSCex/Ki8smbVhULnlatFVIaQLuRFvo00+tEM17EdlkJthKusYyn8Q3uXvDTP2FdYinbuL8Ji/LLrhAtDTmEQQ==
sig: mXPaumTJcZ7P6BuJU9kqHWAqtO+68mp8KS2+xuX9G5RqIGnzzbuNMr7MPz7rl7ZWGOHCrJZDgGAm5ICswqd7Bw==
---
entry: 21
seat: insurgent
do: deal
prev: ph5WqeK5BAvG8LUCsh/lw36R4XyUcRWjfB6HIDSCGyU=
cut: chmsmop0vD1plnjU7AsDq+rdkIKu2RVp8h9pDlLk1jM=
tokens: OFWms03vcjlbVOGV/ogD2zpcil6t1Zvp19bva3iSVwTMHoD7VSd5Mgfxj+CzI0Nlgcplrau09TeUav7SvhTYaQpUj/OF8mP08qlYImSvqZuz+n9KvGk2Igl8jBSUF0g0JoNsAp2ybn0p60gLhsIOAAMokPiR6g9ew6I9d8WFOihoVwsl44XUDDojq+DGdkwCvFuEMxIVL/KBVY5T4I/KINxITt3uO4jdXRKgLOb5+43u26aO0uizfQKg04MXIgdN
sealed: duCvhJar+2UY9QXyzpnN4WWcVraoR5AleeTn1b1YMMacraXZFAwbTFlTavqqlkvvBfdX2CWmRwQ+UFa6w0GvaxGfuOPDIV8PGKBYllMb
proofs: AAABgAS8NDlDHUgC7E4Y6GpZZ+IemE7fyAlZUkhnoOgKfnTjCqGPfbXdO9G3WKfHZFQyBvorEkcHN3YUemVh1ZMj7IAHqhi4YZ54I1i6hp3E5xHhNmOPiCf0hK7iKBe5iNIzXQYrqaxQ1aXapmxmu4x4L4KqoXcjYV9RXsAfrgbh9no4DNsRudwYop2j8DCuoZM9XcFdITYEKMF45djuiXFjqNYE9Dj2paWw0bi4wZVyBmlzJnodP0M6J1IWimDw6tvn0QyA3IYWYZtlzukReMZsq6EgaM8j+rRnijNjR9ZJTWFQDHMDsPO7rlEWSzOopEnZTgMVeKm+hGX9MlwmjMnkAS8FDuRv5TNKpy7dcqUM9mZzLQ4E5Q98b6DQnu7MyS+TqgbpQmJBLafw9i2DU49pLr72K2aoF8926E0JghNnjvpNBlQlrllgHGIe8ZnhIkt06np9S/dnMWnuhQ6AY99O3UMNIUWuxuFEKl321t1RPH+htdVk3U+8T8osRU+qNq5nDQ==
sig: JbqTjV+BXxFkOarAj9pOLD7ege9HEdIK0uzYk5j7yQ1e+n9IielLCmzY0KryAcZwGcd75z0AiFdTIRYkjwoDBw==
---
entry: 22
seat: insurgent
do: resupply discard t266=lashkar t268=defectors t270=shia
prev: ZY/FZLg2NzIOOXmIHm5B89648a8KL57gE5iUMY13HF0=
tokens: jOZVPuQpoHFN4hDjZuQBa+ydW3iaEKlX/4EX90ZpgFtCKr03XNXhGoqmS+zT9aAFfBOoN0/txWfZ/LW7ArHQUx4SEWSWEmAnk//Ugz264v4eZn8JG0P4SNQn8ThihlYIQqLOsouGXp0VeVTX+CrnAdj6mgy0oLjz9H8Q4PuZBX3+nJ4w0jduC7rcD9n3QTBFeu54ZCCKn10R7i9zQyX0PPwTp//ByljvlfbCxKOo/Pwn2zGfUuB2SEHn29eZcPQq6PtObCoSosu7mDlcxBy40Wwu+ALJBzoWvf+j6OmwQwG84ZIWE61HC8h+fVCXqQkkcWilIhCoqe98FKuxIK8PTgg1+xUHfY+FXaB7FBPKN3jECl4wShNu6LGm65AGX2gAsE/0sz527+ToamYLAJX/QCEX0GLjglMmqOVY4TmDkw807/wNIfVG1tabkcKjawm4Oek0Cqzctb8C8VZVVoTrZQYYFFnABYiTZ4ZYWUYHALO4g+4Ftv9L+VFGNLdkB0UeJPO4eB38izsDmS/QdzeDpiniYM/HtFCEmfstWixygAZYGe06Mgtaouf22zdioGJMaiNhJQ4BZYbvUz1RdB1jMkJC6L3I/fa3vHmv8+5Mh0fC1M7k7J61vsdSYnkTbykL
sealed: AJFfbcC7+jdUvmSXEo3KTs0VBMtpKNf6AZ2MeC8p3oKZ4eLntFUbZdUBXS3EWWAknNztzcai5X1ODcYLaCLg2gIPsrMIQySa9d838kUn3IvTN88Y/1Ed
proofs: AAAAICCOqYoXhi0kDpsp+AsLvrmKrstzz/iCq/USuGRCPpQMAAAAIKDuLPF918nJAyBAOnmGni5jw49MmSXhmf/zDCzJ9+QPAAAAIBBmd5BGRIQkzbTeRHSDJdl1itVo7rGMgzHryN0rv+cKAAADwAfr5HHZ4RVw0P8s+T8ZI+Kr02EtNDm4Ryo1lM7PgT9aC/1ErDy4zAzuWwY9qt1ZYZ2MaMcIVyYUeGSf8J2FotsD5pqLMwb5Uu5CKz3n2BU764O1UhQrt+xYQQX3JySgVArSPZx23xaglZGr9hvWocarkXeMsHr7qD5IoZtgD097BYT7gDfJ3my4Se4HgY0QL1jhXe1b48HeBnEQEs47Dt0BeNMZXcDIw0ROmRUFOiI8Lod9RaeViZJWfN2PILmZmQgFitPB58qjMlW92HHMGq8P8lHAuMMOgmAu7+qZIPYfBqlqt2gL1QetPra4+Btdb0yY9PIxSqdFc8uNsxl16M8PVsK/ab700JwtkG/bgJ+KA4gZ70Fmux+Q0JjaVnmgXAr6Gtzmx8vDjIbrEz88gP1grK6riNPUB7zltGIHPnjxD+dlLFEj6ajUQ2POu9wOY6NaNzKoLAVZYrvfkpjw1DsHTOQfCS5u0wehYAFvNFzQJt3u0Dx3sfYaWEhC7K90kgqm2LNN2a4sxd6IrcYQ/C742D682/4Egeks6Fykf9TjDGVIBh0i28RgJ8rqDIDHt1L3ObGRbmrUNJH4nbEQywAMmuB2x9fZvNVfSZMzVvKlApo9JKLaS8yuMFAHAL6SSwZw3+xvJbQE2rzqTEbbOhrOubL9qcPwd5wUARzgfxkVB2Gvm83ibFwA82OLbiXMbU9fcjLS3IvDQV8Y2rCMFQEDQw/uVBXFnQSMQrmJ/BSJsf5XZKRHIfZX0eYnm1l8vASrXl+SpRnbj2KnM7WhxfLW2/txJv9P1hsW7yWvK8skDckAEekruG85GUfFWQm2hqaGCJBGzXuvQyrsZ9tVyy0NUEaEiz/Pe5DvFgVYlMNkT3Xh9sAnz7X9SwI/7SVrVgNOwgAwHJsalRnsK+0gJzQvsL5H66uZ/xsq9XlTQmsCBGilaoU/vxOMqre9WbZQpjRNOwruUYtKS/6dFrWQ36cO6yZUE3gy/shR71PYV+8A4Jx4pinAX5Y/itcHVWI94gH/BKAgbIrAqsAlHG+cRy5Jfurr8D42I6ct392JSzifCfeIm8nvWLa6JVjbpuIiBQra1pRf5E9fc+B8WOzfHlANFSpWnKskzeUYzmAgq02y0GUYgcZAq4qQe5MhcdlxLA58Sz7ZGdIF8TUrSHtyqzhimJAByS8p21Q663uTijWBAMo4KFjy2roDCk+10aI87N7WKyoK+Mib8dmbb/W22s8ENk7ycvoZ0YMqWWXFQMKBc97+pwZyuUGSTcYrY3kc6Q==
sig: CejlzCWD1+CnPJZosKyKE6Ul7G3xvl+6xDEKintFeS8FW3tFK3XS0YBbpXIu7Ea0aDwCE4D5RzJobILL64I+Aw==
---
entry: 23
seat: insurgent
do: buy t274 in bamyan
prev: KFrEemA4V2SruZpPsHgojSQ3dWEfV6JX4zuEbL2qVgQ=
sig: gSVttzNFmwtElawRZtCDUj1A8Y37WKqty3oHKqoreklYR18kzvAs28GMsH3B8iFEkca77qm2aqljcMaO24UMAA==
---
entry: 24
seat: insurgent
do: buy t278 in maymana
prev: sPtRbk49FpgPXzh20GYE+UTnBqNMmJiv4Ls2HFxb0Ss=
sig: bOkvmgWJfOtZCjrKywkh4enbhBHlhxb47GEXWVldIKoTwre8uDZQ4aexlvaQ5FCByW/Ao7YG03+7l+rnp3PnAA==
---
entry: 25
seat: insurgent
do: buy t276 in gardez
prev: lvAND16MehRAWp5N/wLNQneqFg2Zc5FN5cVOGJ5U+Qg=
sig: o0ny1PKhVn6dmgQiJSv1BZd3kO3Ce3mFDBWP3Gz22zVd34mIsm/tsbfg6fz9hn7CqbI9pnuXrbeJAMqSmd6bDg==
---
entry: 26
seat: insurgent
do: buy t283 in fayzabad
prev: ySIbMCbDBX1i2rlYffnwHQBu4TNlQoLiXNimcL+RQHo=
sig: InfQLMSj07mSPWsUrkvR/MfAslukXe89KmpRbN/276yBz1SU/lGYHDDgWio8XXoRyhm2BnEteXFW/42hY2orCw==
---
entry: 27
seat: insurgent
do: buy t273 in tarinkot
prev: uK9ZiKaSDeViglzdgoqdcc3GYMs6JwYyIaZL4hLgv/A=
sig: ayTvTnxY8n3pPGYXvnHkQHRVSvIWZLW7GnYoRCIj2d+JKMQZuAulkE5DRGQuRIi4xbaoh2Mh1VcypoDm1PEbBg==
---
entry: 28
seat: insurgent
do: buy t279 in jalalabad
prev: FqKVXLYcNhMlva6WSTnQiGVG0Xr1NlDx9CRzqFTsqN0=
sig: o7hgZlHVOsXkxvhbGPtLdty9cnJkrl0gTD9WJ85ove8jmseQ1jr13iCVvWf8+N0sgiZfiyY3kKSUb4Bw0PcxAQ==
---
entry: 29
seat: insurgent
do: end
prev: jJb2udQdr3+mvBB6d5+yarvmvIDps0W0dKp2/wCxx1E=
tokens: CnNnkq4JnjuOncM3G9nL5Gz9XdzXKRb/ptVs+qIVDw3UjMeFz0i/qnNCTI0rNWuDb6vgyOpvNzi+HuccQ9ZBLFS3/Iwnnf2POtf1g3nHykhlbXEvpr9NPVHlBe3QqZkTFvh5Xw+JHnApx9W/1V4Z15SNrqlDLwmkpwyk8Uao9lQ=
sealed: urdjvGf4WzOX/JTETsXUKjsxYcDly/5N+ChR1Th1AGzKSEXmwH1V2uFyWlVkl/YCMS0NhkdyaYmtozXPrZIUjQupuBUQbhaJ8Ju2ZA==
proofs: AAADQAXiv5gUCLp1XSk46HtunZZID9wvxMCcEka2C8YNS9I9AzSsgzMs4lMtWoh9GPPaMj5EDS9Ku47pg5MDVARJN00Irtf6Z5gA+SSFvCdyiV6LZzFg6sq/Vs7l0FGmGlRRPwjKYJgxz23mAdxnpAR5Uzx3JE9C+IHNGEpsa2OCQBxiBwcW0CthfV6a1sMAe8/vpr6l3x3pjS3n4jpSBjIz6mkKvuhlldkVGJn/vFE7QiTcv0ZQ+lryYVakb86Kw6zh9wTXy2VYbjxvD2E4aDi3EZKJxschYZPbaA7xSSPObNxHB1LcwawAOaJgkA1m3nULonkFZamw8qCLWW/2yxH3XYwKaS+KrWBDjT0vE/iAztXqw46EofdcAUKvLvPXr3GqRgkTyimWhkAcfvrKYhZEcSn41w86kiks2oWyw5rMpxG5CuDkz5T1TmniTWajMi6UQ71NnjAdRvYKnsSnxxjs6H8NH/gIJX8t6F4w1mCvLX1n9wHLPopZPa1Fds7fUbNiRw3Bf2frX1E1bmTHAlikogAgX2RH5rFB9r5yp4iW5c1JDB/CS8pSUqmaAYUn3yz9s6qwcfdOFCcuBBaNkdTQDWwEju3OhYWbXd3RjgdojO+BBrbSjdnzaaP27MW/8SDJGAKGnFfP0D4VKdNuzk0eILG1vrzQxWBj9wimuxVbO9k4BiAHZAtJkmsSruFD6g88GI0+SObLoMoI4KFVXzdbOm8Bpelku3emRY6OHcoqP6rfVsSO3mg1LOET4Oy3PHMaPgnVtRFehfa3mE8trc3QGf1Kewt6MqGcZ5UFenMHXhKSBpf0OteyBHX4Bl1si6LQiiTCulVaCl+ebIjGX6gKVpQBBm3cTFZsf0m1UwVKO22qhau5UkXXvIqg7znzd6EQ+QxEmQyqZ5MwQZU0zTqA7oNSTMTY2NKYKsJkBE85Nkj1AaUc1Qb3TxnEFXPMCagKW/9r0oxeWhcjB31DvPInFa4Fr4+rx8EblJS89O0DEYOukyXpIlZMLgGgfQt7ag9v9gwpdacIHAXOB8vropTYXORtEHqGd7ppzrbgCp7d5tujBjlRDls6mgaeIWiFSMKo5g71sFfjJclj77ksHios6qoAAACAB5h1rUzfTPYkM2J2Yj4ZH1jyvq1yFZM3UFhqfFhvdAwHuHhZUMaDTsjrQB9Z66PnYoAjGNkjkDZN5EYDm3vkogA6Y0pMTwatb0UNBPIKu1IV6jCCuQxW/UJhjdgyBwieCsXI0VjVyqJ1N1PP2mx1AIjc5JpfuT6OTOfJ8q7x1dEAAACADmQ9dayDEei3ABFOau0nubmtMDkSPiB2kmHV8lNn0jwABd7k+MWau2zTuX2vdHQI48E3GHcAlvUESe6oji44swadnBLvJIeg3NwWlCcyfUm6TKwmbj8I1jPrF1PWOOX0AWpdSdXlyKxpvHI+5j1Ea2+ZoQhBsAgMda7tcG2NURY=
sig: ZrMoUhJAZdIqdSfnvHwAZX7Spk2Ohd+JHmJJr0yIz1lBXGXECjTlLBumDJerRcNvpAlPvW6PdR2KRRawar4bBg==
---
entry: 30
seat: soviet
do: deal
prev: SW5SKEQ4ZJRB5xNKcXmKWy0UVDCHFrcBxpuZweEnpsI=
cut: VUrEoQo61TGNxryfqboV+8zfxHY7/y5L6QGm3BgiT8U=
sig: w5i5nNmBnTPiWKvacC8dWVrB7AW0kVUewu+LyzxoiHjC77x3DTzqXTUVDu77CuMirgW7QXXJRwhdaFET10KgBQ==
---
entry: 31
seat: soviet
do: resupply discard t250=infantry t251=infantry t258=draf
prev: VvHE/wNtkNBF/CeS6cyO2L4f4vppYSO0Mfb/mWy5r1k=
tokens: 3Hgzkaf5uUYDmoVqHfrklQnNvFSff7vxosFtSD+O20KcswI2kxd7ooX2oHVlmZqM9ijuw4rM4lIduPNgMPy4Dia4musy4Go7OlrhY8h0qI6pkVLAGiMA8/1tf4Dpw3cVkl2cytFYFGetNSDyGzASlWJcrfZITSQEWdhU7mkUcEfE5LX3OlBcGj8TeFX82HEWVATYC36GKxd8RDuTjNN0FDCOKYA9bPFlb4GrPAPl+1ThJrYYVbY/JDzbI0JofA0MZLStoEkhUQWD/eLiFEEtVMwrGw2veNXS6qlRmSliQFuMOpqkonHAvobMtW05WP1r9QT3f2xAZdCalWKmOisYPqLKQECv5A2LST6vxXtVklljWZ6uXsjvflOqT6T2umR0Ulyz/vUmddt6SwiTCyDM+vDDS0vcWto33jGck1NmhiI=
sealed: 41KzPWp05qLQ9bOR/ibJvwWOrFdF2KNQE+4l0f5aC+oX2bROBssDt5zSg6Y5JnP+MQKZ9RrosqKQjjFLgspOkB5ABdOqf7a+1EJY3aJSalZYdA==
proofs: AAAAINU+Y9alT+c/uC+zJ/T5sVl3r7tmKfKBTtRXS/Gk+28OAAAAID9c6ZXEeVc0VH2WE37PplpIGq7ruiTTOa2xokNLyIgOAAAAIFOUc6f4ZdxQwAuXPjGDNB3ALIAO3lhYpiyi8AuKhSoJAAACgAJ4CF5uqaPCFEnB7MnM1CJvrDJJoA8GWSdjna4M5nFHBDvpn5Ag3OV9nHFZWmjgTJjSWWy+EgmsWyZBVHw+8t8Mo1AUC0gjvSRh0Z6n4Tu4VFhEZ9h7IBp+LXBdUknlWgyAmLwmYKB1Lm9fsuDFvHoxa70EeCa2RbX7cmUbddJ2BVvp2g0Mw66r4njpZ5q3TBchOognRbo6L6hITXpZJHsEU0Zi46f49B/XGtU1qlCf9FS7GL5LD6EqtfQ1Tk3ANwn3UADTGiuVOLfcYogabKvS+rRtEM22wUUYZQF6EDKTD/3i1xyxail/5o52BYae6BdK491iVTymUwQK3+a3RwALj/R70NoTy7jvt2biFNMyaz9XOzPpdxNEEaWxSlqBeAazZGQLqC+V61EQvj/UQpyimKCAUsxzUrRiW9i7qSxJBOm+do0tjGPAOi4Z5zu2UZTnZUO8/j74xlm3ERgtA0MG/v4JO8T+HcQ23c6CfN+E2VuK/0M/4AdGtE9DzNigaAEq8T0X+Rkto+EDBrPOIYDNrgfO+wGuftCY2nva+iPcDG/uyl6gYOPN7ygZ9Wrb8r+63gDcMj5pBkMhmEJxVb8GOoku5El2PiSSLc//72IKIMMMP591h5k3LNTyra9MEgpjGNS0v4Mlg5FD/uMoFhwlrt1ZeffQJAd8pSVCI0moDrCCsoLquvXEgOJxgacNbHxgH4LXri8svkcAFvC89qQIddVTzgDb9xtWcBw/vV6MxBShgn1NfiZNi1HxwVtSFAo/fy/mI9OZch9sYIFhUiyBG9eL8BVvf8aU2Zd+ohfkDedkJPXQMaHicUek57Tpblh3loL5US+FgWMgsyfY0Ns=
sig: cGjO1P9mDuIb+iaJrYql3at+3bliPosd88xLqvEimQsUanpyi16A6eQmt7V5eRscb2vP3eLg6/2i+o+UolStBw==
---
entry: 32
seat: soviet
do: buy t293 in kandahar
prev: hhri1/WEgPXRQ45+sp84Xr8TacKnfeE4OP+Xop414cY=
sig: V1+Cun/DYfSTmS3Fdqe7SxDilheJxjlB3KTjrl6Eiktm6/oeBBR92UMBKDcznY38VfqGD736nWoJqCoHtSpeDQ==
---
entry: 33
seat: soviet
do: buy t299 in herat
prev: wjfeF77w4yxjSeGxt8K1WUYwmR9ZFHKGso28cTh+MJI=
sig: Ws655oCIoe4yyAaE8e4uGsP5Z3wbF5S3NFD8U1cBoEsZkmgISivsv+qJ4EKC/GYZZg3SpPvAjnxoMepB3aeuDA==
---
entry: 34
seat: soviet
do: end
prev: U9GpaI6oOyMMIT/82Vmtdrq4+Hb7qSi/QGDMTF2I+qs=
tokens: yprcJ4XSaBiSmzNl0mTfqgwLVALMoCrLWAJB59hjCDqq2tmbdQCEVTGhTKvTLpjUoba+sVtm0MK0Iu8q5QhPV0C3YNWeqWeXWLbJbTlf0/OWwWY6aWNZXw8kEe/wbttaLNaWiEzFMNdEoMZOxR/OGEO8i7UMeKGp1GMk/YOH/ns=
sealed: HBfhOtbflg09PrQsf0es4IvKOJFwlQp/AN8w5DotWpItbdPwalDcKuB4jOWi1cGYhQ/f3VCXUD05djiasZr6FiaTyz8VZCXTBQVcLg==
proofs: AAAAgAkX5XafgQWMte8U8k70o6JLk9EUSs7NZHIskloimgFXAoNycXyAqfkZMfem4G/fLfG3+QoUDam2YnvK1Ch1Ii0MNU8BEN7RHyVe1NZ8H0qSTDKHl9siPjTfK21KrfihzQ7PmqUVJPaysRs8PcLl0tpGrpPnVwM1jEWqIrGG8US7AAAAgAMf3XmJuVCPeiBaie2w6T2L1gbg0lx6KqfenrXdotUSDQsn5bTYk3vlZJSndDf1zUfqDY8i9NsB8YklIXjLseYFIVf0EwL6KBDY9tpzExwWSOCJOlvBZaUDKJExf8YmWAvsZfGRF+fJHRBNoGPn5ZuQyCWCo2O6gj9y9+qEHFQT
sig: Dq5mcs0w0rdG5MUdvKZPRP4eqA6xSqg661VqGbhFAkdW2VJ+avF8RAKb8vLvAwUdiXBHCxAl4qrpdkV0r1A4AQ==
---
entry: 35
seat: insurgent
do: deal
prev: v2OETaLcgsqCRV/DgVMKfrImgqr3H6ygEXqEq55Yp0w=
cut: 7QQ5zevGD8WjzEoX4goXSiqDvEec7Gp0HHCPX/IBhVw=
tokens: 4u6QW7YbSGRhTDfpVBjkAludgmy0OtHMptjo4VYMKhiGTK0YnEwESsZAidl+C7tvooKirPcLTcJnNmPLSBsPVvqNY8V4gYvIhEzfnaW9AWVTm/ma8Blzj2se9EUP8m8pYOv242UFNqSsPqZ6AtEhKoR0Ed0qzqWTcwNUgJZvD1wWcaLNJAG7uIh2k+pfpUcXV1PlZZKDhNUUZHVSZpO6IcA3nxRS7KMji80KJD/8Rq/iyiTtqJwN0o3vHeLkPaNiLkgEL+mosZW4wR+XEyRNDABdz4EyZDrOpdlGY/rPtgYYFF+XugHAHGdzfL/w5E/84BBVzkSkwELZ9x+2ffUKaw==
sealed: MDIn1qyQxaYXWptfDb1j5vFFP68fHXgb4+DO/pAS+NAWfemGTGL/u935UC+D0aFo71vBmdLTEOuWAZgU6VTe6q43mfJAziNVoIPoY17Zym8=
proofs: AAACAAm+TH6jGlvDxdhfcXnSvEBpOMV0gL2rl/2/gF10AcojCNNAgNFOKp0lEH6Sx9tZHCMMN+F3ZgDsNUlbgEdsAmEPdeBX0lKF6rFV/PtgsI8tx5ElGCQaVwDImFSQ0cbvhgECbFW1VZEK+/ehkUUwjcxCdkxqYtl1xR0e296CWfCQCw/r9yERwXEUfcc3+mEKmB6ZyGAmcmmyLySYsD4jnXEE0ZRUvUubwwAH/lqcgcAgu/Fu90QQbxAz48k630i6xgJ0Cg6bMa2c+23CSSNr42/UcLLfmQyRLayl3JxA/T1xD5Fmxa0RMaVDUoodyuPe+v7Xe5Mw7r7m6Z1AIxgs94IIJ5QrmlK2pPWQah6JTBe1cFTnBw3StT3zxxlIuPuplwOUGqshGyWQrSeaTnyGJKiLoPcL7nZyVFQMNkBkNu1oAv1nzibgmLj05pM8a3bWsAcc29pzqeNdBw7PLTQ5zZACmB6R5q+c7tB2qQcEtOiU/UxgOdvfbyCqa41LO+dyjQ16wtJ5jJv6Zp7DapgHW/wg8k/djWjx2jueA7mKQwuLDcetukvBHH+vZ0sszL3BUEjpffBmxnfp28hZoXxeHqkMAq8IXPmcYrGrYVXznyFUxKguET9np6FZmOp6uoMMOACRyB79Qbt1Djj3kS++JNGzqU+FJypGLmFtM+yj9fJ2
sig: VJJ8IgvIf4/Ny9w9iAWG921TKqSkXovJcKUuJaTjOw9tcLxvzOIu5NbL27a70rsgV2kFICoHZqWTkHGUy954Dg==
---
entry: 36
seat: insurgent
do: discard t304=shia
prev: 33EvqkIqq2CGCbCCL8QjkFBt9UXfcm9dbBsV+CXdW4E=
proofs: AAAAIJZA5LOIvXMnsYHBuWhtlWRyugtYuQRNEzyYjpFZ/+wI
sig: c2dKnPgDlgRlejRTqti/G3MICu0StOd3oKSR1ERO/WNV2XMcpPx2qyvdeQ6Y3Zg0EXj70SR2xT/VraQf1neSDA==
---
entry: 37
seat: insurgent
do: play t310=cia-intervention
prev: 6a4zAY6NsKxAvUvluvooiB6m4oH8/9kiMv2exTOzhrA=
proofs: AAAAIKiHTImu4DzQdl9mMTC+Gb7qm0v7OT83VO/1NzJvOm4I
sig: hEL0LmGruxD2Z8HnjpDT9LoJnY1aC9uj2y+sGf8QSrkPNh3Al06cLwBH6Gys+newyjGDjd2xt/rUavf1Y4m3DQ==
---
entry: 38
seat: soviet
do: deal
prev: 99Fk1og0LFRQ2r7WveqquUV8ERsyLzvw4H6GZPQtNqo=
cut: h5jkGBZb0wVaC7P7q5F2sJIQ7tNhk+aw41cz3dfnHyI=
tokens: 6sWAtWjSXVAGpmYKzvCHwi+VgkHOO/61UfXaun44YlcUP3H+40kCnC1YbFJJV8ma4pKvk5XFwYhZHyzXs4O2azyBdtSAWwivDs63Pna/ze6d0iix5lzz67O8Lf4uv5UN5hJh6dknx5X5YYUFjH9RKqKcMswweLlUQHgvEx/G1Xoaj33wEBksnOcHhn+M8IWEbzopy4bJeDzBEuQfFfJNEwo3qHLS3K4UFEN0DNnWYu4oo+Be+fLWdjju2HYZkXBaLmyraSkML4nrkFBGHCY8oIr73km9JcJPkU5LWkzbClg=
sealed: EitbXPgVFd8zDXxAUaPWWrnTJ1EwquNJxNBFwJcvh6OkB/Fp1yDAr7lgUmXVWx5y7Gn2NMy1QIbRa3K4MXkT22kUqVKt0Kj0WroGJtGf3g==
proofs: AAABwAmfjLAqfR191peRLo3jQiX7fqToX4oaBMJQeMbBYXskA8KsqYvCjd42spAoWLs6VY6Hnq0Jb9TWTYsQ6b7GGTkAvSZzbxT56OGP1vrL0Gzi+ZRPjKQJ3/Ewm649ZtEG2gJprVYJeBUVhtbSMNRh3Bop1OWOFiBs9qVI32W9FN/wDI0QxwYD7lIqqxbjfLU1v9aMJeZs0OnwMJSW49MXnFUF/YVZO0cMvBgpWFpjSzlOqOmQwkLoMhAPga8deH6S0Q0stKG151BRDH5mJhV3Jsh4Ftl71yPl0VePB+KPwnRRAaMRdMvJ8NHA9ciBRaTs+HMsaBJRVq6qwmc33CMG29UA5gmNuHrNBi8QG+IZst5Z8fj3li6Ri2rVCJaBLvTP/gLKt+xj7YNlPa3WreENGIwHixvV4dxHChILklOTZz4UCzNhSwSplTUb/zj0PdIse6b4CRGDQQzUumKUM3VyPekF52WJeqH5WpiZstuaPDJ7cyXJgp1wk41LfIRzkbEbCgeHmjYkUcoLbeYLGamCLmLq7UvjiFfyJmHnEbizWnxXDTNyvZUIbvBrXaF7YmTJCeenLsnRHChgMg6q9v66gBU=
sig: LOc1tOpxSEWEAoOTJ1WpNYp73tbiqg4LG2nhvkFekYT1wmvx0Xws+X5bWa7RqDg4fX19WxWf4PHZ33QGxderCQ==
---
entry: 39
seat: soviet
do: discard t313=armor t315=draf
prev: 17H2vCLpKOMI/KdqHximti7EdBmZyRuXfaYX9DL06hY=
proofs: AAAAIGJD4J3WspV+3l6ep+nkPuuVEqrZwJ+Wu4B4IPjWD18MAAAAIGFQ/ksgFLaprDKY/OOFuCIVIXY9EIEexlGyAMJ8digL
sig: mcNxdVfwBcb53YBrbKKnAd4wZNdrxasT+drMITXiubuRzP8ZnGirwwhF5vlXOb/P0vu4UUozMILKCTSNAEtGDQ==
---
entry: 40
seat: soviet
do: urgent
prev: 8rHHLbOsKqYysJjOaL2QblTDqwgfwTKo1cIqQxQJ//k=
sig: pRTtj8hVkZ0C2/I19sFqvYWbQ2LH1vzHzJsfT/f+CzC9+CryvJDk73y1+pah6Y2zfjVKHQoaCgPRZwa0IBsvCA==
---
entry: 41
seat: soviet
do: move t230 along kunduz salang kabul
prev: Gc8G7OLMEkGFqLA+22Ij/qaWndTAMEhisAqKd6YA32Q=
sig: u3Ds4xaP+eyJ8MXVVLCujMl4Mop8wP5AJNSHzNbCiDdf59ipppeoujo1qGuGtUfX6D70/U0dfg0H7iyKqCsSDw==
---
entry: 42
seat: soviet
do: end
prev: Xqs9Br5/PtvHT6Q1gdQjJogAFQQEiHyYuQ5NXTNzRGY=
tokens: +AOCSlHVQ25Lk7Lx6PLHWno17lh4Xo/Kig3rHplAVnCmfJTETnoZGtCEDk8g3wrAVF1CmuRg/CUUiEcapV2ecDzthUDxuk/+qOeQRwipyI4Xo0YsiW/HLoQ0jB81UyASeKSf5jEQpHMA2khl9BvJleN6hpShXEeKBUp9piSzqgI=
sealed: OQRSO2IMWgKh4U4K30t1EFfoBwPfERtuHPPeRWM4IA+6uZDBStit5ZcRh2pEnHRrZ0iF1lRecB5tPJ1SmJhp6pib+BHWgOob/q5oCg==
proofs: AAABAAjqt27S2S+dip2epr8FUe/yL0zw3xA3HZa8F5vY4LuKDBTpll6GZu+1+SNSSHpmWeGeNvdWNeINSiEMb+BNGIwKI92/zeCFiUlfx+sR+KjKFLQ5AjBAu9z312HvKcZLdQrCSJ4Og51C+PL2aKA2oJwDJfaLZ9ik7XemCCe3GFO7ChIaEtU0TPCHTdAB2WvtA0rKas3wYdfctZLgqEfsOeIEPARO7W/sqGH5KcUcuQRWw6Jgogrs5YjEBXeURvhtJQGdmUJYwjolmxz2POYJnJO/HJkphgcjWEEYrM44oJkuAE3ZKWV3xTUzYB6BULmBlBEF4rQNmnPIT0g2DBP7xYM=
sig: h/U4FyMm6ygSzvXe7yDL2efTpSRHvkEQ8a8PYH3VDBpaN5ZLgvn7tLJSVVyVGBtEFMN8YXNBfJUMdTNYq909CA==
---
entry: 43
seat: insurgent
do: mix
prev: /U+NHFsjou2OWRKxNb0VYnX7qR+ggBrTUvsz/mYEKiY=
tokens: rOiMgwdUCPQvvhjQUmYqDwAABluLR3MNCU9MWUgC6HnkqAcNgJjQ+2e1OaDm0yfRr6IKYa6h47sYPxCY5WYZPdZxXE1fTu2NZKgiapnT4/zj0Ke6sVT1P+iiwpO0mpps/Oo0ax582kZeOCBi8pmPN3XcX+wKUVurrKNwL+yR+3rwgqGJwj+aOcyCKtVvDi/O2HDqfcTo/+kVXcocBAOcPcCakpwaxNthR3+74PEQvlqlhwCWwbwWOKzKjNLlnfJ/NPKXZqugZGVbmt10sIWb1hhMtu2t7xEbLyN8JuqRaQE2di8vezCksdE/5FGIhyXSHHaXq3F16y6I7aUL8TQURdINVrrRmbeE07bU+IlzOz29qRdwgojHyPyLratOtyQc
sealed: v0AL3ISL5rwJPiE7TeMKJBYJtQ982VtZ1RJlYJGJUPdt3uaoiU+AOxvcO1JBSkfyFUPf2Bmv4Q2CeYk2UgznTaZhVHVpy2l8WVyU/v7W/tIc
proofs: AAACQAAfLF1J3YEElq9QVywMzbaNykv+/a3J8lu/DiJzEJKgDRerFNDKfZ86JIW7KY/oLhDp7iLZvDFJIUGNLMTyrOUDXm5s9XY5d2q78maOzQWKW0OpkfZyjckgnjfPMtmX4A4T31DSdEj0u06cZ0pFHvtQhyXkL0BYdennkXWXyhFaBEk+R8fg96rQUb6Aa9RVmi8TeNTGiwtEDmC3slRCKlYKPoD4Lng291kH0UuVUpO3nKNTADPFUpPcqaAbTrDEvAKvixMuV2oztTgqjUCE9RWp8rIM5yDPv041HBexkg2aAGIYx1jfHQQb8lizkMcXsrtDGKFT4swpdz+MSJmBF1gH8OYs07Ud09T4VTOUttnMcGPrq6hfxAP2mROX8uKwIgi+RBW+3tIKN32/GBa6UuQ766ggjvNqqb8nNRHnL42NC0ftydn3p6zqETP8A7mGjNxYGbPhC+LqC9woErr03GwGYy6EyEHyFlL7pE4aLKUdj4JI2mzRLf57c4w/dueebQKLdJik3q2Pkk3DBvYFgUszQMbJvbhbOrRZmQx0nn96B4/nmYcNce0k3oZHwyX1mIvB6VfxMXporA1inJdiYlwDU3XiP8rCbBLgt6KozLO1eQnXz7sCYzkntb3211T5CAoBjfeldXvCKD9gfHs5PbMtN5sPEGq80EQweKQCgQufCyu7oP3T5qS1v5rV5hj0aPzcR5tcJttvAXIFzXTAwaAKkUy/mfBg2xcEPjjz4FSkXdaDVQsaqsrO8SNknxr11Q==
sig: uiXDWa5QkGH4Eic7aHsVvNNV78esCaAycmMngWYFgeuu1Xi3FH89nDaaUVo/F8d9lC3s//c3JTTLtTwii0WDAg==
---
entry: 44
seat: insurgent
do: resupply discard t323=sunni t324=lashkar t325=sunni t326=shia t330=lashkar
prev: +Uw02Y7C+sAzuT1AVoyTcyzv9gcT3UQqvax0ceQhjj0=
proofs: AAAAIA2vLsT4l641orJRNYezG61/0VTBvJF76f5S9HqPkZkBAAAAIN3OF0SmuuMm8kfvM1A+5M5jOgq7OtWd9V0d3YmBsKkNAAAAICDN+7BeJIuE/M4DVeOJTShZ8trm3wdgnwV85wsEm2EBAAAAIKikqAPKUai4rZv3+JOKDD+qgrA+8ik9tQ/JaDTWWmEIAAAAICci+al8n+AO2037f63HZI/dMAkIi/SshpcOjDMX530M
sig: 19aq4dj3LrC3MG8dRdehWqvyv5nEIxf0bvlGMzs155IuTzmWQiSkwMlRwTjUFVHbOfbbA377KG7YwBvrBP2PCQ==
---
entry: 45
seat: insurgent
do: buy t272 in tarinkot
prev: 6lAIpXULl4SC363RmRZNrZAnWUzSBD6xk3wos63jmWA=
sig: xjvsjg+vfU9aortEYqBB3m5WAqxEf6qSMRn2IDp+PdhzaQtixVgg6I6rleyAI7/MLgcxaHjg3iLJ50uP2XvwAg==
---
entry: 46
seat: insurgent
do: buy t285 in fayzabad
prev: 1jyw+chbiOnJoCWOWEUViv5aHI9OqCTSUU004UNkARM=
sig: QBBCQvjP/StU71GJwWuAGY7W6VqICCVLNlVxVEbXQ9jPKPYbrdkP/3/vL0SBTmvkfFf8BiNPFCV7QVvJbY3PBw==
---
entry: 47
seat: insurgent
do: buy t277 in bamyan
prev: 1yMIA5KVYOXGlo97mGcMHZwNNXoAv7oyrLLHMKcbSlU=
sig: qbaekueqrxPvSkWZUcBzshypyznmOCOOVXlaIAedO46wRoH1uoDAWuAAUwqNZJKuoD7WFtjAfTzkwdcMEcDAAQ==
---
entry: 48
seat: insurgent
do: buy t281 in jalalabad
prev: cLtG9SVOQ1G10T49evKTjpSuKOz3zuUUUXsQwO+OJ18=
sig: D67/hwkba92k53O75lpvOUe5jRxSmAfMmzqhNFu97DBBwvIHs2mRMPjoUAMGw/nYtPpR6KcuEKRMIH+PzFr6Bg==
---
entry: 49
seat: insurgent
do: buy t275 in maymana
prev: UCaMVJCzpaXYBN3ndVI44RFOPel5DmI8g43Am4WlXi8=
sig: b5mqrQoz2DrTn9GwILsNw7dLALIxBkCrsQY/mtlZqQR2mC8fdNHETrPJ5ksD3MEvDTZ2dRF2NwmhPB/Ah07ZBw==
---
entry: 50
seat: insurgent
do: buy t280 in gardez
prev: rVD5YYTQ1ta1vYcCQvIz+WyXxW6s45cdAj6Cn5GY9tw=
sig: 598rSU8me9cJpYj8eaz+O/DZKIf/FA2lp4qE6Y1QYV20Tc01Lx/s/zHVGfu31AOgzYnz6q6Gb3Z9uzvGXUBsBw==
---
entry: 51
seat: insurgent
do: end
prev: pzvcxhJC4IoZJrSadvTJsMNbEMmA1SlcTL8kH4xzarQ=
tokens: vjeBa1mWDKD3njn68Dx/pmz8radFoZy6LU5HhOv9/DYCiFS0cA/RC2MImT03JXIeXKwgUT+bXPSk8UwbdqmFWtoMLvLvmqyZDfQUeWKD1QlfkwJaIWQ0iE5qLgRhWT84Nny4LxNtObBbp5SV1g5GV1EAXDyEPE0SyJcXHFI8kD6yP6Dev1u1vb6Fr9OYGpJ8uyww8Lmt7H0wTujn14McT2af/JWv/rR4ksIJRPD1k1f/CiCaPvf9+bbCFgLqpMxv8Ie/KlNLoOVl2d8DrXXJwcLHVvJVbU/obnWK6tUaDT7qEuamMeFxIUA194khGP3fF6VkvNxzbHCTBSsMf05QRLQ/JjF9Jz7Vrh4qaQHRQ+xek6s5HXFYMb31MqzfDWpUfkFsw49YQJdsTdRrYgwFUkBNOjw5doLhygLqcNViWSDYaIq2WTjkyohxR2wj9bvSph9hXYvlXVAC1bZIR69FFf517CUenbuOk0uBZfeBASgcXpygSzIJbQpzjJYtHoRzuN4+Rl+wjgp7XZ2uesTDeo3du4Jz2+hp7Z5FBH7akw4UiKPmClYIJPTPlwkPXoMQhuDUW0x5HFKZzWDdjxpDVw==
sealed: xu0343eiB1q597fjFS1ff7s9aXreF0hAnOpkLT8Aa4nrNS/Lk555kJO49PgYjqT6tpC8VHLNAs49IItgvW4mJ6njebed+tRbUcSoQMMTGYyBSW9aRrs=
proofs: AAABwADDVhFhngE0hJRWIXPhDbuVM7+k9IeCEzYsHMSfX7slAclIFbTYpiCSFygBFy9w+NvjyRDokEPKdZmBFyE1WgcMeT4WAYIzTW/CQm4ESDONYKe/XmRmtEZTDce2hhP8NAVdOL7FXrGqPoGqyzwuZIf9BIfrpYgypYxxLXeHLWnpBMUqHkQnDjf/QKyvwA9XaDm/QNdV91481XD0/4sED70Ncc/uaqtajwsaXT0Q+eRx1UJRJwro9AEW2CX29OHnRwwgtwymsLq5D/Hn0ONcJesMyopT2gJPdOOfi/ROrXoxBWThslt4LUgai/1B32OEgyYAuOFaniAYAquKA+QZ2xIGrVH0Jaaew4NJdm7PX3fUr6vDZlPuUNrfKiCfnPweTQjZ7XyU00OFDqUZZNWEYysLAE7JsyUwGmuq40IwrD0kBxbz4JWOeNjt5cTNDyjOLoipmUd/cW3Zpqg0sdI/iiAH2wJqMGqB8SlA0xsBOZcLR/uj2WuKXttMuQuF0J7W9Qxz66hzCZhElSNX76Df4Iz0gd1y+lfAZh44xjUt/nSQC+5Ao7RdChabLw8w97esB0M5QtOGFFcYIkiL5Aq2wCUAAACADGBb4MU9B1ezhTjDLaniNsKscDWCObZqPOTtQ+XaNPIB0j+Db5Y4ZSbCMagWtdhpc72azXq6WLDQR4zjoqQGKgE34I9YcgPXTk5N2CVhJYYornE6aFbiVeLN88vpIcWMBL8E0OrflzkR1sZa//QFmB9xgAs0WyAp8w0GoRbSe4MAAADADFzgHYZHnb6krq9hGw+yYOGlqS/jUhWPARcP5HjnwzsLMSr1tIbw2uwIeXZPbr3jfFZbKiqgEJw00MWSPSAEugW+SFP4tv4BpBbMRIM4HrQDp753+acltajvFZuofe66C2ZdI9vtOvNoV5ZUvQbCzKvn1qHBoR7BgcrhGWqCrkUHbfge5BfUEjgurpjQTha2o5cMLAsVSfe0WpwTdEySsQTLssacGfKDL3qP7vJ7CsHZi9ekqikzxa1vxe4hc5vVAAAAwAXkXmMw+Lj7btRFHnCiDEibw5BhCosp3e4J7gRs/s1hA+S+53VnlX76jcHZPtcoeW05rW4EKKYp8cNXiPS0qDoEwnkrRToscG5RmhJ73MXwlvzbZu3nVEgdgTt2dRLa0wuk9jnWUoHRUfTORwpyo032UXEjLTirJH0MeMu6IH1BDMIYqnwuPBcQLwKBusxjc1qYHMoD2pklQASBJJMjuSoDfarkwveOiOWUc9Xi7de9OMVTbL4vth6rkA2F7qz6MgAAAIANGd+9muwIS2Q4kxlAEqysHX2TtSB5U3rkPkcqV+lY4wm5FXybb6RyTO5nEWC67mxakO5Z15g4O2+IVwdbPl9GB7fFpi5QCVGU7A3wmq/AHAUzN4l8NEFFgU0ETr5a/H0OhMmpvGeEBjtu17ip87VexNrcMeMyjwM33sHB6beO7QAAAIAK81U8o3nz1jnTK5hLjHng33wt/Gpa4+KkbEAlFU2qXAm5Ko7pjBIliocRn8DI9EqZle26CTbXsxiEAEQvBT39D3zHtnczxvkjfamkCfzbzURYOezClGp1CkFLjRUMB/kILUGhgnqXdUVQunOgtB0RBZoNocizpmTdwm4vyJsQnAAAAIAIYQS93jnjeN1QpUEZpX0zGyeGslGwnkp88LJtlk1ljgnj17fWoV+0PuHW+SHDhTx8QUS7IIMwCkRWboEi8VHJBCwoeku0iBXxCLFV7+18zUEUB1QfTz6AlPj8rzpILywLOyobwLox9svmjUsiOlTRLpmUAUJEqNGcje+B/I5Y/g==
sig: Wkk0z564Fu7wjI9IgAa3WEEum7LSSlD0d3okfKu3IKULgrE5d/OhtYZkRTCQPfxQiSwf5F2D9wScxjodC5wnCg==
---
entry: 52
seat: soviet
do: deal
prev: 7K9MFthUTXw5iOjvOjIel+zWBrMmUJRWZTGQfjKo5OQ=
cut: ZF0PaYMbPGUGtstdpw0CLYE6W6i+hFNGabsu+KJOlYI=
sig: p6xkF1DmC4cWyjGZRFRKkIp7I7wuGOyYoK15vEaH1nR/dK0zlhAt/NXhIHqwDgx2Am4BxlLU4RAS6iOia64nDQ==
---
entry: 53
seat: soviet
do: restricted discard t316=khad
prev: wM17/Gz8Ng647mSWL2UuYOKGhFui5+Sc8FvBAmqHFzU=
proofs: AAAAIHlM7dofPoesF6d9y7k3BOLf1ejioB7Q+yRV6KI3CaUM
sig: Qp7U71eb6/s6UEl2xd8q4iPsNENANh/Ig1J3JzYeA9MUwyLjwOAIAUMtYzuCInu7g0WC0kZQfX1izen6gWQPDw==
---
entry: 54
seat: soviet
do: posture t322
prev: OncrN7BoHNkU0qr7Z0/5VH8BW3R0CldIQfJ0ivPP1d8=
tokens: sFq+Wiw+8J+1DVoC/901zohZhiK25NtnAB22HIwusA4=
sealed: vlXSE3VR5mwXY7+JSnqp3dHZz00Pp5HgPkZaEuaYMA98Sn9C4zoBMeSz+FnLJ+fPYbRMTxfuh5wrwUC75jarK5lJmfSFOMta/Q==
proofs: AAABIA2VZQkrKCskOucOsT9LQRww5jQp+GNxtZradZDrbAMSBHd+FprtEoNMtW0SKFi5v0Z3Qo97+4F/F8Y8JJM9+KEPlYMDpvRMmSdZxutxvd4lUz0r2UC22dltl52O2A6tDQTWRGRcvja5xuxvbqewKsggI9Kx2cH94ANVUsIH2/8XBKRpXom9dWgpsil616HS356Vqdr5vnU8JHWh6f6Ps6cNX6rupCp3MRDmMDpVxZoPQ4O+PPJ1uCxhLnRDFT26cg1Vt0RswTUQ9jTBPJQ6uE7FDfy/1SD7o3BqGxJ2gJ6xDsHRCbw00Cd4TKkkubpcvx0z3Osk+UCSXFqiE4jWqq0OZ+J8X6oAMdjvbHfhwhIxj7V70bGGhn4ZRvk+3CHRbA==
sig: JQQXLlCucSKed3VvUrhhmOaorVmBkno3tKEXEENe9Rj2NHpV9KeVC53NFgERA+g43fjiWS1zApZmdjnKfoixDQ==
---
entry: 55
seat: soviet
do: posture t320
prev: CFz4AAU+4JA9bxxaHR+Gsv5MkKWa5CgRgRe+CxdCeaI=
tokens: uHlJqFTjjL570oMcigQIvBWGGxDrz30PyerzRw+ywQs=
sealed: J2yqwz0//UG76ZTJDJVXcRGxSRLp6tZSxqHRXxK3nWE/t48/M3WxhPHXZqU6437vxqbe/bBDQUVffkiLqCrqC6y65Q3ZTVAuHQ==
proofs: AAABIANZFUPNmErY+9o6dJouRNrCCdW2aOoSbd7yPJptvZngBQ0xy4uY3L4eP8h9/9bvdxby+i7Ji3LjULcRHoMvvtEBJ4jWfGAvc87qAsYiYd8rG6LzeVYGjnmb/AYgngCIKQ+IWLliXKEFEK+cWfQ8jnFXbDH6PQ1AGPzoT+3K1dlvBU242EpsUZ/fuzZTQWwJDoNuRwf+BRosN7GVd74gW5YP/rYxxcN70WrsVz03I2ZOpGnOznh1lIhPCHEd6coVewekEqPrr170RKq5GqhwFi5hLM/zCMolc1uxkkVUQcI9C8B50mi2ui3TmyjI/sOHCRaxSLCouHcFEsQYBQzNkwEI2QhW62+ySlcfSRc+N0GdD7GvxxDntKMZfuILjUJssA==
sig: sar0Wi9AmI70NorymNe3nYT8+NVaXNG3pwUxlQD9t7sladhwfJkE1MIb+FcHuOcXbeNICi470nKi2wNGTwCoDQ==
---
entry: 56
seat: soviet
do: move t224 along kushka herat shindand
prev: ZytdGzM9cMu+USFNRIl+sMTuLt3FeNFIQT9AFRZgFDQ=
sig: GPa3RYRZWJSXehHU2afn52/ARVBm3aA7pRkmb0HzgKrCFQGFBLE26CF0JIbyqrLrsCM5BSxrsJOGOGxl5w9VBg==
---
entry: 57
seat: soviet
do: move t226 along ghazni muqur qalat
prev: 43BV1UlhQOsc4F4adXBmCROAHo8K3ia6/dboI852vOs=
sig: XVoqdbxTC34TGiz5icHdYDWOZCReCFXQoqV4W6usUaNRiBn2mIee0mFeRTRxUyz0zJCiYCotJNpPWMs8uNgHCA==
---
entry: 58
seat: soviet
do: move t227 along kushka herat shindand farah delaram
prev: 3mogoU7+QmaoP2FQCu79GqQrb3uPG1JWLux0gEfdnak=
sig: R5z7PhSFZg+ouIkl0S7aHCfPUu0LVGShTDpM5dVn0bCQj8NCKQYAXKYZiwanMy/9i5HX+7fu+tNuTaxypRXGBQ==
---
entry: 59
seat: soviet
do: posture t319
prev: 44aovEE3nI9k9M90s0c8aVbjC29iBwo4Fn+z9DcKr5U=
tokens: ZLzGwV6SRTLvmOczwoZKJAykvN0aQhsXXhdJD2nE8TY=
sealed: nq9Hz+C/H4akCiVrU1Sy1wSrK9KbZW3KwI+DmVDdRPP+RP2PqTM8vSDE58TgMIqkcEm2Icw+5oSLTRGUP4SU1kqLDjGm1DXdBg==
proofs: AAABIAQ86YSvptelTnza/w+0CVqfOZHdePx0h5KDeKW9nIBzC9mQBm12UNLYg317MMIMJTMErg8iFf+hh4F3oKeGUf4EcJkoLgbSgqw2MO83u4odCKOI49DQ/148uR7cPIOk7QfKYPcuMkI+Xvp8xThAg+Ml7xp6EqCB93uQvIbi+mXyAJ0QL2yELz/iXPgK2mLqVW+72wf81QAfJIOB9rWlq4gJFvKObzgA11pZ3TxWZjZEIN2gJ3cJU40roHWqwAa8/gNRMHji3ChfmP7hXsRZqLElUiEOSY7YQEKuiocdJ0jBCuy15Tgq5oIZNjFzWTOORaEABKnmTxXOCoPdwD900O8GIvOpW7X+R3Y+Vm1koJphLBu9BuNvWcr9kFaF3bvhvg==
sig: EkQVYEkswNd3GbWSzSWByS4vc0NN+1nOQhELj4nOU9tlVoq9Sdcr7miezQe9XiWnPUamKvgxXh++Y1Z8hgXABQ==
---
entry: 60
seat: soviet
do: posture t321
prev: imBLacgUAKV5L1SocC3D51EVnVZYPs+HQCyi+IipdQo=
tokens: Fjaf2P02lnVDoaA1hihiwYXtuQWlTFn7S4o0tRjoxhU=
sealed: RXIs8a2pmr+/zI8eGEjZwCN+RI0P8vBzbkcOecDxipPiE6Z5W4fhWiy/9eCk0DSo7/cXhaQr+aAJlnETrXnHPaSpTjwtWNf+bA==
proofs: AAABIAMS6kvGbzbE2Vfug+xm+biZiihY949wW8QFcqLYanmNCE8WxpD4oNWdiNpm2BAkc/3Yw12ZuPrxC6IE00+5Rn0EhDd6eGP6ansiMOVoPJrLp8Q3Hv1OjduHNzvVATg46QRw70bxiaQZDZrP67Etv/eWQUHgN6703ZL6CRejLA2mBdXKcjaF1ojUxpbAvu3EOQ3ecV/2MeMImUU2fvgZRE0DjiVmsDfssx08OSxNoKUe30/jqatZ8hs3Jgkt7ki8/ApIMztQn+DknuuIkJr6ndDRszJ0qIiq2HTGYeLHH1YwD4lNgUvSQ3hxaxYmu4eD3OlPTyY0KArYrX05qPfVj+EIV9S+rlxFyETivrrIPjYxVXYfRH38Do02/Cq8COAzvw==
sig: em9h50oB+OVGTQwf/AYAjbDyFpLoxI7ofiIaaX9qy6p63jhewjUaMeat6cjzg9991H06XRUNwkp4fzt67/aMAg==
---
entry: 61
seat: soviet
do: end
prev: 69epd37OKrWT2N9Y+PSgvNLqIaxlTTvsG0WjEzQcnQ8=
tokens: Yp2GZx6WjWsO/Z+UaRwrZGFAe3zvx5rf+/AclsalYBq06B7ksZiFVebIUOwtIJhxKx54PH0m9VC05ZKs1yqkFcLZyeUkV/6zpJ9/bwX0La14DIhQ0SynbaJXkXgljSgqjm7QQGS+Sb82jPCdvZXkdEIkBrmHInINJlyZk56yAU3iBbCdnmzVnD3xVyNPBUwKbCUwHBgCzf9BUXjVRBY2XCQLh38k4OZiY0xfiz2ScK/aGJqCTeroRl/E0IML9QEEDlBEbZJoG/e+hjFs0LSLdoQUCeeRNhMrr3dW+PITGBM+/sG+00u3zXpcnTxvNCh43UkEI3wrHlejJTIYIoKafw==
sealed: qil2fYuTwiYfcDvIHQnbuXZZ/Lxqbodwf7s4BX3OhwRDHpukYbJPVq3CWJFLZJu+T3yK4IcbVgK1X7tBejEjXbFEk0qx7kIuglwGANFKdFA=
proofs: AAABAABvfQxz79arxkaykLuYssq9pcVoVolLXy2bUOa6qpbnAT/cxZWq9xty1R09ZFlHU0XOwbpSEG0mjUs5+aIK7nYOVpHb9xcZr4b7FvtMwhmv9hTQSchqDWB5g0an+3XIywFqk0jRDIn6JogZkO0ydyiX9BSZRC8g4D1NrUvDjG5CBuLibDcDOJ4lqot/F+5jNoedhF4QailsCs/I2d0Evu8MHgkNPKMpbqzalHaqJBWlrGSyDQDSzqXVQDYbZDnm+gqERY2s1vqCW31DnSgzHGInqwR5F4ztlIU3v/dCiJieCdJh36MffhB+DfOtjv8Xp8pr4nCSZz1BlC9FnDwjMqw=
sig: 2zjmtG7VtNyGiE1BV29gnjDj1XKi4c0zX2FWeHp7PpWdc5ODLAofOZ+vp4hQ38FyIReOUq2pt/bVipyZ4T8HDw==
---
entry: 62
seat: insurgent
do: mix
prev: 4nznbXyKTdL6YTAdEF0TEQbU5dpx1jGPeKCl9+vYYqs=
tokens: EI/X7ph9mppOVi7vgTgVN0ZLT9e3fWRIqqSR2MAR91QyUvVFmpje5sucMCHhWBOWtrAeuvh+QhBi4p9KsMioXbiQbTDE0qGf/cDW8Qvq/hP8FOyCVjyjEESd8E4/FkEqlKdPVkiyUVmEYHrtSrDR57XnRXXIeEbJIWqptmGSNRLyw//E1DVoCegW9G4DVZZi7Gf7KupuMFSQu/namoDjKHDZ3s6WwI2Ylld3Am7cU5mnKywzkPR4daemuskwiEQ3oKp4PLXdeTGdv4lxQNYIqnSCvAL8UVF8yeqBX6Bpy3ZWqgI/hlggapLHrglsvXxBrIeeftrrRui/5AS4h6poTER3uHpBTVzl0AUpl+JUzkAHNlUhKbyywMzJ/MobmlIi
sealed: 1yegznBY4YxcT3jhLE+1dxIc/sIvRmKalrZv1e6aZaoJOFdfiO4cibBk8B3DYcQEOSThQ7CFTWZl4kFiej2LuH/E0QDWFwDMUAb9lZWcCzRm
proofs: AAACQASbruPUegIwbH7bGeEkd4njNCmphCfHEbU1EzLZA2UVAUWJGh+wTv7k2AJfspx+bRx9KzM+mmgY3oQsBm0ejZoAmN3rpN6hR7eE0RWZxYhaVbF/7ynSzOxuWIYJbgqPcwai2Z6FKbMd8QbCbjgkN6PSbdcjS6qCQjKb7olOOiTFAUKril4vXT1cno+KiAJnaQoXjfVyZgGptP9/cQRfxKYEGGqGrD8l39vdP6YWSEhR0lCxGRAjig9VFwSNtvXorAKYf8CQk0crxu4komykKTDXGZBaCZwisEzWE5IrqdgFCXbFWenmAeQZOCrtTNhAx48iBLwM7jKWfuu1i2J0f5MBa9RyRCZFK7Z4Xt9X/cGJmSXl8EEPeqF1rnatXDsYIQLfOoUnTXC5Q53GbWfWceEDcKQRFc4WWF7AlTDBwZ7eA57+pEzPSmyRxpUo+/yxG8SM8zFrhJGrCt0AtUECb/oN34s3Kzduj3C1RQQn1bZaLh5soo/D5MAT1uALr4q2ywn5Urd2C728477zmf6BCf5TC0M055jQoXllUBgwnR6zAXhOSYQYVzlPPr4CIOud1c6GfAqq1GgpmMVgm2upqj8ADKN4cxIa3iKCZLVWe9rBPFoOUB1tYbx7XvemVJU1ggdmxAvtWsjB19EF0CO/wDWQG7NtGAsVVnQjdjaUJkMVDvsAasWRm2+n1c98FVD8F/BQ0m1jA7cB9Ws3UwpsaygBcXObFHZ8zKXMVyxsVksIrvlXWk/KlKM/W/fWvd0qzw==
sig: ccc/+bmgYz+JhJiNg0h3lYepp4IHvd1KJFUu7pL67UqtB/s+rfCy4t5xm79w0vK8ZbmPFwXj8XiAovTDKcvMCw==
---
entry: 63
seat: insurgent
do: discard t363=sunni
prev: MzpG5+38aPqxc0RGr7mBHV0lrFZvFs4w33u3lrz8TGU=
proofs: AAAAIN1l3ddo+vjx7QXC6TZU2v+Tkvo+1w6xavFWkhxZnwcL
sig: Cvcetwz+SCMGO9FyhkQt1R5S8ALnKUDFBqTev3sQq24hsKwdD7W5vUnO31aGbLQ5AAK4boF8dPCdqrsahR4/BA==
---
entry: 64
seat: insurgent
do: major discard t360=sunni t362=sunni
prev: khVMqtfiRvoFDDK+NtBN+DN9deCLVosadseP5yJ0rpY=
proofs: AAAAIIrT9DFxBfFaaoYl3cWZTXbvwVJY0hqGRo8aB4EBbREFAAAAIJ5BF5Ly0Gx1kA/2qEBr9tLfHSRCGp/80xmk23nnSVgC
sig: 3qf5yBB3pHJGzW3xW3wJW5rloesHm1l7usf1UypYihb7NEBoOzeH4fVc4KvDY4lxwq0Iy6RamLYzCbDu6q7rAA==
---
entry: 65
seat: insurgent
do: move t334 t335 t336 along fayzabad kunduz
prev: JaZjPEjCnJh823EjdOEbyfwLT/pNF/EAvUZY+b/O/xQ=
proofs: AAABQA8ymhrzYfOyzmtgLPnuuq0IdO0XpE8z7mi1Z9GwK/jYAQF4xPx+wDcToI9wOO9BRLdAwYovVO+SW71fMygrt6wLUZ4g8L3zBUFMa2wciXeCNL5YIKh/XeCIYo9n3yqGFgVCitZYixlMtEvVP+D8oVOc4VTZEkg8faTcvkgCDLYPBXyDey+FdY6mQMaPGGI4IGtNkXKl1HW3w/fMJeed5RYLWBZT3qyQTZ0R90SESekxYeRHCy1iX/G/AX9URdxjrA4tQcYGKCVwrFJrOFEinjy6eyUnmEyLUJDk0yzIR2ZmDNMBc+jfLeeOOWtD/ere8A39HG87ErucUwDjUqxQjuEG+M1X88mdyNkQocgtIUdD6HmphSjbdGrCcaGHl0Vz9QPQdTH7wFwKuTLpEEx4D76NNObszN3ZgcdSo27yT3Jc
sig: CSCz2BtTK5DOrDruywzKMFJvdYQVHehRbgkkCQ9APKhp8qECpNOFNQlCm6q1+T3ibSRdicowZOD8V9VauELwDg==
---
entry: 66
seat: insurgent
do: move t341 along jalalabad panjshir kunduz discard t359=defectors
prev: WjmhMDAlBwoHZ7wwU9R+SUWZAU9IowpxyiwA8g6ZA20=
proofs: AAAAIDBB0JKkIf1bbVEFJIhgODaKc2JjGNhV/vrfKov1+NUF
sig: 3dtnmy73f+4o9F+vGlmfgh3xdXZZ/swzjJzJQlGFstKD566MhOrFmnPrzzdUs2vHdFG2b9og9QbhokB2lv2vDw==
---
entry: 67
seat: insurgent
do: move t344 t345 along tarinkot muqur
prev: 7hFMfXia6nkvwl76T0RKWVHjuhDI3Gzeh+SBx6EvT3k=
sig: 5Na0gxKAdfmEZqFe8GuCyydyNSnpmJ+UmadAwnq8oQh64kVOgLk4ld/R/MlBpy/GGC7UKYDDTsi8xcEVS4SpDQ==
---
entry: 68
seat: insurgent
do: end
prev: tzeMEbMqB+vP7CuGYnaHJjBXqWACAE5I7JLwq/4ifoI=
tokens: dPWDdCFid818s+7pbsWh5UsR7Apjpnj1SHyXo4Us4S1AwtDZV4Jjgso2EqLjlmPQGiil0I8t/l7PwynAqANgVvq4jXFXL2aSBw6I2iMLOd7E8hucyK8BKeIvH7Nxu5QO5O413Fe5adTrOrKcgnWRkf9lJjYaaxcfEy6ENeqnOF8=
sealed: 4mIqHMM72Ca0U9oBjDnXDihRpQzpC398/FNQqXacu/FJE6sK2gBnn8zH/ujKjE87tCTToAXOH9p0ab/gIiw9xURJ2Tv/FCipVV2Osg==
proofs: AAABAAXug1+z8LgNY4K0s0olGhYlu+5+Vq5KvOALvLPEXkboCbRlaPF49IAHiY82mBfHc24AUdQ0S7k+wH9B/Ifj7s8IyYuwpqZ2Eoshf93v5a2ppDv9tEuVOMJNnPHjrOjE1g8kfzfcZ2O850wtRQHq36PtkUfmrvQ+3pcamOGXwHdLAUaNs6qXaYrEDPuCLbHSVLFjJ7b7IMGutWerbtYEq+8IdfIaX09qklWQQhrxszL2Qe/abBtiyFYO2Mj9seQqEgupfEYw0H7Mg7PxL9cr5yPI9jUG4zsJGNp92CV+uC/oCbbytOZYlIjvIBmvdFZ+vwtsttBxm+8bVw0qxbi4a60=
sig: 2PpuG/g6uS7c64GXTztJYPWPZzGBaVknVg4JkdfbTGAt90co2QZtkxQgV5UlhC6sj/nmNcPv0zsGcbiBGz8CDg==
---
entry: 69
seat: insurgent
do: remove
prev: DhzPy7xwj1FNoz1Hg7DbYTTudgQpGw+utGfiKIF8/3k=
proofs: AAAAoA77tweip1PDVFyhpR1Tp1UN+i3MbGdg4ZyHChAM+BYPCEqG/7oRoX1rzDuElk5hEeQfDOCUxJJMjUsa00fDPtgISXXrJV5Ot00lkq3V6NLRlHEkixhrRQDTj1QG1tqTYAtrJwRrkauwRpjpzQNc9wAFEskXCHsndkSY6OeNjpnLAHAPsVgbnMgvpEP2bfSw2c0SN3NZGsGIYFQU3Z3HMDk=
sig: n+wyK+Lbktmz23I9AX0hWYOsWsvtym/J8AguMcrNkeNyXsLbnYaxNQ0PGlSDSlaZtnMQcrLg+cXyCPvO0xzLDg==
---
entry: 70
seat: insurgent
do: commit t369=lashkar/mobilized with t361=lashkar
prev: fTbHrrC5eQXI1cFxNFuNxQpEx81YZAWhOBPcLxQx7EU=
proofs: AAAAIFzg62aAmYaT1jpdI8CB80h5AlhkNseax7U2Iry8LuYC
sig: uW7iqgmWO8MD8AoZcdmZ+Y0RFuObbqLc2XTsUrvaDXoE3V03MTLWfHTisNu9C51OTrM6tbwrJ2nZW5xkFDB/CA==
---
entry: 71
seat: soviet
do: commit t219=armor/mobilized with t312=armor
prev: zrYczyzD6Bnk6NFD/4leaVWlcAPoyZMgE4eWDxlsrxw=
proofs: AAAAILuIT3Mwvsq1S7dhtv72AA3yXFBPz7kliXHBhsGNPx4HAAAAIPa5817NxG1/9ovPQv7SDPl0mwqV3S0BYZ6HAdh0jzYL
sig: Bm0P2g3loCXw9UwPwIp3t2xI47Sa/9DuVGpgh2l5+8XjxQFx3/yO8n1kK46EV7ScdVndwliDqsTfZ4hO+lcwDA==
---
entry: 72
seat: insurgent
do: commit t370=lashkar/mobilized with t365=lashkar
prev: HGryhoCV61IW+KbjyTSInZD/RpOcI23YfKo40k6sv7Y=
proofs: AAAAIOMM1gwCxZIJhv6q/zzbcAP3q6rxXhQp/iEcFywauYgF
sig: 4a+PKU6rijtvIA55ii4ZdyjRNM6H9pPccSY4lOmmVAT61fr5L416/rE2sJRLjQjy6GCnHhl8iyail+m+vfniBw==
---
entry: 73
seat: insurgent
do: commit t367=lashkar/mobilized with t364=lashkar
prev: uvd87s8WH/14UzV7cikaM8XKYOLajxOWESGaxxOKwlU=
proofs: AAAAILqN5dEBYB01AwbLzfmYzm3PuNcQKo0cNF6gKBSpWxgM
sig: 1NH0H9hYIPZ304/WavlhnYZrnUPEmZBu0+Z7X2czW1IIG5EwwqJHZIVkopBkdP2Or5Vvx7qabQgz6Sd8CQxxBg==
---
entry: 74
seat: insurgent
do: commit t368=lashkar/mobilized with t366=lashkar
prev: 5dsdCyhb6RmRCKTMMdQ6PsRnxS3azb7vsJiob7o7w94=
proofs: AAAAIEGlxRNd/2ps312aHQBcgUnG7pSpQgg6IOPKzM9VMc8E
sig: LkT78WUXZNwan9Bhu8ExB3wDAJXIsOSLjKIpfpF0RjlYfngAyaFlHZ45qOWV8nflwgKMRlUc2h5xtVOvLkh5CQ==
---
entry: 75
seat: soviet
do: pass
prev: 2tOIsQxUYXlPLLd9mDRKyXZpDgkRTruPZAgpq+REOwQ=
sig: FXQAOglVPRSNWSkLDH/CYV42OSJQSwIRWkuALUiW3o1zUDAKJFRXXyif3c/Xt7d3l/6hvkWXICm8fQsKEyCKCA==
---
entry: 76
seat: soviet
do: lose t219=armor
prev: /69FydEBF57pWNQ9ojeGd4lu/igi76DgukE+LQYfN/A=
cut: oCjF+TLmiol5jIMgUWAKc6iFa8ZVbTDlx29pYArFLDE=
sig: GtzV01JXiT0xiJg5qDCy17ptOB94xOIZ1RaPwzV2LTiSFcZT3kVYlLoClko1vD91Z+++zil/0hghDv1bYHbeAg==
---
entry: 77
seat: insurgent
do: deal
prev: 3cPMSLH86Eae1e3iQCzT+CWxt3wgXiDPLHB8gn7fg0Q=
cut: b0dXEZUKlKOozCkyryQ5zdCN2gmKNn1jWiJLMRkXn4o=
tokens: bOKe1F7B4GW1uo3rBPEPl1eDSDIgurHJJnxxJkTvNgdk8k9yo6wlLngyBhN+XNWwhYM8cP1hBEimxfGRxzDrEtz5iyRDjHFOK/T3mdrESEqKTFp9AfvwczsLmGqE3Q5noLjhld2v9R2oUe6ASWq5hjQhhCA6gQ0GnFxFEapp9AWyE4xMMLtQqFUxvdXYOqxdWZ+AtSihYGtyCGwRP4TNGg==
sealed: DK5De523FlAD0l1ZO8kV+7sM9hK+2MSdNw9ecHrPPspi0H2aXu1uw+ZrZhk2PKQu1ya1PrA3hMOCwcEKrYAdLh8geqsFp24w82qkZrM=
proofs: AAABQAQ31+0Ym2Wt8a49JXa9+I4y45Q3cFNMZ0WIckbDFY04CanxMBiG1bmenyNP0ZRfAqmRcp8p/exzx2Uf/oLOyf8Dm7VNZJoibLuh46y8sVhFf1guDca+bJOxIYHcldeluQPZCmZTXF9jj4MjhmE96VU7fEyvHJk5y7rwjxc6LJn3CwOAxwln37Ttdz7icV5BnMnKNY1n9mWVp/YEtPuw8oIFZS450y/aEsIRtYCoRM4VId9C3XlcKqnsMZw199NKYwl2qX1vNXLsLedXxjkjGWwQn+RwQ/1U9PdwYJFQPStFCFS2leOqDekwPc9U31qNvjE1QMAHw+T5Fw7B03862NQJiDtYPfHVOMizfsC0xIo/ZOtWaJAZ/XH/w6czTdp4IgBq5q3TSiUXgNcJeKR9rzM7moc9YQLawwXMT4ZNrU3W
sig: 6x74TsAE/HzrcMgMcl8I2PYREZSBhUrFLzp14JpwspfudTEMdjXg36iLoIHfT2znBhwSwKFdw9l4q1PtbKchBg==
---
entry: 78
seat: insurgent
do: capture t368
prev: 6tx3Si6+GlEHm2fQmPVOpz8wFad+RHtF8adkDZdsYPM=
sig: CdFD1nPX7c1+Rd2X4wfAdOyar6eiWPzunqxE4SC7eDMgYphKridtNekdMozOjVvVHqrriWXdY5sHbwUbeWfvAQ==
---
entry: 79
seat: soviet
do: mix
prev: skZo6sR7IZ9MrOaBkq9o76D8wffGv5NhXXl2r6SLMsI=
tokens: ynFt3xOoG+Luo+iWuK5Wggb3MV3gFM7gDIxg8f84RkX2Vx2ew44h1P7AEkcw5F392EyU0T7G+d3AvLi8T3x2BeKTK1YfPEfdvGAhJ7GvH0/3rOkHw+S/jfF1+oP99ide+t0uDeSYx2pe+2QH6ijVbjIt3iSOO4HXc53QIbdOmzosZG8rp7f+dcG9uIV9PU94OfAWs7/ER7l2O49cmnYhKQ==
sealed: 49nbATX0lfPRic82cwirlMUw+jQYT3gFr832tGaQ/UuTLS0wL0SvUN2uNClD0J9HiVWkwMgS4LSrFc4RK990OA2CAyrVImaUf4vcf3A=
proofs: AAABQAiZX6a7vbFqCSxA7bcVld6zmWagUmHMaRnDrxQwTBRcD6Hgc5zyUyIZA5jJEoMzZCBA1pDqcl+5N2oCMzf+HYMCUcBhtj0u4kOeKNsC4I8j+sCsoedLs1txEB1TNsjW1AAaTcHBakfJFYbnUviz3hRYt911GhXqmOnW3f5uGDTcCOp2Bo1vBdQti29hi6BmFxMNCICe/PnyHUNUJEyc3aIBwpL9A7ldzvwObwzhYvGKeOpB9PhZ8vjjcqxVUOgEbQkbSpc1ZOEuOE8KiVgVPkkZ0tVcMYM91GnI8m5Zn2djBjSXJqOie1bCxqTaC+DAys1+OwkKYYNOcCNkXtbYW/YHVRkNl2C0waVABw4bShzh7PNv6LsnzXME+R/wMMKfMA3rGD5ftXyOVe/J9Oi8PKi9Rpyh/vLgFTruKS8kZc7X
sig: 4X/84X7nGlpSuFFkgXa6hXRyh8I/QaY3eBYBOrEF7naPn7Oez+bNru9RGdlut8NOUotBOqyeBJzLHyQMcwFmBQ==
---
entry: 80
seat: soviet
do: play t377=afghanization
prev: f3pjV4Ts73HDQXuZh+JfUxHXWiWpeYH9eDuKoOjEtmw=
proofs: AAAAIK7bXE/WY+O0VhGebOzgtLUKATukEv07QILL9110JukC
sig: XDpj2++Yt18dTCUkD1O3PFYXAU7WGGJIeoX5MCgJLzX2jXmFzVksG3xDa0QvwKS9pml6HZMZAQRFQGSkFCIdBA==
---
entry: 81
seat: soviet
do: place t297=draf in salang
prev: io8h0K5tI50CEEP1479wx48XliomtrqmSyYK5dDqDFw=
proofs: AAAAIMKIkWxc+eefMQpBuXZQrX98qWfEu5fesuax2npI1+EJ
sig: VnOtl+CMETrxbe4va6hWSPE1AunRh12wyTKKWAXktAbGif8cfp6/PEfTe0o62ixcQ+D62zgcy3Y+tWcbcOEXBQ==
---
entry: 82
seat: soviet
do: place t295=draf in mazar
prev: 9j7ax8CrgQsLVw78A7A3dgipolE64D3rxy6G7Aewv8k=
proofs: AAAAIFKbcU8/vkvtLwUtWow4/vVSqFlUFo8NvbR6hxl2PgcN
sig: nuAqfejKk5Y7RDB3kRJRgtqtoEYtX+n8bEFkqXzDzUoULnxPeBOWDenyr+rzJhv4K618Zg/UNuzNO+eJdPg2Aw==
---
entry: 83
seat: soviet
do: place t290=draf in qalat
prev: NWJNkhjYVcMPqWHF2DLcLbpzwzVLVID1yfLwp7kerG0=
proofs: AAAAIGwPDs+n1Hm8Puklc/VJrZMBfd9SWqXbw1uRcx0kl+wP
sig: UID4TZlPzOTMlYse1Ho3FpgyocQxhBbXdp/RLy0wfR3cn/KeRh2+InVOJ2+KVI7k8a8fICVGpK/yKEeyVm/sDQ==
---
entry: 84
seat: insurgent
do: resupply discard t372=sunni t373=defectors t374=lashkar
prev: nRkD1JgSRpGTrez2QMVKhgBUkV6yUCSZ8V3YVakxdCc=
tokens: /lSljgOqOoQLaoso7ucUvO3k09oiWajvhieBCkGuhx02frt4NJLKQuAEAHVDmsgGXCVVM9+KYkEMLzMMNlmiYIRaZc1v7RK9OWTsf2QrGiMOkFhWkJKsLHo2DsKywY1LwoqWwDyz3F67uJmU3gi1u0KRFOiAYtyofrRCy05P30aKtxjyfmjkeQdokxuMADuSup2Tj28fEh4s7SItvkdGFCIrjyOauZuqLLacOVuWQE4A46H7QPg3nYj3G843bTgRpopNOF2I1XdbMcO9FluOXZ9Tj1N6CRNJ95YsCswEX2pwO5BP9mwn9pcnTLvOaIGZWnfo9E0/DcIRzkANQ7JuYg==
sealed: GmpJDMlrrnTdnRhk/n6jl3htf5YUGyjFX9MixuJblfFOnylsaUgmdqTY3UYhBYBvNonJ1Sb2fHY93rE0lJ8qH1d7pJCL3+UaCQejqd/S7j8=
proofs: AAAAIOWFOwWsZOaw44sCKSU9AokanXJSn0R06nVe39Y6eKoHAAAAIO1Xkcqi2a5QF+sZkyXqSA0mpSRDcCYGiqlVEjggW4wAAAAAIJNoCB2otLgIaVObwGcpeWkABhRHY9ji+cZ6MeTnBfoGAAABAA5OVGSfSVwqTbqru7mOYG6X767noKVsaD7EddFSpAM8Cz5bFnoJZWCnKpKue9NBQ1qDpcbAYyj0obFz5JSXWC0AQwLljWXiSTkZ2Ua1/w2wW+sfo1tPbFzWqRO/C3nGJQMpNMF2wVRUvgAwuIgdm9tLFzgvu1obpq8LSWhzMh0sDYrNdjLwtP5nOT/QZNOl/JNFgZWNcksPUszYR1jxw/8K1dNZKF78sERULDOql0xUrcEGc+EADkQRBbH3Y5KaPQ915ngX0p0ejoiQJvlqpWKVBuP+pOWlBoVbNFAbx17oBH33i0aqV/jZwntbGUcadA0ubSjiF1eevj/8gOFXPHcAAAEAARJrhnTOaTZkSnlGxN96q19Zos1zlq7I+keSMbaRChcGADzAVzBMEDRuBtYEwHMwe2jtJKj5TEGCxzO74OoQjA+ysekIisCP/izRyouFBR4u1GGSudr+xsB9gDN1igcqBnAU2gBUOCYtf1G6061berwADXTBniOHbuuFdckfSQgJecLmjUrPQCbmIvHM5FcP4kn4WEChHVpNWpPjFHGb0AJ/2QPLy21PlpnG+QKWDquIsR5lZ2eCZ7BAtFuOdj9CDaRaUz1SjCS9gyTgBQzqGTcCOMSrLbw5JF65YVeUWXIKG3pD8yzW66Gf4YnaBEcSnlGSSCjh7O3vPxXtuJNT7Q==
sig: CmxQvG3co8tNj1/GUr1b+s7xFvwoKV9bdkHin50H7sLtgdgsGgBKnN3DT8j7HZ1R68lGzwuv9y6RwABklu0BAA==
---
entry: 85
seat: insurgent
do: buy t384 in kunduz
prev: xJniRdpluWmT6ktjxJzx+zXM603m2il/+Ly4+mN5iPY=
sig: ediOklQFYvN2K1j99ePe7Uumqy8JR+WahP8YGobjgj95/hdNqeowNAiQ1j07B+Q7uq+PEpUi31r32f8Cr2TMCQ==
---
entry: 86
seat: insurgent
do: buy t387 in tarinkot
prev: xLOPiWFed5AlomLZgkFiJB6jb2zlQOR5Xf3UtTOnk/M=
sig: Br1wqfxHe1w6ClN5AIRTm6viCDVnV7uAalPTufpsQbJIpVvOM3yZbUZk5nLs+LT5aJR59yaliWoA7m9S4TL+DQ==
---
entry: 87
seat: insurgent
do: buy t385 in maymana
prev: x35EgvD95IUvWqIHQBaSfHtxtu0uH9O2YRfblyRT2ww=
sig: VJe0ELYfJBxuZCqx14VbCJLK53Zg1+mDUL5fUErPktId5gNeGtfBLkQ3mYEuArzEiXNJDf9dSI1VUfemtt4BDA==
---
entry: 88
seat: insurgent
do: end
prev: UhElwu1bRxWi418M/ImmYgACf8PsbanE10lObgr30aI=
tokens: RmItB0QKXY9ovfJd+rnDjI5VJzZR1e0QIdbH5mfKNmLG+ZW7lvtyxVla4nUf0sYkgz9OSgnJhSxSqMOqfATuGDxOdx0RZpdso0PXOJrV2Mgj08+ArtTwPtL3koFjf3daTICudEykSLMNlFrPtsNfeAXY3YwfJwSdMxd1WmtiAyNEeRk7wwDw0x+90RQ1cQ3+2d7RPdlfNSKG+O7Gh7o3Ymrugu55dZw1KGQk7vr87ccZ5f0EZyjKWat/BkjG1m1fhNOH7Fs9WCybzkhn6rBDqWOk25j0BnOP9G9lTspESDEWd0cCRnJjNd5D/4Asm97dd2NrZEu59bCRLzLL73NAHA==
sealed: BNy6Lg3/zkp6c4FSGFlKLJBoplgXmHR/gWYU4+aSOin5uHca1yeoCik6zfPll/y+ChEbMh8vOU5buwikbfZqwqQCP75Zxec7yx3QPbISBjg=
proofs: AAAA4AXPC7XV/V5cc54lUOC9sNCdnCi6EyTr8uOP01xeZyCwCNVZDPOGoecYoXAuMEPnxP19QQY9ac3p3ymJaYQaQPgD13PAQxB9G0PHUnyhuzu7FvvTVsb+RNOsYeBemocjgwaAk5hpNb8fsQDE+iHLUyCCK6C5GEiJ5eWlKEvUhUiAAiQ+w44gg54IGadLqQ4q/mLCXq/N/nyx6sLYFBJjnNgJzUTJDEOMNOm+QhKWNzyVYMUJATdd3rcSWTOzVRrECQvQz4ql5ehCs9o/4zOwCzjEYgD/Mgs7WguLqsvUAFduAAABQASqQf8GP+bpwC6BDFvCQFEw8EsOXopXbRvSN0Hf1MC8AC+52M1qONBmzL4sqNCnM84VQ9eBIpRblVcUrDDJyD0FlYJQ8+bHNGY8r842rG/yh6ynunx3RiSnq899/MSGiAwbEUbStSb2earWYBV3ATfduH2XufWxydw37ujkr0TlAaZODP4ncrzVNqABfr1vpJRaJ3qRSCjsTdwZx7z6IgMNIcUZ0MSPdxuCh2INIIezUIt8TFasPwRjqCmCI2Bpygb0+kNRd7NKXRlATAKm6ohKjcbfRKzSEGiLEv3NvfZRChoWlvGBcS8yHduk6G/3mQYCwuIz4KOPwX9g/SwuyfkJ2VzYgmvqRPlXJDJ5QhsB2yZYJj9E+KLhOMUQEY0umwcfg54EcU0IR29FWpi4hPI4zLVBgHjyOdSDrFWp+tSOAAAAwAx0529ntpX5EK8RSY+pNNTxkQ/cHMvWybQMfCKS0GLlCp8NKtQISc99abrMNcO0ahu0W1itQ6duRNo+d8nWLnYLho0BQykYuFmd8XoRIlyXtzKJzi9GYCSVhbaKRF0nVgIr4ejoOJfZgPWWq4s1/qyLjH9YFEq8BywSFrYVYJpIBpXwNXp1KLNxdxgtOaTiTdJ/+tBDfFrQ5qvY1TDxDN4K5586lsyhCfWeH9BXwgYkDcVpXdc7IxgDB4VUTtgPSA==
sig: +6Wr85st4o0ajFxYaMVa23yoxavub782u0vuHcB815lyM/gwCDAlyJFxF0mNAn/5WxqdWXZVKc5OiwtVq8VdCQ==
---
entry: 89
seat: soviet
do: deal
prev: UUPc/MysCnpSfXdnMECPhezKwJI9nfYIMl+lTRLdlKM=
cut: N3IV3rcXrNon4JiTI/crcJNBkv+QzEHZ0dmit8dE7lA=
sig: 9iZcg0zZQi9GDva5j22BslKQ/0Jt6UskQBdv8R1YcCbLwpKw25LgG1TfXCyJC60RAjtZA7S1k2T8OedPPAjgBw==
---
entry: 90
seat: soviet
do: resupply discard t378=draf t380=draf
prev: TW2k0Mjo3viEefj6zeRWWal055RjcEPx19MXuA7+/kM=
proofs: AAAAIEEPtjqmmXLoSTWwjTaP8/TEJTtlqgLjcco180Kebk8AAAAAIBxWpoPN75qdZ7ovo/O0ZrKkauTcy6zvNnLZvSnZGj4K
sig: 7YsMUbvnNJrxPVg8uQyd/F4eimH4ueVj5ccUsiGqBizvgpZTTQmiAhiMNMVoLcma//7RPMc6R29BUSDM84jgAA==
---
entry: 91
seat: soviet
do: buy t298 in herat
prev: qI3V9oS2UjdfLxW3Kv8sXi6I9DQ33ulrTWbj6d+zGBw=
sig: GOBgGB/q4bvaoDtVTqKxZlXz+LRUmfeFyskt72ukeTGVUPc2Q2b7QizRIQaJ7r95domscqzx9qVQz+jK5Rg8Ag==
---
entry: 92
seat: soviet
do: buy t292 in kandahar
prev: yoELPWheTLLak+Az+4mG43zFz3bAM72g18UPhwgEdBE=
sig: 0ND9Yk35/AmCR8o5bRINJuwoBeGHUydVo6XrZftkeduQPIpAR8ghJfuSgFhcmqIpoYoEnozQU1ybU2H8IYMwAg==
---
entry: 93
seat: soviet
do: end
prev: vGJf+TBe+NxREEUQQKgimSbnVOrXyKqhVr0+9xSBXUE=
tokens: tNj0aEd0DQ+B/iA0zer96X2phw9+0A279DVFttALsTLqlPexmG/RhWdxyGZySn0l9h2cW54WF2Oezcacx3vkawAtgDa2mErrPNVdxyxI+vxThnPM+avpsCk3RPvuZqIj4JwfW6yMkkQ6v4TFCnd5hHVBMwDTswxlX45gkO1Mpj20WmfuM1e/3EZ9dnnZBGeTuFJREga5qbDoBPqeaeEwBwrl0A9dVdLbecYcXPEUfQA7RgVCvBCNR8QwRUWJ0E5+
sealed: UjrcPpG4KnthejnZR5kMXWRuOqf/9gqshi50xdG1Hl/9ZlWdot75uAWLy3zqNCuw+fiAwpG5FBD+O1ktuVCDtNKlybMpy+NICX6M/HMy
proofs: AAAAwASoeiqkBveoey9rKzDuHRaJmF7TFqxH82mijqTEtY8fAj8VQVF6NW/90KVcSW7oVQjwHkBg4WTQ4fiH1MY41eINIxEZizpdmsVKuD/C4IxFKQBYqPP8liZfR/zbMkJbPg2Kw60nCOc8gIpMuk/dddmH5xIlDk6Zd2pUkdxf/yjtAIv8AxazeZj7jJsi0EOOPYZZhSc3GAWehgCIkxdB7w8H7I/kCzm6CzvQdkzfdjpj5XorFXCnnKtTE3quwQRPZwAAAMAFyhe7l8qKZq3d6+BLTTQOzNXR59A34/cqsjzQ3gFgrATv3X87pDBZtyxXShYxf46pDvefLkFz9egG+EeJEpToALVAZ5590Kaw/xVV7e1VaMAnTEyos3A7CfvZd/5YKHAAtFeV6l/PbFMp5hbHu69qet7bpTs3ENxwcdpBy2WAEwfuBEqWm4bsOfAo4AkXZ2UVofPClJBBeU6fHSvYFwncCQ5gxgQyce8xYzZ2NxtAP5Hr6MVqnkopqGLZ68iDSLQ=
sig: BA2aE0CGuxOL1vKOVT76NzdhnZAm+JixipKOvGxzVAI6XGlnQqsGmKXs9I+SWD8n0kbev3wcXf5i7dtHcYjcDA==
---
entry: 94
seat: insurgent
do: deal
prev: 4Ixf+Kj8WQ3/Vif6h/ZPIOsK6h7Q2MDAMmzuHwT1WN0=
cut: MCOevy6j5dd7Cv+8u/vCKCowyjN5D3aoEPl37/uVssA=
tokens: UijAwM2f2BGfS5d6FHah+wmjAhphzFV7oVsosIMc+0rC812FxOcmtA7QCM+4NECy8Hm/ufQOgKciWmgSNqrrWpTSTjbJuWUO7BjP3rJiXkgEj0x2rbNWHHu64ZhQAYAlSuTX7+ANFtr6jDXdM4+sB7Ow9WgR6SWakG4WtgDkiXQsIzG7yXqNtTZbdnin8db1NhVG0V1riP0i2EqGMSgcNdqAYh0W6kSzgQo4EVLAJRwn5zPIwf1R7kykVTufw4xDtAkqNYx/2Y0yqlqnCxqDxaH0EwwMCDyfTBCwDGd5zWo=
sealed: vo0eNrqFjLD6t50Q04jyQ4wlEoUdUzZlpE49dFov0tA/l1IQiNQHisSauPBxNBFlLx+RLEvfWKd1DyEF7SxOVKVZqWPABtNsFBd81ee8VQ==
proofs: AAABwArgFgIqyXpnXOXngSeXvmfr4/BcRoNH4YA8scxhq2JFDdVoRO67qn61gQJRrkW/wXyLJBIvGCkQAWPPhTwdJb8EljrOpF0unI+EgSzYeOC2S3pliO5lR4rEueaelBVUmgdmw8+Fa8inZk0fWev2Q9k17hfG82Kb2X3n983Qhu23A4gLbbGghbWRx1fSTImGZiW8pJPtSLzLbtnqY3qCsXkPlsyMxBJSDU9vmy1ACGnV5YFWGvfeF2II52kV6nu7AA7eqzOn/QohfG3ZikuhRevrMkBLlZRuDxIh8poIgqKdCsIpBriBdInwGQssRCwD+eo0N/EQqNRvQCDUPJsV0HMJzQNe2isKbQn7PEa8HJJ2GIzJaIHy78yigf+tyvfJ8glVVa/foQ3cDyjX5xX/MxLEpeLvMteJ+F/7KNmfBvwLALVVqFuIOCBzb4+/KJjPgWbCFi5qgktgTeKxXFhhjM0NTKPKDC0psXRmz/HfbKyjt4QZhCweJW7Rvhdv3QnRfQceeMtMUsy5yxpPFn2m1TPpPTbb5IOdFYnO4vdBOl03A37WSB4EY4Y4lifN6tCCiYMGhCU0hVLhQI3qyffegHA=
sig: eazV9PkpGM17pLc+D5tYLcCm1P0gV/y0imlGVhvox6lUjJSMhp7d4ms1fZhYYBys6JW9bJlbesu90ie48mkfDw==
---
entry: 95
seat: insurgent
do: discard t409=lashkar
prev: GwkeeOFHlhaiyZ+sSbcSWuLNtsgkc5CS3BOQ/Q1EiN4=
proofs: AAAAIBRV+7rGah7WEcVmPK1ZgPdU0nwUV1fdzQjqU9Ojau0M
sig: gKoa+2I4ADGkRCuj08xD+WIYUtGF9kgqMHMr5/Q+L98la/6PlLzO6sKxXBRBsNRCS5O40la2N2jmktqFSGG3BQ==
---
entry: 96
seat: insurgent
do: major discard t407=sunni t408=shia
prev: l54WmmrV7kXx1obpyapF3143yAbiH6zDONU3VTF5o1w=
proofs: AAAAIBplzgklf9nyRpDd8cYymcLp2E+NWflgy4NTNI5M5noJAAAAIGGxrysdaHRdryD29krsDCYegBRzxMAAt+SMVdPGkc0B
sig: TSsGhOBRXHszEx5DP586iizESfQ9DdppGvQtZqJk8mt00b/8LomWmZZIB3pDld88hWlFZ3UtTVIJcKDj5CEXDw==
---
entry: 97
seat: insurgent
do: move t337 t339 along gardez ghazni
prev: QvcRL74BeJNe3rhki5U9L/GjbGQxUlQmyhr3T0qcLaM=
proofs: AAAA4ApBs8CuM39x21IWfeWa7DQI/TXS0TG5YwgMHBactL/ADEFscHFvnRRo3HtqjFo9zS+rX8mcfKbEQqPl7a8dd6oIDmZ3796Ya+rUA8L5mjASzCNUDIYfm0dBxf280hjD5gu5njPQJ2+dg6TkUve/ZbpoJWTdoWCdFlBLgO2jg2YuAlQhnRlrtfW9TbRhFKxRsDSc0nHVgKD59aZzrAqvLwkAnSgpEIdUCVt4gbxPzTIQ83ksdXSVHyiPPla1Cm176wsRfrfJke5uOl5A/hdnLd97Aw+415tcwVCPH2uxKKzR
sig: M7fc7IrTVtauNb6dDhfBzH7b1bSfk87ZlMdEgyBo4EC/c2d/fWDgtuwGhAfBeRVxyK7OvnGXLhmwkoCe8ATODQ==
---
entry: 98
seat: insurgent
do: move t332 t333 along bamyan ghazni
prev: UJb5G5BbODyA0leA+1r4y28zP35qO/jbQrtewpUOack=
sig: xFXd01a8A5Ro8tOOIVdt5uzYdvo7ri9WvZ0Nk7MCRS1iaL91ibItJ5wyPYEjUg+V4J+5WFqCR7HxPNNIdoF+AA==
---
entry: 99
seat: insurgent
do: move t392 t393 t395 t396 along kunduz dushanbe
prev: oS/hBWBU9u7QKhfEzNhr2LTEmX0eszahEEdJmoeMY54=
sig: 8knXpnanka2rG/nczNe/NB8HCa3Yh/wbpy5A9I+XM2ct2PfBYeYPcXWWiscMv8nJ6SVfzRAwXBf/aIEXhn/uDA==
---
entry: 100
seat: insurgent
do: vouch
prev: cnHnNTvBdnRh+EZALcHkicxuc9ZLxPgDuEeeSON3pnk=
proofs: AAACAAPZIPTH1VoC4aCCWrOURTQ8+8epo832M3VdhVnJErdxBe5tAyTKoYREKf9WiWDX9SMlFHAzHg/YO5DT50/UASwCnfX9FGv6wIwZlbKqaMMHqJiYjw8tPFaP/wJmEkRFNARg0lci5u/eo70817OFhxVFx29UzLY8UJmVMDb/7SgkCYe+YaF73PjKFuv5UBGKYhvKRCf34MZPwk49PLTL9vwKajEqxv9T6nd9uHduv5K+fjJQVvssN3ufmexD6lWYbQGdenzD69PyfY/uj4fL4pTJsv4v/LWoxPyAWoPFs+OlBycN0A8OSF83EMNAQ4VUoPHn8lFAPmaGrNQVDTlWeE0HNAveLZJDRanVP2QTtVHqIgDdEYB+YZu3iwnZDD435gkRyoHyKRRgphxpURDod+v3V1ZAklWyhNUtrP9QUKYhCN8QqvM6bruNJb3xWob+JxlPl/dMhJ/Pu14oMiKDtRsN8Bw1Dli/sq4l/crB+KbpNvo4Hl2GeCPWJFy82n1SPApnsuDBomFEEAUDX5B6f0wQIEp9TuNDr5XTSxNNHwWUCMK3Rf0WSAIme5xMOKU56poH63L/xEiy4jYApSv2tC8O/7R9QG1JVldqMlHAlBxJYiTOiLhhy79YdjDLcEAOegL55YH4K55H3mcr6vJuhnZTK8KgRYTbtIlWCTm13gJL
sig: 6SzvEb2dj1T1ulR1HiR7XD3qDfKgsRfjxpFpNUsR0OU6eNkN7w+gBrlbdaFZwuFmWdkCPBMaEWmX3anF+LEFCQ==
---
entry: 101
seat: insurgent
do: move t344 along muqur ghazni
prev: ereBU+8YgP2Q47/s/OQgWLP16aoljgKKtvk2stysJww=
sig: FyVP+0RN/RHcq+fq74NMbjnOMstHXf9zc8YgwmMo1lT6FFjV3Ly+IxFNq3xGLZzjG3fh+ZRZb3K4yXDp1RlABQ==
---
entry: 102
seat: insurgent
do: end
prev: kAkN10YNHrgzebUvFTyVnJeaVOLtbSQyXJkNfeGOuhk=
tokens: zIdb7i+Fgc3GVp0ZFXNJkWhK8zolqEFL417X7DwjkAuAecWCFbHxqwse/boJzfEsEuvCLQ4Ywj4ly8E9WuMiMb6Ebn82F0JNkzwUako80XNOZGIhaym2AFtJBJoDnZY0rMzaYoiCsz0kHq9H2WIMHoOVilrAEQYmTAWd+aBFqBuSMJH59Kk8e2IdJOeCd3MtuKLfbC3XfDU9i9ZJsb6iQA==
sealed: d1reADwOn3LTCjdcBR0AaAfGEdZXqb9k4o2hiYs9q8ue5evwHhX2YJwemXo/3M/Oz4mWFH6YKRm/iUQE3+u9Rfp/FvM7k56aZwl3j/I=
proofs: AAABQADCG44f/tNHGR0Bk6D+i9SX38JK5sWIGGwF/xUi+LlZCo2FvYHuUhEc2bOw+4vhNWGAHsp37W330Whm0e3bwA0Kn9xuHzGqoq+L3H0dkZZh/WvBQ9ZwMj1rIbck7kLobwfWa9g+o4srWDzA/AfwO/1GofuEQNjXgvrWsN8PokHSATFamltWwdlmdJWKxDUrs80Lhkk4A/tjr+OPAmpZJZoBU+EhWE6yg6FIP4t8q0X7Luj/GZKsdAjGhDJtbqctsQOSuymtcMmb/prnYG+0vOIufoHr3r29MJTmX+fsRPdjAyL9HlUK5itYx9Zg2kQOG4AIH1Sa8Swq5NLYPeFR3dEGLPTBKUk51t0ZEjhuEGv8dv/dLUnH+Ok4/iNFg+EbKgnjncgY0LL5UZKU+l3j2KToAzCfZRG0kDjEXhVEO7Ve
sig: HpoTTafO+SwqXJi9WzCtmgoTmSvalHk6AqSJ6iJO6Dv7edX1bRpXYzzGweiR3+ISgGX1roNQnd62409FeyL4DQ==
---
entry: 103
seat: insurgent
do: remove t414=insurgent-rumour
prev: BjLLPOwTE8yivreMjdWkuYKMUD9bJJMmTQbpTOFevoc=
proofs: AAAAID0wilRkUsror1HRnCAlYeDeDzt6QwjoJOYXk6jsU+ENAAAAoAZealojApqGbgY7vMgM9KhToE2uSRL9oReMTt6QnN14Ag2WMBsU0JQBRQDmyXMBzXhLRm5LQDdrrr3pQ6DIpb4L3uZS1czsS1aQMX0eE4leCrlvFQfEMEWaxcJo1PvFKQRp+fojYnH9NGT8LHsWWUYHMZnOhZX0K74BwnnUyWbhCY8vir2sWcKC10lgXwmULK0rjSLGOH2r02X3MhPgwkE=
sig: b/mCzpgGUCLvtjXCJId96ffyo8u9YNvVt/whXO/csA8mCI0WJVX4Z9mCn2g0q6u5zHvtEnmKe7hfTqhy51H1AQ==
---
entry: 104
seat: insurgent
do: commit t413=lashkar/mobilized with t410=lashkar
prev: 7r05HArePKzKyQT5/sU4QvydAg6saiS45V2DVisMgV8=
proofs: AAAAIAxA78qj1Llnx8SKswP7tbgwzNUJw1so/Q0Mhg35o0wC
sig: zzKwZpVB3t6CvgAob5Czr2OMAxkc2ZeLH8lX67F5F5MwNT8YVTCXS0eMWoofCG8JP+X3h+ZKen7sHaPOQ1zXDw==
---
entry: 105
seat: soviet
do: mix
prev: aSoQnxX/7afxgD8GLv1Sa2vSislW6gZQ0myF/R/IMf8=
tokens: CD5/IDTUYnD9BsLDDeWNSxe0FxWX0mSemPq56yXH5gD8NhYr1Aa5SIDFlryJ8pXX6nnT6FKgwOhU3ENNn4Y1ZegksGmsNTPdVDw+cTMQCu/qhaqTAYu+sdAAyERiMtJj+NwDDC7fQ44O8GR6x68qx6mnSlYkYEaBopiY+0/5BgTWRiCkqgFnnBze1dPDNJbO6UOyr3oRh2u+0ECQ/zcUUnJSmJPnnlNWY4ATSOeYPf8hcqzwSosoTmuaK/C8ij9rgolLEJfmkNh3rNwb+j3vAZdthXgrqHiO5+QfWlSTWm8=
sealed: vrRqHxsNj6aZo/P72efd1V5BJ1AACFIr/8NngX7jGqPbqtJkUPbRoOVgKNl+uHdRtwOnSZfSnAxvstiRlXognN024usqz69l2ylWBBrjRg==
proofs: AAABwAhCCKu9AumSeXYfz5PHK+dhYdJeZZQmvHzV8E+v0rIlAMY/2ln7hL2gu5oJyw+ec2y66Utk/Hg2Fyqc3y7FjIAH6iZAP/qQMlGrCc5xMmUEgMp5b8svGs/bZ+nbHi+GmwuGYbxVAImQYk4K3hKT+IjrtWHQyUPdPtzU5OG4vzA2AdyNAl9X8kFzJMnIV0mYxflDinhqNC9pZf+PWWoHrAMA4ywkule+VEe9o6TXElPaUL7HPIUXxdLEKORGexYS6gPgCjFxbmCDFmMXS9DxdH4plN6Xf7JHJq3nMWIkxGIJBLtyZiw+1qZ1ArAXIhanRwvh9bQcXlxX/bZsxoZD0zEBL3PsDN3NApJ7AMy5hynQkuVI4SWipO/RiBpLs5LgNAcwtVfgvhcSR8X3Rk0k+OLVGJQUyZrmYC/+E8a3CmZ6BwlyAaHl2VmSSExuoOetLVwrJQODoG+Ubcp7pg2jyJED7yR1d2fv9IkubfumYIR097QBDEVk4RcpV6Eit3B/fQS3rRF4JG1tUJ9jMTwORO7X5JfZkASlvcnbZZ7OhKsTDXfHmMQS5dwsdYSanN/t+p/ZpNeLcVIvJhrh7i9eTZM=
sig: vdUk01SSI2pOK4s2M8Gcav2Qf+rlH6nZXytigg0dCxQFrQCiNIQSY/UEqMUzNj0T5Der+/1TYOPHjwdwZKGnBg==
---
entry: 106
seat: soviet
do: discard t422=armor t423=infantry
prev: o9APVzhnoxdeNnVoBB4i6PmM9a+ByWZ6L2Re0OlU+vM=
proofs: AAAAIJ5XbZXCKBJNdJHPFsbiRl0I8gtPNZIhukZG4+H8OywEAAAAIPPqAXED1QGdURgaAwaHya2VX+zRmLq4XS297Ssy0w8G
sig: /o6Ku2YcFPsNLT++lnNTCViXXUfHRjSs8Rvbi6En/lIkzFhUd37EK2G8vTzECIAT/ycfyTN7jk2W8LIn99QfAQ==
---
entry: 107
seat: soviet
do: commit t221=armor/mobilized with t421=armor
prev: ztUXLBqeB+UgkESFKHsYhDZrAwl6EpdrheS/PTGufwA=
proofs: AAAAIMDoaR7NvCqPxpgt/3XLQs712Su3xxCrZvggBRdzKaALAAAAIIGZFKXXvUZCoxnp+V5EHHqT/9X+T+fAP2lyWtyPK/0O
sig: /vwNxycBXwZB+iPVHW1ubJnSCZRH0TnXSx7MFPE9JSEfFswT7aKX4HUuenyY0vPvVt2xvYKxSETIyEHx+VQoAg==
---
entry: 108
seat: insurgent
do: commit t415=lashkar/mobilized with t406=lashkar
prev: 0MPUFDg+JB8Lv0PntESbQ7LCHAsZaens5iJQazhopf8=
proofs: AAAAIIKY2uaxTbYY2MFsGfgjSQeGd7hx8vM5A4boLDxp42EC
sig: KIhF551j209GSQmRmtz0aB6AKL1ckkoX8VlkYnSbO3so9sKK0YGrUUouZugMhHSxbJQIIhyoHbMC67QBNLytCQ==
---
entry: 109
seat: insurgent
do: commit t417=lashkar/mobilized with t411=lashkar
prev: hPCe+RTnSpgv+U7VRCxPHEVtJjokvjM7aC+/cMIBUv0=
proofs: AAAAIA8+CvZ+KHhrB3elztIgqwF8BHKS18Sjc64LYel+XHEA
sig: 6IXnRGKALFd2EYZojmL8mxceeRcwJDJUv9vrq0MRyYxHfPkBW2kSxoCQ7QGci6hyEswqmAtraqLIRvnV+5v8Bg==
---
entry: 110
seat: insurgent
do: commit t416=lashkar/mobilized with t412=lashkar
prev: HCYsRtJ5tJBtPGRdfX/ZVStnHocyov+8IE6ZhyHrtxc=
proofs: AAAAIKI4WIS1Gshr80QXEvhUtRQjqqEurgG2e4A5PINFyzYM
sig: tfg++Sals0zGCTVTHP2DJHrfNivhlw8zAxKZOQlSffqH1OZ+akRX/h/yg5q5IADaIzu0bEQ0QYojF/9RU5cuDg==
---
entry: 111
seat: soviet
do: pass
prev: UFi5D72Pcjf+brymVF6yoxeGCkB7Ym4KV2iqlffVNak=
sig: PIVz+bWdgsKDKIk+DxHT2y99nFTbl00jjQebqNOFyfZ78Y2SCxG21pb5EW9GxCdinwxMTK39L6hGmouYokOhCg==
---
entry: 112
seat: soviet
do: lose t221=armor
prev: F5eqSt8S0Qpy/WuuUnMsPLxOJBHtlb3u4rm+hbGsOqo=
sig: TMZA0/XRR75L5+DVRyd9ZLtI60iWVYTMoqlWQ+YO7ZGI/bBe6hrGh6Y77Uga9Mz+piLDAXBQbTuzG6LpFUHODA==
---
entry: 113
seat: insurgent
do: deal
prev: u/zLSw27KEJZ3feJDt+XW5RF1uOBKzeknTVCTzEVPlE=
cut: v4Ax64QPKaKw8cRnwLSBYtvZ0QIQQv5MJ52WO3qYo7A=
sig: JV2nGPpcCLSoJY/3XcC6/RADwQH4AHze08qfXatYFB49rKFqjuCEbfgs/w8gVyRlEF8yv5ng57Ctzx1y68YzAg==
---
entry: 114
seat: insurgent
do: capture t413
prev: X0H7l2mC8tR5w9AqclTJn8ZB3fgF+cYDuXMFnx9EmKI=
sig: 6lucjQ0Ds2IObCQsvb/xb43OvIqdSdU7VWtaEUiVFzoDi1iudNwn9M3YRzxvtSuVhmjkUIjltsuYgesatePRDg==
---
entry: 115
seat: insurgent
do: draw 1
prev: X/hnCYffbWcVqs+GFNbWPG+bmmTlY2xYRexKXYWIB9s=
sig: Ep9wJVOQM1hJF8zEN4ivvwpN/QnBcq6hYG/ex1hmJ89nQoBjxHU//6351vaVBxWtGL3AXlbfQ82sWuOpSKkWAw==
---
entry: 116
seat: soviet
do: mix
prev: UBGOk6EyOfn1BhVLtJW3C/CyXaKYdOg23Gwdya92e+8=
tokens: 2tRF1v/JWDK2guU2ils0jQAf0cstpv8/ACWTvlnD9VYUOVCt7E8/SbT7oDpyj6qtRruNG7cVwTV2HDzYiqendtaDipz9fsWwxbyBN5pJsT3abqsIO+snNApM68UKLzc3YLLrn8pgzCFLy9huwyVuP/YgF5xG6+Sj5dGPWoHDjSwwlWgJ+oCf7Iytl8YrEVre/KW9I7blxwfa0i7EL5azYl4bwwKIwyI9DouPyfP4z93jR/U71gAHoXNHS0bwHDE3
sealed: v57t5GLljDtrs6qVN2+C64C9vwhxjOvbGvZfacLcLSTOQhhGgyjnHI+TIlOLCNe703kB3vrju2Nhaq9egjAA1TgYQrakTHgFOgYaHnkb
proofs: AAABgAaRZs2pykoxL8JLsdpdrHuh+0jJ462zQRiVpvSqi1x7AEEVOW7H7vtMCkX0EA41Xhljq7TgKcDNRliyEpFRsCkOa/LNp7248pwPk5jtw17DP8GlpXWTzPvV6ibf/CicIAlkh8t8agSeVyvGE4iMg9rkQDdLbu2r/pTYAT2Vyx79AeOUb5JYxrnkGolVd/QCdUpsRcKrPRuYs3jsOTDHzMcKUVFC0RZkNAtLDGxFy8I3XXLaUPq02azdEOQLDCENbANFKWvMB5NOUNr1umxMQDjjI3CdqEIRTE3Owo7I5uUYAQ0fxV7FYAvP1HxLGBXfPYrkkFiKqYv6lbtrfUabt9cGhRKjSSJl8G+XPMNNX0HIwC3vzC0iDVQTsNzNvDfFTAnC8sVC5KJ2YYRhpUhyiShXZkb0TwuDti4Af413xj9lAc7DeX2uH2Cf/sC/XUeMzZUecGQg8+AsrshHEKw01uoELkYAy6Y6n85zvf/iAfpLIa2cnuBRi5GCpJ1s8wZREg==
sig: AezW6yVGBhZDbKcTLSPaMDUFiJmyIzaeH5DRgUDoru7Wtr0ag4mBK7Oo4/nYSQzxbK5u1bXIR94cmxWn39k+Bg==
---
entry: 117
seat: soviet
do: urgent
prev: UWBhcpRHbpYb80t7rQ7kITO+/Nj27kMBP0fN7Ll+Tjw=
sig: U1mwjt+sbKXSkiBqVVZ+C2mpIbjBKqHpYR76cUa/ONSAIh1CEgBuF+QkuutYjd7236no1h/0q3HVjeRO76NhDQ==
---
entry: 118
seat: soviet
do: move t400 along herat kushka turkestan dushanbe
prev: 2ghpBEckuV8RKtuXYiO9QXdS3GftDbPoGuCW5nkwE78=
sig: K8DfiODk3uLiA0wXT3WuZJvkz1C1rtwgoxH06YgzziGa6UdD3aYQJQRkMbkKZmAI1gfsApuFI/ZshxUfQws0Bw==
---
entry: 119
seat: soviet
do: end
prev: zhLbvS8cmjRWXdKPjByF+vhrtYQ6ZkNvowFg/L4Dd8g=
sig: Td1OTK5wYytJ63WhvfQVXJeKGY1MZUViaXR4gLwVK6G3cSCHc31YOaMVJIrC+jEYtL7y2q13TkzXFSasnI6fDg==
---
entry: 120
seat: soviet
do: remove
prev: LWOHwnAkQuzEJByg+dF8Wa+EzQYPQah+qVnJSe55SEE=
proofs: AAAAQA8bajDBvYoc3VD/9r1ZTHP3JP58lFx7sPKh4RAk37TsDOXxnZX/k2o2dHUqHNUCY4s2kFTCjRErKD3O1X2oblM=
sig: 5RlfML44Ui1I/IbNy/OYaQV3DBaCFUVe9NkQ0QVnqqf6pq3RDg0Oy+IO+LAg1E4oQtRsiWbXNopf4jUCZfGyCA==
---
entry: 121
seat: soviet
do: commit t400=draf/mobilized with t425=draf
prev: 9xKu79IH+aSKMFhVpVkigiLrSkIXdrr1gGHSyDeZ6tk=
proofs: AAAAIKw25mgkBUleLY8ZZMwmqRK1uHuUIiS3gVYK/IZZE3MM
sig: 2ukMo+penE40VkCKmeD7hU/c9doHTa2jYK2XqD0nemohqE08Ok4x2IneFvehtWeRU+Yo1JAsHill/W3hPbjxBg==
---
entry: 122
seat: insurgent
do: remove
prev: MDqnecGCbzIg7Et3SAOl7efnPFvze7XMeoeQ8BirCDs=
proofs: AAABoAMIzi+dWsFaQ5WEoRn7k7mhSZuwextL9EaWNi+naJjNBQCJJeGrK/DyQ479SxHIqcjAkP72bTfjDLa5OsAL9kwNbZEDFfuWaEwfe+0h0jzWmlG+7I44Zjm2TcHyvd458w01LY7n6OjbnfEwiQ+NmMJPFQua6arO/WfpoPJBVfj0Cryq2sTHaLVEXzplErL+NOVE9sGARvqs+1hOVUSsgZUD1QD9z6R7ADCLiTwpy3Y0Yr4nRxmkH0WQ9vqEcIZvIwNIfBPOZeE7uckL3KHSxzg5qIsYK83tqztDZ0hJGi2tCZZgie3HRlsQuDk0lNjWq+znEv0/D0PztCp0WYuN+0YFfMvT/P3hTj1hTCEpCfbubyk41FhL8lxxnoWsuBZnBwWkFJMth2inSbJSYRPtDuHU541HDIHR7dez5JEwpJG/Dvj5THgNtiFvNX7RQspenRC70M7fw0Npw846pqFFM4wLxGnJ/rEdwzm5PSjs8B0CJg5a4RqZJs6usCXyD5k8tQAnX9LBAU4JZE9Zxnk7EXdxtRQ7qzbowOLM/QzhxmfU
sig: esdktckZhAQZ9wPgtp9Iq/khaxRPYaAON2bdOHIx+qxuuZs9y97yiMkbMxkeVQto9MuH0JqO4dRMy+SVuy8UDw==
---
entry: 123
seat: insurgent
do: commit t396=artillery/mobilized with t191=shia
prev: kf54rAJ6KG/BXtvD+oCoGhv7yaHkbE7qD3dnddxdsrE=
proofs: AAAAILlISqZoOsSwaV3LqJfmyDvmaN/xFzkQxfDYgMClygMDAAAAIOfvAs8EOindQsIjQGhLM80fziPMTsmcB1HHC/q8e1kC
sig: yqufqgNSfyqO+qLFgS2lXiq66F7H3TeZjC7Fz7vMmJFbJ+GUy3KwMF8Otz3MSS3qwb32itRL6GDGiDM5bBmLBA==
---
entry: 124
seat: insurgent
do: pass
prev: q6aNmv7r31zJ9cS3oKcV95zyXT8JqZ+jOBI7l9CLVp8=
sig: u36LRsKInYIWhzZIvnACW8KDgQXIkoZ2HHxW48HRTDp9bu2L4jZoPVKpsHA6S/+/uvzVLJAabHqQqZW5O4jXDA==
---
entry: 125
seat: insurgent
do: show t392=lashkar/mobilized t393=lashkar/mobilized t395=lashkar/mobilized
prev: 9WHWpo18rDv4KnTe+azt2+DYnvPdk1l+gHpGriz+e98=
proofs: AAAAIEhSVkE2EVi4slTsr/ey/q0mOqiRrAi2nIB4KX30olACAAAAIOj+nW+rC+ndJwikJ+CR+BN7RG+fpOxcNds0gvhz0V8DAAAAIN75bHBIUosUy/zw7Eg7okC+avNRBB8yyBS71eHydJkO
sig: IZYDDe2sacRn4E/mZk7/Iq6bbJMUEo0r+ff3uHj44kua015wNjRKa89gxWok5b52Lz3hSVGkPdF3Bl+uVaIvDA==
---
entry: 126
seat: insurgent
do: retreat to fayzabad
prev: R3HZc4k/Bt5oWiJ48419fs0srMZpZLNaaFlE+vS7bII=
cut: wMawQQikOIqxzAJIKKs8YzVuLUtwAHH1D3raMHOK+FI=
sig: OjIm3+yTi/+BrpVjI7wn6KQa1l8CfpL0pBfN1DxtkB2Uvk/O1gRk69y5jXnzs3a89E5Xa9X3ETeb0agfTF8vDQ==
---
entry: 127
seat: insurgent
do: draw 0
prev: WZbeCr22ZULwMHqZGygevVk3HcbunYdkPmwKoNIW3YI=
tokens: 9FGCrqonalpRBe4NjXLZ5k2y6u48eeOuw5lFQ/KD43DmMiaFDih2QOBS0CLcAhtxdzc+DEKNWzfJQ1KLUOftWPaLaZtwH5TZeJm/0jHGpZsT1eTlwAlQEW3LfzxiUF1bqEmS7KOgnL1JZySiSOopjgYhiCOmK8Asl0yC85cK4FU=
sealed: /kHGnEMzflK1MAINtKv6s+MtVnmgUlCuBt4Mjq9YM2NSfgNWcDGPm97a4G3d9qezR9G1BbJCcyTGTFcFCTdh9YjXE81QPuPEGkiTnQ==
proofs: AAABAAnowqGtOGo5PTcBKvc8DjgntDhOyn55Ekn5vYk+yM54B5bQq4e2lsutxjNBETalr40gM8WLcSY29rwgflpnw3sF6ZWKfiGIsKNKPOmefrzST5Su/KbFiFnMvkJ4wNG9BApCoeiZILxhaC6uS9joXFr6E9rGEp5oAkbUFdFLa2osDAEohXZdHVEYX63rE1vGjv1y6h+Tuk5URiLfOYb4gV4DcD1MHhJFtzElijiA4KZHQ00skHfVm5SvprqMUllnFQsD1quDY17p0xX8t2acBXqsE4AgMpbQ3YeJ01awTuflCW+QBCr7Im4JhCvYgXSwuz6Dn7guGMBtkfr0UfccieU=
sig: l+O8ztCqIVcEApSneKEpXHpNLfrHOFMhrtAISq57Fiy8owi53YqK5IDwhbdYuI/wJYCi/CmvvTqiuRnpPGn0CQ==
---
entry: 128
seat: insurgent
do: resupply
prev: 7Mdjuwh/xX7LABFJrtUuIA0q3bRtLVfatg+O4lCIAPg=
tokens: CMWcGlj7l+70dw+wK5ane5ktvabqByoaH8F8QP9Ox2067g3z5wOzHN+wLxtA8RvhGM0nbNbMKqzqJlrVwXqRXpBEyNKKdlgEX08G5zRXKP3/A9fTt74vstmosr1s5ykg9Cy41BYmI/evCHuL27wFAJTZDxZphIQQ+p9Flh9UijU=
sealed: DcLUxxuKvCmLf+d3xatYoZVTjGo40+jKfPjqKTMQ8GOic/2L1BALOfRBmM7jeNXCoxgdEX/dUbAjgbWdS0Zls2DGpGwCKfNHHFdYjg==
proofs: AAABAApMMPR+hJUe3NfTBO3i9VXGUIvRN08YZrwFAvryw3f6D07CooB0n9cVr26Jtu53vkYUBfKtTCal4ts45qM+HekFofIjl5rHYLlNr1kZ3GalNFU3stVsEkKIa8kq/KiQHgRFt7kvkmhS95ZxfcdZkWCydyE+CK219epcB92Ef7cdBTZXBfv+mYwe3MuggyhzPmVsyvYnCOQizXfp0haHVLYA4VkXQq6Mzb0+vEOA/Q83oJ/r40st66gaQWZc2KM0+QY60RHqIg9PML1n/hjHWU/OBvWk+PXkyCS3T1l7qkXLDkqY7/FCYIn923SKiS0IBvNWN/ulojQyYNZ3A0jzo68=
sig: MmZGB9aiqxAlFINXpngOp5b1YX8HF+aSiXkr9DTepBebaFuSNABUBZ+iMxvIlnoZmWjnJrGVfyzPT3LwqaQjAw==
---
entry: 129
seat: insurgent
do: shuffle t158 t165
prev: A+0lG+du2WRnNWBDz5Fl7Yh71Q2OKmC50679XqXoDCQ=
tokens: AEMpjMP8fo5Xy7VMBKeKgTcpU4MwDo7nqr3Ux50hSRgCF7OIlaZxSxK2kWck2b6WtXiJm7KDW3TFVmS7JT6fecBPLnMCCDh4yu6oLU2L5i+vXC9CGz+C4zx7AKVUmeJDQu2QlOHahnp1opjBZwhS9j88oxATfV6T3oBiJ3HotQj4HC6x6arJZ76zPR7dsTth+WDz235q5BYstwKcR1fPN8zNJS7lYNT9gHNpfoUJTTpdb4d39VRQ7nPjh/spVdATXCHEnG7xETAdQ5Xfa1EqBhgYEZMxk8rMQihk0xRowTisrxO7D/z0Knon1TcMxtF85ggSbM+5SrTruKFGWHzgZ4xSS/i+UBF1wchL8UaWSsWUy6eAlJZYKvrjdsVTSKdPbnwCsz1jbXBxhQC6cUSE8Y3guqNmmaMU8iWEkFr20WmKDAw9GWTCyIhtfjHwXoTTF1ykiQF9U+opl+cWsX6sQVoxV1uP20xeVLdObtYY1TeRmJhww+BoWq5dLtbmHFtgRPgBNDqWLAiZMPlDfqHF54t75RasDJ2IMCXplpEuz0suu7g6CfnR4iD+AHjbXHEcA9L6PzvPCY+LMlmLco+uS04KhwR2TT3Mmudfhrr6q1SU0JzT/VxJp+2SprsFADFQ4jsA3vzMMUFFeEvmVOiUokxUmXLSZ1ARA6tTCdiqomWiSGs1mo7ECsgzTo9Cr5QhYFatCAeDObWiSXsyYe9FL5zfaFkc7j7aRSRCaBFrdcHKUTfWPOWo4nBq6EPmYOQXTBT8MilmaGbx38nfdg7SO1UN2hIh/jCD2eF4sYiB0SLS+R186BtLAzi0IpsQncf4eKP3283cgTBFWo4PbOCZe8oakAXntD4tQOs3zwxRt44zStfxe2YfcU2kKLhYkVsLNFKv1NbUi56SruV40sE/dS1zZWurRzPfqezxq+hDXAFsYpxeZHFq49E2ORFxcodtomXzwcrMbkiM1sUiLFxSSQJDEcFsJoe+BnbEUhRwJ6kTEtLuAlCj1q+ixgTgVrZ77N7zVWuoFzLKlFMp4DSZ4+VWdeitWOyQY1qGpdAmm3zSFSLeNVfdveeI0djzTH6tf1iokGoyyuF/fL99OwbVb4STRCheiC+ZgOc+Z7W0Xwgnz/GhHhasPS72T6tUcVQA2IX28PQ5Bkf3Ly7tJYWr1TvDz2vhU3WGwY0gda2QqEVENqbEHidNntMIO8U/BDkpjG0I30Tn4rWsM20hL0NyBhYfxumOEQnIXTwQPXK+HTaFjTBoirr4RDojdFCnC0QaGOUs/Dw6xUL2NC7/11QFSLxMQEPMHJMAhgqmJeDOjXoMpSzmELTv6C4ahYz2seh+JIcPywCawiTKnGfCREmTdlhqbvS0yKQwmDLjDyQP7aAFAt8aTiPOa3JuLpvnhtc1BIvrQxvGTzk/WKRZjGvNgCJDJmaP/XTP4RZGlIHt3gjq7jF1reVDrDlun2Gto6MLL0KlN3tww4nPAZQJqCWOG/oiN8JAdxJTkWtV4MyhqTUfeANxpFFGggHrJwoM2HB0cr7C+H7fhj3B1NaopNFR1KwkBz6/90L/6cupur5MRiFqkKo9mAERHvQXVMf/+4JXsI7/fy2T2aofp/oOIBZTKA==
sealed: zXLlPLIhGqT+UarVDh8GcZe8GC3RWER+vqu2XFDTgnVz6bDadjoY2pMXSQDhhuR7f2uroC46cRPTV28ihfrd9y9BXM3ESbkzLQp30ZHMKFFDibUUQCB+7md5A7JcUDkW95DdqMqbIbgXqNyHA9g=
proofs: AAAIwAWvSbY9zxELq8tjWNWBRPRSOtE1sYdzMnjt4owMuYUuBxUuqLA5pVBl1RsbHWzPy8CAtk6pW6aaKJ5v8uTviqYHdX4/eu9U9LvBpG6cIFDC5HERQmUxgK9xKdYDzEub0QRtwEWNxMjm1tOY+cPtuo0uJjXjGheJ0fKGzyJkMIfpBFco5tyeMUOp2AAqdRV6nblHXd/kwbOIdcRxLD//RL4M71q+ARAkvd00dk82MsiQuY4qnWD6kjLFcsHOPLHbswsvab4Kjbjzbtlz/fefif5fMFGHiqlO8yfXrxWMDRJJD6xXHN9Ve5d50Zgx7Q5DjNebh2gNtIL1FHi/+yzVXjwB246yS3N9/+u4kh8JAo3hBn7Ev8LQllf1t3ArFHhP0wJ+rmnP+3vEbMnaj4Exef/teG1Nt2C32gK8gLUPLx2CDfJLncVs1FTL56+3ljugCXj4UsTB+HnlbI5KqcNYQ74K8knumkqf2896YJIQ9ZROmqhrWcoIIndovaGhxWjDpwzP7rhv16KEMhK3DvwKYpgiTfN+WVRVut1G7UcX6yLdAi4eqS6D3h2ENetidOjO/4qCjkZR7GDgrlpy3kRMICoD3Ry//4UJZWhz+wE4VIM5Sfl8n09WH9H/DJnK2oGVHwS7d/P74U4KwaQmunqs9ONFoWoPyMUTNrRyNZ2dYgG1Bc1Lir9o1+p1heW8ltND+QUke+YVHOfLqgq0x4l53QkAeiSsZ0lT8Sr0gktRfT1uxu9qq/pR3oqQ6qslEysz2wPSZKZyMsrvvX0Mg7SCfG8RuUS9kjXkH3Sdah5zLF+wDkXjdvSoXJcBin6/wLjUGV2w8XXTgJxNvVM6tQ+lo1IJUgUqiEvZeOjOpi5Ow6rsw97n2MLXBNrhbVqBXarY5wo/Hr1CfQc7fFX9ARIEfk76FZs/bykfacXjAsCRNrrXBW2Nswmf9MR7mBOiS1Cik7dZLdkUTcf8j8uM8kwtzykGc7wNOUWgRGzAUNYOyb8cUWhuu8snH5fP9nx/RemrvQftstVhGZiQV7aJxSkprzqhHrIkUShMZlByhgJRYILMAv/GSJoyd9WKUXSH4yaI8IzW47h4A0TXlmwPgUJ9xz4OlunZwL8HYTbusAQku9a1lktQWmXgbrlYMYXkqWVO6wkxrt5y5RtSZPYx15KILfGXg0j3CFNeIYYbT2tm7r6CCMH088m4PzS4Cmocg0ptQu1dJpmusIbnEVDhG+bHg9EMsYN5HgTpdCB9oXXT0iNTV4gYraF9FbeaG8qTzTUu/AI1eh1titYaLMbpA/kirk++Fm6UnbptB8y81qABlbj7CYv0bDZe7lyCtwlgGPAOj5aaFgxbMbKsxj97NetIcsEJ8P/pTUpLDrjLS8FlkR/87MswoOsZYgcVEqd5IRI7hA7ZSRHI6TVcV51ZMBZ4B1rsIHDIQkfE/WT2+BM2j2HiBu30UJdqGPq37s1mbPYt79t21BsNtHKqjo3VztPbydUFlo/ZHY83e3r7dkD6tyCgUrGaAP11jw+tNQsnJw5F5w/N3tJFrKKxofBBPrhCil3KpODuPq2ZSRxkF5A8dmZqD1S0I5/xynGryb7wAXjyccVabNkvE0b1tj4b4HG09iEBaYPop7NaIdf+7QSyI0aWae93fGbVrxyl4en1fLXlnwVIE9i8im73IYK0MX0CkBAXeYtlHZDeCYuVPiVK6peMDpbzVcVNyBBLG9PEXRdDCNKGOQWOUwU3dfiW+RqhV6YFX2IRNl2NBKMouJ526QIOKcc5xyn+uPFgV+WKJv1ckwfiZqtUndjKo0PC9Dg6VHDaK9EeJVbdwexKpY3jx6hAA5wjzLQv/RkukWU/59yWdSmFS4c84HSwgLdTZM8p3BACoHhlMuJVg2E8eHviBVDAAx5PwljgcTn+4rIWbPqliwIIFrD7hHSm60hGLJVCl40ql0dJrnaz4yG7gHeq5OIxBZHVYlurxwnMPZyWozaGxiKARVTeMenf8KynstDeXiMNNlT67Y+VZuZsyrrrFUAw1rVjV9OJl/K5SS0Bar47gw+/4MB8Uip6akRK+1uMcmBlpj/UEuwTaNKeey8mLW76D3VnZp3grSP6k5TT4Sl+xAmaid9y0WfAKylSEvctYwcCNh6P3pVkkmxN6dIClxxfN8uIaISp0OdEKFLn9IHmqg9MOAFO+ZKuN0PEAgLHvwoJUFj5UsgTSDNpWhxtK1c6ChHaImkdzDzmgMfZJrPGScNv98lR/zrSP6xg2Fmgwl8BBFw6HOtkrZTS0uwAIDZANzI/mcgG+DMHoXdk2VhZGAWJfVSOQavtYQzZZT7mhCzhqR/n+epGL/4+ZP5IZ1QoDIKRVhzSAsW7wlt810ryWNN+1zBrkWOBPbdSZdFXLrsAUB/gKjLlNX+djpAH2EGGiDlQBHusJDn9axSN8V4YdAty1rNUoMhGmPAVRlg/5gRaQopwbqJgc3nMgfry/oTSAOIb4yyFH0DBc8qxYZpfHVRfWW41r+rHMga2m5lVa3wFeqkVNyNcvlsjd/Z2OQjuVmyqSlPVp7I72tWRtRg0Ig0v0yFJxe1Ox0pwCp1r/OyeE6ZQMXnHq9Zd+0MN+oeNA3PCDFR3BdvRYwBAXcwPbThlaxTp2XF3HCJD25mhK8EAtJMasXYvDRtpAttlW3PBZlMwubPX8UNz5WmdL1ov6Ay+93h9d53JbtNacdwutP+f9pTBqhulKf5Hl4sPzq5cARWFXq80S+6K6JkB7QWWb1Qosl/sE4ySUZShGXnXtZwFP/g49OlzWU1/TrOEv2FLbDS2mUC0M/OsXfhv8DoeuA/zhLU/5RcGg/q8KOvljgRvs3/t68ArdLNYPSNnBXMVDACGbpVLq2V99oerPx1Tc98uSnFAGLvyN04puz2hv0gBKz/cM6dz+6MmP4mne6fzJrNv1j1vVPLjZduiR6TJKArS/lP+2vQdP/GuMuNBgn6jHq7rRd/LHy8ZakOQGOLIAAAAwArPwf/qmA5Dxxqe4eCBpUeuV6934HIepiBeXYntUprcCYYnxx9NBdH8G6PtFCT3JLhBOFerwHMCcqY4vIIFUBINMWR0/1GsrjMtkRCzTalT03cv0gDV084crIuMlomdZArs8md4eys/Ou0x+3kdDRjLUQai2Lp0f8d464t7PCLHBortKW4H5Zwr/JaUL5Qft09ialuwFQtPa/5BGPH3kJAB3wVlbO+464XCY2azyOHi00VmsO2yeA6orAbMVME3Xw==
sig: S5hLYalef1v6d+UGZYq0sQYsMrAhUPbNpVnmYuNVkVdh04vxLVYEyi8EpRit+10iAaWRw7PJCl2v7E3NKXXqAg==
---
entry: 130
seat: insurgent
do: buy t476 in ghazni
prev: DA3YVmnBWYmZINyfdHXEo45iQSnQsB5y64FRf2l+HKY=
sig: l+YbDJB75cw5DFFeDaUP+ipkaLbMKyiVKfehYel4omkV1XFhv6ExGYBeRTZqkI5lHssz66X4f9hVWXqfQB9+Dg==
---
entry: 131
seat: insurgent
do: buy t474 in fayzabad
prev: qCwiusNfsneFr4QDJ2AEcVG3DFuDDUdR0FGpSw0arVE=
sig: OxcOLcWBOF2FS2Q2pxTzHSrugfnoFugLivKd9SNPoTRQlQHPg4S70QCTytNAg2ieYVXhyNav6UXQaZ0m+lbUAQ==
---
entry: 132
seat: insurgent
do: end
prev: WMMSR2Kpo8TZ2R3iPhs7Q039t7m1P0ePdy6ysDFXKOM=
tokens: XtCXYADpLfQRC/9xXcd4PrSgbBo6TnsS98x3Vt1pNi26tEfqS+c6cif7Yz1tdD8LjinTGtB9kcCAb4hpW1KeM1RcddeI73m1d+gho6REUBPBAutMS8sSZz3AAmCx/Xc++le3CZaFZP9lh+NgtLwZ12QAdQsxCZYBGMv3ImrpExcaB8jRmbFHB6IfxQevPEKXrlza8wBO6mrSqYrIb6mIJTS9jtuMffXbOBQflQZo0yag8Lz8//AP3LdDXMXGtJdsUBlPObI3DyXPzJNXOdlzEAjvcgKik3X88oMadLI+lGjIICMsc5RNO/mJAA62+qg/mhWwrLXFyls6XOMd2kZ3egZ5tzp7+2X2trnAIEGba8IUH3SJRGbTPHgjr5+EaqQ90hJsGWUcuNVuRMMiDnu5U2YhCfu0ajE5BA0zyoJN5Us=
sealed: PGErl6dOKdlGpYkmkbuAB/agrvjzBW424+9jyYqCa1wwfIRd8M0dk7+yKXVeij8FdKLgfzWiXi2m89Ys2jLpKxrBqT/5MlZ4hxLBgAhh5IRFSQ==
proofs: AAAAwApgVY/GievvfPzownMxYaYKZZsz/o2ER5W/9e0oi47WBAcWYcyd/gg5+xYtt0m5W4KIAeBQI+RVGZcaI4Wv40MAGAVGnNq6+lJQJDSaBsOevQSh4paongX6KapWE6z5mgITEvwL56HpGjMj3N6l3tw1M7+fDUrC7gf50R9dhgnzBnYawXEkHNm0YIgb5MrNaiOfdD1xGazd42gsJWYXTTIIPAJm5Gz/3exfLUspRmMHWGDMDKjw8aXkL6bODavPzwAAAUAILWq2fgYFUQJrB+wiVdIkblqQSrQRFvG9kM3t9plCxwdqB6K12po8Zls9rF2Y2FPkdjiTCw60mqPkP7zlth5vCGNfAA0+ZgTnZJXalToyU5roRyk3sNQuvcWZpRDBIWYBM81z8BRSe54xTwxJESfQwM/T9wHxwSB6FqR33rNSBwdiWGviK6dW5p9NjDkQVm/KEGPJc8tIUeRP2JLW2cuoD8Xfkq4ySQ4CaME2N0XUa9spd5QNH9q91ah7fnkL4TUJUS5bnqXNhXW05zoqkDew9yP2aVsY4nFYU/zFP5r8jwDNvv+5+g8mEnMdMonZNNB5+apk8teeo8Du2SIZq+OdDs/VJrJLQ0P3VXGnkdF+kTRL5estgJoM+ZLyqk4Atv4I/5XoIU3x3iDpKeyQ99qWrMbCbzeqEn7+G+W0ELarPwAAAUAKJOVE2bkyusAq/GSkf0YsmlDiUMfsCYPek84dZXDHggHxmiJeCCh2HDmgh2ieUpu5EavC04QxN6jS2bsrMrYiBmcxx9GkoPugljt3YTAErdsRGnmKxagC44o8uohiArgEv4q96GSjrjWrzZuayOEyozSZEA7uG7rKiY0NUjcoEgUhI9esncpio+qT/sYy7Vcq1D+Xfno02a5xN2rcWnwNAArGHK2gSWlM2Y6XMLEDVYrDOjUtGdHOBmkdssjt76APGgZZoMosOElzVcTxdY7ggiVxXbmGWo8SKpKUK72aEgNdN3Y5jahg0mDwR1UJHRBmgP8tCbBLRFfAzIx5/nV/DrMLKQtjCQf9GR1oH7x/yOffGDLnYp9s0AdUJ2y7BvUMxpn2jW3HWMD9ahg4FO9x7rAGSXb/XyiwKwZ1ZhSGrw==
sig: NBRF0odIkjWtWYeQiXTw5Q0yq28l9AtlQ5Z/bzpdVkzCaLU1D/asfdGlh8/bwfAs01Mz1Soac7uDPS6JqLv4Dg==
---
entry: 133
seat: soviet
do: deal
prev: 2D/u3eiY1PzydUPSfD+3/0Zob0XMf9fDAzM/FSaBc90=
cut: c/SF7hfKZOAMLm62pdZX4xqMolTAhAXNRs+RXO+sKfI=
tokens: KF8jYlXZFm/XOiLAPNVnb/+jd/CY+Lx3yptmqasezy4ywdRICfY6dSRcN3JavBUkXJpOA4vC0IvG0pnYk7ybE8AmvrQEC/NPQ1nY9UTLR2yIWXYtpMkxNS88MD1nsRRgusvXOQckHjXH3S0uUXY9COLgUWBHFij9gAniCnw37l2oiKQUNSl7WsVawgkzaGbt3UpVfhhRCozuCBlckmznZXxnvg8XDv/JKw912uKZwpVSHLbFDLOCptlj5Dae1+xR
sealed: R6ioKLthXyxUHGAz85B/ucUatdXeZ8I7A5lQWVejTNtzUhO2ikU71TkYsB6v6wNlbDQUGXkFXUxc+NK1xUgNvwt8I9Lb08bYXmlU5Eji
proofs: AAABgA+90iOQNL0ZvxTWOVsZZmDDpBMcOvqF7Box38Y9rw8eBJX8lAiaKRh75HpNTPvS/qp5Am1cfazU+Ezsu2+YFqsDkrxe/DwZl5wzO1AmTcBO2F2EHpx0LR3jsMBV8OD+Qw/pxeSqJa1A9jXVqz6peIErL7+0TOuGTnx2Iuko4f0iBxzGQQn+wxnv/vJO3OLVmLsDfRFi257QucPNzDM73VoFCLh7O+m4eZxgnRQVLfyUWjyFds4CoAECrfHLhZszGQL3erpAHbLfPJZS9kCTLkn1RHSRwmHENewpfPpHDR37DesMxP1g1kC814BJIzikYJa4QsFBWF7T95nzMeDrsYAK3UbLog4hANF0qaAn/xdV8ZBbuLLNhauBE3fxZVy/CAzXJaWOKA8U66Hstpcx/6I8+Ojv0l2agTbJl9aJovj8CneXpQOTZjRddjyqu8STvUNpEHUim7btMPChnRJJO7sGdaJC/Gswetdvsz0y+Guw8oiyrL53SiY4rS2OH13ChA==
sig: YgnlhfVLIIf54ZbkoBCMeO289RY30z9JrlxGkzPekeupZ1MrzBjd4ogjzn/fGG2ahKARPjQFLFUVeUVLnPXhBg==
---
entry: 134
seat: soviet
do: resupply discard t487=infantry t488=infantry t492=draf
prev: aP+3P4i62oIWMVnSmKWnqUMStO0tyVE4D6dExo+ugl4=
proofs: AAAAIP/RdH11t+BF5xkXQ7pOuMQOCaVDuOlNsQpm6Up/5bwKAAAAIN82T2VJuyKLOi0wIS2g3SycpNVtLQPK7mE7qOKpSp0CAAAAIJbxt0hDjB+jl/SmqMf+aREGmpq+zXeON9YjvXS4s6UJ
sig: XxHyEKEr5+6rgwzvFuMtDIEWpXBI/zqGm1lTGRTiPv26mlknaTTsx7xv2R9ZMaUBVMEYmE1WfTxS7v5piqyIBw==
---
entry: 135
seat: soviet
do: end
prev: FBXNDcZhXxjLUtUTg/J0i0jw3wdySaMM2gdZA31fhKI=
sig: xUzBjMFY+FG9+a6d6ioMbS7OwH3X4kQdyt9jPLPeC5J2quRqyBblvhJyk30rp2eyYMdMytKUBlAkeuNsmIFxBw==
---
entry: 136
seat: insurgent
do: deal
prev: WBLL6av5g/hUdPH0WuSloikmj9BusUgnQ2O0RsjFy9A=
cut: QMgpc2IqL8AF4W/ReUYfRIWPx8NLHuPARoQ+J95ez/c=
sig: L+kcxW/TDY5ysR1gZ1Vbmd20ahVyhlraamGGPIBkFXDwSPpD+roqYdCKUdMY1h8YlwEpCTkoQE9cL8CZsWSmAg==
---
entry: 137
seat: insurgent
do: discard t467=sunni
prev: GYoR1lbA2C/wblU0xSFxGn9Irp/YPIdPeNp8P58BK1Q=
proofs: AAAAIGjQh1kmbSXC8vHiiN2NPfSVZMbz6obYt7u36sVyx7oE
sig: T1Csip54k8Ihy342hwAD44iGkHU+qzyp7Vsm3k9TJCD/2uVwegQaTgeYW2EDeFmOsl8TWC8tC8SgSKiWiMR6Cw==
---
entry: 138
seat: insurgent
do: play t457=call-to-jihad
prev: 86GQmhLNfBSZiLdxxkI6QURlY8Ti+V0srDAEn6/jmJs=
proofs: AAAAIETHHmiDTpVBUei0mDHRl+fYNoFKiEHb1nPJxQtKw2oL
sig: MAoJjvLc9ZRf9Hx4RST6KS6j/fXSOLSKY2zrBZEu15slZJYMftAjU6trHaMP34SsgN8t63ldmk6yQlH7XfhRDQ==
---
entry: 139
seat: insurgent
do: target quetta
prev: GCmDWe9Sax1efkiFHaHvZ99wF5u3ZOnk/2PEZIEovrU=
tokens: sHfsrt/2MiUcTNKPnM4JJ8L0siRx/DPlrmZv/3Qs0k2YpuIVr8Rjm67OrfKlbQgmWL2kWmYICEiiXDBF0BccPV5D7bNN2oeE2mlZ0K8zeCBQrhbtfedyHlwQqoq5wCplMl4eXXTpbmu9jMNBGy3ONSnnPxHQ4C+kEIe3yzGQ7zSSQ5Fqe5iuGc8/mFLb7cajNwbFsKaGJZ5AuWYrVda0DWj8c2B7kRrKuWcgJrq/XA5R2tdXGSBWfQqcqilp8Zsg0MHoNd27lya9s5ASO2h/dnnsgJc98S1t537haBf+XXBOXcyap4o9i4vjcNzMX9MlhUn6DhKtJ2C8sFcWan6KZ0Y+QJUtWG3rMakUWREc20quBIfDYEHnM+gYMJlC4nwTQn6EZVGjSm6gI9B3QGpllebJEDFToCNhs0ZvlmyiOHigBVKziYG26fi8mtuDT2eqanrbgU/W++GTfStrGdjCGg==
sealed: OPjkBi3qy5WCmCRw7ec5s3ynzasfVw9uxMWhUAzju/DpLbkjmv0XZBsCbgNuTReyCNEY8yfAcdrRXL/Gl4ZMj2eixrunTPTxRB6VL8HclIbgAfU=
proofs: AAACwAPse0MPfeaUoGygAVcGSIRkYKykynKByBW22BXWvI3SBGxLONG1X1QsC2iAShXF48MARdMCZE8KbMtUvivzAKgMhkIDbyxMPbP2dLQJ96+pynvJkaNMrhU1oZrPSLQLcgsfGNUdswt07OtqPCNUeDo/RIM0fU4w/D1jnmTf2ufIAoybX6TplOsfSJP0F5EziwN+lPyc0WtBecmkU4ZzWLkCq+NyxRrA5hcg6jbrespc4tzOiYjZgYMM1jC6ji+wFA1KkoVT72FGfn5xX8SAjS+VVnhuRlGh9l0FzzyM0C2fBTrRfuITnCWEHmuIuHens0ev9jO+xRFhxeqQvCawrtMMY6Buk0vACT4P4F3zw6k8oiq9SUvpBBDmcTSuUg8lZQAzWoqFO7lubP41KLWWoN+8oYqPIl86HTRMYr0PFkuUAwf6zZ0pPgjhouGRvSWyo+4fEzEMwdaxTMDTTcyXdn4ILRUSNfIYyVz0RgtfXVdc3+Cgiyj8PeO/x036qbZ/Nwk4vN36Mwcl5v6Hk2OYmzUu5myAZ14A/LQDzuBZ8IDtDR7ohFHfWAfKw6GixxlTw36CY99U6iy7f1EcA/ZMRmEM2IxnCf5dp50JdDCxFHWuHH++UuUfrDJn5dFiOKcgewBfyTkNhX8vtNMTjx0pGrf0bIq4lRUf7bvvqh41ad6mAlSoPaMLLzIa2zMJMxttODPhO1xAGPToUX/5PLtfU6MPGN1zYeMxQTL2N4pNTM3BBI7Nhr3rQLaCkinHWwjtkQsAYym9KW3VuTnmnUDIf9ySmxWiE2JjHAcosGAXNj+BA1JCTWb890cbGwpZWhExfSQdQiHoa6amOQVTj8J7638P7oub8730lW3bRM5XyDru0JZ7JC1BmSp/+G0D96+60QQa415D5k2zZpOAHHY9iPvW7NkPwSY97Ro7MCKiTKaU
sig: vVjA721GLeJ5sp3XQM72wKxHCyyTil3EHsOcVRzyC7bq0jG94ZeDHn58MuiojHzm32vrZMf49QW4NMZoaNRFAA==
---
entry: 140
seat: soviet
do: deal
prev: 9PLxmKdo1jFsM8F/50WLimRKo4oI8pMy29W8meswYTE=
cut: Hqz6Yr6HWxMebgQQ1e/pk9mhDZQoVkwU8ApaX1yTh7U=
tokens: PhoRaTVTWLm7ZztArg69eB4wGmU6wp6cZW+lHiTY4Uvkzxhsn3nuhSlD7+pzDD1guiu6cdYl5ZYlHk8mbbbqSMR3g0i5F0jZtQq7eVRn+ifRsPHqW9yFkmmSJ7a7G6MQwn+xDhxXW4zZt/+mmpFVkGzfuiIW1ChZxsJNzJnbv232pZZ1a7Q8WdANZvJeQoEQzlsHGHsU4RlgVlonnzozbqhpAoCtfHhyUzUh5tl9Iwom6nnP2H+XaKiZca9WsFRxgHJFeU/CeRuzen5wZEIFCWlu+0XuvHjE6zzO1Oh/1AzOT7H+52Wx64ZbYiwKnrSg8KsPfIiBa6RPci1cH4urWw==
sealed: xWlXFqzC5Nzc9V1bdjoEHYv8xmFAmG223GD5BtAiM9KXZo/q6xGtiz7nl+lehezlwKijDYdKQJ1qtUJPeuAEYWTd5CMgOOzgShC+Tk3TxKY=
proofs: AAACAAfZJX9PCNuloz566aF0PXyq/YZL7KFyITSUmmyE8OsmDUmEtccHmhgZZb0L5vDR5+lW4MmAjz54sZCj1/DuHW0Cyr2qH2sd0qm4MHarzZgwNthb4Y+omNjCllYvlLwY6QJqt7ChyusN9M6pbwFEEb13pb2CX4Q0x/NeLZWc2/v1AoUXo6BRHdVq3+u5F25PQhZIMzSpRzcsXEwMvaNJ19EFwAep3Au3WuHhSoHT0vWM/iPDMqImefI2IZDbMX2dQgU0ByJ41QUKVgsvSCkj6WhT6zz4APJb5XLlC1dWDH8qC6BseTE7zbJcJ/3sB1X/Rpd0q5U0uRxlHAYaC8bpzv4MycJeDN0O526JaC81jXy8WVlPLCPZo1FYFCwI0qvmWge26R/85AXi4Zm/mEuFoJib5zPkJUW2W2TPHcCIzeeIBzkiftIRzyvAamVul7Aezdmrwv9oO1sOautMKwG1TAYJiAl6PHXrqhjLn0J/1Y4Di8SY2cIesqJAzr0PiRmTVAQ3UAnd/gkG+BIAWAwmPf91wSqIgdvNNMFC7TIlhipHCfMjV1pc8DRf0Baq6jf/WEHiQYm9uGIVbNNSUrvtGf4M3//oqjvuu1gwxZeWG01SpxlqFYwcm/xnXM987RoFVwBpC68ePN0jNLL7VAC03RHQLwk5uvSK+AYXgwgrLm+l
sig: T3+bjOMWctnu+/e9SphMHFQEBZYiqffkYtMSbvuRVrFzIwLdZcPQXytgvS1vcdBRAQIsl9mQzwdIvr0g4efPAA==
---
entry: 141
seat: soviet
do: urgent
prev: lT072rWcdDzn8KrHDZxvttjtJ7dp+HZON0IwdD9//t4=
sig: OV7ZeRSWoCKP78iUrgdTjMFTv3YkfLEmXSA5pqiSflbURFbrgZY4ZnP+FEu7/W5Iy303FreM4c4kM2SkxnL3Dg==
---
entry: 142
seat: soviet
do: move t226 along qalat muqur
prev: Mri9kN3aRJe/DESx7WDKETZWFpTPOK30cOgwBhttid0=
sig: GW14m/2zdLUDaGySrdntT06eLtJZ2HZrbD6taib32MtZDHAi77Eo8i4Gdf5C5W0VP7aRFJK3CK7pa2IAd5d5Bw==
---
entry: 143
seat: soviet
do: end
prev: E2qPOvqmwR+piAAReq30LdCBd108RWPnU7V77+fewgA=
sig: BmnB/s2FVGkFrwnSrC4GR5Z7vPQJO5qQWXj+N9UJuhTv5DSmYQaytRX7B69K/d089LHEfXXZBP/6Y2s7TtutBw==
---
entry: 144
seat: soviet
do: commit t226=infantry/mobilized with t506=infantry
prev: Tm7VL/MsLgbERZM1H/MTix62bwE/bCOyYhDD8CvwRfo=
proofs: AAAAIG3aHhGXixyNf8QbyD9dV2FxdRx2AGxK1nDJtA+7PEoOAAAAILObWNT4XWAIYUeBG+3PMTOALDAa4pTUtwv2M1KguGcG
sig: s0W7q9FND6dVOUgoLrSBK3jMdE4Crb9odR8rGRCNSgen1SdeCUeSigjM02F6cs5G48K2uCUKbXcBj7Md71MXCQ==
---
entry: 145
seat: insurgent
do: mix
prev: C9JFAvvdqIZNggGAomO59nauKVfGbglqXAQmRoC5foc=
tokens: 6gj5JCDe9/LpL8w6tooaXEfe9e7fdSuksEnQ3HJKDARMJ6QbQqFzyhn9v+hsOgeSFCkTpRE39nWHUInDVc73bw==
sealed: jcRLPh9XvmZqpAXBHGBWfkaQwhGrMuvS/CzOZSaeOtaEwuK/QGpP0m+nvDrGH4MM5vOnmqvaeZ6JGh9F+4Mp1KYymrFCOvCZcew=
proofs: AAAAgAiYhpOKSc7S4jYaTiCRDpin/IgBW+Hy6aKXKJDKZtI0DGBeIg3+Vp25MLq3EqUnPl8rghCkDn7/Fn9HSjibQpoBkMnm9IKLlOHBlgjbOc3zzqx5T1Q/M0r30vGxn7bABACSBPwE0Vo2wxim9Ni84Itlbi64MUyoeCQXiF0++pol
sig: cn99JFOrYHFgwsbiTTlrowy1n2Wm96sVUBegio0tJsncxj5uoz+97sTLvUvQobfxHQAZSH/9lMVKZ1vo7n4PAA==
---
entry: 146
seat: insurgent
do: remove t345=insurgent-rumour
prev: 89PJM/gAXoIt0dQtke5LNZPNaX2Tfy0bpPArDv21ecw=
proofs: AAAAIF24wjq+peuyC3nlieeuhMcHWWO4uyff3/bsngDgivUN
sig: deUDEE1CFlUTOJ16JrxX6Xr7w6e1igrIRnaJgjT1C+6VPy2Tma42cAlc2y/PpSCZAXXR6jyAPCIeQWHrX63IAQ==
---
entry: 147
seat: insurgent
do: major discard t448=sunni t462=shia
prev: Fz/8opizBgf/6qtJ+RvdQf8Fi2u3KrEUsgVU1emg/uE=
proofs: AAAAILs7bJQeorVPcX+PqklI3ZmrJSN3uy2IrWch422FpMEBAAAAIGGTVLAZyHJ8lFBnOQ0XhAGVCdXanGpfeJY7SZmUlVYL
sig: svWoQgxqEhhG/oj8iZLKz/Fk4XDCJpWz4fE8vgzq+nXiXgEU/NMxthIgxRUbczWChqjhYZHf8c7dvT57iHjIDg==
---
entry: 148
seat: insurgent
do: overrun t482 t483 t484 t485 t486 along ghazni muqur
prev: 7zTZl1TwQcSdkU4SQhSo5LYC4KcMaP9kXG91XyhujYM=
proofs: AAAC4ASGDZ/A7j3S1sONuODWVVFiDbioB03dDcZrG+g5G4ZSCZ0zY+rug2ovC+Mi22YhSj1F4H/goX9ZHcHs8xUwAF8JtHi1erF2runbLE4Mo9QsBNpLyFzFVANwa+3BjJ+4MAsPbzOOAY9tTPUylEdkILDunWVrQQupylru6mFrne99Cq0k8hSzjNlbk/N9U1Hh6rq1vnPSW2AvS1BJaxO8pacHoKQ96mHOsL/za/5/rPFF+ITnEhEP8FK53GukMgco/wRqTCRIWArpFcuOxxj6zReBk2SpMhSOto7Zq+UJive3BbzuJCWJ7syTU/AkjxDpfRJ6GzezqKa3tBChStFv0RsFj0aDSbUaK9lCtoPLg0ZlAn9FMVPhqkQINBuNLiQEgQAuchmucgBLl4v0vYbgim+fmtWrQo1HZWone4csHv7EBYXrgb6P8aWchsSHSNthOF++tsE4yOtdSBurRFi/nZEKgdQ+cQVC8+J23R7Qz3Ax55TjmxtHF74G99h6vJQAhQeCbOgW9QQE4CS+2KIw20KVB/dR0KvbxcvFDKzAwqFxDX7nxX1HXCMzBu1wF0Q4inOX0fOzyVYFCJM9FL5QgewD5ub/DPC73UsXZ3aBfpHjM20GvP6qM9Q05qxS+w6kqgrWhNDUxYDO8IPoSJfDRMBYZBPj87Q+81Boxp0kWbsQCegym7uUmoKV2n0gxulUNsiasxwdjCIYDZJijl1Sg98KQRnDPDGydBDLpMSQL58eJfIBSwkvzzwHVxcGzzhj4QDCnrO/oqsJF1Iw6TnikqAUxn0z7+HnvWCqB+EsXzsIBsAHxvyPqSQ6gTNhm+PgMA2gD7F57lIXqaQRMu4cPnwCcDshKDG1Q26fHryGTZ1NcOW7gng1QQHBH95RCqbDXwuv2Q3lboftZ2ToSdRjDfVjP66U6+2ync4nXL/o26dFC7xa2HZuYP1Gesh7ZXhO+Hb6/JntwcyrAO6RFe9UNjQ=
sig: utiYPr04Jy2yXRF9+xtd3TGBeMvXQUZJo+2CjBbSeoFiIob2FbfgWYQK2d3MMASRQpCC8ETrdrBKFDq4Dyr1Bg==
---
entry: 149
seat: insurgent
do: move t512 t513 along quetta garmsir helmand
prev: jsa4FbfT4rriwnlzyX5afodKSG33O6F+jpDtrpCP2QU=
sig: W66KZkFgGUphVxduJyLow1sEf1Esnp7Q3to5aklg2y+Vpd4wvgtpUmwMYjEERs7kJR+00MxPi8NInSNQ2DA8AQ==
---
entry: 150
seat: insurgent
do: move t340 along jalalabad gardez ghazni
prev: qZL8AfvEDVAW5i52OetGH36OEzY5shDv3WWQW9i6j+g=
proofs: AAAAQAEf0OijfmH2Np9KmIkmCn7oD+TYvu/wYIIvV8ZcDKVdDkGyJMelx6Abn2KWDy5ShWPiREyPtoqpoLsa/UC9U2U=
sig: blt/HFIqcZ5Qv+ELU7FV5AMV8QqlD9/MbCKYo+dmGWcZ7JR4+RSfHYBxK7U7Yy5E2PwYAoPv08cDi632Bc3xCA==
---
entry: 151
seat: insurgent
do: end
prev: WfIl96rIAKORuS5pAO7cO3wAcB2wpaOiNWjBzJn3/lQ=
sig: i4apHuDDzFiUr5ZBeWaZpp2Tj/gXHYceOndcRD3DsBCODxvg3Dy8PYnWLnFlk+GgJ03FEI2FNCNWXbxGZQLbAw==
---
entry: 152
seat: soviet
do: mix
prev: SAJbUaurUIY+Nd5UtyvPka0lxvf6venWH7/xSfYNXew=
tokens: SPe5KzgpqY1r0Id5TSm8YTqOmISfTwQJhI3EsJuHiG9iFOFLofq53AyO3wbuOfXy1zT7NS3TmEDs0N0u2GZdR1htZZQ5+3/KnzWYZ7zM9JiTthf+Rp16BZ7IHv1Ano0Y9syvrk+OO6fopUkcxWboXzZ9Fdq4S4gb3YnY9FeF431wy6BecGLoX2owYatY62YXUGxF61rj6Z1xd6K9NmHJAOzB5IkRoqguj0EEwb7Gl/0G0C4vVFx7dK14IREVTJhTHFOTIxRjXehOwQa2+2xTg/PO4t2XTEL5eN9Qo5/M/yBWrTo7VL4BNvRncPZDbDWZRDrKiwTcbgZW4RLVLJ73GQ==
sealed: WBkx/H0YaoC9RBAKAFcHyYP5Iizdb8l19onLViUt/on0vgRGRQulms4soEv4tvxqmVjkzPffemysnYWRh1BlxnsAOwNolA4i6WkvtavnG2Q=
proofs: AAACAAsqb7D0nCqALy50oDbNKJvLANcNsmYnWDrsGoU3/2oTCIX1dce7df9G32RQq787iakbEEhCMwX3vnS2kIGCsT0IoFmOt4dZEGf6GLUkFGtsyNsT9RZauojDiOHxtNHxrwHjVOP+wc0N4+2ZrErvFW7okhPrdI4yVUtOkjBYB9EuCeTIAobG8Hj7SOCMFd0jpSrUU3b1vI3LKB3qcNSxhQ8IzmX4J6d4Zx6D9Cqe/7eo+lktzcLMiVLdaerdwqKv1QqdjFD/KmKUQusRv9rlj9Nv472jgXNChGP1H9h0moTeBHqq3l9zkVOof+8zAEiwXHuYZGPzDUKroRL7e7kiuGYNLQsS5PIfBPi5DrOGw2CyuYqZEXT+9p/zNn+yosfmkQMpxqIPcq1JQwHcMzTZwr39v028OivBfjKhNVpwEMoiA4SrRfKuPKOeXgLPMn4+zd32WcPRkj/qxxBYZbd/PjYHprn0YIS4sKoqkX3SlDzisArZbXqupJe5EibwZSJw9gEQAdtRJqg2vzdng2yP6uzMMmC4IMc0yd5nbSvoMLk5BhYrft8R35dm1EybDJro+dqcZ1I7aEVT5KEuyABMXyUORwWpgbh01SzdwzkTs3BxwB0nkxn2/oD1Ij2AXT36mguqXjQ/hyJ2myv22BmPJOhb+lEUyu4/ZCOcfa3IdHEN
sig: PdISSWrzxQ7xqvUGxSSZ4caIAlPf8QaT0MGRhPAQ/SGzlwR8P4Z4Zmlx0SXp8AHSsVdO47p9ArqBq42QzO6UCA==
---
entry: 153
seat: soviet
do: lose t226=infantry
prev: rJhaSX8pOcX1V8cIDo8nIoVXJq+0xl4fX/6UCXR/x9E=
sig: NjCZNPeGJQu82yY6g2i3OZmAj4+c4Ve8FTjVgN+WLEUML9Gu515My9AP3izEIFq5y7tT0w/HXidzlB0WmNTWAA==
---
entry: 154
seat: soviet
do: major discard t516=infantry t519=infantry
prev: rzLhsajFvKdAUNfmTD0v3lN0kv9/aSH+SFzwLqINXIc=
proofs: AAAAIFV/cb6yheGrkdJUi7MEpjalXWgFd17BPAlCq2++GzwMAAAAIGNIXOcCvC6Pz8Mjc0Cr5qZb3T2aUY3BXgC4pxIeaD4N
sig: 9PGg3E1xcdZfAO5UetNSi9gCtNeCd4H7+7vKpFS/bOCSKnSRE6+gVIOSXnvqDYeSSVwiwl9/spNEMUEkFBU9Aw==
---
entry: 155
seat: soviet
do: move t403 t405 along kandahar helmand
prev: +8JUqW/HoEIOWsb2k9NtfW+BaqEOVAhjy7vWFj9WPEs=
sig: 5dS7IUlh/NvkNr5mA4yF2s559QJsiQC96VuxJSKUA8Qzag1YFeIGOZK0OJKpR8eHzdS1AM0JVkfuLS2DnWdzCg==
---
entry: 156
seat: soviet
do: move t350 along kabul jalalabad
prev: zrZLgpod0SY1r/XxjoNKP9WLlOWC/OYA7Y1YDVITDNg=
sig: UoQ7KapuBW1QsUF9vNJLKqe1CN43+08kTa2dSnxicA72yXf6++9edx60SKtO6WBDvylQ6CLd9F+Fr5DC+yXlBg==
---
entry: 157
seat: soviet
do: move t222 along mazar salang kabul ghazni
prev: whDEUp+2xW+3+qauJmPP8O19Xrzpx2d1dmY989yH6fY=
sig: fnB4M60ji6sSzC5HmmfhlgfkmXmk50ZR03kHpXgttoTJ+6JcA/Kj9y6k0ptKUx+3jhi1+B736j1G9TlTLiylDw==
---
entry: 158
seat: soviet
do: move t220 along salang kunduz
prev: yT1QJ9NHzQZ42/WghseP7jXJYDNVzbONSQWT9fHv7To=
sig: Z/FqTstQxF9GNTz7exC30VsoLXaBcvj954WNl/85rpZZMVnwxBVOps7OXJSTJunHzRoWT8ZuMW00KW3HQidBAw==
---
entry: 159
seat: soviet
do: posture t227
prev: OOb/4WtaEF6ZNnJBgfWg4Bqg14cfbwC3oV5kJfHNh5Y=
tokens: GEm9fvPa6G66Utmvlrw5g/17W1Fh6GBuBz/WGZYLrGE=
sealed: knqj9vJ53wr8KkjAfKLM+MvheJVFZnlwIy7zhnIn4L8hMp1BuyJlku5bpn2NuvAjGp/ebLOUTmhoBGW9Pi+ydFiE5C1ppEXRwQ==
proofs: AAAAwANPqYg6xIWXAT59ug65rQxWmJAmczneensUHc0pRxr4BU7h+gWB//LBcGa9jGDoWH38iRYI9ts+GxgEyki6/B4CcTEti5on50mpzSBco//ZpRdv1znb8dRxaonmUN8laANsOlBkthLZxcKBJV/Cc391HIeEKi+GZ6TqbkK+Stj7DyrRiV6eQyoTVnFs6N00SP5M82wLSWogZEZx5XVIlX0Kb9boszzIe3ilmsdYzd3G/oipS+J8fw617+/Lp6ELgA==
sig: 0+y1bzcbm5kqkVP+N9uoRFn6CdENNy8EBzb/4v4VWNnIqEAmKKDByMLWg7idQQQsLdxeTTKjfOn5W1Y3ZG9zBA==
---
entry: 160
seat: soviet
do: posture t404
prev: Sp8PQ2qzG3pD4rVA6khoZ1rPQR2TP2KeoiujRvg43bk=
tokens: 4Esxfr3z7P/pZNo1UQ34ExNAqY8vsrA2HBaI36JNLz0=
sealed: 8YJ89oyK80Aqlike6cQ//kdXIM7X3Hvjyx7cgKhXXSc39pmhnqo9fD+e893EGJm1ST3K+IMEb4pFElNHKy8YbhudGzaB2OipcQ==
proofs: AAABQAEoUD8gbrOx4fo2OBK8VygJpAeUKzw0iyXPC12HwWCuCUtdFbVx07j3bUpTLCicEfMwnf872RRUvC3lM9HGsWMOXHSWZ/pdxfNrWpdYSuGrizmyKC2fkJ7zEMrnVpKMyQZS/OmuUvolU+AczGIHAqITLCFiqoH4/wQKynyytT62AuFJO3EN08zQtyOqlg2IwtpGiTRIrMmmhLuaimmckwkFbsfmQgJQ1/SX/p/5NH+TU1rUmiu/cFsUEVB60PS8pw+MrLw+cg/F1XUwNmRXgRKpkDr5k2aWXcarqZa2NdxrA+u1eEAeE26De11dHw8OfQRNuTGOY5E0/c8sOFOJuqkIb17P0owbThUBlG+rzxEZ8qj3mMzzPBMUd/iLwJPqQQDRbw4zhQHJruy3/XZxfi0EibslSLOfSum7sNoFT4vX
sig: 6tTnVPxRfaD53gg7xz4/1jbvaeYABy5lV/NrHF9wUIUoh/r2gWbhJawJP9JsrYjs6Sv87PgEzJy9Xs9JrL3AAA==
---
entry: 161
seat: soviet
do: end
prev: qfaiGmoKDwo/y38PegnA6LkGLHH9UufBgepUYwBz8Us=
sig: 0Nhe9IFSiIakAtFeyKp8/2IDr0W2hP9L50yqne/h4ooKYEiXHsSayhyJSOft9NlDhxH+kh4+5cAFdk70fuuRBg==
---
entry: 162
seat: soviet
do: fight in helmand
prev: R8Ay66ciEPXS2QdmjJph4H2GaSRIeGtk+lZktDr3FJc=
sig: vV19gotxXyhS6RTmpeW3Ml4IvmwAQ7xG111WIxzGpp1EzvcopKABnygVWtCg6yI9F0wz9yl52x/9K39BhadmCw==
---
entry: 163
seat: soviet
do: remove
prev: GhzeuDvDscgw/Q8ZRMpnGTUeQ1oyVYCVcxyAe2D3r3A=
proofs: AAAAYALwtsg4y/Scy081dxnQyus0Itdf5GtyA52/8iQKrSFCByg7rXELnYJl8OqFM9Id3rOp7I1HyL4baDn0VqYZCdAB7MtOWzLUt+m1BrP6Vz/1F7xCoi2GCOr9B5L7LuUdTw==
sig: Fy1IrTW4zs0ZTaJMvXa6plg9QP/p2MM9fp8QnsbNVuC4sqxFLiBNU9Z1NbTM8skpteITLwxefeOHZp3o7onvCQ==
---
entry: 164
seat: soviet
do: commit t405=draf/mobilized with t518=draf
prev: LByHXbvr7/1BwDDfJkmwThNSM9ig/pBcTh3tp0uRtds=
proofs: AAAAIALkf/dpDNh1GnP/XdzFdfqNWArNRR20iJ/7mqQxeL4L
sig: G9uPWix30FZZyrtwseID9D/cjmFuF1DmQeBq+lvoxpAjDefVyTCYLXpza7Z6ukAQLoAvJvxekxJ77Ekl058oBQ==
---
entry: 165
seat: insurgent
do: pass
prev: 2+Jl3YV3OVkU+WOGg5ENKgmPk+A9aMoK2LTh9mC0PSs=
sig: QJqSxO8SHGwLT2FchkLxrvyUp68X5s9aICk8PTLWk0G/Grav4Z0QNP7RfG4wy929cTRmHaDLJKIohJawqtgqCA==
---
entry: 166
seat: insurgent
do: show t512=sunni/mobilized t513=shia/mobilized
prev: gCTPuSWsi11geJS8DPmgENAS8AEg2fl+j/OOVByLi3c=
proofs: AAAAIAmxRml+pT7dYYPo64J9XOWvVYu8iuuw44HBOq40deoEAAAAIHs0YXzaxxdXCOpbQ83SvBU0Dyeto1rOw0N31T0SN04H
sig: 9+ZnFzbYOwtDh0D/G7LQfaMATbLQ+euTtpWKDPRVSeT9OxQzfppGuiUZPOei9Ijry1CqfNbHw5IdtjXlFUTpCw==
---
entry: 167
seat: insurgent
do: lose t512=sunni
prev: CbCBGdPP6oExUqcoyhRhsfr4aS94GMKMetmBSyZt6ys=
sig: 7a9ZSYcuN5WQMyRrYO241/Jl2u5nC+W1vCNGNd92ME6WNwg2WIGEWCPxCqoWzzf0emByfO5e2v/SPeuUOwvLBw==
---
entry: 168
seat: insurgent
do: retreat to khash
prev: JlpOtVUycqKfvgv1EWMC4KdF0NDwxFKA+SIg954kJkU=
cut: HMn4VMgTYPKMQMVEZ6ZOuOJLgd8GJFhQL36vVKTmFtY=
sig: 5vHwXSyXfZTFAXsnqB3/yn18VShHUu94x4yTlnefl9mQJLPs5I2FEOlD9hJpjhsXYkMaXe7/+yJRHiAjljTVAw==
---
entry: 169
seat: soviet
do: deal
prev: smOgKbTR8JAblWsjyopzfLeq/t2cwV8ymdo6UqCgoNc=
cut: /8dwVtbmaHrdgTz13psfJdTSiiCn535IVvfAaj1YgzI=
tokens: +iX3MBvjXG0ikaS5tqjvXLGQQiDTVlO0x832C1wC9nx4fi4SEo8XO7nCpLX8prvCEfiIMmHm/i/uHLDhYHZTD5QQf3//k3RGx37mOzUbPcvJPnZPc5XPA6OiuhyrjHQXrpndRPJfbksvj8a5cb8CARslfvAo6JegeUNEzINb+3Tc8JUnrobbJVHvRYi2Fq11WQx+CXTQjalp0xLg522DD2jvfbVJuKdqPGYb1Fca82WI1CwBel9BjSoAupxCI3Rk
sealed: 6hg0IeaFpbU06DHR+TNyYoGXbB7Ip8zCPNL/aXxRcHsBroeCY9hR0cyv6JVEuiyTYLA/TIT0mUs+oyTgrEw/S0ehEovFs5I9XbI7E9T8
proofs: AAABgARjuzzuE4UJEtTbmdun93/kLtOYYtim/fSCuLOBW7LrByxWmUgoeJDSpLjAkyrfqR02LY6ZtiyFdXtFxVwDItoAEUhnk9FQBYMYmzB1SPlBxnS5IuIaCJsW34AQ3SXbdAaMAKx6THjcbF0aHHhcI53zQlcVgVvmtj2bgJQLLBLtAKajX9Q2qOm3riJDU8EjSD1OryyKCkD4jttkdu2ZQD8MYn76DccNjjiIHRWQ71RHvfxn/JTH7ZY9Cjdan5jSlAht7rYJFKqKBmXsA8kHiK+sLWUo0g2V9bw+UFyS1knLD9w4i4kJEJ7qZlwSNVplfZeUh/RyGuJ3UypjxOtN6uQLzMrUpl0lFGtYfQl9srI2EGVUuY2CYn34oBD6jW6Y3gL/M6qFdvDPEe5ShhDwOK/2yNcaCSmjdj+4TyuuZuc+A1PtXGyAWW/rinBaB+0lwny85go1UcvB2C6B4+HKvroCMfkPno52OlN3muKD8MO/eQa8lyr3qZV9wbvkz+AOKg==
sig: /wKm57pwRJrDuYSf3qQeL3ZBGMA9jdBdZyjHdoXFUOfP6cv19qOXRJQ90wSAVOtYs0MWfVuY2cOKRCrmpnv9Cw==
---
entry: 170
seat: soviet
do: fight in ghazni
prev: 4YB+DuFAVE4woZ953UK1KGRNRs7bkfDvcw0e+yoscEo=
sig: yV4ur5NMH6ZkTVCnaOycQR6clFlLha7mFuyfpKJQM3fPsY1XnmAfCFHQKu1KSka6/klsPltkDdxkWHnEFyuODw==
---
entry: 171
seat: soviet
do: commit t222=infantry/mobilized with t524=infantry
prev: +zxelm1jBPsmMcjybhpv3WvejKwMNIDs3jBMbOKZwyo=
tokens: NpKadjUxosyvt6p+/wtBmvFU2ro9NyouSBLx0Im2aG+Uvjk+nD84zZtqjwXWQJNnRBomFkZHSCBt3/j/t4+XGXoJeAIBG+Bv3J3z64+ETMuEm/pjVhRit6Iho7tbZONRRnw20xFK4h6llzF7tF+w0te4ASSbTW/IcoNZpyLW53v8MvGIQ+2UrlcnH5t4JAFl2sALLMPAYS3suBuP1J/FTGI+URDlscVLFof52xdkckkyQg3k/6BNlhYDyQwo1I0p
sealed: 30s6JKLncfP2kOc9wly5Qs0idaJEPAsARKq9UhgtfqNKw/ZSfthmb+utvlkRDhi9rtr3RGKwZhgw9ziA9i2TlPUmWXb9MoTLGGGMMKTj
proofs: AAAAIIWMLzsbTAQeWqJ98yjqO+1yj63DD+9aBuu7aRVx1rUOAAAAII42ISiO5fzorsKfDzxNvlcTSDlou+dM3XO95oCfQZoAAAABgAAurGg8g1ceC9uCJLdwpwsD9vMdymSaLxKnS+DmrqyYCATl/aJe7hob/0XNTx0JlTHr8AU21p8+pISe+yr+NTMNdHKOicKAVAdGHNCfV8N8ZGn/bCGzK+ISxwENOlT5Qg5e4EXejdc/f12qPPLwvOFAd/fmvoQ/MwqXIcCqMyB5Ase/Esv01PXzb3KTAQxrKiK0LRuPXvd5BpBRV/HooScDndpAjstL/CL1/NI9130I/k6YLYg9RkXmYDEgoJTIlArAwhNYdKBnqbR2xzp+7PuJRLw2kyL5P43VvPyTS5DmC9mtprJDt0XJFswQbEdBT8yrxZeNiMQmcPO2EvbFjAkBa52XScEvQPh64tvU5MubY4eusANCl24O0TLxCBzc0Aa6V6i8A/TDc9HzJzW4lz83fhwFAmsJPZQ2iSWZZHsHBLosPS2uDjry0aQzJdOAV7mnztNWgzhgCcCB1CvNCZsEqUprTBdiRa+jraoWGRzErCIDzGMop0nI6Y7iG9CGNQ==
sig: 7RMQtK0JamseR2WVS55NnDy0slccVSbcR8Ue+rkWdTdGYZZfhzP+lQzvwTOrm91mKj/vmT1myHE32Ot2XatHAw==
---
entry: 172
seat: soviet
do: commit t220=infantry/mobilized with t535=infantry
prev: 67LglPlCM55zWHpzilwcACPrWTWU4CPFlBCkZhbnSms=
proofs: AAAAIOqTKTOBSdWFYW9ClOnLbNKE29n8zseV0W3RjULkBMMDAAAAIPNbg3huQiYWuIV732TU2HBfp1sFTJO7fATzLJIfE8wL
sig: e2HNOZKEL+/1CW5hGjr5YDrJVkOmLvLRFXBuj3Sj7xhNKTXn6FCpkNELPVgDgiYYlcTE0B6xvXPYwt+nZ+KSDw==
---
entry: 173
seat: insurgent
do: mix
prev: +ytVq7aRJ1n12DG6LsHhOKbnQMbnVlsqs0QxMahYWIE=
tokens: MC0OPJHNq6b8ifZs+k/AmVOCb1Tr7TcGo3Czh5R+7yQiJSFdq15a4fxyVhaxF/7PqNhqptvXa3AzKyttOUKiCA==
sealed: vpAwcCzI/wRjMEH3BBNC5SWsYXxc+zk8BlKplVmoKhHd3T/qp/iC9Af9p48YGI86Ox0hWC0rDus6hFvFXrsxlrbn8rU5ihfuHOs=
proofs: AAAAgAouLmV3ec37ELQZjw8ku3nUxuSVzXrqsnggN1595qFeC7VMhDPFgCWsW9J7RiXecHNfr0vxOGPgnOizdOoD+aQFRTtaAkT+cCiEuqeF2ZPz0cx05rSNSDhdbB5vQjvx+QNKc6fbDpxrVmKinzFcD7nZyFZgjHJbAjZTf3O3xyKZ
sig: Tqk6qj7s7X6kbQTvoT/T1uFtm068keMty+F2/+I9dT+9QqTzyE5ohafIIe4Jy9SvfPI/8qMjFC7R0mjtfUoIAw==
---
entry: 174
seat: insurgent
do: remove t394=insurgent-rumour
prev: 8DFCQ4AYW36wnabmo6iOjKk5w7rirv7t28/xGbpW2QI=
proofs: AAAAIMNHMpFeVnntXGoY57tEGCGAP5sf6USkyn+22NTz3sQP
sig: vD56x2AW5OVEr9Lm/kV/cuAFl6F3eqMeJmrPM2F1ST7fLrz2j4bnqXSjOl3bIit2iSehrlOM/jVL+aF8Fe+/Bg==
---
entry: 175
seat: insurgent
do: resupply discard t537=sunni
prev: YdFwqz1trjumtm9bY8/oqUAx01rtkDSu+YLoIJQFoLs=
tokens: bmKozG9GtSeDYI2wIroTgr8nR/5fgbZ1/gAzI7BoD2wYw8KW4npjlt8gOOtJR8NvrIOvaR+PNiuLgKtW3jl1Rs6PIXHnaDZYv68mlo3C+Kzda9mPoDVwO3X7AIrBiOJe1jDvrStEgCR6pLQ3nAvFtzjqPDILch5//q/Z2XMp+RM=
sealed: Mq9ejYoGzjSXLpgd5rH48HatfXQ7d5D8wa0nglptwb1gqu2PpuICQO3CjmoOHZHACICUoVmrs5UF994ic5T4sRdI0zuboFiXuVdKPw==
proofs: AAAAII6AhWaTQIxP82SUIwHEczVtQHzUrTtibUNh3hIsM0kMAAABAAI4cNLX/9t1szzUV9DWFxpZdxnC9amdk/UufmeOfZvpBDz6bBd8HEMX4geBaHTjI9qokNIh+Nn9dmV0qTeYGzcCKot18QFpmK/0eQ2QjL986KU/8+Q2dar3MImhLwTYPAeHDyZqCcxqxN0uNrnYfUV2v11EF3Kp7OMFrMNuK93aA50fi2KEWBB0oNjlO9NScmqldpN+7BFaFadHUXU6GiMDhFi+EkPkZgW8gf9fA5bdkzf800y4qrJp/fMwFXB72wU3l5YL1klMUvur0pIIoIXs/QG/iYjafAGGNT2YyA7cC1wVZrsURZZgeKVAuPCayr6juYHa6Qp3U/AKn//69KY=
sig: ZQm2RbAPQSCbMhXcyQ14w8XO7ChddVPxw9G+eG9cGmqvASSUYWpwilqusKzsUgg6O8U0qJEr6+2KH76gqZRsBg==
---
entry: 176
seat: insurgent
do: buy t541 in gardez
prev: GCsGq6eiRvwwStRqB91PNx2k1HG2RaPvjksxHMJnodQ=
sig: HuVXeeeIWV4v+eHU1mMxwEzlbPiSTQXoYffW8JY7XHlqysQV/nEUM3VGII02flZciI79z3Pn13sz6fhyB9ZZCQ==
---
entry: 177
seat: insurgent
do: buy t539 in maymana
prev: jS1Fh75yPaftOFAmdrGxWxSA13ygTWCveEAC6u0VD2k=
sig: blgn9+QH/SSwaqy8troVBEcR7yYXJmZcyhyetN0gq/rSz6Dc5doG3XH7wMBaRlW0DgZozPOh7szPXILbHcC8Aw==
---
entry: 178
seat: insurgent
do: buy t538 in tarinkot
prev: pRy38PIwGflt317aFeFv+4+3TFZd03hcusNkSZ2/kIc=
sig: ukZ2yz9KuA0xdms0WB3Cftgwm1rLL/DFbfB0waXS/rnKKtQqI/WCf3jR9d/GZhbQDvHmlPRAFz2GrSjaxf0CBg==
---
entry: 179
seat: insurgent
do: buy t540 in bamyan
prev: gK+3ATfJZz50pRrAdH7rKR787wCjpNDigJlKR/0QZ4I=
sig: qiqZz77Sv1pTkf+5k7a+YOMVCtcBkU69ZHI70Neabe2d5F/xpHoamIk4WC4pf7kU5U6afe+6YOmloyBLtF+WAQ==
---
entry: 180
seat: insurgent
do: end
prev: biZ66ljwHqfkgtQuWKIhU74agV/x1GdLhpsxvzGuOHM=
tokens: KpqXqmFzX9vbGInZqr97ko4XvwpS5/sbyxA13Px9/3FES4uT0VKSkBqrUF+AATyOgLBYdiPHJM+zwaTzu55iQNoRuHeWnmkMHRHPzvDwBh4Iye6cbxMHc8LiFUz4XY5HPKGtYew+rXjg31pjbXhEUoLgpbATn7qTqah93sWAG09uKSB8FhpS0mIkcOfNeUESCe8ghACOjOoqdr1RE2ZNLqphnU6bDt7JbMVnOHxrLiOC5Ok9ZkLY6p8jTYBbRi1OFKZ80u7wc77zf4eh5UPVJElPPu601BChvyLjwgVzhFZowNphyrj7pXjaTn2DM45MxKj2RFl9BHRaWn6/vjGiEQ==
sealed: MiUXiC00YtOE7soEHodTs0yxG5ZXz3yeRLCns+/z/k+nQ62W6C9ME5xtYWvAzX8c534Ienyrmhs/Fac10FH/rbuL/RU7VXIGzLmhNR4OAOc=
proofs: AAAAwAJoAHrTd+P3y6mNPDCYSakxwmmkDC4WsTGXXQeIaM6MBkDp9js0Oug7JlTUdn699xKT2HGoBlRyDBNbvivSSOEHnPlgFevYVbb99adZIGCJFQiu5KEoQhKMh2i+ypQpfgwTD1mFOxXQmAnLmzY8N8wA2//Huw1W9sbT+Ie25nbxAeBxVhHCAQ9JW4lvTgZ6a3mQZePI7NExiAjmocN+2qMHtJfVUiNNxg0+UZ2v8lo+9I3JM3C8h2KNh9BDrf9o9gAAAIAF4Ly7sB1RSx6HAtSaR+41HyXRhJ40jb+vVpwRG8MzEASJdgsVT/uQtTGP8CyJHY7lWIo3a/GYmntg+GCW8FIvCpLue78JAaUa4u6TWq06iOGM6zPS7Je9UwFVJmDzIK8Is1x+f5/sxDvyqCD2L42z7aY5X8fNKue2HoydWF98cwAAAQAKM+T9AVEQt+yu48RgCP19PZloPjTg7Bbe265BGzK7kgRSTkosWncC0shUAf0hVSo0rGt/TLd77+7ZZeuFbZ+zBTLKiMAcKeoh7M2WzdMRwJ4EnvTnUGL4iDMkGSfpPkYIJH9ly2L7ud4GPAjDmsgIlSoMcaoTKc7aPBwutSmjPAj0LQwlbW1XPCNt+eM+F8+sggkZuys04gsj++WbEDMOD3uTbZFmI9e+JdbxwVWybheJaBxp29bIgxrSpATg6ikMTtObq668l2UiEoY6/1E9eI3oBTwei6Z+Q/4SGh+u5wGzCwLAHuHWG9rYutOvvwg3d7uLjL6OA7iBI54E07YcAAAAgADmoxavar97/CNr8NGta0r69p7XRjD1nzuS/h/dxSHeD//oxqKorPi6p/+oIatkm4e5c9YNcWntbNnaKe/ktZcDf7J2Mt3XVLkQQ1tkTgdzOG/Ax89PKHBry/NiTCswBwC7QkMNBnGVstEM6CqYhG+oQbfTj7jCT8+h3V0QqX8q
sig: ZJwmWY5zfnRUYQhQ8AAcPDqlME4wU4EEX2ObR81+I9PMLH/HeeosF+kJEgc6QJZSS3C+eF17G14QtR6dWY0SDg==
---
entry: 181
seat: soviet
do: deal
prev: BJ/SAdzPAzgJX9ZLO35DiZqVST3lxXf3UbvmoT15YtU=
cut: 3kNAhTeBMcVOyjhTM9F1xqRTjbYhd5Kceyd/DYRXCvg=
tokens: OOvmxA3ALiZ0Y9e5KAHNRJqat6eF56iwiwHp8wEUqQuOhw+aok+fzKU+1GlAY2kIzpD+2j/uGgosQgKDp1kdYGRrLa9rNQs1bJ6XvSP1fptTLAR9KA8F/MPcPFxF7h1crluZm7xZdHtFrk4PCfoO7kwsitj9BvmWDZBS3YWE5keSgdjaanlpGPNGnMuRgD0MKmJlFl1RSzt0i5bMWpzSIF5ptPCf9Y++1rxZsAiyRdiDQP+NbKpn1Rzai8MWKKds
sealed: mlEt8543gixZIDxLWhYNPRbwGQ0yM1vkp6ptTP9IO/aDCKO15dx//AbW7wvi58ohNx6KKOlkfm8+z501emTGseUoFdYUtdu+N6GjPGYt
proofs: AAABgADvBM/YrW+tKgt5t7Z1yZNo8sVfaMKgpoERHCgfn6r4BvJ72I4FFWR09o5w/h3Kgt9VJEd5XdCM+xaSHEMzcFMA5cnqXdCHSx2vAG0eFp4jOhwk1zcw/SjoHxSvFEFUuAxfE32yv+P9A4htkAzxf/k89ihhhvu44Uo0sRSNu81sASBg56842sxJsR+OGB9SGolA/54hvxvAk0y5vcH9l74MkWpyP/rz4sBEsBgcusHessm/C9zL1N/VT8jJLD+S4gJCMap7KaasdVVTbE/rARpDa+dK5WUzDEjXbQWb54y0A64eOB9x+L0DDiJqwm8WPUCeFW9FXJEcnU3Yw70M5RMFe/s5gRXjA03OqnMpZ3GQK3wJ+KI+Tp7vCeI+JBLatw8srRm78+h1+UGjGeRhIRC2Xr59sN4fEJjCMkdmK/c5BFJXxS9eKOw++4hRTFsRIMXLcM/F1ftUkBpj0tiP/IMI/BE/DiCZSm72GHbCQgUPnCqJ8GEooKrbgQRXQqJ4pg==
sig: k1HWOIgURN3LIFfkUE3vkrhmzteRlbKxFGrNI4cNxw4pRZKMWohq7/7DaX/cVNYuq0jWYFB2PuANtTtzrTgbDg==
---
entry: 182
seat: soviet
do: resupply discard t550=infantry t551=draf t553=infantry
prev: wXeAgrWdYCXhB7rLFnwzzyD2L4SgJhJKEaz+qOz/LzU=
tokens: iMVZtDQ3dl0ZBli+YAK/lMnlRZaCdKdO4TXOLSqsE2gkot6K3uYlLz7v8PfjC+BZ+5m+6a/FSHHHNUFI1M1MRVT/3M/UiMq7tVjXmoRhreDyZkWJoE3QyXb19aPx/iFMxAdwKG+RRvbuEeVS3o0wk7iwrBQTLHXqDe/7qxsx7x/gLPKDklTL+ZYcawMwTKcvb0uQnHNl2RSnWjPvB05cDwB07jiVrzI0UYZN88rp08jEKX3gPD7U+AD20idQzPctangzCkX32DjIGu6Wa6GNe1yvLaB1o6yQo897Ht4arVI=
sealed: qrenl+eGUddowut4OMjX4/mlDlfDkOdUnoSo72t1J8dmcT+MoNk//pLgMx3R1QkxFQOY2MmIZOczjEur54DDLtSZPkxg2TURUFHjOqmKnA==
proofs: AAAAIOt0n5aHHuxElxy/YHQS3Yru1dDYHOJGZtIvMbB3I/wEAAAAIMH4YCPKCHYlSn3d7ixl3CvyLaWk1su5pnk82wA7mYMGAAAAINJc+3Hhw89hKVvkXzQi+1Ocfw+cbkjKXNs6vT7twpIKAAABwAFar+LRkCNH2uFA/FhID+FcFOflOvlwYeepb8iE+DScCGak07QBAa7a2/YieVGQy4jJgk7N36wtwkZNXc4tomMB2NZlGskih9lc35SgZP7xsysZi+MfxSDt6xWWLkh5/AP9Em+fjlRpL4qaqOgvRfke0zMprQ/o7ucfC7fMh1UGCAzfHg2SqexJhyB0b+pmjnRhg10LEYVJNjPUEFz8PDgK+L2dSetFSuajRzOISeIpydSednuDZQNUfmNm0nzTRQGwgAoxn99yLHU/626qtd5va+6ix6MoVnw6eLVX0bBkCqKVg12DXHa3aYn0ivU1kbacmKXZ+kmUjzLwrFeM9iEOw3sQDmKRxnLip3RgbSzEYFTqUJzg4cED1II8Q+Z23AV+GFHzs0uGCuJWNHSHc+0Yn0VVK1CSgkwYil8A7wBeBjfFiqfZadh1H9hfiitfbc8Lx70ADr5O8cw1AJj+TL0GINqOOxStS6bWhQBoNGVJ5XFc2VgAiZIsCmtkSZYdFAl0vC1c2MYw3NhxwBjJtSi6rAQt5LyA3E4WPLdsykOoC/FkG4vtV2Z60DVhcPAZG/hKI3RT9vHWctGNFxK/kK4=
sig: KenaD42yO2lxTVTGYENf2ZVOVUXC+siquW8JBUtYPV4/Kw0j85RJpxHNcdIJof4eIgY9gjS08mwigCSISIWvCA==
---
entry: 183
seat: soviet
do: disorder t402
prev: x0CE09TDy/joeIhh47QbJ0pqaEgevOSp+CVwqevAv/A=
proofs: AAAAIOOK9kbOkGAdqlI4ITndu/GAeq04m0lHwl1y2KJOQcwG
sig: zp8FAMzjSkOOkskXnaftmjI9/JTVv/fGj/P4O0FEQNm7iEympxetAgZqqUqhv3Oz9ZbDrsVPnJB34wRSBb51DQ==
---
entry: 184
seat: soviet
do: rotate t354 to turkestan
prev: F/E7kBoiqyrPD9xifCOXs6YukgETwdqbqBm4p2v2vYA=
proofs: AAAAgABoKc64zajG4VttKvFtHGDRaqouYVqu9XcpTAuXCiKiDqRbPi7cklPUI34wx0wk/qQSVcWpvs8xjQoWvSF6zxIHcPu+y1uCsLYenZ+0tq0OqsoBrpYi9Z9biey/fFlDfAUapOlB1CuCnH/rdenNrUCw7AOcK/rVuKFPDk5fj2Xm
sig: aLSLkO9uU6uyXLKNGQeaz1glZEzbg/RvwXAg36mDB8bnrPucYWsi5lj0/0xw0E4jpMlDDrY95GRq2T5opWBrCA==
---
entry: 185
seat: soviet
do: disorder t404
prev: e8Vn5ApK0ECWv4Wn62YqjDA2vqRrqSQL39IpUd0GFX4=
proofs: AAAAIHlhvUlt1GMXDMbo5GXyhtvNZbT7SiboLFgX/o8MP3MN
sig: s0f+Ms0fHT/9aECa8gIHnkl+kpTB9W2Rg74YOfMizBwOV2+EaaWYJGwJRWxvAZcuLXQVnA0Uv+yvk4QO5OJCDg==
---
entry: 186
seat: soviet
do: shuffle t205 t210
prev: MN1ZXO9/tw6MGsN7ZpvM15iRegiKl00728e6l2yafNo=
tokens: DrlzQel2TmkY8w0PROdNV0BUnxid7M9BFP1yUO5gGznYr7BP91otJ4ik71p9T69/wCmWhaBvhd8dWA1KI75cd14urkbVtx/HhNrlnLSDORyYovk+/xHh2kYHRZq2QR5MglBZ1xRvjVS6t7F6NlNl/pMnTjvloRFAG360lv/xihHqvyTbjxF7hX4eblOg6gCrLADL5mpCjTa0uqDRhdQvYVT2qkmOf3Y+0tyfy79/HRKvTm4YZ4bGGxmSosmSIiIREGvtZvIYWe9ZqhJYC0asy5odIbhGAS/MSkl3B2ffH0+630i5FwHVrEjR6HHZ5tXk3JL/Kg09R9QsAESh4UzMZVTpfa0Bt31cSqsPlSC2nWGnaz/aQFSg47O1MiOk1e8MZK5ei0MZBegbRoLG99GRAqvDKQ6i+PxqOh4ZjIaU312Slj9pN0HYWRtxDj2wcFYb7BA1G/EOjCOkVze4taVMa9hRaWTixIas3tUau7T8da+u56+4/0JHRFybV8RdSG0XwtdRcbC/0ngTgJSNu5qcScbf16+rsYVfHTP0FeoxD3ckj1Kbo5VHctJ88ifwSTMHjEOIYXbON1+AElezEnR5E2AvPEgKb65uLMkkuCPw7CkARXAjgNIBdhlr4ZXZKPdv2kyHFzpLC3pd4TVdZOu6M2iv7BYXqHieXydlY/+PxUkkP09IiEWxi7S+eQqknw53xN2Av2E0zpGtwK5Y/PuZPIph5we1bM+KrWYl8jGmjX6GbdZ1GsM4Z77d4cbgYKBTyOCkMYTcjGqBZeSCSsRIz/3BADUcjjPgOOSzmwPiETOSul95GZ9ecVbRX8unYNpJ7poFo0lRa6SFGS1XVTJjMvAdbslQ+wDHshhcGQmZ4eMxxf6wRESR06Asx7/sPEx3TlCPxLprJx9zsHS8D5AcxHaCapLqXINi8U+QljqbAzfMUtChBXF1ZWNwGUIF5Ny04qmdthDoDSFeAPG/9y04RFKMaPlA4HpG/4uaqpFWFyK/MMiULQtq5hmJkPzC9Y5Ochr+1zgqYNCC8cmupZrRLueBuUHWRTFzgpyMyH7uYkJeUKL8DV3rOWQSP3BJpxTKXjKnQlyo9ZMcCx2c4gKHDA==
sealed: DkuV37zck7R/SMDIc37GIygPjEt4K2o+kLq5h+ID85ovDJ5+hQzvIb62PFob2dN6VcqmnQ5ADkvPwJ2Lq1mbt4OuBQjhJsAO+pN/o4MgX1474roktj6+s5BXQrr4CpTguFY=
proofs: AAAGgAxEIsmAL69EFMa+Ff5JmexxTrHE09n2wTY7ztiV+alvAQikMrIvZFh347x8QL8/zfYnfmux2CuBGNTggZyiTwkHYUtQbS42qcPtVPHPXFlRjBs60EsRVaIBzXC5nTu3PQjBe3HG336C7ekdiloXvaxlyDDLGC7mzjlYv5iFLbvYCD+54BHQj4KvGOXJflJCr/c4kXQ2MmG0DLaup+Jn6UsMvyEA/iKgjsgzwDg0TuLyaWKNMpXp0ThpeGaKW+mTTQFkQg0DaZEvXGKKBVilHyDhx9Kywbo0hKQ1XSNUTE9DCCBfwuvfC6NOVhKtn/BCBUj+BCeai75HtfXYrE1vvWQArxOc6SdDseF5aGQ7UMH8gJpa+rFD3KwfXFu9lpxQ0gE5Zgx+XWcZdIkOejZLQhHdXILnCoSfk0HmIiJDliTzC+wT7S/UJtpi48l8K5J/t5ZSyXFbi/fhaVNS43X1194CEvK75+pP5bo7EeiZvEWLsG2oqCQQXGE6TniJy6fU2wFeQkZLS7UEmyGTXgwphTFnp1LGtzNQCoqZ4aclzMSICSIqm89DJ7RkjOzX1wgxNt9urPlNAGhGb1UJxHUn1GwEtC1nGWAkHbH5SxIX+E0W+WYa2gKK0sHh7TNXKqsnpQQHuBK7E6Ce2zOyjuI6u7JzfDVzhwPiPZs3jzhtDqI6BAI+g425vVgXdvN6cFHXFtFbbbWSNF9Jer7VZ/vOpiMN3NpGSUq5DAna113HHr4ldNG55MyQESkGTN4/bLONDQLVMbYKv/Gvf+Uq/5r6wGP5QBVrYRgDyfREr45RZ+RQCNhFmG2lNPY7LcBLI3gqsrR3Ra/2KlL+jW3V7zitf64GSVqTYrsvMvy7Uu8y4kG/FyAsxyGGElTbOOgtgFmhlQlj+9EmREfhOIA1RL0WWSPspAPAFcgT3o9qjCHCZjQdCGpWxJ9ZI3vDL7hcRPCPcBatj8v6ZEqqulQtaLxsZb8PbSinwjs9O5o3seiHijY2tYEo44bf9Br+ygwOy0U2RwYyLq93Hb/Qz76uG+fHpU9WCMGQvursBDbTjRoUtX4sBTGT66mhVw5GXeuhuF3gR3MSdh0nc/9RE9k/pTV0t8sPdIfM0RrLRWg0KrC7cXWRumS077FIlNGNUOmdZhT0SwMwCZnzU67e+rvVN2e9VZbsAIibfgfFrAt9LVD8agZJDAiyrxn9U2+ytlBcA5Ao5kRaUQZSnTK/2MBmnh3s11IEuChs6U5p9MIse/D8yUCkv5GzXjV6Q4oCEuk08/b11wxDIfXhESeWerYOy4GNG/5g3Lm56yL6MLu+Jt1wT+OwD5pp0PmXUQediFUsghiNfQUjil5LvCVbB629EImGBKABNIg4Kr6mPJko9VuPMarHBBKltgZ4M13JwZooaJMWqAg4wAIOdfSdHedq4mzpDD73B76vBq4b8ftjDBIbDjj2Bs4g/iwhAzaFmxOc49FGsDr3+3+Tre7smNaTtvV+cS0FlzTkFi+iNSkwG/Lj/SewwXnnVt1tSwId3TFJdvPaVghOoRRIZFh1p702aCHVL4jcQMWNv8iBliL6DhKBl7LgDm/ZCTFTTEnCk2OQK5QFzouHJvl9C4xLQjumhMqzB8wBsr3tI3uNZcyQLaThxlIFmjcMNuhoSQdjV9i3p42wFQcaFHIOPLRKY15wOHc8wgh5x+A+FacKZtTtN2ryiW8xDPVffNVRoRdiI/bHnMIt8OHl1c3rWSCct83woaRduTEGFm1S1nY8inB8SkpHTitpeZuLIAuyFUpPT3bLLKWQqwfxwVrZJONwaCMnvV3gu36IqqmKt8pLG+Pud/yrljj1B9eSdmmF/+EfpRYcjRS7z9qAOZUShjzaRP7Og01Yy44JKufdSvGqEhyIklRzOWgzpEWD60YyFmChhWQR4TybIgdrzb/wAszTEZGDn2ptzKUjmCl4Yu7tBlPTQkZbp+NLBNRFteLcD/4vSlJ6ItH9jonqznDMO+41WqWK5QjHd4YGDjPt47DJhIw6GbE5g0GIvpC0jVxhy+AjnuF8WnK1lQ/AYODYJ1fpvqOwjDKxH1x0hab3Dc6iiwQRWO9d9r9YCdfqyLwGLFCQ+Eie165FF6ZU3a/qbUDGTiMDK9Wp7psGGaiB8XHMIBlE2J4FGEiiOzn0gujux5Ep1h41gd4+kwhE2BwdgR+7iTpiMEfX0qRni9S7PnefwZA1jaZqKVmN
sig: lOHrWRnhi5kmQ2i9Q6viixaIRgp5KsI9vTl4KJMp8tIl0FBNzJr+drDYPcJFXIz1psJk7vLihvFghVxumob+Bw==
---
entry: 187
seat: soviet
do: end
prev: SM9RORNgz8kQ7qWMTzHIIuYpuvOQ2yGZZCWyyw8Lyok=
sig: twxJ5rrlBaNZeJ1qRAesIwtW1z8uIXRaFkwkxD2G41ad1+U0T4uPTzN7V/owAL/YTnP40PDRSabG8TLSmNtGCg==
---
entry: 188
seat: insurgent
do: deal
prev: ni247NcuN2fECDqTQKcpPu1gGhu/mIk07YLlulmzomA=
cut: LNT/LI92j1C0SYCOeURYfZjr1VWcSGuMw7xE2la7UJY=
tokens: QtiRDcmx4g1dK1dbpYtbzfNPx3XukWPU9cjTgE1+yBqGtX9MqPcRUhnaK+TDXiPJiDMR6cNUp3mshZ5/VKdoRaAyBm7BbG+TWdwLx2el6y37xgCa381hZxaw8rGETS1FGpVopkm8GT4LLh1fAPVak3JjHa2rc/Ur/RC/KOYdiQQqWVOVXaYTksmZVqi9A2OJ5NOCga438BWJsbAGilWWMBZqBDuwyYDkGiaCaoTWj+8gIoH6nR2tM+ME90r/nkJU
sealed: Df/Pcp6IXDYGXVnYZTlTeYfWvAewSt73R611Kzfj+O/BDEk3pL+hNhpxOTwOzjSqjUuCvFBU5AW98OQTOuOvttRypTApLajOEJSNGYqQ
proofs: AAABgAhjpC5xjGt/7hjTnLlnmR5YY9y0JzEubvOGTWKHvo+BC7h+rCmUMZeNElM0241s+ArYHBO39YQw5CU6XKcTH0gFX9fTz2jN82qj8CykaU6gp3jsN6D2rUxONlAAyKD91QY3FPPVpi6PCgXQWe5zTfrSel0zCUxx5/xfqpkP1znKDKCZwtpPKNhBodhbd9tq0bX/8lzypFFuWlRhl2IBFaoFdLXWZ1URI3H3F+LKUnSP83KNB246dHvoMdRTZ+worQ03w5eYQt4oJDRxGoXf05R/xeRPDi3Zb3eSl5bNg6z6DnoJ2X44YBcHWeU9yNXDveGbYo7C2F/jXCF3t7fGvUwAn6v0Cn/+x7j+wnLO4RaMk0MZQczZ9yObKdjhwwCIVQP3VYU0enJbTh5LQQCHklZFnFdP6C5FPcoPI3/MmAAHCQzULcXHyQj9DYFQMw+8scTyfehUmiAvKFHM6kvOwIgCXRPzOLSNQ4AUG+pz/FM9yK1GLUatw9odwrXWHeztnQ==
sig: 6HS6HD67OfowRNBqtA5lLbNf2tYJnGvvNqlOMoGrz7VUnOSe1qWrUAktuP5SR522d7pqUNjrqhmExOmbYIAqBQ==
---
entry: 189
seat: insurgent
do: discard t592=lashkar
prev: uZdB0MD7PUrfkFh+tvHBkGM0xQbABI1pyJT1+4Cbsf0=
proofs: AAAAIE+hulWUHXPibStr+619o5ZLWTlaWQidFq4v8//7PJIE
sig: S2BzhaW1H/Pi3dYpQgbulqf4CfGARFD4XqOBZXnhxeJ6HIQXrTwNrHv7Lq6X3PDM1M9i+7iv3hxXpevBEG3sDg==
---
entry: 190
seat: insurgent
do: major discard t589=lashkar t594=shia
prev: NKcntiUuwoOOttzoQ0iBB3JJdCDvYtcfj1wZxpHXw8Y=
proofs: AAAAIJX2aJQdBouDFXaZ8vR3isCP8/3I2GEqb4XYjTN7+IAEAAAAIE76X84uA1XLLYWTACNFWO68EjPDxl/UEz80F+U8CRsF
sig: kVUEzFTLzEUVOjYBTfFnmkLGACVQBtS4zHV4iuNaSbesr8LAaGrd+EQUNo5SfNoQJg2R8zItJ8l8Naddj8LtCw==
---
entry: 191
seat: insurgent
do: overrun t482 t483 t484 t485 t486 along muqur ghazni
prev: ex5E1LsJqTMvxx/1VPfGcd0HxhUJ2fryp61jwJN6S/g=
proofs: AAAC4AS2UeMEQXIa9Jim5mwcmYXwxzncZcFWv0VLfzASftOGAbo/xCyjKJkc3BOpqbGlyELVfzA/cl04ggWoaGoaPQ0O0A99vEzXb+vxQykJBOPp15y7BC4Neo9C4Pdg5EGqsQy1lna0YFq+waCAQeHT2tiNSSPg4u+Yg7Gk6Urzv9NgCobONYYX2raJNvi2aZLSKoZ6AzPYyPbs3/xuf1WYn8MLeA8oi8bv13SxLrmK6OHExeSpu2neSx4o3BGU6yTHVwVAor4Vek4wNDdcyBV7PvFVpX9MnR+uHc78cnm1s5icAvuefAqlyna+RPv3yH9zJutMpQwSvzT4wDAJ6+iaWX8LKZz23m7UZTqnvD3F/Kol+KSt6SUpgVhzeHXL6ZDkOg3Ew18CZukSR4nFG+fycDtPrIP7ZWCPaY5f2i6XuP/OAR7mvEx18ECGrb/kUoDVBLoeTp/s2yEr20SZd+B9cowONuIRvvVoh+rSDhyQs99odPGtJrznnNJhBrshf7zFrApuC4Cco22gtEUcRZP4qGjGvi/izC6qp0/283Fkg1MNBlXHdn8itdIhiNre+4BXCuoK4t9ZKR25X+YLSzvRcsYKQDqEowJBpC1tr4gXVAEbqgnXAF8RVnfwloee0OId1wJUHWFXKh1jaedAQOdnc0fdctjHzjXbr/uHnZpOuesaCtp9QgssYN5ikF4QFkiK1wk5DxRox4RPjXW2a3MHmkwJIA2jl4H5RkzfzVvSKEgpxqmCVPL4yvLT88XnbcVGwAKJfLBlqXUgtoI5x+nmDucFNWBbdE7ThXWVQZBKKTYvCYqLJ+ReQG2JbIUlVEBZcsMAgOubmJZSp46mJ4YbeYACEuHaY723OITOs4qF1MEtSDrHu2z9fq/MGthTPupJgAo4tapsIfcyr9AWzLdWJO882MzPUbPnpe+9cSquy98AAVRGJIMGrquaEbogCwlskan2lcpXcXC9I6UedqCwbTg=
sig: cjtGtK2xzMfuJevLO8v9nkYge7qqXzRRuwNED70eDkI7/8VIydjs4wR8MeB6ZnxJpUDir4XA+W7Xy5LvWg2EDg==
---
entry: 192
seat: insurgent
do: move t477 t478 t480 along fayzabad kunduz
prev: 4lKGEK8gPGQE8Ny8JJ5faoYx/f4vZwIuxkGOSq4YdkE=
sig: IQVisfTK4hlaCGtye8IfEsJR1MospI0pA9BMrTowbY41KFYbai0pksz00hVavT3ub7IpqVf+WH5z8aW7nxdHDg==
---
entry: 193
seat: insurgent
do: posture t481
prev: dKd82CGrAa6m92b+3Uob1jsOrKOycU+9Qk/uQM0YZ7g=
tokens: EkKFA0gEzTOPgsxknmmi8IjIKsFNsxEYARKCITmyyhs=
sealed: TVTb1ZZgVHu/RpmxFGyCMRzuPaltD1biK13AinNRfDRKAvS2VEhSBKZBJJgpkfoZAgEU63G0DuaZa58BiQoXagce/NpEApE0Jg==
proofs: AAACIAC7PPi0VE2d9Rd949xKH3qH1+V6rZgBBKyNY1Zfko1JDZMhCT8TQAF1vx3b6DDKNVcLNPR12uvJUvlY4fcCrvkBvfzbLsg3mrs8lIcInCZjxByT/8ilqVRK5VppvYhJ1gzS+ygjUZz/GPGpQhgpn0Eux3leztYdzuCYbSDuBAXPC0lPtfI/d/LUUWSc9rvWWKtvOdfClah78tWX6Of7g2EIzOIN+/1jbYVf0PKZvVmovYE6qepCe/oQ4+krPRm1JAL4byEEFtu+bC7ayVUjT6u0pvc28a/b6zGUK5zG11tJBNjDuVOODXfokufUG3u/HBOD8g64CJrXj6PucNKfKVcD6HOvTrgK+VxJi9FzAg6Tq/2m744QycfSbD1DUHU9CgbFwKAJycfkrM+xiH0P6u5s9MmEDu81+GmL+R5Yg6qwA2kTbUSnbE0i+m1Zg5uMjcIRojZZ1+gAEq+MCK1FXJIAW+DMmZQQT0P7lXAGTrcq8IdqYr0R066GdA4A8cmdGg07br0WH+j74i2Hyj9K3qglGtjZSSvHOhO9zRhMBQn9AvXAtuPdw/Kw93/UG1iFUGuh8LSs9H3p5MMaP5Xpds4DKi83FbdmzhgIF6yc1F2sL4l00wWCGAwEd6Zn2vCi/gitBTp/L3ZLOCr0D4LoZtw/cgsSkmH6wPNSculazJ7xAP/fFZwYvLLbGHoYwa1IKIUaNrFXbJL4JsTg50S5sKI=
sig: Jk3ZjSVWYPQIMzZEI8i3tpOI23dRAFeDSh/bBsNPdCfLrtvDI2JiK927Gz43JCWDIzH4wgQ6SRbJWZgRjUMzBQ==
---
entry: 194
seat: insurgent
do: move t548 t549 along tarinkot muqur
prev: JSgUE+czlM+pGn7M8c7y3sNp37J+nEPDu+uS86qIv0U=
sig: Fs2xZ9WS6SC10yK/5jOBUOZn+JZjsae6c3nW/HXvhO2tOw4G/xrYfyBY5j79k4acFFmfhyr6Awh5qSWSbSNYDA==
---
entry: 195
seat: insurgent
do: end
prev: uNVZp+CPaeXb2NaNdO3lP1NB1E7UtXCtWsz4pQbWeiw=
sig: 9slD9ky1D6qzG7mjem16imTPFilMmLOw9JjaI1hnDnLbHEbk0jLRG9n/WRoUDWAlRJzo4y2DbyaKLiwZ8t5jAg==
---
entry: 196
seat: insurgent
do: remove
prev: C34BIBTaBcJ+HRrDtRVtzR3nqlMhPeFCqwk8Awgvdgw=
proofs: AAABQA/FVT7p5xhDqfFoq5K0eupJkAjm06GMTGo95oxXP4dAAqI6KVC78IYAXS3H/AAiQ5tDlrdbm+7DgNnIiVFJE0MJFvB8XMkgIvVim0yV8adpEWfuFyvVZjbG7YzDVRwvXw3ADbFrgS8t5e7B2Fs0LXA3k1uvlFlbg6f7rS6jMYMeBDAh+pf106kJPK4BvpGe+CKueqFxO+oiYXJZVbmNFdsL2bUiRBevIjT46yR8dow1U9JrYfEc167zUxQAAXY8QwyO3gJPv3gzwOsj7uX/asjkMJREg1k6MluF0knEmDRlBciSmgWLEjP4q1PkMIlCEIH7dffutU9Xt4m1/Tr1ZIAFoZbDflg19uCgFSAKxEn7UMFUHfMiQBY7uNwtIjhWMAMrdsRVdRkVmLE/dubBxPuHiKv6cA/qUEQqqZY7HEJ9
sig: kcef38RzgEKpWXjp6TUQe4ZppaB3r9xBOy1RH1kjlMenKQX36R07UH5xeYzwBKf8v7u/wj9uAEg3innhCa0RDQ==
---
entry: 197
seat: insurgent
do: commit t481=artillery/fire-support
prev: D28YQIDHi2CDj00XI5TuyksuDGDKuQovxMU7p71T8vw=
proofs: AAAAINB+aTZ2n4M9U5lprzEUFDnmyzFmaJ5wtKi0fbd3v/MDAAAAIHl2mQgh7GPujUR8J9jPoZqhM0rrz6GdKSyW4HA2iakM
sig: tIzjSreREJEGUWsMFwHxQJQzchobmxohsdD+TFTMV55plPlTQJ0aheh+BVslQX5hWWPOctLKZlTD9cSS2QyVCA==
---
entry: 198
seat: soviet
do: mix
prev: 5AL1kHop2de9pv7DNSD2iG7sa/n2f6bCGVIXRnjkris=
tokens: IGAYY34IhD28j34HMGicpRs2VIvMq1bSXvpJamC1wjeM13uOZ66LvKJiMUJeMUQBbVR7OwauOy6jOMPaON3/Pkj7Jdd4KCgWHM0kIfk1tmcv/S5k9qHoOgmeQmt0fqNE2q/8ay03fSm14N8NN0sKiune3vxOmc4odZ7jtl3+REm4P60lT5NnIne+PozjkFhzAjWlrbQ1c+73fyBCRGsoY6JbZnaMDuIWGeG9f87OYzR2Q7iQ/M4v6mXSWoYjsPYOGHk2WpsbDB8WvgUkhSzavOsT4zWIFuPVzVqfjCuj7juqSgbZ4MRFP7/FuWjv1ahfmhGabPXZTA1XaU7IJ1g4Cw==
sealed: PPl09+yPzfGMb5YSZaIYCPoZZh1XX9GozAnAVYJn2MXeEx5vj9UvXDIoGFlH1KLNvSkaCmP+Q7X+qaA+mlqkygpbq2iZRfjlxfnvprEt1l4=
proofs: AAACAAlsYSI6IVX3rPSfGTGx8/oqcNu6/Gu+NNUHi5fvSmy3DzDwYoAMcPwIpZoyg2yWOMC2RbX7M1503XsmNp1KDuoAfRlSjXBpN3Yg2u5WeZaqepATEPcYk7bzxCmpAumLTgw+PN0IfVuTtyrSjwepgZUeBPa19F5G4/yPXzh4ivdbByKwowLhL0KNz1pUAvz1NceSgYn20pUpzP3okzUl+ewOgn9g67T83Aheh9LrRHDTNW9YaeAe7HbICAuq/nMEawenR1D9WUUQknWbQOdznSIQmBewoPAs2PmM0ZG3QWR3DNGyQ9UyD/VXuN9/kyioSLVFjbmEYP89UuA+CN2WSbECNC2OHVOMs4jx09siMh2q3n0VPdDQBuxxUxlZMf7c2QDpycL4orGqlgSe+oPSoxJUnK6owQN7+sTn91PkmYa9D8QyLLlR9SP8kKxolxzedeLUTkGRHMKz6dzmThiQjmQKEM2M4lLg5b0YpsNwW3SicX6Q93RHk+qJY+pFGbs0kA6D9nkuH3yFfX1Io304f8yioOKh0iGUj4PX83+t2dJZAVLCrwyzJbXcsUYFiXZkej0brC8le5pHTDhp7iUNGSIDvzlCoC579DKJyEmfJU5Z0+Zy8uQ6e3nTFl70kQHK2gkBERyl+SmTb1PtlmB3+ziIkQ7AA1eH3EtD02wcsKVG
sig: VfBvcZGjogrLj3a0X2SingGLTGVSyDgFdaJdMZSZ6Gu6oGdW+jvQS5wJMnWx+ZNJv5zrm6cVWbiG4/rCx7K/AQ==
---
entry: 199
seat: soviet
do: lose t222=infantry
prev: mhSCFoLXhgAB3cZ8r6LCDReI/u2hE0WpeSeWKTD3bd8=
sig: 25x9Dol6pxVrUL42RqP4nQygdWdySBLflSIxhXTzIinWyuIX9vrxHo1iolaH8UIdTOu0VP6YKuTciOoCjXX1Bw==
---
entry: 200
seat: soviet
do: commit t220=infantry/mobilized with t598=infantry
prev: 30I2wIQ45gr93s6YRNC9UGiGSfdU8rr/hRxhIGBMs0w=
proofs: AAAAILObn/8pOGuyki7aS9gHrKyVA/MU6y3dzZTzQcyaVPIG
sig: ntTVknjtYhE5XhUZ2Gd/EkAuaUQgWX3S4bQCiRe+5sMXFr+zJBmnTrLHxVtmrPiRmlQ+q0fBql8uFegE9X7WAw==
---
entry: 201
seat: insurgent
do: commit t480=lashkar/mobilized with t593=lashkar
prev: F2j/n/faqfkFYkAWj61X+ARf9DsC4eOFQjtEWG+gupI=
proofs: AAAAIH6CwZBv34aHyYr90LncU8c69qxiNZeiBo+gcN43q5YDAAAAIBuSEpVYWL0frSqiAwaICKy1JZZTyK01lAZm/59gKRYM
sig: LBZPK6y36CU1ZKGyrf9R6gh1Nq0ngAPMMeHbmXFgc5dQBpf+t+vcQ9qYE05MTipIDJqHwcvr5jdJBjKR2BLRAQ==
---
entry: 202
seat: soviet
do: pass
prev: H0xIbbwj+Gi2QoV30rd4a7VsMgN7mfk49+szROBu10I=
sig: v5iRqzr4379/8h3TcPqiSVInipLUi5z8ltzinE9bXTRgdfltAfBfrUOTaHHrNZQud7cxAfQaagp6Tmz3b1N6CQ==
---
entry: 203
seat: soviet
do: lose t220=infantry
prev: IFxXEl1RGuCLPWaUJVAlEDEIybHfsZ86c9+BCsJErCA=
cut: CX2GMAcjtDEBXV27YxSc3Dm1p8IvKsF3f3AvrGrv58E=
sig: xkJmP17nX4hcYHopPfeTuAtMBeMMpe5/zEF9uZ9Rod5ZjYsEyNRhFqRKW59igUeeNGEHjsM2oVGwRsq6ExdQDg==
---
entry: 204
seat: insurgent
do: deal
prev: LThl1pTU8cnI1+Vd8m1OgJiyvUuyf2LI77mh/rXtzas=
cut: QjM9mgC1XagjzNdDz66f/VonZPWzesjncuP3EN2DHVE=
tokens: LNa/0aHfHUu3jP4Wgugv0OCP8JyybqXxn/92uPZLDjeawR56cRrDM8zEcHFosNx5deuofRLkkqT73IZt32Tcaa6sxGIdReszbcSxzIU8g+vvew96ojPwxJ8mXX1VJVBm
sealed: l6tO9qU/x5Omp1ZPVJSJcB1Yr+PaSU3F3q/44WDCBjIMwv2TUc1s558D65V23QXMEpfvlDZFpvPuYTBjwGV0FdIfrSgOwgtLq6bF
proofs: AAAAwAeEtqdGwt2FcJACByYSoRT5U7Fb5bthrViUzwztqWLeDEqOu13rTgbruBJJoBcQXGLt7yDD6Oq/z2BN1PfWlHMC8ingZu6w/pZyYFH/ZZqpADKsX+hIrRHwNKLPtLO86geUyBD5Z1t842+42KqH4wwXoP+UtihQ4MwiHc1NY+MIB/U+niDCzONJmqcdiZREUn8AoFOkgStgr/RNms0VeI8ASjcRzoa5bwJYAjBLirCA9YzVWVIFLRT4nnzqH6+R5Q==
sig: DAIsGNNxjsVGBhxKpQtGKFBSRrN/iD8BRu0Jjp+n/KAH0LwPz/Fpu0Frh6RdQUd03PxBzBacordbsU22FyVzBQ==
---
entry: 205
seat: insurgent
do: capture t477
prev: cH+JOJq8AmB/e8F01jBzoC1oGZymjChbi+/pFRqGHf0=
tokens: TgCffraeNsJAFezWX6cYto4qNL4Llor9b3vKLjKrSA9kQL6yjklcFSotsc32zvLKLu3BhqpEeEiWEB/7OsgoA3rlniQI2VO+kn69/p19nzOal6uK9nk9kgndWL8aGUsfIpYyq7Mn0iZ2SqC+RVH8z9IFF4l3l0Sn2NPKFr4QpBs=
sealed: QCcF8p7IhQn1JY5pg6yNJ+gLTeiRAw28cODFgrZCMCMTUr01bZpxoY5vlBn/lCJuQVIahf1wt5YS+jNk49bEdaMUIqpEGfNBIJQMhg==
proofs: AAAAIGukIyngUYZOGQVtRagrW0HDqFCdvo9hzCTTOHwFpEQDAAAAgABSnceiwNd8YdV8g2MT6uWVkOwv/nWMP53nqeOVSadiB/heJjHI7g4Fy1u9+rsTqBGU/W9QVFmuzj+e/aZ4ZnoPxKPbvJFMA/90msk+IwolwZX4ihS71y7h1NtMQjAzfgqMrR4mgSn9i/KhohqxYznZ+PFUt4LTeCUYgAc5dlX+AAAAgAsu0oqoeHztoI/feg2ILTBbTxMK50aLMrP0YmkbyuDTDJDGq6xIcYr3a/5MhrKBFVddvxVrkVCYGEXHmA8oGnEDiK6YCfGwZxVPT5JjxR00WUyryGbK5qq3DS7zqeO8xgyZjcQDTQ18LlSC0pDqRdSqyiLU+Z3V+qXK+ffDdBCm
sig: MOpf/2BwNxNhMK/l2PY9TT4oCN0QCv/SYqAml4q3U02GGosV/+e0cQ+9yKusZgPIJlGF9048An7RGNWaUhvLCw==
---
entry: 206
seat: soviet
do: mix
prev: jPttWd6gzyckwCosx5aXpqRtj0bThf4J63T7NGdawvo=
tokens: YnQwITp3BJ3ORiSerTLsXetu6XOblX2qr9x37ivu5VSGk1VGV9P8vtj6Xq8a/ThXr9uKsWn2JgEwRMpTkbgHVR6863F+Iqy8/pqtrG40GwGBEbiRtOCT5RufxsKTJLhpWEyYkZ6HB+9H+FrYkJpFZeZe8lW7XARg0WGkVry1hSd0fGxhUjXxCIO8ERFf+UC/ejoCJuXG4CXzL/xMC9LNUAKWyxKlo48y00gUtzYNEVR1hWHaATQevxtXv1t35700tNra4347C64KB1aR0bquUfUQkuCmvpfYPE/R4uMxLwSwGxeCyQ534By+1YwXvklVRVxX/vLEeXOvhKBi9+VsUFz+ENeug3IiTsVerbqHTRGwROT9B9Tu7+JaCd20iHlR
sealed: X8jus7bexFt6SABHuDGCqBkDlhiZSg6k1w24JDyeUcK9iJO09xJzgYiPssaTQYfMBwsGOESgmKNwB2GtI7DN1SGSCubMOOYMOP3KfBQRNoKf
proofs: AAACQAPAhah++N98OK+/SgbHFwmYcjfMOiLsRa1qCaoTsUbOCndxRpfX3/F1k/m7sqWQhplpYxBmsHak5uTJmHbOoZEG2+8cNLwxqJEotsAPOWm984KgsZOYKCjf6YtO0EnjowSS0JDb7W4DSPCn9Axk/BMcZRJMylHfGDS5vKsVDZ44CJb5gOU4aX4YOYclSURTX61TM5iD066tg/dJ8h1HS50HfVpXlvpkV0axzaxDYjNZnQAKoYLzQDtPTD4eQn1tyAqUMgHbsVrNvOOUJ8GJHLQNE1Pv4cu3z4MKA6TT8h3wDpnF824NY4ZsAlxW+/fPJE16SeYdC/qFq951+pdT8ckHH/TGscnBZzrp0ZuA3ASmolOAAwcvKOynwWcc3BfDZAUswAhKpLszkV1pZkRLrJzGvO0Jw593R2mU+qcoZ8wIBB+OL5I41a9A79SoE5ImVMd7Y5BOsP6C34egPJysIIkL6EocwIGuCKAXBagNkvgbhIXls+H46+CZP19la7u8kABaBEn4lplMTRh1g3xdYLOyKD5cnnJtoPUvbbLRNghvCKVb7Xkw91OZxVgyzZkel10Vy0apnSiU3vg1mVkVr7cC8d7ENYi9mouC2QVArhoSg97kQaY+ISdpKKkfXvUOVg8bqKnpQcKS4iY9cwo1ehxM2hgLSYXNoyO3fAivwacFDSkv8I8QGaNdZYHnjyLbFysNyEshNqlMAaERpmmbu/0MM1damcdxIG6XIriqJpTPW2Hgfh+ZGicSkK3P32H21A==
sig: cwp/0qGdnsqbAfxEC9XZ2xnNinDPaRmUcFPmllSeM4le990e5YNMjf6Q3EmM+enw3czkov3b7iXLH1kZ9EDRDw==
---
entry: 207
seat: soviet
do: urgent
prev: xlC2KSRsaxH8Tc1lwJRBUbpDc3/UWcbsc82ySI2ezoU=
sig: lS5/TOSnxEJu8Vdw/PlW4hAJMsdkSMU7WXTKCJrr7JlkjXzPGxF3D7TGgOpsbTmkRBqDFGED08j6BIO1dqo2CA==
---
entry: 208
seat: soviet
do: fly t354 to kabul
prev: iVQLVnO/Xe3iIZcdfM3o60GCp4DdMXQ3YkcimrOwWas=
sig: /+kmIw13ZWkbiiio8+wSr04/nEYquF7TwE89Y8uCHQGqmFSbg61QoEPqLcxoSjCK+2i0NyKi4Ub+Hhs1mz3ZAA==
---
entry: 209
seat: soviet
do: end
prev: jxtllIhwyADoqT7ymhBjvQVivDq4oY0TK3Jbaa2Zl14=
sig: sywq3ywqzadD4Rp7SR5XrS2ZlR8iCdFHXwn7SJuNanuPJUVjEfmAg+GMFFliADLW7cTy9uIZgD4ZSCuPqxdmBg==
---
entry: 210
seat: insurgent
do: resupply discard t605=lashkar t606=sunni
prev: BOZE1oc5qSVYTMZM0UHFIzia+fhAcTR2GvyUWag/HKU=
tokens: 8k2yyxXJ5XKGKXqhy3D5as8bPYC+Jxz1EcITwttBAFVwjvIl4a7sFn7FXBCLVV5s0mCroGBzkX99U3TOtw0xdbQMq0C0dD52o9CHphTSi1oqic4ypiMXipv8Jeem/UYP
sealed: YoXgHfCnoXGv/5yKcj6vVX8+Rf6Mz8UxoTbo+QTCibTdaTJemndxJQckpBIBlM4J5Nyui2hBTwwX/ccxn/Sv2V79H+RvMlFnQwLK
proofs: AAAAIH/H4cA+RefF2B1mDts6z5EKSLDZLrnYIpn9497id98IAAAAILkwv0gMMGDB3rOdNF3gi9S106cHbKL4zj+FPZwl798OAAAAwA6fSL8M3HWnl6csHkZIR++2B9EXCD8Zw26dGf9m5mU0BEYsFxRrHz+rK4i+dq9Qap8mGuMg+n61wWVbfYIxQPoA6obe+4IY6nR9DuizoZQHqUTE4Zol1kOETROIs/8KQw+xjgiVnO7X0rS4bHdqI6rIkdB37qMHfv0qhY6b3eESD7DWtYUSAx9qltIK4Tbw3mcOskNzYrXwdfI6E3KTzgoOm/ug5CWrgmyjGz1ZGZ5Ogem3tdXYTHejT7rqCrPFPQ==
sig: yzsSWB3u8Ed9oZV7qrSb5ssktWGb8QpbdMoF1+09QGIDMSE+o/0a17JAdk0uX8rcx1d91qm8KYHAJjbe1WkiDA==
---
entry: 211
seat: insurgent
do: recruit in khash
prev: JmDn1f1Ny3V9PxdKtogWUMP9XE+SxSjUyEVFi2I9DJ8=
tokens: 0AK8h0nSUpfSUx3yavgAJ72+5PUD0M3okRmq+qnvHBpML7p2undQydVmbQ5/ipC+y3eTTg+6gCI2xqvvHs/QVbRyQE3xK0UkAql1GMk1CDZAvva6twdi0AzGbjfECetfsBdhQymzHzrg+QBzZf/LzbqeglDqQFMvuqTqjIYv/1qWtgJwRJjrshnQqc4I5V9OCzpdpWsodnLOfolZtx1ZSGJkhHQS3g7RWfa7Sa5rJw8WE4tQ2DjxygHJiDH86U9q3nVswY7hXAGCJNXXxLgYnJ2eCIae5PKP/uZB24e5WhUUdwwOU1wKUn6JBb39IFzGCVsDypBMfMqRI+TP+/82aBDweVXqllYw610d7OR31LqFkB+6cO6pJNoZvoSxi4EaTGnUVhYxHdf7lbbetAXl+DPFq/3XtPpb6bQjzx+V6Ro=
sealed: 2dRyRLS1o9xjtWyw82Yjr80a0N8JRi/YIl96bUZJh5z3aLw1qa6usPWNtktSQEHbXJHiT+oHON3axzYEcKeQkbmkXcAeSaqznz3oxcYGD0TzLA==
proofs: AAACgAQ5Mt/V6nT1P2Gpyl9pkvP5ACgcUPqnLyu/mlsxpvkeB0PnZlmVtU3cdthzrCw6Bf8kzutnxaE9UYmA1v+otDwG7J/nmxtil4bZcgMNeYb429Smy2MRSxlKzWarpNwxLQWSUPv8xYdH5qDblv2B6DLq8GY6poTGcLLnjet1oc0+BYrqlItK6ph0MifzQExJzPD2ZoshoyI8W9M9/RWkdVEF0C0bL35ToN173Z1qalwASLi2Lt0O3V0Sh1K7eQq+fAT3Q0hmBFn3P/WMr7jtT5hJ7pbXXwnNW9pc05WR94mzBDu4gnHvuwkRc7xpCt/+0z0ozgIRAh8TaD+3zryEkh0AwK2XwwD8LK/4KPCkms2kAli0amCPacjncpigJn7pewrmfkx3piIT7v3L+VfHLDOP85EA7Ej/y4xaCC9LfVyuDZFuWSpuvnqgjpLBxiXehQeWT0x2JRFkePEbZYOeR/MBZGgSwvgNFX/44/aWNV0b1YobORzkyerwB3f3ouguXAqFl14/xiBk954KMnNFXKokH1xK63I667sGr8BUaOY6Cx+jibPrdC4C1Fqj664KEvCbkT6WkwIJPKFg4gET67QFTXvt+tGddVYN1rW7pmFCPu9jis0z8x4cpggNEr8fDgv1pv0Iedu37sBb0U8robNdlylHgqyLQoTpXjiWA5PBA44OCFFaLWwKMVQTh3K1SN+jsPNeuX9Xb7rwqC8H1bAE19IGb8QzK0bslujAGHSNufg0+o1VqT6FRJulwq6xlgqRGbMM77TYFdwqpkrSJVvsWDxvaOYmOhXsISDu2v+wDwWvTAmB9T4betdmUwJceLGMZDZRCB2VrwyMHII8ZZI=
sig: TYrGfSxot6R3ef12IQBbulQ0BITXek0wGaeH+IQi0VNucjv8cQ0oh69p1IFHjIJ4xsk7UxUgdfiXCFyhQ08xAQ==
---
entry: 212
seat: soviet
do: deal
prev: BdmOQZvSg4ZNmcMI32XmNi/QJXZQ2AKxlJZwwAne2KM=
cut: l0UDxiXVrRUAXWPLcTpfRiC0sOBHVjYN4yha+qO+tEU=
sig: 7wEpXnyyaSNT/N9IyStD6k6S5W+r+EtZbmgo47ovRbwNOrb2OdvhbNpi95cUDm6PyFEcip6EdxNMuo026mH1Dw==
---
entry: 213
seat: soviet
do: resupply discard t612=armor t613=draf t614=draf t617=infantry t619=armor
prev: CPHqpbv+XCS1FvCfmQ5s4ZscOXxuOFPTRJLs4YShxJo=
tokens: DqhHNwLaJinVStg5UQJOyVDVCvRGTNFdltI/Nny/c0Kka9H3Rv0jnV7iwhnZ5u3Qry6WtXw7AddRfk9TmEE3Pg==
sealed: LH6ni9pBy4w9dMveDmesAsmxXwDXErsS+dkGK302nAvgXeP0p9uN/oQe7XOEyRURiSVKajVqNtDPITbt7dYwYxhzcciNOEMAero=
proofs: AAAAILhGclvdFOXBx0q/3MC2meMtE4M1gCtV1nswc4cUw6EGAAAAIJOPZ0TWupC6LXWs8Gay77DmRBB6Bx5U9nMAgbk6IxwFAAAAIAif34+aRcRhG5JVXRNrTLnf8SEdn2untFozDqzF2ZkNAAAAIHO9f6Ao7PqxtDQEOtPAxza5wNeKESPPrYg1TREcUGwPAAAAIGnXQsgQ7RjwTdx53SuijX9JFN3mMfe3OIm6mm3cYBoBAAAAgAhPON7idg5ddBzRkz9k3M7i6kacSaVqnmu8RlVuTPbuA/PuBwa6WnO9G2Ycpe57FwWLmf1gGCqxh9c3AjlAy+wF7uwyI+C/FyzigUpXgmI1iDvRs+7AQj5J7zBA6IszYAuEwVcHx6kvAeT0vcVmEWDc79a901tBrxqVUrspFb36
sig: 9lu8Jh40qx8KkkjbmEADy4b5LUGTbDnXFOPwg3r+IRDa0AvoWTYcrPJraQMrI29qtYwI/pssj4RM58eXTETsDA==
---
entry: 214
seat: soviet
do: end
prev: c7+IcGyFgj4ielnnpJWiT/UoBJZzcyoDiaZalsPWllw=
sig: pDf+hrpwKJB8HQbu644+wjeSCiclZri7hLLvFLNm5Risno9i/tiYRHV1rdk9Tu5v17PbrsdakyjPfRiROVEEBA==
---
entry: 215
seat: insurgent
do: deal
prev: rwBF7w99K4mGxPCGHg1368UqeTc9ujFM7Dw6KOx72RM=
cut: QDul+zvr1SDE7ZI3ZermhFDmU14OAFp1tyKlkvJeeXY=
tokens: nmCEs37cjTpKaHphWY/XY/8fAlDB4wqrBjJRRTt54166Cj8hawDJiaC3UP4Mf2JKmX5WDEhOqUpuT7COgiKYHgYlhHxK2MmAaKMBFjE+Pa1qALqHPlB5ZN6oBu08fg8Qypmx9sQ/IGRiPxATijDPmyJ8XGfn7YZO33TqF2yq3XnaCgvXaFjAZjbZrtHazb3WYJTU59FBFjkv3Fp65F4BbT5S/V+v9CdSKdZhNsft9WB4TKY4cmuMd9FQ1E6bznoB
sealed: Nl3t3kMrnNxV82uZKj8Lbak7dXmRRAMiktlqdIewyZs0CVmED1I09ZazDdplM9YNg6oIf047xMKJ6G3ONJqDGKmCeCa9Tn+Mew0cwNKL
proofs: AAABgAP9lSai3Vw91GXZZ7zIpc8gdft4Do9sMapY1wsW7tUqAN7AzO+BKyTNMH7nRqhO4vtSyD1qS6Rs+WToT/sYYNQKFFkGYH35oXtSUweiqGxxJmIxOevVGB7HxMUvW2hb2gBi4m+e8MC6ffcumsn32cTl5jWtIZNvAdK8hCR7qmu7Ayp0uAGQ62BQ0pPyudENT74JK+nJyRSvZPgeZ6nwSaQKElrQ2u51hz5UhSz3wcRNr2falqTI48PXGGwYOH89/QNlzb981GBn6qvKMahWm/VP2pfwJkoNXUkWcTSYMku9Du897nNaSG+t1G5kO6ybSCGsouai3NG6Sc4sHFAaPyAG7tSHCUMWOpcSLBkwl+bjuXZqKGhKg5GAkcBejv12/giuF9xOck3RpXC6Y3LVUMpBnseoUQm9uhDQ9K6tlYTQDAdq0kQtegQ6DLUkkbwr6Gx7twYIXo18r6IZMAow5oECg/3QCu6eBSdCEXgT6NJyLs7K+nX0KgqpbDnjlrWttg==
sig: RZEmVB77mqriv5A19teKPjGnnFzwQWV5iHffUohA3KY7u9pJjySTJc4Q2APSp8ebMbv6uHm2DSFOis2K1kxPAw==
---
entry: 216
seat: insurgent
do: discard t635=defectors t636=lashkar t639=shia
prev: aTGZ5sxqZngitqxj1XOT5mjmK3KjcdmNh2uYUclo1uw=
proofs: AAAAIOmhfONfxYbt/1tCiJl1jhPzCdOb2/iFimaTnUAtdoIGAAAAIPWMcONKHkteneeCIL5VA+0SkE4wJGbwAWRPhR3PNsQFAAAAIFhwyUv+Q5AAGFJi39T3TlMLPQWVn4OJQCROMfSsF2QI
sig: koeL0JBBj7eFyaNSH4JuB68fCRv5Qc58+HHTLccpL+vKbv1csciM6qb33sz2tpHXIsU20t7D6UT8UNnRs6LnBA==
---
entry: 217
seat: insurgent
do: play t637=cia-intervention
prev: dsWxN2Z+MK8sE5+6mg2rh1RGVpxUOk/xJ3qlRg46bMc=
proofs: AAAAICkVzt19IVSG0WiGIVZn/SJY2441QSIy0CFc/Z4e7HwA
sig: CA+PC31V7yS1EweYrMnP9hhZKBYyEiQDWJvbytD87CFvrbzCcEe6h7EmaJwFF+sepdIM7RyCQHcRb32sgSdCCA==
---
entry: 218
seat: soviet
do: deal
prev: TWStjBmGbRQrNGM+rgJBGdNqOhqGXL6O3pj3zUMiSO0=
cut: 7P/8sbv0LUBkPLJJGe1gvRs1nv5oNjLh8ZPwn/R4aTk=
tokens: qChBCEme/d31FCYqmBwoN9TwecpkMbMz6qLRD0MF/DD8NtEyEIG2V+5YwKWhsD9iLTc4Iwek1X0Tj4iHYtvnSfYd8Ck+fOVvKN1EL+p5C7CV4RcykmALDfuKGNFIctR7Brq13DW6Z5++I76L7MUWZ4JZNYADInGpWElUbzt9ZkS6rSObr52ocJ1+w5H+X3/QxuVcP9lKR0PCDQ42JjqTSHBUslyZObteMsNhqL6WRE0QsKdsYh+kh67WQw8RMJdkun7125QegWyHQkii2wA8g3tLnH03i5HG/riEP3fbyFEQpxUtAgDaCXopROzjgP1XZjXAcyB2kTeLny98+tNmONz3Q1+DiwhOSuQ+4C+Xd6gRyaBYLwUUHy2qpuBPhkN8
sealed: o1ro2ZP2NTwSvmX02f1KuTVoSXqU0tInH5cH/6oewsFnkQcY0Jt8jW3pk8tLEWo33IIoiN0PafKfxQgcktRHtUld300jA6t+Bq4PeN3sYS1C
proofs: AAACQAq/dX9EBmbT/QSbOk9mc+jneJEdPfAGCLj/PSMBiQuhDYrfvcpb6u3oBzDnpNHTte020aNMUwn9uDB9WnzdHOcKBaRiXcskCkhA68pKUfhljRLqas4HeTMYw9nF0XaBtAB0irp5H9N6MQNvg5okP1yGsX9Mj4k6tw83HIiTIRAZDxqJKFWMw3q4w9dsjIbvlzr4dkaOmrUJHKkjfhPMkXoGEtv3davp2f1ach7PjugO2F3FSCvKwuO+HtJEln72uADmtaYO9IDIhP/J913POlTuKH9c6hSkmwrgBxp6KemsC0aWzewbaCrhxsu03CuKC/ghhW36yVW2xTxh4w2m110M+dbC0I3JcuNOnVzqQ9GLDke03x9joy3TyUEqhBYxtAg3ATB/aGnLxx4U1VEkrGDo0bFefGRYWx7GwX3J6ewbBvh+umjWS36JYB6Y/0ADXIC4lcJMxo8z2TOJXSsruqQGURNU+hdyNda6qAEcEsb4ERInMj9Bckl8UKCdEPn56ASc4UINr8vWPdTq78sQE1+RO2MMYL1GO4A4BrdqLlQgCVjFHZa69Njr3G5dMLBYaZK5mJzq/A5q8Sd85eWm58cPIzX0gH/7V1FN2lNEhRCAHX4teHL4Mff1UVxBMna7KwHYLrh9hYm0RHl9IBzQFc554zMuoIQanHcsfvi2xlbGDjtHKBMdR77Gy782cjHUEu9AWcOEAj9T61ONJtJDJJ8P0SfrbWYWYQbRMyhGALk2FWOAQa4mULXqITAMpe7cdQ==
sig: uxQ81u43A3eTqbXWEubIQQq0NcV+I6TvW/EmlLMiGioSYsO5jYnu+KSrTjbC1O1wCxg+56JtvbYXUWskQw9XAQ==
---
entry: 219
seat: soviet
do: play t649=landmines
prev: l+nzIBQad8pWQBSQxzurWJYZNhAzXU04jppzQR5j4OQ=
proofs: AAAAIGdiS5ys+QmJx+gUrRopT9w6/V+r3tYf8XCjzfK1i9MB
sig: eAIErJlB/hQDTznVaDfeyBfeBX8vgumUmZMblN2rTZsVuVQmUpYVcl2Hehq+KmfkuYiOz01zDrzFar04VapEAw==
---
entry: 220
seat: soviet
do: target kabul
prev: XAZgFcdzlncuKPFo8z4d5QMvhtRsoMO3YLrhwNvdp4A=
sig: FLQaUSA9RvKttzZFxyp5Atl9THOqPbuUo2Paoy87V9ookYG+qB2nvLhGoBqJy4Zxi7WFvco7Plr7/Kwrm0BgAw==
---
entry: 221
seat: insurgent
do: mix
prev: 27o62rpRFbaHhbhlubRcpokmW3LGE1/rrEeY8CSCfRM=
tokens: Wv/cz2ZD1FOyKRGmA5dHcoGDdW0tZndF7Y2drYuDVHVawP6dgOqSK6KUE4TEBSxw4rSnpMmM9+JuLVaRLNs8f/7nXdxfcF4khj8FXwu79/6FwWofjHSoEKbOvKOHAjQFXMUzpeycL0QYY8pL0+iDs1+45499AIM8V1fkAI4IDlzewpag/LP7ETzn99JjPvAOyJsInXr21LjQiqcA6Ri2SA==
sealed: n2C1RKxfkd66feJmgI3goMA9/AfqdC0zoaFU3uf7IurGZWWlEwZXbP22mVjno8cHxLcKZDD8MrP7mW5SpxN7uAMZjz4UwLpUVHNSvA8=
proofs: AAABQAlHcSfxllu8QEvIq8W0QxaFQHLvMdIWTXsa6522Lu95A7yMSvK1nIOrVtUjewPs9kXcY+4dDeh03eEfozKzG/4If0Aplzj0H2GXyZWjFDLmnXuLBoVnV0dFAkVbYo4CwwL7nvSQ1SWE3Hhy7j8jXxKHpeJElS0Myl2laruNBT7JC/qVZs69GMFaMgicMUhO4PDgXpy2ebXXu29XnvaYmTkPZrISKgc74+RBoPWyGks0YL6LPhyzQe2UM7Y92AlsZQYfnd+cVRlLjM8PklwvGXtz2Aov1WpjuMz3737CLLBSCEy52LQrwoaWADeCzVjxAQs6LlKblLBwn8IYGkm9UCQOpZlwaePryQlSyEh6Hf+dimoDOgQKYTts3zZo4xKi2g2yH52T9VypG7BtgFTqx9m4FCQAqMqR6s4o9WVzz/Hr
sig: PNgkCFGVAzFWFv3/1fPBJ1Vibc+TYrHRg8rTjfcNg9p3U7qGVK9G1O21HtBmhlbCr6s5snK/+EixB5iLnLX7AQ==
---
entry: 222
seat: insurgent
do: resupply discard t650=defectors t651=sunni t653=shia
prev: u7umuqIy5bh8PgE9tIoC4T4qrZy3i+36qw5QutUIVPY=
tokens: XjaKCGSW5q+4UTpxl9heC68nwu2l6m1sF8iwk5qUg0TKDckbmnRF/G5P8SNbCvbU+g1CF8KW782P7NAipamyQw==
sealed: 7kl8j6jRx5J/Xc6JhQUGOcS3E4+KRc81VXBu6RJ8B9hy53ArgYPfEAC4f9EJKwwXS4NMq1SWr7UE4sQwYv+LToBmmrJC9UZrCB4=
proofs: AAAAILP+NZIYf7PjsmIK5IwoX5ENggumNWBInYOdeMN61OkGAAAAIHAtRatmy07f3fDWwj2sUtyyy8vAVnDimy8H+B1F6HwCAAAAII4fqrw8E+zoLKvYl0xuPcvzvQLt/zY01t38mSkUHiQBAAAAgA25wexW31YwPubOuXSopEYvyQxxEWNMg/Is/u2qmQ+BDqpeuf2g/I7/ITAxsyIDgYWrYTR3wyNE6CHkKAbcujgMs1PFE1KoObSL0LveclKlcSHoBTElFKSKIy19JSrcOAcbJRyyotODhXOP8A5MHS9HQkBaQIFXPm9WDtLI8wlN
sig: 3u1oDvs7UjA2p8Vlf55e5lT+4bdoW84/Pg3ulxtWkpa9B/17SupMzFbs3pYPbSxf5xdgg8HErQKwf/JB5myKAQ==
---
entry: 223
seat: insurgent
do: recruit in khash
prev: iW1L/XJCjuJeiNJU+t/F3Px22p3b+QWgtiOhJBTTWYY=
sig: fQWFJdgLVyi3JoAXb0dodFyGDmJ0NUVvJ3Mc+hKu8v0Z0ibIV2mmu3TYsbVhLNpl0+d05wu/y3e+3NK+WPOuBg==
---
entry: 224
seat: soviet
do: deal
prev: Hl1h1KYQt/jeN3VMxfjm0laWHwRdDn1QB51aeQYLDMU=
cut: k5YIf2CPXixbzoiWRKNUmvHaZt1+BtkgQxZO3MInwrw=
sig: jgnwAp8rtZEb5AJiIcOoxlLHeKFab8Has20BpPxSm20PgFVWFSJMJwxqz84oNizZdQyX0MTOXIolBBeHAbUvDw==
---
entry: 225
seat: soviet
do: resupply discard t642=armor t643=infantry t644=infantry t645=infantry
prev: 3p8kVMr0kUUgTsI3YAtC0+8XjpFkm0ddMthoXdY2ST4=
proofs: AAAAIH3Ix1H5iAiGLcVbh3I+SKQdz43bFFpQtvqhoZ+1cYcFAAAAINGj2/IKlH6Eak+YbjBoyywnm3uaTBqVkM5/BdGAVU8JAAAAILWR54Oayx1qalrPGRrRH1n6S0s9kU76sbX9vTXy01INAAAAID2C6tD5E/ZWFT8vqK3JcHL2h6Kv5Ce/qyW/SpX2Z0QE
sig: bXVa1Bdv/8w53A+7FietlTUUmCU2zs0+nINQiQNgpqgmGlSlZf8v89vY2BOiaMBG6x/ELOnDPzmveh+9S72vAg==
---
entry: 226
seat: soviet
do: end
prev: B/2CmZbZJTa20xNVErpGYhDFpqSTbi30b1dzbtnVIqg=
sig: pTVusvXIFSn3jVdry74F8GxJacYupJWJ9EW/evKBJLb8OCAdb3xwuMMpbc1LiAhT41anSNXGn5iqXuzmWozrAQ==
---
entry: 227
seat: insurgent
do: deal
prev: UqaJPxPG+6VXNxam/5V+F7P41juiSIVHrch1gqgf0qY=
cut: CEyV9vTsqMwemlZm181RhqL2TRKPPL1pFIJX1kmYEo4=
tokens: 0CXhE7NHypUgtyTZsOVPJXZKyaY3DAKqQimPMnQEIW+2dWTi9REyvPjmGOLXUodhXPCQuQ/Ci7z+qn1nN0DSA2Zl+B0sVzTF1UVztt++C7TOLjcR0e+fFipenym9KSQDmAHOyK/oFA9LfKtp22eZ/8GJermgASNdSDS3+Wurt3RavBA9SpIVCaylNjua6D4FCkxaGkXkzCOPHczos0kxClqL8uQkC6Z94Q2mRPix46bYyaGFyEMxS3D11O6/fDcyXgMJueccesWy7LIyDDZlnKaetU6WdhlPpC1Flg+4VWg=
sealed: enw6Was+gC+EW3qXsA2+5xLRBqFGs2Y0lkkY+meITv8zejU1Uwvuekz0F6fywwSTlJgzWYvk5Il17m6AcRwAyAGnhRI72av56q6i1dPWYA==
proofs: AAABwAPJBSSSHDjvOJgixZ8lBotJO/+B9IEmwuXEvcV+ITxAD5JBfdUSzBYwKuqCda++kLpHcZtwUskY+N5pVLzWm48PqubihDfZnpvFo/Ksxj16R6pR1Wty89zrLsqr40A/mQRqNu3CXPf7Ht6INKOLEGPL1vzriY5A+QE1ohaMzX3CBRbmB5NPcOpWqEYDIpJ4MpegY8BaEQhIYKtWKuDPEa0PuTtxMYENyE7A1Ws0v8bztsj0MuRhsuiyfkn2GqKbgwb2v9ucE75SAoZkAV1IHoc+bi7h0t5ZQoC7vioYIAjBAwE9MkZUWCyACWwrE2880Ci3Bp4N9rs9Q4Qw4M2CdDUHIz65PnYDdkFo1BFWzJn9Y9iZSU/89JQB2kmTLjyV7A7w305ciWTOkBpFW5IOHHeGQa2peC7OiLXVtp5b/weiA1WopTwqQJ0SeKBOO106JHun05JhtuFe98+0wd7sUP8BHtOV5Hr6BgLjWwe7EckaAyQsuv9j7hLtaM/XRxesVgmwN5e2Gra+Xo64gl0k8waruCohj3jOGNhh6IDNmziUDuIDY+o7cBdKPblLd9ZwsPgLgwvfiOPHJfL+RnnQfoY=
sig: qeLeigiIQRiMoWgT/fdk2luysEyk20meWC1TGTzJRZkt3ZIHlA/J13anLRj4ZgjI/Ql4ORKVJKa0oWCboa+qDw==
---
entry: 228
seat: insurgent
do: discard t658=lashkar t659=lashkar t661=sunni
prev: slKduzmbWl230KIQY6x4KIbZ2tydF+YtdrxFphh4SNw=
proofs: AAAAIKQPPZGvZpPNz8IAbsmYA4QYUS8eZDlzgeurwhif10AIAAAAIAS7Z9shdu96c8Oersagv7h0rojNwUmu5oRlxfyFapcHAAAAIOOZTLKAqmPmKFlEaGKM/wys50GsXcqo464ApmGRtuEB
sig: HHEI+Ih4qLdzdCn5usXBJJwDCdOOopaZgBjKJHyQf1C67Ekuca3Um/Neql8PuEKI7q6zLLEUbhRms1cHWVQsDA==
---
entry: 229
seat: insurgent
do: play t657=stinger-missiles
prev: BWCQ0BxSlN+PbJBS+J0azbHxMbB6XVwGs1+yTzeSwco=
proofs: AAAAIOGg29CbTCaHNVSIyCj8f7SVJ6p/cUsxzgDXlslscr4B
sig: bhCN30jJfBdJ4nad88CYgjPGFXyibt3fSK2SJTzzXoZ4EtSEXfa6EBzxm6WBqFNn5iGT54FMrIVMKnByCEEwDg==
---
entry: 230
seat: soviet
do: mix
prev: YQJZUSdMvxteRHMkGjkIPOt7rFATv/xge7hURItwDgE=
tokens: 0EJ0Iw+SZxnzBBKzA8otXRyxFAIO5t/bFIJYGylm7WBgF/FU0QpPaYHAkxr0m5RAwM+fGap/2zs0h+3lt/3nWiC6sQp54fsjB4KM/iw1Q1vN79ZEL8yw+x6FkCdDc4BD9GAxTGK1/um7p9LVqgtLeMM0FtuUDk0zY2rQYrDvylpqJNXfxPAufIC1RcEaPSOosB0l1QEOA+2bLLlDtlHWWYLwM91GxgWjqJ0StMZudnYBQfxxTy/GYH9ZdN0rt8xcPJgRY9nu+h0LZv5GD4FiSeBEOTcXt3mUybqx1FLRyGZClk2Yiqr4YyDr5qD4Vw9dqg4UKhQr5B4ryUmQmsTZDnqmmZQQ+lUAQPVEZ+jXdKV9lqxv+kk4eXwDVAXVyTcB
sealed: jNyadqNrKaSfcuBxn7nBYYOtmNI3kTJ+DaPBZe9h0qrNxwwMaU/Pbl++OWx9lKoYUMOoJ7H0W2gx+F4NyiSCrHMBK/ltbuOVmNCeaN35kzoK
proofs: AAACQAARO9EgV/FgsRNsGkQk0yPusTUFF8HxjoIQsX+DRBAGApfdVCqRJzLW81frJshhdLMPPDOqvj1INCIR3zZJSpkI6/mJcxRhy8zUNjNdOg001A+2teca/naKwZKWdqhG1QMbBOxkt7PDiloTQN5UZX1Vxm96wk8WATv/T0AoV6VGAlUXt1+8OGrftvXWYzp2mGeNxbdCC6IUiOpdg9Xty2wJsSODa9fbfKof+p+EbilTodZ6qmAJEqEk6gzYMhECYQz4hw2JZCqnJ409yfQ13sqOATAIBcJG+SS5bmfDuJIzBS9lNmH5+FZOm3kUqEBK5/Ut8d3ZJBhfnqVmq1JicaYEzKhO2H86x7ES1JoLKqEHREBzci+F1l3ttmkS48QJKwWVX8WEobQ4A6syfL28vGTFSCOkpMUeIKlQfdRYHjwFAPnLwitpzSDsSLIbXC9SLQ/jP4iWMbEe+XGvwWsb/iwAdvOq+rPReRjR0FXYA0UwJQUfd26ZGi0fkoHVZ/mreQ798TFgfZppzOLFUoUWVShJZn76dsOkEJRmHrXTfqu+AflOLjq5X/dg1XI/J4ZzAN+cxWdbtA7RznG0XFheezgChVKAKc5foju4p/AUnlZ0ByI1B6gM/WX5pq5p91P8/g+lp41KyqQiAqrpxY1UkAgLRiyvOzzjcoIuf6yfqnLMD2KfD1MoBwmLgMprIck5dLpNIdDAM02TKO6/Td4HQ8sC6Z6kYjz1B5Hz5Hbj1bwikuQgCP0Hr9wYekEeVKReQQ==
sig: xDKWyjdVCMJu9sNpD3yftYAjUXZ0g6Wkz6ILS1ysKhCCrG5Ffb3Ps5YGNJ3kBDENo9tp59To1/9jEOe409JSBg==
---
entry: 231
seat: soviet
do: urgent
prev: 2i0VEQ0XDHP1wdcQKvnxqliy9jntLS9E/jgFEMhdSMw=
sig: Cc/jP8iohpYok2w+g7UT+jsnvnKeBihMbXwJ7j8HpoddzvMGBbZPAVb8sdxTa1wiEigccz2cw97cpJXAlUxJCw==
---
entry: 232
seat: soviet
do: move t350 along jalalabad kabul salang kunduz
prev: nkceRpDf7nXYtQyUmcyLNppkPfpiJgohdNQ9iy/OSf8=
sig: ujoeKwGNtkztcPJzO9q4jd7YkIpOmBIlksveAsvOrESWk+cHnAWpiHAXNaz/H+5d7nErakI6J9g9KgtLLafGCg==
---
entry: 233
seat: soviet
do: end
prev: Jy1pJsf5AkbJI0E4BVESKr8neoBvFhagbTNnWV6wM14=
sig: /dA2sGGC9ffxNG4qFuBqe2t+LCIH24wtd1s5xPPix6MhCQCYFhFlNmDUB1ayBjsJaqpbt0wyz2EqLyIFfmMuAg==
---
entry: 234
seat: soviet
do: commit t350=armor/mobilized with t671=armor
prev: 9csk3DOjOFOyzoLFzQW0FJe3/QL9HAbNIRkNpoi6H+w=
proofs: AAAAIEl9sxVDgkr/nWvKddtBaZRJZyy3KJEomXYU8m9Ury0MAAAAIHI2YLCUPRbirXa6QwPG+Ke076AOtJPMaLB2vIdxGX4K
sig: 3nU3KlBACi1wwRLRNiKHYfDdf6VSH20q+YqwvqCW7X72SMSdzTNzzBhRzorfzwEzwtbgk1Ed2+uxhCA/QdveAw==
---
entry: 235
seat: insurgent
do: commit t620=artillery/mobilized with t663=sunni
prev: HKQeL5zQ5aiaCykLa/OcugLVRFFxE7LoikGBMbJpg04=
proofs: AAAAIDRH0e2vcINdKHAKoGaLzqtaro46lD4sgrz+E9jWgbgPAAAAIA3WuutHc7kFPfOAv/h+5ug9Q9fQecD8+BgffrQY28kA
sig: YJ6oa91Fvx3ejUSFKiNhOnlTRrc4k5unN//WjtvAf5PtUKqyFSxzWP40FWGpbnU0hPY9BN8MAXr8xpnwO+W+Cg==
---
entry: 236
seat: soviet
do: challenge t667=khad
prev: kEjnAF9Decode3lFpOuYNHRKd+TsyuQzA/MS6PG1oL4=
proofs: AAAAIL3/ukuiOakyvWdxTzP1e41BJujOO8nmZwIqvqlzgoEP
sig: axMsYWhh8v35vRnbPJk2jnvJTlvEs8o63+XqHiX/+qRF9X94tSsdr25ztG6xXBptqFbaoANIl6Um33Vu5iR1Aw==
---
entry: 237
seat: insurgent
do: concede
prev: fKKQMWVl/WCQ9FiGzAl937J3WvGwmOOf2fZk7KCpgeY=
proofs: AAAE4AT6IxvuRXYwcktdmX5Vp/PU8nnzzg83Eb0WuiTRFeolDuUAHdQOKQYmnBiMQzxDm0eqW/AxXAGurJmShNchR3EPJZ0yLHHkiUCK10ZOLDUbRC9FjT3uIzhqIoJ1tmxBtQ3wSJ5grYZDYNC/5vjfiNGExoi2uiKmV897JTuGlBCLCyiHGLSODUklPVZrcC1uTsq91ZB/rE4wFIfBQwuqlEgLRRZ9GFstoYmzGICmiwNfz/PZKx1uwKsI0k0uYumrXwUyXrkxrlhi7UPONQOYMVNIAXvfsIZTOXdru/IhcgKFBxnz1eIJI4Hrz9GU45ZhLz6yk7alpXVdYOgwvaV7AOUB4tXjrn1dVdE9CQ1miRn6b+/qTLNYC9dB2DuJpG31KAJs8LbB6FASUrAQkP1e9DeOiPUs4JDW1HfVn04shjuoDRor7DAeN02SUSAqVKrUiQQHgCrivVfkd9AduoQRBOUFKvqb7DLY5jCw74KszrcI90koNCt84rhmYTevvSlEpQe8GYoeQjqS+K2qagxJCpi0kPMXLJasSOI2nQ0IbuvlADugDZzUfr7p7W/eX4mE/swOn3f+DKnqlSo28VvnRXkMeUw+SVhURaEGUCw2u5Pl4lr89KNJzslpMgTJckdeMQnU/69NF70s532vQScXhWX2otZUN38qhwnmuvvU5gj7BQHlEyVIptABhq3dGYWbDLAkQV50orllW9tDucn+UgYCk+rKRyDT1SR2hughJTixDmnPyHu9XKUtbLoyp/AOpAoMhug04M322TzEo+HIgUxd3Uwpv028SQUKgDDpo2UVAHcfi98x6wtl461ru5DfeLXnoWe+7/v69EHHRDWMrwEA/hQa5xHsrJu/EBHDYe4NEIGq1Z1vyctwKWQYkfAX4Qu8qMDRYCrlPOo1GL9nyRCJ/+opDDwRVAg350Xlg6CzDFFNIzctWxdcFu+Yr0WRPs0mnP7WgMnRSrU0U6UehIIMWNLnShUKfdQfxSQj0+e+SD/QtR+Et36om+3MjY2OmANDSn4KnxfJFr9lqDRpr7spYCe6mJBcfyt/Z4adbS4TDSQ0yiqKJgzejCxLQsE4Is+bsj+bZaq5mETMsWy8uKwPinbsBlUuqSIv9yhktjZZHY46uMmUJbLey7dNWV/4Bwu1aV8OaI7gNmbAzNENzUYtxxIsJwYL+ODaiDJjxgVFBBWXg2pFgoZElkN8RtC8WbS174q/i13CTRWdWxOWCrAKCpagY4hqwH9RFmkIlXsrsuApmuZ6tRMX+3blHViuTws1xHDgEm8pNextTOnFqiCACzJGtKGReRyfo/opVlMGBha+iKZnHaV4HHlNL6tpBmeKja+qq+msDGLu3kUwv3sEHrwlqs9KLwkFKs42NmaJx6L7phU9J4j5UgObx76+Bga72+xrVAYUXxzob9eia4tcZ8yAcgnExupwlXoFS07MAbmUEIzH2mDTh0o054hcu0tTUiQnw0Pm5V8GqZwDgl4OjY8CyTi2HEYmPwLBWcIAtTRx7vlRqP606eHR3BLwbwiEePwxIPApgfumbDNRrACOKH+p+bmbMi7qATWPxeWuCOfDmLT7AgW6rFc7saw85pyInbn/Yo77aPf/zt6GzskDj3cAV6Z7/WaMxBiPKqybBpr6RnfV5l7PviFVczAjgQ==
sig: OfXL6RIUWnmfxhBODZx0/L8WK5bOkUZRbtdPh5QroitphrltITGZ1osVPdsOs8S2vFn2nHGNA/R/uO/XfiOtAw==
---
entry: 238
seat: insurgent
do: commit t622=lashkar/mobilized with t660=lashkar
prev: FbQZ0uAYAaQGw5P9UW6bJdMMF31zzVRr1Ys0PJ9pmwo=
proofs: AAAAINgQOjjys6mBTebx37XQ0PmSe1THQpka6K/RUBWx054EAAAAIEP5z4u8tmr/V0lGPM/vaubMzdDYob8Y/Lgfv4JV7ZkM
sig: hHRzFMH2J7tu1YalQN7C+bEDJrjHAPT2PWRhJLie8kSolv5SxvuLMr7V1EvsySYjnpOhk0dIQEjljrrI4f8tAA==
---
entry: 239
seat: insurgent
do: pass
prev: /XRC2bQOZ34XKsuPRVt/B4zt+iVI5fEzw29bU1PSqEY=
sig: Rh6F2e+r6HpKYjDmvwpsAofTkOQhOe2o0U67dTiBd5IExgGMdsWua8qfZRhTDhaSFGy80rBKvewI3cno04TWAQ==
---
entry: 240
seat: insurgent
do: show t621=lashkar/mobilized
prev: eMQH7DNr0NXdgehxVIxPQU+xl7nVeTIjaMUcp6xfSHQ=
proofs: AAAAIJgSksV0n9kdAja6pn6XkHJ7pw2Hhr6+tPB4zUk4AoQI
sig: U3BWEHTJmYT2PX5+fJIARImXgHK/YskYEQ4OLk8VaHEUKKlF4tL6F+fZx53Z8G6gkmaIsdYb6NQPwRSfNWsPDQ==
---
entry: 241
seat: insurgent
do: lose t621=lashkar t622=lashkar
prev: i+hsvSHMAYG0y+clVHPFYyLfDEChD6DDYt6UqL0U4KY=
cut: TXDh62ZseH1NkoPJEbM/cNeSfPIOisqXnQK+ZLp3f8M=
sig: JXYzjLB5D56aMrjcrKLryd4LQP1M91w1l8bvNEH8OurkGexV8nNtNQtNa7rJKnenB5AZUmJaMuDN48iSd8ixCQ==
---
entry: 242
seat: insurgent
do: urgent
prev: KEMg6kfcwAbgYsJiYlAFprEM5P1WSngqRKabR2NLfQ8=
sig: ZX9DOPA8Re+PqHEcJFbTV3ApOqmZqTHCu1ou4nItCbujqH3ThGqUK7ZCZ/CJPb1hWVv4fN6BnUX30Ha1t4nsDg==
---
entry: 243
seat: insurgent
do: move t546 along maymana murghab badghis herat discard t662=defectors
prev: qlXPD530Th0iXNT6pGtgt/QQ3zkuLiXm3sRPjzydKA8=
proofs: AAAAIKPuYwwU6CYlSjP7kuhBtrua+a3qfbFwWBZLSj/8JIwA
sig: MlW1XtqHHRFxgkZ5DpDl2CsouNXrg1IcAT9u2GIAwEVGchwRxs81lcKF/okF6dgG+SWztOlptNI+NRiR8F9ADQ==
---
entry: 244
seat: insurgent
do: vouch
prev: ZYUG7O1avT1wxnqQiFiw/jsNoqbcXuSBVwWnZMig9HU=
proofs: AAAAQA8Ao+1v73agHiVo8w3Rm3V1JPBuzfzIiB583/7SrKCrDU/+yuWvnVKZf3u28owqy4ivJL6YnrANMVPHaFtWWeg=
sig: VVcHLkAwOmZh4QSYsQ+dbRIQ9bWavaJK6tZLrPXED9Q88ZAXwuB9m+VUwLCm1M7NNqHzND1ymCMU/9Uf+RjeCQ==
---
entry: 245
seat: insurgent
do: end
prev: lOnprdcZP5oUK9INIkQoKrhiycdXtoQ4xJ3MAto432g=
sig: AATPzucRwK1Cxb2rxszRscv6zajZjjxcdZsdmN1oLb2ouAiRTJCpV4IUTQaXDt/7GJiygLfX5EPMXFWAaLt2Cg==
---
entry: 246
seat: insurgent
do: wait
prev: B5SoUYzyLoFAy7YhPtSiWoLkgLx51YhAWP4oZua1JhY=
sig: 9iJ95sHnTuTCYR+PvORvdw5Ljmfkrdpj202NWPozt5zNLtBOTDzKLBfVfhtJ+OTW7tllE49rOMlDuDR7VcscCw==
---
entry: 247
seat: soviet
do: deal
prev: ZPVPfXKFDX7pdP6ZNSAm7UDxE6yKF+dC64U/fn6Dgf8=
cut: JIVq2vCIKL/t5tVEl6b5fG8CMoHNaPNpDQcGdj0EgNY=
tokens: lFypgtqxecSkQJIW1G146IsNu4R9d8LU+iDsYKdVHjpoCjOYq4QPAbM873fezmnYZAyB/hjUUDjxthEgRNVvQsY6J/LO+uL0IGAF820Q9f0CZ4yIuH3sSN/m7hGP4GsxYsoeSrFk9/9sJ10oj2l3xQcD1WfirrSEZH6Na500mSiGaKVkrl+Xn0pKy61Uoyg57khw5xBv/QbzuubFRYl0UiDnAN42YfJQIaFmPJnSqNrmbEqq7nMCrox+BnNKdO8wtswcv/mZm+MXd0/nYXtdn1FkDdwt5a61YHy3P+fSLTY812/Z6umppy5EQh1Mv7TEelZoomcPHwMWXB3t4BpDWlB3whtN6k4V/i+0pbEUboHdJWQNOuV4TMCTbGoRU7YA
sealed: YYdWDkOKgKd/QlSUP6YPqmG157jAkwEtSygp28cXCgdkWpME0H+opyUZnWKA34DF27C2rcK+43wWWw+dqmgjId8hWszCraDFaCF97jJ3qf1S
proofs: AAACQAxbM5dSaahiCQlbEV69bmwAbxHC1rCOV372rIz+y0RdCSvFszfnSKaRpXVOfnKEh+PI8EVAe8RJjg9CI6fUTEQN5+AkuItZ5e/mrerqkS3v1qiAXKBNLqF3v3XEo8iavAiwdfnZdyHT7OKI/JHVPJ24/Bib3yFkgwspw3B+E8B7BrkVKv0AZWErNPGURpF+C9QLx6BjwB1Nmj43YN0YhvYESs4CyZAxrzrtmNO949jGEDjYd2pUPlkFp+af1jV8Igk4vsI/yztTA/Ry9ZdeScfBllttzus1YbbGFcgfdNLIAm6ReRZME5LljghFmF/upKCfPi6qw5sDzngPexaJQBgFD++RUVm52K2dVRQ/lKlttdsSh42eiMjn/Gu72Dobtgd8RKh30D2a/Al3pwXgX96xQRsmfzCCppwOAV8vqO40DtC3Ez4/DFUb0RYNkls1oD1tIak2pI64h4htrR2hFpIKZtKyzQAgMi7kjk+5PA9TslccpKQKnxrobit96p7jvA0MCzylGUjle4NT4zC4d0NoEWM2ys5RvFytuDzwklMuAJTWRqYuBw7NaCasC+I4MHx2xQCZ7hDjLXSQzBUP6rkJbHNrmR7A32nECjU6rG6DMl7BXpqALUEnIAGKRJZDmQ0Gl6jDbpDpLZof1molaJEF+e8MW4rMv7GQ/xalkFKNDGO4kt0+0Yf581d2WPNQ7buN7PG45sz8Wd8o0eo3Tj4OyGvdo/j3REfgLd2oqU5Bj+tOF9YPHRqJ37nqK3hPUw==
sig: eiHY6Bny8GMEH34ZpZWDe8iMZJ41//EMpL+eIyMBFD0/rkekIwwpYFwNwb1mDRKMuAa7V3wM9iXdSJlCW9kkCw==
---
entry: 248
seat: soviet
do: remove
prev: dY9uGp4TjN31kGbC+0bqndLt+vOspj/icQsf9kS3iqk=
proofs: AAAAYAJp7rH/yBTyotysZsde+yNzGI6FPeaYutNLAZnxcOWxAyFbhLzfnuF2cFpIB7pNm5LybHt1nbsZaNCQkgQKPSkII7V7pPFb1r/z/h6a6PtLDKRr/spGVzVPHhWyKoPC/w==
sig: PX6kn3eRUxcku9KGJ8jEsY0b81GbFnFvljrcWRZ4a3Vubh0CLHPEeBCMPN2DB5p4u1syF48ihhtQgrcSTQezCA==
---
entry: 249
seat: insurgent
do: commit t546=lashkar/mobilized with t440=lashkar
prev: BZZdDvykGmRYqxadFRtiPih/x17X+5a5hob22wiLQmc=
proofs: AAAAICgU3uCBY1ibPtxsKPz6+xb1bt0aUiZo68foNdqsI+cP
sig: y4deeMh1e3XFMNe/E77Vn6nEPU0zWdE3+23L9vu/tt3X6V7LCsJZmoSUGyzXPaL0FlR3bbgc3ksbH0y33pJiBQ==
---
entry: 250
seat: soviet
do: commit t633=draf/mobilized with t676=draf
prev: Yj4t4Mt2ThizYJXB0WSf1zPQJ0UxsO/8RNIsWD1Tr5w=
proofs: AAAAIJ/d6xql2SWuL+gxVD3m9+v+XFEBERdPxEORZLE9O88N
sig: Y1hBseCq7BJifoYzNStroasNm+xxq5rvxS+qeHjSUYWQsyYLAbIr9jhdHhruGsb1CXMEEYGADjnYnbI6npYADw==
---
entry: 251
seat: insurgent
do: pass
prev: YqToh7bLhEapbcjjpe4RdCvcOsHPJ1r2A3hwT9OQxRE=
sig: Ikni8gGTsDYHGgYqgWu34RGX5c052l5gCFKBwIzD8aj2ghu+4Z9n8uIxbFbz8Szx+ei3EBHHMiXh4ExvkDauDg==
---
entry: 252
seat: insurgent
do: lose t546=lashkar
prev: SLXe4NnUk0+hldvlLCdHKj69+iF16uA92WhzBg1Hk68=
cut: WQwC9jqR9ZedMgxC/yJCT/w7eY4v5F57mocTo74r1L0=
sig: 8KMB+w7PXw2rvgwK6/TmzsNrMDpkCV2N7L1XMMhoyF7kFZ5qL2ew+WGD5fhSHh4BRH4sW3AR1xJMKWiCTA2/AA==
---
entry: 253
seat: soviet
do: deal
prev: G4vi9c2XQHhqRXPpl7U1NS4e3UhTF42fqCTgt55mpm0=
cut: +EK3NawPqdPJrc/Rg4EBEDU1WOw6B0qGCXKa3M5OjVw=
tokens: gsN1U+iBFUqDp9mmYeT8svdk+nmsAvApoLtFRh3rJBk+zWeGlXln9MGdb7piWiMcEzCUNprTUBi/zLlkKTk5Q6xYHUDk7EZjSRaT9q6o1rizQfOgHTfklfaJyoqXdShV4KPN92zKfgsj/ii3QrWDWljYpPTeXO7EbSMBgRL4qSMM7ki8Wn7r4hrZmfu+ZMuyg6bTh8TeSvC3aL6DC1SXLt7eN0FLUE40V9X3CLUZ0JMHGvjE2+aVzsJZ+OERcWlHfukfrWPDv/bHCBWzMtHQqvmN9aZuxH6sGcQv3hbG2UA8HM8XjoRy5scQ1SWUTYj3ZkxMn9cJyXsY31Lu2p4cGxo949w+spo1x+W/7oGWtQ/lDe/RZHhHKzgbvvaekldp
sealed: EpC1B9D/ATyRiy1lB6IOMlgyYgcCcBnddhGZwq6o2zNgW0a48loMSmVrrz1i4TsW1H573T1BD+H6/CVIKq8uAQhIGGs+5rj5k8FSly1N8nHy
proofs: AAACQAs4C0dT1056Uzl26DorS8q9CrG2d5eybdQddZ104+2tD5lKLI73kfk97x+g01sr2hMueWaf+ntqiCcwTFSfqiUIS3jMQ6pb4/si85HhjNC8UZqYNx6pilubdKMGmt2ZQQ5OcoC4nJrdFkiUf7F1u6/+qMc2Dem2BdG82wEQp0X5CypVotaox2t9dIe9fe/HlM3zlFHlc8/8GMnK6bVjMowHoQ9CaSr1CqdiVZCN9dxnr0IwLN+FNDFBl1ELxbzlXweqFtH1uTdd2YsJqflR6RM4Gp7ZNpWp23NU0vh+E2ynDN2v8S7ypNwCoFn3ke+0e8KUhmUYCtzKSuCAXhpZaMgI6HS097FcJ7CidSvdvavRPEwXo9QQ2Gkbyu2Tr2EEUwj16i2811aEg8msP17S57BMIPxfup2a6ZTwRf+yuAebDnQ+5A7h8wQru2lKOk0bVJJZhmu2oh3djH/OUcIjgaYOQZSVtgK+ZNwkVojJp+cJq90Drvr+6W2CBnZfgdy7YQl+k9eJ/ArPSS7FdGXlTwq3DfyjO8pYR0RTYqfjX/x4BgxXb/QTEOFTHI34wMZuhHh942ExZuU7yR2Q/emBWnsBHq+31F1Y3gz3VLp3ko72qaGUXIx8ALQOsfWjjB93ewxzDfj3/486VpdFrcNOG2pMaIFFXdEAylBiRiLNkg2XCYxiksqc2v1T26+mkzQSB7LEfZPErdZ6WgNZX/CZzl8GFbhX+q9ZMcPKcfW9ccnExF0g6qCjOmdTFBkTqgMCng==
sig: GSXC4MQM8c2FgP3NjoMqxiv6DT3nIWMAdPp1JrJbxsBz9edK/JAjUqou8HPhVfHZVZ2uvPol5JvxuewjAqKUDA==
---
entry: 254
seat: soviet
do: major discard t687=draf t688=armor
prev: pi/5HbehD1yX2Tom393zov7YyLsY4O//DTPx/qlx3B0=
proofs: AAAAIIvhvozuHihfo9Zl2JyYR11/c6lWRIKJULXnv7wFxTgLAAAAIO1Zh9a3gyEMokjyHD042E9OKaPj0f5Q7t/RlK4GnKQN
sig: gJEu0pdywp6FWT2XSm5usn1/UMk9PFaQfJqJc3e51j0zqtOteiJA9k9t0JOMocwqcYgovGEAGr2JYRUC6mZ5Dg==
---
entry: 255
seat: soviet
do: move t400 along dushanbe kunduz salang kabul ghazni
prev: +lepIPbHFPIGHiF3RsTy0xhs6NFoC8eZfF1mhkW5QsI=
sig: RJGXA7XnHZPqxx2Y9KVabbC5qAtdz+2OWGfb727etFWnBwgOi26Lcw/6HeXRScpaQcBrZDz3WtWofSna2BFpCQ==
---
entry: 256
seat: soviet
do: posture t352
prev: XDW0iR5Gf2AMCC5KJ+L+J035TTVfD8+jm9PSom54izs=
tokens: 4B9N9dbVJmYSDnHr/ofLNc7RQ6CFwTSnvfeeQaVbdRs=
sealed: Nka6qSUjBQT1KYpA74FAq60SiT5lr41rPQBToRm4YJFu0OXxsX+QKPIiIc5S14E+rs0UiAdQSoRlyVEyHOtWjT/xOqfpmmN4vg==
proofs: AAABIAgexLtRtmU3vbRDx4AhHCNGlH9UJd2CanhC9EvcM0Y6AYjAeytm/Hx0Ph465+2B2dJMkz9B7Fb0as+AjlOUiE8MkEZ3AJy1WiHDkR82vku9Jzk2k2h5STMnVA0pKSn6IAy4fn/JntNVJuTPompXISwn/LEYTNpumuBrT6fiOvujDdZCz6isVpsIa9isyQ8PA9GG/ay867RkRcdFkObJrEkOxpIQ1i4Xj4D16K9zTl/ohgWajiTQWW5q6xZLrNF1ZwiS1yz0vJ5nE1v9Mz7fUxxT/4CHw+zM1v/8wv+8+dbYBGSFExDGcu/ISSmu34AA87TFSk8DAneKjSugd/eVlKsO2rLUqp7CXxvrXehWuosHKVje9reHknwR2QogsT3YEA==
sig: BFykvysCBAmE/ZNvgVM48HH3P8Slt12o2VzfyrMrC/OduNJza0dGd9WlQYr8UFh0mTT5BlZPI6Y+i2HX2EzNAA==
---
entry: 257
seat: soviet
do: posture t354
prev: alVB8czOOek7WLBun1f9xdQbeoWJFy87K6FYy/pcges=
tokens: gBdbH+OmWCXgfC4//KV6GJ0lvFrZysfeSIlRG/fWOCA=
sealed: kI/Bg17evnqA1h70bcKURQUaR3aE3z+Cyymwy4Bo4MQiaf3Jp/LS3sRzNaJIDTjhsrMX9q2xxlBuA5OoaVf4UuSgoOX/qqJuOw==
proofs: AAAAwAeM99eYmOQO1onOklN9kxh8AuiZfuCvPtcmn6gmeTxOBi8bCNvQThbWBh9SrZNQHgAqI9lkSk9SgObcrpie3+wA5DJqQZJ32a6CQphy9mVinJH3gd6hdfXjE9qWaiR6fQVSSUmog/MZCd1skjdjt111y2cK1Fe+D4+Oov08HCjYAiN08YMrbeyaT0bwuHlnxldDkAd2Q961vpJq/ugnyEgKoMxqYXo7y8QJWDMsZaccSBMAUhoCyh3vFS/iotnBjw==
sig: 0pv2gNobcaIADku1GxH5gJnFkh0b4Oso7z4zS1btgkwsxoK+PNV13b1m+1rdacslJzjKLrlERpKNwRgMnzcxBQ==
---
entry: 258
seat: soviet
do: move t403 t405 along helmand kandahar qalat muqur
prev: SKiqa2qljGiWrY+opzhA0jy2XXWONtFOIzdg3rsqat8=
sig: Vi14mbG+SmupxbwOLI3Wn1iNCPexcnT4Dr+YRB4knfVC3Uk1SsZpIzmuPsjL6qeG8ANARrTruArUBwoh2G9RAQ==
---
entry: 259
seat: soviet
do: move t634 along herat shindand farah delaram helmand
prev: FQhIJeURathX0JY7YQnmrxqeXib0ZLaQ3/Q4BboLroc=
sig: 3kt0DlDQJ7NmxRw13ptmwYthfIlkXA9KtoMMrKHXNoX8hEHbxUeNEurKHX7LEA8nF/reAGlJh02XuI6ogmlbDg==
---
entry: 260
seat: soviet
do: posture t633
prev: ujZmTLm1me877XRo93bP7Th7Tu07yRd/SWGcna4vXBo=
tokens: vurvzjVm6Xn+ogO3v1maI1uCsj1qn3YFUpyudyrMBW0=
sealed: IjtJ7wpzT3nZgcvs/W/sV9FJCDuik0vCG04ey6uz0CAo9vpGgrupv3Ltf0nukXF78DiRZRCGoISZWEFpOxHqw6BdIjM+DrE2Bw==
proofs: AAAAgARsiMymsFKHLidp2NIC9pPZQSpm2Ep0mhzvbUVhOCU8BokWVpCzdwzxPj74984JZ4kE1P9FJdGGAKSTE3p3ZioI5eoB2F1/xXVz/RcWgZVWPuQnN1uQyQrG+8VAZwYvJgAKv2iRAnQCVtFhoYejHPtkhwnml5L4QDdL5YiqYqno
sig: GtJkn3fF75LyvUiUXjY4iu+On5K1k9HxOw2/9QD3N9J8NgWALnR9gqjkd11BfFqqQ1W2MMcJBVAVV27m9BxUCQ==
---
entry: 261
seat: soviet
do: posture t404
prev: 7k0Ln5vFPfuGmNmM4sGcx1VeZ1EkEEP2kvqvPc1hN4I=
tokens: BL0eOUZcIlBlc5Nfdj5xhzZfxj7RS/x3HtrSfak4ChM=
sealed: EECcnQ3QLytxA64cKX/jmUluFU2VTQ9XCvSJZvOBNOlB3OVOL1izmZY8sWnwJoaBVXo2hyeMjqCgHLdCGlG1DWvrljBcKS92Nw==
proofs: AAAAgAGJ18X4rkAd+3kIYeVZRrT+09Zo0RPfkT9/Rm+cV9goCJBbchU741F8f4ioMuLGmWQb//jj3wM2J0Q4s/qr9XEHx/S+xaS7kV5Ivt4lswp/m8/hYdJ2BkS9ttX9S39TjgluMsxqvdZZvgbPFfqslKTTlxxqSv/9cCykBUXVSYWJ
sig: n+zIcfeotFje+SqRlfO3i1ZLzY1/Hk2FtYnGUlQH+YiE8WwsNpnTL3Qc3cNdwK406p1rUvR05C1VAcfVn9hwCw==
---
entry: 262
seat: soviet
do: move t225 along kushka herat shindand farah
prev: CfVvk6ItmV+k/rHbXaEmct4x/1U3uhowC1yS7H59zZE=
sig: 0S+KquCLaM3F1fEvHmipx3SpR6hzOq/PxmHr10Abls3i00xGFdZ+JG6R0tqscbUHhr1MqxAwXDFaKaXhw8ieDw==
---
entry: 263
seat: soviet
do: end
prev: btJEHC4HBR4Y6acVUr3hN6jy2X8QcDZAUPYr/og35yA=
tokens: hgmuh0CAvahId+87Ol3wDWsR2YpWGFex6Shj1XKAtUgYd18TUwel7DXej7gjQJHzR/PsMvXZuxZGDEerZ+7hVywACLqxhcOvYa7MJ8eV4NJPXA6Lr3KBQclGJFR0uCIGUnaqmiiX8sUAJ7QPeTxYUTXsS4XhQXHFkmPzzEXZ5zAenpzUMVBt3YNF2vZKrnDWci0KnDAYev2J/aQUOk76ThAYqrnEH/3JVI8UV5MuWGKB99hMSbf+1qCfvWdOtTw67CDI/z+yMfy6+qVSDasf16TgDZ78E2T7haUOrj66+BUCch7ijWN+snPoTj1w3VWEaxLn1WuGiOivu2KtydNdOQ==
sealed: YVhPdYEYu4v+FfTVzZ2flMcLrOBw31OuHYgruuBisVJpIe2Qc/Q5ygO0p7i0uKd/o8RDWuzLCcDaDt1LtESkJ8TFnevpliZ63oyVKey6Hck=
proofs: AAAAgAdMKrpbXtMg2yQ+6N2ROLkHqHJKPudgk3IqmASPStvsBAYVyfNzmLFI+8DD/OpJ/qgbA4X7N8MnUhD2bjVM3QcMych140e/myLShLNOceLF9M+t6G3MM8ZTWOjOQaWIPgII+bPGIZgqQU19OX/N+8+DrYPDfwSYvGBCCzwSs32YAAAAwAgIiMC9nIfjtC4jEZLKMeTOr8ioxTQsxDQNtErJ6R+sBaxTh78BaDi2U+9wLkmpEMH82FbRVoIC0gteteh6NEAL6WQhN/B6K44LWjZq9b2/Gfcw+dTWyxd2m8NWsqHEkAGTkOm8fuypKvxtNkuEQlxpbPU63Yy0iQUirIQ79m7XDnuH3HMiT0xcPEEh1JbMKmlhqHAjF4NVvS7UeAzRuJIKgFCaFthnBfDLw9WDCXzFVtUp4dHcwGELxmiE6L4SOw==
sig: aLEiFFLIYLWB5XIJk1aKZ89a7gx7JtGYbsHHxPLgCSldGMZLWfENeFp/S2yfY5v5c+KPcFbIHK2OSeFPqqq/DA==
---
entry: 264
seat: soviet
do: fight in ghazni
prev: fArKVIl/tSHKOZeciNbkuwoUYnukjABYTabUefmweeA=
sig: Kl0irODcbN0N2dcBGhX1yyAtahdykWg6+HxiMbVqtuBNR/Q1lq7u8yWGTAqGJZUW5ihJd49VyO+2o8LtfzIbCw==
---
entry: 265
seat: soviet
do: commit t699=armor/fire-support
prev: BTdFGAjDS0R91daOKFOqf0ERg98mA9oDHRIQyGAVulc=
proofs: AAAAIP7Ui/c5Bg7dIEv3UtAgnCxQywZQ1ggKJz3dzaYUcvMCAAAAIP19+F9faCKqkIYYZ8XHhk7G7y6BxoDIegDzE0jIW5cM
sig: TPybYMUKWVv9ieSJoVTL2XJJzhQQcaX/q54XCwzRxVFooHGLCYPSSsLJFKuo/kpS9aXt5iS8nsbB/FQRqXeWAg==
---
entry: 266
seat: insurgent
do: mix
prev: x6/Cjn9MaibhkMlf7mF229nGolZ8PI9ei3i/pR/MM68=
tokens: 5DXwirOh9yFRF6Aoo1KY3a9QTtpP5FxCAS8iqMnv9DxqRbDhv1B3jV2gGxHXqWQcQ3DQLu0CCDx+MpI5wTiyHaqrempzkqXi8NaiVzNWGi7B8EJIudEjcHNIa/3Z1IpjOHN7owQO2hZm6DgcQd72kdaGZ/NvpGW9yzk5e6QUeD+UQaKZaN+0HZ5g8zCaj9AhuEJCw4wUce6IWTtSV488dkq2WNDvLGw6209GjDy7jU8t0YnMWW1Os6q3RYccGa9J
sealed: 8Rxhp9FcERqxliOmxT5ioct9e2WkUHWsLjJ8GJjV0VHZVOubjWrquYohBtXOQi+djuhA++tMY1L1+FQhpkEGH3bbcwlFBhp9mmD2ji1s
proofs: AAABgAiMo82y3MuClDcbTM9wAmDUFLjbR4BQjuSCBHTvXAWpDh3wTRejrTDpNTfoOozhYeEbKbdjUeSg5soxhGgDj7UNanNxDoBxDYF4gYqt8dkP7w1odjS9nLc0l+/MlwpHuQr/iU+jkW0/NwMwH5CbXWo9EwprW26+DE0oUl8ZqaybBB6IX+ScKpM9L7zHi/4wgJp9AiwNbs8WNMxcTw3Bj3AK0sudh3y4/fh5wTy+DzJPbeOyzGq3RIkuyGWzXRVImwOkrNhpNF6TENosaN1BUSN76QBculYOqdse0xQceN19CTi3cX73IjOAAXz2l2wEeFDl026SVbdRWcgMInKpIdsPf0KKEa7h1lsR+9gPlkyPGZB07KUV9q5eYtxb/H3HEQoDajJWDtojhM4c4mUvRO84FurC38Rf8nsmgpnNc4XbDR2AMqW5PmVWijMLhj79uub5/71x7dVoShff9BqaDfQEz27TTFzf2Lhm8Dlaxkd1hhLRid+XcHUW/ptpI8ICmQ==
sig: tba0oOgaU665Gpzd3ND09crmNVZxvn2OPzpx4VuVgj1aaLlulFuCl0gLh0cKPCz8xwJTqxlxR+pIUWLrAQw6Cg==
---
entry: 267
seat: insurgent
do: remove
prev: QlRm9Pb6bRfQFs8YZUOfmvIUyPAOQopsNiMLm9xbM2s=
proofs: AAACAAd8gxdUoPLI6xsXxFIyTA5mbvPZG8aaRpJddyDZFkTPBQegPc9YZKkJmPnW5zFZBATOK6Q/l+X6u69gFCeDFRwFMi+JoI3/pdcwN4OeNoFZXM6xfg7nZMQh2w2bXipXSg9Plo/tgP6yEHr/78GDzAD/PFOAhDll6xDPxvyLplzsBKFrX0624oySdTTwLOApRNJnQeOLjlusfkKBpnTIpZUABebpONcA5b7k/bcfqSKw4yWqB2REPUIxQVSYCaXlTAmBuxXTrDem9YJiYHmEWzUQ7ePO3NlMxnjDeTs6SnmsCBpzhAXf4C02tvhO6MbAMU5wBUoqteSmtW0FIQNwjnwB6DY6O58u+PrNoZP58f8q5jxMxYDIcFpzMMsAnsGd9QUX3It0Nu5QFNbGlbdyI8Lglplwkgw5xhPB9r87JRLvDJkNvnhinWRNGAp7ZnzvbxoNlFcGVIhckIvklhkRD5wAkipwxbwHcUN171eA0XHtiCOhfbkfcx4qG+vsQxSutA97inM/Sh5gOui2CtwOxM9RxMKDHHSYXl8bvufagbZEAdHpO9LYFr/oKvYyhLnSgU9v0anPFuUD9FRq8/9Ci2UDsYcUQ2kcqQXOMLhKYViNFS+XnS7mjmvZUSaAHNW1kgg1T8GCBfFoPBL8TeFTxqtOXsAiwaN1VDcFVyIto18p
sig: DWRSDQK7UxlCj4OrpQoyGmBhfvlvdqJ6M9rul3Ta+9408rQ4xxGyKB+j6gnF6trUxUXLBYye9G+voyXAcILVBA==
---
entry: 268
seat: insurgent
do: commit t486=artillery/mobilized with t708=sunni
prev: OZr6Dv7b6VQqIZOAOoiOKA6PDiqOBiIm2UOtcqXQVKI=
proofs: AAAAIHO94YskDITbfWdKcC4mhaqswtpX7RIL7t5LL4x4XQ8GAAAAIBmo20vMwQhD6zBldX0stJ6jePFy+vUfDpB3JBksfd4D
sig: V39AzmSkzHMeq+bfJ6VW6WAuKHgfu2qigB74bHVxauNO+MhgfBOq8ywGKfbBXpLduvO4atFiZvgr+iO48bIvCg==
---
entry: 269
seat: insurgent
do: commit t483=lashkar/mobilized with t703=lashkar
prev: dNB8YiuVOKhqx9utTEkNiZdVshUeEtRA5bFyt3MFqgk=
proofs: AAAAIEvr0zfjkQHRFmqgIPxmw2z1YkDWTrgsFmLNcteBzF4PAAAAICGP+4cOk3pnbw19V88t/zjvyFXXnYS+y5Y+i9NhiCcB
sig: JakoN6ajaNxaO2KLI4HKuHuDHtwrNJ/kxBXfScXwR28Y6AdG2s1W1EaQje4WpKWCL/hDtquPKjm7jGFzbMxCDA==
---
entry: 270
seat: insurgent
do: commit t482=lashkar/mobilized with t707=lashkar
prev: 2UqFKVwEtzpVI/DnTSYf6DrXASGP/LCZhB0Mi2rRcRw=
proofs: AAAAIOKQ5lOD/ipMYAzcFyWrCHWCphjDubNt/plIbJhJdXIBAAAAIMngQy7rcox+fO33LlxzX94yiMhKHG0gPkvuluradVAA
sig: V2vllS1QvcTGUO+MYuZSMr7vBb7VM8QVsbrb8iDB+d8MDmFXJ+/Kw/RyCcNLq9u3Ijc2vNNfEPMk9JYu79eCDw==
---
entry: 271
seat: soviet
do: commit t400=draf/mobilized with t686=draf
prev: s0pUKKQ+2Y7GgI7x+e2DS4zzZtCMVGfPBPoT1A+jILA=
proofs: AAAAIDREUmQywFEM6O94vRYrhs0ambcPcHqQr+QHPcBOC1AO
sig: jKRUFXxeWsOLH6S0THW2mjZUewaNE3OMNJwAUozmOIFQSmpvtiRGXcButDhS7Xp1oXYNdC6xSgf9yDH2/XhUBg==
---
entry: 272
seat: insurgent
do: commit t484=lashkar/mobilized with t705=lashkar
prev: XtGlVAupGjOH1fZXwMqb4eFaXu+V4lgsqHfgHpATpWg=
proofs: AAAAIGAd4javC77gXZvXgpbR6mH8n92JJ8hxFx6fDOwaz/8NAAAAIJRIV1fU6TYQWnJ2bOrsy+kuPpOQcWt09WyHMwLNJvUF
sig: 5TinRPjn4q44vRHEG3obfPxTMmksHZ1/UR62z1FyoRb4WT9w7my5liQPUz3yuX8JYSjySb8Mer8rO3pBKUNzCA==
---
entry: 273
seat: insurgent
do: pass
prev: L+H5e9oJ6jLt41HnVZvAHpSYo+1ai7aAkzuifgGiKVs=
sig: vOkdHghEFmA6uJZrE/lGM/yS+mUXTwwfaQ0gWjvN/7Pg9GvgXPYauhLdzrFNxCRktJVUu7oxoYoC8RZcPA56Bw==
---
entry: 274
seat: insurgent
do: show t485=lashkar/mobilized
prev: nsBh3ZiQSJnQ/AFyRA27udV071RE/62Zfm0/WNngVsE=
proofs: AAAAIK4b9UZf+VU2U7FQk0b/NwvLWEQcIl1TpXHhhOp1jVUA
sig: 0jla8O9BvIoTb7qU9UI7o1ovKvRoUCvF4D7GHCeEPazvu7NMZLIsw/X6fNe4CGZmKlXuyU2GflqTdpQEXYdACQ==
---
entry: 275
seat: insurgent
do: retreat to gardez
prev: 5kXEg7BBLY05I1O+qdPWoWtG3et3AWi3h1QVikFgRxE=
cut: 8pcywaq3oZA+lbWCWxCDnMdnOjEO8DJOhRGdxsI3HVg=
sig: RVOXiepjlyieOrG5eqJy04/lRDj5i5/rqHn0LLbFipiYs6oRg6Y0uisxSvx0tjQsr7WOK3ZHgmqMHPZDBTM2Ag==
---
entry: 276
seat: insurgent
do: draw 3
prev: J4URBChub080DrN51P7/PNy7AH2BRGCyeNLbOnc4YFQ=
tokens: qMI8zETwHhNMLCqURNjSJ8xR0/QHj7j7m8DECR1nF1WOdzTmL/Pxwq3gWc+xT9Tm2K1O75QCCAmSXRXpHS2zJFLzxfcE9STs+mxInEGiE8Fh3tapK6LQoX7mon/ArBB9bG8tc4iPgM8N7Qh4YN7bzfWRmZztab25eFRVVW1XcgJESTwLPvI90NTqWLeRqQGL/3aYWCX8E7uQ8iIXZLTqMw==
sealed: vSfnEznItr1mZnhUfmzzAxfwyt5RHFuknOfJO4twxq5U+at5m680DpWk9YZkaP/1Qb9+0O+YZvCLcdZxBl/Y93SYMci0tf/2a/koouA=
proofs: AAABQAsSap5vMp5N9Ux1zVU3XqXnXsmlfs0XIH1BPh6WCNoSDXA1Hb+eZU9x8AzVbTHZ02OutJS+Y8YeTAEF8LW1qC4FeBKmdjBttUSQeXqE1z1LfMA9v948Z43XOYcrvtXYxATy4DHQFaOP2HLYAM03/tokC9bPISAMgDcwXtl4o3y5AUhHeURLdGat6ZOymITQRQNtdn7AwIjis7c+Zxg++NwGNp5CUn7U8XQjTZISc5qIdgfLTcqRUNKhufmu2dMc8AozHPgXOsGMGnBkrG8NGNzXfKyh7WWbwywkXitTS17uC/RfmiDDMEFbUmABS4eaqG/hC5djwUo0wg6ZBh3hcpMJrjLbWq2QpYrgU0h+7Cv5XoI6HAtXZGpiPPq0eve0EwdNRNPKXz/NBqTClFd7EhTxKK8zNRAehCe1afeOXxv9
sig: yDnNjXiKNo0mKzUyWlV+GOSYPmAHSZL+Q4Nf2q0FXf8znw+gNAw27yvMHsoKWDymeKctjmC4i5rubaADj+j8Dg==
---
entry: 277
seat: soviet
do: mix
prev: 9wax3ThuWkwWyWLf2GZyuJeRsHYQTBNhIJe3Hp8d5nI=
tokens: uEPIFGVMTdbvto4IA/5xLypKftfY00nWffOhtTkHG1Ua3qxm4VPDwgfMbDV8t0+bgePenx8slaQmuPZUdV61cF7ge6SGiyYh25Q8BcHuiZuXrNeP30BLu3/WbbX0O8gtsi4298jSzafVjWlsypnJB9PQKVh+lc+DyFhHzb9/fTDy7s3w9z6LDF2nbFPeSmvWoRbDherg3D86b+SE/9t0ARJ5Hgk5ydIccqY7xFByhOEn8jz9gH8YVoZ4nSRsGIsmHN35creIRkDOwOUzz4Q0S+ErQDeLKl+ZUqGLlqxe3C4=
sealed: WojmpS8nOlifdlfaOxaj1TwxYwspF6nZVDfBIGTX1GgI/mn6zNeSrZMMU7a+iGPj0rkDcoL1nxuoTtuttA5v+7d6aQR47Ye43Jdd2XTLOg==
proofs: AAABwAZcZIwelQ4gn+oJ4IJMU/7x6C2xZk0DDYyzTstKGH24DA1Kno+tGJN6WDjQxGfLYISUuUpYiuUcgJd8OMSTm7oKOj577m1C1lgtqX/WSHk7nDlQm5G8J4sg9K3ShLp95AgcaDYdJ6TscLF1kqRkMb2YhiGFHf3DamWfeVF+6E6oDwmUGhqptjP/kamh5AAXBMP8ZJFVNPF6FGoWay7gc/oAF2QLAqvKbEOaeCxVy5H8wpsA731JdypUKqrMzbBC8wRPDQlMPhpg9ddxuZlkieqUZI10vZjGSIQ5FRoUhdLoClBdwZgUDIms8rLWYMxOEyCFG6G00a3XfW3liMMCCq0Iif/MDvveJg8FVUBIMg5uOuDOjvx8TW/WMkn/7SPDewPUysK3SCPG2KMwerTsYZna/kbXfG/m3U5ljHZ/3KXzCzNdqXN0D6nTvdpyVP0AQCiisaq+g4VgKoEhtuD7omAGHlAKzoThTXLjscz3+c6u2CxZqrh8lcchfCSlIUQIbgv4hv1vYv0lWlTG7ehbqtofCwS3khYxphQbBFptL7YmAlHfQTatpJMipxGfs6f/JlL4ZFTCN88xCqvCCnmnKHo=
sig: LBlwrGgVkW2WcGTSAXIiqIXyCaSpIyrc2CiWzVHggKVcQsDXYpmwDZf2KbKDZUc+mZCw25jzG3Geu96zD+q2Dg==
---
entry: 278
seat: soviet
do: commit t403=draf/mobilized with t717=draf
prev: ZBfdey4POfBTVArDkohDcTBQolm/KMdJcR4bCtdRUK4=
proofs: AAAAIB5cRWsnlFbaGH4mXPhWp9Vz7TCE1TRWEuUUuf0IyBQN
sig: fbNDTNvAORZKg/CWWLmmC82BJiIEJDxkLdDhzKX65maTkBEDJCtX66mpjOAVcp217Wyc3OUEAUAszzy2Vt3iDQ==
---
entry: 279
seat: insurgent
do: remove
prev: wWH5MWPoDJoSp1eO3LMDzvZ+t+Lc9hO9uMxE2eH1eo8=
proofs: AAAAYAJE1uNlpxelKdI1lphuEkGPPDVb/7mioismZ4DWd1VBBLL+y79Shg5X9USPa6TEwit/xorh+jYInGcTntirh6cIIBrlIz3Dh6ZUwXDS3A7cZIZhJatIsIJYDrT5b1B3CA==
sig: 4FFU3vaqL2ZO1l/I6DD3hJpZGnyW7G97xtcxS2SCBt42Gk+vqOXw7YynCH5kGCU7222eeWZ+m6sO8DMWODptAA==
---
entry: 280
seat: insurgent
do: commit t548=lashkar/mobilized with t711=lashkar
prev: zgEqBqzLV5NXzXJUwnmaig70JlepWNm7PthvvK3RYx0=
proofs: AAAAIPuhetDxJzUFAHbBgM3QM9m9xiCYr1kOlutP6uM6HYYF
sig: Yht9IQW/20JcZ+kROFXPama2w4h6y/jxVdW5U/mcXbV4zA25YCoSSLTxVXy2U2FTFNEYDJ5nQkeGMh3C4mCdCw==
---
entry: 281
seat: insurgent
do: pass
prev: HbLHLgOfpcFwI/VDW1J+qhFlZ65ZQBHatRxW/djjGxQ=
sig: 5EtvlRG5hLx3D6j228gmJNCSLjr9rDvd4YqTn2abo/cQbdQv788cm1ds1k/doR66/OpXlcZF3wa/48ZgRwqTDw==
---
entry: 282
seat: insurgent
do: lose t548=lashkar
prev: VQlQmEHYdjOFl4qelBWr0i8cxm/tLBn94kIG7RKf+5c=
sig: HBlTe51SIZyTgVMOlySNO95ggQc6uqz42mhc917rzedzwXf317tLKxcGuz8uDnb1EcejrsaLA6xyinvdxXNpDQ==
---
entry: 283
seat: insurgent
do: retreat to nawur
prev: 8rHfCFchLdMpF+AeB2V4w6/nQ/G67MMhl+ruYDXk+7w=
cut: KdJAN2lC1fR6dfBIuqoYbShSTsn8OLdjocrnXwfiL80=
sig: cVD7mWgozlrQKUCSkhzmBdGnFJ2f4hwq1sqDsUrGbvY5cVa7+xEE4JkkyIP9BduHnq++yT0010zlYuizkqeyBg==
---
entry: 284
seat: insurgent
do: draw 0
prev: GuUGl2rKntUpLfq3atfMg02laAEaTlUGpHBIc8tJxoA=
tokens: 2oeeXNgWDjh0ib8qKNs6tmfjVs9ZrBFnNDprQ3T6WGH+cecNNa5xA7we5iTz/UrY4UKDn/QoWU8dgBbyJkuGGyIkXhlfx6LhoK39ltuoCznzrSprLbGw4nAivY8kf+haGn2UfMHrQqv2RnbwrsCsQnPLe/ru/SvxzwPNCTvfa07YlV8cv6IuPUtgG5V0li//220NzZSfT/2vnFYI1cFfVA==
sealed: gMgumY06gqQktYjBwPUtjpoHswo/zGrVg2cFrkhq4uOtasXLydK41j9+QOwCCxAgew18HDZE1JWuXIwbKVeq64g5AiDjFFS/H7Pn/1s=
proofs: AAABQARN55w97Mjm2CV0069bVhAhCrQVLcA167RHHPZyqs4uDeDVDkbsstGPD83a48d24Jo8vh5pquvMj870ucl5Jo8P8CrpHIFCwBtqBhQ67Kf0TpH7yN5SkN89JjvMb5sMXgqPcZUcWW5uoF3TR0XsC1t86s19foF1DKvXQtq15QKXD3kYGKJm6+OU/gQsz6Nj0FwtrwbDdh7owImOeVO3HBwA9wBu13vjUlt9uJhGNmiN09sr9PIn6A8T/6wYYD0uBAiN9LFW1McV/MONUpj9hoXVSLWgkUp4VIlpcS1srmdRDDJHjqf/2YakCM2nlr99V3ehbauNK/NApCwqWlNLi2gBm3I7uD0zwT7eN/H58rYeuZ7jj2HcFOlDdzJwomcuaA9KSHOU9jU9LCoW1uTfx+RGPuLe4G0FZHDPzO7TGoPn
sig: vJWqMPXV75EyGrtfCGkQrtUMaivKSqt1i6x2ksYbtkJvTmsjwXzknHu2zHuJRVtsBwrwaBCLoRMSHtXMBDlVAA==
---
entry: 285
seat: insurgent
do: major discard t709=shia t710=sunni
prev: uHPpiz9sBxTBN/RXSAGtYqjTYN60rliYvnTCguGSAaM=
proofs: AAAAIOoOiklaUcISQpIZ9SRY/z577RDh1f+6RbJ1hgqTy30PAAAAIJ+dh4O4hl3HqzqaOJqRD23JH0/w9uHJLwoHB/eQsboO
sig: kbx6hHIxkbCGSIH8yVB6erKiTLfKMQoxS3bcigEBLkE3fdJhPykrPJ/7SHrrfKJ97/pQCWMKFqKgQRL/eRCjAA==
---
entry: 286
seat: insurgent
do: move t655 t656 along khash delaram
prev: Gx+RB782iDeAXhlJQnOQf0f0pTQOAimW24CjPd3hb+k=
sig: VXiSDuWT/uUBm4+KvscTHa6hO4DIYyQN69BdccTWEdS9au18wbamagwRqcsEhrge+DXxSNlUYRCd49SLmxQyCg==
---
entry: 287
seat: insurgent
do: move t544 t545 t547 along maymana andkhoy kushka discard t712=shia
prev: jCWl8grQHSBR2/mpjxIM0q8JsnHlmQ7sFd2UUnwNb60=
proofs: AAAAIHtrkP+qVaEhFzUHL6WAXLArR2Acuo6kIBXj3kle3hID
sig: 14/ViNu0RX0p6pto21qmaCvRc2rnDQ+hqrtF2RymJEqWXpowH4vtRqU5/jw0UTOHLyk2OVcd5I2A+TH78blxCQ==
---
entry: 288
seat: insurgent
do: vouch
prev: jBh8sFcd0f15S4OdbdGBkeO5hSugUltkI/VqPvayr44=
proofs: AAAAwAMMNoGH1s0QXa5zpgd9PBGB50ScPOT89Wq7yL39b2IsDKdzOIKkOi3doFpTfoJTgseOXsMme7XjHe0eoRyhzroFDwxVoDVHC1ZMyaoMCoi5qdgTLD6Vg9DjFweZBK59CAAM83L3smCWelKKdAIhe+HXSghizcNm096SIkPfxJ36DGLBvmB1APZ2LzDacoGYRWRoKFdXTzwu/+zo6zvybqMGGT5BrU9xWjjDvglzJ+ufzytROLqUL6YVuGgintBc3Q==
sig: PNCztp/yedzp056xRfSQDD7BTXGfNXL7kD6Y/lGdkLcBboUoQx5K0/3bPUk85J8GWZmnCsPi8jR9CwjfXL8TCw==
---
entry: 289
seat: insurgent
do: move t607 t608 along fayzabad dushanbe
prev: a15oTb7DS2lo9LaexIr3sGxcqiDn7QSpc5tCkPi+kFU=
sig: MhGDLEWpyveqMg4SYfu4RJ4/0VgfMjfYMLNOQV3FfbR/0dh8PjaPdKqXNriSsFkqIcVYGhSC/EDaUKCZxYcSDg==
---
entry: 290
seat: insurgent
do: vouch
prev: xnhvlUr45CKfozhJwFGIM18dopQ6Q7YFOtZkDGMWdKs=
proofs: AAABAAEtrdoF8im6lG7rW2aNOd7C1JeL6lPwfc5Or2QGJcgcDsIfEB8nhtPkFGINAgohYr6tHo2thZrGpMXCNKfeKokBVejqyy/39sYaSDBVqYV9dO5pgnXO7S8NQb7R46DNbgZ/NEDnIvCSzL0i+iGOZqsrYA3nT3x4Wvp43DX7e6bVBBnJDz5p24EO+CFOFRDyQqhaCvES3lbGVCrDeHxjb2EM99SZmBxelPDTnGXX+/DQ0X+ejNdfc1ep6qCxskaT6QlPL1Pok6lxaH+p6NMjtdl8l2ZuiSgmm/92K4ZoCaugDcaTjOPwpfxlYIp+LDcl7EAPeKSyflZZZ1c9jRNRo/U=
sig: huF8aRd/K/VE8FW8YlUi46Yh9eH0hWMDBkFYh3qCkPt9Cf/1UfOZy7n+l4nRbsklVh07FQEE/rpxb9lYTkMVAw==
---
entry: 291
seat: insurgent
do: end
prev: VQZjVKKTlRj5OS7hfQgOBqhtbBgxtnSAMzF0E7ZGVAA=
sig: aRnzVO5u0PM2tcQuZPKWFPY8TUXdYX6Vju57NRQLVvXfa2do+tNFcSJDJQZkDHI1AZVLjw5ZUkYjsvSLa94HAg==
---
entry: 292
seat: insurgent
do: commit t656=sunni/mobilized with t713=sunni
prev: HRfXJKgIpIglc7xorr+5r84VcM4SQbH4nLl0h8GumPI=
proofs: AAAAIIC+Le60JJD3OzGlyHMswAcu3ZOfLBLe70vqeW8w11YJAAAAIJeFRXH+1ASXymRN7JGEPyjbU3NsL1vponolTwFERhwM
sig: avm3+hy6tTYt+tzU1Q+PATiIe0ofkBzhMfvcLn11TmXyUs60AUeC+pPXaRwSmAdxpFhhNIirJW/sXmW+FYOaAQ==
---
entry: 293
seat: soviet
do: mix
prev: E1pnYeP6SYfbIULR9DAGNbxqTNsanPIDMDz6EaK5vgs=
tokens: PqLYdOfqUwUuNUrVNbm3hwzZaxhES78/t3pKW3kQdWfsixr2ZqMObIFQ0ig/Frs2JRnatDEVbPKhBsPuXDRPcDDuZ/Nhi8GP3dmvKE604b1cdUph8ZeNNRLbtgObqlg6tjhOHx/BYx/keRF6ItBzwCosb5953/ZdyjrkFdCtEmKkS6xEvFfuDyr4/f2mpX6FmO+q4naY2Lt+f4bSvo2JC3BzYe1WLFX4Hd1dYZrdWZn/GjSDEwMxaBGYWpt5r2wjNIIh9XkVnQwhgpYXy8PnB0stIawBTywff6jP64csbQw=
sealed: hvSqZN5vsn6gkVh2NXYb5Kgl7HNegRjX+H9tkFAnmnwU3OZUS/zrrJ0HG33HHZkXnQqdHuj9qrXAdOua0Slzshd4BFwi4pO/x/9QjvO22w==
proofs: AAABwACBRfgfzVvFwmDTkBheiY5130qzvRW0qtMLRWjk9+9SDPaNfPcI6lU9i/K5b75FQpHAl7wpyElDMIxAHZ3y2cUATp/40drzGygAEQ87hTIyhcIBgaA9UZ4BNA+eh7G+kgZmhKS6BtsB+F1x9/QiKTfMTvW1roFOlvnq9RR8m+qyBkiOYEYQdLLifOURD6Ag95DHt+iBan5eI7cfnnEaRZ4In7HJYv6xsbWMGzkzwvutZ3JViQGO42pYndEDBKZwuQQeFQ05HRQyPp1jOpu+oo0Na/Ya6AEnmBBd+dcCsfjDAIik9NoZmBWiSVeS6xcz7AOOe2vYWsjlmUAekClyOSYDVbOjs9jtxmLHhvH3P3HVOkbtXebwWselonnXHd5yXQzRAxClbJ5klSUbIxKxzaStSM93FDbIOz5+CXxYS1cmBDrc1EpdL760tWypG2jGuBjSjXILMFJ7LqJeglu4B5ABcJWDYQq3RPf5TW2cGY4o+pmrnY8V/2rPsNbRZ68eVA+OODjJ5HJgvbp1X9B54XsMrmlY1eM9pT9aL3Me31NLBMENkz9tl2q9OdxwpZTW/5q/4Pf+gVfsjhI23pWfNP8=
sig: 0BeILiKgO2Bos31YVcwSCIT2druRuptfoSW07w6LLcZvntN4xgSOn9WRe37Zk69PCixNjz3pIZO/AE0Ebmy2Dw==
---
entry: 294
seat: soviet
do: commit t227=infantry/fire-support with t731=infantry
prev: O4EBNjLYwpqibgP6gjqMlgAuqFmr5qrVWAz173hp9WM=
proofs: AAAAINqbo27d5wAmcqpM1QDHLtLTuLzsE+i3n3IuwOHRReoPAAAAINNQeLWuMGH9k7j74UmmFv2j7IUI7Ditz6Adouml0ksKAAAAIFJMezTMi8iSUJk84jtLMRV/rK9W+NsqLME9KZL8KswM
sig: 3xyftty3RYP3bluiBgvbOpCbfrm6Tkr0S7GfeDsGiptpiq7p5bO55VoKjCfsqa9lObWYamLIv3gonaSJeev/Dg==
---
entry: 295
seat: soviet
do: pass
prev: Clj99XSIccJrs8uTS7XyJQ8xW+VebJKl+/m/5GzIJXw=
sig: gXKM3dGWeZ2dX9q3QL9Ds67wkSVa+eOJPRxIWgj08h+rckm7AjYdWy3yImQ5EkQfJPoPccwMZbthyM5e4HItCg==
---
entry: 296
seat: soviet
do: lose t227=infantry
prev: AO/HAiLbCNJGi0sl6BHpmYRuvhH/TQ3vbW3O63SBNqk=
sig: wgjRi7cCj/ryaC0PSwv0latV9nVs+ZpxS/hYhg3ahWCS5Vt0dzjH93HQpOCeyxj+cK2jiTpGkSqt+nbZFjp2Dg==
---
entry: 297
seat: insurgent
do: deal
prev: /h/MPVnPZD4EwMlLEAgvi8eALiPy+1CkbOI8B+Faqbc=
cut: Ho9JWOqW/OQEpWgIlA3Ikor1NfOgUWCxTz8/WmMT42c=
sig: 75CDMPi029y43xvoJFOtkMoyfVf/UJ+6BAn7TGstnmz6B4ArferuFSRKyzxc0CrByRysgJ13ZfhD0tlh/KxfBA==
---
entry: 298
seat: insurgent
do: draw 1
prev: NZzv+NeBIejsHmnPtVt6k3RAugysMz3S1HQcDVON6+Y=
sig: BZS6CcaFClLFVYgCWSArlW3hVHbBCi4BtO0+Yd7gT1aK2C7up07rajjOonC0tXdtd27rd+bnWissV9KjNFtoAA==
---
entry: 299
seat: insurgent
do: shuffle t153 t167
prev: PdNj8rOTEHT7Pd4fe1Am8tLw79lUcqdOPw3TnUBzuew=
tokens: IF02JOQlVCnUjMt80GUpPa6CZi/p3J+1p1aMh9QTzhUOJr7l6ZnVJj9e3QIwQJ3WCz+x6BQdKl6HiEGlMxW2XahRmOmWP3EmjIryOD3ufB0i+OBMMK4pZEZdQCYFaI1QzsFdzP/rgySb0pVc3Y8XzZDMbtxt8+u4FkiCIq+jDUlmfzQRzswp5yjN47xqAOiKJPPR/EhRmMshV7EaGkKieSTKYcejsFCYf4Z+BiVUiyN5xJnvrordteH5XJrur40+fFgrGUGThe7dlXv/TlIIhzmVQ34VVCM0pNsGAF/cnRLIqedrWe6HRnWqOE3Zwp95olJj/4+8gC8CphmYc6mIBz7SYms1QnPjH7wR+rzhmOlzGapQQu8wZ5JeM35I4TcvLv0nAPxHhVG/+X+cz5rNY9NoQzNIa6xwZ2KFWobttHxsT3Ysh/G2akEI8SfOCSIJsBnlOxjIBINDBoX5jzdAcdwXNWybDRsrxOtMn3Y+p+QSfwmnXt/TfJyEQh2L7cckjkHU3b4+ngujkfqKMjdDS4mIpaMXwNAfNH001U+KCRj4fItr/FRoqeX3Ro1V+i3BBVUWCMA+VN0Jy+39LuBiQERd3MeYVrmOq+V7YLcHui+kWccli6k/vnNxEpxzCnsLsrfArhC9ZDzsch0tCFU7V7VYJaOECo496jdydni7LxyO8Yvxm+pqdkBQrIOMRlfMYeundXH7FnXlbocYXvT9BYrLz59DPlujBJ6Mx3d+Gud8rkrbDM8xnjduB/L+huF/LohOT7nI59HAEC+s72noxPX/3O5BGFx2L9Jr89QseB7e+M6ZOBAPqDcgL5frVaXnaomqRjsQQ+wftkW8HuipcXbiirWk2Qvh8JJfshblwMci5Vywag/ROtKh1GCm10t4rB7omcwM9h8S+rDIaf+uBeubJP8j9Z3JD6CkXV5qqDPUNuYWM5FxTRU8GDwZRl/wUNCY5cwPyB/kO0MXxGP/IYRBqHONPjXf9F6LEIAql/8UHCkJA9MNVaMVfWu7N+ALllebrEIXO8GLNLE1LUeXj3TAYyUqQeWMiiGq6OzZ12cudL5jeNdqcLFgtPzohTmdxGZDfjw1gSfLvFJufNTRYTi2VmFzB2DGnPAnZdsrJGglrznn4XVF1An68MJjLkMH3gmd6xJXxQq6q+hFde7Wj8QVga0RSIcRlwa+CEwNmg4wzw3XpU5iaOYwHf/9RwHyuRA3QMDt7rd4kwDGx+vnK2AhPQjK/J8b0Bg7hRPhelLTh/5+Ju1kUh/N+pWLgi9/uH3yIJD5VNw8OF3SxGgJt0SmYhWIbbjOtUMCJJVKSG4KI7mbRgD8dESYX+qFgVyfApynreAsgWN41s8V0WszSqKmtm9MAyrI/fbh5XvjwzzGrX8nAn0lHKavCukGBuIUriHyR0285duFnY3o4dbs+0Y39HxNb7ZtF2QvfXZfjE6UW6iNu0ArXHngKOklUYufU0Qdh+vhXp4vbkV2RK+WEFw3siEPfCxbMf5bF9MYkNavHqkxsFnFKGGBU9cSRgdRirTjK8A9lsVW07LjUpSDB2bBA04CYjKcwJ/uV+3JOW6wfEwBznrZ/WIQPL2BzO2yg2L8+AGRNDQ9WO3AdoHcZygLAPod9d5cjL9EoO335tsDgWcXLTQwnpPvq5J0nzcD
sealed: T+GnMmZOYOscFeyt7m+becjZ9Fz7F9KN2AzusJx9GQwVLR9x9VGPq5hOJKM73qPfAt17iVvlzF0zM3VAl2rCFOjh/0PkZ4BL5xRxh5dgrmyASwQzPr4uMiRZmb/gFypP1+BNVt33YATso8c94mqC
proofs: AAAJQAt/mfnQuxRweIlzKmHGr/hvyHYHOHRAx2AhBSezMxzOBQVxLfI8oGQpEsZx1FoqBRbObmXmXlmqSZYxmbigbpwH22+5QVgj52CRc5FlhbAihZqEi8f7supY7rYg8meaRgAb8WXS8wDcOB2OHKClECF8s5JQk56YHPM8nXs27k3ECe6hiW9GkyLxVl1IZku3k/ft3xuSutrY3tsCmmfkcPkG+aHa7i73fRQoygGJwv3q1mYH7YZq8SvXZ1d+EpF3+gt9aXYd8asgZUlHusyaunr9NmtWYowphOm2cZ7b+L6/CmC+oIn2ehdYfm5kFE0IeM5Fd8j9M0HK6evNnyirspMP1CHo4BdthlTiqhk3iPYfx6q3DJiVpretDzb0PmW8xwykZyPUP4C+yg2TT4dLomP6Kxw82+2vyWXgSuzY98yZDpJFd7Wohiv5hN8REALiy1lnaZsxmvhfZYmaf1tRoswGuz1OPMQEOFVOwKKT7a01LE123D0XQmzhz0CJkHwjQQfQ9+9EaEesPYsF+dXGLVglJLN7qztw06QaTm+ZwESNB24eDd7N1SY4RgUjI/xO3lw366/uQ9xoQM15FF/O1nIB+Uc2wXZANr6+tXTwvL3binifjxPBIiwS5ydeE/IPVw3xQs+w4/cEcULtE7kJU8SP4gV2Y2V6326FX61SZY59A02a1YY/jR17jKExzfsVOuAQTc6w2QfHv8Z1ArhDUU4K//VOZXgJiVM42+yAp3AxwDs60eXo3qg9x5Gz8Xd8ygmH+2sVrZIOL2g9M5NWWVnvXlBwhUqCP2cTUViRg59dDes2rVmXt7TyPJVCUlat7Nb/ZMusAN4roaduzi1wB/EImzYByX7RMW44f3itr5LNvcQ5/8TyF9eCCtoWLU7fSAnKLo6Euz/pH6q4FMuJ43TKvuXG6iLskEvA0ZTFcvb6APtD9Zfj0urOcbwIIGf1MJBYm6kyuTZHtKD9W5SXbyQN68zAeVExlEq/Uhn1cYD7boeSs6Sssw+qAmti73wV8wFMi8z2wk2h9by853rjqVkC3WrREevJWRpG+4tU/SjLBe1gBItOj4SWZpaK1fFvkfeVWmLgzR3xUkNbM67i5+YFIWxkymEO3ymVGk5tzjt3MwaBa9a+MHws1+bmum2/LAeYyuhhYMXCcT0AcJJJcvLfba+M8TvMABv3zLyYXeXTAlr4PGbLH8S8Neih2NpWB4oYuKWx61nIj/dxs6sXZHoKJfmHZyoCUAsMuauRCvX9zspHhE5QF2yDBaUOsK/0EQEmA4qAM99/xBosG8fnNZFcylhAEC1QstGi6yRY26VQBEUMw+FT1kAgab9APKsgzuk67gCNx8h0lRwDTFm7wioB2baEdAmeZFmoqr6ABJsK2dkzBfeygjQRd+2dYTFkcQguSV8MseRPBCwuVZtmh/59e0dj+wLnmvR+AyeQH/PNBvHbxMmPNAZsTMo1dNltgwbyLvLSTzVetcatzel7KxAM1o4sgDLl+CVPGp+4L1hc2013YCQB5er4ALBGxQiePQul7/JMUXVt2fqtLw+1g5uZqqLRG8nEBlTGuoPdGquID8KQv0hhg4gFVtvcRzchucVXz0mxuukTFzwB5XJDnhAI3a077xYaEZS0nTYYXSyPfnKtKGRTh8M8M/u0eqTSOgjTlQZ4BIm7S2+PA4GdrHHkRL2/ekTcfyPOKbf4zKdHCTWlSIiWMyxsKLOMzXQ0d7IO/rs5snU+/8CVvaso/G4I+au7P2+QTharvtPSbAjnwQQUbguqcwWsGVTclqYz0QfY+S7JpuhUeX6p0NpbH3iRoIf3dekIHoi9VMiW3FZaDKhDd2ldxYAQm0DdrlQyrKOKD3l+3HXw3xw5F0LBgCYCbeyjCaiVaqoLSKhvjwyrYcq6fDqGyGe/hXe90NOwJQvJQn40Qw3LfFw5y714Rd0dN9qcSMuQQuXYtwPGvZkWA27d4U4VhubakigyzDBlENVKHM+TVBx6IhWrEqkZtboHlzrJySQtN391gF2Zt7+8/IBJ1EyulFvV6d9HwLL7hgd5FHS7e20nWijrYA2ZOmMLIWp862zURa9tQFZ5TV2xCOdvkEA1q4D2PoPT028ir3Dhomq/M+jgybq/SdPea10KTZecNWNR2z/JqYv4u9dqoH7vDwpE5A1EDvJIMCAY7wl0eYurSy8/SWl186ay5Abn9Bg+tnvHwY/0nkrbokc3DcKtdWmx0xlwgAdKSWQL9QJdRI3GdT7N4EmSZRlt1AoDu7CPP898VGsdFq5QwYIpqzfL3JhyahOn2ytKc19hggr6k2tMhAWNyHuIJEHKnD+W6GISRxflvo08f2zuiwJgBfb3ydOe8OmODI/OZsaBD9Mx2yaQ35o5O49Eqk2ac9IM+kcyLzbyd+5MUxiDcNf7PlHEI4fFTu9NPNzmxiQU4AtZRsW2fcRCvq/pjEnWI71jIx5bmO+7basq2iTfste2Bjm9iIU+sP6laQvXq0dOWeNS2LrKSOdmJBT7CwyPL5kH2OEF8TG6O7K6iR0JfgnIUlW4y6tVyoXpoPAeLf5aMAaVSvNVFT7K/drTJ3VHavPxDW2FMb4UHbDNVdbItJ+KB/uogMNz90S6R8TrbySAmxqplu6T2vU/NSaXHYuqRjYHyUpV3c41u9d1Vg781emt7AB3xBdWeI55w7aHVR+aQwslhq/lEEIXCmvGfR+F576inEXCIJG6GXi3CpjnZ34tCmXM1LkYioahMBMqRKkbrkPAF5Dpx1kVoJOeqkJ7GssDioDdr7D2JA0Lr3pBHOJBSfYPG5UdIfKQAellmCQdiAnZO00uZMV4O2ELq5+KYUyUoEPmArxi74K9RYNRFj5SBAmx1BBoBxoCs7RRHYuUe7f3EdNVnPRmd11I9SOCBBwLwhxinVl3KHmIOhgXBVCdFRLW14o2XeIyrb6KASOK8AoieArPggnkD/je4V6RtFpF1DCQSD1g7smAnrCdh5pTArlvyzmtPyOXiJXBlo0eVTAb3Y2PFJ/NEaPAfeLAoBgJiqZKLXLypEwFqv4YP6DHqv7MPwfI8SDt3Wv+/VPhJQsA3pchv2H7yrnJ71PEpgY/5FqmAmeiqGwnGuoXb274A3AmSqgOPVy5/V0jxVowFkXeOV9kljxP/lRgf67IwrQAAACAA9sL8BO3zfVGgGKXXQ5cv2TZInpjdi8fFCuQSn45lU0MqTgKmzU8RcR2srPnWrGDTk2dAh//bEssIAewe/jS6QImBZ1OCKm4OVMHYZUY6RVpAg1mQ4X8qYDhk0bhdsrPDWNmHKz5jbfaftEYGS2g7ds6oENqD1UvsnH5lJ7gNPY=
sig: rCKIIrcpCrPQCV0LHrOX4gGkF7q3rci1Uo35yyrCkMMNboSNI0Bw/t730TiHF+E9cPNwNkHRZvzpVbaRWrj/DQ==
---
entry: 300
seat: soviet
do: deal
prev: ZGMCXKOJu+0ZBsnemYRD6QJ7I6iHvL3Z2mSSTD9mCNg=
cut: XM6/T85D+YvmLaPIKLGsC9nL4jVfsUWuoGvLH/cpGpI=
tokens: rLDsGTHPx/PP0nO+yTJVitkx1rm/iwFIb1LLnOsYt2QqcBBGPY09r2hfBdYFshab//TOlKHqjw4HGX9UnzpgK9Jy1eya9J8Tvyx13IrIvvIUvFPZqSLPq5XtTQAc9aM71pk19pIFK4w7EGWfM0afmtH7L3095xiz621hP7YQUlUGAsRYNlB0NL7Lon9FMDUdxOlnHE7E+GVhBckJG9J5RwALml3aOmJwR8CGiJaYjoejQU+ySs3kHD3SvhC0B/9kYm+QiU2DHdZLmNrxaTmc0/B1+u8IkBOLepK7Nfx6wncaIXQMKdKa/Kbfj4fjmxGowrnEd8aBf2wwkGi01ysjKA==
sealed: 356pAMew0JycHPTt9GPawJQHHIbzQ8uOVgMqfTVdgo6t9nohHoaAVRscs4C0H+qA8j08uIAp/GI58xDAKFFzuAs9zOYEttuEhRjnsyTCRIY=
proofs: AAACAAN+iIr+NWLxxHMkO6EPrtkOa1DYTn+lvFdJ5h3MyTQuCZCqifjLSc8QiCHE6nze9eX5LDGXA1/l5F2OL1P0fZ0FZHTq70365IMdk6AemuzJGU+yhGmrMe/QkzdfEjciBgwcXWlT7k+vMc16ENbINpZIUNomzhLXhW4rzqsyLarzCTttq8t7WIOs6HkByBta6+1u/a/qQVX9DDwvyqxOwD4N018VWK+m3Nvrcc7vje/Wu6aikztPoPKyz8Yzk25uswDNI94uuDx2KlEdDaxHp3Dp1D+0waAi76h287GTBcFqArS5CyytRcm+dso7tSkBr39V5CQpAqX0ZI3QK33WkUQMlaq2ZS3OELdNfD/16i7SAViZTQjQ2hyLxtWT6ek3zAtz5hdatmLrhvy/4mU7qNQvzRw2GUJb5/CmRcsvyIe0AcCWKoemLxqK4kLkLgHq0XqVs07IVJcEWhIoN8zkYhYPXq+7H9NkpF+RHyXZcEI7YV1pLXoQ+E8Is4Wg0hr7Iw7AUzBr1USiHNN4u7l+o/bNkUxj2Xy2GpPOSsbMiQcFC5VlxkhCJqCgQN39cIF3JNrLsX7a8sGdbXvhEMrZLiIMQdYnjgaYxsYfMY26+hoo5hP5iCSyScArj6cyMIz7dgMKbDNT8NhGtQk35CcFVHWniK3CGHolhRcgfEA9aB2C
sig: 5mw+Ztodc6SXpmlXOOvRgU/6hdgUAfTQgdgZK3rvVFMur+tVbP0PmWHW9oo/A7HFsONy2BKUs4sbdGSpOeozAQ==
---
entry: 301
seat: soviet
do: urgent
prev: DVnGp7AmnBFdAPvxM9dyJb+FP4JuOtPLpa/m/nAddr0=
sig: 2sIbbypcfQZnIIh+DR688P9+Yr3tg5eCKnxf7lR+KENbo9rcuyLD7DXhkbMvdrWUfoekwN5R1WfnanSgL+2rBw==
---
entry: 302
seat: soviet
do: move t696 along farah shindand herat kushka
prev: g7B5/ym9i3kyhrrlocpDkA4K9Be8ofZOposMAS2Py08=
sig: 9HXre6Ap4hfVKCDb9M+ibIT8igZJcnutcnD+JA10dI8kC06R2NDc9TKeneSx+n8/0bk5hruthS+xiZxKa0GuCQ==
---
entry: 303
seat: soviet
do: end
prev: qZK4AAxZkxY4vNvAuQP9ra0R64K9rGXZilHanpLko8g=
sig: NXuTil0yLSbXQDzPDIBBh07T8JM0ejcHlaqh3On4rqAKYSbLH/gZif69Fu4u8o7k6FCUHFKc1QYJz9PRR31dCA==
---
entry: 304
seat: soviet
do: commit t696=infantry/mobilized with t774=infantry
prev: NigNjNViHyGSzmnyDSIlwJw0S7kMi830NePykZbi2e4=
proofs: AAAAIIECQYHXM71AaOUxbuOYIFHJD3wEObM+2t5HsoZVd+8NAAAAIBEytYmwDoxBXwcvVM3GU7wwwIdV13s1U/LuFdjKc1AC
sig: Juc97nAM06CpbJ78slPrrrFyUqXZQ7zRm/Q6ZPxm/HWYAaqytHkqcdlGyp9jmKGw5BphxbIvlrt7i85930GLBQ==
---
entry: 305
seat: insurgent
do: remove t545=insurgent-rumour
prev: KKgZLz/cghHu5wYqqBGbr4vjrjIs+fUeDJ2GpzJIbYI=
proofs: AAAAIIRo1y4FbHIMpsZxzd2A+m5bpfbvwKuBgbeIer/ac9oFAAAAYALv9ZGgUtA1Peali3l1SAwAAiUuVhaC3iphCVwRd9+TAUdt4uwRuT1CvvH1w7RqaekXp07kqQBCZivdSX8AgyoPUY2swOtpcXASreCPhPuaIHkDTbdbBwC91+n1L/skqQ==
sig: ulNIbgxZxsj9tj+WF8IQyTGqiIqg+QrqKnv9U5xhSXO+LVoM3VtUwP9Hy73mFuaHoHhSGEzpSE3lqRBck2/VDA==
---
entry: 306
seat: insurgent
do: pass
prev: gBG0zV6e/P5GfuVoPRLeKjxIMBmGMdttw1dbM0c8VMA=
sig: ToEmlN/dbY5qNTtz9JUXcPC+LNPJhk03qsWNsAqpEXS+MLBAlVgO9NWqmW0kWJxZ/uIzbJFaR/OCs9Jq2bpwAQ==
---
entry: 307
seat: insurgent
do: lose t544=lashkar t547=lashkar
prev: Ma+h+w7dTBq1srcKJ082bsYrKMVbkeDM2uJI0W3bSsM=
cut: G1kzuaC6AXVEsukKP7mSPNj7wUAMl/UD9ub43IZPX5Y=
sig: 4yXaAhOPWnOv6AZY/LLbaEA41ecr1TFqHL4Dx+DIOwGWGw20smCEa3A6qtmycMBD5EdXsa9cPY5S021KaGBdBQ==
---
entry: 308
seat: insurgent
do: urgent
prev: LVuV+WFE69gD+BM1CoQwxdQr7jAcUg7GChPYnRnMsig=
sig: GKUBr7pe6Nq0za9aGrTfbJFXiNJ6c8ugqJwf9W61dSKQdNLrhwhGW/Dk+Gp/sqoZd5Q2kHNnm7qLWntxsXbKAQ==
---
entry: 309
seat: insurgent
do: move t770 along delaram farah
prev: bTXBMdcR3oYgEE+FapLmHkvYQqIx1qKCQSNIoaZLfio=
sig: SYz+k4MPit8NNmdQJThwTTKR4ladP5P1Pv2GosPlOqvjid9Uv+NYGNK2XWIUYMGnIwAxursPLwADoCPn7MzyBQ==
---
entry: 310
seat: insurgent
do: end
prev: hEwNITbjHhIfCAN1RvdpXjzZoyZazv9bbD44xTxWhrU=
sig: nez5ulPNewZ9wz0pSy868QErtzVKDsZ1iqhKasg5e2Xk4VZkPq0y8GqvdRTV6wxeFS5ZB252Se/h/5D9pSUVBg==
---
entry: 311
seat: insurgent
do: waive
prev: MkndyvbRZhdNlXJuc8cwVI8wLe8kn7oNf1WhoFOeq/c=
sig: wi7VdxyJCChXafWWzQ2EQUvX3pZer5R7fm3+XSrnlqtt/DRR+f7/qQE6uf0isyFtj6sGcIZPZADngfpgt6ocAA==
---
entry: 312
seat: insurgent
do: commit t770=sunni/mobilized with t760=sunni
prev: ERwQhTGJC8xMo9zqbde9IkQi/gYQBtBofFwO9cf8Od0=
proofs: AAAAILt39n6k3dIl56i9WRcYQhw+mAVh3mR+fjoxNxtJcSgAAAAAIA3YSvyjBEloWK0V49sj60HfJdZPhtFk5ALoCv4UNC8F
sig: SW/QZu3kRp1sfXFQc+30ePT4RrYJRT4HdtzDLzN5hy4YtBmmS8XTN+nSw+/Y3u4SGYRi80TcpbL9gXHs11pACw==
---
entry: 313
seat: soviet
do: deal
prev: 5Es+qvNobbzpVJERrjlcqbR4/irMbu1eeXa18eoA+lc=
cut: lMOqOLHQPOBEv2cB/pDywIyrK1O156usrO5LjU0gMi0=
tokens: pJYEfD4QlLXC9lQ60Gb3Q+grQF6imRa4idp3E4xqzRgIbJmCHfwEUp9XqUbPVd22WYjHcTXjiBk8KgMFmklWGi5YxuB3oSPFjkR+O+Umt1NYfNB2UR1zbvKzz2bwxDpeso6Fg7X7vhCmGV5OFAS/6eQ/qHmdMJcYcwOfumWNTHlwK97Gdxwu1eFz/LJ5L82z2y5ZiMR3DTM9NmNti9GXJIwMwBWwXL81DEFGbJxH21v3+qUeDIieZQtF/S5AxJJLCKV0PLp7u27uTnbyRKECpXdxRVDk9VmN5LEbPS3XYSpYuopOm5XhvsT2dJuQ/CZAbQ9uThseQr4uPfdjvKa2GA==
sealed: J+laptMjBf1oNP9Al9e3F5AGCO+uRBXqkf8mT0V8uV9jQqBvitCAI3OazqqJv5s4oEnAb2jpNz+T3QSzV5EVUZxrCAsdDOrZiaaZTvDbpbg=
proofs: AAACAAkOXL2NqTAVogQLa4OFvssovorVW6ymQQvn/Xjd9tgQCHKiewvfh2BhoeUpXlK+qQs1HgCGVkBoRRSXqGhQ81YH98i+X/ogJsckkHrBAmAlU16anPHkDigwd8QaAju1jQQ1+FLKxCB/uwwAFFhnF1abGzViaHC+KaZAKeQxZb/OBHoTCfItR+TL9YoekpiCqToDvgGFtteGZtRTKej5zBwBRxcNmeKR7i94sUuwvIckWzezhScN5uZzgkFq7ulHPw4ojd+EoxsCJ6okH4gKVgAGZ9u2F774sfmdBkjLKbllDcXo28owSondCVd5Yy+m/ostQMEj2GZg0KAuNi9ktuACLpVgnDHPlr7OlbigqoEdBXQYA6IZrwfOGqE2MkSShQGBZ/4q+6+yVXnnWwpGsdiixvicGJtTBmPkpPLyVhgFAscVa9CmWSbl+9q/81k65FyMn0kyH0ksu8dQW0zahbkFiGL1QQXW8nryYBewK630LZ7KNDvnOrAP9h4NImM44QDjaGavQK1g1nQNXfXw6tEOZLx366WelveSFHa7MELQBB93e7mR6Y2CoPB8q18aczufG7xZRrU9ZSySZjEmJYgHhRVMZsJep3dhWWeLKw8ggMeNkHVLtc/9vopkdd6ovA7hbcyHGycnmsbdhp3oSFB1SS1p0WuRm494Mn9aHP1B
sig: 2HqwsqKe10PuEhyNE+LEJ2EqTMPivGM+RDnAL3CHIKv++dd3sfrOM+GUfg2SN58M0eaczA6J6NH5rIf1O3z5Ag==
---
entry: 314
seat: soviet
do: commit t695=infantry/mobilized with t781=infantry
prev: 3mMNGjF9xhPp4mvroru1Fogs3e8OxjIm3AAUPbOns3U=
proofs: AAAAIL6UXFrk0BTVo0Ud7tPrreAOYqE6vTVTreX3JkFwc64JAAAAIMC7sYWnIIBxjpm4rZEgaikwVT6lR8i5ntLotehK5PoI
sig: rjy5nTY8HPcqdEjClhnqlEP+9QIUNlQlJufeYao+cOH1dM8G6JAHWEsiIY/CaXR3wEDj2p04u1vZkaJOz1VLCQ==
---
entry: 315
seat: soviet
do: pass
prev: vscG+sRQj1RrvX1JHL7IgUjF5Etesu9HByHtxvID5F0=
sig: nOK3lhwdkajoJReY4Z8TURPN8HHRpGGFqXT9Bqo9pAzfQm/h5/h1/K17/czOVw2cUWHWsbCCUsH7kRtlMdlvCw==
---
entry: 316
seat: soviet
do: lose t695=infantry
prev: ZMsxd+yphHvGqieeiXPbc4VtofRjNArftc3FgLDBEQo=
sig: PacRuvnnr+jKT+m3+87inwhbnwXdoGqrF/kRRf+hRbMYCIUq/VTOC1CWwCbpO9Z/mK35zSBM9DMgpIIe5AnABg==
---
closing: reveal
secret: bksKDLlc3Sw6LhfBmLw/Pg5r1vJ9Pgt02Q1NZGuIMPU=
seat: soviet
game: 1ITP8eHWnfy94F8D8LZIhVzH0PXBqsOLHE3v5Dta4/I=
after: 316
sig: Z8JRJBW3AHlRFRfEOigaBmPHe/QbSOcCV1+5Xm9sOQu5nZdjCxi8qGlleCfTIpzeShc0wVRRgWcfZ3JqxPUbDQ==
---
closing: reveal
secret: wzZ7c5GGBZxQ2TBSTraj4/M3QLbsVmwV7GIxreT+0VA=
seat: insurgent
game: 1ITP8eHWnfy94F8D8LZIhVzH0PXBqsOLHE3v5Dta4/I=
after: 316
sig: qQ2jvPbmiXr++8GrCCG/CBcQ7/PMt1iSE31Q6bPCkE/Y1runODtonu/VfgkcbZ1jR+LP52fk5CNeoZbxAPJGBg==
