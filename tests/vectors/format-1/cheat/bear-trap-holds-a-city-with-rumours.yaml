---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: /EsV4Q4zhAFSJzIVQKp8RJ6n0bjeybNnglML5LuQWmY=
salt: LjSwAVSBsfJhuWqeQM4XA4oAwZ5D0U5ywb23g1z5yHc=
lock: siESFBXqEnNACapqteCoxUNMXL57s/7Ekf6MAsDToG4=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: jHr4EGpYvQfXJiaYv2R+swQpFP3UuYqrj1wJOgJl8Tb9PKntt0lpHPd2g2Fzq04HMa20FTRoCV8DVZlNUZX/Bw==
---
entry: 2
seat: insurgent
key: SMOJ6sLkh3VOrtVwMSX81qiywCYR17B7mVVCiAnCwTk=
salt: J0ew64LKHfMmhS3XBST7vAb/KWLMOD8UUbTU090Ikho=
lock: kstOmwWhsCtEw5BTRBaeZAUAmgISbo+3z+YlDjZ/ZpQ=
joins: P1bTpvAJV7AiykB7ylBgwY430Fr0G70Xcm3BA2oRvHQ=
sig: jKxXTS+gArET3uHjajzTIjSrvCyowp1fpPC2SPriwUOjfMw2AigdW/LXiqd3AIWGN6DhOHUk6o4hMQwn1//NCg==
---
entry: 3
seat: insurgent
do: muster
prev: LvZl7CilV/MLIKF7n55uKhyOmMK8dJomzbfh1GvzuFA=
tokens: bnEJg7LrD2mjdhpWQMfZDlz35nKxzhDFTHB5rP2+YnVgeXKWJp7OK7xgIErXgoEpsVg10IToCMprstCaAGFNBP5BvOBYE43vhPZWSCw308wm4ulB3euYv+u9E5lVkxkw7L24dwZcTO09pNS6qZWddiv2TQvsFxpQ+UfddAt0AEekjRxru52pbYBLIjezQvYnyk+5GxZ/ELVY4ugWhCa8Sa7NBFal8LR8xKYpC2e4ADDQ+KD8qcwwR3fdZh6dd/4DnFcqnhcTs2ceG50XMRnvU0mIzXPEfDpSXzfmSddAu1MMZQZy6re7+cF2nqGA+MO0ERfLNoeeKntbjWfumPe+I2BJzaoCpGxuvYgZzvyXzG33wkQ5vkV6YhCmeQNm8ux8NiljXa7c9RSv9LQa806Vi+Dy1LRklvOqe+ccWgCwPhHwgXv1Izke8ja37XsLkEcY611g2dQI8CWSI2Q8YYgwQmj3szLDCibpGb8jiOVxecbq6x4dgtYnBeB2Vt5zPbcYGkwzNGHa6y5fWErlvD3QnIif+PZ6unEAZw/9wuCTxSq640nQHaXZUwyp8YnejfciD6bf3QUPPIWK66hsn2CtaA==
sealed: RA+Rs20fbSD7bI4UvlBg57MqbEoCYkLSbXpj5K3UqQ3JtOfK66+uVbO/AegyyAad0xYmVI4vJ8u5xosKS2ij0Vej2Xs8R6m96T1u44EKgtJgLl/7Q4c=
proofs: AAACAA9G53QUaz6J1QdbwC52fdrlUyxuxXt8xWGW+5jyIBNOABBNMKb1+jnoYLutnrAUvCwBSKH2eawmG06NOYn6xhoCVALi1Lk8ZSksH45HiA3V0vH+JtEd2CP9Am4dvpQzuQLRpO+aCuhHi8xAtivb3yRSORDTmwa0hpHeETf7sySNApMfCq0WiXICScxvT3Kn0inawEIt0GE8ZzKcZXVWJXQIkhd1i+6gcS4ZW0gvh82I+yFlaPu0EydBa4oxb7NiqQtE2dkL3+c6oKlYFr2G8NPI9UKKl7C5BjVhejbLTrKUA4mC/dLLwIW+RfkQ3hhI9pb2gdsVQDJeWSOMGMB1oUwDC+J3sPPpnQ84kFUgHMFOdhoeoQLfpdNdFjrnODVSpw0uWfQhgMjOrxIBb5f9sLUbufs8g/IEXmxWp3g7aBKmA7YybJig4y9ah1nk+oQXbSurgaXUJDBIbQZOeD+yZPELcU5c3GopSKR1F++TN7KS5wWuc8zj9yp57sT5AJipYgtQCd4WZ4SrY10CCj9nLpgnWY+9BoPWyBELgiJhcIF0AkjAdrE6OHQga75exiSzMhhAW4jPjU5HVo18BVo1/DAOTWsMzl5yhn1ve0p4UQJZUOM2MJRMz02RZn+nF6W4jQi28L9FerEHGczwsYuYnIPX2+1v0sWmt4DiZchHDfh0AAAAwAYySeZBWA1t1hXEPVie27vtWGJJvU+9Mz2oC/ja+00IDbe9jyrr07lw+/L5J+pXid6HtAu6vBbvRRRukJX+V08CK2V6FdH5+XzHDnhPCUTskLoA5FBzrGDk1gqnO0MeQwniQBBL6nCVeB9ClrVXEUPfIddT/WSWjfFXZoWjAdvuD3c/1Z/zUHv1ZcX5kEcwwBhFY3apuqC9WCAahbj9UtEEnxCj2zUKtxct+wJFaNnQTs4Xojygmars/P6y5RVzKgAAAMAFpv3livAsALeJMgAOtlrMwTIwxygjgEzkPRBoOtN0UgumyCQpO+BTggtJk+XIU/sPt3JjTUNUKxM9EJ+8W8k7CsJ8S+HwS4IOSkLR1kXPpdV1B8m5eu+qW5falauAu6ENMbNhz2IieoAYWmrsv49J/+WG2yg9bt81j506+cyQyAn3Zkk6D74ot1L7v9SmG3KGBnGXBNjCE623EWiPGQhzCg73USBdiIK8THSQAvaxeyNBdlpjzE4C/Dv+QzLfIgA=
sig: R75Z4RwY9nuLdt9YIU2e0+aOj/Xb8FpW0TP2e8nQ9xJ9ZDVlXrEuupibGkCpA/atw9gb5Ye8U0uUrrPrqLzTBQ==
---
entry: 4
seat: insurgent
do: shuffle t99 t101
prev: LLL7QgXNpLAza2pTiGORfAVPbl/vKQ6B1VtTyrPAIH0=
tokens: iF92PDd6fE5ELxvKSY29H6OXjD070HBx7gqVqioC9mG+zSjJgThw8SLdT0LK8u6m2swIlrbpCeMO/70NY8JrFAy1IpT2aXfAcwe1KmfzftxUdeBL4CE4MrT/afCjI0Yb8tI4p7DiOQcu++beCa2JsaAlVa4v/dlNTQ6hlAzcNWoykQ1boRR7Zt3Lj+Kb6l8BwQ6o3eWWRVhFD+SEr60vIjRlVqioAqHQOfuI2AFgjxbh333yRb8UntJmkBo1CcIcxBJ3IPbhqO6lKvce307VqfPSp3hb2dURGo9p0iIDyhd+l+0LGpMfit03mIUBz9QEkOyqu3OlfDO/BR/RorTKLxrPzWr8ON9GihoNDswuzmPe0JBVqzRS/NRsEbWBXh9oJsDrU52rf5nUwi0HhwqEYJMiyHWFRsURItB6X6QQyFEIxbByBORdRl4F7nWVdBirRJ62nPJDvsI4yQhhaOOueo7z5zWQCYPRojG4Mk4MnetD3vRbN212m1+lNyE7ioF3hmL//9yQEaSl9rqKucjxWNfRMDrsUVejibRkxeAMaCL25rytBIl6eisLCY6tQ1j6euEbpf/dfANWR+bNCNCeSg==
sealed: qemB+o1zLhFrxJtpnyMfRVR3okbbQC/5rBu+aDTfRutw7Y8pATo4BrzILBz75zY1qgpcNuB9mMDmSz55IuGazcborg5O9vXZQDoFmXSkTstRe0kQhKE=
proofs: AAADgA4zS435GY/S1pXdyQ0wiKaPffsI8d/zPJlg6GHisbNxBOXXTrlfgCBnjpxrCKkmYO34baDZj6nQ6tZUFkQm9oYGAjDPMctJWQROhnNRBuqtvRgyWSA43Oir6d8Ax5W4aAJ0WsjYLwWy6PuajbdAYtRlL97zYdW+bdElvdXQLTyGBTwwoF6fMQ5aPf65EdH1UjkNCRWZw/Tbka9HORDja/YPyNTDA4ehBKhBlUj3a0Q9x+Q0QbLSRbogouJhRbGEqAkWA6/IT5FHldb0W1qxmyPsZAOqllT8sAcGag3fFufUCEkY3etgQyceh3seiix37jZvuWxYWJ+862UbcW/ouxEFqNU5qqP9gpXrWLJjLeIynPMuO0JPoV34+mqTrGiBIg0hQj6BtkUq6yRRWVDUViuEfXR9MD5b8t4mplYBzzWdDTb3cubaFClK1Xpgx6I2hI+Kh1Vlme4zrCLwE5YH5hcEXLHtTyC/J0P6Uj9qk3KkuUOKK6EQN4Mv28CuuIJmPQVaN22iHrKB0zb4ILVkTfSAIuK4wZPCO1gH8kWRHtz4BGDtg+6SNx1n6VRtn1YA0WBifR8b0HBUpAP6wYRbRxoPUSsw/EeCB1hWf2oy+2KWiZ0kZNtWs5do7W18AiO2vQ7RVTeyIzav6JvUC/S59v3RZbbLVtwcDJoimq82mZGnDY8tKrEg7n24AbbwgRFKFrBmVGHYC7ZwV0UYmV9q99sBPhUANeLi1Fn2k3l4zQ9klozzFztME9AVMgMC7/2wngQ5+rQgurPdp4LhWrlss5/PSc48aT4jrRRldypGVMQpA3TQ8xAoVoOFiExzMBzslXU7l9E8UVV3uqbjni97E8MA6AHuff5T6MsAJwAiL2QkpiObEcvGwXpuCuussayxdwleWWm1Q31taDKCfFVPwoViafk+FUPSy9Erz7RAWsx7A20wz53EsKIkV5XWU4CKoNAW5uFfq+otudi54/s7VuYGFKakP0ZDcrnsDPkQbb4BGHCWzqHKoPBrCA2d963svgWa83t0iC9V7PGyUD5sHv6h4TvEc0uF7dRqYB+3K134Ay35u6x6Z6qjCvGE9oESSdJvcQ/AD0uMB9ZTJkve6TcNM7QpWT/t+giicXB1kzmgVs9BRXxZkwJXbDXzTk3OYwHiDVdViwVWEg3ilhFvARET18Jch6/WlTekRt1niOAP
sig: H2vrZ8dGRwCJeSKDtibnc5Xcx0ENbIvSoaRpRHaIb6j31Oo1cwOAljgwz7bbizEdQtxDlVnap9Yjmgb5MrgADw==
---
entry: 5
seat: soviet
do: deal
prev: n+SkzI+59qhFR5j/riA6aEpfF22LgVLR2/65+FDIjVQ=
cut: fO++TS8tK40JsB1h2MRAELTLKVyIgCEKVMg2Ja6k0tE=
tokens: IsUcM7MBJdOSn8GJ4E/3HNEmKk8PV+24XuQHdMbUdBlKtbXCFA7uSTfQjplGIJzWDoV5PMC2USVEuBbi02rOJTiXn37eObVCyrsZU6c1pUjpJnDgSSMCQUwfhT8OFaseUEKYdunOi/KAmztr+hwaKUr+qx/22wXtEmDDJr8Y3R580vFLx4okXIk3hWs/9oMz4oekCbUrmmHhmtOB6szHP8BrwNEV1x2gqdKMQdPmn6zYh+NABy1nnnu2trEhS2w5
sealed: UVgm14iKxjdQY9rgPod3sx7weifDIZ2M4elCJV7s4wv7s4+y95QCxuwoir9oc8eAWAn/nGML5XrBoPjfFyvKWjhOPWP9kDLWCXAOfw1o
proofs: AAAAgABmxSWfpj6Ozfzkk/hbujtWW/upJJ2W86WFnNXQClH2CwSwGz6yV9oktx7ks+pur8S1ffUVZsH1F2e8/ECvZi8GKCAPEdH7P4KfFJ9BI64CL+bpZT8rfsM5Dk+tWYnwfQmkxo51J/2aibb6oDZx6I4Xk/++fUQJADbEExhpeMKRAAABAAcCC1Tj/2eujIxN167wE6Uh3mfTOs+rYLfY52/iB0hmCTK75cUDGvePNjBvANUU1cv1+CNeXNtTzFnqvix1NvoFW35rw4lbxgLwn3a3Q0+KmOvbuf+W3X2Fmb76F/fJEg2JOG+35qjoQbTtTsNbXkK61JdZM6iQLSZRaoxnNgo1AU1WALl18jYCVZojNS25v47XFwn8g7mzyplSIlIxnvgFBa1y5hcz1UpSR7zdGE/PboJPPSooIiRFv8Z8N/W45w7hl6hCMb8cd2ijmzb26zSK2VNMZLcvmC4FXYcftCLrDEYD5WV9a4d7REVdgHsHU/DE3hvGAKjN5qAqDrAgoZw=
sig: yhq3FWVE+DF284G8uFZrws9YzSJPXrJ30PLmGWI1yZ/Y3iO5mRRfGE7bpPlbGCYOsfvejNiGoKjM3t+xc8EyDw==
---
entry: 6
seat: soviet
do: muster
prev: bxr7utIFqIzbSk8L4mEynXTuGV/3b8X8oGiJRFBeJjY=
tokens: CvTGbHmhI9iSGgUzNcbi9a+pdE8fCIwBv/P6upVq2SvAsXH30m/SfnIMQ2IHSeD11PVni6ukV7JVNLeID004O7hDlQHRwdyVZOXBvC+0tzI6s5pJCoNknBwMNqdbEZxLSBqMXDLS4tVvseUAWXZKNQVaigjxPzxKzOp4AIMBCj745HCgIxJurdI6uuoBFsFK2oEri9y7iYbwSc/GYWXDUegrSURJ7cW5+lfi+ySKzF6HiUDfqtLSaRpmgvF/jtcdTGc9fEowKbqT4JGoijXc1h6RLQ8hYa78RdYuiKJbyUvmkzVOoyo7ax4moP4oy78sMfmPq9/uZCUi9TP5lnZ1Cg==
sealed: S9wCDvQU4G2EwOdOLnOnkoMv4CLUkdHClqwcqW5+C+bplQGgEh5uX1/2CqSMl8KAyIwncaXrO0ecv/4zDve+902cG0/KqZYoftnw49P0uG4=
proofs: AAACAApsWS4RfjHfQxuyVF8BtmlWfQgX/edCvOpAlCW42p9BD8E8ba1OnATs3yg9EeX2+lDGNl49WS6qqQZyfG8gkzQKSLSoE4OzJZnLBVTLjbspSVkHTd1qypI70xg9kmVFQwcMlKHfmYAyAzF+a73FYcB9ck9b3u/+NWyhLb0CQpgOD9421ShDSfWXQ2TjAOiXtZIHaAlTPSgdFHBJHxIxddwDG+WgHFMv03FNvf2pQTBxxTS4I6bKiHNm282VR+VYKQ/x10pVoenHVPOK4Qa+Oc2VbZ7odTDuXgf5AYtGylyyCCIUabx7n4oRAOyUUQuH0NP9Fz4ZYs2y0BGq8uJeD+IGVbiykQTSkzRaQF+Zf2t4O8/ABW/8tpXz0eblbtCbmgCrvwlddf7wJXzLdyBUx0leOmMeOjy2nKqqasn+8PySDqTkB/GFKUiU5XFHw3joKIKMlT09fs7nxB2TR3KRk+oDaett/8L4bDDKg1SCI39p87MwmaQkrB3CegRbQF6lVQVufr3zArOaCawMSwVCIH7jvOY8n6galTQ3r93ECMmMBxm4hYMHhEjcLuOxZjlJjdYucjRT/ZXjBWES3R11pGkHkBCuMlBlWnSKOJy3GlaYkjH3SF6zN/v8ODlOfNr3aQ5M7/DKlwCrsZNz2hf2JgqyUIP+EO7JifIRboupihhT
sig: olyIJCxj1UYIZdh4cU2ZMEdo5xrc0caDjMxclrl44nOMwfNKx96aC7C1K7BqanO2Oct2WSsVT5lt1L8gDHK2DQ==
---
entry: 7
seat: soviet
do: shuffle t138 t139
prev: Znvk0aoM01TFz0UJbZpUJ3/uYt2OqyTxxxOFV1M/BJ8=
tokens: WpX5wGhZ7CEjLZnpVRZYa60xOWRD48YslvIFG4l5wGRmMqwPAagNSbk6ysOq364Q8vG7fWMhib3vh6nw7P2tZIBD+ZyJzfldkvoIfjX5hX4fxIu5zgwKT2sSpKJfQWRd9n9kwf4glaBrryLmzWEzmQmJAHsDt/Dg9cz82TgljiWc+2Ty/ceFMwg61gfzfQfW2SxD1DL0encXwvo/cnq/A0w0DeCps3KctqDyS9MCIBHavjYJmItMqsph+isiEV0/OOv7MhAxV1QgAp7IJtb569ELKMb3gncvHljjys2gKCmg9q6Uo9Nn3dtxHLOCp6jvPKl1pd0WjdWlOvWA9mInNDrPEmF1U37UVPuFrptvGH4p3Z15bt6iDjH7sUYBIZlMZLxSbSya36PVI6lkwznjGoV1r4DjUS4KqeBoC13qAzx2Yrp31LVIiaSRJNvKY7TRqwW1Gf2fzYpmoyOCdMskfahhkw6Ot6lvWFCU7wv9r1rVS5QrOXYOjhuJXncDPX4cxMqHylOhLWaVS0z9lG3HkCirfA5AveLw4uS5nMprxHBCv4gwoVzlGJyA1nfn6c2+2AVv9wefty6ouv4wGaxfTQ==
sealed: CkBFUS9hHgtKspwj9iwVKR+eGTDk4sGvBLkNSfETE0dB2ONtnP/ZWHg1dXdSz7Pmxi5HGIgc277er4FiqOVXQSYTCQCivsmhawk12+A/ljirKGiYl90=
proofs: AAADgAp+yqWX65S9Zg2L9aDmiyr1NPCkzlN+OFgUUI34N+5BCj86UXDJglJaMbggIrvKoBSEnx7uTKYRWjSRd8DjWSgJgBQuWlcQacXQVg0Z99znfcRoE1/eS3W1p2SH0MOamAtrJLsdYsbn8gSV+ymYlQNqcGkpBsa9Y2ZCrXDH/gRSDxx7GzL8iovyGBqIYqyyymvDsX5JfGaQqNxJwde1lZcJAEVSDoue7Lrrjwf0Tck9qXzxotvEuP4t5MUirG0Y4gmsZX76KFZcY+nZC1YI8YxAy34YqG6W8IsFzU8nwtZlB/X9ax237A6AjCK4EejH8vy9HMu20pkxLGC0Ee38LZkIp7gYwe0OzpuBnjX4dkUB0wMsnklYV0aOZX0G7D3Dlgwq0SnmTahStVh+PmO6IU0AHKPIP4Tq2MjVJ0Oel2+vB4unHAQ0cY8yD4t3I6Cve4o86laBSNxadoFHsBC7/igGpyM52JlPBM5hiN/1TYJLUAvDAg7kqfhFa5o114x0RwyK6p4zACuHs60J9OHxgNMRFJHlLIuGR4fLkQKWVMQBCYUbXxN0lZ6B4tn0RxkSLr7X10kYXhY0GsloF41kyroCevc8Hcg/oMgD7FrmT67JEfKi/Zq+VT7RSIdp48IYVQPt0QN7+aattT/bu6+8ptnxGGC62KMI/y/Nltut5242BieIeFsbYliFqf8MciByyHE0PIaIVr1zOtDb7G2TVKAPA1nEODWax8Y+gR6P9R8UbZaB5IoxplzsnjyHZ0pMSA6XfCOwgPiuR3ozLS/47OXOqVtsG3/fRLI27Dpw4+KnD5PzOVJgjbm/XQE1l9Q0c0UHJj+clMEHdQM/RNmxGUsPXdLuZK1LmlaSTUk5t+nsO/bIA0u5sswpm6wTPChq+AjyM3zLWsgwfx4MvQ9BFjkZu5nidS6vDOfnv111JPgxDxdBt6KF7tZqlH8KUAi5J3g9TJlYYRy8YcsQcsP4HAoBO/Onl4YxCxsiRmjr6hMgL+S0Cb8HrixjN7rPmhEcygng3Cbz2LnBN2KiALESUTQUp5wU2ApAzbVG39d11/NNDwR4MqScCPvLgbyyj+5a6VYDjOQigEbREr9p7yFVubYM5Bz+7chFXKFFcWXawlhfuy9EGKHAw7YX1QVY9NtxfAIFOV0XYKC9y7GbLLLnWrHVhfq+KU/UeHsyzIBLltck
sig: zLVyiOtE+6Yx0Qkga1GVDOF4sUR50yZ6GrLCjrtkR4ePepfnegd7bjGvbcnA/ADjRDvjCsoQ6S6gtY1KwISsAg==
---
entry: 8
seat: insurgent
do: deal
prev: 33xcdL89xlc3t6fF24HMJCs1SU4+asUoes6UyLGXuUw=
cut: rKBQoh2ffWfN/DAZ11PHCkQPYgOCAzi59rmUXQnSp9Y=
sig: DZTMAyIyKlzhy7kB8GzHOd2Qy4mmeXf7Ja1DYelaHmG4cQadoU2WJBGX+CNsdN4RssCMCA73gMEvfftOPT0UCw==
---
entry: 9
seat: insurgent
do: mulligan t116=sunni
prev: e5yCnActPmFg7U5QumcV5sVldVyN41v4Wp+5hmoleP0=
proofs: AAAAIJhO+8ni39VJbbZUoQ8Dynovpwuzw8QvvdbbF7SE7lAA
sig: hyYde+TMyE18SNgJzhllLwU6zFjUwbJnOmT/hvgDfQoewg3EFQIydRBuyMZAQ3P+q3KzufEXv3xHD+v9SwnXAw==
---
entry: 10
seat: soviet
do: deal
prev: kDqtctyg+S7nvVpo3a/F42C6l1GvJHtOXAhGDtqAz9g=
cut: hEuGTJpr+4uMMYoKk/Pv3V19iHbbQ9cSBPgRU2y+Lb0=
sig: DGHuYJM2yA+u7opcq1dELlGffqIE0M4zAHX5f1ejubv+r9vUro00c4hYcCo2cnlsQHuqCzLmvQfS/GnsxKY2AQ==
---
entry: 11
seat: soviet
do: mulligan t151=khad t153=khad
prev: fdGWOeG8JH1gj0oJkITs7lWxQt7g+Sr7awgVT+R9V2M=
proofs: AAAAINC1wcsLs0GgWmnl45shEy3KV9G7WQ9TUdDswAmSoPAMAAAAIIsfV1VsEmhkqlw5siL0df9A2XzljmDN/Az88T6JnCkC
sig: 7RlZROvvCzapSDMCqPK+gQmHOgyB411FnpKru+3z17ZWYlRJd6dfsNWj9OipaPNGxyh2vEZZl20dviivtfzbBA==
---
entry: 12
seat: soviet
do: urgent
prev: CzcqJ2nnPLO0CFV5DgaU8cil+VI7zRuq55sKSN/FPtM=
sig: 5l8LvaC/lWPDJUizy1WF4pab6NtzWPkWnB9gOVaFkvuTmgQEAdafeM7sOLE6iTYeWEVLUYW6MquMu6/rvbykCw==
---
entry: 13
seat: soviet
do: move t131 along kabul ghazni muqur qalat kandahar
prev: /EWSA4gabDsc1F0pLwYW43oXQ7LEoMN6tunrFCG+rOA=
sig: H6EczhbH67tfMkw42T8eirOJXw7OaOJtw9q2NPIFr+pSPgZQdIC+FHeXLJ4XrVloNWhmD4eujsseNCMrxLp5BA==
---
entry: 14
seat: soviet
do: end
prev: oNvRldY7M0LjOX25jTjCWU4Gw77LshK//cfR75LuE4A=
sig: qcWILZiKXPDpbkgPEG/tuvndnjRUvNI3nVPA6MJTuIhfu+bKfnKDutB50k9QpDVLcRul+Nwj4/IGpIhsziy2Bw==
---
entry: 15
seat: insurgent
do: deal
prev: 94mkNUzFWJtnDO0B8GoNDMEC1LDRq4+UqYrKv4C8Ylw=
cut: QuM6lCXBnqPvAXti+sjYycmZ4CF6/3NEBxbvm6wAxys=
tokens: XFiqZvS0Rv3bHVfS/GfG8hS00TwhbN6scOIuAbNTNg7I13XRvGOpZwjoZYG9l1xxsjCULvVaJX9BocuRGlYiYYgQ1IsM+LMRWNrhEamYFjECc38iSUyWxlHUVPVc/tMnZk2gLu4LoSzHV3bmIO8Xs+5Kn1Ptiu5/FVotuUJGTg4=
sealed: pYJ0c6LGnMtBjU3ZiXn437/UMXsgj0D/SrIU38bdlIn7giwDjZoTfXV6n6/vKA9bNbzXasTCa7wo4X54EbaVCkBPLCPtMippSS7b4g==
proofs: AAABAAv1mX33tRzFdoArkW8/yY9kQ2FfnYuJAFHr7unYhS4oCpoVfEyIu+Zbeb3MfngTOiedfr7b/ToDulQcRI2L60MFPxkGJFWKqkpKo9oKJBise3aBk3wm6hIqnVjA1/hwSwMa7+BSqW5FZke16KwUTgxlbHejtj+AEdiqF8pZq+xaC27B7B7tgGCJFG97Djb7qYSm6xAq351cn3sU8VT1xuEDX9nXvLc3p9bj507LpX9mIlx1pMiu8gDgWcXRtsbWiQHljfwRbgbEgPBP2/7gleIN5y6QI6qxMTmZ9Amw9IAhB6z38LGW/CXndMiU4TcLxOxqD3Lq/o3tDw8vJReQ4ow=
sig: OVxvra2fTOfTjjiU7s8NM3C4ySOmpijdeVmHvoQ6PJvcKtO5gyPaHpyOivIQQtWcDELQfvUwetkLhv87hVHlCw==
---
entry: 16
seat: insurgent
do: urgent
prev: V290sppP7IQve6mi15CDzlQb70mJ0LJsHsklLy9lzyw=
sig: b9sitOugtBzYQWaDlJ8XCxOwgbzVpki7lo4Ktqx4CaHEsQUMIbSxnprLEgXVezO/jDaxNY+IHjIjb1n+bb6ADg==
---
entry: 17
seat: insurgent
do: move t109 along tarinkot kandahar
prev: 4WCKj7Q3syIk2EfoNkJJFVCfJForh9sxr6zVF773LTU=
proofs: AAAAgAcLyPeeA5x6++Jm3h/0lmv5VgAszkxdiUqalU07ZWiVCRZ3E4mYrQWDP2uofdMnKYwQbNP9ekrSNkyzYgCP8FsE26MMnhKZB+ofQApcWjW1hw5qQcJzakoHxmxQhpfX8gUtS162X+KnGOKFZSIR9viBZhlBjIYYOJ/b3tt5MXSe
sig: vORgZsm6nOPLvDa+vTiJeIGib77n5a/+Vc92uwoD+m6+SiDRE7mQrx8Fm0dvlVZ0cSVLxtjiDlM29hMFh0DcDw==
---
entry: 18
seat: insurgent
do: vouch
prev: w6MeWGL3NGgJw59F0s328nhgYu1G1a04Y2iedtEt3wI=
proofs: AAAAQAzy48TS2f6zQkIjMiU/RuQdAxugCN6pw96Cc+fplqDvA5KHHqTyB5xXWvqP60lEt4J5as+Uu2CQKE1JU6pwri0=
sig: p3kAS9OLktXA90Cll6tZKqnX4yKG+ohLZwO9OmIiDUMpqmvc51yZJJoQbt9sMNmfH4OTnPKhMfR3zRU3LyCpCA==
