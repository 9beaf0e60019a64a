---
entry: 1
format: 3
date: '1970-01-01T00:00:00Z'
title: bear-trap
rules: 2
scenario: standard
seats: soviet insurgent
seat: soviet
key: 09fohOmniRyaVCurI4hpPElH+1Aii6xX8x7FOVI6oxw=
salt: yA8Nj9WSdtGvnA2NRkYp7oO45cwVBqWLu7jPzTRtUds=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":2.5,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":14,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":7,"challenge":false},"draf":{"name":"DRAF","count":12,"challenge":false},"infantry":{"name":null,"count":10,"challenge":false},"khad":{"name":"KhAD","count":1,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":17,"challenge":false},"shia":{"name":null,"count":8,"challenge":false},"sunni":{"name":null,"count":14,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":2,"kinds":["insurgent-rumour"],"lone-capitals":false,"show":true}},{"activate":{"areas":1,"points":0}}],"reaction":null},"afghanization":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":3,"kinds":["draf"],"fortified":true,"in":["controlled"]}}],"reaction":null},"air-strikes":{"name":"Soviet Air Strikes","count":2,"air":true,"needs-highway":false,"effects":[{"strike":{"kinds":[],"except":[],"disorder":true}}],"reaction":null},"heliborne-assault":{"name":null,"count":2,"air":true,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["mine"],"reaction":null},"national-reconciliation":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"sweep":{"areas":3,"kinds":["lashkar","insurgent-rumour"],"lone-capitals":true,"show":false}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["spetsnaz"],"fortified":false,"in":[{"near-city":2}]}}],"reaction":null},"troop-surge":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":2,"kinds":["infantry","armor"],"fortified":false,"in":["headquarters"]}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":"Call to Jihad","count":2,"air":false,"needs-highway":false,"effects":[{"recruit":{"blocks":2,"in":["pakistan"]}}],"reaction":null},"cia-intervention":{"name":"CIA Intervention","count":2,"air":false,"needs-highway":false,"effects":[{"draw":3}],"reaction":{"to":["air-strikes"],"fatigue":1,"cancels":true}},"convoy-raid":{"name":null,"count":2,"air":false,"needs-highway":true,"effects":[{"discard":2}],"reaction":null},"draf-mutiny":{"name":"DRAF Mutiny","count":2,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"activate":{"areas":2,"points":2}}],"reaction":null},"stinger-missiles":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":["ground"],"reaction":null},"tehran-eight":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"place":{"blocks":1,"kinds":["shia"],"fortified":false,"in":["iran","friendly"]}}],"reaction":null},"western-media":{"name":null,"count":2,"air":false,"needs-highway":false,"effects":[{"draw":2}],"reaction":{"to":["overrun","landmines"],"fatigue":1,"cancels":false}}}},"cards":{"hand":6,"strategy-lost":2,"strategy-per-reshuffle":2},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":5,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"short":{"fatigue":5,"progress":1,"reshuffles":1,"strategy-cards":3,"quiet-first-turn":true,"placed":{"bamyan":{"lashkar":1,"shia":1},"delaram":{"draf":1},"farah":{"draf":1},"gardez":{"lashkar":1,"sunni":1},"herat":{"infantry":1,"draf":1},"kabul":{"infantry":3,"armor":2,"draf":2},"kandahar":{"infantry":1,"armor":1,"draf":1},"maymana":{"lashkar":1},"mazar":{"draf":1},"panjshir":{"lashkar":1,"sunni":1},"salang":{"infantry":1,"draf":1},"shindand":{"armor":1,"draf":1},"tarinkot":{"lashkar":1},"turkestan":{"infantry":1}},"dealt":{},"dealt-over":[],"deployed":{"lashkar":1,"stronghold":1},"discarded":{"armor":2,"draf":3,"infantry":2,"lashkar":12,"shia":6,"sunni":11}},"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":1,"quiet-first-turn":true,"placed":{"herat":{"draf":1},"kabul":{"draf":1},"kandahar":{"draf":1}},"dealt":{"infantry":8,"armor":4},"dealt-over":["turkestan","kushka","termez","dushanbe"],"deployed":{"lashkar":1,"stronghold":1},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":5,"reinforcements":1},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":10,"reinforcements":9},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":5,"reinforcements":1}}}}}'
sig: kutCFo49kkatI3mV6F+JOEL18EfIfRRbyxhk9kqRIcb2bmmeSds1TZa4DtBjuQp8ejQZVQFIw+owckYOhuuYBA==
---
entry: 2
date: '1970-01-01T00:00:00Z'
seat: insurgent
key: 4Jyal9PKIl50nVY+smocWNv+jZ9HEvSUpdPCNoLBspY=
salt: Cc3aBNhgUeiaQ5662HGdTOjR+xz1IckPPSgMC4tMcH8=
joins: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
sig: /cG83eyVYzivbgOkpN1lBIHQc/0iey27BzecySen/fra9V/ajmAX8aHeiW1di6WFgxS6vcS+AzDoTtib7hgZCA==
---
entry: 3
seat: insurgent
do: muster
prev: iv8XB/gxFSAb7l/rltXFlXXerksL3fSw/gLksoqucIQ=
tokens: 9BiFpxFOwI3uUBalMv0Mh9tWaRsIkTzaBNYYCbJhCUJanECN1ixIEM/lifPZUP/IEr8mAPch0kAmFNPxWNsyeYCMxq5CiUayxv+wdZCzZbLpNTbPI5v8t+PGUI2I1CA66NK8VKlSlJd8eWs5EUjNRe+xlIhv79grzns5kgn1SU9guKG3cq1BP5M2Kl+bXJeityg383I5+SSQHlhdRhQvbYb5xlfIM+M9BcORQnCqQa0QPpWWquoCMbAGCUI4S+94NkpoXaViD0JcH7uSSPilSOdEUjB5vUAJWPrq3fnt70Ymci36XxzjM1VS7EdGdPgcjNt6Lemk/H9siBY51zP8eKTpYH0qA9Jw9Ej9yxIk5qxRlwKXTQ/cldBHB0rDSYl/AElOgE9NxLowfExYl4/CcHpgRyZoYrqmo4sPvhadPBs6CWyS63FwSltt0qFsfYHUIqtu2i46NjW6R4inacYCeTiojxS/FB9v51v+TYxHN5CjCm9rLSOiDwYN7cqVzblqBo/zV+FcmInu816xtGeKOGSZAZmYQdI6Jp3rVEeWAS8yCjT//+UX6E70NORZ4svkhp89vg2h+y4sMibi9geqN8r4WHqlDVLV5Kh1VZZmvSNPXRrm2wiLGwi7MD2Z7gYcIhkxs58SsHj6m/JlGass5QFFvkymUcA5O9/1qmMxQAcgpM+Ag6kiSC5EAGFVfBowzEzgPV9uGYY/dmy4dT48R8ILThekTQxZDhljX4py5eiKIQ2ElPnhbP0bMK29+Y4P
sealed: Lw411xJreVoD7sKD1UJpcVhQ9bmQsEWH9K1jdofOS+/UgGSR+ywR+yxEqE3TWdwgIrliq/4i8q1UXEuYMhmQLgvjOFD4jvHRzg6zmNMF5dky9bcbuERz4ena
proofs: AAAEAAT5i2lbkfX5aCF3cYPXvHSrRl+rH6/OUk6xv+G47gnTA7TenhC7QnPEYvDYaQc5hJK1vlStiXJWqtDruV1LQMMFI8baaX7wQ/1ghR+wLp77NAKc6tEVB3vNgCfRLt1GQgcM7n1lk9lZhAPNqKUj0AbxmOfRcb6WHlcp7zuVxSTKDZ1MKZiLdqkN8DEZbUtZc2SNjYLXIhSMGFqBTP27nJoC60XT7F07YMSkKGSrnf9mYwkywTNc+A4wf45wMG/awQzC6uBzHoM742u88wzhODKp/UmoHeYAdvcLO2BUntk1BOlDz8f83qp59/5SSvaUcpM4OICBDzB0SiZ1MsZueaQASe9swEJaU2yBgp+8m+tEBhXn0Bqveu5I3l4G3mZdSwpVW6odl7oPBEEtUGdy+XuFJnSPGD+j7JP8SMv/qgQ3CsmdT1xd9cOHpLkGHW/pEzdf/7BbHyq10XYcqsEvVboN5zZB6DsuVYx3JzUjvpAJvjF7NBL0qQHHwbPpGTamXgB5W0WfUlTHUe3x1dzACJVhvGqWNqiJ+1ZaiywBCiLYCfjFp67tcXcAD4aUkJxfdKh6TV/aA5wYUjXbAJ/sH6MBxvnJG4MMlNN/noLx27b9o/NK6S8aL3oh7SpaTwNRYgqd2D3JAGsJdxyr73m5GjhPUr1xSDM8Un4LiNIbfbxBDtAyuR00c9PSYmjr6vC9OQMRokB02Cp3oWQSNcNIpUkJ6YTOV+pBuKR9N/gWMyCO/GSHxzSzVYddCxcedgNTlQJZ9IKtdqd0Ny9mpLQg4mbNyuz94TlJlTZyqS7fHwwGDNA1Xb/EUbhKlwot0tvYrEGkX3phMkT+b419HfOZCGgOCbaeJDm+UmSFwP0dEiV1bWKreAh3+kgRDFftbvntjQlt/x+vNcNEwc/1eUEuqB4SoLiD9jZU8dMC73myn6KRBy4MwYu+rtl3VQpYC/Eca7FYKwH0MTSUr03h8ObN/m0EKU8rWVzHH1DJf49G3SqM3onc9IOZ85PCPD/2ApoahQuur3eygB+6YwNS8Y2V3/YtbDIiOYiiF8qgM/zpzLYtCLwAVoAdHU9P+jGG/fzTMxaQzEBck0xHSUaj6OlV6nQFhIuNGKjRKJ8A0Hslchxct+AkhLWNlrv2O0S3LXFhfwZeD8raLtm7GckbN/pbPh39Zhex7aRAgg3hWGJD3PqGA/y8IaWzxnHPKSZz083YgUa4tVgaRfw1Pnn8K5NWFJsOYhHYXWZKFVg1V9JYP9HIVR03MbxQyjRNhgOrGOrj0AwJbnvaFZJk+S0aTm3W9N+cJMfZaU9qTpyQJGjPD7LzBkskDlJi6tURFqaNzdLIbmxwVOFRC2xEtHKYblL9HiMAAACAB7lS5TjnbMrO8gGuxYZ6HlEOMTrjRKg6sF3sYuqLn9oGtrUutrj9y8brk64ZXl7YqbufRwVR1R95PTzQUvQUBQIjRG/c5GfRXgwtFP4zmCN0w+ggHtWkPdWplYRY12WYDlWf9ugCMcTWVr02DuiMYGCkIJH116208LEH/cB0Fks=
lock: U3BwEJ/kqgA+VINBaLz0L97ZzPOAK1uMU5fncCEQqAs=
sig: B41KsdFJH4CUl7wWBXpYdSct8SynqcYTuOiwhZQHXGdUTEwQhvAMqOdxOnyyhVEL1AI3+m3Xd5FJ/Xh5UNkYAg==
---
entry: 4
seat: insurgent
do: shuffle t169
prev: 66ap+AJSsfMSChPtVX4KYZHFGwMzFTYwptHrp899+UM=
tokens: 4i7o+7f5hU6mbmf8pjCRupHcT2RFQn9HZg72oq46JUvWexX8YGAzGOLZnccXjOuudXfBq4eJVN9a+qxvtO3KR76Xkgy+fhpkzIeZjRAI32ZC87s2pKrtPadtIH10/IFGYBOw9+nl+vgoZRpLwRjfipsA3gJ6yyriRZBa8apEHU4+aoXqYTIGe3YD0MjOpIm/Gkyo6xeOK1KvVPLK6fMjYr4z1dyvwZp46UrM1tMkqK7ZJBy6WtshqmS+6FQjnd001KyPxy43HI4OPNq8PiO1SDCzf0Xlm0ZjvrfZK6d/mHLQle2s7IUepH9wRvw3OVK7FnYhaYSbqsJuLVQX5wlYbFxg0FpsLostkkURDktzkbOHy+RvjnFSGZ3ij3ruN2Y1Er1W7nrJa6R59SiFAFc3H+GzD53FmY0UaiolwKX0EQPozOCm2MFEmsEcs6hAy7Fmk8qrdn5tv4ee92Watp2TF64fBksW7zWAfMcvl92MeSe3uGRJpnT0VR8hUN6aR0BXjJQECNQHAEJMrXoiuG3PrwNeg17RiUPBJggmU9TrCUUyabHeDz1auk/Yx44VJd0921rJs0Q2sY7SF2c98GlJWiJ3BUlD1i74EQTSMuwvHEnKtFDSj1z3+IFByFCQ4PF+QmggxuXZ4zgEIpYvTIlLF9pclLTbjBN8zumGu+isZTQMxyZ52Db65PWjcw69Lty/ghJMrQ2XDGpdlBZOCldfVWSSFZltdCdRzgozW/h9EZHspOS7mzFgTsqRod2VrZ9yXnlR9IEG9BVQgOKmS+zt7yU/YBa4lP2YdfgEidLFYR4CejIpoKzy57fgocTSR10os22Z9psGPe/IVIJZrswKAmJOL2GKZ9qsD3bEGG8FUwYrLbM/Q95NoLVu5yX05sMhrN5yB9gSWZrTKfbCV7gJvlZIoCO0o5P1t8cAefWsYi7yYqIzNwqXXNkxfc9fegIjtEIXgysjv4o49HqDsY5FOQjPO1gM+gcGLiGMn8lx2EWt51YGwyK3UxTC7PSs/UgArmH4QcOgRN11Lb0GQtXTTzOItihskvTS0xOjhn29nke+tHueR5Ls3eIu5s40TmejaYTHGfOSpb5ljb4eparDMBp4MOMGi8pFls+DKSpuvZ65vZ+lEMW3ybWYQ41y9PpJmld4JP5KANGwJxMA0jmX2o0tkbLQGcvfM9nQT/jdm0zM769+CWKPBeGCZrzMvDU21+5hR7ID+ETuROkgyZ2vPYhVN+2Us5bCW0YtMg/oZ7RZ/4/4sbjdhCJjhb7MZ606LoOgucuPIK4HoWwmHsuDVSJZMmH0HlVwC6a2H6kzOUQoRTo1mcCi1Hj5zWvMRxRwgjufDRr5LHbf1vvfy0nQd+7laalsaJ38F6KMEvbuPKuEAmnM/yxTiwvTZ0G5ggJY6r8mA6CEHrAAv8hxA3ub+Zr5F7VbcIdtUHStjJFNXT40TxzZK6U/nh0ERY2DWPj0JKV3YsyvhcEkahOs4hbKKnwcB7jxvnyeRHunA2rWSoIPMDw9DPrC6NDmH+CCjos/vjUOloj2WnCMu8NqEraF6tTlxWvAIr2PznOOx9MutknMK4WsRsJoPn1pzfPOr9fCtW9SN1sd+oUN+Qo8Q0VPCbSTELNvtm/3etztX1K3bsLU49Ny5O+neQTdHjvMDHY1XOm676P2QYRNnkRTp3YX3P3zgsnOkrpu0ivmb+GSN0LahnNIaIto1I/1hrbl1lJUmXV2YXsmuDwVChZhQDUFbnJk7UY66TtA24o06N4MKiubId3OQuy5Hl4Yt7u9gfEHAsdcBFBDnDUwFCeHqvrniSaJmrjNmVb7F8qcSdY4AXA=
sealed: stJB0CWbQPKuK1l2e2c42WJ7LDNeq0dwaVtp7RInvrgbp07PJYwW+haQUP99VmvoQfpg1QY7j/T5SHlaark4d0WNUenbZf0UUTIUk4dwEdiDxoCTajRJ6AiRbQkE/ub8ER4L5XX19zrsOUr3f0HoMQUthQ==
proofs: AAAKwAC21tDrIajd7iIWB+9jfzgPoNWS8fWJ6vWyUgupW/W5AiLIOIfGhWGr/uE+YykwMvJTeO5QoK5lKvctCeR8MFIDZPiI7vc2lzKnbhAvP6O8PjQNk7oKksAPTXLqwtQ5GAvixt5J5IeoaPEjhgxHsiqzZzwSFJV8T879OtA8MUvTAwbcPmkNWB95MKEyl9Yf8RfCRAaiRPCQPbWv/7veYioJPhde3AaobdP8sosKjN5pUQ8oRupSKsApebFTh62maA/T6sraBYiihxoda/q2kCV9rCNCRyTrDOSxhPCewNCMB6Eo2b3haiDPwaRNPuUvHF7KKqQjgo9p+ShhL+qR3CwIYBhQNEhRr639S44ZBHxJyICuN+FbqsRd4gtuMLhu6QUorz/0eXXOVum0rSB36iuIr8NRKHOHkulC+2FiGRtKB6QCchi0IVf00nR6zv0pDZX+aMy+BI8URuRBgEOL5PoHrpF6kfYx5yGCcYntWzJKk7fPvR455usSiSzb9LlSPgE40QNt4zgppTRu0ZgW/WNcxLmjJ77EbMTicwbLCWRhCUdF6b0Btjjf0+RZAMnWIHRzfXMptu8qpmFkskB3OSkOijcN6VHPXo7YtNaOQJTwdEdovv5XKU1TFnyuK08BXQ676Iqbk15LAhPUs92eQeKMymgWEgQVy3Xbs7DzsPiDDw/BDSa7WcyHKS+OYHlv4AmxStKQBj2e4uTfWAhHSIABqXSSzw31p1uXO7LOUTAvSgdqZjH+uSqYHcL29olW7g7SQ7pmJ1JSQi1PVNesBmyxaHtUP/FbNVa1fbqdqm6/C+0Eosm7j/q0oiv6z2pgXT7rPStLPpxmCEU/+2Ggmk8A3pvg3kC1Pci8ZeHH5HjJHdNQqVVQ9nE9qvZAK5EfcgLJ/73G0ywIcqlx8pEFgiXI33RiyLDULBS3+PJaaYSbDls7QCh5A9h1159jDp2QM6Led3Y2zCXGxtjoL/C4pmIIxV9DSZnNLw7r2M9h+ylkwmEKmSzr4gwkZjGuvuwMswgfs6M0mKTUAM/2loS/lOL7BDdXeBunKgpfSJ9rS5bvDIXm1LtMTtMHNtx6o3L+Vv7tRp4SGH4TRBcPFZiTB1YAF7Su8wM2+ZHhIUbkwn7hvy/6vveDNNm8rPRvsG2XLQxRWdulDegT6qYkfW7fq4/wxbwEvMrE9eikJrWClNk8CiZTAJzNVbMUhlLW/JZIbUTpRPpEOvMkUVEXnnJb7nkNG8OUVDJ7GqzXhvNQTSt/KdoqOUOwakyt2MLsQtMEmwWMI/hx6tUjQLcdFRtV6xkIyzCokle/Szj09h1ble1/D8oGKJ4BplZ0po1GQNAy8o3RPtugdHnWhc+0ZEG/2mIJjMWwwemOEOh3dT8R7xGvG9E5axN5O8gTB7Rh6VORMQZU+9MVAs9fIEqcGuSuhaIi7arOUfDMZMzu3vPmV/VcDDh682JSXIdI3uckKrm0rDL0CEJuFwpH7Jz0pzJR95cHCPlNbUgdH0loMYGLOMQHrzYV+9EJ46NH2klzqyA1Hw6Znw9xxGxzbntAtHUneouVjraaeoaTW5EZEbCFW0IFA5zolR7jwCT3EQFM360o8eaSNRqMB6dm6ypnHKG9u9sPN9tE1M4bh4uqYuUk0U5OUGlQOzlVFlyRutz/4VqDUgg7eBLleTSdzGqyfQU/yehGzKRG6thK5tM7gslX5mInDEerwSc9dVao14pp0m+Y1sCqGoWroTYm/Y85MFhZ/XoDXeHC4+z7FmmMy9JkPcgB2d8fAcWm4KudRakZyGaonQ3VEGQMQFnenCicQgBUe6R5SNRYN+UkzglfbVtqSBx3AuQQp8YqbFQw9I6hIFlqk/AkmpN1bTJcsB1Of/ssVzkMTfVoWepqJe9+4WlWDWiJ/BQ/xcqJjhPMw0hpcTS6mw000jW82oE5YLF0d7vZOtP+abWobO3xF15RhZqNfrXwClhNRkfJE/PK//y2ywSGn5K1eBU0RpWdo7Tx/Vzv1vEHyzqnGSkg5WRJRCDEGOkI8PS5JEQujWjwtwXHEZMMHgrZlcV+kd7jkQrNe9Kwp19+f6Wc3lj7pcirFYE5kDcjAQ/SJ8vlA4bU5s4Hhpw3WRyZcMkpMCmeRVaYw4ClQScNOlXmgD4a4GKVoFxsVj24tUFXbPW9mU7DPqCHwmP9Pw3nJEXIMLphp/Xp0Y0a+kWSKwJCfctxQQ6BdmtTp7XVAv/k8ttxGB37s+BQhzxqfw+KAGo1g/QdGUvXlHPs64sF80l+tCFt9BYSO8RO79dfhcJNLNqwRMKAnLQ6nquMZgogktMmakiiIwRNY2sbG8zOXemnXhvgni2ZtjYRk+/nDv/+0zkHzKpOwv9OqNW0eKDTb2asMaUTdMmlIgnoPIMHnMjywERWFy+S/BMWEJX4Yv8dmVytxsSfet8V4n9xGQFMLRuLPVu0NYGRVoXrjXqM8mCZ9YGcVucTBQAuvA86ARJH2ODgCvaIaU2ehn+8txtcp+H1SwpHgMsIXNa59JIH6CRi9NT2GqNEjt8nrAzsWg0fSuAHkVT06ShlsIKaiAoxCakD49MMTdKDphaf0RgPXb4YfEObWnFvYunz3OZhBY7P43INzjUMRVqBAw8yAyGRO5OQmYqkLlZcrkur2uICZfJgRttCVm1d9y4HEGlV7J1fVAUVnDhotu4OD3vYKwhIwF4UmT6iJ4fuD2+mwMO1BIiPnmu9wmuV3FmT3/igC7C85Aehy7xUVq2lVBG2UsM86S/E16+INUoAPZOf+pcI6VOBSzcjsWyUyP9Ufj0V9mnkFrGEf8xBCDg4E20TywurzKszPAlpICi8lwVKuvlLela4oHqsGiggfHykApDyBpAs3h//D8xa819BS/5INh0yTPsd8F61hPJ6E0/oyrUM2TOE3FYxFtZCVfPaqbzNtQ18XSdsScQyu1u04mm7OA2eEcBnxT0ku5JeJkCqfQ0MnHQDEfT9FBqunTyilr77AqBPODaeAxdJNEnWUZ/Uo0CcGIEnoCIwpNo0YLCxqUkGNPxFKgjQhC94Phlh8VgMr1tm1JF2I0CxkKWScxj2YQhmeO1c5j6eJcyvdNxxsI3ZVYikAw5/MjKSA1jxu4iZDcnJ4ckzwIbLjhVQVytYYqHPYHIlIP/sQ5ElHjnehXMGaynXiqt9vjsC+T2NDEWB6exCqu58wrWaX4pvd48reAHkofLTocGupYGAn9VjK5lquJ1iZ2wnxxj1BSPjjC96DAPaavqBG89FUEy/97uo2FivjCs2DEPybjSFhmUM6uwG+OhBywUg0ybkDu1R6YbhIb8ckwIPMudKaxpRFYUZcA8YDYBa0V4kFp+x9QkQ53mz8F6UCPwARLZS66VxcQXYBupKP9PAjwLlbYSo+0WVcxqG3R6MUYrTaz9M/iMSuekHHk+C1jiVwItHT36mKoQ8Zi4rWBvDcdrZK4VWUH1oIA8aXz+aqjfwN8XgtH/vs9ZqzeGHOrcpjUaErabu5BgsAVf8eds7JTqgrKgIbJA6MrCAQF8bBG/JKoETmubDh+wAIe9lK9BWLvb25HbTqL96TYMQ5jzlA3FbFRequpTC7wZysovK984ZBG3DKz8y1FON6ekfRF/cgdzVJtpr73WODFOs4RsYA/yG7oJuSx5hhA5gOHQyjq3mwypAzMXuZQM=
sig: a+V7XwCOBKUD6LWxX2OJW0V3Ryn5nv8rduSpseoYReAq9yvK9wkOqdlPu4+0cb5cM7iadpn6hE6kyoDIohK5BA==
---
entry: 5
seat: insurgent
do: deploy t180 in tarinkot t181 in gardez
prev: 4KAnzp4qrqrFmoZgG8b5mDofNHFvbBR/WA/d45BrWKM=
sig: T7bm/g2gevgp8dlsLBNn37ldCHB/aGFfxY9jHEAlhHLjne3tTkyt5NQtI8hLpHf6k0nsZCbxk6r2QN0bUIxqCA==
---
entry: 6
seat: soviet
do: deal
prev: shueaXN7pWX+k3ymhw5fODx4KZo4dq+t58A1GBfqHic=
cut: 8YP6N3YyKiA3Noz6iHaeotuZ15vEpNGb+dlTHyxtFLw=
lock: qjCes/r2OUNgcxfkLNz72xrHj7jlc5QorrVoTvyPd4A=
sig: cCbBDIFcC94KsVCqsmlYPhrbaBBX+g52Zt6wzoYn8N6b/WCNKFAgxGkUXEWpsBKKNghXeI2nSnJXKmPzBv7tAQ==
---
entry: 7
seat: soviet
do: muster
prev: kPPFSKMo7lTJV8RSh97L/hJKzjzOyfXQh+Ld31AxM6U=
tokens: gl+A0x1+3nTjunJR81ktve+K/Bhdjg0aNby5ozYNeFzqyaP5kzvSoLFjjKA33vONFb9Fw8m6IAQXlM2dZKd4RTi5Nn/XdbSIKkv94DD97kv4umuRL6Ui3qcRtfaCFW1bGkE5bCU6042eO/TvLhzB4JxlsfxHWWIrsqnDVuGzzl6iTnyif//lmaiOtos+LbAaazz/4cmHPz3+e54HDpdKJ8yNNfRH0cyB+a4CZoiGXbFNDSxQOXwDHsaXpem41g4Mbr7N183yodOgvMzH7XFsCToQz81eL3iaa9Xz3P8tUC5UalIZ4z7sZgy4ABd0uAEFd1SrCxkSnu1KqMQCrLNseW777WNvFVDBzRIAevkzNWZZHt6lJ1+/6DV+yGhrLGdeMJ/cmh3aG8sl3dfLS5wURi/etgPwwZoFRzC/7xllzk5Mryu3OaWawSkpPTPqVyvunAzj1Sk8EJDLrKEbLRh/HpKT2LcY2njUMHdlf3sqeqnjn4OFpT+nMUNlD7LFJ+ddGJbzqur0C2lLgxrLZLHV2Zh0Yfl9aMXstbI/eW7dsghSSBZyltUfij0AxYTx2tXBCs6QxLjf9doq5bKJjQ+wJ47MCL75RvdXSbFZJb86/vGkJHe+ca4l7qwIyHYcEM8cYEeW8RDHH1D0W8lG6BJPMc0TUNZ1IAQ5D7xdLhZBdWhqeFF90nzTAfVN0aZAGecTSQBpiVbYyS02my1Fq1sueNrdWUIOUhomOo6aiyhDDWO3C7iKu+ReVc9754xJcZRcsLT9r/nGqfaIGHtFhF6l9ABPxF6Xyf/bvqFBhfbiMhrKjTwrZRIweFgqs8UUTt8P1lfKEvfeuXTqY/AzUE5vJuAZNS+jZkwwI1M8WM6Y1GQ/wTVbCAC0FdomkBECfeYfuLFxYD6dZSMLs6WJyA9q3mJ9sQKd8HQNRYZvYtJQ9mHsumTxJoBJ4c27yAPw9jC+LN/FlSJyXd45BMjTd9a0Ua7vYqcqqzylG+OMgeT8fVuxaGwj2hYeOX+MvHOSFBdbVFja5jgrYNJCB6A1vAJZeb7nSomOTxe3qzi+v8h0TGxsyqwVioNmQPJsswFNh6iOetgPE4Id7oKtWy+bwOnUT7py1BwMNFpwXP9yU+LReSb6Mg3ENS9e/8desXAYOQle4E7QYik6p8WnuFteUN3N0170EcQOI92IIjbrNpFr6Ek=
sealed: yUBjmy6tk962SrwRo3BD3+crUHBhfUYz9zWAhWikOihzhJb6upyztvE+Bz+FpztnIVsLAhxLdN5bos+rlTnv+L5wa2I8WZI7PE8a7wpLUU6wSjEXi+i/26NFuWg3+0wlONyf3w==
proofs: AAAEAA/y4lARPZ4ptqp2AILfUUz1HFcf4M/SAyvQe527ElVYD5DlAypvdFGVS2qLrz4vjvJ0q4E1H/sW4xQpbwKEqPEOIcPwy6w0oRRdY/votDAtm+Se7L9u5jsJeibqU9vcdgpK0fRDtbKhiOpGzLB2BvJ90K8/CIxViuqxlNQyYUtABJ8KNfn4G/MRKBZi5nftqEdDSpwhTpHYZ4ENTFhtt7ED0VO8IBi/54wcqZHAqsbzgRRtekqh9aIPo72aC6x6Fg2zTQ77nP7nXEW4DonAq/PPLUCd0ddZg34lJk+n33cCCJawgLB8Y1TR5364oDZTQOBZDbv7DyCno6lw5F9+s8gJYyY8g6syz7hIIjsEA7Pj11Z1vRG5JUOccA+u2jIeDQWiEpLfXPJlvwBVeE3uQw/dhPFsHhbRuYE3/72b00t8BTCbNFQD7vLR3jnM85LN2rp/+K/iE4q0NV3e3zY2UtgImRKGHRwzh8I5iLZWxspeAF1sUVOUoOEBxfVvhaey0gPw1S4eOcACTq3ZBDOz5tmQom1LPbDiWl+0+Zdh3aWyAspglH+SO6c8gmkoFaTny9FwYihvLfZxEjOaaYxPAdEBfDJjiFC2XbwtFectG6dPN7iOf5U4l678lq6vt9tyFAOgmbwJtOFj2kg30s0gxKM9+utuzGJTsiyR6hm+dL3uCCXWWax/yuSICL+kC/O8hUgUaEYZs9Pis2n15EwfjYoFyjZnmKSxvzwPBnnnKpJed0vtHfSBrdIIny/LLD/cgA0mH5upgd0zH5ja5u3KCZspjL+oNnieLKGA1Wt4W/v9BLFm8Y3t763uoBbLi3osfrgy6EIpTb11/veWeWZsifAFAlTqn0gB87Queu0SXBxgM8WB2PYh5gYIU09RJuXUDwfiBJgKl9qLk3r1xcBREfyMggo3zFM32Pz7fDK6nihADSMgIaOvTxb705tJrw0NYtNknRneGJjusc9aS1yuRlsBhvXvF6F2HC5sXRSlPxPMsgueC5buGF6p+DR/z1CLIgG1M+qt5+D6wMcDh5kjpqPFkygtDRnDCJzAnrNhyS9oBRNEM36dKAuAgREtZrF7fPAHQL4ZWlSj/iDCaqHvreMMls2J/euToXQyf0lQD7VRPWAheWbwmexoUnibqeUpAAi2BPhn6nj/K+A0fj/0jEns54Sh5f48Ykwk5C7ZcjaoDBPWCAu1cd6cyUUMd/v803jst8IqRtTnsVzfUqnNIjMO4uJrXn+t5d9k64a+p7pTEExGj3GllPeB3uksF4lFkQdQ2VWwHvrIJDgb7BvkLPWLNe+T+W1pwRgd4M9YuzZVDb+v4JBszjzHwTYiNWxs4nWns1n59gfLI3EFaHnvZRgAAAMACctTbAWUrU/pF7L/5Ab42I9Oq5MFoL8VuQSlv7erO5YJhZmq6U3GVTqzk1QythJ5O2/H3ix8l4i3jcCH4CzUUQ3itiR81unZLCbe/sHsX62RkKQsavMBmAQkFZKFJH74BRpAmxuT8r013JfrKkbonVLvkUWzdQdh/Elu2QDjL2kFtz7hpTDLmJoLwowXPyfLPE8GFY+QhDm0WdQXknMa7QYD9glkv62J7gtWjV6gV/CmAt/Ben85H4MLdluKoBlJDcvgegVopxbrsShItwYvoA2/t8avS8GHc7NXdVpIYxoO06Tm4lhyn7bLX3Nn1c9Yj8tfJ3+HjtUq27K2WY+SqgeVvKKDZYKclDYeqRL5mySU9ys3Z9GH/y3qGa1nfGBkAQ9Q2/PAeysU84uVch6iEW5MkMGrvCnjHZ3VM6xekX8BZ4/NwUxxVb3qC1mfsOQIjySQRm9RDeaI/VbHIqVMLw/3gRqMiihcXAvoJsduOs9E0QcjZd/DdckBVLVdZRfEDlQVHBaJZT8PATJmk/qaabVH4BhbUmRUo6ZTDT0nMDEAIUFlCXR4AcnZVpZzzIlEIRb1vVUjMpoqHMWreP/nNwaJAEXcZhDytQSr7OtaZWxHKv6TJwwrUA0fWYMk79++DtxPakDXNmFI9CUAinzkz/fHE1U+FXNpZeJbnBwRytUBDsyJxznwyuhknvHSDdc+wM/K1J4fZq8lG3/4nrsbLQb/OmUqjJ/tC9J2uIwEXBtRF0/8IiXbYH1V8RmOmHzwCWDdr2IfBKeX/o1mxA8N4qt2V+UZ0XNuuKU9jlHAJQIOPmgqxaCZiLZIRIhiZl3oPwSRy/1/la/sK918sVo/+gHZFAOHksSXT0b8cYz5jyv/iKNCir0DdTOy3PzgWIUzAw3+AGdSMKzFhvh+0qzEkK1c2MeTGDa9qP7ScgWRBgYJ+p5TsW6VC6SbJ4ONok/8lE5llPy2ntZiQIPDm261FQyqHt9UIvp96IeLd5jvnRLsuYTCzz6Dwej6POL/eC5q
sig: bQp6Fue2OPhliG3l8bgt+5eElFdcVBp3Ws62/lYrmnjX3IV+oXPaLCSu1AGM/KO+oyNSij0KWe4Pr9KxtprtBg==
---
entry: 8
seat: soviet
do: shuffle t236
prev: jnqrGnMQ3rJw75a4CTtPrktZv+tFgncRPMO1sVcd4jk=
tokens: sr8UUrnXC1TDKSiNPDtrwobLQfmuLqqhekuO2kLQ9nDW2TP1aEDOxvSSwOOIvUGMFgXNbofMcsxeOmN5eGISJoigm6ol9++jK6pA7lyOa5Q1gyjHs66kcVgJx4vpXxFCMsYVx1/5CAQq6MjKt3Mo/VlNyHZYFVU4BG9uvnz37hXksjE9G/rbovtTEPPQVrQYizlYANHCvSVaxnokqyC2bl4+NpltTH5UktjMm7mSr3R3d/RUEkDtIkWoenZTVbMNsAqp2qSloSd+S3t6WfnqFSUbW46U/ofpGMQ745/uIVs4ASmFYXuV6AGEgMhaI0p5YQjOMV8zryhgMHG7PMhbC6AG2AauhDSkerOgREImVDD0byurj01z8eEkOt2rjeEWnGOqD0ZpTsDjd1hgqAantlYLhlgcoY6JMk7sQbtsQzFUx89Xkdp1VcXWCSUP0ZBZ+vPvQr6pm/LelTb6tqW3SUq+HZOggQeNT/v9JAknGKHRbv+o6n9+i6WPbCnk6QZ1lmRwCPmVHdX0uM9Q9YXJw+ew2HdGmW31voikNiItDhE4VaD1UGiROPKjZZbQ/YAXeO9I+2AYhzsyEFKxg0jiO9R8WuBV3wEh49bbYGGkelTsRnUpoagHN6Z2wHPuohEZXnMV+/mI3p+bnZ9ns20QN0ImvC4eqomoMRpef28e2WM+/5zPRHMljEnQC8/qfwRFnMGceOpQ95s8BKs+4RmrH8x3SjILSD0m8IkJp0bJdyRSpKsp0qCF0oMCr99F4p0fDnjAUqMQ8mCyl0dZA/3yf4DyllqrQ5l0W5wL32eqDxmytkNdVH6UXCI6arOv2wZgOCQBpSOG9gd+mllXo7btJUJ9yffclq+U/pCnmz0nulKs5qpMFDqd8ktBhfSGqFIWFh667iHQWd/GEi1ThiFOz8jB9vGRfqYASEoIJaVbZCwihYXEB0JKg0DG7xE9p3MwuAztAgYoyoGVcwJJaeMoCtj5NosaMcG77ChxKsLKqzL0G8S5SxQuVJVWE2KERfwX/OXWNw6nsQ2qqqQvwX3A686pSNPXZmW2BAKm19N1fBQCuVsMin+LiavFVo9c8NK/gdwz4NGMH65BFlCEs2UDbei/ZRUPQ2EFr3vAfdArOVy9BFlWK2K/bly79Qbq2/RCDGSOB4g3Y/uMuSVyvaTYnX1EzFaWEFfVtUXRXW3yPSbSWz98gZ1KLyiHeBUhAHEaK2JgiElOpv2pAKxTYz/cHMxT1FaHBPPnsUv61IWzb25w33jJMof1efZcniJtRw8tGi4Ob8cwf68Gm3oMcmTOvn/4v2hi/gf1jK3bBunqVEI=
sealed: 8x1uBH1wY6EJmi8M9ae+80pyVJ95y+3Ku1lv/LsaIRmymbC3MCNX6Bmge3Kmt38tMy58hSsgr9/IDnOk89YEj/ErC0Rg87DVDUNJTB8gP1kvYLOJQbZJFsA3oHArnSeEJXiv1X2Z6w==
proofs: AAAHwAszzenrV1oVGHZb/YBvYt/UlNUhynIJmuQeFwZ2ncKCDwqqO9bbLhaC4OJm9rAtU2QSb+zDc+yXWbQ2Tvu0dy4B+3wkcv7paV4JeqOmcmfrdiXHVm7w6IxMVOSR339jQQJs3hUHuksvb6bpnHyx9iozkZJV+c4ctxNbxBDpZ2ZADnaJdEFRd7M5qQ3bhIW5N8hParpYFscEHqWG5MFBOpEE6HTtwaWWZ7u2wK/+vqXtGWhJOUyLNvwEMzDfxbXtEgjAnQClBVkR61IHQkR+DTvQB6DrpCoE+jHQVkzwjxpcBCDhqAdYEEJLzdqC3aN1kDLz3CH/w7EQ4t1rs2FI17gD26cQHMe51wg498UFQEdphzvzvR8ob35rUFYItl1nPAQPlY8ikMFymf3vqL5V2t++iqluOM/Fubsn+Piq7AijAOrhjNDZoq749mB+JovcnNWyYte5fi0TvYlMuXja0awKhNx3jdBGfrm+y/JX3d4uuw8EPrDXGWp2nG4OJQuAewjkVp+geCGiTILRErM9gei0/b4vzTswOBm002uBrmAOB/1JlS9dsDCkQCQYXKmzzkVrdzY71dXphMaZ8xwZR2EJk5tlG6HgzIOmf/XlNpanLK2aIQg8TIFd4Z4jXjdNEQpxYSbfwR+SQAKj4gHbdkKnk97NJjC7anZDadpMwFPaBAm3nfyGZztObHk4DwqeKR3h2J2G7KIYZhYTuF37ro4CWsMJONAKO8y5zUjUFRrnrVwvKM4TojfGWtRX9G2HEwpGwtW4qxuJIkm1pCjVH2shfTABrkE7EeD7uH3wjmJqAL7M7riNNCKtxGH7ZHzFt68u5rVs2U0x/GOZ32TT6T8DwWSUjsZjZfzlTk61EN/zcQtjKrvq9CaAjXDkaAzn8Au33SX6qrKj9tQIYgyfzmEPfo/p7sZmc08nKFjla7PXCKhPI3poUWsRFkmIKdikYY4QLSVcUPqWh5QvS0AUc9gLMxdc2XwUndC33I2yFxWI2fs5Q/7JGdmJ0MVFVVg7pQAmE5tsTkCP4/oLysVDvndjgXEx3N4Zz5C3j3P5LV4lBbAax1iTcAZZhFCvhoMv+uAK1BzuKp9t8SJ2/ESBiugDc9xtMdavWCGMRzGv94y0qzLfQbMtJMypkOxwVp7mfwzq7bXnhiepE4awVA1gRYT+yI5sztNreg6NWwjFz/shCjz5OitqELHtgKqwqWKU5d5RMC85sluPxDEkz07cIKEOmwXaZDL1IXfzjp9A//c7C5sx+bhvxh9HGP2QPazNQQ6tblYnffOMlzeE0wV/5D0bgEN8cyEIhl6BgqBh7YzpCtn20BIIn4d2gsa2r71mbvR/SZJtn9xzD6dNANx5cRUDvWo2jN+R0nmI8V3kG3FVR4308aoGxDnYeLUQ1uylRAEscnDXTnkSGugU7/56/qpLe3RM1Yal+cBk3v3e702sDF0dRjCI77yWARc1AGuptfj21U3v5JXrx0QeHyblK+8CMbvwGvi2gnBVFMij3e4WQjJB4Y7yFKs2xJthEHAgjQC364Lm/7sTcQi9RRlnClb0lr/pZAdP7fVhyXd8G/jNDk2adOILR9UnAGOxqfwY6KNrI5M4/CIvlCmGJudp7zcLgxWZf4DsorGrtxa+vMLuvSScAuIMz1w5T7Oo/u9HhgJYda4QXIMnzoYSGVC45pdeXxZYtd9b4fh0kJCtBzOyAEPjyq42fPHNEvV+ipuMxveRoGVpyyrf3R5fPB0DEVUPGtPsbC4fI8EAJpNoJ6sgKM1hz41pmM7iJv8ONwisVghoippOidPXeJsp2z+ELXP42QJCpRfmRcknG8+eNDsBCc7FbhOgXxJC7G20+l2KpgcktVpcYSrlMWhcfEyWY34G0TTrA6SCwt+NGegCdwPeU8ab7XTKU+GZyUUeXleLhA25/eDyx+59zqkvhmEUn0lN8W6JXvnPsD+EWE+ccESjDxxV6rEACiEOuD3qvPJzOlALdxU1rkC5L3Mfhzs6bI4Bs/BZ4KHrntWSvxdIN51j0s38SaTp0VHEyJ6Y34fPdg54/+gHcwtuk5aBv9p9A+11CpjCih0hKxj/9/h2u5s2A7pjF5MLxkp3uS4ijBvqweno2LZewBaQNvOX3juvnR8CqTO5mWlSA7ZbCrC+N2GtFgO1XdN4TMOK4D5FW1VtTAF5uQgOdE+Ca5ziWbw0Y0ANwHMAKxPqD2uGmPDZ7c7kBw+SgLjCaZGvDRsVTwFpnJCTioo7LvTpZHblF4PQ3woFjwb6TFN58HpbIXoOZ0ziICPLh0vFXSeL6j0uG1gu1gJx6xVnyUQFCXUqZaElfDGEX+P14ZS9mwHaxlqE+LwqAbk41Hm2Kzj2IyEZgwHCvB/CNlbrP0HxGQl0w9v56uwHLZKaNAslIrpULtvndnC7e+pCEe7R2RqNSIsjrc9KmwSRULGzZWzoFmp96WBILeRwA17oY6JnIs+5Eugi037IDS5jr25iFFcLbBDhN8bR5YxkoJyqREj2tWwo81qP7XYBTF6+4jrctOFEhwU3cqtVKwmWdP+pVFceDAEMgJLb+wcnwDZwwB40gcYrARNWp3LsDpnMJxZNdY5oN/wTDCqaDt4LVrm2IIcR84YWOWeX9o5KijuO9K+2IQ2IA5eN584=
sig: O+DkHDblJ2c0RE8RLUozVVegL4TDZ+QWZ16Ie1jPuBZwkSrc5Us7GORqhH2a4s0gIORBtt0y/z/B4iIHZG/0DQ==
---
remark: consent
proposal: take-back 6
consent: CVFbPF7G5rQ+8LcihI45jOBZZ4NzOmP5rmiz+LvWoY6KgXoKGZJR2OYp9VjNEnV98O5rnOEm2KrVneB2EToOAw==
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 8
head: ErP8Ue5EGII5i8nB36z6X2iFSiaqK8SieZ55b3fhymk=
number: 1
date: '1970-01-01T00:00:00Z'
sig: VXM1WbZy4zNG1Rp2MsDR2I/vEJtDTxOrFz5RXusYaQ9SFZCqGC85nPBETyStSZ2l+bxi+oADYbyfMV6bai0vCA==
---
entry: 9
seat: insurgent
do: take-back 6
prev: ErP8Ue5EGII5i8nB36z6X2iFSiaqK8SieZ55b3fhymk=
consents: AAlRWzxexua0PvC3IoSOOYzgWWeDczpj+a5os/i71qGOioF6ChmSUdjmKfVYzRJ1ffDua5zhJtiq1Z3gdhE6DgM=
sig: fGxUuFdzsGBLEh15zJvaYMWgFHVLuX/VpQ+qa7BHZ8zbr4uvjWru2JeOGu/7gC++nWFbGa52CRr8SnW/J6ODDQ==
---
entry: 10
seat: soviet
do: muster
prev: yXCZERxonSK8l8WZRnxC+Inqw2dUVyVO3A1jr0kWfj8=
tokens: SLabwLrkvobftqZNnFWatVJEJZGrevhQ8W9XsRE2JXIuxsLQlnXwhHSTofH2fZ2YOz22Mi8tc+YAljQCHLgibMJDooDQyWt5NY+Xlk6tAl6jWEeNsJJ8GYh4SlSOMn0CTNrm1MEzCGM5JRWaRfZO9j2JG62Yfwf5HjsP3fSILQJsZ/ut7K2QXg41vyf9OfRDehxfvd6ekt/DOo1azgw7MEoJpb5KUh64/59/5QpFz30n0Ci/x/4mPcClAup8uBouWGNgeDDjq10LOOTNNXUdq2C/ou0C4rIOdV6KEn/d9SW2nxpWbBTCnFAjDlhJuxMIZeJ8x6YSvMqxuHCcgfTPWMjJiUc8gj0WvfVfY33KMKGkPFWX++/ep8/6YBFiBK5ZdlVzAuRBSqEJFkoLmDvDEXUGsUW1Pwe6tMRleZYS9DQS5KccH9pP/cUyEYKCa3gP2lRWLm47o7Jh3N8Kj0ixXLxt3h4n7iOgYNRJhULqC73pv0/YfEg8fwRT30V1pOZu0upbOI0ugFvD2I6S9sVDFIwU4dwaO7x3iNQOfUwHuDRS3d5iWycqbCG+8nptq7zDmXWEJg1UoQAweJSfD5l8W1rTMRxsqfo5945V0snp00mcLngoi1ujPZ7Z/+ZyUdRtbDbCAdlSnlJ7kJq19qZSxj0ru/NctMzOpf1mxrLs5HLs/TeNSyrf31QnLMTtI58r7oT7ZDx61uML0HURhqkJCogolL1/7KjDJcP74Uj3ZdWO00VzBtLLYUAsKFR0/DF9Orbn36iZwGOz3/0wAxfFyeheEFwafrX7Waxrj+WG7RYsRud64G3rsPysNd90Mm/7XEc6vS2I7z6vroNO6rmATRiTBmiZ/L6Q9/n54PGWXeM3KczGGhjRDJyYeSMgaPoslJWTLABDA9z7bmQ7CtQbHJ/Psu4cKVeK5gBKzSbB7ShgI2vP47Io6B4eUgGFZogfrcZlFW9Bo673IEIvyRqdG3zCAptyF8KWDF20sGTywLDp+S5M6zye60n26FJRH61wJqm6GcZRv7AZmupImGL1zR+Jkj5N4liIRL3wgTTKJm8a1uzp8JR51fW+6nGZbfKoNSdDSOaeMd3UGff/YNb2E8pGltyB0kgRZVgfODm3zPwuH3h2Y0pU6qgGLbOwylluuHDpUmXxEKXwH7h0g9JPwMW/NR3wy4nJMZVbzC8/ky4=
sealed: zmtI2GzP2UhX0pifLiQazLaWmdnNtwkNEAZMKHr7sxzJs0VdvcrR6oNKQlRzhaIPp98SnLHPYje0FzFjJaxr4PLyg7bmfnOwmoS8+buds19ftRLTh/OE1AwDQRjTo5M41Wq4hw==
proofs: AAAEAAtr0uiVOg1NdLT6A5G2RbHl8uQp4sBhWP+pgzUg6piuB1+HnHYQv/CnTYDcRVeZ8U37XijYBAr+FQPoE5Q8uuwAeyrArlvQDT/aajL8yb4/tJfJVIfmhBOkUAcB1cPmWgcfXxz6RCyciraiTQFypEzQpiJuejdItdxUcxw8Njs6B1hEgDCEnxcHgWhXiYdyzESr56lftbfSVA037Ygygp0FDdMJXu7a2Uyulz7Y0TAZhuY/txlIQUWAWk/G3TcQ/A68VGCYfW+UbP/k7939evHmQRJRrh64lyAexJZmEv37ABA85awQFkyBZFqiCMEvR7n9jlDXFubXLBLUyKCMkPMC8gBs5fQVhMpZjds4EREXJ7zIElJLms7uIsxyaBw6bQCd+G2FuxxQN7V8Z33gU23q36/BsekK7RM51O/JhyfdCIpZI7vtycfMd7IE11mMk+RsfaBqltEv3pD5qQb9w5YFq0Pz9R2iweGqbvEYDOp9ea0OjiWpSYuJtv+TN08cCAnQiPdNP2tPOQhk7ZxWfr13NzlP7b75n5uE8i2KF2gyDJ7ANFDitzLGU/A/4DmqjE2lSWGJEvRnHJcSn8BUP1YFo9N3GDoy3CUyd1I0X3oafLPWgCY7dhJmBkid0j1Nnwabvk1uIbKE+nkO8D7RkLuhwCBC4+Avjj+jOEAY5P4jDnEVK1/MnB5GEC2jzZyg6FAeVUv7xhoIiA5f1Nno8s0ErDNf7SNSvxgNbhllBM+5up6JgJhYWO+5w5m8jEGvvgD4Nz5I/p/6bgURAX63gdn/CPpHPMdB1WNU+feAqOphBcga9hESnVg6dXI5r7fQD4BIIj0hA4WifL3omM48rDMOhDeOwWcfS0kbHylWx3f0Uf2nOs0G58JxqUNBSuWjng13mZ2IPtn1gdQ3y1sgIj5ahSEzamqjOVzgPr3brhN5DRnJH6PDns4b3smJNOniG/WJepYYWi14xJnKK/4VgdQLHMRxk7NeUGhfQFXpNWNTMyq/cvzb5xb/oBZpXcAecwMGklteuix9n0jCN91dEFFFGIs9UduApVGeMoP8YPI+DKTlvl91ZuOwJOYKgjctb3IXvp8OF6dDew8f7HylkdQD66ehfqmNMGamXfGm9lJOBQZWx1WsrvxN3/PODMXQlQIRqBv1raPneZ3ctziElr2Bl7ISeZCjSNi4ul8NyvfPDjsBNL/HAEoaHBNGt2bnOSkGgw1L0GipX+zd92dqxEkDL7ALR66zNBWBFrnNIxxwIz6M3U0D9tpixi48jcu6IQRX7XGA7JoQGKf8FhwwWodkPWmsLqfwDoFJunm7e3phA3jBux4HtKL+M93sx5ODpdHCC22f9ppv3GziyKoMIp8AAAMAC4mu9rpS9hUCfnGqWkgmz6/O/Jzv+Lg3jf/muunxu7MN+xefY2OvON7eGM6NI/qvm0I+2PkHheHjcPDyp8fdFAUtfQgI+csFVKcIUiqyhxJmYxJt1vEm3o4j7crkd8RXD7GRi707csfgP4shuUZfUR4B7PAYeYulxAEOrghUR80Mx6m1dvsbtWWe7aM5FrkcslC6nNz9ZVz1gS7Z8Xkn0greLNjuAhiwwpVy2DQJ99TxGe5ShvbieTzFAcXg6MKtCAHvr09i1fK6XPho2lYrGUhkpT6opnfWr6Ov1ZEAMzEHji8usj4fsL1PZvuYqKH+UBawSdI5sKUkAX7yraseHAxEXQ6J6LRsyW/1MppRWJUwy1uJPJTUTuvk37l8YQa4Dg96/pQx8y6SWddhaH7XLkP8YbbIZuiksZQSlpypbQ0KRxKM/JbylLNe7arXMGO7KqxCclxp3Sj0FUh54igYxw8OFVpEHXgI587ugXGRxzJS+/Cz5W/ukkkB3nJ0Zq+rBJgALESH/EU7eMKl4l2FkNM2O9LUMnUGJ17GQgyEtgsGF2DzifVff+92ju8GMY8ZJpOgy4WY2bUFMeWzWkJgFgpjgM8cng5WkbOnusbQPF80sqcMIMATyMO9Lf06AzKbBrwoJwd3RltPOO2DvrXhpkqYXV2zK/zy5wN8V7GnvkwL0NKjOb/8/deygbGBJv6ZCDoUHp4SLNyl3JF4ziVijAs6k6LC5FBJHV/eAzsUkJGqNXXFNdaJic8GnoxPIYikCBgsxNsn76LSiPngU+re4iaBlIs1ENMZhIEY++flq20JgFxWNUckMmVciPHVb5C5kZbKsBzlEVPla7G5yN10Kg9/XMGljZ7EaEDRcI6zVqkTzxklJ5EZRZGN3dVUrj8VCFziMU/cCW5M7BFpoWFW5u/rko8C67HTY+K8V1p/XOgLQyULI7ueJCnlLghiSOt0pZxLIFUD4RsQoFdnpFu8PwYJXfMXGYVRCDQ+UPOysrhMfUG/coPRJxq/frcoGh3n
sig: 4m/czzF132zAvfw3G8/UL0zAMtgWk5ckhvpt97BOKTDhVpGZKPPJQzboLFtvkXi2FwymJkl4+YvUXk8uw9ZYDA==
---
entry: 11
seat: soviet
do: shuffle t225
prev: tFI9S8Ve5zqMpTY54LVdMuA1wo2Lz4aOBaqdX/Oaqxo=
tokens: oLj+meDQjZrCFilBN1rlG6KxLMQ2ct5ItRq2/CJXNH0YpZ9EPfLIPUdKOzF9T+B2IcB3QDM/Nyy8+xAypEESa8hsnyWLY6Z3dsZYLiJtXqg+y6R3Fb8QTM5wSSKi8wt8CsyuemGiy8//p0WX08GL8aQ0TOy9blW0kRWXrn/a0mGmJCg14oBy4ZvGhOsljWQh/N4qOAhshvM3A71uzBihWcov5E5GHWJsrYn0eH2WNkiPM04vZQK+YlGAx+X2a+pFxqonpuZmq+mFMhjUB5tQdO+zQHbY9oqGqnaH0Dg4/iTabrjbbIrEWeCGS1cRrN9edsC23BeY/kP8CwqYWr7kBhgIxwIcYHL7TA6MB/4X4tlnqoeZyzRg+Z4Z+tZx9dcrZuYo88/wJ9oc69ssJiY+0T7wIQtsNUG1vu+43Ly+0C9yoGVVyqpxJUriNugCvaA54WwOhBJENRq2CsL0kPh3fVhPBE4+CJvRwDwZyjiNX+wpuP4L0fU+DD6OFCHreyAokNjARdBkqO/huQdT39w0hryYAS8s0K73DbrIQrrs/3NeJCcynb4v2R8j4N2Xxj5WZ0HAcWqg36sfvI9WedUgY+5wpLb3XPjSbC9E0onru2Tr6vQgpS4pYRt3v/DK2pFhKpb2ydDwGt5vKPAoGe7Dwf6Moem9nM3nihrRg8E+gRD6U9BJ7i974fKEXiii3TT7Myy6as4AhLr0f1oH3uJCbG6oX8FX/6ra954JvLT5krL77x75prERsbLq0ROm0p4cHGmst2GTdOvS2Rx4X7BS7Y98UUuxJOcXVOptp+clgndEkXGd0ziOXScWZY4K/lLHJltRhkjv/t9YgUP4IRSaN4QBKy+HUVRRf6iXfIWwbf0wop1aZBVu3wkpdH4gd+FthNbUBUUWBAygke9+m5OG5PaGv5y61Mvlj0TZimHEKgeoulhEoPeCm+amgVeQxv9VMAhPjPmjxzTGqNWNQmlyeM6RDmAIkEP6HupZtOLIzrPyrvrQgFu2qVOX6ymw/ToeKF/D/BDDupy5s3aQGHEXGM+ppGukrP86e5iobbEgaHsOu0QnMSqKgAtm3X08ge3nzFm8Lj5Vx2noGU3OL6Q0EoC8YpFTA0Q6InGOWQkWsDasK+WdpuQreIE9R2xGoxM0IMybfBHOg6QViYfsEOwF9/QgIlOtomzLnii+ycNUTCFkTc8OpN//IhIIAoIBrtYFFzTmqOWQYo6je1ajsRbRfCiAlemBFbP2GSxLSoIBCUrQx2TW0sDvW0+xfLKkY4Rclll/vNmpE8I9tLyqh6l6hUHMjQoC/ltM/7LuAeWAqWw=
sealed: 3JkWt4EInfY+SiKYqI2gvVvsPu5bnkZefpPQhXRC00DlBELbJJuj5wff0UXxL3CZFEIE+XDS2mLCwFGNAd9YLEHDsD+JPLSguXpe1GQIVwztOvF23MZ1L9MYgPs9mjH7goa2fXxxuQ==
proofs: AAAHwAccvqgAejzfiK9UnLsFG2Pt+/1pTmTKOw9FwYeg2Vu5BYBPp6mXFslQRiSMyGmiSXKvqo9zA0xNWtDYZiH3y9cOCgsyeMfXPcAZqqzvkNxehTMTXDD1sroYmwwXo/ubUQKpiS0Z8n/zAF9RMi3L2Cmq6i7/pNsFB1jh0lI+V5Q5DkkMQthQ9nFOaqUjWuIK0nNr3cr5UxOWglUIh7Zcz/YLf2Z8Ctqq5qyqwBLgMXCGWwUKG6A3dVmoys4cotxGYQVXN0tyzXjtxgF3vnlRUNdb9bzzLSEdUQ4LlxdE6k4yDfVRExSCf7f+VeoVMHY/lIloKnB1LlTpVwRHM0HPs2oIX5Vr8Nd8oGSijF4L/MGIeLO9Cnaob0PL/V8Q3yXwRQwr8yWFIRpEwnFeJ1MI7LjK9/X2zUMfZTp1N6Hot1b+CESGWtCBqjT2D3p6n7JMBcd7lH2WOmtPMLhKguEKqdQALM5xBir9Xj/SMJtqKtgPQ5OlXHePhnDoLBIM6pgxYQIVOjPXIPlCxMZGqKVvdIudMt3rPbte6ScFK6yZ3IRlDqY6ahciUzMv33Prdx6m08NI4o3B4991hUa4NMp2EgEJz4hSGIkcCIYPrNy4suhiINDK8pxJeCk5m+gbLiWoSgXiQvi50ZMvQMTLaFzSjE1cMEc4q+9cOevbojSE14vuBYqeFrOP8uZLXibWujE/NwrXplci6N556ZWV62GtThkBmqsrOhIge/ijZ3h5rHhg+qmb6+eXt11LYXQ4crBlaATwKpKAeFkJKIfgPXlMJcsh/OigTKe5oyWXp2cw+M0GBHEAoXwxCV9dvfTR+1cF+T4iXkrugL9j4jiULykpiTIFWcI9VB98l6i9nGaoKXooMCbp9ib5iZ+odDyXGWvaygq7DER2IGahMDmz6CB8a86uh6uFf4x2JdHP6eRZBM3cCJ1GJvUcLk2eLULLk2cpQGAKVnoZnL0eDrcrc4Dg43YDhLMYV7XJuQfYJDzM1fKDyL5XlcuiRL+kk/aaMaYggwzEnnmaXIpVHTIKWaIfRPRXrUkbicspqPIqwz9/ahR/DiAYqhuctISIu6Tb6CLUzh68z0YPcv49b6d1f6QFE4AIpyUTrZfDNkCZqSRXq4hgG2p/baSfehT/tvB2VV35AgqsqqCjyZ4Lg4mMgEoV5Q+jtDcJge1OB0cnAJFvl0c2BN3E+sgtFaAh5AEcnbjfwbQGeMwxymXGsEfpaJhR6MYMtv72MQpSyZmUD+eCREU1GzA6W5JcjGk4zq8Q3unCjgv+aA689Z6mBTyVS4f/NjKNlhXqXHsuhF4IBwmPoxOBByUNXT0BSeRdlbwH7CnnXcKWeIdx34tV9f8oDRqn+GoE3ZZfiC+4M8HQECexrb4ba7EjFwqW3cF2Zmrehyf7IwflzXyfek/BJkC+/XenimyFlU5Y2HA8U51/DhGXQgLxDtP84WKcQ4RrQgZjlwaJKifp0kD6p46tvg5S/JIlURoIoDveo/XMz+HWp/+6EP+TW9F0UKdvRDBGYewHFnqObwUb25Kpk4MGzPcqu0a1EWOAAqS9uHGOqVE0UP5dzC8ZD2bNYscDxTThEW0b7R4mtyi1wHrDDpkPdN8ai63Rfm4AsqGEbeFewz9ZHiezJVzJh/SNUvtjJu9qB5+/AIPGiQlZR81RT+CrCgr76dBcgghBQLRlqxlsmsC8rFgBZURHCWQFGug8P8f9QLbOvO/F6J9NLZ6ye0D23nwr+Gffnk4OLO5dExOixTr1YfCqylu/md/watg5TUHTBGyBtn8SkgFm6BHIp0Qqyd+Q7HYDSdAUNN0yE/sVNX7q8hbE2KhlAIhiHvmOiey3LKBH2FOvhOf8my/v6QqjbmsdCsmS6PEBL9+gtYSmC4NgYTmh1CGeKbX0V+wLO1fs6CJgrwu5xQaXfGlWxeLN+t4vJrvjpIGm/Fpzu/UXTuWNE8wG3c/VAagrUvikT+z4TFqnyNvnvWEr3aojpch6hr7WLOPu+98CP0hxesx23k4PFcTk/dismQP9X9tTjFOW+AdDV2Yz/weHwobtKJuA8YPd46NmsT2HwGKtTqfz1Iu+qsMFsYYRBjQ3alxqsC8n5ufjzubyd6DYzxYwvjP7Qi1uHR0kaqcN0dg19NDxEFbWRgy6C8jtZZrILi4Sx05QTBFqkNRuvwGE/sPCn/J1wY/ZbLxYsQ88FS3YAAO6MMsH6/A+G93JDsUX+HeNZMaWtUyOxANFoeVoV6FxCM3oROinF4OGJYQPO6HiarXQvcY2czGNGAomaGwljuG3INOmXDdGjqV70gLQtojbmdBHQXgA7dt/UmBBle/OQDIliqjtA/vO96CrAqqOZ6uYB56v3UDxzQr2fQdiX/mIuJCZeyFtLb2ovBcCrQe4jj81cS7rXvxtHJEVcrAS3Tfx7MRrb6N9rbWiqAMFF0o9fPruEEWBzkQUnVahVURjC+DHiOW9Cm93QX5uCeu25LYPx9XIyino5J05E5Kl/eKxW4/Ke5atp+NI6JEDP0V8HNKZmFIrvJ6WbqdffxEU2+4jZP9/3GEVB0pmRQg4bGN/fvJFV9/sJ9WZAgyVn3uakcVc8nh0Q6bsIKPRAvMW8SLwgeQvfYSOZkVPkoz4ilYdjGYUo9HNwqEXhr4=
sig: BDU+UkXagNvhfynMiqytiC3pDL28q2WyRc2pWfP1t2BznwbRk5JVil/SzDE7FCMSsXNboKKxCzpie0rDaCQrBA==
---
entry: 12
seat: insurgent
do: deal
prev: sbKgCZOVcRxHo6DsaxGffETMzy6xjeVDXGqsWsQW5mU=
cut: l4XagEjH7/XXXD83DSguuwzSuHFpj+9O6aW/SsFWkDc=
sig: 2HmSLEveyhmsLSVjJ+mtlkFcCKc71dE91cS3PSX+cHwEV+3P68ZLC4iIFwEyfFxfqrlxgRGbIry7hoBe0qd4Dg==
---
entry: 13
seat: insurgent
do: waive ahead
prev: 19APdK9NJtb/f0s8QnHbwnvXTADmQujxZ9rYdWlwU+c=
sig: 6X8IACBKCpoZMKK/+PN0aU2d/B/bDCmXnLr19nGblNF7T4WmqjxtEC4Y6v5Fdpsw97aEQMdQceJouOxpphr4Bw==
---
entry: 14
seat: insurgent
do: artillery take
prev: HEB35VRMelvLec0XKYt76GVCMMLBsfVsYHfqtdkgYH0=
sig: 7fHerHapJNlsYyDCOt7RMxYmt+MwyTmIlltXM/T/79+4K1ibgdNu750xME0TgyzO8h+sYQRA1b70QSMSjSvUBw==
---
entry: 15
seat: insurgent
do: mulligan t184=shia t209=shia
prev: OF2QrusTe/TmBauXx7E5ldSMv0m4uJ3Fo6Q4RMcm5rM=
proofs: AAAAIADdVYfnjKFulvQaMdLhmPhpxjop97qsKf+YgbE4XbUOAAAAIBbCmIcZkK3rbQ2hAqYEovPNSnWA91AMc+BXgH3Xqk8A
sig: NvbRfilHQKNKWpJzT3YiT+8Kl7oosiA3VFdkuwUqHNRa29LQzcHhzembE2eJyj+GHbiXwQz6ohX+6HYAbkwOBA==
---
remark: consent
proposal: take-back 12
consent: StApjhVD27hg8n9qmFE+pe6XobHjqQXuXvpuCoVmQBinjLXkv45uaazDsxn3JG9UEONKpjBS5mkCCAo+TG5aCw==
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 15
head: m/ZktZT9FCjjI+QgOB1QroiT2jACzdFZHhOhxSOD/OU=
number: 2
date: '1970-01-01T00:00:00Z'
sig: fajITDVLassu9SLUGc2Rn2VTmrKkhBxCRVXzNuxgBP1pCR/SuXyqjmQmQSkiKhB5ipgBR8cciA/dYub/UC+TCw==
---
entry: 16
seat: soviet
do: take-back 12
prev: m/ZktZT9FCjjI+QgOB1QroiT2jACzdFZHhOhxSOD/OU=
consents: AUrQKY4VQ9u4YPJ/aphRPqXul6Gx46kF7l76bgqFZkAYp4y15L+Obmmsw7MZ9yRvVBDjSqYwUuZpAggKPkxuWgs=
sig: qWsPQio00HvB9QDKaWUyl0Mq0QCU8FJhkQs7hoattJARQJE4Fc89XQv80unRhw9PC4jzokZ0Ad61OR9WF4AkDg==
---
entry: 17
seat: insurgent
do: mix
prev: Y/DI4BqTxRXrh4TS1Z5B4Djf2Ui1DxQjmslkdX7Dn8I=
tokens: SsRx6eHm5lVdgK60bSs2CslkXRqn4ZGk9/HMdrgMpDtUclT96JOpm9OGjJVaNrkziA6grTV2ppP1D7LPPVpNQKapEqpDejtB2wFR0k/74Xs7LgDEzb+XWF/NImH5MgMXsr2j9a8Eo6Zs4OdVk0eCy84WCuC6i8yYkBhuLOx9SiyONd2MJJ4+P4GzWKSt5LLKYUHWNI2/psKlbbwFqKfqaMx8JXYQzc2OQlxZZgyEb+Z80buCxwn/lLiLEuQ0IVUZ
sealed: mMj0uo5qr6czPpqDZv5trgYE+yox01n5Gi3gJv/cch03GtAbkqymbHhYO9zGMVASUJwmzDwT+GDI6jbJYDwHB23ULxDODuW5ba2i1lPo
proofs: AAABgAI29IMtpf/QYa3mrVBguDVMmP5UQ2VOqtCqtncYkx/xDiKZ30+mSJxElsZRYUCoA4aA0HX64ss3sQG0xtUJnsgNxT2O+nta3URsCQiJGduf1il9vjP9TrSn7KgSf8+F6ALVxJsVp3ZPri4Of5z297w32MVhz4BGCcXXawQENqpdDwGd9Uq4VXFdcVS6e1gEuCz1O6gLcpXn4cTPl4MY2jsMRp2w56s89kww+OUKwjuPJ5ylYPGzUc9PmwSW0zcOEwmdNynhNglf+cEFhA1Og9nqqhHka1UQC0hu7bMwmpqbDiTAHaXUaLQzxzBL0McgSnmA3I+6MGIvOftyUJKH7HIPIE2t+7dRpzgxML8rxeZlzqYy/8DOrpd+P/Y2N0kGVQ0MDz40ZeYErPKlFNcqED1XU5v6k8EEiSFwjMV2+nxZAjauS7nzZBB7+ZlNjGPjO8JOFUWXU45kpbUyfaqPcuoAaWDQqnSBexDSLhXm/8PeSlyAhMEgflE9HxdkgQ/BBg==
sig: vgMbPnLIBuQ5P5MAKzA7HLiZ/Isv/iUo1PyU6imyzwAgpXQsmexqSzY0tAtMjX+qSSjwO9xz0jvOMO8n4XCdDg==
---
entry: 18
seat: insurgent
do: waive ahead
prev: wGoJ9y1tZ/v4pMwYyOe1liL/6PZo/wjn0122wGy6/2U=
sig: /GGoODFQb9ANhHHII9weVvF48jNRn/NfR60RTXH9XZ7GW1jllsgIJGWOe1JXu+VAE4py/Lj48Zt+FlnSCHJiBQ==
---
entry: 19
seat: insurgent
do: artillery take
prev: 8+En11XzX6t1rTxFLk+CelCuR7ZG8acMoajPvMR9Iac=
sig: OmAiCyf1vzBVhF2GnCN/XMyBh1dcGfOnh6Io0yWNJfV2JufH2sPgJJTack+11Qy66aSXRuP/xeBkGP7l9KX8Ag==
---
entry: 20
seat: insurgent
do: mulligan t285=shia t289=shia
prev: VPoIrVtxvWzMJly4D2fRjeZ9xd6l2t2sgYyfLEcnrMM=
proofs: AAAAIP+LA5yl340DdKS2ivwYrSIH012HKTZno01rgHaXdOgKAAAAILi09SYlxgHhZfmg/ecDuy0ofEUgVY/qCSqDG3PLAPIA
sig: 88ZIeTkQkNroIblJHo60aNKOzOMG6jM55JqvQkymcYmV9wpDrZoaO6sTQ1SYO+lOjpmcWMZL14QrF7bQUpECAQ==
---
entry: 21
seat: soviet
do: deal
prev: UP2vfxjOhdQkMOdQNsD/WNbFu+HwhP83TyDduLYRtx4=
cut: nRhFYqoOD+fjtIVZOxyWZUUoeN611TkIw5RfeTP7ClI=
sig: Fc0WrapOoau9dtfp7qujoMqhOqoemDzUfoiAakS/c0VpPKOzVXHGj8ceHf73Igz/orV9DRJvWZqWo71YeFofDA==
---
entry: 22
seat: soviet
do: waive ahead
prev: CLzof1L2sj5x6uSPIFDhT8QttHtT9g4wl+jjRSZlI90=
sig: bnyWKSDGEesFfMnlOGr2olvFuAR5GiPA1SVYriZpRyzz03z5piJx8ZzQDrFPBGDSHUizeeqKL6nQyfjClFAnBw==
---
entry: 23
seat: soviet
do: mulligan
prev: x+KMzaN8mVI2Oorm3UB/rM4MYo4YB5khrdzJYyGQfrc=
sig: GUhLpDPGSgCh65iuikAvavtw6GtvJLQm7UUIZqY/8tUzZ5ankwW0SHZm8CUq6ANUqjdRhMb7oIcUPv6aaTfABQ==
---
entry: 24
seat: soviet
do: essential discard t260=armor
prev: GtNEmonVo9LCPRMWK/BWbJAdbH3J1Tu/ZyQUu5ZGhEs=
proofs: AAAAICAv9xeWnWC+Oc/0iIeaqJMZUmTevqRP5q1Wrevkt0kJ
sig: WSJSd5Y996EUl9f47uU4ebVx+6ajUvH93DC8mFoIC2LucP2clcG9KTRuUJOYuRptmEn+bT0tLnql7VEL4mCYBg==
---
entry: 25
seat: soviet
do: move t248 t252 along termez mazar salang kabul
prev: PFxtRPlH+eI7uzp0Kyji1j6qNwlQLGgNsjWkanht5qE=
sig: jnjtvKHFCo/SCg06ZWB6vrTAoZ+Pv7MZT5/smzIp5WDZpbYvTld0jcax7QMWnuX0x9rvs7+/WO5gda7e5VZyBg==
---
entry: 26
seat: soviet
do: move t244 along termez mazar salang kabul ghazni
prev: upesToKDAOGah2qbiAUblirKOpa1o1npJKifOk0tB6c=
sig: 5BiVua0esI0MrzAmju7jcqYsPNPKXTrEt+6/9rltu+2m4A4dwjzlg25zIZwhJ8B4yOnoAk3wcycetzTVTFUCAw==
---
entry: 27
seat: soviet
do: end
prev: kHds6NwuKGzvTQS4ijL4A9IffvKUq7BAcm04DXXvMWY=
tokens: 8EenRMADKVGqn+evhxRDZCXd3OdxkBM7h5Wkku5q4UzGX1U9idcsb/lYpZqYGk4kFt4axCoXTigZ50sh72lUIoTyIPsi9JVEcZQLTIFS7rquS1sr/BwMBPsbQZaoaoEQ
sealed: zoZbLWuxAUOqLObMAfW+41KSU7+oc5VoByHYvyIjbIOiWRq5+iJa5NeC9eczlRa59gJZev3nDnDbjLa2DVYzLmN5kLlC9xiCYp/J
proofs: AAAAwAEPhHRYsfvHOuUbsihOkAREIx5yTJXQGwxAcncCutDiC5FalBgJCsaMxbfwtCGpv3hLHm5USl3lD/9LFA8GZI8JAp/kABGYvxiR9X/xaUB0D5n00kJuRJnh2GBAqVFR2wp3Ib/eULu3Nyk7/5PRYTNPqiKoCcxFqmntkXTVn23fBOcGu12QT4nOM4TKIMOKgWO3ublmtggvhdGKQOPzjfACbVqGSstF/3ddMhyMTTtCqd4U3jzwk4BsfFdnwzmYNA==
sig: FreKHI/NY6dJuyUDtzcTo71DRvJ7vMfVQZQrKfocHN4ZEKyvY3B5+GEtd5GmX3CcIvdZtWjumK92johIzxwxDQ==
---
remark: consent
proposal: take-back 21
consent: /Qm3lNYpT5vkq8ivHHIgo/4wjH+5vL2ByYku8CNoPTMvWdctNoN4/a5mpx3pD2Y7jIIKkw0Qo3bZlWpWu0TfBA==
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 27
head: nv8aMZfJs41hA0KMR7+Pmh9TW5N1qPuHfxymUR9X++w=
number: 3
date: '1970-01-01T00:00:00Z'
sig: 4SvbRPqyLcW7HnmqJIYJhsqmLSU2VJBEnfM6ojMldSpmpMJ0ibUw/8MRa2TnA9uhs7vDBv072jtz4Fku4ci6Dg==
---
entry: 28
seat: insurgent
do: take-back 21
prev: nv8aMZfJs41hA0KMR7+Pmh9TW5N1qPuHfxymUR9X++w=
consents: AP0Jt5TWKU+b5KvIrxxyIKP+MIx/uby9gcmJLvAjaD0zL1nXLTaDeP2uZqcd6Q9mO4yCCpMNEKN22ZVqVrtE3wQ=
sig: 89s0ZsyibxGSMAdfR7gwHQDPKOG39MKOVXlRPMRN43jy+9nVfTEP+bDckClxauuGEUaB7Ffy5jgun4QvsZHfCQ==
---
entry: 29
seat: soviet
do: mix
prev: 4ZWPW7CMhn99rCKJpN7UTI9+9iIUpy+JsKySEvwRlZc=
tokens: XjegK+QeJltxqt23Xtby2kUi0SsAVnmFT3WnYmnoPTkIx8TAoqvD1Ycj6p4FxKO4uA30kpJTtxp/ByqHOS0scgaR9EM+y1vLPfoQCEn22aJ+AZzkh7lccK8M36+DXJBcLEbVUSX5SFxWVdDBFdf1DWabCBiI5TRWtByW3RCCXTNYziaIIjBtF+QbcKZxNJ70KoZ0RU1IN1eo3IqawV8LDS4M2e8xxt0YBZldp+6jO8weBK40NvgqbNWndPoBVuhbIoUUPidjqTvpPgiEV7x0ZnRbW8PpO/o2HKoJ3zCPLRsc+WhMWcx3rIexCzx/yqlqGDIhDXIPvfxH2Ld5W5MLPRLPDiiJOVfmcE3+y6uGCW4W8emqDtZ4Gr6OPF7Jkd0v
sealed: ICFr4Hcz5qxIXfySM67mYuPe/ehd4OSkcNSOLhC83YVHADlxkXDfGZxJpiiYvDh+M7N5NhJfK3p7Bdb/00a5Gf/2yUMJdg4KOiCGCDaviyhW
proofs: AAABgA/lkeXNoJzq1cCirgXasx3vyYdVObg8Cz9Xfmy6r7VZD5B/ayKfFxR7H5mLIKy/2Maw+1FT/qulsLQp+LonzTkOw95Clz0+44X0xNKBbhS6tTXW2EH+0T6GZqYSFmhg9wmZ1TrLv+5kTpfwokVzzVE8xZ9O7WsCvoD9RtA1DYk/BAojDk2WGLRNCLQ0melAL007ooOvUkLUqWCtUseQp7gBlz5nZrcjklrK1MxpghOBtNBsC+si+nk0D4+Gum/gpQkGTO/F26kAaksYzJrZaq0oFz9unVYiwdPiZGWd4F5KBawj9zNtgqL8xU3Gmtn+0uXE/NHIMD6wFnPFSlMV31cLCk7j7sRqqnCb/snXCIbBpHzjVfGkcRgDkV1587zKjgsxvoFJ0+mSa/7tT2TGXcCsMIRotZZo4v9mjk6lGW0FD0CHmtiQqxbYxdAcbElunLAhjqazJrW9vnrx8PjrMTcFzUoMCP0nuPPec2Xm+mTPq7+5h+LdSMEKEXZnJmXZ3AAAAMAHTfoz+SmYiVTHwnwG4QJbkmlcpBZpjYm5ZbJ73zCUpwvztQDY4klpwEw0VPNvEVMdfiPNBpIe7Rfu8l39aEuIBIzve5NG5EpAYSKfo8dv23UWb9HhqLPUgElBSb1JUkQFc08XMmfumgSri29v+3VJl0hwyfxBbtRuuEuA6IxyxgWoyTISvde7n3WZI8GO4wFLgF/3IOquBxphzYEHdET4AbJ8lO5POEvi7UrylnCHgq9TUu9P9vZISNg1eElxYGY=
sig: mp/I+ep4O8qEAumxfDZDIDo76Up4brqZcnnAMRDU08TNTYnKbOLMiW2Ejl9G5MvEZu9ihZL1TnR0UhNh52E3Cg==
---
entry: 30
seat: soviet
do: waive ahead
prev: XpsU/mNpc/NanhO+V33qHtOanSq608KECu6eijvJDws=
sig: hg6llX9HMYfL0QQTuEgDawbQ8ADsUnhQKBaGok0bcY6oLBElZmKF3aNh5VQhQ1xnMKFojft9h3wGL7dCSfhHCQ==
---
entry: 31
seat: soviet
do: mulligan
prev: yLFDPt4ED+HnzhZUpDDKhUvWr1BMuGvf1k5xp+LsJY8=
sig: kTtXa12U/YXMkJusgZqIF4MWVgVGIdifB8IFqoTtKv4v2vKRKBnv9qIT/Cd4S/TL9WhV3LBg0iwFuqL/ZpAQBA==
---
entry: 32
seat: soviet
do: restricted discard t291=armor
prev: jgyDzghpm4QASUNQX3Wt2tmnICsB7mkgmxm96Qd7euE=
proofs: AAAAIO4G2fURkOJwL/Fi3ycGaeY/u8LhvmSRI8zX73jcl9gB
sig: JTFpyGBYTHFF44jIL32nPZhX6j2PZsfPeMmwpcGrCDfyTPkO3KKoXGUaJ+UKbBMKNMOy16dpQcTlavDTH47aBA==
---
entry: 33
seat: soviet
do: move t297 t298 along termez mazar salang kabul
prev: JMgzSzgIJurPzzWfBgHctvc69cdGJUMpU3ZjrmnV3TA=
sig: a98vJiGVxxlXo+In2KDMbzvpxhBkf6yDkXROAhccJuYYfYchBL1nxaenkC3zIVWKCuVFAmStmnXbdFTGaHZAAg==
---
entry: 34
seat: soviet
do: move t243 t249 along dushanbe kunduz salang kabul ghazni
prev: DlCDixwSacpV4MAqDQK/lEFVOeyiAAnm0jDgq5p1BZA=
sig: Cg8VdH+Yg6MXwUhkP9lECkvqAdFNG0OL5mWfE4048XL0kqagt1htyKLZMo13QFhC9GwzlDSHcZUihpUEJxp7Bw==
---
entry: 35
seat: soviet
do: move t242 along turkestan termez mazar
prev: bn/JG6bwr8np8LYhr+BviZUvgxUIbFRwxoQPwjArwhI=
sig: To3OjTMsEVCNcRq//sDCco9mcZYlXu3M/9cIFbbMHH5rcv+W/SjgSmjn0LQHAnlXvUgeS+U8A5WfcNEcLXbGCg==
---
entry: 36
seat: soviet
do: move t247 along turkestan dushanbe kunduz
prev: +OXoXcb7RiG0rkhoEI4vRlvZjf1Y23kGeEoWLGhPL3U=
sig: CQusSWkG4bDZtO77+syTBrMG1DAa1cFFlAdE8Puktz6rotX7dmRKtLrOtq3JYoOc0/JC/PZb8P/kg+iQTTBnDw==
---
entry: 37
seat: soviet
do: move t250 along turkestan kushka herat shindand farah
prev: ERndBPAqbh4GiatT6f0T7rJXtV5/xcUCUSOFMSIGLLI=
sig: 3xn2QQqKjVicnliIspC9VJMssdPsVxHN/m8KqoxgD269puOS/afIPZQPCn5pKq5OQQy4KZRcu6auGnJ8w5x1Ag==
---
entry: 38
seat: soviet
do: move t245 along dushanbe kunduz salang
prev: KUVTQa+JoE+8b/gE/5dxcHbPIvJy5M6UqLXzVEg3hz0=
sig: 2y6sxo9e3XPW3zR/MYoZey//ZrSYqMPckV7IwQALHcZnJ44HPnOEaM2qH3Y4F4XHTi80JfANS0KFmUqqt0WACg==
---
entry: 39
seat: soviet
do: move t296 along termez turkestan kushka herat shindand
prev: IsLHjh2mO89cB509/ViMT9TSnsd56kQtlJMgbYNcAf8=
sig: 8AssQSvrv9V3wV4BCurEi6nEHtFuhn5Vwr/BVbkV32/Xlr0mLGe0W1pj76YSdBeBwRQGg570G6XiglbWhCFKCg==
---
entry: 40
seat: soviet
do: end
prev: e8MO0QA1cvr/ympEXjF6D/PRK5sXCIw2NEsT2SU3D4M=
tokens: ZKn2P83qfKuuDVARwiFR4/OJQcpdSn89Glqx4HWWrSnYU3qfAUVzIJJbDelGHJdZN0Ba1zTE21KpxKvi7GLRb4gj23pSrRLH/ToaRVnX8HUb70si59S+ELegPO8ThH4z
sealed: BVZgvskCqEdC+2Pwe7gJZ3NCW99p2m++U9lIqMYqSKX76106gSnKkRPfuewgg95UlBai7Qi+iIIs28cdCxoWzIwBiaHb2SoOedg6
proofs: AAAAwAygKOxQkMXNy2gyAzhuVxbU77qtH0nJrjBMXuL5Pg/aCSVDFQv0jLJl1VtizVCjUlrpJprFpotAhqEji08nuk4IYj9K1u4RDsq5w/sCmokWh7szDkVgtgfy6jjC3Nov4A25Siwc7CsE+eFdxLPzBo89HcRTsR4FcjyGnRIFlwk7ARvSbhAwWiBAzmU8ghZJUpepO+nPbnLB9UbH3LERNfEF/H/azc+tZFBSIZDdP8tfVj3GtCc14lKO/8z+4tP5ig==
sig: jzz46lGfzAhxoaGZJ9VUkFc2MnzN7sn//A9IQ+KtNFGXRFXqobeYWMw1uFEi7GQSaQNznWTY+kliFSJqu2bhDg==
---
entry: 41
seat: insurgent
do: deal
prev: Qwx9OvE3NjcMoRc3BlnfRLw2b9qI++VMN8v/f1LJqao=
cut: hfdtT98egBihXQ8VhB0zrbKB/3+qEbo61BzU47BWCqk=
tokens: Jqg8DGeR4IoN4nJ+sblizmnJuAMsXAsuwz0Nac/yt0ReEul+oRdMPdYmzEd3RrbWJBIeceUnRU3oRNbcGNs9bsi4NMDZy+10u2sWax8HwvsEzqlqnlQXziBCFPX22VtWCpkHafH+aXAFMvu5sa4Mn+k+Sm7BtPfg2QWMwLi+b2fGw6x+RgZhIxPbbuWnr3ryS20bQdydm5gOuEcj4cZaBfAnLLd7xUoC7IMlQpjza08x1aOp5ofk216YiWOgStFR
sealed: C6T+brY1iZLYQA+3fOrnZxhPc/Z1ldIsDbVQSZLbgs/Y7WU8EGVhRJMH+rflXjZemSliEdj9KCArw1BTg/2fhB/ddkUo6vUEtjJW431x
proofs: AAABgAGyiF67ZjWRQYfbcHiwNqtu1Jd/KUhtopiKPDbn5gHgCQFjcnA1QaA9EedCk/NGqNH7qkyqk89c9eXaz7/weugLehcTzHp0UgciH2f5r9pUuQUIurt1rYg1gkti2nAciAf58e0Lz16uXQDtx93X7tht85O+z3iHp61IKSUIy02mBZCPJnt9h5WGY+z7M8yQ4ZbW6bYHD1llmh6fILHIRlAI5oXgC+zZfKZD1x4BUx5dOwDij8HcSae5NATsbgF8MgrtBoVSi7GdNV7VCXfE7AWQIXoKPtmNRQ2d3JDfpg8kDJq0+5I7t8iW5s1jIm70aj3etKkiWkG82DTnwtAccTULjw/FWb+KIFPYxZK22Hy4E5lwLymuAsfDXZja4wV6nQXJ5HN+BsYg2+PONrpBxbPOUuapmVpbPk6y8Y1nUpnlC/XnoUhMthjQF3YT27FfMTS4CDSb2yMcH5l3kC8WWc4CSgGe62LcMxIkgTREEjJiLtS1fHLPmNYQalOmqDdTqg==
sig: IrMDtw/tHbeFnEIcAQjOFEdWoVuFrhyJLBVUJoy52TRfZzE1BviEARieriFftqBoUa1eVKeUyFvYs3Fx6XzfAA==
---
entry: 42
seat: insurgent
do: resupply discard t302=lashkar t303=lashkar t305=lashkar
prev: 7wWB+wpCjzhP3DLkplGIA6gNwmW6GeN8nmp2ki2eAvY=
tokens: FJrmZRd2lKwzWtR8zC39QUmtaSGbxYs1jxl7nkzei2bUUWERN1aKMa2wN1aAWgfQ8gQ/+hBu68mq9L3Wq6IiMPKNIbSgNwnPox2pcwfS1/90zNADmKOv3huDeiM734ApKh3zKxCxJErSx0+18VOONOBEslklfPjryXvSvS0O9VDQJOptk14aUk/O66OC9r9ZkVJ8VlHkODWIeHTdGG9fOBCt1Fa5Z2HY9rBPvEJ73lLy3WpuoT6oEWdYgBs6M5xAZhjebAjGMwOFGg1ixtqHKyBDG3NPAFyyOiqqcPd3DHygWdadS+dLJJhKnnVsSdMrB92WGBB7dGp4x8i+xvZpO/5vR7J9jC3pLWr/SfQdcZbPqIPmHF1/6LZRe7AYwVEoQoSRdTv0OBdaf5V3inywEtzO9lCQpwDuKFuPqb6zDmFadmPdexBjd1iV9v6T+BnDBYSN3bCfpVeT3bG1t2QicqbFHkg+9xzRj5J6jSQLIz2rpBpGvmAVb8LF5OKS6iNujCNBDoc9rbmQCdyvZZTfoMDq9vncZJTpLsmMWTqzsmkCay349ETSEYBAaSS0ZkGruYcY4zDJTKLz+4I9RIgyHDhIIngQG4kCo5f8uGMiV62NfYcfiL+eawML1QNEMh8LNlqIstNqayAf0qmFraZ6PDeByHmnrr99QwYujnTlIhwQme1W4sSiUeRUEpTWhOI1Vdl8tscE0gcPP3kiGssKWQ==
sealed: /B2GJ/yilV5qgmy0GD84fRz2xGJLr+YJtVX8tUzWSQEZVxwtumIMlPw9SKl50qo8VtClRhDOQYhLZxKQ22DfI/+sJqgrHPY5LH/UswfjPdUHtYVA/gyahXE=
proofs: AAAAICQJ6p3dHBXaESA1sepgCZBre2+yNLSec/IMVK0EzeoBAAAAIDvRHyuNWjEL0dzYxfea3sV6pbGLBQqZHkUg2d283fQEAAAAIPLhRgGqpBQNaMK/7AbG7/59KWgzGT/SH2/GMDtT/GAKAAAEQA15aWYffZwY7bXpNAIMJ99+mWMxvYD1Cg6vNDUAXqFCC1zA3eE3rH8iAXqaEKw6RBEvqzwAzY1lzuFMHoPq4VAIuuyQPDg6QHNoDSqmOEzatFdH3FjrhlluhKE7TdtxOAkv7f1V1+vUXzn6GgezkEAo9vTNhC1nEiNwmW4HB5pRB1MVptpjldh+KgW3pmCflAS2zOAwHml7AodN8EfBIJsOSOxmAM/tRsXNnf+LWqP8ULXZ2AUd8bEmqLjHhiX4uQ5uUwEGpK8mCUrHRaxO/F+osVcEK05yQyx2DSlY73jbAYo3N4IWolZ1t3cruAaqeF+fXYOvsAQNriikkcP1nEkPpDxHccatuG/ywGP+Xymlaz1Tf0mph+djpDivVtMjOwOmXxbzjf9h8NYTYNgfWEPbZRdLlSjaVm+z6qo+urbCATZbezgIjQkHDsraRSg/Zwfq6HLnJknJlcJOv1xMMcoCqMWtKan4hJfJ2dhV96qJ63xInDSRDYVV0rlyq063KQvQh98E65k0483EuxPrcGjxljYJ51AW4mpTsWlwQNzKAZbahHWOmbAAQIrVmnHnjSoNVcrML9WL2AEQKArLYIQOYElijyOVV6dEKqB4eYBZAm9bAHkfmBma+XGf4I1CyAbCPwIZ65jhXwseubCDVXIExyNwZ8U7e1LusY2Sq6jtBajBwUt4Y1As42/jaePG9GPmuAdzN7zDc7rRdEYugTcEP/VYYW3nDmuVJTg1U5WK8NL24ej4KthCdnWAdT7VxgC0X/mXHFi072aLrYRT/zbdNOwEFopBIonJ/gYEC6ULDIZmJ3dqt/tR+7QBb2702m64O2v420hyXOeZUbCJwEEHs2NrUTWodlr82k/+NDaQB03WVz3wHuKsicyfa6odfgwxYc1fWlnzeVUne7F7aIjAbQD7cEtptRHwtKRBd9n+AT1ane0+HeztlXsWw+zCGrS92HPQRqcTru4p28wKUmMHU8WXyq66uQeEyTK2JTaxn8nMMKuzPYUqn9gFnWmaPAZSTMGK5vXEvTKfcUEqIushphvjsM/FpD+xZRJFNvuJA/RKwh9m6Yk60gD3GYnYSxK+5I6zwzMMlj68RblqXhMKRbuR8cP+0m7Z3FDnFMEmv5ALypFdOKrT2ANa+wTntQxegGFqp9/hDXfbf1T9GWiM0mCQ1ZTqvLrkg9yILpsLBZtfkVN6h3gQ0ZqgxeBvFnPhyJMtNS9w8XJjM6IpwmsDe7li/r1sl+9gCZXXL9YoA1nI/X/mUpAH8xz/jjs+EgcULFgd1aSRJ1DgX+bpa2UDQFG8DwJsyiCqRuVJnpOmCcX9ImnGYyQ6A2wE8bcH4broaPdp2JgqzSlzJ8ShN5sLTIZp13NuIxHgsQAqontg6x1SaptJc5PNRucJr/aUIAXYRGXmcdKZpYxKD/e3xxdDwYem9C+IReYXro6qmjko
sig: HVG/TGJvjesPti/6TyLANSXtE1eyJ+Ff6Cfs5wNoZZssE2EBPZ1uwbRVJUBAUe/FEgN2RYKBf+Q5UOFZTpxyCg==
---
entry: 43
seat: insurgent
do: buy t309 in bamyan
prev: OChx+JMCUI07wBOFMDe5lVHjfKnLz9AYM0aHDr95CR4=
sig: +F8ixPonzHeshPn9EW2svqocXcJA2R/FPOrO7Izn+dMmMXP+RZ9fVz4EreMFMymJ/TgMnU+cC932G2zgbSXbBQ==
---
entry: 44
seat: insurgent
do: buy t324 in tarinkot
prev: Lo0ZhKkHOkOWzH4zpCinTsPn/h6w3VJz29+GrcUh+0c=
proofs: AAAEQA+tbcElCScW2a1AnQ9VUG7YFTjkBuargkz5CA5t+o0yCSvHw4Fr6K3eTxRNFgmViCuj42jAEJZK3/F4BioCYYUI/Eo6NQA0uBYTnPq4oEt0wEUIfeCMIWdfP/VY/BXYMAcUFELDV6kJPR+ZWrXuEduhL/xmkpnLJzRYTSi5tVQ9D/2CCJOHEGVr9G1M8eUgB7QKsD+iGQLLYOVUu4QNtWIO+9LfKclhLb5te2rU4IAEgU11x3xDqlznclc67iogNgy13RV6ET+udKZdN6RuH9eTRPaK8QKxx2bayC+5Bxh0D/67ZjUlZlV1vJjBycIlzVshsSlucpwI3mB66j2qzuUB8cZ8D+Bc32QR48pjg1utuw1g+ubbgqU6fr7RlCf5GgaDog2JyJ4NPkqHeM3EIpLNU8W+EQT3OW8OgeMdslxqCc7e8TM68IWox8hK6JjXBxrUgYZ7EbVrTJY501JyIlgP1QbZkPY/QpoQTo4tH0zFFt4zm4Bm+qJrt/9Hzs5UrwDe0uQqSeFIwWDEQrcVmgQTXZA0sRVRfTKMDHWBLNgmCZCxBnSRl6sfWPt1PoGnM/hcnIcANNC9El9kMzcc4ccJJSkJRN0SkqGD7JrVyKq90GYSvkHha7fjsyzQZ1EvdwXHMY5GOGLc9gzQp3onYgkucynvbwgZRWM0yCcRnfjeCRu3EreyWwMkeUGLXqCjEsQ3cD6VH5eDWcLiWpDG5NMP+cRte6guKsmdkYs4YiJgUvJNmFi73WV8lLrYB4NzvA9s1TOq+Do7wRifkEr9brwHwZtJnFIF0+jmlhqHxHafBftcCGLMfRBFyab/UT5zbe414WzcnJPdJYQi2kXTTOUOD8i8XjAGSrIt9yJdl0NKFeccQcnv1dGbULK2YBSFhgUJ2xgdxSX14+ZOYBq7+AduwjlefH3d/7t2+Pak2VkOD1KMIcprqob3vxNjSbdqqTrZRMmvElrNtDyZtlPnbrMLt+BRvW3rhS4cplBbKJVev7enP2H+3nzAyqYWPkdVxAIe57e4OIL8tphTqcAgBPpM6+LDduhZ+oIz1Oj9iF7BCJ2JXjfpVjZD669Xc3e5QMM+xrqZH0sZXO8v9EdP4gADvz2byjYoUWWbsasns8btlkgVZZtiQQMoruGGF02ysg6rluVjWiiwCum5Wn1ecI+4b3/VYWh+RtOwNwmsHbImAd35QMufbIQz38/ckCSAf+0Uy8jnU/vqfg0T7d25d4kHLoKc5hGPWg8wcK6fe1QHqMcm7N68kQvQE4YqkWT8qQX1XPywt62L5X4upymkvAr8VHm87O2aGiW0X/VIVK82BZAsoH3gUpJBGLKku0YdQjE418fpmi8dELxaLQtErM8DGdGnT48OS3utpMUMKbSDCU3JeCdEuTzayBuxWOgvng2WAASis4mgkSGo/vJQ2gU/zZ6jZwELyjErJNAfXmK9
sig: RjGjvh7PCs+bemHNpdGUChF6YC/UymAmZ0nwPjYRsRFm9I+ZqNRJxTU+lZ934QHVjdv/T6NyIKY+j6xvd1nBBg==
---
entry: 45
seat: insurgent
do: buy t314 in fayzabad
prev: YC6kKt/janWIAYf5jGiZYefoZzDkbg9N3771C5Zv1I0=
proofs: AAAEIAAHzCPxSB1Z6sIsW7ne8Yo5hN6Jx15Lo31zA+XJ9Jp0AYwfNhDs1fbcL9iw918CTYVTSDnP1FoQ1n4tUeXaztsAvSB4yV6SCBv8Jumx6zEDWVrhBnkNRfIewa7xSvHIwwFcd+rlE+0wV13gy0nxUHPYR6YRDZFt4uA54OLSFTM2CdR/IWZzHoky9WFRoPclid3gHoL0L6pgiGNeFPypw5sOMqn4143Iq7V2FWqVykGkx6Zw6SRXeHJGNNPv3Crb2gWPuwjS+d8AfGuNfO+MGoT1ofVMYF5NYDJnsX2bmiKXCd6v1oz6h4ikUu03oIV3EHHNpYwJbc6oue5q3owxEjAKABTRMCZ6kVJZVxtOObIlGHwfjZ27MVmmb5BnZnpzHwNdt96j/1HV1tCIS4WuGTLjljoqi6FJpL6u2dlguzx+ChBKVVMbROHed2z+R2PQgYWs9ABzoZs+aIHE3qAD3TUJnI3gPekl7IhqmrZJ+rotA9twpW3mG8Ea9jAmQtpUsgTVJ7/VPqJSgmtB24P0Fjc3PAUH6hRKInxmR4x4vuuGCh7AAxgjmlM+M5cNdmmlPDFM6AhP8uiUvMaI2ndKg6cNjHn5Oy7cikusFrmk/qR4TpN8Wn7Lq0pNokpTopmZzAy2RutSnT9C0tdVUkJK/ai4KvG4wwwuW2L3RfLo4Vw2C8YLmVaTCeZrG5U/5dA1t3Opl+dX7xvwPwjODnEBvHoMbzWc9gIv+DmGRLauCTiGCwpoYf/f72uWHE8AHyQoQQsb4e7Hn66kDgD2w0iCzGXcuMrPfdKR44JYjYzM/YQgAGYczjNB7UXi4sTGS8DymOoZx0twURRVAY5OB13HcmUB0DrmjMSfByHPyPTWvRv8HS2y98iNUDQpgC4WoZ0CNg9HDyjaJmoHmS4jqiu1c8zNIvde3LCB0ChixxEoRZtGArAVRJwQFtEg1nWGF6NSFm7lqtL9cE33j49Qv/M696cJ7pliPfa28Yx6XiLWOASM81DO/SRnTtFKmOh9RlNBhw7qlksIjDEX+A/mZyJdspGy8MSDPuel070jcNzA/tSKACT0OPiGhHxtJSCHNLiTQ7ddrD3HfiG4ATL46rWV7DwPBsaYx6Gie7lxwrtYVqt4i6m+j8o4WwwIqX/v/RbW4AhIpxR5MIK+9c2VynYH40mYCwu5zeQT2rzzjGEMZLlwB78s7eCLA/6OOgbxKaqibBGtzN5+OpiG0L9wrMwp/aoCpT8ONQLMr5LA26IyCSuns7NvMfnXrcNmivhXKnEPUQE40SYgs5PzY+EaiDy6odgEVG6J4E4Xiy9mOS+tprxzA8yZRB8Ay8qNQpB2KvPj0IA012BuzcK4omz7c1QM/n8Kil6m8519fplNit0ZeMFF5hzxHPXhG1CgMhUm26bwXw==
sig: XtGaVVrnIXFmEOIPygWqBhTtLGX+HMYZj0bdeLO/Lv3pBVzrcFzbIKLOzl4T5/SAZmjqqRVpLYLq5WA2ZlohBw==
---
entry: 46
seat: insurgent
do: buy t315 in gardez
prev: QABkLifzz2GOHaemGgqdhTcmcE+uJi7bAHdXtlzJBEk=
proofs: AAAEAAAiZX09tysFQNPt0SzOITTjYgwPkjIfbJjUDrF/veDHAYcMLD4pEeMd0JM7DPNdhbEbszxdlmkcotN3ljhR/qoNU6F144L71SEf6lpMeV/QHTKAC8FBrhngK46TT8aY5w2hZttiVbTYkpgyzEkmIM4pB/T0sdTfXYEU4z23mZOGDyO2FOAK2EOlSMD15aLbhKuHKnMfN44TmAoDyRtp6NoFwzOA9yolxOCmeA8zKGDuaQsdQXLRwCAWkRAWeknaWQFMxb9WzvYv0lPdz6INZznJfH0TOWI8dwwo1LpJD7COAmMr2MakKaSuqiupHjM+JaG5THY4daWEYE2JmIT6kRsKdrzUfhwyyVjcVtnIt+Z7brq8G+mhbh7ynoO3U748YgNKFQWAzuv/T8ygebdGMh3VkDuAdJA/U8puW7fws3qIB8i0B9eX01RhmmGy4Zmi+8ZcblgGycKlTDHcIVgdQbcDyz4ami7RHLHNblEs5zpisEvKunsr6QpiFqCXkREL7AgbjKxfRGphfv7m9OpWOtysVG8SxNCYrEwlYCp54bN0DV1gIm/GwuecQvrh39P1Zf7uR0XHxCQTnrZ5jzPY5OcHS2oTpXaQV41X1PFCfIVfbsjoyIwABJRm353ORugCEQn2TBe0RWJBx0dyyicfBdW7oMPb+y/eiIUWUJAxOwArAWR5VSqRFLSJnBGE/eAmdjlxB9lj7CG2eYoKE+rFd3gEwdRxVpevjjOyAqB0SS1pt6wCJHN27fcghv//AK5BbwTUtRaFF0Oc2IXeXRMtWnSszV2qNnqCE+Sr6cdo7IHdDcTR5kGXRgqUnQTR7XWiHv2vhybuMyQW+djU+zTbQs0BRtH9yo3iOxQEDDj5G+ByMfjwofoIhkG1Kc9N/9F7hAfsB9HcAPfpQT3DVAAgQUFgYOay4cW9YqNjB5Bm91eBBVe/cEMJwyJDXjT2hoKGh7F5GAH7slSfByEMa954Z7sEJ+DQvxKi0V1EvXhqkN+maBMR3swgkzSEJatVzAAY/wuHnHOcI1x4jJ2K4SoE5Yj4nHP1DFEk7ObG+lG+i4H9A2x4p+5No8CuTgUJu/eHymDYZu7ZfgGn6Os3d6qHYVUGgzAN3r7ah1rODljgOh5v0J1z1rQuaVIYMZ6W4/cvcA6QKC2e52xgQqiCVmV3tmJNpEGfhJvyoPt1jeRrTQR7AiiS2xQ/w8Mi1v+QDVFi26GWPJJ+BFaZD9Qtse7OngUHHbuQaoM1D/8zAfoGvTt8/evX5UgE0wGpnpNNxZpLGQJ2o6hfEdnKI+QJmE1ZhVjTn0Z3qam7+JDFO/zjBqJNALJafAduS5IFWUVqyyliJZ4L8P9QNDW7YLIMd/Y749k=
sig: NZzEozIwFt36MbSVaJ9D0C/ztS1O1KVrid054aD+V+RkUZzJwUjBjfShw2RKK5fyD9i1BiSMBZU+PPAyMd7+Bg==
---
entry: 47
seat: insurgent
do: buy t312 in maymana
prev: 5kSftZ0bcWVkhksX2w7oVuy9r4g9h63FQTmHO+9w6CE=
proofs: AAAD4A6FAXEZShqsmukSScoPix50zGINDWsp+IrhBeRyxCOJD8VpaI90/+RHZ7AMxkQYJnJexAaJQkQKd5SZjdPMnDwF64dOnqSWA2d2cEQQY3URFnvGLXCulmyX8QXYUkPmPA8QQz/0fHzuWdrDiv/Iq1t5SYHSmFHbfXYPTAHaTxHeAR5i5GdqKFqs29+ym2jEM7Nenpmm5EPN2jzIw5RY1DgGwXXVLqb//re0NziYMuM9T1waWDhXUEZUodv72Ts0zw9Fa/BaGbb2MPw612FZo+DM+o4MXsNlQklFTVCInBsuB5vkMhUQzkFHgO/3HxzAINWUCH/YykTt5//SVjRWNukNBADN0Da0eoU/gjqxQ+uvQcLHmh4TnlxNI2NOsDmOfQKxYk3I2KgPUSHXTzzdR0kIW1J4joYZnuLbl51EnIolAQjjadYUnhGdsj04cwjemy4sH6GFJPZikwbn/DPsnZkI89dfnXDKElUkoawOFpb1ZN7ggWpVpzU09YU43isRoAqHqh4Fam7AssXmpheDsTRHTL2cwYPm4nWYWKFLnWdZCHLmAV2HU0nGOwM0j+BjuDhkNCWEiwSzRAO+ZVJTErsNmp3O9wjyLQQbMUDne6hKJT2kPg1zFdIdsQiFcUHRfgxCfk7bpsQZPACt58wfl8+wRZ2IZpTlwSOibr+QEm09B//Pw3mm7oTkzdqw/KWN1ZjvkpF5hrDBQIb8V6/2tj8MZJIU0sRpGjn1I9ngKRwXvfE7A1RRl3RcBCte3MczfQrMG7Ga5Z/rWL9B4bftyGk4EbVJsaExp23h+L5O7QMXAlG3oINe5iMikLW2ktbCj/QUU0e0aHNOckbhKoG/AWgIEIcdxsAg6mS2eX01kcv1Ee1K0zLEjPYzDYoDX7DaxgHcVSTpJkULnSOSQTLCIjKYDSz9Mz9boEdGWwfwL1FTB1wr+1+me1nU96PHyJoalpuY43H8qbGw19Ewxhu9A2kEkKhKw/0+kQbu7QZ+/SF870AvmfXvxAbTScjsczV8zwqoebSYF66A1bYuS1ahgvNIlZ/Vf3vBvs7JuBCW7YugBspJmw4NnNO5eTE6HRHB8+/KUEdQRgT7VCxcRbg+0ocP3rVDo5BIaW6lfU0yYaiGpHAqTyCsTrsBtryTNDOE+Q+uxqd2zlbf6YS0rjA9VnoWFKeCjpyL2qtJZHoqBSfTDLQ1xVNNjU/8tOoKHxG8sQD9yrENaGHcJHKGYMVHJEgHogiJJTmKveEpVhZGdJ1kDpfAqThMff0B3DI8NKSRqQEzDEd7YgVD7EgWSlnwgNebyJ+tI6Zk5YyLQVuoSmuM
sig: /cRWqDv9/bcei8NWx2mz9HeXT7nA3UdRvCr6P90N0+gKYvfrcVeKMnkVGQJPCSUNsZOpR5XbIr16Yh0FftmBDA==
---
entry: 48
seat: insurgent
do: buy t308 in jalalabad
prev: HaqnpJi38IYNqZgZopcuKWXCxcjdZPuFnxciXPIVT6E=
proofs: AAADwA62hMVt28c96GSixgU7Wu2gw3iIoDXCxHoHSH3WLY4iCgC7okxHq9jJnt/+kS02a+StAUAcdFzpWGzs5StTAPIOGF+qQEywbTezFLHBbhV0GQoC8Vbwsj6Zf24j2MJRzAEd1FaX/oEow7MWsx3Qqbkpn7M22eGEPMjbQKh+aWz3CgjqOv4VxSfBI9U5fG0PjOESD/Qx7nBzxfT0OeMF0yIADovmrUUGIdQ8Nx4/FWMEmDADIVJE3+QoLZBjzI83ywg+tZB2HBmcMaR6CP9W7954gKES4ETtz4T0q3rz20j/D/X0XEcoLhRKxKT5sU1S3B4yUNa1cm0WtPmpODS06ooLHL2fFzwvW/Fzh1QjolPEUOwISKPRxoJ/OLx8o7o2iwJJTNNS0bx1qSBIftCEcf+xoFVSJxgkWvj54Co1YTL1D/Bv8gzkoF59Dfgc1G7CelIAf32gmGK6/EUi7rv6GlMEea4I+0XLBqXSMbFPFAuNAplCX6LaExIqimUtLBbufwvXcNScs6ietFk8sz3frT+uKgVUz7N3udDSlPWziv7NDpNbYc9FkdFdIVxJTlf0rBZyZKIlCbkV4OvFWsHjpOAN58g70hYXGQ8bWOPyFtFWE3CXHWaP/ctoE6s6xnDBUQIfVrrb72k/sjRoWZWzCrS7yhf0fncys6re35trsjEAC32o5E5GB1yKs6E3mJTYXGrO9oG1zWrYSeUUMuh5vN0J66OjqfZPb553v/o/ImW6rxeFgGySpvl1VUgtMcupsQbnlZ3RfGjFYYt2EUAFt4MLsUx/HrMxGWDNor2cZcp8DUBWAjv9p2SpDb25WyekBk87eVmNbnwKBC6zsvNRB1AKxGy7JTTu37nYbpqUuIMJQU/9ydmJRlfuqomJmwRQ1gfVkq4xS6KPIA9jesCn9gKQs1OZ52w9U1DCka9o7f9qCMPVHC9Un9juZZ/9qFUy9sxWIEkO0/odwz9PuDvf4EQJLPN1LRfXnWo3VP8pUAbJyjU4fK1TB5J4U1MisOnT0QpP25HeC/Fr9PDpnFnZAbSMNNrKOztSiWXrdghIZT1RBFklG7mWvs2mni+DalgqEtVwYo1HHdemRsf4qHKnTo0PxTNoIZyVRTS8OFjyBtbcWIfd94Sc6qSHSOy1hUVa7gK9hKxuLJKqBPZIfibkaL1HjSGuRXqI9Z9aqoE9e0GEBTuxhKAiFGLiAA67AOenrNTCvAHndmqu4q4RQLtoYVEMiftUy1Mix4ML3iesLWaND7/FhjXsRy1Iz0OOApyWWg==
sig: Fe7I8ofRrWCS+PXwGelV5vgCG2jYONzH+kCpFmAoNzCTCsILxJlnRUe4+OkBCc+kzegXjO+Xs+QYeNfens5FAA==
---
entry: 49
seat: insurgent
do: end
prev: QhI5nJ/ADQbB7lUPd/LUUs8Zvgh6SSiOqHK7n/b6e4E=
tokens: XgoTXmGna68HVs6/rJagrkfMi0y884tO1mrs8w3ffnxQBOpwrjlHVH41ASfUW7lTlBFvyZf9pAmeeZDI5cvddYL+gnH46nkeiUMLmKdLbMniS8gruXB0YcdFyJ2SErFe6NML/r3HEsInii0z7O3wrDSN9jErmLt0dRPWJ5ObgGY=
sealed: cAh3Bdl/zMiQR2v6WINXPngADY5qR5owmt8xiVyEVRzHFemVFjP8Qj2I69idxWI/DYIip6OnpUQqVuTOuVTPGundF1+GB41nrB/OAQ==
proofs: AAAAgA8HQQZQ9r/oEclfD5c0iuN5oqGyJi1x5HpAIsI1yfZsA4kd2qtTZKpQO34ue4GaeJ4IjpbpFguABv4ODJaZpTUPsNVOkQZehSXQD8uy/ACTScdF32O/uC2iE4PjbhhCkgbBmMm4Q1BfpFdmZBQneoLSsTi9dBKxFYonZs9lrko2AAAAgA/Ytz/6reArxrjCdpwYokinUM3RBYaxUjRJzDHoQAeAB7l40VQBAO/vRXFKvCUlMYPP5Jvl3LoFI4ZaSIZCw8YGUXLyNnLeaHxF9VfM/Qk4AQ5Wdsq5/1qa0dQAQEbGEATsD8Zh67LAkfA5mikVwY3GR2QBaBRRkWsN9yHueQtH
sig: ydEA3mnd5i+9tsLyQY19+LkXA1wbX0UISoOTrMePs53XhK+O0kRy9iTaQdtS88cNFo102wUu9KmuZT4yTl8yDw==
---
remark: consent
proposal: take-back 41
consent: qwxMnK0M36uDKokGm4v3ssMMohfBZLXFubUHZ74N/F63PAiPXnsEYVdtYcib4AOAPYfWg7AVspBPFTrZhq22Cw==
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 49
head: goYzAHJvnFg09NXjPCY57vhngaXgXRnLPIeSqrdRoq8=
number: 4
date: '1970-01-01T00:00:00Z'
sig: wIy7g4k6vZ5IOBgmxqLYrF//Uq3Ig4CNvnm1++d4/QxCR4kJghP3X+lMUns8W1ZNSUrVldqSRhLdO20AOFtVBw==
---
entry: 50
seat: soviet
do: take-back 41
prev: goYzAHJvnFg09NXjPCY57vhngaXgXRnLPIeSqrdRoq8=
consents: AasMTJytDN+rgyqJBpuL97LDDKIXwWS1xbm1B2e+DfxetzwIj157BGFXbWHIm+ADgD2H1oOwFbKQTxU62Yattgs=
sig: y4g9hazWvUxClqFf/hBccFujFg9A51YINTrtI4XX07DVg+CXZZ3aPDf38ZGmyBSPQqjmOtHj7sIts2YHlm3kAA==
---
entry: 51
seat: insurgent
do: mix
prev: zCQXgOXAwqBLyqfeokba63T3kBJUnvYQHoNzsRu2Nuk=
tokens: Krc/Tsqs3JbUUM/EaPxCrywSRA+PpS+ZJkYAtUDgt0x0E2/2k98IBfhaUlK3ceEsCg8NFKEpb33whr1f3gmMf1iuQUAeySyU5X0VC+/L2GkzILaLGz59LQ4SIAp6ZqYDijoKo7PzOW3Btldyx3s+EYZlIYJOvayVxpHQJmu1jRMk0FnBNt35gT5H6PVHw3PmqDCIvFB1aurT3uVjgERsa2QD1eePR1Iy+RW4ruG6GBfB691C6oGXamW53yJYe5wM
sealed: GhaZrAZULPQwJLiE0EJ9TC4B+e2BSVlp2GZe6nPeJrclXpy6QGVpNNAlAekLp2mSrO+b4jdOZwfm1qILZKdaGun1GKTSXO6Hx3/8Bx87
proofs: AAABgAxd2uWIWEWyHKFxVjtzaDkGxscq7WzzR6aruDEMj2u+BKvGjTnQKivDzZgFugfeC/zfOURzGjyvrVAo6lLe0BcF+0r2s9wqBZ2O+PWiml118qeuUI9O7gW8azphdgvKsgf3bmXXoQ6XggEcx+HTwUevHshyd6xq8W5WOfXXlcq2AAqAkfDRcRkCIQlTasOQep2d0u3wBP5vXJPx/z0zmhQDktDSQAMGV6qyPYxvKuwVd22uI4Mc+bCxmc6GlwOM1Qm/nDjAmRPkeF+BCH73ZWe4PSPdmg9ZGCmJm4V5nXF3Ch+QVzdA+3udPw+bOXpW6nOpS5k4BfPIFdeQxmGgPVkE/ROSwLEu/SusOV0Mdn9n5/FtfTWXLFWyUI5goRUdkQNSYTW80mM2MqdXxKpCmkBlP9a0tgQkKcRJ+bj3t65tBbaE6tRsW9mxypM9/9wahFG0kznFWWtk/SMh1LHzCXgKNcYqmUy6fJ/dJbhJHKqT6hj0Psr0Hn4+yo0uj69ipQ==
sig: DinQgxfZUzSYjGZVQF4DknOuEWjML5iznVZT8CSoL8eJa0lRHzArQt4mRyv0ZSlVo2nNithkT5lZB94Q0IAMDg==
---
entry: 52
seat: insurgent
do: resupply discard t309=lashkar t310=lashkar t313=lashkar
prev: CSvCXRAwjsP6cIg8anjEnAZzC0PYI2zcTt86+svzLHc=
tokens: CNGd2P6zPxXLuaNIuNgp2GUlvzj7Sq10zmX6HtBfIjXarpeAHC5PX8sBaN57D0tFsWJ3ngaIc2rmHFOmu7KdQxLWbZDBJIhoB1N93lbl1jb9TBaBo1yeDw11afSSMsZbin2/WUD3gJZDnANOQajWU7bqdOhgCSQtmzGbSsZZ/nya9UnUatS0lZpIxFUkcLCwPD+Mh0kkWX5Vd89ISbTxZiS4QGDmVVqZXNSybjZ9PqsY3KH5ue0Bce0L+Gb11d9odlSeuTcDm8TXJtHDQJ7YcqvUTw4jzIvMUwmWwRFaIzTqDVJ9Fp3itESjEk9ZM0X92E55of4ROb6XkZxdkfMeCVCCsaigI0xf7c4kZKp1EAzce8ds2d5I+TaFrfhBUeliFmc4mUM/uUcOm2dG7EDQ9bX5ZHb3WWa4HQgRctl2tQGAhHiXkMYNVqN4Pap5kd372JPLMwvvy4eHawuJE3GXEn6wb8vp7n1owLVzvKQKofYKV9iDKDf9UrHShoWTeOF/YmcxzJG13NUQnPl/SnAhXIYDie+fZYrPhZ2k3uBE3G+GBPGqdmYCxPvMEqAL3HNfzZzMXbCgOR0JEi14T2LBIA5OMD3EzPz+n8DNQe8yk0idLaBHzbcsxs4OeCNrXPpoWBy6BLPGCNEUnbtXPhDdUZHvSJZXr/T3uz1ufBDotX+qKP7KGUlSRLaOyH1r3+J/0HRRdeO6dqo7tLEtW4OxXw==
sealed: 3hYiHlLHuhM6DmGUQ+mkgvJGmbA0YRvc1EPGy9+I2L5TwlUIklAr7O+Tjpuu26DgpXLaGhtaCLlBaQgGfqizkJx5m1ZHlEziEwGQHew+K6KiWRgqomZYaEE=
proofs: AAAAIHlACG3N00hkSMHbRMhtrxBZe5q2mSsIDsT6819P6wIPAAAAIIiqYipFu76mVvtpIxNH9AhHxAeOsw1MxKlqOrth7s8GAAAAIMo/wWs8fBc7Omq3FnESlST279XAL+J+WXe3mrXomdQHAAAEQA4B0Wc/1vjmcawOyXgiJj9iUfl4psFgDmYPrpC/j/KYBc9qkCVlGp8ZrME4cYmEqfKUwgZSfSNMzH11SRvkd5UIrKXUO/HvO3S16ren8ocXyPtxiCu70cf/11m2hJyteAwgcgvBLKjvLnGWfFnRFie5ERhYnuUFemhybQp/a0gyBpR9ESVdBQv1Gltxh12Jrbs+CZFajISdcpvUMzivkucHGmiPY9UxwJkUzFD9mtX6jMk06h8YTy7AZnLlVFtMVAQJNS6IjKDTU5Qe2Y1tP+LBOVyj6LWXJO9dU4zXOj4fCm4yKTa8j1cB9lUFTtKqVKpG3o19+M5MEC0F+1+Q1LgMAvfaA9+bRtPfVxlskLfRMjBsOm8NH9Gwqr43glwMpQvCx1IEOO1/MzCzpFQU56507LilGyzV/wcbWvHgpxAPCfVmXNGtRM5cHrrUu9I+IZC1FH6aZwGjaFuCN9UgNDgFqeD1SLN6nO0Edm9ecfy29ELF8chqPNjFYyxzDdTVcwdOenuu4wXUNoIHOYJt2tL3rK7CnJ+JQ+3zuD0k7TsYAt0oLre4/KfB13gmvCpXIpyM6FkOxbmNWVeIzPnOcjINztz82PW5EKt1Pir0CubQHhULaX7jgGe9ysk8Sbp6ZQ5P7wixMgx+iMhU5ov7Ge5oDfbi/4VfmBZA468pP3wiBJM0wlOo61uILQvsL8+b6P2mpF/WDTHlAdtfZJ7h+qIAJ6l4n5HDhuc18f00/PtwD7AgOpeMqk4JkF7RZcW4TwKdW+m3cv9UF5mifGi4hLmlNTOv5cd9zuEurYbwvu38B3Y/FZSMJnxqFGWGNFcbfzpaFsI1BCWKIbK9fwnXhzoHg9qtrm2dyrOhWjn82F3tTRrEJd7dlziX91e79K+xrQIs+IPTEu7C83rso6sfCkl7k/G3h+EaJB3/3rqQDUERBlUpAJJaWzPvR8WQafh/+KIWn9VH02d5Rm9IOPQPTgYAw4HWl0wu7Kx5ySRf2TDeySm4a3spBD4N4wYmJGuIvA5B8X0Mce7JJDCZYck8iQwa765fwvj2skMVdYvpgeP2CbmUtxLWspmTBAQ2xMgarNsybXGKkCiK41VUeOXTReYJFyBC2XmmPm4tYT2pNd7kGJ8KI5qFX8IznWiWvnQzHALnLeo0zbKX0mIBIuGty660jXhA2KjHZ2dmkwjTXhyvDh6SQwY4pPn+Doc6EnLNX5muwKHqdyufCoqhihoa00AKjqF5CGl4+HH9AgvBX7kvxmqT7KdLNDqhTeDJGJ+cCgtQSPgNRET8BPHSiRfLXDR+ttim1jxXUWJwPajJKMh9AbYqZXN37JoXdRbMqR7u1Bxg3tA2lOPbq7IxsOis7HoNKQNi6dFLw2876oKgYWH7Z2FbqZUeD6IXbdsLumFnHgJbGElNOVd/op5iBW/6oyzdNmizvW81l6Frpqhgcjey
sig: mkfW6Uz+4iz3jLFTgOYdQMQOGjOib+RN2Bc8P+rI+n+8/9m8jCqVmI/L3SAMbE1BONxyRZGzMiruNgdf8D+hDQ==
---
entry: 53
seat: insurgent
do: buy t320 in jalalabad
prev: RqxoIPiQxSoeWxnZ3T5s8H8GJy/om9+jRGUVORSuX7c=
sig: QYc9RVNpyXvmacLaXopH6jNkjvsqfLJjSpqUOeRgxB19OToEqLqTSw8CABxe1hxs7IFZP9yhVw0YcczXQHwkCg==
---
entry: 54
seat: insurgent
do: buy t316 in fayzabad
prev: ZkGpaEXNfxFTVdZ5QKlGF/54E/k5pawe9iqjTCB4X7U=
proofs: AAAEQAjPaAswHr2h9fRM5450/HQnJaVDtiLTy8mXtrOfgQgjCsF+4LwfC8Njm4mHFU14/jJkk91KF/LUHOZrQ7Y0p2AGADGLrsvE5BKLjPAJNXrofH1dAyIR9Rghr/McMPSnlw96jEh6YEYZx2mbNYqWkzZ90pn+U/racq04v/By6o5JC0bCgJyKMYjaTyKKj51NW0DZhHLJVH9fhaeJYJbuH+kArUhCuewSdv0B14LDt3LWaS7PeUmob8Le/ABRGAtjVAwnSjGufL5lHKsO7QyY+S63C21zOw4UXLzVYNHJmLITCY4Bd8v37HFrTL96YMANV1Pl8bY0p0vmtflQLkDCqIsMFHVe5A1W3LcqovoQPrl5qrx+f07O/7N/xbuiJ/3pLgrY6Y2xj765C9w7IUrxbtERz/whY5awrv49LadH2XR0Cjpq2YDFZl5wjoAQA7S16jAg6C6arrhJASSFbfXoJVgMat9NpNrA6azIC0juJQe7vg2fnr0V22wQ7f+IGEvcaQLiYYeVS8Kw8s5IeZmr3wbk8ALRrtbKY5nKuGx4Z21qBzBl2OcVuapVX4EKDGhZjqVf1rWMWbzrUNW1Vzf+N3wOB+WyyGWD9qJIoRYSfa75gC+7vAKVfb1TRL9QYp9Oxwd5GhO77hig2yfwm6OWZjpoHOtHcRsS53oMpbRqh7p8CYoVoEhUetXgHIE0EQ+HNRfHLSVSOc8RH5v71yQQMo4ORHKHohujZhcmxZJUGxfgaxVYKb4fVvtV3FF1MXSJPgou8cP5Tdeem14vaShPJJYIWZX+5Mf5F74pH7LB38f9BO2H0zDMqIk0+d+n/pJAdgWbRx4RdVynCAN1EOOzZdsHVgK38bN2QHtyZ9uxfySph5oE1fQatNVRKtLEpJORAgAog+oVnFEQirUo2Ll3g9REM2w3eto9rUfOffYPj/G3As5vhQSVvXu4sUrzvmZQl3p9UljVhDj7rI0ugN6n2RIOdJz+lYDQytFvrstvcHaFdYtFKyqwTz92q+m7iHW70gPsXNC14KmpNiy9UOszJMSPJz0NqpdMySPs20CglCfuCnX253DY7598ruifqz69Kn8hy91VNhpye8bN+6tVwN4GUlngU5XrY55E+kNi71jVFdMVBI6qzB2WEgDHDxJ8MQ8oMt8nitciogs5pg4b7xKSaH1aTe8Qfu0ltxurMVSiDB29AQycwxpQqbP2hr79i0Ls474xzqXBm6T7sSfnClAPgwR3NE7uW9nyhlWuecCbw7LCYqKKBJZUCq8YFOfYnwWH1EZtXQD6XdhazxjrB5Jg0GwFmUuRW9zzOASFg2c2DIYK/kp7ciTI5YUD4uEnBj6Vmtuq/hhq/A7/TaKFsBIHEPyHgRS/vQ9H1GREGsn2NokvuB2GdmGgWU97tUp2tgomRbF87pbq0h1W+qV6Ma2rO00OZnULQ3pdwBOlcI3I
sig: l9R6ztZJxjxaDmOzBXbKIT6ufmwIwivh1NKqefO8XlHVi4/gECftbnWDR/7MrEW7SrBBsSUY61XgP6lINP/nAw==
---
entry: 55
seat: insurgent
do: buy t319 in tarinkot
prev: wWCNsyhT/k74AHfNOHVjCfnFGSdWVRWxEb/dYfDOllo=
proofs: AAAEIAT3ZNDHw+XpNJbcO9qnGC71MG0KoZpU/w6Xrylb8mGFC/ZzMzf1Mcreczh14Z43S2BrqTMhyKXJq5iQeaY5w2YBeBTkE7BEkZivBPr7pvfjgclqH4mxw1mEArmMgBt+aQlQK4JIj2BM6O7BEmxVG1EwqY2Jw6GoOO1sucXUlObjAi/hSIjdtpzjQ7EnkRNaaxJKKm8p/E8RBxYgwHNspS4Hj4Z/Zx6wpRx1kNcTg6LhTd1WMlA/VyzegTHg/raiwg8LCnaSZ9PSLBHWHMU9nD5DbIKN/SrFWWeDjmDBgUB/AWqLeSk72olgJshctJ4zCvyUh6KN/hddXB9NGoPK0oUBb/sui5LRijUqf/gziFaKz1qeBEpQQsavmCBLsX3gbAWd+h2zUK1Obs+XkOUaZEYztdMbPFcTnWHFTXkXZOPdCT61lFqqIJ8eQgG5fYAYu58ZJPpcHkWbQHhBho63enYDhZhtxfxBL5WM0YSE/ipD7LmczgdgFnw1P+AiC/IWNAzFkqU+q8IE6gjpbMxbIt0907kNP72qctRCWmmUxsC0DcKKJBNisQe/GeINNjTzhw/JiV1EysprecR8YFukJfUL6Hp2CPA8FiW1HWBy5x27EoHUFVmiLhuxV1HLoDn93AvdVV3wbFXlOgpsd0ijexVYO3JF7lJRRkPI8A29i8xXBubKDxlg70+K/Q9TpgynvlAuEd/9J762LPwt1b29bZ8B98eNRTjrEUA1Am9VOvteqUpZ7LDja+DzAJOrvjKBsAwhsDWvGTNj3YZhqgLuaz6OwN8QoIpIf/cngqJMdB0XDm47rgJ24Y5jeknMdVIXqlrhlLS27WBSsFtkpNb/77IPM5xuPaGQOQInvPEozPt3mRPeLkeSzwKjnAPnU//wCgW7FFZgmkF6Q4t7sNq0vgocXgkBdtOTBKrDOzBuRi9ADb+82EmfHcHsZ9awXJqPIXanM7QoVWQKXNts9BIbg/EIWjqnWlD42T+h27L8ekWXD1h27GVW1z8UXj3hVKSvRQrDTxZ1Lr/rCmHu2tnXjLxeFksV4HSmkMep2v5r0dKfAo85kBeVI6DdSDCovkjiLAVoONXJI2gH3mSA9F9OI4EFS7akqTRUYnYYhXnUmPoJNiy6G8abIx0ExYeQWY7bEwIsTEXklfHhpiI0xxJEoy+uh2vLLDRGV0r2zPGELatqB2BzFcLW1JkUxoFrTr0f7Y/tBQe1YLWgJiiMCbarv1YKbL8qo3FBk+dXOMzB6PWVhRRI/TIPyw2xwTj6oJrx5QvwKyI9H4u6yoOCDpLHRdJ/JJ3QB0aluVH6U2Wv9RWCBKhA/LivXpcPOrQV5HBjcfyaXjsMka+ylu1MRdui4ooPziMZe/yrDOqK1RqjWExN6gE2ojlc4T72d7TClMDSJw==
sig: 5Kq5JGrMMfo4t7Q+MjYTKo3uEtWjKcpgh4klEhgB4REJaA643bz77/cgUl3TRIqKCAaEL9YBBNxSguSy8q48BQ==
---
entry: 56
seat: insurgent
do: buy t323 in maymana
prev: vSTnbMj5aIMFtXqXX5s99+VD2wjTB48N8uoP30t//CU=
proofs: AAAEAAzMikmpF/OXPnmYcKGEme5/JL2/r73JIGmw7iG7GLovDqq2OXGjWnJ3ibDwrYtXhSd5fmp/0zhdbEywrFK6E+wLTLRp6q7XorBmMRtlViaVpqWxAbXh9TpnkEVeWHxN7gSU0MpbG/QNTl4WtY1AxXjNvPrZwBgLa64M4gyajNaeANEzTjfSSsT0tP8y5nQkbFqgpcTLgKIK9iQaEhPR1qoJ23QuAzYj7ubNRaYxXuK0gHglX/z8BbCp6cmKJkC+jwKpFDddlmEHGqASCa1GhPEGobtKP4eUFghgA88Lvy9eCokY4EBbHEt/9w0tcgzad1wUdXoP8LcC8SjP2+41G9wJAp6m7z+r0LHqljkEMovAY96xCXSa5ZiltoyEU+p6LQ1Z95qTuf5Uxq7AGaxkewyWsbDrMYTtp00PitLVsxIAC/fMyOQH9FpWefWdIKkqLhOhGZtDKmrFKAZRgqn4bbEPl/ixRpgO86u8HOIDqx7bLWR0YljMq2jLIJk+q738JAUyZ4QAc3VYFrIJfEf+4uOpnDw6J85Yw1it7z/qKSScAEiVjkRXFCzOf6akxOEj3PrE9ygpUlk6+FEwpZkfHXcPkUM60Rpa7yKQSQJinvA6rdbuz6tD9/6QWBE6gU0PdA20EsM6/dQ1Xc8LwEWZdkaqJBBLvtkjuz4T49hwlS4rCfxvpH2ZGPHfKIjXE5Bwwr38IFcqGyhotScmt2SMbvMARlN4QYY7JVoGedFbK+0g6fUoXsiC/av4f8ndZMnAzAwwBeZCfmkwb85aDm5LkkAlC7CIHznRYPEYnXy7+b95BSX0Lqy3Nc8fDpdWuUcaXKbBjmubd+rgiUr3tuOB10cNcnWxiej5FojHDGtDXRSvbuzxJXNnyETuEBkynGuIAQiw/R4RFtqXV5Sprdb3nWe4+JRwwx0qS+LZgReQzmm+Cfq56zrUBz2EMXOJx/UyDcG9tisaRw22EGHrpixOamkKnJtWT9OTnFaI06jFrXmwt4BPjjJ8IRG88Mo12T2RfA2ktkDYQEgTFvmq8XN8liUA/v2hO/zZLmY6vjNB4tgvAX89pVStorlrdHBc0RU1/R513MiTwUjxJ3bYvKcOOFgC2Hfml5AE/4a+9MQ2g3veL1MJIUfXTMhB5dHKwB26NQwCbDxGcLHz7klsSMbUrRtCRePV4ol9uVzliDJwRXgNBormFRFoPL7YfmApgbyULPHvm0XDT8nCgPS/1rbE/9oGkeyQNW9dsH4vmLzYNcanGQsD5GtaGsS/IHQ1c7/0jQ2xIcNtglwR7hENwS7UyaVcoP4z4AYKDKqh1bhV2OYVAmtmxCx69wn9cIfBbWFfNYER5hljXJrnl1+X0Z78cpc=
sig: ggQLCLP7vc6/xRB30/Y5YJlkcPCP9MvYcCKHuOc0uUsAJLMga5nXIdRFbcjcj4UlXRrFyYNXBV/U1c0xsFkXBw==
---
entry: 57
seat: insurgent
do: buy t314 in bamyan
prev: gZ91wtxJUTNmFJQWvmEJ2QpfG0FefzPpHlCiOigcd7c=
proofs: AAAD4A2+2UFFgwzDD9DOkOtZcjEbvhqzaa0Bbfl9FvJe79eUBNQc7uH+PDRGIb+d80Z5+7DWeWlClAbfNQETd/LxdnkKU/usKt9T+5/Iq+eLrBbssTWR9RFpcssYpiIFOc8qJgrUdNFSD0orJc+S9ltPSjrJcojMJ3T4GvoCemkW9IvECOl2kCu7kXpIzf6m+XzCaHhK1xG7lLxz21Y15kz/YJwBQJW56lbaB5DiR1m9PkL7jWXAFEs8mYm9c4tTKGfLoQfcZN2K20GbOKeutMgRJsnWCslYCfEZ3DUE2TW0sA6hCZClvA7HAsSU3f/pZaD69/WNDTMVfW+t01MLxPYS/XAOF0L/kxae3czWaDt/2Wcc0j01wBiwI7la7diTCYPf1gfB0teY4d9qvUx6Qp1foOy71MoTmURCK02fWt/Q7EvJA3EK6gkhpaZcE/T7AAEvbl3SmKwMlBllgr6Bv+ACt5APTN/aLZRRbcD/OWTsF34oF9eFnyqruscBhPo+FcdoEwWm4hTC9lxn78mXvVMBQvZBUz571xdKQwJbHBjLIbo2CAaMZE6h3hSXf3wDg6rMBlIG/lhdL9p5A4LiblfoeikJ4nm6KHq0t/4e3ZJ/BwnHuL8JM0/+j6ZTpehKwnPpKwZSu861OOrV3lAhCY+U24kU79OxfVEw9t7OnxGyOfxWC3zwpACS0pPXMq98oeJUlQF7waOp0t3OlJoYNSKqI+4ColKSX2uBhzSdkJ8H/1uF2dcHSM6nxv5uSMmThyFuWgQRYMYfzfM7DLrnFTMFh7QSe1GvsvfJOKmnvTqdM4hgAWKDQMmjygtIDy1SqfPWyEfJxhN+sL8Btz48hn8uiXgE7GzFVuvxeY8NpuKKY704OvQz00fET9FrPZX8bJV3ug53tn1G05kXst3hxttpnjRKhQnV5dzHfa2V0RuqMWoTDNovudhYFknJC9/FkOgKjaDadOT4BQTwCBr4cKnVjMELnNSA8THL6X0w7yG7npV7Vypg+Yr1kaSPv8UM8GrnOQk/iS6UjkRCvNca4If7edChad1SNIcWbcUTeG3ExTWtA6lSA7KLGWeT//FamZ0pu0ZW0qjydLo7c1QhsqZ3ZowLhATmh94FQ72h4QJvk3J7+M4coFKTaaT6HgPBwZQgwACe9n19dXtCeeQ7zIkRLdEpZvVzLBkCjNye1MrVkt2jAdLJ/WFwPpgE+QaUl8+tofbk2IEPexeel03RGyX21F4FbjGzDyTQS8e5Uj4Xz+D+TaS21XnArDLQ8WrOwtVMHgT5wixSLYFSe/o0dmxhVOZXxBXWBKIR+FF+hb7BGpIK
sig: 2IToYZaFLq2AuyhALluIAOkSLh7yWorbbPDzzd8G0rMXgRmCkQIJoJ0wiFkBex3ahFGSzbxGpd7bFMU6ADt/BA==
---
entry: 58
seat: insurgent
do: buy t329 in gardez
prev: 9vbfXg5p7EKoRKJCoQiDgmJJS8r1ViWXa/HXwW3oG4s=
proofs: AAADwA1aWviY9UYrVgMWnv+8Gcjt1cAAzNySUya2E1obQ89JCDsWYgqc38/bHP3PH1Ho6UdDVO58K0yN2A6Inf0D5+wLRlTbsTK5Q4hxG3YhR0qkccsOmy5xr+YIuG6YfvFmLwPJaL93Hl7B3eAzcASPffOg5dHDwkEbFsb1QSz1H+3mBtfAs82VU18ThjKXj8axX/M0MlSS0qw9Ve9vfnNJ3M4IXN/LYoi8fTch+9HvLBqVdhZDGwli7e8cPcvnG5Yjpw47jffXkafeR/ue64KBtpnLqQ1FNiJ7cgP7Ch6TLiUNBZ87SUVRPOj4U1GdXcY93zN+MWaYg2IyKVkSSX+GIL4N7CG3YYDyKnmAC9v2HYpZKYUEigpO+4AA70AWlIKPQABt20QmRDjhMosDHcK9et1kwvtQPfh+BEQUUScjBmxeDDveXtspQ2mRehKy/QvDjjAzBv+l2QNiOG+YFFTDAf4Dt0p3eNRbC/uzbR8/NYoV2s4ExQ93rwSJ1xb873ErEQ++4bssx6nenK74/jpfDqSS36zj4enH2L3EFY/r3O2mCCLXHEMsC5AVUZ7HaGAZrpftX6pJwx9u2+s2dVqodyAEUTO1C5xv+8PWS6wBKV4bSLeSgzVB6Nsl3OpZbLnMcAJdOrkAZpoeK/GGmi5SPTeyT1MyH5JOrZh9xtZXJ75BB8w61EjCupMaqJ6o9x6llIg7TfuSIN5mWoisEyK0V8ED+bcjA1piKHMu22S3VHF98uThRN79nd9MCwC099lhvwf/NyS2RI11i0AZrkFbaYd1xze6uY1MZXo2S1wlmAdkDKxS6+yVoEYWH1iN+MKMLBFkdATR82N14h3yRSqmlyUPlIXeYucYFxZXTwgQJu/zArmOfO4+tAU3/2pAiJ1QTA9q8EFQ30PFA27AJJR0FPEcEmWgTw0sXk8onzNizt8qCvhoE3lSJXZy/i3ZeEehRjBxTrFZG11OUb7PydRpzR4OFUElWDmlnvO5eArpmM37+y0KmRNjz7OBfcsAL+2RQw5XrPdQQgp2E3VKEqHO5nb5tRDZ5+/uKpSdZInYU0dLBf5e41cjFasCRIrtdkm+rqAGZ/u0/vpN2gtdB7ntFbUOs1KYMQAy3iiYAtlN1/4jRRLqjKsadMyDRlWpKWB93AI9nJWnL/ZNxB78JVIdDwrmeXQOeNQghl4AR1jnAADsB5p+InOEdqFZbMQBMXYAObUzXHAe0rsH4/YzU12R08MLDtaXGjNdRLFr6MsUhcY1Xy/AgYeh1aGPljSy5XCOMQ==
sig: XkSc3o8dUhX+8oEx4DXGk4C9u8Oyy+WrrnCH8h2sGHraZDAyWFSK55UEPM7YwY0Rtc1zJJFWg/5u99RK5pc8AA==
---
entry: 59
seat: insurgent
do: end
prev: OmSvZ2F7n6AWAQKyVeOmenQSHz0AF7KQnDLTMXer9kY=
tokens: fh/B+sVg/mfLQ8Okt0vGOSXWU8KuA8QqZzhlg2p6MlpU+8Vpw0Wy3wJWaqHrupLWhH0OfHtllOfZjt6ej3W+PzaJ4QNSMBKaGRdvVU/xsR7pxUkE5GgmkjP2/F509YozdvUm05gua1jwM3E0PKAtpYwNC1LiydwtbzcvCGw6mlI=
sealed: hyNuzs8PcSdFa1nSU7JrhIsyZKmE1ToHgqUzY22d0acONUqb7HsP0D6aYemwts/gEKEj4eSB5ykO3LDIHG2wNDyBsoDybVWLTOUnVw==
proofs: AAAAgAZ6h+APBRii8od24yYC/7mCqdck33FmolzZHmNNO18oAkemgfo/rmyA/JZLsli/aheGlXTyglZJq/Xni02szqYJrUmvMzbxiAs/jC9MxOtQwY8jA06dQy64veD7gR8+bgpfRB5ubNgv0khUMyISLqxaaDX7AKczayAQ1PEIkDvWAAAAgApnj+AYjlz7gFxgKIqpsVqQhvy+ca83LpefUztY7HjAAJLuGUL3+8GREyrIYvdmd0khlxdQqvj20/Ay2zfaNCYPcyGIE+HOGm7SZinn4FUYNvHG+Myo5vsa3u37s2IPIQo+/2Y3ia7HchHDnanuz6JTfIRVqoHqpb2sSe6QZ8VW
sig: 8zwMn+ohupzkUhfdcP3Qoe6H7uVRFFqMloiKte2FXOfIx0HfIIcDGl7AJBabIodfheV2g8tMNNbDi6S/zxOKAA==
---
entry: 60
seat: soviet
do: deal
prev: hkx1ZJUEctez/zve6umtmsuaOB5yK2SBftsZGOp6sqI=
cut: zNlXgKhEMi1XcLtviM3o9RVxxPlbX3d66zO/XLP498U=
sig: Gkkxe9Eywq9qEPVGHKFi+/VbU324rmNEEK6xFYDsg1uBYPom4r4K8k9x8Ofa4/3BwhiMQQHI8LbCjgF9k+KGDQ==
---
entry: 61
seat: soviet
do: play t293=afghanization
prev: 7RoqnSkcRas++MGcRCrLdKtB+XTAGXohMs/EANgmz44=
proofs: AAAAIMJTcPEZlvMzl3AIhHcNyUy4n6XWRaa+JJj+WsCqNJMD
sig: DyOpJVbUtpa4UhUBUHMbUHKy9iGcip6wnsduK+DICw5dT32IgJCJTrM5CduqgPNzQjuk6tCXQZdPeTbp/rPVDA==
---
entry: 62
seat: soviet
do: place t68=draf in kabul
prev: wBTDNIV6sTsS+aqstQ0nbeur4txFQnOXf9DT+HlfTIg=
sig: hYEpjKlECRxdYZRhqr0LW8Qdmo6vqbz6vSpduz/RYL+i6DD1aQN4g2C5tHNZkn2XbYxpKk0cMpCGmUyShwV9Cg==
---
entry: 63
seat: soviet
do: place t65=draf in herat
prev: QLdaGBfSP6z8tHbmKyTyabXL6Avrik2N921Kv3XLoBE=
sig: Jo1SHiWgWBWIlr6tFYWZo64gYX1KxEtoGpjtztDUHEAlwuaonGkDPfenkwDyTiH2mRMSJW2Timn3b0QP2CsZAA==
---
entry: 64
seat: soviet
do: place t66=draf in kandahar
prev: sD/jzrLSv97nuuxAlkmctLNv5i/QbQBTryzikI8JR0E=
sig: XMYv9YXCGnP9dTMZ4nHN/hepTT1PyNyIZORiDK8e7UjpIkpeDNTtF3joAX/iGmdGYrfoJR9NrEABsvG2QnGAAA==
---
remark: consent
proposal: take-back 60
consent: U1HjfbdYIi+0tEM/D7lDF/yzFk2/hAgv06Kw8f/mEXbRcbSwwN1MFm2HQoEh5HKZPH3TmcG51Jv/mULOo6lVAQ==
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 64
head: qtj2wLdcMjhc6xntLk7nxiEL69/ui5d1ET/viTQTIro=
number: 5
date: '1970-01-01T00:00:00Z'
sig: +vVyUsD+yJmZ976PuhUOlV//dv2Ek6OUwk0aOsQZo3l3GxoB7fVtz2tEQd/3sUqk5+JHfR98aDRpvoGdQJgVBg==
---
entry: 65
seat: insurgent
do: take-back 60
prev: qtj2wLdcMjhc6xntLk7nxiEL69/ui5d1ET/viTQTIro=
consents: AFNR4323WCIvtLRDPw+5Qxf8sxZNv4QIL9OisPH/5hF20XG0sMDdTBZth0KBIeRymTx905nBudSb/5lCzqOpVQE=
sig: PgYRSbiLN1TVKXAk85Lgs6scXyIAHqd+rxr+ei3IaYas/UZQ+sAD4iT5t4KWhfKyUto9rXz4ZuoJKXfePKC3Cw==
---
entry: 66
seat: soviet
do: mix
prev: OxcnxY3HVpJCYYFpvWoiIdXpBoBdEix6hVa0vfC/8nU=
tokens: ptgLAuPZEw2g4wrbgOa7Wm9FpUW+y/xnm5t+UlFqYUHk5hKFn99Rjbmqu9kBb3iRhaqvVx7jzV9iV47w3KjpXkoFWUPU1Qjv/WMm/pTIUhUoqL5y9BwEwW5cXsxC7OMAAFEvDF30XiIKDI0DSqWZqQ4vvjxHylC2wx/TgARuylskG6JdBSDkQnhUWN/3g6Np9+W3Yu3gh+9PeYhNRLU0Qg==
sealed: J4K4fLJ3lqL8Tu9s839YJ4jEeS07NHlQypgzi1K0Bh+DFWezw+IRuwFmDZW025tsJXHLM4EGqf5MaCyUCHCanoMfLii0NQU3Vv5FAhk=
proofs: AAABQASFhAU0dEWxky21Mjd0bXxj0cBUJ8UWySnOz9MlLMH0C13xUngnZ69v7YMgo9+IOndVZXhIx5sYAHLX9Yrk0csD6b/7q3SPdpVr9fvwmlA3Z+/mj2eevi3u7lhBOMtgJgT4Hfkh27ySQv2fQGbwpi7hbiwu3peeqh7WBLnvwWGnAkCcNVsivSdxkclrMVevg6fntdZGawtQqMcqsVTUTWEEE0Cjv6Seo+1m3u/2m1vrf9L1A8utIH3bBcRxV9vStgMEE8xcOluuXC0WvgEWgcz5cerXJnrwGZLWecwCfVCuAQBAPa15nVRSkXnglfLMKEBkfqrWsjFQmHP5DZU8h7sMbZ19QH+g68wZjdv8LZakSrSvwtHlVtcUzgiH8r5tOwASrLjT0q8cKD3TCGbDjGoMmB0sHKVxSlMFSPjU1XP7
sig: 6h518GAHiRnlTRmXDaZ9GBk28eYrDDfd/V6sJ8qXKwQ3KkPg207NbnRPP8ZYpD9h93+A+WvVBI28qoLwfUkjBQ==
---
entry: 67
seat: soviet
do: play t336=afghanization
prev: OmehMt81Ake2kCVJSqYqWBsUvpJmcfMCrG9i6L/FJ24=
proofs: AAAAIA2NkC6go5so9kz5HO7VwQHYR+0zgYiUf31Xn1yWvB0F
sig: eieVMtQRJ+TUxOSj5zaodr286IVpzdQS/5KKr9cG45P178UxT5+y5IYrFSkJFEapzXwkA5hnrztIRz/lWMAGAA==
---
entry: 68
seat: soviet
do: place t65=draf in kabul
prev: viXttEYVM9SIchQXuIKZRYbvqHRVaEQ6vL8g59NhVa0=
sig: 79SSnzH0VEZSPF7v92wjIMCXdOPV2cXE8sg76U5ylu/9mbQS54VcU/xl1Q9CJocEtmDqPFhBh0gHjfTr4QZ8Dg==
---
entry: 69
seat: soviet
do: place t63=draf in herat
prev: dgv8BQDmURiElhKwq9HuKt9+uSQAb/WB4CbdL4noPlc=
sig: 62dGOOwD4/XALmmgRIKIsSSM50kfdC4GNL4emmwdrPn4LY8K8MREjOR+RhcYI3jJKauwiuG5kdV4nfhksuHfAg==
---
entry: 70
seat: soviet
do: place t69=draf in kandahar
prev: mMkwLKiyob6qsMJyiELGn/SMsKG+WRKL1bM83lfjGEA=
sig: A2mGGvMXVmljOVRdigo1V9ZZyJd7JYI+2cerZRq6qdXJfwyns1ghowTyshfOTu7Ulg0tnZoaaV/s61p63KuDCQ==
---
entry: 71
seat: insurgent
do: mix
prev: aVICe61Mx0DHjpRCVsOzqhVyUjWvxz9V4VMRobDgtTw=
tokens: 2DI2Woi6uiOLqtDeRWdBW/A1UJSKwq9E56aDlAw4lySq1Q/NRpiIfOD4biMhlwuVYecOMIa6zB/3TtJ+nz8DZzRrOiEXyyPcUavusNXhtkx/qMgIEQkT+5ZL0JN+Xxhn3NkKraPTCNLs26EOXlW5hYdkKCJRjjclai/JN9FR/niS5JHDs3mGk0CT19HgSDGJ+NGxDrKyygIPpyfLlLJdMtxmZC/5/H4e5w5tAD7nzWBx/vB/DiW87UXlomw6ZxAhNow/w0hUiAJ+++UFd4wi3/koDj/GmpiRaLimIE2d61ystvViqs5nvzIGrpoDW1kLb1CvFrAcU1Pdzyu1tydLMA==
sealed: 9ve4ZR/aoM8tYN9AW3KpFcAaY/W2TJsJezz4WF4zuIf7c/pEREwZpt0ds8xX/sWXKT8CAde3dq8O6RIgwTZU7wStthMdYkT4jsT5lLjP03Q=
proofs: AAACAAmoqfn07cIsKBeRWx7Suln4NX2atWvdHCc30M0xe7ZdA6Q8Oa1Wu/VjANn16YIAq3VNrUzdAEH22f6aC9Po+t8H/guWj5tDZQ9OPJ6Jq+BOpIhXXYun3NV4COa9hZNn0QPMgtoEPxjCkenSUtUDM3kIlaN5+lIONc+q2WbfmIXnAJYIlSCy+9jSWraI/8sljEjW/nUD2ikaYOuGj1tfTGkPsPIHMZwdYqwpN0O6lMN1Y34ETfDbw8tzljpcXbXu9Aqr4iT6nqfXzkGUid3sCJ26Wv5jWc8UU49O5XZarhf1Aa+qnZlXe8NC/t8b7VR+MVU0aTC+YFSCpx1lhqq9mkIL4Tn/54gNbcBExv5fTjUahlKxWYCp6ucFs7+/bKxdugnwQXLt26YyLuQiF7+sm8c3Ockg+EBQx4Z7pk3Oih3NAZOTdtlZ1aF7zugme6wmgR/6St1fUHzioMx8VpaZsvAF9JuPlWeHvEQGGY1ExhXSZZtHEHVx52CqSDguo/FFuw574bYuHejUV7TGudHkizUuIVAlugy1F00xj9sUnvMYBMEWm4kiQl7hwzFJdpXmZbwKdYb4FVZvH3ojDJXpWZcBNHJQdGFosNdTOvRxxg8vOzQK2ZS6ZiTiJ/kv8ptmDQWLIybM1JLFbp1QUI9NZek95Z4I5a8ls8SnkF/IgrB5
sig: FA833/eqmREpCgyUCCsLaymw0zD96lYt2PoXMPxR/IeOrrKucDt6E57Ja/MtB0UVREAn3JEg33itj+u2mZhFDg==
---
entry: 72
seat: insurgent
do: discard t343=shia
prev: LtQ2sb3VzmqHbF0XrRdvI12AN2uCh/Ab1H7SfoN+hpo=
proofs: AAAAIJa1v6yvy6QhZzRhdHI03F+aC80aVY3q0Y9XtridomYL
sig: jyD/mp8SQXFhfAZEaGjOBW07mod2QmOjotBx9DUVfljB3x4QFQxfvr1FWh6omHwr4Y1jjvNhiPOLjyimE3ZaAA==
---
entry: 73
seat: insurgent
do: urgent
prev: VJq+hGf2lgfokrAnjMXasKcU/zKy1g6RJlGm1zOnJ4w=
sig: Eck2QhEghtSVvaYSornSRnIvBW0f1mJI2Xp2Jn/IRUUZxop/9EmwqiBd+AfvAbwYJD93EpT5I65VWecG/t6HDg==
---
entry: 74
seat: insurgent
do: move t316 along fayzabad dushanbe
prev: WeLxaC+2Aq08aI+fuihAkUdMTRdddGJy44rPI0mYcNo=
sig: J48/yfVoVDACSjh5tG3FRPWRlhFkOlUrYLmnIgP+0f2M/CLZttSDhlxHQXSAS2yHXFJ8wEp5ydYnpjDS2InRCA==
---
entry: 75
seat: insurgent
do: vouch
prev: nO5OO10+rDqEkUQTwEec9qYroGz0zLoQ2KTPcNvpkXI=
proofs: AAAAQAezOuV2ePU2UT7n9xvmsyTi12/z5qXzAR7ClBFiN1nnAvrZ4SDQHuL1w9tLCXam2QGlkEAp/7/W9L8cL2ldPS8=
sig: tCNp2M2Fw+qXarBDQ8CkgceTvk5UaiUkxFpvsFjE/sr2oOSkD0NGsOiRl01kefNEivZjsSxTFdy7fkNgXOQGCA==
---
entry: 76
seat: insurgent
do: end
prev: XzbxyAmfZzrhHrq7QaECKcSad0yOylC+sZN+2TOn7bU=
sig: liIPQD+uuA1zY2BnzU6ruc6Ptv8qJbidjv/54Da1coV55n8gmKTo//rCEi9bbBFDPA2RzT9kyJ19agOeeqxcCg==
---
remark: consent
proposal: take-back 70
consent: MXMHCl1PDKdnZswefOLqgvovv5QSmCkWv/CMCbLnFP+MSbl3xnxqwpAk0/xCg19zmID1+vOfYbIj7BnsGjZgBg==
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 76
head: LsWo0s2GO4/2CjWazB0S6gYw3q2g1CDSvCATqt57Jdk=
number: 6
date: '1970-01-01T00:00:00Z'
sig: 9DeDSbI7Bhm72T69hK/BOXhnIvyEakQ3FJXIULtSfC3vqx/OuWA/ae2cwkw4ZeUWPOP5SW4IpfrY7b/kslnjCQ==
---
entry: 77
seat: soviet
do: take-back 70
prev: LsWo0s2GO4/2CjWazB0S6gYw3q2g1CDSvCATqt57Jdk=
consents: ATFzBwpdTwynZ2bMHnzi6oL6L7+UEpgpFr/wjAmy5xT/jEm5d8Z8asKQJNP8QoNfc5iA9frzn2GyI+wZ7Bo2YAY=
sig: xE7YXeCcKk9poWQmHBOa+VAc22cK2de2jeX4xlf2ahRK5kmQOCmBPbOAjggdj0YRRBT9L9OfIKsF4227/v9TAw==
---
entry: 78
seat: insurgent
do: mix
prev: 2bm+w91IKwv+pXn8MqhENwg6e0+0MXW1yQkjWHBWXks=
tokens: 9kDE5ltCY/DtJheE/WBHDtWiMqx6dS1+U4+dXkVD+lKcb/gI1GsC4DB1hGsv8VrxxUi06sMwN0ol7QnCkUWQHqwHk/Q0Do8zUjLWHW95pJSHqY1abdKfKHRrle+ShIIyTM+TgCifSXC5YjQbPA1uq6HIM/iVkbVRlhOcwQm0XntShvSWbTGpPjRRfewhHRULLoqARuEUP/mdBU/5jrVzSq5z0usshUqhmRXUb1Ec7ZpsZcYPd3HkLKGigUm3QgEfRLtS4DbL2JKaDpnuNaya4sLh1AbHJ6A8SOedMX4Z8zbOpAEXe0SGrAImEAZQmix4OtT10IcnX9+OvBinclNwag==
sealed: g1UJpnl62HI+Amcg5qbaCllZPzRr+cB//idQBSWqRAtgrk6n6897z6IBcHnZjCLNTy+r9MQXqZvq3HS/FU7z8GFYF/Z4/zdPeeClGWNF3Ok=
proofs: AAACAAg/zAAqCWin53VwW36os1Ljdu16Z+c047h1lcYsF4yRAR/Dg7fkXGiChTrgrlksyqZmkkivzp+zxwoe855wIJ8CE1SNq2xjFXSd2xG+JmdVdR26+e6ymJYrHHy9//PuJQcnPl3JWxM/+jz05osgqFAta8QhoYMmMrHSGE5BBCBlD/qEYhqnoemb0ZuF8vg2wwcLTimua+Pi9AXmbqmR8jsChB71VwFdDHpu+ezkrxUbS1iG1DNZkSufRgyhpvTawAj0f7FuSL3x9aEHYhMvYEKWYWQlz8nma5esK/OHTAGhAU69X/350zSp38zoTCu+E1xLUFcZEgw4izdywVQpGoIGhUOEX7GeZ6fyiks3eJkmwRfA/WVs06tLum4BJiILqASISYgtnDCJ3bWPUFlQtv2oVkU4dVEnyVsRAN56K3wfCZlstd1F0X0O2wapyxs3M9tq+y8xTSIoGriqBXTs/kEKDOOOhPFjPyd9TTHGPKWtsRKCrInbow3MZOJoSKypawAZdncmIs0uLuh24G6+DzpDpKrDhYFW20MlcPIe3PJ+Cv6CHPL7UmimqnDPKWp+pjr129BWWT4KYONQVc/P6aYJTk72bffobw13NydlBiZTR7QMXlPBvNovqI4Bv1SFQAWX6921cfbhrs8DQXF3n4HQ/QsQhJQ5RqVgAqwsu9ld
sig: fUKD4AL5h66yZksfT3NO5FCO23B3jdx/wX4hNo4zmtRMwmad+LusBxmeQoAutdEneuMK2oq7P7da8CLfctozAw==
---
entry: 79
seat: insurgent
do: discard t344=shia
prev: QGcYfCjNVBc8u84xPhGI4zIjgrW6Cm+Q8QCPAIq+85g=
proofs: AAAAIEalRRwmE8xwm7gqN55hJCJxH/n7aDUhprk50rsKeDAH
sig: dGFBtlMOX+M3CsEMUvc0tfqTcfV7CzTmGUwH+6CeNf43g4MhYfrPb7K4xQWuVQ2kdBivbbbgyGcbydThg8gjCw==
---
entry: 80
seat: insurgent
do: urgent
prev: gfnGRQJWkv3TAiX9/vKux9VjAJkqwDSVag9GdScLz3k=
sig: m73wSP7Q0czwS+AGe5bV8sNctL+wWt8DpapiidH1/8CRpgB1ulKVoZKQ8FFMANgNhrpmpqDCu04UW1K7HW9YDg==
---
entry: 81
seat: insurgent
do: move t316 along fayzabad dushanbe
prev: UaPpt81pmn1K1wMfX2xIiYtSDbH4dcvmyKJqXweQRXk=
sig: fwX6cSmmfQcU60bbShFflqarNslOq+UngZ1mSpzNmLFXk/Vw/pg7nayJwAH9rxNgI+H/6dB2M87F+BL5WrOxAA==
---
entry: 82
seat: insurgent
do: vouch
prev: 3B/0wWJbQ2PbFzo2o99F1fsnZmVKTCb8sc8LAMTzYmE=
proofs: AAAAQARU6frT+4jcg7BzUDbjn8/V5fLt55r2Ffl94l3ELoApDOstoWSBdLMpnOQPVQ/aVPVOK0xDEXoNPc7RRSt9w6Y=
sig: 6Aoxpbn1eO6SW1XLqD67fGrvoiXVM4rQFSD3AW72PJndDrgYnEXUjwU9U3XiTHa4QQAinG8kZWA7/Qe150T7DQ==
---
entry: 83
seat: insurgent
do: end
prev: lkcHQBSsyWAuXVZKY5o0uT6QRddJZX6A7kMJP/X1zM8=
sig: FLWB469ShujjbbCaAfy2Ca/ORbaWfs32xqKreSfadShCxphEQX5obxOBcj0Gj2qTPgUXX7pdy+oOUfphHVlFDA==
---
entry: 84
seat: soviet
do: resupply discard t335=draf t338=khad
prev: 6Kw6CIxzphUQZiQO2pEAb3dL5etkRxPIcVPPFQfGQ5g=
tokens: 6govMcJAXKG9B2Z5oxT1Ga+KvrD7xKh9gN4WMdt2zgbUe6cwdaolYzIRQBW94L7dSS3y5CT9jecl9KKahnRCf5jrEqmgkVpyq5WJyACslW7XLHoY0b0QRkEXhTyX9vUi/HNknNyDuWNDrhUvgLT/PcG63ilxLZ1bIupnitUWvxNwUw21TDER3//Rj1/n5QI3zEe3p2tIlrwrK0a+kAWIAJR9Mju2jGPgUaUObDOQt05KklTIfQ1MsQX1KQQBbyhDjpZOW9LZw8xOX/sILZ3/r2LZyKdvO4DMIkl5iM+Op2A=
sealed: En/PvhXNYLnqLM09Gz8769KpmhzyDwodjCKfQAAz3U7/Ewi8KvTrsakfJE25xL5ba0wWCZzWFg/Mg+nO/uhAFNKP1WT5mGZfE0JvktAyrw==
proofs: AAAAIOTpqoDC99rdtr0FLdxXjoxa08tC97CygB5B9TojSm8EAAAAIE97jFWCHZcaSQFDUdBjUNnlzamSWoHwPTglY2NIbsoBAAABwA3gxRkgEXk8jWrDWJWs2m49y0/Atkrw20+azvsckXopAodxrF5UnHJ7F5zUOdOv6tvsBWxBJy5zMytmxITJsVQE8IsvX85Km68CFiz6BWHaYUfmyzYUGUSgxvN05taS6QCkgFWFo1A5Hb7U1utNz+XTbC4cDAawq0pL1ACNon+yATZCggjQt7otr+ZwmKHDFSFlFc3ayZYy4H4nCtPACiIHILB6XFRzNdJ11zJwQJK7yMO8qX+WiObBon+xMCnnlwoQHZD+Dw44OFVHfSzxu7loMKndsLAs3LJLzREvFsusD8RTZKc8TRSsUOx/eXWv/dQSaK4xexkgLqMic5rvqIwK06dibskRMuSTKvlM/gfvH2aZq8JD1Lp1RaLhBicQvwzn1Dk6v6RmjXeSQFqBN63YO0PRlkp+BwMKMbTUlyIuCBellON+7GNROxT0eW7uytqvAK4zJFgf+lxbi1r5qzoD6N/yTKAOZu7kM8WJrkl9RlBDYC94LkbmUTmQ1ghN2QNC3WIndmgIvbIPYUyazckf155KM/n4Ap8rydBi+5VWCqjWamW7sbslFkp9JI50uxKlXq0YyzDMwsq4wzdf46k=
sig: r9fr6xcPNBlMQ9SEwzs33MyYkbpeS2l4a9yy8x9U9JTy1KFvzkJKWKOhaCmMy/8bxAppHBY6drbxGRsgoKMEAQ==
---
entry: 85
seat: soviet
do: buy t357 in herat
prev: tbUcACUV7Mtg+wVCyxDdMTVF25ol5IxVg4ZCzYUZmKs=
sig: vjQ9sde2k+FY9aduFiUttbvP5suLUGdNuYmEZDgIzIp5q2ue7Ka2VGKBww+BKyUOs1msBiQTlYPIsBgOwSf/Cw==
---
entry: 86
seat: soviet
do: buy t355 in kandahar
prev: zIufjf2Em1YY1a0ZNHdJIKwTbqqh1Wfr1B9aXUaIM48=
sig: xG6QzxeeDzpsJpLktyTI1fXq1NWOpkqAF7jZSUh9+oa/P5QoX/I4D8WzfSRERYpsPco7KXHa/9HshwCqlPu9Cg==
---
entry: 87
seat: soviet
do: end
prev: KHGS7upLMwf+ten5+6OiO1jEzSj46gjo+9AMUVlS+d8=
tokens: JNIH89zB8d5ao7UHIAKpKfOCEu09lJZQySuXewhf8QA6rAOuBGpoSQa4sFrWtbo+WCjG1P3SOI51jq3tsXSgRe4z2Il9TkVxZ2v8elV4nvMx6EbIli4Rezgis2bGFTZvDrbwUyXxaa9+tR1UESA1JJ8UFhZIZMI+Rte3cIgXr3I=
sealed: vyoWpntPdxKfwpcQnxlliligmVpZt1kT3JpArD4UzPdO2l9NxhR0SDpjVFZV2DvLtCxFnvv6py9/c5ujtaG1ilOi1n7efM4E0n/f3Q==
proofs: AAAAgAEa0T1GFU1mENJEOIPFqCOdZGTyg7mgVaNo5QXLhxqoBgXiBU8sWpXWsW6Wo5P4rcifTx+q1EERsYJ4LPMObl8FKZNeRreh/ZLSwrjaVnZt1sdhTlHWaoViuQ71IucgdwQSSgRRoiTVGh5s/8nvF6hwMUd1CeSrUpuzMZJSMbELAAAAgAa6IKkE7LBWWoOkwxWKLHmHjGAWOZ0Iv44sCokFQGI7ACNVrqazUcj54CyYqx1dtKTIqnahizs0+keKcgj61m4KgwA21eEN6zpZ7EBTIIFwLfiry7r7rrf3IugNtxieMwhz5pZaHWZF2wNCr7E6Jsjvae6QVMsh2+bh4t+XRihY
sig: UDVgK8Wa8yGf+2DFQX3RBULm79dcwAt4q6iuW9fvlxUS3LQyWaNgQwSNE8P/2YGM9cTs/TDpJcfEcMLKA38eAg==
---
remark: consent
proposal: take-back 83
consent: 5VKjCrxPCE3Az4aIE/zWE6pre7OeCK/ZhFvM++5Mtu2b12NZPcx9jlDMWGvOZqk3OaJ5SAdMojLMe3zhUqTxCA==
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 87
head: nmsMkyif+2pCptW1YAAGQp0V7yEl5UO04ISgsm52h3E=
number: 7
date: '1970-01-01T00:00:00Z'
sig: t7B8hW0zWbOYuKP+wfmsdR75l1Z1+lU6nhmWavqkN10OyYHCHF8eaPvcEo+DTfpc6se7O/qX6uChR9zgvdupDA==
---
entry: 88
seat: insurgent
do: take-back 83
prev: nmsMkyif+2pCptW1YAAGQp0V7yEl5UO04ISgsm52h3E=
consents: AOVSowq8TwhNwM+GiBP81hOqa3uzngiv2YRbzPvuTLbtm9djWT3MfY5QzFhrzmapNzmieUgHTKIyzHt84VKk8Qg=
sig: tYk5rVQ3bA+StDErANS8Pl1EHoVEDaGrQgi9o1mJ8kM/9AWbUe8X6r9ZBKVRjPNbXxZMLuPHvcMGXUnQl5+bAQ==
---
entry: 89
seat: soviet
do: mix
prev: tbakT2F4FHtKTQWwD/7OnYfRyQC9fe5x/t7T6EYbN98=
tokens: UnahjmhPKHs5ov9V2JIYQi1QiEoHT0bI0EP6A81/ZRiQeooKej7f8ZyL2QUbFs93D4y+QM5eFsYfQZvxTjq3KT45nfNBSqG+wdlGDG/zC8Nsb3XkCh5fWg+3I/vJ538bSryJGzDud1Wj8c0DlCSUlFkn0bc4QcSKRE8DSsWA1BA=
sealed: fPp46Lq5cSnabNolG2vQT4jRiaTmccNzyApc4NU4UYLILgtCaG06r2MzAKbd8BjukF4gsnM4ppXOR1fgLmy4AMw+eCPF5q9vclOQIw==
proofs: AAABAAkt5QZM6GGI1H/b0WaE87VRhIE8GkbadF0c0a6af3TFDdbZBv/DoM8Awv6i1wsdTgSbpbX1JgI7940nDfxaBIYI9jfrXzuulRPXKHysTGGwGJL9uQ2jYKzsgjDQ+6Upmgbkth3gCIlC32rWLQ7qosls7QC9i9cAkBJTxxk/o7qLAIWTLh3Bz4PTk1qxSZtK/89INAsIfejXjtCnT3RH3pwB/AszF5rD57ZxpG5dIDKNXOpfSkgEKpiAJp+HD2+kxgBZQ25C2vhafSrSQmEMY9tzzOTrAroycg8bcbo8LbetAsMHXtZhjLZ3TuVzUU4iL0u1YlNGOT7vbuI2zIx7loM=
sig: OaY53iWtsoH/o8xLYNdtwM7oKc6ghxZA53GQxeW2XdI2aAaCo75exhf3TaqB+AvvjUCz7LT2B6bDDl3G8hqTAA==
---
entry: 90
seat: soviet
do: resupply discard t353=draf t354=khad
prev: o3USjqoziO56CoERF86DVRx1mbKRpOAJjxdYHfDzNKM=
tokens: kjUIcumtdGwv3Eoa4VZ74S3kgdRzsWoFvhU93h+tuDQ2tpkGx6BmvitWhYAExteMbo3euGTM5FFkVVNIk+GKeJZKzG/ZAvmDhO6QFkob6+nQlzKzFB8IKWYGrr7SFjVWODT6FpA/WAvHPEgE94t8kVin1hcJdbeoN/0FqySYLmPkxsJz0FtvFHTPHmh59quMUWVwv8uIx0laKXuBxBFmSKyIw+24ci3CzYSp6Uls70XOTSHA28EjqQUGZkwtVsMUrmoGaX+qKPeeTsxKyN2hf2KGGB3D+E1QPIEJD+s7ISs=
sealed: Bf1fd3mm7LC0uBKnsrIMB/JiRkRasLopIgvP4UFxHii1tTtZ8oKk+vU53e7eDImwlEZRojQueWjpsyl/MUKopUfQWwZ2YAg0KqqRXGnk1Q==
proofs: AAAAILA0BroR8Wv/IG1Y/090rnZ+/JrNrazsMc3g+E2Dw9MNAAAAIPaFFI5hWBI8KlbcLIPQBB9svB2MGzbCrFUcXhe1rIQAAAABwAbmU/TYH/LMBZC4/mhs3W+QZ694eXfJKLgXdg/4nsMYBHDVRQFeC1ipSHmtF2h6QvFv6DMDaQ8vHkY1iwu9ERoEjazSqSOX5KG1yU6LOhOy2IFtdpRncH2so9CcdXFqpQgVE3K0qokx/zqHsV0c7Le8Tm6mLKFmSMCE23tj/jOeDwcORgwDqbLBmOVQEzNYtQItL0xRd7G8lSuGD4JaAsUFR4p7vcWXS6qtmQYw1XNBtZvWuLxrx4GDOhhKtbd83gkEn+3FyDTWLa1kO2IIdSBb53ijT9HRGnI9l/aXqb8MB37gKjq+biIP9lc74YAry2UFS8XFE9YWjGKHqU2MTf4IZl4pbwQ5NpbREvjzgAnv8SwiKERuk4V8RF6LtlZ19wueCtpzUsMt0FNUjH298gIbVuN3CW5fJpBVh6AbIV7wDgrh36WM8HLgYN3hnWKdLjeFqfkuriozm9GfL4OBZ5kO9X0g6rXBHkIb01JBWofuLHjpii0vmCfR1iRtWdTdkAeGmx3R4oEQk6P5GA6SskXpR3NmP3svbR1oQU42i0ptALuu6PW5lK3+AfE8/7/KLHkbp2vlWdUzCwP+9WYYoO4=
sig: NVIeJiQ05WYxM0tYjzbLlZmkKVL5JzjCOo9nvfBdH2DV4n7AmFC+DBhz6vMJWaCRmZYFu6jo+TEfl5NmkW+3AA==
---
entry: 91
seat: soviet
do: buy t356 in herat
prev: /cq7Pcmj1IK8je4gQk6rIy7rvn2IHymr7QT+wO7a7GI=
sig: kTaDMyyHz/wE5BxGh8bVM13mV0GysbiPYBtmmXnTPewLpGrRWk1nKIkVv9j8DPKecK3/bO1zgZ64tiyr5I3tCA==
---
entry: 92
seat: soviet
do: buy t358 in kandahar
prev: JO24YRN6immPtg/qyVtk9djSf+FHTQBICB0NJIlpaAQ=
sig: kuht/GHU8RdT0QH4TM6oZX/Ng7tdV8YmmykGt1vPvn71v1FU4Vr6glQAIBI/dtTEpUeak12Sp0lhThutsNIOBQ==
---
entry: 93
seat: soviet
do: end
prev: ZBq5h1guuJGy4vOmbv4WLOGQdbfs3v8S6sf6n+gtzIg=
tokens: bPxKqfmFBAr2pLhxPvAbIcGOGylYKVymgK0lqPpSbihQL7H1WtK+FbglBiyGElRW74oDFzg4CIw43wybpCvRFBbyGRyXoJ10MX1cUYf59ZURnBDqsQoAKbf+mA41Lj5PooeoN63hqv5wBmLqTCgLJjAWZSV/CygivOs3XbOS5CM=
sealed: ICIYgBFmXzV8h4GM/W3K7oxrjxIBHfjsya39xUFB9HxDeIyXORAzvniPErV5reAOESuWhOjh5ivNQIwxsSiF4j0kxKcki1gInr4C0w==
proofs: AAAAgAhL+YNM99jJSOerHiqOLU8wvIXWWNQAx02Ynb7/hzOkDwZHNczVbQ2mxMcOGY8QplLZPv2+Xf3TvDZb6mgXq4kIWqNhCMyKpQupn1fw3G5JpLyUKIcM+Rdnf1fxRAoLDQz86OEjPUCtlDbth4DqSFiWLCyDn8woZxF+aXNjCfjjAAAAgAl6cFe6VO2KbLYw4IsmCSWdamt/xwCbwP7OJp/QHv2/D28OT58ELESp7+ZIlsh662dQoHbUpF2+xn1aMBSTT/ABzsAOUMTShwufl9h9HDCrx9qU8gbFVyPZ4B5KzH9QmwkTazZ166G3W6X6Cuu8GDclVVeqP1YFQTxHUqBD+tJC
sig: WvxMTbRPH3nEGhnrDAcLMpP/NJTI8JNYrIXATQMByYWAZ+uTi2+HZ9Ro4+dsLr0gmGey8eNgbGgMM6Qqz7twBg==
---
entry: 94
seat: insurgent
do: deal
prev: 9EWWiPWdZOF4WZvPjDkbJgdGNYxLBgKqLCiy3Tm5XO0=
cut: u3E94PDquPioBt0uGB9ROPnn5psP8VUIIBRlcheqO70=
sig: q8nKqggeW2MU41cli+uH6Z45VDALPFVmYIotxU/dP3x/xJr1CtCbe1jc0IVjP/bR4SR6zin+LiEz/ePtYqy4Bw==
---
entry: 95
seat: insurgent
do: resupply discard t343=defectors t345=lashkar t349=sunni t350=lashkar
prev: 7F6PmB2IN85wKyyzPdBWVUDOmMJIRqZGGyoNTqY1V2U=
proofs: AAAAIAUfHEntqZDA8NmsWkfIoOnsBCth6YBikimYUASR8SwGAAAAIB387q2uyuSDBM79J5bMptHiw3kJNYeOD7VFtDUq+IAOAAAAIDe4NamkU5Z+jPMkvCS55P4Ue4c1ENA+5iQ7l+nKtTwEAAAAIC9v9HfAdJT7l01B/kgU09+sAIhqOjfvrWl5QjksPCsC
sig: Edn15pzLaULxS3wTvr/Kj/MGRGKKODOUsCaTshZoMbTZTqlVkIFfpXxM3svs7ui34MLmHeQ1k9zg/g0/vzuJAQ==
---
entry: 96
seat: insurgent
do: buy t328 in tarinkot
prev: /aqL05ctcPXNq0AQz2ctVv71E7ycgrYJqVdd8mWF+fE=
sig: /L7ik7wiNLkt4KKq/jhSfG4EYSDeHLVn0w7vd5gxSz1WH9lBLvx1DM77WNlV/ABa0am033ODXtWpA/0nZv6JBg==
---
entry: 97
seat: insurgent
do: buy t325 in fayzabad
prev: Tapq6g2QhsUdg2nxIfQF2FX4nZF9q4u2XnAMU7rLZew=
proofs: AAACwAfhGsqB92lWuNOC94CfFxlQCw1wORddV2+cxcsx0ZCmBzAW2oq44lXBHDYaEamMwO2cW50z/EKZsGRJLZOXSjoO587WnjJ1Q5A1o50D4m6PO5gwULj5vARbIVo8YgeddAfCF36dTCKEgzgX4jj/rU2x/3DcR+j5Mpgk5ngAyF7ADo/b3NiH57MWa5rz01uSKvgjIGL5dXvhoaJ0oY9YMkUKsta3h43Bm+jzGWDs5PwgLFlB8m8DizkKXpgOQmExpg9R9jce7AnVZOdGMFVYcp5TsxtLdl74jCDfYEaG9BItBR7WwVyPAV16vGbwFaYvWK9yjMABgoEOOejLIrUWlWgD6hyiD9neTG4U9iZfKIYNPXLhhfHJh9wbhb71Nm3EugXJQO+IVY+PijEEVzej5VHXLqGNVWjkfAuO8BOnbZMLAH1gTghMx4QG39z91KYQ7fhE081Ap+Yc7v9MhU2G7fUK8Gk+J2czqMWL8Lz1DOTzamm7On6vSqClmx1mo2me0Qy5zbPfnvMJk88mfnOw2lJLkcEE0IdOHwQ/XEQbzsBZAmSsUOPQhGQkH88rvh7qB56tpovc4UrdZfrNt/+X4ykIBX2BesS2gXgp0OM51EjL8KIkqsXJafwyHdiDuBUEXQugSzGmqlmyw632TjhVyjpVbokcc/VnTVbChfuQ2GIeDu7mHpkPKZo5CPWR4BD9A2KubErRU2PyhsxohjNUMcUFOzeyaRMR+9Vpeub5OZu/qQKPoFawpcgolK+I/XvxTgtK1aIoTML6Fmkf36cu2TiiwJN4sf/8JFY8LyMX6IHgBhumBcVq9nuN0GIjPkBuROOOJ2Kwdc8nzDBTup6CZUsPFpmvj0zmZ6KCpNGZiJ0usRqNBYnXvnGjdOyoDcsdlw2F3MRlM8gzN9hXZ+Wx0rzY960/aAzWxmfggjr7eC/8
sig: ctyD3eEFrmUNmV0x3w/GtGJzY1SrSf6AirLruRDcLWMIg69khhnbcdGUxPkEl1Gsfz11hlYJy63AfciphVO8DA==
---
entry: 98
seat: insurgent
do: buy t317 in jalalabad
prev: JfqS2m3uLqGzI3CyQaGmMdaQvBA8o1vFwmx5s/Kx3qQ=
proofs: AAACoAI0+Xs4Dch6loOvabhW3mlakAj1I/N7IEhJJqRmAaC/DSVdTcC7jryZQB79OcHQWE0IHyyYNml3eL0V3bFMeGIH9pRlpqTe66zAIlI7QyROl1d8xHdW8RDnDLxDVk4omwAeIezkpF4ULN46ryamHUPuluQti3/6ZcwjeU5u8ADNBRaINRLqKVEuiz/YqopsSOVRJyk2RnMnvM6n8adFBw8H78S4wQtNnEi9ieCjorxG5IK9G+MEQJTd1UsGQVpfFQwJlSs3lulh/yKmxAKnd1U6TGDEYajnWKLRNgD3L900ChpD1MC+kvKQ+39lDoi6Vfq4mI7pPTuecS4Rfo7tHWoHSLdVfNkG1Y7Qbe5brEptfH8YcHNlVrpp9rHdZPtGNA1+orQ+rQqMqdPYWsw+Pgkf4iJr2Uqueg/23t1UOYqyDDYOhwEMrAnR/iLpiRgiNG06z/KbBB7d+YzI2lY1HZoJJjMCfbmWbzdouvG5ZDNUEh9j3qylXst2q+6OcHIrwgR+aGLSAl50c5hz4HbtVRlrt5Tz1QggR7hW76JP0BsmB5B7Ig9Wre2lkm1NL9F83Zz+SZQV72oAgv8jAr2bJIgEpMaguzkhG18dDt95mIaqCFDmPid0CbMXPQTrQF/QLAcBE1t6UC7YSdw7Ve3rlga/dBZGZZmGxddnx69WT0uSD9m16IG7spZkIkyNZc/FOLrahv28xAHZ7MSl1s2fqxQHVgADXS58XcMv6Cu+voYgv+hYN4ziQUOQSDGde/Pv1gjGmR4D8ELE6CMb40ruLWxDX6MJXJW5fwd5yJCt4tyuBrRVLSvyFQk7j35ktgwW3Ooxje6tXox/kaAORW7hGwkHQNzUbIfvKf7+ESwpBL1ben0Cbv6WRjLtTQTHh1Lycw==
sig: +sKoz/kVE1C5wPOrvB20jK7WJrMvXR9zHUd1jZFBxosFsQlKAbNiYOqQZcCWyiso4dG+RSDfcIPVtKm3MRWcCQ==
---
entry: 99
seat: insurgent
do: buy t326 in maymana
prev: kx2wgretGBFRhsCNls4HoQnCGXszo6xQJJNPQF2N1Lc=
proofs: AAACgAfEJlyySIuihQNOf/JPqPdpCqgLKKwHZ87Wffbz+9gdCAzZnjAFppm0oLnOD059uZb10FcnipEQ9mlz/d7wEEICnhyd/lgOmEVvHcv2REWwH8JLCiNKmDlR80DjUKG1wQS6ECKyc6ON1kcWw6MRXZ3axjr/KE4FQ65slYoGzMhMDW/jbaTeNYYjARXz9rZmW4lSw/RpbFweuxeCTPl/bfIHM+Zu3qmYUglbcnUSNeNCkfLR2aZQvLYxjNiabi4K+A1giJ2IndBREgy4YxqQdGbmLS5kpR7ptV3+urzn2Ng5BxBCbTUeMeEzhueH/PY7uHngXB4fC7gWXpOx/BVJZTIPJ944wyej3AnhODOr/pAHG6PlgmueODLwKy1W/uFtng4xy/AHoptYL5ioo6XsYO0L9Ga4ksLRmMTnpP27737kDrA2NaMxd4KXuVq7wOqfWrHOf4ySOqb3fjAFuyeZL4gJZ/vlGzpW2GPaMUjtwV7KBl5fTMyVxFTVQDU/81POtgEyyIu1VQRBW2lXDMStp9WsG26B3eC18zrIxMoy2x9+CsVZK7pvsPbCm9sukQDk2g8RhaapjhAsPtb3Xp5/1hUO1TfPv8mmjDv+wnjygmJhCoMQc4kX6GvzY8cjQXZ+QAkxVP0MtEtrSwD3mW0ffrJLF+NiPCz+ncM1kdICQjboAqtEXMDw9obVYSz5daVXntA7AGjvu0thr+FDktPaNakO3QITLBNRUSBAFb0wZZb0hTd+xVyR7eEde92KGB0AAwsFqK1ITtRcrO7MXuLCSUmsQ3gELJbcK6nzItEPlUR9CTPTIVaSlFhrNK68+TmUWs3c4R1Iq3pkCzu8fva+8oM=
sig: GR6gbMdrGK1hrhLrM3uc2UD/vnsyULcb4lz6CxuQowqeP2i4eSCIx5ASDyO/+DBtASHo+hlruWmqfjmjF2x/Cw==
---
entry: 100
seat: insurgent
do: buy t318 in bamyan
prev: gTni+WjiRiJVFf0ywN483/YkIVBBqej6mnLHHLboosQ=
proofs: AAACYASYh+/qcuifHcgpk2Y4vMn7AV8wBRjqCV/OApvdsBOQDtQsdYhWTJxSaoV56ApYxs5QxaVGTMkPjkWjwcCOqF0DCNT+NxJLvi+c3i8P7j3vZtL5V+pQQe60U+17p36ZTwT/MhX3U52JBWHP3iIWwwybt2FEmlMFjiTav6cENMdgAWqgmDtHOdneZ/Dyx+6TkqpCYRibq6LffAD5lvqCtB4Jw8aJXxsLvyHib9ZgzJbKD/8+fKbwBdDKDUtmwfZ+ugzCusIvDiEBNxD4CZ0Gjv1vBGzO6S2bQaUAZLw8YcVjDg9cuSVA8vFsYVTDh0+mjdUI42HSSAYtM8lBIL6Uf4QAI8AkWOL3ugC1aGwoNDZ3FmoSbZHULcoFTdA78LfcnwIn9ufsixNQnCzmtRKIJSAtDsZ0x3ImN7zWdn6cPeN4BsqSlcjpXG+nKsFKZkcB/eVgWghW/wYF/SfacHNDc3MDJE3F2ZJxfG0T+dA3LfEnC+WlRwj/y/ftURlBiR5LiwGEhK9SQhJGEZJZUboLPXMDPlOAHJYZzyAo/85XQo+6AjtK7aGB0fnjzsS4p9w4XQouMbCVt0sPaXRyEe8pDJgLdTlWhkAoeUsBCA9n4D/AN4dwmgmZH3g6GrytyaVqMgT8z7ZgENPF+kd8gHkf/Ex2ds2bSX9VryviJx0I/eL9DdL5P4+a8cmNpu3LiqjRYtmqGEzvm46NbnZoSgVbWYIGWg1U5/QWG5N24YMchzyie6/+pLrhcKoyhrYi9XX6QgqWPkrVq/vlCAUHNyApTp6KYeWzhcDNDZf2pX+I8Afk
sig: PqozebgjZYxIWVpdWItBZe7LViA33Wwd20YXo+Vnd0/UDz+C2XU9GuJtdt1DhRzxr+XewZIK7l02AuvdXKYCBw==
---
entry: 101
seat: insurgent
do: buy t324 in gardez
prev: OUN2AKgNxIa7wUoD+PFlX96gXBOsJOkXhc0HUmKYZr8=
proofs: AAACQAhmsA4LDA2wG7u47A/Xzlw+Y4HFxYBVkdruQp35+DyxAxIhQl3JAt7xrL9exIKz+ZoqHFweKfIlhAtE5cjxoqkNoBtk5sHD8qlUfr8euIN5QkahVcCEUD+chpgu1pu9QgeNV9AZaNATybFrYza5PsgZqMqhgQuIPPDfY418Um90BIubzO6Il+2kWw1dnYnGVZ/Vo0jIT0R00GylAPlEAWgL7pkr2IOUtZpIE1zkkHT68ixmkPerCwcc8C3V9rS7zwwdWCZC4gaerv1KT6G9wfaqrUm1J1c8GIMlTDV4TNjuD52n6D3H8aA4d9ycH/CCAUnpAt6591nzhs+v8CanNjYECs/+u0vzQ+zsh2Nn2PiavNuaHvb9ysOxnE68JBHyQgNCgXJjAaKgjgf6u1qAsa/QQgmDRbbzazNWsGi/R1ZZAF2cFsRCr+4q/6Nid8se8zan6lJ9Seel706yhlW98O0N7cCKHwkaYvZ8sMhD3xnaKLucW6EI2EFHaN5KkzCrrQ83WaD3M2CloTTZ1yfusX/2BFf2LoAlQYs5DdVELXfPC/7PrUeT2gfwfVdCzvy2g6Gnu6Q/4d3ORrWjLjtwW5QLcdmp3TXhpm9xG9tw6gkSFTsQD8kh3x8zcFSIGvizNAcJ00T43iWVYdy2e9NE1oIqknuLdbUuTAcFLCUHUbySCytwJ9aFFPwBQGiufSGQsWkwng2ukwA4MvPhm/6q4WQI5rGeLJOm3odFtQCRncudZF9AkhwUyhmHXqCg7admCQ==
sig: q4PvEB/f1swHDwLOzl8ADKYzTH9CIMQZpG6UcncsiHjv28xNlMpWRT4p3pPrjNHVXu6Van44zdxzm7wbqinQCQ==
---
entry: 102
seat: insurgent
do: end
prev: GzvUa6JmgeFUvhY5Nt0F15twVKLNF3/vmkjUwDykjTM=
tokens: IopKT7wF/+xeKIZJ3wUjZgfrgYy9BAxfP737TCGVYG/Iv6S5ASF/zg8xCKUeSqePWNAlO3uVqPVGNpZMk1J8GWg3gx8gDaZwCzXp5DcmCta+u4eaTM63hcx4o6f9TONlVhPC+lvcS8oumuAd5pETqHZvgUeWgJ0Zp/EMW0g9QCPuZ2jnIHlB81GolNPXu61y5svSKOhJ24oTKbL6y/SMbVDBho7wQv4WRVhxV6/dZLWINJW6dJ9G8LhzfOric9BslK+a//r8pjdyXTjv/ocJMOQP98IFkhbVMuqYS2vkV1vE24sqwLGlNJQGzAgrI8WICNlaKWeUIPZEnT0vdL1DNkpke0t37BgpXoBdjBtu6Yd9HPKZQz0zmdxt//+soYcSpuIBzGpUuuOUUi3dd3KmNWejWh5GNtpfh1Fj8oAupSQW/goWha/nVekR3bUanQt8D7ft9MErS4b+LD7l0sqTGqaM4blnd2oC2UWY1spsKEpwqWePUkKk7/634HSDIo1J
sealed: SqKmwPS+0skyUqzxXqbaQWd8B5unrfcPfzQ9gQrNzjntCi+bGCqZCrXyqIPwlxc5d2hwjvtqZg7AbPg4FrpdmkHjKaP4phMAQxbBz+5QPUGJNf+6
proofs: AAAAgAUIlgsNGS/nvItwxGAvv6Jr/iYdyfxziK5XhvfSNNfFDnAis3FRz3E2nH8qnYl7DVs8lBM477+G1qRBlYnLxBYHqIXCK9ILQ/OgKXVaLuT3TNmVXtJ7JOT8pUdMtO77PAOgvpHVuVzgsqJKrZrYAn6x5CdLCkbnRX5a0R38DrKpAAAAwArmrbfmOq6TOV3mj9tNWdYNySis/v/v6wcT/GYZC7SWDWfmL1+34Q4qDPgCP4C1rvA/u3GIaAo5jx7YPSrQN4EB3jS3IAFEgD1lZ0I98OY6YXdPu1Wt5o4lJT+og0MIsAKIyUZMDvxGxP2IjXep66VN+XhAuhPHy0ltdau6R9g8BvJVzWYE/CDjk4WZ1o43w9+NeQu1SFXVdglZpPy+FicOLb4Vwh8oJ9MwVu47FERGLP2uLRVCdNhsu7oPzGXgMgAAAIANCQFwjmYW2l0f5ltXZ9HXVPSXiJXPa6yO5ZJ6VWBcbAwolz23tOXKjpv+qa3l6quj55LcYKc0+Xl2w8UJRWj0BcfAQVA03nc5jSLeh/HQeO9PZ1XSMKF8Gk2HNU6Mu0EFQ6u0jPoO0Vh2PUS781+QLLWymg8yAZ2VjJwAoSwe0AAAAIAEXe62+rFZ4nvAWwicV1zQbWzU9+JT/k72ECrwxWl7rQAvOvVJvkZizV+YhYajF0HsYR0Gox1lngacXl9w5eQ+C1DVmn7xKmH8MtEbrhSibg/1una7LniZExw1cZwMWpoA6SWT0JbjeYd0H7Yd6xoPrJ3qQS9ntY5OjNv24l0wYgAAAMAP2grHScynp76F1EcxDWExbKauJ0A3wuxd6CvqgRJVAwEdvH2lCJBgvE97SPCvTQTJEFZTiwgUnoc5XjTI6KMYA+4GfRF7eXul/qK+AtUW3BceHTmQg9zWrlWFmoWThIUOXSmMc1mvnbMCMz4yGriqyKarm4df0zS7j0132wg5ZgGpJ26xqVIOO4+7xr3HIW7UfZKB20XK263AWIkX28QYDRlES0jr/gQJ4SBPn9Nh2CfW3kJKiRF8qKTJQqvSFIM=
sig: IJ0LG5kmHbNEMhJt2nhfaV7CriHCJccRIp7C/iIKA/7s7DeDXLrsTPYk1CyPgL3nKo4KbZX+2iwZvPIfl6q1DQ==
---
remark: consent
proposal: take-back 94
consent: E6YCVAI970oASFv6ZrJMPQX0tAiEVMe3qfh4lOZf86ey4gQLBk9YM63XrExsh/MBW04e8yabpds1TTrG9u1hAw==
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 102
head: mwuZtECbEKYV+TSoAud+8BRr94i0EfreF+pLIXBP0xY=
number: 8
date: '1970-01-01T00:00:00Z'
sig: q91VD7fdmOEJlnTDhU2bE1xz6IXlJKFPYdcCUqe0CFE8ay3J+8rKRdQojo2tPgyxkcj9AE4khZsCBZpLcq+ECA==
---
entry: 103
seat: soviet
do: take-back 94
prev: mwuZtECbEKYV+TSoAud+8BRr94i0EfreF+pLIXBP0xY=
consents: AROmAlQCPe9KAEhb+mayTD0F9LQIhFTHt6n4eJTmX/OnsuIECwZPWDOt16xMbIfzAVtOHvMmm6XbNU06xvbtYQM=
sig: sBGJ7apQwioqxCdfZVLmEIaM3gedbWJnRq8Rr0KQiDaj0/cjcalKL0zrUpuhORwOQNVLONlM45BObc23qPM+Cg==
---
entry: 104
seat: insurgent
do: take-over
prev: 97CyKjLht0kqtt9h2lLyAuDG5Wu2YKGAa7EtKhJsOOU=
lock: wasoXxBgSLaXO47Md35lVgVYtSUKF0YVYWx87kKKlCU=
key: VLBcC2qiZvmWafkHmozrsON5h2swTIP4LFQkuz5Wf8Y=
pass: U8UXchcIKPQS6s/eNbB56hTw4Ouy6Hs6cK8vTuDudXo=
permission: fIpiSOJIrXGQOJilgFlUomSYUIRuRp8orZp5ntR8lbF8TmCz7yLmvJlJvDaCQ0jP2QK7R4mfEKB6zeOMLR1dDw==
acceptance: /+o2rzOrBWj5Yc1AIIc40gWNgCu9yMqo7jOKBfWjQa+lItxxH5bMWWPVp3xeww5dNuGCZbJqmzq6XzW7tBMoBg==
wrapped: Ytl0ux6DbyxX4wvxmcTjwFyezjio3VH6MRMYgDpUnGo=
sig: nprhGcN2zZKTQFXzPRseWyQtYTNmA493WDVIG0jsejkxXfmFR+BfKfde3UPsufz2UdNnaGg14ccs3mn/iBPYBA==
---
entry: 105
seat: insurgent
do: mix
prev: qVrpUGZrWi/zPYxAzMfKfjGgYawXDR0QJDhIAZXdLic=
tokens: RAlvOcOICRQrlthg5oDFAU754F9wlRkmS/UfjTKBYlKalzZoJQzGU1E1FWyDTisbZk2lZDzNN+ECKQy2vYWUVqIJj+18+UHm5SxLlpH2RpCMU8znuj9R/ELr4MVebCZtSKJFE/m4Mspl6g6LVyKIMHvzgFfjyJWSwMl3wA25T2KOg549t8cWzdFIVMOO9hxAjjZWXlVHXnEbXw8byVqPLdodNyPLdHqjnIjr+94SMmpdoW/npqCewrAEj1udk3MEfoPASreVvmbFbv3CdhI1e5wQWgLJjJr3AAJ1UTjL/wRwXFMcUYe/Qzb0ks1oQiCjvLxbUiDX6eFoPicS/+wCEhJatCe2GQ3NUX7RQFODBEIg5jWkdzhq+mf8imgtvFNB+tZNGW95r4H+XOQFOK0HBH7Pw7IRDOa+x36ws6TUgihKA1PcqT0ijBbrshb2/joaSU+dwar7rADc5D0QEYSBFQhFyAob4iEnJovEmkAXuTOBPB/dRz/u5J4IKLLfQCtrFBfF2UMex+/gfEyC0r/2V6ATf0+l9oGNudVq5swC5i2ek3DnYvE5UuJ48xtdq4qJiz/+heDfMA04XRmkPSqJB4yDR+D2qfbZk3Ov66gJKoYIJIlkThUClC22kLyePv1yCjgQvy6g2rWBzRSHI9L6kCn0t967Ig2pmGS9oazfKAMkTXGYSGrXfbSopxR/NwKXRgc3Iq6mOru2FyjuBMS4GtiNtsFpHWWt6Fq65fXRk0eIjhWNlC1PnTm1sKbcOP9ZvuTG9LN9SgngAhfLKRrDGr6KvWrHiZmgEePIX6hhFT34OyFaKPJ3CM7C/4ivAd9PKLtf2vFI2IDhKoGi6lL1HTgKeNpCWJzMuWrWgBYR8+awNVZoo81gUsBy2dWhP0NuDCSmOeg7ToRv3j+XgEjw61mn0oHLGSJx2zG93cKWAmJMyXNm+pzuslixUf2I2bu7808G3DjUdMB9pZjf2HD/dWZfc1HjEWzBXa2Wp6P8DkkWcQeHXQZ6rmOnteCLmpU4GKWbBDG53gvjb09HFM/T4zAZQZrjoBfVz/jMsON9P05G3kWw3rv9oecBedW5SnIgwB0FgmIFqDcdmwv04fgJTob8WTY5nVcDDERI30no93B6nTGEjMNmW9Wsz9I81Tkyqg/3jL+d3FmB+nb/vHM/VJz3NIXz2FL0iGnMQGaKznN+RnyANbz6Wm6AE/FL7jDmkFXKoKwI5oLEWtW1to11CDJaSU81DTtfXwwF4hoc6HnkaKqk3somCDUyjK+XdcgLvDKrpk3Klme7WGZEmmAZCLvnk5nz+ZzpbWNJryY17l7AiMtIPixqw68bX7X40Vn+SiKHeJjYXIWzVmbayxlNRBRxe3/ghwgXK6cbRQe8M8lZvVEDJOI4op/g14j621Z03G9zWQ+HXidUONjNF8pgIYpdF5aJWvFlEUHKpkW3Sh/0Wwwg5Wy/mH1LZvbrnlq4PvHTtjhtcEkKDRJJ1fBtZ+pD/MdAjFpSEXNF8j315PuxHyPzmffxlyKbnqvYLzk5LgqLtaQzaRk/+YUHc/M4c6lhnSJ2TRuSlKEEHiG0+UiAeGYAgXD0HmKb9DEmcufkFs5i+qtJsAgMDRXADiZIcYpC/O81vVKBaidL5v8wOChcRLXkwqlhgTYPapfSpW0GNlz/uzwHLfJE8E1nrtRP8wAgqPyXuCNYoltiH1e3h3mQJzxDmVLKfpRVGk4+tyO2LaZfHVQY+wdi28cPmNmTNqo7eaRB0+pB3ZFEzP8CU6SmTnrXaF3kbQjq9D8rMocYngyLvp4WKNK8OADHPVdFaykoLZ0ot23E/POOcpEpCwieAski2PINHZZ/nLOIfGtvvfgeuOOHrvqqXMbUa3u+NYLOk08RFWo1GFm2BM2m682/L/8JDTCbDaiTx+ZtN98GTBegcZeHsJhc5OiYkuRcCsvDEndbALsY4RT8p6hFBnaIUXzlvuGvmHV83EZkeCju/V5SjZxGZKm2e36Y0MovMPgG1k7goepPgkVonP3FDBnYBpuktzHxJBfXT70GemJN4AAgBXJJ/PiwtKCcHRstAVoc5Lq+6LliEvkg9/73zmhiHsJb7d29yM8QXiRI3gQZ5o8X0AuemtqPzp8ux63na+gYtu4XKmSmmeRNFYEXdv3h3QIQGgGxxZM/LXGPdrcJREZzW5QhDsun82BFztwuwg9mGbpC56ogKh3UECRYUHPW39TFH1gyA7/QmIAIAMNeMoyrP4am3tjxIJD+zSq5O2zYe71JZV9LWMzpAKQrDhyzw76Wc+Ch0Rd7a529v5IS
sealed: 4GxWjJ60IL30LP41uKlmNAGVI/9zJbMZNGPLEZh9sb5GPObjjFK9F+9w7WQutjQGvGBCD+yED3sOM9GNEhW7XbseHJPv1jotCHu8Y2qaDHYolGyehu4NHSUQiBgkmrt0h7iBlhrXN3uszHapvvaWsjQ2C+bhcCQ+eOqhAzUp
proofs: AAABwApHjpiJjz1SCKBfMA0tM2A2NdZ1j83u+pIzD71DVT94C1YPiVcn34Txjr444Mq/JtfiyMJxLq8T1vhyENNAtIkEnYV1i4KLc4YSEVOtWlQZGKIBE/esEUytxjVOlyNeYAaqS3dwFrDRjp/I3Q387M8FMbzCwpYfTbbPx11VMGx9A1+mC20zZA/aTU1OOjaLrJpQ6+cv+4u1Zu+2qqelqEQCIXVQd2tSCMvZou9/U6Ggq0XB5mLx7ctA/kyDJBw3mA+PdvZTm/0VaZymcFXzzB2TzakXtEqk2bDVWgsAPuazCZ05K/rAnfgqjiHG+8H9ipjA+sf3vdC6xGgmIR3Yj+cPWKM5aFSGioUTaghF42OeVfDUGo2iQvYPP+T4FOXZCQn3hmMgtkDG7EcxFsy2K/syIZJBLn+ELq2GiYSVCNKhDWmZYenj02m023Trbu8Ix7mxanYtcFHyzYz7XNi/H1UEXqt32hRTsMx6n+XfYoaFZT9AYeSsq2Rgrkot2vfKaQd/oIzXaY1751AhsyOddlzp1HYReuYQFcQ/ciY7KCa7DBZ8sLfw1HvkomRharraSSwj+d2BcwzhmTPjTQa3IyAAAAeADmgX9YLIPiXzVZVDdmcchibSDo0AQf8AhtaxMbz6rz8LsbmKbFkIrR0PR7t1YNYcvC4r2lbicMx/u7Ls3E5GUgY6emqCznf5px/6o/7niPf60MdLOpjzFj9wDyWZR/bFD9FlrS3G1qRUqCmNOgZDHkUq5sxWVvo1n0uY8oCghlIN/c9+1IORGyIkHtS0qyCepC2X2UDgWBC8zeFBVRftXQpnRNhPXZXc+4t3/FA31aN0XgX1GgYa6ZPUpMN5sGg+BhUpbQMSRpys8pDjkVrKIJ34yr+hmeMBQlZWh7f97zkGkcgEEmRYRtr8T1AdejHbTl8/R5AAg15ZjwBMjH250QYzRTXbHOBx6LgDQAP2OVqdV9QAn2/XUu0m5YTVKoleDzCqcUrkkGvVE/eOjAHptuBOzzyyEk1IaD/5oXDT6LwNPwuLcqaw4zJQ4k4XSDwuhwwbjQzfQF1B7Bmw5cSU2AYoAe4eLUnVieP319N0WxsPjv352j9WgJrFGDoFA5ECCRF6jSsQGU5FDYdd6iAUubKIB1Nc2Nsj28ZrkD8kE2wIGXdSDUYbB0WSCWxvtdvbTa8J7g6wkNEPZV9UXtV9DgZ5JYeCbd1mEJR9g5miBpbP9aM0a4+wuX+t05OefEmGDj0oxEp00ea85UYBREIdGL7PnpKqtfXtJW/Rz/ukDhIAvJuO2LoAPuYiouSiQhSzvg4hzfCUUPp1ZG06GD3KTgOEgCmDFQK7kIujMU/e0vObxDmc9i+0XQyQe+GLyFVBAeBYx/MotUecc2fi4gWvEEqQ3Le7mu7doMzUb+CBjokLp78N1AP5Jaro56ZKxRmxR3Q8pdGU2BDeJRMuJ8c0zA+joNymQXzxsHvLnOL3Esi+8y/ZNdrwN2m20bjaY9f3Ao6804GULdZG46Cm/3AJmOkbFqbFExumaZQ+kSfosuYGw/Ynye4MU0csQzcrZAB818/vgF8kFIEV9Natxldm/gICSUGuxNDj4WEE+aIJNfkkKvq9WfjBtwPjceaQk7g6BBA16AypBwFN0YNJG1abX93uBrfH+0F0u9u6ruo2xMQP93qT/7pNKvGXrRErHZa1JB5xRCiMCZw/qWgIpG21/gsWwsWgDOKAgIJXmwaNhjEgOPz3jUh6H0nDG0yiXoI1AxJWvzLu6hTWTHOsbZYWBfe//LkBO7A+VKYrDxU6xdYIbQNZoLQOKUwq25OYRnAhCK+8coYA4P9O9vRJd8UUAgDO8H6Licz9HswlCHBk6Cogv+ib9dkmdaurxC3GGKl9CD5kQoulL8g6+Ud/qhU6/LIQ1S6ABVtH47k9QbDKKhYC8PVASmd+CqY4TvqxLGqHnOTF9nKomebQtorM0UB2sAUQ2xlq5xKYGJ7DO/dLHrGIu6VK0x39wJvQafadNcx7BsWuj0qWzwl6Gc5uyZbX9uwDJ+krP2MGSUnX9TS8PpEH39ERHSmej+TmVadfR18MJFkpvL2Zc8ld71VftOPQ7wMr+H81qFy0QOmYyQnbqeKxnh7qUQlhYCKeKPapdzuLAzOnqEgCX1kVxh6qtN61Vise0PNmGfkJknM6aPvMelgOVF04gDlhGTizkbippx+72C0Gm37lmDSBzkkrtwRerA8WKOrYSOpyBpSf/T4joH4UKDFtQsKVRaZvxTRYsGhvBX5gXN4Hs500g+aWqPt4hxY27v+VGBuf4XCRry5EC1ILrMBVaIUUmcRKtHOG+177/ZtUcVOQj/C9JjerRXDMjQIBTjLtRvyitBjpm/Ko2x95NNS5+hkkKz7z0OP17sWaBAV2imDt9Jdzie1JSRvT9nwP3ggWVlZGd97JkFmwnosOOP4qO+XrO5c4w5barkaUeXUUwux6s5kDz/cjYa1whAV0RZ9NRrAjSPIIrIun1xIHK/2IDDlm8BrU82GKMC5dBJy2PJhUSlolicXsDFUIhao6FldisbigQb139zE9OxIILtT7eg/E9MOhFdjrOqlQ6ipsQTi7mDVEWxAuEvE7gwBsXp1ic/J+txIfs4huLvWaua1ZKWVE7cLNUYuxAHKgCxSqhGiEqbB6nl3V1cNIbLXdVzc3Y8Rp70JyRx0P0d4I7O0dCFEqRD3ebhy8Hont7ibZKm/uD+is3kGvsmclLwqk98cAm//J2ll++iP6mzQkjESTytEpnrBy3oaTkFrUD4bBAVgJJ10sKCGOlbpI+wZnMgr14/V75R5lguW5M6IGJs/DDIeWZESHkQt/QTFTDojb7w11B2FfHoKmqpQBngjT8jQ9ZScpy0OAqMByVqOA/+8zwtQr73gk7uaFyfTYB8rEAQa7wzw+zxNgqw0VL3U3anH25eon/X945sQf200AK+UeJUDyNnhLPlc5UAmIEa2QYulRFIR2+bOGq2WLSARNW83TKuzbS9W96wMo/4yWEzhC3rS+QDAjQv2+xhAoCK7ogh3DBc/XrcNIVHCl+tzqtUzl1x2TJFyyWvVUYboGZ8ofM2+eG7lx58pzVPPY0Nir32DCQlachQfXs9UztAMr95e66GMU/oH1888M4cx4pDYAYEaZYP3rlRGRLXP8AAADQAwwgnxPOl5jtvQz0e6327b+vhcY+DjVJ1rE/7XvbolJCzdiB6j0a33HNDR2X7C8yoDyJWsQw5Z6H2C/Fi4I9FwFk1BOo5uS1BvaGfa3I1MH7tLAmE+eqv4hPD/ipUIXhQ3PSt2b1JeRR0dyuHnPY7/doQwjQ6O2SCpbRO8aYy0lA+7PrAFMTnChP8miMwCcWT3G4cHHhfeDUqRgK/A1eBIIXxqEMDf9/bV9rMmpvQV/YYehA7OVcWrMIBETpxL0cQbTXTBgaZl6PARSiOyTXD31dOdB6DEeCQnPYLyebEfDD3r0GdkMta98FLuNfbgrcVh+E5E1fDtazT2Bm7mF1vkKKKhc6uanzSSUr0tEx3QhPoItQeh0s+/REoYzT0UxEAesTgr2jgEV9bHBzLZysJIUvVaejJLQ3ZQXeyvML71TBOlx2zx5UeNj9Xy65bWSHsTQM+2p4vWMa9Qhd/4wpqkJsF0ODAb5ZH/TlQOMiO2DLBDxXUMeWMyklV+naQHrcQxAwaCZWl92gKEOB7zoIfTm6bt1WnjYt2Gk7UoNJ6wQBQdj/XiGVmcT4HOpenvQ2qFTt7bf97Ho4D4LiQZkU2cCRwk3AeX7BhNsAsmLrMO3g1n8Osfz4KRAUZewFWEqsggYloiJetCCmiybkupnw/jpL8BYg4xiM6JhTBoPT0OpABM7HKRaWWuco7CvoC6AjU4D5EtymZ3k+XcpVZoVApsArh0WSPU8rnnXHeUNSjA/IgbRVx03k8gqn1GmC/KacwRI1WBvfn9rauFQS/7+sDAi6nleki79a3sIekcMdQgXBF/ccXscHFxiralvPTsreqSgdHoHYRSBKJ3rNeV+64sDcAWiQNbgZIvB9F42yAbIkB/9EjhCgZghDnPnMruQbAgnryCD1Wh5s6ELDNASydcKGXTzVZVVGHbORtDjtA1mCnftg/R0odvn1MUOGIBFSVmUJO7MaNAu0ItnaKF56swPcvHu5z79rdgmwMY1Ta0exRTVzMnNxK8kzf1JI+YeagANsEgVaAsuIWgGfDA1zFO8hQK4koiJjbIL516AUkF/AaX1eBIcQYWnycO70WuJ1w6IUTErexICyzGINAobRo8AAACAANK6aaU/w+TNT/UsrYhAg7cjKsZCe+2XkfXzDwAabK4Kwufta/R0kr/lvMIfkMQt/XZGLcxz+yAi78VBmIrxdA9WUfu2CJ9Fv/X2G3yJldJXaXAyI/JU9AoBjfPd3l4HA7yu3pqPr91/VCFZns4SIFRPFYV+4F3IbA1izeW+NOIAAACABTHNl6T/MnZmaqsirB33GkcqlBGtYeXOzRdw615+cmQDbURd++nydvox87vWXwv6uynXTAwOx0S6WNHfR+wI1AdxtUABM9rZYxOuH/Orcq//bcouJmQZwjqu7ACEN7YICpqMd0qgqBfnptlI33feqE/hmGFFf6UtMCRnFG6V6BA=
sig: y2h3jmLVGSfrL+s0niGvmMRV4d7y/ZeQqBLfGaMQNhGnUOHPHFPGrsP6+77frkf9YAVeUhYYhLILfQIx4aBpAQ==
---
entry: 106
seat: insurgent
do: resupply discard t366=lashkar t367=sunni t368=defectors t371=lashkar
prev: erOoe1H84Ppgx3XDRDuN6o2qxIpHta37JL6ntkUSoG4=
tokens: GLRzD2zjgdH9QPKK9JgD4xIOztFzAGVvl7c3LNEzBQeEg7lvNXnSjgBOoaPA07v8ojpMOIcJ/JBruket2jOwLSSRQ1E6ghgG/mRgq1Iwf3dpvVBItImDl/TKvob7pKpLJNNV1cxiZiYrz+WYPJeKtYu75nvDh4j/epDwhOx4iVNUXgLpJA+t65fwGQsEljhsq08VK532AHcxTfSvZHBGQNjmSUf1XxDy7Q92uDo3cvdrdcjUgTDUmRaTs17lGNhwggyDAw9Ejt6U7GVR92/vUjjHZsfe9+mTJQzW6uMZdx7UTVHgW2siyXvrlyvifOk7o9X9W+Y31AXCwPsMGsVkCQpg4bMGrO1LWfdrP7sqyud+esB3S1VHi2vNMIddPKlNqpQsRB2Z5uQpsJ1URyy56/czW1xdRXo/z1bFcpfjH33IhLk9Doe8QZyLRjuYFR8cbFUj2nh0s6L4MX6geg13Ag==
sealed: LhrCvSJr17jYy+7Ge7o6mXO5EcBlIQ7JPZ1Sg5SYwVXhuAB4jfXjEjsKjMrD3uucolfEVW3e/VSL64+DEsepkk9U6VlBV/bQJD4b5M0/iDzR+Rw=
proofs: AAAAINek8/R8JwRZdwPRAMjC2B/c9ZSSg4pTV8+KpEUJM6EAAAAAIHHZxzG06rVLNaQ3WKXURqpfeyOlD9qtJ2xRjnjCgwsEAAAAILoS2EDPkF7LbpKMmzEaW0nBwa10BXo32BRYkoBppOcPAAAAICBcpwiqVkw1CE30bakegfQxzjGfO/XWcZjI6PdSxN4CAAACwAqnSL9fTawHnOFmn9V+vfIAy77EyHkS9YYkxYNx8QBvDLjp671CmR8XRfo/aa4kIcL/Ai1bTISRF75Go+/9+FEOP4G4DgF5Zgm8Ofd8+fiocpd1nj/Pk+iGL0dX0JpwEgcpS8R5ohDMAFbkKaMM/NqGm6sCw78Sj/0DOeLE8VmdDWfGPeb1W1LuPW1hVPJ0yH1c5QCG481uZNqHW5GdICsHEdrW107HjAql4E+avmLyFCyQsYvzpKYfUjineCgrqAAdy7y50hn9KsbujLaWQS0Z8GwtmwNXXMACMSfyQc0iB5nsFGuzyFTpEOSmfQatID4fQ+Nt5zFk3KwOLzTVTZEAX1UtH9ZKgbRYh4rhGeg0dxlqV3fxs0ACwJfZM5Tiqw3HUocxjqaaY4H07mAl7LvicjGhGkT2RkM6ezkSq8/PDaEns9q2eCrJ/TRnWkeTQi3BWAgTCZKNz0YFazioR2gGVllznKc5g9bA3oJ/9aFAZXWBPDzG7cBuP0QZ+mCD/APv8ZCiM6gfgeOKjcjbttIVJ6IQbWggedSRARXYsiURCvAEjRI3+I7XmPjMwZWv3lWo+w5vPNQ9EPD0ynk173gE6YVeGKiZezwSN2jbXkrx+A084xz0i31oMrpptu2AMwFgiiL6rvyMNCveKdja3GbBP/hBknj0aKx6IOkynVEjDLtEa3bJdA6q3oA4g4FvTT9uLRGwkUqdRCNtT+9l8jcNDhhXco+oZsIABrhSQDIxeyxvPPioNWNxpgZ0ZXFyvQlAqSb6vFXp0rDdZD/L90QUkAtQWgSPvhNLL0CHom3FCQFoy3WCIQ2jDVYPyK9gsGUB1dzY3o37ufxT1GejRaoPeCgYRXGKw9b8Af4WSDdsPVt5GE3RCV1FXblHfCZrkg7ohC6YySSM80UOi24jedj29kIq6cnPj7q4RK7QkWZL
sig: sM44d9iKB+/G41EwsUORkRA0O4vYFRq2niAYiihnBxXfvbdhRYMY1k0OypWz0gvKE0Hxiq6GwSM6/FoGYQPcDw==
---
entry: 107
seat: insurgent
do: buy t429 in tarinkot
prev: fizUYe5zqT22Q+e2vH3LgLr/NLeBeFA2ambCAft9jMU=
sig: gG6Kosdu+jYI0mR1V+y1ygIyoPsWRaPkakjobbiu3tyI/KA1Z2OIsFem7hZ/837U8k1xTOXUdEJnKqO63nMwCA==
---
entry: 108
seat: insurgent
do: buy t420 in gardez
prev: 8sDwX55WTdxb5V6+7vpRI6jI6HsZzKbZQPB4sKr5NXo=
proofs: AAACwAt+U+NlEMRL7wp9JI5BJs9OROko1To/r9qj2k1nnWEDAOoceL9rU2FuJ4h8UKluUt30mixq/mSWnMPDrIg4kmcK541a6PShAzrP02IGSDreH+RZxJBqcqyZ/2FAiFWwOA3qSUikOv2Y7HLh7UA8qs/jQT6FWVUyBX2VwbrWrXjiBdI4gn6oTC9+bXTNFVToe+AvMQXFy+dTmHskAmYYefcLn/lI9A4rrVwpfS50u3mSZqrLwLjpSutuCSW01avjvQNKKiaOUOD0ZbcmsACAwGaXethhpqJqbGrIU+AI5jUVBTou4UoG2u76xpsqDp+GZInTpbOmLss2+R1appsjtv0MQJGO2tEPMTTu4gFmKM27E+1qI1udwQgoIhloqmG+RQ40zefykm4auh4ic+1VV/fa4ZLMaB6Em/9od0nipRsbCm1UjEE9CPHn/55lwokhNsdohC4CV2GAESCGcxyMxNgOFeoZH7CfKuhQA1dts7vTc8ztZI2u+YUhKCf5jhdrlAHFgj+kAr5lzBsQoN/gbatVeneoxAPBDs/L2MHb2TqcARugEy7ysH/hEYA2y539VAatrmjWsyQZunC75QABrKcEvsdmUPwSq7VYVH5SwtwgpSig7P2mvwPFUakdRFgYHwaG9TIcmx2PC1ihuMogdT5TKNNRL4V5GKm6vBiYE/oKBbwASsz1zAFgmYtGKSDXu3l6WgUBCvf39kv2cotwzz8M3kBKLH7d48Zok+IN/smU/Nf3lF6Naw4c1ENNbXwFswf4zVzcWl1o1bVbyC1mjCBihdax8DsU0EZ5D6hIR1gDCY50weene7PPSG2MgHSRZoNCX4/iR9hvY/pICGdJxwwL43KrYIZTy7VcYW+VTIia/tshyp8m+jHfNDW7rH8Yfw9WacGrJMS/PpY6zFr6TRyn9jYv2zeJqbjpm8UAElFL
sig: 34OaWX0CUr7AXCPMh8oCF7prvG7RtSsZHVM69vjtFMKLFiDo8/DRCw/KQgBdLoGLL9Mw+D023q+fj44Ig+15CA==
---
entry: 109
seat: insurgent
do: buy t430 in maymana
prev: 0t4RdROJrIU7UHm/AET0l9Wkp5XURPfAoAZLeKmtBto=
proofs: AAACoA7uhxNuGivgkXl2ePn18JCkMXj3NgCRpEp9OX/Zk8KwCns+/kjVm5/7TbkvrsPAV2oApaWmHj1UY/A+AvjRU4AE4pTaAMO3XkZmPFR+Qz6RbmIUOnvhcaGPKjmt6gzsbwqxGIEE+BqbM5YD806lC2t7klVPC9DD4sndZYTKkUZ4ALlCotov2IBwy2NRkxIYe91MkoSkfS9JSa6J/8wDjwUEMcWy6x3vle76qhHBBYJahA5kd9kUT7ETassxfNxyPgma0VBE16yWLv7Ni+vCsdFzbPwM1Sr/0zwJ7ufu26ewDiZFgm4NKiLA+sFNZQHBmXiqVdLYRdCTPI/GU4U9SHUEO0PD0sJ15ws4YIPRyu1kt0CbZ/SrtUiEPy++Y64zZQvBVk0c3NHet1inR35Ol7OydY6Cv328ACUvqzGdgTojBJHG/e+yBNGQ84VWiGnW1hSpFysL6RiIpa/OeiW/jaEHYsSPqI9/3RSTx6Xi0h7ITH/CRitMC9O4Mq3fcO6CiAma7q7W9xPLdXS8SJPGR3pcDb0KIIvJYMadK9mO/zz7AsUeFx+dU7FNLrWuv7GQzMa0oZ0qevdXDLFc7g/HqEAOo/+JyP3qHAmnztNvS+ZOMEhudgNLp0UgdEXlmjOlpwFlCQf/snZLSd9FmgARkYcGDBdkbRLo68vWfLy6Afg6ASTJkpO1TAWDYxeRVlkgbxtfUYKvq5LQAYSJvCEZrjsFXgw2aOKiJiFe8FyBc+6EPTaaY3gbju06y2ndDdtkFQhxs0h1mbZmwimp2LzvgvT3GJmgz0opOsRDLKMe5qibDMrdlZ45ZWCiAB2lz4KB5yE5DsY0CTerglX0USXjjZ0OwwyI7JtXZqaLRSaoIbNyISf+2yDh6/zu8E5Ao+XJrQ==
sig: 636DEOBOo81guG60rGxKnDltz1RdMuySDVeNQhmtvMDUkZSb51Z0lFm4gvyXKsoqN8mgySg0pd+ouBJIQXnbAQ==
---
entry: 110
seat: insurgent
do: buy t427 in bamyan
prev: 1dQp6PxLy9/DgmDiWBLacO74reSDV/r4BbvYEp5LLB4=
proofs: AAACgA/C/acpG0iNM2bS9GKPuL6spfMpuUypJNW0mNKZkZnUBOuJC/AOjM7d2KJpI/PYgGUvpSyhiS0WPArbh1n1H2oNIXzWJdKLfOlpsYd9QWJ9WlIG1vXG4BN9CFUoC1PxBwW3OU8CI1VRNekoF2ViNpS8C0w3wtZmbaa6gHrC/0qgCIuhMkunSb57fnpSVw4OAN4SilQk2aIB9n+rt0+YQOMGEuUg7j4gqHgsR1ilBpxtrggOBuuslE2NeIDmP4TKXwWWeuicYNRSJ4EuGEjcGWoEzDwTKFJ1Id3GKPhmEk0CAPT+n++Nb4UAmod+iuG+JK1AUwIBSwsSTz5PhcnxCQsH2B7xAhDjO31KxApSX6Ebgpg6lPCW+KZfu5PAffxX5QGq1uetNTBF+VTyfzo8nPVFOEzgkK0m/cNmPxbtlUF/CgSzKevqcgaA1Tpp1kjUaktE2X3nl/hO++RTwwU03LQHN7qCpF4rufGnnu5I+q4hhW7sbpx7zYw53gx8iMjH/gre1AnP1cJEWXRP2KHsaFhc4IULpJ/7Z+Yh8Mo4faKzAe4DpKFBK6+YtmmDmvzafjgPSm9ubGLhGFePaB27srQElPyZ1V62Xy9RfQqi8YtT8/Po7lzwK7F26rqCdtTxgAplmJ1UcB0HOppdXXMSYd8p7bQd5cgQhc/8qoq+GapEBhOMxx3hMp/Tnwqv3qqdwSSGAbO6B+pauNozT+iMLUgA4RCCw2h1zJruBzcdVq3GzBPhheCXeejtE90jXEm0BAdtG73UTftnQpiyRjT7lFxLjAOVlxhJD4G0W2J8FSSKAi+XTwN6YFemcLMjzygqAIj/uM+wQPKp49vjg8WEzt8=
sig: mG2otBp8+G9xKmabQ8GITZGIfOGbSzbMMcqAj4YOGtailWw1q1f2peTjQDJct8QVEWOhnerQaOZcAph1akVRAg==
---
entry: 111
seat: insurgent
do: buy t428 in fayzabad
prev: hWMp4CijCeZ6F3jAhdoZ0D45Nb/2n7aeYSoS0FWBtm8=
proofs: AAACYAeVlrfZrCqZK6BsijxIHTTC5e4fXLJMGCnKGQc9U9r7DHZvgP3CiTx78ZvBh9c6kLdJsiR2nvsuvySwBmhdqZEJBzB0eyrrUVu7qq/FwE04znsYFt/v7sC3PpIlbO+mzwcnR+/SP7x61llVjTFi0APdqGk7uitzj797IK9dAfM5Cd0l96nlkUl5Sn60nDaSo6HGCmlZ1aU6YBbpzAXFoYgM51PvFCjsM3gYB6niI8Ptmo3IKm7Ink1X67OQzi9KOQIOgk8n5EAKqRCc9PbJ2rsvzlnSXX/HGyz/I+JQWnUlAekEMvgplN/d5TBGk8EXbhJXPYD3Oq73zJHtMgFDu4sB7iMu7bGjm7/u31MrZJ8AIT+kEuIaBY5U5C4D2PbRiwqKkSNES+lPorTcZMthi2vZQdKxdo5wbNzxyCc0zFTlCEH7ESgV7ibREPDHESZPLUr3MR1I0hNPM6OFgHK/SiYHwNnMjGeFCbUR0EmUnf0ZPT5b2zqHUxy6z7L06Z6SFQM92A2mdaaSYidSlHIrL46jitTHF0AE/+K3pPMcsoTyBjVq9OOLc//XnHWGhxsHQMfKFrTigzUmvwtcv8aBloACXslEiMAKBiTEDlF0crh5jZT65JnHCLoDqyvOGJEJpAR6CCwbzzVOH/EM/Ye4qcOYl+A2ITwBT9WKlytHMI3VAynk84H69BxM0o+TwV1ik3y43/JH0EmqG+rey2xhpW4CGiEyNjHtzmNka0ImJQ71hvamGsNTHTTPakwlrqEtJAF5XPHlX9qC5N1H4zFlr7ot8Ee8f/nTzaGKg/7hPZrK
sig: G55tz9QJzIlnNfz/wmSMYUpXoU/dtrtO/xiyVThsoSuypbGPlsk0nqzdtxxijF7w2aGOgMdewEmGNkqCZhOPDQ==
---
entry: 112
seat: insurgent
do: buy t423 in jalalabad
prev: v5gRGmVbB9hoBK4Y2kyhdniyCbkJ38ZlOCrw9LSpkis=
proofs: AAACQATtG/CETHYavDV4KwSoq+UjdaF1P+yT0atEqsWCfnb2Ay/D7EY2GkY81MykrKxEW98zTpIqkOt1ecPpWyoXwcMBmiUh3ts0OccOuY3mZq+cH17NNSvaT4rq+69G3BBL6gems7ExT25xds5VKnqiuICZEsMFpFgzPeilb4MQ3/88BglofEMTnOGvcIoICsUFBwAauTiJBr0kLC4f/sgwAyIOnBsHZpPeuTwEp4zkY2N6djbi8GXIIBYirkOKLlauqw51R/oRTRX/WO7ffhYTOZYL5uCyubk+qwCz9Wk19jCdDuGfH1rkLtGaF2IFVSfbBUAqqx9bOdT2OB2x/gbzEAYI/Mvy6kSTyN+mrUWFBFMCzfxNKKs32nNw9m2aS2Jj7AwGwyJp7yEwdmnnzrxdVSVPzTFazCHlarl1k9HZNuckAQmh8nUBy0gENBis+w9keNgmkP4/uEMU5c+ZFJ+YfdIITW3gFC1pMcxvpqB2cfz7pn29i7Ht12DhdpFb+sePxwcy677EX6riyhayT5SogY+umMOTOG3b3qdezmL5x87bAncEa6b+1KpPDEI5TqrQaKdMq7YB34Mk13QbgfrdFnoNAK59gB+RlsNtzhqWItBkEe0w1y5bbduvnFO1DitiLgZ/lE5LCBIWIIkXckV81VtU+skjn+5+p6JeyJhlyksvANcWjZA3JL6w8qQNZKQHcyQ9Xy8lqvtA5PgqUIFm568AIlY0P7umgUUpYJX4hvpMLrFfmGzAW/PlCPvzs3Xllw==
sig: RpLR+HUMp4/zkFGqK8wH0BvzQFpn4CmXBaVjy2LMkdv+8U1j1gGlO9ySk+XjxuBfE3D7KjKeAzH6UqnwbHQnBA==
---
entry: 113
seat: insurgent
do: end
prev: KFrVvyM3K74T9vNz3ecBGUdaI4cwyJrt2RZpvjvdfJk=
tokens: CpiFGI7liqY8jmamHOz65mYv9okQoIcPoS2SU2I31DEupAIWKjYlbw6O+TuVC39nr7uahtQc3qkpRTaSUNA1MoyZWpyQCRC6zGtQJA8zarj9gEisYCfqQNrRVKbahqd2FAq+WMo0yQgWI2U6uCPMisWYQQz5mBR8MGNbkvVOpk26u6qvdaUwJRKRsQMNvmHCTxY8nwxkiJK3vUeNIf9iSYIgZNga/X9Uy8RoNjq3hRn/Ypm/+XQGLKsNDCByjCF4bF7H77rP+IQQ7psfZ+j+QoXZgRpfg+Raotrog8RDrSNi45MYxfkTbysAdzKRn+uiOPY4JCwjeUHpkFGmmzc3RfjGNUFuNTT8XF2Q7Ht+qIoxeUKYxwfGFbv3qtJUqE4PigoWkk9kyGh0kCLCUyKWGZLdd5/WhpVZmPZzypqbRhrkw6i7GA6W740RMrhUy78XAQO7149ddYRJ1oz50dTXL2qHZGu+bENMsYSvICpinsd6SD6pzkVBJJ0TljCY3Po/
sealed: MJ4PzZ3nWeNIoPEwgr3sFqfHR7Rg8iLfF8RBpfS7oz9xGszrsTHVT+tMkZWFpDgR/PV4AnVJcw2YUHG7YuSJzWAgEXJvxbkVqQF8WygfgWg6FKDi
proofs: AAAAgA89Yt4icupdWng7m08+qzxnqnUdeCHpkwh9IoyZxBbRAn6N2L9ctM0uIFdjtl/NpzlnDxA0OrRzmFRNJ7yqVlUOR+EdU0NtVnVw3UdYHFDYmDmjqtCEx4CTWz2j+CDjDgEnFZM01xlJpxJR6aXVdEWrxWCoH8f4PJfeI0Cja05iAAAAwA/UtunZWiyrkItpvU9Vu/WjEMGcMNlfIF8yM/P0FygrAI3hv/QWlGxyLFqmZzP7VFuEvID5h4SEiZGG+KUBtp0Cwv159wZNwC9DxYSjmggcxBvyLBzApcBRQg9c6BbRLQfDGaiD0xwByn+EhcJ5ZQ0aIy7lZMUpdaPOEJsgn2cpDAihgSonY8COHI6RYVg7jh47e5DupkgnrtOSuOt9pScHvEhlG6Ovl0hpsXAuXM3bi+yXEbZkzhMu2dCAW3/9VwAAAIAEbS+yxOiY4xlV/cXyxFk4cyd2uVTA51LHutgowCg7ZQHeBKVxBUuV7up4ZtR+soiVehN7kkGHmNHD2al36Ae0AH0ygX2wX2sSK+AgnOs5Y65a1f3NtjjkdV/cUt9S+j4C1RR/pByBDZjhjHOuSxvNFklVLWSNtdYnjQ9xO21EeAAAAIACQn2NBlMRpPMxdwSpFFnSJH60KP2zV467SnCeLAAGGgdwCgpQuTwAILS0daQvn8WwiEXISEpw0DLjJR3Zc5HPBCqfnNCPUhb8Gkh4yAQ9W0KU7ydvKDmmcWnDJSWXojEK6Bz/fPj1v1Fi4CerL6JyRgr7qawDaKyIwGOfVb1VWgAAAMAKodidwQZD2gnkYrcFm3JOcuPhUqsmHzoMc1d1Z5IWEQidOtGywOGavCdZkIYOfNQWqqjadohTsFUtB89c/7MyDIy4VFbQLBFUHIXXB6uhC61kCUCM+syv1cLD051rdIgLA9SQNx6TxpSKZPRxYkqcB267ooijkYpx+yQm9NjSlA4O8+TjaPFRitHAa4Vn4TFe1GSJ+DFdUl9RmFe4IkmTAQyQIS+4bRrBoDbIEzDqL7A4pm+le6uouG/6PdDzBUY=
sig: S67ihdZAfUDev7tVN1IhhTt+Y0MLiyPROkP4Ww9MjkuuKFRnx9OTCqISQkPncucNrg/yOu6i3pvkipVCbVqIBw==
---
entry: 114
seat: soviet
do: deal
prev: 9Qx/gDORxjzHiTXgWn1oo4FONnSBHa5RiSGem13eluY=
cut: 1f35qfzLlJYjFIXgg6NO1f0lwJJK2Amjmg/yJbnpPu4=
tokens: XMflId8HImb+8Kt9NxwCEyD+CBEd9UfAAK+h3Sc5KVYGDt7jR4Ykhg6rJr+KzzeD72G/mbYWD3EK3bpzAXPWMFbbuO7dDmiqJIZge+Y4raOHs9G8o5b8ttdo4WmoC1oJYFGQ67yvx88fTLm6DE6UqRe4x55v3TuKUG3APLHoLWzSOWoT35IJm84DBKT5zXmZNshrKnb/8IRVGHmYafqeDhIZ50nF8VSsuxW4wt5vOc4FzpjEjwA6zEpFlCe9GM8PjqgzssAYgsEfKmvGoG9GCGtUJXqNZmpwBgZ5sdHtQDQ=
sealed: PtnoECCEz4MpbLTrIZs5FUvzAZUBvGGaWHQR9dPKQSaNkwwUg8NR6TA2GBhkvAK5P1vpLUp0qQInvdBOBbnEJ260gLJhbtJgHBUcA6XDAQ==
proofs: AAABwAmoquco2FzRdosDe7nsCsuCwjbbAegHjPqqJ5d5YuhRAq7uGlRM81OjJ/y05ahM0dQX3XaHNvOPJN1dPTmejxcHWgTNi8h/MRRz06F52fXxRIO9YO63R7ekr0o6YjGatAQLFNNspkA90ao1rF3C/2QCShECCUQEm59XtCmlcJG2Dp0gS5qJcM11VrQUH0igeV6MKhFYBhHd1KQKRETbbWYLzc3aTTNWRjtBQ5gDLuLiIVzgdW5NwxWuuXLn++xlnQWaD8xsLC1qft7ZZTX/ZjeQojxm5dXKrGWXnz9gdJnWBovvQw6tcMRNEHgJZDnhX2QUDqxJRRkU9JwPjkosqDoNturJDHVDsG12Ap7DLfaTBxsAcW2D+LjC5zJ9JhhyAgqZND86UpkxOMsJ3uNZZxFUYajayuAUuphyf1/OfhmNC2jU4eYAQl4MQKTOnKDGi0ACSklwCYUa2JnkgjPyuP4NJILuhiB/JqXInCe4MAfjYXEzSe+7yql1Qp9f6IJFeA+OXLNiMxmt/9EnrPSRYAQzpuYv3dZ2uys4UgppXWc5BEGZh0s40D9oVcRvARvKVN2LbRB2Rrs5uyfZdzfrmxE=
sig: 7bD0AHEe7nPG/1kNS1RUMB+PlhgEVvC5SrZzUNsBgLf6Can6Mdcj0AgTUi5jDmCp1omH99aHh5oJXqV7ihRKCQ==
---
entry: 115
seat: soviet
do: discard t445=draf t449=draf
prev: Z56c9sDjV2llu4wFnSCXdUE5XUS6d2OSqWVKUNbEIMs=
proofs: AAAAIFN5lXY0RUWBxOnuhPFt3NHsoNdjEX6RlzpmWTecQQcAAAAAIC/tn13r4Xrpe6HIsA7RBs21L6Rt4Hp+rwmM4gK/a0IG
sig: Se4iwOKvdUSH/BdBwsN+XvnN2tz2rp1a+PVCdjEbesyeOYU8qkNaanXDuLftRqkXE/AoXD7GzAiEqQnGYpqBBQ==
---
entry: 116
seat: soviet
do: urgent
prev: fnRdUiiNzy0+7l8wyiUnNVbwYdkSarR27/fJaLX917c=
sig: sbnhLhGpN7oRzC7De9xkri4xw4LOJrauqgx2dXckkLlLSVfuxDyZgNIr+vTei7wqaaI9o3/SvCx7y7JBBxX3Dg==
---
remark: consent
proposal: stop
consent: FYCtTydicCFpDzAFp0LZ72kRyyCy65aWuLo7sXrATnhlZY5Jr5noqigKZcjzVO4iLsPsdpO/5tnHopaAi1fHBw==
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 116
head: DAV/6HwlksvosGUK14nWZPF3+04OKnSFUVXVjvGMpHo=
number: 9
date: '1970-01-01T00:00:00Z'
sig: o4eVnuIDyV5usWve2jloceSkgc0ww4wuJKkJktU0k2EPBhQfGKSbrxXZd16kK9HN6zO/+8LBhZNbbnSUMGi1CA==
---
remark: consent
proposal: stop
consent: E6sWOE3ndEZfwD7zY5JMqhmXAnOK4RVyyO9+pGjwrokFrerzSywgnoPFhGBooGASsdky70baUza5SAkFMcxYCg==
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
after: 116
head: DAV/6HwlksvosGUK14nWZPF3+04OKnSFUVXVjvGMpHo=
number: 10
date: '1970-01-01T00:00:00Z'
sig: ydm75hvoSRVJom58z9IGkvN1MWdki4ZBU9PMCV77y64hfoh4NntAUM7hNTasjVAiqIgjOKWjRIAbZQ1M5rbRDQ==
---
entry: 117
seat: soviet
do: stop
prev: DAV/6HwlksvosGUK14nWZPF3+04OKnSFUVXVjvGMpHo=
consents: AROrFjhN53RGX8A+82OSTKoZlwJziuEVcsjvfqRo8K6JBa3q80ssIJ6DxYRgaKBgErHZMu9G2lM2uUgJBTHMWAo=
sig: 9rXNn2aBEHfAInORmRM81XTu6TD7pnP/DvNup3pFx2+jVBb41nSpDllKHkSAb5ztOZWt9Jkt6njsQTpqDudxCA==
---
closing: reveal
secret: /0lAuhBMmXE1rjsjNvWgLzG/GjFQIh098hEDMbKgWsI=
seat: soviet
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
seating: iv8XB/gxFSAb7l/rltXFlXXerksL3fSw/gLksoqucIQ=
after: 117
date: '1970-01-01T00:00:00Z'
sig: pYZrvzydVcwh+a8jOG0dI6zKAEuxjIcrdZqKgH5D+grFp9cn0Fl9qozLPqwGYALGb+Gig0c3707ytBf6ntpwAA==
---
closing: reveal
secret: 2qr/n4Igrml215qA0RHJozK5rWof+J5DBMUMnuogi0s=
seat: insurgent
game: UjJBA/ArjkxbRvhaQqTC9/V4OAx71lADxUBJoAUYBCk=
seating: iv8XB/gxFSAb7l/rltXFlXXerksL3fSw/gLksoqucIQ=
after: 117
date: '1970-01-01T00:00:00Z'
sig: rkUpPlMVkLje4TURKg1+TqaWgu+lG/VhWYxse8ed6Dqk/XrzREnuPESBgZMKjCJac2m91p87iE30Lx4/RZI1Dw==
