---
entry: 1
format: 2
date: '1970-01-01T00:00:00Z'
title: hammer-and-sickle
rules: 2
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: sfz+cl3Szp2erZYbKGa3OIBZ5nzYyXCDUW5kCtoyK38=
salt: 5XyCtn+J0pjuw3J+wa5Rp0Kbu2yM9KXF02FDNE6PHOQ=
lock: S7uVeXifyXw2HBhIL3Vix72xY9zy2+6iz2r3cV4AtPY=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: iUsDpajxii8fviEqrOAOZl3a1VA26WVPirLwAE1IXBoW9qlBzZd2Tw4nbFGV6n0g5rIYmF7Sml8LQRRWgC9uBA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: anarchist
key: epEmTyDOenQq8HU0S4ilOlsdPykGnwrQG3gGJA8luMk=
salt: Ns4EQZ5h6ZTPdEHVVP7UdVDRRDwFF9QUZbm0Oeq+xPA=
lock: yvAYrRBE/ASKjpoNQyzB2rH07CxfvkLTjLYEYZuTROQ=
joins: 55j+k2S6IKoLnzhZWihxS8v4YfrnmR/tdsZGupbr7mc=
sig: SBMEU01SqZMC/7InrLbORnANP7IZKL8Jt6gnkQtO8CvlJ9beTTl0hXSg/ynT+eUXUNzSKYWrJAMnLuVzovOxCg==
---
entry: 3
date: '1970-01-01T00:00:00Z'
seat: white
key: 0qzSXa8GFADpbJobFZoiK6NFocNTOZ5oqd7nqBrqF9w=
salt: EtLtb/h0I/nqjkEhn2StA9jE9edJoFp8KUCQ1A4kF4Q=
lock: CsCXaHE0ZYTjs6DNFzT73czWCQ6TINX/APxRluaibSc=
joins: 55j+k2S6IKoLnzhZWihxS8v4YfrnmR/tdsZGupbr7mc=
sig: fyMXsyho0rimuosN7Vc0mTlmfLszJKL2uIFG1Vw1PRtsINiQ/2LA2KZ8cb9lBUEfjufr1/ovdrfRE2gN+pY8Cw==
---
entry: 4
date: '1970-01-01T00:00:00Z'
seat: new-nations
key: yMbwEKKwD2fXKnUNkxj8sMTM+8A9BrEvBMG/RCfWozU=
salt: ifraW/Pl55WFe10aVE4eMDpYU+qzRLVJbLFBTHC1PkI=
lock: cIMDNxZ1He+HYDQLPkSGu3Aap00ta8Fp7jWjvJcCFlU=
joins: 55j+k2S6IKoLnzhZWihxS8v4YfrnmR/tdsZGupbr7mc=
sig: gBnjXbYmXsMmfr0sYTBEFHs3nWJPBla3ofkssXV0QMUMLAss7qiyEbTWY/b+i8BokvkQhnPdllvwP0gPGiUnDQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: zr9FOmy8o4XDRaa6E91ApgyhEQ4NfdeeciHcd+3mssw=
tokens: ngVl0gbG1A5jujwAjf39R+cRdu+SD8JU58YClV7u4Ww=
sealed: wRb3qJ+N9xbpZ9TP+QQ+bXClEjj/AOWMpCR7Bl9Y64HFVNLvJ5/htIzTsLkLPf+XzkkkLKVo7Vp23ZhQjYdH4780An4eRUFnRw==
proofs: AAAAwAtMgtik+7aoUAyYOumupmpE96b+lQUBEeMvGk1v6YFWCC3ziEl0lc0CCVWl0NWSyahuEgHrdrIKR8VF8VqhvQAGN4hArt/3phGdYDTE07TaNBG7shD+JBKAfF+F6FIL6Q61IiuXPPS4NEL05rhSvs8ilrtzB5DNgk6xsW8lBWIYBdcabo26IaS+zo5AvFuBlEtuJLhqlIuyB72o/8KebsAPqyDqnDqe9i7S9d6bdyraFQcJr7ZtFt8TfJSrbvMItg==
sig: 7N61ANEn/jDMQpv/aapFs4uCXF9pzCTSLTZt4fvN2AA/DmvRbeDTj/qYZkMX/nuGUbl1e/4b0HGWvrpk2+27AQ==
