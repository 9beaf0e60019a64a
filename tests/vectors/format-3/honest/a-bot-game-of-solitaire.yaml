---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
level: easy
solo: insurgent
seat: soviet
key: 2+nM7hZ5oN27Fp7YPGlu/JNLj07vYfYqWuYoSJoqVoo=
salt: 05SRUtKaiZd6Vu7MMuoVC6qDHomOullgBOmBSlpCx5Y=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: kcC2sj7qFZPEMVC8kJW6aD4dTJax2CWLP0O3My9X2V1AIRGJvxaYvS4l9VYmgb92c/rUFfr2mW/JfNZ2pSBKDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: insurgent
key: 2+nM7hZ5oN27Fp7YPGlu/JNLj07vYfYqWuYoSJoqVoo=
salt: tusPNQ5n1ESiEjjrh6n9b2tCqXMaOl3TczCdcLYbatY=
joins: 6gIOQOf6gD4uWyJFkJndguT5Gy/+oE0VrcSNNo6tcdo=
sig: j4TVSqHBSgY2zRBWqg5niPkDPmq1YmihIdIYbNJoqcE/WMQDZuYl8WKx5Xmp4OktcXnF3MtdfzFhTemNXETnCg==
---
entry: 3
seat: insurgent
do: shuffle t118
prev: INkulj6tS33jIRijXcIuAh6j5vM/FeIpASmhLX0x9Vg=
lock: PrGcOWuAi0yNfF1rJlbETRjyllGyQZDM/7ObU7FcwV0=
sig: MkzWhJsrWQIh25ra1jvQvI5UFnCzg0vMLcDF/mqertKbnXAfQnbIDtu8uRyaFc2ARo5XEdpaYWgtfYz0RNGoAg==
---
entry: 4
seat: insurgent
do: turn for plans
prev: 81OMoGUZvdVG8pn83FNRicoCbOVJT7ts598AvXRlBXQ=
cut: UPkB/ygdngWKWxHmvgmcKcO6myRhoA5MQptvs9mPz1A=
sig: 2RAA3mIiEY3D/T4Y+uaGiWkBtL9OqaOlcPNZoWbGkT5e4CM9ciKhma7QJB9j9SdKZkSm1r2PVf6LZ1Wx+DWlBg==
---
entry: 5
seat: insurgent
do: deploy t131 in ghazni t159 in tarinkot
prev: po9wYfzy3LWXQMyNE4t+LfcKJEyYlZQoHGxiyVpP4iA=
sig: 82Sw3YLtwz0DTWYOJe5FYhkfMzXFeXDeVsZrGZ2AKafrUC/9KRN1w05kS4ULahNRJY9wTdCWAAj4FfyH0nXtAw==
---
entry: 6
seat: soviet
do: muster
prev: yPP0+DoPExyLwEpG8v1eVLOH1ZcGEePNrExxfdlCKQ4=
tokens: kMxhtNhZ+hC2iwRGdSfVgYHnPg9sV4mSDmQanOYZ/CeCkJ4GrdmRPerUKtTBd3WMuTJYN9+Mo3ynUEt2JDXZANR0kp+GmsIujKh7lG9ou04+sJ0i4B0Fk7NKeCzj2CQaAPcEkQ1gCtqlfdu7HWXWtQll2a/y8IdQ5YQuygAF3RDetScTuird+f/6X+pMycbsjuys37NXsRPQpTPcGoG1dX4nQ53fcdSquEuGhoirXVJG3w+FgE1xWterfTY3KRIWFo23WfaIT3UVhbKar76Kpfk2n7sOhT0S5n/yPu6rPlnodjHF+bNmKJTgAd4ULgptSWcLqBGlj9bAQ9x/9uGqNJZAMAbQY3dnQ8IZZA3xhYoVM4oRopF/Dz5OMnFBlOQjshOgM8Eeb81+wtpuflQlY0NJvWqD3A4ljpuPqfsiHk80RU5UFx1ds7pgRrcnFU7I9XBclfurIfmVi/c+2SGUKQot2MvOSBwpbNM8Y09cfXZv6GHY6M8gOxvKk83GxC45ljA9LGL7Eye72Qa46kRh4IeaFvkyVjzioEBzqwqfgDnc9RtpFhTQ5DebT2WVpm/8qji3gzhrYqdiwDj+vV+scmzy4hkUgwEaiwSdH60PpHK0J7xFqPqUcPBzhqgYfl5V4kcD95tWhQAt8aIfySSWCKy+PHOOuiUIJ7YCT/0XfniutyqU9ZGwqJS0lZy8hpIhsm8piBCEgVL14cI06tfRDn6082cSvc2eQfx8gkn6NE3OPTfyE/TZqhXQhFbTEdRhNBWE9Zlu4S5MV3Ci6L+CJqOUI/KXo3jnIaMl9v+0TlcOWDKxqCL0DfgJVYWvNXi1UU+7iW77sp5rDCZIb2KSeh4Q7gH+8Gd2bQgxnAhNC9RYww5aPQgb79TR9HPHE6ABFqiA9vFR3PEBzzHtjS1HI5PFshXgGgLjGNFr0Yj/5xNqm/sKbH5otV12R6H5B7qsy7b5VWVyafidxzw4XGYXZvA1rLRWUHZwmBa/oGvb+rbVPIeLnjgJqs1A/1oui2QmNGMcqng+kV7orLvRMGRb/w9H+jIigHbeXR+UF/4CqjaewS/A+yX0ok8WceC427tK0RlJ9PzYXU+V9ly3fyb7Nojw5Cs+A7RbjoLN1McpN8PzxWEnlgFt+IPUjZFgWEsShlN1rELaCdLDVG5qoTaNcknE1y6k0chOp7rGC/1G7Wc=
sealed: 833y1eZ3yBJy4o9NgvEXCxf9VzK+Y96YdohvbUeLCa9w5En97+X5G+Ghp3nu9nVtPMAcuEjPWjIRhx4PCsKiSFvN2zuWZZWtdhho26UN1h5YMbuVVOCyhsDUd1tzcF5eLVssCg==
proofs: AAAEAAHckuiMuiAXnKWtSI0sz6oOouZfnnVGtRNh/Ut/BryIATo2vauIKhODnUpChQl1mDAU2Cr18nC4N07AcQnXP70B0HVH0k48rfgdzBY7GvHQUlRd5/cRNcc5b4JggIHLkwuMo1450lm8zRlRCnOUM/j+dbIAaMMfE/qPbIf555WpCELKiYRwo0OtB4lNFT8aQZLIZn9Q9QcipuUabQuN3oAOi7eTwvEQ32RaRdGmcZJTU1nPxWeNC/SO3dozqJvuMwAtGtEApb4vqvQWh2oyP+kWz4wQY/+WXRKVcOHlfO/gDcFWHr0vppfqynG+VO/uBKjOCKDXHRIjnvw/V/B7sOwA/6K2mkVpa98yh460vKyIZX+L7TKYQ3tpmQuP8zZh3AOGT+mwx5HpH7P3mvotwCZiRAKFjBhb7Px9hvRUeVJ7Da9IzTHMR2yjCRWPIUxgYFk7zUSXHpt17h2kA0nhXuAAUmtGTmlXSXnHaYyvYYAJkoXz66DiPeLP1MViOloO+ggJouA1o8iIQtm77QjiNAlDs3p5RQCQ4YIbVeUQAW2jASXxI6EOTsB4bxgnPGT3AQAXh25/SqZ1fo9f9qqLr6AEB8+Z2AxUDSotFqkWwjx7ZqVqjySmDx8RSu36yieX9wVzkkQlwl3QweNRgndgtSwcvWt+hI2uXUzJCMDZN5L9CjKt9RXRUDRbR/rxSL0n6TF/sHmMRRqq3O6UKsx+1GsPDKTs3/osBNAYIh5x+S8zwXNafF1D6vsdbfYEs0rfIQbOohZHTSxvfDVsWVaFbbBy2e4ckurl1DNUTK9pY8X8Ag7J+7K9HZj1TRMfjglx0RerctfQutQ06Q4N85Um/94Nm6HYa4O3bNGXdhogB2Qk8mrpwrzpziataUsWqLlwOwyynn6ZiX93XLEq3IE9CndH5P+guKm6rMkVkEFTzt31AP7N4QeKKhLhL11cF3pBGJnh4nrrlUpUUWDFL2JNhrQIhu7gVcTuumf3I5sCkPf7YhWH/sKZpqMsf7aFY0jNtQn0DyG1Atr7W6zIDY/ClBYkKNUa0Hb8YNHKIiFLony1C2e+Wg7e5z8pCYvLhyprrUGlwTyTgtjgSBYHe8S8ntEETdG6bqWj3srnb4TWdKRDSvYU+R1AC3XXgSil89R1NgYHOv68dsIBBUVOED+a2XiCNfFYyXdVRUOQqgk5qnv6B9U4d+QeLiDVvuT3BBZoNkrMFwGYqm1Bw6Llbc3KMQgGYNEVzmwccIzbX/sklNCKpWWHbrWHtL6YnnPXJXEsgAvC3axsNO3Ija4Nv+6Do8z2BgSe8m5DuokJJsX/ql8aBQDzhL3B3cDLoepiVbDZx2Du4mn4pKYsbYESN9YBNVsAAAMADYdl8XTbQo1I5LYzO2Z0FFImh3Ah89xuAG9rcQgWFbIBoexSMpZTAbGc6JSeIhRqGVBfYDA/GAEUk03KIpX8iw6uFTDqjIlhr5k7RmpyJ29Gel1i11fN/YF1v8wPeMuDDNfvUb37eOFaLyNt7wYI+ceiMk7QhYchBL38f/h291AGvtg8PDJMtjSQj2xFH2l+bE4AFeSw9OQeRVxJ5j5tLAr2szU47c0L6Uykc75CkKvZdDZnb2EqapdqNyS6iP8HAPNcGoPB3W3Tx/X62Wvm6g0wM7pg6jeu1fn39SmLX/EAcA3bgqwouNhpeAySQ0UWH9rFjB+oWrG33NfSon6ubgBncZMO9vU/BaZ6SiWm+P1SkBrvQ0YakClorGaZRRAwAyk7NuBcIGH4/7MmShTxSNlt92JQ4aSozOriouTGyVoOXkQF1sfAfOg38dpLfHGnUxjPy5EGyyohRvJAMwbeuQM5I22p2J5LU4NVziLLovdg3IiU5pluLyZaMYg3PArrAWuKMOExSRqo0N+UylL4e2VGW4nztklVa21dfyM+9msHr1nvSpHhJFl63QGiewztRfrC28pSJmZkTW83vLkvTQVytiWyLfYeF9YwDQ1jTSq96/iZsiCYTdClX6Xs1c4EBBiyKJ7q4jyUWDepip1h7sJTVPgLBibqSutXw3HAhP0I7ta2QBiz56zhYmXaK6eDubVffl5h4P53hoYGu2g/zQ182jQ+s9lLpyzlSOk92NweEOmaoa+BJ9eaBNNOza3DDUW2jX0woRexMuvJhAUsGl2UqC5s0+EB9UleJ2zi87ABRW9UPGBegUBerIDPP7Ujw46fSe8xlSHrNSNGSEu/SQW8t75XBhy/ZOE22Ogz5+ouYKVBXIBv0TQo6hpl9sDMDloWwVJK8iFDgPm8Gz/fraBhhrQcjrSQ3BfAXIyyzq4L1g9rE5uOsZJkZljuHr2vkN9Hx35eXuT2J0TBRgJ+ggqsJqfa4utBID2w42149cRR/OsFwPqa/PkcHs9Wzfox
lock: Z3HByTVqL5NqK3L0iy58c84241V8VXEo57EqP13ybK0=
sig: dfXbgmcTTHTNzRjVnrBq55pniWt0cxZ8HyURbUFu5/m8SgK4OsuyalcfeEYThYyMFLy9MUQ0pPEfE4ywrba5AA==
---
entry: 7
seat: insurgent
do: deal
prev: +Vpd/iTCrUB1CCC+pR+NBCGlweERvrDrl3wXNlnQTIs=
cut: Z1yYOnFpGUOLY7vvGxB1EHP5IEqJzkXyfgjg8ilGitQ=
sig: zvIOHOqZhuE/I5zLM2MXyYhr2uisIs2uTlw915ZX2ZTsOQJSyftu0u3DGEsH3cjS6wcLEj+cPdfRPdY4eXbtCg==
---
entry: 8
seat: soviet
do: shuffle t171
prev: 4rhpbL5Wi0uuZt47LYa5XmuE0kChUIlImpitxTY+9Yo=
tokens: KEWdcR/8Fo9doOA9ssGVa7pUZYkrsHRYRC7MSZCAfEFYa7T1Gba46uV0xloAd4c7MYmFKALoi0xObNCp5+9oFTA8LlOaAG0BzXKnwk+FgG8TEMqnLNkdNv+IAigHjiVNGpPWdWl8rp1SyXzMjsjQiLqE56WmeW75sM+EwvHpKAvAR7R12xzPTLbFIfqQ/uJhNDMHuS00SYhVEdvrbSGcOGRriOHcflIjVGMfWkpTzoIDQDkOz3o8+KWqHBnKdfRpfhLh44dE9yS9K5EUh0BuIx3GfDfudgqRv69oc+l+ZS1yQqNJAWVxPTvTmy+VbmPhV3qlEtnZa7EQaaPDTMDUAZZw6P44iweo2C6hpMwWzttHf//2+snhu/0JiQLH7oEdmtRCwo2ExIECU29je/bWUcc104Q6vucXMG3Gkd8aeC8gNBZBE41UYaa4ixdx7TSymySrANzzD6M2sXGHyDI1KOYrM8hU03t/CchJI30Xicd5EnimH5H51zA1bTgEAiIABpg7UiGwtWXwovl3xiUFB6f6psc1VCjl1OFCcsyaij2K3Z2gTPPwzVYVtIJP+h41NAiseDmUsYZnUI1wiziWS9p477Hulst/NteSPwL4uo9gU0GCgMgkpeQg+sEYGHI/nkbJ0r/ZQqZBjB7dSIs54krPSuyEgGbTbzCpAbeoNhIGRxLtmwswPjT2LM4hd+7MjNAoeIes4cwm3AVPyMQ3Otiy6PSp+LXUY0jRQVhMMNZU5fOg7cNDr7TcagrGNuQi2jmKSWwFYhxGCc1kmlvg7sK4GnkKNSqokx0owplQvGh2Gurkv2VwRGWn05SjRG2zVAc4696iRuG5K5WBfJ2tZOQNn8pQ5FmbkEccrD73i8XIIW9yMZjHktwOU4W7VK0SLmd8TB/O/xA65YMY+3rEDIYRF0JaSJ0gISRX/2u4K2fGxIxlftFnePUNGn9SjofDf3YKCBD+dd+uMVUG/btzGfhztIlgQsw9eD1WY0TCYyRqUm1AG0ZSM30mLuHx9fdiFh4Q6U/Xh/sFqo650L9t5NONfVaIHgDURP5IazFUbyTOy73le2F+9jG9Fg/8h/6M73vajQEFu2bDQU4Hsf6nbwSbgNs2GkV/b1jBZOvFs5Y7anpIC33doSv4l3BV5YpLMnuzMc808PmoHmMZN3ZqUUDGNw5Rh4pNAS2cou2dhzeSqMBGH1pr2ZsskFlRyaYRuPuB40GkP7mSAVdhUPhLKnCEW7KxOHofDqgxpF93c9oZMQFPicDGn7yPD58P8nwZKKusjH73ZmYrVOaP4HvjyTl3+PNxnIwD5zXOKc5uQWM=
sealed: FkYDAp584AvP3FDN0k9VW2+D8KbVSDbAh5+Ct0x8aOtTbdhBz6aQQOO3EG/Zi37Hv4yvlmqzHiFLQj8aTLbk4Qomlpkx1A6DeniXkoqj53JdxOs8GQRHNjFBpNrJFnViNjtUXXnIrA==
proofs: AAAHwAGv3VRBQkvCFT6cFmEVj01vqWljkgnZkbt7PIV8DB2IApLFkOBRTryQUwfK983P7nuq4vHT+fN/JrndOyrCaJAHgVOIAMaVDd5JNiPfS1KP2A++z+KgdvP2cydVI38WmwTEQsXky4a2Ei6+MhDTHcOSvYDgFllVc1L+QPQCl7XVALCg7eNpS52RtRoJo6nhW1xlm8z5sG22sDS998j4K8MFZwfFNvzSHg/a1wH2qMLciV5p3ps3ESBN8jTS9cV0mgueUM4J/SJMnV903VmlNv7sPK1hOB90oKosrxmN2OYbDUI9ohD/NUVgWLssIqhg3ls1WHMAbtAagywkWJ6z+uAJXno6klApaSl49T+Q3zpQhtC1yhK0l5zA1aLn+fwPKgIKjpoHSC3hE/ojnjUzET3Pf7mK9QaGsJefG7WyE7A3BBcE2Cs8yT3B+u1WIUB7jgI3CXMreKyOxM2OJ1Hwm/0Gj/q8KERRfioyiwshyOSuETOn4MZDO/MIvomLMShFQwUhQRi8hIZr/lxxXow+v9ntUGFi9hVitpAsnqId8QgyD8mxJwOXfjBQkXsD0UohEoyEjf9+8qd21Hpmyze2uHMHP9hR6PMa6PzUY//iqFy3OXTHBYFilJ4npoVaMN27xgQf4mkPT4866jSVCgwmew4RiCCq2wbnmNSPorpCvjlgCiJ2XO2IigWecCC0TtFeogPz1poMhfALHO3z+hpNGKgMi96ezfFw31BGRN0MYKqJfZfdsxzSkrcRyPxXLZNXSQc/r7ofsDNlvx83SNpHMBtRz5O0RVkA3oHHLSWAKkTpBuqcwBbcGItAN5zN4PIxBoWqMyxmRNwfgWWRZgnpQ/ABA7HW0/xpAGEVbJPRToZCI6lIt/YffSQ0wtird8lCSwZ6z4doo7dk0+a4VR5YvZsfkIHGCGK0B63ExySggFItDV43MAzgr0zZELKj03RPBZLQyIio1XQLnAlO2MROBi8EbP1cKuLZZxBeoyHVeFt7CnanQBo+Y/FPgfWa8xEvHQFJYvlrLPMS0Fm9fXxjo3VCo6sS9v1/5/Pq3gPpyefJDuTphI10nxQt/JroHpSni6QjKzVGAZMUrsjZAYCEntgMUPpDweV/NcC46+rgooLmFkKoKlbOOIZWuYokowaypAZjgz/2UsnDInCHK19naTlHfU6MqRa7iRfwK9b2wV6PBRCqbUf5rPP7afSPWbrbSuaSICh5bSp/d+ixRUpuMm4DdxnfRSISJUQR5UDi0QMsVYYAlL4XZrFLKEgiaogsfQsQu7lLGBFIlFa8loWHKqsrMFElys+MToFKYV39UN3xAQxqyVv/sGgVWfYNUDurQHMoQvdZWFJdrNe4bbfqhgYEWoq9zEN21Al8HRV+ftIs4D+F6gJRy1HbJRc6Ric5JgLOnatWOzBxs6ak3ep4p6TESgkvuQJvJhxZFOfx669dDZ/Od6vmsDJ1VRx0ryFtDxKzp24vbQIEvulRFkSljjAHGHFkOoxHLqlviHAYVGHuKZUwaCYtD1+LYKPLYeqFQwy7Djt1MxgimUpDsBVBr2/IlcmS2Lm/4w7tvqnIZQqFD7zIAUYQ+Wx+xL2oR2nJgtTNf5nZPwZFzxYPO3rT2P0K2vxhhrJ2mJA/ABG+u4WYB728eDBPUHhDfWZ3IwUn6QDc6kA+iCXUu8uJ2RX+LmlPYfDT2E6FRf7w8cNxGzdJDjGEAvrmo7Qs+wua7BWYsWF6f1u4OXZYay4DaxabKrcNUIl67zCtgfwbO7o79cQwwh/A58LyMZCVD7acQ1k2zAd5BhtWYZH8rvphZqeS41CMEyusAw4YOhjmZgCq0CWvBSvRyVsm/DcfElDQxJwDPwFOri7Zt97N8+4TRVM5+BkHEgzLj1jG4sp+KpdliHGiBSTGTonukZ4lpz/nR2CTDAeYb6q1x02NgJol1dNp2TGcw81RhWWSSeQMobNjtnGfAo1bi5mpVTc/aXQieL9Vdsm8d+8ArUiGv6aAx252TlENx0qqr70EpwnGAbZ1KQxPsvp/X4E+3iZp5x7+n0zD7gZ238WtIerlK7IZ91XMkOueXyolGoiJTJgOLbfArZyXCnsgcrDbnpA4twXfuAamab7GYnFd7ENQEkfI8WHFzKQLJXGBFQQThKwfEpK1/m7Lf/Gn02ME5FcgvYhyh24/4QN8lJSDcf0rzhq5MQMLBTplPS1reQgu9qR6azCdnny1DR26ohm6RIyo8PhrQqYtEpDxvgztnSpoVXG4QDGmaboMoUDQX9hR97SrMqDPnsQLOKsKlIrg1gC+a+ehA0k2ZQTMjN6SIp2wjY0mSroqb8y4P/N36YUL6P7p/9EyWFWMAkFmT8foxX5Bc4pK7jvlyRh37w6zvvnHn5VgbMInvkMK1M01OetZwjdrwRpmE4ZLIKbAmMdeyS2P39JdFJDR1A2DZWtIUf3kJrWLXWDB2b4pIH5vysUJ5zjzUddCdtAZCgSYNVNLUGcuuZceTyS8PBJII4I+QTThmTHSFIonavIAOZ4KGBd4vbVBNiSgaDpvHcA/xZCF4TgOQiFO+aGXVQz4t71S+rzf1wSaNGaHQuyJEi5Ojb8bBYeBneatZaFHDHjQz7IvoRF8yWH/BMa1oWu52+jcjnfPwjyReRk980c=
sig: TauFuAbebKogF5uyOpBy6MMQ4qOoFfXRM0izlO5aQRRZ5H/0PLhIWh0k9F0TUXrxDls3M2snWrXWW3V5ADacBw==
---
entry: 9
seat: insurgent
do: deal
prev: nR5orxaDQtVfYlppDAirIgZxP/1NcvF60SvaugG5uIQ=
cut: gLllUA0TLiaVihKOk4kG5e9mbXlb+mpyUiX4rIrEOEU=
sig: wmV2q2OBdE+VW9uG6LIeONhrwQ+OR9FHSIcc4mnfOzWDXJKGEkkFBy7iOMH1OUfotY9IUui4G6VR9wr28/K3Bw==
---
entry: 10
seat: soviet
do: mulligan
prev: ZF1kRxDgLPA7D9IUzMG7g6D+q32Vol0PWxoqeu86Lr4=
sig: vs5fndeM/Hu5dF5OJnJa2gbPt5KbJzA+6TNQZtmex9QZJm66EeQxJOIR1ECqo9zxj6lGxPHEbclHWfd4SvjYCw==
---
entry: 11
seat: insurgent
do: deal
prev: h/G6I1V1SlRZaB9xJ7fjBDvTcnBizKaNjpthdaVeUmA=
cut: QZsB1uK1MFhUtqwiZ0GPt9njt87oC7t/eYdE0gd/7D4=
sig: nH+5ieMRX/9GVYe9tvM1E4eRbhwwJaD2uY5drFYu3muQEBi88u55kDCrTy72LP+4ElIsQJcjaDF+7kx+2FCaCQ==
---
entry: 12
seat: soviet
do: restricted discard t209=draf
prev: eyho4IPOElj/wwwauzuYv6epoqHiXd3K0ytDA/vWqck=
proofs: AAAAIIWf8HtHlx6u/AWnER5Ao4fFuZ6XZs/H04m0+flzrTED
sig: 25QCMTBjNDU3w1T36Rk3yDYHj172OBozRR0NEzykK4aM/tX/6Coh6080LU1Lov98NKrI6BG5nTMqXBmNOt9kBg==
---
entry: 13
seat: soviet
do: move t183 t186 along termez mazar salang kabul
prev: PgFQ2RhHa9Km5nEJz11cYM3recn3KL/x0cit/IJJ5UE=
sig: 7YPMbFwj1ad/W8wUw3y3ZIpI/z6xLAiicd58KE6o2OGDlOgrN2cqh/YKeVzG8VsegqJe/U5aZRKaCrROYSXDCQ==
---
entry: 14
seat: soviet
do: move t181 t189 along turkestan dushanbe kunduz
prev: gtQ+XskcYpBzJliLbJTx1+lRzm797Tw3fE3cPBx7VSU=
sig: 89FKAO/7QxCcunCgiA/vLOdo49ya5OVwEnfLxJZKz1sWY1QFTBPaNTMjcQ5lplu6Ll/6/UZzcvD+Ufx1lo5PAg==
---
entry: 15
seat: soviet
do: move t185 t191 along kushka turkestan termez mazar
prev: 1YCOaqGyPVIg4XMs4NXKg+GeNPm6oKIqBYleQ/cJCl4=
sig: MKXwjBGT6lbA/V3ovkyG2q68IuRxaxCVDGN+uzUNJm0Sd+ed0ZuW01MGCxvA2C8B+FAh08V3Bjl0lbrU7mZQCQ==
---
entry: 16
seat: soviet
do: move t188 along kushka herat shindand farah
prev: RWaUuhgCOGboRP4NprQ1YRGMHELn1wQdbJbgsm7nQNo=
sig: E5brcbti4joXOPxCe02MqDLW+kp/eB+xTvGBQXWF8pCZrWt6qcb4MqZ4LvvTihVPQU9U1wADsuiIZ5uesW5vCQ==
---
entry: 17
seat: soviet
do: move t187 along turkestan dushanbe kunduz salang
prev: oGiLH944vw7n4y395wLffPu/ImTfwJI6YqewRvUpB5M=
sig: GdvgP5+TgWtGVQn37JH7+7+Rat+S7f2dqxNKAEQhRKEYZXGwL3bXhoz4usK1bRTTEjSzhr7L0IOhtYkl80DjCA==
---
entry: 18
seat: soviet
do: move t190 along termez turkestan kushka herat shindand
prev: 35cVnlmnYuy/Mc0QqIeuTzqs/ubniKBp1PemIgJ9AD8=
sig: n/Xh08vLbMvd8KLFLdVmkbdWyOdU03ZvMHKMIzpK33IQ0uSK7AW3OYDhZy0KXK7liAktYwgNrbdpxfB2E4CwDw==
---
entry: 19
seat: soviet
do: end
prev: 4PAI97VwSUm6cT9sktFlZubAXPZEB+cuz7r4PbAlAJw=
tokens: kqKVR4ChMfPQ+ELVtCYJIQ/J5613vGtUZXefSjzCN10kQ45MJI5TBpuXBf/16F/2tB6ct/jIZSnny9GD6Oz8Fi6VT+fZex/2CZS1z1GWzUXzgWhY//6DprJOuyJdBnB4
sealed: ryaw2+xIkiHkJYXLxTEeboyTyOkQnshNPZe6G8fLC/7RdaBIssb1OvmJICFJ+fD9w6GTmzz6TPRt1JkbCwHayJKZplLajkILdmDb
proofs: AAAAwAew6+ilcpbtVXi0gEbg1f5GTyWseJO0xHbXBXBRxoADB6qnaM8EBOhPE2a2GjrETmWlb41yVVw0wcHO4q9owEEI1TneIA+ubCre+WtmBBGpxDZzG+B0Zc4M0lktjn4uVQglZNKy74mUbwbj1rR473GLnXRXp3uQ+5DR2mhuHEwaBqyhG+//o5WE7jYocUSd+zopt48v0rkAbsDyjaZHBJ0C3S1Waoj2YBsEeS4vVCjyJ/kxc6zZ4+EB9KvedI9lFQ==
sig: nktXMiyDWeJm7EnPSEqifAsQqb3dg7cRssWV9c3geoSSM1HSDVVYLh5XRI1TK3YeyIlx1+J0GX1UXzn3K3dLCQ==
---
entry: 20
seat: insurgent
do: turn for plans
prev: Xo8kcGvALF5lpWRcc8WadUd3xsoBD2VZWM9vb6noO6g=
cut: B8lTuixJG/8fIEs2to120XX0jxbllVyzM/TD+tZtIp4=
sig: FpWqU8D838pS+gYoBkGtt5DDAI+W9YygjiYzjMw3dfv9O15AIxlpIaa3qAMKj+9EO90mgVn+p4f8qmVf3IIGCw==
---
entry: 21
seat: insurgent
do: resupply discard t74=card t76=card t77=card by posture/grow activation/build-up
prev: unBJHfor/69Re5rr//lm9YHB9MtrbHrmQBalQeZ08/E=
sig: Gm+xu5TiReQ3ZeWxLIAUxaEJaHy5Zk2d8Ur5DyLGRLC9dgONWrj2n8uhzIXY+xQFslXPjyJvx42WsP4ZgfnlBQ==
---
entry: 22
seat: insurgent
do: buy t135 in ghazni by resupply/levy
prev: MhMiHo/oV8aUpDfOU5TlqOioPggzHDZPfvTIefuvM5A=
sig: VQ1zHolRRbwem5G5tMuBAakZK7IbugKYFYxdqTf5aNuVub6d96BR2KTwFAundwdTXpQO91NyEm3K9xcBocAbBg==
---
entry: 23
seat: insurgent
do: buy t136 in jalalabad by resupply/levy
prev: fS5s4t00rdEX7obk1nhmi0aWeSaPxzREGvw0g0dDrt4=
sig: 2ymEVIf4UPBoxeGONYxwrJlCcmSjuP6R3+BuGto3eM8LlhJPQK5av92Pu99gAf7iR0D1KUtRl5PB96b83cDVCQ==
---
entry: 24
seat: insurgent
do: buy t137 in tarinkot by resupply/levy
prev: /86okgh5KrfpprUo7qdFseFtopuxmLHsZw5ALmHzxn0=
sig: /8rnN3Aw1MvSw2ZbEmrfnE447fWsuFIm/uyof0u+vhgYxBSd6PPsoOgxrPT+YzA9EVXLUbBIMwKDD3q0XVOaBQ==
---
entry: 25
seat: insurgent
do: buy t138 in fayzabad by resupply/levy
prev: qWkmg+T6Vz4yUbNuPngqnin8pbFGmceQLEWVmjZ16KY=
sig: Scb41D93v0eyGORNH7i994h76rVD14wvkjZXSbYW3q7zknJOcVu6HA0I81o78zEaGQ7JZISXU9YdBkaeDPzzDg==
---
entry: 26
seat: insurgent
do: buy t139 in gardez by resupply/levy
prev: ztvPr0+bAwCekIk0dZPaRB7mYLcnrHDlDo7pysbr0uI=
sig: yuOBudC3Mm3yrwsSnt4LCU1JXFVIksrGRxamZaGLXWhMKnZ+3FsP655aqVVajB3UYtEv2JbvW9wT1vDhNYxMCw==
---
entry: 27
seat: insurgent
do: buy t140 in bamyan by resupply/levy
prev: mEMz/h6JCbwSyn+JHSNWx9WNKrxlmjOi7StgvAw3NLU=
sig: xkhSVPGzuFGtK8mXPBf26FAdOdvsVOIjqvBIrZCWwykIfQVcYasofC/Xy31NHqeiHIfu+wtCqihJ6F3E9zPjDw==
---
entry: 28
seat: insurgent
do: buy t141 in maymana by resupply/levy
prev: Kl6ZXDt+B6BzBP5G2W5+D7j1SKupk9daSjj+CnZcj38=
sig: JmZWyKbNxxFihha1sn/6E9RTnn/Gdr7YqNpv83Yt3/K2WLNg1P92Wqa0Kd5M0FbD3SOj8vUgR/uE92hgd3HBDQ==
---
entry: 29
seat: insurgent
do: end by resupply/done
prev: EiZTCjRb/reDFtRLJtXKpE9G/vkf525w79iZCuF+gfI=
sig: XdfmAmWwAlX5LEV1fnQ6Jc2dWPlO6FHmNlHrdqSPo4vDBaelY0WnbDzMs7WhPG4xg/4Jp28ENNMwakZX3XdjCA==
---
entry: 30
seat: soviet
do: essential discard t214=draf
prev: w3bmIIeV0yeIvNeo+vQEhd0U030Nm44JSt4Tk5FnXSk=
proofs: AAAAIO9c/DpXe/5EWaAH2fq4n0m4Vb+uPTXCgR4gQ753y4AO
sig: E39k+6FpY2jw2QLAKHpVSDRKgGNWIRas06TuqG4SBxzBPSXC9aHQPG1eXpiY01UY2ZEdhsHGH6U3XzcaENmtCQ==
---
entry: 31
seat: soviet
do: posture t226
prev: 0d0kJwuRxtOBI9pCgc3H3RFcx41qh3jAGXccit8LdDI=
tokens: 3rAdydf+Wvc0sMMYRVa8V3e8AVn8MZfKKroIq/OWLms=
sealed: yBUqmfxnW5ZAgGFTczsB7kf/v5CZsQTerpvnRMF2ZwkTJxx5H8LHRycPF9NYdAKJIT0fOPx4y+LemDMpm5UQaPxtAp3ZN1XiwQ==
proofs: AAABIAyJk4CFs1DqRZQmBrWdxoiedNIYi6g/7jpy5bbJmkc6BbYfW0llc7w5VpMTPmJtA3F1+1frVQCnj6uAhTkSguUCTbqGMT9dinXRt+ioV87JVFkdFXrH1AdrslNo8Iks+QKD8ZIwm1o881iuRiWL8tm/CxTrK2gdfPlNVJgm27BDBdH1W8fIFFTCyJ9DuauH7MBWroI4Z61WL7gS5GiAr7gPPqzW6MzQTXjxJqhPvEsFD2VDRhGKHdC/FNn6nl1+HQitvSdxvf7ZHEXv2jPKN+auefbaKkRfC3GIu4Of8iYjD2mhHCmz5IaJ7Pc3iTWMOQ1Fh6ezcIeTXhboHyYqOscB7TO//mzexxK7O57KeKU2p0y84ub/frp0U7Xz1Czwsg==
sig: xTPvNztNwoHNLNS62Owgr9T+WHqKeBkKqMs6q4ysMAnsgGyOSCH46DZFk10p1g+9YD8q1iya8Z+QSuDl4OGkBw==
---
entry: 32
seat: soviet
do: posture t225
prev: 82FKeHknDjByGr85xok0iiVtX+lvnlnp4tAvKD+JGLA=
tokens: 5EvqWQB1+bHph3piQ/43l4GMRIcS2RCJXCbPsynZjlI=
sealed: mcoo344Vu05qwwz4lw5caz/sF2QK2lDIyjScPTvrkifL0xHnbVTXJPYNTiZl8Xl4CpQIGCEN5MuYtd9Py3jl33zvfez+bZb3Qg==
proofs: AAABIAcFsj6Tv/xuzIninOOZWUcZcyOJSoUtsdeVAgbRnqcTDPo9omKl84Il3IndJADxveNJwKWMpy6ipMZasR1OIMABkqJiaK3i1/qFoLPeZU9Cda4fJ35bgUAj7hgyZmhFxAGpXfOFY+g5n0YcN7ffnozFvvsMxVvq0B7SgFZnWI/UBRpgQHhldFmUFrWhtEN99kqy+5ZPS4ev8Qb+OfaY7fEErRbyIcHXhb3eze/RGeLfIX64vSwEW4v2q5uk9rkPKQz+/7QaL6jfQqVtfis1JNyF070DGjWRxDbYeHPu17PSCsInE+nCfc7H+bMHx2UMzs+En2suFp/QbJOx26hjo+wLZ3YjhCgIie2oQJZOArMnSAqLmtDrC3fR7XDc75vZDA==
sig: pe95N25dII6nZhlHhwd1UpcthykjYUJGqskuB0pvSXjg2RDJW4XCUoHTJ9z2VxpP13SA+7s/tLtFD3YTvz0oDw==
---
entry: 33
seat: soviet
do: posture t224
prev: kBiDGgWrgmywoWEq1Tg/PEsMqKVsO20I96NkM+zRyAA=
tokens: Xtr6Dx8YAr6LwzmRBZlX/JIYwswHd+BrcVs2TWWa8no=
sealed: CRDdWnL7B35QLBNKM63TxgO0XYvG0UlSAlVDMiqHdW1+H8a/mKygAcL5tIvzk70zlYOEwXbriB6YyRgBuImT7zhbH+Xh8r4zzA==
proofs: AAABIAmjEKXffNBKyBssRP7vq+HEnHQliZR/uqezlbTPEmvaDYVz919Nyge4UDmHVX6n4cXqVh077oVrySImh28QFNMN4tlPzK75QX5YL6sl9frw1by2Qz4Kg04voiDmyNuMrwEvOijiJv97tHufRj1+4zNDUcs/4/qf30tj5NHu5cZRAj8So9fYDHU5hbhM9v3+pM/4QGS08GE504un8G1dG9EIPPfv5TEsdtskwU/oFm8pUeQCa1WrylfgXilcoNKDrQdEUhHsIwzt3ACAWc1fBFYsEB15cdVuhCnXKNJ6f2b2CvzOyZfCIl9JHv9JdkNI+Mz9hVmCxQunwxTwryV/7bsE5+ZpfIRVaP6Ga1l4mv6hjBzC919dDv8WHeGb4TPgfA==
sig: qT0c9/bgs8aHcdt8BgFIv/MkTDhmHqWUKVwQn/uGI26LHLDwtg1vQYoY+TW2VPgAgi3G6nzPfZDX2vpr7RXnCA==
---
entry: 34
seat: soviet
do: end
prev: WY8KvJLNsX9B8jp/YBskRWpsZooSyJET/bkCseBTFHA=
tokens: /sewcu0/MHH4RXlz0ncWzFR1DvAgAUcNbV7xUufwkkfg34xa6rw/laMnZ5HYsbKhRf0LTcKDcD9zjXLJXm1ZHrBLr4BwDT9FEFaalAspKN8KOpA4Yo9IKl5SJnyHl5sHiHc54cKIsssAmKcCCIjXE0Rj0/G+11UAKHIWDRHMjB30xzlhdVXMegQaIyRbd69UqOomdm9KUGJvg5j4s9CXKaYDGjwNWTBcUYTyIKn8RkWDoT4DbMiZuTrDqx7KROML
sealed: lZ317XWFGZqWBnNk4rvgLzf0MvY2nxICnJpPlhM2mpbrgjrY59f1Cy/7GRvYyyg1Kx9ZsXU7cxvmtmPw6KVMdNmsF6uj4M2yQsnFXT+t
proofs: AAAAwAaza4H3iyukWTTlqeHNUmMyfNUwEJWYHEcYBhNEOGYMB23SMEaV62MZncRJMdxWG7erZ06dxCHZs62KVFvQUjICTyki4q331fJSvgFV8aP/wgLoC8JC/tR89Z+5+bViGgRIkx+ow9DeKVg+m7Tb+Yymf3J+Q4iqye2FglYlN7IBBx9sZSszf68V/Y+0TYNVhus0HmM/9qBhN+fDckDSig0F7R/FFaibAlUlZna231COeUr7h3faF/m2rDovGCm+Pg==
sig: +DQRxzFPfLwPf+2uPC4ThvccSOzs0X7lD/GvfXTUQwnnz1xxRRuufb5Uh9t6g19bxf7l0I+OA9eBi9+enE9EBA==
---
entry: 35
seat: insurgent
do: discard t79=card
prev: f+r97Puqh6p0rg1xajTlk/LIqlP3FiDSvVYzKWid6zw=
sig: LEFQM8Di7UqwR8KNaSaxCGw0Q/zscVLtPi88Kg4XVOzEg1CAT23PhQBN7CzzPBmsFkYB6dgtSYXgMvqk94BlCw==
---
entry: 36
seat: insurgent
do: turn for plans
prev: 04GRskA37hytbC+CJ4lKSBNq+EgHsD3TJ0E62Re/NSg=
cut: FxEYxdkKMDzAQJRO1Vom7DRWnDq5VFO8btv7fNCEBlE=
sig: Ym1V/L+0/vmNc6XxAU+14iRw1lgr9Ws3SdWvruMv0Eyr80tRnwa/vPmOhJpUwW/hkXwHXdjFqtkl+wV+taiUCA==
---
entry: 37
seat: insurgent
do: restricted discard t80=card by posture/harass activation/manoeuvre
prev: 5HBAlZ8w4IWmAL4UfWkyvVvDAHvXryHpMH9HL/9Z93g=
sig: avGQSQrvCDpkPkPKXvsbDsAOhwuI3+m/vFeRnR0Ba+DsPjZLIkyB3Wo6Q6ZDpxy/MVrwiDE7k7hxFV0D5kRuCw==
---
entry: 38
seat: insurgent
do: move t164 t227 along ghazni muqur qalat by movement/cut-the-road
prev: zRSq21lifHHhOPoZjJidsGjbNM3TFITBkjKJkH35DKo=
sig: RB8TTcvEB6pMFSWrtFM2jYF9KlXtUKGAHS2FJ0+CfYhoKOsYI3EIPF5X+T2Odgn5BdYQdBkvZmKf5k2eqH/gDA==
---
entry: 39
seat: insurgent
do: move t231 along gardez ghazni muqur by movement/cut-the-road
prev: gsgvdJRgdie8wcRLoSgpbDEN12iMytTjuGvDJVIajm4=
sig: BcSIx7YXFDPNA9cNMpkmKCqdCrDvCoMFUrcZOIIKceoeda1gMwD5+deHhryEGqderfLy9Su8bYshCuRlsueLCg==
---
entry: 40
seat: insurgent
do: move t232 along bamyan ghazni by movement/cut-the-road
prev: D+ZruX/rlJFjGoYuunjKg2z94UhD80SPfaZuHJMTGZ4=
sig: +Zb0BGG2zFxOwl4VRAMsKRADOc67tPxTJwHb3k/p/qRM+ncv9hc5K3HxuXHCLzIaIBYUqnoieViQEQg2SxCnCA==
---
entry: 41
seat: insurgent
do: end by movement/done
prev: d295gULhubh0Y9Q7ITA7khC3MnLpcI4ZaP5ACp9fm/E=
sig: wXmI7x6GSZX4kUnZtJisnshM4M7aTbaV5Z26iovsAZqDXoYSI5ZKrGHIDp1soMoF8zi80SbdzH8dOxAq/rWcDg==
---
entry: 42
seat: soviet
do: resupply discard t212=draf t216=infantry
prev: ciaSnhpJhht5Ia6cPoT5uaJdGx7TXa3eEKapx62iNIw=
tokens: 6NTXTQN8ZqPIotoKLysZw90I/rcMsMAUDnDLZQaAYgECjA5gzW+PWIJwrzcF3s/xa6u3jp9duRM68sktH5ziBdie5P7S61YppjnVJjk8NKskoH8i+OCcezAvBddJCqQJ9sdS6LhJdp/mqN0XIM2nD9b5mRGQArzzc6LXH/GC+XfAQNczmSgPY2uis7xp9/x3WrCi5C1gZJs1yPp+SNxHBQJTbQ1MYlyZPrvMbUy51uwLIZEuTrIjYYiSDvGOO/J6Ktljs2lYybWGTn62E/fmMSq3ak5iRiiVeXnQs8YGzU9CRn7XrjpEEZaqkquaUzt7t92eHaP6zNC5bxqe7GwFCw4NRYruPjRg9OnnVs71X2mYhNENC8c9TE1n6C2kvxlPKByz/kRYgnohThS1eZjnAysd/EW36FT6CmTl5FzQQ34=
sealed: l1D0LQ/53IFLCAl9uxaAWfEhWt2icYPfrccFdK5/ew+6aNg/TVHGQJQkshHdLw5omPiw0TzJudWf+aLsBZ678NlMh4qg5tEPlVXGe/xnsFXqMw==
proofs: AAAAIOjE7SDrA4YschDs/YJmCHh44Oidij0W3LYVXcqgkqoOAAAAIOalPRJsw+p+NBXTo511WR15abY8MbNIBcOajfwmxwUGAAACgAarNnMnewh4N1r0cc0iU3eJquF6hxp3VHbICD/jp6qgCFWIrPGCrPtKJ32/uf52pTdUvbjdYgKkiOea9rsWWzMHaiSbjBybES4/3/rkX4XaJry/yUSUjRUAN4ul3bwLmgqXwb1pJaom1FTNbrRCuh6c7BlAPcllF9/xS0ayd74ZBlO42rMuRaadqvXs0hiciKRr4XzqtHv7bmx2KtQu/g0NYQ1qvpQJhiyC1LdC1SPB4I9B3CwD3O0sr+UgzKXD4waX7UTISjVO6HvHVvfNfC7bdjjGa36eSzgc80fcgs9YBNirUVvdg2wpFFHJt65G+FmMVU7ctWLhvb6T7FMmo4sN10ayP5KciK3WXIY2venbJL1Zq+f6FXoXOmu1xpaOnQMzwrwXx1snRSHjLhi219x3wPzUHJDT6kduu5jWT5mTCR3piEeXJ5wHnwb2NpZ7IKyIRjnQ/MKOV1U9Gwrtq30AXsZXSjPmHFUGWEWrSDjYZMNj33s6GCsNgVHZd4cPjgiomQnNY3K8GuRmI68ZUmAcnY8vCC/MkhBIN9bk5sz5DLNbN2oMV4vk9/DleFkTvvivrlXlCxqpafIyVfeqDrEAvYHV1W7Jdx6FWCquohHpcpTHjAY3VRdxK3862kEPsAwCKkHvnaRL6df3yigdH9rO7S2CQbNf7YISlQ/++4/bCdccqyf3p14h1LyNLal+WJOg8IRAZYsErTjL6N3IfnMGdlUz5zRv/ax65UiL3C4qTB5pHo1G5WTE8UROHx+eyA3x+6DWWlePTRdIqQlRQsPIZ8DKUAt++1f2MujoAyodAx2sJYq4L1KKwnfrUH8WDDrfCyS4sNf7ZmOs9AT9qYo=
sig: QrsxWGYv+DY6gYXkJcRgWm083uRmt/hLtlmXaZz3m8n80VuwMwdWc36jVsxw65PCUQ78h4T6RqGQgfOI/bYpDA==
---
entry: 43
seat: insurgent
do: deal
prev: rkhFx7CYN7p83Opqpn4AYMZSqLsR9qZA4j3WR3VmVTE=
cut: Sd7g0Y64lLZjnl+AlCipzGAG9Z9imxRUMmXFSelJSh8=
sig: 79gOe9i/YERL0D7z4wGGec+N1jUXInfkQqzPEoXuR61DeBy5HQOaBoLFVR8AnA1qaUIKeP2SRmGHevvE1/mvAg==
---
entry: 44
seat: soviet
do: mix
prev: rUEpLuurW0lvEa/ad1fzHKofTjYYh9ABKu8ZjsYjmeo=
tokens: DJjqxr5wbs03w0Pl64w3No7WOJTcWuhyHq9nLLhEIDRGQDVn5okXUQwPnT9tSSD8cpzo3zRNzvd1/H0djlvvAS4w2e/9SLjkmFFnUfq4YVTJd3cP/fjswgkaoJ4LRM0zIEnOZtAFuWGPVZuK2s3S5g04eFi4T/WYKFfWyRtWeHXSIjJoppf6FEQfmZBpUYWQbMc3FxUHlWwepPaDil4yahBaPODfXoqGumA5/qff+Ryv/qVic1/AEF/TwY8yFM9GlsaHzyA5mtQIVqzZcrNv6LcVDLZPmWJzc+EOT+i+TlQ=
sealed: H5WC9N7P6P3Zge7W/nR5U8HXPE8xISV00qAFpCxyqL37s3bu8YZDINWockYVljgyZFJVnChOyjR1Qp5Miipve7DS5cisGfk4+DFiH4areg==
proofs: AAABwA2f9vzPA0zrTZPxLXEtPs+wzh5IHM8JgWpZXlfM5cn5Bjww1D5TH7tQBg4jBxfyMv0jgzEHDzBQMD4wJ9YY/OUCmJyqC9CTLTQPgNmneaItctT+Y0CXqK4MQxjCmwGVdAcJScFZ3YXdrgOdTHn0mxGy87rDFEQV9/tWEpahiE9WDuvD4f9tlqQKLdS71D2ow75V4VOM/3mdl8kefAesD6MIVpIEiy1uvhYHfEg+kKeX2kcCiE8F02msA0KSn59x5Q0hsTk0K5/mlaHqlUAHNIaiAX7bHJ49u7YrEtBIGkI/CME5xsKV5DoFQUvI9aidiseuslNGEay+NCpDMqLgTUQEbCXxTS0c/5SJewmlQEk0rKo9gNtO4WlvBf2kn97c1Q0Z+5MQ844rP7ulek4VXYFA+K1jqxoo4dXgAEn1PFueAfR8saEgQttW7kZA0oTDcomd0eKjt7h1Z8G+DZ+LSbYC87nzf5FR7UEWB2tViM56ZPGnNJqzaSGFxewQm8GtcgGZ3yF158sy2SYwUnQiyr/nbgKRZYY6hPN48ZkbF0ICDmeOrS0c4Pp27xDfin+5FRn/6BGJ9Ryo0k5V9M4FEf0=
sig: 3+tsM8t7qsPurr1xfAi24QWLoo8GLmWCQ7Ibu5YvDm2iDquFqh92MXH+Fjqj1s1pFpNcY9SNB/uQ2TNRYL7dAw==
---
entry: 45
seat: soviet
do: buy t244 in kandahar
prev: uI70j3vEdneA39JRCGr0wQOVLai6AjwTL/ycEPRqak8=
sig: lSWXVEHpE0LHyFHaaPbo44pxFQ8+nMg3Tx0lVo6EYhIJ8K+khNkHDq74fY2nuMRVUDHGLHWIJrZ3wcxfz1iICw==
---
entry: 46
seat: soviet
do: buy t246 in herat
prev: shVCnEIHh3hxy+qzY4Mle/Z3F+S04KBnzIS0tqgY164=
sig: 3mRFd80woX1Y/zX5XkKzEsaKqI6bTpt+afQGwExVYO4R3Zi/4vx03CaV9vkSbwpOwZeKiW0yNerHR28wriBKBA==
---
entry: 47
seat: soviet
do: end
prev: lqtj5gie8eqetlWIILqxiUiMZ6ig4ciH7LveST1KytU=
tokens: cCvQ/s9bN08vdttWv0TRHgyJ71K6/rt/oRe5VqrgI2DwNq8TpxuoANe0ePmtwxY2S2f3FgeBxx/mXamFAqzkGTYX6D6ug835wazhQPZVsgf2IH7wJAkxSHEODESOTjBDch8K4MPco+Z6isjd3cIqCuIv/e7ZVGBwynrymdCL4j0=
sealed: mTcMyJIbdZz4e0BKxDmSwKfnfa3oW7ocpRa1VUlKCKhIRKrYS4ZaWUqjhPMipBpLCfPJ5Y0JkiLWy0c1cUf4IEZJ99BVHsOgOlObhA==
proofs: AAAAgAVQeuS3GhRjZyAbMxEFCKsC2EeVKKNgpZUglKuX5lc3B8QC4QwUjvaBJsRgQoLry9cnT6grEnaCZuHfAjHG1BUCWq9dTDu7rex09rNmlPzaSRYMJd4YblhP2U6Mm6j+PQERWceJfpqpCkOh+/2/iWtbCuKM/GbxBvIx6og+gmIgAAAAgAFhAFIY6uWVZXOwRjkX58bagunoJkY5SZosqCp9i5BsAiMU5FVaMDUM5maBxWhEyU1mpKnGai8pJ/ZOaB3K7GwJFgg8pBHkODDSKm30wshpavj8NWe0Sp0HzQbFQhmMJQk0oVB9TpJoo+EfkACXZeeWyLOXRTkN7wCkMk5fUK3z
sig: 59Uv+o6YfL6db5Dse8+ikzX3cLhJl8cTZjYORv8atXYsTehQ17P0yexsM4vHTO+zgxNeqGIMLbOI8MbeSWcQBw==
---
entry: 48
seat: insurgent
do: turn for plans
prev: ov1pf2HczjCso/sfeW6Erzhh2DWKugNu80c8qlnn/ic=
cut: 9zPJ1aGHAihQQRFQwSJGhsZR1TN6GwF/cpQFlDQYtrY=
sig: FC+buVRB9iBR/7iz4SNjXbA8FCGma8+kI8h2xEQ9Wj7Htv+oy0zoEpBcDQO/ULdzoq92wW1crppFdPf6/93UCg==
---
entry: 49
seat: insurgent
do: play t73=convoy-raid by posture/harass activation/strategy-card
prev: E7kMYLl/JCZ14sDHoI9DS/m0qZjSFP9mHsgvddOR9X0=
sig: YdosLKvB1rmkCiNG/HyzxVp7mvKjwGKOCUjNxDm6qpB45YoSUXbqknFjD7iuLnoH4xXygWgCBJh0hjN6RqA+Cw==
---
entry: 50
seat: soviet
do: discard t254=infantry t255=draf t256=armor t258=infantry
prev: Gc9/I4jwWMszO8k0s2gOxMhC9ZW/kX1i8jGoG335+uA=
proofs: AAAAIEG4O4ZB7Zf8v6HXk1XfcdLtsNj1WEwdE4EgjGMRcB0PAAAAIPH3SbH/mkgfz0TMrAbfvFFE3Hvi1VZr2ZTTfaPQOJQHAAAAIPFPv9vr22GRMgz7Spo072GEb+NbTMXIkpWvr/+ZHUULAAAAIEjPLuvu6EEyGusboyJX+AvvDOateS9qPnJF5Yl6DlYB
sig: UzHXJ8HiW9zi3hnJRKa9oalZii9nxUa0bXXhkB5QRokW1XO8vypyK8nX6Mbbqr8i9yFDmc0BYmMV1nmkHb8eDw==
---
entry: 51
seat: soviet
do: urgent
prev: o5911h+Gto+FfxCPNb69ZGb7s6c+a8AnAFhqBsIcCNE=
sig: eMs7eQXGDhzevRwtB4vU6oFoFbRQqWTOiNGyUucU/FHMCie52koczKJeQb/qpWlHRlveJOCRx+KwMIMfEXnkCA==
---
entry: 52
seat: soviet
do: move t181 along kunduz salang kabul ghazni
prev: M1sj7WEHL0lw0EfCgUemOQKMSMRO6tQ75fcVoBbASSM=
sig: 9GSGViQxy9dNUdLvoK3+M9jYou1KplxOMDfk/mZnHYjatSfDGYZB9IbNPQ4xZ+/DaojUP6ZXgcegoITatBq/CA==
---
entry: 53
seat: soviet
do: end
prev: /+DBfTBcS+Iw34ZF9wKe765BmRPS3CD26nMZ1yWjQl4=
sig: Sw7bhv7AMz0ld0BMuZvpGXZXc4m1GabxXcZPRFQNWK0cRMpPDhAviHTIrsKqvxZAHZUG/LZNXLK/PSFZ8HRRDA==
---
entry: 54
seat: soviet
do: waive
prev: Ji6fXD5pSBUZ79C52fDZrDWwyMtnOFp2RxRe0pWiHkU=
sig: IjsAo+WY7/XMAKcrqu9abrTgFQXM3hD933qGeLzbUeVglWbgpI5z4s0SKuOBCqOHRlGl4ydVhzEwxQkVO2//AQ==
---
entry: 55
seat: soviet
do: commit t181=armor/mobilized with t253=armor
prev: uJqoaa1yYrEt69AJc2ZHTem7d6mE6ULkYj1QAlZ1BAY=
proofs: AAAAIFzuRge02ikbS7fcUepyaB1l0FPz00GwEl+7AF0d6FIPAAAAIFGb/qcLaKEpcZWo5eiJ+A2+oNNXhmRbJ3pGg5EPIYkL
sig: ILyd1wfF5MElcIY95OpZcXGB6IotHcPP75QpNlEPey1ISf3c6Q7xd54Wa/1V/ufPLgQclzHQo8fqIDkoM1hDCg==
---
entry: 56
seat: insurgent
do: turn for t232 mobilized by battle/mobilized
prev: yXfxCdt1MJ3XQxrzBDKkNdlA7Um0GUfIRuu4GRMLLdo=
cut: 3Og8t7HeoTQz5ySPVjnj+sp2nhmEsZVnTYUhMxb/kZs=
sig: +SK/pdHFt4HIS9pvV8OUCU7VxZ/SeysGX+7erb87GzKoi38VTIvJ0/MxtcXEF7Q1qAHR5rUDjOW4OPAWlI3eAQ==
---
entry: 57
seat: insurgent
do: pass by battle/nothing-left
prev: gcDue22JdorK32ww5ejS/MZnkkkYPo3DDGlpDpNChUs=
sig: g+e2JkJKFt0jMePRafmSlDhHTivaZuYL7FVkRtVcu5t7NpYif7V1y/qNOza3GjHu2W4Eug7b9MiFw4kCv51lCA==
---
entry: 58
seat: insurgent
do: lose t232=lashkar
prev: 7Q7P2oWiVaAd3+bEqVzp2rkEA2Kumo1a1PxJnvXWEVI=
cut: gHl/nLpLkdEsMJDSd4dwz+I9CZnJdRONTN8Cx/ssTBI=
sig: XjwhvplIL5IoI3NYWgNdwcmtkH/unEh8f+zQ3IFDZM8O0jKkNcC/JyGDYCD46n7bmZSOWL4bRIt9wLtcbJVvCA==
---
entry: 59
seat: insurgent
do: turn for plans
prev: RbP6jn4QTrLYIVJuDGYCWNYFTQdlzYRV+QkPnJUvtiw=
cut: BquAbzWJ5+4gHETCihIK/oAEG15Mfql5N9TWFWpWxcY=
sig: Iy1msJA5qK8ob2YbbxoLuSPYQB96Fg0zJkGbPAwSyXUcS1Q+xg1MAsJcsSwgzgKNwS/iNU9mH3UYtPPdqYG9Bg==
---
entry: 60
seat: insurgent
do: restricted discard t83=card by posture/harass activation/manoeuvre
prev: NYZCed9tA96VMu2+wgPqPDCqMsqpcfTC30u60rTLNDo=
sig: f/JLFg31RdaGTUKGdr451iRQv2oup3lNKXNFLrF0Q8+Z0iPnLtcCU1FTnEf7ZyL9d2qv1x3jAxdJ5WVuVeIOBQ==
---
entry: 61
seat: insurgent
do: move t231 along muqur tarinkot by movement/gather
prev: AaBLmOMs+3gRyHmDaYpLI8zZnO8EYxWMBDWVbLIL1rE=
sig: DUjAJVB6mP6Tfc9CvTHpQR2lHAPTuCoMKenSBG84B7RcFcg3Un4zmxRGVTDf2CQKjewrz3dUqS0kZzE/WsIcCQ==
---
entry: 62
seat: insurgent
do: move t164 t227 along qalat muqur by movement/cut-the-road
prev: 7fXptLsVh14sAQ3uOx9NAzoAXWkJtUdmo0CDL0WbpO4=
sig: frcgZ5wECbUaEAYhpAXbakKlPLPJh5yJYPd1Y+GcMM87Z8u3NVc4PX4jTPR8J/Exz+47D22MgDbB82447hekAw==
---
entry: 63
seat: insurgent
do: move t229 along tarinkot qalat by movement/cut-the-road
prev: av2NnsV04bvahFTxiu9qqwDmCGyjekZJLldHlWnXNu4=
sig: psHOpbWqqhiUlApcFOXTwOOtGVnNb1xXxxVIb59dxn7y6wgUcpaNtIJ/oYd7vcKLS2AvYhDCMpxD9dm8rPvxBA==
---
entry: 64
seat: insurgent
do: posture t159 by movement/lie-low
prev: vf5umJ7K9acKPVkg34AwMBV1/WYEwkPpzqm30d58uIE=
sig: jos0zjMF55+au1uGT2y4iKAGLH5oq32bsAwvQw5bMS327PLT6M+5DU9JmdtrxTHocx9z9zNMAFnNQjkSlNlkDA==
---
entry: 65
seat: insurgent
do: end by movement/done
prev: r8geNtnSqGUmESFJOqKB+HtPtQ7X22oqDaN4B7p+0Yw=
sig: QyVl2FxPyaBLTafMsSUGXttN1xZhtnSZjFvTsDIoPfExWxwPIhIpZnzbW912aF46uAUe0digqHG+nxzfHxdiCQ==
---
entry: 66
seat: soviet
do: mix
prev: 4fmzPucdASfnCYUS/Y+u3M/03Jmmsct8ZlGeeraS/U0=
tokens: Th8CFpEnjjbidodNDR+L7P8h95C/BIHr08KGpNyY23MUEpH5ZetuT3A4RI67Gl0N2SQT2k9keaVGvKE6IAFSKgYwDxH2GMXOl8Btc3KMR45tgs/1MkVrtDCtDiXRDhoq
sealed: GGkhQm3fhki2mo7x/Flvl9erSdIBGrAD5vPlXSdSqIjchi4AbwobnAqNlEu86MGTYITXXa8k+tal38VD1y8YfSLP3zDthtI0Dble
proofs: AAAAwASlr6nMkNhUjbsysT1oe0q2cAA9KWwM179Me8lOzj/TBQpF7QQ5iIjnnNv+I6wMLHM0zQ+Ix2cqIH9DWrFxUusEmpp4dtDDjVxDT6FM20DGfLT9/xcuoVYXa1K/AzbbhAn+RE5Di9TD8EUCRezSD8HO6v2kRWK871b2jzd41i/9BtmZZpwS34UZZ6yPxH18aZGtYkVJbNkFDce3yCLDHYwPF4D5rAtchx7vlrJwQRkNhX1grnksls8RB5vimVUqLw==
sig: 38Zkvu93hPpp20HouNbtgw293Y/q2b+XIBvRkG8jVjBSu9EC8VaUIrhTx9XU5q5hpSsRupKavOEbkSOCkKvxBQ==
---
entry: 67
seat: soviet
do: resupply discard t265=draf t267=draf
prev: vttsHT6q3Xh9T1OBmRqVQOVrBbOkbt550lMm0FuwKOM=
proofs: AAAAILeqaRkVpIiODENEs7er5mdoJSQrzxHgBGM7w7favcsEAAAAIHUGoLPkSLPNiBmGgv5qPeJsxLHLAQMS6iqEZK6L6uIH
sig: VLMkDLMfJ8EHh53gGyCUWZTCQr2seftVhagJdb2WWITahuztq81afLhTzSlZDNlaM1NdgB9fskAf9x/fkxgYBw==
---
entry: 68
seat: insurgent
do: deal
prev: H5vJLvBw7e8HyuSRikuEbySdv/1HxjomkjLHVnDMdMI=
cut: MYliM9GgMEhyQ1FQcS1kMhI5BnFR3hekL8YKMzRmxgQ=
sig: eXdjoCdN+Ha7k11Ck7iM3sM1h0sK5aPuruZM0+TArn+Gz+Kkn6HGAiTmyv1y4KrFbAdEPwH27axI8T0SLwURAQ==
---
entry: 69
seat: soviet
do: mix
prev: iZS5HFnY6vSKLQlDISQe+IbYJ0/Rs61/VwJYrNi33qU=
tokens: ru0qzK0RpKUbYit3RKrFIr9yHQpRz/RQp5oZGTYKO33kF43mU5+rSkQ9lUVCiqaQZ5dspvhIO1y6SRj0j41QOFaOydpmyzLL/5VJFSBjAOl6DkXUVkV9MvdNXR2p8o50jER/nNaNxAMEu741C2U4K7y86mNiIQ+oezaR9CFNsC2KzyYmRjnvNWpPW9aMzovEgLIQzZv3ChPG8TcWk5qoBZoo6KTHBbTCQTAj6u+sjk+eukLefRpFEjGcG0WvYnAj
sealed: xgcyVJIhko6BeuUmFuzQCtcel+ESTVYJY+E6FCY/DiFH3MgvO6/9OS6/59cBsNORh0R8ARtJ+uB8owi/+n453qIN9JNonFrngA7/Q5j9
proofs: AAABgA0VnNaWuJCCxAq1uF1T10rzRfGUtCbssZBvpOpRRsORD5cFop3EwvLwh9n8t06ErBku/9Hxuk5xF8JGNJZhoHICr9o8ePkOYcusgIqSPqwG/9+anKF8Sk+UAZS7YupHpgPZBm3xsqtsCXkevzsUEMYkqrnuFIcJLPRV5yERf8E5AAhxMwD9WfgFAmePnGsyso1CNQ28UkXB3IT5hobBIHgJV2zYCZogMqaXKFIjNssGvrY3eJLVTLpLn72/ryNKGAK5wL7g3REJd/oHE2URIMePhtROdSiJdIUZMpF5isjYDGbNtxqoerEgAV+qHrJXBW0XamwiOOqNaRwXFzQNH6kAng732Clw/xEmggkM1D4IjIGp0NXpm0gDjKUBtpgzNQdDzdDaMOJYjQkrtfWTQjiffUt0nLSCPjNXiu3pTznZBDOiY/Gxq3AVEpXfZ2m/DbdSmvuKibcRuxkd3sMq5KcMEefNjsThXnzQHnIvU02nZN0yP/LSTSjd/ndG35MOww==
sig: WUP7y5vRCRYK48B4hk04BeTJmv04dJMWsJXLewzzMFgUoscRJHJXQL8bEasbLkA4+bjS/x2cKMogN2hRkiYBCQ==
---
entry: 70
seat: soviet
do: buy t252 in kabul
prev: n5y+ahNrD24EMEcLGRweHyobqJn2aHFEIvmZVwQYmpE=
sig: 2CXAsqSRSG1THDzO0BccAAA9lqzzNdvuPyNw1XIT9PvJo6tLeJkeoDNvgduAKOEc+wBT0BcRy4HbKp6eJAHJAw==
---
entry: 71
seat: soviet
do: buy t243 in kandahar
prev: ykgIZbHSTRp/5RoTifGqluJFAt1hWzbA5SAeadz2n7Q=
sig: 7+onIv8LTXJLJdz/PeNBHQ/D5bblVsdRY2s2xa30fOe2+ygVhEhTFBKHR2UJYKItTvF0+txd4YeyD/mVU0MlDg==
---
entry: 72
seat: soviet
do: end
prev: kt2MNXY1D2aU+Nl0iYjhO7Xci1oYC+EAuftTUbBE90s=
tokens: rE0Ber7WalyiQG4UFDs2Ul3MPKOlNE6uyNtgMdP2yyGIVUSjXq30v68Ay3YWw1XqfHe8Tf5kyQJYTcDfdfYqTd6Zf5DbafeNAiSNlLZVGo3FSjwb0AIUgQnccTHYvhIR
sealed: IgEuuX1wJ7H74a8B0rVbY7AU60uVxubaVx3RiECPal3V44SQFlvoV62UnS+jK4sSMq4QU2+GAR4EiRKOI2D9POd18EW4ydmWLbnj
proofs: AAAAwA9rpYkwSp7/TIz8NVOf0dKsWKlluV3aqziDZOKZf3zHBPq2CqfWdq12ko9BqcMtrs2t/qS/pc22srFBBjyWwZsMsepfGGxtE0JE+Oof0fulyHNaF78LQP4RkefGk+VbIQ3g91IDSgytAtVO189NOqzRDcQUlhY4VQfk2WLPARsSCB3cVqJDgaqjbKCJICwLUW2ipkU9IlnYl3h1Y88r52MKuWXkgbdhL1uN7LHTnURiatT++A0yQysgcA38mSnjQw==
sig: awxXwaLCiA68grOESCXG46MdeoTUbr63oWy/wxrH3sk+/FOf3kWeXXP9gyC1b6Ws5Q5/VsJI6NJ/256rIoWlDg==
---
entry: 73
seat: insurgent
do: turn for plans
prev: uYBAIKB72NW0WBuMdw4pDYq4rDv91+pNe8TPjCceU+I=
cut: ueh+/QwOn2H+Ms4AaLBmKHAuKqcqdFLr5aQrB8DzREc=
sig: mRXtzNaLW411bs0w8fspwhzTdmV3eaNTm3DW8F7DKU79/e/lGXHUCdUXgEuXbkL+ZUjx9mCxcGr3v3gpMjOtAw==
---
entry: 74
seat: insurgent
do: restricted discard t84=card by posture/harass activation/manoeuvre
prev: DW1P+YCSDdEndLjfEgN8+qkDtj5geCIFp8GRB54I+Xs=
sig: b+KHe9hDjASwWcUCTl4LXj77Rm9pZ1Njh5iJfn/v4M145/q1lH/P1Lp/X2YiPUHUcCdkHXiDPszvYlb3PMg5Dg==
---
entry: 75
seat: insurgent
do: move t229 along qalat tarinkot by movement/gather
prev: cbCjmtxs0x4Mu/1IWHBU4/6D7YMCY0nYQq62QaOQBb4=
sig: R7OneKAf2+ldhVcmQL/+0GrwOLPSIrv0UFgR0MU0fIAKnX7Nz7DF0oDJIcA4/9pO9fwogtSLrzQLXAN+D8bMDQ==
---
entry: 76
seat: insurgent
do: move t164 t227 along muqur qalat by movement/cut-the-road
prev: XruPPjY4smmbZ4GaPoySJOf3bep3sAU9RyuJgWxbGHs=
sig: OM8u6ZtQ8A6AVnsI4ggvA+5UbgHo3ivSi+qqKzXJBGPMSvLCvxmERnojWWmMYMgMTYXICk8L2awMR8HCZne0Cw==
---
entry: 77
seat: insurgent
do: move t231 along tarinkot muqur by movement/cut-the-road
prev: 9Y1maW1jtA80jnq2eEevmn4joHNaQSC3y90djn/8BqU=
sig: N0qS1Eb+CZvMEIJlG3P0IsWXirHG/lGf7QbyPFUZONqL9JgtEGB1disZ4XGWfZOAbwO2AiSrquD3BFbXdgrfCA==
---
entry: 78
seat: insurgent
do: end by movement/done
prev: enS6fxNfCyhOo/polzXx78gwy/VtQDu9BpIH1KNMx5U=
sig: HKAnCgTQUY7p7zOCA+U3ZsGR8DBEg9iPrvsT4uWKvnpzGuGwAhiEzJ7wi+i8pWY2/Oac1dKKoqgKNVjFB8dGAw==
---
entry: 79
seat: soviet
do: discard t270=draf t273=armor
prev: dud/iIc0Tbo8DHKT3OqeSX6q+bm28JXgk+A35pB5xBQ=
proofs: AAAAIKCqdFjL4vUj/AfAkO14EQdRa+VHO7LxuqR9QQlVsUEKAAAAIDqROAbXEOULJkWITjGj3CEtKlCUOAT6Wg3K/REtDB8I
sig: ii/vP8+gItmWSrD/NcRQLquFR1cic4vfDQHUK3azPs6h1g5TuiWPvFoxjmS9K0ltJIs6tOhESOZjxvqnciQkDA==
---
entry: 80
seat: soviet
do: urgent
prev: 7y9gKJudfaAuLEUbI5/VJhpEITD53jaQZOgxcmygUsw=
sig: A4BmY2bQMk7Hfvn5dB3k85CbG4Wf4ChqBjCrahcYISvXOUfT5hrw7E5XIh5FgJPYFyH1ZbWpSLWzt8Lq5uHaBw==
---
closing: reveal
secret: syt4HErgImWoyLDd3LyabHPSaZgHEb2u7BQ86s6xCsE=
seat: soviet
game: 6gIOQOf6gD4uWyJFkJndguT5Gy/+oE0VrcSNNo6tcdo=
after: 80
date: "2026-03-01T18:05:00Z"
seating: INkulj6tS33jIRijXcIuAh6j5vM/FeIpASmhLX0x9Vg=
sig: 1Sg9/x2He7nzq74p82OSP3ENP5DZuGzQShlFd5erptJNaCQ5MhpGvS3xemq6izrZLqy9+cSEMwWL46vwX9y2BQ==
---
closing: reveal
secret: 1Bj2PdL/JHjobPjI9Myjeu33Wh2dG3WphlQR2EoNzvg=
seat: insurgent
game: 6gIOQOf6gD4uWyJFkJndguT5Gy/+oE0VrcSNNo6tcdo=
after: 80
date: "2026-03-01T18:05:00Z"
seating: INkulj6tS33jIRijXcIuAh6j5vM/FeIpASmhLX0x9Vg=
sig: ovdXcAQiEvSZQx1gZOp/puzphZAeNaou71ZM/SC5fgfqxR2T506CGO1Lfwp+TRj6Q4Eoc1lVD2+094wc0jlBAQ==
