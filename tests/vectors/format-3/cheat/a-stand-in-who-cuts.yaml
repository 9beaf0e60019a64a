---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: 96R2LOLQ81vJIPBrSpsMVmaCfgyzWIZ9EscaNDKgJYM=
salt: U3zvCDLqAPne75oVGIFc8FucO5juDfQy6i2k4rUM2tY=
ruleset: '{"cards":4}'
sig: Xjozt+GG7+GE461HMq2+vy/pSkwLH3IezPsAE0G3JvLW6euoBg/KPRPwNCd7sRrxOPAtpgCPJc2z2+L+1CBRCA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: B1c8kpAki6yd3oZ+zxMYHPGYHL5+l3Gep06mIddyPWg=
salt: A6caIAnJeR1ZuHrg51SnRQ93eoG5AC3t+4ZulJKwEIs=
joins: DktttckvAtxUxFBpL8wq0kzLAqWHOt773rb3e62lQtw=
sig: PlRr0AhcBdlw2M44el9eAuoUmz5gPX6FnTdIQoeSYyni364aRdzEuW4SSofVfKrmfej4doJav/qMEZl947mfCQ==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: uSjuDwKZ85jhHtGtxQvLVgtSiulIdjiXqej4+QqhVfw=
salt: XpFMvW3lY8jJEC8DZS+KYp0yZY0+8wQL4lg46+pZbXA=
joins: DktttckvAtxUxFBpL8wq0kzLAqWHOt773rb3e62lQtw=
sig: ziX2gWikAUA9Y9e23W/N7obwFdFIvgedod41v+W7F3l/sB6QYcLXCE4HGPGBFo2vRdbgvPm9Mx5M3piT0yIIDg==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: HaPFCdKLD85VhO2TXx+rvaltQPrOV/36b8PF0GVvcyE=
salt: zy65RDFnow92Hyo5mYkwRmcu7BThkySwxoKzkhceMlU=
joins: DktttckvAtxUxFBpL8wq0kzLAqWHOt773rb3e62lQtw=
sig: 57FTyttXX8FEkG09nZWFsFaVHnr+jLM3GLzC/MeT+Wog2mOO4Mckpz3EQ6iPndhMTGyMtvfzOmm3AzvrZlDMDQ==
---
entry: 5
seat: north
do: bid
prev: BvOICIm0/pgUege7hQOrwa4aXSWTXVYuaE8/kElLhH4=
tokens: tISfgH2sp95OkLAAwGmRJhdfNMFyX8jlEBxkNqPXY3c=
sealed: 63QlQ7th3OvjHZmjM8qahgPAopm5WnWR7NiEZ7W3NAyRK6vEkF6EASBd6UCAeK38ySNRiQxCI5cPnDbxqC7tmxRBhl+5em4e7Q==
proofs: AAABAAvXoNi1omVRK79ZoJLnXoib1zsC66MVGnTQcA+2GKZnAbiyxgkC6xhdeOxPcMOEW0nISMcxiK62ycbu5hczuj8P5Nm2qZIdcpHN8UVOwvk2cbqAp4suB/q45i/6DrmHJAW9LRZ0AaYKqjWcpdQQbkpT2shCoy/dIv84sPxTH8RAAcrhnrZusiP9oYmTpiBKRf7hzuJJrXNusjY3kbCQkd8AFiZznhSyWPPXaImLxAAJ6srZav63i4sYSwO4B84xsgsj0ODWTcKsckNSUD6mpfKaQbg4pHwM/BGi87rfyY4eB8ObGrFJEQwNOrJWQmldRZCmlnWibAk0IWzdwO0z1DE=
lock: FVNsoe8H5J/2oeMtFTHsnpk2CDBpPQi7gg4SFNSCd3k=
sig: dC8p8Snk0C1ANDvPiqY8vn4oGxkKJsAz9qU0sEwFbFSPdCKoewOzRH8FuKNf22WF3EeM+a7qaB48gkFG4oJFBQ==
---
entry: 6
seat: east
do: without north
prev: W+u/lJmY6D/QwBZ/eeuLZYYNlzyRc9cdnMTOat4pkLE=
opens: AosJtD/Ohwh9IJ9qd4+iXR7LxD3atr0XKMDCGrqe+/sI
lock: KhFAg/n4fZ2nZTZjrvn27D/mZMW8VpkhZKGo9WP0Tvs=
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
sig: xAY2rgWUz3gVbbsB5bSu/wHKfuilcsKwnhatVv4S/DYf+dEp+D+9ei5wH8sGG2ZfNwpYmlqAUeW2fdtkWtjQAg==
---
closing: resign
opens: AosJtD/Ohwh9IJ9qd4+iXR7LxD3atr0XKMDCGrqe+/sI
seat: north
game: DktttckvAtxUxFBpL8wq0kzLAqWHOt773rb3e62lQtw=
seating: BvOICIm0/pgUege7hQOrwa4aXSWTXVYuaE8/kElLhH4=
after: 5
date: "1970-01-01T00:00:00Z"
sig: Umx+ecG4+n9+fX7FoqgOu1ts8XQMWQkJvnisOl9VnADOwA9OcPomtPy75nRdB3/muXfLnzcL6VdOtHgvHXZ7Dg==
