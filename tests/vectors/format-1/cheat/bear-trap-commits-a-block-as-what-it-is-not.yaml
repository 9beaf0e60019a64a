---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: qrCNeONpyJ5EfAhX7t+npMt5WNyJXVkPBFq1Bkh6gok=
salt: N6oSswWy/1bXlJkYpSwupVIc4gB5ZA+Y/An/ZTmDKKI=
lock: jQtgxXUyG7AwxmfDPfYJi7Oe4DTDLnA9Ar0cCv2K+gE=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: LU9TD+UliNazXS1vArJWxp9RrgTMAEGQEg8KOF23o/VU9V9R70ZShC6RDLNBqveEiVhIx9Z6cUHBp5qk/wHiAg==
---
entry: 2
seat: insurgent
key: IV8wlV44mn3oUYksDG0qMANW9tVNjGEmEmO7mIiynw8=
salt: qsY93Xr/5gXuvJrceUzTRzglq2Si8QFRxByeeifRMh4=
lock: bIUd9xUcZrsxR+KTVppGj8hmR5MbZ9O3VGKkGpb5pUw=
joins: PnYxGBLqXfihJdDeYFlJ5FAUzDF5c47FLITUmNcZcEo=
sig: B82s5r7HvU9AgFmpS0A9OhZHXw8319cAOZYeGATWubk2cIrKieHE60ZdSWl4CSAFdyOF/jex3ykNqOYGehSdBg==
---
entry: 3
seat: insurgent
do: muster
prev: msTYPxCCgCNHoEfN1Bxn5lLfOYTkgqknu5MUjhtmxJY=
tokens: wOlLZMLEuB5XPY3tMJ8a6KCMVopbZ+S+v00YqEO1cD2SOCsACKXYyWe0B+lc+XZViNJdyyGhbx+7z0n6ByNiV6IVLNIs14BB9RhYcNdtnXZjYtdO6P3GgfejZtrXkyJ7oLt0Z6bNQj6N6KnI+HMgzu12wGxht/qDpkHZH7v7RVPOqd3pZjnzj8jmQxuBoTsXzI3XTWKEImNZEnpg4USUQsQlmZbPJYa3KBcPnRIUKQCCoOeEZFN8y12TTFn+ub4gcLQDh4CTGGNyjMF/Cei5CfG5SZpHqllTnVJNUHLERV6AguXeUng2JGgFpK3jGJUGnR2x2N5HG+j4pG28nbOWVljaoZXqxx4zlaKXbOPx3h1EbX0HzrQdPMJOEJeepSdJSBaxpJGE3EA75MkG5Fe4ZoJuEyIUXLlpjhEoHsnh6zkCdMDmY0F3mG10WzFLTRbUN9sOiYbmS1tJnnW6mTNVehLuTOdS2kFvUmbB8GJd8JE47gFsT0LoD3zAQkWlP3EqeocgExA7il3Upy/lfFgZLUjC6hzOCeFHLoyGEsDV0mGytrdWLtNwMAGDGH8p/UhFFrB0Z2nlVUSfT3npMb2uEQ==
sealed: Zw0lRjCVvIiwbBWDeHT39Dl3rJ0H7GfhRrySC4Jih3M7vH6tSz7DZuD9dD9YiPXllsPixIbmu9zn+K9yAGzCovsk1xgu7fnJILQqNrt1+/B8kw9Ehp0=
proofs: AAACAATB6HaLioe1XmMqw+E0ChvooIHfgtHVc4opXZVrg7psChZsXCXocFXh3L1fKZbjf5Fyd1SBRTpLfjTmwaPNww8Ae249XViTS1XNGxf54OQ1/SXIQ86iZgID58SszeyFZgIW37vOH0sK6v6+swgp1//qSV9kjy9RABinz4cPKfyaCgrcBp7aKA5xO6/2UhRRcShmuMb0zXHVj00dBFTEDYwGB0EMT91/dimqtf5EtnucSLbBQBC3VFQe7hKFpJdO5QkXWLgqOXkwFicukQEMTxIRjZ05+cZ8mPfoPy8nEuLoAZqgrLzO/qOI8RihQq6Bxbii09u/YC+r8/XetFdgzQ8NSltnf7fUeaClsi86oMxfu/l9Wp10Uj4OjJtwNLC7NgkVLaJ6rL32MnrEzKbG6mctWPML+EMFM3JHXz389wiNC3Rkkw9DmFOVQrdlsKQ9vpT88RrTmX80IEPe+0reCS0OToZtnoTVtUpb0XmYhBieakMr2tqS4ntueeIa8/mcjwwzN+YeJP5eRDdbEmk8w5WHvJVu7Vg826spGVhGSZnyCIsnZ7BVxwNkXcrAZKu7nQQRpnbkMOztD7QDtI6zyOQC5h67id0mKoRA9e8btcqbKehs76UoRLZWzVahrTGS5A5yFfrVEeDM3B8/Lsnw4LKl1PwuOvFitQQIz7Je2tLSAAAAwA9y0+gZuGpxnLsqxF6/RAYGS5vmfXWzlH88eofJuClIDG1R1uAjCas2B3iO/2Dy3yMgV51f8GWJzMlOf9ACbRMFxauOUv4ou1AsnHmyciWfYYTLh4i9k+URVv7SoYlMAwVgiyG5WRuVk+DxM7XsXHEw65PwlACxW7KLhQAuAuRuDPiM+3PBnxEEUPUmkoy8ySbkqZcAB01GaYMPq5qwWwABcnI8LYfBsLdnPa0enzjpV4WBgeVTEootUbYEeIC4BAAAAMALxqzbzHZO0bvhOPQDyPD3jlEq9vsPQAB0tp/7bqpnNA6q67nqtsRdxMEYOnJgSRmnwRsC89L/nZDzs8IEc+CIDkqLOCExv270dQ7SV1PnOqACk5D+Vu8oiLfDXFIS+sMCpk8TAoNPgGqiJ32kQLTvM4FrDBKhgFBcUPpV9BZwwgXsiXX6caSd1TBU9xUPZJcZhKHQBBWZzE7ir6MZSMLdAzx+YH3eG6LJfSbM5ackMwO+CXdzt/EJyW9tUoHPIpk=
sig: /9pJgbKyN8utEOVQqexifBXTU6X6zPDge+JInvBpwBQ/CBGQgAWRLIxmOhKOk53gQ0LU6svwVodMH3JYStmlBw==
---
entry: 4
seat: insurgent
do: shuffle t100 t101
prev: WF14IOD0cs0+gQpIrQDJNWy+D0677sTudOZTAArdy5k=
tokens: vOiGuqbK8XagyHs+ZUCBHjwzZWLnBezrF8MnUt9VeXvoQKcglEPa/FA7CE+wgt3UokI2qvsovjdnWfTGYReHRJ5DrIovjdkgC7O+FjW8p98UY2rfvxQgj1zbqSeYbw1wahwPsVc/E58XLT+tWQr34wqHIyxb5LbEFoxd51Jq8HmyFNM9aEOo0aF0ByY7J5hqUqbnWiMa0PQfxnU43qWrWfDChY2rRGxXpnhpyQ3rVg7ne6sdwlEzwXMFnSlVfqJ2GvMUy/rlbws4ue820EdmZxMQEUBbBsQt7SRL8+VSOmemsnQvjyumT1ElDwG8tQ1rxLSMLXMjRMtUbBdrQwacGkYIhCi+MIplpzhIiJuMDemx9xqtmRxtcpoGYJvZRt9Pji+eIeDij4CbalBWorF1Io+jsOKxWrhl28D6gR2YWXoWX2rPNDQ7egf1l1DTUMbcW4eU1BJ/7UU56uy6hLhsE0ib7AYfVmLjQgqAN4y5rU5XhA1iI0k8aW2HeVHmJkw3QG8iKlrR7ffy8GJcRfehVENdJAw/YeOsmtgLPvJMXDIoSiMcdYrWWlovDrbrM1rWMaVm1iPKyFj/iuzOC/NrVg==
sealed: zZnVVGa8MvbowSWroTXlZbGCpyBGRJ6vcSpr/v+E+eU4PJfkWzAepEL7bZPSq7iz2BROLZaG/1vXTm23DkSECd8I+q05Dbi6SDJ7Ac/B4WxTbxW+pUs=
proofs: AAADgAJwMWgtnf6S/VqgrlJ7tTfe+YSQSmCRZNqKQm/vx1gjAjoXnERiDGC0RmMp2nu5/n2Fmxh7FXeQyf4xepbxNd4NSy5tHYT96W4wrKD2gE3Q9pEmwAQZkb2Dnw3n4ZxC2ApHWYClORZuPEkd/h94bDWIx1At2PXb7HdlrjayzJHtA8dYp3bx6zl6UduTlDSM6YCiREt1dcpwnkjZXp3IHK4LWfT5iUkJuGe6XDbM2DWr5OZA/2PwnregOkKVa+Nldg/GJGcWFo0oEWpGAxjmSWtjv0Alz6MVnjhuwAgeh7QiBscczXCV3k7XF/phabjMzsUe5Ct7tQYq0Lv1lpEkh1EJwFkBuO9zAYZFOEySut+q1lYz26zVtMJNOE86UwaxmgXzOVwt/K4u58gaKkYmvBkJDt5up8T1FMWs4zzXSwQTD4R3Sdd7mnT4nqS81vxizoqoXb1PDaWHTzcEBmaBkjACM3NvDLkkhq93nFE1MWU6OrMc98JKXIEa75kg4O4Z1A1QqyzgY4DJVrnZU09Q0CaFw5sS1B2ZUyev45406K3XCgmY50HMY6l4elS+SM+ZXxkxBzo2upHZzBHc1btxwvwEYs+kAPFlawKtNdX3EAbBwwEhA4z4abVvqj+bs7jcHwDM7KukOL9QhPctG4Ia03rvGnx8j5sjqhE8uO36QsbKBH0wIc5dU8YGaKGiVFQQ9nPRn7f8sIOoz/wik2VgJlcFKSd2PRUNfMf0rlNbvoXUcLkLIKoojH5Y1ww8NJcAIwMVmkahV6YH3aNXAZFiuYo8y6b2TKfjQ+/G2965la0YDe8IduFIxI4t8q9QeKDUrQsoZG+295bKTqLhEiuXkpUAi8OLOOiuNPgnGZ63a8wHqr+yNfuS+ICCy5WGMrpwkwsCgp/4L200h6W79l3uVFVPKIqGbMKqs5z7FGM/BRzICkW5m67VD3hbbXuhOK5HHlSBl9GbmvL/zLyTrOX9PfwKIy73jEyG1fZnaSlGXTKFJKVxH55JfS8yw1AWJ7kOeQ8IHkNrU3jKXOAQXOlwSYEgfUdOwvmzmE6jP3YCTJ1sAyqq9bqBh58soFCxqir/LDUy5Mt+RkAzz1t1G6ontnsM8kiIeIAjFQgLIGsHawg8J1gz7CLOhAOGIh1abSXSdQHEmg3/JlO4K43vwL5ln/qYX7LoqY+KthZBoTa74tIp
sig: PW9sAeRrCZJ78y4PTP2tSwasfLND/RMhZ3RtZgd8H6w9RCACiIEa6EKEQyfrhucp0sgg5ja/xURiw/UlwoetDg==
---
entry: 5
seat: soviet
do: deal
prev: ZpiHHCDl5MKQVEUgh2tkDXbNHGm2Cu5mSjffN1mdVPA=
cut: Lv36w/qmpNlDTPhzMlezvfmnfDHs2FP7LTawYUvfM/4=
tokens: NH96nCJeeC6P/gsTAlRsF4kEhJZKbmRoN1WPqtnZilqMTt2UGGYPjOvwyeV+gDc/8JwUxQTvFN3pQAKygzNEOcBfMZg/MIhscyVlWrNEy2gVViH4269OxS/SKS2injVvTNvpUc5aJ30hBTycoNCnt0vRHfhlQw2l2hIWkgbOkj1aXqQG5WQ9Fdrt1ByZMe6O/PAhNr8fYsCkhsTOiVjrN5qOJpKD1TssAVfLlRcBjbjXCVKqDAJnogwgBRPFFr83
sealed: V9gZWJkebtxOWtglnkGDXhbkRfDv54/+Teiqw3Ejhl7G1bnoSGHPXTHpUxm57C/flvAU2l+EUUF4GBuAwO+6CfZfod5V2WtJqFL9B1IE
proofs: AAAAgAmSnEXTJkvUr/oku/Ut3MEfWW/CrxlMXcegeHo5xkNXC/C87Dm7obhLU6WlbzO8vTSt80HIxa3+bHdx/HFoLxAJXJo6nhgcgHdYE8PcAg/QGDYndAwBjP3iJoJ3u+5qWwe37lQHJ2CjB7cjjq43UfjgJ5lFOSWGvO1LlO01MIY0AAABAA3p7iHyQufan9nSdiCpN5wURxkVYfWlaXPh43L8uqYcDaWg57NLhJr8SaVRzBEm5Hv+hlDGYKAKGBo0Q82fZCEIFmA9yIkv2N1E0BjvBqFp1a5oPimF5qLjuTg+3qW1qQX376VJFmX6CH6iGJM3j4ROd7tXHEGqJPuaEXtfdy9GBAi2/F4wpRyaA1XgTfmnp7PmU4uOrDzn78RfUJXh4DsF4VQuZH/zQwk+Xse391bjvKQjgry3Tba0HP5vGVjSuwM6659EpLACZKEbhRoE6SaKZRV+iaJ61pFOugP9oVHXDF12kufm9+3hIjhAIgOPYvUBH9Lv+tYXBDt+T4jtxxQ=
sig: Kc0EZnlTbbIX80N+E+/GCXmbBig6k4d02h9V9syI8yUgJDQLtZNHelMwNpWy/D7HNu7oNxVpEDdCFiZbD3itCA==
---
entry: 6
seat: soviet
do: muster
prev: OqTSkJ0XtYU03XQXoWJgOfyM0pT1TSHAlCsY/ywmLRQ=
tokens: 2kv99rHonhggq9dQ35AR1ELPeG24WlL7j3TkbOo15Qli0f/2YvGl/ADPmx1zZ+LFv38If5lbvs5EZGUNIkZaFGh28imrMqgGZC3KtS6HZnSt47+euDPc0ULEdgYcZRlKfBjuGBrexkfYXu0luiT4twT9el1JmRVVXVfPRX3sBTFC6Xb9wlr3DRohrBRaRfmjJ8W3kFLWQ1i3kmgCikCecYxNRdJl4M6TiMICDZTGkJCfoW4DetUeBuNtw4NUpPBoDnaHcHqXKthCsA6kErHFSdWz1hRn6aBCaIdbYlF+4EK2g1mwt4e8PcYaenEEg7RU5MgVs1x5flMYC6oCGwehLw==
sealed: 9xXFryn0ncPtNW8rcvrtkFPBBGJTY3e1W5EeTocdz7MyNxErqpOfuLQ59d/qkdoa3y8D+CAeMa2rCPKU+MimNrZAS1S+UKhWouUOKexLIpQ=
proofs: AAACAApnp/+3ojRj1jskRxeu/JzvUp70UsVsR18sUfLq88CICd54DuA5iFVU/ze3uptwf1kz4t9xWohbWXqfyHnYePIEqYWuQOu9aFkL7mGNRqX5fUuM3Yegl+RlYa369nIRZQL4J+lMwydqr1K4YhrGznVPgkV8MLD8OZyFLHIDjfRCAdQ5v05aSB6h8s/RUwLvJjbtRp5AfR0iJ9vyHkqX4P8Idx3yebqlLhlBrFMt5wN+Iu8kwXOIcQ735oyyyuwtKgtUDrnN9U4GprJxVH1r6LOs2Nyvpj0L+TUJmq2+rjNqDnqDMgGfhCTce+Pce6uTUyQJYVTB7GVdkLmK91wh3OgE8VyUVyuxlcTbYUwACaY9zLH1QUcexRllI+3sk4hNMAJZEO/w5eff8/nUOc+T8I8tJyFxE5qBsOUhr2skMVSXD0uYRHsl5Cutifycg0MrFzoiqXL3LQHXbBV5yNlam6cC5r0hCVOtlYpD8a5FOfM5/vfmZ/kKvYpAw+B2UhVjmQvkaXSq0TT/vMVgpzC7kmRokNHvhvPWtEkXfEnSgrGZCbmocLlam/HeMtXtBZolWRQRrCyjTjVpF+RWXCi3iZIA6JvDeFNmj2V++ec27YZzldhetzAV+aEVgU15ErazlQGU9UaQYxClUpc3MOqHdfB0zw9sTVhktNwgkB2ADDng
sig: auqTIaGORkW9Czi5lCHDJyHivJfULnkgbsoxkjSMkWeZ2tK/Mu2zSrVblBRFS0H3Q/9winVFaOWPIDUzUGmMBg==
---
entry: 7
seat: soviet
do: shuffle t134 t138
prev: rM/KbujECqF6oq0uUgur4mO8QnMd58NnkwwGPJJTckc=
tokens: 6ppMuMhEg6Hmnw7biCrXRjfX6g00nq34HsoQmtsFqk/eK3yQ8BESSH/gskl4fF3n8VTMR1kGEBsL7ztwrrA+dr7s7SAz6VT1dKQO69D/HPti1FSZX7dlOgmfOB5oJdgHBPpYBRpYU1kjiEX8r8NyO94VdeSOnQhsE4uuJyqrKnE8jKHS0aoZ1pVJ0FpaYVCdBM0DUbOO9hE9hoFzomJcIj5QFbYF2IxPUqpQtDEmfbJ069ReuOggDb2iiMJdIegbIOADWM22nI1WbiwCmOYzHDgW9GfolF3bGT0C5UInQVcoW46X8C4cgMqjZ+pFunKvxykzOiwzmLLCBsHsmNBSI8j4WtJvDX/4vFyo6CIm6XDClvjlKe+yi1tTnFg/5NVLCgXp0xL6n9RpaNzGx7b/2RSonpK6AclmpMz9lUTsTwngpXzpCQ5JsAo0TtzxeZjKE0rh0f3eAWWTUJLnID+aNtZ85yvSB9k9N1LPJJLiNZt9Q6IXbljUdvjShz5KZxsjcKIEPLlvVeVzud9NcL9NXZjExPY2So4m/r6pC/t8ihrerCTm682Hgs4Vn8ZjA3sNaQOm7u9Nd1OKmEO0EvaEYg==
sealed: x6w7f1+zUUYe1NDGqd7qxKk1piCdmrQy7pvFb5y04gDwqeIWUZmWEmFmKaiRwx0Ha4MmbqU7TOQb1nwlA+UDdySPIOKfRmxdHIihn8BUDZ8n5xkOfWQ=
proofs: AAADgARQEAvxyqZkr20S1jbN1Bj/Dv8m4ZD5nKav4Aqth8JlBG79nJJodjsg/vAmsGlvwkzHkCbf7cwcM5N7HYYsWmgK9c+lGDL6LNTPW3/18J6X+wP2HQY4PpZ5B8tkFWvaCQwcrOA6DCorKemU5CilUO/jFD8U4KFZpNOayFcKYl7CAyrFBvbE1KmqpHrHVjSyNa/YBf9FQ0KJjatghUpwXtYFzsSmLJW3tYHROEIGrVnFgR2F4erfk+aKmRereTu//AKW1l0f9/oMPmXVxEstRLyy1XvwAE+iWsQ6PxaFG85TD5JtENpew397lxqBJPEYMvV6UbuPxo4fP6j0Ts3arq0B1wd6MbX4PqOdnKDSBr44M1U6a8X8ko4fjkLmGp+dkgwa32hOy9YEK7c8S5RILxwoOy6tEmuQzRFnmxGzrVACCoj9s1JpD+Fs9DFpOAyHozMSFn6gZXmlaKDWndoJkzoFsv1eg7gnkxqad5LbFYq/VOKpJc780rchfRT6uUXuvQLy5Azg2cd0oDuUfKpkkQO62syTK3VjEz/qjaIc2PIQCi4a4txYQ/f2rNk4FiurDrYuOsdwmYP09VQkmeUr5B0NEB5tnQOxO4XmtU8CoTrHQcpZNApZBAmJZoKfvIVmeQs7RdjujEGpwNNS+fw4q3u7BM+H8Ro+QV5XmyymBV/bCktrDCd6Vx8tZgtlkhMlQTvrbTtVTRrjgnXm1BxIclwDBfD9Xk+p5gwwl4YUEV0a81bpHVStyZ71J4AZxEyhww5oD+7BqrjLWUf3U9kNu2WNGPrGNhErfg7Nu9RCquC0AK0PvHwH6KcFQz9MbSfyGXKUhsJyT6zih/wamzcEBQADzIrx/GwJUjgvZtxLrwF4fnlCaBgsUhBkUs84S3nIIQ21/sBmRyd7BHrUoGbaP+2gmVBW59Fox9EBQJ4yOPoFC3ezOsP5zGvo62I0NdO1h7n3egn/+huT3KoNKRRXp68HP02KilFx6qmKSNdbO0lN+pjH+nxDhCTwtEmpT+UL9wXn5VputZJybuiiRsB5iYAZXEPVrMtqEqPasdd1KxtpCgzyh7eF4m6qVcgrYvXgHIxbG9dM2CbFhIKXI0seDaIEYB0vUpvUEnB2DOCGyjzi5xlT8i/8QaOCDAC/W0USywgMlpuiO+qzsG6fcAMVaBifSBOzb3UAR/26z/ND5xxP
sig: zQx77W3ZqcGcksHuh9Y2koHFwNh3wYBBCrfQjew/hV9tjhfxkhlJOaoNIljzhGoyC2dXORpxkyPO6l5Y3iKxDA==
---
entry: 8
seat: insurgent
do: deal
prev: gsBnyEtb2nicw/h7r+mHebxvzeZaRvzJg3KUb/1Z0OU=
cut: Znbun9x9Se5I+sKrbBvjta+5QwGVMqZp7lnuZgNc7dg=
sig: yf3UKHEw4LTjnjzXBTjdPII5MuIyMYWN5y/R2EmGSeQSxEgTcQJweOid+YBRTZXynKjSb1rMVRzYGnsfPZUBAQ==
---
entry: 9
seat: insurgent
do: mulligan t122=sunni
prev: 9DYeUmu6cY6MgBiMQ5fSXJNOgtQ1Winvjj6qIYnSTv8=
proofs: AAAAIMsbnWu4QnB8JoZRxQ1ZJ2YmSEEuXId9+rPRqxSKmXsE
sig: fryGj5cdzK6vBPvyfHHEFX9GK2Xo7IN7sNyVeXyALimHHDeBgbAg4lHMXwbV6huKfiiQBMna/kFSqpTZGW6CCA==
---
entry: 10
seat: soviet
do: deal
prev: /jdA7ILxVo3uGSczR4q6e+jHh9qtnK4KO8W/2Y5+U3A=
cut: MTW0rekNT1Y+fOJyb/e1diYJqO7FIqiL5AQBUzitx4w=
sig: GzDCPjlBER/QaMXpqCJHLVv+T4jdgNNnIrcCzPjvCMFL0YCp3Lyrw0q/Ti5PNY9nYHYLIbmHqfK+vYVYKbyXDg==
---
entry: 11
seat: soviet
do: mulligan t152=draf
prev: PZQdxFDIfghIYUvX1Qr57jLr85bmXgoIKcs4HJu5XC8=
proofs: AAAAID0B+qH1Jsn4NGgpSG2lYY1WrzNvoq4rVhhxbSYOgvMG
sig: NQ66v9jPFxATQ6+YcitNiXAAdvveDSH+5QjARZQCa2m5nLG9hNaghlw1tWGj4x7tfIZQ7g50AMWmvnZuyVaxCA==
---
entry: 12
seat: soviet
do: essential discard t144=afghanization
prev: nC6b1BIu3ZQo1zMie45njtFS1JNlLxJoXCn/c7EDNaU=
proofs: AAAAINt8KO8FQZn8WR5fKxnV2NoaLYkVS6sN+aTX8XhIrwEE
sig: Eu38JA9K0x4xh6X7pmXEs5fkSQlGZHeyLnfOR9lu3itbObIh6ar/FLHxhJLG+TMPtyH4zMoTV9Zo3LAeCe6uCg==
---
entry: 13
seat: soviet
do: move t131 along kabul jalalabad
prev: ag/bj+qeq7qKlZQpcBPcFkv7JV5cyueP/wW5P5cvm8M=
sig: gcOeLKFAfgiYs779MQBVXndbfczPRPSaopjwmiT9GqC1QYdoYISpUB0ek9LbscVaPV0t1VNiic4T2yKi8JM/Dw==
---
entry: 14
seat: soviet
do: move t129 t130 along kabul jalalabad
prev: SeCup5cPprkc0elm3+JwXIQtVWg+RWd21TdWe28jK60=
sig: /YxbQkmti4Ht/Or7oD1Uz2HZQwHB+HGdIiNZIthRsYzz+3ouvV9bEros6STyw/T61Vvwt2ltcBePMB7HgG9JAQ==
---
entry: 15
seat: soviet
do: move t128 along kabul jalalabad
prev: jn28yXtsXfHZahw8p8eMcUwT5206eZ8qxdDUSvS/HUY=
sig: XFZhXHkPgb/DZOH5lBf/X3AauA28shZtECU8GWaSxvxvsA0hX+nUMuGIiZLNjlRNMX9obk9AVZ0KUZ4DN6fHBg==
---
entry: 16
seat: soviet
do: end
prev: Q3/dbaFL1aRBt0fdZ1Ua3KvJgpQC7Ijqx/V9YCxwH9I=
tokens: dpVfq7zpNs58stmf21Ngqmd5d29LrnfLu6SSCO6PJCi6c3VLPPTv2lv7FMBdnzh95jgV/72KN28eQEU8jSB+aoLuAL8C5yIhTWZh8TD7ULdRqmU95OiSX/X5DoQODrF+Ik8NzlJEuvsYUppHwgV8lNq5oIu3e3s+LVgsUXFnZHs=
sealed: PaxLS/n8HBwBUNZQGlqxxFG5ux/4SRFjDsRVjQOYgz5XrvZ47/0WT57+ooeyrJ4mNmew38Nv03Ye2asCzP2yTm/0iC2JMXLAztVZgw==
proofs: AAABAAWv4B0xkBfABopbR+HvkPEoJ1NABp7PMB/lpaX360JnCzm6iXLdhhzK3d8Lf8Pww9Umunl3HV6s03ujw8BoYOICSCSjVN4rqjrG4Qrk5qCclWITU0/Iac339LEMcEgATQorXq3U9aRYu0SmPpJTDASlQIagGjzNO+HcfFSRYYorDXTmOGL27Xmjig4nAfEHnApehBOkSX31tWg7gbJUzE0P0ihx6DCv94c5qFKiBdgX/0eqUH9hrv/Lvbcnza5rOQNblN9JsDzqkw9YX/G3CFFGlmLO1KyhSLelpar6vbLGDvtU+PC3uzK+DcMRVYzit5o2jdNMOPiCo1PYQAh5GI4=
sig: 8vdf7afIc/3YBzL2T1aA9jUfywWBgA0uhxLbNtAj8ggtR/E3lojyvQ7qBEC/fWphOMhfen86sWgvUBLsiIuyCg==
---
entry: 17
seat: soviet
do: remove t155=soviet-rumour
prev: 6AtkAreXhIS6K7b/PdQt2Jo/pM5s3DIV+YoWjRVhrAA=
proofs: AAAAILTNPms/FPtJcKaOTOUFZqLnsh7NPgJ/z3oDcGXRvWEDAAABQAVmwZ5vYs+okzYLM1xXLfaj6xuPjak2qp/Dr/+wSHr1CJ0chPtPVsbbOqMBoAWA58FZ+Fxu6rM5R+LWkiYnxpYHHYjxIScsC3b0yuVds2DZNsNzyD2aZko/sCo1jBdQAQ6Afr4SOdK6hxdJNXwEHuYpVJazk3hI/iODJQroqQNNDji7bS7SKnNCqDLQ8wn7ZSfzvwkkuSDgWO0whqsMmccMshiyosfq2a2Omj+X/HXkln9ZoBmO5tWC/i1kpPd39w4EEjnNJEZAz/U2jAnzclCshopHTxDt4jY2LvHqWaYuAPC/thFbc1pQWD9mLMDcc95Ir7Gm1VQMSVA1rsdDZQsAOSv2vNWJzlnToCMXIzPud15pB0FM9ntzIhWRlrLPrAT3zXsulErb6PfV18oUuqX2DsgY8B1shUxBAEp/uO59
sig: BcGzPfbyX6RV9dQx0p/WgMHTE+uP+UAIGhXhZ+vYm6QiXSifJ1CyH9lMj9M/Ybp03vEfkzz6eTwM/TdSPjTKCA==
---
entry: 18
seat: soviet
do: commit t156=infantry/mobilized with t151=infantry
prev: Fl/FGi2iLl4NQGUhQ4wAu75x1ahFWZCK2l5pl01fU54=
proofs: AAAAILUW11RXeM7lxo4Kpgpyxe82QAtbdcq2KtB+bcnEf+8MAAAAIHYwOg/8ZZjbsrYAVQWR+B11iGjiEazSWY4ErwLYhIQN
sig: 2cLrOlwHNLvL3TDU3ZbxYyrLoV2Yofd4mx9TaD8uc2yNMVekuzxUwlO0Egx6i7eGItjXFq/YGJarmhGCxlHTDg==
---
entry: 19
seat: insurgent
do: deal
prev: 3U2C0jk15gil/14+QgXYQAMCOOnE72NdBhoBzsbgaio=
cut: 33tAePu7ym58Hge1jXMnBMsY6VWk6lVbrFxndoYtFiQ=
tokens: bMAG2f9r47MgYkg8/wybDjBNLOT5Pt4iwjaayuSKnWF8J+utLWjnUelTio8xSPtEWiHgtYv4ka33Vx3O9gMEKRpp0uDue3CUVIsQJxpsAEmOurQILmAHrKjUY3KIT9RrqtQA/6vJKzrzmw6K/HszS6/w2U0tGJ5SKDJrxwryJjE=
sealed: bx4k6oZGIHuYy26hSk7I/6Az0tw29ssCJYK26mpIXHW7JqlbLgcIppbPqRz1nwocGGCYfDw61UaFl7zbr8QSrVFTdQT/VNEtPPlwaQ==
proofs: AAABAAUhZSz32QVXlO/VAeBSL/xh7KQBUzYy9oulwmyb1tifB3Ym0IkUVhVLMzwQVxaBjxCWwp9urjNll4AOMqDaKKoPn5kVpQiei2F/A4lOl40jryBaHa5UhLeVbu2QcD739gVYngTfpYT5GMj2KgXmJzigo7MvPFZeIhtZV++Ea1LpBOr1DY7LbdLiVX4ueoPiY3fo6S9fBL2tG74gu0iyXeMKybDeQywq+H4cJ9vpQGacEkr5YKKtyP/795B/x3iy4wP6tEbaJtFvM29JF2A3k7rufw2VtTsyLoBly/Dlj5MHDeBoA2yNKc8nP9QF0dZrH2NE5Gmkxh9/fGYL0/A3REY=
sig: DSf3S1iwizXDiht9wh2Kfm3TvIwymn6oIGLZuzry9CnKpKti1v7XDBwVEXrTRJ7ivjMDX6tMZ9BrCsV9N/EtDg==
---
entry: 20
seat: insurgent
do: remove t108=insurgent-rumour
prev: h/ERN1mj7xOE5fzfFXO7gGY1RJplPJ7FKz93UNyJ3pA=
proofs: AAAAIL351eS4eSW3CJpKGwRO2T3KcjU23L3N4VDxH7+9+nEDAAAA4AS/VMBo4kA4RtvE/bXAJ1UBqIFMjiunsDKCmAKQ5OmKDwkiCbh/pbQYrgLWEF47XEkJEX4iIu7NZ7SoQP0I/l0FyuXMtqkNPHVug3CtO9scPAVFgQEUspzuZYAFJen3SgYQF4Sd+6VphNTw3Sd/Hiuv2XHUK7kWzDRYw3F5bnVwBmHSNyQRghVM56MWJ6lGKVpsgBW2UjnpnSXlMID45FAFy/um03nZa3Ztq4FEqtRjdRcVKG+pdz13FA5HFHmwVQZGIZ+gTKLIM8WNhTMYoY10m6WBckCVeOC+SCh2bVA6
sig: d4ZMipCroGNtjiMfqe51UVf+kUt1o26ovXanEIZ+DIyJ1kctDt++rZ3BeTempHYO22QMvEh4eNEPVe7IljI5BQ==
---
entry: 21
seat: insurgent
do: commit t107=sunni/mobilized with t158=sunni
prev: 7FsOod1HIKJd5aFVv/yKfzor8oVLYs68d1GtttoCIz4=
proofs: AAAAIGDU4FHoVqFCLFWayhdUTgdyyfe4ErrduJT0A5zwDqoCAAAAIOPat/dunz7/THExPRHKaqJrde7HBwbbQVvGQibl8+EG
sig: mJAe20ldt5EwTp0ov9OhwoeBSlBd/qKEg8Wk1jvo+FiDpTWLGEFbAQlM++qatSixaF7dCI2TSIOC2d4AkF6ACA==
