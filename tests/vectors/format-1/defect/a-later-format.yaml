---
entry: 1
format: 99
title: pair
rules: 1
scenario: evening
seats: north east
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: un5HSzkQszuYApktLzILHW6j5VtRppLx61Eyc9SW/6Ue6Ohr1ZrLgkHKYu9dVGME5m1bk/FaWA0cuXyieRvrBA==
