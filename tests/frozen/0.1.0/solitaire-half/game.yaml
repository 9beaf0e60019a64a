---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
level: normal
solo: insurgent
seat: soviet
key: editMbw/ewGDLcAFgHooGDnbp/nPHpv0NMHE1+LlpU4=
salt: W5OOPrf88OOcM4EfPinrT7Bbx7AOCk7oMgpOIpK6SEo=
lock: SCtbtAdvROD6+F/NVRq+CknmohAifBlGotLpDiHT3T0=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":13,"challenge":false},"shia":{"name":null,"count":6,"challenge":false},"sunni":{"name":null,"count":10,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":2,"reshuffles":4,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":2,"armor":1,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"peshawar":{"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1,"sunni":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":3,"draf":5,"infantry":4,"lashkar":8,"shia":4,"sunni":7}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":9,"reinforcements":5}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: ZMgMfht0YmmFCOnFUeBxrHg8MlvFsmAmrYV0vT0Vkjy8bbKFR/2r+zxT+sDejhPA9m/hOPAxvY1S0ktf1FLiDA==
---
entry: 2
seat: insurgent
key: editMbw/ewGDLcAFgHooGDnbp/nPHpv0NMHE1+LlpU4=
salt: A0gRxBmRc2omdDkwBvC1YIZkA7qUF4qaJBOWXCn9mJA=
lock: oUps8tnkTi/WY/eYsHp6LOFDRmsgrINb4/bJYvo4i30=
joins: LQhiywLLQKUUzVbh08EBP+OJVtS7oCXLEopP+kgNgPE=
sig: jx2Jkm+ohtVwL+AVcP3TZyNxkoa3In6bjz/f2QaefLr193zJBW6yIpUELo/EVsZ+Hhxw1dqUhZsCiLnyZhp4AQ==
---
entry: 3
seat: insurgent
do: shuffle t108
prev: T9tGgaGGz3bFIbLz104QTFdVVZJxay+JDNVIAQAUgKs=
sig: 6xcPgvCIJWHoqMQC3bvKX7f2RATRazjo8cMen64QbGrcSqPr/aBjyDRbKhBSqsVkMTuIhz5W9W3aSpXcglxKCg==
---
entry: 4
seat: insurgent
do: turn for plans
prev: vHeRCHoaYPfVYDK+pK4A67brdVJThTaGKoUs3SkqT/o=
cut: DhNG490rzZ98MxY0dceD1fUQT38dCKHpBRbqU1YiJpQ=
sig: WrUPqmTNNbe5xa+38fPNyoxtEryxVwXuQ87h1coRwuNQEIflf8IQH4aBxm5DYCItrmgqom0a1Tdsgab8j+2jDw==
---
entry: 5
seat: insurgent
do: deploy t121 in jalalabad t147 in gardez
prev: guQb9TKvTtnVnfoGp3zAHTTdRDnCk1GtN8wG2xZbWmI=
sig: Zr5ghRkNmDMWIrMMrOba3F/bnc/hwqMUheUYenazruRwotRHUEpx58Eu4AYhCbkM/BZR3hS1JhOpLndm/vmXAg==
---
entry: 6
seat: soviet
do: muster
prev: 4lJhBEtbehdJzEn6h5E6ZCnDT5T0DocDJuRR3k3GATA=
tokens: fN5QlsJS6p2OnLwJrz90NN01nrbxrQxGLbUIl7gtZ1SUtTRX/yv3zJ6LjVAYeOjQDm9dIg7cwjxGhxm2mnG7VXh3P1VDVjk8RMPtRNZjfJbxPlRgH1J9ya7AK4JXKvYcyEMKhc4n+av3dlNuxGVBKP0i2S/wSp+AMEow8UPROjguk+mpvlH+R3U81gudnutgm5YZgPi8r96sTofR3Yp3fxR4fBWXuU6zg5a3Mt4EKqxR55iglxE9SttSEHyOBBwOMrQfAO8GIEmUa1y+R8jAVXAos60tGJu7KMa22uIbq2Mi8j0W8quqnAnuYWvSezlCibFHr2Y4FIkZI7h7FSaZOA50Z9Mz0KcfevoxvzTkivEB7VLxvMlA+xvrg5cHBmILUB4wqnCknqoB348NUUyiR0F68ffrX//JP+UvK05uGTdCEKDpL/PcrdAuNOrWGxa5q0SZYt6oQcChgEGfInfhWVIbmbCvFpepQu5anJH4mT2VaS5ZQzp7Y7PKWGaofqt1nrcyK9Nq/erYp7P0CWLE/ebGkZ4qPycmOJw0AQeil3ASPEzbGWypWIVwj17NzKkZ6Oc/MnxADCEHJiSYIiwXN84YZQmCNPxm+7VqJiIajbIqpiSSuvWawuwidK3tX/kYyAfEkn3gQQJVB4Fkd+V4ohW+bklg7qCRZL1wWQohRSIgNPZ9zDGU/bBE3iZ1uCJFtwrR4jVKhYo+gLOoNsELFnCnv5IFD+S8BApiEKaeC8MAlE4m7qv74aOyDfnOnGIOvpqprxa/0yGrnRdvoNd2ofmjV9XFL8potW1eHovTi1UqeJ792Id0uw5+JkzaP5Cj0gpO8ggmMDGyNZYDmwmnJ0aZsMYjsn39+L4DkHtsqgbnh8ES+PBK/Qdpn95wtTATHC2j01oUncOVNI0cZ01/ZneJa4QbCUZ2YiIl8DnFwHSU/wFmcdUk5xBx5E1zdsbtXjiQOTKX0909E7vjlzUXRLKIu6OP7kYCTbxwwbtfsN2ZuhVzYSDQzmQIaNGL0LwXvnIy+voOBlv5eWHFWuCrHuMNeviVx8Z0UBgJibJ0S0D+G8qjuFy/hIjo24OJk1Psez30dv/WkxL2XTtHzf2wFkSl2335AZbaCeZz4mf6rYE70kG7ldxQAMKInVVyhjpf5kNxFbPXLc9ODenI3NytmPo+l4j7ygJ9S3nOIcJfCgU=
sealed: 3MlK95alSMd7zddtX1XLjOEn2CbyCqWSUpQeM9k0rDersWsWBDkOuspladaZhD1sOKd2lQumooqb720tYZ2ed2GSfowfYeY0FHKfe9lL7Q/KeMqKdote8RuCSRf6aUfZ6QnZlg==
proofs: AAAEAAIeVxFWkYITJbnN+xLrXgEcvr/Eg4RJWr/prVE41jawA006FnO8v5HKhJPbHfArEqoRDm1IX0IZW9ycMqqkee4BmJDGLpv0aCrr86SzaLCypl0jjvhkgsyJOSZS3kfZrQpHqOnqqe2R/9Ba7nQukfnqpLVmNFGkfmJWPpPxikCnBAWEHCh9tvyKK9eplU6euURLrWEx985Z+Rf8wm7mL2YFn1bwXS6q3Vgu9igFjm5MrvS9WuEHbHBKhK4hJdrm4Q3zFpONUvaeRAEyuHnIixviCb0L5jlU4uL1pkqVpy4UDP0HIKiFhFgJQ2+ovxUCw0cXbqQvwJ7r8ywrypPkSrcJ1bVBssQOWM0Sm8kcuVkK7guLqEZ1RDNW5tgtDx5UHwy738Y2myta7IfL9rNT08+5LU/GbAOP5tqwf4P4pBcNAVFFageRHdqIDULXmgGYBWaUxtwOVv5wzQqnozxyIG8PepAlh+gHfRTMvL0177WlzlFc8xZHiF2BzjheX2o6ewnmNNwVxC69SFK2Ng4HKctphllXw3n+CfF9AMMJw10zAgDc53FfwAslc1r2d4ZfewhlF5SCm/TxVVj2sDb5wD4FJkuJN+rpj+axWTWfDWAsfh57TkBgub09Rptb1+koKg9VSF4xgvksv161uqH+LcN6OMD6PvzMPlzBP+7XZkLkCKl9FlmK9X29e4RyAJ8KaJCept0SIXwW/YXEThLV/GMISBfWsbWaF936sBazoS/OfgrpoFqXn7xVO2uNzlLt/w2utv/4B+PsKzc9LHAzEDTm8oQt+BgnkTOkkogG1GxEBY9zIswaFvSKABqNsv96u40A9Tpnrpqe8hDiTdbzdfkCCaoHSEs2b5kbkFT56oPreghJz3afAfud7gGVzHxm2wWSAqa4qoYg5uZAa/y5B2Pk8N/VrZknE0tGC4fn/AvlAu+I4z9z0DyPr7N075BWtN2vMvZwxFOZsuqeFfLtBkkNtRCnvd5zikM0nEj26BqNq+ev40izG9nAvQIu15Ih9g+q3B7AYBxsjgbQVd7iwrH3aILMKG6NgNV/k5TTmN2OCty2PfeDRq5W1PbDcmabclsokCj1fSDJc26jcYgDcdQO3KqQSggsYd2YruX6I6xq2lZmAlqZTMUbHJNXiMsHIghLK1Y2twExwZ6RTqYICgMBIXS8HQRVkSxKnfsdSpKWDpq04A6Q6N9xxfA0+Y0MLB0K1mySGUdzZAOU6/XsfHEK6xcAui+1zhpUTZdGT9GivJWRM88VrqMqcB2wECss6gBHEMGp7232ddFHvREiVrqirPq5+v0hhFh/K8eMzhKGBys5Fz6Ud562H+OSgqztbDK4Vo8K7gFDWHrIcJp5NlEAAAMACMTN9c3Mf1O77PCin4tXiG+bqE9vE2s13UNs+XfYD58P7JpkYHS+yh3unAEylGL3eZH+P8WwyxRx4p2/my/4mgWW4IJTnbPRqc+yevoE3f3ZRx6VF/wM+8hYZv2O/7eRA6eHakNwOT3vrQBWtzDVV9ODF7ahawu4FGWv6Xu+PT8HViJduSTLnfdgVgwmRqnt963fwfqPsxuv2kcfp9tETg/hOscgXpzZ2x/aIiuhBkRp6IA42WjBswgNkBYfLgR+BtSJwiQxddLE7gfY8or1xWsbXr2kf5XxDIk4U5WoihUDm20bl4KDrXks3AaivMBwXQFUjXirBVTpXHxsHtroBgEMQEKtx9HJnrWTh8hWZtm2jLVKxzmCcwHQdxyzaRnhB3ifVjioapGsQoSF0SwwGSt/r8bxi01gVbYh+iviXcAKgWxIyP9xhvjEcDnd32LkP1DmfKeJpTMe0ZQlvTS/8QeYaIjWIqRzMk1aokSxvU/OGGF2ujxTrl/ihShGjswLAKuYcsWu6F0ZT9Nwjh/kyWKhzWM8d5EsJjnda2rTVMwM9yX1bWduuxvkXDaC19ny3psnzkV95kdWo80aSQANTwabpdqzL8a7YEJwsCgIgu5enDP/2iVyqIZYNN8CzoQ4D0pvFln3TPkSvNpVhqMluZE5UPMYNUsoc21OE5S2+0kN24kTzC4+RoAC7Kbheyk+NSyLh/wXVfw+CloeK4urmAT6p0lfbbsWhe+nQxwhqLC/Hgs0g2NcWOiTtf2nzMEZBaE5teJCLYgQRJxxulGx9q7R/PrUIHYvT979wUPvBaUFamZFZhZnMFf6YLt/3KItBbiZyk7nvG8Z9nU3117JpgOBuh6HGLYsp+JQMhUADBlQgE1yy+31IVnbEEjJ/kb9DxpcXgDGeUrF+RJ9FVqDw2YwaLB+kCjQqgG6GlLQ9F4HtDEmeLiqMVSUwZ3lCYcCSbSi2MITh1rzcGZpD0z2+gH8E5UbA4xz8AQFyp6Nx6UrTNRkCoQAHLr2HZoJs+EH
sig: 7Y9ay7eF/+5sOjj7q6hWlGXZDMnRfDM8QKov9l66Rv9culmW++uzmNd1rWqfSAzyHjt+xFVph9S+XSapXBilAQ==
---
entry: 7
seat: insurgent
do: deal
prev: +D+4EXKa8lB6nC/e008FrJdbh+UfzqRgheIdrSaa9fg=
cut: yF4hdgFBxTVBYyXz3fp0iRESvX+0MeD+AnBsNr32BS0=
sig: F2CgDSVb9zqRroa+3Lb4OInfPYLbNbqIWjTCXPyzV3O45+Pc3d96AjjYrjsCGic/dhUo+wMycka03FvCfYtAAQ==
---
entry: 8
seat: soviet
do: shuffle t161
prev: MvfKR0Yc0/hrGBgF1N7LnZnvniSfoJXlcbILKkJtivg=
tokens: 6gD3SEHTo17snvdKRuTfhJ+FAqf7gidMAUiYAWZBjXVEIgbeU29SEOfoFsDtLikUOcHwnISYHcR+D2lW8fy1F+BFqeyYMRIDAXUDSwcsCQJPAuSoCacmLDaEJWK5vVkpkkQyujF5vspkiQPEiM5kg6P/0MzX0wMRbwgnGNcG+3Xu43xVB32Yx3nC12tSqEdPu35uL94I7EnoEbgvCQuAe1pXbWA7SWorIx4/Y35x5xQx4FP2SMt3r057oPvcjLsO1GfdnCkJZC12XsP6/O4v9NQFTKHzOUr4ht8PDo1Mh168lJiPfbeumIEuw/4U8DcOwzWagvfbxicXsUDl6XGPUEy9l2gax6Mg9WxExKeKKv4iXES/VuofKQBPnHFvmCZJUlNmv0DVrjy6w/NcxB2Mig2HFDA84eTtlLKQfxx9ABnidqYOci2473sueuagQnq243+Lm544aP6WNbqt4s6HSngTtl0+abE+3sriGOmlAnnwNv6TnIOtj4FVKPog920N8Du5wmBa0fvVJhs8La+aHuddETtKVqeMVzZUbczas2cGSztcBf5jsozz5TXoN3fC5jEUR696NCUnBJ76FKneDtyZ6u5VsYaBM5u6ElQwK5/+qua9Xyid+udkUYJfoTtDHGhs5FxoQ25aQ8IKWuUOutKpzTBEE73Idb83lptCzlQiEba3ZvOOVOf4PlB+EtJnlVT5jk6rYutjWsogi2S6GkzCtpc0WZDKvXzyxNqBPoOAU190SFvYfcX5QwNb0bpdgtahH9/6r8/lLzg9IrYUBkJ6vGaxptufppW7W/1X8F9OHRg1sstbPglVoaQte4Xwl71KrWjQZxUm7R0gky24JuiJjOQdEXJk8gu0OUregjSnWzBI2cfGC1yNpWpeq9Am6DQa2CtZn5mmU8UHjW6J4PIFu5sf2x/ajaz36RhKo0nkJ32slFtUAIji/z/HEUL+lz0dnl8/SCmUJLUFnP9RPeTw4lWdjkUA98sLiKZt7EAe6OS3vTzvMgYVVlGOy6ZnBB0DDsot8KhJqUMME6QKnuYsgA90iMjHvGMHKfCtVjFaUhWG8N3VzveQlav4zu4SnqRaRORMKlGkrRVD+kXkYNRru/s/Jw7KFmmBlbFKRowRIehwMkisRc1WocPzQdgVHPd7QA7ne4kuVU2gfQ8/QoBViLu/QfTb8EsZY7GaC02gPGxYAteVJwlSLKQ+TTEDiwJMNFVUFsVsyZWAHhs3LUQvyptR/BqVT1dvIlRKQTbH7dwteIe+HL/WX+9l0AhaqBoEfd9+URyv6+6QwM7IAL8OFhfJjn+P8lhmq8sZ93Q=
sealed: G5jf1tM8qAS4u8KrlB+1IiQ3UHMmjurh36UJKL+rXoEyDp/AwvYHUIpZytZRidqTEmnZ1iJcfbVAmZNCLrYAIdi1h+ao/huxOEi8B8q7yS2cVwYT+fA1LtrHeGafbVXPlVZYgKr+sQ==
proofs: AAAHwATkQb4z+0Dj8+23c2DhKuHRjhhPlV1kcszY3td5oe6wCNMdy91XnCYL2OU4T4Tzi7nbsL7Zu5ju8XWbwf3C2uUOOY6BOhDrogIZh/tkO/Zszi/6FoNtD8CmJZjuPbuVDQEXJ3f4k9FDjaqJbJhsVTMM5zSrlFDsnZmYJGXT6fdgBqLU6U9TaCVlo/1eFyJGrCP3x0Hn7uotIZJ6mLcCnywGsv1QxUcTMJygLh002cunw8emgwsmG31+vra7RsiY3AEBNiTK/TI2danQqg6EVaEwtsIvyf2Ezee1RDQetGW0BhSDZ3Fa+I2Bjzv715GyqodRT0tEs1Chj5U0bvW536wGSHdjEaUKM1YUdwV7HUTv7foQqq6a2VikAyLM9xqMxArd+TKat8BzdZIKyXBSVVIsK+OZcKPSstUVsChf8ZXxDGHHy2Zvhv5GsCWzQvI8wXXeWIG7KhgtFX9+YklDzIQBj3xGyJlP70N7zv/BZiTXXWupNFWFCnz0DNioNDCb5QTqluzj/sZmpt764AzMrKdfWrW9mqK+soKUl+SNTqjNAwOL5Cvww7+facypoHZqsZxFtIXUMnJnX1/4Sdkq4TsDeHA4KLn76Bo/RlBVvcDQNj0BFZJt4rs7SoXkLw/Srw2NZeXGPVnvNN62YZRy1CX6s31O8fARdoWjE6HQBYzxA7hmkblO0mnFC82U/r+vWQbRgPdUw+dJQHf6acDS2ocOQ7uWsJprpEznklOnK1y5KtXfzDvzhpNa8Y54ptZrKQyhovHp53EpVyhoGm5FCmhu3t+Kbj4ziVVfqOJuq0kQAFi3PGgA5dmPmeb/zi5rCVQfWjeNhiILEvOFsFK1tJcE4/4Aze8dFBpUi4RjdtUIjF45Whk8gqy4O/t3t+CjRAC6RJvqIE95C4vSDvCypk7q7nn9hyJWMMJzqG06hxyQCBGHe9A61XDJRA5vhAW4NTl3ASLj4Z5wgmcLviY7qC4LUW/Vz/fqhLQY3o7aoco3J29klpLEkceVJjWhPc2nSgCvCT1e+kQrMfNBzbqHkg6npSWnvVRCDqnw4h4lHpTtBHC/acJd52yNYXsy9Pdrb2Xiktpv2mWFYmX1wB6BqTMM3H+RD/EdguFOeG3ITGth9P0B8iEgwH2s/qJ7wJZimgTkR8wHwXLCte5IV3ojQRICjosS5zqwA7vLOrkxsc2zCxkxbd4yM44SAQ8bPnu3M3I5h4OhiydKLDJ3zp8iTSAIswnW/fm/QstMHyWeK6U56E7z1VzbfYarRMsnszFIqg/MRVDRVajR0eqMoKx/LYtjgoHdDLNkb1JLVUSmqrxTDoiXafLyx0G2Tb8bEUcGpHrj1qJ57C8u5WP8X/UpwCEOB7SNidHNvZ83xVcpPTx72OKQAhgaXppIcp9zxbpGlQaYl5URfSkHmmijAsXxzHRQf98WIl4ogw+yXBn9h2GzBxVVOhoMd5N+/kh5dGOKeKVvTy5GLgiHmu2L9x5Ko60ILcJwn+ZccnjKphRK0vhLayTya8EtqV5qZQxBU30/VQkBzqCpmadtv5O75w5FhEF1SLnSlRiDoFmOkAyN9FKLDg9m1qQ/AiZOfRyT2+zeKNVkqBcR8SyInDVXSo83icgMUlasN2hE5T5OFN5kqm1DSRYkY4hjmYwXUutcD8rMbAJL0zFIl07iWoddSoQg5s/hodwZGn+bisZy0YaSDz1SC+u7khvKiuGzN/et4efkWTymTLR3BJq83LtfCz1LiwAMxiEh73FzIBY8RLx/mFhW1a9XqV4iG5fKAg2Swkd+4A+GXf/TiO08wzPgTaQqkuEjLCi7AnnjuYBM7Qxk2+UyDZ4uSVClldSGKcm4Va2ZBgAl307Z0YXdoF5HJn68aRoAeIyGs1fcG4oDzFmbYY4dU6mlRrcktl1tYhTPRdwoBwq+CiAuXRyjKRL0uKeHI+2uFcX2fRb5/wekNUtd0RrRAIqI7W/dWn4+2kClTXiLEFOSOLYO8C+0Y0VLjk00E88A2p5nPg2Re6HxpGITUz/gVxBhh0lXTNg/3+xE5N+MAw+QYf9X0lUfWKH42fjVu7IOk+0THTDuvoH7lUpZ0N/NC/OyPmXPOtRPsfI0hotj4bTZsOlrJ6HDjqHfMuCTcgMDkg8jhRXt4j7j3tc4EIOyuPP37QBBe8qxfBYwZOOTJwD0qcFhfKJJd1UmSEjEm0tHOoOr+DbYgxhgf9av9k2GDyN15pWMfhSTdUgtnI/B2I0ynknRWzPMyKvsA0UcJRAF7SL3Kc/XG/CLoTBYYKX0cd4sBftYthS54UFPt7WnrwWw8L9/F+ThzzzUzwCjNWfBBCz4rmOidPVv8fvgdJTDBZLEaBBPqXFQ+dkjjTnFKxn/1ixl7Z29bHujGeQGdjEJaiRUjT522XWGlppe3pb5zSP2lJeH7R8MFziZvYKNCA2PKB+8BiXdHkGESvUDVKlwHwzF9LQp9erOEnDDTC6CBUIKn/3Vz+V73KQP0xgzCp3PpDCGaGBCJKqqnmtotnYDQ82jjrFZCYB1TCqI9ebkebV9pCH4zUsYkt6Xj47argf0IDRBeUaSf+42wLxECud9EUe0nn64D//yA9ZjPdYrB/JtQiQHSCd3uUJE3dTwSmj4TTaB0YOv/JdYlGkPkAA=
sig: IaorTSrN5AMwvo9YKJvPNXvPjMt3GNH9lV3h7fNogOgWeZsQmN2Z0tGq39fTYmR0iBvQJ/pIhkw4fN9dbbwyDQ==
---
entry: 9
seat: insurgent
do: deal
prev: lEBd1mOE3PS2RCPT45VAXEpAa36kC954xeKbjxPK66c=
cut: Fkb/0N0iVXExd6e0wz7mATv+NDDvuZJks8coGnMIGoU=
sig: EZ5ugdAzgiB2A1IK6JiS+bQ6fG2SZTL9rNh/pYdibrD00tXxOjTavghL7A2mDS3fqgdNroW1O5aQjpREG1wjBA==
---
entry: 10
seat: soviet
do: mulligan t181=draf t187=draf t188=infantry t190=infantry t201=draf t203=draf
prev: UG8OuC+wtfIurY///T7+c0/X0QHpvO+UgTeAn3yGfJ4=
proofs: AAAAIE0WYqkpOwTQwN4uXa16EU28Sa/9EMozfbbE6jCgvIEGAAAAIDfFOWM3CXItr40NLqcffQYzK39q/XkvESSyv84ySd0KAAAAIGN7uys0wvl1+pQ2CQNBagB21POmaZ0BDF5QwTIuChYNAAAAIC8bkwqhyeMIUF8OEhK6k0nhfEKwbHk8lDTGogx4J64KAAAAIJ6ISJpB2FkyTu5C2VuzIfY8HTgZ3Vi64A3KU4rBuB8CAAAAIFiYejr7zMcWDpXl2uKnAjGmfURaUbyTfPxe7CpINaUA
sig: zHUut2D+PNrQZX9zKqwnejvVwmJ90Wdq5T78WKgHS+nsf3WcCegKPwxQMnt5n20r1lGGRzFhzehLD2n2LHhQCg==
---
entry: 11
seat: insurgent
do: deal
prev: l2CO02fvmcyOnRXkMJZDTHNHlmml9xrznad7cSFuoac=
cut: S1cxVh8m2JArXsD4ma2lCnkdNKKsAUesuRRrAtFEgsw=
sig: 0/sdkxOaGpx6pAif34D6hFZxXUSzoCQygb/EjR7YxA/cc2pFLYLurgN4sCR7sisNW9h/sorGK+Z3r7CEYc4PDQ==
---
entry: 12
seat: soviet
do: resupply discard t202=infantry t207=infantry t210=khad
prev: 0rN02aHg5Nn1RTKSeWJ8JlT3BJwZmdS6QA3vmdCsZ4Q=
tokens: nLzU+1jfFOTfipTEdPRxDv2BHVAnIOwbdJtCkjg4IF3Q5KSla7pnRK2NLF2VrY1H7CQS1zDokgfqkXJlHuYiJuD8Q6WgLgDc6R4P2O4+pfW2OhlF9hmz4n8nb+UAdas1DqlvzQaikKyWA7SVRahifjPnm50mN1Elz/E+6WzyZn9ytdTcJ/4sBWgUaBMFJHT9KvMWMPm+YhYWE1sn9NjQT2z3rvepLll6mCdgI5nQ+GlJnLYYOSA2QVDgdSZwRjYRAjWoMr1c/Ojp003Fdk2l4U/jijrblmonA3jf6VIwC3lCWywJp5D1n4P37oUM9Ayu2LJRoH8rX3c8mUvmeYZuSsSFYe0x+YeVSPeEHemvQNtQny/vRd+91I8+fE5y3jgEMI8QnPBcvnakEknRc+shDlFtDm9zv3bQipwjAMWs9mc=
sealed: vcuqfKGGWQ5bN+epZgVW9BJWblbkR8VMdeBSj7fqjSgcyRPNZjRKKC0iiJf97Hi/+b5SsaO8bNHzy/soIv9Ip2V4wWcpFirLLRey1po+ViEhhA==
proofs: AAAAIIPN0iqOZ1HdGORidKf4ksM6OxKF6jTX8sDTK/a/2jsOAAAAINVZFzCcOzNgsYs/lFyjDkgMUJV2HrfppqJ2HcjCzjEGAAAAIERp8o7tLfI4exBNXUuOzMeHSqCs9GNNwjb3s2d3Cb4GAAACgAkLjdE6tbqQXKnd1GMQ8AIZx+Sz12Bu2loSLVJ0+JonCsoqOM9FXG7OGKgQy/HfudtywqimToBP5JLfv9pv2awJl6HynTmf+WXxjQAJg5AYYPSyeC2GGSQWTpoW+LdklwZsRuSR+FawV8BZGQhDTniREgKMbSEndFhSfBUHlvBYCcUsVSeKRiyhWyLn+wY4kjjlwEa/mSvz3tmjI1I9dMoKud9eYOkQMSmcDl5RR4pmbHiOGy9IMdaoXpZP0W6kVQWGes/wcoj3Uvj5VMSpKHi3bOrcgnYRi3GvkcDXvPZvALCJ85xa+bQsjMfmxD2VZrc6eMLE33J7Ugf9t0ipYHIJ/8TNtJKtBdQ/iA9Csf+QUlDiQ63Ha7RbWkyxfz3Tawoc0M1dg6yo4m/h+jHkOEdHVOlsIxvFJtqfXqKK9TMhC/5FaSMNHetcsaES3zOxH02m2NPtaGn/ZV04f36/kbUF9u5p1hp13JUI6oZ9q0gnOF96CaRUUS5T24fJ0heTEQ0Nvyl4h5x0jJgbrjIycQwYWdEDMDwswpSjiJBOc1uMBEHHqHweq8nQa9B+e9Ov5WmAFroJ87LbHk7yB0PKj08MWumGJATxd7X7QzOYmDq0ksrWlLCWCH5JNANQbmqk3w+WZ4TQrE6ydrSgGGx+6s8lxuBo0Xa7v33YvEcebkepAhgr/LnFKDVo9tXDo+aOooDdKaFlzx6AfHErczpheNkBHIzLpOBEjDomodgKTXlNBdBi4aahw8C+y01HLkczUA3joFfGT63gj6q8qCCh+4caTTrPDJQsBzoVY8hRUaRxDwK2I3StFjQtjk3hq5Y9UbGLusVqgcYWrb/OiROi9rk=
sig: iQMfEAEXrPufrQyUsaKkDpqDP/MyiRk5a4QOeU+jad++NvXKYKJFIw7/FvgjiPk266uBL0HzMbv4Wl+BCgfeBA==
---
entry: 13
seat: insurgent
do: deal
prev: sJHjow3onionIUkt3aBpeUUNb7LkaS8m4DTVk8ZqIpg=
cut: GrTEOf+Jic72IA0G8bzv2sEslVF7m4X+HgYNjzszAM0=
sig: skAARFxhsxZzOOQrUy/KOgTvj1DmX85KanGqJShfD5wRNI5iN2F57nvzhBYj5IrPHdBJd4FClD1dqmBDyohiAg==
---
entry: 14
seat: soviet
do: mix
prev: i2KXNW1AIRg0KkBSEyC4ErF9zU5/a8z3HIRfxEVigls=
tokens: Rp4X3aCVTrfTcnCmrLf5IEYZVWDxanG/mzaKuyrc8zCYb3LIzXh/iPcfUjXvJwse0Ps8kNVncDgh62SiVyPVY74FKK9fbHsU3XCLUHvuwSpZ4F5XRg+l0Ww6vtm0KFdfWC96dzPDq9miq69PbDAc/5cjGIQwF69aRHB9ys8M3jve85yTiaBH6Oco2OH+VBBWmfd0T8ePjCMTxG99M6IDJEBaanp/QuI7vym81MNJKyh/QIjI4Vxb5/cmLqtjci00HgNqZUljpLzCtW9iO0RQhJOtuCjl7Y5/0IJaDK6YpR64ujbStcaBJZw1wr2CrO0kmtfBrc7Kc/VBsCl3LiqeWw==
sealed: XMUh2uzKTD0VpGcSBLeuz6d5uhaKQeBctgS5knNp/DjUeBMlO7sFxlkNnzBNkq0j6JQ1XNNKuty+3lndsgX49I71lPHSsNeGO/2jvjKwNHE=
proofs: AAACAArnmDJ2g5JC+1b5BkmXlydjnUEvfUUUq0GZt16PBVtIBglnrS/yvRlYViZ+qbtsfT6nslG0721aGWg1cNa6I1UHF8DVU2PTQu+H0X+ICURO21ZRVXxdzkcqHmnl3RtMJQCwWxpBEbPUC+2wNFKj0lgHGboZFNHmYfHT3VfWTHIvA5Baj31QHo+h+Gd0CTDKqw0cwSS8qWthPXuEe5dGfWIHpJldWi8m2yDYs5PWsEjv/XmAFy07Hyv3Lbbe+du7nAgzJzGeMt3hOlfXZRZpq6mUnLLO3FmfqI3/qKWM26OGC2d6cMbLG6YIKGtMl7dtJcMlqbwLkjpzgV9Ki3NEFMIHsgdOkDrBjfTjeKAgWZ07gXzJpuul5QNhlzrGFnemGw+fGvHrIgbx6EgWO1VThY8a42gX90Ii/Rt+LuAuqSLwCR74Q387mxqr+OYrzV+5jnnQm1wD4Wlu0doIGPf8IOkO+FUDGU6mrDdzA3Ld/fK4VtEy3aXt9nRLOQJN7HQKmwQl2MCZNLegYIbMH/M05MGkii58S+6gjB8I8zSvCbDHCPspnw09c8dCGPHNXfVOpe6Xildo6vv+K0UHhsa9QC4O/LsS8V+RwIJ1b4bK8IZ9ghcIPbPjQKQ1Ghck3zdDowifQMIguyXaFRn2bejYo75vY+LqB7pToaVSZ8/vqHXy
sig: EI1QSdIUKi09OkZ7M6Y7xmGMH2y+dP1V2esHpvKgIA7axs7BrhKhfvtQHQvlL/PHr7R+Z7lwMXyma+5OMAcJBw==
---
entry: 15
seat: soviet
do: end
prev: 1wmI344Xng7gSPb1mmeTet2hpx8PMzcyUPbGcdD+Cu0=
sig: k7LHsXI5zpGENyz4Ojaiw2HZl9EQjOQZK7L7GRPJXxf6PRDfe/wwx6hnc6VZfLPswEcLMwjRLmqkiIq/sFM4Aw==
---
entry: 16
seat: insurgent
do: turn for plans
prev: 4jgywJ1agbcnndDw/jiV4Tarcf49jGN1apNRFWi7BeQ=
cut: x8z0SggVOQ6ULLbhAfdWoNLvqKY97luswArKcYFt6X0=
sig: TNatzNgD42L9PoG6KFhgHbkowhI7mhmViMbNmEVdzFRT5RTKOCPXuLl7OIYHHjfBZuCvVcMfzHeoWmY58CZeCQ==
---
entry: 17
seat: insurgent
do: resupply discard t74=card t76=card t77=card by posture/grow activation/build-up
prev: GDncjD1+OuJrmaR7Kuk2BiqXbC5ZBvXkTlAWaEYSzZg=
cut: j7yqp+j2ZfX7OLrIAVNIlAjfA8vDV134hTMj2GR/SLQ=
sig: xRFZz43tXbp2ZcLcU2oxIT8cnpWnGR5gr15ksHrDn6zKIe1iy5+pf6HwVuc5yRJbpBPkMBIl/i9EANF2LeEIDw==
---
entry: 18
seat: insurgent
do: buy t125 in jalalabad by resupply/levy
prev: pQWN98D3FafS7jchtNzPcSdQZnUKwOveeXpt1U3OlFw=
sig: tiL8hN/q5awryg12v4g6hqQ4C3xnkBbxIDqos3qDHCa8WtaTRAQuxSY2h0N6yDHV96ABcTy9AFSMB3JoD5RgCg==
---
entry: 19
seat: insurgent
do: buy t126 in mazar by resupply/levy
prev: Lfh6/2D0fNRoRCJGcuWeLiL2aMXSGCm0YUSTA2itD60=
sig: 4r/DKY0jLqepASVdgwlDOgAMixLk4ZGvhWFKiGzDtZu8QVeEfukQvTuUUDL4w1Dy8wbotQSGGg2BHre+PWlwDw==
---
entry: 20
seat: insurgent
do: buy t127 in ghazni by resupply/levy
prev: xxL4SXne0oUNw7ShTctNQ/GGgjjpA7XiV1kQ7WSYRCs=
sig: 42RMTzN1MQY5owLlTN90MxYkCsL3BdC2uFtHWNhVjEJGqxBQ2klcG675A0l/sub8GtuRFuGvkySD+kyuvyVXCA==
---
entry: 21
seat: insurgent
do: buy t128 in kunduz by resupply/levy
prev: 29JLhS3CPta3MxI765vtSKc7v+ys85BEjiqVtHr8THw=
sig: /tiXoLRcPBlm8AN2xF65uIKxFSyU553l/d/LTAFH+Pk9pudbMhs1JZy5xR+oipvp3JU54SoiKeZgJcA+NbfLBg==
---
entry: 22
seat: insurgent
do: buy t129 in farah by resupply/levy
prev: 5owt5Xuqp2vpEeTJ8WgD0zVoWAxTM7v0hAQ5wcuY7k4=
sig: M2fY/C+wrQZ8ZkosBU7YwijPKwcgcbHXosH1RsRaGzXkczYS2IUgS1TxVDI12vWRjJPQbQnSMrniZXxAUep1DQ==
---
entry: 23
seat: insurgent
do: buy t130 in gardez by resupply/levy
prev: griGN5vYDZYPJ17B0zp5TUROfSE9n1s45+1LJBipcC8=
sig: VYCM+x5Mk0UDXNKqALYIUs2EG4CQeJshMEcdXv9dtDiN5eIvmokExBxUhqOGCjW26scojkCWC9fudSOalTCrBg==
---
entry: 24
seat: insurgent
do: end by resupply/done
prev: bg4s8KL1BSE0X0Q/MtDXOAGSoRI/4Pxfyv2RmN5vorA=
sig: icHR5Lct7MoyLAqn1/ef9+WiQC9TLLUv7z0HVQtbo8ZeyzCQlY6ioD1kbftRC98DtP/P/N4gThaBgQPu/SJLDg==
---
entry: 25
seat: soviet
do: major discard t225=infantry t227=infantry
prev: KnNYRbc36ilwjSWblC5TsKWnqiplQRiwS+Q5RLC1gLs=
proofs: AAAAIJ3o8h1xM2n97Pe0TliKXc2/R/hZ51l40Njbk/YHCVkEAAAAIESfXRaDkljv9rmqdDMImMIqKJEhBOBZp3d7zLp136AE
sig: snVWChZWExiMz4Wg/UmRstRGR7OavqvoUt++JrEKmYzWwBglFxAm9dj0dYPdcaFYbuACxb93H71yKXdflRfzDw==
---
entry: 26
seat: soviet
do: end
prev: uivgY5CXygAyAE+Mu4panM1b1K7cqPeCkXzJe4rGZBQ=
sig: fvhcpUJcz7nA31dG24kOOJP62Z4YzU0JJC+y1/hYnMo9a8RfcfOIs1IqfK4/AOodk3WWYEbtAJt5XqnU0FM5Cw==
---
entry: 27
seat: insurgent
do: discard t79=card
prev: rcgSMxBLR/q9A/etE0EvNUYThj0Ozu9UeqDgrnj90Yk=
sig: kk8JRnP7kMdGvMWBwBE5ZRbLjMD0zlz/8byImvX2qWSQFUKinLGYvvuYhSqvVk55oTIi3ITGd78WWNVoVzRkBQ==
---
entry: 28
seat: insurgent
do: turn for plans
prev: 1OMO+0rEPgAZDbEx65eemofX9Lzdvq/wXMCsIX3bcic=
cut: avAxz7vPafA+1/U7pxL9IXVYCx+MSQ8okzJ87gvxbGg=
sig: r5hbynXnHrcFZVj5J5I4rmJM4pvQJeDhbqI7KxNpC+h5qIYrGFIBpJA/jp7h0ygIzmKlYzwQ4yRRxjkvvrxGAQ==
---
entry: 29
seat: insurgent
do: major discard t80=card t81=card by posture/strike activation/crisis
prev: YZM2pMmXQFEqki0Pv1NCXBqPylkVz14oVhrTgbdmH9E=
sig: u3JDdfgS67ub7vuNdfzkyNEQ1sP4hlX9wjSBQAriY2wHOLU3YH8pWYBaXdWm/D2DZSqov6KWfB6wIH3gxOqICA==
---
entry: 30
seat: insurgent
do: move t152 t230 t231 along jalalabad kabul by movement/storm-the-capital
prev: YT5hRjmu2zrf6rErX1gEBPhBoeSqVfmxHPUDE7srOIY=
sig: HNdtslHweW0oULORsVcsLbxcDYql7OVA0wCyTB9fLPfvUvFxb4s4Z+qibBEXWnxtZHwm3TaYX8fPAdOZvB+ACw==
---
entry: 31
seat: insurgent
do: move t236 along gardez kabul by movement/make-sure
prev: LQtHJbIT7Wq9IXnkLhin6+oJ7/zIVdDamSlse3YzeVc=
sig: 4ujYZsidERhihx9LOViifEYg7iqlc6uWMKhDPFvgn1aZnlsPygSjGbf+t8V6d8c/4x0KwUHSTJcZCyBUrf6hBg==
---
entry: 32
seat: insurgent
do: move t234 along kunduz mazar by movement/gather
prev: zRgE8xEUGLlDdV4W8D4DwuaX4JtxMy3Nv/J/ojAtkrg=
sig: pAPfl4sldrdgUuKQ6z4udou9Jl0Rl+SFJwZxfUg1QlhdVKe5Q6L0G2DjyatXtaWtoUU8d8n0+rib7PW/1BCaAA==
---
entry: 33
seat: insurgent
do: posture t147 by movement/lie-low
prev: UM0Zk9yAr5rBDDWVdQ+DiPRsQCziWm0dxMyUGIDvN0I=
sig: i5eAcIuvMrur5/qXRRMycyPQQ2WWaYPtZmn5wpfGSu6xi0i3Ga1bGv00vrukOUYS8ZYG7i2ffmaHMIZ4V29HCg==
---
entry: 34
seat: insurgent
do: posture t235 by movement/lie-low
prev: XPTeriOHZGAkk5MfZUv2NvaNOkLk1TdYbRrkVjZBQZ8=
sig: 0LWKR+7ZOogPOdJ23bNOXcNAvKHsfblut4LesD/R+6lUU7JysurkoWIqx7Izx9EgCdABAWGz1oyB6MASKsyJDw==
---
entry: 35
seat: insurgent
do: posture t233 by movement/lie-low
prev: K/PeCPFS+NJ9gheuNoK2QuLY758iR3L6nXfQudeEPxo=
sig: jxG5mFbxzwR4fn2mkj3hOC3iTU7zo7m6QPWQKZJqZYSK85ImH1fYkQa8ho0E+f8ALqIZYdbfm92DJmCmXE50Bg==
---
entry: 36
seat: insurgent
do: posture t232 by movement/lie-low
prev: HvQZId4bzcl/9gcIcZMG+xI1EWnCUkIMBZWZkk8pEHc=
sig: hLvVVT8OLaaPR/tm57FK3JkuTDtKkuVZwTJTxEEtJni+RTEPFuYVn6tCt2lDbKfzb8wb26Cp8yUiirDt+QkMCw==
---
entry: 37
seat: insurgent
do: end by movement/done
prev: sKx4RwgDN7QKaY5yA0uQ0adfQDo2rrIzHI0lzwsuVfs=
sig: bNqj9llo7HkrPUiKjcquZGVxWwloL+jq/Jl1ASWa4UNDJmL61d2fT+QhEQlSX9ye1izghXaFfnlUw3IMnrNnBA==
---
entry: 38
seat: insurgent
do: turn for t152 mobilized by battle/open-the-attack
prev: UAi4b7dNP3U+Zh0bzhUENXvAx0VlfLiH4mJ4lOU/ylI=
cut: E4eCgKXqgnuMDMH2fwxiKXTLWR/b2mjS0vKlWofmHC8=
sig: 3pT3X0EY/FRKSBWlKxZADRW3ipoLBi9E8VMcvg88VZ6+4A4/bNhMYQB80vz77b1bA/2jdBLxAHgwwgzt/MZxDg==
---
entry: 39
seat: soviet
do: cap 5
prev: QzWDlXTWrnNRFaKHS0PASTYXIe47xo3YNJ8n1IY3bPA=
sig: BZaNpsOd+MH7TK3F2GEB1G1h1M8WY/2OABUcOVMsz3BzOBSC1kIrUOvP4uLCRYw3XGBOsrotC/zQx+aWH40jCw==
---
entry: 40
seat: soviet
do: pass
prev: rSMC9xVXZeLgtT1DZ/s/9eWlZukDxt1QW94qndoMQcE=
sig: bQLg0ZA4t2iPdKgZ14/gJuEEoOXg5fzby/W6rhqBVMWtj/8jzIlf1l5Z7aFZbL6hwl9glZC2bqu9pRCidz6CDw==
---
entry: 41
seat: soviet
do: lose t61=draf
prev: u03MQKWMOnIlvch2F8G4zJDJsa2YZrwHZk4mmi/cMVA=
sig: Dc7Lg3Pada9oKa/l3QdsVktHr39syF45/nAzTPE7upq2jFS8ePa0lgpuTbf8NBTujaRW4ANpo580fJnixVSYBA==
---
closing: reveal
secret: BCfUHUfLfbnUdi72Z4AntyZQsFwxwALemqa8mtIquu0=
seat: soviet
game: LQhiywLLQKUUzVbh08EBP+OJVtS7oCXLEopP+kgNgPE=
after: 41
sig: j8966onZkcYXCxzuWGxdG8YohHBEk0UUP5ZLJTGiyssMXIu03bfOvgwnn0pEtofwRpvGdETl1OUvLmwOM0ivDA==
