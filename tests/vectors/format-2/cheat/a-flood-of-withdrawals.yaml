---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: CKYeIfRWKKGSncgzoWYcA9rV3gjiVmHYcKRRBBH33kg=
salt: 90ZazeYRFOJ4bjVZ4d/N0EjEKrr1tBVmBp7HlhympBM=
lock: T18ZO9CC6CyHlC6ZmWYtVglFn7Xfs/rCZTXdKScLebY=
ruleset: '{"cards":4}'
sig: AJOKTsnjezRH5isl6qxm1N9leMQ6s/BQiWBnoCPwylmfYxPZV4lF7L8Ifr/5I+qRYJdZ6W85S0gqb/Af4ZJgDA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: DZLRYWqMPxdoBbiT0P1p6nTIwJT5uCGqLIs7tEaMSuA=
salt: RFu+uC6CJY9ER4EXhi4X6bbcFkgcGHnaoCQHveELwrw=
lock: dDkMhFC5Q6JnsSC1/d/e1WdHl/bunjmaUuXXiHCAtLE=
joins: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
sig: iJM8iVzsNL3G6Bms5fEVJIr6bERQ/XfkB2IRNR/piJfxZunUMQPVkMx/Yb4AW1Sgls6vyFz2Iau5MTLaBdkRAQ==
---
entry: 3
seat: north
do: bid
prev: CtY2fzpWFPPOJhacEED0Ko3M3Lqj8582MAUuQHjtSFc=
tokens: Evqyz1whD3g8vKeRdij9TvQwcG5L2GMwrS9cHdDTpA0=
sealed: 9yVYncIhNJclf2qgo6cbYKLpjQ77z5sLoqVztrpx3rRcCz0xZRJLbjmiy8KEG83Mq8rMGrWSd1Hc7kfpdGReE3Bk39Nji+rnfA==
proofs: AAABAAMuNyrgZ3STi4Dz30HaBW0TPwcTSNF0hdC6NF/gmQ2lCPyF8FA4emP9X8EQzQimEfnZyfE6cBwAa943orh1T9gMh7xM8b8rVEInT1YV6BfY4w8I4WzSvfIt6iSgzeqhbAWeWozzMBohmT0lQBc4FB3cF2vri10efCJquMtpOwYyDJdLAbNyQOhXJ3g2IfnKUHEgxx9GjJpZtA6Bv3m3/UYF/jg0bkT5ptGfBajhfCl9pU9FGXrBxUZ8v2nSUmDdUQoB3h0A6KiIoe0F6iTAu/2CehmTvknKMXRWdCeWJmjNBf+qFCMipeZ0Q0kbPbeUsPMVdKJXOUDU0ZkToX2Wu/0=
sig: umW5IV1aYS82/jb7dOLevPgT6AyLO/vF5pEwrEDCJAHEeUP+DpPPqI1rD0sZukDy4K7ihCL0hL8sto6vxAiGCQ==
---
entry: 4
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 3hrzH3CeJ73B2mRqtmwKozTvfmjZUy38n0o0f/N/jPw=
sig: QyGAt3Hvundfnp3KMS83Ek460k7QsfwlV4JIVK4rWxvVr57OAEUaaxWAskc5X/jS0rQ95Bm55tXK1DhoGlRRCQ==
---
entry: 5
seat: east
do: pass
date: "1970-01-01T00:00:00Z"
prev: FNAcc4bsHiysf4VLgBLCeuksq5DucboyWIjlfJh8Ev8=
sig: /EZm3OGYnhrnX9Te9kelQoGmQrVBd9xtxVcadIEjIM1cF0xjKpej3wLEYh20ayItf4axAC2AA/7B56VL170NCg==
---
entry: 6
seat: north
do: pass
date: "1970-01-01T00:00:00Z"
prev: 0C6nWXaGAy92jWYDjcAlz80+QbcK7EwLeOkspdkTeXg=
sig: Gpp2qoSKbR5b52Bl+rEn4LQl4S/sadlkProBqDK16Wyug29frAZ5q7Lfy56UVsXTV5anxOdfMVKrGbCTO9IEBQ==
---
remark: withdraw
number: 1
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: C5CA2ljJr+5dhb373++0Htk6KzrB5+vn8iIN2rHbeVBK2ZRCH5qfY6iU6WGJygukp3RRMC0CFJKjKz5BzDahBw==
---
remark: withdraw
number: 2
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: suiuOQ1yhipYMYX29xKvMN/IehdGxlLogaWSkyoO66kmoXd0gf5D/ivVON6/qNPccqEI/IHWM3ZBjk+s9xkmCw==
---
remark: withdraw
number: 3
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: gCZOPZo5aDa8WXbZhSeA0QdMUgZSmLEq6WsdtmDQo08DrjZqzxKU3po3MZ1Q55x9Wu7/dWp4NDaVCkLi2x0KDQ==
---
remark: withdraw
number: 4
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: W2MwGTMQPGBJmnN0BpNXUY8D6hBfS1zWkutPrwoSPEO5n0Nyd5sep+R9aJAFirvMg0zynab5IBAuIZ90MyeKBA==
---
remark: withdraw
number: 5
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: nP4ziB9j+0WSjBWGL8p2PRN5JtDqRB6uC33/4Wvzu/hCIW55Kpi9UPXVe4lyNRbX/Ppc9NDulhq4EjWAaRSODg==
---
remark: withdraw
number: 6
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: g0wbSHypuvJMPct75OVXcuGxqq+6J38kcKgqbBSOu4suWRS1G/1bVWF7FfTEsGN5zWWl1uHQ3MvvnqjInXk+BQ==
---
remark: withdraw
number: 7
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: FQk2zK0+QVYPcLv5lNmBDshvof+M1gzw4olqHjrTsG0dZHVToubm0Kp0vdAjCm3rdntVGi5IuYDrn3jAJmd9CA==
---
remark: withdraw
number: 8
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: pMC5Jzdd1A6Yoy/p1hIbTNskVyLQoLZstuVOW7gUaXKH1mRml0s+YAEaRAcnutWyuv7Hn6sMpJVRInTG1X/eDA==
---
remark: withdraw
number: 9
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 0mxsgqjW4rJYQonf/Esvw/FIW3TAhHXDZwfGVCC4qUHpNhOnZVOf1KglQE2Fs5sxx3DZV3MMxvstBDJQc6RnDg==
---
remark: withdraw
number: 10
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: MFsz7CwmBFH145diYiBxumq5YGLgHxJk5iTK9XiFbCbR0Eq+WGs/gyNwcZYLqNFWSopwoD1I0QTwDJvaQ0BLDw==
---
remark: withdraw
number: 11
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: j6Diez6f6qo5Sbf3NfeI/pip4myx00V3xkEt1fhVXBhYzj5Ug0Gncze1jFWbXzazoVdudVcqAHYS74w+/X9jBQ==
---
remark: withdraw
number: 12
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: w8+RcqOkpXCjBuQ8zl632N1py9IOyppKnamya3dLGTw8tZFOGdpW6j5LUIUcdslMES2v5bdbpUnXiA9FCc/sBg==
---
remark: withdraw
number: 13
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: vTDXQWQ41W7zEzaQXmhxL1it0ipqZdH6BxXkPev5gAlHQfFH/SqWOpc6UiuGhYW0RaTZLN7Xa6UoaTSsmlrqCA==
---
remark: withdraw
number: 14
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: HnzfbqH9qOwOsPAs1+Z8rfsfxi2UFAb9gmJt+hnsKzghtcdH67jz8vQSrTx6NbSbSf1BTN1933LuSq/GpswaBg==
---
remark: withdraw
number: 15
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Cm4DKU+Yb+OkFngd3EejZPon2k9tdXe1avNBKin0EigxWp/tZCgYXYDou+z6U03P0CO32LxVMAF4VvxIPchiDg==
---
remark: withdraw
number: 16
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: bLucAVvD1MzChBYpsipjPyUL0XXaTTvMPnc+/xq9MgVoWNL72+vWpu4pGTeeiMqcgpi13aCFPIGRh9jWzlddCw==
---
remark: withdraw
number: 17
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Z1x94jeLmDKHEKEBjKYLPHLxBaaR3YdklDwkW+4VrNqozrS2c9E98iL/g0iNYoa51PqMGPkYx0Gn5R9hB346DQ==
---
remark: withdraw
number: 18
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: EoTRmFNS0pqyihnROf+rHm65nhjrZiJS/EJAoKtud/ozRkULazC/EEvGkDl93rezwYJ6aSmaIp3bFRqE1U9vCQ==
---
remark: withdraw
number: 19
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: pX+vgjXN4VokNR9dV1PnQqacOQYCbspxviF01wZGCR94UfoTzQ3aOdPWCbgAP/btHAzIa5uQF5AzYcIecHdjCw==
---
remark: withdraw
number: 20
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: y3Mw3Okzr5y0/H8l3Fvr8vfVE7oVxxfzQBSb43ly3AoGptU8i7rUBOCdvGguCfLr2nsWVLObWGVYW7LBHHysCg==
---
remark: withdraw
number: 21
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: U2wSnextvOVuAJJ43E6Rywbn2mEb4buUd0+RhdRUcrZy5vHFaK9tAIBwrHAp/LwXg2+kJrMP4uVujWaWeh1iBw==
---
remark: withdraw
number: 22
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Bh9qjAJ9Yy2GauX57AE+MV4uGyitdQb2mWQAEbAnfmuZ209gdg2TwmWdRkqY8vzAowaeAMXWeJYcRpq8+dIfCQ==
---
remark: withdraw
number: 23
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 63i9XyK5u7qd7SBpKHAQXDz5+0OYmNcvlONIFlSYqCRqZZu9BfDdaib4dLMtjPhtCD431fBUfsDl8RWc3NAvBg==
---
remark: withdraw
number: 24
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 657vBMP+02S5i/yjWLhFS6k9XJ0THkw5AQbbro1WFT9/jVaEUUya63FdhLUVWKH4akFINcfyiBWPfr7EifKgCw==
---
remark: withdraw
number: 25
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 29VxUiQv6Cb6UDZZnlddclmkM2VAG5q3+L9Gm/ndUt0iuL18A6qoGHui0jZA4BMGw5WT4tQPR1KCVCJHi2RsDg==
---
remark: withdraw
number: 26
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Jt2auUJ3hQlHERBMzxpqqqWm3s84iZ0z8ja/prdEMKapnm9JYh/XaRlaycuimP340JcyYr8tNa14tQT7a+B3AA==
---
remark: withdraw
number: 27
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 0E6Q/9hA9D1w6CXNtPYppYNRbIcML4Azo9otcU/W6XlFOnMK85gUGltbBrlgoNxYojfAUQfO89f4Bspv9KfwBA==
---
remark: withdraw
number: 28
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: vdBcXA8RJuMEyiDBaxJIN6MSr9fRazyxG4Ot2CzQNnwbidmYm+WmjZEZkXRW6cRKPFyGewXk6L25i+yQ9iHxCw==
---
remark: withdraw
number: 29
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 1dvHqg1e4Mm8/6Okwv92eoEsZHje7nfwi9MA4A3BQ/c0tHMYUDmYmu7C29LPzAqyXyW/ZZjQVyPRua4F7yclAw==
---
remark: withdraw
number: 30
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: klGhxmJnrtR5N80gUKH0QBBJBSA0T6Egf8eI5Ow8Fa2U2HoVvkqBPTSfbZtyRG1snr5m9+HDeFIMeX8wxvtJAQ==
---
remark: withdraw
number: 31
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 7Y/Af4xnlpgTRSl2FscSHLFQQmC0qgMj+4CH2Gspz5zsPYiYDeEE3dacNpmBOiKc72apsZw2/4yVUc1fvjDFCQ==
---
remark: withdraw
number: 32
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 6gtdAxR3IjdDyBmw6gY0h9rmx3krBSZ5EWeZxtph+PZZ6o2shoy5YaWIeiBRHn81hU0oxrwNf6vUtHOm+UuYDQ==
---
remark: withdraw
number: 33
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: hE11ipUcpWJpDTESbn6Jn7fPi4aG6o3BKiyOtnY0iKKXwFsmdwOr6VTNlJefIUV5d2aaj0oNJBPGKatr5kNcCA==
---
remark: withdraw
number: 34
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: NKS0fLsjaHTGGbxG3ib48200RhKc1A9fFJY4ShAm6NRzMSE2y0+8fUXQeAbcistmD8SUGsxJx3TZB9HiSERjAg==
---
remark: withdraw
number: 35
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: WgJqx22r0MqipQO1MdEuXIk5GJ8GhznJ4Y7+m6wYfmSMrV40hFUTttemyXzmY1foT2Z4pA6WA4Oyih3n7RpsAQ==
---
remark: withdraw
number: 36
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: /TbFZqdDlMmU45+CIuCyMW0VjfWd38APe0HoX5eWITNSq3PXu8rXLCL9jXxVuqCJ+t4wbEejuIeS6DiIUcKDBQ==
---
remark: withdraw
number: 37
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kH/xWn/yIHgxdyoYO+7dyWpsQT6ZY/Irh5YILtw2r/7JoLPmMJu59zXS+T2aYgY6MsuHCuKtNWAMsOZMEQbiAQ==
---
remark: withdraw
number: 38
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: gMp24CF128gpSqZG4xdV2mMyLwgPb8pAiSfgieD/eJxnL7WDwiYfO0gpmXVSCgTQGn4LuaYjHj8p/7jl7ZALAQ==
---
remark: withdraw
number: 39
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 3McGGFqbyoUqlTHGdW7UM7bA10Vm0UNYGK+ore+4AVhpJuuk08fP948w9YRitoq/GP1tcGdOUr6gk+XcRGNSCw==
---
remark: withdraw
number: 40
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kWMV50ct/xFPyRfmFla96WduNXEwtl0f0TKD961chrBTb2HnRHKtcyIz3ubBs49EEtbjfYHJ0mEteXtn1NQLAw==
---
remark: withdraw
number: 41
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: a6+4+fG+WQhKHl5nueaBDo7e1a+6MKP+mxvhfaKFt1NtVNVs/8qQ9/jt1QRRZMuqXQ143/iQHooGYrhVFEFNAw==
---
remark: withdraw
number: 42
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: NNodcKkGiHgYBioDLx1apv92yqIWhqeF5wVkXnfdaZ6+imx6FOtS4svkDydEHjlUtpLbAEJT2UtWEkwpfbSPAQ==
---
remark: withdraw
number: 43
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: K/QKYhr3F0PiswigQVQTKgSR0Y/wUWN1fvB5WA7CNavHDeU6tTKiMMuUSz5dgGgRzoPVp9IhLRos7F42p3vfCw==
---
remark: withdraw
number: 44
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 8sDMFLM7m6j8vTWE+MSilmXpJiINEe5Ztu9jXl6KZ/KF2nfnU4nD89NdctoZo4i632a5qYauJotWCLSBNCTmDQ==
---
remark: withdraw
number: 45
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 4FzXjOANZKOAO2ePU04b8EzDLFsrK2QWb5WlaU4KRF1bxkAkwO/A/aoo6FafS44abZ4jhP6YvfVWROvLdkygAg==
---
remark: withdraw
number: 46
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: rO/fYDtuKsVmHlEloI4VOOHgPaSKBMYdQRrX9HvIJa37iBxrM5xBw7oZjfcTWsE+c9SDsfIdXFJRm5pyF5XjBw==
---
remark: withdraw
number: 47
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: OI+9jpNJsb0egMMbHiHZVp4OSfa+ji3LtGMUUY1K75i/l4JT3fLzXYlTjtVMATxII3sPzCx7QXWoOnQWGD+5BQ==
---
remark: withdraw
number: 48
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: WMm+ybITTiEh41cwlihyfLMaobPwG0c0Rt2fWlqoViOtMc44wDtkAO11wqRwFnoP98eKB09JMWLvsnI6unnSAQ==
---
remark: withdraw
number: 49
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: sKvFj2INimSv5Ii58VC+fq3qPvUL79mg3ONYXn0nlsJJ7UVDpE9LhU89v6yeH3aYlyy6wMott2ZdFA1iXXSjBg==
---
remark: withdraw
number: 50
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: wTnNcW6eshMmpCFBhhvaNiMiT9v+2jD6tHTuNJimkxt0INE2hQDqKFPbZ4RHWgahsLtgOWM0MILgPxVHs/oOAw==
---
remark: withdraw
number: 51
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: wUfOiGdq23HcEGHxV9Y1CX7CgNTPMmGirYrA4N7ABHILwjrafYimAkIwoFJQhbJllEZBvCiH3af5OKty2LayDg==
---
remark: withdraw
number: 52
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: iTxl2LHSuAmOo41PTaWiUqUV+do0xEfkJ5bfhkNSeghIXyGIH1Rgq9u+6FZga2k99ZHxrYDH9J4MyrDOygm2AA==
---
remark: withdraw
number: 53
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: KrfKZAn3qYI8LnB6lGexchYWlZsmPn2BkhIoNXyGE+V8YXxl71Ey5eV0hBo3W6NxzrKoBiUNWWow1RLecyZfAA==
---
remark: withdraw
number: 54
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: bML+vw2rCC8a/7lmmQ7fmMjZNkYtiwdmLwSFrVRFn3ruqBqITXx7RLdJOJAkMJAPWgOEj80xm4U4WhX/cZ+UBQ==
---
remark: withdraw
number: 55
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: GBRIeM6WOsNqvTxM8PluicTCpEsbE1NzEsktkCSU+iG2iuoN0xUZCVrL0tcj3k8Y3KAfckpRGssg57+ScQ7/Aw==
---
remark: withdraw
number: 56
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: vQLlnLWppZwbX4HUrZdGXuk4sYQ2E6pKZsOPN0W0vDSVX3e5J6c7u7vseiXZ1rJy9VLwUeUg4XPuR2k+uRG0Cw==
---
remark: withdraw
number: 57
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 3046t7cAFr6/FElIF8uihW3WsrLiOtv9med+OUsQzJYyaNgFd8J4aGtcvslcrqL93jmf2RJH1eGX4k+XxQo8Cw==
---
remark: withdraw
number: 58
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qGljWve/p5plT9dg6VYYM4/DcDoggC8KjJYJeUxp4mrG4uD+Yg8AGX/M8uU+0py/DzJ/+4Hf3KoSUXtB6OXzBQ==
---
remark: withdraw
number: 59
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: P3PX1/WtEH4JTwKBJYVb9SSKnBycz9dxYnuA9dJ0BkWYQ+KxEkYp0BSchIfkjuFw/idcIGAduKbDy2taMqZxDA==
---
remark: withdraw
number: 60
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: S9C+qgEYzOHKSVwo/RH1mShITdCN/64ebnL85yI4FzqIs/ZeenLH0u2nyzKKUqCr7PsyT/YGYeSfIIpYTJ07Cg==
---
remark: withdraw
number: 61
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: JK4vTKRdwMxe1NHLsda5tL5RCt60Jvy4owGUFAZ8HhrRKmmRcGUniKrSeIPCv7l3UdnZSPQyYcpQsg/G7wa7Cw==
---
remark: withdraw
number: 62
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Nx2IvdQfAm3zlgrGbkGpDaOVRxFdzDbMBXeI34/aHrPpxP2fCOenPsGZb94URiLC7mymAcIdRmTapMiHafhEDg==
---
remark: withdraw
number: 63
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: q7hgGCVjij+fzFSkIQquyn91HRgqX0hBte1Gh6mevA6q1+/ki1rcwUo3revAhDw79HNg/c2jvJN9o6TxM8dNAQ==
---
remark: withdraw
number: 64
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: dRz9ban6L3VfTHPkZghEvZ7aIE8/ZizNC/eEI4LR0iLcfwY4nYiIOYg23drBPTf8WgFc5vT0QlAlN5zvnxcZDw==
---
remark: withdraw
number: 65
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 0SFLEqpDx6wqTp5Zftvxc3xT0Ugob3pE3G4GXAj5KQL5g4z5sU0iY/Y1g9UZY+njmlUpFC1bE1lRaYv9Eam8Dg==
---
remark: withdraw
number: 66
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 9/qa8AOmn+7WfDVy6vMecRC6XcfrEHWUaN3GihbfN4l7dZnVTRfvLR90rSAr9GglcW0Rb/s5t6DjcFE8nR/sDg==
---
remark: withdraw
number: 67
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: UeF65W+R4lwDe4RUMy9gqd+KMDiLFnRA+Qw7Wn/1FSntFRa+lpb2sYUjHO2n64DrnswBpoq225euyJXE/33KAA==
---
remark: withdraw
number: 68
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: paKD9fGGjo3/zH7SVrNkz+uzPryyD4vZe3sss8hdZujKrSwLbShYE8iaNA/si+mIa52YpS0Qui9oCBgC+0thBg==
---
remark: withdraw
number: 69
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: HfD7vZwBsX/vDoTb6BG8dqOaLs/Wgy8Its8nDJSmYUYALM9BjuAVEk0qzYwAUBfEuI5eblj1ynGbvouhLGBwAQ==
---
remark: withdraw
number: 70
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: iTdlMJ7TpxDXP3YvOVdNVfdGxQ8aKmjgALrB+AcfG8rhsCUsPRfONKGyXnHeBUlNePGYrcjc2C1gu8rI4KXVDw==
---
remark: withdraw
number: 71
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: jVn59pN82lVm5SgU/hGtihNDmEDepWlHRDEbMMqo7P4suv9MlPxzSJPdG57SY7xfJFLsxcBhpdTD3yizy3gaAA==
---
remark: withdraw
number: 72
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: D1LdkjdmLf3//YUchNprSKDZb5n8/k7FLsl0nesJwxoDikOomKN6sZ+lfRau2HoTLbwDgx4A8luW2uSLlt3LAA==
---
remark: withdraw
number: 73
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: CJlYGlvhFlAbYGp2ofknKFvLG0oO3rZVW6boYL1vIWNJRRb0KQOG0KqG0e/MGeNpZtcOMln9gcKEisUooJPKAw==
---
remark: withdraw
number: 74
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Oqi12XzDoE27pOVLwHz3DXKBMAIIwH+0euJCmAU3gegcJJfSJ4SMKU6yavWaav4eSLdqCiyHrBhjrB9von9rBw==
---
remark: withdraw
number: 75
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 2WLvjPil0UqarrPgtXQB3tNtwP9Nw5swnr9VSniYpoC2wclEbIzAjPFPm+Yazx2GdOqzgApBkneI+zF3s48aAw==
---
remark: withdraw
number: 76
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qplY2KUPpub5hI48xgse70+xNpIZaOVhXo8M1XVmCm0brrE9eBVuYreJ4hDsh2iIB5SSqYuXwW6y6dlTwhD5Bw==
---
remark: withdraw
number: 77
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: fWrdGKHYPNubRNvczDrz6ugSL0fZq61AAX4KOiXXfptlqrxGex5l+JUpP/9Py/eG2WF6zpw9bHnjstktDSAmAQ==
---
remark: withdraw
number: 78
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 3XXYBLfARWt3hV+4qR7COmtxwxGD7PATqoh/qRQ2ticmZTvK633p0wxo3zvuE98UMMRm38sB9mbv52se0/BXBg==
---
remark: withdraw
number: 79
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 6GlKomvT5pE3+ujeb/aFAaRujgGMo+a6BkiV7SBxaR5fCVc7fuz56ieGOEwtTmxXvQpUDiAZWIxDsrUJiT5EDw==
---
remark: withdraw
number: 80
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Fpnkk372Q5Pl3WYUtGWfI/1nQRQm8L3ArbFhvLhpPVf8UvBiMQfxdytfWjhEplHmhCmhH9HSKJ0G0cfdt3CoDg==
---
remark: withdraw
number: 81
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 7nRSHuCoft88YgGrmxwVhDIM3Xz/jcFo55Z876QV2goXhMEx40TonbLaCw1+KCB355rpfzG1ZWF9eqMXP/1sAA==
---
remark: withdraw
number: 82
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: ym+EKuTZdj6ewlvCr+n4IBO7Y22iil1w7BEqA+8xPbslt2/ab7hafgmqxH8viB1PlHet7Ja5zsmrJcU+UAz8Cg==
---
remark: withdraw
number: 83
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kTB9bzquNphv6jWpSmejsafcuE0MKnn++ENjg3LtYcxBbEtPGG5Gokjf1qDFPs1oMpAEgUpzOxpfoJdN6eR7Cw==
---
remark: withdraw
number: 84
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: x2KK0PTcBbTAaVv5XfCmyy558nlJ2MSc4EpF3PyMLZdmN7PYkbwTKN1d/Cv1Jj0XD2r+N6blRJVuPTjlH3PqCA==
---
remark: withdraw
number: 85
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: RdUQOMCfuDj57hoB4yNlTI+FBmkg1f8iibSBHps5AuiFVSR8CPOYcXZvdSvke5SeN7QKu44xzJVggpsmWbREDg==
---
remark: withdraw
number: 86
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: KdNJtdSR976I3+p9bDEr/kt0UTq7jYHregZ488D8Rd/VxUha9YyDlpHuzutTBcXFC8HhrigNj/DUMZsKWR1kDA==
---
remark: withdraw
number: 87
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: bPujRDfidgrekDOG1wIdVrAakPIJf00D7ppVnuZfU+xqUJ8qrTtWqts/9G8DPQI1n2+7bHVk3nesyuTGpjJhCA==
---
remark: withdraw
number: 88
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: JrxvU9Zdg5ySV6ZMMbWxMS743f+wpQlxwqnTSbFl3NuqSWVrGURn43ScWuUXHM5o43S4+2QAvP6StA9pS/SFAw==
---
remark: withdraw
number: 89
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: mRpZceaduMKPcTVYF1KlU9Gz4U7EMXrvZLfpc1ZB68J+BUl6yHfsyQBON57Ww0+ki9S3d8D8wsfM3INLRd1TBA==
---
remark: withdraw
number: 90
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: lqXLa9l9bhaL+vMIEwQO5GJqQiJMx1931ZuU7PN1300jcCa64cdrLViEUT8OmlrSm47P1sYGF44u1inGPq/GBg==
---
remark: withdraw
number: 91
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 3ZPa7fMQSaG3ofGyumHrD+YaFoIM4tnH1QBNfQ8Zxjk2KmM2zhJDPu65vmF8ksfiDZojxiaNV2o4TOi5X63iBQ==
---
remark: withdraw
number: 92
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: LzwWIZcrX0YsJI3D6bc0EHizQEyaIdXwhjBP03wEnoTXLa0Up92ReVngbtCiP2+iXsnaxGQ3uphQxrJXawsjDQ==
---
remark: withdraw
number: 93
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 3qTlvWnGG0JZBVNRkV4e2S6zpdOvBKpdymCveoyFJiN03IOWilMrX2SeAOeZwPwmimGSIAh9vnm2NbANsR6HBA==
---
remark: withdraw
number: 94
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: L/RMJF7pOuUotwcDq1p8ryUICA8S7gk8RW7TxesI14Kc32malpyu5UAFqQTSWzuX2yhMm+SXcKH9RE5KNQL+Cg==
---
remark: withdraw
number: 95
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: MwWTYs1mpuQFGDZBo0LlPsSXFtifDQmSyY9ZM4QKnMKp0a8f2GWnCof5MawSMkZxbxYFa+A1YjNBcW9ZM/OrDA==
---
remark: withdraw
number: 96
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: uwzI9FUk0ke6JadoL7flr4hXYmGLPrjyu2zv3DJV4zxJliy1I5rvWT2RgYG2NbvAEKMKdV3sojASF6TTyCJLBw==
---
remark: withdraw
number: 97
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: l7aU1AdDJBRRfeh9RxiFXKr7LMM+1I6ROYijXQA0dQ2H+4MRe8x5SZA2YcKg/RxnjpSsvH2wAjrAZfzriZKeCg==
---
remark: withdraw
number: 98
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: bzplZ3qVibDd3LeKU5PeATkos5PmsosVRUNi/LJmhzNg4uiAOyO6tn0Z7JhHteICsbI0BpuU5qGwLjTLvgTJBQ==
---
remark: withdraw
number: 99
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 0EiFe9TfrB4tNw/YdH+0NGjfILT0+SYnMSJ71Tv0Hm1XoyJU2WbaxboyocvmFtaWIeycgQI+ihIXfGsq6qwJAQ==
---
remark: withdraw
number: 100
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: SZhAHVwBc0B2pgWfHKDHui6o9guG3BgelxVphHc6v4pXCn4LiXtUicmXLtFaSvMyHIbiB1wtWc2BZWwsVE3eDw==
---
remark: withdraw
number: 101
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: HGppff8qA7uokiCD2qlvRBb2BOoHo3SbYgm8NjVZJA6pwdgVZbGt9KrDGAeNPvxRFwNs20ajN+Ddh1BQSn/bAg==
---
remark: withdraw
number: 102
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: bVHrfsKKxMflt7i3M15x/LidW9ruisbW+Xt4vhNfW9Uo9Sj7JUS1MUV4JO7GBGfU+exA8UVeNWhzdTk4ThoQAA==
---
remark: withdraw
number: 103
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: uzNL5Ms+fiTT0/BS07T/2GNsbjGlfQuKlb67+r+YiMmMmBmYHqs7kGdB904jyptkJz76PHslJMAcm0aR6kZnDw==
---
remark: withdraw
number: 104
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: UEsCJXqSUrokMuTOhyIjdXZl15uXdvy+h0b/JFDnlgSEm2XYmglf6TGRA1YqHsD2L7XY6KqvrwmyjW/RM2oTBA==
---
remark: withdraw
number: 105
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: uRsVmVqryW7grRckmEhGyHe2uGCdhuLx/Rf5pGO6sNxGgEsBtU63ZIqZakzykOvNB8/MnQPfNFnCe3BBZN9lBQ==
---
remark: withdraw
number: 106
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Czdc6ZesyLb+ZoBi8ThbyDAYq862P3/lT4v2dqfd/QinDQ5osEEPeh9Ql767q2nYtPkTTl2R3/dOnGnwQ+WaCA==
---
remark: withdraw
number: 107
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: ipMw7ybogOOPDEU650+5KzcYXqeK5pm7HBrm1FnV9O1RzFtJgl4hYIsBC5uNdNsmfGs+sEQeON26tRmktbJsAg==
---
remark: withdraw
number: 108
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Q7wM7mK6+elsaXjmCxAHSHydCnS0pWisaYmYfLlmRsNj5u6UbBpyZhHUy9BPVFAEsW7gxyOCkDKZseCI6apoCw==
---
remark: withdraw
number: 109
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qKMHOMmBRp8RQqOA+/GYk/060lMgdTPCq2W620HoJNARZHR2yQKohorzeUslzqDW/7Y2mgWzteaZwTZ7FOnmCg==
---
remark: withdraw
number: 110
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: sGTdRDzad0CGy9vsNuaq+h4tHMRAQ2bbExC6ikXdrN57sdP2snRf9/M0emdlzHuFbR/O8+PVm1A9j71jkPP2CQ==
---
remark: withdraw
number: 111
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: MCtbKr6HxVYtIIhzkPuXSJUxxXcczxY0eCFjb/fJTMNj2wlbx5OHp4OCDg3GwQABmySkM2cZnmz6cQHiyHLLAw==
---
remark: withdraw
number: 112
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: O3ZIAYkmpnAr7lC+C3fGhgAOS4v7acNZ/4cWAjyG9ZMaOmsteGfUSej/nf5hFqAQfg4AozJlELzJGtQlmdmoDw==
---
remark: withdraw
number: 113
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kztRdnyEN1Vt08tIR6tdzWiIbYTRmNhVn8RBcOFf4LF6rFERQMjfq9L9btmB7dUFT6wJxk5Getts7KD72t/LCw==
---
remark: withdraw
number: 114
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: cyMlScZZuKw45GCs3LytKkiT4BJQh0kUcU51W89zTdSROUnM6Huy5FYsemAcznpoDyTOsMYCTyYG2qpOVMWcDg==
---
remark: withdraw
number: 115
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 2KD0lMPKuFuaBAOsLHlZZ1rBbJbJ4sZ/epnIqjIo1rVtJrov1i+wKVX+Owo6+X7O2B9UuUxYTsUOtTA8U+ztDw==
---
remark: withdraw
number: 116
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Z96m/BOC7Hnyf9v3KdK/ang+rYuOouDznrHcxYDxD9uGsmyTZ4T1/vqL79yvtBFx+4cMwHXng9Tz3RgGt2jmAw==
---
remark: withdraw
number: 117
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 4TX6IZHc2S/abS7tDK0QvyUhZBV+IHOXComzSi/8dLZqdnJBuKxfB+6ZPeOFWUXRTtzIxlNQ+aa3gzhCZe4iBQ==
---
remark: withdraw
number: 118
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: an6eKNlLZDub/ntTOSc/o4H1xb8ORdklwNin3brK10xqRsjFT9mpsuMAgKArNk3jmWgY8hu0aBM5DKK7xoVzCQ==
---
remark: withdraw
number: 119
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: L2/OBrt79LGNgCFKUKJng2e0M3MBJvHR53xURoa5V+3Z9qi+iUsw+KiKnXTcHI/oQsMKOTzVtTAPY/SVpbELCQ==
---
remark: withdraw
number: 120
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: dwXHDuurDmDg0RnpP2Jg1TgOBWY3asTKqwmRY3W9VTtAZuFrxjg5qH9Biy4LWWkmLO+psn2GUIOV0Ww5bM9+Ag==
---
remark: withdraw
number: 121
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: fyriXVKv4xk5SAC0T+aQK+O+oFPqxMGPA6/6ykxsw1JN97BB07kuqSgagQPu+iuTzE9kWRM2DCceoXyJbIxPDg==
---
remark: withdraw
number: 122
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: K5ZpkSQENiuB4Op5YAmhB3ITzaccpHmS6Bwwg2HhCJ6UaiJFnAZ7R23cyAAJMiuYolpPbDvBQERJXqD5c3NLCQ==
---
remark: withdraw
number: 123
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: fujPBeyHiN3A+Plrkmxy1jqsKi57/nyuYMqZRp12W8KlQ6ouvXK7EGDaIJ/nsJFs2J8thuv+Nes4uboC3+nCBg==
---
remark: withdraw
number: 124
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: CjVdg8iOnTitK+ME4skeU8p6pMZO9H28Nt4hw1baSg/HwrkL7m6tUe8oZWSGc1rfcsCIE78Z6qSPAQQd1VSJDQ==
---
remark: withdraw
number: 125
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 57IxZQZqCGwbbkd9a2tnlCHAX8jJh//HAiZqSyZ13bGVZ9NwXb7w9qRpG5KYlsN1/FkjqNZrbq9WQv3EKHMACQ==
---
remark: withdraw
number: 126
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: JylZ3Rdn9UIbfBIiGnPBJFxh236tXXrbPHWOeAbGjh+hDjamW53A5kif3yL0KPyKXRoZXNkiq8RJJ2AnthPHDw==
---
remark: withdraw
number: 127
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: YygvkSdV8HfoyJk/Vpgvfse3Y2dZG6GyOphT0imKTnSjLQ1xTu8lbyMZygqSX9QQbdJt48MYns3HmFkb6z41BA==
---
remark: withdraw
number: 128
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: WzhdE4f1BlA+YQLJas8tEcD+pwNXuZUccQP4MPHJcRhzPYc7V/ewc1jwEmGqZtfJOyQaGLBb8NaHEp/eMjKRAQ==
---
remark: withdraw
number: 129
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: uIHySwb4n7PB/cgN59/nzEtCfasei0DjXd7byWQWcBxUy6XTRox44Bs2Z35H5gfoPK6yMvkZzn+X6LjaRcr+Dg==
---
remark: withdraw
number: 130
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Daog1Y1TON1lll++8vWjbzaBUYWn1bnuwu6trcGJl/korczhOdEiwfJUtviYLTxpie53tW7XG5I+ce7XmP6uDA==
---
remark: withdraw
number: 131
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: PmjwuuzQ/OU7AK8ou0UdAsOMGNB8jlPq5L/vB38U0WbgvWuchxoV2T9k2M4CASndbbfYNbjqI0jw62TqUjc4Dg==
---
remark: withdraw
number: 132
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: vfkhmYOeczHBGWJA9iExGt+rclPRMY+GFOI5STgNy4sLNM0qGy3E1AQNmqxaGNseJt0O5uJrZuWvwnIdCdVOCw==
---
remark: withdraw
number: 133
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 6+VzCxGjC/OGdfz4crLGSPeoNGA7OvYdZ4DoHVhQ4S6HCvtOOj6/pXjT9OURJ4YdprMg0JM0lNv9rjwEikPlDg==
---
remark: withdraw
number: 134
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Pb84+8qJLpuKOL1iNyrxQBTeUUrF91L4gYo/7a3vOjsnWNJCUrTGqTGjEDesBIMwiaszgRAvGNj+xnvccIEMBA==
---
remark: withdraw
number: 135
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: yXVI6KfycjWJRKjp4rzrg2Zu1e/WFR2UIttjoNQq39qIiXoZ3aqRk1rZJ1sWnlPlSiMZ+o6pz/4dVO4gxcgOCg==
---
remark: withdraw
number: 136
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: PHrbhohj31zahXeIB2Ncl/IEkzMS2agCUgK5xNogvNDYAgeT1Q7q8p5CAu7Uh4bYaH9XX0ZkyUZPeJk4dNrgAg==
---
remark: withdraw
number: 137
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 0yi5h2Mbko9HuhHjOAE3/Eki8PmJfjkyJ21T+DUxkZeN4+icz0LRFIP5Ko/u28zoUeo9FnPWVhk2Tu3xE3exCQ==
---
remark: withdraw
number: 138
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Yg2pow7DjiJ4sWsFSE3qL/s11JJAGp5C60Za51gVYeVxseJplp0fwD3XMMb3J1g9LL9eRciUi4OVkEpn01jeAA==
---
remark: withdraw
number: 139
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: CXVRcvSCxOqCP8j5nOe9FNF2ggtOEAG1HmYlZDHdsurXyqXdR4m/kMBPpSXOvZw91TqKEt+bYCxW6s13cwTtAw==
---
remark: withdraw
number: 140
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: +r3mlpEA2nrw0elhXH9moCBeHRuYXZ94E1a4bz55OXO686wVaOt7gHFBpl3IMeG40VrdvmF9pupSOKcj7qzhCQ==
---
remark: withdraw
number: 141
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: R5x0Yi0Ams3Dbj76vxLz4BTLz78eYvcSQCsx3BhSLwv6+Z504QrjMELJPmnx36LkS7WbNFruc15+91PBvYxZBQ==
---
remark: withdraw
number: 142
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: IhyohOXYo5AyD9rWgBQ1bKOvif/sR/wFg0LI5E/2w2Hi5C51EOqPLBL74JUsODoGrDgQ6DHSU1tmAoAK8ObdAQ==
---
remark: withdraw
number: 143
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Cw0sYw2Am0TxY4MY8a5uZc4blTrDOoOGAoTfJfR1ZxMEv465Wqbd3SqgFaAGoh5xZZUJhirBPWXzW+LqjuM+Cg==
---
remark: withdraw
number: 144
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: nSCMsueh7I1Yzb31a4pt5BAApOn2cgjNyq6ND1hEoZbCN/VZu5O3OKMuNGMd490OnJT1f3QlXPR+E0g6vOR4CQ==
---
remark: withdraw
number: 145
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: /7IucXXnLwV3Of6BCrQ4z1yeLuD8RujU0FT+B+8GITmCzxfvuAapNgv9kmqVTJmlbvhp8ADPT3LkC7WkCgCSAw==
---
remark: withdraw
number: 146
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: HE/B3XiobpVCibJYTG0rFdJniGhUECN2F7WS4A7BBFRLvPcGeyWin3E798VL8/OEcVc0jGAcC2teDYSXfGFKAw==
---
remark: withdraw
number: 147
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: O5OGVa421xBkSw8VnAwsSIZ/1AXUZZWc2EqDH6g9mDVOD2QFuv65aWjsFVtz8lY8fttrF3olSwvWuMBWpVJnCg==
---
remark: withdraw
number: 148
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: h7tvtnRKfw8kNKlypsC4jcwneDKxVbboCbUa0j8ifWalNCvWQta7gEn8xkzoj+cbFBPMtPdSoUCqtYZD6P0ODw==
---
remark: withdraw
number: 149
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: FPSKLMZWJ5wSwKcuP+MjK53sHt/mW8QuHBSxZgZZxDZGOCiTMMnWjrKFGnb93hdU4+C7aYF4WrHGD5wYCNT/AQ==
---
remark: withdraw
number: 150
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: cjY/2MmqSKbJU6KLkZtiYw4fNAAEllH9cYBhMvNwgLJlnXN0qaKlED2g4gWMLCU7Wsf+PwqzOduTdTJdHG0zAg==
---
remark: withdraw
number: 151
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Fg3YxPeW4pciq7QXeczRY2hgBvUxjJsUcHsiMFWgpL4fyJXFDdlQMvSwTEs0bqNSjMStSVEco7ws3QJZsqHGAA==
---
remark: withdraw
number: 152
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: iiywDPYojpoSYY2v3HNJuYtc4S2Umw+/+lyOFX0tS0j3FQ0oycuLYsujYFy7+Zpa0bf3B16Xqr27+qH4yys8DQ==
---
remark: withdraw
number: 153
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: V+Zx8VFONmV3LFN6Uf9a4NSe1og+o82cLfRmuUpjf/YEtO6duorWtrrtfWpBBFb99YuSuyH80BRSddOgE539Bg==
---
remark: withdraw
number: 154
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: P1k3bS+hIy3Sz1GZfinpM1PFe5K0T6FTW/6XtBqF4dEtgreHIUZ6Z6KCMoUZfDI5kIjvDIdYsw0LK9OIN2lECQ==
---
remark: withdraw
number: 155
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qdF5UaJFekkQcdsmveM9gVvC+Z8h1DU6832UT2JUkNccf6WBt1qwZQBSUCiLx6vh5WssLOuUVoVzNLhA762fAQ==
---
remark: withdraw
number: 156
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: mIqQBe2aurkz3RwIFgmfueIHX6AzhCYdkbhj+WwJJcCtZI0RJ1Sc00BnvjCY5IuFgUGbsVX2yxz/Jh8wjnA/Bg==
---
remark: withdraw
number: 157
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: pN7tDKDgcootD0JRtiFWM3t/5jEi12T76WD5aO4cL7H3ccndML4rYMd2J1/tiYIiVacrzroJBllFbW7FeH8DAA==
---
remark: withdraw
number: 158
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 9p2Wop4kHsSDygiqtGGhaJ+IVRzTXS3w4GyChAWLZPLRscI7dI4Op3f8YbE70OzaF3mdYtvNfF6adUD+0tjUDQ==
---
remark: withdraw
number: 159
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: h/wpQ78NwcDaafKz+jiP2RWaEoBN6Y4xhsdKS+okWZy9+aSwBVpAdF+vIoToxZl53bQXegmJR25rlBayIjeaAA==
---
remark: withdraw
number: 160
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: KSU+UspzxjItcn5LQC4HxKcPUrO9VlqcfKqY0y0YLDk8TPDDCmD/8IxdLYN8C4T+i6ds8nOXBp+iFjezVs33CA==
---
remark: withdraw
number: 161
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qRfb4YiwyfWhNerBAWepZMKJ02Y5WL1AvTijau3yU2k04Vi3Xf13i9UZdwUjYAAhgCl7apcx53HeUlHVhS9CBA==
---
remark: withdraw
number: 162
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: SiGwUsh1XDrPuNhtjWCNqHDkAYpgJ5qtGnBEFR3/A/KAjODMjxeiYO6Nxg6buBDW4i7dJUQTI6zh859bLTzSBw==
---
remark: withdraw
number: 163
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: zI1/xkqGBA7LbCsL2eL14PX1szsXoBnKYNobtKvv8GxWbI23uIuD/BlL72YM9xScxNu8WQky8Wlgyqql/pzGCw==
---
remark: withdraw
number: 164
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: wbuACuWFyHPPC8NJODCuHTD1Rc1bNdNKbGefChpF7SPtBZ0h0FksiVCZOF4lklOAipkUmkgd2QYrNfL/RZQnCw==
---
remark: withdraw
number: 165
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: /MBUR21l7Dv+eopF0O2QZkSxAzOnn7YaRmP4HKtw6t4XuR0k7UJZ7aVNsvNlOGGSGHzrQgh+KfKNID3xFMipCA==
---
remark: withdraw
number: 166
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kjb9tlGvdTL7pBCMcalA0cDtrc8CLH64Zk6v1zt8z/Xus5LNtKrxKxna4RIfyRVlzkuuWeV72u8v03QZ6B0xCg==
---
remark: withdraw
number: 167
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 80m3cEsUhDgWMqAZy93+v/E4Bjyw7WUMOYhoq+aOFgcMlx8JOaRsR6zz9TfRT6VY2G5zrbb/CTnLVN13Y+TTBg==
---
remark: withdraw
number: 168
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: U3BQvFT9B/CQq+9QV/FD98yjmvuzM60um1alobVH6WyGL3PT3eamPGTe/bOusMiPsKdxA9bg4pkWxoLKD/lVBg==
---
remark: withdraw
number: 169
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: rwhMsLof476V86MqktgYQA0qmI49QXXFA39Dil/aidBTdKJhEnZyOXF65w90Z1qwz0Rtwz4ElUMVGUwHr5PbCQ==
---
remark: withdraw
number: 170
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: XNDL00Xz3bp2jcoDY07a6MO+wywOXIZORAT19H3AHkNIWpYAnqo79ouA2yhs6xux74aWzT9Tl5KosCAyglcFDw==
---
remark: withdraw
number: 171
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: zvRb/fZ3WZWV2VrnP6dCCuDS7sbXqUHDLibIa67zkF2sVryP0uIYxMk/9mj+zokrQ60tjsfv2VBuAOv8ib5oDg==
---
remark: withdraw
number: 172
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: vepq7AtiQkSy1wh4CMJfNCaYYe9onZpn1EsqPx81IbYWSURBmguo2+6ltdC0Rgy8S84pkW8On3lzeqW3M9JrCg==
---
remark: withdraw
number: 173
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 1mRknXBphZ3myP/OP/dD7jMWzlmDDE67j3KLGEEi+jV/tWf8YKxGQYlcdOhhbUIXLV/idy2ZHOtB2M2Hks8IAQ==
---
remark: withdraw
number: 174
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: rxmtgG1cwFaadXtMPbo3K4+WB4AgChMROQivrgIT5qjSOETInFOaFkwQns0oTftZ4yP1gpUsUzGHzvBcw+3iBg==
---
remark: withdraw
number: 175
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: cTz4brEhVvdMIOXvxEXoGTyxdYiEIn5OjbS7HMCo/dLNYNns0WfnwTqJlDxR/7wnHrLtDEDuvdcnBUe/YckJCA==
---
remark: withdraw
number: 176
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 1jvzhnlWSTB9/aCm/mDJQUiDt7Jj7vldCDvak/y4rvsdixC7ylMExh+mCLw8X+81qWy8QJmRgK/U1+7fBBCICQ==
---
remark: withdraw
number: 177
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 9j9dqKg8+NXeul/nbN6HbrNfneAv6E7oCSW6CTc5f3/xBRAaQ/W3XsnAj6LGUCjTPW1Qc2RLFFCDSdQUK5uNCA==
---
remark: withdraw
number: 178
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: FYAoW/bhDkfzEpqqjeGOSp/PBml4rSTUh/cL2VOJ/xdpTyz1kOuVDv2YxssoEyWRSqWABypSfKYqVL+OQF3UBQ==
---
remark: withdraw
number: 179
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 4mmQJK1MwLSCMcnalaCGxXIsOvt+BJ0oqlW6F5MAMdbR24lesUqB/+qDPuDRJNrrulq95BGcaEXNbL3/tIhrCg==
---
remark: withdraw
number: 180
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 2LYL/pZleC2+Rr/ivpDzAME4ofJ89Qf6pebWVUlmhmtrqDEXsqyAPMkazqBkh8GL5CYJ3OfLaJMNN6vhS7UkCw==
---
remark: withdraw
number: 181
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: jESILFQc3THY3oH+KoLBOKHaaLJTmnAAkzKES5neMCK6o1+mxBeQENiF4K/dykXemMXyPEnbdko/4mJ+rxMcBA==
---
remark: withdraw
number: 182
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: xEKrt2lHe+j/MJxlyUcfD8ga50VIqQz5dgoW1bIvwvU5BoTfw7uM8Sl2sl428/Jed4KiUMr9A6mlf/ROMnaMDA==
---
remark: withdraw
number: 183
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: dxFYSzd5d59vkVnuTyx6c1OPncVeam7DIcTBlx2SYgllIusAP9ERLfc2LvOrHE0vVL5m7Ia+5+4RfyzXibBGDQ==
---
remark: withdraw
number: 184
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: kCI4hpln5y2aX7t8yki0t4utjqhCOmVaT7bdXKh153AjsCtY/T4jMI9olUHQdDCcmiwU1tLrbXBbmg3Yp3nkDg==
---
remark: withdraw
number: 185
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 33vFKVVh8yj8LjFauOnOB1kAInK6TBsAytt8iSVueJF5iFrNEd3UOVLDGmih/k8VKNsnRRR/YVjlYm2Kz8f4BQ==
---
remark: withdraw
number: 186
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 2zycqnlDfnDCKWUSPj9Gh8Iq1pGVXBF3tqoXMtW6eRUu9XuVTbyDmbyRFYrIfRZrO2TXow2Fw3Fbs4gH2jBaAQ==
---
remark: withdraw
number: 187
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: RvZel9ZJKxQfeqTnCeznzlTAuab4dOjMf8fi2OSgKSaD+4IjB5GhPAo8ejWNggL1hALtMk9FAEa1Nigpsx1/Aw==
---
remark: withdraw
number: 188
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 16M2XTmEuN7MPRvOmgLn7pXPkbyg4LOAK0EfweCCFZJWBrdSMGgt71uMc1nUYI2fRA9JK26/dOAPMZHoSjByDQ==
---
remark: withdraw
number: 189
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: Gs8VfkbNtRWcNT3wyFmTW9l1KuLiyz12dHmnAwhaibFqcFG0NuEYNdcJ8FFMLi4XIgrP/CJgxQfTPywyhMXWBg==
---
remark: withdraw
number: 190
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: qQOpiGRmNRI9LQWL/SuAVpchwht/eRA4qkK2hAG8rRZ6QS4fVCYoL5AuaxerDOwA44jcL/ju7mwxyagawRBCAg==
---
remark: withdraw
number: 191
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: xVfyqwuYwqsqVoqJAqJ0oyGjBShKUTyd9sJT4rwN6ujk/tTYRQx/pk5vBnZmXWAIXFjxNSRlzGwTTRM7aetEAg==
---
remark: withdraw
number: 192
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: DdPkqTaxtUfKna5WrvtNIBNEog8olvuDLruZWs+tFk3GjkHtazbZZeyCGHnsAJexT79yD7lpYbA86vWAo9MdDA==
---
remark: withdraw
number: 193
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: 1EzBQqlcy0IqVRzqq3HGE/ipJ5HsLMYbBi+DXz4zEPAuuqxSVqi9h5fvEnaLCFHfRyKIvyIWyB/zuoBHRt/BCg==
---
remark: withdraw
number: 194
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: LTf3xPlsYfYGD2GaAkrwFlCIwNmaJMt+hn0s8QuY5D2iwziMB+crLKnHvRyidg1e597zOkBB9EcLpBqV5B46DA==
---
remark: withdraw
number: 195
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: H6u8KqEHwDYQdlFCg9VIcjj6YHreGuHdD+6zPZiijEB3XSf87dAoS1Bri4LIH+L/QUd6Np37jiVfirFcqbpdAA==
---
remark: withdraw
number: 196
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: X4ft/CKoB63IRhzCPpLOZUfa6KSW6uLgKdTdStmlkno8uF8Cz9IjknmdpMYfPSqnAWJqsNsDbT9NkI00Xo+DBQ==
---
remark: withdraw
number: 197
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: zx2DlvvriQ7PC2JBE6mcAdqK6TfG4jIaxl/LNThORAlJm0KM1Ey3tJamqltubXNuH8kT+kVoHFdZiKdF3bwFCg==
---
remark: withdraw
number: 198
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: oRXz1EMX13zvSqINYu51BcVczT3J3lcAzN5x3KL+bSkXrpIC3HDlhV3m93c6q87hr8clkIX+1s4vV9HayCtgAQ==
---
remark: withdraw
number: 199
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: WBVTDD6N8sQxsBH3BU5Cz4phL5vGes9Yfay1qAJ76qix25dDUJDwEiXyiK91kvxddmL9V9DIxTZr+XXn4J8oBg==
---
remark: withdraw
number: 200
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: gBfn6L++AMR6N9J0ENTRyIlSKHec1LPyokD+dVlH2PMMHc8kQV6UjZbuq6HL6sixFNekMA1BNubvGwdFJ0vfDA==
---
remark: withdraw
number: 201
date: "2026-03-01T18:05:00Z"
round: 0
seat: north
game: yr8FsNCokkWwFfgILaGdPZs2HVVTMYrDy1mtUS/4U3Y=
after: 6
sig: dalawd6W+7U5BmClaenDRrkoNzzaX4wBr8hmloU3d4uZjrrsjlyZhc/06Xt0uU5whq4rZ+nBXYP33yRCZKr4DA==
