---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: four
rules: 2
scenario: evening
seats: north east south west
seat: north
key: 9ZeBNc1pdhXFHoceoqAsswB31qVriloeE7A3Lw9xuZw=
salt: x9ijsDlZ7cXWfqhrLtk4zhWMSA6aZ+Zu83M5r/LYqtQ=
lock: Y51akJSPgOXwFvCFPX2iqtUdIffi+W2gZ/EMdhWThWc=
ruleset: '{"cards":4}'
sig: xWHg/OUbiM3fWZ0p0ozLh90oYQS0AC/WDn4XCsBXwBmIUNG2ZJFit6cw4G1nM7pbQRTySDm9pFTZHku3f/k9DA==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: DX+zrcjv6WAi9Bv8+5pAmHpmTPlzvAtklJQZ0XzxknI=
salt: PbVknpSAABnYPfTPaU9PrvF9qXuMfr7pDTSYXctFr1s=
lock: RxAVgnhBcogztVaKeeuRDTWl/r1U30Cndu3j8SXQHmQ=
joins: onfYueiy/5mkD+khP9wI6GbfiB3fkGHMbncg2mUlh3g=
sig: uxRg5ycIGIe6nSntLIh/Lc7dUZeMiH9SvUg9Fvpphnc1rMTn04+Y+Ufcn8eWFiRckpYvvglVq1uAm+9a0qG5Dg==
---
entry: 3
date: "1970-01-01T00:00:00Z"
seat: south
key: pQjUTI5efoDWmkExtk7BU2du7xGESRgmhD3wm3448L8=
salt: wp4yyIouznIJSe7mJPdITxjDzQ15EwHk5ml6wSBCwIc=
lock: Cm1ILL+MK4yve4+C64TVKgNa1QV2kp3SmwGl/mpHg9U=
joins: onfYueiy/5mkD+khP9wI6GbfiB3fkGHMbncg2mUlh3g=
sig: OvwOTVpEki3McZCXEOwm/dQ8RaYPcKI5QhCJuJ710QkvlUBfMJ9KtaRZaI7iW6cJtho1Xo1X5s1M5vGxWYC7BA==
---
entry: 4
date: "1970-01-01T00:00:00Z"
seat: west
key: tO2/DqAUN/Q/reXo8qEcliQiEIQZMjs3hQ9N+9Ihnmg=
salt: Ps9yltVt6XMQokcm++QXxx5R0j1QbvSHF2nX/4Pwkpw=
lock: +1sEydQHcjuOq69nhWr8Zmo6l2Ru8BH/OUqn+ooDVfo=
joins: onfYueiy/5mkD+khP9wI6GbfiB3fkGHMbncg2mUlh3g=
sig: bI0PVSpW1oE3YL1vsVnPvpa++TGVkL+UpXFoUYF5WVwTzHvVsZy4YI5agzTFUjim8eaZaciltLYytJQ0wZMWDA==
---
entry: 5
seat: north
do: win
date: "1970-01-01T00:00:00Z"
prev: ufAZmqsSj8dkYTjEBMgiRJBWXKPJAb7GXhUvK/agVYo=
sig: mAwhI0X5Oy8smlNu+UxMKYuANZHzdcp70Ixtg5F7MZ4WZQvwR2AGo9vApY2FSyifW6f6EuE+B3yRy0slZMBmAg==
---
closing: resign
seat: north
game: onfYueiy/5mkD+khP9wI6GbfiB3fkGHMbncg2mUlh3g=
after: 4
date: "2026-03-01T18:05:00Z"
sig: VMqpXZ0SEjAHkqeOt8PzEGLSaU8sX5Qo+VR6EhXYcBxLDyShM7zttUAJQMEEHTMhDpEA/jDJ9vc2Zc7dDuoBAw==
