---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: wc98fVBM0OSnCKoSJG25GoKJNGwIvwoZ80OIejcsGgw=
salt: ywtatQrBpHZkSYh24AUIFNyc4PRuwyjgZWcaAu+y6Kg=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: k2t2VYnAaMGfX7BfvfBYfD6vOHo1KmTnqrLNtlU1mhM/mmLYiNOXTY3QvOuvXCej1TdZhRdTRAKCE5RZS0BEBQ==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: JpLeQi5NHTlo18kR1+sATvOHWiPKz6Gp/X0TalEb7mo=
salt: uWP8B6Silkn09Xgy8CX3hQlnHqLHPMz+DcZgOIkjtVY=
joins: 1TF7/1ZYTlXSLqlj6Nqpa8kd8hbVAozUZdk4ryjWqU0=
sig: kNlQ17axsAhg70hqnLoir3y3yKanXMVNTUfjpRxDhj2q39H3vf9zNtZzUaFWwzsQfgg3Zq99YrA1Sg9MpK1/CA==
---
entry: 3
seat: insurgent
do: muster
prev: 1NIINVm7Eqe1IRAqtG07INRkaggnTCohgXWF5WnEHYM=
tokens: 0FyW60za0ma3UjV790mbQxMSN7miko/72M+9kZ0WiUV6iXhFuvwaXU9vg4aJ+lXTjjXJ2h2/RTGAtufX0MCrVQxHnw4u5JzKuBA2phgVP1Yed9POzcbh6h/mXLwCFeVKkOjtRvpWZYzdTYAjt4tiR6Z1nJwDRyFGK1t6c4c2WnLo9fEtFLrL/j3ndO5/qb2LbZFI9H+K/el5Ra9iL5EyAboKtNuI5TQS+CaqqJP0tSmKiM3/1QGGN9v0ubWUYBNNlnEGWbz6pGgWO65unUAFsAzoUU7Y8eC1r+GCUe0vsG4gk9ppjV1IDzAWyVEVM6zUvDHB+hc7xS4aEoSlAUWNBNx5VjwKnsef+uQ1ur9Lvsilt7dVlKQtg86w3IVUaZ5aSJFEvHKqBWumFdOZ978ipWMYEoDeSjLMzyMJvtnjpSWOeRi3om4b5ZvYK7g5lHLW9dh0DuYm+jEuorz8cDPvXey0nbo6lEx0WZjZShW8u/bzFrFYPJeiqHkuC3jICypG5OHBvLQ9lS2d4xG4HDyzWLn/RAysZRZ1DPrHO+1H+RhwTs1hvisxcYcGLFoGz7bHDCcBDfI9U9a9DIs4xzO2bw==
sealed: fYzg0u5tfo+OiCoImjG5PcnoRPjNmawNb8Pfmxr/Dr8pRGx5NiHtrn2igGh3cOlovH9rmg6y3b3Q7N9ciq/kSH0wvQvtcMhMoJ0poCXDRpyEHcxgLWM=
proofs: AAACAAvDJR1pEJwPBfaN7UK7ehILEGzG/afHZ0qN1UasaKDcDJMeZVHqn6z2DKFySH2xlbTP6ae/6OlSGMArRV1Z8EwB/JNRyXyMylbbczdamB++hVhWosbwHeOSoHpqibP/eAfcMZ/tXc6zh/XDfvTAJOf+RDmrKycZe7QMxxX09GqaAAD89Ltc8059Pon54AjAoYeMpADAwhQoph4/ym3krS8IdVgUbjwNze4YNqJaGMtIfB8a+FiKzQywbaKyhKEfJAPRr7Yaumo+zRPnauGcyRW+J5BV58C5iUEeemqb97OuDknROkTMpXEciwT+GoEqzNl1KQJugZxl8k9904cy1pgHstlwLC50Dbyk0PYm1u+z466cqEYVtSOvnejoddtHJAPAROthBTwUnkbcVoCe11BzuIY9B3/h1VaB3f+zcmmDAbTWM5YuAncNhZRu+ldz2Jj9SqvvqJ4nBBuC/G6g53wKhTLlA3Qx1HFo8l11TflnGuuJnRkMPBpkGPD37T1JMwhVr4gqqjwuBOyDwgbQNnfk9fBsjjWVCwomkVDt0lIUBbO3t62OWLeMsWsccwSXUikvVZR7bRsaw+iuBJuKtZUCXybnnqC7epCI/A3hhnPvumanZNktPIsayyQ6SGCERQLuDi+g941avD4QCIi6kpgXAfRhsaBkcsKdNXeLg9AVAAAAwAXirxQ7ohkmAZm+Q/d8QIzjkcWESQ3oA0AFA67QnJ9YC8sYmaSYEPStfo1YC4uhTNoZMZnppifEbdnk0TTEks4MvgmmVjc6ntLkkTogmvXLoNVHh2MMAJ9XNWdUNliuegZHQPeU8ElxlXsaLZNg7W3DuFyGyLcfAxzOyo37JyVFD9gBYUNdpD/S7AduT643NM2R8vvhpVaH9EIlkb9izxoLa8ZhPlROxv7kDxazp9bzX+pw1yH2HvlzIeK6QNLK7QAAAMAIl31aGNTE4lBmSUQBBaD7o0DnEJe0nQV5oKkCOBmw5w7NMCIARcKk5210rfYWqvLekyL7kGdINj6bgS1khOr3DXOObhhmsSvLkc9YiglsFwkTisC+pNgPx3dVSv7TEHMGzS5RY5OYi+fDvr3DLKY8JNZhi99QK85I6oLFEBh4lwV5v5Ss2ux5zoibruLsz8HGbpNkQfnL6udQUpkzbqYoDOlV9SqSqqkr9bItscSUbM3OZyl14pF5xVxiQQ/3el0=
lock: SXQsH/SVgaFsTNOqmYbs7Qj8YNuvNa04+yy2VOQYxZk=
sig: GeplPG3e4oYVxctLi3J+UI3F5HjGzNmPJeZVlugAD775FE9irdWGoJIwPofZ2d4zidcwiNfUApBDBxVdYASkBg==
---
entry: 4
seat: insurgent
do: shuffle t101 t107
prev: aqWBZepyhWvkPrlbzMs1myL2RPyylCSLB3eZt3qUy1w=
tokens: QECbOjeaJ4epGm0ZA4jd8aJmhoD8MjLg7WbCCi+CwzhcDoX19D2dHKTljAR2LgaTWURtx4naoWffNhrPXHoDBXQM6R6TKZJL3XpWpqwVFDRjag5bD8hJvM03MO0dXg8s6OnfEVXAIjceESd91KGizgYVtmLFz2t/KXZWU3lkqFJcrj185Ro//UOE/GpHG1v5FNuoWFDnqvQaNVee198hJH7xNY7yQzCoKy/mthtOXFidWjIf4WMiIuy+xd7i2JpSrpXilRhPhlhUeeKgcPEq5W98nhdUCCURgqwCid/cizsGhovK4MgqDiAyzpRX3tmUd+fwHFbfK3M6pLyoFG8EaUprJUKza2tnGQagOajOH+TfzJotQ70OMhxFkacouZBgSFf1qyUsLyvGjNbwSQ4f2nrWkg1CQ6GkrLxNZ7Z5Vg8STf5hTpcqFPduNSU2MJ/yYmfg8HrNg7F5jxuKKFtREEhMmdEmUkiTEijQTdh8c7YO0YLwV72C8IS5BBWKXWxA9E7Pu+dzdiW5f9fzRRMwEh42p1cUVHJ7o0KC5BixGi+sMnLZ+HS0Ye6pEh5Hq7RCtq04ZTO6IauVK1mUHis7DA==
sealed: bvKeggiBfltH02JGQICViUaquXnAZw9KGBSmNPGqJDjUHC6wlFfClQdSOD59BOMLkwEgcRa7KkbE7XNZNF2N8UMZMg1exco5UE/1Djizs/sEguV8unA=
proofs: AAADgAT7ERdnsB1Tid6lviMSfO4+00X1HvshtnJdj685ew5cAMMKn0Q9lHnb9OXJGBF8fkC65Kcp5q2HxNMwzJ8SIycDcEq2hVRXqdeMc1IuzHQulGqGqSDLGpOAi9KWHbc18wFbJkakT0dkwpIprJiZWQZQQm51Pjppe9NumQMfL6UIDJ+gvA8xSa2XyXfKHd5Tt0GPhUGt98ni79EHzXd8VKcCwIcGh3+/2lGkNsgVTRy/0JkieA/S7PRGy1VDvebubAC0u8ETu+co3LpetKUn6dKueRzzLRFdyHXenxOQu6QdChTfw2Q4YweOhuwGu+encsCPWBzI2krrrqBaeuAwimIK7+EXBDg1DZb69wSsmpapssR3RfHHJQsP5XU1QB565QcEbdGoOGPyv181t5emNvhNPn6mUccjEfyGf9252yhnCR9wp5P9cfjRYakvr4+G4ABCnphjUgC/sV80zF4/kqEKIq4S2TLQ+I2sMhtg9LH7bkGAZGepqluBgaXZyqWy2wPJDtyGM8KxyjVpiAh/JJU8Tjsxb3V3AwDK3diZ/IDLAAVAtJlg6Y1E3jA51tD2nhJ/lKuHP7jIXqj8hA2j61INhRcLVbq1vX/rUco4elaJ2fIiFZFkLAQVfu50FmPY4gD/vX0BFfKM6xihenidP3so1UCR+uqgqe/NIwfbGy+VCBmK738pQASQTatwh79hMpr6hmAOZL6CG3Bv95BBYzYGav6XVUDLGyTNmWzgie5bNrLj2AfZcLcNcV6/Lce1fQBBDU0Hhh824dsYGmuAbPbUVp9o4mSL0GuXTgFBaYHeDD1A25wjc5VFrgIMDLCFKBm0FJ7X5IDKetUnP0XJclgE3q5Q352uzuSg+aTBRNuS1AUSKGwXqnN6FD2OUiRVSQoCYoswE9JFiTt5PGXM4Me1/27knl2+5ZlWEDnFAK+bBl0YDjthu3b/D6zt+2zT6FifMK3nrJgXuY6mPMqdRDMLdPE+QfYaWJGZra0G6yV/2gmuUNAlt+D5RS8n9StH6QIt6LkWg2SAELSZ9cxzu79MIX7bMzQeeYMC1XTOkIaJDRzU6mPUkxsNblU/DyL4GjK9Bhg37seKwko7ylbEl9kJYQreyKpL0z/cwNV4YBT4inK0+eHu88Ie4C6qXRu5ag9CC/rfRZIvxxuu/Dm/irIy25FJSLVh7kZDhtJH3Ngz
sig: yU126vFRsWBnlSBdskb5ARgRbnQvj3M0FOREkhFVSkvciH4ZhYe1wVfFubERbzD45DI7TPksAy9rofRoOqKQAA==
---
entry: 5
seat: soviet
do: deal
prev: +P0xzeglet0TlHq21h9u30/BrWYTrg9HKZhQUGDQa+Q=
cut: jr67jm/oakTWdGpVPhhl1dMHNJmpl/Dvcrpx5OHtnB0=
tokens: nlX/0Ch7LpXZ6D/4HsxHiAkS+a3EVP3KWIFXU1tRmhz6XkOHPJKKKoXK33D+VOqpuR+BZ5rh2vvDMKEZAFoUcVpNLfZHFyRRoS6xAsqxJ5UJvyAmJ4SO1WZZgdf0lJhPdqrgIdH6hmCRjykEAVbs1iPbceBDh9PpLA2UT2O3vx3mlkL3gZmj30ten8AfK8+Wfb2S9tLh3H/U62CygMr0PtL3rkaE30QsP+Z2F1MgP96jrhUwAo4IouCVmHxBTB9e
sealed: ifHGEt/34sN92Q0BRYk/g8sZe/XtGrSCtxjx5TOsJS7g5P39iKuKoPxbW9oCVNq2r+XVcMlRprRPgSETm4AOl1zzTEEYX9kf1GzgR02b
proofs: AAAAgA0l/awoEfOvQ6XflafJq0zlyaR3nSsuSE8lp+jxtFUdCNvSNGpVj3b4Bylh3cLIwbRs6/enLRXIn5Jrpg7hkr4CWmUh4Ww33R/PglLmEJc5BJajF1dOt6RQagGbz/x2dg3S5P2i/j/OAYgor/D9nrQlBvBLEsxadGC05dWGoGN4AAABAAjH6SbtrTure6zl8x2hcwNRLX2JKGPFYlw9FIHNvNjYBUBJOXi0NA0N0kOUDOBMOSbDWv3hOklY0i5r+KzT2dACqtURIIhB3jrLygtptZluC0GI9xo7QqAeyxprkX8wtQT72wjWYYveqpGraxlIvHUMr271VBvpYRacVEPdcPDpCLNQVAkIhivySzt+swenKUuxaVMYU3S/CoyaalE7JjALxP0scQD7MokXImbt6VCErxzAh5sbTv2VmrASGSYPwgarGQYBSQI67tnYZ8r/jcm/+t3yfjuKmMGk9pHzQFqpBAohjYEV2q44E2RjXwqj05MfHHTmK7d+9+q7jVezBM8=
lock: P/LT0FtxyrzFbNkLBMC5KWXxo+YmQLi5+qx0Ys/FLbw=
sig: nKlCRyh3HUsFfJSwMqYc4r+CSUn7x2w0C53NWgU5J4UFHS6z48yeM65N87KsAWq/7i6T66hMIp8h/FLRoYCMBg==
---
entry: 6
seat: soviet
do: muster
prev: FN/wiU/q/lY9xBPLbRSF525tlDBtSdWxApFjVuJM+bA=
tokens: /hOEa7CYGiQMOyYv55SOcuCh9fANjDokmLWMDlomqWMmxMxQbJF5eiWUyTQfipYxFy7PGApMeouxmGOd4qOhAEhQA94j/NoaLV+lBtOyr9mpvST5iByvTauvx29fyVADYgLzeWTJqP8ACLCwXyC0kr7IuQNnA5alDkQHeU/pXh+Qo+yu0UlZ2jbF1mEki43abamFnaMrbySUllbO7CFVR7CKgKzjZ68zn3o5VeiMx8HTJAeYNZ2NiFqctY3UnDkPSpUCDbapVqkicFUBFiQlppi5taQxMJv5oAXJTvZ2KWf6gb+ix/PccNChdQQAsxabeMf4Jjm/UJSk39IK8P7Mfw==
sealed: VVlg9P3Ul967r7JwLMvRN8DJp3P1LLd4m79XKvU1kpekqj96eZ2sfS16m9u//gE8sDuLaZ5VnZI6MeBAma6JlkYd0Hr//eRJpKlPYIxTWbU=
proofs: AAACAAQFowUE0IVV8O36by4cKQc8a9ApUt2A+PD4HwiPSEuKA9V0kVWvbK21CFeVooTHwHZq9KxRnPDp+HIDkg8ryOEClF07wehe7apdOsNN0vga06mEvjrHAJeHmDuCNOj+JgN6tjow1UVb+YW7NirZ9iCBi96+bHNs7xnf1VGOhpWRA3KapvXejHs7jiGuSSUjV0pKd7P8oYQbMrODzq7o8K4KSccr10dicSTWvq09xyt2QYAFUGvhQ5xB8Wl8pYjPIgXjonMwcU45fdx2KUCdaZxeqKEQXcRveYkqKvT74nZkDc/alWCdeiU2NAI+Xe3Hjobu0Wwnu5EZSpmf259HhIMBMGHs3XdoauR32f17MVX1F3UaL2jSTdDzsdJxlOq49QlU929fRsh8X20Y3qFc87kBL9kABIGDRLNNV3KyQnIUA4KDxNy19/PEs1C1QVqOj+T9PQxxXEJbrfshYSG2v18LiQu8gN0gGw7z3RORr4JkuvHAZv/++Zf2e21uvtzwyA9wHK07iBv8SU5FE8O3itVxpizfAHGAEEErIbI7gsoXDC5O/PB3Lz9eis2N8gxXgWKPc3SA86l5yEPaCdkcSW0HVaeMBHbIv/gz1qmaLyM0x06ay33p7eGRDimz/aKhGwAKrzZocACzLZnDkwQBPhk98eBazqOsMi2XpB8x+oWy
sig: FHFRyg49Lf/swmiiEl9vczodILHpSZ1KA6LNjESDKeuv66T5hvYQVdYqrpI195aLSra7C2qFaqxpRiQE5LIiCg==
---
entry: 7
seat: soviet
do: shuffle t137 t138
prev: sYF+IBASxL6kn/hKzTZ+tjaSihFFJ72j6ASPqyNGMdE=
tokens: VlQ+6D5EIcU35qKGJBgM5Njnjp6zsVdyv7EBX5oKvTK4r5yVaI9pRdeOKPs+ABcZk2f6a6UpBq5zCCpBTeLxGqKP8PDEMjLaU3RcVRCruGXFvWeHhmVu9c+slKYpG/NnkBzRckwWbE67z5WhqHO+d5JPFIGy3L9ZS2FuyJueh2k+w7BdRYPkfF+dwUfr1iTtaAw6kVJ0ahcWjM/pX6JTe5xOYmMVk9ryBi4rRyHH7FSoNuqFiESPbbhkjGZ61Q8OXnHlamtWKcTdomv/jNwj8a7L4Ub1jk0LtzcfPGH2yA+UK7pjTOl3sajrB4s+xYBPbpHiHZxD/M2HFWKBsGKHeS6SfX+XNMinQeeM4ta6tQva++fnEy07pS/TD9r1XUAGkNLqC+Uk9O7haHOKTTakoUkc4xPbacnfamCoetoFuCM0BRKnEPGdVlNx+B4EqSKWx0CoQ3xp1CQrOkvgfRIWbGqyj7A4P4aAsTHdJn6GRjbsFOrUD1BFDkufYapB59wEBh/ZQjEoJdkaFqbKvMpSlLYKjHmTjQvCM5nSnPDHAVFEOGTxdtDvYcF3NRc+eYa+VvoqWNCL1Y7uu2cSjCYhRA==
sealed: 5F8shu076Ej9gha6uT8mf/ZcHs37z5lA1URt9YxntErlNin51VvpXen9XMdmFqcHHvDRO7sh6iU0VWIbPWQ0sh3MZrGJ1o3gOuQbt9oHyjyFabyiCJo=
proofs: AAADgApDaIJjQ7CimcDSKmmS8ZNkzViknuqzWhcRRNwuIqZSB8pMYPOEBMhMF6Ri0onrAZ+DWpNS4YbNS5f2pJAaiUgFw9r8CFlUjByFlzBwAD+z7In7HS5sysUVyq05J7AcEgZzwSS2TSimWeCtHiSOEHA6ZlrHr+PKLo7u4r7uPf+zAIpHJvaq5r+MAsV5iHm/T+t1Qey2ClarnKMKJkt0ptwF+1dE39S8xc/uxyMEtAfB6LgcWVdsG5w3j8+t4hpTNAf/x6O9pC67E17jwNqja10+ObHBsSOw08yhsI1ZYQW6C1fezkZr4qDFRFfUanjULeF9MWJ/JoZmAXK6blqN4ZMDlkmIRs1b1FpiD1rTkT89OIV4qn7Lt6u+SN/T1zjecQlT5zFpN1YXkx+YSlkpvlDJaDG28MD10UuG/PmKBiTBBW4V4fYAvC8ztpaKdPyIeBzKFEeSaIehMg5Fg2j6IecJQRP3dFNRD60bW5fDjOgXcQKBsHFdk2WCrXV1aKa8KQy2UCCTkCHS7sc6lqPeS0yOpDQVybzbQ2PwqG1PlVCeDNpHeQV/Qs6haZVLOvnygKcZ2fRyk5ixohud6I1Uj7YFiT23K1BVvDJAyVcPHh+q2zwUk4Q1gL4GRv+LXT09XAp6zQnq0d+6dGwGL9Sd11ZL4RR9Sl3mbJsGDcBZQjBRB5mGqsRnTOlI0glv2N/5+yBXKbI0KzkJbmeAmN4Db1gH23NNKianIqnWIgY4J1P/HuXTziupQ7kMx2VGYykG6gXR3b4OAsnWd8i5WEbpX0qAF/emi+xk7tQ1EP6CzNy4AZhVOAuYyNTK9QeuDr/cwUOJiPHLLcP2szZfnQF2mQwEA4EmqlueLxRI54oBPY+qVjKzIc1Fq/P53dYzK1X/GAIvdtKekxJOgojaGNdXM1cxL2ZR0+ydSKVGlHDaOtBMA6Wgns/p65El7i/cpo9jhpbAdmBeR7OdPMGlruEIEHoL7yZpjagTznccwRmyV9PPzsbOK8ce8Lb13yMyxynJzgRFU95iUGtZvOuxg1yqHFWiKOkc/GHeQNPNikzjTfE7AzcgHc7J9HjBrAE+7eWulb2CNgLXZYqPxkcQOz0hTx4ATO6Ej+ibcc0Gsss6n9nUnvGj41bwm2QfdcW6V4yLwAQDkTaYkL/xdrU6DS9yf/Qu9nbcd/HHq+gYuOaEMhyS
sig: tkYEiYrTNzBSIAZAW9SqsZNJSIGNkbJG9k2R5OrGLkZF4kuqCF3Udpy6UZ4/kzcuDMFNZGVV1q392gnh+ENHAg==
---
entry: 8
seat: insurgent
do: deal
prev: t2iTL8qdGoUMN1bSRTWyoNazJnCX4rXwaZNiXYwbwXU=
cut: jyDZJAWSVvunyT29K6cIqFuVYXDy0hNM3166WyzaZnQ=
sig: 6piZZ9ORa2NQG8G5z1cuIuqJR5MJa80u7lL6oFe7ZYEw/U5XmRisl8QhLf+sjImastpq6DOFagGzHVUDrvnACQ==
---
entry: 9
seat: insurgent
do: mulligan t118=sunni t124=western-media
prev: RDBWUEOptpKY1YH96d4bbBZWLvqEL/xHQISXz7H6B3A=
proofs: AAAAIHS+4wzN8D466b/P5bh7SjMoTrBn3MToON3hZMiIUOALAAAAIJ7m1x0oz0uqD3OXUtwiNHk40/N45dFx4m7pOjWW3twA
sig: WiTqDtrn/uguf3XJ1jzOqY4jEITUo46aMInNNwJHeB3hsPaoDPgarkgetbuRLZaV/TPNp1G1//UGL2bRWqKqAw==
---
entry: 10
seat: soviet
do: deal
prev: fpdeCJE8BOAK2TlZvhHz7v1BMqYIQstAfFYcxaVshRc=
cut: L+X5Zec++wpcvgaIq1wYi89V+xZur8jZbsiSVJRakDo=
sig: lvAaxN5hmMj66VfMnxCl0WUjssXLcvpRURwUZrttvvqDIfLg0p1CDIFtR5lqtzFxhyn1/qirX1A7bxrV1o/fBw==
---
entry: 11
seat: soviet
do: mulligan t146=khad t155=draf
prev: hKAzPAiURavXJNz+Uf0izEcTHc0pd+sLiVORnqxjrA4=
proofs: AAAAICmj6tMmwJyu8kUF3rx6arSiuydGAr688isV7jXgaVUBAAAAIEB4mvPo4Azz2zuklufFDePJWJlUgp4Znz76yC9vSikI
sig: XfbIcUBpZbKmiVUh47+fjJS1/tR7yxxtXHJ6pcBf5CXE1Y0T+cGhZNPt9rI3SsSyXZ0SsC62MoTtur9T0WQgBA==
---
entry: 12
seat: soviet
do: urgent
prev: QCQKT5X2dVzwD0iUzxyrzxxHIrGXC4Y9b15fXC2dRWw=
sig: 5q08llgz4l5vQKRVe0oXdZNBfHRi5mWIwCHSVsqCGV5SuNwPWjQOMnzQlJLGBEHVKf5F3vyfIPZ4RMsKouVkCQ==
---
entry: 13
seat: soviet
do: move t133 along kabul ghazni muqur paktika
prev: axHHSjMh4qIlqizvt3E/WMC2UcJXLQQk2kfrvUl8iKA=
sig: 1SStnj9qL82qQrPTqLxVSLHb+3CdZvAU/NzFrOZMq/t1k+99UT0p/UQVAUXtThZDamP+LmJ+xfdg70TCBhhCDQ==
---
entry: 14
seat: soviet
do: end
prev: XuQhIQdAicNFtUVjgdc0P7W+wi5Wj+Zw9krWTjMWAcc=
sig: gurvymRwHJ3K51KSlwTAJnpW0QaJB40jPobbs3WHwdMrwlRKq8DUsqqBRk/SdQgxDcWQ+PrRt7B0K1IxiaO5Dg==
---
entry: 15
seat: insurgent
do: deal
prev: vC2VGMbZWn3wHDpQ/bzkK1FRUQd2tbi9qMfHwLmy3h8=
cut: Poya22zTWRfrijXeoSCr+kMI1MlnLfM+QpkBqe+ckAk=
tokens: FKpD8Y4RiG8G+Qp5WQXBS2p/7/1RtyDqP/ThlOrPNhs+mzUevrBwCQJsMSdDumxf8EYuQFtwhjfvkY7VbX5ZTjSpMYokHCmLOwwGv3f1XfZxWQ9Jk+8zAJHPUB6aIHNKKmzyJhS6k1X1YeYFzbCI9WEJRlEH3jRJW77IAtoB8QU=
sealed: x7UJ8VhFJn/UTUI7IcvQaiWOvWGXlclefvujbzvzyNjd5TQqmn8C3VSo2tztMvmT/iOtFZv18KIcJb9kIvQlOhHsWUWLNtjDRwEqcQ==
proofs: AAABAAKn2YAZjr2Jpo13jCmUPuGWrF/WSMLrm2LvIcomx00CBYKYlE5Grem8XYGhlKfv7IAHcbrAcNDEThk26w7tq3oIoXGn1+GcZtv8rmE9RcvoUH2osj9vSFc9z7U6Vkeu/gj/zSXASc28qTZ1GaLiwbSy1Mqy1TeyeH3kZlmnGNkLCMndqbiQTm1/fijLOoSXm4+QGAzelljXAQIK9GTWq08J0qO6/2itJ2yuZ6jWbes8956Pbn0Xy3Pk4tAxJqI1jg7laQ3OZmyVMknyD9PqorXigEztP+kwmlmQXLD8R4BND+BLBSGJEWAY1yofT0lCSox5m4F3ifuFthPbG32Y5+Y=
sig: u1Mwb/XY0DH542dYN6GrTBlbqVg4Q7mMFHRVO8z7w18hrPM0X3deo5weRiBAMepj5in1y2UVs9ZHQS2QNjGLCQ==
---
entry: 16
seat: insurgent
do: resupply discard t157=defectors t159=defectors
prev: nl2yrYndVDp8ItFWj3BUc1dtBLJUrUQ3Aohkcqv/tlc=
tokens: jphbpj+BV1YT3dcBpCdl/xu5FnNm+1W/YazwFdWH4Cwe+4Nwgpbv4EgIUTFT2rIrZgf99d9CTonPgWTXT50iYCYo6TjtUvlwHI3Yz24XyYYh3zbbrgcSVH3A1tmygxBdyv2dUZ5HHYyzvWQL3LxrW6AFzIyPBEf7AF7t9ydAsFryOiBoITf9fO06awF6M1p6v4VzjsdSsokpdRaCJKDDePLrev5d6tdGIX5xaagLZE1PuImrSvksy9Ytwu4/jGlDPgYhqTJTSF6UcTZvl8rJZ8cvp1d2o+Y0CaIbs55Z4CJuO4z0+HDoXT5L2TfykOUhtHwH/ezErnfb03zJAq+MIMjFrauc12YIQChp3T/capsYZQpu6AeO1O+V0xKIyHBunjQ5L4kCVukzTQ1Xu6+7DgSEb0adLuJnRtlwPwbS7S6w85J8/5O+TMCzr13WZ8pvZQ87dUwR9fpjZz5DFTvHWuTtrHCw4FgbdgYjwjSpgx882tzWMWZ5H4NLmmH1e/8IbHGsVwgLGfezFfu9CjbdZAZcfEB0VbnqssAg+rmyfW8=
sealed: TL9G340VnHd5T8DP2X+26BLhUqsAK6MfBvPcyvFb4d4JppTTXRhVeNmSnnYXg3vzBsg4sOwes33/jnkwS5o2c/7iWNP/PUTJViYyfh0a/rCQ956pzA==
proofs: AAAAIL3QeqV2EGrvJGlRr3YLMz42IrRAdxObWC2+FM3sm/wDAAAAIJWc1LSJnHS/rBiQaYGCVhMAyOWJnJrgvPegCHvqY64NAAADQARQdCaJuLT4v6Bx8/szMcjOF+gexdIWAcj1mpIegEibCorOK4r8x2ki2jHievwHNGlCOvQpkcztbccWiCIWW1YLxLUX/UpXO9mR03LwYoijhI7FoUfPpuqyko7u6s0H+w/HV+2DY7BdTWtpJleDPAsdCV7ElzUCtcbUjgv70e2gBE8ZIlsx8iOWT7keXLs70yIV+u6Mc9hvoagPw6f/M08JGR1K64URWzsKwVyvPm3uOAl+iCa5EQL8Kzin8+/WhQtrfM9gt0spnRkKCxkTMdsJWT/797/zWSiYcBZ0YTHFBiVOws57MLaCkrdh4poc2nmzqYDenhht6/mnveaNjFcFg5yoKUBDQ6pLGRguDjKsC/gIVTqBFX7isDTYmjAYoAbIo7VeHMDZuACxM6mOB8H616oFgVmMQMOWO/WgqfMUCtr4aGvsERCHggT0KZPPE1yK6KgrHRdhDu/BMxLtaJ4PqCXivg51rlZWat9jabV13cZ4QbekKhYJL7LYZmsgfgTEL9ncPvGPSaqS76FKVdgGu249E0o0qdw6SOqPPTL0BqlhAi3gza9U8yARNHiVJZjJ+Ja3PdcAMiicpmPO0GQOce6UlUwMa5Nx9FIcneLsq71kHFWZDp0dTfqF3XmV4QsAYx8BrpfnJ9qvXXhg6uyhjVYEddNir/pnHfljTZtmA0srct6A2o1so8HrPJiEqvuF591psQW49PyBBURJ/9MJlhJH3Q/v0S3U0qOAtQoT20Dyxc/vTpwLZ3oJwHnElg9QIc4evOKWv64Uli8BBIAtq8EJwyGXu4szV02ehzB3B5zWRi6P8EygmSkFk/3FpVcRrMKIhVKpy5QuzOc3CtMP+PA0RCzYZLdFavhggTOnkqchBhxGhAe5sDTEP2NPsAbpZWsYwXUjaOr9neF9qzV06EA+bD0ZYRnIY6e3WkxtCHsNGZqYkweKml9Ww9BQhhskXQSzq3kn6GshFBNuQJYPoPKR/b53eQPmMnzH2640HO1qIH/sVr6vWFKlepaF8gfMuq9hu2ZghjlG+LfF5k+raF7tCqaOD7wDeUxagTZ5B96XF/Yzl92mMg+gQrRLFj1K2mhUiem4dmlqhf3Jor0=
sig: KER5RhBQSGMA3ceFkqmxMRaK6OPmSgwcSnbdI4swcFSOP3gFzKNQM6ELc0O9LPWNqGbYF9eJeItvyJi06MV2Aw==
---
entry: 17
seat: insurgent
do: buy t161 in bamyan
prev: LeY6y4C11Y4cytzSkMSfouObY3ppGaemu6pabXSpFJ8=
sig: T86H/UP95Ucc0P7TZVysJWi/HzcTXq9hKBInmUTUAsHrExRqTJRQlghNzQcs2sCb0F5W71FEpWtvw5gLOoxZAg==
---
entry: 18
seat: insurgent
do: buy t162 in farah
prev: Xg3xpRPQZObY9zvjrKvxioFLP9JIFBQeMA+QNzmYT/M=
proofs: AAADQAbtkNaXjNla0fZK3q/bC/hDOv2F+3XCwWs+W14YhCn9DvZvcZMDxgyP4XNDG70VqGXqu6OwZlbxYJW9Kh7osDACZ0AurtfNy9VM32G/EdIoi2eWooDjXL5Vjr+QIAc1Egjwo3SfSrMuuTSqdU18aeuyT3Pt5C1Swz9zJwyUXQldAqvUas9NkHXnZxxasPQRH0cXNb5dhnywW6A9zz1W9hwGGxKSNuIyOeU2Pd0jW4KsLiatA2jAvqEeNn0ay2riCAmF1DsvOi8BkLHDWKFqP9EshcTFgccAl2klEvCfoTGxCQicR9GRgo9427sG78XuuI5GNrFTe4Z3096wRtk6KKsAStTQlXXyb8Ud0VTidQLIbpK/lYKOIeGhAqEiddx2JgfVY++jWuREgqr3e5SWRHiTQgNgj0G45/l1LJ5RInrJDhNRVStdeY6voPmjDDXdHYr0mdiw/o1h9yoQkFKzQ2oJcOHoh87IeZtVGxpGE6WbCsYEbLfJM/6pRqOaRnGO6gR1RrzCX/z7BgfDT1f3QAEWlFe1IRJkUYHk6aMhw8R5A/9QipUQKjxBCH72UAyy87LdE1SEPWRNvUf7UycpWX0CKa4ZsxT42g5wugKII2RsLJFkC2f9HHa1n8w2vVpduwi2e8PJZV2nMXSCWjVDAaSlW2cakebDNnuPAiFixmLYASJAC+PRXn5yhJhm2ZPw37bF7czovaOwPlLAxDkkfs4LAXWL2HvNNISxq1xwVhAwsNFed2poEBGQK+ZCYO1qugDWJmwZrpuds2/zVwhnOG90RdlRgAKWhd2JKVMr5BPKCNbQqUJUzHLr3jz5rha8w0hC8oCVl4Vmt+zpbLBKJU4KhLfEpAPE877xq+OIYF8/geGq4xbUarrrj5a8b7dqpwj61RZG/1OxjlXhBcVJ2erYpNBazMrnVvVa8ophkUPiDxVnnXqW/qS9u3+Hs+LZuRbFOuajs7nheqBlpp4pMx0InGD+UtJFh//9HOG4j/ftMSAUhLsUnM/9qYctcWgi5wWmsKGf/9PnHazmgqo5fLkoIiqo+xWu1FY8n86d9thjAlT1IECYOxKMbV6yM/ERcvyoK7gzt/WA09h+nIiKgrU=
sig: 1qE7pTXvekdIRq3Ov6AZdpS4FaxqNPXAgfkbpYIIvDm7sgBVOvV2+lX/k/eLETtGSlHubba6H26phuXOcLkqBA==
---
entry: 19
seat: insurgent
do: buy t163 in fayzabad
prev: FOSGahC7zcvUwiLOQ0vcLPC6MzbDH45XFppCJBB8Ev4=
proofs: AAADIAszMV6kWI4SQxyI+W88r6CWGNudWTug0mnquNjLcJh/DCnS3K1QzLsLY7w6hKzXNjQ6A9/jfl+N5qk5ELEI4+oEOTIDGXPkOrO9f5nKZtkUuDk+Qd/g4KrbcpXwSyc+ygjrYONEGnWN7U7k0Ks7kwUt16OdR/yhsGvh324+743sCedslbyx8Pji5O8I7NVleS37sNqBFZmrEKb7JXKHQsQGfciGXsr50fmQZdl7B+fqoxKtNoxyovYLtLn1+kceaQU28VvhTTIZJfNU+ai4Z5+Px2R5XCN+hEZr75u0YUV3A0VJm7dRDohyuhTIpLSxl9253ZfnbJqRyG8OHx+xmkQOreUymxbSf0V/LZWB0IdeC59Kd4fJsdR/G64shitgLw53mYlIhgxsj1ZX8WLTmfk6ajGjG1eJoygWbyWWm1M4B9Q951sho+ItRsx2wP+Ee8gsZWSpmZ+xoCnZkAxtjTEOoSbBnS1MPqoPsg3x5cVS5MNzgMaGnEI/sLIIN4fNJwOoapEEGZQSFyeOGUj82fnGs90g0bk0HGKSF+II73F8DQTKXMUgECNPVJcYCwDdcoiT+UakAhG/ZKseb+XJMzIG7WDBlDaMT/paHxEjHAijvMKrBev8r3y3wYu5p6doXQc4T1wNYwTECRlBSC8bZGF9ZQaL3GoFO2t2P9tAyqkfCPO4d6Di0C8wcOVV5runX2KMmN9YUF0H95Lm1Twa8nIFd1HXgz+I7LS58gh+YMIskMCfrKV0gx98PFt1aBbWRgwtqjlvXxVdeoNw6dAlqSiTVmX8PTQ16RriZhsnWyhaBoQNEOogyXdv+Og0Z/5tjjH1ibe2pxeoCzK5FpL9O0QBR+JkxrlF7ll5J/bVnK4l1seYXtNMv1UZDuCmdjX3QwQTKfXC9JHB++q/jMAuTlIk0Y+ooho/7Teap51ssWgIDalpT0ha5GEC8rQ7cwWNsr/nzhAh3W7tHiFoMB+iDlIHtHGkAcaPVScNrRrsEiCOCPIaHmndYFg15mLVfmC/BAon1JKEOO6ObJHLH1Xg+iiVPHyu+suchP7qVKIG6k0a
sig: aU6QuBUxhmLf8URzlZkPV/xL+WuUSkJ3crKBTrT5Uaey4Ef5lgqr13AfE4XGDC3WdLoV92Nwz9YBpQ9r51tSBQ==
---
entry: 20
seat: insurgent
do: buy t164 in gardez
prev: LPgF5akXWrsoyCGt2iFD+mOVsXHPMBTEaJSzBrDd9JA=
proofs: AAADAAwGxpOkNE9BKAI/alaTugb7p/C+tEnO3WUBgt7ALvwqBMG7wAA33StCs/61whT5+zAFwI/nI4ZGvuWhBllquUwFrVFTCZ1x/jaybhdEHzOV8kIBEoY61R3YKcdwJ0oZxwE1rVGekP+X4DanzV39HU57HwwLunc6R+zl4ijrAQdhAkxrpOIKPdBL+TwEzcl6oyxigmu1FvhITgocPFI5ZgIIK/wSt11EDNynu3t/QCEFZPjBwI+MeF1HOjHmRzBb0Q7xrYMFDPwicJk2Q4wwYSilozSyFRRkEuBnR7zMsOGRAKJEftwLFTNymsgV68yuWyVwO3HXQBJa1vNDCUJHWgMLCFFkqjChZcymLImIJ75O7JQntvku+8w4ZsHkBtB45QbByAavNchVQMeOq4zjD6E2zMTDx8cxBrkTrZ6Q/Ns2BRYNV14DIIWHQ5tvjsQpMmV4jegtrddJQEzTOzZBcOkMs6jLnok/qoCxB8JtgOVxdIMvBhyGISbnnEkj3Zos5gO4bTLFba76dCTWg2KI6U3ciBMGP6M4wCqD4XobN4hfCTw7VVVjIMXraDotONwnGq5ftYKn7tbQ7BMGelVblG8JZKGKB8I89Phj1sgJo6b7YZtKW8WW+kXR0f9oA4FTiwbtiKQihDQpW8MyaaAd+qp2fgcd/gVAcNXarrdJWJBMDwIGQzHGnCNEy9hZV2AsDEw4WIJiLWul5JtICW6CeqAO/YNKtH2Jkf4jfSK3QWNvEyTWo23frYeS9pCvjOrfBAp/hayzqXNiq4L1OBCw8pxIpPqX+A8aFGFHjzp84QVlAMxOMvn9KGwWYYkyxlXBQIivdn9UmmM6lNthy0pV2NcJ/IrF02ZM65BX04Qatvw9J4HUvr/79/veKjLwF16xNwcAf7NtRZ6ckam2guQq2QSdnnau2mKHeNzWG+RW3VSOAXxXsSRk4Vi7pwDZnNxYbvPE+0Zgx5zrdPJm+V2Ll3UCQr56VjtTCt3BdtBxnkSoJWjVMKGd+v8hBr9oUnOCnw==
sig: yrRbVUH7nQ3ODRxRHJbXjoixL2Jwv4gtHOjSqdBlturw1sWT32SUWj4VmWVs1mVpjUL8jWbOzR+1d/pDfc/9AA==
---
entry: 21
seat: insurgent
do: buy t165 in ghazni
prev: Smi/m774JJ4tB5TFRwSo1Kog7vDrGFLDVu1fgLtfaB4=
proofs: AAAC4AB3DvvV+T+oxFrgAp4YS0xQG2vhPfl8df39KeA9SjbAAedfOYlLiKI5/Z3dXUM10TpcB95YgWGd6Q0NGxIqgrAB1Dp2RAQiyMJ+u87OptjOsFuoWRlbI+JYD56sLypidwN4J6DSNmwSUXvQqFS59jV2YBc7l0Bx2IqRUkRgkhh7Db9c1i3tKLufhgbMiZVwIq49AJW3/bN3Jp+oBMOrfosHBZzPkdUImlfQrLJcxJDpsH9Ry2rtEsgIQYMiZRZTEgTrV2ZkmVNCB5SyDm64oelNdxMlgvdv6U+KrXDYgXcgBaJQC4U4rwo4JcXIXAGiXaR2QzL9Pl/8NkoZaLMMDy8FxKTwpghLsxBCsq+l3bUG57uFUkzG7pqqCgZjdYDjWAm9yHR4USmqPFAk+gNNMb91V2nlI7AneX9vommBBKntBpAUdSNYegnNBsqBVODSeK2e5Y9IWJ86448A8B9JY2YHTLxJIJN2nLRNdX5DJgb/QvT4sMpUNKAKkLzqZafbUwoMeh/L+qMFKARheG21t5bp9CDKToBWZxFj6TGRSbnUAXxLqoQ2IrFJYCmkJDmzvZqtV8z7wkx4pvOVtkyhXpQKrY87lnExh0E6vMJ4Z+bsuVbti1M3I97Nd41Sj19WpgyX7JWxXthMLfFbMo39ZlI+H6lwn+eaWyyNTVmvlh1mDCz0czA33W6XFrQ9p9v1zNuRsS7uIeIzsO7ygMZfOqAMAZpECve6pNsb5LYuSNwjqUangktExiZqMq1Nu6MbkwXUTevocCoCcH1U9MGgNYsT5UYUjG0gKDCvTt2+XDpNBVN3B7x9px0faH1QWdoUXWtGvRRD9JhOSvhO/dmMc7ED+/rBNBWyY46p8lfsTFVfDRXoEQlPl3xCeirNGdFmUw+cuokxopf2f150Y5Al7imV77FjIZ51Pw9mbohAcfaqBwVoN8a3YkmWjKN8WQDb1UOye3R/KT8T0wqkWtA5UU8=
sig: Gldh8ILyJnQXGzscFF5QbsV6vsKcOZFDF065jLuwq6vm2PcrsGextHKSUH9G4nEeB10jMLyoh3kx4Ziv9wHgBA==
---
entry: 22
seat: insurgent
do: buy t166 in jalalabad
prev: elf4qTzOPXk1P0nkloYIRP1uJ2D9ZY3ZhDl/6bIPS5M=
proofs: AAACwAUdobYVyoMovPkNvOkTUCGwBkWxG88ujK7iV0A8KgV9DAhQ5DNoyY7UJ2eCv5LDj9whv/jlCOtDCnSKZr5IVgMAEOLr2U/0ny57rhQC4Amd7zp+V6HEFRBJRrDjSxIG1QP/zbGskIOw2jCAs5D2YzZngrzWawCtlOM6dYQqImI7CEDFl6Apfi8i5t+PC2tc8rv4tlxoSqq8ZDY7UsOep9QGsHVqEyHqLJBhaQ9+1qhyf5+gonT8e+fLWEmsuTOFpwLvDvjp10RjvBbZcIAqvacGcpQk1U1A+Xf7rPo9oAzyB/1z69BLT48eg2SSjn195X+qDYLFNXtKVZ4OvCq8IpMMNcUrW0qSuYQZL6GQw8+eVjRaqtyX9M3OOcxAZ5b8fA8P4B/eLFnywHr2Hwsd3oCPRDMxBgM6iRquPE/59Q+7B5W7i56d137QyxVDxZwefiEn6xcrFWjqcE8iWnsP8rEJWownG4ZH7i/9fiIOCNgu2QvwCGOsoQ60e9tlgwWRWgWnJmuL8cGWIhj4VQ3XuGlPfhCQCeoNyR4VemiB7IdmAXWvBXtZ9Gm0te0Bfo8P18GlnagNc2wLXlMEL+qNmQIEqvAjnmhFLwpeBubR2G/1716QRUVNvNmSirveAOPMBAZLzeiqww47Sfi5QnQNLhMHjcrcgJcJhPtdnzm2HgDQBIwXQdyvqO8nr537XSo4pBg7kfjyCilBxbL+CEFbVb8NNgqdKedB013HUN3GcAxVQgnrMyz1ntIpNfYXb52ETwQvAX9gDRR4JWkMbQh4DOBsrcRFvsTjczWfeyUufWQWDyT9onTLDuWrhgAEpWIw544NTfSzSU/3w5Rngr+ArvsL0FUGcpR5092TidEau8m9G4wiF07TGH5PuSgRGiIpXwLbI9rOvyNamKPS9uj+potvazsoTTGxt2/kuFXgFEwy
sig: dqVfuheKA0BjzYkhOOP7jbn7GNl0EGC09XPbIatfraaIiLCQvaFBEBv+sfrIuBHRTcnL7eC0XtBEYQKrP6KMAQ==
---
entry: 23
seat: insurgent
do: buy t167 in kunduz
prev: shK7ynvtk/c26GDTr5saUt9WLdyKSd8tC/n10Nstwb4=
proofs: AAACoA0m39OpJlXxaNytHyKBgDxK2u90kmx1xeYzaBWafo/7DXLLA4p7CoZBN3h+2mrM4F00lCdoBUOgK9uwYAWOMLgDU7cp1eJiRvqO6wkKVRDWLZdLgxpUOIM1DbYB0EqTtgDLPVHaB4eL1LTD7j0SB+0OltDia2OPA9mF6MUgfUj0ADgqA2jsLx0bPIB5pIRb3NNMUK+Ogibe2QDdi4QfgrQPD+XTmBSJa+tzF/wKTPQd+6B6yV7ku1e9+LSg0nPwGApvkC/ijjRXAAnFLDMQbbQDlD7zpKZScyZ+DM68LwtJAUTpfoZTcXRoLT/nkox5BwbNKZMjRL0XBn8cSROGAL4P7hLrM9A6tfjpKvd/NH8CqXi5B3oh8Nhjl98VQ+fOewkrQD0nOpteMpt2+2nLQoaNhtB6w0iZ6zzEbEn1iSZBAR1SfOy81uB4Xze1TzWc1Gl3X0aXeHUYkOPlJe5fM18D/+kvUIBybdupHI0J7wPP8lG1msHEhlJjd4JsizGIhwWcwx8KTx0s8r95M5XFAT1GULv6krO92nu/5vi0AW3tC2ZWW7jF6XG6o54rxVg+gAOw7JbMThbNlK8Iq23JoTkAEH+WzXTf8hCchr25SFCZHF/ALDE8YzB7s3PzfBU7bAnqJHCl9pnl+qR0SzVSXefqYMA6ADRTWbLrcVF5Dj8uAdqdLsCE4qA6RZy/tT0Y8ec0+oJiCrbHwH6qAOgyp1wNj/u933wX0xRKzwm5XT0S5qT1c4VTBmng+691UJD+JwaNq4EJ5RS9lwEXwBEeL9pBM6gluXfmPv9xBcxv0dQPApXQ4Jp3pkJppaHBJ4ks4IrZ+yVfHuAnnVCjbhq0MOQM7OZxW1gu2mzAH+1sW/lVrc2EgWDXCScbohlOiLPokg==
sig: ZjBIMG5/f2ptpEvTDWTYn9ibZzcwwwGvKjskfNG/OOILk+OWcO9RlQXAe8251s0p/CxcTSlxndrsE4ehEPlyAw==
