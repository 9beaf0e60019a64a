---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: gWYnum3x6V07duXgO68OB7KvXhgkZF3IQaofLQ8cHIs=
salt: 0NG6D0XGNkgLCdRP0ibSwyPik9SmpVvxlVVzoXJWEVs=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: 9wWh2CU5rkp1GmAa0cMblv+ywB3VsnARCWYAWb7tXE3WJUN3HJgLrSawc0vThFRDlJgbVv79cJV7nYA31dumDw==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: GJadGNqNrD4f6YNZ+r/g02+fonlqqiObarK3KJpJvMM=
salt: Z9ZcpPnaiHVzZqmmvGP2T9+bNk7Qs0qQ9nxAJkHZnfA=
joins: KcbpLwVL2Kkqpot/7KzuJTgP7yEQPvnJptumTD3WL30=
sig: bVIJzEWfM9U5+cWH/AjgEBwGoTYs0dTpQBgXb7B0tBJc4w4PeJHFAo/CLNYd4Hu0QilGcm+Al5in0VUxEoVMBQ==
---
entry: 3
seat: insurgent
do: muster
prev: NLSMezI4fQLyPxUDcbrOTLB0IGpGGDYuEzocfVrFhLE=
tokens: YLHebGDvHy6/gMv/mT1N+t3eUBPCxJq+BaNuSxWb8Ao22KuhcrSPVbDqQwfpN4l54Ky++yp6X+7WJOipXQhYeACEBhsTdNazgMgc9eCZNfFYyLRjKyHpBzU1oWCsTQJGMj072zb1zv+jhu5UI6OIL2tpBXCMwXBNXA6Y9ZtBjGg4WNWhrMRVSb1m50UfJ9EcyBZoTFP3ZK0O3L0wb5KFd+4X2SBYfbbFBgMF10mGq8nFPLXYkRooTbodwPxvcHRpztf3mEyCAtjt49DDSV8X97nWY9nqAyRf/PTNdUSQ1AyErZN4OM9VJ/vEh2hjzw8NXUYkQhw+K2j4Rn497X+6FIi+3fhrBm8WJAC8dWfvwsWJgwM4ktEUkMXnSsZT5PgPSvjganabon7YFDTl+94bWjD/fN+7Ke/6/Lrh50pqFnmwiznAX+O/DT47M3NFYb6DiJkfTSVFcaBo77ptGrUlNAKopiuPqNziat6tDMiUQRx8x1HAXNspNvI7ikw8eN5DiB836uu5lL3EhcDtAUoL0VYZZLELvqFAnYZFDG6FoCskssnfoBqLwdR4+/0Z+A0xhCjuBNlRS6jpzyp+TyvPPA==
sealed: CN78ibTjIrhSwno5j/rbDO7cYKMvXpkbLvFrnx65qeaHMtKLwqMlYmhJ9i+3PrsvwZqC+F7htVpOOgbrfCqVGdoCQnveme07EC0fTSYUlMgzeLKFoY0=
proofs: AAACAAhLa/VQAbVobHhiCYUZ15oqoBV9eiB3pTO4WR/1PojVAQ9blvck21/TlfCLuhILrytwxmQY4lYBjR22H8Jvlr4Nyp5vNsvp0t2Hgho2MllIIjiNTTw8le3bWLyIDKUwgwQ/knPOz8h261oo3sD443mZnAqu3ziMfXYF3nJpFsOPAoz16Sdln4SYzU1fQWXdYSsM8CluuwyCuo1vYQn2LkcDgmp5fAHTiUVdzwx8N+ceJRdf9iaPl+I/79uPKHsLBAmh/qk015Oby3K+uakBaQtXp5u4UNsH7KDeKME9pcYxAqzZik7MH8prIuMetcsqJyqGJBonkx7/gZUxpo++LUYGooYjTx/cZxkF/o6sdYOJR8RlmPWEJ3mmq8gOmi2JRAzScXmlVTNikuOOrR/mJjtmX3prnHcfyWNzlxLnhvH2CHgNGMvgNQ8ldlSu8CQaOszEDcPFBkMDMlBJ+NF4MEQPSoYvu94Qe3xNuRsvls19kzxLXZrgRkI07XE6lHXwwgSr3LD5w6pUVUewCi1xshFRuYueoCE64qrYxVrk8AxZCNZLml++FLUB/rC+cBxGaC/sK+9cpBv/5BumI3nh8f0J+BvSM61h+4DrlsWCzqLpkVBIbmmRlyoJXrdSDKI5nQgLzQInVDadH28A0UwJUvkyxwz2zLBvGWZzQ2HTGtZvAAAAwAWY9D23l6rgtTk34bd5dctINn3tKqPPwRAq61z/J8UPDQ+q0NmFEyfeWWbqP71hMIO7l9eeNzi4ZuLWLlQCjWMFR/LJ9ca/jzmI7xH6YwvI6ryLqSA53FfbsMRFzwbplwvdx7Mcwx9VcLWIq5ZGgOD3him2VD5YItXdgxna2gNqBA8ocbDrjI1NNGZvaX/qD25OO0I/okUBDB28ne7tbU0O/O5Rz9q/fg468YW7uMnLqhl2Uz4ikAk99ZtqHfUoQgAAAMADoyHuQ+56+BQzVRMo+6uPT01jAMgxrkxQlZ/RtN4oGQO7g9phsYbx9SQcEr6u+PbMXev7kEWSIAfaOaAi92gWB5LJvTMlS1WO0LWiX75iUAbgU+dxG1L0GdODPm4sLswMYqE4mhpjIalxtcKOBBq6RE2tIEMjPW7a6E0IGts6qQBNWRAqc10cxn4BgGDgK515mMJxImjQ/7IQXnD9jM6wDNyIQ7gngpA32FpHrw0Fd60OeKDAXgizvxkPDlM8Mcc=
lock: PfDMBggmTDWvyPcIDPosiPeEEBIjpNIlKP6NG4hZ7Vc=
sig: uVIFJBTj1mCi+tU3j9+/M7ymyMZqbivpTznvEh7OwrdCwgS5vNcRua9bgdYkjGpJ4306+ArSko0jYvqZdRskDg==
---
entry: 4
seat: insurgent
do: shuffle t101 t103
prev: ZwC9yPMRlDO5EOurCXm1E7MUb6dzbnBQrzxKCDaslwg=
tokens: 2ItY8Wz193Hd0WyGYlVl044d4DnqcPhDvRCRSOEGVAYgyokTiFXhrk2OzWP1OAfMhs3C24Jsqe/85B8ljXkXeJJlRCLnCwkK2UFMDoK4OTM3j8Y3QdJ+3Qb1l0yU9rMgpPj7k8Pv0JcfTfIgQKrM3i1JobQO6rwM2fYtmbWBHVe+J5v9aMc7IVzxGYu12ARY2vVhw+X4aUP1znTij1DRaKhp/HzsAYKDTWUPO1X41OPwSekG3E/WLtFNWddzlZpbjONz7EvrPjFWvYkWnXphZb/krRrkuU3sJpA2DBs3NksiTkMonopwkEbjRCUyItMsrJBJ6PuXelXGiqAJX5DaOUTNgAxoJ7zsvOOT2td1+/4KzUQBsX9VeSYLqj+Fs+Akmqe6xfOG+9SUMvJPXtSGGYdtIdp+4+X1Q+eVsrjsSxbKPpcdp32RgkXIi8u/kiRlhBxj6GMRXg8HyKnrdy/oPzDWD4Zbpd5+P/l1YYTBrRKYoBdkrWCS0iwLeVhWY2sHtBjV5QctOqwenxxvtfI1d5NyKe8cZoJ9G6NXjeFMWAG0oRDsue5FaOwYR7nmtIi8hLCFj3K9S62531fW57DZEA==
sealed: aaGGKx63GlFdAbUE0s/iQS1k11xuDMe+8oEmWW0T6FiNnWi+7heDVfbx0gAGPjytnBoO2VqGrmzY/CO9u6ss4eZqrTddZFrLJLZBQbepQ0T8TncpmEk=
proofs: AAADgAbMlvRM1+FpBlFQAR7cIuMgKIIsKApFAIp1qNuJ/lp+AwSojg5kROd8xyePnheuJswtc6qQh/5A69LatZemtn0M+pO1MM5Lqeih1dqpT+7u62wPzYKoj75d+ksz0lUvww9uwjYZONM4xFJYsa/RVfsZ2H96/xgjx6fuGlvdWcgPDmTG3lj/09dFAS96JaFCc/q3fCSSzEz5SS0G3HReU3sI99of6wmRVynrqw6XK2oyM8IXBH2cJxlsHrmG/XeJmAXOuGud+5zRqLCpsVm4bVzMdtBqC8VBWMXWfye8LYLaATahH5E0cKxxWnvGWLcB13DetOay55UUtHHqhvuv8aQBEAwQQKfjhb2VtDRNM275ADl5XI144XbC5bBjoo7csAdqnrR7hO1FA4+ob7P+XxZRuDMUighhsfT2V+hsiMXYAN5cOnX1EtVXbx4xozOr3UvhjX13fLdr6PAcOLqz/e8PRrVo/1B1RVHuPg6SCSoAFqRv30AIJR3YrN28e4FiVQbt54GsnNRM3EbPuKUBJmsNcZMsNQzmjRVawSPebZU2AipLxMpKIGoTVqrbm13iVHUHnqlynnURhDYF8cAxFD0CUy7vLdXn1KAp0OXJqgoQY8pn4cNnZVLVbUqS72mNLQm3n+RVLFExd5DsurN54UCzWL6ZPQjgKpBNDlTzPAc6BmS/obeDqz8iXQpzbUqDBpGUkghkkTIqMwYbQK0OH/YDKKn7f7pu37MEji6sEGOcJt2II5sbXAHO75qJD9sC8Qztg2Slc1Cx1y7V9/vMRXHQnoSoSSuJE2JICl2wqw/TDI1aeky57a1EY8zr8NTSG7Wk7CbUsBoKWfKetMB5zC8GkDVHuOh679qbg3DdN7mGILJzU0MHuZ3AbNQNGQYMFQZvfvtMFW8XGWBjL4RrmUpNNC/0fJl+MGgC3bKxINYUDqSC/mqjCX6YlKYaFxzluNJ1LTMfya8bjzqWU+O96qYOqlfjkFDm4A23ZrdzA8vcKQ+Bp1nGH91VvlLtgNzLkAqOk2oYnh/wJx9HS7jPEQJYEY7YxcMf+nx4u/yoPteKD8b1re4/TQO1srSsFSFniJ0xOuWVKBQzQR+QzSE7sskFM9F/3pBDN5gM3qXPdyiDuznUtOsMFPaQRl9t1J98ugnZ4PUqlDfJ6ZPOWboXHzQC2gdTnutpn3Hfoop1jd7f
sig: /5tr4WTs3fruUpTuYj3xjIoxiASb901wZF7evR0kBtGEWNU0QvDTt7ejOb0INd4WXn8jwbKaaYgEIwsHeGS5BA==
---
entry: 5
seat: soviet
do: deal
prev: Af7eQP/pGu3wsRU4HBsdlFxenzeJs0cNbs6eTZX36AM=
cut: ywMxdhei1wKSrHVVX32hKT4X9oaeSqu49ZRAZkPspRg=
tokens: AgKolX0mqrPvptwaqGHIjo09QhJtPf5QMPVfNnlySU4wLiH1YhJjBOhHmACkIobYtEEtQ6hjnDK2O51ODxJJAIq1BVxyS1eurhL0cWEpYhYJIe8YSUzlEJJGVcyULmVJqlfmy0wckrO+LdSwoVL5Rt1OXUwGk63VvLLO7RnIoXvQtV+onokFjvQpj1IUSN984HxSF7dn5vDAGADSprAjTrz/7qQglTQPTiKu4Ih3yGrBNWK8bY5IbPPr6jpQpN0s
sealed: nzVC7CzphxZ6Mamo9Xj8UdvEWeTqXSptLdYrRuHoWzKtdJRKH/c4fRC7zsNENs3Prz2K8HTtyaVwxu5jRYA8VcoYmtJg24hRlY2WvRX4
proofs: AAAAgAnR2H4ZcEjrlRf6vLkcEvCrM9IT7zn2asbbv2bjVnvbDFgm4lT3WpBukNV1OqT1VxNIgd/6HsYBSansCm+JXboM6a/RinRToGmCQ+FLfJM5GRJJ1/LrQhDyeOYLImkFhgW5HIG6BEY/GOJ/fSsxuiQHQzgaeOQnht9QWqAAPcFlAAABAATMKIXtEkosz6bLaZrEEbsj+Fd9e4lHKYbr1YJHyxAnDI5glOtYMSDf9Pae4ckW1iP6egQmRp9++K7HdauJhssKiDCRT8uIkhQVQ5hWKdbuS0sJvD67vRDLGndKj93zvQaljJwrIffXEFK3ZForpPkbVm9rqe3diXxBbEKa4jcWDGqv9n7Cy98p9Atp6mOkk4fs4p+qIqJ4ujVKGNtowtcA3c0qBPqpKfseoFaYWMQORYjpHnar/J1XvlgJGvR/gALWhe/JEIWnyfa2OcPaU4ZqfyaKLsWqhkwtkg4e0y10Bc/6jUWbCkFEa3NrZ5b75T6pnwBtKj/5z+c8g+xKxHY=
lock: ddZrk+H1yQoYFjXdBVMOWvWo2MqLeZhWV1kjtOraewY=
sig: glvZnKxqVlMV2zBdlcA/AdyGQsHWcrSVAH38sM5wEdif7OTqFKMey6U6oa4deaxWDZ4JheeDCWG8aZx6VrH0Ag==
---
entry: 6
seat: soviet
do: muster
prev: HFJfx1e+9Ubcv0JEpra8pfwhtiwXw/AN6KT88KgB/LE=
tokens: EmbYf9Pt8eYbzbAtK57AVOHIHMa2Ji/ulIosOlkuKWfgECdAg2C9rbHIRJgJ5F/UCKK6OMkk7xsYNUzYxKwXMpz7umUbN1UDq8voYdQVSkHmLaeAP+2YPmzZ6SX1yzFkfHVk7RAteqSSUM82oIvyvRJkpPCYgzK88vmV+S2ycjzYpCOjFNTmmsji9kMlhY4HotKM1VnDng4kRgSDZG4rKsDyWfZiYpBi3SvAoIJ1FlKBcKaV7meiOTOVS36XSp5Dgjc6Zp3fOiuKGOIBfLR7nkKtuZD+wvJLwQsuKBdZ2Vj4PFPpeVvDj/BUf8t+QuHCWxn1paKgW1xDU3LVYsNaCw==
sealed: u+oRkq99ELbEexQDDTltHIv4cnFQpFxB0bOHl3csGXnC4+6RVmi4yt3XQ77owDbRAUJjEx4IZZGrF1oeXQzbmHo7oZP1oJ2Xs70QACijJG0=
proofs: AAACAA0FKtmf9eZ9TgoUI1jFhIfIVBSHqj50XPxA63NjSjjKC1amjLux8l+OsxgnarHnaoZWboXG+QCG60zfstTjIuoN8Fm+OQm2g8b41NpfCnSpIbPV/G0/xLgzfQo6mX4mBgctQPPZBJedvBJsz5hfVl/+5SgmxKWnuWSaZW2LF3nbCJbz6HZHyXWiZjIREA1NQZQSn9fp/z+Z8ZDjKPTPhLMNLOaBryAoVsI9Ru9wd+mc5LOyRlRBBgpyMckGySZ66Qhg0bNBeTLnkYbY3kOAfASmijJ+XYHJ0kc7S/qWhYQNCnvbzSn3Knm7cohq0HxBuNvqWVj92vCSxbuOWF0rrbAOp714Bh8uaoRBUHkMYQBnQ/7zdHUYU/FUpcBb8PHkLQZ5Za972s6E3b8BxAVYQuhNl0M6j7UYenGgQPsyUMRRDNYiytDEJmDRllJCqEfXuCUa0wyKRsoLH7VCDl0FoSoDzVc9qnk5jqdayMUUYIozyp+RdUuLCT6ukGfs9u4W3w28pVMoLju8lnKWSqetFa6YV3ipffZQYgpwUviV0ArLAdVWl/Q9UzmKAMfnpVrvCXPClpnvODPqE+pTQBoPT0MMYA9RwCh0zzaKiUUBZpiTbe5U+3OAA5YUeN3LtAHOsw9G+ENdRvay8WRRYEffDpNftQ+m8/Lb3vuNcO/9/L4Q
sig: 0v2gUUx73CiQlglGecEJsSMxupLvxABHxxT7WsOL2RQ6eYNfJCwgV1ARK/gry0EsvNYYClGzozda4/6juVM7BA==
---
entry: 7
seat: soviet
do: shuffle t138 t141
prev: akkoZ4/9rLGAW89ssIf552/gkgWLREvR99fSxCuTrnY=
tokens: HNkAM3G46Yok6FlajiHY8Jl8q4WMn6Rup0wTBMjGMAWku5xl3hwOgbM/6Tc5AX2XZUObOjs1Da1P2tr/e0n4IF7QGvqxfzj30eE28VTZR8dwYYep94O55zQ/fjmC92UpKiS5h12P/tBQc2Pa2l0Jgaz8jPr9sf4mY2hDduHZkHdcRvkqpFB/W50qT9EzelnxjaQZ4Hs5q5ixR289KJv2Ph5dGmWFcVo+8MaaEBU+clQ6eE6g1Yh7kzinkE5Q4T17jIOpJ+togbzOvx4NWdV7aEgyZrzKWgkHmgicjsrYqTAGAPPWZG7VUDCYlsaGup/dssqy7DKG5i9AVFQEk3HhRvaIOxidzgo9mwZoTGg80FFJ6NXEWgvwkF8sHtXjzswJetSYV3iOh4kklmsH2ZG45MJWFmvIkdfdlDiaFSUzyGaIqJEz9w1gWQXun7D16XPqlji3xOzOif5HLwKpy7nFa8CV91SpQwrfYVIGP8O6zXZ2491Ja+FmLPrAgwBUsi0+Cp6mQLhtstx6rP4rcMjRIrgGDuLsNV1aGX5wC9ArDUuKN/0JZAFNzeFnpSEer2J1sPiGYzT6lmG2ZRr+FNl0Fw==
sealed: NXo8k7VnkAjzSBrUDbYgkjDN9f3Xvqb7WygQWiAAc7KgEMU0FZRgONkwXF7xKZM9u8CjuN9k/hm2OrLPWAEfxsrK1dgOYxtK6jOwy42DIQkA+1HKYQI=
proofs: AAADgAtX9SNRWqxvRZqy+DaD36+26oT6QX1HHboZGnFvGl87CI5ocjMn9pfvecZ6++dYgdpJff1UpMHJB0xrWEtRP8wPzRK7siKel50i7sTcHseoriSBDSCAILleLbFKhcoU3Anx+yd0lJWTY1OIoalUDcuBkhFgXclML9O4fps2qSESC39hA/nlDGHDWOUa5uVr4L7T4NlVTRVosvRJ7X65Q+MMYyFY4gMh2m1IxG1GZe3rVs+Qr5qh+8M9G7uxK2Satw3wZ+myYTyCpPgzSEyLhBsPjEndM3yvpVoA2rzxjpGcDeJH3anVZuJ/p5E8P2H5bItrmT+6ipZwHL4AueYlMZUL2wtxiAePZLm0NYiVbREkfLqrsbNDrCLh+1ufaFRaSQP2wzyO/LxQqWyZ0fNSnWr1LXdxbNg1ImMO37137kQMCTfVd4dwYUB8oBUohiglsEMM2m8CDYm+PgtmU9cZr3cNPy2uAGfubtfLgtESvdDxM96kzPFvHz0GdW96AI9pIQYumjiEOss8C/sou3+8yTxKHjnWGUnDhDG9nJb3TF9dClKDHwsD0M8tUE3jBLzL8s+cYUnuuOAdMkAdS8M+s6MEHuqHz8NRy8xxNu5UH8IV15SdwlMY5Tg1O4b7Xv9RsAPqE2Gg/SdqLnmuutwIS5YHTtXtcWB+yiZW1GdZ5s5QBFNxr/XMBHhhlxJk35trJg4UnrFfgXDW0JRbidap5aICsTmwWmM8JQl2/cSSdR0h9VOh6RFpjpl5PWOqX8QJcAaybRe+eReCImMoXAFd5foz3pMOBUGP1NT3LisB8GLwCF3kVf+Q1v06H3EAx9OLsy9ZBYLzTrtxQTMr/ByAnhQC2ad36gp55k6ubG5n60Op/x1X089FH0iUVXkvBY1zNQO16UZ0cppT7maEG4K6qvsi1tl/75NW572IaQHtMJzZAuB/ELt+JivsZuCoKmfJw2hUxONbNrZTCxvw6NzdZmYOYE3GJT8TRUm45d+3YhagS3amQVKNMUWmyVwPbfIzCw1jqnwSZstnLa8xmnAga7BLw5nxn297NA+622/991T4ChHycYdDPFXmX+pZxIRMhznFmR18YiCmjKZjP9FUyu0AMN4ZFu+tLwhr7tia/7lDlUYcJWWl9fJBm2SeD6fb7wuIV7PmGsXfco9J3P6iGnWXZIaa8OOs75nxUT28+Fgh
sig: a2HhmIs9kZXU2BKskquBmXxDh+nQnfNH8R+eWeNR8/oIa4keELDyrNM5E5Ocoq+UwhKAUYIl+Q/W6HRYMNhbAQ==
---
entry: 8
seat: insurgent
do: deal
prev: 468hnLjDgxOZoJu9qsoKxVs0g1gpyTmgKKFTUBqrAM4=
cut: vGSQ0JZjAWxv0/xjvAz0owznO38BLiGL8ZgcU7AsVnM=
sig: jv8/XnIyX0h/1eWeCCgowySnVRrm/KH2spkHlQKCC5F5dhvToWj+fp9FmTmBk9xSaaWqH1u7IfLTyj8xyo9VBg==
---
entry: 9
seat: insurgent
do: mulligan t117=sunni t118=defectors
prev: kJaTr9I7N8xpdeKF5C//UqirgCTFAnKXM8kVF7SRa/s=
proofs: AAAAIDKbDrzyRc8a9JnTLyM8AZAtColr9WoLLAmmSlBEw7wDAAAAIDFnsncraSjS2aqgDcEdgCRwp6WWDxzJAjXnPoMoXPoC
sig: n2lN9HnmdehKn3/JY0XuJVyOfQAcTee2OpzALgxP/BXM/LyxQ5Aoi3sPhY2Sp2QfRGtYzWIh8YP6IRsa4XTNBw==
---
entry: 10
seat: soviet
do: deal
prev: z6DhWzY0PUzOoA4rC1XTH+cdy+Cus8s4r5eNR2Z/nq0=
cut: JG5+2PTnc81JD5AJy114FaExnoXn4AjffbE9JKps4uI=
sig: Lp+lKetyHBIM/4NuSd+TuP6Lc1EQpQyCtj72SmumOABEZgQrU2fWpjdLmnpRNs+qmasshHTvYwvdRz4gnskNAQ==
---
entry: 11
seat: soviet
do: mulligan t142=draf t147=khad t152=infantry
prev: 5KinlsE3tbKUvs8y8GsvJvt0+TK4NTIQucDIp/tax3A=
proofs: AAAAIMjyh7qhl28iysSo8SSmsWoIZbMxgPE5HYB9WoZrSn0MAAAAIGzUxCrm1Y7JIgGRmT0eh/HhSoh0GdcZ12MdVCjbdWwBAAAAIP1nhAcpjA7Ug8V5jkROYyrz7l2aJxliCavJjzaumVsI
sig: o7h/9O5tg7Es15uTG8W6Vy3vPjfxHJGAlRwREBVF95qwTk0Z/B57k9I7+F0kRaVGCc6lp1tuIbMfxt+jV9VUDA==
---
entry: 12
seat: soviet
do: essential discard t148=troop-surge
prev: m2wkxwxjyKHfXQibdDlmKm9w0lxEgeRVqbN7c5l+ERE=
proofs: AAAAIEQfTOHhW0I/UFVyclTOAIIW6T1iPImApizaE6n0jvsE
sig: CB/t4av8g68uV2dtxDOLs2FNrGl5AQqWZECozxcDPfZ9Fr/+zS70RVhpWs9lzyVDjvO5j31VE0fcQrtuMB9XBQ==
---
entry: 13
seat: soviet
do: posture t130
prev: RGQ17L0TMjFV8NGEwLaWPOnoDzE1nYhZiRHoBKtA+MM=
tokens: Rvvlv3ExTXNrPlXHdKxWi5DACoePP68AtPZtfydNjjw=
sealed: Vf6rRhJIFmS5Yu0sr4Xq0GHUw3ysXLt0jb1LTX5AwLaO/Jqltl4Mj8zrwAEz6aiWpiRDAYigZhay4ErnUy/G22/QPCq3E8WmBg==
proofs: AAABIApycX9u/RSlvpQqAHj/t80JaBQ7jCMg6sakRlF22spgBUpmOpZJLgl4uUwchWOM5h8nt9sIWo6bv31vopMpjUQHQu4oxfO7v04IsuTyRHpDSjihnf0d8zblN0PlZ//z4AkkVjxw9dtpFGwqHnr2RORs7pCn7NqXQ3Mwu/C7zy/gCIVgfxxHlhHXsZ1LSX1W2PYp2GJO0ak82bOzySA2fr0GuarITbIlgzeue2hFc1xcUnOjC/hY3mJy97hrk4ytJA+e2z8fV86wcjlu5dRJvhf53vBNbyRyjyFdeZ3fOy8fAgBPqIZvC/M0LXeImJ+nhG3yNpAwg+Mx33NBhdko9/IJURB+0TCrUszRHutbkaaP8IvP5LIcDXunIhxwZEzvgg==
sig: eR3V251EUn6UOkpvxlcEpl5ogKDWeirHHo9V5aJw4cqHvsOLcYjQMr6QGLacEMiP1RXxXhNTMwDgLzGewdrxAQ==
---
entry: 14
seat: soviet
do: posture t131
prev: T7Xo+HQ3toyZBtJvjMB0E6LPTmYp8RJbhX6oAcmW8SI=
tokens: ypoPCbkMu9OxHrnJbOGCPds6ljCac4Dcp/kQC6vmC1M=
sealed: fT8f7bpS1LuFVHF7SvYI/EkrrJ4+jP7XYwGEjFsmGbl1ICbUvchuD9a1/Kv5CLZ8cETEN/ES2GLA+JpbVrhvxVP9/MBmhZu3tg==
proofs: AAABIAkzJS7eL1zhOA+xESeWTHmAQKY69cIxrAwLRFFqXNV+DGfUXoZPA1UCgDrX9ZF/XBQ3FKn4AEfzLyEUYzr4NnAG96MhE8MUvoy3O49toyrvsOhsIs48TfijSuXw5hl9GAg7+w2a+4eIx1H2oRTVc4xaWUaO8ZIM/GlvonzkGqZKBw500etwqEcT8IjGIUtj78dFYgcq2xqGuHyHc8ve+bgCJmxgJvt0fHuP9pDcwf8qpGHNh3+XDH6MRpf2ob3kewQm+Ww1Motp4EtuYvR+GmRPsc9duaRhrMIeOn6t5FA2BZ7ShrJuvnLoyrJAmrKyhZSn58u0PVe0NtzkjJrZ1uIOx7/fY3AmPe6gbYXV5VmQfqrWsb2+8+1GrjFtehZvrg==
sig: M622eA9wTBnz1uM5okOh05j3xV2L1/XkcKrTJmFzXbyeyjuNl74QRWwUgAwVwnEcgI+aXqztHoWT2+mDOBfICQ==
---
entry: 15
seat: soviet
do: posture t133
prev: VQWI/PJo+SODvwlLULUJeMaqT55ir7DXdq9AB9sD4p4=
tokens: iDa2VJiTqLoUYIEserJCYwM1Y3mDKyHlO+rtQn8SgBc=
sealed: ejwrDPKQhwG5lwR4jlKwz9mmHfz02jgvgrJB0KGKztgWNSGIa+xE4rG+f4vAvDfRRjtNP7bY25x18o9QIqfWOFsnBbpUJvqEIQ==
proofs: AAABIAwte3FD44FXfj0kBop1mxiQFNJz9wkfzhnEadXBc4UaBSndkSBZWy2kvFaDdd33Q0sx3L9aCqo4YswJMv1uD1ICiqo/Qz6GZHxdHKgkVoOnNmq06Sa6mGKoQHV9AkwfMwBSma+afzeKJxGamp0HhHYUqebvFBNPb0kq+9rC+qRTDPUtQ/YrgMCFqIn9Iw8wFhTsuM3qj9GTVMBredera10DoCiLTW3JG3AwT5yvAJNQRxTHvRawQ8VLbdFIExuYIwLm9ZW1t38DJRjy0F0hL83yiw9QMnbRozn4N70N01SLC6BOKy9RRFZ6rZsOUI0Whcujr/tiy6FFbNEM6ywnsewJQDyUfLSXw9Mt5A5i2s2V8jGTnZ1wu9AHlTMyQDh5YA==
sig: rHGTch6cCMkHPuk8864cJJlR/EJHSdDu+Uc/IkU0aeKAJE7CZhU3bMgT7DcM8RuwJsaDPlnsS05uuwSIu3kaAg==
---
entry: 16
seat: soviet
do: posture t132
prev: kXIWCmaMGSANCtHBPft1Zl8Tf+siwbmAZIzDYwDIglE=
tokens: NjJwZlL/UVjumiIS6w8bwL2F3kV6nzLikbMy1SZhjQM=
sealed: tP6M3wTFR0HGkSB590SfWwXS8mvRaIcOOo0eErjZB6FBJOD2c6mfJoP9ZgvmfBbo2mCobysnbK/SdCYTFbKXrj99tj6JOAtQ8Q==
proofs: AAABIAqqju7dElz3X707xHDFgDixe5o6gsLKwi6jyP0xO+T5AvW79+lDKkbqQIysTQunJ5zei0ZYFeKhHrV+d1529nYH6sls0x284SLaVrAR/mZ8F5l8031cOuYondV5bT4FaAT5pFzdy6H1+lqbbgpF1dXw4JZUS6ITAATiBh+JOqn3AsUZm1XeJpXPJCkMxcofttQT8TeOYM5jZMQ7TNQQlHMKTvQlXEVpW3t0ebrVkq0xlar0APb3h0LvZDvXDfr15A/kV0fr/pFFBfyhEtCFoHUr6jXd5vCHU3nz6Y33mU4VBbOOgdvYT6bwcDFfak0kHSV2ddySX8usjgOFlySIppQLD/ZE+pgZvnUdic0z+rcvm4aGsPEsxBCw4K9N0ODhvQ==
sig: f1j9VKqil9T8GsM/00VFkucMSc7yg6RDdX/GE6bnMUzPqiD82skq9KseR071b9KX7YfW9EUoroEli/GlWkU8DA==
---
entry: 17
seat: soviet
do: end
prev: Ca2p29JL/1smbHeLYnTtOIx5auP4zq0PQgvtO4jcmY4=
tokens: GJxcgL9UkJKERyazUG47vdhTAtyXcmgatEeF8JSquG/OqL45SWtasrJJc0QtRkNgnC3sLR+R+znHcrVPAcMSNjS7sZRZ39/RWaRvtBDJNgx1joS3J2bHPbcGjQKlcPJWmHpvWqi6R39n+HF3c/GK7y/GxfktXOLIPLB1Cn+J5DVS/ywLdVay5kOcMlCl4/AYV0YjhVEuIMkh17aIcYSsNWi1rlXENSL26vODyrH++4LJgqXQ0c8QfboqRsKZMqVTZGsbCXf0fTa+bfDMb751ZojwoEjNHwMzJI+/ndh801UKpaoQr0LMpun8wk1qu7grJwzJ9ngmiT/UNe8vfcmxLw==
sealed: Twr4vz3/m38fwcLybmWuc/IVATa7pxSQCaIx+hq6pCzpE52snkbtG0+/M6+//ski96kqZpzy8AE7fC3YfjOoh76ZrxOXslZ1Da+UisAfxXI=
proofs: AAABAAzHi9FkSWD4hlkU+czRAgpb0m0RM8/UxaOY/3mBcVjPBRs7D0b5TOIke7YGmOMnQwfuE50DrMdG4NLXii48Tk8Idnco88pzjpeZA8MA4i2Mfd5SwrMbfYpJh6XkvkQR1Awv+K5iKjaVP+1VNoZ2VSviaZ3WXuLyXze9JTttCJSZBOIcYFDia4DE419U8XYLfSWmvAV0t+oQDFxakNFjp2cJOnoIs5i3WGy/W3DupPaVJCKrh6U295eojlMKMZsB4gmxY2m7orHmkUWb1Z7XZCd7zOmmc+8hCb2HuXzr2MJfA+ucyAQR3TmcABVywYQ/VVLGReT5nDEqvhdyqzBWHlA=
sig: qhj8UEA5ou7WF7AXOT2Xt3bNFy0gWqutVkIYv+9zxbHZRbHOyfuD89YE/H0Fk4su2Evb2oCiemmDd8if6P4gCg==
