---
entry: 1
format: 1
title: bear-trap
rules: 1
scenario: standard
seats: soviet insurgent
seat: soviet
key: 1+P949y5CJY6Eaez55BhV9nHS6JZ5wma85ILhPj7saA=
salt: hsiaDe5f3fNLzKZcAzib9ts9BgIi6s0soOEks/p7Fqc=
lock: HUahvUNMcmK3zyPf1niIC67jafkX0WaNamuImizQack=
ruleset: '{"kinds":{"infantry":{"blocks":8,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["infantry"],"challengeable":true},"armor":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":3.0,"disordered":1.0},"cards":["armor"],"challengeable":false},"spetsnaz":{"blocks":2,"impact":{"mobilized":3.0,"fortified":null,"ambush":4.0,"fire-support":null,"disordered":2.0},"cards":["infantry"],"challengeable":true},"draf":{"blocks":10,"impact":{"mobilized":2.0,"fortified":3.0,"ambush":null,"fire-support":null,"disordered":1.0},"cards":["draf"],"challengeable":true},"soviet-rumour":{"blocks":3,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false},"lashkar":{"blocks":12,"impact":{"mobilized":1.0,"fortified":2.0,"ambush":1.5,"fire-support":null,"disordered":0.5},"cards":["lashkar"],"challengeable":true},"sunni":{"blocks":7,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["sunni"],"challengeable":true},"shia":{"blocks":4,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":3.0,"fire-support":null,"disordered":1.0},"cards":["shia"],"challengeable":true},"artillery":{"blocks":3,"impact":{"mobilized":2.0,"fortified":null,"ambush":null,"fire-support":2.0,"disordered":1.0},"cards":["sunni","shia"],"challengeable":true},"stronghold":{"blocks":1,"impact":{"mobilized":3.0,"fortified":4.0,"ambush":null,"fire-support":null,"disordered":2.0},"cards":[],"challengeable":false},"insurgent-rumour":{"blocks":4,"impact":{"mobilized":0.0,"fortified":0.0,"ambush":0.0,"fire-support":0.0,"disordered":0.0},"cards":[],"challengeable":false}},"decks":{"soviet":{"armor":{"name":null,"count":3,"challenge":false},"draf":{"name":"DRAF","count":3,"challenge":false},"infantry":{"name":null,"count":3,"challenge":false},"khad":{"name":"KhAD","count":3,"challenge":true}},"insurgent":{"defectors":{"name":null,"count":3,"challenge":true},"lashkar":{"name":null,"count":3,"challenge":false},"shia":{"name":null,"count":3,"challenge":false},"sunni":{"name":null,"count":3,"challenge":false}}},"strategy":{"soviet":{"aerial-reconnaissance":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"afghanization":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"air-strikes":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"heliborne-assault":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"landmines":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"national-reconciliation":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"spetsnaz-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null},"troop-surge":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"airlift":{"blocks":3,"kinds":["infantry","spetsnaz"],"range":3}}],"reaction":null}},"insurgent":{"call-to-jihad":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"cia-intervention":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"convoy-raid":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"draf-mutiny":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"mountain-trails":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"stinger-missiles":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"tehran-eight":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null},"western-media":{"name":null,"count":1,"air":false,"needs-highway":false,"effects":[{"strike":{"kinds":["draf"],"except":["kabul"],"disorder":false}}],"reaction":null}}},"cards":{"hand":4,"strategy-lost":0,"strategy-per-reshuffle":0},"activations":{"urgent":{"blocks":1,"in-a-row":2},"essential":{"discards":1,"areas":1},"restricted":{"discards":1,"areas":3},"major":{"discards":2,"areas":6}},"movement":{"points":[{"from-blocks":1,"points":4},{"from-blocks":5,"points":3},{"from-blocks":9,"points":2}],"extra-discard":2,"costs":{"soviet":{"highway":1,"road":2,"mountain":4},"insurgent":{"highway":2,"road":2,"mountain":3}},"fast-costs":{"soviet":{"highway":1,"road":2,"mountain":2},"insurgent":{"highway":2,"road":2,"mountain":2}},"fast":["spetsnaz","sunni","shia"],"no-mountains":["armor"],"air-bridge":3,"overrun":{"odds":4,"all-armor":3,"with-lashkar":5}},"resupply":{"draw":4,"soviet-block":1,"levy":1,"mujahideen":3},"victory":{"capital":"kabul","fatigue":9,"progress":3,"reshuffles":7},"default-scenario":"standard","scenarios":{"standard":{"fatigue":0,"progress":0,"reshuffles":0,"strategy-cards":2,"quiet-first-turn":false,"placed":{"gardez":{"lashkar":1},"herat":{"draf":1,"soviet-rumour":1},"jalalabad":{"lashkar":1,"sunni":1,"insurgent-rumour":1},"kabul":{"infantry":2,"armor":1,"soviet-rumour":1},"tarinkot":{"lashkar":1,"stronghold":1,"insurgent-rumour":1}},"dealt":{},"dealt-over":[],"deployed":{},"discarded":{}}},"map":{"hexes":{"andkhoy":{"name":null,"at":[3,1],"town":null},"badghis":{"name":null,"at":[2,3],"town":null},"bamyan":{"name":null,"at":[5,3],"town":"capital"},"boldak":{"name":null,"at":[4,7],"town":null},"chakhansur":{"name":null,"at":[1,6],"town":null},"daykundi":{"name":null,"at":[4,4],"town":null},"delaram":{"name":null,"at":[2,5],"town":null},"farah":{"name":null,"at":[1,5],"town":"capital"},"farsi":{"name":null,"at":[2,4],"town":null},"fayzabad":{"name":null,"at":[7,1],"town":"capital"},"gardez":{"name":null,"at":[7,4],"town":"capital"},"garmsir":{"name":null,"at":[2,7],"town":null},"ghazni":{"name":null,"at":[6,4],"town":"capital"},"ghor":{"name":null,"at":[3,3],"town":null},"helmand":{"name":null,"at":[3,6],"town":null},"herat":{"name":null,"at":[1,3],"town":"city"},"jalalabad":{"name":null,"at":[7,3],"town":"capital"},"kabul":{"name":null,"at":[6,3],"town":"city"},"kajaki":{"name":null,"at":[3,5],"town":null},"kandahar":{"name":null,"at":[4,6],"town":"city"},"khash":{"name":null,"at":[2,6],"town":null},"kunar":{"name":null,"at":[8,2],"town":null},"kunduz":{"name":null,"at":[6,1],"town":"capital"},"lal":{"name":null,"at":[4,3],"town":null},"maymana":{"name":null,"at":[3,2],"town":"capital"},"mazar":{"name":null,"at":[5,1],"town":"capital"},"muqur":{"name":null,"at":[5,5],"town":null},"murghab":{"name":null,"at":[2,2],"town":null},"nawur":{"name":null,"at":[5,4],"town":null},"paktika":{"name":null,"at":[6,5],"town":null},"panjshir":{"name":null,"at":[7,2],"town":null},"qalat":{"name":null,"at":[5,6],"town":null},"registan":{"name":null,"at":[3,7],"town":null},"salang":{"name":null,"at":[6,2],"town":null},"samangan":{"name":null,"at":[5,2],"town":null},"sarepul":{"name":null,"at":[4,2],"town":null},"sheberghan":{"name":null,"at":[4,1],"town":null},"shindand":{"name":null,"at":[1,4],"town":null},"tarinkot":{"name":null,"at":[4,5],"town":"capital"},"taywara":{"name":null,"at":[3,4],"town":null},"wazakhwa":{"name":null,"at":[6,6],"town":null},"zaranj":{"name":null,"at":[1,7],"town":null}},"abroad":{"dushanbe":{"name":null,"country":"ussr","headquarters":false,"cells":[[7,0],[6,0],[8,0]],"touches":["kunduz","fayzabad"]},"kushka":{"name":null,"country":"ussr","headquarters":false,"cells":[[1,2],[1,1],[2,1]],"touches":["herat","murghab","andkhoy"]},"mashhad":{"name":null,"country":"iran","headquarters":false,"cells":[[0,3],[0,4]],"touches":["herat","shindand","zabol"]},"peshawar":{"name":null,"country":"pakistan","headquarters":false,"cells":[[8,3],[8,4]],"touches":["kunar","jalalabad","gardez","waziristan"]},"quetta":{"name":null,"country":"pakistan","headquarters":false,"cells":[[4,8],[5,7],[5,8],[3,8]],"touches":["qalat","boldak","registan","garmsir"]},"termez":{"name":null,"country":"ussr","headquarters":false,"cells":[[5,0],[4,0]],"touches":["sheberghan","mazar"]},"turkestan":{"name":null,"country":"ussr","headquarters":true,"cells":[[4,-1],[3,-1],[5,-1],[6,-1],[3,0],[2,0]],"touches":["kushka","termez","dushanbe"]},"waziristan":{"name":null,"country":"pakistan","headquarters":false,"cells":[[7,5],[7,6],[6,7]],"touches":["gardez","paktika","wazakhwa","quetta"]},"zabol":{"name":null,"country":"iran","headquarters":false,"cells":[[0,5],[0,6],[0,7]],"touches":["farah","chakhansur","zaranj"]}},"highways":[["turkestan","termez","mazar","salang","kabul","ghazni","muqur","qalat","kandahar"],["turkestan","kushka","herat","shindand","farah","delaram","helmand","kandahar"],["turkestan","dushanbe","kunduz","salang"],["sheberghan","mazar"],["kabul","jalalabad","peshawar"],["kandahar","boldak","quetta"]],"roads":[["mashhad","herat","badghis","murghab","maymana","andkhoy","sheberghan","sarepul"],["badghis","ghor","lal","bamyan","kabul","gardez","ghazni"],["samangan","mazar","kunduz","fayzabad"],["salang","panjshir"],["jalalabad","kunar"],["gardez","paktika","muqur"],["kandahar","tarinkot"],["kajaki","helmand","garmsir","registan","boldak"],["farah","chakhansur","zaranj","khash","delaram"],["peshawar","waziristan","quetta"],["mashhad","zabol","zaranj"]]},"solo":{"decks":{"soviet":[{"kind":"infantry","challenge":false,"strategy":"air-strikes"},{"kind":"infantry","challenge":false,"strategy":"troop-surge"},{"kind":"infantry","challenge":true,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":null},{"kind":"infantry","challenge":false,"strategy":"aerial-reconnaissance"},{"kind":"armor","challenge":false,"strategy":"landmines"},{"kind":"armor","challenge":true,"strategy":null},{"kind":"armor","challenge":false,"strategy":null},{"kind":"spetsnaz","challenge":false,"strategy":"spetsnaz-raid"},{"kind":"draf","challenge":false,"strategy":"afghanization"},{"kind":"draf","challenge":false,"strategy":"national-reconciliation"},{"kind":"draf","challenge":true,"strategy":null},{"kind":"draf","challenge":false,"strategy":"air-strikes"},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null},{"kind":"draf","challenge":false,"strategy":null}],"insurgent":[{"kind":"lashkar","challenge":false,"strategy":"western-media"},{"kind":"lashkar","challenge":false,"strategy":"cia-intervention"},{"kind":"lashkar","challenge":false,"strategy":"draf-mutiny"},{"kind":"lashkar","challenge":false,"strategy":"convoy-raid"},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":true,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"lashkar","challenge":false,"strategy":null},{"kind":"sunni","challenge":false,"strategy":"call-to-jihad"},{"kind":"sunni","challenge":false,"strategy":"mountain-trails"},{"kind":"sunni","challenge":false,"strategy":"cia-intervention"},{"kind":"sunni","challenge":true,"strategy":null},{"kind":"sunni","challenge":false,"strategy":null},{"kind":"shia","challenge":false,"strategy":"tehran-eight"},{"kind":"shia","challenge":true,"strategy":null},{"kind":"shia","challenge":false,"strategy":"western-media"},{"kind":"artillery","challenge":false,"strategy":"stinger-missiles"},{"kind":"artillery","challenge":false,"strategy":null}]},"levels":{"easy":{"soviet":{"least-hand":4,"reinforcements":0},"insurgent":{"least-hand":4,"reinforcements":0}},"hard":{"soviet":{"least-hand":9,"reinforcements":7},"insurgent":{"least-hand":10,"reinforcements":1}},"normal":{"soviet":{"least-hand":7,"reinforcements":3},"insurgent":{"least-hand":7,"reinforcements":1}}}}}'
sig: AHum4KXEWrR0UWjCjA2fuPAWpFIbVNPKU6z1Gnhm/kYU+pBmI87g9J/Ivt0bpE+q4My4pXX8HWWDJd5dtiK7Bw==
---
entry: 2
seat: insurgent
key: Cj6yl/dXAaPEfLSf99vasQsZ92Hgm425aJelbX0pF0I=
salt: P1mWi9e0gkpS1hry6FPOQ1ayRD96JxWyNBxOsaExq1I=
lock: 1btNMjop4mW5jmCxESocx/Sc2spAZ37dcuVArbGFkic=
joins: 2BKG5PAHNK9xOqbb9QqEotjS+Wy8MCNELNDZN0raxbM=
sig: lqLGy1EB2nmljjKd5pBmL3YRnef48DHENXr5uJGaGBomxOnyK7r0mC+k9nb9b+f/HHxo1ZUqXi98HdA267uWAA==
---
entry: 3
seat: insurgent
do: muster
prev: Qcqw7Csx753W4mAxa5+m71lzxOp87PbMFuWWk7rzimw=
tokens: Aj3b/A5xAVTUITTtDrCPwR7WszW/MwCfOWhM2XK25lGifujC3ex8DMqBV7ikxr9aspSY4omCo9ogu9IDFY6YI5DGhYfysxvSDtskXjxSmm9VPQFO/Ryjg67FIFowGEkR5PtXo7q8gZAzUdC8eM/1LHiKTlsnlN6o6m7TVB65MB5SuOcWmqQFPmHJATf1GkDgXQBp38R6AjEr5IJTr/eVIVrzAdWxHQeas5DPCKsUX7693RFr73KQ2NiSm2qAGVoiyoW8AwvctFJj2XVA36rpNPbEMSGH04ZOu+a2E8ZJ3yj+W2sIajaJNb0GpYN30Kf9BMZV1NiWfwbdRWUa57uAYuT3jxeSxywGbNPQDuIAkckG7xqAXTPD3Uw86CWcZWAdMrse2bUPvZVN/GF+TcwhtI44dq3abv6JOdQHNprADTskdzDtf6WPv0EFsWaiBdcMno6bQHk9X/D+vp0BI/VgAMwAxIHxwhc6p0X5uIV8mgSaPT/M1k86avY5xd27JOoYuGqw55iWWrUIMEOlYA7uTt9RX+QhFzw1kk6sqGAt0DXGyaCCgatFiSKfOwv1Y3rUhhZb8zFadvLOONGGEZ/eXg==
sealed: kaVlu7X4mH0jDm8isZZgNR0S+38mXTQb2RxcImX1Xh5rw+h2psk8fdw7i+jpW80VELv/5McMXua0eNF6yRD2a6U1HxxP4MxLoIt+SQIrx2wE25Jpecg=
proofs: AAACAAaBkP4dBdjbFOs9y4gHA5QINncefj5ad4iF+JpUoEzzA+euN3m/63qETHxRn7I+RVdb71yXd8XYjj52yz054cUE/ERBxb2GDJ737OeLchV9i6vDFU0pz8YN/RFIDV1dPwKX1Z2agQgph8DW7U9ZA6VPQ8sc8yOUxNM/QJ87oBvdA0AldWvgz3eEfgO4zr8LP0vQsJLbpt3rSWCvBG+C/O0JspBu+7GkvRXYVtXCgfS0xQ6s7GC9OVK+gy9qsKjc3QmttGpNhWRVMDWCHzNUpuSdp2xq5UNdJGaEg72pQe7/DVvgwEc05Rg6LiAaMLKfvlOTEeRz7n79Tgf3N51NrRcD+PqLHfspC9dZcLgHgOofTFwEQV3wE78MoYQSqVUKbQe5GJ/cVi8rMDwMKrpkwPqrt8ldNH4R6yxcW5eUR2QxCDB85chLtce4jzeytZ9d4uv6TdpuyaRcuydVnq5gtAUMric4LSteQ0vq5bnyyPIBCEVs/UfoQWWarvTRn5nDSQpIhk8yRh/LPXKKM76DJ8vmEO+9aWhYYyXC2Syo9KV9DFMZbPbG/ctPJs4EFYRDoy06L6u3jK/ue1xpqtdQneIMm50BIHvCbSINCyh1vnWr5MLPkZYK6vOtDanejIDUlgEmXqi/Tqpt1mCY5Z59EbJKrB56y4oAcuLViDwWnexaAAAAwA7kK6Dy5GpH428UtXq2SgDdb2pIpY72Kny61J45r+mnA6Z9noV9WwUXoYX01QNhRmEH+go1qhM3SvtIIiJT4CcFL6xjFGG1HX6CrjJk/IHZY4Prxs+9VOrxpVcNWUXitAQyInUA/1s0dLhNqBZRiy+Cz4CkC+zYG79QKmKmO8YbDn5xVIC7CISoUK2p0uJhiUQuVKqkT63Faok+6Csoo0UMmxQZpyoBZGYUPxrlSsN9xHrTj2IrU5t29CROx4qaoAAAAMAL2gHzxU+pNvd7lvyPM8WfPCCw52sSRSs7nim+7vF7jgY7j+hUsUd6hxNYQL/W+ozIOn+Ed8SMZnFsdkIDz2TqDUgwiOYKHyC3AI3bC+nJ6UE7Na1qd0+ptrMjLvNm8iQAPFm2obe9v8fP5SEiz+0TYe1VkJtycdbVEvYVmyVBxQvseTKQvUU/JISjHhF9mbPkFQr4vJKVKrQ3rtvKjsynDzcNqHyzCRSMmfcSoImx5IbPpg2gs20HN9+YW2OVeH4=
sig: oSvX9vaCzuSwHDHS8gL9EMuzPrf0npw65mn9lUjxlbzIDOqEW2SHI0JXPM97BXP3PvUvJyg4CdDNupJx2/SJBw==
---
entry: 4
seat: insurgent
do: shuffle t98 t99
prev: ZP4v5krvX1dtxHKv6jziawkEvQwsiEJ1CKd9EbmQe60=
tokens: xE8DG/8fuAQoZJsfmg6WaySeBOz3YVFXcTUVT7fzIzNoIWkC3yxz2V8aVa07lDoiN6+zzspDEs6WcjpLabxjLfDt9B4fsRH6I6/S1xetAQOH6fAMHr7GxXtz3JbPqzRb5CP4XwY4nS9YhbQfEz6kwIZsN/1OOGhGjjcEutpnXS1MNIo3G1hFtgYYLeH+63BW3k0fHlY98IP9PTEKOadkPEzMIJMxSEy5WudekprUAI/YHtUPP3I2zOFiiiPuWilMoEnbTzNyFTKGk+hTkLsKh65ZAu9veY2yy4vsvFOHmA6KFvBFr+ilN8d2UGcmvHlZH6HhSc2dR8DKFXggoD9BAerhbEmtRRxN77FISvYVjQX1h/gbVamnWry+ZmrDdwMB5JP9yfg9OPhij75CKf1zSmRsDf9RCAC2BY1QGoXsc2vUP8BjwcPlb4EbscuPE78yLads430kLyKkdNPUyzJsckBDvnCLwpxYHAPTEI8+qnzv1qZ5xmrz9z6NoGDVB7cyGs+EsK2vq7X/13sctAopG1sHbnvhHqruOlmcnFeHlBU4dCUDAm0GU5GKDMlvanrhW35teop76bvpZ9wCfHz6Qw==
sealed: fQ2H7LBzis3HrARblWVPQyhIAqrlhf2LNGkWI8bL2uBl1ow6rZ8clZVczejgZOOWtJ+P9hg51m4138KCswEQtc1Rs5RlQjhZwm/j9b9EwYQ0BIOG3hY=
proofs: AAADgA5kXZOhki7OdR0ZvEL2VAEJfSg5OBFchaICOK9yBG3kCtIgToXkDfpdcud5WQ5F/m7Rut2o3l58axF81mDp9+YNyA2FqcwXyFLUYdaBScrHfAYOO5L1/UGY0WwfCQ48IAZHHeKSRpkZ+MmBjom0+5BjQsX592l5Wfdthtvjy7+zBkNbaFiI/5fSHgGuzw3wBfrAVX2RPC3+s+Hyp+HcvqMPyFimiFmpxqu/85e+iKFZG7uGlKJG1DgMBi9OeFQ/1QsPisCq0XPWZmbOGXCuIrTtqGThe6kGPjXcE9PkPfYhBVYcQgOW48a5xy8/3uy4SyMHl7nXlXzo8pJ7A0Ng/XEGjL/uiC23Vf59GR7WnJTnsax00UE3zZttyOLzaT4wKAzZPeo/rfilBnZO9Ix4G9XQes04Bp/rjokLh7RzeUmXATNBam+MRi1ff7s6LQYAGWtxY6TgiUJ3OU8Dk8ySbPwFuwaivDQDQ9O5I62/b+y1qkT2aK1Q7NLFJxiYMWnsKATsM1ibkE55H+BQ71eQdirxP63iCNWz/pXBe73koCh+BvHZrPDIVMod49NkJWXda1rJTeZti4XvQ6nMiFAern0LGaIy9kYcxMVsdAwggp+HCj2SpxeUXaWvI8K18yzioAj6n4qouX6iZ4WrdKOnI7BnWQNEyc/iJbbGaseBQJc3AVwmZ8NdW+q+8X6P6VANYrX+L7qmq3ctBxaEqgXl7fEGRkJHnLYbvIJDT7BPu8MyOtHjV/LBwbVnn/4FdovaCgW8BVbxVR4tq/eB9MNE2RrvsR/DOzpzyIyUxtw+tLqDCVorMBj+GCIR0wi7RkJsrDx7maS/aS8bh3m83IPC5YYOcGcR9QXX5s/18hDrkxpgMwXa+G/nB6WJtACWXUydwgEOPkgMvCPAvh+G+WgkEhDNXduhaYP+et3rYDlDcmgiAA1K8muNwgLLs6VaFCVXtCpqqQwup/axdYomHiWEPu4HnWoJ1Z4TVugQOuI4Omn5TC3qEY/nYQggJHZ8CB92/wniGdDZN+9r8/8GbkpcIG6IGSSxnM/hXINRXv49Yb74Cii9x61FGpB3pb4KoDsRUKmNNYaiOc0Ityi9wjHc/r8BTjc/I4gLqIXtN0aY2lYoMQFfmm0YFvxpb4I9mxjuxgOukHecUEY+OGa+7CYOVF9pEChr93oe2dwlPTQLSkXi
sig: Knmn10zSI5hQ9+g3E1shNts06MS9UZzuyxkRp9jrVP9WkSV7q0VE8jN3OlayQCZhtSfyndR/7jnrPcv5N4PKDA==
---
entry: 5
seat: soviet
do: deal
prev: ehczy6JEKEVD3JlD4iS6eeusJn/APwTTSo7wqebSSm8=
cut: I1lxxLAiAn2AOR8wWCupVxlbthPoLjsqlqOgqbgINSo=
tokens: VDRKDtWzcaMWTWU86yyLMY5NnWDyCJug2+EFqDzVFWi4LmbeE/MMrjNb9AGVTwlsuOhqn0qESVLp0qr5zn+5BMTqa8UO5V2fukoIKu34I5WAmLKdZUdxNT5MYIiCH2JfNIjVAok6QRbagAZSPceGSpiby94igPvLwSctbQGQw3skRery00O7M1dQBOjzCIds4HFzeTbM8hblc1SdF3IeZMIg1ptRauToW0i0xeh2hRHQaH6s5/YOxjxRlFLFV5kC
sealed: QLEAe/l216jgB/jabNX1F6I0xIlG+BGYoEXagYTGt93lDIsQl5klPVRc+oi4JUaRqgO9/NTf9EFfY+giftC6jWvVQMaq+JoVyTxXS5qc
proofs: AAAAgAmIaFbUsVdfBc6zq4vGyOnMWUZkfNODglHFTqyUx94+D09z6BMQyargxLqtkbmmOf8lXiUzI0d+xYOMaQCnGJ8BEZq/YTQTmYbUO4YP1mEg7vJTQZQKcgYQ57mooc5aKwxQu12XuJpSzmP3lEUjWQfyd2cJfB8p/nH0//c6mPrBAAABAA00HYHc9rB5wQZCCoZFkBZ962w//4GsWQTvWdOaT+LeAQkVRidprSNdt5O/ctRyn2c5/3DWKonoeiP9o5oDh/EJfGGNTrZW2ZKnQ6rtteFnyqGofEJelh0fuoMiZQ35Kw3yhcEzIErLt43kPcrDsLaZ/FqztKI+wwHJQpARzLfzAJ0DKUqpHi4+ff30unXAiZ2CqKiRnMWzGSfRLO4+fnsCf86/rm+RsD54Wf3Mb2efOcbtFqC5ELvoV22NwIggdQiUE1Ru0yWPaNteeZTFvWAQpOLDNgEdyHI0/Axo9Mz6Cl5GlWbKqBWUL97+ASBwhu4mhRfLSUFgKEswvDFjFUU=
sig: GkIkFKtu6jT3UMqlke/3NkhDf1ad1m5+zpVP0l+tlBUaZ91MCjDeAnD98//NxEwqiByaLfHZRfMW6iMPP+/4Cg==
---
entry: 6
seat: soviet
do: muster
prev: DyzakzPWyxPI7KyYPApg1/LYprFE0z6N05hxj8ipQpA=
tokens: mM9A/xKLH3LKtVKcPFy0YXAINMD5jpq79Als4aRiDBeGWVdXv+ZUBBXPcplMqnHrJnpqmU6FK0eF4PRZ7B/APmK43am2z2un0gUhINVsZsgcR3ZiEsfpnKiBEo4VHAop1n4wWit4Ss9xe30+ghVCjFYKhYyoIjCe5gzyhNjDDEkEO+G2WUpWZ+bfwhnzRGfnaWOwMLrZLSu7vS5Djgp7WjZkNPQCDUCxP4yq2/KzncfP3SAlhHSNTBtHhljaCctIwOb14FRDyKtGlMcLfVVjVXssaKlLbR0Vwrl6NF7xaRXKeuPqwISQthXfcM15PTrXQIx98xq+lgEncTsYEbDaWA==
sealed: XQLmcC/wHon75D0zSDU4Yl0kE6j3owGiX0NXLh6N+GAZ2rjZvHCb2/VPnoR3FkJjzhKsiEuFZJDR352O7Q1vz3B5laFEl32GNGOZItN1MAA=
proofs: AAACAAXsqjXeJl+yf6C/foguWKJRotuaaa6bm/i76WcGExwhAuLraHfoBmYUownNdpsqtsiOvwdZBZrwGPevRTLsiFMKvl27MFqpvFuLkJpfMk5Pl8Nn/RmvBEbocDXPDeimxwH2QrwMVuxtZ4lt4yEgTS3xdoAjiG48p/jlvudfQjq2DEbrXNfBaWaBzVg4OactDcuZuhjOtt85xzRbpPcbi1YJN7t4Vkr2HVsXqnEIf4nCEOCzbpvy+VZaQ/Y3mPKFGg20NvFxoq0qIMdjV/NVlAQDP8cp4bAcu1qXMid+HXroBj+eTAiLeFMXIHlLi4VIIO418ZF1ankcKaG6W81lRy8B+2VAKuQ2vMNaCym+bhKxlUhE5Fx3dj2hul+i8wShDQF9tNrVweakZZ12Opf96fNqs0OVhBQ1nVVVMX8ktN51BQXPqhDGB1ZPccXOgJeh6rwnTAF0EH1KoIZiucyS9t0KdOeFUwUOVToMJZM4+q2BxHzcsU+WJTN2vOh81EL4lQFE1jQRawJvQTh2bfiSZy4H6QG7RcG8fvbXMzSfLpg2Dk8idzH6ujLTQpJxuTM0BF1Hb7v8fh20u14e7dWVMWMHrR+GwVCkcBkCYLaKTwTjigWWz1CoeazYfdtePm4kCwYGO51nTeypda+a3T54Fqs0E2T7zOBh2c/Ip/L+3+N4
sig: zPX+L0CeCabS0kIFW63vDcvFXQlkRd/p48hhOgJhNcbnxr5ecp1NUa9km5CX8H0nG4TMZk7tifNnKrpW2dbCAg==
---
entry: 7
seat: soviet
do: shuffle t132 t135
prev: AnzsC5exG8S8VNwZi2Nl8k4J8MvBVHm2PEUOR3feQvA=
tokens: xgZ0wsRYKeyqCgSGNW1USP/vuMR6KQRJFs7l3Pt6EALiecdRCI9TUgXc6GfTpyvCQteM05IzFZ21K+SAMFnMLIhcZNteAjlML1SSvt/aJEMbCo/zWPiSc4F1/6Op4csxlLu4sx+9halvz9EywqAhN0Tk1b1cbFk1m15PMuOaAksQf5rl/yAUO5+FgWnr7xiHm8OzDN7TsbI3PIuctdvMGwoFpAg48xSz2AuHBScsQTh34NG+0TBbTLlg2ip/BqFH3o+hYwye9Mjrd1zQQCuHhV+Uo4ACpKvsZbyJta1Hp05uXUEjGDovCO9ZeJaW53hMtU3Jn7fcSrRzeuIHnqsbI55lC9LrHtbVj686+FW4GbrbyM8YGfqpVZR2mbrRdNteZq1yaNcFnlPF+tlVTfpUAgG9DyMp1aLu+Z/TPpnoKUS46x/796RXg0nKlhNZHrknkjZ3iULz1vp4z09qkJi7PWT6xRVe2FXsKmHCY9R34DnsS/uHApEHlD80HlzB5TNLnnpjRmjI+b9mYXzqE9jO5876bGctJXytZWzegAG7X3F6VsaAgYwum61VPADqXvppKpHjmmZp6Xr9WRJTGFlcXA==
sealed: X0Th/6caOTYhD5kpjt77Q2XByLPgo7Yka8z7wv2oJyoXTxfQws7q+wzq0DVEvKq0AyFj9CnMorXBoeJaTZQ8TxV/dqwdF7LISX91byWUly5I8sZJHFY=
proofs: AAADgAGNNiFjm6oTJpdlKT/D2QlNTaO4GTFy1QtJ66qJxKI3APFet8z5wmB8KUf2pgp93nCx4HxjbGeY+r3wghACFHgNVMEODjyOZfoqgHDX7wKOFpeIG2yPKDog0t0mefuRmQn+bSmiaQobzFQtg1rMM6whVV25a60OYMDifKnGcbSmAC7DUtmujn+WOjpwx2ktBmjul2D2koKLn4VV20Fzlr0NSL84VqDbV788e+riqV/DXueV7aGIjBur9hTm9FeC3AzDVel1bxIaPZlcCECrkjRcj8vR2NDsQeTSsXb/im82AXrFEbcoxxAUDrI+lbG792ypIpS0nL8cRMuedxc8T0gJytlmrtnivYJ1UYxnyKZ3fDttoLHpyNabSgv6ReZ3pwV+jq0IFkYiikRRlAapNzRU+W2lP85vUAmlZtDkz3mzD47pM9KbEWO+GQbf/QgSTrLqpGuHszzboPMRE1kx6VUMPw1aPNdHVCakYBFoNiv1juc8BHyxny3QQQB6WoiEzQLLI2yeT5cbXGlqJtstlxeMlltoQXHa67D7hVP2xJ/7C5/MS7uPX+U64g6A7S1H4J5GA9r6nxHhiIBeNZZkAC4JRAiatLDj33PdXEzr1AWFkBA6OsjX5+CG2hB+Y8v4rgpfC9MrCo/+qNOtiVNRX86DlQQGM/Edr6cBlJCHI99yA/Ww2igaV64YPNF3G0kkvdX8v2ygOq1VgL1btfccrYEJjqHpu3Fem0qX2T3uy8ZQPbDfqiSQIWTG01WwnVja9QUgwzFc/T3HX9LStottK6qTEMXfXmcrqfdqM+mWLRDFCYhynMMpeZEKBLj2oOMxgdFlI+YDfdIzSXLb8OoY9HALkJyz7+Drjn6oRaeMdfFaMq1Rph44YSk9Ra0PXJEw+AqldDWvJYRXVnO/h9PJxrJoIZV053qN8xNX80dzW+79CpFXc2+c0But8VspMnoqor+RV6wJvtahRhSZro3eccoMIcMPCLF7vKwM3Y3By6JoUtK8RyNAKxJRzVok2ktlFQ2XCCXp2/PZ3CsQ6tcwvMNE5n6/9AIj18vFXggt2hToAgXTl44OmxuuSJ8d7jB3XgHStUxR+iPk9AP/gdoUP2EAl5GAq3lXpZMpWKnayhxdlHXPvcjXLtk295zTl5xMtg1nO26q+JJl93kiPTu0pRyjP2e/yh/bVuO4Bxwb9Vdv
sig: vlvz5YD8/u6l702EkbOQSMjtP4ykhgIg/N4PkV8vYH6XeSSsFgey7ad6oGzXtcSXnUgVNv2IMkPA8KK0IZNjBw==
---
entry: 8
seat: insurgent
do: deal
prev: SHqzxKLQBotUORRDehwH2n/llOPsIXfWKQLhDn5SPcE=
cut: QHzI3owGcvGwSfljsRlQXGeGCWGTOGctnFkPRIVsQ18=
sig: 6UNc4/uT9wXtUMEXboVr+0z6PxMXIZaZhw1PWOaoB/0y+QVGVnofPTC/qxidQ0hUV3BINZa3g5PwL0qyVLFCAA==
---
entry: 9
seat: insurgent
do: mulligan t120=lashkar
prev: ecM+2K+AfbpjFEpTpocKin50TuPLbfwUFUBDZm9AsdE=
proofs: AAAAIBMc5XAjHF1QLEep1aQDQt1dp47XkauH6jraNl4r+M4B
sig: cLAzm9ZGb5WBM+X7qW5CxxZQI6+ykTIH/UszGa303ofDzTbrXWHxEVIuKtB4e+5db68f3/Z26GBfY46xQ2/VCg==
---
entry: 10
seat: soviet
do: deal
prev: bAROhc3Dc04FEtpSvuGmCPNMrOqtPiJHMaqkGMwn9r4=
cut: c3BIqszYMlGlGFsFqeDQLpvaW5Ercv2flMLJpIs+O9E=
sig: OUQI+QKjDNfEfxn17/fT0ui8T5pHfNnIEtQfk5+nWzAE6MMF0iiXdfBbDf89j/zq8F12SCNXCJVGlLLUAe0uAQ==
---
entry: 11
seat: soviet
do: mulligan t148=armor
prev: s5vX9In8D1Nl5a9u36RJncMWZpwvQGc7x9bEzqYtXOc=
proofs: AAAAIHmbNDprItG0DXMBFKOd6Hbi3q6y6ZuqjsID+UD+bZoO
sig: u4PcjmVnzD1Re4AWcH2yR92kdnHdef2M6Stp1pg/8ykA7KrrwBJlmqaciVrhdsmYj8T2XB4lzfp09C6TGQo+CQ==
---
entry: 12
seat: soviet
do: essential discard t147=khad
prev: 8Mhh5u4jO+g1A6uhLn4eHtQKGOo2koOMC/N3obB2r6U=
proofs: AAAAIKEzh4fYjiVjPXIJmmqC4936CCiUzOMb+9zmMEjYnYUH
sig: rAllhhYAW9jFxqxKOVfg+GwoKfRNNVbQ8+Y8cXdPWjjWyS4XZdNbAPOL2/UCulNXWELEWFLAIJMzP+bE3QEaCg==
---
entry: 13
seat: soviet
do: move t128 t129 along kabul jalalabad
prev: 7bdgMuE5Am16uaMzJVrgjZe05rd/dPsB01Ke3EFmmfs=
sig: sAF5IdJM2bmiKmSdUQj/b1U2TMo1pUOfpADfTpDWbw1XjzTZ6jVKH61j4hSkvLoMZExbMBBzxy2YvxE7x7gIBg==
---
entry: 14
seat: soviet
do: move t130 along kabul jalalabad
prev: x+V7TpBDxalAVMCqCZKKO9Ba0XYZg2h/GPiL2e9Scg4=
sig: qTzUPys8MOhDxy1SImzl1FpI/QtKWkbbJsf8QzkQY5AiTMr90xYdY8TcTUqC2j5u6wEJTu8OjRh2dpLoCrHXDg==
---
entry: 15
seat: soviet
do: move t131 along kabul jalalabad
prev: GdZH4yVH1PmuyX1Hmlr/75gf/VOCsIF2UsL+QrCzep4=
sig: aAjJGSmiWVS2OoshmoLA3xHOfpohfSc8NPH8/24j8FE7YNDq0grYhann/WJ15nxy4e535V+DE00SEaLCpEhjCw==
---
entry: 16
seat: soviet
do: end
prev: f51/+KEUO5JnVDWBurdqW3WRprfc1+ALfcuk8m60Z1Q=
tokens: kggzKAnAqC08iVqVKceYlTGNkB+JMBIRmGlYgVePMln2ut1p7TSSs51z032PUx5BnnZ6LZP8L3wL0zr/3RgONNp+6zsqqN4Z6Nc7w/9lF4Iw/cDiVthI7u8aziymKY99UF/vepK+Y37O+/+UFiXa89weltj7h1ixmnY3eL5Jtmw=
sealed: Hi9wVV+53bvnQVCg6Fh4fTKVM3Wl95aMyVKEv32mcnHO+Ek+l6BKsX/A2AuLWSEZRbVVSjT+o/gg6qM40ZsLhUz6qDH7nJGZo6WTSQ==
proofs: AAABAA3JhH8KJgVcnaSglke0Tf7gVjBgjNDVHn56ebVKu94sAZwKP5hHWOAn5G/XVld9rBusmN0b8IbFXKr4WcEIdDsK9WTUWabZwYycrjHSCg269jM6FuvRIc2Yomz+JoULsAqVREAe/5UctM0nkZbbXt5u7o+nB6DGecTuQ/a+c9/qDrFOc1ZH6WyKD446azy63NGX0bJL7gfmmfpAXshGgOwPB3hRrLpRZWGfqoyyMSvaGUyJkFzvmH28BVkTV99uCwFbwEGr3Q0+cD6PDN1OUItI4/e2fRjdrD3mrdbI+zlPDcdYwIGF7zVk26LZ1aDY0P65hXNyzKTlbZ1YCL+YV/4=
sig: Nbxz7HywHEEgDrE3CQvgwXVzDIo0u5mHk0emDIxLJMQXDGG1pTCKC3bGY9eS0U490QCxQNP9zGRQLhnAvt1kAA==
---
entry: 17
seat: soviet
do: remove t154=soviet-rumour
prev: v+Lc58ZAZJ2HZcUM6cpmt0IsvwlQk3GCoeplU+SGDWk=
proofs: AAAAIFen40oMVNZYU8q1Gi+EGpbg6dKFcF6Fe8kbbSl82coLAAABQAIgCsJ2EIW+PkKZRRYtiwbBKRRy4zMOjcIp1qucXC+AAA27/iPRx2fczuw4m0rMHy1AiNItE7eRHd+Nm7PvItQDntXd/x8Fd6XBfSFVQwWxjHrL03s7lXZfpse0l+/+1g9VzNOMwOM1aN7VxZ5D+LmgApEI6OgtTnJLctZEfc8aDQ9ZprLYVyfD+lrAYjR+qWVmj/BXAE2xQXccn+77JJ8OngN92G+bW6Q2Axq7cQqJjA/6F+NlkKX9wwpHKM4nTAjaVRWpGy5QEyoQabqOPbObSUOHyFDYhsEiEAdtIBltCgihumvL3t9co1qFfUTxODmoZR1sdqE6WDe1R8sUOXsChh7FpXiyVED2Mi3kt565jE0WxnqKJ25b3qBTNTsPGw6mmb1IBAhv8r1E9RCzcQ+imgyvF03iMWPDeSzd5xCS
sig: ZrkyybtI4d3SRhqJtUKYAwaKDvvWFeLPBsKcrdpl9lFm58XOwkHGyBaKrgr4CPLLHajH5wG2uUXO/6ioGK5TDQ==
---
entry: 18
seat: soviet
do: commit t155=infantry/mobilized with t143=infantry
prev: KffG6GNRhSoGFWFlL5hVivbEv0tODpxDP757GFWEwZM=
proofs: AAAAIEqXoLtA+X/Rbjkt7XH8KzBk7zFhUlbVuEFyg/Qo398IAAAAIKQy+9CV3XabX5xOZJiW4Q/V/qR7rWpuuo60y6h41sEN
sig: soOQBAbm+d5gI3cH0kQurXtloEJml4IhHhQwW9+JYT+mT9YvmywjqDHKq5zlsihoBzoC3ahMnrL1IL79E7DvBQ==
---
entry: 19
seat: insurgent
do: deal
prev: fDwVGjCT4tfAdSPeRf7zMEmEprSb9xkMwdgm7g5137I=
cut: pd/pMurTd7upJYI/8yWmwl83dArN1JgyX8BjZJzNc84=
tokens: lpgz9/W1iuPzR7rE8KOnFIRH25nR9kv+muFM+OSAtSqUVzBndhBtiAmSPSwX2Qu1E4L29P69W2eOeV3Wa1gsGHR/fArj50zMUQH4RUxJShwvGSEPtJCESi/kgEsnMJlxdJWohPExoTRqS6AcYMc53Ctg66QgGduA5cWJDi+taU8=
sealed: ugt/1CujNvuXlJxIHXqUT6Q2iJIWoRQRPONvk5+rnzj8j/xcZrZc6gwXN+Uk81Tj4A0sOSxY7w2opv3mH2L29VffmwSKPYlPjBzB/w==
proofs: AAABAApKmA4gNpGXqYMrGzU8avSfBD5KOZD6XyOYECKdM8eBCeHFqk5IVUH8I0bWNAsGHrvtwPG66Hde9ICZv6N4e3oC4AP/3tUkz+d1jpmiyMt2B5JXYNUv+0Ijk2hmd53CLQcVWHgatDIr2A+NLKEaFCh+ucQWESDr7eX+MaMwQzDDCgK1vP69gdw/+zDuVu2qm12RnzBGmJDJv+VEJIHK2UYExBkwAD4cMVPsiVVADoC48ZHwe3D0fwHTGLM97gnVeQPzBavXMvWIGhqQkV2dxhdtDqzdyk6IljGMwSSbyU5rCHuC9NtFcsOXvNJmG0XmRi4plX3yTtBbymEW/ZByBws=
sig: Lu7kOYu9Mi43W6pJpPQNBp14iWhIFfAD9uBNwgeBGWDffill6hsNHf8F985kgW0b/OsT05vDnYEh7QZ+PCW5CQ==
---
entry: 20
seat: insurgent
do: remove t108=insurgent-rumour
prev: tdgPf5NmhbKdG3Ti2FBScDFTkKqgrgauF64GpGrCYT8=
proofs: AAAAICgYYOleQNXtblR1YzBuMq6JX8V0cJjhzqcnMAHOTDsAAAAA4AhtxTWbfrPoruHuWOzSMI6cX/uk2scjIDcsz55Zi6TnBbVr4VdCOF+x25BCgILhBEQmVfZRMV6QjiClzfY2hjoDAvOLl5h+TE/j+hwvQaXqQ8M0w7gyataHWQ8jJDtLkgmrSznY9aL1MioSqr+EgU3MKZdT/DH4aN39eaY960fLA7XbGUNkB/jLnPSsXSI//AMNx5G0Hi4HTR3ddhi62sUPxyVB75sWWj7e4q2Exx5CtzPr9g8+MsXaiknZg5cEUQzWle8Fm0x3yaX9j2h15ktOMDeRjgnmKMxIV6oJqB9J
sig: 0IL4Rrrr/2OCVXnZiFUzUnxTqPmP1Gf9/NMG5Mm5ma5lsIunHildNCWCw1+SPe9FpmgCwQLkE1lKBNVlhNIgBA==
---
entry: 21
seat: insurgent
do: challenge t161=defectors defector t72
prev: aNi70Sn5n+rgEygUQBIBClBhu0e7qm51OJhVw3j19l0=
proofs: AAAAIA2gH4zbZcchY4j3CxXFjPQ16RHE53Ur1eMdM0yyAaUK
sig: uhNkZ/Xm8l7uY8v/bo7YoGP2PA4DUAHCbO3X6VFW39f46TPb4hp6s1dfb7+1oxn9zmG9AiDc/payWKqj4QHLAw==
---
entry: 22
seat: soviet
do: mix
prev: Q6nIOHLgpYC3AOEqRI17BR4vZFXxuCsIWhQXl3n9WZU=
tokens: Upf3KFVVO4heTn3m3G6vUIeN9EVeDQ3oJN9G942FRGC6+k1l8w3WHjQZrSGl16BMHmXf1Gt9ISE0NfPYZ1DRSA==
sealed: ilbnt0N4S6/doUlal/nXSEJm6TOJ1+Bty1E4RaSNtMCsq868AUbu8nyIWfgj6mfFtqhs8nSC0k4Y+Mby6hmKzglgIFDsNO3yoFQ=
proofs: AAAAgAtMkp5bMDrBPxURgdEOEKtv68MCWLzonzrFsRNyXplcBp4oqozMFIBe5CaYgdsMVCE/yfGz7FQGl/hSljv0TDUNDb2QBjLnCWDPw9yeeLpHtzMyqs0a5Cs832B0UzPOXwcwCYJNnrXfU7/xe2qAt/j4XwPRiug+T3XdCwC1V1Z0
sig: J19vrHhwgTrrL1HjwOBlSmH05cuTFj3XfKrH9Lbmtv35Io4HIO5/0ihTjFJg6Kb9NmwhinkRtfMS/L7X+76tCQ==
---
entry: 23
seat: soviet
do: answer t163=infantry
prev: z5Tti52Xx4GAA2KgnABGFZaAdgpkMztgc5y8KyKbKkU=
tokens: 0DTqo6YBUREFpMCXyStFv3C/ZOTWTeNSxYaTgH2iDWlmiYX/2RdhHX9yFM5/dw9uVteLBczzhxPIQNG8ieQbBw==
sealed: p+pSEo3Hf96K3oHI8TGkwYZ59lJNGoaHW9Lvrlg2aNUU/UoZomGS3WT9liyfJgnoVpazvUlAWjmpFyszCAOOn1Vz1/OKVeKftIo=
proofs: AAAAILTDRA5UT6jvuul6GZABUybzj4EVp6KEx6DP5S8oJH8MAAAAgAk1R6ApDfc4t8/bn/JtZVaFGboBc3HVAXh1ElURIjJRCx1GcIo8LgIU6AYCsJUq9xER0/7CPyFtt3pfuh2MnSYFcRQGGqXPYbNr13A4wKng9AivCH8euBoSD1XqUMhpAgwfXdYKUwYRRxn7nrFPivf9Keoh5Zm+INdchMRGzHqm
sig: 3fzuYb1l09U11pmAK0yWhGR9SrvxmLOCO2y/z8D4KiMUEWttB92Rx0G3kiLsLykzL2DfqhItXxe6zjtH8licDQ==
---
entry: 24
seat: insurgent
do: commit t106=sunni/mobilized with t160=sunni
prev: 7s6qfiVJXcGhSJ1lEN6hA228WFLWjKyIMVfzdxywgq4=
proofs: AAAAIEmt+ny57IVCE2/ODEPUq0ATMT3hkhfbh+QtjC8hS5kGAAAAIIUdj3LgurCuSkdkUQyF/uPoWFAt6RRqbK0VnvElJtgO
sig: XZYbRgtFmH5I0W2b4hkFckcXjgWIaDOd+Rh8h9TrtBlyTDcwvBsJXZaqiKKRDsgdXF66STurCk8/M7IQxcFzBg==
---
entry: 25
seat: soviet
do: challenge t165=khad defector t39
prev: hjwKeEFw2Mtt7yPYJkS3SUBmY9z/ZKV3JBBtcU7/WfU=
proofs: AAAAIGoULlImxBIwOOR+gH3SvETj7Vd6pvuX7s3YwpuIVi0O
sig: 9BVAtoPJKHAvD3FEpdNdjQdypQojl6VDSozXOudVX9L+oFDCmRScgBh4N9qFi/MhjploHw7mq1eOOwcbL1gzCg==
---
entry: 26
seat: insurgent
do: answer t159=sunni
prev: kzrYjwToVEZTIrzs9jGNvxL2xa0QtVvOL6LXJROeNiA=
tokens: DgGkKU8SVpOxrdBgtrLbwC6jG1NQuak06Ep/9QfpnFZahrVwwxbHCHnP5HsRsPhS2phjG2ylOXJDX57TJ0LIMA==
sealed: HzHeqzE3d4mK21XgSvt64qVcvo89Evmxb/55UIsYRESUtuLThT2lx7HCmir7iahW72T7ujq9BNCOB970KOSaYC10d34itvmI5S4=
proofs: AAAAIK4a5prL5cWptITCvs/7BmRu2PCwgNWJWYFLn6psQtkDAAAAgAzbcR4t9bZcsdFn0zYbH5EKG844j1poyJQrR/BHQaOsCY5VmkHIBCS3PrF4Tv8Ig9/oWOsqDSDtoDobwJgbdFcLGxisi8vqU8eeg0RpoZqYIseoyqHNryjtbXqsLwUURgnyFdPnsxswnGqKCOAb8966nkpMQVT9DofA50MUqBoy
sig: 5Ss53aWglU1Cih4IvdCOE5K3LDCLCV/ObBLfKnpdv3l36yl4dyCVWbH0jbX8m5ahQXAeoxWP/3mLsz5cmXGfCQ==
