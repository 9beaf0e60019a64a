---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: 5dkQ96fFMzTNJ4zwIoFudC66RHv9HjofAt0cfvkTic0=
salt: PrCNdxRkZ7pxbMy59LamU2Q8W0d19dAguUSo+4lEKMc=
lock: 2FyyPutjXnWRmGy+5d3Jkg1y1eDqcPHFI6gpgzDV5cE=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: 2qmVHPlranyiz0Y3/st6llpcWguxAEAWkxKnexc1pD5CnIRDMaGMKNx0M4XroLSjFWp9zS3olinxzUSmmne1Cw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: QkcfXEogMvuQk5IY6yDtUc6XDKNF0JrldpOJgsiOJ5E=
salt: 8PWAyAJ1Asp6PKW/osvbd6zeQRxJx92CTazLm81QqRs=
lock: Ux8KsfzO6pCFE1Xr+oCj8nWkVaQe8rH8G7yU1mv4tDc=
joins: qTAeW0z9xx829EKFl/4vOfdyoCeC/nvjbmLPk9RttM4=
sig: hyR7IqYa9MgfyUKvpF96kk9cLZKZ+z0ZR7qNqXG2MLc5em8EMtmsxPQhJFHjr6NdELTeieE3pdwaFoXdlqGDBQ==
---
entry: 3
seat: insurgent
do: muster
prev: MkhJV2Wg1lfMCjdgmpSFnhyxop/MrJKVU1gGbfMIKvI=
tokens: kpZHD8oBi35mDPPk9rUZzLpwWX/nR/6twfJs0M2mIAnE/W/5Z40tIxvaN6WxiKPecuLzUAONcqXd/5HS15KUYDZfwrYZ/4jzD1XAKOTU8MXgxpp7meFMfgwfotfLq3kpJFckpxcmC/7ZhocJZPjpFaej5Ctvh+lfKJyhNzbxthtiFaWh9enuhl25o328mBQRMvmAT+3jRDyfJ2VECDmwDGZJtcPTrFdT706IDeluGXL3PjqjC70INiBB5ZJW5JxRStTqhVOHHHux5r4aeP6sS2NHj06uW19ftZhnxFOdImWC7ZKnR81y/ZfWnR2h4/cMjQkWexYI/kM71hHbx6gvRYBy2p7x6fDnTT9j5YuUkGH3VcreDk55xZQvkztIqaxUPMwqJHwe8hCmTELRSh9s4aaUOOMlhZ/7A7DFm9ZgP3CWgaAtuJ4PgvAfavrabqBO6O/fj+9gxeEuT8t8bGIjDPRyzAak5P18OOcahIuX5ooW5mE1cBrXltivRg/5P0dwjkhcSPbeYEPEuaR2H8M/wfC8yX9eEuVPBwhbsM/UUjESiUHPXX4F+EhQSFQF0vgm3sKgXL19FJmaPwR1KypvbA==
sealed: E+vbULT1s+B7CK4rpiv3fEmw2vyUmyo7Gkul139vYk74MM5MYot1KRGWwSa0ETZt84lgtr+yZ3tIlgY+eah2VL4Zl1ZGqwv1RE4aFAR5cvmRmFakshU=
proofs: AAACAAJ4lhA5BaxK7umQWd/vrv4LweeWaGeNhs7x9evfPTZABWxgyT9/C9g72ErTT6B5IUbr/+B/VipGBxLPephXdJ8KoNy1Q+8RvfH2yiEr92JGD23DqigVK/5AIJ4Dfy0kFw620DmgmWrmEsnCBXlKoTd3hoaOX3AjIXtQz9rpkIZJCgyBGr3ZjmWKUmbdlHAesFZ+fHxZjhGewvkKRO0JWZMCGLKiIdsuJBj81h9b1PsurFeSK6a7MReyDYzf4SzuQgTLN6DUPHSps+n3PSccgUqAnJDynyTCIhhJgS0RSBdIASzNbN1S/sEwCNKnj8CweXX/VkM9yeHngOL3wdCbd7EH38JYcLkOA61SPoY5zDKDOvqhILNB4uP1XIRqamOJcAMsSldsDTGO+iVo5K7/6efM1Wodt7LAAJupwEsEgUGwBanLcHrQ7KcTJhlh2Lh/R9vDkZzI0ZFEl8bCU3TxHO4LzOgCuNRjemDWIFfXJC9cCu75x7xU7BGE4wFRhc7OlAhxrkZTlDBFG10tj21BMS7IH2xHzleIo9bSqy9TjEciACuGKmqC8bmriH7j3AUedOxmxShg8InZVRt6Af8hIQgCZyNgLVPjKrf654dfNK+fU4To4+QztSv8Rv9V5OfVowL7CBKPyPKp4Di9RmHhc5TjBWMIv9UR9Y6++jYNw+W2AAAAwAQcUwTabYSDgKIjyrpXobb2SSaC5ZBFDkqdc2DqTmQgCJSTEtp+BJFAAxEvurU1cLTH0OyNEseN2QvrX/tfCxEPFsNxp1FyHqxMzhw8JyS3MKkoFPkLDaCdJDecRpkBEwjjvWU5QhkQsb2NAsClNholxC2QfPZG9qWOYsiqNNWWDvZO4veya7l+nJSLyZEPp1beOdk0RTBg10JAYvtaBrINnY7ObdPKMz0ZiNFaogqHwCQPtAHq/iDJ4CTjbwNgFwAAAMABfJl0aef31/4tgQ8VHFMiS4gq+OocIfmvuSIkWb8Zcw/uZcZ800heH8KBOTBgk6q3q85qtQPLYPdb1UcOANz/DUNxYbkIpcAHNjLc15wJ9yBaceMsQSiNZKy8XRXpJ0YCM84sOPWUEMHV8fr+03pVVTz7I516NUZV6FksYlpuJwtqrx2oNhbt1KRp+k3KuhX5GKKgjGToD4W+IUGYohz1CWmRCWsbMQUvLp9g70JXzbu8AJW/u7/QZRPyS6lwloY=
sig: 9gZSS6oSLoC+JhGqSvYrxhiRB86OjRRKE9cMeCJQgblDec+v1cWsxFRsrKOmpiGj8qi6FRZTZazLbseP5SRfAw==
---
entry: 4
seat: insurgent
do: shuffle t103 t107
date: '1970-01-01T00:00:00Z'
prev: MpVjeVtuCeuTwF08BW5mb8C49190/IKtzVeegPY9OA8=
tokens: sgpy53PEi6yvPTGVCLJOfS3ZHjvX0dl1owkdZw1GRDcsjnsAyhR6aQP8GyYLawV6dsXoehe7i2kSOvxsl/QldjBlrW9f10+cEqYxdiho3UbBCrzPgsMlIEb9kHhz9ytUJnlRrsXfoI8AI4rWhPkZXj7BLAGNGBRPTK6e4bbrAgOg8g2lCEFCwI6zewa0DJMRbZ2GY0RKhMQLOL/Q2eaSGJx12B8JMT2yJrpqyF8ONxOi+zREtj1bMMfhIpzZFZY1+uOxRS3k2oPJNYZ7M47t7DZX/znScmY6O4iiaXJQ2lpS/0QJ3Tos0xQP3qpKFhDtIRt5n5nenvLLkTm24gUcAhJOBOg3i/bGCxxJAIJxOyJ39vtKl6ISksQsqIoIio1MTm+Y9GYJowVLHZvMxBTF5UIRPc5w4g/dXfFxNVE77H+8lXGvc1frwRqn1NJPtCv4cSAOzZlgWsdPJAdgMAYNMJxVwHz1M6FmDMYfjSOB/Syr2FmI3S7J0H47qeLagfUzmgIqeGcF4ZBEzx7o9JUsa3e3bn/Rpdotzi1UQi3WzQvGtrNYw9b/zedneW0MZZgDgaoMPBRucefiTbZNyUodBQ==
sealed: qXQboQHGIWc++jwbafr5LrME2L0mqJ+zh0AWwuJongRqLeAclxSQYZQZHlyWkdPS0SdLmKd1p1RBEWMB8rpR15CKOUJB2LX6a1Qifyb5hkGxa6cAbEs=
proofs: AAADgAIsBt7k8LCf7p1WWH5CqpRwnKOCAuzoryAJOrFdYwwqAQ4+Rsvau76/Jv5WVCgrlnoJxpUmfg020CaFZHogXT4FjDmZy4DUknVSnKps0yyyh5O9UUzvjDVG4/p7H7facQdVCxNoAO86wR60T/zPI/SHUHLq8jV2vHzLG1N6Ctj4Am5nqOufu4rCdOihR149Z+C1n2Dt5X12JXp8sQFo3qoNzOYttJufU9lqolIZHzMz6F4AgF0VLaWC73q9PZ9URwiWe/0tFYW27p9Z0IN9vmCnts4DrlSuVcpV+mjjtxXGD4LaU5xsHhT56nGdLUxa7EUk3nWcXXE/UswzZxPD21ILRKJeYMVB8yZnNcSYnNjrDhlMD1qXFhSP+K+h6Hf7JwMZ6dQCqCMwMZ40EQ9V4DLsv8YbfQJJXKNU+UJX8gLgBbR9eLHbFVQgNUtT9Fen82RBMoryWm80K3zPqga6uxIOYa0vrOo4uJH0utjCYN9No3z3E0vCsoKumFAXHW1BTQjvG7dGhmbZgKNty9fgYrQ56pq45+zXTWTTHD3KJE8GBQosKBTvZb37cANr/L7RjYCyRdGMWP5qsMyIm0+9nI8NGa5b7r4xZDyMzYz6aAJ1ZgATJyXHly80yJclNNH9GAcBrQi9OvDnUiORW5rN2G0PnO05WVW3IyTTMXlkaVeqBdeQ0GMvtilhw6588mOJOE268y0TU8IFiSi1iRz3ySYA4NxsdMmc7L6a5CBBeZj/qgA8jIDvmOxnDwPn5albXgQOuhhgGVTfnGkowVGBWCUhZMcQZM1BmoodoHhyKXgYBaFPdrBI0a/SqceSH+wQrP9HaoNic24xRhp0Uk9n8TMEkloyYEAShFoty+FS4z4OzJUGNoPIPR3PA2BgHVWhBwpXw+ILVXC3z8a4wsmXAwRI5ksnrYMYRCTEq5s+qu0sA0A0rDPXs50/v17dR0DpGeYVgn/lOhRSWH0alyVD1eoDcm1OxtKfYrdW3+5s1XQwTnOc8HoqB+1HjhR+2lvqRApqwqSZI28sQdkvWUbmS9CuIDIEUwkHEMVhtqJ2Vzm6AMAIum8igWvYGbwm+jgyrPWl43A84XDbk62nKfFHgEEOzIK75ZbG36P2PNYDZZ0ZseZmclHExiXfdg2HYEVaew1VG1MvIAZEKImTO7/4uVgZwL8a9kjyYdF1L4BRruIp
sig: zl0stp8HtV+AutwcdkwQqK8UzBxknex4ZPugxYI6e4h+7O4TN3fmNFiYm2KIBgLKI/bxa9VBF1M8yECz1rPsAg==
---
entry: 5
seat: soviet
do: deal
prev: H67ykYxPPiFnPYL2ojmYgT79y9jYMsJc2yh/cj/Zs4c=
cut: TA2yWqqB/pF58RxjiUMcUmQNarIo/1oghfCMdXPo10M=
tokens: 8K79VHOE72edsWMVGWyPcU2mfc5JFV/GEMLWtLRlS2S27AMuTr1lfuh9d22R20YNU/ZW0g775BTIgyz2hDNzRvamru7Og+Y0uWiFXHSWwevtSFDinXFyehVk+iA0YgYh3N4+QmCIs9XY4ciWOLMZyma6RK6P199YF3UTbkvBBk6ATwa/PEdsG00fBMi0JSin8FR4WrMjRWGiqOQwiCYCZDLBTPfj7Vy9CiK56RxptvFy1GBXSFLmLxE8NPZOJyN2
sealed: hKcn+mmPVn0+F8Xt2M7l5P6fpI4JLcZjIDwMiMiBdUtdmsTf98swyMUkXVYqPU/+kHFB+OYJLU1kbkTHkypR4PnAHU56XCjNIqzMEFkB
proofs: AAAAgAMdEctLVqSRui3TRU3gYTU5eJttmcrLuy32p5qcyCzdDCOyucajBBZFwtqtqpxsOWsUO8CDZxqXhteCwFPXMGQIqbJhD9NOf6N4aMrH8CA/uZdc2Q3mW22YHEa10q1ibgRiDgVwf5QsWj3xCX8OhOoLq99M0PE+td3Axsa4ZtLvAAABAAlz3QYb8x8Bu/LZ0ro3l4ahAT8mMFbH4R0E61utYQrrDSUqd9bNIISxeIfxe0zChgvtCSB9b/LDLG9g398tRjMAJKYviLjgiiI52HFlMW7PLWCWEC8DQUHTBEJFRSIcTg0L2NzVcvMA/LEWJxJBgP7c2uMZ44J2GHFjVOO7NVmPAftOQvDWlHpf+XKrz6/QdfFPsQKpmfQ4EDpRmXxogDwAAI7Pf4p0VBFcIIGsr098dVYVAT+xMfBypB0PJUzzmgW90gr0ie4q/lveuwuMG/ckynTUmkQfe6uOltQFrsFkDzPDLU+ggO61Pbrewe50dwa/Po1e9tJhw4dCeOgbtJo=
sig: C1eDUIUhF8Vg5xGCdm8yFReyscoGyQrbwvslfVecqgNgcUkN2XK09Nr0WKiHPbwiIdrgiN3flTLhRFk1/F/BDQ==
---
entry: 6
seat: soviet
do: muster
prev: 49MwlNtZhQ5fAqvrJTpmOYqx83/dYy1RtZ2GcrF96z8=
tokens: aFIeZp5mXqyoCcfdTnfeOw1iJjC7tTKI5JDKX4vHhGAkEkvGfD9d5ZTayduiUKwLGGGy7rtYDPYKaORssAoSK1x/78Ib9HA6D2FY8Zw9C4fqYkRsZlVMfCtXyLjVte4q/hWv8NErprTtwwDHnBrA7jGFweevXTI6ovcuLBwrfFX8atAemR7u81Ja286KJ/5HUSlBUKJbEyBjEMc0LGfPJmSfkKFgAZqBk6AyY2kB5JWK+Kuu/qF3JlACaH0hlY1j7JsMZisUSM36Ua862wqXGhJt+kIZuSAePjwv7Nl11zo8lhCwMdVbpPzpXCvK56X4mnSFIbY7ND4HpKNldZzqDw==
sealed: /4ZHVinbToVCODrDZkmZbSBkn2KKW3aLyvpierrsvCfgSKyMRo2lUNubX3itmMePnhJqsh7WFa8QcIjJHlvnRpQ7xooN7j98dEDdzBnEecM=
proofs: AAACAAUOtAKEGVxpmBGikG6uzN1Kkrt7Y2iz6M/5O6nwJ5Q4DgJwi8a6IifgmjgPw04KzuXSU7tUx9k3VQk/MmcsDl0IXxoAULRddGOsn1qK63VHfFxsav6JHDDYrHf/jyb1ZAs/+1gm7Q73hBFA4CDMjKqsrmsAn21o/tU8Jr267ifaCSEm4TEaAW9K0cJRqWeRXkM2bFSPWH4JT0CcwA6Dh7EF2KHmyajVaJo7uraVcN0/F7UjvkJbZY2qj1XfT2U/7AAnxKPpuwHvdhblGfiu7+kEiQn1nkMlrCLElyQbbUeXAI45DUmUzDbFO3UWjh7PZN7sSexhrByVM6Mww+YxwpUKzttP+TCo1StEX6VTOSWKEJpOAnT/8pc7qGmAg0CZSwagUEZSBaqfA+SFD9krkXwaDt6GD/Ftmf4Dt80lOwmlBtbnUHp6KZtIAGGpbBviBlq9iIT0rUyIZuBDCHCTIVEDUsj1YEPMXY7FTZtKEe+ns2cMzY5Aqbr7GeiHTqVK5g9/6wCI7FJ3h2Yh3g9oHRgO9yR1MVrKys72rIM6ih7YBLklEa+Q3Ta9WOMMMohGldlZB544stVP7Gb2RA9tcPoMa83ZANySW8MESFb6HDFCpg9ra1kwVW0MNVrYVCrqAQ4HGVrm2T8VIfuYuWf9Xs+OQT7IXho7iga/0SR2vnUL
sig: cmVPSUOddB6Khj6clm8ZNGaErVgSbcU+z6EpnivDB5G9oMIscutN0W0hkjBmofcq9/dpRLhfDJLpH9+x3bDoBw==
---
entry: 7
seat: soviet
do: shuffle t134 t137
date: '1970-01-01T00:00:00Z'
prev: 0gNZmFZrv1alEy+mWRhxFXDvTvWr7E6RgA4HeMydWEQ=
tokens: eurMIuxsyl25CNLBRJXc6iN3NzL7Xp6Vf7DNVujohBkmLu+7UsUL03YscJntVapR6GgLbBw5bPCGT8UxQluvfwAAlbTDPLsmeBacOJiWM9PsSfaQ4FSOpIckyIDeuqMKZKxU083fgThCuHBaBde8SRs5W7qc/pDp+8LjtWwoiWJkqt4jR0JWS5ZdTq8G3YfonSyGMEh6P1ScWgV0AMLbSkzMYRb0vx53DcE5zZaOxTZnqMx1BsZ2oY5XJ3VmFTI3iINT2drMsF0HCRoep9STbYPkRTtNYsIx/VUDJBQk1mH8p9lW2lMjg4f9o8ODDoviiv2+Kys7tCuXuCjbWdfdNFCQOPLrgT+zcaa3/sKUTwd48cqNNw7fblmumL6Q37tfzFwQLyUGIOkIwMZypBIzygr2HEk6wNeJA0rWmFRI6GpM9nCrN9MpBT+qicVrEUOTs6HlbMrFxoQci+lHs1vGNhaVkKpNCY2C654N9W3xfgC6Dl0HhQUjYvB/ikb2RmsQAr25b1IvV+5uPcqf/0Kkhxeuf7fDGLbX9By7IRBAJH2YE58b52S/mm283DMaCJg47yROoYeFxyK5Gmj020GBSw==
sealed: a4sljMJYYY1tOq5glb9w8ckUNXVYCtpE9Qk90kWhwzsIeQwaaYDnKe0ggjpmn0dWPJ7vb/rFEJrNIjAHEjkUWoWZr4kjpQuNTfsLddTthmfPF/zUQKI=
proofs: AAADgAsVfo578AqhBR28IJIo574rBMn6RSmWx+4jD24pQblpAq7+S8K8e8Bqp37khSVXN3Qz1j9zRbL2ZdYZdVioRHYFlv7wLdNdQN26uRiNK8+H1pf8GNxRdG2JeI2ZJbYGSAJaWxm3//ypSwVLkGuR61P1N4zptpqTzOXQUWRVoBvoCiWrRvbSkhSHDvDq7/9kNU3w3Uh3AtklJR+WD72+aNAEyMCw1bigqGz1BUTegCXy94oBIjhSHf4/HI7ciiLWqAxUXxkBVytBwKC3PWnBebchMPo9LDryoeZzft9VDKCwBtMnTn1Nl8DH/Wg//NjyllGeUbhr8lsESgvrx0mklOIAFFxOeLvkJdHPbl2jmIZL9o6O1JP3qNcx0nixEo7mbgJdsPMbjYQtIjA3SiQsPCRu7Noeoxj4ZNLVXpdEZ1NABQ7Om3y5mfurotS89v/QtHQU/5utG0U5/oHumtBghTMJ+f7Si6wsNm2wsb1Xsta3NXETlMp9ImSMyHK0V1ZNnQxW9U1YtEgjCAGdyxi74wOBFk85G/n+ySruPxcBxPKoCcYrHYHlYw0R8VNfO5taYJI+OxZOGcnTYWIs84ZstcgACjmrbqiyPg8+j92l+frenF2unBaajC5ndzEGgnDKNQXTt4kwf4pq04nm6ELHwLLCctKzwnxwwfXb4WQohoQFCx4DAJxHb3ICejgo+07TXyCDoWW22Z4oVr6zCTg7axII8bXSuHbs0tP6BfmdFZ2DWnOe72Jp+0gQnDEIBMFHDw1VQMEvp9Gn1FiRw5x8Bj/damvjfXADBOOC/iBIop7SBvTPdxAoPsiCuIz2fuYLe8OyR8CiGaLYVeunXdp4amUFmvHA/NkHLZ65MlVYuqdReeFEsN5OxCtpWhQGltv9FgN7gz5rjFFFe1ye7CB6GhBq6cJiXP6f5ZE0DRF2KS9NCqEx8iEwMdrLihZvD7IHg31w6NSKSGYAxye42qy7qFAAjDuCvIJPRzWS2bLcvIgyRfh1GFPzkOnWKW63BJPq4gh8dlwSDk9Ve4eZxU/mnlQgbXl8RB14j8gJ1b7WzNC3ArZb3rrwK4z1pQk6kOTdlwNFO/unqHasOodOTHtCTFcDZmTxICeeawPTjIe9snt7ZU1/ZMOPTqeDg+8rCHlsXQ+nePRSpigUb2UF7mArcrCLv6oSS02AUYjzHOiBASix
sig: DGvzuBrclvpszHjK4tPgd7SPFix4ApZxIoDFImzc1kwgVbHzDDoDgahHjiAN3yA6mVsMbL0OfcQLrmjqb6bRAw==
---
entry: 8
seat: insurgent
do: deal
prev: O5085kf+lL5d24KAUSF1iEQizat9YeOiJuWhnMo6Klc=
cut: +rLWl6yv941FSs8LhJLkgChLqzcjFNSXCjmp/3Xb0cc=
sig: ddBmVzPDGb/5jmvdWgppAMO6hn30B2xVikPuUtMDOhDZn+ZaD7Y4nDRjpMfeF+j+920FVKD8e8RLcyQBw0hiDA==
---
entry: 9
seat: insurgent
do: mulligan
date: '1970-01-01T00:00:00Z'
prev: qOZIeU+VpmiGGH47RA+LA0vOvf/aKn09dXeI3MC77eA=
sig: Ht04vNaSE5bMDbIFqi/IFM9IuXy0aaxT6AFQgqEBHFToPJliLoivFglDeKNwLNx6cUNcMVXiHIspHVO0jJXNDg==
---
entry: 10
seat: soviet
do: mulligan t144=draf t149=khad t155=infantry
prev: uAXDeusFvEd1VzJkPCW0K+ZfVCjBfkIwtYUP0nbh0dM=
proofs: AAAAIBksr1/zy9YqYKOn5ycsIs1A9WwkB26GMokS3QhdasAIAAAAILzOjPT5QAdqTr59D5RldeGbZ4fJKXSImZJmb6ijtWkEAAAAIFKld83I4BpbbarYTD2pJJnRHC41hHqgRhV5xQp5z+cM
sig: zW3vthTXCJ3yMAL/9vY91rvGzqK4vyZDkPf9M3nYHFQU8aN8lcuqZ5SOTJuhFyyIMatLpLwJWJksGWQTf3bWDg==
---
entry: 11
seat: soviet
do: essential discard t147=armor
prev: 8qZIBa2kVwOYV4mQV1fuxKty9xYh7gUaAv0V8qC+mPk=
proofs: AAAAILGKgN26uCIrsmSJl8T+hXHIDDSE/OYZqrA4XDW/t0wL
sig: azmHvP73nQyXCHkkH3X36IqqRWRKaQgHEnsx9eugOPc6+CrhsCuwyiEbsquPEybc1w/Y2ZdTrueuqoMHwPUtAA==
---
entry: 12
seat: soviet
do: move t130 t131 t133 along kabul jalalabad
prev: DV/gfpjxQjB5Aw36hquEe/VSP1nKWnc1zONfpaXOPGg=
sig: U9a2sdcFwuIwui13R595FWU4+wFLQxYke3dHgYC8lUQBQHxa492nwUF/Y80mDv5r68WlJzabi3moeo6CLg5ECg==
---
entry: 13
seat: soviet
do: move t132 along kabul jalalabad
prev: e9pC/Fd3unOkdECV1Bn1G55hZ/C1pmxSYLPJTuWJWDI=
sig: ofEV2A8Dyz0J9qEL2hwdVRAarAoLukZpI9TzHNZwfQ55NGX8ULucchXuels8WVNMsexWvWJxUWWb8okKsvdACA==
---
entry: 14
seat: soviet
do: end
prev: Q4KgL0mShaMPfliVw9l4YPqAsh8tsdLCR5/6SurxqaI=
tokens: Nr+Ifkq/a8dYEmT9QdLi9t2KYw/iaoCOsKE13PMXGRlOrTnVb1Y8hoqq0Ot8qRTcrlsv9ePzYT+u6topDAUHS3Rvj1uF5heAA8sb0it2Yby0DtIMPd5MKuUmgH9Ir5F6goyA3cJysXCR5WHWA35wsmejNZWCEoY66bS3PeOy/0c=
sealed: bZlYo+NKtDiawFWJyPcn+Licz2oQwjrcaUQJOZYKch7o0eQzECg7z83DFDTowbTh9yqmL2JHSSR0NfcKcg1aslvhv6zh52/QZGg03w==
proofs: AAABAA/Vw7hokeqtL/+7MEAlxwKnLDiflgZJkkGvY+PjkBWQAvqD8HjNVodDsUtPuKyrPMmwxHWQ9mlXUb6ee9XKsMID1hj7XZdxKFfv2ZJEb5J0H/Q/AmVEIz8R1R51QDk+0AaTARZRh8lNXfFH0k+8Wf8isADJziMd9D1najKCtGp3C5jV95VM/vAC8kF38LkjDZtc/T7RenmbnO+RC+A7BsALwSLv04X4KQXl+J6iCr8zhDCkGf280YSRiXShi/9NLgmoihrURYOYNq/qaW5ta744HcGSxizIiyJTmiyJXr0bCULQCI5CiiN1HF/MYHHNPE6h4cPzlaUEeQYyQUCbP+k=
sig: /sQHXPX9Wx9/XWd4ADCt1hkOnNg54dyNnyt27WbzS44a8GMaeJLJ7UMw2NQM00Cc4UwYBsg9jBkX2poHsmZMAg==
---
entry: 15
seat: soviet
do: remove t158=soviet-rumour
prev: 6xjfwZJaJwgeee+I1HDQ+r6kBpAh7rJ4NRHXHAoOPbI=
proofs: AAAAILH827HnIAPn8XpPnrG/puub8uPfGMbHiRwEW8ERBYICAAABQALIU93PDfX5II2zKQfay6CpFAZ2RfKuKz35YPkl9fO5AIZDfLILNd0uyfRltBBKRFwK/l1fh752/95vE4lETCgLHjI7tSTusBPgkbztaG8F7L587WiqggHa9gFJlphY7w2VfNJFTpia6tBXkRlkPJhIJmZfiRglDF1QibinCsy3BTrXFr+xmaI77F1oNARzW5taTQEsLmTa7ZtRu/ST7FAGoiAEXGYT/aiZnJKxNkBmXiwS5wl10Q/sscRkRLi+WQlTrMdS5N8I+BthpuUytaFutoA18HqIN0+nDGt2kuhJClykcZWMv1lRpq9+ATWGtE9/IiEBMyreIqo6//DqMHYBUPbVSE67usqh+t/2E0m+sUHD+OyWJ3oaTXtLTdrHrAufIWQ0UOwavScyUP0nZV6vHAlZIr+SQCTBdFbrN7ed
sig: 8Eenl8TM+s3OJ9UUunQgirD2szLGbjXa8SRmUcTKpOLw2lqXzXbVFu6NUckYHT4hJlqpR51/m8iAQerLGUICAA==
---
entry: 16
seat: soviet
do: cap 4
prev: hoqKQTDj8JKZZY6842wa2eKl+qahIfs/ylAQa75bzYg=
sig: zWQnUpYg3w8N/rt9cR6TH7ld45dnSmLE7XPd5aoZIX85H0c5tZdcb/aQwKJwKnYWJp+NmGK0CFrcJKGqGaAXBQ==
---
entry: 17
seat: soviet
do: waive ahead
prev: IrE7It3s76WfEXV8btiOAlmZL8KlxsdDRt/+azmblr0=
sig: WYPdlfhc/8BMDSTY5B148yrf6lgxJ0beMWAwFDD/YGrxUBUnlwswjKYeE2ec8pQXTaDOkB03TDa0WgtC+Wh8Ag==
---
entry: 18
seat: soviet
do: waive
prev: KojiHN7RY3muREhdwSW8jq9OaDfETIwJXpfSTl4+W24=
sig: oTTJTAfr9C3Q/Gw6ZLitLIHD7wZ86f58mAHj5/Wwbcaqi3ektkwgjX5R1DURQ2ScAlJynByf/gscq+/smAuPAQ==
---
entry: 19
seat: soviet
do: wait
date: '1970-01-01T00:00:00Z'
prev: sh+B7x6CBtDXLF76d1ic9fy0jn759+fEftabqHT/+Dk=
sig: 2eoveT2RW7JoudmpnVMcY0vBN2nR8bA+sY/NJqpJVMZGAMvOy6TcGyl8V4GFN57A1hwM4gjhUUuo8uqvrkYxCA==
---
entry: 20
seat: insurgent
do: deal
prev: j9El3t4l4b9sKCmxtThszHwWFDo0JdNwK9zlHgLWCik=
cut: 8v1W2BUOFDTmMUH/o2SUJkdv6/UdY8iDjTMEAmed3vc=
sig: xK5zTTYFlkUGO2dDa+y87BbZEwYZlITrgwzaZ9yNuIk7W5OWG1vBD+hFReo78RpmWYSmd9ajLGMRj4+/5W1LAg==
---
entry: 21
seat: insurgent
do: remove t109=insurgent-rumour
date: '1970-01-01T00:00:00Z'
prev: y9WLmb7UHyPKzkSgWN+vZn94iOHFOk8QicQl19KDUP4=
proofs: AAAAIAnIpkYNIL/DIxj6eVil+EwIwDIQJIUDI4Erbb0w3D0OAAAA4AsAbZoH9CLXi5syljvqMI+ERzDBvqcy9sKWzblPh9rTD3dcT95J08tfFa4PlVuazOcK0bwuWdpUbOPdRiPVg1UGdvoX0/cUtmmtZZ5s4B5r7Zyis6ea4wg0OZrQZbAJSwAz6ORc10cpd9ya1FjLPlPNE47fpSgodHkAStoTUAAwDDINN1lz2MDTVDuBQsYgA/klJD7xXf36FL9isKNPmB0Eiy7n6RiXfkfoYFt8doaZAS/w/V/BBpHHljsEtdfcpgq/SdwxW7GGeK67mhYnUij9HJr+3BCOHzP+xS+3DbBh
sig: egC/GPYlOpfjXp7VnENvEaYD+0a5UdXZBj2LW81PtRdFo58BetETVrC9twlGXFmxHTTl0Jr+qQB9UTTiMwInCg==
---
entry: 22
seat: soviet
do: commit t157=armor/mobilized with t143=armor
date: '1970-01-01T00:00:00Z'
prev: wrEFLVCgkRoGV6A2QBm26fyn/KJjdeoAv1GzoO3YDz8=
proofs: AAAAILtKn5n26jg7cORVUcfFfQRQmbo56rRp8T+uw9UqkqsJAAAAIEaNnWB1+kFp2B7DT4rr7VaPxxaaywFn5fP1m2C5OIgH
sig: DD9oyKLXYEPnsKOM3mNweqkei5mP5G1M6Y+SQ+tANYXQ7VeVxxy74Z5pT0NABHLX3eGbzcf24RccZ/RbIZ1qCw==
---
entry: 23
seat: insurgent
do: commit t108=lashkar/mobilized with t121=lashkar
prev: kPCHraXXvxWLUTnICO0aYyn0vOoeETXcRFKOU/0AoWc=
proofs: AAAAIAtTXb/2xi6ITek2L3lys3I9uXXBjwqWE8B5wU4IOQMJAAAAIPRJ1Wc/wuhWOR7JYMkylTiJkOalCEOPRErbtYNGP/UP
sig: 9lUj6RR+d4DV2xQtXs7aNnUV8Mt21dkEqv0BRBCNPLlSEQqxhpvixNidP3fkTacPw5cjrRI6+7VKCBC7nghNCg==
---
entry: 24
seat: insurgent
do: cap 4
prev: H/cxLcZTgwvKrffMyW5dXkNNJ45koAARW2Gvkl0N4CE=
sig: wtMKXNkh8i+yVC9lefB02nVXBDW2OFAhKZkPqb+6KCGjgGGenyU2juBUt5DV4xlgv2wIBdhl69wtj5PNj5O7BQ==
---
entry: 25
seat: insurgent
do: artillery take
prev: 8qbE1paj2cq6jhABWQO3ndBdtRdp2gl2vNkO9PeU5mI=
sig: 1vYGpOl9sYLU9GdRw2MnVydOgjGt+JTQ/F3KpY54F/TipFFYl5CqPYRxpaRjJyYdysOPZPF2Lt2DLKOTLoGgDw==
---
entry: 26
seat: insurgent
do: pass
prev: zEOPIOb73Yj68u6h8euwttROKXn8zkLSqaHMCWC+8QA=
sig: W3gm7N08CdyUNWqlXAzdqR9vzc6FL5YUSsCugfYv/pFy+/yavva+L0ItC4FJi7nh4dubCYopurbLzfnVpfEMDA==
---
entry: 27
seat: insurgent
do: show t110=sunni/mobilized
prev: jGYS2q2NIoPjQh9g1cmIoNTBMb3nTxvlBOuG2p6dnuM=
proofs: AAAAIKLpicoZbW+BTr2CpKVtJuqE6KnwF6xAd++BKdaDH4cA
sig: SPO23yyLUVEzf8DhNE00iZWhaDIOvBmiZjUOmyTO0XWy2wkZjLCYe7IFQPC8RmTxYlHAD1s0QTuLdxxDGpT2Dw==
---
entry: 28
seat: insurgent
do: lose t108=lashkar t110=sunni
prev: eQV9yxv7AdBlOJ9oKB33+9pq8Gi34OOuiL5reX/n54g=
cut: +MfB1YQF/wu/3vUGjQfsavxQbBddTshv0Jbe0SsEePc=
sig: mMjNeTiOYLBMlXZ24D1LBMC/GdiJWIu2ceBC5z2mEIQA9Pm1iQgm4zbMxCe4OeNU633DubQxb9VuoBU5Ql29DQ==
---
entry: 29
seat: insurgent
do: essential discard t115=shia
prev: T5BoIUSHI8F+Mol4wIK6T7ORT5fO0bqSAshWZ4RD1VU=
proofs: AAAAIF24DNgtbwpWw8nyOFgPBKUGiGfZri1K91U1+ZFuaSIG
sig: olHXbeIezBvtjslhMVyZOpjYO303sy5PznCgUPgC8cPurrDfOwJgVr6yBZffoo/zOEwSaMBpAbnCmrXaTnQaAQ==
---
entry: 30
seat: insurgent
do: move t67 along gardez kabul jalalabad
prev: n1l9MOo8Lt2VHohy4lhFQf2JGg6X/vaW/O6BHUdErzQ=
sig: 8jMfOov9ODZP/jBpYa40SENzY4gXXUxwq1D6XKr/nXWdl04qYm1crZBnX2bBLDc+Auw7u8IebOrDoqekGC95Cg==
---
entry: 31
seat: insurgent
do: end
prev: 5+IVbqMeMfjvd3Bbu0S+t3ST3SyWdxK9q0vMzHmZdwI=
sig: 8VzlGD2o7nmAPA5+8QdG0Jqio17+0QjRCkoMsecNGJ7wvPseTmLModb3dxZXLGalGq/2AedotpDNGHUu7iuBAw==
---
entry: 32
seat: insurgent
do: commit t67=lashkar/mobilized with t117=lashkar
date: '1970-01-01T00:00:00Z'
prev: gi5l3t5OVf/2VzZ9zMj4ta+Updg8sobxzLa0rhdy/jY=
proofs: AAAAILeMGu4dFOBwSMEfdT5tH8lv4ADR84upXIVbPD5ILC4M
sig: ES6qupPGBI/U/tKPcp4eWGc9hYnb81ycmnUR/+Mzx5PUKPrsOZOVkCXzqhGC/qL18s4GWjIB9d2fAfwO5A4FCw==
---
entry: 33
seat: soviet
do: deal
prev: LH2XJbjr0W5L6WKN962gMdjhyCHXy7ZMu7ptDyPolcg=
cut: f65XlLA7bEVe+MCH1guK9zg82+hHhCpRkghXUDgNf3g=
tokens: jMdx0qi959kpjtrGrXukYmJ7DMC9hQeQ72uY3zOVbhwORPsKnfk66KHzJOge61BMQ3g0cNofoG2xFnyw9Y5bAaIBe8kQGN3cP2o2VVXdO+gkd0fWzQd8f3OWHOBK2uNZaL4dvv4dCtU++Cft4zpH4wLCTtU8vZV+hudrbblrA3bElOuDUWYOp4/KGtbgVoaT63wJDU2aj5j93pzXltppJnZrwRg9VQMDBe3y4B6skTnk6hlJJLwdfmBDJksPd6oy
sealed: IyNwMaGalvJiSrT+VBYfHXi3XHtSMW6ffUqifW9FU1O2erRzyMBeWA9BbfypOX+0zSTVygnBWKCaNUCqjsHB8ErOc+k8lH3sUr0imHzT
proofs: AAAAwAHdsJh4U01hkLU0IEvUGem8IIWRE1fGAEuh1oYz9ev7AHzV5FUkwP52wZfETm8G2HfLaokI0t5W9c8KnGIkVrsNr5iqHQIUc0yX94guZaUHY9/L3y0lZwkC9XE+Ha4o1w3WLhICfU/YcXLs0XHJeqCmpFg9JaT4a7LTVbAvh8TzCqkCK9G7YiJgTkZxbknvRX6MGh2jGZjcc1inmzAvsysHTg4dv+ghLQqyWWwDc4zeJ1gLPjzIiqYQY0YCobjx4AAAAMAJ9rJrHise3470kQg9uFO3930a7gUwdoGfBi2g6NlyXgD/9J18ZxobuSAbid9HOHl92VoQI8E2QHHJpGAOWd6zCM99sU3qn33zvmL57vvV97fMe/O+gwKAxz+0cD30NpcP/3Up7lM8WSDbUFqYQTOnWJMmiGg2yXrlhdZyN6s8cwchQ5S4imPYJvxOsZnOahW8jeHQCAKhxbSkOpoxQ2owBZBwEKjSkRY8dK8EoAM9VSpBICSl1dP+IOne/UrlpQo=
sig: dlQ0GrwvwQVEskmKr5KCYUncX2A9B7xTTDHVVsTOH7q8Xw1ZizrYDaxdgzt7gwt04i9k4EsaBabRScBEwDSKAA==
---
entry: 34
seat: soviet
do: challenge t161=khad
date: '1970-01-01T00:00:00Z'
prev: LCPg52tf7bbR0bt7rlGioFQXEeeUqIobhS5zSWbw9wE=
proofs: AAAAIFDm1xUxsQzsbcHU11Fiyn6ODBOZP2Jfz1TB+54ZDv0B
sig: tcRx1HvN23xS0QKTrMN5wnNVSi2bcescIeoa7AYWx93PrmjdF4gkXyadz8aGLrN94RrJEvQJ9q8JVkxahhdpAw==
---
entry: 35
seat: insurgent
do: mix
prev: dE8fcC8AY0ykQZnKzEYwW7a3K6KP0o6s9ihtdhoLrd0=
tokens: 2HyP1EdjlA5lXx/IPPyAURsmqaWU0/76kcujQ0lHwWQGCXN1MvKUmHgsrgM0iQi9hku86IPNpu5YA49V2ZSycugIiEBN4ZKq/23pv/v72+jzcqEWu/XJd9jfiCeiBaESiqP08/+nCNL8iqpPi/1I+bKrr98XNA0hG95Aecp8okg=
sealed: Erh2hwVHQ+ZegkHSCQS5XxeaWG6uYBH0bHhsbQjIHas8WM0NXN7H3Zs7202acNw/f/TxFtohqD/+vIRI1OQuojAyKaOARpMEkdP6Jw==
proofs: AAABAAG/z4eFk7p5nI3q/HUDBJ7+ywa1ByDn1FqaZonOs21YBU+2KQjTBzbGs/KkFu6XoCFLcZNOyWYUhsGT/WJ7BuII+IWyiKA/YFvyYl8tcvn8iVOSAQZdq+XJJ02HdJ5HlgP/QtUXOFpQO6MCRXiYHy+650QxIts7ozpE9trwnkKnCR9tZ4Twd+Ci+oZPDF/kt992OsRxx+m4YeR4wggFdTcLQNbU1y7Pmxc3ch91g1dA2a1p/WFgG7B7UwXdUK/ixgO2s+mkhofHTA/67GKIpiox3as7493AX8N4Oc/wFo5LCD0LIBF0jzswucx0FY7v+osVNlPCM3dL4tuZ0h23uhM=
sig: AP6oao7HRWGrNEZqLFF9UiTJQDNrPbxXaClnZ72QR06T/COuHkyr3On4rPnAxUZ9JbtAW5bcc8JN/S1WaUZODQ==
---
entry: 36
seat: insurgent
do: answer t168=lashkar
date: '1970-01-01T00:00:00Z'
prev: ZHJ3kdSti1+q/34LCfJPPMkof2S56sWpvsz6NEgjDqI=
tokens: NhzsTpdJ2rzqyqPRKraVcpWXSAmEfbrdg+VXF2iNWQpAo79BCVOmATgiuqz7nLkIgGHbT5yTsi8xMmrBmxFuRdIRZESAKI2ehQFluaI13o4WTXIzJaZK/MFVDzkEkmY36Pu3tOXNsLoljBhK3DNq/4Mqnr8kwPOcIPsU9B/T+zQ=
sealed: u0xW4LyDHkSPire6ZiIiRCFAiI7FAlbX7LVPQgFdLUxYFoQ4lPQZ2IL1JU3xoSCisujuNWnUx0mhGqJphol1vC8SkdX++hnU5gc2lw==
proofs: AAAAIEr+CrsX5l+jAWBxqNunkD/udlh2fb4cOJkzc8CxQoYLAAABAArYb12DXnauTCtG9Jid5SDdpIft0vaLLsitp2P27LnfBvjlo2jGNNaG1nhrovUbLebljiu02W/yRkdTQQ3q3GwGv4WvcA8EF1ROy/0jee3ZSdR4qYs6quWSzFXQ1v0WogwKAEXL8+oFXaCmK0izNrT77oqQXOK7WO6NWA9wBk1PCAOTdrqataYN22FZx3WZfjOwUz5WCiNBio/15yKpPmUGXumzOuuJEsZefohRPKBF87qzGo1MGYT0RL73Knq9/wFUSPYE4xKqyQSXaz8VTcmpcIikak2RuIVEHIcAQsxjDAvwMEC7los7ewCZ68pxVEwsYQrVqTNZBhf50MGYCOs=
sig: oF7WUWjH+yYUIVG+/S+GwF7rpvEhzMjhBqU4x86ExGJSfqJDqS7lGYGFwdmleJgHuuQhQ4KEQiwiPrLoNuNLCg==
