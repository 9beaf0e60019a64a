---
entry: 1
format: 2
date: '2026-12-29T15:44:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: Gh1kgFidKegFs1UrQEjANeOzSr3heI3EuZ6RtAVfrjw=
salt: 5ZS3ovFMoxAuzlkqpwFchWznG2PF9iTXdMfFmfHK+kE=
lock: V23G+QZHYfxoNAI+LqXTDyz3A5652ytxA5fTxkhm8yM=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: zaS3UrQaEB5v6t5nmpxYzqJbxGmgyE7EgnBwK0iDDVRLCytwx1kfJLlBJsS6vGfwbqOLjqLESv8bJlaVmea2Cw==
---
entry: 2
date: '2026-12-29T15:44:00Z'
seat: insurgent
key: Ca/jzIvtfTwDdCDGTLIUDC7Ycrc+6LkM0jYEBwonTvo=
salt: ctgeMHtWYgAOrtZ3HUfATrpM4lLZQ+3GAMfnfEe+eOc=
lock: aR6clX2+3Iw9zbG+TOCrAEuPyOwy+8UIw3sHmgn0c6Y=
joins: 9zeMDsbrHJfR4Vk0UCE/FV9EZmYLzgICs4MpCKHB1mk=
sig: r2NufK6PeB/FNQjUVkDRRuwvDVe+VpoRjPfMs8q95USozE4mOg9ModoTVSLLFCyNqP0GaaIFPXacC28E+466AA==
---
entry: 3
seat: insurgent
do: muster
prev: HvIdoHx2ohiprbTwsjSg0REfuJ5dmj98sUvi18JeBr8=
tokens: 2lA//WC769Ods9h9DPML4++Je7wT491shgcvUVccyU5KYNMZEuY9rthZyuuLyVYVfEHv/wKCgK//ER82Adl/LMYqrDojdM2VzEbfUFxW2awMf0Erhm3W8kWPUuCapstNMqrxhy0IxThiY7sYIH3THyY1J2JmFP/L2aUf9tSn6n4kXFgKPA18r7kiKLsasVLcw6jT09u5kAV+/7QMrAZnSXrHVzfR9lWuQ7eahspLWsvFrMmV+I+ZRFegQGs2qdVYpAStMA1MOrJ5Ky2rELrtlVXEnMHX+1fB2KFVN3iPnHXYYcu9K5pVyGWSm+paDtkMpZifuTEWHyzNX2d6HB9FbAL9pJCD3mJPR5WW8emyXska6IhFe9a6IbWKeE7JdI4bqlXv8l2OGzPzipeXyupbQC7A19AA4encJnN7WH2NclHGlccf5ESBacN+ibOVUmrASm9GQNg1d4b1iNZgRWYqbLSAikrDVtOKw2IY/crYWGXBQ38Fvtg//hYY5jt9KkJh/Nx2ngcsHkJJarCOgTe5OmFXjeLTVlV+asoENxXFOFjAMbZH0ShF/sQldG6IJmPOQk4V7vP+jaYIlTJJp8DSAugPSOwcBvxUbD1MkRkis4aERA02bOR7ZH6Uub8zOxNOdEawitLGf3J94XFUpgVA8iOBFhT6e9dCkiFwSrhyd3fYj3GwOaRn3g0Qy/wTOI+i0gIE+JkWqxvvgbbUmDiPY4BEPKXKBI9anv4lA+2Ov1R/srt0bIHbxO9IIF2vtyg/
sealed: lPy/bUTaIKRgr7Tr//UYyWqTiruIYRJbxyTbdIMFqxRXvfzSJcO0S1Hzg97dhdbU6y79sPePJHu7xxqaNVAer/G0xkS8dbd82MwY7V3HCKi4XUFDWXpCcqKc
proofs: AAAEAAyo4PSlWj0Kq2JIDXeTrNP/A83LUMLtaxmr24ANVKUIB3nrU/qwPzTN+ycy8JHo1wEt2Z5kRzBL8BXaN2LGEcwALkNKheVtBjANovS0NzoGt1OWBxMl8nY6kWPKSGsGdg3H/L6uM3/jofzd/N/8YnuKFP6/S6s/wQDj5tYkSfupBsJYSrF8Viu4Z1j9/djt3K+Orlusnqljpts0Yo9lNggMNtLVK7IZh0kwMmONgopugVtvtRySMSm4XIZVNUJLBQF8Jq9taOeyGUT7wA0+A8X/7Fh2OrHAVJqBJWghrMwwAZObM9SBFG5o4DJ+kML3M/Hb3caEOOi+M9wMEsP5yt4MsYrrnO6BVMa/atGn8H5EEuIQszHg+xut6ccQtYi0MwTK8sELXc0KzKaDzA/rYjZhytCGz/XuyDgIBCe8X/XlDZBxZqkJ/Ad7JT1G/re/NoM+4u4rsacULCOdZl+0E+EOHTm6FUfsZampS2SYwfhxFRKw4e1WfGDTPShCCCs03AImOQDSx8Emi3EzSZSHbx4816HD7WyLPpgC4Jqj1zc0D8+IgxCP26Qe5aHYZMuvDBB9QZuxEL2Z8zKPP1IOAFgEpraND8xY8XX9WjuROsM3Lji1zOQAWwIMVONbCFeY+AfYtdqLdBIDmKJmhhh0zoairSGntIyvCtHxkSUbqHb9CONBbAoarQlOa1L1fchm2wK8L+/R8rHz6ZtyuaHLH7UC1I1iVv3mvjYrUTUP0112pFV0cAnyPKW7zT3G4shsmgq4A8kKRcmrvO0U9rpa7SMrjnQgEHd4ddqR6L4lEAeyD6YSotDDffQl838BVDCKt+IUX8Wqy5cPBz8W/MV+57gNoI19Ws5s1zOGf8k7NGa5u90CBQNEidKsFPiBBDpAuQFHJe3H2uwTeX10EOmImFYowV5VTmtUtBEo6VuL2O9AAeYmD2qltcvMFdy8jBcWQUlTKd4X8Z4P46GBPysGx6MD92ZDQQdiw/F+K5AlWkOrUVV9qwNrv7UAwxHTMzdZ3QAQvj8VzOxF4+ZzWUrOg1Jcdburj00zNBGk38LjkzZ1Dw2Fu9e1eG5ERMZqd/VNgkVCzjHd5TyHmB0NsqR+MFkMDb4TNykxxh8cdAq0JNpOTmliO9lhcxjNpIsdCpd/mANJ8ZJijBv/xFG1oWjb3CbepnAvs/6T2P6G5UQwIAfcDZcJ4u9GEsRdBJxEaDxgbHPq0E/Faeun+H4o363akzwKQK66NZA8x1HeVRtwFr8AS6KCmTU1f0XXfq+S6zIX7w8eP7Ky/dcAR3unbLSuOjCun1lyV0w7Q5mvFiK4deO6CgGHgJLTPOcrt+nfccoFy4rb98rh6/NdEb7Iw2LDScwAAACACQNSYX19EmjGK0F19u11M4YNCy8vGR/HPHJQgV0ZkyEPAuqTg7p1GM2YKME0KdxTL4EbzAjZcrkyLpvLavIl6A8aIwvfd7H7c/snFB1uW7tcOOgMSaOJgxuNigHyuUZOCQkGk/YPOiI/D/wM0/9EUOsmaKOqbV+mZXFQ9gpKg4c=
sig: mfZeGa+VS/IcL6XjGRPCuVkZdjRDhejrYuXAHZP8Y19kola5X9ZPdpVL9fdOgn3aqL6grn86jCsyEXZ5/HZMBg==
---
entry: 4
seat: insurgent
do: shuffle t164
prev: 0m+0IO/P8sJJgbiq6feUXNk0JMsY+67MxpEa30nUD+Y=
tokens: gg1ZFaF1pCzySc4lc4xW5BtALd+A03vvK+7nqR2uwkY0mzAXtpqA2Th3zzaJ+y2TBaGep206eEls7SUvI1D1DYCBHSAOVMo/ePxCkdGJ6jbt9xC04Snm+hDxDiLFrycWeAbGSc9ikhg/vQ3GvQ65BYcJCQF+6avlCGpgq+NwRSiWqO604Fs/2XYSY/yZ3ukZ9KcfX4Bv5ReYTbcLgFi3YybVn8fQs/IcGNAgc7hwGvgJMqFVtVk2PPdMFMXd+/RzWi3lfnGOAPZexMND8KyEgoTffU6AXzJ4YMAv3c8k0gwoCk/UJ5LlD22WYPe3KsRdX0oSM9Q68pou31Og+fsKS5p04/sXY5bqSSOkvBBjE5M35W9Gv8nvQk8ga/BJvdV3Jhkk6t4cvM+cYegMfMsi77/rp5sMcOJ4kU84/xbTJiq0bncb1TAsjHfauJ5Qq1bHiNjGdNf+URElOAyNeR+hbz5De0wz2R061/tpNfT2uYmCWXVPugDk145OaT9YMhBSwhz7sTcCb1d9EkBSkaqicxJwJko5F9r6pFXazdhJo3bUzz8HvwgUMAEKVuVIAWoPvsBPziy5j9dipzVgB4MUAhj9V3WLJ5iwq/GBh3S8dMSfpzOpIVbYaifoLbm6vFhTsh3uc5tQ6WZ7gxKukG6K8nuHGk71u7zwK3YKLq2mzTbwVb0PsUuf7WJQKK9hKPhc9SEoqsOvv+Jahwa/C7IAWipEKeelxDA4Siq+KJD/YQB96LKvJpqdMk/J3lFnwgoPOj73f4+3jDl4fxm7BNB63GgPimSl78/DwMdZjGC7DUe+yx51N//clAKNx/HDFgk/S77b4PyG4krqf98K9xDaQ3zuou+s6IPi+hc5UhHeeMn2Oy0aBPUK9mcr7gVxfWNblDHJ1xz21aw6JHdU10Xofg8ACa90gTLSOmBXjqDPegJKDHdiMjrKIg5egh603ak0xn22PRXmVzWmqdstWRQfXpxBt5mw0hIx0jD0ertAn7Yqg5ZUhdihs/GiIDA5ECwhPgqc2j07N+999QOeQ6PiTeFRadfvNcnegne8mwNFO07AQ2t1H9+0l4epEBTCXSpUZccqpWqYFsCx74SB6NBqIEhaFskoT7SOBkTerzi7ijMc5PFm+VbPsKpG8NMQM4pB6m1Xui1G2i87DVejkAA+0kIhU3/OctDHRSpejAkL4hTulrCsCbAwdagy4Xzdx4iDKFl63sPnT8Vxt8/dTyT+T0aCLFvphpEoFtc5DNeUdiHLFKVGPdhSkgIIf0Ja9gRa6kQTofVOJpzvvmvLlnX9b8VNTT9Ql8+8N6MvOcaYBwLqhYLAeXh0Thvocs2Qya938TZ/NEZ3OECceENc7jVCT+pu7OtSrTIkISjP+TZbRukEtZvQckwkgW9g9g6dHV1h
sealed: 43QNoPYqqXj78eN+HT2Rjpl8+aetWq6r/TBrFHatLXnByeE4Xd5qcKfWhOhXooPbSSYtwP2Xd88fTwMV/1DN6go+ZJd2HW6DF4Zhh36J/1AVd5rhEhcxFmKHKoU5mqFX4HL+uNIM5tdL
proofs: AAAIQAD5j5rL3K6jWXArGbguriujb7dPTmi2uJoF9t+/HScCCFIaRQHppbW17DLmckrhwJ3AWNU/Po5lRLMeMbtn6Q4IjI3mpfgJuqkRBWobrAexwiiyTZpSI3Uq99QWHbXikQYhOaVkif6WJ9K0OsRZeTfX9PDs+aZziTXKIVjwyycEA47pBt0Q3FZObnalI/CKOOl1QgIMcYwNaFX1F5eklbcDBSDGQ6p8nqFKSGSARJmPH/FPfEW/og5qNMBmctd1TAkOCLAgLCNicZwRI+/QdcTRI7HofiH8oLRAkWKDeHkEATaT1B0ivmWZe/ngF6jteyWb7Vx3ajiZGOZouD66BOkL5Cpwi0ye8MLzoCpiSvxg51vk8gU8+9TMGouCGCU3Zg9OI8oXtFK7dgvXVBXW2eMGbn+Xu0Iknz7k1jKzIWqsAuh2ZMBmo4vWfqWbLdoW2vNfaV2g+kcBkRwq8FTXTDsFdzPPb0rB65j4Std0XuPcRcrlEYjAmNaP4WGcBJehwQRaMDXt8eWpb/TEVBI4gxeUX4sBooMcZqq+YghXvy5mACyEOik0FCdm8GdJST6dEmVTmCudApl4KruNEerDSUEN9kQx/Mohpf3AzhMtpL4sLrQIehCpN0q1XSNP2vEIjwZGKU58UnNHZBwNb+sHXFbHjLFbMhAEb4eC5e6EZuiCCnPEtbLhxj5dEfLB9tWgRFd39gEjTXaN+FGFVJHweO0MP54I1RoVDH6lXGhElFIzEjWaV1iuKP+9UMYkXDMN5weXHcXsbO2LSHLK+wjxD6L6cgPIsSgWaKW5BFwtDi0gCnCKw+RBdRacMFEy1zXOQ3cWlpvz9n4Lz1dh/T/wQBgItmS6mroBc7bpCngGnnICgD4DQ1qaDz4juiBhw7dtVgb/4QB4mab7eK6KqpuvVb5iC53By4CJ7mEqVHGJfUbrARKNWE9WSDb4ob8ZXIwVjCu6O1UhW6i/eO4faKepvRIDSVMQQnAn0fYUoL9X6foErVk6P3u/UVDo0xrekWqoMAjQDMhL0ykeR0dcF3hIKOTqf4u+uWw+jmaKY0lZ5JPiC548F+0PROxm4m2cw/3rmT+X+4O4wZhixVXEgDtuIywBI2x+7enM2CFkICjcask7kfiJ/ddpvTGOZH0J1L1JNwapWqzhingj14mtlWP622DhsIVpNM+V1aXWlsalEVZfCFrkN53YC+iNXlUjZDtieWPrtsexmjn5ouD6Rcj0VwwNo9F0Q4gpoPt/Xmb+2/nkeZyjLb23fVr3FxD0iYgh4QkMnK+ob/gr1koj+VurLb3YdW/sgzaWTY+MTeut0Gd/CunirH6wxzztp9gG7/K3ZEoR1NUkgjECOfX4Gki8jrAGFMojyfAAds5kjhZJ09wUPdC4+cAZ+R3v3q10xtHuMQAi0xCH7xBOwzG7pCvtYu+iJ2RkvyAtcojWYasKTRpeBSLr+Fem61PaxNYA5fHkoLrDzrQpAFFt3ZTL/dM32/8Dnhoc8ByZnXcM7bN3DFxqPkeexC7/4FYtrIIeN1dh2AXleGFzXae5IxTqGBiEu26GiUtWrPj4PKr41KTVKEb7BTyBZb07AJcKzi0VVEtZH1uyKewypE90ywrKrUxtD84PDXX6qeMuOiGlyb5qkpmuNhNeRNIkTBsfkD9XpZBB0AIrJ1XjrZhvfVELQsvetYkxNXD4S49+vJo8ACWNhVaAA6lE3Xwg02S3Yex/S7SzB1s9b78SOtFFt70ByN8sV+kHO8D5FQMDI35pXqjEYeIblIbdin2+9KVvgwLh/AC9kA2hhk5FoVIv0rptvKqLzVxOz4kYzfM/fVLsq3WIg1ayDpRExebOIwJrKZlzaFdUxWzDoa8/XgDJspTB9vX1ipcMbg8ZnHKIfFF2tquQXuYDQAJdSNe8IG5NWEzhfwBCrwc0MShlTKDKEkvJoa1di35j8PumcUM0cLrvVzLHT4yoAERsW1y9tHKZzyJ6rnnn3fCeR2+rne7hY1GAYCrymzgLkFTPfMXdUl2vGOScJm8wFY916n8YClhBU4KhkP5igw3hifNqFGhOsSea/urXQe7a0k+SSXiZJP5PZdaxKBp2ArmH6lMj1bBwaCKofSLi4O5e2UthdCWpvTfghGDroxkFei50hsE3qMpRTXP31J+EKZJLKBvVfOMvGZJHoPjcLQHQ+VEitvgYB8CircTrgSbeDxk2GRVTvmD+Fx6mGcOjBrl7RZh30ck911pPHuaBWDazOpAqmKMT8QG//zh7t9YGylcEtbvi9Kw1e+FPevXk9an2ThCYz364K9Qi67COzQ1E4k2Ff55einMxyP7NrTjmmAncDl1xuB3vFccud0u9Ct+9dbalulS+2gA7kPxKnGb1XM3RaBIjSdcNEjZdvHgGCiGIpnkj8/LfsLnkNIQzvdwjMDF4+Kw6Uhy8wsr07weHpjU6tLvcfL/Mdg/FsTRIdlj8Q9Brx9tXEgv1XZhADybgzm+rD8o4GrCZkIiiPb8sCu8iYfhi7W52Fe/+Dt4C0gT6rCn+9fQbxNrjuJQPMrZ8+vLHswAKyNi0FNV+Lgah2iNzfHAYRAUkfmiAdcp8ig40nX/4/iZwEMPg6XSFABzGTKoEr/xUAzIfdXhhhmLZY/9TRplw6mRrlM9jfVMDBhyMgDlJ5+ZpgBJJz+qinuI0M7Ei9AXTDVW1+Dql0QlaB+tDMAwtR/21f2JZF3JzhoZ/r/FHp/IakiLjWEmODCIsF9jlp1RJ1ALjEqIheV1YSCyKnqGcAHkZvDwLFhoMJwzM3FycTg3uSgUz8gMkLAI+QCzNr5IQRaRJ6sYEVQ==
sig: gA1ZGY39FhSxxqW/sVKiezAy7mcRXEkLlrB2834S9YESUDFawj87iPZo9veDGNL2Y8626QroDlDXeWoU1DN8Bg==
---
entry: 5
seat: insurgent
do: deploy t168 in bamyan t169 in gardez
date: '2026-12-29T15:44:00Z'
prev: 0akAImtEAaQn8wfFLfBQjDyxUeUcPKaGz3xOYwgoQS8=
sig: i2V7d3B9Gl3mOnrgnxkmmGGSisE5UkTpcaQ3US6HMHZdxTArp+L1nfuK/HbBJ6ixjucMPglNkRvGsF+2DPQ4AQ==
---
entry: 6
seat: soviet
do: deal
prev: 5cg5c5cCa9BigFqBY19tvjfyi47AVYkgv7VgIFaCFnU=
cut: 67pUdJDgUjH+bKP7mOawZTfhnhIQIMdDHOoeNzs5qRE=
sig: 6PbVEG1aajOptLSOCSOQuak1c2LoAhfKGzrt1pGJe6MQDqiIbl6BeFFoVK54yR0qrMpj/EPERUnwdH8nwLVpBw==
---
entry: 7
seat: soviet
do: muster
prev: 0bfrikTvpgDHZ/ByLEr9TqmLijs7DxYL39tivkeKgNk=
tokens: pqjqXhVvcoiANMndMVJj0N+oiV7x5r8iUN6vOi4ihWK8dW4Bat/8hZWW/e4VXg1Cg+7TxUnwSmcN8maBOAXZYELIBDFnCiQ7HJF6veOx3nNtdPsXaCZEhCAMHSsCPlk0bBKWKc4Gwg6LlGkvnbFw46x5BB9t3CS7Uio/+zIv2RcEn7RRYDSmWqeDpTWyblW39hVLUIUaKDz/+3ox6IvQMnI/tfyLELrDuM2k1XUGjJfxGyzRFOd+iozT57Xlba9JwD2y5WZonUrPOyh68hG95Wy/vlJqpxCmydRO3MibBxb2YrJspffU6MFQy1qpoNluKjZ12IXZDEw3XYAU2B9RQtIAqfSdnabS8ElS1WtTssEG7LxJuLs1vfbmWKqWzwpvSjOAALJbLAARmiVvKqdiMq/VFEXHT3rynv0vWjgxxyFuqyut3Y48c4ilkt1CaBb5tRqReC0azeaZFLmgbtQnHbzP/07uCCoE1rhsgJZMF1vWZreMU0a6ygxyM+NxNc4aJoq7DSDt9NgvkW/NTVQ+ilkvUdFgPjrM+1dGb8CR/WSaqBgK0+s/BtSXWsvWIip6skVdaz/+8sLgnolzTFN9O2w3C993gCs3lqfFJpTuKdxIP2BFH6kxaOyTFXn8OcEJ9PuiHJYwXkD7LWEb8WzQ4hkRX1tSn/fJ4Zok8pTdQleIBBvGm40QG+spw0ewfhNbXrwV5773008a+pRhz96jd0wLodcMcJbpCVKpsX4v7yaINPDv8Dx0xM4EQ1Y9ctZBEJ4PzfbbEeZ7lIOsKrq4PRnIrxcj3AtPse0POCL+HhI6FZjr3/oQ7oDzRq1Maw+uofDRC9zgX95V//m/LjjuN3gWQApqK3LRQwsSIqaLENrBP4UJCGYMR1/Rqoa36+MMVu5vTArvjMJ/4Qa8Z/6818AgZHGKXaq4a16yui7nPkDEonaQoKFbgt976I7o86+VNkSqqLt8w20BX1oH64mMFQYHOMWRxBVtoX9RkgdZL069u8AaXV8N973UOSBv8JhVFGKsTClwGirzBwEu3QC2excBt+zS2cK7/AwGA4GFYlGgXVDC9vwBSny2fTxnU0HLyo4zCoE9cQrltzs3UjSwNcA7NNhQFiA9KPUHw3RMSZ59ty/UyBD8h019ZerEtn0uaFdU+EValDEtkpPyHkJKGkBccxc4Rsyg676oJk87JVQ=
sealed: LpLGXYh0Rh+ZzCA2OZ382zEOUeKCEMekMtjlYzdQWn3bFO7ZjI3iMpo1WHxziqw86UJnN483frzab4itlsOfMpV8KEUwlAxvPQsUA0HkY8H7qc1IgLS4dU2DOQhT8a3vRB7uAg==
proofs: AAAEAAwOgLH8tCBDPX9PZ7IjycL427FA+l1Z7RVXFkCkPwLcAtujvA6h4rzwkv6ZnvTyrDZN73EX7aCDxlMLFhy0HT0PilBmY+JXzJ1FKXqFzquQyWcKGMnHO96kvNaWjS78vAyOZSMYeg1MzDu52BguRv/eN4pTt1I4UFvp6fZKKCekAYmTxbPtYoskArG/aA/iyFcOnUxsCLSqtcDjGQbtPH0O5L/f1Y6hYmLlU6xfRcvkrTaAf05nluLWT7LB49CxkAhUH+2TWRBIVjJmadP5EmcpvSeRZh1nd5zKq7IXm3W7AAajqAGEDgsJWMZHD3LOD19g6cDQB7OMQmkZrJoJDCwAuuDJXPrQ0ubYjrCR9MmhT8BsPmfUaOJfJAq+cp2FcQo9MlycLk92lfUX+fm965H2z1n7K6hD50PIwlYPcPGxA2GzO9Lq/UVgew8tzk2LxsGjGEmh3rEEV8uZNDtrd60FmwGfAw8xy12Avqh1R7M+EVc7YibWS20zAa1VkOuVbguatnSEpPgRW+IoWJ1Qn2/AOOZSU+zDXUv/L82JoQM7ByS1K7oVLePe0t1PefF7yLf0NilXPEbu2hFb9jyUBloDO+quUEsyCAK6mXtCSlGTULQcwB3X4qABZ3m/5wZPiQUSOHebzbDl4b8zjPlfA8bR7E40FkyrRSqS6dL8s8EeAX4gJiV2AjhEHRPMaWj6DirqLI5aoXBkCgLuFjJG804P+jQtNLOQTa2IimEqJ6eXJY6H1Vnx12h+8CP8wZCR5Qg7nBJgvmZ+kcAzV9H/700roLwdozNrNHVdEVdyIFqHAHBR9LhPF5u6E4w6+E3fXIQ76M6DR/MMmOYgsOWfSs8FQc00E1PMkjbEZmHEBgZV0Xky7wXPeBje7T1svR8BcAHydZ42S8UXNmFJPtb9RMLl7Jopwd0ZIsOSriI+t3mhAXn0Beo9u1oncWMER4I6/bOj5Lwqsuq9U76eqyaBVMwL3LpMYJztU0PYPXWs3V7zp7ebVTc2vumdRFMXPPhAqQI76s9NJ90/AE1YJRa2idHhHQBoie7MBIUWyub3HTHXB75yf9g4jb2EKZiDYApso773Q+YV3qD38trzSgN93dUI7LPKVr6CnPNF6TWrjln7RijctkhcB8tXZ1qbDS4RcQNRY7gi5gXGkUkQHjFyUEZrRn8nrezVbJgIlCpdgBwEAHtagc5q6DfiK8oKIsOdDkPeU+B4v4oQJ8kcdsMZ7GkC0m3Lo65NOp42VKNY3IMUUuBPY93Mg3QoZQx0AjvDNgU+p1ebwnUTNL2qVtMqbec/jMqYE4C+mlc/klDqZrsoDVIbXLrG3o+inE1d2UJnUZJ8ENPqHWfFK2XhnI9lb90AAAMADxO9zBQf7ozPNk2J6X69oYvrxZWeMA0pAzjojFSnMmQJPc4litcbPRiwMqGCJgrAO2T3PQnJZ+9ZNAMN3YVCuwXKPGmbWL4H261oiZt8dVUkGK1iy02OwXnEK538CrtcBLPAyvBEUEr7zThfnEKrVtuTSrW+xRfBSUIU5vztM44M9GXVrNZaoWL4eCTdIu0BFfYotEkaR8GVnV0hwva/RQEdVCvaOhTXJUOxswSRWWNpkrYIsdAPvVS8efvAiAiTDd7DvhUlQjqOeatyi+R8f2XHno5fzuFWX6xEOycUC+IOYFOrJCzvWEYMvtrC5/p2xQNZ67GyUbimdTrS8ucRPw9if7iqOXotNCrcRB7zv32CGDc7FVAg2Bfa7RH4kae/Cm+tXoEJncDvY4TRD6gatFBgLSDMffqSJG1Y9SgK9K8OFBt0s1zq6vcvJ5EHLBC5GV7OSbBtI1SI+kvzbFXjyg3Kk5IvVRGOxWpbeSUuofNb3fED4Erswd63kqvVFKeFCVcb/PBklXDqJEFKRHBUdL9LKFrgR20NH3rWkrlJ4FUIMN0eT41cgd+BmCNKDBVTL+tuR72SnoTlZMLjJ2arpAdYNPujq/0i0BqZdNhaXpSJCuFV6PjR8R81JPb8bWyLCUS5hvPE0q9k2c/GreQOgwMC4wtn0KPOfQcxo9DU6hQDM/9CiRKJfNoIZrOxfVXeNh+BjfCazhviL7rgUeJctAAmbA+7BUVhJh9zjTkVB+najJbrPCVqtx/O9YrGFRShAl/W/vJ633dXryJYZaT7Kz21jFyl2OWfbhXHpSHSepgJegyOjHn6Zi3oNUGeOkZH7qwm6yLmyaYy2mGlCS4KsAtTT5rc89aux8woSsLqIUX0yzeM736QWo/5QZoDkkTcB/qapRPBrQW/hCUiqK0ZgQy4Bn+hi4AiaQMK8TmP9XEEMv4HwNXy2aMtqDYJ8nk+jjQS5O3dSd10xouiAP8pogBPwEaxiD6d2lA2WkNp+UNdxk8l7j2Ua5dJ28O2wgjR
sig: KUNr+p067XCqomTNrAiA9o6kPb7FJ1ujwJM4yZ1RJ/bMwvHLFImaRtRrhMFTuT8178FAyTy4Nwr2BaboqF8jBA==
---
entry: 8
seat: soviet
do: shuffle t217
date: '2026-12-29T15:44:00Z'
prev: jV8PGssVpUduMBKT6R2+qgpxcYvamGR48Je+79IGcRo=
tokens: oGJ9dug+UBSzdi7oRzeyAOnBXKDQ007Y0BzwXXxkNxG66lgAZHKd4tH0QylVXl6/EJKCQhN0jiyyIZzVvJGKM7hUoTauS8MyGaN+2G0d3Vx65tXt5BG0F+ioyf5ogCN2CLqH33xpTVdNWN2d1bnvShnLVQEwKDgqtthZITwBUGZS3PiLBxkATuU5T+CXPKsgNELAZya+8Am4enUebO5YTuiBfb4XsG/3GkHIMqMjxWk+ix5aQ/trY6rQ9+yBtZQPJpTaE+Gv/I9Eq6J0xvgefFO6ZJZtRYMqmWIFl/4Psl4CxMFArENZzd9aBPte8dQ43o5ay6lL9NF0gX9uD2QqD4SqZo+DQT0YB7Nyey/0C0gQbekkGl1LizV6sjM1npxWvMgY6qeApSffEHfk3Ng/T6w9+ilNi5qZeOQ9uhu2LDxm+GEPwLaBGjX6XXZBn/bzuqmWI0b+vXVeo2T3JzjEHewYe5jrEdiZOcDlrwlQS+uFBx9s1GO2rOs/jS3LnT16yCV0HkVF11GiEfgk8PjTmEoKn3O8AwTrY6mh4v8pKgHCi8zVUXStP/RQxvAHMGWvLoeW/MEXZEJpqX0bN7EVWRwCVnN+jIPAa6acwnXl/0Stbi7nRwSNe/KjUSzP/YggNNQENjBhDq1Do+M/etTDAZNNwb0jGCiP6TH67Y+mJRfAjemlaCrW2rpNVyIoH4FAjIuj+I6bttKPrVGnxt2qUBSjEW7F3jSP6rCjSODo0PNXkAyUo9uRmUU2cIWgTqF2tDZ1k9Y7ioqNHXHcRk1Y9MzIdXYXNaZzJJuxwUklb3Z8KpJsJi2xBuYPsISFPDpct7/k/E5rhUOtsD0ZuS60XHBTUjridq2mJvJ34DSw6HkwlqYRTJBSvq4oqTdQYoUdbnNSTfuj0Gehpgg6Lnz4Fhn7xw8rQGnTpsvj82Cu72QILLVNqoUMp1sR8aY30PIrJfHd9SRVSqAUBQLPozHHfRIGr1d9ZOnvDIgfCZlgHSB2z9s9GPQzVHwFoU4DAFYYTjMbViNSUvlJJLFXD4pci9dTibE1sJTKOz9AK5dCjV3eZ9sNYX9dgUG8VLZ1iTBQrGV0O3O2D+9neAIhLPq0Q0DPeNE6MavhvP+b02AFoLY0tUMdpHilO0hSmJkjUnQZrOMWk2blvO0E6XOwM0kWw8Mm5KT9Q0r3qjXaMK0nqiZIwkqLjmVWLZWQt3brj9Gr703l0eupjgupY5ZD+anyLxB0PI/t8K/ln/GFV8vYwHx14mIdhhdRcRcKBxz2RHY03le6QzHe9P7HPCFpdl3rK9WiVCbS59kwDsnr2p2gwhU=
sealed: Hs5/C/kpg2eifVL26eR6/27lEeOH6sLZH4PYbnXPDbW78UeWe99ihBOwgrM1TwitRVu/NuQ5BYfB+M2mvuocIP3BtInP3rvEoCF1sydHcaIy5DhdW7ikDBoRNPb44MZOKbjgeV1LHg==
proofs: AAAHwAZGFneocFhF4TlLKr4r8Ousa/tg/nQC6mEv2/oCVZNdCEmEL0d4eU6teYbaFnyGDOXs4YN+nKV2Mp634xFKO2AG+x7fKdQuqLarVG/xf6qjVDWaf58M7m4siVWPFcYGoAocVwh+CG9XmxeXT2GIvBx/u/drncVClB2lYVNSDUq9BpQQx8VzNhmbKLqKyiDeUKi8TkDk7B4mglH2MCnMHrMG/jpNPwcpIB0FZNJ3ejW4BeZ2VfwJkZZF44AoQrqt2Qa0QFTuMYrIS7xUurG90ONnPUwTAcBw3HgZ2VOVLXiECyObVfTNDl+xhi5CEVDQn0t/NbkTWhUCMh8LWzJxo80AzCtxKKz1Gyy060LlmWRRb8K1n3AWy0bJDuHGEl33XwsaSr6utW3Cj5joSJrI2v8Qi/ohHikJftZfXbob9gFkA8Jj5bcAcO/q/2sWeNDfuBiBIOnmCZFgAPjUKCjy7i4EepdHR7xIXbIIc/loaPL1SPXxtAYyHryANPvM/vRY4AUR7hCcTY/YTj0bpkaa/+nfkS1OqPgubAFuukbNHIHWDSRP9e2Mej1uRI4BIPqDE13W8uLYMTQmaBSEaasuMf8Msu5sFF/HlHWX6z1OZE/XVQ8Ki0DgSuQr7ahMnE0hRQiDaTApVPQ1YIlWFhRtfQns7tYIvKvZyT+tQ7xd+UdGDk7qEslOwISwVod0eN8uF1NvKXrPVLki0ZlLsFWGUY8BgmEHnYB8GWsQpAyEJqLmcyePIgoZve533cM2KkPElA6J8lST8QQHxR28n86feSgFdlgLoD9lUUpahWw5yn1qBJQXYBuSS1deA7jZhLiaJuJ8RhkY+/lhhLL4wC5t7E0KtJkFEmoZVerJcdANazpdge9NbVIoTnlRUOwk4AamLgS72c3F0Lw5XUWGm2fqBsdvL4MC8E4+jEQfezqk5nmSAFs6zD+a7rU+fvXD2ytSxSsy6hf2i/jk2UKz/GouJsIJMtgk1gTR4d2b0zUNhUxK4mwu/m8iYfRMNia8BM0U+AAQjgt5treMc3qdt1eL5zCSYKg+MjE7Wi33Ov0konJtAa9HO0n5AfRzRKov2CknTNakQB9gmohg5ylN2tMEPWcK9Rbx6gp9c81KODtPp/RoAysrfbi2rVMzBdB/lCLJUQTrGUFNk3AAcmJyNBRxQSe2XJy2GEIzwx+ATUKw2DgMAauyCW4NBjvqodVd7tlONzm0d2Dmlo8ILM0K2XWjOsUPEWa5yvzPbZP/H96inUPoM9xdXQNwU7zggeL2lkl5AAGdQOjMw0OukZ9/tuI9ErJybHqpoR6OeRKarwBXal/2AVVxtXDiAgRTnjEwJWLIed+IDTczykVJqFOKr3gIkc8DazLW8i/ocGGXcDns0OFk6HocgDvT525f0C/uT4EGEAHvLT04dKAsU/isgkCTyUUqmnzl/pHmrzrTTc/iq/PGBypTBuqf6UgsWX7v8DKPKaVU79CyNhWm8FAkawDwRs4LlFYYEGsC3OYXjgTKMoKqGVRSb5femGGeMwnS/HTZMwDsn8ESkEwf0daYzjf+Re8yCru+/S3YiZQbafmBcxUvB8dLHjRHgaczwVdmZvriXQMkRCgFt8KTJijF2zq1+JoH62xVGouUdgJ6ISvs7/+YWtk5JKdnwcmtqAcy5OsyQwGVGbVWwX2VgqfJkcAdR8Wr++zVR5gPfsZcpIbDJZoCA3EtyXR4KnuTeSay4ToUg11/zXvFEHVQ85eppGw0+rgNCxPrUnet1QcyS90g/0TzsSQdM2+rrVCNbz+vwV+RLwfwQNxBZ1k+k+NMZdv6jeK/J3XM1G7TN6y5k8YI5GPlBMjzhuhcorbjBvyg+uTnm5meK0e0xzSwurbzw+pK2dMOxQZHi5Qp9kjqzMZT9ZsoGz8eB0YTYMoYN2U7kguPJAv6DxlBgBynGHc2+Suy3e+LdBpOR5dqpnm+/kRH132vD9UAYbKrhz0LxlCSnXdOF03Mb06LbCmAw5nsAGbXagwHHlxUhx06U9FpNboUNvngYUqyALkaouv+/4uIiHdiCAoC6WSBEuMG9ZMF1q1lJvY0mcNQOROM3BtGZUTL0SvVAEkJKk8UFTwWp/tt6VoyhCG9y7T88L4CYJLWkrqLBhAN02spZJ6jGXg/NvTNRAjwykSWlkvozdFVAwkmcknoQge1xlXoAJ6ZzCh1meiaOmlQroJjZ8eF+h1L4AN04+OSB3g5/TvIqkq+gOxRwB53lXjrJIMxv8X5HVCBVxvoZlIH35XaOYHYKXOtRuQ/8uhV4HZa6KRMpjRpFHA4gpE70w+cv2+XdvNmba8ilwTnm1lESRlIdSUcnUqCNcZZA/5cBDaZfAk5n+8RvK4pmPpyqiIAHA/6PPUgAF2ltHevYG8AlILIkIgQ+v03/bUat02Lpfc/O48fn0Ks2enW1toF2Q5YzT2MHwjD9MPDGV3B9BY4KAerkNqkwC9VQD4t97MIB/h6aPcQRjI1pxXgeMDAcVWPLHs72+Mk3c99JaygeQgPeyHxnkf0eApqlaE3pN1WtTqC3q8EroJ6nyl835bPbAPmsZ8nSsjU1J9qHWJ08v11rtBw537+iOVY5SYCv9ChAPZPJCVMeYSPE5XICxQdo3i7NGcJYJ39rikb4AhwFJ4=
sig: 4kKVsZyXN2h1HGDR3yJdi9SsM7SuU9P6YJrcze2n7/FiwQHIF7JuBPqofslJHI+UNI76R77p2tvbDOtiF9KUAg==
---
entry: 9
seat: insurgent
do: deal
prev: o18VRtXx4zZvvmE9bszKiM0UGSTaSCWEvwZZc4TmsbU=
cut: 6xoqNDEGu04PkFef8qtg7abUnGwqIcI9XqgLZ3PJSxM=
sig: 185n63fw+hyRcDIWDMBLI2FZ9f/JLVorO9Aez2jwzEiubBidhUgRsuRoTO9hwQnAQcQIphq54ClWshYoEg3wBA==
---
entry: 10
seat: insurgent
do: waive ahead
prev: bm7yG/WLmjYwxcr5rWGRDXGcdTeAn4wExVfabMIv3dw=
sig: PA1wFxyrXw452xcN4cM/7CVtL5HUNfmjO4VU7G82Bz8+q5019XwTh3eiybCAkIBE0FfUxzvImSk9UrP8UVxSBA==
---
entry: 11
seat: insurgent
do: artillery take
prev: I3k3hGHPu31Bi5CpJTodYZtfL63R1YagXWpfEey+PDc=
sig: GCmYwSef6fl1XSWtUI7kN8y0sXPdp7Xm5VEcarPhoFoEVK1dLbTx99BYu9Kpa6MsMttfcXAYSNMYZ4yq+cHUAg==
---
entry: 12
seat: insurgent
do: mulligan t171=sunni t185=sunni t188=sunni
date: '2026-12-29T15:44:00Z'
prev: OGRkaZyk9r7Nh5WKPIE6sAGhYVae2OnZzKT3Ex2hgXU=
proofs: AAAAIJwIK2odCDUPzQPQQowSCUnN/7KscyN15HsGPtnKFcwAAAAAIGxOtZkHpqd8Qq0nQZq4IrKxNIYxmDlN/8ICQxd3mjUKAAAAIKB1udleY80/P5i9VN1Wf2b066mKlmL4CLOxakFCnlQA
sig: NLFPg/pEiGI0MQnDP0Q6SNkBtPf5KJNfrLwuc0zWBKV/nQU8p2UYB0hlrNa0YVN+/o9rMAPiBbFyK6gj2caZBg==
---
entry: 13
seat: soviet
do: deal
prev: 1fYFPhMJ0ZFSTb6GbRRLHgYMeLhJbaa65cdYV4fBeXU=
cut: Z1bD/kAnWyQYPcy/vAjZAftyeR7y8c1IuZ8YkGO+dSE=
sig: FTSOxijGGWNxmaXrOcydVlvRxQEHm5aY1JZRkXkJWpiAZSYEb8sqxAsxaNcx2Go7pXH13X5m9SULzZlap0uSAQ==
---
entry: 14
seat: soviet
do: waive ahead
prev: 1V42PdlsNjXQNRO0YhC3nqBMQtXx8dsxv+Wa83zCPt8=
sig: WLwX4U5sOHU4fLLLY6u3JJ2QGZRtxTbPYzJcRkgLRLE8Y26cQ2ai3F1cMsFKsKRcQf23gBYZBsJKjcECnxXGBw==
---
entry: 15
seat: soviet
do: mulligan
prev: fvYxfD7BO6/4oJETC21xVyE+euxKYKvmHWxxXOuPQpk=
sig: 5TNcKBAwBTp3eEGYKSWR3aF/ccIe6wT2AFDO9J7LWxHcFMBm8+i+JwLw88gAPoF+FF/NKV1XKvg3g+cUVG5+AQ==
---
entry: 16
seat: soviet
do: restricted discard t249=infantry
prev: qQMZ1LFH0W0UrUUB8Vw21zVwPMhCxl05U6oD2/MF7mw=
proofs: AAAAIIXjMz1DwMyQ22VJAw4OO6jHYrOv+m6utOBvOWUTgaUC
sig: EjuY4WLfntWIuGKlqcmiH6dS+mePzIHX4FCuTfHNsBZHy95mVR4bXijQA35Frhy4XvI/dt+ZlXhusUtIIjp9Cw==
---
entry: 17
seat: soviet
do: move t219 t230 along dushanbe kunduz salang kabul
prev: x+wtyR5T14iGiX2IB90eqvIDnthihV19uN/P8xgm6Jg=
sig: PC3CFrYsZYl5DPxn8/T6amFdSBR6ZJcc6dAZuohAyy+T8o+Fun/dgVF6xVrEN1HJohQpTEH5fmZ+OvK26rsmBA==
---
entry: 18
seat: soviet
do: move t220 t222 along termez mazar salang kabul ghazni
prev: pEIHM96EQ3kGnHIhtFtAjKL/qwNdy8umD3nqh1UEpgY=
sig: 44x/nAMPzbo0SiD/Bh7rvf7p77stjx6LjJT1DPbC2abJASe/+GlJbZPU+ET/AIdsZCfhBZJnEK5if6PBHUx9DA==
---
entry: 19
seat: soviet
do: move t224 along turkestan dushanbe kunduz
prev: 2GfBL7XkaI/rxmKywzRYTZhfOFfLo1PQkfs9CKaUEMo=
sig: zpjVlVsG/ud87viCD6Iq2x8QTQFhFvYDLhXAGU83Anj6xoAnfiQxgt07Yd+A+gIHZzP3hhZ/ZaqNnhAC0eK+BA==
---
entry: 20
seat: soviet
do: move t221 along turkestan termez mazar
prev: nmGCXjxpLy/z9b4bTXFioopxKjwpMjcuoQQ7uPcSVUM=
sig: VLKoed0ajwCjdSRCMeynm75eWyflGyg6ihBjuM2gKVSQAmVrCJte0CumrRDzdZDBR2jN/0hSQkFu0Iw95V1WCA==
---
entry: 21
seat: soviet
do: move t225 along turkestan kushka herat shindand farah
prev: ZAYPrs5dtoD6IpFnfcfbO2f2/jwuQ1IYQ+EdAk+Zkg0=
sig: 0eTw57k8tsFI0gWfigpLS0h5R9YJS1JCWm1vTi5968bp0BmP0pvXXW4YGIudaPipU7nZ0/UYxWFcWbb8/fbyAw==
---
entry: 22
seat: soviet
do: move t226 along dushanbe turkestan kushka herat shindand
prev: yic/HccFNMyvgLkltePRQeyMrWxmsYF3q8WxO3WHlxw=
sig: G158tnWbKQIjqRB0fT3/xP+cbje0SLbqXEuqaAn4YHEcRIZWSXxHnQX7Apn4+2JMj2WAya4fwh2c9qOX8otkAA==
---
entry: 23
seat: soviet
do: move t229 along termez mazar salang
prev: /c7RWJgobQj+XTA9/yHE9I7XyVQy5s0DRybJCjxRGpc=
sig: RJe9sE857TRw0rpuReTzvIjpMFmWHioqA9TjQks3/y7J/lDN7xol45OvOJWUUo2SpSQ0lGt/vfPOtY+L3GygAQ==
---
entry: 24
seat: soviet
do: end
date: '2026-12-29T15:44:00Z'
prev: iiculoKLR7CORyNxNx3fShENw/Unfwow9wlDGYK3zI4=
tokens: 0Ef3aEHk2dRnF7PcqoqUAK58Ed8ODOSsppMDR50/s0nETBFPLLPq6YvK/2NYpT++MjAomDE/iVPocRy2d27UEnyuUqk03yIFZliLh14hbMx9ZyQbKBK45C8PLYdJwy83
sealed: gPXG7X6IKfP+pCTUNAq0dE1YvdC/f2SoOESzuddXJgGCq/Nq2BuTnqXryCeaXc//axkpgyp5cuf/Ha2r3POSwUwVTvlpkh5V/akY
proofs: AAAAwA7tx9rMKVpBnUv7vcGWrZ8Z3rk8O8CcMX7XRGKd6G8uB1ZVyYxk8hqeTmM3k+OOBBmyvcBPyZ8Eu7rzsIQiLYcJo2vu2hL84qZQZh6n8Oge9jq+WuG6VHSJxPQELEHZiw70fXyUWop4T7MRewwSobLJ7PiXKbPv3lvfuHfVBYvZAoWYvSoNQRbUbcuKz8l+8MpTjvICkQP9Z/hOiVnnn+UJbRDUc7zibNujwzjrgjmigrXGpqTHQpnDWQHvhwWIcA==
sig: wsOx5Bcd4UZ4S/DBV6qy5h6XLI7w8HLOmg/MP0RNxyirTXZHJNgtTo4qheAjEZJb9zE5JxJQ9+J2hWQkLKVnAQ==
---
entry: 25
seat: insurgent
do: deal
prev: EBCTD2BI0EdJeUUJuwgkxkh/QvRIdV/nY/Iu/HX5TPs=
cut: DAwEs0Y0/WI0jAza33SqQeKAR/XTFOvF66XZ6AZqink=
tokens: nLnQYyHZsdxRyLHS/AjWW9btoZ9nzPlkZ9yNhiewoiqYrjxvhaIHSF9RFYQlF6WuirvBGH0sncfwykEc9ze0SbxQN3EOGeCRbKtB7gVQYMPdevZhublhQ+lwFmQL0YV6whL+VqQAjJPuwu7G6Pg7S8JXd309AUiIRdLcNYPfjki6bbpAJtH8FYt27qfvVvvsf+rBccDZRWlGA4L6F31KbxYg048j1jzaKBTtE4IBO4MVn1KWVMBrIlYrhOZmxVxO
sealed: RuZYjx4aKQtj3VyyeuCxLd6SrSypstFeHoBULxgsuA41etvfsMHzAfrwheTm0yi1G0KBsvM2ZXiNhH+6249x/o8Qhbla0z5dj8rB6HXI
proofs: AAABgA05MDihbBvK4EV8c7KHZ1A7fsWLY33mkFDXiHSqIhkrBXBCVeQtRFMrbCCEl0CvjJ01vJUF9/bujNYqAQasM5UJta2HJtJQPheBlkyvPXGOmZlbCRYVqhzO/EbNe4/GoQvWJAdwFKe+tHC7L/LJmcM5423nvZrTZEFlOGn2kyPGA5s2dL1Sn9Xx5r5Vw3oLRCGamyECGL3NUMLEQqD2h1MDfLTdaLIHdRMFHJ+yb3kOH51Wk2C9OfUQzoM6Q2Jfpw92EiNERuI5oV5IJemQQWYmQcE54SLmi0XluwLriidLCtrm5yvGJsefo2O9bkfLfyjqJ+Lr3fAr1y5b05f3tmMJQFW2TDCOL1KQrxsVJcgh91PlqcsDjb5myrC/9fBzxQK20Fn5xgY/hrXFqhadhO3LnLbuxKlchnWfn2vNgbBEDR3JylU3oJqRgjmFWuk8nxvqHGTV9bWFNIPDa3nFWoIF9FNuxLVDT249z61gcbamCwduNPsjWaKVF8OIPW1fdQ==
sig: AOXxIiJxwARQRVjtL+1koHzUcPDT4+3bBaFkD9ObdUEUIizkmZ6H+CYJEKOfmTko3tFnPb4bPm0OA6DmImIGCg==
---
entry: 26
seat: insurgent
do: resupply discard t266=lashkar t269=lashkar t270=sunni
prev: AI6ccSps4vjQryYx+s5eX8u8ihm9b8PqqiprlK9Sszk=
tokens: nl9BZSz8koOz8M4Dd290x1lYPuW6JbiOfD4NPK+rHTnw3GYdb/i0wjZ7TyhmfFDzVKvLv80FB0YmRfSC+d5BHZpliqM11L/SOe2PCCzKrrcEcgb8AgGOs880EeQjfvJDbBp47VCsUipVBqW1sfhd5dqFUrLO6iPzcZxBGKcKoTcOORiBWP4dHben5BBqFEBKBqftI6Z06paZpY2pAKz9TfhCJnZUEnz5+ebsRycswyyVsw0RP+jr8ZEVMBIVc6d3NmDyqkrU/54S+22LwvP042UAp5zQuWf9SLJxAzKaJl0kdT8+xtedBbSMeIum85h+VsUxfLAllUrBjWxVOANGEaoBYFcp6559SqL+QMn98PKIZnstGgQFAn0pELK5f/ckaDaEf0v369f6ScaR9l8Xs0WC4ji5RBxGlnPf0zigAhAS+1dqpS3oL4fCyKGgz5Cdft6E9RCJWbUTECx9dI12VmJPxRnMqeaz3hUFMyDQXGRBPb/xXyySaDKFV1rQtn4DQKmCSlKMB9wNmU4Pp9DkVvvBbL3D3ICxxy4K1I1L7jiGi9rdx3RWLO5K1XzxoMMK8IVkNkD+RL9EsvqZIpEheIDtAhr96Cg+R3obyOAVvM4XvCQm3IFo4fQfsXb9a490
sealed: S6G4QeMzOpSDwc/i+FeTzTc7MLG1p9wa1257o2ZYgdUnVfvoegY3TxBkrl959Cd82n/jL1fHRL5GZS3EoC61DCAmzyGIaGbV4CKACQU/l2VaJqc8p4ig
proofs: AAAAILY7+DLNyamRrxcyO2vRheSq5BPISRvnT4PDXYJy17UNAAAAIKOy4hoWJSU964bYrLHvWMQmyji2W/JkBzie8R/f62QHAAAAIDAVPJGEds78nzbdS2+b///1WQlSnqhg2Lv4TWvGR5UFAAADwAS6FEQ0izvWLdaiPo7qR13+GIHW9N8kteMwRyw/xAruDQFjHZBkTEaIJSQbMQa1+UA49BWx+WEqzQsIWazowCgERygXUH1nvZKxfb8GLjgEFaJxNs6CDsUBLWkM05uuiAWeS63TJ93fZ0sEMQDMN2gVKIbQPT2OehRD09BElOyQAssjMS+FWWMCAkXgm8vOF9uevSYYiv3R+TXJTfsyj+0HgawJfLWmz0VEY1i6SAyPdKpvUhsTnhpZsdC8+Nctvw8BPH8+AdjveL88TWeOzyn+G9TmQs+eTa5nXo5qjE1wAbhb3wVaiucK4Tatc5VXXCxo3ipGcmEXNQYljteXrRUEeARLOHC4o6+7FsSfwCRjNPNDSdafUmb2bnvawXCfZgqtBnnyJhFCO7sTy1a4fdAFFUCXO6u0xL5HpLjCj57dCFowUVrwthmubSaE/UKyk7LHVcXq+m2vuxk6rnDnAcgIa9dyQLc8mlzNqdE/WZvNN7a6BIUlLbMTxIqTXynOwgiNGwblNGPcskWJRaqynB3B0KwfDg5gxyMDQ7+DhZfoCJptolyYeIX2ct7YXy3A/w0aE/na6DVYokusP2+90cUMuttUaBNM/WP8xPixxyUnz+QWXm5rcZ7BIjEP+cE1NQxTJO8RjZD2mY3hbRr1r016noDBmNXc9QjGLAInKt0rDDdo1KK5RUJCYmbjtno2a64jNqV70+42cGZxUMZVqE0E8JooqLn9VV6LMnnG/dSE8Y7/iK32zsRTMiy15ckVGQdIkW74S3bB3o+e47YPpApQC4HCSQkk9UG4wHJ+VcAgBzjSStkDt+XbVe+404iAaMFuoqM+WYKQDwKGBaUbMj8B272/bIIJyVoAC9h9OzhHQioIfP8yfGwMkGDOIQ8IcAI3S7m7I4mWtE58oVvKTjyAB/mzGN5JowidvcPEihtqBjzUaZ6ZoxITte4QtU/gr12Ot+YhwXPXxcNZmsyRaL0CVtQrl6SiazhOr9GfqeToBu/8J5mL3ITSr16qhtTJ1waPfc3N5xWWu9fPWwUlSPqrPzSYkCF/zFSDaUJ3HA5CCDwfaO51olIpnZMu+P0KaHh+hyx2ksCsmmBzxYB0LsQNjOYifaMskTJ0TKaR3/hmgWD0vZJw6UuEU5Ypb+LICAfKSeO58hunUhtyQBGv/4YsD1BTdfyQniAzs2jy0YqkB4ykTa1V0pC8f3siBu+OA9w5ZZKnM5R/iwlxMqVsGcQDoxa+g6LS5G8OKq/PPX1m5D7L817L8j8tYbXZs9uUSg==
sig: +LclPHc0c+taX6Xm7/hY5Q7shXSKi5UYOzwxLnW4x73Utr3rrUE2WrozluPAiDMnHgRGItKKF6S4sneInLNBBg==
---
entry: 27
seat: insurgent
do: buy t271 in gardez
prev: 7PTBsqpQ3wgg4vda4Z2mg49N7D2EVm6NsmbQOWzLyZM=
sig: 6p8+15LJYyMsJ2q/DG1vEleLGKq4o6r7CKrkzx1Lb42oOeinVbM9f1XIIjlQDk3EQvBXF85W3Ez5mBtVRdQhAQ==
---
entry: 28
seat: insurgent
do: buy t274 in jalalabad
prev: S/ruW88tnVh662EZvl65kaBM9/P2bVb8KN7c4QR4ytg=
proofs: AAADwA9DVaJznCdcWROsTfgw5XQ3HzJswtUY8qHcX+wgznKwAxUlgmYLtXB+6J49aLvVVFW0KHwDCBknJNirhDAFwxAEVbaVx7fcTczWeHwCSfiO9k8grDnWsWO6mK4ueQv83QnyKJM2D2CQweur2fUuvnRIU50zBUkt+EW1rHaAV6YhDhNHzB92bWCB6CAa0c3cX6S//5KQ8/ZXSk4jpSQD30MPNPdUsHUCgcduSkk5aIAvDQr9i89FpiKt/FfioD18uAq7xegeSr9Y36u9IQwdJUTYPOttQeg8fj8JB701yLrHAVK4+WDYGoe1CI02EhFyT/9dKcnUKjB16JG2V+K+zxQF4Rz7OgPLd7yR1yhyvIWOKTekRmcSeQTH0HdbOvQaqQBdsTrI1BD9/8VGfUDpddz530M4Ij6nU1hXS8If0xOHCf2fYOhmr05eQ0tEiP1GfpY3qqJE+QSvMuJwdWdh1bIJlrawiW/hxOvVWNMNlUI3cffw9I6YXf1oCOV8A2fZ+AxxkMxoPobeB/wPsAqP2wYrKIN24wiTWrq4O+sVgYl0DmyrHiaVQEwneF2RTJ0DeOI6dTZWZSPx8Z+KA2h3hQ8Hg83ZirlsP0EFjtsm5zcuUK/OASxnusnEE/NBce9KrAZ7CR47fAStCdRnGktVs+B+MLRjEajp4fD/vyixPVnoDSWEsMduVP8ohhWM7R34HwIB2F28xRBDip2QpvzuyTcLjGTBRYx2I0nkyDwmcrSzrEzisOUGdXtiowvRt0ZnMweRt8fpZG4JrGqfJP/E5HdlgTjjH3oX5V0dKZq27BeHAith+i79VZwl5hXfCgHProO2nrzCK+uPOSSa6SAztikNxnhqyYQOGQE/9QHUD79gOlrwu6OOZX1ctNO0kMPSBwnkBNJcK51xzufiqc6BJocQAPbt8QdTTCp45tAfJ3PlAV9h9TEhyOZcAvMkmx0Zpq/ViDQJgPvmo3VwrzAnvroGQlqYvZJtICWswHlNzXE0k5HFJ/YPqFJB4YyHgT2etAHG6/pb6XhYuh+0sENsQUbEIIYkhbzuRV1A9rWvigmVCwrjk3cAg1VcBOPSTiKsbyyFiE9rNsNlD1kONoQJzI0CIYR8TGUlMw6udQAQ70HYk0/Lhrv3Sylfc34wFg9jdQIIw9amCTYrhoqUURI/XJ8TnK1iDetrB+ICxDOaSYYGCw9oFQaHJNV7oEbanz0Cx8PZziJ4nwnD9kuN/FHLeEoE4xQjV7czNY+cqa1G86vlDkN3XPN5suPU5z4C7uHWCw==
sig: +iwto/mLPmMc8lkr5YFH8y9gtHrZZ9kjmE2rdJdC3eqet+Y5Du+1+c4QnxZUpPtsdrJx56xlsslOzMGiOV43CA==
---
entry: 29
seat: insurgent
do: buy t283 in bamyan
prev: 6waIAwBIuDkY3qbviymo0M8R7gMnbj6BVkw1zOcScTY=
proofs: AAADoA9/8Fay9TkNqazFaVc2lgkR19pvqxG1Ya0ljojyyFDdDPuilobEUbm19/e285M5dm845zEmCJQzMJds1O461asCP7WKvfZdbctKxpwCja2q6xpqqVFVrtBpnEkAIKmqpAoLWz7HuaTAtZwTfC3QnKAmUBALXelZItAv1CnLc0LWCQPslzsMwh7Ypga8SGUNgQq76vZNgfkLLkevTCe9/ywEMygyf/oNhvbOXI740RMSRhAddrA2A+gbBxvJg313sAv/oKwJ1SVCVl65PwrVZ883KMRQPwS4KtW9dAijaqjGASKXKA+mfmcVDQczttFmC4WlD++xUvDXBHBpPuht3HgNthNVUDU3d9Je5hwomkc/AarLtheyrwXjFc3SR3lTmQhAPDqedbi/Fkak26pOYo8+ZATJcNQ53O+jFCeZkE/wD7kuWTzL4izZXyVrBTvtRTEgwXTt4UbH+hSmtLI2LLwKZXpLbd+QqUpnKXLLgZpCI5FEhbjesOc6nyGR/KyxNQoxKRvvmrnNMTVYGPfYs/DGp0C9nJfkTBGr2IMDeKrTBLRYlN3TBUbM10RvBwjvTaj/4p50XKr6P7IVWcunP9oHWSUy1L04s+yIFiSpdNAN0IDj7gqdd6Yf5tto4yrQggHpBUrA3ZkWCbfBUjREarIfsO8p9f8/FUv3K0nrM9O9BDhH27/UqPysR49Y/S0EXfJNQhAoy8CzJ5U2KPmOLPAP12VSCiqOMrKcfR7GwurIT5KStjam180YwEAJ5rEnhgpqcei3vBY29JVVUGLPcMN68tpRKrBB/VgX51mqyoJTAmskf1I1PKWBfWzndRerL+dSJl/ayu4PieNWraT2k+QHNRywGNl5mWHPrhPZ9vXJsl6fJN6uVdqQ6ynyaOaARwiSWF13hmoxZVPuvG3pDHA4vL1pm8nuTcH/2Vh/d+TNB4mWoEPxJPt7cgyIfmRWdQrCa6LgJB50TvFu45TSzyAHOhyF5dT0BMHC5y9z7o62VzkzozV2CjvZkyl55TaZZQrn6NfLCS7ZrI3QNsmKkioa2JihKxwUxjLVzg+2dgdoA0VHHtYYbrh6NaMf/2F5EBUo1NNknYYN7W1umL/mVqMDpd7wnPg487c3JVBPc09jEljh8L0RB+N2y9BnpZmfuQ5IAPvXBUyTDg9pmu5Yx0kw27PkZNr7/Yv+EB8heOjcAoddTBm6RZlLCmVE3aY5IfrmkYdiB7+Yg8YvNTJJ8Jo=
sig: 6XSgR3f7MGyBAkv+Q/I5cOlSSNJn++4vNVGB1rQ2XJMj9KS7eDQGiZTPF6aOEZoa4HI+h1BqFfXWQRc61prWCw==
---
entry: 30
seat: insurgent
do: buy t272 in tarinkot
prev: mI8cR7W5y2/0G4Ohr44c7sHvtJPT4ltNI8e0Q4Ktw6I=
proofs: AAADgA6GFxxhmpiEDAPNL4/f0qOP70ymRaIY3qKghkNcIQW1CwZEFhE9jHpR2+cVsDZGNHRm5EfOCFJpRepUiBbGJW0GTXBcMuDQnXw/Imky0aBy0J4Kjn+Ye67jc5WTYCOo6QdfZ4hBsHwinT1tYhHf8v5rc96V1aBQlFQeWuew2gdtDZSBJWBWPu+MQ+YQ3qZozgzpyWWRJI4sA7YlF8wFAOgLiPtPLgdMWhyfKhuqRxmRI3/+OXlPz+AvYvRfFT9ddAHsmb6I0z5GEt54o68XM7F9MYFdX4Q0jis1rQw/8TnqCit3okVIZz3HHq1U1m3/8Vti3O//S9b5+JPIAYzUbDAATcA8jQ+/SlFwQhMiOsHH6QP+/eV+UivNdaR7Ii0TtAmJWjuiq5VifjP5CY01Vrg1xmbYIjlRadLzFJt8vgiQDy3LX3sFRtZ7LDHTaiNpTjAVBIt1tTieKUuW8NbcNrAJoNsJIfsi6VbLXpCIoaJYb81A+OOaBHtqTeUPMypyxQZDVgmTdkaVIlXjIB0KP9wqhHafoMDl44WBoWlasWeKBZLrN/j2LALUwTeORWN4QRwZF4y+2GW6m2hJmRMJC0EAM/CG80+1kEk1SXo/R+4QogZTGT13aJRSMGrMDbZh5wPDoM0B8P8cM14VyyCDzaLr1Yb6GXSZkBzgbXUgr+9VBJRW0aOKSzkmNJJl0Mvkdx3iFyLb5Uz149WtAkla6CEENikdaizWJTStgk5BiIpaoHGyTSxw1PZnji6UTxWnJATfAH8XI9uiuBWNfvFkYMJH5yX/d7b2uys7loETxu6FDf30OIEzeNK9CkX6IKsFfDFAoDdhk2Rro55J0NVAlAwEqR6FQXipKXsUT0aho6QY5osYM+YaTRxG2nN5akoleglBIqtPEL/a1SFTE4SkfmFXWKrzJRA37Rm5qIAubqI1DcQPWrV6njRHp41BDPqYWBckrgJiqkhNIKum3i2ZKg8IRz2ilKyEEOmyKiya/oWr9uUsvbZvkUzUEuC40nD/EwqZU2mK3xiNxfafzgvqbA5Lp2DfY/vk8vwd4n+4xIybBLGOElw/XBy+8sJUX7RKxsm8gPv6bMw/g2DgyLkSIxMBAk3qH+Pp1mz+3zb81eHYCtDR+0C/2igtRBGwA9noCAzAXOVNxPkdlHLx25UofMJzZko1fS7ZN1gRF/MThm01
sig: 4hPBMA6xw9s49lwgfHCm0bq16vwz9d1m0TKpi5mGZ/sW5AHJgJTFjl6vzdDyzcFib+qUtJwS31cXRSq1ehIBAA==
---
entry: 31
seat: insurgent
do: buy t278 in fayzabad
prev: zGqk8mK9Pp0DTaXCUNGxmSx1LuvM/bFGN2ynf3fCMII=
proofs: AAADYA2YigGvQGIAiLX8aRRuTg8vbYiTtHfczP3ClfzfV95GBGO7ur4F39kFdcv6Vmh+629gYjX1ktrmwzXGIlsCQggDhFlcgkXudCiz/T/suYfzeRS43GcegOkIq/8LjS03yQPyv2I4Mdd1p5rspfpMVMpBytPMzzKe65/7zbtTbdD7DXrJGpHcX8havAQx0fP/TFZCw8RSah+jtwfQ5FZgwhYDhVJHkzLRLsL8VHDszGFO/axMPbphUK1qSJ0GoIZmoQ8ak7wAOffmnwqaqSw5J28BUhOCZMe2ZShb8y6UabkxBGf/gNZn0TvBFx0gtQJ5NH3qqlCoKZG8U40SXrWX8LkEXs/m1bP1GkO1kndJ+RXUXNc80Vsl5iFlg/iQNmfQQQXQD5UvEM7g0M3N3u2C6DMe2YBW6IB/KsHeSBaV+VuUCBIFAnDikustqOUnrpnHEvY+1Emtv5fby7Sid3O7cHgO4Cq3YT1eSa2I7vETC7rpfhrQTXZovqByYZa0cbRQVwBslmV2ZUqeErlpbPspe4YxxEYuKVSQEw8oyVcv1n5oBwdqomVgGhzXq3z2F2LPq2r+R3kUFgJWjZqaQpK5OvcJxkw7fDXHNUtyRR2e7evi+1mxL3EP8Ot+QhINk7CdRgW/fprH+1PV4TYl3l61yop4+/MtimATQ4aw4eUSJCsTDt3NmFpIQjhAsD3IukL6oD7tmLEC6Pv8+ZfPkbRaeNEJYbhhfYbYEty7DSNGxi31mbwpgsExFtEJopqu30L2rQoBLYcrrwp6DRn55GRlaElOtX4TM7DkClVBJ3F1cjWNAsxikgaONXtZYvqA+DpwtcbQURy1Tig3b99CtHHo3coFrF0X+dHDRJmR9hm+le7aSUUPjzKgD4lHVk0JsOIj9AT773aeoj4OdZig05NkXVGWA89GXKzzZ3cxl+8u10HxDHuf9ecuMgHeec/dSqrMkKTiDMKsAZEAcb4Q3nZYF68BeBdhGrhmWmywFjwui1VrNNr8tfTwNj2lr0TmbRyjogIx/HzLGPpw/aB4pisn6kC5IapV2Mvm+NQB6KM0WXl/DzR8mZw7HEGO0UkJ+2rYYJIWPvahCUFNssz3/LbTXw0EoRTIfQGnIv7lwQ8VJ3SRCSHr9rPg0DwfOHfFnC+CTA==
sig: pa3TMeyLRi9LSvPiqI0pkF0dB6yhTRpLrkegtCpMMIrDXYNy82ScQ+/3LaRJZtb361HVNi5sIhCSqCZugC9tAg==
---
entry: 32
seat: insurgent
do: buy t280 in maymana
prev: 8FsK4aMS3NKe8UYjnhpwjz5tnrFGt4di4h81G1hSdkQ=
proofs: AAADQASB9KCqGrFxWSmZtbEaKUIwHNawIe1JMuONsj/Mf+yiAN0EYanLrF+l4YOBISE8UkvkphVDzA1BL/a1ExxF+osIwqJoSfScjmCqY2BsepnTY+OVZo+/jmzC0itFQoBAPANXUmbXiX/anOebAqQAND6IpcWAqHmT1maBGi9nqTOKAFNdJ+HxFC9CRf9LeBPMpxoMwFI1n32eh/OpmxzVnlIPzhMiPBQMkFZXYcmt7orfuvTnfvQL/YNxVh+NcuzS6QfVYluOOE1ncSROeuL8rb+/udAbTE/khnPQf6YwDlblAU4kyOAbvC0rFi1b2xrmOkF0B9CksQQa8tJ/P8/t6wgCYZrHOUkQ3u9U1gOspZ7gjYtoPv4ceO0IUmUcNC4uhA2/mTOXsXyXU4DYs51heMmWBC5qmevfHU0wUzJPTr7JBKMvBWQpdCtVkR8qWdVciJvyw/v1G/Armcgdy62k+FIOPxsoIxJ9eexLRDzdyLswMv95Yfim8n4+cOZbMlDlgwgt5riWbLaiFIfNn8vGo4G3DRqxJDHll7RFQ6EMRnCWAXfBW3Ukj1j8eTd9X9lm7gy6Z9Fy/zbZnoKujEnT+6kPl+nKd2bIuskwleJoicSKDYsCjOCBz6877CddsXxAhQBq7ovwtRohx6V3r7klP/ZiQoKSFBlD7T0S6Ct2QTDEBuuEts8h/u5LjN2/8NO5q0GtRKl+Wmwb9SpzfzklxZ4P/WjDst9VFywKqRtj1UBJ21y/r0vurl9SXDVpQTKUdgKtm2JBpe0HK38FSg5fHCYJV3Zeep56x1gMIi0ltuiRD+g92+WppVbxD5VztbT5J2HhA+M1AVsNuVHxaeGmfxsPK0HFWBqcCMNiMzpv6C1DW9BHKpKk0MrIieFl73EYsAH2NHpKSVo3RFJEo027Da+oLJAvFEY9dw6ovyNjpHNnB0gxm8EPZa3gQ3bbq4wDI5Axa/7OilvijRQRQdBE/I4I65O54BbjAIaujgQAv0AKoLkNy4U72IQw/DUOK/R6og3k+Zo4/E0yeF6gQbjdRPULdgH3FbhC8Axz56+aZsK3Do1ZPyxsaZuDTtIIvuJlaDXyssB/kc44n7j12jrrAMc=
sig: iE2WZrdkI4SW9ig92yHdK+jctSRIo4p4C+vJr5Ginel+kpblH91r0UZbW3Y+gJdmGw7RDPxfpY5ZX0det7/pBw==
---
entry: 33
seat: insurgent
do: end
date: '2026-12-29T15:44:00Z'
prev: zy1w4JRjcbQOvlkq0uPpXYWgeYypBlojbhIsUwOCbJs=
tokens: oIO9hnSJmWAtObjhkX0WZZ3gcZiVjvxMnkl4pu+HnnqE+7M+jbAyFyDhExemDnURPQ70YgCgp6SrEwdBJtpEMUoZdDBpR/hmy1cvWjAXxXSObjq2AuivM0U4w/LV9bd6oGxaUQfV8JYNfxBEvUy+MbrBKBJ248ADyiE1kSXU10M=
sealed: 9vxK3xUU1Tdblm+DLCg7ghpgcoKP/OV5umU+3gj3ds9W4hIhBrb7eDHG45Vy4jyjvLC9R7u9ypjgCFgemanLUlQDv0L9jPg/nGNC4Q==
proofs: AAAAgAE90piu9d2BdOwezElgzPU0uCFOyc0tCSRjG1U+73yFAFHj6o2B2dzzSbZ9Qgyxm5lH3bNmY3D/j9x6kOGVQpoHe9wJIhtCmoelg3UflAIiGGUeFptwK6AxMfqzFvjKfwb5Db6175VE0JrPGKfLhc9F+mRF4IVtePkBWVgpQ8csAAAAgAkDpvIbvxAe29QjNJkzDBvOHyBSOTv7mnnbhLc2WhnLA3fIsA8/pyS6My5W3pmG5HPZzgedxVA/+zCVc+k9/yEAsUfquevFOlKKGZ1nElLIlxSxJb+JPtrJ+F1tkaER6wttpxcR6d80TtOTVL/E/cXz/jcOn/TXe0FrIqqvfKPT
sig: WHJJ4ZvBbqGmadwFx+PD7AXa45ISNIEdhGYcM1AsJYO2qb2LTx0BGTiOUNulY1oslah7DBgW+XcmWcG2ylPkCw==
---
entry: 34
seat: soviet
do: deal
prev: v8+QbEbo21EsJ1/ESXpv2gmHDccZ4l0k7zHOtYveSmo=
cut: 4JrsvQUMsmNaTgH2quhIawdprwC1nUY7yLzbuGtg+KE=
sig: evjl8aWusexbyfLPnWcku1DMXIdXtrZAI7OQP0CwBI9fu9tufUCSw/ro9PDoIFYzRP1AWiqMgWVF21XFXk8WBA==
---
entry: 35
seat: soviet
do: resupply discard t237=draf t240=armor t252=infantry
prev: 7cnTRfr0A0sXhw/MUBpgjdO8lIUhKF8fwKow7fTEzb0=
tokens: 5Peb+wDCxdt+x7H0Ffq7TszyiogfUV/pQVIuZ3qeliVU3zK4tRuGVgNqIUZysNk148Q0SrKYAedOGAVzUXMqIhSR0zh1PHkBYfJWEkhO51hMccsPJDC/BZHxap7a295lPHJUGOeS1ayiAcOo8Ai8BO5JSyl/lf95WGK9mwdbRS9I3VsmPqS6lzBr/bmQiaO0Vxj3ixvAUN088WKs4ZoTCkymvxFcb+9jQrJtkC1wurKmtkoPcS4gsFelD+qSGn9vxhsDVe6vqo+vrX6eva8YACiPfF4l6eBxYIqLoq6eLgOYs3AtQdiYG4iq5jdwyqRNUGPFEvED34yBSmOOUZCtR9hNO+gxiZqitt0qgM7a0+VK5nWa2VYI9hfijYkjIKEpkFWXNvImTOBbACRjafiao5h2BF2lsXs299zlMN6oTko=
sealed: B8tcPnP9BxeJg1NlM66EcA/w07efphfffWStAwXdEF31ZhJY0ajwR5BTsSDAN6XbFF7GFHw6Tvc0E4ZmHkop8EeoZJjfGGEugHpGPF+Abz8qLQ==
proofs: AAAAIF+4+SwgryzLr/fNziCWah+6RfEZu/1O3A3NGHpxy50NAAAAIK3Y9C/xhvzTeW/RCUelP2EjDNlJJzqzoPVGdWDKQ2cCAAAAILXNDAS31t1qAWjeITkLzqLgwnwa+Io3bncZM1ohLAEMAAACgA6hJe0BmDGU/kcUIAaEHkK1zIMrE8CNUCv11z4kFazbC5Bnlzo066AwGfqj8wXjEALdeXg6+ZZya6w4folcffkNi8cZFbPry60lxs5FOCLC1wg4YSmktF5Fe+OlGb0i1QWP7iWcucVkxWetbiEt0MVInQGMsH3EPoiMzjEVh3/WBC8Atb9RMlTAMZ55qfgAfK4BaVNXoH9Q4p7AThEep8ML4iOMF+AO9HBJDPbVr2XjgF760BOelv9S6I6aOw6shQeBdV1Iq/CU6XMEIS9srUHt2hQrjsUh1b+mFlJEVAy1ANHybjKBc0Xx2X5KtUQCEzNZdGPZ2/hLPsddClELM/oAjFwmkgMcLBkdNejeLamCfz8Vf8SWNr8MUIAIzdok6QRJ3zVb2UjN/SUVURbw2MuRKjRM1XsCSthzcEnvcPekBOD9/qu8imXcdyyZW0tiwa+XMM/Ytwewz+WXXJ1amOwPuQZMaDpYn/wsV5ebIr8AQir0yWOO6LZMis+VWtn/bgwYbxSaD3bWl7MnEOrHs77T+AZQIAM1nHIKZDlI5iQlBUcO6p4JG0HDDoa5mV4UZnLmEfHdsvp0F15siv6sY6cOcBHFxqVSfJf8UtRFQ8qoSwNLIxbzsU7MImNhesxJTgEz1LgUQVCnSQ3LXcBU2NNICuQ/az/6vn4FXfJXfRLAAzjFEI7HA16svC0CitBEujpw3VupVfQwnLwn8I480cwNc25fywz7pbxZLGjCBox8eEccCbzPnJG4yfD22huvSAFry32gcgjyTe5bp0S1RM4D1klvprs3HFAC1i/0gT+kDIJRpE1lENYkBPELH0bkVPqrlteS6qXCvtIsvGJkiwA=
sig: 0HdpmgS0BlFutc0obYCFmskJTQHPWOYUgHU/RAME6lweKaAL/TMpyx/valnvkLZZXdmpUvKK35QVI6mcZ3vQAQ==
---
entry: 36
seat: soviet
do: buy t291 in kandahar
prev: aU9WZ1kU2tiEJsiGOAWQBOIyh2JJuwaiMwUB7KwyD5A=
sig: 2EjJ4lBGwiOO7FrJqv5ezIyzj3fm5wQLDm/CvEp84/csDmWbLLYaPgbCsalK7+MbFPWDDpAe63CQR5rfCTwGBQ==
---
entry: 37
seat: soviet
do: end
date: '2026-12-29T15:44:00Z'
prev: 9NAZzSHKx6yZetVHOpFUZA3kptABOkrCuJj2OJYRr9Q=
tokens: 0MHxT5EQlSRKi7CmV2JuT1oNubo7K0wUC8iwcMEqDhvytUJ9AfJjcDMgG8hkmphifsw4Y7IbrMhS+pmjck4zEA==
sealed: kMf96eS9ycqK3sk57prn9T3kwsSLPpDrEn+bmXGr+oiieFnHAxPMF6P96GGoTvwUJG/u1pIZ7W4exdeHF+1db4J08QRXVRxF04Y=
proofs: AAAAgAEGusLYFxK+TKD0IYJ6/x7drFa+Xgn4Yk7vQV/xxDq1DMdO0uTuUepQlBeu/Fg1kfxLlF5lpcrCqw59F6gZQ1oKmwihECmuyI/htYTofFeuFim/r6Z0j1XQDCrehtI6kgQXzNflz3UwFQl25d4r3QFz5pcoY7L4+iLqr4rjsLw/
sig: Rp+zEFgeIW5fTnCNWEyag7hHetqMzleB8aepaE79t0P0MfD7nfu7E+Lml7OOIMmEEzpLHtvbiAdOlryGKBMaCg==
---
entry: 38
seat: insurgent
do: deal
prev: asbmmbInrn8mrz2eYDooaCDGTt0lP9dwjxF4CpuBaw4=
cut: 1lpH5IKhnxTEIOLQSFm4FVQKHeJ+UNcNZrTPu/xKY+s=
tokens: VFgwbs7PX3+ojzJTGRNaJJJTs22Jf88a/kZkyrArXGpAx6Hh8Kwy7xW3MFtXrCVW9Bm+XOZZ5DTF8hSmJn7lf9wI361BHieRY43zP0yilrfhUrtRZ4kozkAVAepXUsIEXhfxMXFaig8sxEDd66fHZqhkby6oMtb00+aZFvmWcjSyPqVPokbdgsqLhFwcAGG9Kc/PeuwRdINYSvhk72BuPJwv3Y2gFCQFvROv5FBX0Lv9RdRVEiqeK2md8d+dWKMI8tO9LdSvNRrmHmc0Eg0qSxQ2DEG1d5QAw6e4E6tLIBMo1uJGw9/vDJK7a75YIVXV4XNqjaagEvDJ8I1TuXTsHA==
sealed: TtgUrecLtMwwGPAsZ2WLdNgxZDlqYEIynsBxNqaZMXRu3cdjTwqnkaFBfngUNOeiJdIz697QN7jvt2idKXpO/Q0ukH7Q06JuYK+cQ63dDEs=
proofs: AAACAAdmUrEN3trYV0emxbqK8dMd+xKDZ6HzAK9Eag+WmwklAxRFVqanNfaie52lBe/yqg9SUAnIyDm8badtwV5IHxUC4rE81fV/6KgRiZ4rofDfPOfWdBEyzoyJawCOiDuOAwadnmrRZvaFXytG+ALRSdovMD0SKuCZHidATqepEnK+DIDDssce8zLsPcyaogF49AvNJQQJ9C+LBYp7TwCB0oAA5mNOUewigddakgQE1GJGOqcY88Two/9aZF2nuIYSuAXGiAWxukPZqqO2nHKrElDqakPsiy+YRmhz/fzKz228BLvPoxjgWR/3Oc+epg0ahIUPnkD7iX09Uy0GIMugUMIKJ7CFdELG9V+VHayIfba44FzBSeP0LuIxyDTaOwP6WAulv0E8tDT9pzrALqPYy6PO4jtnutJ3A+dNtVps93JxDzgDQbWU4/UzcDubXSw9+UeSoeX4b8JJF5gAjRAQQQEDFj5npOoYe09u7vpSO0dDLVE9PJIISUXSAMGWmluBHAu4Y4BYyjq/CA1sO5v3BTYZ1lMHHLvFnFzIOa/09RJuCL2EinfYaJNwoFnBZdXl7sIv/h+bnd8lyhImo7Z20jcOZZt30hjFiaow+OLgkB1nmNamVw/tFsnMYu+eFLoOHgiuMPAhosgOQzFHoiK5TuLjxlLblIXbXG4DZj5iwYIJ
sig: dU4ZvdAmS5HpOa2ghnXuahhlEAcSHEnvfaTrQarU1Fyqfk/19nYjXL61trub8HiacGC1tZHycFrVJMgMxFNaBQ==
---
entry: 39
seat: insurgent
do: discard t306=shia
prev: nqwYonOBsng0SBucoh6ZyietkGcyGj2Y0/5OIcDqOs4=
proofs: AAAAIIe33Mdg+mVCCJhNaCtm1tyNyrfPBTwikymdkm+/H/wP
sig: b+Mz7qnOgtTaH+m4xHDD7jOHozTgGx85xZ8l4vStteM32H/Sy/piTvdCzjJcgafHjk0qyPll9YMCnjnVndTECQ==
---
entry: 40
seat: insurgent
do: urgent
prev: eY4BOHrjI54EobYnFXH6ndI+oHODKrdPbJmibhvm9rQ=
sig: FjNe1XDfA7MVtwIUGMp7BFPHHIlBG3CDTVyd5c84HXlHkxxxg4Q7mYuOpZ+DnYWyJs8e2J8OJcwZ33BtmChCDA==
---
entry: 41
seat: insurgent
do: move t278 along fayzabad dushanbe
prev: vXmjTTOW5Xb70DN8Sg9uRuJOmMe511o/VjuuxeGyT3I=
sig: wy4OYNV7N29YddbGupCqY95xJl2i+zxAh7ZUljMSS0XKfg38igHHZWcnutSWbGIyatpqxqrTSaWaeRvol4TcDQ==
---
entry: 42
seat: insurgent
do: vouch
prev: /JZ7Fw4CIz/dB3GGKxX9CO3Huxs0WJkVJJBnPKjb/C8=
proofs: AAAAQAFesDgoXDMbWp4YecdJw2trX/J0dIgmIulfa57buLoADng9OXyrJWztRkOAvRdRqjuxSHGISP+MJNVn9zu9q+M=
sig: gWIQciJ5eW+FNGUhRg688zR59EDokxkHho+HX5wrH8E5cIgLPQlKDApqY73TUZldrAMtdDgjBSTZauGFEG9JDg==
---
entry: 43
seat: insurgent
do: end
date: '2026-12-29T15:44:00Z'
prev: UAe5EIi3GSFL29XEzzOGx01G9fNu6eiobaH/dydgq14=
sig: ctHWtI1jajWfM+6eynSh9yoWlgkJZFkq+bNHPwPBsrUqLvNVDnu205X1H01yMNPJgGfM/HTSh9w+rNVBCy+HAQ==
---
entry: 44
seat: soviet
do: mix
prev: V697DE7gsFU6d9JxF2HDIdg20+cEEv1cNP+37JpR3uI=
tokens: FCkedMsudDhJPizte9brIiTQqkYEd2VxjIqxlzcdCQBkhSdm0wUFH+cZw7LrX7RMVlXdUpUTp42uKas7b6bzPZQUsLPOTC583YnaMbGTCqSEEwJCwntkGRATdQKIm1kiwJhPpmhNOALZW9Jfl9fJHec4HNuUNaCiJKiysQPdgD3exBJ56V4/WmQO28bPCLKvyNvwSTRNVl0lhjRZb9tlOibbqMig01+raK4zyl4W9GtSeoREz+61SrAz63IyEJAi6nnSFr/Jolw7oWQews/wWFuEwdwW7w5gDtcM31nVuAU=
sealed: xRGJ7uGpJTZNxiRv3F+c/Rbxso0r9FM8spNtdvkXmDN9o1i5amgdaAvsrlrAm4aJuJ1/7KmVfvQSB9te9iQpykdiJsXYm5DBdUKv5Gyv1A==
proofs: AAABwAwY6eVgjKM6x23q09fO0JTjf1g4XOMBGxwHbeWszLpoC3PVxp8aoxL/EW00TO6cJU6EWe0HI+xCUIUXhpZ+uqwHRMBUfJl4PsbnH78mevye2g+uBZcsDSJTdNFwdY9SkwcIsKtGwTdObYHRHCJbd4/MdglX5bnzzYXu6f+mh4woCKYz1rHMVLQQhtWJMBsuOAc4ADc55l+94a7HquwqmEQOOtZXZhKmZeKgB0aR1t5VEcAtA2XiylFb83wn+cQBpQNEUl3AsLSz5AgDLaY1mw5gty1BPOL6j538AhRj8JrmAkcyxdiVNrSZIExlKS1aYeR+uco3XseXHakp+a6gnHwCQiLaF23saqjmFq1ZK2rxHs/pET1cSl+qBEdKbstH3AvGkOmR9C2ckEw9jCbTISUT9EtP/s/nJHsGDcUr0aB3DePhoONKrKGBxbqsPrrz/i2KUQ3hatgnu8ZJkTuQkRUP8T6qN0NoZYW5O4vCn8CYelrglm4f0TxOdhpKL5/jWQe9U+Ot0otJbejAyH1PHACg5+flLSyAUOrVQYwgf54sDYSJ6thyz88EOWGpNkMvQjOl6yNdnpBfwPhwgL8WBOM=
sig: 2IgDbF6ljiehame332WWjBxJvxDermFqJRn68s0IBQoguLrwmpc7U5ATxVrNBN6Js8klmo3KsOw3Qmwh6KHxBg==
---
entry: 45
seat: soviet
do: discard t315=draf
prev: yevMQsuzR2jzl9ZS006QCGRqvClZKs8p8ZJrNmq4XCM=
proofs: AAAAIAjl8MI2ThBPVPeTLtUKGxV3yUgz2i0q3hgxVYeT4wgG
sig: 0K9nb8r2TzTjsRyQWihHdRMQ160ZKxWJWpI3bRjNIQZFennvljPblfo6Xxi5MN3Bq6Ry40x3i0zVR0D74sgZDw==
---
entry: 46
seat: soviet
do: major discard t314=draf t316=armor
prev: JkW3k+RL4WMxDSdoGR2XOa6Y8utx8OINBU/y/OW0VVk=
proofs: AAAAIBI6M9ZT2aV7ue9TQxTB7vkSAkgB8H49M9C78eK/6rQBAAAAIL1GSvfO02p+ENkoq1by1nIZ0p+IVlsLmqlTFyungsAJ
sig: jPMVIzZ87IKBeIK3TgkCEO6GbDITJN0Mf9FaMcZFtSXqhHm/V2gqEyf5PWrmBA9+tLzaASn4ovANY7nuPEZJBw==
---
entry: 47
seat: soviet
do: move t222 along ghazni kabul salang kunduz dushanbe
prev: 4Ate11nlUldAIQMfj9lxXlpLicS31zee4LiA++cAZ0A=
sig: w7JK9ysJKTk3f/kbkbNniiscJkkoQtPIegeESxOG6/7IPj81Rt05YeHRfVyloK/P+E5Cq3t5vRwoVZG0O5VPAg==
---
entry: 48
seat: soviet
do: posture t262
prev: QtBTaurLKzHnLven3g13ubSbOljKmOfTpLKYSWf4/jA=
tokens: qs8jLo7u12dmDT2a++/hie4X+q6hZFTXAuKEAuDLzBo=
sealed: FEWHOqzUWXXgrWg4Gh3JFvyWYPF/2ItCbh4vlGUfcjVoqaovJU2UZYUcmxjALpF57DWM1AFnL3/jpBUKTHE4jmJU9KUYKtFc+g==
proofs: AAABIA1lXipKNnVMyYl2VUw4ehdRSXfI1Pz9Db/WRw9gUjrQA4FO+lxCWWqI98Ww+4uZBGPQTvr3Kr20VVTcP21Q7UQAmltTWzzzJLE8Nzu4IlQUa0/9DtFBnsw5cTMDPnE0awQ/Pq1+si1AXjoTlB5UnwYhanZN2or0mGhYfSdq3j9BByORigZ4hN1lWT7uml6N8VvY7ZPicjLBuujVXP647owLogMEwwXLGLdtiwu8/zKvjLpdpI719KXb0KT5EY9AxgImID0HgWXRTf/2TSFDqJmAt4tnPRbldCToaRHcTmOrCkRvh58BHnwjmWJoSheq7h4ZYkqdHZETH3ib4yeSoYQOp4PEJUGGGyN5vZIgb90cn5+oI3i3XhbRSEbadfSEEA==
sig: LoYgQxrcGHJc1MPQdmvOvIvC2lxmJgPQgfA5EM2ZJnx1Xmn6P7ZT3XZjHaTbZWcIKJi+m1KNpJyRuZrDUw20DQ==
---
entry: 49
seat: soviet
do: move t223 along kushka herat shindand farah delaram
prev: 6CJu1qxzkmkM9iZ5BqhNucoLKYkDWFEBH54MOyg4Vpw=
sig: hIRIePUNJG67ocFM+LVlV6PMENAWEl//T9YmKyCnstkBTGknqnjp+jcGUQA4kmrqXlgRcQoVJ3hRQIjIoSQwDQ==
---
entry: 50
seat: soviet
do: posture t264
prev: VSuYY5j0n/vnS40Zur/KATvgej9MrRTmGPuvEzbY/TA=
tokens: 9NEcfYuURYmuqEu1lXu4BT8KQh+fSHJvKS1gTh3cSCI=
sealed: XjM58CzNTsQPVIiDJ1EAvkheGtydcR4HuSlha9tW+uZyhmqdwmrkZwrPj1RM9Wck7OO0IBvk5wMQ+DbJGad82YIFYf8UVKF7fg==
proofs: AAABIAiVxiY2EbTFx1iYBCULMXrXnXGAHOz3U1V+DhQMb5+OAb37sI199Celx1kvkARBFGi9RSnJ9tK6TXfZZh+2b6cBrchwPkP7wKyoAt+9K6MZcUeWtGMmyzJkFB0X1mxFMQRKEyzLKeuXDkI5TAjvZRVmM0IiRnTpZs1d9jeyJk5LBc7B7FE6O7YqPSQpu2yTQVhBFmTWU458jgDZz3rkFxsG3hE5RCzuLaR4ZBZnQqwRGQ08b3JJnU4QMb13qfNyhApDQTen92oND9C7pDtyQK5GPkSd6JJhguIGzS54ehqqBp2jPInY2j5JD7D67foG/Az+WnDTXnl01+GVhDLNK7AFF2pB8w9l2RCkyBmW2EgYbOmEdv7q+so5uGOyzAktvQ==
sig: 4nYaFvy4o8tgoMaDoj4Oc2Xp2l4n9dBRKgYpraYo+Z1Rth8g0Rz4z4+xhe32WLIBgkHqSJ51ejvhLQNZ06QvDg==
---
entry: 51
seat: soviet
do: move t301 along kandahar qalat muqur
prev: 6YPCJymoq+SH7+L6H3VT4t1C6wfL6tr0+6hrA5z2kro=
sig: mDVLTNXwzLf6tmr6dt+WhJVoEVqeU0EgyXdzadRvh7ayeU0nNl/IELIKwgqTuMH8vl63FmhrUHCvWiQIAMZqDQ==
---
entry: 52
seat: soviet
do: move t228 along kushka turkestan
prev: kTIfXLnniKS1w1goqN7Ixu2yQOPlVDqZ/U8MqH8qWBg=
sig: 4n33h7e4Y81Ox8p3lIG8fJcovM4rKS6o4F5BxTzHhPg4MF7dlzBYATsKfB/IdABvdZkKhd/3UeAiJCmI/syXCw==
---
entry: 53
seat: soviet
do: posture t263
prev: OoL0lLSwdYPA6557pGn+UGaicaETRf9KdBKWQXv6eEI=
tokens: QGrNO7emUTpCBeHrRoNZkJrDOh18MjvUr5ritX8YTyI=
sealed: itH5lAgZKdUl9XFo2j7OeAGKi/XNuXg1PXk/t+6DNQWdKqzIXHt/o6mx80izS2eGiFiK36jYwGlVT+ZxvW8UAEUzudy2e2K//g==
proofs: AAABIASsY68JHJSg6Uz8xDMoMwdyEul2rmuCr2au2xOogS9TA8x5jFnam5BCBE7G04G0jXpoyHm4ydB6qRwjzk2iZuMJMZ+WLbuknksoROHitTG9D/DyXshahZPPV5K3KTxmEQxovuWyo2SfzUAMdFwKTjysu2cemGPeuijwuou9c4sHBSKRby0aoGetBxuIk1I6e37iCJgZHxg+ripvis1kZ3QMaZuOCLtqRVhKLLDQ7ZTf1/BxTt0leDSGUxY2iDBWVQD5aMNf1F+4zx1FD6aEFyPv3xLaNAcgAltMdcDAG+ziDPtlpfBs6JM7i2a+mFVWvbH6QEK33y1VmkOFVzfi5I4IBjMaOu4wBhG7Udde8AsjAImmxGngpvj5L6gf591igw==
sig: h6gQgYuCpO4VdslugjA3xIfaaccQHhwu9mW+OTSvbGbpEgNTePOM0mpmhjWb8hzaz8gwNsuUGfxVn0u2yzbdBg==
---
entry: 54
seat: soviet
do: posture t60
prev: sp+bhP2YYs4v3gs1dqsKqnmgyyikrqMvCQslpheuN6k=
tokens: IL3WbzZBEik4iGdBxlLIty6whmSyY50zTkO+HcM6k2Y=
sealed: uryPc49SaammQcU5EkXHcCX8kinIr+DnObtk2sf26Di01d19FHcJFKX/b1s4gJa0z/f48yGE+oXRcJXnlc2GxI2/MHX9ko/GnA==
proofs: AAAAgApf8P6BDdgBW9QOjsjiOJ9wCccqZpURHMuFg8r+DPKzBkBCoQMf7BCWOuVr22dlT56D03nr1U8Zk52TTfZTjCQJMaLgTIee+4YH1IZioS1DIQDWGToY++oM4v7v6fMAlQOHFGYiaGSMfsY0r6rBEs+T4hvXE7tJo1a7cDXMFctr
sig: LeZZRitia+eFx5my9qkQaa5SaAof2gBrxrEZwVUTr0CtunRS7wZJ/KW2t8cStC/Fl7jV2Yppvh2Jjf2zRmhLBg==
---
entry: 55
seat: soviet
do: posture t300
prev: etwGum7xaXW0kKWwbw6PN/C6FDeZsPqhu1mWzsGtVps=
tokens: Ti+HBfwBJRrn1PTefG3TMdjcC3+HtRT4FlJfOG7aaXI=
sealed: uNn5dctmLdWnBPC3X2lgMjhRGg8yzN/7ocWqAIoHNMb04itKY9q6bk/Q3xgpHjUeQ32KGT0uUHKNyMW1fUi74e7/3whVwJO4Bg==
proofs: AAABQAiYmyRR2GEs2heICaZOVAVWTxm8VKuL8+Yw5TVf+YMeAuqxsfBp9wtaCmfDZBmds2ci0xPBQkxeTeqUBk8O7eAP+40yGN1Z/9iJrflWhAjWIC2jyWMNsU3EeFvhK5hBMgZfZZ7gnIsnuHr1YTBG0YW4dkk+C6cxmpfnJXATa+sMCVbOaBhgZwioKQ1B+K1zCTT3YNMelN1NZsjDqxkzL7kKfP4BoI+eZA1QEO9iCEnj8V1YLuYamiPW8x4gwbI9lwuwwi2bz+RSYewp8hkTsPjhUEASfcWjC8oSMxEv4vc1B3Lc3rUEMRhYlDsaB2wJaUJScXK2ElZxReiXIEmiRTIEEALW8HThVh37CaL2yA6grhT82qxl/GGfyeo51TB0pgQpl10ylpJJ2O6qEaQYMvOjEtyqVJ5eRe1OEM+bt2p2
sig: L2EtsDM9eOOLZxL1e+cU2Q7NG0pu8vbgWfzfY+ee9HmURFiSgmWf+B+tojemb0WlB6KIVLaWRgf8zKvyKfxkDg==
---
entry: 56
seat: soviet
do: end
prev: Ux5t2kWwLBbD3jBAwn3l/0bIi0Cxm9RS/oX5SUxEHr0=
tokens: wKJtIrYcOglSFGEpZK5AvC0X+21gCxHrPVM2JxKrhTyAyATnADE5Ly+mHx92LnvlXOuOW2IoUDpe1VOA9SHifFwkldz9AObADR4YMtx/YGaliAO9M8O5tqCPPWWB2hQOGgwzHe2Xwoq2AJzbx4B+DSDtOaJeZShRVysbdo2aNiWS2jvZzpCMGChBH8TdkYlmesYGY5QvdQKfobpeyjcGNZC6nTLFYbvrb4oE8nIkB//PgIrkJrAv3K2ztwYxlPtj
sealed: F/14efauhMnmJCQZWrE7X7SokiF8tqKNo6hjo5slDn/0s2gY+190XPAyDof+bFoZaAEtuy7exNnHyVmoSXIwGmIoUDiN7iMsmXH65caA
proofs: AAAAwAoqQC8Ki1/j4eRaO4fcmsd++3bMFaa+WlXtaaD5Pe9MBiRWNaE0rCblSKoo985KnMsNzswki1XXUY2hYfew8gYI+V0r5qeX2iiTuvkXVnZ4bNNtguQ40UmFOC2MEBRumg/FFDvTR8DqezqwbFvvCnsMLAQtkFRNFyUy43XsRmTqC82v+G2DfEkz8PCCoF6E1CwK26D1CV26+2sGHcaYzRAPydk2tttaqAgU3FNIlZF47yZtkAZn9PyLb7ACJtpErA==
sig: HRfUQSEOHp2PNpTPik2fF4lhAkozFoNBCQqMVkpDlMaIYZcC9inyMOm/wVKxKffXbhYXMbPPaOH3LXSQj9dDAg==
---
entry: 57
seat: soviet
do: commit t222=armor/mobilized with t312=armor
date: '2026-12-29T15:44:00Z'
prev: IuyNsEulWg7n/o5WBjFhzEFw7QfXAPrHNPArX9+4VRw=
proofs: AAAAIPKvCwg9H+K0uIOsysT1eVLee7s3qHUL8HJorqluyQMNAAAAIC6iwVs519x5p0WZYtp01b4iyZzEfg5k7TTa/mqHTI4J
sig: usc9+I42BxmXKnWP9HLk0x9AJcJ4qcG5xtbQmfIugEhXWSvVtL2GKfdy0m9pyhNc2TpIwtQodeUfxb9Q3LOADg==
---
entry: 58
seat: insurgent
do: commit t278=lashkar/mobilized with t304=lashkar
prev: Zrd1C8gMBygMOexwKvcgiMBsFkMFhBYBE1+MY3WPGBc=
cut: 6V6q+nJMNRGvV6GFXAS969rhPYKOwk3Dlq0O65YMAa4=
proofs: AAAAIBgCF93ZKpNBUxkqPVQh1A8zgNP1B8CpfFeTJU9F40QD
sig: MRsdzRnLce7202BQbB4D1NJzKL0MrSGOhkNK0xGKFSppxkxgO7MFK3eUHlsoSp99VpbVWBmRhcWAtBm0B0u4Bg==
---
entry: 59
seat: insurgent
do: resupply discard t302=defectors t303=lashkar t305=shia t309=lashkar
prev: dBR5qF9az0FAqLZdI2yIGkKXoReuhW4dxvfDfjxtCGg=
tokens: Tn0XI5IP4hOdhQLtxXfhjAFzODe72G4Ng850PcszHAG4Ts6oTenrhiOwh03JcXalCXgyRwNYKDgAW0CqbAnOJxrtFS6iGQ3jtCQ2xEWM8vebrJffXvkG032rcfyOKxUD0IYNj2dQIZkv4OzKNasKukRZMbWMLIpxrDJvRt2o0yGqbWGGwoUq18UveQd5yBLVrEZyl3j4JscetyPhZYZzBSwUDC/bwYtPTsCUH7S6Kd+TlDliW3QYggUBAYdu4jQVvDY9+1qV54779ncls2TzFKgbKypP006PXnfMQcLYChHmn9D5y6gRTMULi5oOjVWuN7GYetfdR6cQqY0MYUBPLijM3R0w240El/xVqa+nE/+9a2B7yHxJxV9bGl3PwoQuyCnVmmf5H+P/k90OQTSk/g6JSdXRGfTi/4FSsYl4u3U=
sealed: 1od4i0rYLguXN2t1moE9gVtdwhPtKLUSSc7jMyhYmVyiskupaeiEpn0fD1x02DL2tgiMiNYU0SUcgoqCYPQUFqSMf8wmqGfAqpOnEC0WSKe7uQ==
proofs: AAAAIEUclKuQ4fsC4ZFmRM11wxtfzxUuF1FL1FRIxEeoI4sKAAAAIBzONCH1Eafuv9smEJXOz3ihTYo4yNtxcfuWptNszTQIAAAAIKF2KEi8cycomejn/w2U6bkYcOSqzc3zWcK8MsEmgi4MAAAAIPDUsS9uwNdZGNkb7L70EbSmVsTyfn4hSkiKGHy5G8gNAAACgAGQIupB6nCcKwPmpU+ujb3vh0d1QsCGR7XA9PjsUQzhBdsvwmlUHYQk9s0CsbUAD2VNxv9r0egA/xwO8++Z4ZYHjq7421qZbwF/UsNex+IbIweQJcXDis68FsWmce/vtQ76KhsV2H6XptcCgSIV52CLSD5SexBCWXRAU9Voe7KkBKFWOOw/ULqMFqZURKfUH2Tr+6WlIVqEjKndu0WQkPIK4scwystbU9Sh/SsYYNWr2kZbY1Wuy5/6Asbn8KSXSgH9Q4CRQXcdU9Wah+tqxHCCOpfzB+kQQcCZ5JyB88hhBBi3wE98asshSFvD4+vE6pQLxYyxpct1sCVh+Y3pOfQBLH5x6GdUa2/Sm+ZB0gISG/wuKPRXgADXyTxTlEIyHQeWzfeUPhuwpo24+T2GP6Qc1gsvQN/WPvFEksYP1w2yCu4Mq8c2R+WSm+6koTRrMmT/vE1aGH7t4iWrBQqXLN0MYUGAwG/KJiins4YHQhrSdwm2eTRMJ4czDTEuJPWGeg63evN5JwICMTOx9F48WXoIJ+v/F8DwCAA5DAkn+7DAAFgbCa4/SdWjIsSgohXX556PzMLAxATgE/MOlY0E1ioJZlotBmQ8dtaDYwZu6cwc2M7FhPktnuayPPq2idj1yghwSHUCGqDZ6zYSniRfZR4F6kFJPEMyx4SwkD2Fge8MB+EnmmUlt5HGtEEXJxpLi5jGjHgYqb7mF+aTO6wGqk4DRbd8/RZlBKwqCWre+CQYaKut72b/0jzkRqvirl8lMgHT5h94Yrp7yOP17JgRAteS80KAxYADYC0veZZSWqiaCWNhXXjot0DzjQlbckHInRG0i+G/0Hxh76a7Ils9XZo=
sig: rhy5mmx+wsLShLN5JOqx45J4f7vxY9vE3qzNfq94y13xSEskxE3eaDF4GS7wH9eeKMTm+VcOO3J1wd0mtu+XDQ==
---
entry: 60
seat: insurgent
do: buy t337 in tarinkot
prev: Txw+caiNDEzaTzxMh6rtoJcqWJKsqrsFDlErioQxwdc=
sig: bsRKCdmC+/NTTqsj1oya8HxEtO67t52pekra/6+Ej1dhd6ScrRgi7qlP8xrYzWSe2blOkxhLky/UVbP9/WcbCQ==
---
entry: 61
seat: insurgent
do: buy t328 in jalalabad
prev: IRayj3lASNetwHO0Xa53OADA9K8LwwXgXPO8j7PZ++0=
proofs: AAACgAtLpEBTkZVoInZoOnInq93sSKVqpTveZkwcNbaQTo5lA1/9dCR6U0GjLw//BPU0xw/xSCMed686/SuzypoXeQoFIcHXJ94XFG3ytpkbTLfiGGKI0Xh6gbvGHofVqLhcsQV1ZFkDFmI2T0PN4OeuFsWLsHhoEeaalBXTrLbOGGzCAeq/3MCMZqummKhxmW8E2AchFOFXTwKTIigj/EKad5cN4glU/emHia8a5Dx8QEOPJWYLdbHkfoFk2r+NhmR6nQWFl24zQgMI6GEZuYlZIfD7+8f74bYivJmxZl+du4yJBppNjNbNo0q3IXoGbcPfXgJaQcC53SCpytOSmq2Ve6EDhtY3R7CU+8DZVr8Jf0PbjCy/roX1519cOcGK5jpXAAOItaV3OJ8mcWFuPD3zUuz81RllMYvni9FVbINAytuQB+zEljD1EMXMlIpySeflHDyghThWJ5I24FU42qF7i2gHFsQMEGVNJozp6/ZqoQelpklIW9uGmDF+5TAuEA0Odwr31EoP9gq2LJuR9k0SZUucCW5tXGaPHwrrE6N3YBt5CZ7VZWdarzJmN9WVZA6jeb+RkqAJ6G91c1icAnQTwwMC/hk4SeE4Cdk/z/UYwAfRZDF8HNmmbNcfx9ps1hdZUgGaUyHQdyxq6/VL75qtBfCJu7E7RJP7pfG15S+KEiO3CAYd9laD1Sp1xsw8eSEeI6zC4eBJ+KNvNyAUb9gNfTALKd5Kcnr+xrFSZIa8uJDgMYvzDCtx9dVor0Ot4llSIwEoo9tVWWTqJrBRZOeu2dMIJ3OREq0CwDiP7pYZDlfIBvhGNnjTXQz3KbMFNJaJoJ4ri0O2fL7BNUYMtjMhcjE=
sig: hPaRMPdxx64TTkStFZch8DHKto9u29rVwxNhaAn9jSzm0cGjxknaAA1y2j8DwTa1FoZSYAVLONBh3zv1wKJDBw==
---
entry: 62
seat: insurgent
do: buy t329 in maymana
prev: XGCy6KYBpiJ3MXNWdcRWxFTLmFcn5RU7c003oi0U14Y=
proofs: AAACYAdi/8h5bxZEKvyzug0e9xT9/K1B6ECdscWiRkiUFegTCm4hzX8l+zmgn1LvHUYl9ic9N7cXdM+I9TRQb3KyWegN53HC8LoBrEAG23ZJqmzj3Mqxy9/NBw32ZEHf7Z9WGgz8HbNa+xVIrJZfzdTxtIq/dVTe8gAgAYtuxEYOdqe5DoStHM4tozvCpyp/CduEUzss27npqdhxYBpOlwk8FVAH2B0wAAGx6K4lFDw3XNgzsGCrIQAJ8LwdAfG1V/0aGQEWM7WMlh7jORspNzwEMiD3GcqANo7omSNYiV5gA6QxCqOlZCUbTDYOE82XoDJtunrp+fE/VOrvkajEG5WhqJYJ2LX1JnUryrXBDfuisOm0hRvwxehSFCpxnU+VmKzWVAzU+KPj8LuoYCgUg7pe3xXCqCyM/4SM757aCn9rQ7K2CLDYs1sF1E2KolK+63Uq1AiYAs9P2hUIUGpKtdDC5msJvmaS1gvA9Bwo1lXpuhqUydqpb3/PDwhIE6rfJWvvHg+NVINkRDxe2pdpV2Qlb32kVXmrA71aO02YcEEGYIjrDM2BRCfJA8S+IU9ErfF4/4nkywV355C6zT16/7P9UIkCSQq9ZUcmC9OC8R6R/K2xkr0fVnM0a7is0QZIzSFE4w1aHseXuNVhlCxNKQzVh6hn8oy3cD46EnWXCAtEuLMKBJ2QcAAIghDMMPnFxufdt3amfSx7e6HICWsMcPJeDcIKcz0qPPs3Vopy3g8Orbq9asvB6+BLFfFMvTmrKvzxhQNNy+UsbWHQgXxcpSjyv9sgC4cFf5eCP5c4QqxnHfVN
sig: bwwS4nnWcMok1j4LN+IoN3apx+7J1qUVrKwizDoI8N5mMBrODaCJKRgxcpEnceOGzUE9zdb0d9DyR+YPv0qvCA==
---
entry: 63
seat: insurgent
do: buy t332 in bamyan
prev: dIhJkcJOAxD411dPFsa4VrhxGH4cUFGUEkwxZAT2SSU=
proofs: AAACQATpK3oqKFK1n1csuyxZOpL/WgzWlEOGxER5AmqEcYJXAU/xcNAT/AANzF8gtvVpV7XyJNPS1+5EHcSugVtLXSMMDcomC6ITxXcCeuldNz0legOGL6QeOmuekhrIagTZqgMO7CcNeKjRKt9VBbI4I9OP73OJmhi+eaqz01opAC8lAL38lwp242oF/60ys/IILQigRmTlp8oLndal4VfO7WAFX7sn7qIzi8YaUbcVSBflwaefnuRvJ+JNh+fQKI8Z2AEGn+0a+c2Vl4+yjGOsQsX6jR3F6SQNcF/wUmj9b8y4BfNm72pCpO9E+9OWSIpWLFjueA2Nz9pSBYzFGCOlKHoB0FxUAI93/XBLz6lZkGEyHf16rQ96lI1Hz2wkPVfJ6gBQ+222Jau5f9J5ubpWjzidPSX/BHztwjValboazKPVCveGut3XMZ+hCSr/DR5woZcgGyn+bRUhfUeUp9jIjzkKjVRGPjkhbLRRdxfjIRgx346dt6vCZyLqCIp9AZo8SAi3gcu4c0GfmE4DqwzO1FRh3yl6At4C5HxqnhDeHg8cAzZBKc9rVRR60h6y9dS0XhsHm+vbQg5OjZjRO5SdlX8IzYJedF/Hb6nveE6O1Uso8Si5D4oP+s53OFSzixP57ACxo6mDKO4KKfMjv/O6x8Hbe51Ydu5z/mRSyifplAeFCd7zb3uIAkC0kPQch8S4PSaTWGGljthRhhiCnv6Y/i4N5gpqTVVdP8EQ0h+XX0/nYa/Z7qgqpknKAjE9I7bPhw==
sig: VLoHlK9L7e/xm3dJnzniuwadZA9SHQZU906TjGAQSl8WegCBYdS5esXZDx5EdGV6jNWQOd7FqWdln+XJHbFWDw==
---
entry: 64
seat: insurgent
do: buy t334 in gardez
prev: k5boJsFvXKKKoFgxT/ikbudZHIAcM/Fellk7t1v/NlM=
proofs: AAACIAqYpWlb22XR2bivq493nx+H2TXLilXpM5G5mUTbPbtjDCuV5jFYmoq25u6R+trjPCh2IBqCigXcSsIYx9kbubYCSas7eJBB5lZXvkNQyPGQ7jO3MP0CEgwu7qS1yjNOBw3wkeog7ISX4L8BqRD3Fr4ycP69BaJm1MJgNzBoMFOYCpB9vsiYpER5EgnZ3hTLKMcAkDCegzyqZHBQ7++rT8cFo6kfVSZb4xDJeQyzF7QxWi5RrmgGm2VGSG/q8TuqqQnwjmKivlm3GJDvzxTCXDI3s2zPxVWQM5Cx2yFZAQm+Ccs8o17EuzzCFWlet7yMTYEbTlh0Bm94SWLhpEUfsxYI6P2xMhSvrHLk2CWjd3COygdPezXqFj92e1M0B82qYAIQjMgRAgbV2oJWSPw0VZxM50b1bdmh5OxXQW8EO+66BtqOkqKureK8St1zK4FaxOOlbOWW/d5VBCuhxQQu/e0OVyKhuCgm6DeFiXL32HaQ0+k5naUILWMOtys61iLtQwtYOLOWs2PjgxPmQrXj9vScYEtiBGz9Oa/cvQmFbFAMB4reuevIZMBHYO/HdTDewOt87M16XHRSXdxCFDJUCgMDllGaNyOdkkeHji2NYOtB1s0TS7Bj55jS1IZWZs1mFw4Ox55cuw63fEyCztCtL9050dcE3HquhYBqhuhlg1koBqhlMFwAGWeV1bSf/2K5p7b/lvOrt8S11Vt4iIhZ140=
sig: mp8IOxF6vgGcUHLn5MvQLrlgFD/td41RQEWZqDHzoiGFp8IO5JiP0z4dEAho0uRkyIdawy2raucyKN6ebUaRDQ==
---
entry: 65
seat: insurgent
do: buy t330 in fayzabad
prev: ZMi90UFqWZvl6y7gVqP36lkO7Br6e7dclZfeZc39wRw=
proofs: AAACAAvWlGVhrW8/fuo6V5MsAcQGvns5fwtoN7fPukywr+laABBDPKFS7JkgBmPPR0xZpAucJqiGyNqP7JEZvqWrMM4L7I4e3laPBdpCVUtSLnO/IYQjJNIj+Qd0zLAEUJ6fdww0GtS+dDu1McOMWA5IM7VOLdI2a1KAuVBmCz3ac5VMAK+7/AfjF1byvXBQk1C9kZR5Sh4IuzjvwicXk2aAEzsN72Mvwg1UUdkMdoJ9VT0AtbfED0FE0Vw9CEpk9P7GWAXdT/woBWsomWc1ze326nk5NiN9WjqWbnXcFNvElaLuCxhOvzjlm8/+n1oW4kDC8h/IwjKwuCJqGRMvHH4r6loK5pHK8RcCwQTPc+OcG6vYW4AA5ojWik6XhTm8vCLqGgb93OCFYewAtNyoWvg3ZN4Cz9sEAsXzaoF2iXfgs/keDW2MOiDwv/W9mCBYeBr8hwdk2wLp5vmDYv1aXb0YmpUM8E4oP/rt5ycyjYFTjgIe7dqJGfqu/40Soub3R5RtdgpFtjfLdhQKkE+uZ/By1IdrfnupKmRKhygfai0K/7MQBf9suzwsLCeZ9D2x/cB7oGicTC2uCuAPIzS+/zeYAFwKGsNrNd70N1H2YDz/HAw9UiEfnYqB0igRb2YkQH1UBQGTzTobD3YXPLr8EXuir+iQ5RR0W5vc2TPtjRz9SNZM
sig: FlIoVPe+4Xts+RMAevblazAFw1GbCAq42Cz3aMW5niuW3u0O2keLJwYNpkIqqFghOZhUulAC3CxyHu5Ti4GyCw==
---
entry: 66
seat: insurgent
do: end
date: '2026-12-29T15:44:00Z'
prev: hj5mUqHoj23tv/Hrp0D0AWV/AUForl15Mtzauhyi0U4=
tokens: UvZ7+mjXQwCQ5EyBVi3fp+T0zP3mCYMGKo/BqGpLMXyIaMNwN0uqNquneDvCbuboZS6xT4lT+FXOMqCjbA4WIqJrmB0Ox6Fd4igLUFHiBTA2R34q352Ti53E1FB/YrJDQkklz6znMJzj6RBLZfnYtW3fKSp9K4GQtFEQkiLVQh1U9+yH6laPWmeTmj4P0XS49dOcyVYHKnaiR334My0wFyiF8fPo+DJFwKpB5O88Cqlonah9M68tlDJulobaS15Mtnx4WUDML6mgyAru2Ox1ZgG+DzKMNap3QzntJQxFIwp0tb4CBC4aQK9cB49eH8QWoaSFyP6DvwS1vWzTb0OcHzBwQwmwti5dI4OEbH6UOhtD2ZwdOgojoDPNty1a09IN8DIBw7h2Jvf+pMZWShG+tWNxXC1HbeRdjgp1ejdPSXEu6zYQPxmiBYXsfjTBmQT84uP07uGCswIeinEDlo6eeNwHglKc94NTjU7UB30ZDeBSfTT21OUc78ODXIgaVCl1
sealed: mCLKeoxss3k5eO6ViJX6CVc3efN+WZVZuarnYfvBBd58SBtechBnPCGQZaMg7k0jzkRzQtLSXNkf7oJD++GlKEJeVr+XhwkggPm4lBYrSkRTIxeC
proofs: AAAAwAgrqoL4gVrPaxrcKEy8m8pH7ui/7GVHumlQCbL7o362CAQxGaKi0kDN6S9y9BO8x7gEOcCbSLB7yLJ1THgEMswM8KWpFhJgBSSHhyX5k/nq5csqlb+OTHQ9CxhhYOz6pQ5Dd4xLbCLQh2PW+1acrgtILtQmY429nAxBasyymUPvBOZ3+ZDDSl6h+amNsYgUN2n1ZlZJBFuKUTiowwfWmQYMbDYVe49xNTtcJYYa2txvUfOL5qKmUJH8Giw2eQlFkAAAAMAFoy70W5U6D0S1RFXtJo5Tt4hsp1dVrrT3JaB+SM9M8wfN3E+g3ao/MIhhxtOXOjMu6hAIBadx3n6ehu+p6quPDubA2AHaRfEUn8hNzu4nN/wGChcM0eHY09rcim0100wDRsVRDQArKhR80pvN1mnoDgOnuo9bCMM/dyz6K0e4MgEKOyd6PdHHBWWapZPVxHgLASa/U1ryfFda7516Som1AJcTHbki/Jcrwiygzyfry6fZlyXAwMoW0o94mRg7XXEAAACAArOgJo7uFhtxWXLPA4aB5FmO74gosNCtfnEeimIudxQIOCieJwEdZF2wLjURYHW1XZe18EPyZvRY2Du3GdYGsgrWnoQwhfTRkpjtA+JBvZDSwCxtAqDaqT6FwEmJHRedAeJ3PK5BCkW9+77b5FKZPySHY0+WDXVmZBOtobwijcIAAACABW71FWAxXa+XIT9H476dTi9YbnoStjMngKBcXl6CRnwML6ARSW3Vo5lFIe03jQ4E7TjaD6S5x819isI4a0R6WQH4lfWJopXQ4bg7dV+XP2Mp9OF9AOuYovVHMmXMDBC+BvwMzHtLFIsqG1wNKKmcxt1Pjex8XoYUPaj2avqhtK4AAACACFKJCoyI77xIWOQD14pZQAA4DIKKnAO0UYa04yxZ3BMEdDtGWLSZeKDE4Pzpou1P7n3/zoJVMQo/B40kUDvJGA/+CK0V1OF1VpjN+aURdKU1GeEnOKruyZIsRPG/ICkmAgs5lavOYUM0eA02Y/8+kBqb9rFWqBQWhbbzD9rAbnE=
sig: m6xmNwSPnnNVVgUCId/WbJU/9ri7GboQYVHXdIYciJUwVBHpmfyESv1z+yJB4kz5+6PTx+st+CLpHibhhfgDBg==
---
entry: 67
seat: soviet
do: deal
prev: X5l5Mkh9CMYH/Rp08Zsz/j0lxEs8C43YvCv/B9npN7w=
cut: V4IFC6riGE3jueDx1cfe3+rT0xxhJfz5DYmj94D9lgc=
tokens: EFlZsm0yHWh6i/EFQ3FVgMARAPS8tFMWkvxYz5S5d1/EJHzdRuuX9n5d7Q4rQ7UpxzslpFqIf2FLkrUzOHe2JG5eJVZ/RQV6izFfpj8ZnHjX4+AxgKLc5scXsOmjhyxGAq2vHUOEnaMDXNFJU2OnuAw0dIg1+RgkQlvnfqLgmV4=
sealed: 4aTVWD90Yqc3R3QIIdkLgX8aPmXxZMFf3vrO0DOHBPo5TpJP8KECihHU1L07R/2eKdQdTCTiBU2Ob4V8ArbiRmE0Jv86WAJ2jKCjRA==
proofs: AAABAAqvJ+fF/grhVYnFFQY6xWH30yJNkh8CV64Xw7ywsIyGDQVMtAZpuPO2Ze5Ytm/ijxF3jhP115fJ2GMdN9HNbVsOLmn3r6DQgL5gLB9nZpf+KYT8xkWj1t8vj4tA17zFZQ0NdX/FXy4F3Glyfco5svGAV/4bFz7hRVzLfsIw+tY4CZJnPo71v0Qg/j0576Zx9zfwXgFnoMymh7RdJvKfay4DfBKyDS6/TOn9wtxz6FgztWNC30HDqebajmaXIkdvaAjOetZU34Yswybmo2CzlOcHZhxjbJL/uj3AWeD3aLXgC3h0Cz2i2fj+g+BNVz8FByD1pHY/1XQ2XyeSK5J/1yM=
sig: 7uG/FwJztl15JlGt01Ymcwjgr594IbXHl+VrYrtymDsj5DfszlkzEQGH2KdfEvbUBjhHZ0mdyXU+T/4x3a7NAg==
---
entry: 68
seat: soviet
do: resupply discard t350=draf t352=draf
prev: lsCaVw0iyWTgkN5fHsPA4+mgdNoKwoDQO4z5/mdgaEI=
proofs: AAAAIFb/UjM6MLaDc/kVpds0R+mPrr/+LUW5+qx22y9vpoMHAAAAIDndOD1LviX8FTJrYrr/NXpDnoqFs9HWsxdjw773XcMC
sig: CACw0NcEwydip3WZZlyOXnLQSFrlLRFarktAAIsAozVJ9Qk0RFGaVVk7guEYXLIR0fVemGTt3WUaFEYBkNb7Cw==
---
entry: 69
seat: soviet
do: buy t295 in herat
prev: ErtuFYX29oJg5GOxMXdaUkh8PEx66wR2VeUI2Pp3fsc=
sig: LB+F+mufd4HM+yegb+TgVXG2i0NjLHvx4s4x15ByFLfVVTVbGvTj0n6R9zSts4Kk2Q/Dulg0iXuqZqP+mHx+Cg==
---
entry: 70
seat: soviet
do: end
date: '2026-12-29T15:44:00Z'
prev: Vr4p//hGdafw1WA/qyzgf/IY5BEVGNr+7Wj/4znrph4=
sig: VbC6oZqiazLqCJQN3C9gBog8VvrXHLpeXGb76bqJYVHL29V0SwrgrmODzq92Wl9h4N8UgWEmKs3qudWYVkvsCw==
---
entry: 71
seat: insurgent
do: deal
prev: A8+rvPAyjn4TGoWA37F3bC9pfG11DQoU/KyjgkzpfEk=
cut: UMKBEbe2g/xIYf9P609oiM6za2z/XKhDAJyfznk6j3U=
tokens: QmcEWr/z3l7PazN70rvHY4NputcavSGycEWgLImc+ycwQE5N69zBkJtA6oUG8Z74PCdZ55Ged5yCEXcUC3HGN+pJxO5LHUXKfLH7BoZKoxjbkflw6b/3aaU3W0GN89FrSMKAt6Crjv+WdrInAT4o/YqdoUF18X5usFXJPH5LIzCukKeRwyBUP0ng4KX7UivYiX+eYCFdIowULLC0aasdZ6Bh05zuYoNjrdMXxntfSAAKKEsiBZs2fnI0bQ1KuHIXblgp28veGlbmJMwM85Gh/V4s9BgZqtjv129mycttlnaMB1AbCho8yYm8n2r1+0fenZMc8PrnVeBLr40K9Cw8G8pJarDVPxV6/38R2EYFhXVeYEIKo7WfdTJScHoAjRVI
sealed: aQwnDvJFB3macy4lS67vkW4kE9crtgVDGiat3/hFmoBAPcQ6MDGel/Ezo+vxAN5x7c2Sw0R12IMMJ7KG6Q5gaukamgyCbI928XgrlgUqG22A
proofs: AAACQAd5rGGpew8Qw9g0GL0eOGKMAlKxoQmFKKUqm/C+chs9B0CvqLb96xA1XdD8pW3R7R7ne4SNKwp6XPu64M7oGdsDNfrxjM3oEl748SZZrmIvhKUceiDpwFBYRAIyXIoaew39z+LKOH0Jwa+AE9RUmzUAl7wIiXGkmFpWkSibK+MVAAHkcWsyz/zdp3NH1NqB1tV886RaC9uwZIzxEGDR/NkM53lDyFLvLTdqT5fcq5Gkh9WMzpkUyiXwB0o757fSmQAkfncRKA6NiPBu0URXSF+/lCDvxcvJXDyWTk4lMxmHAPfYa/f/B/Qz413OklgD2AccBEXneQfVUtRCEqWN1bkODsWL0rQ89YWO+tr2mtRezVoqHexdhe0G5/u/R2c1AQDPP97gsnkuA8PilimG+mrPsBmlMRauh2OMVht+Rsz+Du3Cgps4cPrNt65yTUTShnymxC4HY1M6fkww+mdiMTMKqvy9RC2StH5P8EgYPwlvaXLcrvMqk6ps/FxnhjByZwf1p/vGUVyFhy6unTyBuTuEVkXx1gBw+vm7xF6RHx1YDywBJBnIOfuMemx1BYN7IheA0I0kaD66rtRisl2voi8B2jaTUO98XDy4Laa+jkGSyHKPWoL8+5EMhW1uCli5Uwj4NVtTIENt4s5twXd7zSSqyxfpBKew5/ygU/tNLlrJDnwI3XbPFukqhC9eNLFhzUJUAjE6m4Ibc/NUlF3QjJcJk+vbnmSjWfOtzyBmtDEPo+S659fEeDNh9dlnxA62qw==
sig: RrqjQn6PKwhofhLl7IqDLb2nCaZyWCqA3nWF/EWSztWae5F1qX+BwxkVsZeR1pkWp6m8frCX6FVKxKU+2vIxCQ==
---
entry: 72
seat: insurgent
do: discard t360=shia
prev: j3hn0boQ708au5mUsMCiC9B/eIJ2apufFQM93mwNO8k=
proofs: AAAAIDJVLtZ+84wi+jMrmLMkOhpF1pmnm17CJtYN7Mt/924N
sig: Oso9ZM8AbNkmmQk7Ah2J8RWv6lx1XGSWMgVX4Q3sbHAmgW3GRe05CRCAn2gBWa6x77gpgUCMQYgjAvO+hWNiBw==
---
entry: 73
seat: insurgent
do: play t361=call-to-jihad
prev: dc6WjHYZSP3NO51buIzbqnEgj9uHTGnWKpUsLR9mJOE=
proofs: AAAAIG6Sc+sq91GJ7C7KtEzVgnnlx9cSX5g+taSHrrPge4IO
sig: vjCBmvk9CrsPUrTAVzEt/1rKsC1g5ab2itRzFzNI2/v4qASQlFEIGhQLi1EFWQR4A0pP0z9OHDvIJz13wTjYAg==
---
entry: 74
seat: insurgent
do: target quetta
date: '2026-12-29T15:44:00Z'
prev: sOGmQw5NhYIlwOI1bIya4kSKA/utH96yyGwP8H2Exak=
tokens: 9gHjrweEXHRJDDH8DrEFsPG6Y0mT+tZ0ow1DrcLRoBpG+LpGLivLj2zHYylTD/R+8Vvt7dmdf8+TyNYqTak+SfRWpBVO0pjNTkcvJUhVqYpSK455niGYnAV8MRiwz6pGovAAE471vLXJWDWVGJ3WSnIcxSAk/iVRRjfbaokbCBSGGViL+iPbNd0IkLCinQJ78S7VpbVtkjqTYsb1K29OQE7teDoj1gCSV+yNxJG6TQrgHGuqktwB2lySXtMFNFwmDDl7V7WqcTywqGfPTtmrAX/9EjA6NIhT+05DbCDCTxaAaGODM71dyMvNpSWF7/N7MqGem8JFP5cUm2aAXHsuUNZnCKhsmTbhK1zJsZsjCQIccW7pk0eqyFJoaRJlFakfdASH4IOZ5EbJ9pc2mQXIjEBdfIYTqta2ptXHRQSXBAU01MxaMw3veH8tj9C6pvKh/g5UBf372MFJZOBlgkWDOA==
sealed: hwLHQVeZfWdI2gwVauk4euJm01IUNHbOVhNHExnlo6qShFKsDTrAHRp8Jg25TsWOZQGkq5zz5KEQn8Ue6WqwbeHhkJd5PqTkhpBsVENX6xZ1cpc=
proofs: AAACwAHvDQB6V2wAItolGQbBv3aXUnFV+x4dXYK9NQrlZGElAoLRjW6ZbirLt7NjGVOwwAA0ZbzTV3Yryi+q/St2zZwIY81zo7RVoqqaQuKeQ/4/rQ446RoGlOD1Bh7R4xuf9QxFxqphlMk6Nzm/XQO1Vo2B5sA20jm+bsf7Eq/gZPHnCp3vHh0taJoV39kHvnXNXdnkL0j0RQb+Y8BDOy7Qal4Cnjhc86vyKFQEwU1NY3k8r74PV47pJVImaKLdJYI9DgK/0NT+aoGcCcxHjmbu4l6GsZJ8hl/Zr0XcrtAZjhCZAkvulMQThElOmUDaTGZxjZ1GQWJbmemRMkalhg1MkhQMGiE2OIwPrjSUS0sQXzI9aPYWw9tzQ5rim2wvl46uoQx0ANt+h/Lq9/oO+T+BJGwAKQ2D3N6LkiE/dI6xAY0VBY+kCCkU2g5GVs7zndCjBDf9PJeUaj5oPK93noB/Q2wOPD4cRC2/1EZ525PKtz4TAwwvmUVx5VXT9zaWLRZ8lQW63uPolQ7eYwis2/ft9IMKmf6BIP3aNhwJFx2ePJd4DnobYMqOqDvw90JY96xRPlLJdQA+Evax7sxBhWiCyI8NQ3MVrQrGuaVyH8/FK7Y6htMXanPFfMxKMpx1f6YV+wiYBvwBi3aKi+c1mksCeZsTStanzrLyqPqBj0Fw91uGA3Svc3a7OOJo3cU5pMbYUcbNXjRQBtLxTQittCQMSFYBMNyrGsa7BWDB7JKWFHbpf2hQOleUXEDzNEncRenqvgaO6iYVO/XWzaMZOqXsl52qSbruvNFojyFkj/Nd5aNKBX4CIzxkV1pgsawuHOA+UeNZle5yoVJ6YuR3JrMzWrIMJek3xw36T1DpPXiRhDfqZPXoEKLKdKjllxXEmhUitwDj2bq19cYrFG1LaMTVkLxihPPAcbe9jS5gkWN8BbAZ
sig: QKFoma3OWVnl0xoK6lnp9kPLsib01RdbiSY1390DmRx5hB9yKoM6KS9NViTnubGGt61EC2V7com4409k8y19AA==
---
entry: 75
seat: soviet
do: deal
prev: pctquGF/vQ5JaCpB6EMerKwlLd7+HwqvrDktp2ZKnis=
cut: QikrgKRh9x9K9mCGUvokEcHzSInhnRxBgXdok1TxCXQ=
tokens: 5tusjN1xIFGVt9r242GYPBmmi3LSxa5oNdkEwY8OIXXkqujApXC6A1PZflBdbfKQbaH09eal00w2mxmSa9PqATzMiOKJ958zW1FfAMfTMFrwUpAdwiv5VGCd6AvKfwwe3CUBqjTdOZnEZSU3qzd1zr56p9lQM5eq581x0vtQsX0ORJL/hc4TnX6L/3Jy9iuWXGtG/jl2up8KnslecHrJVswkKag+jGU/RNj50/KMAUEH35kdTjxh4LfspobzK3QrPgPhv3rEXYf8+nN9RSEropYYQVw9bSJmcxEEGenqNmU=
sealed: Lhvji25iIGTHezJeAn7HxLP6mMu1ij8a1lQj+J/xCukUVDHILPQ/mtJORAMhNLoE4zHoLU5qpSmzVIJhX1YCzzkfhqjqKRgoceXgQDvkbw==
proofs: AAABwAopoXa+dgx9UzBq3bWeBVKqguKGalXfbZrVNkW35ZIuC6/W0ewj2Rln0/GZ7LtiJ/UvgysqI2C5cJt2OLGCLAgPd22kqBOstNMMSv7zeOFdKm6bAf5ljdf012U/HjqFvg/QYMGTS8jNvmUDB48Zgb6aIXfle4TwbUuKm0vJqbQ5BhqUU5kMuIHTKgIzHuOc1Bhl3RHQL0kbFEWWMRI7lCIPkV7NJWzFPY/Fd8gWh+TdDI3/Qn4ko+QcAVnIvywYpApNiZdJjS5GfWSH8jRe78+z1OW39b08GRj0y+T4srQTDSilOUKLoLXrdBE9M8vIn6Wz2zsEjiBVMJbyqX/AeX4P7/2OKp2Buqvl9lfgeueWHj7ACZIiGZwRxAqRKKEg5QxClhrkeEg3bYRzuvS/zDMRP1QTCo9zlBrEG0pFNY1qAvDJE3Z6GqttlaMnMATp9YDjGu/KD9ZjjIcVai4GNA4DIR06BZ2wQer1zRGIMS9nI931vvZMpSVKYKS76UVWEQVPPmsgIFJMw2fpSkA9NmvGE3OsVZExXi4KbbPgEKqoCTZHf/qNZcVDXQzocFBQhDur+bRInG+cvDNTiceIf/Q=
sig: yummdNvl35lG/rY/K8bNiJY6/Zi6OfkAIkiISPwfpAqgV3a9sM6e2A1/gQRcLYHwaDDSqd+Liibr1VconQbEBw==
---
entry: 76
seat: soviet
do: discard t379=infantry
prev: JV7QTnoqQ05SFNQaLyAxTeW6ws4u258YEJcVMT+P9IQ=
proofs: AAAAIDBqfFFZs2WdpAJxkEWqKmstJGRTcN0pDCLL2O6UXQ4L
sig: yoqpN7yQ+MEkJPNgC0MAklt//GQdbQ2DzTxrpO85rrouz1QW6dVIsHj3xBbSJuaTLjhZXpDuuoIk31d1c59NCw==
---
entry: 77
seat: soviet
do: play t375=aerial-reconnaissance
prev: 4/niys606odv9PdQGeknxYPicTIRSHxghkdrYgjl7ag=
proofs: AAAAIGS7TZ+kCz+dy0lSPwtl4ODGYHDgmtppv0TTHf7h0kUM
sig: MDD6GAKTkw4cF0sRSbeb62hqg2eZCTVpVNJPKaHGDivf0Xw8H8Osfs132yNCZV8TV3S784/g6hCkbsahd6RuCg==
---
entry: 78
seat: soviet
do: target bamyan
prev: unOkMY74Ie9LhpxXS9txWnmHzdlCzS9sLFpy9GrHId8=
sig: eJx7W9aq+jR14WBmSIn2soHaaMkXGtByf2+Zd5fO1V3PV82Fz+rq6pMlnWVYWUczokMIw3n3rFGXDMf2W0hwBw==
---
entry: 79
seat: soviet
do: target gardez
date: '2026-12-29T15:44:00Z'
prev: rQ+By/ivEd84UykeXeC126Yw/O+Ilvi9UCBcpVNCsoI=
sig: /EWJxp1YgqgWL1ac2zn3o51gnJriMyNGNo36nA3hNkKxeuMTorFrhOENRV3vr7TeeshNCzijpWwCN5BHZFSrAw==
---
entry: 80
seat: insurgent
do: mix
prev: csAbh8HD6MKBlJQ5uNWjrAfwpWGEXfAe4W867SqCwuM=
tokens: JLmKte5YYkrAVe/Kx2bo6g7FwbgmIU8xTEkkNHNGH0EulVz/lMWVeiyTWdJ6MvWgp22wR0CSMwRnTZ7hWzsGdg==
sealed: JX7RyuptwhZ/ze5rVfDcn2vCcDMsN1+BHzTfv/jlhkK/4+eYj7CfflMX/SAy3sL0gkWPU8NSY1CZEKVwUhmMnhqgxt+XJtrRLVo=
proofs: AAAAgAj2goROyJmFmF1h4rBmmgZdy1AqvWvhjfMpdNUzYbcxDxwFZf4EM9TLVZ6SreawlSJmHkloPT9iAhAkKvDpBLkB0ud1kwXmgPAIylRyU63PvsmJ/eBMO0gfw9eVRCr6AAjznIPqit3QJ0idke7o2T5yWYYNCApXzS+6FHIL4i52
sig: uOWx5QVgYy+zY92mu+0amvYNOkWYO/P1GXhSolTAf7oVzOLw++2MptB6AFjdXOlXtPZ4iO/Fzs3AdxqS180hCA==
---
entry: 81
seat: insurgent
do: show t338=lashkar/mobilized t339=stronghold/mobilized t340=lashkar/mobilized t341=lashkar/mobilized t342=insurgent-rumour/mobilized t343=lashkar/mobilized
date: '2026-12-29T15:44:00Z'
prev: fskp8yx3uC3iCv22qTiwKey3L7M2LYcj4Yg2wWyBaF8=
tokens: uoiAqbDIqiPclWr1YaSQNqXyjqKNSZAj4WEc5+lQ0Bkwr3LMdyda9oSSF+Sitq0zr4NTecnnZwNvOPGsc2g/aGDg87gva2vdZOgiRfZkdBLo3QbTZ0Jqk9mw6IKwFoht
sealed: 96U8t2Nk0sc53+L7UD5mzvyd/RyNOSmoDE5BQJa5Pe3EIGCcKxw14q7MzMIeCiAhgTn5bkno8UBd8UTiB/K9bReSAf3B1SIYmkeg
proofs: AAAAIA4oj6+HXa2Ukx9jvrmFAyDGvsKmL6eVXxdWljdspyMNAAAAIJQ+bSRlERW+GiU5emSnTTdeVExQuh5sKbEfoHs/7x0JAAAAIMwW0CUZrte3TyjI93zhIbkvd8Dx1PKfZyOKW3ZU6CYBAAAAIGztukwGhphAlZj8geDy+Zp6kWA1dS4TUwf+vFS/Mz0KAAAAII7FPp0zHBgmR0jTwHe/FqMwsXl8zUX/qTouxZefm1ELAAAAIHc+VRdq9G4UDxNrKIYHVPKEtV7ODBytDScqq8YfJGAMAAAAwAd5acBjBoz6jEwlpmlbHhykdCM4/tj5Q+SRze5TUuclDEbgHexCjnfSddXfmaIWaJFU91XoaEvHj/bH1hkDxIgOcNUWftrNUieF/QMcEmm5VRAVk/OG89o7EuQDASjM1g/byts8JVvyaoRUosSc3rUYksdgYJ2teN/ys8NRt5YYBFyHczXkTAZn1jHuxX0yBnfOa0FsYtQVvuo04UD0wEkGvbGr1W04BAgzK/5IIRmEWyQfYYG8YY8AJiJFnBNnJQ==
sig: li78nvq4c2C+6AepaRBP6QvL8CyGPmfj6XQ7yoEGiptioa0XllKsTUAsEqbHKAPKrycdbkqG3Acj7sJSdhqTAg==
---
entry: 82
seat: soviet
do: move t228 along turkestan dushanbe kunduz salang kabul
prev: qM0gYT62cQzr+TSWZrouCJLIjIip88ZsESe2+w+2vbg=
sig: bbcPtuHP2pIGAxuLyoNX4iZ27LxF8je9L1uYD4a/0wRfkdQVDls3YJFxbRm+yvOS4bx4DCxD28m+6qB1j8esAg==
---
entry: 83
seat: soviet
do: end
date: '2026-12-29T15:44:00Z'
prev: NDBYOubpbaq5RC15db4lZyCky9TAx8iuTkcI4yuqBkc=
sig: 3uPzh5C8lqpZjhRcUp5MSCmdAs3KMwMHhl1ORv0CHayaj/ZuJ4LheBq/R4xAzvK+o+qOePCKv4n58YN3BMTJDQ==
---
entry: 84
seat: insurgent
do: essential discard t359=sunni
prev: bztgfCvmbawyXqMIj5p6lzifcd8PLyp4d9ASFWByYRE=
proofs: AAAAIKUuMl64WJO8TOVWMoQ1zWZCaTb5NElGn1WsG8G53QcH
sig: KDWzq2vPh2S+tQUdBPrvLL4tbrKruNTjFPt36M9Y1jVcFUYGtZdIsl6t/Ks6v+JbgN9vmLIVzWMu0Jo5TWutDQ==
---
entry: 85
seat: insurgent
do: move t381 t382 along quetta boldak kandahar
prev: M6T9lEiXigxh5sAXdeyx9q9i1QV3PMJN245pnmYAWMo=
sig: Ox+Qls1r0ZqC38F8rRfGMe6x8l2bc+Pi51KEhC1/rgY8mIEeN/+pANUc3d0dIE573lzhrykdzMVoZYdwUF4SDQ==
---
entry: 86
seat: insurgent
do: end
prev: 8FaCHXZUSbVplJy591rUykrrmRWT5+oy94Q02I4hv6U=
sig: enieYMDvOwK+X6IQShh5g1T6YiiosPmOuWocbHDFKRgE3YiVA1tutlWYc4IvKJFk4omDXjw+TQANawkzVYVfBA==
---
entry: 87
seat: insurgent
do: commit t382=sunni/mobilized with t362=sunni
date: '2026-12-29T15:44:00Z'
prev: dod/COY6vr/m0me6anOdFqraUH7KxzKd9PEJKJI4xSw=
proofs: AAAAILOMrtZx4jPIXgjpDOX7GI1PAVaJRHZ5R5f8vz/9ltUKAAAAIKFNIOoUhhxpn5x3858NSL3BzNtHbuTyTHZ5jXS3W2EI
sig: hwCQubsL1er4KBxvTcVPF2fhquM8dIanmq13MUOhKa9peQmuIzap9eXLOXfjR4at5gQrY8nx1ZosHoB65XwPBg==
