---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: short
seats: soviet insurgent
seat: insurgent
key: ebg71/ZLokvm41LWO02bY9Bgqnldd8YKrTyVUtFe4zk=
salt: rwXxXnHK/RvLdwCSe0435LCmE5p+/j6a9OhRLiD7RJU=
lock: jm+YNEy4wvTh1Ger5tWsoeT56pbACrpGqoGQzOlatHU=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: iyRwjhrq2/oVH7ovBmkIrXlgXSvCWlf6cfHQXt2c1oWpcmr2e4SJGDqvs6MSXPhdC+cx7TK8dckdu9SFMy+5Bg==
---
entry: 2
seat: soviet
key: rbJeRNVkkKaXWjNeQPfulP1ZrimN9kVRLZd6Ni0xyWk=
salt: AzEfw7o5wAOOuZfa7uVerkIiX5GDPwuIPx4HGt+djL0=
lock: 4PzfjPzIqQg9Syyy3luAP4NPCtw5oOvn5mLifRBIfiQ=
joins: XniE5dTSBkvyJxrLivr9ZI5ATEufil+aKRdZ3l5rEpc=
sig: m3Y7BwMDwM8m/A2+C4r9i/47hZIMvfQbibCxO6/3kuSu/woB+uSD6MiwdXpNV0nZlJ2cWCGN7qFhVvMkyjBpDA==
---
entry: 3
seat: soviet
do: muster
prev: Bu+TVzIpADONQ2Pbk8pMFQDlszMz+G1Rvef2MEXHm3w=
tokens: StCbyOksotYzgUqnKEH2Tg6B9YgvQZ9L1WObfvY9tm2+X+FBIP8g+n523wrGqYc/lwtK+FxDAgZKJg7Zy5KmPBJE6uRMCXZD4iI1spmyzSE2SPCTc8WyVBnyCN6uRLFXIszomIYrCUkCKj2l2g7/SbBaq4DRwzDnAE33OdmjrAXcCWsa5cJSFgnunW8Iw+jHYtdwfjU2P5TKSBmEJv5DOtgcM3grpFzB98pQQu47ajgLCH7+MXVNB10cjIaf0+VLZodEIcFp3GsAYar/ZnqX2Ho6PT5AzFPcXyOblHd3NDWcIuV+y383ECiD5Xnj0zbaqw52EVgheiQ3fAfiGIJ9Boww/mJ+4x7bxa8PM6uqBU+apcOTH3bu0lO5f7Ly451U3g9ztmkzRfNaSN6U6n0NMaYHPaeeOW/zoes0P7L6WwxQ9eQWuBThTDYJJa+EC5MJ9us3+mo+BvpGuvzanjioTsTd7u0U7Ot1zynd5wN/QVEtjwtDZiTpZw4dXDbQWr9PGkvaRYhJpEOS7O5+hejy9lXX/wn5AH4GnbSQJyOullAktgw8J5DGHv+nSpdJCta9u+/FfogGTg4Z2ejfC533E8znfWBYS8oXVYVacoea1JeUsprVDqDMSyuZ12sah3U0ysEkSBrX/8asz3cq5gzPIzsTa9eSsIl8mCBr+r8kxlDUcgU0RU7lU32PjJruB9g7/ITcJc9/ZNx4zIVQ6X9MSnpBHyCwy/XGSATmAHtuoyMv4SfC525h7qSSnXE/168GYppN6Pm+I3zlg/OkpatApvgwVp6n7q8LCoF888QJqwZyU09kfRrhIUPvz1qsDGqn17029Uo39Z+cDkPChd4JdaR951mO/yMtv7T21F6h61F6hKA0DnIKKEpbk1P1vIYXFOp77D4NhvvqBAuEHHBRWTWjjKgq6JP72CUyB9Vkl1qwic6bmiSq8fW4ucLTiUrxpAXZ3ks8pDqdRT/8vcLxfBjg1OnfGshG39s4PDG/HWfd3MlflpxXhVhAxBMfh2JJ9FRrS5MBa++/7Q2gL++rCazMXq/t3fJ6tzePKkO+pUg4/sOqVR/MBxdcQ51h7hNlucaw8unTbgTgzfAtAmPrNTpKGBmYWI5b7+C9mX6mHOUti7BLGnrxr9HqZ3k+oWNzrhc8lX5RcuUC92SXfPo0I6GhFWXNmyrw3+3Jy8/n+xQ+b7K6Q/B31L6ZQGJgYDF8KPYFTw0qEj4hP9Fp5VWBCpC94LTMBm9AQiiTMSAUhxBP6qo/GQcMpFdYp9TpBI5i
sealed: Ve4vOE8j7Y426vDdf/DPTbb3zhHFFEAcq5DYy6SHPfo95HtjqfjNW6TS9Uv3+UqoIk91q85YTqzsYWW1WSWzb/SxnZtwZVfRmtz/vuopg84ZVSl7TjgZBCX2J3asaYoM1wEALbIv
proofs: AAAEAAiEiYgC7bRNxNtDABkMqGIbdFbgHBr9vy5PoF2YnxRUA+vtN2GmDBx3St6IAenD8DjFTPoRB0zrQ2u6dOjd8VMBULH87LAb4uZw6yR1jPvV0kgNUp/CN6PAqt36B8PawQviZ683GhPnaxc8piaUj0aL6T/NJgPsDWURuw35k02mAq0BGn3GaLsgR8pA8CNPgr3DL3SIrGHfMIb9lL977yANsdrrYUU8GBbK4dPmAjrU88YDDIqQhuCR/DgP6Rb12ATAU24OZSo/8chnXllHBh9KpN37oEmkIUu08HH0pmioDxlPS2o641EPu7TUXNaTQfA0a50bMDOQjhkn5V+3D+kF+tNNdrC3yryEUCHffkvh4Jxft12KpMAtbJ/K4JnxSwDKShk0VHNfC7T/PbAAZiUEH07Pl41nodwNVwpDqrzjDWC/ErTfr9dgRsADqDtGTPIkmDUW1SCDSCGh1NjEqlQJf3dnoU5Ru5eau/KVNdmlxOFjFRG+yNiKA5Bs5RcGpQOgOxn9/i9tzkkXUk+x0mfg6R4gwm9zglkexPWyavQPBMmnm3zrmEY8XVIZlbE3T8XqJOukqlSVNvea26OAU1wI3PDkMnOkFxrggoAZFUzwMMfTRh8ATjvq7PKNPMOOyQUXcX4KDGxnQ0tbe/6MjoGt45ChiDBgXwbX3u0F9jKEBJWS5aSoYZ/WwRKaX6nmE8QhJUqtYAPB7uTdRr2QccYInHLo9N0kZ7qkKu852fx3itbBVr7Opxt03fy9VRsA3Q6aa5AdwHpjjbSNyNb4cPF2loPAVJdr90sVwYQUuaIWCeYc5hvNWU3TNhH7+G2R6wmelI+IxETqAFfKO96iGB8ErQmSzdgZUvya2ycztVuKrLuC+WU4F6YqSzxFjm3zPwcv4Fiv2rlHHG7QV066xA577orSAcKwjKWzjmZ6wCi4DaZJB84dJhbktszuOAxHr0yok/DEPOcnPp+suBcbRaUDr6ZpCgs3E5liZx5Z7cbTq1NUfjwYXFzj3kRZZ3REpgseenPQKhMYGQcjCWung1wshE4Nq63jNRcsUsvSQIUTDJ4K3VVaoyuOBpLYsFeRlhGkbwt0aE7cDsINkFsu0RwCdIezDw7ET1doZgT/ngAKvLn45jhxk+Y6EyZ2ksk/QgYaaQqOxRNzSHC/TD8TSoMYISjZmkoC+I3JG4eg/rLiCFD6Na1qWJikW46WoxME97gDdYDVncrDpCDWnD5NjL8Ec0JeXo1oVEL9gP5uHRBT60RDb/QRl0AF+xi2CityBA0yzz/Hm2KQPPc+ynXjvzzxup7lCjwkhU5Ixl+uqP4yBjvx1eAOB+HJIKKuuZjDYz9y83DRZwOYYsXm0UH4EpoAAACADczd0/VAdPQ2qn5z0HuLvQN+Nbi95GqFukvVtVVcakIJLkO6JUVPoNuL7FRv2UX9Q5cITm9NEoWbdGC6i5SN7AIo3s9Mc+tvTpDTw7w4DExtbuYI7zSbwqQGXX3XZDLaDK9P/I1Nb1Q1iSCye8g+0VXpTymxcg55cDrw52zWpB8AAAFABWiXzCt/Qmkv3cdIVNh1h+otA6QVJtRdpMiV3VxARw4Nk8ijnC0RFqmnDXCZSCO4cCqYt5Wl0Okux/3FU6siKggUS698vB9ZJBGNxDsLbDutnleq1AICZetMx8lyFgYwDAffrD9XH5As/QGOXKE7lLzjD6+si6GaIWrWzGwvfhQDXgz6ZNjJdTZa03rCAVCxHH4auyR5z2LW92ESk3BNDgDsZbQJeB17sbBhgRTzRrdmdhid6Sgg3aM5YOvw6lv3A/a3xFwzIGRUl4stv29vS5vj2IL7gZ5LjzRyfTZ7ue4EgfWxC4YqFiGCnihdZnMzPhMGGzO6VkUezsoGjZfQBwAN185orae3iB+2AHc4U0opZT7hlO/d2aH7wQkW39v1DZKlkg2I7jFsI3aEeD6oVC/2FzXZTRfquKPW1ctDPlsAAADAC2CXABRPjQFVvyI7SDKyu3AR6eC8plxhxbB+omLATCAKbQgQWyjg0PrqGAVVaOVTsQBu6koqgAZk17TfQWHIrwZnhjAV9uAvPmDNfN761fHYTg4/KBGFC/YOX/PqYbEfCOrft0gkU6vz4NBnFd2fHjjEZ7mpfutZIwsJBNhF2/ME1JZlhAn04hzGYAeVaZuXrfIJfx/VTLWsQbpNgn/8EAvtxo3X6JZPpG5WXCO3Uu1hmd0RTQF1vBCniRzVu9YxAAAAgArSJ+5dYTj6k/tLaPF69nyDGqkpVG6cFJNZen9C9G1LCy9XELrM+ZQePZDL9zsLqhSYiWfxd4yy5HDLdPsfOKEIj1g5AE5imFs32A/ujt3Mqia5bThVGHZ0C7CB8RX5wAV6YvTpghgb8dheh6oaTbznLI7sptE6xRGdNiekjDrzAAAAgAy/VrZy+74TTk1yz1YJHLPzrEHe6JH1T9o0Zvfv+iTFDfyFnSWDBg4b0jimL6k2o/DkrGIc3GlKmHQTuBH79bEH+vbaLPhbMk8ptzztvDgelqpGa6tmEIx74X9/cxpMZQAAXkL25n4jWH5vOIxVG0r8dOXLOA8ofSNyq2Ygy05p
sig: ynUY/i+fLUnb+0NbOROE79F8cchduTHCtes9pGRrV7LID3DUTqDu5/jyUyBMw5T1keFv6cY2kD8ZhjjlHuQ0BA==
---
entry: 4
seat: soviet
do: shuffle t153 t157 t163
prev: dQMxGfy6wGsRZ/pvETbIpo8kGCHRpTIEqvvPpLCA2SY=
tokens: LsybFtdLYPHKFQw1+W34G1ens0DnzLoi0nheVhH9eEDkFJtqZYN0uhA4cRnnJN8CRqlL+jXYfc5fwvIzAPVrFGDeFeCfPf+ywLSty2Kr0foa+hF4Nj2aR5o8NxW3VXpknLxUetkQQ2WHJq8kzEFGZF6asq/ObRnqh4EovRqUSkDGIT481rzkh3BjnaA5DWIOZbuO7Gh7fGCp/bP+DTn2djKetmKckI4OGhbAqZAkuQ0iydkHiPKiVEjvlKtWyb8dlHEnm+bpVR+PZ9kpZ15XffcUzb80ENvypak7/RT56WHKtKMQWRWp9zy5pdYqVqLm05S3c9jxFDwL1oDK+4BZc34aR7nLX9F7Ad7My2Xra6eadFOx2wgZNb8PlAVYRZNJQiOpgIZJHndYAXIBysFYHYKaRdqMfD50PlGqB4k0YFzc6LbN8GpJ/xTELrFI0LWuZ4zi5G74+q02KhuJjgljIy5wSGGL29M3QO/O06wsAZO+WYQK1xtgQj6ni/CgTIFZor6FGeGimdvJsrfDDj4joldHrtb5asW6P2Flip3ZzQfmMS5FOyzxS0q92c4iC0nH7VAK1V/C6Kltb/Oixm43Y2bGJXBbKjKXu9NZtJtLQ6vVjs+tqP31y1Hpl0fIUygdBlhYTUR0KipImxGRAEuPxE4V4WQN5G6Q1RaJTgOwr3kgVIYgWtJdsYJ8H2XjG2LvKcDVo8qMV9X5qdwT47G8QaA7gQYJig8cZQeO4dcsc6eIMCJEVfy7PDYuSbyU1bN3+iASjpV+BC80VMR62BqL+oCJUC7lIL8aOotY6j4fq19iPJcAcmWr2+5Gqa/3vFXzIqko4GUubWwTNGFWVamPH/y8Fz5wZOb/WOCHtZkZEHngQZOBh+lTHShbZRA9h8t/
sealed: mkms78F28dlZf6Xu81b9eUo6MC33CpHtJspxL/kkNSzkkAXvktXOkRjCve3t+gD3pom03Df/0dQBpRQnQFd65cHBjycJGywChouCYQxP4eBaF1SP0+5coLE40Mkg
proofs: AAAFQAqYUwQU9N5gTEXMcyLlpgrX3MMHj3a1oCwvO75sRa66Cm2GUkfhZyLWOWnHWUklXrGEpOopajaB0yynf799a38HzQ3aV8MR2KE+scA415wLbPq3bwFyTKYVwmSKsjEpbwaAmpOVAZUb+of0giOFHeHmDXUpUhFTD/V4JXK/md/zDmdB3n5KCdIzmyKtOoYkJYYUsD/ye+c/awFltkkMOXAAVI8PYFm7ezLJBRD/lrG16ZzwIAP7OkQt2v/Q8zZ6HwfAv2G4KUfn/HMznzUgt+LfOJsy9E23EV19vPQ1bke7C7g61hN6sabPD7Mya7Y8gtEna9Slje33xcLMcrlRCoICx5iMJBP8uztAMMqe0UNasC4OXw34aNh/mV6l6EjpAALVl7XvNJA+zCNmZdhgxkeUCwuytPTNl6Wa6Hu7ivIpCjjpw96ox8jGBIymaKhAvxFv1nezvqvkWOwIKqEYVgYH+NeHCW7bdtyPw2nhWbWR55ecz1eM15+VoNKI7c+UUwbjtUv8ZPZ1Skw2yRkDimH8NalVlkJYWp3TbU6nG+UeA0ijjAcH1kn2DEuzNzdda94MpSD26gkzCL5SOIMHWRwDrGtcUu+yAUYZgNU4lA/VyFL1ETskkkkA9K8EqGXJkwDKm+WfBIrLOm6zROkfBjigZ4em/1+RorX618JqbHf8A/UkfqSM5YmcTvm3HbXrWAoiLDRUUaQUyrClr9D3y6gLLiJe86g7csedei2jgDMvdv+vH6FCIbBo0KACu58d1wKbEGc+Z+4RKeQMsMw85J3/aypc8FCeR36DUJ/AQBdDB4Izcw50NSolJd9kqOkjRJgP4IYU9NIOgBlYZ/mUC3kFxV4up0xErSi6242oEI0R7uk9nFgHFxbDvE+0S+FtsA0POpFFn/Abndiz0hbdenxiCjws4r1tmX/Ty063UN7hBKaR/AcbN9ZD4zNb0qTLo6X2PnW0gUStJ8ZxA5vsBz0NArvwyY+YbPNH7v5gWe/7aHVX3GKYoVVLKOJGsL65KwlRlmF+q2Fbt0laYSmWAkt0zGdW9WLS9EJdu3oEW8iDBFC5h23NKyarwjHTs5SaDji7U1qjdD+Pl7lYttwbRpoMfgUC0h1q3Kfd78NQEt1XTiFdvYpt4JhmZwoOUTCbyA3Do9JB+q67k9cXJgNz3ZkWR1DcvKM+YSmIzqEbT3HcDYHRuQTeSM/TVR/R0137imVdq1ZJXtkuiZfVhUIQTe4Euk215J/9cBuIvJE6dx8Q+Z+PNsHPp54RQFSo36t6lw9WU61mB/szOaVXvKlOXJi0PDE1Z5zb9KfZVDcc1DpMA2eAGUHhL8fPoIzjoRcKxQug3JKQAAL/sXPzeZbmPlEI9AIQX9icP3/LhUmu/n272a1Xj56067A9q6TspnB2WwGPswPRoq8keBi1Y77l1x+PXJ/g34uQuy1DSxu8BMlMBBXMd1QSajvhFSpUQ/+TJJNKncjdF1d0UyyORCS6UYkCDAu8iXqHtXHWAOD0EoZ/5BPPNO8hnth56iazdRYycws4ycEdQlkoNsDSrYGfhl2geTq7BgcYm0wenHkdXjKpBmZDs9YLFbT31r222+K9whO7Ne7w/fKjExW17VFBYtANQ0Gbr0buSuVeQ5ibGSSR15b11drpxj1cp/F2OtaAow3YbybecWyhpgmx+N6VDmJWVg/DdE5NGIi6n7h1i5lSCvu06DQV5juUL7vwsh1jLkX0FI6E267jxVUDOk7dWJsGDG0BWcmTSNk+UAbdb+k5qkjW6h7hfWV3/fKCdg49Kg==
sig: 5Ak2n7uSO6Z7L8x2fYXYI7PQVpVtkxLl4mTGkL62S/N8ADgOD5o3ZDVS/N8V+tEtXzWLI2a8YCxq9lOvtrhTCQ==
---
entry: 5
seat: insurgent
do: deal
prev: ewr7gB0MECcPL3M7xqySbmrH/lIK+hSGe5XYvA0kWIA=
cut: lCs82eJ4dYHmSPN/599hkdr5DYVTaUkvTeMRrfdq3e8=
tokens: lpUt/s9UTcCfBYZ0PKWWhsLmYxYZi3sYCyOuT3kYmV1Uk6F/UA2OMmjjElhIyYMDdRRng61+O5IHbAyLpg4mAyABSdnJfKbfssV6e5qFOJo0mFKLExAAn1qtvQApcO0aCsYfNNC2BzQq+J6kq/HQ6od1Sq3iGsKAnHE3ZO0/XRXgO0vLdPnmrracOhLBIl1VB9zcw0Psdzsa4LLs6UwsF4bnGjDQPBeXr12Owmd2VsIlGpbu6DVFY/Gsvhw1RMNtHMtG2IfiqwDKDRHlQ8PfdYMDyBA+cJoTBpCEjgEU/Q4kmIMBgQTgmI46tZsMJxe9yTqBkaa0iYb7hH/mDfv+Mg==
sealed: yOuWBLFrRCeJxFhEZl3sAoP4Mkc2lEhaiV+DyuVZJ6lYhix41XfQg3JV9Ivf8qSRv3yzk0qPdc6fWUrnJbuk0s6wRl93qpXufr1cIJ6+Jww=
proofs: AAAAgA5WvlWWCQGDlrzhGJMg66KFrU5KupLlsOoAvKu9HMLYBfYiWAZJyM2J8aSRZmCgzo4UM/HtP2ZibJ15glBdRpIJCxOncFNcj2xwFwzc7BuvsZBF27nQ4vnu0iiUKb7KCAQDTnB4DbcTWNAWB8dlHADswYtZzVs5DiCMNHMZAMk1AAAAgADRqAuRcQWWDrVR/PVTb6Tvshn4nuiCITHTDdCZqzklDW3JoUXEMlq96t+F07JslkLojbbNGcMxR5V/DQeIOyEFgz3XDdGyKm3l/TKAXghVQxAXinuOUiDw2fr80UsNpwv2+RmNDOhLK7mYdjjnyndsQz1jJ8jx1oM7Aeya0lvkAAAAgAWuw0DpG868ChJfpr6BExJJZWGHS2DEJxcrNySQsu2PDqPfWe7kuK1hwin9GHESktHCTqWGs110Iv7eaBLChkUInYx5sdPYdYlGwI9bCPEQ3Awm6ol+U0H6hNsE25dF5wMgxPTQp8LD/x4VXgEVN2uoOi6uzWw0yBaO7uf0DXnwAAAAgATwfsC0RkpBr9GscPhoDISIjFn2NQoW9zii1G0Ws/SFBLi+5blkxIJ6bl/cIg5U6ew0cYK93tuYA961RGWq2IEIzBOJiOz2BeyOc/mT8w66VH72Mq168O3nq1Z4iQSI+woeHrZSIKFYUZMXoqe2ysT7aKqt/2ZxWZEjHAHi5sOW
sig: Fajlozw6+Ub2xSpfrLpCjN1/MTXxgZFiDnbFZujG0u0hmkTSVj2ClI2UHmWFyWdiDSbGHK0sj09ioJzO4iVLBQ==
---
entry: 6
seat: insurgent
do: muster
prev: v5lJO4Sum4MjhQzlFNYzrcKq6C+4le/2foP2Dt/+1Y8=
tokens: OFeHSnpSZT7iwtJv+PsikxJZKYMC9pMp9dMlgm3ebxdsex4smiLmknjo9siBtetjbktlzxvRuRaDQe8HWD1sYpissfVEDaq7Go97+Po05Su5XdwUC3WN1kftXn5sJwF0HpgQPsmfnZsb2KmCsjklvl7GMb+gthmbbJtSz/7neEVwJndTDn1elcpdB+SJX5RSMPqayVSIr4ZgprCglUF6SCDwqVYlpYBbE4uf87rfVgluGMb6V/lCLy7hZ8OaFLUejnTgGwkPzg7mjgvhJuEc5y8i2dO3ajmYE3ag8wuIRlpWqkzxYR/smEgKppZ4wo4RNM2dCePwxZNe3zdg7u5kDGTRgGG+3+X6D5pbggxjp5UCv5gxyjpzCXKUOOBUAZEG0IqL4Qt0a9x14rMykaBo/gOrQZ6L8V8syLZ5xNyANSgi/O8W7+ANdo+xIFPZMYt4hWul7fIRZGMXxq5IqiNKeNgKBjVQzTfCyfVkQv3fM7lcEy3R8YQ0hUNmhiZRc8dwLNr2uYWypTCPxD1AFr2B5YEgVnCdkxxqBSvojZKMCxykAn7htm+vN6KoOAob3QYj4eJrzZpOljX97iSycUYzbMieBUdrDoHHLrSH6qWuEriiBsspKDAqm2eGjImjd35GqIXFVWrdfsFcwsi6Iip9U3PA1Eqo6AKf1wXtQfmpfVmcUjKDIxAcbQ3vgui1GPtGh6aKNK5XeiMpcWSTR6Q2G8ImsoQuTD3Rnsr3Tm7V2ple2yGeATFRv98PGt9Un8N6
sealed: KNgJvG91p4cRMYQe9zmD9qzKOBWk3FqT8uT7c1QBWTCy4zNIkHO3eS9b3zebF4sHtAroYlqkXW/Qlc3zlnsG0Vexl+2YYp3xPc9mlM7dTQLOGrm8DG4M1gYX
proofs: AAAEAAYwuGMrsWQeJsCM9GXkCPx2d49hD/CXTg7MvN5wFXG0A4FXHLfLGPxpR55JHFejgsdMEGenJ1iCqOWDg+qFkTEMRtaNplGb6lLuBFjeDSm3onP3yKOfEde/Xt2+dhzCTQjLVzAviomvpeV1YsLS5zBp9VZzcS+Zas6aQRt7TwYtA43WocoLGdoYFyp+kT5SLjA79SNjT52O10jVzKAPsUYALhF1sgIaXnJr0jgccyMTIhEMPSVRTjZ4quG6AOXwFg2M47ME8fRdTVDZH9PcNGlMcXpOA8Z+CMuzNJTvNphhAy6XFpFAqnpJ8PucuOP+oH8XgiQ6kXMUS8FDgLPuRX0EwXeIkMxW1fvW+loBrEaghDu5Jh2DQRPhj7oAJOJR/wHJGDA73ta+gBapTKOVFDumEuQgD2U9MB68Zav63PozBgc32OTSoBz6i8JQ8iIZzViRnvEMYmTXcoQzeNw8xH8HtPbti+Pp7OnX9LVMAGYGDMCqEbZpc+h6ClfAO7O1vwAu3QVzjLgL/wvSw35lVy9r5jeYhQmHLGnfr/F6jSE+AhdQ8W0gNY8nGTnyne0Eq+U/obC6aSLRMgRhG8bMzXgMVWqBBvZ/VK3diOWGVRsmaYTDt7saNtVswJEz1Jq2UwisfdqWI+elUGFQ+nysznCDmZ/3ObLUJrbC/cZcviMRBMKzI/GxfU+KtynRRrCVFjTgIyEdWBje5Cjfa3s7aU8DKumvjoxbfiOugapfl8Eayy9YJt04+Gwm84HxgcJWnwsXW/KicBUksvxNhfo5QiqLdCOsi56LthJaYog87RLdAyhU77pkgjH+IqeDWrXwlo7tKwOgnB8FWefw7vLjaFgO7bgCsH8Tge/uelm7lSo/bdCXQb3XYuLgfdFimLOu2wZk0a+PkLeH1n3tJAoziZc1WAb7zvo/eYfjiKAWsb7iCzzWDwGXq26zzJ9rw3UmQ2BeMDQ5jHbYBGCYdDWNNnwMaCioMv9l7XIusnToDupw6DzkQHlhPshBtmdFtHxY3Q4mLMf1xCaxOSiJ+Mz8dFkGkdhXVgp968lUM0i9WWcHDZPWxf46Kt/abRcBMmizt5hNMoCqS6V+ypJYTXvzZk8JAc7N4LawRLTrZoMv/ryxxoYi93hNJc3V9HAGy1zBfAAJNgJyPJnH0Dn1nVtvmbFdGgev5AKqTu4mq1nvr2r8Cvel60jmr7d8uuemRG99sxEfw+1EXrTU1C3+DXGdhHsESSC5A28epElmouR2pKBDM9Wog3dGgaZ1kLOjnScFwwYpU4Kw/xH8wUCcgDlAorJy6ch7FdC0kGD7YRCn0/66BS2GUJqYjOGHmrE59kscSCb3fdqi4SAHulgA5LFQF58AAACABADjFKclm7No9f4rFhRHJ5U0Sr3scuMi37SnqB8O+o8ErYOrBljHSqjMpLmzLN4oHr2Qj25ymfYtRz+i/C35AAFNslZoznmP6TCC3qDXDZwyoRIaHMft0OEIQ7VH9GdzDE3aLjVyZ24uIjqhZtT9pF0h7IGFmpA96J1E4bskQyY=
sig: gxpLTSKxe3aCQ0iA8yeYDOK9Hp8IbAUnKSDK7YipreKuOb2cIMw61icADant078+deaOY7eg2KHo/Ca4uSqoBA==
---
entry: 7
seat: insurgent
do: shuffle t221 t223 t226
prev: LAyroMugd+SWQZOWajTtIWE/91cPUKgRNN68YhiiAvc=
tokens: orB6x81TPZza5pOTlw/Eu6VC7pkFfo1dXPoyOUxKjwugjZmlN19pB8l0AD0Sffi4amrXBET97LRNJbmMXFaEWVAUdEsVkM5uJd1uvYWEIyiSULGFAsNpLngD0qwGSL1Flvc+lUsd1j6e6u471QPv/8omxnmLggPn07dBHO1o7hcOWRbs1NY49Dl8itQdrWaduYbhkRu7qQbi5UEzlOZMVKBxmuspZl+k0k+OSHdweWHULGw2dWj5OHLy0fZmiN15dihz8ZY292lbPVKETRWfLA2X/noYvZpzSFHZw1XTQja8xYhQISfAq1WS+9uVaYgfxk/LqJ86qHEoCGdqCKDUZvAqsQNYXJUIYLeolbbhW2C+dF9yf5o7PfGZfNqiYNgSjOTgGds+fsXiAYJQkdfPWMbWwDo/JWvlDoRbt3sqVHD6H22Jx17ek4tWE4geJa0nLWWmTqdNIQiV0IqwFNV0VOqQDl9ZStR1mUJ6XOR1k38LOvFEq8TdZkD5GnCY9f11HnUGWKxO0HEgBpepjb1Kcnk9Uu1x4qPAxNiR/7ljfzGGmj4oHa7+ckd0zSSAQd/lBgPT8XfTXp144Q/slbPcQ4rFtHYcNrdSZiCZDyxFVg7WQ92ZncwwE/M4Xn6yR8lN+LneE0+v+sL5L+nJstVtN38yL0pEXOTNoRCEkxgdxhw=
sealed: VfumbLTTFju79o+cXyemAeLC3CfYTb2LQ6dkePL7atBCIBJOTKRr6O0CgWwuInnLG5HvlR1Bulhdwre/SLBxjNrptud8FrIpRWTvBFl11Y4d2+6/AeZHkw==
proofs: AAAEAAtmXElmpOtXbTcSUdinlU7DKiPxuRnQNbtlmEnkBHmPDVwv4Fy6E+hnX3S9Kygc8hP1nzN8t74xoiky/NAjBTcPaS5W0PXMT98bWCE6YmBA37cbsstDmJCRGdWeq82AGQ1mAMuSdSNDaDoPS7bO3tFxS2U532qEcO4WmZY6UcS8A8Li5wdJ/uVdbSZgmTzqc3r+9qTJskibzqarKamwFUUG5JNznVJZGUk66lXip6xkvVqdOTjA1KtHeZNm0b2cSAC0jPPhwIXiak8yVTzu7o1voC9WRcSOPdivRzCphoZ0CJ2IrdQhzETJH4VPRA8hCfYMD5SxoMcT01aJcbGlmngDs1cm4zi5w5G2WONYkiAsQOmofi73sITmS34BAnn/swYn9uuj7DPg0c61CRi8Z8ybkUdrSDcZBJ8mePU2uEsICi8mdHYW+DK3gHQ1U6qKeLGUe5SHnZ5ao0GIxv96VAgI3ESCbiKgsIWCWnTnfY+by0a+MAsfJ1xu6i/U/I2CWwedK1vj1lODCXdsUFf69iPnM3JO1CyHiZfLtDI+LReCCf42yYleRoS8dBp7QqwszOptiCc7cDCi31NRS9q7OEIHlwWNHRX8ULA0gd8wsoX3s6sEHCNuVlkQnGjwl0d0sAZ9RuzfLRJfDmLT7z2xbFX6wcn1/khOhE0ExIKdX4vGAZ1fzrkMP9A9wMdqzCLrstb88b9V2HSCvYuDs9ykrkUOsMylCBJZRAFwRaOaYLiIQcP0KbmycDzKalvW01b79ggNLA9icYWSxZvCvglF2kzgFsxbkpgVQAEM7s2/GIErBjMPaJcQ+Q+0NfF7nDcudiY71lx3ac02hLKpV62IBhoBS8jJVhx9PYLXZO9ozio9YNNxVIHkFIyzxIpXD5dtlAXYuWx1xMThJTD0egOkL2rL/QnK9I58I63oBWcqEzD5Azbz68usr1S6UR63RLSmGf1e+G5rMvwRmqP4XmFBPMkIbBGCy8X0hh3BhxJHH+hoWeShJEbzRZNDR/vzm0h3YwP1nLiT7/IenjahHClghUI19BYl8Y6jUz8H2cFO3+W2DBuP2CGyN69X0Sm/0Yavgky+UOQuKZOx47g2iAVfDVMK5QTCqNbhSiz6DyVPGhTZ6Qz/GXclEsCPvm+0P+AzpAIlgkIrDuIsVKvx3+hY7Elv/rvT/0l0YT6VG4c3Jx1ZBhsCV+pi3l3+V3CiRV4e6JgupsBy3wPNL7b6r1TemUwGWU6qqVqOUL0rxqEoj1S0Dpd+nUc07yJ0DRPfypPHMgNBGs1lsCfEMfPRHHEozeaMmMDRe844Udgdtj5ZiDJZBzqfYi5MVBtjTY9dZG8KFfFx47i0lOgPuONKKhC1K5k=
sig: 0phBkFR6vtlj5uwV3ozP58nWNHkiMZVdHcVZwudNBtf3SNiwx7jxYHhBhtJKijgdkB0BBGyqoiXnnHeuU3zsAQ==
---
entry: 8
seat: insurgent
do: deploy t227 in bamyan t228 in tarinkot
prev: yV68EyLvjpRX91H4mRCP/CPcErI5Kfzm5xs8vN5OOHU=
tokens: 8l+wIQExaeWvaOPUreidx715XCu9+tZspVafRNrDsQJq9CIeZBmbi6YRtKtQw382h2fL8aClIJpRORB49jeMBvhowbmS4YdnGq2DQd/J0bvOUgFEVBYdvw9AKBDB9X5w7NRj20qIyNmM/K97rKsq8mpa99Agy/3wPBKSbWls42983v6amnnAFM/MxQckmbeEqoqcau9JPY0XM4wbhgJ9ACaFXEeduDFoOxrr9kZ5fOQ4wNIbviVT66m4z+JgUMpi
sealed: kBx/Vc17oKYshMv6JJKWCP9AQsntuT5Bl4+XUdiewpA9DCM0nMTR1FX1bF/Hx5KRiKkqTmaGXjXnwWMwykG4zM9vxdMVyAPRABmgetaT
proofs: AAAAwApAHJmho5tRjIWckeVptOkTEk2R3Aie56jEKrcDUxh0BFDQKnuHbzfcTY3uVt0EWoXv88xiYl8Vy4puxLO2WdEP0yTjBucrTyppgAJYTYDWmSloL2G+vqf2SG6NUGD+LQ9Wha5sX/u2QmGaYQSHyDFvj0z1PGVYk8PlM31gWpuOAxvqyOkLEjKWgDRUAB90MEjfbIoscwrax88YVCdaT58Ht4VHT4ztdGS6Kykr6JfLoJwYfVbkQpGovo0i5OZV6wAAAMAFzWO5QsQ2nPxHyHWqjvT5mC27Ebqkx6TedZG9iih41wRFZPkCH0M3LKzED8T/XmauPvHfiz5EDG8VY942LhRpCW7vGEFrvVZnx1vD/IhmMmaUXEarCG0x1DowzJ7/ROgBMgJcxfbfNZqpp9VJGJzhfAhFytHbqLtZnp8GPAGJLQ/kKubjaRZZw/WHwUpx8443EXcebiM2O8H+4DiX1xWLC4sNNTpUTFoFBtgF+mOPk7qAIH++Twm9sqN+MKndJXs=
sig: 6ky1Am20eOO3UCDi8EJypg+DN/eGAZHRu+PF7IOm6nqNpboZSfDdnMhqXoeMzjEnIoLYMubg62gQewYsTJjqAA==
---
entry: 9
seat: soviet
do: deal
prev: 82klwj0iCrKQAYPHWJSDH+EPUT2gB28WqS0T+M/l464=
cut: NJ0qojp1c85Nf3xESAzP8dQNIz3eVoyGeR3mKP5Y8b8=
sig: f4/tYfY9YfD0o3oqCsv1ptlsHt9hfVRFACxFKHPYFXkGdg2pG+V0DFr3P4uYXR8tAAhZzEOAgKt8WdZAwv63Aw==
---
entry: 10
seat: soviet
do: mulligan
prev: 6SSApLLvVfQMTzoJtnjmCAgvrUyY6fRjz92/sNigdIA=
sig: 7yidrDOIw9uk+VyVW1EJKceAYMoTgr2QgTJuzgSUXddP022/UzYGkw1tT6M0trYxtVoNarP0T6jc6Y1PE7PCDw==
---
entry: 11
seat: insurgent
do: deal
prev: QcxGuMUj8Jm2qzezdoFy3fIryNLI7mKRjhhHOCTcPsM=
cut: SKrP/N0QqlyLnqAVGBfgXsawVk4grC4p5m2gocwbFBY=
sig: PRlLo12n3UQQBsb2ZI4rWRm6HdNFaXRBYwBTIqxEgPZgP5RBmknbSuPC2g/bLj2jz5IjgruzPzYKfkcGE5RODg==
---
entry: 12
seat: insurgent
do: mulligan
prev: QmCvQDBd264e+c2SzMg5qpm5Y+tayUPZL9XtvUn0q2A=
sig: OsqPS482xN1+xu+MeLdUVap2Ef7kupWEDuqYlibI7sPx70bcciAs261qpuJq4KV2MmUuoua85Acjypc/FfYqBw==
---
entry: 13
seat: soviet
do: deal
prev: MQOcKa206jvNi9jbpCo0JkZDxaxyGAcBxb7HYRn3Iws=
cut: EAlH+E7RkFcuxRk6ETosooHQ0+eltIg/xbPE0ff1Xpk=
sig: fqxYaY9TUykU4zjfqYFWX27AUa9aeTGROT61tLXZpQLfl3WAgIcRZMuwGCYVdltGk83ZN5cmgx0EEFh8HYV2CQ==
---
entry: 14
seat: soviet
do: restricted discard t184=khad
prev: ucmUN4PZ19w0kdG/0ueZ7JfpqfsmF/scHfocJLRxdn0=
proofs: AAAAIAVPiXG3F4LKToPcZ80tryDVc5ZBtt/Aq+zGo9AyluYO
sig: yv+v1VVw4X9wAcx7JFYzKsGZL6pSX7/Fhw+cKNkWlsPOcdWkVCbOA6dtFsgUx3xtjPBNN+0VBBLkRKwfTIgABw==
---
entry: 15
seat: soviet
do: posture t171
prev: MtKVdZAJoTQot3SEQvqR03GBn7W8Qle3HUxA5VBKs9M=
tokens: zKCrW7fmfmxS4uy5CSRMD9m0m+UOt7GB1bd4hYYRHCM=
sealed: HruzsO36cUhdbR1kcOljarzUqzEdUc4YiIewyceQGMNF5s8P00XgLi56Sc8qC3Zg2FUdAzr+uaIPs5UZUncy/VP4LECNpNCpHw==
proofs: AAABIA+EhWWjhUZni4mvP/pF+oGEv8Pq1B1ZCUwL7//FooZNAVHMo1GF+kFI2z4epQebdwIB7QwLeRltaajgtcQklBEADHvUWJGnU9PA3LpzkZE1VW4DK+asRKs6O6aVb+o9GAMzO9gAullCLJfnduSQWJCbP7bqbpJAJ36LEzMBsE4bDQqtYjiHvPFgAE2pUYL51pQEZqIdMlrnx36GZ7Y7z0wHc6klCGUeZTDR+3EStpIVmZisljuQF33DO4FO9midywsj+LtjH0DsPBsNmlUfE3oVO2qTE6IGt+mSTP8OzWD1CFTommGzuBkDhNxgMmVmQkJ2h4TNYmCjfgsStWau8K4M4nsss3nLzG4groRA9GHdtVGWwsGfNackFAy2BcCuRQ==
sig: CtO9anykrQ1lKbPhrEGfO8B0IOONPkqdwHdS2NmfoS8E5SLFzOp13uxzWRqBpQWm9qfmeRvnGRgeot+lT3r/Bg==
---
entry: 16
seat: soviet
do: posture t173
prev: +HLzjSN9KISX7RkbmIypJ8l5ZoSLBD7sg9wFGyUPIP4=
tokens: oDsGuDmLPFWUugrH5EKz+f1JFEt6tEhPvEeNuU1qNUo=
sealed: lg0gXANaZ4/8txfvQIr1vxiSyxtYrzNOxw+J/7Ap41uNXQPE4FKXAVNOMfOSHqEHdrBP/qBtAyZcdWIicOhAJbMiN8VnG3evkg==
proofs: AAABIAT3ADU8v42Kws96DTdMprt8HUb8h8TJRZ83tx9SRFHlCjCaI/Mac2Fy81Xr9n19e1KkXuqkDBaXzbhgunrOA5EFOebvUcOA3KSjpyCflvjzZSyVxeWhsUxfT8fUsnrxuARXHxFBgzLNCvqat+UuQSgqro6de9RtrbY6jnFSORRBC4vQJtQR1o9SKU9y7E03obnAvvnE9p+cYwGw8UJxI7AHhf4gySYNhG06yNJn68nGllytArUe7aGEgkuIUbQHPAkgIenvezVrYI+y2B4DbVHDwHqNEB5PUeyB4zdUmrXTBoT5yqrCd+yh57nf/Mr+I1ZT2/evrpQWuh1wx+pwz/EGXUiHBKnkLt5cRniKTWJC9EnwKO24oWrX4Xhatlfm9Q==
sig: nxHvNqKXz/O4BsMGwBBAwt0q2IrrJMCLjrxx3dbQp8iFWlZXm5HEjl+31RyphMi14GIRy09B3cDBr94fATAjCQ==
---
entry: 17
seat: soviet
do: posture t170
prev: s0yfPWOxdaTTMv/zR0PYek6Bfb0ki7wZkdUFLhEKJ1s=
tokens: pEqXInroPHYFWf4SxdDXoHKPzmdPCbFNjHVshRKnwyg=
sealed: MJ20CyXWwVfR+WfMPwDLht5R9bbb1J8Rzd5lwSDcGcr3ZBgPmrYIBwv2MSHGmUSCoCRBFi06NXMgn64yeHw62Zo5efLiZQUxOw==
proofs: AAABIAzNfUsduZQEMFAJk9oZBBjiMN1jdI4JPbnBgCYLuUQrDA91dJqAAPio5X6ZksSqzvj5Ax7xKWgKS0gwBDpYZ2sL+oOgvBlCJ/QwCFsbIWi15RGxWSeGoEg+ZuCxDFe6QwYF5gaYwXtB2K1qZK3QjjVRVyYStK/PYiB09SGiYEv4A1PqNAf7+lY6B0SWlaKW2b9saaYmaG13bWrtIF9ceJYK02Zv4vDPvnjc8g4s2Y5RrsCmgAnho0Z6uerKifS8bg0QapboidDhxKp505+QdUhGcUv07w9nc1DqKnAbd+oIDfmEwccrgYZwoONdjRWdcCBTFOb2Mh20EqaQj0oGWZ8JAoYESA97JlPonzWCsaL0ICR+gaR08eCv08kPoFPlyA==
sig: YBFqmqlUKHl/eGAh49ThkkakkLJp00/PN5go1y8p8uF2m2oZ0Rt4715W7dc0vqqulMbcBRW6U2bNJ5HXBZpgBA==
---
entry: 18
seat: soviet
do: posture t172
prev: ilAjgOIZGqPfEA3LaBMpjF/Soqo183UAivw2XkyXum0=
tokens: HvCGxuNaGBpPdQf+Z5dYVkW05U0KZI9wkyETd1KKqFA=
sealed: lkcFd3abQdvWkegqNhcrktnfZ19ER7p9613hWfHCGeR12txJcmoJDmDAs+ARgnuyu/Opc7S4Zyin6dj5PstHvydi9ttdwfsP0g==
proofs: AAABIAlEnUP6FWCTi7uSM/WU+FwTbC+TzhePJANkLtrOg83hAlUZfH44Bx45oAd93QXfeExA95H7GInA7VHN98xquLAE4zi30q0c7sJS4Hoxah9cOFbraa/RZG0R4gkiKVc74Qc/2Pt9Fe+Vaxs5R4+oyomW39KQtt/EiB7PPsSboETbBb8ccmGO3hGOb0IWSnw5CLxTflOacNq2ukJNl8U3RvUN3T0+t/FyGU8HOblAS3FS6yUH4KrwR5/FcUE0aNq2ZADlJZo/V/sdgTYbD8/chxsVnXoucwKii+tM4VGa+VaRBwI1xj7d+Xbv15O64NQtXVepUFICjfLzP33tCaG4Z7kBlZygZbTyktileE6ce04Dl0Q5H+CMCVtYkYTmOZ/jiw==
sig: XatQy93Ia+A+Ma7tydVxL2W4TzdEYlv563Fx+RKla6cwuyV7g4rzkkCUAedhvpUZN7JtOwEYA3Jmab8iK0hmBQ==
---
entry: 19
seat: soviet
do: move t174 along kabul salang kunduz
prev: v7tnRStU9J8knMlatnF4WRrnNoDD07vGeXz2MFeFrWE=
sig: H/sLDaoYOJa7A7LGvEzcbeZbbBZuCUyemCjLzQCWuAQw1b+Uiy9FbGmUXHupSpdzTZ2B+e4+QVi/sO59+i5BCg==
---
entry: 20
seat: soviet
do: move t181 along shindand farah
prev: jZ0Fzkop38TUiScMyAp3045g1/sHLnYEYhNFFDC2/6A=
sig: 7/jAcnb37X2/N/SAhiMLNxB7RR1DqDQxDKj3otdmpU3kpvrUvE3Bb57B6nDpvY7N3E7i2Cu/GebE0zLHvu4GDg==
---
entry: 21
seat: soviet
do: move t176 along kandahar qalat muqur ghazni
prev: vSJJdyPXKjYG/KrzB/KsfIwqQbDD1kxH1AO9VVIcNbA=
sig: abue2yHuDJTYHmUp+6bc/opAFm9Y6CF9Sq03llT6NhVZetjW69xPD+uOc0L0LepzntkNz1QY+gSu7ng2jRljBQ==
---
entry: 22
seat: soviet
do: end
prev: X920ZznbOhN8Pk7pRX4VYQQX9J5rPlw813SZ/dT7pZg=
tokens: 2Bwb/leeocb98kVQc+I3K8NtHm01UWxfq4v3DSxbmlCE64RhJ5vb8ITj7ew4kmd6nZZYtFs4lHh58U8nJDhAbzz0AXpXs/pzToojFfA0/SUsD/elEwRj8f6bKbKZrLUrWl5OxFvzYXu88VrlFgcugMAxI8JPb101OCk3LlDqVwEWIvb2Hf7cng6zBf5bL+iSpP3crJEk6H0+vPHa/9lZFZDhV/mpT548U5SJBCc2OAgn+k0/kkO+NlFXa0fzq7tq4IW/qdtdHIw+4UMXAfBSoCkM4QKAVN8ODIVYIFY4FD/gceej4R6jJIpN6DuaSldyk6L5ZxDl8TLNjtVtqLX8Dw==
sealed: k9/7hF65oGCwf1Ves2VEfdCmZbV+D5BnvGX2lIljbFAc06LKiQlOJuWFFzptZ6n1x/vALXe2I9BbBGXN8WKfnsVs32u1vae8mMqWVOAXjOA=
proofs: AAABAAhHe/o+DzwJFCBbQYBcS45/IqMOPBgIzvuEM/vLvMnGAK0YQol6WwJZdcaWq7fCK5Zw70BhhFlL7hBSCicD9icCub2he0u99KSaHw0Uu8n3c+ulSb6aZhN7cPJDqv2f3wFc0//XC5EB0OWKmuvoi+2b6jUSghZBDEmlgHdu3Q2hAzciSSNcrTmGPLurFltFLQdi9NzfRCWQOYfrmANnpY4HcK/cdEYvvtU+Ioz+bNpICtkIU+u7oP6RhE0bV4VGrQHkMhsrOEZc5uOeSJmVDyKSUdOiJXGD3DlI36B91+97ALuAX/riBgTVxASfGYtjnTh9NEATYh/IEBg8YtGwCY4=
sig: pPL51QmVSh82EO66cj3dWLNYFnP7NceHIEvu+eGOvrz84DV4JKxJmU2TazoSJtOyjtD2OGeHwPMmFWVuP0fgDw==
---
entry: 23
seat: insurgent
do: play t242=call-to-jihad
prev: nUmsI5dHcWH28tUVVfs4gxZkHn4zCno2M69Im4RG7Fw=
proofs: AAAAIE0OWh39tPHOonCt51c4GvaMdCrft0+bvFqcBeGT9GEA
sig: JGvxUAmepYY5YgZcW62aI8rQ0H5GvtC+ruFyiIN8clAPGYYekrpRSIfnEdoDJ6ptBQ5vQXCK6/tkpgna2IDjBg==
---
entry: 24
seat: insurgent
do: target quetta
prev: FlEyKDqMrVwIwqISXH7QCViChoR/8YpDVJhBE905/Gs=
tokens: Sg0Nl0OAgDNB9shWambnSeUJ3z9mrdVmN2QWoizCvDzA00n7RJsamc8CIpNOxJhbY677242vCfH92jRQ7BMEcBaUWDfXaRg8TqNP16ViFgmb/+jIcodNFbR3wryvP2Q7kFUYG42wbHA59Db4F/2tfAtJ2Pv3PYRtkBznhNfE3DMevGCG518TtGFySXgrq8D2iS8R7ccCLGSVnA/UDeyKCtrUT+ZgwM8XmLljfcuIdIglwaNW0raRr1LWEhIFRMBc
sealed: 4AFq5vd1la0S1LSjKi1Uf3K/YkT0jQ8tp+h5mlT/1kWcoF5M8jslre81/As8eIJ0sy4bj8LyInIBVWXJnnrFEhrIQKJ5fka2w/n/5TuF
proofs: AAABgAvqO8gaOI39Q2pMW84mMU+tzeDd6gb0Ztd4QuXjIDvIAS8MOPMJ1xRjLV9iRcTMCw2EnXVAR6++Aay+SyjaBPcG3U8W/oomnywWGr3cNdTad98NdUM+snH3Qo2sACjdwQ8gXE96Igwl5xpsZe8vamGepRjPeROzJpPp54Dsuk11BJoEhuqyhBUq1EigIEqioJnhVikHYGxeMxyPxUJRLScPdjchq1Rb3+tfGr/DFmzZcjFydHMVJAFxgYOIwUbwBwf4cgW+nagqD1RuWuIU7uuNRLRIrMdWF8+IAEs6swVXD+PuG/OnNv27G9QRno2kZLpbIWd8MUZOirPduh7ORXQPBP3IufTuobEs/OGrQXn4qHz7eBQkc8RD3c1Pc902TA+cDKthUX54RoKPHEXilupPHWcoCclvSM9OSkjrsFAeD8MvqQ2kSSFwFXTKOw7FMIVbvPgH55M82RUHKMkhSF8ETpzrInbHRUbfxUvzkhHUxGmlkh0ycU2duUhhDAyi3Q==
sig: PAYGZaoypgEZ/udOztaokgfbdiU8dycqpuQqIywiCEgtX3gDilM2DHwC+DvpxzgXg7o6r5mEC12lqLzU+G5cDA==
---
entry: 25
seat: soviet
do: deal
prev: WMTJ0RKjETEZDUql89RDFiL9iJkB+6dr+U+vtRElQLg=
cut: adETjrUHELqvN/cBKWKgkZfUeSp9RbvsNhVP0DGAAAY=
sig: WzaxY6NpwyN0n2qSmRBMxFcZNBPDyQFwb8Vu3cMU3TBk83ecwn8hnWuBGq6yD7XdYaKSKQUhuU4QCmHjJ5jVCw==
---
entry: 26
seat: soviet
do: play t183=troop-surge
prev: ZTCQ/j6N5qrzaH4wiqSpt6h20zhs48L5oq/tv8fxUf0=
proofs: AAAAIOJCz20EDIhp1OgmpArW+3qpw11bjx+iPEZIBqSwnqUH
sig: AfJ4c1o+X9i2Amy8Oq6nhK4U5V3VlK2Qm6bpoxqLcfEXY+uQthc+rl+j+tJnPgFqYrADs8RJWzzvNiRpB7rJAw==
---
entry: 27
seat: soviet
do: place t57=armor in turkestan
prev: V20F7Jwgfa0Gj8v4yr4XWap3QUq2l7mabFOOjsZ3CRU=
tokens: HNAaLEXEG/hZYRwT8Y8Wyu5uAjmqUjqVvUjmENfV6BomP6uHBnfYTr0ed4VU0kZSOEiUByxPeec7hS2JKScNcQ==
sealed: ePQqjEyh2p17eGeVZ/9THc/YTAVs3yaL5HE/0cSinpMeBuEJfsB/1rK1ap+u8cNmnZ7aJ2iyqiJ5ZFiHKEYKjzdWfdRktjNCsvs=
proofs: AAAAgAiJk+jKh9drUiCv/KewkWh/juD5GgBvcQQkbCEhWoCFD4fPFe6mEhKDFFnoKCrlKWrD7KtFeXSEKEmRbvFeHygLEwENyi1yyBJSPdxeUFEaFTIQv32/Sbxj6XIx6I6htgeDDjA7FsDkSEhGilh20eaBX+13ps4l2WRq7qzoJbBs
sig: KH1S4wQW1bE5kVc7Z3QbU5b0HqauPZLVG5G9o4+sQBAkzHSvht8PgEzS8E9i0IVe0S/IgSh3H2PunRyYJ/DFBg==
---
entry: 28
seat: soviet
do: place t52=infantry in turkestan
prev: myLYQZrJv7xJ4GvX3gq6Te1eaviE6rg7wCCkiM1Yzsg=
tokens: OnOqy8HnS8v2z1sl9gcd+GU5XSoyMWykfYESLOKt5hqGYJb9yh7jVijpEUq+7MeGdwjTvrmT9Ral184hW8wTBjSjK6f/2Do3EWvmXHGqxkiortgBliSwTR1raDsRKYFm
sealed: HhgKWGptLIWwvvJw0489MokCDmIPWcC9m9Tdye6xKpFnWv22Zm+hrsTPf1wRISsm+iXyzNfKyTY4nfR2hPdUgj9u1g7ZbH6TThgO
proofs: AAAAwAiVPUBciToKFxbfbwHw2Sx88RbgQII01JpFgzkySX7ECkmUDUw4WGt35X5hN1qvm3jqS/40uTwaMN5OcLWQKAkDLr1qHRdab8sbgzOCcnbuBoEiNMX2xpjd/P358VNKMAd+6Yb1lpJtoI8IcQ921YzSQuHF8VPfodDeTycIX/R9AmHt9lfSRqbZYWrlIDMerj85oYmovquR/Zp8dJVPpcENuCLnVSXA7kzWTQw8L5JWiWDuZjpZbOWtpMZMxlXFag==
sig: hdIXoQIxNcwXPDT7nKd2btjid/BTTbhndKQxbRlbVQnTRO0a8oGXxdBpJ0Nx5yeGy7X+fSBM7HzX9PG9i2MyAA==
---
entry: 29
seat: insurgent
do: mix
prev: jpynKGc/vQtIqdpGqlvf7SOGNYLXfkgksbepXVz81+A=
tokens: FB+3OUbfgEQgj4YylpOu8k+n42QVVHJia1JEwFg8knkatVBg94XdDn44oh9/4ESGtAY3KTqh9/FO7dqmtUS0Mg==
sealed: zrPWYwDKmJLQEjuyj1v1ooVwxhl24Z8cGtsSb4m7xZYAVEKA1TAXSA38gupdj6j7hmkai9MSvP2963h0HcCj8UYCjdM9VhIcGVA=
proofs: AAAAgA9Xukn/h8Yl2D1c40n4czoQLmzkol6DAXEuM3S5Vb9BCnwOjvQe9/vIsyxcfWfx6rimv3UxqMvHu/J7umk3BTgE+S+SpHIotVtWSi38RoQDSG+91PcPPgfuRvPGhxQXgQzvaeEbh/KbzV/vsK+p4y7ir7dYbhmMnP9kLervNOyV
sig: KfugXiJOI9l4lo1i/pWDZC3mn0C5VEM/+ILnzSiRPXXMp3SqGo1zhuppyW1BSDTjyFK9REHOUK11DPgfXywuCQ==
---
entry: 30
seat: insurgent
do: play t234=call-to-jihad
prev: RsoH+Vpp/NCpm4xCWNNiBccElsJhGiPo47Cf4hoe8vM=
proofs: AAAAIMIS4wn7tchRwQGp539+cv//BjfDu2IwzLELEo4FDCUM
sig: m5fInkLxUGPk+Ypw0ZDumhgl8VZeBAa5iwpf0MMOmP918MKEmyZeKoWLz0r4wTsFXm82QU2Ek5FkrW8G4gmNBg==
---
entry: 31
seat: insurgent
do: target quetta
prev: qcvCxd/pZfw3RJN8M91Ls8RJf7cDUFhWUtVQmTuadLY=
sig: cV5UA2bO5dVPBfpw5ivcYfZFytQNxUofUrv7TMVPfshyveSmU+5YBRzUfycrWUNif8ELgKaMc48tvtpg5VT0Aw==
---
entry: 32
seat: soviet
do: deal
prev: lH0wMoJ/l/K5Tf0i+BPdJfRkxXOOy9KQqIBzUGI9fZA=
cut: uh4xR792uMUkebecAjxsM11+okdbOfl5/JdGLK30/Kg=
sig: lI1RvnSOK23BTNGoUPGY2qz//3gNfE72sgfEXiCFcDW+k2kl8dD3F+CISgsG0OEr3ZbvolCLbHUy4Ud8AH6XAQ==
---
entry: 33
seat: soviet
do: resupply discard t191=national-reconciliation t202=infantry
prev: 6H00SO+P+Jv+D2NWrXMI2XNBKUttOTp3i8ZPJtEPO1I=
tokens: /lBNwL6mLkztfBFhnjh2wmp6hXiR97fw6vz0N2r4fGfwJXxK397pZb2acBmFajZAHMaP9fhqpwFkt8ZAmlJwK2rTsPtH53a74HnuXG35mr9slw1xGK30NkmeU2rDKBN50KmWB61UnhDxjAo148F7hEOfDGfkywJqe/LJHiLfemJOWERuV1XJTobLu5HCGFYun3/5toWWl1dG9Ock4MeEELz2Kq4xmKNNWGgcIteUxPwGbUKKIKaAsgGd/Gi3fuI6
sealed: +6Txrq7xDWm/tRsJSJcJSDvo5JqiMHVOlLpzFd2u10JfmWZyahhipHn8MjeuZFvOY5AJCisFv9LbXb7g8B5L1dKoRO9eYsdH6kQWQLkt
proofs: AAAAIAF8rYYI67saDw7agGvy1uNReOcmlfUiylTe3B4IYo8BAAAAIOikudSfmD0m6trDP3vbKH+2nMDv3cIrc/F48A0093YLAAABgAlTohe6s8CwjKo5uVtjMO1tqrcjTbhWs3809gB0UEI6AGgFuji1lm1PwCb0mqJxgFAg6vlYcjjfJbez4nM8JloG1mgc2HeHyicmq34Ox3HsChu9Qe7cA/bJuZMZ9uy/WAwYZeoZQgv4Ih4TAKLPo/t69HYr9GoLWe5ES2NNHOGJAxRvTAPK6Y8KPINm0mA2+fO5In++OlSL0QlfHS8rUhIAZ2+h5FQjvYlnzSKiNOJboAT1k2onf3Obr/ndYaM7Hg0bouEwYBspJj+gDYwpaLJ+RLnleDkhjiFC/p1UVgf8AZhmTiawlOH16/nbUtsP5c345VrNcY8ASjGZfhKlkIcAaQ+ZncZcvzYxoQ1Fqmo9rdSpTzpRTnj2b9JUhJtCtgeEwRniNn3p+t+56mbTfeAwncpg/E/jOvvjTsaA5vhJA6vS8io4h6hNVFTgw46m+eD4M5zj0y3mO1Qf/R55jasOZ/2ne0e0j7rLklAbxPdTV9dXFToPR3snak8Y5gEV5Q==
sig: dQth2SoD3uWOfkc+wAEjRfuUg1gj2Cwk5uuf0rl9fNG9tXtjrCkQRbb1fzBtxWl8JmbDkUi7CzYi3fiUegXpBA==
---
entry: 34
seat: soviet
do: end
prev: hwGoAdPBF1the+PmsekzRswsOVJEG7lrfw/2zeKxVbw=
sig: XGfzx89jnikmptN0RQJz8a8Gi/eLTmiREaSiSQY5Y5ySIaN4fID/dm0Zf92+6QOwdd9d19ghvFa/xt/pC0yWBA==
---
entry: 35
seat: insurgent
do: deal
prev: 7Afk0tuhcgRpBuFKylfMji+UVSbOvRnKXRLtQhIaezU=
cut: +4wqAzCGyLOYA9AU4harSt0eDIdHV/212BZN4NlCd/Q=
tokens: GOB9smHLFP7I7BeMuI8l9ywskZQnc0AiDxnGQl0uwhcwWv5ImSTtqEP1onVL/43dnJ/psGzJEetEIfjPW0zSTXYV8k6juwd2mON22Gz6DSS719Cg719ppH2eEETs5LpkCk0bktdho2NASTLLJAjwdsns8PYt6usWhVvLk/SbBCY=
sealed: eRXPIOVgnJO0sbU68EUHGd/VbhrFRgol5uR0aU+Id6nZ0gQ9fczjxjTMCWxB6dHaBAXQQPACqUsj8dv5xRfjcy6pmzxYnVeLDmgz7A==
proofs: AAABAAcm3lOFns0weQ82hIlnVtHsJBcnorp7Esm8QKhLcZ6CAs0ZcvOjsVdw1A09+di+zRrUs4ibVHUJOKxZhN0GKecGwfKhp8aM0mrN80JT4X2Yjp4/c1Sl+/boUNVPWoCtzQU4Kd3buLSrgZBljoDaSZfDg2dRzNNxsJ1uRsxuAlG1A71aGDOXSt2ungJFxnhJ9grF8B0VBRVwdyEgXZvtsWMHi9hfS7uR8gDrU20AlaAYsv4yHJE6qVjxo3VzHkM/5A8TCv54p4Ul4zeZhd2EIriSAkmH0cbLyYfcYgNy7j5zBw+Z/I/To8IJ79fFM7xaaal5EXoE8Lrs0qbddeGJG1I=
sig: RvSulvw8ki99spWxtpZUAvRlQjI+ZFsRVj0QYko+nSMlmWe6/FEtADzRoGdIujVK38Vg3t8M6wB8CbjyMtOPCg==
---
entry: 36
seat: insurgent
do: major discard t235=shia t238=lashkar
prev: y7dB1QpzV21nICFpefIu/Zhcm2yFs0ckM2Ch5VFqRDg=
proofs: AAAAIEZq++xzXHGzRSYuSCmqkkUmIZ6Xc0gEhr+n+rO/ph4MAAAAIL0dS+/1s5setn6ZCS0vtAdyz/dHsk9jPwjxxKrR2X0D
sig: gAQErj12a9TM2s02FKXulmHfApe3JhWjWgNcu4YXM/GUhg/v51EJqs0+38TVP/ejUJK/IP/JpR9SnuAf2axzDQ==
---
entry: 37
seat: insurgent
do: overrun t282 t283 t284 t285 along quetta waziristan gardez ghazni discard t244=lashkar
prev: LMFLAnGpe+LxMEVbRmTvmBICGt6AHxLfw2H+8kmFemY=
proofs: AAAAIKERBsXYBbDppW6jR1W3pIzVXIITSdI6OO2keZ4z0lcK
sig: DVNArBI1AgSnIYOi3wjWCPkEy87dpjaM7cdDIYw2ETGNlXQVNlij30DX3NN8UCiPfNZaVMq+xuM+K3TsOULdDA==
---
entry: 38
seat: insurgent
do: move t249 along tarinkot kajaki delaram
prev: VfeT5aQajWMMIq7s/3EM/h1KMvWV9fFScSAC3iTA9j4=
proofs: AAAAQAwkhNqZaxSRHKE46gUWBVp+4XKO8hZz+z8voDNPIBOuA+3rqgA3u0uQSSs9EukJp4ilYxrvxPHdPGo+8Ko5oxU=
sig: DoC5TQrOXCSIWBCPbgnBDPgzl7b0w1oB8KBPewJGcuM1eGHwyLnePgxiXuQk4bO8pmetxzkswFtzZVvJkzZQAA==
---
entry: 39
seat: insurgent
do: move t208 along panjshir fayzabad dushanbe
prev: OkOo/1etywX+pWzMq5zDapICEohIdXHuVyWzlr65sQg=
proofs: AAAAQAXQczgOLwqwH7nL8TV/RypoIz91FQ9IwNnXmEp2Gm9BAHqjVifVeSjC/fU+NnyqL5p9lRBsHBxF6PX+7MuiX0U=
sig: 0whgPwj7PA3y81vn61i0L1Zuf/T0d+aKIqtTNJlW+pZq/PdWaDpELKskV1IRceVjYUoZpoMrEho2FO3MMmsCCg==
---
entry: 40
seat: insurgent
do: move t205 t206 along gardez ghazni muqur
prev: SU8YuAcvwLxz2GtC3SeH/8xCn6Sb/Rfan5YCKV799UQ=
sig: bJynkQxIkQfyyMgCW5d1W9nRz31WZ2y7Fd8UOuAbMM8FnXOTzBp8uHDnetsWrEb73DizX1MD2CN6ljCZKJg1AA==
---
entry: 41
seat: insurgent
do: move t247 along bamyan nawur tarinkot
prev: xkW870Y/bpb7qRai3Cr+ZKdmRs6TUiz7jVZ3u7si/es=
proofs: AAAAQAI858afFoPOQ1iKjgJzsXEq6BcZj+0GfcFwfQt7GSfKDwbY2pkno9enk65ar3Dh3r7RiyhN5asdRUSjJm3b1R4=
sig: gPznUGn2TLPVNvlS7i5WGxZ/VIxmAYmGtjpHlIbFNFMPEnMpQRl1Z3dcMociOMschIgOvhNx4fjFBA6PAtbsCg==
---
entry: 42
seat: insurgent
do: move t135 along peshawar gardez ghazni
prev: ZSmwBMBW+vh2so6rqJ0JM+ZpiKHBGD1qdC9bBfOFDvQ=
sig: nSmeBL1AsN9/zVPDx9KeTd3xq3AjYVH7GuoKTCJywPeoCYj59Rm4U406/cxuiovGcLqQ8eW2lCtwjXd8nRX1Cw==
---
entry: 43
seat: insurgent
do: end
prev: FzP8A2s9K15yqIgwlHRNUi9/1b6q7X/+FZTFvknpjCo=
tokens: jHTe4KslRMfsQ9+Wjt0opHQXNq0etDU3p4Ju84rihgdorzg8nklkqo1Ubb7hU+67u0HvE591OArs9AMNSFcPEP5QBODTu3YuE6YatfRAhlZOSzAcv3wq3NIHTCPKTagVQM5Mvkezxgrv+26Sf7qo2pxEtLleQOaBSFlZ/QQyEQP2TiGppSKp0xp0VnovEFK5iDAQoOJSx4G8Cx9HeDyAZv5+01N0nhMoRTaJCvG/9nKKp2iVNUSrQI6dxRx9A/RJ4poMn2jGFhdekldVHQ2mK6afc9+INg2Q5U9iwXzbhGCUlrm6syTZew3TGDFvT13AfHRdmMyW2alpwqApRsSMRw==
sealed: G+SByYjZHWDeMm+itf0Q4ivZVL5qK69HfnBoSs2Lyd5f96CxHOoBtaUfWl5YovnN4abSWgI7cOc1dIfxvNkEWTPFjksxKY3VRN+LZtD7S7w=
proofs: AAABQAbIObYFUoCnfvwzP37qiqzYPBMNABgV9w5tIN931E5jDN3aysWGMT3TJVKZMVxq6eeS8lMs8b/yckvwPotQPFAJlESPRkT1XISg157wkMrkRSWBhvnNEGTWljhO050eOggNiOv6fthBf9rw2A8b2XGvqDQ1JJ36NJ2hX5YRDaD0D4oojn2Hbo1LgujJ/mq0pv+aUIcC6cIsGrvPMsHBoPoDXDzxqX8IxgstDdhc3sx+ORAo1s3ckcfrVD5lN5h5RAFtTZbmVgPaejPD/nhdKshOcVPumnbT5tu0jDvqf2KMBYCKCBtH+sia8Y0uXir/FPVdSM1vAiFNfngfoIFD8/EDIoKtWTK/V+wWbr2PbB84GDbR2erCbJdhhu8bzHeo7w72HWp7Lh7IfKSsOK6KfV7JfcxFtyWwOg4PfULh8Fl7AAAAwA1dLOYlgLaHbsZ4bL6y/qE7pKgbauCogjItUyAeo9vmDGZPHmuu+i4MTiQOTCNlgGqjmWjI+a3Eu7DqXXFyAjMPb9d7NYY1idoS72mqaTiJiMDK2t76S+NX61mso42NYAok7Dydmzqnk9ZGzwRfUX2ZSQHmpNiu7SLDiSUj/T7RArguEMuG4rIkF+foNdBkrgu77fDK1VPHZdLMGZzmGTEO4w7yRsYiBLSeknWZJeB5xPQAIMvSuYI8RMyWk1qCJg==
sig: uMtS2/gQr2+iuRDNov+KLMeL+Bz2+ReXggfgvG0TxZPntoCYpI3+MRNrG2cYwnojp1Le0J43UMnSVnZQVImPDA==
---
entry: 44
seat: soviet
do: mix
prev: u5n/LtAjgMJtHu0sFaJhWasHdnwIhmAtQtAQ4Zi05vU=
tokens: xtiEjWgw06kxPkZrR+S6IaX5fGoe2iL5VbxZYZ9phgEYbLMjtxV/FFB3kAcfGmodCZcBHOX8h/+OE0Buii7UP0oS1uwuhtSR/rHAjDWC7MWq1DwBCVhH6FIvADSWSPggfGBXMoRU5KsWtqZdwS36vl6pjXqxQnifMMCbp6qi5ALmZluKfihX/NvJsAnfNLCTXChiwJavdmwfhHxmjJUZPAQP6eejJNLGUlH//0xDxCvVyUYHBPkrW6D0sqZEvcMQDmQqJ9vWvrqqTF9V8Vb2X5bm/ArsP2v3LbuZPWg1h3o=
sealed: V2b36LAbOO4rA3woSxCn48rUnkud5StJatuAG5jRU1uEBiGZC4+i31kvMu3YN5dP+iEMXQjID3AEOl70Q+Y2elAeE8tal3NlYQ6/u4HULg==
proofs: AAABwAJ6b3ivxdd9ruhElPLocHfs9BdY/no/d4+8Jk1M68AtAexnbz/vv2RQJmLKohtM5SE9ZZcwVtu2O3TlgpXVri0BGUGsmp5TD1kISD0nZkIJvTCJ9Vb9us5YnXJjAoRtdQTGS7qJW6o+y4+RJdFGmk4j30L4V17KLjs71fZT2q3JC020v+owgwTzwymKV6nF2NMh3lOb01LRYXxlsOLqJFIDL/epRxx+AYKOhlPtAgPu3vxXX5LEO4yAhG33AW6vaQ3G4hO55Z3bcjOjeuM0EmUtfjP+HTGH6T1DhlOU2u8PACyPhjG/tyTW4VtHhB8YXri27LmiQLswmNDOZiXQvzgK+rdUKB9yFB51w/Yy4N8x+M+EMtn+Vj277o/LROkazQFp2zIihLL+DO4sBpFCVwYYklIviqcjt7EjHODJn1oFAF8KveA0zryUhz9tXAZIa+GK1Hp6vScrW09XkKeDUU0CQkAsIOAfvL69XwxhDmk98IirtlPapPJ7DJqMf3FibAtO7+oqdVXyVwJb7PQe4QVbxJ5DiTrTMoN9jEOu608XDXx1s3wXWKjunuWH2zWam05QXKkWVmmzshYFVaYsDx4=
sig: syF22gj26JvKfgqyPX/G5Bo6cP89sH5S320r/fZCk7dyLBSHUdvTPnRq0BNOX+d1LJD+4hUHE7ICXBpUXF9BCA==
---
entry: 45
seat: soviet
do: lose t176=draf
prev: zQY6UVsnnEtd6b0F/p994owJwHcVugL4xvmKPlAx3eg=
proofs: AAAAIJym8wuUEwyaFXz3Y/BeAMXOJruX2K+utrwPYXpTCegJ
sig: p3MAFYxGa/9Te3tqcCPAho4xgPW5gEAcmFcjpKVzl8/NKoywFrAYnrRAbuIjBzP1iNdn59qF2uurmsK/2AJ7BQ==
---
entry: 46
seat: soviet
do: urgent
prev: 9L2xr80pohrvtaq+Q6gCRibQyNstK4fGI99SU1aM4g4=
sig: eS1+ygN5ZmN3jbhTgrIsET3hV0crVTrfO584eQrOxPdXZJpW5x5+/bzSirQ0jwcYEfWGFaByM0IK3FPjmPn5DA==
---
entry: 47
seat: soviet
do: move t271 along turkestan kushka herat shindand farah delaram discard t300=infantry
prev: 3aOMvTpCMWJ7Ux5vlavU+RsXnSevOc9uvI0+pQSo3CE=
proofs: AAAAIGq2996qF8yshXbD5Hsiui304eQWV9ib9nxY9/6YatMA
sig: 1ueznJHnL3DQGgZOOE4RueJsjvaxMNRyzsrhTyHwM4tpUx/qFa65iQWp4WhVpRtS9UikUUL+H1N2w3e/T95mBg==
---
entry: 48
seat: soviet
do: end
prev: J000W0gYyN80S4wFPs720vGQ8ZUXfNkx9XItJU86MYE=
sig: BKWihAG1o2xA03s2/j1m51Za0V4gfbJ6bTU/uI87cCF4rPEYMqC0EuBIL/xkj43StLmrRX3Pn9iCYvwXcH8bAA==
---
entry: 49
seat: soviet
do: commit t271=armor/mobilized with t297=armor
prev: g+F/KVfHlFNTW+iLm0js3SVEvGjKOdjUkLXWnS+ziJ8=
proofs: AAAAICbyv5VB8VK582fCF/c2R0OsUnxAA3S85wVabSNVDPoKAAAAIH5+zydhuQkIilYjA8yfZcqeqn02PgHwgy9foxeTxEwJ
sig: Ktl01AhB6mg8786AHjxfPHPOAqoJYMrFatX5cJnskwqv8a7Ya+RSDdGiBK2Jz7UiU2NpPry9ui7W2qdtt4kKDw==
---
entry: 50
seat: insurgent
do: pass
prev: yle0nDNijO8Uo6b1j04SwJ7w4hMxNNKZkH6oaKJ6jPE=
sig: kY70gAhUTUFldaLOY/kJbhwWrPVplNkf+Xco3nWPbaTjshapUT/h2J24YkP27SlxG5TV2+2yfhugxeHZFrXeCQ==
---
entry: 51
seat: insurgent
do: lose t249=sunni
prev: sFcZ0RXw8K4FEXg1XzXiBL9EW9OBF+ehdQjoHxRT5Jg=
cut: hH+fe+OyeXwbkCvBc6BpCcISrtTbacF7KrZXY/Bchaw=
sig: nyAtJibPWilymb3qprSZkis9ZEp19OkK25JHgp6W0dM4hwBqFVyGLAiGVKiI/reXsNyJp+7Olvw2DO4L4z6lBw==
---
entry: 52
seat: insurgent
do: resupply discard t239=defectors
prev: ms6hY7gaeAFhouqwbtjExC+GYNED3rCbQ76W5aA85GI=
tokens: vqSaF1aWjcdHYpsYLgl8ZzBYiH6+V+Zj5x/WCo7PelGWwWfn50Wt3EWsfAAi/fmt3SA8D2TeD51Sb530xlWNTo6UWNkvoLw7a3DEk7nKfH5vO+zZVxaQQ+GpJu+GkpgmRLEGTuq+H4mmez2Vuq2LRMM4kihNzq1dOdaaZ3lzqgUYbyHv9sWzYpJRlRHP2NMGoz8eRjEHL/vuMeqnV+tVD+Q/2u9zB55LH3POCPUGmIFK/0JJ/uFPHyzpqzSiusxikpZ80WP7c/Cwc1qZTYKloIKxTRX4k6/TVvtd2LpJCF64cAppI/9oIyCgyNLwgiLUq2a5XQiAV8NRnzVR/9IPFToU/wNuQhFHjmiN0f1joCDBenHgJ2AoaW4ozFpGZP1BHK9N9hkF7H0N5uTi2ZhYs3ctfpRordrBPEfcFqx1sHY=
sealed: QysLhgfsNy1emA7WW6zP/6HrPYM8TfhsCxGYr+gXfOlntIeVsKyWEwbm9GFPdujyoZWSRLTenI6hc8xuugDexTRDY292QJlm+CAf7G3tc7yg2Q==
proofs: AAAAIIy3k8tGzz3VN37Q2Of/BI+SJvx6oNMyTKXLjOZGS4kJAAACgAf/rqgM4Wr3n60mw17gT0pCl7OU0y8/J4HJKTDLQf51BHW4Z+9CHmdOvwecBnboGYoG/WQ3tzPMe9kRakox4u0Asz4ayBm+jKK94joHQsfKphTvczQwNRbj696mGGfCYQwVhUpU3L+wraZ3UJdY/hXL2vlR/M8BOTtkLRCtdWaoDIgM6XYvMWlP3EHqnCX/4e1beS0YZMIfaXbTNXx+MAoIwNuWIhmJL82/1uxDOhcp8GFh7d19o3b7oPTslsizgwDDL+ZH9UG3oz48UlB/o8lccawckn8P4qs5/yzPNYWcAIBdu5Iw9pHqia/4q601tvwFR6XktbaI+0KhDthaZn4Dy56fF2xklAIq73vnQEaoHGT3+g095+JDQ+50pKFnCwJeH/x96Sa1Tp1t0qZxeuSTWZczHePDE15wiYeHX8AQDX+JpdqwK880o2NkmzR1paNqQWMLtZZZvoAkc/cTv8oCWIDAlhziKOsi0WLyADNn/GztA9Bkty2DObxCq6+Acw+nNqy4zMc7eSABR2hPzGiAE+2pQqI8/PYN5BRuZPlKD1fCdE0m6ri3qDy12Hy0coB4d7QRozAx9LcaRgl8WsEPfz0wJVknsAPLotx9zhjike2tX3iWPN/e7L54NbblqQ8FBqR7KjOzQfqP1fzHKxwBEDkffJsgplE4dCQLWN+5CljwU8IOTmIAdtLJvRglM++u9/aa8LQDvGGjDPJvbYQDqGq1DjbAqvT9QxI/K+WUUwe64IaeMMSrNS6igDXs+g2s1fDDQcVP92zHhCimCBsfVr7TnEptdRf2C30s/SDWAMcS+FAt2f65mogX2nruL1EVjHHrRGHzRU9n1puhJCA=
sig: wMjpjYKDermThCtgCnKSF8FtAIzA6Wc2IAiUi+AwqBWiksSHRuCE//pIOsEJw8GKI+ywBRL6Y/06LeMyn4azDg==
---
entry: 53
seat: insurgent
do: buy t310 in gardez
prev: xG1sTdabwRMq52Uw4NrxsCvX6UB0Au+qB1ziZO7BzvA=
sig: WPSiYsidLeIM2aJM2dIdqhcWnTxxr6yOYJ5s3isH+fwM2iOhJ2i/KAUzpKC01lf1tZimu4UYaFJsX33y+ezcCg==
---
entry: 54
seat: insurgent
do: buy t303 in fayzabad
prev: DZaicNwq5w+7XxtwFEI1HEvWY10CkjrMRql76BGbWI0=
sig: ajiEMmXCkh8Bp69wYhz7MsLwrYJN4HEeY2XostAy+2yCEGuSE2dhz8FjbxyORU7hqvc0Js3yxVhkUGuVfJAnDg==
---
entry: 55
seat: insurgent
do: buy t302 in ghazni
prev: iPnfW7QpjpmDNpXpVZbaZXdGEmsImAiPLqOncd2H3Pc=
sig: LNDLq0KpYuVFzez/sp8LSnmhns+sP4l1/E4sGGlXbUFx06pZB1H0Lp/+WQr1pPP0HbaBay6Pp1NmEm1wMU4AAQ==
---
entry: 56
seat: insurgent
do: buy t308 in tarinkot
prev: U6+VAZ0w3NfXLXYlP6Q9js/x2pckODM4q980dLC5tSQ=
sig: 1CDt0v0JJbb/D6vYKac9MH9e99CFI9pHn9QtUDHEwIcPNHVny+6yVjQd7hsawYVaePb3Q4PHs+t55sK3Zw/ODw==
---
entry: 57
seat: insurgent
do: buy t301 in maymana
prev: zZI2hBSXbwUjYF/QviZCQl75wdjaLhS2oYSYkUsSSvw=
sig: zNkVRPA41vmrxDsWngAypblBMOxGzoZzbbjLeKFb5Wq/CDBPENsahA0gN17U2gLH18yuL99tHM3LIJI8JS11Dw==
---
entry: 58
seat: insurgent
do: buy t306 in jalalabad
prev: bzw7j8R3UV83gVOlu2VFCDqhaZInAqn/cFn1PvD3SvY=
sig: Dae3gCmPyHYwuETXK6fM/7LNvxKWxmry1Mv0YD0UseOW+0rocapvZvkccme374qvdQzZIzDEk+Ug6HITUeqyDQ==
---
entry: 59
seat: insurgent
do: buy t307 in bamyan
prev: 0rV9xfzrJ7YuaSIL2OTCSEgtLhnCUMQKffSMreh3Fdo=
sig: QBssMpEQdM/FhSG8yCDUwfCM2qJ73S4j5TLm93XVrXVyvrc5+7T0MYfs5WgmkVAoWb/n21FgA6fc6GR1uRJpAQ==
---
entry: 60
seat: insurgent
do: end
prev: rUi8wToGngEBE4ZcauYhZp0EZchWWakvV6tGKRdJbws=
tokens: BlzAgmQOsBenhCPs0esFLjRkHxN+FxvmU5eewJjkFgdIPqug7C3wmd05UhzDdBTRPCuO5y8SrqF94zcuwzibfggcBD7K2Bs6qUZ81CC6uPguY0v17JEfwCkNOUbEvA5zBH/XQyAQbhGWkhfPZ8wBhnw8YQpwnflpOGciNGtFqjsGsFl8okVTBsc/4CQ0XN4t/cFBxb79oCVTydysDpPNc/Bqx2+KcSgxYdF/hyOJXvf7cy6KPaJJpxv6EmzuMyQ07Ddjkaqm9T9kEuRDNEPp0w2bmgxhNdBj7YBULdWgrmP44GdY9dX5L4doA6jyej0ReCRHBV2ip92VKwaECHBoNSYoIpkljreIZG44o5ct8Ae9UsSUT+vtmSQ+S/8jXJBfglHEf6jQITj+5Q16PTVykGoDFmgDJaCaQQlFaom0nSbgxOs76ZqAMFb+7JNP4+JIg0xB4zJfMA9tZ0yBd+FwQ8iC9qn4CPp2Y22wEKha8VeOy0e2qh6DadKkMicp5ZdSBLpmMAFq7nABNw3+s5LUjonVpwpPw2TEJYxfkHjZSBBeqBQPlHzhf6xKSxZlk8b22d2MpOXI3IhUP3mBkjhQccwVXopJNWF9gCaXHyy3S++EUPF9jQ9Aw6P9a2S9h3sL
sealed: 5UPHXa15Hd7S0/1d8lDxMLDurg2u7KEj//tVVmLF/4jZBxRLpPke4E1+QRo04rgAZV24ve2+mtEz0YfOBhCXhNSzxqJCLQbRK2+Pqbz9r1k5JtQ+SK4Z
proofs: AAAB4A2kmD+EMgBeHkLyLIuK1QuZJykoh69PVPBGipbWFOYNAW3+3+nhin2uV+2QXsLXhgLshRJNE8tJpkpbnHPv8JgIKFK5TJNvo5gtz6kCimxRwuViZw6XWj+zOmIOb8Q4MgXIpLELLabrkIUK9h4vbdGTR3pAntcbZuu5PF0T4aN2By5+uxVBNomAEohG2WCymZEh2gNq6uaGZAOVAZN5+R0NR01EmpQ1HNW2D4EU8OOSlbaWf0N/Fftk+4tKyc6YBAjO5Rr4vVkFUH2qI7gTxW2kZEN1oZLvZ0/wPlId2lA9BLvvrm8o2TTYjiwLB9XSxS2e8PNd7HjZjRfEd51+oRgGOGd69kJsGwXZtNu55xfk+9gWwMcOmDHvJpL5zpXnTgRrC2ULhi2ipTvFiCvpxuwfZVYWp607kuD5+sjP560NDlQpIIL3lYxPWGKJhMghfUn4Af2USpuSswBFco9tTB4BViE+aCpGj/WqO9Bm7Wb49pbeNZly8hBMk+AWMcqC/gBcoIVOLx+3+b7alE7pc12UCOHNpLLHhZbLgZuB2wj4C2OCykAChclsjXnBsxYhhaoSuEofimtO1JLx3iJIfJcAkTALkUXX2tIHRTp9CWth0Hh85qCrZFU/GkdT77jR2gAAAMAFGKCQMl40vGENRr1rAgNY89GHA4jYKYh03yF6jPZCBggmxclvN7tSKmpdXjpSOTmvCe4PFoOX6qTUyYt3pcclCV35ZuMcJnXzlQMTGvKFr4HG26tMzFOSEMBfANn9vZAJoJ8eSZ0KYUVSvdf4ys7DrmMclLXf4eYt7TpTnHfLvA0uE6K0DKIOAQyUwL96/HRlT5TUhXD8PEs6SUJLqXetADKFFbnedczevPRnzzRAywWiyjCc4PhgVBFwTM7q63MAAAGACnwKhJKq7v8za3IIire6qvlEpS4WSnBuCt115juRTI0K3fmgS56S5fxiMAN+vweEdpfoife93xjgDWHHYghUdwpYWOI+lRp9ZkIsWGjxKzrAnrhNii+BIePwDnqom891DXnb+ax8Rya/cAY6yAbuRxKtx1N8wXv1oZt/lSbdwpgLmFMIhhAeb7C0RKF//2GV0Bd1j6ZtCRxcbd9lULOeSwMKp/PhIwcxMz7xlz6gm79usjstLT0x36ae6SXLGcubBpHQZJaZE0VDjxcKhR1sVc4BKRzWI2uPJDsno1mwpRoNdo2FCK80d3yMzOGxMPqUOwk4AgAraIDR+vAT5Ydh4QMJ55AOjEwEOtmO+tsYlf8BjhX8xMn32b6KDbMAW3h3CeufewDnhl3sR4xnn7W41igKT3tuAhAy9ki9BihxwyoBtpecJSHXcpLYRSXwAlSHVOlwBGrryYAYLXrKoBDuuQq4Dwe7S81YTbvFjO+Eaoedn6/bAlBR0te/B5R62fBpAAAAgA+GUTYMbqJ3WPLEhzXt/7V5LFnBMF1cD4TDHltC3CNSAedlOKjRfmWQndkYgNq4u0mvNR300rFH3YfUNyWzOg4Nb/tLyb+3QPSiI3l/BztOFeiQ7ankRBqebIWvBZq/3QqSlI9ZnVao7YlZKiEYI9sDnISFZncXitiPmXQsmKsmAAABAASJdqn8jeJLHC5tAsP5cHqV51HdymVvBSOgpsBOctm8CVboii8GC9cKP7LKHjPbwneGb5RyxRyt/p9SkZJUgcgFjfTeUP8T3bOigcJqFxehp7cG6Lcq3a9Okw6GbjMofwDEwMZiF9l78fvaUWL/2w+Q0i3XmDJRXzR26q/cFL4yBq1c/vTlh2JaASkRU10oHIqUh/Gq54haWOGeOerkdd0Ec/MiCPw5c/DMtFkMHi6NwsnZNgpDq4l3iGWPjA2QSQt5Z/DW3rNxpM2LdZ23iyvtTUgnwmKRQWbrYmNWDGEXAlcruJkKsRG8PIV7wNXebC/DE1DYlSClz8Fde9hhy24=
sig: gBNZ7/1fnk8sLBNWoXQSXWxGsMDCK5mggN/8XXxAhJUbuceo5D2vzD9cznPWaaCBn0bK0aDvUELSGXN5btH+DQ==
---
entry: 61
seat: soviet
do: deal
prev: 9Etv3EPHWaRUblS/EPOTTQqk1i6ZqFQ2QsevCjgNb80=
cut: MeDGy5hg7gqznchiaXtqXemP3WEqSZHJSLeF0Buu+jw=
tokens: xibI+VN3LiwK9oBmaw4G89qDlhDEId5X9MjLgGfD5T+qfb9yOgRnOZjz1aWq8L+ThIhJ8R13E+JJsowlBgvTRAyNI57WKj8PvLrO70vS645A2tbvaN2z2zmjL7jwJSI6dLhgiV52RVkwU1QNlbGRJF3N8Afu9vehHdTvkeXAFUNutu9QBOB+Bctn6wAyhVF5oqDutVpSNVCnNOqyudwvRba/tj3rhE4khk308TL68tzjLasckCPOupiuYONtDBY2
sealed: 2eFYT3YibJdIYL/IvGFGM+4ty2yYXfpXmvygW1/tfp9KfRmgTpCdKT26PNdL6VgFmWm+BEHI68hPTVoXCY6OhJ8/wOhCTctp6lqWXA/H
proofs: AAABgAqz0zv/pJiuOqm09JRo7YzOQCC0Y5P5olHEm6I1G84zAGTQhP/orIzgW6l0rlb3GfXzdvhdKqC42Vz3wfutGH4JyHwybcg+ZTaOixPyZPYufvDSvn3GIy2psNgdQgF/iwCS0XcgHSnYEv7Lj1Hm2gP1acgWDL1MnOsAVvWq1HDPBSkoNd7OTALEOLISKYgHkTuY86w6AWMIFpt96Cx3kKQFB14uG9B9vwFnf1D0eEBuC0XmFqpVKOW04F7/XFQJaAHJz78U+kEFBGtq+nYAamme2CvYW12MIyTkfgKSoCedBpgjVF64RPpMmuHhZg145Js7LpPwXzt7tB0F3xxomkIBWmdX7o7byQ7lkbXKTzizsHtBJOC6lMKWPC7AbNZdRgCxMO6mTJkosGlT/Sqwr/ODm+DmlyMXl+55rqcwFv9ICE1+yvkaNaST1HGFvzXPN9r6r9NMYZc3pKALE5T+ZuwIgNT6zFdzJBL7efDNbqGa4v8+Y8YzRPfxe7NL0ZEosg==
sig: SkL7e4m96PAzgdjfEYggGP2S7bHa/2webxWQvoj07op2JP+EpIDi+wF2Lvfz4afV/ub4k/H8mxcwlDLwj1QZAA==
---
entry: 62
seat: soviet
do: resupply discard t327=draf t330=draf t331=infantry
prev: RKwbSJCl3mcMn2Sj77+kTprvWiQ0HMvxOd05Sj9ptDo=
tokens: 3t2smt1cdVXC9ff3sefzL8QESp7ulBrN6mYfehCrdzGIGRf2RMVXWFj8drfvtOUaKqbLToY6QxjnqcOoTcSFXfZvdmtndiegfQB1x2nZ5rsmyw1jKC6p3vn50R8BHMUZKFgmqsKTcuZ5J2WupE3yysu+7NCOIuloycHgdCFzhGc44z4dXiKxrW+CelBZKvkdJOxJzJI/Anva2WUzdNB1aLJjKye116+wDVRpT4IJyxLQwgTM5iloRT0rIsH8Kq1XSJSf1oJoaPNJa7sJfcYrzi3g12pNADl6z01ju1yE2kU=
sealed: ofSQcTA2y4Zg+BWx9GpVwjeKSIQtjtB65zIEb/gkxvtTEup3S7HPiry7nZMSPIrwGo15pcr92OdUTNTMkfjlqWw5majc4TulwfkyKUZRQQ==
proofs: AAAAICP7YTDtILAoh1/X8rmDmggd2sTYb0fe7RLIobjLDygBAAAAIDsQWbzABLmX7/Lv+vd7AuzUqUrWbwP3KdzfhsSbkoMLAAAAIJzbHp4NxNrcv5n03V+OtrgVr9234MA3rO7gFMdLBPcIAAABwAYmbVOPp5gclad+3mjgZGKw3Y/5lA5N5oSP0Nk2W+3fABaidRGez7wKjLKAMBGhiLiqcxgfKclY7UBN1pacRyQGC/VEiJITdEq+ncGpVolfugndkvcOrNQkbGVBwSuplAtOLUbgh2g9cxlb6aGhQLayFjE1S2zL+7tGnxFmlwUpD9+cX+P04YeGGqTkMQnYMKIDoyhExx/U9xeKMWtZAbIC/pxucfws4DzJUo99Y7mIFOuLnF12CBKoTV17EhRIDAcMB86bRG59IHmHG1v4BvkVjY2q3s7RSY35s6jKjxn6CSbd+5/CrugYcgL9QYyzHNN+V2IDjMRTVaMzLOxslyUGz06dH+RD/Yqhp8Z5BSo8W0x5VNvTZuyezPMFx1bATwG+5gQx/1f5h+xp6+5E27DB1FLEJzTnnMwjdvjn2924AAsFnjA6dTcD8xk+eZ1y74u3V5jw6hzcMAooR5uNXzQFDA6u7FfjrUwvQwNda5Brmu0SPWmvSoV2F9HKysudzAo7526I46WQ/xAK3kR2Y5qT4gUEZ5tFaqWnnW8AsswGCnOjAIBcGcnQJt0zSj0bHqf27CE8dVIJp2Y83m/NOZ0=
sig: R9xHYl6SLvwQ/zyZQD8XFrLFb+e8w/4wnKhr3u/PGKq1eKzRE+5ANkjTLFbYB0tC/ELdn8HMTkcf5EnfVk0aAg==
---
entry: 63
seat: soviet
do: buy t333 in herat
prev: iroSrcQ/uXlRaQmq1F5eBPNYcM1DLFgQyLNRZi15Ep0=
sig: DQ3wIGIaS2yVoiWiB3htVhICsYvtyjFqrg/fSgi7+4/jGqEN0qp5l4ZnWPjhsK99/HRfkxED6jC1WdaORN45DQ==
---
entry: 64
seat: soviet
do: buy t336 in kandahar
prev: 5oHK0C8qbJLvx/zU/1M6NX/5fAuCpnUGuiSYOTFAtgg=
sig: e8SP9Y1XplH3pI19OqM0I0ZozhD3HYPhHAhsQAhbuNEYGsa2xxolJP+rxFNpHk/i4QGaWe56SHMkPR51XKvVAA==
---
entry: 65
seat: soviet
do: end
prev: IGFgxuGg0nNZaecmMZ5MdmAcTAQXKtVs3veRAoPzMRY=
tokens: Dmhki0nG4ECnBc2FP3/3rmqzVUcg+VW4llfr9IGK+jxeEZmZGm8yQE1JZR6+1Zp7SIQHPv/sidcZyjwEZ34FK6Rg3Pu4M+aS4mITbLgDGBucSbqffg8Iz5++SQzAsL5v5D4iGIXZdIoiT1No7WNYFckyKkCDJf5P0tg+A7wfChXUYAVWPU0bsAq5stSevrPPEHqe3Syf5YvG3zORFj+bDl5nigTq8r95Yoz03z0Q3STm5j/OHznh96AEW+6SxbAW
sealed: jSAYgjzxx7QA7BVPS7LfBCQMdITSG6sy/2ihQ1t9ys28Gm6Jnoh54AMuJROLRJVLJzJMMcqLXl565YgVRptjq5860guCFc0Tt4SoJ96X
proofs: AAAAwAHr+LMBh2DfAzPJDDmDDb24W/rbTJE6zf7GH+9NJd3EA9a4T4L4wJ24qebXn0wRX4aNFq+ymgEeDRT5yhK17rYAhggOIlTpVIgTHGpE2xsbv7FzVGWExwx4DHW9kZiG4gaYgNV9DeFJlKN1hd6eQziLJRHRaZFwWspFT3rKdRviDvY1BsyPIeFDCrDQYKVUhGxJgXZdUS3UWXt4zNdgLowHQWgfsew2sqkJmRLAfOLVsMjqe9YbibagxJLcS96kHAAAAMADssjaUF4MXl48F3VhciY//rCpj3FOSNYSYU6O9tNPzQrirqNWBI+SXUjzUf1nRwyarIp6wQ3dlBtbbWlq1X30Con0jZ8xLxWed86SsVmE53p76Sye3ZHZ4WD+CwjNlPkO8wJk7C73AYOCw8bOaX6Yp0iHmLzJL7cJAvw+v1Y/wAJUB2+qPk9atuwbRj3qnbQ7ljhF4nXiyQzgW7hDx85vCYeoO2zLPsQiZxImXhThTI/NjRscTpzp7htOeY3WnyU=
sig: Sf12Hs2q1GeMKYJBZYJISHP1l0a5MObTgYXxMGp3HKMHzO61ZsY7z4syXijVz8G8o/AHESstyMsjaVGD3b2KDA==
---
entry: 66
seat: insurgent
do: deal
prev: 3ukh/o1yUzbCvcAnNbHAdE2sp1Yp4/DA2u5aGxFjcq0=
cut: HApxRp63HOfVGxH/D6rHw9U8Xz98GWtyNxRRf6FbKtY=
tokens: fKs2i+BYQlw/6EGM5q7U3FfspKnX/OsBQGJ/89EUbiSSjdv5bvipmhEU0LH6HV9T+1FTktpO8vdzltUdYUIKYjpozec/D9Sn/e8B7pkOuV2McFo1oxV2FtfVxG0x9G5Opm3q/q5tUHRH1DYWZq2UUmSbTj/6WP1PjyYL8B7Rj1WiQCJsX/+o07pPiUFWeU4iNFJNscVYcJWzT7mSRAUyb3QyV0Xfe2/mxBcWNuvJof9MKSxLsJSQo90RGuza74Ar
sealed: JFsPK/x0CLoZSTyzPSHLWj7dftI3yMyUf5lIrN9EoO7higxO2/xVqHMvXz7Hgyf+3EIvL6sTEFXuTsvzfS7Gqd9J9WIDA5YC5/CaEZt1
proofs: AAABgA2VsCSjNSY5nMTybEPhOBCoRlFahrZswwgIEGr+6YINBDbywyZA87iLbyFSqfXdcHnuft1WUxQ43CxCn1xfx6YF3v48kZ1d109ZZkjODfn8HK7qF+T21/7e37mgkKgLrwVL5hjpq3/dVn8ws9/2d7T/ou32s/V+UHWx/wVqLKQRAfwTYUKNDu8AmixwcPpHR7C0zb+h4JUEEOdSg6uDbawN0n0XWoGHVZLLf2C0cteZ45lnkaQkH5r1gPWL0TVOCA9Lh51VE7Qt872kLqCy3AiQFnMt+CFI63VS1g/RPJGZBHfpTl0Rr8Y5RVArtKu7VSHg7MY3ijP5CS8ljVhSoyAEqiMrkUJP7uktiWAw43QzVKZcrzF5PhHwt8ZJKWjyKgXEBaFsh7sQmgJgoP9HrIQYk4cdQ9waM1VzeUsKGn03DBpkeYfzI+tHjQHsaQ9OCszWafvo27wBo8Q2+hcd8tEAH/1MlREFT1tGLDLhxyVF8uSBmyu8+xKlklLNNAuWhA==
sig: TTE6NzZXagCzaFojd12E0Pg1pZ2ePoDjIa0i3cQjboLh99WlCO8KhA4xJqfsOyqugeogJ02l64fr4LuWkneSBg==
---
entry: 67
seat: insurgent
do: discard t346=lashkar
prev: kr9kO4LVQ+OzWaE4wx92zcpcH2vBwJwiNOUx3080fcg=
proofs: AAAAILxAM8OPetMlgMTU/9QRETDtEbvmtAD2lwA4yBKqx6kE
sig: cex4X3Br765EuKMpqAfCKBLslPDJUc8EJf+qkiBA0vf1/9lrH06O/Z34luDQ99woXJ51FQmBYzNE2mcws16QDg==
---
entry: 68
seat: insurgent
do: restricted discard t350=lashkar
prev: j6j0YbdEb74jxcPAed3ajh5awDcB6gd46CkyJTmYghU=
proofs: AAAAIP4W5WfvI6Sj+NvKXv0fRjEJSkFNsx+yOACyMIHFb5sE
sig: PSTVY1DiPFbpWmCiL+ApvCY/0kN3X4iBhyMUx266e1tbEHtW3dDIkQd1sp9CLGY5d40Iqm5Nz7TivatoJjWzAQ==
---
entry: 69
seat: insurgent
do: move t320 t321 along maymana andkhoy kushka discard t349=lashkar
prev: d5dkg94pi1lWk5x9PsdkywqCqGrJ6qHUII2zVbB++rY=
proofs: AAAAIPFirB9SBV3WoFnDEu67aYnCCmlCPCEJ7Z1KvxDtCScA
sig: 8XROBtzBxcbhQ5zFae5CZf2M+DPi4mt8vWptLcVw6eOHYKvUC6Ud+H3CNg+dJ8uhzVT6gUQTZjG9gXqyJ9jlDg==
---
entry: 70
seat: insurgent
do: vouch
prev: Obm21ckCwoBbXI8i75pmS8yFydsFibF6CkJA6ucyv70=
proofs: AAAAgAY583Ehyse91gxZvz1agePuEY5kGF17kTlSC1PWKa+/D02ffbw5Bj/l6SzpOSwY2pWfcfkfyoXiFfIBk1pYC8wLQYv41ZifhmHqSrqvyffknwBbkGXUANi/9oDFH3tmwwBN812lv6HBZjEjntZLuqSmsVYiqVD0RFtC3PuyvZWJ
sig: m4K8AjarMciGS4e9LiHPitRBc2Z+LFFn9T0b/VgIfWWHP/+QRg5oNfPWQvqAIQJ45WglBZK6G5o8CSB9NCVHDg==
---
entry: 71
seat: insurgent
do: move t323 along tarinkot kajaki helmand
prev: X1yDFe5GYDHZLjRh5LIxH4x6R2FsApDyY4Xl+juqhvc=
proofs: AAAAwAk4w45o4AsdPfoX7Hiu1656LFifNtNKgr1/sArGG2wSAz6JbNNrVmUCH/byyMi4NW1AEBAYIK4VgY0oyYSmfA0LvrKgZZQKbDs/WUYXRdCiQ2s/CRnjHjRj9ds7A/1ciAkhWlhICqEjLZwmoVzRqeFA4IXzi/L74mQI9J3vMFQIA8KUVajXdPnkv0Jj/4fxsHX++jLoQCK6DbbYgVlmSJcBjqs9Y5GYuWaEIwhXxDdS0HvwswY/746c+7Gz/o5thg==
sig: wTaH/c/r/bwQrHKVj8XVJDF+7Gtyv//dS6idLyV7w99oBNJ0Q3Hx2KwV3boK51jNGRtQgLilUERuON5KxfbpAA==
---
entry: 72
seat: insurgent
do: move t315 t316 t318 t319 along ghazni muqur qalat
prev: L3JSR3gaOsMtegiaunNWnGCSzHF1KYoL6EiLJpJ8nK0=
sig: xxzRm2PEjfK43cJ5sDtKHkgG9tIe8G8yvBHPQ0EcutD8h8OfVOqBmK5WzKo9AtYGlc9Q+PnxigVKrzHMCFrACQ==
---
entry: 73
seat: insurgent
do: move t317 along ghazni muqur tarinkot
prev: NzUwsEzvMoaeMkvfl4JMyDvgyo1FojELKANjRfYKQr0=
proofs: AAAAwATK3vrnfCJglUtV6Mn+H9abbRYL7DulSojybuiaCqZtDYbafTeilzRhfz74yEsboVqSHM5tkfAux8I775YkuGMJklodDf3hYhOz2NIidwhfk7wR7S8nQlqsHEElVnt7owNpFhYZh3SvHPzghjeEeXYdX6w0Imb/FYpa0dlRjV/bAGUonMHlrdutv1dkPR3BV6vL0G865FK3gNgbiZPc9TEF8fkHiq87BuogrSRhN/t9UGnQNDz5njve/ZrAntR2zA==
sig: AL5oRj+CIBlUXo8rxrd2YPJMRw82QpNazr7QDOSXQKcQbOfmXvmU1/tm9gyEC9k+5rLYeYTRnuJT5d2W6Nv+DA==
---
entry: 74
seat: insurgent
do: end
prev: HZ57/zqttM1SP97ShIQ3qjk4Fj7pF9xVqGdaN6KtVVs=
tokens: iEsMWcdTWCSkTgmIoqirlXgJRZAGGG7rEWaYuE0ESALsCeARuqLl6CNoxN4UShi/ha63mjsMGHwvcEGLaNOEHlQHJ38XcWLqthVhq5vG45Xc/oJFHpvSX5RUYiaULcZcnGyKK6DPGncH7HAnt9o7vrQUPzbqC9hSqWGfHCw89Ck=
sealed: q5nuZTvTSJh3sOM/wsJT/3l/9uYszT2/7ZnsFYM8NJFpJUDIyYOYOjolhlP05BIkXRTTD41DUmOWwXWlvFyqih2G8johK2DNx0HlMA==
proofs: AAABAAhAmsq72QPDNFiFH6NxUuWan01YgzKv5qg+0R9pGsYWBVqe5YEXKl07XAPkU8ZAozDTsR5sCCLycuzTbbns2dcJO8ul7uxvOWPVWrwMcb9o7jDz0Lk9CZfQhcWkMQxLjQOWDHtR/xF4rWt+6pcqQHRGifM8qCXY+GjVE9anHx0bC+LyfBUYdgE743El3D1kDRyg5Mzxa3djWCU0lH4qYOEP0trtwzW+HorN7JPdVYMXdg/WEZDjWC6Dv1r4Z/6stgYLMdhwx/+fLxHO9NQCqMA8zsGlpIinuwVVmBalzQoyBvM8olsXT9pRwpJ1GdL4aT+I5rTJKoSZfCeAmgSnGjY=
sig: fmlzC68x/H+N0DrGUdlfFLoL7rzqiZqWryrVoJZYd0lURtHHfgZ1JJS2yqbmCEP/X6VYuFYg68QL0YsofhepBA==
---
entry: 75
seat: soviet
do: mix
prev: 9u+mXgrPhF7X2Z/7Mpn8cfjMprA9VMNvXUFJvdJjmSc=
tokens: RH/qtEwvIhUdBui/g8+3rxQbxcM0uGpgnL+1Gja1BGJ0mQkxcn3+yIFErt2Tiw30/6wqVgdxFeUVHXBr4MK3TpCfsbXT39IQmgcQ/l40YJOUo68u567sVUv3rA5fY9FYlDd30ppBPmGJ+J0ICoKauyFU3QO/WjCMsboDvt92qENsfRq/qWVCnohddljrnfxkTn+w0ztoZKxfDQM7My66OuC5Ka9xxbsFh+PSekI2bgppG89E6mb0A2lunxWSCpV6LPa8hjZl7+cdvx8WxzdF581KexLrEkZWH5eNBERjQwmA88BTHZZMH8BwF5A55DupsX05fyhCix8Hrc1i2aVkXA==
sealed: f/KdwKGVRrgwFiv8H2MpAxsXIhoIS2SlRkHX/ENbDssgVwsIgXRYZHjLWBxouxFRdn/MbCE1fmjdX9/ksBk0w7VBiNAdmN1WLqfl9tasBYk=
proofs: AAACAAT4tui4sWCJX7GF58ABTFsIL8lSZLfUTLVSXhF72AgBBhCQ4ygQeirUxIsZx2EtkvNiTEJmBOgTgXtk9zuaSMADXnszBqLv0mlB9c9G3elquu35c5zXlSWbOy5sbBUN5g2aun0g2IZLpy/fDlPBY1PKD4vriMUsp1exp24Y2NMdBHRw8lZXp+syTpZA/5aLwR9dN/FcaiPZyh/XkDBawyUNoO7EAfAtvWMSyuQ8MHV+/wFeFw+JBfPlAawi0WH5HQLmrsXqCHQK9ciuL9kQ0/oy4afZtwB90Fxoqn0CEj8SBMw35/KhEQjYJHEmWnIzeFNmV/qoWs4bbgrPJYqEuPQFuXspx8lGumMN45001k7Ez2Ab2kdzUzyz3UoYRPAragtDeYQOA+eHMouUsqbdyV+MpKH8WM6az9e/HZ0+UbudAx0zu5RgpuHZpcXdynqVxhZwSR5TjAJeoQw0feaLwsMJnPHYlr8BS+UK323Ayp/NuAxqNcQIJ3zYeRoKczALMQDG3+qrmgRW4sF90M6P8RD68AjOhSjvWpKgpFlGdbgZCss2W9EThZ94u8hwU8X9JyOQWKHy4Q2V+YYF7OID78EPWnVJ3kzp+iPtO5Ovql9n+IPelMHM7PUTs61G7EhQIgngCLguLhlRMNCZL103RY6eMtEBEX9xZzJKm9CtzkxR
sig: GsfVjvk8xFTo+IVZws4KvldnhKMMCb5KHFYHfialC60tLPuyKbFLkJrLn0uVtYs51S9q44Gmafx1DkRtAyqlDQ==
---
entry: 76
seat: soviet
do: discard t361=armor t362=draf
prev: OE1CkqvCXSe9DuIXyWLFIAulGXeUILmNkiOiX2iylsY=
proofs: AAAAIAXCjgfoafAxMG+Y1QIqRlczGRgq1Dd4fGovlf7mzv8CAAAAIMw0nUlaOYedE/ydz23+Mql6NPNJXukib7VOiZo9mgkO
sig: t6/uKK6YxFjZ6nUbBp5XtSwAODmi1/+7LRSW4DjrD2kOOL5Km2d/8FCRnKmjhpAM12VHjREYSt31lKKUOJ52Dg==
---
entry: 77
seat: soviet
do: play t356=spetsnaz-raid
prev: iSu0KlhHZM/o+/B35/z/xsgIUNC2taILSAVmVMk4RcY=
proofs: AAAAIEz91w7WE579WdNz27RJAVYJGOIHFwvH/8jtHktyBUoC
sig: 5+sywA5OoJGuG5T09TfVsQ370RUP8wtohbYRGnDW//FS9RFHoBvTMxFAIhDcUBUgMgfxzs/OhCqS2WXtl/wqDg==
---
entry: 78
seat: soviet
do: place t58=spetsnaz in kushka
prev: 0rH5xvSJFIfQ8I+YQyaZoTea3dcgjgC/JgmzBb36LDg=
sig: MLX8CFmk/BqXo7y/7evi/b40OclQhUN7MCXAluEK/v8cJZfbgD81g2QeHL90EN2Wdln08BGcT3JuG8QIkFKCDA==
---
entry: 79
seat: soviet
do: commit t58=spetsnaz/mobilized with t357=infantry
prev: sWy6A+C23z+gjo5bxNYoYsX00AHFfl3Id7H2WmXipLA=
proofs: AAAAIHHjfSBS8Suyoz5K2kN1I4uubxDn+eCeTB4BmwVlWHQI
sig: ZLf0EFaN6O7PpVEN5uef4mwqONrqap8xbmBE3oNspFi93GMnxWyOagPaCXb59foRU68LHooYn2AdLkPs/MDPAA==
---
entry: 80
seat: insurgent
do: remove t321=insurgent-rumour
prev: Wvu8YeBfHoczn2nMkyyuDq3EpGhvblgAKqUMo3aMzW4=
proofs: AAAAIJwQHRZiuyjmQnN4gQhOGxFVBVg/fpHS5X8TbaL63dcOAAAAQA0zeNS61gHquUbOP6vA5eac6nUJeKgU9Jgz2aKNcbq8AdOsOjFiOIc/HfPPmZZKWph2MsOnhpPksnb2AW1Ssns=
sig: cCmPaI/gNWrx+eQlZ843vbQ5wyBLVULRWmV82Hu8AQrbVv9ycUCrQnrp/IIlH/CFHZr62Eweg9pgy0wXKPYBCg==
---
entry: 81
seat: insurgent
do: challenge t347=defectors defector t304
prev: y6pwtwuxaqxq9FdH1IyHZScqVbUmFsEUYtPTa1KJtWI=
proofs: AAAAIOiE1vvd+zfOt2gaHToc6DyvFUbLnECTXvG3hzlvuYsEAAAAINz6CRCHeUekYoTAtQi6URAEjlVxiNZSdNngVsv91YQF
sig: 278FGvW5YW3SIYn32+AwiusNoRY3vRLkmi2j/cSWdxMSo5sXKp6YFqGluBTHeATzCouGz5vDvgRbfwouVsgdBA==
---
entry: 82
seat: soviet
do: concede
prev: jdRezO1KnunMqMj4dCi4jvwuLDSJD54Sx25ivuro0L4=
cut: XrAL5PcQPxpR9Xzuw+cdt1G+Ulx5vGx/2nSBdCxrQzw=
proofs: AAAKoAcelBQsTnq4w1n9oNkQ0g42m49PhvmJYiPHZfOMkOsqC7V981iprGoW6mFQJhxq88FTIYyWIIgtY5lrF966YCQIVqYEeDaxqlQAiSmf7hjZx2vYyGu7p3Acq6QddNMShwnr3uMjc/bJQcM4l0MnDSR3IIzwRQNVABWl0Trk4ZASBGgc8mh3oPvsPh+xRIVDaVJc6GG8TpZU5GK0E5azAkICMh2hlBeEF/FyPNAg2Fzq/8Tdr4xc2KiAs3g8M/hH4wJfckDAxehsybSw1q7OE88DHmcahoRADO2NfS6U1014BxbjdPyaDZiBksuPyEPjSIV50W44zMc87bOjNJ6GVuEAu9IqDBe0iHRKN4mUaRP3LCCMceZeczutUfyUJqCrew0RaKK/TOTwXKEWsv7cUZ3gS31WAp8YPUiURCSzdVKaBO4dgz3M27Q4o5jXmHPwVhpiQUDniHnEFTygCBY1uQ0M5vUU6uENzIQq2wIb3EgsxuAfVQDbDiTw9GdiP+Ko8w9wc9945pUEPVgeWB9Y+JS/KOM1/hEIWlzGaOgyzm4VBvma+36fGS5cDq/GdIGf5bDAB/16/jPSfd0w3oxIqU0MfQ9kISx9TvG7Q69+EZqO6VL0l7vUrtHua6XHfDw7dwdU1+TEIqx2RQU4yrOkfkR76E0hs5j0owmmJn5a8Xv0Acj32hX7CYWugE5VstErc7RSrnOxOmQ6/Ij0ig0KYFsFUO8sckBVBlRKgjIo+Oo9NGnPOtIq7fHnNG5E6kr4NA/XDSPsbpgvJ1vEzmvNql42BHfFRk91Y9xmZLmtIJHDDAki7syQkxWWeEaMOYvi5CcuRupJVPvOBrhexCMcdaUKcVStFWBxyGyQtUzM5yCcIflCaNq+8oyFvqDdu+6R0ArlJr8ali1Z4PIBFF602JC9V3NV2fe1YFhKFDBa0FiEDCn34WVDRjqZbEQeuq85bfbjtqxR58uCVozZrjWd+XEOVhQBEOWJjv2vtz5a5CBV5zWjqep/yL2bo8+frmHdNwLjZtJxjvE1jxs09w1pMNljywAXNZcY1iEkknn5HJW/AA+B+Hy5mZ7/0yVF4CXB69OmX+Wzn16A0f3+Cvo0+2gEGTaIV6HCAl0lE7sE1Mvep07kvI5Q9f81fB9c5XwyqQHfLNMnZXdNYkEq1C7uDZcm5P+QUuhTl9M5u1PEJJb3CvrJ755aXycg+mjLUdrHAMwtaOKE91FLYiPeAUo7q3wC2SWmmvMwv4YcSa+WO96I53qet22rvqnLvc6h/hUjpwzn+UogrIYtwfGwqjpq8vTwellTZ/H3wvJqJasbk17GBSRBVNKJNnrJVxelIQmsNDkhNrwpM4Tg/yi7RHL0wkIGuwi+ro+spOvznn8ZWtZm0UkGNrp9osFgmcyYzQ5szgvkqgV3t1HdNIgMIe3PpT2YAIKWC2nA3PNamSmFg+ITCB7CB8ozPlRWs0MObYMWNWq2T9qsPw4bP5BrdtPDASgAcapi8uMYbs58UZK9MQjzn+pBAScBb0uhWnP9Gq/SdQEVs8hiykFB/ZyHuR8g+6FmizT6hY5rZttGL7j5DfcXBeti5S2jNPi0/3GPTdVwuRUXrPdbpptLTE8eYRIbtGwHc7xUYCqYWUSnbH9F/Mul6+FKXky7hvxpoeoKTZOHEwhnEtYp3MhuQPcobxM1zRmw3LJ7XG4TZFFRe3JnArCmDc7pAlk9pENmnggesJgfmb6HI2vuLXVA/dLdemm4lsYCRhUDq4z2omBbprx/JjKSGYXTVaECaAVqJoXogjsRKw3DISeFn9Bb+iPfcEMBxtpqf9mXSvoKBwGpBTyDNxIRBWQQNhONPRxYIhDTZ7HZWUxgYZdszdZZqbEfj8/WmEcESxu0vF5cJQJfstVa2FIuOvmDlLDUoawzxKyDwpEJTAO8hyoygdWN56VuwCMXVigqsB+qYJEwybqTYKo7F1RFBDJCGdUGeqyjODDpqanxoEUhjEwgTW4TAr4NF7LnqR8FceBqigVcYjJbFdC4BKxC7P2Xb4hdy3aD/xLQBzUXCwXKPYGPrhzRE67D7LlrH/ZMrkRJpXYmXvSf9WC21C5IAyEPPEOylNww9jDHOHbNnFxImD/CHoEIogewGu0/WbgF5qcWOCi35rJOczT8/s59zM2prvauH26eGDzwfDb1bgvOJpCzExfezpgLpa0lYh4U9r4rsyD5pe4gnJWyNQfuAdZCpIZcSQJrTZyl/Q8/eJFaV2fMkMY3b9keTZ4597gOjZyhAru05VrCkFOifA00f4hl24nJvy+DztAusraomA+iRS49tw1CaRZuM/vkL3jwaeREjrdajo+S3nVKpq8HDjmqmchicrlZQuMEpJVQR8aP99+NIbP+f1He4bZnWIgKfYwiSySFK1WUsh12sPgnzR4oKSHkJCoCYHBluVkvFQkRbp11hA4IEekRdEh9AL5qs1evMnjUS2ceh6kz3C2wAaQkk7Sjn9rNeWqjwCXa6ZS9JdCq48oZvGvwOmb91boGkXJrI8/YaL+DogX7+iJrQyFcGi0Z3eooKlaxwx26AA7QyyMkBCLrMITb1ziKSwSCc6A5GQeV4xD/bcGrMO6nC3LPD9iKbjnwg9yJmOwac3Vxy82CqF8Yp+QeMaYahYUI/2K5hP1WCdkOeorsl2oeqWx8REqhVM3JmxGDQvdcRgPKTcdvZMwt8ODFD1pH/uoVoSJMjSqeLERhB/EH5w2RD2lEFnZZJd847BUEl4HibZ94TPjHX5kKDA6R3fycAM8JZm4IaQZ0XZKjFWyVihFAPOZKfungIrXU5m2fv60Tog4UJ/njb+FbjKuyp1yot4Cjm1OqtqeiPhvdjdlUbqBdDCzbkUI0X6SMXz/UC2OJQ2OqSflcvUk2Vin4/7bABHsG/vxz9Y7Epz+9MN+1SKH97XhR+wUKmrAKpe2JUTaU6gr4uvmjt/PuZtKW9b6Ob5weqhgta23vg+1cKO6V/LiLANQ7PwES99Edf+5girWK4Rd/xYYh+nRHvyIoEuyytxMO5S8ktwOyS7VFKKuMVx2NLawweL33V9rfEJIzC6vKcADBZWnpnHoDWzNtkEx1L9A0ywGw7uurXQq57Mp4eVxiDMI//+hkxI9/9JQnUdNhHBTFjkGKIi0LGs1mR8Z2qzQK0Y7HZ36KlqpPZPOO36BFKwGfAhwJ4WZ9lqIURP0qhgOX4Rxvq5615bJe90AW8XAJsXuc9b2oND1vACO3Ec2IBAv9pzYlBOq4JRakdnbW+6DUQdmCpgFQIByU4XH9n08Gc3/osd1VzwY3vev3xVL0Lcbr7HihZvTKWnzwT5J38AdCU7qrfkv+aeCAshjUqHQoq8qBjvQuodlLupf16qB3BCS0uFiH+vkPt79US/ipWVdzbIl05Ltmeag3HcmH3V0PdTf0Nncb8bRKRAtkpl6jO8Jq30/SDJfXO3SrZPS1CgKt8EznjGcMFJAv7fHWbrGBJhpRYyNUKw9hss1D8Vz0Dv/utZ4F8kLoqAZyO2Yvr2G3f84dyCCDv3t2sWvBbDEPzL0Q+WcQ23XhFsYScXuF/1tENeMJNcrmpQ0ILxIOww4+OKaw6pNiCTCzULHzv9RJ1sfL77kV0oLYb0wbPP8b
sig: 87oLj6H8D2O1Eq4UltUB673x+WmbNXZgsQSyvwh8vrtU8osQrFTPrlOwkGGMmLwO6RUBelhGwIGuzam6F2QbCg==
---
entry: 83
seat: insurgent
do: deal
prev: 9r4rWFr6CkfuWE3FzJmnH3AVZgsESLVptTaq7T23tjw=
cut: z/6yL3G2Zxy68fQEMzMpkP1cVLEGg7A+gO9kPPZVoGU=
tokens: sBzq+uf1HuM0fe8O39zJ/CB/uEawCxGGaVq9F2Q9hFeeFoZh9W9WebGiQio1DFts7ARaPKLNtgS7nYbad6WIYvzmKFt0KCxHHtU5phWDsfLabN6yHUt257r88xEdVCsE
sealed: uQZYUEySMBdMsOTu9bVJu+cjqq2JYaEXB/6FkJdh4a9Jxus5qJmTtuFlepgZDBpw2/eAH7FsqgF6xW6wVodFh0PueyDHGkiiC8Uh
proofs: AAAAwAOqwPiZ+V+FPt5VYFDbpCJmslZMDVUVoirEwkLeHtb2D4N5BlySw6w66UYNokhFjD7A+SO2o/pW7U+efeGLF4QKRF7B9VlixMbGVsT4oAtZHq6raiOQonxzmBRSxXOILgM8f91mLY6uRSWCiXIQldDQn3Yucc5spXI735IJ5qoSCoiXnWv+o93aEKI1aea+sEvzNwQn0Yn2z9JYS2AZOB8Aoft/ZJlid6aCoMOAYUMsdiMdi0wQYOKDZACNg2L6SQ==
sig: va8XFc7WeZvhtGjyAa6ltq2/ftia0YjF2tyoU64ijvITRL+yBn+DFKZVk+h9uQ7MK/gCW1WTMRaQVrugV2Z+Aw==
---
entry: 84
seat: insurgent
do: capture t304
prev: oju6LMQ0Ehp8I/YG0nIEjQRUjcKqUHd7RV1iH0TsOcs=
sig: xcAwma3X3RpbpBMa6beoWIGsndld8BdBMU5beeC47wPYnTvTAK+XWGYP1nXySL6xw1K1RYNiGZ+tvR9kR5Z/AA==
---
entry: 85
seat: insurgent
do: resupply discard t363=sunni t365=sunni
prev: SLGDgh5FaAWBVPCeM/sSQvSUuMBoI9osWyBUGxeTzhg=
tokens: xED2yASOat6Zx9fO28ri4rN2V36NZ02wRnhxvcPrYmA4ugu+1s3nM0WMyJM3NgmZ4qCeUKWd8FWCevNPT8cIe/76Lk5teIguxp53Qj1HggTNR/JSSaEppF3hE9dMSpUcXpkeZ8tXoCEI4qOpidPBC2mIrH51aLe1J3jxSC3IJjHG3oE2BWkPblpA5GrRRi+k3b5cTc0xs4eQNbcTiL9rN8wCgWV1DECEndocxV8T3xwxfHtN0NBGZM06lORWq5ED
sealed: u30wV5cASXYvAe92bcHSTRO6d/BU243VWztgc/uRVoycFgq+uyG6HcuZ/pHJAo02bXWi2C5xs88gGO7h+aG3IjpFj8ppAAPTya3JBHV4
proofs: AAAAIFp7F7HTwdGcEwbYRckos4JoRKBt/uq/9ci3zIzyZ+ICAAAAICTcc0IEgRdgXjwn7G3slH7D9wWTkijlUZ52X8ySkIUOAAABAAjN0NDHLXS3CGswks7paCnvObdJZmD/jorl5wYblcjUAp6Y9JO+t/f7BClb4WksOnv/hE+xGmUB9oN2DXMrrVoDi3pyqAfkyfWNMYnww1+GAnvZagxvJuARW1Ot2gfxDwMiU9w3lamQZdQkFOxiFbSXXzxsUArdTkMmKJGWC7o7Dnq4VzCp5kghrUlufrEIo5td/NXtweWbqNPWBI6qVe0JDcBWQTI1jd8sEzZrn9lvZhEqd+PAlBEg7z4iMKVd6gLWjEPIbyEzECEpiWB2HYEobhhrbjJeErRldRoN62BoA5lhaG3CcZXIdSDR7kXANQYwtqMVdBpcrybmxWPBOCwAAACACHwMIyp/kXWJWXJ5dPZ3iFYYFuPOg+1ggTklR5oM3S8HNvln7FpiL5kWYETDp1GBKK80z1QgferLPuFI1dc0tw0FfT0N6CkNzH0s3LyDHQNT/V1WyIkx+t9OCxvrnms6BvQrRr/Ux1S3W91gRoLxdCmF+HIxHF4shn5FunM5mdE=
sig: DxomnOtCRVqVKEniIdcQCVYc0yqVGjpAoQr4sI1r+G50Aga0r/OkK3tq/OuwBQG2765KtirJDZT0F6fb4z8rBg==
---
entry: 86
seat: insurgent
do: shuffle t213 t224
prev: m1gEBUp6dkWY5063EMF65qQCPJqotV+6vx0v2kNN0Uw=
tokens: UPYhDk+EXGGyL3Fq/pSXbVllYvLPEiEwmWOfMbvOLj+I2bglwuNKL9IE14g8K55HkXYKgKOlpO2EcSGuV5VoOSS4i5wAYbgNQhh9JSjYID0RuLN7OjFohTS8U968k6V+OP5psSSlduJhuuhIuEphM1TRxhQzVKvE8heMvi44Og9OejOOXqkROLR8K8YLZsKhkjlmZca5QuMHU5LWRNDdZQiTiVl6k+Sj/On1UCKig7N0S7O5hZwWR9J5M+lewN4NMrdY7ecV6Uv1speliR1OLMhIY85gERdr7OT0EnypAwagKTzosgE0I2cht0992DSyGSLSkI8QwO8hHToSuIbfYbKXdnQTlCPX3FdpZqBg9ol5iJ3G48C16/JNs2eFcQJtWG++dzvRbV2Q/4L5xBswgYC6vNE76K/+wOn94W0z6D46RnL6HTlglTJJydUl0VYlnvExVLsf3gM8dmmrMJmiPT5u61oyV5rBaMhziKaDuqOTshn5A7aIKwUEB/IGYy1vap/fUtemCEgtwwSESnM9SL34HzDD6ICHQSIwBAsv63P8MQAiV7c1pvNOfpP4tbvwI8g5yOCgrn5Guvx7b+NRd07TXr0lW/ewORLzbmCNpzceX6yns/PKtRmuP1Mbfm4/rvZeAmmOan5W9uYXTHQBWLC0FSR/NjrqNHb/IPNwUgSYcsbNxZrWnqjC7Z2S7R3uHmzepA+wX9C35DPMo4DFP6pJjmjNLQ/LM/N8fq8DdFaDreC5ZIh2BdyY4kpfyLUL0ALotjApJPfBy59qpmSED2fPxVTqN6eh70nDZ/QdhUuaw5MHF/j5bm973QqDyJJzq0w4vhjz9Jeu7S1U60SxERJJDak9TFUaUmF5JH1jbvLRR7Xsn53P/3hc8+aCRpV5us0wcpxQreqd/iiXLm9lIofklrPbT6443SIaq+R9RCyGtW7apJ6pFLVVRUJrbiDWmX3REfgEh1NTdd7XpwtRMvjmHIpk07znv6RPnJjAm9JBKLrijEvettDC/wVQCp9eeJpwLej0pCqbidKyzx8jOBxG1JkupRc4iEafFTyEQmW08MEfqmxKeaSmlPd0XaV/0TcndvjPQdyl68iAkpNwaCDM4WbfGheDeqRbCFUZSAyz2tpwKSUEcH4EF+DcelBPWv6zrTxselbVTmUkN47Wub76NL/x2US6ynSjPdVdqFbE20sIx8+Ed/USr5Ilx3tNFF3wfu4J/Eigtfc1HlbuZnzPKO1k/FTXMri2dt/TGLPZklGFR7XIz3vVV1bZz6NgDOYFHIK6EvhOW0RaFWJ1kKXaVAUsLXfPxPG2PAvpviJIg1NhL6fl7QbjAirCGKfLVVrxdIEctDhVCn49vAyILoph2ARCS5l9fIoBfR0Uc/jDy3qMLiFbn6Ewpo+9TocnRMqmmwxaIGgK8VzV12HcFraTgfBQ5y+JOcR2yhGmNhQO3C9CNNbUC6e5cksfEKsO5GwyL5xC6wYESKoigS9TZjbefgn/LBUVG7EmZ4xyRtmPep5lmUIqpUD88FV2PhN4TLVw0YHNMySUpaJbku6VvDMdAP8jRxxOZebEZDWF23Q=
sealed: TzgJ2lw0bGF17pPI7+wMK0VSwIrMlFxSbhxtbr/kMHpZ1mwj6PxhX1CrH67MqVcCqW9FshfDx4yhzb48z8Rvf2c7lX3+qtrcNtvnmN2t1AQEWUWb8sC+sUkVOy56d+9hlF2DNh46ZWr+8o55mg==
proofs: AAAIQA3YF5lJxFX0IolmGgX2mt6mAr/g8I6qEobXGFOn8hkhAc3YZDAaIh8F5b0+SnYX8N2Vmd3hvx9lyb1FdYBhxIYF+bPStcj4fyIIxEF6o7EdGO+D1Q/jbKmGpjTpR3yqwgjpWddkR+FHcE/0rw8t21ZlqG2LrFqdSpL+noEAmxnZDIVe1Pr3jfOqyUuFT6tT7mZlTKeaDCxPMspBL/wL1SgMGhID3YPXxSeqyZFpbEokX/kGSQPf+N8Z30BU44wnDgvaC71mFLAobEvI23yf11UgyBGkZYr+PZXxmtljFWHsAx4bXO7zgQAYhvdR+j1If0iCzddeSwfIR8cHJGuKJvULJE5DNRLJ/2iMT2SbfTg8Fto5KCP+01CfUBOEHE8KyAH/w01HNRX82w9WL7VDWzLgRjEgvJwQmMSJEVKULndWANJ2rUWRMyupjPyHxOU9kRjDwEmCYjmOlq2CjqjB31gB5O2CGQmZPFVmQQlfY9eXuySwpZQdF+HesY3FVuGARAG3AtFDynk/9KA1bE/3z7rLxmm2g1iHg0Ncp2EwJ51pA+siRkKM/rGdY8qK5gq/GKR/ucgEUWsLScBFl3wvV6ABvv1hU1Dx3o9Abxr/fkRCS8H8TT41X+UGBoYnThOSfgkGpU6P2Ubaj0y/CDrYUzBWzQwyaGqMkwDa1RJvT8mVDwdFAZLAGdDSNERg5PKNsZXWurtFci4AGlPCduNb1w4EAgwxUPfAn8+5/9DP3yGWhkGQdunEtk7Pzr5qko8PzQCQNBAUhJ3FsNQ+FibbD4JTQh5H6RBqnVtQZLNwuEQyDNQki7wXDSDzGob6fHd96GyQaTKd7on0ar3BcBKFUVgP3oGhVZl4HS43v7I7lz8u76vYIaL3qFPIJyJ+5ZL3vA1zJG/SyvwSYR3im32PUB7DBqHaGxwfOnwmW4rrG8lgAv7/6bwML5HnfYfXmgdieGcyHyluGfQbas+ywWFHf60AkGJg4rvFzvmJY25LEvPLrciZ6/8qb9hr9/zKEYwcYw46uVvA1JpxNxok4w67dJW5UkTIRu16vypbdDbanMwNBX+1QyoRUnPo86Kcyu6zpAbh17U7FcFXAfUo7Py0b0ULUctdZqU6a+S/yr/iA/os3iP+NSWvXanTKruY5h7EpghA1NedAYhLwBmVjCtZti81Z7QRjEISZGZlNtGwH5UpCE1GpQuiMgGfGq7T9YIPcaUsxh7jG3+59YbT9cBy4XgH2GwLV9eqg1TuHXPZCctUIZqIZitdraJ40INCwqfJegM3aUrrW+JDN7BrEaMX7ddMxFdxKr17ZA6uNCJpx8hZDD0RrPwCONEVL8LD70P28JOWMA3ToTg6QaHrrOObJ8QIgJbKQZDRjC5OMwvs5JedI3V73Bf71b0cGSrYdy3/kAsTxZnUdPrLN1I0AuZhHV2WZzt2xfOD+MBpEwj73UJRD7ss5FcKhQ6pIL+0N1VNeGimrT7dOnFZICU1nwu6peMNkOVFp3memDvzE6Ig3hM5eEaOaqgyhzKoK8AGKQ5T8Aa4rD+ruPm7vg8iiPAK8Gi5U8M4Qcj9kdZbHdVdAKIhBBmREZwv0HB9vb5uqb3BgZyKHki7AUJbEU6QGahTrgoNtlJfzUYXIe49jrL7QsEnIyU1COgjW9GVg1hNHn0z7Q666ojtq5FEccrH++TtmC9/veX7ltoygCCuFHXWzeeGAkei5qMBu0GtZk+i6G3TsAPN522/q28cyDfkiUQIfP0EJwEygulLAaFPYkaWPdWNjdTuOd44P4W658NzCW6NRAeeyvnxeviS9HYrq5DWKJffdgWnEEBTThQhStSA1ZsjB7iYcwq+4XP5/SBhtT1aXYPJfGvXwWTm+4G2+5Tx380FdgyFWHNGkKuF1Q0K3vAZXumOtD1lO2ILHjj7AW1BlAK5cId8URNLFKLtUGKOunfqwWYyKa6OKJ876YhSJLhOAZRhsA6NpuHwp7eKBSr8v8I6vRv7w67N8NKIjaO0DPgCgcsDfpZdYA9iK1nyDZACXM0bs5DYi7ecoj8ihuZ+AQgsQyatwGLlgmbI/uKKCZLPUIgfAtldOs4RrKHe6hrdDO0fqjXDzaKpOGj/g8pqWJ5RkHqOhYVenUWArZjjW7EJJwk9Rxx2nQqgjHAiv3J+DJU8Fwq42GFR1BTLm66/igQVKQsL8Qh7iUOj8VY4M8tewkx0NFwhN3iwhjMmiJvyAcjMB2Tj6hCFyz0GaI5ZNnPvmg8Jle/c+h9EC3IopDYJWz4sRM8loozbpczeVRDA6FE3gxJUVnl22qzOaoptOA0AjYTi69bPcjNELembKBAIuR5c6CywG5NstZ4UT1jBD6UTADf+amDktzMYTdwa/EeiZ9+gx8DIb4C5LdOkt7sGd6Klwj2OpZzjmun/AUOSWiNDRNXFuEZZCSTaAtFi9QAVVkB7QPqfwdxM5WA/npm2UjkTENQjIdUvQIrI1chTAh7WezL72sLdGQ4Aj8vVe90P0o3gQrBlcGqm+mCyt+kIP4fJq1QXwUK66CWP4FAnJlO9d7MB25S6I8bj026ZrgBBMYASQRkgsfK5vO1rtDCqEUHx1KboiVf0fkwOQML/Aa3PuhdDXviOZHhcpalcP3xem7QmHSw0743jpk6FdL4DJJ3ENpkMNIYoBkFHA/SHKuE/lNY0KnzEcxmCzvGOJw7OouY0wf5YKLpsaH9CmuAlAXG9Ogm/UOfO0G8AlFy3B2qwmC6p2RI1E+3K6B7/yMe80M5DLHsGqSwXMF7eyygH5jX16eWgz8RuZiSIvV5GcFMORz4Ew13YQhGIew88/wAAAQAAKrlw838uzhSMdXr3OHohF8IQDdpvTe4DoFODacKmLQNUWKg9T2YdZbJ0py3drrb8cvbzdFHLP6DAk2WCXjZbCYpOdJIkPzHKl51CtmqiNMtFT66h6LN2Ic/5Y3nw3QoPAZyuGxnCyVOySUHY8mY7SUrtJwJZxDEjrnzAn864SQCCCP4W3hZIUTCh8pCs5BTWLERxfm5xd0rvzIMmuH0eAnc7h96lc5auxr40DMj7n5jdwuulgjHT1u7AMX7wRegLfJpAV0xQfUYMu5a1UewfNgvRrgz9D0wH2ISjw4YlaQbS3W2cRo6bKY9PXfjWFAo86OsaFCFI7uVW1q5iFhxx
sig: +tzxIRCLpHXHXP/KZEQnsTER6OF1BcSNZaPtavvmVrfrsBk3TbSFFxmURGzILpH66y1KoiLWa+7jZxjGJRTCAA==
---
entry: 87
seat: insurgent
do: buy t408 in fayzabad
prev: /1Ux4tiRB2U+otT1ffFNJaC/6VUeJCxUE87MlCh+c4I=
sig: BLyFu3yUjd5oa96GJq3eHdeEWNRU+6J5Xni9YICR6SWLTfJFr4pIIA6oCYzPVYaUF8POy/vaiOOoiZ40snNzBg==
---
entry: 88
seat: insurgent
do: buy t406 in tarinkot
prev: onEO/JpZ+H89z1j8fVOER8VEgKSUZEIzzU0/uuJFKoE=
sig: I8rjVnste4l93eA3JM7LpmcmqeUNuslbcOMWOqYVGEU+dKI+1r0puNMB2Jzlc20Zr+hJZKet58j60MBK/NhUAw==
---
entry: 89
seat: insurgent
do: buy t407 in jalalabad
prev: SrgH1Ikzkm5mcaI5dnULFwa8LwG63J6UqJXdOrKfCzA=
sig: DXHwRvzr6F64aoYmIP9UE7XMSvthDjRSqDKlSLvcOoD4/xnvec03f9o89JIRsQiBT1B5HlphDEtfzny772lVCg==
---
entry: 90
seat: insurgent
do: end
prev: EnDDE2+33bLQGZABgU/O1NrFdilyYh4bhvzt2rpx6WQ=
tokens: yDuJKMSpGRr17/j4NqYsWzW2A3I5xejmV+wxsAWCixKS4yOt6wxWJmIJ/4hU3XMoWl3Ur+CepOLHtz0t+1oOZZaj0e7aOZleueSgnhEO9BuXwhjE7UiUkJmStEHeelJtrt+N5spc2W9DVoInh2OjZkkXON7JF52najZ7gN4UcwEQ6Noa5GZZ9PJhADcH9FAuOAkPy98AqhKzafyOUiU0MjbioGMoXwZisYZp+sjUkU0yIQJdTwLr1kgzHJcUHYk5NnQ91l6fNvoVUpa/IiSGBqJslmvSJ+pzcr0pWojGTgxS2LvC14Px+nrXUa5HtDHRCP/j/TYQCyms9/z4pkxmLAarrLiiPp3XQjbkA8XpbjX1cW5atJxGmZnmmG1qaE8L
sealed: T7aVoeD99T51DP9d4yo7cu1nxJK4nc42nUo7huUfp0CygR2zLAoOfrFHHnLFw/hV0Jmq03G5YsrSvcL/l1yxNAWxXXoqZFkOy668pM3Kxzlf
proofs: AAAA4AbQ/fDl7Q/YLHTgbTtGNTdLWbpVHaeQvB8M6mk3yU+BChfJEawxqLFWFzsHSYfacXknaIbS5fR/jukpLhXIwLMK+U/KTTUNTGk8ZpIaIQCZPt4DIZ+SxjfkNz0eyqCRcwavol5jMBrjLfYnrjA2G3WIo+PL3P9mLJlQtkDegVV+AuvBu2x5b564gxP6wmYVWJwwT64/IP8Yyqgly5LSTEMK8uH4yb7QDwJGO414tVO8fCA2/6pGP2CvVkaH7Y2DsA0wp/GOOof3FDcD51VlJ+XfZIBf9Jhz6IEzxqRh9MPoAAAAgAsBbsTHCaSJD8F8ZAJ+iwy7tdgo2Eh7RLA0nWRC9kSzAEcInjI/cHxGpwhWXU8vf/KUxT0clYC9zb+mO+sJNXQOt+6iVE/3JmLw/SsBd79gBRAkaWBW+d8iLksU1nZkeQMVlmfE0jjsdIVZHq413lFnWzoPYKiOP+B7T7uzpF+4AAAAgA9A8Scg0dFWj3t+vy84wMol5ApQLC0whVosb79yJrVbCPl0GLu5yVHcvhV+ejGpla9rYggNCS8HP3bMxertSlAJCer/ivjT48x/45bsr3S211T3+G8oRi++7U/EcWU1zwaafslE0yAv3j1+wiFkN28o/UUBGsIIeOm4Q11/WO2cAAABQAl2wB7Yvdgqdi40jy8xQzzb/7MD2fYjidiyhzQbhbLxACoggoTTDKe99lC1z5MGwB1Z5YZKiEGHhzEdoXms2U0DZfIz8xNjujfT6nDreF/ssxaJVQlasFrqR/lTNwI4fAFWLjQp/Pe0sPKkU9ewxqwS/YsOLE5nqxw4cMMyO3pPCbxK57SgUWhtFDhRsQHAU4rSpKlgUaRvCM4W1FNl8gsBEnRLqlbkJc7Sl/pnWL9IfXE+uD5jTiDHWHQVzJz3HAltPAZWN9Ch7884tNYITbuwdzPkNvpKTuU9fbTpqVAJDmIv/xwI1WeYvEIV4nIzhGyHu0LAkZrv7o1u9WetJmYNCbb1NV2a7aSB5xlGFMJdn3TtlNoCOnw7nPrF+hFokgn5i+CoJ2YlJ6eZ8Vbjt59RczRNj+8zLuIEPpCtQ5BX
sig: iuOih8+413+fNcD53KTuAkixXfi/BadLjbl3BIQPlLzYa51E49bD5wdxgFF1W/PDxIPqk7FWM5reTUSIpCECCA==
---
entry: 91
seat: soviet
do: deal
prev: urEUeUANOkl5Xx/7MIxEQlNoGIL549lvv8tge3dOm64=
cut: ZzbUPFNo5xWItCKmGY/HcyP09TaanHwm85FXDIMy/yE=
tokens: Wn6cXwDIfVPWHLfWaREyB5xLDtZ+6Rol5JnkhSrN0Fd+zfw39QGsLdKRFMG550rlN9vLgGDh1xg9vfFYccTaQtDZumh2ceoB7OLUev/K6/txxTTUvB2Vr1UpizUoxvdkwIpg9ErJTJ8zfS8MC/yOZYZszJe6jPBcK1ncIyy5DTT8+KG991YDvlvDuYQ5a7ynMV+DCe3t33qwZD7rOc2ec+YXtagvIKGAE/5AfiBi2P0D2GYlJNelgud32WwSSsFV
sealed: zogTaOZ3OsjuVgInO9WH5FWUzaAMQ2hEyVOP3khj/ot3Aj2xHlR9hYlnGKipUy6BXByJ0RQkUGUARWKv2rtsyk59pYwJsjkTrLBLpe7I
proofs: AAABgAJaj8iizgI/cCLn7RHWS/gRdSZ4aevy6Mvo9sLBlRUaBdIx6d59vT8meGfLGPo2BP2QKqOUKzRraQGC8+5E/TkNJuN7bgebb171Z9wGUGwRnONDnOuh1C/9i+nqP2BJnA+CVU0bozYrbRXVbPtKFrZn1ivm055vvvUK6vsZ51UZChROSxSjGCq/eATc+ZJOGBlYUFJoxJXM4L7KhtRjH5cBLs6hA1USM5FhGrFCY6W1+EAIYhYRqhjI84VvVvTacQ/58P5K98bR/3xyDnlK1uN09DH1kpZq75a9HgZQCCLqBZ0XcB6VC3tcufB/ksWe51SD3aP1UgGS+dwbHT4I+dAFomWWOXZkNrmV2reRRyYRtWuG1mfT8KQK5qWYpQ+BeQzuY61LlAR97ek91ATSAos4023Xfx9aVr3QnO7H2+3XADbn26mKWLtPMxby4xQZAixuA9/2df5m/z7eWWjB21QGTQKau0TAuwwzbkxXIEx2ea0pKaNA8Td3J/PSTuJuQA==
sig: 9KuxhEEzhxu89n2Q9L+FbgahiGdUmooHraAntsYNy30zfZB5/k5UGYrTG4vN5XaP1yqrDmXIW8ogtP/NosWBCA==
---
entry: 92
seat: soviet
do: major discard t419=draf t420=armor
prev: lp+rPMzy+cwXgeslN0hqV4DtV4iikqAq/IxjjuZBbz4=
proofs: AAAAIBKzHPF7OhCQErsuauCHywFGhO0Q/x+NpjxKnXmBiKcFAAAAIG3VEq0RzyUBHAOOu/nIRBPth2tnufWXTxlM7oTBNWEK
sig: O9qKiW8InYh3Rjg160jXF2kWBYTgqN+6Qjl8BfJeupOyQakSRT9+zC++sqbezHxhjFycDT77vwbXEW8B5sIaDg==
---
entry: 93
seat: soviet
do: move t340 t341 along herat kushka
prev: CVU8tSF7RuarYEXvULQQ9ZnPrpiOlh5OKCB3cUJWKrI=
sig: iOK7YkH9RdHTloeBhFLgRRmTCMoUDnFQsNnlI2KUE8DT4RWO3kB91hC8YmsQXcTWUmTgskc5iJ1oHzM4L3yJAg==
---
entry: 94
seat: soviet
do: move t342 along kandahar helmand
prev: BHB+GfeZEoUC9HrT6R9v700kZi5xqunlLQHPd7W9w1s=
sig: PbgiTogty4v2ZIIKZcxvMAHE2JNFiRq2dVfZgrBFiO/wY5SKngiOLEFiQq8UurcZ/LQEj4uBiU6mS64rS3I2CA==
---
entry: 95
seat: soviet
do: posture t344
prev: LkzjtxdfYsYYsflZ18KadaIXw+w5pPkbP1UrVaWRlw0=
tokens: DB9pzgeKeMNiC+cwrHE2Fy4ywSGJVdSJaedY3F2zAyA=
sealed: zCF9MZmjVCuXiWsh2+IXs9ukoBQmPA68RnK5UhWETuygeA6xzMonOIjJNAvAw6WxgajCDa/0Gmm1v4Zwjkg28MO6Iv29XpMckA==
proofs: AAABwA9Sef77NPa20G8cEHriNIg9K7jg0miUpXSDxoU1kV9jCPQ84DkQ+ynXswDKfdE/4wSn6gMcG3yhSh+YZbFpvDgD9ScXuEuFBiMMjg9FXbDUj4t2IRFVbQrMzixG7hxx8wEpFBJyFuHS3um3nb+wtLsPFQyl24rHDjH1Xc2IHmfeBJafPAb02QnekeyHpDX/RFEZ2NFDTuz6JEGBdURI+mMP1lGucwQDB77x+WdBNywpbWIba3hgYi/ffwwC+Oa+JgnBbvbLjBwma1HMB6KgORLZ7H7H3KcpnLU5yqCMaJ2CABcdia9dbAP0sFC1WRCneO7lLNgqDLlZsJyPgrs2rBMEWQz4l//iQWl0u/uLZ39LU0ElV5HkmnbFoIoDkXsmXA0p2MDOnu5PNqzYH0mos9b5eNZJoAJnbOZEgKWl3ZuFBvnYZzlFgt2NCiUt9GTqSBztMZ7wofcwPtmOqPwv6yAJZs1VN0DOAJcfRoo/NKoRR8USXrln3Xlg8ZHy3QuAYwgQDJCJEzZhoSHYJxaiBwLzZYonFfwc0Q0Ea6DTlaBcBsA1/VyXyAR6KMBfLG1aLxN0r+vHO6wBlYyjYtBCd4E=
sig: tzHQNxMYUPM3JrFlcW7gtlkAjMfqu5GCpfc0gcMuZXQhcZllwtzIF/gtTVN3n7clbb7Y37sBw+snks8ker4ZDA==
---
entry: 96
seat: soviet
do: posture t272
prev: Q6YZeSz8HwA6Q1B91WGG+sY0SPIEPWEDWoyaHKpxjNk=
tokens: jib5fJLDUhMbJYZc0oneu4oGA3IjEbkTZp8vy92Tl2Q=
sealed: WmVvxoroR03T1UwoJNRL8u+R2H4YUj3kscknNetKA1Oy2jQVCH12tBuPXu8Ij+A/HlQSQ0wXveuRoUhqNDXRD7Z5IKJ+2Tz2rg==
proofs: AAAAwAmCfIfWb6cg+aBraqSe1w4Iwf1Q2s1LpucLK1YGkG4CDYgEja43AGgR2tZJ/xhnMBuHnEJxHvYLJwchUZm9+zMC+/bizkpEcgYpWezc61K6wOuus1836rk7TQBVrY58lwUV2AGxTjrboHvmLt3HR9mLGfP1QXgkjjMt049gY77pCl0PHINu7heN0uuN9mjnNcWC30tJdN9SKVe+RncGougMmfuUd12SiPxxyySmX084TwtfQTn89Z/AjuN89c15zg==
sig: 5DyE8ak0ZBL7krvkVDkwAOT+nLwDHHTq+dWC4sBQLFcjoGByXZBzJf3MKqNsA6e5LzmClAIknr7D38bZUTjfBQ==
---
entry: 97
seat: soviet
do: posture t271
prev: bANUaVNlID/nEo4xeWZrzPHG4CY3CQAvrtVK3c6Rc+c=
tokens: TlfxaG+URjehW9DDewvoERk8/Kp3lvLP5yzfgSIX4wk=
sealed: R7Il5Y6/NvnAZKVfOvNU0wlmtvujDNk1b3YpnoV8ig6pRRc4oPGSbMZWVTVyt9eCvbtp8zlk9VeBX5CSZfxM39Pl39i5VT1BKQ==
proofs: AAAAwA8RLLvZTH3RRjhOoGYA4oB6od5qRxgdjxeO+SPt55X0BYDTetE4+wTvw1ftPdbSqpGrK6qKmIEyln76/s/1dlELvhJA+LS31DZMyZGXcyhlN4VSfp7ONi1A73FahYJ52AtcyXZqd4OPfYY4VjLSQLE5/UPBy76sP53LgzGbGI/tALsfzKXnifkoDR6RpFPD5LDRdRg0+fXoWUHGq0KlBtsPnaCpARnGGK+FtMpwts3Mwc8lrao1eySND2dItBwt9Q==
sig: pMEGTs8CgG5vn2Y5NqqoiisFpKkr7fSLDm8q/g6sCG1avrbXljw2iPacnYay52LgHAQAXy0pYImjY4FaRZvNAA==
---
entry: 98
seat: soviet
do: posture t339
prev: 8oPBF3sH6L46/ek1hQwUZTkUt3rHgtPoix7RLrcOnrI=
tokens: NN5O2rFU7UR5sqmlmwC7jXrODtjWRoB5fN0NhaBMiCk=
sealed: 7ZjlTV8aX2Jznz5B20pykQ6kq8G+OM5Aga2AcJnhL7VVmVcE7umJcBv8SlPt8wuGgtJKayAWVBB6Xc2PAodUusxj6R0FKlCtkg==
proofs: AAABgAMfYpuJm5GNcwdnHEY9DFVEj4saPR0wI5OSHG4XHi7/Aqn9gZesWrTy25WsuRqrZ7xjBfw+XNmaoztHek0/Jg4HhlL7mU0bWDy/rnOSU6CgI0t+/Pubw6fSBPpjbbaNlwrJS3mrZ1Uv6vUK7JWzvRmG9SiZIbZID0eW3I/WVTIvA0whdqOSl49PtvOuDvTr1p0pMGyvpNL1vGZcp5XLiGUIldndnJMZIA/du3G2Pzc51z/nKQEMySlyM//JA5YBMQSL3eYoiAav6Y5L12lExWZU8S9a1o3AycENu2mySvRCAidBa9eVWa3M/eT81oWl7CADQ+hrYIQCY+I1MJgC0PwLZZVdj4VMzofQMY0mrLF9VTJNCHo/Spvv2JiH6rawEgFJFNKqBjeODT4xz8D8v6v9EjUGT+A9pHW6ijzo4AQRCcMjiCsmQ9fhL3rhoqd/Z+bXDIQwfPH/Bpwmex5z2wgPFWcTeWFj9xDRCJFAu1pJw1ZmfEZgu03LyCOHkZnWFQ==
sig: bxElXg+5IVcaNW+JAiA93WXY5tw3o30k6qAicvx14eBZ9zrLEKmLax2/xGQoPflW1w/SEE157laRB7JKQQ/zBQ==
---
entry: 99
seat: soviet
do: move t178 along salang kabul
prev: RzU3f+0RIFautbAFKyVQjdx7FoMVqRobrmf+/nlhE/4=
sig: jL2ZfZwnfsMjIzhFwum7Ug6Drnj9vn1CtMkWzLqLLBDY8Qz8mrd0tbu5QyEnKA9do0HsKpN8+ccU6+kQFeqaAw==
---
entry: 100
seat: soviet
do: posture t343
prev: lctVWX5POxCehsIx81hhc5pSrj9Tfv9eEzVmUBRB0o0=
tokens: yldpK+28oio5FIyABT/AIpctayosMiXHOZwP6zj0z2Y=
sealed: RnNG3WNq7CfoVnsfWPqPLhrkKd+8z5IhqQG7HSFMlNlmYluotjxXV4X5vVfA9OxqB8FEyHUIEsVYu/s2L0mcWy52V0EzzVE9WQ==
proofs: AAABwArMZmkehbVnasxhEScLl5Sfnh8C2zRJrPsDtWe9O/JnDB7TOk9X+dld9nktfQOW2Cn6shj/HITmhj56GGxW6nED0wfnQsebjhHfKU9MmyPxN0v3y+3i4zaT6aBpuTgvWAUsNnubo1/RvSfQ9yk0MiWrR0EawVNq16QS6vzT5EhuALUX6fqk4MJ5E+zXWkEhfKvRfc+5oEkxQIEUdFlKPWwAW9N4C02V1UitKTjNOEMesNQNshGdu2/hetev415I8QZTwWru2b3Zv0ryVASuAKU2YWy4WKbLzRaplJEaV2LMDt2RH3cJ3H/X03dC+pxiTxLJ27B5+OtQWuRGKtghKa8JxXc8poTffQI1a+HIIec2uJJkAScq9F8i7JrUqg3r+Qvyl6z3J1y81+oy/NGB/NvEnXvp4z2LKwg78CPZNHyqDBEdm7ftkgDIMy8x16VYsG3gyXDNZvdjefoJQXTSIFIN3UpfLKUz3L4ZTsMg05MsoYKRcgJagzo174GGfDv3TwKMPlOnbx2EL5zHycDro2uLwZ+nA3UmULhqBgXH7ibDAArB4mcHFpQzuwd0Nops2bbR54EafeaqjtRdzJMZHQ8=
sig: D9TG3dXFKo3+/Y8LBgA4dWk6eLgAv4qgmqGccWnX2JqXRgL4guqgF2r4qI75Ws+XHxa9cmZE3TX9dKiKXDppCA==
---
entry: 101
seat: soviet
do: posture t179
prev: 7tQWhRTbmKiY5YBjCn5rWG48aAxGT8irvHfa0bkPGN4=
tokens: PMVRDRc0EqIeAw8UmWsLRx3H6TvNPH4KiZq8HLH7GEQ=
sealed: L1AevhGHwzKTkj32OvkTyEvuxa4DYZMzkq7dbOh23ZiFL534pIuGq+jejtdUAOdvylzbrthJZu8BuahpK5LtvIjEp249S1REew==
proofs: AAAA4ASFfPHVAow1v7lVFii8Ncc4yRDRaIGxPu1uPl/dqnU5DO3f/1We9yaI0IOM3ANPfCD5Xjky0phZ8sDOBg0WEuYB4EEnZ78bQOHUMEjiyRcivWebVTIyyBP0RYfOZ6KmEAtwKopg4djvMOjA0CXRiZHm7kWjTBQYpG1qaCUjjLHLDN3aMLbEItsHYxt3G3kS6Ad0hGaCblB9li1E8MFbPsEB4QMkM1FTNVKAWluJMnWfvXsbLY5ndaIswrvE1bWFcAXU6dCqxsie0omJcN5R3keea4+2xwuCmXVDgfJrm8QB
sig: dNOAYgQj9xNevuvBM7XpOT1KC3uN59IjYnTbkbksx45xBgYgH3/gVR5w8vz/QCEilCni6bTEaB2j69aSlH+mDQ==
---
entry: 102
seat: soviet
do: end
prev: AT/lbc8vdoEGj2JeqL6xgb/YSlQ3xxb6hhOF4GPK5S8=
tokens: wBv0/jQC9Kg6g/8WWV9FpDlrStFTWOL2LJHtkrjPQAYq3yRfJyRQhgs/BSvZA+rCFt5GXoPfTmRYJlGQ5PWCNWgTkce5OGMXie1VkyEtEXBwYsIQ5Izr19I4KfyVxhAcqlcMbz0bP6Mk5KscpURw/wz1TvFiZFaBmbCarzfPg3Y=
sealed: Ish+3UDCPtXNRjN3Hh82GguRQZ5v69k8eHmOUjYepmyjErm1IecM7YSsN1v+xcsSw+d8I/TEKznFCCcJwRCF0t+R0IP0kczdcCjFMA==
proofs: AAAAgAwq3J2BaJnRc9trdtSUGkvoqpls/lT69E0RYfLsZZX6AupH8IuDFaLHMHErqrlCDECb46sIlGMpYB36HHRyX48Dv++aoJh6Az93KteY+eUbS1jFfJJ58ToY/sVmB+HbyQcXIQSKvlzmJb9S09DQtPoRoRyqekdHz+IjjQk+NhFF
sig: 63vnq9SmiedFhVA3T2k3g5jRZdZC24B2Ow6vnKsKIwyB1/Y4Gv7BWPZ64FKTtrIkPAWxcZvGvoVZzDbLceS7DA==
---
entry: 103
seat: soviet
do: fight in helmand
prev: C2mCXZkwVPEkEiIzCVQiwYWBGS3QLz57B2PNbf8Xt4I=
sig: SbTk6/mKIclHPbhFutkkYKPiQeUExuNtdyWOqvwYzA6qEzj5dsb/ycvBaK4weopyEZtD00uHdiG2HYI7m5haDA==
---
entry: 104
seat: soviet
do: remove
prev: SJ9qj4Uj9qlAAjt6TEmfSdFg2Amy4tTeIvX7kmPrPlM=
proofs: AAAAwAkr3v4rVAc5WkziKrQQu6fGy9tHVqkDwD/BsD+cqYKWBVfUj9u/yy/VvLkI3a5H5jb5pi85B0rfYQaX0HZhybQDEHeAUr4RyZOqSfGXbFeS+YxIWi01tc3fuBe2LtZwdQULd8U38DpEtuLKlhWjPyLG2O4c7OUqZRTXTxjqfrSZBvvRPynOAtVgwS4owILDU7QRzeKBHJ42YmhX7T/wTcUGDwft7OFFtCbuNfSd6YtovYJtl0PcT5sJAog9+eZSbw==
sig: tJWI9MCtFyepX6dF/y1SL2LOmjo+QGMpe9W0u24gzIM9p6Dmj+hItFuTBiOKNaaWAsMT7mcMJzK/chzwHzB6DA==
---
entry: 105
seat: soviet
do: commit t271=armor/fire-support
prev: BbpPXK6jDCgPitKx/mCCpsF21FUPAcfoJuPV+74DiTI=
proofs: AAAAIEgAvD+rhBNptti9XonV1GTvIIQRHPaQfvEN+88cVCMA
sig: dNgUpGapiQwBVEOArHHM45jOIxmhlk5eAsMSj8/o8tRSRdYbqSSyv0FjxwIHnLAZmfMpNDpXLvu7PVqeTmCkDA==
---
entry: 106
seat: insurgent
do: mix
prev: 1aqoFnDhePrHydotCVtqPjJCfvze+3Ecmjf1Nv8f6S0=
tokens: 7tDEmEvLOlGiu6tRIh2U9ZwMzQ9QOPqzCp3IC8bGXAtg+1BM7HwpQOAESAwwjsg91nZO0I9p2UCNbHMdK3LRZ/4LwKFC+aRLPyKmPjHMyVjfeoa2yXPRGLpfORL3nvIuqDCIWfhhrvxbam7SeNczza0MkYV4kygqHhedVViXrENSwxCUERDZj+05e6kk1HY0vhU7M/55K8BJoBIr7YivM56TlqWXRVnNMD3ZD8AhVCCNTpgVvxtWzlVVmlFnjyp2
sealed: AcqRnJRwRzYkFGN9/o5kkIIrlljJlf75yRGZYFU24cQ9oBmYJmNGnXlUkIW++WGLQ3hM3wZZv84K3OMd5K7CVfKwLUPR8uTEHR1ursCH
proofs: AAABgAVhHM+GXsSb86Xmk2n6dpQC62KzX4/vGJz6Ula0yc5nA/J+fl3r2nfPUqs/U49eAtJWWMUtC5TdLKRFne93sA0InQytJL39rembkgrT95OuWbl/tsff3/FXPsIfi5oFVgs8Z38fPfm+/zNU5IwxNFl1nlhgPtLZoCEBkg6nlC4wA3W4eGuOtz1m3RAPXHt1AQr76rGBAh5kvdbk703jNrII5c7z3eCN6Bn0mRLrNq1CH0BhW5QNLJh0UmaDjL4s/g6WvmuC6hXxoVrTIXOetPcQXXPUB+hsxTsH+qkcZjihB3JAHzNFb1uLzlIEdTHVX8WHsmVy5rvNIrCNk9MuAfcNJPQifRYjW4nXcMlsyiRAzWP5w11f+aO8fDyIJA/OMww4VO4eKMFBp7jgUBjZCYxlH5C+oc12MyiIgs7Ma/udCLneUCvI0Jld1HO1H2YTIDqeV1cWwD82yOYKSRjEyG4El6qslGGtM0kx1UExNSqduabKSK5nKxhYZ9Lc2MLYhg==
sig: /fZUnfZNC2cSL1AB7j1oTUyPoNUj+jsbtSvo4IfSThegnxalx6Yk7Wu3I/0jHMWvgdK7lecEYM7sMygCrcQtCw==
---
entry: 107
seat: insurgent
do: discard t439=defectors
prev: PnebaV1++Nbe2hioHXihU+KVdzRVVbAjHdxLwUmRVQo=
proofs: AAAAICdVFlqlbT6hxpL5JctsDIwneFITR0P+avjQvFe1eboK
sig: kNsW05gydJ/X6i5dX/HhtetgZvFc2+e5+eh1V3vro22x0fOE+CC6Bl69kyAiuHtkZXVPoc/STyhEgqg4v+H1Cg==
---
entry: 108
seat: insurgent
do: remove
prev: UgTgbHbypWBfwTkior91CPfURa7lqfZMR/7RHkqC1ms=
proofs: AAAAgACGlJDM4QigfOduq88usmRuX4gN07g4Tx0s2ttUZLpID4MwcwXHXISzMX3RdOEVG/Plh6hxMTVIIVnjYpxEN3QN95eBL9/VsidP+UaSmY8s98uf0E/DuY6jhGJUCmfRAgcCs9oHpmVqP02nWbsr7r0+jQWnARCbrhWCZzEPORMG
sig: wXxDqOb2308i2y4wXM+Az5Iki5pH8RrcFUcUaLmpKmKpv4aJiopzAKM+KGKIw6C8pviIHLovPXNVLzgrgdlZAA==
---
entry: 109
seat: insurgent
do: commit t323=shia/mobilized with t436=shia
prev: AktT4nNsQGklMkKB1VssBxr1VtMWHQhkOc1R/Q0Yz+Y=
proofs: AAAAIIFVR1sR/HsuHEHMqE/AohOwJ0VXwlOM4dgnbSb7RDcKAAAAIPfIoZ3p59I0IRkeMMU+n9/9SCg+1Rop3k1lQEPxxacL
sig: BCFHQgOgXPR8iKcPkKitn8kLKRyArJQKAXsqA9rr/TAt42R3EvmNYHV6w4q+gHMzIG6awT1aU81txBtWsBU4CQ==
---
entry: 110
seat: insurgent
do: pass
prev: yrAKMJWA31DE652aqCDurS9w7PApLvogONkO3a5ZZgU=
sig: 3eSyUST0AfuoXBdyUKjSvS/nHV/p1P0jK8Tw/WqevCQ6qI4jDpm65MLdxXqTEp1uJeWZygxKarCZmVf3Q/GfDQ==
---
entry: 111
seat: insurgent
do: retreat to khash
prev: O9AQ42FzEkEuzYFDCvww3ZGOVayLtmO4qXJsgF6Mx9E=
sig: GI2ePusJY1zgUFq4gq8axLihZlFvlYs89zGzbvKep9sleBDePrc925ETbJttwmhURPd40EkJEIvyPvVqd2huAg==
---
entry: 112
seat: soviet
do: deal
prev: 0jxpM1TvSMGOkUDV+TtW+xw5Me4OSUuJcvY6QYNSJm8=
cut: 8QrhqTiuFOlzW1xUh53+HNDypGxeFHko4RjQu2ezBbo=
sig: 9idn+/JCncIrO48ypDzK7a2DgeApVW3/377Bj0UzLmOuvVYrua8QDCGp3BOwis4ma43PkstGKEAfaJOFZA7ZAw==
---
entry: 113
seat: soviet
do: remove
prev: xPlpu5Wd6CLEb8cpL0iSGOuoWivojwliQLr3nivGjLk=
proofs: AAAA4As/U0REIITbi44XiBxZwXoDzkroQ2Ip3X3p+BJDicNZBOugTNyahwlv6H51VouCsy7/EN/SVsj1cOWJ+LcjspgEMJ8z2Zy4fhDrlXGZquaRX2Y6xvuVCYFLC3qGwOZVfgKiBCHqmC1LcCJYf17ggUrbrhWGwSTQt6ux0O6/DhShAlhHX9haOIh4ZMADKPsyLkDhL4cKe8CU/oH/QfP7ocwFZiC6fuWF2DlGv+whCRtvCFBjIV6XnDY7UHONhbD5Rg4Z6qQnQMQ9DWJhwUcw9UaJnEScUkI5YQ2NRmU24c4N
sig: wtYNPm4dxaxjq2UvljmLnQBe9h2af74Dkujf00r17G1CqgHcUxobQILz3EdhUOk9eiZt3YeH0ZVXJV80oNQuAg==
---
entry: 114
seat: soviet
do: commit t341=draf/mobilized with t423=draf
prev: WcmsdMxFkPNHqJQPT+MYQr9/wc9i4u5uIp2p5GZvfy8=
proofs: AAAAIDENuD9WNTMX9MQCzC2GpeXLEXsDI338av6LgMmIWgoGAAAAIFQT8sweCWXu/0OgiD9v2sYAjm7dsmRondRJyDka9KMF
sig: TkXGjzM/euKuMiEbBL12oQQZFffW5OsW2iOUB/lJXm7X9C4lum374ZKFKYoIZDMJlWWLn3zZ2t5zZU/nPYC+CQ==
---
entry: 115
seat: insurgent
do: mix
prev: yPLeuGEoVcxbJqHoJsPQpNVm70WaW4r7S1WVW4NfGz4=
tokens: pDZWkYzIl1f5/zQmW/NBgJ1OaU9VcXBRKnKwCXvzm2ImC7psxtMsY9Y6xcbi7L+MTLcaSDouDIrI5bQrU0jiPgy3h+za7HaTZTjiqCt8I3Y+25s5D7EXw4CsHVxcPThRRAXRWRTv0enoUAbcasZA8uYaxYYrhqY0c6I7K7D8zTowyKbxxkulLlup2OvJzFkbxsIR6GcXERLXvjxhsJz7fA==
sealed: t6xNQyD03iaTBqClYqdjtkqxOLsYxatmx/9miffFX3gd7a13OLC1G2qL0qXUoJU8HgNjECQ9Mtx6c2gkUYGVBFRWNLmbynJZnJnnDEw=
proofs: AAABQAz+vVT7WfUJjUPaMnuPeDNmLmMhAJshpOnFwKkAQVzWChxpmhl1w7IZDATd0luy2PEwiYa0LcJXN3RvnY0qoxkHqR1uf/XNh+ut5af2xU3zGfeLIBRy+w6cTSMxcmh0kAsXv0oDmRQyovoT5Ir/MoZI4bLiEtQSK6CDoZPjpry3AQbLbsdX6ijVA9/p5e0a6sqJvNVtSDZKzf6iyiK3X/0Av/LsQz1J3LYfUO52Ess4mXbes3a01a+g51arRaIfrgQ++IodWzIZ4LWK4SHmshISCtIortGEXDLs1OJ+bCkvDSunYWFM+Wk5G55OHt7e+Cg5Ph0ytFhJwp+KzB7labMCBvhfwqkQ/chiWcos7PHbt4JkYTsQz4Atrlk0fXgipwiPbSkPNrPoKg39U2Jwj3yo/RoukKuA33SYKY0sDbZa
sig: 54ja/zMryEKoywNcEgpGfGoh3iUWx9DiGlcD1K+e4L/ZjJgBeil5MPZezlLlyoAkszp5RjEugdnXcosj0yJrBg==
---
entry: 116
seat: insurgent
do: challenge t441=defectors defector t405
prev: Elhu52630wxSr1kygWpaN0LP56x9HUzJg7we4fUjCW4=
proofs: AAAAICKQGhd3qJa23FpevdogSeuwEj5RIYgojUbX0eNMziMLAAAAICQ4hUDGC5lKAYQcssqc2xejeL7DUghtVVYDZIes1jkP
sig: Uo8HSlAgKLzsbHgWbuL2qZGhZoxOwvGvzUPm/rmLjtqLshXLwQRwhoNF+DDVuHGjxjHGUhZV13243XdRHGZ9AQ==
---
entry: 117
seat: soviet
do: answer t421=draf
prev: oN2yvU5KoCpcvSD/1WSlXkdADQv6fvHZJRsrgXjQY04=
tokens: nrfuA3Qt/MGVKNgG3PLhV5RNjNziM4Ag73SoSrwIuTTyUaYs1dcseKmnvl7xl5Ec6PMyHZhlBG8C84HCqYmIS6i/R8tP7QQxr+0wkFyB28fmvSXBdOfJpvExl0O5eqp6
sealed: zLpvrT5dhlPMNQubTMbV/vNY98TmV3GKCMx1tphYLeScJmYU8Jmh6lkgX3gQwcdIVm1HipKt3K0roq2ljSsOSPJO8Y72pAiIsr7P
proofs: AAAAIPTj6++BgTxdpCdREMUEqthDKG1V2CcMVvywlOP16Y8LAAAAwACsscym+170eBoRI6dLapK34Lf6qaY4l+2EwofNc3biDqTdGRvA1kGRXsQfPbBMw4o7ofXMqGndq/sS1kjXOdcGnBecgaza2mE2a9w+VL2Z1uzSjrminE/SUVacX8s/UwD6W4Y/naclT4//jW7YCwGkrD6pQQKpMxhxAoiHeIq8AuNqt3VvYhSoXL5hD/WDot/uJsMk5ZQNHYEzPb0X+dkCIbb/+OeLdCOpREPGtZP1HP1YpDKy4h7cdsn1Tu+EpQ==
sig: aIyRQzkwipGzx5ppc6oZ7ENRo+FZxLA0UkcoX859/G9pEdBR8URJoUjU7woE3FUWjya6yebHOs6MzcAmoz8TBg==
---
entry: 118
seat: insurgent
do: commit t371=artillery/mobilized with t440=shia
prev: WFreF5gsXmPvEJAgGkPgWVGqbbpL/s0Xhe/ipwUcgz8=
proofs: AAAAIOyCG3p+PXskN2FNKzikIqp8gJb7oqnuUDA4stTWDroAAAAAIIW3WtQwTfBrcY+BD7vBOVTLTSZgmTLaAHwxdmSvgx0E
sig: oQrakcEGiYRiTReqPZXCQ1fjRxyDNj6u62ncIJpyRPoYJuB8zsaGo8tKBFsXGEeDDKr2osG+XooFY/lY29qnDA==
---
entry: 119
seat: insurgent
do: pass
prev: M5MaptJruLRTjusX+VXNQY/DC6FB0I0WYZnibaENGtM=
sig: 67i6X0VmP5+150WP7UUGhRhfTAlYMHQB/iLOXHNIby4ZtpxSweEdO1AEDFwcoP5JiiXsLPodam0kodgYTVfOAg==
---
entry: 120
seat: insurgent
do: show t370=lashkar/mobilized
prev: EsmsYfPEAtlwq7jgM/FyO6PWD1uV8QKTTZfasrVaj7Y=
proofs: AAAAIPn/utwkvRliMDvW8XljF4kUk55g1KCaWepviJ/25CcH
sig: 12zZFkmT/vUKtOernGL1Mrd0K/qw74+uXU1hKm1bqGCQns0xiey5MY5MocrUqz+pbrjan902acbCheeeBWp9DA==
---
entry: 121
seat: insurgent
do: retreat to murghab
prev: 72CCy2wix/G9A9O+OQqgZDXqqgIZ2T0rd1GQpa4j0oM=
cut: 2mK6qglfSHbdM8nubpeV5aql+jbW1uvb1uAAtMRd+Xw=
tokens: mjqueTvrCHOhPi7NRSMijUox8Ds+BMg8LQiBtXAXwEiwMSEU5wTalpcQLw7e/mEzML7+r3+EvJd1IEgZ1CEVSQ==
sealed: LmSteh68R4/7wTpqhs5PPLDvX1avuE1M8MGDSXEsiRT39QzPnHK8qwXiojuhc3MLzFYRrjlPKI5TRYOtk9USKdgEquFXYrCgsN8=
proofs: AAAAgAPSEM/c+s/J8loUghnOMd32CTCJt07SuPgQA6dQOMaBAw8zY6pJcrL7IafFnHaiKA4wHRUz7gabf6pALe785JUAPqYO1or8GsLI+jZG3h8Teyi+bsliRTVR8cuG9He5XA2GFSvySR48C7Z/y1l80Rn01uI0HzCzDPgkdVhDN6V2
sig: 470GQ26hFcp/tsgORImijDOxpAFSL/e2uzLvVGI1lh+3LUABgV8+dx7Cj13Updxjhl3wNxjNsrP7+kO3oWm1AA==
---
entry: 122
seat: insurgent
do: urgent
prev: e/hkuPm4gfSzHKmMT4eGuQoM0bKyhFc0S3Y74odrO4g=
sig: SpJgv7Wfuzg9eZ9lBkWWd0K9UM2KUr2p1SGN856b5t4NNJ8Nbsh66X9+02cwoJAS1jrDEFJdrv3FrKiBCw9uBQ==
---
entry: 123
seat: insurgent
do: move t416 along tarinkot kajaki helmand
prev: nL0j5DQK5utK6sSq/49Ix1yxzRJNn/8O54JTcVgipno=
proofs: AAAAwAEKrdK5xPHUDMGH3m8H4z/m671SnWiX0MRQhk74MHQuDI66tysks51E+ysYBYmSTiWZ9HI3qUL8ljeb1n2dlA0FPU8ePssQiKghsE3NlKd+DpVpQIB+GBMdldASMzSs0Qen7sSp3MqV2+FJg8reK43UAIGYlFscK2P07zLwU7WECeTwjqRIPGzxYjWhF967tx3XrjjXDfgSy2r2CjOGvUcC9V79WQkPfHTHqOsuu7L7PXEWOwDGlfKPO3qzk5ncEA==
sig: W2hM+9STyYzeegeamGfukeJR48/zTYGYosKSoPNSs/mbOJGaFnDqPslBFaAw9ZWni+5L7/vezW+z8zJQnjSFDg==
---
entry: 124
seat: insurgent
do: end
prev: FCcXo/PP0VO7NZXqQLBTccRJkUG39VNUzwunq5IIBsI=
sig: tRbiRRlgy0CNyH9S1BjR/sTr3GEC4V9LwTeqvoFP81NzvGQA/xtozw2ZjxiesJ1YcpDVmnjEZ8bsuh9wbH7aCQ==
---
entry: 125
seat: insurgent
do: remove
prev: u1aPGmLT6LOU/FYFCyuStUL+BHM7ZDs+cLIYC2tSWGI=
proofs: AAAAgAjBox0jp3Dg11cR6fLq51Zun2vgnBk5HV6Qyje855HHAKHUJX+CGAzITpcEBkDuuiFWvpMjQuXbftnC8tP0+2sL0RL7f6EAj+Mh463pYY2mGYrk8E8did4Y0ZnofVIYng8bocWxDLDMJacsG0s6ctOXBsx5PjGsGsRlXiXuF7Sd
sig: ZwGysx9qUqKBrJ6UFFjuUq4xYMwzkmVzIYJEiyGJBM8+bQSv5K8Om7Hrcc89YbTe6KrnOV7EH1PwgVFOiQDRAQ==
---
entry: 126
seat: insurgent
do: waive
prev: 1jyHfyZF9i/G/ku7nnwn6X0LLNmc/lmmyfhytB/36VM=
sig: BBqj2OkYtYSG2cNsNkhPW1j6YPlAnkyuyxwYIEyvH2u3GLHPcS97ifmxZhJkK0XAtoNf5qwyK/GtmTklXq4vCg==
---
entry: 127
seat: insurgent
do: commit t416=shia/mobilized with t443=shia
prev: 8KX9QCZxrJwu2lwW9ahGY3HTWQ2Mf62EAivmr7pdzl0=
proofs: AAAAIFAh3X6lHeagqvBwYp99h402c7SXIYwqnpJR1NUxCnsIAAAAIJaQnZCtjOsAlg/jBZXDGJmsRqgDWmvnCYt3olqJxrQP
sig: Cp5dhMAwKkjTFIMeG54BwSflaz2n3Wp0fma+PnHnS8GZbW87UFcjthf7vXVTG3ZIkIpb5WtUa4iwahmxT3PjCg==
---
entry: 128
seat: soviet
do: deal
prev: JMhTNPUYGKPnvOeeb1PdzGWv2BSEZb1Q4D+8YBzDipY=
cut: TFAeqAv+j/QE2uTYjtFaIXAWCCqQZjvtFzbdrGlG7zA=
tokens: 8MnYOKFAKa25szTRU6nCYOJFe6aEPAg1MyH8BO5L7Ho8l8OkMkXerTvq6vvRemXM82Il/Dy0gzk83CSC2pZSZ7QJlJyr1fsT6RClq+iCF+31GtiwHycZVHU3jX10n/deDjwoadOezZOxBRJBn9jZIScvLgswUMMwZ2JIsW668VpEJPg23gDQktP980zCezDhg/ooOjX/i5umVH/Niaa0EIBG0GufkL1WzXz4F7MPeYtnVr1AHeRRzsngSGFpnwEw
sealed: n0PXf2yAo9AJ2EOLhvz30caBODHBjbpOS6BPxY+aFbym/zRpgmAVDvRspe5RDd249JxOF1C2lKv0JA+2CDGy3LMA1mzF+uKnL2NKZeax
proofs: AAABAA6CghG8siHPdvr6k/O0xKtIcm2U1R3qDOsVM6azX1JRBBw9scrPuFWpVZPtaovSIoV/mq2AnlMkusBCzzHBpKQCu414YQVBzS+b6oYPRCGgPBVyQWL6bijF5Ll131ADtQCFlZ2Vw7T8CgK24r9HIcDK4BpmGX7F32BIZPiHELoeDHFxhQJWzHxOhePoGQkrX3K6E+ez1EDJod5PWcVjyJQJd5g0+0kGB12uIMQtqo+eK0NFSOJgDcKOEHnk1uO7mgsPGfuZDcOlB+UL0KMtMONZh/K2/DjPY5NwD+z7dgI6CUh5fFJNb76VLEsgHxloe5DSfke5DKPh40tdbVRpDAQAAACAAgYOBxVfjKAhIddBbi45fc0kNFhmcYEx7d25T3HETHcK7TZMDcTs1+7kZUH47XYZ84nlb+jaiGsS7A4oJginEwD4hlQPKdRGqil8LHHJNp51NhiFupjwPzPD3S19IBukAkoLB+fgt7LRehLg4kylbAJrc2b21Ir3OS5snNxLjKM=
sig: YennFieI7Sz1rx4CC32HqXIySDsbcpqDxVSsiU5EW2FMlxwgJ8T3YRoRPhQ4XdFY/y8lVwScU9XhYmzVckO+CA==
---
entry: 129
seat: soviet
do: commit t342=draf/mobilized with t452=draf
prev: 47Hgc0k+C/cQzOS6EAHuFIDfonxEzHHqxrU1Fpw3UHg=
proofs: AAAAIM10raSQ+yUIzJN14EWH0ZzVXUHpjJKAInV3B8OZCOUCAAAAIOSQwyj8jw5IxLIDLSZwcOh/pMhTSikaxRL43evlITUC
sig: 9dYmK4+s4lJ+zeOA2lJYvThOCsXHCZf2iecFIUBeLqGqe1iEM85QA18pm2kilQ/J5geff8hrWgLjYG6BQEVoCg==
---
entry: 130
seat: soviet
do: pass
prev: TQgLMeVtD6hQFCDqUPApJaEMfEjT6Vl4KCfMCEgrI5E=
sig: YfdfRs+k4XxPIWYQJ81TeIlVde9tGnedbawwffaG2FubLJb0KjEL1GnsRzf6SnJVf/qmGIE9WivTCW5NHkI1Cg==
---
entry: 131
seat: soviet
do: lose t342=draf
prev: yYoQySCjVHrA7zmbkoJwaTLdhExHIUso6CRlW5qFnHI=
cut: YX+XXwfiFZf/ASCMtxWmOUesiCVFj3XuRzvLo+dsLr0=
sig: m50eEwa7PLUuuhkKtQqAKG6vv3OfWlvb/4yS0urxpH8vXcsAGtgY+/PZ6y9MClc6Gbsx5oImzCij0JN7vAudCw==
---
entry: 132
seat: soviet
do: draw 1
prev: CeJPgiVJTqkZpiRkt++DddIhJFVjbDWxPlIbKi/mGXA=
tokens: 8pWwKR9pXi9GKd6rEmXyItGcnPE3+ysFSmyN1vspbiHEXJ/0jFZe1ZyglGxJyNLLfxEkcjWU+g8FMWXTcFlOb3J11IHWSI4pgI04OkX6A87k3IqP/ypB8LkkepKvqdQGjl+rIb1UAji5PBil4fsXyD000vZvFgPCsR86qJNK2Fk=
sealed: kkOOWcv4sJ0gT4yKjVHqXRSAyUyi/pMc5o2/gpPZPQI0HPGDFww3DMEZbdTFqN9z56k8/Qf90EN1MoDBnNzalerlJlB9aDpTnnqwYA==
proofs: AAABAAMIXCEJAuaJWWieGMTDG4CsHVNzDa3l544y8ncg/0NiAHNDQnqFBpJ8srRfaxB1AhFlkYQT96ieC5kQGh+BQ0gGedpsw+2aCLBd8mI/2Zqb/eYhbYIyP9t8iF1MkmuAJw1ec5VAcI09g61j68Mk4/SWl51Mb71jM2S6jzHjA3/MB45buz84DDz5xAnxMBEHjlsPQWbdQEd7/m5zg7uSM4sJ32X4XfdZjNytUBNz+zwXHGXIo0v1uAGH8d/fJPC0rwLd0vjUtYGovh2g5lW4fbTYh+tS3F+AR3h7/7RrADpqBh5pihpJfusKrs66Ik+oQz8Ek3v+0jh3P9WdYCt4LEY=
sig: H2h1y0nzgg2fjLpXYR7g1rLZEafa9Hdd9CYml73aa1udZmysjP+fC3MTBLtSUwfCEIFme4PbDyItL70zUF87Dw==
---
entry: 133
seat: soviet
do: urgent
prev: smWUc0w3IF9kxMV+ujMT9X7Vu90keyIXIHMu0l9PC74=
sig: b/4GfGRtHz/HoK2TZPd/k1JOrOHZRGc/T3yy89pihjJHBFAd4iup7YVID5uuAd4B+0FR9JdIGTah/ldwOM3RDA==
---
entry: 134
seat: soviet
do: move t271 along delaram helmand
prev: 2ksZFOPVGERF3De/cuqDrCmMoCUKGUbI18wLTUZBCt8=
sig: /yKaO5Klg0xGQNVPueVB8C3ABGdVDYB0EgiuPMlEBQCIf5dMaRHXNsfkZZLI9s5rQdMIx/dOQlj7EpK7JgUCAA==
---
entry: 135
seat: soviet
do: end
prev: C0RyJGI8qDm1HzqsMccfieU9YrP/f9rXCExbh90nfqw=
sig: nX3xxVYSvWvspbrMKfzwgoBu+1vfMeuLMaJoeNGdtEinkmFc5BOCCOEkBpNoO/CPP1mvvShwycnbYCu2te9EBA==
---
entry: 136
seat: soviet
do: commit t271=armor/mobilized with t458=armor
prev: x3GCg09egzWIffze/3syUvAiNhrn15lU0ASfbazyYQM=
proofs: AAAAIDVhycxOECJlyQ2vkMH7cjf7GIG+ro5KnTuHSY4Fi2cN
sig: ahRYxQAuy6W8q4F3LL75Sk+j98kXHEpXxtJ5EtcoyLWl8RHlGForMdODIdSkFrVjHIKdxzIHJl+ghyfJ4zhXDQ==
---
entry: 137
seat: insurgent
do: mix
prev: 2yBQtBUfFDn7hcTqPdcMyQFqeAuLivDILPJ1HLIkjy4=
tokens: NGa7JWeuble/HwroAU4T6cGA3puDNeWHluaeVFT91U/sAvuIUKOWBkuF8VOsHA+3yVeTEkDIQ4rJnTVXBQUkRe60l3kugyj54PnxEJizkBJpH1YlN42ScQBPNXCs/x9DEt+m6GnpbcR/haBmSL+huQgk0Pws8WhbrNDrN4+PNRMuoT819AJ8s5rAxQ4AAaqyHT+34BRSSANdI0nE+gQpYg==
sealed: R6PwCnn+IrAH63oOjeMLpKLD49T12k3fPnJGQdyzGWfCdE06VGXbbHGHQrOu1HnltwiMxWSTw+2WgimQCqEKhnZu2gc7nide1WCZDwA=
proofs: AAABQAHjacITXmoigRa0pixYoswQ0GIrCFWWwSGbDgt/eJrRCSAOQIflTGigWtALx5ArIskNyrUpqwRjXKohdtloxwkKDj2azDbLVB9+tEF/c8w/yrjwvt54i9NwIuJ43lhluwu03Bcy8gX62jTgrubTfdiH95f/X+Z5grCbtXeWaTJICc8bD4eyNStvBpQyGlHUty1qsWr4JedBr8RI2ZzCfbMLELWFZ8Zo0x9eyjbdY+DAhm98kKOFIRWXijHJE6AJ0QLeyXrmuY1Q57gLcEsFNoR4hnmWcnmzfQcWQDFJhlznCCOZAAyTe2OII6g/fbZNkFkHTljjN6nWa8yQ81nfOe8Kz9OH+dwwIl5mncvQpldI+xosc6Vmjc6ypyzdr2N2IQ2X/6RUWGovAjBKnlGmh8khOhyjbxHTgNM8K/1uqDlN
sig: MytrtDBWkm0GOI3fHdlqwaNECK7t4IU6ltlkYpmiMl5cy++s3RBegAXN5uD6LptHSIo6Ndu/wgWKRnQMWieZCA==
---
entry: 138
seat: insurgent
do: pass
prev: FdIyQk3u4757e24iaL2lu7HkpA5KJKwn1cIY8jnLgik=
sig: 3ZW778nyeo07GjxoMs3L4cahNk48EybSCoIAJxtEUpjV1klk6It1zZ093dx6vSSQseM3vbcHZKKbSGlAaNGqCg==
---
entry: 139
seat: insurgent
do: lose t416=shia
prev: GVPtLVGzfS/im8eBtoHYYTsFL/Qa713Ae71n70Hhhos=
sig: 3vfLQd1prK5sYwsL4/Lxmig9MzJ4ULKwD655Cj50QZA1a8wlj2djuWbxbVvYzAtOObpuycQkMUqulpp4RHIZAQ==
---
entry: 140
seat: soviet
do: deal
prev: oK+XFRMAn1oqRGajfN8Xs3ImYXSRywwct41cYZIGaU4=
cut: 2sQQyARsKBc/O1Gjmkbd+qC/gG0SpI85d0NI9hKqrzY=
sig: W8LsafChKXN8+YKCFT5DsJyA3ESCWWFImj0NoNzzdDcNDi+KIsF500miCnwY2RQSrHzBe9nf32X8YBsOPejvBw==
---
entry: 141
seat: soviet
do: draw 1
prev: mcfAe7Dj1fK7yEw5qLm13u0p65GEuUxXfT0GLV5hwoc=
sig: 8PC/kSdTiV+5yvIsXQTxb4kg9VZcU6cYwlup+qHvMq+VBPf+/KsqHgRhbKP3ND1bn0PG8dsk2/7A6ZfR37ARDA==
---
closing: reveal
secret: 6qAGQ7CRzXoskSQK3neKlO1EjbwSFXpBH2pXb1VtkSk=
seat: insurgent
game: XniE5dTSBkvyJxrLivr9ZI5ATEufil+aKRdZ3l5rEpc=
after: 141
sig: /fN2G02HpbbxNNJaGno/kJAWc5mOwAz61zXzMyWWeNsV3VFtu11En/LKKI3ub5wXeKC++rUS7+9i2ZSS/gDbBQ==
---
closing: reveal
secret: xIcqxpJZ0Y7akzBCI7aapaWrLWiSj8zhPcEBYs7IClE=
seat: soviet
game: XniE5dTSBkvyJxrLivr9ZI5ATEufil+aKRdZ3l5rEpc=
after: 141
sig: SzPnWWDCmzcySGBT9LrBy6B9cMybYA05tbSVwghDoVu1XIt0ssMCYQlGt8qmJPj7QYFMRU6KdkvsZTmOTg8IBQ==
