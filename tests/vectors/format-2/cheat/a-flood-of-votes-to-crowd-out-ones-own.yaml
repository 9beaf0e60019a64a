---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: /UqkQSbkj+twwh4WDVaqd3vLXL6kFtzw9LklJEZ5nvA=
salt: KEh9nmNovMgvGQl8Hv7QRM4Q99jGPPyTJF9Rk0JHZJs=
lock: WGIr2WtXXjhZoQVXd/298FiitCsAP4HWjkkmi5E9QsU=
ruleset: '{"cards":4}'
sig: NmIi0xLU3pD7NAuPpPAvGd0d4ssS6yD8FFxRm8Wnk/p2bQHUhFrevFyY5sd0A83NT72Lu4lLwIUbOY85/tm2Dw==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: 5R50w99APOcXPt9HNuCCWTNTLyrlxDx/d61AmT40RRo=
salt: 4SVgW32wkjo4+ONJV0EP1ejBePZiod4+VJmGRjEIYNk=
lock: mq1PNAeCjDRGNb3e2WHJlBd598Ct1gS59jQ/Kq9McCk=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: fMYu3Wr7QdXXf+74I2FIPpg/2XVfTOq/xBeBDJeNpEVZWAu0+dTzPuIev3jrtiiTIkMl99pz/eMSoMFiWSIPBQ==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: KA70kpJTS+yD0KOa0IwWcO3tZ1kjHBBzrH02zn9S5Bo=
salt: WVStRjWp1R7UPc/USAEjAZcZbn7DQchLWCQuiLZsrkg=
lock: L+5Pw6HZdNYBkp3tUmB2gP5T0dJjtCxdLcwSXVz+vxo=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: padPJ2FNDK3sLXdqisVhxF7a1C80Hzxo0FQQQFgssxqGJK7Tb6kPY1e71RetLUXThHBFobEXlQkrehFDka4qBA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: kOk0zgYro0dvWmALGKeKcTiEB4VHmWgxcDaMQ6rq/W8=
salt: 7vX34hWgTQj43C1gj87JkJP7SXkOw+C4bdJhigJ/NzQ=
lock: mAhLcg9iqirLiTqkiJBLXjPETQvY5eO0lmxaR7v94t4=
joins: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
sig: +kwuVqUmggHPdXaGsnqJQCDYZt2IrNgPul8QTkSZXyYDZaoNiK7WzFdPxwIbEHZ9przNCFxee5O5Kn9BnT6YDg==
---
entry: 5
seat: north
do: bid
prev: Y/sWKRFBARoUM6vazqiM2U7fh/4Jvjdf4ah6eoqAW3E=
tokens: zLHwC3y7Kr0tN6NsQcKyUnztkiaiQYuzuKLVsu+jIEQ=
sealed: VYwMQEB14rKcdN92wxGdcm0Ra0RWqk1Sgo1beVgDodGWxSf+AQw/xCYm32y1EP19T1pdIqIibhx7VtdAS4lKRZBaOBpW6srJYA==
proofs: AAABAAkYFlBqkzvv8bvg5IjMSJ210ea1QuFKPnlvzkw2pMsiDb3yNLIPsCuIx5uTG1tAmXJnYc/B5wEDBwFeZONQJJgLHdXZDQmiX5VlgLNCwvIfa5FK0vj/b01h5ajs4mVvgAz7AKiPPhXCR0tTvMmUPedsyrIQmlwNV2HJGPlwZZZcCfuZlCTNYNHw6Y6K7MdyCSzE49QMxcIGQs+YC65TOWYMCTClyOCIUe0Ut5pfjrci1bxgT2OUnoygIVIIN0nw5QXVtmGQ8WJ4KUr0SINUGwX+byvXXS8U94Pxet8mEJTdAUslGRvF6LIwAjndA3rCJnz2tMTaEpQ1YLu21GMayWs=
sig: F+swKh9BJzJhn596GrQI6ke4ga0F6cKXuJjYr7j1u5NEXVJXu78hl5T/qNcGC7hUyWxP0pu/wDzwj5Shc/gJAg==
---
remark: drop
number: 1
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: d74yBJRxBYu10VyVnrQKdhZBpcCPKarLtyUB0y81iJMOAUqqLpP+eFu5d3j6ch1hA8QT0VwZu+GWlKgC4BpABg==
---
remark: drop
number: 2
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: E0/Q/0+MB6dk0mFGtzV05BRDsoxPjnWJFqoeOBOQ67ktlU4GmP5OuDnHwCjD8E350ftxorOJx1mL8jzuSvAjCA==
---
remark: drop
number: 3
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 7xKJ/ARcLE5ssZ4Gm8gayqwv2ZZpNp6puYc+WxQefuIZoK3EkXc9j1hL1a74cTOwiDDYsCufYatY+IfABmccAw==
---
remark: drop
number: 4
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: vUKWd3RbANHLTYsACniiecxdRX7Lc8JcfY88K7mRUqLyKMTCCI3Q7Y3TFeORTdC7YU5IjGmFTgt6h11VIzUpDA==
---
remark: drop
number: 5
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: NwsYiIWN52C60AbmFV+IXAGBYdM/V/JkrWJ8OkRlrJNfgiA4k0/Eemrj0gOLA0iBOAwby/D9gHfIyPOjmcvqCg==
---
remark: drop
number: 6
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: PzeOyUItDMEgiXJ7jAXwpNZtUj96DOeh+BpIqpPbDYPj/VpnI7I6XwETonXKBYJUZpaakr26Su9joqTy2BDgAQ==
---
remark: drop
number: 7
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: wKGxQgMjvzAHJpjkYrMfBGo9wKyfKURyKp0UoiW8VVmRgpCSzxG7LR+IHpDEbfhoE+iWnzrFV1g+Uahk3hr7Dg==
---
remark: drop
number: 8
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: TTtJ+ePYWaApiFobIwWnnSGJGyZUA7dR975yUvNoDiwtGfggOfdnn1zPV0+kejQcf5+Ib92JSIfYX2qicdsvAg==
---
remark: drop
number: 9
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: sbFzEFk9Wmhn/qcRdQ52YFEK0qaTTs90yGCNSJ6c/gnhPNLamuTVHOhVfWBx/yByexceiMnul8HXYDoBGvQECg==
---
remark: drop
number: 10
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: WHt7grWZzqySLUstXMbXGFy+SGE7gsXSex2znT3JeVmlkOqRLx5Pw3uIIi/W0gT0lhA/srOcz97zLsWHfJL5Ag==
---
remark: drop
number: 11
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: jGvXY4zfz4rVr5or6xyciFUEbz1fQ5Xc+hokUtvis/iRKAN7OvGH4K0U1Ef9feWsVdPSQBcBx+7AVvEKOunMAg==
---
remark: drop
number: 12
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: FHEdnvgHO+G44xfA4UIg6hTDCqgtbivN1dfIBceayOrf85YqrSsT/555TVsN1O/+oUK8IuZTSjhLY2nwnSnMBg==
---
remark: drop
number: 13
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: GnL7eU1WDLpduE6vyimod+pTPRI1NIsDnxYMbm+d8ZPIWqDP10v5cTXbVdMcv1JwTbdROgATibB46x/qCFldCQ==
---
remark: drop
number: 14
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: jP2PJ8tWAKgV6LaXG5AAz09Tobxb1kej0UywRNkILaKJYfqn1PAsLEHob3lr9du+ocO+QKTie5NEJH4qpg5MCQ==
---
remark: drop
number: 15
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: N1QrBrEVbeg4Y/Lv4qtlxn19CH/mWorpRT2S6dX1ZZG7Llb9wxOuA18b0F6kshlD5PZf2vOPeVJeochfFPaVAw==
---
remark: drop
number: 16
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: BIf81gfn/RdlA08JlrVwXfyMVBqTRgblGCw6NtlQFsGftpKZ/KUEpS38NFBBtj2O0kMgIO7XxnEBXNcEGYe7Dg==
---
remark: drop
number: 17
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: yL/wpOG8H8kKALqBuh66T27VwHbOk2PXsXYv4AzJNz8iROgzKCY/uONnX51f93tMuTz13+HMNvdEUABv9RmuCw==
---
remark: drop
number: 18
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: bpFe0NuABMbqdXXBl7t7n1mc0sEHtvMMy9anJqQVb0gWy3D8+4cb27qlxU7v9r+1DYcWjU3XvxQozTlWtfYYBQ==
---
remark: drop
number: 19
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Uh4pnkb+Ym0FL1ZqGuEbRacmokEmmZ5KxmJUInhh/oz1XB7ie3NBs2lTbj6x7iEW4t9S831XY8aMJf1sBPdUBA==
---
remark: drop
number: 20
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: KApQdd9qUgNP0X/sKrvomu/4dYXE3mC4JxLOF4rNRDVvNYlnr2SdcXkGHoVS0xe7rKdh3UqraM6hqrdEkAMXCA==
---
remark: drop
number: 21
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: HXQSoa5PYuuIAWyjIJJ8NLYzfnpN+t/G2wMIocjX468du2x/GcoZ420qEKJItQ2HSHU5mQuN7f74avg55ItICw==
---
remark: drop
number: 22
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 3dIiab2wvJlUD+Cdt9GLY8p9wCqAJFZUJPQQ/LqXsOF6lbCSWInlK0Ofx0uXCAFPggteFMP7EK4rlo5AeI0FCg==
---
remark: drop
number: 23
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: FfL1GwzAopbKsL71dn8EiDRNKa6YP5mO/S32X/CudRsuZjpe0QHeArLgPq3qCdbsRIaZEvq9fA2G6aY4FU8dBA==
---
remark: drop
number: 24
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: BvQV5YYUf1pbqXgexjG49LGMXkbKTFlrsrxIJ/Aemhoxab4fvZgCI5GupzV3S4VdLrbWSt6gCeulZBdFzcQxBQ==
---
remark: drop
number: 25
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8OwEdOKHb5SlUEQofy0T6BPxwRp75qnZEMR9tVk4Q8lSz3zrP2hxnnUI+PVIG+uCiFRgSHLN4vSKEI79sJTSDg==
---
remark: drop
number: 26
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: hwuVL1OHJXIMRTHMIAcnu9gBdZqqLpGCzYLeZ6HUaxHEG2APK1e6Sq4LOTwiF1WTWZ+0O9UVjNJxsvtGEqjiBA==
---
remark: drop
number: 27
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: iFiVJ9qqX/cpoc/xXmzDK2futTVzdLIyQ1IUKdIVjUT8kWNDSy0sPR1FkHSEBFUelw+BLxbClqPxcI2D1IEYAw==
---
remark: drop
number: 28
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: aFW1Zzur43/v2F44f6unTIrA0+cIZSeAfP/fU8HHHB67K2VSuNhlT5XkQj5pvbIhuVhq+Q7675oQwXzvauFSBw==
---
remark: drop
number: 29
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: P5hsnL7PMiSY1aMIQRY7pVGn4xb5uSWrm8ccCw3utuBe1JRB3LJwBt/8LOFVa07y0Mgj1ZrereWsJWrZIcvNCg==
---
remark: drop
number: 30
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ThU4WA8+O65EEU7v2ANmVFpJH/veeun5/coF1eF1ZsUQvC8DRZq40Tss6Bxx5ACVVh48ZqyJ9FS//1JSpCFFDw==
---
remark: drop
number: 31
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: gstlcQvcc6KziHCIx0qPJ9aC8i+SZ705C//nrZYSLNvvGRcJ3IoYDDvqpf3gRhagBBcfsEs6DeiK3UGh7S8eDA==
---
remark: drop
number: 32
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: KpimK7hEIM5gTJD6MZsJurq9iyGIQuOjr+DdVFTjMe5sMcqutV6LTjLtTKiUx923aopfqrQ5UypyA2IcNRTvCg==
---
remark: drop
number: 33
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: QwpamQO1BgCf8ycXtp2toebwQVvO9pNooTnA4+K98qzMd9pQNbVmq5sj2pfr6EH465wV3IqzSpiV0Lz7rLg2AQ==
---
remark: drop
number: 34
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: q0Q+SDH3GOEcaNOq84UhawXRnGwZVbbLvH+OQzVjQm9e8i662sHGF2D/iBtf0PvJzEB6jezkhl8REw6ozyU4AQ==
---
remark: drop
number: 35
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: doYGyfX0nZGDU+2Uwp0ZCgE5w48mqgsiBot35QGOGiPrxrYZxQIWQ+asjU+JHteIeYaRkxGkoSwQ5Mo0ZfKYBw==
---
remark: drop
number: 36
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Fozvv2+zZoI0iFKlnu44vNdN5mew1PUIBm6d11d39ECjHud5ZSgY3OPDrBmRiLo7EC8lJEtMFQRSzc52qHdWBQ==
---
remark: drop
number: 37
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 4hSas5IQRx0akVGcm8N/CurQtJUajAeFj53vU7RHWrUeS7dd4sS0NjABQgZhxRFSnUGJi1pVGwL6/ZhbnevlDg==
---
remark: drop
number: 38
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 43YCW6FLqoNn026wMPiosnT0ox5w6cUsn2sxTFYTLfFpDIqyLFWJx0AGtPcen4HbfyY3xHNV1q4J+vNiFHjGBw==
---
remark: drop
number: 39
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: J2cyOxyjkxWRvOzY+eUhQ/rZNjebltmuQwZgkR/8+LSsadwjaaxbpTvBYS2fhc499KOLlQU7qvNohDtwtdTKBg==
---
remark: drop
number: 40
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: wWLjhkocRkC6RFXkTudXselXdE6ZO5c7QsLuv07ZSINfNvbOy1R4eVyG8mlGuxj1WStedcI1J4P8a4jMHwwRCA==
---
remark: drop
number: 41
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: g9tbQNejqmbeN5JkFYAjN55d/qrHN4/YysTNFXcQlf8BIPXAam5UIYDLo7nGq6NRg11qQJNii23pTk2exMJlDw==
---
remark: drop
number: 42
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: jPERzO11cgSXcvafNFjunZSlVFaI1Ow5tdtRwjn9zcBdj6gA4lkA1G6toGehsQHzhUec9Ej/1ZysANHzIybsCg==
---
remark: drop
number: 43
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 6WVLSxIBnB52eU2w8rbV/DHJ9l8AwZpj2GdCX8b/rge934YbZI44D7u45Nrk0dyW/UK+lYprVU1lVdUoq1CBDA==
---
remark: drop
number: 44
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: +SVaegHScz+ShCWX6OobJs3eFbb3MZzVPaYd64Of9drUYvDEAM4LZp+pRYTRyndazP5L7yt0B4j8XBEyHLc6Ag==
---
remark: drop
number: 45
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 4PqKiEpiCoU9EZ1gT12cOphPPuUnTCT/KE9vaGVd41MzHOCvb5aNzFXY3hNmRjNRl8B5jT7Iy+1gRKmUHCiuAA==
---
remark: drop
number: 46
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: JWUofFL0r9sis8gKAKmeU1Jjnt466Xb7PUb/+29qLiEjAGhe2noRTHkZSqyVhgS0cY4Lme16A7UjomnvqxVmBA==
---
remark: drop
number: 47
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: A+ImgXrAxIFQ4VQIruSNMYlb16GSADURf1RMeEoRzHhwBDnUx22AZJt6IC/L5bj2vZFfsoJciKr3fiUazx0ECQ==
---
remark: drop
number: 48
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8fsHMWP9Ywi5qn5GH3B2th15iNugPfdXzyXl3qujgEKCrltyVMvuyKTfPR14Y8fEDdHK9NtnjsJMbMftd2cxAg==
---
remark: drop
number: 49
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 7nkp/osnrXg+JylW6TWtqWVb/Kt/hawKVeNK6MDaoRX5qqg4xSN0U+GJmYkxwjRcQHhwB+tIKCikvkf6XkknAQ==
---
remark: drop
number: 50
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: vV5SfI4S/lDfzWTYVnJwTROhynd+XGcSfg8jQ6nmEZZshVEVLItzekQSLeaY4AfZ9jJJBz7SrW9xVHbfR3nMDQ==
---
remark: drop
number: 51
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: kCqbL9rUqALN7EIUBx9nQ4kQ5ev0+y/lXomFItvgnZvH3HBOCTIXYj7i1k/fRhjKlNhzhCjSNkjC8oj+X1f8Bw==
---
remark: drop
number: 52
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: FA0AOxxADpNkyhUZtzozSGPuH4hJafacEoIsMJdSsC3VWOLKof7B4EMRwCIt0FmatUxaGo6y8bMcB0BdFQiICg==
---
remark: drop
number: 53
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: K4F5gZmvo+wg9b3bMxZDBb2SRtbvlf5DSNSfgTUHhd4J+MKdNilY0a9LChiU59fDSd5Niv1PUuwzH7KZNLxOAg==
---
remark: drop
number: 54
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: OdSg9qKCcjkyFS5zfOMmxGlA4u0/Hn4a+/Tf/StfhZ/71iJh4j7RF9nqbBLVDra3k25YUEgl4Lns0OxDxIo3Dg==
---
remark: drop
number: 55
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 3/eeeEqVqsz/m1o7tMpLsiPJdIUOwC1xaYWYnFi79PUtm7s5AVoq24hqsWKTojBJmXycfrm0IvBj2d48yAJnAw==
---
remark: drop
number: 56
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: rO4LwuTFUU5qfwB5Yfex/AxI3BOIK8Ulx63Tn//JJIhQ4ZWiXzI6iG04EXcc8ld8e1Tz4zIV8TThkwmhNWw7DQ==
---
remark: drop
number: 57
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: WVOK2KovVG7/C5h1plkKM1fvXgyCuzJsJw6vi3VJd1Vaah85f8z9KG8ZDagk+EnD6Qm/uQBeSz/j9JS72DscDw==
---
remark: drop
number: 58
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 5Yg6dHrKfsmNGiQlxc1ou71FO/2lWJUSrM80BpmdLoZuIVDGwtSrk/PlGyeXAMlYFQQJzdPBzxSJ7QZ9D+EGDw==
---
remark: drop
number: 59
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: AqAWGQ7wH4I0eyj789MEyF8WfTDnbUv/4HzKx6wpzGbK4c786bgzQiTl57AFU5QQcbHiMbYjUniIeyYTQ1deCg==
---
remark: drop
number: 60
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: TtauKisxPyahMHAiv/IePdpGFLiXOFI2tkzqjUIUsGGy0FU2pmi6Lm4opoVa+Xqb1vhEhhkL9SgrFHRMEmuLAg==
---
remark: drop
number: 61
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: LjAfQxXpDRQAiOoEdW8BB5MWHnRPszwyFtAShD140kB/k0qXN0it33texn2jx0lEfqkQSvFO2NTMv5VUz+BVCQ==
---
remark: drop
number: 62
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ruQGZ82H2mEpI9rf5iCC0oqXxIPfBmsiTMFXGYbBCyPMBd3HeteDRCHdHZq/k4zC1y3wmi8MHmhYsOCZqengDQ==
---
remark: drop
number: 63
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: p2dl/clhDSA7Q69eV4RAhhG5BHH/UoFEHDabR8Ib+ftW6IUxLIWGqy0wqq87wtcB96zlqZX6Ib5ofbBtXus3Cw==
---
remark: drop
number: 64
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Zhyz6VDxqrohyPV3NcPUNVLyNSIuVC0Uv14IDzqpMhGldsm8FjDb4ghCP2xozE0NRJdjDxGX1dyFgcEMbutqBQ==
---
remark: drop
number: 65
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: k5z05UuMTnOlK/qqmFniO7yCeAI+QmnJG1wTJl+A1ocruC0Xzdtf/CvCKqj/nnldTo02jpLUWmZeM2BxbIlyCg==
---
remark: drop
number: 66
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: lOX+xHdUP2gs20JHz7DCoRbas+43KxVLcd+ORZDPxxSFRAzkGdRHzxA0+VyTNJRn0vxaZ5w4Sihni6HHs2JKAw==
---
remark: drop
number: 67
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: YGmJuF8driYDV73VBUk4ieG2cx/ziGVy1K8xK3Fk9M44ymtIBu1xM50mqQ7KdpFKXGInCh6tEyPu3RfjiuBkAA==
---
remark: drop
number: 68
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: kfy5uj6d3QGgBahoHrcam+kmqd63Wh5CNULEVGdnEv0ndJgTGNN4YBP/83JexJqX/+UxpJsN1u8lkAWAeFioAA==
---
remark: drop
number: 69
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 6pbsrb+A90avvEqapuWUU1XCWjpjWaKXLcQ1JMhbjjRXb+Vwl3g/s0nyhsNDSdR0fgDLGUtODlShNdzKMriPAw==
---
remark: drop
number: 70
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: GBrHohmOUwoT7EYOeWT0Yi1NiwhJoNd8zbLoHwV4G5ZvKqa1KMkdxxVzYWCnVdLJNebr5sEfxidQUfhOtNFbCg==
---
remark: drop
number: 71
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: nBArg26yNEP+szh26BL+N8zxmgLEWtR0TIeLozudHHCazxZSJTqR/pgjrXovW0gTrouj9w38XPdo+Y5g/lJIAA==
---
remark: drop
number: 72
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: /ONoAbnK81990RvmthkFAd2sjfFTXp1AnurEsr4QcPNTZKa5IbmQTljTdrylCX8ZPwZVD+eJnocpLmr0Xji/BA==
---
remark: drop
number: 73
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ZbhDuCW0/imVW2c6QsyUI9HwAVwa/BZLcqhwWlKB8P5OQhbXtxeSgndzTgND6jrQwxbSYKXA3K54apz+hbnOBg==
---
remark: drop
number: 74
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ugKKNC6oQRp8EZGNwX3p+vz/q9homiGG9xPzQ8jH7pTb6Bzb3yLT2lCZ5itirX8nCTSrootBu30FsMECYgImAg==
---
remark: drop
number: 75
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: LLFGcnnc8S0pElGW7TgPyAUuTsnje8cvlR28sfMQ01r893eb2fDAu1zK245fsxYheMqrqz3/teC7DzLS1WF6DQ==
---
remark: drop
number: 76
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: khmtQmGq9hnxSLFHsw10i2Ry1gN4OzbnHLAc1nHDKDnJWN/SksJxMioYuOYX+AZ5fq/sxCfLviFKFDQQjT5ECw==
---
remark: drop
number: 77
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: wXYyR7WTqEtzie+l8RCXw7Y8i2chaYZ1dmr9uA3S2yqREEmbUAcFA9ukaw8FGvntUaQCJmoZ8uRzhMxCPZWuBg==
---
remark: drop
number: 78
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: WSEbXjoCKnRgjMwsQx8YUrhuJK+5yNnxEVFlnXE1HSbrwWAKT9/0lpRMbJ6ih93CWHKbUoy7bviCBr0m5pkBAw==
---
remark: drop
number: 79
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: xUFwkg0Fm4d8XUMKJeGc+x8dCNctRBD9iZ7oFWIKmaK6UDosw4zMfCDBG1y5lEwrJVKq9SvBF2jzKlYlA2kWDg==
---
remark: drop
number: 80
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: MlIVY/o5hE+l1e5ONx/Tiu7SxN2TvxdosocegoOchyk4kqOIVFYgn1SLHbADkIB01/MWp6I3EzT4V+GcoB7qCQ==
---
remark: drop
number: 81
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 78rXlw6uQdk/U/Iv9dGbUyXQw4bAXbjckPy9d7Vap8oesi9creGttuWeGj/VrkMI3332uWQabE6Woxu/2x2YCA==
---
remark: drop
number: 82
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Tmjr0dSuyR+g8ZJ5M4i4ZISlSFhbKq3u07HUIKjvX958aYsNNeZEk/nXjRGtdFpEcCrLSymHBXGLJ9PwnZkUDA==
---
remark: drop
number: 83
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: yogK+DCeygPd1DpfKY902tMocv+srlEGJp/iUchlOuzKgHvH58FSgNa91DsR+TcmgZrQdYCXiMtTj914G5MqBA==
---
remark: drop
number: 84
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: DaWvMBusZasGWs10mktOzP7DJkWDGaUa3+93jg5Q+EOLJMUAMLdkE6iIyS905etEKJcebuM7QwLZFhx4GiAEBw==
---
remark: drop
number: 85
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: iDeId/jhbV/eruvdujHdx+zObeCkfIuc2sQqrWvPZ5w56ZvIwiuCjsnpruItnkW1gt79vzRcm7KWmN/6Ow/uCQ==
---
remark: drop
number: 86
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: GEm+/drFPW+LYZossR0+Ub+TVXtQpBLExPoPpU8vSS1FiWY1/M2Sk4sBhyRZr4OrXzHexBjscraB01Vpzp4BDQ==
---
remark: drop
number: 87
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: X8LcANcBfZR3NW80oHe0muao5Az4URalr6EABby1YYVPVrfaPXq2j7lOGGoaAzmh0js4atYVg3u6GOHy2uaVAQ==
---
remark: drop
number: 88
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: GAnyC2p7jzocFdL6nrxlxtYjr2uFdMXwWfnl91W16mAufMNmg70tWFHid/F66YBSW394/Ge83OIxJOw2mAqHCA==
---
remark: drop
number: 89
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Vh9Jo7/puh1MYMhgpAtstVncjDOGHktJ1ikNmmrhFR0JoMt5h7ORDWGhdQRK7yUPQVxbg411K+9RhtWVHBSRAg==
---
remark: drop
number: 90
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: N6yOMZ8sfK+py/6GUN6+Ei0RNo4zN3sVcRenQfBGhI9Go57pTxEX/IZ4We17402cmufh8rq4D5EyPNDezII/Dw==
---
remark: drop
number: 91
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Qw6j3GILGPEls7QjQnj1jA/4Ruhh1lN6VDwpi3FcPt+fAWQiffv29LRc4zSMbmFf3O5kJYWLX7KNt0tojbzhBg==
---
remark: drop
number: 92
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: DJpM4KPYtK9EGgCJulB+tnEyy9A5AiPTABXBs+4AX8FMpLFVgFX5coESInyVVYNPX/8Jsv05i5oZqmmzHWSWDA==
---
remark: drop
number: 93
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: g/CpIVsoJQP511kb1H8g/ucaq42EBiqasCtldtdg9C7amliEuRp3AbyC887u8zBIQZlYJNVsvtdvtTDjgxT7Cw==
---
remark: drop
number: 94
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: b5lTnbHxOi1zjmVuHFJhNXli9U7ZCpqwAJ9CZJlZJGM6pUD+1EiVUxb++g8sWMPrScc8uEKtxmHeQqOgFjLyBw==
---
remark: drop
number: 95
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 32RfWz0h84gvNhXqfocGCb6i/1qE36TkqVxpBFlFWKK/GoxHVfjCYTGzRzLBjk/owTf3AnEcnCJEorz3bgC2Bw==
---
remark: drop
number: 96
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Mc8kV/qEPBEZD3dBKKUzI290UWKe96de0q5xla8cRNjgicrQYHYL18lOgNxIiiML/qzfvMlP0DWV9+Z54UNSBQ==
---
remark: drop
number: 97
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8XQ7wCb3oNQGg8rFlRVouAxhLw5N5jjzoMWDEbq42wFBswcf1aXQcjgnucFD6hOGyEL8OAMMjjQ3zsvxNxHGCQ==
---
remark: drop
number: 98
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: RDjEUppxo9YDRRqEa1jJ6Nzmg1lolSutOaFwJiXbKcgLLxCQPE5xygZaEpCoeLwNKYmTxg+YtePlBp4lXHP1Bw==
---
remark: drop
number: 99
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: DCh7V43fNLKvPNhheAgxrCGTUVo4ZohNwtOqNy7GG+m7rZnFFj8V46KkNIstqhge61dJbuqQ4pu1UyfuHVcvDw==
---
remark: drop
number: 100
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ep2owJ9JIKYuYqVQcZbob+RC/EDXvhGUe5ESXcBWuCfnnkatJzHKtiQRAOD07bBOExOnC60lYRgF6yEayOyNAQ==
---
remark: drop
number: 101
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: lGKIMjXWTTo4l4bDNrd1z+Pr/5Rn3FQdlbxJeOQoVo+nsA7QyqCGnANvVl36GOpjf+e+GPyIo/FpNQhQMkJuAw==
---
remark: drop
number: 102
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: PmsCUlQnaZkdElYyOGWLL/vc5C/7kK8CZh8VQ0HVvQRptaYfNwJeEdGoEAJG75QeQrMYnh1Dlkc0savm5saJAA==
---
remark: drop
number: 103
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 9RZ2yRa3Oq3jtc5v5UU6uLCG+4qQYA2iA0E/gtGbhlOpHI4Vr7S31WKrLBAxoaEPi0WTcs8CtJ5USSMESoKpBw==
---
remark: drop
number: 104
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8DdbMRAJukl4Jk557ZiDGgWLLGvJmFVA1V2kSsd06ZDF0+C65ve9ljIfdfucHE4/V8OjsJi3vi0WMu2PhQyoCA==
---
remark: drop
number: 105
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 1z3vSHxgbjolGDDvuIQdi2lTVJXbbSRL3oHeIgVPdZcfAdqnoFJ/3okZSCS9nRVh6gBr4ONmq/n7UAktU8HFBw==
---
remark: drop
number: 106
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 6B2q3J0qn0FnJjjp3Tk3Hr544o3LFzElup/h9aCZ3V+s5ERBqInwGsf1Ldz/25iQtMmxfqYa0a48XMNHws5dBA==
---
remark: drop
number: 107
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: E5NjMc+lyMM1XDqk7XEPbe1j22h4VP4BDlQ/yJJC2aq+z+OfodUFeI+bLMY8TQ18PMOkq1AIl/AKVCRwIVAyCA==
---
remark: drop
number: 108
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8KNXxk4dcgF4/KbwD2YQMvm8lDfZswn4Qm+IRAE10rsMhQPzl/E278QhCHpzazaS1y+oteSZSGJZy8HvrmorAw==
---
remark: drop
number: 109
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 9j2HWwOJQrgC/S+uW6pfSLEvbJMRVteM72RIzexFcqw60Ht/SJFFfpUhEyivh0VXUNzj7KQHSqWlF+2rPvUuBQ==
---
remark: drop
number: 110
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 9KAbci0x5kSmPbbt6UZtgFOTk6LHoghgOGLSdiFcoifqa1aEKD6hvgn+DRG0lvv7/o+mvdBlHhjLLn1++kB2Dg==
---
remark: drop
number: 111
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ohB1gTRfyxijDSjsjHU0GD+fgSr6KfhUkoZMHacDfRiTMVDO14ZyOy1l9aP5r8j8opiSKBqB3ucOTgCYGOYoDA==
---
remark: drop
number: 112
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Ml3etbKCN/LbFgGCo7MHAxzhc6D4FV9G94NnHhy68c9I9yfXeChLQDizXTzZleGbnI43rmPVF3nz/z1r5l0hBQ==
---
remark: drop
number: 113
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 4GAykQV+l131oNhW+te+b8ILfy/tKNWx2JolLn95uOE/eAGGr3Sfgw1VyjTmq+3sygcYvZAYAAxGqlJloeWOBA==
---
remark: drop
number: 114
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: cLmP0nemNOvYFx3ECIxQ1k9ZG99Rw+yysQtgIaI66hx/nQRijxsMUI5iEu55/VQd2FzTpCVj1PATkWIfH+lvDA==
---
remark: drop
number: 115
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 6i6G9NKIfW1UQhpdKcLmL02fUrx/o0kDDDb55TOm5zDlZC78yKhnBXUz1LGjI1yvfZbjjRwOfRC4jNOntCteCw==
---
remark: drop
number: 116
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: i4oO0omz/2CvKog6/g0rgYiq1ZjZPGucB4hGpeU0joRtDYe7BmRwoNLMV8zE5qEY+VWiA6SfsBRHs4nJ8iDEDQ==
---
remark: drop
number: 117
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: KO0n8V2wY6Kj5SWTZPhvk85n0AjVPlnY1E26ZrvdOeMBS8sCeBCM2bXAvCSKdunSsXN1854AbyOwSI6GHq96Bg==
---
remark: drop
number: 118
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: e0Uy3LFVQ3d3Gtsl4f3Y+qsel9/oFraLHsbIs0QDVwemDZWwu0jUiUo+u226fKIVC+iICL/YpbIXTTI3XastAQ==
---
remark: drop
number: 119
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: +C3eJfXj9Uz2xBoMzlAHOylwoAMk2dM5ToxdvUviwFWMZgyKOq0p10vh2t1cvOprr/ZtYYhaEO7MuCUOvVjcBA==
---
remark: drop
number: 120
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: D7MYgTzXw/A1OchFyJUez2amZ7cHOCFUaqEMcdW9OKBcE6DCsME7YMobDlLSaw7AdB/jTqtwIg9zKbvoiOGkAQ==
---
remark: drop
number: 121
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: JVcG5pMumIbGA81Cg0j07FujXjo8TofkL2u0f3fjyyMR7Wi6z26ECcgH+zIiSZrp+phKwfXPBHqkebiNfwEcBg==
---
remark: drop
number: 122
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: lLDSqKfiR4xWUPLq/h2xVGfLfrNJg4iSECz7bIiUSoOv+mvvWmyyyV8FixDe2wWGIef5j0ep2tiKUupWnGpkDw==
---
remark: drop
number: 123
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 1a6taZmW4cPQJk8l7pfvMaJ8qn+p1u6lgnAv1i/s2H+1VT8tU6VeK5PqDG3jMzuijjiSWTmw9bfjZD1lrI3+Dg==
---
remark: drop
number: 124
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: MNLyfdpZhl/XShbrTok5FeyBIG6uDAM8UJCYa6ApuQomhrAgd1L6V0hN4GpQQy28/pQo5piSk9zwVi8hlkCzCw==
---
remark: drop
number: 125
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: bxSUf+QjI3TSPRIxjmJpLTLvD7dxBCUFbnSqxE+48W5/3cMV9FZ1CyvElxNQDZypV+ExJNJwuInn01VzWU2wAA==
---
remark: drop
number: 126
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: h1qHc59JgvV3acYQ8UiLr2m0bmK9jG5yaeXvqXiiT1LUM2/l9q0FmE8fGKipEOa0vn+HSExFYrRbEv1tn9jPDg==
---
remark: drop
number: 127
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: RK/URoiuNzoWSH9T1KN4YgKnWt3ORm+acBNMdWAmtjiiJP1fk/pTwG7HZ37VGAybKbtD1Rk6qTNUhR1gDz9RCQ==
---
remark: drop
number: 128
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 6UfyZ5QiHO6TCywI6Sj6KYiigRstHB0Q3lS2p3cm6oZzI6n6yq6HtU779B/c/7SVXa9ilsWzCedj6CQIaix1Bw==
---
remark: drop
number: 129
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: AYRtWqRKv9qNz42pu3E0PMzMNfwKgAvx7Ihe+GXiYOiQs4BrntFQ5KPUctCi+KRGQ1QRcNE9Hv/F/DeWmOLNAA==
---
remark: drop
number: 130
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: aoYLr6lp39ZLVpjpeBBUNQ2u9gQkHnYb+Qbe2Ecxmcf5tLmOKnaJOuEbih2ik1Ah09SdaFG2hxDshdczI6iZDw==
---
remark: drop
number: 131
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: RVutAMheyYVok7rH+XVTf2KsYuCPTuK1/9QRVXQW+6I0jEbRVGQV3ZcOZ6/723bMmHTv6qQXyGENpRIUBfh4Ag==
---
remark: drop
number: 132
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Bpwh1cfz7gWNaEN35s8iICoQp1ZC3fwioXXfHc/ED7y8inZF7VgnBZm0/shbbdt/WAF4BAgllqBOqkeftW3GDw==
---
remark: drop
number: 133
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Ic5h+BmMfQ9RdkGYmNQY4XBzZwUd8ykk+7K7RFP5c4L8ZDqMgP1cSbLIrns14P7bksvhuyNDi/aHHlZsQRXYDQ==
---
remark: drop
number: 134
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 5Vg4xddi1I6cXp3HCQ/iQY/+Sgvptj2a9gve5r+iVgdoB9vh+qPyY7mbHRHBBX+84g14znkSfy/cUBPVgb8zCg==
---
remark: drop
number: 135
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: wAN/YvDNYH9SN9vAE/x8RVn9HykPXXKfExODNgB2gnkGP7WXEMhJcNi+LwkIyMOXII3HSsZl8QWd6LQD6J4tBw==
---
remark: drop
number: 136
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: bulnqrnn3F8rRKwXTor8NYsx8pjh8BuYI7iPh+EayeHbESbGIBh3x8R0Vy3IKkwUM49ihjBv8MfmGGYp/1HWBg==
---
remark: drop
number: 137
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: TyuDPFf22MV/p99qqHdMj5jTB8rh0QC/BE+GOYVge8oa68STfaTI6p/EilWsRhUeElD84UYzjB/SBzqHj6lCCA==
---
remark: drop
number: 138
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 3rhHXlOBomgcHNN6Bylg2892fyroY1N8Gx0YBKv23afkH0L855a9Nd3zZ4jvHIR6xfCcsWjhqIpJ+8qVhnOWCg==
---
remark: drop
number: 139
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: AXNuHiXih0iRHBdM4PcWxMAAGEsSoycnaUrUSLoZMplwAffrPAF1kCcq4fDApfboyZHt2xkYqkZbFOWz1paGCA==
---
remark: drop
number: 140
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: nC4w/d0sj9Gp8s9dQrIQkuWDxQt5Q0uMRe5ZMdGaCw/YHzm8kTJttUIRxhZRj2Q6haKDeBXDCyTct2GlcKXcAA==
---
remark: drop
number: 141
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 53uEsmojWoa8eCZp2osrIONZk3YQyEw4LzKS7A/KA2R8N8+C7Wx0Bu2tDXSH4aKPkk07hhB0eW3hTXNKJJ+9Bw==
---
remark: drop
number: 142
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: a42Yz6QVEygThQ+GXev4oNqJfDXOxYyS211MpoN6BHguMfUsBunL8Sdl4S0k0lTNfr1KoU6pKJ33PrZYtCpWBw==
---
remark: drop
number: 143
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: UQWbbfK917o3LhOEArAp2vRyusPPJa4N9gJPLJ49xnLqbP9mSQkmJXm+UkrJtRru0/kSZV+fG041Cr6DjhoxCA==
---
remark: drop
number: 144
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: dViyj6Op3uThOaeq3rNuzTEcrUuua0DK3x4juELM9A1qERwQ5vImofFyEC8kNgWxQyoh54iKHACFXoPoYzmKAw==
---
remark: drop
number: 145
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: sC/S4aFYXDMQhsr8JgNpdro0EDEJV34Wt4yKO018EYiA8NWg5Fcq0V0+shAEmaHIG4L/i0lCWVqj3mEbscU6BQ==
---
remark: drop
number: 146
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: OmrMGLmC7E/RtWUSMJQoWNiE0eL9I95fgVAPhYlrBatXKiHIaVQL7NBMdnd5ReFWblIgCvjqHnK3U5D3JyGsAg==
---
remark: drop
number: 147
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: +tFwhqlEcj+A/lUx4L6QdR2oXn/ejFb3TBB7dXuIQ8QGroY1/52mCkaeGpPC36bDLrG5dV87+hD0EnaEcb4uAQ==
---
remark: drop
number: 148
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: bg0ctElNlNCcrn01/cZyS+rHht97Q1IUywHRfYrMnNVhsBLUjOZm1sl4x21peVrwNbJOG51VcbIGroERqBjtDA==
---
remark: drop
number: 149
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: E5RBoaUeIATnl1ASrxYktY/lwv7OgkiRg7GT2SpZ0PKLFy0G6VEs8xZVnkIVVkgTGtwpdoZCJyvZP8JYhQ6NCQ==
---
remark: drop
number: 150
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: QdiFoifAwe6aFLRm+xB5gZcg5Bd2hIkmJkaX970jio7MklEezjp6mODnyQubCGNnJcQVspvHb6bFm+jUYUW0DA==
---
remark: drop
number: 151
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: SgmODvb0abFsEDU+qTa+9PScA4fpkVAdXMEkzxWYjp7lK0L++jXNLgcy3wT2C4kncByeFuVK0D51KfzrsL1MAw==
---
remark: drop
number: 152
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: HZqsC1plJL5Cak6LAhBnff7WjrTW4D3UMu5c8UiTVD5k5gyMcv95Vlb9ZlxV7KfUMVzH7UHAweAhAlwQ5VieAQ==
---
remark: drop
number: 153
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: O7UC6h4BLB7WV/1nJ02y7hD4ZtHm1d/8z2fHD9/xlhwrRDxTiChwDZGOIpZNe61pE6sOHwX1GDl+2gsrS2GTBA==
---
remark: drop
number: 154
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: E4dZ2XxK5EFc1/IwP6CHaDyQBvX1BHIM1lj02Axwj7z/pABo8eEb4mI7mxZg80log5wsmYfQzPwpY6trDGhSAg==
---
remark: drop
number: 155
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: hF+b2J6JYpy6Cfj6DBsSW4iea/j94/afIcjdRLNGSnqLD3KuDTo+6rV9ej27NX7PKiOa9W3LpGz1zGDZooq2DQ==
---
remark: drop
number: 156
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: vMz/HzvhioJvcZVw4LN35WR/RDjjKAgT5WgUfEdMiXLDjIQQEO/+WS0CKD6jjBXWLWxb+Tde9GYYx4vdnSEoDQ==
---
remark: drop
number: 157
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: eRaqSwheE4woFU2/3w8mWnn/rA6eyl2NSi2Q/xYsaIc/Jn1xKNYhe9F1vmDcpAD6SM4Yetq/pQvUZ1KQ/XDzCA==
---
remark: drop
number: 158
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: vo2Md6h3TEtP4uRfMDTg/Z1L1rSdtbJQsjgyIvCw3gF2NFQa6PlSRhAj6BzMf5cLWlL6uo1Gx9V06d02gMeGCg==
---
remark: drop
number: 159
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8wAaVQ6RxP7uyM4tOg1YGxSc3qnApRVQA140Mfa3ilMsCtkXmUwMv18Kc/HtMwIzxy27hPpOSkJEsZdCcYv4BQ==
---
remark: drop
number: 160
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Y5RgE1hlACRxJ+11/kp9sIbqio+XO/4kgNAgSwjkh61byT0JiMXA0biRAtQru+MonDRH3I5U8qxhUk6TimcHDg==
---
remark: drop
number: 161
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: mC2MH/ZrtGzmFcgGzLMgpT9eEUoLryscFwqAhsDpl4JfyMYxGLlzWNbKh8DrT1NWO0cDnDHJG0IKqjeXZBDkAg==
---
remark: drop
number: 162
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 8Deow11VJZMp/l3ahMCMK5rbWF163J6xXZNzOEnOLgpuoSzeIB7xH08QU8ZDnOMoGRUn8+zMiFoogixEPbEnDA==
---
remark: drop
number: 163
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: d1q1jldu9HZaRf9stlIo8Y/aofBH1EF4gLq89JMS5+VB5uO28K+w69aGncaB2sBOBL+rzd+hAddFKHAx7kW5Bw==
---
remark: drop
number: 164
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: OCW1pMfOpPCxuGNpNr/OHOVBHQ1TADKBFNm+bmJBfXHk4YFELf5BwynuFsg/1UihowM3PZ0Iri046+kXM4y3AQ==
---
remark: drop
number: 165
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: H/8fV2vi0GQ5ZKxk9uOxlGATi4ux6PUYtRH5UfZralDei1SWvtRbsZuuyzZnuaI/3bhgDZa4G2QUvb7C+W2LBw==
---
remark: drop
number: 166
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: xGJRpm9qgGFCu+/UOzWb/37vJZzY3UHpl/ueGgekrR/fDOjXurwRqZLfWV+XLEwHcbdAtTL4He//NT23t2qsAg==
---
remark: drop
number: 167
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: fXsS94NonzPjncDIR9AVPo63tI2egTiuHamDLaO9n6J1qrHoCD4A70livOMh+/DBi07N7qDMVwXv+VCUzKc0DA==
---
remark: drop
number: 168
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: a22wEOIpVJOp+A3u4dqXsaioFssHtQ/FVYVQ5t7yqxEEJ3suW76vvFmORN1U0paz4cLwYFbyki4uNsiv3oF6DA==
---
remark: drop
number: 169
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: XfRDlxxymDEHBbAyXvrT83Zupxb+KYlCCoNV3y9xHDbJmXhVv4SxQ9ct2Gvx4/Lm2+NiycdBfiMCbyjEsdWGBw==
---
remark: drop
number: 170
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: xDqCbYanO82NlVeUWmOaZSO/yn7pejvCLqg3r6OW4tUo6ieMNpwEC+TfEJdHMY52iPsfyy1ZbficqqgtzWSCBg==
---
remark: drop
number: 171
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 3O+T35jzbNK16jfYgZz+geZY5sPXanPbqo89awc7m0cTX2wjaNLB2/m6QX8PUh2z4/ltVloQE4EoeQxi1cnVBA==
---
remark: drop
number: 172
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Cm4ApNTPtyJSzDoRcaK4k0N1VsuMJcjM+9sucLjz/3/CebEloC5hIN6ECELuMtGkQfjVrGsJ/rwQ2MsjMyPOCw==
---
remark: drop
number: 173
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: jzHa2RLr8O5ufNLMetP0xfcIJXZlUdAJII6MSBHaQRiUlbzndrG6K1v69aQm5hWRj0ty8nnErfG57dDoqZ8fBg==
---
remark: drop
number: 174
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: ldm8B12xay6DxwNwL9diSdc6ekZYFyJFhCsV0X6kHGvLPeSHOQwLY6AH7n8p8R+nSAjnme0gY1cEmTt0yGMbBA==
---
remark: drop
number: 175
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: EAyDU91J/7lrwuWugHlPQZCJ6qw/zSHRd8QD97GNcSyQ+qRo7fnRVkUq840XroASd+eccdH62U3JY7dojtzvDA==
---
remark: drop
number: 176
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: 3olDs2hkQtvRhckj2mu3WFZIuxRAcO5q5CqHOVj00IltJt/N2b2PghliwqqSRHzzoJdCB/IEdQdHCsT2lloRCw==
---
remark: drop
number: 177
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: BJ9/BmUoaPXfNKya3oQiGNAKNx1E8i6ec8Sf+j45htzeNgx46N6+KqFV+AlF63B/zyMB3BxeZ17QJ7pDSl0vBw==
---
remark: drop
number: 178
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: WK/fqHWDFbtQrbKQ4yzfSPkl5fd+705v7VgUYA9nakNon3jVfRPhyr7kICqcU1EAzpfmsUz4Cq4lyD97ZXv6BA==
---
remark: drop
number: 179
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: dcimQT/dQAC59U2Q6x4R1dTGIXyfa0ug5CjvL7VlAPZFylCdfR8+CO5q5CpR3qkg64nWhdJhaNp1EQf3aOTpDA==
---
remark: drop
number: 180
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: cvsAAONOnFqA4vEKj3zbNGJLRXIt4Bn+uexhi1JgQjDCsq2rmlJyNLWppFAcJOn6lzVCNprFAllvtJjAyMc7AQ==
---
remark: drop
number: 181
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Npuf994PXZXb/5S2q8lE9JKHvEYKDCsIn64QYIG0GFFrtoeS+2tw8/yKxtxJ3gugsyOMMvszwqsgsMRnMEK1AA==
---
remark: drop
number: 182
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: JPpeKmivtlD4cZOSbg7Llw5kuDMkkrv/jw9QHPh5kTTQHi59niY6H487fe1hOJbBQlIbNCn3/IN5Ieik7u6cDg==
---
remark: drop
number: 183
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: C/Rw7/8BqKWNLOhk3r6szfku2wiINkZcfgrvwuAy0aIwiodV2T/50KagrDdHdFd3lhsx+uySolazn00jk+wHDQ==
---
remark: drop
number: 184
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: zzy/tdAwG//Ev7MWdVz9Sq75a7gFs+g5DaNmL0wNbP8tY6quxF+6bwMSoAVAwNe5nEWBaV4FD412JAPCFsMKBQ==
---
remark: drop
number: 185
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: cWYnFky7SZ3l5uOk0nlVa4OtY102a83/G5Qsq2L6mtRf1StgFqLZkS5O3OCzzZlq6owCnDKPoouU9vqdmUNbBg==
---
remark: drop
number: 186
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: fVCVtqgTtPoHk6foqhcyuglUWFTA+zavxbIPJWJHXtMiPUd/L0qU1trPStLvsT8dpMEhCbm1jHYhNlfpBdAwCA==
---
remark: drop
number: 187
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: eD6Nsjd91U2hRigpnWR5cc0n5MjV3zS/K0efs06f9sLxRZ2k134Ap7V8RlfI1kb9jYm4lYBIe7AhXPUswgDKCQ==
---
remark: drop
number: 188
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: Dc4Ftld22KKUEUG/OgCmd9LMcZ9uX8BGRtdMf+Gr1J2vGSiwHd+TvIwY0oETsWGVzgKW7wN3uX4FvcioGuq0Aw==
---
remark: drop
number: 189
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: vlmzd2yv+Hlufpu/pfLOHgWLNiTYgbddWbIqXXCtomR3Gwqxt1ToRqIVuSG58TuacWtHbUu/fz0jNoM0C7mxBA==
---
remark: drop
number: 190
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: sPAYVvFxs8Awdewe3qvIA5givPVRV6IplgZZxzj5gVMRV9wAMaPnkeJsCO9MydhLQHzncnV70Oo6cbWTUrQOBQ==
---
remark: drop
number: 191
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: eID9wtta1dw+QlHyozHHR2/wyvFzJ4Cdv17rlfr758C1BVKPEVxpS33XQSrz6D4njTMDX44F6BLDgruvq8k7Bw==
---
remark: drop
number: 192
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: H6PhGchvPDAQ8W3LYVeXaX6BSNLScwgWd+bLeiU8Mi16pvqjzjaS2S8NQgeudCIzCp0dDOyiLkDtOSR302aIDQ==
---
remark: drop
number: 193
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: BJVYuTVI8Lcj1RXz4TgDzidt7s2ldB2/5pnXQ5a1iaCUSyC4LRiWmAT+RBP9dcjODsBs84qxY3CFcQi5C3BHCg==
---
remark: drop
number: 194
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: eE34c2fIlXe1P5vguergAoMdM6lySVHTV+OSAjkCfJgQf4pHhs67GpP8nSMGM1j39XOGwtc/NLEqPbR1pS+hCg==
---
remark: drop
number: 195
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: RmEZwG+XYfaZhLwn+4c/QkXfzTl46kfTPxG0HkYrSrNni7//tbY+dHJ5z2XeASvx6mS4/8N3rrsWK3WH/Tz0Dw==
---
remark: drop
number: 196
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: h8qgTjIQfB04sYQ24Rvml/wOcDOziHtyK9ZwCElj20QS4FfPAy05oDNQDn2QnihwN462QOfxAioZnML1v5n8Cw==
---
remark: drop
number: 197
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: rH9IL7N9k/hN2c12MI4b15BkxBaF9GrumeKmnyWaII4tig4V1vfSPelVspKM7MqAN3jDCM5LoKxq68/r1002Bw==
---
remark: drop
number: 198
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: n2CsbeK2KkXAEfOMi9wAliateOdLJrHtsIf8umQF2Q0xo5ByePdLpjTXITIxHcsTIgovoHlRGh9TguaPqmuEAA==
---
remark: drop
number: 199
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: zwD8OPYMqJ18ejpe6/B9ruEo4zNwasd8sb0QDQhvxsI5MMpQcatIqiEG66jAWQy+wmWKTRQw/EHpGYm6QBNGDw==
---
remark: drop
number: 200
date: "2026-03-01T18:05:00Z"
absent: south
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 4
sig: nyo9+hJDGrkesUvnMOOgrIMik3XhPw2m6mOu6L9oGAIJf1cRWEk4a4x2JrwCZuMXQPiBcJB+jTp8RkBJjeSXAQ==
---
remark: drop
number: 201
date: "2026-03-01T18:05:00Z"
absent: north
seat: east
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: N3ll8oj0+jK5wl1LgY7SA3JnI0HIUovWa0iJ8QleicNVDWfP7z53ZSrAbHWIyANPUxE7IpG+TLSA1FmNT7vHAQ==
---
remark: drop
number: 202
date: "2026-03-01T18:05:00Z"
absent: north
seat: south
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: D9SoBd/EcSkJGrNevepAV2uY3LsF94IGmfvFTN65z5KRRSoJHs+xBgiCrm2Zvcd1Yu0huJsX5wpW9jaO0NlpDA==
---
remark: drop
number: 203
date: "2026-03-01T18:05:00Z"
absent: north
seat: west
game: R08nrCwzKV4Ii0cfIg/83bdGLVD5tQ7D+bmiegsA424=
after: 5
sig: H2wEmzFn3uFoi2jxGwLmBg7+RDTsHvtwtDzPf872tmn+WMySKJPZroqnWeZjhtFWD6/sDAIRT9V1qGOxCSkFDA==
---
entry: 6
seat: east
do: drop north
prev: 0P4sxXuw79gFZDamcr898Xdh03TmNQRHn0BrBEdbXxs=
sig: 6pFQFlYQXlvRoczwc0YpvD30vD4VA/Bg4yFMKVaMH5LIxhoax5NyYVr7lqWf0w25s8rIs6T9tssC8SK66HcQCQ==
