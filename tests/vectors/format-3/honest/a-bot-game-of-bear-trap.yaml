---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: +nM+MC7wB9REjtJ9E0tmGW96yivtDlf/ThGdselP8QM=
salt: QsDu4HqQlf9f0SxOPLSYmMhWep3mj0Zp9qtrzAW/k7k=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: q04v2y2ZkDdCLsQWuCw0mQ4K+aRAIUHytSoUQaEpRDpTuX2MgFDSC5LDon6gt5axngHUHEDnuNIYdgnF3SDZBQ==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: insurgent
key: NuQzAiKmCsIIfTVJ6wq6uVcAEhoqfNjEd5ShoL2CqVM=
salt: LJEmxYDdEV8RsspfZPhANgg5EXqndUcxnIzLRk5w9Eg=
joins: kEucmHGS6WZ5CbHbVeq9k8rBc4Aeyr8Yx+rE039F830=
sig: OF+Fnc2ehGviacKSfjSvZuI4jddq0lwwfhLm6Cbcdm32vwcvDrfRP7534RfSxdosrdOBCApSfEaaSwRJDQPCDA==
---
entry: 3
seat: insurgent
do: muster
prev: MUXb0HxzCDjD9jIgXIN1vQxVT3JuFmeZe+/BcMwCrIs=
tokens: 3C9TsUTy/PtWQW450k/Z6JiIMde5eK02O2LHgwDPajBYxWmGZRGspT+UQWyVvWFgfR3ZlhOKTQ0ycHEsRN6CDmI9Rz+POatxw6V5YGDlu/tnOy0QzV9/J9qlPI2E50sX5q06mCNbbjDwOdpdVcJAyVNIPBRd7Kt37wjTiA1gXRO6MBUFj1QbrexmixaCDwbmKPJ6lA50s+Uuj8WiJnu1YaqqOuY3cpVaqXRhAjc9HUDDngc+tyx47sF1hHDQvaoUHs/0pCmLR6ezUFLneFR8sFO3gfumqaYSeC6oSdgG+ggwYhIseyc5dUi0joHJmTUMHERGsT37JDEmiVWEUcD1BBqTs1tZi6C/czhxOCKdkDwGM+XNYBBN3Rj7X28h5rB6TrN65ePW+2YMHMF+z/tzjl49lmKUfBM3ob/y7Ka5jR58GK3moCAotJTTpKI4v/6SKEpSr/hnyDM/fn9+3505VxrjBB6jiCuTvfBLozFHi6WKDN6+GYalk03tguZB3gMzYD1HbYES/sZNdxMg0bmcgPZXW0afgy754pxmuNELhDKmo7JvIGqIFt+IU+oVZ/ByquH4qxitb+fCWlpgSBKgc6rWQHSXbaaeAncPsCZyOnHA0NkpXlw0u2bBthtygNJABo/mFuivdsnt6ZUCMs9qD684DLhhx1GR6nvm+aHfRngQTIotzOCWKnjIvruBsE6R2iKPH5EUhjWm7/hlYm3mI2JsfguaFmUJVliQdh1JEebVp8cwHyWJnab8yjC5x5Un
sealed: K+HMfag9BVFF7jlv3v0HRT0Cu9Eeqra1/qpq/QC50fC/g9B9wYj80YzBcghDc/GJYze+fkhJlNB/yTuzAma296+c3TfplGfjzYu2jPqL6ROVZatnU3a9ltAs
proofs: AAAEAApAJPeSlYNeEekzcvOdoy/Zga6lutWyYJplaIOb7GsWCw2+BS+6pk/I9oF8UGbPxWYIM69LKpsXsTporqp2dYMHq6NeN/xgKz5kP1PodwbvP55FPtVzCFVvtQyHPmlC7AOD2j3AVFohuocZFpJZ0sPfiq7U0NS2E76Y8Ha/sQFPDmPwaV/Vd16Xiw4jR9q8MMdjxl3+fkyeJEYHDdhNPg8GeHB0sGKY6Fbwk1O85s+gElXV9/+2BuPd+fTsfQ2RDgd98JU09wjrI/MBhulnQ7hC0QU/6pEHHY/XL9Ahld2XBGkvLby0fnqkEXK6/TcYEJdVCrAoqjSB2/UmDwf5R8AH+pIcPiFDRnIs4CAhHvjWWlGRoeLQDWtjWx8FBvkB7wMlmrc8MpKQUP8aM47R9ul1+i2lPHsX7ZGXq0vP0YVyBFUYDPP+yfNg1VzYUtdUrBh2BOUIzm2cDbvxu4akdQ0FGKh9vkQjSoYwDR6hy/RbudFMz7NM15TvFO2ra9lgBwB8tj3hKvmoSNZwEwLHkh+ooTCZoVgWwEuRNMABjzJtDkzZ+kM1w8tsZJUA1GNOzJtxgXX3T4tx4SSuk5tKgLUGhLgx3GbgI4R7RlCUqJ2QQyiZBoZ3gzGhfK2JFohdWQqTeRVFP1caNOC2Tqs4+Bh7ltcKCS0WdHYEeutg4hqBB5I+XZwzyjoUX8Bcnk6Yc49pLv0yoAi2Si/IEFp+m2EDgVmbI+Jys4ucDzZ0hg5zaoAfTHJiGJFEzPDqnSWCXwHXkeyjQCS1Na6CDsFLhjDim72QS+GrT0MKHPwMszmuBzuoNZUn5UKlyQNrLmRTevzu3hLf91+yObgO/eksXEkB5rVpes/OTO11xTmJDF8i6Gp7lFcQhMSbwq98pacL3Qk77JeIJLp5dQox/8VpxDjypKhhyXj+/OHKLG9aeYWcB9UL05Lw9uQlg8Is/7vjr+l0wO+JPm00/Vppi0V35HwHt9FuYCJTSppIAhLpRKuRSny80pdRUH5CCyxDcCtlRg/mrl9ycowYzuO5Fnpp4MKcDsxznug880AptS+AbBl+Cl9o6f3Nasj0YgTTjWD75jRqg4bm+ln8781U9IrYqRII5FFdHwVZY7hP94Dz3JZilOI+9WNOUPpPbHjTXu6hjQocCqTSo41EdBlksZvzU0GsBrcb2oVllLfIJZt5dcMUD6ZEaX7LDlDK58IIY/Gum6juOiFIniHPgi5XN96f1NgFsae/bA0YsQEbS+05ArVJcyZx/TaX1iIisi9LsefkKAOQPEF31GJPP912Yb8tWEq/3GH6RYXQG+gCvMO/L3a6BtHvnv8GwmOJnGeZcvIlSp4bxXSg0ldUFLFG+blz2kgAAACACYanFrT+BSFJSWxNkYKbVziIkFEv3V6Y1uW01UNbq64NrL4g6ktL7SqjL+LI/RJ8V3j9LLs+6DZ4nnuKlvvldwz+5tPQlnoSmkMn70ur+4YIr3zcRR6tMEObjH5lNsQBBfS/RK1CFvB2jWFwjV/ge8Jjphiy1LQC0O3F0juQhwg=
lock: 6CtQCd2r0jPxsqjrPBFSM7M2xXWfSCxeGJe9w7AIlmA=
sig: P2GpgjW4EIqrM9wF5W91WFQyUQ4JPFrm8GPJjP56dBlP95fOh44sqnucmo9HajKB2fuNx0zh1NjQmPI1YjvWBg==
---
entry: 4
seat: insurgent
do: shuffle t165
prev: 9IxdmfI28Zkib5g4jFLbYoByRtKNJYSJxUINmkE1qEg=
tokens: xqej8HUBgKMGorKLSKozbE5aZaH6xkVCL69p49lb2hs4xK3MiFDL01RKvPdb4ZIQMEDJ8Jn/GzQZgzlWc4CkBiI3V69//K5ZxO4Lt2E4euEoNrZRghoaSSE/4/jJCxwInp+/GBg6dG56ZKSe5ZXd4NB2zsBnc9hq6jK5pX+Ttwcw6i2YuQxWY1uW77NEUoBlf0bBiUID0vG9fwkwrVzlQMybc0ebtbIKCQVTSrhDVtx5OfCiUMQn5WN0vXXvQEYoOkdTfmBYC3N9F8C8kYvoBmog9h8E+CLUbGC93iIV61BOXGybyxr4MWavrfsWjS90IVk4qCTD7zgeHL6LXlQZZtKFUHcfxQd+rwSDW/KQJ0rgSyAxdtlVyQUfWxs26swc8ulSYgcoGkxcwe5E9asj7VAI4s4w/i9OF9TJw9sQkCjWUO4Owbm6mi42ajBS88BqS8siiFbXmbmJ7HFgEfoER46VEbomnqMz27agn+GM9Ph7QafTl3cwzedY78+rFCxY4F9zt7OWoJiTNRU7LVhZlCbbOFnQPypcQxcKgh6GbzgUnaTs/vocdT6I5qGQF3WDkh7vrec/Kh916lU4AnP8MkQCQR0y/uqlRp/NS/pIXUvorfrL6HpDu3Z6E+Pt5kkxQIlMmoB/GeucX+AUuH5gfzGTQ+R0UlqT9yCqO2BKchDalpaj0LgEaZvzfRu4WNmi8URohMskxBC3IMJ936QicQQvsEEIvmQdinJT3hs5A+dquZ7l4k2Imzc34Yk8UtIReoHUZWft04HP91GxbtUtTE6gtuzbg87BV/rHCzTugC2aRwfSfXDXf4vpe7050ZQsobgxRuiwyXki9CW437m1BWiINRzEyaIkrFWF2FTKw/jRCBxhsxCbH/xyMCWOyBVGzm8nsKFUadz0OUQPA7x2VdlR1NuVsbkSGgBRGDVRaxlOmzzFTtuneweH//vEzEAoqp+RHlk2jyyXv6jRnj0bNSphUjTG+EzgMAx39eYBC2fl65fVuKaZSMdvlvdziDJibO67W/INw4j7w2RUu7r97FtLaFiVHH/txLncY9u/ymU2Anue27WKLLw8Oy/KX//LRFubaPFfBvRhISCFmM64fLRUb3i5MSqSjDVSqbktS828zmxpyWhA1JA825GXwfE3GKhs6vAO5B9YYg2zZiV2v+thjtJibXj4PwtBqcANuSbKZ4/NANtLzsCSRtjPvzOmsag5Dh0nq+KELZqqf2ZkVMzShoXuLIDZDzLpK/eX6sTdGPwtJR/uFxdv/N1sAvooYP/ztd11vKKWs2/UN8wvXPHvwUXmez9+eJ4leB9LLS40RxAYMwoopHNnI07gouRxs23nMhECh0cg/YupN3iKSt6f9tYmlGUBHnmTIerHhz/iYLrwHxJrSykz4dg19Ac4UvMM40aoCwSlIKskynpyAdjQEUUsgOvAMFofn8T+7HVCLRic00mPm51MRjX+YTKf2xGW5b6tYv1xphgTbHsIRSiD9vsdOv1yqXSe1xGehLoo40sh6W5ivAYcmVcuQHY1Xg0hkq0U9F1Q5JAOAjvwO9601dlshZ1q6dpLhETR6QIac5K3V766TwPWwihlOipSXX3luIK9HxSdSsMGxUhXWZooyfmyOYkz8WfNLdW+pE1iynAJTieSNiyf4vEElzJuDC39Esy4Itt8Kl+hRhYaDnvOBgPqL0430HIBmphffls2S1b5W0eIxtNLJmm/83bNKnQspetxGxEs5cmkq+y1P5yoxB6XNXq70uAFWJ6hQ4BOD8bvl/sPvGYu0Bl/QO4KBFjk8C3PIdEpfm81Gvqnp2QS84EkhYSrQcokZZbQ0Dk=
sealed: o9AyBsgwoHBkag4+4jYD++jel6ldIcpLAyLRWWIDLZPN+xfCtuIxV0YCJsAhL7ZHzlSv+0omBohLhifx04ii4hntK44ymyJchdDgZ9pUxb+53wt4uU7MrwiG1PI2+p0X5FZKlMav0JDWPxtw64uTvIKtvw==
proofs: AAAKwAx5DpIkjL0La6FMnINiDLf0ZMJBKuM9djOv2hzpPn7zB0k6z7lEygAQ6v5VQ6X4AGsyiwePpKEOn2WKCRBAZ8YFQkmXiIhbxGiOE0mGclxc8N4G28K/6W364/jyRJr7nQolrcB15x9ZXGtMQ5nFAqPhkBv0beLn3oczue0Q0yMmDdEqxcmPrdmkw0YZRi+VGW3kKA0WLhj1Q1ryZt7bc+kNWDsNSAcMgFYIQbHyf7FbNi2wd4uDHY1H6dwk0OHC5g25issXOQBapbNy+U26/QhEzBD9/LNfazCcQMEaeEHHAkET7TR61w4JxP5CUedXVgElZaGVKU37NlwLJ7GfIkUN4Tnq/9LkKyLdyXT9zufG4rSDRv6fmIxXPDtbdvw44wfcos2PpNsw8uo3YjDIcYECAXZBg+fHA6K9o3e3kW2RBlNR+Sm3bQfeM1uaJIeAZo1+cTN8JagpEbPNG4r9LmYHRyWnTX49Zc7aAvZgymNbGd4NkFkoKT1+cU4IO96m7gqLLxmpHgMUBiu/e/hhZici9V5Z0TQqFIUooSkMK0+iBPQxJvMroKsthVxtv+nMB1mdd/O+Qpo3NF0rnEWiAYgI1wrjmLvEAz6ISvA6STUa+2FN6ADKpYHAZodTPWa78Q4wPO/75wNQEMKWxnrsjmJohQh344N2Qbtc0XKVzGPICzlL41JC8DUoRu0rlfGB1+SZe1uzsqFcFpog7DiamvkGdVmMS0UNPZGAAbC6SzHJjM58YpOYT9etjX5T1vpNNgteYlYum7e9o6/+UHMQbbtMtie1n6cK+v3a+GCl/1eVCjXGPZjn8tK9OknW+pMCeHPPV+nDg+A/RG7IT6yjaawFQJHZdNdS3eIZECHIUgb4NUg7nRdS4gNkK8uarjOswwiEnC21yMnJ11nQGplZVa0pkzXgdrZUhuJtF/IW1llWDiafcjgT6jXJgPJur/0cQHcqI5Ujjkrm7HYOgIWu/DYNL+zovMfAOJ61L5bJQoiqbOb3nX1pltUQgqdOOlpWqQ493IoSCYk/HoSRP0CcwLqXjHGwh7jcj4M1n/SGkRTGB8f5YZA1NdgJmXaGVGj8kG+QPCcm7LzIylhtjIclPOUJ9oQmMs44LUbfUlFdz/VT6TGAwQ/Hj5piKUeXlz0+Igzwe6Uq1Cat8xSoOwYXYfAkPE6ei310ZRnfgCcLXBBrCNNP96cAnBV5raXSAb+n3uym+gnbeenrU3PGpioVL9cA5roEFhXUfHSgIGf/PPdUhoOkOfdQP9R8wq42VyEBHA6j7hVGAa7JeN1eQMHnvf/cq38uPf4OC5SmtasiYZOyCTnENMT4mufAZDKwuLPQI86Ax3vhpBB5Ov/i3fg+1lsOGfhIvKKngwTdb8c8ygVUaDd5I7oSPjKDpM6N0I2UJQKCgN3wE1AsHpcz//J6n7oCccpk5KR04wCNUzjP/FHaAgqk2Ox+8VYvjqhzZNv0+lW/cu9Z32LJvfpXqUpHVmoKXlZHdAN1BbR16QEroBhpa7CsMY+tadTL4tnHLyA4KgheNZZCx32+zC6j3/eC35SaYOPGq/N3RYB9WreZ8ZblBtj7ZwmHnp7wFLJNo89hl0qP1sOhgaLatKalglJVgmMGVo0/oSwhs60+VZoTXHAkrYkkNCohoGJwWwZQY0S+RwdqyE5a4nF1AwtJDh8jb6WGeoEUJmFAno12R4gmOrI/AXJjiD+Zp7fZQLRKdkOFO4OLuww1LXlZ00GB5iXlE7ENDvzIz62EE5v4nIv7eYmj2WVlAtU5YWmL1PDfB9F5AwZMGIgXrzovx4fTVdkezZipnMyo/+u9UPShR27igBjyDlrZ+DtPsfovNAKMUjGDpVousIXoqLz9aHR/uI3KKqwFaymtQ9E/KqewS9dnl/3v4aafWvrMuIv+0aXaFS7ZVAyCad4Zl4do+4nTYFTPRfoH1F8MNIxrqqmMeW5xV2/cDt1oIUP+sRsA/jLi/wp+H35JjJTuas6pkbagONALAOUNoR7+D0DRbMv6Ut0WVqjTqgWHVvxUa3h6f5b/50X53QkoP+8UfM8bLm3t8Zm4NtX2aCGNIekSH0Ic+MT4Ld3QDlSQLQae45zLk7cIEspMgmENSR1KgWpl7PANXYzEqpgNGTyzj1gtCWYndjCIlRLdPp1n8jn+fSlGm4o5PZpUiwd7YGiqXbi4+nBEZYYpizrcGoGrak25+JVbEC9Gru5aBpvqhXLbAi6sPSONuAyEetQZS86VN33gv6t5zVq3JdMA6FD03tGIWqyl6KMRTY9l9QGdsnPPIJSyLU7ogVLrQAH3fl3XfqORGQMKseN/DJL4hbYyqMj0Z7vKumDU9Jt6BEySfLMi84tl7BSsTk7uZJfNVen3boBbAEGH+gcl/iUBnJfYvc2haTjzFAdsr25/MIemISquNc1wZGcImFdoRQGhcdJ94YmWGLaux0wCWvi3F++ARuoge8dlvF+AaiPGBeW+dq7PAad7AAvBJW9U4MpzviRpPjhcNt0zWeZjTSENZLUHmNvlZP1bonCg0267g5tYfDNXp0eLQcX6R9Eb6gGDiod3S1ZFjOKw4VGos0cIMsAEinujaeo3m87K0lJMA3ItFVCfTVDDeo4MpkZlE2PWTKORRDrwgCVRaCUx3rsBMn6UjPvNl7JZLkBTPl3l6QALDG70ckllTqmlhw5EwwQev28zwzkjma/68ejOMBUhNW2GxhQBBFQeehX9wTZyChd8ctHZzomrbyUkKT48L/z+H/G5QieNF0vip+N18HMPPTNd0tWDmFGC+o8Zo8FQyTfQympJfKXJLgJdlGejsQKNDwG9ZZKwO3Vm59jfK3oBtMgLADZNvD1dsipAcFKbBviGV0v5Mugdk8ejTyVIrzqpDHRDqQYUCj9F0JmBB3sFJjJg51kil82n2ShGiuRrj4wRjO5TRVDN7DyqOh4YZgVcUWPbHE0PBQ2u3x+ciRbo/epe5V4AFk49Coa7jcVxCQRr1LVYj4VjPgni6W72jKaQYLpcormPlHNm1fxpt1gFzvLCsK//+3FL4Zg78xXXiDs/aI9GUbnRr7kurk5A1w2KHrvAuVtwk+ILHFmI5CfMFtw7gESezR0X4bF0FeIVBYmlftkH9Ufq+/RKfHXJgLg1eVNtJjc5X477I3JsLnwImDamKuQfvss9IH8pyUdbcCE7cxKC8MpW7Jafls5GOgFgiATKTo9Y8vJvcIWAyLgb6/xI9rqNzNaRnSpLk3v3CpYhTBvh631mam67nYSt/z5ksi2gzJ/hh4Oo1C5EZEEKWucFde8tpiTAKWIfBPNqqa43jc1as4OLd/aOeoD5FQUI7mnO+wRHHMZS4FLqeacJQwdPTpAY+E+Lnw/Jp2NsDZkLRj+v8IcXislKRCuKT4ePZr3Sx0TmKudrekAI90UPvZ6By04clr4XLdIPCF1kSBzvNM4/QePXt+DYleCcYQKehqEVr8fcAyAxQxFCZMST22VpI3EpqQKKf8hW7MZaA7zB85CSvHHAxVFyoYv8/mmfmvpa6vuQZklss8slFyIBfG+/vdzlxjVmjC1uyXaK+1rztteGzp9+cRDaSZViKQtePr6L+XdaPZEv8e291N6/HOwc5Uyec73rGlTzRsGLAJGaXDoMBljUIQ2uR+YsKk5LqKkRiWaq1jo9EH6ovO8=
sig: hHd28HPj1BCz1dYD/LNkyR9/2GdhdoQ03YKUdugBhRtT/ZOmzapaQqn6kdgPMa/egGy0QQbNDuiV3JTD14LzBw==
---
entry: 5
seat: insurgent
do: deploy t180 in gardez t181 in tarinkot
prev: zyT/n26pCSWzvzkxoKW8BWacx4P2L7Sh8hF4kcUQKT8=
sig: YwSLMszwcaQSh0PqdGEHYVSpzWchBjcduAV0hDvT+OqmVhOSBCCRIH1WtpRLtRSiEERa3NGb59Wr3wjuufPpCA==
---
entry: 6
seat: soviet
do: deal
prev: hv6zIe4rrtx1nOn7xjpoVO5yUevELjshVv+8NYigPXE=
cut: 4Bi3SUtc/O2d33+p3RKNnzSE2lLjN83PQtdbizGmEyg=
lock: gC+89eLHdYbGtPd5oBYK1FKdace3VoqxsiMf96xGHuk=
sig: kujwGo1eqHPCHraNEFrotontvmWtwIVFvoPr+/JUgnUreelbEALeoxS6DTaB3MEhk7EdXNLDI46EaUBI9mSUCA==
---
entry: 7
seat: soviet
do: muster
prev: 9Fn0uRXdcFAF4HQdOilasrz5SSBODfl5dHkXsfBLm1Y=
tokens: hg1G2nKRA4aXF+lpKs3FL/o6MwrnFknTo517LplHvxaqkkGWp1bhLQkV/8GDTUVO3oYOy6rIgFw9p5zNTM43FJQCU8Umy3RaWOZgI4K3e9NvGpKIxuypZVpMpCLlfyx2ai7h52wYPvfgOFZhLLEBj/j35RJN1vZusY9bNCQDewX+HZ27TvtG9L1CDmJICiL9NheGRl4PoIWTQ6P4y8l6cSQ56RXloXvzJQdw40kudEVRPlpDMIkXt1dwFWA9f9Abqj20sDo8uhx1bOawNd/MJhK1as1MRtsyO6ON9coQuHOY5WstvULqY0RCGyexS8T2Re8ngSvxYqkfDyCx0zplRkYOu1DGzPRSZqljcZi8RAQrVGnZ42ZS1Oui2d8Zwdkwfnq1KVBPmz17yBlmXIFSkPTLI0AN2LgiBci0vQSM6kfuTmr4HmYBtSy7RqmFqab9E0TIMCxM+RBAfQEYla0KV4RzyqfepxihVywa7fByVJB4gR0mbQBMtHOsTSKhEB17YC9B5cvShJvV7fSZomPx9sdh9L+kgI7G6C8+nwOXNFG8L/gBqFnEn4vt2sRdRHnfyYLiisAP4tYela+ewsL5NPBXF+jhncxFhB3ECRusTOHBQM9KqnuUIT1SdKnyxCV7zqQ5Iz0Hlb70IvNcxXQ8/xD1cqTvRKumDmzod1b5lQFIqzROIqIzIguZT8nvOoez7OSkn1+M+1JfF/ZcoIuqSv4jXbK/zx0BKS0Ud5m8OA5ZKjon+Pc0wseFYMmZzdtJtnX9OEFzrHxRlnlRdcjxV4dt2Mc1bEKOHucwdj0dZj9GGD/0yzEj+IwjWLH+ZkNrtjhC0Eqb8U2sQZmZoRyKRUgjoaAJ0bEN0DPopyfV4Nq3YPlciIwF5CgJWbgsllY19pEDeFJFLgMz706HRrFh/tzwYImWjHQEmEqHEHqjxGeCZty9KOjzvn6LSg8f9NcYDZo5vF5BRFtWbnMMrxm/d5ZBdccQDN+W24Yz70GkBDX0yrhp1ahG0OrWmaS9X7x7kp6nqZR/WZl+49UHBmyMNfUwCWpAVRKERZgQwpbVmgLWafyNhU4QgGbGSwXUV43hOM8zorNCCaiwLMaqY2I6XAAlk6vOFPCs2g98NosAvUhiQrKHJPYQnkM3gKTBwQlS8Oezx7x6rV2hPCC5kSxdeqIGXvjAH2Vxt33BQ810+mw=
sealed: kkHZllwEynaE4LE4rIUUcevMkQDAUpf3FWELjrtfGREsdY/9hITG3QLa8Abr4kyKCJsTHqIrzM+1Vd3sS9ikrYTHjlTTMpddBlP8pINwuWHTmiBofXH6EKBE6Pe7ZsZ5Dod65g==
proofs: AAAEAA7JB5WG+NzDG0D8/1wrEg5IhL/VmgWS1k0aMayd3k6MDGunSTKAdKqkI5OJg4h1lSl5y/dEwIXxoEFt2FL1qq8DZGYBblvDZM0ESBRgStodYBXx44htNCYZ0grEdSQimgwcvvJOmoBnVTqUyl5okLiV5+uBg6ONKYUKg7RL3rAMDwiSmUqJBPDw95vysCjgGMbIOM9p97zDiK7kderSs38J5BAXcghf5oPdlmBN9KeuxgWZEzYvjvkGuJ2So8ed1Anu/eY6eO7LOXGOYRkqFob/SYVLIjV6BL/YHkJKGjYsAi+YUfSBaZALR55UBVqM7awKK3XVlzwMSdbYeC4Gl8IND3W39Xx/JYCU3Yg0yzTZY50ro1pl5Hq2ucTDi3YxLAMq/XntJU7cjE+njbZCA1v8tMP37TdnJCF5wDpEVXzwBJBKa87LcO2B+ooM+EhWa97kvQ3dr1uf7lYoA//DlmcAhryPWI2DZMzrO0ifBnd0gSwMo1tMKiWa82QRl/d3wQfRaY7wZ7IqDhljgbpDnNRGrJOwAq0hfCB5kypWvFH2Bf7yeiusOsVmwU80yW3eUHgygNTTX9gHjmmGMHHIJcAOC8pH1iCOshEQNaLEdMH+PfYPglcMPR55UPHJl4qAAgAes9VY+UDEfDoMgFQgKR2/xEN2IPITzbkYTBzp/pMoB0SrNx0j9qj275PJO0v06I3gHQcSGSaPDy6YRCAdyMAM2MfYIuuFMRPxRRX0JuPJyJs9CC9V9ngdncG2kl5RbApnjN6WPL/LfPly9trAzwNPo4fpGJXZ/F09Uvii88QzB7cRyGAN1q61pMiRONmqqXOkfM0iOZW7xHQ4OL7DrxoNPqUX3ZPLJKA00B2R7zjGolGldSeVK8n01fxKezQxKwiiVd9uh2m3YcI1fUQ4K6KwA0Z+GQXhHQcwVpqxSDM5BLzNye2dkJ8nhQA8mDPutOcrfEQ3zb3/xb1QvJ/MEUgJ9E0wS+qa77TOfHzC5JFm5kTG2X5+EI59Vsq6HIJkPQuWtm9O7HSRZQjMCCESwOlwewbkDKkmP3Y+NN4mNvITAdjE+bFSe0UDLf5Po5wHW8eTs5kj2J2K0QlkwCao1mcDvdLimf5PopmRWWi+FjOWT0DydkgDSAwOXO7Ep6swxALE57OufdvJexjkLz3TwltSXMyHBdG/EgqSBaukSr2sCtQvjEGIt6fDDRrXDTIPM1COH5qz9zIlMUVxeZqpIMYJaGy36lxVYEqqc6lgFS72H/jcPp/S16eeVLWCPXCR8gMHdxE/lK+iHIboAQ2YmcPt/rPb68BZvuhq+mBNpzPYAuVqtTru1RPUUHecuuHzjwG7qWSAHII0qUGJKuQFQckAAAMAAv8XQkJCElZdr/F8ckZkxDz9j28Zf33/71ZMji3HBnYD87OAzFd2IpHaMhX6H6kIHHulz8pg04KdIYDcmidtXga2+44T0f4ngcE0ApGHgNuwHD3s4BZqSm7DwB933943AOvqOHMvZSTMxw1ypGFVWUrKvIOdkiRWdn6GjOCeoMoFGzMbCinvtV7vPS8hXyvjybQW85qBIAOp1EjZOYqzkQhfZeGS7lUQ6Jy3qgaaklee9NYdvmToJCjWwp2KeDw5AAyOqu9Z398plU7QEUOhsM+s2AILBYz7Zxl1ed5fxvcGCff9TMzd2NvwRtbKgQVbX9KVEs1wb2n3CWOWtEzJSwA00dlk9YgPzOqeQhcEquFVmRF6YzPA5scVVcqrdwnYBltAEfnZij8MdI/FuBkMPoyfLCBe8FB8Scpf94mMrQsBuAx9KGKBC9GjzgcmqqeTQGRXXjG+hiRP9Oi4j8luQAGniwEfcylhtWLYoc/x3JqL1jWe9wK3+zZhy2iPEmvBDVRlkZe0qm40FhzMmE9j7aN8zQbS+ktUr0hd5v3bvL4PsQ8VngvAgAt04akodfguPhqkibQEm90Ka7NrXgzzSwuqayCshR3Pv3P6uSU2FmGDuGEaTD/yeaGwsPeZxPWzCkeqpOUzXWnYjtZqhHYbSQsHwFHrCrJZGS4C1jPbD7sCOee7lNAKLozTfh2uV0VR5mjLL1tg6N5o6T8AiWQGvAzDrcI/cDHCkuktiSSlsJUNRzY/EjHDE7qdexxd+YprAojiNko3l4Hc8bW4egAFHuQJw1+gT+DCZurLRo2mB+oFVDghrPLYayXg2MS400YEkWxStwBbNJAymrqPO0ppvALn0CTYc8deXcJlVAdbmH+i/E8WUmh+VCGejyORzgT9BzGt8RyZFHRQ2u4HZIdbhHdTxfX/TZijE3grWGhO3NkLRHdw5c45yYUG1RXyyMzHyM09H655w5TlCXn8ZChjrg8ALmhMqNouR8Sb1vuLlIuCJ/pI/KGyC8B73eDddD8g
sig: kla22UQY9V0E6OmS+qej+zqRtlhGdlkNDvYR3bCdHb5ZFIUdIRHN9x5YYmohgA0Z2XBB9C7MqtecoFkQEU5uAg==
---
entry: 8
seat: soviet
do: shuffle t231
prev: v0UvZ+7rUx9gklL95s6DRAjqHiZ9esAvTGC+3g3VzbA=
tokens: DBorm374B7l2/JWcaX9rKcsmjc4niJ8NYgEL4BgyFyfkdmdn6i8LcEZwjNMlmF2+/BMaqvSPqsA5eVxr5w2lbYQkS/2iQ3xhsKE/OOzCauLAg55RAjs/SB3b+ldNx1FaXge818VkeVvU3rdIvDGf2+RDjHQ3lUDftbMJRy3+eG7wUjvQOJzgVr6OcS32LXektCajHD3DR+eztPRiBMrCA1DupvQWvh3t0+od7Fv+5U9IbrtzAYLPwx4RqAJyJ4Y9uBBkIotlyGfC6HZIa/ZkCN3z+/5oUR8L/jLkfsvHvTb4lkSMZvbAJuYD85gbDW3PNXaWHpRWHmmMebxvfqZIBdoVuDXruKigDk9gzm8rrjklilZgtUlEZZG/U8jBcIAVMAOfH7V9lITp4I44XpxkIPFqyhOCJeTrozpHOnJ2LnSgyXOlmv4smZJGLTDddpKYqZsmCQ5OqGjVRN0I4ztgGHRmrzrL0uuX0X1Ky3cKpfN0iGVZzD8TvYfl1pMQKctZXPV83YnCPmDbq9x8Wxa7Lt/HYdj8ZD6HhFci7R+6cUou49RAKVguPlASTKPAe0CmFUcsI5UPbHgFmFtoZO1JKRCIiqxNJKKPc7+fiKj339dDKMztFMUDjQKpB9idu8QYeFtszwSPMdMm4VtKiifxTRT/bwWZE/9rYxujr+A6iGiqzSmHDoVZLBobrcWpLo4/Tria2qBmuOM1HL9thBUzGyypZH88fY1C4w1ZN6EmNc4KsqeMre6XoZ7gTL60LMFfcnHhLczy+T8meY4RVbNF4Mm79ftaF7yz7V0Ihac5NmpytUpfVtzqPMyF35MdgZ5v7yPWOMu3KKcLIG+awLt5G9IbQOLcKR8bRGeK/l9nWbSF6QTtjPrkZMgZE0ST+z9WQh0PPjQ5ZXXGTDp6IfGPi2gYuBmtExqgHLrbChio8w8EyS3Vi3tSI7Iq9Kceq3FbcVJEjlOjyjS4aBzYYTG0epTUOOVi20Zg6fvzK7rp7N3cN4dZGTkIZexL0/imPWVV3Omk9c6lfOK5V0rS6ssPcFcApiWP4uICmUX9WkYYkCaMOMxSGp8YVo4eL5d69Yg9uJx2kPftm5fLAhPed6rnD7oClDk0QEk+pn7rIpSQwj1GvFObLcSO+wwCafP05JhuMjka3haKY7yVj/9u4apq+XCRgcfk6g8Td14NaNVpHj34W5cqed4y2fIHhgV6bmpXDFgZ0f9xdMZBJwsqdkH9ACxnkio5/VfFhQPkCcDpiWgrjKhUuBrpRbNWugOhrwxEwgVdmo4IaR1s5svEEyLJWtXQoK8HsOiJr05/CzsNNig=
sealed: wD6TlWoW271xglzfX5RyEEb/Je4GKt4oYgcpiADW9cPvBWevCipZYJ01CKD0cz6UXYDH9CUXbNM/YewnyVI6BZ8U8iJ413JHn41W3Eix2qArOqNHG9WlTf8Scp/M6FyamoLOeTMiYg==
proofs: AAAHwAg7phEgNIxErSzmDmr55RH7s1cq0sQrix4EVUzoh0vlCy8WJO9aBYiIfWf7KPwJAhCQQ3MU1nqvtbHUaMTE7qAK5+SFRfQK/WsHJI9UeASmooGiOpGK0fFcIccLpE+sBA6bOR6KEs7M0ZyJT5jaP9Kw5he45hr38SRsnPcE1kX6DqujdiSPyHa1OqoSBaYAFatiTBTeiY6oHKy08Y4cYQYA0Cz0I9sg+LH/Fp/Smju0pu58Pg3WByR7VWsn3GJF5wh/IkVgzUIC0QNgswIAmyts4F5k0+2GU1wpV6/QXqoEBQEAZF/bNdf60LRYjmNJKOCwVi2N4YODE8vJfcDLA14DZbztKhfSSZcOPu4TpVC8pxOme2TJtk31a8sYvO/cewSXBt7hQHiTFKVkjCdlLMFvASsrvCbPYubymtlcFAW+DR9WhbXFeDdliZVCfD2WMgIYpY3/37/ykU2KRiBBbGAMuN9oGy2EeTsqs+RbCJjr+AqgoNWBd3VG7rzuYTw5MwGCXDu2ZZQjrwWEzlr6ysCGNVC5lA2f/AOgdGltyBgiCuwfzlDmMZx4IFCu+XQ7nWap3me4FVFBgoSiFFcjpRENnNmzNTvVpbXv0bNUSBzkvDxLzEOTXZ6h5QHltLvYPQGVbSXp0inwVHcRgKhAyDbaDsfxsaKptE7qQZRX4PANDmy+3PjPPZYk+q903CRTZmVvmGRunMvAOXSKz7Cqn1gD2CoVNRMuGli+QnNFfDQmemHrWsnFmDaBrqOHBTnL8QLiR7z9aAXBDk5rRgIBtu972rXVOLlsETPjQftsfpc6De98CWJ1XMkmraA6gcBknRi4jBsXDeKbCP6mWJhH/5cIt/9fhtutOX86v60ALKuHSMEYBpak5j1Er71bAj0UUgzFkVfm7256AP9UHDNoUhoK3FQpm4vIzQwAzvdZyJIpBZdpTQWzBvauACxyL6R6ffnkHRqe9CfLKiRcyFSDRb0Pmmoy5qxis2y5z0383k/Ejz12M72br9AQ5Gg7pUB5wQ9yJdyeqqYfdboDkcuBeLTA2COCA2+D0CWSgViEMPgUBBDh0PrrmCV8lSERB99zs3xK/+Z0a2jjRLqKsmesB5gNG4bQXSbytBrNCnpT5cYE4WTAhzPjpCI+Yr6RaHzfAQiMnYgIiXq82Qmw1Uy7/g9bnjRVP6pX5kwBDswQ4jm9D6LRG/a5hSnvT1ZdcJFdAbvkJKZJg7REWRDE6fQVXQoJbdjXYrkZbxcIJtPi+zJHnxaU6nkOoZwiJHGLozzBego/Tz9G0AoKX4EEvqKxH/hLdGSr3yPNAWUyqSH5V7zwAoUT1MttRMIlJB8XEoS/1Guc0rxYVZ/0308VchdDJH0C5XHzV95Fzjp/R09bgW5+QFg7CoSs53vFPYcdTiq08gLTMDHTt7T7GnEO20HrfLNCMA4upva/YhxJfH7E6LI4CyxJjmufGVxPPRuefd948M03JWMJYDV9tvEz7RcJF34BNjzVOm9ZDVa4Ahs77y1ceGhC5QEzUjeIUj098824vgCDrI05NXG5+J0ntgAwHNAaBiD7uZSjbMGRaI/2Wnb0CbHmnMWUwYAYa45pKT2phpVvyTmgiI+/dC7gQeTN9mYMnhDiF6rSs5e+Zdv/HuomhFTxcDzR9ul1Ha4qmVjd8gddsFlPXozabHhyHSDqCvxU/p/DkSPJq5N8rz6getF4BhGPP/1HZyH0285+yDp7nvm1V694p7I6h+2IKzPi25oFyZnSdIi1j7c44aID5C29ZZsnVmSDM9GOgsw9nvk52QIYsfgf90IMU+lwant3Tup+a4pll80rV+bgae0peHWeBKjFh7NRNnbI0cmFDDDARedz6MhKemy9wP0rhn0h064NeQLjzs3GbIRBAGHTPYhxHNDAQqNXKMKHE1XHOpEt3AxTX3lXgK3e7II0dQkN5eEBbIue5wk8g8QkuyyVv5inCGRfxsFdwb9BWH2UqMEtAflHQT0husi5RJIkr5kp55ANp4lPbK2grwL7vsW8n/knmsWqlbbrzKYTp9K+oZ7MOwJb1/MHClT5sYEtBQhOHnvvhOJsz/a9/A0mmm3TryvSBAHFI5aeIJm4MNNhV6InOwRzVvpd7q/KBlUaBFlOMiAMfvPS/JY5hU6xp5blnLPqd7VkAEH7sLAC3EcM7LY7nweNS+S4rUohv/wqDg6W7AgOcLrSbZ7k516cJc699F4NAVMRrY9XYZPw+SrxHws3d69wUhtWeKxBZ6R7gfOwT+YE+1n9OUibZiiiGo61Jox3gGDKmCXxbcuUYvTxEgjNRwgcC7o6qk7wHYf7Sld1hmNGtH6eQ+4lWvqTRMeJ8bsJCHwOrbBaex45bss8hg1seiulafa3qWNtQUK62AvAwaQNHRysCtOBWqs/tSbHwav88E8Uxlch27bbZhwm8kCXJAoxTkXLSw6sWMYkDs+kkxqZaar9uC1jp7uGFrgCtQeNAQRjgZAkbu01AH1AMRnMrK6miASti0CAO0dLd9n+y5EK1LluneXJgIthqOiESnNJVpE89QzUp3CkjGqCmtR7IAM/4Uwru3IHhGwf6dow0eAZj0QzMnDygYdyvWtipV1kDnj1ActI5u8w2QMfy2g7lnDLPUcX2zYDl+0Epp/iENo=
sig: OBWCADobdwXBmvlu/jNb8RW4TeaVZDwGIKdOaQzmQUR10WKbp1Kds5K5VbAFZpbafVirBALc85SwenAhYotLDQ==
---
entry: 9
seat: insurgent
do: deal
prev: qFe885r39wTvIjOqBEWux1fkFZlnJnQjU16CznbdPlQ=
cut: t78RezIQZph8REtJe/uZxzGR+EgxcX/jRZBVFvwIZIs=
sig: sjRpS/RTz4oIESXm5YXiY9WWjMcTHdU/a47cGglr0F6eVyrffvb5JxLwfwS3yI5IA25b2SuCew82Ccu7+jCGAg==
---
entry: 10
seat: insurgent
do: waive ahead
prev: Set7pZNAk34K0rBc17v7MOZ5hfg3UC/dhXOLSmPTfcs=
sig: HGI5OrGxoXzRyP9ju0VGQC6oZkRh28w9PMz/rulN2B5iIO3gIvjnmF0jcLtWSnbD1TIn1153x/jNGm9rHg1XCA==
---
entry: 11
seat: insurgent
do: artillery take
prev: oU348Pjvd2mXzphSoK1aTckJNCgu4aNQT4iXF57JmzU=
sig: Ai5GJy2mrfFwRpsjO5lV2uO/xzRBwHRBsSne4WzxWMuxoyQ7cPy98cpvCQjETogCJqwQsg5i92ycm5YyYvB0AA==
---
entry: 12
seat: insurgent
do: mulligan t200=sunni t202=sunni t216=sunni
prev: s0LkRo2FdDQ9/iRuuFcbO10UAdmMRsVnmw/lO5Hzo9U=
proofs: AAAAIDONUiqZ3nmrUrWMAMqF8FsDzA/d7keJ+t2iJ/cuiAMCAAAAINhc/RkRd28bj+WbVLn4+kNKSXfYEu4l+xSnibPpSaQPAAAAIFWMTlQrb0F++CN2OhBj02m1Gg9vvuv07Sa2JVm27YoE
sig: GcJlLpAHahjgjZkG+Se5sLR1+rHet4ShipqWRhG+7qOFqtmEFxsDoKVEglXw9Hnlnqie31h2cEu1HUyve/DIAQ==
---
entry: 13
seat: soviet
do: deal
prev: 8hGc31Srhl5sbkeZX10BjXKsS+gIjlE8uGj6DX16pww=
cut: xTFDm+qxPgJ4mATYpCRY0nEp+GyQ+f3xZrQrG4Pue4E=
sig: 3HWUldh/m1phIDMFt/UD8cqDnqc8z8YtYRtY/f+3d0+szKFQwAWgaNaxewxBreRRD3J7SZ3alabtF3DaCkUwDA==
---
entry: 14
seat: soviet
do: waive ahead
prev: 5irGIHeollP6X21R9irTGUQAU5uHRUk+vtLfKftt7UQ=
sig: nwIFJgIJQzwVz880ZPFzFGkCeU5ekTKLEwzqjzufCzdGzuRX6s4YJCGJKnfRQh/HfxUtzt/kmnMdRCzJzM9RAA==
---
entry: 15
seat: soviet
do: mulligan
prev: yPHCQUd0nbEiDMBkvJCnBs0TT3yWRjYNodK2fMiwQjY=
sig: Mm53g6aPItD391LWs8kpGvNjD0piHn4OBwpZWU8i7eKMog3p8QsmqDCF6kX6AofcDX0MUOeNrs4CaNh9Ik5KCg==
---
entry: 16
seat: soviet
do: essential discard t275=draf
prev: O0RhHT7SVJnsrW0oe9YvIVAqfZkEpqmsUSwpczLNL3g=
proofs: AAAAILvvrldlGEBxe0oSG5f64JC9oCWTZSGG0jEAixG9wwUD
sig: chT+zd+AgIuudcka0VYQjxGfMTn267cUDg1R9xh25T1WRBzHsvcxjw1Mg9lQ3MmjcNnvVaJdvRhAVXWaer6FDA==
---
entry: 17
seat: soviet
do: move t247 t251 along termez mazar salang kabul
prev: JhsoHmNCRY/NfC+PcLko5wrUj2ymwB+AiE2Rn26jLwE=
sig: qAuL6/Vbdlm9I+yHhGC9EbbXBUUNS9cqUqML0I/P3hZhdY4Y5CZU+0qHYI0JEBuRdYAnN7SrwqoAX/3jiEF9BQ==
---
entry: 18
seat: soviet
do: move t243 along termez mazar salang kabul ghazni
prev: jrgGxw3n255qY7Ttk3OdoIBvjulr8LcVMI6+fW671wM=
sig: ek7gi6Mahj8VxnkO09XgVf9DvGlmW5v7At4upqvNzAnLj5BzRmitFSRrTnYsHEfSrr41K3vFC1s9aKvfnuU0AQ==
---
entry: 19
seat: soviet
do: end
prev: 9JjuQ27u4av8NYQjiwf/l2A8lCJPB5gNe5+FCdkYTpM=
tokens: LgaoAah3R+OvW2szufnH5/iwFnM2lI7x44KfNypf4gzMdIzBn2ftNICxnaQs/zcB89ssbrIn1ZsZ5LmcldDkNVAgiZC8ZeahW0A1BJcMIsN2jJJnCnD+E1njWAY4XdEp
sealed: 3XnQrAVv3LzOOyPO9+UHSWubIFXyYSh41KHVljLAAOuoPecFQiBy/SYUVvG/38XTIoVBVEVrFnTBms0jfUTVAqnjwuVVTnkkyrhk
proofs: AAAAwAHgxs2BUG/jGFDuhx7Jhlv3iW50qm0T7UNkIcoF6y5yBZZV3uWhQ9y7MZTNwnfWVdOj7+wWdNrUU4CWbIdd56wAlEyX2JsOdc94mGvPmeyvoXisHABE3mhGKjJVej5wUwr/Q7MaiRrKqMHynucrMo7bbNXkdJwvXI1N7Y3yn7WXDcrjPblwDQfYuAvr4T/vmuEEFt37cVbGquP7jsif5XYDflGqT11MJaYXmOG51ZVjU8zFSmXfIUdyqKcPhYil+g==
sig: 4LOIk7YBd3WuFtWXe8+KkRrUD9uAa+zibn0qodqUoALC8X25cjWffKX4IA4xv8q9R/HZtjjfSbsq/tnML0zXAA==
---
entry: 20
seat: insurgent
do: deal
prev: hIuE19/Sku2bIO706Yde1jXTwULyFlCZMC7gggSlzA4=
cut: CVF9v0k1rCV3rLmc6lACweojMTvPWBex3K2AQr08TD4=
tokens: iNw+KbAk7DBJIQ8n5Em+0ghOOqnE1AcDsMsATTnyoFGIxko1GcegM3zso8U398hisoI3dAtS1aWolYO2L2cQMx489/mBrpJFS75e5HhgHU5RR6rAswOdhB/WZ3pxWWpEEF0xqy+z3wr4pC975X1c2rPDM1+0LKSeLazK8wmPKh1gOKRe5FJZTwv4AksciJZcqoy1PWRciI6kEQk/z1diGrokMQZnBeCQdriLEYh7MqJM/VHfwI1fEwspXBhiRipG
sealed: WgPTXOTd1OIborT7ijkGYg6Q3Tdk6LFlKcBDu2CwHRLLgpJAz3NwELnov2YtYIWdTp/nD7WG5jF4qXdUyT3kj2bI7k76+KyrQfHz//V4
proofs: AAABgA/J5IUIHcsj1dXaacDDrQ0/GaL7wp5n0KnoqfMpuk1dAZzKWeEyzIgY/bg/Bn2JW7VJDqkUoysvj2SuFzWbAaoHgF4k+D8AGQ1LH0YNyxG782iDMcVC5SqzOY383621awPMBFUbdtBm5sYcpbY3f1EE0SwVunF42qc85J72xQVtDzb7+RLaK8nZlTruguQ5WBK6UDnjy0yYZaCcLzm9gE8Ajp9ZQg1eS7uEGKks3zV80usvolbMQuBE2EbiYAHy9w6vJ+fsxdtSc/CwcuqTVf/d8bmXs/duK8kPc/nyP/G3C5k+jHSqkSgb2zKFGFADFRNaAZr9JU857VIL7pFD/4UBUhiNt6/RQ91MCbMvtMeoPUK0pL7c4o21d0iuCn2rRAzdEI5OF/I/wyazhOD2wCAllEY7XG/NB4XylrZnVXBCABKMN5T6FuoeEh2kL6/Xya3u378x59rb78H0iqAfSlUMsgLtE0guC8TGLymtF76ZxL9PCwMGtrvVu1XDKI2X+w==
sig: uE8zipTm8sjmB7FpY7HSaL2VG8ZTMLgGH6M+eOMK2lyrFO4idpXPijca1e5rtrH9BHLP85axZnyULO7XBhOQDg==
---
entry: 21
seat: insurgent
do: resupply discard t288=shia t289=defectors t290=sunni
prev: /JaROUxrtJ9cAQX0x5k81OyejrNAoQcTN8VSYiWwyog=
tokens: pEV0T/TPfGVSecMAwOR4yDVA1GOmYeKJkcnhWGfZewBmsZo3xURlyVhYxnneohoqkZhobVJ65yEhpHmn8KUMGj7EXPyJtjLo+kaEgimtvJPOYbhtx3tQJZXfcjBcAeIO1LGDuvX4p0w6ucPH735cVmcx5sLId/ihm6eHrYEsbDm67DG26vRR+j26JaYftGzPoeQCEM2n5ad0ExrMbmnrINZ52pOcvzl4Y7VKYxqkk+YtmWDhMvWrzCzT2wgHMSZX3IBs2xF+zPzoYB/d6C1foqOHdrY2Hv/kGLUtdR0MkgH6lGpPcQiUuWyuUIn76r2l6SAhxAW2+x7+15rqnxnUFw4ez2ti6xpNVGAZyOwLWXqtZMhTZUIn24ZK/nlYhxkhwA5IJXqytlE17sBUCS/ZEhJIReJfNlNIbpBb8MpJY0marWmWD7hTleJ26B6BC5w4nCPWaDiqQnFh+drgCZEJEvh1mG8cnmHM/SmDwFOe1TorUF+fMFS9bJ+NOOvOc/1O6LZtTjwBNk+6SWz1rJnAkV+2oDqrIRpW3Lka/gsIokeCNU3jwXcCJuuYQDilEEVQGvSXb7HIFtIAjKnaZf4PI5ovU0ekTIPezGqKKfDZBA29e1NqeOEfWuvYJwEls7poikOLGO2U6SGD0/hjzM0ExxOvFJOO19Db3aAOlqfBIlCAWQqV/mqwzdwCfRKIvkFe7TYlX56qYIndXmAbygxVXg==
sealed: qWO/KhQFAja0M7xSxHwk3SsRUsDBxdp4grfAWMdMcx0XrovYoc1AB0et2VruFBv/HsC6u/qxPVi+6ykTzcvsDq/ID2skzPCd9P2uNGuyA8HXTZk27YHtd/g=
proofs: AAAAILNNW4/hzjRGGc2U2OB6W/+/cnGStAO7VPai1cCmsewDAAAAIEFql+luJYn2XEnzEUGC2PKSyNMiiixMhwlGZwf3bVoLAAAAICgFFNghpVvVF1fKT2U5i2tMaBiCv0j8X9QQLymO9nsFAAAEQAOk6v3c0qRlT0R48kdVUdUTcbeu1VWiH9ZSIm+2u1cKBShSCOZBh4AQRmbAyN3aBvYKYP90mPQbSJ9tWjDIDvQHzNmY/y2Q02Mn0IMdLgLp4xYKcxwFWxfryJtGmmAf/g6+mj6JLvxH+gOUz+JJ6qPMiexYy/NQm6frWH+jO1PLDako7njmeyNw/o2WX7lRr46YYdcV4wPj2MkgU1rhmW8K2t+Bx4UNoa2pNNaoGH2NqTrbHnbUj9z13kHe7PrS+Q/QTPzbkHuhsE3jllc+2Cz0hJWqbCrxtXsACUKCJudeBzUzch4lytFozFzdUEeJTE3RQ6EfcjkoRp8qofORNGUOr6W+TqM1aT0+8eFcJwPxT9gENpUnA2UuqsIZ1E8RDgTJnsns1ciVm/6MI/GbhlhO0ZGueahDQE4jvrOUwSRfAwmVY7Yx2bR2+AfmMy85AnX5C8R00qQR3z3uuLD7QnAFSEiZiwlMWER4YwBeoQc7ed027ccZPZEMosZSjfwJlACvQ2qiXGA1G10r5OioR44Rvh6rjnSQ9OON7CMZEbW1BxVX473BqSqNtI80vvymItVoe/LSRlHFfSM125RM8h8ChVSHKUyWXRMzhTdpWj9kW9rY+UDkundhdjXpzWEfRgoQZSF8VK9JNA2LkUS00bOzm7yLOqhbDGjqBcaihA0hD/dxA4CyDWfJ8Z0r8s9p+EEpuaq+xvFYNW7CNbN6wtMKPR2vuMk5pKhiTOTEXpsyVu/CqGkYj/bGRIK1o9hYIw9yZiZyJf/+2JAdKViE6JqTJgEfysKCBSIpfn1qD91SA1Zb3GRdY3BakD3nQHQAL4kojCCgnX1Q2jyrXuUivBwEMC2eq8+h2rkdHARYfSn/GIeFkNh0SxxiWaUhqj4CYQv1yj72cTnPRrow9BmyOf0A3Licckn009wQGUE78INFDfHGR6DaRkr1cXTgAAKmTRAsN1cSybBch+HdbGRl5VANBZoyhWGL8+f+aMpmrUXV2B4PYBJLjIUnpK5S5Sr50Q7GS4zfcgJUaIM2wnDl+0C4S0WAhYmDbtQM9+wOXDM3CuwnFbbc/RETK/Vy04Ll2oZ+jJtX+sy5ZSgCJDa6bmsItodzzmSbOK2HR83YtxJAUL9ae+iFnMndWUA/xZXvQAvasLmiFUMgZMpgsBOSdMwY/cw5ZRDZX+4zhenl+ZnADAHLGFbNhMbcT38QKRwbd+X1BSbBCokG8sylX4EWcqgEm7rWaYakTDxQTNh/cW6EisTr4CCQES5DCKsejzAkzgaDxYKLLP+rKSm8MROjNXxU8Ykub9fCWCM6qBmnlo1YAZ4i9l3jQHhVy0D0sZDGM9mxKgx56kk4tJVTnrACHkUN+ejiWLbG792v5bOO9eLiscqrP9LfgBuKmTh7cxtJ+gx12MUxO307NmABfcztaWMKOhtteALtHOwvFn4f6T6F
sig: iyaYGKqzgKDMGON+TQO+DuUbsEuzsEk6xJ0GXgz+79zQPTueL5/Aam7bw/jvr+SXIbwpW4pIamVzYBu4bSRPBQ==
---
entry: 22
seat: insurgent
do: buy t308 in fayzabad
prev: p1SsS4sCRCzl4ZFPrFlvNDd8Ptbu4IrOC7ONNVUEu5U=
sig: Xim/LwZT+UpXlUbYtg0Rp83UoaNy14sYfywqeT3pu0pz/C2rsrM2aq6YwziD6LerwZq+hqH3hGf5V1dbz7DYAg==
---
entry: 23
seat: insurgent
do: buy t304 in bamyan
prev: BNh0Rt7wkRho1KRmupOXQvvgijAEPoY2geN3fR400mU=
proofs: AAAEQASDDzmhYrkehV939C6VHYeKDtFE75eLp5RoDXQS1au/DUkj3Pfe1F0piGJbfifnbpC6zBjReY4cxDIJ2zxJ7ksKtcyg64kj/bTPsh2IQsnqu3pYwwGn4edo1sj5AyK39gPhDJSkpW6RYq9DapUGGwRs6eeEKO6aTF1NeQ3NA5tpCuztAUvRe1DXITcHsirsE6QlwmBb2q3Rik+izgltHjAFl2Y3cyX7ROuos+kAQeOmq0vGHD6zsvOihQkrJbAyCAmHNSAxciiWlyeJaU3umtNlvYi4LVZ0ozGeXJE0ujCLAnlroroyvBlmWkf1Y1D8mvg2ol1eUPjFrGfWdzORWHcHnbKhdTvUQDR+xYTG9fPEAV3YFMMVP+bxJZDwnOrQLguYyhFVQeSolyCLWIJiw4vZ/nmid5IR6kEgFpqs1bqDCjDZXkGDq28v5KudHnXqD/VEmZAN0TT4vcnT7M9HTGAD8xVIslUqVmo+lBxCAlKxaWRxvwJqaKzwZQA0kMcXAAoIQQjStzSzN9S9DhBjblPabnFTwemaI+iyEXYoyIUpCdv7K2KBITnMgl5PXzy+LDC5mTrXCqFzWH1knS5cxfgAJrA+oJ+Fye6nTY3CX0mJ5jhEov4lSyMnfAvLuHcP3QhT6uSo/QrZRDZcwkrBbFKEtLjrNutG6XkJ5VGCydj1BOvH/LtyDdxqriDcN6VzVkaGl2CcETGze829F7U+fxcJaum0Og7ZRsvc53Iih2n7f2WkBq91NNirrkk9r4lz7QXYGEO7fbW1mtzD044TJ70GNuBc3HCKJPYATMBuxBU3AGXn4jbHMcVjlHXKNQxCxh9WBILxNIr797pa5yRyamEJ1reLj07xwfWa66fmYhuufsjaI1qBQ0+/68HPYiST0wO7VrRBGI1P3qJCIkBqv26xQW6ob6rXw/4sy3IBf14VANqpFbzOFne2zExbJtvS7sBNQzig8gAuyApm94MwLQUPYcEvTE+keIcd7OUvyD5B3KQYwl3niICzy44PqbisdgkImzsNz3/X8FRLqG1sU1HqMkiK4ZmU6YcBUZ34RUunAyoTZBZkHUH3La1AhTLAvsR+GOwLUfyYrosuw9jcX/MGodZ3DU/32S1oOQfMUFG4G4DiB0CsU5HnwbXyqbYMyQaXQoGV+387FyvDJvZGMceVqSO7YPlbiQ86n7+WG3A+DI+XeqtLKQ/TkjtA5GSOf5PBS0MWw5m81VDLZP1kUGAHJlReomzqVFckERm8AymW8RGzD3QwJB9vz8MAhIIfVwAdBs38omuOSgm/J/+0vQb9jHtn5w52C+88xyJlJO2NBqnOVoX+Hl68aLSbWvnrkc2JBscDYrCkeLVkUJ7V5GULzuIlaJLx8dhO6W5DomwhH51AIzTEdHeDbIyixLDQYwRMSB20Vet2eJ6skekZAQJC/RPlXbxnwHASQkSb7bYN
sig: YM8vy1SXw6R2ursl6PRS0larhRwLYSKRbk9ksX3YOqQLVx6ItQaexTfq1u/i2NCQHHDB1zv+2vR/IW7e7q7uDA==
---
entry: 24
seat: insurgent
do: buy t297 in maymana
prev: K+9oc++B/c/+O2ZRAE4+ybdBpP27j/NjNqHePoJQg+0=
proofs: AAAEIAWdE1kNcaKMa1y40FrgFXREwI/EWDQok/vwVf4YfuE/A3wQRiRcIZ5dsnD4A4gCaWixjCiTASTROqa6YuBRQlcF2BkXbnjiJEPpPGsylu9vieEe7r3AikauNcrpEtdw4Qom1FVfoodnXPbAkSK+MgUWhckDEp/9xRxSFnoxV+oOBFn4UzW29H4d+CiwCZ4mdS2QI+zvpxBPDUCqCLpJ2RANy3Y+B7jCcqcb4B52itgsufggBqaEbYwQ5S8qzVWZdQtQ3V7T40DtIH8bueTanVwejls8Jlfl5vTk7vYXLKtkAGppRya8kPjyoVBQ8QrCMqlq1B/vWoiYO+7ZS8GGO/ILZ+w4l6Owki9NbBWOOfCDjsLjnqMOAwNqqBS3lhsWvw9jjiaUWEalKuERkS/enCZLfpZyJvMVzRgKCNDOKCqXBecaVx4qyQ9q6BummirJ7h9OFrFP3MQZMLRAhw6C5tMMeCeQ4AVOHi3n8HA9M1EiE+359vDIlep78gP8mYmcwQ9kstFbqX/k6Q3wOZbrFQ8RbKNems3wptojVn4Bu7GTC+A6afXfGZdjukUDWSeXRmwkbGv1m262RpEgMrZNISkJbLKtQZn6pyyjGlkmqVBk3N+bI8fHb8Hefw4H7mcIzQiCyw7Ud91ZprEcu3cIh91HrquC/gXVJX58KL9jpUNKBFRYdCdyrS6vA236INNhB6byGfJSnEoq36Mc/DWsvOcNs8diY53T3stqhtjgR//qiEPeeDTLkpuPfk+/8M/+PA6T5IuTA7h5sYZFBV9iLdCo4hPxfgm78fDT7FuLd2eTAzjqhVwzRoX7ESEFI/HDLkR4I8l+ypUDQ2ZI0T4U2EoIolO5x2s1ZunmXObGyeMxX5kk0apXN8P/PbaNskE6egjg2tgtAmjVBPvUByBfUUfH+tXKJpKUG7MEsXjfzHHVCSnKizp0whiE7s5YkXO2F150mQYoegwLYQZtYggedUMISlTwDtkc2j7ZdX3rC6zpz2M3ELTegB774SoVAIpWNg/gTiSMCGVbv14IfFr+yaA8eY+8WYG51k3/gi4EEqkSAYFZ/xx1ScI7VmwAXV9JgDjID1V5vpWQfBqh9G6aMREExQZxAmsXwFmZ6Zc/Gh0hGK5XnJavEKAZ39+R+1HD7Ag4AqZGvEiGlvTMFOnAqhvIPLb6NRnw2TMkpuovvVPTDXNhZ1DJd24fz4erqfVUc/IYMQ/Sg/3D9aEjF8rFsNUPpuCulPEJ5cE6dMGlSLFfUej8r0Ugar1ZgfmzXljYow46sPCK+TZ7NNxojQ8Nmkaxt/XSmrU8NP7Un38MClpBBnu5BIYHZpuFGWhNlZLi3DA3mBaMFEFkwveZvY8x778FXbjo141eWppCcQvDxCbOTWaH+Wy8kMfBZ09Tj679wA==
sig: POZdQDILg2uJMBLWkPAAdg0maCAr0IxWTyx4WQ8ZOvJ/ewzf59cUJXKHI0IKuxTMwJ9EuCuDMktOyCAjpliwBA==
---
entry: 25
seat: insurgent
do: buy t296 in farah
prev: +xCSUEeOQuOg7MkxKu7/O6Q+Y7VWgQarZqL8q5HH26I=
proofs: AAAEAAdIGSSlLw4TDDscQdjM6CMhX1vCS99D5Xijal2PA7lgCCqQbrmhNHgZSr39s3Dn2u7KK7pkdHEeK3lqeHQmNTYMjX+f479q7Jgm41HMDVuARN//hfGb7fuo0DF6G2IJGwUMpSNIPfpRvw5ZV6X5JT1OfgwBCOGLDpW6kfPcegyEAfIu2BXqMeFcyBix+dlc464E3OxfVCKmAEw2D8gw+HIITfoHlx6bCFPsd8aJNMRq+4run5w97H3ikxJNjY7cnwX6AR5o9DOIurAXkVZ8MRzpqRvx75TlARpzOVxQEy8nCYoGSOl+Ia4kb7zTa3pN3uXswceKwRdD2PgHIq4btMoH0DJQV5WnTQNU1DR5+61QoogPkPfQnLvwrdUVZFuVVQZECUq38RVTHx9anRovs2gOnpySF5ImeZxqZHHvceRECHmD3WkK9LPA/uxmM+y/8FA1CAOKlae1F2/ZvpiA2+YHNE/fhiB+2843ih9+FOYw/EOp3rM4qK1RArd/9u638Q6ps/qgK4IW4MXcnm6xPs8tS5UcV6iTlFn1g2ahc8YsCEEq1Ide6QQ+eZIKu0anH5y3KhOp/6mjLlVkUBQxdYQFMzHEEmUVO8wYYCsJWTZt4stbzMEEWRo2hx6+6hstTQ9in0WVh4OQye0ybxUfbb9Lc+IoDuPTW8a7CWnQAJE7CNHwUDw7irJD2W5W68aCakZnQg22H6sB2dmRCj6JMIsLhXTaBReL7fHEBISpM/QH8IXhMZHIqaFDNTtQFmtJhwhjKafK5wmu41fL7b7hJlJRTtSylwaLPEpOM3DVxqVLAaxJ2I3xyY7cyf6WX974rzXo6dnLI+BzbeqdvpHZjuwEAFto8RksxfcvVYojVLsk4s8ZY1sSwss6HyhqMlnXkgq+Wl3ej9WIeEFNQyakmXhYsqc1fMYYgHrNxFHz4tFECWjEFaeoFrbS3UV/gNArZNwOhWsCpKetP2o5/Ea7pyMHttpdNifPJR/Vq4GvxcWgKTKcQDD2TQV68EfvNf1jLQKoKA+u8p8q9kQ+qd+Df54vslqXnKTzdNWVDuWopqo/CK0fxpynNuJQj7h7c6Qe45FbV0H9XNRulWO0CzP6aSsPTIZ28pf4i1QZBo/4u74jI+ae99Dlrio8m1REckxeQwWmIJvmm6bJoZX+Oaj3Rso+PdjrcQK2mqAWK1vb+o47Ct74It4sEQr0gK+FDQGOtOZoWXPYhiNBikC5+QvOeBILuRZYwZCk6yl4Lz/2nsgFHeJZQaBrdRoHFSXxNFESfgWWYJ9KVggppg0/3MuEPtRblMupZoFBrre/IUgJMeDKCZee055guxLv4rFWyLxnF/6S5FYlVqe02k2SCmgkiR0=
sig: h1fXkEZABWsQCEfsR1uu6j8vKlBN3Yof8BCsNAze/5BmjBNJ+qyQC46UE0f+GtpGyfp9e+oI/EgdPcX/2ki0DA==
---
entry: 26
seat: insurgent
do: buy t294 in mazar
prev: IEi4cQkYiPLKo/01aWji7sBlM+f2vLxMZJxhwQXO11k=
proofs: AAAD4AjG0Rh5+1yblxvpeJaP/Qs5jl7JwZO+OpJ+esDcPat4CEkB7ylfeECb/qjczSt2M9U0U+WtRkeHy0NdBgK2K74HdIIBZv6vv/is2Tm5LL125NmL4sUQo90HcmILjBWPJQdXGHhqx0NtK/aouOx0VEHFQeDHB9luY7Jl6PD7Ol1EDcL6DD4ubpqptJtDoPsa814qu+CVeRmhWpRJ1136VVQLfOLm/P4r1ssonYIEKHILLu3AMTsA3z70H7W8kmJfPADpSyQiNOgCByD3YH22Bo+tBCA1VP381Yt6edCwygPLDj1Lp41X8aXzdJb8FrtKTf7a6NhXrI4oTgZ7Ut4KOXEJKMyx6TGdAzo7ALNGKKA2+63xjMujwRyKBmrzm9yWzQaJT+FMjVw6sMlylJbKx2m2zu6WWS/KhLailIDVsP5/DDNpUPBKqcyZnbGuQs3/vyPiaawQOlr+P/P5ea728eoLl8afqeRnaMOWp85YsnMKUpw4CzEaWBwvfbuGvWM0EwYRIn6W4LCI8A5hloA9D7B5pl7ETMrJuZUMzxcf8bWqDznXMJbdN8UWYe9KiZWgiIOSjrdka7MCQFXkdz+Bv3oFvbuawzLek8SjU26bI7oFKPj0sX+2Oka45SH0PwkZmQ2bjDt1YeUxWeyeNn7xa9u0Lo1Uvsi4MHlQyBAO5F0UBbk7NowZgqTFUh2if395irNroZnD5JJqyhNwUXWFxksJaJYtSHygOMCqFd6DGWtl0J9H8K7k+goZWf9IgRM7FwiFwIk/ihHKu49KwtoH29UDVSiTlM8+kUXk7J99zXreCunbJSD/MlNrkdINw2wLK+jIJ6h8aaCN5zGo/4vPoQ0LcCWS1MFd2ZCBbT21x7E0IcIxo1yJz3Tsu4uJJz1UsgACarp21oH2aVFdi5L0dTIl0A2sEgHHzb6TvTDYuDrzDVaVF4wKShYmR2K5zJ29NizmQFFYg5NSFciiZsP0JDoJ5Kcf4GuCQP9sdZB+htmwLfYrULFNBJRNbaoVY3/+swfCk/GeNvcAxJXpuICV8Omugk1a4atsjoUJeSp5ih8RDvFpJf8OhAyPTW0PJL4SXyP8lzjRHbZWX0tV1ipbOT4LJ7fqmmhDNObwOGq7fCWAccnaASnHgUr/G6wzVJ9zIQHVZTD+QhcqCcekA6NeiEiT4xamV5ZPg9HexyVftAtYC3Yt3fVD+l469H1HrQzBEWpqFWaNBV/b7ESPXc9Lv3sJ/Ujdow9jGfQtsF+KDtecZZTGdFjDOwMWkmas6hKo1ggadPz3q9p/+mRNbI3Cs/l6fO5RyFDpnm0srZvkMMsg
sig: K787O4IwF/cIn3GDe5/g26u729q2u/288+JaMNoyFaSbGFXCr/iLP1tlVuWgcIH96Z+1/64nAxMD3ByYzBUSCA==
---
entry: 27
seat: insurgent
do: buy t307 in tarinkot
prev: 2mUwdcPVGN1n6YQPnEyS2dfUet8rUVGiyOx9Z39I85s=
proofs: AAADwAjnled2k1RLedICQ9dzIxCYd7JrUzApum1G49/R7++gCoMWpuS02A5UWYQuUNq/km7eQF4sJK92kMxB+ux//1UMF45+o0c0ErBHMGn24G44493Gvn7JgWZLqEEJTl8poA9l9Yk6vXaKKnqZKQxBb9WNTsFN1HvbRj0PTiugjneUDk7yBZ+BXtfF1ROfBxTivgLIIsssC/mu3mefcrHR1zIM9cxeGYiSF1kVoNAgc03+L5DeO3XkVNwqei7XrzXvqgcpQIZuJ9AbzeOi6ygsnVUVQrwKG1bu/0KEjl1NJ0w6CF/cTlu3VU4exjBwRMpdFf/1OwsgU4SO0/r+2bC06sQI4ce5i1fdqYAwFq7iELCU59oWDso/3zb7UngE87uyDA5BLA+T0egxBxKX1FxDBDoETTYuycaS0yC+CzM7WvesAUsmOOAclGlWF5hp3ge9X2mg+dngpTQneArc8u+OiXgBH7/nGhw+6OJV4hcT3odzkIKkY/8k23OZXWAOuFOmiQPBmaVw4K/3e2/CkXKbs/bX+0CGp9SgdcO6ofoQNaIVDqZn2rcUv2Xb0OXALgLZqcloSWTjAx85FkWvQCO0dq8GHMsEzPOetV+1VTOhTVeMhSTQTSD4xxDknwqcYnb2zg26Uy7T2Xwnh89lxHIRjULAgdhJdcMoJx5h+pnqGhr4Bc4lS+Lg3ORiDh/TH97ZU3h7O3z1gYmodOxePPSXUo8DuB3E7MgbGcikvO91F6zJCBlJte+jdKMWwEEM+ydKEQrIirqXZJfQANSuHVQFRmh7bg4ZyOMKmoyYJuUWL2wEAYcbEl6mh/ABlmhlh4wN7sDLRDcj+ddtj9EI9xGetpsDGC2afeOcwOxOu+mzVNifWIJ3ibKPJajhWZmZWtQHDAlxLA3dKUoUPmkJAjS1fXSTB9iLq7FDcv58sNs6VKDqB56n9avl/qFiMAHdmYALAjKThZmzcxBk9/QahPMnE8cKBh34Tyi9NMbnY8Sd9D/8j8wocQJuNSsd6vhHGFNGqAClDoXsme6HiJD/i1qSefq1UhT+rjfe21J6nMtipzbfB6d/TDsNHo1QulmKvryN9Upq+8PbAXruEfstTiXnoBwDFZsmqMzh899JciR/Thpy+FLCuieH1jeG8tBnikGIpw7strilf3h1GoiAlo0K6T/uJNUqsU4rqve+pxjjlErXAjbmY7VhUwrj6Drn8ONwtWCAmTo9IYwx5rlQ3vs4kjYKZMtFRVcbBzJXzSLS0/dqdmX1b1Pm3kAsqAYgadNZdg==
sig: PzgDNolEtLmQ/3n4+xSJBBToiVPc6iXL85GINSoo/bfZxqy0b2YrCYWPANFvDlgOgArTF1hYsAyl7tGXoj5BBA==
---
entry: 28
seat: insurgent
do: buy t302 in kunduz
prev: D2X6HOokN0LAZfRncZ+8wJAt/B9CdQan7253yr/dwNY=
proofs: AAADoAWqV9QdJZ3qMg4Yqioy1phUVjODlSXIohnY0bTXvpXfBjnjoGRk45CMUDpyANJzBoezUTmWQBPhoD5s03V8aREJmQIZCobxNY6QuXho+r+cdcoj+LQ9qtKy6x0RKWmGzA2mWCFzf961pJJQaTsG6MSxXdIsQvdBdK+z6bWNAKiYC6EvQY9r5i1EjXUNSNcn2semigZ1mbWyANkdNs/mq1APNqthBMu01nVj+u3F0RYG2WiPBZM7Tvif/hjvo9POPQhpAlo4zLgfH1xq2+gVBz26sPWEf/8AmzlANh2O9wLSDhvLOyZNAEfaOIi1GMdCoZwMsKfOGPo7Q3gQDCR7k2kFil8v0Ph0whEJ+c4jN9xzwgQrpDeBpC2RE5IDtZJcqw2pQKE+TsfYmOemVmmNdYb/YquKKmvzTR1+GciJPOWyDSBXEo3NKi8z4BvSEc2le1sOEP/ZNoLQy6AwnESXlS0Ep46Ku2CvVssXE1ToQ73L8mdCYVc+KyNGnmuArvivVAWtTUSRzqbnxO1g+JRG0FhVKJJ6FcRiRraLsAjVwt56BkjehTnK1+J4a5oSRyRkRn4wWUYySbkFy31KL950an8NOhT3d63keePAdp4F1GqtTk6vFY4Nh0+qlulNc7dusQ9mfuLc7/NHZWHGxjYxyAhhStzJAWu9lINETZXMFH2HAjj3VtXdfeE8MOnelL5lMlUpF5GzrdeSQpqCt/4X0fYCuz3Xhh79CrqL+TKj9bFaKr9JE2ux1VL+aAzdvUJ2cwb4wSeMEaTErNegTs7ZcRCkXf4lZ95wQgIyZsIgZONPCWfjb4tlhHKASMGQeeQf/3+MAcaD700ndWQFScTRIZEFbdQHQAm4aZMpCYqblLzv32OSTFFPuOL6xew/xLffaAIM08oVEtCQvXyS+m0zQ1dD8MG9SYJIHmNhTo579nowBfO+9UEsHvaDOydaeu7MId0+L/4I4i/DbHyLGGDOTxcCiiTcO0O2nruBgIuSe0KK1M1piezZm6WgvtL7C67nPAVZOgnUKQ3EI1UNGLv4lP+ruwAbKmknWyBQajwrN3uoCzwfKVYhBiH85AmQKdIlT8BhGk3fQygUKCWyAPR+G2gJYU5chZaZAvF4a5WvtH4KOlNn3mb1oxk3aaaq7gtbrQOBfHddOTJw+A9XOvSd8gZ3VKX+zL1L23DtF4i9AFydDgxPqADMjm1p/61vFWNIiWGt7qOS06QgdGDv7okvDQI=
sig: MYB8RQlWOczBHKW5SO6luk0Ez8yr2cDkScy+Zie19XA2DJsVaZuktiN8Dv7RMLXeiLp2TCZD8+7w2GvM1DORCg==
---
entry: 29
seat: insurgent
do: buy t309 in jalalabad
prev: 1i9Euln3uP3RC23UmjHW9bjZf4dGX+fNn3idn9yOTmw=
proofs: AAADgAZHnAoYt0DmxgG4/DlO6dEqRTt2hhmSVt9imBGK53XCCX/zZrSLf40kiOSohrETCWkwvlGFQkeRdkEPINtUG/MMRqdRoZygbc6sSLNUsLja7Dk3AsKpiJgS2gYVT/y5LwnfdUjIGk8Cv8hJvwtn9gGqR4qLccyLjTbHCpYZGKQ9BMs16kACDrSIWq5DVXmvZBD5aOgtNW6g1tk+2RgdHl4BzUkefyicgOumUriwBetnc6sQD0ya8fgHWybqyZMdlg376NGU/9BJlxLKIZgIHvuBEMdNFWnA7El4DBrd/kxXBNq16hucVou7beoMps3hFwHZC/7xYKWhRn+3tU3kr9MLK6VKofBXa+8dl2+rtYOmY1SmxgvJ4JivsuzaRKuD4Qp5LIwV7K7uU48Nb+U6rOE6RAiuGB5n8KD2STcUH/VqAesG34lO8eukPyQssH8tKpc1od0Z9L5G5qujKRWsYsMMDIgumMdLzrMge7vD0Wc6fR7kv1+M/7YYKMkT4dw8ogw2nmIFkQKArPklPHI82iwsD4/XU+tHDC157MARB5E5Bw+LZsIs6nMZ+q2yVgPG+CwoEt+BtRw2l1mxuXvVeJUIe2n5AC/aclwoCDAghbLHjX+ySxgAXX1+jH/y2lAyTwZntXy5LZBN+EBLAp6QshXyU5/ZMR11anduvZol/xJjAlBW+QFdQvlg7Z4pwGZgqk0iHlxly1wXApp0yDG5vbkBx03fgW5qdgBKzgt0XE240JVB8sS4ImO8Ed/4dg1v6gZalaOu6BBrDE7p6LwPVUqJRlzByWqd/U45S4epE2VKDFHUltNl3dJ729IMfMxBo+d63YPNXkblRRkl3sYlCJEEPbMo1JH2NkayqjuIfqUb7OSqbiFOw8xpZWfgxxqd8AHpPg8lQ13t1iQc6dEBadG7Wwmccsciky1bFXMlOxxDAN9u+PWJ1LnmUhYU4FdShudWYIfd/YZ3bDNtnALd0z0GX3+ldqYqHkCYTE17XlpEZMvwUW+JJZ4OKB/Ss+nOMQGLJlLuJmbCdvVfrlunJiejieQ63EWMzGaYjocXTE0wD/jJFCXnVjBDLNwSGWNXruEMVRm4P1OUgSK2XfzcFN8JvVnwTpYiAOsnGGHp0NT0U1msYggIigm/jq67AjlIlgSd7Y+XjGMG2tp394PPLBWn6I2J5iJdNFBA3l02vrzV
sig: fDDSTOpac9f5cDHxc8YN97+ssNYZK3LKi1jC/QmgbgMFjzPP6ix2LP68lIh1/MKYZ/w7xwNXCJj4WJLnOCvYCA==
---
entry: 30
seat: insurgent
do: buy t305 in gardez
prev: bUh1a48H5VGxlFcPlnGInKBdp5Bp5EK6XHbQSvCmlEk=
proofs: AAADYATpJYbHLN0vCxS1P+zArKMFrFw3x1Qn1tcKOV595USaBrjvzIqOx4j5FBKhtrb0233TzalrjEXtuWuYifbMs30M2aqzvUDJKB5+n6uPeMjRCenfSSlzN9i6/1O4B7/5eAPUf9vX3ZxVI6EEjU87GsMnHPMFksAzikLsKhStn4JQAhoXwQIGncoZA3/4ERSQpKCW3XoNLJrvkSTmPkWDOroBQw9jx+UAP4SORx2qa6dE1k7t4WLyg9gheQBj/u7fwA9WCMkZOnvBLiRRDKyM05yLMubQT9ZZ7UPYo08xhPf2AZziaCT48Jor1e+K7aNCMog/LZbKvh1FMVu3R5t/PQwH/uMK20wHs6n43Eh5q/boE1XewLbw5ZIFsd5eau46ugZGi1aOqoGpBsZ31GJcY35s0/kajULmU7G2e2Aog614BqyGIKPJW6khHiA6IRiZXNBaqLNFE49Nce9At2jzjioBycDglEnASTLnNbeuQZ4RwONCHAgrexQ64Uf3qD5psQJ7OSa8pk8aofXu72SqLJWRJcr9GHQa5kq4oixkxMPxAl6DROnjYTRsmIrnT+3pkejxwald4foT27vb3dVEfHAGDVJcNKfEYs9iZJhcRdcawkpVNK1Mc63SPGiNXd535gvvXJqPMr6hLoU7XTrbwJ8SuKfwJft0xMTpIV9N9IO5DqjxeTQHfzYDlKbVbbAkd3jcpC2jyXnbDwCZHJaiQ4oIsOIi6e28EDLTxODJmJ5TN6kQPWRTG4d2LCUOPvOxMgZTjujFJ4PuTgdzX2VYOG70vzVxjZhG33WUteVXggK+D/c8Dqk6KKz6Ap9S9eVMg5E1SDieBGKn8MIePOv+9GsCqdMd44BhKqQFcdHqoiTIsFEbco5CjyU/WKdma7Ycuwe6wDq3Y5UzKhhI/9/NB9LFmhAj3ybqUr4vwmGN8jNxBzmuRsX0UMgq1En1y16p5IeEOBzaug0/J4DzeNQJ2IgBH4j1V+AD3wpZmKBnPqDx5Ido4DakuvnVupuSzj0iUQjO0BtC9kxoZYOsaC0f9KQlrir6GTYFel6w9mfPNCJSD/laX/SuNRA62CumKLloQL5jmEHLE0UFNFnB+DBRzGkIgp9BLF3PnuGz/fjeBLNOg6T3CTWcbt8+t9gX++hu5g==
sig: fRcTkB+2D4XoHmnPH8CuK66dNAowHjEp9oont94TZd8HA2vr6Msn+mdyb49B3WiTvUdtJ6AdvVCQduz9wn9tAQ==
---
entry: 31
seat: insurgent
do: end
prev: ttQ5ZvIIIxmBihHXjCNxWiOt44IKUXEU8fYceSigUJ8=
tokens: Qs11rH3RmhjSMvxfVE5fO4/wvQ1eIJMcKs2AiVrdk0wyBAfhz/ZgOagKGzIEz6CudXaktvRuq6EAh3f4pyWmfRqVN2RSM0e1Mp4clP+PycN6udS/oiPqigresVGhyt9G3jhBpy+8uvBlMIJBXo7AxVX8+QBrBNuVHQmYLKrp4y0=
sealed: dc7zVVV5G82uhh4mEev5sAmb+uGCti1YIrzv9mpSKeFd3IX3jDLiiKEBZdUeNBhx4RETu3PLXgqh4XPgR++I4TvDUPYOYchBldinPQ==
proofs: AAAAgALFzWtDvc3qTPGyptYJ8vvBQ4d6lvCIRHLjXZlmrgWwCLaIZVrKzzwMQr4TCgQ84DsRbGDdNFKeYhkjWrAdeuMC4sth/6dF3pydKvv5haIHg/2I3v4QHNk+ie9/EFvJcAp6dRZipDiFGG4QbeipBgNaUDHWRtxueg1nwLJEYLxMAAAAgACnmCq3cR0kda8QWJ4NCLO/8w+b2a+AKgKdescuK/PaA1deJw/egUvqVKUAV9/nFdlsXhCtmvgV5up4emSZPY0HVPT5WB7qoHpsfW4ANySldio7vOzyjRD4pjae6AB85wJ096brZ732KtQyrf+mcerxwyRBLT8q2gbVpM1R+ahE
sig: 2VMTevdl623kfi3oSaSpoOJmSE5OMlXPTDg6nUniq9Tv3X2s6RalxVTlg05l7y224zbX6wjrk+X/A0jw0mQUBA==
---
entry: 32
seat: soviet
do: deal
prev: AgmZRpdMRsviAsSD/XIRo31ZV8uVgFN+fDKXilzZHSk=
cut: 0wcI6qWBtpndYHTK3Ts3/qsU9tjXQTOZlLGsWte5HKQ=
sig: 48gdmBhLI2T7y5UmV1UBlcmuZ9U7yMwqFOLCgUEWqH9mpf4AMTK+Sg7xuKHoTDjZbfa6bhL2dBoLuw6e/j7aCw==
---
entry: 33
seat: soviet
do: restricted discard t260=draf
prev: p0C7fW/QQaKh7o1utKPSG7Xbv6R0D+8QGaiij02X0zE=
proofs: AAAAIF4H/MTlIswhMNWVAptfwl2cffgv/ipOjygeMFVpYJ8A
sig: ZwIMi/cJzmPFBXu6YSar5dmTmi6qIDbQM+d1F0C6WSQzamfRQScMPpn+CcuH44g2XO2X4oyF8MVIh8YYB+5zDA==
---
entry: 34
seat: soviet
do: posture t284
prev: TeOTaN65vv7GyGVBTV6yiBZFxqEXtOKNkYOB52nb7bg=
tokens: 9l5QQSj77+/Q3fwcZNNxCc6ikqd9SaYvdWqDF32yIzw=
sealed: crBNNk1HQ8dle4+Cn23lgfvAai2uHax3nAXYVZ5XuwLFt7rDojqIijJ0WgtS5+/aISYqLbYo312BF6CLgBFdGCAxRhvXueLULw==
proofs: AAABIAhrNiX3rJXgjBqy8efKqCULNvZKZe9ZxOrzSNDqt3v6C0F+yk4HNVNreLuAEqjP3H9htgBOMfVLdDIIKmf1NSsNdKmAabnSs82JoQjsvBjcogNZtMjVSxj1aRS1uiQc5wTlGiaingsYoTol2chmnbbjlCv+sH3ACGdw5lAfSn0uAq6t4tkeVxl9WU+GBGpisBfSQbBWRUJg8LM8hbg139gFAHlZWpeFh0GN9Fd/J0pLuDfVn6wx0dEe6kD9KEX3mQg83pJvPYZRFoYmaCkXfMCMWiqIPNHNLzdY2lhvh8NZA2zTHJpnLHrW0aYBmqDlxFhKpOAKMKEmzv2MSmJV2/wK1E8XlpHMKcXQ1ejD9XeyncdHGzip4guMsU0Eg1ENgw==
sig: 7QuXWyiUl5+vtusxx9n86VizM8+22DyM4dK9a4jJpGJdqDISGlPgvl+sTkqDcbYA/T0CD5jwSxER+Nss99j3CA==
---
entry: 35
seat: soviet
do: posture t286
prev: e3ZW3yUduPwfhry1qSxgQgw+9nZPKYgwLcjUHvkv83s=
tokens: ZlIgJ+TmTeMDQfT7Ij5BUtrHyAmsYE9eU0OYS1T66jg=
sealed: pFbPucEiieQYzncPFlrve0A0hnaW+Qbcxiei7Rds1YVofn8k5sSHMIXfLt6iRgRf8UkSJsSojd7n7Ga63fKDA1Uj7GpphHtQTQ==
proofs: AAABIAvCl9u8GX4/7ZHSY/JZqG0hjWkK+QFpYVYaZS9UcRC7DpGBvJOS32OEPTnB21zjudKP+1Ri4/e1iSSBEIouedULmfdhiaTZo97IMEqK+mB88qUKOHQaEtxYLGbqDCYhvQV5fWCidOHRBTxsE+bLkj46MDI1AoG2WQHJBuBzTkREDx485akP9ITb/mxXuPg/Tzpy8MsUUddlEE6NmQfk1wgCroD2Os8+PCmqDOSfqDQmrHM6pzQGtrCrN0ktOI25SgUbAhLc3k+kkwYSKwdzkFmsA/k2VOI5ezvga77zfq/GAoAQQNrdCYRqGZDpNpNS4xrTFbUXNnz7GFWmpgY1LSYGVlute2KVS9IBwceo9lEXruALE2TLUgbzUqJMP4BTEw==
sig: QcWh+wHCysZ75hIuziGL0Ubnsi4USNKmQqqFU8pGAH3AHYdKZpws2ePWhABWl7diTUWzrHqbV7/f9vlHebKnAQ==
---
entry: 36
seat: soviet
do: move t242 along dushanbe turkestan kushka herat shindand
prev: sJG6RjOYp9Iio9bz240T5RJd6P6jlkn7svOLgsgf32w=
sig: ZAjYlnyuAnRE3HVVpV+3APiyGUy9zEdVGsWc9FcIwh76eX1bCkQf1nFaVBK6m8/Yf1DJyLjf8Ms7VkM2wdmYBQ==
---
entry: 37
seat: soviet
do: fly t250 to kabul
prev: PGbCMWwpa2gXWIsjMVvDgNbNQVsqSIergvJA4TIi0v4=
sig: 2JULeaJ97FXmT2LKkGyaQhas0THx+WahJDRjh69uaHPSqrQsARu8qUzmzgZfiGhJUEtyUr4XcvEwEzvpmNgBCg==
---
entry: 38
seat: soviet
do: move t252 along turkestan termez
prev: wxFfNg9Zq0YIwiLSlyp++opzKcg/GuiSqD4viwVuP2s=
sig: CgWnQ2Y8/1ggOdZQ1egCIA8wGAZDs0IhxoA2ecfzmuNvXWYRmcdjOjqxpern6c4pNrxV664cKNPKHOIydGqLDw==
---
entry: 39
seat: soviet
do: move t241 along dushanbe turkestan kushka herat
prev: kyiHnPf0ZA1ex0jmODa6gOPj/Dk9z7G9YGpZe0xdnUg=
sig: 8aYl9XU6MYVYYxR1g12SHJEFCbP/6s3TkffIkJmlPczl/hSJyqigz17nbzDy6+ieEMQPqSzGohyfvbHI7PXPBg==
---
entry: 40
seat: soviet
do: end
prev: w2cbpdwWoU+gMsTNYXFfRt3rhmXvUlTfvYTB63toKpM=
tokens: PGCJ0QyvN0KoGPiIymkPwYQpb+4uq4JZ6eDSOC31RFeWMtvw1jxgXokWqdoSE1QiThfCOP0mdEXIAjCcY0y0Lcplg9tBhBTIdSKhvZtHXagjqm/w1+Y/dhyBXejhMg1FRtIWMiKXy9Bz1tP750EY1NYXsmLdyBO6c7rwshwssVDqrMX1gI0hzdPLUDYdvxXil2ueHo92ivcsLFWZ5wXWM8qGZB3EDMCHPqfn+gvBh+iy13F+imEP69yLtykF2+MX3u7+lw1Ukw+UyM9NW2bsxIb8jcZhH4AGm6NO4qnwuAbQkGwdscUZWE7plF2z2f9ddyc6zXaD4xdNcCz5hpXrOA==
sealed: g9ST8TCPXizHjLv5NB7PUc2nFiv7TzlNoEMLh7aZha/qq2yKEDqalCAqL4z0qxrG5YgItMTbpUq2qGTAAIPeiHv5GXeY3zwMAz9TimTVdf4=
proofs: AAAAgAfNvM3oI6ao0bHyQniQbShw604IR5pKv7B72MEFrbt3C7et2m0j3P5oDy32Er9+Th6pKcVSP/ujVjzNBVaGE+YECf7snGdIfqO4cJDVsiSw0GYyfkLmfwfB9aAL1Gi7qAKsk2//z/OIP0JGe8MToAgIQ9gwg1VBGo74R4GJ6QgSAAAAgAhWwfUYL3bR3G/i/iXo23OjZ4XoWEKrucOUMhdj/7bSAUE+3bqgWM+cPFgOqQByLZq1gCnpooz3iAjS+6RZ7iIOSbDBIcf4gcij2ABOMOOeUzMxVnACtePK3A7EWm8N0QrvYvmc9UeNmom7snfTIF4MyrMd9dFzHhU0CADkcmHJAAAAgAVeKgUQj3h6VekA2nFTOtgag/8nE5LbADf+Z1XAIBLWBuAfVtMJ3KzNrXnkHMBGgOXNoIZX9bUGkRXBNFEf9RQAi2lmpt1PDIMmRyF8J9COCskMYryhpNRGGXMucRAjiAJe8ntHqFKcxTy7jnBWnkV3MX+ueWf6Lh33wfjjKrAG
sig: AUrd3Ugyz9gWpVN+POx2XVmJsq+ufjNpidJ0eG2Je9EEQNXqUZPFj9cBlct9YBcEh++XLb1YPC10aKkOOT8PDA==
---
entry: 41
seat: insurgent
do: mix
prev: kCnFFSqAnStVVhxCK3kAlieiyq4xV7z0iXtuOVX+zeY=
tokens: CP3mx5CXFhWJu9PF7YWFu+k1W0Hr8AaxPpW8irgYZCyweebdJ3geJUqySmRQ0y8znGrGDmzt8Sf2CEKEwCR2Kuwi/pl96/6ZHdOntew7O8gKvopISRqeti+zKm0a4TZoBLRthOkNMzkQQPbCLRbJJdUJqf8I7wTDyJM/guuuXQfi0bqRcdrTIblhwRN9mPYIGGyvWALmEcdwBY0G+wVQN4weDiqxS5YZkDd0+QxUAYlAyAE2jCfZBl0MgRvPkRMYiAlx5kQl7FsvG+ZBN57cJ/adondWzI4CEqt0rJzXIRMWuZsss9qsaFslILGa1tNVQMJwZuAf+nIgSOzqUzRbPw==
sealed: e3c/DrUA3P0xR9bPROd9Ip58ybwo+5sIuMgyabYFT53m9MYZaD8LZOHigNClfT1fPCL/B+DGQcuPbXRUOpGDn0ZoVEX+Esp3fsi/Qo3lolw=
proofs: AAACAA1q/CHreSTC0eYf5YY9sxAbGehZIv163HltTqN710opCKCuuQmNiaLJOCxuIBsbFPhKhsMLzsZOaG2moDWEnjQGKr0yGz/uxf4oDEMut8LBHQibJRrgI+dimJ00xwKZrAXv/91SNq+vwq7/NWP4qWZNkaazyoJchYK5U7LAHgwxCeMjAuKzi8Bc6QwvrcFb7VGBTraEJw8XGNtPpK3XTLsEjbucT5PqsZCRxZz05C4lwGYEa6MnWlW+IyRej4Ey/wit41oVARXQmAMSbDrmJDgHtnW5DJXlOS3YXKOTinJ1C1TWU8/3NLl9ZIyCHPi7DwBBoRm/7xmK6ibhYMcq+soBJo8Wnbb6oaaZ+lr2i7spfrIO3PeuwC1EaQQ/Gt/VqAK7swQvBmUMrQDdg4u1shE9LfJlbolBAiNbi3/I03lgBPgOfLLNhtirKDMU3JNCS6ri5rcz96YYwc7twv5hTw8ECsoqBW72POJdKMTyEwX281mOyB2BQTUoh2DpZaZZtwExNUvUQC8qv1a8yAU1hldMKD2KbIlzhdwXuCuUbaNWCVp9w4WYY69U5uv+2caXMSEB98zCj0uaKZePrg5OJ54ACVEhr8J+EmHYXBD4IQ07QbxJY34wPw4GBb1VanhUWwGTMs0+g5ccRcXHX4ARK4uKzUQwEDbse5y4pWpFCalS
sig: z0Hp5raCwJk531sh/DaFCTGGk32HGnKoyYwRUiWcvRWSrT9rO+/gCObZtSNE+AHMfzkUazr9ZIZbaxXlflpbAg==
---
entry: 42
seat: insurgent
do: discard t328=shia
prev: nKTvq+Wji5OaW5ihFMV8ZrHM3N1jMHTYhd6YxCZ81YE=
proofs: AAAAIJFkMIkpxomdPcGKOd39UO2eqUSROEVbkLKbS7nYRzQO
sig: nePhLIVWLWODJyFPGV1LZwCq++YwvObaKvmkeJWVvcXQze21RBQjI01FAhQiEao5EPcIaILsS9WkJc4tHGr5BA==
---
entry: 43
seat: insurgent
do: play t327=mountain-trails
prev: NlsmbrVeN7Sy+33GPM7W6RV9OZamhBQZBWPlFqg5ubo=
proofs: AAAAIFTjiA2SPJGhjb5SbkmJwJ1NRLH2tE4sc3k0xNB4wBYB
sig: A1xHx7tm79shZ+xkN8xXeO/TGPskF/ltYfJgxQaYgnBw1P4SYd4p2Q6zMk4RhpqFyfDhYpghyMdFQmEcK/ECCQ==
---
entry: 44
seat: insurgent
do: move t310 t311 along gardez ghazni
prev: kxcxWmLK13R2PKACqdZdNWhJDy8f1upKhd3HhWQxwws=
proofs: AAAA4AtHGXuiJyiuCs0snpC57Gf+4D13TpjxeqpPT0b2fjVAAvoKu3oeWeclRIGANitCEi2UQHXjw8T7G4+vhBJc0nAJEflDNy5y87wXb8tpy8lhWR0TEy8bmQ9mLO7KuurPJgjEw4QJM/m9NAtk0sOo/SUQ7UzqEjpZIyu0Jqf54VyFDZBgEooCtE0yNCgnCFF+DZuGKA+z0v+DHZ4pTM6UquAHSPwjSlWvoYl2zf0cG0pk26h0e6VnbpP/gVW6kkZ36A30lHQQU6bTs5exGlvc5lDKJ9a8lc9YXcn8o+Hu578M
sig: 5yJp4cukgWtFhibrfErhJ5rrKNjVNkPdkmqV6oDcJ12Ivjp0eoV+NJ9UhHW4KXnZf53va0aKLxKWFSHVs0yXDA==
---
entry: 45
seat: insurgent
do: move t304 along bamyan ghazni
prev: MzYlpksnvtL+leiW5+pPdMkCM16VkCxpAheAwKaF/78=
sig: 5fcz0EY80YFzGuf8vXZpB15guito0IOdjNqVyGBKxA7n1RFnileoY2djxqdhcUKkLvkj1ZFZGZpXN8HWkc3dCQ==
---
entry: 46
seat: insurgent
do: end
prev: CZDU/Iose2PJNFYbz1pPvx0TkN4V+o6MoJeugxwxv7c=
tokens: mLlufMFSnZFyA7gRbHLL1+A0zpG944M6zbkCOXhF3ScuHSVOD17BE8pOpaXr8A1ENZc+WVhGdkYxL/2++5ggfuQ8h32j6Y6Tf7GMRidTYDUcdeKqQ/LFNrdGgVWPrwwU
sealed: QM4r1LyTge7WbHYGQX7bDRm0TOgwvju8n8pNfg8L2byidbcOUkV0E7dSodGFf4X7Nw+VYIUtlR7kU5KMyX+KwCRggyXuw535587Y
proofs: AAAAwAml/wn8ZZzb+hhyEpIswY6wUvcR0Zi1jvYDOASImDEeCkL0YcEfZ3cT3lzDa4d9V1XeDWFEFGFZaalQYQ7zRxwLwWwqAdY0JCWk8UpyH2BQwkUEspTEni5RO6sO/cx04A/HaHcq85GOXEbKoj6cH7FB+PgjpfryvUbO9udnut21C2vqAUi9ul6+yzNpnAeFkY3s/E4C+EAFgGpL9x0ILdQFGloNtu1eu48U6k5aZIrWlqYKtHVtfrUycVU8ztQ33A==
sig: DPj3zLcABT3H3RLNgObwwwPSxmGVXEpDcSTqSTnks4CoW0OtND2Pq3x/gcUDHuNUtOc8ycboNZf5/rFDH437AQ==
---
entry: 47
seat: insurgent
do: remove
prev: bXBuuIrMe7y1wExkIT38IIPUT6azD0AIQ1SXrhQ+vQA=
proofs: AAAAgAJyGjD6IZmOplONIQJ4u3lcrytP1dyPeXOSJqvMjBxFAUP5LfocZP1wSgJjIKZlegaWPNT1N/syE1R0x3ux6ikJdzzpLFZtD+iZW6bYJI7utZVOceeo6A+SQDliy4hf5QK1I7zlUQ8FzfUOsb+bOYJzStvLZ1sOARAyFA2prpn5
sig: EdGWgJcaPZLCgt6J+O2jfJ8bS4JkivdzqfOOGt6pilIH/UX8Q5eSCQtzylIIBELnIC+eQAyyDHPdE06fSr/1Bw==
---
entry: 48
seat: insurgent
do: commit t332=lashkar/mobilized with t324=lashkar
prev: M0ctBaaEt4pJLnFSR+8NpL4UVmuCVUqLDJpyhmGt1Nc=
proofs: AAAAIJTp0wMt2Sq2MQUZ/RNoiY3gJK57wzgEc2HFOiEhOOYL
sig: WmYlaSXfGcP4BlRjrIT/mcMKpkR99B/uQ76qUF+K+KSbxCyfJaMcgZVUl7IfASOIy4tFI/xIn6pc9ftJGH/dAA==
---
entry: 49
seat: soviet
do: commit t243=infantry/mobilized with t253=infantry
prev: GRFIgC5YNaFDImzP9L7oEHDUTeUEMyuf7/PnQ+5Y7YY=
proofs: AAAAIJAv5n2LDttUOHiu+C6nAN/gSzupaDoZgCyBquKxiJkOAAAAINXgt2r9p62dP1qkUAGJf1LCt0aIzdIqgTRVqiAHmZIO
sig: HHRAItbOh1ANA7IOLOmcut9TKNZgfMFAp+RG5p36tY3YgyWO0viyFXJZZBbi2Cs65MKmehZkBRZstR8Wb3a8CQ==
---
entry: 50
seat: insurgent
do: commit t334=lashkar/mobilized with t329=lashkar
prev: qPEQ17dn+35CGsKD/T+inhNCshGJ1wvZ1yA7vdYSXPw=
proofs: AAAAIPbaoYWMSNrRDpzQ7MIvGZ2QozcEf9Z0UYqgZhG3pMcG
sig: MjsyFTvd0S7B8QYaO6PUPVGEwyIBp3oRtKCxxstqC7WWe5kh++3Mlrz5WzMp30AffIF1qeJwrX57RahTyYgDDg==
---
closing: reveal
secret: 0j41/yKtRCr4k2BWFEfBywzD4hWx2m5DPljGhZJwLNA=
seat: soviet
game: kEucmHGS6WZ5CbHbVeq9k8rBc4Aeyr8Yx+rE039F830=
after: 50
date: "2026-03-01T18:05:00Z"
seating: MUXb0HxzCDjD9jIgXIN1vQxVT3JuFmeZe+/BcMwCrIs=
sig: nsocFgkMGVCxH4koR6mOq9EIqK2mZzKzN3ORdEVEIXiljDz1fEbhpMlHu/d5BMVt/c00OqjiUUYE0FmiG+s9Ag==
---
closing: reveal
secret: AMXiNznCbJpr6DcZTgqgtydP7VeFuTe/BlQ4YY/9pDs=
seat: insurgent
game: kEucmHGS6WZ5CbHbVeq9k8rBc4Aeyr8Yx+rE039F830=
after: 50
date: "2026-03-01T18:05:00Z"
seating: MUXb0HxzCDjD9jIgXIN1vQxVT3JuFmeZe+/BcMwCrIs=
sig: F5OxkpV4vVB7IUTpmB0LZvfGcp21zbihCt6dQev8Zu7cElkL291x/+T4ExfcJu8yAVL+/3LF51FItK2neZLmCg==
