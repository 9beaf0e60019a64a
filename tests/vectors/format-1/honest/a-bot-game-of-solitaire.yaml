---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
level: easy
solo: insurgent
seat: soviet
key: qtlG5GRw5smSi3z8v8RyoAYvqW4TMH7hcJpwzsl1Lzg=
salt: TKcH0zKlnxYPdRkWC0MRYC2rz0r3nfJnAX7Ngee3cng=
lock: uTfc6p1dt91E/li8L/KNWVk6cH7G8DJtaHGFzInlrew=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: 8GImMG5rkMc/bF4srR1KqpetuTGuMw40O6G5oQddkmLCBkt9WY75bYJKPM6iKmDSHk2nt6Ueupp3UkYQ9cbhCg==
---
entry: 2
seat: insurgent
key: qtlG5GRw5smSi3z8v8RyoAYvqW4TMH7hcJpwzsl1Lzg=
salt: yOxkNGBMkOQ0sl+19tD4OBnlqtw7JC0xF1dZy+lFuy0=
lock: h6HWFZ3EHU9lu7GKxGyAjZXFaB1XhGVOmfQ9BGtQnQg=
joins: CdtlAoFTazP5kuBZcmq9JgJo7LVeTpuARdJvSZKFSNA=
sig: j4qkZe4GRfuI7jJbh1iRqK2R4oWr7UsOLdZwHrexdY1RSQy7JGYXqVSgbwQ/KRmqVgQa/wyLu2uPAVGCQFGYDw==
---
entry: 3
seat: insurgent
do: shuffle t108
prev: 2tnJK1a1V5fWKVsnwELPs5C9UXbU8tbXAlUdGZTxysQ=
sig: RXHsQXVPRboAM2vig4RhRhj11Jpfq/BohHV4Gi2irneWfCsjPCkbjAMc6Rp5wFVy4YhDO7hwJETB6dWDeXROCQ==
---
entry: 4
seat: insurgent
do: turn for plans
prev: lVJNS2bNEvVOq1Ile5RPsCjLFT31k4qMIR1G+X4y5cY=
cut: qPtaYo9ovmUO+q7NECmqclD8h6dNw5icWJflzpYfupo=
sig: U2x66qhtXwwBaSkkl5xt5OOKNTYuAe+0ocoODd0XT6MgpuxwL2HFP/n86YMT39IguGPvzEHaZLvd+a2+8qhMDQ==
---
entry: 5
seat: insurgent
do: deploy t121 in farah t147 in fayzabad
prev: iGSJvDUcLJxIj8y/G26K6JTegmfLLjg5SmRHSnldhc4=
sig: iBSSo9OlWZAjKGn4dgMvxeaycD2VcVg2ctj5P7IW+uUjQJcNnqtgdPWtR5B5m81C2kBjYUrUoqL5Ul7Ne2U3Bw==
---
entry: 6
seat: soviet
do: muster
prev: TqUjbkQstZqslVz4zQzNFmCOst2jecHf6kf9WFNvGGk=
tokens: 5qxs8b/QtfrwkAIYmTb6WZ456quSYYzk5kAoCSuDyA4QvFWWNv+Ve1iV9aAQFZA1Y5QHPt8KwYyRDviahw+1QLpwsX4b8cHZsA/yPmjKmVz8dqRqKHNYO/WyDBGAyE4jULGuuE2fjZB9otwk3aHO1I7CRWvq4/EkIvr0fc44CxiWcb/m5lyiiPWn0mTDCEK4eiqo90G+TdZgNzcncx6+TAz+MtQFABd27NdLZPKOK4SSqX5XWDMcDqK/MHkZIXsVotKM4Ot3BWWsKPpayooOOE+JJSoFFQzLoHRx/fyjLG72jNXGoN0VU0phpfIz9BtUM0NdYYs8LoAfibbudLguDrixcSi8s1p8rqy3Es1IBVa5wveobJHW+pz5h8TwDEYE/BNyFLV6fcC7spBB4QxoO05KffdpnCLn/SwQ1/eo1V1a9DuhKn5EYIkwb53Z3GDKL3cwNREX2g5ag/BtwljNP3jI869jXsck8qw6wnJQb7ls+6A3EUs9ihLNhj2Gj1Jo1jE94AITLWR5oCseH2QMyTRiev4xTE6/YQHanH5BkS5IqEaSVR/9NvqJ0n4C+9xR57uTqZ/Fftm2UR2Qyqv0T/YbgxHSrp1cwS6MZ/49UQ1qq7LbCt29q1bLHXErLm8lXnIdZGk0YyTRTuD5zJ/VxUOcaluRLWL5/0EyVMR55HIyoGiiG5Cr5xkGTiAlEB3v7FJKZBi+o4gX0s7OSOp4PHTsnPlh1LL0skDVmqm4BAP8tgyNdx34ANiKcojadnVfWHPW7O+zwDITwetW7nPtz500MbPC3saeNH34tsMmwkaYZK++MBDXlDdO/PbFF+2FReFhVio/mRQGel0EsDt2GpaJAELdd2LTtWcTs+8EdwngYRNkI9afVbEY544QRQA9/AcHTr4z3b2XUe5Ja6G4ju8nmAVNYO2z+/2Ir/0rqimEZ8UgItuxeFuiQ7aUGMlHAjVv9XCkSS5MsBqcp3huMkY1PxLtF+E1XZiGje7z+fo/qxmDRNU+kUg6QWI2SNpCnA+aGo3cZQQ53uztVqwhIB9XZkf8mGR/khpcHXK7NCy0KHq0Se5UwxIK9fCRV5+OanAaF/oxXnDaLU11Jyovd0SAxuuEGQNDXOxlhBzh42aDFy+ZsVAZgG+ypHEUMhsemlPYLHKCIRW5ynHg7S0L996kUYCvfyIb0OI9J9ugKDw=
sealed: B2hI/YR5NnOcQaPz8ZqlErhgQM5NryqayiEpr3IquFMnzIUptEdodIaVq3F7nhrZPFNuF66jPek+tYb6QIPaCqocCV11H/qjQvdww1tUyXlWZOC+PBOMG078IsYl+RTkVf8PvQ==
proofs: AAAEAA23KPUctzJqCT9UERj5o+nsVqMpr4cvxVi3kOzDi/weBXimx2dv014Rl8tFvZhORqB30qPMD438p560jkVluBUD1/qw4z8e225gHkNxuHpjcS7lUcgYEA+uoIjEs3c+xwBoIQSkR1t42iNWxrf8zMTc4NRaw3sb+umcI+feoYdzAXQpJ0AkP4NSSYqgzheRs/kJVreUxhlb+bSTsWCxdo8K+tH7FCFYuz+O5EGviq5VvH1TtFpFGPJpuC4w+BixNQQdKq4nQN2fsTb9uMZBArcCmZjhWBsvm3EEfJ362INGDJbrTh7aStWgQF0w/ht0SV23n5aOJ4Y7Qwe/W2OZfqkEQigjNeqHdzmY9oZ6TV9iWN74ATIdBBo5Rt0z7kD7EAGi1NLzRrxdSncWPC0rnHGO/QJxV/XbuhjITSd7cMrSBWTxL/eADiRULWFyQG1urqitme6PThQbsheoWWWXIZoLr8mbp1XQEzwpR7JFskgq/wAepQbypCxhASDoHGr6TwxuPWnJGxYx8W5i6I4fL8l5Zk1YgzmWlE+ZZeyvjy3WBJ/HB9Ps/Ryo1l9V0nuu/1mhoh061sg0TiI6ZrCT6vsOY2MemVnOkHiSPn8GCcqpXo0bNlKztWFmQQHUa9e+nwAJQEytXXAnsLFCCMWJDZNb4/9nnQxsXEpiua7JMLw8DIlhjHZiE5nTj+KJovf1BcagB8WXm9wi91ovhtTey/MNnSBQoY3A+Iqz2gNcHasn92quDZL3nsn26OdiuQTZhQjat5KrXS0WXDFjJllt56mZav+/1cQfgBPL804xLonYCaBCRWvJJue9hpmkPOcNliubz51YzmJeicNc4xiFJFMFHTlhnzL/VQf+SmFUyTtvpNw/bRGLhNFaEHQUPkSVywiCDibTS8K+1MepSAKENw/HPu4vShqxyNtoIwqSClTuAojYzWWuLQVp5CIIbICzxAc5nXOLU0FYHmYaRK4WRvoFo8303NtM5fULqQ9Tf6OyUd0oYAMbR9fYrItckvxtiQZgoX7mi7Wp50Bnj0pCmyVX+2eRHRZDpJBYzQiaQbJfCb2ROlB8FymUVOM0zK9O54ds2g/InD3/GQOnkFeFlcsAi5pjYFlsKGsmoJk8+VVJWhYLumVp0Cgk6A1GnwLIzgPhgbRyRV1qgArsusGg9HTMDVI22UVTJky2rXE1BzuYDeYJRou9xUztVj7Bwp3ZKA3AuNCxW4Emqz0IURed6KIBYMDHOBWUdA3/AiZ+1EP4AbSp+u5W/owG48fhSAfpeARABJqhWfYxUHxBEpYVLrM06XD/HSLJkGlsXzjES9cNDt0bwbzMiZvYT9Lq0neyh60relnkgtZ08iFzxEiRgkEAAAMAD4TS4eKhY7jLKn8wee5I0I5ac99bUEc9237IS+GQ7nID9gk8osRUPdilahRwcuDAQC6PxJGovHW6pxqCoh76EQkuZQgbXtVdyhzSEMZrpur9suF+stI25lTWsIeR+9oADoa4wNad1czBdfEKM5N/BCpE0ckT89RsF7ZxC3e1zJoOO8xPIdIn9MMpzqK58BAPUhw4OQ/9KoN9LO6PNgSoYQf+ynYf+nC8nl/Ihv2Pe2PJlcQMSKKMCwU2i54k9D6eDwg808LhN2t8PTwHhSIsuCMCjhcWOal85hmwR96kEdQFMfMBVoSlUrVxhf23wE5lxFofiwvIAaOOiYRb6g6PTA8rFYCEVaDVL5UQSAaY22FhYlva/QeP2A/NO93JXwR5CL0ybEmmxaRq9gA8eKUw26cstu/DdXQIj6U/IbAJp5AL1YXlA7cP9KRefQcIj9wtc0gphHLAkXNIGCwORj+uVwAhYKw23WXbsPyiUaAEPJSjqPjE6U+6Czmr9E4+tYh4BL/ZoPz+aK/e2ebnISeE8mAW62C9p90GOo1OZNoIjRwMH0UgA1Ffh2d4JqGpHy1CwHEeZfWW9+AVEC7whsUbbwFQ2hEecTW4+7k9fFKLc1/AKLA6k0ANih5a52JQ3ZIwDIgxnLc9jwuygjAl44jYf7OgQAuRBW1FmJXNW6XyD/4PJbPYx07mrxFdNF6S4M9zTLYlC52Nzp6UsAQlzPq9pARmx6OSmzh3JT7BRJh+GZFkzimix4jIjV7cr3vboBc1DGdFi1aF/CgCynk/M7ot2R9w67pEjBfe6JBdwAAtjYkOaT/Lw2+4LM3PQBtBCmKy/0nofbOPY55g9tzORgx4LgX5wsZr+CIn4fI1zQzHmPAvS4fcUZkLn4CUa33u/onGB6RcrZ7H4QOg3P5mfkxO2hAbMrPfrhS7QiBbLT2jeHEHgdDgqDXxRoi4wzczn88j/ccVGO0Dm46XYzTKyXmi3AZFDv3X2lQmKCESP6VFLN2iCw/G1MZJmqystf1XeecF
sig: jZGgSN4h8Pc2IsU0Pg9K0e9d6Qy4N4KvPCoOCG5tawl9ymXLdHAJn5TZIptTuFAPcYeuBY5+NGa9QwpOqzKuAQ==
---
entry: 7
seat: insurgent
do: deal
prev: phwODS3TvIn/R2qeX7Vnll62AiDFv2tjB2T913+d4es=
cut: zYu6g9L0/JFTH5dF0Yl850jygq+bs7Ljuf9Fb+MOWCk=
sig: MEjGgvkxTvzb98zm/obQbSYjNY8bryecnhWMBD6graDMOhvz0kcjbLsPzY0cXdeBUV3LsNHXyGzXPMQUsiUeCQ==
---
entry: 8
seat: soviet
do: shuffle t157
prev: RoxdpNVOy8Rk/+y/xG2NFbvkRxxp2fE/l1ojtGs3Pck=
tokens: DumSh5tCFoGNJHdzgA69LaNDy3WfvOT7wCYoeo0be2p8qB863b5Qpnw/4eRcFVan/Dp0CVBn6cDEhKjhQTIrWyqjQzi6B/Epc/L4y23j924eGw//EdHRrGNBHuSSXQsdQr8nzAElowDi68XlqjH31oj5IDtL5nxMjVedQjdYWXYyjyFxRN47OyMOYtOfTOF7EbYLSJ+CcW6fKWnVgCtIajgfWDttudxW9MAJ8dda5RgA7N7VRzBSrEyTGA2LIu8vNGdOsNfc/Iv/BB5urIba508VX4Nj/rT3HKxhTFu3vik0EsaIly6QadyB/OaMYzvzVmBq4bQgQ/uPU83fkuopfTg4DYtmbJ5sa3gMhXlK/DVjeJZ8puRoPPBvYiZ3l9EWPLkFif5ctL34z4QRwKkdVapsMq0LL1erv2UEGqWI/zr6lv9qt2kbDcLGgqP5/CkRSNdIR8GQal3cCTC4YrlwOtTvzdDI41ykDg1ubCpPQBFIITfts44jF5wGw7kZ4E17Evw2uvdX0AFEN+o6fg9s3j/BRB1wbAXeE0VTMrSIDiwkD9yW7pYePommxwW4yeDAbiIaGzbnT0N1RC2oNvxvTqz3chSq0y48D90qWEpJHiWBqzyZn0EWwcJh8SPwaL1V2vinHu3TF9rOND8wPhSovLGJ36DY4CVvcpn3UyZaGn5akc1V2Qv1s1YL/R0NwaamEYbnJ8JRamO6rlTYNGjEMHjYaEUIpF7MLn0eJyS1vZfr2cJqfHoy8eD/VVOTodIu/IZjafvl4dQg90vTtI0hXheFChcRZm4JK/jwzGr2SDXohWAJM1iOFDstZi+IULeeUjF4FNOW+iG8KA6OBcZoBc4QCJEcZLEqv0fkGZoBhY1tqEAvRNr/TwTNVVaNzQcRZPnjmisKKFBS7oTKj0N/SFdNAmFW6sfvDMYIJH2X2EcqyGBevwnhvTnBrmvmptxZaNN++I6kvCgH5mTdCrLmCqL1kO6bGRgXZJU8mlv1DOSA2z9BbEBl2ywJhwO/Ic1iXBLvD9le9+VUGkZPqbWracmWyUiKeBnKsgn6sI8ERRCCSddCPuStdF6z4BWz4JBY/iEODx1g7r8HPmQi99mOMvYpkNfy9CDP77vuOdXdXWvXwCPqgnUmeHgYFDoejCMZqMtBLdmOQeo8u20ceL11f2vzqPi8YYc1+lOHxsTdjw/AzDzvrcC46aIds0KFNepI1e+WanGryl2Y/+8TQU74VTZPWDjZ9ee66tXqZCyhcaOhipxZao0C8NkPKwaqh6gq+CkH16sXDGLTLhnd3JfHRzaw21xCf9RHOimwevUyYCQ=
sealed: qyVMnUN0hAFLEgYCTs13cg4z7/K0lgtddl3a3b7tU2ixVQZKyOK4cq6gGpLd4+ivyHgBLmZy5XPqcGdV4eAQJSNQP3PgsUt+GYlJm6xpYXA6KgLuZWhSSrwEqL4O8cv/TG6wzzHPbw==
proofs: AAAHwAL0uKWhl9IlDvC9cKF7+SM0d8mtGDhcT2sRwx+NR1OJAeq5MLZy4AEuR9aGNDTZxIv6W61bOEWszfQyY7DlD3EL2FEWp26u9BMHPLqiviyDcxJCTD56bDorJ/JMQwaSZwhA65Woqgx7ytdt/j4s3ScEjEhz8L76o2JfiDDMzKgRAahdR0wQAUIVsokNhZOYnN4zNZok+1a2aK4+mGgmVtQIqEFIGqpJRBKs6O4ZRqkxsgCte0+N6dc1FhDnSP8+6AWvkMZYGyX0U5F4d1RiD/iGOIV36Hsp4cJppOZLwxZVBPxfV3UOL6z9WdvJD92oT6fYCIMjm3q3szGtSP5EUJYDOw+HZwFHYirlZiDtwrbM47DfHoR4zc4QTGfysdcznAUv07asbR5TvwVAZhAkVRyk+CA37d41MdUykUGP16/3Astaoo7UPRkaUWqNPz5y33ZfGyLh0KzSFPYr1FZOSu8NU/Q3zIJLgpcNGMYIF7Q04mB/i3bnkYeRYEM8aSRmEQPjiy7SmatXfBv/gL1B/inFVXMnWoSnKKIQsmpsqNg6BPKVAED32F7KN90EztqgbFqc45lt/ZFoJvKbgRXwppsN7k8xJ3XBMRGJ8+Tud+/SOdMwnYBb1C1crlw9tSGapAYUgHgFyiQFZgxk/AjnLQfIOFsQyqE2Yq00VOt4EKNhBcOWIUiMo313PWTBAOmwyrQKFl9BxZueQdCpcwK6ynMEu49C/TM9UKD8JrdU9gZbKveDz1SDFEFCi4k6Em1jeQtkzSeY/HmpPLfxLjUmylORiyaxHj066o2rNmZmolSdDo9rBRNTXP7W1sLuJUEImqvEwVdozNvW2YZ1BoFkuGQBLl+bPAFYHRxvrgcWOrp2u3DYD07oaoD4gteoQ4LZNwKHS+1nzbwEk9Ne3R5aw+p1npafECZtPQ04ZyrC52DqCV2e/Elp3rMwaI88PPUdtHpdYVVicf8YUMFkjkwLIbEIgwOTHXrTdTyHFxOIPMqpNs12XXgsREPkbyd+F9r2IADq89KFjz/TUXY7yMCP7Dob6EljMymLrxOC4LNBfUwGC63EHpoBHNCct/1Cl+v6LYML+cW7rFfBAZQwXmVuQcgGKHf/dh05NKEtZL+bCn0wlu1lJ54X64FFVlXxOCOonAQH6YWTMvOirEm51e9/wrDQmCqiomWR/xx6UpuZwmiJDy4alclwMZVjwn9MZdE1dUa/+4sVDCuHiMmEM1gYtjkFYlzkhIoYuzqetUMSukFioxSICIw+/GliqiNt5DK7lgDsjajCnx5Go12EOKLemZ95GS3MOXmpfacNhF8R1usuD7GFo5CwK0caMdGHDX/xzI08Fx3AMYTs9gJjh3Vn3uQJF/IaQUc18hlv4XYi/E8K5bB40MLWUOQ+FaIqcC1XcQCAR3BoyMtkISTuCuinO6M+b3Ixkxty5CQvvANkPAbABJ/G1dzrIsN0N69NjzPC0TPDQE7njxDhGGQs52S6/fEFTKjc/TxJwEuodWgW6JQ9FUgej48pJx8whj/bJWJ9Sw0tYA5xR7Yef5+oYkW5cNgz0cpkdaAGAw72z8MIWb0TCcg9HESleEIJxkeLjGyrcTy1KYgwvXFpz+SJN2g+9fAE2fPqOnZZ6tqk9rqwqVzl4BORGhJhucV3LR6MMC6vQQQd4CGxammTq6I5ZXa/nNkzc3jwS2P6tGFL7EYZthfxAsZvRhShPRnQmM3uel3TurB1trQdPYvFxQzFMmGDwe4LC4KG/kepy5M8mK2wL2iS/690yjnC01cSFE7LszrvvwASxoqChvxgpOoLxAsADBbmtPhV4Igt5Nlp/Qsv6MfWAHcdbEdw+tmpkB602vU74cTX7KfEgBNdOh2sjwF5vzQAotfthQEufN/73IPBXW0I19bEkgdBKn5JInylpBYJegiuMbRqxWjQVSsI27sDJGyEvoaCS1W5AuXW9rkjJ2XrD9d3fu8pcNGnrMQ1YZdQy0lhsCBiOoziBaOpoguXlxcDDithxh+TA4GtfeeU+a0xYYtYsAm8QfkxD1p93vvmUg9L1R6+iwA2tI/BKsw4k7p9kyhLxRhq5y6/fMoDKpT3DjPjKlU0hZow2T4SO/96PqHskr8llr/T6ZOgd1veyZkCDJYu01t7wKiOkudxsPs/JHLIPJM8Vu6jpvIpXrLHIwOjoPSkKg3ZadhfeC9hfAWVW5EWp+128t4Mu6DKTrgcCae89ECnPRC58Qs508OvRBfXF0ZqvaMDLhgf4HvjZkgDI6Iv8GTpPjz/m5UPJu/Xkk53S0SoWREfZG9jdyjKnw2tjlhVGuvilgUjjgvBPPIG0E9nUJILdZBlq7tCCQZPAcuiPq2ClU+M77G94nGCeb0TTvadgQY1tH1kPYb+EuwIr1HBamtwh/yG0ZLPaLQiK/hrzDSx2ALTy8XmABfsEgjDECMa4t1byri3b2/74m28vSScFJ1CKLroypowC4vEDjEOThgMv+laxYrqEpN1XkZ+Ep1YEnDWwucJJrKK+XgHulAFObSo7yNTB8/PROUhy2MxmmUXZokP++u4WYhYXwhtzFJFe4Hk8KmRv24bDUOk4IrhBqFZpfHpCPWEgdZRDirVBQwqLghP0UNAZOozBr5gw367iHHLi4COqcWq9Pc=
sig: tb+CXqAp70gLWqlNt/vjB9u1K71Ka5I8Ux0AU92Ag4k5x+dWb8E+Cp8BVusuHgNQrANbwq0q433aMKenhP0/BA==
---
entry: 9
seat: insurgent
do: deal
prev: lvUv4JoIRVlnAWqV7xm47gKzsaxslOX0KQnOalHOCLQ=
cut: +BoNFmIdYqHePNxqAxleLZNOdheKgbjmL3YcfZfc12U=
sig: K07iwqAoeIh+w3Lrpgmtty9UHvb+gSicYbbNzeFKwsnmnpjJqS1Ple2ZfEV+Lh4e0rz2X1W0zfoM6+kDAE0KAA==
---
entry: 10
seat: soviet
do: mulligan
prev: lBgTHL3whX96SXBhvZecNNmYVYyIbNj+76IsPe06158=
sig: hc/2fAs7hO+TJmW7+LFgVpthYCBUaiQYH04Rv+/U9+zcqbYx/ushXT0NgTL6JUWNW5KL1SOHIUl3pcFBk1CHCA==
---
entry: 11
seat: insurgent
do: deal
prev: Ia9nmGE8EXWTb6YnbS+ecJwIWZrWdz34ti/9jz+SlyQ=
cut: OHQVWt41Cp5zblXVrK8PosnoVMBO85NLQu95cRZ9JPI=
sig: JpQ7puDNu2Ej3rky2tBt3KVS3S3WrP+z2MmgkG81s76teBCOl5Q9LCxuJUExF9Yy45St26wnn+GIvEC5pKV7BA==
---
entry: 12
seat: soviet
do: restricted discard t201=infantry
prev: 59ZSleLm4kWGVoKkS63q/qct52Cux+Ir0rOGUyrz+CM=
proofs: AAAAIGL0i6Tvxwer2VfuWHcaNDGpI+LjwZeIDy9duL4jKjMH
sig: tu47pQaCGbAsZ8lmY3qsajsYxLq99kBBaumnjH+LVcJpGy2BxiQX76x/Uf2wdIf3/3GoMklFW6mneKApimlEAw==
---
entry: 13
seat: soviet
do: move t170 t174 along termez mazar salang kabul
prev: iRDGJhreYt4ust+BiLMCDcSp4s/Y+aTxRCNmC3RdQ+c=
sig: x6Gt2/IRYXN7vbIS8MXKmkIdCStNwn9umS9YW0Wks2svF5WWBwJH7aXPZpTVULyHBF30h7zd7NzPFw+6O9AHBw==
---
entry: 14
seat: soviet
do: move t173 along turkestan dushanbe kunduz
prev: KsKKiyFaossRJTHlSVop8rWY5BSZAg2xKsyEvvnqbh0=
sig: l7ClInsZMnD9zCI9i0+d+kMGT1WbxjoO2mvPFP67N+0G1G0JueEm1I6fOjU5RGegAUTzaxkw5RvBJN6dkAT+Ag==
---
entry: 15
seat: soviet
do: move t176 along kushka turkestan termez mazar
prev: SIjiKLm4nET2F2EPDdcgBPMJnhIMIkgw4FQVi6mMlp0=
sig: +7US3A92TIukH+SHFXkGTZw+2lJZk5/dMnfJKnQjsDmdpbRrfIa5suSarLefg8E+gVXLYqAg1LORTfZJfHaqCQ==
---
entry: 16
seat: soviet
do: move t175 along termez mazar salang kabul ghazni
prev: 1aGKaFRWnILIQ+boYckgyUNBcH372l5fcZEG3hwzMwI=
sig: WbJ8UOxyhadFBpizM8Y146cngPs1THYmwPhOqOmOF/tTi3kPGs5KIXOQMgEyTSbnYBkzB2iHEFc/DE8/R97xDQ==
---
entry: 17
seat: soviet
do: move t177 along turkestan kushka herat shindand
prev: RnxS9mEX/UgK6k3KSZdE2y6e2cjUc8Oa62igb3VyS1s=
sig: ZUJy6H2wzcJLIkhuUPmTXDR43i2QzdVX6aCBqGiq/N+vGLDrRu83IhIMhzJPedF1qJmKdPAuXOKPr5uj5cQNCg==
---
entry: 18
seat: soviet
do: move t169 along kushka turkestan dushanbe kunduz salang
prev: W2CRrbGCL5zCfWxRhCxhgt0fsnzKDwFWT7o5yMq9Sdw=
sig: w6/1CkELh5CGps3Vpf/aRzbSHnitQOAxTnCK1OjkmpU5WGdEW87oBerVSfyz0y92jeCDEkBf4lOdJNot9rDeCw==
---
entry: 19
seat: soviet
do: end
prev: KuZCJQgHkOUx6KXR2zDxRoM/PriHryLogsWY0OPB6YY=
tokens: pC4YRgKK1iTanlB8GMRKbLlKDsZr2oSkE/wrh8oYG1lGc5qEVcwYe5WsvNxtCOJ9wOjXErwOnsZogAsdN6kUeuitFsJS3MAXOa00qnE3fLVemD3RWMsXIzDLtVzEovIa
sealed: AjR4Yl9kOd7l9k3KPnA4NYefoltbNb3UakMyCphg2rP73KqNBOkOu6r70gK1kT4WOl2wN6pAcJ31qKRhlAHeHBSDj+XHoCx8ySTd
proofs: AAAAwAl6n3XCQ277AonAyLt0XwkDsuQVS8zVFd+OVVkpFdCMDt2k78igu1qoZqcXI9s4r2mhp2hJMGX6q17FnsaA694LI5J87hAg1A3NlxVukANow9IP6uMayZEC1FfwqFwi7gf8zEkz8WpYnJ6J757H82dKFYsMpVccaF6u13VF5Dh3Cb2uCkr+H1E9G1BkNzKeYbqsVFR5bC8Ih2j+8h0zMbEEUQkK7PQr51EUJ7RLiBuWUxT99FmZ9IOEk/nOUZwXyw==
sig: UjhLGlIxyP7mam5Ueli2dk5W3IYuLvxXbQTJnhp4CN229OQnWeSZBhwYrySARwwPbgj7ay5UnKOoCxREtASlAA==
---
entry: 20
seat: insurgent
do: turn for plans
prev: iODjlNXyIZT5msEXyO3KcY3xoR2i/j4T1xudlyhbx3Q=
cut: ntfRcvBUitPT/RXfIVXP9K5a7I+KTpKyV9MGhMldV28=
sig: Y6r9fcQpo20vXBlYleeHZ0/dsbVCkG4yRaEI+62oSfAe8TTtrxaNO+3wCP8xJGw9CC9vaAMJQafjBFMNDw0gAQ==
---
entry: 21
seat: insurgent
do: play t73=call-to-jihad by posture/grow activation/strategy-card
prev: gorP36CzBS27dfZsSGH/G1yLZZQCVqIz4XNJMmgqOEI=
sig: rNQ/580q5Cvs1phq2Cisv+2uoZRORbJ87tS5tZ4rELCksFmaj4SVrvtboXYvkeMyEgbFsJR3kEuohfIAI6VuCg==
---
entry: 22
seat: insurgent
do: target peshawar
prev: bXom6rXZJwG5hvaEmBXjo4KJQ0Ix+PZn+EDnJ8WpZLY=
cut: niMMlBjp8q0KXVHoDfMLtOp9mJs0Mn4Xg2tG9mBYXq4=
sig: FnrK9SxSOAhc/S46k0iZ9NxP9Ew39t9WGA+lZMnqci1Ilxnw/I10ErWnNg5BGKg1Tmi2zN2yU8hLKvbYgyTaCw==
---
entry: 23
seat: soviet
do: restricted discard t193=draf
prev: 7e/lnc7LK5N/g0NodayioHJlFvyPfP7Gka2x3cyymYc=
proofs: AAAAIGP21gse4mnHkuIz7nDw7dVShiFPW9Dgg1hlAB5pOhIJ
sig: yQrouGPP+2U691SXZSFqIosZe2NvkgkcJe8cuR8AB1mu0PaduYM+vnFq0nzq150IrjPMbXdNmZm6FJPYXT3SBw==
---
entry: 24
seat: soviet
do: posture t213
prev: PrQoEFRMdNSLau/c5QPLMDNjXMUAOmYjgIQGywlTiww=
tokens: LuXoll4vhS7WgTBGw3AqsFkjaqD8CeRf8lKOcqS+PyA=
sealed: Tn9ZUZkUCOHU5YhiJBtFCik84EKcUAXYjxXpLurS+rHr1nod911q7eE3vQxK9qBQ8ILiE8Oa7ZTafAJxzyQV0WfIwNeCGiaqtA==
proofs: AAABIA1HTXm5JNye+EMh+peDiVHbLaBQOtCFcXDLU45TRsnjAJjs4kZe7p7svLOdBTEERXMcfz41tt7tsyd9gmGMdY4LXE/HtMgqVHNTq8GqkIZg9BLmTpcxNm+IH6GONcdALgD5f0YapD304bZKNTVgRAB3ebucAC9cY4IYfMgn7L0DC0i1FRNZfKhvtEXgX4av9Fs53CF2YIPuvLP2qVFKl2MHm40q8c9Y3aIMouGcaZS5N4txa4AlMEfCT4nO2IBK4QKfu0Y+VOb7QtENFce+UCWPgiAj6kfXIRD+CBc3SUamBI7rqzjg3o/38PPVyTmWgpSvdWOVHj09V/E5AVJzlk4BPsPciCR4isTak6Ub8MdCpVem91kRDLGy4PQBU4a6xQ==
sig: nLdCNv3+oRBlTGvExn1fIxk7GgPBgbSNgYQOeHaFQLdOLnge4jT0vqMW51mvZPYa3mD4qFLoJ/uLXLMtAKC5Ag==
---
entry: 25
seat: soviet
do: posture t214
prev: uWg1M4ri8mLUW0zFIjidlbVs844s/fmm47GfwOkKBs8=
tokens: mp0Qbtu4kt2Kyqe6gcYDWS6aaH7eLwbsPerugRKcmw4=
sealed: pakfD/H7tjycd5t15uA/HIwOC7hn8PwLOOGCyaiVgqfj/EJsnevrJRBnCDVSrAb78dn1OELJdoRcMtalPNY3nbZO/2/HXCvN5Q==
proofs: AAABIAihDT5nfDWRdaXwfYZUNXZt2xsq1uYZFzS260z5uwfJBHkAhm7vXXsfJUb89M/aZ8CKPRNx1cHqxsB9raaiPusPioe3XksgoC5rzjOa0vn0ffL4VTYR8mDOxTPQKMjh+AbNuaJMdfWZidRh2e0kvoR58wjdD5/qk/wvFYuADG5aDXP3Cb02UZkOUt2Eyadv7Tal95d+rTZfJUJU9Dfq+X8ESpxYiMcHdZzzl6fDrsA/MRSKK6IueVn5gMz9WmdyiA9MsD7aC6DeySqJ8RmjkOnhHXw+N3icTrJ1WzYOY07lB3VU/CHF2kEYQ/qPPRTM+e/jKq2f6Xo3FbamswyA8CkAzZcWMcfDGJs91arLjNyD3ypeXACqZRmX/FCzfsvhQg==
sig: EMBjNhePtzCvMXumhEkN/oj2ZFXFjqGDbThlIBzLALKs9MiEihQr5ZQUNTO6E9ufbwGiImE9LczAZZgqMKH6Ag==
---
entry: 26
seat: soviet
do: posture t212
prev: NbN+09V5sLGpm2alZwKdq1iAKoA0hFfyvksIg/drXxA=
tokens: AvIu1TxvDJOgu/JnE0qxA/7cTU+KIbEmyEuQQ0h/E0I=
sealed: YjFVm0jZJyh0kXdNAtaaXjAXzc+PSYhOz0MPl8VTMf/40gr4mOWItldac/L6Uh9D82x/h/vqt2c47MrEjjp8khnc9Wrcf+O/Mg==
proofs: AAABIAqjfav6Plc7VZQ1D+raSHSwsLwMywW4bRMiPed6B3U2AVCWiNHQ0W3goIwPSTlCYLIauCNagRt0kJSAEwkO8HID++VsMn6bdOQmQvKYW0NwC0+8yJ4Urtf20yNDAfy9MgXew7ZTVLMyFbfefRp0tXEVUpAYlTmt5dcVq9167iIfDbTvUWXkw/kUtfuQlEFcK5miX6wBewNktpO364lkKmsE5p6qAWSNB8ekBipH0oYr9xVQUiY1KzdZ/q0Hf3zp8QDR/7HS6n7iN26h+5cSnwwLZFEQ+UYmnQUh7c2xgsiBD0C7e13H4/kkPcA8T4uhPDuFY7Rb/8BPIeHUCdw2ENwDMBNsV4IZkw7FNz77Gd2aq2I+0fe55ZeJLrhX9y2aeg==
sig: kXeLHrDumuRa74EKsj+SVz3hoH5qPTUvqfa3JqDGVljqSGr6uJ2Snne0AiMqPoWyQWoWWFZ6Vx5l5BKllbuvAg==
---
entry: 27
seat: soviet
do: move t180 along dushanbe kunduz salang kabul
prev: YMgt1ivMj9mHPbna4KyhcXhzHLNz/iz6GdkiTizjisY=
sig: W2R3PugGwjmPOa+mzyFq5u8lAzA2u3ECFEifAqKEubwLM+RMU4eShfo2oQcIYsRCyuGGyKF33h40QLzVfCirAg==
---
entry: 28
seat: soviet
do: move t178 t179 along dushanbe turkestan kushka herat
prev: GnW+sVg30E7vWF6LMu01VMtmEWEi3paur+AN+EgzWTo=
sig: JwZ4dUSqZaINTjsomR2MwyzY+npzH2MLFjjd/OsscpnE9ZL38cPhjVvGCHaqZ4s8ylERk609squinOELObp1Aw==
---
entry: 29
seat: soviet
do: posture t62
prev: gPmDsYNkowjRq8pX/xcvnFYSIp5BouKICVG0nj6Pkg0=
tokens: 3EcYJruJEVloSvSUdPCcJ99fWoDpemKXVq1Bq22P0Rc=
sealed: 0p5kPbIhmoMsyh67YYBAK8DXc9NVvp9BIdXwqfouVXghjv3jXXK7UQL+d6VbVnqIYapvd2lqrfq2A0G3+sXvorh+9TAb+n59yA==
proofs: AAAAgAhghEV44df2Al3HP/5yzStt4inXoY4qkje88QvFKIHtAdVtY0VFczJYehATBS8CNGT50vegdKqMqh0j6vDgL8UCiPh03qCZB3rRs9VsKdehiF8ee11EZ8IEwEcmFsb3ewVK1gfBa3QG+fBEFTI100LW86NKXD14WhrT0Sq4FSyR
sig: tlGqsa4SdX260KAK4jjop2z6PpxD/jf2Lf/HEHVLfAbIzPWIGb05uG9iz5yxMtwsoEqu3c2+0FgqGdU8pmY0DA==
---
entry: 30
seat: soviet
do: end
prev: UG6kL7Rd5PxVGnghyyfQNun3uf1ucKhg71NiPLyOcE4=
tokens: rEwVU5NI7ECUkk9TCi2ZfgA7oCSwAZZo2UuNkqIg9nKUIa5BLricV0opypssdb1tJGEVjRrmeIn+4rNEgt4uHOQbfWxIbTO7i51LDigEva8xWQeFVxiJokkTF69SwkhwWrzlKAZTv5p8Bbf+h0aT2H2/+I7ilGpQzZbdo3smuiT8UxI9n+POaverF0v0KeIpsG72FD8Srg7yyVVr1u5UFxx8t9D6o1yywHOo1HulNnI/FIKFq5hpZNUt9LLilU41aDihwEtgGSN8NixgoO0Azm1jeEFd12AvA6zHGtRNzwoM753l/2lpklgfXtueXytryMxhEOd+fXhjfuwoMH0RDNqPtQKKuOnCXe7+jYjZUvrEdoQhGbTksL3OoOpNGcFv
sealed: RnaaTMNiNLCck8xyFutcomr3S8ZU+naPERorRGitMM64m75xzkettTetXHHMUP3LJQIrQfwgiwPLshbvK9ik6plqkwOXWZ8hQ9WUwGmlKVdk
proofs: AAAAwAjnwsGhn8ErcYxWlK9lQzW0cwvsEz8v/HlDeyIDXSFlAfYYzVCiAlOO8tpDbKv6Ftdkp4ErGgDIOevZe9ihFVwHMT/OVPPKvn+2qcPBrlka0udbEtDKGpIlZ0dqWzHc/wiL6VirtGArIWo1hHO3IaAKmQBIEeK2fBi1yDNp929/CtsrpIMZ6Uv7inlp2N4+VotocbhxZnxRJrsZ+Dcf7w4PxZ8Juekdmb8S3Wmf62RIkNeQEs/xvFD2olX1s1Q/IgAAAMAAPfiAsVUnrOWu6EZvlzAZ5gjICTKX3Uy56z8sa3DdDg86ytehhdhGS3aKbTjUHJi8yIQv3FwUQNagTsc3S8kDC9cvu98HLk7QURHbXlSNZhM9gtKEwiNFbvDpA4KZ4JQD78EXQz+B2a1pN98fdP0lX9iomnpVCVfzUP6/E4vGLwVTNv/gQZyeDOHow8/NSh25xw5CHCzuMt3T3p6KylugDufUmc4o/erQqGN2qi6xcScUpHTICbn18dQsacQC6f0=
sig: WFbBEAtCrqQkcswvlogFEH2G1CoMP8vlUJ9sJK8Vc3HMe+rzNiHqCEjQ33FBQKaZQpl8Kd3MQhbI+YsVR9jTBw==
---
entry: 31
seat: insurgent
do: turn for plans
prev: uamqAveQKXpO+YkbwM/ldOKcg5w++LanUwr8JIPJQtk=
cut: bng29EmCzi7nofSGAv5zUjkwn/3b5EKn8zvAMPIpE88=
sig: khPXQydXH8QHYDjFDv5xrFyibaO4c536ZUJGJSZPLEk0nx5eSBcW9HpZj/PasPDzt2kczCN9g2LXsj0ckhBrCA==
---
entry: 32
seat: insurgent
do: resupply discard t75=card t77=card t78=card by posture/grow activation/build-up
prev: 6ybK7xP0DK5eXXTXMMEhh/kLU8julwwuz+71SSlhUCs=
sig: bzKq1qGtPtK556J/978ChPEV9TSsoEqsWECvZO6Vc4zVm4WXmrnPI67QyPhDyOQ0zuHE4p4HBMOFXWytMfJSAQ==
---
entry: 33
seat: insurgent
do: buy t125 in farah by resupply/levy
prev: btfHwyeqh0K2Swf/Z3KWIbzaf/9tvdNar3VccpLLPXE=
sig: 4x/53AToRyiq0RZYXEIMVmkOBOMg5/eQdZSmzCB7zs7LRzny+BvXsf+/IECBgmeDWr0TW4TRg7WmJmIxie7YBw==
---
entry: 34
seat: insurgent
do: buy t126 in jalalabad by resupply/levy
prev: hHnTJM5cJYMY/JBafFp/NHfh1X8MWgbyLlH7OqfpHVk=
sig: e+YebGRO7ZYEOgnIzCpsU3iUPFtjJgxt3GhEg4jq0pmZfhuFrXPiAB5fKZ7QhkTBWrNmaj0sbnXyP2+TbOrTDg==
---
entry: 35
seat: insurgent
do: buy t127 in fayzabad by resupply/levy
prev: B7y4nU5tyAoGNx4myHxcpEmIqrHpkmZTjgH+L+qFEmw=
sig: PI6RkIIxYqr3qYzwPyGFWa5+bYgevtqyeNjSZpATVjdDv91r29UABVUxACQfvwvj3LQ7TNNBRzOVafkKr+GpCA==
---
entry: 36
seat: insurgent
do: buy t128 in bamyan by resupply/levy
prev: laNorNqLU3yn1EOpfdLLVGkSH6ivIkf0aRhItmMwnWQ=
sig: pkolZGQpPQqvEgA+ZfQFvQDrd+waFXT2eF1kiVT5IASTwk52a/XaSe1k5QnijGqHILuT+WDWezbtF7z5FTuPDA==
---
entry: 37
seat: insurgent
do: buy t129 in tarinkot by resupply/levy
prev: TgEOT+eMQ18ZY5Z9NqrN5vp0YnLpmwr0DypOK4G1h/U=
sig: 5yatfhOXjvGyA92QLYLspDtRuhklqWeZ5EpUqqZXrDf1KQuT6WvnTT+DqOSnicbqGVPz3znkeAnUaHF8wvTqBA==
---
entry: 38
seat: insurgent
do: buy t130 in maymana by resupply/levy
prev: PrQZ1v0S1Z964/NGqftU7oki4NmvIVlgPNacXEb+fsQ=
sig: 061SoItLhPE1RC/j1+bOvcv6qSLki3sY5HlycMFdICTohKOMSlLhf5SOm96IbaTJ7G37k8wx/i+RwIjZk7nUCw==
---
entry: 39
seat: insurgent
do: end by resupply/done
prev: f8/PJV/QWdsIIfCt86uaI6X2yj0WIDOIEkAhi2s3X4E=
sig: 9dgUEof8SNiueq5NeeMwoaYxBfFBPGFHgzgwpToZGxQ2nrSAanluQY/oNsJ5vqkZ7pP8/xPJ6B3Ds+dE3CgmAw==
---
entry: 40
seat: soviet
do: resupply discard t192=draf t206=infantry
prev: i/igU4n9l0HLxwnCMbmPoWReRplMpJTsN9hBIYM8Y0w=
tokens: bNPI/P7yHZjuQZ0snse/EjR6rXSOr90Ha+WHU5RMqQ1IvSYM/uzEvL4LjuL0ld+tlCbJwmC3mR1w1Nb/CWmtGopZhuA6FJ7Kz7UwJg0UQwd55mYlD5hGX5SD10nFw7FojFUL26dz5LQb82VoUCHQyQs6MHvCibv5/McndisvX2ekPitJZD8yiW+dQaV0Uwfd89hvxxCpSCZ6IwinnXVUQC68JLwSSkr6j6meuBuuIrn++F25URUYU660zXhDMsdCLLTOhYC0ecCoyeTEdvUHRH4CeD0fyBZ4gIdsEBVUGW94nU5QJGlo9n4/5KCJX4sakFTR0a8G+SNGqLgINlOxXp4gquO19Oh7N4oYxwSp0NjfIFlpi4G77DN9rnObV6dmyAa2QvdzoAEQqyMet/OzRhP2hCCSqq9A2VUbiIDXF0E=
sealed: WNB8LLRm8vABLh3xavT18PrGjVVusp0ZCNmY2kCmm554MZrVF2nuiY4wAexDHhzgldV/OEFXVLy+6AHXNuTU4HC9fOA6DLgCQWfUXG+6iaNdng==
proofs: AAAAILNaNpOMnKPeOB22NExXPi4yv5cWNQbiMg3I+eUpe44JAAAAIIVDI0mPJP1qoMd5jPe8q9wrbe9AmCRl5Ce/+FHPw6MAAAACgAfwQD2EoQ0ugVtC20InBMt49VcZy+tyNtmh3yWrx+RLB9xS7PU6btSZSmYWh7zpvuXcyXtHbOQIXpvpBSj5sEcH4QuLSHx+BVtNIhFPOnBN9sn8YfvgF2iyp72FxpGoRwuQgrbSt7985YE81s0JZc6vYUbltQuU20DsprvsvoYwCAdJYJQW6dzez9liCuv7ONU5+uLCmshuLPcQW4oUvXwEMAnA20W9Cv/uPedU0dVtITQKwMJuNfknx4pYvSFM6wMw50kwzzSLKzfs2rRd5VPIf8q3p4MOHYkReifpYV50BxlzLMLwRqMjbb0psa0O3KrQ9BpvLpazDH5JQIRSieUM6vOnyRQnb/kFM52O1+y+GYkCGVyUCAIyGHoXuNs47QkkV0feeCMHx5MV1Rf5xz/pMpUYCE7s2cva7Z5B+dpSCLyjracjz56tduvA7M4bFTK0yOpbgdPWgmdm7z+3F2EMAGxLs/L4I6vXfUhRch4IFfXyXSE/SmH2ZMkt8JVLngN3wFrkQ9t4GdvfboAih9DrOebnz84zCDGAua/twbVWAaxzEiZe/rct3i2KDODIQx35iRALjyaTpng1M9uVbsEJWmOvRn8ZGZ7xpoOGINMc0XN8k3woEQuLZEfhng8NTQveodnqTcE5+1uVwL5rxDpdd+JjI2vqoJr+PkHFBh7dCqXBaN5254RUXXLF8mkqVgiUFeIfYTSqHbpc+R4cgi8HMjSo3ifGCZBrhfH5hHh47vQqDCqIAxWYCcH8gSkMLwwH4G83xt55dhPtQH8Pe6gzHWyWiIL+tHy/Wog8yu4JD8PKFiTrJYYuPh5dXNew6WW1i0FXyQV4XORILU4wnv8=
sig: f5HUKoOEO9emUfKxC1HsPpz63cZ5F4tLeDdUfkILRCDjokUkrQr2O/1rwq14fEABmcA8qQkNAKsSLKuY3QZ3BA==
---
entry: 41
seat: insurgent
do: deal
prev: KiqjNC/Xei3+rNOjRb9375jAbRqMmwcV2ybkcFWHUBE=
cut: B9OSrHXSOXo5RbOXI2hlRPAHox6ixwSpAPsg37u+eGQ=
sig: TbC1ltIeyZk9TWS64GdM38KgWZpWVbPXui55IrIQmy0o4hI5TTbY1rV9vzS1MKNfD3CFIuWpXGGpgV+kIqafCw==
---
entry: 42
seat: soviet
do: mix
prev: KWczt5KbUvNavbr1XaBQecA82uXTsbTv/iPp4zJ3hMM=
tokens: qjOSOkYeEJJ80zkTyh4xMSy849SUui5+I6RBtkNfQh7iXgXy+9b6BshL7lUuJ3IINljZrGsXryh+zfXK4noINzoae1Co3gaSZ38KfasR8sAWPs6+bbFYu9NlFK84kIcvvPWfBc7ke0DJg9tJLdFhaJL7yiOtYX5qcwgDO8a/oG3q48+8aAlwEYY2RBBV8E09IBRcIiEXOGkdmoCr49/gfLI5vqV6vpfYkMpItFGy20M1PRv0iBq8ONx89iUpnK4ykumoJ6001Li3IdiG6ha56GHgG7GBQJUgWqG1r6Tjl3k=
sealed: n0yvA0f5Yinxd0V9qxMZrxccG21h+fXoWMTtJ/ytMS6iFR3dHT1wX3WwkYrGRmIofN4wqOFF0WeDCX1UMVvHcoUQrDEGTHDxQX4z3V7W+g==
proofs: AAABwAlQ6zgswJs/o7+QUGhnntgBwAbhWv68OZtAeQYwsdUMBYzzLnpsvqlNB+QtMhLravHYfCX9rn2Csvxlg/MRnGgD445+ZWW5Rba+QuiAfR9QPkqCYvjIV5/fVRXsZVHl7QovGFRWuSKDPsqMvi6Hvbf5D+wuQS8+k0vaWyPlvgAKCx33renSebqUREw5VDI206uPPkrWD+0qlerUKiBJa4ILD62d56DFtfHUwLkxBY9SnJ9EY8brXdnEFgD4qa0yfAz2qKq4IH0jDxYdLNWJ3F6Rt68VlGNxcWkdHGQl2YOHBl0lRkI3RV4UW4zRsceetGz5xMOpDhgKzaMwhhHbkVMAscONFnTbdWFr3jL+1hhTJ0gQtJ13Ls8gWqAS++J/nAlwpnL49+0HCTWMS5PU6YSy6LVEkFeOG0V9O1gzYJGkCzzPXxjDBN4Ii0wjWNrtQfkC7zjj5XVXZ169AteSZn4HYKyjHq6Gkp6DKz8kBWf8bx3pQKnZQWewTrAsa5iUjgKWZWjIkSpoQs/dYDuRmhWcBS2lm4ktAWChxIWAkDwvBuPaFQNcsiH09565SPy6o9ryV8jYQqG1WQCfgtvcUQo=
sig: 3vFGmac92rl5xefYbUdI0aTiP0a0w2Rme+5z4XvoGeePiImWopC+UlSHUrfm8DEDbSdpZts9bmh+dUCEtIJ/Cg==
---
entry: 43
seat: soviet
do: buy t245 in kandahar
prev: IccCaognszbEFx2dcVbhk+1wjIPAhzHHjp9RmJn7+fk=
sig: XFKtqSCEskztJK/A3S5A1N0vdxb99eyFa2t0GzKFplyR080/nx39sZxoLtfsVcRPNfN1ceO7uiLHcx2s/xbAAg==
---
entry: 44
seat: soviet
do: end
prev: pkv2e2q5XS56VYhcy+H86bXhUbQBdU9utaOpiGMszBM=
sig: BGnKrxXyJFYy+l2R1F1O3bcHr+YnMw2b1gFXzb1fyubRRO0oYKA0MzyqNsSRSU31AZDGxmkbTT04yvSfsSs7Dg==
---
entry: 45
seat: insurgent
do: discard t80=card
prev: a9ONCPyRht8SMhpMnWmw2vYgjauUlUrk5rsdJe2/3Ps=
sig: W7/qAdaVDytQSLEelj4y4UVbcLfzAWTf4Ax/9RBcv22a5eAR8EqHk3KX7NEDfvd2RcREW98PUKmH1terxdjxBA==
---
entry: 46
seat: insurgent
do: turn for plans
prev: pW6hL57NDTG7kjUPwob8gFv3h5q3D0ck6LE9eRTrP9w=
cut: 4r2OFgkS5gnK3OdZuURblYF+jsGEp2BB++h4fu9Wnkg=
sig: 5Z63TytF39qVON+u/08Y6KFq2DV2zaTAs64pyj5M7D3LwKqhXGFD4ZG/mZ0cFU2klBZbs3pVVE8jSnxeGZzFCg==
---
entry: 47
seat: insurgent
do: restricted discard t81=card by posture/harass activation/manoeuvre
prev: uQC9w8byw8bJ1AFUjHdnZ7HqvazXF0Uq8iPtdoOkE8M=
sig: JSxbqaQH0SXcjrsQA7htmo1uw6U/T0VCCgonxRJpAhSLy+OdZoJnHYdj07mhhFtor037FUOiBP6HG+2F5Qo8CQ==
---
entry: 48
seat: insurgent
do: move t232 along fayzabad dushanbe by movement/seize
prev: dyLUTXLD3q9YyA15kmZGHW76ck63jrGYIlEyhH0DUB0=
sig: 9inw6titizpyYz+gD38UnVH7bMEZ0FqSQJgRFnMkH1kR85Sr1Vi92aINhIMMYAP4kTxFKtAXxRxmMmobtvfZAQ==
---
entry: 49
seat: insurgent
do: move t152 t230 along farah delaram helmand by movement/cut-the-road
prev: oOteUkKxiy/q5iPAIlaM0ze/DRKy6F+zFMyxftlS3eo=
sig: ZyIScE55MeYXfCAbiqhk6zfSb0FdJxOJdWoy0F8tOHdBfVH/hy2fqpCvzspfOKDlFIHAsoN7eeM7yT2l6QukCQ==
---
entry: 50
seat: insurgent
do: move t234 along tarinkot qalat by movement/cut-the-road
prev: v+1fTWxSg3xJppW+EA1vZmfXbnsEbH1c2Wvg+8J5vlI=
sig: W9uHYJLfRWr2Y8BYo3srgf9gg4tjIEzGZyZ7EE+Kqartolz4Xo85ETEEUovKR6sFogWyp7dewBUjK7uTreXnAg==
---
entry: 51
seat: insurgent
do: posture t147 by movement/lie-low
prev: UDjviGSing/lJLXzFfrcSyKLVjWV2gf+djinNHdbwZQ=
sig: wwzeTCXMjaJIZfOLT2iimkJZiiwwcfXkpHM9IiENQBqtCPFA3/zrUBp6deHQwNCJh1DtISgAi3x8fvlEzI9JBQ==
---
entry: 52
seat: insurgent
do: end by movement/done
prev: +CqH4JpMvO17lLFrvjXi7eePLvjsCppDJMgsAqJZggw=
sig: 2/qdm33nCxva+3/A6cNNPkzhR3q3oEuDmLP0ie1YXgiYlye4fAwIoXr4chZ5ONPnRGe2GYqn5CRSE8VqG5VhAg==
---
entry: 53
seat: soviet
do: discard t251=draf
prev: CwSZl2X4L+0C0NOF64mh1V//XZLD6r/81Tzx13hZ07E=
proofs: AAAAICjMolVbZD2LPrAT3YGA+1RPhfnbiuWpeRlLha0LALAM
sig: KOdMxrmqWA9JVhYUdD35LdBuN2IZN28DPTiDb12C2x0Ly4N3W2Wz0VAoBCR2qINJKHesNNtl1D9Z1henXNJ3DQ==
---
entry: 54
seat: soviet
do: urgent
prev: Jv4RhMK9Nkvgbnk7YEsOVM033eYb6nsAiHg9tDB+o54=
sig: A4n4xHKsAK135E5ZQv6TPdBlHDAvbcCtaFzVDt7sppUonQ4XwKGmrJ4OuUpBb6eSuhCgJPX8rRWe8HgzkZ5UAQ==
---
entry: 55
seat: soviet
do: move t172 along kushka turkestan dushanbe
prev: pkNFjIVnLk+SY1yS0bOdwJJvOgfVdwfpiKca2o8CkNs=
sig: meNO2zSBi0g8R0sIaidCdxTH8Q789Of7+26KRoxetGpNFmQUF+YDKbcBFTs89wLZkmYCmsM7teq5lm+70NcMDw==
---
entry: 56
seat: soviet
do: end
prev: nd2ObX4p3hgA4sdmq7sekT+3ybOwfYR0xxz0uv1p3hI=
sig: 2njhHlYTMM4np/+Qq7rnowmBlTRG5tJSrjzseZO4tUeVs+dSn2ptYDuTTWfLw1KhPv0o06yPyqSIIvtjqvQICQ==
---
entry: 57
seat: soviet
do: commit t172=armor/mobilized with t246=armor
prev: Q5R8zTMTtQ1BUSNpYVug7BpnaNgxK1j3/aMaQeodyYI=
proofs: AAAAIKQTfLdz7GYyQu8tAncIo9/xHdfV2Hd+HnT3r2HhjpUFAAAAIEuz1kMKYFbEbcJMxemnS97cpaEpBSZTKufk4R63yf4N
sig: 3isu/Ytc9rWw4F5q0FQdyu0oCZCuBs7F5pwFvJ+wSCEloGf5WxxH/SOBctHNJou7Gwoy6wmzvIy1ifUyNUy2BA==
---
entry: 58
seat: insurgent
do: turn for t232 mobilized by battle/mobilized
prev: /UJkIuTof4m6ukU/Y3unIZ+qUm6135HhAqy5RxDJxCg=
cut: EWZ4usqU6Dx4JBZ54NJuRKty0hp1CCws+faHW+OdkYw=
sig: D/pRNTa2hQ5KT74+wu7syZAGCAyj8RBVI/vGdQdDPl+z9afoapA4kwwfEzlqD4+UtQ4Axb4J+82u9lb9Z+qoBA==
---
entry: 59
seat: soviet
do: waive
prev: 5oDEqBwusagkQSF5n7/N2FArLkDJMzVpG2qLENCzHdU=
sig: 93gxc0gYoiOBPKFpiUHMW7s8ia7l7KhwfbAJ8oOYoWw2+Epq5fZQYcjncNpwpKZWESYRHb2ndfhG5V/Tl5aBCA==
---
entry: 60
seat: insurgent
do: pass by battle/nothing-left
prev: 9i2ahI+QtK0O6BVc9TNHS2tD80MJ/GrA6opUP2Dr9IM=
sig: Vc1RYbrhdnpGxdzx5pXubpxbjBBnPcYn5ssE8JGWnSasgnIwa4ygz+melHqQsKqOb7XB5sG1TCM7XMJgT6VXBg==
---
entry: 61
seat: insurgent
do: lose t232=lashkar
prev: Mog1RhBpOmuiGxSfJbSSVXZt2zYIeIUNzu2VrjehvcU=
cut: RcuBVrLnjQlAI4tzOwZeBvNZj0Bf1EUaA5U3E+qIFXM=
sig: m4CfdjYWLdeZ1I+h0ogS24qZFJyRxV3EoT47GdtV7P1nMj9GQoH2NK7bT6d7LRkdYkiT+LVN23nrtIN43D3TDw==
---
entry: 62
seat: insurgent
do: turn for plans
prev: 67EmwVVjraeEi8z0LbXl2dM4vnwm9iH9+S4zP1zNois=
cut: rAzicLagTK0l1wUo61Hu81lR2+sWIia7aNvu7pJ63TE=
sig: m2XsGye6OK1F/xii1qXxepVmx65bmsJZaBBcVC0CbHvhOLhkgpTxXlOKCAKyALj7QeOViopE5bB7ndRPw7/ZAw==
---
entry: 63
seat: insurgent
do: restricted discard t83=card by posture/harass activation/manoeuvre
prev: upYmJ4vFLeShaqYn81OhouEmJyYVzwPIS6rFXhLEzkM=
sig: LJmUGBi5+1j7d6qhZahRtQgAj0WpIe0G8TWRAMm3lGi1y/F4EcUaWP+UsnDurJhycCm6rCKAbz02oJ+BMAUUBg==
---
entry: 64
seat: insurgent
do: move t152 along helmand delaram farah by movement/cut-the-road
prev: cbU1WlBKebxUahRfHIOm+EVehAJCyEu45AE/D/Q8OD0=
sig: af09FNon1hdtfplhtq7sF26XS6ghiBdpy33Dy8goCxtntoEeN+BXShjN2lg5wh5NNEPj0o3/Kk7aW+Lnuxk7Aw==
---
entry: 65
seat: insurgent
do: move t230 along helmand delaram by movement/cut-the-road
prev: KaxxxUBw6ALS6WwWRCUc1VI/ykwo7LBGq/+3uc3MKjk=
sig: 9Jdhq1D3pGiBoeqCMUOWr1dGqvPouY48xNUbxZonYLe4506pZASLJgg2NBBKgzLGPevKgR/MbLALG9GICVR8DQ==
---
entry: 66
seat: insurgent
do: move t215 t216 along peshawar jalalabad by movement/gather
prev: Mv41+gmn7yC7aJgwI6GXjtanteIBkJNIx3i/V4kFXKA=
sig: rs8s82hUs5YIdv2if+sjNmcIQi0RwpLJDAjSwBpNUz3pGNz1dE8nrEwAUzoHW9Nl9k5TNcwFeFe3QzBGZ722DQ==
---
entry: 67
seat: insurgent
do: posture t235 by movement/lie-low
prev: rd7+UhtlbxYJfcag0kXlISNDgEXCKprf+diUlkk+qtg=
sig: Vs39ao2jFh74pjPJdFWXAmFyXc/Zft87bhUza5+Zr/uqPz1jd9ydAox0Ns+FBQJFzX8UNqyJBPUY/PprGPBDDw==
---
entry: 68
seat: insurgent
do: end by movement/done
prev: 96alQzfyyc31maDm+et2kBL/ZIKZq7MVdpItJy59MZI=
sig: KxWymJjHjGAl5pv6b1kp71tBuaHFlSVQdpRbeMiJNw4MAru8JWI3HlHqkNvyOpCUIdqDYuAfxmCEtMDwpWUuDQ==
---
entry: 69
seat: soviet
do: mix
prev: xQm9EtNNcIIIVJ3Y+RKGN6Ak0vpb8ZCzNDnsYmxl68U=
tokens: Bol6miI5YB1x3+Y4H3yD4EMK89od/jWSgtlPLNr7b3uSG+Gl22S0fCnQbeYnBA4COfzTFQq41w4wIrVODlxHXUbVeJK8TKMTjDImgl81nUqfmUm7aAKp+9pUmHRkOtFxiPAgRdf++TUWtTe57iyOaILIkJgdNTwAeeSearEjnGee2LV8yybMnqdjD7Kj1thqrybxBqptCah8YI6a1Kp9W1hXTdbbSkPUF5WRZpyOdqwBrvJU9mYspLCZhl9OSHwF
sealed: bBntcVk8DkeUDOckwxrU6tPOYTOFgu3fJXZcYxPSj1R5YcgQif+TOfQ7XB3+Qr2z9K8Gqc66B1her3n/pnDDFq66n7P1uW5BlLtLutvz
proofs: AAABgAD48G94eLb3j7PDqCOSOh8C5mtk9mn/yGiZz51JStBEDgxmXrdS6bOoHEXjlg+WXYBuhnTJ83Ifz8/D8+B9LL0HWYGa6Uc9bWXmxTx8rcT8ZDnF1Kco7o47YZ1bo9pcOAVPTEt7zeRXD/PNqlOG+jLx3Fo7/i+3IlIeChL51HZkBwY65WtvZv3S9eFJyNL03ZDCG12qWZQ9YQV/bipg3dwPkr4MQiVX8Xl0XJt/n/QvFW9Y8QUX37vr07n7gsQW4Q1Tzq8kSTIkUD6EHdXE2R8a4JNtZvDLPZl/It0orWywCggItJ12V5Kfr9HNAks+X+e1yW/E5A0ft2vDSQ347kQLjybSe0Y0IlsUB7vD9OYYwfCeYZYQORQMj+ZtzBsp0wRRkWcrl4ayAJfrewL5Wy00UFcl6pCQoh12UDKLNSNhAwBShilYfwvWn3OROtcZICRaadys8+PC29WGQkQT5TsJPiLCQNQ/FmzbQun17BRiifjS96vNMASEsNVKd/h44g==
sig: r895Evbop7IU/de7zfv9aUfOR2CKi5iNrEC5nMmiKAaxXSNyoS2hXRGOEY5cV4ZzxsXePrqRVt0tNJduNzP0CQ==
---
entry: 70
seat: soviet
do: resupply discard t255=draf t256=infantry t257=draf
prev: mZOmFLW1QwrBgxZQzSyMOPg1ARuHcfTeRiXm7m5Vzl0=
proofs: AAAAIIrFDLQvVpCPJohBe/SPcJsFJKolv5WDumT45qdE3KEFAAAAIP4ZGfFgHJsgaj+9hatWILP9vgr5CoCutwVtMaQlfq0CAAAAIEj0DJM0WRGrbDLeaM5zaTa7e4m+OHasL1OR1ZufjbUE
sig: EM01OHbhHat5uQ84ML3dOx0A6kCXkEZKc8gv+Y392dJm7+/t66Q0jI3LUdQiJGR+Up8ASGakqIZ8UVnuaCl2Cw==
---
entry: 71
seat: insurgent
do: deal
prev: 5GEUYXfnNE8jYgI83uSvsthZOCyIOE8fZaxG7w2Tzt0=
cut: pvnE9CXPN8wh4LDel965Q2gb37eU5johSXpZ9OAh2B4=
sig: /4RT3sGaaKds7qQ6sZrpEI8ok4I5IepZgRNLRmg4U27OXTeqAWnP5MvrlXJOtPfT8fu3N5FJR5QhST/al+S3Bg==
---
entry: 72
seat: soviet
do: mix
prev: ENH1Psi5d8jBn2d2WA3Ma1NRdA2NYQlA/phtIltsD+0=
tokens: 1tIxqnzXYpQcRuGU2DCCjbdyYfIlFUwpsbsN+toh7S8U6ISh+cQW/a58HzMHMwrqzGqG8/2TLRGX/Ko0lY3dMVipLYik6X9IIDHDbqbwuLrwYN9RIYKdiLX6gIb/xddaNkTNtJf1LyBTaMGQsNSv/sjMAUqhKFe0Fo+UpIAYL1C8PBOJJMECleRazn7UpQa90Aj5qRIHwVngJ1x0bZmDPpR55tTeyFCxfxgvWfwiXrtREe0GiXwSV6GpQugbnrwo8iOR6Hw2xDCz66HCnaCRLBq7XKhI3eLQznpYQH3yqQ3SN3Z5WSOGV2kDECKCmZCAAPBxKDwDEiq9Rexzf6QdNQ==
sealed: BBuBGgBxuhaZUEW2Pca5KwHoe/MUezLNAwRwVN7BdVoNsWFvhrWsZebypXKcGGbB4vMw9wlNeNVi3hk+Vp1emFMQmIp3CJKJLepgGsdMNfQ=
proofs: AAACAArQMh1oSSM36svGEBzhYqXKaxcxnRojldB2Zql/gwCQCeVrvl1Co1hNbBMNPhwnGHzjy+w58dzmwKR2p0YSmr0A8IcVIQtPrgUNmFtYgj1u6UBF7T/JBcCwbJMz9KzyJQ9xRg0nQrWeTX9TLlbi6INmszb2WxTZkpPNsMJxVqH4B0C3GE5Y6/Q4bPsf29AfbRqKTY0hzbFvAlXwMstOuIMPs3tmOZfjCAFSj+KY7mewYeHooSE7VqPUQsPqbwxczQAHIT2sCp2uO9qVOnGYyGKCj1zrPsKHCeokHTYTYe6IAclwsT3RI9vBG2IdhTCbVCHz7ZUXrU0egtK+A+VUpl0CX4Et2sBpU1Bz0pGKq0xKHrazlZk56DVLhA6i9ty05AIUO9L2f8QxJ9WQ3Jv/1JTu1U536FyyZcHsYdL2xVOTAMYK0BIwVEN79on0NAFa5WNRg6E8I1XTNlrBA0j4uSYGK5XW2ONOhZomaLTPS75IAKlYLTB6EM8PCKGyJCbj7ww9ujmpAPP1rRJi8/LHSuOmueClaGE4mawWzdXx5EroCF4fwzCf1xNxONBw2NYIaWwXJ5AjX25k5GrzAyea23oBv+ymliMmaLTJ91X6cc+hO2wkvIEUlZRW4NuUO1i/MQabaMltV7cBG8+vYN61GMnMt+QeC5LkOjRZPw5ct71E
sig: tgHQjwsRf/14svIYRJe43dynqkxoGQkJluV+w8ovZc1TyQkFxpFf5tuHJ25Aq5XYJGGs2gAZUhR/VV3v7k2OBg==
---
entry: 73
seat: soviet
do: buy t239 in kandahar
prev: 55IgXwDe//zT+78NDbi9MAMh84sNUWPun1l0LLZAQoY=
sig: x9yvEekKEDNcYUTeNSbCU8Y5p8XeRv8gDhnxduv0dTwikG/0CIk3pToAC6wGHMIcmFU5nyl6KMyiywxG4E8iBQ==
---
entry: 74
seat: soviet
do: buy t237 in kabul
prev: AM1zsquskIFnNLiHAwvMMIaQHipDFWwDVWQySk2YPek=
sig: KhO9FpdMSbGjltdWKOqx7H0/wNjpKhQ80qxn4Sv8tyaHF4X9UnQNuJNDHsqnLnT4nV9hzGN/Qd8aaM6g6pNBDg==
---
entry: 75
seat: soviet
do: end
prev: 2y5hik+JshSVXViGr2b7O5TaFfiCxWdsEJQ02O9qXGg=
tokens: 1l9AM6fMzLn6W5NAILThjsd0ydaGIUsGTidg87920Q7wSQn6BPZ7/0PPA3Y1czspVG2+KNOKp+ewBTKhyX2rBwj3WsTYHxhLDXcbvjVXVxvhISmx7EYV4q6AYFE1EX12UuVIxoaHCRfLe4NqYESqMiZk782/i+60h2POphHoqFA=
sealed: umRqZmgT02F1+LKTRyhJ/yefSCcZb4xHDzDwkJrtQjwcdDzMQA5mbrD+iIfEngMZRw2YyPUykftiMiH2fNXseOmxz+BoK995z8UiTQ==
proofs: AAAAgArncXaoezPuK3GoCRc9SADIXaoe4OEq9ZJ1qyXf6CX1Akm3OkfZLOz2oQ5Ekzvg8LdQAQQfJLQu3g1rfgZni80COVcIOjV/2czzeSpzHjhYCwHpMNT1TXUSqBttnQ3MTQ8pjPy/y5qsktgcSRtCJ7dhExhhjJKBWW16O/TfHrzbAAAAgACwTpG3uMr0XjwBJE9jFyxLQ1V2zzPPYaOoaC2kZ1yJBFXvtwwKUw547zcP072ZhRZlbsOIuS1uX1CqZAkc3GYNLpALlDB6JEyvuyxe5wqIEUiMbcq73S9hF8c5Xb7KBQR84O/1Z0OzepdJxLP/hAH+ogyhAvBHYvtH0DuMFIUz
sig: n3sMFWFKVnMvdIf32q9yVdzcDNGjXeRd/WjbFm5bOINtPptz7GFGKFVnX7mwzOLhOTUZ6VlZozz4b9JVnoMbCA==
---
entry: 76
seat: insurgent
do: turn for plans
prev: UbZaAeewOu7Ny0jqwWv0f0Af4Bzn0ONYTMBi/11au8c=
cut: F8h//62hjpMLFTG3ppaNd/GlntSumNan15dpWHQSOZk=
sig: f0Ss9Ku6vUUfuMEtX4x/f7j2WXWuqwbgg4Tke1pURsnPw1FDiSqQY521gXhayk+HdatcNdErs7seBi9ZtqdhDw==
---
entry: 77
seat: insurgent
do: restricted discard t84=card by posture/harass activation/manoeuvre
prev: vv10ASATAGGGqrrc5gaJYZuNWJVqPDYNg+zydJkzDdI=
sig: ub0+L6LTEraWxTyF2ytooFEBE9thPf7dszK6f//lT4FSPJgZM0nUQmQ5VdUjjB4UyBBvCQwHPZzGeIeoMRpPAA==
---
entry: 78
seat: insurgent
do: move t230 along delaram helmand by movement/cut-the-road
prev: /WhCFj6Y4byEITw+IHYa0ONxSa90/tGrXgSVZr/+QsI=
sig: PfzSbrnEJ3oIZXCLZ5YDOyH/C0aIvA2p+rbPzex/UfE8vF2XKCZcRuSx968Br1Gpy4KKYHGLoIfL+2Ww92OTDw==
---
entry: 79
seat: insurgent
do: move t152 along farah delaram by movement/cut-the-road
prev: clyFy8xJ+7vx+t3H34UqE0es8GFcoH+NfVbzOV90Ax0=
sig: Sl3MT2rabCHO4yNsP1QKlytOqnGG7nNGLou+WL7vCE3OJFUwYNM2FqYgwbTyn5ixkKtsXyYZl9TK5LlyFWBKDQ==
---
entry: 80
seat: insurgent
do: move t215 t216 t231 along jalalabad gardez by movement/mass
prev: /5QKXF7aKqnz1HOr9eSnMRKjCRXd/x/yFMEJrcjPY5E=
sig: dYV1Qo9Z7+FN3Gewmzb/J8bTrPRtVkJ87fFv6dQCcl/HtymG3aY3iFCr57w2XFxLwBHw9PukPpi+AdKwhT5oDw==
---
entry: 81
seat: insurgent
do: end by movement/done
prev: iRpTZlZyuxLrokVz9s827d0cZLulS/imN8er2kkMu1o=
sig: ssOujB3nbX86xiQHSQ9fTxeh+7JTPH7/RiId317hluJYjNIxFPHKIMXAGIchVWqyujYGKSx1aCqF+FDUyRU5Aw==
---
closing: reveal
secret: UZUdBxaqV1gFkMsXx++Zd39unKHJCoItXjGltqayO2U=
seat: soviet
game: CdtlAoFTazP5kuBZcmq9JgJo7LVeTpuARdJvSZKFSNA=
after: 81
sig: vjdcVKQOHTYyE5l+DMSCG3w589IIgbAGtdcDjdE21PSkfOHYRmCoFvi6OtM0ejFijE9gYhe8136IPO82kUMEBw==
---
closing: reveal
secret: TBKVR3Pt1xdl3PEuFRPUV4S0W5imRsJGqEIeMqfPg2g=
seat: insurgent
game: CdtlAoFTazP5kuBZcmq9JgJo7LVeTpuARdJvSZKFSNA=
after: 81
sig: XOUDbWoObZXPUNO8h/N3D4k04f1fPi2oV3hFrs2w5XzoD51p2571Hx0YSAS4W73hD2lmKe638a46qgBCgiRMCg==
