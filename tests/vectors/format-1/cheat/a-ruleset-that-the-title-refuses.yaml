---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":-1}'
sig: BYhkY+FoSwdhixYccvTvoJn20s9agk7lugdsi7mdkOJE53uEZbtJf8hvo7NtAq7Ae2DY4kO0ytt4JBi6L4XACg==
