---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: +j8V2ycHqXimi0aSyUrkBHq/VJ7CiwC3sUqmHcb2H4o=
salt: PHpiCroZLo9NLnm0oau7gL8fzn7QskH94PYQeyxZXsQ=
lock: pHEmV9LEybq2muI6TMYFXHaKIX+FQ/v+wi36d373PpY=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: JPZVl2/bjKz4O7vFRCTZqNUWPkIWBy4zAWsKjjn+sINL4LiJhNTe0dgEOYSEXzso3fZubJuOmqVDtXkla40jAw==
---
entry: 2
seat: insurgent
key: jhpY1qzNFC6F2/k8cQYsuVPl1M/KU7nbT+3MXTiYkS0=
salt: YO+wnqDJ59Jkesr/yJ9tskwBRCa/61QsmjbC1Wcl0L8=
lock: STuelDamYUMrjRxCAYlbb60V+DcTriXYe6Qms/u63T0=
joins: iZLslF8dwrYofzERXsKaYL5L+ws9kbiVHMmCtQMEbnw=
sig: +vZVIcfrMsWdyBzYZUYfiYx2/uLxSon4hFhOZsBqI96f0IoJXAknl2Kltuw2820iJqa44DI/hvrOga0COzUcCQ==
---
entry: 3
seat: insurgent
do: muster
prev: s7fHS+wXQWxrwgoDYbPKIiR6RSnSu0E9fQqz+lzeysU=
tokens: DutM8esyllxwoXDG09WgbXxLcnZP3ecIrWy8ZKaP9HSwn7ambYD7RXO+0gbM0iA6YBLA05vVBdjrmaFtgpOBU/pOzVc6wweIb1mcXLNo9Z2MGxFg6z10D7Agif18IaM9cvaTSpuMPbEhBlvUvdEW1tLOI9ctA2kgTc/z7IgkcGwkQRhJY2GcFhSH6sKOxsXW9E15cNqFua+l6Ng0GLRzRBgcTUUgCtlkV1zBHAxHvxqeQIqeiH1dWm2uCPPNtnxfujV8sqbgGhdSaQrM9rQbeMc/9vX+ID69+a/1kCY4El+w50t6gcLHXQ48ryPSr3m7cZ+0kfU5DPt3e/F3hY1MT2Lf+aXwpG7wPlaro1zhS8SudH3fL7+R4JD4ZEsd9Bleui7sLcMfBT7tdsTM2rDddkqpIMcAvsh8Z/NUU0aB5UuqJbRWcp66QNTcEvq5NQSJuFmiCTFDe4zNPvxdBPqsST4oxL7KMqJRExTLQDPYeuR5YyicY3HiRqxlqdcVR+xDKES8cJ7xkEBhhA3TXmDGObmcmBHivCViZs7cnx76UnDuwPJgAxYPu68u4t7YUCVeKy+M0YsnpYFz68I7glT5Eg==
sealed: LsM5JLASUQLkusgQGZuDhnaqOA6jIhVAGWWWmMWjtGZ1On0GuvGpTHOjZhFru6Q5/OrLlSgjPUKKUmBlBtRe/UHQpAm9J9xzDjk6tHYwgMYO1MI2TaM=
proofs: AAACAAV+kTCuWBJ8gVaH6uNVU/I2kLPQOq27kjVjJzJZnFPjDNP1v4MOw8vQJzFLH17E4lHY8KVMkI9940nikXo2BnAOr0flLfgMVuJcbYxmR6ZlfXL3B0BfAwaK5xJ0zP58ogVtxVeEP65iMad+6XE9/095DJQ7DLJdtbcyO+l2ERQzBa/j2KHguu8GZxt5zS6McuDuDvnS51qFCVT55PT1D4oLMYXFJ8/LvadwwN3xa12YLvKa6nVS6eFUq9ugEMuv8gCGRqXZyB+/wynS5rOnE6a66ZHJa6iNfvqzwyLNDjCrC4kUXB8D+UeBA/95/SrTHuKDMlpLfhEKauk+JYzhIaEJc1Lj/r7YJAl0cLsZdBpxfXHasJkvmIYauC3U/hBwYgcs2ve3TXWVU55w62dGRR5VgD4HZFjq/ix4z+5m9JuqDw2iDrDUfFRCKywG/0F0YXc1JQGaqBsdoGWfuocuzVEIFbYCnDpsDoYI7coRU7us+0Srl8hyTgOvLIDt7K5eXQcLNx2+PM3pIkNV0QqHwRE4khCndv9hcierKJHWFuv8DOvnMqMPu0Aa9plL7WgAPjI602ZkFvMdeEOc1URcqRoFGA/viXg10RHsbWKBixw7+9CbSUFzmn82AFWM1/SqXABBD13asBRpm6cLHFB0Q00Wvj4TRJn5/5a0LUECC1O1AAAAwA7juRD0VsRn58XNTkM/4wGTgovEA/V1gLrV8wo6lfIYCUBXEhAgylkJcSp2Gt8EvM9jQFynlr0ZiJCK1/GtDusBUZek4jZGKh2OUm67gw/3pMpYDxjCwMXCtjxv47MMXg9Ia1ETWyppXjdBjt3/SB+VkfLEyTvSGJGP69VXFZ1KARAmizwWSjbA6vVU84M4EPaiYYjKEKuwPeQu4f6a8mYL8U2cCYrK9KZ8GE+h45ght+tMFrlX08eQYbJGiEbRngAAAMAKvYaP19DyxbdUhbm5LTwvw1K08GNPXQl6mYD3dJ1a+A6ecruSUVTJyfU84byF1HbdKa1+lHX3gZd3+YP2wAxODfwgkl8CMVmpkGzZ/LNeDJ0moIGYkeuczZ6/qN7QQVgKXs4v9p3JCMwBjc/hRymEF56fawzQmM9nlyDdyXkvTg0+aRLCpgGip1iFsT7sCmW/+nuj2AV3N+lOHlHDMtEXB2ovoi/bkM/XUhWSelCFJ+WpcNdR83LSb3K+32SaJM4=
sig: j0qgU1ch2zrLEaH2Q50R4J8qD29YeNSKTM3F/x7Ob17Hs4+edsr7ZVM8/xQaPVuoomr9UUq6E4wKkTlFoRgkBQ==
---
entry: 4
seat: insurgent
do: shuffle t98 t102
prev: FNlal1HXOMrJd5NLtqPfmKcKyehiwqC+I9DlvVlCwEM=
tokens: yibmQsLYVjv8kuC3eEMnv2nPhIa8NZYQn0k/N2gYDBX+bHDD3XOSxv008naPFktWaUdM284DeU8kDoh2lCipZV6E3569HYnysdAo3yqV2cHbjYC/I7NB2ukWCHK7uKdt9tvZ2JiYLNetPxm9WHZ35vvo1tLV5cMxTIPHk++h4jmQAqqfSc3hfLM4YVakaagp8LljD0d7uA4o5FBrD0LyZKSxj1TVJ2ArcyStm7Hxea6Io2nRyoVtqqcwcWSPOg4r2m7hz5GXaYHP9lK4/7wZ55WMKR39tQ+TvfWsd+ox6UR0Os4/FYBIKE3pB5/i5oNOo9ISW5mxkr5OgX+9keC0Yk4rlvgxHS2UEdk9NFCaD3M7i6ZcJE0XKQbCx1am2uEPJtOf6zLVRNzYInAUCJq0KADN1foLrdrekB/EohbQTBVIDwFhlPqBOdXflSzVGgW6GExtklLHpfyHluKvTJx8NVI0Dyg2A/V17ScIt5dE9tY5sCIYgAFAKDUAoluAOX8+/FoNZidKKpllzmZXXMBIspQakKRgZ1jihIg/kRc8mQbuEnpCFb7YLmUmWb1H9B1A6PNH5d+XNhtF/r6AiytwMg==
sealed: qXbg5EbccU0Ow/5b+tBLWZ59nWlcN0w1WNqH6UM+w+a+Uvbz5iyrXlI8k9LbPYFywD7x1jeXG4k0JXG7I5vkdsBwj4Lsd9RTVUxZldlgEGKpJrdv5yU=
proofs: AAADgAPgMCIhf0KqRldu/l3KIziHCUlo4ggPwWuZEFtoJWceCUg5sxlS8W6tm5/ynWT1f8bPyLZg3tE7p5+BmSZCT18MDSgrEgjGWRzLfbTFPeRUafj+9+/dSecPsa6FWooR7ww00avqtwYIlNUgVZcflIknwe8bUPvNF4rRK+9UXDVkC1K1zxkOhjaJ7SthRmoquP/qpmVXFzY5Rkcwz/7DdoIOzkFu6M2QS0OD4VGeKgLNkcX+XRcDsWfJy3GOrKV6SguIhgXnjb74zkNlfDxXcBpDjGkYDr8zmN4i/uxFDEa+AlP7UaDZ29rE1Nmg86MXOL2y3afpdBmlN4B9yHyGY9EMuitVMx0lbhWwKuSK4kBrrAXFd/A7HdwCCV7s3t7wdQ7KT7vbcKVl1x+4oFivQ63qqN0dmqIV9gyc6/pcX+37ChCH/iWgb0ph3e7pL36fPaacJ6CA06AVF5Kj6BGiQiYMx4nRsoUxjf1jd5j/Hwx6WdvZxgbZrkKQLQKmfX2KSQmEYtuG10AY7ZbEcGFG5XF3KwlreIAfmlVutIOVyPaWCAoe5SxoMauNfm3VSTyuST76a9lL5P5BvSCUzm1aVScMaYIguhMkesLGd7kR0riQpkY4WLU3JDvCQHCWAVDguwEFKABl4Am/LKYYAdja5SXSVF3JxuzfngMRIMYURMB7Cay06QBA8cT+6HcygCXwpONUlNWiXmBqXiLGe7Auv2UPm8GQeW9Fu78WDo3LfkG1MYQL/lHHPUTyCZOTC840gAG7E9m+9/Iw14CWWLEJgqZJc5hKZSxefZCR5xL22rPQCULCct9VPl2BvvNoPx48x2tLp/s74EdNtHtPI9vZOWUOPsypLY+cF1g878AwJvvfqv3/BT42ZHqxGiz7qgpfUQFY/eEkd1TLbu7Z8fc7DZTxftW1SoHrQxQiQxgY5SObAzcTb36o1uJQw5T9SlbKfTEIgmUSTIenNybWcaaRC+wB0bnvisVeW9X1C+vNIz7zA/5zurWqXvu07kUNShl+pg28+PlTEd5J2QYTzk9n2/tYmZxU+pahqpHxM5hcPivABdFn+NqKYPDtN83XSLtXkbsxWLVVoYw+/XMO79qtF2wCAjd4Zwl9hrhxBAXAMqZ/I7VAtRCTqkFc/uMZbEvkpgx2QeUTAVGvE7GUAYeXm3H6tzDkO1ts9vu5CuIACBRj
sig: TPEZPmgxTkeNRbM/UtgXgax4P2c/FaIOy2DzEtbANAM5WAiBOrqa8DokYrlKmfEqwXw5lESdLyTBu2X/VnUsAA==
---
entry: 5
seat: soviet
do: deal
prev: ANQYE0KtFQ2VTjdYHHUSmUH5lu877/X5SfjU3AsE6JA=
cut: SSNi1caFXR6pxzVr6FS+25mOvY0/3BTEeH8qUJmFq2s=
tokens: OPuRYSs1PVFwttk1vZpKbBa3LnCENsTNs7FQb62z0UrKf0OPRJH9yi1Z0+gb54ei68IHBYCACN2uLhTJcPbhdKy+DIGg0p351arNmMLXlkjL2AEFv0N4TYKzzi+rS+IQSuZEFGZII004M2S3FhJ1OsxH4LI0Ic0SlGpxozpFbg6Am113YfCDb0+Ds7M26e59uKAcR+/VaSpVqHOFgVHoDOCiZiai6XYXdxQ20DyasHLnrdph73cENRFHth2/a3pM
sealed: DglZ4fpn0X4HHjdvhgXARqdc6LGanDQs8cBZgCV/PoYHngiS3dsDlSTVTsMvDiNONy9jLRnNMEP95VP2MUGj0OF0vEKoS4SJbMH1e75f
proofs: AAAAgAXMs5fsHMwFDTnUEX8qKXaMjb1Sm8YVhe+wZ7WMHWSUCNObcEazXQEfKcd5Zm6xV63MbvZD9GRUs9vWcadfTZ8GwTPqme3NO5v0oNDmCXdwWxTV7u5+96NFoxAz32vVZA7G0C6tLfXS2v8llTXWfhjHTYh4niJMqa1K9ON+SO86AAABAAYFaVoELqTY3MRgh5PDwh8DMabcN/6aALcFxy84u3CeAXR3K/k+Rnrwp1B5mMxo79SIWEsjFP19QtbjOo5JXdAFErXPhdC20TcQn9AQ2Q3pcX7twaVl9/CrP3/cG6KscQ7fEFIThpt2IRzPPsz8+433DrmlXLu5oAIkudM1tK0PB45Qa72FAQCSohwdkVyE/FsTvE7oOkWpJuL+tCiYf2kEngAaRYIpT0zKUSp5ataX7EiEpnyrbaWWCaDb6oWfKAX3r1a7o/pzjtzkOSSN/OrAKnk4j/13N2hOfgeBJQkhCIWlvxpQfjEZcr/wPGuD++lXUeI7dgVNi0sOdMum8GI=
sig: 7KM6n89kPW64tF1jwrAsQ3w6NLfx5tozCll/oH4B7VhNylsFV6e1bhClPZymAVkw1/7HM0NGkrjA9E/V+NM3BA==
---
entry: 6
seat: soviet
do: muster
prev: 5oWnXSOLZpg6XqEmL+su9TIO72x2OM4fVICvB602RBQ=
tokens: hCKRQCSSQEzPmCg6VkGO8ZmeO2ji2HAL2z/9Wff3c28avmMSZHuOV7hIgJ3kiIV67U92V2OZMDOmIJj2OKZeHfAk/ujIKtQXYtlvdikTtC2ECy6d6Sk5DCYXLABzI6Z9lsAo/gpnSMzQPWo8g60xZfRo+7dwLr6sHI9ROhdwowH4gA5duHuVltHrJhp5s9wzFQXauCwZyG7fbYRyWv8nQybiCtBGNO60xRJ6kM5W3ZJHUEyj2HnZloAeOHdzpG5QAtyL0u30dLTpEoHW5s8i/po7uyce2fOVYlL4Jl05ykW4sXvjSXuebXGN6K5MN1azwjYJd2bqeY7QVz8265cDcA==
sealed: NpiAV+BJANp0j6lVL9Hmza/lnZVePwF/6KVuPG8v9C+I7kFAvWR7gQuUURqiLtyfpW2DQNdjI0uB31wk9T3dnIRCm5/IphBr7NIlRKsYBAM=
proofs: AAACAAkks/N737I4SVY1a+5DLrdaJUDBy0CxA5qt1n7NVrOQBhDu0QPIZQrkNdX/bjfJ/6Z5zEOJN6hc5fUv5uPa0osOLCRW0Dfkffa9Y3qdV959lKMRSmdbgmw6rnDtHuB3/Q4+GLr22ARSGl5QQmBqYhlcUzsqTeV1CAfWxWshG74dD0XKFo0dnxOzNM30iUrIYlEvLApZzMRk51h7oBNQ2jMNU0er2ZQlryltwZznhzOUqTurB9tdQY7KO6sWH0BQjwObJ6VrAqdmHi2AzqFO2xoHVZqQDllMjOyseoddeytsCSEIZ0DoPVreMvzUJNqGP41bU3bYN9DoebZcLw62LZ4F4PiMMX7KG1JEWH4RvikSNlrJ3V4RnGEAMRVinonOegiNYqzDHino0V1id+GYyp4LqfboBKaYtj6OhPxdq3lNDCYAOwpMK6ogAlnBZvdkDkCpXtKUe4YQLGyw28ODFmoGCakIVp0BZS0b099f/wrvU82qFVSjO3RK4mAHx0SA4QSjLkVVUBuypkEuZA674uB1rpkdStVk4pM4e2x7F1/PAxyYe81ZKIs05UESUNCzGnFs3oi+4Te7RHv0i8cbaBIJXRzEQvazPx2RDZtmxPi9WKKiOvfZZPDqRiB58VT5nw+weAtmisFw7sVa1mL/t1KpzQ77Gf9i1KYz4jZXcZsp
sig: DjHGEdOiUb0Gn75J/LrgWdyZdX4VZ1rJuqk2H3n3DDCkMfTH+EZm7PORJn7ujtj8S6KYT6lG0PhQfMCQP8pwDw==
---
entry: 7
seat: soviet
do: shuffle t133 t136
prev: 6h+Jz5Wvc/go1NSBLyAHFX39+12j1bJzauP6SYOovA8=
tokens: Aq3qj37iQ7cOqYr0zBFt2Zgf89IVyF+3MIC0rHf6fyeqU8OB0dZC0Frtas0mU/xu+25g6PUb/IjwDtMb4CALdepjSO3UumSGETW8CQcLv57STE/ETEiSu2M6c3242DctxlFIxDjqW0V2H5ffupFTW+l9PizIT1/qpuRGcyC5iwOcHTIUOwUrevJpP9NOdaiEUjddxoenHQjTQbgAL5MYQEgHOI9Eg4/Q1ftz8wGnuilrV1+83d1XM9WjGVB23Gxq4jwI4TP95Chc3bNmg3AIqebxNSHFWv+yLXam+m2xVmFU1U0Wud9RuDCgrUim1P/4nXyww7++BMrS1dsgT3elH6L19BHdVJU149HcHoMMO+KRk9x0P+GYzjuVbs25YKpbjknZDHCXr3uDVAEBl3UUAgQQMOGy+uMPIPB5qbHFA1sk+Q4TMK3honB9jEM6bV173co4mff09wi/P5VqPJBUb6Aq7SFNK1dRhH07gQFqySChGqGjsCt2zP37nsIsRzNOpuPJXVfLFN6RSw0TI8O2p9AnxfxnWfVTEqi+iTlHhwSgzkrRkucToXiqvdwiWCa3/2VD6TVoe/OV7sJT0+7Odg==
sealed: Bh9/hRyIgTJTLNpyZGXDFU57RiF9QgWq7qKFbmSQBHZLAtjcKIMk2C3pdC/TYSYyhqVJWeVEPYJlbYIROVzPkqBHax3de0panASzZP7E17hAeA7qnv8=
proofs: AAADgAVgggKsdrH86bH2NrtPHAsk5rKTz5zBBaew8vbCq1yTCUZTgcWQubXk9K9E8v4pEbj62id4QGqj08jP9uka/LgCisYKOl6qNNpMgRrgxjGZtbbrhgO3ZAf6O//gmRYopQzo0BqgLALV8MSdvj1ud/Lux4yow+h/gqMSnsySnD10ARqJp2fJC8zWugGjCRVAhk1xIcHSC0ZyFfd7loKfTdAMSWXcsvenJo74jLtrNuEWhM8dB74etz2kDBIBK9BXlAlJW9L3jfCk59s6JFayMlimMo1db/ugZiSZ0SXnyAt8ABW5mwK1dGlcDEWmMmGcyW2fgI3teSORsshePKScmUwN+mh3eGFuu55qObk5L8bdhOa9dPqhXczc8JjnYH84CwLAAEhqugKRUvupbspscPShybJ48482qcZhJB46k2lXC0mKs4ze5XpO5jbJdyJk0b86YJpxIaBlITfvyuUIOu4MF2XVDdfP1ijoahQrtTdBRBRnJtRTVGFxfwcpkZtmrQPEmmNtvjRn6tdZ3Ggrtey1kowP0r2KvzGG9wwELKTiAlcP3I3A81S3DJpRQK0bdLD6aKCz4LKssXA8kEzKiHQMakxY7u8lTITxUTtgTjOWmfgwm5xaYDDa8p6oQwfusQE0IomPAtP+CeTEujeS3Ft20yHMjA10PjjZXxng2aRcD59JrRNti8UcgUIMpnOXRLTMc8kKjIvS1k/ZajOV0QkKIEj8E6T+Ea3bCxmEWGkPyDAjVa/ZjDlYroVaKGVQCAjrJ6GbCnD6MeYaIXj8yQh20QbXB6kQYYD1H/6/E6T8BZ1//gfXiN7h16B2MKSjZ6acgLSVHVqHteCLsodsHoEIDeriPIjmurWZBZN8e3Z/mAJ8ndHENgg1cJqe1pyApQ/o7fdCrZICT28SQHxuxxjSDZfikPgz36u+soGGikC1DMWgOPBHbP5BrU7uQcYiUormXvxfiZFR3612+y7epuMBp6J8cNyA9kJGLz5KcjjGeaGWFmNEYh4wY8LzTJLJngkNL8CDKQbUZgOIbcsuxswCo5adQRd/P9Dy32iatoSdDxY3b/fWJzN4RKjIqssKTNvzgJEN7gBW938Ni468clMOcufaRSf0AX9GBx04lAKQ+z2kexGQJ9eUCUzYiOQzngXeFKxFT3WCPDJ71jnEQSA35xVJAc3/qiyhm+Vd8M7k
sig: xPSHGrwGutEPtAggr7rbV3A6Izqi6kfi2OaLebVZiRYOHUzVXqctAkiB+pcZNIpyC3o2apLB6wEJHQcB2l89Cg==
---
entry: 8
seat: insurgent
do: deal
prev: /Kw2OxZ3UWGgGHZDz+Hwu86E0f3ddE5kHIxbyF+rRzc=
cut: xTBooFdFtCf1brKb8n4Bg84TTPZ2W6BSV0vk9EMYTIQ=
sig: f5JPdXdbCno42upcMxPCwDpfMBrnSTEhcmgMp3gMblRxMxUrqlN36R/0R6iPnIGD1j3ijRwGOQryxYGq0ma1DQ==
---
entry: 9
seat: insurgent
do: mulligan t115=shia t125=shia
prev: wUm7rbgfM7urXR69yZgYnfSsSgJiuEgS2EJdhOEMsG0=
proofs: AAAAIIHLu7L2Es3E6ZB1Xo5hQH3L8W/pxxWutPT/zdJ4GB0EAAAAIJCY75Pmgl6LnJE5ta8n8m/vu8mkgC//aV5MgNDuPFQA
sig: 1mAxs7C/Wvi6x5J6l/Ozi54gY1nluNusom+acT7yMQhB+xkHbosSUpoxxjHh3sYZMgkcmLA00SwwHlLhTMeXAw==
---
entry: 10
seat: soviet
do: deal
prev: AooK5yfZLo3GGC9smA5Wq+yQmPpvx8cQS3HPRbUIC/g=
cut: lFyEOPfOufMnF7eLfN0kOiChgTmDDjF0J8jaiHnUYv4=
sig: movcjQX3H0rZnoTXm/DONFfHmv4sbJ2SSlbHQcNRLUtTwj5jLC6q2hzEHFTe7sDI+K3iesd84ptHPVKZTz3CDg==
---
entry: 11
seat: soviet
do: mulligan t145=khad t149=armor t150=khad
prev: 6ADE+vQdmytEcKLtdz7uHlNj00qfFII22hiPjCyzVq8=
proofs: AAAAIBdQrJHfmoOVz0sxzZ5rUWAZFoZEQCQNIIw26EhJGvkJAAAAIJNKR0oLb08CaH8uxQY2zokzm9WdjXMT9qY9aVwqgUAPAAAAIC8uz5poY1bA/ecgU7karOy3yq5sLEY/YrS1KiDHhMMM
sig: MapUJrldzfqn8ulzH8e77P/QYVAKINkQ9V5tYEHDFvXk7bIw1PZkzc5IztjBmHFQ2CN4+0NI0mmBcdekbAGvAg==
---
entry: 12
seat: soviet
do: wait
prev: a37Y9nkOVKjCByFzjTpF31425C5/dgWfzM4ViMriNCg=
sig: 9+DJAHrFqiynRj6zAkkmDGpxbI4zjgPWH+adoBL0i2Bt1DfNt2ueIKYC5jaiJBNFVBkKl4Y7P+G+MGDIahTBCA==
---
entry: 13
seat: insurgent
do: deal
prev: 0D4DLEqQEz9zMiUBmgxwx/fnuKtT44594BgQI9EIEBc=
cut: LaqOw2U5nuhJt/sRMf95Qp8d0NulR/X5T92H8X3OoQE=
tokens: Gn0QVmbeSP4mYKIjiCSe1zk3uEWyr33VCU5S+/rqR0UyTwkd2L97kNhiKEcTf0cQZtgsNLJO+cnlJ70y2JqiUwhPBdVEcqE8hX0uWE79Z7Sro7qPuYDmJ36gxWY0ia4tOI+TZvZzkWNcAlQso+HLod900chiYWVAY7KCZLTb0iE=
sealed: diMZcTx4/k3bm5TAh3s4EVYHPyUVeyRSqLAITI8jdiAJBCyyICdiqVDKqAZP506UzPlE4qj/7oOHmIkCvtHKQ+N9uLiNws5RiTt31g==
proofs: AAABAARo+2cmgUkuPRET88Nl5dTZjnc9UsdBZ8sl1366/eqGBuPxgPiVrz1B1hUc2utA5KsZ4/EJRp3LF+OzDIA9WBEOvjt+tm/hl1CQ4367gcH8/uAt1PmZDbMVOHRFOZerqgUHaKiDeQKRL+7QnppocW0Ll7oQVT49OBxlL5Hyl9ahBOafZIKRVSQ7bwA/+Lzj9yspJQd/b6uL4SGMJtB0NusGzz9auI2MW6R6uGKPmz56TlAs+aUTuF1gtsxIIzT+dgMBR0iXZ4/X25S0FhEUDo13V2migg7fnT1eN9bl8t/ICmX4qv/oZg5ygN9GQrsx67W2B9t811f/4KftDU35Keo=
sig: JxKv4Uh5BuZfpbyI/RPsG9EAoltjYN7BMSOCFzgsKhU2C9ihcjO7KK03HAIzh/okqwwPc89aq8V32mnl4Q9fDA==
---
entry: 14
seat: soviet
do: mix
prev: cKnuj7os2S9zfPA5pblZLZYc9nJy73sVFeT/DsHtpfM=
tokens: EF6XDieJeXs3OCAILPoDtP3OmHbb4kkaSOuZEHhj/hZsi8fQgBGgJLGCL6GzNEDXQkZcCC4fI0Ku86UzQdHLNnpWq6/E1O7pE+7uMrxfGYuh5AaiJeVWo+o5SVW/imtXcixRMs0Tor6dwyfg7/rAxC2+3qjLOipSe5CzqeXzCjs=
sealed: 2ThPUqc/c/rCp5QeOTw+CovUHahX2lxqghV9rZsnBkhcPSc1XMJugd+0Eng3LxnolDYFAdE4FKapD7iv44k2+GJzjwnkJwi8kdr7KA==
proofs: AAABAAfe7GbWtYlwCRuFs6YHXmvQ0Tb05+90s6Dt4gH1hhiFDHQC4hRl3kbseaQ0XyjxSKJPq5Xh+sOLaE9W3sTbqVQEi/6OMVWwBEY0v99CAADxwO0c2lAX9dKzuGNaSdK7QA3DXSMufDD++Nvj6/M+LRFQe54n3kiq+s72/vbr0ZgiDyl5cuwxDDYsJM+vV1I+L7J1zYBEBfe1qMGsmhUt+ecJPZYa4oOlflXz7vPCpeVUdVoHkBB9CaDl35nYhrtOugtPD6FIKou4a+QmW/YHrLyZIvhXuMyoIGSZkXR6/e5BC1nm1rfXK8vMIwp9JevsV0yZ3fd8NF0ESCM2xq6EhoY=
sig: ruaSbiGIYr7KpW3oRy3pSP8Mmn30S+PN7niHyLra6mECP6a6e7R3m9NOdyJqZWiaFhiMTCkOTxeBLLqdWoejBg==
---
entry: 15
seat: soviet
do: play t161=national-reconciliation
prev: bwQDpWWruFwptplIrQlXeDduo1D2gqf6tk2jhCBeG+c=
proofs: AAAAILTIjlSdcio1Bqt1reoq4cRBGRAYT3c5439oGa+iNCwJ
sig: yy8HvENgGRFgfDc3B+4b7R1e1rhPO+mwPgFi/BPaaXzVy3Yn+1khw9fr4AmJKK/KSwIIAOviGE4bSbaaNNXkBg==
---
entry: 16
seat: soviet
do: fly t126 t127 to chakhansur
prev: sQcRVQFQ5EuzOEenQfbr7HmoqD92sZk0xLvJIo8uPJ8=
proofs: AAAAYAHkrmg9aU3VX3DTrWEZ0iK5FT2QQwFc/7iI6R4bBpTKBtjifSMrTgPjIo1J/XeLiExOCAYhncx4RLFcJE5WDQ0AKMGszeisRfWyT37km4f8Mo81eGprcffhn8fNVUmy1Q==
sig: Q39YuZQViglGnTfbJL7PpmIh2VE81Vbuspz8VXjjjEV58+1hruvwI5NbOR1Wcxgp7sxZg7rJEWU1Tai69mHiAw==
