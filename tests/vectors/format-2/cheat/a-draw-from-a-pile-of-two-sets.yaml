---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: lJcxTIqML6jk57V0oPc7Cbp/U113ViDs4gHacUaytmE=
salt: dkKred5hl8oyChQ4/lETX6V5zhN52eB9Cyz6fbGjpS0=
lock: FZ99uETc/tqq7RLMP5/Od1qT9FbX9NiENeu5o8XoO9o=
ruleset: '{"cards":4}'
sig: fG+D6NDsgf3cWjQzLyQQKBCCTqePi9M4sqC3um4lysrmKS1u3uWwF3PyUuOSghaA5gn0b+X24gVouDdPBbIlDw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: /FvEddolUYj6g4F2S3tsQnyluVrZpdtQs/jDi2vQ8uQ=
salt: TjSCv/AiZH2IjwDXfdVZqlxMnd2TUuInvtJolVedVyQ=
lock: PjTbmaQRZiYrIJqQjebrqmxo09sDROLeWbL8XmisAKQ=
joins: vPCkNv1eNMqdNRhX/h+f/0ypYPfx5EEOCd+PIQfJPJg=
sig: wEy5LYK644Pwar+eS8lpZi7DtUgE4EtJGRqSV97q1f7JcPIe0pZVNi0vqCui/l5KwBTBY7Rwn54snUj6YzU6CA==
---
entry: 3
seat: north
do: shuffle
prev: Fkmukbj3GS8FGw+yRDX97j66gKw6uu/oeOjzpm82nB0=
tokens: mtv6GSHWNXhNbaehc4qUNofcmSG4nTOFlsZqM4Rl10caz7g434t0RamSDTBOvkvRdbTNKF+AtmdmQtG9JwioMxazA+zCYGDZ8rRc420raItszj37pjD6pAJsLkQ+P4t0lHwCjS04n1co/tjtmEAVDedkeaa23Hclzsiho1TAlA0=
sealed: 0rXSrDE1n6+qfGxeKyfs7zE2hTNXUDOOzWcD269WvAi7sIVlFz8Pn+glhp9/2lNt5CSDMrPWbrTpgepyGiO1b/SZWrDJ7tX10pss+g==
proofs: AAABAA6jT5BFqDdR0e4P6wSCidaUn2GvF5SQz/MAbsSYw5KhDqS9pBhWcOJCXBFpZXBeLFblWB+Tu6Q4Xl9hJ1yc7IIGoL45fDgLr9LnQUEmLKSFGpBSw2ebInGUwMtUNgRF0AsA/DFMMniFmanRR0BOuEplh7GPnY2gTpxGJMdq3kshCf1Z7MzkB9kKDizWTrffgTcbh7hORLjjFvCMynLbMmkJSSF/zCjkZHlgxclsE4GDh2At7sKJSGzxtdmchHjhtAYUqIzOh4+tg90EZpmma/x/hIsbgk+E/Gx6KfIs24usDCAgNzXb6Rio900+MJO3l9ZNcMg7f0ejOO26Kwy+utI=
sig: gNxs4ArM19eblDgRgd2B48CqAL8G7DkIOMRlBNlJHBsrvvVI7ayU3EGQ05CrBAHMmIwefENTDC/G7VIaB4rRAA==
---
entry: 4
seat: north
do: brag
prev: qyYoNoPMzrgHp30x8AyeTaA8TSBs7B11sFTtQyrJvNU=
proofs: AAABIAbcesdD4j7aBLrPPVv2VLx2Xppe0eLd6MmnOEhJrDj6DIS7Z/TCl02W5pacnP893ghDkSq9DSKrpOIuXpVD2bACuX9G1UROWhOsBAXAEcCAt44yZvCIZajGHsG3gyJA5wf+upTJ7YJkqwW8lS9GV1l97U3yq7wxG7S8J5izOOSqDef0+vPx7KLuHp29iNJMWepNn9lRAYl01TwWMsEWphQMPYW9GwRofsUUEVuZhx40fJ5fYVGvxs60UYRwsm+7GQzLOWgQF96gQ3CUCa2BN6OiKLkJ5AsYAEq+MOulDNDjAw2lrSxi+FBkaUu/KwYOjUssA56T13CUGxVEmPLjNVcKIgwha6Pvi3BZirbq4Rwa1Ynv4AWTY0kaqxTfIhM+jA==
sig: UcCY1Yv71C0hjNE7nc5aX+/UDfFkEYQr5KnznEZUVvrIR7zrpiUniyjB+ahBLGAWuLrNEQ+iY2BGBdZfUUJ8Aw==
---
entry: 5
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: F0buJ2OatwWncDtmlqqTXqLuFFs12jORYS9QZKzaZZI=
sig: iW56QGmA70KVRDSeDGegbEytZcv/4k0fA69o5wnMLa94pZ13srd/SGH3Je46qVkWkDMm+PlyAO/Cgc9miLpOCw==
---
entry: 6
seat: east
do: deal
prev: aoS97oPpRVOAOjQaYDVlQiQ6GZM2kZ8X3Ogvot7RMoc=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: FqY4AY0mXawSljpdrVuwg+shhLfhEMBt2EWfaXMckIGW1U+GbxhBBlSItPB4IDgJMwx06ueMusADzUYS0HkrDQ==
