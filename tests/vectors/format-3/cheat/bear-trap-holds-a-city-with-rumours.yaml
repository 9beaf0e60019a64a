---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: aNC2ghm/utz32eEXkc2G3pOXXQEDFo4ZTZZxbp3h9yg=
salt: TgslwIUIzLzfkIPZzUs2CIeT1yj1T/yIHWYZ4UAdQGM=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: LbaQB+hazDI1T/5KeDbCjy9HDMIAfGIP5rkcQfAoEZ80tbIqtZvjWJzskPKN/CMNx9uSvDfz1ZwaHDizDTbgBQ==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: jSMA7zeAV6+/04v/s8eU/Enkx3RDIGfN51WqX4MwUXA=
salt: btgszdSfCgIpsYknVg/c0oV607MlrHnh/iuG+8OSkEU=
joins: 1Le0awiLxYwODy1bWmV7HSa8BsaEuwWu3P8sQF2k9IY=
sig: CITYXfsX/rlWIRonZNA0hg5FMCrBV6v22CvjiV/WqXL5qDbCvFuxSaowOmPWldZiGAofhuAwwZEy7fmE4XBYCg==
---
entry: 3
seat: insurgent
do: muster
prev: YBqutcfZN+G9gxUcMxd/MdtQjS5TbdWHRcEXK8f9mv0=
tokens: IlhOFpYcOJxvm4CGWE+jXsZ/3ZfYH4XBy9soZWemakk0IAZPKj7VlFCT/sw0jc4308LhoXyyz5pwp1FtNr+XSoQNS0ReVozD/yzxzRfQr7YVMQZBsYicJnRR51vCt2EcRsJd+zkHa/qgqnyp0T7X1bavJjzAl9HVAa9H6SyZRkeAqkbKP/4lmXbPaS3EQa93lWAWhIOkkWv9lZOjoJtlZa65JTfsCxdjri69nQ6mJkPUZFKFeGlM3q5Q66yfSqN6rqsT/jZ9LmOb8pcsmH7+oVo07BNCf05DHyKAuWTCmiwmmo/sxmW+mg9zsyH8LLPI2OBuGKKrqnYNtt595NkxdKa2noSTT5igfaUQb6LLi71sZ5Ye7POGYS7OypIuIQFIwmy/A7eOT9ZYuBVXwmzDKmQpTp86jy/k4RQsZk8urhKIofoAqyc19Jo/TBezSWcxNZCRVYV0ihEjrMKa0hepUyozJ4H2qI7b3uPf5BYtJYn3xl6muj60yF/zLzkUUfwOOvzftz87YS/gx7ViDiVu6iJWEKjFEmWenXvZtQGefH0Q4LB77+yfGiUFVZFR3Ncsr9LfNHysvCKs4wGYXAT1Fw==
sealed: 0Vcn2zG1c0bSElUb+UfI3M5RfDPyMivrv+adCXx9zehz9QSdWfHCAniLM6uJNBiuOHN28WAf+sQQqC2+RpQyzN84dAkbIxP5aQfF3jlnBX2iQqcyLaA=
proofs: AAACAAsVxmSY+8mN59v0TK7s5cNoZ3rcjWwf2gnNPysEuqqtBnm9Tuk7oaORHnBCDneZq91pSmhGsWnGmltpaUpmu8MLUD1EHysX/Vi5Rv+NBVVP3XGpMoWudPRhwQ8VaaojRQxjdQXfwr6Cn4U9LL+W2pmY9xSm8Y/WkigcFK5dJp3mBbD8d278F2f59mniH2wo+JkFxKJjgr3Ub71f0a8IYLAJWFn749Fg6z92PevMO8jE7Nm3N7eiuIsRCA8Sckv6qgSzXbAzXTCbQ45JNB7IZr2t4p+vUBQ++DyHE0zR/oSGBTPMj0OEnATfe742pXElGC7p5fUDn/GAsx6q4G1NjhoKtyicLwHaCjthJ3jjBGMutYFQFf9d4olNNo58h2QPjAyYVR3mjaWubrN0vGTu5rV9OnDFP28Bg60k6ayptk0rBnUSLJzP1UiVkySptFohQxVklsUFlTb+nf+1eErGRosE8IhXLB3SG3ky0U933v9tdYuzj4H/9ee5gqXiBQdcsgtrRyRkuJnTfDXQWmWmOpQEBQCJwMmvYD6cl4PQlWaHARJ0kXcywkpv9LKmX4PIhRdFYyyopsqUuKk1BGeRnBANxB3SOtvlcnbeLy7vzJQNoZT/jWmFGRX4CTrHfwKewQ4Tnk3H/+8lgi4+IfchRjaCgAOCs7QJDlzUVBoTJgq2AAAAwAzJMYPJGk0Dr/Lcq6ymWoKNNrgQakXmmrtIhqFEBA9ZDUtQ3KAF5P1zkoeDGe7r47TpPrA1DrRjMoZ6yRvCHgIC4vM0yXmitmCzS2JZE3s6ncJDRbPMK1F9t+CLkEON5QodpMXoBaapZSvtnYaSFT/2tmMX5aZ+2r4+kdZrzMM7BWVU7++oUBptjBcgzsjYArW5vOxydChNAT3nuwt6LEEEoUgES5Z1hTBXUJhnMeQWi09gI2F0mEsCdjTZ7SbbXgAAAMALQ8ZYoKu2UoeZTXhmY3TCcq/jqSrik72njWldt8cljQb+PnT3MBr9TZTQH1zudsT7m0djP7HrV91y8ZWVCXbXAABRLUJB9zR892hVIp23AREcaZ5vc/rT8K/+ubURL28CaElGn3WhjUV1sIJxN6Tdu8XaoIoDSDv3LbsI+fIkOwPaamzurk1k2facpCA+AOZnN9ijF1lAb3FbupkjyWVCC4P+5v8PpFgArfysF/3OTUREj5VPQm/+yKmKWpiQMnA=
lock: cJ8V7Wbsiekvx/BfhQ8hLOb1tcogZha+mXAC15Dh7xE=
sig: m9H9VILaMaUSu0ZxNxzJPj9E4AHgH37G4dT9X2T57dJ9xS6ltiNFPkrBie4h7g/ABY8Ch68RHrl0dMvUIym/DA==
---
entry: 4
seat: insurgent
do: shuffle t104 t107
prev: BBWhhYWbVs2yt7CTmQBvYUVNKzxsksBeczQQPvJVEiM=
tokens: Tk5yLk+1CWaeAUr/4Z0U2b8AAhEHPoyTmsDrV32f2n+6nCWkAr4EcN1XdMw7i5j7uk1piL90Wf9nLZvtfYKPLVxN1BjrvV6dD1565u0t5CkQfM92XJEkC/f/1tVSmYlqas7SlQEnOoZFNBwlOiYceXQmwdoObZZoDizy5gvcS34C5ykNjskDe5rIkxCCvlAUzBOtOjfdQ5nLgDg7OOYaX6hikthPE39L0APnTr+K+uuwLJgaZGZyMnVXN35NOxVTkmHJ6bOXiH4YbLi6+LSHmvvE3IPrjlPEklq6OX45Kx1wnmE1DrywAqDzLxTxCDVp+ackTzSdXLbJMVCFsGdnACKW5JBgH5UYBd8dkl2r/KpH7vEWyikdP9T1xqQRbYVUYJSg8maKnSkh/JUWfTlZzn4taggbKF2Zz7s2dzS9IidiA0TwbW1Y0sjAd4x2cY6o8ALcebnc8iztI2RvOcv1NWZJqIBvGROjO5XCKgvcRdpCEK2H3XgQGolrJhUa7N4SrgZg+om8VqoBSoA70Qw9/2xmT7KgX09UUICPbIyG0ARUIJAJfz8iw/DfClGRXYujOu8/P5mZAjFBAQjpcbWADw==
sealed: 79zwDDHwlPYTyTOQf0SQaDr4kT6fjxanVWuYBlD2MOlYofRXMdQK38hxpvK2woXWuRLCNMR1/kK9qWG2r19jX9VB+qXOUSvEc+AmDm3K7vl4qvaxZXE=
proofs: AAADgAgc9wTcZFg9pN22VMJxeAsBGjiu3EdsG1J9Mts1u0oKD2Ki8VVSO0O2Zx031Z8sZ0EAKlpr1Wqw07tJr9DGDWoKzd3wBK3xb/9TMi9XGkITPOgdQpcomfSBDQtRNNzvng8v7F7rIYULUjPJlOXgfgJP4U2g+lDjJnIXlCCCmQfqDu039HR7aflTN3vqpb50vE8e1RYNn5muCm9rZwNf0IQP2MahngC6cv1txZZxfW1+W69A/5ojDVVMcyUGL3hgUAy6ZUf84cxtHvAPZk0zv8HV5jYo22SfBxq2PVqiCmDMCVBrrm4zPxiDVlFhmrjR8AcIKwNGqIFdjodMp/pf6NgHN+xnS+dzHWGVxZ1ZljM6X0V7UujZxb9zsZmIfpTSMgfCT/wGR6/0mjEkSOBYwWBC3JKHgli9dllmcxpImUaVCweAp4geaAi3Mvh1eNxZaDu+nKf7RRjteRr1XmZivSsOxLvBXQ+WU6gPaLv1AJMAfEnFnvtacSjsAsx96bwgLg9pnGUGuZ/o/Nid5Cg8IPewQdT2dWlG6wn17lseRrL5CI+Mm5+2P3PpFSzH8ocFY6c1kvqUvAaf/vDe9THs8e4FSk8G8x13gnyBA5upm5sLuRVLeuoNmr2Z/QmkLe2U9QABgG/qEPfL4WBsltMP506lC+38EBMmt1+af0yx2EyACElya5/5Ohk47XrUiM84v/YhEbiPnk/OFzwIH80TaZQNzDnpuVmYRKMrwKnlbWY0y4M7cmIYANuat/t3SZ2C+we30Z60uoB1Sh5E/YXFVILUYs3hf3+2MosKQOXG3vSuAV59l0xoTuqXcJoEnk2ZsX4trMeUd3m8tOxHpTj4fUMGfIqhhz8j0SDTXA4n4SXA5wJlZNkz8AqluP8sz7Z1qgA+UNs2/J4FNbg574aFQAcGKRxEJwKiJFjN/K/xw1ttD8ssGYbs3+3F9zlUAatMyFaU6IjWQkIZvGPHa/Gaj04HLFTRqzht1HknFdquE1dWW6BO46+PYOr2RpB748gtnwj6cViptTLBmmtrP0trTV9fJ05f4PaM2jFWpgM7teKJCpkSwiaqZU6k85dIRmcObiCGi6klzg8WBFG9P1L0/GoDOXbs1NZ5Ib48LCOOmdS9f5GQH4pe0EdLSu9H91thlQuS3ITi3s1s9ZMfsCOjfQTRyGQ+Aua70l6JhH9f2F7K
sig: UCTVpuqlXX4r8UhOen2U9wFl7n+MgJvd6x0GP57XU/tmC4yS8UAT4sswmTIZeNgrwrXDCMcQsp1TtnNqS9+nAw==
---
entry: 5
seat: soviet
do: deal
prev: lereyHIVcO+FkbJ44GGwVorzW4UjQrpsV18n/KLUUJE=
cut: KED0xS/P6arSX9RT9NXCEdamdTFgZacGvfrBHLn+umQ=
tokens: VN1FECk1sfwFx/oCKcvYJjwwBL0I67DZnbAQR/uUClgAyYMd0ws91px4q7RWFU+iiiir6XZ22F8aOM4eIHAIPLIOwzN8Wkg8pdNC/dfQsxHL6H/r+XK9168RxY2vC+xnHGZExSrQG+QPqfCxJLLHMGwPE9nWWeVfefj+v8geH3S49TDyWVrJzYaH3UDK4wqPl7R6vH3laCI9J+r7AmRfciQ/Zm+HCfhdyZFJtSGd1zuqPBF+AtFaI3oq0FBwrecs
sealed: STb/tW5jnC+SCkBO9eqitjt9b6h2MxvCYxlj8Fdz9PTwMhh6xQY9GN9M32L8sxmDOwO4qHXOFMHqXkxB00vtwKoWFPk618xJkc2Zngd0
proofs: AAAAgAQqkxuTZBXcWh4IxMT2nsKmR0+x8MrsQ1zTpWo4m+9WDTf8qwjSAk4SyMGHvWNKMuSg/2ZPyZLDsx6CdCOvoo0GhGf/amHTGHZ1CvmB21+YSzZ1m8s9GeRlEzO9i/eeXwes9dsriJy77tIAcw6Zn60ShVsxBHfcqKu8Z03MjklQAAABAAdNSYa3bdFpmaC+wK8SSA7SKY/ic3SBUVsbwr2dAZwYBSBO1BRczLTKfIlwfI3k3qkGnJaeKAxfApNg7vYGbx8Gj8NIQ6ml7U+qNdL6mw56IcygKDFWRXI+StT4NcHyVQSLS+Rx+Fn64fW2EtlCJKx3KlW566jyKuDx2UYhLMLSD4h6bie67W+xDdUji8+TvN591HpnNL+PdM6tgfGCg+cKYSj2bHW3XF18CvZF725vwLdSbc85J9V4ozc0H/PNRAPK4Hko907jiohqPOlXouz7sqdspr+ROS1rF/5aA8tTDOQz6imQomzyFeI2Z47xME/Iyc/KdlAPg2AzmT7e290=
lock: gpRA/+LGCuPOkacLpdQXKJHqsT2uUVx0gMHQ2WwaXrQ=
sig: ADH1+oTLpz8cQa9A5GVHDqF0miF6mgCtOTR6bOYhrKdPCEA7AIdKgqWOOmLafmaSb+VF7iCeQj4natOorCY4Bw==
---
entry: 6
seat: soviet
do: muster
prev: zPJCGLsKVRz6oUNZ4HLYx0FzV/lP8VH2kCeIZKpzNrw=
tokens: 7C7gLJ7WISpVoVWO4ChjJFlAWrQZ7Q5PG9yKm7EWPFXoFdAEgpKxCycuyiP0OG+lwjusfFk4Boow/xKM3HgVE34iCd/dYuw84Sx7ccV5pckhmUmmEiuAu/uOgGR8G/A5Pkm0vScLtGGIjMFtcpslSSiv4W7ox8x0RAUOGv3WfVHwGPRENiOXmQUk8IDQy7UkR7YqNG1pDMCXCOSrNkJxSPSWsg9EmlBfoUmmAzIGxfm0+azhMgfYta9CokZm56RELusyyVVOJC53lfTpHrpZse7uCiv6iIRbCZc97b8/gx9wkfnBihmxZL5DmrIzacPqq/PRrPJ6WgC2dssjGCzPXg==
sealed: uUfmwHzOiXvJpNEYIGh32J/EuoS8JL8h1scFPgEM/01KGbv3IFcuY3oLUbouRRAtALACx7qW/hYxSr/Cp+HOYjT3RY53jtWLfgjWEzx7Y88=
proofs: AAACAAomCjvMuBJD3zJLhaehO8iyFPmtruGAugs7AvU1fM3KD9cAhl1tyABYnUpSZA5zcX7qjmZwhcOGaBp0w+va/KkClS0oJsg/aBU4USN1Cia5MWvyK4k+vHokzLMsVAK9jAu4hbIFzPI9mvUD1PJqP7gK4hzc1IPA+R1jehihEwdEAXI9aQu7oMIW9ooTNTOva6h/cROKGIoqcXWgGdoOxgMKruFK00VEn2ymUOfbptz2ntnZH5Hp34gsbfDo6cqgYQQf2NahcOWRufnY+NLPKCgTwGyH1XCaC4FEpwoexFAUDJsB6AZw5w1p53p1crZsHExHrdwraqRWc49VCg3STfMGcce6MAr6cHm7qL6vqwwqaVRe5cQjtAgQDgnLjUNN7wr25PGwxlUHNgYZxRxWj+uo+6zRz68h1AnhR/clRUFZAB5U1qh/8jzkDQ8bg0SWtBNnjESMHIddEVWHNdHeBDYHa0CCraxmYFPAmOD2cRpOY8iWvEZFoSV1GssUoA7n9wKMj5wvbCmVsf39bxFfnM6pqFwHx9/VCL17iHyqmOY0C6VGNCKWglzdkYuteHvcti10lHjKpXzFio6sV+eUJGwDrGvLYrx+smFM5/+uLzZDRX7bhuvK0+dBwHVw9sH75AkXJssiMv/AijiK9yyNL/BQSAsYlFnRJTlbeRZNJuDx
sig: o3pAak6ucwioqEjsCslZTqGnqqUlWKZEbpPoeWn1XoArUhhnkw77XqcjuO7ucIXaQDtdq0Ib3bsapCFqVWhwBA==
---
entry: 7
seat: soviet
do: shuffle t136 t138
prev: p14x1HNTZGK37RXAmq5VxH5IaDt/DLBAZSWzukgwT0w=
tokens: xgNedK83Y1L13ENEKRxsxrVP7wAmNnLSAivpvr7N4nh+j52obcBSh6mGKsyzVGdF0HexCWW9twP30V6Rvy3DHqxtjHnGGttQiEddSNX5ImH2Sc32BPZCKz1GeMeLFr5/LGYjeg2/S39OaR2N5tgYeBx2pp6USUU2VPHfNAWDKWKi3M7hebizHyALQn2HNhly8hV2MPtu0zQ2PJqqmXwOHiKWyvlwfHHUGBpzG/pBBqqn0wwarRjJEeT9PaldiEI+3FKSrqCSsN7Mn6VQc/uNWjWKNK3sWvgNEW3MFyKiZnyUjhhQCQ8Pe6U7Z9Z7wYlooE/MPLGKXOjFflUpiAfDAjA8QUiB250XmKT3HQFSQ9UN5kQMX2LgcbN+r7rdbNI4uiskmPz6TKUBfHXUEBtxtHq6AoVkaB0sV5A6/myj3lS258UO8MKLtAQJXYV2OTc0xnRYZDmVvX7+Efju78TrRCxljlA2+SDJWA8BH5VVXPtGhNU0kCysmJl+uC+partwGGss7Uybt4Gsl11l5zyGUp/BrVNslHVRO6UKfxP9pHgWwwyOsTophJF69Y7volx/zVruBVej5jJQAv+vLVSJPQ==
sealed: kmtCd5Qg5KQluUAq0m4qNWHriH3dI9gz+oMcPV3hrWB7b4vm8YjdQQlzUHuBZf9ZFKZ+iGfv0e0Akr196hqWPIGhK8615Ve0D1D7NYRsRgHwP7EsU/E=
proofs: AAADgAL1ldJFRU27l5Vj46f4krkaObEZyhIVeAn9PExK/A0zC9+ByHXEcL7lQUwbiaaYWF0T6naLRC8Vw8L4UDbK/RAOrIxURXDnhWdupg/ihyvMfg0qNCZk5TM/vbGoJFl48gdIObsitW2yTSlLcEe6PWUBE856NX2X7p4pL2h1i2BhCGvBxAIwAS4yJUdurORSJn5Zw0Kk0YtjGnivYcZOwYwOm4GAKo15JP6go3gxj6YZAQ4NmrrZixPuUXy49nKLEQLsdBREcMXM3a7RdvYjOh3MBXFBbv0KH5xMNgKw1OrDDShfFX2TLNo3xGyMNBgHbKMXisp5r7/8G40pMLOyWmcLC/9u2SVvcwCtHbVxv+4h59pqkAhgxqzoyzoOMm7NhwQijKACYmKoYyCVd2+fp/KLTS8G/BRUelGDhulUQWiyDSImgMYAVR5smVy1523rroS+ofMdU4xnOYeEATk7cMoJnvDqLlUWH0MsemUcjl8141v4zVkQ1nozoEUxtfn8TgWE4uR9WghRjZyo32+vHMxQvLcZ5ObsQDxxaWAY5bxFDlz7AmQ+cqoiXnddma4yD4SOPJNPJfGDSO73Dq0R70MDH70zqvCBfzJ2H1/QIq2LmMoodlmbDPMiz8QIi79aLgfmkAvWO040p8SaOK4G5S/VFdqYc6rF7Vae/421dgIrDGS6t89iQec6Lem9YOrG0gAH/Yf8rggj0ESSHeLRV38DYYeRm71QwBey4AIxMRgoHrqWQvQwuVfk7QpMy926bAnSiier3QYtSnUQVHpffnvC+q+uirmh12KWFRYYp8I1Ao8b6QJpVMwkSNc6VL1hnEceRuuu+ix2ex8j6j4UVK4BO1vSeNYuJnSLKR8r8+vM+WkxTr7fZtFIDiicOBbRZAUJdkjAYiIWYgIORHnitjthXvnASBVFo2b+POqvcpF1DySFHzDqzVIZ0icaUPKkyZFAevOjNIgWVokAgjgLXIIIgxR1fAGiFe0kEmzUMCgA2JLWPQzVQsN7Wx4FOjCN8QVuFklQpu5UTkf/X3NzRPenmi0aMYu/yUfnkZz20AJDBek2y4G2nWeGvQPTsNcuZlxG/PE68bDhxBh/AWYfoPMF1ppL/uCW/odQsUtUElaIT2rZjXUscDPmC3noFqjNXQYAEkEs18GSPSWDWXiblydWr+4CHD/zcRYxCIFco37s
sig: LnMKPxXDWqIon2YZQ/AAcR2jiIQk6LWSaKjZpHYpAEuJPGK//VpsfdlCftq1Bb9ngyguDnu+q047nw5WXWdaBQ==
---
entry: 8
seat: insurgent
do: deal
prev: 57Wsl+yAueLgmDFqEjo3qjAtCErIAqrzTl9Zz20VSYo=
cut: zsdVFVNmDNGTC7Coip9LlH9ApAHJRAhvQPpO5VolEYg=
sig: ZJs1Ga5M3l+Hqfb3DTAokmyr9tqTH0fX0oUOyLm+FCo2Yu4m3GP+t4BHf+LBIJbbxlukItmxJTW1brUr/aWOBQ==
---
entry: 9
seat: insurgent
do: mulligan t116=cia-intervention
prev: ZVSo/TXrGURE+l38vORsY8ofi6n5Zc/VJjSL6LrJDwY=
proofs: AAAAIJAFTpMabyC+CSxKV3MyJaiXO++djKbHGXXx0wbqfl8G
sig: vFsAxHzWYCZDBIsJgfz/pWXNx5Hp79YClMfhfhWuc28u/rhMx7g5gJC95vjtlVnWkitlf5A+okhaeotHuC9cDA==
---
entry: 10
seat: soviet
do: deal
prev: ekwPF0NChX0SvU0jV+jHWLWri2qDR40ESTux1ybWk3w=
cut: BD+J6l8FYN0eMItr8NKnHtmpEmsZT2WE6eJl4KfrkRs=
sig: 5dmXDWpspOF5oH1VGjgqzUSVRbN6u+69BeMRIC+ubYYF5X68fPCXj+oGHxTDvak/c0++B2HIY+RShBZhENsPCg==
---
entry: 11
seat: soviet
do: mulligan t150=khad
prev: Xcb/OpcAXg0ILak/1rvhj25AiPSgm3vuJTv0XjS/RKI=
proofs: AAAAIBuQ2qZte8LA572D0vQ9b7QUQhcQDzjkUnK+EV1SIroK
sig: /OPcWVHGuKma1MxFfbN971u+hlgDghEFHoMIuwrAgdqd5yz7eqXJkhIM0y1w0W1Xf2eZq1/djzWxMKq7ExE5AA==
---
entry: 12
seat: soviet
do: urgent
prev: JHCnPdHFCKzE+MtmIl0OMd6NXlcqfrZtKRit2YQcf68=
sig: I84pM/dJb8B9Qh6Mf0sNTtrJXFjWRA/ZGprrF7u0Jk521K0uXvnNU6fGaljOBjCygkFVWPIunRvZ9k9sKpVlDw==
---
entry: 13
seat: soviet
do: move t130 along kabul ghazni muqur qalat kandahar
prev: cQjhdqE8t4uidxWU2j8D8WfUDneUs/uES7JaVjoD118=
sig: 4gKmJdtIRlZRIb9hViGaqDadDPdzxU0P56RS14/s+xJ+uF9adxsDOyLOpahKuDe46Ht2jvDETm+krA24aRYeCw==
---
entry: 14
seat: soviet
do: end
prev: pS/6XLra1BxufY7wZvXZl9LzCkPkcjSYkM8yznVrfaA=
sig: 6KcNoEvkWP/cPUs+zqQOZzPUgDQ1j21NUUDMxHyMPDC8ryUittycrw0BO1U+0Kv7ZSx0hoGmuJvMvxbi/0UqBA==
---
entry: 15
seat: insurgent
do: deal
prev: A96Y3OWwDVct2seeZ6xK3v+EvjBXgzS7hVaPGJMYcdc=
cut: k+2fUqN8LQD882GrgAm8zfWeFskSpG+mgymdOyPNXeo=
tokens: TFcmjZyQwPt2y27g+FUvFLUquVM4s1i3LEtK5vBF6nwwXkOvn8fp4D5LcxhB7rjBrKYdZI/VqzrlO2h02pk1FdDzaRMVzNWejn8Jt4VMGBOER0ImZdwbfJAbAFs8ACgtIL9p/GrLvVCpMmREEJbWI8F4Cy/xVfenf3UCxnBc6FU=
sealed: miRqfzg6EenX5Db39aLioOV5JEEhwX27pLZARLA9xkAl0buGZX0aJX/sZeMX4hEQcN8ipmmbkvSsWDUQMPG+a6WDvjIpQCf9h/OjzA==
proofs: AAABAAX0fyoN3A6rTceNUwF/AT6RrfRy4CN/ep9sU/QvWSOnBDPRAMRfaO6W/ro/FOprJ2feBDnSQ5JiJbXZBtt548kJ/lzoN/70IGQZWAwb3r9dL+yqsjicZaILucf0Ju1vJQxIaYoAwPa8YzO3vEtD+5zGM4bURxDq7AI/NH4bqvkPDLs+HyNGEcCDmQbiFMvzcrdB8h3oJ6370ELvJPBUnl4DatvVnGjaBGCxbcJXp9YRiBbrE+ov3bcGUfAtWqCpJg5dytxCoV7n1HH5a2afgMGWitynTQLNKz2BhqCBe0HhDt3bGxr0oTXsjyAEnpN6aY+Sc43wqKNOh/WwMX0cKsQ=
sig: DjSwA00ur8itjwlISiZwN24HeCUwgYiEjDHcCb7q/wOkQrguxu54Us9Lj5pxu5ZpVnP+JTxfFsFVmWA6/wX6BA==
---
entry: 16
seat: insurgent
do: urgent
prev: 3+/TokVhHRvWPy0d+mHYn87uPyjeR6k8ntE3hqoHVhI=
sig: Y77l4zdxrwAVJGv3O0RBjx7RZfjff0uXYJnIq4O9FWsvJB6gXbAtkANuEna81qwjFZ87K9wEt8L3p0M5MJawBg==
---
entry: 17
seat: insurgent
do: move t113 along tarinkot kandahar
prev: kKgp3ZMesmAkrRPLQKNM75iMP1steXoCmUmz7MZqps4=
proofs: AAAAgAxhC2+djFFqDPgIroioy0c2PbPC7McLuVe7kMWv8MDfCZUGhtHM4ZA4NDNyuUy4NVTe5KthShU9I5BXcTlionoJJ6F4ruggFpMHeIWBC3s8F2eRkkSJFuv32ABN91yY9AtygO3QaM0cKdpUZIHOyWR9fEtHC48HlQAvYNyuk1v/
sig: sD6jNaBD8yGnGV7j1RGrEFYIjEaGPV4hy+ZxKtIA1MjTU5vVuGsUizolN1qffHshkJCbCdwqTag/Zg/AKggaDw==
---
entry: 18
seat: insurgent
do: vouch
prev: U1jvAg1A2JCH1h3b9ajNhv9cYFkonBK7PcFpz/e7Ya4=
proofs: AAAAQAgCNceXAL7NCpAVHZzC6Y+eUYWhMcQbPxLbdbqeOi6vCcct3tAPdhjlqftB1v/YKT8n/cj1vUqPVZi8TkZTkyU=
sig: nPoJjWwxbMUy3y8K1tCnTEXTOIHD9hDjZDMFdVECXRSEjVnFx3l6NVz6NDhxhR5AuXvQ0JVT1d2zBe4PjH6GAA==
