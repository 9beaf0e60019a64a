---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north a b c d e f g h
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: yqVapJrldRCR9scM1F34YkAbpZBvO4z1jwPOp1z/p8h4z6vy8ZwtwBvA47GgiJ1xiX2nSsXXsaBSbO9RSNQQAA==
