---
entry: 1
format: 1
title: pair
rules: 1
scenario: evening
seats: north
seat: north
key: VhN540ewLBYIFJWHbT57vJl8fzmpgH8ciiTRgcMevZg=
salt: FEenPgpGS5p3m3BUjxIwCwy8YbWJbcUiPwOxRpoDGnw=
lock: RYgSpuZLMAUW6xFGFipqBXbUCK2dOW4UxF5j79epq8Y=
ruleset: '{"cards":4}'
sig: +reFGSCaJ+p+TpenUTbfZDvFEARIPJofLCQl6Y63IGUv9ZloQH37TKMBTMjjVkgjE1WIc4Y0Om+DFa/TzqtcDA==
