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
ruleset: '{"cards":4}'
invited: ABCD-ABCD-ABCD-ABCD-ABCD-ABCD-ABCD-ABCD
sig: 9t4E5WypAVy/F3+vvHHridKnq//oM7X1qbOo8EoP//QwnANb9ZMJLTb5Lee/bbApjv6tII3+bBqZLJREelgkCA==
