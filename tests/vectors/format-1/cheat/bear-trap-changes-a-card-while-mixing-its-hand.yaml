---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: yqzsxKgMDklx3X+sDzVHvH+7AXHtNGMNWxpXoyVCAy8=
salt: 71QjM2mnvgRVvAZt/UIuUzJWSm0vNHEQPf6nBRP43Eo=
lock: RspA15m1J/k/2btbga2ETp2n7HOYkDhSwo2O9CfSTsA=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: PNGzI2pr8M+O7VHSP8+NOEV3zQsEIEpW6xHXRC7je4XQQdz4m+JMSHmmZil0dQ40KnLIHPUMxFlcjkG6CJdBBQ==
---
entry: 2
seat: insurgent
key: WauefdNdilXh74P0jDvC18ndyxA86VkikUoSzwgj0II=
salt: bOMzdvZLqUN3sm0Xb6AwAxosXSafGGnvGEGdjkAGZtc=
lock: gtzzVeyDYLjKBfqa11zqo2DBEqR1s2Bje3/jGZdY3RE=
joins: LnAVtiUdkVCj5ENSWC/jpbfgMHGPv4HTyu6BSr9BOJU=
sig: bFyQhaC8R6Zop/S6bsfmJMgXwdmHggALgPT5hI1oosE/N/PzmBIYOoWTwLsIcczHkhmBXCLo13gu050nxDcpCQ==
---
entry: 3
seat: insurgent
do: muster
prev: PzdxDMRGJpKbKMtns/AtDGAqAliPbBFKdVADdEZvfQc=
tokens: BKZqfIIsVuzfZZlI9NAxAH5wry+Ox/Y3+inYV05uDAf+TUz8xs22xUvCC82lhRBDCc/Pg6GXJVtV1T4CEOLVd5yX4pPP6VG/x8sZWktM5k3weaX/n7zFGALhhGMEXngwYMQ2ITJtLkMOEkR13mi2oJzmh5FVmWVYcnbdqgxL3GwEuJZrLIYdSCQqYSJo6TJ4sDhBeT2ZYqObLN4lej1QVLoyzvihwIMrcs//qIXVmWBXzFdUdppxAIV8HtYRhcFnMiKfhzyjVl+vaHCtGf2y8pFAqgXmMQ7lnhH3I5Utl1tG34o6PhpAurU/uVb7kvzaVizRKpA/2TTqcre/UybxR9Tp8BFS/Ry6KXeSVFBU1kRC4aXDpogukgxNF19BxJ48mvj489a/NIszGzOzdfAbVTc99HO7kQ4ydsoZ+h7G5U9+5ctBajpKrASTPkZZ2h40LnaWT/2CGh6fyKCVjKvVI5DyXixN8JgB3s0Cc/XGSzuDPFsUMmP9+wXpaNNsPm5qVG1KGqOJIBN2Lv5a51/ig7e5BPNAP6htONjNAxha8XQem1cjyGCt4abPM9m7zJp25uCsLObDPYekBJWsqKaqHQ==
sealed: cXCn2KUhSGxGx/pSTCPRPr2pN4IfVP1ulJcOH5QKckZ5VBAr2M5jJLmaDC6guIgl2X8p5QWX7mMvKPqTOYLubA4mb9zQe3T+Xo6bCaITTl/eaUAUxgM=
proofs: AAACAAXLKTBpOC9tmNXwdkLTgoNFhUi/cxn/PmHDf9IhqO3bC2WRKz4xeD0PkLcXtFTUZqA3j1hIeiGYnyRozRYyXGYAAtvPBQ+WDPgenu1ADSkfUOefC7M/ZogdCFFq8EtnOwaGZ1KOXbVqdx3GaP+XtknUjLmbZj89OC0pvQDHPNo2DRIn6b4EqpJ45jpvpEhFox2xhy2LFX23+ZhwIliuG6QBqAR5Hp1QdTRdpOZl45Lt1t3lGv45pWG5QX+rxAdwHACV2QIUppvNsTo+w41hBiKqsM8p1atSi43nseICdambDPLfIjSMUoLpr5te2YgkE2cSBTBehvhVJkFtLhz9hggHXwYE4f2BkDAnzh/mbJUU1BX3VYMrem/hsm/JPXlAlQQ8BICuMZlXGHFsEOW0b87xYSnKQwSQss9Bf3tYgkN/AXSySetYcakwhZvAv0FqxAWD4GE/evTXaIclI8g39MICKrnZCy/8APzmKzGzvIt+nLr0VT/FrfkfZl5hBwp7uALCMyxBizK08s2MlYZQrIc7Kc9wi88rkr/Zr6dSd3kHBXsdLrQJ7BXTJVqT8dc6kC90D6rir1LJyV6J0qyBOGUPZ20+yLdzi2pk3SktEBd1gByBXU4otHlxqmvCeVnzsgNpv32cwPKeNxGwlzpk1xt7FFiRdltEN9f6CcZqYd7+AAAAwAquq8wpzvNIwDFLhY5vFPD1gEtCCyKilnWwc/0fh9MPCU+SGRCGpO4pqi7rDaJx1edAeSApP55gAKIMkLsdPR0B+1ZO2153fTfDkGpqsKbnieH7u07s+/gT2tXhqjEdOQbc0zP+HMtvM8bas/t1m5bafYD3sHVKqUD20yfTDFVHC0qikkFcszbw6JOwq4Pvy+35X4JfoJ8W4BVSrTpwjOsI13cOvZvJ44Ou66URGv+83+mZgA1Oaaa57V6aXHWl4QAAAMAEe8w08n+nTRe4aV6vdeZPb7OpTcd9Z6TMdAUmWhVJ5g8LLD5wWQiDwciQzINwkzs91IagmkeLb1Axx8jtJsYXDqonFGDBX+yZGifOcbvpVzwbUiAkzP9uh6kVqxpPvS0JKNhajRqw/qc/LBYOtzom7W65NNA7piTfWMO1JyWH3AVteEnpf83Duy4sw4Y8KWWiwFBgNIzADBhZqsA8ZeUqCGVWFsXGIS1uBIHu+JtH0UCbmBlBDvhckI0wCIjEMFc=
sig: 5lP7L1t4KT4cW86LRxWb0FRmDAMKyrTmZQhdzlF3Fa8xGU1C2KdLrc+8IKyJZwV95HKs+uNNeLUzrOqWJunoBg==
---
entry: 4
seat: insurgent
do: shuffle t100 t101
prev: BnwwlWKRRkr9Yie65BKsjzRGSc1RP6Zh8aUUrEuMCOA=
tokens: XlzyqjcaEE9PqVC+SgHd5CnHT+i4fwUpH52jTQR2mHrW9Gz+7qBkXV/qqcPJreDsPmE+mc2JoT/6MACMF/ORIJwGfJaOfS7PeuIDdUAunL0kgdcINSjL2bLlosakn/g8MlrJSEE4Hu8+1hVAqZWjShFtHfmvREyJV311yR9lYz+SIwqRqGUw8saYIW+49WNJyUsulltvdpnnCZHcTjIPeW6evuCoOX6VBWKT0Wn/GhIDI3zMi4bH595qNCKVHL4CVr45vUGmlpPH485N7KB3oLeexEvv+DPQxTeqOsxqgk72mOGq45G0+8ZwuZsI2HuPe2LwbmlARJV5QS8wvraxVAwRsFA3Aq1TLJ1sA378IGXXYld6p5gT7Wqin6lyfxgoyO3p6Pwr3NfuKCHGOsnwOw78o0f7vBzYyJmNdJJlBXIA+fyMtBl086cWJ6Ofw7lf2V8YloDEVDewV9bsWnHCVfbBKqVjKxX7piRKy1waJEMoIoFCfkeXdT0f2zSvAIt++lLUwBsThAqgAwYvLzr8j27E04n7JOOrgCuS3opUG1UqtC0tmi/+Cr7uJndOWhY71uBF1adNnzIpPs8o5eloLw==
sealed: kgnLHl7HZS6mRkuXjQqbkXKdkMWtltbOqK3g5PHdCxiw00TfqV1rCpYJTbkeK6CvRHiKwPemTeI8vvvFl4dRHbDfOHHLBI69MycNXOedJOOZoIaCHOU=
proofs: AAADgAdC6wSezW+WbpD4qgxW2JclLQkKRE6yJymA9cQt9R2uD18eCcJEel5pK/Lq+CLbPwramEMXFglA+FbW9gZ93c0GZEnuVDSOx54sY+ACbq0TDCmxmjkYbYogpj9UB82k9wXlhR699Ulx32T7kBcop8QnYxojmdSBOPPMPhV7BoYyBlAtxun6BI4JO0o2ceP20qZS3Wu3dFxxZFdpYyKY6kQGfSN+D39T6WXfXJaR81MuU5Dj0K4sZieJzdYbu0aIhgmSs1Bef70q+hujW4hAEJbYi5Ccu5ffFTjNQkbtJ280ApdxK3CwTd9lnfzJvp+1IftHpYOhccxVKD+WFe897b8EiwgJ2Sr+wmTad9MXB+4Qm2R/8tFSPjwC8R7l+M7a+Qmo4ObChKBU2OHmJEvIXfgVg5FMS4MA80LLuJIQ5o97DybMXeis/umHsCoZ+GjCZwnksVu91FwPPnSlo1iA7vwJEvZyH8YLX37E9YziEBJ4AmgRwaHMcghQSfNmeLzeGQtnGXU6vzak3DIz62LuGBy7k3aIBdq70M21hrgDoGJ4AxcLqpSzOAOj5T8tR9yJqaXcG4eEuvfwMGjGBRq8lZ8Chs1o6PBJpLINgnqSVFV6wNNbM0Ty8KSNLfrJqPqjTgxaVJpSEAYqMy4BFNUL6txOLhj8cyDudIb0PFdNzVmmAu8y26km69VszFtGiK/EIAGtXu0AjFzIQ0Ef5sqWiNAOoCGIZnkABYuXBzQWXVf1GaSTxP7lArRj97OcFnP92gkeKhmhK0Ptdh4G9G5VkAIoMN4PZOHFAXD9Pb/rBMaqDb0Dq9/GGUBP1kEwqlkyqlqkQeJ/Ux1NqC/a1eUc/hQJYypy2Mq8ZAdBnHjB93S+0LXKijX0tauAF1I20WYKOQV2kiGP2CtktkAbluzouBtAh4E5HjZ8YYvkOwVNkL84CZ1v0ZmZsvoUcH1PLmsufOBQQQPXotd6wBC8ZZ5lvKEDNsNXfT0SjFDVZieczz1z/ELYeonNhP3Cs6s4z09tAAg/4u+e9BRpdibu/FEzt/dlC7isx5TEIDQcRIx/GJo8BAzp+ZXbfq6UtKMiM1TIoTtPym+ZODaGvwByHl/lEqoNzxil2IbOABcyK4XHc8GmVgp2d39sHA0BT6MOpnfLcQFLBs9UtOT8sCb65hSAmSwldZ7Nh4TjNdF9GyFWSQez
sig: 5Y7sL0+vFOpcMBHBp07XP6Rts67pawTeewVWU318MSPqrab4c5JBis1glePyLF6/eZ9lQrzBUOUmTiNRuyVBAQ==
---
entry: 5
seat: soviet
do: deal
prev: fI1MyMe7yGmAUR88raD8Kd5i6wHGlvEkLDXMpqcnFmU=
cut: scuHs2DULptQxzQDXoF0xYBd9xNg4LY9WnLPbOW/QiQ=
tokens: kC1hzlprbvr0p9urZRJeIUKrzZBPWqIFPLidZqJ0K1IYWHhyu/bEzXXz8sYOJAxLn3EEs6sNLc9VPr+nW85xHtZfUYRR9205WPIaCDehIz/dEwMN8r34fC8CpHbMmk55jp/LJ30WjGj/xB/yojm80t/mHAbeCE+C2Uik0ia/NmGW3X4vBtgx8K5bDcj6TQaX/do/3zJC4PfFzb8PxEgITLJx09tKB4jgDu6D0/HV4cOTeM/djYbQWrsAVdlsmlMU
sealed: HHeppVr/9vI+66QnG02r1bWUJQ4L5HtOm2cVWt4PEuwNOBf7MsRnlkW5OP//AxWVa2qyAD+Slngxp+ONkTj88vM4dZeBwqM+osCSwoJc
proofs: AAAAgA8CBBPR/u2WSOmPtRkyqgbJp1EN9hfaceciq8MeZ09BBLdPo7pzo1+Rmo684drAN1KnZjaQDvij6ZeED4SrsyMKzh3ixSQgHCqVfWmY6GncL1/CsuKDvWCveZggfrYWUQMgkjvp49DvaFmTSizlB2a0y3sO+cXhXmM3Totm2Jh0AAABAAne7QjvhnW0N1HmEPBoKrwlOhu9FRHmcj1JYYD8VChJDmaYRP20moCPDJ5vYuSHA1/uVDQN/eogN6hJOk/xIWMJ1TW/Hf8tC4axcfGmRpiqrP2JO++auJob61TSm0tvDwx3gZWyykwE9PCiIx8IMSGGFLqPghw6W0mpZPi1iMnmAZx6A9YGAAzweu29wMtcD+wwQ7527V5KqPEH09L1JtQLbuTYuupR3PTx3b+24UmS1Tl7ZVHOPD2K6V7LEcZnEwpN8YLmHUNG97kjAbLsOknpTgsCl27LwYrpcvjQ71PfAJBEBJbsYSxRCWKgr2SuVk8qP0M+Q5c8Ckf1KFYNnrI=
sig: p23huPVjWZiqdz1+EQstOLoLT5PKAQlli+lg7DKlNI7ln7XIW3T+3VZISKJfx2pEN5FkW4C5qQnY3/coYwNLCQ==
---
entry: 6
seat: soviet
do: muster
prev: GKqCP9+K9Ug+uc6E3LmbxDtkD9/CG6p0h4IHUZhsSxQ=
tokens: iNSw8RV7mlVXAU7PqICWacsFtMcGllmvBCXKXxD7dnJevT0YOhCyod1VwuOecsz/Miruo1Je9Q13cvML79pAab6zdW/f0wfYvDZy5tsk2zuofz1CBLMicl7r6YnLwNo+WpKFqgVYWbHYoPefVnSSH2SJqoviZdyr8Rqf6BmxsVkkm/RlaqCNeUGP/TnL2OMQG2jliJ8ll77E24iub8mmHxSVa/bP/hy5PFSz2UPDGAa1MOnQYyY6NHt4yZ71mHUTBnfqFem1cc9qgOmpy2m2wp0lZ7/QqnS0MEX7IBUnUlwSU/gtTE+Huc8c/ibvC9oZiuX+4tGNLKsGtVMR3Qo2JQ==
sealed: XC66EuAJKUlPKqGho2zPaArVGb8ZpH4r/jEuqY+3IOsSlPhrszWq38sL9UmL1ypJL9S/zmHl5I5Z/jT+zBwPv7z7JdUiGmFxQYfyDCOoxkk=
proofs: AAACAA8S5pLNWDgysLmreAMTtpyIWeTc3RN2Hc8lpVMbBI/ZBgOPUu2ve/EKTu91kHPyB8KQCMl0znliNYaU9Sv3oOkKqBY9YR5jOHbSZ57jyDEUwtkBsc5ThhUHMr4wKXfmygd74mQAa80hT5tuZAT/qdBT/fBYMYYK14eT/YXDXUUXAEu7LdxeVtLorjGQmIWo6Nef5AUJ6vcSQhW+BV/g2fsDXayape5+9OF0VvkD+kjwmfjOYO8QyJI+7pdZroFPPAXXygPYli8DJQkmE0dqcn3Re8OYzqFw03aaKeqISZ8FBVGs9qz0mBhqFqVzbSi4TNuZsvCAPYS36aoVE0ccobUCk12EWZ4/VuL+qUZZ3kWNHAzCAKgQGZnDevK4VoL6uAUN/A1gd6fVZW1QO4tnejkvY/FkFusuAIEL8y7XxjooDi5N4kGbWlLlEhXqkhEP5UdEPQAWAPSzncoU3t9YH+YMf+jA26nskFl936qzE19wrOripOXcQPyYRielS+g4NAqziL0ReqrOYaGNuPdUfbMFtG0NxjBsy3/lsg/Q8Rh3AvBpl+XlEdU61jC0Z0wV5tg+fH9W6KpeHjKS4I4ErewKDudd/vtuwjVMXPFhHszXYWOlEjD/ZYz/9PSn6TX8VwAhw3H/EbFe//F9SBN0UpgSJFnlAejq0SafHXO/82FQ
sig: 5A12YE9hw6VltGzRz3fI8Id92Ybt3K0iaUH4dvTfYbzwlok6aRCfv5KKso81YRZGi1q6pfUB4PzVuiAN+PE0Cg==
---
entry: 7
seat: soviet
do: shuffle t132 t136
prev: Zx+zyqEzWJJVskjGPmLxD3xVB1GpfdCo5wCdM0arbLc=
tokens: AvY5YtdIGJ+7xlCcJel3ylfSUXdCFbtmi44bjFc0pXKWqUQQFiHSCZd5x3aWKFUurBLoI3LKy4fmonn1mQ/5QSgPNuAkSY7iXIKCNhqU/6+W6QICT4UV0dNDoixqQsYBxomL2zsF+o80SE4+EtssC2oLfM/0pZ8PoyKrIL2l2zE0RTdU7+tiBbWFWPhY3LXmUetDiK6MB1dr7UZ2VdrOIhzw/l6lntfWAsc2V/82Q9bO1QF07D6eOMYHBKgTFhkg0PXbSAVxyN9ZsEoHKOFcVFnoMHWqDJnyBOjDSUnQ4R6eOiI8dhKyW+21wIvJ5lPzSsDOlDMEE0r8THWadhYGXWJfvzDKR+GWTkf0q+L5nJotrAanxPWaHV5YGuhTcfYBdAJ/BHmJiIA1h4Iv8ags2+sIablPyHB9cLA15tYIDweWEFOfwmd5viEZiyLC86HPMoQL14gSlR0RbeYU2czLePbC49tDExt9OnFmwpZ+bJbq1Q6PFITEYTqqI6CjFXhJ9oCg/T32GMxgkueMX04HeAqh0rjRzjFR8/3likW4Z3aGHcaFux4Q++VwotCFJgxdFmd6bmbJNlH4QwyR7fz/Ig==
sealed: 10DhvJgdXfib1t2/6x4KR2DGf0qxKmSS8j3MZae1f/t0cmisOcw3qmUiF1l2tsBtmhXul5dIQpMulrrcnYjQI+vWFnx8rD+Lg+6J9c3SrQnPR8sw+r8=
proofs: AAADgABcoVl9fSLreTNcWHGre4Cvpe5iZvlR1Br7qn9Wxv87CNq0JnyOpV99hUuXEZKk/Ukn/K/ESH0PsKp6BUWhuJQOuEI9cQSzX/wNjWljmtH3Y8hRY163G7DhK9I+wV2vrQvtwn66Wgp1wJ5bzzKW6EIuvJjdS/+fe1cUA36Clg39BM2Uerhblbe9D4ZB/7R5x93IWkB1M8t+jhTpXYr8Wp0KjeUefydgoY6nutZ7QZlLZstrpoL5xBGZuGJMUUg6pgVr6VEVft9VWZlSINMSOKa6btXSEAgm6zVJO3HA15eWAekWMUeEHfdXeKUOi9VymI1IZVhsrk6Ivj+w6FEXV2kL9CLzhVFC/acf7OHI7dSz1uvOVMqNwVdu4Vs6l0O1egW1q6Osb13N8joJKJHgB19doRXbo7s5lyYPNlhyQl8hBW9WH16h/CJ/QLkfpm/lbmloto1zcrTZJZULY6LEJtIEnmBspeyL2uKr2eXPIvAm2wOQ9Hg1vo4QHs8reUbdiA3PhACSknOSLpV0tGhIIKDmPWTYv0rYzK1WZwloIED2CiYaCV9knTM7Im1kf0w33Kv3BacDeYZ/N97F2rLTp9cITPWZgdfwf25kqnoHMJ7Epi7v7oYDV7mIxwFAOekTZAi+ObWSWA47jVB9hHVPCeOTMey+BC6oIGJztVhnP0TTCww6ZgUcraSUD0+4bW5NdOGT/gyCEBap5fw61Rr6cXUAZhy2y/Is1nWTN/ELOGRrMrEl65pBwDfEVLfbamcV3QrbvxbYG1rPEbVhpAaMwFEGtzqCfMnkRZdDnWr51qlhBoDC6csV59JhqWG0dY/h7NS4KZIA78nT/Rb1L+Vj2rsAspgL/CxQY3j66YYEFMrxqTuEz82FHViRf+G1W844Qwv73d7JQYVWF5tBH7Bv8BvGZMcCZ6piVWz/YBcVctrfDq7jk0zgvW6V3ZClkzTdgVFLkkAwyEERGR0aG1jHy/QKs6C0PUZRZfX/Qu7OQ1ovKE0GR18bV+qSUxCZYV3+YgWfuAdv6VUl6aKifBADTFdZ9IcrAZ5xmCoRB9F8+z3RALGgAJCECDN0laKqMcXY8WSCS0pQR+axdYzLI8cFl4oJXkADeOoZ7rE6I5mHbVOqMwrfW+0y3Spx8Y6LrxRA7AQaHxKRNQzmCXcOJa0wuzHgprnljVAe1n1t9npCFqtj
sig: S4TfDxW5jsHIeFhKVWRiFuITPhJJW5fhFIobO+S+ZyWx6VW65f2NPOB+/MhumqBJwRccSjRPFmgMVSDSRWKaAA==
---
entry: 8
seat: insurgent
do: deal
prev: 4EXcaRl2ToAbh7kfqznaqnmO5xgxXBh3ypJkYOXxdxM=
cut: PQNr2jnPyLMm0ZbdZHChsbZxutnc7XRWyo3xy1lTL1U=
sig: fgvQkw9l9a1TNq/d09n3kvXgPGHol6YbDkP/JCuGMnVEBoFIh/9JjhmF4lpsOh9yFIkwDJr+aoTHds6pPPc1DQ==
---
entry: 9
seat: insurgent
do: mulligan t117=shia t121=sunni
prev: jKLJDqeumj9UeLz9dupw+1HL3Gdw7MzG2HrBqgVFdxQ=
proofs: AAAAIMKL65YHnSsG+fHngsl2oBWVMCibCY1wa0ZSWd5eSJ8LAAAAIPsnAHZ4IeZZuP6vHOcuThptFPPK++CVhb0ic7vPyBEC
sig: AAH+RMyJNP5+faWir+0ZvEigNIYSsYgA2mtyPeOZ4Xznie62IDPkl3IYFjpX+JzLf9jIbnmWuF7o5l0PahquBQ==
---
entry: 10
seat: soviet
do: deal
prev: PCxCaucXIvyQY3ajms38kuLT+A6X9HbPxW+NKANCD5k=
cut: 2rsZoQwDjs204OQ1XRz2pBD9AMeqK4Sfde7YVi0JFAE=
sig: t4YTXB7sXrYGEdXbsVQkiRqk5LDeQt1c4dCJQK7yTgUXf+Jm7NbpWVQxe+OWtKFpqgHCGnThf4rE4rGHks7/Cw==
---
entry: 11
seat: soviet
do: mulligan t140=armor t145=khad
prev: yQsvIYgQhq8/ddBwTaULa3CpLoW1VkKdB5nt5uxbJzU=
proofs: AAAAIAxjMq0M0FE879kvl6tW+dX7kbkxJuk8dG+2dtASlMUFAAAAICGx9qvEUyuXqT+ozpLs5dwXFjFtQcqYyAwMCSmabm4A
sig: T9fEz8ShVdzHg8RFyDWy5SpKTG93aEUS/Da4VlplWwx/g2TR0fhQpas74KVOD6xUlInQW3/96Js0LFYH/EaMCA==
---
entry: 12
seat: soviet
do: essential discard t142=armor
prev: jJIcG6mwFIYDFtgb2Y2O4LoGRUFEbf9sP9vCc7GvLFk=
proofs: AAAAIMNBChZhBsznsH5s/QKuStk1KYwqQwNUBCIuAzTv4AQH
sig: GKpkK5ZZX1lTbAEitZEkVWjp1UjVykNmC96P4Uz3PwKiNy2jAC+BXp6kucjddDcCvHDnes+bbf4PYU82SMQkDQ==
---
entry: 13
seat: soviet
do: move t128 along kabul jalalabad
prev: FjZ5MYbvSITOpxSC7lIcWjbhk1V3vbhXrxXyOjV+6eI=
sig: I3gEJ6cD6IQn4THDlVmKTR6Oz6PfIrDmJIWIVqHUZR/RVkpYR5d+ncHBzmebyIK/0cTNqNTQN6HR+sikloT5Bw==
---
entry: 14
seat: soviet
do: move t129 t131 along kabul jalalabad
prev: OPTeJxbVUie16iT95+AMrEUqGnLSoBgLkFeKz3fhtbE=
sig: tMeA/SUeAShM4fs6O6XdWdFrC/QaP4YdBAtN41c9cclzLcvg5WUYpkfPu4CcpDLyDPyxZMm+wi3+ybG+DK6oDA==
---
entry: 15
seat: soviet
do: move t130 along kabul jalalabad
prev: 9o/CLZhnreDqif5lGsY0P8/WNKdFR3lTRH3zlT+r3ko=
sig: 7KS39qvyjfhTzHyyS15nn42vdusyUOwulG5ZrvzXU3q3rKnp2pkYBbmElnzHvehffUoZG/tMj2XMEZhrA8g+Aw==
---
entry: 16
seat: soviet
do: end
prev: zjTuQaiw+s7Xrs2r2kv0PGlmy3CrlHdo/57F7zu4qdQ=
tokens: yEmRt2TAS85jNJejP1bZ2TeOqPEvSoghyD8iqzVokxgq7yK9cOttB9fA1OTMGlVvce6YiKH1nm6awz4XQdgSavI6TycW4OJRpRQ7FQq6RQE5gR1Cl635+/v3/RpaZLJ3BgPH4vjj2B5yDQEyIcnJhmpCUyuNtjm3Towkqje/dRg=
sealed: KgVCyd1b2zz5TFBpEZBDtGPPyvolInfi+pFmXZzfxurUUPfqxUxvNEe+hcN4xBbg4pkBAzYgOdwGySUpcuc08ab6WQxo2Kh3cKv4Sg==
proofs: AAABAAbfTL2QuY6aZ2yzND/ngJVUhckA1aHbdL/64BQaIQC2CDSq3aOw9xGSm1y/sbU7PQIy4vskseE9KGarOyn88fkP9W64WUrhsvyYpbHxje6aoEzvU4nFb6+OgxPw7gO5iAVieScZ3zmo7nQKIlXdBlfoY1u122zygVv+GBBO3jbiCkn8RnbM8wGYV0wa7UkGzTtTw2BNCKyEbmrfAo3FhY4A3iwpdHqn/jgYZfiSkvMP2gMc+7c63ElHHwHotXoJ0Atq8YGSIpLSzqI9Bk/tAPjkpfcj829dn5KsyinS1NttAI4kHRa37unPnzEDZSPE7X13Ol/e+UX3LoZy59AGJVU=
sig: 5T0M4a0rMkpLhLJQnSlSEOOrrPW95isIp1b4+d1ylm8xqzK60yywXY3C5F5elvUjt9wk1s+pLzF+Xn+TbVB9Ag==
---
entry: 17
seat: soviet
do: remove t154=soviet-rumour
prev: qiJw9Wtj+Y+VRcqRftKcpsIVRx27qkxh71QSVfTQ0YU=
proofs: AAAAIFVn4ibJS0EP8NEtP7AZ1SVmoBARkXLnywh7g3qlqz0AAAABQAxVccrhxIMcQMF44yNekI7rRjic0ZJ2rhts/qCdGgK4CAGx0G02DPcUJsQwq/9mCeiooVTj9ouTeCKx09pUh/gFfmy2B9lBvs27MdH0vcHBtAy536JfoggbSS7/48me2AYhv7D44Con2UcXlwE7ejHKuD7zOvf7+gTKD3wPf3kXDUoqhr+W6KsBN/jIPpdi+qHepJM+Gi2zUz+IcvkxtXgJzC70W+PKcIYpQvH5lSiufTBebfjQZv67j8y437zCNAYJmk8j0hhU5AKcMcpmxSqnaa3vwacqbsjZxw+Q8iWTADtcUUxuDCr9XSxnXvYqWN78QakHQt4KsMrJjMiSKK0LrwrZz59MEgvCe8m4gmKQiKEha1uq9PwmSV5bPOYC2AaFS5JxeUAP27cqPSJjyur+d9/DTnfMri8x4tUUOwwa
sig: yHkYrjwA0CXpTlbLCYCqTdDOSY5iu4L8/zuHMr5bfthcIFSGx5vkuDGLAjJi7WKAsfPEl28EwayeWutiNoXsCg==
---
entry: 18
seat: soviet
do: commit t157=infantry/mobilized with t141=infantry
prev: NY88XOOjKKeF02PwXKgSPbg65HWL/daZna5o3g6ard0=
proofs: AAAAIISG4YKM/7JKKU7Ti9aw4DEIq7SGnvDQJmKFuTd+BP8PAAAAIC8p8DxIAhOPngeZCEERhDT4RtZi1/PjAyxs7hO2bVcP
sig: P0b14b8O28GvehdYxMTaQDTB4p/dYXpBQl+nFg/cwVj9ggMn/GFQMGoGYnbNK/GpQ5pQkYrtMwndkqaXDQv0CA==
---
entry: 19
seat: insurgent
do: deal
prev: Ts3F+etrqJzkyDuHCFpLCerS2PSm+ikwx+pZ7T7gkOs=
cut: zJ1zKvuzvy4VzRsHREjAjan1UJwmP3w7TJOt/XSAS0w=
tokens: Mq88OQ9nJeZ594+HRdkLbrup1S0X4VW+g5wotxg221JWJd7A26xb3ZVWa4UC7fMasSLvVxChbC+DPFEFysHFA7gL7o/ZkLbRn9dKcg3qKXKO74VqHxTUEaC04m7lZjM/pPk//V3wvQ/ve6j/k+h94n08ttiR3sfA8yZEbUHkIQo=
sealed: nfey9eKoCLIP11oWO6S5l59hGWlHHsbVk8/9a6hP/ywbflq1KC6OH7f9Z3dpJmkSGYhAMUsc9hjQ77i/n5ZmKx30CcNVZSFaevs8Dg==
proofs: AAABAAEN8LWN7/6lfvQ9NML7g4RcSWhS4USEH1i0uPcp02J1DQBlVp3bFK9LTtXZpl762FsugYqAwsNF06FA8cOSLcoPGjV/LzI4UopNzQeDlV5kdnplYDXZ9XLRwPF73K3SsgVucZGGUaiF/hXwmeT5kkas7SUoUVWL8FFB1YUA81fjAJi7ZdZg/rnkK7GT/lvT9OTAXjOAGMapcVmZNJLnsysI/468nPDK1MWB3FSOxf0to4BBWHLzdd2FCOts8ECVNAELxqtA3OV/01E8WWrd7KymezzrZAKrIkDsPMtYdBoyDK0ARUQ6WxBx056vvan3SxopXONXCBBfUfF3y6M8l+E=
sig: wf05eZTET8ostCENWjDoPJACVjQfShRtyTgnsuwncUXlWmbJsvD7GtERsXhE+UlQ1zunfhoM74P4sVMWun2gAw==
---
entry: 20
seat: insurgent
do: remove t108=insurgent-rumour
prev: EyODE5USa4vYX2Yzaa0ULTXmHa56fsw2B5IFjBwVvro=
proofs: AAAAIDHbGEB9BdiErhpqc+ub7eqo5/zsVG52nNcn6zlqJzIMAAAA4AfTy+wC4GDjGQZLRIF9rNbcvCJ+FTMGVbW5p1wP5y1rCgubbug2mFS0WUdgq7MIyTpUs5m3BExAcNuEjaZsB2oDZX5wCpuKB6FVW8S7eWZj/j9NBE175XBgh2Q/ZGVpZQc6DKXcZe+ZgiqAw2g3C/ok23GM/txKHwA4WmH3QXxiCTelMBvoJxXViubNG69xpZeJ8A33k5xxrK3rypy5hqQEbbExWxFIYYzV1/Qpdy5fZC/5LD0bevmCfMIYjHxy9AHWOVIFNRHayahqBf8ojnOOs75uWltF3ztQRb1V6GXu
sig: tQ7Kb2N6PEsrCUh5najyuBYFdylMSVUT3VlpE/AdwKm7PS3aV/LY4AJuid8UcbpLgE7s07RpQIuQr5OPb36dBg==
---
entry: 21
seat: insurgent
do: challenge t159=defectors defector t71
prev: 1m6/0s9oN4bxB9RY7z54FUUxh+np45SJk2vo32t4toI=
proofs: AAAAIHaE2/p4YKHXcV7Q28XmPz6uPGBI3UxeCe6rjG3xbHUN
sig: eR3QRaaE/hEUe7rGC4ODF+ewhHTKZkReDjFu8yZQoirze6TJFWQvVnwCSCA8+tmsy1b+Ny2cz23ozIz3qOj9Dw==
---
entry: 22
seat: soviet
do: concede
prev: xnUmoagLLk4+ZCGrXqMvcUVz2zk8KQ8y2LMFVQcCH/g=
proofs: AAAFYAAHwgTE31Ui5db9No3q1HFKgBrhDh0CneXujhEPR8bwBOy0LXF5XUa2JR/3TbJjG8UDSLIhv6nD5FzXeELRcUMH3nL8HM+TidQ5WSrFY386HBfl44hMe1pCjVTHqHTdng7E4U6EULzw6Rhd3DRbvhFWD8b0ct3QC66IPakA9OQHDbsmy01ziajYyhYe/DqAVNfwi7T4evuwfeMggNC/v8sEA/GkmlXgvnzjJl3jo6D4SeKWjkBt/L04QKuVeJGvQATBsmPXinA6/VuM7md+1pvaUJ9gzrwsuy/4dzWVDewWC5OHwJc3QJN+amon3Xo48nr+BDqicxkeBunj5ajWz5cDYKKv0sW7+tw7MmatvjD1Q/TdrVaiGbQ7bd2Pe+4n8wqRWMXyzOwwlvOun36Ka5WLviGoyu9uB1qtkIM+WD4LDbYt4iqe+SmydSzoM015ODKdXd6k+ziPzOpN90L89ocHC473HttES+cu43NPUkd7ftmavtqJHJdj/oF3SKY9aQpMg50jKcJQtriMhOgtI+FpuCTDlsbfkMAiGVk5bltCABslKOaMZvkrdxey87GdsDmXJWtVFhN5AUMYgM9cSXMHfJ3oBqoQdrjU44VAcZBQP767coGOxl3OcRja/jBOcgw56yfdzuGxgSxup8ZCGeey4Uwr1tWFkzCAxz3xJSblDx/ttGTtun4CgE9fj4xbb2LtUFynCaQICGFLwVMKAogGgDypUIT8vbPQvnc/IRQ7a3JuLfYZu8apcBv8NuHIFgrTdekxrU3/ymMgcmS0HPNraWKmPCx1hL8x3KaXMSVeBjqquz0n7v8U0IU0x/jN+FEY9JAkafVXF+JgPwGEzX8POB+YEzeQvZqdwc1waSf1nv4opme9/fO4zi5iWAqz2gkjQ7NQ8EXJWOd5v1K58ozzx8ttQoVD3UjSJf4iNX6bB4vhspjQ/Dtv2zcv7iyWlLJt4g7btGT7TvOh1YNBarEL3sQ55aekvQlWpPfx6Ks6UXROSiquPcB5nHvEZCAYWQy6Em4Qx6G04zM9Wogmtc91+yI/vM5vCcs+SSLvFjtJCzivv73u6VQxxYmwh7gSDnv/jLvI3oQ+ZW0MLWc+Y6wIftLBwUakmiCz+IXCNdkHn3MBHk7OKmyaOKQsFwNwHQ4UpsRgu+LLptFBauhL40NPdFXEozIyTJjO3A4/3CIfCas5SoAvJbAtZslyFVN89aidpQ9kygv7+UH+2SYK2kEO/ryZdk3srnSizn5NEdRDCBj9hFWacgnPAlZmAJ5wJg9nqAlFx8BoYG27gXi4LjVNLBeyVWaVPrmJTxF3Ty+hDmjzm/ksbpINC6cdzXfI/FGnSamQGYauCEyE136LM5IMIpzN/eOMEMVObkPvnlqHGMkAtMFDxMrIwO860znMUw+f0TCb9Hos7YcsNWBEHwY6y3PWivOQ8YQy5j2VmU3rCAz8gBhlnlmgb2PS9omSrBrywQ0/FsZUtivMFn6tbggHVlXgW2rygWIQ7JmeQHdFBPdkp5xA8DWAqL106ke4qAaHJuS7C8hklq7grbiPd1Q/jX1JKOjim95VHri8ff1UANMaRj09YEMTVllu2Q4Latatqz44ugXWPRlSWalNslIGi3JZcs9jyU1motJpQgrfKpK+sKrPCrFy8aSjVbh+qgfAxNotPljIADEJpoVsryGPa7vVFv+3DRZa3iQl7V7LAHE43rIOIyFX0Py0e5y1Dnp0U79mroNVp23917tNQHYF71JK3Lh1zI+Qs5nRl/hxZr4v2vbkYuQ2guE2nLztVglZgtNTn2LSH56ikdFVnWC+5VUhhb8wRq8OeP34m3cp
sig: 1GhyxaiANfPEEitKn0nHbTtJkDif2O8DqoI7PWp0VUdVfHRjFtF8zW2DGyB6UZx4a6vd+K2BYYk0rV99BCElCw==
---
entry: 23
seat: soviet
do: challenge t149=khad defector t42
prev: ai4kZQ+uXuGGh0Xk78G333uMSkLgwsEmgU9smsm9A6w=
proofs: AAAAIIDxCF3l2R4P1x1A0G3SIMelg1RPDAVThB2YP8ruRUcF
sig: ATZKKVDI6pmch3tYI30EbehYwgX+VvzWvlQPaoAZRa1HPD7SGgFr0WB3kAI0UF5cZSFJueq8DE/tEfNDRIyWBA==
---
entry: 24
seat: insurgent
do: answer t158=lashkar
prev: B7VjWCLkwDNZNPYJdERNLHuGxVdZbPCQ1j1j/0ghLJ8=
tokens: NHkO1rsaPipxZGjCHF6d79zejpm16lsoIcandod3aBrAbL2z4/1vXRbmPh4nOXGj9Fbue2xpXRCGR1a0+PuNMEB8EehYloZcms3oeT6dPfXS/0KJHbgGn4afHPL6L58A
sealed: scDC6fns8eta8MTYAfqlTjdBhQrWKJ0pbC5mQyH5q6RcBI2YtqTPiZweJwt7VzD9cictOYD6xdZVt38daWfxpGs6woidD0fsSTw2
proofs: AAAAILkqDHf94p6pEJBAV4BFNhZXFMSF++kJVPIYRCNHx8UEAAAAwAqlfbN891rrjkMvi33sexuCOtFPK1bBocoe1Np+t0zYB9X6+Qd5IffkLqqm81vtZFfPB5sxisHhTeY6cTuKJWUDz35RVZmBj2vYHNAIU76Pb9bkvv7cDLlCqsJLbV0NyA9tXngMweiongzOdqopz5shaBSJvf12kcMiqjZ4AKf5CXLaIrP94deWWqQEA+RzBsU6L9QuvE54bNAUKilUsk4G/22hWmZyCgHkuUOk4KtAW2AFh4Rj6JDRcL0ktyzX/g==
sig: tPvLEPiYNaWUpANbm29TKimrTC/MUgSIH+PEk6hsOGl4YH9JnuBx9Dgcv1KvE4O53+qx2lARbG12ai3LFSHTAg==
---
entry: 25
seat: soviet
do: cap 2
prev: n3Bv2vcytlbK2nPKT5YsuiZdmwDPP7AdDPSst2+TYJs=
sig: N6aglf6XY5uFQE3OSnC6l4M5+UH3R8cPLkJc5vPO4oMpfbGeAcQmXn8noQmW05dqnSv/WRg43G1aPw/wKculBw==
---
entry: 26
seat: soviet
do: pass
prev: ucmMCwW3ceBy+dO/WeSuc09DMcL6KYK9/JkvnZsuCnA=
sig: xQpYGSAhJhZWqWRRbYS4rCLPQlHFkoZnZogcmejhNTE21N/JOh4V0HiqRuQE8+UZ+Jbaft0ZhVFTRb7ghJ19Dw==
---
entry: 27
seat: soviet
do: show t155=armor/mobilized t156=infantry/mobilized
prev: TiTJGRWiPHXOCfkmFpKRR3GxTdXr7F1bwl0dF/SaE+E=
proofs: AAAAIEN0PYmncQsgauOUyyWIdJb1u2fA1EKe+zGizxNnOMwOAAAAIHyGIO9P0apwMXHmYaKmi9//mtKiuSo8ovhcm8ngWw4O
sig: b7bzOAbQPqiJuU5xFrR/kklnRb6656J8EIGo9hoRdagvknbrOaEGxaa7rK8fsd2G6NLJCX0CEY+M9ICdQ2CkBg==
---
entry: 28
seat: soviet
do: lose t156=infantry
prev: YzzCznk6Mh+dre8IFYvs5myaUhTzWKh+30rGZhqaq7k=
sig: heqM2XLWL/iWvorrjB9jiPqCJoaGwA+VQb0gYu413zXvhkYXh2RFCGnjrJvI71rispHbBh6wpmIifMWNhIygDg==
---
entry: 29
seat: soviet
do: retreat to kabul
prev: EBt1EgHG9/1pLca5b/xXLTp56HArq1Iswxp3Kx5kYNk=
cut: +jVsDUXSj31KyBFL5pLriR063iYyZcLUIb6mqGJMDjA=
sig: AGY/KTWh/6wICIZwMOqmen+Lu7DJrJcnYspQW+pDiNjMnDSLs+DnPGLYBQxa+sDNxXRFdExwPg8PxI4N+92vDA==
---
entry: 30
seat: insurgent
do: deal
prev: FcwuOmXu9zJXbJnrLwQTEkjddHodv+6B3Qb2l6MI6cw=
cut: iTDR7eFukOfF6mj3PL7zMXOyQiFcYIxy3eRVEBkKRZM=
tokens: TH3tknW6gVCTju3FplBnDEbhRrvkx5PF35TyhSiaeWR6qD0T7ogj67kfZSC2fUvap3XNqGzR06PzD1kXyCrHeSrRbW997dR8adD4GOfdzH+1maMnWGgrthCZ19qrtLpKbnHSY4TtiQ/5x1NEDAZyXDiAw39Mkz/1uzBb2D1oIho=
sealed: aXp8Q+F1O9WKbcWcROb6y9bxEgXDdFgVWskKyIPXUCcCOVjvddGYK83wb5EZpwhOI146vOy3do4CM7EM+I6EqqyN7NEOsQa8OHQnjA==
proofs: AAABAAESjjdcCoiXvNxGvPT1vEAiNvdMNVXKD5C/gNG/hB3aBc9Y+H5qHG/89vTX+8cfXnVIAGL3nYeUIccGDkc/ED4MLn9V2zuGCxJi7rNzcL5gn78MpVk1TLydX8ov9YZsigjWvsBor2Sr0nC/pFXPuRFGQLOAGdWnW5AFeoaKq9wID0rhuhntjmhbl8DCnmPVydCQsu638KbIRzOspbidSnsJD652G1ZsOLR17QjxRRBBq43CosYcvFcb7nVgA58dwA3OYdwSXC2XFkXC3zDBz8L9FxUdNz+H2GJj4VW3BHwWB8q1Pjp53v+49WVLPxqQ1Tvgs8pbLSxmSgo3BTDsI7U=
sig: 7G3k3Crk4Gkv+PE1dn10yzZPkYjC0bUqGdJJmWLLJTa+d7lmrzeUFm6w2kSPnb/ooTotKNVdE/kdNa59OVFOBQ==
---
entry: 31
seat: insurgent
do: end
prev: +ELTFn+K/NdIiEPqDZeTkEGDIU4aTIbOa6PNcE8SDF4=
tokens: sqcv+/ss158II+V2ZCRO9AcydEdj5k4h3PP+fccEhF9WRcNL1ZtBIsb/TjVp9rN6kTzMHx8qatbvIfaft4pxEWAeFq5Qxd62oKVtOLsaQt3ZNjiBk9+6txZdXmPqKLAn
sealed: TwMTTkSDxA6xelsKrjf1oPfG+XTnT5tz/oOzpLJ8neIdfQM2bsrM9JwKzBpBd6Qgs+5ojtIH8HOJL4/9QCG2fYEDqNj+fnUhsDfj
proofs: AAAAwAK7QrjvhjxoJE2GSeGscQh6Ap9KUXYwzCDgudWd7GQhDC3F5z50F1ImL1mX080eEjnptrq3PnUuO9A6QPPRFC4AiIARghKFDsuW8Y9sTWEwulf6ivbZ/XT4uTO9LWIybAGS+nS7BbVdLdUxctIOVEOYDhXY4S/5TxDkmRa7a5PjCHegoMco+zkDCR/GeweW9fRj8zhrOutIpf1/HpaG/Y0DymDTqpbD721Uu7Hd/TbkWuXkpZ2akkZJI4lXT3lnlw==
sig: mZ6XCYtG5gMGypSNgFrMYTbLQaLjuUf40/fxgPKsNFDF2GeWZ/m0O9kLnoplbvdcD2GzGofLDQLUSUQUwIXLAg==
---
entry: 32
seat: insurgent
do: essential discard t168=mountain-trails
prev: vJMUKJ+Z50qtIY9GlGHFy645xrIFeWMv0gIEjinW7xs=
proofs: AAAAICEwOfPo4eJPgUXzZXownd//hf5Ep+C6HVXR3ScvcoIL
sig: dRl7aajLGbqJgIGL9TltQyG1Q6c5NCur2cA6i2XfIwLttebiJSYle1LHdBLH1aAZ/39qMy3TLS28VcOxkOK3Dw==
---
entry: 33
seat: insurgent
do: move t67 along gardez jalalabad
prev: G3+GdmhtgAxJvUsOPFuv/yiKNy7mp3wpK/Tjbzz82ds=
sig: N+BN+L3Q3Hw1IIzFx09KXOQuCsLEXlfxRAWdYFg2N+QQF+ithp8Z80wR/mCfRduDYc28d4xCWnuMjQe1CFnRCQ==
---
entry: 34
seat: insurgent
do: end
prev: rFiYzR484t9uUH2MpmHY42vs90CLQbg1i0k1Qaj13ig=
tokens: pOsBb/UpCeKwju8L/mECL/1hPtuKK5rkS4hl8tMCDRKOheEih7RhsN+DrbfKZ5XLHRpCQXaO/3i7Gp7TJzENFHgqNk9+IlOBsh4lWCmL7jUHnqZsTJdsRMXrXBGzJ7wVTCZ95q4FlDSHIR6qRVqxCkcY4b9z3wliWaFd1pvMw2c=
sealed: GsdIGW/+YwN9VXhl1gnzJ1czVxJVk5Eh+uMiEux4zoigpcm3jEzFbrfBAvlhN3kIo5tUuPJE5hfSBBPcZlOxZxumVrnsf+t18Hikow==
proofs: AAABAA4ExuVlU3uxr8URgzxcjX7Ary8WWGBemOlvFlHZjC2/Bw9tKx7HmOtAX7So6lAn/wpANNeh8KbqYt+DRAFATmIHSkztRjSXGNma7u4xDYx6uIQp34lO7HbH4GnKz4pmwQNb6y+AEoumRP0UXYp9R4VjfKYp7ecyUPAWvsKlFPCDDlwRGD1uAf3V6TCtzQmuj+8gJ2qZb9HooD40LfZb2BQP5Nc2ptE/hyYnEeMnUytWiXShUbGjtlptMfyCXcHlQwGFLWw2hGHKsFsa/Bxrccysu/CwJE3V6cjeTz2yYSBmBXEy9nyqL/JuUVJaXrBHdASbTIv5XsZeSSzn5TRvn8g=
sig: YJXtZ6Jc4UScvz3CBWEG/RwVHZPASfQN9QrefLyAPUzYYfAwuNDoY7/HFO+hIeaWPTZKH0Ah5iepL99OiwY1AQ==
---
entry: 35
seat: soviet
do: mix
prev: S/r+vMNFUA+A+Det46aZfiKlMKH/XzU37SY9sY9b1uA=
tokens: xLohsxBPbRb6QsFRiO+T5bsJD5YlRoNb35IzVGchyzZynGjZNOGehGEOogct4XBaKBvqQPIjpbToheFHZZ1/bjKLQWTcIgA69qtOu62b2vwCJI4hhx4G4QBJrsG+oP9H
sealed: r4ssx7AKmf6xa/PEM6rv8kRnpOmvBMWjHLxcoZggIsy72S6iJt56ICZQR6uOooPXoVbwxcVb5Qn2iX/snnNQ9L9LRxlzgxJLhgKM
proofs: AAAAwATAH1zwrpZufgvg7CYdC3n+A9RlDJgX9jrx7wPfphn+BYyOvkH9zGIXAWQJOM+vtDZ/OkS9qUY+AWjoVrdDxusA+eGZ42PEkW8k29F6KoLKKR3mLlokQrp2j+NTYxxx0wWroD+EhiRj0S308+NTLtpvEAg+hnnByXsq55KTx/A7AL9u9nTk9oM7F9lwJ97csrOlxDhN1QekkNUrzbOE1rwB2tCzA3CYH27dFApaGPNT27EhjdTubLXaEfua6qiwpA==
sig: X/HnnMFm5LM197tnkVfawG5/qmCiD/pSQVLgvrEj+BwQ7XpcpxuwGhr+fNHd20vHJ/srlrSj0hsfRREo9UFLAQ==
