---
entry: 1
format: 2
date: "1970-01-01T00:00:00Z"
title: pair
rules: 2
scenario: evening
seats: north east
seat: north
key: L7Xvbl3gS0Vj8A+K2JMcrNwFgvsJFrffwLMB3e7Ik9A=
salt: PLha1LkIXsQKEviLXtSp1f7niYtaU7k6iPRIAa6PO7A=
lock: YC8k78dNKzDH6ctNMY/ntZ8Eg3JmABtG2UmGGWddq+0=
ruleset: '{"cards":4}'
sig: ItngJrkR6FQ5yinyPQjJjGikNT0g+hqKsdQ05svJaxfN9c5FFsEnjMJ+wi/Tx31/E/AMb/eCQiRixtq4/kWcDg==
---
entry: 2
date: "1970-01-01T00:00:00Z"
seat: east
key: LjYs7D5qy5KCA1pnx/xIiRvDiTeBQsAhrKaYV73/z2I=
salt: vP+vFJc1owBAQ8BldllXy4hBUtVZV1FQN8j21oTmKOE=
lock: fSrRX/4mxGpuHjrXW8++fZnHGaZ9pNLCsxhxdAPfrpo=
joins: G2GaKY9hLch6RZtc7ubp4Wgrz0oJwGmz0aYtXBrFgUA=
sig: 4ZSw1MfH/dNwWXjsUgJTCfsjlGPiwpGYdPYZgwuGdrsohKKZ/T2qpQIWkelrL5KFJlCiZGxmNnqHLUCRRg6iCg==
---
entry: 3
seat: north
do: bid
prev: TRynwrJ+h/JIKJU+c06YbTPFws45GXUpt1XomIxkmAY=
tokens: SM1fghrdbffnCNed5Xo2TaAY6yfFt/iIH87/L0ZEoAg=
sealed: rSyXdwKT9rHyqplByfckmE4bTIKapSZlMfZ//JYXwAw81ylSbnefCtoB9Oe9l9TWKvWovOJDaAG0WrBDFI030/vw3ZvQ2j/H4w==
proofs: AAABAAqJ60g/8cWnryueMxvLq3j2W/w5geP/8Rk9f7rNUVR+DkdIJRwCwDJkh/VfHXI9YjdZvKo12XHbR6ZPGJ3LcHgPSfJrz/n2mVMaDdtOK6Ip+8eOnIWCtBJap+t0cEqijwG397EmHcS5uNAbV3Ui6OO0IA6U7P4ntF3mebwKTT0RCUfg3cJcYZCSzY0eh85M86B2x1zKmvuRuzbUNrWDy0cBU4Rgw0g5ccSAc2k1Qp2MHALZ3CLBn2Bz8pnYFc8kGg6P+LsV+ffUQ+bKkdTxCKX3/27BgLUv7dffIGSf9TgFBNzQqIq/gkZxWGkUmxj8pHUzeVEw1ZKXGsxbReKCixQ=
sig: Mfv/j5h6NxeHmTVxvmAKQoSGTCND+h61+T+XhHOfuLcdusDidb9bCm21y8/CBUZDdIrHmFNqDEyxiDj5YvmxDQ==