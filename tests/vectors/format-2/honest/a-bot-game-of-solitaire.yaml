---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
level: easy
solo: insurgent
seat: soviet
key: i5p7xv4iYJVtoAIrdfVsagrVt4XI+91PO5UPP8Yp7+A=
salt: D0VF2PmPCuM24bY7B2O2zuIt4CD1X6ykwHPvjcgEPqM=
lock: m2sEjiFnDhz8zadkIcPNGHvNz5FlHpsGJVwFTjy8YE0=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: /PM9ZCCHF5BAviM+soKNX6D5y5uwlnsK0PlbmOSL2m0/+nz7HXYJkD5YHYWZ3V/lkWorJBl/rdwRjfJbgWTZCg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: insurgent
key: i5p7xv4iYJVtoAIrdfVsagrVt4XI+91PO5UPP8Yp7+A=
salt: gdFN2HE9mdVb/W9nxiky8g5TqLlKMIOaZExEZUfapYU=
lock: ASILELwyMtA9VJvTE5mX86T9pdxcrlhOrcWQA4hFBPM=
joins: eeUVNwMZ+qs+IJlK7hm7lF9Llq+VXdqnlk+0QW0QsWc=
sig: Dat7XhhkZ3UoDsxdLwIELBfOJHBFojfJfUAtGXKxTCA8KITqcqQ4thYMiIwb3fx8PO/bhtvDd9O2ZAiqbeTtBg==
---
entry: 3
seat: insurgent
do: shuffle t118
prev: poxwyzvyZFROsU89yib7DLneOR6IhN0Y5ta919BEwLg=
sig: XdMfKCM2fN9U55dedGiF81aZ7dyxZCLIU2N8nkVsPDiRtvPRGcixqz+tJkgGGPnJd7xIol7mlwvLhGARTf5vBw==
---
entry: 4
seat: insurgent
do: turn for plans
prev: O8vV5TD1/qTIyNBTNLpsLZmfK2h5zQhgp0ERs+VByws=
cut: +1BfLS+h2azhme+u+/bVTgfVrPK4UgQIaqV3Hhsrc08=
sig: /v+fBrghwuV3wprU8kaZ+1FdD02DaSMNZMCSxLqtLDe3pSG3aQ3EBQ7wX+JOmjZHXi8lo2BRDHVEJLzIugLoDA==
---
entry: 5
seat: insurgent
do: deploy t131 in jalalabad t159 in bamyan
prev: k7ZNPVkcJYjnxh6y0q+G77xpoC6oW9sv1pFNapHqfAc=
sig: l7unTrN2atyRemBTg3SEQgJ2e/LDX99Y3bgz6MzeK5W1cL468+Qbi1SzAOQVqA7R2bs7gXq8WGIFzXDyvK3oCA==
---
entry: 6
seat: soviet
do: muster
prev: nI7WbFbfD5ky2hzkQQqzj17xwApyww/axyk5d28BsBM=
tokens: 9ub3JWXDO+cAra4Mqqpz5sta671cyGyq1Q97h2FmpS6S78LU3il8psNKBMRDGVdUnGzX46HEpqP4Jygr6OHFSoAV83EuqclYNkuIM4CKkQk6Na0WPqMxNfcNveaBOCw3bubHpxgxzVuZxaarSN/FlrhNiPzyicfdQQ6I07gHk25qNnhp4hJF77yR60qNv17nz+xZ4cxy2OMv4A1IFXHXQB7e4w52+T6/o1MwgnD4z+SO1ZOfTiGLJ2lEfe1fB4Y3Ps6WJF6Cnk94CTUxKfZ/8fVfz7HO74py6QXhxCrW3n10lk8vnDHqv72MMGFRkNo+AMgxXyDB4Nky8954sZjOHmT5hwv5JhgkRSuagk4m8xvE8Cxl4DW8IhHd+t3VbsVpOptOfoBSqWz1tBszhZipGiS7vwpexCNOGLAxWm/3GlGS9gv+Sxqs8mxMYTzot09Fw8MJ8ZOHYwH893AI7QRcQaDpBfvwyL45F7ReJXO1B0oaCO1xQIGgjiaYgI5yFrhxuLTP6creM7yL/xdF6psdxykeWPL1yJq/7tcti8vnXCgyh/gpj2Ipd9Q+2MTbc2bBE8B0st895xUrg6QyuxH2Rgg2zfyJy1RWSL/Iivx5BAgIhnGstJzTruISZVgo2kl42JRdYeCAUwJpLRdQf7vBD8+QRCj/HmyeZOOkx/Vs9DkAXiMZ54uv3xLvZsbBBVJWD598lFQ/2OMDwb5P1vdlNdRz5GDAu0h9+FnI53EH2DH+hO92vGIrjyAzwKXqCghrPoa5+dLeD6fBwg44lOSDOw5BSdliktmv+yQDsGNlsXB2Ddv1JXQxTCvHyTJ6E58E5Clx8W68Slk1x1XwLUFkbzbnix/7IsbggvH+EzNWYvx9B7Bn7tG06ikHkCCb9KcxrPQ9byhXqPWbPfHdQlTbYNOCtiw470d5L6fMcKEsChMKVqjCu2aMq4aiwvaioJdYZJo1bmHLg+MuK7pSMzsKb3JwI7usq4ICpH8hMioC8tzv0sSv7TS7H1jZoqJNsxIMdp34NVpziVzgr75YURf3Hp02NxeFtEXrAUaEyK+u4nB8OT2iIXR83Y88y0AyunIudvIOSVSULUe5BIAWjn4cG8QpFoS7psOGNEU4UjASkiXkSK60bsv1dOtuxPqPJhEbQK+T/f1kaEBBE+J9qypkrtZSXGVVyvTcgJi4MNZczjA=
sealed: 5+WP7biEfcJosVKyKhQHvQ1rjtOy7c5c+mmyfmLS8Hlb7onUqDLybZMQ7zdO8MDgmGcYW/du4heLJR6rZHDy6yyyrA5UB7iJn2PIRYqwk1Lqf7/kXLGQHeFOuGbm29GOwlj7fw==
proofs: AAAEAARTv3OmsjiueDUGhPMkKuVHSoM7hE0t+WcdWf8/EfvoCK/Ah8QqkO/RAWOQUfHh2mRT/xL8iB7UWnsXnvySPyIHMIpsTEGZjgzPIUaGx+MF0Jy0y6PLAoJJitZSWIMhnQTf4+Brj5AtMfLx8ed1hVhHBBOHtPFIehoZKZ1n6Q53AVCmKhdi3jTZHkyy3TmUtAxNiZwjNYQzYyrNQuuYGDUN1ky+NbmxGy9DHvIZXHascU9r7xleixe8OKB3kt8TGwOunJQqsqVV5ia1fXVUkhGehqvTtu9+0JCP1T9FvhgnAorrnh0PBwHwHnG5I7tJmvIFOWwRPHVW5BFqqUNZov8F4A5q6SVU/j2HAxuFw6+eH0QC2yyhnfaGZh4hzqNDtQRXfjf3q+ySjv4g3bIP+oLw7P5tjBaIDo7BiAegzitwASueAKzsLaxIECkZvCgA81mWZCjNYMWFrsP0kx9uewQGjqbfgjPEHHVIsarigfP28/c0XdjJjSoADTixDK/V9ADenkdjvAcXO633mF5GHAQCQR/6GCd/t0+YRw8E/GcWBYXSklIwCELCgGB9Dtn/d8QymJV0KMfnfqPMdLAK2DQP3kDKUMCARm18h7K3AT65ZgCp4vkaCgc3sk7wdyVJsweYEfPRjRuFjC5iWfljIu2cI2qMkPFGRV1s8/qaGnIXBZ7UcRuHx/0qD1ic7u5GLPc4HF/oRucnmsUV6P8d8FsB4jZUHMcbBGA6n0T/rx/TTvo3fu5bq/pP/gBzsiL09Ar0tT2ZwM4oStLC2D/K5NPXdb+/fLhsf3hjylM18ddhC8LOpbMB1WjUVQYVKMwOJ6dgm1rGjVh0/LnKIgp4AS4J/CMHd43mtkU+U22cLlE4+lxNIeXSKp1buRcbLNe0Qg9ULmoXCOpAU8eevxlFQ8GKCyKP3Z+KNe53ALG3Yzs7Ba+NGpLnncBX4IdCIRhpruWVJlaGqU80uKBaLCU1dzEOxAGzMKi+oN2fILleiE+qlxWmknfM+FeF7fFVAW5m3gCv7mIaM99yzm6okDamQSmHBfcaK57Iv+ukVbqdC2jyAYlJi3UisHP0vPfm0GE8gkQECc+imFJP5FkmPfTlpbAK01yTw4r/3LDjOAX078QLQZ3fVO/uediO1I0whiNvfQkJMyWtcQMTae4ewbVXsqxkIa2TXRZASlCI6BKEVdN3DdSP5LFEyCP8FkIs7+uZJeW6/h6Nk10td2CIxi+5UA0O9+eLkcL/M5wdX1oTo2cn9cMXfu8VYEMcj6FRVKReGAWoSgrF7S8OYVNz82ITEgYtZ54DJ0re6ZZccS7A8F9IDdcl6qLm4e/w94JM+1ib8ViGZjkRvp7AM6OrDU4c1ZQAAAMAD+3ez/RP1yyxvEvtdHnjuUshZwAWR8DKsgzUm8aQCK8ETrIBwRgj5V1zuj6M02tzeuu7tkWP/g/vim8U4kJE7gfVhk/DW+Sj+rjvwxIpMy4IXd7eZvScR4mT1nnIDVGJBs2FN/KfqItgr2+Nm2h9fRboV5sSrVvbdj1OssayaIoHjX27pf9QfeNndAHPsBlDkQ0OtzA5OiSD1uOgBc9AJgzPgXFRO5/HMobdIK12bSEG+D1zRNW9Q0Gfqrrj0FcyDzmqwxMAot0AaX8adcLczHrYACrEbgyzyQ7lQOd8BCIMtnoVOcGbe6ngBcy8K8DFx77AT1xXYIunwJmBrdSVdwpyCBITYIwgXEbRhsnS+/+fjh5oVTVgun4GFqR8C50NDX9NI1vxgzm4gKFEkyugQHpoGQ7aNaibqv2HYI+brosI4o4Owa2YfG08uU46MfXmfw4euop7chHD/wC+BMcgTw4FuxQnj2/BBx3S+8QNqLy9fyGtCvQ9nkgFTWMel/N0A4lzvT3kInPtjoDVILYlbwftc1gTn/cESacCIYH4r7wE9FfBYSY2Vh0rx3H/cgmO2o4o43Ud/EAoxtxPtgYo2QpjIyA6jpqk0tRgiNju59LoVzhVf+j0rAgrMKoqXuIQCyZUodEHA8W/I4aDK9QsYSx3nutNvANIQnBTeSLnt78BRSCsvA8Xrc0NezgWB4sElsliyeQebmDCT7TeivRpUA8mvn1wMbw3EFe3RY38UfDO4RbdCDivuMQyy1rv7icCA/nL1xG5fcb7OLL0NNptV8XILbhVj0LxI2HuThytDuMPRkbAY91qpPLo5gWNG0jELtc1ziHSKX35UiHvCAcesgrPcjKTtCtViIpaSlbR6asB1ZdsW7DT4lIIULp93gTnDmdNzSdWIJuei7VsgfYxtrDNdaA6BUywDi24W3H898EHQTBgyLgVJFLxs+bFJClBFLFTRnXD+WiNtpm5eY+qrAzoHExpbbEkMMk6XK63iEd+PKuKvd4+8NojDI6kDdtY
sig: 3QoLnrjH5hjg/vaybD0Aq8C99FD0L+K1x8vAEIDyhdc3KlOLHQBN3goSNFf0Domtw0OPbDgd87HwtUJYza1CCA==
---
entry: 7
seat: insurgent
do: deal
prev: MQGZrC/oXKMnKVpeSvAO8LnGLmEmaa3Ds2qdGYTZ0Xw=
cut: m6+V+/1g91Lcns7qkTdRpfRqLoayHBIE9r+XX1I4neM=
sig: AZFPDCOq4Hu+vk+CxH3VqA+nEkyU4gJ6oLr7t7wRzLok1y0dr8AdOkDaChG2p7gXy+H+PBpQ0xXAfqCqRX3IBA==
---
entry: 8
seat: soviet
do: shuffle t170
prev: 9bMFdoW9+PArpRuqmTLcT3ZnYuSmY0N76qIW/Paep28=
tokens: ulu1yg0r4lmBXOyruY5sdzbtcZR019pKX7Sq5ixAVUSeF9njtWVnfQAmcUN31yk/Y5viFl41/IQktKSgaVwpBuBGHB3ik86bKXTiRN8f6yr5ivFcb8AowKVgVvVsW9doxACwtyzpRtR85A1FWWhYCXVsUh644nZS4T5T1Ogr/WJWdUEMmxLmsGedLuJlKmLoBvwcHHYNRrHxp4XG9lxzNKrGk68EhWYSzwmeskCcXHhaFPN7OKA3P/V86/CTK71cyri7RQMcDXhevRrBYC9XhgOaw+9K/IsgmjOag0zYh1Om8oZTPQkgHsdmDJRgIgC9NF40n1Q3E4bLOnMJ62VOXl6andHWR9IFizs4uyFUeqnROqmLjOOZGXx1dnXI0a5YLCxjEq8ZSNJ+ek3dNTDRb+a8f88dM5zfaCRrxTb0+F0uRbzkGdfoCcr4gJyf9y9JFF8jNcQjHB8BZAZsRWjsduB94gGDBNrI9Vnmv0jZIUYSbhs6Wlc7D+ufmIY1o+oLpFi1/lNRE5/jo2+gJcTgYwKcNRjwbVdjzyO6HUo3K2OQ3Ic16aWujWxiPtg1NFtCXW4mPv3VonX5BLpP/hgjWorrLqux4uJHq5GO5ihx20SBXbk4TSxLN9qWMWAOlHwYEOKvum2WzSOdbEIcUwyZ88ix4t8/JMgM6AWTz+RHKCLoSe5imvxlnmdXLzrB0KpbK3lRSvt/ufy+QeM5PRRyJqolqvWpO1OhRq0UJwHBzvkQIugtisW4lk10UlRJh8haMAboVkwXldbjn4MJPwIb6XlmmTn+1zRBZadwjT7wEl8Sbvp6ziQZZLTrTcXyufVgz5DKDoZTORUSBNLCGZVtZKxkRdPMpqw1FgoekDnMdh9LOInvlvWhJAsKVrdCtaNpZMdA7GrSnOKzAhyzFheuVcMTnrokzMoaLaEuqFK/dHH2FVvRBd+sfX6ffcSlKBfp5YSghqhqaEcEdd2O0PlnGb5JLk5cHv0gsUAAHhBdhSRallkqHQxwl8tZcKvxplNdasJoWeSOic4C6I5j2/mp8b3M++vLHxlHSn+BiApxwGC2+z2xXgzLerVVeCW2xc0E6MfaW7LJIZgSj+nzEQ2nY04MFd+YSvecrRATnonpLSa+Tgrg70LDNjKdS0yVj5BTXLLBvE/uAVa1m2ZXxySxvZJlI64gW/MHJDevQrJKtS1CRr9SVYvQTXJmC5GB0RzXJz5wkpfPtnkHxU+ByHptTHxQqoOQbhOnq9kAc6RnhFo2kgRE0Yl6n9oSh/2+mq1VZEvOArTdWKrJFxFkty6OMD99V8Vwc9ahwZsDCsgftGU=
sealed: tbTz1AhEYtChXTA6gdWCkqcsV1eQ9HplFCCjGi0fmuCyK7WVTikwiqNVwM5NvLqHSOpVEB5WsSrH4I7MVGmh8R+t28uKPRTwL5TSTrWongZkGKC1SMURUQORJdcDCB92/8GqhJm0SA==
proofs: AAAHwAJfhX8LWOUiO34lRXmqYjauaKkZbDIic9JJK5dC6bX4CbFUluJPXcFhh6oRsnoqMH9IY/a4dKoR1D/W8axfCAgLH+zlkzwcqb2aC1CS8ZFBdDeJlvDXECBZX4IIIhefXw04OPuIx1xosRqlsGNTHjjawB+bRszt+O96okNTuFSpAc+2930YFSlOLG77kQaFEaV1QgjNg2HBDkeMOFSw7MkJnH5aK/KW/qru7xiZf2u6GMOLK1ttokIqiXKSAC0MIQzt9+Vebz6FTrelDiIoXY7ryTl4jPhCU9AcKs1C382iCuGFcaBi6oL/Tjah9prb4Ij6kJRbX9ydYKM96o1KtKkHDAhcWHAl0+jbzeKkF2d7h9wlKhofpq8xxSIstJRzXQd0+VPCmViWAgzsfFTeXk/ykXvFn4p0MuKXK2FzRzPgAnkOgerBKOSXWThL0yTfL1sYAl/OCLH552KAUhWL+qcHGENnplCXZ7ddqu+hv5UuR6fd+lgITW5TDVxqJ4kGqAby4jWjMEgqNImSMgpUAnZ1yz88CTZ27TIjQjlDMJrhAfXTyccKURjG8k0l3MhmvhybM8FVBj1oqagLzZYMk3QPH/bXvPqvHCMcNWq4jNGbV5hx2g9QdzLb4CzHyZ77UQDEraJgwyDKxjAF8IrrmDKPE6BarvjjCL1IaoCmapFBCaar6DchNLKoOimIYyH588YOkZdlRlr1j9GsR0EkO3QHe5RBdSY5kJxVpoijP5UwTTy2RZ0jccxsDHMUKTnhegDZ1h3T34W+rqxftpRGp7jDdg4KxK8Yq1gdW9mgg77+AH4toeedqqg9JUFhKIUaBBvV5pBmrN0I7/ix4mxYungLWUhyjtxyZdcFFUWiSDcfgVqWtNpIhPcb779SBZWoKAkytDU/G7jVgj8N2aJ9k5p+2nM3T4C/R9N24Wy7Jhq5AtADEqARdB4qxqaoPT/8Px1WE122s0DCyB0kO7CVf0YPVhZPENuV5mJpyUOdGhCTHQ216rZlEKZYryLSell0aQDpfpo871pkGrG423rPBFC0FG4yiW7UI5w3qPrbq6EyBUlmihvzr/BMAiF3mgYgUwBIPlGFBGVi5u1pidDmLTMBNwGjzD4zmIwM2kaasvYKIy3Zf+tDX27o+IMl7bakNgaxanEixTLR5GcL0q+kxizWj6BN+pZJMLx9vpgMwJd1Ax3Xkt5mkYXfEYyxWzRPdIfeX4rtdGm0dAaq+4cGSVUF+y7zI8sTliZp1vcZR8RdyMWNrlTmjOJE+vliBxIzogYTYW7WObh7rwyk9kN2XPwuv5b1FOniFl6nK/wW9ymCBSmF41qRbp2aEEXtwlCwWsL66WkaipfCCKZik9H9PUoE36nVuqt9ZXDzjiXEYbumjGUrdEdjvbgAW8aXiB6RXwFS7CE6W2ka02OMKCmyeQTYzREzfmvNmUcnKoc9b4fLC5SQu/WZYXt/uCSHERID6jvaxQ2mgvZ5BIIqHvHvs4UOrrClSnKqw+/DsihkIvJCgrWdRDGbm8HZ3XhTq3J29QTmjjCMtw4z4x7hP9Gz4cEeXBvlqstXdcFnmzCFDbnIDWb+huiKQd8kXNhv+1umXOYLMX/aucR8wpkuC/OhxiIG0B+8m3WeKnU+73mLmBA59PxzAfRe6ioPJmxNkkxz9AJwYQjLN/nKJ0G4tFfc9V4JbD3wiTlu4b+h/9NOSmqSD0qG1ZAMYWcl7jjGi/qhQg24vavkJy+KH+Z6YYOCCnoC5LUKdfAS5pPjr1BQz6aRIm6xrfMfv8PyKS7di43/MQEBv7os2b3kzDjBzgmgF2EUhlDjzyyACZtmuzg5Pf1QA5AaH1Tc5eQdfauK89xW8MmXqKoftOWo4TDs1e5jZ2gJQ2uklTTsCcEMbKG78ruRkGEHWhbrD/YyP9783f1C/AW9Xkh5BBbQBdZwgvNH+ybwZwCbynHRimousD8ll10zDnyZsm1CYhxdwQTzkahgTipoFZhSdczfOX4PmpYoUUQJJeUNpiV2sKNc7D45LUi+h2Iw5Ku3Awa7CNZB/Lvc9gDy0DaQeifAOFbFim8qLiCbp/05eqauElZWCj/LgUpoArTaVk3V0ONezUzgy/y1H9eGDjKuhwZmyIJwk9tM7OgG9D5m20k8L+2xk5oic/jBsnNVDttZ/6pkK5FQugl3TA56hFSIR/xJkPpuAakXLpXqnwNKy94I3HV81U+/1cHCBrQbksNILAI59YU2jnIS27FzXw8UdA1hXoWLdYfj8O0ARXyk1xfACatKuQ4rwVv85mRJ9ev3mIeA0b0gyHK6MA2u7PFR5z60JF91vOuqSqkp/hN5UX+jdwBKBc01iDEbAlp4x4knEWVk7cxk0gpMcybG6AimLoQ3rJlxAN52eAYF1DlOlb2qnA+EirCuXoUkdFw+fAlQVQ3yzkXzWFU8CwVj/Rg1wkOLabMeVUm5AxashPIXqiz84OVgoF57Mx0eA6xE+4bOoOW36XdZ7ms3rDtxP9DDqqEjZLAzVXZzzz4FOKG6q2P8fSWaga+QCzPmLB54eetjRutkBRJemWv/9A0nr3SO+gsrTz0H+aaMLIl7OibE87FiRsvnfrclPF1xCw0Oa6uJmijICOiCeBcmwdf1GwF5LZoLoR3jo4aOh80=
sig: aYOKNzUrJzABfJFbPpFK4c+AdltNpXKYN90DMO6JATdpumxuwcy/8T+lFmNXKTpat6Y/wB8MyM+u59NHyXhOBQ==
---
entry: 9
seat: insurgent
do: deal
prev: BIzov+yRQR//dUG6N+htxRKS6HuwxJyx2mu4avcdLgg=
cut: Aakn/9v8Kje5/Ilp+xQjzohAHgr+xSGMszZ68txQfcE=
sig: 85QUVcS/MGh0rJylfhwgTjew6bh6fs1MdLVA1Pf6JARmdpztasq4mCVGB0yYONP81iQgtje72/7p1Cf8hrM3Cw==
---
entry: 10
seat: soviet
do: mulligan
prev: I2ZViRifAfzfASo9DZujbf6Kvs0hpUao8CCifjtdgz0=
sig: qUCcYiTmSVBeNnsdjcw2gVjicV+DICQbxmTum/3Cl3TX4qPWQi7k4IL/39BbgT4UDBHpaQ0uDtM0IJwH0jilDw==
---
entry: 11
seat: insurgent
do: deal
prev: FGRU7oqOWt9BtzjVxqfunZdgG8G7vG/g0cAFnCYcsOg=
cut: +D+7i4HyqZDcPFjHiRXc8AYj5ymqN/a3EjSJKiYrcO8=
sig: 6WZKAoqAjh0zOQmwCNhTS3WmKyYzdlWaN9yzo5zD/QxQPetjwO5BHJVJo+lYlXz2yy7iNOtJAsX+7WKdpaimCg==
---
entry: 12
seat: soviet
do: restricted discard t215=draf
prev: o500uD3VfHs5F/+h4xX9vJj2d+XrgSFaWSrsnw5HnEI=
proofs: AAAAIAC4uSKDo8FmCgFc4GUhS9RJ4+rshm5kN+MSsCxoO8gD
sig: MLfS6rC7TKtbXYOe/EsfQffKBSw17Rg5TLU5gTdDutwKGYz5nmAWidduGTdUZt9+7FN/58pkCXRwDJIOrRmECg==
---
entry: 13
seat: soviet
do: move t186 t192 along termez mazar salang kabul
prev: EfUxZkQHRjQR7cEIiQ50OLGXln2BpopS/NhcXx7xEWw=
sig: I2aOWD/txLMq8CMm0Ua1g5S6MK6PKp3s1P6zAP2J1kaEZCMC1GTPmu2vfZygDL1dMb7Cmc5iYrnvRV9eiLPSDQ==
---
entry: 14
seat: soviet
do: move t188 t190 along dushanbe kunduz salang kabul ghazni
prev: mfrwyZG07sRbi5MP1j4Su5hApLeJ9Q424qeiW+JqVjQ=
sig: 9W4azLVoDylantTkR7wloKT26o5gD6hg3E/uHBqYMsnZlwRk/HrvDMcBP1bAUs255STU5CBX7KR/wM1Ty2w5DQ==
---
entry: 15
seat: soviet
do: move t184 along turkestan termez mazar
prev: RKsks4TiuPvTt3+NTiks40KVikCY0MZ6+GQyKdhIAZc=
sig: eELz3oRagRVb3iOnGt4QCKvP8R62eUvV9xtHA1/Mcl6Suw/f3AY3CGqLBvDFTAbf/qeHauDSZvv4gbB7wn9KBA==
---
entry: 16
seat: soviet
do: move t181 along turkestan kushka herat shindand farah
prev: CQLWYkQjuCGAliVwWITsC9+xEkXAvYGNeSX2BjGusBA=
sig: i5o+VwRa7pS5AfmWRsoeyNKhAH01giJTSiPR2/A/xfi39xsHQINTU4lfiQ57WKNOmZtTk+lYn0q2meNVEd/lDg==
---
entry: 17
seat: soviet
do: move t182 along dushanbe kunduz
prev: DlDtBjoRnexsVxo6zHSz/f2hmtc5URWK1NZBLEuVTHk=
sig: gjG/n1MRhCaNKF3zX/Cr5FFpi2fc3EXOGD5RzJLbPb0dcI1V2G+whNQ0GnvC9K6mh6yVFFEeN1gHVvwonRTcDA==
---
entry: 18
seat: soviet
do: move t187 along termez mazar salang
prev: qhG81TAkGdwWWoeC0qTmvfQoh0C59CGkvRs1Z5qFpDM=
sig: bRAerMVMoYufbbIHmOdqU5oRY5Wdi9lIBCkkw8tPyg/Xyzgh2Xo0oy9pNv+9bX4fXwDxnpVKOrYrXZsiTrkVBw==
---
entry: 19
seat: soviet
do: move t185 along turkestan kushka herat shindand
prev: Zo7qE3aBjHE5amvTYG8Wc6YUtXuFd5o/QXYYdFdx1Os=
sig: KtJQdCDz0YNBr8+tjEGmxO9ldFsfrVdMY5hz9OH45AwmTTrAFFb2GzfXWuLSa+l6IqcLlr0DbIIPns0rHAy/Bg==
---
entry: 20
seat: soviet
do: end
prev: 3FTD5cY8NNphgNXzY41e0SLnWLYTTgkI2A4+2X+cJO4=
tokens: NhKHeUkOpfIpMZqKys6SzSMKbd5lb+ysmUnb4FKbtE8eiO4qwM70BQ9pNjpUJGMgb3rfMrNLyhHegkifbsCIKDLcwqybOzVEUDU4ddxLXqHwO5qulvRWyddEb4/jXMVV
sealed: FjLQ8rEWtpc+DK5zW7WxWCcYA8X0S22/hvGQSozqJsPvUl8ikjlkxsx7nvm6lc/373rTnSoNqzvsnVoCQUOj1NBP020Ctmhb7we2
proofs: AAAAwAiWQwnCh2kMGmZihhjFt4BWLh6kSfFuw/IW2a1aRXMhDKSlI2MSGzKDHYmPb8s1IOsOb0K/ojqvjQQIeFN/ONMOHo8ruiafFzZ86rZyJHlzlZqRF+SW0YBJtudrVz414QxDCH7Oi+cVq1F34m0IcGjmXFJShtGFriGkdS4DdC7XBi+9mdziLvMmiIBNhfSRq5b1k+XStWjBaoPL1wjoX+YCEwy2CVh3wjwSNXGcFbL25JjbjcAdD5qdrUNmDcKblg==
sig: NPEduz1FvjC/QRo0BmZTIzcaZe/Q8HxPTf7U42LWLyJLRnc4lk3NJN7ltBpRtQdr5QQwsDY/QeKSZyQCSjA0CA==
---
entry: 21
seat: insurgent
do: turn for plans
prev: /JAU04JbDd99NVqAtzNxXVjWejf9VWjL7XGOm1HfPqU=
cut: U5DCpaCvv6FqH7Uh27YW2yinYxTMYZ/0zdOIFevoNoE=
sig: /SnNroiwx/sQrVMHjXSC3qBLAk6MWjHbxwQs6a4cwt7dKEwDmz2PSRGh/pTk7dYRngqoFhNYodxMjtnfKUj2Dg==
---
entry: 22
seat: insurgent
do: resupply discard t74=card t76=card t77=card by posture/grow activation/build-up
prev: LKyTyZtxuaj3Lue6GQf9/4Fx3MFRklpcOrNoPYnJBw0=
sig: 5kuI0vFjVDluUQ0Ktl5w99egiQeClaeCn0yf9ymOhVVnuTaPASX/SfhJ46Rb0TD2PhgZ/1e92jU1QF9DjxAbBg==
---
entry: 23
seat: insurgent
do: buy t135 in jalalabad by resupply/levy
prev: yoA6U1y9LyuFv6+R9oDIRTvWhLUpstyLE7eTdOK9wok=
sig: z5vSiGqslKAF1dhckMwDsPtz794nZ2KFyWpvAsYRlTaCVPoUJkVGbIl3AI11L0VxfqpI/G3NFuirsI51Wu4yBQ==
---
entry: 24
seat: insurgent
do: buy t136 in bamyan by resupply/levy
prev: d6QKJlMMU5bD6hkFJ8gNgLJNJv69+uNEl+mn0grelnA=
sig: Z/8RwI/3liD7pffDWTDrnyp6BuptwLySuvMpSz2IizJTjG8PP43xvRHIUbLPf9OXU+ueshfSHcta4sOP0+K8CQ==
---
entry: 25
seat: insurgent
do: buy t137 in maymana by resupply/levy
prev: 3zB/dSFNVJSgO1mzkGxGWcqcqOLsYzRs+Zi0e0miz8I=
sig: Ynbp7QvdEHVHm9oSCbDxON3sLTIr/UU9cZZ71ngZ8h6LulzX/xmDrO6pIEcasg6lfINdMLPGf3FKi/w5ok43Ag==
---
entry: 26
seat: insurgent
do: buy t138 in fayzabad by resupply/levy
prev: 8nvs1vyXErRzw/dwhUs9d87LM0FKIyfnpbJuXFqc/yc=
sig: /zUWE9U4KPBCiOGbP1AGQDcjhE30cXlcSF0DhXj3v84agRuUWPuboPCnVDUfK5z1ihcuZzmwZZ8OCLpsx6YZDA==
---
entry: 27
seat: insurgent
do: buy t139 in gardez by resupply/levy
prev: qbNRmptQEUUip0jR8NdNkWsyk0HljzHKmgWGKYZPouo=
sig: +35EQb6SfqflKPxeTHIxVJio/LoYlHMakVBhRLFaH9BeuEcP94mgfX1Ehq1JtkCSUSylny7swAeC3b8M3Q/RAg==
---
entry: 28
seat: insurgent
do: buy t140 in tarinkot by resupply/levy
prev: C7aOKCd0Gn28vSh1IiwyHk01lq00phyqhPvtnAws8gs=
sig: AnryP9QLzYWWu275PVtUqldTAz8fbDPyhOPo/MUZs4Uem6Ij8yOH4ycwIz/lbcpIFlEVVfqpNI/bSRR84Np0CQ==
---
entry: 29
seat: insurgent
do: end by resupply/done
prev: LQ9osjSf/J/01Mi2No0u13+cmkzOqs+OuD/9bE1yio8=
sig: HqglmyyMhRT0EEItfTIpjyzYonq7cFdiJSRVxdl8vRUS2F77FwHUty4RMHx/SdDlMhKj0VYUFp/2VCiJvyy5Cg==
---
entry: 30
seat: soviet
do: resupply discard t201=draf t202=draf t223=infantry
prev: Q8TG/5OhnKOziO4D2Pax1q+4ffPhKdDU7srBcXkMarE=
tokens: hIrkcwuI8MwLOWrJTerzP7cv6spBG7ji6+4ROTumimVun+aFOJtG5LJR6zkhJV9t9XLByVBvryOR/15fjevIcUjAkYge5jRWfN6JP9iKlNIEP4yFDYuIYvrxZdL2NWcv1ttZGT369SelMu8QZGizQDvrQH5MWHrwHRx43ZJRxg+S92ZL027rlmwTmg7bJjuxnI8x91IjNu1sBFYsldQLUaxWJshdt+Pa9kCRFGpnu6T2wdoYpJo+Ugl9b74R7oRpmiXtNxeik93xeO/E9lJ1tJFX8DAzzwL7dHIzOO+tpEMk6Yf3F86fno2DmNPFZk3inXbjT93V1KRkk0Nt9+DvSqZrceDhb9uOEH4M6iW6GlDnr0YMPkXTCaJG2vlsYI40Ama7cI+JP+43inIK9YNg89H/Fm1dMQ5katw5V7FpbA4=
sealed: MGLrdl0we8ZX0RLcH3OeOVY2pLVAfvegB1itElOA0hfS6nrYbQj2nQmhQC2IHDEu2uoqUrX0USupkqr+sANVzoiFGSrBwFYq6Zk9u0uXWHQ0dw==
proofs: AAAAIA5hCPEWu6UhF1EItJeoHVuA4ICn3IzpJwJztjQQksAMAAAAIHWLyV972Wifmi/h+N5K8kb+DRCz7XzdQpndNwK98JoOAAAAILof5tGo5fy/IdSY2Vytmzs4UPUkl6va+fhxpTo8+bgHAAACgA1MIYlyfr1Hjb8wEJ86DHHK1BD4q8OZ+xb/53jHnPAaD+4eXyuOmXSe8w4wzr3EaTEkSMAs9GQsLU74l3talMMLTnoIgppF6DeLxIFDMhbcOfseGghbWqtRrHqMrnn/egBDDu4gSC/TkTPfjz1YxbM1PAQ7P4cnhy42NFmnC1QeBczs/k4LkededMcEJjYFTIadurbxl5GpCXsNX7A6ZoUCUYl7RZDHyCnqv5PD6GofTl6nG1ru5w1d+m3qlx+UhgxL53Bd7QKMcIQcTKD6xSBDEUa0+6m6MliOPwDCV6QqAnJQQZ6bZRzRg4TLBr77ci3Lqz+C73kR3Jo4SOrffzgAJTRV+zWimwASHE+MO1OjiIhr0CzIgAHfC19xg+cTggPWb+9J23aW/5xY5I5MKXLlbin+4DynjnOJF9iKL9fSB4af/ixF4/DCukKO2hf6jEOYCuWE73hJopwmy1QWGhgCri9Ac9tNLRLC6zuw2KIwB7C4/+Y2SONJ5wRME43YEwAXXgwjfBvGrgNr4ebeB5AQROm7K+yx0m+NeGdNB80VB5fwEWJAWrZugZNfCQ0qNbOr9Tiihk7sYT92yQH6gL8MD7HTvlaoHLBzkd4+/f5hc9m9gC9Aaz1vMqNe6zKgzQqQao8VTu5BSBmCJycIFAw+FAj89TO3tivKNQIESMJMBn9VPjCErUOP+AvCN4wAMRiEMiWpZaOelYs5nPmDFe8IpwW2QdrrCV5IaH4E8cp3/FJQWG7H6PDb85BhNjZ2HQLUvabpWOKaOAOEzddDV0l9445xVVLppYj4+IXk3E32AsYUPI0TIy7aM7OFT6syfkyZxjokjN45QtuGFw9xT+4=
sig: 6TJmegANMRQ7E3QsizbWfPgmjoF5Iq9riArg174veCsAGWYuzvpCVR4GlbzB799lA9Hca3N9XHM29J60wJ5VDQ==
---
entry: 31
seat: insurgent
do: deal
prev: fV3I/thc6Xz+DgYFYfwj2rN2ZXORzZupD3uw8fKZgOw=
cut: qJVrbqQuvdVs4sn5I11puvs6jRh0N5s5fKrXubwWqRg=
sig: CgCnQOONvswxZr97DbdoTVjwo9wTWgOZiPG4SUHya66urZgB1ipUSf/3ARr31o0LTUTN8IiN9bPUiMhqEZ7HDw==
---
entry: 32
seat: soviet
do: mix
prev: 7/hHBLHgixG/5GB7b/cnui7fmJFNuOfrXgPBRK10itk=
tokens: Qob0lo1/9YA538l4I9VI3v/dQofr5/XguyPj3CY9pF1g9SIQgLPAbYZNyaMUUnFOxBO1F2rQUfK/B/vTTmP5ZLQDi8Remw+WT6ZSP/0XVne/pv18whqRQ1qGxHahqE4nFjWpYVo90rp95yUrNwxqHOcdhwyBNJ6XtaEAYeBfukrUI2MLSjuGuSrs5mPNo/mEEoDEq4+diKr0EoLVY5eKPm7aKl9GGqj1jQfbvveRmlCGDcrRDD/Pca00pa6mwUNKrF7ISVLbUnJEgUncYqR4UssgyUeYTKkAaBYf0cbibCs=
sealed: hjnJd1Z46dwxSwnQEpeI5kqm84rZIoy/8Hz8tLsBMdIgUNuUhtXPN22R+QQ+DbdLaNaJrWFUaEqMUVY3dp0l2QGvFgs3pQ521p4Li4nlLA==
proofs: AAABwA2FRsPDzK0TIdRTzS+0gr+RnkHgTx+wc8ZJ4arntHxqCoUzF/uhHpryO3a0ceOYEwDms5V8iu+mdes2n3P/8QYChwzy0rmuPpwJEdYKqMDD7HY2tGDgAFkUKc1J9TylPgvtRZ7+9roXx/YABUPJvH0PJN1l4jv3yxvOxkVLHXgjDjcOkkfzij9Vgya8aqBp282DNpQWpgP5v5vWYpHV9dMHHldik+Sz0Mla+br0z8ezLwlL5ACEa/zJAqdonS1pSw3SMjK9PyEoF9flRGEtaCHIukdSXMenQwAk90lkcHCxAYbuCzQ34G3MOSclzZ3SKSNsLX6UuSJWNyjjXoCnK54OE2jIsNeSkbFLlCQuCYx9T5pDt67zl+pQuSB9zfz02gD7fk+hBL9PTeWHtihqDOzD2Xq9bMPwgzPM2l6JYq0SCApCe2N0HIKUKizgoNq48eXGZL5kgQofWxWc3g3AAVcFcYKnXR42MYGWDun0hu1ymSXbFPcy/zQNCyamBZo9nAg5k8SNnyqhs99/sxVivpT63/nOqMDafaWF45JUJ1gXBTyAUg0OjQl8VfUTZf3J7OyWFiIXXTDpNcvZ0iu0j/E=
sig: fY5FY4DAJly4YRp/gbTzBlDIt+R+sTZnPd+UAMzFvWVJxena1vQ0SHqCp0+t6GVlxpIVxwMx6mYOBWLdh8U8BQ==
---
entry: 33
seat: soviet
do: buy t233 in kabul
prev: IDxWeb2KrZOa0VBzY/NWYTAUZUhN+L6gJ4/pUhCxXcs=
sig: Ojr/6FiRIUPp9/S1c0wkhuU187O+z/zpgmw1JT2VatrYf15ACelGNbm5pZ26L/6Bt2m/XVT+ZUNUyKFJTMmpCQ==
---
entry: 34
seat: soviet
do: end
prev: Gl9/8bFUE/UwDH5Q34NdR9SHWzTd6Kq1g4Uw/g3NY/s=
tokens: mg5yB8RNICKshz2B2Qt2BWn3tyMN7LTr7LAEoLDxq0GykyE9lkE52KSTggCdXp2hW8hhz2QGse94QUCMhh9QYR70byW9efR9yaeFwEaUQPhgBuva1a37UN/0DVr80dVTpi3ViV3/l6Y52YV47OGi/azWh+4u1I8JpxOJiS16/l4=
sealed: NakOeTtm6q93EJGaF2dOKOHvpfTqwyPMvfb3HgBY7cBL34YE+KLbAoumU9Z946To2WvCO3bcROh5NySCb38sZU7q3xqQy2IIAoTtGg==
proofs: AAABAAXJrM2EjYuXIYJMMZ0GafvYySYPTIzBN5lE6sdQOP9hA1tWpXZVbX25+ZmJpuOtdoBOxGMWBWJ1POVNq0Ih+6YC+3wYVaEC/CGY90rM03A5fG71eOp5pKvfSgYXzxchrQcvyZx+28M3BdVV1+DlXsx87F+wBd5bLDuQiYqN0csSCCvEee+161t0/lAO3OijEKe/Zy7TWJphBVt5JtAlnW4A1cSyT8Ohj1MmVFc6J683R8ijQh8qC5IoIyx2zb/ZVg01uuJGkoxicV7R1oyrTHpVW8oDpN/NgYbaKJYICtafBbkB8DNXhkliDROjv2qeZlYBmJCjHZ22bMBqRl6g2i8=
sig: SCgTy07t6TTPbAaVBKMBzU30zhOB6ATpJFfKLB3R4a3DFrd7v2wJbiqWaCkKdH0wpRzGW8JqF3zQeFazbbhMDw==
---
entry: 35
seat: insurgent
do: discard t79=card
prev: EinxHLuwqXnpzsGlfEb9E6ACgMD8Xgs5vObxo2GcUQo=
sig: qXqRqwr/0YhpiRL8uGxnpgz7BAaexMUZhHg6D9/g63p8M+cEEqAXvGJq5/I1jvH4z/rruxOkx2M05HSqZw4ECg==
---
entry: 36
seat: insurgent
do: turn for plans
prev: S2RKrU7JKd2QjLTwZLVqP9B3QvlGi0TqeLNC566enwY=
cut: I2R6Bz47c/I6Wro3HHnZEM1Nq0VZbuWFGDmhnYXjB+4=
sig: Dy2IoL+iG4O+1JOYbwexmE23f8aDq5aO0AYZVII7RM2arKwWxcoeaeERgNlPagoJK46qfKsc+idRFNOLT4uLAw==
---
entry: 37
seat: insurgent
do: play t73=mountain-trails by posture/harass activation/strategy-card
prev: T2/49estn2vAbE3lCj4xYoARq3o3gpkdY8aa+d1RcgM=
sig: juImFREEzxlFFfgINldksWES+rEcLyBZkV1M27wi0vhWHjOsWxk7oP20HShVBg6d5lta6aOhLRBYSaEapq9oCg==
---
entry: 38
seat: insurgent
do: move t230 along fayzabad dushanbe turkestan by movement/seize
prev: 4FeOYrNkbr1Jh0zZBcfhJWegHgDmst3wb0lnGB6OyIo=
sig: huQJI/0e2+RgjSfpUwTJD/OGlJPq56OD6wC/kfsdIvBz1nI+Dn+Lt7vr21FHdX7Yg+ocB5Fw71gVRfziNeUaCw==
---
entry: 39
seat: insurgent
do: move t232 along tarinkot kajaki helmand by movement/cut-the-road
prev: qwcKIHzu7VmvO2jtAR5m6R1+ENOKIlJ4tJbfLMSwpEY=
sig: AuDchJ9L3oFR9EjNkPdlZoS/fgJC2G/uY/IcoGpLb00wlQ9Ba9WDAysy5GQk/EksbeazSBW/qy31CIhK42s5AA==
---
entry: 40
seat: insurgent
do: end by movement/done
prev: WGQ4oZwxKUKgEA0HSO9GDOoU/NepilIbbvmWhs4xXQA=
sig: zcfzZ+KYU+f1MZGCHH/CT+viyd0rTLTZiZj13KIn4i+vxTqSKE2zEWeQQ8k1k+81lcz9plpWoFn+2oj7rE2eCw==
---
entry: 41
seat: soviet
do: discard t243=draf
prev: SS3P+ygjx9FpJHGXIi2bxx4TvrOA4TgQYC/WwgO6Lpo=
proofs: AAAAIPyHoYfq4nDd34DK9WVxKlX8q6RS7rjHRxi6QOPDmSMA
sig: wxM9jstXvHvKKOBbrgNndSgDMoQSZmw0A3oxH9WFiJtVtI++6cEkCx8lqqLKxY3dSBuI9y4KLNlwwuBjkAS7BA==
---
entry: 42
seat: soviet
do: urgent
prev: SiR2MRrTZifB73vTKIvHZHGVEIpi/iSt0dQAIRDiiog=
sig: wlQAF/jgr8izm9IeU0I/kmBzOuOHRW+341o+f5f/cFu8aOzwUeKO8iZKNnV1BF6X0/lAtBu/kQvT1+CsLyTxDw==
---
entry: 43
seat: soviet
do: move t189 along kushka turkestan
prev: Ds2SpQq7fnHibmvkmH0hQcMIwR+wvUK5YBQwFfEVz68=
sig: YI0wKC2OB5wuLmOENeZ42Jn/+gKOQufrewWDe0IBbhOzzi8y9jpxr4cEOVM5NDocuxZdUj8diO/vJdh6taXLAg==
---
entry: 44
seat: soviet
do: end
prev: 8tNKryP/4oMo3t+3PcVZ93MPQycj+U7KXGGX1uC7U84=
sig: +lDuT/To7Wp2F+BBOAJKGXDZSOY0hqcRHRE7c3waQ6qdLYeut23e5Gdp6zSNFdCsOTg/7Iwkoyv2ufN35O54Bg==
---
entry: 45
seat: soviet
do: waive
prev: H8LfD1hJoAxzQke7Iun86mudi1QwB00jg1KiZ4gOF8g=
sig: gFGSTxfDa6evjayMUh2FwH+8MpUIZnI3s3aG8iievmRJtdQZ2il4igRaQsFJbORTcyWguiIX5/F59/ZYQIU9CQ==
---
entry: 46
seat: soviet
do: commit t189=infantry/mobilized with t244=infantry
prev: ofSBmwjZgZCMzxgK+FaUNYY9NkW2RNiB53O4SoMV44o=
proofs: AAAAIOsb8K1wEDaCkposX270yZh/qpbeWQ3PspA0d8JWACYHAAAAIPrDsm7lXtJrkXYSz/wJ8TCLXzYSUMvd6bZIillfBNkC
sig: 7LWQ7/CQf3VOWBAcxvKQJIr9YAct6vcKiAYhhufS3NvkcLW513ulJvojQFz0H2cGfN052ESLl9XocsthGtORAg==
---
entry: 47
seat: insurgent
do: turn for challenge
prev: hzhdnp8Mo2EEbfFIZO4l3Q05XrmHg/oazJCqyHtPcrY=
cut: Du8hVBTEMPJTPJo9Utt3rGH54Uu9SuFd03A/Tsq3G6c=
sig: UV7RJsJWbva9iFZey9yiWC+E8YZsv76vJvZ+RaOdoHiuusuoR73M/haf/s8qQpz/X7Pg03YFRzre1QDumoBjDA==
---
entry: 48
seat: insurgent
do: turn for t230 mobilized by battle/mobilized
prev: l6XXtE2Ve7Ddo+F2scXom1/TO6vT78LNo7aOozh6WoM=
cut: ht0PvVrhXshG/SKG3CsEATav+Jca0u7OPHNvFBn2WEw=
sig: ATa82k0+1S6+3tF8tREAK5ClijK6EfUqnVUVzUu5z2bFauphgKbAZqFzLFTdmHMEzcygAcBOvucpjuW1RgOWBg==
---
entry: 49
seat: insurgent
do: pass by battle/nothing-left
prev: JjPE/cXGTHHazrKnz/D0iNIFDoYeILjUj+xR/8AY+rs=
sig: 4dFzQB3YDZw8WhHcUtPoMMf/x/UsgkPEdBRD0umGzt08odVwtarPePBEvrxLnsxKhgJgkwCXxwu8sD2smjuyDQ==
---
entry: 50
seat: insurgent
do: lose t230=lashkar
prev: KJFboJy1QcD9ajfUrY9DSYeBSd4TLPiJCwvpMxaUOdY=
cut: i2v3OrN58R4u+jmlfok0Zh5+HINos8oIlVfcd+ENI2Y=
sig: 1zy8p7rxeDy3OqBt9sUcYQi0RfgeTddcHXfZxApNWVuHk3j8RE3qN7fcQGQQFL25jsRfOpWCBKhvNM+Tro1hBw==
---
entry: 51
seat: insurgent
do: turn for plans
prev: zjxj2vpUIcbH4lNiNYoic04+w9fHz0VvxhuJZt6PSeA=
cut: StYqCOHJ+O8NBHflc9cDvu8saoNBY/ODeBUnsUttK2I=
sig: b+WJLWcUoryWTu3xWOWWDQ0pNX0Hyz6ECBXbxo/aQtgeimN/gooPu7RREIAgX/XH6ePXhioik5U96z3QBQ8LBg==
---
entry: 52
seat: insurgent
do: restricted discard t82=card by posture/harass activation/manoeuvre
prev: XWVTBGNhwge/uYikNPPhsxUxYJSINJ16A21EsBiACWw=
sig: mL1O27K6tO4YjYSALvMfkjRdP39WtIy4oM9+pF5WXUL70es7Gl9/2N2Xy5rIIWwpnpmmcyCBAhcPj4mX8PQmCg==
---
entry: 53
seat: insurgent
do: move t232 along helmand delaram by movement/cut-the-road
prev: nwqK5revqhdQKTwDhxAiWfWBHjOhAENs9Moyq02qX3g=
sig: FcPaSfgwU4c7ic45TKGBosKVvQyaDlwit/cv2M8F7kZ+4IkDciOhCk3QqzzMtL4k4otciFtrfZvB93pgYWl3Bg==
---
entry: 54
seat: insurgent
do: move t231 along gardez paktika muqur by movement/cut-the-road
prev: /iZKtYy1dFpqljpGDhwAo9aFBPYOGV1S8g9smb7Y5Kk=
sig: h+2ltyY5aMFiwGCgL3/BYnkIH3TcjZuCZ7TNhEtMwG2HszwWQG07F4n2w5X2q2yvXhBMsmZN5AcnSRvV+VNKCw==
---
entry: 55
seat: insurgent
do: move t164 t227 along jalalabad gardez by movement/mass
prev: m62ItFlL3tAZr7xKW+4rroOhnztcB5yjRIJVFso0Ces=
sig: tH8VxhL/b+LRLjpQkbXkPtOLNZ7aMIR7+0nkq0D1Mu9ylNDZeADNypfitmu1gywhmzZ1XVMQ6gABrMfmAwydDA==
---
entry: 56
seat: insurgent
do: end by movement/done
prev: ei/jlIzheKBzdaWgaFzY97+aNnmXArVojNLKs28pBdY=
sig: WGk99eumiOe/wFZ64G+fTn21wjcKqHXsIlU7DzuravtX9tlKxywAO8DNojvw3J4aCiy/8qQl6sFUiu0wdc11Bw==
---
entry: 57
seat: soviet
do: mix
prev: V9LybHMGcM2xu+TPWoVBkwh17LXzEO5MsFe0jN5TRBE=
tokens: NNmErAZl3mLlA8cNSQYmYDFqneoKqNzttUAehpl4x0ea8RO8ygP6NZdOhTIw9URXZ8Xrwi7lRE1bYy5USoesBWKNi9JeWF2UeWTAtjfS0cnzJaT24+djqUSTvBV8MRpr1jBE8oO+wlLYaLfYtj4hLddXmvGD7dBZUHFR8i+low/KGuvc9NI/zllbEtvci6ryTVTyu4XSik9qb/YE6CjUDdbP3gHjbmT59moux9sbHmRrCeex1JjsGgGFSfXJ8Z1W
sealed: n+9HLFDe8nrae4NcBODW/j4bBreTh910driXZZBKMlSV6uxekYfPP2pH8lIpOOg8H1xfAKClsIGJr2utiHkVmBuI1yHNWBlDDg5socbs
proofs: AAABgAfGIV2Z4TQK8TKdVgxLuV7RdhKwlAdAi/n1eeDKwqWNDfwV9k6WdH9BYZeqcqLyaMV7157RY8E5/eZPwkRHNcwCNSqygNCfvyG3oxYHEXUfld47nDpDQyuP/BAzrc5Mgga17VbqvS94z007+8k3QW9S6E1n6WH02EqiR1DtNlzZA4zqP6R1oVeh6u7QtCUEfsbp0qDOwgE1a9OUkqUElL8GU09WFoMDBCzRxYjIINN9oUtVbqUtNl+j5avZeuSd5gFl6Dvr/YeN/KH5fnmAQ6t/3dIR6+VI9KY1w1icMrgCBBQYikfpBWrbGIWcQwrB+PvbBNsXJTbmy+9cRbG9qVMEyQ+pvwKYXwG4BMn/R8Fob4+Zgr2ygjOgSuWilUSpZwWBlGse3xqGM3W0ehNyedOgBkHlQ+8RDDWMXxuEB733D3Wcu/qxLzFJLTEfYN/f1l2D5ir24DzWQrRTikbvDd4KNHLT/butzd9O94FiFo6bbGhst1yKHnYd5HlgFZMnTA==
sig: eGzWD74hmSiDLOyrnpBhQSvQ0egxOoyJuTo84upsk8rq3rhKH5roDneepjUqtu7hJuB/SULgKH4sNsENitDfBA==
---
entry: 58
seat: soviet
do: resupply discard t254=armor t256=draf t259=infantry
prev: 9HObPbAY9zcpKoCQkLBqeTAn7OnLQ6dFx6qszbPlWcI=
proofs: AAAAICwugQ6uPZ9qQ35Ab00tNFbp93Z29cYGk4CX13cgkgYPAAAAII3FP5IkLCv0+Y4VQ/tTqRvmO+SrH3/dGjAlCD8fqj4MAAAAIGfWYF3Djy2KyhekDtNIXPavSFZwr9p3zzJ1QJh/rLUH
sig: o/+x0Pchwoh0JKuKfF9EA+8uY3Y2MZmtvo49pRUcIDlI3hdWShHUw8lZEtM3/w3X5Rznt2jZCSBL0/SfwCyBBA==
---
entry: 59
seat: insurgent
do: deal
prev: NXYORT9SD90xMyiXranab50HT93YI57l+ZH/VocoCtE=
cut: 9uzNXN1B2L9yd8J2rd8rvjNqXjAjMUK5KYJ2hk91CDE=
sig: I04Pb7VD80CFVDfdaDgP+mETMaEB4ckYA8nAdd89ggfP5C60WIgkKxI3MQGIRwTzyrOWQhN7x1bg1ZDUGlV3AQ==
---
entry: 60
seat: soviet
do: mix
prev: YCT8dmyIscA6CRbstFUsPDr61bHm+qGT06496qezLTE=
tokens: CGV86XaMevAHWabDXMBE7/fNLp7tyf7dsovzdxjo7yx4FYRXYkkFUzs+fabTFZg+qaam0U/Ccai4dJJnV+LKJ0iGK0s2V0Lbs0UpF1TMW4PUyKdT3xrCL69dp885owNfbMEQc1O6IB5gKRe7BxSNOUaOKZb3LbJNzjHs0wu1T0ZcE5ygZbfC6SdHDQsLBQR1m3OltwBUpnFEaDiq+sRmStDN1r4a4EijB4xNp3YFDKzk5YCFnrrsui8Yx+/zW4IvKs38J9/m0XFlJYiu1el4AJZOs5fx2yVBBeuFPbKKNS3Q9Lnznw5nK8Uy6SJuWVw1IWZ38BSu6Zn1AZcj7V1iMA==
sealed: 9BvX73AqJq1831m8A2RO+QdtDU4Hf17BrQR7dsK9yA3Pv16krqMflUDqWyEy8nyzN5tjfZG5GNtdMR2LsnsYMSWBlBUUtV5KV4XVFv1XBiY=
proofs: AAACAA8zpYaGPMgcH+eVm2+JEwp3bKNjDTBcf0tvpncW77TnCZhqWo75jvjZcFfnkWg4sGuytMxhDhFJrbotUH3Op3QP8iXKt95RTiD8F0jTdH0wYkWsuWnto8EEV/TKX3GH6gzg91x4yOyC/qeLzRsDoeTxUaCoxukTBw1BP5fOPIDOBt+ZPh9Shg+aYfV9Mle+wavYKG9JcFdoYaHV99W5b24E2o/908tLa8bO29kl/2rt2tnDj+FTMWVdRtg4Mve+dAb5TPCuqa0GdIKGL4lJyPQFPtexPsKQ9metaxjI8PLGAgZrhmN/dj1OlRseP1POGAxlHpwY8d4YykFLpjT4XT4Nr5OzIOno1WRNaBkieS3iz7/mYmjdl0Cd+Uc1/UajmQyLuA3XbehleVBTrcKXsk3dbmJ6YOcrutw8+8lylVnXCUms7usbP9PelhEkOmFaUJBoApcwL0XRwyt24QyIEbUENrCx/wgGOeqGwUKSIvo6SJant7nSWwraVAfL8VV+KQxVLFVrXlb27dGYUm5JRtWK0ZtqSKk1KUlpJO5yK9ahAdQpdCPHo0u6KThwt6lT9idisbCKXPjG3zb1azXTFscDzohG9uauhnl36XC00zpGcldXOxJa4Xo2koalSF/VdgUVVQQ/EKB1ImjCN5xycWQ2nIL1xXqH7cSvAYbXi2t3
sig: Ias8HB/SpqRgywO+j+qehfOXJKZa52P4PsZXixYpxueZkUfyApTcdYwGDoncF50OwpKU0fhqQr3mBhOqtF+JCQ==
---
entry: 61
seat: soviet
do: buy t241 in herat
prev: uea+P2NBi9d+XCO4PsjXTIiGGm16KM6FtrW6dy7NFfc=
sig: 1hQjDBbYaTzOHvBn6VD8AzB7a8T/ToAS9/N3ifrQTRQwzMjUDE93jwTM8G+dVct6PDciYW21jIZi2wfmxlnmCg==
---
entry: 62
seat: soviet
do: buy t238 in kandahar
prev: f1TiDy8Pjg5m/Z/6yLSdDpaznv8Z2t3eLhlaDHss1tM=
sig: uxKwJ581S39ZPwiep0GjI4hZ8xSZLklNm961mAmvXZL3F6rxUY7hfG8HiBWkcfP7LnbHKkm4Bvlo+8jhYpDqCg==
---
entry: 63
seat: soviet
do: buy t239 in kabul
prev: 20YpZcSHGWE8DZdAXJJToNaU3Ww4Z9bYQWzlRqYVL8w=
sig: qTIwWbC73pf3sNZ9x4IDYPoKN7TXm4lALdCZJ91IwyixQbj4n5/Hv0Ds0fXwUZcqeUoSigu0HvBZYDHxVCPSDg==
---
entry: 64
seat: soviet
do: end
prev: LQV9HSiTGBJ6zmMlpmhKhMpYqulDEptQMPH9vtQ4cCA=
tokens: wGAOnt+7mGqzkKp1QfUUWQCJFCgfhVKkLdW4JAObEQccwEFUZLvJ9YmZnTOKIYd9BBfycGO0p6IT+0dK7B0YOP7p2gEP0MqoqYcpDBMPBnCcR/QpgTtMwZyLlzXMghp+8qwCYeRXNNFwLV6I/j5m0TnNpO/m5b6sI7oNTOTMzHzS3v2P431oYrxV041SPai551BRPOLsSMhx0Kx5SvcpKgiXVV5m1sMapq9Fqvp90F8kvn9Y3oyQ8oEomZJyMzx+yt4lBQCpRYhkQE7asRBQ1m4SD5ebRiQSeuC6K4+McweiX/aP1hhcgoVYxslnDdVDFqzUF1Z2VvD+8iB+OSSBYiJlliSjsOyYguLr7T0Dx5Vt+uUrda9nMiU6Tg10zUcM
sealed: TW2wY0YuhPHdqdaeRe1L4/uqK3wP7k6HqXV31GwktvWutmiW5I6QAbnvFWAZGBCrPb2PjqyW888/3wOEREXZOag86oAO2pcDihedkbWaxoM0
proofs: AAAAgA6oz6J2jvx0tjhXQrBJeJoS6/VEPBbuKyDSGQf0cYVPCYe38yO7LdwciAucAvn4juGS3x79NcIxXLZqs7MqGl4MJH6MBrdWCd2oUR623OIfTqEA+D1SBNLPsV0hnideLgMKeDqTA1otcyNcqx02EKAQeZxHazz/4RMpA4zic/blAAABQAeZxda5G4E/5t3IyFmKyOB94D/3OdOSCJM0k0q8Go8xAysZbxBJsCvKMGiATuC2FeIprOL6yiJzd8n4uePjwYsC72jf/cUb7pD8mnC5p260p6Zb5DK9Pk/AdnrWwxKJrAuWfsomQ/fenI1dwvaWnmc2Opwdt0LCFl7MVR1Uqm1/C1u4+62kxrE3qpWUIWLD0YdnWveAPGX0vaYo+yHMWIEDTDlNvOl3t3RyM1VmpFSZrpGVyWl9mJ27g6m5OijLVAz5SHY+bVmWKRhcw8Z+Ije0FQcDpFZcWRbsXqJl44wvC4kylGQS65Z+46l8llh2G9Esc1Ng2NY4J7g7rSOTPcMD84o8/sSPZv4BHLJhd6FLVYllyVicF9A44AWAmmS1NQWnlQOn7HTmAoU14mivzmdO0TjwQGWOHNuE/HZbk+GdAAAAgAJ87Z8GCQb28xKVbO1XVTgr0lz2niWkczHpIFbFFQFUAobXXCfzPK16YQ47Mbr3A6zXElnGoFlDKnqCznmImNcIBxNWW6UIwU+w/DmBXj0Sdx76b52OSc4Xax/pMD5HTA0W6Zv6bEbvoSQ3t+Wci7SYBcemO4Jhx34pghCmFCFN
sig: yHNyJ6owA5Y3SUTq9ATzxKECd4KdEJS9svGCVi6a7VZ2uVEHTkQ5iVqF/k3Q0akJEDPY7UbCqbsjA/67+80TBw==
---
entry: 65
seat: insurgent
do: turn for plans
prev: N3fK1WtjsylquHckm+ZVR0ISNgLGc86vjXTTK3Hu/xg=
cut: zhcwRgc+Bzkkc8rVahX8Y9JrXfTcXGBtJvnjGdU4qWE=
sig: CVklIK/8kajgKVAo7CA/EfEKJabIPXIEaCT9w7TdHxQjQl7Rv1kFigO3wC9iRyGXoFW3C8xmB5M4EvLryCTnCQ==
---
entry: 66
seat: insurgent
do: restricted discard t83=card by posture/harass activation/manoeuvre
prev: 9FkYep5vNhr3UqOsih6yyN23hVdhDSfXh+CV7B9IVBY=
sig: 76Bd547AVZa7063e02dVPrN0ZU7x3OHDy4dZZp9boIussXwXRblhLp5lFnivnsweYDaQ+adMI6O6JqFnAaKiCQ==
---
entry: 67
seat: insurgent
do: move t164 t227 along gardez paktika muqur by movement/mass
prev: bWtBCGTn0vF/ss8vw6uHuOtp2T/KPrGtX6dsWG5V+5E=
sig: NF02PKMjiniocqDhoULFrKBWWQ9kch9PvSCCmWwp8keoZlwirm35+TdCnJdBJtS2+AtBuMIca84YN40T3mhhBA==
---
entry: 68
seat: insurgent
do: move t231 along muqur qalat by movement/cut-the-road
prev: hIsBTJQZ1xhpF74cfuaTCbUfbjssWu6wE6h79LXiOCQ=
sig: P+LJwvx0lI2mVL0/eHjMc/Z1bkayYa9yhKLKHs9+uxhiVVLjjO/KaU1+hAp8WCUlVdbNknaEmkILp8Jest+SDQ==
---
entry: 69
seat: insurgent
do: posture t232 by movement/lie-low
prev: U2Mt5t0Pc5FqQAVOYmqQrIUj/aDC3EQWcu8ZW9VEhcA=
sig: dKUeAw4+GMH8oQPCMfv3qn8h1Y76o3lGFZ2IcbUmYPhhe7FvuHx1RqDTrsGD3VL1Msu7JceEKFIDx9hKU7VJBg==
---
entry: 70
seat: insurgent
do: end by movement/done
prev: krFWaRoQQeC8k+lGMVD3eSw4H+wISodtNHxExm0qPR0=
sig: LlljeQ7N/9x68HwoZ7WulSRH03ra986tDnKJDb10HokmDcfRFSsLlp0+LQEVeLCwsOVBrk3pg1P1O7pY7kR7Bg==
---
entry: 71
seat: soviet
do: discard t263=armor t266=infantry t267=armor
prev: oEBNzYV1zHw9d0hEFEfWKCts/XGARODInKd/O5RZkws=
proofs: AAAAIEbrmJDelSci5XasWauUrg0bfGlivhBC6EyosYEMEtUHAAAAIDq5xPEFIHtWWZwirkB3ff4OEYkqTC1NaaMFhGxvs+YEAAAAIBIJJz55rMpr4HSX/+6H4iKytMYuT1WorO5R9rs48noM
sig: O4icYtjrH7S9n4fAdblSgXJScVJAzXT4fJu95VYYvYqpdhffioIqaT/3DDgke18TWoSt0IWbSXkkH9fxyM1yAA==
---
entry: 72
seat: soviet
do: essential discard t261=armor
prev: Jmc8GunYj6xSwRDjErugfLx5HffDC7pTQhPoHUn9m2U=
proofs: AAAAIMpkQhq9XKA+AdecqoApzF1Ma7iu2DST1CpuUzf/WTkK
sig: 1iB9y1iizwv/Aa7m1L33Kt6Uo9cFuwhGjVVpIyDyxb0FPR9hN46YcqQIdnvYoUbfZDGUfQkfTnY0kSxzWzKrBg==
---
entry: 73
seat: soviet
do: move t183 t191 along kushka herat shindand farah delaram
prev: /mPuFS2rEveJRAoE6hNcHeDqlUMP6P7kRO+RD6bJZUQ=
sig: 3dtuSJ5L0CfPZMe/nTCPUCPHR8O+VaVktS4Ft3Jq4odkIGAsdLbGUZD660vvhMH5aEea/GIfgnkasE/sFzVbAw==
---
entry: 74
seat: soviet
do: end
prev: RwuPuEZt7wqv0RbJChVWZ0+yVDlkehUcEUyGpev3Rbg=
sig: cS/w9jZmzSRTUp9uRjkw+G6iSk022u8N2rM+6DV3vRws3FCOnK1/+H51pAscmVaVU5R6JTgoV9N36FaWkFuqCg==
---
entry: 75
seat: soviet
do: waive
prev: e4yov8oCishVD9dCJg4549kLV3CVbT9iR1VswYpZTXo=
sig: Nx2kaTevV7sY+m9Wqn13hXO+55IEO7Yc1hmPrZbz5EqlQTcDjVOmCqvj6/wx0gJg9reinLhx8dp1me6wPbB1Bg==
---
entry: 76
seat: soviet
do: commit t191=infantry/mobilized with t264=infantry
prev: y4A8HMk87aR8dlAq5xoYuQVMURNilkRLul0SLSlwPaA=
proofs: AAAAIIdaP7E16MyxzO4CWqGpN1pswNXxA6F5IaHxOF0DHI4DAAAAIBwLpPMYZOgxGmvUJLIumAmiG+UnwshCB8RweJMQB1QB
sig: Dhf2eeWT+Oh6020v6OQHvXxpt5xw2rST5pnMhKGoEheXr9xnZmTTkf3gEE/94gnQmLmJZt6btNCYbkNfmQ6nAw==
---
entry: 77
seat: insurgent
do: turn for challenge
prev: 3xtuuZItpnjakBRwgWmRMdfcGRz7Z5LGVx0yA/PC3XQ=
cut: J39G5zOeCw83lze7wqBWi1mLcTv70XgXFOpQheoTDyM=
sig: bJ6IQEe28GJvgbg55eHhwaVfqYIUVlSVNrEgXQBeT6/kbh7rMcRO5eUYNZ8kfF42rcK8nXdhQc5yxtEL73hrAg==
---
entry: 78
seat: insurgent
do: turn for t232 fortified by battle/fortified
prev: dKEIsESObmhVNOeLqQ75c/LdvJlQuEvPzjHX4eMLEBY=
cut: KrI3EMdK5af/OoJbfgaA9Fjkm/dt4yuJSuidgm/cMak=
sig: LITIQlcO3dvgYVUW7MPJksxLT7OLHlHqMyV5h0XQC9o9hwZDcwI4qWj+TJ5GXwyO9Gox1O5/tCjagYNHxP0SDA==
---
entry: 79
seat: insurgent
do: pass by battle/nothing-left
prev: qymRBJFzmgWYM37r1HAARi24iEVeyGKK6VN+WdPdCGk=
sig: UqcI3IhzE+eR/Nh1lweCOItNHNUcYB5Q4QmXPlmduZkakd7c6Mp9n5p+NqE4PFX57Jk+ntUosSNQnnsueVYcDg==
---
entry: 80
seat: insurgent
do: retreat to helmand
prev: XsBo+k5dd27NZmzrCWuZ1NVU1wj+OfQz6j1/91UuP7E=
cut: fNUngyE5HO4B4zCqB+zFTmsR2LH5ckqcohYHqNTwNHM=
sig: cLMKrBZ902f/GgMqgOq7PmwneLG6+UJ2+A51NVa9S1qAXiQNWnF9OI2dIP7u+JoNZeS/BjgvHcLCBMP9RQvaDA==
---
entry: 81
seat: insurgent
do: turn for plans
prev: Wsfqtv40rbRY4X+4+amRoBOUJkzVc2xJemEmES4DAmc=
cut: F/2Q1Mmd7/dqKtfFZgCd7BCRZXV7B215bmWBzpXRakI=
sig: goFHek60rDvTUxURkKM0Bh2Hpb5b+r9JT41ALZeMuUQc4NsZ2cZmXwbGH6HATZsRIq+A/jtJYn7owFoq7+GeCA==
---
entry: 82
seat: insurgent
do: restricted discard t85=card by posture/harass activation/manoeuvre
prev: qD7bZY1FlcXlIJj2hfDhgGtNU3d6NLuPPENzcYgUJ2Q=
sig: gcZOOH+srzYZ98iofhW+xXXLhXeGXO/8vQBgEnKupYV+7A0Vk4n3wFzPwVG+gBFbzva/+qqStdw0DjJX4be9Aw==
---
entry: 83
seat: insurgent
do: move t231 along qalat muqur by movement/gather
prev: /NoiYHZ4FUViWe/aOasfBtmBussBeD38TKG38e/C4K4=
sig: /HIdu1zdv4o/U5SDGNSDvpki3D9q1osqnTQ21ciA0BY+9gPFsgUqt0Bc7CzHWBb6wtwK/Pn2Ryz+dpiFw9fFBA==
---
entry: 84
seat: insurgent
do: move t164 t227 along muqur qalat by movement/cut-the-road
prev: 4kLAA7Bo1yUa24iJXTDjQ0YvT6/aVzrTCoZZgpA1tOA=
sig: 0qk/l6U11Dd4YYRDMfopTFKotiUtNkz5pskCVkFc/uqw2STRRdu6baGwVXRIemxrRzIb3tHcq7HjyUjoVmMKAg==
---
entry: 85
seat: insurgent
do: posture t229 by movement/lie-low
prev: NpgaURIjG2uJR0UJqRkVAWtWP89z98OqYygkCgJKG1Q=
sig: j/tCgphadFRj+xEI6WTojbpqKjdlQPWbpBxAlAkzpY+INsLoN5CHLMMUbtXrfgxUeqgCnph6JLaQnNip3eCDCA==
---
entry: 86
seat: insurgent
do: end by movement/done
prev: EROZpdCOVNlFSIVK2jHdVeo8N86xPmnzTRBC8UkIrHc=
sig: lfxARe/+jNANfVJBvELpkoUkU7HVwBh/CQzs2ecj4UWhnZAVvgH7UJ6Bk8Z+ePRTrgYc15DcF+clXaa+KU7YBg==
---
entry: 87
seat: soviet
do: mix
prev: AfulDtA7jLGR5171KAPZQC5vBr2Us0/dfLx2sbBJq3g=
tokens: glpPDFBFvvUHG/Ra8gwnSki4ixLrxgC0IwlKE0p7gUF+NLrxohk3ujIlXvULK7Yi3xpw5PINT/ZvUTmghXO+f8RF8SxAI/1WJrvAmuP79c4JEKHEtMVNS6gkuQIPtuZPrpZFO44F8TpEt5/CGuiS6isnQjJIapwFocPfGYEn5D7C8xdXmjX6IA970dE9P80vl5pb3PwYS3dNGZ9Ep6Khd3ZMAbfNZOyK+Cvo2XQMzhl2AAsAjwXfgOcsNwSUoekY
sealed: aeh+9Bm12x5mP9QwWA7MtKiY0edDTVqtzZRWBenzKNB/2fBXLugd5r6MB6fVCGGJQjJvRls1ADWprLTTr2qHMALpYi6gQ2A5Mkkpx7i8
proofs: AAABAAZCjHaiMJe1xEswf7FiR7seZ9XR/YBMza8WCfinVmmND9weRCgNyUD7Ayta5aNj8x5AJlXXHe++Ox1xL7QRul8Gk2GGYX0OxLl+TErndZr5YuA+w+pdQBHSYMy6Uz5asQ0FX9wCw1d2b+bYlN9AkqpqEl0+yMp3kp/43oxn7I2yCqirDZzXXN5/FXis3PN/Tk1/YnjIMdC4WYqhDx7XiF0BANmGt4iLKhV6n6DWyIB3MDGIT8JzipYDmOuepnehuA1tRzzuO568dJd7gQmrAS7Q0AK1tR7CmjTa5ZvgxO6jCPlM23sXj5ieCfjfo4DAvYZAHe5KHGGujj53IUqcV0EAAACACAtuOyY1qwYXWpOnHe/xsp5QHZSdoa2DeyvFOOOrKZICX2j2x52NJAouOsdm+/gJO5lapOQGUeps3y3tuDgs7wRt+TlAx4eCT96So4b5010DYK4N4X8hKL3b1uweGmPJDSne2Cz1qaG4AvOPKG1amdriywt+/wZL2SB28KNFpQM=
sig: 1OaOdqsmNCI5iC7jSPNLYow+T2W4ad2IRuknjli/otU6SioPjqkuakQIO4qDJtxw1sfe0h32OwpMTK+4li8OBg==
---
closing: reveal
secret: VCjBPVWwytbsZKefPTUfUvlXfsZ42W3VX1y2ik4OW10=
seat: soviet
game: eeUVNwMZ+qs+IJlK7hm7lF9Llq+VXdqnlk+0QW0QsWc=
after: 87
date: "2026-03-01T18:05:00Z"
sig: bO1cpAOc2V4LM5eK3FXkDx1579KLkcz8tbC0Hk8dL+Oov5HQrHxUTEzmJJK7I8AQDdXVANfGW3jRviGA9nIsDg==
---
closing: reveal
secret: vkP6oSKVPWs2gYnr7dryRJ1AG3nU+baF3i0gZJDJ0bs=
seat: insurgent
game: eeUVNwMZ+qs+IJlK7hm7lF9Llq+VXdqnlk+0QW0QsWc=
after: 87
date: "2026-03-01T18:05:00Z"
sig: dNE16ROb/7OkvWYDlipSP3CFciIDZnyFyFhILC5NlwhCFoE/u+gUOzWDk1Bq/3bES+4XKdjUI7RSwD0Af7i+BA==
