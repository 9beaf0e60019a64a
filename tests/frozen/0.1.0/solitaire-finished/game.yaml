---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: short
seats: soviet insurgent
level: normal
solo: soviet
seat: insurgent
key: jDmK/XIeBnPH3Ui+9XN5IQmcopzjtfAI+8jMNfeKbsw=
salt: gXUxzX2D1YyZKYLRKQbzuyVoh1VVuLAkqETAq7RWTuo=
lock: HNqjkkyc+IRllzFN9nTyej0qRYlGl6JXYQLyA4fMYC8=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: m0LFskXdbwAjoe4QVAjvs0psgG4wf5MJmXkdNm7nZt7UWMqGUrYdhXbq6qFaX+hoMjeizRCmQXI7bL5sMklhDw==
---
entry: 2
seat: soviet
key: jDmK/XIeBnPH3Ui+9XN5IQmcopzjtfAI+8jMNfeKbsw=
salt: WSNqqVnZl1BanRWjdKWy/rhGgq2QNJM9lPLquF7qzrA=
lock: b6pzGsw2X8kXnD1yIXfx/SBHu/E9Ic3hc73uVp1oM9A=
joins: 3e3Od82vJvbU+eu69ozEPAryaP6MWI1bSuRm9o57IG8=
sig: aiqOZmmuSnPLgkXoQu1gHUBcw55jbFXdz/fgZOfOExs5GTprcimwirmwUmSXmU43JMbVbYNCa+ieQgmK9w98BQ==
---
entry: 3
seat: soviet
do: shuffle t31 t33 t37
prev: 2qhmQvIrhzAHOFMmWURdsus4ip5n59VbbVyxZmS/n0s=
sig: 6XpyeV2W7EJxwtpreYOKcYO7c7NYLM8DcRfnewC3NfdmHsjA804rjtQeTSMDm3S0gYgCSNlqSjXguIZV2l6MBQ==
---
entry: 4
seat: insurgent
do: muster
prev: OCgimbhL8yocRAtx9zmkiZ/sqBTxsoPGj5zACRmDIn8=
tokens: 7n9JQ+VDcVpu/fJ+jevrZMU2zBz9CIq7FbCZGGIp7WuKnfTu0cRhY2Ce3lWUcLhUZglQHKKJ6HFcJd/5BQc7aQowyvfGb/4dpiUCQ7mjxXfbfxrdL7+NJ+G5hHLKmaM7VqJAzEUzvxuqeRywpfAeOk0yhhgTD75dYc77LDVpXk0A1vciSfMZcCbNxHQ21qTNFDmS3l5kaC5caXSt/X3AXNpFq0Cz9C3nV9tDdp+1/zkgovTr+e/ZLijTaYGUXLgQ6Lvtn3RNng1RUYafiYM2zkQYIXEyH6fROby0Lt+8LBBoSdaD9YOkfpirL4id/HMJkWmqfmX/MBcRBS+I2fuBT24HZvNv4M4fys+Fa1u6m9aey82zcWkSc54/2t6mzx4K/EV1lET1wCKX9DJR6cMypmk2aF7qnzhv+ronzVRhuBJWI6PxZLMHV61Nbnmu/TUjLmP96mONf0yATADnut+tV+DKOBoM4bAQJLbDyzIz9PYprp+gT4l0kXmk11mYahg9+Hp0jU+kbjw0J07IXfWzhO78ferpFt1IPwsX6757wXQKI+CS5o+140nt8KPh796cRJTiuimWmboosrjOExs3IjiCS2llthRhZ901YNk0Wks9e6aXV98jshu21aMQsVkIuNJvKT/9Y4mWKBvXwyO4jVK8zJf/DN4yc9Fzz002TEWwyrahhEZW0wAbo/1xZj1KXJfG8XfrDEWfVNfybCevWdjwSGbgsovjuxMuLIZ83ECzzBlv0nt07HdGZKw40Mdh5k5npLmfmIzWK4WoR0OpyJH7xmbzNKGrMDPFHCoRFm3UyHIYVhejXOeamVLMTsp7NLQQdgsutG1hVkilquu2XB78+sDawDg8tysD0k8+tCnW3bugG62+V9jSmtr9/5UAVD26a0AtOb+N9HEwz75sflq6iLO+Liq0GUB478w17HFIzD/3iZ0+/zrl82d6fmXtkNCL5qYCmdYE5MFn2eXZZ9J1+SQQ4JjNS+dE62ETWTMXBRcMQ/BaBGbx4ZAfC4IjKC0fHbBVIERFtywX13hi3dxEi92KrVJPrjAyKTvGIS3EOG8eA/mP5YuTZIWeuNVG7FnBxD3TDv876QwFTAbtYg==
sealed: yYbkweg3QVlJXzssvYeuVdeEe/VEtODdRR5U0QRYKnf9bcr64Yzq4cbD27fTye+XGjlWm7hAsXlzVIgmVhtEsXrcjnAva2zldkGHJXn7U2jf8yQ/6I4nvZBFqXMXjEl+nGE=
proofs: AAAEAA2/S/jfzmbUC++WC4h3AqhczlD5OfmbkiU0lBKvGUM2BjomsmrEzeqPx+aJ2MHSMD3z//Gr8UV4oCGP81z2efAP6kabVgClLtGbKKLREKIue4gLsnLKqmeD2mmScIngUAuxkYh+I0GMM/ciNeKKG0LvqqWeosd9sDwdBP2zERXDD02VBAcamKuOC91kIRm9W4bx22j1sp17oE9u0KErviEGDk7XHq/okA6RMVBgU9HcF4JoHk4q+oZfGD2YrFcfJwVZRQdKKlPBeyd3wjUQzYMXAb1JYZI2UpgPNHszN7PqD7dL9f9jZ8zjTIgApHFyPNekEFl/kCHwsNKfkCecCwIFUawJHVOi/qvRHUTr71VkaEFhyWMFwcMpHqNZCEgi5AM9qJVQ+J12PGj1X1KGngYx6Txjn5iDwDP0p1K4I15ZCjtYejKl0AMcYKtDJG6QCkm/MHOKPfgGe9Sp6dyCH0MLFUddEPdjvXl1sHxUvePeYzv9QoEJmi1zxOKPeF8TJgRrgPG9uao6oFmW73eW7iCTSQxCr8TLi2AlPwKs6m+ZA9D/0BitY2xdlbQSK9zu6jfTZmLNwPa4o/zoiPJJVlcA76uvvgs0F4e+vmpIKsMAESr3WSdSXUkjYUmdH8KRNQh7eKPQxQSU3zZJbO7Mm6dvxjEOpbyEvKOAgOBWdHriCKNAPO3vTWN3096idp5rix8B7dPK0otm6nlkk/Rrq+4A7zMwHAtDOUVp7rj3a7ApO77ffk/TT+G7KwkC5qX5RA1F9nu7MLfG3uSnHl9+GywwS1zn4URL+Iwq3e6TgV94BsWwLax6J3Neu3MRvMQnabS4Lujv+GKCe62Cve3BrgsJay+B2GUe1jZIylQZiSAmTIIZ/sA0qLft14HbxJyzqQjwOPCY5Klqyw63PMetTWDlsjuw4IzUFs1yV2gnV2+9B2QE1MsNStorSJePervSTgReWAYgXsybAXZ/SzGTuDAP5xISvkvkXVuMJXxhAp0NIoh9Xn1wPevoT2GIp4GfKQv+VfuVMJqm2ghmMs3amkG7bo05q4KQZqsKq+7wdTXpDv80SccpIPFvV2x8X3t3jidkwcMsjzZm7pZTZHB5PLsP5ByOWO8zgrw47waLPeCMw0CgWIoQOfrOTYbBkxeW6QIYydfIBQzOfZGiDH7zFwi3n99OftINKbhZG05hwyWFCfaw+3qVdCqezYVsZkOwaFkW3ly1AXdAAdz+4keC8eUPRkV+WBksGe6n1odc5hOaVwvdKspGcP6wduXSwayUfwyPrO+hVi4h8LrZ59d4Ag9nwT8OY2L1II9P2mok3h0iAU4FKbM3YXCYRbPjm91HL01AdNjgqcDj7joxZVo/+fYAAACADtxpZX8VeCa79cCW94jFneV6ckDPUdZuO5vZ+tD8lrIGp16RQFqdAc4GFdCqbGAsEFtZLYlX00epwN8GmDhTtwNCjNc3B6HHtedvIcT6XO7Z0CIxlADLgPOuocpXwVXJDwb2schZDyqEsYzseCpwaR/Ni0dX3khyQQim/KMqhGYAAACADLxO6eydcjLjkpXZvQODIo9Zgw1NIyeVauvrgtkkQ60JfXDgXhmGMNaUfkiFnnFHUZvlHiBvjawQqP15a1HN4QPErDwD48Vs1EI6ftplSkyktyNl2KA2aNHjmbeR0kTACCZLlzSOWmBXPJIYW4XuWqcbpLWDp8ohHGgtKdHVlmIAAACADKJ5PKTx6lLwy4FlIhr44gY4MyqyYFxueAVxkpAAZ3kNArvK9jm/k4I1XXURzCYq2TD7TmG+SR81eQq4TinYiAD+4impWPCzwSxGd14vv0KjTrcNqZqRmIcH9ypGFJpqAY5qsdFCPmZvSGVEdLD3uBWLokVLxXDzzl/Gm9fmgvIAAACABKg75w9o2VtH+vg38UOe3VccVwNW+OYHQtBZudpKenwIRr+3UCdQD4pYrU00DksCZGPi9XwF0+wSmKW1MPhukQZ+lvk6s2qlHOWrt4YtZjPIQyMt8c6a2hzNJcaQ6z4dB/S7buZsssydlqAKTeoEzjy8W1kUmo7SZuPGc8lvpfEAAACABKuZkR6x5BbMhP3D23aWMqtMojhGBIHxLwBwVd2azSUL/oDzYlhQwK7vFiyiseEztGGuxiAULL7jw+e5TX0QYQLW8rKo1uyVUp6hmSpkYPU2eeLdgNjiPocd8wi7GWqtBL2iqX4CVqlPg96xYl72Qe1B+JJcurd9RUgK1ANQBg4=
sig: 8soO3pyuRLktrhiqkUjdLLtThOmSJnt7cUhFKzBOSLBzATzVjyewbO3wfMbS7+hgldmzcEsDu0AtLY2YxTNjBg==
---
entry: 5
seat: insurgent
do: shuffle t169 t176 t179
prev: AwDO6ReOnN9o9qdiARjVqLCM6EJfwixZC0j0V1AakMo=
tokens: kL7wJs1bkCHhwqkTF+gTkvGqFWzy7+M0c0cpwN/CCC2iw+aus0uho/93L/o2cqelvVDJ2U6naOYsJljKynUnZ14g5QISYUhxHWyYEtyNybIQCSHDn8xakeDgshUdzQdI8O+8gBx/fNONshnjJRtkuK8vcuw80pIN1hW3G8PZNHnwAscZnoVbr4VgrzksHytW/pjrljWShjUAYk8nm5m8cExdqi4dvI9QfB1sDiUMWiW1DTTM7tcY5/Pa57CK+v0QenKyUDwi8L5AhbuYdUzT2v9pHiDCh5UoFcv/iFezOA08TQBLs0H70lRbMIwTtQVztcEBsbUAWtyPCWLKdyPFFHQHtLITpabwGliJwxgix/5FYuQv2V2lug5NBnBZKqM/fPwcDbFI7zgbG4kQgxVJrdnn1nM4l0AKSahyfdDI+WBiBoV3IZevACn0tYJSa89BT1XQvwI4BUGgKB2jtx/zRSL/kCuDcOZDZxrUaTx5t5mHiVTUDFeeiyFKxGyvTJAgXsPd6AwfrhG6cZJOVGjBqQmuheP85CZ0CjPaeRmQOyB+sFIAu9JeCGtfm8wL7Tn/S5ddhebU22dIuHu3cPcnHH4SYBgjL322Rs7gFHGq9zIJwL5j57c1oy8BraqzGGds4iGFqX3mWOzpOuC72Sst1kgrIc6fkSID5+9Zk1t6ZSA=
sealed: B1nk30UJOAptujnMnZirBcxLvjo118sIOVzvyHsKrdDPJbVKEK/fko09t3QO0GZ1Q0GZI8qCn+bgnIxaQOH6cvBPUQgcFA07DpKR1vryxvDsn0wTaulkgA==
proofs: AAAEAASy9t2lOwz6+X9IU3D5t416xv4bIdtLQbSer07TjL2cBbNgiYb34vICsHrf+yQOOOc46NASQBm9svDR8agdgeUI/q0BLdLc7toblO7HwGxNWzdUW0P0rsd5DdUS5gnu+w2V6hLZJ4NW7Ni04mcF9yUcliqxbNv0ECazrKUtNkihDhRMkd/EhmbawXzL34i0uC1Y7ivWDRBTitc8YU41uWICVEF2cdI4/FAiuTbN5kUqsp8LZyKnQo2RibNx4OIWdQtD3n+UL2enQ7LQTj+EBTv6nzR1iOFYnID1cks/ijJOAejatvZ3etoQuQEYpQuHWBPX/kNL1OhFHxujiZE1biAPxCn8YV36dhPPbt3hySHZj0MtymnXskbdfVOrkUr8DQ0gD+/rSiNb/XWzY33FZxSOnXQwoFhbaQv8M0ilIKZCA/ZzTp57tZJuTvqVYIzlWpEVgGBfeUz3aZrjpUBsaUYCkSgDI+IQaFQkZt7PW5g7npEqLXGs4rvYxP3+QOOnDAU/wni3XzkIVfJxAvuP/5KMGp6WbTQxwKARNyXtQJIwCMCnSJnXxnx9OVZ1KgbjcxrbpJAL8eiHDzp7+m5byu8ImUHMqD+HWOmJLB+/rzih7gwxNtBJ0vxNfANep9vuEQHtCQBdkjlnrbzycG8S6PZpyFmvsfS7FYt6ZouJ9MySAe5/zULjzotCBEsZYNOluALRt042lGZJN15aUjFBaBAAOCevfCSxXt7eIn8QFw8ZXX/ZeqafU2Ra3zVO7YDylgwCHrBpksdHxwcv+6X3ZMsEoT+F1BAXniwF9ulJn3OuClh2BS5+ATypMxOPbRhrJlyA8BLfaCoRIUGUaJcDqvYE2krjifaqnRKQYyCXkuhTgicpt3S95Rd5kI8dxGwmcQfO6qMUtkncly40Q2mpLbkYb2rngsn2oL5/zYiioM/QCt7rg8+6Ftos7kkWJO/cGvwKXGxNhFZV8LtFCLYGIW0FO7qgKMXcxQPGePzXph2snW76Lt0mtrnoftS9v/v5+Q5S4bYaJumV0lAWC1aocOPjSS33sWahH5ak4RQK1+SoDjWlanDB7a9QLeiJTssKms/eVBsEIdjavWb4OlT9t5MFKEmhzVI3OOWO3RCQunjKKkTcMEst8HmpO0vgfX1pxQCaoD0hiBmT3PhDF1qyvjhcxwFaZ5psc6c/FkxlRc3tAfQSe8ku9z/oZB9c97eBIgRjtiIgFmiXWcv9dZb3ljQLWpMv/mzScQEg9KWBrG6xc4sSAqTcoosRHXeY/WRRIw17FGotqIO6sxSGV0BO3g2Pq4mY0uF8K1SiqbjqvAuAA9BBinPc6njnZA4m4MDqMlvYZIB0gvOtdvlTMagaLrE=
sig: EF8avaF16XO2VucZabN3vHuuYXp4CeqBKmYP1bDbj+LESIdgTKzqxVJDphAZne8F6cqbGL+Xs6HKEGD9sCczBg==
---
entry: 6
seat: soviet
do: deal
prev: zUmjtirKdAUMnpIvtvryMQPii0ExNOAVfUHmI8nmHnw=
cut: 48lTdhlhtXtVd80H8kppqodCy7QogrhIKjfHEgkWSI8=
sig: /jA73Kawu8LTsk6GZ468TkwcFP28bTefUyI65rpJVSlyZThu4ce5gjKsZkUDL0nOQGaZKbzxVcZ6T3rR29HwAQ==
---
entry: 7
seat: insurgent
do: deploy t184 in gardez t185 in bamyan
prev: RkLrcB9zQEJ+o4dStOK0w+GisAS0+eepj+yqCaqVbdQ=
tokens: PAFenvzcG3sUkdZIBZHs0xakrampPaH8VVy6pSaPkwgqbu/uNUzHklSbB4ZZwZ8vngeTA8O3c5/cE0BXjKWPFXzCMIbeAMyLF2vf3G+jShMH/Gq4aNQvKocHr6NOI6gw/hlJE85Rx5WdmgJutPxOOgrGspYb9kzGdCUi7xGy2EyiRRUcDKjumMEcRTEb6TZDdovM9ZEcUaxzSeKOXpfmbcxHz97pCOddwoMtaH/icmW6b+nmDPdQSpY3gvDfFz0F
sealed: ebShSnwS72Ky0D6JuD1Zu2E9+Zh1RvhwZltKEeomR2Yy9Kr3brgC6zVHgBp6rIRH7fvk7H/IwcBbtVfSx+dptdGG82Y9z75s3ICWH85j
proofs: AAAAwA/yoAcOth7W+PkF3FBWztU1u+Rl+UF/L+4szRhCiIbLA2igjBFoU58mYyGgrraMfCI/uj24Vcylc0GwW/az0D0B4MmLE+GrN6zD+wr6149gUJLT9tWIKNjRiJ4QUJTADApzRGyPhjLeUsjzoGjXd0yZ1J1kl0ZGM0TJhNO+XIX9DXGxki8b+rgjUaY0ty/yxJ5BQd/jaRNI1RN1Zn5txoEMMQmM+xwixrbbojWHQBMa1rED67GSAMXuVrWRjdgxRwAAAMAHulEZgvEj/Ffs8+LvPJ3V1ugLwKkU+4SIYojDtd1CYQtG5UdFZBDc0SR6A6+a4mchMvDZd7qhA6sUJFNxlFt7DXhwGS0vEAuLB/NZ2Ofc1IhAURr8JfFzh2vk2AiQxp8F3t+mua2+4ivgJu6ZhBrqWiR4d/Pbba7+2/8LLqBzTw/2+nwCtdTW1j7Z67oSEJYgkC5aPxqePCxNwdleVAxOCiRTcwARxA/NZSMkaAELo75vlGingAnD6CHv2GFquhk=
sig: Rovcrxo6gF3MLVMEw2HX+nYhx2vtAQOUDAZGRCZrZO/3gfojGdpvvZCSlejbldLj5tDJjaa/DKdJj5NTueB1Dg==
---
entry: 8
seat: insurgent
do: mulligan
prev: P69QqZi/kiUWOAFuKHCMdbap5gClgA5F/isNJ/5HQT8=
sig: E78OI9MRLla4pJ1BlsxkJHhPqHmPe2MSyb7PJ3TOVdgS7h2v5BpnYFUxfTKCxXCAZvFOgpqfKK1w8oy5oBNXAA==
---
entry: 9
seat: soviet
do: deal
prev: C4qEj2R45b0+nT4iEtOx6DSndhzb6GQNBF06sXOBjIY=
cut: y2wEb77NPIb6wHRpQgSLMoVgJIECylnq3B/e2rCX85Y=
sig: 2zX8sEO9tvCTfJIAc/lJbYJJ1aLtCvMHBaye91B7EyaIVQXDaJ3bc9E7BNuiVnHyCRLW6xUow98fDk/skLggAA==
---
entry: 10
seat: soviet
do: turn for plans
prev: OW475OtKiL3fIHymth9era/1yzDx3di9LDEGH/uvvDY=
cut: yKScXrxQ6BZV287RVIiSdlVrrNAphwwwiis7k9zgFTw=
sig: DdM6bpEIZbBphJDt3X7TbxA6drS+edL/FZ2vOf9wPFNj2MY7B+A4kXwfBwPzZCnbWxd1rxwLCmv4sqy3yqPZDg==
---
entry: 11
seat: soviet
do: resupply discard t3=card t4=card t6=card t12=card by posture/hunt activation/build-up
prev: a6EQ9g8LN70XxHh0LngI7XvlA6s5GHdukssggWSo4Zc=
cut: PTR0+8H2acFRfew8CJcj1zl1uXwPQWYCCygwFITaH4Y=
sig: gk8N7dPyENNtZ2WNQCkL0vd/UNPIni4auFmtJYk/uU1eoHzn0h8iwPX7qqXVOxr+woYefAnswWMw0eSi3Iz9AQ==
---
entry: 12
seat: soviet
do: buy t69 in herat by resupply/man-the-cities
prev: FRzT7KVlUI/rU1lpP9ol0LabtGMJshbOuN7wEyiXvqI=
sig: jDWpevI63WZSkACB0JotCREFx+5jpzO4CfUK7phTE08DI9qFIpBvlLksydymKNdG+p68IRPu3M+XrjDt6aHTBA==
---
entry: 13
seat: soviet
do: end by resupply/done
prev: p73jrE+TQQ4duPbLHf/gxY7Q6o9SLJjb7M1Gtj/SMA8=
sig: T59wRHqd9VnqL17DxOxulWevmm0cgBPNCP8aNFBI4OITOlh8mCFMzKLIq8hqOTTPylIfM+Uf3S4mY1mVxB1uCw==
---
entry: 14
seat: insurgent
do: resupply discard t195=lashkar t203=lashkar t206=defectors
prev: 0X9Z84GxmjNnn1QKefANNNe9VXdCqZwIYM3WAvCCruU=
tokens: sFSqcb5FF3dS2qNUmKT5IQeIt4CGIPXXpMg69SAjNSN0YJ7W9Wk6yDql83oMpCfG5CCgyDFH3fP9Ta5JHkRzah7/wxnIbsMLw0hGnwgeivLNP/8ssBP8oVmZudWtCXg2uorOiDxKSrReVs0gLO+kpHHEk46VNpzHbrF2dh9B+kewJ0JDvQdeAG7BJ7QlOEVK+DtisdvFoIixPQaf2THBZmr5RoM2y6PLDTFMwIP4YqnhgOb/19I6V48gUHKN8CssllQLVr8UIUmZDYAkBvXCMADVw4Xvfy3H64g6TrC0AEV07qMB6dvkG+M548B3FDfXjIzhMJMv7PS4mV1VGnLsLv6JEkevx7/1tlBJYQ3JvIqXu92eb3x0otTDBw6GMI4vLmgfY+12MqEeKsdyyMbgBPEho+ZnVgXCUYjDizfy2zs=
sealed: Uk1oC4nFEI27Slhlrn/KpsA1G1rNTdXdv5cBZF5edxU8rkxNj/rg+7yAbQRSJ3Cy/s9hTQAItAfC3oG6g6zypZn9xlJjL3A93LDQCB1cJo5tzA==
proofs: AAAAIL2MUBAeECIZnqx8fy6mjF4U3bXVCxLBiGFGQRccyMUBAAAAIIzd3T5SY+JJH0kP4ISrC4sg/j8jl9+INotJxKEfxTAKAAAAIO/gc1qqA7LNmYbd84OI9vU8cbs3r0W7rVWCrd1NhmkHAAACgAqrcZr97C0nrTz9ZnrtvAXevU0VeHeTK4dKVn+/GOxxD6lEBKxEoBJ/QubzkuSQ8NgVlyCpIUvuj4QpxGTcbAsMUVXuEIvmgixAsv0fYqwYSVmYg/vGtxHUlXRiVjZURg/Q7rQLQUALrON2grEsGq/BYXZS1Yl8iepJyfbmHsNiBb4TAtyTTcf3hLWwq0l1/KvFcNRbOi+X2aZaahQOygQFWjp/EvZxsVlZ5c3qoYQCPqXeq10SXG/hUG4qELDqmwV8xfIDTzCiJrm2k7E1VdexhWNyqbFpt7GuHqQpzkLlDaX66KXhQsBq2ud7eg2+/KLzFzK7WT4EcG3PqOsIziwKDv0UTQKUEkGMQz/M6tlZRKJsQsNM2qiAYyf8uNDk0gB7/7bNl+0vKZI+/jZ+1kdZRWdecEOjmnHHKoW+BKGzBnK8q9JATGZ+rW6kHVmZbez8IouAhAKVXpyOGHyiW7MKmFyxonl+zKp/WkVwzhxJ9sibzqifn5hwBX5TPWcLHQvbTiX+b0cIDXYNFz55yZGFrp3WsDKKBxeskbujCAIXCVvEGWyG43t2bWLf6A8loDGB3MNz1bDQqbNeGJClJnULVRvJvstDWYBM0CjIy7TTVbkSZWK/Wo8goL4ny6+RRAuFcVWa9Q5kk5SDXj6DiDTanqDhpTYDsBDfxr3q9/A9BnYvX0qk/PavANlofMscCrxwK492DldiGKCMtHh8R/EJgGUEm97tDaJKUJ8ejWKK5bhRSdxb0MrBXnJnulO1+gDcjBXH2aKAZd50NR6ZkffxO7QipctoXZCa+3mRoPLwDtTd/QddTVKqxXpPrxJSLFkIXupfq5MQP17BTdT5HSc=
sig: lJmJb7c4UAPO0iLuNRyxa5YbiLErM2BfE/1T64gIv2uCgmvLHOkNldL/+1oZCG4k0qQ+C8GAcrKupJBcMmUrCw==
---
entry: 15
seat: soviet
do: deal
prev: 07Ae5qaEKoCsrOEy4TAWF1LHnYSDXXP84bzXvUr4W2A=
cut: a/q0pvhLcOKZAWak55+ap7locKpl36R7+7e3UsZOwqA=
sig: SvT+aK3VR2iEzxQhExSiZtQzdZpx70pCsarvNmvVLRzF41LNtdi2FcVWW5utlOQCuyQJss93M1q22ZdVqLyRBw==
---
entry: 16
seat: insurgent
do: mix
prev: md2tajDEW/c3brO+Vrzn2IjB3eo/m8X6zqrhAO/e1fI=
tokens: gF7ScqKTRzaeiC5gEK2WgdeLtEqAwxkF6eKzUtj2q3akRe4Fu52KC9z7oqg3Sj7U6d1sBoFxt7HuLPz7jouHbsqiB05gdLE0RuD3PLW8CMWNxJw+hpycixc8KerahRQCQuNOM8y8jKFRqAG7eZ4XahfOgv/sH2NsGUY+1ibZCyvAV4jQE1n3aAqMfvWcd4H9inCeoidxMXUMcK83TYlaHuoARWe2SkxVxijP09YkMeKSiGJRAmCFpUE49uWn1BtAKtbFNbxh7XI7odhkqmHpMd0TZpDG125FffzusCWGcVM6wNHs6CYatAQnDOr170gu4L0v+tAXSzdktiQrY7ACRQ==
sealed: LvDJpXHE1LIqol1C8my/COMKwwwWL8+AOCwrOGsxCIIdr3QhNpnQ5PHrNR7cARR3gD7SSs+LvWG7v2jCd/aZld+W9UIAJ2Y1FkkSdTXU4pI=
proofs: AAACAAM54X7l7kOlk7HXMkG8nFckaIurJU7vZrkkw7zZc3aFB0bMMni0GZMryPtlLtNsVFwt0+oLStAqLk6CWvc5M8QMB8Tf6EYSr/T0a7jNZLepqQ5jr8pynzTHc8UwcbZiwwd9nh/7BEZ6ZAARJVnYEosl/eFcGLqhW+msrEPbwE1bB2alJm+ydElbGdgOunsOtIDx+l01eqtC7IGKZBEDeKcBRjAZfLLWavVF9zKWS0DSk1OxjD/SotpOLyWap1ltxgpnmzwEcPQTgrKFWPe8NWGNIc5M0R4uxPPX6KAUS/lVBmPRuvrlG90JkvGA+eTOOk7pqs4y5x/c7K5WV0N96/UHcwUd6blyzEJBGp8woP1QmrxQcizWDvamw9P4AwBo9wKaKNTioLTOL4BVlZrDxDqoFdbvJyow7A1aJIVvsmJSBLsSHVajs56BKv6alKToYJnXV5dqqPZNauTNdMP1UmwD/VeF5/F7NaZaKeiWf5ZDymZ8yrJWBMLpHBrbsET9XgD1drm4VFaraYu1VQafa9irSPOvNedShga60irYm1KJAUGjLZp83XHmLmJ3Gl6w7beWoz0kzPt14ajT4l8xKRcIuabJgVmXwk8miDkaSqpjQcLdyUvIhgQd9j5tGVJj5wXgOQ0YrOuAlk6J2EA9ezTBwJas/JxkCcPnBAKQUiU4
sig: GVhe8qjHbft7oEOXk5sEF9pPmD5n9xPP7yAaW5P2hcaAkAT+KsviRDTHQrclAZneAphAUoF6nURl/zVYk8xpAQ==
---
entry: 17
seat: insurgent
do: buy t224 in kunduz
prev: 9xrOSMza6S59x8sZgUrX30Ubl5OUQltVzXA1xwC4+v8=
sig: TWX4iqXg9XnKswx2zR9Y1ExfBwvDiDuSQ+j4Kvlly530zL3Dq6VBAvp0b7GBGknPSTR6BSmyuCDjt4zfEgg/AQ==
---
entry: 18
seat: insurgent
do: buy t220 in gardez
prev: Je0JbdRP7fBCjeFIe0DvGRWdhSUgyMbF2kJBPNR1o3o=
sig: CJddo3MIfAIX6gWM/1wUQ9f7xtmeiR1U9EngJf/CwhYDOQQu1epSJX+AAqV8gSbCVOM/9kkY+75Un/Z2XPD/Dg==
---
entry: 19
seat: insurgent
do: buy t225 in fayzabad
prev: i4GVa6wUkr2rEVM57GGxYeCy7qwc373wuO926TS0zz8=
sig: ytuSRowcFZnFUMjl8CkTyc7jbVPbRib1MVFToH85GgkudIsmRlnuN5LMh8U0nOW/Vd3Zrt1EHpCORxPMqrVkCA==
---
entry: 20
seat: insurgent
do: buy t227 in farah
prev: IvySBjiv1w6uDnv9hRSi38R+GcwVDVwOOSIwtoFsGXQ=
sig: q9AYZxtTRRPbsyaAcb3w07W2sRYn6B7KoBFGelSh28ahH5sIF5WDsXAhpkoEL/ZHfeRB0nt9b7jAoD32X5SbCw==
---
entry: 21
seat: insurgent
do: buy t221 in jalalabad
prev: 11yWm8HHO+cwfu/kyEDulIsIIlcT9pQ7Es7u1ZBJxhY=
sig: Bil9tq95Dy11iLG6KrgWLYrXjnZLpGY51WCcPCrs2TBEkF0wPxXfb1isKm4yDbbU1Ju/7WJDwP0nHhbpYuaFBg==
---
entry: 22
seat: insurgent
do: buy t222 in ghazni
prev: CKCUHjhQukv4q3IWO9neISwu+wTMqOAjvYx930Mc2Ss=
sig: TCu46Cw6gE87SZZbXQh4yVmPTj88+yHW05N5BukfoMZp/N5eQnT+Snzn/if43xc9i8fJZc/29eCMXGXxtjjSAg==
---
entry: 23
seat: insurgent
do: buy t226 in maymana
prev: YHz0TR2cTsqnFxRvkwWSq/zWMXjQQkfTYaCxZxSS/GQ=
sig: spqZph0GHnXQRuMvgdg7rc/LuNjv3aLtmnpjCXbIHSMPdV+dlaetpljzykr/d5aYx01cVM58tl4i2SK15oPFCg==
---
entry: 24
seat: insurgent
do: end
prev: Y5yJ8p3lvcuySVEw8x8/aLCZURmf0Tx/lGK14UbY8c4=
tokens: JIwCE1dFRVwU5rluxSPPI69T32h/jyFOzHOV7ZWmlkcc9hFzu89C1UMsPHA2zBx9N0fVsvZn6oFamL6dmhcbUfqF8QI9sF4JcNxTClsjV+gq8hVJkxTMMo4/t+39uEREwmF2L+1CQSv8Da+0GufZjuui2hDDGDKqJMep8a0oeEnUDXfF7XsS6O5xv6Qim2DLspTPAAO3HFOqsB/+DvmkILjJRtJZ0ualc4+FwWN0F3o81DJ2+IJFeJYfPYATBRsz
sealed: h3ymhxAoihxXWoR2sb/XiiVjzD5QblsxkhBPGXQKIiF/PPU348Ht//zR7BN7rGPWf1HpBg1vcE7lUGQRXZcIPqUQR+QXdMqIXZILN+IP
proofs: AAAB4AyPUxwdvt+g/s6ypjTOqfDex1/MqUzsQnsMAylkqbDLBnBZUcKm1lj+pl3UJz4fYNcpl7+dsCHf1O87UQFtM10N/fTx3NIGM95BJmiUSRMnaJOolWdK1+bg2saAk/oiMQr9gePjzZdd+Qt1oyqM7qJub+SPNHOlL5bOBrI5lwzUAIdByRyhZ3xraHYaD5MVbkTnnsEuV8CZX7Yzwpd7lwoEXrwrVM57Pi8QDQjzS9HZEtZfJ9AzckYqyXEHifVLdgCQeuFDOXXAaaJK7rHW7d+VxdVe08VD83W69/D+Lyu7CAbzDPDYOLKXBoqs/vY/AzhOXF7f18wXwO33oZMwzKQDhQVtjPUoQ3qqVwYOUbIOx6kO1NSVMKr6hiD7rzgRwQnJo8RTxhi7PzGkzGYlsyJPbq0Wxn52fbMbeEHU+9sxAz0RQsIzA5W2iYOTzyXymukfBUAye9hZ0N82br341doC++x207k8c5akItOWhxQ73bkmN2vJ2JYuygvCdxV2iw8XJTZ/44KsXogEWjM0YuGk5AN5tP434VkxwklAT3VuDG8+W4PNQuSA7lvWtapgwoWLvPZSIkLsqlSYetnQI9EIv1v56SCLUCkj+3ZsRJUyqJjeCk4g9RHlSFqNk7iVuwAAAQAOOS6W67kCdg2hmMYisa8YykzIFVZuFUbelew4gMtp2Q8b2h6tgt4Fb6eUOX9xFaQtxQSk1bg8VI82PwskCNRYBdbCmtSz90y5pITkYQL7cHe0CKHBkpuBwazn+qQutBIHNS5B7ndT96nVjGlcCPt0xssr5qrNzdvasIqyit2iDALpLEV08A0TQl8VzcNO019/b0JhG84j8RaQGrbgG4o+An6vgyirmnr/6GYjZxDg7q/XlymOlYe1j+io+/E0n1wC3lkZrIuItV6WF3L0RsDskgPBbzK0GEg/T2gzMoVpgw49kxttOxn/RTzSvykMFbwIWc8zUhuKxZisl+44U/VyAAAAgACe+mXLbEYSazEjrjS/GVBHOgpfD2gl8MQzz63JwbZCBZb7qgRZefdDaJ6PGE6QKyez+l+TkgMUvc6ody+gyoMMs+5Nj3fepkAvT/waJaipfEL9tQMEhkPH6+loRpLeRgtmqgSOcd2YE9oN5C9zjHdg+tscG7ADIzwATwySeDq4
sig: 29LIVGs/EVCpn7ney6NpDMt53qLleFZtEd4WCjw3hZDGkRMDKPn9ILZ6JVB4a1XtmtFBt0toJnWWBzr6FEi6CA==
---
entry: 25
seat: soviet
do: discard t14=card
prev: m/0cJQZruD7GKpqO9Ag4ni6xXoQ1wZSj8zExRdx8WKg=
sig: ULtUT7sz+Jf82WMPp1X8cASiP1y2bWneLGBwt3eKFUDOoBr0ECPer1T1Ol+RP7pbDZktBJQPrYRZHCJySHcnBw==
---
entry: 26
seat: soviet
do: turn for plans
prev: wltAwJPvfUizQSR39DDjFNF/jVLVeOPPgl545GGJixE=
cut: f7LCzfzhhnPvvMxWnxKG9e56KjJerJZ+06+nionB1BI=
sig: Z/nnyNLRW9yJC2Vyn4gfe7h/ArTUHu8+MnZMBWQ/oIP4aI8PC3qJOBapPIWjrEP4TzLrajl4GQSH9ME4zZORDQ==
---
entry: 27
seat: soviet
do: major discard t15=card t16=card by posture/defend activation/crisis
prev: VQyC1BbClSjUK02PdLWwibbhydfPoeYdrSw4p8+2r8o=
sig: ov9i/w1DYskOsWBNUGHTFIsbO15vhcuICtD8V3+0cNiNCA7ke6YbFdwaF778FIxr9y1/dPTU+Cvm+0db4fXqCg==
---
entry: 28
seat: soviet
do: move t156 t166 along salang kabul by movement/relieve-the-capital
prev: /aTKubRYSdQvCuQO9lH1sroVPbRQJvoqFhHFW/OXADM=
sig: nSX8LN834brjqswDXZPIl2yF05Alc0xvdB7Vds9avoaP9sMnl/v4yXZb8YcEShdhG97dT5dHpwedqIunuQ6hDA==
---
entry: 29
seat: soviet
do: move t157 along turkestan kushka herat shindand farah by movement/clear-the-road
prev: IGywJpojRgVzu+MElz1BQXFvbkZx+oWzyC/I0d3wQX0=
sig: Srgyjcw1oLA7SRYiyPR6HpZwg4CAOqZ+kRXlVHLOLhidy/KvImRkiMHZdR4CPwiMM142+9RvBJZ7RGdS/jfmAQ==
---
entry: 30
seat: soviet
do: move t155 along kandahar qalat muqur ghazni by movement/clear-the-road
prev: 0IcUaZi3TrKuxqpJzUj2ZIc/2CRfuP4uZS0thbr1pFk=
sig: XqFXnVw1HLP2gfokRP5n0o0E3gdASgCX8vIC50HUdwjoeLDkYndwP3aU1J2sxxIOZoH/qw8u3ZJOw+ZutXslCQ==
---
entry: 31
seat: soviet
do: move t216 along turkestan dushanbe kunduz by movement/clear-the-road
prev: Zsv/6vAnqo9+Nu8NctPEILq7QNO+yhMnQ+rC6Ed6VXw=
sig: ROVhfsM2bIZ5X1zJ/flC7DRxE6KYrikdmVjgyVYttvToZuGmUo3J+wNKQV7ZiSv2/r8+DcxRJzBtDmHp8JVqBw==
---
entry: 32
seat: soviet
do: move t160 along shindand farah by movement/make-sure
prev: /a+WXpWsVHeSXD00RkXe6/Ue9Xz50OTEc+YwxYzW6Eo=
sig: UB0qozS9f76ow8lTrlmD8ACvXqL852QmZq3VLA3iUAkdc8sTVdw3uzIWspVS5h/Niynd93VVh1eY7OssElDTCA==
---
entry: 33
seat: soviet
do: move t159 along kandahar qalat muqur ghazni by movement/make-sure
prev: DF5AxCMD+iB93lbRwA15ErPPpV2EDAJrJsjERvkpH/A=
sig: QQd9PnZ+N9UGfbS9RoyMMSSzRDwPdFAm8SgovdIFcaRJ3J54qJQtCC2u5QT0s/uMNWRJRw9C4+ixgYwQ1eDGBw==
---
entry: 34
seat: soviet
do: move t217 along turkestan dushanbe kunduz by movement/make-sure
prev: uu9z9kuB8tIPckjcgO5HFCjlkvecsTZ+GcfijRuD37Y=
sig: fSO7HzB9luLxgLT99UfJJPpFIQ3jKp7sHPQJuPSBDzq5HRc484TrXmvIyU/iq8KsUhwNA+P+aoEE8fDmv+knCQ==
---
entry: 35
seat: soviet
do: fly t218 to kabul by movement/deploy
prev: 5LMQ+aaIsKVa3fUBK2DpH0ScxI+39NHd6LWmZNaCn8M=
sig: eBEL5fIpQdYtzrun19hrYPWUjs4sgj7BBu28ZpC8NkexSjr1j/MA7Rfp3YT0l1G9y8IodajdZLn8QYDbajBBBg==
---
entry: 36
seat: soviet
do: move t153 along kabul jalalabad by movement/clear-the-road
prev: 3sWr3mYr/6lb9PiO+yMDKBydoQXDrthsMLXJWGIpyZU=
sig: dvbLuTEE+n7tpCEFjxS7Eow9k6HzrH5n2Qsm4RgvwoDDaVX5djw4UVI5OXyTD3luyEpLxVW6gZA1WEw23Q2cCg==
---
entry: 37
seat: soviet
do: posture t164 by movement/dig-in
prev: MIb7VBqL7tGwd/NRV4YiSO+PD9zR1fMPvDEQlPWx46A=
sig: sdPpmsjX++cl9RX3PSGcBPe0mTR9UaQwJ/jV0B3nDVU8EhnvulnqUlR6Oo9Vc1Q4QmXYWOi2nyF7LlWfPNiHAQ==
---
entry: 38
seat: soviet
do: posture t163 by movement/dig-in
prev: B5ohuD48YgztXU3nZ1y98oZrOXg84CI/w5Y3ONze0gk=
sig: T6LL5APWvF4rvKpqI7i5iVa7/LUfYVRdqXF3UhP3oOOOmnb1MlNz7RcYV7dCQCrXGqgHjPIh2RNVpJzLyoXgAQ==
---
entry: 39
seat: soviet
do: posture t162 by movement/dig-in
prev: USGZkrtM+H//h/Pgp4jLo6DPwmplWewzAdrrlFpA8i8=
sig: CA0axhAvJBaxacDvs04ZN4nWzejeBetK9Mm3eHBYbD9eBqMM2VUxUaDqKJS75WEY65guX1jpIEBQ8a5kz8UrBw==
---
entry: 40
seat: soviet
do: posture t158 by movement/dig-in
prev: QBVircRJSxZosIuhVjRqEG+lauPi2+xjwvz9RFzHVfg=
sig: uPWAV8qvudjcgUAkNIuLfc//NuocPQeMtr+xh/fvvOMr+UJe12JaqioHwrdNRstGW+uzmDshzbhy/JDyXLYKAw==
---
entry: 41
seat: soviet
do: posture t154 by movement/dig-in
prev: 6DIa09BafyC312uJb1fclMKmqmkKLDTBsS9HecgDJ4M=
sig: kJg8T8xAiIOMEX4mHZ/+6TiUlx3vhGQtf7IjG2afM5H33QLvxkQkz5yCW9fNPLrr1CQB3qtYc8pUGEqCxlVZAA==
---
entry: 42
seat: soviet
do: posture t167 by movement/dig-in
prev: OtguxEOw3eQbgrh6V28FiuLWoJiOXEoFoQ6gak9dTWw=
sig: S2eHiqR4cBvi6g/YCToIgdXi74/rFEZtB+8GWywQ9TdjoDcIukT6PpTFQzMDXCJgzosD+gUEqoZn6yy3g6mMBQ==
---
entry: 43
seat: soviet
do: posture t219 by movement/dig-in
prev: ux1doBXCNET6ZeFPcyT/rCLtA+gmsVNBxl/b6hDqSZM=
sig: uSZIDGcq8r/RR05rCxm+lrzue1IAoVCBXLJgSq6tTAalhxnhBBBdYq0teaeKL5Z++aXaLN3KIxTH+ReAj9sBCQ==
---
entry: 44
seat: soviet
do: posture t161 by movement/dig-in
prev: q0kdvj/a7gK2r8iNgbhxZa+Z6C1xIQJT/HZiEkPGGT4=
sig: Var9F7fOTw7P0fd3fcZDOHo6sBRdDaCHUVv6A2oxfW7X7y48CmLKj4SQ5Sqoi6ynXGiEzx1IKnqhUiEibsp+CA==
---
entry: 45
seat: soviet
do: posture t152 by movement/dig-in
prev: oRqACVrb6Cjy6UQ1XL+QRT1ArbSKDb6uEm4d+LKFM1g=
sig: gGdIESBEtYdKFifCQBHBKEH+/qGdBbhEZUSFj84Wnf5wdQNv7t85Pjpof2sPQomSRj4gynWSrEMjViAtef85BQ==
---
entry: 46
seat: soviet
do: end by movement/done
prev: 9NJjLfBlS81D7yyTbU/3wLuI0YUyuiO+AmDLWpDlb5U=
sig: qP3AdQ2iZS4KkZG9eMyY5T6qI37AUo9b/TFuWSaRonyRHX2AirJOBBksN8vlBTikubpEQ1TQDmBS/+W6hj+YBg==
---
entry: 47
seat: soviet
do: fight in kunduz
prev: R5iGr1zNxMx5B4TMV0GpyzGj3gmt8QkwhqaPfkcuA3Y=
sig: gjYt91YJj2GtHb5WXpuaoefy1liQu7c6i8MrtI6iXHrYJLXtV53qazHel4cgC0u+SJMnINX70LilB1DPax78Dg==
---
entry: 48
seat: soviet
do: turn for t216 mobilized by battle/open-the-attack
prev: WYHIpfDT3llPFPaDCc8BRulrsb8uh3IHNv0EM95dYWA=
cut: t91suXphzXQWpLKkFTb85URESVh8LeIBjjAYdApLSTE=
sig: 6DvoQxPVgcTe2bDWoLpFX5W2ZFdYcZxDj9w94FaRXr5KHRxlFLbiIkaZmbqZBORRT+2JsS0aA9XYxGbIEqI7Bg==
---
entry: 49
seat: insurgent
do: discard t235=defectors
prev: I3Yf6AMHzZls1nZUdjTzc011uUtX4HT1AT627TXx+lA=
proofs: AAAAII24Vu1xJKwhwt90y4wB8vhErpoN14ddZoa3u8DGo1EF
sig: dfezcJBzPxCwcUYYtm6uNx7WcON6+7ZRV3w1MQvcT9Z1p7IHSFF6XDN2LOPFTvvGo742DgJaIVRZfGmIBWhiCw==
---
entry: 50
seat: insurgent
do: remove
prev: k8ROVUurGpi86egjGDoFaF9V0nsKzc5IZ0XIsX9Sy7Y=
proofs: AAAAQAAEj5R68jaJoXr9gXgtxz4wzKYGxaXWqekt8ccPH+6bByPC4Xu9tko+pwq2cu3FapKUwidwks1xlCZxNCpXx7E=
sig: VgQW5lpto69Hjbf5TnzO3DsoClmfzjziekwOd/Wr9BsP6zuHxsmFH/D8zR6500teVXIZcoDFNlE2ckE6hVQNAQ==
---
entry: 51
seat: insurgent
do: commit t224=lashkar/mobilized with t237=lashkar
prev: NJdbBKzuiKq0QhFCNvUodwP7va2thzOH9+2LXltRaOw=
proofs: AAAAIEXfdZlUOJR9Gv/uTRwDMkMhigeSyCWuVnJl3e2Ul3YF
sig: gG7Nbl9uLCBIHtBqFR49vGta6/g3jz4yDbeuiD8FoE0tEyGssmCnjZqHqadMeiJvO/9b3qsLcrVhchhVtoF4Cg==
---
entry: 52
seat: soviet
do: turn for challenge
prev: qZCVotE7dlNSN/m5YiJYapVa9OiNo9OHEdUze0IP4Jc=
cut: FDcRHC8Dv4NyLbUe5E83NJZxut6c7B3rUDuKhdpHRzk=
sig: BiEXcb5Z3op7/Xgja2Rg+WdmvQsDJHUHHR47vGgoPhGctdu2KI4IQOoGGGbRaaVkviQJrZ9AWWlX1C7b0J0oBw==
---
entry: 53
seat: insurgent
do: pass
prev: 00IVMWKuXMTjBgJ5YJAtrVJiVPWBwYSWIpo2wMho7nQ=
sig: OzN3GQHil3C3T5SDh1kmIPQn+XGlXfdl34gyjhrn71sbEYxxMN2v9lxTYLEnF3K1UTb08WyEc5cu7dYLF3/YAg==
---
entry: 54
seat: insurgent
do: lose t224=lashkar
prev: HC3I+wENOUBRiaGeFq1MTzZeL8tYz270Qkwl5t+UwSg=
sig: XngzYTiKTYe96AYKjpfBmeyM7LiGGm2WlDDZ36FZbKGOPIR7+vDcBr/48uBKpji+orpPjjRQesHRPMlvoeYPCQ==
---
entry: 55
seat: soviet
do: deal
prev: Ohi7xFfvgoBmLw9hPnNkLKNOGc1knMTOmS7KUj1sePY=
cut: JqogLz/dnH39ZTdolmRPr87b12TIZTDRhueNB0L5ujA=
sig: 5f+EhhIIPYVy/abyFo2r8Ztz6p8fFN4c7pcallc6seJdrHDlpM0I08H5NiKqJ2s+X18QOswHJVdlfG/N/m3VAg==
---
entry: 56
seat: soviet
do: fight in jalalabad
prev: IBueEqmn6+5SP5GDVrGk8ZGxp1tNuXITb/DGr8pedC4=
sig: wc0Nr1eO5ghTskEo72wCtdWUJf2WYvlYr4ecnsG8YEYVLtyUG7UOAf066jBTfk1f/x8ortTNRbi0WpojTUhWAw==
---
entry: 57
seat: soviet
do: turn for t153 mobilized by battle/open-the-attack
prev: HXcoJjEE/eNtUg4zz5XJzlbAeQWvTn9FYl1auZt6doU=
cut: MUuKVCkWcpBSU3/jBtKKKbX541pqTg2BzdwZsMIeJWw=
sig: QKL6d9uAKPp2S8GHv6iQWgah4kuMcUbTbFH2dJBz/BcxN32BT+pXxXyBickZ/wJg8VjtYvV417i0pB0Pi60KAg==
---
entry: 58
seat: insurgent
do: mix
prev: Y1sxh9PU15aYsdOH4RDIihwqa+KN0mS/EEaDb4BpN/Y=
tokens: BqupUjo4X9VUYMeQCVE0r6d7EtZg/UcPIVNycwThZkYgiBxEfgPhTnbNhI3RIhIrzEevI4PtCcm3UHBMkmehQSgINb1qWOHvE52IJ+VLqrhMBTO9Nn1ymv7GzQycPK9DqM0/A8O370zw9SAMs0gYE1YJ+aF7X5p8Kj/cxqofjgIMbmCqH2uFQglCnF2M0nSSVc0hN8Y0lp1A1TEibGsLNnJ/gS/bwaI4XJMZieZRWOdIDlAlvMc6NeDlu0XDYMlZwjzEZukxjrE+AfOW26nHHWe0jJN3+n2ts6IL0AyNySX2FFEepWYguoaKE7LlLUv7RLydrV2XCYOJPsPDzG2iOQ==
sealed: muiNzjqeLlzW//CXndyDxEzASXHdpNR3DABnGpE8DtDVij4OCkkCxOiVCKFG25Ih83ZHfdXAEo5ovbHxVKQxg9Ob5I4kDJzZR/EKhxaMfVQ=
proofs: AAACAA41qUtuj9lLmc3wtMzYH6+rXIp4EzyPcdI899QHuEa6Be8SlcbNui2ww+1+7b/6et8Ak8cGwVe5FowDcV5O5McJW4huWkqgZ5iyVWOUtQEwAz21SYyvF/qx/3Y6AaYTeAh5EEH6ATcCilygFnsO69AkyJ86wwhRukZnWnJKDmuuA9K2eVenCrrX3dOhtkLaz7RejGKGVfKXMs23xMexG+AMkN3Qw34ahUxVVbm9IIXWwJSQGpufd82XUC999NHXfgAHhs2jU/hawPMH7iH7752ia0C74NZ1qwGeHHap0hpdDRl/UZMLdOPetOY/qARUIQShKZg7e7hO4RKzHO3mzlIDjePFl8W+QT1ih8aQalXT14W1yFmgFW14qib/SM+nzwu6G3j6Yx2Ri58G6zdD4VzYOkjTP1xq10JcBFgdv9lfAUQEK50J4d7+CN0rFFBvzSOuwk2GkAllkDWajtVuZaEBspKU+mMTJy2dwwH0j8DWgj7pt9/2S5KB50kGqmvxywjT/IsUn6jcolNG5c0QbpmKILatycjNAZoYcr6P0bb6Bk4Svgqpzt7v5McEBQXtBgYAdb32WCt56MgNlxbwjZ4J2mqgfGUNvy26sOpzBmf1LIT9wcxydBueJ8wYCYCOdAyv4Ubvatng44ovl6Ph1yUhpaWdXquaLnkAmQAXNjG9
sig: RoaIP88Qfn+lmM7uOSVIyXkmNEQBXr+D2CPCXfMnM936nsJ5id++UPre58/eVN/QHrGdbDnhhHhIwvX/BwhaBA==
---
entry: 59
seat: insurgent
do: remove
prev: dp+vsDNIEQ6z6MeOBkGdE7nqQnwq/5aqvpCLknlGPQ8=
proofs: AAAAQAq2loKw6yue7a8LS9iW62QsBXmwiFvGVUYYHAisDe9WCyeHzvgfFuAku3GIePpG/4srjLecIzNrbkHOSlQoaD8=
sig: YpuYJHuieIClRWK1N168bZUAyy5GgC/tPVJ8QVYjjJTK2BmnvgdaBmOLaMQjHc4Y2q7EWK7gm7wRbrfGqVFnCQ==
---
entry: 60
seat: insurgent
do: commit t221=lashkar/mobilized with t260=lashkar
prev: ZSqgE2t/v1aXwM1vQW7Ha2lSobUiA3ZP09XwI5p0lJs=
proofs: AAAAIKvt/hBb6Q0cI9GLBYuzwm9lkRhUVn1y9hApO6NKdtEN
sig: VH5qsLp8QehPKYGtiUIH7wA8Jks2XsThHvgjI6m06JXlx8gEafIcChvNoLsKFO90Ewru8QCUf33yN77UMEisCw==
---
entry: 61
seat: soviet
do: turn for challenge
prev: 73r0uRNxr/+4F3XcRba/4tcICFiow/Lfoj5c9jmo9iA=
cut: n022j0csHMosemtFP4WxxjVh/+qYFQCBIzJiXCk7LyA=
sig: FdVmDwCJCxKiEUz9Frtsm1b49T9VPu2iEuXF53uA4SOipMGXDBVlOzfkDUJZCeUQwMWgZvg7YV+AVcLDlWObBQ==
---
entry: 62
seat: insurgent
do: pass
prev: uX2dl/dSOIu986sfTYQiJhXhWhFvOHwf7CKjMuJ9Hws=
sig: QgY1JB4Sz88wUH3ExJB09NmXdhn1SsDi8jxxWqAzjFr5UPGedZiWPmKn5MXXSwOHEydnTn2V4b+ClZMLXwc6Cg==
---
entry: 63
seat: insurgent
do: lose t221=lashkar
prev: 4h9z23FVBi6qtZ1yd7B5HVVb9GVippeg8ylxgUCsLCk=
sig: +WXo7iex/c7bzZJ7OTDOQiCG1TsZ45U3Nzue1RQeVzxvi0mJc4btm2qoI/AvLlknpARRhv8FvNmThzurQsJPAA==
---
entry: 64
seat: soviet
do: deal
prev: VJDVmeJiI+6yrwtgbtejVHd1kErkMzO3K9dlOILr+WI=
cut: 872BIQtMUqMi4PiIz4DTLOq7UKa8WW1POrHvFxiGV/I=
sig: pPIsGX8YzrBcXV+pLAZFiRZR8e1ScYFK2s+R82hHnVmnWpHitD45JPSxGQv3IWtYr9L0rAPH1Dx66QIieJQnBw==
---
entry: 65
seat: soviet
do: fight in ghazni
prev: 2gPNEyyoN73TRcx50tjF6YEc03Mb7NBpdvF7mu4w+Aw=
sig: gxsjH+2YpGVchbftOgNQGGoMzF6TSQstJ/f6Andadhmw8i0uCu+mB/rAw6RaB4hjMjjvnVKCWLz/cHk7OhAhCQ==
---
entry: 66
seat: soviet
do: turn for t155 mobilized by battle/open-the-attack
prev: u5pKnV5nLZejZVYI+6knWQRHWuWgR6xbjxPleRv6d+M=
cut: TgJKQElPeL0XQ26XFKJelffp/uOxktBXmBp3Icyne6w=
sig: kGel1ZjgQVEaVodli7tadsddypgT5LPDqqxEf09SGzGmtci69HpUQunkm+S3b3NIyb3neNJvgqCNVWh0gysjDQ==
---
entry: 67
seat: insurgent
do: mix
prev: MUT5loo3wcZXw9A8HctlxXtECjmcbjfwrATK7amT9fo=
tokens: GtcTYT9sgGNQA4FFH/zEBjYM3g/NOAdj+qFD0krFnmH0cc8QNE1bHGGWq50hGvizCZYuONKk+vzokZW7/uxbcjxLhfudfOGKqji39/tK4jdwtUH5+SU8DkHLcnqFZY9MCjX3l3ujDp0h+9CGt0c92TGvvF52u1afZVp1FEAhHSoUp3M4lcuWTUhw5N5olmW+pKPBi4xhp9oymkuzERPJc2RBqv2/ai4NiQPGoA8o2eCY4YibeF+OrafcZz5u0BJj9IUKEr8rMWVrHUBp4ELKAJQ3/9/wC2Zdp3My3JVYtjqysPwBPG5vMckRmQp2/Cvep3/uVKdO1/h0ic/1kvp+ZhS9JJDZEeJFSiXQN+w2qHmFJn70NgjoBwdvRyEeoxdB
sealed: 6P3wiZcR/fbz19uAtpi2nz5PBfyfLUbKks70wIwEj2cWsNDtO1OD9M1DApB+PwmvjNHY3Bnx8KkhlJHtbq1vzkPkyqaRVHDuK4i+QPS/ZR8Q
proofs: AAACQAlywrvmfzpTxLpkgYHz/8ZkxBZ/yfp22mocX2CLR3I7BswEb73Tm946LcWZbFp1OCQBuFlZA0AR7vtWS0qk/ncNxneR4NDSwSF/LxvejgXI9xsODWK06bt+P4kp/ByGhw8AiNCuGu04si3lZNZB+3goH087n9uG7MY5c3p2j1y+DAYUmwx1cLKGcHgdsH7CfIKur3piAz/ugZKP6ZpcaxMOCbG+bGHeb4ebkqMkiUY4eYvID6+LzCryuLa+iVFdVgsDBLF6j0e0dLBhdMfdVFWBTJ3qpRnbAHMDrXNCW6qXCRgMIYW/n/JkYgoPxTweQd1JjVaWTnYavTyj+i/FET4JASQZ7HRvD+m+AQspQtChIi3F/RChWqHFRfalbqEt3wkw573lXVncHVUmVIZjaC8KS3LzE4RQM/XE5Tn+KuhkCBTyudfHDiCEED3Wk+SkHEAbX2uTWZvauntaEdsoN18Ah5nBc8QjWGJEmbPaRIgKIQcOM/ttJv09/YWQgIcEAAq6fyj0hrzs4nEgh9u5qYrJ5qXc8HVXHuNtwZafozxCD/syKMKksSj8BNtpSlrDRqz7wcrvRIA8/JXhHPCWlQwFuKPrjIGmL/ewnP9ymYVCw9XQURfU+YBzPKEvSXLmBQ20nHPtG6B8cVV8ndX35GS1kCwxRoiuSx6pa8m97cj2C9LSWUgEjopBDmG3NUSw4QShEKecAnlGFJD6lGCwGkAHWK/SEgVDTK64S2Q4gRIvNA7HAgKFmuykcqGyurNHHg==
sig: 8WfWFYDJhjz8T3V+6lj5SBhMVULL5wXZH+QgCqikdfrK0UF5qrq3CUjRqoViOhlKdwOqImlagbthciMnDnZ5Ag==
---
entry: 68
seat: insurgent
do: remove
prev: +CWkPvbkHnl18oWQAcN02MHMaj6DcsWIcPw2p6OHkMw=
proofs: AAAAQANBXoZrDe28xBHFyNAuY8+v5s/426uHypv2J9b3n6PUBtdmFohwacKF6NZFy31xV6ic3cPt3BXyWUdZ7rW0rHc=
sig: 3MRSYVY00PXSaii97WVXxmncsVn4lm0u0MEYzWoWImNhjkFI2d1o9VT1iv1ti6DRzHWvKUuKiTsneCvbfZQDCA==
---
entry: 69
seat: insurgent
do: commit t222=lashkar/mobilized with t267=lashkar
prev: Z2O1fXVdg24YlHLc5XMGL3F/i3vwWTJ8Kn2vUj1ogm4=
proofs: AAAAIB5NhEB69qy8JTS2vBEm5l1023s7vVm+cZ0TnPUtksIK
sig: uMmKNBqfzND6qggm3d0rGhUWckl6OACkUnjWuk8aBL/N1SIoYXC1lR44MCGhf314g/3nkhGXsRLxmH6KCQNCAA==
---
entry: 70
seat: soviet
do: turn for challenge
prev: ibqBfJktTFC8/V87OZCgUox75Gft2SGpKRMs5tRPVok=
cut: Ql7Z3L0nlDjoWJnW29UwwChDDe3YvMInrA6kHwhflls=
sig: nSS84ISTNoqoLxS+d6pe3ayBDFVcVEZ/fJTcfBQ8uLG28oQ1umY61lGHhokdoieFes5JSGOh+BR61k2qLbGrAg==
---
entry: 71
seat: insurgent
do: pass
prev: j5BMDb4hL+N3jaY0ygmxD9vJ/6g9l7Y/fLXNa5spCMI=
sig: 5cs7xBVITiYlOcfvqjLvzhVG4L76PEVwdOF3RDMmU0eVhMoTjuiWWcCEKkrQ3VaNgxyJllGLGXrxkmna6DPIBg==
---
entry: 72
seat: insurgent
do: lose t222=lashkar
prev: zXn/sUWtitDgdemDLMbz5VVTr/AJTHxr4+hZsi4ESYg=
sig: xA/PFiGlz5dCIou5MjQL1gnoEM85W0A4P5G6cGGlk4oySqXwX7c36uC/M1qjyb50TwLDYmqVxIuHjkb6uK7oDA==
---
entry: 73
seat: insurgent
do: draw 1
prev: kk58qSJ8AYNl4qErAGGXXlDKlI+U21whVA+Xcr0a2/c=
tokens: fDlt5LBPIwAFWWM7dBaa0zAZZLU9PLbrGlgjWnLJKgHG33OcLCOaeWRZUsfJpGkJyhLHgk3gst0xglEEAMpHdt7lR4Ou8Uw2wVVWZ7nfwN3kI2CWvehbOyKm7tTjloVLqHO4VdbeqyOYW+bN/PCRMT3/cIC6yegmbPv5Gub2VzLy8pqzpWwVZzTPjUg5M9t3IQwGxZdqNzMLDQB66QC3ZcbvfoJlhsE2qD266XnztndO3jppIr7weEztuLON6Qt94PlabRl5d1bworWag7XBEnyccfvk7IOzn5hcQhCYLQ/2GOQ6GtLx+g/VXPDhGitKgc0hjJ2OmZs4PYdm9hSWdE4TMRVIfhbw3QQAmCrYJ59udJGo/qWnzLJIZBKvlU1w
sealed: uVJccFvOMXuXzMUA5rVVllIL0RA25Au+la7Eq7SgdhmXNhSlccvLcF8bcmM3WJ/rFs1hhaEDTFcNWyBP386aItQ1Ree4r+H3wgBeNadKuBIF
proofs: AAACQADRreg1KmzW59GK/Q9eZ46WZ3AXTQUhriAv0jH0Bl5PAyK5KrV9ELwVJLM3AYn0xaYyhbLdi8XbIa2qAa9IYA8PSeyljVoc3OZDo1wRmvu/AJSzadpbXD/j3m+ANqH6tQr4Md+B65xSGJ0UEiZCo3yCLtCjqLdCIaWTPn1YIyJKCjeWw8LCC1ZXC95rMXdZM6AS60KRAnRlvDeSJUmyYc8DD6zhneyFU7X/NgG4RhlySy5+rzgZasL4IQVWyk/1Jw+QVUGecMCPiIsguDFQJpiCkmTtZSzUxdaCGUwKWmExCdTqpZJ6NBu6gaX0eXFEq0eBDQfPi6Y6ftMsUdY4LsgFwLhM2O5tadTC5D18X2M1YDD62AFOtvjbGQpXXfJKJwKJqlT2Rnx6gSkVqX9730RTzyeaUo0jxA2t3/ULGWdEBdiTP7gDhtpOrNah9dKb7wqmq/l0kRoYN0yM7VLEK4IKlYuAoyehLxVWZNk1kPoXWTsaVJl4ST1+WZDy6bjq+wwQw9SVbvTnWY9DCwEhhbVCt2/o25AlIm+hEGBeLe2AAsxr2rt37HvywSnlRJE6oqOnlh/HWAyv3x/cKq1lUq4BbtfKLoSbFBjDAX8uljuZa+SW5agnoZIWLEQR888EPAvK49eN/FAVps2ypq9My6jaBSm4zfIGcwD1Zu4mLvVCA0rHMoJ5RCQd0W4UuFm4tkZ7VlmBTWq087IA2FrVuakCYZ2rJVCVvfjx/8MQ0TlxLGV18yjeEXUN6fI+By1Eeg==
sig: cGoNnW2GePBfmYuJ8uZnvQZOJEmFxzIiMbID/bLmDvKFwj1cInyy10sOZ5UxgJ8XXiamLUtPNx3sKkxYKJswBg==
---
entry: 74
seat: soviet
do: turn for t157 mobilized by battle/open-the-attack
prev: pWeJyVHZJslwvW/J4Gr6dPfmiCmDhH5Ynh8xb5ghZzg=
cut: w5Q2iXzfZjFe62GQrpnE3ErluC+9hUcFVBUct7l6+5o=
sig: 4p+SaBHGBKcK4qOAbX20VkQ5MsVQWmLeqnmyvdLvm0u1dTSM5cyrWPtvvVqyhpqpZFrc2jB9lfoAWjFnIURwBw==
---
entry: 75
seat: insurgent
do: remove t227=insurgent-rumour
prev: 4FEbgcPqtECENlBV5tFYHVpL3mjt/mrqmHrYXsA9srA=
proofs: AAAAIKD5AhgfHVvGHWo6TyULa5NfU6Sm0doVcSjYJgq5rsAK
sig: MmSl4V+AAgjrTAPFNC0aQgFNLTJd31lW3kqNTo+ioO3oJRC6t7THbN3SUCK6sgVRq8SubqILvq7mBImZ3sbsBQ==
---
entry: 76
seat: insurgent
do: play t274=mountain-trails
prev: hBom5dvwhfdTZe0ezGRm3SwIlGI8tL540hLVDoqaZ40=
proofs: AAAAIIQuIlp6yu3qZpMO/YfAOwZ3Rm2h1u4fxfccWGEEUSsO
sig: EXiBu/eOkfNqG+rhqXiByIHzp8XfNyZsr8/lV/USF+qU0DLLPhRMUxMHflX2kYgTDrzxASLc1gIoDVX5rNgPBQ==
---
entry: 77
seat: insurgent
do: move t192 t193 along tarinkot kandahar
prev: rQFl+ylJdPbb25dW/SFcc1bf6UFZ0DVn8PuHE13Q4jI=
sig: RTcDn5ACAElmUBQP9A4f1RpgDD108+Mw4w6KikHtwECDthV9oPgwsGY/viTpaPyB6+245rqQ6NSltoxeEW+mCw==
---
entry: 78
seat: insurgent
do: move t211 along bamyan nawur tarinkot kandahar
prev: iy0zXt2OJUUj+UKrFYivABO055kDgSS+FxIsCGlhhYY=
proofs: AAAAQAvldSAHSV6/qfzk8eG3p6C4JtC6G/hKEG+m+Hna0fE6A0MJwKyPWjUTV7xiWvHXVhiXWa5O/+Lsvv6da6sllsU=
sig: Auu08BKIl+dl/n3Dn7lcFMKHlMVw9OAo2jtpzcwWxmvBSiIW8oCr7AJRNvbZs/6S1YvU+EtynfMKqKTvnd7kBA==
---
entry: 79
seat: insurgent
do: move t210 t212 along bamyan salang
prev: tqgJmNbeNaolUkSRw1LHv+YADtpyqnUaejjSYm8BtmU=
proofs: AAAA4AsADUg2Z2f3lgNIuNMmBdAg8LA63QreNvx3Biw8o+nTBl18mzy2nDHJEgpEQTK2fHcUMLOUYOZMlXnZOBIdWSoDSmCKhd1Jm4SOUBrJvjOeJnD0lmodg0QrH0q9atputg+P1XPCMzG1TWNzdPH2Xc2PnNcwWEsEO66lTV711bqxBCHwlkkTteiP2TsWxdlL5bqzBprG47ljVONORSrvyKAO1H0JrYuaCvyMP6FqLKVI1lyBHtF8ffvm94vs5vGwhAC8iKJkRxNBcuFKEV2gHFVCRXXeNex5g7//oDIpLZUE
sig: EYqaRRBF/0N6cYkopbwrBMZOaAFsnwXnDC+pmd24ONbRreBr+ept9jDWKg9uJ2UNek3LeyMc4O0QL+mS75czCg==
---
entry: 80
seat: insurgent
do: end
prev: huRXCVfV9jSEWLH7Qty+mZjXp8NpAopp48Q37LcjX18=
tokens: FB9EXfzUNmUikQEp06mkezxbSE6vcI7k55VLW3GtfWNqahXTEkRGD4s55nAHZedwhhkJY2AflkFXVZwz/7oYeShWcmBQ71KeDkNib1KDbNsh05CaHja8Q3mxf0A3mWJo
sealed: um1d5SkZf8EwduOk8SKvKUVJVKwIhwf5vNplKeJi1F5i5BjAlGHBp1tTeT2e+yFVq+fkuwLoUcxVwqfyKx8L9pGSTpRrpNp2lhSd
proofs: AAAAwA/eJcfxGvpeR9Z7MHLcWS1oSlVVKNGpMoDg4y3bAj+vBVBYuHEVZzshQ2VleQp3SmyKg6Zd6XY76qmnNKxcIwEJPq+PYJyW51dc6DzpW4lJKuhCs4jdlJRhSyXe7nKgpAPjcB1dz+lSuW5X/sgDl4vXf+C9wWFkhbAlcKBMYCe8By+3DRB33k1WBcf+rB1sT+s1JKslzShRZfRv3vQgX4QI8s5YR4ATpvFkpWrld0ACRH5AXHplchP+Fdi8djp/Sw==
sig: 8JwRMFTcQpWsOSceX6zowKpr6BeBNVpFxY5imSiJ6PXUknluysnGHHZoj2iFZnxUWdMXhNrk2HxkGJsO7GmNAg==
---
entry: 81
seat: insurgent
do: commit t283=sunni/mobilized with t280=sunni
prev: tfPwNALJ03vroBMICRhd730fQ1m4qd4raNpp3+G5PZ8=
proofs: AAAAIPKc7MsAhHTYakdDRcDpQKA+39i18u6NcJViGRpxlCoIAAAAIAQlzmTeKwIE1c0+SOuamNr4txEThC6MklhEgqtq6r8F
sig: qQFd4nd3nRJv7asEpTAEIc2tFSfbj0nS1PCr8MILxJh6+JuY3sW+yT1ltv0qiIT6kD60rTn1RIZxae3wS9PfAw==
---
entry: 82
seat: soviet
do: turn for challenge
prev: 2H4HdwrXecIiqNeXRwB/BZSTKJ8zdFCcg4zXlAj50VA=
cut: KMYu3rDdF/FzxwBKMd1NfBwuVTRbcIFcRt7VHp+2DSQ=
sig: vl7luZqinldqJscdhZTykUg++PGwdpnh/HNSB172576yv+vmbQT9F0lJLuEajpthxWg9vhV3bdY+GxCh3NNWBg==
---
entry: 83
seat: soviet
do: turn for t164 fortified by battle/fortified
prev: +3qrAKNPP3Z52iCosl5TYae2wtXZaoi18kzhI8ChcZw=
cut: 9nRFV80oXvr3hmfsnqkDgg+NYgXOP/5lBmY/NLa9niM=
sig: CQZeB1q34OZfTOxdf97Dd4oIKWl25Lqj5RVR0JpMSbtUXGj8avILpQxRLQQ+lFnfhjbBmKRhFURCrKW51bkVAQ==
---
entry: 84
seat: insurgent
do: commit t285=shia/mobilized with t275=shia
prev: S5gga+kpW5Pteq5kxlIOp9myQ7qAd0ohq2ElfBucGf4=
proofs: AAAAIIlwWPg5Ib1YZuwP83O0o4Pa3Tq4ZJDHgJyFkQgm8YoMAAAAIH4Pigurc1hi/dJMK2Hu/gVZLFZP3UGkoELVTYzYuccP
sig: A5mAvNLFIUlmeGPgMVmi7fJFDYdbp0OBASuuMS52yQri7C++OiOWn7PwwKk3H0MRtJiZxwYiwFuFQKMQmxfyDg==
---
entry: 85
seat: soviet
do: turn for challenge
prev: gCkQqdDt5qOGh9i2ImEnKLfPRF1RsWjtca4B/Pzf0zs=
cut: C+ttgaj7B5yyxzEKittHoOVSznZD7z4vYCr0sS9gFcI=
sig: 9i/04iYh4cKRX/MJrwbspViCCZvszv2xYXUyO5y6cXEOECOHV4h1u0XvS5jo9P8ZwQrQUFOb/RfCf/GtrAXEAw==
---
entry: 86
seat: soviet
do: pass by battle/nothing-left
prev: 4BoI486TzCgG3wkxr9gSc872pawFyha5MbeJMrHnnTc=
sig: Mm7ZxwrFWN155X3qwEOI451RbyQNIyXdfcp7jjlnT/IUET9rF9umqTyzz1qYUyBRulQlv69w99kcFTO0/3aVDg==
---
entry: 87
seat: soviet
do: lose t164=armor
prev: cHnBB2sLGZo9+htMx5EerB2ZW5M6QDXi9vppyb2YLzk=
sig: EPCh48uDkA99vub9KXfMPjdaHZhQvLwOrvqOByW43jk9SXeN7ZImJlw5DxBCoDBbdGsEAMkOVFVoDscQ21pEDw==
---
entry: 88
seat: insurgent
do: capture t284
prev: tZjolIZjC5UjGKM0qGRHAzQ7grFaLUv20aso16MOfk8=
proofs: AAAAIB2Zr2BU7EVjWNM7SRpEI7jGf3omnHXTXetWR3okPZUP
sig: +hTO2XGRchj1yMuc656qeakzeIhCmk3xVKmy5N+iSRklEXRXrPnWQpQOtLiTpOjy270YIyCwYg77P7X+DumCCA==
---
entry: 89
seat: insurgent
do: draw 2
prev: RNctrElh8LtKx1VwK2airN8LmjFmtIY7F+bqBU0qOtg=
sig: apZH/4sGDR9FvfEqhmA9E/QhG+d8ESe7p0oTCJwyt8UhtfqA3IHmLXHbvALCbLyqiw6KHFGvEZk3tl4wEb5IBA==
---
entry: 90
seat: insurgent
do: shuffle t178 t180
prev: zlmP3nC8lRCY+7U2TXBxXQwGwJkS/SjAx6nbClbuWrQ=
tokens: 8pVi4B+JYDX66q8TZSBcUSujVCPgzzA8OF0DjKqXvlYk/RQsJiwJfTR0ysqPSGq0XGqDQjQl6WSnzZ/MNNEVVP6WzXQe0+zlkvUP3mZgKXYkqDlkkQs7+5f5RonB4YEMzinkgMnfzpcr6+qTXUQuinZHjrL+9MkJXsTMB9+fX2ewgyqz0D9ipfyu8/jQpR0P8QoVRkFXZggtH+7qc6NpGc7BpBQAc9lN17Of0alCb2rAHRj8WreYv9DvCqjBSy4VDKZy/XHEf4gcp2KOL2ON84+vKBsUqv6kMEoef/A+PkFQf8g27lfSc83mhUQ1vZzkAQgKHeu/nAbeO1iOlplVWdqS3R76mgLl8uXZdmO8meqLJ3XRRvbtZE9Fmlab/EhxnEuYzr2H3apJkWckK0wm2CZKmWOk0D4wj0kESI54nxtSZHkxke1T2L4+xazsDnfkBN/thLNcFVHkn7M/bMk6MbR9CyUyvfYB0Hf42G4ZD8ke77l4aM9F4k6St/Ah5DBMeETcLh4gkTb/cg/SQR88vz4qfAELzPr4nM5dkA1vIxkA223p0uJcoilOmVFcEhHZqrfRMSzWDZcIN5y4zlR4YoTSKI+V7tKPFXWL1ZEF7APsE2IWVTBN8L4z4n+3Cn0kLLIbFKwArmT56xzEZzliEivfEwtfgafIdU5cdbKKkkAeT2pU83sjYoYXW7wXn1beSe2y1MvKIE7ef6iGnEd9BjJ+htOuafuaG6Gaad3XRrEmFsNDWOucA7bfDtHsnG9EwgdW7Kx8kQqmuL/BpaZLmhsRXzmnvWv4FhnOSni/sR/iU3i6fySOzBZJareSXTxRy45CjUEGJGAAs6ffPyyWEgDqUw0UbwsMCX2F0ddLbDhwLCIT1fSOl2YcbKlzmWYTCKsYiysaDlMgU3YM+zCuEwJHNt+S7U7mf5ihfSRRKDlq+YbELpn6VJXS024gIrU819hwPvQ1kdbNgU2sCRIwR4RyF0k948kBPJ4ylpmAyFA0ksnIuhmRFRUII23HUyl/0G0EDO4/cBUWmNEg0owselCt9qiPfzOuZBRgvinLkxHC69PSjTtN/hUbp/IuAc82mNm0YTRYw/4tWCqrlTitVQzB6WQJwbGkuynrvbUMRHw+ctgGsw6a5Y5/wOLVd89RSkMrWpgkZZ7yb5ezapiJqN8ijj38XMutiQauam9T3SNEtCk4ria12giAAuEQbgRwWli0IwnVJr6u88fXp5pYfNZYMHYBTQMyfnIgq9qVOJslyoWMUNLpRkcUuruer9YTEgCZ+2mOjIqfrjeD9z0n4zABWvG6dp+KSGWwEYLGCXN+am5VVuEKd+HVISQGvglefPXjcdF/YFWMCLAOR8rSGG7reTnXoPI6UbIb3l8Qd34ZdeOLIO4koPCoZ/crsFth
sealed: zhmdDVKKrrmsK6TJTCTI5+WlKaUI7gdsR4bg13oQVcgS0FzmE0vO0NNRZ9O4OeefZB5hfw0aYstNTYo3cP9SUq9+uM5PShMb4/gPb9sGJDGIli7hqWgvz2H/aZhtG4w5vj3CGuOiwmka
proofs: AAAHwAHVMK0DALF16o1oSxzc8hr4aTjhXw8yWeKglj+Lu/wDAOvm0f5svUUCLzWJayOI/uWXeF51vlz8oiJpsfuIBZkAwLCmgsn5pTj3iYYoS+pTM6Z68UqBYAPH88psV7O1RglYgvTnUD2qLKsxUv5RbEmIGWEPbF5tHQPrwqksrxCcC2akotX9sR1F8V4zcUrSfj1UV/WAm3jh060wvqPEUsUCs5qR31RIGCpEt1Zd/qGWREY1ufxn0SjmRmO3ynJU8wYFmsiqW1ES/lGvUlqm5ddBjkL5HjGYAKnqF8c9XUM2BoeAFQZE3qk2U7uOBVZYqI3UBLUd/uhHsvDQJgELog8FWtye9jAfZGyKRSCbFccJSDIB/+rNlurh1dp+VDHswgVK4hoNTv8lfWs5NAoLVK495TlCodru+Fh3mWOLd37UAdVl/nO1ESqudD+/gsIP7SP1QhhXtG8Kc/Eaqw5E0JwDASzqNGdhyS8KDQ4W5l7QhWku327RwC9JwqB9BoSIggjhuwWhIZGcg+J3yfr8W2u+1CRMwhINUFbKMWtLJiY8B0f3tEu6wmc8FVoxvcVz3oiV/o7xTeLICRUqy2UskE0JW0MeoVUKGCRgEj637P09A5ovsEjWyilxLj+FdhAmbQ8U3z533UbY+LnSvkPHcUrJguwdmK5ewelzA8YUSGjiBJXCj+8WTSI1zJIEOcil/KzB6FwMYhtwWFNiyYow9SAK5aaSlPaJW6IvyQ9R84FcemuNzF0dgN9HDTvbcDu2wwvIQJqJWogOiqOeiSe60GpMjhHcNGM5QYWx5vA23+MGCsxiAmAme6yu9E7OLc1BwZE6bBz5iplF/ej/EwIKXdICSn4djKbYyo5/tYgHiJcYvj80bYQrJlFmd4tBVGoUZAyKRTT3lqiTTtHkiq792euIdZNQm2+Ur0JG/ott6irCAzuHiNiEHBXaj6AX5y0asE9YExTM7wDvT8DSKDg9PSUJTCxXObM8rQN5JgzxrLRFPTaW8o1QrRk+bMAoCKrapg1oddpmEvo3BcI9D0ec3uZtP2xQsUHHjQfi//xp5XFnDmlDPukZ4HBdxEURd1HlIZAMvJrOAhBdRyhMO5FeJSQD2mJZS9J6BDEiZwv43Pkj8rg7dT8EGOA/phV07gduUgVaJCEOayglVJOs7kBZiNGInBrfHIgDaBLwdsrYChxgCwXf04nRkGvjnZID6742fLY0tRafMKJwAixIutlq9isD1uru0PpLtHjpM4erKAObl9xyUfka/lmEVhZP3hPKnQ6v8bYSGlYVB5B9/o76Z/J+/MpBrPH12MoO8Nhw41kOApVtlM6s5MWGToR3FrOyroLDz+5PLNlMnUMNXhZKH0II+ddqj9lNBsBcNPAfFAwBBPQ6hAabcHXYkqf45D6jPgE6XUimPiBHD/17dtQ586OoMF0+6qhA/rBDwbc9SwFuD3E3G3Ax70xzGFXg561n+gZsSYolaepmAZh0/n0z/HgFDDITgo71j9cRVU5SZwydSkMRJIOeurPIiG9wZysbngiX/x8Jw4mXgvZN++dyfS0oi/du2SU3lBjJ1cGSlq5kDkP8BUQoao4xBN3eM+KfjezAjr34Nd0q0aJjGWRjDysKK8HxgQA8yzCvdz20R7zgdrIZ8Qr/2cnxiBGXhE0/egEInV29lGS+s1woKW1632+yQ/rny7WmSMIA37VX1baNCMQipbagVtbuotUlSWfFaFG0gLbEpruHpibbwi5gkW8AX/Z3UPgjF1Hnz/VEIL9EZ6FYoxURc6FP7QAXzSu2dgbqrhUhQWoOvLWQyeckeQI05sqwR9E5A3UflyKqCYxkC6SrWEMfaQQCZ3Rvo/iY+1GJvHWK2415XIwhayDaAxsLwiLrBptNLr0WKwXngsAHSkFI6RFmxAoxXmXv1bDYGgq8vc+VDV3PO9aMMo8eUUJAnqiFDsElX4E2K70K8PecAvRcaBRNUhUvZXKWNZ8At4OgM1BuHt3G0pc/EbqmnzgFArpQ9ttbK5vAOyUoPr258cKeV4CsTgARYT9keNiJFQyvM3Q5yY3JBXMMR7ZQaq1HOpTtjeswNlqD2YREgH2sDDpdZ6kNY19J7+MisjiHDtC5IKSi1ZM6HSTfFcjMv9gPt+gQZkDAmIh7Vj4X/BBs1ul5hEksYEr/fy9BbzGtIAmKq3qD/3OqEHVOomPiWPeAbEgtvXKSvwdZtwahyJncDj4otKQX6DDt87PRothOw4+QrPHXuF7CsQAbXIAeKWkJzsoHQO7GZqoT17wVvCMhLReqydrZ223bluLRn5qiAwHFV+4FpAKZ9XFkOJdefADyp6cnKzo7sc/gcArsu09CBb7k7xzYVAulJYWzdwiRStZbVKob/IQvrTKuTotjh8QMfN4XJff9lBUff+ynVG3uJgQg3sWEveZOccSSCWkXlAaJWd1OH1xrjNMDzrEtZvb1rfSIAXx+E+LZSq+ZBApoAGhjMd44gYzHcTaH8gkXvkhhSP4HNHceWf3pkGJQgoUP1SsBtWYJC5G+TOywvRRsBQbikXhP8v3EKQ+UeAjaEgWOB3xGYvVzawoZilbaWFB0cKBfUFJWmB8zHVf4GFLeBDXSKmzS3+xdsmroGcu+V0KDWlW3ZbJpu9Zk2EY2g8MAAACACivxaxvXFZQ+FbtZkjs2frRJ+LF9ZaKPxBD+E7XrFi8AYptlpL466Zt8xwbSrV60d6h5bnMduvpqR+46a/oQFgnclUUM+aHJeiSJzS3xyjZGYZ6qL09FaRdxUc3nEhi2DuWAh64CgLSEAEzTwPTErpa7k3sowKKcoXS4+S+JCJo=
sig: I4A2trlYazYqx1NsPnbnF3auLmyH5f9J5sHdwWdpwghkkc3Sl21aCJYqOBzo/pK5VZNv2pHGvR1cPd3jhJYhBQ==
---
entry: 91
seat: soviet
do: deal
prev: 3oM1SBQ9nKNh4WLf+P3XnBOPLynHClktgEmL0fsX/t8=
cut: vR98MgdS+Tv878oQMmijYUS6XRRHzphRl32AL98dHXE=
sig: 01JQjvNc4mRovt2MW7WUtIJdiu67mwM0Sel8DxzFdm+0eF5aHnzutfR4LPrmxRtt/b5o8Iu+ma5iAmp+dMiDAA==
---
entry: 92
seat: soviet
do: turn for plans
prev: M2UkJJYvYytOxaYi6/LO46i+SoLR3SumhTs51hAGLDY=
cut: ceR2x+cCXsd4lNV5nuyhnZyOjKZHml+RUbesL/1+lEM=
sig: sfdoElZoMkBPxsqqUuTrhFPwFmYbA0TbIIMPGkHsJK8W9JgszpcOswzh44um5/ia3yiC81uRLSXDvNmBJv91Ag==
---
entry: 93
seat: soviet
do: play t23=national-reconciliation by posture/secure activation/strategy-card
prev: P2wrNg1IlCAEgW1kTtBzYboSjPWuJe9d/T3Wb8aNmrA=
sig: EKDgT+lHlt73Fo4yIScy3RbWg4ilQEVWIOx/vcC+JTBH4K9oiTgyeSyBgzazxGDO9pplCAQq0khSfxTqFXxtCA==
---
entry: 94
seat: soviet
do: target fayzabad
prev: D9uFeSmrqYrf6OZ0cg1vYqkjxaSa+QnHeBq3Z9iqIdY=
sig: LaO/bkb4qH7qjWTEyDLwUhjF2/NOOHDzfDPZRmUV7z/v1flGQsxzqehP8uYB/Mu7rn3tJAm12zx+0w+/lZvTDw==
---
entry: 95
seat: insurgent
do: mix
prev: 0/PQdhf6pcX9Fpwf+z9iwqEFPsgKjSYuiSUu5gd6mSI=
tokens: OslFB6nHM0/2Nniu4llq1fgmZ4zqZ9E3e1eWRp0UA33eoUISvd39BNA8G5R+u80KiBT0/AXo/OseJW1q4VvvLBSP8SKSQQoc+MiLoDQR2oPXt721HLi3PsDVAErM0RJT8k6AWi3QdRxG0pgM7NyQaIqnNqNp5X2UnKSHchrdhD8W0ULsLbfbCQT1ysEewua/nlkFH2X2mOfU88R5Q+1kbJBjxGOTeXZaOuizi+wukaLfnoXuH7UYB40uPCyX8319RmBq9RVktyzqc2bc5qJyHQZbwG2jqPNaVmBhkX93AySojNbmoNiOHaY3eyOyyMVymJqFcBgP4XdQtsnn4VdvEg==
sealed: XorPGk9V0Kud+80OOj6Mjf4/OKWsMq8XsnZu5SWeqhZr6pZAjNG8TT+wSfQkY+n5wgRyBzlwzlMdIhEA/S0kx/aGyBp8dCk+BF6qky46oeY=
proofs: AAACAA5oeSLTKHSfBah5kiFMEMrtBpT0jv/NGTbF2J2U9dKgB7vaCHwBpWd19ATnOf0tMAvwjcTKeE3aQ8qUFCQIaaIKEkeGrdZZ/2dkJx8Uvix18sVPptE2kfdwASyS+WUkbw4hMTZpuNO6TdvXmR34U79DyNCKMwD/vzmcLF9YXIl8AhpGo2iAysanccKoBmN+w8tSRqUXttG7k9Q0w1Ddlx4OwN1AQV2mPInGTERs4SrDAbdB8qZYM5m0iVIbFXLaDQZksbS4OxBOsVRdozCIMRKhvSKATtMd9SiZFt2htIGUDpC+QoyCEoiL4HTC1/Y2sB80hz+7csCrZxcUJZeMLwIDL+2MB/Ezbn53iEF5e2bv5qPubC6XArK1ZzeyyOckXgG0PSzYOjCqIHm+ZdsSRE4XXA/XbynsewISsPbKWp+XAwLfTAqBFSyStpP1OCaMi0UM0lsbFs7j4p4D3mNSAz0Aw5CHhxIiSw4dLPXbPFi6XtOy42zE3YKQw+tDvnOPEgqoy93DIPgGH2eceCbEiCekBA+BJQMGvsew9HepA4LkAeSA9kqLYjyYfkoEMKKeymuaFJ6wpukNHLFffnjujKkFiCfi+FNy7TyzIsQvrmQpzlL1AJJyOrulaMvewt9augSB3h2ri1098ZZktoI7RTB4/hJuu0Vk9qslEJiAVI9p
sig: Xb3GOB5py1iPasqloU2DRkpA21oId1ceJVDx+QB1i1L+tbYWzx+PprAucEPgYkS4DBPKqWFwfAQ4oSt1jeoTBQ==
---
entry: 96
seat: insurgent
do: remove t225=insurgent-rumour
prev: Zi4zE8PQqlCp5HnaNmiCMujLkuvs/PwoQjkiXrB+O6Q=
proofs: AAAAIA/OOcQRyAuEiFPDMM8bo0bBU464LKPchmX93SE36mwJ
sig: A9qNm+3T44N/1Nrbi4OE3+rmaBKXBbMOrQ4rl53DiaVuaoVtUoO8W4sEgNY1E4ND9822+D2i+L8O/PIaGLC2BQ==
---
entry: 97
seat: insurgent
do: major discard t321=defectors t325=defectors
prev: ZwO/G9A1djMq6dYhoe93lsa995zOhShacLR2lPQ/WYw=
proofs: AAAAIO2I+1oA4EbrC2ht7dRzjMgW/PR6J9cM1APOi8x7MdMOAAAAIFnLaGaNvQN7a/M0BmhZ8AEcozji9l2dM5ZEloDm8swI
sig: NYrubwKJvsai/s3NQI8Z4zWeGDb6LDUjq4XOmrIgf7f+KwnGS0heWFdF7MXpPT+1yqL4zUn/zGtCI4tGxTreAg==
---
entry: 98
seat: insurgent
do: move t135 along peshawar jalalabad
prev: Qb77ej2252a9lnK//yCi16BQZmf0yOKvQuYvoFw3Ygc=
sig: BMuMXzeBkUvsIzHUktZ2mY3IKc68z5mp6QHb+JIyH2sjYSCTy5PFo9GEy8q40p0/THBpCAy7pp89YOimQxAKDw==
---
entry: 99
seat: insurgent
do: move t190 t191 along panjshir jalalabad
prev: EkXMBNfjudxzlX8lT7DzGmm1xCKykhXmaXoIpYUL4EA=
sig: BfoPeZrssL7D6INWzQztRNpMh/eczTweBkU9wQvdIX8/3r1JQ9yr3g+JS8WoWQJA6BoGDD07K9NTOKr4O70PDQ==
---
entry: 100
seat: insurgent
do: move t243 along maymana andkhoy kushka discard t326=shia
prev: +x4xE3AXIQJJfShSscCVB/7GgN7A0D+EJdgSCErRBfc=
proofs: AAAAIBH/QZI16TD8S7EjSZVEp3xVsDYF7wOUNAPSVYjWGioL
sig: IYUNJ7sjHiKNIflErp6tITHAcqOsBwRX4p5md3nFuQljBCgPegtluPGbGo9v/64IAVOCVvlxDe2S8hv3XcOHDw==
---
entry: 101
seat: insurgent
do: vouch
prev: 5td5fU1sT/AhCX6EyLpSFcIr1Wbi6TcRMSBDoSDxwWQ=
proofs: AAAAQAkVeXc6wlLmcH8BTpWD+waBHDFQvCuSMCrbTGf1KN/CAo4OwiycGynSO8XH899a9xzRVpC9jw+YCD1tJjk4aFQ=
sig: SDLEKnh3DHtsRsrpd5DJ+R9LFKt0MLjld5SH8Q8xxqfNfdjI35O6dp9EQtY/TwsTb/2RuKvJs2Pp7SHEQLt0Dw==
---
entry: 102
seat: insurgent
do: move t317 t318 along kandahar helmand
prev: ar/wJ2zoiwrusxOcm7/mXjvzeWUnTJMG/inAorHPfog=
sig: 0y/lCJ2Vi3x1zQQeelOjQgCoWnAGJSwgxmOGhOMmqMLWz6GCPXnwwjvJHdv2Ejop4gIc/A+0SrICIyRYpr/GAQ==
---
entry: 103
seat: insurgent
do: end
prev: go/evmhqEcKb9MLaeubNPajrDaQzG4MKtV0ndKAahGk=
tokens: dhLMWQGDg2UyD87bevpFuKRT/YdedGXtoIdiIdRfMXK0bVPYYh3qVW+94Y1Lj+tbqWCWaTXoWcH+LIyI62ZhSHiNyVwG8mpAWqdjl+HMTw5OeCABVKEq59OtMdm3U50P
sealed: 84PT+x9bAgg0hIdeM1sfmsKZ4nGlf3VlrgGL8wsg8niDNoAkdQyZvCOpZEoNlKTLEM2tZXzfREjAIBNNFg1Dg85nzP9150qyUPDe
proofs: AAAAwA6HfcuBb72azNoIEfVihZ9gQ1/cxw3CQb0vJrNtLy3eCOfutci0WDocpz6jgD0qaNbrP3IZfXx7FplaD9SJyzgLwLtbVkz34DSHxE3RHWGztb8+rktUY16zqpKUxOiSyAyyo95D0PRn2PTFUrFexWESSJIyDZKbrqI1ZiK9sjfkDyrco562H56xlq5tGfVZrB3Sw6knPBp+FZHcpe/B0GMHhh15Q33tjVDNfIO0hcIy5g/xm3sPlzpm85tABr4xeQ==
sig: 1O0zlx0LBqwyVoGZh3p43bOgOM2TPwTO0/nimwK5Kss6lRiBeYJU/BMiM8UvalerabHjSta6XK1e129LYzKXDg==
---
entry: 104
seat: insurgent
do: commit t329=sunni/mobilized with t319=sunni
prev: qYUA+5oNnrinQWxotZVADvWSNdUYIZyF5YAOfDGZqRo=
proofs: AAAAILXr+LZ+1rma/85wxBVCSuElBgkZ6BGqlKDLxOQsjgIEAAAAIDeMV6wF+FkEMPsdE2kFjdUBBI+oaJcbfVNWBnK7iJMJ
sig: 08uhigtkvGWs6G44CTOfNMdxgZJ3qmbvLdoSH6i8ELN292zDAlhlnksMf9yaKIGjDhqIpow1BdcKu3pHzHtbBw==
---
entry: 105
seat: soviet
do: turn for challenge
prev: vxTm3V04BsduKkDLsT3A9NOu0ALLLZlDlGQPzVWQoDg=
cut: Jeunrpj1VoeR1z52COgYAwxqOS49K4KLeKQ8nnznTXo=
sig: 7u6qYcwjoPsN19Ov7JEr9mvFmh7KKM/29Wf7iS420AmnkQ9z9sMgcqlMBQPEZp82VRL/jQTNE4MT07BX3ibHDw==
---
entry: 106
seat: soviet
do: turn for t262 mobilized by battle/mobilized
prev: jwB1JJkGryZa+5qknTOmPrccA1LI/G3ZLE5QHtP2XBg=
cut: 2NobsrBvhQO938iMgBV9Px8y4SdSrVJBo/AoI/mRAso=
sig: Lm71j73DNw0RDkFimuaBzmmZwM8SUY+7540ay83z1aGrco8SyHxGMcbPQ/WntnXLLQKocKApKDd4lgGZzkCrBw==
---
entry: 107
seat: insurgent
do: allow
prev: mqfIvbfvsjNhHAqbqufXS+CN81sXpy5QIGToDKJr49s=
sig: HzXLAuVN4v2eFugrsttjub5cMGgfOTWIwL6wlPi7/eGgwWuCUbaPJzExcC2yWf+JO+OHdo4w4mCdgVmJTznPAA==
---
entry: 108
seat: soviet
do: pass by battle/nothing-left
prev: aLQayqpVjx2Iz17tYBnXzYQAVUVBv3miCjld8wwjNWk=
sig: gaW6YGyoJieavC8oEN8T2RHenz/UzjaWcktfZWCbFyuGvar8dzJ/xD3DkXEncrI2cSSgf6FVNE8s1ndk0gtNDQ==
---
entry: 109
seat: soviet
do: lose t262=infantry
prev: No//zX2BCA+hwq3QM+PH0Zisq6vc1vjEJPYMkW8yB2g=
cut: nEiDlJljIU72Rtz+4nGisWl/WgwkX497UHXF5EHBZ0k=
sig: qSyyLq/zf80DhtpyZgZRfWCvmGjzEaXmuCWE+9Iqss4EBlmce25Th/hS1nlD+Us70dcrzr+5NAlkwaZJXZ7BAg==
---
entry: 110
seat: insurgent
do: mix
prev: r7t6RlX6x1HnHAWiPSsqG9c07Zbt1tBN29SLDhaZVT8=
tokens: xL6kSmD+O0A+TKy/CH9zOQEdhaJlUGyE+QFYayCYg1my2nLRXEDBrVeyINsKhjBzWZ5BAJy7gifRN3m6hqopT562HTDVeqp8eWMfIp4W+DsoTsIzYHvXZQnmjpUY7zRAYOMJvC7gx4cdQpAnAe6cnzFS58G3+fN5PcksTi2SQX+8Sr7JuZxlMcCqGvk9/+jXfTq9BZLGvebB/r6+nLsrAw==
sealed: omp1Jp/9gbHLgShtCCON/hrklDZgmBOrUcK2aSi2mqP0WYnppVfxEZZdxgutMlPpvmxlwe38OgF+Nrb54nlClkBuXFLogNVWxvgki/0=
proofs: AAABQAY0fSmf/Hg0xVC4+rkJ0FHYbLCgMQJzob7rQH5kP+XwDGQUuTDrPCdJriGWbwNqAhb62lYdiTaXTVLvDBDmVjoGLAf8/JwqOcYm7ziyWHonbs0TqB0SSKU84ToHqD5hwwibKYDyVWzET5g8PI+c8s/cCj6JwGcdByjf0OXKfsH2Dt4YiL/XKZc3mvGR+kKaH3EmNL49NCXpQHOXpNpVx6ADSrO3OtMjDlvs9f+BU88n+KbapOaggnyg4PTvdmElSwqmG6U4TLV7AhiffIIctUzYVSAR+A4GdwW7my9un3g1AIKNpCHgceHDTO7cvMHz11CNvq0thVtx64PSjf0GUrILjptg6eKqhFC4bd5BpYJM66uqObwpihknaW+/dmFu4wJgGmhmJfXvZykLnvQJ4gsRKOHGg4WycGhzeF0Z3Km4
sig: RkRnr8oT5Qh2Rlp5iEzTA4E2ZPGKpPVdr9nHPD82Mp0eJ/xkBV7wPSYOG8twrBBfrU4k9K9u6AM9MmnjvRn0CA==
---
entry: 111
seat: insurgent
do: capture t328
prev: 0SiNIlPAfdSx3MGuxclKpm55zLZKsbPr73jIVnH+O74=
tokens: wt49S6DlOGGhV8Kf98kwFpltyv9WGFSxi4CvthfHhUP8tJkkFeUJ4izPTGFqECzLPZEHc0hBgebsRxN9Vb0eWQ==
sealed: 8IjOWbiLVUj5rtrfahR0McQXVwMVYVBCfxmyC++Ul0oY1lXQf2boJoktGZEgdXOK9nnuIO96vi757nSUUuORzt8I/0T1QaupevY=
proofs: AAAAIACFkX2P/vNLQ7ygCLVNoKHi/buTTVetBYN+QlOhDtwGAAAAgAJtx/dBLHmT1dwHd0XkVq1b7Tyad2vD48IC6T+Iha1EAN49xLA+zTq7uenAHT496Yh9lnQb4bP/SkBt7fpsKJkMnVeGK4Ho/RiQYa4ZJqtaz+3xNWDjb/afS+oz4jo8qgaA7k/EhKDwUoiRoDjef5hlqU5B6FZMYZjBkRlimWvk
sig: 9rwnDk5qfFmILZzkdt9/WrPu+ShkwBzVPm8r0H/tRKjac4DSq9vKxxFMpe3Yz2P0tG3wW3/8OseXYyr8svM3BQ==
---
entry: 112
seat: soviet
do: turn for plans
prev: Plho7s9U1LnM+WKNPFlYYSTWgUwnCJ+0eg4wXvhemeY=
cut: FTLn6pE/W0+VjRmhIEEcZgTs0oXJP2loLYMYW6DpL0Q=
sig: 5KTVMKKBexwuCZntQPnWf4MIWBjxwgg1C2QjVDa3U5AzmT3yIgAquK4ox93lkTgzKS5171MY/ktoOjTs7SKqAw==
---
entry: 113
seat: soviet
do: major discard t2=card t29=card by posture/secure activation/attack
prev: xc67tM4eQpGA3Sr4UfvYKIv2tEneVGYF7VvoaOXbvII=
sig: wtDUxjmjNeylgmUIwzxe2yxTwbg8PwghT0CQkUAZIb7aKS/aSwkwi/uMgtkd7eR+Na01AdXLCzhJ6AQA6fFBAA==
---
entry: 114
seat: soviet
do: move t152 along herat kushka by movement/clear-the-road
prev: 5+U3Bs3vfvIQLgrJhQh7KgggTzM5XUqeA8QtIfVtXOg=
sig: oOAQWCrUoRX2M23WjxImaga3WFTUFyF6lKTwlFUwqHJ3eQoW51M/0niLwzFFZVD2kZeCSQMrDB4UH7KEW9bXAA==
---
entry: 115
seat: soviet
do: move t156 along kabul ghazni muqur qalat kandahar by movement/clear-the-road
prev: PcWn103cyZSsyhsH+jSL6hi3KoYYk0+iexAW765NEi4=
sig: 5x+ZtGRGxX2V0pYVXq/VCbzyBbT5ePNMJ9UUIvZONToWDS/7p3PiuDlo/zPi/28dZBOy0ZrnTxQJwANj5SjgCg==
---
entry: 116
seat: soviet
do: move t272 along ghazni kabul salang by movement/clear-the-road
prev: oN2s4TDTNnYOAwNKNsQUmbw52/gBDVfMCOfSaXtlczw=
sig: 6E5HMc7iDvslvlWzYU31KfkMDEo77OthYhZ/ckPLr4dRFbsWpSB2Es7AkUtwc/YvLd3fG0BSEt1PX2wyCjUDDg==
---
entry: 117
seat: soviet
do: move t166 along kabul salang by movement/join-the-attack
prev: VT82aZLKjiSCYf4nXKwF95OCxOUOouRfRVGzDxbW5kU=
sig: cQvf5KdIxACPQ3mSc7jWK+ZYnk2Jgn9x+RT3F4IfgRWP4h+O6NKii3nH8oOVpoupIgECmtiwpnsc8rav32xyAA==
---
entry: 118
seat: soviet
do: move t253 along kunduz salang by movement/make-sure
prev: 8Wq+9rWO1iy2cc8GXrHI8S7jUH3nBYFORb52J/EwaMg=
sig: flvdHN/4n9S6vqKL/lykJlZQnJROXsZVuy94OGXSRuvpuO3nUqWYUVsxyS5HGohMVTPGcQECkh84C/fBPuInAw==
---
entry: 119
seat: soviet
do: move t282 along farah shindand herat kushka by movement/make-sure
prev: EQ+7CxDqV8PJyug96HSY28c0jxTxL76gwyZNFPPp6tI=
sig: YwvddhB951uh8xDvVPClWGEw6Q6JCeLWg+K1JwPZM+qYzF43cVyK+oEy7HifGf1yF8MjJyf1ihNmnGh65m2zCA==
---
entry: 120
seat: soviet
do: posture t218 by movement/dig-in
prev: 8Oia7h7HLspH04mFdEjTd1RSAzB1oQsJeXd4qrppGS0=
sig: 8R3rzDhnXe9fX1h1osXn0RZHSVMC5MnPvLVAlkyi2DYL6fmCA4phtXD+zeLsh4U6S5W/7gm0p1MJkmmBBzpNDg==
---
entry: 121
seat: soviet
do: posture t217 by movement/dig-in
prev: R6LXQfK5Y/LuK2nf4EvMbCBPNQx5Hnu43KIj7ZfCrZQ=
sig: aksBsQtvtUgxEaW/bjTNcbzugo3HgckW/ZQTw5ddqYMuJHWxqM9xwl2EeQkpde2RE25I7bE18U3HmVHJJ2tqCg==
---
entry: 122
seat: soviet
do: posture t160 by movement/dig-in
prev: gjQoVQfd2Egv6chI764euqAi8TwUjXyCv/vnjD/8k2U=
sig: ptpa7VjgxZfxgqmFIjiMWC2Kb0VO+Ty3OMNTykNS8Wa+ahAD/xbkxubbwEmemr32DyAvX6BkZwn/BImdEaMAAA==
---
entry: 123
seat: soviet
do: posture t159 by movement/dig-in
prev: ETi0PKbRpZhEBjztemWGiucsK27qNYiHgcW4LV/1zeA=
sig: voG43uif6rxnmO+jGTlXYunMT06I0S1DTH3oy9ibBP+BIrEqCP5LQJlCCscnnYs7f5YAzO5SQkyZKO6DxCv9Bw==
---
entry: 124
seat: soviet
do: posture t165 by movement/dig-in
prev: 0mjk8VGqvtGQDk8WB6QT/hqrmOakGc2PRiVp9Q7eksI=
sig: M5yGVEja6LnBtDGZCXExCO1U9n+NhWDcpW8p8skZVp0rz0JK47qMK8VWyHdKuHJIcX1KhK7szDLSLmmncgBGBg==
---
entry: 125
seat: soviet
do: end by movement/done
prev: RZi+ZmJFJSy8eqdLBJOI3TjVOgeHBdXn2mCxKqe6KI0=
sig: Xk5WzS442aNsNqTzCffLsP7EAu1nHt1E1hcQolLikqyTEFtQ1HFoejtLSlTHV5lLflXpZ/Yk/mecl3ot5iHIDg==
---
entry: 126
seat: soviet
do: fight in kushka
prev: QvLXD9RB4OwI9hGx1fav6izk/A+ieNUdL3PW5Bzj8Zo=
sig: kD8qADk/VOav503+JxeMFOqHZ+Af1CrW0TPzlcpJ5X5xDjqrfbcnM3iv0mRcE0OsMYbrio/R3cBYKM6sZxwpBQ==
---
entry: 127
seat: soviet
do: turn for t152 mobilized by battle/open-the-attack
prev: fbf+kTindZP8/xRVEPi9d2BjDjdNK791Bv/e/g3RANc=
cut: VNhGrQjzrva/aR7/svLxnTrmxQSVBY+tswIEuXGFV4U=
sig: QnyhxpRTFheHzbG3VpvuQZxPo1uxO1ClJYtq/tzhh34Zevt/D5OfRAvL3/DjD1y3kbnV5ddDoE/Vz8gBy/AEAw==
---
entry: 128
seat: insurgent
do: pass
prev: wU/PfQa/QKsybh9x66Y/O8o1dbicgwdCfBu8P5rHbaY=
sig: l3PbNf5/VKKnF9T8bOoA9mPHCviKNeVkXtw+inSiDomxkmat4WMPQHPig/HB47F+95CedYr2qR36aOUtn/UCDw==
---
entry: 129
seat: insurgent
do: lose t243=lashkar
prev: YuGi5yPx2eeJBWR443KhE03Bjic1jz+So40M6rvD6Lw=
sig: Z6Xmj4UFqdJ/8KAeBDjZl+4H8JmAdIFwBFCwNoSn11ezudcn9MOtkSdjvON5eCeChteetatXifkuW4fXH/oIAQ==
---
entry: 130
seat: soviet
do: deal
prev: 2R3oIIscc8EoPKXKoGlhIN/rQeR4ic8/E/hY2UKIGEE=
cut: FDwigai//4WK8MAplEnXH6geyBmqgN07rhU6nvXpAaY=
sig: F/s0Z7j99i7FORI5j2CR6+46wHsMwMNQ3V2jStvZ3rGqexV2qjBUW13rYaVr1iL2TxgZVfTrtlz0yQ6nSkbrCQ==
---
entry: 131
seat: soviet
do: fight in salang
prev: w1HD2tHTNBsM8ULWvHSp1vk0O7QPKGm84K6FEY2ENnU=
sig: JPSix2IC1LFurh4Ov1iLioTx8XAlt95wEZb81N1OUyK8hgoGS++LFG+C12J3NEFUoz1OHPVkNTukCxPaS33JBA==
---
entry: 132
seat: soviet
do: turn for t272 mobilized by battle/open-the-attack
prev: ZLahQLz7e+o36OfdcbL0+RJxuXfBgAEuAvh2Mz+yVno=
cut: o2nJOZldn1TiIVXMraZTTpzYgW54uwURage3TrzYoBc=
sig: AwGtoWCFZViPoHjDJdDidJFVYHHqFtCDKsRqUogG0ptPmU2a0taQMnIOgJqqdLOVFaa8cXlUATDpVAofIjiaDg==
---
entry: 133
seat: insurgent
do: mix
prev: yBGFiCR5ip7+nxNerAkR96tgiMdjKMUMnhKpV2aeFjs=
tokens: yLT3gGkastJdeHYzYrtkH/t7PsmX2IAaDyfX4fQjfDKQNKh89sPC4c4aJ4xOrTg5KOwhFzPFPb2mCoiE2vK+duab3fr4+X/Kx34zRF5uLJtAfNQOuzB6W1k3Ug91AsdbwHgYSlg37hfiQK+7WZBhPiXQPo25TA2o0ffXyWBVwHECBasIYmkLkF3AWLLwgIWC2wuXVrtUwNqiApZ6gfAOTLgEar8R+XX6JqloCh0Fm2C9Rs9vwXwyND/jvPTe2a46
sealed: CzZ5JhI9t9jLxlUvbOZ7zhbvOlU3hkIa5PBWP/pmMhx3o7ZA+sr9shdwVsdAw6QXzfke71JhuK/l7ekkBVYtC6YL5QTXyO6SZZ/wlY2u
proofs: AAABgA61upECwaBUV2aNBv+6tu2ee0Ub2Ytcn+OB5gfn+IiaAz28/+jzELfqaxT8pdboAioHf7cHqCNgYS89oViD90cJNVA+sDbGO3M7gm5ZasllPFElyemjwUrzUr07QaZyaQ9RD+pBFPpWTzkH89+Gj10Psi+lW/Ld03FoWNPe9LdiBZXGRU6mxfYj2fnkodPEpxkBAhfJAADt1ADQE+hjrSsG6BZQo6GFiAvBFBBmeB6fuVOn7PTlIVWem5LdScegXwJ3RnadDoysTmADIh/14FYfd7eVCWLtuefOsMmNg/eNBmEIzenI/5XS6JG/fX+9NifKSyHBDUjufGk2BJ4ivdEHVp1nwAUqlv/rS3JU0r074yO5r8WH+LzsAMJ5aCF/4gPuJPfvl+1WLYw/arWIJkFnBV1/+yOwC62K39cn4jpuDZr0KVJreHV1N2s56WQURJVp/bcAPXavlwzLNkWaU98F+6glu3gJbUyWmNA01G7SbRj0ofmYf9FRNINg5uZhGA==
sig: g5S7Q1/C9Q7R0Gx+5amAw1VRb/RWdrQn5JjiEACQyCZD/b8Xe2sOtfd9pHClhfq5AIJSXUrv5quSzQdkeMClCA==
---
entry: 134
seat: insurgent
do: commit t212=lashkar/mobilized with t343=lashkar
prev: 4b5i/o1TPnubcbR2J6EJqsThX59c0sBzq+63PYSTH20=
proofs: AAAAIIbSo1OglcUpZHKmF+vNipa9hpabH+0BF7JX08nS/JcLAAAAIPhbLyv2lnBWLMXfCsHESsUYuF7AK/hqzidhUiK0uf0J
sig: 8GcVQX4yRxnh+EVtM+Ldn2OtaJI+2+6kym0LTce0VE72eWkPSpGatpxh7+Z0/koyOo8DGUDgS3Wdd+WnLPeTCQ==
---
entry: 135
seat: soviet
do: turn for challenge
prev: jUKKnOD3E/b4bdOJZRF0CVZPmNpb/LvdpNWKVxAk5k0=
cut: X1tcXMCD8TGRCfG/UPtmi3j2mOIEDdBC6uVj1jhJjBE=
sig: UAhwigLLrvbe9pn75mS5IkIzWm2jFnTfhpZj0zpMgCa3fcWLGLRBQnoY/zwc3MJd4Sc9DHzKCnvx1enyEv4VDQ==
---
entry: 136
seat: insurgent
do: answer t346=lashkar
prev: pWCBg2abInAI9MV6LIjONfQJ5fwLAjwjAyjvdgQeXvA=
tokens: xsnZdsv9L21VbZSRqpzLwXv1ES8NayJLGd8AqkhRQ1eu15GvyU5gxC6uINrNd/R+YZUqLzQUciXT/vT+MdmQR0AE5FyTx+1qAQx8MW+59hCS1AqVRjdiXqeelHipV84sbOtQuNlJuyzyADggzh9KtWqqi/MZz/ysykndv6Z4wQ16Bv1RICQC+BpEcEyHSuyhCxhTCw/3ahQTLd0SIhQQAw==
sealed: BFvhvXdY32RO27ceOP7n4KNmZZkSwyuoqFKRJVCT32RQFC8IWjetAlzSfLFrKzfO3e8bPEYJ7xsk15ZJwGSzgm5bDeRrRAFwL1I51Fo=
proofs: AAAAIIiRLEWL9+nadk5oibF5J5abf//Z+GfvqCi6hq9PE9APAAABQAsodly/N4Z0xIFbZgVIWcqVR/vN8CgR0EegntLFIc1QBqdTe2BpZ3SgX1iBNOQF37KvFZRu5js3iza7xPx+p0MC1CywjJuwyH4vVB+rqdcupsqM0+Az+oojHu0F6xSrxANB5eH5GLQaMghh9ARlvLZu3ffVu3OhDbuI+Si8rfHqAg6D+V2ndQwMg4wCdj5ig/zwuXcNheGWNvwm0eteBdUHDOMT5HPssJfwmIhzPCx/nvn7Qfx20SBRUwFS50a/NwY4grxQRSE405hwseppIdbei5I3KzeRej5X2TMz18q+BW0/+HK2pBxWbTEEoW3uZbBhOYBh8U97CInGpL0UcPsGbj0bSJm+4tfJeQdXAkezNchntPK5vaLzMscOuPgtcgp9QlX9Gd9EJ2XBfShywshrxT49yAeYZYDCWbYDpbK6
sig: BjuRa5hORv8qqhvNLF8rCX0giUZohj5CXLENUgaRj3HlKtuJlvzUzmSNt6mqey65z8NaWEnnM4kwR+8zSIsaAg==
---
entry: 137
seat: insurgent
do: pass
prev: vbMCE70Req6qX9RhCBRymbG24VQZDPn9prZLCWzU9Fk=
sig: 88Gim48iEnu0SIiWbOGwzP9n9ppSWV8UNPg2Y3UNu1Yi2lKp7ACmPymzgUUjzvwF0FkHah2DIDjScsi/kbLyCA==
---
entry: 138
seat: insurgent
do: show t210=lashkar/mobilized
prev: gKe0L4BzaM8Qy+Hm/AI5KA7BV94dbXaRuQReHzY2NUY=
proofs: AAAAIH4MIh2rG2EtjuOwi7NOqpgea2wHBqEkuDUWvvy8CEEM
sig: FzaE8gatP8t/aU/7fHg/8p4i5qMf8FQh+OR1WQTE44YRkOq/mCO0Ku7b+sQRn9EhtrKC3PoClTJFiJDocBGOAg==
---
entry: 139
seat: insurgent
do: lose t210=lashkar
prev: el0bvnvfqcHmJtZukryczNQuihn24SS4plZm90uJpUA=
sig: ax8qsvwtJa5MzJPW9qis1+x4Ou8eDyOF+UU46C/HfDDLzP5KGbLMu5Ntfa3+p9LrANB1kVz6HjgnqxT+069eDw==
---
entry: 140
seat: insurgent
do: retreat to samangan
prev: rJPH7cV3omYE4eiRMXmB55chO8p8on6pBlPKsMnW1bk=
sig: yvRwr7R3RCRwn6SGAgHR6klliCt2Y6q004vNnTqPIkQHUvK/W+4QAG/D9rP9BWtzD5loYV+AT44B9QSD2JFeAg==
---
entry: 141
seat: soviet
do: deal
prev: 3LgyE3L8UCGTNF/SI9BW2UrHl3oyvLr0HtUcvaVE+b8=
cut: 5atjINFybvivK0/X4MMKgYbCMNq8ssnJPTyBXt4mLAM=
sig: X+tI3pXgnJCuIByl7ROuqwHkpOGDkYbsj6O+QX7zPBnfyd6SRRLEQYW5Tvu+qGFf/FQXbdQi+A1IeAbYTOhtAQ==
---
entry: 142
seat: soviet
do: turn for t156 mobilized by battle/open-the-attack
prev: /xL1r3C8Y+Wh9/JpqVhKPHM8c8Gbrn2I4LUMzr2EL6Y=
cut: IziGO6lk6iQFESK6xqXNovX2KJfb+wOgh6hD5I7iT3o=
sig: AHIQJloBQWUkxJ2qDWm9ED6PvyC+B0MbijUb5FPrcxqD/wP8m8duxBFHnjq8e2n/AE1xBlU3uU3bO5wL5MlZCA==
---
entry: 143
seat: insurgent
do: mix
prev: DBBCYOcWcEmSftJ6HUng7bODhPKwoQPk8+xDxOcI1f4=
tokens: eOZlHm+c/zhcxoPPPaJb9WL1L1A6Snmgt5Y09DsQpwB8K7NsVfrvIUkhQFo0Hcr1ZTIL4TfVvEWu3dsHWIKxHxK7ognrX9kzfHp2rYz9k+vwdwFCzBqktXzR2W0/J6khml4lZXg1EbsYfb0fEl9/rCQ/mfA4s1T41gOoQGAv73q24ZEeXODV5NJWvteHmjxToZL2GnG1zsEuTxwEhtk4FCRzBhKOCs1l0WM/WROeifBdDtv0QgZ93wSDVIXu6ykSztExEmbxNzAnCUW8TLLAkb9QaHTgKct9ve+mQVu5+S4=
sealed: io+rIX/XBdZc/DnTMDdVz5qrY68neQRT2DRUKpKrNlo2c+SDMtohgF0CCEDVRXgDuREKNiWLJZq/W7TWQ5iY6BUM+HMPtrqHabPbSxneOQ==
proofs: AAABwA6aKB2CzNNdZmiXvfswtM0N+C9D9PQ/Hg8MGEeewDVZD0dju+Wo8otQVX9N6N8KdkkC82Z0RXZxtYp6FtbSpMUNbCBJG36KHBBPdhx4m33V/A4R+y2BrnrzeXAyUhkSXQqsEfHeuAVdAtZ0SczYhWrum924w+M/yT0f0Hk5IMuoAWe4ZTh0gnxkDsvjyy89lwZYNaLf5PtWab3bhOQFr5ULzyTDegVRF09sFnFtDAFsMtXI3/zWzAx9EInbrAtv2gslzM7DW66HdcXRjLKtT0sm5GE7vKJC4lO2AoOki5NZA9gxDFqAfX9o+20IXfV9PDZRmPYBDhdAWI7kzvoxijgHmtI9k8nEgRmS5e7fI7/YEmGNCPpWVxYYkpYEYrDJyAKDh1SbspOXzucHwkEJKPvwSp60Lyg3sdD/Lgkt8j+OCd63sFW8TJB3gXsgfhEUEhpHAuhWh5vHS6a7W55OkGUDAy3yr8T+elc5kDkZT7iS/BhgDABNJo1mcI7Ms7HsBw1pYtTStluxmfRPpWlb4Nv6ZlRU65sOmfH5o49s3l67Aa8Y3dYcmdlTyWTcdlnPpDOf8AHdurrdwjL27g0qiWY=
sig: rw+ZReX4k8MB/CO6saFPHjNn26+mswsqp8NJd5e+B6UabztHAYJFcl9NYiPGvQUleGtEfgYApkR/JZYGo/uaDg==
---
entry: 144
seat: insurgent
do: pass
prev: B2QxELW4arepKrKEmz/EnfQAc5yuLXam4sPLSdxYYl0=
sig: CNw1H9OMCzEec0WXFTHZImn25Pd/gYY0drHw/No/goH5e/ILv2s4rcJP8H6ok/GlADg8ZZRHuUZGrWtQ0sjeBw==
---
entry: 145
seat: insurgent
do: lose t144=artillery
prev: ENcnRBXuDPU5eddbXvsrxYW71ngRC6r6VsjEe3+rRVU=
sig: lBx+DGjlvjGU+qLgoYJcZLIyF12QB7IHIAZdKJjpmcjCgXnbIhrOEE2BlcCj4qyaVzpjE4z1eO00rUuKPzVdCA==
---
entry: 146
seat: soviet
do: deal
prev: WACmA6tcYRBJsrdxySFoaGwvFwAMZwJRNzUTR+Kjna8=
cut: ThF1lJMtJbDcyk8EsYATjzvda2tLz7agJM1JBSyrAG4=
sig: sW38GW515bpPNdmQ05YGmKz+MBnJ25Zr+I9iO+Wrb30TVizkeyxvLdQZ5gP3DYOZSUybBfOLcTQegDmMf4zJCQ==
---
entry: 147
seat: soviet
do: draw 1
prev: aadebjycBcY/d+Rpj4x9U3StJmE9nWCEIXRPCXfQ9Gk=
sig: H8Gwund3SXnHrLZi9gE93vMo7s0eT/+MrIygdHO+5sV0d7SpzIkEmkq90EAHJXSBX5GcpA8IQfwhqBWkFqIqCA==
---
closing: reveal
secret: p35L1RSpomhbSL6SGlvWCgfAAPLFM2yxRraoFAdYFbg=
seat: insurgent
game: 3e3Od82vJvbU+eu69ozEPAryaP6MWI1bSuRm9o57IG8=
after: 147
sig: 5isLgxITmKig5i3WFQLwp0vxVH4aH0A8DPZVcLNn2SMSSMcSQ1xHRFt/xSINtPxEAkcSlKCeNif3Xc3AhyEmBw==
