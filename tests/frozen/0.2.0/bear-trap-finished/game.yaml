---
entry: 1
format: 2
date: '2026-12-29T15:44:00Z'
title: bear-trap
rules: 2
scenario: short
seats: soviet insurgent
seat: insurgent
key: dLKjvhb8t4i++IWXrtzytfYcZH4h/rceS6gmLl5XvhE=
salt: XaOAldPW2G8yUXG3eBV/HVrXyoEAuH1Irknt99xCmtI=
lock: yKD28R6UYgaMGXtyZt+RBIR4hB0Bi4ugdKdaXckBQyw=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: 44K3Qk40VDciTw4p1XYoTbiihEFUd8ZO2QQCEJrB8rzRvou4YqxSoVhmUPMXHs4VECG9QXXLRVC1tQMEQMejBg==
---
entry: 2
date: '2026-12-29T15:44:00Z'
seat: soviet
key: MSQmZUShkZXU2Ib21A+nN5BZMTZtJO0pDOVmtwO+LtE=
salt: jjn2DdtSnpEn++GzjOVVwl8h42+w7tsn4wUMwSd4ciw=
lock: t5Da7TP6t+7nktQVa8JNIsc9i2Gapk64f1YAo8Ao2p4=
joins: Ul5G3xgynDDNpNw63ejqhQXoM66/R2tJJ5D9x7C88fU=
sig: 0nuJXlX4e5KoO82sIzgeaCnepYliBWXpctFskKT7lLMOJoIOL2aujP1t0iK+kOTd17rq6ncPhMSxNCJLOsnODA==
---
entry: 3
seat: soviet
do: muster
prev: 3jVDmUQCMLYMxwXAupnf8tzF/RJrmQh/FyVw+5NYglE=
tokens: AtB24zPNlid0SdttsAQGAMqThy+GutK7UtpvtGUOakuI58EG9rDJBqreqsY7fmGaX0zSKLYF6hbPpWw5vuYoF6BxdE6fjHvwfym9kgVvKmzS8qKDRQbYZk4soNjOxCBdNtFrY9KXKjWg+sxxWhH7z9bdrLqorFDf0ol6DXr0dhK4ggImrre4Y/SyoiD4Ob8oCAOjcKvaD/Nj1Bp/mpMaDviPMYnauVK1TjAgnOhDGro/Bk7kXbG1NaXVnt3N3OcIkOtcjS65ITAE/VANC+1pb/anjFPbWwjrMYbMlLQOwE/+PIwanOWMdG24sC2HNhOiekcAJiY1E9Ci82rax5T6IYj6y440QsAnx3q2VC6ActJWEW68N0Bw6oBjEFbnvU5xhC0Tr6NdU1QuKFTFm+nFYr7L2UzmGPWgGdD3ce1jzndIwWaAfpPw0hVPbwQOB6eDf+W66UcSqqAQEVvjPjrTSY6C4CwHg9F9uv0lqTiiyZnndpBZw/smnojIGAlsSyZvoIB6WXBE1vp96KAiFyywSG6IdMP6fV880OW5WDpoDE1A1LEqQAbw3WhNlJGJK8VI6aCcTtg2NaKLNInBPABTF6qbr7GFnb7QBnggan3x0A3KUa7ajytU3ynAVsdlm65ZYs6PqNJv8Umy5VKmEybxFZRYn957u2oj06cUyXeATnmActH1nUFBK8474gcHgNNPS3+liLMbFZ4/PetGaCGgA2TQicqCrNz/NzYagtSu+whmq7+CNRwOYwxUelFboZoHFt5/uQvDZh+aHl17mVXnxVOY17L5dzOtDvzkp0vCyD2G8fOhmG+z577glJyYRZkBIf5HZKFHgZCqDt1kd4owFRYM9t5sbr+y/4hpjil4BYubDU3zrBXiTe+nVlGjdgNLvka9Vbhj1hXrDM0PWvwjLtj8M6Nv1odXb/zc27SDdQGqqKV5U7PpqSSCmMhH4GQqAY6P0O1zM2ZrfnxpCNNYLb4+h2cPGXgg3DprXDyxl0x8NI3m2NcIsAuhEcV/qCl+8m+UZvpNvqwWJ3tUtJoAEcu23iJNcfeqpfkW3kWOmRAuxb2SDzmqNKQx/3HdMzqq5/BD29mZRs14E2zRUGxIbSISXlUwvvj4rmazmNiE2CPg+PBZXiy52uBPA8MWoRZ5wHPzDjminydmF/Ma15qqh36GvKKq4VfGdzyoed8/fAfwARAAsxdANzpZ5tbemIenQfNekv+tL4eBzi4zrBFQMmKjhFETzBBv1oj3CzbgU7KzsLdQw5K55sH83XujiixAeoBwapflueeuVyOvUpSaYsr1SoZHFbuIBwMs7HK3shhwJn9zjf9x9PIETojOjElMmtVoFTa2Eif/UozW1SqtIA==
sealed: QSD75YexSKfuMPnjWx6HOrpivwb6YphsKWBSl09tSH2WJy3yHZkA86LQOEB132OsonWFBhpstiZxrUIAbqaFsEeQttSUlpubdgsVsl2BbVElFHO5dn/j1ZUTj85isLPPRVNQw2GgE10=
proofs: AAAEAAdpHWf4qnAOIL0x98yUZC1sO6BdmRxbmW5SgkBzbUbSB4eSMPIsqaOmRMGLz8xZ1/nPVHLjgkwehYC7VoABXcoGzln+rhxIwyfCT037ZF7pDI1SF/sCG9LCgSdhRtG4fgBV1MoCRCp9eaqRtU6h1ZsvkbSJ3sQT6iLOSJRXJfpND5FTHO+PmqPcPxW0yVYRP5IVZKNNutmDKlRO20Q4WCUK8rY6eMZKF1xca6II1eXOUbeogbLPrGqg6KMqbl7zuA6PdliZlqko8oEkENzjSjwhct9YoQlsYYerEZMfBsHyBCgoMEsekbFHYvOdF4Debv1Qv66swR8mY7gyrGLgxg0HS078FTZXlYl0/8AtG+PllLwhwfX13zTfKAIETLumSgF3Ig0Wu2WaVAeWEmeW1ZrZQ5ajLhhHQwT+swmxpm/HBJviOibZIdx4QjuDH92g8aO/GVVRrskrJfTYu5T4nSYJ0hPeBx9hc2e0Coj3hpk9yvSNxJzEohZpLA3AWOlQAQy9d2TwybDWZ3gFTrJWlkEbHQjKDMFeDZ3e/lIUxyZWBF428RX5OV9Dde1jI5hc6uYYWYRLrnNzjdYhkKVdwcsDK/AuX2dbscf5UauAybNmGFUop60VpPoTykZoOuErcgmWms1bEesMcfOlaPWihfprGrA7JwK416uBm8BaPWxaDmGGxFbckGTxTleGKlPWuC2cCSP5b/MEVJL4psFkPD8OSKEsNYEYVyuzywrJmAyEpjEpBiEqKckg6itHClGKlAWtYJtHFhZJn1t2JQaLpUDZMKO8WJEgJiem5DKov3MkBMRpH6VsSuhYJiQ6ayfhmXCSyiQdQA714gJLFhCrR6MCmo8Jal0teDrlcB4GTFhhyjO0L3s3k1GpF6xFNEL6JgeveGqoHZyg7egOumzjp9rxbaqvrw6jKSODMn9Af1TvAfMUfc6T3QLVqfuzaS25eQc7XdVL2b2JSAQWa2CQXdELgwkAdW4HRXcECC2rbqV4zO2Y5+Kd5R/JsNIBOu3MigYAM5XsL7GPr47jfCgnUcviA1+cTDToAamcybTkjBqhDLNPmDBfTUgehYlwGVA+0DdYsE43xVITBY/MQNbTHvoGsLJ7UehBDhEa6bNDWzASN09oWOM1JwdMFPnFBdsZRwyHC6X86NGZsdJUpNP0ZdbXNCud54niKMpIs6f/FzzlD/FuGgsgi+FE7ZfsNbR+B3vS3dxR6JbnT3UxxmyY/UUABTfyLlsvP3xcUB2EXCkTiXW0210pJcLRtQsnJX72mwL46k6j2BaxumGy08rFN/zvtrcWihQ7g+bw4bxaNneMA+XuiN4wiy2pyPPRnhajn3TAEvjee7bGXfX5IhWTIm4AAACABAz/pXjCNyqe/BDPd8QWB9CLcYu2DuxieVTbn/HSUD8I/lEn6nfTeIyvJWC+a3yOueA5MB+5SRO/vWJ+T6nF3g5wDaTxaYciMyduyyzdpGcEvhkXGkM3JIGOkkcybOeKAqIykJPAxdwGGG3JORyKimrevppFLTCRgwHiTeb5oUAAAAHACy0oS7EIBEgsFSNPLkPdLjbWYucG2HJPsW+hB/4pkwsHv8hF8ZTrTnw3vd1ZWAnevm2OdNxC9xyRJ7jvlyc25guw9EE9v/GRKPWPUDI3ZA/B5ZW3ZbRZeUusXozxF7sUC8RhQhlZ20NKT3tYCZa48CzIoL761SYevZA/4+GTmXQODfA12fJil2kNRuQTHLP1DrwYaC3w8jGrATysXVFj0gHheXNRGLipXt8PkgK2UPnkEIGfrrDHVFK7zc2utDaNBzz2eQ+vYsY5Q398VVHlG71ZeTj+IF8Au0a+BVTZf3oDm9aneJ+eKRhs9Xdl6l8QrwXy+8V/Yaeokn/Ms7lpEA6DflagQ8A9YmgphqMMEJpnBkclzsM7YQsLvGB9jAJ0BmQ1Jl5QeP0d8MpMNtTIsRNWBc26V7Qou4jdhz/4TlsOOETmY1Ug15YW96RBCo0+3g8R8sgtTGJUx1NG5BboIgMgMACNul6XmZr2Mu9AJPa478T2zYJcM7jB76C3ZP6fClXR4LabTWyK6T6xncz3G4xF7O3sEQDcfXy0FSEWNMIMj2IysL7/0X6O5BtZRtcAqvMoVf0QBwbf+6VKhRNGfAAAAMADzjWEoOIxxt5nZELhMan/1PsUjFkaKjwmXZqDNIFhcQKOLHJdwNRlaBGr4UPafFIJd9wWbV2rl+57AqM++hZqADOwgpW/kaf1EgNyyKBINtHNXv0fq7Fxp3P3fYz++pAAZ1eeI4J6W+1L838X9WEZsoCWdfVJv0mgIJGH0IKqZAiqWgD40c+tS4r/6zU8goLiPFxG1I8LVpnF3AQlblqQA4lBiz+jpNguk5lRPAEhfJrETAaf4E8A8PLZUd3Nm1YAAACABUZc1Y+DVPib8m6JxOpTDJTwHd5RJbMSiNQPmueZe7IHmnLeazRNOwetYEFhYSKzjBWJflawil1xxxpmw1f4gAjR3NVjtTIkaIJD5tiNsg6I/hqq/G7ewAx1a6TY7MxCB3+YJ7CZwm6tF54t0TCU88Y6mxddzMDj1eZwq9XB9I0AAACABrEPUuLUCxcvuz667sqERwbSq4nAdu+j+d31Y4i6sccCfsTByfmA6MfqRQ1eXkyxS2xm1msSkGzVjmaZupiAQAGQY6XiMgbf2MBYFudUx4K2udJa2b019TfZssFrKhmdD5UcM6SeAk61iMVLy0N09OLARW4M2h8YprT0F4a/K+w=
sig: 4IXc79d9omEC/JmI0jW4EQfE3ew648X0WVsRZVkNC7cYQBWMq+mcx1v5MfyrKL6gwhps36sxkYXRCGtRUXkyAA==
---
entry: 4
seat: soviet
do: shuffle t155 t156 t166
date: '2026-12-29T15:44:00Z'
prev: uWuoUPiN9eg1UsbXlH/s6a/fFX1KYzDX8VOBErAClUo=
tokens: Ig7GttF7z5V9zFLqFO31x2oMGuQx2eHHpQqHD2Y3jRiO1VrthLt4+Uf+m/Sp6/6IhCvYeR+1HgkDEmwtpm2SdQL5wKea2hnc9n9EJ0eCYt+hL2tYh8jf4/EZ5DQi9M5qiG8rDCMzeSkT5uJ8MHs+pFr1DNR0HNwv2c4fMBJkQjUYutsPYNJTq8visqs+Jb70xOBWT95ye4X2dfeQaV1VD9Ih1KhHwC3DzYj00mKJixXpzuDZlzUEbwvD4QVl8yFAcrp1ZvvR6jC/LEgyi0zIcoZxk/YdvA96Q0EWQqgA9E3gUSXdG+n7upEIKsJ2ra1GAMThzzxzpiwimDbh3tBjWpCP0FruiBnnzwBISsgjOcHRRSnLRNlTFbYcn6nvaRcCLKn9PWWnYobYMT9Oqzg/3GcAzjI84SJmEHcfekwjvXnqsiSBaTJJ/zJ+frh97I/C6AyVJqKfF5z8YTh3XeF+IaRZ6KIntW/gIWZp+1hwhuprSpJzmarm8MwG2JQQnlVaHvsg7nXGvIJbvRRkVeguXIK4eXhKyQiRHldltgdvikjWv8sqrKateIT/4Xxo9D9Io2i9cxakHB4rUNRo7ZYpD57nOI1/NILaD1vhvdw+CMJGzxhey7n9TJ0ilms6zswBdM1b9YVcyMAjw2cqmRmWHlm3UV/uShibPcmmJlPT1nIQjIY4RhzcVONKqHdX4eJINvy5yoRP8F9yIysOhrPHKBLg+u6W/kZdLunwnIzfSvXjlM+AQix42PbYD82/8BMcVD6jSfh/gC5lh0xgCSLKJBzHLl4kZDp94Yl1Pin+xlPc78tspeskx//Q3a93GvACRS96sliL1XyumYtjluhZS6aA3/ztBz7oZyWT1p4lGevl95WU4rpbADy1ZDfLdpZZNJPo9tGe3j/4M+jY0MDX1OIjdLLzWanMfNN3Nu4WUUNS+i2oPkhk87xpJNclcCCglWaWaejSqyaXbh2+kYv7GsIoqnreRtp6psehvL1T0io4+OgpyqtAb8n/3TayBJxy+Eipmc1pMboZtas6o55FpPsWb37utrrY6HYCrrmVNn0AEBg4BwFXtXGgkV8YpAYecXO7VfsghPSuHbL75AiYeQ==
sealed: icHqt/dTtW+a6nldXvIngkNmvom0lJZ7imRNoY0cHN1JFvvr8tHac6ymczSW9e4vSwS8rlrOYkRM9fdgAV+n9vXET+nvmbtiaAH2tUx2pPUNNC66Vx8FwkcS78NMVihhgP8=
proofs: AAAGgAE1ZLTpT994sxVclxnpa5omEBlKECRsRRrzhDP1hVLDDobou7j490XLkmRhz+u2nUHCZFuWnZsiksuBk/Gk40oOwZnWz5uBvjgTuHz83v+Cy5wj+10j2uSrFIyTKbjqkgU5Oo2BhuoCltDJaK17QLnB0WPxYjAmo7e6/ctoTnfKCAsTGyvry6yOVv714kjzXEs1dur3nrnlEeXLD6rA2ScNeI9PF1SemCcHPEN/rUxRTnYPu6rB52EvQFmLrO4lhgvWdhABnWd1RfKLhR7roxy1In5Yt+Mmz3dmTYXRJIBSAAu2U6ulHP5/SbO50V9e4KYpSSILdCyDiA/ngb8KMi0EmZ5LKl1xC7hs+Vr2h8eYUQzdxf+JC5G2s03LtYJMEQYTQdIHyVW3B7Ff+FVg88MpCcOmK9+nQLiJKOW0ii6SASERERV+GR42dJ6EkwbtuSlrx86pZXK7D9rebrgB2oUIZQ16r7uJURrI3xCyjpMsq1QqVJvabEcvGzn7W945hwD1ftZEacUKcAhTD8C/uc/elNugFFk7iUfKv9xb1DgcAopToqUzBe8Dnhd3hwCIeJYOD6S0Ho3whF41EP14cIQC2VZBNqjsvixiIsIw6u8tJckmwUdH/JdKxRNaDlnPMgSfpxTTYHLGGFNkEvlnVv0YAlWz0Ir2LyRDkEbRvXDMCcL6iWdtR0bxEiFL/wVO2yHvud3/vDga+9tl8VC+TDAE+V72Wh61QZSc1C5fcasUYQ4rs3StJ26E4ShY7e2I3gSwLvMqfqkvcDx+36q8la8VrecMHk2we+zRKnPsMjdyCojEj4QWBlCkXHEEw6pttVy8n2K5t+LA0TJzQR+4Yy8NeU9Jv1L70vILagjWVmOeopI5hROfPC3y0xIW6omhVAK4dzMiBiE/DM7I7+RE5ZQyNa9c3mIhcuFs7ZvCGLaXDQbb93qroL25YgLlw9aGiOp3rULr56Dp9gmc8w/cKlIFIFQlFDBnAQeQxGBDLeFUhXTG/iYtPebwtypU6v7g4Q3vAvbROF0bwT8qQVDaAQJW+BVZot1QNC6cO3+j2SnkCQnKM+oFLgf5Sca3sGVwnphCsyKdr7FfUzg27BE+5+UBz16h23ppdau8hiACM8s1mpCCWKeXJVpcWhNd4+AO+Q1Vtxb2fFd294K7InwqUNESNj5xtR2+3mB+e/Updn14ASMaPaflFYOvef3lGpCrQ8FgnYzwWQ/A3Lq4G7aFxgAMBSik46aBWSt5T8uIyNRcKrE0/66acqiDrno8nyIM3QGnoVBDTbXUNdvOhVROhLlViRLM/du94k6KXPVIdXakCGtP0Q/v+NV2wFCCAHzsfkpn02IzMpASq6IVMPy9Q7cNCH1mMIzAURq4lHIu00xtM2ZOfySGsiqDMiL2klnBbA5VU33rBdUmjZajNpB+FaAPFghOJywIRPXHhc8SLfzLB+OclFqjY372Y7VuqgBFtycpvHXrog5EbN11v/VQ5ccB6wlSBG6s/n/6ox6JmPJLj1imjYFct4RmKqpT9UVIVQqZRrMBrvKge/zSPgOotUthlU+QPOJImQ6QUBoGq2YSA1eWf7+rpzpI9YRVrW5wUDRHRhusSVNaXgOVzd+15UIMpeZSd6+6EEuuD7NznC23R7vJV7oLxOdn4XgAGmKEmQnrbkjbtWXr8UvxMBFRdSxxOBWkxQSnbYGjZgL5l+8LBHYMZBslLdiztz7FtmpD/EPMAoz07HlquFsd1dKwHKkHugMUo/MH+g9svNf3djqV9USpWtNQ2X/h1Y9r0QuvpQzPhg/fHgflAKHpj7rg/Zd/C5p8rff+YxxUQTrn8vF4DSKV4t1EPtpQ9zpDRtQfHcZ+/OJ6zrRYgdM5+YQxZr4ACDjpjagCKL5AIMK0X0nAZbljHA0EIE+9BFKwzyopkQxgogd8BqGhe+XZ6iRVKhjzufs+AxLh77hzRnGAx5EKBTuISPmCFyP9LxaYv2NgPu0suV0XyJzBGU/NRcXccJoDPnJsrves6bq+Zvj/FO/Wi3bnGMaq5lqHm6VXhH3eSAEnyPDRLCqiLy9GVT4M2jmAoXULSdac2nG1F/QoMwMJB5HnLkDVuPKW7mNbzBBf5LaydSxVb2cLxN6VnGCbHHIAPzqq/TN4RhUyo4D64oSSKwU2Y3ScuLQXiZZuqFsGNQ+LaKu1kybwhqcJm15swIHCbDk/FqYVNplPNi86JaVR
sig: NYfEvkfcaDrzHhmJ+ZwStjcfk9rxD9JPYnAsaR+Mdj9h5BneiPbuv18NM9n0XAfKfXwLdP5DtPWbaBEgspaiDg==
---
entry: 5
seat: insurgent
do: deal
prev: EvR6HFqjFrefP5fI/Yxnh3q0XhkQXIbGapJbwYBv8nQ=
cut: iVHGD/Q+Ux6uP8IT/x2GyKlnp1X/VLz+iwj1shnBwEE=
tokens: 5H36kIcgeD6ev10RIi70B+Sq0BzIdoIYvpBdTx413EwS0qBS4d4VpRGLsv/D6B2JtVNqtcFXkkRTnLIiHA3ddmj2j1y93ZHn4o3ZxHcMmrixJ+PpCZ4pFKFc3RK9UCJPqDuPSTjEcIlxjVFMOipduQ6Ld/k36//BEiZ+mlGC4jEYulVS2y5Mg+7xM/q02ljql1JBwJiw43pGvvqUJtQ6RKCzhddhiBFTbREgA/1YwsEnhCidl6z22ieSfJHftVh3
sealed: AUavzFroFnt7KzgIZlQOpH9d6iGH86qdcpdGQ2IF4c9o5S532HY5R7Ob+wThlWCZH/9qj+GUHIWsUD78soylVAKybPRskyzS1aE8sDU1
proofs: AAAAgAHe4jvcoDnMh/dofPG4rkhj0lbh+/2M9y4g8c5+5Q9SArkSzQX8ur/GBdlEnJV3Ix33lqUcMWobE0Skr2gmgKAGsopozuaYxh5rtgJy1jDIZnbuLj/PEknSwNVzeVEpqApATgpuwxADQ07bV6zrDPLdka/QDv6r7Ij3xI8IdfBpAAAAgAX4z3kk/4cBK9LT8Sm4V1SBkfx/7hc4SRJBymyMT6l7ARYdYF79Ds3MMa411JWALU7736B2Sg5KVjLw5a9E2WsEzhrdoUaHxN2DXChvTMmWiocPslJPXuT+FOSxBRFYNgu5fDxEPNLj6EeReiohPJ4PgJGOQUKghLM5uUF81BPqAAAAgA4k9LZnsUV9DKTVmau0e4++++0jfsE4mnnrQuG5dXDGAh1raOllwxKmrnTkexzCvUR1D5eZJm4lCD7NbAkMFzgFexUx53uZAmKsXpJtXVgMajdUfOA/m65UUockxUIwLwUj/JuVlJ5bw6Db9TnqMzxLoZAkbhmQRsV0FKLH/pSf
sig: Onne3RoNpflXTcxqKPqtVssyW+KByWuhpebfVmWVe4SGM8v65vcm5dIoE9sZKLEnXFuTdLO1dXFOqdgnzZzYCQ==
---
entry: 6
seat: insurgent
do: muster
prev: BSCOgXe0AMbRoTyKZ7TBXTmhQKkbWdFKos5xkMCn1YE=
tokens: yIidBZ2Ywq+mF/pB3GJYRcGekpM05dt5BkYgr13OtSbkFrnRWp+2gj53yhIgqoyZG2Emq+WCODyf3TaWYUFlHBj61ZamKAoPLBLjR7mQVRcnDcBEgmG1qz/akpNoakhl+KL8wt4S2wT76/G54dURMIsJoCjCZNBHdxhwEtpJR0jKlkkXbs5Br5/CEcOhfMR2qKIABpto+MHCQdp6h61yQ96dX1mbesrtV/i6qRvVvZ+hUjyMGJFGQu1XSGXs2Nl0yrPEjjiyiOfLtG9V2m49lW7lSI/GzfoRqEC1OtRqu1/gRjUXFDBtv9wYpt8g7HM9iMD/sIJxT/EjsCPU/qzsLaztDPtYazdC7UHx6GGKMODpzroZ27yLYJBeis4qhIVw2ASy5UbQL8S46SpczGw4tdxjpcbg3ldzGJAhBq4tMA7g4LD0/p44vA9dX8tQv0piAjgiUYMkzNoPFVir+Qu5PpLE67KZ2/cI+BcrPc/CQWSHLVr+7dNKNxQv29sZzxtQGvUhMFIzR8quJ+Gr6575G+yzXyTkD2yl+lFhtVyGCCngBLsf7G9qgZoPIslZbJzpoQE8lKVb3uQYnWQ4sFjaKZp9x7gq88lQTW4rmbssqxA0cQxzOE9Tf4iAibFJuz1iSIYJ8Z1Hbs4y6m6hHFu7caj6WNhT9cenUpPPRUdpSxlC5U96jU/dwHwgOBW9ncxvDhnwFHQ7ZPfk5i7VPeyXGLQxzhgykK5HeyyzUn4+ZGAiXziGAG5hmPdH0zmSOOQZ
sealed: s6W3M+9NXw8hfhhvPhrIwjr1huhb8/MozB/g3OdPrZqep/PpSZsJgbdpUywniULlELubp6tySSJnHriwAY0/hJjwRCgt2WB2hWI2Gu+0Llo/Ckj0cCN190yP
proofs: AAAEAAIoKC/q35jaEaDq/yrkz7/D1gi1BeeBvS62DJ2B9czgBDMVlJkP7cDY7mjhHUyK/um17TnhehSNZltDNmflv/QO4tLnOeFGGfbJ7AgoZoe7eqXQGD6CC6LH5j30ujf6zApSCs0lmklaXvTzOqC5+3r3DJPJ3DfneVV6N4Oc1kACAOiXe98KlrnaoCslIt6SMyW3q5pyc63ttOrMrATSZOkJGVRPM7/G9zyii4/Zywo4OpvtLUBuNrehnfZGAt74vQ6uzzcJnHbe/0I3sMmQi/vVLAEvNpw0aUyxFzsJLAOZBFEkAvTsmG1CuqEsChgtIuz4GHRADXn1UARB9GMDzuYJ2qzEhnXKBG/X8QVkEzw/uKfdoKoEJpS8N/lMZe09XwO+yIgjvgBONcGXzkGtdaKaXDMmM/8MZZ6SzrdekVeRAQeypFbNBsO5USWQezuWaDCAcWiecsVlxEzGRdq8Kw4CVTxCUMJPrs1mGc+f02nS52YGsn5z11XkUSkDaP+aWgotLssjaFpvNirK0L2Kvw6X0kSEwYzdYE8mEMSWgQRwBppaJWCYOysvT8q32jeqMBlAKIhQRM0ZfnIQUUbzJdQE6eG8hKuPzKTezijAqsDAPnYbd0DCDLkFJoTv/SuHmgJchwGlnZCyx0WBR9UBRdOYi8zYqglo07hL2gQlfmNdCT/Zus+pdHdThBrUVEYBKYEnDEh0mMSqtIcWuFkrlN0DRG4sFAAcu0lHZa5BEFmN9c/EfFwE/6OL59REukQwtwTKohq55u41In6I8q/oHjTFEzH0O05mdiZ8pCkm9dvED7WQbRFyvFC8v/MzR3sHoI6qPE8qdeB0D6l8QRiVuxUPra+qg1kXVt2IJTUeR4jtm3Qkddo+7IIG0EkIiErfXAO6QUukVu0GIq0fwQKP9SFLQbsr6pSR+zr9FrtcsauiBbAiLHKKj7tEYM3/eFAbGWnp49/PiTHTT4Dd9QaxtAUPC7fucbLteg20/qOsbivUNyOfvX6+nNfVCYZPJF/toAOudHfidCegcFbYT1+S3F1HJ9HmjrN8qaftLABz5UJYAK8ZvTGmSxtTK9SoRALyPoA9Yb+v6U/UJ6LsY++4V8QCMB7Twl32wchOI/GMUhMf9f+zA4tyiVWNuYID618ZNwEO1xyKT6bG4Fvv4cLWm5hsPfs5hb5oE+o8MSMYYA4bBQrbtcpvr4Di8a57t1V9QbnGNGEUt4A6vyNyWuYtjecO8Q4WXkuoYx5YstV5tIYd16rYX6jKE62YA+kWFgd2KQYpMuzDRwl88uRGpBUH/oudUU539Cv21PUUiX11EMMJANeDIGxQ2qbBIduGBsog0BHtfx+45Ze3xCWJ+sq+d88AAACAA3qZg8Cllbc4w8oTPWnTRnZd5HTo0IOWRf+5VATEz0UL37H0Qz5kqjiYh5RxfmzOE+VbkZ2ggGraRgdlLZIG3g662xWXfmJC+MVSd6UtL1TEf3Fr/kRgPo6AjR/3TCiTAlq1IZ5iZHLNjoiwIk2BjIJUWr32dgXxd43p7JCbr2E=
sig: q+hsW2e0OFXQJBtLnOqCgMo/WFle2A4EdP0hZFX3gDwoGhaPnUYxZjEjYhR7F5SYPqJvTr4kGA1AjFmPPWa4Bw==
---
entry: 7
seat: insurgent
do: shuffle t217 t220 t221
prev: B/1j6gZ50XIKPUiaQ4I7ypJL+P4CnFy3fR3ogeD3HZc=
tokens: dDoM1+sIMO/z3JQh6e+mIk25Y/DjnaJApUarTcGrViYM7aXHEfl2qYiNgwU87KEd4/mA40+BObBIp/Oyv2LVPdbzMIBbsS92ZyQjEspUeVd74U1s7ziiJx8eWzUqjW0oZJx5I1xjcXnBEbxEAZcibIGF7/Mt8ZiMdeIKLMD1nT44Dzw7hmGB+gNtgBWXfsGfyzzV/jofK8qVYgJKY46qIXKG39B2cI3iOyueuw0yWUhT5SMckkHgsutC20Y6mnVcbnSLPWObGRFrCzRIoXw1Sc/VYBOPE8JE7/56AoX4ukBYACbkaDZdvQlnK0F0MJvwsdXzPTBShwpK9vsSm3GDUWYSSvFaLR/ZYPHwNpBpRmowpWFp8QUXGneD8sdcV8ZSAF9hCslesPqyuESm9vDSyyxbPvZew96hiweer5zCx0DCJa6/pCapiJr5DnZ7MHZJ9eWm94iRcpX1geaLZZJgBvwtvc9ECXiktWaHZZorLR52/KI2a+avRJf42h8YD/RUhlTM4sqT8ndlgJ/Bw0FQXAC3gfKGAmapBMz0VihC8GekpTJK8pYRK/6gbRvX6tCePU0mN73FcO7ir4YF4U0qP7Yb6Z9lcot33AKFRDZ0cEMbtJOjC3vjRjGmlC3VT5xqmCdiiiKtBciv0gmK+Z7Op05wViO9u1r8PPCJqGI/I2s=
sealed: HXRvGSTUdO5amf/RlRXaNvM40W1xxrewOgp+LkDTUrDz0GOQxKpB4O+CNlS7ThWgIPtY/e3tkTQ6k6d71lOiDp8VV/YX0nq0cM1LZHT8FAjAx+LMUht2lg==
proofs: AAAEAAbnbMBGf6gCEGC/57zzy2iNgDmk4LFmryNEO/NlKyadCTFOrB7ztUaThC9o8+IHY58MkKpdBndJp16mw1W/2KEMn1+Hbh5VkniuYnfWrfI/AaRu3++Vb4yzhqTiljWqFQt60uFGJyMerD5r0FacoWoGwq0NG9lxkva7t2GI0193A96oIqUJDWN9qz6h5liY9Bl4yPd3zQHUxT6DNO34iscOF8uTzXOJ2S32INq6bZHz0OnILsMXIDkseas/qdWwOQ/ip70a55eKt6HypB2OjWHGSXaH9mnoFAKT/oirPppFA+kKVSfmMhXgs42cWaqaEh4f0EwDS92W43OQIOtlP18NYfDmGM4kKG72T9iwuDw+gJtvKnTCGCPaIceJQH2/QADDkid54BMuO+woKuzlVM7J4LdxONhwmPdm3JtJNeFjAWKyGvLmOPzSHP566tszmC7Qo5pDXMt+TegyzBskh7UNSgJU4qnPQiksLN7ImxXCb+zuyUULKqenijI++ku5JgZ0pbLusJ8kU4kV8ezu5Ej45jydaZoW1PqlEm3WjxUPAYvWmTJCxzFBF3FOLPVZsk7YksBQkeZtEhmOvTAK8/UOHCiFCXFTI3dRBLqSO0O4z/OGf1V5xBrms+0GNkdNAws9FLDEfb0FEfJ3y1sETbwDkD2SjfVPzbl6N6eWSJfdBawcr2KjogfWxcXbi2k/JPSxHBtGcv+hS/CY5XFO0rIAhqkxUVRTqm202mGVu9mTAlq8X0FDSAwQjFhM5z3IMgsFaX9RB4S2MbLk1scqkI/CMQS/fSjosZPtUxvShdnwAWR7Ul6alVfcH5p9dx1OkyIOEBgOT0OpaC9uDEHOHwUG67F8n/5wDcmBNFyb7yWccuHw+qTVVhmHcJVPI8ZtNAdHTsfRAltnOoy+v1K4nhSkKFxltyRrGqfRDJvsvv/nBFTCNeoJ5ApfNw6FQcsU1xW0NRqxcYO040WahBvFCpkEla9T1Hba4fCP5xURw2nMX3WxGmCtpthWW0DEzbJbcwDcnjX4mPh2rUBU1be4YkHvzp+s454ncc9JfZcD3XMEAoPeII1oRUJbpuZxOezmdrQxrGW/9/BAaJSoaP493aQExo1G+AfXsMqi1n1hvunhQPx+5n8HFSL0BAJGP3jXDAQtzdoUXuSFoICspozEstFZwja8EHlDJEWQSfciU0QMCWlJ1m0gIeZydYYPfu1pgL6UhZxfrvrdM3+brgxVxXsFV8WhbUAPMXw2VOl/iWoSpUqixcTR+e7UTYrBARGvDwVYausmotzmQHG68WTjmLkwaW8DmJVbogaiI2VvdwPlDHMsXY4OoxSIlr3rP2901wFu3cwOSiCP5P2bSTJlE+E=
sig: Gf3NvvBqDFXAjv57iTsAB006IGC4QQwPoFhQCxadh+J40Wo4MQlw0Pi2rWcxc9kScFal4Wt3TyiqumAp18YTCg==
---
entry: 8
seat: insurgent
do: deploy t232 in tarinkot t233 in fayzabad
date: '2026-12-29T15:44:00Z'
prev: hDKRNHv3x3fm8FQF1MixGM2rCQHpQ7q2t98J6l1tUYM=
tokens: UFjo1HeXEDSewQ8KKBq2CA71iuJOBCia1xWcMtRifHMoPRIbBLxJ3BZGpBZ/+70XX7+8lI7tJi5oa73aBTlXEw==
sealed: rDqyx17H8CogJCIFDttMl8j4qnsJQquYgeI8ccGf9dL9blIAG6a3jCPi/lgUCIoFBK4S317YQsiEJQChrtysBSbZhF14sdyawqo=
proofs: AAAAgAm+f2sQcnyan1e94ZKW6Cl9SAQ6s9uHmG/EnqXiquGQCuBwzObIh5dNWYlEKK0/Jg1416XHSJ4ctsBE+IQqYzICAyapPXd4v1jI/ymLkjynMqG1aNMefhzemY26ItXPxQazBmbB3aS6DVik9pnl5fF8OveRnnxpfwaIq9DK1Uxh
sig: N1BVpcVDC+6obDGmc3t5opYXi1eFLgPhkkHwJXCbQeDijFghTqLuLY7r4udkaDQKySXbxgqKfYuInsnWiUc5Dg==
---
entry: 9
seat: soviet
do: deal
prev: XsT6I9Swrj7XjvvV1H3LWKTfaltYYF+s0rj/Ycejnkw=
cut: SSqYiC086YSZWT5VYRXBp+YbUry1ErVDyTTaQgOZ1Lk=
sig: 0nnifyVIo/uqvsMwV2TFYjQtS5aiUfk3dnFhpShiC1WfNT+Q7cU7jcombkJfQv871nXtWWzz2GWcRQ6gzQGJCg==
---
entry: 10
seat: soviet
do: waive ahead
prev: GUWRycrHVOIbMuyHo6rfy/G9/vtWqoZ6x4NG43Pj7k0=
sig: LvDw/qwzMc/i2HyY6JOt7WcIo9RgGo9VLOjDzeGjaMWCGeHJliJph5FSGzYy7t3XAmnPc1JRom5sD5sJs/eYAw==
---
entry: 11
seat: soviet
do: mulligan
date: '2026-12-29T15:44:00Z'
prev: j/X5jVPdfRyO5kNb0p8LA2YSwno5FR3Z9ulr/ZeKvzM=
sig: 47CLsOZpzhkCLN2OgRXzjo44RXN4VgWK2VEZNOYG3y7+8efbo9DNOcpiCGaa/iu1nZwcjmHQWHPnsVMaBUhLBQ==
---
entry: 12
seat: insurgent
do: deal
prev: tuAZzFoqVtZlSpkAucWG+5A78cSqmoTfP74kIqIn62Q=
cut: RQOvNDO9IwXMqBXf7RmU1Rw8xzAh8+wBugjrutjU6SY=
sig: OiivliTP71+QAy/H/55QgB+dYfeJmG4Tg7+JIxP1HmUxKguu9F09ATmhGl7F2rOjXxct4UyrKSJgLXIgOqJIBg==
---
entry: 13
seat: insurgent
do: waive ahead
prev: +yDCZ9uUOjsFPzk4l8vl+JdlFtjWjfJlOb0TW4KAdJ0=
sig: IXWFPmBLgcH2Rea8ktWj4ciC9JsVSPWBNlCCXngTKMcUuHhGJHZwySlGD9G3Ap5AKxZETV0rMvkXKhuWv2/2Bw==
---
entry: 14
seat: insurgent
do: artillery take
prev: OFVTwMvB3imT6MMGJU9xH1a0j6GQp0SAmteM1bPRmOo=
sig: EO1WY98Uh1oaFrKK/yG1W0Xdvfha71y2wAQNnMN66NXRdPgV5W0tmTy25ez4fTHvqrzM8YEG/TwKNQ+xj6GPAA==
---
entry: 15
seat: insurgent
do: mulligan
date: '2026-12-29T15:44:00Z'
prev: ut+6cLHjjURuaWlE5BekXlbkRot+atfENLU4gAn1AHQ=
sig: bWb8TZfu7h/R8ZwdfOwW+4l0TFcPO77FVZrGTiwKRBPAuzJwiCeE0DkvzpcoUsjnIsFq3AWowv98MOcOHKROAA==
---
entry: 16
seat: soviet
do: deal
prev: e/k5s7o46Ov1PQZMLoX8S6cd/+Y5d3+KmJofjg7CdZk=
cut: iHmuSu+qAPZ/cUgRnhl4NkpBifROLQZPBEuVZlY5Z0Q=
sig: tXMd3xXeqjBADLhmjGT41/3zD0d9u3GXeMOjimNWODDhE4AkijxNOE91wRD9XTCBMarJNAcyOQjdOZM234TbDQ==
---
entry: 17
seat: soviet
do: resupply discard t192=troop-surge t194=infantry t207=infantry
prev: BL+pBB9l+Cq3B/uHs1nwTezLzTBAajib6t2ejQS3zZE=
tokens: yh2xT2BSq5GH2UseiQxNfMvhRjfTuIX1aFZrXFyIBzkW7RNsfX5GDZHkUfmcvhdA2OnPlPgKAGt8WZouwnmWGRQVBzfetNL5Rp4ajsM/0KOyI5SjJsMeNtHdpyymJC8yZr2R3hsyAqzN0qpg+61S84rt/ObfFAbnLgoos1nceUc=
sealed: hKoBdm+xrHqKLssZXEpBfV/2uCYJ/XQX713Es4OL/LxYOLzHwDEs8AhyyPWjX04Rn8W7rgUmbtAJOOCv42fdiMj0lEHDhDMHIMmarw==
proofs: AAAAIARpIs9gwsB3lrIqTsoeDvSTpnTMVuoyyKWyTXiziu8LAAAAIApYaSQ0HwghONJj5+u6RPTUWLmdDl271h8aiZdscwcIAAAAIGwPjJ8D1Kk1PXOvUzBXMk3P0mvG2TjOLKAq6f1tmMQGAAABAAXtFBPzB0It2x5ELphTsPdz7uXpGAG6ICKS6/BKOwItBTah1o1x02PD/Sfx+lHo6M1ggt01kjHmiLZwKGL58vMBVGmYX+oSJvUw9RjXTjxPSFAnP+/2pgGklppOAJSrMwGNK/Li/Ku/ZxBL443xaKXIaiQeLMReSgiDu1AI46i+BC4ghKB774SsWxf6z2+5b6BaMa4+KaeQb2LCRySj8AUKLH9fAWlyKddQxsv8QupymejPjAn+gBmskDdho2ju8A0hwGPQzVAREH5fPLySusU2xJ+9/ZmYp5VE1h09uNE7AYZmoWCvvQuYWPHvcLa43mbfQudKHW1IWgBtvlJ1mKs=
sig: +lj3SSA6jd6NQxnSQJwRNV7GR5zpVWpIkWl/sobFwK0o4hAR6QDm9h9mbe8C671E72nx9zjUPALhlixQRYvKCA==
---
entry: 18
seat: soviet
do: buy t255 in kabul
prev: cTIvxFQHdJMyBaKc5lucNjW9qpfxYSr8pjGfaWpUhLw=
sig: LKBd5EFQbaeXy5BV+z6T4pZbntLRyodlAE2mBvYt9BtQHMw+7sUwja7eVPnDYNesQB9lAndhcPD/jwjj4DPHAg==
---
entry: 19
seat: soviet
do: end
date: '2026-12-29T15:45:00Z'
prev: 2XNVCoOy8hQZITOoOZWxqAT7axliN0tPQtSHAzN3GiI=
tokens: ZLoHn0EJLdzGfy91ujsrWRA9rQUgxnNbj7XY9CCKFXkOCOko/ocBepXIBs6o+buc9oSpvbnifEr2AnHEF5YhOoh0PdYTC7g+QtMxFv0CGO0mqY0KPeMPW6kSyzpTaytkiKByOJlYErWfNa97aVVD3uv5FbfiwzQtfS043HytMz0An90ltaYD3AYCDpy/1zxmxH6rwB0Kc9RsZMnyWP55BLQ5avV4ARYsZw9gDVMJVj6zTpsdjViRY2UgpLAzg0cJNkuDiv2WYo15uhkdPB7ueK7oV6FIz0zV+Uquy3VnyDY6CJBO6K1I7rN/fxcS6ChMO1sV8DaFIim4DLxv3LPEAQ==
sealed: GmfDhE6vjE4DJwswRLunDccKdgEv3YbO6sAmZi6hJuOVwhJWXMZEhCN5f/02fmNT67OiM3HltEYYVqA5de35JhJYCo4f+zVD9dxfY6Cgkrw=
proofs: AAACAAGoGxwerrnhqLi+WhsvnaEFhHIeoD7nWJs26z4N5/yKAUEiNitho8Lu6hgoBKO+E/9Iwa7u6Ozkz3BsPS7OHcANmX0tmCtk4DBXxRFscAePZwxchdfaeEGN3/JFCmOcew0Y3VQR1COEWBUELl8Qw5hYxEHIsy1PwDVddPDnYUYdDLH9VWPnj/KIQT8ZwqJQ95g3Zcj19jhmOl9uBfDQtV8GGBTsT8Oggc4uuYmQHmjF+cAk6qexCHURFooP3flztwBS1wyYVFFC8/CDMF3dviV2oWnyTnXUTk0iy0eIDywUBxx/eLF4E+pytJmnqQhQYsK3233uY+y+AA3GjcTP+c8LYZxLUX9kHbFmS3Ble8HqqBpElkThBbLChEnExJYnhQeAZ0fZAv20FiqtMzeHZinet0Wr8PrYyL2cuSvpdzacD8kW9S6MWTQGNCCs3mjRZMICBQh4kX+L6OgSLjsC/v4Bm+MbGLImN4kcTbxR92WCir1OyM1LIHWCtbdQxMGW6gtxv7TXskaa0tvZMJHHjsGPpDWlj6HdrPRzpsv/o0XuDRzzNNXwR6sPY57LgN8+ZR5iRtgfjn8Y7/rTdroacXkHf+SGTrdfS+4K8HmUghnTllmjS5mDfIjF2pTzJ/ENPgjHsDWAmkJ3aXwSnLoR0STXt9bTbiNVUazog7LnRLm7
sig: tYbjsFB80/0wHzcVWkWUi3tc4QtpZRnpwpvn7eaQsSs5IwyFgk0K9ZEidVhZ4IdjNRVuIXLpz4VtKIkbrPFyBg==
---
entry: 20
seat: insurgent
do: deal
prev: Zo33W9zVk6efE3Q/waHnH0O1diWKF/XjvqqJIjPmPlw=
cut: FI3fdJaCFLVBr3BbbALwwANp7o9r9dX6nMqs9Vt8xso=
sig: yq5cZvIHOsizoRnjd5laL2G0IO1dk5UFOJm3m5apgWGtMqm2c53wGaUdGaz8jc1iTphBrHNMeiSe8/BZCICuDg==
---
entry: 21
seat: insurgent
do: play t248=call-to-jihad
prev: nCXGPXZMXFS8XuFnQQ8ZoUGpsFVH4pXbqiRhQktggCU=
proofs: AAAAIIvEGxyqNejTSooE9bu5d1+EI/UAsQRsr+KGB5Hb8kEK
sig: 4o1jhPWWiCKCnkGwW6XCM9Ddf1dBEU0KemlAUt4zp+HShReY+RGaI6mVYaU0ARyfzU2P4XyTF0eDlx9mGZ51Dw==
---
entry: 22
seat: insurgent
do: target quetta
date: '2026-12-29T15:45:00Z'
prev: t1SMal+qfYkGHessTu0UpJslR26gY23jJiMoaHtcZjY=
tokens: 0NCpJ6xVyts+NfWTsPkZ1o3U/2lc2/eQ2BQvvnSsrjEonKVnDY0zkt8nBA97gDszebSFcW48muR0Rb1awx+ocXz6a12TjRjL3gbFqEBAY2F8yV8hiN8hOvGb1WxhqqcJSjEGR2JxuIoWcd7lqoQunnE14JYKrHkfyCelnrAR5R0+dlUO/L+VdaTIzF9hxVH8yqg7LvMO66uYwbYCOsJNFY4f3VTRcW4TDrJqvKvMR8L/Gk9bBQwLFOciBs45arFh8JDhweJ0JhT4IZipHbjVkgg2LVPUGUm+0Q4JGTYzxHOGtPHa8KX5sX7oR0Xyr8RCEQSRrBqfv+d19ZW+U+mzdA==
sealed: lPeOMzXDljeG94XKDNK5F6yxqE/MYomcMNAY/RO0E+1zY6iAqpamVOdu7YxLocihACY31eHL3BziP48TOFqy5SYf31tMFOKhKDcffCSUxY4=
proofs: AAACAA0QrRSUwaPEQlUOswfDYpxbv3zvQ4oSDWKWmhoMEXAPBiKoOILM7Ki4QEvBpCm3xVBS/K4xyPJqxIJIkK8Dc20MyxxdxKAR/gdDm793Iq6/eFhA6Zcm4tFg1wx+h9lMggxlyPXPxTnOAnRK3iDcYJDsqMGH2bstr77kSHzbM6PDDnqcxg/rLbiCueHPGcjog7JBaVajV2Jk1aTb2nRh2tUAvvAG8Q9/B2GH32iGt4PuiFcPDZl5KOTN5GNTety/KQYXFNl507gg//gn3x7xrnXKiojmrruppkk8BSmQPejpAmXmrSkGSqmIx/+QOskaAoBgwlFgL2Sl0gfFrfSxSRAH/kA7j8QfWmXoYLldyXb0JBWOVA3R7pXyuOMTO3inBgRI/W+kJ4X2+71eZhYEZ5mnHO1Q3HgSWAj3m1zROpICASiW8BgBbgpdpjAzImrvP+ABsJiHd1NLvmtToM5dCcAH9QmmFOR1RMDLVVW9DeOhj8hgpIgew2WQ7lfptSg9JwghlyNk0a/wA3tMR9RHBcTfA0Aadq60WaNcq7MvGlvsAuVtMWGWWkd0jVQcFd0H3jChxhM+xFo6gmJR6pQQzvQMYRO2BPsSRFn0HQ/szyeW7HPQX5S8Uu7LoLeUj1AizAQmdXL6nXBPkSZBN1fffl1rLka3FuV+kwSHfcpRiyw2
sig: bMfSblyIOUuCRpG3ZGyqbIcsYMf1bUbDZDwjavwBQEFjr1a6Arhoc3TzB7omQ047sEBm4ysPZAjyEA5WjAAHAQ==
---
entry: 23
seat: soviet
do: deal
prev: +vKA0LJuZTUZ8KsFlvyUXkQzKokEmG5qEfyrXAq1B5o=
cut: eLsgHFH9HJOvm/pgsnkEcNaeTgFouceQJnKgLRX3fZw=
tokens: vvuU43EsAajb9RVguLMGaZH7NNmqthNbZ5Ay61q7xjPmUu2XobRvtME4/rDgCLH8fnpQvRqiQ+ccy0mIT69UJa7xL+TYSVYmbLA3kCyHuiTHwI1QzJaVXGPi2aSHLnFGwDxG9Wnwr55rd9hsLppnNHQNtudQmfFdTwi7DkDjky84TXTjj2/n8MdZHD6x97yY8hao+Uz2bGEHlt438/1PU07YRCPNLjb4ye4mRaT8XCugaLvIzVF1gE4k1eI7rGNZoGLj8gpNOmsYxjV+RsIm8NPcYWdE23kqcxaVmd/pKDuMhuMQMo9xD7iDBQo0e3y8PJJew+p+xdVq1eqXxWW4Uw==
sealed: psdtG/y5p99PGZKjfY5GzIRnI6aj19+a/kCTLzn4j0ZS0iPqDKQERU7k1RiueAcifogGG+0rMXJG3tZ73OwiubasD86D0eUMnutSjdFMIdY=
proofs: AAACAAygwGba17iTNGnEQWrspcktSQ4bYGU7LtVQYOrFtgaPD2kB4EwFeKPMNMQeJaj7a3azmxh0kK2nEoW5z4ZSfzUGpwAw3q/4N2UyrdfiWb34xtwqE8c55Fisf6KIuoysMA32QTpSl52XXCRwMHbPO1zRn76F5cRNOaTkIpWxriDfAOSzbCg/WaOYSrJajOA0hm8jG7z8P70Cm+OzbO1nxloL3WjYcxxLs26mVUTDwBQpNhFLO4tvUCXkwkwAgGoHwACQ9pmKzpN3hMnZq12h5Q4A2mYmqT6HtAFiER2ecBTKCjtsoR5+6FL9vK8QF0fzT3O3VcBAj4WcVXp8EVz79ccJFaIqKzvgl4vqBw+LFFjbeZNuy9H37lToNLguY2dgNA7WZ9ekgOiijWvmgAqQTo90v8ZfjpYRY6pgOsO57hq7C2Yqwis1VBNg7hti53RZJYJ0PV9Hg7RkMRQCc1WvI2cMdHSOvjZsv5sqOhwKms0lwIyEfrN3tDiWMtfNm7RD2A4khij1EbSZbVfxbJcNicf8bmgQoSRhX95EKC+0DlllD+mVMmuX5NDq8hgsDRM4vzO+C5TYAjy7o0b4A4U/IrUPaHLIkjj+od1aA0cBPUa8U9FSrBqF7JOeJ9zOYupBUgTtBAUvJSvaLpmzk1+KQ9Tms8yQhpa0dveZmvRxOtnM
sig: lRzVHCaNpC8NVoN3a6dgFSXwPGtabvzzgU8pJ7Zc78NfSaSSaqEW3wcADUnGHEmx6yfX0oQbHkj4Bg6mmuwLBw==
---
entry: 24
seat: soviet
do: discard t276=draf
prev: JtDA6Hl20WE172JioxU1pTZm5eDaSy20VkL/v3oLO4I=
proofs: AAAAIN4LJnH+Wo5GXzkTadWpyblakkH3cV98YXtlNYiW+YQD
sig: UGZd1dT736lze11qgXj/Yxk9QA07pV/jdZguCGI74UBGtPkdkdzmni+zDMdpxTTlXgQFhw0NmY+SGlRYBCEHDg==
---
entry: 25
seat: soviet
do: restricted discard t277=draf
prev: i4uk+mwA72MgG6WfyGdfXFO41GrJ8njZP9jt4sL0YTk=
proofs: AAAAICjN8djDdoRHvYnl8RwovFYe2JF5YtDX6Z7rOIGSUbcA
sig: dq35prN42Pf9MxrwZciASFvHrGMQYO+ndASmWCFmTSz0ZTIqv5S/gBAKfESy7tO/ie3NyaXi6Ap2dUeQJeQOAA==
---
entry: 26
seat: soviet
do: move t178 along kandahar qalat muqur ghazni
prev: 4TiCNcWbk4j6MyRnz7IRh1zKpYPB67BvXVg8thzt1Dw=
sig: KD5AnwrRgQHHTMBHZy29QBpIKe182Uo5iArE99MOz4fpvQbprZue79pF285MAsGXW/gg47Lbuo8s7o/Gcp5SAA==
---
entry: 27
seat: soviet
do: move t52 along turkestan dushanbe kunduz
prev: ncxkQU/ylKl3jqpiL1NE2Tk39cd0FzwjklNr44YD8XM=
sig: OXcrk86iPTlpqRMCFrRPTNs2tQlJKLpgk4PS4mVlicRTrLVi1ST8/guCcxrmp64GM11Y8LZR2vdnjv62fqSqCA==
---
entry: 28
seat: soviet
do: posture t260
prev: IM+F90vUZQYBFGuvt8/SXNUt/NG6b5Rzwz3qBOZ7wyk=
tokens: 6qV6RfobufYFNqfWQpGIPsPp+VmyAdT2UqJTaZJn1lU=
sealed: 3Kvg8D9OZmmdFzZxQeYyhf5f0XyDy1ZY/APLPQaIHjbjqcVfqBOYqpe+VATgBgXhGTkJZVtRObi1eJLo+Cc6gtCh4B8qvGdFQA==
proofs: AAABwAud2BK9lelu9TtIfhGA6+vWNlEZUNQYKuqTzv+eECAFB9ZXozHcVVK46zOjzbPm3sKs4DTuauEeePcGZO6Z6UULf5K/Yd40aRLx0ewU/I9YOfVB1ETDY7zKHGkk4c7qawe0AWn6/ncIlcCoyFnAIPMurCRjjhNJiw+hFhXUB9w5Br8iMaFFyFAriQz69yRgTjvHW/5NQgQV6MfDlHF9yuAO2L7wBUs3apq52BVNH1tJPKyp58H/n+vwHB6InFn9zQqbckME0rZt6xyTIKiJWSX2nk2wgmtrVcsVwfjtJ8PeAsc6cC5U7n4u3V3fxhvFCLDfEo1r9WMSye/MVOJYOgoP305wPeJd4MH7l2OOJ3WvjUEwo2MlJuCq8PQe//LChQlCnf7DzGAGq1BX8KUENv5xlOURDvCyTE8M/RoIo/nKAbxcL3yGcwD2z0qTeYTGAPdVF/X38ZIOgBEw5K/48bsO9Wg3bpKkuLAEiAwt56v9R77DaOAwNMZKvfLrmHruYw8f6Hvoxxvf98yZHk/zzkNMqqOkuiTpvS7dSZNeQK32BiKKP8fs4SB5l9Vo3uleyQck9R7KhxQssMiCntQfja0=
sig: z0oSWWQJxKPtLW/R8OW2ghuCeW1FzzEEobee3Pxdo3tn/Wm31LL+JVXuxJ0wj+pkOAQ34k8uO3LlXVkk4jY+Cg==
---
entry: 29
seat: soviet
do: move t258 t261 along kabul ghazni muqur qalat
prev: 4GVB83ToJO/EYMSLjrVfUqi2jaS689BY7C7EXwZJIcY=
sig: ZCf48U/DvPhqROlIaNbM5MLzF7F+4ZO9Ox7vR1Hb8coAsIW+OYao/eXjhgU5aSRPF0IqbQ+vgnMupShlroTsCA==
---
entry: 30
seat: soviet
do: posture t262
prev: r3fsyE+sS0kkobsxqcHCrwsit8ExpLzM8FbJhom8+Co=
tokens: ZI7zSdh9YrugAL8gNS7pJLKF7/8FCKmdLWHA8Jra028=
sealed: BWASE5Dvmpxivp7W5DzbvKUn6OavlJ2dWQKO0sW6TLmImb21PUdg7Eu+kh5/0r6pbXZuy1c8J4eQg+pToyZQWuMh1eCyPUcVtg==
proofs: AAABwA/rmvYGyJS96cqUGYKaaHES9QVMj5g9R8KYxsCRTqWCBB+mhJ4eUL5vXRakX6BxGPib6EMFzlAQvXkGyVhhwCgCim9uUJcVGbCeufaVIgTgqAhCdQuqrxNZ57x87HsTlguQRd3+kiw8HVBlV0IlanEHenXjKjGK2/LkVg7lKS/RBy+MtLlOsg4r/5GiDt1L+qOIs2V69PqI3U+DuW7cPM8C2Ypcy76DATrlty1vkMDX6KehxuAcIwkVHDudzLS1UABjS5qzTnAN9vetsM2oyeOWb5Ey2gVLM1iXdyc984JCDFUQms9b9VcD8N+1eVio7A5SIQsIpsZNERR6U4hVPZwHk0H9aWGZD78cmLYEyAwnLwlaEWNre9qrMrJlivFYtwQZGjIohPY+UhUDFndGmgCDlqx8gArm9YQUPd9ZS0oPAtjMeQcCGmmx06r6ekS0nSl1EchiWWwstFU1KFso4k8BMprzAfeV28WPz9DlmR33f97OH9D/uZiuVKZgaBS0nwKJgi1sQMUgfdUMlIl484MZvCBcQAABCihLT52I3+8vDpni2ea6tArapa6QSOZA7d108OaM6/PW8RCNnVkG2gM=
sig: MSMTwm8gQl01L9UdQY7C/R+TcDRlr+Fpxs0Xp4RmYyRNxVmCCYNJSPDIyyt2Ct3ZkmfcMVho7zrdjqY+rL+rCQ==
---
entry: 31
seat: soviet
do: posture t256
prev: 36WYUt/oNNi4NM00/y9NZJUu1iTPcg8WZo/A0vBYaTI=
tokens: nA2WXWZoFHY74Cmf67x8OGv8K4FojXTI1qHcf36g4j4=
sealed: 7fDbbGZTE/KOnJPwnzCG99mBv+yg1ged4eSOQy7ta90zBxveprmwkRiq3S7O8zilcZvZBoVw9srpiXDxray9R/zIuoC/D9bP5A==
proofs: AAABwAXJFBtJ7IsBr2WaAoBE2rttSQxazZrTrbMyrPSFxzu8CcquyAkCHjDmAaxQxmDYt4TzxNmBD025z1L4Hnu3zLAELjaHGn0XiSL846rK4fMpU1+cznmtzqX0qolmiQmWyQa71pvW7kPIvtWS0Pj23MjzzycMt0AhmyDTQyuFF7ebBXOVGKRFEPSq4ZcNMCm4vmEikZe/fpe3vmThXIC0100EP3Xx4P74AjbEHDC4bq0uo+yz36SxujH8N9ZAJRe07Q0Mp0m3Qbmxpo73EMxKDxOmjqGTE/QnOm78xkaLIhQrBfCoF+chKgX8YaZ664cfIzFKvJtV6lTIDNQmNFXAC0IEcPSepoqg1COhk67gEJzgTQAv+FJCfj/vFUToAnGgoAyWy2JYPnWEErhF+cjSRT4It8f34yUfdw1aNOgLxhOIBZf672u5Yx+CKng0iodzY7pGvjQc98WveWwIPovGI+gPKmvlol4U6ExVfDDBtlOUDWMPc9i5OYpvDz+KJgr/VA1VwwmBF5QuKp+G0tVHWY17kDJG7MxNbWJqtY9ChuALA49UU3rvlhL/EoqvEX1AY3IIzhrC4+el4vJ+/XvhOXI=
sig: GAvvaDOcFJ4uoIXxhPrDhvURzbIJAOk8fk4BGHr/ZlZ/nkYOq8zKXs34Rghv0Lj3C0GaiVr8g/EVFTB5HOSvBQ==
---
entry: 32
seat: soviet
do: move t259 along kabul ghazni muqur
prev: 6/x2z0okrZzjUynlnhg3v7NkJtxn/5rYFmmua8M7u/w=
sig: rMkbrXiX7QWRnyFIp6cqvr4lNDcbxht7zu8uHMDFD2eg6Q9YEkQAOu/XoHvm+7qUKz1h0CI1dOXnhWIFJWIAAg==
---
entry: 33
seat: soviet
do: posture t263
prev: dhzwTxi0t14OhpfmCGGfOxH5MuyTZ0ZXOYIjW1r0e0Y=
tokens: clOj1+EwV5180sNJFavOzpICKbAzSq5szEamAHRmBgg=
sealed: oQYVyEWfSPdkjN20otk527fhVfJJg/e/8Fgnbk5bqE8w9gKz143W0iQ0W1jOiluynh+Mfsy7WgbrVIYfpxG/m8mYo2pKCk2ZhA==
proofs: AAABwAJ5K7VPxEdmUTUOxt+hPMa3F1Ul/jWFMddzjacxkL3cBTbRZJDNsWnfBGVc9UN+8n9L/4iEZfx9Y+Hp7oPY4wMAKJVECCmpgEOr8UhDvv2EOZP90/TR6DWelkZD6q9NIAXHh8B2FNHQVvREXE3mdDCR19uBl/da1DW5UUJFjOApA599Cut89N1IuP0yUo5OQAPLiHf2bhanrdaKOttZnp0OC3pnuBfje46oCTmK4sCqwFsvfzC01FaHNTvZY4Q2wwkUZnN3fHQV8gSmQB6GyUwUSkFWU3qe2Tc7wBfKaPkRCbe/Oy0YnAcltnGZzlpAyJZNOosRjXAQWZy7nAWKwx4L2K48v/4oO0MwPmE0kRKzVkkQdUx/3X5B8tYdFtJ+9QIs+5va10g/uENMSsOButAHyX0Qk4T8kByqm0a5XyvtDyWlMH5Cl+j+TQdjTMsGnWZqHI+yjOrjxeu2SoyYEmoLak8GU30wKp1XFnZg8bHmYUpnCx3I7QnBEMnW1foySwdh5v6EDdCxXIw7xVMdx3Donje35P035gGz7x0zF3blBtpiU/qKdC68RsERwfys/bCjocGAc3G8VY44bATIV0k=
sig: zUvmmTiqj8wH3uIoW1mQGC9ZpeQZ4xzO60iDcL6D33WztcjlV1iXgn7U5ibPJKONVA1o6CXRDukOSP1D95w1Dw==
---
entry: 34
seat: soviet
do: posture t179
prev: 805h68nK2eypJe2KRbFGD8IHqbn7bAkxhKtWlIhqKhw=
tokens: 4AQZTkyw5WvlBSFYCQEE2yCSZL4LOjXKGOGzqcXZE1A=
sealed: 2HRp/GseWAPw0gtyeOvhjWYs6KA74XmgVBwx6tTCtI2S8e+5GPwroFwPQzt8LJdzMQM6rudEbKWHJPXu6JAOtxOHjEnX4JJTog==
proofs: AAABIAYyvmwxjW/gAB1UMvpsgkTVi7Aa840wAPZZIVuPWNenAUlDf1SZVKfaLUvMY8z3kvYmtHmwycGYwVdQTwhnwv8H1ChQiifg/uqqVVrADIzzkn8bXctTZEEfTfEWqt7DPwb1cCxNrlyF3R29+FnLrmleQeUr4mP0Y4soD5FYJqPfClIBzGHMixg5rh356vKwmwnCXgXFpNMHQvjHm4+IrJUAPbgH51oAOKVh4AwY9o15vIPxToRt1iBsG2Vfm/htVQNkfka1fI4wuZP1ipQCSENR83ehPqWl4DbqUfQIMxPtD5RMdaguUK7tjljeBXsS6iZadz2X56qlMC+RjjvXXUUNhCPd5TI9uhmx/orB6otwtTCJr49O6myb5uBg1OmD+A==
sig: MKw1Nm9jcoQiiRjYCQM3F2/5m9eGTALcfPSojqz3gGWOCeHMGg0G1mJVzYjMbLkIq0PJbL8+GMwDoN5ToWobAw==
---
entry: 35
seat: soviet
do: end
date: '2026-12-29T15:45:00Z'
prev: H9i3FVcZf3vLc18fAaaIuYIu6PYYWmw7luOM6D59yfs=
tokens: uFDA7RvRGl7wqkfb3b7xwBmRx51jsIMqpW2r7sBU7ylGIZcB/xJhd1j6cWbIxhABWi8GY1h3Up75eUBrOgtUYFhgtW3TuDrtF3tFZnj9pJ6MhWC31/GdiNeibo1NbzVz/OPL4T4NQV1GQCHejxgybut8X0+3ew7HnUXKpO9tvCQkF4YQZ9ywp+awx7mzvJL2KOZdRAsduqlRElviZGlVX57qH6KOIzIDqcE8AUqpGrprJayCict+6YlEZHfAzZ1HAh/IpVJLRvMUzsz71kuAEF65T2w09jEbLeX+O+jR/RyiuhfzX8krWDp8bHLlUScgv7saClYMu4OcuSttpCPgfA==
sealed: VL2Ob4DyWHwDPGDIWZezCR2wGAlY4BMxy1Ku3Hdp1H2vmjuutaACcDNZA1zQvDKHR7VEAr3ppMS+1KRw949UtvhYNtR4teaQ4ZxLij9016g=
proofs: AAABAAICbWrJg6Vulsge5/OPc2gLvcr6pWzaJxhNYltHGp6yAI1qJ4WPnaPxfTORj6mjJhAl78+2hIEH20CZZEuLdX8GGr8NkOyJIAxQJekY3Myk6Voseey32JTI84bWUIH7IgI45I3xGnnsgsZJPb2DJ7m6tRNyy9vgjriuor4KnTaQAQhK5KBLQPJfftSSJu/6c2WPvWll/yeJu84upIW5rcQDTRFH81TxrRkay9dNTT35SAPfXCs34ozMfgzHnrdTpgPdG7n9uv2VElsrOf5q/T8IIcKKlCZvjiib7v+qH1hFB08mlJob9MuKGl/YZVkQ6pn1nfpb/pEnmu0RK1vWWBY=
sig: D8sN8qOCYJ2Lc8h9zZQlUu8PufikVx/W4BQhHVV4LkB0o3Mf8HI0nCzctogdC2C3Ob1BXRoNSS1mvHAIwBIAAA==
---
entry: 36
seat: insurgent
do: mix
prev: duMngpDFZzK119n7VKduziopu2I4oQX5FORBGfAcIf0=
tokens: WKaNWtp6NEN1RpOvW/cFpc7+HIWz7CUXnY48/mO1uy8AaYLt+5o5fOxl3VUwnHus5is7uW/qojjWTA3Z4W4sCg==
sealed: ypipmX/Z7JsWLAjNrkZ2nrPG+rCuzvpnWW+yGGbl9oTu9ddUMowojeH0ZdRuybUtwLutBBwQjIjQsijOGwmbraUuyj7scfJwMvc=
proofs: AAAAgApEcvVhOD7og95btQiUE3Q+YwEEsqoNNSFuSd/Ytxl1ClZRo4HIx4MJCromwyPO5V0TR7eJNN20LfmpMAKCmBAAfXF21WNZ/6Q1jzjxVBEgxVZLr7M861Jj3ihfFUYTBgKPNEJc428dF9WZLisVxMEfMBKe1C/hiPFvtAE3k5Cq
sig: KoXtTGKemwKzu2zv/wfBHUo4IoFeiE5U/+X2mGmxW21Cadq+rDGoX4E1yUC1r+uYoazppxbmNvCb0HClPyynDg==
---
entry: 37
seat: insurgent
do: major discard t243=shia t247=defectors
prev: jWCiWiIVft21/VwW4qnTmmZvpKAxAf0nibTZCW0zv38=
proofs: AAAAICVBhjflXvGZgQb4ijkSXz0xRgtWpRscIV0Xc/J5Gm8KAAAAIDttsDJXbEkPf6guaabe3mUAe0s4D8aI6dKx/vTHyW8L
sig: rJ1JIb/OuVD/EjH9PhzIeF6VWQ77FYNuOa9BgDnbIi2TggUSO5CQ++t7GyrhrFXyHLmRzLB6KqHkZWo7sAdAAg==
---
entry: 38
seat: insurgent
do: move t214 t215 along panjshir kunduz
prev: +O+5W959+5M98Q2eOg18W7WwQeJS8WwCWjEujA81bxA=
sig: DJb0MiYJ+P+ZbtT8zbGlQb3XxtQdDS+xQjWzlcy6RJ/wiYZdzgvWpazVaWBdjI9upfjoYOnIVsXdML547do/Cg==
---
entry: 39
seat: insurgent
do: move t233 along fayzabad dushanbe
prev: gqQy17uL5ql5yzRcrCYLXW9Oze9LuxKAZZSGtwKOdyo=
proofs: AAAAQASyuqvzmWpkJgyixXHe3AlMHLNZiExX0lHlve/wXqdUBQNMmWBnMzqANQ6z5T0doJf59oMbLjkEAbB586sYVnI=
sig: rehXXXA1NKcIlKlHvqHmQ7/nj2yh2n3Aj7Y+IBjab/WeuBZyB+gGLW3I5gx4LPdWqkyz8jAy8a4qSh4HbZkYAQ==
---
entry: 40
seat: insurgent
do: move t293 t294 along quetta garmsir helmand
prev: jUo79wyuaK8Hvk5ydwGNVJuGOCzA0KvcaulXNcafstY=
sig: IGxmvMW/AUAHlmDFnn/FEM3ltq/TMvIMqFeZrmtKTIqf62JwsxKyh5ncTbsenTzBix3LP7L5ulnqS1mlypJUCg==
---
entry: 41
seat: insurgent
do: move t123 along maymana andkhoy kushka discard t241=lashkar
prev: DKWhJbOJAQ6Q+lMJvPdII02mJwCUnF9VSJgg6qNOKRo=
proofs: AAAAIPBzFXTO7TloJLfy0P2uLo1mbMJhMDZc5f0Z/sYweRkG
sig: k+c9cr8g4NwbnXWtlxjDl643ry0CZkU5IKh2C5ni/osJU7C8pI0qTQRaxyHHDWn/5V29DFQInfw/45Z9fg6IAA==
---
entry: 42
seat: insurgent
do: move t210 along bamyan nawur tarinkot
prev: Zq/o4cMIlRQWRsXX0JLWpc4D3Rr3EAyKYr/61l8f1uA=
proofs: AAAAQApQXAKPKwt2BLiRPHAskL621cxNO1WCmiFBrNVi4MukDJMGO43d2brg/joba2Jn+fy+L3+Q/erWQucLwWJ3uto=
sig: Tok4z3gkpwvkC+z2Xp9gDpPMfwP1dZjcTFeIl2IxfcQFdcQB1TC+Bm/NBES78V5hZcA9ufsxSs5s+weeQtrZCw==
---
entry: 43
seat: insurgent
do: end
prev: j0K5oC42gv9mEyJ3/zZKuXGtJOtWZqmp7aHpAbhx7lE=
tokens: hCcV1MMEOD79YRLk22B/IsXbF08ivPHBll+Dkq3GPkeQpYUxt9nFXVrDFsBIXeHrEtFwlMYR9DnP6MKD24xnD2YiIMJlbnrDOUIWTx1qReO5IuX/2U4W+5P0EmcP1g4D
sealed: +87lmG89ijpOtHlwLWM4/A4ceZXXckQ8dyRgp0C0lwhC01pWrTMA6O2qlzTZpllGKCiJJlAMwDDk0EquJ/cGNHiqyOJ+iPInjdZH
proofs: AAAAwA5ME/duvXf3TowqjOqH8Rm3QLRrVtMCBaQnnMDJWVL4AsonMQowuqz9tmPmEd/6Za2U4Z37Z2tKNyh/7Mf6OawCQDEbsnfi1uTAGfpjUAzCyqofIT64suJ/unO/SvBeIAu8PpYHs28pXJBGa9jcLXBcvSi41bMAiLtKOx8TqZFiD1VIDcuBErCrgezB+F22gx0hb4TcCMuhiXJbCa8ezxsMBrWXgHPddhWs4+Q38f1cvInXYwH0t7xW6DyX+1JQSQ==
sig: oTGwLzxTE8gOGOcGWg12pDCGaLK+KY0jXeNz9VTs+yDXnwO36SeHEy1ek3i/DduGZhtj0wdyWkyUOVs4HGl2Cg==
---
entry: 44
seat: insurgent
do: commit t215=sunni/mobilized with t245=sunni
date: '2026-12-29T15:45:00Z'
prev: 1GlVMCMN7BK83oUGvSJzaIoabiHiZGXO45uCBmTYWZo=
proofs: AAAAIN61yuwmgdPWawOvEEKWiD8lNzc6s4Tnmj5v0WyJ7hAFAAAAIIw7KGHjMzYqhsbyS9XuX6r9pHxZA6gA7OMWBiDfdZkE
sig: m05okqXxBfKd3CD8W4uC9Od40/DN08Abmd1jDKVLj/w3loMNCtHvF7vYFb1OHPIVwxPnwEubbvxBlYfEiIuxBA==
---
entry: 45
seat: soviet
do: commit t52=infantry/mobilized with t274=infantry
prev: XxwPiqnBAYqrQM1R/PjIbkD+GyUpkN7xFk+lzph2VZA=
cut: amT5/QajSBlBidQlTfewh/mTSUVSABTw6bLRmtamsvY=
proofs: AAAAIIFOttCZ2LrkTK/EdVz95iwtxsyoELctnTNUiRDIQysJ
sig: naxjVGoMTnjIQKY8A2sWMKZemqxgWIsYRq7g/rNP4rPere12FNcr3G5blCqlRjhWrXHkgOg10V7yKbJsuj0SAA==
---
entry: 46
seat: soviet
do: play t275=aerial-reconnaissance
prev: 4b8m0SpxM1QST2GL2hQ/4Shmc+DMdIVJyh0ykmTJOaM=
proofs: AAAAIA+LdevPehZVyXhHyicGg0+nAQdCOd/8AgodBtp/g9YD
sig: Qb4To484/TUVySc3hSpOGlR86K7AZG5lMW3penHibTpizLD01UxCkn9oq9MJTIT44vDK+vJNbA5Q3cgEU+gAAg==
---
entry: 47
seat: soviet
do: target tarinkot
prev: h0HKShR5n0qilA+KVbvkE0mCNs+6Xi8ZIQe3RoSxejA=
sig: 1SZ2XXy7Uk5vU/C47xlInDqanH1sK4BdFgbBW/ylpUOCnrPlmjeLKwylVlPOzqAJX6Q8+EpXDTfjwXv6hxnVDw==
---
entry: 48
seat: soviet
do: target gardez
date: '2026-12-29T15:45:00Z'
prev: D1uegSi5rzKYg8MJBvwpDZwPsWJiNCGW/kqg9ZtPbjQ=
sig: D6XDEaNQTkWoibgMnsD7UpCkFzAeBf1a1sOFUVyt21Dkxvo3toXUo1JU0Mpzp1oeHa9VcoB8zLxXNvVFy/r2BQ==
---
entry: 49
seat: insurgent
do: deal
prev: 49PxEl7sLeqpFg+E+/x/sA4qBFyqASy8Zqx5paIY29E=
cut: OF/HhJya22JomZvH+Fro1U8d0F53+TWycLmRZIjif+E=
tokens: koyMeRXmOeUwTt7o64OV44YhskOTCQES+z7ZdLzByUkcZKBtOu1734vahGPMV3awv8YeAVa4dJlK3LRCiigbQNiZWbmPcTCqoHGLUEvy+J42VWvH2xI4kWgxWEvyZft27iZKIwHZc9k+o4h/324S8U3BrYF7Z1seZV8Aj/IPajU=
sealed: CjrqvJoDEGko6y8xivsvMfORGCz0GMdN3ChP6YJ82dfbzl9XXVxASxHVniDZlIfNP4lkftZyIl3lSW4yXYz9+GQRaE2ylmGOVOsHjg==
proofs: AAAAgAMX0w+t4f7pRrBZBIKqb4YIUvz8AagvfdF+Hng0vMHqDFQvf9iH8JCgB+fKq9KUqKkbzOHXOAXD84HYvC2ygjILRLxMKHw2KpdQ8Si1D+R2dtdx8nMlylqYZzLX7XvtLg0+5tqcZL0K4Ft9w6NXh8LEHNkxw/F6v/+alA5471f6AAAAgAHonDcsVWbLUECqg2m2ObMLrrYzdlHcWNiuG3U5yuW+Cdlcai73/+BAyNRks7zQ6hXvmHxO9+BudvTdi/P/lvIGbayT+615FaoPj4dL/D6Um3THeFfLrNjLOuQ8Amdq+wlKVokaT2P8HqPIYUFu7ClhSsmhwsxDpqEShLwxQGu/
sig: qB0yZb+hZb0TYetZiDeFFpTAudGl4iNk+fL11ItNgp5kaoJheC5BsDcdMx8cooHiZK4iextaF1mTRJYjCdlkBw==
---
entry: 50
seat: insurgent
do: show t212=lashkar/mobilized t213=sunni/mobilized t295=lashkar/mobilized t296=stronghold/mobilized t297=shia/mobilized
date: '2026-12-29T15:45:00Z'
prev: BeudrSOGhzrHkjwVjWBW2QtnUN3IpQVMPQ7J41Fpuq0=
tokens: uMa5on3NRekALFNKSw92A0ZPmhHRTbKdFpVC2/95+mSU+iYjrVJFQqedSqfCDPtFQ3PAW8wvUtnTBvRpGUoRJ5YXgUi7xArYl9cl3ajUSDpBEqfFHUIutozTHLx74vMFkByFYRHLdUcPBbMFPzZ/9Y7yyIR0T15MOK/iYUMWAh6c+3zJ46cGkAIKSOqxIS5JMhNlonzLg3YR7x5WUq2tBQ==
sealed: K+1C3/mKAQauJywXsgTsdaSJW2TQxjKOpV9IYMQ00sLuefcCn+qO0qJeHeJKSK+kuIcwMhcrAs3SY6SQvvkAUCnobeUjRbQHLXknVts=
proofs: AAAAIGMKt6iHG+h+ueE4DIYr/8ddN7vMmC8zVst0EORkQC0PAAAAIEgJ7bssDsrBAU5957D9d1ktt2U7WBH8AAeeIX4sxK8LAAAAINYv+sOQzlf0+01PLLYAloTfu/sCNd3TEgA0mcsJWecKAAAAIDKsufWbMd3OpedhTP1XYMnZhS1375GhHt4d0ekjShgEAAAAIGPRrRpLZ/Or+e9lF3nboCL5FP8rs4fg2aypyLNSpO8PAAAAgAiG5cj/1dhspQlY5mx8GS5IrSmszkeQOGMT+TnzBL9lDT6WCsjNpxIEG6cjKpWoB6e19ECeczyawIyYNUvXi08NPHmO9holalov9W8Fj9nBcgW3VjypexfaSHNcQjDy0QlvGf6ZHnjZnPaY/x89dCd+cLVQUaW5gOpoKl7ud3yiAAAAwAWUOTlZ6+bAqywClSvTASsq8W44Af9vdU4vLQvTqvLsAoZB9ttRexZWE/XjOmFbnBYuk7V7h6225epsifl4l7sP5oEINuE/6M14wcD3B2d7IzOHwIdiQh3nYwJKIEgangJ02DpSng2bhqAJWLrVXrWR01g+lnc0j2Rpq64zIVfSDMNfKP9iv/Aq23CtafL7ZvK9I8M0q3tkReos9CfQ8V8KMSjO4/LHa8oUmMeR3BC09KelJp9ZsZDV9yG60LkxXQ==
sig: CxKtZlJGSJTLsp1vxI86Gh4y5AHeb/lzaL7OiGAKCGp6IIezMHgm6jdg5lpmQlR6u5T66kYP0byJ18sbxHvSDQ==
---
entry: 51
seat: soviet
do: mix
prev: RGN63vbEsF0K418szaFpQtN3+UdSWtttXtE2TCHxxT8=
tokens: IqQhIcBedQCWZgG/Uf5ek0jbVfLPnL3oVr1b9MOKixO21EGeXMf5plZRqTNmn2TGKO/PPIAu3oZAufDpa7AuJGBAjrIOa4bUtMiA35DvxRP6/towjrweHD0my/mf9PMUNPtoLjhb0FLGAyJiXrsXL3UMu1/F9jwNm01DMhQRD2lc4WyE9R64lXd3k93JZVTeY2jPRTBsAFx780JLbdNrQTLTRIqJl20iKKXyM0auk2z3J6+xNSjn8joVlxlvKZZM
sealed: H43Y3HcUIvSd4ssnJK1lL0rSSh1WSqCU1b0ekhWJ5CSZkWJk6YA58PNPwQGiUIUUSi14NFymNN5pSYaZr+/wYy0vY+Dk2PaDajuPAApN
proofs: AAABgAJIGU59cDX/GYiOq9NOUN1Az3fxOh1+v8VptoQMDJvvCsX/oOCx5GCWqmthPXETJ0V4+4yN1aXjSy1+8ZvIZykPIOoCjW43ASNtPcgX6b7OZfy+pGF5n3n2jxDCjf1BSgQU2PXaaT52E9DU474jFhtofBT8cwMw2t5sTfS1ue//ClBC3QxgKpkVn8Fdrihs2gCH2Pxhu3dgtEWs7V7rDC8EukqDcSWmdEAYKi5CpMwfnVb6MKFVrPXC3/xUBiNkqQoF6NTWBwkdhHESO4I0tHn0TBFy+05d2civmb+4BquzBdj4FIupl/Vx2NtyxHLz0T2ymOSLRiqubzIvHjSjmYMHIXfJYBRaqsyuwhDsWS1ISr1AEW+gUkaszPIZj6PdCgWZluy2xzCTPJMX/wCTVJB9aHDe9DbTzK7GCdxKYuT9BoblRj5ENFclLYW5EbvbJuZfzZeQ9ZYkJT+tkKNpZa8EVd3ewzpZSwWKZzDKJ2IUqIovL5oeMf+/GCqplFGtIQ==
sig: ymKpTiC0GXoC9ZGIPn4jM4GDC9F0Ggr+x+BpwqxnyY9z5Rr0WwcAS0Uz2hC8fjIVvXj9w8Ki78FZifu66vBvDQ==
---
entry: 52
seat: soviet
do: move t183 along shindand herat kushka
prev: ZY0jb7AT0GXMn+dFXJD6vgV6AWebg49ppHunNreh4yc=
sig: 3oQH7XJCsLQq3A0UNa7IqK0N+JHPGCgeO7lmOjgLEK9QZCAD1+HlMqarH9v4FcsJ4Qb9oGCkg9mSKme5mSVZCA==
---
entry: 53
seat: soviet
do: end
prev: /dffm2micC6n1sAg/8kpO8V24ieepYi9bne5jVeu0kU=
sig: s4S0DG5gskXufZyF+9u0h6wLhXV5m7ThUMxOWPxZyT0gIJvR7bGp5mMhefZuIabo78078nFjlRQXI4Xafr7NDg==
---
entry: 54
seat: soviet
do: waive
prev: 1OAfkCulg/OjTIgvha7xwEYPTvKMo9jbmx8GXF16Bd4=
sig: e35olJiGNnv+NUJQvS41gw8b1mWFfv0pb+zAzuZRcyfT6q2SHjvUVWzGqqu4jvKCe52fz7k3Gub6dI0ONKhWBQ==
---
entry: 55
seat: soviet
do: commit t183=armor/mobilized with t309=armor
date: '2026-12-29T15:45:00Z'
prev: wD9hmlUOjQ9EgwIrpQzEoyRanktF3lx76tjtycoDF7w=
proofs: AAAAIFjRiIBdqjYNUephSvDsyHt6vRLTt9Z8LrJfPm5gGUMLAAAAIEEowgch7RbacgayGgTXRbJ7hUhKjdneDnSc+kNSxaIK
sig: 61s+GkEGHjnDUyIdMIlh2zVzUpMNnZW7My/NBQ8bQc+WU9r4mR7fm3AMwmjjSxqGLM331Wn3LFoY6ykUoT4nCA==
---
entry: 56
seat: insurgent
do: pass
prev: dU4Z02nsfvAsu1x6pkiuiHxprxVjcO0OttabMj4QuPA=
cut: udAdopd8jNSenU/pSpbDG4ifflaZoTHBfBn0+/zdfcs=
sig: xzsmYExQNdPixWiX8+F70V0/RGfEl/PlgmstCnTmyGgS9bDL1bLvQjADGVWSDtkHsuRrZVSB2m5MSKUrWWMHBQ==
---
entry: 57
seat: insurgent
do: resupply discard t298=sunni t299=defectors
prev: FP/hbWP8eaUEyeG1q62ayll5QJ/9nQdmt7nZoxwhcLk=
tokens: 6MCrd5umZFIDehKpUb51kJsnPGtdW9VMve9loayoLWqqBkiACpwN7hy3SizJJViUxG4OxTOpNjPGXo4CWPazMtrzITHIoDOH1ZTogUnvkVpaJjR7fwHV9gtxjC1bVRR8fHaJ97Q6yu96BSqfKDBt1XpZRs4jA6Yuq1pCJACR3BuER1vILh5UHaRtSNBgpmnLz7RYfVUdBzl8CcwN18zOCTSvF3vOUhbnEfsk6SWFxr81RHuyygUmDag41sotYYgKJjg0gEp6OxOP4iHCe8lUL5Rgpc4MyEXUJODxkBsa7kAmfjILSNZHW+CK1BZyAyJvsZqpbV+QOKHNhbYM6DRccXqIOQSkQifT64lJePDzcFuLO/1vLXanNZPx+TWowTpCrE2KNuUKcZKYQtS+UhaMYfly/twl2Cvrrvbtk4QPgGc8HyPrNPzmV2orVnM5CTRYdEY6ErG07gJcgLeI1zYNZA==
sealed: mq/hdi06e7JnOsqiUqWU5NBAMX/lzXpL7ShDlhDfFTDa2L6zPThrGuIbLphER6+QNW1gR0SFYU/M2zA9GmQ0yZcqbooQKtyrZIQUPMLIPwaZTdc=
proofs: AAAAIIVA65hbOtV2+CZLaXYEqDJ8hWT26uBd276xy36J7bcBAAAAIHOIZ21JrFHjewR/3xiHo7oFwrZaMJ2gvOwF8Er8ZZMOAAACwAvtny6A4lH547pgg8FSzx63WTDeb//vInAQHWbist9SDvGR3ltpeNxoh9fskuflJGvHAuVngSb55g1FncCpGYkP8S5sI8hWH+XOOb9WnQLbvAP5pN195SMA4KMYSo9qlQGZwmgFtlPripk78P+CThXEetd2V7kBbtaIisfRjXX7AY8b2SWG+GPfJrX3wzP/lu/Q71AggjFXD2kR070nkhIIExZLDsSudgLwe+S18+8Xv7Z24sZG7P3rQ6x5zLN04gwDCiwAL4t50klCaLEIyXVy7UAWrAJ/dLv+ML2AtxDZACg1m3CDMLZPa4B87DjOSVw4hwkrFpqbZlgrM9BVsE8BKJvE9CCAIugZSMcGFSHQSf+NAVB8CYe2RnoVp/Ds2Qzk355vM/SpxU9BzzNy/41EgnfsJfMJyQaLd/KvukgIA64d/5CE2b3SeQ6xKudA3bW1pQ57dClI820I/Gx5Rg4HFFx/rwljAaxtfyfMR06Fe0DHFGNbkjjIJeaTBmww0gDCi3Dyo/kzifTCJnvwOPmBDoK0ObeZ/dTiR/iDSgEVBbZrCAe1PBbUAlINgBY6U5JbEAeKfHsB2IgZY4C7934NIcp/UpDkpepXZ2WGo/D9iskjBhAuoQgPqGSjYMjWlgHIPr2I2UXIWXMFeu7WTLsbss3hjlRGeiKny0t415BUAwaGo3qnL7ws6a+myL+/QtWaI+IDtSIjTi/QQDLKDXUHlYtnG+Vsr07SFtlmTX/8I83fqhas+QA2cWqwovHAGwq0NUOy1OYJwl/fZ1hOzTBGOamIDpQE8w/IjwTgZDb2AB7JzMAYgbNDzweMXm2DnYwrmsaRcm/T7KX6Ers7/VoKkuxA5nwQA6yFXUHHZ8OYNw16OkZdOQe2qxxT6BCpkQrocnAl+Iqfuqgvk/zI5MgOyb0X/GZNGKCPNerLjLOq
sig: ZFp3Titr+dF0DvmWYoJQThkJHTVG4/d/sWfDIX9Smd+i0B9M90sF08P7/Cd8Jl6PB/NZDsJVgOo1uWaFPJHXBQ==
---
entry: 58
seat: insurgent
do: buy t315 in kunduz
prev: eiPYw6oCLa4KVMqboa56W5UZ11jyCTsKRzMxSdAlMB4=
sig: iVxlI0plvWxoy+iKkJ0qEMWG+Sv2gV1EnAASnZMXmre+Y4NFm2w/CiNA7CBF8C4dm5lUyAKTUq9lt7u3KIe/Cw==
---
entry: 59
seat: insurgent
do: buy t321 in bamyan
prev: grB5SJBDxc7HPQ/Ll2pQdNNHEN860IyHr6ank//lDEA=
proofs: AAACwANUeVoSdpNvmRtUxUmBkGNV5+HU7KEcuMoOByuNaqkVAuamZ+jaYKV6qo1RimO+4OLwOINUntM96WQYXp0Y2TAB4hV8X5x48CMuOXBGLrKc3MBfr8+QnzjexKtpRVEf7Ai7BAJqzUmozhAwUK+jMrK8gjn6Y+who+l/5ndVteW9C0jfbRu+WZS/oli72NOOTy7WnzIgjSjJaEu6N2AHWq4HbGudZJNEjE55SL3gLXMlbXpGfL3zVZ+mSdsiekB8fQbJ4LqUKyFpAliSNM8zJRBRO8KjY/mWeXxsvEjYuKTADhAevnS4qBAy9f1rq5Kws1Pm2eVTjCABWHWNhKO6rk0OJNZIdBy0EfRT8ELN1rzkuxn3Qq+ZdCw4zGSUJVMIcAzWMVmRddPxNwVaYZDgKHrAHvbPjczzbqY+CTN3YaogC7Y2p3nI6vX0CYWZ0A0gGH5cMk6PlmllTN6GaSSSUD8BhsX1PgT0FIr28bKI6fqgni9uxSI3stBYu+sjaGEtggEOjsI2kKXuVyLlPUvrfLj6YdUImqs5Bh8xNbdIkMS2DFgRV7HY3dZsSkVYgW1R2oqVTsSSXS6HyB7eoUL+2ooI1KCY6CSx7RCWQPt6HFDssL/HV9KAtPjLU3bLkiNr6AGqR7gE+Zl/Ec+L5XeLfwzR3hgS9aukIbFg3ixafUPTAG+rNE2eFJDcaIhhvJIeyghAW70ixIBcLGTRsRizeLkJG/2rS2TXGkSiz2oBBN+QlAG/sC+FE39Yar4k4Nra/gNzejj59JpzfQzr9muCYkGxbjfhE0sHTKVxBnydxg+iA+Lc7D9KU940Yui1Lijc9bDcRxvJJ1UroYDJ5OQy5l0KHGlDqMj2vnaXir7h7SXHFtdOSDpTk4Eh/gUAvfTVkge1jPmEe93c+7C2nDeOmayuRxrh+3IyICUVqpKPtg6a
sig: coC6cvByfnZNhNjfYE4LBnky+C39ONm/Q1KlvI3jGEC1Bix94NYfphB4hDpQ4/D9Y35RqgjNwJi5/KP/WZaYDw==
---
entry: 60
seat: insurgent
do: buy t320 in gardez
prev: rm9iFNwNe9HHc7njh3BBwRDfCAN4OFZWIZ4pSGwSa1s=
proofs: AAACoAknJYvyGVAaDt78azBo6uWbfYQVLMDJVn+6qGsghal1A22EdfYzdsME1I4QCUMmuiRZ2UYDDftVpfi51iYKsKUAo36vLj9dKm2Kxrc105FemAzvPH1E7cLivM7RuB+cTAV1wLr+YD1q+bFT7EyW1vFzOXUw5rYU8r4AjcMOG3uGBreepiyMj1KrSP29um64sUPJUqDkpKudKygEuzgdZ/8AKSnCRQot1u+NFqpMWyQGBCs41K4XnGMP30Tg8UhuPA3sVJthuI3X10yckVrhIwBmO9j1zelKZE66NBbcVWF/DzLEQAoRYON/qro7QU/ueQsEn/37QXVJF08/iF1wGAEIR/l0eCzmvzGWJGmjEDvzpmyKo/CiGCEGbQFrXwiynw1ORTpiUkHQBQGRx5CGxV8snU6BmlLoxTYxTsmntTjfBzCXz0eFHMRewQjeYZL8kH57gRwOu3ykiuk+YG4tFpUO9cE/9lHrwhzedxzTub4T9IeD3DF2VSZWGW5LPD0CYgtxX3IFf1Y4P5/Qsp+IeXMZ14HKFy/Vd6smHN5n92Z3AYaB76gAZJxW6MG3BA4wjX3XAkhJbDXS2FdSa0n5wcsJR3u0tcL6bcOCYc84H2WX18PJwdb0cZXAjpIgTX5GbQfF6W56++LCE/sYwzJGIYHOgb5Vam4bPzAqXPE11aC/AfvjqmwTZiLPiqA/QJ5SpNthuF+wNiX7MJYm8ozXzhQAOF8r1/GcDd6a0CNhSQTDO1qgWfFXkfCxchU9td5RSw9TNiQ3vfaXHmsEoQSjOrjNdYo4PaSHSsQOY53eboC/BpZ6FZwY3deN/tvtoruf9InyMRIOVShF8fg9ScQrPlADv4U4bG0CKXxEleagFVuqlZhs11O0H7ZpM1mZ4Q/DhA==
sig: hFWN4LpOFOOAExrL+YWFk0o0dVnkKx/ADLgGefKyHw67GSJcJnsur34d2LWoilxV6ovwj3yWtj8KzZ7QqgDYCw==
---
entry: 61
seat: insurgent
do: buy t322 in fayzabad
prev: vZB82xXF5q4oB9zfOLbTOIGAfp7Rv6GY+TY/ux0DV24=
proofs: AAACgAFS5MeAWwpU9lpkP8ga5czKd26RbQpL9vQ/I3LNqWzPDU4vOIUHkq7+07Hgz9kMEqinZt8Z6ck9L3qm2r0sKqMNoAmev2bro2ghFzG41h7Mzbt/BP4foNo0NBhuZtCEZAXYXWghFb6a7IhuRX2ReO9v7GfQoYKGpPdbjWw5R9PaDpNKwUgn16j7qZoN8Zsd+6yaV+klNHRJMbG6Lp2GgmMPRxA9aLmYmsJkwtml+ttVN+TgigaZtdStGsFlct4qcQX2Eu+hXw9SmVchSEYRcg8WrUCD/t0QFwDl7gHKE6q5Dimx60OoWw2tdZUelCU/u4NEo3dXtULYwohWcAA70pcItdUrLigI+IbZaeZYEncZMqoMehl+ZjqNUK3TjBiYxA41r4etAjMMGO+sWzsp4vqAb1zGo5FZSYsJ3dpEMaL5A+yYnbnYgxKXNFNnVcyfrmGLkePQjTHUHBctXILLH3wK4kIEzXyAdFYi7dLo03FLfWZOz0PUK4oV0HDvLEzNyw0pt3tfPee4Nk8+J79F7/l7v7RI1K1qmGKCdw1XRmd9Bd4nzqAfrutA8z+sKi4KGE7elNQN0pAXVDPVMUELBAsGUA+eRMldg6pbra05sD704irDa5sqEC6y/MTv1aZryA55//YTqLSx7xH0wXOYVgE++pumtpn3kYCQzob/bnhTBQ67D2AF/Ey9BtQ5F0wVhZ5L7oFN0FBpinQuC1UAbEgJ3zBNG8LaMq/Vk55y5GukK45MhxDDcJ4fozj/vcoCagboNIvOFFCoU20XAglW0ni+YLZm+lYV8mvIfo+qJDYhBY8u4CbBX2tm09vYvlJ5EV6U+G07j5miJq2zIdTlWtY=
sig: UOmi1K+1jVZji1qKSoOy0Le8qGl1Ng4AMkK9E6c48aKhuEpeSslRKOXAsPDSFjIEw20zi5gh0qtVnGJAtTvEBw==
---
entry: 62
seat: insurgent
do: buy t319 in tarinkot
prev: fkSoztd1o7G4PtKPvB9Hw107OFhHFvfPT8wApPLHa3Q=
proofs: AAACYACP7ayE8TmaCYtZ3ieCq87af2NYVT8YN1Fw5GQkA680Cm7F8M/H7PuEURVQ0+CwSpaFTR41ZaNTs/X9ZfueooMEj7t826ipJ1DIgynLLSZO6eSwZv3VQk69MGl0m11fCwVyXiynBwb4NAZNmw2O14bgUH7dEcFO4xBfTMvLUpLWCruI33Jz7G2tVL6YQmtspK3kh6D/sHB39yqDQjxo5PUOld+AFFESuA9ALwiYnueuTjN1UI6l/iH1N9dAY0PoWQEZItGPGRJvV9y5OGYU1vHbsND9/0Q81JvZlC7LTNTcB3/AkCuztnOvLWWjbbWJwz9SM69JJL1r6rlF0CETHVECFdB5fuIKrR8JCsUFrzS+NaOHASanG1e0niIhBmGqhQ38RBtEaxhf8rVyHfGTbrE777GD+yNtkrrri5dWGl+lDcdc79FPO9BiWBgkjaR5+cFHpsJs/hEHehZiB3Mk4YoK83DbGv3ipPWXmP+2vMSs/s+vIbnLNFrooy6x8xTC2AEKIx2Pn672QffUlAwe7QIAIL1Dw/FS/o8uXlnmlxuwBZNLgCrp0y7GG7fLb8FOLQ3wLE8bqGmM9d1Yu72LSqcFyAxCJciD1ShUrlaOu5HpRIzr+XpPLHvCTWInkXf/egS6w0WkPMSjG8QwYVi1fzVv1U9zNLoqzmiotsPUNU+kBpRwsES1moA1UEg9eb1MjEqxR/tCPjMVn7aBtGd6qPINmHgDKw14Be0O3XUHws0f+2dYAHcqyJdsGp6EmRWMpQV6SGJZEzhZtiyOG7dzkiiUozSRRsWfyz6crYgt2Sv1
sig: 5mApflrY/gHhVzUEd2+zohVu6dILREtiVecWHAjR0pUfUiVoHofV3GiK2POhR7DaNSTkMSvzQNkgoaLNyJrwCA==
---
entry: 63
seat: insurgent
do: buy t313 in jalalabad
prev: m4wOYBt+dvwViS3JGKhJVM/Bq9/mC1YhUUj1E9z0kXY=
proofs: AAACQAGs+BnLSHRNVTaozieUwEX1yvZSwKGdDEkbkmdwuqMSBuSys4UAZS4JRQDeDeEGi/gsS6E4p90pXfWBm/14+xQAtbMzs+4dHFAc98jAnFR9zVwvGutSt/kZhkQYPp6x3A8fMEUkrakYuhacHjMCrIA44EsS7WaCdGNbjYRLQAnTD7m2tAVdrLfHk5aimMy+7PXyjEcMo1H7VvnrTxE5i0sCipDmJJcCmjYFyUTY5z1nI6uMEHEyazOK6MpLRqsgygJiZT0FEcpZ2u1wL2+m8iVLseNzqj96IBnIhXmddpNtCCuegKSXylPcWRHRmCHVF8kQgU1Brglq7Il+zsUH7OoPjPz8COLL3KsHtJ7Xm+6/5nNsqyFIbo4qMlVFMk6U0QCm6sPfkSGJ75724ssZeHnWx+CJ2QRAXoq64K2Ah89WBlR1c+smxFCBBZyZn1EFEvHfrP1zwBQ6G/E7/fRRAp4HWjIcRt/jHIxd412vcrCJ1XlbhkE7Cnw/9lDzim1NbwUWAYcZ7my5v4DywxGltxiPg/c4Q2IJoqp8oeNO0EMFDVF0e2TfbvFaEzSPAJClENL07ADb+ZcIcstV/YGaCKIAfM6ZEUgxO/QeT9wAQP3po6R82odciDWMhGoIZD0LEQGucTP2iGmyH6z2wKzV+FTnAbLGyXKceg/g3GZSYIlJCSVRKVU3zRtOUxooJKeXmD43qEP81SUud5aXk3/9mAMMQIDAY+2xRnt7b7/AMm+IB5P5lmO9OQkXUueaivsv9w==
sig: ivjGnxGZV6pRTykx7zv3o4Zbdr2jeDYOCtgKRqkUgiKeq/LRuHuXj7NULMsQapqFKRCxWvxfJIGD2FjcCRjGBQ==
---
entry: 64
seat: insurgent
do: buy t316 in maymana
prev: 4t+7N6WBDxTv5OskOjYq/y7dPEOxIWUDa1u9sVfSU/c=
proofs: AAACIARdk/YJYXcVvKOORHpmYhCBc6aCglhm9eMyCJKfVx/eBoiyQqGZYKXUuSvGLa3c5MQXN3Q4ZtBGSNkrMOg80d8BJvx3kJhRE+js8LS1WTPvb1A1iAzU7qmpq+JKZpktdw2QY5ghQqfRsepqyhTH4oF1aadbiFUSB8dg1n43F+BxAxW5P52FwZZgpGqFQM9T7j6ckwAvuK1ceE9yoUckzJcAZPvBsd8X4t+CPL11iQnzmKjjhVnfObFfX5vdIgYTBA/naHHudUdOQZEc/7ahxvxbNi9RxizM+spOZ1nXW5DQDKM22ymGeByreWPbpaa5P5mfiw6LQVgjHgyGuoTvjFQFfxP5JZGbjLyBU/XMbHvWedCaYSRB411cniL2JscCKQOMP8+AHcHQb6UTOAjXtZkxfy4PGOpsZklflhMWkDd9AghPxeJADnEb4nTdZvzeMctfO/aHS1kZPcndLO14RjwF+9/eeGFjl/K/NtUjgYtEL1oZ9VcAfWDR9cWWiQ+G5wW86MbyrmvOeI/sEj/7065fLpfvuk5vhTzgSrJBbL2mD8d2EmLTTWpVAVpaeS1xgZFtOM7Oc7yJtmSutHEtaWIPQvUaX5LDjP3KRdzCYZJwuXfgSNc/Vc9QoNgISldiEwWpOA6etkXuv/ljCNYE4RgxOLyaYQuimPZrgRtQNihoCFj40CzpzFW8JOKYp44I/LMage3hsaMiucVf6zKVwKs=
sig: 47s1hA5FxHDHQPxqLkVSakA0ON03eN5/nZaG/fE9vrnifKT//89eCQwo3QgF5cjNFV4VVqxMH0cX6XKCkTuKBA==
---
entry: 65
seat: insurgent
do: end
date: '2026-12-29T15:45:00Z'
prev: pZiSUzuL95NIA9jN3SsxevtBvG3N83CX4sOZ0aduHro=
tokens: LFl0O2m/1t9AYqcaryfTa8+39UUCvJvcKDxL9wxO0QqOe7IhVRaOiy37t7333vP1FiY2S4i5H7Ex797CkLv3eO79wqo01Ik9sApgWKZGcrArCMq0GxsRrvghCPtkdtYP2tGQCpXpg/TG5rPTjWKfKOs/r+ygaR4+67ZF5N7z9gT6/sXgBI2KhKFuVkKU96XhK4iumBe37sD0CxIk3VCbXYJ8H6gSJc/hL6F9+U67uQ1STTJvPZFLWkCWKBV6VMUZ6nbg+YVUQl+5uxxflNuPpPhMkCiSQF+PEPNsFNW/VmjclPtYgKaIUx5Tdks5qNTYWsSv36HE3f6/AwvlUqsuaVyq4K+A+Oah5Gv5P7wq/cUNXttSYu4gATohf+7oSLVhqOueIlT5NA+aKmpLMFLRaDi1KcGI2GkzhdkflT4G5g58iP5zk+oDPN9UgjcGksJc+0GjQCbZKOaj85wrbKMJayrmryz6S3J2SeqIhTEDLXgdHpPR0d5TsPt63apB2VVf
sealed: iWsIWGCr9Onmudf7DfDhMO53h0wSyZTOQyY3BXuSLXMxaJWskXZNvNriiA0rs+BWtl553f6tiJ9/B+0ma0Sg/B35GYhZT7jflvYqkTF9+nHmD3iH
proofs: AAAAgA64e1j1EEILAHat8wyTQQ3/Z5SK/XturzNLR2ZQ0DXBDZNDUi89WPneYJBh69amQbFQ9jzVQKE0Kyq6fB/FaM4BhpAZqJwpesMvLnyneAihzYyNvsR+zrjnc5zOEvVkMgz6is1qxu8pBHhiUOiIR5e0SQAwqHvWhX9dlF8+dWDOAAAAwAN7M1zaAdzpljcbCYe4t9QpaXd69xcn9mFY/wPlJEQFDEm5ujXP21FY6JUUisrCSfsEX/N3tF37z9/bB1yy2X8EbUWS88Gd9Zu3D/lJmR4HsNz2CFI6ZMx1Ad/PKtNx4AdSQdl9lGzQiqXFkTpYhTJI377c0S4VofYAqjaAc5OtBAvlmjiChtAVwwORNeCphSsPjrHf6uxdZZPzw9gKSekASUqRrgcGT45OjkKQdElpYH6LrgGBB+JKoN8KuY6u2AAAAMAFhw4EPTz89shYzTGzICaRYdma+2mnC5Fdo+cG5kBh+wnt3WRyiY3baSdnOmSuSJZnLuD2k/T1/s9UNhTk4PbqD1+fNbZAZmH90y7MDJJ7ZhkubU5YcIxHYVSh+6l9Yo0A75wZqjPhW78vqNqptiHZbN1yoOc9dLPmvY82h21WLQPY0I/Xy6xH3hxqTxMNsEPhRyYp9UBd3EkIeQonoodkDu3lwWpVvjdojJSgjIL3/D+jdg4RJ58agnC0/2C6nIYAAAEAAVWZXR6rTixQgiGpX36to2lMgL9LVJX53MQiPvGclU0OKqb+Q5MJo/IpGt6buYjDlkuWnmL6lovVG8MLworn6QKRXw9Z6EzFKI6/HWgbl2ZMT3PjyPkSIr/KD/HtQF3pBI3VQWrw10tf5lR/8YSMvali2EQBfQ67B3BCyAOIVZwBJD7ErsJ6zrfDT/oR3CjKdiMw9UoXjXGB76Pyuyy03w7MN74y5Hg2arj0nOsHskSDXa86ozpieC7SyaPgzpdcA0Snhh9Q+jFsnL7M40TJeMFf93z3vFE5/Qri3a7+fhoJGUdugAd9wmjQnQ4653U0rZ2xKxcvoOCwQM6YrVbrwg==
sig: mtVS2jvnliYQgWsj3lXys/f6hwhen2c4z0y+FYRy3vHqMIOEV7rU6qmT8rU2D0aC2K593sT19r/oY669JPZmCg==
---
entry: 66
seat: soviet
do: deal
prev: u/SUThaqS79/mlAto0w68obHPVPKwvZoRsfCbivB8mY=
cut: EMUFZTZB9J+z0bcq/EqW6PLUCXLQo9mjoV4yHazm8jY=
tokens: wg4Y8FrkcQ+PKIRclo+Ff4wKlMYHOpM5QH7OzmmqY1j8UvMEfl3+GwI+ACGnXTx8XEvWEz4UhuUtJcpBh9fgYND5Kjte8tkoULgTD4cHHwiN7JGKIHIET+6fT1KB/6pXbE5wR/D4b+cCS4/mvHkiv2ECYJHl+TAfEEMtpgmnpkP4/kcLBGnHVa5fpb23qADErFsXTOzPN99zIpLsRspwbf4lVHXmQyat/NLzScqECdzIQT3sbiOAdyNDxxeUXZ92
sealed: v064XlTbsiQiIuhuqyfkuRtUKJdtW3V+NO63tbUvdAgDu+uRG4ll4u42mhk09jMmTJilev++dODs3yDM0KfIgguktp3gMs42u7pJAKPO
proofs: AAABgAcwNu6LazfLMpdkaTadC9eMP3PgUZ+THtZlCjpxiyYlCrc1Fhx7udvhTGA3LaUY1CD3pTXUrqlyK8CxDWfWkFIHJEBCrYk51CvEWd4V/xnmdCUbVuh0Nq0SFwH+WVTmygK8v7yJzhI2QU9/V1EvG23Na8rkUBQiQJG5TvxpbcTNBw2ODHyVabADoE3BqhxrY2L7rGhlo+sQMtH9ssfD5ukK2eb94hvjDAxm9oVHUBFLGXWAXvjluCq9468T7rFSXwYbPAjdZ0zhbOADbntLzOeL/sykBoonaxEZSjOUz1s+CVYBKID8AFSXfLZ/Jvxly1io4EYJj010gpho4amZYhsOZZ9h1HzC7nxYzoXuGQnVB1WzOcHltsEVxTnB0625hgIgRjZMln6dWo39z63HzN/XUtvtfcD/8hXPfHmHEWmSAiWnMUDLU+GI007xqEY3Wr0gqPgGXLdsRnnqeqBUnhMC2lH43D3Kn/MAVCWYXM4x5j0HAh4h61AdR1CzZlKs2w==
sig: yGuY1OYKCUuM2zlu/Z1RXslZYZOaC4V2xio3KnovbS1b+KGCVXc1Q3tQpB1pcYQRDFpAdDk1mcn24DgWyz0rDQ==
---
entry: 67
seat: soviet
do: resupply discard t336=khad t339=draf t340=infantry
prev: TNXakkjKL8myeqjxekO/LpnyHP5Uc6UR7Ait8dLg5Ek=
proofs: AAAAII1GeME5uhYz3QMt4PrgiJ5F+OzJBpk/BkAVboBkh48NAAAAIGPNQtbqmC+7PCI5gteOgBdHwbGZrWRoqS935VE6vZ4CAAAAIE6qdvcBYcUkqXSRkQxfOy5I830Sl0VUzPn+Afq6xhMA
sig: cmiCgQ+oJKZPQUOtgvwxonDxgkjgfGSbJjiCjq4RzountmLy6ou95aQwN9+Z0DmsRuSpbS9c1PsUHBPBVLoiDg==
---
entry: 68
seat: soviet
do: buy t253 in kandahar
prev: mGpz2kALf/11CWVClswu8Y0lm0zebs4eJzHBPXyroL8=
sig: vuVlv+gR+bY4WE6JyU0GDzsE8UlqBZeDWHsxn9Zp7mmUJ4WTGG1hqMcVdvG6MMvtt+dJ2c5mgP6Ktm8W3llhBg==
---
entry: 69
seat: soviet
do: end
date: '2026-12-29T15:45:00Z'
prev: 82B4HOyZGYg19BZNNx6G38kRVhv+tW80Fqpo8otnxp8=
tokens: UOFLUdj3qpjHqlyoXONQ6K96ZioQvX6hj41yyx7Ynzq2WH6VJnf4sNYA3RTPz5QkRcVSYbrGbtlxzCb64jVtMQ==
sealed: GSM0QFYKf3jCoi1BCjef2gCVoIt/k1b7Qdq/PD0Zri6RKrLPvDOOOJS7OU7abTw5EE37in/5bd3F/V2uiPejcQwsspJ9Xe4sU5E=
proofs: AAAAgAr9A5nwV42byEpbqWvj4hApzbmWkJdJ39Ar0RB7kR9xDH5G/tN8azqSuaiCVcEVdULQMVZ8DoI19aLBlNmBZ5sFkGlJZ7G/wKcsBPtzqeKUej+zciAgeXQ5JU7rI5m/qQzzsfgLUjYstI9YYYmCdTqs+jRdl97W4wpm60aQtvdj
sig: FZq1qCqM6Yy8cG1gIKfzYUNUDGC9uCTrsqMFB4J/wjBmwwCQSA5487Jstez4aORvg+9LPLLmFCKoo4ZqBl33DA==
---
entry: 70
seat: insurgent
do: deal
prev: CTm5j9ATD33aNDpAEnPtnBpJcG/bHtaOj61dnxwB+MU=
cut: diaheVCsFh11w1kvIXzt/1a3C9YLEcWCQ0bOsvzR9v0=
tokens: PtsSzxMwiBEJnOp08WKZZOp9jyCtFW+/Bh72aUEZcz0+hY0U9Tk4LBmE/Z4BeDj1C+cKQR2T37JkyTuc+vsUFwj/2SjECiPc/jXbvZ9vwZ64BIi83jXG/NvuHVQsdCB60AiWd4mvKMsR+rTCgH0FcPH0BThKFQJrJdmS1guhCUn6mWqLSJBxuOgpVaz1RbGpEwS2vendgy1Ge2g8PsqARPBytf451YeB/WtBJRL8v6NRYx1OrSrNKVm0fhKDidlx
sealed: 5TpdJ2hfw/fh5SbFJW3FcSKrTd6doTDQ9iQ/E+ZcssXVAqeCfut1D+cT070CbyteLWtRWqChhejNzBgbxmyS4s7pfEznrqVMRn+NJhuQ
proofs: AAABgA0WRKJp2Hcp3EtohYfLNuX/HoR0ZTJ3fLDRdYDMBvTxCJas4t7m1z87PmvkHquoDrJeE2xDL2hCAoozuINtTJUK3ePHQP14SEJ8vNNRrI5VcLbeVBi31d5tg05aUUmjfAa7g1PIHubievVfhVeStOPGu6Q24974x57eYT7Badh4CTQ7yOtnj0CBspMFbwAyAE0YceTrIjHQmc3Q2UO4G5oE2X+ULNkPtVuAOX6Hh9iMUTiNxqSvyyZcEDTqGgFXMQXaLJKBMuWvmIwBYzdT7aCMNQ0wgD8+hL4WzgSLTCSgD5RQEO461B+RVPZi+/trRvRFNnOEsn+RUwS/aU818eADjsew0x05GlmuMf68MRoWq9SdQaIKPlj8fiZv19dsiA+oThZqHFSnzx4qv3wvBU2rMyIhq1t47Gn7rjmlP6HjCdxZguYb6T7U9izOgtvuVoMymNAl2pt6qYoIzA26OjsMoK/reFclK2GqdNmg58YB5vlh9D6JGmuTIa0fQnHUPw==
sig: G86noP/Zk42869CEOY0kIVGIQ6EqPOYeJjx4OGCM0u+vzxxGsflVOObqhY0ztz20boOw8gkOjj2nwqel31xEAQ==
---
entry: 71
seat: insurgent
do: discard t347=lashkar
prev: hMKVsCgform1H+9BvFuxeZzdgSzChoRBse7g55iLjuc=
proofs: AAAAIM4caKs3RevY54j5dlyg3yo8e68eJIsQvARsoXKvx60P
sig: nPNEuFRsQq5rSIhYjnGUaURh5YFdkqhE+1P9JRZa/LgLbrpRC7J5TbjPaQcbB2dZztWYkFxR3QO+gu9k2BSmAw==
---
entry: 72
seat: insurgent
do: major discard t344=lashkar t348=shia
prev: GFPvVswyEGFYh3eNPFwb6DYQyHYACiiipeRJD1hL9pc=
proofs: AAAAIB3FNvyvhOEd0I8t7gRN28QbWqKr9gCUqPLKjD+6JukOAAAAIM7CS2j01QlJoPs77b5M8RA1sEg7VkRLQ7fxfTGpiJ4H
sig: iEkAsCR3DJYwpeB+NCqcUeTT/as6rXYhROiA99RrnLCsqsrRmJ88iKFt17cahEb+beSqeXQWqoO9y7xAWBIlAw==
---
entry: 73
seat: insurgent
do: move t326 t327 t328 along gardez ghazni
prev: f+61GkZ7nlbPHEkvLVCWmrxEYQxSFr+VgaaB8jR5q6s=
sig: ody8L35VtMUegqskn81FjNlOsExrGW5fvm1VuhoimhiElhoxV7ik/FT2C84T8Kphe0u5Ng1XmT87+q33zAjrCg==
---
entry: 74
seat: insurgent
do: move t330 t331 along kunduz dushanbe turkestan
prev: MRv73WZeTkKMxYiwYmHaFGEIwESh8UnASE5jvLYL4FA=
sig: NHiRW2CSxc64F4IKpqrNcPHlcSNLhQ9l+hCt2fan2XuA93GLLRVvl8xE1V0ZrNtu1DbaPzL+rtOzbO2KnLuqDA==
---
entry: 75
seat: insurgent
do: vouch
prev: uaYD/kRy+Hkg2dLzDXzEy/GR9bKzK0N222USstVVqLs=
proofs: AAABAAMkL76bq1ulw1nizElFnMLhwnJfszJSf/J74qjHsnr1CoARKAMO9tWYMpIyOiGJXKWHLUqAtb6j4AFLA97sr2MGfRuf5J1DJW5MDqe14eJMb3HYZmsYfA/Q5fu3VflUAwSSLsyJA3H/jwA+z+YnkrH6VwQV3gm68AAuNnemTFItBBn/pOZReuWEvHIGz9t69YxJ1iFphGMCz3B/XTlFl/4JWz1zEqN2epYVEwJxgg6koBSyCP3vNQnHg9xvHExsJAKu/TuISJBdKSh5PgLfFtW+OAKKSColQnz+rgWjFAGNDtOLD34rnI4dztO0jU/DhIJbXcuDxBiP+L/WbSoKBtI=
sig: 7YxjUAIFtv+GR1PsHsZdl32HXaUnp+A4sUccsjQtYs+ZcqU6fy7Ek8cChTYAf8DsTsCirDNmx3fXua9+maRMBw==
---
entry: 76
seat: insurgent
do: posture t293
prev: MYOZxWZnpEiB56rtD4wl4K9wFYcSzU4CRZ+0Z0GI/vA=
tokens: SpKm4Me//v0o7jmtdA+zHefZJgpk2AYyOOFCwGgVzUg=
sealed: DaCV08/BQbvGLhLxsKm1XHSkQ90wi+kgke23PmCjCa/qrJfLshKjJZD/c/K2ijhYzc18pqQdg+D4+k3E/oeCdq1z3pktU3dC+A==
proofs: AAAAwAtTMxnkzsHVw7xk+edHpuFw1NOPI9lQmB34GdtHM73ZC5MM6bwyjigNAiUQTz4ISSSOtqvjqhnolVffxrkaU2kPRve/tSum1Z5lDsi8ka6eV9qaGz+GtZLz16EaEccx1QAjLRMHDgLuRBUauspEUsW2/AcPZTgx+nzhWs4csLm7Am7YIu2tgcrFTRIWuJUjBBpqW865DK5Zx/T3t0mRRAEP2tr1jnu3G1LyTFAybxFK319BCPmID5pfWYDkajsgBg==
sig: PtIFR6RaFZibcWHv0tDyLrXTwAB7M1c7+Eb03fCFWs8nC6RsxjUWq3JsEj735VQ7Lz3I2wlUV9PySNGqbQLXDQ==
---
entry: 77
seat: insurgent
do: posture t294
prev: kC7LkJZ+rOMkB1RG28OJu7IuJTm5iGHgYKYkJT+TtuE=
tokens: uDvB9XJ1b42mYJfEFIqwiWQiw166m8CxS7xGQc0ZCHw=
sealed: 8WdN45m111EAmERbzRhRaH5xyIhaK7X3xtlkPXXmzRCLaplyyfKcBwnsfQBlw7yakIIa7WuYcdSFNWVC0yQzoIPXV2jzesxoWQ==
proofs: AAAAwAEdCbq19AY+9nLnOIeqVEEGXq0rQkUc7Q4730fjbqr0BgWfHMk1qT1EKYvhYC+0V1FOC/75PKgQAJyveiNnmA8GADXUyI4X16Ag7bSAHIewwyns+xsMzYd70smc6LM5MA3cZbIAsioJa51pM/6wkx5UuxuXEcPTO0j8Xc+trFdUAVc6oJhuO1h6T8aU2RJxNPwjptbQmht5At5Rom0G04cDbRTautIXmhzZDzl9eVA42HEem6kz6TpIOe12J+CEPA==
sig: Brg7DM+VmwzbYynmi4r27AlXXRwr8noJoX1te+TVsT9ca7HB6H8rapivByDYTp0c9w35NPBtjf+kzgMJcUv2Aw==
---
entry: 78
seat: insurgent
do: move t334 along tarinkot kajaki helmand
prev: 1/spXmemLAi+OmYQwPz5n1PlZ+DAxQ8yczmm772CZzg=
proofs: AAAAgAaWUmVRsX/IgXdxSREU0/bo/C9zpYSBq4GZbZtGeRrgA7CzmqYGKaVFAu5nsg8OkkikUirLB2J9uCXcdiBEAygKgvC4z7wIPMQgb/CJRKeGVj5q89/Zjp3WyOctM2dJyQG5j3Inh6qRwzJxPJE/FpmCuxeVo4K4zZiXnGcpe54C
sig: I/GcnoFF+UbSp79qFcTGn3imnf6p+lUbAYukHkDWMz+ybcje4dGJ5hDaRePePjrJTaxnIefpmCVy2OlEhBULCQ==
---
entry: 79
seat: insurgent
do: end
prev: FJTI7zb3oKEyTmsQ51pHWpFyqWE+lzMJYCaDbuPXFg4=
tokens: UGp+R0+WDZYSgT7QY00/C2HvRsiLLY2rk5l/C0Hc4VWAbZ6nGBBcdyBuPes4eSu4OQ0FCK9RoyJZ9G5rSL+rVIiNqxlQI0h1xXiTJBWnp7LbBSwkhfCEX52uv+luD9g9Tq0V6uE2inGTOUub2ti4swnLJESF+cMsBBKy1LAirz0=
sealed: 9D0jV3Y8sJecPxZHpdtoPoXyMCMJKh0UOMFKmQntNarK59nGCR2c/bH6vrt/fUATh+k8B1SsXVv3Igld5jviWeL+aIL9RGIcAsXEvQ==
proofs: AAAAgAHmPF+EpgpFQEMxcR9Mcj+nV6p9uTv5M4C8kTygjc6RA0BLt+9T6EGVTZn29W+Zw0z/9ejnWu41g9EY6zwGy1gMBnUSpe0FUVuJ1LP4WTUbSliWYIKFoXKc8HlC15bBOg/MgQ5Wx49DeDS4SqUWrlJPx55wMbuAB0dt44OL2kTC
sig: bG8TPu+FQpAY2URUovqtd17CI3ugU5IPgh6ZXnL+9XuITbh4Qb3kccLqRznIKI4vqqRBYAtYJzdKzzpS/qs6Dg==
---
entry: 80
seat: insurgent
do: remove t327=insurgent-rumour
prev: 8wX4k4wtst3Qf2XjYccwrQDLE9J5crv/p4odhkf4umw=
proofs: AAAAIGtIC+TtyS6J5ksdv/Pt9U+x/sNxNcEsjOxQq36p/KQIAAAA4AfE33Vki+xOY0xZEkJyGb84p4phq626L9yUdkGI1jbfBEeZH6Rk8Oz8F0/c7hAB1sJeY5f8jqqAQULYsekkJmcEXIf/1XIMn8hMZdDZ/mVH7UWQAtyiHd9hbdgLtibFLwuPAqoLbmEfmFHNsOALtzqj/Kj+dt38THSaUR/vIDsTC5H69HoRJFrnwIXAiTNQ/TWTdPSlnzRvlf7rGCyl3pMHX6WSR4P7d9i+EhootPRbAqYdfpmpTxVN4RZsHv7SrgOxPW2DFuyoxpjfK2FxAobg21faEbncrl1jex8afHO2
sig: j8CJpC5aM6RjMshlHMMp6VjoTKI/ScjWMbBiyHR3+Dx6QSKtqQAvc2TBxDAWFf+NeGQtVVAZUE6QEo8XRE4rDw==
---
entry: 81
seat: insurgent
do: commit t326=sunni/mobilized with t346=sunni
date: '2026-12-29T15:45:00Z'
prev: DpD77BhgnzhT7ntl39EBEZVT1QZVm9uzm0bs5rmB3io=
proofs: AAAAIAuaGzcEQHV4sKIslKtErHtB41XQAzX7w6XxK1XlrE8EAAAAILR/zcIxOH0b4NdhQeh01l+iX5veP4lGi0Kk+l/uCdkM
sig: eeOK9tcp/CMZ0VX5R2O4JhpDPRjlHnA2Kh0fcElxcd2ejmI+vjuFifKZ5Tgo/pPsdySGxNVzAAK3DpgIIFWWDg==
---
entry: 82
seat: soviet
do: mix
prev: KXucOKxFIFmipqqWrAcDHSiKKYNVDQUhjQhEhYNmuio=
tokens: HObhGEzkph5g90SuJmOSP0iGA4nYucj/pk8tUdXZEi8OSMCEQ0arKSkn5TJ/y6u6T5JaXiESEpUhUIIJpr3EVxYzTeVn9ti4jcFgeyq5h3JpfSTUJOviGCLaxjTShWpwxGyxHlHKBHuUmI3wrbCo8d8dMI3GRUJmC6ZHukAPtm4E5gcWmmFkINUSSxkX7+qppBtHKV2I+LshwRIS8dn4ILTfA2IsaCVTbMDZX7d+ubOAFZ45Kmc1jj264dAZaYcsModlvWlKfZeG6IlTf2JjmkpEnd8FqmDrUeYmZfjfGFwKOHnv9Hh2wyKTFthsvJ2BCY6s1JlYJk1JImyd9jAwKg==
sealed: LL/ypNhGWCFf2VTZkMXjRMtqEZosyAhQJ4rxUjtlYKxH1Xp5dAiFQd0TiEYyjUB8+eSnAlEaB5nRuLZMhE2Zp9gWZiWFFf3uz1SQi10Iqkk=
proofs: AAACAAJrN3+b/ga/rZtnACGwp2k1SSrGA5WLfnokcg0vJloaAgUHCr+0Ut/PDfFcSXMM2HlfcQuPCaY3WamUx/eHt9oBBgRx5uFDcLBI9Rd8XNUt5g5lDdIxBcpo53I+cwJ0WwNGGayNuSCQdBB7XsBG0MI1UhTyi7CRfr6XNg5zDW1NA49PxoiD17pqZaVnqGzwgf3PzoqRkqulwt4v3IkHXCYIEDYPw28sSxRIq7H/EkeIDeye5s5HLbFmriHEaRvCdge8Wt6KXJJn7uGeMrwmMpJq7MCsWPSY5O+LeRX1eB6rAeaD6ML2C7N20I98fN3GB1wJ2ZFEnwhiSh9ScnzTbNgHDO/rNHI7xlBDaB//xNmR8f1l5mwcHmgUyHftyzjnPQZdE5yy6XKFBhnAH1EnCy7E8p3d/uLAuhGJAgKC40d/CpA1WyOK4LKjhys0q3tHy1f7QAaT4nPMj+wcMR2bFc8DurLBDPYyMrS4cojAEmzn9GVnBn0FYKH02r7yoOMJYQyzCtQmOnPG12tDi5hEoIeLKKfRvYx5qNW3ZLsy6+I1Am86d9DuuX3OxfK6emwfmY0NOPhThfyjCGXEXu+KnGgHc6yWEQlQURkLIn+ktv5iSwU02ODbbARHzbLUj6trXwLvIRp0zSW1MQLc+vT04c1BxLDK4rQFJACmMc+KztkE
sig: oAW410xq4eXur7nBhUNNIM4F5db/uwSFI9GQp5ThLyqEPy3Ph8wY4vGqLUbRu4pXENmypD06DlHz/g14k4UlBQ==
---
entry: 83
seat: soviet
do: discard t362=draf
prev: KPMywSbDlxys99nss9AAw/+B+3zwhgk43nGLb8q/v1U=
proofs: AAAAIIx0sILvdrBj0IegO3IKBJC3sBq78oQUqBiYmaJvHpsC
sig: NTckKitzzlSCR2D7BQp1owZNVrUULQMvWnXKMbAKlAJExJOrrASIK1CV6yNAlZMmdCewxoCEoe/tYiUV5TPpBA==
---
entry: 84
seat: soviet
do: commit t178=draf/mobilized with t363=draf
prev: 2Dxf3sNFc/oN8sD4CL/wEQsEJ6jPFYMA0bW4T+Kaxm4=
proofs: AAAAIDh+WseAlOlYVbCKNGnKpXpawv+/uLgdL12/5PICiVEAAAAAIF8W42MLTO2jVmyY5w9g1Zhd2GsJXBRYiq/TFrKesk0K
sig: IVQcc5vvJcyYBKMUEhpNsgWIndHeWXBWuAwS7+dgJw3TS4BXFXL5J0+cqnog3kBSv3gD8xtUtm9gDURoV7E8Ag==
---
entry: 85
seat: soviet
do: pass
prev: fTKNJze2F/SnEhYikaQdofQBM4UFQHsqq/g3VtWZESI=
cut: cIy082SkAM9CaP37Sjni7alq0DVl3lW/CObvZskwXYM=
sig: CgcqABKoD8xg1LPA/8P72HB9U/MZ59pP/44SiYtEwl3WAbgzWCoUjAH+24sdcU5vuen9FryWpJcQNaEH60THDg==
---
entry: 86
seat: soviet
do: major discard t359=armor t361=infantry
prev: +heBVRmTzFmbhZonw5MYsDSQfvHZghj6cLC9nR6nIDk=
proofs: AAAAIBGU9MB/GQAaCDGl16Xtiq/7ude77bwbDYI7WNidRMoAAAAAIJXAOTDVlc9+k/w0pLMZ/ErGdz8fvDhCArNBIz7ZC0EN
sig: H6Rxl7f30cKh5rJIcsApyReG0OP8oK+SvqZfR8/N4SYPiuizKqL9IoLhrPNY2vkohR8KTIPYHB9BW8nIzGU9Bg==
---
entry: 87
seat: soviet
do: move t291 along kabul ghazni
prev: 9wUAIpMwddP7peIsjoXBZg7jzqh2/f3wxjTlH/3vZfA=
sig: +3JBY9yzNXzMf6mR5WcFvMRWUEsOQEeCGegbnNVnBlhcG9dOybr5Z0tXwLUydHbgCKnuHeJrhYhDgyxDaYGTCA==
---
entry: 88
seat: soviet
do: posture t285
prev: jeLMVV0SqytK4GQwz7wsMCguoF7GXN9SGm4tjZIRk8M=
tokens: VtSyIgOe/BXqlqrxsnoQW8qqQSHKdN0WqFTVCuHUPGo=
sealed: qdI/9jP2Aht54oTArEyYFkYglYoIxkh4bgFHzpEI0944qNDwB/wT2QEHWFnyfC1005/b2K8FuTrflosJCRZyISK6QQadLyoITQ==
proofs: AAABwAilmGTNJG8pM5Iv8lOqmPzFiRlelM+6vie2hen+Yi7+AgRUnGUb+bWVkzIakv7vzcu9gZnvcbLZ7JHI7R03LVEOjx16UWig/EmiD3YWYanR7IzH+TKYniENMq/739r4WAXs9uMtpWa0F0Rsv/ejk2pp5QsA/OpOrMhmrgqZ7lhDDT++4pk68wPzfL20InSXX99Jc6o9A4+rf5qX41UrHuwKEQMnKopAztlZiWlMyOrdDHC1o3paL+HfCYAPMd5DkgXfVC0zRA/6AEqtsjzfMYexh3Bp93lhWOu1RsXCg9S4AoSvfykpz0vZWpzIPeHDvLg1fFIvZi0iYfvM2kjDTwgEA/CzktFO9uDaCKdfwMCvmmJ1Gc1Cz9uet6ONTKm8pQbuhq+lYqREHB6vG0nmzS9MaeALqcZEMBOAYLhx+OOHCv9KhDiHv+z+Oi77cZKME9k+Kb1TEY38K3xi9/OKnhUD2OU19G8U18NsPqJ/DGkBaGnjdXgQItUMgz4Dw9VF5QRuyh4ohbgtiMMrvAxrpkjeYOGHlz6qxKakWKeq3Z+PD73vqJycyZDfe+/JpPB1xrN6bgacHg8OiH2BOEmS6CY=
sig: dyQ2VhOb3+Z/f7jRobbK7/5AnXmhOKm2oeya7A6/rz96rHNVTrAhKcLFM0POUvXbyG+yeX+z56B5TdF7JX54Cg==
---
entry: 89
seat: soviet
do: move t343 along kandahar helmand
prev: cjKhF+PiOgbX4hGADEHKXOoctHZrfjiuzExJQHfDdbA=
sig: 0BmFTPfwnfsoCBh1NGPWbhB+xWhHjztFSP/eYO4ZHqLgvlw6NmyASwi2lYgGGxDwiF7fdscYCMweLu9HJ7S6Cg==
---
entry: 90
seat: soviet
do: posture t179
prev: KqBbFFnjifELwqkjlGLbeH8+HxIlFaPuQUCE1WG238o=
tokens: BGvOi9KS4OzskKttIgiBw7UVbh0S4Mza2Q7T8VrL7k8=
sealed: dBihhfYlLeJCJ0DCI24Y3bVQlucmIWXGBnYAfVBIitbo9a9ypFamhORLtzIHuljghtvpFc9EIaOjXnujohW471EAccFeqDKPdw==
proofs: AAABIA1RdeoJmOeKx3b5wBhQty6FBi6MRSbOX5Up8rBQBuLBCy4ZTpNzWAyygCQFEhUpeoPRGBdEb5lp4YQbR4RKEp0AfmcoNcFBkvkJe3RhF1DtFrn90xve950daPuLs/Fdywrdk4aoh2zbGYT9z2oHPSi1Z+87YNElq421qxLYGG2QBLdgTG67BCyCmzVodcQCYOAEEawaZMgArwEFBEJm+4sMcCV8npQxs37uQhKIFbQSOHIO+kXfCd70yeuIDAVzJgMw9VkGsSjyfyut7PGnBN2bihppAwc4SoxKIJkaihFcDacwmHJeUCxxiBRbI6sO/S4kj/q7X4NiaSqqqpuYXpcOL1hMcX3ktChKkJA7A7isf1bUG9VwrtfxJybiwIaRpQ==
sig: lxrEUDfTtNzcTCQhHgs2uXygnq3p6ZlZOEKCV43u4zRQEEWhOBSkVphreFmMB+zhtlMusNpMSYmOgLlbw14NDA==
---
entry: 91
seat: soviet
do: move t258 along qalat kandahar helmand
prev: uKyVwCmxGv1+D6yfAtbxTg6UQccNAQh7K95ymyPPiQw=
sig: Cogde70ErSFAiBfKIlCm9hp6Qq6zt7CsshMTaj5Wwl+H/dM3REQxJ8qKFgobTwBXDs2bnwyiBfDpBzpT5tnfCA==
---
entry: 92
seat: soviet
do: posture t342
prev: nV7lAP4H1Hqs88oJoT+p58I6Xz5AuAK01B7YMas/pLU=
tokens: qFbV2elYJaZ+KWOFQ3q68Ea5HgqZzNaoIIBGZz+SSSE=
sealed: +aS1wZXgFKFBSFDTPPVZ75Q2ApyzDkiRI8kArcX6OzNAMcG/omOJlv16JtZTc11mkgT9Sbvgh6fc9Ujh8P6zgTnq+STQpTc31w==
proofs: AAABwAFCS/B/KQAIAhubrg6wljPa9m6UgBHCig+ygnRVYMEKCmMBrGgZgWEiDATshKI8+9/nzikZSENG7ZnEae7u7SgGKuKmv5KIkdyNj0IMmVsHNsOkGAl79q3yu84/h10oNgBOraTpLxqXAwng7xHqIxNBqodwzW361t1dMfR8zISmApe64luZMJ98VArY55ks65KqpvM6BHDWvEBsTSmiBg4KJXq5iGxXDdOTPtZBaBe/MHVlvWxC9K3rP9l77V7FIQkx1/v8ptfsn959n44sh/uQKQuk4sZoaGF/1CRM22InDw4UU/7Moc8Tdm4jb3/iQgTCkqfQBON8SLL5mSpsIiYArX3jQJHCwmRFjzEk4wDFL8MOktKqJkFd7FbqSP2+SQVdRmE/2NN7wNFMqkwWaYhbza6zkzEh2McEjud/mjnKC5r/yqLmCK2KpdyBVl3OdYGgIDZUEYhhQ6t8tRx2+QUKfWx+2apsvZ/wQ+fkHtq4tH7Iy218dexf6v5XhP1XSATTbr2fmBmyOppsJ6IWRBV/PZqHlF2mFiVPMK95AbPIAblSyWSUJqBhRw2J6y/ip900G0DfvSF+oW+W14HfLOI=
sig: heufQ6DKJb9YQ7T7thImljnUbOrB2knW7PSi3J+Bw8NlfFH7B0425USpBcGGxPwGhtiylH+CXmElqL+WAH+8Dw==
---
entry: 93
seat: soviet
do: posture t289
prev: ArAmzOZhFdnwj+hOTYtg91j3remMnTQjjqTwvAoy42c=
tokens: 7hs1Nl9HtoU5Av6CPkvpUhsWHP1zDjYBkMPpWV7UTls=
sealed: tEEtDKkmZLNDGBahZxKtvImMH/sRUqgGCuRGq/gH+MJsN8IQKEbyN3a93tUShHIKtmgCv0tJXrmeFsRWwY2+/CSKafMe4n4cRg==
proofs: AAABwAA6FIe7c3MVu9buYgTzkFltdpi0JcHMzCARJostE8kkC4NKzms5BCmAXAK0h7Pgy/Fqd+NEZ5MAMYvW4XfbXZIAVoCCWIMKiToXL1AAKi2K5W3YHAJLi1aNBElgLH6DfQqU5DSEd6CJeUeOyajOHz8o+iWsYaKvfy+HQknZsbt3D3yAeR24tihaWW31TLTOlygDM1ca6w4M+ozAD30ct4cGHGpdiU6lKhmNxxBMgOBHXe4ywiWzu7Q8S6Uf+wPrLQU9SXdJ7031cER/WQnGTXsBWHWjAZ5kHS9zE+X50ThLBkv6XboPSZcvRzX3NkcgCby7Y01KKjicRKXlqy10KHECNwgD+0V2fPxz9wyKQym3MzP4YCZr/3r8aDFlbejHFwvUP0vhS8oYhg/lUJ5a4LFNIZFOqUP663QdoqYiLwF+BDyhL2knfKVqzXook+b/KFxjqjYJCjkQQmJ382VPymgKJT9LSvcH7gmUq7oOGNJ4dL99mjVAdhjp7o7H02eAMwHKvGZqKyr0LZDf7Mw2EuuEZ1qq2nI4/orRbWod22g1CXnCjYvq3d+9UVuAmsAuLrp5o0KagDInrZG5hjoYkSI=
sig: 1NnGDqlKXU5R5ixLNGo/H9KNbYGBdnpjr9o+X8F+5mEloA3BcrOEW4MnoXp7vAK/iclWKhUPpavTsvVEkt2UAQ==
---
entry: 94
seat: soviet
do: posture t257
prev: uvE5QDeUlSNijPLVFbiTTw0S/P+ZZMNPWJ4L/c+LtKE=
tokens: 9qWuP9TBgT36W5gw/hEq9Es9nV9vk/xbNRDMz54xdFg=
sealed: JuXJi9hkN1Bf/5Mkvxms19VP1Df1gFfNdn1GhFpYt8pZ/0Rl0iBiReUpbNFnMqyCFatrTyId6TRkLVIeDsAsQAjW7HwBz7tF1A==
proofs: AAABwAfmzRs1wV9VHvPM13f1qFuRHlwChkqNYXfBahPsMHEBCiXbPxe6k2/Cbe9kKK34IS71U3uWzJsSZvWZOwunv0sF04EV7W4owNuOQENbivoO+4OLAA8wFa9juAOlur1dmwZ+KZIVw3dTQEPFJi2vVWIkjrbf9ejtwaGoFgYsS+LbBObZrIG0YqQImCBBhoU+b0DdqEIGzztpyuxe8+1lW/cHifct/wl6gHKUxQuUqYUnaUMrFAL9KsF449xiBIekFAHoXzlcIQsrzGUv8/y/JpUluvUrSGorlHpQfiVHyATgAcYlvq+eCkxvg7lW1pSbYi309zQ4yx/LDwEowgGU4OEHzynfvhpiUMhdyCBC0FDWziPceUGNa34hkcD/R8hswAv5jC//cZ00opsnYj5DgJDeC6fwQKhL89ZVkgMza9DED4hudSL4uecFGlOSptjgKqeDNd3zlYAFlrlUhKLprJIPXdVfqLfQmCJOQxE/ZlUFaTUB4v/P9OxoM3EAomfK5wKFoZ/wQNbnkqXT8a396EBO9REckhl2pSnw7chi7Bt2DEZXkVZIQmqQPGG4wq+Guxj79HEjPgsNZwvn87KYvfI=
sig: kMBlySO3g/22LrijSLriuV+0F/uqEcySLPS+A6CtIz7aodHMGoOK2Jxx/KVslgMQWVC/NcvwmZUG3oveVT7HDA==
---
entry: 95
seat: soviet
do: move t168 along herat kushka turkestan
prev: miSJ7iEdnIQ1LWySLabMiDD89C3HaployvJyrz+UI1Q=
sig: 2hFrX4SC6nuLvFPifUu3kwDdWDxgz1CDEttUcE2Sq1WaDTuE56rWqVeZMUNq1HS5kgsnzbaRYUEc7Z+16KeJAw==
---
entry: 96
seat: soviet
do: posture t183
prev: LQdFTFQdSQhvRkOjeHArQwX7pz8Bk2zokiOCRc2l8k8=
tokens: XFyZwFzoKzOpj+YJTRyETXztctGqVNCq/X8X7NBmyho=
sealed: ZlriOiqG27w7oDt5IoBErsxWUx3CT7iP+QbsqgiuWfgTjcrKe5ltSLl1b2kWmDceIulND9j5wfEXgLARshVlEnpy4obhaGFh8g==
proofs: AAAAwA988x6uaQF1SXFjQYUCnRX0RBIby7iqHKaIsTEOJjjcD+wzv22S3vWTEeoxa9Ul34/qtFI+L4HjTycG304rpUUKCKBUhKlDnEP2k6fVqDlGyNZthSMMDt9tQ98zMGHZ3whaKXbEYJ1eelr/CN0vPgCGc6eby7qDUuQTDoEKttEqCxlpu3EYqHvmBLcES57SWL/rWP9Ecp5U7DU4OwIBFv0Khg6iwzb8v3HroY3uDk4OopWefp53jJx7zzVZfccj3w==
sig: b3ReE4YaXdmEOXJhzWIwaeQBcxr+NXW/YbnqV3LGngs2L6eHZJDWL5/ZaBvlGeJtKSHJdZ6OwLTu1VO5nlBqAA==
---
entry: 97
seat: soviet
do: move t180 along salang kunduz
prev: KILDdvHeoexFQaIve0HmMxP3IwmmKZur2tMOGsXUBEU=
sig: DZgYafMsXqcCX1m0C6PnuJiKQE87tvGRKSKbqSoeRhr3RCi4BYe4U0HQm+j72ayM0UyfnITXBrK0+fkztiOpCA==
---
entry: 98
seat: soviet
do: posture t181
prev: 7RwkfO1b/HENmn+gQKoNH/Fx30hA2PH8MY6Gq9oIDaM=
tokens: 8vy7ROVzM5n7A80ECLLDgITqlAjLrB08jQKnJZpHi3U=
sealed: Qawb6/b7K5Qn3j3R4g/ZfoY5AU5BlEywchsl3XhEG/AX4PHA1dJq+kgM4/AzHvTBy4m0Ro0huopthmgffa1pCt2b5wfnAQxA2Q==
proofs: AAAA4Ae0uXjtnhbmWM4MgzwmIFC20fb5KsXOgbgaoqMPKNusDfcdvRp+QtpcLn/54p8wBGwBX/eaoiqBLDhxsWTgMRQKbeuRMxu+Lk+PeyGv3K8L76zqGWk/wm6/dJRUcIbhegUSKqEepgEV294dJWJLyYTFxkyz5AgXAINt+ji+UUMtDnuTZwndM62gRsDolj8P8SUT/RP0oP8fX2MVVCiMXcUKU/HxRbZVt6oHoxLuUT3cml3+cMNTFPyzf4pTO5eKaw2QwyeYLM8wNJEC0dXvKwVXr1Xx0Yu80yulTeYmTcTd
sig: k4EVBYqABhVsSgZd1zEhIzBbinq+Nr6qdvEqklCyE3c2TK6JQXErTguCJ61zS03duTIueT3zPlyeSOew3wxrAA==
---
entry: 99
seat: soviet
do: posture t169
prev: NYrPjBquKoM2m62E38F0tvgdfH3l9rktYqaXgYLUwis=
tokens: WC5oyb2ZJXC3yKTgouG/jwLewPx7Vl0g0Z4BYdue4wE=
sealed: amR/Ure9nUixwMdWGMp0ROYk4sUcyhXPNLksflrJNx9vRfysitO9GfFh1s/XWJ+7ZnuAIdb/YF9Jk9a3P7dGGZRr+kC0wO85YA==
proofs: AAAA4Aq0OhkuGAODigN374DVohX1B2OBZuXnW4sPUyw04pa6AIF4e9ed1Sbny1vs2midySz69LHM56bYsxrJ0WEo52gEAB7Ya0fRO5PNGaqs/+YC5iMbx8hgvIJ7sfA70HhT4gDoo0HKaiSfdJ4Bq1Mr5UNDSCFRipqhYmp41riaJ7ePANBBotjw7efUvFSMqMPRNLU5j9qPxEG6AJlWveENOCANsHTW3sHxyL9srOj1QVs8Jmr9HDk8/b/OnKa5015Vuw4o5JlqUYa0ywZ3Re4wxbULUYYvqYdCdzbqLl+03Lo6
sig: dQTaYkP+eaFjElE6mYrJJPSYmZYAmabRm+FisoqOHAh3xqbleuQchTuYx3IJZPN9pTzkDQ4H7s2YcyFuQyc6CA==
---
entry: 100
seat: soviet
do: end
prev: bRxhQDm2Ausy5ffTqYGzzdpLF5gZEW0Y8eF+jZ5HHpc=
tokens: wlOmwB0wW6K/fmDSFeTE+zFfAZ4N+bnuFI4jZDnqCQkY6E8p34ILr6Rst7TS0sIrIHTBChjeDAY2R3n1EkP+d8A1cpfN5F/Mf5HHuMtusGs2cH6obHw9fSSX0tW1TwQULCqSkH01GV/Na9HMFMIIe2CXyQGbcwInTdH2rgLwHDBe01hcWK92kTI18VHkeSpHmlEwFTge9iXuDx8kvc0JI67lt4pwVkV2DEamLQ219HxFfRmnez1jBu5yTBE7WtQHsDxl2Iq5BhhBsmihX/fWFoSW16hasc7I30hRECoE8ULYeKZIzxcdCEZzJ+ad6U01EaD5u70GKdkUh8ZnUVGSElgLF941DfhgOX72sXpEM3OdlF84tWEcFKxhWCdaQYQSgPkxn+oeO7vIliT8fKbIiI469wACBdkOPRpnEMxk1kcUsJY631BQ9FDy/aOBvS0Mgt1lhczFTlgJ1tIo7ESVSC7GOm6asob4Hjo/NVZVpM51kITTy0M1uTpSnaje74V91qIH4W/hC6QznLLUtuWg1uVZiLXtb8ySBFOoK5bZmwemSB3A64aocbx0BEWSEakmgn1wUnhYmQ+5zrNhI2aIGg==
sealed: 83dJPhyBSAW3qTzZzG5wSzKzrgI7myFNnK4gzq2iWzQll/93l4PhPb/mldR6bDF5AwCcn/Ld5SLV5JP+3jbv3ApRocpHlE9fCOjxN0ZvBtYeDzl45HY=
proofs: AAAAgAJstW179yNVFRrhcObosGwmLOBPc6qeTkuIIx0nUtT2CzHsu9t0kheXIqYsNyX8o1Gfb20kxPdmUpYkb7aQ5J8PwuhHplPkeZrCMCToTaEXazJBWspBPc/Oytb12mdrAAL0GuEeO1fD1xHWAWx4NGG/9rBYMd4ZR7cdxSZUNRCmAAABAAHaU0PenCo8PWEPwXk2JnfgeYWST1PCCEw0R/yGze4JAqdD6pbBelvpukfRum5h40assDsDf1ynIya1m1gIeboB3OUQBw2WVpMajilKcylCdUOJ4wQDRSpzEdeQ2rxa1gXTvkvtFBNPajTFpqMAVfhskEEKIsv+Mfnu7+5AdzYVDecRMTFZNwBywu5BEZzOz0+Xa7wNwVq5DZQC4VbTgSUJTv/FuUC+BP/QA+MkCb6b8YmLJzzBzmzzeWhjq/sPngjV2LkIjnTDB0OAvD4ZeiOT858HOuxFcDnnXHM1DO2eAW8bYh+IrY0osKkTc/UUMSBdkphTxaBxfHBoia9o4yYAAACAA+HBFTQQIG0DOfigQPueG0mj1UDECXGEwwMf6ezyVwsLMTTd6qu392o/jCJobAPV0MdJScvyNmis2ckYs+WViAu74wlmbVPAEIcg3Yd627UA6Z04W/VrQ07PjEqyNk4dCKTlxAuySVjz47YtdBL7mrAznTePXRIIkBF/V3mw0es=
sig: 8u0Pjon2JtABjhMjPicdpXNJkMZ7NtSGVDkdnGxJEtLA8e2wG+cWCatcm4lb8e5I13uTdctGwcZagaULjr8VAw==
---
entry: 101
seat: soviet
do: fight in ghazni
prev: sybl7uubdskWAGA74FKHXjQF6QVv9SOeroOIS/DC8Q0=
sig: 1yCc+1Ctg6lFnaN+IJ9Rrty4tebmka/eD4yD9M/MYWjfdpMz/c1XVLbYTk5oagKeWk+wTrP2PKUs7QUMVesSDg==
---
entry: 102
seat: soviet
do: remove
prev: W4PVjBTr0g5coqqYFdjszBxQL4vq2HMbJRj3mKex66w=
proofs: AAAAwAQZhJOlr9M8ltTu2pK9HjbeZlhka29PmFRu3Bk6tHgQBW/5BkzJVfLwC3F+yfHQmoRdtcweUCZoy3mbPLOte2QG70CDvnOXZOxdnSI7E0l46BCYIFQeZnM05OgBr17JegJpLVICoJMtZXmCKplZrPGDHa+kAIyNAsJngXp8TCnLB1ntTn4nGeNJNoh4gFCeFePyTmsAHGRTDnz3oU8bxL8M0+syD5/a0CXYOdYM2NK8rS50mms3XcdtI9i/oy9pQA==
sig: OAp2nsafw7X4fHNeFWt6FDF24jDWGBNexCkh4zpGOoWYmBbhCug7q+7ABzC6gITfMeL0TYQ2v6yAt5scU9AHAg==
---
entry: 103
seat: soviet
do: commit t380=armor/fire-support
date: '2026-12-29T15:45:00Z'
prev: XkojO3vyAw0MKjwCg6uKmyYLViYeOGCcAzgWpJXz4/g=
proofs: AAAAICn2chBhf1dHtAAmGIX/UbLhr84Usf5pbxT5ofhTs9gDAAAAILf4rC0cO4lgjAePyuiDSr+otAhK9qoqMJ6xTzGtq6oE
sig: G3FYGotzcm4A+bXNjTb360NsBa4e99IczMI6QH7n0TGB+DgUspWHQYXb9ED9Vkz1I45MDH6LjFXjSmRJjTxXBQ==
---
entry: 104
seat: insurgent
do: deal
prev: ASmmGOwLVkFOdXwpw2hkJrxIz7N1n0MRdcax6DpyJws=
cut: EtgxFWhQ0zowj/Eh9ysMiPC8l2L/6FKhF5EpPCLNiYw=
tokens: SOhwxX6mL+ncjiMgDPpyi8rm+59dKqfrhX8vYl+zElGuNFVBcn7YyaDjCNrIQ3l6xW24loxQUIV+dVG58s4KKigk7j444l6WRZPgbWrJFBHDAVn4LBU3qcIg3uSIs/Bj/DufjjNJCvU8+4LMsUKkdNr7j7dxEwXbXrEZzsNfrl/iynSZdkrfWouNNqd+ObI/rGeQZuHMdSsnSGsC/O4yDQ==
sealed: dmYQRC5lzkcZHGW8jpZzAR2oihBCtIbF3Z3UqaJLfIUCS8uXCKBL6zcoe3ZrL5rw8zDwDL8Nk91bO6jC2mNuWMaAxNp51zwKzy7/XUg=
proofs: AAAAwAg6JSECab9GmxOFDJBgx+Z+Uxt3+dbKEILtXnENAdLdCAzSiHZIqjVuIPnyqLum7OoykJo+7Uacc58J+JMQze4J2ZDHE32oQHwTaSwnMtiElppDp7/2xynwZf1POy6dUQD1it+A15xWOmuvbX3VYJuRMw6V+nMjU001h5D1vY6iBWOujAVJpGkD9gsi3ZNI3UPOMU59tbxzGin/03HEHZ4EyQ8NbGgmSCW14PUSg5fR/VmF90SUumhYVKcXl4MCbgAAAIADTU5E403HPrYWyD4f6j/wDnBLdrt8v9ccNuYwVQaUtAEaYlIhfB5V0Ofzc9vPQR384y1ebG/SmllLQezjLHWiCxj8sTdSEzp2iTmUtyzfOy3FYCIBRtmoBzV/ZZ1NL7ILDSs5bG29yGY/M63pb5lqPn47Kdmhpp2StOiE2Ewt+A==
sig: 1aFh9+bYMAH0ii1wz1R+J3piKb+P+8K7fZ/b43LWlUKr/JcoFsfuedEF+HZVx28+iJOiOmLUUXZ3h1HzcKJwBw==
---
entry: 105
seat: insurgent
do: commit t389=lashkar/mobilized with t388=lashkar
prev: 3JMJDfJK2/XjUDupAfafx4in2WJVgsIWQuLg1OeThSk=
proofs: AAAAIK9lydndK9bFerkNv+WSE90ts49UOWbEuBGyJCUPKosJAAAAIABVPyRkW4I0PLuHheU05TdvNztkrjnjW2HCvTzyyvsF
sig: 174BV7BOoYbKxn21iMUS+5ZhAKYrvsil7Zxh3mXC9EP9lrK8qIy2149KdeMmJgtLh0bt/vGFcLkxnJjKHtkRDw==
---
entry: 106
seat: insurgent
do: pass
prev: rgKeQpDoDKciaM0vRa9L8wm0BubTNRO13bVXPXYPThs=
sig: HtmftQC6cUgJ2CkaCqtbOdv15fJGas2Q8RTnj2OW2FRDZUfwRKifFPvauvNSkBCcUCpj/lDqd8jQm1khivY3Ag==
---
entry: 107
seat: insurgent
do: show t390=sunni/mobilized
prev: EwpzwLHno1gl2hs2FQnuRLPhTvTX7uJqKl9xDygyBlg=
proofs: AAAAIJNC2Q0jOIaAcQipRPCHjtECEi1nptULJiyI6I75bh8I
sig: PI7nOwSu9b5uoES2FH4AhVdIC5UxnC8AMNQ3BYv6vqaOJq9ll9u6OmZMBzkZ40+BBsQ95mk/nABOe0FdcBkjCA==
---
entry: 108
seat: insurgent
do: lose t390=sunni
prev: Lycoa6hwmSzX+0evruCcBn/qxOSSAj+PKG0/5IVL34E=
sig: 8uMQrw3hPbeLfYyZJCX7ZoKrlNz42ct6agIenrQEB233GX35BkrFFbmi/adLvOPuN/GQKvHCcgGGK6VyPy4ADA==
---
entry: 109
seat: insurgent
do: retreat to bamyan
date: '2026-12-29T15:45:00Z'
prev: IQwyj6aCw/iL0kedIC7D7WDyIqyXSvhzUldsRgfva30=
tokens: brC/Kn7MVB8Sr2eTPm2LJxw+dUSv6P81ykh+edy3v3Eiq39jH9xEkrPNZRC5hOHtM2TE7TaDcgIrWFIZ0k1PVTwtToyuBnkP+uF4VyVWvyweRfFHs5ZfeDEN2ugcJulYRG/NgnAsQasdHH1EZxmHChX3Et/+c2shaLJ/P1WL/hE=
sealed: UYkJMjGeepVtE3/U4XfYusEFuGBbUERjTrsle9SfjXyyhiN13Ohao+N3vw6o0x3XjFB+1gb70mHNN8m0RY8RxuNXnoyNNQ8g7SDxew==
proofs: AAABAArIIi2cqh9eW/QWjrRqn4RhWM+cFf7f/NvEahK/0hOSBA/ExC6C8cbWHDGwUqvvh+54cKQ753vvuobjrWHgU8gE7graw1OwdVLLWpQ/NeP9sORF8Ja20DrrYDcZBIYxWA7yRSyZ6yazwSuDU3b0VM63IlDJgVOObLHr0Tw8B2nsDMKbHwcwb5SYvYbrwnQxPSIziKbORrfZsv/m3Y+B/YEFhfBYt8Sd+/3W4fOyisFsgiTw6r2VjfahtgueePReLwWMyzg3bqL+m+jn1Et9T7DhlTicrkoDnqXGj2bHgbynDWhu82c3IHBh/aANuc5C91QhiRJ1u/AhrIs7l/91fKY=
sig: i9el9r0/s+mz3jTSuAnw+hJinAYrFk6f4NbPw1swvHw9LBXA8E8Sdhgnpv/XiIu/S8pBjNlryDfU3XTwLWG9CA==
---
entry: 110
seat: soviet
do: mix
prev: PiL13gPdzpuYKvs5+SkuPab293EhiIFg1t6+feaNqG4=
tokens: buoaPejpUNsWxmLi+3yOWQiDBr0BV+M0lr+i/zV0aQHuU0T2WWGjZgcF1q+AYYiZmaYkCp0rjbyhALaMsDUFLCavZDWUdtQiwaB1jreBQomYgiMvBZYgllNPuHcXAtBT/jLpfjDJ14YVFSK/OdjV0bn3TsrKs/i2DeXpiIcG3gZGoGuMN8Vn5WX69WOldEFH3t5BnXlyG8w39Xa+pmOaR/CupVpNWG77AskzYXsmThd9WA5sTzVPLEM+kLC+S5NR
sealed: cbKonpoDx6vJpP2Kz6GJ+3CPHwVVlkzOb4OlvkPTwgAdCX0jFUgqg55Gsiis6uif8GYARYJHQAqxID5lu4rxIYWOOqyjWdbCAYVZrWYS
proofs: AAABgAulHJIdEs56NI8QGdL0cjbZHvSof8/tG+Uty8Tg29+vCXmemcWrOQIKUHbz/WrSTL5Kr3vs5xrsqqDqErwjocUDtbKdt66MvyHUnie/6BhUA1uP50LM5rigtANZogDPnwm+fz42Q4WyOrv4ieaRoU4InZrKBRUZiqyg6DFSwDaIAHkZf+iPPJ3d1Yt9JIlXFmDlCNIRtN4ZJbcgqBjDrBwCmveKJ8l2NGdq1YVHFxv7yq2aDn4ypXkUJjsMgYiDCQzIBBJ1taKgsOdJoLrbmAvP1Mnv1nyO1+VaqcsRH8aDD/o+IXXOQiDzQjVQaK6dKRNk6obmZLXQf6gPbqTXkjYH8E8+c0cKa07UwUs56CvC7vSpMaJViNx1kCXNbPR/Hw+AHGiTuOXhJqUu1Z4W+EkCUeeYoG+dPuTIgo3bfcWoCjApgqHzCUuyGeg+nXB+baV27MDmB2wy8T18ufBG1pIDBuQkmKqS7wjn7I/V9hiHQJVtD48je0Pdrv/a4i8UMw==
sig: IWRTz53KpEwOVhvNMhQZERilLq8g9FuBmVerY2E1o8a1kldqe8Bk2kNAXYuEPv7uv/AI0yr2fTGu3hcFJr7+Dg==
---
entry: 111
seat: soviet
do: fight in helmand
prev: Ivc7rBkBaGdEmmHX4o1UvblXRKDvOplzNI01Qcz9OSE=
sig: 9qEMbE14yjC49sKb6wI351T0NaGNqmUjmkrVTRpXTq/+jm/1tDv1g4/KylZW/TcKMQ3Sd35r4T2iNzcY5fw2CA==
---
entry: 112
seat: soviet
do: remove
prev: n/s1Bkn8/hQNbOsKumE9cfF4ETJWTWlXQ/TBSmV+H+c=
proofs: AAABYARiVEQ/+Ifw4jNGa6eqKaphoELz81BfyHkznbUTSMdWBr7tcg1YginZXIeptiw9QLsA1dRUEqyVhnsritpay7kKYxm1KJ4r5SSLJU6rHeG4rB+tpsq9iHewc+0OvSbqRwZ1Loo0UHBIis+v3TGw4Kj3q/TUyFsLqV/+rlWlJiGjAPkvn+JZbdxscY6lurTfFMowjrP0GGejNE7g1R1Is3kMz7WIN6z04MXnSvBmJzhwMhFxHthZblwhYzxXm9ZQBAPAPjMpEXFjDN6VsCh73moLCnbWditHqdxjEPceAJhGBAf5R7AZ8N3VvqGYIp2iM2ENiMcstndvx4iyFf5sbK0BmBEI4McZLfkl10+QGWuJWh6LBN9cyGVXkolY/fa2dgizE4p/mSjyU5QRxSLQxTy/pJgRebbYNUi5cguwNp2PAVXJ+f2iABKGWAchGMpvgSjJEcpOgVmxOnuu2U/kxyc=
sig: LPAu+evGARgB4d8s/kFN29dHNwAIdC7adCbKfbMzQLswXMruU8tzrhHL13C9J3QfWOv4cRD0oM5mUbs+wfiZDg==
---
entry: 113
seat: soviet
do: commit t373=armor/mobilized with t400=armor
date: '2026-12-29T15:45:00Z'
prev: DShr7t94gBDXUvo9o5ziaRl6UyYrjbE1uPq3B6hN7+I=
proofs: AAAAIB2JbZgRJE3eP0uF/h1on8ai2nYvshep0oc2k7QILOMFAAAAIIFpzzrIicfbxcGjsb+TUfi8dR/+XwN9yn/OT2fJj3EG
sig: zP9UKGVf22i2R1aNR6ruLbyLglahFjJtho+20ISfVVcP4uBXMIppkQKB29WhpUDl5qUR89o3L/goSjH1HON3BA==
---
entry: 114
seat: insurgent
do: remove
prev: BmYUx/+6PxXecyONY/9ULOMCw+vOosnjgHPEqhRSRFQ=
proofs: AAAAQAWidV8MKVRf7s6IWvhaPrf1coLZTqZQ5biLTmqNOh1pBUv7PrAYXTwry/bimWKIwv2NIktf+eWbqwMDHEiKlPQ=
sig: 4Fni8h5T7bt225mf2/CTi+IzV2HSGKetzEwI+HNnSwrYh5YDGCLOgmCqMetT1WlktpNQ9n6Yje/ZECNbh8V1CA==
---
entry: 115
seat: insurgent
do: commit t352=shia/ambush
prev: oRTB/BcLQPI0HKZA9Z0k4ADDTlAQw5RpzZNDSddkcpo=
proofs: AAAAIHejXV9fMxUVaNudvAKWe+XJnCEtNQNW+tZf2OFbZCMMAAAAIIrMV03DdqYyJiqxVqBV4UJkmL2jsQrAEU4Z7OHKiy4B
sig: pKyPyVndmgUhBV9At2xheahxNHUkTdMCWcoYfB+7eJc0MorJaBt4QDAttLdj79BtShWlbdXEGKpaFY+Sp89OBw==
---
entry: 116
seat: insurgent
do: pass
prev: cWjquCcDS1HKmirocvTXbIfTCj9QXmPAolff5B/MwAU=
sig: cDtv+az20A8Zd+P+t8lsF7JvwIdk0+RH8z9yu16GjxpTP6yweNN3uS5rpz/O3FH6dD75G7vdtfadXBoCvgUkDg==
---
entry: 117
seat: insurgent
do: show t354=sunni/fortified
prev: MAjJrXomSOpVSJ3I81p2teGLkvytAhhzxu8972hQmLE=
proofs: AAAAINMfWf1Zj9DPz3sfHZ5mk2Xd2aPeVbfxIhNrpe+oN/MHAAAAIHAFEIGTdRh7+CSuJ33qNeuQsTlJ+MgG38mPxAVS0fMC
sig: HIjmOICCPFk3BE0PaAQjMyxb2LbcssHktFmNSqVsmUpTpIiK7Dk5zg/FHnWAuG8Zs15m5/zI08d5SUdruSo8CA==
---
entry: 118
seat: insurgent
do: retreat to khash
date: '2026-12-29T15:45:00Z'
prev: 6kZvGK79ngauOn5AeHVZxDu7NcusJx9mpX8qRFV/N+k=
cut: 3/NQun6GAIc1oNB2KtClYnTLm/a62MP6Lzd1AWOlN74=
tokens: 3IK0Nq9L5w4k42ycfcXMznhXDBJ/q1wYjYGZ1t9t3y2Anib83SvmXRvHYS+e65OX7GfVvjNPnR+f0m/MXXnUeA==
sealed: 8sdcjJi5rufC7bMbz00f0jFyuoxc7HC6U4MfmGNHF5qx2K4pTc6X8kE+oc2YK2tYHdoYUEz/2rS5NTiNSKv/JMWMLMTTZY0FhRY=
proofs: AAAAgANWbDBZRUjSXe8kaMJm7g3kagduojcNcmGub02XqGMXCgq2tHCfvsZNaKUMA/DC+DWFClmM9esKnWDsmoiIpeAKrT99liMbKpby93cvzAYeYpC7/Vg6e6hBjoPiRSV9jQNZvGB8ZF0gl39opwq2lPYajhFUgj8B8K9SKFiIVe6o
sig: GnH1S7l3O+uNLbmLLBH+RAyRh/pLAg/3zQU8MTLqdfqegcm5q/dtCw9IUnLIlY503asshCfzrWoosAQD2zh4DQ==
---
entry: 119
seat: soviet
do: mix
prev: cbfjsubJEhQ+vJmdtv0RQurtsDQ3plYDUr9BHKm1Qkk=
tokens: iHsFaSNRZxG1OoXW1+fEcRBZSn32U8Jl+tMBS4FY+WumFIzA3p6DjSk6RZcEblenxg8Z260r44QIGsXADcfcdRRMf0XVJSSqfFNDioRuZv+W/CjV36yAZFuQX6pyCGdrMpNAVJ40ada7em4RcCbjbQGlMvloS8IBvEZ8uDYSHVjyVDjq5BhfssXmP77Q80ckmzsols3fRGrVtnhhIIqeLow6/kJXSG5MH0WtL9usJdBCkac5mBAP7SAYPWvZaahO
sealed: v/6NPgQbZ8TIq4aZ5jLQOp93vZWCJzhRIJ2JXGI7gHz4iettEhxdWT1rloPlenLJrFBRmlBoDMphiIsLQloJbMUUCvs2PrGUfXd2vOIX
proofs: AAABgAHNXZIg+HisVY+BTzcwtnTo02ypXgrRRV7q/difKoPbAJxdu/Y7MCKe6oIXu3qI6z9NNcSvIkRmuSQN0V3IfsADcv+UEJVN+GlHJwQktSnNOuhcab2oxof9jprTIoytzAgKcZTYgvvvTsIohoHaM562nuAVxSfHBgss8pG/51AuCycUae0/JVmQ4D0ykwA6B72Iab8Uss1qB3tZYvDGMVkGb7WNG/qp+97WMZvjEZDU7bimXDxoUVld2VwobUQ44QfYkAjtiknZXf0MAUzr8dC46WiIqz8xiWPYdK+oW1NECtyi8divqFiwSTplVvOWSrSh1Ee7RwlGeWxu/iviDFQKmIOFMRY3cRAztO4fCsACMezKfQMBhNmzdF+loXu0VwktmB1ytqb2ahENiVWZ+c0DU22HxzxNl1fGB1SB3wHMB3FAbEqnMN2zhmEe8hiipgw85D1Q23iAfE9uwhrIQCIBGtcVgk1ELg8y+YREiEu/sM3VFAOvkEjCRIdw4onJaQ==
sig: d9dOoB0CgWIRO2B/4y219o3iVLs4+d9TN1pt3luOuVHW6t79HSdBDHSQGLIICD9mY6WiCbeT0EbDKlaONVqJCA==
---
entry: 120
seat: soviet
do: fight in kunduz
prev: 1cD8IzH+W8udRnD8pydb3KDn2p9x6tr1AAl6sho74gM=
sig: COIYfdKycpph5m1r0RqEipk9ssvQzoYp4aE9XjsJaexfQnxMnHLdsy3PPUWwmJAw1zoj5PN3uY38DWPJRsGWCQ==
---
entry: 121
seat: soviet
do: commit t180=draf/mobilized with t403=draf
date: '2026-12-29T15:45:00Z'
prev: tVssN4bVgR1y8ixly9koFiHvCrnD07n2GlhawK7ueDo=
proofs: AAAAIJSDlj8F6MDIIjN4Oa9oLVxgFJZEijk1cer5Hy+4euwFAAAAIBkcoxk0PgVhyQ4oUymRp21VsjTeVUV+yyXqhmWJGKkF
sig: 2zBiyt2sp27WVBD6Ib4I89GYvjlZ7uqUmY+a5jUMtdYgG7ZdMaWrC5FS0g3I6pBZDrrtOgVIrXdF2nd+cg/yAg==
---
entry: 122
seat: insurgent
do: remove
prev: gTbWosm5WaDAjBzon3dfxPYXC0Mv/D3SyiONKo24Ikc=
proofs: AAAAgA9ZHH7jNqBp7x/8Q0vdtZThayODScJ7u92mfLUkpCesAs5LCCELC+Xzjiwwtq4ZSyYNCevGKlG1cbjwU75YoSsKxBizYelXH3tPEjPdm4ci3epwmA9+ACv49GgfJDPX8Afu4mFaA9raOZzvEh4EX8OGSFhMiewWQNvsUMsA583u
sig: XgwdzppTRWTSLSO+Fx/PJa4+ANNjnEQFtxRk/dncRJmPRAMZVp8Q3ZSnphKZFKC2rOgkXPIEK59SIFaCcxWUBA==
---
entry: 123
seat: insurgent
do: challenge t394=defectors defector t314
date: '2026-12-29T15:45:00Z'
prev: PJhUfhiiBGYYFa7JpPPNtzBWFuNNjpMVrG/XFd74e5Y=
proofs: AAAAIBqonk00M55wK7dJbk/Z/xURXTLG8AxmyZwccFTR3CEPAAAAIBhSqE/uDCI2Ws7tiKFuCKUYs7HId7S5Fn1Tc49RGx4L
sig: rZGFlakqhu6VeWylsR6aHqCAbYBMyMZZK9flM8Q4eoD1Tq644VZWSASNnaQOa0AZYxv6CxA50uvGOzgnSJxtDA==
---
entry: 124
seat: soviet
do: answer t405=draf
date: '2026-12-29T15:45:00Z'
prev: IKITD48+Bz0TSRFxxMcJnGPHl0GIVCI0xUKh5rBkFZ0=
tokens: GFxPcfMJjAYMEFfqijZyE9n7fn3oPEaznowygjvHGk7I6msjGdgg0lWsa39E8Rithzgpy0HhWVSxFLV5MlGMDhic8GH1tuHFK7ZOv1v7WhazmrgqRrBWicpzbeir8pwbKmCER9NH3OkVw5wd8FapijG2GOz6uKsxwiW7Ay2/nxd6QKChbz2sp6JLoSpY70+kZP42sH48FN0dxxpt5lEDAA==
sealed: bPpTN8CKUwDm+suJFxbnEhyaI8gJg/1JJQhurla/1VF2N2VuMvaTIsUTxegGIDpc607YPRiVwQYMP1BMUr7GmVvagqAcNafRPVQVNhY=
proofs: AAAAIHW0vAx5BMbERLkGGry7xpdplcQzJm+MpA2Sgq9rNJYHAAABQA13LbxgXSsTvSQ1+kxT+rCl52AwyiSEZYdiMpKJe9qjBB6hZUZbLLGAEoJzJ9f0tDe8thbZmZ/pzMLovxvfZswJESFscRB37L+9oLdZxRxpV1Gqm6mQ78ujn4WTkl+wnQLSkg8tx/MCVm/r1B+BbFNh9b9EFW/VkTwyxHX3u4l9BtRJS8XAMl71rwN5zPWumBDqxGp6/S9MboSdN5dT5PAJ0fmmTJlGUFlnakYRMOKSzNXg42V8tNl5T2MZ/zsZMQeaZyEvX6N+sv2Lqqew5Qlk4YCN6pnmMLeyoXiJ5MoSAszZJsBt9Ud/ZeaywquLHWE4AEBc3Cfq5ijwvY3s0VEPhT4xkbTfjbSmJ5JxlCti9vJODFT0FK0DC/djRSHvRQOgLuFnf/gK6l/oCKKao2mGrO2egBfu2WCXdybD4F5i
sig: Ttk8lNvubqOrB4fYerqiaJjHAzjIujUm/pi+d0fi7VlTnTZDnRLDMATYt3ngI4bDnotbFY/4P8ePlosWNKiaAg==
---
entry: 125
seat: insurgent
do: commit t329=lashkar/mobilized with t393=lashkar
prev: OsTYydd2OkoM4c8alN0LGNYXG7tuuLti9AGXBdTWymg=
cut: IfoEjvXCwM8XG0H8iIvUnbeIQQ/3F38ZWV3U5O46mGc=
proofs: AAAAIFYKZBOvfzPEi7gSlh2WXf6ckagz63GfErijWVV7ElsEAAAAIMZ48MW4/ZrbzOX2Y4BQsj5M4m42J1ttOX8pzlEmNCIN
sig: eV1SwQEzV/aJRb9LpndQ3yrdHi/eE/oZ17JhDmgNu8XPUAV9VF1mixgljAgP6EA5qpu2hE4uf/slAx/2Z4StAA==
---
entry: 126
seat: insurgent
do: draw 0
date: '2026-12-29T15:45:00Z'
prev: WmlsXxudJChay5Q9UniPN07GBmf/UCPLtmW19pcS4Cs=
sig: ylhqAFAVDeSeMkVhyxn5giNceOxWYpsYNs0idsyTnFCEYeCsiwZyjBAN3intHpWJEQ/seNsF/NGc1q+1wm+zCA==
---
entry: 127
seat: soviet
do: mix
prev: KV50bHLD4XCLivTkye6e89s6fWIIMt0NheYWNVZHuLM=
tokens: wK0v8YKRdXhoDK86A0pDsV8X8aHMh4BISl3WiezrmklCPI68tN2uQSigZaRNxVN/36SmBPFKV9NBbIdRQk0IF+KTLy7snn5700VYaSMexL1WzuZmW6GszETGXyWT42sTUA/tkyonvUvwN4cASmj3EmRYTw2nvo9RGEH3B2sbbHYuhZZ6MXuiejM8sE8ZTtRGTiSZyZ4jYz6RH6UBMfpnFqxz2kw1H+b/9PRgctTbyGEIGs2XkJylVictpNJiG744
sealed: WEdTuI+aHpIBv6nAbOAviYJfEhvUUZl3F4hIfqqDOK0qJfHXFJwn7wJLxn//McEP3ntp3y/xR8Vknw9BZCAgM+os+ZrlFseRDL8pSPht
proofs: AAABgAG/lRYUlvQYiphhBxKwvxVqzBJ8ZXVdNi9ju3GuiRe8CLuFzCdBlvZUuXLs4L2pDSE3HAF47/P1OakEfW2VyIIOkG5+/73W6FIoPnLA6TJrY2mIAE3bYA0pKZx8I73kWwwxpJ5Ad+3Rlvxsc7zXTMre4aD9hBAop2albCM/PBYNAVnBJIf4UwwUkC985fTXStxOkG+kdfsa90wIKfV6BngCzZsjnevS1Q59u1U4J6EhfeCnC4mY4wtaIEGvedKKRA9OZJuTWz/Gc6IHa20OepIYpuoEiTUcajlGWt6yYAb8BRrSHfb4X1uidLI03m9RseYShbXTioD9UVh97e5cY2gKHbujBA/saUAu7H2BKsBfLhz+C8FEs04hsZaOLEPN6QA2VzC2IuZA4pqloIp2qfuLBLD0cjLXE2bH8sd4oiUVC/3F++YcoxfePBm+UdOkOF4JmjVD6xXt2C8+m48hEHwH+sBpbLViZmTmwDkAY8r2wcxBGVMYtaZTC5LaVPJdBw==
sig: ft1lPxxZ8ObFRhQIzEgf3mdOoajq+fHqXBf4vCZDUqZAx4IUGdxzm+v5+vYpfR/aMclymTWW97sWch6d/99gBg==
---
entry: 128
seat: soviet
do: commit t183=armor/fire-support
date: '2026-12-29T15:45:00Z'
prev: Z4CLXoBeLghlpEMDcFrbl/eCH2aenoJzvsj32ticx5g=
proofs: AAAAIGjVCXwG6wzfPIL5gZwz8jUn7t3wZItO4MBMvdkT5ZAL
sig: 3Sa+Gc9ZVEH/Vb+O7JzGjQ5A5kcghereULq+oM7y5jN0p6Gzd83z3LjwT1i3h6OZ2CqNti/shcxRbVi4dsTkBQ==
---
entry: 129
seat: insurgent
do: remove
prev: 7jOng37eRHflqSg/2sG2YyklMXPxin6KIEhpQE4k3VU=
proofs: AAAA4A/e7aaoX4dS0FnVqdNATwhLeENfF7W/e2aq+RcoEAEaAfdh/ZOFXOy5Ao7toUR8OtPoFcE2uRbouCdYZLoWiPcHXxnG2SLhfVYNaXK+TGbXuM9GAkTiAO0usb8A+GBweQo1hc5yR6xp4Mj2zGaA+xrvGTukOp9gCy4r5RVeo/DqAVGJ3Zf3tOwGRV4SeI+sRNIsEGl7EaifgNKJjR7BcKQFXc5bA7+CGkaglFolYcFJ6hvMZ3FJigTIYrP/X2chDQH14FJL+nncguRnBW072kx+YokoLkxovF9cXXhxKKRn
sig: GYcw1rU/bqHAtbjV0suM/EUbWudz6MRqXmrv3ycOJpfDK+Bf5JOgQE9xPXKFRSmWxBSlD4KS8lIh5HeRzEHeDA==
---
entry: 130
seat: insurgent
do: pass
prev: K8zmZ1SYudFw1Hp4+8/hB/H1rFq6NYYtweYsYBjnSpY=
sig: Qm27zc8kDerW1NPb7Nk82BOIe8GBzDyUoHHb4BRIT6zZ8bnuiUuQjRnmqvltAKcUtbZ5bYRe/MZXvNkkIx27CQ==
---
entry: 131
seat: insurgent
do: show t330=sunni/mobilized t331=lashkar/mobilized
prev: Fca4S67HxLL6nT587g4HQHw1UzIbZNk6E++hDN201KY=
proofs: AAAAIOoHNyzxHWiHD6zqueeOprbjQiacBi9jc7MlsicNnGcCAAAAIHIlnsqTfd9UfZIjGU8HUJwfDPD79A32sluh10o9BbkF
sig: 3cNDseDByhMFMi3vai021xhv9hKtkWMwX1PwV/n6SipLMRSK4BKgRZZHrqHE5RuAgX2d7NfH0+vF9C+znUzuAg==
---
entry: 132
seat: insurgent
do: lose t330=sunni
prev: tj+Dyu5DIl54gLItjjldpp+v5D25xFR8MqKGxz/lfb8=
sig: GaGojPCatN3KhZTmCdY2Q6s/3gFpAJ/Aeiyn74Jhs1xUAlNw19LFaSpNP1b0zCniSzN7lG+uPbjeJzJ0EMEFAg==
---
entry: 133
seat: insurgent
do: draw 0
prev: MJamdnlmRybnvb5mihJ76WV4PWisKF1xCT6UWqEqgF0=
tokens: OqMb/8OP97mqdxYBMoLESPtRisSpFWZWtTgIvMBVakfeF++Az/BRz8suqaFhSkGdi2pS70aoWwCbg28tjJG8EF76m78XC3aS6UFKKKVlCZerSRX17mDrmMxygDE6NEg4
sealed: kg/RuN8m7oNMKU7s+NASoAsPBe/1C9lOA/4ZbddG1hvfG1zK/TPcF+49LAuDzvDuMsGM/ut3zWyw4Mv518zcDbqGrJc5lfVg3XF9
proofs: AAAAwAayIdL5XyMsUOfm9DL3gNd1fXiWbN73PhzYBRvqzcQIANyY+UqQRQeBBjq1xG4QSDOu6W7aPaEzqxEX7QxGnpcCXs0rwtG5ghyBBNCfz0FwEhc3CbcUlQugwZ379MjSKwz4U1YNEhvOjED2tXgyr3torVNueCMYCo24wxDUZabpDjsNnXj7MgMdO0sUEtpvAaoZU6R7n2u/PNb38oqvweAGS5ftPqWzSHcabFD7cNwtfkvMAeWKyvkHYf2XBYHOcg==
sig: WegW97DG8AliYHqaHruQE2KLFW5lRejowwPzVKPs2joaYojOB+s/DFbPC+oLdNZAHmdRUVf69mN5mg3oG3+FAQ==
---
entry: 134
seat: insurgent
do: resupply discard t391=call-to-jihad
prev: gamLkZGHRrQ5CZFHEwIdlNexcvFIi0yHt7cExb5bUXc=
tokens: 7mYJ+KWdR9aSHXiWpcCHBRPEELBxTpRJ272XTi0N12uWdmyRA2DNQLqxT17lD1bSOILmrEXN4JAVztgi//dAKPYaaS2VnRLcwsfjf8zG6LJM7zYH1AK4OT329RfdhJha
sealed: 2P0AwwaLpXHFbtobOEAGL5HAzdO53n+Qg8HgPFH5SrsTm8vNGJzvzT+4t4f1AgAzv5HCx+P2sux1z8RL+sBCqrmaHq4heL9xP9co
proofs: AAAAIEMwRUwxlsNVAhGas9sVWWV/VrwDmqPxMvokFCwiKCwPAAAAwAO8BLtieGCYx/e5l1z309vIRvvAwAFUb5Skrd64JrQADyYg7pTKGESB2CtdCJttJMm0pZ6vA+gmQuvUBAkR7z4BSc0wFp7DA0rMUlCe+X7IWo7cKisIOox+Q8OsKu9L5g5N9MSj0KIZu3wUoSZ2YGPwh3HaWNFj3ZLtAW1MpoZ4CiNrTFeGoHJvyatBxY1dWB8/JmqhNwesHK2Os6AhsVkPkot83iqPFX1Mrr+gkqq910ObET9dXnzauhNbIxZ95g==
sig: aF84mPSANdjqT2hArssg9FeUbIXLoQ6uJBePIvf5U/mJpLVMxmvO0bcEVydxZGtFJDu8KHHBkEzQ5PkeORnNAQ==
---
entry: 135
seat: insurgent
do: shuffle t218 t225
prev: +UdLP41PXQlhy084kdyZuczMWcq/xsRtzIFG5L4EMaM=
tokens: uneHqhsvS5WvFlaxacOZk2axCx1+GZPb2zXQ6uTFTFqCcPcS9m6Wk0w7X0ekjsRYO2m78c8HfdF5XfrAgIv8ZZjW0kXXvDeOhT0Ol3fyMvy1z1xqngpWfKnhqG/mhIwN8v3YSNNl1vEu7VgXJ03ktK17OFc2lmzjSxfzjKweIHHgJIZBRFbImuONKy+Iu22bzYefdU+0YsBswuFwdf9jMA7ub1mjFlsY62upC7pJznDHebmmy/UyXWSeQVpQw0NHyutEN/DRp0FGp+n34ZUVDskdAPukqIoS+8STRxI6tiMWwnkoCX1kcpIndNo5UfkZDYKsOCOENHwjPT7wKdIdRcBMemcDQILQS8qog/DQlZaOnNADA2eChJQg/2ZCNlkLWgCimn+Uc0JLsL9ugU3ixgXw8nBb7FEcAPx89IEpbgLa19fNnH6f7QeDOtPSk2rDuALDPtN9o2TlGELdz0ModK4tfhp6lbz3AvR5xiiAhb93PonWn/0MSWC1oUz6vmh2KHt8kxjzdjs7guvN6wSrkS1v1TKSaZsyKxdWJqtZQzheL97oWzAtP2cIZiZEMAleteucIsdU1aGXBtnh1k8XKRLouOPqCH68Kle3v6Rm7fg/Hy7NgxjPg8KiUo+aB8g/kP+9+BelE7/ZUUNNKko3y9xikcJBQaDTHkistYuppXTIbN9FuGvRYa4yd+a4K4R85W/eHTyFXxdfyv7rQGzYYkivL2/B4WswKF/U7LXBCVJZBLVkJOKnCRDOkGM7W61AcLnwP2n+0IEGIlyK1+ir0T0NmY24FvWmObyTxy0gYiSmLSkSjPHJsRei4x04nt6VYAURFPogwK9wLDKUKBidKuR38AgnFTMWVAfIbWKlGfQYvEuY/m9nByxDsukHN0BHCvFHAOAENWwdLL3tAUW2ltE1jt1jbx7JO9683vX9PEOOd24V9wOfQfggR35UmaR3Eqz89FlhgxaQaOn84fA7McYVAuVSb/b7cy/DW5IBbIIZ0h2Wu2LivuFuR3DQJ5c/ogqJ6nUIJSdPmTw0M42hoHwK/Sws3RNWU0yOlHn9bHY+AVIxK3Lyc/XXGvK6cBajcCNuad0564z/t1p7nUZmRALH+dI/sTWWyW9WEJfTDytK6cjtHEjSPeW+FFsUA1EXynGy+0IVTn94Gs0UDrW0xznoo2t+PYwnuVMdNwUxTQdAyct8cUGRIxSAUEC9Q95ThsHmPqXm9SbNBsx/WZdAQmTXaXqGyUOTkir/jPYo8iQd5AxZ6c0yIQamJuaSZ+stYkyYoucSJQjpppJ4yGDAKIBjNx4TGqiYi2lH2+FFVS0O/odr85/p7lAmdIhCPdRmjRMfqcAHRBaxKZtb9PtzWRxQ2ufasqeh63Utj/xC3m+9HylkJ3Cbc61ueYZ1RlBRdhb6dg5nQ9si8P+8CoXi0MAmh6yeWlBofUfA3cBghQhuwm09mEhcMV57cPfDpu/caPySJVJGCrj1mG+4fATOVoruwdY4aA1MTUB5v8jMvyImiFoKbUnS9Ns6xFFRCz97OHZH5/N/qR58Y6/ys9sLiBZSiTwIHf9iNZ7z/0osOlyS3GCZ3swGBPYCMzVGoSUluun+OKBrYPg/FFu8+WtTF0CtxvJdGEaGSx/LbO+AQC/vgWGOwyW4T689gSSz8RsqgAsKG1cKH/1vi8IvOezyJKEvkMhB5BCAFQSqUo5mAgYI2nzBcQT8GKtTx5WMR05tuZs8z7omECVrfFmwzUjnYTZLITv/xs9v0A8Pkbd+TGVxXsybkXfmZlpdJdeSUVsj
sealed: 0u/Y4py2M6HJ59XlAy3AevHiHe4kRZJ4B/5u/kfeBDFuoTZJp9BFsBFsOEVqOzhJYwq0NB/Y4/r/beixahl+cPIkpG5dlpoF+hH1p2ZDnGbgw6FaQdYEMqAZUlbgxky3T3wZnmZ28SozT9VxlNhhrd+9
proofs: AAAJAAY/atLu0mK1DYWWqnZCSreAhIxmdUtAeXRR62bDUay/CvryPNH3AxjDczuztQ9npaK1NA+CN65zVRKXTtGb4+IMddAKLLC5tL44RAUr0rPS7T5IElw/7F5tG4CAjUfR/wVmmcgeZknzV71BgEFMPhXeC36E4UIST5BUV6Kf5We3AATa5YgvCc0rYeWIkff9MF5MtMrFnlUdLKJGBUx6Xs8DstMA3UWjwwCF3nMafMOYCkoJjSSRHIcE41jpOx2jlgDyhXSSVuvRANigUDeA4Kn9o5RVdeuCb8IipvzyvQGxBsZCdjJS22EN3KV5swjnP6vpIgfaEoeVLkRMSXbgHVYPFKnpLhoMz9mW82PYkgmvFD4wiCeXA9krfv/4AwzyDQ58PGeK9/sa40CmXllUCTyD3/kLjg93yHrDHBEPcXCJBQCpHa9ZMUOLMZ7KOj6ULVZMu4KmRP6lrzPyyZP3VhsA41nS19ON+5bZHeSgjlRjZ3JKRPGR6rVpp48nolKpqwe7p1VofjozSLi2midBCMKbWykgUz0kjB/BaGJT3UQ8D/kTRupdBNQ/VnRkYbVL2ci/XpYp5xeKyxU7UivGfj0FRqqxWFWa+qVG/LHfZV3KC0HyRY4Ke3iwtZtoc2uY5gYCs3garMYkImmf6+q4GVIHivxjsqNfimO15TXsTQSxBVHnPNvJVsldVjRS/cZjc3oUoIWrmt5FsBq3NikUHCUBOKp7S85zq5NVY5F5fmJtfSxoFWxpjZvw2pG59klQqgjaQvVcNePBi9y2Pz3iZ4YeHbZcngSS5OjDoAebvKt7DWFOxbRuKemFiduUxq9ZiUKju4bl8N9lEem6zjjKxOUBXj0xoF11/jEIr3FmglRiM/h+v2lvdJPxNcEVv2jvnQTHkMmWVNd7+JZdudRvVrBWrcAoP3hgldWLkAOW5TT3D7+SqzMZvrO9X4B7lRIaiT/rgA5pZHQKh8SSl/kYQBIL5AYmc4InjaxwwV2DgGsFqAF1l/VsHA8Anu8iO9CaGAKwi2A6urjxMA16/UT1WUPboblfkAX6eQbEFKH9CKalBsNQ+tTgiJ23wmtKxejOri+s7ZaHFZdGXhv7fiNew5gDzpeAxkt4WyhilV1l9CbCNNohsNK+kIRkG9CbtvqykQv95yMDsaltFt+PLaZYWhU0MvQoReOZ91FHcdEcWVEOBRhDUuTNvG36TwkXLCZjSTlZdXKUmqEDKwLceh+0Z0QC/o6axb6iMBb5d/9tg3hWl+fAOOCWMFAJN16BsVxXBAEVMEh7i1xW8c4uYK1rbjIiOvuyaeIMNXYR0GrxOdVQA4588Ep6XGPaWBtncp4mjZxJk0s2JKHsqdUEcNw2vRkN+LHj+3PvjU4Mp4hhuzlAaIZPlhxhIkZmVIYMrZp1gQNKPc2Uz53yHvLYMNqzMjuB4URPvf+lXkAjywMIZFajAulJEyIp/OdXpHzmC/IvJuvGy2QLGR+2CDq5MfOYD9cM3p0DWwgb8byTSdCGDUgqrAiMd4Ulkq5ARDyJwmMVMQKCnnEAMzpY6cWoBchKt6VZ10fkcdT5lnLLJX/YFWuwAaXC89RI1JLJhaKY0YQR9cpjDom05aC1TZLVdeht3PMJmGxKYRkPavF31cPGc3oFjAI/M0kF/TE+iZ8P50py0QVwYFtGBxfzfJ68VPVc4pXY38/UZLkXiAxm4/Uq4zuTDImh4TdKhdKkTD5oxB7dqWwEpqbvKNs+LhTTj7Al6BYMVz81O6FHmlWZrPtZ49nB+L/e+M8nokA/0VQpxnhhkwCssDA2Rm0NCQtyoD9Na/RyZPq+MwjLl8/h/qQxhveiAmXDLLAddc/NMjteyU8UrgsS+EmEu/uVwsMaqzKwpJEDR6vNipR2MAzfDUkobJ/jQzHn2vVJWCLKmerpdFaeCQLYc5+TFwWbgeF+f3aO8mu1ZjuL0k1H168002ZEa8roCYYBfGjt0q/BnDr/KfKLcgllw1WwS2dgFDNT5cTl1sAPESAv5oJ252W7HHGVBVwIvE2ShaOp4pjl7mGSPhTolgVASB/MDXBdd2xz1izlUKnxJ8AbCKV3Tyh1PuDlOgRmBPFs8BAJaECaQYvGQp+Q3ETaCuoh5SFpNPKK4zeVzZwC1IHCJ/bKJQ0EmwTKxZojQyAJOOLFVHe/Zetj5EJycACdII8RgMPx8L3zY6krIf19k07lBOw6WuJB1L6FAbENBAd41+pshhGj8MJGuV9JT4s1vG3WoFFWcBkUzICeV9EEAY/58tc348ckGopN/XuBnjqsgj3wglaeA3r32iZQugxR9TlsDYHDS7vlLRkoRziB6DJzm2qq+UDM2iOHZrAyBVEzafRSzLGRWXfY1pli+8Om+hRFxW2pnHunW05xUd8H/hafFX0Hj1LVk1jyrvV1moZ9RkNM2VKl7u5DK9Ad7gxj4m8eQF2WXZv8hA+PUxmUr/ytXUixxqE+Zg2Xl3a1AG3WMkNE33qF+z1DIbTcHGu/SQLKuMpysr59uUrf74wB4HNcsYaJINyG2owCW/VgYxzR0dbSQQDk6gRxxui8+AFD7MJXeNlqYqA+yPNpa4/0rpnWAAkEx7Ma+q+rM4KaDOi/T7nSiHexBPFzRxTLV6DiDYm5PCWFWJbDFLozW5AIMZrN04VkYt7Ck5/AHhQr7C71e5/YmfVWqClghBOS3gKrsvPZ3kgMzSV0u5GtuhOd3R6hFHTb/HnJIGjzT+0oB8cB3djpEdO9yMUQPa2YYdwzXGTZxC1BwBA4I+QLnWkEyIiXEB/ZE2nwxDrxayiIcz3wl5buo3wrMe539ynSGA1vINTyrbHaTdVTERI68hJF9oSi8hMdS3a5Wim9a99WDQjQl1Pgo86MsAHZTSm1nkmm0PeW1g5p5W58UdbWiJoHevRx/2AueoT8rwRKim68TO9fOWocUoAN70Onm5z6NAvRF/X7KltPMlFDtqiF9fxXaU3XphZz9zauSxR/USjEAgRqzCnZYWZI5yjOZbQcQzi96hoRNvucWqOanc7MsP8PONzaKOUZbu+TczFdx9F7JuHoIbI57x+IEy6n3Uu9nAAAAYAEk4eJ5IiyGYTmmotPVd5ThrXqyR3W3y6/xTLOFx4Dfwe7r84kAXZCbujSPn0arHRBKH2qmf6254hecC2Ky3HmB0+TPwSU1YbBEiVkqYM+zwRmwdqXc61o/RVglqvwJkcHT5/693GIcry8kfaOPvw2NtsdDt8D3I4T1P6J4uj+pgperGhNYIZ4yWOnxiYA+YLk9GmeroVir4oDDOuLDgkQBIn5fk/q8TdNH1tXoP6npyczIRR8vH2A3pPudXQQYJUJ/Z6bXV7WeCXp2jqcQVEsdlPWTG5ankSjuuXHfab27ApUo026/2MRUAfHJYLyJyHR6Ntz3Q8+AzSlstaOVkMOCrdjxu5v0utMvAHo1DNJ6FbtbFq06/PEKJOb6bqxqd8FLVCOjFkWmSAQtd386eCNjL6TsAMftVUn9WeyTK6orAL4oGEPLYtqpvJRjBvpb11Gy37csKIaVqPGnYdbXyCMB5x7RAp2U6u0pD+MyaSYWTiWuPbIwv+cBWXtiqbCRDY=
sig: Gu85hq3OOEYLJ6sefHDtLPxvUDIzZFXg7mJAeUHw8+lkiyXs1MX0f7PzbcF61aUBa7bsNbxUorA/9AnC1fpsDQ==
---
entry: 136
seat: insurgent
do: buy t465 in maymana
prev: 1TsixGrsD/ax5lNiuPrfqR6W03YxXvqIGI3H17jT2ns=
sig: 8gv4dtsFD5Qadk4C2+DzyLx4fWI7I0JVohA7GnwCW5vDUfa4QNmjwvbxcVQ6Dp/X2U8f86/SNbh6eftQa4v8DA==
---
entry: 137
seat: insurgent
do: buy t462 in fayzabad
prev: F+0W0IRYrCh2diyS90FH110xX/3ZEwduCJZ7G5MbuTM=
proofs: AAABgAZWn5vR4Z7cbifb/zhvS9DPkEQ6w/pxP3nSZH4ZptceAXESU67+FKSb83+xJa/ID1WfOpL6utzPEkbxyk8hJagNMpDi6WpGO+UM1zpS+iW66JgEc4v7KGs4NEjjGPsFEQN4eudgDrhhSFiL9EuRSo1SlanTgncXax5zhSyHjfbVCyEAOEgMDSspPSjZCeBlt2ggLFOUgA/ID4SsQCO0tiEDeIRvuyxBZd0u0WGxHGUzkuxuSSONKBu6mEg/una/oAKOsk1BZEDN3r6YklYLsbYmuNBspMqpPK7oRbh/D+tSB1D5da3svnW/umZD0+EVHJNUX3G7T2hRFUQsHeH4ZjAFWnd+ob76oLn2cs92ZMacstaApYSueqT+mGqq6iP/3Qr0U92gpLuL+QSFX14yHLjCmrVjAduMKp8O/eEblErjD/4eVa47P5K92IYouRNbsEHlqqNvGSlASnfBAFh9Qe0Ktz9xCWk7Xt3xLfqsLSiGoD935L9XhSZ1qk98Y5rjow==
sig: pgTzcm+v27LZq/qTvosXkImpDHrPwNZS72QtVzXvI3H2J0sf9zIj23VMY6kfepkPTxKoEmt2ccCDaLTcliSAAw==
---
entry: 138
seat: insurgent
do: buy t464 in gardez
prev: 6pk759/NylUAPMmFZldrDOOyOjTacOdrJzn21p/PDTQ=
proofs: AAABYA9eXO2ZSX5kyy7KGoFscHxYZhBGrlDkGhlUQuTOSWSxB+h1w7TnCzsu44fCQDZ6tqfXtctkKJk48ARbTs+rRCMIgs6KnjEcwGcwCqZ+g1xhGmyN4RxI9UR0mm3CkHoqBg1/PUFBphUc36Cf1xbRdxmABdmdZlRstGAC4O5jeuAIA1j7W8JHBEoGWe2DkX98khLcUIitJR5McUewb8VkYZUOSg65ieuYGESjXs6N4Hx6iDDZTBo29/R2rpqBA+BA7wTcM2eWxcEp2OttnRd8/rvQvRLTQV0e15z4voybcHAiDW3saqTx0IqgKHj2LZkhRRZpb9ZNPi98fJDRuq273LsDXdKHyLNz3QXaB49JQ8pH5t++uXDONZ+wcoYpYGLwiwb7uhfGU/1SW1OdXYpWoZQVZgvU9j8cWKbsJrAyPr1bDmwrYWH/3UxpHM09VWLLZcZtX7gOKIgI27iWDSufD2w=
sig: +lx+Zq0pMs5WRKmPErkHirVw07fzhBlA0Cbjp3fHPAxP/2T2mWeP/sWzfnHAfiJhrvJ1cDWyIYkTNdcKH4IhCQ==
---
entry: 139
seat: insurgent
do: buy t463 in bamyan
prev: jP2soX/th1Fki/Tr8yvnVPKtTNGIjWo2Cx3rXd+i3AI=
proofs: AAABQA9XfjNNQqux09YNR6jg7Frtu91NZIGlNf9ys54QZdO9DxZRE7BMMH7no0jc5qiqErYyNO1RM7jCbAc41LKWx5gEFMnKzK+GhiGkmiV0CWOHHhiMb5qRW/o528pomW/sxQUHD3CikS0iqnZ3yKfRZoWnhdiNjJJoVWm87qfQungpCq40+yudQ+ZTsjb5SwDgEIO4A/FDmqsz+lKjSo+xrSgA9xdzXwwZYW41gdUNp+99+qPRa8KpB6sPFQqHrPMEHQlDEoSJJU9z+xccYCuLHqpbn/wzyVbTV/9WbTNXIhgyCHjgy81SDAy2jkPSyW5Wo2UrFzVuMWQW6RxIPOixWlkIZTD6Rbu1fRoCxCuQ9VW1M4RaMGo/7DUB0IWr0XiSlg2uG/UMHWuhAQ4XkocV675iYNsLzucfQhRc0ciUbSc3
sig: m33qxxvYnIQnkCgxt/DFqA7wZudyzMNc1c1qaoM/giMY9UtKWJAyeyTvuSdQ7+FYFgwFvnYXOY9mDqEWagXZBQ==
---
entry: 140
seat: insurgent
do: end
date: '2026-12-29T15:45:00Z'
prev: IXMVqgzMPEMrmXzCSVV52rifs68XSLMaoHJmE0oM06s=
tokens: GOnH0uGSbfSCOSKqvRoKzpHYNyN7IaNh3lI7Mc2PWRX4NrANFqJJBaJmCKatPQ/eRk5A1hpcudLmK1ASgYxBKXbI3Ud8Bf+syQd6Xj8kjvVaw5EhQ9ijUs/v0VhhU0MRqrdpa/2CzG0xaR3A9+xSar35H0bMWW9JgYCPAFUI81ZEAM/nmwt/2ip1tRdi/xKg5j80LslG+msLLVZUrBtBSAwdkZG4VnFx2YwS1YjjmOwP7YXrHeVtID1j5u/GvNUaRIVBUgYN9RwHzZMwvOr4kbc6+zn97Xv6pqcKXFMfnWC6XooQ/DxTFsDp8X0XyqXXCYyZjWKPAjwI0u/NlqIlfg==
sealed: dOhtXOygfJvvTlK5msHdR997obCC4vtFTREtdT10YeaMElSehHS9XIF5yEUPtlzhC8BD38RwMEvQIQEu8S7fW5ziF6lpINmWLaULsgqakQk=
proofs: AAABAAbAv66qgIRnr/KKY2cdMYn10WKrXjWqjoqbfA7ozsUNACJ7dzvBDeW8DoEPuZl+JfqlPS4VZ+mdjE6MuNvRBCkJBUOgNqB3uHs07e3QSbjIRRyVOFR9fP3lgQD8sW33ewGvoTnHHOIEgop4b44t4MJ2vqbyX5OK5lHJemDAkZGBA4K7CEI8m0ankRo8cz8H4gQwKglcdST0wcp2sgEBvdQFXh4NNgVgVMN+0MpgMkcCQyCM5u+q3YCIDYtLE56yOQhRuD2Xm6wuMbBvPtjyYe8ojIDx2k1g/O74yI2dUnqzAM8uUqT4nWOGQV0YZLOlWdg1eTwo/JF/P2DkeCB5a/gAAACABVvvgScym+KW3A0F0jjrCEqE8xgxNcG5N6/udXCepGQECdw1XSbLFWut2HsjSZrx/Qj7ZSFWnVN5dXqq4hB4Qwp1jNxJWFDKJE8AtDFa/H0vKmH/kiNDV8weFCsNlBbyC9pIYZEcYyTqLhLf4iD6NZfbfCc8SsSojiec7QCQ8zcAAACACs/jJNhCIo6piv1y/CTX/6BjR8joGPTZhv2TlaZtfTAEGxckehb1mt+ibSPKGyDCz0x4q2d9+9ExU+U61xlwpA6n9DYsuBcpSbmVcq48SojyPq3kXrlu//zr2YawnynGCo87iynoAazYV2+92F3llCEQV2j95sq2HssluJyWHPo=
sig: nrYuEkxpAGYIieN0jrtwOEe9UdcQfaV5L5StKFlPnYgZpjHJc2K1Yvstvc5z31IPrR8WH+AfQJm5JY5Wda4oDQ==
---
entry: 141
seat: soviet
do: deal
prev: qhoXLS8zTr7i8N5L5yyx/D0VUtc4g5r8A4HcDPhsSK0=
cut: YsBW6dNXgkhMxOLFLME3JAZp1NKHLIJSsPdIpTak3R0=
tokens: tJoEeWm97z92dcdBuRU145Yep8eckZGCFWKPTOopnSCmu4r89/iAOsHn/iTDQRCcX9LWoMzxBR5egcl5uXYcGQ==
sealed: FI5A+H17dND8T39+Zz3/nzDcWa4hXOuD3oUK9U5ew7QHgSCvfWjC2RqyCXNQNJ3aO+SNqDz/dD4K0NWKaRrRk6gmAXhNCW0Awhw=
proofs: AAAAgApsT5nqSVYjdiZ3bG1X9SHN6ZQjXxMJxzXG2S6R9bBNCbotZCEIrRJudUCT7TZAVrXXTHJpBIcGybqN/vI+vGAEr+bJOIpcvhM62RYlFIEzbawC7SU5Hvd4O4aE42qYAATu87mktW+U5SK2dQa1vhDpOOMCh4csgQimg6yhG2wF
sig: +JTqgbJo+GMxtdRGGuxzRN6MNgcGOypz/rCZnzN5PYg4TOORZU4yjOKG0c9LZ3osf3G0VnjSYxkvTvImRlcPCg==
---
entry: 142
seat: soviet
do: resupply discard t416=armor t417=infantry t418=infantry
date: '2026-12-29T15:45:00Z'
prev: QY/SOsZaDAu3QuHLgC6RnmjAqzq7JN5SpeeU+jiGBB8=
proofs: AAAAIIqY3MOxBLHB14zj6fLWP+TCQJHOIHonGCU1V2MNzDMBAAAAIBCiOFkUvqai9EnotJzDL4ZQiI1BzLpMxE36h5hlHDUAAAAAIG4p5KmGYKHSEMSHp0IRr39NaspYSO98vAc5wGhsOjwM
sig: kkBMw8n6CLGZiW5yEuos8IPTkGs+dcd7szmsLZy6wCD/crNK9Av0S3CVpj36MJY5YYi2XMQVIBOQTm0x4dx4DA==
---
closing: reveal
secret: epXUYpIWJ/GKDVeow25LFlQLgyUVEhb0gDtBVGpVNF4=
seat: insurgent
game: Ul5G3xgynDDNpNw63ejqhQXoM66/R2tJJ5D9x7C88fU=
after: 142
date: '2026-12-29T15:45:00Z'
sig: P7+/edaO/9OQQHLQ5dhftVDgODUYZsrFwRwMjY0isEyj8gVExN3PNBEGX4+yIRfADRNFQaBbu05XlSNWbMQmDA==
---
closing: reveal
secret: Y8ASJf9hgOZGFn3fiw2xQpA1DI9jYiWelXe+GnC3Xow=
seat: soviet
game: Ul5G3xgynDDNpNw63ejqhQXoM66/R2tJJ5D9x7C88fU=
after: 142
date: '2026-12-29T15:45:00Z'
sig: SSM4/ZTdJpn6b8Vf01Jp9/hUX4AIwZ0Afg1ZXJ4QCnTkeRNwgvG7VOuZPa9D5uxGXAfu+x/9AvH9Yv4ur8z3Bg==
