---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: east north
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: oxP1y9QWp2Pj2r/CLSqnJxMbqOtFR+DcAglCD/j8eBmmFANA8gaas83Cn65F2Vqwu14xto1HoOs5spXOXhYYBg==
