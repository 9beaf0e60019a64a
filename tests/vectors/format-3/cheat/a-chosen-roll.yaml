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
cut: AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQE=
lock: xAXcbEeMddbVXVnhVYh1Egk/PF6urZIwPxApSZp2DmM=
sig: N+3AU89jWE2W4sFj5ar7Mneydwz8kBVN76LDfaJUVfg5lvsudFpPNe5JbFd76lKG8TiR6jRRiMKvXw0EOIEIBw==
