---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: short
seats: soviet insurgent
seat: insurgent
key: fkl2fYNpTTUq8CgLqNrwy/p+UWZxIY9lvkDRtNePmJk=
salt: UUxryIrbo5lRS6nvdsDBTmc/jos3UcRn7zc2DUmpDdA=
lock: qmnnpHEvRLoDusVzYdxOUw1MsnyE0DjlrtBTXjxGoAo=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":9,"reinforcements":5}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: sA1EWRepIJV42YOHhmSupO2e2MLWPdNqRzSxiwP49kKcnSiFvmMqByHw0nKqMd2ysWglDOt/rZ2wOFoUL/nOAQ==
---
entry: 2
seat: soviet
key: L42VuS2fIfZDpKX+JVDDnH4dWljjxICfKUWMdAO2aq4=
salt: BTRWwg7jfWwvCvJD8D9qkkVFiWgW/hB6CVKawXqwDiE=
lock: 6cdY7IyyaUsC2VmkqqjF2BFm5l/bSGUw59lwK3q6gCU=
joins: h41ywuzJQFw1vJ34tZaB1dduNV9S1nzVOkHxCf7P7nc=
sig: vor9iMiFNzIkT7upOndIWdq59nM5nwZNEUcwhmcgJUucmHawJm7VYHvrv8+se3cN+2Iu1LgFuDi6Gr7f6tjBBA==
---
entry: 3
seat: soviet
do: muster
prev: +spzlv6uI1MiXHlIfoumCEruf5A76LRZy6XkReM51OU=
tokens: pDbf51hyX51lWFNogsFa2UFwLQrjb+3Mfj4F68ZWdA5amM8P0y9cR77gjQJx5rKYN9YJpLFECEp0CLwDvN+lfoSFUeu0hhSbVUmruuITUjOZISbK0foehuYjZgbeNpwqLO9Li/wrSX/yCugBPz3C8ilcLpJoQ/MK1ubwibTdaw3OkfuNE3R+Gzt22ixJ8gfSrjnx/roMMNyN9i4Zt/6USLrkCJCa4OB0+rKPee6pz/cjX7hadyQye9Sb5AkotO8G6ocjBS/N+X9x3/ZpuzXvie5ZNm0wwx9O1Ay8gdHeNC0IwRX/txvp36wUnWKVeGdAHIIQOGGSQ1fVrhzvLYHlLYaINFkOHDyX03R44xFBi32S8B6Y8e/tdN5+rfXyLu8c+PlbxJJyLbCFF6NoH+1VExPZgg/8FrM9zHRTVlG2Z3hOv0nIw9BdO5L13VRoR/a7PcQqxKjgFTx609pb526Qaq7blqkpcb2EmTATq/pRJSxxtlxZkd6Ui5w/Yu9aNZY5xhK3mKpas4NjTSK8zlK3Fao3+e0jXaK19SUj43q1jmpg6dzyCUR9zQQjB/obgvUncnpSli2YBc5CrDv5HeqtA9iwzC2r7UyDqlihX64nTro9lonCTDLKt09R/ipPTUdsRAclJ2wvMheUe/RJszcolIe1C0VQDJBi6xytMtLFgTPkTIf11saE0zuw/82yPyrOZqbhUDQZYwtKJ0JlxQwEQ3aQcmcvEazVDnN1QGelQJPNR2PmMabGcxeFq4ArjaRwVi8zgO1i+fWtkwbAmRXddt7hjauW0jP/easHQ+Ng90icXsSLAi7E3NKaA0+tfxkiI754KpoNfecU7Txoh9cgHdJwGnVKeIJiUbe2ObMd4nBNhy0PscPsFF3rdaoG04163ArNdMj9ulffFdn13Zqm8fXgGIjOEj/rc4Ry36hEA1Z6GmtC+lV7Ig9kKaLShK1JTEypmfmXgO9gGva1c+YLBOS/mXWEp2VlfBDwlQucj6CcGYYygsAngCF7DZU/n5gUZnnQVzEP5Qh1Gs14syAWJUh3oDXvPriFCJOfiUvwtDUc6bS9FtTtcUmQ/4UBBBisDsc7eT6GsVTfwLxEVc/IRXqW/fluY/zFhnw9qgBFIcF8pJIC4WnNhndR+b97Sj9xZsWwaRrfI97yHgiJhMUlPsPswL6mSo+sHeOLf65B3HzCj45fiXO+oGfLobFdaE5fVJzGvXqnT2xxqbgEzFpfTdjEWBG54my125dtPJ1360m1yb/4LBYi5r7n6VsRFvh6
sealed: wDDFn2oAZFiBzRmphLGTKiOPM2tiKuPxoubJPgG4TB4qa3g0UVXhqXXCIODYlz5U2xs58rBihnprGIKaMqOS9m17XVPsg3qlp/G3BmRXVMXXyWHbkQmMwbgc/dpwjCIDM6L6cYo6
proofs: AAAEAArprEiiU52h0DN4Q6cWZBzaKbVwrnOU/uSBbrx1o0jXCu2wDq+ARy0c9RGWz12bl55wRdOEcNmNBhUm0LyoqC4EdhgucmNv4DuMQRrQVF/S+rDMyhRpWmZzO7Q2IpeXFgAuhQ5k6mwQ/juN168E/pN6ehVqY0Pm+rSS3f9nQHQnDSndQklLkeY3F5J2nsgGENgsW7jjD6og9Qiakyvkg4cGGtKH960KKfxplptLjK+FgWd7vl8mJ9gKes8YEMnrhQ7kWmulv3ITNy1FfiNqnqAfj9Qcvi3WNnffueVqROfXAdiPtnAMIci8FKsoq0JFFfyETmg1QVAfp4u0yNFKHqQGa69SpnmTJGGfMEagRLQf/qMxJqx/JkXl8ClauRUIgg4e9CTYfwnm6F2e5b1QAM7C+0sejYEqiQdEFg0OXCimDvp5K9QCxGBq3soH69BeriZD9bxHr3hO0/s/GfnfHtsHEhLqcm1QHfrgWaLqCXVrIzTS03ViVfxIeicHN2Z03gt0DK+TmFLk3csKSaCGs7D36ivROnBaIpOtF8UAPDYhCjjkd+IPB8Rc97Ag6aQEL4lN/zuhn6xuhG139/soI8QMa4txsT1SaAMqCJu67YXdqRwwFT8aLMCkfPS84fT7igfdR9JZYckuDQ790n7bO8C9xfyE0c9SDcQzYHXbbl3aBy3+S1NA8wsuVulWT1pKQDxN/rsQry6CIl+7wWbbExUMvD1/Rb1ClO0zXfCTevqUNfWcPJNjIhG8XkR+DAVmawfqwdsu5iDU9uxQPxlGRoN3QNV8lt+gjgKE225vbO6BAFpx32BEhUre8WBnPe6LCHSM1VwqYG9wToqPop4bIYMKyMp2H88UeMcnZEM7UI6kuDYLZJS3JK8XnerncA3kmQuuMPKg5u6+CYjT3Ww2nodqajSQCICCY0cdGMSVYjoWA/mL4Yvsjb3QBGElB/h3vCSeyHmcbjn+LlXfdQl5iwEPG5ksnFGuNPwYaOSYSba6bqmzCvJsk6d4yNJTHBKQqQEwJCiaZPilJtL9OT/CXngMWc5JPNNxzi66rAXuECQUBtdzdwHTSBXiAvmZxPICNok8yTCPqQLWoOSX/HQTJKYA4SYBFgR8/qopYC+/WiUvHSdt2XtT+zS0n2HPBNryTA1aworUfgQs4ZGG0iGiDNBSgmcSW5qIbpKVibHyTkVWBXsKLvLqdh3guC3p4mEQmoZlT2M1V6C8P9YEZZS1ZuUAa12Rbb4uwJUgk7iXNsJMKQPNCe6a0+XvWFC2ViW1cQollJIKYqflbp+urDZslzJQvuwBIGlFtZJPVOJys5ymAfoP84W+kNn8hq0wphbwbCNumld6s7dB5uZ/2kToDWkAAACABt26lBYXjG+lsiVcSVCCSMEa5EPBIW+itE3RI79ThGQAr3NBQyvQBbAI0B7UJdmO6eVn2JGI6aPKzyXodncyDAoTXgjQJWV9ttY2rHtcKN9jI0K52uGjLbhafGwA2s9RCdR6KTyS7ZlNSTl5W/5/51FEyuFXbKRJ8We+wDVNchsAAAFAABH9OI4yhP7wBw8HgSCFyAgv7hW6sGuWVohsuL1nW1EPeM1KbGOZ7ku2+kersACCNeaJ7xehxe073+nl7u0QTwp19qAXS/Y68isW9EDcPk8rt6vXkyp511XU89vyaSqjCuOz3LkHodCI4VuM5hYZ5/tc/Fe5Xn4dKrgJEtDgdJoIy+CeRCQx8MbOWI1ybyWbg7yjRfUhpFN/4HoKoVVOrQLhdbSB0nhZWSVAOiTTrgc1PWL27Ilf2rR999hhcPfZAaAU2eNLSP2oK3plZ1e8x55dnH7vYePQRBmaJhPr4zkIwH9kZq4vdDLanJkTD3LwY59h8wXfU2EXVzBX5iFbvAJE4tfGeWJ+Hf3Mm+JcPlZgP74Cg5/goZ1Q/ngShL8HCJWbu9LpCi1rngvZWSVoIPvKPdc5M9lFpF7ltIRYCaEAAADADKmKNjx7Fl0FVsNUQ4l7ny0gKxTFcDjv6BuNSMkdcoMFllfvDel+FqDy06g5qZbXldNEviM26a427iV/6p3fBgVjsWfk6J7vg5zWc947WaPi66m2/DqnbE0pf/pMAYUmD0mdnmPAwOENlwZF++mIrgMtOax+6U5ncdcrajL1xWEBsV+OkzTO74M/F9Fm1MX02eUF5lQUZiESKqhMmGGa1AsaICbTUlygWlJvMhF+kBeQnX6a05eFje0O54wMnXnsAAAAgA4PE8XUhnxAw+wV5NEAn5H2LFFUAzWyed1XxO5MWrXiAdJ2NjlY+7oyA5+8VzviGpIe8cNeLVwdwioCwfcUFTUOx3ctI5ZX+BiJSWH3QiIdClkIq0OVFyZBg8f7RINBYgDWbQkDHvLXV0gXJ2zLaen1UXCtQvU7JGlvu7PysxsBAAAAgA7Q9sFJTNUxOayEV3a9soDvRKwHK2lRKViSBbKOffzNABLKe2WT3k67Y9CKVAuPjvMV2KRZfMpfx3hLkL8C1v8KsDYaTpsI0yegvXx3eTrMwlqSF1jEh4bwSw6McF54GQ1iKahrtRHdAVzdjiNhlR1BHuGfUY5X5wxUJKwafq1b
sig: cKipTG+fPKhEn2jx/xMWtxbq/qdVPZlPhG0xtIwxH/COcEP75qbK6v0LmaLuEgbFUiJiLYirwDDk1DRtNNyGCw==
---
entry: 4
seat: soviet
do: shuffle t154 t162 t163
prev: 5+XNOn8kCLZdJwYbkl2eOcNgYwo8RddprAZ42K0NndU=
tokens: jKNu15dSLyziJbtfz3QjQS5M7jd1PECOHHs92agpblwCcTfhyOuJpqbgt+AkMhKbdF0xAeK7LGY7YmKUKVHaeHTHIGjw2QClIUTqkd+jcrJoOuR/giVKY6t0MkMW170ARjECcN1TGDHZpZct3kHmqUj/hZ+vrmGP5lyJnMWlixaU2ws3Ht1vvAWX/kApqKN4kaAkmeYwBGC2Yw/HneUvQB6xUGB0Cumx/61xZCd5oSSplxOVIoMbeFnG8TeOL1cVYAgq1uhCghWef2EQP71nF1U/ljg4P9GEH/VSQ8+lDW+yiCneAYXPkwCk+OHswqwfBlZiY3EYxk6FCMWVqeUARD4jNsIScfu44IWgsHJ9P7yvIg+zbghw6RPQiMDmmowcyuVWKXWAG2rL2Nu60QvEbeB5WEugdcN+dBj1IzFDcVqwtXEjOa5HSq8JIg5s60FumnC/mpgfDR2WxHl1lNiYGhJyWPd6MeM3Ipi0sdjqCneTeEBYwg0IIMSc6d9hA8Q+5gPRdHGFOdjv/XVWcEkHBrVK/YgcPFkA/TmPaCPVzBBoN976ZPElgFVoHZlMmiUqxqZVqdlj3JuqnyJTdqyzKnppC20AGildVcKyKzVn9bEV5WIwlYbpYTisASTX31k2CEFX18ntlqr3ZBaS5RtoT8htRAVec/TX6/tyWTxlEWqgBoUdKOY6YUtBcbdm9iiGnDz4qIm2cXBf1jOBkZymUZrjjOCPlV731z0qEVIEkJxE+AYL5NkWPDi8OgG/sk5tdOCmYW0XzPpHkTrA8aCvhPiBOxxeq9NSKIKCXSa4NT+UCxgnsFKMtHxwpKlqglS3/eCpx9a4oC8jAWAlJkH8DgYqsPNAN8GWWZjcltvdP4dSf3h83vp2yWnjSIjyh252
sealed: 5fpxnNOa8pjL1XZJjrTis916Lqg0MXOFqdML0jT5VfuKs0u5+xz/aIJCERFgYmouyj0HI+Ndbj4jnZdi55BXPDJRmw9Z1ZvSAZIfCWJwX2jvOtu5oeJfBQfFNNrJ
proofs: AAAFQA/u0AkmLNGNbJz0NnjwcELcSZiIhf+GVLLuprOFFTMlDhSzLJ1x/l+gsYxHG+LN2CQSxwDKC9F+3ITUdGHMFtoDifgQZAwDgqMRL/NP9qOYQOK47Uas72py1H+a70eWWAhHqZh71Vy7VhXNxdYVJaHOUSmWBSBGScSitcskxwucAB5f+vFnT9gpJfxD8LMCEWZyzAPE7UiRmpJM5PlzA4UHzBFJVOsW4a60kLc5ueVVP5/L+DLUq2G3EolL/KIQpwfmhYIaz3WJVW1bG/ROMx7rOYZiSPL+Lq+Wzq4BUoDuCt3OjD4sf3A3FiEWYvbn70MhfK9GJd8T8Jal4NXNAoEAX29WKmUwZJOpcNSOpAeAOZYCJxiXO4DOOnOR5V5tMQShmSVefSla531FNaGc7xhFOTeQfTVTs8Dk/9j0OzveDwPnzqj84wkCib5rLl5bXg8jRc8U3/eR+1BeqAakdt0JygDotBZ77h6Mde74QZd6z0hI9RCJJKIL4eTMm6CyKgj1HJoSmxZ3MM68XI1gd62gA5RvdVw2WsJ8K7R2/RkpCtEhxNXiCNFBYz1xH+KWFm3MGBYe+8QCj/4tlWnFEjcFR0mCHvcInpr8++QEIHGsTEvnw+7NITbZsHO/YPj6Xw4IsiA9xgIQBpk9lm6k+7jIzZsaTyDvq+nPm4JGG/geCRz2m9JIGviyg6H69fT+rB7TAqcNww1oW0T+bq2v9B0BOlzmMf/aI5ZtNsoTRVx8F7IPI/G2dRj85Oamx1JS6A4HyD2LoxseM8JzmqnTBm5lU8a05hDkBNUi2dV32RpeCHnOhc8w2d2RmZ5Sxn1TVq6uFnSW9W1tCS5btJDEeWQPghk7l6vy6ReG7VHQ4fnQrw8z7oDj9eQF9DN/q4zELw/36P4cW+oEvscvVIN3GLjKfGv9keI/9IysfzdUs893AM1Z83NOWIOJN7UCXJ4t6WFShIrwoPX+jA3jzef+G6cC7lz1eNlUj6RHtxvLiZDdBse/QggFqlXouMVpcypecwQBiVkK6Pb4/wZkcO0lJGIhnrQbCFe39v3M7FWyiPgxA6fEroAQydq9mrCv7xl5BRsLqOs+2ianDdOXjIWdY+kJs3bKG3zpUgIsVSWErNOfWuhm/n8GKlOY1+gfKpTxKANPSSJcF+4kr5473yPXpJ4qtszdODWvH0tHDUBK8wPSCmoeoeBXcICEo96PCoqEi8m5T22DzXnWzW9VzqpZTrAO3xVmCH2nAA0he4dEJ+C+h3C3RzjdnbTErkx7OvuakQaZ6FI3vjy/7fJHxdxclu4ftbRrZaFmupdT+8wmJV16C6aastc3hpcGTc+y8GMAE69JbMAe9RjNU4Kuvs01N4MMuEy5Ft7SBt8rd9QAj1C7nEnxtTru3LaDUXec5z89ag5eX57hcoadnvReV1C52S6x3ayyL5jJD2oGShOPuJpaDARFWeJwN5KNf3cVZBCK3YJjiNbrn20dlBil8apUMwMIBhRAayiZGOEwi8jRn2SF29n+hn7hl8Pt9kD4NxKwMADHRlQgCiCC7ji8Tr1c93/Yq+6yMrjw0oq6XJGksmtyD0KjhvK6E2EGzX6qZuxSd9rnxhUdQPynKncgDRd1cu0KZTuG+g5J2QypCdlJ1liS3lqVqUUpWByu4PcUEv8X9QKbOVb9oUmxNNALdZ/N8NovsrS4EnDh/zA7E7io6/MXDvz9Ir1Otub/wT/gba42B/dg2Qomj4NT3zQ1CNYfjpME3aVrzz9JabIidaL5tmuGNx6tnrpXOsQm8NJlNTKLwg==
sig: VcX4/Mp/RJqxEk1wZylIsBgrYhtWdsuL8KFgjCnsvyxvGbdmtaFM5Otd41IxH9JZ3xAwuhVxe4EX8lt5TWmUDQ==
---
entry: 5
seat: insurgent
do: deal
prev: ZYCawrydE27kAEffxQaVdgApMf3lxYRECYZ8N73pHnk=
cut: LTPIyHplF8bLaHkCcSYVp2olW+HSa0dZvekZ5jdIrYA=
tokens: +BzwwG26vQm7K24TMHXsgV9ANRvFnCBCZr3ZUUiQjyLKH9ZOQCva+UZSbyaLLnolDmNtgWm5A4aZVW5E/WTKRQp54FxdECBmFFF/axrz3+V6Gfi9FoWTIskr68I0TuZUjo4mrEGIWt/KF90REN0IAG+iwP484eU/aizCxjMYTWU0HJC3luZCfjn1l3b4CTSF1T3WffSVadsu6bih9uQFHioBz+sotTW+3wiXOQegWebSXpVU+n8djArEbTOrkv5u3GGC4VJuDJ4Z59gZvGLhAvWG726OVQNecXICHeRe5VgIxCWRsbcfkzzt+tPecz+iS8cJySF7jOEQH+ck8kttXg==
sealed: xxo8tXBIWUW5QQU6jWEGcQ75j+K5QRvHxllYgTt9MH1fAqWnBf/F084DRF/uocRKF4DCwPTgSOZhLduZdTwhEV+LvC4c9QWJAs4wqiNWyJ0=
proofs: AAAAgAe0hqzFVrhMFwBb4ODBBEHZ7Pbx8zMxsGGNaGsuxv6ZAUxWwpx94FkeKQRBS5ebXfg1ZmfTSm3s4QWMrcEcSUoM5Na9QTESG1Exp7Q0ZlGlhuOaP89sh+w2HGR2Ncw2Dwa4FPr7IOOofoOTjYMaw5ED5rrPRUBRSKXlPAfgQtwwAAAAgAC21I8L5c1GF8hvAxI1KAYlAguNUuZ9FO+QR/CBXGORBFgdsgaoFk5rkTlmA+PeJKtb70ylbKXgzuXhNtE8VtEAXH/i+IhgNVrmxPnoWyKJhvUyQIYmGfAdaRG0ifW5xwbwKyqA+4eSDX0MV35Kk7boMeR6FPPG/fpCYi8UHnFsAAAAgAPJTu+yGh4aSb/sV1p4GEwDeh69OjT5Kmaeof5hl9NFDacOfdZdzombt6vudVkuxcV1ta9Btg2zS30D/JHok4wBDWvg5fq+aybq9rSqo01HG2gbiepguEz0Of4KAupFTQeT1WOoefoXaoo6Id8yiE6JKOzwSAbHRazWfjJ90jOjAAAAgAOlg83KJIHg/6CZE5CnmNozUVUPnTrSBY89Ol3LsY7GBXsyXHywCT8e/PIGp38kWKfnSWsp+UIkRI13YuWZoK0NP5V3kjwXt77x3sa3N96ht/MkTMWLRSrt5yMTdwDdyQXn8pgCnI3SMss/htS9UPqkU794YPGBbtbwFgNXizCj
sig: h1XyrDPtI4mrNTeE+dAE4liymTbwhn39zUDSbyse3PjY9X83RXj+m7ACgXA4T86d3dj6VZXdujuFYQX8stvpBg==
---
entry: 6
seat: insurgent
do: muster
prev: LYzg5qrGUUhgH+wJ4zxgD1WVeSnDR5VHxe6uaXeExL8=
tokens: GD7cpBpJ/95eBAfbRq2qkhXp4oIzo2Qzmq5B7JX+gUxq7w4EZDOmhDCckUgXQJMjXao+gZq6hWYySau9GwfDFfqWg4cPc/y/4cctqoHFqjTH2x45lTuTuSupvp4EGJp6pKBBqToj2EpgKJwZFw2k3w628gU3BKUQ7urN3+jhjnr89P3XpDX32EhnBxxftoTmNsDfx3rvU98rOEME+N5vdu5BugY5ptQAM3nKBF7mHJL00zGUosqcNL6Ja3/hdssTMPSJZewLX4+GTYVGyUVLXVkj3fd40YWBJOioNK44vXbi4aMvUKk+VZmDCV4qRtg/3gz0tCk30Pq3yb3u3r6XKaax2rt+WKdUof6nIc2/nsrR3bTvZFLLwPpipNQlGoA8kGBfLBOkf+IOIdnesEyc5cTDx470//P8ht3TtfgEGD4SYJKqEEwogLFc56QmCgFNStUGv/z2ZXGHBsccx7y9WKZkQWhWMd2gqkqe7sAckL+RK0YwsKLg2kPZ/yzjYNVgKrBm1nPwAqfzQ4hTcEIVpGa1aDCg9Bxl156dij7f7Dze8dFyvJ0Fis/jK0eMa9zP6k0dozTJV5L0JKKKlEfFU7iPEBSt0uJxghbZ3UBQ9XEZk5lrOZpJHe1V5j8RUxhnNvuZyEFgwYjEQ/SktxmQDbE8vpzIBY6ntqFdp9CdpA56PjRwpWwQHyjvijECOWo+X1rGM7DOqJ0n3E29sXdlD35CWfY/uPF9O5H7N+tkacfU73pFfhPnCN2ldCCB82By
sealed: FeRzdHPNOLR8fCq7pp3h3BIGwSfWXdG6xmaW3bpr6Yq6cvvcuGeBoPFZ+8VUmSHJgpsv8Ij+ZLbt8Spm+/uGhpmMe+GoQxr902bWXlMgHfs11Gv2ubkKq/D1
proofs: AAAEAAyE1G477bxedcSChKUmWL1xv8N2JAJIbIP4fHa3/LlhDmZ5+2C0pziXlOnpvEJhw4ZIZquCS0du5DRj4PVn3agNk2GOxs4pONiEUeHUroknOg1R2eDjGcQQconxTJGC0Qo8o44Lhq5VZvpuMjHo5mAUjTeTJXI8+GBuYk+uCP1eAAJGFpN7a2DUZ87Qn5ix5XytINLck4zOfPZZHpNin+cM9omjLSznzcOsRRKZlGiiPrsrIPQEYmdvaMNLQGEFIQVNYpPJAVHUmLQa2H8pedNaGoogXAfQA3+SDJ9fHG6MCv7MJlg9uFo/sHHfWk0gP9AjmsuA0ByCBg1SFSZRfccBUdwpC82m5ymnMYy3/NtjnBy+d/XJXDaSPSUr2FrOmQ0GwL/uKRNyI36EW/AaaRlQMOQU09rbyC4YZLtXn05cDMFbfM7y80Lo+mx5aqQ1WRwptTTBYyyyQ7gMZ2ezZvINbmArmds9dt8r0BsPwYnDj2lnsSj/D0H10W+Y3rp9NA1CdlQZwq3n6MTbJe8CJ306ygO3NuVYjnkL4tiTsDYfCo9b5eYEHPemKwNn9hWFiUMP1vHi10D5xwFpO2uW8fsCbcr3DV4bRV/aapQm9475cqu4Zyt/PbmfV7C+xAkgOAXxyF5+XYaPP0EUmT3PHZTVqk2+y7W48eUMDPa3wI3KB6xzL1VFeQ2ThA9I39F8EGkgjUO1oGkLUgcSL6cMuC4GcKXKSEMEcEkwMqJitVOuGJF0XjTquJzGfgIVaFIsWw6WVqZdKO7XIM9PPgM6K5BI7vqzxhKpXFd375v+cSpJDGwj/v9ECxHqO2Z8qw0OB0HaEXq/Cyxte+eAuFEuFzEFp9w3gbVSU4zGFXw6pdcoS2YMInSFptmJC6Er1KCH1gyRJALLbtN5BJ4zahgHywq4qghnHYIzUwoSHNNvm1FLDzYVAMQh2OTwGOsjxJ5bqWXxcReJOpUuOJdoYFyYXsMH8ATxPkumK4ESXfD/n90hLcXPAxI+5L6pHBoZQyq87wFwxjR+BkHHXAkwB6uSTRL5jtri30pM4RAedbQn9uPkAVoLS0d87aMXtvWALSFw/V68Rmc44644lDl/yO2cQdYCGX/RK0Jx4fCXTiF4/kfdB6vP5j++316CsNi/aHOMkw+g6hg8WzBedaPxHMl72VtLkYCYXwhwFFjnTyPpvKu5DRWmnzVEUuwfDwUwN1Qt21mNgF7GlzJAsPuQNryrmGAN1JFYRr4BAf6yTtp/E3ZVDsBQSwbX0e+8q+Ag6Uu7KAJsI7YepWjjDMwRivyJMvPzAaFrauP03/0JQU//YiyxAATjNHgseFL1dWWCqZJ1JB6PT3KJ90G+Nqq/9o2rGBsAAACACdfiFinj9QTzuVrKV/+JSrWOa3Xm7l4vitzPowheISAMbC7rxVvAIx1KzNiBT+4JPjbjYueExUa0UHh73DPwowWmnRkPRXjVI6Mh5+4oj5KyZ8sDHSogJtgiV70hxzyMBdII2j8x1c6YiTCjpQmH4n2vHVZnJkQIGIwLLf8PF1o=
sig: EgF2chcb0vlxj/ToHeT5d1gPDD3OsIeveQiVColl3ye/GsAVNR5i1JLuiPzU9CsPvVH0BqQ9R6od7EORK/4sCw==
---
entry: 7
seat: insurgent
do: shuffle t214 t215 t222
prev: 9LtnnsmGemhjcH/ybNjCT0Rx/ZDPKnqhKbDJE7V2MW4=
tokens: RBiHuP/4BFdRjKBkqWpy++eyAyJaCB3QEj2086Wv+QVkzdMVJY35WX14M+sx4Q+y9hbGfPhbO0kyiEGExdvnSHzaPUOAiBU2PMyB6mqGkYsrks562MMoDBU/cd9SyzVNijs+VAeyQAk+L35jeWF0wzTRw8eP0V3jORKk4w8aog8w5OQf6tXRSmkEzMlUdVzFQt+aiJcS+shuoaUsZPhoFh6gg81iSKsCtOH0VvHua/FRM1O2fFacOcq2+t2esq1ZQsmIWciiX/TYpVP1iaeRI35MY/bmPHvpyJefrYIkTW/yXKym5C3p69ACowz+5CcNFP+Bcff0MiNy8VCWV4ahcwYgvdCNjPlBap7I6hhC0tEtfJf+tzDULZF5706cqNt82JT6DB6jDmQBI3JfDGAq05SpoMpaiRuV+KnUDtXOACkQLWVf535FHnxEYku7obeg0B/L4tDrF5H0liTc/HmGYDQTHvO2eJDlXbopfsnzQnkG6G6C3pkR9oeViyho2IwEFDJTCLt/4Q6NonpKgX/tMoP3My9nBpN6z5qmYaWuRkeSZHHbrH4xrI2c6FauO2/v4ODRNw8Nr9HG1/bo+5B7D4QJBKndF4BoYRoTPgBQ4/S6lIoKRx5wAgc2wSxH52IQTglS1/isE5TIf6tbBzgu2VVA5wmCAH/JsxUOvAFF+QQ=
sealed: FUvUM1Ndrc2XoruHO2knKseY73KVrZDtisyNUF3G46ZUl/MneMacU4p6Gcy4bdb44ipIoslsqNsJGPRxm/Bk/f2fOc2mCisICEpQOW85ZV6KU0iGzvJrMw==
proofs: AAAEAAbzqMfneTfPj61RIt+ognyhuZSZ84Do6fR618ApxPArDzn83gPMOIHUU7KurxCZzcAc3Q5Z/iZXuXLahcsKDL8AFjmYrgSlbzP9a6JPGQ/InaXK4JpnTUaMwb1/SiHorgtgTUpThcpc+nC6kHS5JvQVsyNz/eOhNx50xVbPxL/LBGafD0j2gJaOUipNydHhftDFdnMNdODpggIvsQIaD4sB3ZtEXJUr3CU1hxiO37ltTVVRJmxgIQrWBQk+mOI+bw2AdB2y/fx34HIx3U0tLvOO/Ln+yFLn2hGNpNxrU3amDf0BFjZHTOiklOroRbV8iPuxYUcVCZjRI58TL71D4lEA174RAvbhVIBC3xnd19GVtkpIZXeA+UMuactPYD9LYw8yzTWQDiPr9JvaTfHgKtuELQSLk3jxZCsVDLDmZoryBCkmW1a9EOisqnerIjS72ys9a50AigmOXvasin9Z+PIPzcKsq0M+AdcMSdfuVf+9OhFGT2PSS4XuAkbA7f/aJwFpToGKCvoYAJSXG153opxA8bk2gkGEBd1i/xAdLh+rCD4LEq/Ev5IKTuSjc1xyBkKEQghr4GRfOvrVTiTaL7cHZPcP8a9Dmg+KDU3BjzJ8YS+oCGRrp42Okk4tVVALcgSJ6fR4wsy/YL8QQSZ9C5KH6rFpPTKAsGBJP1hMpewxCjb8QUMGHzLreDVOftaKd8qNJsaR0B2y/HLwALLdf+YI4yCbh2tkWSl/BUkyvIOq0UkKj0FWnqZ50xcIw1AU0QD3BlcTBPdOk2EqQQh62CrfPfcaL9blHxSCrlwwUrg4A4WH6d3u5+NxRopHHv8jPsg+Z+ahJQTBJjS4n1M1yvEIEI4Z/VxZRDEoAE4zHbuB39y7D4t1zFncM9hUIlZluQzdOs9avnzdaYA9iAR8niEow6XWbdM3MUyXaKjLeoSQC+9faYSOvA3qZt56YFrKW2Nbm41IxI7SxvrtKsboS1QIMsTdnQ3lZcIkP+lrA5vzCCdaKQKuvu0lMWaZ4uIkhgbzRWWTF4lZmo/iCzPNveGmccWqExhVFwts/jrT6UZ+D7RQ330li0I5DNRA1cFMJ8t0luTPbgMbjKy4Y1ooB7wOQmTMpaI0nkf3cEV0Mi6cjWmdEo0oWGX9JueELTCYFwgEr/4v43+rpNPTA3ZicW941b14AIZVrvYi2TtHydS/B7ok+KA0kPpitVc3P/WmLEho3cv2C/Ru3vcOXmZaKp8OsRIXZNdn/OR+CtRLCwcSGTHEjE8ryvU3obthYQqC2QVwNv/QNrAdYh2IB/9mrgZLZ5yIdavjn9MxGN8LQ4lvATllXhwa1/3HhvLd57X1fEXHjjOEeTQrBfA9YzuJbDY=
sig: gUWuBZjVBTnCYwj+V+xCoFwK+oADZtOMRVm8SW1TxMMtcSxYIhRjdnyiEvh48S8NTwvBVh9zrDewj42n/ZI+Bg==
---
entry: 8
seat: insurgent
do: deploy t227 in gardez t228 in fayzabad
prev: TG+nEpr3flyUQTrCwLwdphwL0iIaHjZqhMKChCm1EaI=
tokens: QDWE+npCF+YYgO2tTqFzHRS+frSUoCB7H30/IzkATw3GkIzKcob/QNb9VF61Jw7IjMwH3hj14E240mw+M7thBIpQMHj5mnDhga9qOqcn5veCJ3yHVG/pL5+fPFM//IsX
sealed: ZDgHTEeUEvHCT9rji8nj49IRVQZ34PWelO3BopapqI8pjlCt9A8D8cXiWIC44WNV9XKVwY9GNPPVf7E/v/aYz0pycjVUz0HqTS+g
proofs: AAAAwAhY/Tyc+NL7xHyyAPvJixiPI2Rj5fZAZBnOMj66XPyZAPS9hcTKeKVFaCIpxZEzS9+fQWkRCybGoW0/ou2ox60Nj3f5DkVhSlq+dQ3WU+8Tn5A7B/duz+XVDnwDwXhAqgGB5Fr6Ziq1so9xz434QnDThF9fRMdYWFh129dZWyzYD2nxYEETSM4Hip6m0Q89R0yHQbGXMYVbwTYS1DGV+J4BYqKoJ1oD2IQINcWq8XJq8jTFzz3/baREK0P+c052sQ==
sig: Zwxsg9DETN9qk6KnrguAQNyMYSbHX5hy4/+EWLnEyJfh6vIen3ArCpGpoIR4CoHUYC6tZ7ce2ngANWwancFSCQ==
---
entry: 9
seat: soviet
do: deal
prev: I810f7+2iPovgc6u6d8H3HRYlK0vwp/FWgrX2SW3UVI=
cut: W3NPB8pvKbhSVCHx7vBzHb6kLLw5uKeLWYMvlpfGZm4=
sig: G7m/pprAh4bAoq+xko/0R3XCPLwNXK6zrNDcGM1jJ7bAVbaHVigmUXd64R+1iQApVV87NVzd7lwNr1X8rRIlAQ==
---
entry: 10
seat: soviet
do: mulligan
prev: y1Og/M6FQmA64Cc23o50hTxeMnJXi2JXhTR0BZ9burg=
sig: AJbKewd4SepMjcVKmfXu8AM7DZqv41+0rOJsUhEZ0kguQ+7fkOe6ioPMt9G9MlOaQPkZktZKCRRDJek7RSNRDA==
---
entry: 11
seat: insurgent
do: deal
prev: pVvhWCtG51BvHdC4n4mkfs8QFF/suAgyaxBasn+Rw3c=
cut: qE90qRgWX4tACw6JIKW0cjYGc8KYsVVmW1iaI0ZApig=
sig: hdv2ZDLgEFxzie75XraYe5EauiAL+wjj7id67a9LmEt1cWbcLv3t4agVqgXWqnLErdoD3XN29CnxU5mIpJiIAw==
---
entry: 12
seat: insurgent
do: mulligan
prev: t1VmwAO+niSQltgnwnbHWoX+eSyLpITULr3XNplbKzQ=
sig: CTgeZWHkqPPzMeQjTPZBVFg3iyxMFddpKLl0ITMDWaLP+3HuLO5rwH1pG+G9d0ogQsl0bJq8wv1NCeGbchPEBA==
---
entry: 13
seat: soviet
do: deal
prev: IBBjfd0tVtMeVzNOJ4OxO3/cQmIbfwOD6Ups1u9UH/8=
cut: XEKvUJKGPc727KeLa3bndqPcD0fmAnN0akhxH8XaN0Q=
sig: xRx67SuDQt21OVBpVsCkPWeLSeqdYZZsCUSrcTtvIWo/Iv4lLR6JiK6zjo/xY1DZI86Q+6/g8TluPfZUeptBBg==
---
entry: 14
seat: soviet
do: restricted discard t202=armor
prev: uxzcOg3J9OB7vys6mYmot1NH69is4wmbMsqbJDeWJ/U=
proofs: AAAAIF8Tl9cER2AyXoFRdRHjbsU/m41PsA0DI1POpkUNFT0D
sig: KBloas2sxNRiJJPLy7ulUE2dqsvFmtJEtCh+reUUkTnLxwCZez7YzBEkGi555/Tfk4Ie/lm5TM8/2IN+vksVAQ==
---
entry: 15
seat: soviet
do: posture t171
prev: PGKqZnB8+a9/NSUEWX+Sz2nYjaUTCkfM69I3M1lgh4E=
tokens: DKeFjJPz24OTHRqmaYQbhobBqvZ+OzogX6h6xr4XpUE=
sealed: DWN62H8QC4bOXRrHyadaLJDQNwnMSHHUdPXy+5n5DxQnGKP45e4B4HPQOy80bH3AdWkuCCBgnZTY6OaGEIvQpWSazFplT3BUxw==
proofs: AAABIAPtcwNA4+AIbtxD9g4bdrphfRtJYbDnj0jsiKx4e1TTBLAIfciwo7yNhCZbe6NiWdRyoqk/dn3gX3xWGrvDQtcHXjcUkmnB92ktYRp94HIc68Yd6iaRsy+pDFUgSDNs5AMNMTOP2mPDLT208S40Fze5EbThUGMHgEVJNLU2wh20BR2dnLDibkJW3XAs6P4qmhJSqKyG57MnW2nwNSKQDZQG+YOIp2qa8ulh6+BGRMdOdNipAAUyI+aSHj+B3sqhmQR/G1AJEw5qDxIjhoJEv0tKRsRiOTgUZh3+bpM/csypCd+XOIZJzR9robZ+SEHRasXm9nxTKiMcvULcQ0F/MnIGGm+L1sfUEblNedu1isfy7z+RzemRlkKv8nRHndsaYA==
sig: pB6uspjJ2s6/DVt8M7KF9oKNGKLtNSxYPxehB27sPNIFtL3S99HJtdzjSa11SE4TwmfXnc559vcv4XxZlkm6Cw==
---
entry: 16
seat: soviet
do: posture t173
prev: eyiIyzZNsjsypl/N6tar0k3mcx+kQS8Uxa/M/AgoiX4=
tokens: vjgFuxuc844NbepNSNAEX4K1yns9wZ0g1H9stLqmzD4=
sealed: XHnLlYm1qeOELG+g9nzA0HauQISSnJXkIdRSGbM6Y8vA1b+jgKaW6rIQDwijltF57tItoD4sQwr9Z7XQGcgM5Ic1LQEbPJbZVg==
proofs: AAABIAjVVHF8Dh9PaorcTDpahO88UOZ8VJN+0jzieP7TDh4vBdE7a3L8Xkb7BdngUw2XgUbKHGGq9WajAbWLMx3sFYMISem0774XM1nZwHx2NJkGBXhNj+u17znGSdutXiQJ7gUeXOgaiBCHS6CEq8AeqLsgLTa0PTmOWQQapIoqFe8UDdvt57gnM+I91bonyIWYONhO0pYZYsXjTPwsraJuw3UPd4l7f7sLAr9/yEXyoqw4BJESoeKVM9Qyyl+0iCz+QguKC1urkymHplPFCYZjaWLoi+d1U3Y4C1MDJhOnJrXuC5URya4yzTH6i4hBBjXGq8xx+/tZYGctdiWuJqiMgFUKDD4sa3udB0K+lg9jTjI6UColk3VofzOjfZ4PjR737g==
sig: 6jfVSCOxUUrX0U8IjUaJGhY8jJsx0eoSc4RkPW0X0rDAnVmOV0V4PCUiqFQdRyrJm4/Im0ZXZFSZtXRyokO0Dw==
---
entry: 17
seat: soviet
do: posture t170
prev: 1xvhEdfr9p9iCWWPzpavEbPfrRCvr89tc9vD3hxFTIA=
tokens: CDGn/GrFoHkl5AJ//dCwrvcJZaLJb/RvlrZBTqTjf0Y=
sealed: G7dG3EOyqGqji7zGQM8Itw7dWxSl7JqDi5JI+MXblOBQfm9Z+9MNolrLjOWZZ2FpDhKm/EUwZ7mfZU8jkAcACtMmH8iwkzoZSQ==
proofs: AAABIAdf3ihuHtYUr5C69qTavQHqs6QFM7qBO+LMLF1nFhZvD+DOMNTyHDDLAgTG3FTt1Yg68aksnPiWghetowf7uiAFstkR88tovnb1cPHuBCqlAFX+bZ5I5sE6g8zHz/3whw/dJlSmFLxd28IhIRcOIMRYaQqOMpPeYjbh6UdHZCCOAZzdBjECoiW+yBvv/v/RBr64aDn6jp9wUVl2z/FbXQcAJnmsrkzJXtsXaTUqgJlukylPfpy99fdNPqOQLif/+QFpbbOLpvRJ8xMgRHpQce7jRgaKztz2m5DUzcF7y2maAsQUJ6QXNlwAKYVGHHSPReToT7bsBs8w6yLU8dWw3xcBOBwktJtFvgVTRTfRlYuq0fyt+ofOmrcl8ofiD0Y4CA==
sig: FsB8gtVn/LYckYQmCn6skwB58B76BHy7P54g7e7vs6tKxFwwvY5EmWeWnwHGajPBabcnO90P0J1gHviVxZNZCw==
---
entry: 18
seat: soviet
do: posture t172
prev: TBtu1itv/Vml4FoBZ5Y42iVyVmp9xNgZzkwjJAFjkMc=
tokens: 9iIA+d62IHLOT9/ftMF30oycQF/r92Fzeb56NxdVNSU=
sealed: FhBVWBJMU8qqi7LkBIYxWiQWJfXUf3lvFNCXP95vSqTC95uG1ENTtjnACbzjFXeSmlxPAUHDELpqRL8U2H7bzEq3aDQGiNPN2g==
proofs: AAABIAbxFS4AuxFpXHd2v8YeG/vi5wQhWsW9o12sX+kCx7SxDa7VUn17kouF3qiuhKrhgIbKrrsJdO69GCQBPX/lNCQIFVhRI4u/EMtlrKELzSmXRGdgnGyr+oTb4A/7wOFygwYIqVz/AEZVrXSAFZKP9nC1oVoB1+/mMs4P5rsRJK3xAh5XRM3n/AvaJIolNKkJrVdjHn83yHEY6C87zRz9IOQD6R4emdQ/ppItQ+iBHK7GlLHN9Gm+rQG7fgnn3FJ6xQjWQv5VIDxpq1G4a78ELyC9p4sKIipK4zCQxNT8rESPCdmKxqR67oYu+rudLfRsglhhvLcjIPwechLMey1W9PsM6INf9fpCcA8/nFkzss59o+1FYfh9X6JKEUkvdYsmHg==
sig: XwtyHH/O0xdWqoa6aNY4DFkQu7Zzetvo7ib13b3dgcDVnkQzp4ACoJHo5LFCVdYO5bXN112HQnbO9hQdpJ7uCw==
---
entry: 19
seat: soviet
do: move t174 along kabul salang kunduz
prev: E38Gz6llZ3z4cxhIrrzdLSM1SviyBmRuDueCcDi4ro0=
sig: 0JNXNaOJFLRAwqu6TAo0jhoAkuxGhL5NoKD8y6HZUnc1npHBny/b+YUVLghtG1/aK/fVOi3RzggHCDcpdVbOBw==
---
entry: 20
seat: soviet
do: move t180 along shindand farah
prev: tjFj349sufGjd6JoHK3qNk3TqyaFKE+8AcK9eeETA3k=
sig: vTflfA7IACicfC1prMg2erYHRXkW9dBzzavmtswwO712heW7VHQiZImxmuWnIwAPFJLf8uCMuExe3l32CI7+BQ==
---
entry: 21
seat: soviet
do: move t177 along kandahar qalat muqur ghazni
prev: kEhapj1wRWtT96YCMLOPVP8c6NnS+DESuF0GppBszs4=
sig: N0YlBaU9WI5tsT8aeRTlAUSCZHvzROfktwJaRT10XjGoz8YePQJRHMVRyB0lc7lo3aE+/dMdmbk1oz6OIbFMBw==
---
entry: 22
seat: soviet
do: end
prev: +qf7ASsd3UfruurjFxgTI2M1KwtohNHpB0QixCJ+XNs=
tokens: 8m75zdPzjXaR7qSkBtUkXv4qFTcbPBqMW7C2hSTVEhpErn4NfLfBzBnfV4TyWfJyzODo48zHDYrJ3Hkl17muKlqm4gATRc/lCBOokLUDEyEYB8atKCyQE3oHQviHzIkEwv++XBnCgRjmzg9YzeXVzImYlTj3bDMHrhll1YJpzgikcGFFy6A51wKjMD6FHwCml51adcpJBC/QVOqpaZkaWXIU9dsinK6OUcifDytxPH9EGE7OQReXxtHkNK2ATfxI7Mfs05uJ5Im18BKrNI3oEi7wBIFeQ0jkzLrUVPgcFDVUd6LM3nTib/RKVzuIUSYDKh5Eo5C0zj1ITVxci2hVBw==
sealed: agXEhIA1+xVkFm76gWNrfxd9liUzHmjiX2Spk/RvxR6+kzrQv4WfMTrIKtv94tB9XQlzd0JflwKwSc/0+5DcD6I8SI5iSyDTysYX1K+N9+8=
proofs: AAABAAKYwKZ5NQeTlzug1m3HZgg71iQfxf9JymcpB6jhsV6rDkHR55lYZQDKZSY3qRtWuqMTTfGEnIL06DuZCbMfsUsPuGrGZHOvVD9hmfgcSIjs7ydZu5Bkqs12frrQyJiT0wbEU0cNWwiPSpuPx8/k0wl7U6xju49mGSoWoHiw0q77B7lRNTbKMzG6DKNTAz8bFF/pUmYr1MjJICRr5r9L17UHhL2BVlnKyfsK6kJ4rnmzK8HIPj9vBzEVHlE1As0C7wPV5Mu2lxOTysZ8ABeGuzQpcMHVvbbiFuEYEFU5ZiG6D5fkRgF2ZgqYJO+z244gARB9VcOigwxG8VY9WZQcf3k=
sig: QC6quLVt3TnuJY4b+7iw1V3YRY+bPWDWW4u8qXo5mX71F76K/kyPUDc+tSqmAVNQ2Km1V/KN/nJksHlox4iXDg==
---
entry: 23
seat: insurgent
do: major discard t232=shia t236=lashkar
prev: i6NA2eOqLCE8mq5WPSzC02R03CKna7SZeGOU4JJ96aw=
proofs: AAAAIMoYWUIqd673L2Gfi+3JwrShBNA8csOcIB9y8mRbr5cMAAAAIC2att4kvjuwAOPtg1TDOCfkiJLoXE47I9m0Mp8h81sH
sig: 7Ev8iigde+hWyV9S6E3iYpvfpjW7lX1Hmhx4JPu8kBDWzkKhVQwuFTTApg1XiZEnUCaSFp4purtuOH/cbgIrAA==
---
entry: 24
seat: insurgent
do: move t245 t247 along gardez ghazni
prev: PWQAnxRyniL7q8HT4ow9FsvWnao5PVdxn0ou/I/7rJU=
proofs: AAAA4AGIV03uo+o0J+SqcdJ18uzWdZOIOjstvMA9wy6RTBjhD4oF/fRnou4c1AW1MQ9YKNy4dy0yMTiMKptx3YROUccL/WcWrEG5pedy9DmKUWf0IYiZDM7/6V8XWh8NCsgm1gVdCQBHeFleboOul2WgKFnV/ta4lFMLNPme2zSUH+wuAPGLDS7ovlw7LH18asdkl3bAYwE9ERkh9mC6qIxg5e8EjVwDH5gvpDwLwnvfLXLZCg7rMJ+Iz31j98oC3mCKfQYn6iSNGUy04qINVuBdyD6iqHS6YdMCiDytMfXEZdBJ
sig: /W4xoQ/HBbpbWIs6WDKBHXabGeDw4azVJh74n+zUr41ymrAVPEkShnaE6GXd2x7hCeGOUWPwFXwNp1qGhLQoBw==
---
entry: 25
seat: insurgent
do: move t207 t208 along panjshir kunduz
prev: 1YLf3hq2g0VaUZ1bXu0g8Hh/E+AAXnHPwzx2d48zYdQ=
sig: LTjbNjSneiW0TdaZmgLyen60L6BmuVhUjz+GWSn6YWprMSbAcg5pdcfIJi6bOU81QwS50rCKheR0yMf4y6hYBA==
---
entry: 26
seat: insurgent
do: move t123 along maymana andkhoy kushka discard t238=lashkar
prev: RhlQEzpWZBj3ywWQsRCWd6HkZjD4wjltEtEOA4hw+GI=
proofs: AAAAIGrcLaGvv6MOyxLFro1IK7+qTpxEsX4oV90tbC10++YF
sig: 9yYaXC3vh5d10C/ng1D0l4HSdHQa0RoShCAK3wHENtBig83LqZRoK1zXldRcF+pfzg53Sm0j0GnSOKsottmQBQ==
---
entry: 27
seat: insurgent
do: move t228 along fayzabad dushanbe
prev: h+xqjvWFTR5gMh6g33QtVyWlw0D3waQOZpKjlA3bkC8=
proofs: AAAAQAGZ3WXE/D8084vht9giRTPwYacCWSTGTtcB5pG8O3Z0B7cyLBqBSuKexK3qU9LP7a1ZpVlAZVqEZ1JuRg2ZhIg=
sig: G4mJsnLkIvkhzCZxnC4hF1rtdrGRq307d/oLHIuK6F96Ed/GHiTxZ7VipmZ1Rq2z0NLFktiubZIOU7E2pNCnBg==
---
entry: 28
seat: insurgent
do: move t210 along tarinkot kajaki delaram
prev: xTk1nlNTn9FVI5emaYdDz9EV5kSKmMr93iAvVt82iFI=
proofs: AAAAQAJH7DCYbuAtYpZj3pXcVbnjMwioOfWVvM1BBYAIbOvDAeHkhPUt17nBUR0AX2juYHdCGyZoXk7RSJ2zxMUSdtE=
sig: SkYcgf+7uITwC5jnkHqj7m2MpmKkFo1v1gJonCai/BIBp0npgYQKzyedj8rrNYuwmrCBPoGUwX8lTbUxuC/qBw==
---
entry: 29
seat: insurgent
do: move t135 along peshawar gardez
prev: Bxh26vnk4MLmyupdCySgDr8GnIplNxpeJUjK23415EU=
sig: 6Uhp+WABTZy/PTPHUN2lic6drMumTwk5S1jZB26VfWqBGwAn/9BQxWtplBxiEekTRyfeM5OdFvbf8XGDJWMfAg==
---
entry: 30
seat: insurgent
do: move t209 along tarinkot muqur
prev: Td8825mFryzowXkj1655sfIF2Ocu4l274BqedhFkYC4=
sig: aNp4wddT+KPSbc7f7lgeOUY5kFqRXB4B+o5ttK/h8+Ma9sJd8I4vFL6UeOP6pxbIXv1EWDlk+mfCTQlOuvztCA==
---
entry: 31
seat: insurgent
do: end
prev: wQFKNxbJyvjVRJIqvpHqjbbD41TV0FM4RE8NP9r+qAw=
tokens: MPldcsSeNT4RDoqpk/kA8vyrsP2iazgI2lf3AuOo5Ca0OkEygax8gnYuPmJI+dNDAr7ZtkmrxwmMmdorCDdUUQ==
sealed: vDvfz8o176ft8AOyyRT8kSRKaYAeee+uWLvQ2oRla8nqvZ/lnsU/uY630ob3HKSmfrJJNqvdgFAFVA8MqiOU3aMU/XkAb7N8kBs=
proofs: AAAAgAd6BOO3gYt2mdFhuLKAI8VCc+KjB2UViek5674tJrNVBNioQ0zwSpTF8DIsmwGckb4Ld0ehdRIgQ7tFvdFiu50Hyzat5jcDhOGyn2dJk1TOCJp0mHrvy/wsWlZ4QIa0nAV5rm+Pa5vwvLlFfvn+1VExk1W73X1RcdiYexXL0nf2
sig: vzpd3MDvAI6Qco0rObBpwF2AKiTekVcC/67v9wvSIE7XKx6QPzTk1sSHaItlbxt3LgRTaAf38fhGxK1J33UYCA==
---
entry: 32
seat: insurgent
do: fight in ghazni
prev: xHNtSGKoGBqu8ZRg5jBT3p+XeKLOAI/TM7J1Q+lX5RQ=
sig: Wa0PLCeo0telEFBYsR9cHk4KxsN0sIFc2bYw2d4V709xFWLtoPighiV1+iT5qH60CBd5SbZMYCLQX7oJJc2iDg==
---
entry: 33
seat: insurgent
do: waive
prev: 5DGC8vMeDdQrmBZtLnWrsGelJfPCF2OKMtNfumIAF74=
sig: eRDaU+psrlJa2SuIDgX8F2fzP/KQZMzZqm7vY+B+DVHPEse8/+ThU2+Iiak+2xbtx8BCMVRIIKghzImGOSuqAw==
---
entry: 34
seat: insurgent
do: commit t247=sunni/mobilized with t243=sunni
prev: NLi5dn3E76LiwSkucJDndggpy0EyeUeavXyFq5DMK7M=
proofs: AAAAIPkPJAwi+wNAqkAt3dWLJBMr0tcSHofWgf1SwVQ7FSEFAAAAIOoLli/GgX+WMwO2Rj6yEwfQ1jutO/UB64EuDtjjXTcO
sig: yv8kTg2XMhT6ssvI8y6C+QadvXivj4H3uUmtvEBUMufDp5u10LNj7YSY9RcCIht1AMqlCYayyF8PVmZFGe4zDg==
---
entry: 35
seat: soviet
do: challenge t196=khad defector t67
prev: zvZ3ryS2ObwYSVW2m5HVlV6mGVl0Bfj03AlnFlxdmrk=
proofs: AAAAIDKTzU6x7xdzDNWqGCHHLbna0jiD5HAqZrMfclrl2I4K
sig: rJMOjpd2THDAxy3rmes0poo9LsW4vfhLAoUp006uoRXs7JNRZoc2hnY+74dRO64J74xya95VkQiT1N25gmNZBA==
---
entry: 36
seat: insurgent
do: answer t234=sunni
prev: tsOYVHI7sMEDGpTa4wr2hl7KQ05ytZLlCC7iyDBmSeQ=
tokens: jh2rLTXLPT+U8N9KRNVfB8V/4MGr9pH02RtLMMR5bwO0jVvNRZ834iztEdMMa1Bx2iwv4gEStvPWoL9I/KxNNA==
sealed: ltJy+hWf9eOZsiAS7gBk/IBdjq782d0gL+utW5mf2/0c9iXpoYGI9n4A+8a/SqGAve560yoL2O51rE3lMCoTYFvtCKcZsBcsFNM=
proofs: AAAAIAVDkDSd2Zqre/a7jN8DJ0ba2F/893vCVr80vGyJmsYEAAAAgAwJq2/XzULzcnehVMzwBQYmk7ETkxXC2HJSI5XjjgLzBnTU9rvYNX9ayM7uI24Q6op3tB3Tae5YTG1oXErt6VANVIKaXjmPw6FB1NlZtBopb/n6EoH4pMjaqii7JRe8TAGNRtIoWFZYICpiD8AzRWVEV59m6LGiiPDAwCYl60m0
sig: 5DlWG+QM1giHfLx7zegbju+h80+9Ktz81kWOdgTl/iLaeWrH/+hO0X7yXs6VDVLSmyU4FQrx9Utd3OkleWhRCg==
---
entry: 37
seat: soviet
do: commit t177=draf/mobilized with t190=draf
prev: HYBVt/eDCmOU+K2P5scMSIx+AJSmcea/fEAWn+JwF9E=
proofs: AAAAIMyYsJjYgytEV0yUOWs35dhs9v/ZbpbOVTpmNOMxBd4GAAAAIErTAgwFT4AXWhc0z0CLDaFDMXpHLNxHaH5vOw2a0OEP
sig: 2herbBswFSj6nBzvlkEJLoSEY9D+7LPSMATXR/XnI24tX+cWe83GG3rIu/Qqq/YoirSAMvR2rU+kSFC9RZrNCA==
---
entry: 38
seat: soviet
do: pass
prev: r6P3ycyRFZWm7dj2paOtVrbRpQ5h7qdgqsFsisr9S2o=
sig: am0HtUFv+YNNGIadUfabRWkP91qOp+CP0pM+qWDxOOJ7KzGbpFTYWcTcWo0su6s95ctNtHPl+rW4kU9lGNP+Aw==
---
entry: 39
seat: soviet
do: lose t177=draf
prev: zvihSu+T4BkY3FSWZmoSMsA+penSXwQIsVoamJ3u6dg=
cut: vz9CyTrE39i7MeMSQ+o7AAyy+JGjA5ynj9Fx5rWdJac=
sig: R4UKcHFw9+ob4AkkpDLjV2LXofhRhf72CBiKgkNCIRZfmHcIKOmemSqWXyUrkuSbIxZEqZvBk5ZLtHUSIF6gAA==
---
entry: 40
seat: insurgent
do: deal
prev: 60L9pJ9AmjoWPndNVHfZS8xgKqCN6bhUSCoOcW9uqb0=
cut: UuReMvQhekD8AuIrtVQt5UsMoQFw2hNEYfnHK02Z5rE=
tokens: bPG9qQ7DNUNbmsHiVm8FoGeTY98qp9/iAeUlkkS+sk1k7m1kdOngaL4tGokk5/dRYlA5oHKS0DaiJ711vW4WbezGRCrEGQUMHgrlt3Q8LeIcgCYWQwR6MDhmDzJuL5kZ
sealed: UmVWMtMEN6mTRoPxoz5osTB0V29TCuCu8o4ySloRlN+IF8rQ7Ej6GpxDknNmc+Owdzk0OWqeqkmZSmntDESUAs8SASutdHdJCX7o
proofs: AAAAwAZVpFMfOEtQHMHz4+LHr56LS+HT42/nByncsfxgJmYTDiHqwlYmo9pKf+7iIGSMNh8S7RhPVbSSEywRiubZKY8Pv54nKld+aDu/uTCYodvOc1lN23yfGHYQp6y9YImtfgIvPYJ/fJASsQ/g5oV4GBhmGIMy0X4fAI/vvuMxJ0npAwhnnl8R48Hr920aPdtIqsCPvn1fYspl2qrT3aahzC8P0h9qM19ouPK645hcYLLb2Uasd56x/iwVFT0ZaUFRFg==
sig: o4C9zVm7dZrg6adygjs7Hrer9Jkq6rC/6voDAP3yg4uT6C5oFqpjALeRLp9aBAnlMQhadgjpeErqr5DLnd2VCA==
---
entry: 41
seat: insurgent
do: capture t245
prev: mUppiPryHQL6basyoVOPXdYaLA4cI5Vr/LZ4UjepN7E=
proofs: AAAAIDw/uXqXkgx2G6qogHsYuWgJoia8EiGxTbXwkgRtnQYK
sig: 6bjUwZsPmET2sjZK1hJJA134Bt/7GgqUfXu4HuaBWAazMSsPxei18bnrVMQdCeZssljTxssIMHQQxdoALozwCw==
---
entry: 42
seat: insurgent
do: waive
prev: d38JkFP9ElZxei4dHgiVdef90/JqiQ6tp+q7/51Uz3s=
sig: mPtY0WM8logt3e5Sfgu/zgBGF+v6DkrWPevoQ3Oy+5HVY9oVzle6eIFciQNeoaJFQnkp7vrn5LBknzY9/jlgBg==
---
entry: 43
seat: insurgent
do: commit t207=sunni/mobilized with t266=sunni
prev: S2jF3XcTrdqmmWd2cvDYylwWypbzsd7CdA3Raxs+WMI=
proofs: AAAAIB0vvv4oA5yQgVycLuZVoFegJv3Qj+q4QSX8BRW/i+4FAAAAIBnehj/5i6NLD6ADwvgj5nkWXsu6Zs9UTHCqMTevW5gL
sig: 4FvAxQepQGW22SkHVUMbQk7PFwOxt9kBEKd0rFZtFGg1xu6fCegK3IX1qIhmuQu/qZD8R5JDAPWlh6DoMCRVDA==
---
entry: 44
seat: soviet
do: mix
prev: su0h1vQui/6om4gTRsQ1/zpwGmMvB3yKHjmKKWLndB0=
tokens: FE4LJjJ3kWYOB8CEoHqFz+zkzyydOQEOxM+ZMeXY4lA8F9HVRbncPDa7o7NospxXbpLQvcq8W+uzqppxdqqAJ4icaOFYWQn+QEmarOxRBdCHnVvdxCR4rF4aS/X2vihzJPLaarftW403d6DVfkLPr0+6Z62pgI45dO0ChDvpXlwwWf/c/1cvyCm562xlvzw5OdhcJicg7XD6szeOywbCFRT8o8y4Uqp54gpLscULlLCfpgnUjKgrUaS9qw4A4I9l
sealed: cCBNKCJA6wMjbI/0xkiTxzK6E9BAFb/29Cse/Lkz3v0ebYd7RaLKqMZV81IQtnJZhyxsJerFgitiW2cm/JPJSnTBE+aM4yABfXPGroIr
proofs: AAABgAPXMDya2nmCXL0ktzwLp6i5vEQqYKZyJgWzTqk1kjcQB0BzwGXizap6PBtiX0Wk95CISKUbWkWLneRXEPcLExMOVdz6Na9kqJ++eXOjCZxWUHFvI8V+97X1kjoOa73HlgL/SZS4QJsLlW1BMZcOTIYSSj5AzCEXxM+xSberV1mwB+n5dizF9vY1LXa+nZ6DE8iqLvdUSIr8OfFm3gQffn4AZIZOE5W3xcxyAZR8GlrHSdZo0BIRhgRhSNvL9JwbIg1929jwYbg92ttjKs09Xa3dn95WR82Wy6/CzKeaoD17Ag6egDEeBOGXdG+cLuf6VkfIGAnBruK+c2K3BUdzYPQH8lO0Ys/vKfGqe4Uw7JEMVbMWOjoTEgV9K8xy2OFd2QiWwfrZyPtPqSHU/yysGS2Uel3gbOKXga/lTplGmTxMAWIcd+LT/u5kwU8wh8ZUukmHJz5LQ80ryn31loq1kWoA2qj2PKZlG9qS+pnQluhOP0OoW3/91dzWRoZDVDW/Uw==
sig: sMvCsmi6ldqAMBxRVUsKrocbuWReGMcEQPAdAE7HAKd1pRLs+0+F/eCO1V8Snl5HrogDmgA33mV/v0t5asSKBA==
---
entry: 45
seat: soviet
do: commit t174=draf/mobilized with t270=draf
prev: 4e0C72HiTbVkRua2dq/b6pbKiNzr36g35vv5EjPECnU=
proofs: AAAAIFWbOHhNKtVT5avkRpxTWQU7+SV9scZXXH1kLVZLaFUAAAAAIL1jYZfr5AlNdJrgXyCcb67gQ0DmoqHU888joYBGyWwM
sig: weJoLLMQdgG1Tp2vqNlCWrIapCLY6IMYTuCBdbKjfqKQDBMEvlNkG5VIg+n7Zry6OxN9mV7fh4+iRdwhftzhBQ==
---
entry: 46
seat: soviet
do: pass
prev: tdw1zvmj2Na7izKX3Ex5oyWf/BGcYDvywREB8ggp4Uo=
sig: hfLZAtGI3pe+bKC/aKEUbPxqL51/185fasilzeq6uGQHZ2KbYvNoocwChStvF66b3kbWEe3j0SZ0l26Wz3bMCg==
---
entry: 47
seat: soviet
do: lose t174=draf
prev: mZKIc7PzRuCiM1c/T15DO0GkQj8rPoJg6IAcxypU89U=
cut: fqr7cK3Sj9rkGFTwdHHHmcuWaNIK3Zta7Xal44oC6Sc=
sig: JoW+r8CPQrDu/hsG36bWU7UHOL7cxdXckHubcKqKIsam40sv0scJX3ZiFx/D8C+jKthKIKg9Cs7vIYo2YyDbDw==
---
entry: 48
seat: insurgent
do: deal
prev: PLzSR/67FFSL9mEgzvc44gh4pMj1pSGIhqC/vF0kJnk=
cut: eAkoU0IBeG3YKmivTQS3+QfKvm3ZFHgwik4fQAGupmI=
tokens: NNxOMKfdgvajTGf76HLIc3ybLf2tPEepkz8SyaoSrHXyGdf1Yew+d1MA/Fc3jFhJPFCc5uvghLHqxLcSGWe5C/ZD/OLR0S3K74R7F1Ma7wng6XKv+OhpME75awMc4cYu
sealed: 3ppWpY2Sbgv0dpdVjkB02GrpC7WnOeB2ul46zPyzMjFZMMOjid0N1SST/Gi+AbMLNly+TiFYlbE9PxjM19ou5L9gitpVRvvZnuIU
proofs: AAAAwAtuZGytPKNzqBlPfreU1rtfUISlrF4xEaPASp93SjEQAEA1JYe9P1AS9NYLbya+O2uWF9nIGOJZMwrkEqjiBSoE/YG9yMb8JifZurKDfnLdpGZDO8X3aPJwPYFOPTdiDghTETUncXpVdJQORw+lzVv4QqN7Ml0aGy9mphH8rsVOCGqUAacFkLXgNAlQGdmIElAGN4t4akfcN4/A1QGMxiUEcEpq3OBWcsSLRshCMdXI4oL3EPMMewMomRlCmNABgA==
sig: cfO2l5QP++rk2myK3MeO5PEnYTkIFQi2ivwhivB9hNnozDdLx6XuSS68jImlLsginuL/Wwis2vPslotQcrrYAg==
---
entry: 49
seat: insurgent
do: capture t208
prev: 3g9tadLFMwVqUTBXRfhv00P9dD9JRRJrcy801rTXtqY=
proofs: AAAAIGx2qcmzegaZP0dE74Z5liNoi9joc1CW+5G1oXzT1CsN
sig: +r4HC5khDHFMqTaGwkYMg3hQtDTwPwZSNAB6ObviPS6WLlk40hIKSZMxZFUri035nFgC6kKA71MUUBRW1T3kDw==
---
entry: 50
seat: soviet
do: mix
prev: Tn3Ce0iA0ADvXbAoBJgsjN+ePAQWsPCq9li03R++a8o=
tokens: ZlNzCT5fQundvq/Y3fDBRTUVx26m1Ka6Lpb1SkCCuEOkc38eXRHj3c5WpGHD/WRJsXB3ChPB2EQFaglyWpXwUWgc+Z+6rI+IPJ5CbImAepRkDElIhU508hKgL5WmTLw8Or8jEuOjLGi34XtCLDpL0NrBYf8QrPrCSNyOHRAhlVsMdXRoNVdp+YyCqOYQ4E9UvYd4JOzF10NCFlnhHdl8CaTvjzHhcVWVRryFd+kl9wnmrz+sXge1JaXu/aPrQPYdWieeulrjGBKPfI2ICj0jU49qd9g6Zv2KAdsmG42Vnks=
sealed: FyCX4ANh2K9GuN9TihTKuiaAkEKrNvK5x2w7NGI+eymoiSUtMBH4huc0qe/7fT/6sP3XL2i2gMZO1kye5XtIV5+k8U1tIixS15AHlaMStA==
proofs: AAABwA8oQUDI6rJ/r8hRmwUXcU37nC0AHrTiwyKM5Nx56fKtD6prfA95H/GhqIfnt7mCQ7tgWEDyNfcewSErBgzXMKYA4CrpZtpZttLPs+uianjNaFZvwWF8qentb00834ZY6wKU4+geDAJHwXgonpIQ5nXF2hepdn/QL3A5URhXVZ6EC0NWoQvfs2DwWGB5NImKorJ7gjnIVFfprPnL4nBGxowJcd/NJ9y/DlYRfVyLArp79t0iGmQN54oZ7FjUOgiS2ARWtg2iBN/ihRyuK4KB49uMekmY9wAsyfrxiV11NGonBQ4RsOOGt4Dt6/d7FG5v5ES6BQdLwV+RQNX+CrxKnpQFIz02XMGQUTSBzdBoGuCq5IwWaGZcty5HU67yAgolVgG7+4bCOt3RwkH41tGLXntM4kzzRQcQEJMkp5MYnIAyCvmN+QiBRZ+inF0yml1ikKLFCViE1I+WDxCOAC66UdMIvIiJB21bTNM3n0FUTh2AxdLScAVE0B9b1G/Gu12VvgtFDzMWWauNadadxPVKevoTCqizz4DZukr1hwgqaYd3BaYay5/ORJvNoSvbYGPdd2sXd+l0wLf/w50YGeJB8V4=
sig: 9pmfQjfSE94SxHdXkZoBEJQ4JTzRPY0HuTEgIpvtNqgfhIKAiEhGg8tNHjCF83ql5QXUq82ydW3SlT2QyYn8Cg==
---
entry: 51
seat: soviet
do: play t276=spetsnaz-raid
prev: QwbsnlCPQypAeNstkaNOZFATEYdOGfCoToMrHzJR/PI=
proofs: AAAAIL6kAEAeYY7M00RlV/qIOaurPjytW+V0yEV6ARt582IE
sig: 8MoIdc+1JxBNmj+kzF6vP14W1IIamci5EFDwuYlqT/X7Dobl0+Qa/t/PbubzjnMRtc6VDd7gpigWcCycwK7HAQ==
---
entry: 52
seat: soviet
do: place t58=spetsnaz in kushka
prev: L0mexc0VeDMAOmhP0O2p1GphdhfTvN50DojGnp7AXf0=
sig: 2XSmXZOc/b6vLTRnxiJ82swA5IkBO1+PqXtfBl6EOrdMOvdS2wCQoyN/zbH9GWDXy4J1VysFBvQKOziUV6HJBQ==
---
entry: 53
seat: soviet
do: commit t58=spetsnaz/mobilized with t280=infantry
prev: JsLGBuCsm00AH+CeiLe4BDzKiygu9yz5pbSUcBJho+w=
proofs: AAAAIEY9g52+NVUfQtSzoZ2L0CLX3Q1lIc7KF6GEfnk8/i0D
sig: tGzO2AhxssGHXh0Lr0J36Rt0rIuygqYwPWAN/w7oqcPHuNsIxsQJEm/i6idlAmUee7kGdmwv6d2M2atUtmKeBQ==
---
entry: 54
seat: insurgent
do: commit t123=lashkar/mobilized with t275=lashkar
prev: 44DUUpo2LkVysaUOp73KL8folgEXvvuJZLpJuv2WFII=
proofs: AAAAIBzV4c+MR9WfDLpuMS6bdvDGq9o7r5wjKPR8tj/gLPoC
sig: vWbDDjgqh/k1U8J/tzSL6gB6lnrEvsFMQM8CJL5YnoPkozb1a1Dow7rGQZA5WdhSl21vrkd9XF5bPkAFYZosDw==
---
entry: 55
seat: insurgent
do: pass
prev: 0hpg7+i0x9ym6QRgXZpmXPN9bHFUiNBDZA7Z5qzYitc=
sig: /r1yf+XI645G1X/mYM+Y5IkPCZoF0upuIHCT85RAaZzYOmkxXCJCQ/qUfDwZ7REKBAu0/26h0Vw1uhsvHA2ICg==
---
entry: 56
seat: insurgent
do: lose t123=lashkar
prev: 2EUpRhsQ2//dCivTxUEUm/VwZicP3MK2+GEdDyevdc0=
cut: lrUxncRYSP9uWws+ZEobBcl2kUfL+Jk+ElpXvqtNT9Y=
sig: XWvGxL5Q9+MOd/AZjRx10iVIDcnnR1Z0LJjmMn2BEPlJySO3zJUsg3zR4K+LasC6kRGoQTH8zwn7cNEJSzvmDw==
---
entry: 57
seat: insurgent
do: resupply discard t273=lashkar t274=shia
prev: xsYf1eLko3QH7PEQqr8H9q/kaOLlPvzaclrcHDqr2G4=
tokens: KjyrJw1pcfPNOFnB4TvdLkh/PfqemUXtJNQGdUE1Pnv+xMmqYO6gbySzrJGAw1Ef0ZRaa4+JR8P3IAKVAKGwJJ6tzj0wCEyCkIRocG5gXtgTdA7rfpamVwPzCBOOCT8FLFcMLEfMW295GS3y/Am2T/j4OOznGHTIuchNjdr3DRt4DH5bVvUjFqTHNfpUXFjrmwZMsEiU757ZpGMI/m5AFHxgIqKwOBiWAXzvh1x2zvfcntUYzHe2DS68y1gMd15pfMUMKeX5LoQeY7KqrTh4vBS+rlwMCWTeinl190j5dCrqYG4AKOaNGfjJnjgniQrTDrZUOX/P6fVSlf2quPY7Uwjuwx9nKWfifcUwggTVZLqM64uBGjtvIhLIYvr9LecZjDhqFmS31XOZ0K7xopm9yrlXAD/hCQEdGVxWY8qsGVKGq+dSPutly45rZBkKFmj16wleNUIiz59zIX5l1mCzTIIsrX7+VDnrgCTUWKzxY76HX6C9bgkMNXtPjB3kYp5CyELWoHiX1rqs85ztm9js5w5+/sKZ9ACVgqgwDeGQ9x1O2SlfbrTe7oUX/8xxa8x0K/mzmhAgXyO6ioDuvypYNrxOMjV3RmsdxhDqPaeS+hTKlQqxREMxBnIojdpANlsgorwoT6+vDyQu7C+wz3URMv5gn0Knk01BspYZY6LvGyQEatoBqVxkDOnhc7enBR9RvoX++NJ4o4SltDuzYyTHZA==
sealed: pmola8aL03O+9OCYGSfsC4CAbW9svOEsY1HM8xq9d4+iGAz8ag+R+29c7YdjHS5ZLDO3qz2F9leG7zHHhT8UMfEne4u0HKw6YhCD/6SHOSu87pG9NITrjCw=
proofs: AAAAIBqkIuFPC/abMutD++qRq7zYvqMx4WK7qY5UfsttzJgAAAAAIIYQK6aShsnAGcP6/dZTMfoCuZQaR+/pLgBSPwOoOBUHAAADQA8hI6s8m03T2Kw8qeazQiGOcvWMWSMqVtXmZaOm+1TzBzWBHsMXB21qfWWrfRoYczjljmfmXxlHZWgNxTbZVQULs9+lF2ILcC0mxlxBC6ZHi0Q5w94/5wH9OnziDpjT/gbK3mVSq8k9Cqe4KrXOgSuythmpnnp5b6bfymrv1UKaB4c+LE1AX+/VmY3DZynFGnm6e3qCAwEUiA75AfTSQ5YB5p4RMqYhQorNX7Fm+FQ0UfVTdjBafwDIjEd8D8TP2Q82yNMNwv4Rip4ecYMVx5ic+yqoxLVljgS0MwSCvJj2CKpB6XgYhkqjXhF95P4p14HBrLJx89v4+iiQceVnWooIsTwXSjyGXL/Sjg740swlcY0YxLTbBTBHBnjpj1Ht9Q+D2G1PYuiOqWd/c+Lsdk39Sxzm+Zm6wLf9reEbAYs8CDzm6Md0O2R0XwZJcUexKxNmCcMhOwTsKu5D7zYB4r4CyKKqAMB2fbIlHXEESg3bdLNkY84I55F8EiLdSVUHLgaHKSB7zp2Foa0giS5cf93MgMZ9dbYInlyLgzDM4PXGDLLXo8B6Bvf5c2cA7oEn9/QltHJ+BYx+JM9Chw6mbYIGOuJ1064TYiDKDosSuTmKnLfUqOia1vL/L9u7z7zdSADinxOpXrfpw9Ip2xzp9BJjeRuKxUpTgtK5v/IUNqLEDivHAVrCCqAM/JFskPNm2uRsbOyGhD233FQMnDtttSUGqzz6uCqeXHcV1mY4T5urOGTXLbTNthuRolkS8SVrhgTiUmc3jWMfib5fa2cgqGD6ErURrfY/emribgrr9IacAg7JLJO5+YdYVRAz0IVcl5q+GBmfWIOckuYvvtDsyLMBiRI9kuaGgE7wDHDozZjXxLwrWc/jo0jlhRhtia+U9gtOLQ3+sJywB8fEWKyIIkBdAueyh29Vr642kevzHFUOBwMdViaRjncdVPcihaUXUNDbIKhMe+qd/4iRklD35YME3czaIpPxKY2Usc5vS+BbZXDCfV0za144BeL89RoPawPYRF6SlNjo71UMNcA4gNrEGGAUzKHs/BG8zyT4Hg7cBppy/N98NoNMQcirQxftknraY+KaUTp/KOTLQCMjGCUAAACAAaVqFLNUsK1JEjfi5cpqC1TU3MpLQar4MfUcJKeYmJEJ0hSS9wE7OcyA3bF0CGEBye7Ru2MD7t9F0X1BiDASTArdRyfXxe6mvZZW/8CkWUGZR2u7HSSLUXdq5NfKNhZDB6FmqxXzqauVSOahL1jIEgL0rVneG69t9RHsYSl7kGsAAACAC6y+dBmzGeLMTwWfDhFnT2amLP190e9kuacwYR21clMMD06NLcDc6GFUG0+EEVJnviFQrGypposlc5gtqCu83w3NPSbMfWLFJssmifUP43GHI2+R3fBAWFWXwIu5umpnD72Cya6GpsF7Nsl63Q0jHylbFomzWs0EPLKGUBmJv5g=
sig: DH2wPucCXNPNXCbvFgdwyzG9VR/pg9PSVwCRoGj2i2gvaxwqXOzJuxmJrv/s6mGUWt2lt2LQdiQ34e8RZD0tCA==
---
entry: 58
seat: insurgent
do: buy t293 in tarinkot
prev: gG8v+9YMlhqcWjHFw3JDO33ARA+Kt0aRBmlvMzNKNhE=
sig: /dvx5CNO+sXuYbGYf6iWS+Ok03cgeJDzWvlT+6SoeXtkkGFyZ9hRteHL5xdLqqkF/f99r7sy9U616TAK8m9+Aw==
---
entry: 59
seat: insurgent
do: buy t286 in maymana
prev: 6s1FsK3+07Tufd8bBUIX5RkUb4nucBWbXlxAZTfy2lk=
sig: 1XgkDJLmz1t+2NDeHnpnVucTylmOa7r2blH0UrIFju1DTzVqhE5dmiQWRHgHa7uk4HAW2j/OUyUpKPKEiD2bDg==
---
entry: 60
seat: insurgent
do: buy t289 in ghazni
prev: KoZic19is1gzlWLXS9WopeiG0bfzGrwWz7ZwM6fUT0k=
sig: 80rDrp4RYlv1N8Eu3vi1aysrhZiUicefK0EZYK7e8weQFL4lTO7uVdxgke+d8GnOvKsbY+tzTKUJyXbYeyOoDw==
---
entry: 61
seat: insurgent
do: buy t290 in gardez
prev: FUauQ0EYdL8JvvX5eG6A63/7inF0DFelsC3oET9lUtM=
sig: eelmKKLnrD+SHxAhkj3mVLHguMJmjY3v7NvEFSvEMsOuEYDgCy73BAkS1ZvTOiziSIIQIEI5rgm+Ce9RDvTgDQ==
---
entry: 62
seat: insurgent
do: buy t285 in jalalabad
prev: O6K4i3JnU4rnAF/1/0lhePFTi2zzpAM/p57VbgRnE4Q=
sig: V6aJZVJEwdW7ITZYKvhs1dA6frhxM+is2NWzgqAaEHGKySqByeGiy+sDw9P1ycvMpiZJth3xoOIhpvG+eHf7Bg==
---
entry: 63
seat: insurgent
do: buy t288 in fayzabad
prev: ADKKYg4Zzasihz1RQXucFEOOA5wVJZ+SSrUPHax+JnA=
sig: x5refBboB+hsJkbKsKs0vWcFov1kdHbLzzB+f9x0WrTfZzSWSmm0ni6KZvu7NROuUntCSyxGZxvW7h9QqDOGBg==
---
entry: 64
seat: insurgent
do: buy t294 in kunduz
prev: 66uzOH3R+C+NGkg1vAB1yz7TyjC/WI4kJRhcdjjiOVU=
sig: LDgvCQah5CQFdkVsscs7GrrcfahnEQ6WeFBW/TPM4vUiA2JVb9dkbLS+beBJ2WW0Gbgqj12AZBtGlGCFBKv2Ag==
---
entry: 65
seat: insurgent
do: buy t287 in bamyan
prev: B2UM29vPLpTeRZ25UAGRF7KvofwLuPWhrn5Q8SzX36o=
sig: n0LoMyy19x9Jv5++KoGUmL7oqhDWa5qH6NIG7UXSm4wDiyJYQa0x7ATklskvs32xvEzC8py8D+TIH8n1PMvnAA==
---
entry: 66
seat: insurgent
do: end
prev: tW3fhnOHwbLvsHFcLGjTnm0uBZNSqIWny0EC/IPgJ9k=
tokens: 5t1Tuau8KzFLF/GGGUsqweVOLCViAhKDDj/xwvb7XWw4w2XgR9LHy6RBDplyNJCTfATkn7HMC1CW6cT9RKWnRLwSCOvKhAcJ2Eusmlg0e/zbcF9S5Svk0pU1ZxYopWluHCq7AkD4eukvelP+qAt/SkgOvSqLkchXH55AWwCFUQKgvbcKBZMGco7oLIlPYgXsaYNbClv/k5fahrUZspXEbY7SwnWPE6Rqk8drIR4IS3kVdzxnfMr2IamVkoepkVtChgpqdQSkqhK6Pt05iDfQcxeIqlUe5SGk6L1DNi/Zk1IOv/6R46g3MxYG5KOsNxzZfJ+xcphr2JuwOBgt8ZjWBqDrheKxygHSdQOMXTMX6GRYFvasZMqBPI8Yo7SxwZhhklbmgcsVQAAICkvIq9AxA1juhMZ/oetZ1dd/xbEBpVQUek17XH25zRgeaFAnNtHhz3XNpaE14VFKb38B1/zTfERoHLVJN3IO1LWSQncD/I4SymZhfurbcbg2xewpyS0X
sealed: cfCM7HFjAS93IH3FLGInneustt2ahclyw6uKw1ldEG4rPDbXrHYtgnIyvtXlhPRgyy1DTCRuNLXAeVH7qwlZL2m8AFaJdep6H5lFwz/ytNZcdE/M
proofs: AAACgA9DCDVDy5yVIl1MuCMsFJh9bPTwtiTC64xU7lyAc0oSDqBPaCtAZrKEe1P1qyAQIBx+bmUZLPH7o82rzS+MewsCJ95/cDHKtIJrzmuoIfd3PUnNnX7h30kAQvFYf1hjpgg05Nxsu96yCkx60gFkM1tmvP+nBwbz26n5ZYNRrE2gCSfp52OoMLJtM0v8NzO8njUWihlje0MkLAStTAQs+PUPgYy91SmcwjKVKLkTYwBd7TBKKLg99LaA1INkp4qm1QtFlVHTLtHC/ROFhX4tiCE5tFzI1y6QtC4edtALB3yuCbXvE9kK32YWOCkJfRdSgNW6v21OX3joSZGgOqzq8UIFEawwgnqAoPph1OifF0lsHRrAgvoTttKcbq58/DlvQACjGSSaOr4kS3CnjP8uqtrsC61878An0tcOZ8ioGBEJCLYAQlVN6WfPPNmaeNBaATuK+djm3dVHoFfhfLUT79gMnDGKx3k3j/dzGMXxrK3OactBevcxJKeV3LZh1e8T4watepAN0rtnasZMjSdZgDxSel7NLRLXRC7buP/zK0JFBAUKzusna2tmHRjzBw4vcVMVbOWOF+zSmF1lfaxJpMUIw57D+pkiYov+1W5RLuk1DrRgTvJAxaZtd9Iv6hsrVQnUktDBb10ZX1seDeX27ir5dCVgupLWvtcsO/1M22jLA6Q53tIrj0i5WrmlxGEx3F3DpzWCC0ALXzqIMvsQdqYEdwbQ8c1olVZRc4t4kvqDoLfguDX3WHY+JTwx+wq3FghRdEXPPtoiGDFvQvJwrjJkwcKFPMxQ+ZsZdlGRKpFeDE5j5FEjuM7MxnCZjIG+VMOOBPxlrWqKMk+YH0718jcAAADADJBk955ssWNpzOl351DPH7VGzxXywqQfkMNdzEsG7OYIGdGDQyTWDG9HUZYU8ktmafInyFRgN5WX2ttjnqMmhgbX18DlqJmzJ7rHe6rfKxWlBDNTMeSJxkbcSHirtsvtDSL9LK3oOrmYPSRrKA7WMCDX5R3YYty08ObMH7m/Xf8OjcrKF9C4ghu6xQrE1vnCiPOSDbiJCFGwZjqABoQpvgZ87uYWGM34nCXHWh7S00VvLEIQTKuPxAXnFFaOyhOFAAAAwAJcVTBmSQ7aeplspJs/taHZvF8jGkj+WY5Lp9Qns7ASBpSMP4KVIpd6gvW0xfnJr/i2k1/C6XhK5XK0rqysdzkFjkjeu5F+CYvotCCkezRhj3vDzwB6qS2nIgE5NVofmgRLdG9y6K/HW/ydO82wo8jGqt/twDOlXDmrpucU8SDHBEh8lhrwfl9oGfJGlX82zecIA/58luqg3lPdSqZIUjwLVe91ZiruDbUOrEtUWym+CyHU9wkRdVidHg4F8TSHjAAAAMAJbENjYR2SZ9qUJ8DS0EUg57b8IQlAonueG0yOMh5LUwYnqT5wuS0tIDqLNnwi3YbcjFmrXwkrTd+RkY5fvKtGB5oivr6touIvi/fQJe67rmFutAgd7UgJhF1uTYNkFDkLDcFlZ+LjcUrPHcs6tqJ0esVjNciPolUFLtNmnyfkDwPKtZBy954/1sKj3cbq98auSGH7qqxpltRMc1TW9G4nCdoZiU38uUzN3y9Gq+PvZgTFHje+UDvE7JG03DQMU44AAADADlJhJ0WsZuvBxtyGqC3kXo91iNB8x2zDGF57KebNBu8LkcMp/HXoPEq3SuKAuLLvpusQA5CADXt0VMrh8V+QhA7lCBg6sp+6nyDePIqZq2+Q6PbBPmarg8D3WU+nuQZaCAPaA1jbMqXXanrBEnE8BVccQ437nuZTZ22DR3hr0OMFaK3xLBJ54+yyOKqk9DDJLJIHazWEydUvROAIGxMSEQVHv/G8Ku+Purpn2+kMvPjjaSvjpLuotPZP3QJ7P49/
sig: ws9CNW60FQiyVZRCV6LxaRjowMb0yYPTwB4M1LoI/4ioqtcL/29kjWv83eoMuNKsPeVWwf6aO3pHh1J6+ivvDA==
---
entry: 67
seat: soviet
do: deal
prev: kcS/D1a/YmmzeiKJ6FEzsplb0yLf7flAzzxCxTO75z4=
cut: 65udPkKl0/jeVNes5Yo5qbZvKys7I51jdtFLmOK9Gcs=
tokens: UNPbGj168Zp0XQRF9DulfqmBZ7ZfIz7R39RbWshQHlx4ASNX530r8pWbH/Uv2RENaP/ZOqQitkC1Ic9L2WasDgqTw1lciac1Bn9pf0IqifTOt/Xb+njP4VJOOOTNyk45xroM8TN1ykd+JgznQQyCOXUXiH+1lWdbc6olRecQe3h+8u4mj8MXziVaWkbu+Q4sMZkZXPzwOVG11bQa5pTMbJoQwaq0aihCwrQKG3gEohIZOtBmYDaitZs05ZHbToo7
sealed: jm3w1dVurLwN6YC8XNj+yGyedC1T0jlKbbS6z5hj6bny5M+4O7TWHXfr7LPcE2SXwTh7O9b+gUdmkycIeDm5NQeLDiBBIL6WQDXGIc67
proofs: AAABgAy07DgcWqYsC46z+Vnfd8qUTBcQ8Z6QakYgB4wle6mCB6CZwL5N/VChuv/bp57FgSUp5d4nbyD33bc+1CIu8A4FSDkXa0/wExpdvZBMGplyzIQqXH6MyjI//QVUaA69Dwg+904HBrPiq1MaSWkbOLEupBtxihR8riVJ9zuvYJ8/CtGfUQ/L2MHM+4WTVgsgQRCcQKrCqeV9T4nDUIGBoKMPzrwkkbRkWRgcgIvipnjjZIvGKLLAyvyYEaf/BpuICQhgRFBcHHU5E9EPnxwQtqr4X9mGKL9r0oI9/40eIvrSDsLENXD6E4A2zhuF2zsZhElY4RHwZmYbJZTUP74/HPADkn21izP6QhREzkRFDc36ybUxsbxH7XTR6ANFBQfGNgbkBxc7GTrWlMiEjbQpw9FBxFD6Z1UDUtCs15N3MxYeCeQOjb+B6d5ZRytNtLXyUkh7empIjyWnRPVHM0mKjFAO0vZ/qA+t0F2So0P/I0ponh5/LJzwkk6LM22VUNBsZQ==
sig: fbYyTzmUOgtoAaS25t0n3NgvPDlmEv7YWO7Mjzv22SM3zEz11xznbQDQOC3VaXE3myYvu+eKJFsFacJAGrZhAg==
---
entry: 68
seat: soviet
do: play t315=spetsnaz-raid
prev: YHuLBDXmxjnMfiEl+gK6coTgE+h+fQ+fXDwi5XKFuZ8=
proofs: AAAAILQrUbpGXmIs5b2FeVcA04OUBEbB365nIhr6wZc91MgA
sig: BljsYdfBwuuiw43RY7UK9QBJg42bABlgDIpb7GRzRxJcZM0lxdIpho7eM+5pCWsov/bi8L75QEbsraWcCsmYAg==
---
entry: 69
seat: soviet
do: place t59=spetsnaz in delaram
prev: NLs+ydq31q+ghwP28FlwNT9Y+ip+QetC7Em72dOa+Kk=
sig: /+rSsKzKQc0nWamAcMnax/vXu4CAQDXBdEYkcXQK2rONaxmnErvF1fLUt1CMFwjsBkhrez4pPXzGAA/GelHpCg==
---
entry: 70
seat: soviet
do: commit t59=spetsnaz/mobilized with t312=infantry
prev: /xMHSGHPLYjBnSOBlWTxUpZnY12eyjBjnAzON6KA3eQ=
proofs: AAAAID2rccMN2IZH2GNBn4C/XT85bXYH1CMMlViWa6cIEWsC
sig: tf+EKBfNQDWOjI6Zw/Qt4rUGP+MJZpLqFUfh2YM3Uwl7Mk4YrOka3qcWlmB0S+/nfPXaoJ6f1KNR6xIhUzD7AA==
---
entry: 71
seat: insurgent
do: mix
prev: Adcxb0I4SHEgYNwJtObjGBduk4mWrGTToGO/lZoCRFw=
tokens: 8gb3zfQbDtEZV1UPNGNO6UaeI3QgDKCEtcPntW2YoXH+MEyzonNERTv1157QoOy12R+3+efB+TkYT1Z1h/NrGAaSL9IKGBV6CPotFPrOaYBVRHnxfQeGC6eG9+fTXmkgAtcSrUOHtBYTGFZ3P+xM91I+0ACklC7P5MAArYeukC3UeYr9y2KHczBTPNMZvAOUgRmjb+sj2UPK2GAPpCDcK4DXtnp6emqTyC/NDOZ5TsbmcksxhqXIJ+k4RMx7/xROmJRJ+9l2Rt/GlEsmxna0z6g0sS80MuP0+eLUAGGmQ3g=
sealed: BdfNnGPSZylBNfmo1UeU0HX7GU9WZglzrkhlVykMorgjhlGD+whZe94CrC49M7/7fPY2sT6xd5aX/lQeAVwFI1muSCXrMraXf5wlDhHpIQ==
proofs: AAABwAdrcD+wFf0AfezbDZvks3GqFcHpZ0D/ELxzokh1hf0KCwcc9w3uu6AVVelGYYUUIF/laaqZ48E3o2oZCaGpV3EEGyEKwdoccbbUoCMUvB9isneTno9ymU0YnWZLHduBQAiO8CYOYyCTFkWgYFQJ3N/81FCD7FqwLnd7r6qhjjR4CC2RjaAlTjgW3yZEHVn/xiu5PmdDJEFdEnJqdvv3gZ4PA+hEh02Gl6lDAe6jL1abA5ajuo7calvGrE3WOZB/iQC22JqnXGgbsDAw1XW5ypmi1iHScoHBPMkrx+E5aFVrDlFRJujUpcbOrwUoT4lzyDmoEUivJQI8W/wPa8Obr8oHU+ka123QpKVUUTt10mpMYx9qpwAGwzo1rNyFvnxSUwWQMMP3JhLRX5Fd6mo/IhYuTD5Ifh99ZgQxD9sBolt0BI5HukEtIZ3OKxpWzGbczE8N4F5MSoR1vHBYrWEfi2sCpXHXnRNyi3qMdzXIcIX6iruyVLLwTbFzOUZnCCmcUwsu2Q1IipmKR5OGke7ISHp0WP/PcntrhZn5szMeMHLvCHWsU1CbHGCMKs3dCWiio89cUk/HTpZql8XtYBy1jZM=
sig: 8nDyYsp3ycYNLSjv8VNpkbSVBOPuRYB1NcpURZm6h5JRATSTAt4MiCGS6cGJI+zfckxJE7Ekabkug6QFF9tBCQ==
---
entry: 72
seat: insurgent
do: discard t322=defectors
prev: ozvUNH0XXUEKMXtomvtGGAwmdMiY+QwtCUPxkLL1OhE=
proofs: AAAAIMwk2nTqeo+5IpdE89uvN0EQgFxkPROFCxmzElw5oekL
sig: Ld81rkW1K8ytH8NS1nj6K7KJNXbCdHB8Ef07qhuMVoy1koBsRsIL9tySujq4kCfb4v/v3Cgha9AS+yBYTD0/Bg==
---
entry: 73
seat: insurgent
do: challenge t320=defectors defector t283
prev: PGy6glO+4L7XR9sI4R+ERjHo8DGJ8v/zWVPGrv8WCzk=
proofs: AAAAIFzdHrnogumiIZHUAhzr2xydQ6YR6DzVuP6umBAxpLcGAAAAIE5op4AfNXUytUnUkSjdk0LIMvizyESkYUVS2bodQAQJ
sig: RPnpG3yR4An991trbWILpN8SWD9IEJc746XjZQPYGfM0+LUPoN4iP31qHI78ZPo3SbGplgqghxCBllFrd1bmCQ==
---
entry: 74
seat: soviet
do: answer t317=infantry
prev: G2BvVtL/Pqt/ntUz44wIPl5jxxw6p7CIQ6/mdxFQ92M=
tokens: ZOD+wRyd/WsBQ3AwE5NOs9kOoKwCHzCreGuyOOIQbB0osAAk/SB5ksdptohOkCKyha3ki+nJTo/wWAlpGGS/V7CU7CtX+ntB06Dws+UUzgalXDb7hzIS0bdUqaGu4oMrVrQwrHmAJ+fut8brKaSYJsY/37l805/F22jtvMtowX4=
sealed: vQymIN681TVX4ELiFhrAfKGhfe0dt/IobQQTbFT3Ts5UfV2MxEjG1DIFliqNNcEGFoViLtehy6I/DoFmO74KvAOaqh9aK/GimrEVaA==
proofs: AAAAILwmyCGUhWbejCYyyPAY5+pvE/sSq1eWuq4uVYlD92EJAAABAAVw6KYh4DUdyug3rLeAymNkgOhUoT2arBIT8/huPW1IByhgye9DS0Fa45WMSXQGR4P8mOxR3+hZoyT9oXUR3SgE4hzToA6LMUJJUreJH4CVXKNWjrmlTFVgiifWkTWMvgro3kc5RvaFDKzLOA728TS5D7JPgDua9qEke8WxyEysB9e+2V72shLPkM9Cfm863OGM34PSNtjqteoi6zSnwXoDqrg18YOSy+Q0FhHWPbOXoV+VukabrVUc1w/2aD4iHQpzY1iaxhPWFXznMWAfc+XJ6gnZLLu40tlrEDroaR2NCGLWz0SaLi6FSPdMEyylydH9LQO5IWgWmB10+NUDOFs=
sig: jSGUJmuM6gF/qWZ47jisbTwKAg9rmlPedlolw3tMHvTM7V/pnZf2X/WV3TmjY+61BB8WNNlTkFj5q2NQwkZgBw==
---
entry: 75
seat: insurgent
do: commit t210=sunni/mobilized with t319=sunni
prev: DI5Z+A/TqYzeGCWkXxl3HCTp7/pZfiycHH5ObocYfSQ=
proofs: AAAAIF7UV9PX3IaPlzBppUlBIFpaMeyrfPZ4L4TOudSmyYYI
sig: JhMHea7I3W9AZZxxQ7sAxXHs7PPkDP+v2DOuu2P/a0BpPxPL9oPmwwTQxVBSGBQeuBl4Gvbx8qPJSigUFjcnDw==
---
entry: 76
seat: insurgent
do: pass
prev: PtqlTYYyYmeqUUX47D+8MCXGX71vOJ/xE+4Ulp/JBEE=
sig: KcFY/l4otNx4jDnbxxMHooHqiIvxhOwWRYFryH8y0ln2pdfaWJJFAAgKUBiUrIFxRDUXKxXV52LPYHfM6d7xDg==
---
entry: 77
seat: insurgent
do: retreat to helmand
prev: LF9qzkmEJEYzz36T7Rr9hPhC5LaSzw1HVJYZEI6C1JU=
cut: kbVHTmoODaU/0xT6j98bwIN6eG+lcMpXMZpX61oJs5g=
sig: iLIdo/okILFXErRbmYxtC7uix1dmERY+f4vuUvdg3vKUmibSXe8udEL1JzCCM7nDbz4L7gXeeWpzpBueb8aSBQ==
---
entry: 78
seat: insurgent
do: draw 2
prev: q8pFNcjLFAvYvvRbL4EWuG4bRs1ONn3aOlRm7ZotlXM=
tokens: lE4Q6LszO0r8V+dbjFV8lfGOKbm7CvUqtMZouW48A3nWdbAZQfxK+uUUwXF/jUkdLQPKL19Gqp742pHBQ2xZdgyEyxGkBAvJMXBemTCqYZo/o4G6CjNu4jLJzx6Mx55SvlbH46rxEkWOaNhNJgLnuDjhO6U1pa5Tf9CQe5z9c0iWSgBOf5L92sy5dwyx8xR5hzWS1xqtxdbR6pRpUtUacg==
sealed: 14KAPzz62xAI6DyVooA58XJs7FHQyEOO31NXas+fDsgFh+fTfM6YmYJwciRiw+ztuJubi0HkkN97jLnEMokvWRhiRbhiLQX+YRs+ffI=
proofs: AAABQA0kzla4ksFc6Y07CteNsArZi3vQ8N7OwpF1kxg3i4FBBgLmWrea8BFVyFXWD69LRr5+DpF76yh9ZhqZa7+V+zMAmfXunPDa5Px/XI1fomG7S4OE8EWboqP6bduMTlj3BgkOUKdyz/oX2LON3dH647UQOFrepIexR567XBCm0AKkDXEM/jIaIgeDfe7XQ6yRea/jB+rwptnI9lTcA8puvZoI4IT0cbkPVG4XBpFnwX0wO0xtYX5mh4ZkFibm3WCuuQnyl5WYLyk/DicCrIc58bxUrhUek8cEjJDMnfVHL7AHAkaflrE+mcemxTCHkXOAF8sHaGqtFC8cJ3qy6jScecEEP0p+YROGIvwkiVhmJoY6zF7n+dFYjE5oAkFqe/iE7QyaWgFgvCmn0PiynEMAd9c2PwWiT5RWZKhUeqdskAzI
sig: SmkqBzIVdRxyAUwZSmpjw3eOql5S+A/bw7hMEipG+2CeM2jiB7GkUebT6DGiWqoAPXoQ5IUDUqxhd+ay7fQDAw==
---
entry: 79
seat: insurgent
do: shuffle t217 t218
prev: +JChUO9Qzh9FMxwd5NV15tvUV260kLGOvGUfb2uo7fY=
tokens: jGgPWaE6y35m3SjOBYRCqSl//XiMno4IWqFYjSEZawxiCGlBG+8dum3mYbq2VihI/hb7fDEB8llc+HXq+FHrXC7hnPc0DcyV6+nxhXOqnKe815yhKY6oHjm9Kh4wxEceTu7ZUZHD9riu7mo+TnOZxnrQVRlm/oqBnHX6YHwb4W3cqwnLDm0iC6xw18ChmBSQ5daUAo9R81pufeNihpDzOOSYtiYj9KdURaQHaaDsU98sTAa/vHGwWlyzxHYAE5V6+vm0QABj/9e+yg7KLcLg9kvIkphjwyWmH9Dft+CyojFMQ8oT8wnWheT6fm8JudbUduwsdOGtnTu84QGHpTJBAzKMXBE1Y3CDSXtzYysaf/KJy9lUoxCYot5jEe9+9/5VmE+iiLyo8NoycnJci2XPt02+bnAe93xW5QOA/kRzGC9+K88xJxngsLwIsfLVPQG6pSqG/UmG0wjXFRBclnjlaN4tTwC+JJrdxyDZu6EmOhWz39FYgBj+9aoFAlCdOJR/9iG0zJI1mebgqOyM/nF9NiFgV0xqLSyjfQy6Q7ykFXLkYJwTEg2bGZQX9iXtVAWiZVcvGKfnc0VXlPtVyppdPMh1gH/WXctO+QryYhpkp8a5vFeMglW5yx7xEVIrdc8YUrD8+tKdyP6h2HGWetzqkkH0Tkz9/XZ04LZB9ZUA2DHUGU9vnOpdjmr81G9s2jqnNYwjNT+UOYgbIYe7w/OBbcJGwFcifbRCOeJeySlU4EU0WB2+3SzzJCWCyedy9b0cpOHCFcOvjnQCHoU/X6ymen+/lBCff/SqB+O+kaVC9yjmTWrisWiAT7U9Q2vT/8BUdZO8jNEuXRqIlv8nhQG7UHJe02rwo6iplNJrCGiFiU55mXAOcFI1mCKiw7iY7DhtpMVDhDY3JiIxT66fqSIMkqTOKuZziN0h0Rx7W+xr2UQKBGHj+KiUGqXPOWFvono2pSdnBQ1zAhejWasFYFaSD5YKtfhkRdalFgx/1wBTXz8VgVHylsNsXZCroi20IMxaMMu2DMTbPtp/6p9scx3Lt+CSNfIgZXtRww4pTAcfuRpsaQDtetoKpcWWWI62Lo3zRqdv9YJFBdupGVZyiTGheBQ/dAd2wQuZ6BpF+w3kZubsXLZWqiaalcdan/TIzPl/Qr2QWN5fhdPnJTUO5k0VGJ0ldCwXNwNoG8T0ABrX5nyIZHqzkt1elvIWQfx5A7WmzwuZvi0NFc1v/2BO6FDpUs7ZIQcGB3TC/N6VE+btzfgBgqDpGb82FQFZeQQbb4pG6JsDVu8n0STdTbcSlAgeibCVxoEgPJsESmt9JnyCABa8+so/0M/KX7JMcT+gTo/dCMVpDTHPUkAezJNjG0p3bQ==
sealed: yY0+oE3AyJl0cYgyUSvnCCfbaxhB65arBUh186lVPBzXtExFtrzU25Vv4o0jxJkKheX3Wx6y9evb3sooXPwNJlIZ8fPv6tiJtf5n80O4H336sWlXvOOF7kWiF8/vt5t2pxm19kf/3NI=
proofs: AAAIAAoblWK7jVPvM5uBIKGQDQVmqRhaMPOj4Pq3WzEF5yUBBSWHkOh2FmH3SHrXhiok0+A+4CuP7lTH0ufmRY33uj8K0pnaYaeEbWqfSuh+0lrlBROhOqR2lGsKCWIkot7hjQGZwRxgEjPbcqU6uL3lTMtK6wdyZ8PFDf05r6r0v8mMDaLncnI8e5q6aW/7Eyc8IdLO2yl65fxCW/+prNpi0twFyAzOyeZNdhFWrgk/4RXpjm5jT+noCGKZPBJjewstwgMnwgmmTHpd8S/YH0hNrUlgNsGHmWr87SufAkeEMNWTCVrgqc/xBJKZE1uNH0Q9qa7EKRCQh0KI6UoCVx8CUi0K+DHZsfwPgKwHasYggYFeTNNfILQo7vMp/zU5FAhAcwc1a3ySkmdBaNB6e8oxsloQC5M+4OX3vvLEMuwpuoc+AkF29mo8VU54ZSjsZ8NA9er1Wb7S8O/V2tdiUi4YWO8I+qwl9LAhF4SU24jykEw3yRpN3vQCPUCh6Sx+6//uRw7RFtfDMft+pBu+ZZ+7So+pr5VqP7FGC6k6jf3oMcM+DKGj44QqKDbGvyp+gKYZ8RM5BXV9SvJh7rbsWBJJWacP7b3GYv3sIHAIfTEeVM62pNT17uI/q0phLkMfpXjHtQmob0axyQ10ceJwfgW8de3u6LjI2YfvsrQaOQhCVH6YB6O6zKZsvPPcO42zD5zuOcrdHln+PGydYVEgPlTiU44POEH6YRGkO1DxR4Sc5gmdqi5qt0u6HcoxBnd6JuylNAcwCeS8wocW0sAxDvwEbKUc7pxrQ9l6xJoQLU3QAgClA6XdvQvq/13Bchb8S8LwO7DA+vJwmWfNdcicGpeyGbsE7ithXfMS5f0+Tj5cPJ7JjwIeBXK4CGJ80IpyxvwQKgWQABDD6mtCwhGx6VoR3kPenCnmN0sDc4aUPRtQehocDBGe9/vxMsvv6EVqKsp084y7BqMJt2ys2DY71Wv6YsEKkoivYueUHe5eoJHdRgG85XWgnJ1JgntXqjsDl5Sf2w0Fe24mo68a3lyKELH39eMy7274pkdihUKX+Ceyn37WBFEF5U6UaPltDOt2TZl2kUy23mhh933VWIy+ANAY/gEHmw2bIuOm7KrRit8yEBOXyCOUncZ3MHBfowSH1oC+Xg7G6fV2WrFK0Q6N0vhEJtNmIfWTpj3ObCGklEledeVjD0UMrKpEbOSoRYsrbmaXEGxWM+0mmyLjq9ilkw7l2B8JQ2roMdjAnWjnp9XEB9AXgZtRUl69Td3DnQsw1ovRTgT4iKzOUOV3brEPo8jtu501y+1N18XdSgqnilBeiBOZAR3OK6L3+EV9oF9u7GPue+TZKalXkkBGdma6gJ1hnl0AFNX4y0ihL/N4kibj2hmMB/5Es028TW5kR00Il4BukgWtQfcge0/Nc04bjdp+Bu5oDrWvwrEp+Jl76HHAgN0WAsVw8RjbLFVvs8V2LRs0zP2LUKkJFzuqjvIafFPxZJINP9+a0xr8BvQ2n77nOry+n4D2m1sFxjBi6LqXddfRsgmSEY50md6ks2lF2SJCKMTk3eJSCa6zvJtBmil0qWgrBq6j0MlpXFnvCJ+lr2ZjKPIfwpMLYVi7NSFsVWuXdjoGqKpYfCeV0FJrSJoBwslZyBhRGe7CCm1kwRT39pfyRg39a9WQ5A0Ih6gwFsVGCx63DzeHfMiPVP04cOI286TuCSq9J7hqHP7t3Cp9dKIO6GCRhD3gvQhEAVroBdIg+4EO/U5ywi3Lezt0/zHlSd5QL3WDqYxFJr47GGINY+zMVAglt+f9nC389AuiWjLpvIIWnnBpvEYNHZAkMq25mP2fCFzzr5rPmsytLONgxfNEtRau051u94CFLghYohZUx98NpGGbmJzUaLArdXw0A/QPXb8cJ7RL+fUOUxrm4s0m4gE/qqREbzygdx10X5wq4sXBkk+uYYJxZgtbiUG75S7hAutTeZ0lR8ddEPbugffiHePsUpFtSVgHgKPO0FgiUSwF9dSAfGhEQIs99baLsgfTxrgE/JVx2HXEHCxn33u/kwFoVEhxfvXv8hKRsU2zy7d1ZcrIo3xMuj5KtciSCZmXAz/V2oFee0iL2ngxWmCMxwbvZJSXMP6SFvx1aPcBQGMAkNeaka/CNNqrzJaO+mpbeU7htjpO65cj5nM6Y5f7gAv3FzpCLkzXqB75OkOBFCorlWK7SrteOLM2uTypnI8uAy7PLQwweerX4Cv8lb7na3SvZI41xeCVqwTRhBkIqTsLPkqDYpDRCkW3iAkgGy/GEBtxcTEspFnP6IYmS8m6fguxKd/xRjHgCuf6+HMcFajkXKdKUjTdreraZQFQQKQ1AxhYiPPBDupBzICTHASm4/Kyx9vsxRe9jgoiSE9RWI8HHVTbc2LB99oPR+iuT+ZiczejI5nZYmLWUs9UW7bGDAsmpowIjQxbgC0CxoBWq3pQl+3X6YDQ8VuXeEkMJbAoDGo3m+ldNPd5JhcddcoJWdI6RbTZWjB05UrkJbf0Uo8EVX5ltdyZPtJHpubwI+gYHZjngAWQhQeK/TSJfjD1IA86/bK9yYgVQtkWwG5XDEaDny6O/eajUTlou5C1/XFWDD7tL25ZDER2hIdnclm9gGlF6xOvhFA+NLyR3oV66JMA6Tg61q3E/NOV13d8r0otwuh/JNHTxPM32d4fynUngwyIjUzsIgApf79eGfd87kRVE43SM43vC+Tnn6WYCcKG
sig: XGWJw3Xx+LpkFXCRiX0ThIp667IEBuOq+oIncxbcxoRALntW0111NxZeHaJO3CMUZ4ddIKdFnPhMBM8KQkUnCA==
---
entry: 80
seat: insurgent
do: play t329=call-to-jihad
prev: wzlx4Vdtp4bhbEru+anIXyDi6hDgXqeRHfy4tl63PlM=
proofs: AAAAIKjqJUcLS9HcE96F27Ua7QHZnjiLbHWODSYsxIQp+MsN
sig: OyDH4FSsBWb8mszrtqGnIcUoPogIAjnOnbnW1bZEMAH5YOwFJlz5oUp/rnMOxQvTeVRxI5GccIQQSFx0gLZaAw==
---
entry: 81
seat: insurgent
do: target quetta
prev: UnWTyRfRRj3OAJFwRtmtYfpr+rGRuRqDtOpjlgZsi50=
tokens: Kp/qr81QHxzXh4pEmyV+Me1kpeO0GMM8td8cv2VgEXkwtlRR/6JHSZv3trlWRc17tfqiZPvMYgNPFtf1+vjeB0RAfBSUdhJ5E8+IzlvdGD8/wSfnngnXRJHT1MUb32E6qi6i9TTXnuHl9ODTYTiw3Flw0MTXnfFBPqHfXml+iDhqMSAgtAazqiRCNDZOUaVJfbaEFzq7LhZBt46EHMVXbc4QRW0SHEvyEqwCtg8iCiuGpgmBY/foKQoIwfslcyRo
sealed: jZ3y/xxF30F8q34NJ+DYxvqjw+cDy7Fw7zL6NwrK2cs3HgCMplj9++JmqBc8CTkXC1SLdKj++oLyQRBkarcqbgTacQ9Wh6e2uCGkqtkx
proofs: AAABgAskGK5T5UKmw+RynlYG94GtIh2LjyrzRSVA3xwJXxljAx+/1PGtnjl6r837HdlbYL7LNHdnElhETZexRCYorPkODK4n2m84JTQI87/QlD9yez4MLmQ3g2fdNC+uUhKCrQJWug1zARrNofrYx+gJIEmmK1+oTSlakVzmtXK970M6BgL5A/sR50Bt6X5iyPjcByqO6Qppoyz/OQwJisc+kB0AgGspjqAsH/cGV88bqbxB9imGc6aHBeR5UXzCIcmiGwpOy0bTks78PdQTSCYl/FmDOThBjTeT3JfMYyuKpSxzCZHKOO6a3AtU/shOfDGnMkhRcHcZq3IvL8PZxANi2jEJdivtFKvlqkv+zqpyfrPlotC/MgQ8BCUFwCCyWsr5ZgjgDQl17yk6yGTzZmt/bYRUqCbSs5y/0kiq3BMsQDtnDGJKEEKEIvcGnx82B2jnCcu0hz+eMPk2ESDe/QiYLLgAuxODGmln3vQen2xPs2DFKt9JgtdIxgj16vOWVYlWIg==
sig: +dWcHZHz/dNAkmAFPG2ZuADSZwyiwXLUqRMJxcTNWGCkGxSpvTDWftbpOuUEHGunSXNV7tTlm0odLChPrOsCBw==
---
entry: 82
seat: soviet
do: deal
prev: N6FZB/lSNhqnGPkx1Ygr5GS0AY5Gn/rbfSkuw9IxS8E=
cut: ozVjip7Ps5WZfbdqvx8IRag6UmxQXqbHNUcGSes8AGE=
tokens: BDtHRGREP7vP/8e91qIawY4v+kA7kAZvkiBipeTGT2060doZGxyszeUlpg+ZA07DVWBIaYfTrqoDB7PWyFE9StD43iDmOFaRwfFPaMtOKLlGURatAGMhj4OnR32PdBlO/vCeVpPoUK2PWZiSz1nVM9kQ0gx7KqLF4+F5a9BmPDXIqot+CNmZHbBloNg3LS89bWVhrpKjYxyE+yFAG3A4JQ==
sealed: iP/Ke5WKPutNqGSe7CNZTIzqHXhC5w7e5kRmjcq4r2RyEJ+CbYCvnTzNeSeIW27SZZXx4L9n8CmcTcQV/UFdcs0PvOfvAjBsKsQfTUs=
proofs: AAABQAzFJ+onQkjuH+R9KWaK4tfM5hgYkAokMRrMWfpR+FHRDxzihhUoO/TvL6Qp+yb2ihGzcuj15I9Dpb1UKRPnYsAOqOCnneNobS/TbrYQ5hn5RcsNze4QjrOC1fMVG+YQ2gCIDoXVh6690+XLQHlhIbr5fZx+ix9lbpEgbiDgz+VjD9voKysaMNs+M4TkkqxNdsZkZj52GZbTJhzNB7161IAMTlx/3IdliOotLHWuv3XUfZzv7LhgQvniGO9xKni6VQwuu4Fn7XUZpbjYw1iB+8xA2h3UvVH6OND18jtRfMrKCQVHBLkIQB7A4UEupexWDGoHAakSmpJuzEV2Ac4/EEoEvK0AXviz2RyY1fGzdYULhuSqSmlS+LYzKs20lzfPUABQZr35N2tj+L7KcLFFUv3xW176ZKqmsBpKnIMCaG1Z
sig: 9M+9+Y4cUnaBmeYoEAuLWUu9e3GLMd5c/NkiYsZrbAxEfpTM9ZrcC04f2NH3QTBcZSh+whnSXqcZGDuUhWXVBw==
---
entry: 83
seat: soviet
do: urgent
prev: uRq/3HUkJ9isaMCvWD2q5yNqpQcO9sVhnYgASWAZHyU=
sig: 87PubBCLysPz0l+sod7X4Ub8l3jmJZQFY+GglOxRTS1zwKl0B+GtROa9p6ulJwI5VrMbMlg8Vf4dLz0HPc9yBw==
---
entry: 84
seat: soviet
do: move t59 along delaram helmand
prev: 1eeWx9B5ac23JMh/TbYLxfWB679jDlPFEp8ptr7KFrM=
sig: Uwg3X3uBwObWKbr8OuxHjlhZ5jYlXCE1d2eK4MZ7NlgXaQ8T/jKn1qnYTNGlbVzxJhDwyJ4/cM4OTSpT3pKHCw==
---
entry: 85
seat: soviet
do: end
prev: 5G3yWmUow046pOvpH0rX346hLoDKHow8JxB+QO4zZHQ=
sig: 1tEdQXlzlFrQRl8q2CupNQludXcsmWso0V6S0ybv2FMe/t52DwV5Swt50YmmgvSxyldOgR2kU9yxBsEWavKtBA==
---
entry: 86
seat: soviet
do: commit t59=spetsnaz/mobilized with t372=infantry
prev: xCCTl2lAiPeQT0GvSO066mbOdcJuzxhsi7mNPmvInY8=
proofs: AAAAIArKXAKkYNDqB934/Bc7yr2PbKvm/kIe6i0xIe2ZYCQH
sig: y+NeexDkZm91goQxRLKrz37xf9EWP0ppPuH+xuSnMDJx2O1POi91vvLywnZ85+PiSMjJPmttNfyvAgOjn709Cg==
---
entry: 87
seat: insurgent
do: mix
prev: FiCoUJcoANURWPbawDg8P+xprometaQPWrkDC12vTcw=
tokens: YNk7c8bUrP+EUxpMJMXUk6r5SyxNNVVjwi82tuWtrzwcWVB5QAfF1skBPzTW8vJORsCu8jHyfdzwH/kr9PB6AHyk0XzgXjs9/iNuEMkOVXG6tTpjpAEDFvmYZPQ//f0W3Ofy+4Uyn/6qwESimHI+73rn6G5Uwsd7ZbX2pCBP6zHMxZs2JlGR62zm25gtpKBQehmpifdHLk/qTM/xdC33YuZO7A/dOVJ/nv+gYxIL4fwgPxj5B99DGbPiWppd5KMDwr5UAWHvBvwcuxW65mDrgPVtQMl+nRj+sNFYYvamykY=
sealed: 7+Vc+qBCUgyhP85BhWKfYVPQVoYgHvywhgQUnUErjpAZY9ivLKJLFaS/w4AKt9kUdxQK/MY5hIZbR6fQ6v91wxbkOJOEk4DqHJHjyeukTg==
proofs: AAABQAJ/Qz99jMY0n6eQ2Bv+wwuTZL/7PFvkfIHblL1SvBNSBaJv1dBmeSfRCVRVkAuImNqPs54HVjoAo4vn14nzDiMEQGX1tOhFayot23pIVH9AbbV5TtNbE2ocKZX5ZtIpmQ4VJvLaph9H/kUsxMJudPc38gWDZyPvqHx5GDG3WFs7AvI6JLkL1KiSLsDc86JbITsavIW3lMtfYztK8/NgvI8GLiH5ESU1pfZj9B8JZH+qIUlVQSUTkGdRTaEkCTkSQQShR1/s4K9V2MpU2VbuYwkIVeEDNmzHIEbSiaEIVmnJCNGbpv9e3wxFMMPa3XFncZVvLrAyzo+8bk4AZepgTNwOmwCSsLokUmIfAPOxjJtcIZiIbo98uwV1VXcaAULeggVTfVeq7+NG7yEoJcg2BVPwt16RvJefWYciaDCl3TmhAAAAgAYkdyr34nbw1OWBCiz0tQXB00nkSfNSQkkoNyJLtsSiC0C2hOfA1Bt3+W9UwkgAmM/dLeCuK4c+SZHX6LHxhlAIRexvA14ulOTBW3VtZpFO0p+2Jl0Vvaxnj0U3ELFMEQR3Qwh0yS1Qv/VkwTafzooXOtK/naRJxGMd6oWAqiVa
sig: waFAbOKI3DMkzeiXWYoJy1606z5igcNQsdE81hV6iEGXk7sFsJ229FYqVr7rShfchoNVCcQDvI7DHlwX/5XTBw==
---
entry: 88
seat: insurgent
do: challenge t378=defectors defector t283
prev: uD3qsMI3q0pZHm8N1tWNSvHa1n7zfXbTvM1CLFu/EBs=
proofs: AAAAIJzNcBzHAZWWf4CQV7qeYbx9G/3zdlZRQaV4O0sedeAL
sig: uKOe7yKDFpC10VeU/i94w29L58vw8mQggyxqMzPMkW+3qarVlwizTQ48vGptj3whnucXwdBOKAVAOKffNthFDg==
---
entry: 89
seat: soviet
do: answer t375=infantry
prev: W7TY7NH2tSfik3ipwRT3ObLk34ZDOSZ5SBxRHa/GyXA=
tokens: uP3H49lG7a/m0b6BmAL9zGMEyk3W4f8aI6Z0yZdELyOW8u2WREKLsDabYoOepEc5afR+cMcyjuf6UN3QDdWEQojuyJ3rVllvLxTTZdgaTBiBP7P33OW6KvWCdd4K0hYCmnbnDq4g/sL2SFsQ+36K02Pn271Be+QNDohYPea+4mI=
sealed: ex/5Au1zRM9SYFgukluu6qSeW+i0lnojWCeV4qRyI1Bh10DIpZUWyd7pXB0cXrBUkIUF3iQ+62nwmo3JL1jZQZmqb70ZdXewyBS34A==
proofs: AAAAIHpmeDCq/dYJVE23fecun5Tk1L7GISQ1J4fCTxyvvFsEAAABAA7sk0uz4K2Z2DyApd4QrzkiK8a0tlYNzGr6dvmY24LCAb4jkQAz2AnQ/iskwvYy11npVm8T1CzOQLvtzGWo0qgN/czY/CCwF8P6fAYhqaGYYC/CUuZ8W3Rw7+1VCq15fADVyfBUzRYNgXoO7QEQcgM7fbMTO8eHuHlQprG+NWWWD7UqXnLjlt06H6RlgGWk2bXW3FARqPq+nFFalxkJh5AD2Vu1GMyHB3Xt2gTThZck43YkFLboNoFxZ51YNqy9KQ1z5PpEcIUL3UjqOnocOd84KzVPde9xyKb0vCzF8fGkA7OO6UCwVRbcOraSjRGK1j0oWoK3bJyi49+jqORAQX0=
sig: 5DofkdL7+amDdUOKDf9bxkH5df5YwAEyMqq64QTgj8f0Rjuetj6mBneXCFEQ+dWZacXJNNVK38mAh8q+A7lRDQ==
---
entry: 90
seat: insurgent
do: pass
prev: 4+B3dG/WfWvbADzYF0mVR/wjGWM9+kNdCQEUcHfSNNo=
sig: Jk1S4BUpWQvDixDxTEDnJ41HDoeCuf8KokJhwADOM86TIQkMRQSWBNyVL6eR61tt0ZFXFtowv84Ds7QiOiReBQ==
---
entry: 91
seat: insurgent
do: lose t210=sunni
prev: +F0+b7yNE1tOT6n2CbLXD1q5bwebzUWxXIplzOomICI=
cut: fAJnFDVzzlY+i69fQyhw2+V5xQ2i4khfWpBWKKOEFV0=
sig: PSMSGmf/9rZ8qWC/+FQOLiVI2xx8TLLiTNqSMP9u5O8c0daVA0jsVlf8a2RqbSxETWEYX/WKqHFcH1EbgonyDA==
---
entry: 92
seat: insurgent
do: play t380=draf-mutiny
prev: cA7VYCNYb+3YjkinIMwQW6kVK+bDWwnW2hVdcWh7fNs=
proofs: AAAAIGgkX5h0jg5NvvNmGab5fBDcmesdM89W59fIQ2lwUZoM
sig: 7VmH6oGWMo/HRsHNut75+6IdLqCEAIzO5I5UUOvMx+altVcbX4jBr1D8v2o0HW1P4RmnTJWbiTen20AFI8/6CQ==
---
entry: 93
seat: insurgent
do: target mazar
prev: PizrMyZd7Sx7KHSpj01idVzMr3TG+3zDlThiDnhWFIQ=
sig: 1sk3kEQJ4eLiXP2B7srHguUBo87zQofZXm1UrhPYDGScpCs8IGnwGRPYYd3SHa7xKyrOmbE6b4n8XlYp5oGBCQ==
---
entry: 94
seat: soviet
do: deal
prev: 4qYC9JrNLikcwUjK6j/64OVE2jXGeu5ELFC0roU8uiY=
cut: u1Do6nnIeQoiguBO/VFHbuwo65fya3cDNXwaJqJ8ErM=
tokens: /HHYgcab9wadkeSLAFQJpIONddwLEPr+q4xn8xxOzlPEJvAMQdr/hnbOVhTJv+WkFGnw5zkoq3uCy3mlraBTXRALPXzKMAuaWWKNVeNliuTjDfsqI2R8pkAjUIRgFYIifJmUwSRiaCNTX0fcAV1XIBV/seBmcOQ+i0/u1wxeqk7ivuIVLP0X/be4aHWEAW6C7XXLf1RdEtCB9DFVh1Qwbg==
sealed: A8wk38LEaKQc71IRhQmk+mlP/snnLbOk7jTL1pthuZcNElGlFpQ509XF4EFM/5KYIc6tWm2XjLDO3MFp5j0wId6Ldzq69rpyoXNb3c4=
proofs: AAABQA3aGFquhJ9toqsqS4qew95nfrGbOFnmzTtrfPpCq6K/BWeXyLtIxR9bND/Ek2qDWNAzwnO77saZIlMNEmme+XsLY1rvsgnRB8+CgGbwy+8MZ749/3Uk9D7j1ZHbkpStSAM82QijkhBYJNMqgUL23r59WMhigQ20MNK3yYYH85D5DEwiBrP3dXX5sfT3Do72Uq4uG0GDhIfwBNat0xAb2+cAKRKjRPSViX/DLzkfPN2K9ShI3BWEO4Mc1Uz12V8amw4diDifMrlvjmXy/NQoqap5iKaevE7f53OG6PYTut0iBXHeSZ8/OIBwxccRnB2+nCxD3i0FbjVliIf25nMpXs8PiGgjKiMt+8qWUol0C7i2rHe6lsNokY1aAL3w91xwAACfY8Qi9P9GI3BwfFzzRYQVZlb7Q2bWoFazdca4Yqwz
sig: dWKUCcWD/kk/d1XwO4BTPR7Jy8iV2QiPfiF9SQaO8IR7Q5xoOYC5jhdlmdd+P8tLX/zCEaVSh7G37qGDA74eAw==
---
entry: 95
seat: soviet
do: lose t64=draf
prev: ddgF4Xt51Lfm4yVHnDs66oNZFipP2N5faMH6qgxmHb0=
sig: hvRFaf25esajPvNWZHAQ6F8cwNsitZ0bQwg+yTbq4R70Fq+idNAvRcVlFKGZOVcTocP9MC3yNfELrIIbDibYDg==
---
entry: 96
seat: soviet
do: resupply discard t388=draf t389=armor t390=draf
prev: N5oUQuZMNw6j7rpAexHc2HY8eH1jMtwop2vPqSZjjy4=
tokens: 4EoY6lWKzqjWjphlZMjYU88kiCdj9YRi888SVcIaBAPuWZSjxg1wWIWSlKxePPwjo5ZuaBqshcYl2pcLROwBTOCOXprfoLRJSQXKh4QO5g/szCf0vgBvV/SgyNWCBagscH9EA6FlxR8/uiIgYLdlI2EfrJnetoT9L/l3uhQdaAmuw0LNLinY4U+qX4VdQjd40nDWsYllaK5EqOg9wo/yVxavE1d3ePuyx2G09NzWhZnDJRaxADJE6mj1yRit1epqHlzwYX/kouz0CEfYLvUSiI+4iotSl4MkWUOokItb2nxYYKoz+KqYiqMjhf8lMegadKJpoPLzFNIEX91QQX2vGPx1ulDEALup7MWtxXQemXl9dy5+u5JglQ+zzylg5Uwe
sealed: M8/Aj3sZ49HpPr5PHugCiHjd2ZQf43uwpCAAg0o7rtlwdXq/q15FlWd0MorawsBTVPvvx3cHD0KJfTLMsoQE2LD3aL80WrHnbkfnWt33iMNW
proofs: AAAAIFzphkqaXZfXlhEgydUZ7GPLU6WhYcM9IUzpRffVRJMHAAAAII3wJL9+qDrOMUXdLp3Zi3OWxpebwdwIW4KzMnv1JgUNAAAAIO9upCsSGyWQ+xExeNQj7coeS/OXU9yjyiPeLWOdDkAJAAACQAOGE5/nrYY33S9ongsnePAWkSnVH9vV3c9wtxNsyiqxDQr6mDjr5Ok7ca5pWtMKPOd+9xGRVn+eoh5SlGALI28I9EhMBm+fq292FsK8Mjl8RQO9n+M18squISaQDzrseAVK4T9IR2UQYjKS2LCkKInluM3C+Vv06xwnjAPsbsgiBsyA9m9lrI8C32Vz7CwOpTRvIhQXG2IZFR4UvgjQTGgHAltHjO3cXlDfXRJu55ENKulDo9r81IfXAuOSiyQlyg51oDtj8QgBmvTbL4DJz3T5cg4wcVIMuiB6rj3vtei4C1dDYE4UWluhDALIujuY9YudMSOQ9haVP13Vwpz8xdMPMUmFWo5gpdtUC/61GAX0/Pdi6NdXk02ZHSydAs3JDg+wrioS9JOkm2sKGy3E0NmlmjqFd/qk0IgYHnyPITDLBc/JwCtB2MfFLgiD8UDBti7rs8lrE9v2+yJcMopM4qYIBqosa4+xt1W3NKQOI3wnyPMB/Cfgwa4XUFoCYLIG1ADYrdqUB3j/nYQGyQTAY1VgVB/IRLOgD3qtNI2JIj0yCcXhg+yH3HXRF3NoDERSqmD62GJDZSV7xkV0l0wXC34IDLGE5xcvCMnY6xbxzNiYsSGF8Mppj29KuN1hCZ650gKQHjrcwZ92eQeWWhDzoXvJwDkqahNz/XOFs8kB4tSoD9fAKr6IRC9hkGwLXSDp9Lh51FoDMDXmbJZDmSOsRd4E7QYsswRT7HFSTD6b5kvUJ+owKYlKp2iB88x8fHHV2A==
sig: VWY5aAOZzT3TpcV1c2chQXnLrWPvQB6kbg2nEQ/csLIbjKTc1E7ZxgfPoDDnR9Wi3y8e1jheEM2H9Fgt/JAKAQ==
---
entry: 97
seat: soviet
do: buy t393 in herat
prev: otoYZ4hF+uobo33dPjVmwoX95PxZeDjbrlIqMkcAlTM=
sig: iwn0JY5iUwpefB+1k8js9CgCRiDGUumUNkKQYk4DLdSQlY69fLAFojqcvnd4tX9ihYf3gfNy0yUgHSNZa8+EDA==
---
entry: 98
seat: soviet
do: end
prev: L+BOBpI8QxuMPFo/3FgcWYXqW4XHdsfaQgPsW4rr/9k=
tokens: IJkJ7Y2O3FUTdhrvIskDL3Kfd0I27rXWESSqYEHqjSqQpez4vCSb0IBoqdUOYpeC036pGBHhNzurHHZduECHWSKRdicGamuTe0Iky4MOKEKOssOeQNg89TNX6xV+faYR
sealed: OME7jFjNJaaM2WaKHhS5K7C7orfBaxjJJYz0SnCy1NvYPu2xhlty8AR4Emp3q43qYssRsZq4iXwvuHgCAYvco+JWMm3aQ95ot3Mu
proofs: AAAAwAH2xcrLuQo87Qtx87dqN03VPLw1gpF4O/osp4bS8FlHAv0eNu2MVuoYgPVBdHQ4edjQFj20Xjly54Wm4oVgB5oJrTnGDeQi3ynq5Q47k1n4h681e3aU8imAp3yTsz67LQ1ASoWLEKGQQ/FnSrC2Ms6/1Mtpl0Ax616lxvrL2RdCA7bTZgIIQJMbumeb7yqqLmH8831uU6TP8RAyFfaiw+IB4ZNLEiOo7eNz8BazCaS281l3OgxCAj1LF0qAOuBKLg==
sig: NCPQC6bzrvA+c9hqcjVRZl3RvxMH3gIPvq7RFdEGtsfNjhcNQs055528kNxSiWXPSQC/5zuAAsClUyPEcHeRCw==
---
entry: 99
seat: insurgent
do: deal
prev: hI27VWdM7YLdK5QCtG4e1cFSnEyxVLrI8H25YPu0+so=
cut: iloYOLCqXYiMoJnicoLj9PGVzDX31VgZZldrwaJsiHk=
tokens: 5lyG4wabxWwFp+r8UtmjDSBmIkwh0ci8PiHRCGTBM1NiPuZeQwL7D11RYD4S+CQ0qt904GIDr25z6A7BwpqnCQ4U3GJJQ8UkXaYwuzmyaed2LZDhHM0kzesKyzn52eJ78GQEC3jezOex64PBuvlg6U9+GGpLbTynQ+/yFs52kk3S3SpkrLhgeiaLeBn/pVMjsMC3TPx3WBTPbyEcF1yqYA==
sealed: i6WSJp9YkavIMuktVk+cygIbycin2DJvQcuI3LSO8UsNdoMuuVAnk5g2/5AazQ1H0CqPJsPXXHRMpSnucCtIuiS7L0ixdYU+KyfPdyU=
proofs: AAABQAbr0kov1O1Mu/fhihGguVWPCvt7WBNBK8OJNoWr7VSWAMQl9nDC56eKiqpFDZvX1GVAN+xyZKBRFDL/SJfh5ikPUVNZxyt+v3r2/Bmxglcb/l8I93PL1ein6dL/K846HQSSb36JxuP7+HaaqVxp4QYlZxy7e9MMHXLwjeWwlD3kBbZ5SxUhPGyxvn3Y5soLi0s3IagiJqLhhyTVEgYaTtcIvD+j7458Os2nKYBSGLqwoO9jVj5aWt04fR8Z9pU3KAQZHtaAeJQtw8HUtJ7BDRizTUXLwjmPKmqLEtRLmVrDBq2SA+yZKtukw3H1x5NT5JzCg3csfltBLwk1HYEfXMYGLalKP66jpCbCqkN+TNIvUqMQFDcJcxosetQTxRCEmwWcCiBmMs7Ng/QBWlXRhMttsg87igETyzt4n8DJ6nLY
sig: d4Atgr+AWQCzOZYbY2KNefzya4+Fd3tGCSE8aPWGI0VF2FRxg1PF9WZhK5ueIksLPf3e8o09JN2IqWk+JCPtDg==
---
entry: 100
seat: insurgent
do: major discard t408=lashkar t409=lashkar
prev: k44UcFnJpuGCvrBMFnNdUS+UwlB+3r7yBRErd00D1No=
proofs: AAAAIPnC5DzqBqDrLVPn5utO1AOW9R2G0kJ3bxiSfdVUCz4KAAAAIPA60EiyHA3gO8eXsjGOvrfXwVnk7nTbvJDrlgPNIw8P
sig: cwTNlD/TeXx0Qv/WiqLq94VMpacfHdHvfODqKWFoFhO4uxxeT7rd3XzloDyP3vHWVfG2K0Uy+PkGMJ/euhNBDw==
---
entry: 101
seat: insurgent
do: move t310 t311 along kunduz mazar termez
prev: QSaRktA3/3wAWVVuUL1K7SbVccnwpmAArr7NJKvRhw0=
sig: HoW/d49zDcXl2JHP3yySgge8yAji7F0NHY+T+eaGkDEvMyl49A4N/s13cP7Q/nOeNEcCMqIXLPxhAH5UoVzzCA==
---
entry: 102
seat: insurgent
do: vouch
prev: m1JTMLfDODetmAUV8bZWe9uLuXOcAPXg8MzgeybWtIQ=
proofs: AAABgAht5/Mz9sZLjnJByN2NVf38qvTYrAm9vPC6Ka43NnqUDhfMFMoK+dtFIG5s0VIHMSFLxfWjst9luIhxIm8unJoD4HE2N7JqXkiHeQGaIuDqk2ZBT6fTeWoeHeQvCkbAGgapLYYeDsg1yh9Fw6E/TbVUIfuro/hqW/mKDmCZ/g3kBuIIFBKT8+x7HqgEfUWKtkFFs3ga290WeD3cgThY0sUCcNriJPNQWkJEKPRVABpvMaPPPmgfnFmAHup2zqu/lwp6rL6vTNQhHAV4Zuio/WUXrtz0rrreWgqrrUxU1sxPCQzOLEMUyk6OiORFwQo7/Tm/FFYyQl5m6wGo0RYRMJ0IIGr+kgAdBIjm8gmy5zfJ5+6NCnIWrkO4b3wALkCZVArnbGKz8HW0kbqLJ1kZnH7JrTGBPHmCHXYZdzTDsjLVD1AzvwgZdt5WeRao1mqRZHquBa9tBBGUhRWzPzstLNYDEV/Gqk+uUzUHhP4VcOvL92Mpj3OMv0ml9DLDqnq0Gg==
sig: oJUs8hcp6hk6ZCvhcqC85aQLAyMFzhNCqH4IQWKLcKp2CSeZc/cBOq44c0mEv7xE5/Pxr5TyRdf8zbEgh5otBQ==
---
entry: 103
seat: insurgent
do: move t288 along fayzabad kunduz mazar
prev: qVBlG4j610ZEqC408eTVT6wHpJlgjru+qMHytO2b1u4=
sig: GdXlATEYef9CCYrt9ZJpUWRBR6DFV6+RuLu1uK4U7yP2P+hMTAxDVg8nQco9wjwY9av1Sch8MGGDupsbx/bPDQ==
---
entry: 104
seat: insurgent
do: move t300 t301 t302 along bamyan salang
prev: BA8ATkDW/ReTSLApAUnGp0aOPl7j+/Mya0/gGuo1OIQ=
sig: UMpEmCLWSuC1Sjo4um7KMoOtNkUvNBWf4GFsX2d5ZOtka1Ko7C7VuoajEeyZySPlZSagA1htgYU+YCtlb2qkDQ==
---
entry: 105
seat: insurgent
do: move t382 t383 along quetta qalat
prev: rclKhdjIicVY+xn/nMYH1UhsjPQkxU0H5Sp47dqOUxg=
sig: ObfJUOEMVLq9w5SfEfBItl2QeNhP6i5IIztn+BStfhmEkXdy1Dl9IYD/1GZ+3Qp/I2trDb+yOPazipia7J72Ag==
---
entry: 106
seat: insurgent
do: move t306 t307 along ghazni muqur qalat
prev: ZHHJNOOpFJOEM1E0PGpq76jBkspcrj+x618gbSAsie0=
sig: cADzc0mCXTvx0qNchVulzrhnzHBcaJBlIUctyMgcYI3gMIfZU6/tkcslcC6RyaSvPFi4qJn5SvLNHeZ89DC4DQ==
---
entry: 107
seat: insurgent
do: end
prev: C7oOza8uPFgppBIq3MJpJkv3tOLyVoh2old87h6CEbY=
tokens: XN+LDZKL4gdCtbq73JgspzfoPkqVu6Fcxq86vYkUPh5e8WhBTe7xZ5uUTR0CEaGfVgzxV8MLkkCkrG4esOJxLNxgTmKwxwaPFqRcQZ6YF+tdCTf7+RnKkClS3fFDPaE29pg7CLGi7vRMIImXyNx8AjcNFYcCVd+Fl3agCJMvPBw=
sealed: uo1YKUVgSw8qXIRmfyR+0o0U2ruGAROzxRaB5y5I/YAYnXCXM6iDQWPk6KgRtaIVy9Z5LwiZStDe0Rry79e7vyteeuLkPhkY1GsqTg==
proofs: AAABAAB91TD82rYRW2+d8lrN+fGdorcYTjC8+F6jcmOSdwwsD8/5kJvZ06KH2rxBfGe2Xe5t3SPdcxLEpPPsNRJtxuYAZVLvq8pzOk1KtEhIkcWDiXs2nTqPPproYpYiLW20EwtFL93MJJxjIruJzqXxb3ItPwMy8kM+s0EpzINHihtADLWRZad7QAFnga7P6cahBVWLouzmST6CUZmlYWm7Ij4M4VXt3nVLzrGoq3JvBrjED1Ed+s/MsHXL0lx7hmGiTwlsJFd+n71LVncQd7A56v+7qbk21Q9HGONLf5TeT9MNB5ZMipvnDqd4fJ9EhPhAvE4QGCZOxF+qw0eBgkc0ytc=
sig: Rbg5eoFlYwWcYfAXdb4dXiBWd2iJL/mdMoCLiY5gwji4KzxZ87R+8hKr4YwMwpgPO/KkCOr9yVqHvuulVPaPCA==
---
entry: 108
seat: insurgent
do: remove
prev: lTgXpXCujwLi31UQG0Hrvd+WmBn+B0tZedZxVVsce0I=
proofs: AAABQAFKqlWwWDiuNLjKhbvYLk13LExBVYN93NpDvbqom3a1AM1oIr4lE5OiS0quK9IYBLjlGAxDa8vidt+C0rSHfg0ATNj2EEYPVVRkxdAMj40IiR/mSQT8M2sIrZuZqS052Qa2fukmr2vSdrrJ0O/pIqLgLXG4V4bCi9LyutCBVKWBCZMKTuaqHkxfJRz1gRBmdzEuWz+VXfaTuS0U5GweaiEEW9iRJpl3zmnv1lHu+xukNbemyHPPabkdNAcCJIS43wECGLjmq3Ypx2k4wJkOJWL5ZYoitv7uxjqCQgfXKhpNAClSOQw5gW62dhsyzj3hwTQgF0a5syM0Nb2taTc/jDMJNiik+Z3Vx5vm8CqtU0/AlLRSB2ktNpcqI5ABjjJK0QTB1S9v+ayGnyR5K1a9a1tshqOcHeUe0psNSXlB/vck
sig: 2iDcBhXMrr7qh0UiwyLByfAttzF+5ozHrzA2NMlLL3PgGy4RM4Sup8BSYhXSZb9WWcXcyXJkvfL/8AB7egyUAQ==
---
entry: 109
seat: insurgent
do: waive
prev: rU2T642NkDSmThMaC8b4oh/18Le7OjGe70NEKVJvkvM=
sig: ZxfqLi18HWyCC7X4EMsbfeqVTfgjmeZ5oWwBk7o4Z1z0IxnX9wVntnd3M27Ibs0hKFMqWI5ZJrA1t7eWDPeEAw==
---
entry: 110
seat: insurgent
do: commit t301=shia/mobilized with t406=shia
prev: T7izlbdwCDOcEC/Dj/7Hdm69BFfgqkwMPqCrnH26pnE=
proofs: AAAAIBXdghKKJ95e13BdxafeF8iRG6dtVcteJMIKkRV+EkgHAAAAIC6BRFMPRw19RaHzoeIcDHDLMMkgyLWyOSJY/mfMiAQD
sig: FQmVATcFBVdLcwfptleDMt1JsKtMMuBuvqmar9Fxqd0rNimnBEkaG4RnNbXdz6vhMBKkn9TGX8WGQcK7tYvUDA==
---
entry: 111
seat: soviet
do: mix
prev: 8RrDlkpl9MCFjaMrRy744OhauUi+xMwVsVf5oY9lBJc=
tokens: OD7dlTHX2bNiCIWolmQfemNtnxl3NOi+zMQtjehayh+orykt5xx3bBORfR0rORq7nQCrqCOEoTJjHlT1MRNHUGrRXZvWjibIAOq93ivHmvPSSpcRIXlQZNotDA7cCJVzVGwDLcCw/zmHOdYlazJbarQ/vycn+DzsuAVnMCSY4Eq8V1kcLsrjfCE4ykpzscxyIiFkNU+L1tc2wmotRohcDQTak/WNexG2T8Qu0NCu+3EFukjCw2xWD0PuXsb5pcQuKKz+QVb+X1wDzpuh305xVYV9jLeStZ2UXXk4TO9yekg=
sealed: nVMQ2yExQa1P7zzpmEYLIvUL1Hcd8Gchn3hzNjkSdJqyGMAHs4MRh4xNNSbAh82WKioId6rTsFtpeC+0dR1j2+YqiRbsfuhw1P7+QWuGqA==
proofs: AAABwAQpTDV2ssSekqHpiiHMX8weD3eNib11I/uhYjuK/rnYDUfSetZCv779QzKnYgUzBv/p33OdETd6HzAyKjAwEdkHPp6arWcCGqnE4cvYcjvkM7LbiEJ8bP8asu5ydNpVAg1M98erCtFTcd38DUyzb01ynJXu63MspmTDYrwIhmtuDwxgueY3TxVk73ULvP4/gvd1CV3vg+g30UjK6IqtHR4LyG5Ixf/GZRYBohkzw6VSyi9rViVnTQxexvEaug7clAcnSybrIx3OyfkeJhGwrImfpkMUfzDd5im1IbOgT/8+C35+1ogEwtYu75sWDbBSGYHZCmI32psq8FgtOknU5LUB9F8npVgM5BHMGqMmib++jA7Y3KIfe4Hgj1pB4EpSnwx9lrfnhILxtRLn4UjBaGnhwwtmQpENU6MUQFzOR2cMBJIx03pVHYUyDuc0/ceFGDd95IuBDYZxa1YfBhelslEO81C5qQOD4RR8aRIoUfTj8IUmhSUnQp0J4Us4F3SOiwK969ijKq91lgB9YYgEod/D24dc7s3022o10YwWAO1GCxZFxFFR09ExHcmUvmaqkpRquxRzccU5vO6ZdyIesoM=
sig: PAkWYeJdu7OuiKiuAYIeSK4PYV/KRZ5U9HFnaZWIMe+E4CtOzkw5WYmh6UW3OpUVBSkkD8WTC8maMWZ2/VnUBQ==
---
entry: 112
seat: soviet
do: discard t415=armor
prev: oWtT+mussQELN2RpyESM3inQSxVVjnkHhKfZkElPfOM=
proofs: AAAAIIpi/F/Z+0gM8sNnUkTybWmoqoAeCAwA8+Gk/iljnS0C
sig: EwTIpSn4W6qcbptnbobIPBfTS3JRmylAwXYE2VlCVwz9ioKeZOigWGHutPjx4CuCKV1KbWnxMyio0eAr1k6nAQ==
---
entry: 113
seat: soviet
do: commit t178=infantry/mobilized with t417=infantry
prev: nc5/uI827MO2hfd5b17bVmsPLLzeXSh5JNY2M0ru2gE=
proofs: AAAAICuKYKcfUbCR1L/Arr8Ul6hVLxBlaxT9QrpsE+WWvqwKAAAAICUGslZEyHpVq8plhuc48FKQsudERYQ6J1erDnsj5coM
sig: GmlFzg1Sl+0GJLWdtT9i+1f89WuHr4KP3j1c8/u9uj2tw3kVXUO6G8TW2NsddBLXq59tz5v6g25h7ml1woqQBw==
---
entry: 114
seat: soviet
do: commit t179=draf/mobilized with t414=draf
prev: oIeMPj0GUwWxxzVUDJy1xOFPvl47PoyNJkFnwJBUn/c=
proofs: AAAAIKuZb4wTjMSnu+c02BUY0m03Ms82XtoJ3PCxdsRFHTAHAAAAIBnqSm8y3v7fr9p7AGebVWaDzRqyVUNlISUO5Al4WicO
sig: MiYxsrUXJ819YvYvNtmAgt4DWpqWQj/KcqquKXzqzBiJ8X14L59/gF/pgEvxLWZMmNQqj0SqjEEuZLiFxWYaCw==
---
entry: 115
seat: insurgent
do: commit t302=lashkar/mobilized with t405=lashkar
prev: lcuicHzB6aPit1z/RbBuodeZqiveFqADa4mDyL4V64w=
proofs: AAAAIG/XL2WngLi+vTZ9gHnRPCwg6gwmI1QOC4hsKoQPn9gBAAAAILzgy2ehT3wPR5QAJrvKS/4ew9eeYpjyk0rCBL3d43oH
sig: Ebyfp1zRfHEjmdRC7tKNtmX6TmYgcVCcogwNjivkzN5YHLMKbuzYJJIKycE1FVuiFVt6lJq6fG4a0rxl3BJLAA==
---
entry: 116
seat: insurgent
do: pass
prev: BUewsoNDw6k91GaxyQb8b5rSeL0GK19/6KolGRJl4c4=
sig: +WXz5BjA364KR1jJJW6W3xWiiOmIWgGXJC+ugqWegCzq4VaJ5LmCSo2RZH6c2xPkLeI/UYEzfrWJKfFLOeWpAA==
---
entry: 117
seat: insurgent
do: show t300=lashkar/mobilized
prev: ncjQAu/11AnuZoGaww8mHug9UoTBx8ZBmh6yz+8DABM=
proofs: AAAAICy2Q4hlmteDwaHJpjndeW/zi1iTATeOqknfH1+RwzEF
sig: E7m7fnzbz2Uo/jDFy6KHL0TlqvGHqWGM+wfHsTMLP0GVbI6cFAiuQQhs3jRnEEpkPcuh0PGujAhTdI7FNxMlBA==
---
entry: 118
seat: insurgent
do: retreat to bamyan
prev: 7mOaVlBx3ryZcrzl6TDxK1HA5AGdVEK4ahtu1B9YZYQ=
tokens: gKHYZuOlGRAr/MFUHzpsywozNQmo2s/cOZtA3xE4IXV6nUdsx0uGHNxOsLo+UNHBUgRGIVlf3lbUKbytqdy+CYQbeAqTCL/hBmEA1g/9r4lPsc3qN6Gd4iJLd+ni+8AD
sealed: YhEvtrpkLrZrpR82GpiOpNR+XXgkQNPgn0XmFTSHV977bZbsch1pEYPbNdJJC9GSkmJWVD7+qaaIBP7xqiiOK7NiQYyP3MZEPwTk
proofs: AAAAwAHi+Svax9dbL9UCdail07vHAJPr1DaGWQnaFTKtqvuHAJorlw35LF33PpDMH37LKkJWgeWuNEi2EMBfWYpsJrIAgk/BmxB42pcpWX9k4UrXv7M7djsk8mlq0V+JzL1NBwOasvIW0AfdEDDVZ3sY415dOrzOXOmWhLVmxmY1Ci1CAJpLQf7cuUQKo4fwRIJjBYS29MT8xyiiKgHnfm6jv1MGFfF2JXUvK2b2WquH9fYt4ohXbC6OcoStEscTBcWvlg==
sig: qECKcb3a4ck7rPYZKTZNbOD8inCZ2Wo5+ww0R1WjkyoLH/Eaow7/R9u3nKJRMoHOG2OfzpsGoQgMd3CAykjTDg==
---
entry: 119
seat: soviet
do: deal
prev: JYLoNAdbcwqOcupBoMa/ntVeERlyPuX52Uy1y5xhvpQ=
cut: SjFcs0tCLDHskNZu0/s469xEIv3rsMVCrpM1WmTxQKg=
tokens: XF8UK/yK22OKNOn1eJP9+Hq/iqgfm6gpSG05+y2NByUeMMMCOTHQSvRRMNbbj3EOtFr9v/4cQgp/LRJPgXdgFZYej3egXirrkSU1e4mtW0GVBDPkOgNkr7YAIx3F9lUJBIpy8aq5sWsxBXPjEd50/8n5rEKVMtXl3Kzgio4A32AIWGo1OgnnKkh4YRZVxudmWslmO6oulKS34eWkjs1TZKhFy+O87v3A5cTb9WuvJx2kgJUotHYcnUf+K6mni+JKvE/SwMDq3Mtk7LnoiwlkARY9Q4/qEwsC/piPaUNrdQ2+P/CGLi0oSkKCZuY6vdvlruzLt+0cAdSmm0O02l81Kg==
sealed: E0cFrqtNAJpyDkdhZwxBjysbZameLATBWo5plRDmiCAUlFWfP8k9keFwjjEWcM8DZR6yOylqha/MafEBWfnohPSIM2YwEwr+pnkIht7rMBk=
proofs: AAABgAlzj9627Z8JK3P3mgKQC6h2DxMt+SayxDebfM72+XpIDNriX79SjbEaBxaYvf1u+yJwkj3x+wS11U5olOHl5KMMROTRtMRTVHwc8TIxJD/BJJ1b2FNLkClaZ4FiYnpsEgwuUeMEBVUdb47yrRAupacjsJvdthg0/fYSP1iqA3ljCtEw7YnFaQtFOwl4BHcKY0xt4ECwrEodAEDXHwj/nHoLAfX0Y0NlYyu6FBVk4xhu6+YpPcMQB0qvzbf+UdrSAgFISefVAQ/bIWFw+LpQn9vyDyu4yJ283LvkToCNqZcjC/BthcKYaVRmj6TP4WkYYh3sr34hrs0y7OxXqmnbCtcKnhVPecVJxSXtV310lk6lFmpUsglNrosV1FKtSWqWVgjAND/2w+G3tP9Sd7UVtRToZDdRdhYG04No+dtbi119DvL7pivqS2X8PXx9XwS+Z9V6TndIHWr2BofkbVzwjqIEAZzh4/GK7pHK3DGao+qsucjEHAd2iHYbPFI8nkgyhwAAAIAKbOXQo9VR8FYBMJRU8rafLBU9N0VQtGJizC79JuwFGgLM4nQtYyX79KoNO4fjaepYjmjvqIQQMPBWblV1k4aeDWCc9GhYR8wKXVRlS66zKWOxJlgWXxjNgTOGrkNzsYEC6hh/g4YcPfKU/B6FAbVIIPF+olAF2Z2BudUzN092/w==
sig: vKdb0ZZqVjN6pwajlULDmsw0tuGAbrwg8xnZTM4eyTacsZDa3xWqy6h/t58Gnmnpfj/xgAIcBIuwqlQ8Rlq6AQ==
---
entry: 120
seat: soviet
do: major discard t426=draf t428=draf
prev: 2AslI29G2Mh3avxruho2fEYX50fUcl6cI6lblEDyJxk=
proofs: AAAAIM8q717+48+QZwmkVmPSKSNXCKgIWgZQ1cMkjYWiY2kMAAAAICEc2xml6pzHifYP0QXJOt3hlaWCnhluBS3rC/q9vDQF
sig: ihS4WA5lE8DQrbtQ895yQ+mcGoFt5/myaqM9V2DTKfGSnXQJRQgrhyJRgQDuiNtpkDMU+z++71aVr60XwwVdDQ==
---
entry: 121
seat: soviet
do: move t58 along kushka turkestan dushanbe
prev: 64O8II1Mi238I26Q6nkxbblKetKvyNs77zZ9jaZoL0w=
sig: f4bHLRWllVM5kx3PVivGNGYSdwqLxkZUB2AoeRSc0Mn9xVt65m3w1U22f6xkcqfiF/RblR5GBg6CuMsACOZPCw==
---
entry: 122
seat: soviet
do: move t431 along salang kunduz
prev: 6rSniDpvZaLzmUD082LBIiNK6nVDaEavba/JxQfRBmM=
sig: ry6A/P5dqVlK1mnFV8zjXHOHv5DJ3auT3fMXeR9U62kohJGD3ILqLXwo93pUaU4yQ+ST9F70PhOCOktExmjRAQ==
---
entry: 123
seat: soviet
do: move t180 along farah shindand herat kushka turkestan termez discard t429=air-strikes
prev: h0NTPNva/Tsgyzo8EWKnopPw4Of7yVveUeUq3OY/E7c=
proofs: AAAAIM7P962TxzjV63UYVmnAi7ccmME27MtYY/7mNaUEP0sD
sig: pzityE0zcN/uWTU0bDV6FWn2liRuI9ZehltwBiC1rsWiIlQy3XlPw4WQLWlhYCx7SDi2eR8otkBzly1cUrCaAA==
---
entry: 124
seat: soviet
do: posture t51
prev: yZx55DqWRKlc/1NWkYzxmeO5B6Pz4sPaEgdqtLgHl38=
tokens: akgerbrh3VwksxncvyyfK/mO2X+9i7g0yv9frhmevkg=
sealed: 1RBsrS+/tFcDYOrWGGlmvTAMGnum90rLfJlxqtLzNbm+MwKylDP1s1A2eD9B+jnf6mm5oW5z2UJazlp3Mz/rN22ILtSemYHXLQ==
proofs: AAAAwA6+caYTXyMhnFt4NZQy3XAjs7MlR5lanrktjfkPQf2DBvuUT0gRYoe30jAQdV9M7WY931e56BYBX3fSDNsIC7MPCTQ7j1zv/tJEVRHaWjhk2xyxGtxauQZZHj10iFTPKANXzCr3VksSWW84DTUKQo0yCqE8kuGYF+eJrWosN3o5CorQktAEAGn37VZvgc2ST2GCSZgTcgpNY2t1b8xhXAUEbD+VwfIzVmX0W38lDNW1Um12yA2DDDM4PCW7fi1/DQ==
sig: tdSnpcRt3zoQ3JWot1O1c87Epgm7Ph2MbdRgs92eBsJuGO6phkcs3+bg/QF3mDa+dKxwaekQ+lG2f6QEdJruCw==
---
entry: 125
seat: soviet
do: move t404 along herat shindand farah
prev: 9ikOx6JIh0u1C/ShLpZ7EumkcfORD+uNxc9b6Ng1ApQ=
sig: 3Yo6JuKyZFQY3RETGiQOs4d9A9p8A0OFyCEAzaOMffjzQrn1OfWqa5LF4tvB5REbovLPaakJ53rYQcwff3d/BA==
---
entry: 126
seat: soviet
do: move t430 along salang mazar
prev: Xg3unZwwbDWvNnuoKQ58E4KOpEsW+EdX4nyYmyDl77k=
sig: KNK1zwB+y6dIIAj7Bkyx7Xd0ox5eDDtIIW4cwMlp+Y6eAKlHxdSepBYwJCg+CQpTLKn0U3YeequK+vi3B5Z3Bw==
---
entry: 127
seat: soviet
do: move t402 along herat shindand farah delaram
prev: KSt4htHCP7iphXBJ9xFi0oJqy7wmSmjB2sRJ4+LU6B4=
sig: u/+N6Z5c7m9qT+Pklh9e2ymsGYOM2zzBBneORhn62Sg/29CxhCMy3nwwFNCm43Rr2zovPtbFfhl2yMyrJhC+DA==
---
entry: 128
seat: soviet
do: posture t403
prev: VCPkOdoNZBBBbFuGnmqih/Q134A+Sa2ehI/qFld2FsU=
tokens: 4uHeRDIAPUI9c/REWugVnEMnlJ5W5QKjIPTpr4verh4=
sealed: ys/KNidv2FoplgFhsmWJvvFtbnYR1S3x0ZVopiQOX5vLPoPXINx8RohPSSmQmjM0A8A/vObRb6ABvNfw7rc3Qu3IKGLKUqpbbA==
proofs: AAABgAvMckooyuuDG/MX+3egGQGwhKmKxmLYSiZiC5hWBo9QCmddbF2K+Q5FidjAKxZv89tYoPrfFBquGhv/MGBh91YIot2FNIyCxl78DDo0jZKpqJ+/XMRuqsjY0miuoop1RQFCdUcT9NjpnosOVum/xkpjDcHV89T+6fYDfrgnA109BLh38zhlNcWF722coJ0HTxoVhsKX3CF3kCEb1IRK6/wEB9o8rSgfB1z89x3TOhwIb77wZ8q5z22Bi9nisgfHUAUADqUpeWOAWErWLC9i5rKtV+TFz7Jk3b98nFf4DxiVB4cq674A8WL44n3X1rjUoT50eiX1ahNgDkUlj9uz9FEAVAhihup8LjO0cHyU9CxIO4+wpkxtNQNNt01o1FnZsgBzDspUmJZZfXDZUU6jDHUzRSjmvGQgAIMA1vAUPB3ICor+s/vbTEvcydnYOV+t8hsb1JW8fw6Iiexase+vvnsB0onDQv6NmxSQcLUN6alxP3siBYzcs4P2gUItbYn7Yw==
sig: qcO1CZTdFz5Ubbl9/W/C+nduiaMwaft+QZ9ybTOi5t4VaxM6vX7u9VsMsulUXfl9b4ak7mw8hXsNx2nghob+DA==
---
entry: 129
seat: soviet
do: posture t176
prev: 6n3cr/5sE3+KJNyZ3Qu5/lXbPYh5rf0GRFuQA5QnChM=
tokens: BFlhfODJATWQZakXu+vDxU2AIojkMukBgF7HMi499VE=
sealed: TOXs5t+UHG75yCtpcWk2DK8XR2zfZBy9jMYSzJrv2MgZ2YuzpPqYItzaIlASLJb1iY3IcD8OGkWL6SoAdTbCBGDCP63Wgch1Eg==
proofs: AAABIASbxHbhNK0qc012BIuy+F/bgz169KGcY2wWDoSP0KeEAdQQsfWnDM4koz/MhRBYpVozMzpcNvFOy7zmLzdVL+ED+ohc6pAkKT3whiEwPswXbmwRXI8D1/W2RGpaXgzL/wG2mIjjU++tkPm/YTimwSoKUQZFF+G2gtH9n2fHGL7XA1MK1Jt4NGqhFrNM3S11bQSnN88VXXP2MwCvJA8aGV4MENx/5fU8wAD2OTlA8oFNAWoohk/2JFmGEsD0AekvQAv2FoRjvhxRAu0djM29/mkUu+w1ot2D9h5j0Qkafr3JA40CCVe/NWoOWi4rOC2qUKu1rNAVnZP0OvtDQXYc/CkHAXkAy/pY6yDDxXyIusVClNnayOif7n1rPknBZtIFow==
sig: IvFRdszeb0l7TwHi/75U6Kcn3nJJH8gXTRr/vYoFYo/BEiLu1Eda9urpU5MHwBYZzk3TCt/kPAEFOrJwuN6NBQ==
---
entry: 130
seat: soviet
do: end
prev: YWd478aJ/pXyUOMQ9hzbA2tL+we9g9efzTbnN2o5sTE=
sig: YVD8aktxqkszyy80ljmkkcA35fI7TyKo5kkd8kV7kWZHpwDUgBOZcvq0GjpDD6RjzX9/oBjWKD6KCcQLY0j+DA==
---
entry: 131
seat: soviet
do: fight in mazar
prev: 9sowUl26FHN+fJuA9wh57MHq59Po/dFZxBfjGBZOvys=
sig: 6zq81ED21h4Rput02AbfM7/5Go7M5vl/dtM/LTmvmh2MtM/3VKTfD520Gp7R3LVNygQhuAoPTLTmbyhcJIqrAA==
---
entry: 132
seat: soviet
do: pass
prev: J0++WcJ3bEB4P7Yt4p4jTpEkHs9TInYCi85a7II0OJM=
sig: CGW4ML8YI7+S7vi0gQcshsq4U2pkx9Rv0/OyugxokZ4KwaHi2P6lFmpQVXbY5KTgsCV0yUkDSKAOmnPLxeeSDA==
---
entry: 133
seat: insurgent
do: mix
prev: 3BAagYMOSk9T5KgaaUi5ZwkRiJHvqWPesRnHs9H2akU=
tokens: Wk+ZV5NXtixbXprwgcVLUk8/8IFukrwMl2D/pxMNB3mWgWQcPNOAc5HEbLC2fYVvpl2+QbIJ0TqlxMmgCSRvUGwT//ipok2QbF8MBYxtSZGRIf+rMb++QIbXYFcr6aBA
sealed: V+Cr/0rsjeiFOzf1wC/eugYwOnRimm/MsCKSby4md60BHq1ISm7jev0zc+OawLt1LrAKNtrWfquoFkBf6FQw5o5e1YY9CTWi/0x9
proofs: AAAAwAvuaBYOb9jvtrHQE9767WRu/+hqwbnuwwKkCGmvoESQAKM0N5AjFOpVKvRsn4HkQkmBKqsCoFzGa/SaRYQWICEPqCAmwEme5DHdIUHXInCrUGOv2rO91MIz2e5TuGeO7QJ92WQUWVieatuWctNv16hSzxX2QACNHurn7WLe2/X+AUive8Mrbmz3/PJscLAZFzsy6rIXGugtmP5vpGuEBWkB1YeO9SyLnFN0yo9YNMAnUuaVIZAOvzhpqY3XxQUrLw==
sig: kWbjDFTP0trK4H0BgCo8P5sKazF+jpxFcRONNcOLcnmtri/z+INvxiAN4gXajfyNkzKfoJaMwZIQOgQaSq3EBA==
---
entry: 134
seat: insurgent
do: remove t288=insurgent-rumour
prev: DmBVufJSl7K6k7FAHn09qJfGoXE3IOhIcnLlXQz9jz4=
proofs: AAAAIIhM3kHVvi8jpKj4MD1FdUJ+L19K+7wuCDeLCDak8rAP
sig: ae6P+1UnZcLBfamMGgHIkOUWyRG9T31amdpFyR5YMVgFcyXUxSJ4ygnTKHzX8e3kWE6IW4GXto/XklY505GkAw==
---
entry: 135
seat: soviet
do: fight in termez
prev: CuPvvx2wZ6DbNUNrE0BhmXrNGAWFg0XXRnO+SubJlDw=
sig: x7T9FGKQCq1GWxu1Wp7PyxPTuREKlhhBXazs/sksIn7tibEYyWLipniUZkW9GESGeLirFd0zxguXcbMzXuEkCA==
---
entry: 136
seat: soviet
do: commit t180=armor/mobilized with t424=armor
prev: 8DWuyIkOnkCHx0cSc/e49owJsQbkzO4yprpFR+/d+3Q=
proofs: AAAAIDJL+BqQEdu9b6cs64YUpcBxQ+yH2NIY1LjpyP+jdnUMAAAAIF3s54iOxKUPIKtmlqQ5e3+DvIx1CMPRWff51vXO4sEF
sig: DwHlu5YeviunFrOc01taqfVi+UIixJ6Jb/WA8snOqB3kVTJdiaztWPkaePfabUlzKmenGOi6ePOFvZ0YanrpBA==
---
entry: 137
seat: insurgent
do: remove
prev: kMREKNwqrglMKLkfgi6IDsvGOAuG3ZQNIcU48HbGT9A=
proofs: AAABYAlSg7bCpYJPld1VG0qKkG2uYoltzI/dodQn2lX1ha4mBBEbZJXH6OwRGJPWx7UqoUNwoiTywdOByTAmzPcSO3QP08Y44fMUJ0SNuatpZw71ddqVVetj5N8t8E4iUTsVXgUkUS9XFbO1gi2d+YD7BVGCAgV+6Q72vja7wPRNMvVTDk4AdqeOnrkHugTGvVGH0WSewh+TxuZ9sC4zbjWRRsENPmLImgNcJHm7iY5R8q4a92GKo+88Vbim/AjMvnbhEg7GDeoKPV0cw01KkB1hjhf7d4qiTiNz0fcvOZWAtH5pDgsfLiAANpZTVmf0EAY/NRwqwCsgZ0sZYzHOaTGlEZEAKqprGdsZxl+kLFYOWYZxVEsq8TghagDAETGmJip4DAqGQ3GgVH+g/THfbBr/KPRHMpZ6K6JJRX3T6nFNdyrND1ArVmlV888MFoS0QzROB4Ec/L2WZcSXfFaPQOGbP8k=
sig: n48fcCgFd5t+8pfrZVCsddtuaOqcGzQaVOH33Rbxrc0VfgwlkO9s+FvNVlcilXbkkawXo8aqoStLRk9wI8XLAQ==
---
entry: 138
seat: insurgent
do: commit t311=sunni/mobilized with t435=sunni
prev: DhaYdAYyIpFh8uJGd0KY+2Ost+FDKRQ0FZT8RjVyiiE=
proofs: AAAAILoBPkYKoa+gCahYjYjFJnnx5GqrMfCSwsN8W3ZzxU0MAAAAII+NtT4aDztfMrdZ5RF31MqJtpY19XboA1Crg9Yx99wE
sig: 4QVjaxzWgXMxVLSbFIjZ2kzVSrZG/w8H+ng7A6IGH9p2nbovweqE+D7QBFE6gQUMdBKyi+h03HXWa5wm6foEBQ==
---
entry: 139
seat: insurgent
do: pass
prev: U2mzp+wFLFuyqvErE5UTZE/Q512JN2HS6j84KjxAHqw=
sig: bQ5jlZP2FPz7MZaGW8AIIs3LsmcD8YVCZwzatFDQ/Ohbpc7vwIQCQd7x66fihOZos1UZxOqA3VmGlcZFokQ2Dw==
---
entry: 140
seat: insurgent
do: show t310=artillery/mobilized
prev: 3KsLniBDcUp/j8GVe5ODnq1uFmXkk1zFWGyGiOYFRyg=
proofs: AAAAIK9HTUTzPgXyaRqUeamnDcfAetgpYgi08X2S1Bh8VGsB
sig: 57wxYqIem5Z848NAs6TZ+2qNTbz9USmra8LBVsOb9FymmVYp+hxK0ecNLLQYQc2P3Kycu7auP0KxaR171pKgBw==
---
entry: 141
seat: insurgent
do: retreat to sheberghan
prev: objgsYk+gteYmWU5YNtyMyIwEe6mB/t+R/2237UMlUU=
sig: A7e1ZRX6pQGXHe1aFEOUDKPxZBP31Fj/r38AqTbEJhleGX5fyYvPyhIGlA6jNc0zZSPubzwMPe92qlgWdn/DAQ==
---
entry: 142
seat: soviet
do: deal
prev: JY6IoaEFN//7UHL2CpQGa/jAG7lbIkSLXJIyzh1TXIk=
cut: xMUJSvIswKDuVF+U5+2PqRBQ1CV/wWS7EYSw6xgbajg=
sig: RFCvIUitUtFll+vCtPsdFcMX0/+f89Uh40gldg76hmMb1KKB2iZJwa6g3CdzAmZKdEGVlIc+x+H/zw0vIO9JAA==
---
entry: 143
seat: soviet
do: draw 1
prev: JrT9ozHYbd+sbt5iOId2X7Acc1bRxxh+KDlm2feMdrA=
sig: mYLn9ScIzGea0Cka3gwg9w9BHf8YMFuTqo7fX4jDg07DYh/q5+vjJHMxO5TywzxCXUKmc1unN1ZbXICuuWqGDg==
---
closing: reveal
secret: xdLsXlwVlpSGfzm+ucP8E2rZdPLiOUDbOYihDGPFqss=
seat: insurgent
game: h41ywuzJQFw1vJ34tZaB1dduNV9S1nzVOkHxCf7P7nc=
after: 143
sig: C6H6ZAO7e/U0ttWrFCvl6aSxlR9JPlw8Pd38wubWz806fAj029ZZY+tJ72Nzy1E6Qh/AEATMspciHIBM9HDyAg==
---
closing: reveal
secret: uy0q5q26tcuL2FWoExNKpmMs3guMU8eyWs4T2oFV7A4=
seat: soviet
game: h41ywuzJQFw1vJ34tZaB1dduNV9S1nzVOkHxCf7P7nc=
after: 143
sig: 2UzfuBROt+yE+5bI5oynXwDkRArFypZj1OViHs/Ci5qzExlB2RvTpkLuRp+L6IC2l6ycmKYSN+k0ZMZ3X0x0Ag==
