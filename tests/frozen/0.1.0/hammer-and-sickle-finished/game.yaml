---
entry: 1
format: 1
title: hammer-and-sickle
rules: 1
scenario: southern-front
seats: bolshevik anarchist white new-nations
seat: bolshevik
key: j11Bpi0hFnXXgNDp0Tt4DIqNb4vXtkRG9JDbZxAWGJQ=
salt: 1xKv3mFh/X5iD9nk/OA7mX89SHhS+ErlEV7MHu18ies=
lock: bruae9b5XrYKoRXjZgWWgVDgoUrXxVPJnrA/Zwj2lvY=
ruleset: '{"numbers":{"reach":12,"claim-strength":1,"objective-points":3,"growth-points":1,"recruit-food":1,"recruit-troops":3,"food-per-sickle":1,"food-per-hammer":1,"firepower-per-hammer":2,"firepower-limit":9,"upgrade-firepower":1},"train-levels":[{"removes":0,"blocks":1},{"removes":1,"blocks":0},{"removes":1,"blocks":1},{"removes":2,"blocks":1}],"territories":[{"id":"smolensk","hammers":0,"sickles":1,"shift":1,"cells":[[1,0]]},{"id":"moscow","hammers":1,"sickles":0,"shift":2,"cells":[[2,0],[3,0]]},{"id":"kyiv","hammers":0,"sickles":2,"shift":1,"cells":[[0,1]]},{"id":"kharkiv","hammers":1,"sickles":0,"shift":1,"cells":[[1,1]]},{"id":"tambov","hammers":0,"sickles":2,"shift":1,"cells":[[2,1]]},{"id":"saratov","hammers":0,"sickles":1,"shift":1,"cells":[[3,1]]},{"id":"odessa","hammers":1,"sickles":0,"shift":1,"cells":[[0,2]]},{"id":"huliaipole","hammers":0,"sickles":2,"shift":1,"cells":[[1,2]]},{"id":"don-republic","hammers":0,"sickles":1,"shift":1,"cells":[[2,2]]},{"id":"astrakhan","hammers":1,"sickles":0,"shift":1,"cells":[[3,2]]},{"id":"crimea","hammers":1,"sickles":0,"shift":1,"cells":[[0,3],[1,4],[2,4]]},{"id":"kuban","hammers":0,"sickles":2,"shift":1,"cells":[[2,3]]},{"id":"georgia","hammers":0,"sickles":1,"shift":1,"cells":[[3,3]]}],"factions":{"bolshevik":{"troops":30,"morale-cards":[2,7,12],"commanders":[{"id":"kamenev","strength":2,"ability":"plunder","amount":1},{"id":"budyonny","strength":1,"ability":"pursue","amount":2},{"id":"trotsky","strength":0,"ability":"shield","amount":2}]},"anarchist":{"troops":20,"morale-cards":[4,8,11],"commanders":[{"id":"makhno","strength":2,"ability":"convert","amount":1},{"id":"nikiforova","strength":0,"ability":"barrage","amount":2}]},"white":{"troops":30,"morale-cards":[3,6,10],"commanders":[{"id":"wrangel","strength":0,"ability":"reinforce","amount":1},{"id":"denikin","strength":2,"ability":"salvage","amount":1},{"id":"kutepov","strength":1,"ability":"barrage","amount":1}]},"new-nations":{"troops":24,"morale-cards":[1,5,9],"commanders":[{"id":"petliura","strength":1,"ability":"entrench","amount":2},{"id":"kvinitadze","strength":1,"ability":"shield","amount":1},{"id":"andranik","strength":2,"ability":"pursue","amount":1}]}},"scenarios":[{"id":"southern-front","seasons":["spring","summer","autumn","winter"],"rounds":2,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"smolensk":2,"tambov":5},"objective":["don-republic","kyiv"],"morale":4,"food":1,"firepower":2,"trains":1,"train-level":1},"anarchist":{"troops":{"huliaipole":6,"odessa":3},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":1,"firepower":2},"white":{"troops":{"crimea":6,"don-republic":7,"kuban":4},"objective":["tambov","huliaipole"],"morale":2,"food":1,"firepower":3},"new-nations":{"troops":{"astrakhan":4,"georgia":2,"kyiv":6},"objective":["odessa","saratov","kyiv"],"morale":1,"food":1,"firepower":2}}},{"id":"don-republic","seasons":["autumn"],"rounds":1,"factions":{"bolshevik":{"troops":{"kharkiv":4,"moscow":3,"saratov":1,"smolensk":2,"tambov":7},"objective":["don-republic","kuban","astrakhan"],"morale":4,"food":2,"firepower":3,"trains":1,"train-level":2},"anarchist":{"troops":{"huliaipole":4,"odessa":2},"objective":["crimea","kharkiv","huliaipole"],"morale":3,"food":2,"firepower":2},"white":{"troops":{"crimea":2,"don-republic":6,"kuban":5},"objective":["tambov","huliaipole"],"morale":2,"food":2,"firepower":5},"new-nations":{"troops":{"astrakhan":2,"georgia":2,"kyiv":3},"objective":["odessa","saratov","kyiv"],"morale":1,"food":2,"firepower":2}}}]}'
sig: srpOt0kkYtOjNvgkRdo/tnGt+KX+GWe2vZUg9OHXmzm+VXrYCiHnEgHg7mOwbFxRppoyl3MctvkJnINK52AMCw==
---
entry: 2
seat: anarchist
key: SYXdQzNC5U3fP74a4RRBypFdwu5HDy21ORY3R3IV9Cw=
salt: FCHHXJzdQjtWFU5bSDjFJghfKAu9DIc2rLRb6bh+UI0=
lock: vXEFnHAHRsfrgeMvWgZYMTyL1mYiK4JdY9ckUDNIovs=
joins: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
sig: QMCzA11pZxOFEEtUAzMX1YLBz9Yja4K5R/Z3ST68iqsftgrJK9jKNsEddoaW+30QoRBTvkRTjQZ9AGE12kLUAw==
---
entry: 3
seat: white
key: MTa3nTDAEP2sX6UwwUQUR/EdFV8gqSbha9/MdO6IcxE=
salt: fUI5ta1+C/aZoIAS7agF2GHsGftn67CbbIhZ6cD6HgQ=
lock: upVQyJBCXwjbv29WhYgoC6TZm33e39MuELBGr4dOq18=
joins: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
sig: 2EsNItpnVaaTrv60JOtyu8vwMq7osBgZYwapG1pxxCNHZSBGGtg4HZT4lxhk5FAUlj/bdiSVdADnv/Uu0tzuCQ==
---
entry: 4
seat: new-nations
key: b9EQ78VgwyCo7drT960qw7KPqZk+zXE/G8DWhXUD8T4=
salt: 8FHuZlAhB/C1+8KyRlFZCau2Uu/SMEUS5L8rO/GFPUM=
lock: GgyiFB4mMc84Ypw9H1aLXyVSWfeUS9+oyvUdeXAwniY=
joins: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
sig: bf5BTE+5hMVFBNEf0/m2e8ZqtZZ+EgB8PSP6TpPwF5AKZ3V/XTlRMnflBd7mzPPGRI4T/Fg8pAMih98ikYabCQ==
---
entry: 5
seat: bolshevik
do: morale sealed
prev: UUrt/OsTdeC/2XHQGRETcOXRJjXvqVGS4PcUJlhFfAA=
tokens: CrK3Wftg7FtnyJiOwF+NBFFOhdR0WK43HqKLGIeHfkc=
sealed: 1lpEA0tGqEx2pv2qh60FljJyRvNTBWGxwOtDboVZTofQ515mvGB6TRHyaKqKC7WdUCHZE5NfW003gntSqHa7+P8SvABuaQwbFw==
proofs: AAAAwAUcV/ZcXc/Sqf2K8JV3JM7zvTdZmQzaqDTr9d1UngVxAXfd4qhHJpHEsyBg/NeBToWJhAJY9aMnHmukr7a2K9sFs6uMsRcMn2Jf4/2m3xS7oNjYNmohFrwgA6u6EIdLNw1Qd0COW8kefXc8NzyYuWPaCaPnIxq3Ncse0xP5dlljBz5o5XwiIwiXxoUkorjGx1uaYQ+gaDQnVSXD/oH4lccLdZVRJ7mf9nATfdaX9xilkXkhn9MPGeneW1KLgGAtPQ==
sig: HFEYYRkeIjQQCtHnHMdi6wJT72B1X8kZsWDRmQF+pva16v55LWR2pLQjo9PZFcXVEeWZdmDb+vXn0z8HPbnGCQ==
---
entry: 6
seat: bolshevik
do: recruit kharkiv
prev: gKOP8g4B+OuEjbSTKyUHvFEnmH19dVDd5vMd6vzMjUE=
sig: XU/8XmsSkJkg2HOeu8kMpyQpIokh98z1/PiFME8RJBuBfMjuvGS9mbNgYypl83AJ/HBGnejiLje74NLYW5KtAg==
---
entry: 7
seat: anarchist
do: morale sealed
prev: GvUzFxqF3ThRU8C72trpB4VfVShNl/C8x5f7pra2Fa4=
tokens: hLHcqVjtzwvDm2MlmFI7JPbVOQPbnkrKZAqTjYyWy1U=
sealed: sCazDtj8xT0NjrDOoLEeGUWOJ+/rmbIUYK3738/e+iRVjVLZJad0ox3UTJlIyA/al8sLEVWJdHXUppIR1OhYaM+kQFACvcsvew==
proofs: AAAAwAe6M3gTdLTALevV7HK2Rlk2a76lY1g5d/fyU3XaQvsOCNa2uDn+5ZSZmRBg6UUszHJD81R4iLpt4OhasvjLB/QBW+4J0u9/jnO/3/WJXUYKsXHfmzMTvY8wZgA7DbY8TAiIHNEuN9Ku0aI0GaJu1SyXXc0aUIGY/ToQromkWa9LC/NtKr2Jfxuf0Z+dbK7za3aaASayQvY5rYxldHFnQcEAPbO6LofSE+a0PFkY4is4AEH1a+lr33ocZENLwqW5GA==
sig: T/f0hduZAVHlkGSBHEytjXmvqZbgtVfvk3Oa0/nimqoFSbB8OzeDAjwJN6LWmNeIAQ2cV+rG4c8oVXSocph7CQ==
---
entry: 8
seat: anarchist
do: recruit huliaipole
prev: zhigzAaYUOaAuPIo/W4X2016ogKiPc84/0OZ/rzlqKs=
sig: G+OZLottyZNa8QBNyBe0SZOL9reiWsIDQwfhMjK+F5ARnACJ0bvagE7DHIaRhe+PUhzLCxKMCTB7RU2lKTZUAw==
---
entry: 9
seat: white
do: morale sealed
prev: 8LBIQ3E+w2thVUQYVWtZkrptU0AtWeO+ivvMThqE6CM=
tokens: VBqd6JrqkigwaGpPZw79zqyYVo02jp1nfY4jcxe09zw=
sealed: nJXR5aKjGwXRKz1sn/ez9BWGJnjdPxp9sCq8x0KyP8oyPKSVWP8AXivb92LaEzklnDwjyQHdNb7WcKGLNEoPJTLQIiVbhCKYkA==
proofs: AAAAwA+NfxhJC1+vycRLK3GO6+TrfA2Vk3cG4zXXqKSeyq7HBzJdt2Jx9c4yPa7X56y8OF5J+e0H8Sle4ldPjeZTCx8D4dbB6gJlfxDDzeGhvPb5d6X6djXpRDnqLuVxlYcR1As0Cpc4ipFwOyv0DBisbf6W2V1zO4YLfzwHe1U20mYrB9+LUuGpnTwOVD5RcK2IU7R+kxS6CKGqhFj7GuEW0xoEqhgE6d4qAWFvPR8XNgYyIwMWcBZV55w1fY7QsDIXcA==
sig: 9hKVUOw0sz2Sq55vHyujx7VodttnIOAGJlKv8WR0GIy9MgyFlV1N8UFpnAEdOvvUVCxQ7zj04WgvmjcWQjwhBw==
---
entry: 10
seat: white
do: recruit don-republic
prev: yNejueY7cL1O03KTectn08pimLpUsyOJehNxk/r9EMk=
sig: I0RSGblENWB3KgcnjoaKCwBjhel57diPfpyCfYjDADZw/hqx2dGc3VKJ5I7XYiK55JuA19G92ByGSZejd9qWAw==
---
entry: 11
seat: new-nations
do: morale sealed
prev: qIJwArtCoqdD06Sl/5b098dAHcPRIh2zZfuvcx3q4qA=
tokens: 9hJ0yW6NNDzdRmg/7EPgobjjD0IrtacymFqP5IF7tzM=
sealed: GDWU3qgty2z7e3AXCwIiHGIMq8T5R2o7/003IXQ+9SW5HsTzPzTpLuAM0ocOyaVzu/KjwWjWIY0WUEx9J2dHAb7Q4DjqHebATQ==
proofs: AAAAwAHVkumKuLH921FS8oczHYQDIup3aytGC04rVXT35lwlCc1IJIWNRZjK23a9tuXxscciKCSopwXnJQUBtpvkFI0Fa2dA3X1bA2MSw2mJSGDgmbBHrkvXEr17hLO3FGxYgAFuGqjkg3pJIPUWL5IHH/RMjXJgMQW8bcxEljJ46Ke/DDALK9rmFU0XSKbg5L2knufS0rbixy6E/vjsdiTyEz4N8EEMerALL7ROIyYCBrXXqk7390elWJK0uabw+gTrSQ==
sig: hMqLYk7ZYoHyYu9qglRLJG7MTizkPMzo2eCWidw+KrYU5tVIV44UrfSXXXCAEBRkhSxDLK50fRfcyvqrcWgcCg==
---
entry: 12
seat: new-nations
do: recruit kyiv
prev: r0mvfIDRj19ri8ldB+tkOQZirqCKr7kP+y/GG37tk/Q=
sig: JSxbv8Q9p+4ifY9GQOKRMsTTE6vp4kZQ+tH8mYDTg9azNMY75CSUk22/1KQz/K2qI7iiTji3HAlxL5DNQe/ZAQ==
---
entry: 13
seat: bolshevik
do: show morale=7
prev: q4fMKl8s0A0xKlbC0gowSas9cCXKT8xrrcBnVPR8X6I=
proofs: AAAAIEIarclfxvolOOkgaNNF83Q1jyMXEMeUqDom1pKwR3wN
sig: BVae9aKj3ydF3cXw2UHSETqDOp/M6886uHZghT9C9/hVNY+yfwfa1zIe47Ri3g79IIFnMuBDt7IJUo4gnmbKCA==
---
entry: 14
seat: bolshevik
do: attack astrakhan from tambov with 4
prev: 3Bc7cgUXs4fnI31JF6uFNXVBNhNGFXIrqHXhqTXK/Mk=
tokens: KkH7vvLHrxzYzXYOoIHKEW9EJfnXj1UWd4vxkmhQp0U=
sealed: PiBoQ7SFSDYIA7NmbnJDLyIkbma98ryT3q86ebubti71yd/pjIDq+mS8fdLMLrjUVhGxw7FoL0sZH8vhCVo089T0j4QnevfgAA==
proofs: AAAAwAn9OMybfUzh/45F+jaz/DGIlwXVeZONv73wUASXr4fxCU+Zw2EQvD6aVq++Vpu9HtQI0DYTYpsRRnUpNPLnkR0L3qF6ya9bqoeEAMpC0mSfzwptkrafJEWt1tqC0E1+EwmRpvVq6hFfTkuqx5TvJLYrU3CrE27ElPRIBmgP6IXRCsjXPFyq2sCJASA8rCZvHUv87kH3jsoQAKsmm11yscoFB39Zhg4VZWLB/sPnyE41w1kjX7AjZ6yg42qCJW+o7g==
sig: 2BCSRG2MJA5OHgm3zCF6f83ce1uMVYKEbTdlUPjnSdRR5mpLnOKTSPUhvfdNPw6xvErQzPbw2ulkh7uOQbdCBw==
---
entry: 15
seat: white
do: support defender from don-republic with 5
prev: a1DltXPNzHteuepBu/HuyrwyyX5MtOgDDhbXooEAViA=
tokens: CD805XHFRF3vja+lysEsx4CUCf7agBy2cmeZRkDgMxk=
sealed: DRdLSO0cJiRZLmQFkBVIu67gps9Ugv7ICTPogtZ1w4MCGVVy3MVPLfRYoIgQGktPH3xeHpMsWufI6kYHj3/m4KY3oj1MYGR+5A==
proofs: AAABAAf5VRRgmpN7VzBnJXWBxxWUUdlhy/a0zWDnqgir/7RFDm1zT2gusxp6RqWOzUm1azNWgMBB9GypVUrMu9Yw/mwLT2v7ABavI1s3ldxLUCzDYCo+OhwKqAF14LjegSqlewgmKUvQsNRjiFnYWVa2POxjjA/VMALrDd6B9irieoenBrR+8GMKI8ecWTu3FkWIYrm/KvykSkbsMpRIqX20bIsOw1YWCvU6oB521wuQT02U21scp29TRcOic1B3eZxAPwEvhc+MB4BAHPrpnO+0PxaO7D1QU2yCZF/G3ELa+VzSA/JRaej0zRC/pdzGL8MpfWY6I0sb2cWu1saD+RbqE0c=
sig: Xb3o8aYw+F01AXoQOZ972hnIpctwncmzGH6ZEjizraiUs85DXykp16SBALDOAs10XiD3T5tHfDC5MUyjhdIOBw==
---
entry: 16
seat: new-nations
do: decline
prev: H87gMiVZpeEby9NH35dXfaWoYEDV5YggfJN4iOWnkvw=
sig: QOG7HRcP3CXhHenRiGGs4fHE7qo6MmXWTRh7NxTFM+42kOdk25bYsLWcG+ntIgI0ZbtLPX01ikGcrXSdRj/+Cw==
---
entry: 17
seat: new-nations
do: bid sealed
prev: q9a49xSjtzj0BpJHbd6Id8uGebUK0CXjbjlEZqfh594=
tokens: Vr4+1AcpsgT60b/bu1k9d2u1k4TznCNZ7UdV5jX8+jQ=
sealed: kdESUEHlmjKyy9CD3kKvfo/isbnQq0Xo6hTSWV/KK/+TNDWDDKsnAgDYGCIjErPiMCrP23dRqni3qLg3YU/4rReZwjMgz5M5mQ==
proofs: AAAAwAb2HcITZPkzC+DrcdQ1mUU47MkLLfQRsfcGlyrP46lsBlBMlkYveVRxqfsoik+m1c/rjK3l6CeeEo24b6xT7K0OLAw/DU3xrPifDJbi7KUUuxLHPX50CDkAfUG65aPj7wtcgDrroBVo8oIhs/z7RZmysAu/eh24k8nWtpBVbQ6ABcwLvRwxQdd4N8NigeJWBqzC8duzDdfRG9xorxGl1ecONKuQLgAltoN2mTsTZ/E1xP1HDKQC+QHo2Qw3KRlG5g==
sig: aJfGJBbk1cPhCfyWbhzxfnPkZnpEKSrFFSPCKgklQ1RjzAW/8xxxm2riPhnUm6iLBDqEQQBrBbv9RsWZ87NjBg==
---
entry: 18
seat: white
do: bid sealed
prev: c8K/WVnxGe1WUQlXEcTkkP6JhRruUFHHHW1eU1O6L4g=
tokens: UGW8HoCQ8oSX5E/6PPoiWUfwbFlfs7/6q31nW7Kw/iw=
sealed: rQzFb9a46p0Sjh9LBdTDa6cR/In0Jg4wnR6tmwFOhp6XkETjOc87KB5XQf/O1psyVusvtavE1h7mYif+b4btRuUeC5hkhbGyeQ==
proofs: AAABAAEOevS5Rn7mUDEEYRugy2VPCeezR9xvm14Z55Rxh0PRBAODzsIv7m/oWS2gpTmQGSjBYHSziO4B4mWrXavWvy4LoNd502LuEQP/395G2nMk6I+w2VFHGo9wu0/f6c+5pAc3u9wrFprvaSu/p1IpaUoiU1QwBIYdpgy/W7WPXrd8CCOgwncRzjGd9mqdU5ARVe7VxpuEjTDa8B/Q3emHwugKfICXIuzD9hbhJJP0B8cNiCNTbCxc/a+IqwtfGwP6jgERZfdwPrQoG0NqYSZJDQZn/lshY7dgdOzD1L8MmtGGCciH+TK30vLIxgupqcNExg8fYK8edvePBi+U9ELJIjE=
sig: 7tuitsMOyKPod7J8frWZLkdVRIFKcKOic+LRcew+0mSTAtSUWWPpgJaSyHl9mGCEuMwAmZLOQ2QtWD/1mbq+DA==
---
entry: 19
seat: bolshevik
do: bid 0 with 1 train
prev: Y7UoVJ3bcf4axt93WBSQqMRFHffCyHSTNSftjNJNIBA=
sig: 20RqNYTgPJRH/bJOmFS5RuX0Tk2/9qUm3qkoVmZM1APtBGQyB/7Pb2rECjLrYF56YmMmbVbU9WY7hnNoQ+NECg==
---
entry: 20
seat: bolshevik
do: show attack=kamenev
prev: Hz+eDeN7utmBRMkjwfuPS9n1uau5upCltybsvtznUv8=
proofs: AAAAICE4e/OjHrF+zFJItmwxlNFfBNZibYsdd7XC5wuQnS4C
sig: YgqvnpBGt2l0J+6jaxhpF/gOXC77Lfv6e4ntmKvJNcQRjHD3x4CDQqqC33icOKHIXb/EMxYCHmoZWTsa1hlqDw==
---
entry: 21
seat: white
do: show support=denikin firepower=0
prev: HPTKSMOxHPBh+09Tw6M8OkgSHq5ZTOEA29g9v2a1CPg=
proofs: AAAAIFhfqBFm0jEKjYObhx71kLi1wq4JU0HcCxWRGXZ+DPwFAAAAIBUO4zaac2SHlHXQYxhCGgtdLb0V9at77PeIugFlRucB
sig: 8TE1b1VuPpmQP2zT99SwbqR/Qr7rCNX2vusKJRRfOAVbabJvgnZA9L+qenNxmcwK8a7akM/0hhf39SD3c1/4Dw==
---
entry: 22
seat: new-nations
do: show firepower=0
prev: iuINc3NoakaP5VVH+NAfXK5c1am0m4fEGtrv4rV595k=
proofs: AAAAIBE8AK1WvDgAkY0Xq2TpcN5qTGFGPTFOqzhcDdlTOvcA
sig: 9vsaL96L/zJO/ZlrOeQwXuelFIWj4kZnvmL/MTJyh/QvBZBm2LsFMTCgVbyU+G5kuyznA/TgXVPo57IL4y40CA==
---
entry: 23
seat: bolshevik
do: retreat saratov
prev: dFEsqTF4rs93xx0++mQ+l7oHDuewpWU1KiROtu2rUCE=
sig: DyZgMz2+8m73IxNh1Mz/5noa/WGNzfsRsJHrLqoove8TPbLnYmKS5TVgKHiwcq/c6hFgitjyiEM8aPiEPc3wBQ==
---
entry: 24
seat: anarchist
do: show morale=4
prev: DkO/MUh5rFZGCHtG/7HxN0Q/OFttaNYepIge3Diiwn4=
proofs: AAAAINaiTGvFIeyR4Qbtl9nxbIJ/AAB8WKeZXYdOb0Zwj+sM
sig: mcN4YMLXOMDdCLRS76j18eAqny3eXeCC2Jenen5Cqw+QLI5oyS8qiSMAXnksOllQ6/SJvFuyvf1mTcejvePEBQ==
---
entry: 25
seat: anarchist
do: attack crimea from huliaipole with 8
prev: pIimYCt0LelEIDPN9zFO69lE9NsmHfJaC+/HGSluxbE=
tokens: NMkkZ61o7Zi/7Ir0r3mWHlKVK+fLhXe+l6wnSbXJuF4=
sealed: LCdcSA/d1yA5DGshyma38YMutq5cM6Eym+6QHZatUW+T5+L8/1nrSB87viJFoZTQF3fWwLJOV13G/3T4AnggpGSNSM4QF+R6Ng==
proofs: AAAAgAGBhldiQLXE9EpoheW//LtWH1Kn/TdYKd9Pd/dmCmlVBqDgsBtnrIJeMJV0WpYWgigKyuJGg5FLA6749YEUCXcAFyoMurwiZZfn/Xp8oMVs8QyHefAnXzELpC7ijS0V8QbrcKttMxmsnSgJlXByCbWREN1lJpZNcDl72Yhn1L7D
sig: BB+Ua6O32uDmaRIIHwiVeA+n951U/W7m7d0J6dM4CBDb+ABG+3SIAfplTY0kp+H+k2ymUQNPlPYTOf2Jk26VDA==
---
entry: 26
seat: anarchist
do: decline
prev: jnf/q3P5EPjF0RobUJ8oojVlAmLn65m7GPWVMyYNWjQ=
sig: myKyz3pBuRGpL6UcAMvihurAXEIig+u3ZHZI0Fjkc+zATqJBJuom8XgdzoDobCuH9HcgSCpPxXaxiA9FP62wBA==
---
entry: 27
seat: white
do: support defender from kuban with 3
prev: xBqrzW87Yqe6O97iT1GuRhMaxzBIYt8vTRJ1LSNpH8M=
tokens: IIhzJcYg5+VsthaNn0eyPLqDns6r0IvGQFhQ5bzoUGM=
sealed: /ifOZ6jbbIwujOy80TgME7nMMziYJRW9SxxsVeM7QxtgafHRguj5groc5YZueNyuaf2w2r5MHw5m8322ZWJEvxlbF2c5qCfp+w==
proofs: AAAAwA8TDKSI16FZwv0E5swqBHX+adEfMra3F6I7fYGYEbufBP30D4BKeXmFIhzIJaBxRb607+4O8AjA/QWXb9d+ZN4KACVYwQBDjTJMC2o/GoO2A/L6a5w+fRrppwkpfkSLiQmVhlrN70QdOXnEdclRhRQ+3JBhflnyyGGrAXqwkOXcAhy65jUF3l/ZApSc1kOBGRLvmTW8HXiFGDquji5+D78KM4xWKOidWxEuBOhHdJsSPCtrBRpvfiM+jgiNSc6p+Q==
sig: Ma67ShEtnHL/xdHGLXiUHRGHdM1Q/00fygQqRGcUjYGfuZUOrUVvg/d9Qj5UHMYTEnayD8J2PPsA+h05rPU7Bw==
---
entry: 28
seat: white
do: bid sealed
prev: MOld0bzRLFlxAFdxhLSF9w3h/i9pTTkAClYly08vTac=
tokens: GEYGsKqxxpzLge0+Ew8YWIKg2bUoQO7WsH9/DcTMxBg=
sealed: WfKybhTzZpzSRQYDMXGIB/PkzYzD5odf9sxo+XfZe2pX3L2U+tLVTIBB0V2LZOjFWKOp+T2VleKj6USGfuXICqJwoE7Sq4s2sQ==
proofs: AAABAAtkOC+uC+LXfTuOJ+K+oViiCQU8BHcqv2G9cudLj9LNB01HeL/NB3QiM9dVrmW6lRjIdfa4D9Oiun2Tx2aYlz4IXeLFQP99/vwqGBTEOtYWWP4Oc07gmUtFEC4H8qj2AgTMxX/b1oI4IVVTft84FVOuiGdZ+47wcxJamfqX8IqFCzNeC5kTI+fsh4YibZYbbLCEQP8kzm58F2A2TxeiqVIKC85cuhQpUrlZ3Om+VTLZkK8I9hLdkWlz9g0X3qMbOgmOzN4w34slIudPLCJPi0Dz1+AJDxlpgjgaq4u0KDHFC698h6Ek+G0F85vMvlxr3DfBNcwR1vOQ4tc8BT9XHpU=
sig: lCCRzCryNfKbRYv3+SStleg1IOxUvfIowJXM6OsKQB5EER3XLn5jw8twfbUBzM2OjBKoxZUg8cU0NIxuQN0WBw==
---
entry: 29
seat: anarchist
do: bid 2
prev: HvAbU6RYdLrJi9TA296UXl9UCZmgNyKzF4vW8CJtVxA=
sig: qu5tN92nzplAvXcLV0L8Tfv/s3QeUXBfPnARF1D+VENtLi+8NJwataIxGcalNafZ3LNkFTM+sk1F6LqYp8JODA==
---
entry: 30
seat: anarchist
do: show attack=makhno
prev: 0C3TxDpL4tnjTGGPb+CspiUhSnKG/uKy1cNlKCtdyl4=
proofs: AAAAIHF4y0/4w381D9v2xX0cgOK1CM6hgpmgNBuLfmb/6ugB
sig: UoGMDuvhFeMFYToRk0RM0bWqMvLjvBAu+2d9hvHVrsdBbH+hq7BJKdYTZD1/xMIzu6vGzex5LXLlKLMWKVgGCg==
---
entry: 31
seat: white
do: show support=kutepov firepower=3
prev: d2dFsPsKWD9boL1W+r+nHdEm1b/MswN95u7xUzC3XFQ=
proofs: AAAAIKqOx+pxUSQ2XV7monmY5M9YRU6X4TQW+IgO5CNENgcBAAAAIFsVkB3uh4kZN6v1N4ZyPJDgHkSe8hKshlh6qj2mNUoK
sig: 1UalGFnlCwYRL/pHw5emP053cWRZ3s5PJatei+yLyyQzmtv3w/wEalxanejrlrlf77m6Y1RS8I3/1Ryex2Q6Cg==
---
entry: 32
seat: white
do: lose 2 crimea
prev: whyj0G14pfoCaKlYMneHngov3qqtfJvmG8Ng9H852W8=
sig: ZLepPzyL55C9th5GwI+oIaUiYm8WqWxbRMYQfRaOLB9b5P/y8vYVRZ5g7+ngbWfuNg3+Mwoewf01rqz5SD94Dw==
---
entry: 33
seat: anarchist
do: retreat huliaipole
prev: 6OrXrA4q/WsiygH4CeUAk+NFJxYfQAds07+LHQydrD4=
sig: oM8ffUSWtac88gGrO5viVFO71MWS9+oxSHz3kid+US6W8bEis2ou8jQr/ysjoB2+7wWjTPQue+yXQldjrm6YDw==
---
entry: 34
seat: white
do: show morale=6
prev: uTdYcMohHEGijUVMJowtoNE70IuIlhLlMhTNzRBfnhk=
proofs: AAAAIAwO1AO4enLfwWRghCIdhpNwKZ4E/ylX12CQstq4wQQB
sig: ERv9ZwdqpSiPZ4GcLVUXBMOql9x4ja8L/aYWkt7NyNAI4uyuPinOSJGHBIWJc64n8cXrEoVCVs9QPkAALO72Aw==
---
entry: 35
seat: white
do: waive season
prev: Lrxcuh7Sl6x62ttT8avzsZY2IDjU/S5+qpUPIsd3Cjg=
sig: Qy9XCqrypbiHcq0ZWFbl4Ib5PVOGTepPb+AoTbk6Ae1NH58nODifeeUVcRs2qhexD/Lfa21mzbFUIW+7qZxnCQ==
---
entry: 36
seat: white
do: attack tambov from don-republic with 9
prev: L1H6ieL9ikCsXFD1JFuTs9Ygqs/+f1DJ5BO4Gky2IIw=
tokens: Mh3zmdmUV53rrZV3of2qg3LQr0ixNtkUFia+4yTXlGI=
sealed: OCeNRpJASO3OGHIUyFuVz8cM75ifzprP7s8P5RA7n74UTR0R6VY7F7m45PgG3f3imylkuSNuxDcZ2EISWHh27DM0G1QJPPqGfA==
proofs: AAAAQAFqkIEDfNUcD+yziUwURxrtf+yjZwQ6zO8jK5BH/W9GArYLr6li17QW4Fywr3pqXTWAXzdgrPCyU4X9HHL2IwI=
sig: 7sdzwkIFpYMZzfyaOGxgVNEOuZTicyBZrOeFUBTvzKxXhKHZYsab1rsjuauLbBixwmw6m3Y5YAFW7k6R5u5yDA==
---
entry: 37
seat: new-nations
do: decline
prev: 8xN8QCFCv3mB9bZZ+RdO2sP3VCnoNkCb3ZaEpy79yRQ=
sig: GgwSwQLvzV4/VhaImsl0sTzvdkIQxR6njLTHYjio12+b2A0cjIzE8iX/MTeY5iSUUb4zMAQ+6mRb1vMLoKktAg==
---
entry: 38
seat: bolshevik
do: support defender from kharkiv with 7
prev: m2VQHtnomYSR14tAx/sjp31aT6n44bs1LtOaBrwQgwM=
tokens: XkXLxbT/Mtp2iIZgxN8KXRfBs3ZAcXw2lju+AWueTls=
sealed: BXLUAkt1GQvQ21jE+gLbs6NiQ8PqzvQa6REOXih/Y7ya+Ync1tb+TdRUY/Ig7OGtxXBcfcN0fksOcOzvA2Tgz1pwbRalqJC9jQ==
proofs: AAABAAF1TtQVH1Frj9ABpYlqDnTvV9wRkQuT5BZqEktQvAd3DgOZJeGsoQm+D3Yv+jwjib6LRuvK2iL501o2UQIDfzgGZYqgdWlxFdGhwkDMybwY0hhuHerjR5eHBAOeHO+OZw/FD9nLWMykY2o8qmyj9JUupH8ycal0/+MEhBvkkNK7CwWuK1UgfXFUEq289bL7MLIUMQPwZPlE3N+SW/JbV+oNXzvATckR/51r/KvriKMyjy/qxTHkJVkcvhPUC/ayaQ38BHlg/pI21NFZcx1qtZbbBZYGP4A93Wjo6fVsITxMBuANTnDQWJI9/xq8WSAn1Bmp48pdBswcZkUIChZlOps=
sig: HkV4Z2N9vIXW2K3nNn0ZoTu6Y11U9wKNlO8nNYbTt6cOv8V4kXzXqkQHcmLodUoF9Fqna4N9gfePjKrTskfpBA==
---
entry: 39
seat: bolshevik
do: bid 2
prev: YkQa/fSIeLHBUArdzecoUCnLC1EtIqKhXZQXADmB4YY=
sig: HhaKab+W6Xul+scVcpKjgJDVJOQ8ChjSIY+pKVweA3ldhPkrGPli9LPYX9dB341u1WRfOTnEhxG553fT/yMUAg==
---
entry: 40
seat: bolshevik
do: show support=kamenev
prev: ZgRTRtE9wvAKGtQ73zpgXpZKO7jk6WhbHaTUsMR3cak=
proofs: AAAAIFmN+rvINCyBlvzz4/DrbKgDSLVv4W3JFXFP8wZBY6cJ
sig: MmDlCbF7YtLrj6blBz/PmdCz7KgFy5+9A0M6lFBcMKwWhKGanEx758t2floEnQGHnoBqSORRsuYFscXtgTC9AA==
---
entry: 41
seat: new-nations
do: show morale=1
prev: VoMMCyjUGnfy7BE8IErKOBrRCtCy87diNG8OsgW7j8c=
proofs: AAAAIAyPdJLvHRP1L9m8zO5gjeXs+VJi8FsdHuPakPiAlZ8M
sig: MBO5PbQxPwTDXJ3sSvbqfjwQIavnREmECc3rkafve2dnuwwNS4MXIPAfta8KNBHD7CLcK7x3o4WxZZwRHyZTAw==
---
entry: 42
seat: new-nations
do: attack odessa from kyiv with 5
prev: tDvtgP0R9COHdQq5kaYhwlpPbpbd+jopN8l2XJpHKjk=
tokens: KqpC4nuukZ1xRSFRfIXjm6Q9a4XGGEjk3MxcK4O3q0A=
sealed: sTwTP0tnG+f34goWqc3yIXRHOHu0kx7e+EUOEwX3Bwtfk3VBSN2tZjlRB05+Y0qrouhvMvws8k0xs7ZS0OpAyGrLm/xNqKy0kw==
proofs: AAAAwA6okMu2Gjlo/pvTTKz8vOR50OPRVAjKmbFlqWtCgldIAfJu3podn0ttXU9qkQTo2aputLMsb0UUKYmdeFH4YkIPIj9pynuk0pY9eNef7ltWbJkRz1TpEoQZa0p39KCpLQtDslVaawYEthlKO5GtaLElREhyvbLrOMzmXYLvjWmvCRCWxCDYfRSep2kQodYGIBf9r6BYGZVMkWhol9bZFK4PK6i4GvA7IxXLnl+iuzY3rrJqdhI1Mbqej4NgMM1xNw==
sig: f1CMJS3cd3XudcM8zxbt37/1PLzM6hbYSvwgJCxRo2j0OA3PvXwCY1Hl6TbH/KsXNYO3srVcfWLVj3ub3KajAw==
---
entry: 43
seat: anarchist
do: support defender from huliaipole with 4
prev: UO76gjS8o8QJ3yJUTWpzcQAgyULQzGKPNdVRPBLSdws=
tokens: 9hsSKAacAPHm55cYtdZm/q6zyWqFgL7X88UZUII/ZDc=
sealed: vHms0DxYPlVMDcEJSpBJdsmWGJlID+NoyqYwsgaqKGlNylCp3LauBVKZ49YDLV4ms2ROk2XvuYzU213/NPh4iRAeSLSmjIJu4g==
proofs: AAAAwA2w7xfcbDbYaDfwBnwUcKVAdKRU6lCb+CtHiBaoVGvNBU2XgTK42httmeJUJgVNaJXYzVE0utGH1FMuw2Y+1ccNZOlZ/2CBmK/glJLRkB4ZRb8SmYk6UY4T058zFVABSQ1CSFwAP0Mmp/RR1ts/19g6yiuMNNP85n2NokcU0VLYDVYAdqTZtHO19WKk7miO+rPQlVrsaBwENkNNXotUsYYG6LSn2bqATjhD+dJXwR5WxmqKy+FnW78Zw6OJ96+8Xw==
sig: aemUpHT2N/NJqEpXGDlrnfMKEFK6jwTOEciwvP5c7eH6I1K75ifZ+intdkqP/MO58paNLgEsCTN3lWsaXnLvCQ==
---
entry: 44
seat: new-nations
do: bid 2
prev: YqdkhcRs1K0YfY1KdwruBWLu0zDfmv5J29uh3Ivytpo=
sig: NZpz//9jZZalPwH7+7alxvy6IXttec71yD9fnH7OG41A3a9DCSZeLj2GVPCCQOouWnWAO1S4gDSXCMhr1IzGAQ==
---
entry: 45
seat: new-nations
do: show attack=andranik
prev: q5UVevAYKlUOsMA/Ap2v9x4aOa4+coYyP9cJjHgAf/k=
proofs: AAAAIIKjKcbtPtx83WDPt3KBk+B2P7LoUReDHaE3xei/MowO
sig: XsWCbp/3tWXmOeO8pi06Hc735XkPH+i57+C3rh2YxJG3pIgypPsePoaFaERyqFlV1isqDLqoX2rIkRxGUab/Dg==
---
entry: 46
seat: anarchist
do: show support=makhno
prev: 23OcNttQFay4c7Sv6Sgav2G5cbjh7nSo9td0S24nCcM=
proofs: AAAAIJwvsxwYwRonR+bwj/2SFHV0UIUYM1XZ8U3r7AM8BJID
sig: fSebL6VmRebbLbAZmBGl7qlX0/DOMRfNwTfJeZu3rs6ado1HKVl0OQFOL8DQUDS/TulGQ2tp4v4bdbaflHe+CQ==
---
entry: 47
seat: anarchist
do: lose 2 huliaipole
prev: kml2RLEB/v+2XSMwLYKtAEih2gi9BluKFUZX/2GpEuQ=
sig: XU0JqqFbdnhooqzdRGRq4A0NcQP17Y3/u4FzwGXIpvyMzz18eo7YPkbaYAGtjXxt8la4+jFjmEHr9DelYmsxDg==
---
entry: 48
seat: bolshevik
do: morale sealed
prev: F/Nf6Esc6FrX6Lh1smY12RN6bQUoI/rHYyTUKTs7Uzo=
tokens: 6qGoyc04aD5S4ySjMNQ7a6oCQv8FfLdb7cxmqiX41BA=
sealed: Hm737YyKGpph4X0m1QsHalEzWfrKJSXcacG5DkVUyE15XpNXvcJRXGG5tS22N3VfajWxRWtO9f/OM1dPBLeBNFGtpCdml52C7w==
proofs: AAAAgASstu6QtRTFuFbDckj8UcGSwMCjQCMSxK00tE/lJFhpBTBycPBiaAmWCZ9zgaIY+6C9mfn0IQI8GjiccmyJftENl26o1uTSPi7Qjcva20Ew2PfjSPGJlUSbItzJljnA0gmns8TR83ipEW+Rf8syVkAZpVPxp95BVEGNLUxPWVqA
sig: ocfa1hUxA200x6aXDqI3nF6I8MuWNQKTsV3H3dpv9GBGKMUdhfmhpDNQ7F98X63lai79JUpS2XWmvvfbzsHFAQ==
---
entry: 49
seat: bolshevik
do: recruit smolensk
prev: O0Kt7aMuGYCmte4b9H8xoy3kpwkyLKfVHepPkZgEy3k=
sig: +o9EQ7M55N1RANbAY8mPYDzJFUutvVWb//uYMwftDuZWZikNA3Kdl/3megROD0hddEK42oUSGb/YerEXj6puBQ==
---
entry: 50
seat: white
do: waive season
prev: AAIDvphAMf8L0EflQ0S4/nZ2Jknmv0rEu2A1irGvH4U=
sig: yXn0qKgRDljvrm/oWWFXf2ybbysLzSlnWt5FLeybpqWyqJEMyD1JqHPwj0sK35OmB1dc6r6HPhgcLtiiVwdpBA==
---
entry: 51
seat: white
do: morale sealed
prev: 3wTnY8xJxIYmDsTMEwa2mgHph7vifTHoDjB6ZyN7yWY=
tokens: fIo/WIzFAFFmc3/tbytgqU55XAZ4RWtwI68tLRVrgAQ=
sealed: LruywOJaqe0nAm5EWbeevx7Ub7U1fCWVEQAnVdYKKRifN8BmInvBH0N4+/RrISSaGIV85DaV1e5ax9YIzMoMKmDHMKozFFuZ3Q==
proofs: AAAAgA9R4t8dgrExBB8TNqfTtcLBz95kEM5ZqT9y1Rugp4cUDaru7s1qDNQG99590kMY/uTX3++t8ludVDgEdKuF+IoB17jUS61DLhF4Ld0X/tzyP31L8q4iKg8MRPXILC0FYgu7svBlsKWz9M40c7xLsahjrleXmLmfSleAFpApqDgY
sig: /FNPqnr3qiYEIE5PVH72kg93A/5kABDX9JIG+mzGPUdpGviIZVYbPo9wGpXLFelJkE6mz92pQoDP72Tdujy1Cg==
---
entry: 52
seat: white
do: attack huliaipole from don-republic with 8
prev: 26Lz98H+GtBi929IhFyhmQo2HpSaxwWsV3DhBw2GqF0=
tokens: ArjIje3ND7IsWnWRsvaMHVA7FQ64Z5LbjMa0Gd/vmCo=
sealed: Cy9QtHrOXZ2KeVLTf1kb2WNekwzY5CM3xrpCIRUE5FvqueshE8/5Hw6sk/SjXW0ZI0aH3SRP8IAWjgLMQqZco24EWv8i+G7Qag==
proofs: AAAAQA/fsYZx2dcZi3Ad+aglaoT7hDD9CIV3HChm1/L5O3REAYPXzSFWgbcbr8LoHg+AkDf7wsLndrjym+/O47OwP+4=
sig: yjv0xRROZxWMnrkWL5V30eK6/yBOZ0elBo2bSuqSKJOHEql7ojnMW8nkyQjT56XezMWPD4sw5Fz2iK8VhEj0AQ==
---
entry: 53
seat: anarchist
do: decline
prev: 7pi1FMQWwnZmyRzriHJaSMdirMVXYCUVvljoZg/t2qw=
sig: MrTfv2pc+6D06vaIaKftom8WVOURF1RWY+68nPrbdo0WTI9tlI0aqDouJVp7bIaGwc4GGdIbnaz0LEqQuxoqDQ==
---
entry: 54
seat: new-nations
do: decline
prev: 1lCrTed3sni8zzMK1ZCnh46dfrTO+k+Qieat14l4daQ=
sig: rQMm80XiKBt2abyPKOOp0sgH9weOgOWDeaX58dM2LnHmL/e1jfJVIO4lZ/PjxutYQKA5svFOwroFMv5/TphUCw==
---
entry: 55
seat: bolshevik
do: support defender from kharkiv with 4
prev: 7bFgoJMTHPlSAs6aCHNMIbZ+QHkqGDDRBQkCwr6QvcU=
tokens: vO9cX+k8wxu4iwhBatnuByEHsemP/MT2KS9rPg3LViU=
sealed: s68NHt2MgwTLjoca+dNMFWAynOyc+t8PHT9XqcBh9c7UQT02qpqGlFvcvhdowoj7m5cAyZrXnBxkM7N75O9j/yDJIt3E/kar3g==
proofs: AAAAwAjSwqDcPhzvQxHzwCz0ZnW/QTw8OuQ8RBYCM9rh7YJPAjQEn/H+RyJmap7ojLCNHkV8H2mignSWbgMJcU/ssMgOzgoC/GVLg1h9FD+b9SEOPoeTDAsgo5T50ak4PldKCwhh4s5LlwjcRHx0BCSrCTkLnRcAb0OeWfIN8ZHC+BCbCrWMMuBZNDmcuJGUFbaDeIzD0NeN2WVSR3VjaGDfyNAFj7NpycEAGf+fpOmoHEsHQFCY79OpjoiCu6yOTjKMPw==
sig: zHBgnyVVENcFqUt7aDdW6KIFd1pB4enLTt7091sdTWKwGHMhTwSAKkKXJwSVDoOZUnNxSD+Ql3rpYkKPJdbmCQ==
---
entry: 56
seat: bolshevik
do: bid sealed
prev: eXYD0nmdHnWujJIVXFVRVMqt4LmnkR9zQTtRORj+SdY=
tokens: giq4XECEPpmyQDRwp3GCCBizvf1iIC6Ln0FWeiwFbBgy4Gb6XqHMQ+xZ0BDP1ZuRTUI6/hlOTaoRY+/EkNMGRg==
sealed: f6gG2zW9v9aqaKMAV2xUkFMwiK4eGfIBuxUDO1VZr/O8maJ8rB45JfTWRyHazMoJhAK9kVU8zDwt6UovU9TI7dG+j8pugtCzppg=
proofs: AAABQASwSSfoL8BaBlfpahGI7HQ8D6hfJv5k/poPuS9mmUlIAcfAhjjmCl9WiA7+gRK4yyZzTOfvEedSRtMPVdtIAWkMWFdsz/0SRVma/8pgK2fKnfBZN/waF5Ocqdco6oxYiAmmacPmbFDdOOeU7YYmlbxXlbXG90i30VvQgiiG3R06AhQMYZiUuLhnRH9AL7ckUr0fehd6kn0OA7M8DSbsBxoNMRecrXKvkUc2xSMYre5mi1VCAtJETwOsWnKZGsBWcgLRh9/dNCRNq91S/QJTC1GpAGsPNsKqsP+JFdsVj/pCDro4dECmM0SbQP0VnKTqur79ZkQc/3x3de3U8bM30ZwDP+nofmrJzJy7DIpf3PR3OMmj3ugwKVX3MORIEpxpswWWICxLY8B1oN7pjXQ+UYlClkdTsYU+RSNH7P20ZZ0RAAAAgALe9gBu3Ubf4qOvMTcHP6cRkOTnbPlC79nm/Vw25SOtC/MIDz2XtIbLpW21hthaKaI1gAKtsHzMyVPTQIv9aDwFvQIicxZ2Bo7h4MxoyO2aoboYmACyOO/QnmrffHZzPg/1hkrYH0IWg0i27p9032wZ/8+fpoFUUBtig3Acd526
sig: RvfcJHBA59NPfoaQa39c1BZ/3wsYwQ3hk6Pse+3dRxSOCuT2AmzxFRKwFXJEL0d+t5qaCM5kjWokwf1bjjOGCA==
---
entry: 57
seat: white
do: bid 2
prev: IyDKfnjRguck2uR875G/Bgercp7iyl0qMAn0waMH8qM=
sig: yJ8/WYEao6XQAZqVBO0envgJihGsTJkH3hDb7AxwXZP+qtYByXlspX/ceC9/gq2anbrNlJZuJEJC4mQDElfRAg==
---
entry: 58
seat: bolshevik
do: show support=trotsky firepower=0 trains=1
prev: Xh2jLBovlNFpRasML22tyVAyyHxrP3El/2Wf6vLTm8M=
proofs: AAAAIJiKvOl64hXZIyO2jKyTH6yfSxg690iVvBD5iMxqBxwOAAAAIATh97On6wh+dd2KsUlJgcNQDrlxWJrBUsH7mbr0nJUAAAAAIEtev148eXV1J+3c3+/T23rx4veNUG2Dy0nMCGmXXbsP
sig: 56Tc21rue0zp6o9kIG+pbsnrxUDhzsYn4E14r9mLhrKeqXGTQAkUEruOvB5ovHPAGvXtmHagni/KHAL0CQHVCg==
---
entry: 59
seat: anarchist
do: morale sealed
prev: 1N93CZkpVJcPj3kea56KZ8Ub7PDY5CQh1SGzNjD1eyg=
tokens: hNKi/8pT9Da8GumB3bvskMWowJwz940McXy+wbKPDiM=
sealed: 5GwktMzoWaGZZXDYcmoHi201ptHqvmCwt+ioNLM6BrfF3IozSnVO9BFXsxrddMoSjsnIctBeL0+oejMD730MRn2vXTsbbBl3iw==
proofs: AAAAgAAOIRQwSHfNHDlxcnyzc9OuGpv7Q3h9NThhZRGfq7YaBsqwp6nTJiZ5GgwLPA8nj6KYm6NEsfloaGmqz/ereJQOVRLDyOSCfz9QvIhCeFA1YgifrBTtxI7Y8A6h67Uw+QnsGVyhj6LfJhdhflgp4uIZ/ytsIcmRzyPdFfRB/MW6
sig: iUzss0YQPT+uuCdKI5EGOx1U3Wm5B3aTOzM42n9qLmhfNJnl4JUangptIwoNFQXXbdAJFUrR+XnZXh9e83K7CQ==
---
entry: 60
seat: anarchist
do: pass
prev: 0q7xRMYHHoncqmwzy540B6tayQaLFhhlzwsnYL3dD7c=
sig: 4KQZ3n3CD0aUNJYBGcPzQjv8HCeJpivj+AxW8EtKosR0Ui/b2Ns3tRBmrT2/DXMYCuGwvdV9XttpsZWbI6UQBw==
---
entry: 61
seat: new-nations
do: morale sealed
prev: NcWhUJnf3trEG7xPaI35ShehDIRN8H6XCGS2zKCOuXI=
tokens: BAqk2o1l75O+MBgRFBux3kZxZ6pe7sHfFcpXa9AKuyg=
sealed: X1JYeT2f45igp8jVWqZYSctCuiDz91aPax7fjtVL4ybIjNFeUja3zX9XXymee0e+rHUntTVzqGRqJkFRUCnhs3OiVBY7fBTNFA==
proofs: AAAAgAU8vx18ctFolsRSfGno8xtcbNtrtk8TC2vso25CljsBBOIHprYATOBTu6XHWWDMkRtHaQPeREIvDfzEr6rX+30D/I6PFZoQ1EAbCuzDoUMyM4vFIekg8K1oSa/CGrZokAfjhI68PoxJW5eNVtQZ/1NPE63bMv5BPGsAthQtLwkq
sig: mbRDdPf0CnJQm9vB59OiSvfU2RmFjoWQZeJnw8bYng+y5M6+FhxYZdc0SwStorfvG3JMJJYwx7RFRO/tTPXfCA==
---
entry: 62
seat: new-nations
do: recruit astrakhan
prev: 1oEleDDo9NMcylwDb1tDMewN1sMtOPNaDlW/VMGF/Mc=
sig: 9J8bkB8b6DE2Bvaiar+1WNkA61slrRzstwF/KBNm4Fb8pD75gaFzm15tz1lAEt3I6luZBW7gKCI+ng8zc3RiCQ==
---
entry: 63
seat: bolshevik
do: show morale=2
prev: z1MjxHa6IJkzdTN+WZ481V1nyyPc3No68WjjECGHFrM=
proofs: AAAAIEoPRlBojXCyBqqclqjrR/Pk3LLxEhZ7wEVLXLz8uhIK
sig: Xd44E6xI+PRlXgGSqPopwKIgGCuvzIkZCSLadSzM7Ut6fE/Fkh8f/FtJPlcEYJ/8q5Xc84wVoytTljJSzZELAw==
---
entry: 64
seat: bolshevik
do: waive season
prev: wx/UtYH0M1qtGG9xWUivE2Zg96Fdvbtv+5s2ARa3ijM=
sig: hwjdmRUyAHQxhLx/O33ah6VCNkZR3dOGXKxU3d4SBiZYJN9CZpPLQfdlMWHA3wSic2SyrzLWM7TRvMtzaWlvAg==
---
entry: 65
seat: bolshevik
do: attack don-republic from kharkiv with 6
prev: FxG8zY0ynUC0mTVeDGRs/v7SIKlHaP6DcN0yuRYOou8=
tokens: AluJRN+J5JEXmo/r8f5WrS3+5/FSPGTX7oRttx/2CFM=
sealed: kGC+pY1tcWoIA7XE8z5Q7DPaDtXfEtUXgKiq29HRSoZvNem9izMNbS1hTsQoacv7X+4pSqLmIV3sQ4vlru9E76VBJqn0cZ+PJQ==
proofs: AAAAQAj9HgkUt3WEo6yRD98vluQtQXk+EEmUYF7mKNWzbFuACyL46O2rLqG0S3Hb6pGMUfnC5RQUVKzTgvvwnw1TvLw=
sig: VDAUIi9qTlAigYddiePY6+0cJ15ZTAbqP6+CthKh3sKwVEEyl6ZwxzliHgDhAh4/iecyJz6tk0cm91pDaY5YAA==
---
entry: 66
seat: white
do: support defender from huliaipole with 5
prev: DGdOzJtGq3uPT2EjdtWcVW9oCIPznC5V6PbUgsIwVTU=
tokens: wC6ZfuADy3yMtkdgM4ll+ySo65nSpye/FNOknVttjwA=
sealed: 8xwo/AttsSeptZuu6hSqjWzXb6aO+r/vimLQcp0Egt2ZRovfqMuQmVWW+9ANslkBiUV/wLOtHoiPSaEsqqZ4InjnWczq14Aa2Q==
proofs: AAAAgAffzGSo+bLHH9jYXaElBrPPDa0Rmtwic4OVXTFSSjw4CAMg9lgoKIH5yoLX1HqNZDLZnxNpEpHBzGfqVI5w/TUJeFwFoc+QhyV3TyPabWf1tpTy7aEQ4T/MmpL66I+dQQvXFZypykga2KzixHROEey+fTK18hKUG6yMKhEcmJRd
sig: SmIOp8ETmTv2A7kTT7irpYI9X8UG1vn1pEvuD/MSqfQRRcnES4l3/E1mH49sjyzqiYQK01mchoruHj5lyg63Ag==
---
entry: 67
seat: new-nations
do: support defender from astrakhan with 4
prev: TdopW3zTat5JzAhqKyvetlEXWQZ88BpAV2rPlWbKjKI=
tokens: JG7aXhxf29JxLP1QiM2FAu+hXpvRbHnjZlCfno+BwEQ=
sealed: O32YQ1rV16gTOyA07SoqIz8EY3PEljVXDjwqqoOUVlPqQC9z9XBBWGMQvgJuvwcqlRi9cpC9LjYIVHr+rMXBokuTY/tzt2e+SQ==
proofs: AAABAARrHwnnWo4I4cSTuCroZCSFg5ZfddxtBnzSKZ8YOya7DZuPDu6vb3qEmO9TWvHsa9TYedXnJLGiRkQf/bgfEkULL4wocKE96prrpZQrMo2T76Ce6wDNZgSF8BCQz3HajQMlijiM5SwQboFCXQ9U9kV5al8V4HMl4KuLn3B5AouuB1QQzD/nDegkxmXtdNvkMJfSbDOhLo3uipnpaT4ie7QFVeTBEKERa6XjcAJfUDZJ6GsQ1lLfBMvXPaIp3lFRyQk8+RaCPaN7hrfyA7muPIeSn8Mbyc3KJJr45ALIcl76CwnLa/Cgsx/TJ17SK0RmTMslqC9ywbIRfCUjLIOeLUo=
sig: e5aBJh2knnvrCFMwLFHq2YZ+lajt3G1RqtxzBKujLD5MZxCjEKR1Gu6Ezcc4XrUMDjIEMR8Wd7ijCVAa7XuIAw==
---
entry: 68
seat: new-nations
do: bid sealed
prev: nFQ9XRxwwz31mMq2eE3CYiu55zezMGZiY7vbf9dW1rk=
tokens: XIEtoYZADNNQrPyHzXhXj5lDuQ+6u3Ou8wsrzF7DCxo=
sealed: 62PUMZi8yns38lZ49v10gpf8pEf5twOF2RLJCE1bj2QhqnF04hblaPzgwEnphzPwq4jh64yP2/BivNlTGzMggK9xvTWK0oH0YA==
proofs: AAABQAgLonbXs6rRhoFdrumeEiiQHhGKMYjkAi92g1T7SoYuAj5XT+HN5XE5cZnxnqX9mqs7P7G1VaueAaPx+UcfG+wPxsZeAu5xezsVYMudDCfG6rqcGcxREMd1NDIVfeyTcQ8+6r/K8rwayK+HHbH4puVha37Dx/A/rvr+VaS6ovDuChbHCz79ln9fJpJshthUk7wWxH9YliqtIYaY9e+Y73MD/8AA1pQ13s9+W2QMcSUkCC9wNzh7kRvOr10Je/wUDgBPYvt7nZ4xEx+qaMzBo2vW9FUtdS/h70chU+auaPpXAB3QBKWZ0qEnFATJU69tXw/B3PBlXdgP0RDEq4FPo/sEGGdADf9DwYfrkztITMsHd2nNRaIXKYQVE3mYxQSbNAsf/phOmBuy4f3Vl056Xri0Rdi864rOvttDiUbWWOjP
sig: Osg5wRdpZplCwO3WKXiQZlkFGKNHe2unBPjn5LRssTCsCV23SkLM4plgqRhJ78ZhgtSEkKR8zDAP91sUIqEvDQ==
---
entry: 69
seat: bolshevik
do: bid 4
prev: rqPNsqsmzEtb/EFCou4X193oPnenp5V246kF7gSM4T8=
sig: zdRBCCF+XTPUMVXshZcYtvk4BSZFo0En66Js/aS7a+7GMbf46YXWRtupag0WURjs4zMdz69sxGLzHV8xflAwCA==
---
entry: 70
seat: new-nations
do: show support=petliura firepower=0
prev: VTEJckN1h7+TiMaKdq8Vq+T7BXqJim+jvfz/5uM0NFI=
proofs: AAAAIHmGNDduuLF71C4PI4E5rE4l2sJuqlW153touhdbFxIOAAAAIFInWbXp6LA8ipZX7rUAtSJe9r7MhjvGm5TTtruWgb8P
sig: 5bTXKlHRl+HEYtDiC3j90QAjtAHPGjvuEZmbZhlsQq3z+nBSXg/ykT4TUOpZJ+IfGJ7JoZ1San0smPaErcxeBw==
---
entry: 71
seat: white
do: show support=bluff
prev: IxOOgBB2fBYGoVmx90ykwn8DFgEeRMtWsnbYcH1Zs8s=
proofs: AAAAIGWAr/MY0NM9PLzkKjebEaYZISiUZHWy9ImWnSkeIx8L
sig: E30y3T2PlzrC50DX0/jYsp0cDodJlCLnKvTadm3kmh8NHTavg/9uRR7jEB+RKkL+9dEvggvJDcWLG2T/QwagCw==
---
entry: 72
seat: white
do: lose 4 astrakhan
prev: mwUIOgudvbvt0LwbZuAP44oRu4K0Ul8gKkN2GuXtbAY=
sig: MMU4tv2p2qbWAIcr0Z/ULq7JEAbYHb4o3Awsv5Copfu4C6O7gmTCliX7wDOTbnSz+yVANI/YPfqr3u374d7CBw==
---
entry: 73
seat: white
do: retreat huliaipole
prev: jo3ynlx4JAmzrXn+dFXWV27gZdOhzKxfVH6TzgkGMgU=
sig: 4V7Y8hPH9gWYyvadbSh2pYTSjc7NU15EdgLGJoLK62VmBhVQW8BkNWiJQQ4VrTC44xM/lW6ZdPYhgP1J3Z5vDA==
---
entry: 74
seat: white
do: show morale=10
prev: 4t3qgls7ESYZ9z3tnyLDIH/H6FFjgM3w3hfe6v4Hymo=
proofs: AAAAIB9uUMwUFefyiDLtw9NjXgCLMRrxHxV90romiWZOofMH
sig: a57pOsIOmLEEO+ZU5muuvqfc5+7brdCS36JosyqZH05LKG+v6SR4uwhVzcCsAdXflF/l6kYQa5w1pfepgICnCw==
---
entry: 75
seat: white
do: recruit kuban
prev: TYNpd9H9/gUqecxZMHlR2RvtGom4ekANNG73ADwlHc8=
sig: iTyohCNLn3wAxxRGFwKeWOxZu4X9fFUrAXmBqLBB5lE79pTstHirpCbGH/NG+AM9NVweXFryKFmQF7GOv6NjDQ==
---
entry: 76
seat: anarchist
do: show morale=8
prev: RwE8oOcUHSlX9M7APZOs0GVJ4MNcqKsw4LsZHCNexH0=
proofs: AAAAICTR5YkC4krxG0kx0t73GM/ikuFF8TuvrsQK8NXx5moI
sig: tESqRFbDgp9eb4annbKoOgzqxK/OyB4j8vVU7/4DJ6ezDEqf3tIHyemp4gNadIy6VQmH4vfW7p4Vy1mD9D/gCw==
---
entry: 77
seat: anarchist
do: pass
prev: PZMVynbCI7nCis2RhPS6k/eBTIc9sUyYpCEoCLoyZIA=
sig: hr4gyOkwey0Ks1Y4As4jGBfyVCXZ6FGYhergcznMtjY+mbxYGi0hwRblhNyVDmTuhs5Ot/I+mmRq6v/OvOQVBg==
---
entry: 78
seat: new-nations
do: show morale=9
prev: HxRK137tATgqD7jn0UxaFmGFaIgsDZ4tZxjwOzFfq+M=
proofs: AAAAIOISjzWRseXJQEY9JdUWGvUn+ng57QdVECcFONtARcEI
sig: ePEA1GSt+JBaoEmHmQMn3O79uArH17szPP1NSoeVDtrf6Ej5Dn/cAyYuSTPztwrmwgPmP+mzVlb+KL6abDcgCQ==
---
entry: 79
seat: new-nations
do: attack saratov from astrakhan with 2
prev: 1VhOAaB16OKrlbIkTMAJ8SLQJ+Dip8ZvaD51jiOcjOU=
tokens: sj+/e1tgZtCU9lbzV3Hvqe/bNS8MkqlwqLuhbWQw3gg=
sealed: V7cf5nOquL2ONJ1Kmn2ZD5QVndAFk/1dr+jjVLRcN/kpkTp2xizO6x+N3krbMG4Na493notBBkbBE7G1IDwXxcqojOvLKyyJoA==
proofs: AAAAgAvh9ls5PSqfOst5peJSMsxb1sTzgEm/JPJB+G8YQcKSBVpGTNhGZ9ZaBrvuLYVjulbpxajCcZQUB+WX3FgHcZ8EJ0AGyBUnyqvmlOUuiyUIwAlHfS98cSGUmsUL0jZjVgFNwOYexfehBBIg4xCex3h+InZnfzmlC06nUWmlsgF/
sig: iF3ce8V+u+gO8halxF8ho4gyQoJYjGZkS7UU8jYMfbqWxAlGrHNBYOcqapTr16Zhz7c4NTHLsXVzAnouTasxBQ==
---
entry: 80
seat: bolshevik
do: support defender from moscow with 3
prev: rO+SAnWoKi6XjV7J/ZA983tSDc+oOuP9+V3dcGkpM/E=
tokens: DC5avkgjAlnh0ukoKIprtJFc86ZwKtFh4qiruzBjxFc=
sealed: NT6Rpdq7rp0FtEJ6uk8O+mz4vgELIVdn1omskyfwj8H+Xm+uqlhxRjyA1JhS0jHajIad8O+aB5diH6+NfrUpVOKlgimUitRYLQ==
proofs: AAAAgAfxsKxFpITkEQnY04HZdQMEo4KQvsN+dtSIp86eFujdAmtd1benyOPdEfJIb6BMT7supjV0G5ZG9p2Dre/ii+0Lpcz7LCHeQCxkn7v40wNxh4HLi1mab6klF/EIqiXPnQrokwQUcjv46juTLOOHGw8Yur689UPyVvjhLNgJiX0J
sig: G9CZga6VhhOG9wCR0elB2gJdiG56YJGZL5R2K630JF62ftEpdp87a4mUI0WjZ21qDY5l6IL0KsGBEyF0MGwxBg==
---
entry: 81
seat: new-nations
do: bid 4
prev: 4KYwbKapzdHQkVJPTtyMKpX2yW1x1tG2BYLe4RoYncA=
sig: QtfBc6Zm911AS/dZRs1y/2GfNbp+sS/EPoR4xFdMPqirTIEiQ2KOt6ZCndzgRDzPKEyL6Hof8e/tav3KsqJ/Cw==
---
entry: 82
seat: new-nations
do: show attack=kvinitadze
prev: lt7rQ0mqCyaCsDS5DRzy3xrPae22MzjT3pE8U/husQM=
proofs: AAAAIGnc/wGkLvyhjs2tbRABUrjHCQDUncyzKMS1CpxloqcG
sig: ghMfwtNH5gXUzk397JfBhjV7uSAU2CUdHGDzwIPl1017cBZWlHb23X4vUeAXI79YPxbpJVEi3PKKAq8Xt6KJDg==
---
entry: 83
seat: bolshevik
do: show support=bluff
prev: HQx1iaPtl0kAI23fKX7EB844jkpFr0dPcMcFwmcXKHA=
proofs: AAAAIJBWY0u7Jg3dCalF0Lgw4wnWsfF+qivAAxiBxVQ0d6AM
sig: IW07RnCXfX8dMvfJNVxQKIIgTzN96HMMy8uxcauWFVEz1YfcOwLwuc+v9cz7Ob9kkdLPI3Pjv8nL3n6i3POnDA==
---
entry: 84
seat: white
do: recruit kuban
prev: QnjAkqFrQYbnK9OWqZpVE13mQ4EJR+NB1WDdiTXiz1Q=
sig: gtzfcKFiEHHcqBDfXPlEw451aWR7p5NJGzWRbKZ5Q7UkYn2En1vWdzCQWFJC04FUa8zmlaC4pXUWR2R1LdzVAA==
---
entry: 85
seat: new-nations
do: recruit saratov
prev: 9+iDuKk0QI48ei2+Dr5sDtCAlmgmhDaOArjzrmEeYfg=
sig: YDILouFVCixzEWv+ciS+/Gu+qLH/jqvjDbeQZ+C6x4aPOoOy8AEauzgHYiY+IT2M1r8jiaIHkmW6yPV79k4MBA==
---
entry: 86
seat: anarchist
do: pass
prev: VCK76/UzyCNmWM1hQd+iLWHZFt3H6mTbk+TjuFg7hyY=
sig: SdbuvM6B0v+FhI7VnPnAb7JArwXU9hETonh5z+J5iLjHGO4Adgw4v7dqtpIl0UM9S55nNJsTa36j6Xe5IfDhAg==
---
entry: 87
seat: bolshevik
do: recruit moscow
prev: nM2/HZXqmUbze2cMYGanLa1Un3A5SU1915bnxNhftS8=
sig: HN6pZ7E/mLr1/bNolSMpLCSAVjOorNZxy2TQ3zFHuWdErocg9INk0t4Q4Zl3/chbLI/NQGjSB/ALJl4EPlpUAw==
---
entry: 88
seat: white
do: recruit huliaipole
prev: zsHYrJGFoqnE9evpnkPULct7wgL5NEyb1xb5Vj8Qs1U=
sig: kB5tllYQzuqzqR6dm8rKHx8bAJvy6D1KLEcxHBJw9Zdai2cc5kQni3PquJ8AdT5Exbl3v04FDfTxVPsGnwN3BQ==
---
entry: 89
seat: new-nations
do: recruit kyiv
prev: s1JwoG6IPqst25SliKSzLvd4vXVg6TToxJlKl9wjt8o=
sig: Az5AJ4Q7uaQCAr02e5b/W2tJ4vxap+UYiJXAdSzHu17+Eg2bI/ZtxSrZ1IkR8t9eGmR4HC52Sy6aKpANA0jvBQ==
---
entry: 90
seat: anarchist
do: pass
prev: MOe4CoVOaB6uLD2VcJ+NAw2pyGKjxoeTJOKES8cZnmk=
sig: BFBfvuD9eC0yD2LaVK2DCzx9zqe70LZYcCjC+6DqVkBHthP8hyebT/TsNx4QB70ImVzKkU2C5szwaVFmgavIDw==
---
entry: 91
seat: bolshevik
do: recruit smolensk
prev: D6gRuaKyUac4mZQo22ff6U8OVgS3JfcF6L0ppJNodio=
sig: pWhaHDAMvklzQ/XvGkY84poq5fYOOrifVETACeJ4udzAkdFWXpUzKSBySW6KxfLyZCfWZkZg0RMl0TL2iErkCg==
---
entry: 92
seat: bolshevik
do: attack kyiv from smolensk with 8
prev: 7o26I1EgiVGoC03GJIkz/Lx+1i4m946K1FAN+uAoCgs=
tokens: xgTvV6PHDzIVK33qi9bmf6/RnOVdD8Mh/omaNSTpkV8=
sealed: Bjpijh0uMY0uavhQKD1k2HU5onM+nVr6cRhFWwBN4qGojEV+nfJqoCxB7nx4EumDFZRpk0dBm6VE1wmeYj9RoCgZTumx4lzAWA==
proofs: AAAAwAsCIVgnHNAVuqQsH4apr9pP6wL70osvWRdlQF4N2mozBYYDsNc5Vs0bRVGsg8dKD7hZCH9TigsOHmt3T60+4+kIqjrxP72Jqmu12IOKNUezOTlncHsGhJgptI9y3KxBIwa5Op6p6nuD0hCfYqfv6RoztgrrmVefza8EJnQ45Y8CBJ6ZnFVuIL7pTTUC+00XSPTbIP916l2IUH3ibljk+egFKobHnIyon1evjBxr9bSXlSojavgWpcVECqxCfL115Q==
sig: 3S6EYzi55m6rQpLBjKiWyHMDfq/CdQGNYqL/afaRAkx3N+X3fZ0+w42oVEeXmvNWRclwYV2ycBU6JX/KlE/3Ag==
---
entry: 93
seat: bolshevik
do: decline
prev: PzE0Z9E+dXVhmBWcjcHj3Qhjm/ALxDrUsUeR8Av4b1s=
sig: iRDTVztQeKzhMlylY36g2spWrL1WOVARAV80E0dLscWKWne4iI84tVrkmoQqbLilqj6q+TG6RPBv/NFg2bmOCg==
---
entry: 94
seat: new-nations
do: support defender from odessa with 4
prev: cBVdbWiekybcEhYCUVB1oq5eaeZATN9z5qV6/iSgZS0=
tokens: fqZt4BMXuDECWu2HrbT2aENLkQbP7uvDxcpS19xTO2I=
sealed: XZ9SnVmQRzmY8Ip6sGIvf1s9qlI/cj0XDC+Dtg2FdeXeu0Sw0S6B56MDOl1Sz+e+nV26Crqt3fWDJoEs4V2qWUMRjrEsASxXLQ==
proofs: AAABAAURm21a4YhrsHQn2p/SNn6mL4QInYK/w5wdUpdrYGlsD1YaUF5a1s5fUwIar1PoC8+BhrhHAvvbZTOvTNE1tZEDfWpPwEP5XOg06IyWjZslstTJw1Aj9/m/eT/mAIAEvA5dUdoHc+KGfcNAZR8xp0UaO3X8knJtZXwAdt4qPmk3BRsfJ/K4ptL3l6J59oQf5+n8fF28zfqnbuB1n5RAvV8M5YYvbiRKTIXI83uWpNMIbbENZNYvlEeHS1VXa0sIsgDuGfmY9+pEgSaLZFld4BwFMi8wH30UNg9ihKPvsxe4DpKe5i5dVBflp2/l9cNgoynKJKQjP+s3JkoNkcDft/E=
sig: cCcBZW3Xv6BmyKr7D/ohVhIBRKQ/sHVsvT/rBOnigoTNRXyhoeeRZxG5A+BobZSR2ntGP7bnQHkyKxdF7cOeAA==
---
entry: 95
seat: white
do: decline
prev: AciP0MuiEZdcY0WZOXA0eG85MET2SR0jypV2sFPP4rY=
sig: eWJRCZUgPyS8f15FjGVHq4rJe7cIXZnLms/0Xj5B5xpixqF0xV0gBqlSMiFd2v1Svjgom9KcOWhteUFgrn6TCQ==
---
entry: 96
seat: new-nations
do: bid sealed
prev: 7i8ExcDTdIpYqWEJHI8cCZq/s1VCzM9WwIrAxeoapgA=
tokens: erJJDONdX5sC19U3JqKlBl7fCsP7kwicUDPkAVZln0c=
sealed: lMD6eIoHpiLl4iSxBPm2bK0urNTdwncJuFUONqn2BUP66TRrDYOuS08OrTTrgloV3vIX6umT52s/iXY1SPqhSmESVysdTD/zEA==
proofs: AAACQAB+C6oG7viDYlVm3Eao7UsrEer6XwHsJ3koIOSlRtYqDaWmVgpGzxD2msEsme6oxzCzwUB6++EuCk9N/L+v++4IVYiM0TKXbeWiorRZfEP0lbVBH845ZJdqbHl3Dddnkw9p7HOIfLHSzERgxtwSFzXqwIMkLV55x6CfFMcOUKJcDqEcXZ9OeIAnt/r3acdKqNLfNzqsIGKrh4n1gzczEP8Cep9DSkpnj7xQqkZj6SUEb1MltzVR3hJYU8OGpW5ymgvZa4dOjL6Q4QViAajyjoA6vgjT5XkwwtbthtuOxj0yCMXUaBt59wxpszzVioOfOUfGrVx3BUUF57bsyg8HVdoDmD64IDSwse+mOXf2cUcjYK8zuKv0Ifjy4FIVfAtO6wSiysbIydjg9YfDqZUy/P7n/cBl8wPmpwpHlRNCmVi1Do+HeCuqjw+0XyT5593RojWg/mhIVj/5Sab+jjk3KhwNiUmKEdiONeUj0d1xzY0qCc+mdnzqCuMny0glF/tDmgZlL3wEP1knRG4uuuO1HvO7eShVA4DH+BHIx8aV0cb8B7qk2yHpwUt72WpU3xdSrJ+kVYSjwZVTwzuZ0z5AVX8MuRIUP4zYwkV0Nt6NbZY54SN66LXwvOdQDkJ039Ol6ALnXE9EeW38b2/AGjQHuExb9troamz4nXINhW+/JVGnAm5qZDEcNYMvPawqLqhMrYu1+IODpRuYuwEKpqXezaQAGGZUMdkY0jjmY0bCzkAXOxoS/rrYdcs9OGNUeJO+kA==
sig: 9/FEQiDF/mlOfG98zzccNWTLtaXfBbNssu4jO0K32XguDUX+dVHn7VoR7153smK2c10cAQfkLfc4RugygDv4AA==
---
entry: 97
seat: bolshevik
do: bid 8 with 1 train
prev: aKN1Z9zOsTSdjx4U5xHfjwFJ8VTbdDF8KwEdG061PyE=
sig: II+N6hFTnlePBcUSrRNP+R6HvfGsORDh5sIiMhbDgiRr4cnFBpXIBc6etDbXKJolBhto4SVMpPVGkYKbOLfmCQ==
---
entry: 98
seat: bolshevik
do: show attack=kamenev
prev: s5kk2cMZKBFPC+kN1xoGTyDFXFZoTPtvgkEClWuFHZQ=
proofs: AAAAIJCTmUnu+mUMB7sv2rOGfLM1PTY6BDR4YueS8I7b560P
sig: DWfae7XT00HdFbgmAlPGqo4hgVxD/j++tvRs/gYtPLyy3FWQWx+49XO6hkWMERuxDp8LsK/UmPUEnToR1hF/Dw==
---
entry: 99
seat: new-nations
do: show support=petliura firepower=7
prev: JILJCXVGBxhDrCCmsd/ZMBBse9+AV7NLif7RNy+xs/8=
proofs: AAAAILg91JI4Fz3hOgW0WcL0uvYyhLuo3x7LBXQGHuzfsDYIAAAAIKZBV0johyvQEVanyTAbiiwxtrZbxipcGYGM5TLZqtIE
sig: sQ6Et4QYCX8NwWB+CjulXuDPj6b0Qek+AEpmgTDCBpka4h7IpdYczLpqlMFOZ7vAGPvoyBjOxPtFqCOtq5WNCA==
---
entry: 100
seat: new-nations
do: lose 4 kyiv 4 odessa
prev: p9kevdAvy/XxwCA2vti0nT9IwYd2oIKHsyCMRBuZXqs=
sig: DfCPMZbSCtf5BBLJs791lxgSOBpRDwAUAC0uDRPe+9ejBp5v0pxYSG77zDNCTY/CK9H8S/4ZtsdBHFydVm7jBA==
---
entry: 101
seat: bolshevik
do: retreat smolensk
prev: HzAypXGNsAH4ob4cVBZb2OVHQAzx8K9xY9pnXaxg4ek=
sig: NoMIP/oiuRwI+GSzaLpx+GMDbSDFjNxb1Cx8viqquXSM5xV88hQ7i8FEA+gtdze/yk5TFVAkG/FbV6UeJcqcAQ==
---
entry: 102
seat: anarchist
do: pass
prev: Bjq7vMRKuuvKqj/fhrNXziYkBByQn9HBARs7IBym5M0=
sig: QmORqVfSufQGcNR22QgeEIWx6nWjfhFvrHXM+SqQGOCB+yaMdk5V0fCcE9sn7hyNxG6jkPsuRVRk9/6fmsINDg==
---
entry: 103
seat: new-nations
do: attack tambov from saratov with 4
prev: UXLX/9KY7KgCrLH78hEkfaip20r4A9kS0luvwLv216E=
tokens: 3MwQbUaGjY3pbpEZxEBy8TWzStyMtbnmXfFF9kzubFY=
sealed: sd/UqkSe3+U1/Okt0Y2QoEUDx3YCB60NpIg0Y49HzOH2jJ80BRKDZxDC8W3SC9F/XskAL928ehfG3UpZWXK1iNsByh9Y0JRxpg==
proofs: AAAAgAg2gfdMuWWzBCdOrW3dcq1/lQR8Iv7q7/YGZnWW7bKiAk1iD1Qh9i67ES2JDlF3WV3MvsLAdb7ZPxCc1N2dHIwJPnOjALpqHuNmD4aiJskwNJeTJiNb87iMmZhC1fIVqgQTfFCQaXF7oltCfFtbnbLiVNZKXkOvXL65AZhEet1M
sig: cj59J/+xrwpfq8Lw9xAbb7L3M+UrkL1O79xaxDZR0FUXTVh0WbcBcrwQbCB3ybE7WJsRGRhEsVSyeojlVtGqBw==
---
entry: 104
seat: new-nations
do: decline
prev: 6Zd/4n+LOxwaKyt7Cw3+dX/A6k54L8OJJxWk6PT6hc4=
sig: olrmJNiliODzQ1inxY2g7LRUqITSpi5GfK2m++52ExM7K+i1uSxftta5fwU1NgmIWSSaaGS02m6zy3noMQpoDA==
---
entry: 105
seat: bolshevik
do: support defender from moscow with 5
prev: GWlzgBUxfp07GSkwamvQ01jBHrHhsxKiD8idkrDq0D4=
tokens: qKjx4eeLxgxiz4bDj3kaZXNaUK/p0hiBleQ1lp1WSVQ=
sealed: 9e0EPV5hd56z0FV9Ju86BEKvLPKJeiBumWplZvs8x0Nieki3HddWwvAglROfwpqTxyAh9nUbGB6Kd1pGLnrnW2ivuAlIntXiRA==
proofs: AAABAAUinO+OsNx0HwC6rh+Dq8hvsvyoPoI5wRwTiU2dJ+uHBE8NPKgsYZT4iXNrXIaVBBQRNZ8HcdTTKw/6YCMikV8Bkeb2AFLWOceKqapZ9MCY2Pndb7qUKNBhbdlcQSpJRQ12ToZ5KwquXHkPwcYzF1TKU1cR9SkTbVJwe289nri9AwL8qIqDPOFvZATUPZ3v15hljQEqSumrzOKWzMeHn78Ja9ZkSkHUtL5vK8f10YZ7gP2FdPGyNU3CkfIxcHNNdgAfvTZiiiKghAyPL/sEuQKQ4AINBe5KKo8KiDdVeaHEBKOGenAlafF0v8FqQf+dqjj+AF1HMY4yFwowLOn8SPc=
sig: wdJP7IJtnOdFyAp/9Yo5RXZEun7IEqNyNuvELHD0DRTrUOfy3Vq0FSoc3tZbYxxnjl33pxN6cQh1jf+lgpjEBA==
---
entry: 106
seat: new-nations
do: bid 1
prev: 2aSASOS7mRMBQ0b1FDt9zoYnfxhEzIjwdpbHnRpvVTo=
sig: Bcm6sl1CdmKnoi3PtDxw+2Q8ixzIsj7Eh5FPlY4cu4ERsxVlVSVB2gxeKiftTe5rLxxPdt4RKdl5dC8qLBk+Cg==
---
entry: 107
seat: new-nations
do: show attack=andranik
prev: qxta0Cevnw16EoB8HdtgsbWi88z4hdJT+IWFw5uZAE8=
proofs: AAAAIIXuspGXktsBeNSidrCRhiLKs08I1GA9PayGYATJshAD
sig: 2p8KJuhkBqP/Daj9vr0T3Mcno+nCSdJaO4/o0bSVch8VGcJyIyChB/pPUxIYgNB+LLeBSsZDQi30ODSYuUFQBA==
---
entry: 108
seat: bolshevik
do: show support=trotsky
prev: 0WsQNOj3yEx9dkA4Kx33fxd8ungy+o23RULeU/4p6hs=
proofs: AAAAIMkqXtiPdsdHGUcB7ffTdsBdNmfZiR0ZJqY813HSdkoH
sig: uLDsKaFuO14TNXavk8V7L+iCNyt0cT7TK7IfSgWjNbNdsvf7gwBt5cEU1TbJXMJPUz6fe/BRNWPzGQacXhc9Cg==
---
entry: 109
seat: new-nations
do: retreat saratov
prev: Aw2xWxuvfmUGHHA+PpdyYH/rj0xh9g274pScurmGbbY=
sig: URO2tpiuIAQFGjHCLgdtVPbQzWNr2EltKEqNg+P+Rg0bIYQ89d8/zZIhZCn8H6kwOO1pnlxCdE4dQzpeI+UnBQ==
---
entry: 110
seat: white
do: attack kharkiv from huliaipole with 4
prev: 6rYj8qMcdR8bIvxfK6gDYa3Fn/aOIehF8Fwug0dn9Lc=
tokens: YtxZvNPX+XyZDi/IUPJi7oZ8oy+dy2OK9xSVBwmfmnk=
sealed: pybw5UaWDhCwr2D8+08t6D0rcbUCjC+8rXYUTKRPvcVE3a3kSUqthM/TJxNGEk2i4QX57M7vE2QIrAT7UGnOwXEOzIKes8y+ZA==
proofs: AAAAwA9VSd4q7xR+csktfc0qIXkwAuM10fXJw5wC7cEbN1QnD3PL25IY6rp6QYwcQUET+QP1xdeA3zSYnC8D6azG5EcG7zNf3Y1n5OkEpYUldG2m55D2Zukvylj+q0WVovTuegLSub7H+g+8UoyhTwmPJBxc1rtsjWnwlY34Iew+juoCBVhVbxZiF7m4B9jnJa7pC64Yhf99nYDyyCf70HJIEgQOq1N/zCnbd+Vwjg06QlCNOS4nqgH/IMp3Lu3+aev6cA==
sig: 8xR4KMvba6JIS/7T3zuZSPhS5eHEYFY0AOKosvWxpSTy0QdEndOpjUP11EjLbIJzXX6NA1JHx+Dd8wToKxe9AQ==
---
entry: 111
seat: bolshevik
do: support defender from moscow with 5
prev: mNHqpzG994qP/6LkV41nyv9Gv5EEputRiiu2DlqiwzA=
tokens: 2jku/6KscAPCM4pGkYyEpgIomfuK3vVwNsci4c/Uqy0=
sealed: wbFehq0rFKevuM6db8l58LJZCSSU/UPPcubA3S6U5aHrcVTufVRGO5fJuhBHEwBYEo225mTEBwATnabfvEwAgSYz+ZGkFRgXZQ==
proofs: AAAAwAB2c23c3sufJnHfzDt44ZolisF2eVoLAeKg358a9/uLAFQrA4VpI0NN+lLKKsVW2uUUVZLt8tKFDjYM3NVHwbMNRPUSHag1pUrUuyG/Q5McOX1N23dcqq74093iOvq3SAeXYjrDPD8sU6K5xFI2oBEZWo1/3pXQ6AYdL6DANeBDBR3hywrRqp/0axm+aa2w0sbogbpVAxxvRMqzmKTVhXcMEwXONcN2sKLZMdcaPlDjpLCFQbWFEM4HIa1zLki6IA==
sig: VuiL0D475rkH5b8Ld4NcjOBKUOSJr2ZwP2NmJ8IFZ6r99h31oWbfreM2sRaNDEkjMndJ/v1pJx0qZHQTq1SWCA==
---
entry: 112
seat: new-nations
do: decline
prev: CHAuA6jW4NZyMZ6I6ow5fRTTd5FHT8Aa4SDv2+TxeyY=
sig: NNRqwTeKoYRLLc375uYufvdTB9P3FU+9xcp8DVsKK3dVyPtOlVigPDTBDH9vJF3gq/7OJ/iNUFk+5aZHyNgTDQ==
---
entry: 113
seat: white
do: bid 4
prev: TO8HNG9/6QF8L2CQGtSRelrlOSkJSsRwUY1MXWGjwlA=
sig: nbc5+JLXjvdBMvufUxB1xUVDo/314/i/uomFy0HG9qjrHYbsnBBHamE1TIrcC6xbixjwZ4JoFsaCI75jvBH9CA==
---
entry: 114
seat: white
do: show attack=denikin
prev: OAhPmkeKnXnw+oKo6h0fflLTHJb99pkOyfp6RvyU0+I=
proofs: AAAAICpvsfbY9mQCAiWr9RBG2dDYk5MkTO1eqr2TQDu6HhQN
sig: muu/ru1OuEGxL+9ecnlFhOFM90st7M08kV/pLRRyES5PwksZ+LgqM00eMIC6ndgjbdFY22bGRbm7NlNumb/xAg==
---
entry: 115
seat: bolshevik
do: show support=kamenev
prev: jimXZ/YcxsW4K4/dWEd1MnWTJjT+C1m1dJKu/82EwBU=
proofs: AAAAIENItDLTiAvaQTkX6rpmGJYkMHdL+MarU0VqCFfbnMAH
sig: kR2STguJKBN4Ls2du0ZWJOPkSOivZ6k+McXEFy3LPnOQ7jayETROC9ojNgYN2WVMhXEL0JcdrYANRK2AgzPQAg==
---
entry: 116
seat: bolshevik
do: lose 4 moscow
prev: 5Hx2970rovXP1A2+BM6qvlPJKPp/FZ2PVZ3iS0vpy9E=
sig: 8ugaIPV7NLV0xksLqwRVKSQxtMdU3F5E6+hYGxFY7LbSEe/Yr5w5faomC70nqCPDvb0HXpntLLLjtzctCXFPAQ==
---
entry: 117
seat: bolshevik
do: retreat smolensk
prev: JqMsahCfAntbYUKgjbM5MjRYme+IYfYX9dDbVghmK2U=
sig: MELhKVnoD/C7QfzXRXKGkpBBFvK9Sjs+mQ+0M2Rc1mHpHMR/On3vuvTYsFZdvxRK5Mz6qtLT55IFdvLQr71nDQ==
---
entry: 118
seat: bolshevik
do: waive season
prev: ciMA4gHOozRlpoGS77q636AokfWIdoxA0FxLbt94HiU=
sig: EJWn5hrZeoP2HFH3TsbDYDJM/GQ9KQKeFIMw9EyXZemm4Xclt8UAhKwkTtYZN6QZka5l7V9CRIvSZzYBUlXNAw==
---
entry: 119
seat: bolshevik
do: attack kyiv from smolensk with 3
prev: +u+XTLV1EDn6x7al2uxvR5gFdQ2TDtJmI9xCTNaLzts=
tokens: TriJNSewJhf4RWbFJ8G3u8RAP+KX79LrGr8TXUvt1wE=
sealed: zItHOvwffyeZmQ4amQh7tPnw/+GLwbnOxCKTBAnY/JlruTR7ALvz6ENuKCo/4x9uouW78CPwvXqCe3Ve64EJenj9fISiyBBF0w==
proofs: AAAAQAJLyfLr91VVRHCDCGdUJoTRk1c8U3OsS5VmdbpLNve1CHg0LsiTcVmQghpmxSpM9qbROD7iRLWn338DUQWysuA=
sig: kEcNiLAFK8aU1aKLcgy8zwXdlPkiCEj99OReBeSzvv1d9fYVOLJ1fIKCfQUTvWCoVX2X7mhSarFoXcfEK+3VCg==
---
entry: 120
seat: new-nations
do: support defender
prev: N9iCggrWWHqGkM/WSlKIkvC6MzZ7nljchp910VZ1uKI=
tokens: WLdi2XYIRo6aA32FIV2a1ALV/ND8L+lmIExqNInqsEw=
sealed: +tn2W1T4kIwnuu7Bd8t4xEL4DBRVI4pc5C7oRDFKUSM6haMfvUutWAsjziePmmpJKN1jo5b7CKvbdRhhl9NiHbeHzc3D98USxA==
proofs: AAAAwA5lBe4gDaWe1lsk/bVS6sFEnbNDBFt8L/MdUnG++/qmBPmsG5jiDJVRPbeXJvWqMkIwILkAkzN7/UgqwArErXcECd9U4zr3qbKdWTQOBNOoUm+Im9Sj5pjjlbPiGRtc/w/z03Y+3x8gKwDVSgeGPsQCZqo8+3YIwk+hUPB9FipTBVUtC8BIcGJFc8alg9nRb3Vp8b0koAEzxj8SwXkji/QIz8IMVoPFAj4QXHutrXsWt8YjKcuUzF34srABdTRAiw==
sig: I5QhnBOIdh/auu9PRYBfw1zprAZmjdb67rJCKTkU8OWwrrZ012QWTaozWGurX1GPBMHnBP81+ZbfJMNrvwN8CA==
---
entry: 121
seat: white
do: support defender from kharkiv with 1
prev: OywKoSQ4iTR2d2shLJUee1suaIiXhSI4DKznTwPIzoQ=
tokens: 1Mu3BiQMV7v5biqxEl830+xh1OVkgxbSlhMFU942XDc=
sealed: rP+GWqK2pIzQe7O/L746MXbMyz5GXMR6IOIpApsJwv5rRWSGma93bKgn8omRIHhio5JKrNUEFYJbqYmuzO3uwiBwqGEKBuyjfg==
proofs: AAABAADQ8Pb9rHqKgk4g/5r4WWoeLPdVY0wAbZd/wP3pK6fbAoY45gonyZwh7SbN8OgxYgGOLrw5CqBHHweWs8G7UXYCqi6NhXdxrX9WMN9BWWTWaFuhryt+7gEpkrPOXl2NEwcblaSQjwmhPyT93bPDh2hqJb012av1ZfU012LFNeBQBSqP0/9ZKkHRtJ4H+aW+Z0TDH6GhPiYeCOOyRRe8sxECJdXVwr2qSCmoYT3QFpYcty3XKbl2nwIbahH/pV4xRwfW4obYP+0KxDjXWdX6CErTf4SJ/8vIYxSrqeWZuip5AhPELZKU9ZdmNBwzFNlEJ/PtqRqlrpwY+R4bw22PiMk=
sig: 9kkCk4WgA0OA/W6Ztj35wTSLJ4P7Hu5QthtjTTApZyPtnohRoxQb3XjuzPKhjuQTQC67BxQI7YRYb1/Jz8QHBw==
---
entry: 122
seat: white
do: bid 0
prev: UAWK6L++ZmHTD4mKHaBT4kRmFxKljlFHHDvm208pooI=
sig: /XP+i2Rgtk7nknvbohsCnbUcePJMYRiJBtsaDIMt4t9cVwaFDdZE62jqtZxFIGbtEwD0AkrJv9pO7FAsERogAA==
---
entry: 123
seat: white
do: show support=denikin
prev: f0U4WteuOTmKzJnmIZ7zfXxYdZqfAyK3NCVHRGD8WZo=
proofs: AAAAIBQAKecmdqGnatfQDjJhQLYZ7CY+INJ/ow0HKjBoS4IC
sig: YzcOPcqdXTKpvZyxWaeM6a97F11Dd+C1UpmiaZUIrqeATwhoqdspu6XR4ll730nn7OZmVLpskV1WRaUg0MUvCg==
---
entry: 124
seat: new-nations
do: show support=kvinitadze
prev: MUB4IJzi0JaQIt9Wm+QO/i0syOvhWYeS0YRvCd2BYGA=
proofs: AAAAIAFZGV0amk5WWDSNMu2cv46R2vuceobv17WixykQnUgF
sig: 99evunG/+ftuvw473YEdiRHC3NvaR4yOpnWQMXLgz1T5eY4SSO9A+vcq+jiPSxQeFJvoCOH38fLwBNZ9MKXwDg==
---
entry: 125
seat: anarchist
do: pass
prev: YoaUecgMTvFCzm98pb1bRUzO2PGRGedwlSZ3ro9j+SU=
sig: GsF+LgOHbDdI0Br6efWXaDIiZSUTadr0LLxwdNxtrX0Vg5P0h+0xlF++vC0pKjM3hvPxNTJU7d/FZeirKVTwDQ==
---
entry: 126
seat: new-nations
do: waive season
prev: AaWLL3DSZfgBwCamPhoxa35yEJloBwQK9ud2CMpuj4s=
sig: Y8ib/MxwVRv21ncK9Ys646VAyQ9TrMi8YLq3hGM2LDpP0UvKDIOA4HQA/8AUwrgnDPEw7vxRB6BtwuA7I2yMDg==
---
entry: 127
seat: new-nations
do: attack moscow from saratov with 4
prev: bkaIJc6Q/4CKlhJzLai31VzIrOxU5FSvXsbwv6IICE8=
tokens: TLepHRiC0Wjl5FENaymBKZIos0nx9jfOPFB5Ll++5ws=
sealed: TpX3uD9OQ4bvM03TM5Fqdrp+PaQ8RjhdpH6pARsIuZwZ44DRLxvDgqY446otIU+s5Mcee4O0ETlz7RtVTA9GMPG1Ae30lr1xkg==
proofs: AAAAQAbZ7hVMMI/yZWlfInPjnc2sb/q5L24tefmi4pJm1vG1D4zJ9bOaSXHtXRFJjw8VrEm75pv6gLkV4R/pPXis1R4=
sig: HdcO1MOuIhWics0So3HD4Ao1iQFLQALxMLFQBlBXrl0VQp2h9If57HUcppey/srSe7NgTiUDCj6qLplBwiAMAQ==
---
entry: 128
seat: white
do: decline
prev: aK1jnqOm1syl4c6Ai0cnXRK139cQDHE/u+S0pIUKXFU=
sig: 1voe9Nidc9tWBChuKxPA6bXO/9hjFJrZ8HpnU4NyC3Lr+4wVjdnfOdNQ6Xm8PmxxRHANHj6/EJRT/aXihmizDw==
---
entry: 129
seat: bolshevik
do: support defender from smolensk with 3
prev: EvkFTCwmPMdQTRZYVZXK09fBH2c5QgAbBRu3bEV3VJY=
tokens: ChaTKCGHyL2ffJrhTBcz7JhZvh4Nd2NsEW/VB7Q7AFk=
sealed: MJ3XCaZtPnIjUyIjiUUhORwpBTJ5ThuZnSHIG4fkSGT5qrweA0a45HEWZrRLvb8zO1udf3yz90cYNJ5mKk2gVn36aE6v6c1/vg==
proofs: AAAAgAgAIhTcMt2uGkByDUN38oz1uqfnvPthX9BMUTueFTs+AGTIGF6WkBdMRRHvl1D7zJXvvdZqcxe3zWHPyzpSla4CEsAjJ3EoSl8Ic/fv2txtPY3IX7rCnh9DWZLKJ+DLhQrFKbwvCgLoyZ40S+1jhitCnQDN9F03rrx7Z4fAfIoF
sig: w00rIXxb/kZ5aH2uLQnvEDJHapmXFJHqy0UPQHvGFsV3R9J1i4Ban138l1P4Js2KA2jZtm3SCR5+TzQCbvLiAg==
---
entry: 130
seat: bolshevik
do: show support=budyonny
prev: aTYEFAP0YSeMZS3CriA/rqOOqqUhfGn96/Ca81Jlu44=
proofs: AAAAIBo1m4evbweeA67FTn5i5Lj6pv654ZOBIikpezg/Hp0O
sig: raYUp8ANNadhg4zJIzSYTN6swRHHZWfY56JMgpLEUYgGT9KT1d4B7rvnjzXHRNElIwi9IX0FubveT2rBToyxBQ==
---
entry: 131
seat: white
do: attack tambov from kharkiv with 3
prev: DJs3eDSSwJOqCyiISzA6t5MY/wtyF4GkWi9an5h4S5Q=
tokens: QiTHY8a2vr/roiJeQtHrzIK57WUnTLESUL+/RRv6h00=
sealed: ij0IuUYbQQt1iRshx/LD00dMZlTWLgxqxK2y8XWY6Eljf/9kHvzv62E76znIt6Ex3h3Dfq98VQPq5KIknh7qrZFWRUAMsIs3Zg==
proofs: AAAAgAoqrAx8eE5WaZRHZFAHBhsVcxOQx05JjEVnUbypHROKCinrtA8TDOqb/GxcErHYev2+e0s2kNKvu0l91o+/iNYJvn1Bwdj64NtU00yi9p62ztU7qFVFTc2jm7NLrh2WZgkJuj0OKg8kf0SHx2LAPTYSnRDW8oKOTArDJH2lbb24
sig: lv6qNxg7YDuc2DK8wI+iRLQDEgpr+ADSNunK2GS3UlDUYiTFuVgG8JKTCJ95NTZpgx9RJ6UEIM+3x6tzXxxhDA==
---
entry: 132
seat: white
do: bid 1
prev: 0rIxsdgL1ZhHbRynTIv+NHfmUdTDXAlGzBQN0myCcCU=
sig: Lrz11brs7jtk6QIahIiN40Yvim1b0eH9BWy+TziksebXSPvkDQefWO/z+f7jtu9ZSplHJPnEqUsg5XltWTjNAA==
---
entry: 133
seat: white
do: show attack=wrangel
prev: 2sEs5i+YJCyP6o4+79kAMtEtM8SDbfnmsy1X/mFYQfk=
proofs: AAAAICzOU8T5GKr4P+zEKiysBDEwgR5JQVyOTjHAtOF62xoA
sig: bl/RhqUxeOW3XpkpP6ielqnKOz80fQ60vEQKUkpqYPpHg8ZhVGzRGTESrA0lvHrMV2BEe0INpn0ihvpYdxw0Dg==
---
closing: reveal
secret: UQdCahVabSvvSR+ko8HPkdQSriuGifMaH3IElPvB7KE=
seat: bolshevik
game: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
after: 133
sig: YDt7/gyOFNSNy8EW5Kgf5xgvLTr5xsSRqhun+GnxS11oie6Dy9mWeCjQLQypiVgIpw9kXXQFcrmyIqXVYoWVBA==
---
closing: reveal
secret: txeRUPIIVf7D/FadWlAC0Jn+x6WuEq52RvlA/SuRNlY=
seat: anarchist
game: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
after: 133
sig: 5JEfpwLNeQ5GKgFMdIURFQ63CVzl3VaWU5CknJucEJhbEnOV1RugcesKB3X9r5fHnsovkarBRouiFcZ4x5fODg==
---
closing: reveal
secret: O+1LImjhuSkLC2YPn/Yb4KjSY4W4EJyiMGoYBHEPeFY=
seat: white
game: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
after: 133
sig: Am0pEYinJikhanBVQdCCzmZu8xGfOfyZ/Qkx9JvnNaeEW8kB45mpWFOgdiT8j4eGunel0zNfL9IeFKMZXevSCA==
---
closing: reveal
secret: l/k6+FNVcZOlXG+lVV2er6io6lRqW0xnEYGWIEzbhds=
seat: new-nations
game: O05HChDCYQ3+EhB/UTcObiwOv2+8M3aNkx/LRsxzds0=
after: 133
sig: tjx1SIwY41zA9PFKK8sCOJOhOUFfv6N6OnBOOtDwV+v6ErlwdPC0A80wikh+2AlasElxpPpARJCM45TkEtYCDA==
