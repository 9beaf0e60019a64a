---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: 0onYDyNr46GfgRl9rt0WBhvth+MNBvFztcKKFBPdius=
salt: nqq0w6ukTmd3i8gBrtarW4pABnbRP6JPqoeOkxC+Kdo=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: Vj8WjtvO4XppLJw3L4QMWED5l9CXYmfjqEchBXRTthRVOXRf8k2+tRsIkF+3rF/KoXn02wl3kWaSFrkdnOAyDw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: I8IvXA143wfIEk3KRPz/24VTwyuT/AirLFTf3w+j+HY=
salt: JXFqO+SggvhOH4te05JbshaY1RQee9K7fkTDMLS0uzo=
joins: +7vlaYwU5nX9fdLIEOigEATJ+COqieQQZzwuzSnM0h0=
sig: /YIWne4FiztoCPmNrN3C2LsAFgCjMw2TG9tSWkFn/i51HR4tkb8iii6WOBa6mc/NLJkkEqWETxAu0bxTOztGDA==
---
entry: 3
seat: insurgent
do: muster
prev: KgemBXVnuvwygqbko31n7NSkYGp/R+MZuuccQDXhgV8=
tokens: 0gF65Y17diY0mFacYYDVZyaJBHskopeG5uPaclWTc096XVQC38t2d6QiH3YqTTB+GuKtWscBGmSQXlD5j2rPA5AbBHVFS4aAQvtfkbRhDrRom7p80uU4Au1nqrt8CjAKSj5W/7L0HwYGJ4Bn/Z1d91Batfu11qyU9/BeZ5FYoV/0lqLt2vZ91UqySWcYZkvhNLqGfHdgOJncq/5l2AyXVzhAOuhAz0FZIx65j2Jv8tgwMI6r2RF1tPJtvImFMZxH1HrbJRxrI3y/3VXoDMA7A7k7IwSQazgN7Dw3jexjSBs0x07xLnaCOhOFXU6lce3xjsueqR8Jr5x3khU6pP1XIGBO6ltV7OFn37vyWFZvonenfBeRclMRNkk+irhoGH9xYkA8UciGA/I4tnyXLb1DJ3CiWAbZGMi+B6lSDRV1YxdEjiLWafpL7vNU6qJMZ3Ww5QXVG2SbwxfUEdAOPTcqeewMo8DiJ6htXTS97a4W88Wlj3xt2nSc8rEyvYRTPhxmFv24oz0jgcSbGUa7OtPoKoKGvjP8QRppJAHxyR4x+TTgWmU2fa6iCFYY9S6QJ43wtek1hUKbt3ZrS30D7KtPLA==
sealed: 8QxlRcK5NH2FOoI83RZEs/PTy9vQDoII/y6K76AKZdmcXqvG5ntswmfDHDW04ZytRU5X/PTHudDX3LmGVvyiQCzXdXfKDG7dFrrmpLTukKGDtLwxxKg=
proofs: AAACAAcyDc0ZgRhoFVG4Sxn3T2c/75TM30xT/t08xoDHja+9Df8UwJR0DEUgJgB2V2RkXsV6XcU51G+a9O5LN6XDUL8Icbtftm0zqYuVBe8IUVw83IS2y5Y8j8O0NsHw/s/7lQE8waIjOSaGoSq4jaVeuXUXrm5W4EDRRAbTfNfperQgB9GiThK6ZvsyRm1n3cV0/oARIlEheZktjgYU7DFzn3sDYTpH4UogR2dQYVuu7CmCemgt/Y3JSw3MLojismqYpw0SqOjA9C5Exc96A+jkCLA+AaOhgkhKRwYwXy+UatcaD4Hpg5zXclgvYxi8TY42ZTTIo/AnSLTB3KFBCobNAlYILEYpGLCoH7YJtiDkpqTyjwl5hitQ/2loCf4PmuPIhwTy1YZehNp+KO2/5PNVuxdFQ2j9oxWJv/Q81a5zbblEDZdwA3S78GVOsPC3GPkTNhQZvnv7ZjyDrutzFbNcL98Lbyc7OPvAJQfy63xbbpJXin5yV3Q9PpgdwemXJQEySgO8K7e2dj8IUBM8BCAk/Px1B1KZLPHvE1QJKHDMtC79Cbnud2sUhvIG/OJAlNy7j5gjmbI4/32j/lvXQnaHALYPTIbBu+pZeTtX1ISmHpyqflMegNjC1DHhg/99TNUxyAujlUZgdiFQQOkPpugbvcW6dsZvKATbOAe+79xtNxZ4AAAAwA2s0UYeCnByZnSzFcZPzOihRaRDY3dzx/mZok7oCdNsAMBF+UfDrWp99ORbtRpRy4/tSughwmGPpvGmxeZxTc4NqRuYWDi9N3XUKIVnnMEoYfrSqUyV68CXWPfcOwxm1whVFqiZUeKM3HgpsXKHrEBKad5NKb0+X5Ri5jXkfrN9DljgRnMNk8ivMMXy79GSlu2PeYDxLdIi6IxRCWzBg90M7CE5/jZceVysn7RNRhYYsasY8r5m1L3EERg7O7pOXwAAAMALpDmWNs1EZI940PmRzzVm/qLaEqvyATEszBnr7SpvnA0oTbO0wZdf5SphHJ9Eva5ijjk8A4648OoAbmQkvNnZCBg9S45GYZ0+nCxMvoq5kvztbf6FvG6T2P+GdDp5EQMLEQLvLJHeuzOyh9LpkZOSJeO/NgStaPsSEyg5Nc++5Q6jYpG97PjSFgFnDjJty4mANBUd408z+s2D93XEE16ACl8JkBjFJHOjCWrdmTJh28D4OKxj8pLx4Pa8Hacad9s=
lock: 9nmZQdIZdLpvPK287uXOx9DB+Qbqaeq6j1CK//6C0VI=
sig: GKw+LjFeU554V3Wmd7yWJ6cz/Z7ZpP8ZENXjaNzrGMkRZdfA/dX5rmM2Od/n3wiXyuGu7/d4IRcLgPKzs6u2CQ==
---
entry: 4
seat: insurgent
do: shuffle t102 t103
prev: IZrwajLLO29tdW2lUKVW2pJ1bFx1LuNppjUetmBR6UE=
tokens: AGHd1C7eXg+05l8QeqmgZsIS2geJqngyOlIrmimCiQwSOPrp2Z62HKenStEmsoF4oC92WSe5DljSrgS0dzgFfpRZjcGLmvpKIx12NZaxLaVDjOu+sbR0rQRaSyheNHM8RIg1Hi8ChxsPrwZrju8ke0eIJPxOE9jfOdLruRbl/EeCPXxreaDwL8bop1LIuj0NwaqxvKsAngxiLF7VfE/DNzS7vzLVuF7jsm/xlCZkOzJzLegOKUTr/V+P9ZN8Dx4YRse66u8NSFLRSqKQiIamVvLmVVeWRuS8vSSSJOd+PCAUMhX+1x9Sv0cfBehE0IEuLyb82E9SfQk2/HCBRfrYDHAJne/Sr+9vzkrdrqqCj61rbvkEExZEP8Z0rsavpcRBNivgOjtpNCe6VVl89cGT9Wmwa/GsfiOWD7kGqk1/Ryc4aVrWXXcO+3IzO/WOAIBhL1/eYQMEoXTHLYgs1UwwM7yDEJGeDqgR2DSO9ebKSoqTexWw8uGSHVFyna0MavRSkB2NUg08SbvfTBDm+gcvkEGnhVu46ynGKDk9s3g1R08GmkDLPF7Ncy3VTLQfDYFAHJxFiq8yszSdBoYqkH/hIQ==
sealed: Tnc+UCaK25l5sXQNIafrlYKggYj6ByjJds2uQAER8SWGKdoOzSkUDaFlEgh2M55yBP9tF4gOfzRdPblXVYjK71wN2fDPeg2gcDWHzdjktEpFoHW9Gd0=
proofs: AAADgA7xcoUfTTf4TzFua2H69sVZSLKQKOzkLCLoU8/SW41WChEYeCTtJvo9HNX7dxMbg6svdGYXkfacq1GPeTeYFuwHSSD7zZyWUm4PH1ql8pBbDr+/r/fVq+Nje/zUeDNnbgKV3esaUmSLp8aGobFmmCA62KKQziNGUENBnGteWAYfDq9xaPkvgQMzV5mw47d0EuRwDpfRiciwR0qJru6MMSgJL8RwkNSkIPD9xnbvvs0DzR3I0Iuv5EroKgwdpMo+yweel1t5eMSbPzgax6PyM6cj4EKTS0bgQy54o2UoysEvBuWSRyOy3RXssnmHEPDTS2+Jsiuzj2MauCw+0Lh+VD8NOXSQvKm2WoshlOJC72Ny65SwwirrNkXZQesxR4WgYgJYAFElm5tAbR73l6BEjSEVfy9rpuiD3odYQwrLBSbjBUFE8HBpWNA6nKsGbe4FRapHDC8+UfCabTwqyDwAUgQLDEjrGQsP/qXbo0CL+wVbwdf/ysBL1d4u+TGP7F/K0AWxGl81TM0SmnDGXAeFqivJrx0ZTLEuDC1MjZwLcMe2DSXYbv9ShFgbk7VodRcncV5ixfTJys/auFnaRBK+V3sOcyONHc8kDzUjUMw8R318gVrcKSVVS/zMg8ikgJNOzQZJ17Kak6CVViQ3OlDAqJ+Too7VSEwus7Ty/ttNH5/QB/XmS3TVW7Umn6CuEel6q/7DDoL9OtuIYbdajGfqAbQGNH2ymCblP9fDHSeyjIR73RTpS8G5ccjAUNQL8fgAuAWU7QeO31ZbA9MdWsZq4pa1V8/zjEFsE+4m+Z0SdYZ2CxyrCS1HihDxOcPgWXaa2svKUcaSiD5NgRbmYsd3G8ALbdZoJh6O8K1wwS/7oIMnZqxQTZ+Rey2dBWco14PH8QXMHczsN+/mGreGH7VjnXSCzJCK30U7MWxaGfiEdOOoALFXzyHHDu3YrUq6ZpRXxVkxPdIgs54Xk11zFOxIBesKqIQssy4Ze/mRx/TV36Y+digz0Q6bRX9pzuOW9gOTTgfYiWUjjb8pgqwakKNzt0eM44SsjJQrPbKxH69qhOCLDCDBjI+zIhQEBlNaXKZd5FLaTJWK/Ip5isYynTMjq8wG/34XOmpmIm4SKIjIgDugIpQ+TvmNuFIh0YkTvfWGXgnBwvcNF2N2CG0VYeBcSe+Xj/xg3b+CEy9qU0o6xqQk
sig: AccT+wpNFdFA5TCfdVPXgzq9LbE29RzJM7Qs+gzVh1x4ditlBImISPfypIiGFVzLsbfJZqs2kmPnHbTziYpeDQ==
---
entry: 5
seat: soviet
do: deal
prev: dXN8KdgRWZhg6Vm9/ucQ8RGtHlH3jzodTIfQnQpekZw=
cut: scuHs2DULptQxzQDXoF0xYBd9xNg4LY9WnLPbOW/QiQ=
tokens: 1FNxOATR0AxfTzJZVvvwLdGY2Jn0bl+FS/pg7LtyugpS4RXHAm7NpMX/MIUGzZguE0byRacNPJ3JMsEQGZ5gL+AnfNWsh5x3QBqdhHQfa/cpQ9YywTklUwWFpT4ppEFaahFp922YEpzINZd1jrNUE/vad1uz65znovW+2wIyn0F26Jg7dpbHnYv+ptsGqsdy6ntxZwWTzZk3DQu+y+rdeL6t22bMPAboKl80nWcHkCHOma7y1uCPZMfdTxdpCkNU
sealed: QHQ825lFkfocHeTiqrhlSQWQqK9dLqc0KIdiDG/rcijADcWQWRcq0Jo2j+XMsfU1rE2mpwJgbqQT2KECm75EsOTAI4b5RqykBTBvcoRf
proofs: AAAAgAPWatEuXmw/yaqPuw926GozjBpDfZLpmPURpy8IUNkuDLGWDqWiSBIH7J3AzNbZzTrn4aa3tDiYsmnS6pnB+mMCd30uGIDew+evRtm8OAK9kyIZx+RQJ684cFtIzh9G+AfW87OWiy48gi2csDU86HPIbDFw4y/qMMmeDLF/Oi90AAABAAlrqyNYHJDByVqv6u7nird9+7AO+h3Auh7HP0iZ8hbMCZYqj+Kt7FkkfOvdv3bMRrh0BvREZu0j5qroR5lPPTcEGboPe58bOvK3VJV+mFcgl6mSs6IxbB3cmxusYhVD+wbQ5/hducExe1GegYsFsv1jaeiXwBy2PD2gqPyn9HCjB38DxFIm7jDjWT9pqdC8vgpraAAB3bd0lV7On2yeYNECbNWrrzkEL+sqqkI4n6pQ8eQ6UKyHr7MNU5jYdnnHqQ6Dfn07yPfLbQLmHIzBzVrf2nc74BXXp/iCzAVzrRpOAFT2oTHT2FnzFtaQH3TKHYI662OIMs++Nz0+ZiL89+I=
lock: WxNe8LalXij+MlLAv3I1H2CuPAy2SB3YtKcrSvgpkdM=
sig: IOVPZ/W85SsIvfFkkpf/+/FhT0bPzanUpDpMjrrPNFfzTyPxt4zB0kd6dhp5uWZjr6+gq2tx0I1ijrvpPvsyBw==
---
entry: 6
seat: soviet
do: muster
prev: gpeL2HAZZ96e4JdOHTjsO1kGqsSXAO/i+lMMF3yoM+Y=
tokens: WIL99TgQIwppt9E8iz3F+WNzWVf0T8pN7Ah2cd79fEeQeqzCVgs2GbxRDe9ME3ziCTUJBEWOjcfW45l9ZgNOcK5jr8D5fLfJrSLqBuZ3gC4Y6IrAYNLOAtVy50EpguA+aH+oStsgIPftMhy0VAQ0GL7Ggg5L64o9i4bFcg2O3TNea+kJZZ088GroUfU9fvFq5a/m4kmDlRsXgxy6esMyfzApIDtiz0SWRvD+BDrfebua+ZjFmRyzu53sXezjSlwc3pmsMiW9uo5xAVWBzfTowQhvSCWAsjrQp48IEbnX0Qe+hnYXStBq47bECuwAVMO+4SpDp+jQaZse2+7Lcn3oBg==
sealed: bS7yCwmwfYW7AclvEGf/d2uctHbF1xoWpyPDidHpsBYiwVjc6pEKq84erSwKx/k341xma2jfn5OxTo8Lt0nSaNP+zg8Q/XfLQey5Z/KER3c=
proofs: AAACAA62WY1VwzjyEK72EVAeZIaMwHXdJxgb8Cpz9/Ike1izCJYpb3a7QQpLrsfAU+DFPKsrXMuSndopdEB2AEinOUcNwgNoAUyZqvmGNzJqOfBmI+KpqzxIDcOjYCwlA2k0kgB7QQU4pMOuH5pGnsAzrJlDQprcuPZeaoNv+DN/N2DOBZrHxVON0q2v5Qha8IIKJRLQx9hgx4aAka8JPd7bELwFIeLsAliYtZZcT14SI/NA/QUjzrzM4+7exQCJQoqB8g+X4lRMevTBd4D7SQUg7ELJ1b1IytUeNcmuroCeVdzmATDUHJe/HepEAyOrkik8csOrC0lNAX3a3RVW75v+OcMLq0AOWDb+uPCVWXIEzGoEKHIi54sLrsiDPuXeU1OIrgBUOZIMkkkFkRTtzH9LBdy+XrsmyCGAGSDkZNOVDxh2CzvObRuU22JQPmKLZc6DO6CrqY77UH1A7trHlbFLZIcKhKpGwTxPAzMHyG+RmSdPPeMudxCyZxZO+Ow9tZe4KgMidDqAqpG6UKKue91F+xc38uW82+1fXazUHFGhs0GZADXPjkpYG/3/IaNCS+olDln/piLdzkqJxPKzKoB7lZoKMeyRC9O5pl2K4wQGHvILh26j3Cm8VduWxRhhNPojogdl63G2FyyB/AkOOPErknAm8i7BRlONpY8TwpAAN4Q/
sig: oh3jx7qhNpgmHpsOqDjNoEmqEeLwDq/O5fTtbsXwMxknPCxOd7DQ+lAZXWxAVKQCHfGOqZ4SRoiAyWgdrxy8CA==
---
entry: 7
seat: soviet
do: shuffle t134 t138
prev: lcD1ALE9JfoILmhFheqpbSzV7tjK4o0gx3oJmiYC2DQ=
tokens: xrAwO/GMmHWl8nBmN0++1N/JY4AFt6ph2OqzkJb8hSZY3vfOUgSDfuriqNnhuuDcDdyRmwEeNWgLTGN9RMfdC0xfJSyf2iINbVZAMjcjyvHoCS+W7G/+lRWiNUG9+yYL+hPQrzEhIc7XODx8ZaRG6yVOg8QG+kU89WxwTMMOHxKebkuTfdaeRFTZ4kaShprBc9rIA9TgYI5lRLQPSJtcDFwUoaQ2c/SdnD8mZWZ0jZKSMXQI7Dvm/iAuSpPOlC8iOjZmi95e7rBgpmddUsQUyrkrf1nYOfOgjoVNtefTTzNqlCJhVe7p5Hw/zAblNBg16BeWk+ei2kgO5h0VZRbmZzZlbHVzHS6KuW1ARLdhw+N67Hk/OsagfqKYIGt1wrp1zAKnD63kFnXslrEhna7fG165QRLGxLNnkO1F3JbM8iDUlnigYkO9O8o0qAGC3rZwnUtNyT7V18fSBzUsr8EGPeoTxA7t95MtnnWuleDlDD1pc9GVFyD43STw4ctiKLdmcMfiOJipdgjgfwXIbkaGcT/9MnHr57PlnZLEFWu1HQUAD91Du4syvMQUMEosw8nLLLHmnzZg6A4o1+/26C62EQ==
sealed: LZYJOVpPrbCvwvAZAauEipdqQgiTmqdXbr5BDuoH5hPBbvDnXd3w8f5CcxuEEsCA2nWFho5oZmpvHPAwhE5DNa0IHTEIpqbDHtUcEmdRbT/oNFpkoMk=
proofs: AAADgAmgLT4Bi52ZXwApRHAJL4LG2nPj5qdAuZLiJu18oA2CAbHCY+U86vph6Bm+MS5CKkx5RUuOMBJ9QddWHYOgdkwMlLt5CmsnAmhUnPhguB9+owbsn6GZrA7BHR2bGxKa1gWndgWQI7BQhNbwl7gSya8IsWcYMnRszQJUJ7V8+ZXjCWyf3uwAejb92WXvR2MsftNBT1mgi4arxoAMWYc+G3wD5/Pia0et28Y5Rik2/DcCi80t2CHBp+Sx02hs9Y2XjQWBeQ5fhqtMgRE13e7ih7mtHjrASio0id7c3LBsTfuGBlMf4pGgQIB6sPRMw6cRJUP/C/A5MuVbVAkW+zyZ3SkEun5tFCjpfqTqkiu5hZ939JF4A4Wh2po4Y3nrlbeqoQmvFjaYJeelrBgZKQZxYih+0dbY6WoDRWJz+G2CGGYSD3+diMW3qq6gSzAlOf8nHILJCNPg8GVtWbeBwF/uNG8O9cxeXEdEqzuWN+H+DWVHyaSSY64VrFxDlYYPNZttEQKLdZ4U3UnXiPJnPXnATQM7jz3F3knbr9iDX2LE5XtvDg7yKkJ+bpLr6ifQGlQERBqfbr0fI9uKj8YOsWK8QwsLtlL56htlK3hGnzQYMX6RVM3dbsoJv+fse8T4vz+a+ACUm924jXOskVDo9gzdc3YYXdwQgHHEULO6kdTz52iJBQCjhw1l+EHpNaNuQwv97/8mzR6twcFVeD9XwWws2s8GQ+77NELR9WLwOOaWKImucS9IcnlOvyLifoSGJ2e2CQ4zfuJF+PViNkoTG9u3jv4a3z4aihHhrPwRK0Gi9MMhAupmEzuugpF8t4xHk6GJyZo3copZVfz5VGSSfDRU06sLrlDG4KFOrGSFDq45tkPpRlHJSX+HSkJk/hTtpu9ZTwW4+0Cp0wkBhePqZO4F0lVvMRTe8h7Kk33EAsDWR5KuAQPr1T2RsOvYDovyEuu9iDevGQ9Xb5mLjD1zffjN9P0LMNJTH+hI8BGn7lYtdidPF+N2miLQLGcwAwRA5Hbvaw49dZNWwku8lxmvpraIY0b92tTZ2Ii3PnCjYEQOb/jKCXZC6aQ/jTXFJer5AGXrizOljjH84+Ovh71X6pavAHYCGq5Kj3Vr+zG+X4CVSf3PK53g5/GH3jqi/v0JMiYMmAm+yja33lFZ74IF2E1Fdy90+bU7kUceJIXNnJf4rzsa
sig: 5czNSjAiggH2GxuBB5XD7vxSb7RC7v+2OHA5nCGMGaQxELQr8SNtj264mrOMssEIj9q6HabAhQGcMQwPeeNtAQ==
---
entry: 8
seat: insurgent
do: deal
prev: uKQS0S/om7p5Q4ytfVWFytXX8lUez6QKZHul3Rx7alM=
cut: PQNr2jnPyLMm0ZbdZHChsbZxutnc7XRWyo3xy1lTL1U=
sig: pbKyxrKxeKp/8wck+UKhF56ragxOsF9bKydIoHr2Qs9/cfHsgckM5PTPTVGOuHEVO5sW/OoYav0D7gA1LF0RCg==
---
entry: 9
seat: insurgent
do: mulligan t116=lashkar t119=shia t123=sunni
prev: MO3gyNJn9arXybQGYGdkAjRLU/QJDuUUJGGO2Q2mgY8=
proofs: AAAAIMgzOz541kKkrmbPfK3YiwdIrhv2ISF4UCfmu2tkfaIPAAAAIMJfjIwsC7v0ayxLSzPguVvDXd6dO+vpV4HsmAQ0d9ANAAAAIJ81QFfULo7vY7Lg3+Bl8cLVAShlXtqnT5aA/m2o/lsK
sig: RGdkQ8KBYGowrauy729aysX7IiB29wZp1ye49wDRlBIslX3RbBpvB5vpkd3crqdN2oHF8TG0Fcw6cvx/4fBdAQ==
---
entry: 10
seat: soviet
do: deal
prev: zxeMy7lvBaeTjQd/D+HRt68dQS8P2a6WQ4DL7Z3inFc=
cut: 2rsZoQwDjs204OQ1XRz2pBD9AMeqK4Sfde7YVi0JFAE=
sig: K3xWxGIrV9tJjhOHp4z3GKpmaURqYOdkxYl8t+i5VR7EjwK45LAKYe9qmYRJm6s8iZp+Uxl2T1YAEVpNI7s8BA==
---
entry: 11
seat: soviet
do: mulligan t142=armor t147=khad
prev: MdMDpcqR9Y8KdGzvmfy07a8ehINTHg5efZBZKdj/6m8=
proofs: AAAAIC4Uh58qcJ9iaKIUj7jaxx9GJQ6LSUAG9tQUvc1Zsn8CAAAAIL1USR/3HwdpicmcN6sy8Z2lyhLS5Y6g+DivszbKr14P
sig: C4JDU13bOKsX3BriK6cJjhIv+vIyBNF89daR255iM1pQbvFgWKt/sk13uVbfMMHQWYKMFsHPO/BwTyE9SeXoBQ==
---
entry: 12
seat: soviet
do: essential discard t144=armor
prev: BFNkNVLEuUP/Z452qDxcWsIyOGDZ7EtH8I4aFRco+Hk=
proofs: AAAAINm8LZ+VGItp0Fg42DNLQzPsX5FyHFq9Mh50YSZXB2oF
sig: oMrfod3vEZovTwPJaHXvpL0WisCsksD6DJmixdUN882r5LwoyZoiMiGpaPv1Ad6+rplAhfjryVLTQS434ckRBA==
---
entry: 13
seat: soviet
do: move t130 along kabul jalalabad
prev: 97jgKieLeLZODby5GRNsvpfKtN8fnKR46G9JIAEkvC0=
sig: 2vUEAGaN6qgKUFw59jCdOs8/XtiLgQYTrQFcEF62ec34LgQf3MugpOcxC0B34sCKNIjIJ2NYNNHKnTfF3ARqCA==
---
entry: 14
seat: soviet
do: move t131 t133 along kabul jalalabad
prev: 6ZnBLbN6t4guI9WPSu1jDpx6yi9TnAVBN0hQlA0QSqU=
sig: sFGlQKW08iW4nCvlm2y8qGuPLb4EpsxXu/RGBmX8V3e3Oc8e80fHKK4UmyTTJfu8vZCHO+bnewSMZ44dTMvlDg==
---
entry: 15
seat: soviet
do: move t132 along kabul jalalabad
prev: PGbEExlCDZOMGQxmD4UK6DuMCnJOTD7cZAzuAfp1BZY=
sig: W1sZlI+CU4wGDtjKZkQq6G+jtQSKKDkBORgBLdMm55RjL594Sf8Xs1GU7AV+zk0ilgQsedXqF90cgmAwIRK9DA==
---
entry: 16
seat: soviet
do: end
prev: cFZxm91VMrbH6+L/UneUVJRub21NtiC+aNuf6+lR22k=
tokens: ku2FBjxa4izqpgN/h1EE0K0rwlNDXd1G7PBi7KEUMyYUavUMIUtINQHlcgN3bYXRZbcnwM5n/7YYCXNJNRKhW+Zv0nRl6vYCBSN5cq6ca6deSSd1HIS9S3h0Hv2aNWQBpDKA4eiMfwkSiB/Qy6Yx3lHVyONAVzsLigkX8qjQV20=
sealed: VFo7dZwsOJ5Yy2VEw2Olkb1oY1dmHoEEQbFjkEKc0LknERsX8+b6wH93FE4ytaFJc6G0x1BrFcVjxBPXUlqnpQiGRVVnEZxRxq7Gtg==
proofs: AAABAA6Y9OfLnIfNCjIf3cir4d/Xa2W3NODd69OYyq8hSY5YAR2RgeR2+x9zaBDkjBV6seWSHd9YK6tpVCNNoyvz3IQEBqZ3TBNL1F9gTXnWKtRG/XO6hZnjfhkf4G5bBaa6HApSGxCJbX/omNEdVbMIDmRhZaYrPNX8H2tfepsD5hiKD2N8eUQVe1B6aC7Zax63zvZTHUCFeq5wOe92tBU/3RYEoEFPn8qcYmjpkjJ18FgHrtOTEK5IVABhLHEv3Ics+wWSCud+OPQujXUcluXl0hDLmuTCryQoUD7ih6HxxgrOBx50PwrzXreCY7RXHOuB59ccbpicjwYfUxmL9IKHHzE=
sig: VOyk3vrTXekIwVg+ZCYMRN0FyeS2i31KoiwczvfMIY7f2O8nKhqNnjs3d43Fci7kcF0bZvpGGSA46jYMxw/IDQ==
---
entry: 17
seat: soviet
do: remove t156=soviet-rumour
prev: +59AjSQtuMQHLtOFTm8Vky5lhsXwRWMi/QaJsiFmp4g=
proofs: AAAAIFmm/iEfww47lRmQmNYfumSjzw530Mwv+PxOwagp6ToKAAABQA2F+ox9PZfH4q0SQ+1ZMH875EOQ/QO1UcdUWq4TrFesD7AAR4xCXx1tW4Wnslp28QnRKCNIcsA9PqSIDmxdOdALkHKijZC2mtqfPwKfcyju1RDb9TOlln+ESDIeKqQWIAmYiJuqN8NvH0USJ1wcjhq1hEpwYY0uzHoRIMmZn2f1BzfJnYe7TQ5YU2yAuSxqJ5Mwk2DRAP4Ae6N60+T3vEYPo5iBAQH/csp6ZwESxWYUvQJj/zoAZNHx04n4mD6MhgYgBxaede82W5oCzxdUO/kfQ/gskppMrmZRjPoYHI8SBumbCmT6RqyGtS07JjsbJsl46aD4yTHJoe1MtlBtqEMEZbG/u0xfPPnabrcEFDjZCi8WxzsTJjYaQ0iTWp+duQCdKGxtdQBkO5sBNtZH8nv2E+k4pUrcjKJ7v03knf1d
sig: J49XF16Bn8CaJ5+pYJoVl1V2s78WehytIQjxausgOLHAhKQ54Qf7NH3sujK//51LLcII3fXBjC1aUF4GXrZkBA==
---
entry: 18
seat: soviet
do: commit t159=infantry/mobilized with t143=infantry
prev: hq3im7PFpgOUuWHiQtRxgq4cclq+FS33bhcag4BZddM=
proofs: AAAAILRcGVabaUfV6cAxjd7EGQSTIjdxiyyb5+L5H+fFcxoIAAAAIDwN//1rrUgIGuUunuNfYWHr5IOSszw4DlshJBr3LLIF
sig: 6jvnbYVUWu1z09ZX2ff3BlnrIQQY2Oftabos3GRB41avO2szupaLKfIAedDmONZHbisJ8bDbIFssSwgf4vDACQ==
---
entry: 19
seat: insurgent
do: deal
prev: k/d6anHKuLnO5XbPjlCKerKkQCiyZgPj3Cj/4gGHhtU=
cut: zJ1zKvuzvy4VzRsHREjAjan1UJwmP3w7TJOt/XSAS0w=
tokens: usoNos9l+MqVT3peJ2BzQu2zd7Y5G9ITPm3XO4NL5The0cCnUqafF1WdTrNvw44N++FI7RroueEdlzfrk4CqAgg7SrWcRsWniJcWcIap2k8mubjILcQXjvl+AZwuj6IHiJsQibLjRGi3SOl2cR6YfZQFvIrRga1iiyvVd/A+OFE=
sealed: jsHunMOrv4i4CjpFNTzLbDczOCRYq7CqTtrURmBuBzerEj4PBGI2r80WC+UeH/yYU8TyU8LzIz+H7rTzDF3QB7NEoDHAdftJYp7WLA==
proofs: AAABAA0jKIXNeU1xYwSJz85H5Ak80qcw1IjU+kQP9NNnhi8ODOAcBoScXdWfyk/l9/zoii8IuzGdtRsUakrCJDHzvcwPU8pLhvW8rws51DWpMBaIvTZdGuZt/pcEiTtp8CetkgMdLDtrk5eeDH0qflm29zkLoGE5B4ya0M4jGpBvjt59DWVAnNoL2KIGAAubBm3G8/iGexVJSecVsrEwbFC/r2IDQ7SpEyaeTa1uxoRei6YK1hOpwTLbkDpwHuHHJ2L+wQ2d4nS3M0aTCqMKR1V30uBl80y8cRJSUKdmutHUK0BVBiDCIEOb6UgalcABvdvfb8vVCkLwx933sP04EMgo/Pw=
sig: CfZpVWDWA3o0AklWk++N2uzgR8ISy+T1NXnyHTvWjxRlVJ94QRlsHZkhN2+nQO4SYS809eYb3pdBVs1jWC44Dw==
---
entry: 20
seat: insurgent
do: remove t110=insurgent-rumour
prev: z8/ej45nk9DsLIcW2EeYPEvUJe9rqhJVWyLTrQcPotQ=
proofs: AAAAIAvTfQTL2Xh1qj8JbHHfvE3ulLfVbOqtf78sB/zlp0EPAAAA4AYC4Z3WAfbTMg8sAcs1ScyvvqURgYmptIzviIYv1WAzBtjk1zG1Z/m/XYVBy1ArAbwUTaHKt+Acc8wmkiF1U3QDdrL8KtDvbYkp3gioXX8CaYFZpAphVqNWsR/DubtZ+w1KOn0FRSXEvyGEdXUcffOCK37oSYK1YecKBd9Bl/yIDjTIEt+1n5aJS+1DmrDjjnLkqHd+UAW71K9n4M/NdbADavFK65uXNb4kP+2ccDMNtPc5//hDRZ2BZ5jb/QC3GAQNjHCIPGmPYvnx9o45t487UDUvInK8+GX7fFfvqnBH
sig: rNJFlnZzKDy1lY3X68j0c05NgqyKVE068lgRfubb1Q3Qm+PPXOq65DPXaQ7tWkDqRiBkmakU1d4REZcdn85ZCg==
---
entry: 21
seat: insurgent
do: challenge t163=defectors defector t79
prev: x157ZNfIi1w6mX5JRRNbyV1bcgOvEx0gT3EDn6PxpZE=
proofs: AAAAII6KRnDFDLBJk9zEbcES9P58ANiLqdTQn6Ra4vNNzqUG
sig: uhifi3CYH8xuP82m8aBm47iFGmafBPWo6JR6FT7fKoTqOclIXZX0T/Mv60WUU18EF8Jta27hv6TMxrDfuy/PAg==
---
entry: 22
seat: soviet
do: concede
prev: TaUPiGs61OARb1LCwkzUTlrTpl1na+Zm6pCxW/DcVp8=
proofs: AAAFYA+W9DmfoLCchqq0XvixKpmNLjhueGXF4UnCfFJoqzaXDeE17LpFoXHspATOYhcBf9r49XUCFfN60qXMy4VDiocH+jjsz4k39nyZOA2VAw87DGzlbigaO3CDeYlE+IYmugHvXDTgtOH/BVmJsFzeSfK4X25vNKeZaVitIcp1b/GvBwPj8BuYc/4Xv+kdwG2QQuWYLHmsv4P8KNDv5jUCQOMDWRqSniS9oq9rjEbgYoBufSbR+JIK0AiIgfjLwwu0qQvowh/ghsylPdIkTxrRHBP310+YAF/DpXhC1sQczc1BClkmPiAlB4plPqqSpRK6oLnJVT5BGaRtsVaPyQ5c+QwCdkh6ih1N3CeIQKioHf+aCzdP0s6+qWhAATf2BrS2TAPC7mdoJBmDaQOyWFOXx9MYPZKzW9j9h7nzEVLQNTt6BUlj2r/NM50ci2dfxM4lQ+cwVrxTDqYFB+vY+79dgjwJJk2TJRyDCf1HgnMNHbDHaX6VObAaCa6M5X7ih3w+JAMqNozqXDztT3/6fsXx53DNnptN+QidYl9ZsfWH37atA8cNWcw+m4P4v+BwQBLvQM1FI4hKzVSmjAXE3S7MfscFIGgkSq2ivXVy8RaDMZk/nMBajGjl0cLq7snn1MpgxgYLa/DLaQTs4NYiKxOilYUORSzFD1wsxvAWeoaS9GldBDa6y9z/fjxy7sbqQRAyh+vPQoTJcnjQ+Ob7NyUwLlwBDCD92FgYswDBgfDHzY/IBG8WH5weQZShy9MsNUEq9gRHhyCM7GshXqoKJS+p8VoyXeZcZvf/l8Fd+FnVvw+ZCSGJbMDbkCf1Vo7RcAF39h7YeuKFFGbeET4GOlcO1YUFl5eydyvgzD3ydtLKAPPWbIFYcDrojtr8DuruUCNsTwRUIm4wf21qxms/XdJ+hQ6cFFt9lsYsq7et783pvp2ICfkf4ZpNIA8EiEhz870sGPLd3ZqoswBS4gltOlWuow8Nkhxc1ORxvaoL709dCO13djVuO9cCwtjduMK5SIDYEAFyGvnndViS+YuNeD29VDn6IBBzVrC/camlfGuOADKUBBePhZcxEuZ4ln00waOFvqJpyeDhTdkwOpQrPV64a7EJDRf9JyZq9/UJ7Nd0l5zEKZiLwyn+8heGPy62lUoWkACX2frFC2DrXCg06AnVsSwU6zeDfNC+DMTd8Qd0R/qNB1uRMIjBnCsYpSkxcmJbe6bk2Jrs8l1/II9RRGik510JeR0CuHFdvshL0s858/TGX+8W+BkFyHgfaTZ02sQLHw8vkCxkjLHUDCG4wKN37eochPaBMMQARzZhp0Tq8jBWADVaYvNertn6RgfSM1Z0s1C8YyPxErd88nd27rB+gbIKabwwNF/JecNvaO3fnCvjxI3xzWxSIAmODE5kggNXEgeh1EwWhXE7tYXd5cIihd96hHqWiT2I4MoXE2WxxEdWApRXKc8u4hMahX9+H90wFGjPay2c5Aw52Yc3K4+rECANxibjuSIARIcN1Ksu3cTaducpCgQMEEb7onQw3w1umQqbYt3xlmrKG/1HVEVGlnXKXwxAekaIa80ZuDajQ9X/COvtcUHTpWujWLnxC8LflnGsRhZmu2dISMubsB5qHFAKvN6xzYd7rwBWYsFrEekFweYEGtO2X+wT3v4hWw9IdwblcNC5xypH5f4sey3g9sOBOIkRMgzxKVaHocLW0wPODNmRE7d38r0rpDrVNdIgyV9/pAzZjqry+8iVrLQBkhUNdSr4puS0ylc00nJ+ANsWFShVcAcqUvMNO9MhGZwicgdO4J6C7OsFhiVtrVOHDvkrcHOnjhKbaAQ4JjX9Bzox
sig: A0Q1H8nitgikzenVKQAExgxPfMwpMkIJo0uieWi38+hQ32qQsmxRwCggJJUACzrU6n4te4BhF9cDxMybq6YaBA==
---
entry: 23
seat: soviet
do: challenge t151=khad defector t40
prev: s81lO7mgu4/qz/ItUr0dCumyrFNzKHdMgpEY3HUkUQA=
proofs: AAAAINH19oWDXUJn+ZPhHu2F2DbbkNQgYCyLbc3X5BIj/kgJ
sig: uGaKW9EAWe8HKyvc9NICT/Us9FH2mYHXEF7wRwggwWtaU/4JChsg+MoDhYA811N1oaisap0/qTtAnFkKiHsTAQ==
---
entry: 24
seat: insurgent
do: answer t161=lashkar
prev: uVqs6qKjNXjsrSXkYPHgWzcIo3eOmyyauH69IcrCqmc=
tokens: hHGLou1hVrsGHRV+hNUmJdmnkthcubI5ZSDS7BfXeGGmjGH6OjSV2JH4Sbc3QQn9j8hRHH+cbIzIsvcVJFG7E3hglZ7L13djk7eBqbhMUodv10s/Axt3DHQ+nxoojqZ3
sealed: P7ItG26P0aXtkJFccgnppQnKjhVrIgC/lT5G3b+Qg8UXq0vhO8x9znDXb+ewk9T8uUKZAmIgAdTnwJCjkXLqmFjkBpE0xy2duFWT
proofs: AAAAIBcJ7SaXnekOzJr5URpGHeYaZL9Ynn5jxTF6rbFXYVgPAAAAwAfU4sETKwI/PHVcLxOUGCOv6AcN05zCRdej7MefMO8QDE6F4iogdfGvyicRjlimu82u6DKUCojlY8ZJ07nESgINUq1HOvRPpOBsn3WCOnSoW0n6BLe75852Y3onsDlMFQ4G4RXwc5vgj4AI9NmGjUkQlxUcyLwArmfV7kxETRUiA2+a1zOzUAe4XKR8kCQuhbz5n+eeA9iOEhA3CxIA7gsJN2vSx9Rj7mskPy/Gx4FCp8U2tyqK4a7/gowi5q51hg==
sig: HRVUFW8HrclWKK+7Y+3Ehp1GutFCj+UDHa+sJSwmWI0s1p60kvMrQgyQZcT+ZX3Bcdp6mn3pUjux0TFvWetrAg==
---
entry: 25
seat: soviet
do: cap 3
prev: ByVmTMsAE+bi0h+PeTxa8lIE2tBRq1UJpXKY+VAFWIQ=
sig: cujQ+Rnd3XwE+nNYdvSKc4QrlYXbPKEmD14fyzZxSCjg2UVy/PY5reuiqTmIbPDKGTd4XkcjxB4fBB2vFNgvCA==
---
entry: 26
seat: soviet
do: pass
prev: NjBqoiQkouSFG4ryfoGLVFGO1bYBbH3LQ07OHL+EoWY=
sig: 9qCCcx9BQNiZfYjvuCvIZx8PejZ6vZmgUrN/H8SZTcDSVltYNVYq2jGZ83/MoUfd/Wz0n1eOZ5G1BKqIqS5dCA==
---
entry: 27
seat: soviet
do: show t157=infantry/mobilized t158=armor/mobilized
prev: N9jjP6gPC2k8D2twX0WJfV9Nyw3ULjCKf7PsMrNC2sk=
proofs: AAAAIIC13t0LGlNXUDUOJYhwk9qmbfmfz33Y70tHm6hhYwMFAAAAIDnVv+cCQSBfxh8qHC1zJtNtTCmJPukzmW2oHDvosyoP
sig: 4T2x9gVdbbidXehLLhI+cOHhvU+/+Ed6O0DyqusVWxVQo+n7Ll37pVmbdcXNEz11ID9veXxymFEtkldVCraeBA==
