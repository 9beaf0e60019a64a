---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: BsfNxWVvlcjJUh7+2fCVvk2kZ/8hRADOwo2aaXxv8bg=
salt: OH/QQ1MrX7f//fzFA60ntTeCA5664HhcRJfYg4fQVSU=
lock: 0g0vEnEkU9VpjfGDEfjqQ6L249MFVVE+wiwoRCPeJSo=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: MQvPowtLguBq6XTJLMv4DSxKOrWCrWBAHpwcw2r53JBfad0pkGiMj2AIbGzPGql/BV7W2z+c4IHnyN24LCa+Ag==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: insurgent
key: 4Lk8DlulP0jc46GoW1WGT9tR57Ixh+bNe4BnPdctRUY=
salt: h/ii0THfKFX73dTrgYjzTktt4VwotJQEYDoWYBawTRc=
lock: o1p5YS/NbFjJpKGowjZlRgvjJ+ZW9dLg1kSsbivVnt8=
joins: ++DN/LlGsrfy38exmf6Cgi6VrSVBQvIXgD6dYN0nxYw=
sig: NkyqqemAtgH0LwgvepRV3Wfbm1XM2Rwupvg6yOplxdSIci2YLt3LlHrlmAaDBqDfS7gVeDokr5R1zT6Akn0QCw==
---
entry: 3
seat: insurgent
do: muster
prev: KzDu0Yju/PbN9Uri329K3ysW6VZQu34xL2deYr7ytHE=
tokens: RrfR8aXWvYjegfzuQe9UXkJX8n5ZZTQTHE4OIE9sGEW+WOAkiUXjxUcxvAJvMZfHfYSl/1sC/TI2uc9i+s1YZaS0qd41Hfa2/FeC1dcFaluDhL+kbL01Gr2W3qCVBBdIgsR59MrN17eYPn1sqbOplBjgSRWaQxDIHKG6platShHOvJ7y8gd/52oQ5oD6EjWjGOVb/cR0tDVzlxaJfXK5ZSojCXUdUfBTj1xWphN37oAZ7px3/HBbAYtfIrxoqgkNLsGknCeh01+6VDu+TMB9JQTX0q7kabN9x2QPR7Ym2xpYX52/ejnwRrNhdRBYLjbxnv/3PcmvK0L8Vv2C3dl0NQzdeJvVHI68xeaLz5l9JxTEQ41lIBxdKM5gCikd+SBnGNnnmcnqcmbNd++MHFW2ofM3sPbCV3axmmcbS9dTY3/sozOnZ3Dsv1C1dL+J9a8kheNGUqUTypLp0aQZNqJJYUZ0J/mWZbE+zrc/5wO4RXL4OiQvv2ZSXeZZ7DKC2LJ6FO2uiVgYnTi8KvwOY6hw1ACRUyoFg4OT6sKCGc1udQr0bji5ZHhN9JTgF5tae9fvJDKNKvvFrhcm+NMUHdhcRyKHAwgtPGsJhet2gPucew2LA7nY+mM9HGzyiN1/Hz8KlOqi6dobvYTC0/q9eUils/ElyOLTY2XXKAupkjBY/WZci+KwxR5Lpj5/LbTc4RBbX0vfhkN5aAGRHU4i0j4QC1IPdnt2JyI+OjRaUlLqCKp8LGbaQawb3vQoLacvKvUC
sealed: 2BOjoBCiiZAFVrZ1czPEfvg7vFpSjS/kQbRbu5jMtE6sonOChAJGkgVBH4ChNLHq0dEANFONowFRvND5AvDBZIocYItx6SmDgeo2O8G7mUyWx8IOK8zkzHjB
proofs: AAAEAAakl3mQkr88SgS1IiYve4Fvfij5UgI75WvzHGBhgkNjD4syeIqoM8bb4kmxf9yYuiKvyBG8nrksWyFALjjjFWIKL9QdLs8zSAcQVD9PXPWq/irN7DNXciPWCtvqFWfr+A17I6dGaXnaJNYBhPiUu4jf0I83AZnXeAiWUQeNgPZTDr+4R50pRZ7NVnwsotQxwO319j4wn2KlH5Y36M1ZVKkFFcFyPEcKVphO3HnrbBHWUDxUsbvgcdjJQcP0EPZf6wbEjgdP2Lx1EncIChCmTHQHeakGUFCBHRP3W1PH4ZNVCLl5WzvYHfOPmS9MjwsTV+lTsaAphwGhp/g8Dki9tiQFrQlqSQcT5u3mwqpKXBVIi8itxzzf/bE1PFAAej09fQraAtTEpo3O0qAkQ2jEdukF8tPdzW8xnyBit3Kck9bCAuSB+nZvBnPoINzToGsCBsIpwtoKKZC1z4cEBOiRZ7EBGO4hKass4k9HkoPmUkO0UCLfKxqC8U8pYGlF+VTEAQTUbb4L8WHOH9h6GNKyAwZriwUkwsjeQy3AddR7zXH8CHFXjbguFQK6jrGPsiTi90Ta15PKnRQi2YVck+T933MI3ycztf3HyhwkuHlORAdTtx01ZzXe3aXg2T2ta3sD2g9cvOSkoTXhJmTFbW8NriT6eaaolNEBlImSaJt2GvbfDogu8OCVeC6LICdER4I1bHBro0mDgZaSC0IAkorj2XYLMjRxyWp0nLjzT9zGbFGmWtX+4fHO8t8rcBvwb1ZmTwACqQdo+8097ylsc+HDBFM0ig7BzWocIR/kA89gSk63DLPh3vxlfqbj4o5FaEPHnfjJ0mdaQrj6Tev+H1tRFaEP3H1f931cwJf22ZB4uIt4dbeZVSE9cNTQ5ak0kXcEXgwxa/5izqIFZRQiiSVeDGQM1UGOjluXUKr+ny1rzVxZAtSVHPiKBQFf+1HNXZEXkapycew17ss8I0x15elfH4gP5q5vpixDU4lbR5eVnmT+okQbPpqxA37e3LUOS932Yg3fuGHeAAdt4z+HvjPa2r2s7UH4BIYkuFHiKpa4NLjDBHgtKV7oh+SLwZgF0yIH313AL6BkX5RYpOCTjZU0EoEFA6E7BoSw+VRg3/P5NTsP7KbmEccT/k4BfGsRgPnN6QryI3LXZfs2KW6tGad/qLnXOO0FrcsyQ79LNcgnI9OUCRiAwaCJPVjgaTPFQQ+oapyMA5VFBVwo1IlE0qQsaREE+E9H9uPsWLzlJWWfgoN3pNOe4PgcXMEaGdw9iPkaSAwNoi7Iy+rVrI+AN/vSD3w5oO7jjkvOWJZ9BPtQK8KdBWXQLdeTobpOkuO8ydvMO5fIuaE/Ufh7xCFalyNPFHcAAACADhM7nlDwsoh4SREA7mfqqHkhMg2BukjtFBoyhgpLnMoHPKBQz/b/hsli8/fifoZQ1ivGAKcV56mPlbAslIGG9wTdLWBswpt55FpWgLK2CMnz92c8E2yevYjgG7VBzu89AYQz4MvQqunA7jRkJWeKaeae9/x+qandmpVKewvxmAs=
sig: R0fv46T0YKdfb0tQlkprHARb0SI87v/OC/GnYdIIqNYtlst2+R7X3lWoFpNruLv9ieMvEvXK7YcIkdE0b5yaAQ==
---
entry: 4
seat: insurgent
do: shuffle t179
prev: 1ee7TFLBWck0/u/S5qDCbnd8gpFVDrOtXwafVNpPxNk=
tokens: QpVyTEgLXllJNOO4zB9DYDlwPAqxUl36SpirJeLtfQdOH/k2UmAOEL8DwXrOn0x1kOzje5YCYw1xyl+f5YoHRMaCjVv1d68lk/kfTElUC+goC8ivBdtfllx31mGWCSlcztnxAMuOmOgBMeYoK93EBwCnfLKbpzhsYAELMZhnqQLWLmg8O4+/cpx+GxntWbesU2E9Z0LbEpqnTdcRJ9dtOI6kz4F9bk08/BWifVmhuLQyM95x6/L0VydL3KJ38V0aHqDZo+XMI6oGCQKTtTa5uBg3YKtSEqOwV1SQovVxowk6fmPM9kFy1kjsOehxEl3i6Xl2kcFmVBL1+TUhhh+QcFxRDL0vxdU85QhMjnhJWDRG80Yg29qEcIcm82aUAtgX+K29ugQOKBOrSjFE7yAkuBu4k759lrbXvuO1iCB2QktQLMAoC4kzmevstoDkptcw4I+zv8X1tOL1Jh0A8GnBYoblIg0UWXGuVghsPFrUpqdnSERfE4U3cj9Z9qT9DQNqCorHW/AoIs9UvhvTnNloDXIEp6olpBEiiZ9E2Pk4VXT6u9PPsrAc9jqPevEPjpHxH+7p7OdZKKJvSGlPo8BsFYJJ5CARZ34utxeGJ4zCwJcWjg4B29uizrvscl1F271pYBkxu3/FUV/fSy+hibT3t4m9VSjV5dBs0kZT8nduCFoc5DlgXvoGmPgF+zSQILdIjaI6a+T4+C/gy/K7f5xAYhy5Hg2+LkcYZKlsDzpTCk1utRh1MGiE/KYbD/2JjDhViOuzJ9mozGnHdIc6ypFWLgyDWyx0PHqsZGreITNnmXnE9WFYJa6BdzUdg+F5gwb7BrS6oxFTvzYgXLFdW3+9IdxY9QtzRDcwcyFzRjfO6ytAFY2WyJnE3mF6sEOzi5RHuBPF1cOjGqDrRHHqhgha3PhBPrrILzWLctei1lMdxXhW88wDDDtq9YM+osE4jP1wAQbv3n7WUR5loEkG2hbzG4jkaO6UbXwZR1ZgnCCgT2tKxLXpxskftpxO9dHcrBcKCpYURSO3FBYfMclKj10r40gt1sHwYldlh63a/WJIBDg+NcHOkMzpSd3v3Prku3S0v8Ddtyvrk8LZcXr57PJgbERHjX1iENh0JC/l2l0W3ZSXUt302wwWRI7M8FoERdgdNHN99tDyrPItq8aA92mW2EJS97wiZCXOEtbo77j04G7epcZzn9UUTVUQNmTmbB2U1KOwoePSsyTGiXZTcxsML0ZMlc/nEjzmrLfQeWFbvUs0euH5nwITHu5CcWpz1J9ugF/UWGI1LQsUPcydLZc8B7MIX7O0DFJG9HFsEhi7VzTmdP5rKc3M2XXJpuWXoD53F6SzlIYQQXtuqK5cG+1xKCSI0k8OO94+ryvAEvgoIyPELn5u94y00qh1YN2Y1N5E9As4vKPvr0tKQVCDL6m3/FSg9vKwJF9T9jDp+UUJYzSc1u8v+kZZain70M9gEnhAtUY7lKO5WipDF3aLAKDaUQbfs0ej+xOBtjgF7aeOYe734den0TDzUiEg5NMbzOkUWkkckaaIMkNUgYQveec7YBu60bO4+E0zYB1BqLg9Rnv8ji96SmJbI5DOKnrdpnHYrr0vMnlq/0d2RROfJUSoNVbBUL+jIuS+PrXFHcUHORyeUBNwyyu0RvkCcWC9JMcMiPyidRxeXLwnHnrgzTQCaLN+RNJB5GzDgls0erS4ZXp66fPvblQoBQTw6+DZAmPUgSFppuRZMk2A70tv08V8TCZoiVdjN1K+CHb7sRBJxV9HtuDK5Hq+Qd+TgrqejP91YiT1aTlA09vYYKgZqoU/IdB02DL6j0p3o7+o2z9G7TI=
sealed: 6+uIHmk7EVaB7yasug/dKqfpJa4Daqg1rzAc4yOPtIcDoAl61V/QrgbHqKSf9ya6B/F095KE6TdZZEnQFD22sSBvXPARWodpXGAS5Lk5uET13lGeUDu5XxTpoXmOwM0E3dVhknUveTVy16HqSB43rgTBOg==
proofs: AAAKwAvh5UpfyxDpmbuEW/SCsJHZ2vnBlW/q8AK5VqshelD3DI+HsV1lTM99NkmmAiBZdLIeFxBCK2LA+/38ZuOctnoI47sAu9b2G+IeSPP8ILbih4PgRYzboCfh6ZfUlYhQ7gBR/CrZ0wuDi3qMTu1Ec6qP0ulYP/zPjovNdn4TRuIoDumo4fhsnck9wiEkVdCWNsloQH7juPqGqH0Sk5JHbsAOrxJmd3tspR/eg8X79lGRvvDVsnw6B8BENIXFxVXSNgFZ7BTdQ1TvmRE9C5FVG1XYYjNhLF9fOHK9dOqEkgvpDN0Q2LMB1j4elKafRqbOYNOUqa9ByGNWE0+35Kb2W60M0QQgLtUOdA4d4aPZ/ChVU8HZnti/w15CAbdT9WhSvQVczJ+I5ng3Z9tfyfD7y7uOLz29FVTXg8P9nUQUg31ZCTIQxEZ+LwW0gAx6ewAI60KU99Vr9zVBNSzTlP5DQsoLqKaM6McC7ycXmYDSDDRBVtIZYzoVsV0u7DcdLbfiMAet4ladS9HWCMTWzq0uvT9gi4wRw1s6gVRXKG2vgdl6Ak92+dHKoIxnn/yF0gOiq5x4PyNn3nvXpryal+pdz5EKv25E0hvIENn/QqteI9SrH8veoLKuwTSe+qMNGxr52gcJ5vw4dHzLszh7bxWBlh1/5oMXa4xg5zWuyolJRcd2B7STtqrmJDjHMYf0qwQ1tB7ZIFsPkXxHGKTFnSRSjqsL7jGm0OlHUItXGnfJl/PxeiAQm4KrcNlQTFB2+rex5garntKJ5EoqsFfFKkt32iEbPqLpsSenWpyfhUlChzWcBTT4gwIoRovyPFjkaJWBpgFeZlFv9S6LzNsr5CNNMwUAGPWyzlrPOt+RidKN0emJKGwAUqK8O3lYhIeolHRRqQPg0v7L8nqVzYdJ39TSSJM2TkcnI9NqXz/DK8V6b3wHAZVjT0ptOKm8AuOCEv5fQxujYT9zc/8XIF3R32+4zZMCc3Ih0/coZTJbZdyWsjOa267kedBZyRR/UOCPg3Hm6w7hr4spKSW4RE0yGEpXKtloZcI+eY2oi7wvBafwPiI/CLLZEUr86liRhh8A3vkqmX2N+PQYlrc6so/KRcEZXy4EHSHWdPIRisV+AceXeHAt1M75bzxFV/uVX21pUYO/gAyWtxN5zDzAkPklcvE2QZCb/ekMTv1fNLdccrnkg4ZKCVZUBWJF2Igc7aPW+IudC9ZCmajdBwsbp0qQBm/EGi8OWuyHnyYxvbSikuxvgY1mtUWHTmf97OTwgK9l7VEY1goiVT/DggsceKmGeLk3EW8OnBchtITGjbxV+52B4cnaA6aUtMCpRM+zDCoSV7/lsP+AWAtBPzNy7yO8b8flpKcNbAs83ZIDKPpg+p3TeG+m5SNpgZEHOT2wWpHlLJqd3wcojmQ8KtV7MTw69fs0cx4SwLH6BEX+hZ5qo2YCDehOBc7UgtmnGeETgJxfCURRDJ0Y2ZjjSRgKZZPeOHzbl2APY53BWSuVouWqtXg2G6BllyKDhiClxbvdDOlJSrGEaQbwHk8JNVe9WrDqElW6n88mRk6rUF7/4nULKFa4G9lTApsO6Iyu8UXhZ7KpUPG09zm/0oI/+SpOuI0DA9SAKlUEqsBgoDfEbk3LevkbUsbGnhdgFPygE6/vXwmfJilllgE8gPik7SqVsCE/0ZPNmprg6SgwIHTP6zOgG9m+PLqmCxQuCZa/3ztrx6s+oAWrJMfU+eYorqw9IjdlS3YlWt0JdQmzMGLLbYwU4ChlGK1Rd9U/Re8wmFr8G11j4dc/YADJfJwHxHUQuAButNHsVlUP+yqm3WgXC3pd49ltkPR4AUutMgBAtgWA+XreEkIF1u3P6zEfW63MOtn3WpB1828KIGB5+Vl5AnptTj/jbaQ/UjRJndlPV7de6vTmdHWfAQWPIPsc5p3X6kO//ncuUAc7azXJZw6Rg/zMunAyU/z4DBD2Jqyt1J9GaQJhGpnVeZZEDYPZH0LH4UI9W/WMgeoBu9+KXgnfbZzqHy0digJPhvneySKIxBwS+XOqZw962wvwXRMfs0ED+HrebK7W6ny9gwaEzv4kbdQxd0bywmsOCOw9FVl2EVZ96GxXUmihIfZ7jOtsn7yL/N0/IIPXnYwHkGPwEXsj5mt6uHl1Y9ULQ9Ind7+D3RdTKjYtofsXug2bvvArtmGju5dHF6+k7P7x8u2UQ9QKeepk2fLjll+ZD59szWPdmWxpRwYk1fSxeszPocMw5Tzr2kA1lK/iQ7cLvD7dpszn02Cn4Clvap2q/SiFs/ph1Ppwe7e+s7HiqQjPgTx93TqpLoOd+OzFWHuSe0E9u4vDqAt91l9Qm/y9B2pwgnfQkpopgc4z7BVhe0jLmIEK4xQE/tMkILcKfhoPmllO0bKEYd8WteZI+5UC4nQ6If+Dtvzb2gbbL8qROQ3P2P6T1Tiu/cSvhde3tyOvbL4sU7z9N+OjBzVolJf+Czffik4oYAlBUGj+SKr6oUZmBNnG+VMlfq+MI8g+XvMNrzlJ3WeVxD6iWd5PZih/AAT2T2q9KFRRCUKGQRO1yQ8tUfxjxo/3R1LZndceZrLFpN232YlI1gM6FFKPcKCtDYvwDSUaJhAjcyIsGMzD5wW0d8MBqddeL9VKJISLJiYIKED2zjxR+Kvb9Lp3RZRfuM6aNkdykdgWqdG3fTDMLwNHR6cE/6z4z975d3O0umXZNFebroC7Xc6NozwkPdY0A8MT0U5gZdm89gwzTSSowduoKNWgXKL5Qg7rAOP7rxcBJ4CT87CNGpMBExHF7UAZZZ0U5ABD5SFzwUQwVdITxwMrJlbamQAvNa0KSxWoCsur9fsds0njpXcR6gNLveAyCoZ6zCax4T/a34TOzMui5QUff7YYuuWmhNApB2+fIQwJIlfpRIRzTF8qWe934j/YEBO4HWj18axlp3UBbGTkog0gOla0hcARt6XYQDJa4SUvrF1MbbXfTh2ND1lHjwA+Dbn8tZTLBX1l3leriFTfh3y1rUBwEwxhzbmGqc1uSpoCBVc/BjtTBViWaxGZ5u9dEEJ/tCugAOUf48hMtJRnwA3ftRs0lQxiB10CJWpkzwFKGi+L2pX7+d88e+OfRRJ6BNoTlUVLRlx0obuGlbPGAPIXbOYQxEpCO6u/9psuk84HG2ZAgEDOGtYaB6yF8chJnSE6u8GHDowKiFPvnHXhFAEGSYx9xHM6aJV1DgzkyqhDH3OZkQk4NFJspTWgVfBuCaRfZ0j+L4rEVwdizMsYntDfTBnlV/FEQwKOuUckDpkE7/K5Qvt0Wvqt0p/OM4xBGc5VoQ+7ecNH1j/Ol72lRAzwX3QfNYDydDAl4xSN4JlWpXe5gOsN1WKNb8OqjqBpDsrGp3bWFQ0u6J/qwXB+D74klMRlEMbXGGmSRidDADEGXORDmTeoy+mx2UgCewcvFzki8ITM1mr5hRa6TBNo8QVpIp9qaIyQO2VZjzksoLL/uU6I/4nAsbQpmD6FrGQpA/7SYMQ+hHBtvnp7TWoV+fY2uOixy1ZcNPPlAknHVLwPvx6thIYr79Xg4Aw32HxP2x/pddQAoygcxy9oR5chZw1xbPPofqTvayMLvdzH4VOyYCbN7ZBjgXw6INrU7uwuBPbF843DnZAlXsRTbvkFWM4cSY1rtcLGc3SFgKU6mNw=
sig: Dcn3yJvmY/qgT3oS2fFqS3N/kEjkDrI4mi5zrjms+lMhIYR8DhHNmA7XYKpZcA6SjG2o4XHqcVya+2wTJy6DAA==
---
entry: 5
seat: insurgent
do: deploy t180 in gardez t181 in tarinkot
date: "1970-01-01T00:00:00Z"
prev: Str2MXsmRd/sRcdt/tO7tfUTAsAVxXS8fwJt8dmlMp0=
sig: TNTrIrGr3MgFmDi//OJrZK2bnRuxrMV/qmPVzTgRj24JCpiKUpWYd47+lO8r2AD99uwTd8Blz+ondax8MFo8DA==
---
entry: 6
seat: soviet
do: deal
prev: d93B9zVyS0z8SRk3kSKLJ6UflefYj9dwZDaYTR0mKdE=
cut: Wpcghrq8N2WIO1FJaBTQSV9FUCwIxeOti/AgS76fs/M=
sig: Xv9n7jLU8WlVJ57FEgGVHhpdeiYt98Ozrf6kUDUp79T71i08IBtTigPNIuLX5Vq2MPZaMD23qaSGKQ2BuxzhDQ==
---
entry: 7
seat: soviet
do: muster
prev: x+X9IYjt8Pxi8cOHynhZ8hKTlRULrRf6kh9zx0Gagyc=
tokens: Nv5EU50ppCzR3OEj88S5nJMu7UmhpmBgdN9VkeTEwSaaFmp9D95v+L5PVlK1INvkdLag2ZMpW0DcruupPhjbSFYsx2bLHZQ2y0IUwhtsMAms1P4MAiCkbu2olC0fVrkhbPUWQiPi7/ieTBBc1dtdXl3pAmYdbUirQpVbG5kObT3MHRzz76omyv2nguqsa1bNRVu3LDuvG/ytE06xaMFkeCaA4uyM6XQsG38mlOqsRd++Ep9EM05WnusuWrNqi2ACnl6bGaExfQXlYEPFWcslGtEfDYjzvJ0P/cMVekD//DL6SKex7q8WvY9kXXi1y8BWOE1wP/3vg1Ot32tb3FDxVvCmI98nv3HHEBH64JKHtHHRYrLmKAvlhNTN1WrwuWwO5PgZ8fRdMYAi7tsIrnNlEWdVFLaXWJ496NBsEcgJBHL8AaKTLoYe0nWfBER7NTvXNl80xpncboDS27pcOMjsaiZ3gjhNRLFiwmjMILjHp6/xkMl9I7SdWR/HtNGZLSoSKrFBz0NrzA6X62vUtWybich64EtXDIuI74pr57Qbuy32rqIkZya4xzb9XVWhlii9q6eE5Ngd5e+JSkM4dFX0TEbYmPxlCtC9ODjWilmVhTuytAi1iudIazp44xAvyONwKDyc8YqM1yVqloQQnVolUMepf/KTY1gT2zmGZqRMoRZUxoUd3QCuQbc0nJpUaj7oS6bUucHPSDq0kXH39RV6VaqsLHPaSIlmqQHwNnDsSCoA1nKQdZCdYPXmTVy/MDZehtRRW7dQQcyqIGgSP36rpk1IZyLKAtqfEsBX0tM0sCGGQgGrk2MYha8CPErYAZEKg0horfqkTeddCqpQ0qnZObK0M9m4jubpy7z1tO68N568yaC3qtAT/ZmFXc4fybc/AL45FX6Qs+6lirwGssXRm24FbCKJnfJmjbFnY4PBRCz23iagQ1ea33oMWQKV6NEffJNbepM+Jzf3ZDQf7fOdLsh6PRaSl0l4iGBuCBJf+B0X3vvL0rIlIXDzLQZ37Adk4LBKYxXnM1pUActWm216bkiyABL1HniO1lnWbFNorAUEtwK5Rs9hiqxC6/rMwDcUG4WH5TNi4lDdDJ3yO0eJTnyKF87JovSgY1uF8Et918inlUcPwL3o4/QaAB7VI+ZGjiJAYcF0/mdCy/45lWx0Yx6J20ew6Hwc4zzeNK9Z4z4=
sealed: u1/jT2lbHHndPUeuMWJJ007Ca38EJBlCiO7qA2UX1He3hBFy8Wmbi8KcKuMiPiPAYL66dWjMX7NRfOPjXKBcAOCpK6ibazH+p4yhNkhAoUJa7eb07ydAM6bmH2w5yOxIeFJkqw==
proofs: AAAEAA4D25bZLrmRv63HGK3aVkvHqHyU2SkdGiPj28gPYd3EB/TQ+/DglKrVh6zIl+m8UAnGXbgUr6KrGRrLL2kkTJwE5nBowFmrHe3bsZTd5tjEcHrBP2cfBSEDxDm/pqcw3wZrdhO4F1IQeQdB3Mr0WzNqw46rXGZDyaOEJsuhtDx+CKVpFe5gblsmt2UM8Bdoc/Zndmp9I32z9rIJf8oAPOADIOjtCs/y0mZZCam46V/h+JqVK9EB37dFkmfoLQUL0wJXppxwFVtWgKCyHbkTiWFNiHCyWtQvMQrRmn+JyT9aClGFaiPc7sB0N/evRi5cObhDZh7GZG51ntmZ5GCAz+wHKXPEzQ7QmUyh3GOo2C7nADPQD1iIka0MoBCn13tj7QHOfsF6JabZTITaWNWCNmrvmVCTX3N0tLDc6rqNzfvIB0hz1UEJzBv9pPxIr3TbJUeYAFDiv4NYmGOjWpCdYYUKT8VRYjW6xgkQFPqNy2MELfgObUw2P8tkRiDs0DKvKgzDpZonhC9Y6O9dR+tOC3Y7w6ADoq8vJYgLTIxcKbxODiWT4dBKQgf4W+vXsT8iPvkyBnuGN27wKIeJtXxbHpYEp6IcyxrEDxMfCOj8u8U2sVIA15fvfu5MuH8Zrj9EZAm5Fdr+J5ylWABviNBRNtFWZNdBdBXJYBPa9m/qqLvFDlztj97EQERXKEqcc1XLH0Q2ICscT4gxDSzncFaFtmwIcrkCTLk9bQKaljSLfuFW70u0szVBMt9b6BY6jhX+lgSAOXi37fjvdiqJ6DG/9TwVDTH0F2GF3mQSDbNGnk7VB3g8xIVaBzyHqVZSNLDWrhlbkcOzPtlwAKohnqGy9LgO289tb/5Sad2pn8YmDxY1CZ11tVSIayc2XxCLFu6uogzD/KuUR4+mybvP97cComR5thGcdvf6oJD2nDeEekjsCr1FtCmdSA2oGABTCMmLFdOk7B7V1yDJ5hrPZdPPSKoHrAAGbX8+khpsqtJxmTwtze/2AYaAM9/+Rt0VP3GB0A6SuLCsKvxVrQVH5Va/3tQMvWx+lH/wQfzjYIJpYpKDA9rLjDyyabQFbhGakWgLrqwFQoVtWsDd/7T3P+cBvaYH9Ja+wBwv5afRdcvubQcXkot6GXfwoQnlKOQMprPIgQTx2kY8PHdJiv7eZttl1qA3HuR5yvcfIBqHHT9i9syHAMAoCFpdsXn982Vxyt/DbYFKJ+XyxXe9qBRzME5EH60ORSFyPjLU01nimNKfFdMNT5j31aEwKESc+n+fRKXrfQxFDNdfJNR+OQ79bLn3UxHf5h9XjAvxeGmMHYSWLAzhDnl/SLbvoibYDHHGA8zv9CUBjxi5+eeuDR5EPxdeMTYAAAMABJIf/W0Sgfmh3vjGSPiKuDvXMIyUDgKPtKtE8ZnSTewP2iFL4r04AYdbmDAemSm6tOUJMJQjdvg6WEzgQZPCvgvwU+NCoVfVJBbwNipeQDbTUG7C3fgHbL2+VGn2VUQcAyZJmXg5UMswEqoEGXMFU+/LJGfuTslqfOLBzOLZGUwIQTNNZQn5mxmLpLhYDbt4a7HIUSGRAXnQJiHvFmZqsAnz2OZcPAdd6wqHdp+1goOnSuGMJQGxRKxcyN2sU6bRB+21E13Q8xHcVT6jYnBKDPo0CAnVZG3nrNnLH2T6HxMCdG2PiozN5J+ucCMb71zxR+SFhzrpzkfnGLA1TUPQPA7YKwlVyM8JKKNQxVy7GNa2z4pGDjlC0jpDpCmyxLOtAhP1OfjeqWb3Rqs5qqKQ6CX1zkuyBl5Ho5ZIW7SVTyQFWttWdLJIatZxjtVa1/RiTqeZDJCuv/yeqy0bKpez2wZFVhiAqEbSSlvB1ktx2pZeuO1MsD/1cJj/ESGOf+ZPAdEgzpaLDyf4WjCmSmbwiBOw5o5RvDaeemm0YJmmx8UNiCZVWIsPPlOou8acnh4dbEO9pJL6JpPfH8Ufrpr6pwo7tASrWCF/xWqO58lwKwckymzYyWmZG1kAWZLRR3X2CKhnlBI7Q2+H9PAH0yEfwvDpTPf/BlERyMfVFdQhQzwMOFauZb1b/cNgU6UA/YyhChacT5swQKvOBebKMWAQgQU1WolLzq4ti5LzA623s6TxCK7QG6L5R3MZ9BcgCpH/DkrmNQUZlOrTEh6qa0uPCmapOsgNgkgMeWF9CvDSAbAD1QOp/9y2XbLsq7Gtkcje+IpFWaXONDy/B3oMzsGxHQymEP+bJ6L7TOI1pCW0BhzqX1qTaBzWOZ+WTp44yMTzDt8B9KxD20DsS8rWPIocuL/ynFbqPmKKmv4c6bbITAMDmrM8scOTOU3F47RrJTYv7eGNchkHe8S01pSHaRBzzAttUq8m1R7Zb9H7R2Zetm4qwzads8PexlcQpybmxrx2
sig: mkYI5ZGGxI3gWIK9D30qbCgVa4v2ZkPYstFNeyCWmq108YUp+6bHkUn5LpIenCm10mJjCModTWHT0XzgZmgTBg==
---
entry: 8
seat: soviet
do: shuffle t236
date: "1970-01-01T00:00:00Z"
prev: /DUbXopPNBooONuxlZt0w5fgpjs2jcyJ2JPLbFQjCmA=
tokens: Ul/VOoCDn10YrYU47SJ/bgP6NU9KIv+pk26vwXrtVXKiO7CnqPjlY711ZsSyLDY4qH4xtMaV9IfupqifCVIqfKThBh6d4gN4FnP6YYnTeOvH78YrLrRitgJ8M7zuaNts2KDjWHcLfwzWNHzmzRmt2fVbtU8/WVdR4+77tznRk2a+u52QeyItLeZX/PxbhrJArCVtI+2CmoQX/98k0S7yJj4zNdLshXgCGgi0g2HEFr4UNs9EPHmd9lrZtEAYc3cfoM61WEoYsffg/dx+7TSpLO7+odOMu6Rs5D6PPUxqaiGA/X1b3QAcW/UxxNcWzYBbpApMihK8M79cO6Y+29+2DchnIsx/1LzLTb69P+eJOOimZBP56diXK1LMmRxo3xxbentFKGKxdw/WM72ftPOj0G39O3lbneIv6ttp/v2Rrkc0I1chIXN7VBRDLo63S2lJs7xWp8sHpKV9/JuI1ylqajKGxCE+MZHsKm/hKhJGl+hbsykTSLMExpUtazK2Ky4a8IMua5RodXj1kVDQMNJRHu2dvLyGXlXgE1eZtVG6yT/i2XJeenpV2KjYINDKgUXxO44JOvsXZp6huf/Sl3YbeLTvC6Xxj650LuD3EufqnxGaSay4aT0ocF8jIOdXm+Fplt7WZRR3jgcYDFx5ExjZ6nd6D/x1ZysadANXY54uQk+qi60N0viKomj0n4zlaUkjm4FLOEiMSMY6toOnEP4FAOahsx466xjLbeS+u2KpyCTxSufh9/Gi3+GehxEqGHZbPOkEniPb83pCZFov6CtmuM92HAkFXUgOTk9/nAjxjz0Ay8q9b+tueY6q9XO3HXfNjpinm7Z5qKbAatzCgpC/IhJo+2SBSbFRIqxoPamlzg2XWoTpN9RCDaSMmkEi4flGADbViN9avoJgD89jeaT43znrl3aHZWjQk6DPb1oW9kXmlXrTyeEL9/0rx7UmLexCIswkktiUk2c5bWpLAxGaVGLEGtG6uW1qtjybyccbLG/koRjwRpgE/X6xhchKQAg2AASj2ghnLLeiDA6nXWyRmdR2SLNNANrAZuiVeFLSvAoI7Uxt32iqDe3ZS022f7RstEnqxQvQHc6JhMV/3kIiTOigl1qHB4/R5w/UW+Xw7ZUdF07WkKM1IPDIGVAg5wYWYHLoSIFOJMpyK0BabcJZOm62SPj9U5py/exsZvPo/SospKg8HtSgliw8sW5bDytEXBAA0ephY61RCjMMlAAgR8pAHUt1LyX1SYsLgWLU6+43a84zroHm2djhBTmlANFwKtLPfrF1f7ihxZbefZpsUJjC2KheN9aLOL4wwOrVGwc=
sealed: le9ZNwyvG3KPP9j/CxxApkaBrauA0Z5LrYF+F0B+TNaTLPYN8b+iilyd3Ibw0tu8TJpQCJlRWTU1oWuqwCGDlQhRnv991grUwFeLdC5EM5YCyAUqWRBuyFM7kWOiE0Moan9/NrrkjQ==
proofs: AAAHwAp3PAzbXs1Zwh/Sb7+0f9gsxmTGrlZKg53+duCqj578CT3TcLWyTADLQl2PlvxRCQcv9ox4HISMu6pOZVLMXaEHeJNmiKu6WaT2TKIya2iorj/HirnwjNuu4ABJE+2TiQwAFHziQ+VWEOrj/GU7y4/ttR22N4NwJE82UIDAzLnkAhvnmeMOM2/cqW6nr/wTn4ByxRnrqiBVqNmM5xYwd64CrDV/hFXXrnJrdriySxQyeC0anTH6PWV5IivTBEL12AWaQ3Go9vZuEKcImux74qXRvncgh+U7QWhiktXyOVmrDFa22Tf6w8ubvpwD2XMiZakqyst8kFwVWc7XDFgu/HMBREnXXkyxFtqQTreebE2KzRooKFYWsGD1WhGQtQ52iwn/kPrMw6iVF4j+n55svY4c11E+nRDPXk6VPCGHcFixCB5fHHAqlERxNUl9zYDhQus9M/+qnORE6oWKJycTgzAH8WQXySZFT3AwLuKJskpEXeSy9gopo5HIv4kE2VYkRAVT0EK3LYAjGTSYPFCgc260Jv3Sjm3/HdyMEG7NDySFA9saw9/omfeETwCjRxjXE5pirE8SbuAXCCc6I7jiSn4Aefn/oRV07ZGvYiT2c0BR0ejEdvx219LT6EChC9WtBgOw+PPzyL7cH4ir7ONE+//rXTPVUNyY0WAsoy48IhKzDNy9JyoL0UZMa37AIQLv9ox/Kq9wxu32LAqUIIPetqMGWjNfBuhPsqUCroISboOJomka+/ozHnKUtY9xP30TogzIzqc8rlxMzivZIDNuP18zJDZoJYjQ5RqzcKEvFYi3A7Ui0b50Q6wg/XePxBpnQ6HLJesw1cB8qpUpn77+IsgGbH5z5l0rD+qe/qQey3yLQ6LqCNG8Oh200rg2qifyjwyfneH1owR7TI2FznI+swN8Om8PbUvIHq/BuhEm1+9VDBlVONAKZETYUG/7J1Y0Hx2ywSwZjm1/OcrXveJFlZMNU12SJql9SQ+5jbWThhrGfP+pD6s2KLSZ/qKAvEqfnAv6CzUHfUCJgNVJZTAj8crqOfyBrGYL30olIS5Fjt8+DCPVbxd9OCxWgZiraWcBRDU11molYiUeteQT+D9mJT0KfEE5k85PwQnlyiJrKxwgIprGYaWjO1JGndyulUMetwXg5/6wDvUlxP72Svv+UBkYNaYk/os/zOTzRhUXFPK1BxScq2KJvmdF6CMIvndbFNrWX6/o9IZdBalDBBv2RK4NUWcw3jWokq+mBCsxHuBPYTKGyuSl9LeT5b+3FpC9RQAC0WOtAeahwOFjrOULxvKfc73ox18tzeFs9KTgNdbGCXNjJDoM321vfBC6MvNC7FdQOHN9FzC3Qiv4hUT09i8PJeTrdxCuwt01iG12df5sl1WZcalw3aJ30IhX+lRdfwGrKRxHWcyoUV2KVORKBhJSaPWcKavAzGfpH82VfkXqAm5R8fsnzWcJ1p1FHXgsHqZCBspzlvGKmBRGPNFv658GkNTT/JQK/McfSNuOy+NnLtUqLqU9k0h0hN2mteZ8nwZ4Q0vXFQsa4C/F1TXPZI9Cppz8Gagvh7pYgQrBOp9GDdjStA4aqNX5EeKpITp5csyMpRBVdezXvcW7XoWDAEAF1aLRRidar5CFE/aafqbxxKL2eIMUzhbzjMgp7ybQNQT95XU3mQT0g8CSEBi9goNFN/S0xk1JhWnTDa3o7ZHIAskrXqI9D14Biu7giitsmfnFfoorSxHmC2+euFR4gKcFA50nabqhzOJ829ShjNTyO2RbsPbIvUhLndMOuRfsqAdj5XkOzIHkeRxejS6/rvJvVz0POUZxNfJoAVmfrF2QC2Rfcbo05aDSLIFtEXbE77hVTlhh9XQxSxh5c+38CJ0DO4NXTwaTmeXzglJAIVmObE9140B5sPG0VrA9IFf3dgxEHhvYGLZ6T+CIu7gXKHIG/MWMZ4Nf94nrsnDotHb+DeE9nOySSoO8VAVG+h4Rhhk4QWHdQHwzt7bBkRPdA1QHLilJUQS1tj1WvAyJ4p3vBgGzkQTMeWQQwNsMRtI7qgo3+GnXVozrb1s8NcFwFwSrfH/8D4v+zJGsKIKgnL+/BXk3rCfKShe5eZ7vTAyQh+DotNfq2QOCjHMKkhUb2JsL0Hb0QX2rCBmvm/rMfS4s9Bo2AQ9VX0e+TKWDX5tIuw1xVrkEX9N/vBuHswbuflRZK022c+stjuJuv7WqjJ+PBNJRFlA5TVgzvlxBPWOAgX6QCcwrWs5jC5/6DToGi0MMyjlxQmKDyhGbVdK4f4l1eoilkTwarwk2ZmanRYzItwGr5yJpNjsSdcNaonWpKGxEShOrcBmwHUN/RJZCzwTyCPBENefzsaIhTSD8+/Qnuxr8ptCc9cbTGnaJD2odt88AwbZhgvkHzj8jP7tWmY7slqBAOLqPDy7iBmPjIVlrQQzVlS2/gpObepwuJdfQmWKjG+d6hFLp3s7aM2MeXGiYAApk7T+q5jQM6r2H+AaTDXzAujuj4La/P6er8gwvxdAGyB7r9A/d4V8TP6AYavxVXxE1sAlHQfCsnnQEqQULKAav0XQeERVxNyml8u2wzWAIIIl4b/DEYenaSJCu2JSoBOmpmxgFcECZGKkBvJTwN7FOVP0+4Ih3A9mwbH0KEcw=
sig: t0I0+Ggl6shvdq31/8y0CtsgagJatL2i4WDOB7rHz1kh99FDLoMhROTGb2ByKffaHi0OzHqvZUFzpz4ysVMGDQ==
---
entry: 9
seat: insurgent
do: deal
prev: s4d4FSOgeG+AxaqEubn11isbA9mOwDxaoDaGxshOXDY=
cut: u0S0/6LLKdBxKnRcetZ2vwoWSa4/K/aK4DywdAXRZM4=
sig: dMrdBYWHRBMWnt0BYT/1DDyc8910Ms/rewT7gs7kdBmyH83wtwvjXJmc4VL+QZoN6DG5g/qxk9QqCOomdiyhCw==
---
entry: 10
seat: insurgent
do: waive ahead
prev: i+Zd3edweyR4DQSc8UOQCdtnHxiUXtRZI35K7Nkzd0Q=
sig: dVT3bQh+ydoO3SIEJBLrfZjEI5K0EgkBDXQnhQSRr6PTnyMar0xhMoWh8aT75brEjPJLODz2tiJPTHJVTz1HBg==
---
entry: 11
seat: insurgent
do: artillery take
prev: JdGZe7shMRHy1PYybKPwuq1IyRmA5cgStznl6pvTwFU=
sig: MpyTz9c/jvflChkpwReJg5+YvLACuIWO37Wo1zcxAGhSrB0eBg0W1ExujT9jGIVZXVUYbp1aKzQYDd35UA0dCQ==
---
entry: 12
seat: insurgent
do: mulligan t187=sunni t212=shia
date: "1970-01-01T00:00:00Z"
prev: YIwh4i3jqN5wD1xuUOs7w2kd3I0vJ03Hkx1Gjzuoc1Q=
proofs: AAAAIHx2OMcp9080HjLjBqqQ/wh4TwxcF6sBRoNLj27s15UAAAAAIEUzN+SEfHBvNw0aYQK2uzM9yZOFtssFD34ryFil2NcM
sig: eNQdMHz+/FlsuL0Vb3eN6p1IYG/kzqXVs0t7uX5yLQTwKrNwOquUqqxuYQS/mlrRpXdh7ptzfkIN5+dMENzVAg==
---
entry: 13
seat: soviet
do: deal
prev: 3sVdEGJeE7fkNZhlhC85YeGwHz4rqWwyV9t8kMR5BIk=
cut: Y9fDAEvpKkSaKRPMpMJWQYjAnZ1HLYl41O+OrlubvnQ=
sig: MmUIiHxlvSVuBycuME7fhE4PBBpuTRs8QRg6ECpqSZ+KL8TICfr21HzdYWdz9W3j4sDIT9x32FVuEjtAWXOiCw==
---
entry: 14
seat: soviet
do: waive ahead
prev: F7vy6Y8cTjdD1D28M+7HjHbn36QGdfrhcel/Gxi0T48=
sig: wl0pFyYNtjfWzoIWaJ4pNLXcHacH3uANvs4GLPU86nMD1yl02fZsAmnY5O51HDmDcSp3dZRW9sVA8qRlQfgLAQ==
---
entry: 15
seat: soviet
do: mulligan
prev: zwzuHNTY8+fEyoDHzieMdzVCnGRlzdieQsV9pEEi41E=
sig: wmoKuCCKHkAaA2YQ2PxCWgnQoqJORMk2Nhbpwm8Rb0njJgWqzMjkP3FWgj+yt5kxN9Taa3d46eYa0X+E2eSeAw==
---
entry: 16
seat: soviet
do: restricted discard t256=infantry
prev: gOAbrtXSBI4F5IzpINheLx0ARZ+Ed5TYaYfypW5Ojvo=
proofs: AAAAICfqiSEwKM796xotX9YpzDQiCUIg7sMcDXtfKygIE74J
sig: NPM5Z31cvNYoRvMyWiOMAgTqhL62dgctbI5exmRHO/DoJSjzkXgU5CbKX0pK896FIirQorsVRJHf/p190hDVCQ==
---
entry: 17
seat: soviet
do: move t243 t247 t251 along termez mazar salang kabul
prev: AI206g1/dKmCdZ79ff6aHd679iIowUQz7Atz7RB1bxc=
sig: aB9S/+BCh+bvCF+LCt08/YVf3ENwu9OQ08nRk4STf8+5CrUvKtdUTFeg3XsLsX8+mE774u8diSqww4cneNrMDQ==
---
entry: 18
seat: soviet
do: move t244 along turkestan dushanbe kunduz
prev: fpw5gAMjnLhrjbBeDQB80jaC2rSL8wNtDtH8cN3NgsQ=
sig: X7VR+ThFRGtV3E3J8mNQ8vegPNemrZ3dAW5u+EB5U+PLXTbEGZV2HLKOJO0HbMHHiwj8n0h/5BEvy0Y7NPf0Dg==
---
entry: 19
seat: soviet
do: move t241 t249 along dushanbe kunduz salang kabul ghazni
prev: zAB+uWat3cP8XD21Db5GxgwKlUY0xV9yKdQqE+UXtY8=
sig: gMIGVIyoCAWo/2+QUF5jxVPkD0dg0Sc70ww97pRKMzFuijv6cZyBNBB0FLnbpTAcb/7/9OX1OVtHwaRjK0uBDg==
---
entry: 20
seat: soviet
do: move t242 along turkestan termez mazar
prev: hlpvqZCGVINgteSf6EhlP+a1qvHxnBybRxCdS7vWPRk=
sig: 4eRakhaCKf1uxpN7zuW3HToSIK7VSGDsWf7CG8cNt9jhlF0GudIHw1+6t0GSWekpfLC48S8QyxBwCdu1PfMkCQ==
---
entry: 21
seat: soviet
do: move t250 along turkestan kushka herat shindand farah
prev: /Ojz3VVCgZvg4pwW3bqEGa4WejtLgkptL4O6zRdHdOk=
sig: lhncI1PCirjTkNPBAc6ulMzwQPO92eHyV3lxx3AL63tiCiwlDQHJ0vpUuBvneGf5TdIDkllnLRGtbTrZSlAlAA==
---
entry: 22
seat: soviet
do: move t248 along dushanbe turkestan kushka herat shindand
prev: 7gY4vdaHO6kXnLTUP5+ME18zAnNbSa8kwsmNOyIFB2M=
sig: 4DOc/AybvRB21oOFmdlK1LTVMdd0QPb1hYQdVi6EY5ViMi8Rcb7s7twwPjq8PFICmF3JclH6bVJ8XIpqO+KKAA==
---
entry: 23
seat: soviet
do: end
date: "1970-01-01T00:00:00Z"
prev: WUgdPe3U963YDEFzwUst2WQJ2g9FIsmdOpctwy7Seq4=
tokens: zDQL0lMEd9Mhr6sQEXSTtF0R/LG4y9ELrHyqwnGswza4omi/fAy/620bCJCqp6bRBBRHqyBwwLIDmU2BelCaJKr32zbvK2ly44kj2FpI99jtTathhDuzzwhQHVuCyRIK5ko81uNojurC5OZArLoDlD7sWM4t/qh1m/MHqMn8OXU=
sealed: Vv5LVjfCfdL62mGdOlTlbyp4KAdIISt/wuq50psm90JE3/5y3rmV1YNaMO/R1MW3io5uH/TgKYALbA4gTuE7wEyMw6aBnPAkYfTIBw==
proofs: AAABAA/MWCJKFZbMsTCFLYzmmfbxCv8Z3AuH2urhF5w1DkYADAga3oS4j5PcL+y1A2caIi9nImRkYD/RDgP1qW+pYUUJSRtS4xKqqDuqU6OZdLJ4t6Y3kymJsNIlPyXPWZ4KqgwrSnMgPMYW/EqIKtZY879K0OL6MNOdCLfNpeZXr/uIA5mU1tICU0oDHDIr+9aexNmexuQwa78UWTfD5HqQTk0IpIhRdYpOKdlS7OpDLHUQN3q6qqGhGj6kbMqpmkTNqwi1Bm9P62IaxEGwosHbRCEYg4si03O1/75iQO9VXGylDcYNgqgq5GJRezuao/Bc5vrpzlPBaywmgKaTpDSzo2c=
sig: rTo7yC4RDBa0iswHRo51gyICGmGY/J30EUEfbB2p+iJkvYTld324tf7TnwInWj8X9ZnRqOLTrX1OUNty85N5CA==
---
entry: 24
seat: insurgent
do: deal
prev: OgiEwUb9zibSku11J459B9Pnu6DFUU74D7uH955S/L0=
cut: rk8uSQBFPuIGQ61IAxKXalQhS2ru+MFM/vxm27bYxHA=
tokens: 6mJeSsPfmXcCSd2bLq2D/PsnRr4NpBUooI3B4v8X9GTIT3Yya00V52BG8O4OgyrsGhEZgeYxjt6jPtWbb9s1fabYfUEYHNTDlBml0XdLD/pJcRSknQGGJKbD3VbC83EalEZVbNyT5uCY4pJsV5zlqrbcb4dLEBcS+vvDPlXhpzBAVwyLesCVN6vNetqIVPve6tDflsMbSDY9kt2Z5ZI5ZIwqiPLTflQ2w2SoFTYeA/XYFpwVBspuoofbok+CAlQ/
sealed: pjidHD4trDos5+46UUu3ayBRS7vcUTozQxB7JSRPMP3DFpcf+3kzgHrf6Z5F/Dx4givcq1OLwDQtpslf8Cpp9Dvh0ZBr9T4QyOW/YO8z
proofs: AAABgAcHYdW0ANvL6cOYxPqCbPSAYyjnR5MYgz0ngWA6MLxgDGb5gvIYQUIuPDsRD7mTX5zrE2CrWPdrPBy7XCfA6L4OLKpkLL6L+Dxbhva102x1wqqHr2eXNwujX2hkTokeuAwG0eob1ysTDDx9z++3UAILtwWVdPSh1Tb/w098UVT8B5b3rGIAzW9yWZoEYW75cUV0wjgG8GBLFGSDvV4p/e0Dc17MuZmMnlflOKmMQ1IidtdVCLixi2gLaMOTFB6KBAuK3y2NIhbK9sS0Et5eaK+nBmMZ/PWJXOs7fBpeHnJKC94Bp59yaeuWF+6LaWRd53KadFkgqm1Uk4RCUWI+vJIO3s/CuRW1Ro043iuYswo7hIWTTZoYlF67ok3PCvwSYwgwuvnyF0PGC8tIskNYZFuNroblvZBGn/T4gYhrGjgRAg4/dt2XNNAEGAZHrvrSHj/M5NGsJwdwTV7P9yepgsMLAwWb5aQvwrvU3kZtVdplICVrq7YiWS/zCYllGf3MuA==
sig: jvs4Z02QJi1/rN8VJgRs7pmuALjpxPcdN5U8QaVVH0fZXNSpl6n3+nBLjDcsaKYzNwt+rAriFmnQQp3vUSxcBQ==
---
entry: 25
seat: insurgent
do: resupply discard t288=defectors t290=lashkar t292=lashkar
prev: vfVlajAm+wXtO45hKQGZ9Lx0aPbOx3vTluCVB8hC8Ro=
tokens: /ijlBC46mG7NgouRHD3brc0jHZ+SOaAfBRDvjkIi+WtG7b8a+TvAX2IYgoCOn+aoR+uDYOpshOPiJtgQN9rOEXrIPL8Cd5Di6kWKtarL30UC/TM8JzIWfIUokO6mBeUh0h5I3PxRgaipg/7HgQLsbli/foxaWA5bvczoWOhyAyV6r0+K3TzJIMiTancG1NUMh/Ya5HLOEvTyJZ2YsRwULlo334hEbzD4me3OHnlIa3NEihY/tUSpwg0JKe8Fd/UsZvjLlVYr6kVBq4x+Sz4gInK7WnnZQP8vGUFozHcG2Qj2NjzZs8E0mBPEzLd03SsHQJPhGUlFxeRsuEXfZjb+WsI8xVGLLI4P1zS7pPJRaJ6fpyGby6wyMYZmO9ykBjN81MfDsTk6rWUVeNmR8vKRxGdpLeZjLEQDOiNZZw2TjEJqO1q2ZcVXFdlVeiRltkLZYjY2g9GT80cfNT/m1qT3IwbOmAxuTVflJSykxMYfVL9K5N4O7+WrSxBchU8Noi9UCIcsFOmoI8rLGKIij6f8HV4mOz+ZdguLBBQdu/2m8VvAAF8ED2fgdxp9ihqR+G2ieQq95eQM1p+5DYlhXci9UXzYYUFRKQi/3TpGXv9fduwMYmB/yHaxXsbnDGIAbVAuVvIwTe7cDNe8Vfeq6AbmGuK3H/Ry4avXHimmV/434QNm4A5HnfUw8+yLxwm8hp/fFYKdP48lLATbhEBjW+YCUA==
sealed: WIQbdo8rILDqKKGbPIfNjZlWtUi7Aa9o1lnCpU/CfyEVakG5Ld0D48djbM9p/zVPSQbxCCtcHonXNbyau7XlOsR240GsfEk9TomTBpUQb9AVmDHDUhPsggE=
proofs: AAAAINB00/LwXkYd50LgUYxnkrM1NfXlr0xLyxd4/7gvC20JAAAAIELEm9yaHHLodfpAkGh/UChnsw0TkSRimihiSDLsmwMEAAAAIGV2jESl1Fni3+s/KqV3bj2CqgxzPmILnnR/JMe0V+4OAAAEQAdSudosECV0DuIK8JfNLLWicGhCfFpiNvF1esOP4P30AEIYTQU3TkR7e8ED+RhjHgvY3hYf7+FzqYu4mN+hE5MJ6QLu3ZxhCjP88oCQIL2oOOkefd3thdBBEcpLojJyrQmgq7sPcvHe+rzl70GIsV5RA/VmVQP9OFcIf920YwjJCaTA160TQscP+R9tec+9K1jewDuP2vufkn8NUvgVaKoKhBNq6uag1OL1KlNFOakaXiI5b1vD1QPVQdDoQwJbBwEOFVXcHAtj0VnBr5oV6iPg+EbVhxUDr8TBxW5haR65DZz8P5yC8WRIgjK7a3oL06id18cJxHRKfOE7b8fw1zgA8xy9WzJK/ASn7RfzUFShL3IV5d1Ym94JMRNZ6BjQgAYcrxwaaPOyq8OBXOBKr3ZWB2wUdiN+jSjSFFZ18jwCAq4cA8iUOgSaDXgd1OpdGwnDUr+RUE3N9ufoFxgzQCICMm+Wrpdh4M43l0emmp+H4wk4xMLdLbVechpUwe01rQUcmA5SKlcGvcXvTw0nAYnipliBIx7f1Ln0vktjnr2gA6OWPERU7RZI4Kuqi3FJjAYe9y1KutJUVOXRzntOgZYGNDpAK+ag8FSDRoUKxDhJRAVOCWmcT0wK3HVAF3wY5AKjL+Pp26kF4YunFGFoorz+cRPPxufE/epdN2gFo8AcBPTkcuhPgnZcwjQjW1G7mvQ5q3RRumrhdVZ/QoXHMjgMHazXX8lIEWXvCkON11nU13KsQOJ9RojD+KuKpewLEwPq1Sn2KkHt55aYNooA5+ocohuSsTGBolZXuSNB6E42CE4bdOEGPFCDAy6uDm3Y6GhhhQ1U9JnHp2sYLWxDTBMBCB8aiRQ6Mw343RVNIsbyzP+stMnWaldjqFrSR/HGXQaL/qhkWycmBmZhNT7XLgkbMqgdnZcp4r/yPzJvAPaRCJDbhwLX9LClHtErRTm5Hcv7pcJ4dxdNV8GC4wpR6/0O9g5nvgP26T3jQq8QNd6HqbsNhzq8BAVzTrwtQERyOQJCEUYtaJpisOFWnhb4YzXyVSSNdApPxKPHzcKrUlhLDHbSmTB+T6jEM1niXqUuk2Ns+S/o7rDXlr9XaEn+mqAF7rzWj5AlYUhBV9A3EaylCF7OnlFBdsqUb8EXvUAQPwB9xIREFxLClMxxp3dcX2tsUo6IfavEGoRXbBb6hC3XDVmtQwteOt/YrCMaBRoCoBh51PRBDBb7UviLAmyKFVoLngsLEw3UNJmj62a849mcW9rjpXOIAAoXUkeSPgDWkAeKCQgqFg1KBa1hEdfWneOog4kZb/6juxQUUCGnyZmcAJDrZguQr/ChV80PjicVN7uUdFe2h3ot62YgAoWhQn4Nfdo3GW4WKI6QGMQBip0XbfI9wQsqn8OjEZI1YeG5VgvXyrxP2v7QBvNr3wQWQuPLrlJnrzQ5d0JbegfgK1WM
sig: yx5jhblzDK51QIusyQ//V7K6sFBAQvh0u9KtVoyCQ2yOGY6burrYo3K+z/U0cVKXAgLFcz4oIePWsskd2ufyDg==
---
entry: 26
seat: insurgent
do: buy t309 in bamyan
prev: 0BatBmdtVZ9WtulgfRgbN/jYbSUz9zkhpAT0I6XJ94E=
sig: jYNjjwr6q5RiP6UVqjkEyw9SDCC/XZSvTuDM35mpC1R1EjdWjG8maKMEGRKaEBnkpq0Ht1QEBELI1q/dc2ULBg==
---
entry: 27
seat: insurgent
do: buy t305 in fayzabad
prev: 92cRUNyf4NK0+wYPy6YOZ902bL+U2sPzEivZ6duCYBw=
proofs: AAAEQArOteiFet3fiVnuD/SgTw6mzmrfCF4LCgToHvKx01ggCsQSoCG5fj72KwDwV0L9g7c/rVLmGaeu3276SLS7OBcBq3LfHjVsQOm4QBnmhzpqXc4m7G7qywjvoeFEUVYwuwqw8o6RySWKJWdbNecwrugkMDkd6hbo5k0GJGD3gIq0Aa534xPtNPo1KRRikk9Kb0wv9aqUwx5AH/ZxyxucXPwI8XdDP4jh/Q04Z343DyI2zgc85aoj+NBMQJ5qYzCfjg78rud2YropRMjqhwhMYW4JrGoYIDK8SztgrrA9adN2DXdY57TE+QiZA3et0WAxvUBGe2qY3do2x5Sk5gwXdW8F7cS5SMc4h6+cjj79TftIcQkbC8KXsiCAjOD+JN72yw7CxgAaPI8X2xITW9N+Sd33CI4PKtEji7v0YccdlfmSA5GLQy6+ip+F7NSBKh8AUfhbqQDa2SvhP/CNfVMHGfID9m88bWSw7Z7Hk69PkoKi+2E/XIX8JKRfytqbZmaWdgs4JsXecXFQf20Rrk2iHkN6WpClrZoeXYOc/voiKwIzCUYvV0xVoOBQz0j3/wqEUxK0m9v1e96/Z7cgzBvpP3cOaj3iY5rMq+J49pmItqwDqI9KS6dm0tnKkknnl+ZDDQ3mXMvNng6ZjupEzhnS75LLqjffl1DI08qBCI7OBDLoDgXv3Oi7P38lvRgapa8ftaBwQpicEFyIsd/+Utqy2+gB914lWW9SFQoX6EZkc8wgGVO1qmILefZGympP70v2gAmA068r1XaNirJCuA3nlekJq2trZtI4Bj+BPnwiaE78DzF9t1YJtDFKsKxLd3xR/ViRhuM9W0LSuaDz6A+CGcEKFl5VH6NgHilGqV/X8PVVt0DgXulJZ6scg5L1QzIspAzdDvTeHwPlLkFPYoVkgqnRtZd61GrcBC/JKpzGIF8oAMO9hmFWISoN1Fw9uVoN8mRhn6VgASbfN9Sm0aFzEfsNX1PyW/LOfycksNiYFjlzCy0I0F7O4f8+d6ci4XsVAQt7Qy5U5yDtvBPBVnnu/pHaJ6KkQ5zmqAVB3pzOE3tBDvJom4oSsEVyVcpdnx9q2Hw4Z1cHYY/YQ2dJGcjY2s0KMIRzQS7H+MOSEP5yS266ZGjH0q36M0fPiRKt1tWbHQ9xrMbZJ+JbBwJsca5oikGIUW3vLCMEJyW5Wjh7wi4NDVQ/JigS1UHvaOS9v4ByCjMYNzbHeNcveHCRH6d11qkEifwDRa1T4DZswfJUTMn4T/9t44pCJgiqg9Bpy6rcMwgC3+GWYsvj+KKZAeqi7bo1cz68hatRbtAnLSmdEM06A8XY2EkyeOs94auubwuIl5m49qV+p67m/qPgBLKK1MsHCQGNerBZhpeFseFHENjUaf+Hwqjp2+AF8xCgoJw1hABLoi42GeE1n3lzj1Y7rawEL6CtYwsB2aCiYKdmaAcN
sig: dlZzlDOMroC8HBUS6BhYqdfFkLLMIJDmznq5n2+JWdaUvg2wtJetE3WttIQ311bmxweIFL/trW3saAmXKTAqCA==
---
entry: 28
seat: insurgent
do: buy t310 in gardez
prev: 7ZwpswiaCbEPxLP/vEI3wdqp1aSSjF6EtZ/L1XiRJ/I=
proofs: AAAEIAgUAlft/0AzqROeS1CsmUwKY5SUa6u6rDdmGm6jH/2WAAFs4vKrJf1QUUtwF2SOJQ6GhXTmbIT2HCxDw0CXwywJklMPHUjGi/STRVcX6b+xlqa6+cfpKf1VuFhdWdoPJQv+B8SFhA9z2bRKSXYoO7mr86O9aM9ZRNM2UWsnM/m8AdmGV5tO0+Rs2VAlHToLy/EUdeHaFMQaVtojblt8oK0OXYsWWtZH3SAa/tqwqGxYBYFlQObHmkUak0p21IO97wb+VpV39FbPdJUvMJmKQ3axnDQ46Rcq4pk3L/nlJ6VXBBftWC6uqeoHss0b5cX0Bs/IFjsWFVJ4w8n/p/tI2YQISBBxXykpnqr5z4nsl7RXNn+VKcgkEJe0JlWYRwu+7wMW4NOPVz6JdK6LsBdTjBFVtdvhkUfaCYck1h4ATyqADXAmwcQ+dAwpXntPqu5inJX3IdW2584GbM6GwiIou74CMEKEFPJ0KyCwFRi5IDnOFQdKE3xPF5blkCXsnyH1VQuTzh5JZF1rNNZqt0oSih/TiZCYWDLkeGX8BsQzAEWPBbqjjy+mf88OvLzNJLLzQyKSSTP2rgyT6Z6lp9MzXvkKiS1Tg2x/wdHZBoE8FGPV0VcyU7wdNr9ybya3BJpypQ2Efw+m8Bpa+doP2gvG66civZz1H1yjbvVJHA4iIxmwCSjs8cHqgb5sDWx+2URlkAsWXlsm6lwDM8RxzPqjlZcFWgRaozMaS30NbzIOM0UOCHsoh7xrm5Cgpz17/U6wNANvJIOlsZuKuSaRVuYaJv3zUaGSAz6FgOSpBFVEvjzmDQUO8bIygU0emNKNC/0SPfBtoOJxbkRbiyXd+FctoIkInsnR4Va5b/dpinpRrZIe6X7SMoyDppYrCXmqvg4WuwboMu/EjU7+j6oGkUavhdBVb+lQ1w96zfcn67KLUhWOBsGkxoQxAtarbS/0ezg8bTgE0o3vth9EeLBPjrlLUn0AOsPanVyqF2pPRjE1XZQKzmsf2jzPD6WPQ5L0dd7qNgZ8s1pozVjX0qFm/gze81AsI5LwAG7avphcenrqriuhAUftTzv730ow+ZZdUuX5/2Lm6VUCre48MNsdaRafhX4GdrlEmhbtT9Y8pP7279eTjP7ZtKfV9YAymI8vHHaeAwsOPidsNMdK0DlpQdCJc8pr+JxrQX5ERy0o6ssr5Z8OAodJmZc60NkIjaWatUusA8eNg2hLBY8Qx3TCm7ZsgBoJ7CTyIuj0kv6VyHXhlm+MKuH+4xiNKvKLBnpBc9VnMw5h2IJJxj0nU87f4DJD3leIiFSomCULpraYcNkKPuREDz0p2nUJnw+YwGilt8Jy2Vkl0c7Fg6FNVfMXGmLLUAgLYPjTlACrbn5fDLAaihW/sYvxcB+811tM4cNbIuFuLA==
sig: z526QQkO47/TrNv/ojTms5dffC4zhyuqamS1mH9E2wgTJ7cuzp9jfDNjLVIuMG55UQoIEs/7eflvb9JERLwtAQ==
---
entry: 29
seat: insurgent
do: buy t304 in tarinkot
prev: VzCzmukWPq8ERhWfb903a6zhRUr7Tv3ig7VeJDrUPKw=
proofs: AAAEAAFXCipXsUqo5MEaAvLX+xvtH+zpPHbROx1FsTaGanUKCNhDrP2g5mw1bcRb9veWpLiJ+RXSYKZgem7jpjivlfQOK49PplBQKWVdq1G/EEEE2MM1UJTt5qA+Z/Yt/3uyDQThA5eGGjH0a1NdOFUdbt02wm0NO1tpzTvaxz6nBleVBSOHrXhFU5mBdcvoLsL6rBC1L/+QdY2kvfCWUvmTuHwMYCEheCV+RSBnFNFdGzcMKjZTnJcwdU7lLJePsEWOiwL+awpehk0lt6+RlpKWPll9ETAKQCZOZCKDxM6CrscgBWdUsk8md8jgpNCRnJAPzJU5mckrA4vcLteN2uX8M6UJm+eUnADkP8DR8TQO+gOsLVYgEkRXqS1nnOF4ovbXagXOYIVZxZ+DEqnP5Jth0pW6Fd+zGDDDSrwWd8CgI9fnCgq9N1mXeNbYS/f63MV5vL9ujWOu6YPCQgowy3dAo9QFKSbhTUStMPupnIiWKbWvoJKxfGhVOiAk7whBS/GXKAGOwSjRLHj3azVkyIIOFFnpKagf4LuGGybCDhdXhV99Bj28DuaD/WDkUpsHnwd5X3XZBYn/jj7bucL78lHmbgQFkgm8hPh+zbgUmaqLisokJKEfFly19yxjVlCWAWdzGgrsLjuY46tbZpXHXhQkHKuB1ztwEtwt1BSdp3gxwl5QBw2DcVpeR3nn6dmU7cm0KO6b008dE5BXaDre99wnT7kDIeTPu0FMg+q7VONEdP4m6FgoVY7cUnS90MIW0i1iMQ/nLBjDP2db7Y+E8CISj08OQ/s+1+MyxITrsPJdCn7lAtbLYo4b0EmFxMHbsKqw3qpEfHotq6vda5C9yd40f/YJ9U7yACHp8fTSSohzdbJk90a/5OwOm8vYqF/AOcKLpQM0T2DTwrkBy196KWpX9P2JFg7Xas/jIRqFHzt0p0nXDWSjaOGa0ZW2N+X0GBQDjikyureBCZ9h2ayiL1itlowGnTnaiGXukz7ebPllqmlFSU8h/J5MPIVh7R6jqTWvVgq4ZLWkn7Gu3Tkil4b/YiSrATBa32oyGQ5bj8Hd9/7XACIgYVicylH+DeTyDyOd5Z6ZjghyNr1Im60I/nBPqOsOD9HCvIe974FuSpaQ3rFsYl4fE+6VMLY+bW0vXrTWzARDftrGDr9hN/GsTIkhoRcqp9dNkLVUla+4KI5ojv0IAN8XKXUzWIIjIoHta+VdGIsj/cGH9J6tDFATj9iLbu8EKRXxaTrHdG530A3p489fq00T6sxwV3MrCU+Gbpzr4gJ3hEMm1fvpolj7ATvmLS11dLjW9glHAa+5NxmjnXx0AYxNV0jlV3hyN+TywpDSfSGhDd1gb40ER4/38fAvJdY=
sig: mh+URgFluguqBwq4WRcSFBgvtt3H7kR0B+RGBKaD2eXASDjPKFRRR+sslo0eegG1W/bjkLALXGAbu/ywvggqBg==
---
entry: 30
seat: insurgent
do: buy t295 in maymana
prev: 7i2kY9zXl0I4NiUGTJyIXUG0x7oXpbxyHYkDWDxHta4=
proofs: AAAD4A2XwEZYwaLcv9EeEuNGDrwiOsVyWkYYGLfqVAcwlEUZCTws6dJ0BrThltXNvOu5j1hyqe8mjiSiXYMVWmGvqDoICfCidLjGHS+V/yZPzHy85kkM9B2Pcp/rjfpxWCIHjQwvTbfsFYa8gnBJAkHsZ+pXzo8oMx3KN87qfHarZNwNCedlGhdQ3TtvIsjBnswAdv7ZfYtXE89ZQEq1Cub9z5MKC1wcJpxmNwtGAiHvn5KcYdEy1NFfxZ+nwrT/5A7YmwKrcsyxk10oLyegdmLo+qlXIjdQKvO5dptQTe8z68zKArMdfEZMoTrHAbKHc7D/ONjjHgQQOWndHjGEEv/c78AMKw/lzEJD7vlhnGv6VLq/NqsWFkHTluFHhlSi7QXY4wX0tbG0mObqIzxAGwKXBTJC3EmlX/xVtxqGEtEXKP2mDDoAozeV+gcaf6zbqPHllg/yUp1bDup/qIiAB1fMZ3oEI9cgghx6VXlT6qiguBJvXFowcv7A2LYmerixxycKkQdrWB/8lKeVLQGdGwfg0i24ghLB2As3KzkBTGxssFv5CV/ckPaQwDhqsUoVlWUOUoc6JNiBrBlpbHKNLxk1AbcJXwueo4vAcwnn/HKPEo8Kd9Yli6mz5HVYgzSj6vAFdQ9ZSurN3gtfDhDxB4V0HKF3Q1cqa9dsgppNGVfcsvvUBlETBNQB7dbJV9GATgHn6srFi18ARm3z/9r3hUUweksLvqUtRdk5DH60S3GEDYrFMKFb1lZnOARifJ56GgoyuAYoDd9CVA9iGnYTf9LZG6CwN/A1pzY9dZ1vKFuguU73BMGPndMdRx+NCLjM0mOLGc5JpBkFJShqeOrt8LrT63EOoBJHxboZVfqDFAX+SkBJteIBu4UXSUGpPpIzZLt2qQzMQfI0Bu5PLdK+DPangBKhSdclxb/OcTFfmPE7n55vBwRc2BU7xuREymYMWOP12hNyXxuMblKR+o6RWdsRRrcBgAJU517HV5IjPb8SsvKWZSQQf65EVbnMSYfoL4o/QgypyNRWWxxWJUksNkAvrhke5bOLkrihB7vRfySjaCP0BHG9xRSE3mZ9Mp0AGL7DkifZJ084/GC7l8liNhNX11MJjiw/Ns68qsjCxdy3KWQ5AiEBn5jgkp0CTwe04s4TIg8a3dYsfVve1zHgd2RmMWkCa/XOlZROcxdLZeEtXB4LCHzm4PPJ0H5dEgkixldNJ5YsD4oFtbnWXPrJrOXZlJQE7lmTryqCU1TzOrfBB0kouHo7bS0/tMhceuqvZnaBlwWqrhPeoFxq8mlenf5eFLcSM3P3eJMZA4CuvIWQMldM
sig: OTIAcoKmbpdI9zf4rh++c4GChyZ4B591XmH5grn6x/BT1xVz0aDGFn96zzjLGdFtCEdsdGAyeIi0xM2UQLYoBw==
---
entry: 31
seat: insurgent
do: buy t299 in jalalabad
prev: hqYHRigmCR+VbPUn3CLsIoltGYOkHkky/O4hZpEcETQ=
proofs: AAADwA25GZGeeUFBOj6QYEwp8YQj4/P3p385zfu6U16l9c/kAgkpFGhWxp85sLKG7FPBXA5t4iu2d1b3L57g/CtaAMIAQgv2NXX1RYRIWlT1SlTFGirgfdE4ciEvC2kQtQsPVw2oO8KPmTiH2P+RHMzKyQr3lx/K/I9kApoVdwXMjbpSClMIIcyd8wetiQ9HPrunV7AGuvdIzUzenBF9u4URLDwGCfIXqcfFDCr8b8jlbvc/bjdPCgvoZuJlYiECh5Z09AusWSKkfSJ9yZr+STgY1ZhIv1/U0KeU13rAxffC4a5TBKskeyOFfdXDHlTN50Ow0YRjOz735x2hwY2IpyIau2ELVRIhM5XJu1FTw76h2EM1rs8MvQvP2NUxfhcXU+nKrgA8zfKA4ba7tUyF7dMJGdHfco53OcTA5SyUlSloGSxWDUaYDSMbDkmM10oTNhOk6+tCVE1hE9wjJAtuKjJxdCwBpeq31Qe7ejpgskZxlxEBYfENkXH1kHnBl7YjplseVwpiITp2cFOo6UFzNJd9taxKVMRPwP5n/nwR8di95yKYCxUzT/XrVH/PHLbEMHiERhCIW/le/TF2x2aQZshAh1kDON4jnoLMZkm4FuaMzR0yUjHI2TPi7Tq2tjlphBdvAwh6f4EO0FUEutnp3pPpgWW/KNtH0RiCIzknDWltoq0XBauETr4e6kZ4kXH2+uDXvL+19Oad3KFVlIgIrLomd7IGAzD7zAnKApmmbUY/EAY6zJI/KzCQn3QoDSZXgkDywADk+ZYmXYlbGMHJeEP7GA1UgpgSO9kjuRRlOLqJnV2vDmjMlA9TRUzm3Y2/03fDx3BpGwo/k1p9KG+jJkxv2OcKEu9tOUjd+/rdo65p4K7Psqo08QlreT+9VsYRGaQSEAEJRr5rTM4Lu9i0J4u38PJU77Y+l+FeW1zjAoBjFrN9Bs1NbNe+nsbpcR/vBdKv+zlnfOxEelr7T6CbxiCthQkLtDg76cS9ZI0fr8XBuIl/L2f4pLhY+oJbw5MwtgEcOAn7AogQVwABZWXuRFaifL6pybkkxZUmalOSLR08QoE1AwjvgwLYI5Q38TlL47CVN+hqv4r8OqJY+GYUgrNZMFoF3K9DunnGvOrCLaOYkLk79YKC7CPHT/s9NrQLj+AjmAdaPRrznZ12tUrG9yhfAy+IBG9G0LHN4xhHWZ160qURBIY6UniwclBOvV+tT3uXO0fDCeUzb4kCPO/pjOVyv/kHurTzrepZqYNUEtuhWFK8obJ9+5I2SD/QXWqnGNJXAg==
sig: aq/NGKuwAi/BhVhImYVwumveLDB9NG82Tk3ur25ksKzg7sjmzPLEcIX9C4zBimyN9IxyQAHBHIxeEObIewfKAg==
---
entry: 32
seat: insurgent
do: end
date: "1970-01-01T00:00:00Z"
prev: hRxNfJ3ZaeQiBA4dpQGaS8E4Op8mhxQf9VWLuIhk02s=
tokens: /igFrcMdYaVL+0t5h8xF14yFrOyh5rieiPYgLbxpE3k2bqM4hYipHg+Gem4NK+3IFj91+VnGTKX1o/9os2iaXW5Q2PkQAQMk80mlwFta+WFeOmR4buk8ZZKkC7yLGbpjLqxINBSPaxVec+YXN698j2LEBuqcHL/8vC43iaf9/3A=
sealed: E4ERqZ5IM4kyJN1n1EIK9mifEfRTXiiTbgQvxJnI1XJgr15ZBlxqPC5yY05Rh3LXmvf7YtGTtGThf0hyftvaNgMqq77BZc8+EkDS4w==
proofs: AAAAgAikdi564rWxY14uC7Hd1YjTlix3LHO21py5rEWNx16VDkHqLf8TLPPAa8h3A3ZBaNUGIab+brWVoRIWW6UtC0ED8weYMdmlgr0AeKycbvW2MEIEg8aKzWobHRibofAz1wrtokRB4n/+vMAelDZcxYtSLJ8C7v8LKl7dCtTafTFgAAAAgA0x1+Mg5eSH4xF+eijv0YmtSiJLPW2NcAwML9SLuJYvAkkbcHv99kwGyDT4gVpeln6qwIvwmmIAzoC0Jnkhy38IsIkRwwr6p7w9+YkrjvI12GPTsXTzTe01/L6QiXpOLQ2rk62sLXFqyM2g2inB5kNC/R2GBPYKcrA7r8vCHdx0
sig: k2w5xWV24wgpVT55yQDeRT1a3+oGRAYfi40XCdUbunNJP+PtxOPc8dVz+qXAU2PWQl1ki2l3gsALYkoN3nkiDQ==
---
entry: 33
seat: soviet
do: deal
prev: 9/M6ds+38jL8e83Uf5PLrdgqxzGsH1gDKmrUK9XDKfE=
cut: 2VaBP377C5ktX7rZefCxLFme5hR5WrEOlSLNt10+ADM=
sig: wM/jHTlU/wPTZ2AlizvkvYVv2nVgZ2IH3q0qo3DSzxRDSx7ZD3PNiN9F1WPJJB8/l8jR9mKIFVlrJh9JWCGRAw==
---
entry: 34
seat: soviet
do: resupply discard t262=draf t263=infantry t273=infantry
prev: mBQE0CKTpXYACOyfSRijJ4SYKgBPTISrjx9zybBAUEU=
tokens: eGaVkxyxTKCUx8/7dTKovCxgjlvg7eooW06rLKt2UQ76PWvheGweitSVGTi+bJ7VbwHVnM5v2j0M6Yt4NibYJg41ToTGZBIbn1fMcSUEiylax7TNc3Be6qwUm3KANy5YjvSZCrSIfyBRbGXS9uvQfN5FTXW47oip9fKyV3NqeBiOQ3R8BJxB6KnvzgoQcTN06OK2UwaDyY4GFAvtowNudi6NoFMjrOKRAmNTsX45DbvOgKYes/uaF6GROygndT494F266UB8UpFqfxFgiIY8V/oXo+2pR4kVKte/v9mHpyGQ+LOBlxTPJT4IwRzzUhcxoWxzyVdHr8sEFmUrRRs8WNCknLsSW2Qq9HA0vdFT2cM8e1oPaIOLViNrHMbEjMNuHnxCXpIRdaKlXcSAPgOp9cIwtEqMWtdnmfVQe57OGEE=
sealed: sotZHEt8UWe6lwotUwds7B3eLMv1NTJNNdTZwcp1PS40yZBg0kpPxlydLriBqrN0qG27jgByl1Z8plpiw2ATC89ZNf2ORXJo4tZ4uCvLwxIE7Q==
proofs: AAAAINBwrwwFhy6AxP/PEgRBFknlrIj9sp/Y9aJi9iIRrSMHAAAAIJ8XVguO1tqFzqiN47TVgiuBrUsBb3aiTHVk2uABhHwGAAAAIA7mO4gld90Jo/XBKBhuf5TG5xyToL22L3cziB8rcWYEAAACgAWpBKPNePyZ924hwB+3nypYCr4IafNIHdPZF5L6dUpXB0l+cQ2odeB3FWD1B6K5uK7hplXri+TjyddDTx8DjL8PwX4+bJgniusHH1FrwfjBeghyrHqNWSer/I1VJYi+cQj5wRgfEYySJRvsRKaPR6Y6/9ALssHI21YHTiDObYkHB9dY8Z5+bFrt9jksy0iglO/pLRNyA/JkNncuH6flzoEJRI8NuI89anw+su8ecD2znGW5gJt9QGE56f/4XM7AZAreGMC9jnkd6GOaWaPm/jIRz1Gt18kmf2nfFst4ECapDUDUrRz2PRfly9QXeiyGZeAqKYV9QiDmwJIkdZQ9pAMB6PCM0YgAVVe2dSfPdWOK0yRKI31BYrSDlOWa0hnnwgpkHxnhjopLN0ZbCjgCOTspfC/NPQcJ4feq0m5sx2YgAR6mS6oJXUgT2pW1GDg+iG56+edvvIvZC55CrRNdY2EPqMjSoGhZCLbptCnJkbrzYbZ24fmop686022NbvtBXQhdy7bq+Ru4I6Zns9Qohs0rnLKDCCO8UvVU71ArNvmICXWhSgfeHTZKuLF1c5w/6p0BeBMVASvBiMvw0gIdKxMC3lj1vwyVueOLZ1dvC+pT/uYD/RJn91QfMnz9/3DNEgDeHJLcdRRSq4u5LBMXXg07CfkIDOwosuin2ywwgJ5hBpMnQFq67MEMgdI4DjeJXFkw+9YJNj74btPcdhBZwuADOawoVPWzWgvqi5hssMp6xLqUfWmPjKESe3xAQP4fzAZN/kyzcDnM6/F+56dsHVQ3NwO45cA0QmJ8+f9n4BsdD2l16awLfOAb6Df7AWZ050wheAYd4ln7YuTcMN6lSZU=
sig: p0zyPTqZoDSnhJEzR/dzYw5R0rRBNXf2gpSe8sL1Tcxoh4OGWjvdyUlq3lPEkjmX1FF0YabmOGFnVqtzi5cMCg==
---
entry: 35
seat: soviet
do: buy t324 in herat
prev: 1P5JraWRVxy/iWyXc6pe9/y78sc3alvA4SUjJcrFuyg=
sig: D0s7g+DFdB7NGxWTbllVQ49VHL+EJQuspbQVrWPrBiMPJeZGU+5WJY2AfS2YdsimFYsXoY6iSgEE78Emdnh2CA==
---
entry: 36
seat: soviet
do: buy t319 in kandahar
prev: jGpBKgPTlfCsSier8EW18nm91Aw9WmBRZKbMg3UTX1U=
sig: XPGT1qzwB7LoOYbY5L7zgTdkjrD3dJx7AP6aEzeY0y5wFqcU3RjSBF6BNvlWbe0xJstjXXPSqufgw9xl9C8GAQ==
---
entry: 37
seat: soviet
do: end
date: "1970-01-01T00:00:00Z"
prev: FD8Nv71u7vho3HjU8XLwS2lPfk+Ne8tYRvZjy0tgXi8=
tokens: xMnKn3ytw3WopTFa993n0QR3HLD2MMV46rodCRIlpSOEDJdSSPNypuKiLsnPPzb3fJfQX5wt9kv+0UBrA/sNRyLdWqE/rYoI22iY+j5oaqwkfy8/pe1x7gcEBVNVwRJFtA1HQwuqcqnYws1WDnSdS+nzvBuopg6NW4bEjTixwXc=
sealed: xqgD5XVDTWnYoyibbA7oH+vh+NW3sgZuAujjg/Wi+NjtSIHrufw7dPJJ9bh7p8V7YQtU43AFMz+WOba4MzyhcCD94ZlGabZ6h6MDyQ==
proofs: AAAAgAOuNZt1OdVg9ug+nsjAg0WHt9Sox9hBH8diofL+P4RdB6J62h1TUDqRfIu1b4ep6c9kiwFzzOrbvdzN/626GPMEjHyF6jAFpH0rzyC0Arp+syX6xqFlD3hXRIYvvFxsBAcU93jqruZgND6F5paMFQb97w1ELuWYpmSOsGSzaPRnAAAAgAHTDC9Zs39D94Z51Lh7Jc55HvOSndpxTORPXwab1DvDB6dJxrIiEIB8tJPEA+8AykWfXWc3dNfaic0/udMGiBUGDmsXIiBB8zD/67tPIr3sqIhp92yCDuEqGrKPHcGtkgvHpqWQ59auJ6OH8WKqjZhjwQ/4eel3WEeVOd/aLrei
sig: M0Xfd6XvFNf/4ziXLuJe7zzNQ5yfyDzDUqyXrnRv942cY9vqtFsVabzQEzaL5lJW4oFCS/rLqtWcZyMHRSpqAA==
---
entry: 38
seat: insurgent
do: deal
prev: dKkpk24D/cjsVnHWHqB6FEePT3Uwju9iAsSbqsOVISs=
cut: ppcb8O0eZz4MBG6uetfvI27vEjuDUOkVUjUm11W5t7Y=
tokens: MAWg8Ni4JszubYPMwHON2NFHFE2chB0iuIFlIjXqKiw4DSP+UiIe2akbw31/cQ/fyuWDpZKVjnYMqiA6oPZyMfgHwf2AFzNNCsVaeytG8truzjB9vwFq91kfEmIzp6lq3ljTmvINCI0i81GPONgaRF4PXzRYOkvG9luUbAA4WRM04bJKbE5bPVDNNy0S7ZOo3coyWZfOq/3QB4uprTIRQzwY80/ZncV4hj46v867mwQVEQgc41f7hzSwodHMFN5KUEQdm4lVIBzK8rHGe+VYEp2/xlEq7ygoF1nMFmGgZX0O2FAt8mqRt9LvyTQudwmqA5sP13IAFM+Nj1VATx/rZw==
sealed: cvt8IJGmvDn99gHiMXyHjQEekaGUQAYwur1K1XFUu28NOVTwpFxi/Gwykv91OUjDtJ74H8Vip4GEcbS72OUsB6200qYuYmSjVsT9BrJaExI=
proofs: AAACAABfLeLuFBw5pS3hdIKJf1VBxCcgZgIggwrNfmWAeW+RD64m6bynxb7HD+71xnFnCbO+rSVTp5kSpkm+iJhitdEFlC7rM7JTcK6ACobQbqhm2PA1qrPHBsFDatwHFVbXnQCvMYWbkHUT0Er0/XhlyafQ2GuOqTqgVjh/bk1tp6KXCwvvpgTHftGoLdEhBYJlCSln0pjL7X4lPAQl9xcl/YMDhtUPL9nuFDE8Dy6AwrQGgYKAXnbNFwMYlWx0ihgV1geQO4EZdH9faxThbKQp4ICk39VNnIE8tlWEhuiuiQDeAegyglR5iToZa4MbDuVM1KUP1zXtTa1atuSNzBzLe+wPvG2vZJEi9xDSfYJ5hrJBp4ZvJ0HLEXto4IG7ubT5cgn8iRzbqI+evhUboZWvBWG+EjbJcH77SLL2YtZXB4YOA5rQk8AWIYqIjTVVhrzYJmOAVRPJNuZHd4XwckSu+oMOry/ueJxCN0JTvxQLZB9xY3GYrzDYbefXNSeesj2hBg2hdKkHxXxoA3yvoviMqkjG7qs1KajWEjWhmoknw+zWCJAGZmGD2u0L9K/oBuZzr4Yzu2wuFtihn+HGCHlZaOwDFyl0Ud1rCVonXSehtLS/Hqh2hKocwEy0MzI+ptKApwzL2ePwekvPAaoUbZJtFJ9Mx1XRZ6CxGCfX9P2O7fNT
sig: /jMUxO3T8gEnkggPRDvmfYFCG2lT6RkxhRgf6K65atpxGvCkZJU0IRp0Bhjj0fRBDLSAt4twnlnjohpkYb8YDw==
---
entry: 39
seat: insurgent
do: discard t333=shia
prev: 6bUsdyhBfnE7u7/H8EZ71+8rP46ZFglvgOsVThfHHQo=
proofs: AAAAICN9pv7wIoNbsuddH514619SkCgE1krq57W64etkRdUG
sig: PW8+RgfiNJLAFyOBZLphuY8SJQiFfcE31yOkE5MgtezUOBphvp8XWS6dDBp/rOdjDGeS5TGttmYOHbym6z68Dg==
---
entry: 40
seat: insurgent
do: play t332=mountain-trails
prev: 3gNwFVpQWh0pAMmqyb0h8YRzw4oygTWmz7ez/p23TEg=
proofs: AAAAIONqK9SIjQQUzQEXgr2PiIg4KD7v+ChUx7DS5Z5bVUgI
sig: GQUvUYHAp9C0YUIWfjTQGkodb0u8KkJoGVEm7+l4S8KKCWm5DDEtZ0IgYzTsM8sWN7NvNcAV7CHvBsKttGUrCQ==
---
entry: 41
seat: insurgent
do: move t305 along fayzabad dushanbe
prev: dLm4I4888V0wAq7qNxSzZxsGjFztFCOr8q/cmjYRZ3A=
sig: tyONYkC/GOHSwW9jPsLvMUptz3rCNPuTfowor4khO4ZDNjmKWECALThisPEXtm5aLm1aswok07soUQcZFuZUBA==
---
entry: 42
seat: insurgent
do: vouch
prev: hAEdnpQUj5ghWZvuJUZTSqI0QzrUMPWIa8TLLMh9JVA=
proofs: AAAAQAF3vpvM+IL83DQTNxS6JOUYtSWGdDBt/7rchbyyGjiMDybJmnfVVNPs+JOyDFCu8olCmAPJhXdrF47bEdi+Bho=
sig: 1/pRc5pDwg/+iDIjIGcf2KiGSagnfYJ1Y6Dz0LjYgFnJ15ZCgXOnr6zxA6GVqPk4Hr91OmtqHUYmH/hOYxLxBw==
---
entry: 43
seat: insurgent
do: move t295 along maymana andkhoy sheberghan termez discard t335=sunni
prev: dCH99tvr1LdyLlNRZ3pRFOWuM/3zz8//W5c1ChXOeOA=
proofs: AAAAINGYKsSerg9Rrr+MKI5XZuNtjwh4hUJEV6jUqPK1eswF
sig: 4i0GMh7Eele4cm5ZkLHidDqNadJ02aTkJ0d8WaMrDvAvXPQVt7OmvjaQWyVQNqt3ZrwrwcACQFXCJMbWHlAADw==
---
entry: 44
seat: insurgent
do: vouch
prev: sei69Iq3bWODypohgzTVKYzi015xYP+6joV28fgLC5g=
proofs: AAAAQAfzoJ0NArno8zwIq+UzqdCoOxqZaoeROP6wZ5AHdDY8BeZi3YOZSUpE5Z31GYVCV033lBBNVoscf8vNjD4mbco=
sig: 9Ey45jtcW90D9+Ik8LKQgqIfgjdzRpu17DegBDOW/WVI2Fi0WQXGlv4GZTZ+8FnAe/rV+CnzWPzavqQSh4o1BQ==
---
entry: 45
seat: insurgent
do: end
date: "1970-01-01T00:00:00Z"
prev: 6yUCeM38gSnWwQYIuKTnOu2iaXSYiLxxV5MwbnI+jfA=
sig: TQG0iC7HjB1AFziF9YXw2AiTLFNdsWjDFFo+lLZn7fvW+0CpTJmUZkivVy37vAVw9M7yLF231ZYKe4CPiMkpDA==
---
entry: 46
seat: soviet
do: mix
prev: tQtOgrrLE0x9d7+yF9MlxYWmd8Pg/J8WF+Dw7/GN1dI=
tokens: 3NKaY1Qr0cXl4JkOgdMSsumrY2LwoZVE1Pj3uKFroxtKJY9ZGwSMrIUErnWI2lU6CZs90hnhwem84gFzlcwIaGI2y3cDAHH3nFVn8UNH8EEBkCBEU7RcudVlcfNQEe8HAgKylTNIaX1fL80pUBBl9KPv1ZbTeH5HEtAuOf2qpzvcEpR5YP88BwDjP5fxNOTjgq6kj0ROVGt/Ti8hcRc9CyoNgnvLF2tyjhPbsEXovHSe5yXcK8Be8sF3tPTpigcvfMMjryk5nJNJRQwV/cvo6naLKpt01yqch//yG9sh6l8=
sealed: AGE+6bouQPjtMM4cM/yAEszlFlT+Hidib+2L0oWI021aS/+e39qEXhNNe31sLWAlKBvvVfDyKymnNtI1ETu6S78Q60n5k60eJdqGEG9lqQ==
proofs: AAABwA91RiGaNlOxr9KIjNCw70m0hbVsfKz56gYRgduZ1opFBFX/06/oeXR2b/VX90zeOmxyePFbA+j0f4bT3Qiq65UGJ+G4B7ZGUfs4nokMEASjkUFZvjrmFKaAKRP3e3cduwjDpBfbfp0PmusYSCX9F5wdV0vJdhXYgQCR+gZB8upXDU1f+u2alwHyZaOiU55LQqdFQOcIZBxQEU+Pn2dgHlgJfX7HfwY87Zm8fOTToaJ85afW5YZTlQDUrzrksJqwVA5RVMUkxOUA4b3/lhp4zY5Yz1bB3BTOc7D3gx2Io2VECbfdMpA+Otj73ZHYHxVEgIbzAZ58owlUZnZVxRWuA84Hm/CZJ1/lgPx6dC70NWLNb5lAKtiqwgSz6gGc1F3YhwgLRZszQw1l1LwPBXadNnsWAyzjhds5XBJxM9LXhbCIBxPbuGK62vo4ZG9ty3jnJN/QdNkpqwPr+M65Kgumpo8B4ibAx72050fZUIEd48Hmxz8PsmZhUuBzXnYoKn8CTwl8vXK/x02P7HB7baWLzMyZmF30JIQlXWh9tvyhMAl+CveCQdjNc3Lu0FAjfwWYWgAokEWhZzdah0eHRGrMhC0=
sig: KaH5QCtCIt/zoOytM/fv7dhL9s9lzEomH0wOPiJCEYFtIcGzshjK6IJyMCj1zH0ZX/u95E70z7C4+PlMmnEdDA==
---
entry: 47
seat: soviet
do: discard t337=infantry t338=draf
prev: qcLaMrvF1KwZ3Ekf1lyO2eGI1HDgA6zSDMAunjY6zvU=
proofs: AAAAID9DupdV4iEGwKHUMomicwsUg8Nb/fuDJbHy6wNRwB8OAAAAIKLapCrWBOYJ7rZcRRxfjJVqt4apb6lcmqcuftLggv4L
sig: 59uRyUjm4psKtUxhXsoCuRCohurzSjEN3xQhj2eEh1X9yw89GHD9i/nBsQM23SuhSJnJwHmXXFP1gj/Cs1OIAg==
---
entry: 48
seat: soviet
do: urgent
prev: RpamrrNNwalsFgH0VjzH3remYNg4/y41JuLwvL1RfdQ=
sig: np93oNGWcC7MBvnx6wY8091X2ENC2drC1k5n0k6OQ+85hTkRE4meJvXkz30XKxnhlbxA2ohRbzrXeH+d1MPJAg==
---
entry: 49
seat: soviet
do: move t285 along kabul salang kunduz dushanbe
prev: uNGEtb8xM6f8arhkVJIhyEqzB6w29zFZ5O+Evrnp2No=
sig: ROSaE/ZEIJ+vlIZjEIs3yzyDLQUfvFFDsBnG1svSXV2/1X0DfboeqBFSkePhcdwunZ/IoaOIWtqU6Cu4AEKdAw==
---
entry: 50
seat: soviet
do: end
prev: 5hl9949bBHhucOfEfORDTi2HeweV1PoUoIXWSWaAKAk=
sig: vwMJR5B4wlZ3LjNTe+AJa8X9hU9uLHMLBt6q8viRg7QJaSKaMvAg4foV7LbNJ2v0y2idk3lFH0u0kccFppLyCg==
---
closing: reveal
secret: 7Oe1ur2ua3zqbK/m5Eor7qwAHcgMAuykOadCu7V86Ns=
seat: soviet
game: ++DN/LlGsrfy38exmf6Cgi6VrSVBQvIXgD6dYN0nxYw=
after: 50
date: "2026-03-01T18:05:00Z"
sig: Eu/D5bmbDnWbmYgICDWyRD5GU0l3LGo+um5sPqXpTPU+lYiv44jlXksyWMSV4SBu8A+WyIWGwP1A8MpvlAHiDw==
---
closing: reveal
secret: ErculswO1vmYRzI8w1kAbZRqsDrk5r4qAEYvB/fTyqQ=
seat: insurgent
game: ++DN/LlGsrfy38exmf6Cgi6VrSVBQvIXgD6dYN0nxYw=
after: 50
date: "2026-03-01T18:05:00Z"
sig: h9wcWJcwvYENvC09SqVTRDkDTPk1nn5APl2u9+j81zrtgmEuf3HppcEvi15JeONbBUVzetLcOTORo6hnJcyiAw==
