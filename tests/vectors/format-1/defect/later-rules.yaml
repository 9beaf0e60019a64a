---
entry: 1
format: 1
title: pair
rules: 99
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: /G/2r8XV1/uOpH5F0WEIXGJpWC/unkApKC01/25CY2UOgYVJd9yWjrgvRvuM8ZK92B/eZlE5vQh6g9tB82YaCA==
