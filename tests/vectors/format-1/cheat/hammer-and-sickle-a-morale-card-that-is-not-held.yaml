---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: LfkGUc0rtDsN1FBk3W2CMAUDR5V3E0dCEoBG0gTsItQ=
salt: b5DJOv7i9gvKYxVfCZjDI0o/KWy9CIJKe02TtDKRyZo=
lock: KuydiTZFIomY46dOMvxDylN1ZY4bmQq30O+MXHNBQrI=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: QcDv5T5TLljF15kchmM1h3mYczy4nrY6Z0+IreyPNYlk+fcTTjIi5CUqf7AuGz7MdKZyZbrnG1HhvOKlqUQ0BA==
---
entry: 2
seat: anarchist
key: O+WUesiXCDb1sg22rTS1LbBe+LT2U2M+R/d82G55WHs=
salt: XcPNZris65w3j+bOTk93eV0UW1OsHlOJY2TfawqIQgU=
lock: eTJrh6P9X63yrLhpsHZ65BSwlVHECIZWdA513/3kcyw=
joins: wzTaq720GBICaB0OC2De+6PKkoP2C821yniRMOuvaMo=
sig: DEFDW/zHg+1XeDHyJ5aztTykhjxUkAwvYnJ+xCW0vtXJYklKByY8ZTl2eaF3qQviKGdxm0ygVCYuak2r7g+8AQ==
---
entry: 3
seat: white
key: VJTtFl29ErkXOZCuMG9nupn849NHk5kqn8ZUQ6MAdno=
salt: FbOEawrsPkD76mO02gdLhN8TFxFGcbqKiyxWxalWi9Y=
lock: RSlZDbSU/pUa/7e5Y2g6sZuHdxpNntrgRM9Ay08dICA=
joins: wzTaq720GBICaB0OC2De+6PKkoP2C821yniRMOuvaMo=
sig: 7C7OPFkXSM/fCZiLNcHcrUQ9UHKIp2TkvUM3e2qwrU34pJ7B0+oAjJLp8f2BqcTMAHNpro52yNTUnk650m/WDw==
---
entry: 4
seat: new-nations
key: NueMS3IUYRe3vAfFu79ADd8pOgFYUjyqyjQVhN5qR6w=
salt: ywUlHf0zck/ugMko+5Uwr1gr/9jHU2E3S4Yjv5VHaQQ=
lock: hARFErhhgruLqAEdK0kpcS76rRi+Cr+275MLNn3bu60=
joins: wzTaq720GBICaB0OC2De+6PKkoP2C821yniRMOuvaMo=
sig: ptltcwoCv95g2freIR5yIJWcabUpSFahwY4wCruCGtEUFBKb7ZLKAWXDifyFpcWPxB2HWcMGO+UD+hH7Mwx7CQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: 86JKpmeDr1s2H8bGAgGbROsgUVZyx3GUnN3VDXwpdd4=
tokens: Zs5/RFLIab3rpP41Iu66/ZMqfZbymNzwpeMi7Zs5gQg=
sealed: B3p+MRABw+qU9ABh85UTsYo6T4v0mUvRxRdiMRYJuTgdbRMPiK6+6uyOBh1kLPkj1jl5NExKgDsdL5+jBwEQbPRYqvf7DmkO9w==
proofs: AAAAwAYL0/iEuY2Q0UjdE0Q+w2fPuFlqw7YmtlzQI2EpH3YuCaCUT15mkDQ3qBYI5kLmnK6vzGAWC4VtgmVYWKDid7wFV5JATopUBSADThRZ1dlH2kPRvkydtEA3khuK4qai1gJq8T46zPUcReeosoaKBlHmnTB8DS3di1wdQaMXtNVeDmjC9tm3d9tsZDbqhkDRrma9q8c6SKnnRXrcxGgXbqcExGS1NvReyeyZBNw9AjddPz0DDXbibbuWmAYbYE7MQQ==
sig: Ewxwe0Br0N9qH0+4cnqpV4sciwpfHubk6bFLdiSBo15gGGMkEeX3++Jl9oO7sqxHUPyAXyN9SM9b+1AmuT5kAQ==
