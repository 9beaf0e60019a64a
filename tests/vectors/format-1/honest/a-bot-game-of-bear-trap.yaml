---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: e+YtTiRae5NuzKPAdH5t2Hd2hiy8AiFOiZeYOZXvh+Q=
salt: rdUbI20l3dxIIFtMGWiQKMwKR2x4XIOluqvGKh/lxH0=
lock: hS2Zj16oj360ISEhom05Tbe4qerxiobPXDR+f9vNr7M=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: R2aZH6fumThkQM302w0rVqSYdJyBJZTIjbH0TZrQ7Xz5Fm6SwJkH3ls35W7qbbmEr4nMugckM+G/g/qQQ56YAw==
---
entry: 2
seat: insurgent
key: ShVsb9xY4wdc/5boEYZazNuRs3RJSHgeRySUWiJWQyQ=
salt: zQZKRdWMBUDTwwafcLzTcq8wVeaAle2TtpakVsobr0o=
lock: cn1Bt1BbMecHFNE2mxuB1EudWXAuxcOFcQnX/kOjhMc=
joins: QWk7GqAtX5xDYpX5izWsiOfjKkMGYUTwSA5EOBuUV2M=
sig: vtWueGpScVGeK4YqgUQ/lgsPKhPPB+3vQ2V8u+e7Cs/NxbElWKQt2Sf5jaLfeWeRbX1UtjQj+1RNL1f79Y5cDg==
---
entry: 3
seat: insurgent
do: muster
prev: ugyRQOVqF38lsw5fUXZdNaLpIeXvsClfcHHS4MKL2f8=
tokens: ZoYikQyvbDrIoyHQVioQRQgYmhoYhGIyZLT62ztIlBGYPyEglNPO8BoVwm+qJ2D0SdwwWhCW8aFXac9bHjs3H1RDa7Ag8matgw7YwndMSaQ9tpIgtpRVMZza+BEpkmUHmtgOdX01WjlHo9ZUXHCxT9l+9jrA7Jcv8lqTzbTulG28jP6d/XFGSj1XdXuk/OJ2RjLWHWJ3rNtj0D/8YNddYcLIKMNV4Rm2wFrtoBFPsxMccd7MW+O8bkG/mbbKL2JBnkMdw8/v5VrEeV1sGS/UMO98s2SUFjCdEFXFcFiqExuwXn+rGkhil2sIQRcFo64q1ud57vru4GhfSChrUmjWYOyLqD6cZRPJ8mM6GbqjCnhTc1paeyG2Z/3+Fee8Aq5YCkmQuT/AoYigco74tpzJ6USQW0aD/BQlgH8wGwKceDl+J++jssch19VCEv8bgzfBUL41Sk8tbsjFC6qVG3hZQKSzUg3JliTr+amMfHe47Ewl8/1ZskyhOhHAMJ6fpFJjOMtVOOR8OHOihJ14DDw8Lr7kgnuSaKoSagiSKcZDzgjOKQKHweTk/m/LwQDvqcb5kcf6VmKtorUNhodwgoSQS8ANh/37g3l9HTxhXvCnrvL+cvnpMA0DpobsB9AFmANIHpjL37xcgHLctrY+KYLfaxc5jLa3HDEiUfvAXLv4c2G4a3BSX1EnRxozq/XuEq3xL0kE50QwUyHKmSUmll6hCnQKQZ0kfx5Uu9qfNbTjVgRkR9eT9SQE0YYRHQwI2ewU
sealed: Sg3HXaQaT9KDf9ICfrg6pMJZ2nbl5aM+suDoNQjD/4XhKM4vp+IJrGZDHl9Sz0rHy0baPSpT6/Xn89hfpg5bGYbwHoKBzDZs1oT4fdHdzLjBvIYd0opPh3aE
proofs: AAAEAAbTMe2Vhycs4lYm/i5I1gGfuetXb8QSSvXoM4reusrbDyV44y6mSzOYOPnjx6Rf5784luanCIJ4Xatx+FPW+ncH8RPV5kpRee7mZl5o67a/hSYqkV2jj7zWUOVunKuojQO9+sbI1XBNkmROPFhFe3dCs1md2xt9B48BFt3/GNIPBI1lxSiqXra/3eCTW1m369ohvD4UnGK9jQJ2u9RGKfULJzOpNlF7DiQihZqXjUHlXmd4YX8Qtxh72n+6u2IKOgZQEEJCXIv2V1TdevsudIf5WYKB+dQVmXLRlGrv7UG7BZb/Ur6jbNTpv2I2qlb18+i6YcicO+WmfyRNL39i4QQJN8MesCDjhasPX4wn8oMw6HPsVcT96v9waYosuRQrhA5vNkUqUVUo8/+KSQiJPFV0IhjHHua2kI5dLzLQrCDyDS/m6zz6l8Y8KyMVX4o5Z96jQUyuqgbTKFZkV7Hhy+sEOHReDmBQOqmi5oE/VJEKUGgBKexFpHTY0fhuGJptQgF5lnFw7Re9CIOEdqPnWwGnXdkaWSp6BcIgEJFCEcLpBFyjj5v1KC79ZXyVRkWaPWL4kJ31Tj092A29H7BOoEcGRo59uLHdLFBc1M21pLFOKhz4781PzR7m0F/6C9G2HAlPaWftVWHauT8PP1gC3yc+217j1FwuXbvVHSIRUU5xD1eLPj11VGNiaru7wuhfwNASobV8R0S7wYzMRV6T2mAKv/h2fjSafItbcz7ZVTm3eveIeLoDpY81tax+EDlqpQKdiRkYJDQnv/8a7Zur3I0N7uX53aIwfIWBJq60FIouAzVhHgH5xzl9aqcaiaV5gEHSuUWpxcdU6lJgzgEr1CUOgIc20s9VBGKuVLdHNh+ErBNpXbQ5tr7JQg0yz41GIQ3SIX4Se30Edf/8LDH6gwk/LfOCzc/YRcQbXqnI6TdpB7N1c3Tm42Rrx1A3NbEybn3mDANaCuAQ2UKmYu4AXPYPQU+rRyFjOAnpjmGy4HTKBkjFf/lXpKItOqK1RmVdOQP29Djp5LCwP16wEP8pq+98NpRbDcJcvw/ICagLkj+OAHadazcdGj290M427o9nGQvS23lMNdv3L48BUqWmi0EKwKaMPTgCEQOndQDcUJdwXYzZ4UijCxxdCNyUnP4IBQ9MC78gJpfh4cjEhPfaCiI0z0zBPPQ5WWTL0OVzPnK+DzlbFfFDu9njAiQOvsAdGlXoOuQM31E8903NK1UTbm8AVm9jqlwkFqf1tUo886bNHfl7aTT1o5dtTbe9m3jzDg+z0m485PJmhEP7O9ATpf4y/sUPueJNTuObppIH08C/AMqdSswb0nS8vDKy63/UggCDNKHUakuOjBK4J7Ig/KkAAACAAJ1ye5fZSwYK/QWO8Mw2FSblytGdahzz2dFr3k5ZWwAM9x8lr2/Mbp/kFO8KP7lCDW3ckKkJGZA95nOA3AyDJAqbwszKmTrmPsRshqjmi4S+sX7jl8QnHIrzCW7YE+5fCJxXqlybDYvvTRJFzI1TYJ0JJltcyR14CHXKTGALsRw=
sig: S+2mFxpNKnzTNtlV3HVn1RkyMBYCIHOJ21stQeIcFIZU8SxL+aXRRSiaVLt+Jzohf1EVLdEeSItx7EUToBI9Dw==
---
entry: 4
seat: insurgent
do: shuffle t155
prev: PPoy3SMokVlCCQnS+l8a7f0vanJQM3fgax2zw2C5zys=
tokens: hG27W5pg2QEOiI4nBHvEcuutsZYlfS6midbjNQyEQC0gTFEbJIMmli/QJ/DGkyjg5mZPwEAQ0rTypeHztHPDKgqnV9albll/NUHl6tWofDYpkJ1e/tRhhbswdEj0kQwMCtd0Zqkuv/mhTfDzfjvjW/hxBGJutnk4RTYTKjEADx2Ej0Au2Q+XQ13InvfWghmF478U7f7XxkSXBB3fizH+S7rt1N9QI8alGz01z3woVQMGFrdlZOXaTB+QJyanlFZ/tGjCEEhTccxW4tVLfxsW8uQcPZO1AMfOzMlcalGMQCgcvxWxxjAAoRfBt4Hmf06yfK8eSm4KLI0jb/UcUVi9XdLCudM6z7mvEpwyM/1qh5sK2Z5yF20sGAupVOWKaMwTVEESTn9V03esg3r5Tf0UYa6EQe59YHs0cpCfS37PUClGUytuFykimRPDoMgVKJw1mQkDFK0xlynM9AdLV3ZON4Jpdj6Ww4w2yLT1uEXDGxpOt9ht/ALS2q9STqFVG6AD4hUUG27PWE0wrF0zfc1/CQkR9azrd78XJ6nXfaOq0VncwItF65PNs5LXYnHSRghuKsaccpiCn3hcMMdYIRrACOROo/IOAG81LrEVa4CijrdmL5nmazSytlQyr6y2c5tdmh/OPhtbDm9v0SuBoZSil7mJ3k3py70P/lTualxcBVieryOTVJXVuH7ZS4fjDUL6pBuKAhox5yMhDCArcjsAE5BrVLhcnCUlRbzxzQGRV9MGhwJrbKCqLM/lYB+oq9UKnDbbU8p3CgP24S/TBPLSwQKWma+k6PafrenbZXdu2CsQrZ9eydlwua0OU7oUmrAfSc0l34IsdVCYVWOM3nbgXeZNr3oCMyWYiNp/eH0OMGPlsRzWljIwsE6CEilPp4dtmPajohmfmKB0p9oW2BIdjpNXqjpyXwYTidsWBz6IABYGpNWVT7bENldBe/sEI/0FEELHadJ5mHLisbH0MWuLMj6cuDPl67Dbu5pYrhg8FqEQFLG580ACzQNA2wAezGENJFOVbCpbbIJKmzXVNSYlK6fxWtfJloZtzhGnW3mekDmUu5kNJe72Rih+QxvQ8zO/7I83wr3fQMe1q+f+w+79bNqzQKmxXf7JlptAZ1kR2vyaMH6QRtIBsgbiA0BoyU80zhJsW4dbvPcSZbiMvOg9H2b31DGuEQ4WuZxMGWP6gxBaAS4OrPvUTJ+WyLnW7eh5nd2Te+NxcDsbmALySlQkR5AcBQPa9mkxJfm7exB82rlDb2usPNxqIbUKygMMXrsUmtE77Yy8L9frAHKP+4eE8K1fTAKiRdtWawmJp0ESMHvW04UbkI9JDhw0nl11bZDob1QYd6Xh41V+2AyZDG2yDIw4yK7uj0uIYpA96f7EkIjwM/y6Qw7iysNs1akQV4QK
sealed: 02KVy1eAT61D/qkADW2ubPax5QnWJ2/0xKBSIsDdD7sHOno17If45j67Ed7hPRpYp7KL9dfaTt/zewINyoXQ7N/iWmLK18d1ZLiLcmt0APJ5/VSt0KepQMZRTeySiYREj7Pwln9Hdu+K
proofs: AAAIQAC+hsOE1HYxCTKl7vQOrq0CzP4VH/srXrA12miH4P3/CHgzp5kqvcpSXGqxD0uWQEkvSrMSi3w8lD3susEqRsEOHYqnRbV7BSPAja5n/9VcyU+Z2N3kkneD6rHA7HaJoAr6DXvqyyIeGWWOiwkD7psxRX3jHkpT8nzDlyVRJ+DPBtcTrQcQryykolmBWI+SuGaaY482WnvBXMu9ATAjohQNUyeaT1zv+DhLqSslMRDUcd36m1ajlapsMsZRuIPV0gu3aelVzFJ/EzjOGAkjmuTz9oOafsNjUpZdfRM9zAbUACIyOTzZ2K1sh5TOFmFDMl2tL42EU5DmjFHDitu5AN4G3s5r6tmAhMN56KTtL/iMjXWjzUzfc2e1fBNfV0x+cA4XXAWej95dYyL8F4otPg2eqSNeh7VCfPKbJWkNsJLuDxsw86FtqAlZPHR1hUYVDirFPJ/QgVBs9IjRVa7zYegOLqQ2ozoAVU7fEVJsAcfNWgM2JRjSQePU7gsbnldj5AtrNfb9nksV+p3WM6zbKswUPGAcHCEVQM0R26HlHCjQDvntrU4aK3iQee4XRY4AShcbSSUzgUOHptBt/SXX5LELMYWQCK2FAAuWFQaubQ0LPSyD+gphPO6G2w773oHNgw3Svm0+ZXokuXOWsBAkhMOukSPQ8ra8WLVr2F6BpQzNBFaZVcO0mJWp2+CYRVXg4uQM2p7wMLmoCkUWvBhLwxQC7q0nQ7NXTC5Iu21jax8UieI2ZyAK0mvJeR99TnAuuw/JH/MoWci9AeRie///EhFk83ImD1PnvXUZ5AIIgpfEA2ynaD4tUeiUoFaEhbuirGljAJlSb11wcImBp/oULgkB1ut6CQPZiHOoh83h3flyQ+6mf0YQhCvaQZ3/b+3pPwEj0hrt7VqtgKrtxCj0FOsx+9b6xIPrS2eBVo2H/ZZ4At/xPAcbwWXyjCqP7rBaCd6zhnk/bV4LK3Cyai6ZAO8EXgClL/dmBPgOyvTwKcMplv0vPIXjioEKIX05WdVaSQ8vFeTP65Fp6IdUM/wrzTchZMnVGJENJ/4dfcE10Y3ZCq4Q6cyFAAiKGyZ/5+Whrl+lDpQOBGLV2NQsRdIzxrQFDaMKY+IS5YVWWh3GfLW8ZboHy2vbpCeDmLFvGICg4g4PRy4MUhndoTDIGDIxEFlstifbKzabd7H5EtpXwCNiCU3+qB07bJJ7j3CTCB6kWuykZWRAyM2iKcR86V0Ham4Hgk/bkI2xZCiTNF626sdoC54KcJiw1Rpdt1MEjaPd5wNRJmhJXd7z+Mv2oaIdyPxJ2N0GXNEjTGyQo2Na0uGeDWpmcmx/dYx1/T+puLonX/weiqR8jBrbC9pQnTjoS/EGTLJKaFLkVO4CPkEpAesjRto0CSEhIU7KPEFolbS1WwYtkomv0pNApaM0bOjQ0eaAPmpPDmCeuaQjGG9afnUUBtTPzmnHwcr2e2czQJOt9vEzVoVp/jXQckMH3MQw2+oPCiB6PLlkb2YvDhSyXE48H+cdUmyw3g+lnXZcB35LhAryJXav7BpzAWAQEWY8rkQuMVXKw2hwqGI560PS4rsTAaPruZkC/RCzVeLnLUUQBHXJ+gngw6SJmVcM5R3ue3wFWoMD3s430WW00wAg7WOOLaGJJjA2BZlSkbagK6ovLgYVsJXCtvgYT6l5326/L4K3NI18evfym/12CKUdbmXqDU+VHFqJsGzzgHZ3lCysyHJN4QB/031E/wF9A4u0R80LcNB+yswPI+7TMMKeBwKt/RhATlJIvmMSq6XTo6TQNwcWR/6m6PcyqhSewcL0/ZmsruiTuOzkZvtGpwsdhPz7Dxe/vx9CKdyozOBeV87KpmbjRRxpIjtjTU41bl46Hf4IyPHpebFXoj4Mmd3d8aKK13lCLIf3i4WFK71K5Gb+Fg6BmFtpPhpcGIdxuYVG+4WWOvJgNj2DLESksuk8Q3T4DzgPlzMQbUHg/HTJa1CuAeExnplClt/YwpENGmLBPDoB+ObI36pl+3yFhDzQwdH2qXE4PSaDaC+xFjloD2L89g9OkVZcnW4YYo4rUwuEumVQFYiamC5nGWUP/gClyfgqBXb8WyHJthq7jI8MekQyv+Xjw9obV9XlpJO7VOaxvmsIMiMC1p+cSoYNNkpB6P1CIT6jB3PvOsMe6a8dMeDJ6gkk3cRSQmN4PKtQKfBVBOGLmpgL4EwZLDk30x9/ql7dCuowG5x4CZ05Q2xR1bGG7w8TN0ma7OR7Mraa8BaTOxMLQBvH37SsG5mY2p+7f4qCo2DfZveMYjjIcGoqgNlkGgAEnO8LRJM6DDhN9QrKIjGkgYkgz8Y6wD6IPIz+KbbsDkOzrR0pUPqjf94QCrf+tcaO8PGDkri9xBDMRyAJDmUOGMymWzGF8KQm5KReeDOZf5L1MhSmWHO/rCw2BbXTtgBk7txjew7aXExjtYLspUMrvmpfJq59A8h29w/3AEHyBZvYQvX+1XrSONeCcazR0H8HkBjJ2IsMU19CRe19f4MMu3nT5p9wR/2agoknqCEduc5qelTjkZ9fm7roH4xO2Qfd4CesE6BQXxxPENODgzH0uinKHbllaHkTmFDcYlGJAbtZWKXPsuL8yiHoaw5L5N3P0IAne0GI2RxB6kwMqkMNGmwLNQxNFCz2BxJKXkjXsZclC7NjU3ub4Mqo+Qzv+wpPp4uPRX98ei7MWjPajOpMz/PB+DNU8O0eQ4oj1FzQDOx14enB4Oxa44ZWIbzNuYyJ1rS5WOhSWSN5cVZ3560ACE33fWJDBpHiSK55Pd1kDJgOBvdkiOhZ/2WFxK/XRw==
sig: 1NdQ2cmN+felL+McAmc+q1N4OLtRwt6Y+neTcfMZ0S5WboSviGJzDtPjBGc252n2UIaKA7/1DaiezSG8l0BUAg==
---
entry: 5
seat: insurgent
do: deploy t168 in tarinkot t169 in gardez
prev: B0u5eeaqafd+YYyyJVXWYZfymXmoOlvt7IXJ/Cwe4kM=
sig: jNOMUNZqmvZfMg56LEiTGWV7ZPSoB6GSwqx6la9ZrQgNcH5j6AUgp01wGCUoRsEn9OOkcrcbgt8QUxMC4pfHDw==
---
entry: 6
seat: soviet
do: deal
prev: 9epVgxA6HUg9d+ojXBUPepQyJ05kGg1MVEmXGEOUXok=
cut: Lr+/JplDpGI23AtMAUjDX2sHD+xdI20CmfwqZ6cvBn0=
sig: RiOQ6uDgACFVw0n8nn4Z8j3188nA1VVckuyN49Ay3WZ48kHV9B7Y+a8fLplijF+xYFU/VA2zwiuhDb7ROK0TDA==
---
entry: 7
seat: soviet
do: muster
prev: U+zocnzrH37jZTtDp1SMoQ3Nm7e7DaRFfBbPYQv8+c4=
tokens: bkPrlnxUofBunOSgA8H5lHF16b5r8ezXEGcgnkr7tV7iRt9aX9wyHChUkdwVcXbIRwUcNC4fYXY5HPeY1QmrUQx7nvhcFfRx4R/vQeE2BtwIZ0idUjSyGGkQO483hI5HPPBrN5B5f1vOq0y9VPu+ujt1W1WQKF+mmHCaFfhC/jfGk+SQITIktJmDIa6qRdlN5/94t9pYtbrF8Tg4+PtIIEAeyPD5Wx1pzOjTSJdRJe4RO1cIOsmUmMxdxXomu6pfUmAN/HMjC7PfPy1tH1vu2UcSJMhlkykJsEi3L/87AV38HK6aNuDlu0iNmEfWUFkYnfrXwrFgg3SMzH4d44ZqDrB8yn2Ie3JE/OFQwlKiBDCENon6R8rbYXyiRK2nDjNecirzu38V1ngmPZEq95RfXcibX7I9C3sg1W4f/HTLMl/SarW/PCjsdCkhe4sKgk/UHVwXZHiZ7Sl1YnFzdQJ1VervDXkAv+QeHnQAMlXH1GLajNl7Sc3FD3cuh9catHEgDvStm5ySm5LDlVJIDkE8EQepWVAjiMPoSW4KmFlwfh9QhwKmvbRV/jesnusF9s+OjfbNi19JYr2eJ7aX3DqZa0RwWMY/ESXZzQz2MmbWL47DynqgD/gZaLTZFh41OgV9nCjpxZ9IMr+NPM4NZSym3PueLTDeXtebgL3zhUYlKiwYS63DpzxLhSqjvSRIvcVGBBB9yXs5R9XgAupO3c0lZJ43vKS86CKWOtf5hL4mMjw6Dxpdbi7XQU9BH199VMkbxOwMYJzEpoUg6d1I50X+vquaTqR4rihNOmVkbNbrJ2zGG3QnHyvkeJfaYpZhvvKbUUNmPW1Ym+lk67eFLQfsHJDtofj0UVhZna/NtIb55DQLxHldd8JgIUvTl9cu9nxxBtZfLEiaPeGrSXxNsmZH55NWOl3QEWtyANBJt1i4827ceQkc2WRKOHkh1la8/0lQFpIT6HdfEw0ZaxiC84ysebAmN7aFR86DLjLRts6Sf2ut3qizdFT7wP5vc6iySoECEn3MHyngguO13Db2binNAnFS3ouU5pdMJdiDjMRcjFk6HyTSfxV8ZtDacXijbWz1Red2+Nlu/wu5zN1wIzU/MiSi9GfmR1wJ4olcDG3P718CBtZe2jBnLWLGbm5aCZpGfAA2oxVFy7yXjaY+2AKIPtwmQeHhubI20PUEQkdbxlg=
sealed: YkTAlrzr+xOk/xasc5gTf5aYqw0lUfdROwQsO2z+VknLPFGT7+9BEU1BmNghV9i4rxvzu2O39Z6yVRX4XsYgzFdKNLXqUK16rcNhG+Y4/OBpoXjDB5EDmMkEozkZLYkGahY8RA==
proofs: AAAEAAhiBc8z3mdCDVTU9ylc2Ayr1L5Zue3GZD5IR4yTv5niBlN+CsOaWAIR2CxL+JI7Ma4as4emyCgbdzDXEFf6MhEAnBJrsJ86AeR7KKJAc1JVfKxpajmmGQ12eiLngwgcSQHy+3zBOxR8c4PBtW9ql2q6Pfym7ouusy/KbTChPGwYA/jjv/MeWmdfT5ImRSyaHvY6bRYdg9vyOQ2nzb0AGgoH5c1eUJN373WWpi/u0F0ZCizOakK5h/0PAK1AQtZcdAVjCnD+GrfuW8yZX17tejuyMkCczYt5/c7aKhl0wW3ZByoVNaX7v0ygjoYnNkgfAGSsFQmbj6i8bPi+fSc6qNoNb9ANJIdK6zhTAxQrUg0KRJ0SI18g3FFHmKrVOqEh7gaqrDx3PBUgRnIopHxlX99Y44XSyCM0J9hE8OONuoF7CaRwdF0w5Y2vtjefJkpLH3IYrNMLi9/6Bx38trW1r5cPRJhVasM5391RAtOfMA6zH4DQqcTUxwBt5hsyai9t7wXFqcR42VDpqIQdZXUO9kqv/3H0zuzmsBsTZ6C8WIzTALhUzW5ttC/b5YsoXmE5HWSjOt3TS9Wept2RuBk3xxgNmEJkIsuEPPuGcTkAPz6Vm5OsUGj+nArAefFytP01VwFS0beQAHqQLxYuS2EaSedDNuZGQu32ixaSbxTAYxdDDaNlV2rfASGcHSjaF2LuWrdlMgd13pmhdre9bSR2CpQCtAHqeTJqkXFWTKh/GbnNZRMDxX1iLwgj2v0TKDYxeAGTcTRI9fAFtjq4h5jb/JfD2ZMhD6NZ1JxJFb4LFqzoBlSxM7y0P9/ZVfHrHisgycpm4kkrcwQcSdT4kBjcPO0EWPCFSwmOaTzig0R0DWa1FdT5njAPBtTpBJ6eoCZgjg3L0dhOf2pnHudmievfSI+yMiF7u96SYjt5vWs+1EhVDNm3HcLoG4JFRdPKT0/EhGMp3SHkrVDJHM6g5hQBNCYAutDuGQyuG6PevkjIqVC71k+HpUXlHyiObWLuGhv0xAhS/ux+6Gra5B9pP7m9AQUtiV8Nwe4tBV0bv18+OXGjCaqixESMfWbfjilxBzAFvVSD2PLl3bk+7AfYq3Yfb6YIx8ZaIvdfADcQghQ0/NCu5clpCNIVrwHqN7xnywSzxQGIIPVEP81hFbqWfiJ31hNIAGXESGgFdfKZGjZybIglCScCp6nsAd2u5oMJjzD5huO51fBKYCs+yJjTzARykk4ItBLXDoQWg2ZN6n7xsPv+u3HnFTJs4ypFk7zT/UFSowq2sVDQLiFXb6umJP2AhJR1bamfHdruHkygMyNkumRQDJha/zbJR42mk9kjFajhsDqkIxxgOUbjYaCqeOBzGmUAAAMACHNLPUhMlQ1EuLuB8HinnpSrb/wBSHcCIAG5RO7e4ZAKcqsKVYhom0nomzjARHchRzPw1dGKrC9pJxZo1k9U2ArdLCrmZtOjisiJ7wwt7vrVgYOflCcb87PlgFhszIg5CSmMUr9HpRV7deJfBAAVVqpD6yzzNmRTtwc7kBuU3FMO3XcMhtScIBYIfJhZDNKIsBFL0W3kBZ6+5OVGeI/FcAoDTngEjH9ZzNUJBYECBIsOPNJ7/lFB17pl47G0Q1IiDvgs3d1CfvueN4RdXjIjdZCpjwxpTosgaCLEe2Q34SQGv4pcwDSHHh91SWJ7QT2x4w92iEheCND6zTtRuuW8Lg+y3dfh6rpki/UJ8omv9Ya4Degr4YUTK/Ig3FeD9phPBzFTxhwXsDedplNSWZWaknY7jsnfy1WHrw1cQmWzum4BZDD2MNQICisuI3vX3eHtNQek/HuBnghtO4nhc+WFpAO1BPUKeoFKzGDbHzV3dkTZcpCSGpjCfjN+XJ1UwkT5BhKm1Dg1RGGLCpkfqk9O05tAHbmyiyluFlNjiW4rB1MHorZl+CJmCkzbl46k+A7+jHsW4Y9bPIsGgFZVWMxXewKXnzfetPrfcrmNuE7LjDwdveis2IH8lcKAaG/4RTr4CQJ66auCdbkCgBy2nf48gL0+X3lbQSzwfknEriKGBuwG8a9oz0nQXK+dgfS9giXM5luOfJWOMNWAVPndN/hanQtUbdCNGfGzbJcsevXfxOXHHoVQG2VRSYvmW9W7WEFNApZBkqp4cke3RibZDPxYa/9DcUUp8LAwz03EyhqsynYD74E3Jj/AUcmqa3xJSp6wTNfzvKg5oe4tX3hAQZF4UAYHTuhox4z+hiBRPMGHeH11WRyYvkYJks2iFxYVu5uqCKX9yOiYSbzr3sb7AZ2x6m+lqvIe9z2uSbvfbZF2cacOgaZ6/AceBXZraHubW5ZZkCTp21nIWWtbP+tKoWYvfQ7FGR4PgMmuT1OPIcsTreT01gsHtPCikvOmIq67A43X
sig: dQjBtqyMshdWviRShlL8XDZ1ZNq8hZqpMxZedP2EhSSlmCVhL1qvbDhS0kq8wKWJqg/DYkGQ7E0kWvvGhi8AAw==
---
entry: 8
seat: soviet
do: shuffle t204
prev: kDi2+c8JfYpN6QuWHfhNOzFBWP5Nn3vYBK4Jc2DLkzo=
tokens: qs5w+rdB5lmy9btRi0jjFQhLtlUtX1UwMs9rDwdXQ2aGBupGl9gQG1jU2nhvCt5mkkhyiEFBp5ECpyAIpFHdQcLlEMO3opgd/tuD7FjTpnfjQW2uig5+YVoOJ8xDu3MtPsG5xdLF8fy4inEiQONYVxxTIZVetWNkwQq9fKfoKi6UZtUcWXVqkITLsjJ38I2ZxdOHNic1dgwjFM/ASLqRKRYnw0ylIezvLUpKjP2QyDxgerdRIxjwkRCcz8sHJ7IR1PPfLP519+uhPoWIOsqgMm56kRJXqayarYfXDZEPU3XUl308GhqZs2tdnlZxiSCDkEQxVrCkVjf6r9eoHPBAXraEBe+6GRs4GdJ3EkcK+5EwGAPFkLCOZsydaBCbGdgsKKyuytUufcM9zvxOTLXDZTI5cNmo0ni1cm0oz+QYWhtcYfU4c5Jzhw7lwPJDCBR8xqvhk/ZnC6+Vsm0X1JFhOjjPJW7YGEftRjkQxiPLSuIi45hLyVbmDn+q1hr8UWVvrgJ5zxj3O8nwWXKTWW0lnL2cEoEJmiFSfEvIs1MkyRo4cAHY30JlFsgrnMYGSHCCj7+LC2krj3JNhl5uFbTQNpj3j1hAnLAI0QAq7Q1CWD/Kk39p7ALhiOCTAj2jNShNZDnv5zG9HWNbzNBLrqS6jNkgfNXIcOATVrvZpIGMfykkMYu5JIHopVgiSnEX4K1Gs+M//Kc+xJic/2la1iOuPhhIHEp90q4gmyV1xBvDNrvcr193ovvtGP+2yw6wOPwWMiGzF5ylK07TZE6ofXh1qKzCVYl81PGhi9eZ/gXvD0CE0+M+yH3++T8zi4ElJPzkGdnbZTV8bMVRmqBtH7wVQDg+QUgBP29letQSzW1NdZlMwV9xSVdP6rfs9QRdj6wTeLvOrCXSWo2RortIv851XeJpxBzepJVarOOtcqm3cHpMm8WVJycouxjJdTN91t3gVq22hjwU49QADQqwooSyVqRb+kMR+pTuuBVzhiNt9lBpi6qsP3C/hkCNcPobe8td1MdnAEcHUMCcu+BKr8bV6O8IhCZKweCFhWBo1NuKjm5KhEj1F5Y94QiCg5gbcUsHmerQLrpci5lzs0eCmQm1LtCOKQRtJP7D6uTeIU6nw1lRaeLOb8caePTaMHkrCUAYvi4rWNyZCaUlg06sDJMMOWYntV6MdyZeg1lN4uHYpXv8inel0zBqjw8oh9HV/7PgP6iT2E6HXGtwBmafHSjLZJAqKHtIfctm53gGIQYf/NlOmNK/9Qguj1KYDdK61J8kng2F25P9gJj+fk0mev4H+PKUnbFbQvjTlzzk8jvluGE=
sealed: VHbc25hOaHcUgZVliwzp64w7K5Ro8OkktqbP8ah/NDU21ci+39ajuAhyNKa9eJxylJXSOYmQbfMBwFKk/fQotl5Ry/AKbdQVXOOwwVe0OCKGRUJE1ZybQHaKsNiF8EBA1Eq1AYqGGw==
proofs: AAAHwA+Uk77/nYNZ9NsUnOh4mB4aUijU++btreN2BuJJ5WZbAxVTpAcY79lXkJp5mRpPSJggyhOO7V6nRAsPGTMWAtQEkVaVE6hUwv+G2Ek+qOszL0C4DOUnaqNoyqTi5IXcHw2115gpXJJozPvDzOz+yQsY1EnTkAhCEbCLt6eudDx2Abmj/KJ2slrAi5KwE9UOHuO91UcJQNNphnfjNYauBEUAgTX744pEbr+ZCiUcSJa8c0kTEs/7c416KllXTeDVuweeUuWUP0AuB6al1/vIGKVUYXTGpW+YCjaeV86M78SeCQ40iB7hvLkrrrh8wnV+y0jAjPupO1sDtyW0zQtii30EfEh9G8oviu/OVykUyXXLwj1DCQUjIWj/HJ5lQij2EwYBjVqLSgKQSarersLNlzTFgOl9en4iFSw8WBnOT7hGBxRUTsPb8rHCkAdxfERk5Jmp+W8B0en7IxtVF3wI56oLxBOrp/8pJ24k+GPhAThFxQtqsHxp0EE2Z5OTaGXNwQJoqXN/Qxs4VS2vSkt97V1NsjEvZuB+Lis9YMhbZZEVDgVIvg93UXH/YLnLN/uT80SWc1zsWd2USCC9zuDEESoOgjobJj2mthoNeQe9/Hj1iKhZVHuTmFS9Dcjbuee53g9cznqh6TF7X4gu/F0MMaa7K+nJJRzyrsThQV/6DN22DUGk4hWKtAvmfH8XhSG6rOmMP92HdV6w/CeEeK/aDKAJ0rwQ/Yn2B/soBOMxqR8vkT41vWr5mLVUjakLtWhaoghrz+87gWsuqOA5j0G+MY7aPdk12Xc/LcAqv2Jp2pN0CGv/dy3Z7Vo/OSRzBxTHV13b47bY9BBhqPWv8Do/xeMCg1Cdms+13jJd3dC1w/4J0vqM94z53yjiVFtyjugTYgKIc1k0TgSL7vUJ6l+GtwhyECIDE+vJlBBPtvYh4rUFAPpnKfmlYssZyzu81HRHyIA6z2fXGUEXcSAtzSG7S1MHmnPxjppjBsij1OQblRSNKgRRAF/dcIwLpq7bjntxZQ5lhghCc3dlVQIQAK0wFQPzXNossfn3Ioq8crrFbCIrCXjuu5+bSQYUkmTtqveUO5wBcTOktOcqQ4cbg9kLVtUNhuKwlg+dybFHbQZ+LTMjNay7Rljpvc4zFYhT6LXmFwrX8xszbYWCYmUuVne6o3YnU6+DK5jq4IG5IX1OunpjBMY8FiQmN9hAKbRKrNdjultn60uoRPgY6XjeeMLPHqgN5RM809xNT9b5+sYY65Tv5C8YSm/NuDX7nEBCV84soQHFLLHR9DlmOMIj+zmnDwa3dcsGAhLo6SM7NFDbcF4JD5HJ0xrA7MjXjmxNe2TmwJuCxap1QzNLkPtVhbJS2l4Jn9689SZFsYHarfKNwq5l6bX4Keg2UAE3rvTtQrlQvQ+dDcLP5XtZAtPk7KW41WejESAOUVdidzhhB9ZTgAI7DLMnZHmdWutCtVybp+S0OVOWwChZSo/MacZ6E1Ohfw8JFTRxgYCwl9xBtSPaT+YC89FeeEMWP3rEyNaWqcNdKAw8PhgnvWZ4RJWnu657yxSnd+8pg+D7I7WnVkj6dWlwCNJzrPlwaVggLJv9BckpWJVh7blDEvdDSp9M3Sc/nQACdLYk0MFHZgp7bb+2CATrspb7pDBnlAtilLOHAC4qiQ/8EKKHlM8/ogi2nZHmoNTOj0y7/PSQoZ2GadU7c0FbBAbds23fA9rvKhTiYwPFaSY+h3NSr5patthj1QKdEMwBMbLpRO6lQFuWw9UFvrFRj1nRc2ljVV/N15w4oD8xUA1AUX54QDL81SRR9ELrP9tlSHrhO5dH1HwvkLdtsmGvApShzdvW73zwZgQxSmikHDteFUiYH4aGbLxkJv3tXmAPj1fsvJXvUBVkcy6sOMEs6Gv2QdlzuwYMoHrKcwyoKQUxwR3VrUfqYEsVx2l8B/tr+pcDZfnBpoJcOHFNTcOSAEUK+QY1damHFQ5orBJJwlFzN4E5in0Q2ddOnFpRFfwI12Ry4arNo6cetc7lAO1vhIs80CbRVMT56V9In9iMLw9mrpyZr3BmDXGtYJ+FbsTnK+b27mtd2gWhjeM1TO24A1krhr2gpwHYmeiopppsDfMzix/Trwx6PM3DmGYJ4d8Bz7LqNru8TTT9Tk1mNVR+Ma1g2C1hJEzEr5G2MCIqTQNHamtb2orI+YPOU4CGTyBKmsgQae3n0XKGCIIfi/f5Bi13NZQmxizGlSVKuWed5Pm2VEXX84TaEYBcg/534y8NBJgnrJ54496LXPKcccDMcRQjti2HpFHgpUA/zirvWQ+2Iz4KbrGh9Zql9Hm1ganiGyVj+FgNvUg5ijdzHwMmCPbvPPfsXX1aY8Za62bpwOOnwQB/RGcJrwQoWx4oCZ4DhtdWk5naWOA+Qs8kPEbWE0b4iIfvBmlj8BD7oCdtTAFq6RTg0MnjWwC/0ty8aTDXScSCcF59cd4rzhVShX8NDJiaHxXJ2nFsYzF5ElZ35VtKKtpmgpZ8uCralV4I6NwKUzprPmAMaIsNuqRsauGLr38XIxVbhZQfJKoWP2HcSwzbxUNbACCbv/jxxm6SiFlapq6WYgOLf2NsktVEvpNHDaY5uUXWPR+T4gAleX/aZdSjID7v4eCHppCxI7kGtI4=
sig: uK2ISP8ANpw8hnvs4cYn4OclcqOMN5wAs5n7fiai/j5KBmhzdbnlBgH3Q7GXqI8bcRaRkcaxDbonWy0fNwPABQ==
---
entry: 9
seat: insurgent
do: deal
prev: WkKQpxxXG0Knruu/R1K28PKdsmZWaqP0WO2Knkh2X48=
cut: Vene/suGmDNagwSO7sMe1vSlEArcgY8YcztElf7AK4E=
sig: bUYh68h3Vggwkr3T/RyS96o9/8FnKSyTxHcdK77HiF8Hr6QI3Gol78s2q36+Ik0sC0DU3wvO2qXCXfKvVbB7Ag==
---
entry: 10
seat: insurgent
do: mulligan t176=sunni t184=sunni t190=sunni
prev: f7Z2kYw05pd1NZer2qMQi+HJ/0nfs1+1voLhdeRhdDY=
proofs: AAAAICTRMNS/gywD+lLM2iDlg05a2lpIQEdUhXOBygc7cW4JAAAAIFPwiT+F3DPsegVgBzoWRvEm/fNVsSWXNeNyqW0JP8sGAAAAIKlMhnvn0Vg3Y3jUPxSL5hzjFzUAbXERNTsbas75d0UO
sig: HwaxTbIzT8ixln6wxODzMwnCOAVDLWEdNoOonsDIPik76+pBQijwGEl9IPlD07kF2LCSqtGoKdM4liDj4wqQCg==
---
entry: 11
seat: soviet
do: deal
prev: 9vhwwDmEpQADgXtHF18UkVBhb1lwcAeQQFU+Yl0cL9w=
cut: MVibvrQaJgZ0E+sQASnFoNnBcXOfBsRJ0Ihi80610pA=
sig: zs7kg6AHSPVLgMvwPZ0ohmM9GyQkd3xtvzvGPLHccMMHMjWafg32+xlL+jblHv1YfvBkOYt8a28SQDe9PiKKDQ==
---
entry: 12
seat: soviet
do: mulligan
prev: JbGSXtOmJwJSHfiX/66DUsQozXWujpZEp6hRi9bKukQ=
sig: Oc1y522dKIpapORgrrQeBTnsMzL8F4e5sDVgJJDXJCQ/zWFnVHCh0j7qd9fMUNBEOrwePp+2ZfLFOOE5rIjbCw==
---
entry: 13
seat: soviet
do: essential discard t259=draf
prev: g1t2DHRvWDg0xfuaO2akUONDGIYB40mxE/K0YSq0r20=
proofs: AAAAINkmVgbOHWC2hbUox4w17oK9rS4BzJ/UO0D8VGtxxx4H
sig: ZK9gVCeeD8VU7tFBfVT8BcgLaEkcAIDKWkvHeMUIPwT8QiOGD6A1BfNoXIEUJqb2uRTLjrwBLgwkwzg8K1/RCw==
---
entry: 14
seat: soviet
do: move t223 t230 along dushanbe kunduz salang kabul
prev: Fx0I0Ogd0GpuxWLl35pANAb55xbXjIAFAqaynj04nl4=
sig: +LOqyJfhHJs4Y4XLqNYne/ALuiAEs6Graz1x4iRuQpLFVZTsnpVgVQii8aGBCC6GSwrRc4qjUKh7QC17Q6eaAA==
---
entry: 15
seat: soviet
do: move t229 along dushanbe kunduz salang kabul ghazni
prev: XvYBAtzBFBw6wxEagVfuuI25ShED3nI3JxW6M1f+kG4=
sig: vIB/Mtld4DJtEgu/vGsdggwk6weCAumoZreDlFnZcl2RiZMHMnbsejdYx2OBul+fuSGn+rYKaAlGkuXCiQnEDA==
---
entry: 16
seat: soviet
do: end
prev: IMEnJZythWpiWJwh8YfY+jlRp8Xp2QHPAHX9f63DX7Y=
tokens: tjKHajt+h0sSPE/iQuZDmpCM/OjtVAedp9v5+7TLMihQMLAGorDg2ONsF98zBuBIgJ8CWyiFjbintfx3/bYqdeYKfe3d9NM464vn6sUFDe4ztvKL6eBazeZwXDh6Z9Rp
sealed: OtJ0jND4go+Wjl/BhkwjWtJY868m9+pTNKIOtbNAlcwJvpQKfLzvcJ40aIdTo9Tu0/W9nDGky7SgyIV/00cbrHYZDKt+hu4fWklV
proofs: AAAAwAdZuQu6JWiScHS6/X6EtOZi2mdtG+2fFE760pEfh9LKAnJfPJQ8Mwkl0qEgxx3tvJH7p5kTrP5rTmV0iMFfQqAAuJ3Qq5TJxs5W9/qCAmmDtEomPOo79jmkICm+66YFWQPvsY/D7f2XtnjF1keFQLGoCoA6iFb8X/t7/VhfT3z1DLofUFbh5jbIL9LUrxYJ97SoOE/PQIY1PI7cWU4CwPkDGlYnW6q04hWSGYqknLKH9Mgkzh7/Q39nstvZp4S5ZA==
sig: US/BE/AwYzqSHOdYyfjUGrDksMcfElrDanaiRfQ+qciKWHn4VibeP54WgY4BtF7VTgProXMmdEDa4yxRmoSrAg==
---
entry: 17
seat: insurgent
do: deal
prev: U8XpkhQTryJsQILeE6n8QHYoG2FGsKsWy4rFGXf5oX8=
cut: Ko6nz+ufIN4wVHZ7G5PGWz9bUc35jq+K0U5Ejg23E4o=
tokens: TsIg/eaExQtg8kKGr+xjSAmxn+4CKLFZqkmVM1Q3RCsSaHDYWyJoxyrLjiPoHFdf+SIEhWL6DhUIIXmbrJZ5ZJjTCRJiheehjWbck0GEOmyLmLbYe/O6AVHW9BPrLDJKNu2ORHh1OobxgyvIpkj84x9XjLhM1zMB4uzA7oieOXM8vWeooxjTN65whweSCy/Wid8OvrpqEEMb4hz8frDZdcTmWV7xle/5rKn8q5SL5AZLBSYAS2oYCv5mYDMbXeE9
sealed: lgDkIGR+O0Y9MAnyQgbxws9k8qRdnMzDIRE1vS6lT52gs1Rl4l4NKdOSbUqYelPbWjs3zvLhcGShxhCvLpZTdAIQ4PvaXldclQcssonw
proofs: AAABgAt7ydGSV6wF8v2EIn/qr0bTiHcRUbP8WZ8OPHCHkJhZA975JCU1wTBgZVVyy04qHItVFYFz0ttrSNh58BkZhAYA5e34MXumuXAw9LPjY4KBwwjmerCqJ+n827XMfhfW2wFvnwmkNUqf139lxbpyqHrnDq/iX218OQhU/Wxr5hTTAUWQY6B0C9ORYDWYD3B01+PYhG6g002k/+VRu/cJ3PEPLNPYh52LEEKeUkiOh9AwRR4ARcV6PDcwx448nytarQAlzn3Mwe3GylWdOvsfuoO5AXgz/5h5rs4F9UAlYwBuDRgP5hsk2fu1UOVmdpZK0HbQ94KyAep4FkzS3XE7ly0JF3Gd7L8q7wVJtVh2rjXwiGyMDgEMy+vgk0X0PVe9uwGFmmieG0nb7Rlr2xuPm+n3YIFLRc3lCDDlNqywQd4IAyutuAowIcQTRqoTZy9nHt0HCC+/7HFBzQFPeXErn98NFTcn2YruTW0ovOL8Oy/GmVd+uwnoJEhoREdRRc993A==
sig: 6hoV8wUNKIt+qJlIiSlgJyzIdg7/tmmNSzXNLTryUFx+bMbJJXuMC44k27hdz36XqJVn9g44JbeYOtZ2WjG0BQ==
---
entry: 18
seat: insurgent
do: resupply discard t268=sunni t269=lashkar t270=sunni
prev: ywcke6vMNw9P+k5YsnmMn8R2pYQbCYY07OR3NOK9U50=
tokens: AMWGMlSLN/ZpEH1nCz0kD6vTI7Gh6+Du7aRfJhSyN3SkG/9fbmaHx6mQ2xljrGOJcgwoKejJfybJ5J4Q3TuQTpKyeuWR6k9lLrJKyuATM2YJxT3J/SyCeeRTdq3V0MAHlsncBobrsP9sDT3dqB9tVZrArdlTmX9lo2ISJD6hsEae3FO1BQTOJO0YFa73YAzEu60Zu4m/3xwBkhR2hd12UwDCSH7dCLtX08whfndPujrPAoeFI7XW04QR0qHT8mcugi6XHpKTzf/yTD/kBdAPxCzln1Wps1pVwdnqwd84bFdu2Bt38aoDu5A32FOSlqszxtVoi1+aPMY1QNRgVHuRcPwwMvgTDw8crNgIv/TkhbjS+3f/1JVxLMgJcWn0B1Z8nn4vFcq8R9EVQbVQk0oyjL4SKf9fCCCHoQleq0PIbVe0XdaKJS+BRN7aGMMudJp8RQ9uAVVwCRU3IC5V1SIWVqJE9bSj97bJNOf0irKLJ2d0/eXVFFTTnqlbcOKv7qd/Ig4F/3mp3SILZaDC2iVb/Sf4RNT6cfIybgRCLVspvg3KwS6Z2yepYVCu5ak8K8yQX1qyJ5rvRjjut/D9WogiFNag5RuRLcLednN9gaJHHfHkDzIMTSxFlUzjIO/P2joA
sealed: kw35ailAf2UC0RxgQGiJGOPLFB9l/enUzQsvmYQynszKsdP6O4rnvs4FrWks99nHVtXkB4p2HeVLjOwfnTGUlPrhdFamkvSvp1gusx4D9ZH8EEXjCuoN
proofs: AAAAIHiljv8tytmDCIA5OPtuiGTsCI92j+9Vb6h3RkyF1S4MAAAAIE22vbFoJ2kXgKxcUv7g6D+uFZ23Rd84X6mxSqwk2ZYIAAAAIJd0HwRb6zFxEnYANwAGylKAeFFGAAA4MCMRADfm4gYPAAADwAgFD1DPyWQrzP6+6WpWthdUZtfoMC5KN5R7qTkdcfH2BtbyChqCaqXmMwLkfF0rQAoHM6cBfPWDxxD0pUmfX6YM9AW+Bf95G0QFGorA0BROrJm6QYRzXIn+AJ9VLhICog3JnpGyfZ2P/0QhxDzwhrNKZWYHXBtpgPR6olMBgssfAaVljHBfQPdNSL1RtpDtfxPAOgicesRfbC5xm7uV8dEEoGQ+iz/cx/7ZV2XgNksvTfEbABzadIjBz53OiILVJwEcI8pyRLSSpyzV9JEQSdl1IaZSdR9LlCA3hbp+LdSmCfxUG7ZPGxBOKlRMair7OAYkZMSsDrmcQRsf6LQQt/0OWb6tg5suB/p82vReaZPfvNbsu3nxML0j/SRVdttccgnyTiEB7wchvRhHtejp8duU2ej8yZLHN6Rq4gpCwfrlD+yqiHfYkv7curkrPj+vvy/83PeNt7wgOW0M5kBJFQgBli/Jyhy3BEWn4oVMYSDqckrv2mMoHCEYYVB4Z+KXqAPMurFeELxabViIFrg2aDnnTqiF0oOlPsYeJqCo/pEqAn4t0KKxuqn9XxmI6KccCEYMQHMh2gc9y/VzOT+57PICwEuEQ1CJXNPx7PefAE7B8Ykq5OzYOUvikLwimUUDLgO5Ly2JVJaSzhvVJF9aM5sfBobRRHlV1WHigraKjJ3DAwyZBQknX/+gMdhs0bNIh/SYdFo3oqYoXqa3Sn8RQVIGbyCJjia2cnljhUFkwsogWthzneTEu7nnkf4aECJTtAIHzPUE4B5CT5t//C2WGBz0GGWKYGWZY4wvDQTQI1vDC6xXkp3G4K9la67gpZwxkTBPUz3LlO+HUG3aVQbiyrYMM/saPLQAZB8QPFcV+XDSjwu2o0mSoiImFJ2bO2LbTA0pdOLos7PBmISOWMjXpzjjw+97hRoAHMK+RQYAB2UlAHCkaTY860QGyrl+DStfjrPh/JQY7nZHb/S3CkoIGKsOW2JsiH3kMTVpwNBkn9XE1JdIT6nLUklv7+rlXHr4OQfhmHuGo7SOPfF7w8HMoPlE2KI7xNe3mzBiewtGQ4m3CIZOaEhsGJp5qBd4Su+ZdA9RiwX8AOMOYHa/sdKqkiEHZrvFYS4f9a5cCkUmY2x0l84ziciJEzL/gimWfbryxwbOFfcYICINEL8axRP4Yq4tPxeIiOb9M4iYfT3YSBMOBzdungDWCU72tbHblL2qolrtStYS+ta4RVQmihnwbB8BXOhrtzv0Vot9aMlJMgWVmdpk6ISZR+aI/F5hCdHoOA==
sig: ago2y6u843XYZMLmlm/SX7q7yt4XHQnyiuFWfZnPUA3BtiDE0Cx7wJQ200Eq0Si2t7+SglZWS7gCgFXEN/YfAA==
---
entry: 19
seat: insurgent
do: buy t273 in fayzabad
prev: MQzRq2FQ3z5LvVAr4vALnIz6DVD003HQy+bhBxseECc=
sig: 7qjb1DQJAO++oaFFDJKDEuBdzM67WozTzfVQ0JOj33meqSPKVKKnUbEWzsuWtFyNbWG8+GMfdgSbJ+j3yuIuDQ==
---
entry: 20
seat: insurgent
do: buy t277 in kunduz
prev: gFTv3mTgzGQzCiD0koev144QwDiB51ppIfy5F09xOMU=
sig: 3eV41QTmDjcaMv2WXB/rnx6dZfVdZM68l7UlmKqXhDIs6OPpr6wcwdmtELPS5hOSPDj6YNhsyZAXCBpgIp/BAw==
---
entry: 21
seat: insurgent
do: buy t272 in mazar
prev: V0usXzIxEx8Tejnmkv3274u5U/K2i7r4eHroXJ54zzA=
sig: ypRFbAu4CBSRnu/1L14teEtBS2b9ifJJi3a3qXM5qsMCwDg3TUlOMmCGZ4roxJB98Npd3Avc+NzJ9Tm3G6V0DQ==
---
entry: 22
seat: insurgent
do: buy t274 in maymana
prev: hCLDaDptP7U5dvEB01GZgw2Mr956CvutJMhqyjAoWZM=
sig: H4buWqTsGmEQol55U6ASa1GWzyBtRcAJ899Kw6adJIXe2fisSQboKdhm/1MUO+y+y9uV5a90/cByY97+gYzXAw==
---
entry: 23
seat: insurgent
do: buy t283 in bamyan
prev: dFOV6UaDxdcVv5CgLVS7Vx5NPVKUOrf9+gdJCZgXFp8=
sig: llhlZ0f/gl+yQ7KKknyqojVOVbFoH1ow0PPKO8y4h5rtJG7hjHnDCknuX9sUPoCv1Tsm5ucVHY75NJm3ZjNgCA==
---
entry: 24
seat: insurgent
do: buy t271 in tarinkot
prev: kr3b5NTyijuxjEufIe4VmsZfqQHeE9ao8Wa3a/PAc4I=
sig: 3FqdmaunCIJGQcGFMVDi9/8PwxjTkA6A4eCh/QcdWFJvulyXa373i7h4X5HgPKSBQY0iMdD4RxuyEOMRpIpBDg==
---
entry: 25
seat: insurgent
do: buy t284 in farah
prev: I3bkqbRbGRCeCUY43LVpm+pg0bzkU/DWQwiqJrL6ea8=
sig: c3q44gNQr4cR7W0H+Dm5UYFC2jMNk5kOh0x1qTw2ZUxikAhsjUZP5/kOaQeOyCOOkUzw1Xvn2ytquP961llVBw==
---
entry: 26
seat: insurgent
do: buy t275 in jalalabad
prev: sespXsFvlV+2Sr5GxDP4n0BDaPEJcxRNaXNaB1aRLYo=
sig: U4ots9byrW+fUm0Vdls2JqEmK3oyAgzgYwHn8l5aMKiwYRxsOA2HMWfmPGM/ri49VpccEvGXG7XJT5p1gKDqAQ==
---
entry: 27
seat: insurgent
do: buy t276 in gardez
prev: TJkuHn+2mLxeCQFkWqsp+STbjirSBcP6I+Rc5bRm8I4=
sig: y2T5A+W6JyMSqJ2miZhymzdQInwqPN2xud2FUEJNGpF78keyyJKmYj59VQJadtNFDS458EtHrtdyRvc/1HnjBw==
---
entry: 28
seat: insurgent
do: end
prev: BpabJATDr/3QzGIPS4ovC8BPpntk8uARD77bd6cC8Wg=
tokens: jHlAjmNHX8FchmlP7+k/VdDN4StuuYE2f9/uC/Q1JSoSA6UwjHl39qSpRmDkqC5+nHJjwCOQ5JkN1HJFQgI6KTCDX+K+o6UjOfpIj10wL3EuZkUI9xrmLW1v6SWx3ZtBWp0Pd6gE53e/3QTa3s/8N0NyRg9OLVuFH0uZNsscI1s=
sealed: g7KphcKqJ8zyL5bux0JcTAvSluyIeg6BCizFzTv1DVtNx2nILnnXe09Hr+6DhX1VGRFJOZZx0x2Zr1bJ3cOur2tBBxjnT+3RD1rEyQ==
proofs: AAAC4AKc+X+80Vg9UZARAvCVfdPdRvtjPqyZgGjI+wiX7TfVCcjqW82NXNBZR6Yg27+WOmRvHVBU5sXqodz2Kpxi63kPYDDQ3QhAp9wZHV4zxLiiWnTiZlMYv6CVgAFvjy1W6ALJFQVMRoAtDmivKZGlI6tmspY/i6r7AXAI/4mmgZLHBNwtq2t1Q99k9yVq/qruDSvjGFhWMYrg+p5k+Hr4s6sPByM/wO5ihKK2MEIPVQyBCeIeecM/Lktt7tSCTeXMawvNVVlEemNN0dniKSgnfWnD4nD0gY78C5EUsBg4fe6KC/Ffk8JWa2KQ+tFMylUA3Z40ThjG7WFCQRKfNm9htlgAWm7oO1XLEQqBpkZN/8mxco1bstNfbHQwZMUyIBWAuAgpQehdEjwVFlIBwfTVvRnvPpPgZF2Dr6luxDfLT3LeBLwUKF5190iipDJhKBdtDJ+BxROMX232qCEUKBk+VekCulc7v1YeZY4PWNLvtPXIgX8sS0Ir5lWRTtwOXrpuhweg9fBx5PpmKtktKalEPwiSeoOgRILhlb0c04msjb+aD0GLMN5ygRm8oMhrGaR+JIvZws7AmFlKEuzpKD3AJRIE7l6JJ6bteJ3I4fIgBw6z2n9GM6rNexLaSu/w9kncbQmCqfoCQYnNYLADaJMRCk79wirZoPBPKzp0MUiAxYNVAfqsNhbMQmpLarabIT9NqBknn0DNqkInJ7ByuSWVJ5cOAmnpW5Kj+6vLKOaFRuPPG+smIlBI9smaiFdbPNifWgQ5wflGMTTTO67cyYVdP5gv1BgRMKKMjbODJ1HTeUIUBZPGsZ61RQtLNNxOcxJkzGZop+wPQ5hNVTim/5TiE+8Pw3oQwadTAQJ6CZ4cxpsQ9rS+9e8onuEqt4wZ0pxfoAMov9zp1w2oVmx/QktXHD9ao/c7FW3yVxA7HbXgs0yiAA4klrgM6+kUahSfVLu4AJnMN4u8j4dkszKzbwheijMAAACABDGoaodbiJ61ORKBYh/Drc+wquknFPJ1A/QpFKG+RgIFIi35T7BkMlisfAyV/xu0FRjH0wnfsxBa9O0F6tbvng2CUCiui8y7Ty9HL2aXSeHAmdhwkEq9pNFVE2RoCm4oD0SJ4bhFZGJ08MqfoIvVztLuGAL268LL0c8RXKpGaPkAAACAC527ZI5is28A1btHWIkl47UTU8kdrNjPUpqqviuK4mUNwvMMcIvyv6mCBqj0IZhSt/IqwswXnd+xs42Ehgng4AkeDFvCgAstzSzwUKJD+REdK0UaK/yx5t4ruvMIgu8qCkhy/v5IGqgTP/r+pixeEiZbr8LdLJcKzIdKhDsvQ4o=
sig: fmIn83in3TryZqZjAbVyNGDweKgRUtI+UeECopY8p+QEC7IM1XkdDZqvWMkbGd4nMcZi3KAyPeigVcx9TchnDA==
---
entry: 29
seat: soviet
do: deal
prev: pl6dDbjgU29cwc6izJ7GuEz+w9CjcyMca9GW7FzUOmk=
cut: akXrIZ+W63hMxKCF4LHYaucKSQTTPA3yMLGmFfE6j0g=
sig: xlxFVhuz6ZlbxkLfw4SJoc4tZ2UOE4oC+X+W5kSz47A8metFY/HCJAgKncpHRsJX757ammSXsAI5ZcBmHohkDg==
---
entry: 30
seat: soviet
do: restricted discard t244=draf
prev: i/cQliG33K5OkdP19fwGEif03HEyBIGDki5DxLYPURk=
proofs: AAAAILBHnY2PLB7HOo/h4Rk1F2TyBdSeXNk/ve6SVzRey1cC
sig: odu9vlC1PoDEgrMWZlLTEr2XBY1nMPyCSnYbe/yyXID2ilPKOHKTDXhKneaJdwgAY+TqQOMTxQNsUXI7DWdtCA==
---
entry: 31
seat: soviet
do: posture t263
prev: tQfHtGKoVGg5d0A1PZPkg9/dZ7CuL145VYNiqCdmkVg=
tokens: /MyqlGjGCOMoFdN79jUrE7uQi7cPIK49vPbqx1sr2jM=
sealed: +jfQP5xlLDohJ9V41vjuFknc9eI1RdfzTk7RIRpXXob83FL/D98/gfzTauXZQy/C6CnW9ZghoyPa+VwWppyHzG1PDzsxz3nOrg==
proofs: AAABIAniOghCByaJZlL1nrGyYfehOJrxiSDm9SeNqDszrbKRD1Ehu6AirY1Di4ImIfpU2sU+mSnR43rDxx9BqTDbx/IL7hqywUauZw50VFJUEWdjUBdx3xtQbglPW3PBO8bh3Axo/lpRT6FlEwVs0+EZeOb6C9Ttw6CHNBR0Ikc6OyiRADpVzEYAQzK3m/6Q6arNE/3GXHIn2tvMvmGfgyQeHj8CaV1uiLdsoJpjjLiZFQj9kOe7dcqsc4U2l8HxOKXupQ9CpgzlaPUz2LWTtWxKkWwMO66BM2lSciwa1gLjk9txCSn5FCsXhMwsoveu6Phja+6H31f6WMzNuEVdE6R12IIPr9QXBujvNUv9ssATHgf/DFu9Bzc3HB3Kxcl6e5KTmw==
sig: Mv1Nqa6sduZwG4WrA4m8w3khU3hG0hABVJo7WtKsukGy/4WqMfx32dRkS2PWR7Gx+Mk+68G0Cq9PEklqfE93Bg==
---
entry: 32
seat: soviet
do: posture t264
prev: X7plmSXl5NqZvrepgXesHPm8kNEqdWfSjo5oKfKdK2s=
tokens: pNK/xmqfHYkRkRVDyfNx2qfaPXm/s7QgIhqQnue2qls=
sealed: L0xnRfmAN6ShNrR8CSv0aq8ynJQZ2O92dHngx8tNOgcB1y3ZvXlfRcCDvcsdCBe+ZEotxtQ4CeJRZeUqJWO0rGH1yK4IWQnFwg==
proofs: AAABIAPFzAsIaBFD12HBUSeTEgijcCaUVCP+hHa3uWWO91FKCypsdH8n6g/cI1GNmV9fXKFrAEK0Cy+PeAZ9GyTmSukKZxNqb0HdrnNHRJ9Eo3jKHpNo/f14zGUArzje22Ow9wbaUL8UDkrH86QNU8ipw/naT0RD8Hzk+5Kd/UbzbUSnCOKzlwoqzQ+uH3tqCeUHbzeKCRw5QhKYH1vjW6NeeLMHYfIq4qiXZQiLGWyXCIzOIzyUx/cpcZryeTwkTa9CpQ+rLXCqAjeV/g2H5Nd2A/MIUArxA/LpUornaf6Kzy06Bgld6rAra/rV4a/5kS40oZ/zdMjcVvXRRNLjSmHXWdkN/LDxP1BAu1OiILuNXGR9LFlEfQHXHDZDtCkAFc3eng==
sig: Dm0m4lGzuz8cg/hfkthGNsHRk5EhH/n9CNq+cJ0aL4AKo+McwYZZIKqYAhKA7Gm4Hb3Mqe5egCFEkt7ixcBLAw==
---
entry: 33
seat: soviet
do: move t226 t227 along kushka herat shindand
prev: rLbi4rf6Ma334yA4aLi7sufwsj9L6R5WlOpDn3pVgPs=
sig: ehvMtDbxo396YNbo5IJeJPJbfe0nlkW52Ln9DA3LarZUpT9EDUNNzAdg49P9GorMnXBhBt5VtIkhOIN416vRAg==
---
entry: 34
seat: soviet
do: move t221 t225 along turkestan dushanbe
prev: TClS1DjoVr9bQ1Ib9K7RdmBn/9pF87a7sLmrcz/bO90=
sig: AO1KezsoaFXK7nnMU+UQgqjrl1t9gGISKOD7T2Enur5qSy4e2HMYLIJc3cpzt8hPMvtKFxHi835w9PrATgo2Aw==
---
entry: 35
seat: soviet
do: posture t262
prev: hK6NlR0Q9B6jLcS7JYZ9fn5SHXbYb3BGt1LaD/JgVeU=
tokens: thSMRjV1GJA7qqk3gxu2fdgYCpXCFiKZ0rh/c48o9QE=
sealed: TVsIo0bKeMlec5iGSpPEmPohJMr6hZ3G3DIRFtGJgQR6JI4hnFntODMeVfkHFqvILQul2qGxp7rdBiHix2BGKFH0XD08VZPyjA==
proofs: AAABIAnw2vXxTrw/fDmjg72OcU4fv6NlWqOh/HXYYd2Z4BWYAv/GUOhuGnw0O3k4QxSpZW+RplxqeotcduSYFmWkt/UK4DqfNiuxTqe/y9VJc45TtKW0HECZ9k2XMQq6my8Nhgaqc3wR7+6I1jdfSMu0GdeCnUEXlMj/md0iz7ua9FDbD8mz6nrNd2Es5r6F3kPYTw+z3KEuwe81gi0Jj66RITMDGeCJhPest7ImV6wDFr4cGPM8Mm1CTQFRnG3dic+5/gyWfGAI2Dal2aWdu25s9vm3QvaBV9jNYtHFCCSuHu/sCgJvh5DLnq4gBpkz/hQKpsuPdSzuRgpw/1UMYQekmfwHdNkgx4vsN16Hl9epFO3Y7iiwpOx704p2xCrgsfw9bg==
sig: 7nxn2sDkizreA8B35q0sTQRG17KYXzX7nXftnT7tOpA0tDIk4dLG5uGM/7hlf9KACm5zGhYmuIdUAxztpqfqDw==
---
entry: 36
seat: soviet
do: end
prev: mRLlF9nWoEQ3yCiA9Za70hfjgqcT/Ui0MELLDEAq90I=
tokens: lqIY9v4h0Xl/HKl4PkO3DxKweleW23OvDAU7zFi+JkRAaRD9YL2rt1HRrSYH0hBJnwZTx9oe0YZLZKVQjlXmeeCzI4GWfmdtgF1L5VMrl+NwhdUlciZ8oAlcWmLQkS1aIhCxrmUxtSL2DmpbVbK38+6kL1sI0JY3YvDfIpTPdDacmF4xKTy8MXQSiMv0Y+bmZCnFZASD5SczXlrqmCIPCF6ev79oybJJCKHubIEL0RRVKoYb8KUVb0nH80bXFx8x
sealed: LfD+82WQ0sukxBu7H+MXZFZd4Qsb7G/xbm5p5Z3apTaV1CnWE5Rl7wt5BJb0d3Gr/poCZDI/c5dm6IVIhb/aUwoGQyS+mojIGtGf0OD1
proofs: AAAAwAmeFuk7vCkHG4meV3fDPE5Pv/1SjloOX4xzpUOJ5f21D9hryeBCUKkOPCdoLqo2EN+k474XMz37hE9qJnmx0ucA48v8F1CVUgXY0q/JYJ977c3z7ZaqsgI6DxIuJSFxpQ3dyuflGDdZg4VJDW6INviCwkbyAWP0f4JmNH3v0KBzCyaAp9fwLB6n7P7K7PhySyEL4uas9L7EPQGdxPPi6iIHzX+jvukXOjaDi3ppPVJP5y10fshsJHFBGUsV8ajk0g==
sig: NQQVby7dhmK6F455xHA0A9Y4ryGiu5FVzNCGDhyv2X1gPeG1DxwBvgt1zv2n0QValTYO4frnnEpaATEsVqJCDQ==
---
entry: 37
seat: insurgent
do: mix
prev: ItgRPzrCZS6L83LTP7yPGJk2ewcZQtIEzyDdpY+nWTE=
tokens: aEEqnfarrmERGI8HJKGbK0IhhtjGpxlzclJ9D0CDhVyEjr5vDaKjvB1wh6TpdskCWfJ4Isap9y+so5ik+mZvchRZF1Nux7BgXr8j6Q57ZolpAl1Zwnyr77ahmYs7nslAvAH9WBt/zMbWoO8SEc/CHrAtfVCh6OP7hGUR0daUBEoa161o4OV+VDHUWKRQIg7WgdgnxQNeJI6kCLpRcSWkciA6h5U6bPjcuxgXL+jLF67l2RRQDgdC0vFtnKHdK40znnuSB/OS47umhZnPMYgSSeGT2wvg7x5+iu2bhYCopyCMOMthaA4/DvPOIwv+hR2C/Rq19wEsmpmhhwIMPE5CXQ==
sealed: cvEPUt2WvwO5lEtm+oC7gNhwbEajLnMzztXE5z7Cj1GHd64dmGaguAAQrry4M7/AC+GIuCg/HlO8edxU4ng9FIe9yYnBVkDCZO6ydtjRHtM=
proofs: AAACAA49l/BbXQHLt0zG3FzhjBjJOAWFRs2hnvcZbJxk7mgbDoTromxhELE/sNATvBqOQfA1G0tCL9RCYbzyzpiz0uACm/2raPhiIy8UOJ483/5z1JVRB408RM/J/T/4CvlMGgYMQWknAFF5r+VGPGaGRhc8UdrIZm3PwD61kviWw4yiD7rMv/+HL3V5oCpErYfYZKSOE3Z+9rvFTG6TyJ25OPcOOrdwlQlpeVjYsSpnBtnzsVWVAOpsW2JUhIS1Bw6TyQqAKe1uWFTV7NE5o1CfN5RkN7tLq/oZxdb30SGZdMsIBAvLQLwm0egF4BgR9jzR9sLnWkbe5Lo8UN5Atq55pCsMZnqADUS9iTMj93hoL3XpKGiVWolWCSCuJOSS+RG/cg9Ksfb+BJEhcN6dMeePCSV4kkzvMIgeLOw+NPaOih1/A9eNdJPq8MEnHgSdF+qCCvcwTf/XFId6VF+ot6t/X+IIoEGiB0lmnrkT/O+jmVhA3dtkzNBxiQtM+v21WsPApgLDHnLCLn3DLc3+tp5D7gpU9XzMfxywS4qcaOQpr9wfB+r3kM4Bwf4wtfJnDn1PY5Zj5CrOxnoC+0O1+47DEYABRLDpkrJlVRgl5RddhfT/viSZxuXOXD3ZgkrWhSwV8QWe/oolXbFd73mDzQ8T1aVvEcAKAPOkI3Q7ogbHpUYJ
sig: tioFm9Wc5vOseTQcJJFjmDdQIAfNj9iUz8+107LIu8EtXNurt7nenu7rRiL1Yv0aTRR+mAnEqHJOgfib0JWcCA==
---
entry: 38
seat: insurgent
do: discard t303=shia
prev: ZwtG1eAK8FbeKPnX6dhnCHH55Xyi70fEvUA1Uw6b8BU=
proofs: AAAAIO+fNydMVAdpY3pPSypbi+WR4iRgOdGESefBdsWdf3AB
sig: E6wVTVjjzcxIjAcLndPRTOtK8UFSctcH6gLhMD6fB8Gci622dcNdpNN5h4aTH8NldCDW6rzxDAgl29/4T59CCQ==
---
entry: 39
seat: insurgent
do: urgent
prev: AK6hxqKOzK3Wh3gCmuYezRHt/V2NIbYuyjOsZWdkVoA=
sig: BG/If6isjKkwsFQfHWvEH2muNrMAEs5DExqIwaoKkH/i1oYtJNzUMnz4kUa8s/79Bo4E5+9GJc/yIvad1mhlDQ==
---
entry: 40
seat: insurgent
do: move t289 along tarinkot muqur
prev: QGuuYPANOhrFxYJLWVw5Bw7A3G3RuYCKY0uDmXdAcak=
proofs: AAAAgAivyZmneTpqCcgOtK7oth0XTwKeadwku2KL16ySfNLcAgkMu5JyuDGNfv60rHZu2PczToCaVhl3h+NCg+5LHOAN/LYlD4HSZW9LXSMPejh9NX7XFET+ccCO3HB7WrxhpQrQ/YD5G/3E3Wux3DJj5kcyfMy+hKFFzxZiaTnCBtCs
sig: FtmMHqvZhEix5S0CwWsZnf9aCFGha+KauUyvdI5Eq0wIEryLi9hPBKAbOZApZ9zR6bEIAscS29hKcOGoGoFACQ==
---
entry: 41
seat: insurgent
do: end
prev: ErQIgtaDM+x+7TzMIwMBZSwH2shRJSBFjSSYgnmpUwc=
sig: ZJqzZA4pK9TDiyrrStIoKFlY/hMSPdS4ZsDdIzj5hopaVbre0irwD4v8hYZ81clF+nbGSdsfRsVBCVqj7GEICg==
---
entry: 42
seat: soviet
do: resupply discard t231=draf t246=khad
prev: 7ymYYeP3xfne+ILVtAN3qkvfMexp+zWxItGR0K4+Bvo=
tokens: JKGQFNzUgpmgwcUtgj/+pUwM2C9LvumP0tj3zHXf6TIWBMod1nMGJddcIDi0XYPlpz+zptQQlAKxrev99YJGbsybdboDf6eXdFb6nnQefiB0ka0sKtQRaDLQOZyH960n5N9j4b55CbcmzS3c30UetX33/DQfwziS3KvkGRhUSF7GidPgpmrjBn3hUvBrsIHYiouklvD7PzqSShrApTEDMvA+C85bz3BKkMsAvQcgP3b1oyNjX2hUSVN6J+f7woIzBnZl6l22Hpi/K0yRv05Aky5mYFTYEZhFiUu+Q0S7BF1Aw1ihTxXlIWrmrjkPxGDem8yXYhYn3plfrSDePODRZ0qQI5HtaMVOgTOUuAl/A8p2lFnhejU95oM8m3ogIuRjfk8btZ7H4z0F9OUmIwk2Tp95tKjSM4SID9/jQhXGong=
sealed: bKPVQyDs+g52JhNzY2pzsbnA3mTOgVSTwSHvPgeP+IdSH+RxfjRAMq1BeN4xm88bAbpFadKf3jIA9Fsqu7hlXDJUhcJMyJ7fd3il4Si5LS++og==
proofs: AAAAIAzGxRNdhIdltXHldpNR5jo5hMN1DHCnvMsBrSLvqfwDAAAAIPBArM8uwCempoIUHXcldB0ZATTFsjGZjC+8KmInfPkOAAACgA6458k3d3FdmC9DEWuZqfbyGCEoYem0V2rI8LAxKP/yBgQJxTHbl9335/NJ4NgUl5mJAZpLbrO3xGs1f+lCp2cGZsVIHSXV4zuGmKzifvtyas4ndb/Ekzwc9kxOTeRShAQPyX4o0Mk96iMlAEc4B/8TPhUs+F8tvgBFreocVkgjAR3WbG0gT0ALUCmKNkzMecc3mvoVh3C5AdqCK1GhLxYA4d1CVPpGa4wSzK27sjrLvYzyFYKW4ExswVfkLI7ltAFqLdyxpJUuMNfYw8umb/Yd8GvDfze8MyA66QgU1d65A9uhzXe/Q2BuvoiLB3JvuP5K+fJYgm9a8xNTkbkXL+sBLMJAAV6foocgNJfk2uVH8YEk6PeiNmlMPhaYZe/aiQgp6BPnf4LiPuREjwBsLUMJAoEZiTexwkG+OL1vxo0eBbk/T4xDMdoipKfKpxjzxoTlXrpDGiwiLwpp3sqhPWQDZOdlMmw4iq79sFWXMxca7Ewj23qnvR6RGo1CXsD9JgpZQEIcpaAz48nOhobAb0OoWXXTjslgZxjttuypGGI/D6ijSdD7o5ywKNFG50Bwzm8LXhAmkC5c4JcyGtWlOfoNukK8dCn4BwS/JYU5pbJvr90iXUp8mLZra2E4YEstSQLllsVT+iuiQpZo+E7KnVAvxAHOmgFUp1s9MYUvw72BArOAZ1NkEU5gu8dzJF4KkrWhYEWXQLLzdzHkFR9rQGoCT69uoee6eX8EFAY95ZnXPzyQXdSnAd04PUwhTcQeJAPnsqyzi17h42XKsPgmxdqMamHXhVCwIA0LXOfk0spiDMkOzLBJVkLtA3mAK19Zacp6R8VkgocKDmZMDjsXDrk=
sig: ppmNCCMR87KxtPIAR1sZLlQvD2M9l8B6PHLgk1mKf357pSGodOfQHX3n+05HLsvT7iQz5Mg6rFXvoUhFP+FoCw==
---
entry: 43
seat: soviet
do: buy t315 in kandahar
prev: tYEqOD/w9YqNO+ngPdJWKNnZGR9xSYkJVDCNE6RnbBA=
sig: uja8n2FXYE2Ev0PChlqIjsoEjHbvF6AX3000w79aWDGdb0llUx+TCg+xp4pqKg5RYsWI9Jzot/KRZleYRHqVAg==
---
entry: 44
seat: soviet
do: buy t316 in herat
prev: FCQxoreVpT4upUH2Ma/52+rH9emgyS/g0o98WfEzJt4=
sig: ao+X89hl3MuQsij2tfzA+6s/2bq8dMkTJlIda98n3C3M3X0IQdI40Jk2JQ14SZ7Y7kF1oixajXih9Sr805VRDA==
---
entry: 45
seat: soviet
do: end
prev: WGLxLhBZslmZVUzVThvv+WsP7eDmZj4R1x86ygNEaM8=
tokens: ppl/dl1TzNnZAM1BLn1FsHeM6Y/qq16mVp3Yzt3L7Xhcz9AwApRltuJAZ/dF5BuPogzoiHDXyxngVkUkmlSrdYR2SqBteIFnNraXjf4MvbvXPf2hdGxv6iHeQiNQEAdqyrqT6kb44ylaI/yLHgOoaLEfKsJWFRTAFU7R3fpT6R4=
sealed: 7a/0DlsUhNrPSSuBYjKAbLck1vo4dsySWb1G3ka2ivPgdmjVgb53D0nfntsN/nN1DCobh8ZhbaEc4K57+boDTUDg4nOuOkhRoFJqTg==
proofs: AAAAgAOLv/nZQIdM9OyVBQLQ6P+uovJ94ngnnFzmfN82HV6PBMMYHnvmbhSWw7MC1dvHtmemYrhSFYI3wtGJ8+zRQWoGpO7KCEIp5rYUpPb1hcfC3gy9l4IxrMQyzJ1d3zyKZAKunt/5bSpYWeXEZTHkjOGykoVLsO8XxwY9QhCde79OAAAAgAvD+m0Q4OTDkNTFRQg89Ih9h6ZxCr+0xoTG5c8HqJrLCLO41ZPmd/N+/KrgU6mp035RL/UAx4RbkapHoxRp8tcAUw73gzthX9VwEZ/T6eV7Goa1QGsTRXk/cKb1y8M5NAQiBmkgrMYAYEvBOmz3drkVIriZbjZMNTlUuyeIwvrH
sig: xwvR2WbJaU7cBw8KdcvILhZWtSvPM9egPuFUFWRhsxOokw+LI3RjYHNunbCnD3b/z9qsPdwmCXxjQTX+yHcMAw==
---
entry: 46
seat: insurgent
do: deal
prev: IVSOOdVRd5INxp68llcMcFrJcJ+XtHrQfnllq3YrJAU=
cut: K4vYKRPxoy3A2SRNzzJ2umhtaxUdCkKpueH0gSOpuBs=
sig: jl/HbcBfl9ccsO+DLgcgIKk+GZHGWBmMG1lP6S5ZH3eKAzaW6cx21tTx5shIGqFWXRZwh2PDb9NabZfARf4XAg==
---
entry: 47
seat: insurgent
do: resupply discard t301=sunni t304=defectors t305=lashkar t306=lashkar
prev: vL4tjo9KiojdJyggRQx6KjsSmINRFxEMQ44WPJse+FY=
proofs: AAAAIBzYMweQhcyQS0bVmWl5KJnuMxJ5xkMBTes6sF9/dIkKAAAAIFMWj4qOmUpiZclBe7ArVXtrEF8I64zyYUHa2HRyghkDAAAAIGLphkqCg8iTPVWbe23ALFubYEvFmfw/4oBXqMEV+U0DAAAAIFKK8+ISyxeJoy7/uwKTFHvY7z6PEurvjCo4GXFl3T0E
sig: FUqUM6AW9zzAJZG9tVdT6RT+zaoJp08I1U2ipDpBqh4xlIiCVLqToH8+Wexg6HkTOfuuCkJ58Gx1LltERZAHCg==
---
entry: 48
seat: insurgent
do: buy t282 in maymana
prev: C6D5J9PCzna3s5lK+7LTOGWn18JSjf/excvR52kQPdY=
sig: hU3N8v93bD89TI4hP31bNvh91Q+zRgrQkDDXjCG8w409w8GcjSMxwaRncEQEnKOGwXJWMEMyIMngOZKzd8YRDQ==
---
entry: 49
seat: insurgent
do: buy t285 in fayzabad
prev: HzEz0Fm6wRiWwAQQOkX+KPpk6v8ZfqzlYvXY9x3rhKg=
sig: HlcJLq8ZZF8Eys0n5vqOlc9nt5dTszWjOBv2/7XL0WH62jnCzez15ga1vjWtt8bQ1GBe0qKYeL/X/M7VgReJAg==
---
entry: 50
seat: insurgent
do: buy t280 in tarinkot
prev: Le75vugkTnpatFtdCJrCGxdaaQLXdbfswQGleh66UqA=
sig: XLS6rDltCBDMoICUr1iYmrZnr3GrGZWXDRrPba6mXEs4oyVy2sY3l9LjGK4ZXe5rx+gDEvN5hj3K/WQwp7WWCw==
---
closing: reveal
secret: Zss2j7btfDMwhJV1e8x48UHGBfkvM7fxqjNMZwarETc=
seat: soviet
game: QWk7GqAtX5xDYpX5izWsiOfjKkMGYUTwSA5EOBuUV2M=
after: 50
sig: yddp3Q097h3x1761m8iptnIsFCZmnRo9H2r1v+Jqq0Z/1Fwzcje18eSKY7/8WGClCKAlPVsnMWl2mmPS0A66Bw==
---
closing: reveal
secret: OFdbCykzRfptMjUm/YGETxJFc/b/QoA0b4/8lbML+gk=
seat: insurgent
game: QWk7GqAtX5xDYpX5izWsiOfjKkMGYUTwSA5EOBuUV2M=
after: 50
sig: /NtJVr0AarpitNkSlpcSLIlO6pej7AnT6+r8RQ4wf4yX/JZEucjGxEtn4b+l9ieX4Dk6wWyxxFuChz0K0iGLBw==
