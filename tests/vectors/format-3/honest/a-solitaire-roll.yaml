---
entry: 1
format: 3
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
level: easy
solo: east
seat: north
key: D6hBqKZKdcsVVaaRtkI5iLx6YJW2T6YH7Fbd9xBr9G4=
salt: 21uY0XsCnuBjlO5Y+FKut9vNBVjQrHpSyZ7kxnolCw4=
ruleset: '{"cards":4}'
sig: xj79L6fwbhNpGEQen04cv6ieOtVCDcZ8KZK63xL18zKVDtusvZiKPQ5HsRc9B2hsQyF+7MHoo6Ap+lY2PJ1wAg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: D6hBqKZKdcsVVaaRtkI5iLx6YJW2T6YH7Fbd9xBr9G4=
salt: OOAjgdyTdQq2Zjk5Fs/zAq5Yex7Vjeej2q+j5Oxp9tU=
joins: zz1jlPH8zb4IkrAgeUvRqqKqpIexS/S0tEfLCQOKPwE=
sig: ox0X1EZRKPrcEEmXKNyznQsuMWxpmQuFnQGxbYfllkDtyt/VeDpUpm3+84lf/J8Q4BZ1uktFnKMJhdSHJ+B3Aw==
---
entry: 3
seat: north
do: roll
prev: 6/NY89oj+2kidfZ0mDRIatSripMUCNvRgNRQauhcDOM=
cut: +yF5r+9eL2a0cRyg7jwsSZKFpW81AFmpyn+1nxploDk=
lock: xAXcbEeMddbVXVnhVYh1Egk/PF6urZIwPxApSZp2DmM=
sig: iHKy2D9cI6yLsqa3wTUlClkZqq/056bpH97zPtf3EyF86E0BB/FLgRIGuCuEkyyXLVMMsNAjN28K9NV862lWCg==
---
entry: 4
seat: north
do: pass
prev: 1WCRbPMX1QRcekCKckbFEmEs1rUHhSSt8ybLtI/8Moo=
sig: O20xhjrL50WkI5MuVo1pcAMkxgZmvmxgeVZBF2F0t5PPEgGdHwxQIENu+xpWYmaz3tus5cqn1nCEs1EVX574BQ==
---
entry: 5
seat: east
do: pass
prev: AejyFwDs6RrXv3RoZR1bI1skQNB+4/EXsB7OJhjj5X8=
lock: hN8y1BB11GXg2+w/9Tv8F2RQFLqYcbhyMXOVd5sWSHI=
sig: YJx4Yd0o6n1anQnJE4yYqgR/2lD0XwMwA9M2ZVneSNcRzWWGGpSi0OAfeecH7eTeIkU906yC5593s4oTdSAwDw==
---
closing: reveal
secret: 9omNyHPwskMlsVua92gJ+09NR0nqi0NXwHtKB4dv6gY=
seat: north
game: zz1jlPH8zb4IkrAgeUvRqqKqpIexS/S0tEfLCQOKPwE=
after: 5
date: "2026-03-01T18:05:00Z"
seating: 6/NY89oj+2kidfZ0mDRIatSripMUCNvRgNRQauhcDOM=
sig: 23M95vaWpWtbwCwEB/mVY1+ljgRMFWmsYmXxy0Pyr/h2gA2KTKH/Rip1OVC2RXBEh6J6CtixqO8Lq44lSfAkDg==
