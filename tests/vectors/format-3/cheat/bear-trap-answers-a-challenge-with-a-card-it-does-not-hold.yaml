---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: x5j1UYtAntVvFN6GTQ8/1258B9e0VFE/N1jP8ruUoxw=
salt: Zl2A55S2JyI3RpH57vwkbRvWWSHLqyh5q1yJPawVJyE=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: diAR1FLIjtOOTMOPCfb2ZzuVZFO6yK7KhZs7f5eb4iRLcbHs6mNJdeTaniylsZU/tel4fkdSnEAhRG8iZ0EKDw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: qk1RnOBbURPYzc9nBMdDjPkz0tPxFidaGxkJsdh/kCM=
salt: afZY7eDbxbj44/0obZx6IHwRRtY8wCUvWsy+WQoyZkE=
joins: rfBcNfr5DuEWn9pfPoVMSw6/s6xiCUaUANWsKa7uin4=
sig: 4udYsp3+p+zRJCk4exU2iDZlMCI2OZShs7Hv5PZMQvCbLYUqk4XWMhlc4AgaVwVA5ca9z9kO03ft8Dkoj6DtAg==
---
entry: 3
seat: insurgent
do: muster
prev: J4WlqVrwLJX09LXb5pMMhdxpqk+b5wf1tG6TOmxeVLU=
tokens: hB5R3rapV/8QvlFfgj5fWa+2007RWiqc3YBCUWn5CwSO2wd3kZPAgUbyJIrtLRw2G/ybO4IArGDzPidJDQyEXH7gpcvrd/LjaOBCx3IapzYjKHN7ShfhDGvFXZa25rYzIKHDfqq8Smc+/gniZsDHb4ZS/GFayfGpGp8wpPdGZ2i6rG9h0bWUJrWA8xFBfpvOulZT0hz2mgxjc3dHScxgPMDKe6eXFVypANgyjueeQsH/zF4f4UriA0PWu4q/PBNm+nlgUXGuZgST2GDnML6bXXTSvuv/vWZfBzlcuoIWpQLEYfFF+w7R2oW+z2jj27jJQa62PoD616UEkDyMjB64SMpQfWMdi32/uGanDtuEZe1tQ01hM6/ikAc5d0jE0aV9So8M3ySjLUTfgx+TXKgqg3QlB8UP615gS+Yi0JoBEAn0aK0khOSUknMUT6vXAQnuS0RhDXVi/YKvSc85QRrLR3a9HTgfKjYrhI/P3cgEQc7cPjDbmo8E9D+C2w1T3EYChtHE8RKn9CIoCdIr+GDTRG1i+N9BaUCZ3k4H1Hj7SmWOtW4LoHwyJvKHBRbvxaJDEugk2EkSVrxgAqNKcpT8LQ==
sealed: sHr426twcgp+vME2qshoGJ2EdBKHHmxRQ2X1JQQ7rNa4UKNFNiFGf8AoV3SSDkJOmEBvYmBY94qtpfkgJqZ0CntgqdR+FVn3fqw+z+CZcDTREIpEqPc=
proofs: AAACAAtXBpmiwxM7jhYKLAmAQs3Yo7E1c3Dzs7kQA+8yLY01A8J+Lrrj2kApeQzygm3TcbYyO5ximukJcRB/x46KOygGgUi2DYEYOGZPnHdmzKgK4Ibs9aL0pPlhsuKpO+KJ1wCbvtRz1EeZ/5TKGDR+qpT2JO5xulKGDtE/WgN9tmsKClikzYn6dUcpVZFNfoid8yH4Hykh4+cD+D4UJOV1jFQMCCFDfCIpZLJuitrTimbyBkwxW62d/Zb4L18seL+fdQlW1kZUDhhi7p0sfIO3wKdEfzydFvpWW1iEHDQGdLGMC+MZdTjivSWlHIwAzfiN8pTIDRBLY1AqTsDTCS6isZ4Nq5rNOHtfKtP2Q+l9NTZAY55ffKwxa+W7IgNi1NymOwB6gRDDyElA+lNnN3YwXTL20iy9EjFNNwFiVhAgup2rB1/C9NjDh/iqjpW7cmr4E3TcsciASJBE67oXJGTVJDILSHt8DJHKu+JgwnPh7qHEZJPKV5FIfvaXgUer7869OwnZpVTHrZn9SP3/hR2zZPDJ16kTHSPzQPSwzn280EsADlRG782lO0RxBEYPVvs/nDZdtG8vy+wNN76+osgK1CYPzISFoPBytcX6nzG/Y/G06y+tpcNSGAPTwUTu0YNSBAYf5Jjplm1wbMuSTLjCxh5vPnaKFnySy/RnAdyFfgoWAAAAwAA5FgQh+Q1LvGct9CNT8FtgAdzwIz1hkHrVDIEIwkmcClizkdiNm1wbTQt6CxVGIJzyn2mZzy4/+jjnHRV2L7ABDJ8pNElzzwZBY7EEYe2oqp6NENOmx9DJbb/iuWQx8w0wK7YMHiI9eYrVx98jKYEbl+cE+bJDVDBZQ43gmGFDDe+kPOlB12KegH4F2UbAs/8Bx7MptfMyM8lVuK5WAM4OfpQQtvM1AWCEf9cEydN1YhwlQ14bEAwHHb76a9WYtAAAAMAKSwJB2EIP726nLJMjnGvlAQb/B8jx8n8e47MpsaiHaQtpfra3wEmdLEWxYJP2nmITKFz8+k6Tzfw1msQiQEzKC+KkL7dbOF75AbyUipHN/+Be8GVrMxZOpAS4zyTokU8Nb37YgIWkWmX9LrUbLk+fIWkrZr77wOiz4mbDgYHJWgA1xesEhPp7PcZ7Ir9QEKT3e3F9cgegREEvtdJigvuICgLXXcP2s7CBvRYUN+BbG993HfzcG9+5HD8AIPsuF0Y=
lock: DUu7sTAA9IIRQHTsOwFAi5k+iOvB2OFaNqW50ThfXjg=
sig: /g+oQn4RKYQPXWev1fEZKiJY1/4GVx88wRd9RWlI+02bHnUcFFx6NAfAMjHaTReWRXGRIxUduyFedJVKUdBDAA==
---
entry: 4
seat: insurgent
do: shuffle t103 t107
prev: 9Qq+REfsr9dEUYQJznwCf698Egq8QU9QAXSRy6PuIlE=
tokens: QqL0kedolNAeFN1WKG/yzbTqVWQ3bUm7i0LgbWSgSmS2frjDfwAKZAmDTbhKVbYZc5EeQSEaJIl2r/8xOxUzRez9Ih9Q9COle9PGOEhg0502wL7KHHz87gyVbGZrGOQYMMs+dpwCzGS84kryEX5mW2REgETaY77I+fTgeazS7RwUqBYrHeFReMs7P8VtlQvGel/bNXNQsIuCjxQ4+U1xA9a91UyzyWauCXXXRkEAqT9aoMF9Y1oFnG99jNFJk7pcuhjYAlo/C+I/8seeRGvD5M7uwRxsjKloU9DMGTH+VG7kmYdSYgamj80UUxHjMzFb/a1w+vtp9yrrkglMwTryMiCXE9mSFKB9AmirmvDT6XL/nXmcgpKUH5nuTbNCkKZldmO47koTaXvjmgTZb2HF43wJAySbnqEbFdE0HNt/vi00+d4puyqehikBDT8+Uj1/bsl+mCNMgKWgpTa0CeoDe1R3A6SXClQtwKoJIrn96Izz5YU9d0Yr9y4FbI4BfLdWwKf1yG6bHtYQbKzyrK/4WL2ughBTLXhMng3hDnAvLm7Gy9OoUUpRCCk4nno2lh6NnToNGaWwymfgJ+1dK1WAJw==
sealed: loO1J1+Oc+/lpvLGa2JUIyayBvZ/eN5lcigitvjgtXy4OlyoJ0Eei6asFSoAB4iI/da3HgCxMJHlvLsLkDME+Hwgz9gqurXo7STUgEDXLaTK2FpjnN0=
proofs: AAADgABKYyxJsCNcgXTYUhQbnJQaw+bnv5q6KOxnOH57IBspBpG4xvYPI7IKcyXUbmOHpM8VW+Lui9YMamWepV1aG7gERTTdW1icG38J5bs4MRxpyK1+0XkUefFnH1ds/iNK9Q9g5sE5LANGvYzFsXuA81Ufu9xbdjl7xJgYn007I+Y3AZrphYydl47DSFhnsgh1LHK8bIjfO1nfz9DBqEg8aNECwfvDjEGkcZ0QSwTJvfmHTfJRJ5sSMaaJhVCW7/AH/ge4tkYSKkdL23OJvMxy/Ha/Nw3BOFU+/34kZexHyAL/BAEvn9QQ8GnTcbbF7p4PtFMSBF/nZMlE82HBt9GNuhoE06OHlorwlpcNHEOchU+z/55myZQspWdedRCs4OZJGgLYv1H4VVfBkm1bkeqde9LwfiSENYtHfLWNZbimy/5qA81/v09fw6UA4lhoP69VV3a+Ryy9smG6p4fXSBEDsGICvTS+6Dnc1fU5Y9kHg1/raMOUl02EEdXei6TahVprNAnK8aIHvNNdwMgmFVmRXkVeKmTKFcWQEMTbY4xXnD9jCWRUSRhiUi3OL8XJx1iF0gIn06rIFb5p/YtKR36IXxoPNbI6cFPIpVNJDGTLPkgreQCc3uEU3iVGhVx7woXzvg7S/G8Y9Z2QZwLbxR57ah4o4UYB5vyE8tswTq1WbF4+BHXEWyausgsMJ6xiWR9dFlfy5DanIWftMX060LOpECQNg1bRN5deQ9sPNU4qEPRkxSisco5EOEyloFY1lhx4ZAu7O03vGpz0+3IIZ8eUdw3fuOsFEbkoGAxI0chtxIXaB90JAfHTQOmlQXFoT0DIsuqIfiqTqmGDs3YJcwWM27oI9i1kduooDxUsc9wF7XksGfVrmjsdLM8OmunEBQdfaAtDcQP6p3/LOznf9Hbm7JElJWhHJr+M+hDnfkxpclA8AXIYu+OmkhcGwAMVshWhUHNwoFK2yAza3BON52THZzwOIQZbDN+3l9JYwruFAV+7SgXqtOt8P7UE2vDfKgTtDAC2YmIdDHFgFz31wjf3uGFfMOJtGrG1NpzL67vS0EajAb3MMDkSUW6mdZl8w6+AzytzXzjmodMUjGCkvhzm5qEKSmKw4+Vzi7hdf8e2TZb9bDLagyM1siYsIGpl3uJjmQ9eKrThoZzLNQ+o+3uEHqP3XHvSOuvnbZMPnIesb9nZ
sig: ebH0tbQ6N9lgw7lclN2GDgDw7x9KYdC4z/w7EFh87TvAWnbb85chOMauRY9KlGxg33+oWeJFGkiW5PXrQCXvBQ==
---
entry: 5
seat: soviet
do: deal
prev: coDz+BEYOR/9HL+ldOWJ0Swp8k+9IeJKPSB7ceRY1Sk=
cut: TA2yWqqB/pF58RxjiUMcUmQNarIo/1oghfCMdXPo10M=
tokens: 7GuyFLIuGePJCPUw6HX7jV1/qDwL9EeJ0/btRw3WNiC4qAU7jB+bsUry2Kxul8Ags7Y6pjDqy3FKe/x9sA0bKJiOqGPRoUFTrctgBkUpJgqGGeN2HuuINWSo+t6Nj1wwDCGv1XGRUEpDudtKqLkyKCu9OQg3iDA671PpkXX57386SEl7AbISDFT7WE4Tkbi7djQXJLWuSsuvB8HVd4JqDOa+Hvd3DHvZmbQNZ/arGxxlbbm+/WhVqmyBcqpeDw4U
sealed: LTi/yEC8Wm5fAJXQw0KlOxeazcT1ktw5YUqW/Rf9DG0CFXtJQ291iujm1QcoftOYRUnQJkXKMget0hBRlLMmTNO/Phz6HwTIoauj22eW
proofs: AAAAgAspIo4SnmMhjc6sCG2lOb00/mS9eWOMq5IUurRgMI/uBvpursqz/3pIwbY81l3M9LfvWWufgYuog0llRTBxuVcNuAn0Q2hx7DJZTYPtrCnlQ+2Wl+mQLReuhz4PUOBMVg4+iCay9Y7n8+9xY4XY8pth0hXkBjAtizeq3VndCN7OAAABAAs48XXQ8NNMwmaJtEJt8KwH97RbcymCSQWHw4hacdnFA/cHIuI0LDvlLXPVMiK1MPfzYzjI+I91ihEgzs7/+GUAOmxX8xBLQe5dTSr4ZJg8Y9LFxL2rA/fY6ETe0KDC1w1UMjB138ypH76AV5AJ4AoA+VI1JccndoMwg2/FWCOLDZHpElHJliRShpICeGiOQUqHo3Sz1b8xm+Q2bvRJIZYJyzcRQkBZsnywJcOkin59aI5lMhekLY2m0yv5v5OoMwW50zHeWBLMzg38sHZqvAFz/9O05PNX+ufhhml4nBm0BbKktACwth1O0VEIzUmnEPH/Wh112rCmp9AL5xYHBB4=
lock: 5X8MjcCo36+dDol0DZD7yTgT5A4+tv25pLv83S7PO+E=
sig: nJ/Y2EjIcp5nR6aVC2V7slB8mEBb7hCmrFBbixxzKxw3ldLkJUkFgOtl/aPC9dPZcwDLIQkO9wW7UkZeOG7DCQ==
---
entry: 6
seat: soviet
do: muster
prev: UHvJUT3WnQCpgRl1R1asjWKZQP7fEEzfEtgq8RESSME=
tokens: epkk+Q12nIqK5SCV2vvSaXAEfTCsaFg0AOGHAqrbRzumgYc9LEP7S3L7Wdw1IXYlx7PFCL+xy2exsx3OQ+24W+wlLaK1nivwtTAJENQbEseLmk+so8m1+OlYOjP1oiU6PsB/agPrqsiTrcPcn7qUVsDON2xPXVBbnHQbYSZuvW6gwGFP4N86FmnrqX3KiJ+sTjnxiicII8Wa9uSCRFRQCdZL7R39wt9NTxsQFjcSY598hmcHWLmcTUeToENzOZhbfoDvtm3q/NeonMWzetZfFkwWv/RUV0Ms/l280bBEXwZIC+/ABN1YlQPO6ne428J6YOx3Qv39jcrb00vrXP4AEw==
sealed: wQU1uU/v7nInjvLyvvy4Hx46ncBu7wDpuFwSNLjeZCXWgnjvmlHS7ATkWJt0kG2JzwzsT02UlqtFaccJwqA7V0iCl0cOrNeL53VyFGvMJ/4=
proofs: AAACAAQqPwE9AlnKiG5zOnl6YPn8sxdi33oSp7qLOC5nAO/rB/ADPcAlEGMW0ukDYA/g+x/tbYGXka7UN32CHJg/NGAFqOWSHr2HcxhgSSL10ClVZU6fTPIzUL4yHsyvRWmVXANNcKDLHo7vo+Xm5cDVyZIRpmB0m0UsgDIcODP3ccaDCXhOteYkKaB2QEyQ82e6QlP922mMJM0Z0CyZJBeEfH0BSnW02eW4BOv5gAVBvUqt5yKlb3++CgCX9zG1Z9n9bw0wDqHHP7PBVZy7qn+pV5a13U/0n6wb0MzlCAE+vaxHBhAqKTojoPLj25NecaL3AMctBYZcNC4mxiCirNtoLjcG9Xcnp7MSVPOYmCCiiuuoklT5hYURCkSHDZpxdPkC1QlqaSeixYsib+jMwZwmVGync1NiQfD1M+dlnm+0NI7TCuXj+1+8aSvMyoDr/ZMzC/tS4KJ85vofbSBOpQj3G9oIYf8uBn2Sz2HW7aDfBczGnDD2+nqmZx1MdRUpCXWxpwe/nGglu7/gojPxOj1XwUXzlBBwOna1/OzU9QED5is4D3IoljmNAVCoYwjSOJgm41HvK/uwK7SWgOResJwTqi0NkfkvnEExQTbb53LiVWvylojKf/dauxUogqH8YyXSpAVrS3WWHA1okW6rE/WBMVKscWvCnsOT1n8bAQriFlIe
sig: LbiowDYA6OXiBBV82vSa9Lk+RYRwmv9nth304Db2TKnnoqMpEU9zDCXYRmoeATVVzk0S5s2t66E+/DI8ZV1fCw==
---
entry: 7
seat: soviet
do: shuffle t134 t137
prev: wtwPFuZbS4rmj864l31I8tq6Rjwo4AtPKoVlVV0BuYI=
tokens: hBXSjTzzeprK+ftFSdtURWg68EClKyNcqsJDb2trHAZ633r6ZWJ58fdGHILFCIHaPIhdzwIWzccyENslSEPcQ8SU3IuChllk2ObY5syfTAODPjl7vSY97Hy0CbFkegAbXk+Gmma75+S1tEhI9gZfepFqxTa+WqKLovV8a89ZoyvmhdNAXAkN6c76EhIwl1fHZmoKK4/0n8xyBHEi9gvVZqom6ZNKK4S3uq3Cet+geo8yi3/M/ks/GAE0p74AispQMGDgYLbKWswqKoMR04iICFAHmsPV7jHuhyklyZJaeDiC1AnUv018N5xnraoeR5L5IlMPiMAxoSU3bpvQzlcRUpxyjLli768cBlKcr2I912MaLGYZuJhX24H0mtFEDhhHwnvoQ3LdPAhuq67qgv6WRyezkYNitXjrJLTa0bA8AC7ski9mKBipxX/loYNtJDVwNlCFiB8whe+3lm0yhT7kGxbsXGIi9Geg/qMKc6y813wzyWgSRf0rPF8k0Y5PgdMuDhjXnLKIhxZl40Y8+zqIcD4gVjitMnvnq+814Se6Yj7+fl1EXCbhkbAMOk3TyT0fsrE6lnX5MdUdDBzLgnSGIA==
sealed: PlqUzJOqeOQactEs/ZaPGXVCHedmYStulJxpbUynBG8+CGjdZDmcwcunTjHsTvtrYTHOT6JCvRtB4yxa+XNwfQkb7olPsNJE8WjQnMKPrmehsicqjws=
proofs: AAADgA6YupElg3io8PlVmvEfYjKMJgNFjjHRtpspk7WSxERDAAr68yKX5D7k5b+mGlhfBLkMTQ/PBawMLwVM0wCHYgsPag2dEZ629uxFSTwaKcS/sC2qvqRfroF0vhorNDcAiALRu21Y04WkGah5ZXWqZDW/Y8aC+I/rS5ySUjz2oAQZDpAz74pJskbuMa/QGe5rF/rSiUY4yFONQYpM8aEcsUMCzbTBhbEV9DHtYB6fn953oJkxeUjXxl8yo2OZXvk++AY6T46uJqHUTo0mkKaWpLy2wuPdKfQQg5dnw24prMdgAfkOoKDE4DQwQmEmeEK0PWEZxSBf/1k5rPVl35v7BGYIqiqqGNzwzrcc0uoEm2iasr+TFU7ZHdM5w3g3LvprDAmWxURfc9FNhxvvuf1Ko97iISFRrnMUXfOFkiH7DPyhDLtKB/rVfsH4pFjamCno1DrbnxaS3qVWSJGKiCQHh88OQxhlzzwuQGhLmIj3zTPkgps9Qn27JxP0CPEhzMYCPgKhgQyMuKpt+hJ4ximE5vcV+yfBIaJTEq88CgOhwMetD0WYSjt4g6nImbbTT1xKZmO9h8JTEk1dmiLk8piJcMcIijwY6PtsSIBkrh0fUax2qa1sDxL0dWGRuCS+C+qrjgULLdfvjS7L01atQ6LGMV4D1E8dhP5EYYdG/Ib+sXTwCsIjHXTa+/Ke3SawHn4GPSAfQtnBYyqpaqm1DfJnMOEMY2bA9HgNFqdYgNfBQ+8ojW8WE9cEh4myr1rQFGUmlAF8eX/YDdkxjtWuiDLlIUreIJgfvBLdwAsIf67OD20rDLdpMZNZf9xQrfribvnRxhKtpoaawPlav0a6eb7Gm4oAg8xqp6MYw9oot3DtJXvcr2wQlkkCIPKdI08NZcoIgwSejPPpWXhdFLrgM5zpua0XjYNV5ZSL+aCoQfFXuq3wCpn8rtgRujDPDVxS74t+uKkwClZu2KHvz7Y0TDH363wMncBdhSlVZpFMoyoGe11eL0OEtn92Onp04kXdt+XzvQhTAKQo/Mtlf3D/8XiP6Oj6fo8yf4/QUkS6MP+4nkhvBXATjelXqLk2WbQykiOwL5bhetyj8ZZR0AjOLUaU734FHW+Z9GIVkJGooJMskHNtHXEiI4lZs3tj/KTBdHgsbgEImmAfB4uoVw2I69CgK0wt6K+VYmxSl+B+jzJTZgI0
sig: daN+uux97fjhIJwMhKP1vbKIQdQSp5ojZmv9VQvw2wM6lE/RZrpjPRr7gmdbRDKdLkhLAPt4PjJXgeAnmHBPBA==
---
entry: 8
seat: insurgent
do: deal
prev: 50zbllJRfrgRYTHhiNi6JLQQDspRhDC1XfnGi4gXOOw=
cut: +rLWl6yv941FSs8LhJLkgChLqzcjFNSXCjmp/3Xb0cc=
sig: sqvQMzjUfQITGGG0oU/3bWtRNv5qMpM9BrYqSvZYvf7m1To9eqhO2WuC9+Dl5Dqgpoi1poIJ3Ef0U7WyrLyMBA==
---
entry: 9
seat: insurgent
do: mulligan
prev: Cc4rYiFSt2Mq+uUWnhc1brGoemX2yvV5nHJPD9YFxmY=
sig: UwHzOIaS9H9JU6cjMuN7dcQ2KuV7gzPppeIO3ee4Nk8Bw/KL5BgPp/6jAGoDS6V64KJ0tQH6eoowWRWBlec5Aw==
---
entry: 10
seat: soviet
do: mulligan t144=draf t149=khad t155=infantry
prev: GwU2JLc8f2dSgP1STyEhcEayIY1zz8qloDQfwk4UjoU=
proofs: AAAAIN7APw3GqkuAy1U/sMGrCdup/EyRX2UjS1svNXcowOUNAAAAICMDz5jV4f9RjzyxafBO2qRiGDINK2BC0UIY33SaOaMJAAAAILAmql3ego1g0dTBc6wG73G5lCGTnGlx9HUuR4hwmpMK
sig: U7utKGUKynFqOdI7HgfC1mk6x4Pat011/bXjy/2IpRGXtvLRyoTdanlKL7Z3uaO1kuMHrYYrS1el/ubkjGWiDQ==
---
entry: 11
seat: soviet
do: essential discard t147=armor
prev: 6WQADU4pKd7LDLpq1k6vWcae/I2/RVA8/heqsQtVef0=
proofs: AAAAIJDJVx0Vs/FZrpj1Y6AJWIqpFJ6qWMwNFC5rRpQcWNUL
sig: jyr2oQEV6ilg4/I8iy2SmWFJmyLVXcmFkgLmCASgIkOHaL21jpYKEGcfgqMorG1dtvN/8W7CjTGOWmUac4nMBw==
---
entry: 12
seat: soviet
do: move t130 t131 t133 along kabul jalalabad
prev: 61rdqWc5JLcVoPUZlESvSXMdU+ZzP7vpxe6aRIxUV4c=
sig: s6MscHn81hrbaG1TQ8buRlvcI5zzIawJDwZowLLNG4kKtNQuF/QRMg1H4VeJ46DLiLlT9qlKqAV5D/IbN7HABA==
---
entry: 13
seat: soviet
do: move t132 along kabul jalalabad
prev: ciSsZHnpQzxtpZNHy6cGaBvBMruVjqEhSDcEKOsbC6s=
sig: vmbvBoh1XlDjzQMvZxWZ2bBEZC+3P+p6RYu0CNrMBEsTkdmn5MPgFpr97BpBQi6U3cqqqDlDzMPR32tDa6N4CQ==
---
entry: 14
seat: soviet
do: end
prev: zZQK+oRG4GJX6/UVb0xrvf/Fxn8sJGwJ9gRywX5i3nY=
tokens: pnc1O2GkYRiowl53CvnklrFGJwCY8iwkaPmC5U1dZ0YiL0RxZXVSK1DheZPu+fEee6CntS5EOzqA7xR3JY5GGs72kCcorcBTuQjKUQDN8cJ8aZV2jyWoKwkNd3JbV/MCbF9V161D64RgDV5uGSSfCF6qLll2/mSP70v8UeGJ2lA=
sealed: D9KQfIUdvxCU4/t1PumyvQF9c1FybNaZHF0NYB+MyrfGdj4RjnPoo3Glbpdc669P9VePKKhMUUoFkQMSZIGmWRCOEHSBKx+lm8fJDw==
proofs: AAABAA5jhLWBCYoJqQaDzOKUnjfnm2EI/nm9cFNq2j2cextqBSP7dS9JhGMQRd2EbFFHMfwPIjvuw1d8DAmbxUQ3EAQDbeadxLE1KFeZR6dmIzMmBW++hRFWAAzXrIFYPsVHlAIv22e2Di31A1V30IhSDEKKrBNwael1gnJT+layP0uQAsgQxKWt8Qa1SKQJs9Jw1ddmdVVZf2v4F0XBy9/XeTgIbkjPhpQpoHjrrQSm7pjxuWSxSGsX8u7aH+jot++0fgpvl58+k6Edm1ycMlEsnpCpxoCLq1xwmjYC+ByBV8VCCVGEN3v/WssgSNrqG5WMLDlK4pP2Cw+tY8RE9HpKlAo=
sig: VAvE3JruS7J8p//H1Cqls1v/MYZ/SyMUJkcz4jehlI0rMZAp6XR2NmoQntuPmNr3U1de5R6ZIHuGMQ6MYR98Cw==
---
entry: 15
seat: soviet
do: remove t158=soviet-rumour
prev: 91Tiu8dU0HlCc8Q1FXwp0yvyJbxA2b6skvAW9DqZ5EU=
proofs: AAAAIEkXKe40ZMHnpZbjgnYiPrpr6YWV6MbOJZSQ+rkr1FgAAAABQAly1ZIhEd+KpURKgCjNOgRItPlxae3cq9v8dHJheXsuBB0Z1nEFX9B52jRdEM6M4iXy4U2/AMyJ7+6OYLbxDlMKGlno+maxs74+bT6nqg6GvjIVqUTZfC9AgK5ObRbQsgbOMZI3WmjsW9+TgkuUvWEPjNjNJ1QVV69h/LeS78jpDWlq33KVh8+aJ8dOlmfCfLrOlJp8z0cLSe+SzAXUSnwBEPRHjSknAdBqiSIiKXv4mF1Ig+Kz78aC8Eky0WvqaASUM+oJrLCZKznqM1HjQma6+3wUHfop4S6vJuIBb45BBTQx14WLyq3KJBayc34Siq1QC//SieeaRetZYX6Gd7oLqkk7pWgSj3gXxxE59F431bv5E1pVrLWr4ucOnM6MpwxEhnTCDHDOQB0amKLvmLqDoHOP0OAV6+Qauzzs6adq
sig: sgiOuXYeC/IrRll553OU4tvoihhKvqM5J4Tk0vbRny8TOQQTASlfNFDs3BRys3Ok2Pslfvca46sVaRzv0I3yCA==
---
entry: 16
seat: soviet
do: cap 4
prev: FtxoFPTntRmAc2mmwLWwVFz+GW7aOwJPE8r2sLhS244=
sig: B/B9A3J4mMP373E6FtqwjKbVygwU8n885+jLuzJhnnOt7ysUasJKnU7YA9HHHuMHOl8umbFvF5RaXxku1vbPAQ==
---
entry: 17
seat: soviet
do: waive ahead
prev: n/PwAgnWKaYovrxqjceu5FwnGB6shX4z6sJ7gJDN8S0=
sig: 5xTaUFujyYd5klViR+BqZlbK14LXbwH5Qbe2Q+YOEjZgAZZdrMIsqET/TrNqA7KheK20Eh+HP6LP2VcK8AHKDg==
---
entry: 18
seat: soviet
do: waive
prev: djaGyHJNuUY9MXoJ+26s0vOJYdwg1epfVZAACoXDD0A=
sig: tZhR7vgwdW8ztD32YZBYnerIsWwSQpuBAYbV91+TtXaepMXLYACpLt5XxPWBRMFafTXxGhr7D6T4iUM2gQYzCQ==
---
entry: 19
seat: soviet
do: wait
prev: wvRvc1COsEEka6StopIoZ7Ka61kYbwQQkAykI2KXmDU=
sig: zLFsJ7q9fc1dXBHdWOBZLe9CTX5C+Uh7nBeK62qCb9eTOKKabizPG+I1dbbYvGevJ2sOm2oMMzdfbUf4XwhVBg==
---
entry: 20
seat: insurgent
do: deal
prev: kZLYHyHc5vX88GAMi/pdtfezUdWScyQLu8H6e2NO4EE=
cut: 8v1W2BUOFDTmMUH/o2SUJkdv6/UdY8iDjTMEAmed3vc=
sig: TVAAA64BtohtJyVbFuZZtd1R6kYLmwPtXp6ecYG1rY8huxP0OYnPx/WI3h9ushmfN53APwnsvoK1M9dyj4WIDQ==
---
entry: 21
seat: insurgent
do: remove t109=insurgent-rumour
prev: ZsPEUuv/04TgPeWDz2zBhBfE6WOpKQIfkhk2dFYH2P8=
proofs: AAAAICEGGTPbQQCqxz4EluGETkq4AObzb6gZPC4N69jVuh8FAAAA4AAsW/jxpzH3ipUSC8tmU+XWVIrPRkKkT0o4u1L9gJpoDR8Qqjnod1H2903Fz6j1fp5ixO6FdefX2oM1u1zAmt8JMs5WL8++4bgHkCIb5AWVwno4a7XvjYtPex6y8LMWGQ4gX1+A/39HUdZ7j0eUAr1z8o7LDbs7gqaWZJacCvkGBU85QE4gxDSWQ/mgbwZxmgFCA46vfsfk+ATA2ggecHgIq83/rSz04CE3TZu4xGnWVn+7qs5U+xfj3vdxzSZXuwWCnVWPWRQ9dbn/hgMkvj3AEuueTaKsqItyEdTPMGXm
sig: eaVerNrTJrebDbSj8hGglVmCA6skn2a94NKUEJE2iZkwWFJwFwTEsB9EeTvrBEjnIijZrBYCPgP+BcVnogOUBw==
---
entry: 22
seat: soviet
do: commit t157=armor/mobilized with t143=armor
prev: 7FfDE40z6WTfHR6rCnUs9Vj7Xs3L3IftyAdwhuPNSek=
proofs: AAAAIBr6UppiuQlku+jaQRug9NfTlsrHEZ13jLkeV65eulgDAAAAIBpsVFige7nZxUKX11WyEgdo/MJfXAh9aDVb4juwVVcA
sig: WvRL6Mywlp6rd7sbDkmQtiIkIkqjhBJnkW5k7ofyv+Ru/NQaqrbkUPIZo+8bSu5O+7ZUF+LfPjR1zovjvWIUAQ==
---
entry: 23
seat: insurgent
do: commit t108=lashkar/mobilized with t121=lashkar
prev: QrjyqwTO0cduJa3N/sLsU9XnLeeytHPWT/WvFZnwBPs=
proofs: AAAAIMO/fDLQgXYQjlXPNCszeh6ZDm1A+QG+hpiDn884frIOAAAAIB7+ujM/XR609VLWrwGZm4EanwBQF2mG7NIHlqn6zOIP
sig: Mqe+SCEqDbVIi3JJHojTQNB0U5vUlc7g9vs0GJwM4EkiBlXV8FIQXAlxDyGCOA6u+9ZNT1t4yCsfb741PITeDQ==
---
entry: 24
seat: insurgent
do: cap 4
prev: wrgO0pv3w3BGDnmtNBDVSs0/Glq02AHLeQhMf3FQX6Y=
sig: JPHJS022nG1Q7R8pMAGwZW5BGH9l1WneSeD+T22IH4XXN49qrg40Ix9ycAxA+g/6s9/BVX3L98X46iJDCbjDCQ==
---
entry: 25
seat: insurgent
do: artillery take
prev: 8kikx+R8FOT7e05NPQcIdygRd84cUGN1avaleXCJwx0=
sig: FYtS5nyQQym/mUt1mnWKKNs0ynmwbgnyoqH4Fkca/Q1uihvit+HxfVzhIM/hUQTPE6UygrzEf3H6HfkZ0rG7CQ==
---
entry: 26
seat: insurgent
do: pass
prev: Ty7ksd0o7QwmqapT3+t9i3f4BC8xC9vPkOqvj3b4r0I=
sig: d2EY2/hnX2L8xbfIkj3koiUklvW7w7Y5Pa2PXrU7n8MN0z0ki93NCavjOYw4xKJM3h+m4iWikig/sXk2IUxNCQ==
---
entry: 27
seat: insurgent
do: show t110=sunni/mobilized
prev: JcW4CLi1NM3vYmhVt6tlcmXZJLW1eTvbXLlLxUMLLiM=
proofs: AAAAIB3Xp3jOggjzHFhEgTgj1eo07GZgqF7kTP56Pk8R8J4L
sig: T6ONmDgOU2o+/1zRQBJ0Ao0q2y1tGrONbDh+m98xgXdNUHZ9QkDENb3ylZyCicgGsZQi7d4zGDpSv3Z51tCoAQ==
---
entry: 28
seat: insurgent
do: lose t108=lashkar t110=sunni
prev: rqbCWuE91edmhwPtL8JFAsFQ2Hgi1is0cQu+Fkc+5MM=
cut: +MfB1YQF/wu/3vUGjQfsavxQbBddTshv0Jbe0SsEePc=
sig: O93XuJ09sx5/BKhlP5A0LgFjIyrhgZzFIpzgY/8eeWXNlpniG04IOaRZbX9lR3BkZTfG2lkuLKsFz9QgYT3xBw==
---
entry: 29
seat: insurgent
do: essential discard t115=shia
prev: T1SzYdF0euNRjXtyFeMupD2txsZS/TiZ4gYca98JACI=
proofs: AAAAINGH6sCuqAZ+aQgtdFAUpuTzXcqeTnmGf7wwRKxgBL4G
sig: QwZhocu1Jn6T7eTkza3bK/5rdZMD7t3BRIXyt1fzH1CQHPXpyaEEMBYg1Ag543Olk1dsbv8lmbxrGFyOtZniAw==
---
entry: 30
seat: insurgent
do: move t67 along gardez kabul jalalabad
prev: uGY1xjJ4VwSxLneggkO8GveCC3puLPbEoRqDFB7wOPU=
sig: zI1Q8YfXMRTKpozVJeOhs/tkEMrQBPNcOjBnrnZfMkgMjyxijRtEn3UiMGVye8Wt31da9h3o3CfEFvkUp4kWAA==
---
entry: 31
seat: insurgent
do: end
prev: OXrsS//F5jNgdHzAyJiQyjW9n7W4LLm3Syanewcv8Kg=
sig: zpyWFx6/ZlE/IpgpESbmVIE353ZubnpPtiomBLdnKiFDeKbPbzrvXaAB0Wspl8u4GrAfpIqLznkd7yqaX4UPBQ==
---
entry: 32
seat: insurgent
do: commit t67=lashkar/mobilized with t117=lashkar
prev: NfM+9w2CNX4DJbY7ym+cKymxDczInB0fLxcI6At2uYI=
proofs: AAAAIMipEozf4ePRPfKeNPQehgT3b9y43Kl4YWAGPxh5+vgO
sig: Fv+rj8/iHtOevB9CiCWMNxAK5Vk9uExUFol7IRjKfEaaF17kgZmdGJOZyYpUl6K+gGu+OyzHKiiwkdJ9uNhkDw==
---
entry: 33
seat: soviet
do: deal
prev: jD1SROjTy0xVOeLd1TdkV60Czl/0efsHzHkQZKMVxEQ=
cut: f65XlLA7bEVe+MCH1guK9zg82+hHhCpRkghXUDgNf3g=
tokens: jJtc93F90715tZOy8YcJflVkxqPywAa4xLsBKYBe7kO+qoP/gapB4NyE2GEKaiS9XyLocgIcs6yVrI4tiB0XIwgbahKOGJmD/8g956Ab3FIrUM7G9EpTPvkNP0ousypPGLXPIxYWEqLQggd2rwcg3qsj3ifHiVQobNnwzYJ51ATqQ8+XfJ56Js9kDN8EAF4KpKYVQVG9x1UsaDDYqhraAYLqbKN4V4xuVl5cpt2TRyQoq8WyqegkKiahyLnVH8EF
sealed: gV6KFYMv+UN/Cn0xKAR6juSAlvObUFvxB2MLleRDFYqqvAXIcs5che0Kd96zbxtvrASgB+QJjNVq/lYBu/1yo0hih4eFvyr4SQs/XDqW
proofs: AAAAwAg22lmjJm+7Wj5qGeItpcuJFRiYeHcvXcEukz9Xy4qIABqOs83qaPzT3tbYG2IjIIvUts7doZvvjujdjTnrzT8BXQg4Nmh5J3lyqDBheO4/2QJ3ZRwgxH8HBMDMDrteMgVNQQI1U6AqV618MlWNu6HXdfSus4dNXF0rkXEYJvz4DhK669Wclb4qo3ngdq6xB+AU7QgC4vapQKDbnv0IICUFIQXy1DLg7nHLI5Aqz6kwfwtVBDJ1//RKjVesSK21BgAAAMACcHif/U/nFmbfo5HAhaHVOTo4L0fd8QZR6h6iXLzcsAQdrSd4thpDPV1uF87pkNaN74xPGwoyPDzCt42u0zFfBXMI9U+9SpxXtsvuC1QQsTjPKZmI0Iz2TmhgZwQlFsAEBaojmKsS9fza//4D3ZQNmvQ5UWBqBdc5zh5cnaIs4gK7Xbr6Du5fN905UN6qh9466+LHjqpsmEaxTSlZHbj3DoHMooAybpoqeIgQjhD8Sp/iv2EIbs81MTgxJAxXtEQ=
sig: OOGwhQmYENH7qt6Wx+v1YFHUadVoyGshdkqyIyZU5jdNyaTS0hO+gexGkxa2chBDzQGlF29eJ8FyeDnguUznDQ==
---
entry: 34
seat: soviet
do: challenge t161=khad
prev: BiS9fY9IWZtiDdHKvEkZkUo2eO0oIFFIMzDTdX+/RCY=
proofs: AAAAIJJ6t57FQS6KXZWVRyBe2doT52+lJCB9+GpGt7dAyngC
sig: dCOP5nHAIe32Lzd+NiyR7KxqXnhvl78bPULY/zrZe6l5ymPJ0VBrPxj5IElJOLL2etWcZgVnjcMpokaO6DQfDw==
---
entry: 35
seat: insurgent
do: mix
prev: G0jwgl5ausLOx6Z/FI+ZrX4XgKZMHrTDvR6Knrs/fNo=
tokens: 9HpoXD+qyp1ZuBmMMIvZ4m9G9/WX4oKeIdARweC7eC5U13rbMe37rGXYFVYvFCRSMplQBgapVd60Vl9Q9PB4HvI0dMZXIwOM6Sw9cEGHfanmqBPMO7aqftrfEKCTCxsEypfyxI4/IMPZ/gcPjorUv2PP+VfANYuaovHVLdrjSXk=
sealed: DFwDmS6QP4ccJGgccIoUjsWHFNU/PNDurALtDFYq4Hsg6btq8SGg34B3/77+jDKNCKn6e0+VFU3O4I7FlnkYpjohZfeSju+bDsysTw==
proofs: AAABAA052f84xwgo8WWFISRZ2uKS4Z5IMXbyrElXzf0OgrBIAdMyV0D8me7W3Rprzp8FkO/BHywoEWIgfJSoIRLZ71IDLd44c4X4QIePkTA6SPLrbZEkKeZ7xTwXvvvGq8YIzAljA5IIQvUlP8eyt3J6Wr14QZ8xF5s48TdA6B8kI7UzAn02j9d6140Prv0Jr0URdrt6YXPNxxWSSW3ISSyskVMC12zqfYiAMxT9QZN3ikGbQV8RNa37bvj6shnP1mX+vAASMO43/jmja+6tFY7C1Aqy1+yhICCclPwZFxTu2LvkBTCRlcx9msuEsaJLS78QHTF3HplBhaVcCzNVL55Vp7o=
sig: n2Dp6nc1fVOwBWTVCeo0YFY4LdVWhhVUPrTBlxMo+ssSjq2eILPgktoF86uNk6gucF5zjZfxQCNGkkU4PDV+Aw==
---
entry: 36
seat: insurgent
do: answer t168=lashkar
prev: dinPBwMtutIxrtmWeqr5fNQpxrsGzPcAfVrgYfPcDM4=
tokens: SkdX7LyhcWXViEPkg1kuA94srK3o2/3MeEA192SSrhMIh8MDpPE+9zN/r1OWb4DEF5sZwyNc7gn3wfA1DNQnYxzH7YqO6D/JOkByAryLBweeIvKvXr29qMBw/MZ4z641lHyZ6Kai0IvsnO9rmyme9s6jslMi6nKZP1dpiRBwbCc=
sealed: Rswm4xx0BitHOnEjoxAd9bf1U4Hhg7oHgoTfo7JdjHANXyU2rqrzLKJhECcJCvdqW19kPLPWa5Kf8tNzO1j+tddzumw9ITTw1vmC7w==
proofs: AAAAIHOmiOGI5ATOWyjWZlE3J9S6bQMFTebrkEofW1IkiaACAAABAAL/bptIXstMyCqn7AQxYDg9zWOpilJZr6ILlALSrwe6B2ky8xBAScjUozQ0b71+w8co/LCfA4r2DSTmL3sa88kIpu4vn65qoMmsWfjNT9ftyC3mX5TzF+QX0i8pOJt3/AAYRwCOsOokJ9ZTHv6rQRDU3L45so+iz/zJkOUJCt4TAC+0gqEpg8hJEy4slJ+AQ7p+oQ2d2ht3cuFkKAzV0BIM7viiAKrkq8KjCgcQ+lD1z670UAlsDIHgLeuz/N96MggXBK/xBx4uLN/JWZm1uM8X6MFB9FgXteVrMdCPE9KZAbeQT5mzl3hnRkMZNsvLL0r+YxX7brMCBomWsSnWXS4=
sig: sLYOhxcJBh24LVCuFxxmdCUHCejKO+dGSocwY3mbfps7fe1s1L/zzy1K6UT7YXSWsDONJOjsDGOCCNAj0mOeDA==
