---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: edZ9Rv9f13Bs6GYaH1Pp1k/cY2hfvhJhkkXgE7YGF19akRbaKeBJawEeWh3sIsOs40OvRFj/hmQCqxo7J7hqAQ==
