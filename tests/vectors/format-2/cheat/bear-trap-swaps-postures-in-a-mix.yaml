---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: HJ8Iy68wkgbzO5nwC2rQjO8Gv6HSDOms9hLrd8L70hk=
salt: Tw1LseOxpjfhWGXrgZJQw8NJC/4itOx0DQmgg5AacfY=
lock: 2aCNZNknErjWpksQxTf3lcFJM/9Z1EDxVnnDbyXbBwE=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: U17qwxHILZ8bgBib30G2l0pdbwsViXyW4cGtff6F0IzKT+0guDOr8rx1p6id68jezjphWZuQ7A/oy/dqJl29BQ==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: EVfg+JCAk0PKOtNcMNo4MAPgce7lY4o3bblaCI0trmk=
salt: 6nVGwNiAsJlyK0WirKeE8+vkKCeh5eJlgQ5tAuoRwDc=
lock: R6jIvTcGqWcn8a/JhmwAM7X7pC+l8ShJ/Q7bSv6r3nY=
joins: cIKEmC9+8As68epBYe72KMpmwFzNCaGUVBGnoaube84=
sig: K2/ffkltUdX3o/uSuPmUwHS7pENW4JszlwSf/T+pfzMWIIZ7bMmn/qfQayb3pPzbGu1l4bwhMxE271/0ExJJDw==
---
entry: 3
seat: insurgent
do: muster
prev: +cI50zh/546DpxgaVRmp6nxrLOfxblLusDhJSFAdZsk=
tokens: mG8hk2UWT5iYpF11szhX3TuKZZYqfAs6BdtDulUjHDXETJXwPORA6P0k2O+D5y8/jlm579zJMiHV8qXGATvoMNpCwREuhSEuRCLKdadWlAb2SPpfDagKzVyn/uY9g8p8HJIPAgFSzGed37KWrVbi9IWmux3e8EF6ItXnwXo0eCdiHkcUI1NkeaSAjwXsS68oNpnmvDtgop4Wr16QtJUZJ0Q3iHhIVCbPjlymqB2YJziG45RTsxu9Uujqt9hp60hsrrcIAKCmLkIqWVBRn2QrudIe3H6NNFjSuJLpxNZGSyIEmY7b1LVjv0uL75xL2jri3vGJnEgznthefhYdPbiyIRDC4cLrogeR8wzYFXvGufMzal6Af2kH2E2vg6kH8MQAEOlxAzKvTZbUGBG1IPeWVEwxRKw8uJHNEe9shQTromHmBxasG+FhnmT744uymzmYkM1lepcgzsFVKXxewnZHZZajmhUqnFnYWle5+gxO1K1gx3kXgdVM/jmaRxY0X20nSpE88PEbITCJH8xD0Gz2SVpuKDcMxZLatY3WIFm7HEeEl6poew7B7RjaiqzVYEH5uwlZHd+KjClhisGuBtHFTw==
sealed: 4TZ/da/gXzp8bZ6aHPxTKqzZGvvtZTZxvfJrBzCW5PeHNwdanutwfYIucLSTEy7sUkD8k+vDHN8ao04A50198A2QYssCrilpH2K7OZDw+uy99Jcwkgo=
proofs: AAACAADZ8A+wa02bWR845XGcm435XfVG9AyQRYZbdNsVqjW1CNBHgA3fq3L67NFxuicnNi1mqkqo5QlDSfu+rca5xDUB8PPQe8JDjJPVDIILIv9qrP+9q9t+GUmLSPE4uO2OEwoSRlQZYk8d/a0v/p8zXLahsiyzp29m98/OeEVW6xPADVK9GSwcmA+3AQXwihOyQ/m5X2YW9ISaHoa9ZKOge/sAAtzec6U+r9j6XnG/OYcDPdBXPVHJpaG1wNQkXYFUuA1X/c0dq62Sbdrlmrzw1gYAlAVGRnQw6tJp2uq4OduFACHgqxxWwygfONslHReaqL/Jayt/+OGfZsGYK8VFM+UCcNtbk6BIJS+gJs6dzk2kwI8YLVMkkuXM3jZYUkMtQAALHOBjEX7QH2OGx7uqnQrrbB9KaNSxLB21Pws4vQxIAwpCtQqUcY6La4E1mYbk4ekEJwZh0LniaBBHe3rlAbEFHk8Ix+qml7VTI+nym77KXXk1o21boIWOYRPK4cIyigcCi4S6nJIIkfwXvp7XWb9i3OQLdQqo0K5ir17uun3yBwRtdIirG70gqcNYvOnRIV0WP2erlpBDzQMCxEnb1p4ClNGoHPEqwaRdjVX9fT4dpS1sdfzvlSXgDz8dkvDr7gqqi2o1ksr6LMvnFYRpJrSLASTFEYDj9DtHdmIRTX5+AAAAwAiL6IZcWVPkVqi3swMm6mOADzo33QxgzF3Pq63LMdljDha/nsWbaOM9xao9GCkUFPSNn9U76TWsc/gaBndA6c4HM+11tre2CxOqfkCmf59lm/03c2WSQjzcTgB2bUn+jwqNdcFSha8yqAhzPkEZUIXOyNK3Mr8iTMT6qV97UHUyBWY6PvFKe4QPKLaDk8EjyWDdzaWeum+XLO1iBclIymAH91/v1o9YVy7JFtoO211IaC8YoppxdwBAAU5gHQ5GRwAAAMAII10wNSM/6kmfshUeCK7Liii6yWY6uXvroFrgswtpugWoAMaX7uqG98wvIh/ljNbBo0pkV+dVwuu6J4v4DO7ECzD/Qx0tG6AzIqBUu/F13uG99MvU9LbZIDcbQ0lRRfoFlua1/cQEbyMmjdmMZfRqYP4KUYT3CsTR+O/aecc4zg+Orz81Gg4+2qgqyylcrpn8Zkaaws44vPzv+G3mRC3jB+HN/HUogcCz7xlEBVs4H86VMigG8V2Z5+GjAO2VZEU=
sig: 2wfkSganr29rMRgm4ZduLN3NOhp78szivG+f/VpanV9TiK5+UyDh3hfvIqpd8TTHY75TmStkrBrXNYzdprGYBg==
---
entry: 4
seat: insurgent
do: shuffle t101 t103
date: '1970-01-01T00:00:00Z'
prev: g7fTjxEFotCLNxibD0YHvusM+Cpt9nhTMklaFq6quuo=
tokens: rB6DojIfl7sUtXH+ev7BDHpfwG3/6acD4cxPjjAQBFQWhtWif/b2r4b2GHIqmtVbXHV3F/mkMNWZZB3Vz03ALtxGlHlcv5RumOespQ2YEdMNp0oDlkiHUMDRmMUA60ApvpeAf45jAJ63N27Zcb6nbEoIl9zRCUSgqQ0tdokd1Bk0i1pR62Pghba7V4hF3SbF/ipaiiOhHqHNwCBFnR2pLBQ6KWzJ2rCKvv4JBlYgwWJO5N8Y8NfePZXwVX0of/FyGNPZPSiRezCsT3gfUKkolB94KnIRYnUkoXnn3eccN1V21tgErx3vO1/Zd7RQQw9ZTTG+Hnyj9UHPfC6JPatNb6JK8Sa9pd9tA/huBML8DuPV0ZPKD8og+fCFkTzh288UvqBCYpnrwdsjQ1l+bSqvVRCssMgiujG7PEUbS7eZfCYoGcjNnbzgWLc7COor5B0REV9XvnYuAoqjNA6LRGlPZ0ROPYFgF4Cd/fTjJpSiqaQeFyetB9osfKoS0qMJBUFoepjrgfeyuBiqVFapIO7JpAku72dhlOclN4x8nCRiDg5aLhSttOMx/aY3rIk0t7gsVw5mZolvpMvHelyQhXchXg==
sealed: l+C+VqfaUq6CqImvIlVwBsG7fhs4nt7M0VHSQU+23wa5trE681ZTSm0WAcRvJWTFR/wVd53nZhQ8FR6wRNpeYOv2sY0YAFrwgx2qS6eME91fd12+n3E=
proofs: AAADgAaqyNP6P22QW+aVGYh+XsYEeVjvxpPCsNoeYe0rVNjqAwXipz1a46HRpXyI2tgGiY4mZvdME8iff6Nh1cljp0sD5mzX8sUvsu7M565qBtOE3L8F7fr1lzUo/awvzvz95QE/DgFr+xk1KUF1+CYbwLetTESvvu/022tyb2/+DoZODOPd33fyArUxsCrzmnPnMQKOfFy9BpCqXO+/Kn3sBwEK6qVWoxzEhVZCBRHpZOG23OXnRIIpP0ocoyunu9dkfwf/tu+8981/YVbM5K4AgUusY+Dcj/5xtkIAbYDlwV+CAzwc2ZYyCwdu25ja1YABZx4B+9PfjhDMkWwgAJHRaoEA6OifhLpWt24qkPr8s5O+miOF5dBz66gqq8yLkkv/ZQDqTJv8kMknh7c5kxrLzt9+vqh0T7YnIEaf3NbTd9lzCPaG7/OWQCimeoA0qaTiMVKtTw2N24MpO0PpUWnv/XsFO/7ot/7Sk3A0XRD0tUcJjIynB40G/Fsmqowu2SshOwG/oH4IVIBPDuqb/VZOaB8Pr5bPp4h2lNOa2Scl/2QuCzhfFlAv1rz6hCVEaxPrcMqy7vccDKxkct97aOtpg1AEl8MMSPgu3Sl1urEmbrOAIuWlYMiUI43Ob9tmO55AdQv/yVtvdyDR25AT3pIhx+NbQOB1UZHFlg2fM7uoMU0VCs1C6ZpXTONex3NzOuasiK/bSdLI6+JYgt0Xa7X74HsNxZSyaRY9kwUdS33dtfVw39EcXZ74mVRhGxy/p4FLYA7KPCCopFvD/CnAbh36/sCGV5emQI/Q6qrCneTwfEHeCcicsuhYg3X+cYonjzQDl1cJRjfWo1yb3qjdBCqL9J4OwefVKlHt2bfXKyUO49ijs2tdtCnxaPl165I/edzSsw3x2qFavoE6G3Zrx/DAHgoPDo2VKvgxfTLWCNyNKiolDDbHs/6sA6JQH0Zj/qpun4HKvIsFIXU5eMp05FzFDFgBOAyZ/rIZoYqABkd6rAu+tuDu6mhKyk6aPs6LTgKCbA9iJgMRWDlvfuSLqwg+KjhZnACQxJEPk75jkA0leosTByWNWL1CQZbxUaDgIBAsVhg1kMwL1l6P2iZ2z/bjSHoOwShrbqbgLVb2dJr/1rSFycjXrGdmfa6O7vInfrKgvgrtFO7cTp4jI1egZlKzRxOjRI43xILGFY9SzGfK47MS
sig: leb8doXvWAIjaBKXfmBd8UgrMGmSQyZatx1ihw0i1ufK/iTVCf4jj6SuiMFXHZEB7AslWZyeEJdjKrIKoPH8Ag==
---
entry: 5
seat: soviet
do: deal
prev: nMD4KK3jppgL/duhXLJDaaPJWrR3nL3l/3m+nwmWBGw=
cut: ywMxdhei1wKSrHVVX32hKT4X9oaeSqu49ZRAZkPspRg=
tokens: uFVrk92X4hqbeiVnYZ4ciWNZwoU/vHAuJBv0lBAY6BaARZXhUGqKijunxfDHIGnrAzFfWV8LHVsUWvExPnRwAp7+aDIM7GS1mq6F77MVpByJMPu0yH7rZy8bK1+poSVm8IO6j/ROt9mRpYBVmFrHt6o2Zv0O4GWKy1QWZqNLfRAQW3GQYFMfiJN9EgslxOEbaSPp3gMnngq7/+gbc+zQA6ZFSBpIFC5PAq2daL+UHBxIILgHidL3j58t39lF+aJT
sealed: zzFijQzs4kh1MI+W2e3P/F1BBCjf5x38x3/rAgL0izuAbdd3vdQTzunYT7haPmVyvpPmAcjWalH+BvEv/k/aGobymjgv1ZRodouiewfx
proofs: AAAAgArjV9auPCAbFIpOQ71XpomQ1cEQs0NGsRbHw40j1ukYDBbQeq70t69e7Ot9ZmjfrmKkgBZGAnoO49JBncbqnnUAMDzeRHYTXqZ5hTm96woD96eSW6Nt6B8b1G9//Ei25AG4LAkNm9wpYrVPajMNW8PayHw1YWaygIooQ1garpFxAAABAAomPcCOpzzIlnQCnPQHLJVs7tX+kp8UginBVf15vYApDyFFz/SffexImmx/QdbQfBSuvSZhqnfnpWAT+W3UKyQKp9Y2MZ5/u1T6/SZ1YDMtiLpM1QSKliWMFnA9f8hUSgeSkCg72VW0AK2IUkUk+pxmGIzNM3QjnefPo27TWDPBAtl1qCbwkV557bWN35XiRJL2ArgxorCmtdadBaisTYsDI5mxLf0/IjBeZbq8Mc+45PHbP42E+SR0+5RHqhpz+QwvLj+OSDxJrIHdOq1VFaFLhPouRSQr3nKhehYONIwJAv2eii7WmQJZUIZYsTAtkIbsCg4SYojv/1aQY/nE7BY=
sig: RVHR8NrhJ3FQXhFVvrIM8jYjXKAYOm4laeQSDZnpPfZWYKrV8sjvLRABNjLG/Na3LA0foZDC7s74Fn2ER4IGCw==
---
entry: 6
seat: soviet
do: muster
prev: bnr6T2MoLmfzik4aLSzeeY8eQ0B1voItHfFZh4MoHOI=
tokens: iiBCyVSaEfJ9Jpmkbrt/yMiUXaOUAEzz7T5vTgegeVb8OpujxwmOr61lpZGn8sFL5dI+gpipbYNNTMeh99yyThz+a0aqI/5vWPSnK0ueJH376hU4PNHlhC9qZHKPCoEfsF7r/33q0LOmiqOBU3Eehw/cjbdLyiRa7LDTO1ilXgUs++642tP/BuwU/QsEj3W9k3oGKEhPL/e6aQdmjcJgDhqLmq8zSNXjvqFhLANG8JyzrWfleXjFYyEpts2qqy5tjhvpMZZh1GVLCkrSTgTto6vPweZLFuWlopFZwAM1508ucx93GQ/86Ud9Yw1G27SCMQezvxBttC/Gf4JcHd2Idw==
sealed: Jy706lHSbnGiMyqhEXGfulNm9dapE8wB/wl6M9ljQlLMVbEiThsprJ2sUvvApt4pAhsTPVSbuko8uKQZ8Z6EYE/deHPks11cxS4nAjdC8RM=
proofs: AAACAAX+u6EOHTxbPqPglkQ2hUfZdt04gmydmvUUC7rIsLhDDLO91oO0qmG7zm2NkbajwaDBZpJLTWoPg84DhjqgdrQEDtBzYZZCYapbWjq6ZeShs1P2kxmNZIh8Utpp4kGaiAJcChGO5SHzxclFYcBAImlvHafbdD1QZGBE1cP5n9BVCVqVGBXji02/ox137MyENh9eCOV06ptXp7x2bLtG+tYG8S7rlL/8FrV+hteVvLnGSS9DwcnyMzhIMVD/9mClmQxRlxfuME0Vi/asQWm8YfjKR4gmStTdwu5gK0+PFDdTCejHLMqDvKm00bOlZGCKbIZ9Pmov80eW+LatB/ENFfcDcOtpb810Hq9m7BJBHyBV9oaerjKMtAJLuXbq5ADzoQSBP/HEtQRyLE/3uIHvyZZ9TpcfPp65b7RhEsRnKziyCY22vr1WWMaTM2k1Gvg90BWdhRF9n85H+LBuDc9VH4oNXaKA6NI0MgzWRczTydA1N69iu5FvlrvGlxrgIY3yigNxIYHuNlvFWbR6lCiKlbBWVvlA039LopXvhWcPp+XGA6xmXgz5uWo0WHE+rfHLxXkaxOj8WsJ3tjMKCZ0YwKIHWfnP6FeJbFibSgKsfe+mg6lL2p9rGxoAsyIYFq75CQDzghUFEZCg4RLg4nzGiZk0agK6AUqWt3pDN6nsbrx1
sig: wHsqUXv/F2nJ7kXsLkdMYkEC9DG4DaCaA/oRFUkyiRs+Qh+QD9sW1hpeWHLUxXKdxtI2nU3oiSrmRI3YikPdAA==
---
entry: 7
seat: soviet
do: shuffle t138 t141
date: '1970-01-01T00:00:00Z'
prev: MtzvcQZ1bEL2ST2xoMNDBRtlIOMvc72qOuRCh98SNB4=
tokens: 1LgbzY1mIAU6KSTi9c97ZmeJRcnqmLpv7UCr8KSp5huWFVH/pUXKYactvfXe89/Q2fYnZ4KSeq2MvhsjdV8tdfR04RM9Za4iCPgv+ZlaKLTNRkSKADwrkaffkuHVwVF9TMctbiJT0WD5qP9hvVwJ6L3Zl7HD9WOvhKYIwqPT4XTETinmIX0eU4wfkC1yuqrkmnFkaKfBBCYFv1u6qpdCLEA0XZii2r0yGjjXIYiqjfkztlMgUfPl2Z5t54Sh1xM+wtNC+zXMCx7I61XBDxidQSXTGcolpl+SpQaVdJSxO2+kuaL5Di0NUvnV6qL/YhHKwZP9HglekpeUEqZDMpYEPf7NJYYDEsMoveKkXCEF7jcntxXpL9vF99ZUkpspJIwx0v5Zm20Mg9Qmk9VLN9ERzFewCIm70PTUH9C9S2/NrQ6WpflelAh9gc+R+LQ0dH3mTZcfvgmf0dREKRI/58QBfYJXY3ZCZ3xJ+vS4g9RP7nCIEEzx6F4kYC+/m6PsDW8rHIa+v8DYBB05H6r89CTZyXsp07BGWbB3baMYkUOG7j24ml80E3D6YSHsZgunzPmq7pqtW4Z5RZyZjqqXhVa+Fg==
sealed: lANrLzr1sWKmo7hZp5FTlKht4sPH+u0f2KrVENRUZOOyFtrMMNo64wOTQe3HDPloyywmESBgjwig7TUFPhSSbh6cgt7BgQud6ZLhMLKy9x8HOjZaw4o=
proofs: AAADgAOsZmO9yz2keoJyMWhflF2W0i/UtHkGF86dc8trZL0jDYF7Jk8ZWjxXmkBfiQzPUL5tLnoE7vB8eIZMWf3NCuwMNhxtb/DU9w95f0sHQc3LnAMt2Poe64V2P7QFZsx+qAFhjFEpGPHW9EgFZg0AhgQomnZd1qD3f9js2eZRjT4CDP9QHl2Iu94k80jlTtQruE7Xg5mBsbpDlnriYR0H5+wNMZF3yimvacrXyKPrynMf6X6TrBOM2DS32BfNtm29Ow52MZnWCpns2KQI1bEusCUw6FBnlR9QFucYgmWbu//HBiIHSkkHwo2YPcjcti1+rTOf7IChsM8xx37fzcIhASoKXFC82vXDre/ir4qxUWbYrfxG9L8jAVHxxoUjDlEX+gXsUdNt1bmi+CHBKARE3R0fas+g7MMJRci013D1qGSyBsHL9Sgu8i8NpEFMsT9pQ8RRrd6rL5NzmQXKIO2BTyENymD5pz3lt03iTmT7wGFZijS0bT0ho2avary3KAc/+wtNJCmSjpGub3n6UY2qBBNFntGLWKQ4eliKCpqiL5U+ANwI5uGsU70Au8/aDwbaup/Kzu56J8bZqAV8Rt0FLO4LCmABsiBosIeH/KRh+6dgz4UuUidfgwtH2EFQxo2MCQUCVPC5ImCd7mTyw5+o6OZ49TcVLw2WNvApUznagY0lBq9T6+A3/xTzgk3ogzFT/aQ9xArTEqzg8qSfI+DNrLIHOncePbq+HV0PD7i8mTVBsvL1zTptn7H1STkyZ5inFQxQfz83eN/FeOEG3OjZuhc949z/MiN6588+7Ih/c92PC1N4d1YXcjswIfTfxrx5LqGvZp1q04KSvDjlZfWgSW0FB26w7NDIDyvpu6irQfiilKJzuiFldJXO7731biOZHgWoka49RlKqX/a2w7Jf1A4pvnsDwJJEoot622wj/vkJAdRlS36jEVJZlEeSetxwa4AibioHrzuU48C7FI+asucEHdtbls7/aguYECNqyphBUrD2Ka/hKDYRGMiCZznwmwOlUucmiw/55tMTTjwehOwlGz+UaNgRzn1LjGEv3q/iCtNI8cSwhq0MEwhe32wmS1tpnW4s4cCQCORGLy1Upf0KbZEDz0fbGAQqvCQRGdFjp824LIzbMFj/aY1EFIvYdgoD3Oo5+MA7pGt3G2SKssk9VfV7Ly1rV0n+A2DxXcPj
sig: yT2fpTS8JpJYd1DqR/pO7AW/mfTBtIIBR+H4Ym9syc9UEu8zzrNyF/iaic41/xhYAWCMmLvceBOa30vMGJrIAA==
---
entry: 8
seat: insurgent
do: deal
prev: xtZoNzUBVxuYrW5pbdJcwRNGI+dE9wz8wMvDyus80uE=
cut: vGSQ0JZjAWxv0/xjvAz0owznO38BLiGL8ZgcU7AsVnM=
sig: WgiojqgtkZXCaJPbRCI6Q6uf8V6aMAUoFICVi8zaDT2KDb/v2HWm9Z4eRAxWZHugfTrjqPlL0fSTromvV+E2AQ==
---
entry: 9
seat: insurgent
do: mulligan t117=sunni t118=defectors
date: '1970-01-01T00:00:00Z'
prev: ccG0HUv8Xf8I0sH0OMd/kj6q6Z0ptMAx2pxuF2bYB98=
proofs: AAAAIB5ZarfZ0EFg0NbhAwGj9QivgdtrKz5fVcVyH0Iquu4OAAAAIBMFOC1goilghbTKa42FKZuDSVBE8ZsnF8sW4ezqXhoN
sig: 7m1Zdn4zai7yIiBbzX5oPmOVqXyBuhGT94DSJ0bWXThaZslPWIta6tnmTKo+HksNE/fDNAJ2QZDXJ4DbFrN/Bw==
---
entry: 10
seat: soviet
do: deal
prev: bkX67HlkUmWrKqSujDVlJ60uHN71NHri9RrHIOzFIFA=
cut: JG5+2PTnc81JD5AJy114FaExnoXn4AjffbE9JKps4uI=
sig: bd9WjIpM+KYoeQW8TWrw5V0sHSIuYrs3wegUuG3zDSxCFLiU3CEKnZ2P4fEkCNjoG69xGAq2CLZZIvfOTXCJDg==
---
entry: 11
seat: soviet
do: mulligan t142=draf t147=khad t152=infantry
prev: fqsZOmvtDrtMdit2RS4+QLIWvCLdVTPRO1ao1xlWPqg=
proofs: AAAAIFsZ2aCaUGd+6TkGstJ9gYZ658Ch9FBpgm8s9/+F5e0NAAAAIMlVVQYc6HPfTRPoZJNKl+XjiNV/ATkJfPDff3X1+XgKAAAAIKRo/LLvoTXdvM8dcVQpVUC8FeucPXIYVSpRARxQgz4A
sig: GZBzlHqcXdbqLbYGnEk3Kpc3IRCGt2D7rUUj5isGlV6GE8mAbecAFp79jqv9q32N7Yxg/XskgQSHe6LYgPQqAw==
---
entry: 12
seat: soviet
do: essential discard t148=troop-surge
prev: /FCZxnwt/o+NC2W4y8PY414RWy45JUDz//n8hC1Pi3c=
proofs: AAAAIMDVMA7/sYaYUXbELDYij2WeqEkwQJIQwqkvr0USxkYP
sig: m4MCB/yN9KF4+jZABDXf9SInh/PIZabQRE2KyrBYn9sWyDL4ajpV7mvcUngy3wRjkX8Y7UaZj6nR1m4TxTR5DA==
---
entry: 13
seat: soviet
do: posture t130
prev: AEU1OEIA+JEZcXSCEqQ5mecKRWWRuApQNC+Tzvxb1hY=
tokens: cL1ebeV21bJ5VXUsJGi+zkYqwgRudpCIES0BQPH/kC4=
sealed: xFT3lfeEj9QBbzXCkwHQFGh+TTboc5wkwY3hgP58qc21mglCaciL97fRQs0flfTlRERYoRrebviJHxuGNSYQHah8ersCVlNFVQ==
proofs: AAABIA5JQ/PEz8nhmM1ZfnLh+VxA/9HGzkRxvyNJSUlscT/4CSCy/5o3QAq6TOFuAz9wR+GNl8qn4b4r8t1gBurBnfgK92m3rnXOK0wAr+xQf+xJrxFfu8ob+dXQkw4TdFPA5giZ9j0cpzDAWmW1TKkfkrDJtzkxm/hEZGg+stO5wnelD9BOLj+WA8tTc2ifMe5KgMOjrycwrUu+FsC7e34Fmq4KN37aHxOb5pVVy83JgJhIWiuFBC4Va4XTCnanxD6rXQCYSNiS5U76o/XNfSP42WOO1sm7myb6zpmkZgtwaV2CCxdAuyZN85Hi1PfIIuxgKYMSuJtgd+8k6UrasXhQMuEHAZq03+U+FXnfV+aLEqtxyK5fuMDfrCaW3r/KOCj47w==
sig: ahIDJlplV+D0jihz+6Sgql8eKjigFqGHScHcaMSp9GARIidVDq4OyKXv1fZDKp47gbMbSIDx7KSpVTGdeljODA==
---
entry: 14
seat: soviet
do: posture t131
prev: k0P8wXvJ5dnKbcMWdbxvZViem8Ks8gt3n13Fu+aCJkM=
tokens: RHtDemtxpGiVGsqIibAUkhPYXYf6A/Z1dIOYMijcUWk=
sealed: fk2+KgDfEfhIBPeC8EASm+oPxn2mNtItjfILERwu8Z6M17OnewfOEWpguGeziUl4P2tTF+JiW9Ha3trGYoHK7ShtENhEl8QIig==
proofs: AAABIA1WD8WPfgUADQZXOLVCVxWibJ263IOr9kcHWU6LDmqvBMvAdUIDSbKB3+FWy7wl5cN2YTSB1slhuFHmrPskYuUGh9PthYAmP4UHA/yLVI8r09CGipMCLGGhT+/JuHrsagiuIYD6cXgIaEjHxu/bIlYF9mvqQKGJuLDBc2rnn83SDZeVj0nbGu5KeE7HvRRP17uHKvH6su3jF9px5ug0VfME22rGq7l8egcv0KSCxCtE1b8iq4l2+M2dT3Ckk/kdygdeW+rdpWb1sGIKD8O+LStDJBlLX76rjjnPGrMVPzuHDmMw+9VjkY9YC91/89fxSvjc/sGqG4yai6OiuPx8G3kIHCXGfxLwE2n6sdAgqu9LjkTdyQjd9su7sU3A7CPiKg==
sig: x4vslcC7SMBmxnKUHwpYP/ZZutw5aiEfQOZRcZKL3WbqkVIbzw+Itgqj8ma8+AEdk4+azw1WYeQ+lGvlaIHeAg==
---
entry: 15
seat: soviet
do: posture t133
prev: uKLewv6v0PPROPAXQW8I6ymUoQdk2wOhJQ87B9Q8y6E=
tokens: +oOiFuBV0vLoKo8TpNEHEh39asae4r/MqvwDrYy2w24=
sealed: f6+Ws+A1kCok82VcidRm1NqSUHEyVIz8/2zGpFizwwgZUYgXatwX5321g3rdTpguOMGd8ZuEwtikWsGP5ARH+UmpCyU7SUeEmA==
proofs: AAABIA/NdvkmWu329eN6QSzhlHZazqYEPMYWDjWIOh9Q+Qk4C+Kg0io9wTjraU2zVQ/90SdZF8Rk1hajBRHzZL/c0HgAlByugHJ152A+s92FRsH3+eek4EXHzOyaQoVsTRnK2AWhMqdw9FqdEPNhHYyWgJVHFGc3TFuL+p5+a771W5GdCvlBXWPxixCRsPKEitFBPvNnoFbebEboVuOmP3/3GSYKYrtk3sYbooa2J623ECPGmJBj3gzWjEapUDspS8sSqgqjhBX+Iy9bb4TtQUeAKwKqYVuf3yGFbeEQcnDJouFyBLO2pKBLt1Lb2c5fK64V/vBXfzKwHZsjm0iaPlcUhLgJL5RPWWphncmNO26RSypotJem9B+DI9/SWrXpZuTsWg==
sig: xob9kNR8yGkW377G2jbmOI2cr7ZVBymRziof1VI/izxtBG0Ztmm3yYkzxED0LjrFSFX5DzN1riliwYuj/6H7DQ==
---
entry: 16
seat: soviet
do: posture t132
prev: /8DoGdU3KWoE/BsKtQvfqPeAt+tDkxkrfLvkOdQqQqU=
tokens: FrYHmap6/l2uwKS0ubmE3h8oza+cvpa66cl4+BWVvV8=
sealed: 98B6IWBKJb0CcvJlNNmfM8ZWMfqojpOEEvYltdchVMAxWK4LC6sO3w4FsCXsRFkxM19v8JBKZDtWq44WUf5K9K8SkJt+kIjTAA==
proofs: AAABIAj7M0X/xb/fTRjd8AzWMg6pXDtLLSLmAkxiMd0yuPa+CBgIkcg4UAXuUib5w/eqDLDtWc/2JiaFUyiXrG4Q2KYHnkl4HhWyhYHSMF0lHw7ZNeq4fosqw00R196bYKgvqAP8qazqmfKPrxWdJqNRqQejWIRXU3qnTe/C//ifn9z/B519l3UCplddTCAPm22/ogqi8MUnW7cLhod3OiLDe3UPwrh6sp3IeqDfpxI0/9xPowxJWuvijSyQlQ9Prb+NJQ7hxc1DFStkQdw6aNPtz14Gf+VO32hene4nSa7g8FFyA7DguUwRPi7CX50K7W4i7eJxhN3YXy5eTzTCH3M/g6QOz8WX8FcWoRB5jIxnNWxtZU+6mYgNVzZXcoxLhp6f+Q==
sig: dgmauQehb2sKX2ZqfarukYbhq7q/iI25FMASIuUQvFHWBb+QX5KAE6F/q4OU7C5XRuD7zeowUp1ItCkIzGa9CA==
---
entry: 17
seat: soviet
do: end
date: '1970-01-01T00:00:00Z'
prev: 7vOHJmZX7J2Ed5VeOmR+QfM1i75ZJOE3l/hRUPJmXqE=
tokens: IOfRdctsT7KKhsl1C00g1IUc7vaD6/TetJI4pu5A7z0YbwaS8+cvzGhnVPYsD93ZO7DYhNeWDFUHFMohU+PrEd5tJZ8Q9sV67dBTQP9b1s/rXVyaTQbbiFHDgqCtpyQbNn8zVgzQom1YzTcQ3a/CzWC0nUj/RQEaMUhqpT3t2Sx2mGtGl/VKfR7aGPheqeW1vOlOhd5eMu9AWcBA+0SaRmI1iZa7wucbf3Csx4anGynVqSBIblq2saGQFQQtn6Rd7l1KTLXE8Hd63vhi15Lo1Mm8ls8EW+DRCGQedA6SUH2AgiMhUTcz3h0fuDDsUpJ2jn9ZNiz97m/8qd4bENGYDA==
sealed: YuZb2hej4drVcRtbEnEO1gvJVk/qhbDgpZbAZu9avz9wjNMO+dPe+EQ4C32JnF58ACPP/1ZHvK+4S3wUPTEc6cBtANg7wQZnMVG+3idw4Sw=
proofs: AAABAAlbe+rFKVfChDeBo/0hvBbZ5LPPhwyWj03y81OG5RSABqZT0p3KTznoK7kDTIlQCtpLWYQi4b8gN60lD8DSOfsONJm9Yf7yclkqTLbz06cM0kH7kvOd2km/U2s6O/GkBwDgx5NK+jdzWEgI+mkwzLebCHx6YpKnKhunIE+fp+rWA3J+6cEP77ZU6uSJ1Urg6bywLwzxRzxkYsTusmmXjeYHDP71eny8TF3TMxIW5YcNOLs30G2od4GnQzER5AreQAm5Wd/4dWfANhlMUWe1h2jtZijnHCf4ZUvee4CAwJ0YB0kFadrM85LXt0FjX6QEHI5QHOUq+7rM+eP1Ubj/E8I=
sig: O1YuA4KWfkp1MvCbFKE8LmtasOTPLIoRVVDZx8IBB8uYFM9MhnRXf62QGmUqALYs8mldQhyxP801zKmSWHpKAg==
