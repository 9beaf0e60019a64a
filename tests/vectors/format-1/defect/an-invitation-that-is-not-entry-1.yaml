---
entry: 2
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: zf+ocQq2Jl6qgXtJoqK3eP0zmgivDApTCMXRo8mPht//QrAcwdVUU+aYLvBRpLApE6n5bcDhFJTIzN7fDTeEDQ==
